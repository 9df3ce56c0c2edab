#include <fmt/format.h>

#include <algorithm>

#include "io/json/json.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "study/infiltrate/infiltration.h"

namespace lastseen {
namespace {

std::vector<std::string> enemy_names(std::span<const size_t> enemies, const Scenario& scenario) {
  return mapped(enemies, [&](size_t enemy) { return scenario.enemies[enemy].id; });
}

std::string window_words(const TriedRoute& route) {
  return fmt::format("{:.1f} s, for a start from {:.1f} to {:.1f} s", route.window_s(), route.earliest_s,
                     route.latest_s);
}

std::vector<std::string> findings_of_routes(const Infiltration& found, const PatrolSurvey& survey) {
  const TriedRoute& fastest = found.routes[0];
  const TriedRoute& widest = found.routes[1];
  const size_t others = found.routes.size() - 2;
  const bool is_free = !widest.tightest && widest.earliest_s <= survey.player.start_s + kRounding &&
                       widest.latest_s - widest.leave_s + widest.arrival_s.value() >= survey.patrols.horizon_s - 0.1;
  return {
      fmt::format("{} can get through undetected. The fastest route arrives at {:.1f} s; with nobody about it would "
                  "arrive at about {:.0f} s.",
                  survey.player.id, fastest.arrival_s.value(), survey.player.start_s + found.shortest_s),
      is_free ? fmt::format("One route needs no timing: it works whenever {} sets off, up to {:.1f} s.",
                            survey.player.id, widest.latest_s)
              : fmt::format("The most forgiving route has a window of {}.", window_words(widest)),
      others == 0 ? "No other route goes a clearly different way."
                  : fmt::format("{} a clearly different way.", counted(others, "more route goes", "more routes go"))};
}

std::vector<std::string> findings_of_failure(const Infiltration& found, const PatrolSurvey& survey) {
  const PlayerSetup& player = survey.player;
  const double horizon_s = survey.patrols.horizon_s;
  std::vector<std::string> findings{
      fmt::format("No route was found on which {} gets through undetected. The search looked {} s ahead, with places "
                  "{} m apart and "
                  "every sample of the enemies' senses.",
                  player.id, output_figure(horizon_s), survey.places().cell_m)};
  if (!found.least_seen) {
    findings.push_back(
        found.shortest_s == kInfinity ? "No way leads to the goals, even with every door open."
        : player.start_s + found.shortest_s > horizon_s
            ? fmt::format("Even with nobody about, the way takes {:.1f} s. Raise duration_s or --horizon.",
                          found.shortest_s)
            : "No enemy is to blame: a door on the way is not open in time.");
    return findings;
  }
  const std::vector<std::string> blockers = enemy_names(found.blockers, survey.scenario());
  findings.push_back(blockers.empty()       ? "No one enemy is the cause: without any one of them, there is still none."
                     : blockers.size() == 1 ? fmt::format("Without {}, a route opens.", blockers.front())
                                            : fmt::format("Without any one of {}, a route opens.", listed(blockers)));
  const TriedRoute& least = *found.least_seen;
  findings.push_back(
      fmt::format("On the least seen route, {} is in sight for {:.1f} s, of {}, and {}.", player.id, least.in_sight_s,
                  least.seen_by.empty() ? "nobody" : listed(enemy_names(least.seen_by, survey.scenario())),
                  least.arrival_s ? fmt::format("arrives at {:.1f} s", *least.arrival_s)
                                  : fmt::format("is {}", name_of(least.fate))));
  return findings;
}

Json tried_json(const TriedRoute& route, const ScenarioFile& file, const std::optional<std::filesystem::path>& folder) {
  constexpr std::array kSenses{"sight", "hearing", "touch"};
  const bool ghosted = route.fate == Fate::Ghosted;
  const auto if_ghosted = [&](double value) { return ghosted ? number_json(value) : Json(); };
  Json tightest;
  if (route.tightest) {
    const Violation& violation = route.tightest->violation;
    tightest = {{"t", number_json(violation.t)},
                {"at", position_json(violation.at, file.frame)},
                {"enemy", file.scenario.enemies[violation.enemy].id},
                {"sense", kSenses[static_cast<size_t>(violation.sense)]},
                {"shift_s", number_json(route.tightest->shift_s)}};
  }
  return {{"name", route.name},
          {"arrival_s", number_json(route.arrival_s)},
          {"window_s", if_ghosted(route.window_s())},
          {"file", folder ? Json(file_of(route, *folder).generic_string()) : Json()},
          {"fate", name_of(route.fate)},
          {"leave_s", number_json(route.leave_s)},
          {"earliest_s", if_ghosted(route.earliest_s)},
          {"latest_s", if_ghosted(route.latest_s)},
          {"length_m", number_json(route.length_m())},
          {"in_sight_s", number_json(route.in_sight_s)},
          {"seen_by", enemy_names(route.seen_by, file.scenario)},
          {"tightest", std::move(tightest)}};
}

}  // namespace

std::vector<std::string> infiltration_findings(const Infiltration& found, const PatrolSurvey& survey) {
  return found.possible() ? findings_of_routes(found, survey) : findings_of_failure(found, survey);
}

std::string tightest_words(const TriedRoute& route, const ScenarioFile& file) {
  constexpr std::array kDeeds{"sees", "hears", "bumps into"};
  if (!route.tightest) return "";
  const auto& [violation, shift_s] = *route.tightest;
  return fmt::format("at {:.1f} s near {}: {:.1f} s {}, and {} {} the player", std::max(0.0, violation.t),
                     position_text(violation.at, file.frame), std::max(0.1, std::abs(shift_s)),
                     shift_s < 0 ? "earlier" : "later", file.scenario.enemies[violation.enemy].id,
                     kDeeds[static_cast<size_t>(violation.sense)]);
}

std::string infiltration_text(const Infiltration& found, const PatrolSurvey& survey,
                              const std::optional<std::filesystem::path>& folder) {
  std::string text = printable(fmt::format("{} with {}", survey.spec.file->id, survey.spec.label)) + '\n';
  for (const std::string& finding : infiltration_findings(found, survey)) text += printable(finding) + '\n';
  TextTable table({"route", "arrival_s", "window_s", "length_m", "tightest moment"});
  for (const TriedRoute& route : found.routes) {
    table.add({route.name, fmt::format("{:.1f}", route.arrival_s.value()), fmt::format("{:.1f}", route.window_s()),
               fmt::format("{:.0f}", route.length_m()),
               route.tightest ? tightest_words(route, *survey.spec.file) : "-"});
  }
  if (found.possible()) text += '\n' + table.text();
  if (folder && (found.possible() || found.least_seen)) {
    text += fmt::format("\n{} in {}\n", found.possible() ? "Each route is a scenario" : "That route is a scenario",
                        printable(folder->generic_string()));
  }
  return text;
}

std::string infiltration_json_text(const Infiltration& found, const PatrolSurvey& survey,
                                   const std::optional<std::filesystem::path>& folder) {
  const ScenarioFile& file = *survey.spec.file;
  const auto route_json = [&](const TriedRoute& route) { return tried_json(route, file, folder); };
  return dump({{"format", kFormatVersion},
               {"kind", "infiltrate"},
               {"scenario", file.id},
               {"preset", survey.spec.label},
               {"seed", survey.seed},
               {"player", survey.player.id},
               {"horizon_s", number_json(survey.patrols.horizon_s)},
               {"cell_m", number_json(survey.places().cell_m)},
               {"possible", found.possible()},
               {"routes", list_of(found.routes, route_json)},
               {"blockers", enemy_names(found.blockers, file.scenario)},
               {"least_seen", found.least_seen ? route_json(*found.least_seen) : Json()},
               {"findings", infiltration_findings(found, survey)}},
              2) +
         '\n';
}

}  // namespace lastseen
