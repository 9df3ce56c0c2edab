#include "core/rounding.h"
#include "io/scenario/placement.h"
#include "study/calibrate/routine_fit.h"
#include "study/stats/statistics.h"

namespace lastseen {
namespace {

/// Douglas and Peucker's simplification: the indices from `first` to `last` to keep. `worst_between(a, b)` is the one
/// that strays most from a direct leg, if that is too far.
std::vector<size_t> simplified(size_t first, size_t last, const auto& worst_between) {
  std::vector<size_t> kept{first};
  for (std::vector<size_t> ahead{last}; !ahead.empty();) {
    if (const std::optional<size_t> worst = worst_between(kept.back(), ahead.back())) {
      ahead.push_back(*worst);
      continue;
    }
    // An early cut may have been made needless by later ones.
    if (kept.size() > 1 && !worst_between(kept[kept.size() - 2], ahead.back())) kept.pop_back();
    kept.push_back(ahead.back());
    ahead.pop_back();
  }
  return kept;
}

std::optional<size_t> worst_above(double limit, size_t first, size_t last, const auto& error_at) {
  std::optional<size_t> worst;
  for (size_t index = first + 1; index < last; ++index) {
    if (const double error = error_at(index); error > limit) std::tie(worst, limit) = std::pair(index, error);
  }
  return worst;
}

Vec3 point_on(const Route& route, double metres) {
  for (size_t corner = 1; corner < route.corners.size(); ++corner) {
    const double leg_m = distance(route.corners[corner - 1], route.corners[corner]);
    if (metres < leg_m) return lerp(route.corners[corner - 1], route.corners[corner], metres / leg_m);
    metres -= leg_m;
  }
  return route.corners.back();
}

/// Lays a patrol over one round of the game's guard. It has a point where the guard stops, and where it leaves the
/// route that ours would take.
class PatrolLayer {
 public:
  /// With `own_speeds`, also where it changes its pace.
  PatrolLayer(RoutineTrial& trial, RoutineFit standing, bool own_speeds)
      : trial_(trial),
        clock_(trial.clock()),
        fit_(std::move(standing)),
        own_speeds_(own_speeds),
        world_(trial.world(fit_.body)) {}

  RoutineFit lay() {
    read_round();
    for (size_t first = 0; first + 1 < round_.size();) {
      size_t last = first + 1;
      while (last + 1 < round_.size() && stands_[last] == stands_[first]) ++last;
      stretches_.push_back({first, last, stands_[first]});
      first = last;
    }
    for (size_t index = 0; index < stretches_.size(); ++index) {
      if (!stretches_[index].stands && !add_legs(index)) return {};
    }
    fit_.body.arrive_radius_m = 0;
    if (stretches_.size() > 1 || !stretches_.front().stands) fit_.body.patrol_speed_mps = speed_mps_ = common_speed();
    keep_time();
    close_round();
    return started();
  }

 private:
  struct Leg {
    /// Into the round.
    size_t first = 0;
    size_t last = 0;
    Vec3 to;
    double length_m = 0;
    double first_yaw_deg = 0;
    double last_yaw_deg = 0;
  };
  struct Stretch {
    size_t first = 0;
    size_t last = 0;
    bool stands = false;
    std::vector<Leg> legs;
  };

