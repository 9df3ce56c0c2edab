#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {

TEST_CASE("A runner who passes behind a wall gives the numbers worked by hand") {
  // At 5 m/s from x = -2, 12 m away. The wall's far corner (3, 9.5) hides x > 3 * 12 / 9.5 = 3.79, so the sample at
  // 1.05 s (x = 3.25) is the last that sees the runner, and the one at 1.2 s (x = 4) starts the search.
  const std::string scenario = floor_with("{min: [3, 0, 9], max: [12, 3, 9.5]}") + R"(
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: player, path: [{at: [-2, 0, 12]}, {at: [8, 0, 12], t: 2}]}]
)";
  // The guess is 0.75 s, or 3.75 m, ahead; Weak's radius clips that to 3 m.
  const auto [preset, guess_x, deadline_s] = GENERATE(
      table<std::string, double, double>({{"weak", 6.25, 4.05}, {"ordinary", 7, 7.05}, {"persistent", 7, 21.05}}));
  CAPTURE(preset);
  const Played played = play(scenario, {}, preset);
  CHECK(played.number("first_sight_s") == 0);
  CHECK(played.number("detection_s") == 0.25);
  const SearchRecord& search = played.search();
  CHECK(played.seconds(search.origin.last_sight) == 1.05);
  CHECK(played.seconds(search.start) == 1.2);
  CHECK(played.seconds(search.deadline) == deadline_s);
  CHECK(near(search.origin.anchor, {3.25, 0, 12}));
  CHECK(near(search.origin.velocity.value(), {5, 0, 0}));
  CHECK(near(search.predictions.at(1).at, {guess_x, 0, 12}));
}

}  // namespace lastseen::test
