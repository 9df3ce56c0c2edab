#include <fmt/format.h>

#include "io/files/output_kinds.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen {
namespace {

Key<Node> settings_of(const Preset& preset) {
  std::vector<Setting> settings;
  for (const Parameter& parameter : parameters()) {
    if (!parameter.is_default(preset)) settings.push_back({&parameter, parameter.get(preset)});
  }
  return settings_yaml(settings);
}

PlayerSpec player_on_route(const PlayerSpec& original, const PatrolSurvey& survey, const TriedRoute& route) {
  const PlayerSetup& player = survey.player;
  const auto exactly = [&](Vec3 at) { return typed_position(at, survey.spec.file->frame, 1e4); };
  PlayerSpec spec{
      .body =
          PlayerBodySpec{
              {}, player.body.radius_m, player.body.step_m, player.body.slope_deg, player.run_mps, player.crouch_mps},
      .goal_radius_m = player.goals.radius_m};
  spec.id = player.id;
  if (player.team != PlayerSetup{}.team) spec.team = survey.scenario().teams[static_cast<size_t>(player.team)].name;
  if (player.noticeability != 1) spec.noticeability = player.noticeability;
  if (player.start_s > 0) spec.start_s = player.start_s;
  spec.throws = original.throws;
  for (const Goal& goal : player.goals.all) {
    GoalSpec& written = spec.goals.edit().emplace_back(GoalSpec{.at = exactly(goal.at)}).edit();
    if (goal.wait_s > 0) written.wait_s = goal.wait_s;
    if (goal.has_actions()) written.then = original.all_goals()[spec.goals->size() - 1]->then;
  }
  // An entry's stance holds for the leg that leads to it.
  const std::vector<Waypoint>& points = route.path.waypoints;
  Stance before = Stance::Stand;
  for (size_t index = 0; index < points.size(); ++index) {
    if (index > 0 && points[index].t == points[index - 1].t) continue;
    PathEntrySpec entry{.t = round_for_output(points[index].t), .at = exactly(points[index].at)};
    const Stance stance = points[index == 0 ? 0 : index - 1].stance;
    if (std::exchange(before, stance) != stance) entry.stance = stance;
    spec.path.edit().emplace_back(std::move(entry));
  }
  return spec;
}

}  // namespace

std::string route_scenario_text(ScenarioSpec spec, const PatrolSurvey& survey, const TriedRoute& route,
                                bool spell_out_presets) {
  const ScenarioFile& file = *survey.spec.file;
  spec.description = fmt::format("The route '{}' through {}.", route.name, file.id);
  spec.duration_s = survey.patrols.horizon_s;
  for (size_t entry = 0; spell_out_presets && entry < spec.enemies->size(); ++entry) {
    EnemySpec& enemy = spec.enemies.edit()[entry].edit();
    enemy.preset = {};
    const auto first = std::ranges::find(file.presets, entry, &EnemyPreset::entry) - file.presets.begin();
    enemy.set = settings_of(survey.spec.presets[static_cast<size_t>(first)]);
  }
  const size_t player = index_of(file.scenario.players, survey.player.id, &PlayerSetup::id).value();
  spec.players.edit() = {player_on_route(*file.player_specs[player], survey, route)};
  std::set<std::string> enemies;
  for (const EnemySetup& enemy : file.scenario.enemies) enemies.insert(enemy.id);
  drop_events_of_players(spec, enemies);
  enemies.insert(survey.player.id);
  drop_actions_of_others(spec.players.edit().front().edit(), enemies);
  for (const Throw& each : route.path.throws) {
    const ActionKeys keys{.by = survey.player.id, .at = typed_position(each.at, file.frame, 1e4)};
    spec.events.edit().emplace_back(EventSpec{.t = round_for_output(each.t), .thrown = keys});
  }
  const bool seed_fits = survey.seed <= std::numeric_limits<int>::max();
  if (seed_fits && survey.seed != file.seed) spec.seed = static_cast<int>(survey.seed);
  spec.observed = {};
  spec.observed_tolerance_s = {};
  spec.expect = Node{.kind = Node::Kind::Mapping,
                     .items = {{.kind = Node::Kind::Scalar, .text = std::string(name_of(route.fate)), .key = "fate"}}};
  return fmt::format("{}{}\n{}", output::kRoute.start,
                     seed_fits ? "" : fmt::format("; run it with --seed {}", survey.seed), spec_text(spec));
}

}  // namespace lastseen
