#include "study/calibrate/patrol_layer.h"

#include "core/rounding.h"
#include "io/scenario/placement.h"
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

class PatrolLayer {
 public:
  PatrolLayer(const LoggedPart& part, bool own_speeds, std::optional<Vec3> join, const Post& post,
              const RoutineTrial& trial, World& world)
      : poses_(part.poses),
        own_speeds_(own_speeds),
        join_(join),
        post_(post),
        trial_(trial),
        clock_(trial.clock()),
        world_(world) {
    for (size_t index = 0; index + 1 < poses_.size(); ++index) {
      walked_m_.push_back(walked_m_.back() + distance(poses_[index].at, poses_[index + 1].at));
      if (index == 0 || part.stands[index] != part.stands[index - 1])
        stretches_.push_back({index, index, part.stands[index]});
      ++stretches_.back().last;
    }
  }

  std::optional<LaidPoints> lay(std::optional<double> speed_mps) {
    for (size_t index = 0; index < stretches_.size(); ++index) {
      if (!stretches_[index].stands && !add_legs(index)) return std::nullopt;
    }
    if (stretches_.size() > 1 || !stretches_.front().stands) laid_.speed_mps = speed_mps ? *speed_mps : common_speed();
    keep_time();
    return std::move(laid_);
  }

 private:
  struct Leg {
    /// Into the poses.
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

  /// As a scenario's file would put it. A guard who only passes keeps to our ground, or else it would step out to the
  /// point and back.
  Vec3 placed(Vec3 at, bool passes) const {
    const std::optional<Ground> ground = world_.ground_at(at);
    if (ground && (passes || distance(ground->at, at) < 0.15)) at = ground->at;
    at = {round_to_parts(at.x, 100), at.y, round_to_parts(at.z, 100)};
    return floor_of_typed(world_.level(), at).value_or(at);
  }

  Vec3 place_of(const Stretch& stop) const {
    return &stop == &stretches_.front() ? post_.at : placed(poses_[(stop.first + stop.last) / 2].at, false);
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
      if (join_ && (index == 0 || index + 1 == poses_.size())) return index == 0 ? post_.at : *join_;
      if (stretches_.size() == 1) return placed(poses_[index % walk.last].at, true);
      if (index == walk.first) return place_of(stretches_[(number + stretches_.size() - 1) % stretches_.size()]);
      return index == walk.last ? place_of(stretches_[(number + 1) % stretches_.size()])
                                : placed(poses_[index].at, true);
    };
    const std::vector<size_t> kept = simplified(walk.first, walk.last, [&](size_t first, size_t last) {
      const Route route = route_between(world_, place(first), place(last)).value_or(Route{{place(first)}});
      return worst_above(kStrayM, first, last, [&](size_t index) {
        const Vec3 ours = point_on(route, route.length_m * share_at(index, first, last));
        const double stray_m = horizontal_distance(ours, poses_[index].at);
        // No point takes ours nearer to a wall than its ground goes.
        return stray_m > kStrayM ? std::min(stray_m, horizontal_distance(ours, place(index))) : stray_m;
      });
    });
    for (size_t index = 1; index < kept.size(); ++index) {
      const std::optional<Route> route = route_between(world_, place(kept[index - 1]), place(kept[index]));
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
        visit(poses_[index].t, before_m + leg.length_m * share_at(index, leg.first, leg.last));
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
      walking_s += walk.stands ? 0 : poses_[walk.last].t - poses_[walk.first].t;
    }
    return std::max(0.01, round_to_parts(rise / run * walking_s / (walking_s - lost_s), 100));
  }

  double set_off_s(const Stretch& walk) const {
    const auto [middle_s, middle_m] = middle_of(walk);
    return own_speeds_ || walk.stands ? poses_[walk.first].t : middle_s - middle_m / laid_.speed_mps;
  }

  void add_point(PatrolPoint point, double length_m) {
    now_s_ += clock_.seconds(trial_.ticks_to_walk(length_m, point.speed_mps.value_or(laid_.speed_mps)));
    laid_.points.push_back(point);
    laid_.lengths_m.push_back(length_m);
    laid_.arrivals_s.push_back(now_s_);
  }

  void wait_until(double t) {
    PatrolPoint& point = laid_.points.back();
    const Tick more = std::max<Tick>(0, std::llround((t - now_s_) * clock_.tick_hz));
    point.wait_s = trial_.seconds_of(clock_.ticks(point.wait_s) + more);
    now_s_ += clock_.seconds(more);
  }

  /// Adds the points, with the waits and speeds that keep ours in step.
  void keep_time() {
    const double start_s = now_s_ = set_off_s(stretches_.front());
    for (const Stretch& stretch : stretches_) {
      for (const Leg& leg : stretch.legs) {
        if (!laid_.points.empty()) choose_side_of_turn(leg);
        PatrolPoint point{leg.to};
        const double left_s = std::max(0.02, poses_[leg.last].t - now_s_);
        if (own_speeds_ && std::abs(leg.length_m - left_s * laid_.speed_mps) > 0.1)
          point.speed_mps = std::max(0.01, round_to_parts(leg.length_m / left_s, 100));
        add_point(point, leg.length_m);
        came_deg_ = leg.last_yaw_deg;
      }
      if (!stretch.stands) continue;
      const bool is_last = &stretch == &stretches_.back();
      if (&stretch == &stretches_.front()) add_point({post_.at}, 0);
      add_looks(stretch, is_last ? start_s + trial_.round_s : set_off_s((&stretch)[1]));
    }
    if (!join_ && !stretches_.front().stands) choose_side_of_turn(stretches_.front().legs.front());
  }

