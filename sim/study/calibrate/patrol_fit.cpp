#include "core/rounding.h"
#include "study/calibrate/patrol_layer.h"
#include "study/stats/statistics.h"

namespace lastseen {
namespace {

/// Fits a patrol with one body.
class PatrolFit {
 public:
  PatrolFit(RoutineTrial& trial, RoutineFit standing)
      : trial_(trial), clock_(trial.clock()), standing_(std::move(standing)), world_(trial.world(standing_.body)) {
    standing_.body.arrive_radius_m = 0;
    read_round();
  }

  RoutineFit fit(bool own_speeds) {
    std::optional<LaidPoints> round = lay_round(round_, own_speeds, standing_.post, trial_, *world_);
    if (!round) return {};
    close(*round);
    RoutineFit best;
    for (size_t point = 0; point < round->points.size(); ++point) try_as_first(*round, point, best);
    if (best.drift.most_m > 0.35) best.keep_better(with_lead_in(*round), 0.03);
    return best.post.patrol.empty() ? best : trial_.aligned(with_best_turn_rate(trial_.aligned(best)));
  }

 private:
  /// Of a round, the last step is followed by the first.
  std::vector<bool> steps_stood(std::span<const RecordedWalk::Pose> poses) const {
    const size_t count = poses.size() - 1;
    const auto is_slow = [&](size_t step) {
      return distance(poses[step % count].at, poses[step % count + 1].at) < slow_m_;
    };
    std::vector<bool> stands;
    // A single slow step is an about-turn between two samples.
    for (size_t step = count; step < 2 * count; ++step)
      stands.push_back(is_slow(step) && (is_slow(step - 1) || is_slow(step + 1)));
    return stands;
  }

  /// So that it starts as the guard sets off, or else where the guard turns most sharply.
  void read_round() {
    const std::vector<RecordedWalk::Pose> poses = trial_.one_round();
    const size_t count = poses.size() - 1;
    const auto at = [&](size_t index) { return poses[index % count].at; };
    std::vector<double> paces_m;
    for (size_t index = 0; index < count; ++index) paces_m.push_back(distance(at(index), at(index + 4)) / 4);
    std::erase_if(paces_m, [](double metres) { return metres < 0.01; });
    std::ranges::sort(paces_m);
    slow_m_ = paces_m.empty() ? kInfinity : 0.2 * quantile_of(paces_m, 0.75);
    std::vector<bool>& stands = round_.stands = steps_stood(poses);
    size_t start = 0;
    double sharpest = kInfinity;
    for (size_t index = 0; index < count; ++index) {
      const bool sets_off = !stands[index] && stands[(index + count - 1) % count];
      const double bend = paces_m.empty() ? poses[index].yaw_deg
                          : sets_off      ? -1
                                          : distance(at(index + 4 * count - 3), at(index + 3));
      if (bend < sharpest) std::tie(start, sharpest) = std::pair(index, bend);
    }
    std::rotate(stands.begin(), stands.begin() + static_cast<std::ptrdiff_t>(start), stands.end());
    round_.poses = trial_.poses_from(poses[start].t, trial_.round_s);
  }

  /// Makes the round last as many ticks as the game's: by its longest wait, or else by the speed.
  void close(LaidPoints& round) const {
    const auto ticks_over = [&](double speed_mps) {
      Tick ticks = -std::llround(trial_.round_s * clock_.tick_hz);
      for (size_t index = 0; index < round.points.size(); ++index) {
        const PatrolPoint& point = round.points[index];
        ticks += clock_.ticks(point.wait_s) +
                 trial_.ticks_to_walk(round.lengths_m[index], point.speed_mps.value_or(speed_mps));
      }
      return ticks;
    };
    double& longest_s = std::ranges::max_element(round.points, {}, &PatrolPoint::wait_s)->wait_s;
    const double fitted_mps = round.speed_mps;
    const bool wait_will_do = longest_s > 0 && clock_.ticks(longest_s) >= ticks_over(fitted_mps);
    for (int step = 1; step < 800 && !wait_will_do; ++step) {
      const double speed_mps = round_to_parts(fitted_mps * (1 + (step % 2 == 0 ? step : -step) * 1e-4), 1000);
      const Tick over = ticks_over(speed_mps);
      if (over <= 0 && (ticks_over(round.speed_mps) > 0 || over > ticks_over(round.speed_mps)))
        round.speed_mps = speed_mps;
    }
    longest_s = trial_.seconds_of(std::max<Tick>(0, clock_.ticks(longest_s) - ticks_over(round.speed_mps)));
  }

