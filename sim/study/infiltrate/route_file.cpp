#include "study/infiltrate/route_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/files/output_kinds.h"
#include "io/scenario/rewriting.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::string exact_position_text(Vec3 at, Frame frame) {
  const Vec3 there = from_native(frame, at);
  return fmt::format("[{}, {}, {}]", output_figure(there.x), output_figure(there.y), output_figure(there.z));
}

std::string settings_line(const Preset& preset) {
  std::vector<std::string> settings;
  for (const Parameter& parameter : parameters()) {
    if (!parameter.is_default(preset))
      settings.push_back(fmt::format("{}: {}", parameter.key, format_value(parameter.get(preset))));
  }
  return settings.empty() ? "" : fmt::format("    set: {{{}}}\n", fmt::join(settings, ", "));
}

std::string thief_lines(const PatrolSurvey& survey, const TriedRoute& route) {
  const PlayerSetup& player = survey.player;
  const Frame frame = survey.spec.file->frame;
  std::string text = fmt::format("  - id: {}\n", yaml_string(player.id));
  if (player.team != PlayerSetup{}.team)
    text += fmt::format("    team: {}\n", yaml_string(survey.scenario().teams[static_cast<size_t>(player.team)].name));
  if (player.noticeability != 1) text += fmt::format("    noticeability: {}\n", format_number(player.noticeability));
  if (player.start_s > 0) text += fmt::format("    start_s: {}\n", format_number(player.start_s));
  text +=
      fmt::format("    body: {{radius_m: {}, step_m: {}, slope_deg: {}, run_mps: {}, crouch_mps: {}}}\n",
                  player.body.radius_m, player.body.step_m, player.body.slope_deg, player.run_mps, player.crouch_mps);
  std::vector<std::string> goals;
  for (const Vec3& goal : player.goals.points) goals.push_back(exact_position_text(goal, frame));
  text +=
      fmt::format("    goals: [{}]\n    goal_radius_m: {}\n    path:\n", fmt::join(goals, ", "), player.goals.radius_m);
  // An entry's stance holds for the leg that leads to it.
  const std::vector<Waypoint>& points = route.path.waypoints;
  for (size_t index = 0; index < points.size(); ++index) {
    const Stance stance = points[index == 0 ? 0 : index - 1].stance;
    const Stance before = index == 0 ? Stance::Stand : points[index < 2 ? 0 : index - 2].stance;
    text += fmt::format("      - {{t: {}, at: {}{}}}\n", output_figure(points[index].t),
                        exact_position_text(points[index].at, frame),
                        stance == before ? "" : fmt::format(", stance: {}", kStanceNames[static_cast<size_t>(stance)]));
  }
  return text;
}

size_t first_of_entry(const ScenarioFile& file, size_t entry) {
  return static_cast<size_t>(std::ranges::find(file.presets, entry, &EnemyPreset::entry) - file.presets.begin());
}

}  // namespace

std::string route_scenario_text(const Node& root, const PatrolSurvey& survey, const TriedRoute& route,
                                const std::filesystem::path& folder, bool spell_out_presets) {
  const ScenarioFile& file = *survey.spec.file;
  Node moved = root;
  move_file_names(moved, file.path.parent_path(), folder);
  std::string text = fmt::format("{}{}\n", output::kRoute.start,
                                 survey.seed == 0 ? "" : fmt::format("; run it with --seed {}", survey.seed));
  text += fmt::format("description: {}\n", yaml_string(fmt::format("The route '{}' through {}.", route.name, file.id)));
  text += lines_of(without(moved.items, {"description", "duration_s", "enemies", "players", "events", "expect",
                                         "observed", "observed_tolerance_s"}),
                   "");
  text += fmt::format("duration_s: {}\nenemies:\n", format_number(survey.patrols.horizon_s));
  const std::vector<Node>& enemies = moved.find("enemies")->items;
  for (size_t enemy = 0; enemy < enemies.size(); ++enemy) {
    text += as_item(spell_out_presets ? lines_of(without(enemies[enemy].items, {"preset", "set"}), "    ") +
                                            settings_line(survey.spec.presets[first_of_entry(file, enemy)])
                                      : lines_of(enemies[enemy].items, "    "));
  }
  text += "players:\n" + thief_lines(survey, route) + events_text(events_without_players(moved));
  return text + fmt::format("expect: {{fate: {}}}\n", name_of(route.fate));
}

}  // namespace lastseen
