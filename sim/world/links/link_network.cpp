#include "world/links/link_network.h"

#include <boost/pending/disjoint_sets.hpp>
#include <queue>

#include "world/world.h"

namespace lastseen {
namespace {

/// Above a step, and low enough for a vent.
constexpr double kKneeM = 0.5;
/// Above a window's sill.
constexpr double kChestM = 1.3;

bool is_open(World& world, const RouteLink& way, const auto& blocks, double height_m = kKneeM) {
  const std::array points{raised(way.from, height_m), raised(way.bend, height_m), raised(way.to, height_m)};
  return !blocks(world, points[0], points[1]) && !blocks(world, points[1], points[2]);
}

/// A straight line from the foot of a ladder to its top runs through the wall, so the way bends at the upper height.
Vec3 bend_between(World& world, Vec3 from, Vec3 to) {
  const auto by_a_wall = [](World& there, Vec3 a, Vec3 b) { return !there.clear(a, b, Blocks::Walking); };
  const Vec3 middle = lerp(from, to, 0.5);
  const Vec3 over_lower_end = from.y < to.y ? Vec3{from.x, to.y, from.z} : Vec3{to.x, from.y, to.z};
  const bool bends =
      !is_open(world, {from, middle, to}, by_a_wall) && is_open(world, {from, over_lower_end, to}, by_a_wall);
  return bends ? over_lower_end : middle;
}

bool can_use(World& world, const Passage& passage, const Traveller& who) {
  if (passage.users != Link::Users::All && (passage.users == Link::Users::Players) != who.is_player) return false;
  const auto by_a_door = [](World& there, Vec3 a, Vec3 b) { return there.doors().first_hit(a, b).has_value(); };
  return !world.doors().any_shut() ||
         (world.navmesh().is_walkable(passage.start.patch) && world.navmesh().is_walkable(passage.end.patch) &&
          is_open(world, passage.way, by_a_door) && is_open(world, passage.way, by_a_door, kChestM));
}

}  // namespace

/// A* from passage to passage, in metres at the traveller's speed. A walk between two is measured only once its
/// straight line has come out on top.
class LinkNetwork::Search {
 public:
  Search(LinkNetwork& network, World& world, const Traveller& who, const Ground& from, const Ground& to)
      : network_(network), world_(world), from_(from), to_(to), ends_(network.passages_.size()) {
    for (const Passage& passage : network.passages_) {
      const double cost_m = distance(passage.start.at, passage.way.from) + passage.way.cost_m(who.speed_mps) +
                            distance(passage.way.to, passage.end.at);
      nodes_.push_back({cost_m, !can_use(world, passage, who)});
      least_cost_per_m_ = std::min(least_cost_per_m_, cost_m / distance(passage.start.at, passage.end.at));
    }
    nodes_.emplace_back();
  }

  Answer run(std::vector<const Passage*>& journey) {
    Answer failure = Answer::No;
    for (leave(ends_); !open_.empty() && !nodes_[ends_].closed;) {
      const Step step = open_.top();
      open_.pop();
      Node& node = nodes_[step.to];
      if (node.closed) continue;
      if (step.walk_m) {
        node = {node.own_m, true, nodes_[step.from].reached_m + *step.walk_m + node.own_m, step.from};
        if (step.to != ends_) leave(step.to);
        continue;
      }
      const auto [answer, walk_m] = measure(step.from, step.to);
      if (answer == Answer::Yes) open_.push({estimate_m(step.from, step.to, walk_m), step.from, step.to, walk_m});
      if (answer == Answer::Unknown) failure = answer;
    }
    if (!nodes_[ends_].closed) return failure;
    for (size_t node = nodes_[ends_].before; node != ends_; node = nodes_[node].before)
      journey.insert(journey.begin(), &network_.passages_[node]);
    return Answer::Yes;
  }

 private:
  struct Node {
    double own_m = 0;
    bool closed = false;
    double reached_m = 0;
    size_t before = 0;
  };
  struct Step {
    double estimate_m = 0;
    size_t from = 0;
    size_t to = 0;
    std::optional<double> walk_m;

