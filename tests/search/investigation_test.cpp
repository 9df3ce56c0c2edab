#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

const std::vector<std::string> kInvestigator{"behaviour.on_sound=investigate", "behaviour.on_report=investigate",
                                             "perception.hearing_cell_m=0.5"};

/// The centre of a cell of 0.5 m, but for its height.
const std::string kCoin = "{t: 1, noise: {by: player, at: [0.25, 0, 7.25]}}";

Played with_events(const std::string& events, std::vector<std::string> settings = {},
                   const std::string& path = "{at: [0, -100, 0]}", const std::string& boxes = "") {
  settings.insert(settings.begin(), kInvestigator.begin(), kInvestigator.end());
  return play(floor_with(boxes) + player_who(path) + "events: [" + events +
                  "]\nenemies: [{id: guard, at: [0.25, 0, 0.25]}, {id: scout, camera: true, at: [0, -50, 0]}]\n",
              settings);
}

}  // namespace

TEST_CASE("A sound is investigated once: a walk to its cell, a look round, and the way back") {
  const Played played = with_events(kCoin);
  REQUIRE(played.number("searches") == 1);
  const SearchRecord& search = played.search();
  CHECK(search.origin.cause == SearchCause::Sound);
  CHECK(near(search.origin.anchor, {0.25, 0, 7.25}));
  CHECK(played.seconds(search.start) == 1.05);
  // The clock counts from the sound itself.
  CHECK(played.seconds(search.deadline) == 7);
  const std::vector<TraceEvent> walks = played.events("walk");
  REQUIRE(walks.size() == 2);
  CHECK(field<double>(walks[0], "route_m") == Approx(7));
  CHECK(field<std::string_view>(walks[1], "purpose") == "return");
  // It chooses no viewpoint before it has walked the 7 m.
  CHECK(played.times("viewpoint").front() >= 3.05);
  CHECK(near(field<Vec3>(played.events("inspected").at(0), "at"), {0.25, 0, 7.25}));
  CHECK(search.checked_count() == 8);
  CHECK(played.name("outcome") == "unnoticed");
}

TEST_CASE("An investigation has the limits of any search") {
  CHECK(with_events(kCoin, {"search.max_travel_m=4"}).search().stop_reason == StopReason::TravelLimit);
  const Played slow = with_events(kCoin, {"search.max_time_s=2", "body.investigate_speed_mps=1"});
  CHECK(slow.search().stop_reason == StopReason::TimeLimit);
  CHECK(slow.seconds(slow.search().end) == 3);
  CHECK(slow.search().travel_m == Approx(1.95).margin(0.05));
  CHECK(with_events("{t: 1, noise: {by: player, at: [0, 9, 0]}}").search().stop_reason == StopReason::NoEligibleGround);
}

TEST_CASE("A report is investigated at its place, with the time of its sighting") {
  const Played played =
      with_events("{t: 2, report: {to: guard, observer: scout, target: player, at: [6, 0, 3], seen_s: 0.5}}");
  CHECK(played.search().origin.cause == SearchCause::Report);
  CHECK(played.search().origin.anchor == Vec3{6, 0, 3});
  CHECK(played.seconds(played.search().deadline) == 6.5);
}

TEST_CASE("An investigation finds the player who made the sound, when it detects them") {
  const Played played =
      with_events("{t: 1, shot: player}", {}, "{at: [5, 0, 7]}", "{min: [2, 0, 4], max: [19, 3, 4.5]}");
  CHECK(played.name("outcome") == "found");
  CHECK(played.search().stop_reason == StopReason::Reacquired);
  CHECK(played.seconds(played.search().end) == played.number("detection_s"));
}

TEST_CASE("A glimpse too faint for suspicion does not end an investigation") {
  const Played played = with_events(
      kCoin, {"awareness.enabled=true"},
      "{at: [0, -100, 19], t: 1.48}, {at: [0, 0, 19], t: 1.49, wait_s: 0.05}, {at: [0, -100, 19], t: 1.55}");
  CHECK(played.number("first_sight_s") == 1.5);
  CHECK(played.search().checked_count() == 8);
}

