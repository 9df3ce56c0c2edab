#include "io/level/markers.h"

#include <algorithm>
#include <map>

#include "core/angles.h"
#include "io/text/name_pattern.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// The digits at the start of `text`, which loses them, without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return digits;
}

/// Whether `fits` holds for the node's name, or for it with some of its parents' names before it.
template <typename Fits>
bool has_a_fitting_name(std::span<const MeshNode> nodes, size_t node, std::string_view wanted, const Fits& fits) {
  if (wanted.find('/') == std::string_view::npos) return fits(nodes[node].name);
  std::string path = nodes[node].name;
  for (auto parents = std::ranges::count(wanted, '/'); !fits(path); --parents) {
    if (parents == 0 || !nodes[node].parent) return false;
    node = *nodes[node].parent;
    path.insert(0, nodes[node].name + '/');
  }
  return true;
}

void sort_naturally(std::vector<size_t>& some, std::span<const MeshNode> nodes, bool by_path) {
  std::map<size_t, std::string> names;
  for (const size_t node : some) names[node] = by_path ? path_of_node(nodes, node) : nodes[node].name;
  std::ranges::stable_sort(some,
                           [&](size_t one, size_t other) { return is_naturally_before(names[one], names[other]); });
}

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
           has_word(one, {"spawn", "point", "way"});
  });
}

}  // namespace

std::string path_of_node(std::span<const MeshNode> nodes, size_t node) {
  std::string path = nodes[node].name;
  for (std::optional<size_t> above = nodes[node].parent; above; above = nodes[*above].parent)
    path.insert(0, nodes[*above].name + '/');
  return path;
}

double yaw_of_node(const MeshNode& node, Frame frame) {
  return wrap_deg(node.turn_deg + node.unturned_yaw_deg.value_or(yaw_to_native(frame, 0)));
}

std::vector<size_t> nodes_named(std::span<const MeshNode> nodes, std::string_view name) {
  const std::string small = lower_case(name);
  std::vector<size_t> exact;
  std::vector<size_t> loose;
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (!has_a_fitting_name(nodes, node, name, [&](std::string_view path) {
          return path.size() == small.size() && lower_case(path) == small;
        }))
      continue;
    loose.push_back(node);
    if (has_a_fitting_name(nodes, node, name, [&](std::string_view path) { return path == name; }))
      exact.push_back(node);
  }
  std::vector<size_t> whole = exact;
  std::erase_if(whole, [&](size_t node) { return path_of_node(nodes, node) != name; });
  return !whole.empty() ? whole : !exact.empty() ? exact : loose;
}

std::vector<size_t> nodes_matching(std::span<const MeshNode> nodes, std::string_view pattern) {
  std::vector<size_t> found;
  std::map<std::optional<size_t>, int> children;
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (!has_a_fitting_name(nodes, node, pattern,
                            [&](std::string_view path) { return matches_pattern(pattern, path); }))
      continue;
    found.push_back(node);
    ++children[nodes[node].parent];
  }
  std::erase_if(found, [&](size_t node) { return children[node] > 1; });
  sort_naturally(found, nodes, pattern.find('/') != std::string_view::npos);
  return found;
}

bool is_naturally_before(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty()) {
    if (is_digit(one.front()) && is_digit(other.front())) {
      const std::string_view first = take_number(one);
      const std::string_view second = take_number(other);
      if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
      continue;
    }
    const std::string first = lower_case(one.substr(0, 1));
    const std::string second = lower_case(other.substr(0, 1));
    if (first != second) return first < second;
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  return one.size() < other.size();
}

std::vector<std::string> words_of_name(std::string_view name) {
  const auto is_letter = [](char at) { return is_upper(at) || is_lower(at) || static_cast<unsigned char>(at) > 127; };
  std::vector<std::string> words;
  while (!name.empty()) {
    if (is_digit(name.front())) {
      words.emplace_back(take_number(name));
      continue;
    }
    const auto starts_a_word = [&](size_t at) {
      return is_upper(name[at]) && (!is_upper(name[at - 1]) || (at + 1 < name.size() && is_lower(name[at + 1])));
    };
    size_t end = 1;
    while (is_letter(name.front()) && end < name.size() && is_letter(name[end]) && !starts_a_word(end)) ++end;
    if (is_letter(name.front())) words.push_back(lower_case(name.substr(0, end)));
    name.remove_prefix(end);
  }
  return words;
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

std::vector<size_t> shapes_named_as_markers(std::span<const MeshNode> nodes) {
  std::vector<bool> is_marked(nodes.size());
  for (const Marker& marker : find_markers(nodes)) is_marked[marker.node] = true;
  std::vector<size_t> shapes;
  for (size_t node = 0; node < nodes.size(); ++node) {
    if (const std::optional<size_t> parent = nodes[node].parent; parent && is_marked[*parent]) is_marked[node] = true;
    if (!is_marked[node] && nodes[node].has_faces &&
        role_by_words(words_of_name(nodes[node].name)) == MarkerRole::Guard)
      shapes.push_back(node);
  }
  return shapes;
}

}  // namespace lastseen
