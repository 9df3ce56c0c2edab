#include "support/heist_folder.h"

using namespace lastseen::test;
using Catch::Contains;
using nlohmann::json;

namespace {

/// Two rooms and a door between them, which a guard walks past. All of it lies `shift` further along X and Z.
std::string two_rooms_level(double shift = 0) {
  const auto box = [&](double x0, double z0, double x1, double z1, double y0 = 0, double y1 = 3) {
    return fmt::format("{{min: [{}, {}, {}], max: [{}, {}, {}]}}", x0 + shift, y0, z0 + shift, x1 + shift, y1,
                       z1 + shift);
  };
  return fmt::format("{{boxes: [{}, {}, {}, {}]}}", box(0, 0, 20, 16, -1, 0), box(6, 0, 6.3, 7), box(6, 8.6, 6.3, 16),
                     box(14, 4, 15, 12));
}

std::string two_rooms(const std::string& level, const std::string& player = "", double shift = 0) {
  const auto at = [&](double x, double z) { return fmt::format("[{}, 0, {}]", x + shift, z + shift); };
  return fmt::format(R"(level: {}
enemies:
  - id: walker
    at: {}
    set: {{perception: {{fov_deg: 120, sight_range_m: 12}}, body.patrol_speed_mps: 1.5}}
    patrol: [{{at: {}, wait_s: 1}}, {{at: {}, wait_s: 1}}]
  - {{id: dozer, at: {}, set: {{perception.sight_range_m: 0.1}}}}
players: [{{id: thief, at: {}, goal: {}, {}}}]
)",
                     level, at(10, 2), at(10, 14), at(10, 2), at(1, 15), at(2, 2), at(18, 8), player);
}

struct RoomsFolder : HeistFolder {
  explicit RoomsFolder(const std::string& player = "") {
    write("level.yaml", two_rooms_level());
    write("rooms.yaml", two_rooms("level.yaml", player));
  }
};

json without_names(json result) {
  for (json& run : result["runs"]) run.erase("scenario");
  result.erase("inputs");
  return result;
}

}  // namespace

TEST_CASE("--heists plays what generate writes, on any number of threads") {
  const std::string style = GENERATE("rush", "careful", "ghost");
  const std::string seed = GENERATE("", " --seed 5");
  const RoomsFolder folder("style: " + style + (style == "rush" ? "" : ", skill: 0.6"));
  folder.json(fmt::format("generate level.yaml --template rooms.yaml --player {} --count 12 --out all{}", style, seed));
  const json played = folder.json("run rooms.yaml --heists 12 --jobs 1" + seed);
  CHECK(without_names(played) == without_names(folder.json("run all" + seed)));
  CHECK(played == folder.json("run rooms.yaml --heists 12 --jobs 5" + seed));
  CHECK(played["runs"][6]["scenario"] == "rooms#7");
  for (const std::string name : {"rooms#7", "rooms.yaml#7"})
    CHECK(folder.json("run " + name + seed)["runs"][0] == played["runs"][6]);
}

TEST_CASE("run, check, sweep, tune, explain and report agree on the heists of a file") {
  const RoomsFolder folder("style: rush");
  const json run = folder.json("run rooms.yaml --heists 30 --out run.json");
  const json& summary = run["summary"][0];
  int detected = 0;
  for (const json& each : run["runs"]) detected += each["players"][0]["detected_by"] == "walker" ? 1 : 0;
  REQUIRE((detected > 0 && detected < 30));
  CHECK(summary["by_enemy"] == json::parse(fmt::format(R"([{{"id": "walker", "detections": {}, "catches": 0}},
                                                           {{"id": "dozer", "detections": 0, "catches": 0}}])",
                                                       detected)));
  CHECK(summary["ghost_rate"].get<double>() == Approx(1 - detected / 30.0).margin(1e-4));

  const json point = folder.json("sweep rooms.yaml --heists 30 --vary search.radius_m=6 --out swept")["points"][0];
  for (const char* key : {"ghost_rate", "ghost_rate_interval", "strand_rate", "by_enemy"})
    CHECK(point[key] == summary[key]);
  const json checked = folder.json("check rooms.yaml --heists 30 --require ghost_rate=1: --baseline base --accept", 1);
  CHECK(checked["requirements"][0]["value"] == summary["ghost_rate"]);
  CHECK(folder.json("check rooms.yaml --heists 30 --baseline base --only rooms#9")["runs"].size() == 1);
  const json tuned =
      folder.json("tune rooms.yaml --heists 30 --vary search.radius_m=5:7 --target ghost_rate=:1 --holdout 0");
  CHECK(tuned["tiers"][0]["training"]["ghost_rate"] == summary["ghost_rate"]);

  CHECK_THAT(folder.lastseen("explain rooms#7 --changes 0").out, Catch::StartsWith("rooms#7 with Ordinary"));
  for (const std::string result : {"run.json", "swept"}) {
    const ProgramOutput report = folder.lastseen("report " + result + " --replays 1 --out page.html");
    CHECK(report.err.empty());
    CHECK_THAT(folder.read("page.html"), Contains("rooms#"));
  }
  const std::string table = folder.lastseen("run rooms.yaml --heists 30").out;
  CHECK(table.find("ghosted") < table.find("walker"));
  CHECK_THAT(table, Contains("lastseen explain") && !Contains("find rate") && !Contains("stop_reason"));
  CHECK_THAT(folder.lastseen("run rooms.yaml --heists 30 --seed 2 --set search.radius_m=5").out,
             Contains("--set search.radius_m=5 --seed 2 --out"));
  CHECK_THAT(folder.lastseen("run rooms.yaml --heists 2 --set perception.footstep_loudness=1").err,
             Contains("hearing_from: source"));
  CHECK_THAT(folder.lastseen("run rooms.yaml --heists 30 --searches").out, Contains("find rate"));
}