  /// Before an about-turn, ours looks a little to the side through which the game's guard turns.
  void choose_side_of_turn(const Leg& next) {
    PatrolPoint& point = laid_.points.back();
    const double from_deg = point.yaw_deg.value_or(came_deg_);
    const double turn_deg = wrap_deg(next.first_yaw_deg - from_deg);
    double aside_deg = 0;
    for (size_t index = next.first; index <= next.last; ++index) {
      const double off_deg = wrap_deg(poses_[index].yaw_deg - from_deg);
      if (std::abs(off_deg) > 20 && std::abs(off_deg) < 160) aside_deg += off_deg;
    }
    if (std::abs(turn_deg) < 170 || aside_deg == 0 || (std::abs(turn_deg) < 178 && turn_deg * aside_deg > 0)) return;
    point.yaw_deg = std::round(wrap_deg(next.first_yaw_deg - std::copysign(177.0, aside_deg)));
    if (point.wait_s < 0.05) wait_until(now_s_ + 0.05 - point.wait_s);
  }

  /// One who looks about gets a point for each turn, all in one place.
  void add_looks(const Stretch& stop, double until_s) {
    std::vector<PatrolPoint>& patrol = laid_.points;
    const auto yaw_at = [&](size_t index) { return round_to_parts(wrap_deg(poses_[index].yaw_deg), 1); };
    // It may still be turning as it arrives, and turn again as it leaves.
    constexpr size_t kArrivingSamples = 12;
    constexpr size_t kLeavingSamples = 4;
    const bool is_brief = stop.last - stop.first <= kArrivingSamples + kLeavingSamples;
    const size_t settled = is_brief ? stop.last : stop.last - kLeavingSamples;
    const auto [lowest, highest] = std::ranges::minmax(
        std::span(poses_).first(settled + 1).subspan(is_brief ? settled : stop.first + kArrivingSamples), {},
        &RecordedWalk::Pose::yaw_deg);
    if (stretches_.size() > 1 && highest.yaw_deg - lowest.yaw_deg < 10) {
      if (std::abs(wrap_deg(yaw_at(settled) - came_deg_)) > 2) patrol.back().yaw_deg = yaw_at(settled);
      return wait_until(until_s);
    }
    const std::vector<size_t> kept = simplified(stop.first, stop.last, [&](size_t first, size_t last) {
      const double turn_deg = poses_[last].yaw_deg - poses_[first].yaw_deg;
      // A turn to a yaw goes the short way.
      if (std::abs(turn_deg) > 170 && last - first > 1) return std::optional((first + last) / 2);
      return worst_above(4, first, last, [&](size_t index) {
        const double share = static_cast<double>(index - first) / static_cast<double>(last - first);
        return std::abs(poses_[first].yaw_deg + turn_deg * share - poses_[index].yaw_deg);
      });
    });
    for (size_t index = 1; index < kept.size(); ++index) {
      const RecordedWalk::Pose& from = poses_[kept[index - 1]];
      const RecordedWalk::Pose& to = poses_[kept[index]];
      const double turn_deg = std::abs(to.yaw_deg - from.yaw_deg);
      if (index > 1 && turn_deg > 3) add_point({patrol.back().at}, 0);
      if (index == 1 || turn_deg > 3) patrol.back().yaw_deg = yaw_at(kept[index]);
      if (turn_deg > 3) patrol.back().turn_dps = std::ceil(turn_deg / (to.t - from.t));
      wait_until(index + 1 == kept.size() ? until_s : std::min(until_s, to.t) - clock_.seconds(1));
    }
  }

  std::span<const RecordedWalk::Pose> poses_;
  bool own_speeds_;
  /// Unset for a round.
  std::optional<Vec3> join_;
  const Post& post_;
  const RoutineTrial& trial_;
  const Clock& clock_;
  World& world_;
  /// From the first pose to each.
  std::vector<double> walked_m_{0};
  std::vector<Stretch> stretches_;
  LaidPoints laid_;
  /// Our guard's time as the points are added, and the way that it faced on its last leg.
  double now_s_ = 0;
  double came_deg_ = post_.yaw_deg;
};

}  // namespace

std::optional<LaidPoints> lay_round(const LoggedPart& round, bool own_speeds, const Post& post,
                                    const RoutineTrial& trial, World& world) {
  return PatrolLayer(round, own_speeds, {}, post, trial, world).lay({});
}

std::optional<LaidPoints> lay_lead_in(const LoggedPart& part, Vec3 join, double speed_mps, const Post& post,
                                      const RoutineTrial& trial, World& world) {
  return PatrolLayer(part, true, join, post, trial, world).lay(speed_mps);
}

std::optional<Route> route_between(World& world, Vec3 from, Vec3 to) {
  const std::optional<Ground> start = world.ground_at(from);
  const std::optional<Ground> goal = world.ground_at(to);
  Route route{{to}};
  if (from == to) return route;
  if (!start || !goal || world.route_for(kWalkingEnemy, *start, *goal, route) != Answer::Yes) return std::nullopt;
  route.start_from(from);
  route.extend_to(to);
  return route;
}

}  // namespace lastseen
