#include "player/sneak/distractions.h"

#include "core/sight_check.h"
#include "perception/sight.h"
#include "player/throws.h"

namespace lastseen {
namespace {

constexpr double kShortestStayS = 1;

/// Keeps the first of those that lie within `apart_m` of each other, and at most `most`.
void thin_out(auto& items, double apart_m, size_t most, const auto& position_of) {
  std::decay_t<decltype(items)> kept;
  for (const auto& item : items) {
    const auto is_near = [&](const auto& other) { return distance(position_of(item), position_of(other)) < apart_m; };
    if (kept.size() < most && std::ranges::none_of(kept, is_near)) kept.push_back(item);
  }
  items = std::move(kept);
}

class DistractionFinder {
 public:
  DistractionFinder(const RouteGraph& graph, World& world, const Patrols& patrols, std::span<const SafeStay> stays,
                    Margin margin)
      : graph_(graph), world_(world), patrols_(patrols), margin_(margin), stands_(stays.begin(), stays.end()) {
    std::ranges::stable_sort(stands_, {},
                             [&](const SafeStay& stay) { return std::pair(to_go_s(stay), stay.times.min); });
    if (stands_.empty()) return;
    front_ = stands_.front();
    follow_way();
    std::erase_if(stands_, [](const SafeStay& stay) { return stay.times.max - stay.times.min < kShortestStayS; });
    thin_out(stands_, 1.2, 80, [&](const SafeStay& stay) { return graph_[stay.node].at(); });
  }

  /// For how long it bars the way ahead, at the point where it does so longest.
  double watch_on_way_s(size_t enemy) {
    double most_s = 0;
    for (const Vec3& point : way_) {
      std::array<double, kSenseNames.size()> by_sense{};
      for (const WatchInterval& interval : finder_.at({{point}}, enemy)) {
        if (interval.holds_for(Gait::Crouch))
          by_sense[static_cast<size_t>(interval.sense)] += interval.to_s - interval.from_s;
      }
      most_s = std::max(most_s, std::ranges::max(by_sense));
    }
    return most_s;
  }

  std::vector<Distraction> against(size_t enemy) {
    std::vector<Option> options;
    for (const Vec3& spot : spots()) add_throws_to(spot, enemy, options);
    std::ranges::stable_sort(options, {}, &Option::cost);
    // First those that sound unlike, and then those that differ in where the player stands.
    std::vector<Option> unlike;
    for (const double stands_apart_m : {kInfinity, 3.0, 1.0}) {
      for (size_t left = 20; const Option& option : options) {
        const auto is_alike = [&](const Option& other) {
          return distance(option.heard_at, other.heard_at) < 2 &&
                 distance(graph_[option.distraction.node].at(), graph_[other.distraction.node].at()) < stands_apart_m;
        };
        if (std::ranges::any_of(unlike, is_alike)) continue;
        unlike.push_back(option);
        if (--left == 0) break;
      }
    }
    return mapped(unlike, &Option::distraction);
  }

 private:
  struct Option {
    Distraction distraction;
    Vec3 heard_at;
    double cost = 0;
  };

  double to_go_s(const SafeStay& stay) const { return to_go_s(stay.node, stay.goals_reached); }
  double to_go_s(int node, size_t reached) const { return costs_[reached][static_cast<size_t>(node)]; }

  /// The shortest one on from where the player gets farthest.
  void follow_way() {
    constexpr size_t kMostSteps = 30;
    int node = front_.node;
    size_t reached = front_.goals_reached;
    for (size_t steps = 0; steps < kMostSteps && reached < graph_.goal_count(); ++steps) {
      std::pair best(kInfinity, node);
      for (const PlaceStep& step : graph_.steps_of(node)) {
        if (graph_.can_take(step))
          best = std::min(best, {graph_.least_seconds_for(step) + to_go_s(step.to, reached), step.to});
      }
      node = best.second;
      if (graph_.is_at_goal(node, reached)) ++reached;
      if (steps % 2 == 0) way_.push_back(graph_[node].at());
    }
  }

  /// Places within range of any stand, about 1.5 m apart.
  const std::vector<Vec3>& spots() {
    if (!spots_.empty()) return spots_;
    const Places& places = graph_.places();
    const double range_m = graph_.throws().range_m;
    const int stride = std::max(2, static_cast<int>(range_m / 8 / places.cell_m));
    for (int place = 0; place < places.grid_size(); ++place) {
      const Places::Cell cell = places.cells[static_cast<size_t>(place)];
      const auto is_in_range = [&](const SafeStay& stay) {
        return distance(graph_[stay.node].at(), places[place].at()) < range_m;
      };
      if (cell.row % stride == 0 && cell.column % stride == 0 && std::ranges::any_of(stands_, is_in_range))
        spots_.push_back(places[place].at());
    }
    return spots_;
  }

  /// Also from a little to each side, so that it does not rest on a few centimetres.
  bool can_throw(Vec3 feet, Vec3 spot, double t) {
    const Vec3 ahead = normalized(horizontal(spot - feet)) * 0.15;
    world_.doors().shut_only(doors_at(patrols_.doors, t).shut);
    world_.movers_s = t;
    return std::ranges::all_of(
        std::array{ahead * -1, Vec3{ahead.z, 0, -ahead.x}, Vec3{-ahead.z, 0, ahead.x}},
        [&](Vec3 by) { return why_no_throw(graph_.throws(), feet + by, Stance::Crouch, spot, world_).empty(); });
  }

