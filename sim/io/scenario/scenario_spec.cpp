#include "io/scenario/scenario_spec.h"

#include <fmt/format.h>

#include "io/files/input_file.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// As the parser leaves a tree: a list's items go by the list's key.
void fill_in_places_and_keys(Node& node, const SourceLocation& place) {
  if (!node.place.source) node.place = place;
  if (!node.key_place.source) node.key_place = node.place;
  for (Node& item : node.items) {
    if (node.is_list()) item.key = node.key;
    fill_in_places_and_keys(item, place);
  }
}

bool is_plain_sentence(const std::string& text) {
  const auto is_letter = [](char each) { return is_lower(each) || is_upper(each); };
  return text.ends_with('.') && is_letter(text.front()) && text.find(" '") == std::string::npos &&
         std::ranges::all_of(text,
                             [&](char each) { return is_letter(each) || contains(std::string_view(" ,.;'"), each); });
}

/// A line for each key. An actor gets lines of its own too, and so does each event, and each part of a new list or
/// `set`.
std::string block_text(const Node& mapping, const std::string& indent) {
  std::string text;
  for (const Node& item : mapping.items) {
    const bool has_actors = item.key == "enemies" || item.key == "players";
    const bool has_rows =
        has_actors || item.key == "events" || (!item.place.source && (item.key == "patrol" || item.key == "path"));
    text += indent + item.key + ':';
    constexpr size_t kMostSettingsOnALine = 4;
    if (item.key == "set" && !item.place.source && item.items.size() > kMostSettingsOnALine) {
      text += '\n' + block_text(item, indent + "  ");
      continue;
    }
    if (!has_rows || !item.is_list() || item.items.empty()) {
      text += ' ' + (item.key == "description" && is_plain_sentence(item.text) ? item.text : flow_text(item)) + '\n';
      continue;
    }
    text += '\n';
    for (const Node& row : item.items) {
      text += indent + "  - ";
      text += has_actors && !row.items.empty() ? block_text(row, "    ").substr(4) : flow_text(row) + '\n';
    }
  }
  return text;
}

void keep_actions_of(const std::set<std::string>& ids, List<EventSpec>& actions) {
  if (!actions) return;
  std::erase_if(actions.edit(), [&](const Key<EventSpec>& event) {
    const std::array actors{&event->shot,       &event->spawn,      &event->despawn,       &event->noise->by,
                            &event->damage->by, &event->thrown->by, &event->report->target};
    return std::ranges::any_of(actors, [&](const Key<std::string>* id) { return *id && !ids.contains(**id); });
  });
  if (actions->empty()) actions = {};
}

}  // namespace

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, PatrolStart& value) {
  const bool is_index = node.is_scalar() && read_whole(node.text, value.point);
  const std::optional<size_t> named = node.is_scalar() ? index_of(shape.choices, lower_case(node.text)) : std::nullopt;
  value.nearest = named == 1U;
  if (!is_index && !named) reading.values.refuse(node, "first, nearest, or a point's index from 0");
  return is_index || named;
}

void write_value(const PatrolStart& value, const Shape& shape, Node& node) {
  if (value.point > 0) return write_value(static_cast<int>(value.point), shape, node);
  write_value(std::string(shape.choices[value.nearest ? 1 : 0]), shape, node);
}

void drop_routine(EnemySpec& enemy) {
  enemy.pan = {};
  enemy.patrol = {};
  enemy.patrol_order = {};
  enemy.patrol_start = {};
  enemy.start_wait_s = enemy.phase_s = {};
  enemy.recording = {};
}

Key<Node> settings_yaml(std::span<const Setting> settings) {
  Key<Node> set;
  for (const Setting& setting : settings) {
    Diagnostics none;
    set.edit().kind = Node::Kind::Mapping;
    set.edit().items.emplace_back(parse_yaml(format_value(setting.value), {}, none).value()).key =
        setting.parameter->key;
  }
  return set;
}

Key<ScenarioSpec> read_spec(const Node& root, Diagnostics& diagnostics) {
  return read_record<ScenarioSpec>(root, scenario_table(), {Values(diagnostics)});
}

Key<ScenarioSpec> read_spec_for_folder(const Node& root, const std::filesystem::path& from,
                                       const std::filesystem::path& to, Diagnostics& diagnostics) {
  const auto respell = [&](const std::string& name) {
    const std::filesystem::path file = resolve_path(from, name);
    std::error_code error;
    return std::filesystem::is_regular_file(file, error) ? path_from(to, file) : name;
  };
  return read_record<ScenarioSpec>(root, scenario_table(), {Values(diagnostics), respell});
}

Node spec_yaml(const ScenarioSpec& spec, const SourceLocation& place) {
  Node root;
  write_value(spec, shape::record(scenario_table()), root);
  fill_in_places_and_keys(root, place);
  return root;
}

std::string spec_text(const ScenarioSpec& spec) { return block_text(spec_yaml(spec), ""); }

std::set<std::string> enemy_ids(const ScenarioSpec& spec) {
  std::set<std::string> ids;
  for (const Key<EnemySpec>& enemy : *spec.enemies)
    ids.insert(enemy->id.value_or(fmt::format("enemy{}", &enemy - spec.enemies->data() + 1)));
  return ids;
}

void drop_events_of_players(ScenarioSpec& spec, std::set<std::string> enemies) {
  enemies.merge(enemy_ids(spec));
  keep_actions_of(enemies, spec.events);
}

void drop_actions_of_others(PlayerSpec& player, const std::set<std::string>& actors) {
  if (player.goal) keep_actions_of(actors, player.goal.edit().then);
  if (!player.goals) return;
  for (Key<GoalSpec>& goal : player.goals.edit()) keep_actions_of(actors, goal.edit().then);
}

}  // namespace lastseen
