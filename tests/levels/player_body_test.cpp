#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

const std::string kFarGuard = "enemies: [{at: [15, 0, -15]}]\n";

double arrival_s(const std::string& boxes, const std::string& player, const std::string& more = "") {
  return play(floor_with(boxes) + kFarGuard + more + "players: [{" + player + "}]")
      .result.history.path_of(0)
      .waypoints.back()
      .t;
}

/// Across the whole floor, 2 m deep.
std::string beam_at(const std::string& height) { return "{min: [-20, " + height + ", -1], max: [20, 4, 1]}"; }

std::string crossing(const std::string& stance) {
  return "path: [{at: [0, 0, -3], stance: " + stance + "}, {at: [0, 0, 3], speed_mps: 2}]";
}

}  // namespace

TEST_CASE("A crouching or prone leg with no standing route takes a lower one") {
  CHECK(arrival_s(beam_at("1.3"), crossing("crouch")) == Approx(3));
  CHECK(arrival_s(beam_at("1.3"), crossing("prone")) == Approx(3));
  CHECK(arrival_s(beam_at("0.7"), crossing("prone")) == Approx(3));
  const auto mistake = [](const std::string& height, const std::string& stance) {
    return mistakes_in(floor_with(beam_at(height)) + kFarGuard + "players: [{" + crossing(stance) + "}]");
  };
  CHECK_THAT(mistake("1.3", "stand"), Catch::Contains("no complete route") && Catch::Contains("upright"));
  CHECK_THAT(mistake("0.7", "crouch"), Catch::Contains("no complete route"));
}

TEST_CASE("A crouching leg that has a standing route keeps it, however long") {
  // Round the beam's end at x = 4, and the body's radius.
  CHECK(arrival_s("{min: [-20, 1.3, -1], max: [4, 4, 1]}", crossing("crouch")) > 5);
}

TEST_CASE("A crouching player may start and stop in a vent, and snap_m leaves them there") {
  const std::string more = GENERATE("", "snap_m: 3\n");
  CHECK(
      arrival_s(beam_at("1.3"),
                "path: [{at: [0, 0, 0], stance: crouch}, {at: [4, 0, 0], speed_mps: 2}, {at: [4, 0, 4], speed_mps: 2}]",
                more) == Approx(4));
}

TEST_CASE("A player's body decides where they can walk, and the enemy's does not") {
  const std::string up = "path: [{at: [0, 0, -3]}, {at: [0, 0.6, 3], speed_mps: 2}]";
  const std::string platform = "{min: [-20, 0, 0], max: [20, 0.6, 20]}";
  CHECK_THAT(mistakes_in(floor_with(platform) + "enemies: [{at: [5, 0, -5], set: {body.step_m: 0.7}}]\nplayers: [{" +
                         up + "}]"),
             Catch::Contains("for the player's body (radius_m 0.4, step_m 0.4"));
  CHECK(arrival_s(platform, "body: {step_m: 0.7}, " + up) == Approx(3).margin(0.3));
  const std::string slit = "{min: [-20, 0, -1], max: [-0.3, 3, 1]}, {min: [0.3, 0, -1], max: [20, 3, 1]}";
  CHECK_FALSE(mistakes_in(floor_with(slit) + kFarGuard + "players: [{" + crossing("stand") + "}]").empty());
  CHECK(arrival_s(slit, "body: {radius_m: 0.15}, " + crossing("stand")) == Approx(3));
}

TEST_CASE("A leg without a speed takes the body's, for its stance") {
  const std::string legs = "path: [{at: [0, 0, 0]}, {at: [8, 0, 0]}, {at: [8, 0, 3], stance: crouch}]";
  CHECK(arrival_s("", "body: {run_mps: 4, crouch_mps: 1}, " + legs) == Approx(5));
  CHECK_THAT(mistakes_in(floor_with() + kFarGuard + "players: [{body: {run_mps: 4}, " + legs + "}]"),
             Catch::Contains("a leg needs"));
}

}  // namespace lastseen::test
