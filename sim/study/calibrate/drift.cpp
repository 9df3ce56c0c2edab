#include "study/calibrate/drift.h"

#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

using WalkPose = RecordedWalk::Pose;

double yaw_gap_deg(const WalkPose& a, const WalkPose& b) { return std::abs(wrap_deg(a.yaw_deg - b.yaw_deg)); }

/// From 0 for the same pose to 1 for a clearly different one.
double pose_gap(const WalkPose& a, const WalkPose& b) {
  return std::min(1.0, distance(a.at, b.at) + yaw_gap_deg(a, b) / 40);
}

class RoundFinder {
 public:
  RoundFinder(const RecordedWalk& walk, double until_s) : walk_(walk) {
    const auto count = static_cast<size_t>(std::min(walk.poses.back().t, until_s) / kStepS);
    for (size_t index = 0; index <= count; ++index) poses_.push_back(walk.at(static_cast<double>(index) * kStepS));
  }

  std::optional<double> find() const {
    const auto is_as_at_the_end = [&](const WalkPose& pose) { return pose_gap(pose, poses_.back()) < 0.1; };
    if (std::ranges::all_of(poses_, is_as_at_the_end)) return 0;
    std::array<double, 3> gaps{};
    double widest = 0;
    for (size_t lag = 1; static_cast<double>(lag) * kStepS <= longest_lag_s(); ++lag) {
      double sum = 0;
      const size_t first = first_compared(lag);
      for (size_t index = first; index + lag < poses_.size(); ++index)
        sum += pose_gap(poses_[index], poses_[index + lag]);
      gaps = {gaps[1], gaps[2], sum / static_cast<double>(poses_.size() - lag - first)};
      widest = std::max(widest, gaps[2]);
      if (lag <= gaps.size() || gaps[1] > std::min(gaps[0], gaps[2]) || gaps[1] >= 0.4 * widest) continue;
      const double round_s = best_lag_about(static_cast<double>(lag - 1) * kStepS, kStepS);
      // Many rounds later, a small error shows, and so does a round that only seemed to repeat.
      const double rounds = std::max(1.0, std::floor(longest_lag_s() / 2 / round_s));
      const double lag_s = best_lag_about(rounds * round_s, std::min(round_s / 4, 2 * kFineStepS * rounds));
      if (std::max(mean_gap(round_s), mean_gap(lag_s)) < std::min(0.12, 0.2 * widest)) return lag_s / rounds;
    }
    return std::nullopt;
  }

 private:
  static constexpr double kStepS = 0.1;
  static constexpr double kFineStepS = 0.005;

  double longest_lag_s() const { return 0.6 * poses_.back().t; }
  /// What comes before may be a lead-in.
  size_t first_compared(size_t lag) const { return (poses_.size() - std::min(lag, poses_.size())) / 3; }

  double mean_gap(double lag_s) const {
    double sum = 0;
    double count = 0;
    for (const WalkPose& pose : std::span(poses_).subspan(first_compared(static_cast<size_t>(lag_s / kStepS)))) {
      if (pose.t + lag_s > poses_.back().t) break;
      sum += pose_gap(pose, walk_.at(pose.t + lag_s));
      ++count;
    }
    return count > 0 ? sum / count : 1;
  }

  double best_lag_about(double middle_s, double reach_s) const {
    std::pair best{kInfinity, middle_s};
    const int steps = static_cast<int>(reach_s / kFineStepS);
    for (int step = -steps; step <= steps; ++step) {
      const double lag_s = middle_s + step * kFineStepS;
      best = std::min(best, {mean_gap(lag_s), lag_s});
    }
    return best.second;
  }

  const RecordedWalk& walk_;
  std::vector<WalkPose> poses_;
};

}  // namespace

