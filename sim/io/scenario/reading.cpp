#include "io/scenario/reading.h"

#include <fmt/format.h>

#include "io/text/limits.h"

namespace lastseen {

std::shared_ptr<World> ScenarioReading::world(const BodySettings& body) const {
  auto made = level() != nullptr ? loader.world(file.scenario.level, body, level_place, values) : nullptr;
  if (made) made->doors().open_all();
  return made;
}

void ScenarioReading::name_actor(const std::string& id, Actor actor, const SourceLocation& place) {
  if (!actors.emplace(id, actor).second) values.error(place, "the id {} is used twice", in_quotes(id));
}

std::optional<Actor> ScenarioReading::actor(const Key<std::string>& id, std::optional<Actor::Kind> kind) const {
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
  values.error(id.node().place, "unknown {} {}{}", kind ? what : "actor", in_quotes(*id), shown ? nearest() : "");
  return std::nullopt;
}

std::string ScenarioReading::describe(Vec3 at) const {
  const Vec3 there = from_native(file.frame, at);
  return fmt::format("[{}, {}, {}]", round_for_output(there.x), round_for_output(there.y), round_for_output(there.z));
}

}  // namespace lastseen