  /// So that it starts as the guard sets off, or else where the guard turns most sharply.
  void read_round() {
    round_ = trial_.one_round();
    const size_t count = round_.size() - 1;
    const auto at = [&](size_t index) { return round_[index % count].at; };
    std::vector<double> paces_m;
    for (size_t index = 0; index < count; ++index) paces_m.push_back(distance(at(index), at(index + 4)) / 4);
    std::erase_if(paces_m, [](double metres) { return metres < 0.005; });
    std::ranges::sort(paces_m);
    const double slow_m = paces_m.empty() ? kInfinity : 0.2 * quantile_of(paces_m, 0.75);
    const auto is_slow = [&](size_t step) { return distance(at(step), at(step + 1)) < slow_m; };
    // A single slow step is an about-turn between two samples.
    for (size_t step = count; step < 2 * count; ++step)
      stands_.push_back(is_slow(step) && (is_slow(step - 1) || is_slow(step + 1)));
    size_t start = 0;
    double sharpest = kInfinity;
    for (size_t index = 0; index < count; ++index) {
      const bool sets_off = !stands_[index] && stands_[(index + count - 1) % count];
      const double bend = paces_m.empty() ? round_[index].yaw_deg
                          : sets_off      ? -1
                                          : distance(at(index + 4 * count - 3), at(index + 3));
      if (bend < sharpest) std::tie(start, sharpest) = std::pair(index, bend);
    }
    std::rotate(stands_.begin(), stands_.begin() + static_cast<std::ptrdiff_t>(start), stands_.end());
    round_ = trial_.one_round(round_[start].t);
    walked_m_ = {0};
    for (size_t index = 0; index < count; ++index)
      walked_m_.push_back(walked_m_.back() + distance(round_[index].at, round_[index + 1].at));
  }

  /// As a scenario's file would put it. A guard who only passes keeps to our ground, or else it would step out to the
  /// point and back.
  Vec3 placed(Vec3 at, bool passes) const {
    const std::optional<Ground> ground = world_->ground_at(at);
    if (ground && (passes || distance(ground->at, at) < 0.15)) at = ground->at;
    at = {round_to_parts(at.x, 100), at.y, round_to_parts(at.z, 100)};
    return floor_of_typed(world_->level(), at).value_or(at);
  }

  Vec3 place_of(const Stretch& stop) const {
    return stretches_.size() == 1 ? fit_.post.at : placed(round_[(stop.first + stop.last) / 2].at, false);
  }

  std::optional<Route> route_between(Vec3 from, Vec3 to) const {
    const std::optional<Ground> start = world_->ground_at(from);
    const std::optional<Ground> goal = world_->ground_at(to);
    Route route{{to}};
    if (from == to) return route;
    if (!start || !goal || world_->route_for(kWalkingEnemy, *start, *goal, route) != Answer::Yes) return std::nullopt;
    route.start_from(from);
    route.extend_to(to);
    return route;
  }

  /// How far along a leg the guard is at a sample.
  double share_at(size_t index, size_t first, size_t last) const {
    if (own_speeds_) return static_cast<double>(index - first) / static_cast<double>(last - first);
    return (walked_m_[index] - walked_m_[first]) / std::max(kRounding, walked_m_[last] - walked_m_[first]);
  }

  /// False if our guard cannot walk there.
  bool add_legs(size_t number) {
    constexpr double kStrayM = 0.15;
    Stretch& walk = stretches_[number];
    const auto place = [&](size_t index) {
      if (stretches_.size() == 1) return placed(round_[index % walk.last].at, true);
      if (index == walk.first) return place_of(stretches_[(number + stretches_.size() - 1) % stretches_.size()]);
      return index == walk.last ? place_of(stretches_[(number + 1) % stretches_.size()])
                                : placed(round_[index].at, true);
    };
    const std::vector<size_t> kept = simplified(walk.first, walk.last, [&](size_t first, size_t last) {
      const Route route = route_between(place(first), place(last)).value_or(Route{{place(first)}});
      return worst_above(kStrayM, first, last, [&](size_t index) {
        const Vec3 ours = point_on(route, route.length_m * share_at(index, first, last));
        const double stray_m = horizontal_distance(ours, round_[index].at);
        // No point takes ours nearer to a wall than its ground goes.
        return stray_m > kStrayM ? std::min(stray_m, horizontal_distance(ours, place(index))) : stray_m;
      });
    });
    for (size_t index = 1; index < kept.size(); ++index) {
      const std::optional<Route> route = route_between(place(kept[index - 1]), place(kept[index]));
      if (!route) return false;
      const Vec3 to = route->corners.back();
      walk.legs.push_back({kept[index - 1], kept[index], to, route->length_m,
                           yaw_of(point_on(*route, 0.01) - route->corners.front()),
                           yaw_of(to - point_on(*route, route->length_m - 0.01))});
    }
    return true;
  }

