#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/region.h"
#include "io/scenario/reading.h"
#include "io/text/limits.h"

namespace lastseen {
namespace {

/// An effect never strengthens: players cannot tell why a guard sees farther.
constexpr Range kFactor{0, 1};

/// A mistake is in the diagnostics, so the index that stands in for it is never run.
int index_of(const std::optional<Actor>& actor) { return actor ? actor->index : 0; }

Action read_shot(const Node& node, double /*t*/, const ScenarioReading& reading) {
  return ShotEvent{reading.actor(&node).value_or(Actor{})};
}

Action read_report(const Node& node, double t, const ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "a report", values);
  return ReportEvent{index_of(reading.actor(fields.required("to"), Actor::Kind::Enemy)),
                     index_of(reading.actor(fields.required("observer"), Actor::Kind::Enemy)),
                     index_of(reading.actor(fields.required("target"), Actor::Kind::Player)),
                     values.position(fields.required("at")).value_or(Vec3{}),
                     values.number(fields.optional("seen_s"), {0, t}).value_or(t)};
}

template <bool Present>
Action read_presence(const Node& node, double /*t*/, const ScenarioReading& reading) {
  return PresenceEvent{reading.actor(&node).value_or(Actor{}), Present};
}

int enemy_in(Fields& fields, const ScenarioReading& reading) {
  return index_of(reading.actor(fields.required("enemy"), Actor::Kind::Enemy));
}

Action read_noise(const Node& node, double /*t*/, const ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "a noise", values);
  return NoiseEvent{reading.actor(fields.required("by")).value_or(Actor{}), values.position(fields.optional("at")),
                    values.number(fields.optional("loudness"), {0, 100}).value_or(1)};
}

Action read_damage(const Node& node, double /*t*/, const ScenarioReading& reading) {
  Fields fields(node, "a damage event", reading.values);
  const std::optional<Actor> enemy = reading.actor(fields.required("enemy"), Actor::Kind::Enemy);
  const Node* by = fields.required("by");
  const std::optional<Actor> attacker = reading.actor(by);
  if (enemy && enemy == attacker) reading.values.error(by->place, "an enemy cannot be its own attacker");
  return DamageEvent{index_of(enemy), attacker.value_or(Actor{})};
}

template <Effect::Kind Kind>
Action read_interruption(const Node& node, double /*t*/, const ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "an interruption", values);
  return EffectEvent{enemy_in(fields, reading), Kind,
                     Kind == Effect::Kind::Slow ? values.number(fields.required("factor"), kFactor).value_or(1) : 1,
                     values.number(fields.required("for_s"), kSecondsRange)};
}

Action read_modifier_event(const Node& node, double /*t*/, const ScenarioReading& reading) {
  Fields fields(node, "a modifier", reading.values);
  EffectEvent effect = read_modifier(fields, reading.values);
  if (const auto enemy = reading.actor(fields.optional("enemy"), Actor::Kind::Enemy)) effect.enemy = enemy->index;
  return effect;
}

Action read_modifier_ending(const Node& node, double /*t*/, const ScenarioReading& reading) {
  if (!node.is_mapping()) return EndModifierEvent{std::nullopt, reading.values.text(&node).value_or("")};
  Fields fields(node, "the end of a modifier", reading.values);
  EndModifierEvent ending{std::nullopt, reading.values.text(fields.required("id")).value_or("")};
  if (const auto enemy = reading.actor(fields.optional("enemy"), Actor::Kind::Enemy)) ending.enemy = enemy->index;
  return ending;
}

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
  std::vector<std::string_view> ids;
  ids.reserve(first_starts.size());
  for (const auto& [id, starts] : first_starts) ids.push_back(id);
  for (const auto& [index, place] : endings) {
    const auto& ending = std::get<EndModifierEvent>(scenario.events[index].action);
    if (ending.id.empty() || reading.values.diagnostics().error_count() >= kMostMessagesShown) continue;
    const auto starts = first_starts.find(ending.id);
    const auto is_ended = [&, now = When{scenario.events[index].t, index}](const auto& start) {
      return start.second < now && (!start.first || !ending.enemy || start.first == ending.enemy);
    };
    if (starts == first_starts.end()) {
      reading.values.error(place, fmt::format("no modifier has the id {}{}", in_quotes(ending.id),
                                              ids.empty() ? "" : suggest(ending.id, ids)));
    } else if (std::ranges::none_of(starts->second, is_ended)) {
      reading.values.error(place, fmt::format("the modifier {} has not begun by then{}", in_quotes(ending.id),
                                              ending.enemy ? " for that enemy" : ""));
    }
  }
}

