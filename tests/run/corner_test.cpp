#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {

TEST_CASE("A runner who passes behind a wall gives the numbers worked by hand") {
  // At 4 m/s from x = -2, 12 m away. The wall's corner (3, 9) hides x > 4, so 1.35 s (x = 3.4) is the last sample
  // clear of it: at 1.5 s the ray meets the corner itself.
  const std::string scenario = floor_with("{min: [3, 0, 9], max: [12, 3, 9.5]}") + R"(
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: player, path: [{at: [-2, 0, 12]}, {at: [8, 0, 12], t: 2.5}]}]
)";
  const Played ordinary = play(scenario);
  CHECK(ordinary.number("first_sight_s") == 0);
  CHECK(ordinary.number("detection_s") == 0.25);
  const SearchRecord& search = ordinary.search();
  CHECK(ordinary.seconds(search.capture.last_sight) == 1.35);
  CHECK(ordinary.seconds(search.start) == 1.5);
  CHECK(ordinary.seconds(search.deadline) == 7.35);
  CHECK(near(search.capture.anchor, {3.4, 0, 12}));
  CHECK(near(search.capture.velocity.value(), {4, 0, 0}));
  CHECK(near(search.predictions.at(1).at, {6.4, 0, 12}));
}

}  // namespace lastseen::test