TEST_CASE("A heist that cannot be made is told once, with its place") {
  const RoomsFolder folder;
  folder.write("bad.yaml", two_rooms("level.yaml", "skil: 1"));
  const auto [words, message] = GENERATE(table<std::string, std::string>({{"run rooms.yaml --heists 0", "--heists"},
                                                                          {"run bad.yaml --heists 9", "bad.yaml:8:"},
                                                                          {"explain room#3", "name a heist by"},
                                                                          {"explain rooms#100001", "from 1 to"}}));
  const ProgramOutput output = folder.lastseen(words);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(message));
  CHECK(output.err.find(message) == output.err.rfind(message));
}

TEST_CASE("--prune keeps the baselines of the heists of a file with a mistake") {
  const RoomsFolder folder("style: rush");
  folder.json("check rooms.yaml --heists 3 --baseline base --accept");
  folder.write("rooms.yaml", folder.read("rooms.yaml") + GENERATE("bogus: 1", "]["));
  CHECK(folder.lastseen("check rooms.yaml --heists 3 --baseline base --accept --prune").exit_code == 2);
  for (const int number : {1, 2, 3}) CHECK(folder.has(fmt::format("base/rooms#{}.baseline.yaml", number)));
}

TEST_CASE("A heist's times count from the player's own start") {
  const HeistFolder folder;
  std::string late = corridor();
  late.insert(late.find("goal:"), "style: rush, start_s: 20, ");
  folder.write("late.yaml", late);
  const json metrics = folder.json("run late.yaml --out late.json")["runs"][0]["metrics"];
  // It runs 19 m at 5 m/s, comes into view after 8 m, and the guard takes 0.25 s to react.
  CHECK(metrics["heist_s"].get<double>() == Approx(3.8).margin(0.1));
  CHECK(metrics["unseen_s"].get<double>() == Approx(1.85).margin(kTwoSamplesS));
  folder.json("report late.json --markdown late.md --out late.html");
  CHECK_THAT(folder.read("late.html"), Contains("Heist time") && !Contains("Arrival time"));
}

TEST_CASE("Heists of one situation count as one in every interval") {
  const HeistFolder folder;
  std::string still = corridor();
  folder.write("still.yaml", still.insert(still.find("goal:"), "style: rush, "));
  // Wilson's interval for no hit in one trial ends at z² / (1 + z²).
  const json one_trial = json::array({0, 0.7935});
  CHECK(folder.json("run still.yaml --heists 50 --out still.json")["summary"][0]["ghost_rate_interval"] == one_trial);
  CHECK(folder.json("sweep still.yaml --heists 50")["points"][0]["ghost_rate_interval"] == one_trial);
  CHECK(folder.json("check still.yaml --heists 50 --require ghost_rate=:1")["requirements"][0]["interval"] ==
        one_trial);
  CHECK_THAT(folder.lastseen("run still.yaml --heists 50").err, Contains("one situation"));
  CHECK_THAT(folder.json("report still.json")["warnings"].dump(), Contains("one situation"));
}

TEST_CASE("Every summary counts the stranded, and warns when they decide the rate") {
  const RoomsFolder folder("style: rush");
  folder.write("short.yaml", folder.read("rooms.yaml") + "duration_s: 2\n");
  CHECK(folder.json("run short.yaml --heists 8 --out short.json")["summary"][0]["strand_rate"] == 1);
  for (const std::string words :
       {"run short.yaml --heists 8", "sweep short.yaml --heists 8", "report short.json --json",
        "check short.yaml --heists 8 --require ghost_rate=0:",
        "tune short.yaml --heists 8 --vary perception.sight_range_m=1:12 --target ghost_rate=:0.5"}) {
    const ProgramOutput output = folder.lastseen(words);
    CHECK_THAT(output.out + output.err, Contains("100% of the players are stranded"));
  }
  CHECK_THAT(folder.lastseen("run rooms.yaml --heists 8").err, !Contains("stranded"));
}

TEST_CASE("The ghost rate of careful players does not depend on where the level lies") {
  const HeistFolder folder;
  std::vector<double> rates;
  for (const double shift : {0.0, 0.19, 0.38, 0.56}) {
    folder.write("moved.yaml", two_rooms(two_rooms_level(shift), "skill: 0.8", shift));
    const json summary = folder.json("run moved.yaml --heists 500")["summary"][0];
    rates.push_back(summary["ghost_rate"]);
    CHECK(summary["strand_rate"] < 0.02);
  }
  // With all or none through, it would show nothing.
  CHECK((rates.front() > 0.2 && rates.front() < 0.9));
  CHECK(std::ranges::max(rates) - std::ranges::min(rates) < 0.07);
}
