#include "study/generate/marked_heist.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "io/text/text.h"
#include "study/generate/scenario_template.h"

namespace lastseen {
namespace {

/// Waypoints that have one parent, and one name but for their numbers.
struct MarkedRound {
  std::vector<size_t> points;
  /// What their names start with.
  std::string stem;
};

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
  constexpr std::array<std::string_view, 14> kCommon{"guard",    "guards",    "enemy", "enemies", "sentry",
                                                     "waypoint", "waypoints", "wp",    "way",     "point",
                                                     "patrol",   "route",     "path",  "spawn"};
  std::vector<std::string> words = words_of_name(original_of(name));
  std::erase_if(words, [&](const std::string& word) { return contains(kCommon, word); });
  return words;
}

class HeistWriter {
 public:
  explicit HeistWriter(std::span<const MeshNode> nodes) : nodes_(nodes) {
    for (const auto& [node, role] : find_markers(nodes)) by_role_[role].push_back(node);
    if (by_role_.contains(MarkerRole::Waypoint)) find_rounds();
  }

  MarkedHeist write(std::string_view level, std::string_view preset, Frame frame) {
    if (by_role_[MarkerRole::Guard].empty()) {
      if (by_role_.size() > 1 + by_role_.count(MarkerRole::Other))
        heist_.account = "No node is named as a guard, so no heist was made of the level's markers.\n";
      if (heist_.account.empty() && !shapes_named_as_markers(nodes_).empty())
        heist_.account = "No heist was made of the level's nodes:\n";
      tell_of_near_misses();
      return heist_;
    }
    spec_.description = std::string("The guards, start and goal that the level's markers give.");
    spec_.level = level_named(std::string(level));
    if (frame != Frame::Native) spec_.frame = frame;
    spec_.snap_m = kGeneratedSnapM;
    share_out_rounds();
    for (const size_t guard : by_role_[MarkerRole::Guard]) add_guard(guard, preset);
    for (const MarkedRound& round : rounds_) {
      if (!taken_.contains(&round)) tell(fmt::format("{} left out, as no guard is free to walk it", span_of(round)));
    }
    add_player();
    heist_.text = spec_text(spec_);
    tell_of_near_misses();
    return heist_;
  }

 private:
  /// Copies of several numbered waypoints are a round of their own, and a copy of one is a point put in after it.
  void find_rounds() {
    using RoundKey = std::tuple<std::optional<size_t>, std::vector<std::string>, std::string>;
    const auto key_of = [&](size_t node) {
      const std::string& name = nodes_[node].name;
      const std::string original = original_of(name);
      const bool is_numbered = original.find_first_of("0123456789") != std::string::npos;
      const std::string stem = stem_of_waypoint(is_numbered ? original : name);
      return std::pair(
          RoundKey{nodes_[node].parent, words_of_name(stem), is_numbered ? name.substr(original.size()) : ""}, stem);
    };
    std::map<RoundKey, int> sizes;
    for (const size_t node : by_role_[MarkerRole::Waypoint]) ++sizes[key_of(node).first];
    std::map<RoundKey, size_t> known;
    for (const size_t node : by_role_[MarkerRole::Waypoint]) {
      auto [key, stem] = key_of(node);
      if (sizes[key] == 1) std::get<2>(key).clear();
      const auto [round, is_new] = known.try_emplace(key, rounds_.size());
      if (is_new) rounds_.push_back({{}, stem});
      rounds_[round->second].points.push_back(node);
    }
  }

  void tell_of_near_misses() {
    constexpr size_t kMostNamed = 6;
    const std::vector<size_t> shapes = shapes_named_as_markers(nodes_);
    if (shapes.empty()) return;
    tell("taken for walls, as a marker with a shape must have a plain name such as Guard_2: " +
         join(mapped(at_most(kMostNamed, shapes), [&](size_t node) { return nodes_[node].name; }), ", "));
  }

  void tell(const std::string& line) { heist_.account += "  " + printable(line) + '\n'; }

  /// The shortest that means only this node.
  std::string name_for(size_t node) const {
    return nodes_named(nodes_, nodes_[node].name) == std::vector{node} ? nodes_[node].name : path_of_node(nodes_, node);
  }

  Position reference(size_t node) {
    note_shape(node);
    return {.from_game = GameReference{.node = name_for(node)}};
  }

  void note_shape(size_t node) {
    for (size_t part = node; part < nodes_.size() && (part == node || is_within(part, node)); ++part) {
      if (nodes_[part].has_faces) return heist_.shapes.push_back(nodes_[node].name);
    }
  }

  bool is_within(size_t node, size_t ancestor) const {
    const std::optional<size_t> parent = nodes_[node].parent;
    return parent && (*parent == ancestor || is_within(*parent, ancestor));
  }

