#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "core/random.h"
#include "support/play.h"

using namespace lastseen;
using namespace lastseen::test;

namespace {

const char* const kBlindGuard =
    "enemies: [{at: [-19, 0, -19], yaw_deg: -135, set: {perception: {sight_range_m: 0.5}}}]\n";

/// A wall across the floor at z = 0, with a gap from x = 4 to 6 that may have a lintel.
std::string wall_with_gap(const std::string& more = "") {
  return "{min: [-20, 0, -0.2], max: [4, 3, 0.2]}, {min: [6, 0, -0.2], max: [20, 3, 0.2]}" + more;
}

/// A lane along x = 0, whose side is open from z = -2 to 2. The guard watches that, and then walks out of sight.
std::string lane(const std::string& player) {
  return floor_with(
             "{min: [1.5, 0, -20], max: [1.8, 3, -2]}, {min: [1.5, 0, 2], max: [1.8, 3, 20]}, "
             "{min: [-1.8, 0, -20], max: [-1.5, 3, 20]}") +
         "enemies: [{id: guard, at: [8, 0, 3], yaw_deg: -90, set: {perception.fov_deg: 120, body.speed_mps: 1.5},\n"
         "           patrol: [{at: [8, 0, 3], wait_s: 8, yaw_deg: -90}, {at: [18, 0, 18], wait_s: 10}]}]\n"
         "players: [{id: thief, at: [0, 0, -15], goal: [0, 0, 15], " +
         player + "}]\n";
}

std::vector<Vec3> trail_of(const Played& run) {
  std::vector<Vec3> trail;
  for (Tick tick = 0; tick < run.result.last_tick; ++tick) trail.push_back(run.result.history.player_at(0, tick).at);
  return trail;
}

}  // namespace

TEST_CASE("A rusher runs the shortest route, at any angle") {
  for (const double yaw_deg : {0.0, 22.5, 45.0, 100.0}) {
    const Vec3 goal = direction_of(yaw_deg) * 16;
    const Played run =
        play(floor_with() + kBlindGuard +
             fmt::format("players: [{{at: [0, 0, 0], goal: [{}, 0, {}], style: rush, start_s: 2}}]", goal.x, goal.z));
    CHECK(run.number("arrival_s") == Approx(2 + 15.0 / 5).margin(0.1));
  }
}

TEST_CASE("A rusher crouches through a duct, and waits at a door until it opens") {
  const std::string player = "players: [{id: thief, at: [5, 0, -10], goal: [5, 0, 11], style: rush}]\n";
  const Played duct =
      play(floor_with(wall_with_gap(", {min: [4, 1.3, -3], max: [6, 3, 3]}, {min: [3.8, 0, -3], max: [4, 3, 3]}, "
                                    "{min: [6, 0, -3], max: [6.2, 3, 3]}")) +
           kBlindGuard + player);
  // The 6 m of the duct, and a little for its body at each end, at 1.5 m/s.
  CHECK(duct.number("arrival_s") == Approx(6.4 / 1.5 + 13.6 / 5).margin(0.3));
  CHECK(duct.result.history.player_at(0, 210).stance == Stance::Crouch);

  const Played door = play("level:\n  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, " + wall_with_gap() +
                           "]\n  doors: [{id: gate, min: [4, 0, -0.1], max: [6, 3, 0.1], open: false}]\n" +
                           kBlindGuard + player + "events: [{t: 7, door: {id: gate, open: true}}]");
  CHECK(door.position("thief", 6.9).z == Approx(-0.75).margin(0.4));
  CHECK(door.number("arrival_s") == Approx(7 + 10.75 / 5).margin(0.1));
}

