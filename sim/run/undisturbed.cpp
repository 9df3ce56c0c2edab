#include "run/undisturbed.h"

#include "run/run.h"
#include "world/too_large.h"

namespace lastseen {
namespace {

/// A longer gap between two samples means that the enemy was not there.
double longest_interval_s(const PerceptionSettings& senses, const Clock& clock) {
  const double stretch = std::max({1.0, senses.band_middle_stretch, senses.band_far_stretch});
  return clock.seconds(clock.interval(senses.interval_s * stretch + senses.interval_jitter_s));
}

void fill_in_looks(Watcher& watcher, const Patrols& patrols) {
  const double interval_s = longest_interval_s(watcher.preset->perception, patrols.clock);
  Look* before = nullptr;
  for (Look& look : watcher.looks) {
    look.doors = static_cast<size_t>(&doors_at(patrols.doors, look.t) - patrols.doors.data());
    look.from_s = look.t - interval_s / 2;
    look.to_s = look.t + interval_s > patrols.horizon_s ? look.t + interval_s : look.t + interval_s / 2;
    if (before != nullptr && look.t - before->t <= interval_s + kRounding)
      before->to_s = look.from_s = (before->t + look.t) / 2;
    before = &look;
  }
}

}  // namespace

std::vector<DoorState> door_states(const Scenario& scenario) {
  std::vector<DoorState> states(1);
  const std::vector<Door>& doors = scenario.level->geometry().doors;
  for (size_t door = 0; door < doors.size(); ++door) {
    if (!doors[door].open) states.back().shut.push_back(door);
  }
  for (const ScriptedEvent& event : scenario.events) {
    const auto* move = std::get_if<DoorEvent>(&event.action);
    if (move == nullptr) continue;
    const double t = scenario.clock.seconds(scenario.clock.ticks(event.t));
    if (t > states.back().from_s) states.push_back({t, states.back().shut});
    std::vector<size_t>& shut = states.back().shut;
    std::erase(shut, move->door);
    if (!move->open) shut.insert(std::ranges::lower_bound(shut, move->door), move->door);
  }
  return states;
}

Scenario without_players(Scenario scenario, double duration_s) {
  scenario.players.clear();
  scenario.observed = {};
  std::erase_if(scenario.events, [](const ScriptedEvent& event) { return player_in(event.action).has_value(); });
  scenario.duration_s = duration_s;
  scenario.has_duration = true;
  return scenario;
}

Patrols record_patrols(Simulator& simulator, const Scenario& scenario, std::span<const Preset> presets,
                       std::uint64_t seed, std::optional<int> team, double horizon_s) {
  constexpr double kMostLooks = 1'000'000;
  double looks = 0;
  for (const Preset& preset : presets)
    looks += horizon_s / scenario.clock.seconds(scenario.clock.interval(preset.perception.interval_s));
  if (looks > kMostLooks) {
    throw TooLarge(
        "over this horizon the enemies take more than the limit of 1,000,000 samples; look less far ahead (duration_s "
        "or --horizon), or use fewer enemies");
  }
  const Scenario empty = without_players(scenario, horizon_s);

  Patrols patrols{scenario.clock, horizon_s, {}, door_states(scenario)};
  for (const Preset& preset : presets) patrols.watchers.push_back({&preset});
  Run run(simulator, empty, presets, seed, Detail::Metrics);
  run.on_each_sample([&](int enemy, const Sensor& sensor) {
    const auto index = static_cast<size_t>(enemy);
    if (!team || scenario.teams[static_cast<size_t>(scenario.enemies[index].team)].notices[static_cast<size_t>(*team)])
      patrols.watchers[index].looks.push_back({.t = scenario.clock.seconds(run.now()), .sensor = sensor});
  });
  run.finish();
  for (Watcher& watcher : patrols.watchers) fill_in_looks(watcher, patrols);
  return patrols;
}

}  // namespace lastseen
