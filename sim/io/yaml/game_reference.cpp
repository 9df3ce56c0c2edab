#include "io/yaml/game_reference.h"

#include "core/rounding.h"

namespace lastseen {

const SpecTable& game_reference_table() {
  using shape::kFile, shape::kFrame, shape::kText;
  using Spec = GameReference;
  static const SpecTable table{
      "a position from the game",
      {{"node", &Spec::node, kText, "", "The name of one node of the level's mesh."},
       {"nodes", &Spec::nodes, kText, "",
        "All the nodes whose names match, with `Point 2` before `Point 10`. `*` is any text."},
       {"children", &Spec::children, kText, "",
        "The children of the node of this name, in the file's order. With `asset`, the node is in that scene."},
       {"asset", &Spec::asset, kFile, "", "One of the game's assets, in a format that `export` can read."},
       {"field", &Spec::field, kText, "",
        "With `asset`: the field that holds a vector or refers to an object of the scene, or a list of those."},
       {"document", &Spec::document, shape::integer({1, 1e9}), "", "With `asset`: which YAML document has the field."},
       {"frame", &Spec::frame, kFrame, "the scenario's", "With `asset`: the frame that its numbers are in."}},
      {{"node", "nodes", "asset"}, {"node", "nodes", "children"}, {"children", "field"}},
      false,
      "A position from the game"};
  return table;
}

bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Position& value) {
  if (!is_reference(node)) return read_value(node, shape, reading, value.typed);
  value.from_game.read(node, shape::record(game_reference_table()), reading);
  return true;
}

void write_value(const Position& value, const Shape& shape, Node& node) {
  if (!value.from_game) return write_value(value.typed, shape, node);
  write_value(*value.from_game, shape::record(game_reference_table()), node);
}

Position typed_position(Vec3 at, Frame frame, double parts) {
  const Vec3 there = from_native(frame, at);
  return {{round_to_parts(there.x, parts), round_to_parts(there.y, parts), round_to_parts(there.z, parts)}};
}

bool is_reference(const Node& node) {
  return std::ranges::any_of(std::array{"node", "nodes", "children", "asset"},
                             [&](const char* key) { return node.find(key) != nullptr; });
}

Node with_reference_under_at(Node point) {
  const auto belongs_to_reference = [](const Node& item) {
    return contains(game_reference_table().fields, item.key, &SpecField::key);
  };
  Node at{Node::Kind::Mapping, point.place, {}, {}, "at", point.key_place};
  std::ranges::copy_if(point.items, std::back_inserter(at.items), belongs_to_reference);
  std::erase_if(point.items, belongs_to_reference);
  point.items.insert(point.items.begin(), std::move(at));
  return point;
}

}  // namespace lastseen
