#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/study_folder.h"

namespace lastseen::test {
namespace {

/// A wall along z = 5, with a shut door at x = 8.
const std::string kShutRoom =
    "level:\n  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {min: [-20, 0, 5], max: [7, 3, 5.3]}, "
    "{min: [9, 0, 5], max: [20, 3, 5.3]}]\n  doors: [{id: hall, min: [7, 0, 5], max: [9, 3, 5.3], open: false}]\n";

/// A camera in the room reports all that it sees to a guard outside.
std::string reported(const std::string& player) {
  return kShutRoom +
         "duration_s: 30\nenemies:\n  - {id: guard, at: [0, 0, 0], set: {behaviour.on_report: investigate}}\n"
         "  - {id: camera, camera: true, at: [0, 3, 19], yaw_deg: 180, set: {perception.report_range_m: 50}}\n"
         "players: [{" +
         player + "}]\n";
}

}  // namespace

TEST_CASE("Reports from behind a shut door give one investigation, and the guard ends at the door") {
  const std::string strategy = GENERATE("viewpoints", "last_known", "belief");
  const std::string player = GENERATE("at: [0, 0, 12]", "path: [{at: [-15, 0, 12]}, {at: [15, 0, 12], t: 28}]");
  CAPTURE(strategy, player);
  const Played run = play(reported(player), {"search.strategy=" + strategy});
  CHECK(run.events("search_started", "guard").size() == 1);
  CHECK(distance(run.position("guard", 30), {8, 0, 5}) < 1.5);
}

TEST_CASE("Once the door opens, it investigates again") {
  const Played run = play(reported("at: [0, 0, 12]") + "events: [{t: 20, door: {id: hall, open: true}}]");
  CHECK(run.times("search_started", "guard") == std::vector{0.3, 20.0});
  CHECK(run.times("detected", "guard").size() == 1);
}

TEST_CASE("A guard who looked in vain does not look again while the same report keeps coming") {
  const Played run =
      play(reported("at: [8, 0, 9]") +
           "events: [{t: 0, door: {id: hall, open: true}}, {t: 0, modifier: {enemy: guard, factor: 0}}]");
  CHECK(run.events("search_started", "guard").size() == 1);
}

TEST_CASE("Footsteps behind a shut door give one investigation too") {
  const Played run =
      play(kShutRoom +
               "duration_s: 30\nenemies: [{id: guard, at: [0, 0, 0]}]\n"
               "players: [{path: [{at: [-4, 0, 12]}, {at: [9, 0, 12], t: 28}]}]",
           {"behaviour.on_sound=investigate", "perception.footstep_loudness=9", "perception.hearing_cell_m=2"});
  CHECK(run.events("heard").size() == 56);
  CHECK(run.events("search_started").size() == 1);
}

TEST_CASE("A calm guard checks no guess through grass that only an alerted one sees through") {
  const auto checked_with = [](const std::string& when) {
    return play(
               "level:\n  boxes: [{min: [-12, -1, -4], max: [12, 0, 14]}]\n"
               "  volumes: [{min: [-12, 0, 3], max: [12, 3, 14], depth_m: 0.3, when: " +
                   when +
                   "}]\n"
                   "enemies: [{at: [0, 0, 0]}]\nplayers: [{id: p, at: [11, 0, -3], noticeability: 0}]\nevents: [{t: 1, "
                   "noise: {by: p, at: [0, 0, 9]}}]",
               {"behaviour.on_sound=investigate", "perception.hearing_cell_m=1", "search.radius_m=2",
                "body.speed_mps=0", "perception.fov_deg=90"})
        .search()
        .checked_count();
  };
  CHECK(checked_with("calm") == 0);
  CHECK(checked_with("alerted") > 0);
}

TEST_CASE("A guard waits below a player who paces on a block, unless the other side brings them within reach") {
  const auto chase = [](double far_z, double catch_range_m) {
    std::string path = "{at: [0, 1.2, 9]}";
    for (int turn = 0; turn < 6; ++turn)
      path += fmt::format(", {{at: [0, 1.2, {}], speed_mps: 1, wait_s: 1}}", turn % 2 == 0 ? far_z : 9);
    return play(floor_with("{min: [-2, 0, 8], max: [2, 1.2, 12]}") +
                    "duration_s: 20\nenemies: [{id: guard, at: [0, 0, 0]}]\nplayers: [{path: [" + path + "]}]",
                {"behaviour.on_sight=chase", "body.chase_speed_mps=5.5",
                 fmt::format("behaviour.catch_range_m={}", catch_range_m)});
  };
  const Played safe = chase(11, 1);
  for (int t = 2; t <= 20; ++t) CHECK(distance(safe.position("guard", t), {0, 0, 7.6}) < 0.5);
  CHECK(chase(11.5, 1.7).result.catches.size() == 1);
}

TEST_CASE("A guard who cannot get back says so once, and each command that plays the run warns of it") {
  const auto terrace = [](const std::string& duty, const std::string& both_ways) {
    return "level:\n  boxes: [{min: [-9, -1, -9], max: [9, 0, 19]}, {min: [-9, 0, -9], max: [9, 2, 0]}]\n"
           "  links: [{from: [0, 2, -0.7], to: [0, 0, 0.8], both_ways: " +
           both_ways +
           "}]\nduration_s: 20\n"
           "enemies: [{id: guard, at: [0, 2, -2], set: {behaviour.on_sight: chase}" +
           duty +
           "}]\n"
           "players: [{id: p, at: [0, 0, 16]}]\nevents: [{t: 4, despawn: p}]";
  };
  const std::string patrol = ", patrol: [{at: [0, 2, -2], wait_s: 3}, {at: [6, 2, -2]}]";
  for (const std::string& duty : {std::string(), patrol}) {
    CHECK(play(terrace(duty, "false")).times("cut_off") == std::vector{4.0});
    CHECK(play(terrace(duty, "true")).events("cut_off").empty());
  }
  const StudyFolder folder(source_path("presets"), "presets");
  folder.write("drop.yaml", terrace(patrol, "false"));
  for (const std::string command : {"run", "check", "explain --changes 0"})
    CHECK_THAT(folder.run(command + " drop.yaml").err, Catch::Contains("'guard' cannot get back to its patrol"));
}

TEST_CASE("Each command warns of a round that a shut door cuts, but not of one that has a way") {
  const std::string scenario = kShutRoom +
                               "enemies: [{id: guard, at: [0, 0, 0], patrol: [{at: [0, 0, 0]}, {at: [0, 0, 15]}]}]\n"
                               "players: [{at: [-15, 0, 15], goal: [-9, 0, 15]}]\n";
  const StudyFolder folder(source_path("presets"), "presets");
  folder.write("cut.yaml", scenario);
  for (const std::string command : {"validate", "run", "coverage", "infiltrate"})
    CHECK_THAT(folder.run(command + " cut.yaml").err,
               Catch::Contains("the round of 'guard' is cut: the door 'hall' stays shut"));
  CHECK(play(scenario + "events: [{t: 2, door: {id: hall, open: true}}]").warnings.empty());
  CHECK_THAT(play(scenario + "events: [{t: 59, door: {id: hall, open: true}}]").warnings,
             Catch::Contains("stays shut until at least 59 s"));
}

}  // namespace lastseen::test
