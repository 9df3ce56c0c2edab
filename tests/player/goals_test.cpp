#include <catch2/catch.hpp>

#include "support/play.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

/// The guard looks along +Z, and sees what is within 10 m and in front of it.
std::string past_a_guard(const std::string& player, const std::string& boxes = "") {
  return floor_with(boxes) +
         "enemies: [{id: guard, at: [0, 0, 0], set: {perception: {sight_range_m: 10, fov_deg: 170}}}]\n"
         "players: [{id: thief, " +
         player + "}]\n";
}

}  // namespace

TEST_CASE("A player arrives on coming within the radius of its last goal, and nothing afterwards counts") {
  const std::string path = "path: [{at: [5, 0, -15]}, {at: [5, 0, 5], t: 10}]";
  const Played run = play(past_a_guard(path + ", goal: [5, 0, -4]"));
  CHECK(run.name("fate") == "ghosted");
  CHECK(run.number("arrival_s") == 5);
  CHECK_FALSE(run.number("detection_s"));
  CHECK(play(past_a_guard(path + ", goal: [5, 0, -4], goal_radius_m: 3")).number("arrival_s") == 4);
  CHECK(play(past_a_guard(path + ", goal: [5, 0, 5]")).name("fate") == "arrived");
  CHECK(play(past_a_guard(path + ", goal: [15, 0, 5]")).name("fate") == "stranded");
  CHECK(play(past_a_guard(path)).name("fate").empty());
}

TEST_CASE("Goals count in their order, however briefly they are passed, but not through a wall or on a jump") {
  const std::string there_and_back =
      "path: [{at: [-10, 0, -15]}, {at: [10, 0, -15], t: 10}, {at: [-10, 0, -15], t: 20}]";
  CHECK(play(past_a_guard(there_and_back + ", goals: [[6, 0, -15], [-5, 0, -15]]")).number("arrival_s") == 17);
  // 20 m in one tick.
  CHECK(
      play(past_a_guard("path: [{at: [-10, 0, -15]}, {at: [10, 0, -15], t: 0.01}], goal: [0, 0, -15]")).name("fate") ==
      "ghosted");
  CHECK(play(past_a_guard(there_and_back + ", goal: [0, 0, -14.2]", "{min: [-3, 0, -14.6], max: [3, 3, -14.5]}"))
            .name("fate") == "stranded");
}

TEST_CASE("A player who is caught on the way has that fate") {
  const Played run =
      play(past_a_guard("path: [{at: [0, 0, 6], wait_s: 5}, {at: [0, 0, 18], speed_mps: 5}], goal: [0, 0, 18]"),
           {"behaviour.on_sight=chase", "behaviour.catch_range_m=1"});
  CHECK(run.name("fate") == "caught");
  CHECK(run.number("players_with_goals") == 1);
  CHECK(run.number("arrivals") == 0);
}

TEST_CASE("A player is absent until start_s, and its path starts then") {
  CHECK(play(past_a_guard("at: [0, 0, 5], start_s: 3")).number("first_sight_s") == 3);
  const Played run = play(
      past_a_guard("start_s: 4, path: [{at: [-10, 0, -15]}, {at: [10, 0, -15], speed_mps: 2}], goal: [1, 0, -15]"));
  CHECK(run.number("arrival_s") == Approx(4 + 10.0 / 2).margin(0.02));
}

TEST_CASE("Mistakes in goals and styles are named") {
  const std::string wall = "{min: [-20, 0, -10], max: [20, 3, -9]}";
  CHECK_THAT(mistakes_in(past_a_guard("at: [0, 0, -15], goals: [[5, 0, -15], [5, 0, 5]]", wall)),
             Contains("no route from [5, 0, -15] reaches the goal at [5, 0, 5]"));
  CHECK_THAT(mistakes_in(past_a_guard("style: rush, path: [{at: [0, 0, 5]}], goal: [1, 0, 9]")),
             Contains("finds its own way, and so cannot have a 'path'"));
  CHECK_THAT(mistakes_in(past_a_guard("style: ghost, at: [0, 0, 5]")), Contains("needs a 'goal' or 'goals'"));
  CHECK_THAT(mistakes_in(past_a_guard("at: [0, 0, 5], goals: [1, 0, 9]")), Contains("for one position, write 'goal'"));
  CHECK_THAT(mistakes_in(past_a_guard("at: [0, 0, 5], goal: [0, 0, -9.5]", wall)), Contains("inside a wall"));
  CHECK_THAT(mistakes_in(past_a_guard("at: [0, 0, 5], goal: [1, 0, 9], skill: 70")), Contains("skill"));
  CHECK_THAT(mistakes_in(past_a_guard("path: [{at: [0, 0, 5]}], skill: 0.5")),
             Contains("is for a player with a 'style'"));
}