  /// Of the poses that it may take as it answers a sound at `heard_at`, the share in which it would see these feet.
  double share_seeing(const Watcher& watcher, Sensor sensor, Vec3 heard_at, Vec3 feet, Stance stance, bool on_its_way) {
    const PerceptionSettings& senses = watcher.preset->perception;
    const SightTarget target = sight_target({.feet = feet, .stance = stance}, senses);
    if (!wider_.contains(&watcher)) wider_[&watcher] = widened(*watcher.preset, {.angle_deg = 20}).perception;
    const SightShape shape(wider_[&watcher]);
    const Vec3 walk = horizontal(heard_at - sensor.feet);
    sensor.facing = normalized(walk);
    const Vec3 eye = sensor.eye;
    const auto sees = [&](const auto& its_shape, double share_of_walk) {
      sensor.eye = eye + walk * share_of_walk;
      return check_sight(its_shape, sensor, target, rays_in(world_)).seen() ? 1.0 : 0.0;
    };
    if (watcher.preset->behaviour.on_sound == Response::Face) return sees(shape, 0);
    const double once_there = sees(AllRoundSight{shape.reach_m()}, 1);
    return on_its_way ? (sees(shape, 0) + sees(shape, 0.5) + once_there / 4) / 2
                      : (sees(shape, 0.5) + once_there / 2) / 1.5;
  }

  void add_throws_to(Vec3 spot, size_t enemy, std::vector<Option>& options) {
    const Watcher& watcher = patrols_.watchers[enemy];
    // It must be heard in a game whose guards hear a little less, too.
    const double loudness = graph_.throws().loudness / (1.05 + margin_.widening().reach);
    const std::span<const WatchInterval> found = finder_.of_noise(spot, loudness, enemy);
    const std::vector heard(found.begin(), found.end());
    const Vec3 heard_at = Noise{.at = spot}.blurred(watcher.preset->perception.hearing_cell_m, {}).centre;

    std::optional<double> way_cost;
    int tries = 0;
    for (const SafeStay& stand : stands_) {
      const Vec3 feet = graph_[stand.node].at();
      const auto when = std::ranges::find_if(heard, [&](const WatchInterval& each) {
        return std::min<double>(each.to_s, stand.times.max) - std::max<double>(each.from_s, stand.times.min) >
               kShortestStayS;
      });
      if (when == heard.end() || distance(feet, spot) < 2) continue;
      const double t = std::max<double>(when->from_s + kShortestStayS / 2, stand.times.min);
      if (!can_throw(feet, spot, t)) continue;

      const Sensor& sensor = watcher.look_in(watcher.spans_between(t, kInfinity).front()).sensor;
      if (!way_cost) way_cost = cost_for_way(watcher, sensor, heard_at) + 3 * others_hearing(spot, t, enemy);
      const double cost = *way_cost + 10 * share_seeing(watcher, sensor, heard_at, feet, Stance::Crouch, true) +
                          to_go_s(stand) - to_go_s(front_);
      options.push_back({{stand.node, stand.goals_reached, t, spot}, heard_at, cost});
      constexpr int kMostStands = 12;
      if (++tries == kMostStands) break;
    }
  }

  /// Each of them may come the player's way.
  double others_hearing(Vec3 spot, double t, size_t enemy) {
    double count = 0;
    for (size_t other = 0; other < patrols_.watchers.size(); ++other) {
      const auto is_about_then = [&](const WatchInterval& each) { return each.from_s < t + 2 && each.to_s > t - 2; };
      const double loudness = graph_.throws().loudness * (1 + margin_.widening().reach);
      count += other != enemy && std::ranges::any_of(finder_.of_noise(spot, loudness, other), is_about_then) ? 1 : 0;
    }
    return count;
  }

  /// The less it then sees of the way, and the farther from it it goes, the better.
  double cost_for_way(const Watcher& watcher, const Sensor& sensor, Vec3 heard_at) {
    constexpr double kFarEnoughM = 10;
    double seen = 0;
    double apart_m = kFarEnoughM;
    for (const Vec3& point : way_) {
      seen += share_seeing(watcher, sensor, heard_at, point, Stance::Stand, false) / static_cast<double>(way_.size());
      apart_m = std::min(apart_m, horizontal_distance(point, heard_at));
    }
    return 10 * seen - 0.4 * apart_m;
  }

  const RouteGraph& graph_;
  World& world_;
  const Patrols& patrols_;
  Margin margin_;
  IntervalFinder finder_{patrols_, graph_.intruder(), {}, world_};
  RouteGraph::CostsToGo costs_ = graph_.costs_to_go({}, patrols_.always_locked());
  /// The nearest to the end first.
  std::vector<SafeStay> stands_;
  SafeStay front_;
  std::vector<Vec3> way_;
  std::vector<Vec3> spots_;
  std::map<const Watcher*, PerceptionSettings> wider_;
};

}  // namespace

std::vector<Distraction> find_distractions(const RouteGraph& graph, World& world, const Patrols& patrols,
                                           std::span<const SafeStay> stays, std::span<const size_t> suspects,
                                           Margin margin) {
  const World::Kept kept(world);
  DistractionFinder finder(graph, world, patrols, stays, margin);
  std::vector<std::pair<double, size_t>> by_watch;
  for (const size_t enemy : suspects) {
    if (patrols.watchers[enemy].minds_sounds()) by_watch.emplace_back(-finder.watch_on_way_s(enemy), enemy);
  }
  std::ranges::sort(by_watch);

  // The likeliest enemy gets every throw of its own tried sooner.
  constexpr size_t kMostEnemies = 3;
  std::multimap<size_t, Distraction> by_rank;
  for (size_t rank = 0; rank < std::min(kMostEnemies, by_watch.size()); ++rank) {
    for (size_t own = 0; const Distraction& each : finder.against(by_watch[rank].second))
      by_rank.emplace((++own) * (1 + 3 * rank), each);
  }
  return mapped(by_rank, [](const auto& entry) { return entry.second; });
}

}  // namespace lastseen
