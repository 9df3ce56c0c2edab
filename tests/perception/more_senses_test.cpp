#include <catch2/catch.hpp>
#include <set>

#include "core/point_grid.h"
#include "core/random.h"
#include "search/scenes.h"

namespace lastseen::test {
namespace {

std::string text_of(Vec3 at) {
  return "[" + std::to_string(at.x) + ", " + std::to_string(at.y) + ", " + std::to_string(at.z) + "]";
}

/// Whether a guard who faces +Z sees the one point at `offset` from its eye.
bool sees_from_high_up(Vec3 offset, std::vector<std::string> settings) {
  settings.insert(settings.end(), {"perception.sight_points=0", "body.eye_height_m=10"});
  return play(floor_with() + kGuard + "duration_s: 0\n" + player_who("{at: " + text_of(raised(offset, 10)) + "}"),
              settings)
      .number("first_sight_s")
      .has_value();
}

std::string floor_and(const std::string& more) {
  return "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}], " + more + "}\n";
}

const std::string kAhead = player_who("{at: [0, 0, 10]}");
const std::string kBehind = player_who("{at: [1, 0, -9]}");

}  // namespace

TEST_CASE("E1: a lose-sight range stops the flicker at the edge") {
  std::string path = "{at: [0, 0, 19]}";
  int second = 0;
  for (const std::string metres : {"21", "19", "21", "19", "21", "30"}) {
    path += ", {wait_s: 0.99}, {at: [0, 0, " + metres + "], t: " + std::to_string(++second) + "}";
  }
  const auto losses = [&](const std::string& lose_m) {
    return play(floor_with() + kGuard + player_who(path),
                {"perception.sight_range_m=20", "body.speed_mps=0", "perception.lose_sight_range_m=" + lose_m})
        .number("sight_losses");
  };
  CHECK(losses("0") == 3);
  CHECK(losses("25") == 1);
  CHECK_FALSE(sees_from_high_up({0, 0, 21}, {"perception.sight_range_m=20", "perception.lose_sight_range_m=25"}));
}

TEST_CASE("E2: the cone has a near distance and cut-offs") {
  CHECK(sees_from_high_up({0, 0, 2}, {"perception.near_range_m=2"}));
  CHECK_FALSE(sees_from_high_up({0, 0, 1.9}, {"perception.near_range_m=2"}));
  const std::vector<std::string> slab{"perception.top_cutoff_m=1", "perception.bottom_cutoff_m=3"};
  CHECK(sees_from_high_up({0, 1, 5}, slab));
  CHECK_FALSE(sees_from_high_up({0, 1.1, 5}, slab));
  CHECK(sees_from_high_up({0, -3, 5}, slab));
  CHECK_FALSE(sees_from_high_up({0, -3.1, 5}, slab));
}

TEST_CASE("E2: each zone has its own shape") {
  const std::string pie = "{shape: pie, range_m: 10, near_m: 2, fov_deg: 90, top_m: 8}";
  const std::string coffin = "{shape: coffin, range_m: 20, widest_m: 4, near_width_m: 2, width_m: 10, far_width_m: 6}";
  const auto [zone, inside, outside] = GENERATE_COPY(table<std::string, Vec3, Vec3>({
      {pie, {3, 8, 3}, {3.1, 0, 3}},
      {pie, {6, 8, 8}, {6, 8.1, 8}},
      {pie, {0, 0, 2}, {0, 5, 1.9}},
      {"{shape: sphere, range_m: 5}", {0, 3, -4}, {0, 3.1, -4}},
      {"{shape: cylinder, range_m: 5, bottom_m: 2}", {3, 9, -4}, {3, -2.1, -4}},
      {"{shape: box, range_m: 8, width_m: 4}", {-2, 0, 8}, {-2.1, 0, 7}},
      {"{shape: box, range_m: 8, width_m: 4}", {2, 0, 0}, {0, 0, -0.1}},
      {coffin, {3, 0, 2}, {3.1, 0, 2}},
      {coffin, {-4, 0, 12}, {-4.1, 0, 12}},
      {coffin, {3, 0, 20}, {0, 0, 20.1}},
  }));
  CAPTURE(zone);
  const std::vector<std::string> settings{"perception.sight_range_m=0", "perception.zones=" + zone};
  CHECK(sees_from_high_up(inside, settings));
  CHECK_FALSE(sees_from_high_up(outside, settings));
}

TEST_CASE("E2: zones turn with the eye, and a search looks through them") {
  const std::vector<std::string> beam{"perception.sight_range_m=0",
                                      "perception.zones={shape: box, range_m: 20, width_m: 1}"};
  const std::string east = floor_with() + player_who("{at: [10, 0, 0]}");
  CHECK(play(east + "enemies: [{at: [0, 0, 0], yaw_deg: 90}]", beam).number("first_sight_s") == 0);
  CHECK_FALSE(play(east + kGuard, beam).number("first_sight_s"));
  // The beam holds the anchor and the radial guesses 3 m before it, 3 m past it and 6 m past it.
  const Played search = play(floor_with() + kGuard + player_who(kStands), beam);
  CHECK(field<int>(search.events("inspected").at(0), "checked") == 4);
}

TEST_CASE("E2: a sensor lags the body's turn") {
  // The patrol turns it at 90 deg/s, so a cone of 20 deg reaches a player due east after 80 deg, at 0.89 s.
  const std::string scene = floor_with() + player_who("{at: [10, 0, 0]}") +
                            "enemies: [{at: [0, 0, 0], patrol: [{at: [0, 0, 0], yaw_deg: 90, wait_s: 99}]}]";
  const auto first_sight_s = [&](const std::string& lag_s) {
    return play(scene, {"body.turn_rate_dps=90", "perception.fov_deg=20", "body.eye_height_m=0.99",
                        "perception.interval_s=0", "perception.sensor_lag_s=" + lag_s})
        .number("first_sight_s");
  };
  CHECK(first_sight_s("0") == 0.9);
  CHECK(first_sight_s("0.5") == 1.4);
}

TEST_CASE("E2: a sensor follows a seen target past the cone's edge, until it is occluded") {
  const std::string scene = floor_with("{min: [-20, 0, -6], max: [20, 3, -5.9]}") + kGuard +
                            player_who("{at: [3, 0, 10]}, {at: [3, 0, -10], t: 20}");
  const auto lost_s = [&](const std::string& follows) {
    return play(scene, {"perception.fov_deg=180", "body.turn_rate_dps=0", "body.speed_mps=0",
                        "perception.follow_target=" + follows})
        .times("lost");
  };
  CHECK(lost_s("false") == std::vector{10.05});
  CHECK(lost_s("true") == std::vector{16.05});
}

TEST_CASE("E2: a sensor moves to the muzzle once the enemy is alerted") {
  const std::string scene =
      floor_with("{min: [-1, 0, 0.6], max: [1, 1.55, 0.8]}") + kGuard + kAhead + "duration_s: 0.4";
  CHECK(play(scene).times("lost").empty());
  CHECK(play(scene, {"perception.sensor_at_muzzle=true"}).times("lost") == std::vector{0.3});
}

TEST_CASE("E3: a volume blocks by the depth that a ray travels in it") {
  const auto seen = [](const std::string& z, const std::string& depth_m) {
    return play(floor_and("volumes: [{min: [-2, 0, 4], max: [2, 3, 8], depth_m: " + depth_m + "}]") + kGuard +
                    player_who("{at: [0, 0, " + z + "]}"),
                {"body.eye_height_m=0.99"})
        .number("first_sight_s")
        .has_value();
  };
  CHECK(seen("6", "2"));
  CHECK_FALSE(seen("6.1", "2"));
  CHECK_FALSE(seen("15", "3.9"));
  CHECK(seen("15", "4"));
}

TEST_CASE("E3: an occluder can depend on whether the enemy is alerted") {
  const auto with = [](const std::string& when, const std::string& path) {
    return play(
        floor_and("volumes: [{min: [2, 0, 4], max: [9, 3, 5], when: " + when + "}]") + kGuard + player_who(path),
        {"body.speed_mps=0"});
  };
  const std::string steps_behind = "{at: [0, 0, 10]}, {at: [8, 0, 10], t: 2}";
  CHECK_FALSE(with("calm", "{at: [8, 0, 10]}").number("first_sight_s"));
  CHECK(with("calm", steps_behind).number("sight_losses") == 0);
  CHECK(with("alerted", "{at: [8, 0, 10]}").times("lost").at(0) == 0.3);
  CHECK(with("always", steps_behind).number("sight_losses") == 1);
}

TEST_CASE("E3: glass blocks walking and not sight") {
  for (const bool only_alerted : {false, true}) {
    Geometry geometry;
    geometry.add_box({{-3, -1, -5}, {3, 0, 5}}, geometry.add_object({"floor"}));
    geometry.add_box({{-3, 0, 0}, {3, 3, 0.1}}, geometry.add_object({"pane", !only_alerted, only_alerted}));
    const std::shared_ptr<World> world = world_of(std::make_shared<const Level>(geometry));
    CHECK(world->clear({0, 1, -3}, {0, 1, 3}, Blocks::AlertedSight));
    CHECK(world->clear({0, 1, -3}, {0, 1, 3}, Blocks::Sight) == !only_alerted);
    Route route;
    CHECK(world->route_for(kWalkingEnemy, world->ground_at({0, 0, -3}).value(), world->ground_at({0, 0, 3}).value(),
                           route) == Answer::No);
  }
}

TEST_CASE("E4: modifiers multiply, and each leaves alone") {
  const auto first_sight_s = [](const std::string& own, const std::string& events) {
    return play(floor_with() + kAhead + "enemies: [{id: guard, at: [0, 0, 0], modifiers: [" + own + "]}]\nevents: [" +
                events + "]")
        .number("first_sight_s");
  };
  const std::string flashbang = "{t: 0, modifier: {enemy: guard, factor: 0, for_s: 2}}";
  CHECK(first_sight_s("", flashbang) == 2.1);
  CHECK_FALSE(first_sight_s("{factor: 0}", flashbang));
  // 40 m x 0.5 reaches the player at 10 m, and 40 m x 0.5 x 0.4 does not.
  CHECK(first_sight_s("{factor: 0.5}", "") == 0);
  CHECK(first_sight_s("{factor: 0.5}", "{t: 0, modifier: {factor: 0.4, for_s: 3}}") == 3);
  CHECK(first_sight_s("{sense: hearing, factor: 0}", "") == 0);
  // A blinded search checks nothing.
  CHECK(play(open_floor() + "events: [{t: 1, modifier: {factor: 0}}]").search().checked_count() == 0);
}

TEST_CASE("E4: a modifier shortens a zone and leaves its width") {
  const std::string zone = GENERATE("{shape: box, range_m: 4, width_m: 20}",
                                    "{shape: coffin, range_m: 4, widest_m: 1, width_m: 20, far_width_m: 20}");
  const auto is_seen = [&](const std::string& at) {
    return play(floor_with() + player_who("{at: " + at + "}") +
                    "enemies: [{at: [0, 0, 0], modifiers: [{factor: 0.5}]}]\nduration_s: 0",
                {"perception.sight_range_m=0", "perception.zones=" + zone})
        .number("first_sight_s")
        .has_value();
  };
  CHECK(is_seen("[9.9, 0, 1.9]"));
  CHECK_FALSE(is_seen("[10.1, 0, 1.9]"));
  CHECK_FALSE(is_seen("[0, 0, 2.1]"));
}

TEST_CASE("E5: a noise carries by its loudness, measured to its cell") {
  // The cell's centre (6, 6, -6) is 9.513 m from the eye, which is 0.2718 of 35 m.
  const auto heard = [](const std::string& noise, const std::vector<std::string>& settings = {},
                        const std::string& more = "") {
    return play(floor_with() + kGuard + kBehind + "events: [" + more + "{t: 1, noise: {by: player, " + noise + "}}]",
                settings)
        .events("heard");
  };
  CHECK(heard("loudness: 0.272").size() == 1);
  CHECK(heard("loudness: 0.271").empty());
  CHECK(heard("loudness: 0.5", {}, "{t: 0, modifier: {sense: hearing, factor: 0.5}}, ").empty());
  CHECK(near(field<Vec3>(heard("at: [-5.5, 0, 2.5]", {"perception.hearing_cell_m=2"}).at(0), "centre"), {-5, 1, 3}));
}

TEST_CASE("E5: footsteps are as loud as speed and stance make them") {
  // The one step, at 0.5 s, is in a cell 9.513 m away. The range is 35 m x speed / 5 x stance.
  const auto heard = [](double speed_mps, const std::string& stance, const std::string& loudness = "1") {
    return play(floor_with() + kGuard + "duration_s: 0.9\n" +
                    player_who("{at: [1, 0, -9], stance: " + stance + "}, {at: " + text_of({1 + speed_mps, 0, -9}) +
                               ", t: 1}"),
                {"perception.footstep_loudness=" + loudness})
        .times("heard");
  };
  CHECK(heard(1.4, "stand") == std::vector{0.6});
  CHECK(heard(1.3, "stand").empty());
  CHECK(heard(2.8, "crouch").size() == 1);
  CHECK(heard(2.6, "crouch").empty());
  CHECK(heard(5.2, "prone").empty());
  CHECK(heard(0, "stand", "100").empty());
  CHECK(heard(5, "stand", "0").empty());
}

TEST_CASE("E5: routed hearing goes round walls") {
  // From the origin round the wall's end at x = 10 to the cell's middle (1, -9) is 11 + 1 + 10.5 m.
  const std::string scene =
      floor_with("{min: [-20, 0, -4.2], max: [10, 3, -4]}") + kGuard + kBehind + "events: [{t: 1, shot: player}]";
  const auto hears = [&](const std::string& range_m, const std::string& routed) {
    return !play(scene, {"perception.hearing_cell_m=2", "perception.hearing_range_m=" + range_m,
                         "perception.routed_hearing=" + routed})
                .events("heard")
                .empty();
  };
  CHECK(hears("21", "false"));
  CHECK_FALSE(hears("21", "true"));
  CHECK(hears("23", "true"));
}

TEST_CASE("E5: touch is a state and gives the contact point, but not through a wall") {
  const std::string close = kGuard + player_who("{at: [0, 0, -0.7]}") + "duration_s: 0.4\n";
  const std::vector<std::string> settings{"perception.touch_range_m=0.7", "perception.sight_range_m=0"};
  const Played played = play(floor_with() + close, settings);
  CHECK(played.times("touched") == std::vector{0.0, 0.15, 0.3});
  CHECK(near(field<Vec3>(played.events("touched").at(0), "at"), {0, 0.9, -0.4}));
  CHECK(field<std::string_view>(played.events("target").at(0), "evidence") == "heard");
  CHECK(play(floor_with() + close, {"perception.touch_range_m=0.6"}).events("touched").empty());
  CHECK(play(floor_with("{min: [-1, 0, -0.55], max: [1, 3, -0.5]}") + close, settings).events("touched").empty());
}

TEST_CASE("E5, E6: a table says who notices whom, but damage passes it and has no range") {
  const std::string scene = floor_with() + R"(
enemies: [{id: guard, at: [0, 0, 0], team: watch}]
players: [{id: friend, team: watch, path: [{at: [1, 0, 5]}]}, {id: citizen, team: town, path: [{at: [2, 0, 5]}]},
          {id: thief, path: [{at: [3, 0, 5]}]}]
events: [{t: 1, shot: friend}, {t: 2, damage: {enemy: guard, by: friend}}]
)";
  CHECK(play(scene).events("seen").size() == 2);
  const Played played = play(scene + "teams: {watch: [players]}");
  REQUIRE(played.events("seen").size() == 1);
  CHECK(field<Actor>(played.events("seen")[0], "target") == player_actor(2));
  CHECK(played.events("heard").empty());
  const Played deaf = play(scene + "teams: {watch: []}", {"perception.hearing_range_m=0"});
  CHECK(deaf.times("damaged") == std::vector{2.1});
  CHECK(near(field<Vec3>(deaf.events("damaged").at(0), "centre"), {6, 6, 6}));
  CHECK(field<std::string_view>(deaf.events("target").at(0), "evidence") == "heard");
}

