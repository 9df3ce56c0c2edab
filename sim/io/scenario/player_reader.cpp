#include <fmt/format.h>

#include "io/scenario/path_reader.h"
#include "io/scenario/recording_reader.h"

namespace lastseen {

void read_player(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<PlayerSetup>& players = reading.file.scenario.players;
  Fields fields(node, "a player", values);
  const Node* id = fields.optional("id");
  PlayerSetup player{values.text(id).value_or(fmt::format("player{}", players.size() + 1))};
  player.team = reading.team(fields.optional("team"), player.team);
  player.noticeability = values.number(fields.optional("noticeability"), {0, 1000}).value_or(1);

  const Node* path = fields.optional("path");
  const Node* recording = fields.optional("recording");
  fields.exclusive(path, recording);
  if (recording != nullptr) return add_recorded_players(*recording, player, id, reading);
  reading.name_actor(player.id, player_actor(static_cast<int>(players.size())), (id != nullptr ? *id : node).place);
  if (path != nullptr) {
    player.path = std::make_shared<const PlayerPath>(read_path(*path, reading));
  } else if (node.is_mapping() || node.is_null()) {
    values.error(node.place, "a player needs 'path' or 'recording'");
  }
  players.push_back(std::move(player));
}

}  // namespace lastseen
