#include "study/generate/marked_rounds.h"

#include <map>
#include <set>

#include "core/lists.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

/// Without the `.001` or ` (1)` that an editor gives a copy, which tells only the order in which things were made.
std::string original_of(const std::string& name) {
  const size_t mark = name.find_last_not_of("0123456789", name.size() - (name.ends_with(')') ? 2 : 1));
  if (mark == std::string::npos || mark == 0) return name;
  if (name[mark] == '.' && name.size() - mark == 4) return name.substr(0, mark);
  return name[mark] == '(' && name.ends_with(')') ? std::string(trimmed(name.substr(0, mark))) : name;
}

std::string stem_of_waypoint(const std::string& name) {
  const size_t last = name.find_last_of("0123456789");
  if (last == std::string::npos) {
    // They may be lettered.
    return words_of_name(name).size() > 1 && words_of_name(name).back().size() == 1 ? name.substr(0, name.size() - 1)
                                                                                    : name;
  }
  return name.substr(0, name.find_last_not_of("0123456789", last) + 1);
}

/// The letters and numbers that tell one guard or round from another: `a` for both `Guard_A` and `Route A/Waypoint`.
std::vector<std::string> tag_of(const std::string& name) {
  constexpr std::array<std::string_view, 15> kCommon{"guard",    "guards",    "enemy", "enemies", "sentry",
                                                     "waypoint", "waypoints", "wp",    "way",     "point",
                                                     "patrol",   "route",     "path",  "spawn",   "round"};
  std::vector<std::string> words = words_of_name(original_of(name));
  std::erase_if(words, [&](const std::string& word) { return contains(kCommon, word); });
  return words;
}

/// Without the `_1`, `2` or `.001` that makes a name unique, where a node of another parent has the name itself.
std::string name_in_editor(std::span<const MeshNode> nodes, const NodeFinder& finder, size_t node) {
  const std::string& name = nodes[node].name;
  std::string bare = name.substr(0, name.find_last_not_of("0123456789") + 1);
  if (bare.size() == name.size()) return name;
  // Exporters rename the later of two, while Blender renames the newer.
  const size_t before = bare.ends_with('.') ? nodes.size() : node;
  if (bare.ends_with('_') || bare.ends_with('.')) bare.pop_back();
  const std::vector<size_t> namesakes = finder.named(bare);
  const auto is_a_sibling = [&](size_t other) { return nodes[other].parent == nodes[node].parent; };
  return !namesakes.empty() && namesakes.front() < before && std::ranges::none_of(namesakes, is_a_sibling) ? bare
                                                                                                           : name;
}

/// Copies of several numbered waypoints are a round of their own, and a copy of one is a point put in after it. Lone
/// points without a number, as `PatrolStart` and `PatrolEnd`, are one round.
std::vector<MarkedRound> group_waypoints(std::span<const MeshNode> nodes, const NodeFinder& finder,
                                         std::span<const size_t> waypoints) {
  struct RoundKey {
    std::optional<size_t> parent;
    std::vector<std::string> words;
    std::string copy;
    auto operator<=>(const RoundKey&) const = default;
  };
  std::vector<std::pair<RoundKey, std::string>> keys;
  std::map<RoundKey, int> sizes;
  for (const size_t node : waypoints) {
    const std::string name = name_in_editor(nodes, finder, node);
    const std::string original = original_of(name);
    const bool is_numbered = std::ranges::any_of(original, is_digit);
    const std::string stem = stem_of_waypoint(is_numbered ? original : name);
    keys.push_back({{nodes[node].parent, words_of_name(stem), is_numbered ? name.substr(original.size()) : ""}, stem});
    ++sizes[keys.back().first];
  }
  std::vector<MarkedRound> rounds;
  std::map<RoundKey, size_t> known;
  for (size_t index = 0; index < waypoints.size(); ++index) {
    auto& [key, stem] = keys[index];
    if (sizes[key] == 1) {
      key.copy.clear();
      if (std::ranges::none_of(nodes[waypoints[index]].name, is_digit)) key.words.clear();
    }
    const auto [round, is_new] = known.try_emplace(key, rounds.size());
    if (is_new) rounds.push_back({{}, stem});
    rounds[round->second].points.push_back(waypoints[index]);
  }
  return rounds;
}

void put_in_order(MarkedRound& round, std::span<const MeshNode> nodes, Frame frame) {
  std::ranges::stable_sort(round.points, {}, [&](size_t node) {
    const std::vector<std::string> words = words_of_name(nodes[node].name);
    return contains(words, "start") ? 0 : contains(words, "end") ? 2 : 1;
  });
  const std::optional<size_t> parent = nodes[round.points.front()].parent;
  if (!parent || !keeps_order(nodes[*parent], frame)) return;
  round.defies_names = !std::ranges::is_sorted(round.points);
  std::ranges::sort(round.points);
}

/// First by parents, then by names, and then by nearness.
void share_out(std::vector<MarkedRound>& rounds, std::span<const MeshNode> nodes, std::span<const size_t> guards) {
  std::set<size_t> free(guards.begin(), guards.end());
  const auto settle = [&](bool by_nearness, const auto& claimants_of) {
    std::vector<std::tuple<double, size_t, MarkedRound*>> claims;
    for (MarkedRound& round : rounds) {
      if (round.guard) continue;
      for (const size_t guard : claimants_of(round)) {
        double nearest_m = kInfinity;
        for (const size_t point : round.points)
          nearest_m = std::min(nearest_m, distance(nodes[point].at, nodes[guard].at));
        claims.emplace_back(nearest_m, guard, &round);
      }
    }
    std::ranges::sort(claims);
    for (const auto& [nearest_m, guard, round] : claims) {
      if (!round->guard && free.erase(guard) > 0)
        std::tie(round->guard, round->by_nearness) = std::pair(guard, by_nearness);
    }
  };
  settle(false, [&](const MarkedRound& round) {
    std::vector<size_t> above;
    for (auto node = nodes[round.points.front()].parent; node; node = nodes[*node].parent) above.push_back(*node);
    return above;
  });
  std::map<std::vector<std::string>, std::vector<size_t>> by_tag;
  for (const size_t guard : guards) by_tag[tag_of(nodes[guard].name)].push_back(guard);
  by_tag[{}].clear();
  settle(false, [&](const MarkedRound& round) {
    const std::optional<size_t> parent = nodes[round.points.front()].parent;
    const std::vector<std::string> tag = tag_of(round.stem);
    return by_tag[tag.empty() && parent ? tag_of(nodes[*parent].name) : tag];
  });
  const std::vector<size_t> left(free.begin(), free.end());
  settle(true, [&](const MarkedRound& /*any*/) { return std::span(left); });
}

}  // namespace

std::vector<MarkedRound> find_rounds(std::span<const MeshNode> nodes, const NodeFinder& finder,
                                     std::span<const size_t> waypoints, std::span<const size_t> guards, Frame frame) {
  std::vector<MarkedRound> rounds = group_waypoints(nodes, finder, waypoints);
  for (MarkedRound& round : rounds) put_in_order(round, nodes, frame);
  share_out(rounds, nodes, guards);
  return rounds;
}

}  // namespace lastseen
