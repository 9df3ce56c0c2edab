#include <fmt/format.h>

#include "io/path_reader.h"

namespace lastseen {

void read_player(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<PlayerSetup>& players = reading.file.scenario.players;
  Fields fields(node, "a player", values);
  const Node* id = fields.optional("id");
  PlayerSetup player{values.text(id).value_or(fmt::format("player{}", players.size() + 1))};
  reading.name_actor(player.id, player_actor(static_cast<int>(players.size())), (id != nullptr ? *id : node).place);
  if (const Node* path = fields.required("path")) player.path = read_path(*path, reading);
  players.push_back(std::move(player));
}

}  // namespace lastseen
