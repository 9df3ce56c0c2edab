#include "study/infiltrate/route_trial.h"

#include <algorithm>

#include "core/rounding.h"
#include "perception/hearing.h"
#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

Vec3 as_written(Vec3 at) { return {round_for_output(at.x), round_for_output(at.y), round_for_output(at.z)}; }

PlayerPath as_written(const PlayerPath& path) {
  PlayerPath rounded;
  for (const Waypoint& point : path.waypoints) {
    const Waypoint typed{round_for_output(point.t), as_written(point.at), point.stance};
    if (rounded.waypoints.size() > 1 && rounded.waypoints.back().t == typed.t) rounded.waypoints.pop_back();
    rounded.waypoints.push_back(typed);
  }
  for (const Throw& each : path.throws) rounded.throws.push_back({round_for_output(each.t), as_written(each.at)});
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
  path.shift(seconds, 1);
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
  shifted.shift(later_s);
  scenario.movers_from_s = later_s;
  scenario.duration_s = shifted.waypoints.back().t + 1;
  scenario.players.front().path = std::make_shared<const PlayerPath>(std::move(shifted));
  scenario.players.front().footstep_phase_s = random.between(0, kFootstepIntervalS);
  std::vector<Preset> presets = survey_.spec.presets;
  const Widening most = margin.widening();
  scenario.players.front().wider_m = most.width_m * share();
  for (size_t enemy = 0; enemy < presets.size(); ++enemy) {
    presets[enemy] = widened(presets[enemy], {most.width_m * share(), most.reach * share(), most.angle_deg * share(),
                                              most.whole_body && share() > 0.3});
    Post& post = scenario.enemies[enemy].post;
    hold_up(post,
            2 * later_s * (is_extreme ? kExtremeLateness[number] : std::clamp(random.between(-0.2, 1.2), 0.0, 1.0)));
    post.first_sample_s = random.between(0, presets[enemy].perception.interval_s);
  }
  const RunResult result = Run(simulator_, scenario, presets, survey_.seed, Detail::Metrics).finish();
  if (result.fates.front() == Fate::Ghosted) return true;
  last_detection_.reset();
  for (const Encounter& encounter : result.encounters) {
    const double t = result.clock.seconds(encounter.detection.value_or(kNever)) - later_s;
    if (encounter.detection && (!last_detection_ || t < last_detection_->t))
      last_detection_ = {t, static_cast<size_t>(encounter.enemy), Sense::Sight,
                         result.history.player_at(0, *encounter.detection).at};
  }
  return false;
}

Patrols RouteTrial::patrols_after(const PlayerPath& path) {
  return record_patrols_after(path, survey_.player, simulator_, survey_.scenario(), survey_.spec.presets, survey_.seed,
                              survey_.patrols.horizon_s);
}

void RouteTrial::measure_throws(TriedRoute& route) {
  constexpr double kHeardWithinS = 2;
  for (const Throw& each : route.path.throws) {
    PlayerPath until_then = route.path;
    until_then.end_at(each.t);
    const Scenario scenario =
        with_imperceptible_player(survey_.scenario(), survey_.player, until_then, survey_.patrols.horizon_s);
    const Clock& clock = scenario.clock;
    const Tick thrown = clock.ticks(each.t);
    Run run(simulator_, scenario, survey_.spec.presets, survey_.seed, Detail::Metrics);
    run.advance_to(thrown);
    std::vector<Vec3> feet;
    for (int enemy = 0; enemy < std::ssize(scenario.enemies); ++enemy) feet.push_back(run.enemy(enemy).body().feet());

    std::vector<DistractedEnemy>& all = route.distracted.emplace_back();
    const auto is_away = [](const DistractedEnemy& distracted) { return !distracted.away_s; };
    while (run.now() < clock.ticks(scenario.duration_s) &&
           (run.now() < thrown + clock.ticks(kHeardWithinS) || std::ranges::any_of(all, is_away))) {
      run.advance_to(run.now() + 1);
      for (size_t enemy = 0; enemy < feet.size(); ++enemy) {
        const Enemy& mind = run.enemy(static_cast<int>(enemy));
        const Track* track = mind.memory().find(0);
        DistractedEnemy* known = find_item(all, enemy, &DistractedEnemy::enemy);
        if (known == nullptr && track != nullptr && track->sound && track->sound->tick == thrown && mind.is_away())
          all.push_back({enemy});
        if (known == nullptr || known->away_s) continue;
        known->walks = known->walks || distance(mind.body().feet(), feet[enemy]) > 1;
        if (!mind.is_away()) known->away_s = clock.seconds(run.now() - thrown);
      }
    }
  }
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
