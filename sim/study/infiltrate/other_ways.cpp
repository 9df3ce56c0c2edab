#include "study/infiltrate/other_ways.h"

#include <algorithm>

#include "player/sneak/shortest_paths.h"

namespace lastseen {
namespace {

/// In the open, routes this far apart are different ways.
constexpr float kFarApartM = 12;

std::vector<int> nodes_of(const Itinerary& itinerary, const RouteGraph& graph) {
  std::vector<int> nodes{graph.start()};
  nodes.insert(nodes.end(), itinerary.passed.begin(), itinerary.passed.end());
  return nodes;
}

/// Or any other narrow passage: walls close by on two opposite sides, and none in between.
bool passes_a_doorway(Vec3 from, Vec3 to, World& world) {
  constexpr double kWidestM = 3.5;
  // Close enough together to meet a thin wall.
  constexpr int kProbes = 6;
  for (int probe = 0; probe < kProbes; ++probe) {
    const Vec3 chest = raised(lerp(from, to, static_cast<double>(probe) / kProbes), 0.9);
    const auto room_toward = [&](double yaw_deg) {
      const std::optional<Hit> wall = world.first_hit(chest, chest + direction_of(yaw_deg) * kWidestM, Blocks::Walking);
      return wall ? distance(chest, wall->at) : kWidestM;
    };
    const auto is_narrow = [&](double yaw_deg) {
      return room_toward(yaw_deg) + room_toward(yaw_deg + 180) < kWidestM && room_toward(yaw_deg + 90) > 1.5 &&
             room_toward(yaw_deg - 90) > 1.5;
    };
    if (std::ranges::any_of(std::array{0, 45, 90, 135}, is_narrow)) return true;
  }
  return false;
}

/// Keeps the routes that are known, to steer a search away from them and to tell whether it found another way.
class OtherWays {
 public:
  OtherWays(const RouteGraph& graph, World& world) : graph_(graph), world_(world) {}

  void add(const Itinerary& itinerary) {
    constexpr float kDearest = 8;
    std::ranges::copy(nodes_of(itinerary, graph_), std::back_inserter(known_));
    apart_m_ = distances_from(known_);
    penalties_.clear();
    for (const float metres : apart_m_) penalties_.push_back(kDearest * (1 - metres / kFarApartM));
  }

  /// Whether it takes a doorway that none of the known ones does, or a good part of it lies behind a wall from them
  /// all, or far from them.
  bool differs(const Itinerary& itinerary) {
    constexpr double kBehindAWallM = 4;
    const Doors::AllOpen open(world_.doors());
    size_t elsewhere = 0;
    Vec3 at = graph_[graph_.start()].at();
    for (const int place : itinerary.passed) {
      const double apart_m = apart_m_[static_cast<size_t>(place)];
      const Vec3 before = std::exchange(at, graph_[place].at());
      const auto is_in_plain_view = [&](int node) {
        return distance(graph_[node].at(), at) < 1.3 * apart_m &&
               world_.clear(raised(at, 0.9), raised(graph_[node].at(), 0.9), Blocks::Walking);
      };
      if (apart_m > kBehindAWallM && passes_a_doorway(before, at, world_)) return true;
      if (apart_m >= kFarApartM || (apart_m >= kBehindAWallM && std::ranges::none_of(known_, is_in_plain_view)))
        ++elsewhere;
    }
    constexpr size_t kLeastPlaces = 4;
    return elsewhere >= std::max(kLeastPlaces, itinerary.passed.size() / 8);
  }

  /// For `RouteQuery::penalties`: dearest on the known routes.
  std::span<const float> penalties() const { return penalties_; }

  /// The same, but free near this route and barred everywhere else.
  std::vector<float> penalties_beside(const Itinerary& itinerary) const {
    constexpr float kBesideM = 3;
    std::vector<float> penalties = distances_from(nodes_of(itinerary, graph_));
    for (float& each : penalties) each = each <= kBesideM ? 0 : std::numeric_limits<float>::infinity();
    return penalties;
  }

 private:
  /// By node, the walk to the nearest of `nodes`, up to a limit.
  std::vector<float> distances_from(std::span<const int> nodes) const {
    std::vector<float> metres(static_cast<size_t>(graph_.size()), kFarApartM);
    for (const int node : nodes) metres[static_cast<size_t>(node)] = 0;
    const auto length_of = [](int /*node*/, const PlaceStep& step) { return step.length_m; };
    find_shortest_paths(graph_, nodes, metres, length_of, [](int /*node*/, const PlaceStep& /*step*/) {});
    return metres;
  }

  const RouteGraph& graph_;
  World& world_;
  std::vector<int> known_;
  std::vector<float> apart_m_;
  std::vector<float> penalties_;
};

}  // namespace

std::vector<ProvenRoute> find_other_ways(const ProvenRoute& known, const RouteGraph& graph, RouteFinder& finder) {
  constexpr size_t kMostOthers = 4;
  std::vector<ProvenRoute> others;
  if (known.itinerary.hops.empty()) return others;
  OtherWays ways(graph, finder.world());
  ways.add(known.itinerary);
  while (others.size() < kMostOthers) {
    RouteQuery query = finder.query_for(known.stealth);
    query.penalties = ways.penalties();
    const RouteGraph::CostsToGo costs = graph.costs_to_go(query.penalties);
    query.costs_to_go = &costs;
    query.heuristic_weight = 1.2;
    const std::optional<Itinerary> found = finder.planner().find(query, known.stealth);
    if (!found || !ways.differs(*found)) break;
    ways.add(*found);
    // Once the way is known, it is taken without the swerves that the penalties gave it.
    const std::vector<float> fence = ways.penalties_beside(*found);
    query.penalties = fence;
    query.costs_to_go = nullptr;
    // A route that nobody could time is given only if that way has no other.
    constexpr double kEasyWindowS = 1.5;
    std::optional<ProvenRoute> other = finder.best(query, known.stealth, kEasyWindowS);
    if (!other) other = finder.best(query, known.stealth, 0);
    if (!other) break;
    others.push_back(std::move(*other));
  }
  return others;
}

void keep_other_ways(std::vector<ProvenRoute>& others, const ProvenRoute& fastest, const ProvenRoute& widest,
                     const RouteGraph& graph, World& world) {
  OtherWays ways(graph, world);
  ways.add(fastest.itinerary);
  ways.add(widest.itinerary);
  std::erase_if(others, [&](const ProvenRoute& other) {
    const bool differs = ways.differs(other.itinerary);
    if (differs) ways.add(other.itinerary);
    return !differs;
  });
}

}  // namespace lastseen
