#pragma once

#include "io/yaml/spec.h"

namespace lastseen {

/// Where in the game's own files one position, or several, can be found.
struct GameReference : Record {
  Key<std::string> node;
  Key<std::string> nodes;
  Key<std::string> children;
  Key<std::string> asset;
  Key<std::string> field;
  Key<int> document;
  Key<Frame> frame;
};
const SpecTable& game_reference_table();

struct Position {
  /// In the file's frame.
  Vec3 typed;
  /// In its place. References are filled in before a scenario is compiled.
  Key<GameReference> from_game;
};
bool read_value(const Node& node, const Shape& shape, const SpecReading& reading, Position& value);
void write_value(const Position& value, const Shape& shape, Node& node);

/// A native position as someone might type it in the frame: to hundredths for 100 `parts`.
Position typed_position(Vec3 at, Frame frame, double parts);

bool is_reference(const Node& node);
/// A point of a patrol or a path may have a reference's keys beside its own. This gives it as `{at: REFERENCE, ...}`.
Node with_reference_under_at(Node point);

}  // namespace lastseen
