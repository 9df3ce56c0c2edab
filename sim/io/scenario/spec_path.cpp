#include "io/scenario/spec_path.h"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace lastseen {
namespace {

/// Takes `.step` or `[step]` off the front of `path`. A step is matched whole, so a name may hold dots.
bool take_step(std::string_view& path, std::string_view step) {
  for (const std::string& form : {fmt::format(".{}", step), fmt::format("[{}]", step)}) {
    const std::string_view rest = path.substr(std::min(form.size(), path.size()));
    if (step.empty() || !path.starts_with(form) || (!rest.empty() && rest.front() != '.' && rest.front() != '['))
      continue;
    path = rest;
    return true;
  }
  return false;
}

/// A new one gets `place`, so that its mistakes are told there.
Node& entry_of(Node& mapping, std::string_view key, const SourceLocation& place) {
  mapping.kind = Node::Kind::Mapping;
  const auto found = std::ranges::find(mapping.items, key, &Node::key);
  if (found != mapping.items.end()) return *found;
  return mapping.items.emplace_back(Node{.place = place, .key = std::string(key), .key_place = place});
}

void put_value(Node& node, const Shape& shape, std::string_view path, const Node& value);

void put_in_record(Node& node, const SpecTable& table, std::string_view path, const Node& value) {
  if (node.is_scalar() || (node.is_list() && table.has_short_form)) {
    const std::string_view key = table.fields.front().key;
    if (key.empty()) throw InputError(value.place, "this value is in {}", in_quotes(node.text));
    const Node text = std::exchange(node, {.place = node.place, .key = node.key, .key_place = node.key_place});
    put_value(entry_of(node, key, text.place), {}, {}, text);
  }
  std::vector<std::string_view> keys;
  for (const SpecField& field : table.fields) {
    if (take_step(path, field.key)) return put_value(entry_of(node, field.key, value.place), field.shape, path, value);
    if (!field.key.empty()) keys.push_back(field.key);
  }
  const std::string_view key = path.substr(1, path.find_first_of(".[", 1) - 1);
  throw InputError(value.place, "unknown key {} in {}{}", in_quotes(key), table.what, suggest(key, keys));
}

void put_in_list(Node& list, const Shape& item_shape, std::string_view path, const Node& value) {
  // Of `Guard` and `Guard.001`, the longer name is meant.
  std::map<size_t, std::vector<Node*>> by_rest;
  for (Node& item : list.is_list() ? std::span(list.items) : std::span(&list, list.is_null() ? 0 : 1)) {
    const Node* name = item.find(item.find("id") != nullptr ? "id" : "name");
    const std::string index = std::to_string(list.is_list() ? &item - list.items.data() : 0);
    std::string_view rest = path;
    if ((name != nullptr && take_step(rest, name->text)) || take_step(rest, index) || take_step(rest, "*"))
      by_rest[rest.size()].push_back(&item);
  }
  if (by_rest.empty()) throw InputError(value.place, "{} has no item that fits {}", list.key, in_quotes(path));
  const auto& [rest, items] = *by_rest.begin();
  for (Node* item : items) put_value(*item, item_shape, path.substr(path.size() - rest), value);
}

void put_value(Node& node, const Shape& shape, std::string_view path, const Node& value) {
  using enum Shape::Kind;
  const bool is_axis = path == ".x" || path == ".y" || path == ".z";
  if (path.empty()) {
    node = {value.kind, value.place, value.text, value.items, node.key, node.key_place};
  } else if ((shape.takes_a_position() || shape.from_game) && is_reference(node)) {
    throw InputError(value.place, "{} comes from the game, so change it there", node.key);
  } else if (shape.kind == Record && !(node.is_list() && is_axis)) {
    put_in_record(node, *shape.table, path, value);
  } else if (shape.kind == List || shape.kind == OneOrMore) {
    put_in_list(node, *shape.item, path, value);
  } else if (shape.kind == Map || shape.kind == Settings || shape.kind == Expectations || shape.kind == Observations) {
    // A preset's keys may be grouped, or dotted.
    const auto group = std::ranges::find_if(
        node.items, [&](const Node& item) { return item.is_mapping() && take_step(path, item.key); });
    if (group != node.items.end()) return put_value(*group, shape, path, value);
    put_value(entry_of(node, path.substr(1), value.place), {}, {}, value);
  } else if (node.is_list() && is_axis) {
    put_value(node.items[static_cast<size_t>(path[1] - 'x')], {}, {}, value);
  } else {
    throw InputError(value.place, "{} has no {}", node.key, in_quotes(path.substr(1)));
  }
}

}  // namespace

Key<ScenarioSpec> with_value(const ScenarioSpec& spec, std::string_view path, const Node& value,
                             Diagnostics& diagnostics) {
  Node root = spec_yaml(spec);
  try {
    put_value(root, shape::record(scenario_table()), fmt::format(".{}", path), value);
  } catch (const InputError& error) {
    error.add_to(diagnostics);
  }
  return read_spec(root, diagnostics);
}

}  // namespace lastseen
