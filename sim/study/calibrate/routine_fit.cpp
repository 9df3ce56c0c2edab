#include "study/calibrate/routine_fit.h"

#include "core/rounding.h"

namespace lastseen {
namespace {

double time_kept_still(const RecordedWalk& walk) {
  const RecordedWalk::Pose& first = walk.poses.front();
  const auto moved = std::ranges::find_if(walk.poses, [&](const RecordedWalk::Pose& pose) {
    return distance(pose.at, first.at) > 0.05 || std::abs(wrap_deg(pose.yaw_deg - first.yaw_deg)) > 0.5;
  });
  return std::prev(moved)->t;
}

}  // namespace

double judged_span_s(const RecordedWalk& game, std::optional<double> round_s) {
  constexpr double kUsualS = 180;
  return std::min(game.poses.back().t, std::max(kUsualS, 3 * round_s.value_or(0)));
}

RoutineTrial::RoutineTrial(const Scenario& scenario, size_t enemy, const Preset& preset, const RecordedWalk& game_walk,
                           double game_round_s, Simulator& simulator)
    : game(game_walk),
      round_s(game_round_s),
      until_s(judged_span_s(game, round_s)),
      first_wait_s(time_kept_still(game)),
      scenario_(with_one_enemy(scenario, enemy)),
      presets_{preset},
      simulator_(simulator) {}

RoutineFit RoutineTrial::judged(RoutineFit fit, double for_s) {
  for_s = std::min(for_s, until_s);
  scenario_.enemies.front().post = fit.post;
  presets_.front().body = fit.body;
  fit.drift = drift_between(game, undisturbed_walks(simulator_, scenario_, presets_, 0, for_s).front(), for_s);
  return fit;
}

double RoutineTrial::seconds_of(Tick ticks) const {
  for (const double parts : {1, 10, 100, 1000}) {
    const double seconds = std::floor(clock().seconds(ticks) * parts + 1e-6) / parts;
    if (clock().ticks(seconds) == ticks) return seconds;
  }
  return round_for_output(clock().seconds(ticks));
}

RoutineFit RoutineTrial::put_off(RoutineFit fit, double late_s) const {
  const auto ticks = [&](double seconds) { return static_cast<Tick>(std::round(seconds * clock().tick_hz)); };
  Tick wait = clock().ticks(fit.post.start_wait_s);
  Tick phase = clock().ticks(fit.post.phase_s);
  // One who has both keeps its wait.
  const Tick late = ticks(late_s) - phase + (phase > 0 ? 0 : std::exchange(wait, 0));
  fit.post.start_wait_s = seconds_of(wait + std::max<Tick>(0, late));
  fit.post.phase_s = seconds_of(std::max<Tick>(0, -late));
  return fit;
}

RoutineFit RoutineTrial::aligned(const RoutineFit& fit) {
  RoutineFit best = judged(fit, until_s);
  for (const Tick step : {8, 4, 2, 1}) {
    const RoutineFit from = best;
    for (const Tick ticks : {-step, step}) best.keep_better(judged(put_off(from, clock().seconds(ticks)), until_s));
  }
  // A few ticks are not worth a key.
  if (const double late_s = best.post.start_wait_s - best.post.phase_s; std::abs(late_s) < 0.1)
    best.keep_better(judged(put_off(best, -late_s), until_s), -0.015);
  return best;
}

std::vector<RecordedWalk::Pose> RoutineTrial::poses_from(double start_s, double for_s) const {
  const double steps = std::max(4.0, std::round(for_s * 20));
  std::vector<RecordedWalk::Pose> poses;
  for (int step = 0; step <= steps; ++step) {
    const double t = start_s + for_s * step / steps;
    RecordedWalk::Pose pose = game.at(t > game.poses.back().t ? t - round_s : t);
    pose.t = t;
    if (step > 0) pose.yaw_deg = poses.back().yaw_deg + wrap_deg(pose.yaw_deg - poses.back().yaw_deg);
    poses.push_back(pose);
  }
  return poses;
}

std::optional<RoutineFit> fit_routine(const Scenario& scenario, size_t enemy, const Preset& preset,
                                      const RecordedWalk& game, std::optional<double> round_s, Simulator& simulator) {
  if (!round_s) return std::nullopt;
  RoutineTrial trial(scenario, enemy, preset, game, *round_s, simulator);
  const Post& typed = scenario.enemies[enemy].post;
  RoutineFit own = typed.recorded
                       ? RoutineFit()
                       : trial.judged({.post = typed, .body = preset.body, .is_as_typed = true}, trial.until_s);
  if (own.drift.most_m <= 0.15 && own.drift.mean_deg <= 1) return own;

  const RecordedWalk::Pose& first = game.poses.front();
  RoutineFit standing{{.at = typed.at, .yaw_deg = typed.yaw_deg, .camera = typed.camera, .pitch_deg = typed.pitch_deg},
                      preset.body};
  // What is right already stays, as it may come from a marker.
  if (distance(typed.at, first.at) > 0.1 || typed.recorded)
    standing.post.at = {round_to_parts(first.at.x, 100), first.at.y, round_to_parts(first.at.z, 100)};
  if (std::abs(wrap_deg(typed.yaw_deg - first.yaw_deg)) > 1) standing.post.yaw_deg = round_to_parts(first.yaw_deg, 10);
  RoutineFit best = trial.judged(standing, trial.until_s);
  if (*round_s > 0 && best.drift.most_m < 0.5) best.keep_better(fit_pan(trial, standing));
  if (*round_s > 0 && !typed.camera && (best.drift.most_m >= 0.5 || best.drift.mean_deg > 1.5))
    best.keep_better(fit_patrol(trial, standing), 0.02);
  best.keep_better(own, -0.01);
  return best;
}

}  // namespace lastseen
