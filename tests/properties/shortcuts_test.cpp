#include "run/equivalent_values.h"
#include "run/run.h"
#include "run/undisturbed.h"
#include "support/random_runs.h"
#include "watch/watch_table.h"

namespace lastseen::test {
namespace {

RunResult play_for_metrics(const Played& played, const std::vector<Preset>& presets) {
  return Run(shared_simulator(), played.file.scenario, presets, 0, Detail::Metrics).finish();
}

std::vector<Preset> with_value(std::vector<Preset> presets, const Parameter& parameter, double value) {
  for (Preset& preset : presets) parameter.set(preset, value);
  return presets;
}

EquivalentValues equivalents_of(const Played& played, const std::vector<Preset>& presets) {
  EquivalentValues equivalents;
  equivalents.add(play_for_metrics(played, presets), presets);
  return equivalents;
}

const std::string kHiding =
    floor_with("{min: [-1, 0, 8], max: [3, 3, 9]}") +
    "enemies: [{at: [0, 0, 0]}]\n"
    "players: [{path: [{at: [-5, 0, 10]}, {at: [-5, 0, 10], t: 1}, {at: [1, 0, 10], t: 2.5}]}]\n";

}  // namespace

TEST_CASE("A run goes the same way at every value that is held to be equivalent") {
  int allowed = 0;
  int refused = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    Random random{scenario.seed, 19};
    const auto try_values = [&](const Parameter& parameter, double first, const std::vector<double>& others) {
      const std::vector<Preset> presets = with_value(played.presets, parameter, first);
      const RunResult result = play_for_metrics(played, presets);
      EquivalentValues equivalents;
      equivalents.add(result, presets);
      // The ends of what it allows are where it would be wrong.
      std::vector<double> within;
      std::ranges::copy_if(others, std::back_inserter(within),
                           [&](double each) { return equivalents.allows(parameter, each); });
      refused += within.size() < others.size() ? 1 : 0;
      if (within.empty()) return;
      allowed += result.last_search() != nullptr ? 1 : 0;
      for (const double value : {within.front(), within.back()}) {
        CAPTURE(parameter.key, first, value);
        CHECK(difference_between(result, play_for_metrics(played, with_value(presets, parameter, value))).empty());
      }
    };
    std::vector<double> times;
    for (int step = 1; step < 3000; ++step) times.push_back(step / 240.0);
    try_values(*find_parameter("search.max_time_s"), random.between(0.3, 8), times);
    try_values(*find_parameter(random.below(2) == 0 ? "search.max_attempts" : "search.max_inspections"),
               static_cast<double>(1 + random.below(5)), {1, 2, 3, 4, 5, 6});
  });
  CHECK(allowed >= least_cases(60));
  CHECK(refused >= least_cases(60));
}

TEST_CASE("Keys that are free in a run without a search are read by nothing else") {
  int runs = 0;
  for_random_runs([&](const RandomScenario& /*scenario*/, const Played& played) {
    if (played.result.last_search() != nullptr) return;
    ++runs;
    const EquivalentValues equivalents = equivalents_of(played, played.presets);
    std::vector<Preset> changed = played.presets;
    for (const Parameter& parameter : parameters()) {
      if (equivalents.concerns(parameter)) changed = with_value(changed, parameter, 1);
    }
    REQUIRE(changed != played.presets);
    CHECK(difference_between(played.result, play_for_metrics(played, changed)).empty());
  });
  CHECK(runs >= least_cases(3));
}

TEST_CASE("A search that finds its player leaves any longer time free, but not a shorter one or its radius") {
  const Played played = play(kHiding);
  REQUIRE(played.search().stop_reason == StopReason::Reacquired);
  const double needed_s = played.seconds(played.search().end - played.search().origin.last_sight);
  const EquivalentValues equivalents = equivalents_of(played, played.presets);
  CHECK(equivalents.allows(*find_parameter("search.max_time_s"), 60.0));
  CHECK_FALSE(equivalents.allows(*find_parameter("search.max_time_s"), needed_s - 0.1));
  CHECK_FALSE(equivalents.allows(*find_parameter("search.radius_m"), 6.5));
}

TEST_CASE("Once nothing can change, a longer run takes no more samples") {
  const auto rays_in = [](const std::string& seconds) {
    const Played played = play(kHiding + "duration_s: " + seconds + '\n');
    return std::pair(play_for_metrics(played, played.presets).cost.sight_rays, played.result.cost.sight_rays);
  };
  const auto [brief, brief_in_full] = rays_in("20");
  const auto [lengthy, lengthy_in_full] = rays_in("200");
  CHECK(lengthy == brief);
  CHECK(lengthy_in_full > 5 * brief_in_full);
}

TEST_CASE("A shot that a slow listener has yet to hear keeps a run going") {
  // The shooter sees the player for a moment at 21 s, and is at rest again long before the listener's sample at 30 s.
  const Played played = play(floor_with() + R"(duration_s: 60
enemies:
  - {id: listener, at: [8, 0, 0], yaw_deg: 90, set: {perception.interval_s: 10, perception.retention_s: 60}}
  - id: shooter
    at: [0, 0, -8]
    yaw_deg: 180
    modifiers: [{id: dark, factor: 0, for_s: 21}]
    set:
      behaviour.on_sight: shoot
      weapon: {shot_loudness: 1, wind_up_s: 0, muzzle_height_m: 0.2}
      perception: {reaction_s: 0, retention_s: 0.3, sensor_at_muzzle: true, top_cutoff_m: 0.05, sight_range_m: 6}
players: [{at: [0, 0, 4]}]
events: [{t: 0, assign: {enemy: shooter, min: [-0.5, -1, -0.5], max: [0.5, 1, 0.5], for_s: 21.1}}]
)");
  CHECK(played.times("heard", "listener") == std::vector{30.0});
  CHECK(play_for_metrics(played, played.presets).outcome() == Outcome::Found);
}

TEST_CASE("Places are watched at the same times, with rays in vectors or one by one") {
  NavMeshCache navmeshes(1);
  size_t intervals = 0;
  for_random_runs([&](const RandomScenario& scenario, const Played& played) {
    const Scenario& scene = played.file.scenario;
    const Patrols patrols =
        record_patrols(shared_simulator(), scene, played.presets, 0, std::nullopt, scene.duration_s);
    const auto intervals_with = [&](int vector_bits) {
      World world(scene.level, navmeshes.get(scene.level, {}), {.vector_bits = vector_bits});
      const std::optional<Margin> margin =
          scenario.seed % 2 == 0 ? std::nullopt : std::optional(Margin{static_cast<int>(scenario.seed / 2 % 4)});
      IntervalFinder finder(patrols, scene.players.front().intruder(), {margin, scenario.seed % 3 == 0}, world);
      const Places& places = world.places();
      std::vector<std::tuple<int, float, float, float, size_t, int>> all;
      for (int place = static_cast<int>(scenario.seed % 29); place < places.size(); place += 29) {
        for (size_t enemy = 0; enemy < patrols.watchers.size(); ++enemy) {
          for (const WatchInterval& interval : finder.at(places[place], enemy))
            all.emplace_back(place, interval.from_s, interval.to_s, interval.rise_per_s, enemy, interval.gaits);
        }
      }
      return all;
    };
    const auto one_by_one = intervals_with(0);
    CHECK((intervals_with(128 << scenario.seed % 3) == one_by_one));
    intervals += one_by_one.size();
  });
  CHECK(intervals > 10 * seed_count());
}

}  // namespace lastseen::test