  /// Calls `visit(t, metres)` for each sample of a walk, with how far ours has walked when it is where the game's is.
  void for_each_sample(const Stretch& walk, const auto& visit) const {
    double before_m = 0;
    for (const Leg& leg : walk.legs) {
      for (size_t index = leg.first; index <= leg.last; ++index)
        visit(round_[index].t, before_m + leg.length_m * share_at(index, leg.first, leg.last));
      before_m += leg.length_m;
    }
  }

  /// The mean time and distance of a walk's samples.
  std::pair<double, double> middle_of(const Stretch& walk) const {
    Tally seconds;
    Tally metres;
    for_each_sample(walk, [&](double t, double walked_m) {
      seconds.add(t);
      metres.add(walked_m);
    });
    return {seconds.mean().value_or(0), metres.mean().value_or(0)};
  }

  /// By least squares. Our guard loses half a tick at each point, which it must make up.
  double common_speed() const {
    double rise = 0;
    double run = 0;
    double lost_s = 0;
    double walking_s = 0;
    for (const Stretch& walk : stretches_) {
      const std::pair middle = middle_of(walk);
      for_each_sample(walk, [&](double t, double walked_m) {
        rise += (t - middle.first) * (walked_m - middle.second);
        run += (t - middle.first) * (t - middle.first);
      });
      lost_s += walk.stands ? 0 : clock_.seconds(std::ssize(walk.legs) - 1) / 2;
      walking_s += walk.stands ? 0 : round_[walk.last].t - round_[walk.first].t;
    }
    return std::max(0.01, round_to_parts(rise / run * walking_s / (walking_s - lost_s), 100));
  }

  /// A point at which it is already takes a tick too.
  Tick ticks_to_walk(double metres, double speed_mps) const {
    return std::max<Tick>(1, static_cast<Tick>(std::ceil(metres / speed_mps * clock_.tick_hz - 1e-6)));
  }

  double set_off_s(const Stretch& walk) const {
    const auto [middle_s, middle_m] = middle_of(walk);
    return own_speeds_ || walk.stands ? round_[walk.first].t : middle_s - middle_m / speed_mps_;
  }

  void add_point(PatrolPoint point, double length_m) {
    now_s_ += clock_.seconds(ticks_to_walk(length_m, point.speed_mps.value_or(speed_mps_)));
    fit_.post.patrol.push_back(point);
    lengths_m_.push_back(length_m);
    arrivals_s_.push_back(now_s_);
  }

  void wait_until(double t) {
    PatrolPoint& point = fit_.post.patrol.back();
    const Tick more = std::max<Tick>(0, std::llround((t - now_s_) * clock_.tick_hz));
    point.wait_s = trial_.seconds_of(clock_.ticks(point.wait_s) + more);
    now_s_ += clock_.seconds(more);
  }

  /// Adds the points, with the waits and speeds that keep ours in step.
  void keep_time() {
    const double start_s = now_s_ = set_off_s(stretches_.front());
    for (const Stretch& stretch : stretches_) {
      for (const Leg& leg : stretch.legs) {
        if (!fit_.post.patrol.empty()) choose_side_of_turn(leg);
        PatrolPoint point{leg.to};
        const double left_s = std::max(0.02, round_[leg.last].t - now_s_);
        if (own_speeds_ && std::abs(leg.length_m - left_s * speed_mps_) > 0.1)
          point.speed_mps = std::max(0.01, round_to_parts(leg.length_m / left_s, 100));
        add_point(point, leg.length_m);
        came_deg_ = leg.last_yaw_deg;
      }
      if (!stretch.stands) continue;
      const bool is_last = &stretch == &stretches_.back();
      if (stretches_.size() == 1) add_point({fit_.post.at}, 0);
      add_looks(stretch, is_last ? start_s + trial_.round_s : set_off_s((&stretch)[1]));
    }
    if (!stretches_.front().stands) choose_side_of_turn(stretches_.front().legs.front());
  }