TEST_CASE("E6: a camera tells allies in range what it sees, and nobody passes that on") {
  const Played played = play(floor_with() + player_who(kStands) + R"(enemies:
  - {id: camera, camera: true, at: [0, 6, 0], set: {behaviour.on_sight: chase}}
  - {id: ally, at: [8, 0, 0], set: {perception.sight_range_m: 0}}
  - {id: beyond, at: [9, 0, 0], set: {perception.sight_range_m: 0}}
  - {id: stranger, team: other, at: [1, 0, 0], set: {perception.sight_range_m: 0}})",
                             {"perception.report_range_m=10"});
  CHECK(played.times("reported", "ally") == std::vector{0.3, 0.45, 0.6});
  CHECK(played.events("reported").size() == 3);
  CHECK(played.number("searches") == 0);
  CHECK(near(played.position("camera", 20), {0, 6, 0}));
}

TEST_CASE("E7: jitter comes from the seed, the enemy and the sample's number") {
  const std::string scene =
      floor_with() + kAhead + "duration_s: 30\nenemies: [{id: a, at: [0, 0, 0]}, {id: b, at: [0, 0, 0]}]";
  const auto samples = [&](std::uint64_t seed, const std::string& enemy) {
    const Played played = play(scene, {"perception.interval_jitter_s=0.05", "perception.reaction_s=0"}, "", seed);
    std::vector<Tick> ticks;
    for (const TraceEvent& event : played.events("blackboard", enemy)) ticks.push_back(event.tick);
    return ticks;
  };
  const std::vector<Tick> ticks = samples(1, "a");
  CHECK(ticks == samples(1, "a"));
  CHECK(ticks != samples(2, "a"));
  CHECK(ticks != samples(1, "b"));
  std::set<Tick> gaps;
  for (size_t index = 1; index < ticks.size(); ++index) gaps.insert(ticks[index] - ticks[index - 1]);
  // Above 0.1 s and up to 0.2 s; exactly 6 ticks is all but impossible.
  gaps.erase(6);
  CHECK(gaps == std::set<Tick>{7, 8, 9, 10, 11, 12});
}

