#include "io/scenario/schema.h"

#include <fmt/format.h>

#include "io/json/json.h"
#include "io/level/features.h"
#include "io/preset/preset_file.h"
#include "io/recording/tracks.h"
#include "io/scenario/goal_reader.h"
#include "io/scenario/recording_keys.h"

namespace lastseen {
namespace {

struct Key {
  std::string_view name;
  Json value;
  std::string_view help;
  bool required = false;
};
constexpr bool kRequired = true;

Json with(Json schema, const char* keyword, Json value) {
  schema[keyword] = std::move(value);
  return schema;
}
Json typed(const char* type) { return with({}, "type", type); }
/// A key with no value is an empty list or mapping.
Json typed_or_empty(const char* type) { return with({}, "type", Json::array({type, "null"})); }
Json text() { return with({}, "type", Json::array({"string", "number"})); }
Json flag() { return typed("boolean"); }
Json number(Range range, const char* type = "number") {
  return with(with(typed(type), "minimum", exact_json(range.min)), "maximum", exact_json(range.max));
}
Json integer(Range range) { return number(range, "integer"); }
Json choice(std::span<const std::string_view> names) {
  return with({}, "enum", std::vector<std::string>(names.begin(), names.end()));
}
Json any_of(const std::vector<Json>& options) { return with({}, "anyOf", options); }
Json list_of(Json item) { return with(typed_or_empty("array"), "items", std::move(item)); }
Json one_or_more(const Json& item) { return any_of({item, with(typed("array"), "items", item)}); }
Json map_of(Json value) { return with(typed_or_empty("object"), "additionalProperties", std::move(value)); }
Json position() { return with(with(with(typed("array"), "items", typed("number")), "minItems", 3), "maxItems", 3); }
/// A scenario's may also come from the game.
Json any_position() { return with({}, "$ref", "#/definitions/position"); }
Json seconds() { return number(kSecondsRange); }

Json mapping(const std::vector<Key>& keys) {
  Json schema = with(typed_or_empty("object"), "additionalProperties", false);
  for (const Key& key : keys) {
    schema["properties"][std::string(key.name)] =
        key.help.empty() ? key.value : with(key.value, "description", key.help);
    if (!key.required) continue;
    schema["type"] = "object";
    schema["required"].push_back(key.name);
  }
  return schema;
}

std::vector<Key> joined(std::vector<Key> first, const std::vector<Key>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<Key> file_keys() {
  return {{"format", with({}, "const", kFormatVersion), "The format's version."},
          {"description", any_of({text(), typed("null")}), "Any text."}};
}

Json value_of(const Parameter& parameter) {
  switch (parameter.type) {
    case ParameterType::Number:
      return number(parameter.range);
    case ParameterType::Integer:
      return integer(parameter.range);
    case ParameterType::Flag:
      return flag();
    case ParameterType::Choice:
      return choice(parameter.choices);
    case ParameterType::NumberList:
      return one_or_more(number(parameter.range));
    case ParameterType::Zones:
      break;
  }
  std::vector<Key> zone{{"shape", choice(kZoneShapeNames), "", kRequired}};
  for (const ZoneField& field : zone_fields()) zone.push_back({field.key, number(field.range), field.help});
  return list_of(mapping(zone));
}

/// Each parameter in its group, and as a dotted key.
std::vector<Key> setting_keys() {
  std::vector<Key> keys;
  for (const Parameter& parameter : parameters()) {
    const std::string group = fmt::format("#/definitions/{}", parameter.group());
    keys.push_back({parameter.group(), with({}, "$ref", group)});
    keys.push_back({parameter.key, with({}, "$ref", fmt::format("{}/properties/{}", group, parameter.name()))});
  }
  return keys;
}

Json setting_definitions() {
  std::map<std::string, std::vector<Key>> groups;
  for (const Parameter& parameter : parameters()) {
    Json value = value_of(parameter);
    if (parameter.follows.empty()) value["default"] = value_json(parameter.default_value());
    groups[std::string(parameter.group())].push_back({parameter.name(), std::move(value), parameter.help});
  }
  Json definitions;
  for (const auto& [group, members] : groups) definitions[group] = mapping(members);
  return definitions;
}

Json preset_name() { return with(typed("string"), "examples", choice(kShippedPresets)["enum"]); }

Json box(const Json& corner, const std::vector<Key>& more) {
  return mapping(joined(
      more, {{"min", corner, "The lowest corner.", kRequired}, {"max", corner, "The highest corner.", kRequired}}));
}

std::vector<Key> level_keys() {
  const Json placed = mapping({{"file", text(), "", kRequired},
                               {"at", position(), "Where its origin goes."},
                               {"yaw_deg", number(kYawRange), "Its turn about the vertical."}});
  return {
      {"mesh", one_or_more(any_of({text(), placed})), "An OBJ, glTF, GLB or FBX file, or a list of placed ones."},
      {"mesh_frame", choice(kFrameNames), "The mesh file's own axes and unit. An engine's export is native."},
      {"scale", number({1e-6, 1e6}), "Multiplies the mesh's size."},
      {"flip_faces", flag(), "Turns the mesh's faces over."},
      {"ignore", one_or_more(text()), "Names of objects or materials to leave out; * matches anything."},
      {"see_through", one_or_more(text()), "Names of objects or materials that block walking but not sight."},
      {"see_through_alerted", one_or_more(text()), "The same, but only an alerted enemy sees through them."},
      {"walk_through", one_or_more(text()), "Names of objects or materials that block sight but not walking."},
      {"solid", one_or_more(text()), "Names of objects or materials that block both, whatever their file says."},
      {"grid", text(), "A MovingAI grid map."},
      {"cell_m", number({0.01, 100}), "The size of a grid cell."},
      {"boxes", list_of(box(position(), {{"name", text()}})), "Solid boxes."},
      {"doors", list_of(box(position(), {{"id", text(), "", kRequired}, {"open", flag(), "At the start."}})),
       "Boxes that events open and close."},
      {"volumes",
       list_of(box(position(), {{"name", text()},
                                {"depth_m", number({0, 10000}), "How far sight reaches into it."},
                                {"when", choice(Volume::kWhenNames), "The state of the enemies that it hides from."}})),
       "Smoke or foliage, which blocks rays."},
      {"areas",
       list_of(
           box(position(), {{"name", text()},
                            {"visibility", number(kVisibilityRange),
                             "Multiplies the range at which a player in it is seen, and the awareness meter's speed."},
                            {"noise", number(kAreaNoiseRange), "Multiplies the loudness of footsteps in it."}})),
       "Shadows, hiding places and noisy floors. They block no ray."},
      {"links",
       list_of(mapping({{"from", position(), "", kRequired},
                        {"to", position(), "", kRequired},
                        {"both_ways", flag()},
                        {"time_s", number(kLinkSecondsRange), "By default, the distance at the walker's speed."},
                        {"for", choice(Link::kUsersNames), "Who can take it."}})),
       "Drops, ladders, vaults and vents."},
  };
}

std::vector<Key> modifier_keys() {
  return {{"sense", choice(std::array<std::string_view, 3>{"sight", "hearing", "touch"})},
          {"factor", number({0, 1}), "Multiplies the sense's range.", kRequired},
          {"for_s", seconds(), "By default, for ever."},
          {"id", text(), "By which an end_modifier event ends it."}};
}

/// `more` are the keys that may stand beside the reference.
Json from_game(const std::vector<Key>& more) {
  return any_of(
      {mapping(joined({{"node", text(), "The name of a node of the level's mesh.", kRequired}}, more)),
       mapping(joined({{"nodes", text(), "The nodes that match, in natural order; * is any text.", kRequired}}, more)),
       mapping(joined({{"asset", text(), "A file that `export` can read.", kRequired},
                       {"field", text(), "Its vector, or its list of them.", kRequired},
                       {"document", integer({1, 1e9}), "Which YAML document has the field."},
                       {"frame", choice(kFrameNames), "By default, the scenario's."}},
                      more))});
}

/// Of a patrol or a path.
Json points(const std::vector<Key>& keys, const Key& at) {
  return any_of({list_of(any_of({mapping(joined({at}, keys)), from_game(keys)})), from_game(keys)});
}

Json recording(bool of_enemy) {
  std::vector<Key> columns;
  columns.reserve(kRoleNames.size());
  for (const std::string_view role : kRoleNames) {
    if (of_enemy || role != "yaw") columns.push_back({role, any_of({text(), typed("null")})});
  }
  Json keys = mapping({
      {"file", text(), "A delimited table, JSON or JSON Lines.", kRequired},
      {"frame", choice(kFrameNames), "By default, the scenario's."},
      {"scale", number({1e-6, 1e6}), "Multiplies positions."},
      {"columns", mapping(columns),
       "Each by name or by number from 1; null for none, as for the height of a top-down log. The others are "
       "detected."},
      {"rows", text(), "Where the rows are in nested JSON, as frames[].players[]."},
      {"time_unit", choice(kTimeUnitNames)},
      {"rate_hz", number({0.001, 1e12}), "Ticks a second, or rows a second where there is no time."},
      {"select", map_of(one_or_more(any_of({text(), flag()}))), "Keeps the rows with these values."},
      {"split_by", text(), "One player or enemy for each value of this column."},
      {"from_s", number({0, 1e9}), "The time in the recording at which the scenario starts."},
      {"until_s", number({0, 1e9})},
      {"snap", choice(kSnapNames), "floor drops samples at head or capsule height to the floor."},
      {"max_gap_s", number({0.001, 1e9}), "A longer gap is a despawn and a respawn."},
      {"max_speed_mps", number({0.001, 1e9}), "A faster step is a jump."},
      {"delimiter", text(), "One character, or tab, space, comma, semicolon or pipe."},
      {"skip_lines", integer({0, 1e7}), "Lines to pass over first."},
      {"decimal", choice(kDecimalMarkNames), "The decimal mark, where 1,234 could be either."},
  });
  if (of_enemy) keys["properties"]["yaw_unit"] = choice(kYawUnitNames);
  return keys;
}

Json enemy() {
  const Key yaw{"yaw_deg", number(kYawRange), "Where it faces."};
  const Key at{"at", any_position(), "Put on the first floor from 0.5 m above to 2 m below.", kRequired};
  const Json keys =
      mapping({{"id", text(), "Unique among all actors."},
               {"preset", preset_name(), "A shipped preset or a file."},
               {"set", mapping(setting_keys()), "Preset keys for this enemy alone."},
               {at.name, at.value, at.help},
               {"recording", any_of({text(), recording(true)}),
                "A playtest log with a yaw, instead of `at`. It then only senses."},
               yaw,
               {"look_at", any_position(), "A point to face, instead of yaw_deg. It also gives a camera its pitch."},
               {"pan",
                mapping({{"from_deg", number(kYawRange), "The yaw at which it starts.", kRequired},
                         {"to_deg", number(kYawRange), "It turns through all the angles between the two.", kRequired},
                         {"speed_dps", number(kPanSpeedRange), "", kRequired},
                         {"wait_s", seconds(), "A pause on reaching each end."}}),
                "Turns a camera or a standing guard to and fro."},
               {"patrol", points({{"wait_s", seconds()}, yaw}, at), "Points to walk between."},
               {"patrol_order", choice(kPatrolOrderNames)},
               {"patrol_start", choice(kPatrolStartNames), "The point that it walks to first."},
               {"team", text()},
               {"camera", flag(), "A fixed eye, exactly at `at`."},
               {"modifiers", list_of(mapping(modifier_keys())), "Weakened senses from the start."}});
  const auto needs = [](const char* key) { return with({}, "required", Json::array({key})); };
  return with(with(keys, "type", "object"), "anyOf", Json::array({needs("at"), needs("recording")}));
}

Json player() {
  const Json path = points({{"t", seconds(), "Arrives at this time, in a straight line."},
                            {"speed_mps", number(kPlayerSpeedRange), "Walks there over the navmesh."},
                            {"wait_s", seconds(), "A pause, after the leg."},
                            {"stance", choice(kStanceNames), "From the start of this entry on."}},
                           {"at", any_position(), "The feet."});
  const auto size = [](std::string_view key) {
    const Parameter& parameter = *find_parameter(key);
    return Key{parameter.name(), number(parameter.range), parameter.help};
  };
  const Json body =
      mapping({size("body.radius_m"),
               size("body.step_m"),
               size("body.slope_deg"),
               {"run_mps", number(kPlayerSpeedRange), "For a style, and an upright leg without t or speed_mps."},
               {"crouch_mps", number(kPlayerSpeedRange), "The same, crouching."}});
  return mapping(
      {{"id", text(), "Unique among all actors."},
       {"path", path, "The player stays at its last point."},
       {"recording", any_of({text(), recording(false)}), "A playtest log, instead of a path."},
       {"at", any_position(), "Where it starts, instead of a path."},
       {"goal", any_position(), "It leaves the run on reaching this."},
       {"goals", any_of({with(list_of(any_position()), "maxItems", kMostGoals), from_game({})}), "Several, in order."},
       {"goal_radius_m", number(kGoalRadiusRange), "How near to a goal is near enough."},
       {"start_s", seconds(), "It is absent until then."},
       {"style", choice(kStyleNames), "How it finds its own way from `at`."},
       {"skill", number({0, 1}), "A careful or ghost player's reactions, margins and timing."},
       {"body", body, "Decides where it can walk."},
       {"team", text()},
       {"noticeability", number({0, 1000}), "Multiplies how fast awareness of it fills."}});
}

Json event() {
  const Key enemy{"enemy", text(), "An enemy's id.", kRequired};
  const Key by{"by", text(), "A player's or an enemy's id.", kRequired};
  const Key lasting{"for_s", seconds(), "", kRequired};
  return mapping({
      {"t", seconds(), "When it happens.", kRequired},
      {"shot", text(), "This player or enemy fires where it stands."},
      {"report",
       mapping({{"to", text(), "The enemy that is told.", kRequired},
                {"observer", text(), "The enemy that saw it.", kRequired},
                {"target", text(), "The player that was seen.", kRequired},
                {"at", any_position(), "", kRequired},
                {"seen_s", seconds(), "By default, t."}}),
       "One enemy is told what another saw."},
      {"despawn", text(), "This actor leaves."},
      {"spawn", text(), "This actor arrives; if this is its first change, it is absent until then."},
      {"noise",
       mapping({by, {"at", any_position(), "By default, where its maker stands."}, {"loudness", number({0, 100})}})},
      {"damage", mapping({enemy, by})},
      {"root", mapping({enemy, lasting})},
      {"stun", mapping({enemy, lasting})},
      {"slow", mapping({enemy, {"factor", number({0, 1}), "Multiplies its speed.", kRequired}, lasting})},
      {"modifier", mapping(joined({{"enemy", text(), "By default, every enemy."}}, modifier_keys())),
       "Weakens a sense."},
      {"end_modifier",
       any_of({text(), mapping({{"id", text(), "", kRequired}, {"enemy", text(), "By default, every enemy."}})}),
       "Ends the modifiers that have this id."},
      {"door", mapping({{"id", text(), "", kRequired}, {"open", flag(), "", kRequired}})},
      {"assign", box(any_position(), {enemy, {"for_s", seconds()}}), "Sends an enemy to a region."},
      {"forget", text(), "This enemy forgets all that it knew."},
  });
}

std::vector<Key> expectation_keys() {
  std::vector<Key> keys;
  for (const Metric& metric : metrics()) {
    const Json value = metric.type == MetricType::Name ? one_or_more(any_of({choice(metric.names), typed("null")}))
                                                       : with({}, "$ref", "#/definitions/figure");
    keys.push_back({metric.name, value, metric.help});
  }
  return keys;
}

std::vector<Key> observation_keys() {
  std::vector<Key> keys;
  for (const Metric& metric : metrics()) {
    const Json value =
        metric.type == MetricType::Name ? any_of({choice(metric.names), typed("null")}) : typed_or_empty("number");
    if (metric.can_be_observed()) keys.push_back({metric.name, value, metric.help});
  }
  return keys;
}

Json expected_figure() {
  return any_of({one_or_more(typed_or_empty("number")), mapping({{"min", typed("number")}, {"max", typed("number")}})});
}

Json scenario() {
  const Json budgets = mapping(
      {{"path_queries", integer({1, 32})}, {"visibility_probes", integer({1, 32})}, {"sight_rays", integer({1, 1e9})}});
  const Key presets{"presets", map_of(mapping(expectation_keys())), "Expectations for one preset alone, by its name."};
  Json schema = mapping(joined(
      file_keys(),
      {{"level", any_of({text(), mapping(level_keys())}), "A mesh, a grid map or a level file, or a level's keys.",
        kRequired},
       {"frame", choice(kFrameNames), "How this file's positions are meant, and how its results give them."},
       {"duration_s", seconds(), "By default, 30 s after the last path or event, and long enough for a heist."},
       {"snap_m", number(kSnapRange), "How far a position that is off the ground may move to the nearest ground."},
       {"tick_hz", integer({1, 1000})},
       {"budgets", budgets, "Queries a tick, for all enemies together."},
       {"focus", any_position()},
       {"teams", map_of(any_of({one_or_more(text()), typed("null")})), "For each team, the teams that it notices."},
       {"enemies", with(with(typed("array"), "items", enemy()), "minItems", 1), "", kRequired},
       {"players", list_of(player())},
       {"events", list_of(event()), "Each has a time and one action."},
       {"observed", mapping(observation_keys()), "What the real game gave."},
       {"observed_tolerance_s", seconds(), "How far a time may be from the observed one, and still agree."},
       {"expect", mapping(joined(expectation_keys(), {presets})), "What `lastseen check` enforces."}}));
  schema["definitions"] =
      with(with(setting_definitions(), "figure", expected_figure()), "position", any_of({position(), from_game({})}));
  return schema;
}

Json preset() {
  const std::vector<Key> own{{"name", text(), "By default, the file's."},
                             {"extends", preset_name(), "The preset that gives the keys left out."}};
  return with(mapping(joined(joined(file_keys(), own), setting_keys())), "definitions", setting_definitions());
}

Json level() {
  const Key frame{"frame", choice(kFrameNames), "How this file's positions are meant."};
  return mapping(joined(joined(file_keys(), {frame}), level_keys()));
}

}  // namespace

std::string schema_text(FileKind kind) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", fmt::format("A lastseen {}", name_of(kind))}};
  schema.update(kind == FileKind::Scenario ? scenario() : kind == FileKind::Preset ? preset() : level());
  return dump(schema, 1) + '\n';
}

}  // namespace lastseen
