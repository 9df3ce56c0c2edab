#include "study/explain/heist_words.h"

#include <fmt/format.h>

#include <algorithm>

#include "run/trouble.h"
#include "study/explain/words.h"

namespace lastseen {
namespace {

std::string glimpse_words(const TracedRun& run, int player) {
  std::vector<std::string> ids;
  for (const Encounter& encounter : run.result.encounters) {
    if (encounter.player == player && encounter.first_sight) ids.push_back(run.enemy_id(encounter.enemy));
  }
  return ids.empty() ? "and was never seen" : fmt::format("glimpsed by {} but never detected", listed(ids));
}

std::string detection_words(const TracedRun& run, int player) {
  const std::vector<Trouble> troubles = troubles_of(run.scenario(), run.result);
  const auto first = std::ranges::find(troubles, player, &Trouble::player);
  if (first == troubles.end()) return "Nobody detected them.";
  return fmt::format("{} detected them first, at {:.2f} s, at {}.", first->by, run.seconds(first->tick),
                     place_words(run, first->at));
}

}  // namespace

std::string heist_verdict(const TracedRun& run) {
  const std::vector<std::optional<Fate>>& fates = run.result.fates;
  const auto worst = std::ranges::find(fates, run.result.fate());
  if (worst == fates.end() || !*worst || *worst == Fate::Caught) return "";
  const auto player = static_cast<int>(worst - fates.begin());
  const PlayerSetup& setup = run.scenario().players[static_cast<size_t>(player)];
  const std::string_view goal = setup.goals.points.size() == 1 ? "the goal" : "the last goal";
  if (const Arrival* arrival = run.result.arrival_of(player)) {
    const std::string reached = fmt::format("{} reached {} at {:.2f} s", setup.id, goal, run.seconds(arrival->tick));
    return *worst == Fate::Ghosted ? fmt::format("{}, {}.", reached, glimpse_words(run, player))
                                   : fmt::format("{}. {}", reached, detection_words(run, player));
  }
  const auto reached = std::ranges::count_if(run.result.events, [&](const TraceEvent& event) {
    return event.is<event::ReachedGoal>() && event.actor == player_actor(player);
  });
  const bool was_stopped = !setup.stopped_by.empty() && setup.path->waypoints.back().t <= run.seconds(run.last_tick());
  return fmt::format(
      "{} was stranded at {} when the run ended, with {} of {} reached.{} {}", setup.id,
      place_words(run, run.player_at(player, run.last_tick()).at), reached, counted(setup.goals.points.size(), "goal"),
      was_stopped ? fmt::format(" Their path runs into {}.", setup.stopped_by) : "", detection_words(run, player));
}

double wait_starting_s(const TracedRun& run, int player, Tick tick) {
  const Actor actor = player_actor(player);
  const PlayerPath& path = run.result.history.path_of(player);
  size_t cursor = 0;
  const Vec3 before = path.at(run.seconds(tick - 1), cursor).at;
  const Vec3 here = path.at(run.seconds(tick), cursor).at;
  if (tick > 0 && before == here && run.present(actor, tick - 1)) return 0;
  Tick end = tick;
  while (end < run.last_tick() && run.present(actor, end) && path.at(run.seconds(end + 1), cursor).at == here) ++end;
  return run.seconds(end - tick);
}

}  // namespace lastseen
