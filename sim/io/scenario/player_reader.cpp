#include <fmt/format.h>

#include "io/scenario/goal_reader.h"
#include "io/scenario/path_reader.h"
#include "io/scenario/placement.h"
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

void read_style(Fields& fields, const Node* at, PlayerSetup& player, const Values& values) {
  const Node* style = fields.optional("style");
  const Node* skill = fields.optional("skill");
  player.style = values.choice_of<Style>(style, kStyleNames);
  if (style == nullptr && at != nullptr && !player.goals.empty()) player.style = Style::Careful;
  player.skill = values.number(skill, {0, 1}).value_or(1);
  if (skill != nullptr && style == nullptr && !player.style)
    values.error(skill->key_place, "'skill' is for a player with a 'style', who finds its own way");
  if (player.style == Style::Rush) player.skill = 1;
}

/// One who has no path stands there, on ground that it can at least crouch on.
PlayerPath read_start(const Node& node, const PlayerSetup& player, const ScenarioReading& reading) {
  const std::optional<Vec3> typed = reading.values.position(&node);
  Placer placer(reading, player.crouching_body());
  const std::optional<Vec3> at = typed ? placer.on_floor(node, placer.snapped(node, *typed)) : std::nullopt;
  if (at && player.style && placer.world() != nullptr && !placer.world()->ground_at(*at))
    placer.refuse(node, *at, fmt::format("no walkable ground at {} for this player", reading.describe(*at)));
  return {{{0, at.value_or(typed.value_or(Vec3{}))}}};
}

}  // namespace

void read_player(const Node& node, ScenarioReading& reading) {
  const Values& values = reading.values;
  const size_t errors_before = values.diagnostics().error_count();
  Scenario& scenario = reading.file.scenario;
  Fields fields(node, "a player", values);
  const Node* id = fields.optional("id");
  PlayerSetup player{values.text(id).value_or(fmt::format("player{}", scenario.players.size() + 1))};
  player.team = reading.team(fields.optional("team"), player.team);
  player.noticeability = values.number(fields.optional("noticeability"), {0, 1000}).value_or(1);
  const PlayerBody body = read_player_body(fields.optional("body"), values);
  player.body = body.size;
  player.run_mps = body.run_mps.value_or(player.run_mps);
  player.crouch_mps = body.crouch_mps.value_or(player.crouch_mps);
  const std::span<const Node> goals = read_goals(fields, player, reading);
  const Node* at = fields.optional("at");
  const Node* path = fields.optional("path");
  const Node* recording = fields.optional("recording");
  const Node* start = fields.optional("start_s");
  const Node* style = fields.optional("style");
  read_style(fields, at, player, values);
  player.start_s = values.number(start, kSecondsRange).value_or(0);
  fields.exclusive(path, recording);
  fields.exclusive(start, recording);
  if (const Node* script = path != nullptr ? path : recording; script != nullptr && style != nullptr) {
    values.error(style->key_place, fmt::format("a player with a 'style' finds its own way, and so cannot have a '{}'; "
                                               "give it 'at' and 'goals' instead, or leave the style out",
                                               script->key));
  } else {
    fields.exclusive(script, at);
  }
  if (style != nullptr && player.style && player.style != Style::Careful && goals.empty())
    values.error(style->place,
                 fmt::format("a player with the style {} needs a 'goal' or 'goals'", name_of(*player.style)));
  if (recording != nullptr) return add_recorded_players(*recording, player, id, reading);

  const Actor actor = player_actor(static_cast<int>(scenario.players.size()));
  reading.name_actor(player.id, actor, (id != nullptr ? *id : node).place);
  if (path != nullptr) {
    player.path = std::make_shared<const PlayerPath>(read_path(*path, body, player, reading));
    if (!goals.empty()) reading.paths_to_goals[scenario.players.size()] = path->key_place;
  } else if (at != nullptr) {
    player.path = std::make_shared<const PlayerPath>(read_start(*at, player, reading));
  } else if (node.is_mapping() || node.is_null()) {
    values.error(node.place, "a player needs 'path', 'recording' or 'at'");
  }
  if (player.start_s > 0) scenario.events.push_back({player.start_s, PresenceEvent{actor, true}});
  if (at != nullptr && values.diagnostics().error_count() == errors_before)
    player.way_s = measure_way(player, goals, reading);
  scenario.players.push_back(std::move(player));
}

}  // namespace lastseen
