#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/play.h"
#include "support/program.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

/// The guard turns through the back at 10° a second, and walks along X. The player stands 10 m away, at its last yaw.
std::string turning_guard(const TempFolder& folder, const std::string& more = "",
                          const std::string& last_row = "4,4,0,0,-160,0") {
  const std::string log =
      folder.write("guard.csv", "t,x,y,z,yaw,detected\n0,0,0,0,160,0\n2,2,0,0,180,0\n" + last_row + "\n")
          .generic_string();
  return floor_with() + "enemies: [{id: guard, recording: {file: " + log + ", max_gap_s: 9}}]\n" + more;
}

/// It is in plain sight from the start, and so is detected at 0.25 s.
Played seen_at_once(const std::string& observed) {
  return play(floor_with() + "duration_s: 2\nenemies: [{at: [0, 0, 0]}]\nplayers: [{at: [0, 0, 5]}]\n" + observed);
}

}  // namespace

TEST_CASE("A recorded enemy moves and turns as in its log, whatever it sees") {
  const TempFolder folder;
  const Played played = play(turning_guard(folder, "duration_s: 6\nplayers: [{at: [3, 0, -0.5]}]"),
                             {"behaviour.on_sight=chase", "behaviour.catch_range_m=2", "perception.sensor_lag_s=0.2"});
  CHECK(near(played.position("guard", 3), {3, 0, 0}));
  CHECK(played.yaw("guard", 3) == Approx(-170));
  CHECK(near(played.position("guard", 6), {4, 0, 0}));
  CHECK(played.number("detection_s").has_value());
  CHECK(played.number("catches") == 0);
  CHECK(played.number("searches") == 0);
}

TEST_CASE("A log's detected column is what the run is compared with, for as long as the log lasts") {
  const auto agreement = [](double start_s, const std::string& last_row) {
    const TempFolder folder;
    return play(
               turning_guard(folder, "players: [{at: [4, 0, -5], start_s: " + std::to_string(start_s) + "}]", last_row),
               {"perception.interval_s=0"})
        .number("agreement");
  };
  CHECK(agreement(3.6, "4,4,0,0,-160,1") == 1);
  CHECK(agreement(3.4, "4,4,0,0,-160,1") == 0);
  CHECK(agreement(3.9, "4,4,0,0,-160,1") == 1);
  CHECK(agreement(3.6, "4,4,0,0,-160,0") == 0);
  CHECK(agreement(3.9, "4,4,0,0,-160,0") == 1);
  CHECK(agreement(3.6, "4,4,0,0,-160,Suspicious") == std::nullopt);
}

TEST_CASE("Agreement is the share of the observed values that a run matches") {
  CHECK(seen_at_once("").number("agreement") == std::nullopt);
  CHECK(seen_at_once("observed: {detection_s: 0.5, outcome: held, caught_s: null, shots: 0}").number("agreement") == 1);
  CHECK(seen_at_once("observed: {detection_s: 0.51, outcome: found, caught_s: 1, shots: 0}").number("agreement") ==
        0.25);
  CHECK(seen_at_once("observed: {detection_s: 1}\nobserved_tolerance_s: 0.75").number("agreement") == 1);
  CHECK(seen_at_once("observed: {detection_s: 0.75}").number("mismatch") == 0.8);
  const std::string shooting = floor_with() +
                               "duration_s: 9\nenemies: [{at: [0, 0, 0]}]\nplayers: [{path: [{at: [0, 0, 5], wait_s: "
                               "1}, {at: [0, -9, 5], t: 1.1}]}]\n";
  const double guesses = play(shooting).number("predictions").value();
  CHECK(play(shooting + "observed: {predictions: " + std::to_string(guesses * 1.1) + "}").number("agreement") == 1);
  CHECK(play(shooting + "observed: {predictions: " + std::to_string(guesses * 1.12) + "}").number("agreement") == 0);
  CHECK_THAT(mistakes_in(shooting + "observed: {agreement: 1}"), Contains("unknown key 'agreement'"));
}