  /// Before an about-turn, ours looks a little to the side through which the game's guard turns.
  void choose_side_of_turn(const Leg& next) {
    PatrolPoint& point = fit_.post.patrol.back();
    const double from_deg = point.yaw_deg.value_or(came_deg_);
    const double turn_deg = wrap_deg(next.first_yaw_deg - from_deg);
    double aside_deg = 0;
    for (size_t index = next.first; index <= next.last; ++index) {
      const double off_deg = wrap_deg(round_[index].yaw_deg - from_deg);
      if (std::abs(off_deg) > 20 && std::abs(off_deg) < 160) aside_deg += off_deg;
    }
    if (std::abs(turn_deg) < 170 || aside_deg == 0 || (std::abs(turn_deg) < 178 && turn_deg * aside_deg > 0)) return;
    point.yaw_deg = std::round(wrap_deg(next.first_yaw_deg - std::copysign(177.0, aside_deg)));
    if (point.wait_s < 0.05) wait_until(now_s_ + 0.05 - point.wait_s);
  }

  /// One who looks about gets a point for each turn, all in one place.
  void add_looks(const Stretch& stop, double until_s) {
    std::vector<PatrolPoint>& patrol = fit_.post.patrol;
    const auto yaw_at = [&](size_t index) { return round_to_parts(wrap_deg(round_[index].yaw_deg), 1); };
    // It may still be turning as it arrives, and turn again as it leaves.
    constexpr size_t kArrivingSamples = 12;
    constexpr size_t kLeavingSamples = 4;
    const bool is_brief = stop.last - stop.first <= kArrivingSamples + kLeavingSamples;
    const size_t settled = is_brief ? stop.last : stop.last - kLeavingSamples;
    const auto [lowest, highest] = std::ranges::minmax(
        std::span(round_).first(settled + 1).subspan(is_brief ? settled : stop.first + kArrivingSamples), {},
        &RecordedWalk::Pose::yaw_deg);
    if (stretches_.size() > 1 && highest.yaw_deg - lowest.yaw_deg < 10) {
      if (std::abs(wrap_deg(yaw_at(settled) - (&stop)[-1].legs.back().last_yaw_deg)) > 2)
        patrol.back().yaw_deg = yaw_at(settled);
      return wait_until(until_s);
    }
    const std::vector<size_t> kept = simplified(stop.first, stop.last, [&](size_t first, size_t last) {
      const double turn_deg = round_[last].yaw_deg - round_[first].yaw_deg;
      // A turn to a yaw goes the short way.
      if (std::abs(turn_deg) > 170 && last - first > 1) return std::optional((first + last) / 2);
      return worst_above(4, first, last, [&](size_t index) {
        const double share = static_cast<double>(index - first) / static_cast<double>(last - first);
        return std::abs(round_[first].yaw_deg + turn_deg * share - round_[index].yaw_deg);
      });
    });
    for (size_t index = 1; index < kept.size(); ++index) {
      const RecordedWalk::Pose& from = round_[kept[index - 1]];
      const RecordedWalk::Pose& to = round_[kept[index]];
      const double turn_deg = std::abs(to.yaw_deg - from.yaw_deg);
      if (index > 1 && turn_deg > 3) add_point({patrol.back().at}, 0);
      if (index == 1 || turn_deg > 3) patrol.back().yaw_deg = yaw_at(kept[index]);
      if (turn_deg > 3) patrol.back().turn_dps = std::ceil(turn_deg / (to.t - from.t));
      wait_until(index + 1 == kept.size() ? until_s : std::min(until_s, to.t) - clock_.seconds(1));
    }
  }

