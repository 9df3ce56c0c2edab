#include "io/level/node_finder.h"

#include <algorithm>
#include <map>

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

}  // namespace

std::string path_of_node(std::span<const MeshNode> nodes, size_t node) {
  std::string path = nodes[node].name;
  for (std::optional<size_t> above = nodes[node].parent; above; above = nodes[*above].parent)
    path.insert(0, nodes[*above].name + '/');
  return path;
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

void sort_naturally(std::vector<size_t>& some, std::span<const MeshNode> nodes, bool by_path) {
  std::map<size_t, std::string> names;
  for (const size_t node : some) names[node] = by_path ? path_of_node(nodes, node) : nodes[node].name;
  std::ranges::stable_sort(some,
                           [&](size_t one, size_t other) { return is_naturally_before(names[one], names[other]); });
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

NodeFinder::NodeFinder(std::span<const MeshNode> nodes) : nodes_(nodes), ends_(nodes.size()) {
  for (size_t node = nodes.size(); node-- > 0;) {
    names_.emplace_back(lower_case(nodes[node].name), node);
    ends_[node] = std::max(ends_[node], node + 1);
    if (const std::optional<size_t> parent = nodes[node].parent) ends_[*parent] = std::max(ends_[*parent], ends_[node]);
  }
  std::ranges::sort(names_);
}

std::vector<size_t> NodeFinder::candidates(std::string_view wanted, std::string_view start) const {
  const std::string first = lower_case(start.substr(0, start.find('/')));
  std::vector<size_t> tops;
  for (auto each = std::ranges::lower_bound(names_, std::pair(first, size_t{0}));
       each != names_.end() && each->first.starts_with(first); ++each) {
    if (start != wanted || each->first.size() == first.size() || each->first[first.size()] == '/')
      tops.push_back(each->second);
  }
  std::ranges::sort(tops);
  if (wanted.find('/') == std::string_view::npos) return tops;
  std::vector<size_t> all;
  for (const size_t top : tops) {
    for (size_t node = all.empty() ? top : std::max(top, all.back() + 1); node < ends_[top]; ++node)
      all.push_back(node);
  }
  return all;
}

std::vector<size_t> NodeFinder::named(std::string_view name) const {
  const std::string small = lower_case(name);
  std::vector<size_t> exact;
  std::vector<size_t> loose;
  for (const size_t node : candidates(name, name)) {
    if (!has_a_fitting_name(nodes_, node, name, [&](std::string_view path) {
          return path.size() == small.size() && lower_case(path) == small;
        }))
      continue;
    loose.push_back(node);
    if (has_a_fitting_name(nodes_, node, name, [&](std::string_view path) { return path == name; }))
      exact.push_back(node);
  }
  std::vector<size_t> whole = exact;
  std::erase_if(whole, [&](size_t node) { return path_of_node(nodes_, node) != name; });
  return !whole.empty() ? whole : !exact.empty() ? exact : loose;
}

std::vector<size_t> NodeFinder::matching(std::string_view pattern) const {
  std::vector<size_t> found;
  std::map<std::optional<size_t>, int> children;
  for (const size_t node : candidates(pattern, pattern.substr(0, pattern.find_first_of("*?")))) {
    if (!has_a_fitting_name(nodes_, node, pattern,
                            [&](std::string_view path) { return matches_pattern(pattern, path); }))
      continue;
    found.push_back(node);
    ++children[nodes_[node].parent];
  }
  std::erase_if(found, [&](size_t node) { return children[node] > 1; });
  sort_naturally(found, nodes_, pattern.find('/') != std::string_view::npos);
  return found;
}

std::vector<size_t> NodeFinder::children_of(size_t node) const {
  std::vector<size_t> children;
  for (size_t child = node + 1; child < ends_[node]; child = ends_[child]) children.push_back(child);
  return children;
}

}  // namespace lastseen