TEST_CASE("E7: distance bands stretch the interval, by the focus or by evidence") {
  const std::vector<std::string> bands{"perception.band_middle_stretch=2", "perception.band_far_stretch=4"};
  const auto samples = [&](const std::string& more) {
    return play(floor_with() + kGuard + "duration_s: 5.9\n" + more, bands).result.cost.sources_examined;
  };
  CHECK(samples(kBehind + "focus: [0, 0, 19]") == 40);
  CHECK(samples(kBehind + "focus: [0, 0, 20]") == 20);
  CHECK(samples(kBehind + "focus: [0, 0, 50]") == 10);
  // A player 9 m away counts only once it is seen.
  CHECK(samples(kBehind) == 10);
  CHECK(samples(kAhead) == 40);
}

TEST_CASE("E7: a ray budget is served by priority, and starves nobody") {
  std::string scene = floor_with() + "budgets: {sight_rays: 1}\nduration_s: 5\n" + kAhead + "enemies:\n";
  for (int index = 0; index < 20; ++index) scene += "  - {at: [0, 0, 0]}\n";
  const Played played = play(scene);
  CHECK(played.result.cost.sight_rays == 301);
  CHECK(played.result.encounters.size() == 20);
  CHECK(played.times("seen", "enemy2").at(0) == 0.0167);
  // First come, first served would reach the last on tick 19, but those who have seen the player cut in.
  CHECK(played.times("seen", "enemy20").at(0) > 19.5 / 60);
  CHECK(played.number("budget_wait_s").value() < 1);
  // A look that needs more rays than a tick has goes on in the next.
  const Played slow = play(floor_with(kLowWall) + kGuard + kAhead + "budgets: {sight_rays: 1}");
  CHECK(slow.number("first_sight_s") == 0.0167);
}