Action read_door(const Node& node, double /*t*/, const ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "a door event", values);
  const Node* id_node = fields.required("id");
  const std::optional<std::string> id = values.text(id_node);
  const bool open = values.flag(fields.required("open")).value_or(false);
  if (!id || reading.level() == nullptr) return DoorEvent{};
  std::vector<std::string_view> ids;
  for (const Door& door : reading.level()->geometry().doors) {
    if (door.id == *id) return DoorEvent{ids.size(), open};
    ids.push_back(door.id);
  }
  values.error(id_node->place, fmt::format("unknown door {}{}", in_quotes(*id),
                                           ids.empty() ? "; the level has no doors" : suggest(*id, ids)));
  return DoorEvent{};
}

Action read_assignment(const Node& node, double /*t*/, const ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "an assignment", values);
  const int enemy = enemy_in(fields, reading);
  const std::optional<Box> region = read_box(fields, values);
  const std::shared_ptr<World> world = region ? reading.world({}) : nullptr;
  if (world && !find_ground_in(*world, *region, region->min.y, [](const Ground& /*any*/) { return true; })) {
    values.diagnostics().warn(node.place, "this region has no walkable ground, so nobody will go there");
  }
  return AssignEvent{enemy, region.value_or(Box{}), values.number(fields.optional("for_s"), kSecondsRange)};
}

Action read_forgetting(const Node& node, double /*t*/, const ScenarioReading& reading) {
  return ForgetEvent{index_of(reading.actor(&node, Actor::Kind::Enemy))};
}

struct EventKind {
  std::string_view key;
  Action (*read)(const Node&, double t, const ScenarioReading&);
};

constexpr auto kEventKinds = std::to_array<EventKind>({
    {"shot", read_shot},
    {"report", read_report},
    {"despawn", read_presence<false>},
    {"spawn", read_presence<true>},
    {"noise", read_noise},
    {"damage", read_damage},
    {"root", read_interruption<Effect::Kind::Root>},
    {"stun", read_interruption<Effect::Kind::Stun>},
    {"slow", read_interruption<Effect::Kind::Slow>},
    {"modifier", read_modifier_event},
    {"end_modifier", read_modifier_ending},
    {"door", read_door},
    {"assign", read_assignment},
    {"forget", read_forgetting},
});

void read_event(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  Fields fields(node, "an event", values);
  const std::optional<double> t = values.number(fields.required("t"), kSecondsRange);
  const Node* first = nullptr;
  std::vector<std::string_view> keys;
  for (const EventKind& kind : kEventKinds) {
    keys.push_back(kind.key);
    const Node* action = fields.optional(kind.key);
    if (action == nullptr) continue;
    fields.exclusive(first, action);
    first = action;
    reading.file.scenario.events.push_back({t.value_or(0), kind.read(*action, t.value_or(kSecondsRange.max), reading)});
  }
  // With another key present, the message about that key says more.
  if (node.is_mapping() && node.items.size() == 1 && first == nullptr) {
    values.error(node.place, fmt::format("an event needs one of {}", fmt::join(keys, ", ")));
  }
}

}  // namespace

EffectEvent read_modifier(Fields& fields, const Values& values) {
  const std::span senses = std::span(Effect::kKindNames).first(Effect::kSenses);
  return {std::nullopt, values.choice_of<Effect::Kind>(fields.optional("sense"), senses).value_or(Effect::Kind::Sight),
          values.number(fields.required("factor"), kFactor).value_or(1),
          values.number(fields.optional("for_s"), kSecondsRange), values.text(fields.optional("id")).value_or("")};
}

void read_events(const Node* node, ScenarioReading& reading) {
  std::vector<ScriptedEvent>& events = reading.file.scenario.events;
  std::vector<std::pair<size_t, SourceLocation>> endings;
  for (const Node& item : reading.values.list(node)) {
    const size_t index = events.size();
    read_event(item, reading);
    if (index < events.size() && std::holds_alternative<EndModifierEvent>(events[index].action))
      endings.emplace_back(index, item.place);
  }
  check_endings(endings, reading);
  std::ranges::stable_sort(events, {}, &ScriptedEvent::t);
}

}  // namespace lastseen
