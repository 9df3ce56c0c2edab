#include <fmt/format.h>

#include "io/scenario_reading.h"

namespace lastseen {
namespace {

using Action = decltype(ScriptedEvent::action);

/// A mistake is in the diagnostics, so the index that stands in for it is never run.
int index_of(const std::optional<Actor>& actor) { return actor ? actor->index : 0; }

Action read_shot(const Node& node, double /*t*/, const ScenarioReading& reading) {
  return ShotEvent{index_of(reading.actor(&node, Actor::Kind::Player))};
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

struct EventKind {
  std::string_view key;
  Action (*read)(const Node&, double t, const ScenarioReading&);
};

constexpr auto kEventKinds = std::to_array<EventKind>({
    {"shot", read_shot},
    {"report", read_report},
    {"despawn", read_presence<false>},
    {"spawn", read_presence<true>},
});

}  // namespace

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

}  // namespace lastseen
