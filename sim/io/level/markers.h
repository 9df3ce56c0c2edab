#pragma once

#include <span>
#include <string_view>

#include "io/text/frame.h"
#include "world/geometry.h"

// Finding the nodes of a level's meshes by name. All results count in `nodes`.
namespace lastseen {

/// With its parents' names, as `Routes/North/Point 2`.
std::string path_of_node(std::span<const MeshNode> nodes, size_t node);
/// The native yaw of an enemy that stands there, in a scenario of that frame.
double yaw_of_node(const MeshNode& node, Frame frame);

/// Those that have this name, or whose path ends in it. Letter case counts only where it tells them apart.
std::vector<size_t> nodes_named(std::span<const MeshNode> nodes, std::string_view name);
/// The same for a pattern, in natural order. A node that only groups several of the others is left out.
std::vector<size_t> nodes_matching(std::span<const MeshNode> nodes, std::string_view pattern);

/// Numbers count by their value, so that `Point 2` comes before `Point 10`.
bool is_naturally_before(std::string_view one, std::string_view other);
/// In lower case, and numbers without leading zeros: `guard`, `wp` and `2` for `GuardWP_02`.
std::vector<std::string> words_of_name(std::string_view name);

enum class MarkerRole { Guard, Waypoint, Start, Goal, Other };
inline constexpr std::array<std::string_view, 5> kMarkerRoleNames{"guard", "waypoint", "start", "goal", "other"};

struct Marker {
  size_t node = 0;
  MarkerRole role = MarkerRole::Other;
};

/// The nodes that seem to mark a place: the empty ones, and those whose names tell a role. By role, in natural order.
std::vector<Marker> find_markers(std::span<const MeshNode> nodes);
/// Those with faces that have a guard's word in their names, and are no markers for the other words there.
std::vector<size_t> shapes_named_as_markers(std::span<const MeshNode> nodes);

}  // namespace lastseen
