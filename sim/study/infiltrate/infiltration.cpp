#include "study/infiltrate/infiltration.h"

#include <fmt/format.h>

#include <algorithm>

#include "player/sneak/shortest_paths.h"

namespace lastseen {
namespace {

/// A route that a run has ghosted.
struct ProvenRoute {
  /// As the search gave it, with every place on the way.
  Itinerary on_grid;
  Itinerary itinerary;
  TriedRoute tried;
  Stealth stealth;
};

RouteQuery query_of(const PatrolSurvey& survey, const Stealth& stealth) {
  // Where enemies may turn round, less attention makes it likelier that a run bears the route out.
  return {.start_s = survey.player.start_s,
          .horizon_s = survey.patrols.horizon_s,
          .attention_penalty_s = stealth.limit == Stealth::Limit::Undisturbed ? 0.0 : 20.0};
}

std::optional<ProvenRoute> confirmed(RouteTrial& trial, const std::optional<Itinerary>& found, const Stealth& stealth,
                                     double later_s = 0) {
  if (!found) return std::nullopt;
  Itinerary straight = *found;
  trial.planner().straighten(straight, stealth, later_s);
  for (const Itinerary* itinerary : std::array<const Itinerary*, 2>{&straight, &*found}) {
    TriedRoute tried = trial.play(*itinerary);
    if (tried.fate == Fate::Ghosted) return ProvenRoute{*found, *itinerary, std::move(tried), stealth};
  }
  return std::nullopt;
}

std::optional<ProvenRoute> find_fastest(const PatrolSurvey& survey, RouteTrial& trial, std::optional<size_t> without) {
  for (const Stealth::Limit limit : {Stealth::Limit::Undisturbed, Stealth::Limit::Undetected}) {
    // A glimpse may change more than the meter, such as how far an enemy sees. Then less of one may do.
    for (const double share : {0.9, 0.5, 0.0}) {
      const Stealth stealth{limit, share, without};
      const std::optional<Itinerary> found = trial.planner().find(query_of(survey, stealth), stealth);
      if (!found) break;
      if (std::optional<ProvenRoute> proven = confirmed(trial, found, stealth)) return proven;
    }
    if (!survey.patrols.may_notice_undetected()) break;
  }
  return std::nullopt;
}

/// The route that can be taken the longest after its own timing, then moved to the middle of its window.
ProvenRoute find_widest(const PatrolSurvey& survey, RouteTrial& trial, ProvenRoute best) {
  constexpr double kPrecisionS = 0.1;
  const RouteQuery query = query_of(survey, best.stealth);
  std::vector<std::pair<double, Itinerary>> ever_wider;
  double good_s = best.tried.latest_s - best.tried.leave_s;
  double bad_s = survey.patrols.horizon_s - best.tried.arrival_s.value();
  // Most windows are short beside the horizon, so it feels its way up before it halves.
  for (double step_s = 1; bad_s - good_s > kPrecisionS + good_s / 200; step_s *= 3) {
    const double later_s = std::min(good_s + step_s, (good_s + bad_s) / 2);
    std::optional<Itinerary> found = trial.planner().find(query, best.stealth, later_s);
    (found ? good_s : bad_s) = later_s;
    if (found) ever_wider.emplace_back(later_s, std::move(*found));
  }
  // A run, or a shift between those that were checked, may cut a window short. Then the next widest is tried.
  for (auto next = ever_wider.rbegin(); next != ever_wider.rend() && next->first > best.tried.window_s() + kPrecisionS;
       ++next) {
    std::optional<ProvenRoute> wider = confirmed(trial, next->second, best.stealth, next->first);
    if (wider) trial.measure_window(wider->itinerary, wider->tried);
    if (wider && wider->tried.window_s() > best.tried.window_s()) best = std::move(*wider);
  }
  if (!best.tried.tightest) return best;
  ProvenRoute centred = best;
  centred.itinerary.shift((best.tried.earliest_s + best.tried.latest_s) / 2 - best.tried.leave_s);
  centred.tried = trial.play(centred.itinerary);
  if (centred.tried.fate != Fate::Ghosted) return best;
  trial.measure_window(centred.itinerary, centred.tried);
  return centred.tried.window_s() >= best.tried.window_s() - kPrecisionS ? centred : best;
}

/// In the open, routes this far apart are different ways.
constexpr float kFarApartM = 12;

std::vector<int> nodes_of(const Itinerary& itinerary, const RouteGraph& graph) {
  std::vector<int> nodes{graph.start()};
  for (const Hop& hop : itinerary.hops) nodes.push_back(hop.to);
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
/// Routes must be as the search gave them, with every place.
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
    for (const Hop& hop : itinerary.hops) {
      const double apart_m = apart_m_[static_cast<size_t>(hop.to)];
      const Vec3 before = std::exchange(at, graph_[hop.to].at());
      const auto is_in_plain_view = [&](int node) {
        return distance(graph_[node].at(), at) < 1.3 * apart_m &&
               world_.clear(raised(at, 0.9), raised(graph_[node].at(), 0.9), Blocks::Walking);
      };
      if (apart_m > kBehindAWallM && passes_a_doorway(before, at, world_)) return true;
      if (apart_m >= kFarApartM || (apart_m >= kBehindAWallM && std::ranges::none_of(known_, is_in_plain_view)))
        ++elsewhere;
    }
    constexpr size_t kLeastPlaces = 4;
    return elsewhere >= std::max(kLeastPlaces, itinerary.hops.size() / 8);
  }

