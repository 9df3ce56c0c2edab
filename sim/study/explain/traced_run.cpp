#include "study/explain/traced_run.h"

#include "core/angles.h"
#include "enemy/effects.h"
#include "study/suite/play_run.h"

namespace lastseen {

TracedRun::TracedRun(Simulator& simulator, RunSpec run_spec, std::uint64_t run_seed)
    : spec(std::move(run_spec)),
      seed(run_seed),
      result(play_run(simulator, *spec.file, spec.presets, seed, Detail::Trace)) {
  for (const Preset& each : spec.presets) worlds_.push_back(simulator.world(scenario().level, each.body));
  for (const TraceEvent& event : result.events) {
    const auto own = static_cast<size_t>(event.actor.index);
    note_alerts(event);
    if (const auto* pose = event.as<event::EnemyPose>())
      enemy_poses_[own].push_back({event.tick, pose->at, pose->yaw.degrees, pose->pitch_deg});
    const auto hold = [&](const auto* effect) {
      if (effect != nullptr) holds_[own].emplace_back(event.tick, effect->until.value_or(Moment{kNever}).tick);
    };
    hold(event.as<event::Stun>());
    hold(event.as<event::Root>());
    const auto* modifier = event.as<event::Modifier>();
    if (modifier != nullptr && modifier->sense == name_of(Effect::Kind::Sight)) {
      sight_modifiers_[own].push_back(
          {event.tick, modifier->until.value_or(Moment{kNever}).tick, modifier->factor, modifier->id});
    }
    if (const auto* ended = event.as<event::ModifierEnded>()) {
      for (SightModifier& each : sight_modifiers_[own]) {
        if (each.id == ended->id) each.until = std::min(each.until, event.tick);
      }
    }
  }
}

void TracedRun::note_alerts(const TraceEvent& event) {
  const auto own = static_cast<size_t>(event.actor.index);
  const auto end = [&](std::vector<Alert>& alerts, std::optional<int> player) {
    for (Alert& alert : alerts) {
      if (player.value_or(alert.player) == alert.player) alert.until = std::min(alert.until, event.tick);
    }
  };
  if (const auto* detected = event.as<event::Detected>()) alerts_[own].push_back({detected->target.index, event.tick});
  if (const auto* forgot = event.as<event::Forgot>()) end(alerts_[own], forgot->target.index);
  const auto* caught = event.as<event::Caught>();
  if (caught == nullptr && !event.is<event::Despawned>() && !event.is<event::Arrived>() && !event.is<event::Forget>())
    return;
  const Actor gone = caught != nullptr ? caught->target : event.actor;
  if (gone.kind == Actor::Kind::Enemy) return end(alerts_[own], std::nullopt);
  for (std::vector<Alert>& alerts : alerts_) end(alerts, gone.index);
}

bool TracedRun::alerted(int enemy, Tick tick) const {
  return std::ranges::any_of(alerts_[static_cast<size_t>(enemy)],
                             [&](const Alert& alert) { return alert.from < tick && tick <= alert.until; });
}

double TracedRun::sight_factor(int enemy, Tick tick) const {
  double factor = 1;
  for (const SightModifier& each : sight_modifiers_[static_cast<size_t>(enemy)]) {
    if (each.from <= tick && tick < each.until) factor *= each.factor;
  }
  return factor;
}

Tick TracedRun::ticks_held(int enemy, Tick from, Tick to) const {
  Tick held = 0;
  for (const auto& [start, until] : holds_[static_cast<size_t>(enemy)]) {
    const Tick first = std::max(start, from);
    const Tick end = std::min(until, to);
    if (end <= first) continue;
    held += end - first;
    from = end;
  }
  return held;
}

World& TracedRun::world(int enemy, Tick tick) const {
  World& its_world = *worlds_[static_cast<size_t>(enemy)];
  result.history.restore(its_world, tick);
  return its_world;
}

TracedPose TracedRun::enemy_pose(int enemy, Tick tick) const {
  const std::vector<TracedPose>& poses = enemy_poses_[static_cast<size_t>(enemy)];
  const auto next = std::ranges::upper_bound(poses, tick, {}, &TracedPose::tick);
  if (next == poses.begin())
    return {tick, post(enemy).at, post(enemy).yaw_deg, sight_shape(enemy).resting_pitch().degrees};
  const TracedPose& from = *std::prev(next);
  if (next == poses.end()) return {tick, from.at, from.yaw_deg, from.pitch_deg};
  const double share = static_cast<double>(tick - from.tick) / static_cast<double>(next->tick - from.tick);
  return {tick, lerp(from.at, next->at, share), from.yaw_deg + wrap_deg(next->yaw_deg - from.yaw_deg) * share,
          from.pitch_deg};
}

const Encounter* TracedRun::encounter(int enemy, int player) const {
  const auto found = std::ranges::find_if(
      result.encounters, [&](const Encounter& each) { return each.enemy == enemy && each.player == player; });
  return found == result.encounters.end() ? nullptr : &*found;
}

}  // namespace lastseen
