#include "io/level/markers.h"

#include <algorithm>
#include <map>

#include "core/angles.h"
#include "core/rounding.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

bool has_word(std::span<const std::string> words, std::initializer_list<std::string_view> some) {
  return std::ranges::find_first_of(words, some) != words.end();
}

MarkerRole role_by_words(std::span<const std::string> words) {
  if (has_word(words, {"manager", "controller", "system", "spawner", "pool", "light", "sign", "sound", "audio", "ui"}))
    return MarkerRole::Other;
  const bool is_guard = has_word(words, {"guard", "enemy", "sentry"});
  if (has_word(words, {"waypoint", "wp"}) || (has_word(words, {"way"}) && has_word(words, {"point"})) ||
      (has_word(words, {"patrol"}) && (!is_guard || words.front() != "patrol")))
    return MarkerRole::Waypoint;
  if (is_guard) return MarkerRole::Guard;
  if (has_word(words, {"goal", "objective", "exit"})) return MarkerRole::Goal;
  const bool is_start = has_word(words, {"start", "playerstart"}) ||
                        (has_word(words, {"player"}) && (words.size() == 1 || has_word(words, {"spawn"})));
  return is_start ? MarkerRole::Start : MarkerRole::Other;
}

/// `Guard (2)` is one, and `GuardRail` and `Exit sign` are not.
bool is_only_a_role(std::span<const std::string> words) {
  return std::ranges::all_of(words, [](const std::string& word) {
    const std::span one(&word, 1);
    return word.size() == 1 || is_digit(word.front()) || role_by_words(one) != MarkerRole::Other ||
           has_word(one, {"spawn", "point", "way", "end", "post", "marker", "position", "pos"});
  });
}

/// The last of the words that run together says what a thing is: `RoofGuard` and `Guard_Roof` are guards, while
/// `Guard Room` is a room and `PatrolTimer` a timer.
bool is_named_plainly(std::string_view name, MarkerRole role) {
  if (role == MarkerRole::Waypoint && std::ranges::any_of(name, is_digit)) return true;
  for (size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find_first_of("_-.(0123456789", start), name.size());
    const std::vector<std::string> words = words_of_name(name.substr(start, end - start));
    if (role_by_words(words) == role) return is_only_a_role(std::span(words).last(1));
  }
  return true;
}

/// Such names count only where there is no plain one: in the level for guards, and under one parent for waypoints, of
/// which it takes two.
void drop_doubtful_roles(std::span<const MeshNode> nodes, std::vector<MarkerRole>& roles) {
  std::map<std::pair<MarkerRole, std::optional<size_t>>, std::array<std::vector<size_t>, 2>> groups;
  for (size_t node = 0; node < nodes.size(); ++node) {
    const MarkerRole role = roles[node];
    if (role != MarkerRole::Guard && role != MarkerRole::Waypoint) continue;
    auto& [plain, doubtful] = groups[{role, role == MarkerRole::Guard ? std::nullopt : nodes[node].parent}];
    (nodes[node].has_lens || is_named_plainly(nodes[node].name, role) ? plain : doubtful).push_back(node);
  }
  for (const auto& [group, members] : groups) {
    const auto& [plain, doubtful] = members;
    if (plain.empty() && (group.first == MarkerRole::Guard || doubtful.size() > 1)) continue;
    for (const size_t node : doubtful) roles[node] = MarkerRole::Other;
  }
}

/// The editor whose habit tells which way the node faces: the level's frame, the scenario's, or else the exporter's.
Frame editor_of_node(const MeshNode& node, Frame frame) {
  const Frame of_level = node.origin.frame.value_or(Frame::Native);
  return of_level != Frame::Native ? of_level : frame != Frame::Native ? frame : node.origin.exporter;
}

/// For the habits of a file, its own word comes first.
Frame writer_of_node(const MeshNode& node, Frame frame) {
  return node.origin.exporter != Frame::Native ? node.origin.exporter : editor_of_node(node, frame);
}

}  // namespace

Facing facing_after_turn(Vec3 side, Vec3 ahead, double unturned_deg) {
  const auto turned = [&](double yaw_deg) { return normalized(side * sin_deg(yaw_deg) + ahead * cos_deg(yaw_deg)); };
  const Vec3 front = turned(unturned_deg);
  // What looks straight up or down still has a side.
  const double yaw_deg = std::abs(front.y) < 0.99999 ? yaw_of(front) : yaw_of(turned(unturned_deg + 90)) - 90;
  return {wrap_deg(round_to_parts(yaw_deg, 100)), round_to_parts(pitch_of(front), 100)};
}

Facing facing_of_node(const MeshNode& node, Frame frame) {
  return facing_after_turn(node.side, node.ahead, node.has_lens ? 0 : yaw_to_native(editor_of_node(node, frame), 0));
}