TEST_CASE("Where a rusher is seen, a careful player and a ghost wait for the gap") {
  CHECK(play(lane("style: rush")).name("fate") == "arrived");
  const Played careful = play(lane("style: careful"));
  const Played ghost = play(lane("style: ghost"));
  CHECK(careful.name("fate") == "ghosted");
  CHECK(ghost.name("fate") == "ghosted");
  CHECK(ghost.number("arrival_s") > 8);
  CHECK(ghost.number("arrival_s") <= careful.number("arrival_s"));
  CHECK(careful.result.history.player_at(0, 360).stance == Stance::Crouch);
}

TEST_CASE("With no unseen route a ghost takes the least seen one, and a careful player holds out for long") {
  const auto heist = [](const std::string& style, int duration_s = 30) {
    return floor_with(wall_with_gap()) + fmt::format("duration_s: {}\n", duration_s) +
           "enemies: [{at: [5, 0, 12], yaw_deg: 180}]\n"
           "players: [{at: [-10, 0, -10], goal: [-10, 0, 10], style: " +
           style + "}]";
  };
  CHECK(play(heist("ghost")).name("fate") == "arrived");
  const Played careful = play(heist("careful"));
  CHECK(careful.name("fate") == "stranded");
  CHECK_FALSE(careful.number("detection_s"));
  CHECK(play(heist("careful", 300)).name("fate") == "arrived");
}

TEST_CASE("A careful player does not wait for ever for a guard who has left unseen") {
  // The guard watches the gap for 3 s, and then walks off behind the wall for good.
  const std::string heist =
      floor_with(wall_with_gap()) +
      "duration_s: 60\nenemies: [{at: [5, 0, 6], yaw_deg: 180, set: {perception: {fov_deg: 90, sight_range_m: 9}},\n"
      "  patrol: [{at: [5, 0, 6], wait_s: 3, yaw_deg: 180}, {at: [18, 0, 18], wait_s: 500}]}]\n"
      "players: [{at: [5, 0, -8], goal: [-10, 0, 10], style: careful}]";
  for (std::uint64_t seed = 0; seed < 10; ++seed) CHECK(play(heist, {}, "", seed).name("fate") == "ghosted");
}

TEST_CASE("A careful player waits for a door out of the way of a guard that it has seen") {
  // The guard's round passes the door, and never looks behind the screen to the west of it.
  const std::string heist =
      "level:\n  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, " +
      wall_with_gap(", {min: [-1, 0, -4], max: [-0.7, 3, -1.5]}, {min: [-8, 0, -4.3], max: [-0.7, 3, -4]}") +
      "]\n  doors: [{id: gate, min: [4, 0, -0.1], max: [6, 3, 0.1], open: false}]\n"
      "enemies: [{at: [9, 0, -18], yaw_deg: 180, set: {perception: {fov_deg: 90, sight_range_m: 9}, body.speed_mps: "
      "1.5},\n"
      "  patrol: [{at: [9, 0, -19], wait_s: 4}, {at: [5, 0, -4]}]}]\n"
      "players: [{at: [1, 0, -2], goal: [5, 0, 10], style: careful}]\n"
      "events: [{t: 100, door: {id: gate, open: true}}]";
  int ghosted = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    ghosted += play(heist, {}, "", seed).name("fate") == "ghosted" ? 1 : 0;
  CHECK(ghosted >= 8);
}

TEST_CASE("A careful player runs past a meter that is too slow to fill in that time") {
  // In plain view all the way: 15 m take 3 s, and the meter takes 5 s.
  const std::string heist =
      floor_with("{min: [-12, 0, -3], max: [-11, 3, 3]}") +
      "enemies: [{at: [0, 0, 10], yaw_deg: 180, set: {awareness: {enabled: true, near_fill_s: 5, far_fill_s: 5}}}]\n"
      "players: [{at: [-8, 0, 0], goal: [8, 0, 0], style: careful, start_s: 7}]";
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Played run = play(heist, {}, "", seed);
    CHECK(run.name("fate") == "ghosted");
    CHECK(run.number("heist_s") == Approx(3).margin(0.3));
  }
}

