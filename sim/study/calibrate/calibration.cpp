#include "study/calibrate/calibration.h"

#include "io/text/text.h"
#include "run/run.h"
#include "study/calibrate/senses_fit.h"

namespace lastseen {
namespace {

constexpr double kUsualLogS = 180;
/// For a guard whose round the usual log is too short for.
constexpr double kLongLogS = 900;

bool is_always_there(const RecordedWalk& walk, double end_s) {
  constexpr double kLongestGapS = 1.5;
  const auto is_a_gap = [](const RecordedWalk::Pose& a, const RecordedWalk::Pose& b) {
    return b.t - a.t > kLongestGapS;
  };
  return walk.poses.front().t <= kLongestGapS && walk.poses.back().t >= end_s - kLongestGapS &&
         std::ranges::adjacent_find(walk.poses, is_a_gap) == walk.poses.end();
}

/// Many games turn a guard in its first frames, or put it on its path only when play begins.
void settle(EnemyCalibration& enemy) {
  constexpr double kFastestMps = 12;
  std::vector<RecordedWalk::Pose>& poses = (enemy.settled = enemy.game).poses;
  constexpr double kFirstFramesS = 0.15;
  const RecordedWalk::Pose first = poses.front();
  const double soon_deg = enemy.game.at(kFirstFramesS).yaw_deg;
  for (auto pose = poses.begin(); pose != poses.end() && pose->t < kFirstFramesS; ++pose) {
    if (std::abs(wrap_deg(enemy.game.at(2 * kFirstFramesS).yaw_deg - soon_deg)) < 0.5) pose->yaw_deg = soon_deg;
  }
  const auto moved =
      std::ranges::find_if(poses, [&](const RecordedWalk::Pose& pose) { return distance(pose.at, first.at) > 0.05; });
  if (moved == poses.end() || distance(moved->at, first.at) < std::max(0.5, kFastestMps * (moved->t - moved[-1].t)))
    return;
  for (RecordedWalk::Pose& pose : std::span(poses.begin(), moved)) pose = {pose.t, moved->at, moved->yaw_deg};
  enemy.notes.push_back(
      fmt::format("At {:.1f} s it jumps {:.1f} m to its post. Ours is there from the start, and that is not counted.",
                  moved->t, distance(moved->at, first.at)));
}

void fit_enemy(const RunSpec& run, size_t index, double end_s, Simulator& simulator, EnemyCalibration& enemy) {
  const Scenario& scenario = run.file->scenario;
  const Post& typed = scenario.enemies[index].post;
  enemy.post = typed;
  enemy.preset = run.presets[index];
  if (enemy.game.poses.empty()) return enemy.notes.push_back("It is not in the log, so it stays as it was.");
  settle(enemy);
  if (is_always_there(enemy.game, end_s)) enemy.game_round_s = find_round(enemy.settled);
  const std::optional<RoutineFit> fit =
      fit_routine(scenario, index, enemy.preset, enemy.settled, enemy.game_round_s, simulator);
  if (fit && fit->is_near_enough()) {
    enemy.keeps_routine = fit->is_as_typed;
    enemy.post = fit->post;
    enemy.allowed_m = fit->allowed_m();
    enemy.preset.body = fit->body;
    return;
  }
  enemy.keeps_routine = false;
  enemy.settled = enemy.game;
  enemy.notes.clear();
  const RecordedWalk::Pose& first = enemy.game.poses.front();
  enemy.post = {.at = first.at,
                .yaw_deg = first.yaw_deg,
                .camera = typed.camera,
                .pitch_deg = typed.pitch_deg,
                .recorded = std::make_shared<RecordedWalk>(enemy.game)};
  const std::string why =
      !fit ? fmt::format("It keeps to no round, or to one too long to show twice in {:.0f} s", end_s)
      : fit->drift.most_m > fit->allowed_m() && !typed.camera
          ? fmt::format("No patrol on lastseen's navmesh comes nearer to it than {:.1f} m", fit->drift.most_m)
          : fmt::format("No {} turns and moves as it does", typed.camera ? "pan" : "patrol");
  enemy.notes.push_back(why + ", so it stays a recording. That only senses, and ends with the log.");
}

/// A log that is of another place or time than the scenario would be fitted just as closely.
void check_start(const LoggedAttempt& attempt, const ScenarioFile& file, const SourceLocation& place) {
  const Level& level = *file.scenario.level;
  for (size_t index = 0; index < attempt.enemies.size(); ++index) {
    if (attempt.enemies[index].poses.empty()) continue;
    const EnemySetup& typed = file.scenario.enemies[index];
    const Vec3 at = attempt.enemies[index].poses.front().at;
    const double apart_m = distance(at, typed.post.at);
    if (apart_m < 2) continue;
    const std::string start = fmt::format("{} starts at {}, {:.1f} m from its 'at'", in_quotes(typed.id),
                                          position_text(at, file.frame), apart_m);
    if (!level.floor(at, 1, typed.post.camera ? 50 : 1))
      throw InputError(place, "{}, where the level has no floor; log positions in the world, and in the frame {}",
                       start, name_of(file.frame));
    if (std::abs(attempt.origin_s) > kRounding) {
      throw InputError(
          place, "the first row is at {} s, and {}; log from the level's start, or if this is that, count t from 0",
          output_figure(attempt.origin_s), start);
    }
  }
}

std::vector<RecordedWalk> routines_of(const Calibration& calibration) {
  return mapped(calibration.enemies, &EnemyCalibration::game);
}

/// Routes and rates hold only for guards who do the same each time.
void note_other_starts(std::span<const Probe> probes, std::span<const LoggedAttempt> attempts,
                       Calibration& calibration) {
  for (size_t index = 0; index < calibration.enemies.size(); ++index) {
    EnemyCalibration& enemy = calibration.enemies[index];
    size_t others = 0;
    for (size_t walk = 0; walk < probes.size() && !enemy.game.poses.empty(); ++walk)
      others +=
          time_of_departure(attempts[walk].enemies[index], enemy.game, 0).value_or(kInfinity) < probes[walk].start_s()
              ? 1
              : 0;
    if (others * 20 <= probes.size()) continue;
    enemy.notes.push_back(
        fmt::format("In {} of {} walks it moved otherwise before the player came. The game does not start the same way "
                    "each time, so a "
                    "route that is timed against it may not hold.",
                    others, probes.size()));
  }
}

std::vector<LoggedAttempt> play_probes(Game& game, std::span<const Probe> probes, const ScenarioFile& file,
                                       Diagnostics& diagnostics) {
  if (probes.empty())
    throw GameFailure(
        "--game: there is no ground near the game's enemies that the player can reach. Check the scenario's level and "
        "frame.\n");
  // In parts, so that no log comes near a recording's limits.
  constexpr double kMostActorSeconds = 100'000;
  std::vector<LoggedAttempt> attempts;
  while (attempts.size() < probes.size()) {
    std::vector<GameWalk> walks;
    double actor_seconds = 0;
    for (const Probe& probe : probes.subspan(attempts.size())) {
      if (actor_seconds > kMostActorSeconds) break;
      actor_seconds +=
          walks.emplace_back(probe.walk).duration_s * static_cast<double>(file.scenario.enemies.size() + 1);
    }
    std::ranges::move(game.play(walks, file, diagnostics).attempts, std::back_inserter(attempts));
  }
  size_t strayed = 0;
  for (size_t index = 0; index < probes.size(); ++index)
    strayed += time_of_straying(probes[index].walk, attempts[index]) ? 1 : 0;
  if (strayed * 2 <= probes.size()) return attempts;
  throw GameFailure(
      fmt::format("--game: in {} of {} walks the log has the player far from where the walk has it. Check that the "
                  "game moves it, and in which frame.\n",
                  strayed, probes.size()));
}

std::vector<Probe> fresh_probes(std::span<const RecordedWalk> routines, size_t count, WalkMaker& maker) {
  std::vector<Probe> probes;
  std::vector<size_t> enemies;
  for (size_t enemy = 0; enemy < routines.size(); ++enemy) {
    if (!routines[enemy].poses.empty()) enemies.push_back(enemy);
  }
  while (probes.size() < count && !enemies.empty()) {
    const size_t enemy = enemies[probes.size() % enemies.size()];
    if (std::optional<Probe> probe = maker.approach(enemy)) {
      probes.push_back(std::move(*probe));
    } else {
      std::erase(enemies, enemy);
    }
  }
  return probes;
}

GameMatch::Miss miss_on(const FreshWalk& fresh, const RunResult& result) {
  GameMatch::Miss miss{.enemy = fresh.detector.value_or(0), .game_s = fresh.detection_s};
  for (const Encounter& encounter : result.encounters) {
    if (!encounter.detection || result.clock.seconds(*encounter.detection) >= miss.ours_s.value_or(kInfinity)) continue;
    miss.ours_s = result.clock.seconds(*encounter.detection);
    if (miss.ours_s < miss.game_s.value_or(kInfinity)) miss.enemy = static_cast<size_t>(encounter.enemy);
  }
  miss.at = fresh.walk.path.at(std::min(miss.game_s.value_or(kInfinity), miss.ours_s.value_or(kInfinity))).at;
  return miss;
}

}  // namespace

Calibration calibrate_to_log(const RunSpec& run, const GameLog& log, const SourceLocation& place, Workers& workers,
                             Diagnostics& diagnostics) {
  constexpr double kShortestS = 5;
  const auto calm_s = [](const LoggedAttempt& each) { return each.detection_s.value_or(each.end_s); };
  const LoggedAttempt& attempt = *std::ranges::max_element(log.attempts, {}, calm_s);
  const double end_s = calm_s(attempt);
  const std::vector<EnemySetup>& typed = run.file->scenario.enemies;
  const std::string strangers = listed(mapped(at_most(8, log.strangers), in_quotes));
  Calibration calibration{mapped(attempt.enemies, [&](RecordedWalk walk) {
    std::erase_if(walk.poses, [&](const RecordedWalk::Pose& pose) { return pose.t > end_s; });
    return EnemyCalibration{std::move(walk)};
  })};
  if (std::ranges::all_of(calibration.enemies, [](const EnemyCalibration& each) { return each.game.poses.empty(); })) {
    throw InputError(place, "no row's 'who' is the id of one of the scenario's enemies, such as {}{}",
                     in_quotes(typed.front().id), strangers.empty() ? "" : "; it has " + strangers);
  }
  if (end_s < kShortestS)
    throw InputError(place, "the guards are undisturbed for only {:.1f} s of this log; log two rounds without a player",
                     end_s);
  check_start(attempt, *run.file, place);
  if (!strangers.empty())
    diagnostics.warn(place, "the scenario has no enemy for {}; to have it fitted, add one with that id", strangers);
  workers.for_each(typed.size(), [&](Simulator& simulator, size_t index) {
    fit_enemy(run, index, end_s, simulator, calibration.enemies[index]);
  });
  return calibration;
}

Calibration calibrate_to_game(const RunSpec& run, Game& game, const CalibrationOptions& options, Simulator& simulator,
                              Workers& workers, Diagnostics& diagnostics) {
  const ScenarioFile& file = *run.file;
  Calibration calibration;
  for (const double duration_s : {kUsualLogS, kLongLogS}) {
    options.on_stage("Watching the game's guards");
    const GameLog log = game.play(std::array{GameWalk{"undisturbed", duration_s}}, file, diagnostics);
    options.on_stage("Fitting their rounds");
    calibration = calibrate_to_log(run, log, SourceLocation("the game's log"), workers, diagnostics);
    if (std::ranges::none_of(calibration.enemies,
                             [](const EnemyCalibration& each) { return each.post.recorded && !each.keeps_routine; }))
      break;
  }
  Scenario scenario = file.scenario;
  for (size_t enemy = 0; enemy < scenario.enemies.size(); ++enemy)
    scenario.enemies[enemy].post = calibration.enemies[enemy].post;
  const std::vector<RecordedWalk> routines = routines_of(calibration);
  WalkMaker maker(scenario, routines, simulator, options.seed);
  const std::vector<Probe> fresh = fresh_probes(routines, options.fresh_walks, maker);
  SensesFit fit(scenario, mapped(calibration.enemies, &EnemyCalibration::preset), routines, workers);
  const std::shared_ptr<World> world = simulator.world(scenario.level, walker_of(scenario).body);
  constexpr int kBatches = 3;
  for (int batch = 1; batch <= kBatches; ++batch) {
    const std::vector<Probe> probes = fit.next_probes(maker);
    options.on_stage(fmt::format("The game plays {}, batch {} of {}", counted(probes.size(), "walk"), batch, kBatches));
    const std::vector<LoggedAttempt> attempts = play_probes(game, probes, file, diagnostics);
    if (batch == 1 &&
        std::ranges::none_of(attempts, [](const LoggedAttempt& each) { return each.detection_s.has_value(); })) {
      throw GameFailure(
          fmt::format("--game: the game detected the player in none of {} walks past its enemies. Check what its log "
                      "means by 'detected', and that it puts the player where the walk says.\n",
                      probes.size()));
    }
    options.on_stage(fmt::format("Fitting the senses, batch {} of {}", batch, kBatches));
    fit.learn(probes, attempts, *world);
    calibration.walks_fitted += probes.size();
  }
  std::vector<Preset> presets = fit.finish();
  for (size_t index = 0; index < presets.size(); ++index) {
    EnemyCalibration& enemy = calibration.enemies[index];
    enemy.preset = std::move(presets[index]);
    if (!enemy.game.poses.empty() && fit.detections_by(index) == 0)
      enemy.notes.emplace_back("It detected the player in none of the walks, so they say little of its senses.");
  }
  options.on_stage(fmt::format("The game plays {}", counted(fresh.size(), "fresh walk")));
  const std::vector<LoggedAttempt> attempts = play_probes(game, fresh, file, diagnostics);
  note_other_starts(fresh, attempts, calibration);
  for (size_t index = 0; index < fresh.size(); ++index) {
    const GameWalk& walk = fresh[index].walk;
    if (!time_of_straying(walk, attempts[index]))
      calibration.fresh_walks.push_back(
          {walk, attempts[index].detection_s, detector_in(attempts[index], walk, scenario, *world)});
  }
  return calibration;
}

GameMatch match_with_game(const RunSpec& run, const Calibration& calibration, Simulator& simulator, Workers& workers) {
  const Scenario& scenario = run.file->scenario;
  const auto span_s = [](const EnemyCalibration& each) {
    return each.game.poses.empty() ? 0 : judged_span_s(each.game, each.game_round_s);
  };
  const double until_s = std::max(kUsualLogS, std::ranges::max(mapped(calibration.enemies, span_s)));
  const std::vector<RecordedWalk> ours = undisturbed_walks(simulator, scenario, run.presets, run.file->seed, until_s);
  GameMatch match{std::vector<GameMatch::Routine>(ours.size())};
  workers.for_each(ours.size(), [&](Simulator& /*unused*/, size_t index) {
    const EnemyCalibration& enemy = calibration.enemies[index];
    if (!scenario.enemies[index].post.recorded) match.enemies[index].round_s = find_round(ours[index]);
    if (!enemy.game.poses.empty())
      match.enemies[index].drift = drift_between(enemy.settled, ours[index], span_s(enemy));
  });
  Agreement agreement;
  workers.map_in_order(
      calibration.fresh_walks.size(), 256,
      [&](Simulator& worker, size_t index) {
        const auto& [walk, detection_s, detector] = calibration.fresh_walks[index];
        Scenario played = scenario_of_walk(scenario, walk);
        played.observed = {{{find_metric("detection_s"), detection_s ? MetricValue(*detection_s) : MetricValue()}},
                           scenario.observed.tolerance_s};
        return Run(worker, played, run.presets, run.file->seed, Detail::Metrics).finish();
      },
      [&](size_t index, const RunResult& result) {
        const std::vector<GameComparison>& compared = result.comparisons;
        if (!compared.front().agrees) match.misses.push_back(miss_on(calibration.fresh_walks[index], result));
        const bool nobody = compared.front().agrees && compared.front().game == MetricValue();
        match.undetected += nobody ? 1 : 0;
        if (!nobody) agreement.add(calibration.fresh_walks[index].walk.name, "", compared);
      });
  if (!agreement.rows().empty()) match.detections = agreement.rows().front();
  return match;
}

}  // namespace lastseen