    bool operator>(const Step& other) const {
      return std::tie(estimate_m, from, to) > std::tie(other.estimate_m, other.from, other.to);
    }
  };

  const Ground& exit_of(size_t node) const { return node == ends_ ? from_ : network_.passages_[node].end; }
  const Ground& entry_of(size_t node) const { return node == ends_ ? to_ : network_.passages_[node].start; }

  double estimate_m(size_t from, size_t to, double walk_m) const {
    const double rest_m = to == ends_ ? 0 : distance(exit_of(to).at, to_.at) * least_cost_per_m_;
    return nodes_[from].reached_m + walk_m + nodes_[to].own_m + rest_m;
  }

  void leave(size_t from) {
    const NavMesh& navmesh = world_.navmesh();
    for (size_t to = 0; to < nodes_.size(); ++to) {
      if (nodes_[to].closed || navmesh.island_of(exit_of(from).patch) != navmesh.island_of(entry_of(to).patch))
        continue;
      open_.push({estimate_m(from, to, distance(exit_of(from).at, entry_of(to).at)), from, to});
    }
  }

  std::pair<Answer, double> measure(size_t from, size_t to) {
    if (from == ends_ || to == ends_) return world_.measure_walk(exit_of(from), entry_of(to));
    const auto [known, is_new] = network_.walks_m_.try_emplace({from, to});
    if (is_new) known->second = world_.measure_walk(exit_of(from), entry_of(to));
    return known->second;
  }

  LinkNetwork& network_;
  World& world_;
  const Ground& from_;
  const Ground& to_;
  /// The node after the passages', which is left at the journey's start and entered at its goal.
  size_t ends_;
  std::vector<Node> nodes_;
  double least_cost_per_m_ = 1;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open_;
};

void LinkNetwork::lay_out(World& world) {
  for (const Link& link : world.level().geometry().links) {
    const std::optional<Ground> start = world.ground_at(link.from);
    const std::optional<Ground> end = world.ground_at(link.to);
    if (!start || !end || start->at == end->at) continue;
    const Vec3 from{link.from.x, start->at.y, link.from.z};
    const Vec3 to{link.to.x, end->at.y, link.to.z};
    const Vec3 bend = bend_between(world, from, to);
    passages_.push_back({*start, *end, {from, bend, to, link.time_s}, link.users, link.both_ways});
    if (link.both_ways) passages_.push_back({*end, *start, {to, bend, from, link.time_s}, link.users, link.both_ways});
  }
  joined_ = {join_islands(world.navmesh(), JoinedBy::AnyLink),
             join_islands(world.navmesh(), JoinedBy::TwoWayEnemyLink)};
}

LinkNetwork::JoinedIslands LinkNetwork::join_islands(const NavMesh& navmesh, JoinedBy by) const {
  boost::disjoint_sets_with_storage<> sets(static_cast<size_t>(navmesh.island_count()));
  for (const Passage& passage : passages_) {
    if (by == JoinedBy::AnyLink || (passage.both_ways && passage.users != Link::Users::Players))
      sets.union_set(navmesh.island_of(passage.start.patch), navmesh.island_of(passage.end.patch));
  }
  JoinedIslands joined;
  std::map<int, int> numbers;
  for (int island = 0; island < navmesh.island_count(); ++island)
    joined.numbers.push_back(numbers.try_emplace(sets.find_set(island), numbers.size()).first->second);
  joined.joins = navmesh.island_count() - static_cast<int>(numbers.size());
  return joined;
}

Answer LinkNetwork::plan(World& world, const Traveller& who, const Ground& from, const Ground& to,
                         std::vector<const Passage*>& journey) {
  if (shut_doors_ != world.doors().shut()) walks_m_.clear();
  shut_doors_ = world.doors().shut();
  journey.clear();
  return world.island_of(from) == world.island_of(to) ? Search(*this, world, who, from, to).run(journey) : Answer::No;
}

}  // namespace lastseen