  /// For `RouteQuery::penalties`: dearest on the known routes.
  std::span<const float> penalties() const { return penalties_; }

  /// The same, but free near this route and dear everywhere else.
  std::vector<float> penalties_beside(const Itinerary& itinerary) const {
    constexpr float kBesideM = 3;
    constexpr float kStraying = 100;
    std::vector<float> penalties = distances_from(nodes_of(itinerary, graph_));
    for (float& each : penalties) each = each <= kBesideM ? 0 : kStraying;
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

std::vector<ProvenRoute> find_others(const PatrolSurvey& survey, RouteTrial& trial, const ProvenRoute& fastest) {
  constexpr size_t kMostOthers = 4;
  std::vector<ProvenRoute> others;
  OtherWays ways(trial.graph(), trial.world());
  ways.add(fastest.on_grid);
  while (others.size() < kMostOthers) {
    RouteQuery query = query_of(survey, fastest.stealth);
    query.penalties = ways.penalties();
    query.heuristic_weight = 1.2;
    const std::optional<Itinerary> found = trial.planner().find(query, fastest.stealth);
    if (!found || !ways.differs(*found)) break;
    ways.add(*found);
    // Once the way is known, it is taken without the swerves that the penalties gave it.
    const std::vector<float> fence = ways.penalties_beside(*found);
    query.penalties = fence;
    std::optional<ProvenRoute> other;
    // A route that nobody could time is given only if that way has no other.
    constexpr double kUsableWindowS = 0.5;
    for (const double later_s : {1.5, kUsableWindowS, 0.0}) {
      if (other && other->tried.window_s() >= kUsableWindowS) break;
      std::optional<ProvenRoute> next =
          confirmed(trial, trial.planner().find(query, fastest.stealth, later_s), fastest.stealth, later_s);
      if (next) trial.measure_window(next->itinerary, next->tried);
      if (next && (!other || next->tried.window_s() > other->tried.window_s())) other = std::move(next);
    }
    if (!other) break;
    others.push_back(std::move(*other));
  }
  return others;
}

/// Those that go another way than the widest too.
void add_others(std::vector<ProvenRoute> others, const ProvenRoute& fastest, const ProvenRoute& widest,
                RouteTrial& trial, Infiltration& found) {
  constexpr size_t kMostRoutes = 5;
  OtherWays ways(trial.graph(), trial.world());
  ways.add(fastest.on_grid);
  ways.add(widest.on_grid);
  for (ProvenRoute& other : others) {
    if (found.routes.size() == kMostRoutes || !ways.differs(other.on_grid)) continue;
    ways.add(other.on_grid);
    other.tried.name = fmt::format("other-{}", found.routes.size() - 1);
    found.routes.push_back(std::move(other.tried));
  }
}

void find_blockers(const PatrolSurvey& survey, Workers& workers, Infiltration& found) {
  std::vector<char> blocks(survey.patrols.watchers.size());
  workers.for_each(blocks.size(), [&](Simulator& worker, size_t enemy) {
    if (survey.patrols.watchers[enemy].looks.empty()) return;
    RouteTrial trial(survey, worker, enemy);
    blocks[enemy] = find_fastest(survey, trial, enemy) ? 1 : 0;
  });
  for (size_t enemy = 0; enemy < blocks.size(); ++enemy) {
    if (blocks[enemy] != 0) found.blockers.push_back(enemy);
  }
}

}  // namespace

Infiltration infiltrate(const PatrolSurvey& survey, Simulator& simulator, Workers& workers) {
  Infiltration found;
  RouteTrial trial(survey, simulator);
  const RouteGraph& graph = trial.graph();
  found.shortest_s = graph.seconds_to_go(graph.start(), graph.goals_after(graph.start(), 0));
  std::optional<ProvenRoute> fastest = find_fastest(survey, trial, std::nullopt);
  if (!fastest) {
    const std::optional<Itinerary> least = trial.planner().least_seen(query_of(survey, {}));
    if (!least) return found;
    found.least_seen = trial.play(*least);
    found.least_seen->name = "least-seen";
    if (found.least_seen->fate != Fate::Ghosted) {
      find_blockers(survey, workers, found);
      return found;
    }
    fastest = {*least, *least, *std::exchange(found.least_seen, {}), {Stealth::Limit::Undetected}};
  }
  trial.measure_window(fastest->itinerary, fastest->tried);
  ProvenRoute widest;
  std::vector<ProvenRoute> others;
  workers.for_each(2, [&](Simulator& worker, size_t job) {
    RouteTrial own(survey, worker);
    if (job == 0) widest = find_widest(survey, own, *fastest);
    if (job == 1) others = find_others(survey, own, *fastest);
  });
  // The grid is coarser than the check, so another way may have come out a little faster or wider.
  for (const ProvenRoute& other : others) {
    if (other.tried.window_s() > widest.tried.window_s()) widest = other;
  }
  for (ProvenRoute& other : others) {
    if (other.tried.arrival_s < fastest->tried.arrival_s) std::swap(other, *fastest);
  }
  if (widest.tried.arrival_s < fastest->tried.arrival_s) fastest = widest;
  found.routes = {fastest->tried, widest.tried};
  found.routes[0].name = "fastest";
  found.routes[1].name = "widest";
  add_others(std::move(others), *fastest, widest, trial, found);
  return found;
}

}  // namespace lastseen
