#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

using Settings = std::vector<std::string>;

Settings operator+(Settings settings, const Settings& more) {
  settings.insert(settings.end(), more.begin(), more.end());
  return settings;
}

// The anchor is the only prediction. Five alternatives lie 2.625 m from it, at 0, 75, -75, 150 and -150 degrees, and
// four 7.5 m from it, at the last four of these. The low wall hides it from the origin and from the last two.
const Settings kAnchorOnly{"search.max_predictions=1", "search.viewpoint_candidates=10"};
const Vec3 kNearestView{2.625 / 2, 0, 10 - 2.625 * std::sqrt(0.75)};

std::string behind_low_wall(const std::string& enemies = kGuard) {
  return floor_with(kLowWall) + enemies + player_who(kStands);
}

// On the open floor the predictions have the bearings 0, 20.56, 16.70, 0, 0, -16.70, 30.96 and 0 from the origin,
// and the weights 1, 2, 2, 1, 1, 1, 2 and 1. With the probes at eye height, the cone is a plain fan.
const Settings kLevelProbes{"search.probe_height_m=1.7"};
const Settings kNarrowAndRooted = kLevelProbes + Settings{"perception.fov_deg=40", "body.speed_mps=0"};

TraceEvent viewpoint(const Played& played, size_t index = 0, std::string_view enemy = "guard") {
  return played.events("viewpoint", enemy).at(index);
}

int rejected(const SearchRecord& search, Rejection why) { return search.rejected.at(static_cast<size_t>(why)); }

std::vector<int> checked_indices(const Played& played) {
  std::vector<int> indices;
  for (const TraceEvent& event : played.events("checked")) indices.push_back(field<int>(event, "index"));
  return indices;
}

}  // namespace

TEST_CASE("S8: the candidates are the current position and places out to the radius plus the stand-off") {
  const Played played = play(open_floor(), {"search.max_inspections=1", "search.stand_off_m=2"});
  const std::vector<TraceEvent> candidates = played.events("candidate");
  REQUIRE(candidates.size() == 16);
  CHECK(field<Vec3>(candidates[0], "at") == Vec3{0, 0, 0});
  double farthest_m = 0;
  for (const TraceEvent& candidate : std::span(candidates).subspan(1)) {
    const Vec3 at = field<Vec3>(candidate, "at");
    farthest_m = std::max(farthest_m, distance(at, {0, 0, 10}));
    CHECK(field<double>(candidate, "route_m") == Approx(length(at)));
    CHECK(field<double>(candidate, "score") == Approx(field<double>(candidate, "gain") - 0.25 * length(at) / 18));
  }
  CHECK(farthest_m == Approx(8));
}

TEST_CASE("S8: the look is the middle of the yaws that cover most weight") {
  const TraceEvent wide = viewpoint(play(open_floor(), kLevelProbes));
  CHECK(field<double>(wide, "gain") == Approx(1));
  CHECK(field<Yaw>(wide, "yaw_deg").degrees == Approx((30.964 - 16.699) / 2).margin(0.001));
  const TraceEvent narrow = viewpoint(play(open_floor(), kNarrowAndRooted));
  CHECK(field<double>(narrow, "gain") == Approx(10.0 / 11));
  CHECK(field<Yaw>(narrow, "yaw_deg").degrees == Approx(30.964 / 2).margin(0.001));
}

TEST_CASE("S8: coverage ends at the sight range") {
  // (3.75, 10), (0, 13) and (6, 10) are more than 10.6 m away.
  const Played played =
      play(open_floor(), kLevelProbes + Settings{"perception.sight_range_m=10.6", "body.speed_mps=0"});
  CHECK(field<double>(viewpoint(played), "gain") == Approx(6.0 / 11));
}

TEST_CASE("S8: gain is a share of the original weight, and must reach the least gain") {
  const Played gives_up = play(open_floor(), kNarrowAndRooted);
  CHECK(gives_up.search().attempts == 1);
  CHECK(rejected(gives_up.search(), Rejection::Gain) == 16);
  const Played goes_on = play(open_floor(), kNarrowAndRooted + Settings{"search.min_gain=0.09"});
  CHECK(field<double>(viewpoint(goes_on, 1), "gain") == Approx(1.0 / 11));
  CHECK(play(open_floor(), {"search.min_gain=1"}).search().attempts == 1);
  CHECK(play(open_floor(), {"search.min_gain=0"}).search().attempts == 1);
}

TEST_CASE("S8: travel is weighed against gain") {
  // A post hides the prediction at (-3, 10), which so weighs 2: staying reveals 10/12.
  const std::string scene = floor_with("{min: [-2.6, 0, 7.8], max: [-2.2, 3, 8.2]}") + kGuard + player_who(kRuns);
  const TraceEvent walks = viewpoint(play(scene));
  CHECK(field<double>(walks, "gain") == Approx(1));
  CHECK(field<double>(walks, "route_m") > 2);
  const TraceEvent stays = viewpoint(play(scene, {"search.travel_weight=2"}));
  CHECK(field<double>(stays, "gain") == Approx(10.0 / 12));
  CHECK(field<double>(stays, "route_m") == 0);
}

