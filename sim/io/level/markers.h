#pragma once

#include "io/level/node_finder.h"
#include "io/text/frame.h"

// What the nodes of a level's meshes stand for. All results count in `nodes`. A `frame` is the scenario's.
namespace lastseen {

/// Native angles.
struct Facing {
  double yaw_deg = 0;
  double pitch_deg = 0;
};

/// `side` and `ahead` are where a turn takes the native X and Z, and `unturned_deg` is the yaw without it.
Facing facing_after_turn(Vec3 side, Vec3 ahead, double unturned_deg);
/// As its editor has it: that of the level's frame, the scenario's, or else the exporter.
Facing facing_of_node(const MeshNode& node, Frame frame);
/// Why that may not be the way that its author meant, and what to do. None if it is.
std::optional<std::string> doubt_of_facing(const MeshNode& node, std::optional<Frame> frame);
/// Whether its editor lets a designer put a node's children in order. Blender and Unreal do not.
bool keeps_order(const MeshNode& node, Frame frame);
/// That of the level's first mesh that names one; otherwise native.
Frame exporter_of(std::span<const MeshNode> nodes);

enum class MarkerRole { Guard, Waypoint, Start, Goal, Other };
inline constexpr std::array<std::string_view, 5> kMarkerRoleNames{"guard", "waypoint", "start", "goal", "other"};

struct Marker {
  size_t node = 0;
  MarkerRole role = MarkerRole::Other;
};

/// The nodes that seem to mark a place: the empty ones, and those whose names tell a role. By role, in natural order.
std::vector<Marker> find_markers(std::span<const MeshNode> nodes);
/// Those that have a guard's word in their names, and are no markers for the other words there.
std::vector<size_t> near_misses_for_guards(std::span<const MeshNode> nodes);

}  // namespace lastseen
