#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

using enum StopReason;

/// Keeps a search in its first inspection.
const std::string kLongDwell = "search.dwell_s=1000";

void check_stop(const Played& played, StopReason reason, double end_s) {
  CHECK(played.search().stop_reason == reason);
  CHECK(played.seconds(played.search().end) == end_s);
  CHECK(played.times("search_stopped") == std::vector{end_s});
}

/// The runner is back in sight for the sample at 6.6 s, which is Ordinary's deadline.
std::string returns_at_deadline() {
  return floor_with() + kGuard + player_who(kRuns + ", {at: [0, -100, 0], t: 6.5}, {at: [0, 0, 10], t: 6.55}");
}

/// A decoy is seen at 1.05 s and detected at 1.3 s, one sample before the first inspection would end.
std::string with_decoy(const std::string& more_events = "") {
  return floor_with() + kGuard + "players: [{id: player, path: [" + kRuns +
         "]}, {id: decoy, path: [{at: [15, 0, 5]}]}]\n" + "events: [{t: 1, spawn: decoy}" + more_events + "]\n";
}

}  // namespace

TEST_CASE("S3, S11: the deadline is the last sighting plus the smaller of retention and the time limit") {
  check_stop(play(open_floor(), {kLongDwell}), EvidenceExpired, 6.6);
  check_stop(play(open_floor(), {kLongDwell, "perception.retention_s=2"}), EvidenceExpired, 2.6);
  check_stop(play(open_floor(), {kLongDwell, "search.max_time_s=2"}), TimeLimit, 2.6);
  check_stop(play(open_floor(), {kLongDwell, "perception.reaction_s=3"}), EvidenceExpired, 6.6);
}

TEST_CASE("S3: neither a shot nor a report renews the deadline") {
  const std::string hides = "{at: [0, 0, 10]}, {at: [0, 0, 10], t: 0.6}, {at: [0, -5, 10], t: 0.61}";
  const Played played = play(floor_with() + player_who(hides) + R"(
enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [0, 0, -15], yaw_deg: 180}]
events: [{t: 3, shot: player}, {t: 4, report: {to: guard, observer: scout, target: player, at: [5, 0, 5]}}]
)",
                             {kLongDwell});
  REQUIRE(played.events("heard", "guard").size() == 1);
  REQUIRE(played.events("reported", "guard").size() == 1);
  check_stop(played, EvidenceExpired, 6.6);
}

TEST_CASE("S11: each reason stops a search") {
  check_stop(play(open_floor() + "events: [{t: 1, despawn: player}]"), InvalidTarget, 1);
  check_stop(play(open_floor() + "events: [{t: 1, despawn: guard}]"), InvalidTarget, 1);
  check_stop(
      play(floor_with() + kGuard + player_who(kRuns + ", {at: [0, -100, 0], t: 1.1}, {at: [0, 0, 10], t: 1.15}")),
      Reacquired, 1.2);
  check_stop(play(open_floor(), {"search.max_inspections=1"}), InspectionLimit, 1.35);
  check_stop(play(open_floor(), {"search.max_attempts=1"}), AttemptLimit, 1.35);
  check_stop(play(open_floor(), {"search.max_travel_m=0"}), TravelLimit, 0.75);
  check_stop(play(floor_with() + kGuard + player_who("{at: [0, 0, 10]}, {at: [0, 5, 10], t: 0.6}, " + kVanish)),
             NoEligibleGround, 0.75);
  check_stop(play(open_floor()), NoUsefulViewpoint, 1.35);
  check_stop(play(open_floor() + "duration_s: 1"), RunEnded, 1);
}

TEST_CASE("S11: on one tick the earlier reason wins") {
  check_stop(play(returns_at_deadline() + "events: [{t: 6.6, despawn: player}]", {kLongDwell}), InvalidTarget, 6.6);
  check_stop(play(returns_at_deadline(), {kLongDwell}), Reacquired, 6.6);
  check_stop(play(open_floor(), {"search.max_inspections=1", "search.max_time_s=0.75"}), TimeLimit, 1.35);
  check_stop(play(open_floor(), {"search.max_inspections=1", "search.max_attempts=1"}), InspectionLimit, 1.35);
  check_stop(play(open_floor(), {"search.max_travel_m=0", "search.max_time_s=0.15"}), TimeLimit, 0.75);
  check_stop(play(open_floor() + "duration_s: 1.35"), NoUsefulViewpoint, 1.35);
}

