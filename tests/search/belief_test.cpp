#include <catch2/catch.hpp>
#include <set>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

const std::vector<std::string> kBeliever{"search.strategy=belief", "search.max_time_s=20", "perception.retention_s=20",
                                         "search.max_travel_m=100"};

Played believe(const std::string& yaml, std::vector<std::string> settings = {}) {
  settings.insert(settings.begin(), kBeliever.begin(), kBeliever.end());
  return play(yaml + "duration_s: 25\n", settings);
}

/// A corridor 3 m wide, from z = -2 to 40.
std::string corridor_with(const std::string& boxes = "", const std::string& more = "") {
  return "level:\n  boxes: [{min: [-1.5, -1, -2], max: [1.5, 0, 40]}, " + boxes + "]\n  " + more + "\n";
}

double furthest_z(const SearchRecord& search) {
  return std::ranges::max(search.predictions, {}, [](const Prediction& each) { return each.at.z; }).at.z;
}

/// Four halls of 18 by 18 m round a cross of walls, which leaves a way between them in the middle.
const std::string kHalls = floor_with(R"(
  {min: [-20, 0, 9.8], max: [-2, 3, 10.2]}, {min: [2, 0, 9.8], max: [20, 3, 10.2]},
  {min: [-0.2, 0, 13], max: [0.2, 3, 20]})");

/// The places that anyone has seen to be empty by then.
size_t ruled_out_by(const Played& played, double t) {
  std::set<std::pair<double, double>> places;
  for (const Encounter& encounter : played.result.encounters) {
    for (const Prediction& guess : encounter.searches.at(0).predictions) {
      if (guess.checked && played.seconds(*guess.checked) <= t) places.emplace(guess.at.x, guess.at.z);
    }
  }
  return places.size();
}

}  // namespace

TEST_CASE("A belief reaches so far by route, and no place is ruled out before the player could be there") {
  const Played played = believe(corridor_with() + kGuard + player_who(kStands),
                                {"search.belief_reach_m=12.2", "search.assumed_speed_mps=2"});
  const SearchRecord& search = played.search();
  CHECK(furthest_z(search) == Approx(22.2).margin(0.75));
  for (const Prediction& guess : search.predictions) {
    // The nearest place stands for the anchor.
    const double least_s = 0.6 + (distance(guess.at, {0, 0, 10}) - 0.6) / 2;
    CHECK(played.seconds(guess.checked.value()) >= least_s);
  }
  CHECK(search.stop_reason == StopReason::NoUsefulViewpoint);
  CHECK(played.seconds(search.end) == Approx(0.6 + 12.0 / 2).margin(1.5));
  CHECK(played.number("checked_weight") == Approx(1));
  CHECK(played.number("predictions") == played.number("predictions_checked"));
}

TEST_CASE("Near places, and those the way that the player was going, weigh more") {
  const Played played = believe(open_floor());
  const auto weight_at = [&](Vec3 at) {
    return std::ranges::min(played.search().predictions, {},
                            [&](const Prediction& each) { return distance(each.at, at); })
        .weight;
  };
  // e to the power of 1 - -1.
  CHECK(weight_at({6, 0, 9.75}) / weight_at({-6, 0, 9.75}) == Approx(7.39).epsilon(0.05));
  CHECK(weight_at({6, 0, 9.75}) > 2 * weight_at({15, 0, 9.75}));
}

TEST_CASE("A belief stops at a shut door, and takes the links that players can") {
  const auto reach_z = [](const std::string& boxes, const std::string& more) {
    return furthest_z(believe(corridor_with(boxes, more) + kGuard + player_who(kStands)).search());
  };
  const std::string door = "doors: [{id: gate, min: [-1.5, 0, 15], max: [1.5, 3, 15.2], open: ";
  CHECK(reach_z("", door + "false}]") < 15);
  CHECK(reach_z("", door + "true}]") == Approx(35).margin(0.75));
  const std::string wall = "{min: [-1.5, 0, 15], max: [1.5, 3, 15.2]}";
  const std::string link = "links: [{from: [0, 0, 14], to: [0, 0, 16], time_s: 2, for: ";
  CHECK(reach_z(wall, link + "enemies}]") < 15);
  // 4 m to it, and its 2 s are worth 9 m at 4.5 m/s, which leaves 12.
  CHECK(reach_z(wall, link + "players}]") == Approx(28).margin(1));
}

