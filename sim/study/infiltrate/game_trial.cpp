#include "study/calibrate/drift.h"
#include "study/calibrate/sense_case.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen {

void play_in_game(std::span<TriedRoute> routes, const PatrolSurvey& survey, Game& game, Simulator& simulator,
                  Diagnostics& diagnostics) {
  if (routes.empty()) return;
  const std::vector<GameWalk> walks = mapped(routes, [](const TriedRoute& route) {
    GameWalk walk{route.name, route.arrival_s.value(), route.path};
    walk.path.end_at(walk.duration_s);
    return walk;
  });
  const GameLog log = game.play(walks, *survey.spec.file, diagnostics);
  const std::vector<RecordedWalk> ours =
      undisturbed_walks(simulator, survey.scenario(), survey.spec.presets, survey.seed,
                        std::ranges::max(mapped(walks, &GameWalk::duration_s)));
  for (size_t index = 0; index < routes.size(); ++index) {
    const GameWalk& walk = walks[index];
    const LoggedAttempt& attempt = log.attempts[index];
    TriedRoute& route = routes[index];
    if (const std::optional<double> t = time_of_straying(walk, attempt)) {
      route.setback = {*t, walk.path.at(*t).at, true};
    } else if (const std::optional<size_t> enemy =
                   detector_in(attempt, walk, survey.scenario(), *survey.world_in(simulator))) {
      // As it was before it turned on the player.
      const double detection_s = attempt.detection_s.value();
      const RecordedWalk::Pose theirs = attempt.enemies[*enemy].at(detection_s - 0.1);
      const RecordedWalk::Pose own = ours[*enemy].at(detection_s - 0.1);
      route.setback = {detection_s, walk.path.at(detection_s).at, false,
                       enemy,       distance(theirs.at, own.at),  std::abs(wrap_deg(theirs.yaw_deg - own.yaw_deg))};
    } else if (attempt.detection_s) {
      route.setback = {*attempt.detection_s, walk.path.at(*attempt.detection_s).at};
    }
    route.held_in_game = !route.setback;
  }
}

}  // namespace lastseen