std::optional<std::string> doubt_of_facing(const MeshNode& node, std::optional<Frame> frame) {
  if (node.has_lens) return std::nullopt;
  const Frame editor = editor_of_node(node, frame.value_or(Frame::Native));
  if (writer_of_node(node, editor) == Frame::Unreal && node.origin.is_fbx && node.has_faces) {
    return "Unreal's FBX adds the turn of an actor's mesh to its node, so a character often faces 90° off; check the "
           "plan, and then give 'yaw_deg' or use an empty actor as the marker";
  }
  if (editor == Frame::Native && !frame && !node.origin.frame) {
    return "the mesh does not say which editor wrote it, so a marker that is not turned is taken to face +Z. Which "
           "was it? Give 'frame' in the level file or the scenario, or --frame: godot, unity, unreal or blender, or "
           "native for +Z";
  }
  if (editor == frame || editor == node.origin.frame || yaw_to_native(editor, 0) == 0) return std::nullopt;
  return fmt::format(
      "{0} wrote the mesh, so its markers face as in {0}; 'frame: {1}' says so, and takes positions as "
      "{0} shows them",
      editor_name(editor), name_of(editor));
}

bool keeps_order(const MeshNode& node, Frame frame) {
  const Frame writer = writer_of_node(node, frame);
  return writer != Frame::Blender && writer != Frame::Unreal;
}

Frame exporter_of(std::span<const MeshNode> nodes) {
  const auto known =
      std::ranges::find_if(nodes, [](const auto& node) { return node.origin.exporter != Frame::Native; });
  return known != nodes.end() ? known->origin.exporter : Frame::Native;
}

std::vector<Marker> find_markers(std::span<const MeshNode> nodes) {
  std::vector<MarkerRole> roles(nodes.size(), MarkerRole::Other);
  std::vector<bool> has_children(nodes.size());
  std::vector<bool> has_shape(nodes.size());
  std::vector<std::array<int, kMarkerRoleNames.size()>> children_as(nodes.size());
  // Children come after their parents.
  for (size_t node = nodes.size(); node-- > 0;) {
    const std::optional<size_t> parent = nodes[node].parent;
    has_shape[node] = has_shape[node] || nodes[node].has_faces;
    const std::vector<std::string> words = words_of_name(nodes[node].name);
    MarkerRole role = has_shape[node] && !is_only_a_role(words) ? MarkerRole::Other : role_by_words(words);
    if (role == MarkerRole::Other && parent && !has_shape[node] && !has_children[node] &&
        has_word(words_of_name(nodes[*parent].name), {"waypoints", "patrol", "route", "path"}))
      role = MarkerRole::Waypoint;
    const bool is_a_group = children_as[node][static_cast<size_t>(role)] > (role == MarkerRole::Waypoint ? 0 : 1);
    roles[node] = is_a_group ? MarkerRole::Other : role;
    if (!parent) continue;
    has_children[*parent] = true;
    has_shape[*parent] = has_shape[*parent] || has_shape[node];
    if (role == MarkerRole::Waypoint || is_only_a_role(words)) ++children_as[*parent][static_cast<size_t>(role)];
  }
  drop_doubtful_roles(nodes, roles);
  std::array<std::vector<size_t>, kMarkerRoleNames.size()> by_role;
  // A guard's eyes and bones mark nothing, but its waypoints may be among its children.
  std::vector<bool> is_a_part(nodes.size());
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (const auto parent = nodes[node].parent)
      is_a_part[node] = is_a_part[*parent] || roles[*parent] != MarkerRole::Other;
    if (is_a_part[node] && roles[node] != MarkerRole::Waypoint) continue;
    if (roles[node] != MarkerRole::Other || (!has_shape[node] && !has_children[node]))
      by_role[static_cast<size_t>(roles[node])].push_back(node);
  }
  std::vector<Marker> markers;
  for (std::vector<size_t>& some : by_role) {
    sort_naturally(some, nodes, true);
    for (const size_t node : some) markers.push_back({node, roles[node]});
  }
  return markers;
}

std::vector<size_t> near_misses_for_guards(std::span<const MeshNode> nodes) {
  std::vector<bool> is_marked(nodes.size());
  for (const Marker& marker : find_markers(nodes)) is_marked[marker.node] = marker.role != MarkerRole::Other;
  std::vector<size_t> missed;
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (const std::optional<size_t> parent = nodes[node].parent; parent && is_marked[*parent]) is_marked[node] = true;
    if (!is_marked[node] && role_by_words(words_of_name(nodes[node].name)) == MarkerRole::Guard &&
        (nodes[node].has_faces || !is_named_plainly(nodes[node].name, MarkerRole::Guard)))
      missed.push_back(node);
  }
  return missed;
}

}  // namespace lastseen
