#include <fmt/format.h>

#include <map>
#include <set>

#include "io/json/json.h"
#include "io/scenario/result_json.h"
#include "io/text/text.h"
#include "study/suite/rates.h"
#include "support/random_runs.h"

// Outcomes and rates, worked out again from the lines of a trace, as a user's script would.
namespace lastseen::test {
namespace {

/// Follows one player, as one enemy or all of them know it.
class OutcomeJudge {
 public:
  OutcomeJudge(std::string player, std::string only_enemy) : player_(std::move(player)), only_(std::move(only_enemy)) {}

  void take(const Json& line) {
    const std::string event = line["event"];
    const std::string actor = line["actor"].is_null() ? "" : line["actor"].get<std::string>();
    const bool caught = event == "caught" && line["target"] == player_;
    if (caught || (actor == player_ && (event == "despawned" || event == "arrived"))) {
      left_in_sight_ = in_sight() || (caught && (only_.empty() || actor == only_));
      seeing_.clear();
      knowing_.clear();
    }
    if (actor == player_ && event == "spawned") left_in_sight_ = false;
    if (!only_.empty() && actor != only_) return;
    if (event == "despawned" || event == "forget") {
      seeing_.erase(actor);
      knowing_.erase(actor);
    }
    if (line.value("target", Json()) != player_) return;
    if (event == "seen") seeing_.insert(actor);
    if (event == "lost") seeing_.erase(actor);
    if (event == "detected") knowing_.insert(actor);
    if (event == "forgot") knowing_.erase(actor);
    detected_ = detected_ || event == "detected";
    if (event != "search_stopped") return;
    if (line["t"] != last_stop_s_) cut_off_ = false;
    last_stop_s_ = line["t"];
    cut_off_ = cut_off_ || line["stop_reason"] == "RunEnded" || line["stop_reason"] == "InvalidTarget";
  }

  std::string outcome() const {
    if (!detected_) return "unnoticed";
    if (left_in_sight_ || in_sight()) return last_stop_s_.is_null() ? "held" : "found";
    return cut_off_ ? "undecided" : "escaped";
  }

 private:
  bool in_sight() const {
    return std::ranges::any_of(seeing_, [&](const std::string& enemy) { return knowing_.contains(enemy); });
  }

  std::string player_;
  std::string only_;
  std::set<std::string> seeing_;
  std::set<std::string> knowing_;
  bool detected_ = false;
  bool left_in_sight_ = false;
  Json last_stop_s_;
  bool cut_off_ = false;
};

/// But for the many lines that say nothing of who sees whom.
std::vector<Json> trace_lines(const Played& played) {
  const std::set<std::string_view> many{"pose",      "blackboard",         "awareness",
                                        "candidate", "candidate_rejected", "prediction"};
  RunResult part{played.result.clock};
  std::ranges::copy_if(played.result.events, std::back_inserter(part.events),
                       [&](const TraceEvent& event) { return !many.contains(event.name()); });
  const std::string text = trace_text(played.file, 0, part);
  std::vector<Json> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) lines.push_back(Json::parse(line));
  }
  return lines;
}

std::string judged(std::span<const Json> lines, const std::string& player, const std::string& only_enemy = "") {
  OutcomeJudge judge(player, only_enemy);
  for (const Json& line : lines) judge.take(line);
  return judge.outcome();
}

/// Null for a player without goals who was not caught. It also checks that each goal was reached in its turn.
Json judged_fate(std::span<const Json> lines, const Played& played, int index, std::span<const Vec3> goals) {
  const std::string player = "p" + std::to_string(index);
  size_t reached = 0;
  bool detected = false;
  for (const Json& line : lines) {
    if (line.value("target", Json()) == player && line["event"] == "caught") return "caught";
    detected = detected || (line.value("target", Json()) == player && line["event"] == "detected");
    if (line["actor"] != player || (line["event"] != "reached_goal" && line["event"] != "arrived")) continue;
    REQUIRE(reached < goals.size());
    // It may have passed the goal within the tick, at up to 9 m/s.
    const Vec3 feet = played.result.history.path_of(index).at(line["t"].get<double>()).at;
    CHECK(horizontal_distance(feet, goals[reached++]) <= 1 + 9.1 * played.result.clock.seconds(1));
    REQUIRE((line["event"] == "arrived") == (reached == goals.size()));
  }
  if (goals.empty()) return nullptr;
  return reached < goals.size() ? "stranded" : detected ? "arrived" : "ghosted";
}

std::span<const Vec3> goals_of(const RandomScenario& scenario, size_t player) {
  if (player == scenario.paths.size()) return scenario.styled.value().goals;
  return player == 0 ? scenario.goals : std::span<const Vec3>();
}

/// The same scenario, ending while its players still run about, or losing a player for good.
std::vector<std::string> endings_of(const RandomScenario& scenario) {
  Random random{scenario.seed, 9};
  RandomScenario early = scenario;
  early.options.front() = fmt::format("duration_s: {:.2f}", random.between(1, 8));
  RandomScenario left = scenario;
  left.events.push_back(fmt::format("{{t: {:.2f}, despawn: p0}}", random.between(1, 8)));
  return {early.text(), left.text()};
}

}  // namespace

TEST_CASE("Each outcome and fate, and the reacquire rate, follows from the trace alone") {
  std::map<std::string, int> met;
  const auto check = [&](const RandomScenario& scenario, const Played& played) {
    const std::vector<Json> lines = trace_lines(played);
    const Json run = Json::parse(written_run(played.file, "", 0, played.result).text);
    for (const Json& player : run["players"]) {
      REQUIRE(player["outcome"] == judged(lines, player["player"]));
      ++met[player["outcome"]];
    }
    for (size_t player = 0; player < run["players"].size(); ++player) {
      const Json& fate = run["players"][player]["fate"];
      REQUIRE(fate == judged_fate(lines, played, static_cast<int>(player), goals_of(scenario, player)));
      if (!fate.is_null()) ++met[fate];
    }
    for (const Json& encounter : run["encounters"])
      REQUIRE(encounter["outcome"] == judged(lines, encounter["player"], encounter["enemy"]));

    std::map<std::string, double> stops;
    double all_stops = 0;
    for (const Json& line : lines) {
      if (line["event"] != "search_stopped") continue;
      ++stops[line["stop_reason"]];
      ++all_stops;
    }
    const Tally reacquired = rates()[kReacquireRate].of(RunFigures(played.file, played.result));
    REQUIRE(run["metrics"]["reacquisitions"] == stops["Reacquired"]);
    REQUIRE(reacquired.sum == stops["Reacquired"]);
    REQUIRE(reacquired.n == all_stops - stops["RunEnded"] - stops["InvalidTarget"]);
  };
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    check(scenario, played);
    for (const std::string& text : endings_of(scenario)) {
      INFO(text);
      check(scenario, play(text));
    }
  });
  for (const std::string_view outcome : kOutcomeNames) {
    CAPTURE(outcome);
    CHECK(met[std::string(outcome)] >= 10);
  }
  for (const std::string_view fate : kFateNames) {
    CAPTURE(fate);
    CHECK(met[std::string(fate)] >= least_rare_cases(3));
  }
}

}  // namespace lastseen::test