TEST_CASE(
    "A newer sound elsewhere takes over, one nearby waits its turn, and one at the same place is looked into with the "
    "first") {
  const Played far = with_events(kCoin + ", {t: 2, noise: {by: player, at: [-9.25, 0, 0.25]}}");
  CHECK(far.search(0).stop_reason == StopReason::InvalidTarget);
  CHECK(far.seconds(far.search(1).start) == 2.1);
  CHECK(near(far.search(1).origin.anchor, {-9.25, 0, 0.25}));
  CHECK(far.number("give_ups") == 1);

  const Played close = with_events(kCoin + ", {t: 2, noise: {by: player, at: [3.25, 0, 7.25]}}");
  CHECK(close.search(0).checked_count() == 8);
  CHECK(close.search(1).start == close.search(0).end + 1);
  CHECK(close.seconds(close.search(1).deadline) == 8);

  CHECK(with_events(kCoin + ", {t: 2, noise: {by: player, at: [1.25, 0, 7.25]}}").number("searches") == 1);
}

TEST_CASE("A sound from before the last sighting is not investigated after the search") {
  const Played played = with_events("{t: 0.3, shot: player}", {}, kStands);
  CHECK(played.number("searches") == 1);
  CHECK(played.search().origin.cause == SearchCause::Sight);
}

TEST_CASE("Guards who investigate one sound go to places of their own") {
  const Played played = play(floor_with() + player_who("{at: [0, -100, 0]}") + "events: [" + kCoin +
                                 "]\nenemies: [{at: [-3, 0, 0]}, {at: [3, 0, 0]}]",
                             kInvestigator);
  const std::vector<TraceEvent> walks = played.events("walk");
  CHECK(distance(field<Vec3>(walks.at(0), "to"), field<Vec3>(walks.at(1), "to")) > 1);
}

TEST_CASE("A guard who investigates a camera's report and gives up has searched for the player") {
  const Played played = play(floor_with("{min: [-20, 0, 5], max: [15, 3, 5.5]}") + player_who(kStands) + R"(
enemies: [{at: [0, 0, 0]}, {camera: true, at: [0, 2, 7], set: {perception.report_range_m: 20}}]
)",
                             kInvestigator);
  CHECK(played.name("outcome") == "escaped");
  // The way round the wall is over 30 m.
  CHECK(played.search().stop_reason == StopReason::TravelLimit);
  CHECK(played.name("miss_cause") != "not_searched");
}

TEST_CASE("The velocity is measured over motion_window_s of unbroken sight") {
  const auto velocity = [](const std::string& path, const std::vector<std::string>& settings) {
    return play(floor_with() + kGuard + player_who(path + ", " + kVanish), settings).search().origin.velocity;
  };
  // Along x for 0.45 s, and along z for the last 0.15 s.
  const std::string swerves = "{at: [-1.8, 0, 9.4]}, {at: [0, 0, 9.4], t: 0.45}, {at: [0, 0, 10], t: 0.6}";
  CHECK(near(velocity(swerves, {}).value(), {0, 0, 4}));
  CHECK(near(velocity(swerves, {"search.motion_window_s=0.3"}).value(), {2, 0, 2}));
  CHECK(near(velocity(swerves, {"search.motion_window_s=5"}).value(), {3, 0, 1}));

  const std::string walks = "{at: [-0.9, 0, 10]}, {at: [0, 0, 10], t: 0.6}";
  CHECK_FALSE(velocity(walks, {"perception.interval_s=0"}));
  CHECK(near(velocity(walks, {"perception.interval_s=0", "search.motion_window_s=0.3"}).value(), {1.5, 0, 0}));

  // A jump at 0.2 s breaks the stretch, which then starts with the sample at 0.3 s.
  const std::string jumps =
      "{at: [-5, 0, 10], t: 0.2}, {at: [-0.6, 0, 10], t: 0.21}, {at: [-0.6, 0, 10], t: 0.3}, {at: [0, 0, 10], t: 0.6}";
  CHECK(near(velocity(jumps, {"search.motion_window_s=5"}).value(), {2, 0, 0}));
}

}  // namespace lastseen::test
