#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "support/play.h"

namespace lastseen::test {
namespace {

/// When each footstep was made that a blind guard at the origin heard, within `range_m` of a run.
std::vector<double> footsteps_heard(const std::string& path, double range_m = 30) {
  const Played run = play(floor_with() + "duration_s: 9\nenemies: [{at: [0, 0, 0]}]\nplayers: [{path: [" + path + "]}]",
                          {"perception.sight_range_m=0", "perception.footstep_loudness=1",
                           "perception.hearing_from=source", fmt::format("perception.hearing_range_m={}", range_m)});
  std::vector<double> times;
  for (const TraceEvent& event : run.events("heard"))
    times.push_back(run.seconds(event.as<event::Heard>()->heard.tick));
  return times;
}

}  // namespace

TEST_CASE("A footstep comes with every half second spent moving, whenever the player sets off or halts") {
  using StepTimes = std::vector<double>;
  CHECK(footsteps_heard("{at: [-3, 0, 5]}, {at: [3, 0, 5], t: 1.2}") == StepTimes{0.5, 1});
  CHECK(footsteps_heard("{at: [-3, 0, 5], t: 0.2}, {at: [3, 0, 5], t: 1.4}") == StepTimes{0.7, 1.2});
  // Three dashes of 0.4 s, none of which spans a half second of the clock.
  CHECK(footsteps_heard(
            "{at: [-3, 0, 5], t: 0.05}, {at: [-1, 0, 5], t: 0.45, wait_s: 1.6}, {at: [1, 0, 5], t: 2.45, wait_s: 0.1}, "
            "{at: [3, 0, 5], t: 2.95}") == StepTimes{2.15, 2.75});
}

TEST_CASE("To slow down or to duck just as a footstep falls does not hide it") {
  // 2.3 m in the half second is a loudness of 0.92, which carries 7.4 m here. The run ends 5.3 m from the ear.
  const std::string runs = "{at: [-2.3, 0, 5]}, {at: [0, 0, 5], t: 0.46}, ";
  CHECK(footsteps_heard(runs + "{at: [0.001, 0, 5], t: 0.52}", 8).size() == 1);
  CHECK(footsteps_heard(runs + "{at: [0.3, 0, 5], t: 0.52, stance: prone}", 8).size() == 1);
  CHECK(footsteps_heard(runs + "{at: [0.001, 0, 5], t: 0.52}", 5.5).empty());
  // A run that ended long before makes no creeping step loud.
  CHECK(footsteps_heard(runs + "{wait_s: 2}, {at: [0.05, 0, 5], t: 2.56}", 8).empty());
}

TEST_CASE("crouch_loudness scales the footsteps of a crouching or prone player alone") {
  // At 2.5 m/s upright, footsteps carry 10 m. The one footstep falls 4 m from the ear.
  const auto is_heard = [](const char* stance, double crouch_loudness) {
    const std::string path = fmt::format("{{at: [-1.25, 1.7, 4], stance: {}}}, {{at: [0.25, 1.7, 4], t: 0.6}}", stance);
    return !play(floor_with("{min: [-3, 0, 3], max: [3, 1.7, 5]}") + "enemies: [{at: [0, 0, 0]}]\nplayers: [{path: [" +
                     path + "]}]",
                 {"perception.sight_range_m=0", "perception.footstep_loudness=1", "perception.hearing_from=source",
                  "perception.hearing_range_m=20", fmt::format("perception.crouch_loudness={}", crouch_loudness)})
                .events("heard")
                .empty();
  };
  CHECK(is_heard("crouch", 0.41));
  CHECK_FALSE(is_heard("crouch", 0.39));
  CHECK(is_heard("prone", 0.81));
  CHECK_FALSE(is_heard("prone", 0.79));
  CHECK(is_heard("stand", 0));
}

}  // namespace lastseen::test
