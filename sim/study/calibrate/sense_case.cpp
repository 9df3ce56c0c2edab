#include "study/calibrate/sense_case.h"

#include "run/run.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

/// A case goes on so long after the game's detection, to tell a late one from none.
constexpr double kPlayedOnS = 1.5;

Scenario enemy_and_walk(const Scenario& scenario, size_t enemy, const GameWalk& walk, double end_s) {
  PlayerSetup player = walker_of(scenario);
  player.team = PlayerSetup{}.team;
  player.path = std::make_shared<const PlayerPath>(walk.path);
  player.start_s = walk.path.waypoints.front().t;
  return with_one_player(with_one_enemy(scenario, enemy), std::move(player), end_s);
}

/// How far apart two moments are. One that did not come is known only to be after `end_s`.
double gap_between(std::optional<double> game_s, std::optional<double> ours_s, double end_s) {
  if (game_s) return ours_s ? std::abs(*ours_s - *game_s) : 2 * kPlayedOnS;
  return ours_s ? std::max(0.0, end_s - *ours_s) : 0;
}

/// It levels off, so that what the model cannot do does not bend the rest.
double loss_of_gap(double gap_s, double usual_s) {
  // So much comes of when the samples fall.
  constexpr double kNoiseS = 0.04;
  gap_s = std::max(gap_s / 4, gap_s - kNoiseS);
  return gap_s * gap_s / (gap_s * gap_s + usual_s * usual_s) + gap_s / (gap_s + 1);
}

}  // namespace

Scenario scenario_of_walk(const Scenario& scenario, const GameWalk& walk) {
  PlayerSetup player = walker_of(scenario);
  player.path = std::make_shared<const PlayerPath>(walk.path);
  player.start_s = walk.path.waypoints.front().t;
  return with_one_player(scenario, std::move(player), walk.duration_s);
}

SenseCase SenseCase::of_response(const Scenario& scenario, size_t enemy, const GameWalk& walk, double end_s,
                                 bool detected) {
  const std::optional<double> detection_s = detected ? std::optional(end_s) : std::nullopt;
  return {enemy,       enemy_and_walk(scenario, enemy, walk, end_s + (detected ? kPlayedOnS : 0)),
          detection_s, {},
          end_s,       !scenario.enemies[enemy].post.camera};
}

SenseCase SenseCase::of_sight(const Scenario& scenario, size_t enemy, const GameWalk& walk, const RecordedWalk& seen,
                              double end_s, bool detected) {
  const double start_s = walk.path.waypoints.front().t;
  GameWalk from_0 = walk;
  for (Waypoint& point : from_0.path.waypoints) point.t -= start_s;
  SenseCase made = of_response(scenario, enemy, from_0, std::max(0.0, end_s - start_s), detected);
  made.scenario.clock.tick_hz = 20;
  for (ScriptedEvent& event : made.scenario.events) {
    // The last time that it happened before then.
    if (event.every_s && event.t < start_s) event.t = start_s - std::fmod(start_s - event.t, *event.every_s);
    event.t -= start_s;
  }
  std::ranges::stable_sort(made.scenario.events, {}, &ScriptedEvent::t);
  made.scenario.movers_from_s = -start_s;
  auto part = std::make_shared<RecordedWalk>();
  for (Tick tick = 0; tick <= made.scenario.clock.ticks(made.scenario.duration_s); ++tick) {
    const double t = made.scenario.clock.seconds(tick);
    part->poses.emplace_back(seen.at(start_s + t)).t = t;
  }
  Post& post = made.scenario.enemies.front().post;
  post = {.at = part->poses.front().at, .camera = post.camera, .pitch_deg = post.pitch_deg, .recorded = part};
  return made;
}

SenseCase::Answer SenseCase::play(Simulator& simulator, const Preset& preset) const {
  const Clock& clock = scenario.clock;
  const double start_s = scenario.players.front().start_s;
  Run run(simulator, scenario, {&preset, 1}, 0, Detail::Metrics);
  const Enemy& mind = run.enemy(0);
  Answer answer;
  for (Tick tick = clock.ticks(start_s); tick < clock.ticks(scenario.duration_s) && !answer.detection_s; ++tick) {
    run.advance_to(tick + 1);
    const Track* track = mind.memory().find(0);
    if (track == nullptr) continue;
    if (track->detected) answer.detection_s = clock.seconds(tick);
    const bool hears = track->sound && preset.behaviour.on_sound != Response::Ignore;
    if (can_respond && !answer.notice_s && !track->detected && !(track->filled && track->sighting) &&
        (hears || mind.memory().suspect() != nullptr))
      answer.notice_s = clock.seconds(tick);
  }
  return answer;
}

double SenseCase::loss(Simulator& simulator, const Preset& preset) const {
  const Answer ours = play(simulator, preset);
  // Where no values fit, too keen is better than too dull, as routes still hold.
  const double weight = detection_s && ours.detection_s.value_or(kInfinity) > *detection_s + 0.25 ? 1.4 : 1;
  const double of_detection = weight * loss_of_gap(gap_between(detection_s, ours.detection_s, end_s), 0.2);
  // Without this, a guard who turns to the player in the log would seem to have a narrow cone.
  const std::optional<double> first_s = ours.notice_s ? ours.notice_s : ours.detection_s;
  if (notice_s) return 0.6 * (of_detection + loss_of_gap(gap_between(notice_s, first_s, end_s), 0.3));
  // A guard who stands and faces the player already shows nothing.
  return of_detection + 0.3 * loss_of_gap(gap_between({}, ours.notice_s, end_s - 0.2), 0.3);
}

std::optional<size_t> detector_in(const LoggedAttempt& attempt, const GameWalk& walk, const Scenario& scenario,
                                  World& world) {
  if (!attempt.detection_s) return std::nullopt;
  std::optional<std::pair<double, size_t>> best;
  for (size_t enemy = 0; enemy < attempt.enemies.size(); ++enemy) {
    if (attempt.enemies[enemy].poses.empty() || (!attempt.detectors.empty() && !contains(attempt.detectors, enemy)))
      continue;
    for (const double ago_s : {0.0, 0.3, 0.6}) {
      const RecordedWalk::Pose pose = attempt.enemies[enemy].at(*attempt.detection_s - ago_s);
      const Vec3 eye = raised(pose.at, scenario.enemies[enemy].post.camera ? 0 : BodySettings{}.eye_height_m);
      const Vec3 head = raised(walk.path.at(*attempt.detection_s - ago_s).at, 1.6);
      const double aside = wrap_deg(yaw_of(head - eye) - pose.yaw_deg) / 60;
      const std::pair placed{
          distance(eye, head) * (1 + aside * aside) * (world.clear(eye, head, Blocks::Sight) ? 1 : 20), enemy};
      best = std::min(best.value_or(placed), placed);
    }
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace lastseen
