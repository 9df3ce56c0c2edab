#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/region.h"
#include "io/level/features.h"
#include "io/scenario/reading.h"
#include "io/text/limits.h"
#include "run/duration.h"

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
    if (event.door) return DoorEvent{door(event.door->id), *event.door->open, event.t.given()};
    if (event.unlock) return UnlockEvent{door(event.unlock)};
    if (event.area) return area_change(event.area);
    if (event.thrown) return throw_of(*event.thrown);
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
            reading_.position(keys.at).value_or(Vec3{}), keys.seen_s.optional()};
  }

  DamageEvent damage(const ActionKeys& keys) const {
    const std::optional<int> victim = enemy(keys.enemy);
    if (victim && *keys.enemy == *keys.by) values_.error(keys.by.node().place, "an enemy cannot be its own attacker");
    return {victim.value_or(0), actor(keys.by)};
  }

  EffectEvent interruption(const ActionKeys& keys, Effect::Kind kind) const {
    return {enemy(keys.enemy), kind, keys.factor.value_or(1), keys.for_s.optional()};
  }

  /// Of the level's doors or areas, all of this name. There must be one.
  std::vector<size_t> named(const Key<std::string>& name, const auto& items, const auto& name_of,
                            std::string_view what) const {
    std::vector<size_t> found;
    std::vector<std::string_view> names;
    for (const auto& item : items) {
      if (item.*name_of == *name) found.push_back(names.size());
      names.push_back(item.*name_of);
    }
    if (found.empty() && name) {
      values_.error(name.node().place, "unknown {} {}{}", what, in_quotes(*name),
                    names.empty() ? fmt::format("; the level has no {}s", what) : suggest(*name, names));
    }
    return found;
  }

  size_t door(const Key<std::string>& id) const {
    if (reading_.level() == nullptr) return 0;
    const std::vector<size_t> found = named(id, reading_.level()->geometry().doors, &Door::id, "door");
    return found.empty() ? 0 : found.front();
  }

  AreaEvent area_change(const Key<ActionKeys>& keys) const {
    if (!keys->visibility.given() && !keys->noise.given())
      values_.error(keys.node().place, "an area event needs 'visibility' or 'noise'");
    if (reading_.level() == nullptr) return {};
    return {named(keys->id, reading_.level()->geometry().areas, &Area::name, "area"), keys->visibility.optional(),
            keys->noise.optional()};
  }

  ThrowEvent throw_of(const ActionKeys& keys) const {
    const std::optional<Actor> by = reading_.actor(keys.by, Actor::Kind::Player);
    if (by && reading_.file.scenario.players[static_cast<size_t>(by->index)].throws.count == 0)
      values_.error(keys.by.node().place, "{} has nothing to throw; give it throws: {{count: 1}}", in_quotes(*keys.by));
    return {by.value_or(Actor{}), reading_.position(keys.at).value_or(Vec3{})};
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

/// An action, and when it can first happen. Those of one time happen in the order in which they were read.
struct PlacedAction {
  Action action;
  /// Unset for a goal's, which may come at any time, and for an ending that repeats.
  std::optional<double> t;
  SourceLocation place;
};

void check_endings(std::span<const PlacedAction> actions, const ScenarioReading& reading) {
  using When = std::pair<double, size_t>;
  std::map<std::string_view, std::map<std::optional<int>, When>> first_starts;
  for (size_t index = 0; index < actions.size(); ++index) {
    const auto* effect = std::get_if<EffectEvent>(&actions[index].action);
    if (effect == nullptr || effect->id.empty()) continue;
    const When when{actions[index].t.value_or(-kInfinity), index};
    When& first = first_starts[effect->id].try_emplace(effect->enemy, when).first->second;
    first = std::min(first, when);
  }
  const auto ids = mapped(first_starts, [](const auto& entry) { return entry.first; });
  for (const PlacedAction& each : actions) {
    if (!std::holds_alternative<EndModifierEvent>(each.action)) continue;
    const auto& ending = std::get<EndModifierEvent>(each.action);
    const SourceLocation& place = each.place;
    if (ending.id.empty() || reading.values.diagnostics().error_count() >= kMostMessagesShown) continue;
    const auto starts = first_starts.find(ending.id);
    const auto is_ended = [&, now = When{each.t.value_or(kInfinity), &each - actions.data()}](const auto& start) {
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

/// Those whom a goal spawns, and nothing else has changed before, are absent until then.
void hold_back(const Action& action, std::set<Actor>& changed, Scenario& scenario) {
  const auto* change = std::get_if<PresenceEvent>(&action);
  if (change == nullptr || !changed.insert(change->actor).second || !change->present) return;
  const auto index = static_cast<size_t>(change->actor.index);
  (change->actor.kind == Actor::Kind::Enemy ? scenario.enemies[index].is_held_back
                                            : scenario.players[index].is_held_back) = true;
}

}  // namespace

EffectEvent modifier_of(const ActionKeys& modifier) {
  return {std::nullopt, modifier.sense.value_or(Effect::Kind::Sight), modifier.factor.value_or(1),
          modifier.for_s.optional(), *modifier.id};
}

void add_actions(const List<EventSpec>& events, ScenarioReading& reading) {
  Scenario& scenario = reading.file.scenario;
  const size_t errors_before = reading.values.diagnostics().error_count();
  std::vector<PlacedAction> modifiers;
  for (const ScriptedEvent& event : scenario.events) {
    if (std::holds_alternative<EffectEvent>(event.action)) modifiers.push_back({event.action, event.t});
  }
  const auto compile = [&](const Key<EventSpec>& spec, std::string_view what) {
    const std::optional<Action> action = ActionCompiler(reading).compile(*spec);
    if (spec->modifier || spec->end_modifier)
      modifiers.push_back(
          {action.value(), spec->every_s && spec->end_modifier ? std::nullopt : spec->t.optional(), spec.node().place});
    if (!action && !spec.faulty())
      reading.values.error(spec.node().place, "{} needs one of {}", what,
                           fmt::join(event_table().exclusive.front(), ", "));
    return action;
  };
  for (const Key<EventSpec>& spec : *events) {
    if (std::optional<Action> action = compile(spec, "an event"))
      scenario.events.push_back({*spec->t, std::move(*action), spec->every_s.optional()});
  }
  std::ranges::stable_sort(scenario.events, {}, &ScriptedEvent::t);

  for (size_t player = 0; player < scenario.players.size(); ++player) {
    const std::span<const Key<GoalSpec>> specs = reading.file.player_specs[player]->all_goals();
    std::vector<Goal>& goals = scenario.players[player].goals.all;
    for (size_t goal = 0; goal < specs.size(); ++goal) {
      for (const Key<EventSpec>& spec : *specs[goal]->then) {
        // A goal that was a mistake is missing.
        if (std::optional<Action> action = compile(spec, "an action"); action && goal < goals.size())
          goals[goal].then.push_back(std::move(*action));
      }
    }
  }
  check_endings(modifiers, reading);
  if (reading.values.diagnostics().error_count() > errors_before) return;

  std::set<Actor> changed;
  for (const ScriptedEvent& event : scenario.events) {
    if (const auto* change = std::get_if<PresenceEvent>(&event.action)) changed.insert(change->actor);
  }
  for (int player = 0; player < std::ssize(scenario.players); ++player) {
    for (const Goal& goal : scenario.players[static_cast<size_t>(player)].goals.all) {
      for (const Action& action : goal.then) {
        if (player_in(action) != player) hold_back(action, changed, scenario);
      }
    }
  }
}

void check_repeats(const List<EventSpec>& events, const ScenarioReading& reading) {
  const Scenario& scenario = reading.file.scenario;
  const double duration_s = scenario.has_duration ? scenario.duration_s : std::max(scenario.duration_s, kMostHeistS);
  double repeats = 0;
  for (const Key<EventSpec>& event : *events) {
    if (!event->every_s) continue;
    const SourceLocation& place = event->every_s.node().place;
    repeats += std::max(0.0, duration_s - *event->t) / *event->every_s;
    if (repeats > kMostRepeats) {
      return reading.values.error(place,
                                  "with this event the scenario's events repeat more than the limit of {} in {} s; "
                                  "raise every_s, or lower duration_s",
                                  counted(kMostRepeats, "time"), format_number(duration_s));
    }
    // Effects multiply, and each is kept until it ends.
    constexpr double kMostAtOnce = 100;
    for (const Key<ActionKeys>* effect : {&event->modifier, &event->root, &event->stun, &event->slow}) {
      const auto ends_it = [&](const Key<EventSpec>& other) {
        return other->every_s && (*effect)->id && *other->end_modifier->id == *(*effect)->id &&
               *other->every_s <= kMostAtOnce * *event->every_s;
      };
      if (*effect && (*effect)->for_s.value_or(kInfinity) > kMostAtOnce * *event->every_s &&
          std::ranges::none_of(*events, ends_it)) {
        reading.values.error(place,
                             "each repeat would add to the ones before, which have not ended; give it a for_s of at "
                             "most {} times every_s",
                             kMostAtOnce);
      }
    }
  }
}

}  // namespace lastseen
