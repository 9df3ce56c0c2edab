#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/region.h"
#include "io/level/features.h"
#include "io/scenario/reading.h"
#include "io/text/limits.h"

namespace lastseen {
namespace {

/// A mistake is in the diagnostics, so what stands in for it is never run.
class ActionCompiler {
 public:
  explicit ActionCompiler(const ScenarioReading& reading) : reading_(reading), values_(reading.values) {}

  /// None if it has no action.
  std::optional<Action> compile(const EventSpec& event) const {
    if (event.shot) return ShotEvent{actor(event.shot)};
    if (event.report) return report(*event.report, event.t.value_or(kSecondsRange.max));
    if (event.despawn) return PresenceEvent{actor(event.despawn), false};
    if (event.spawn) return PresenceEvent{actor(event.spawn), true};
    if (const auto& noise = event.noise)
      return NoiseEvent{actor(noise->by), reading_.position(noise->at), noise->loudness.value_or(1)};
    if (event.damage) return damage(*event.damage);
    if (event.root) return interruption(*event.root, Effect::Kind::Root);
    if (event.stun) return interruption(*event.stun, Effect::Kind::Stun);
    if (event.slow) return interruption(*event.slow, Effect::Kind::Slow);
    if (event.modifier) {
      EffectEvent effect = modifier_of(*event.modifier);
      effect.enemy = enemy(event.modifier->enemy);
      return effect;
    }
    if (const auto& ending = event.end_modifier) return EndModifierEvent{enemy(ending->enemy), *ending->id};
    if (event.door) return door(*event.door);
    if (event.assign) return assignment(event.assign);
    if (event.forget) return ForgetEvent{enemy(event.forget).value_or(0)};
    return std::nullopt;
  }

 private:
  Actor actor(const Key<std::string>& id) const { return reading_.actor(id).value_or(Actor{}); }

  std::optional<int> enemy(const Key<std::string>& id) const {
    const std::optional<Actor> found = reading_.actor(id, Actor::Kind::Enemy);
    return found ? std::optional(found->index) : std::nullopt;
  }

  ReportEvent report(const ActionKeys& keys, double t) const {
    if (*keys.seen_s > t) values_.refuse(keys.seen_s.node(), fmt::format("a number from 0 to {}", t));
    return {enemy(keys.enemy).value_or(0), enemy(keys.observer).value_or(0),
            reading_.actor(keys.target, Actor::Kind::Player).value_or(Actor{}).index,
            reading_.position(keys.at).value_or(Vec3{}), keys.seen_s.value_or(t)};
  }

  DamageEvent damage(const ActionKeys& keys) const {
    const std::optional<int> victim = enemy(keys.enemy);
    if (victim && *keys.enemy == *keys.by) values_.error(keys.by.node().place, "an enemy cannot be its own attacker");
    return {victim.value_or(0), actor(keys.by)};
  }

  EffectEvent interruption(const ActionKeys& keys, Effect::Kind kind) const {
    return {enemy(keys.enemy), kind, keys.factor.value_or(1), keys.for_s.optional()};
  }

  DoorEvent door(const ActionKeys& keys) const {
    if (!keys.id || reading_.level() == nullptr) return {};
    std::vector<std::string_view> ids;
    for (const Door& each : reading_.level()->geometry().doors) {
      if (each.id == *keys.id) return {ids.size(), *keys.open};
      ids.push_back(each.id);
    }
    values_.error(keys.id.node().place, "unknown door {}{}", in_quotes(*keys.id),
                  ids.empty() ? "; the level has no doors" : suggest(*keys.id, ids));
    return {};
  }

  AssignEvent assignment(const Key<ActionKeys>& keys) const {
    std::optional<Box> region;
    if (keys->min && keys->max)
      region = box_between(keys->min->typed, keys->max->typed, keys->max.node().place, values_);
    const std::shared_ptr<World> world = region ? reading_.world({}) : nullptr;
    if (world && !find_ground_in(*world, *region, region->min.y, [](const Ground& /*any*/) { return true; }))
      values_.diagnostics().warn(keys.node().place, "this region has no walkable ground, so nobody will go there");
    return {enemy(keys->enemy).value_or(0), region.value_or(Box{}), keys->for_s.optional()};
  }

  const ScenarioReading& reading_;
  const Values& values_;
};

/// Each of `endings` is an index into the events, with its place.
void check_endings(std::span<const std::pair<size_t, SourceLocation>> endings, const ScenarioReading& reading) {
  const Scenario& scenario = reading.file.scenario;
  // Events of one time happen in the order in which they were read.
  using When = std::pair<double, size_t>;
  std::map<std::string_view, std::map<std::optional<int>, When>> first_starts;
  for (size_t index = 0; index < scenario.events.size(); ++index) {
    const auto* effect = std::get_if<EffectEvent>(&scenario.events[index].action);
    if (effect == nullptr || effect->id.empty()) continue;
    const When when{scenario.events[index].t, index};
    When& first = first_starts[effect->id].try_emplace(effect->enemy, when).first->second;
    first = std::min(first, when);
  }
  const auto ids = mapped(first_starts, [](const auto& entry) { return entry.first; });
  for (const auto& [index, place] : endings) {
    const auto& ending = std::get<EndModifierEvent>(scenario.events[index].action);
    if (ending.id.empty() || reading.values.diagnostics().error_count() >= kMostMessagesShown) continue;
    const auto starts = first_starts.find(ending.id);
    const auto is_ended = [&, now = When{scenario.events[index].t, index}](const auto& start) {
      return start.second < now && (!start.first || !ending.enemy || start.first == ending.enemy);
    };
    if (starts == first_starts.end()) {
      reading.values.error(place, "no modifier has the id {}{}", in_quotes(ending.id),
                           ids.empty() ? "" : suggest(ending.id, ids));
    } else if (std::ranges::none_of(starts->second, is_ended)) {
      reading.values.error(place, "the modifier {} has not begun by then{}", in_quotes(ending.id),
                           ending.enemy ? " for that enemy" : "");
    }
  }
}

}  // namespace

EffectEvent modifier_of(const ActionKeys& modifier) {
  return {std::nullopt, modifier.sense.value_or(Effect::Kind::Sight), modifier.factor.value_or(1),
          modifier.for_s.optional(), *modifier.id};
}

void add_events(const List<EventSpec>& specs, ScenarioReading& reading) {
  std::vector<ScriptedEvent>& events = reading.file.scenario.events;
  std::vector<std::pair<size_t, SourceLocation>> endings;
  for (const Key<EventSpec>& spec : *specs) {
    if (const std::optional<Action> action = ActionCompiler(reading).compile(*spec)) {
      if (std::holds_alternative<EndModifierEvent>(*action)) endings.emplace_back(events.size(), spec.node().place);
      events.push_back({*spec->t, *action});
    } else if (!spec.faulty()) {
      reading.values.error(spec.node().place, "an event needs one of {}",
                           fmt::join(event_table().exclusive.front(), ", "));
    }
  }
  check_endings(endings, reading);
  std::ranges::stable_sort(events, {}, &ScriptedEvent::t);
}

}  // namespace lastseen