TEST_CASE("A careful player whom a guard keeps finding gives up hiding, and goes for the goal") {
  const std::string heist =
      floor_with("{min: [-1, 0, -1], max: [1, 3, 1]}") +
      "enemies: [{at: [0, 0, -8], yaw_deg: -90, set: {perception.fov_deg: 360, behaviour.on_sight: chase}}]\n"
      "players: [{at: [-8, 0, -8], goal: [18, 0, 18], style: careful}]";
  for (std::uint64_t seed = 0; seed < 5; ++seed) CHECK(play(heist, {}, "", seed).name("fate") == "arrived");
}

TEST_CASE("A careful player with no goal gets out of sight, and stays put if it is in none") {
  const auto escape = [](const std::string& at) {
    return floor_with("{min: [3, 0, 6], max: [12, 3, 7]}") +
           "duration_s: 5\nenemies: [{at: [0, 0, -10], set: {body.speed_mps: 0}}]\nplayers: [{id: thief, at: " + at +
           ", style: careful}]";
  };
  CHECK(play(escape("[0, 0, 5]")).name("outcome") != "held");
  const Played hidden = play(escape("[9, 0, 10]"));
  CHECK(hidden.name("outcome") == "unnoticed");
  CHECK(near(hidden.position("thief", 5), {9, 0, 10}));
}

TEST_CASE("Errors and a temperament are drawn from the seed, and a perfect ghost takes nothing from it") {
  for (const std::string style : {"careful", "ghost"}) {
    const auto trail = [&](double skill, std::uint64_t seed) {
      return trail_of(play(lane(fmt::format("style: {}, skill: {}", style, skill)), {}, "", seed));
    };
    CHECK((trail(1, 1) == trail(1, 2)) == (style == "ghost"));
    CHECK(trail(0.5, 1) == trail(0.5, 1));
    CHECK(trail(0.5, 1) != trail(0.5, 2));
  }
}

TEST_CASE("A careful player goes by the enemies that it has seen, and by no other") {
  int waited = 0;
  int ghost_knew = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    const auto spot = [&](double least_z, double most_z) {
      const double x = random.between(-17, 17);
      return fmt::format("[{:.1f}, 0, {:.1f}]", x, random.between(least_z, most_z));
    };
    const std::string start = spot(-18, -16);
    const std::string goal = spot(8, 9);
    const std::string first = spot(-12, -8);
    const std::string seen = fmt::format(
        "{{at: {0}, patrol: [{{at: {1}, wait_s: 2}}, {{at: {0}}}], set: "
        "{{perception: {{fov_deg: 90, sight_range_m: 12}}}}}}",
        first, spot(2, 6));
    // Walled off, but it hears through the wall, so it is something that an all-knowing player would heed.
    const auto run = [&](const std::string& style, const std::string& at) {
      return play(
          floor_with("{min: [-20, 0, 10], max: [20, 4, 10.3]}, {min: [-6, 0, -5], max: [6, 3, -4]}") +
              fmt::format("duration_s: 25\nenemies: [{}, {{at: {}, set: {{behaviour.on_sound: face, perception: "
                          "{{footstep_loudness: 1, hearing_range_m: 12, hearing_from: source}}}}}}]\n"
                          "players: [{{at: {}, goal: {}, style: {}, skill: {}}}]",
                          seen, at, start, goal, style, seed % 2 == 0 ? 1 : 0.6),
          {}, "", seed);
    };
    CAPTURE(seed);
    const std::string here = spot(11, 12);
    const std::string there = spot(18, 19);
    const Played careful = run("careful", here);
    CHECK(trail_of(careful) == trail_of(run("careful", there)));
    waited += trail_of(careful) != trail_of(run("rush", here)) ? 1 : 0;
    if (seed < 4) ghost_knew += trail_of(run("ghost", here)) != trail_of(run("ghost", there)) ? 1 : 0;
  }
  CHECK(waited > 10);
  CHECK(ghost_knew > 0);
}
