#include "study/explain/other_starts.h"

namespace lastseen {
namespace {

Scenario started_later(const Scenario& original, double seconds) {
  const auto later = [&](double t) { return std::max(0.0, t + seconds); };
  Scenario scenario = original;
  scenario.duration_s = later(scenario.duration_s);
  scenario.events.clear();
  const std::set<Actor> late = original.late_actors();
  for (int index = 0; index < std::ssize(scenario.players); ++index) {
    PlayerSetup& player = scenario.players[static_cast<size_t>(index)];
    PlayerPath path = *player.path;
    for (Waypoint& point : path.waypoints) point.t += seconds;
    player.path = std::make_shared<const PlayerPath>(std::move(path));
    player.start_s = later(player.start_s);
    if (!late.contains(player_actor(index)))
      scenario.events.push_back({later(0), PresenceEvent{player_actor(index), true}});
  }
  for (ScriptedEvent event : original.events) {
    event.t = later(event.t);
    if (auto* report = std::get_if<ReportEvent>(&event.action)) report->seen_s = later(report->seen_s);
    scenario.events.push_back(std::move(event));
  }
  return scenario;
}

}  // namespace

std::vector<OtherStart> other_starts_of(const ScenarioFile& file) {
  // Each falls otherwise between two samples of the usual intervals.
  constexpr double kStepS = 0.4;
  const bool can_be_earlier =
      std::ranges::all_of(file.scenario.players, [](const PlayerSetup& each) { return each.start_s >= kStepS; });
  std::vector<OtherStart> starts;
  for (const double seconds : {can_be_earlier ? -kStepS : 0.2, kStepS, 0.9})
    starts.push_back({seconds, {.path = file.path, .scenario = started_later(file.scenario, seconds)}});
  return starts;
}

}  // namespace lastseen
