#include <algorithm>

#include "player/sneak/itinerary.h"
#include "world/places/place_layout.h"

namespace lastseen {
namespace {

/// A wait shorter than this is a stutter.
constexpr double kRealWaitS = 0.5;

class Straightener {
 public:
  Straightener(Itinerary& itinerary, const RouteGraph& graph, World& world)
      : itinerary_(itinerary), hops_(itinerary.hops), graph_(graph), world_(world) {}

  /// The last hop at whose end a straight line from the start of `first` may end; `first` if there is none.
  size_t farthest_from(size_t first) {
    size_t farthest = first;
    // The grid's way may swing out of line for a step or two, and back.
    constexpr size_t kMostMisses = 3;
    for (size_t last = first + 1; last < hops_.size() && last <= farthest + kMostMisses && can_join(first, last);
         ++last) {
      if (is_straight(first, last)) farthest = last;
    }
    return farthest;
  }

  bool is_straight(size_t first, size_t last) {
    constexpr double kOffFloorM = 0.2;
    const Place& from = start_of(first);
    const Place& to = graph_[hops_[last].to];
    const Vec3 run = horizontal(to.at() - from.at());
    if (dot(run, run) < kRounding) return false;
    for (size_t hop = first; hop < last; ++hop) {
      const Vec3 at = graph_[hops_[hop].to].at();
      const double along = dot(at - from.at(), run) / dot(run, run);
      if (std::abs(lerp(from.at(), to.at(), along).y - at.y) > kOffFloorM) return false;
    }
    if (dips_under_the_floor(from.at(), to.at())) return false;
    const std::vector<Door>& doors = world_.level().geometry().doors;
    return world_.walks_straight(from.ground, to.ground) &&
           (stance_of(hops_[first].gait) != Stance::Stand || !is_low_between(world_, from.at(), to.at())) &&
           std::ranges::none_of(doors, [&](const Door& door) { return bars(door, from.at(), to.at()); });
  }

  /// With `hurried`, at the gait's full speed; or else in the time that the hops took.
  Itinerary joined(size_t first, size_t last, bool hurried) const {
    Itinerary changed = itinerary_;
    std::vector<Hop>& hops = changed.hops;
    Hop line{hops[last].to,    hops[first].leave_s, hops[last].arrive_s,
             hops[first].gait, std::nullopt,        hops[last].reaches_goal};
    if (hurried) {
      const double takes_s =
          distance(start_of(first).at(), graph_[line.to].at()) / graph_.intruder().speed_mps(line.gait);
      bring_forward(hops, last, line.arrive_s - line.leave_s - takes_s);
      line.arrive_s = hops[last].arrive_s;
    }
    hops[first] = line;
    hops.erase(hops.begin() + static_cast<std::ptrdiff_t>(first) + 1,
               hops.begin() + static_cast<std::ptrdiff_t>(last) + 1);
    return changed;
  }

  /// A slow stretch starts and ends on places of the grid, and so may be longer than it need be. This runs `metres` of
  /// its start (end 0) or its end (1). Unset if the hop is not such a stretch.
  std::optional<Itinerary> with_run(size_t index, size_t end, double metres) const {
    const Hop& hop = hops_[index];
    const Intruder& intruder = graph_.intruder();
    const double saved_s = metres / intruder.speed_mps(hop.gait) - metres / intruder.run_mps;
    const std::array ends{start_of(index).at(), graph_[hop.to].at()};
    const Vec3 change = ends[end] + normalized(ends[1 - end] - ends[end]) * metres;
    if (saved_s <= 0 || !is_plain(hop) || hop.way(graph_) != nullptr ||
        distance(ends[0], ends[1]) < metres + hop.run_m[1 - end] + 0.05 || is_low(world_, ends[end]) ||
        is_low(world_, change) || is_low_between(world_, ends[end], change)) {
      return std::nullopt;
    }
    Itinerary changed = itinerary_;
    changed.hops[index].run_m[end] = metres;
    bring_forward(changed.hops, index, saved_s);
    return changed;
  }

 private:
  /// A line may cut through a hill that the hops went round.
  bool dips_under_the_floor(Vec3 from, Vec3 to) const {
    constexpr double kDeepestM = 0.3;
    const int pieces = static_cast<int>(distance(from, to) / graph_.places().cell_m) + 1;
    for (int piece = 1; piece < pieces; ++piece) {
      const Vec3 at = lerp(from, to, static_cast<double>(piece) / pieces);
      if (world_.level().floor(raised(at, kDeepestM), height_of(Stance::Crouch) - 2 * kDeepestM, 0)) return true;
    }
    return false;
  }

  /// The hop arrives earlier, and so do those after it, up to the next wait.
  void bring_forward(std::vector<Hop>& hops, size_t index, double seconds) const {
    hops[index].arrive_s -= seconds;
    for (size_t later = index + 1; later < hops.size() && wait_before(later) < kRounding; ++later) {
      hops[later].leave_s -= seconds;
      hops[later].arrive_s -= seconds;
    }
  }

  const Place& start_of(size_t hop) const {
    return graph_[hop == 0 ? itinerary_.first_node(graph_) : hops_[hop - 1].to];
  }
  double wait_before(size_t hop) const { return hops_[hop].leave_s - hops_[hop - 1].arrive_s; }

  bool is_plain(const Hop& hop) const {
    return hop.gait != Gait::Wait && !hop.opening_s && !hop.is_link(graph_) && (!hop.step || hop.step->gate < 0);
  }

  bool can_join(size_t first, size_t last) const {
    const Hop& before = hops_[last - 1];
    // One who keeps to the shadows must not cut across the light.
    const auto shade_of = [&](const Place& place) { return world_.visibility_at(place.at()); };
    const bool changes_shade =
        graph_.seeks_cover() && (shade_of(graph_[before.to]) != shade_of(graph_[hops_[last].to]) ||
                                 shade_of(graph_[before.to]) != shade_of(start_of(first)));
    return is_plain(before) && is_plain(hops_[last]) && !before.reaches_goal && hops_[last].gait == before.gait &&
           wait_before(last) < kRealWaitS && !changes_shade;
  }

  const Itinerary& itinerary_;
  const std::vector<Hop>& hops_;
  const RouteGraph& graph_;
  World& world_;
};

}  // namespace

void straighten(Itinerary& itinerary, const RouteGraph& graph, World& world,
                const std::function<bool(const Itinerary&)>& is_no_worse) {
  const Doors::AllOpen open(world.doors());
  Straightener straightener(itinerary, graph, world);
  const auto adopt = [&](std::optional<Itinerary> changed) {
    if (!changed || !is_no_worse(*changed)) return false;
    itinerary.hops = std::move(changed->hops);
    return true;
  };
  for (size_t first = 0; first < itinerary.hops.size(); ++first) {
    for (size_t last = straightener.farthest_from(first); last > first; last = first + (last - first) / 2) {
      if (straightener.is_straight(first, last) &&
          (adopt(straightener.joined(first, last, true)) || adopt(straightener.joined(first, last, false))))
        break;
    }
  }
  for (size_t hop = 0; hop < itinerary.hops.size() && !graph.seeks_cover(); ++hop) {
    for (const size_t end : {0U, 1U}) {
      for (const double metres : {0.8, 0.6, 0.45, 0.3, 0.15}) {
        if (adopt(straightener.with_run(hop, end, metres))) break;
      }
    }
  }
}

}  // namespace lastseen