TEST_CASE("A belief spreads on through a door that opens, and what was ruled out stays so") {
  const Played played =
      believe(corridor_with("", "doors: [{id: gate, min: [-1.5, 0, 15], max: [1.5, 3, 15.2], open: false}]") + kGuard +
              player_who(kStands) + "events: [{t: 1.5, door: {id: gate, open: true}}]\n");
  CHECK(furthest_z(played.search()) == Approx(35).margin(0.75));
  CHECK(played.seconds(played.search().predictions.front().checked.value()) < 1.5);
}

TEST_CASE("A sound that the belief accounts for narrows it, and does not replace it") {
  const int side = GENERATE(-1, 1);
  const std::string noise = "noise: {by: player, at: [" + std::to_string(6 * side) + ", 0, 12]}}";
  const Played played = believe(
      floor_with() + kGuard + player_who(kStands) + "events: [{t: 1.3, " + noise + ", {t: 1.9, " + noise + "]\n",
      {"perception.hearing_cell_m=4", "perception.sight_range_m=11", "perception.fov_deg=30",
       "search.assumed_speed_mps=20"});
  CHECK(played.events("heard").size() == 2);
  CHECK(played.events("belief").size() == 1);
  CHECK(played.position("guard", 2.9).x * side > 1.5);
}

TEST_CASE("A belief search finds a player round two corners, whom the viewpoint search gives up on") {
  const std::string scene = kHalls + kGuard + player_who(R"(
  {at: [0, 0, 8]}, {at: [0, 0, 8], t: 0.6}, {at: [-1, 0, 11.5], t: 1.3}, {at: [-19, 0, 11], t: 5.3}, {stance: crouch})");
  CHECK(believe(scene, {"perception.sight_range_m=10"}).name("outcome") == "found");
  CHECK(believe(scene, {"perception.sight_range_m=10", "search.strategy=viewpoints"}).name("outcome") == "escaped");
}

TEST_CASE("A place behind a low wall is not ruled out from afar, as the player may crouch") {
  const Played played =
      believe(floor_with("{min: [-3, 0, 8], max: [3, 1.2, 8.3]}") + kGuard + player_who(kStands), {"body.speed_mps=0"});
  for (const Prediction& guess : played.search().predictions) {
    if (std::abs(guess.at.x) < 2 && guess.at.z > 8.3 && guess.at.z < 9.5) CHECK_FALSE(guess.checked);
    if (std::abs(guess.at.x) < 2 && guess.at.z > 1 && guess.at.z < 7.5) CHECK(guess.checked);
  }
}

TEST_CASE("A shadow is ruled out only from near by, and a locker never") {
  const Played played = believe(corridor_with("", R"(areas:
    - {name: shadow, min: [-2, 0, 20], max: [2, 2, 22], visibility: 0.1}
    - {name: locker, min: [-2, 0, 24], max: [2, 2, 26], visibility: 0})") +
                                    kGuard + player_who(kStands),
                                {"perception.sight_range_m=30"});
  int in_shadow = 0;
  for (const Prediction& guess : played.search().predictions) {
    CHECK(guess.checked.has_value() == (guess.at.z < 24 || guess.at.z > 26));
    if (guess.at.z < 20 || guess.at.z > 22) continue;
    ++in_shadow;
    // A pose is up to 0.1 s old.
    CHECK(distance(played.position("guard", played.seconds(guess.checked.value())), guess.at) < 3.4);
  }
  CHECK(in_shadow > 0);
}

TEST_CASE("A belief search ends by the clocks and the travel alone") {
  const auto search_with = [](const std::string& setting) {
    return believe(open_floor(),
                   {"perception.sight_range_m=11", "search.max_inspections=1", "search.max_attempts=1", setting})
        .search();
  };
  const SearchRecord timed = search_with("search.max_time_s=5");
  CHECK(timed.stop_reason == StopReason::TimeLimit);
  CHECK(timed.end == 336);
  const SearchRecord walked = search_with("search.max_travel_m=30");
  CHECK(walked.stop_reason == StopReason::TravelLimit);
  CHECK(walked.travel_m == Approx(30));
  CHECK(walked.attempts > 1);
}

TEST_CASE("A look lasts dwell_s, during which the guard stands") {
  const Played played =
      believe(open_floor(), {"perception.sight_range_m=11", "perception.fov_deg=60", "search.dwell_s=1"});
  const std::vector<double> starts = played.times("looking");
  const std::vector<double> ends = played.times("inspected");
  REQUIRE_FALSE(ends.empty());
  for (size_t look = 0; look < ends.size(); ++look) {
    CHECK(ends[look] - starts.at(look) >= 1);
    CHECK(near(played.position("guard", starts[look] + 0.11), played.position("guard", ends[look] - 0.01)));
  }
}

