#include "io/scenario/reading.h"

#include <fmt/format.h>

#include "io/text/limits.h"

namespace lastseen {

std::shared_ptr<World> ScenarioReading::world(const BodySettings& body) const {
  auto made = level() != nullptr ? loader.world(file.scenario.level, body, level_place, values.diagnostics()) : nullptr;
  if (made) made->doors().open_all();
  return made;
}

void ScenarioReading::name_actor(const std::string& id, Actor actor, const SourceLocation& place) {
  if (!actors.emplace(id, actor).second) values.error(place, fmt::format("the id {} is used twice", in_quotes(id)));
}

std::optional<Actor> ScenarioReading::actor(const Node* node, std::optional<Actor::Kind> kind) const {
  const std::optional<std::string> id = values.text(node);
  if (!id) return std::nullopt;
  const auto found = actors.find(*id);
  if (found != actors.end() && (!kind || found->second.kind == *kind)) return found->second;
  const auto nearest = [&] {
    std::vector<std::string_view> known;
    for (const auto& [name, each] : actors) {
      if (!kind || each.kind == *kind) known.push_back(name);
    }
    return suggest(*id, known);
  };
  const bool shown = values.diagnostics().error_count() < kMostMessagesShown;
  const std::string_view what = kind == Actor::Kind::Enemy ? "enemy" : "player";
  values.error(node->place,
               fmt::format("unknown {} {}{}", kind ? what : "actor", in_quotes(*id), shown ? nearest() : ""));
  return std::nullopt;
}

std::optional<Vec3> ScenarioReading::floor_position(const Node* node) const {
  constexpr double kAboveM = 0.5;
  constexpr double kBelowM = 2;
  const std::optional<Vec3> at = values.position(node);
  if (!at || level() == nullptr) return std::nullopt;
  const std::optional<Vec3> floor = level()->floor(*at, kAboveM, kBelowM);
  if (level()->inside_solid(raised(floor.value_or(*at), 0.05))) {
    values.error(node->place, fmt::format("{} is inside a wall or another solid", describe(*at)));
    return std::nullopt;
  }
  if (!floor) {
    const Box& bounds = level()->bounds();
    const std::optional<Vec3> top = level()->floor({at->x, bounds.max.y, at->z}, 0, bounds.size().y);
    values.error(node->place, fmt::format("no floor from 0.5 m above {} to 2 m below it; {}", describe(*at),
                                          top ? "the highest surface there is at " + describe(*top)
                                              : fmt::format("the level spans {} to {}", describe(bounds.min),
                                                            describe(bounds.max))));
  }
  return floor;
}

std::string ScenarioReading::describe(Vec3 at) const {
  const Vec3 there = from_native(file.frame, at);
  return fmt::format("[{}, {}, {}]", round_for_output(there.x), round_for_output(there.y), round_for_output(there.z));
}

}  // namespace lastseen
