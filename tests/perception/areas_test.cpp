#include <catch2/catch.hpp>

#include "search/scenes.h"

namespace lastseen::test {
namespace {

/// Each of `factors` is an area over all the floor from z = 4 to z = 16.
std::string level_with_areas(const std::vector<std::string>& factors) {
  std::string areas;
  for (const std::string& keys : factors) areas += "{min: [-20, 0, 4], max: [20, 2, 16], " + keys + "}, ";
  return "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}], areas: [" + areas + "]}\n";
}

}  // namespace

TEST_CASE("Areas and stance multiply the range at which a player is seen, and block no ray") {
  const auto seen = [](const std::vector<std::string>& areas, const std::string& where,
                       const std::string& range = "40") {
    return play(level_with_areas(areas) + kGuard + player_who("{" + where + '}'),
                {"perception.sight_range_m=" + range, "perception.crouch_visibility=0.5",
                 "perception.prone_visibility=0.25"})
               .name("outcome") == "held";
  };
  // The head is 0.08 m below the eye.
  CHECK(seen({"visibility: 0.3"}, "at: [0, 0, 11.99]"));
  CHECK_FALSE(seen({"visibility: 0.3"}, "at: [0, 0, 12.01]"));
  CHECK(seen({"visibility: 0.3"}, "at: [0, 0, 17]"));
  CHECK(seen({"visibility: 0.5", "visibility: 0.5"}, "at: [0, 0, 9.99]"));
  CHECK_FALSE(seen({"visibility: 0.5", "visibility: 0.5"}, "at: [0, 0, 10.01]"));
  CHECK_FALSE(seen({"visibility: 0"}, "at: [0, 0, 4]"));
  CHECK(seen({"visibility: 10"}, "at: [0, 0, 15]", "2"));
  // A crouching head is 0.71 m below the eye, and a prone one 1.34 m.
  CHECK(seen({"visibility: 0.5"}, "at: [0, 0, 9.97], stance: crouch"));
  CHECK_FALSE(seen({"visibility: 0.5"}, "at: [0, 0, 9.98], stance: crouch"));
  CHECK(seen({}, "at: [0, 0, 9.9], stance: prone"));
  CHECK_FALSE(seen({}, "at: [0, 0, 9.92], stance: prone"));
}

TEST_CASE("They multiply the meter's speed too") {
  const auto detection_s = [](const std::vector<std::string>& areas, const std::string& stance) {
    return play(level_with_areas(areas) + kGuard + player_who("{at: [0, 0, 5], stance: " + stance + '}'),
                {"awareness.enabled=true", "awareness.near_fill_s=1", "awareness.far_fill_s=1",
                 "perception.crouch_visibility=0.5"})
        .number("detection_s");
  };
  CHECK(detection_s({}, "stand") == 1);
  CHECK(detection_s({"visibility: 0.4"}, "stand") == 2.5);
  CHECK(detection_s({"visibility: 0.4"}, "crouch") == 5);
}

TEST_CASE("A player who steps into a hiding place is lost, even to an enemy that follows its target") {
  const Played played =
      play(level_with_areas({"visibility: 0"}) + kGuard + player_who("{at: [0, 0, 3]}, {at: [0, 0, 5], t: 2}"),
           {"perception.follow_target=true"});
  CHECK(played.times("lost") == std::vector<double>{1.05});
  CHECK(played.name("outcome") == "escaped");
}

TEST_CASE("A guess in a shadow is checked only from where a player in it would be seen") {
  // Seen at 17 m, and lost in a shadow in which sight reaches 4 m.
  const Played played = play(level_with_areas({"visibility: 0.1"}) + kGuard +
                             player_who("{at: [0, 0, 18]}, {at: [0, 0, 15], t: 1}, {at: [0, -100, 0], t: 1.01}"));
  int in_shadow = 0;
  for (const Prediction& guess : played.search().predictions) {
    if (guess.at.z > 16 || !guess.checked) continue;
    ++in_shadow;
    CHECK(horizontal_distance(played.position("guard", played.seconds(*guess.checked)), guess.at) <= 4);
  }
  CHECK(in_shadow > 0);
}

TEST_CASE("An area multiplies the loudness of footsteps, and of nothing else") {
  // At 5 m/s with these settings, a step carries 3.5 m; the player passes at 6 m, 6.24 m from the ear.
  const auto heard = [](const std::string& noise, const std::string& events = "") {
    return play(level_with_areas({"noise: " + noise}) + kGuard + player_who("{at: [-5, 0, 6]}, {at: [5, 0, 6], t: 2}") +
                    "events: [" + events + ']',
                {"perception.footstep_loudness=0.1", "perception.hearing_from=source"})
        .times("heard");
  };
  CHECK(heard("1.75").empty());
  CHECK(heard("1.8") == std::vector<double>{1.05});
  CHECK(heard("0", "{t: 3, shot: player}") == std::vector<double>{3});
}

TEST_CASE("An area's mistakes are named") {
  CHECK_THAT(mistakes_in(level_with_areas({"visibility: -1"}) + kGuard), Catch::Contains("visibility must be"));
  CHECK_THAT(mistakes_in(level_with_areas({"visiblity: 1"}) + kGuard), Catch::Contains("did you mean 'visibility'"));
  CHECK_THAT(mistakes_in(level_with_areas(std::vector<std::string>(1001, "noise: 2")) + kGuard),
             Catch::Contains("at most 1000"));
  CHECK_THAT(play(level_with_areas({"name: dark"}) + kGuard).warnings, Catch::Contains("no effect"));
}

}  // namespace lastseen::test