TEST_CASE("A sound moves the belief, and the clock runs on") {
  const std::string scene = kHalls + kGuard + player_who(kRuns);
  const std::vector<std::string> settings{"perception.hearing_cell_m=1", "perception.sight_range_m=11",
                                          "behaviour.on_sound=investigate", "search.max_time_s=8"};
  const Played played = believe(scene + "events: [{t: 2, noise: {by: player, at: [-15.5, 0, 0.5]}}]\n", settings);
  const std::vector<TraceEvent> beliefs = played.events("belief");
  CHECK(horizontal_distance(field<Vec3>(beliefs.at(1), "at"), {-15.5, 0, 0.5}) < 0.01);
  CHECK(played.search().origin.cause == SearchCause::Sight);
  CHECK(played.seconds(played.search().deadline) == 8.6);
  CHECK(played.position("guard", 5).x < -4);
  CHECK(believe(scene, settings).position("guard", 5).x > 0);
}

TEST_CASE("An investigation spreads its belief from the whole of the heard cell") {
  const Played played =
      believe(floor_with() + kGuard + player_who("{at: [0, -100, 0]}") +
                  "events: [{t: 1, noise: {by: player, at: [9, 0, 9]}}]\n",
              {"behaviour.on_sound=investigate", "perception.hearing_cell_m=6", "search.belief_reach_m=1"});
  const SearchRecord& search = played.search();
  CHECK(search.origin.cause == SearchCause::Sound);
  const auto [west, east] =
      std::ranges::minmax(search.predictions, {}, [](const Prediction& each) { return each.at.x; });
  CHECK(west.at.x == Approx(6 - 1).margin(0.5));
  CHECK(east.at.x == Approx(12 + 1).margin(0.5));
}

TEST_CASE("Three guards who share rule out ground half as fast again, and nothing passes between teams") {
  const auto trio = [](const std::string& teams, const std::string& range) {
    std::string enemies = "enemies:\n";
    for (size_t number = 0; number < 3; ++number)
      enemies += "  - {at: [" + std::to_string(number) + ", 0, 4], team: " + teams.at(number) + "}\n";
    return believe(kHalls + enemies + player_who(kRuns),
                   {"perception.sight_range_m=8", "perception.fov_deg=120", "perception.report_range_m=" + range});
  };
  const Played alone = trio("aaa", "0");
  const Played sharing = trio("aaa", "60");
  CHECK(ruled_out_by(sharing, 10) >= 3 * ruled_out_by(alone, 10) / 2);
  const auto tells = [](const Played& played) {
    return std::ranges::count_if(played.events("swept"),
                                 [](const TraceEvent& each) { return find_field<Actor>(each, "told_by").has_value(); });
  };
  CHECK(tells(sharing) > 0);
  CHECK(tells(alone) == 0);
  const Played rivals = trio("abc", "60");
  CHECK(tells(rivals) == 0);
  CHECK(rivals.result.digest == alone.result.digest);
}

TEST_CASE("A belief search's rays and routes are paid from the shared budgets") {
  const Played rich = believe(open_floor(), {"search.max_time_s=3"});
  const Played poor = believe(open_floor() + "budgets: {visibility_probes: 1}\n", {"search.max_time_s=3"});
  // One a tick, from 0.75 s to 3.6 s.
  CHECK(poor.number("predictions_checked") <= 171);
  CHECK(rich.number("predictions_checked") > 300);
}

TEST_CASE("A belief search's miss has a cause") {
  const auto cause = [](const std::string& path, const std::vector<std::string>& settings) {
    return believe(kHalls + kGuard + player_who("{at: [0, 0, 8]}, {at: [0, 0, 8], t: 0.6}, " + path), settings)
        .name("miss_cause");
  };
  const std::string hides = "{at: [-1, 0, 11.5], t: 1.3}, {at: [-19, 0, 11], t: 5.3}";
  CHECK(cause(hides, {"search.max_time_s=2"}) == "out_of_time");
  CHECK(cause(hides, {"search.max_travel_m=2"}) == "out_of_travel");
  CHECK(cause(hides, {"search.belief_reach_m=3", "perception.sight_range_m=9"}) == "outside_radius");
}

}  // namespace lastseen::test
