#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/wall_with_door.h"

namespace lastseen::test {
namespace {

/// 20 m through the door at 2 m/s.
const std::string kRoundThroughDoor =
    "duration_s: 30\nenemies: [{id: guard, at: [0, 0, -10], set: {body.speed_mps: 2}, patrol: [{at: [0, 0, 10], "
    "wait_s: 1}, {at: [0, 0, -10], wait_s: 9}]";

}  // namespace

TEST_CASE("A guard stops at arm's length, opens a door in its open_s, and it shuts again") {
  const Played run =
      play(wall_with_door("open: false, opened_by: enemies, open_s: 2, closes_after_s: 3") + kRoundThroughDoor + "}]");
  // It stops 0.5 m short, at 4.75 s. It is back 0.5 m from the other face after 5.25 + 1 + 4.65 s more.
  const std::vector<double> moves = run.times("door");
  REQUIRE(moves.size() == 4);
  CHECK(moves[0] == Approx(6.75).margin(0.04));
  CHECK(moves[1] == Approx(9.75).margin(0.04));
  CHECK(moves[2] == Approx(6.75 + 10.9 + 2).margin(0.08));
  CHECK(run.position("guard", 6).z == Approx(-0.5).margin(0.04));
  CHECK(run.times("walk", "guard").at(1) == Approx(13).margin(0.05));
  CHECK(run.warnings.empty());
}

TEST_CASE("Without closes_after_s a door stays open, and with 0 it shuts behind the guard") {
  CHECK(play(wall_with_door("open: false, opened_by: all") + kRoundThroughDoor + "}]").times("door").size() == 1);
  const Played run = play(wall_with_door("open: false, opened_by: all, closes_after_s: 0") + kRoundThroughDoor + "}]");
  // From 0.5 m before it to 0.2 m past it.
  CHECK(run.times("door").at(1) == Approx(5.75 + 0.9 / 2).margin(0.06));
}

TEST_CASE("A guard's phase includes the doors that it has opened") {
  const std::string level = wall_with_door("open: false, opened_by: enemies, open_s: 2, closes_after_s: 3");
  const Played later = play(level + kRoundThroughDoor + ", phase_s: 9}]");
  CHECK(later.position("guard", 0).z == Approx(-10 + 2 * (9 - 2)).margin(0.05));
}

TEST_CASE("A guard cannot open a door that is the players' own") {
  const Played run = play(wall_with_door("open: false, opened_by: players") + kRoundThroughDoor + "}]");
  CHECK(run.events("door").empty());
  CHECK(run.position("guard", 30).z < 0);
  CHECK_THAT(run.warnings, Catch::Contains("the round of 'guard' is cut: the door 'door' stays shut"));
}

TEST_CASE("To slam a door ends a chase only if the guard cannot open it") {
  const std::string strategy = GENERATE("viewpoints", "last_known", "belief");
  const auto is_caught = [&](const std::string& opener) {
    return play(wall_with_door("open: true, opened_by: " + opener) +
                    "enemies: [{id: guard, at: [0, 0, -9]}]\nplayers: [{path: [{at: [0, 0, -3]}, {at: [0, 0, 3], t: "
                    "1.2}]}]\n"
                    "events: [{t: 1.1, door: {id: door, open: false}}]",
                {"behaviour.on_sight=chase", "behaviour.catch_range_m=1", "search.strategy=" + strategy}, "persistent")
               .number("catches") == 1;
  };
  CAPTURE(strategy);
  CHECK(is_caught("enemies"));
  CHECK_FALSE(is_caught("nobody"));
}

TEST_CASE("A guard learns of what a hidden player does to a door only by seeing it, or by walking up to it") {
  // The player's goal, far from everything, shuts the door at once.
  const std::string player =
      "players: [{at: [15, 0, 15], style: rush, goals: [{at: [15, 0, 15], wait_s: 1, then: [{door: {id: door, open: "
      "false}}]}, {at: [15, 0, 15], wait_s: 60}]}]";
  const auto noticed_s = [&](double range_m) {
    const Played run = play(wall_with_door("open: true") + kRoundThroughDoor + "}]\n" + player,
                            {fmt::format("perception.sight_range_m={}", range_m)});
    CHECK(run.times("cut_off").empty());
    CHECK(run.position("guard", 8).z < 0);
    CHECK(run.position("guard", run.times("noticed", "guard").at(0)).z == Approx(-std::max(range_m, 0.5)).margin(0.55));
    return run.times("noticed", "guard").at(0);
  };
  CHECK(noticed_s(4) == Approx(3).margin(0.16));
  CHECK(noticed_s(0) == Approx(4.75).margin(0.04));
}

TEST_CASE("A guard's guesses go by the light as it last saw it") {
  const auto visibility_of_guess = [](const std::string& area) {
    return play(
               "level:\n  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {min: [1, 0, 5], max: [12, 3, 5.3]}]\n  "
               "areas: [{name: dark, " +
               area + ", visibility: 1}]\n" +
               "enemies: [{at: [0, 0, 0]}]\nplayers: [{path: [{at: [-2, 0, 7]}, {at: [9, 0, 7], t: 2.2}]}]\n"
               "events: [{t: 0, area: {name: dark, visibility: 0.5}}]")
        .search()
        .predictions.at(1)
        .visibility;
  };
  CHECK(visibility_of_guess("min: [3, 0, 5.3], max: [10, 2, 9]") == 1);
  CHECK(visibility_of_guess("min: [3, 0, 2], max: [10, 2, 9]") == 0.5);
}

}  // namespace lastseen::test