TEST_CASE("An enemy's log needs a yaw in a known unit") {
  const TempFolder folder;
  const auto with_log = [&](const std::string& rows, const std::string& keys) {
    return floor_with() + "frame: unity\nenemies: [{recording: {file: " +
           folder.write(std::to_string(rows.size()) + ".csv", rows).generic_string() + keys + "}]";
  };
  const std::string radians = "t,x,y,z,yaw\n0,0,0,0,1.5707963\n1,0,0,0,1.5707963\n";
  CHECK_THAT(mistakes_in(with_log("t,x,y,z\n0,0,0,0\n1,0,0,0\n", "}")), Contains("found no yaw"));
  CHECK_THAT(mistakes_in(with_log(radians, "}")), Contains("may be in radians"));
  CHECK_THAT(mistakes_in(with_log(radians, "}, at: [0, 0, 0]")), Contains("not both"));
  CHECK(play(with_log(radians, ", yaw_unit: rad}")).file.scenario.enemies[0].post.yaw_deg == Approx(-90));
}

TEST_CASE("Two logs that start apart get a warning, until from_s makes up for it") {
  const TempFolder folder;
  const std::string late = folder.write("late.csv", "t,x,y,z\n0.7,0,0,5\n1.5,0,0,5\n").generic_string();
  std::string scenario = turning_guard(folder, "players: [{recording: " + late + "}]");
  CHECK_THAT(play(scenario).warnings, Contains("starts 0.7 s after"));
  CHECK_THAT(play(scenario.insert(scenario.find("max_gap_s"), "from_s: 0.7, ")).warnings, !Contains("starts"));
}

TEST_CASE("A long log is cut after each detection, and the worst disagreements come first") {
  // The player is in front of the guard from 10 to 20 s and from 50 to 55 s. The game takes 0.5 s, and then 2 s.
  std::string log = "time_ms,who,x,y,z,yaw,detected\n";
  for (int step = 0; step <= 600; ++step) {
    const bool in_front = (step >= 100 && step < 200) || (step >= 500 && step < 550);
    const bool detected = (step >= 105 && step < 250) || (step >= 520 && step < 560);
    const std::string t = std::to_string(step * 100);
    log += t + ",a,0,0,0,10," + (detected ? "1\n" : "0\n") + t + ",b,9,0,-19,180,0\n" + t + ",p,0,0," +
           (in_front ? "5" : "-5") + ",0,\n";
  }
  const TempFolder folder;
  folder.write("log.csv", log);
  const std::string scenario = floor_with() +
                               "enemies: [{set: {perception.fov_deg: 90, perception.interval_s: 0}, recording: {file: "
                               "log.csv, select: {who: [a, b]}, split_by: who}}]\n"
                               "players: [{recording: {file: log.csv, select: {who: p}, max_speed_mps: 30}}]\n";
  folder.write("long.yaml", scenario);
  CHECK_THAT(run_program(folder, {"cut", "long.yaml", "--every", "20", "--out", "pieces"}).out,
             Contains("Wrote 4 scenarios") && Contains("player in 2"));
  const ProgramOutput output = run_program(folder, {"run", "pieces", "--out", "run.json"});
  CHECK_THAT(output.out,
             Contains("in 3 of 4 runs (75%)") && Contains("\nlong-3       Ordinary  detection_s  7     5.25\n"));
  CHECK(nlohmann::json::parse(folder.read("run.json"))["runs"][0]["observed"][0]["game"] == 10.5);
  CHECK_THAT(run_program(folder, {"report", "run.json", "--replays", "1", "--out", "run.html"}).out,
             Contains("in 3 of 4 runs"));
  CHECK_THAT(folder.read("run.html"), Contains("detection_s is 7 in the game, and 5.25 here") &&
                                          Contains("In the game, the player was detected now"));

  CHECK_THAT(run_program(folder, {"sweep", "pieces", "--vary", "perception.reaction_s=0.5,2"}).out,
             Contains("agreement is"));

  CHECK_THAT(run_program(folder, {"cut", "long.yaml", "--every", "60", "--out", "pieces"}).out,
             Contains("Wrote 3 scenarios"));
  CHECK_FALSE((folder.has("pieces/long-4.yaml") || folder.has("pieces/logs/long-4.csv")));
  folder.write("long.yaml", scenario + "events: [{t: 3, shot: a}]");
  CHECK_THAT(run_program(folder, {"cut", "long.yaml", "--out", "other"}).err, Contains("'events' would start over"));
}
