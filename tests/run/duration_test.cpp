#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "run/duration.h"
#include "support/play.h"
#include "support/study_folder.h"

namespace lastseen::test {
namespace {

/// There and back is 796 m, or 159 s at a run, less a metre at each goal.
const std::string kLongWay =
    "level: {boxes: [{min: [0, -1, 0], max: [400, 0, 4]}]}\n"
    "enemies: [{at: [3, 0, 3], set: {perception.sight_range_m: 0}}]\n"
    "players: [{at: [1, 0, 1], goals: [[399, 0, 1], [1, 0, 1]], style: rush}]\n";

/// The player's door stays shut, so the run lasts its whole time.
std::string behind_a_door(const std::string& enemy) {
  return "level:\n  boxes: [{min: [0, -1, 0], max: [40, 0, 4]}]\n"
         "  doors: [{id: gate, min: [34, 0, 0], max: [34.3, 3, 4], open: false}]\n"
         "players: [{at: [33, 0, 2], goal: [36, 0, 2], style: rush, start_s: 10}]\n"
         "enemies: [{at: [1, 0, 2], set: {perception.sight_range_m: 0}, " +
         enemy + "}]\n";
}

/// At 1 m/s a round takes 40 s of walking and 50 s of waiting.
const std::string kSlowRound = "patrol: [{at: [1, 0, 2], wait_s: 50}, {at: [21, 0, 2]}]";

}  // namespace

TEST_CASE("Without duration_s a run lasts long enough for the way") {
  const Played run = play(kLongWay);
  CHECK(run.number("arrival_s").value() == Approx(158.6).margin(0.5));
  CHECK(run.warnings.empty());
}

TEST_CASE("It also lasts for two of the longest round, at the speed that the run gives the enemy") {
  const auto [enemy, speed_mps, round_s] = GENERATE(Catch::Generators::table<std::string, double, double>(
      {{kSlowRound, 1, 90},
       {kSlowRound, 0.25, 210},
       {"patrol_order: back_and_forth, patrol: [{at: [1, 0, 2]}, {at: [11, 0, 2], wait_s: 20}, {at: [21, 0, 2]}]", 1,
        80},
       {"pan: {from_deg: 0, to_deg: 90, speed_dps: 1, wait_s: 5}", 1, 190}}));
  const Played run = play(behind_a_door(enemy), {fmt::format("body.patrol_speed_mps={}", speed_mps)});
  // And the two seconds in which it could creep to its goal.
  CHECK(run.seconds(run.result.last_tick) == Approx(10 + 2 * round_s + 2).margin(1.5));
}

TEST_CASE("Nor does it go past the limit on a run's work") {
  Scenario scenario = play(kLongWay).file.scenario;
  scenario.clock.tick_hz = 1000;
  scenario.players.resize(9999, scenario.players.front());
  // 10,000 actors for 100,000 ticks.
  CHECK(duration_of(scenario, std::vector<Preset>(1)) == 100);
}

TEST_CASE("A duration_s that cuts the way or the rounds short gets a warning") {
  CHECK_THAT(play(kLongWay + "duration_s: 150").warnings,
             Catch::Contains("test.yaml:4:13") && Catch::Contains("takes about 159 s"));
  CHECK(play(kLongWay + "duration_s: 160").warnings.empty());
  const std::vector<std::string> slow{"body.patrol_speed_mps=1"};
  CHECK_THAT(play(behind_a_door(kSlowRound) + "duration_s: 189", slow).warnings,
             Catch::Contains("too little time to watch the longest round (90 s) twice"));
  CHECK(play(behind_a_door(kSlowRound) + "duration_s: 191", slow).warnings.empty());
}

TEST_CASE("A warning that many scenarios share is printed once, with its count") {
  const StudyFolder folder(source_path("presets"), "presets");
  for (int copy = 0; copy < 12; ++copy) folder.write(fmt::format("suite/{:02}.yaml", copy), kLongWay + "duration_s: 1");
  for (const std::string command : {"run", "check", "validate", "sweep"}) {
    const std::string said = folder.run(command + " suite").err;
    CHECK_THAT(said, Catch::StartsWith("suite/00.yaml:4:13: warning: ") && Catch::Contains("(in 12 files"));
    CHECK(said.find("too little time") == said.rfind("too little time"));
  }
}

}  // namespace lastseen::test
