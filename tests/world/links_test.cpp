#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "core/random.h"
#include "support/play.h"

namespace lastseen::test {
namespace {

/// A floor, and beyond z 0 a block 4 m high.
std::string ledge_with(const std::string& links, const std::string& more = "") {
  return fmt::format(
      "level:\n  boxes: [{{min: [-10, -1, -20], max: [10, 0, 0]}}, {{min: [-10, -1, 0], max: [10, 4, 20]}}]\n"
      "  links: [{}]\n{}",
      links, more);
}

const std::string kLadder = "from: [0, 0, -1.5], to: [0, 4, 1.5]";
const std::string kBlindGuard = "enemies: [{at: [9, 0, -19], set: {perception.sight_range_m: 0.1}}]\n";

/// Walks 3 m to the ladder, whose ends are 5 m apart, and 3 m on.
std::string climber() {
  return kBlindGuard + "players: [{path: [{at: [0, 0, -4.5]}, {at: [0, 4, 4.5], speed_mps: 2}]}]";
}

std::optional<double> route_m(World& world, const Traveller& who, Vec3 from, Vec3 to) {
  Route route;
  const Answer answer = world.route_for(who, world.ground_at(from).value(), world.ground_at(to).value(), route);
  return answer == Answer::Yes ? std::optional(route.length_m) : std::nullopt;
}

}  // namespace

TEST_CASE("A player takes a link in its time, or at their own speed, and never through the wall") {
  const auto [keys, link_s] = GENERATE(table<std::string, double>({{"", 2.5}, {", time_s: 7", 7}}));
  const Played played = play(ledge_with("{" + kLadder + keys + "}") + climber());
  const PlayerPath& path = *played.file.scenario.players.at(0).path;
  CHECK(path.waypoints.back().t == Approx(3 + link_s));
  CHECK(near(path.at(1.5 + link_s).at, {0, 4, 1.5}));
  for (int tenth = 0; tenth < 100; ++tenth)
    CHECK_FALSE(played.file.scenario.level->inside_solid(raised(path.at(tenth / 10.0).at, 0.05)));
}

TEST_CASE("An enemy patrols over a link in its time") {
  const Played played = play(ledge_with("{" + kLadder + ", time_s: 4, both_ways: true}") + R"(duration_s: 14
enemies: [{at: [0, 0, -4.5], set: {body.speed_mps: 3}, patrol: [{at: [0, 4, 4.5]}, {at: [0, 0, -4.5], wait_s: 9}]}])");
  CHECK(near(played.position("enemy1", 1), {0, 0, -1.5}, 0.1));
  // Up 4 m and then 3 m across, so after half the time it is 3.5 m up.
  CHECK(near(played.position("enemy1", 3), {0, 3.5, -1.5}, 0.2));
  CHECK(near(played.position("enemy1", 6), {0, 4, 4.5}, 0.2));
  CHECK(near(played.position("enemy1", 12.5), {0, 0, -4.5}));
}

TEST_CASE("An enemy that sees a player from a link finishes it, and searches from its end") {
  const Played played = play(ledge_with("{" + kLadder + ", time_s: 4}") + R"(duration_s: 15
enemies: [{at: [0, 0, -1.5], set: {search.strategy: last_known}, patrol: [{at: [0, 4, 15], wait_s: 30}]}]
players: [{id: p, path: [{at: [0, 4, 9], wait_s: 2.5}, {at: [0, -30, 9], t: 2.51}]}])");
  REQUIRE(played.seconds(played.search().start) < 3.5);
  CHECK(near(played.position("enemy1", 4), {0, 4, 1.5}, 0.2));
  CHECK(played.times("viewpoint").at(0) == Approx(4).margin(0.05));
  CHECK(played.search().inspections > 0);
}

TEST_CASE("A link leads one way unless it says otherwise, and only for whom it names") {
  const Vec3 below{0, 0, -5};
  const Vec3 above{0, 4, 5};
  const Traveller enemy{false, 3};
  const auto one_way = world_of(ledge_with("{" + kLadder + "}"));
  CHECK(route_m(*one_way, enemy, below, above).value() == Approx(3.5 + 5 + 3.5));
  CHECK_FALSE(route_m(*one_way, enemy, above, below));
  CHECK(one_way->island_count() == 1);
  for (const std::string users : {"players", "enemies"}) {
    const auto world = world_of(ledge_with("{" + kLadder + ", both_ways: true, for: " + users + "}"));
    CHECK(route_m(*world, kRunningPlayer, above, below).has_value() == (users == "players"));
    CHECK(route_m(*world, enemy, above, below).has_value() == (users == "enemies"));
  }
  CHECK_THAT(mistakes_in(ledge_with("{" + kLadder + ", for: enemies}") + climber()),
             Catch::Contains("no complete route"));
}

TEST_CASE("A slow link is taken only by one who would be slower walking round") {
  // The other is 8 m to the side, which adds 2 × (√(8² + 3.5²) − 3.5) = 10.46 m.
  const auto world = world_of(ledge_with("{" + kLadder + ", time_s: 5}, {from: [8, 0, -1.5], to: [8, 4, 1.5]}"));
  CHECK(route_m(*world, {true, 3}, {0, 0, -5}, {0, 4, 5}).value() == Approx(12));
  CHECK(route_m(*world, {true, 3.2}, {0, 0, -5}, {0, 4, 5}).value() == Approx(22.46).margin(0.01));
}

TEST_CASE("A shut door closes a link that leads through it") {
  const auto world = world_of(
      ledge_with("{" + kLadder + "}", "  doors: [{id: hatch, min: [-1, 2, -2], max: [1, 2.1, 0], open: false}]\n"));
  CHECK_FALSE(route_m(*world, kRunningPlayer, {0, 0, -5}, {0, 4, 5}));
  world->doors().set(0, true);
  CHECK(route_m(*world, kRunningPlayer, {0, 0, -5}, {0, 4, 5}));
}

TEST_CASE("Routes over many links are the quickest that a search of every pair finds") {
  constexpr size_t kPlaces = 24;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    std::vector<Vec3> places;
    for (size_t place = 0; place < kPlaces; ++place) {
      const bool above = random.below(2) == 0;
      places.push_back({std::round(random.between(-9, 9)), above ? 4.0 : 0.0,
                        static_cast<double>(place) * (above ? 0.5 : -0.5) + (above ? 2 : -2)});
    }
    std::vector<std::vector<double>> seconds(kPlaces);
    for (size_t from = 0; from < kPlaces; ++from) {
      for (const Vec3& to : places)
        seconds[from].push_back(to.y == places[from].y ? distance(to, places[from]) : kInfinity);
    }
    std::string links;
    for (size_t from = 2; from < kPlaces; from += 2) {
      const auto time_s = static_cast<double>(1 + random.below(20));
      const auto text = [&](size_t place) { return position_text(places[place], Frame::Native); };
      links += fmt::format("{{from: {}, to: {}, time_s: {}}},", text(from), text(from + 1), time_s);
      seconds[from][from + 1] = std::min(seconds[from][from + 1], time_s);
    }
    for (size_t via = 0; via < kPlaces; ++via) {
      for (std::vector<double>& row : seconds) {
        for (size_t to = 0; to < kPlaces; ++to) row[to] = std::min(row[to], row[via] + seconds[via][to]);
      }
    }
    const auto world = world_of(ledge_with(links));
    for (size_t to = 0; to < kPlaces; ++to) {
      Route route;
      const Answer answer =
          world->route_for({true, 1}, world->ground_at(places[0]).value(), world->ground_at(places[to]).value(), route);
      CAPTURE(seed, to);
      REQUIRE((answer == Answer::Yes) == (seconds[0][to] < kInfinity));
      if (answer == Answer::Yes) CHECK(route.cost_m(1) == Approx(seconds[0][to]).margin(0.02));
    }
  }
}

TEST_CASE("A patrol that a one-way link would strand is a mistake") {
  CHECK_THAT(mistakes_in(ledge_with("{" + kLadder + "}") +
                         "enemies: [{at: [0, 0, -5], patrol: [{at: [0, 4, 5]}, {at: [0, 0, -5]}]}]"),
             Catch::Contains("from the patrol point [0, 4, 5] on to [0, 0, -5]"));
}

TEST_CASE("A link's mistakes are named") {
  CHECK_THAT(
      mistakes_in(ledge_with("{from: [0, 0, 0], to: [0, 0, 0], for: cats, time_s: 0}, {to: [1, 1, 1]}") + kBlindGuard),
      Catch::Contains("0.1 m apart") && Catch::Contains("cats") && Catch::Contains("time_s") &&
          Catch::Contains("needs 'from'"));
  CHECK_THAT(play(ledge_with("{from: [0, 0, -2], to: [0, 9, 5]}") + kBlindGuard).warnings,
             Catch::Contains("link 1 cannot be used, as its 'to'") && Catch::Contains("ground is at [0, 4, 5]"));
}

}  // namespace lastseen::test