TEST_CASE("S8: ties go to the shorter route, then the earlier candidate, and a negative score can win") {
  const double travel_weight = GENERATE(0, 100);
  const TraceEvent chosen = viewpoint(
      play(behind_low_wall(), kAnchorOnly + Settings{"search.travel_weight=" + std::to_string(travel_weight)}));
  CHECK(near(field<Vec3>(chosen, "at"), kNearestView));
  CHECK(field<double>(chosen, "score") == Approx(1 - travel_weight * length(kNearestView) / 18));
}

TEST_CASE("S8: a route must be complete and fit the travel and the time that are left") {
  const auto refused = [](const Played& played, Rejection why) {
    CHECK(played.search().stop_reason == StopReason::NoUsefulViewpoint);
    CHECK(played.search().attempts == 0);
    CHECK(rejected(played.search(), Rejection::Gain) == 3);
    CHECK(rejected(played.search(), why) == 7);
  };
  // The shortest route is 7.837 m, and 5.85 s are left at the start.
  refused(play(behind_low_wall(), kAnchorOnly + Settings{"search.max_travel_m=7.83"}), Rejection::Travel);
  refused(play(behind_low_wall(), kAnchorOnly + Settings{"body.speed_mps=1.33"}), Rejection::Time);
  CHECK(play(behind_low_wall(), kAnchorOnly + Settings{"search.max_travel_m=7.84"}).search().attempts == 1);
  CHECK(play(behind_low_wall(), kAnchorOnly + Settings{"body.speed_mps=1.35"}).search().attempts == 1);
  const std::string moat = "{min: [-20, -1, -20], max: [20, 0, 1]}, {min: [-20, -1, 3], max: [20, 0, 20]}, ";
  refused(play("level: {boxes: [" + moat + kLowWall + "]}\n" + kGuard + player_who(kStands), kAnchorOnly),
          Rejection::Route);
}

TEST_CASE("S8: the winner is checked again, as time passes while the others are scored") {
  // One query a tick: the prediction's on tick 45, the seven routes' on 46 to 52, the winner's on 53. The winner is
  // scored on tick 49 with 5.783 s left, enough for 7.837 m at 1.363 m/s; 5.717 s are not.
  const Played played =
      play(behind_low_wall() + "budgets: {path_queries: 1}", kAnchorOnly + Settings{"body.speed_mps=1.363"});
  CHECK(near(field<Vec3>(played.events("candidate").at(0), "at"), kNearestView));
  CHECK(played.search().attempts == 0);
}

TEST_CASE("S3, S11: travel is what was walked in the search, and an exact fit spends it") {
  const Played walks = play(behind_low_wall(), kAnchorOnly);
  CHECK(walks.search().travel_m == Approx(length(kNearestView)));

  std::ostringstream exact;
  exact.precision(17);
  exact << "search.max_travel_m=" << length(kNearestView);
  const Played spent = play(behind_low_wall(), kAnchorOnly + Settings{exact.str()});
  CHECK(spent.search().stop_reason == StopReason::TravelLimit);
  CHECK(spent.search().inspections == 0);

  const Played chased = play(open_floor(), {"behaviour.on_sight=chase"});
  REQUIRE(length(chased.position("guard", 0.75)) > 1);
  CHECK(chased.search().travel_m == 0);
}

TEST_CASE("S9: an inspection dwells, then waits for a regular sample") {
  // The look is within the tolerance from tick 54, which has a sample.
  CHECK(play(open_floor(), {"search.dwell_s=0"}).times("inspected") == std::vector{0.9});
  CHECK(play(open_floor(), {"search.dwell_s=0.02"}).times("inspected") == std::vector{1.05});
  CHECK(play(open_floor(), {"search.dwell_s=0.45"}).times("inspected") == std::vector{1.35});
  CHECK(play(open_floor(), {"search.dwell_s=0.5"}).times("inspected") == std::vector{1.5});
  CHECK(play(open_floor(), {"search.dwell_s=0", "perception.interval_s=0.6"}).times("inspected") == std::vector{1.8});
}

TEST_CASE("S9: the dwell starts within the facing tolerance, and the turn goes on") {
  // The look is 7.13 degrees from the yaw that the guard has.
  const Settings stiff = kLevelProbes + Settings{"body.turn_rate_dps=0"};
  CHECK(play(open_floor(), stiff + Settings{"search.facing_tolerance_deg=7.2"}).search().inspections == 1);
  CHECK(play(open_floor(), stiff + Settings{"search.facing_tolerance_deg=7.1"}).search().inspections == 0);
  const TraceEvent inspected = play(open_floor(), kLevelProbes).events("inspected").at(0);
  CHECK(field<Yaw>(inspected, "yaw_deg").degrees == Approx(7.132).margin(0.001));
}