TEST_CASE("A search that never ends: an enemy that cannot turn, walk or finish planning stops at its deadline") {
  const std::string scene = floor_with(kLowWall) + kGuard + player_who(kRuns);
  const std::vector<std::string> settings = GENERATE(values<std::vector<std::string>>({
      {"body.turn_rate_dps=0", "search.facing_tolerance_deg=0"},
      {"body.turn_rate_dps=0.001", "body.speed_mps=0", "search.facing_tolerance_deg=0"},
      {"search.viewpoint_candidates=1024", "search.max_predictions=16"},
      {"perception.fov_deg=40", "body.turn_rate_dps=0", "body.speed_mps=0", "search.facing_tolerance_deg=180",
       "search.dwell_s=0", "search.max_attempts=10000", "search.max_inspections=10000"},
  }));
  CAPTURE(settings);
  check_stop(play(scene, settings), EvidenceExpired, 6.6);
}

TEST_CASE("S12: a run keeps each enemy's own preset, and leaves nothing behind for the next") {
  const std::string scene = floor_with() + player_who(kRuns) + R"(
enemies: [{at: [0, 0, 0], preset: weak}, {at: [3, 0, 0], preset: persistent}]
)";
  const Played first = play(scene, {kLongDwell});
  CHECK(first.times("search_stopped") == std::vector{3.6, 20.6});
  CHECK(play(scene, {kLongDwell, "search.max_time_s=1"}).times("search_stopped") == std::vector{1.6, 1.6});
  CHECK(play(scene, {kLongDwell}).result.digest == first.result.digest);
}

TEST_CASE("X2: another target suspends a search, which resumes with its predictions and its deadline") {
  const Played played = play(with_decoy(", {t: 2, despawn: decoy}"));
  CHECK(played.times("search_suspended") == std::vector{1.3});
  CHECK(played.times("search_resumed") == std::vector{2.0});
  CHECK(played.number("searches") == 1);
  CHECK(played.events("prediction").size() == 8);
  CHECK(played.seconds(played.search().deadline) == 6.6);
  CHECK(played.search().attempts == 2);
  CHECK(played.search().inspections == 1);
  CHECK(played.times("inspected").at(0) > 2.45);
}

TEST_CASE("X2: a suspended search's clock runs, and it does not resume once that is spent") {
  const Played played = play(with_decoy(", {t: 7, despawn: decoy}"));
  check_stop(played, EvidenceExpired, 6.6);
  CHECK(played.events("search_resumed").empty());
  CHECK(played.search().inspections == 0);
}

TEST_CASE("X2: walking after another target spends a suspended search's travel") {
  // 3.5 m at 3.5 m/s, from 1.3 s.
  check_stop(play(with_decoy(), {"behaviour.on_sight=chase", "search.max_travel_m=3.5"}), TravelLimit, 2.3);
}

TEST_CASE("X2, S8: a resumed search's routes must fit the travel that is left") {
  // The chase from 1.3 s to 2 s spends 2.45 m of the 6 m.
  const Played played =
      play(with_decoy(", {t: 2, despawn: decoy}"), {"behaviour.on_sight=chase", "search.max_travel_m=6"});
  const double spent_m = distance(played.position("guard", 1.3), played.position("guard", 2));
  REQUIRE(spent_m == Approx(2.45));
  const auto too_far = [&](const TraceEvent& event) {
    const double route_m = distance(field<Vec3>(event, "at"), played.position("guard", 2));
    return played.seconds(event.tick) >= 2 && route_m > 6 - spent_m && route_m < 6;
  };
  CHECK(std::ranges::any_of(played.events("candidate_rejected"), too_far));
  CHECK(std::ranges::none_of(played.events("candidate"), too_far));
}

TEST_CASE("X2: an attempt that is given up is spent") {
  check_stop(play(with_decoy(), {"search.max_attempts=1"}), AttemptLimit, 1.3);
}

}  // namespace lastseen::test