Drift drift_between(const RecordedWalk& game, const RecordedWalk& ours, double until_s) {
  Drift drift;
  double count = 0;
  double last_alike_s = 0;
  for (const WalkPose& theirs : game.poses) {
    if (theirs.t > until_s && count > 0) break;
    const WalkPose own = ours.at(theirs.t);
    drift.most_m = std::max(drift.most_m, distance(own.at, theirs.at));
    drift.mean_m += distance(own.at, theirs.at);
    drift.mean_deg += yaw_gap_deg(own, theirs);
    ++count;
    if (yaw_gap_deg(own, theirs) < 45) last_alike_s = theirs.t;
    if (theirs.t - last_alike_s > 0.4 && !drift.looks_away_s) drift.looks_away_s = last_alike_s;
  }
  drift.mean_m /= count;
  drift.mean_deg /= count;
  return drift;
}

std::vector<RecordedWalk> undisturbed_walks(Simulator& simulator, const Scenario& scenario,
                                            std::span<const Preset> presets, std::uint64_t seed, double until_s) {
  const Clock& clock = scenario.clock;
  const Scenario empty = without_players(scenario, until_s + 1);
  std::vector<RecordedWalk> walks(presets.size());
  Run run(simulator, empty, presets, seed, Detail::Metrics);
  const Tick step = clock.interval(0.05);
  for (Tick tick = 0; tick < clock.ticks(until_s) + step; tick += step) {
    run.advance_to(tick);
    for (size_t enemy = 0; enemy < walks.size(); ++enemy) {
      const Body& body = run.enemy(static_cast<int>(enemy)).body();
      walks[enemy].poses.push_back({clock.seconds(tick), body.feet(), body.yaw_deg()});
    }
  }
  return walks;
}

Scenario with_one_enemy(const Scenario& scenario, size_t enemy) {
  Scenario alone{.level = scenario.level, .clock = scenario.clock, .enemies = {scenario.enemies[enemy]}};
  alone.enemies.front().team = 0;
  alone.enemies.front().is_held_back = false;
  for (ScriptedEvent event : scenario.events) {
    auto* effect = std::get_if<EffectEvent>(&event.action);
    const bool weakens = effect != nullptr && !effect->for_s && effect->id.empty() &&
                         effect->enemy.value_or(static_cast<int>(enemy)) == static_cast<int>(enemy);
    if (weakens) effect->enemy = 0;
    const bool changes_level = std::holds_alternative<DoorEvent>(event.action) ||
                               std::holds_alternative<AreaEvent>(event.action) ||
                               std::holds_alternative<UnlockEvent>(event.action);
    if (weakens || changes_level) alone.events.push_back(std::move(event));
  }
  return alone;
}

std::optional<double> find_round(const RecordedWalk& walk) {
  // Rounds differ by a frame or two, which over a long log adds up and hides them.
  for (const double until_s : {180, 500, 1500}) {
    const std::optional<double> round_s = RoundFinder(walk, until_s).find();
    if (round_s > 0 || until_s >= walk.poses.back().t) return round_s;
  }
  return std::nullopt;
}

std::optional<double> time_of_departure(const RecordedWalk& walk, const RecordedWalk& routine, double from_s) {
  // A sharp turn that comes a frame late is none.
  constexpr double kLastingS = 0.05;
  double last_alike_s = from_s;
  std::optional<double> apart_since_s;
  for (const WalkPose& pose : walk.poses) {
    if (pose.t < from_s) continue;
    const WalkPose usual = routine.at(pose.t);
    const double gap = std::max(distance(pose.at, usual.at) / 0.25, yaw_gap_deg(pose, usual) / 10);
    if (gap < 0.1) last_alike_s = pose.t;
    apart_since_s = gap < 1 ? std::nullopt : std::optional(apart_since_s.value_or(pose.t));
    // It began before it was clear.
    if (apart_since_s && pose.t - *apart_since_s >= kLastingS - kRounding)
      return std::max(last_alike_s, *apart_since_s - 0.3);
  }
  return std::nullopt;
}

}  // namespace lastseen
