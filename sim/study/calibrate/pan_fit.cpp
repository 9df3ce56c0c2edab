#include "core/rounding.h"
#include "study/calibrate/routine_fit.h"

namespace lastseen {
namespace {

/// When the yaw first passes `yaw_deg` on its way up, or with a negative `sign` down.
double time_of_passing(std::span<const RecordedWalk::Pose> round, double yaw_deg, double sign) {
  for (size_t index = 1; index < round.size(); ++index) {
    const double before = sign * (round[index - 1].yaw_deg - yaw_deg);
    const double after = sign * (round[index].yaw_deg - yaw_deg);
    if (before <= 0 && after > 0) return std::lerp(round[index - 1].t, round[index].t, before / (before - after));
  }
  return round.front().t;
}

/// The best start for a pan that sets off at `set_off_s`, among other times.
RoutineFit started(RoutineTrial& trial, RoutineFit fit, double set_off_s) {
  const auto phase_at = [&](double t) {
    // Just before it sets off is a short wait, not a long phase.
    constexpr double kNearS = 0.1;
    return t - set_off_s - trial.round_s * std::floor((t - set_off_s + kNearS) / trial.round_s);
  };
  RoutineFit best = trial.judged_briefly(trial.put_off(fit, -phase_at(0)));
  best.keep_better(trial.judged_briefly(trial.put_off(fit, trial.round_s - phase_at(0))), -0.005);
  if (trial.first_wait_s < 0.3) return best;
  fit = trial.put_off(fit, -phase_at(trial.first_wait_s));
  fit.post.start_wait_s = trial.seconds_of(trial.clock().ticks(fit.post.start_wait_s + trial.first_wait_s));
  best.keep_better(trial.judged_briefly(fit), 0.01);
  return best;
}

}  // namespace

RoutineFit fit_pan(RoutineTrial& trial, const RoutineFit& standing) {
  const Clock& clock = trial.clock();
  const std::vector<RecordedWalk::Pose> round = trial.one_round();
  const auto pan_of = [&](double from_deg, double sweep_deg, Tick sweep, Tick wait, Easing easing, bool turns_back) {
    RoutineFit fit = standing;
    fit.post.yaw_deg = wrap_deg(from_deg);
    // Rounded up, so that the sweep takes no tick more.
    const double speed_dps = std::ceil(std::abs(sweep_deg) / clock.seconds(sweep) * 1000) / 1000;
    fit.post.pan = Pan{sweep_deg, speed_dps, trial.seconds_of(wait), easing, turns_back};
    return fit;
  };
  const auto ticks = [&](double seconds) { return std::max<Tick>(1, std::llround(seconds * clock.tick_hz)); };
  if (const double turned_deg = round.back().yaw_deg - round.front().yaw_deg; std::abs(turned_deg) > 180) {
    const double sweep_deg = std::copysign(360.0, turned_deg);
    RoutineFit best = pan_of(standing.post.yaw_deg, sweep_deg, ticks(trial.round_s), 0, Easing::Linear, false);
    return trial.aligned(trial.put_off(best, trial.first_wait_s));
  }
  const auto [lowest, highest] = std::ranges::minmax(round, {}, &RecordedWalk::Pose::yaw_deg);
  const Tick half = ticks(trial.round_s / 2);
  // The samples may miss the very end of a sweep.
  const auto fit_with = [&](double sign, Easing easing, Tick wait, double wider_deg) {
    const double low_deg = round_to_parts(lowest.yaw_deg - wider_deg, 10);
    const double high_deg = std::max(low_deg + 0.1, round_to_parts(highest.yaw_deg + wider_deg, 10));
    const RoutineFit fit =
        pan_of(sign > 0 ? low_deg : high_deg, sign * (high_deg - low_deg), half - wait, wait, easing, true);
    return started(trial, fit, time_of_passing(round, (low_deg + high_deg) / 2, sign) - clock.seconds(half - wait) / 2);
  };
  RoutineFit best;
  for (const double sign : {1.0, -1.0}) {
    RoutineFit best_this_way;
    for (const Easing easing : {Easing::Linear, Easing::Sine}) {
      RoutineFit fit = fit_with(sign, easing, 0, 0);
      for (Tick step = half / 2; step > 0; step = step * 2 / 3) {
        const Tick wait = clock.ticks(fit.post.pan.value().wait_s);
        for (const Tick other : {wait - step, wait + step}) {
          if (other >= 0 && other < half) fit.keep_better(fit_with(sign, easing, other, 0));
        }
      }
      for (const double wider_deg : {0.3, 0.6, 1.0, 2.0})
        fit.keep_better(fit_with(sign, easing, clock.ticks(fit.post.pan.value().wait_s), wider_deg), 0.002);
      best_this_way.keep_better(fit);
    }
    best.keep_better(best_this_way, best_this_way.post.phase_s < best.post.phase_s ? -0.01 : 0.01);
  }
  return trial.aligned(best);
}

}  // namespace lastseen