TEST_CASE("S9: only what the real facing shows is checked, whatever was planned") {
  const Settings one_look = kNarrowAndRooted + Settings{"search.max_inspections=1"};
  CHECK(checked_indices(play(open_floor(), one_look)) == std::vector{0, 1, 2, 3, 4, 6, 7});
  const Played stiff =
      play(open_floor(), one_look + Settings{"body.turn_rate_dps=0", "search.facing_tolerance_deg=180"});
  CHECK(checked_indices(stiff) == std::vector{0, 2, 3, 4, 5, 7});
  CHECK(stiff.search().checked_weight() == Approx(7.0 / 11));
}

TEST_CASE("S9: a hidden prediction stays unchecked, and walking past checks nothing") {
  const Played rooted = play(behind_low_wall(), {"body.speed_mps=0", "search.cover_rays=0"});
  REQUIRE(rooted.search().inspections == 1);
  CHECK_FALSE(rooted.search().predictions.at(0).checked);

  // The anchor is in view late in the walk, which ends at 0.75 + 7.837 / 3.5 = 2.99 s. Turning from 9.6 to within
  // 10 degrees of -30 takes 0.08 s and the dwell 0.45 s, so the dwell is over at 3.53 s.
  CHECK(play(behind_low_wall(), kAnchorOnly).times("checked") == std::vector{3.6});
}

// The open floor's first plan takes 8 + 16 + 1 path queries (predictions, candidates, the winner) and 4 + 8 + 16 * 8
// probes (cover rays, weights, coverage), from tick 45.
TEST_CASE("S10: a plan takes as many ticks as its queries need") {
  CHECK(viewpoint(play(open_floor())).tick == 45 + 140 / 16);
  CHECK(viewpoint(play(open_floor() + "budgets: {path_queries: 1, visibility_probes: 32}")).tick == 45 + 24);
  CHECK(viewpoint(play(open_floor() + "budgets: {visibility_probes: 1}")).tick == 45 + 139);
}

TEST_CASE("S10: inspection pays for its probes, and the senses do not") {
  // Admitted on tick 184; the dwell ends on 212; the sample on 216 starts eight probes.
  const Played played = play(open_floor() + "budgets: {visibility_probes: 1}");
  CHECK(played.events("inspected").at(0).tick == 216 + 7);
  const std::string returns = ", {at: [0, -100, 0], t: 1.4}, {at: [0, 0, 10], t: 1.45}";
  const Played found = play(floor_with() + kGuard + player_who(kRuns + returns) + "budgets: {visibility_probes: 1}");
  CHECK(found.times("search_stopped") == std::vector{1.5});
}

TEST_CASE("S10: enemies share the budgets and take turns") {
  const int probes = GENERATE(1, 4);
  const Played played = play(floor_with() + "enemies: [{id: guard, at: [0, 0, 0]}, {id: other, at: [2, 0, 0]}]\n" +
                             player_who(kRuns) + "budgets: {visibility_probes: " + std::to_string(probes) + "}");
  const Tick last = 45 + 280 / probes - 1;
  CHECK(viewpoint(played, 0, "other").tick == last);
  CHECK(viewpoint(played, 0, "guard").tick >= last - 1);
  CHECK(viewpoint(played, 0, "guard").tick <= last);
}

TEST_CASE("S10: waiting spends and proves nothing, while the clocks run") {
  const Played played = play(open_floor() + "budgets: {visibility_probes: 1}", {"search.max_time_s=2"});
  CHECK(played.search().stop_reason == StopReason::TimeLimit);
  CHECK(played.times("search_stopped") == std::vector{2.6});
  CHECK(played.search().attempts == 0);
  CHECK(played.search().checked_count() == 0);
}

TEST_CASE("X4: two enemies who want the same viewpoint take different ones") {
  const Played played =
      play(behind_low_wall("enemies: [{id: guard, at: [0, 0, 0]}, {id: other, at: [0, 0, -2]}]\n"), kAnchorOnly);
  const Vec3 first = field<Vec3>(viewpoint(played), "at");
  const Vec3 second = field<Vec3>(viewpoint(played, 0, "other"), "at");
  CHECK(near({std::abs(first.x), first.y, first.z}, kNearestView));
  CHECK(near(second, {-first.x, first.y, first.z}));
}

TEST_CASE("X4: a claim covers 1 m, and ends with the inspection") {
  const auto attempts = [](const std::string& other) {
    const Played played =
        play(floor_with() + "enemies: [{at: [0, 0, 0]}, {" + other + "}]\n" + player_who(kRuns), {"body.speed_mps=0"});
    CHECK(played.search(0).attempts == 1);
    CHECK(rejected(played.search(1), Rejection::Claim) == 1 - played.search(1).attempts);
    return played.search(1).attempts;
  };
  // The first inspects from 0.9 s to 1.35 s.
  CHECK(attempts("at: [1, 0, 0], set: {perception.reaction_s: 1}") == 0);
  CHECK(attempts("at: [1.01, 0, 0], set: {perception.reaction_s: 1}") == 1);
  CHECK(attempts("at: [1, 0, 0], set: {perception.reaction_s: 1.4}") == 1);
}

}  // namespace lastseen::test