  /// Makes the round last as many ticks as the game's: by its longest wait, or else by the speed.
  void close_round() {
    std::vector<PatrolPoint>& patrol = fit_.post.patrol;
    const auto ticks_over = [&](double speed_mps) {
      Tick ticks = -std::llround(trial_.round_s * clock_.tick_hz);
      for (size_t point = 0; point < patrol.size(); ++point)
        ticks += clock_.ticks(patrol[point].wait_s) +
                 ticks_to_walk(lengths_m_[point], patrol[point].speed_mps.value_or(speed_mps));
      return ticks;
    };
    PatrolPoint& longest = *std::ranges::max_element(patrol, {}, &PatrolPoint::wait_s);
    if (const Tick wait = clock_.ticks(longest.wait_s) - ticks_over(speed_mps_); longest.wait_s > 0 && wait >= 0) {
      longest.wait_s = trial_.seconds_of(wait);
      return;
    }
    const double fitted_mps = speed_mps_;
    for (int step = 1; step < 800; ++step) {
      const double speed_mps = round_to_parts(fitted_mps * (1 + (step % 2 == 0 ? step : -step) * 1e-4), 1000);
      const Tick over = ticks_over(speed_mps);
      if (over <= 0 && (ticks_over(speed_mps_) > 0 || over > ticks_over(speed_mps_))) speed_mps_ = speed_mps;
    }
    fit_.body.patrol_speed_mps = speed_mps_;
    longest.wait_s = trial_.seconds_of(clock_.ticks(longest.wait_s) - std::min<Tick>(0, ticks_over(speed_mps_)));
  }

  /// Tries each point as the first.
  RoutineFit started() {
    RoutineFit best;
    for (size_t point = 0; point < arrivals_s_.size(); ++point) {
      RoutineFit fit = fit_;
      std::vector<PatrolPoint>& patrol = fit.post.patrol;
      std::rotate(patrol.begin(), patrol.begin() + static_cast<std::ptrdiff_t>(point), patrol.end());
      const std::optional<Route> lead_in = route_between(fit.post.at, patrol.front().at);
      if (!lead_in) continue;
      const double set_off_s = arrivals_s_[point] - lead_in->length_m / patrol.front().speed_mps.value_or(speed_mps_);
      const double late_s = set_off_s - trial_.round_s * std::floor((set_off_s - trial_.first_wait_s) / trial_.round_s);
      for (const double each_s : {late_s, late_s - trial_.round_s}) {
        // Of two that are as near, a wait is plainer than a phase.
        const double phase_s = std::max(0.0, -each_s);
        best.keep_better(trial_.judged_briefly(trial_.put_off(fit, each_s)),
                         phase_s < best.post.phase_s ? -0.01 : 0.01);
      }
    }
    return best;
  }

  RoutineTrial& trial_;
  const Clock& clock_;
  RoutineFit fit_;
  bool own_speeds_;
  std::shared_ptr<World> world_;
  std::vector<RecordedWalk::Pose> round_;
  /// From the round's start to each sample.
  std::vector<double> walked_m_;
  /// For each step from one sample to the next.
  std::vector<bool> stands_;
  std::vector<Stretch> stretches_;
  double speed_mps_ = 1;
  /// Our guard's time, as the points are added. For each of those: the way to it, and when it is reached.
  double now_s_ = 0;
  std::vector<double> lengths_m_;
  std::vector<double> arrivals_s_;
  /// The way that it faced on its last leg.
  double came_deg_ = 0;
};

RoutineFit with_best_turn_rate(RoutineTrial& trial, RoutineFit fit) {
  fit = trial.judged_briefly(fit);
  for (const double rate_dps : {45, 60, 90, 120, 150, 180, 240, 300, 360, 450, 540, 720, 1080, 1800, 10000}) {
    RoutineFit other = fit;
    other.body.turn_rate_dps = rate_dps;
    fit.keep_better(trial.judged_briefly(other), 0.001);
  }
  return fit;
}

}  // namespace

RoutineFit fit_patrol(RoutineTrial& trial, const RoutineFit& standing) {
  constexpr double kGoodM = 0.3;
  RoutineFit best;
  // A thinner body keeps nearer to the walls, as a guard who cuts corners does. Each costs a bake.
  for (const double radius_m : {standing.body.radius_m, 0.2}) {
    for (const bool own_speeds : {false, true}) {
      if (best.drift.most_m <= kGoodM || radius_m > standing.body.radius_m) return best;
      RoutineFit start = standing;
      start.body.radius_m = radius_m;
      const RoutineFit laid = PatrolLayer(trial, start, own_speeds).lay();
      if (!laid.post.patrol.empty())
        best.keep_better(trial.aligned(with_best_turn_rate(trial, trial.aligned(laid))), 0.03);
    }
  }
  return best;
}

}  // namespace lastseen
