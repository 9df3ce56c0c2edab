#include "io/scenario/rewriting.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "io/files/input_file.h"

namespace lastseen {

Node scalar_entry(std::string key, std::string text) {
  return {Node::Kind::Scalar, {}, std::move(text), {}, std::move(key)};
}

std::vector<Node> without(std::vector<Node> items, std::initializer_list<std::string_view> keys) {
  std::erase_if(items, [&](const Node& item) { return std::ranges::find(keys, item.key) != keys.end(); });
  return items;
}

std::string lines_of(std::span<const Node> items, std::string_view indent) {
  std::string text;
  for (const Node& item : items) text += fmt::format("{}{}: {}\n", indent, yaml_string(item.key), flow_text(item));
  return text;
}

std::string as_item(std::string lines) { return lines.empty() ? "  - {}\n" : lines.replace(0, 4, "  - "); }

std::string events_text(std::span<const Node> events) {
  std::string text = events.empty() ? "" : "events:\n";
  for (const Node& event : events) text += fmt::format("  - {}\n", flow_text(event));
  return text;
}

void move_file_names(Node& node, const std::filesystem::path& from, const std::filesystem::path& to) {
  constexpr std::array<std::string_view, 8> kNamingKeys{"level",  "mesh",    "file",  "grid",
                                                        "preset", "extends", "asset", "recording"};
  for (Node& item : node.items) move_file_names(item, from, to);
  if (!node.is_scalar() || std::ranges::find(kNamingKeys, node.key) == kNamingKeys.end()) return;
  const std::filesystem::path file = resolve_path(from, node.text);
  if (std::error_code error; std::filesystem::is_regular_file(file, error)) node.text = path_from(to, file);
}

std::vector<Node> events_without_players(const Node& scenario) {
  const Node* events = scenario.find("events");
  const Node* enemies = scenario.find("enemies");
  if (events == nullptr || enemies == nullptr) return {};
  std::set<std::string> ids;
  for (size_t enemy = 0; enemy < enemies->items.size(); ++enemy) {
    const Node* id = enemies->items[enemy].find("id");
    ids.insert(id != nullptr ? id->text : fmt::format("enemy{}", enemy + 1));
  }
  const auto is_a_player = [&](const Node* actor) { return actor != nullptr && !ids.contains(actor->text); };
  const auto has_a_player = [&](const Node& action) {
    const bool names_actor = action.key == "shot" || action.key == "spawn" || action.key == "despawn";
    return action.key == "report" || is_a_player(names_actor ? &action : action.find("by"));
  };
  std::vector<Node> kept = events->items;
  std::erase_if(kept, [&](const Node& event) { return std::ranges::any_of(event.items, has_a_player); });
  return kept;
}

}  // namespace lastseen
