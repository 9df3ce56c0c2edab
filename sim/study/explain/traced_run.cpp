#include "study/explain/traced_run.h"

#include "core/angles.h"
#include "run/miss_analysis.h"
#include "study/suite/trace_limit.h"

namespace lastseen {
namespace {

RunResult run_with_trace(Simulator& simulator, const RunSpec& spec, std::uint64_t seed) {
  if (const std::optional<InputError> refusal = too_long_to_trace(*spec.file)) throw InputError(*refusal);
  return simulator.run(spec.file->scenario, spec.presets, {seed, TraceLevel::All});
}

}  // namespace

TracedRun::TracedRun(Simulator& simulator, RunSpec run_spec, std::uint64_t run_seed)
    : spec(std::move(run_spec)),
      seed(run_seed),
      result(run_with_trace(simulator, spec, seed)),
      enemy_poses_(spec.presets.size()) {
  for (const Preset& each : spec.presets) worlds_.push_back(simulator.world(scenario().level, each.body));
  for (const TraceEvent& event : result.events) {
    if (event.name == "pose" && event.actor.kind == Actor::Kind::Enemy) {
      enemy_poses_[static_cast<size_t>(event.actor.index)].push_back(
          {event.tick, *event.find<Vec3>("at"), event.find<Yaw>("yaw_deg")->degrees});
    } else if (event.name == "spawned" || event.name == "despawned") {
      presence_[{event.actor.kind, event.actor.index}].push_back({event.tick, event.name == "spawned"});
    } else if (event.name == "modifier" && *event.find<std::string_view>("sense") == "sight") {
      const auto* until = event.find<Moment>("until_s");
      sight_modifiers_[event.actor.index].push_back(
          {event.tick, until != nullptr ? until->tick : kNever, *event.find<double>("factor")});
    }
  }
  // One whose spawn comes after the end has no event at all.
  for (const ScriptedEvent& event : scenario().events) {
    if (const auto* change = std::get_if<PresenceEvent>(&event.action)) {
      presence_.try_emplace({change->actor.kind, change->actor.index},
                            std::vector<PresenceChange>{{result.clock.ticks(event.t), change->present}});
    }
  }
}

double TracedRun::sight_factor(int enemy, Tick tick) const {
  const auto modifiers = sight_modifiers_.find(enemy);
  if (modifiers == sight_modifiers_.end()) return 1;
  double factor = 1;
  for (const SightModifier& each : modifiers->second) {
    if (each.from <= tick && tick < each.until) factor *= each.factor;
  }
  return factor;
}

World& TracedRun::world(int enemy, Tick tick) const {
  World& its_world = *worlds_[static_cast<size_t>(enemy)];
  set_doors(its_world, scenario(), tick);
  return its_world;
}

bool TracedRun::present(Actor actor, Tick tick) const {
  const auto changes = presence_.find({actor.kind, actor.index});
  if (changes == presence_.end()) return true;
  const auto next = std::ranges::upper_bound(changes->second, tick, {}, &PresenceChange::tick);
  return next == changes->second.begin() ? !next->present : std::prev(next)->present;
}

TracedPose TracedRun::enemy_pose(int enemy, Tick tick) const {
  const std::vector<TracedPose>& poses = enemy_poses_[static_cast<size_t>(enemy)];
  const auto next = std::ranges::upper_bound(poses, tick, {}, &TracedPose::tick);
  if (next == poses.begin()) {
    const Post& post = scenario().enemies[static_cast<size_t>(enemy)].post;
    return {tick, post.at, post.yaw_deg};
  }
  const TracedPose& from = *std::prev(next);
  if (next == poses.end()) return {tick, from.at, from.yaw_deg};
  const double share = static_cast<double>(tick - from.tick) / static_cast<double>(next->tick - from.tick);
  return {tick, lerp(from.at, next->at, share), from.yaw_deg + wrap_deg(next->yaw_deg - from.yaw_deg) * share};
}

const Encounter* TracedRun::encounter(int enemy, int player) const {
  const auto found = std::ranges::find_if(
      result.encounters, [&](const Encounter& each) { return each.enemy == enemy && each.player == player; });
  return found == result.encounters.end() ? nullptr : &*found;
}

}  // namespace lastseen