TEST_CASE("E7: 500 listeners and 500 sources on 400 m examine under a twentieth of the pairs, and miss nobody") {
  Random random{7};
  std::array<std::vector<Vec3>, 2> places;
  std::string scene = "level: {boxes: [{min: [0, -1, 0], max: [400, 0, 400]}]}\nduration_s: 0\nenemies:\n";
  for (const size_t kind : {0U, 1U}) {
    for (int index = 0; index < 500; ++index) {
      const Vec3 at{std::round(random.between(0, 400)), 0, std::round(random.between(0, 400))};
      places[kind].push_back(at);
      scene += kind == 0 ? "  - {camera: true, at: " + text_of(raised(at, 0.99)) + "}\n"
                         : "  - {path: [{at: " + text_of(at) + "}]}\n";
    }
    if (kind == 0) scene += "players:\n";
  }
  size_t in_range = 0;
  for (const Vec3& enemy : places[0]) {
    for (const Vec3& player : places[1]) in_range += distance(enemy, player) <= 25 ? 1 : 0;
  }
  const Played played = play(scene, {"perception.sight_range_m=25", "perception.fov_deg=360", "body.radius_m=4"});
  CHECK(played.result.encounters.size() == in_range);
  CHECK(played.result.cost.sources_examined < 12500);
}

