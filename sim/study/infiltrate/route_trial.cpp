#include "study/infiltrate/route_trial.h"

#include <algorithm>

#include "core/rounding.h"
#include "perception/hearing.h"
#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

PlayerPath as_written(const PlayerPath& path) {
  PlayerPath rounded;
  for (const Waypoint& point : path.waypoints) {
    const Waypoint typed{round_for_output(point.t),
                         {round_for_output(point.at.x), round_for_output(point.at.y), round_for_output(point.at.z)},
                         point.stance};
    if (rounded.waypoints.size() > 1 && rounded.waypoints.back().t == typed.t) rounded.waypoints.pop_back();
    rounded.waypoints.push_back(typed);
  }
  return rounded;
}

void hold_up(Post& post, double seconds) {
  post.start_wait_s += seconds;
  if (!post.recorded) return;
  auto later = std::make_shared<RecordedWalk>(*post.recorded);
  for (RecordedWalk::Pose& pose : later->poses) pose.t += seconds;
  post.recorded = std::move(later);
}

}  // namespace

double TriedRoute::length_m() const {
  double metres = 0;
  for (size_t point = 1; point < path.waypoints.size(); ++point)
    metres += distance(path.waypoints[point - 1].at, path.waypoints[point].at);
  return metres;
}

PlayerPath delayed(PlayerPath path, double seconds) {
  for (Waypoint& point : std::span(path.waypoints).subspan(1))
    point.t = std::max(point.t + seconds, path.waypoints[0].t);
  return path;
}

RouteTrial::RouteTrial(const PatrolSurvey& survey, Simulator& simulator, std::span<const size_t> excused)
    : survey_(survey),
      simulator_(simulator),
      scenario_(with_one_player(survey.scenario(), survey.player, survey.patrols.horizon_s)) {
  if (excused.empty()) return;
  for (const size_t enemy : excused) scenario_.enemies[enemy].team = static_cast<int>(scenario_.teams.size());
  scenario_.teams.push_back({"", std::vector<bool>(scenario_.teams.size())});
}

TriedRoute RouteTrial::play(const PlayerPath& path, std::uint64_t seed) {
  TriedRoute route{.path = as_written(path)};
  scenario_.players.front().path = std::make_shared<const PlayerPath>(route.path);
  const RunResult result = Run(simulator_, scenario_, survey_.spec.presets, seed, Detail::Metrics).finish();
  route.fate = result.fates.front().value();
  route.holds_share = route.fate == Fate::Ghosted ? 1 : 0;
  if (!result.arrivals.empty()) route.arrival_s = result.clock.seconds(result.arrivals.front().tick);
  route.in_sight_s = result.clock.seconds(result.tallies.in_sight);
  for (const Encounter& encounter : result.encounters) {
    if (encounter.first_sight) route.seen_by.push_back(static_cast<size_t>(encounter.enemy));
  }
  return route;
}

bool RouteTrial::holds(const PlayerPath& path, Margin margin, size_t first, size_t count) {
  for (size_t number = first; number < first + count; ++number) {
    if (!holds_in(path, margin, number)) return false;
  }
  return true;
}

bool RouteTrial::holds_in(const PlayerPath& path, Margin margin, size_t number) {
  constexpr std::array<double, 3> kExtremeLateness{0.5, 0, 1};
  Random random{number};
  const bool is_extreme = number < kExtremeLateness.size();
  // Failures gather at the ends of each range.
  const auto share = [&] { return is_extreme ? 1 : std::clamp(random.between(-0.3, 1.6), 0.0, 1.0); };
  // Nobody can set out before the run does. So all else is put off, and an enemy who is early is put off less.
  const double later_s = margin.timing_s();
  Scenario scenario = scenario_;
  for (ScriptedEvent& event : scenario.events) event.t += later_s;
  let_player_appear(survey_.player.start_s + later_s, scenario);
  PlayerPath shifted = path;
  for (Waypoint& point : shifted.waypoints) point.t += later_s;
  scenario.duration_s = shifted.waypoints.back().t + 1;
  scenario.players.front().path = std::make_shared<const PlayerPath>(std::move(shifted));
  scenario.players.front().footstep_phase_s = random.between(0, kFootstepIntervalS);
  std::vector<Preset> presets = survey_.spec.presets;
  const Widening most = margin.widening();
  scenario.players.front().body.radius_m += most.width_m * share();
  for (size_t enemy = 0; enemy < presets.size(); ++enemy) {
    presets[enemy] = widened(presets[enemy], {most.width_m * share(), most.reach * share(), most.angle_deg * share(),
                                              most.whole_body && share() > 0.3});
    Post& post = scenario.enemies[enemy].post;
    hold_up(post,
            2 * later_s * (is_extreme ? kExtremeLateness[number] : std::clamp(random.between(-0.2, 1.2), 0.0, 1.0)));
    post.first_sample_s = random.between(0, presets[enemy].perception.interval_s);
  }
  return Run(simulator_, scenario, presets, survey_.seed, Detail::Metrics).finish().fates.front() == Fate::Ghosted;
}

std::optional<PlayerPath> RouteTrial::ghosted_way(Style style, double leave_s) {
  Scenario scenario = scenario_;
  PlayerSetup& player = scenario.players.front();
  const Vec3 start = survey_.player.start();
  player.path = std::make_shared<const PlayerPath>(PlayerPath{{{0, start}}});
  player.style = style;
  player.skill = 1;
  let_player_appear(leave_s, scenario);
  const RunResult result = Run(simulator_, scenario, survey_.spec.presets, survey_.seed, Detail::Metrics).finish();
  if (result.fates.front() != Fate::Ghosted) return std::nullopt;
  PlayerPath way = result.history.path_of(0);
  // A file's rounding must not leave it short of its goal.
  way.end_at(result.clock.seconds(result.arrivals.front().tick + 1));
  const auto moved = std::ranges::find_if(way.waypoints, [&](const Waypoint& point) { return point.at != start; });
  way.waypoints.erase(way.waypoints.begin(), std::prev(std::max(moved, way.waypoints.begin() + 1)));
  way.waypoints.insert(way.waypoints.begin(), {survey_.player.start_s, start, Stance::Crouch});
  return way;
}

}  // namespace lastseen