  RoutineFit starting_at(const LaidPoints& round, size_t point) const {
    RoutineFit fit = standing_;
    if (slow_m_ < kInfinity) fit.body.patrol_speed_mps = round.speed_mps;
    std::vector<PatrolPoint>& patrol = fit.post.patrol = round.points;
    std::rotate(patrol.begin(), patrol.begin() + static_cast<std::ptrdiff_t>(point), patrol.end());
    return fit;
  }

  /// The first time from `from_s` on that lies a whole number of rounds from `t`.
  double next_like(double t, double from_s) const {
    return t - trial_.round_s * std::floor((t - from_s) / trial_.round_s);
  }

  void try_as_first(const LaidPoints& round, size_t point, RoutineFit& best) {
    const RoutineFit fit = starting_at(round, point);
    const std::optional<Route> way = route_between(*world_, fit.post.at, round.points[point].at);
    if (!way) return;
    const double walk_s = way->length_m / round.points[point].speed_mps.value_or(round.speed_mps);
    const double late_s = next_like(round.arrivals_s[point] - walk_s, trial_.first_wait_s);
    for (const double each_s : {late_s, late_s - trial_.round_s}) {
      // Of two that are as near, a wait is plainer than a phase.
      best.keep_better(trial_.judged_briefly(trial_.put_off(fit, each_s)),
                       std::max(0.0, -each_s) < best.post.phase_s ? -0.01 : 0.01);
    }
  }

  /// For a guard who starts off its round, or whose first stops differ: points that it visits once, until it is in
  /// step.
  RoutineFit with_lead_in(const LaidPoints& round) {
    double in_step_s = 0.5;
    for (const RecordedWalk::Pose& pose : trial_.game.poses) {
      if (pose.t > std::min(trial_.until_s / 3, trial_.until_s - trial_.round_s)) break;
      if (distance(pose.at, trial_.game.at(pose.t + trial_.round_s).at) > 0.25) in_step_s = pose.t + 0.2;
    }
    std::pair<double, size_t> join{kInfinity, 0};
    for (size_t point = 0; point < round.points.size(); ++point) {
      if (round.lengths_m[point] > 0) join = std::min(join, {next_like(round.arrivals_s[point], in_step_s), point});
    }
    if (join.first > trial_.until_s) return {};
    LoggedPart part{trial_.poses_from(0, join.first - clock_.seconds(1))};
    part.stands = steps_stood(part.poses);
    // The game's guard may be there a little before ours.
    for (auto step = part.stands.rbegin(); step != part.stands.rend() && *step; ++step) *step = false;
    const std::optional<LaidPoints> lead_in =
        lay_lead_in(part, round.points[join.second].at, round.speed_mps, standing_.post, trial_, *world_);
    if (!lead_in) return {};
    RoutineFit fit = starting_at(round, join.second);
    fit.post.patrol.insert(fit.post.patrol.begin(), lead_in->points.begin(), lead_in->points.end());
    for (PatrolPoint& point : at_most(lead_in->points.size(), fit.post.patrol)) point.once = true;
    return trial_.judged_briefly(fit);
  }

  RoutineFit with_best_turn_rate(RoutineFit fit) {
    fit = trial_.judged_briefly(fit);
    for (const double rate_dps : {45, 60, 90, 120, 150, 180, 240, 300, 360, 450, 540, 720, 1080, 1800, 10000}) {
      RoutineFit other = fit;
      other.body.turn_rate_dps = rate_dps;
      fit.keep_better(trial_.judged_briefly(other), 0.001);
    }
    return fit;
  }

  RoutineTrial& trial_;
  const Clock& clock_;
  RoutineFit standing_;
  std::shared_ptr<World> world_;
  LoggedPart round_;
  /// A shorter step between two samples is none.
  double slow_m_ = kInfinity;
};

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
      best.keep_better(PatrolFit(trial, start).fit(own_speeds), 0.03);
    }
  }
  return best;
}

}  // namespace lastseen