  std::string span_of(const MarkedRound& round) const {
    if (round.points.size() == 1) return name_for(round.points.front());
    return fmt::format("{} to {} ({} points)", name_for(round.points.front()), nodes_[round.points.back()].name,
                       round.points.size());
  }

  /// First by parents and names, and then by nearness.
  void share_out_rounds() {
    std::vector<std::tuple<int, double, size_t, const MarkedRound*>> claims;
    for (const MarkedRound& round : rounds_) {
      const MeshNode& first = nodes_[round.points.front()];
      const std::vector<std::string> tag = tag_of(round.stem);
      const std::vector<std::string> group_tag = tag_of(first.parent ? nodes_[*first.parent].name : "");
      for (const size_t guard : by_role_[MarkerRole::Guard]) {
        const std::vector<std::string> own = tag_of(nodes_[guard].name);
        const bool is_named = !own.empty() && (own == tag || (tag.empty() && own == group_tag));
        double nearest_m = kInfinity;
        for (const size_t point : round.points)
          nearest_m = std::min(nearest_m, distance(nodes_[point].at, nodes_[guard].at));
        claims.emplace_back(is_within(round.points.front(), guard) ? 0
                            : is_named                             ? 1
                                                                   : kByNearness,
                            nearest_m, guard, &round);
      }
    }
    std::ranges::sort(claims);
    for (const auto& [reason, nearest_m, guard, round] : claims) {
      if (!round_of_.contains(guard) && taken_.insert(round).second) round_of_[guard] = {round, reason == kByNearness};
    }
  }

  /// By a pattern where one fits, so that a waypoint that is added later joins in.
  std::vector<Key<PatrolPointSpec>> patrol_of(const MarkedRound& round) {
    constexpr double kWaitS = 1;
    const std::optional<size_t> parent = nodes_[round.points.front()].parent;
    std::vector<std::string> patterns{round.stem + '*'};
    if (parent) patterns.push_back(fmt::format("{}/{}*", name_for(*parent), round.stem));
    for (const std::string& pattern : patterns) {
      if (nodes_matching(nodes_, pattern) != round.points) continue;
      for (const size_t point : round.points) note_shape(point);
      return {PatrolPointSpec{.at = Position{.from_game = GameReference{.nodes = pattern}}, .wait_s = kWaitS}};
    }
    return mapped(round.points,
                  [&](size_t point) { return Key(PatrolPointSpec{.at = reference(point), .wait_s = kWaitS}); });
  }

  void add_guard(size_t guard, std::string_view preset) {
    EnemySpec& enemy = spec_.enemies.edit().emplace_back().edit();
    enemy.id = name_for(guard);
    enemy.preset = std::string(preset);
    enemy.at = reference(guard);
    const auto duty = round_of_.find(guard);
    if (duty == round_of_.end()) return tell(name_for(guard) + " stands at its post");
    const auto& [round, by_nearness] = duty->second;
    enemy.patrol = patrol_of(*round);
    tell(fmt::format("{} patrols {}{}", name_for(guard), span_of(*round),
                     by_nearness ? ", as no name tells whose round it is" : ""));
  }

  void add_player() {
    const std::vector<size_t>& starts = by_role_[MarkerRole::Start];
    std::vector<size_t>& goals = by_role_[MarkerRole::Goal];
    if (starts.empty() || goals.empty())
      return tell(fmt::format("there is no player, as no node is named as a {}", starts.empty() ? "start" : "goal"));
    std::ranges::stable_partition(goals,
                                  [&](size_t goal) { return !contains(words_of_name(nodes_[goal].name), "exit"); });
    std::vector<std::string> names;
    PlayerSpec& thief = spec_.players.edit().emplace_back().edit();
    thief.id = std::string("thief");
    for (const size_t goal : at_most(kMostGoals, goals)) {
      names.push_back(name_for(goal));
      thief.goals.edit().emplace_back(reference(goal));
    }
    heist_.has_player = true;
    thief.at = reference(starts.front());
    tell(fmt::format("the thief goes from {} to {}", name_for(starts.front()), join(names, ", then to ")));
    if (starts.size() > 1) tell(counted(starts.size() - 1, "other start") + " left out");
    if (goals.size() > kMostGoals) tell(counted(goals.size() - kMostGoals, "other goal") + " left out");
  }

  static constexpr int kByNearness = 2;

  std::span<const MeshNode> nodes_;
  std::map<MarkerRole, std::vector<size_t>> by_role_;
  std::vector<MarkedRound> rounds_;
  /// With whether nothing but nearness speaks for it.
  std::map<size_t, std::pair<const MarkedRound*, bool>> round_of_;
  std::set<const MarkedRound*> taken_;
  ScenarioSpec spec_;
  MarkedHeist heist_;
};

}  // namespace

MarkedHeist heist_of_markers(std::span<const MeshNode> nodes, std::string_view level, std::string_view preset,
                             Frame frame) {
  return HeistWriter(nodes).write(level, preset, frame);
}

}  // namespace lastseen