TEST_CASE("E7: the grid finds every point in range, however the points lie") {
  Random random{3};
  std::vector<int> found;
  for (int trial = 0; trial < 300; ++trial) {
    const Vec3 spread{random.below(3) == 0 ? 0 : random.between(0, 900), 0, random.between(0, 90)};
    const auto anywhere = [&] { return Vec3{spread.x * random.unit(), 0, spread.z * random.unit()}; };
    std::vector<PointGrid::Entry> entries(random.below(40));
    for (size_t index = 0; index < entries.size(); ++index) entries[index] = {static_cast<int>(index), anywhere()};
    PointGrid grid;
    grid.rebuild(entries, random.between(0, 10));
    const Vec3 centre = anywhere() * 1.5 - spread * 0.25;
    const double radius_m = random.between(0, 60);
    grid.gather(centre, radius_m, found);
    CHECK(std::ranges::all_of(entries, [&](const PointGrid::Entry& entry) {
      return distance(entry.at, centre) > radius_m || std::ranges::binary_search(found, entry.index);
    }));
  }
}

TEST_CASE("E8: the behaviour tree's target stays set after it is lost") {
  const Played played = play(floor_with() + kGuard + player_who(kStands) + "duration_s: 9");
  const std::vector<TraceEvent> writes = played.events("blackboard");
  CHECK_FALSE(find_field<Actor>(writes.front(), "target"));
  CHECK(field<int>(writes.front(), "perceived") == 1);
  CHECK(field<Actor>(writes.back(), "target") == player_actor(0));
  CHECK(near(field<Vec3>(writes.back(), "last_known"), {0, 0, 10}));
  CHECK(field<double>(writes.back(), "age_s") == Approx(8.4));
  CHECK(field<int>(writes.back(), "perceived") == 0);
}

TEST_CASE("Time in sight counts overlaps once, and a switch needs two targets") {
  // Seen from 0 to 2.1 s, and from 1.05 to 3.15 s.
  const Played played = play(floor_with() + kGuard + R"(players:
  - {path: [{at: [0, 0, 10], t: 2}, {at: [0, -100, 0], t: 2.01}]}
  - {path: [{at: [0, -100, 0], t: 1}, {at: [2, 0, 10], t: 1.01}, {wait_s: 2}, {at: [0, -100, 0], t: 3.02}]}
duration_s: 3.2)");
  CHECK(played.number("in_sight_s") == 3.15);
  CHECK(played.number("target_switches") == 1);
}

}  // namespace lastseen::test
