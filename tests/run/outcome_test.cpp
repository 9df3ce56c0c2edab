#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

const std::string kScreened = floor_with("{name: screen, min: [1, 0, 8], max: [19, 3, 8.5]}");
const std::string kGoesBehind = "{at: [-3, 0, 10]}, {at: [18, 0, 10], t: 2}";
const std::string kCamera = "{id: lens, camera: true, at: [0, 1.7, 0]}";

}  // namespace

TEST_CASE("A camera's glimpse does not hold a player who then escapes the guard") {
  const Played played = play(kScreened + "enemies: [{id: guard, at: [0, 0, 0], set: {body.speed_mps: 0}}, " + kCamera +
                             "]\n" + player_who(kGoesBehind));
  CHECK(played.name("outcome") == "escaped");
  CHECK(played.name("miss_cause") == "outside_radius");
}

TEST_CASE("A player whom nobody searches for escapes all the same") {
  const Played watched = play(kScreened + "enemies: [" + kCamera + "]\n" + player_who(kGoesBehind));
  CHECK(watched.name("outcome") == "escaped");
  CHECK(watched.name("miss_cause") == "not_searched");

  const Played busy =
      play(kScreened + kGuard + "players: [{path: [{at: [0, 0, 3]}]}, {path: [" + kGoesBehind + "]}]\n");
  CHECK(busy.result.player_outcomes == std::vector{Outcome::Held, Outcome::Escaped});
  CHECK(busy.number("searches") == 0);
}

TEST_CASE("A player who comes out after the guard gave up is found, but not reacquired") {
  const Played played = play(kScreened + kGuard + player_who(kGoesBehind + ", {wait_s: 9}, {at: [-3, 0, 10], t: 13}"),
                             {"body.speed_mps=0"});
  CHECK(played.name("outcome") == "found");
  CHECK(played.number("reacquisitions") == 0);
  CHECK(played.number("give_ups") == 1);
  CHECK(played.number("finds_without_step") == 1);
  CHECK(played.number("quick_give_ups") == 0);
}

TEST_CASE("A find counts as without a step only if no search walked") {
  const std::string hides = kScreened + kGuard + player_who("{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}");
  const Played walked = play(hides);
  CHECK(walked.name("outcome") == "found");
  CHECK(walked.number("finds_without_step") == 0);

  // With a metre to walk it looks from its post, which takes 0.45 s and a sample or two.
  const Played stood = play(hides, {"search.max_travel_m=1"});
  CHECK(stood.number("quick_give_ups") == 1);
  CHECK(play(hides, {"search.max_travel_m=1", "search.dwell_s=1"}).number("quick_give_ups") == 0);
}

TEST_CASE("The travel that a miss needed is the least with which the guard sets off") {
  const std::string hides = kScreened + kGuard + player_who("{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}");
  const double needed_m = play(hides, {"search.max_travel_m=1"}).number("travel_needed_m").value();
  const auto walks_with = [&](double limit_m) {
    return play(hides, {"search.max_travel_m=" + std::to_string(limit_m)}).number("travel_m") > 0;
  };
  CHECK(walks_with(needed_m + 0.01));
  CHECK_FALSE(walks_with(needed_m - 0.01));
}

TEST_CASE("A walk that is too long for the time as well gives the time that it lacked") {
  const std::string hides = kScreened + kGuard + player_who("{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}");
  const auto slowly = [&](double limit_m, double limit_s) {
    return play(hides,
                {"body.speed_mps=0.5", "perception.retention_s=60", "search.max_travel_m=" + std::to_string(limit_m),
                 "search.max_time_s=" + std::to_string(limit_s)});
  };
  const Played stood = slowly(0.1, 2);
  const double needed_m = stood.number("travel_needed_m").value() + 0.01;
  const double needed_s = 2 + stood.number("extra_time_needed_s").value();
  CHECK(slowly(needed_m, needed_s + 0.05).number("travel_m") > 0);
  CHECK(slowly(needed_m, 2).number("travel_m") == 0);
  CHECK(slowly(0.1, 50).number("extra_time_needed_s") == 0);
}

TEST_CASE("A player's outcome is settled when they leave") {
  const std::string start =
      floor_with() + kGuard + player_who("{at: [0, 0, 10]}, {wait_s: 2}, {at: [0, 0, -15], t: 2.5}");
  CHECK(play(start + "events: [{t: 1, despawn: player}]").name("outcome") == "held");
  CHECK(play(start + "events: [{t: 1, despawn: player}, {t: 3, spawn: player}]").name("outcome") == "escaped");
}

TEST_CASE("The plain guard's miss is never put down to a radius") {
  const Played played = play(kScreened + kGuard + player_who(kGoesBehind),
                             {"search.strategy=last_known", "search.extrapolation_s=0", "body.speed_mps=0.1"});
  CHECK(played.name("miss_cause") == "never_predicted");
}

}  // namespace lastseen::test
