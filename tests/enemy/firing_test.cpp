#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

Played shoot(const std::string& yaml, std::vector<std::string> settings = {}) {
  settings.emplace_back("behaviour.on_sight=shoot");
  return play(yaml, settings);
}

const std::string kTarget = player_who("{at: [0, 0, 10]}");
/// From the origin the eye sees over it, and the muzzle, 1.4 m up, does not.
const std::string kBarrier = "{min: [-1, 0, 0.6], max: [1, 1.55, 0.8]}";

}  // namespace

TEST_CASE("F1, F3: it aims on detection, fires after the wind-up, and again after the cooldown") {
  const Played played = shoot(floor_with() + kGuard + kTarget + "duration_s: 3\n");
  CHECK(played.times("aim") == std::vector{0.25, 1.25, 2.25});
  CHECK(played.times("fired") == std::vector{0.65, 1.65, 2.65});
  CHECK(near(field<Vec3>(played.events("fired").at(0), "from"), {-0.2, 1.4, 0}));
  CHECK(played.number("first_shot_s") == 0.65);
  CHECK(played.number("shots") == 3);
  CHECK(played.number("hits") == 3);
}

TEST_CASE("F1: the aim is the first point that is clear from both the eye and the muzzle") {
  // Halfway, the line to the 0.55 point is 1.345 m up from the eye and 1.195 m from the muzzle; to 0.75, 1.375 m.
  const Played played = shoot(floor_with("{min: [-3, 0, 5], max: [3, 1.3, 5.01]}") + kGuard + kTarget);
  CHECK(near(field<Vec3>(played.events("seen").at(0), "aim"), {0, 0.99, 10}));
  CHECK(near(field<Vec3>(played.events("aim").at(0), "at"), {0, 1.35, 10}));
  // Under a lintel it is the eye that decides: 1.345 m is too high, and 1.165 m to the 0.35 point is not.
  const Played lintel = shoot(floor_with("{min: [-3, 1.3, 5], max: [3, 3, 5.01]}") + kGuard + kTarget);
  CHECK(near(field<Vec3>(lintel.events("aim").at(0), "at"), {0, 0.63, 10}));
}

TEST_CASE("F1: nobody fires at a memory, a report or a sound, or while stunned") {
  // Lost at 0.75 s, during a wind-up that would end at 0.85 s.
  const Played lost = shoot(floor_with() + kGuard + player_who(kStands), {"weapon.wind_up_s=0.6"});
  CHECK(lost.times("aim_cancelled") == std::vector{0.75});
  CHECK(lost.number("shots") == 0);
  CHECK_FALSE(lost.number("first_shot_s"));
  const Played told = shoot(floor_with() + kTarget + R"(
enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [2, 0, 0]}]
events: [{t: 1, shot: player}, {t: 2, report: {to: guard, observer: scout, target: player, at: [0, 0, 10]}}])",
                            {"perception.sight_range_m=5"});
  CHECK(told.number("shots") == 0);
  const Played stunned = shoot(floor_with() + kGuard + kTarget + "events: [{t: 0.5, stun: {enemy: guard, for_s: 2}}]");
  CHECK(stunned.number("first_shot_s") == 2.9);
}

TEST_CASE("F3: the aim stays fixed through the wind-up, so a sidestep makes it miss") {
  const auto stepping = [](const std::string& metres) {
    return shoot(floor_with() + kGuard + "duration_s: 1\n" +
                 player_who("{at: [0, 0, 10], t: 0.3}, {at: [" + metres + ", 0, 10], t: 0.5}"));
  };
  const Played dodged = stepping("0.35");
  CHECK(near(field<Vec3>(dodged.events("fired").at(0), "at"), {0, 0.99, 10}));
  CHECK(dodged.number("shots") == 1);
  CHECK(dodged.number("hits") == 0);
  CHECK(stepping("0.25").number("hits") == 1);
}

TEST_CASE("F2: with no line of fire it moves once to the nearest place that has one, and holds it") {
  const Played played = shoot(floor_with(kBarrier) + kGuard + kTarget + "duration_s: 20\n");
  REQUIRE(played.events("walk").size() == 1);
  // On the first ring, 2 m out, and to one side: the places ahead are a longer way round the barrier.
  const Vec3 place = field<Vec3>(played.events("walk")[0], "to");
  CHECK(length(place) == Approx(2));
  CHECK(std::abs(place.x) > 1.3);
  CHECK(near(played.position("guard", 20), place));
  // 2 m at 3.5 m/s take 35 ticks from detection, and then comes the wind-up.
  CHECK(played.number("first_shot_s") == round_for_output((15.0 + 35 + 24) / 60));
  CHECK(played.number("sight_losses") == 0);
  CHECK(played.number("hits") == played.number("shots"));
}

TEST_CASE("F2: two enemies take different places") {
  const Played played =
      shoot(floor_with(kBarrier) + kTarget + "enemies: [{id: a, at: [0, 0, 0]}, {id: b, at: [0, 0, 0]}]\n");
  CHECK(distance(played.position("a", 9), played.position("b", 9)) > 1);
  CHECK_FALSE(played.times("fired", "b").empty());
}

TEST_CASE("F2: it does not swing back to the place that it has just left") {
  // Low gates block the muzzle at the post, and from 5 s on everywhere beside it instead.
  const Played played = shoot(R"(level:
  boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]
  doors: [{id: middle, min: [-1, 0, 0.6], max: [1, 1.55, 0.8], open: false},
          {id: left, min: [1, 0, 0.6], max: [9, 1.55, 0.8]}, {id: right, min: [-9, 0, 0.6], max: [-1, 1.55, 0.8]}]
events: [{t: 5, door: {id: middle, open: true}}, {t: 5, door: {id: left, open: false}},
         {t: 5, door: {id: right, open: false}}]
duration_s: 12
)" + kGuard + kTarget,
                              {"weapon.position_candidates=12"});
  const std::vector<double> walks = played.times("walk");
  REQUIRE(walks.size() == 2);
  CHECK(walks[0] == 0.25);
  // A wind-up under way at 5 s ends first.
  CHECK((walks[1] >= 5 && walks[1] <= 5 + WeaponSettings{}.wind_up_s));
  CHECK(length(played.position("guard", 12)) >= 1);
  CHECK(played.times("fired").back() > 10);
}

}  // namespace lastseen::test
