#include <fmt/format.h>

#include "io/scenario/path_reader.h"
#include "io/scenario/recording_reader.h"

namespace lastseen {
namespace {

PlayerBody read_player_body(const Node* node, const Values& values) {
  PlayerBody body;
  if (node == nullptr) return body;
  Fields fields(*node, "a player's body", values);
  const auto read_size = [&](std::string_view name, double& value) {
    value = values.number(fields.optional(name), find_parameter(fmt::format("body.{}", name))->range).value_or(value);
  };
  read_size("radius_m", body.size.radius_m);
  read_size("step_m", body.size.step_m);
  read_size("slope_deg", body.size.slope_deg);
  body.run_mps = values.number(fields.optional("run_mps"), kPlayerSpeedRange);
  body.crouch_mps = values.number(fields.optional("crouch_mps"), kPlayerSpeedRange);
  return body;
}

}  // namespace

void read_player(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  std::vector<PlayerSetup>& players = reading.file.scenario.players;
  Fields fields(node, "a player", values);
  const Node* id = fields.optional("id");
  PlayerSetup player{values.text(id).value_or(fmt::format("player{}", players.size() + 1))};
  player.team = reading.team(fields.optional("team"), player.team);
  player.noticeability = values.number(fields.optional("noticeability"), {0, 1000}).value_or(1);
  const PlayerBody body = read_player_body(fields.optional("body"), values);
  player.body = body.size;

  const Node* path = fields.optional("path");
  const Node* recording = fields.optional("recording");
  fields.exclusive(path, recording);
  if (recording != nullptr) return add_recorded_players(*recording, player, id, reading);
  reading.name_actor(player.id, player_actor(static_cast<int>(players.size())), (id != nullptr ? *id : node).place);
  if (path != nullptr) {
    player.path = std::make_shared<const PlayerPath>(read_path(*path, body, reading));
  } else if (node.is_mapping() || node.is_null()) {
    values.error(node.place, "a player needs 'path' or 'recording'");
  }
  players.push_back(std::move(player));
}

}  // namespace lastseen
