#include "study/generate/marked_heist.h"

#include <fmt/format.h>

#include <map>

#include "io/text/text.h"
#include "study/generate/marked_rounds.h"
#include "study/generate/scenario_template.h"

namespace lastseen {
namespace {

class HeistWriter {
 public:
  explicit HeistWriter(std::span<const MeshNode> nodes) : nodes_(nodes) {
    for (const auto& [node, role] : find_markers(nodes)) by_role_[role].push_back(node);
    using enum MarkerRole;
    for (const auto& [role, what] : {std::pair{Guard, "a guard"}, {Start, "a player's start"}, {Goal, "a goal"}}) {
      if (!by_role_.contains(role)) heist_.missing.emplace_back(what);
    }
  }

  MarkedHeist write(std::string_view level, std::string_view preset, Frame frame) {
    const std::vector<size_t>& guards = by_role_[MarkerRole::Guard];
    if (guards.empty()) {
      if (by_role_.size() > 1 + by_role_.count(MarkerRole::Other))
        heist_.account = "No node is named as a guard, so no heist was made of the level's markers.\n";
      if (heist_.account.empty() && !near_misses_for_guards(nodes_).empty())
        heist_.account = "No heist was made of the level's nodes:\n";
      tell_of_near_misses();
      return heist_;
    }
    spec_.description = std::string("The guards, start and goal that the level's markers give.");
    spec_.level = level_named(std::string(level));
    if (frame != Frame::Native) spec_.frame = frame;
    spec_.snap_m = kGeneratedSnapM;
    std::vector<size_t> walkers = guards;
    std::erase_if(walkers, [&](size_t guard) { return nodes_[guard].has_lens; });
    const std::vector<MarkedRound> rounds =
        find_rounds(nodes_, finder_, by_role_[MarkerRole::Waypoint], walkers, frame);
    std::map<std::optional<size_t>, const MarkedRound*> round_of;
    for (const MarkedRound& round : rounds) round_of[round.guard] = &round;
    for (const size_t guard : guards) add_guard(guard, round_of[guard], preset, frame);
    for (const MarkedRound& round : rounds) {
      if (!round.guard) tell(fmt::format("{} left out, as no guard is free to walk it", span_of(round)));
    }
    add_player();
    heist_.text = spec_text(spec_);
    tell_of_near_misses();
    return heist_;
  }

 private:
  std::string names_of(std::span<const size_t> some) const {
    constexpr size_t kMostNamed = 8;
    return join(mapped(at_most(kMostNamed, some), [&](size_t node) { return nodes_[node].name; }), ", ") +
           (some.size() > kMostNamed ? ", …" : "");
  }

  void tell_of_near_misses() {
    std::vector<size_t> missed = near_misses_for_guards(nodes_);
    const auto empties = std::ranges::stable_partition(missed, [&](size_t node) { return nodes_[node].has_faces; });
    if (empties.begin() != missed.begin()) {
      tell("taken for walls, as a marker with a shape must have a plain name such as Guard_2: " +
           names_of({missed.begin(), empties.begin()}));
    }
    if (!empties.empty())
      tell("not taken for guards: " + names_of(empties) + "; to make one a guard, start its name with Guard_");
  }

  void tell(const std::string& line) { heist_.account += "  " + printable(line) + '\n'; }

  /// The shortest that means only this node.
  std::string name_for(size_t node) const {
    return finder_.named(nodes_[node].name) == std::vector{node} ? nodes_[node].name : path_of_node(nodes_, node);
  }

  Position reference(size_t node) {
    note_shape(node);
    return {.from_game = GameReference{.node = name_for(node)}};
  }

  void note_shape(size_t node) {
    for (size_t part = node; part < finder_.end_of(node); ++part) {
      if (nodes_[part].has_faces) return heist_.shapes.push_back(nodes_[node].name);
    }
  }

  std::string span_of(const MarkedRound& round) const {
    if (round.points.size() == 1) return name_for(round.points.front());
    return fmt::format("{} to {} ({} points)", name_for(round.points.front()), nodes_[round.points.back()].name,
                       round.points.size());
  }

  /// As children or by a pattern where that fits, so that a waypoint that is added later joins in.
  std::vector<Key<PatrolPointSpec>> patrol_of(const MarkedRound& round, Frame frame) {
    const auto entry = [](Position at) { return Key(PatrolPointSpec{.at = std::move(at), .wait_s = 1.0}); };
    const auto whole = [&](GameReference all) {
      for (const size_t point : round.points) note_shape(point);
      return std::vector{entry({.from_game = std::move(all)})};
    };
    const std::optional<size_t> parent = nodes_[round.points.front()].parent;
    if (parent && keeps_order(nodes_[*parent], frame) && finder_.children_of(*parent) == round.points)
      return whole({.children = name_for(*parent)});
    const std::string pattern = (parent ? name_for(*parent) + '/' : "") + round.stem + '*';
    if (!round.defies_names && finder_.matching(pattern) == round.points) return whole({.nodes = pattern});
    return mapped(round.points, [&](size_t point) { return entry(reference(point)); });
  }

  /// `round` may be null.
  void add_guard(size_t guard, const MarkedRound* round, std::string_view preset, Frame frame) {
    EnemySpec& enemy = spec_.enemies.edit().emplace_back().edit();
    const std::string name = name_for(guard);
    enemy.id = name;
    enemy.preset = std::string(preset);
    enemy.at = reference(guard);
    if (nodes_[guard].has_lens) {
      enemy.camera = true;
      return tell(name + " is a camera");
    }
    if (round == nullptr) return tell(name + " stands at its post");
    enemy.patrol = patrol_of(*round, frame);
    tell(fmt::format("{} patrols {}{}", name, span_of(*round),
                     round->by_nearness ? ", as no name tells whose round it is" : ""));
    if (round->defies_names)
      tell("  in the file's order, though the names suggest another: " + names_of(round->points));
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
      thief.goals.edit().emplace_back(GoalSpec{.at = reference(goal)});
    }
    heist_.has_player = true;
    thief.at = reference(starts.front());
    tell(fmt::format("the thief goes from {} to {}", name_for(starts.front()), join(names, ", then to ")));
    if (starts.size() > 1) tell(counted(starts.size() - 1, "other start") + " left out");
    if (goals.size() > kMostGoals) tell(counted(goals.size() - kMostGoals, "other goal") + " left out");
  }

  std::span<const MeshNode> nodes_;
  NodeFinder finder_{nodes_};
  std::map<MarkerRole, std::vector<size_t>> by_role_;
  ScenarioSpec spec_;
  MarkedHeist heist_;
};

}  // namespace

MarkedHeist heist_of_markers(std::span<const MeshNode> nodes, std::string_view level, std::string_view preset,
                             Frame frame) {
  return HeistWriter(nodes).write(level, preset, frame);
}

}  // namespace lastseen
