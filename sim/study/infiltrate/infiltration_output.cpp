#include <fmt/format.h>

#include <algorithm>

#include "io/json/json.h"
#include "io/text/table.h"
#include "io/text/text.h"
#include "run/duration.h"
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

std::string seeds_words(double share, size_t seeds) {
  return fmt::format("{} of {} seeds", std::lround(share * static_cast<double>(seeds)), seeds);
}

std::string verdict_of_routes(const Infiltration& found, const PatrolSurvey& survey) {
  constexpr std::array kHow{", but only by exact timing that a real game would not repeat", ", but narrowly",
                            ", with room to spare", ", with room to spare"};
  const int margin = found.margin.value();
  const std::string seed = has_random_patrol(survey.scenario()) ? fmt::format("On seed {}, ", survey.seed) : "";
  return found.asked_margin && margin < kMostMargin
             ? fmt::format("{}{} can get through undetected with margin {}. No larger margin was tried.", seed,
                           survey.player.id, margin)
             : fmt::format("{}{} can get through undetected{}: the margin is {} of {}.", seed, survey.player.id,
                           kHow[static_cast<size_t>(margin)], margin, kMostMargin);
}

std::string margin_words(Margin margin) {
  if (margin.steps == 0)
    return "The routes hold whenever the enemies' samples and the footsteps fall, and allow for nothing else.";
  const Widening by = margin.widening();
  return fmt::format(
      "The routes hold even if the player is {:.1f} m wider on each side, the senses reach {:.0f}% further, each cone "
      "is "
      "{:.0f}° wider, and each enemy is {:.1f} s early or late.",
      by.width_m, 100 * by.reach, by.angle_deg, margin.timing_s());
}

std::string setback_words(const TriedRoute& route, const ScenarioFile& file) {
  const GameSetback& setback = route.setback.value();
  const std::string where = fmt::format("at {:.1f} s near {}", setback.t, position_text(setback.at, file.frame));
  if (setback.strayed) return fmt::format("The game's player left the route '{}' {}.", route.name, where);
  if (!setback.enemy) return fmt::format("On '{}', the game detected the player {}.", route.name, where);
  const bool is_off = setback.drift_m > 0.5 || setback.drift_deg > 15;
  return fmt::format(
      "On '{}', {} detected the player {}. {}", route.name, file.scenario.enemies[*setback.enemy].id, where,
      is_off ? fmt::format(
                   "It was {:.1f} m and {:.0f}° off its routine here: it is out of step, or had noticed something.",
                   setback.drift_m, setback.drift_deg)
             : "It was where lastseen has it, so its senses or the level differ.");
}

std::vector<std::string> findings_in_game(const Infiltration& found, const ScenarioFile& file) {
  if (!found.held_share()) return {};
  const auto held = std::ranges::count(found.routes, true, &TriedRoute::held_in_game);
  std::vector findings{fmt::format("In the game, {} of {} held.{}", held, counted(found.routes.size(), "route"),
                                   found.held_share() < 1
                                       ? " So the scenario differs from the game, and its margin promises too much. "
                                         "'calibrate --game' fits it, and says how far they agree."
                                       : "")};
  for (const TriedRoute& route : found.routes) {
    if (route.setback) findings.push_back(setback_words(route, file));
  }
  return findings;
}

std::string distracted_words(const DistractedEnemy& distracted, const Scenario& scenario) {
  const std::string& id = scenario.enemies[distracted.enemy].id;
  if (!distracted.away_s) return id + " then does not come back";
  return fmt::format("{} {} for {:.0f} s", id, distracted.walks ? "is then away" : "then looks away",
                     *distracted.away_s);
}

std::vector<std::string> findings_of_throws(const TriedRoute& route, const PatrolSurvey& survey) {
  const ScenarioFile& file = *survey.spec.file;
  std::vector<std::string> findings;
  for (size_t index = 0; index < route.distracted.size(); ++index) {
    const Throw& each = route.path.throws[index];
    const std::vector<std::string> effects = mapped(
        route.distracted[index], [&](const DistractedEnemy& enemy) { return distracted_words(enemy, file.scenario); });
    findings.push_back(fmt::format(
        "{} throw at {} at {:.1f} s, from {}{}{}.",
        index == 0 ? "It takes a distraction. On the fastest route," : "Then", position_text(each.at, file.frame),
        each.t, position_text(route.path.at(each.t).at, file.frame), effects.empty() ? "" : "; ", listed(effects)));
    for (const DistractedEnemy& distracted : route.distracted[index]) {
      const double cell_m = survey.spec.presets[distracted.enemy].perception.hearing_cell_m;
      if (cell_m <= kExactHearingM) continue;
      add_once(findings,
               fmt::format("{} places a sound only to a cell {} m wide that is fixed to the world, so moving the level "
                           "changes where it goes. Unless your game hears like that, set perception.hearing_cell_m: 1.",
                           file.scenario.enemies[distracted.enemy].id, format_number(cell_m)));
    }
  }
  return findings;
}

std::vector<std::string> findings_of_routes(const Infiltration& found, const PatrolSurvey& survey) {
  const TriedRoute& fastest = found.routes[0];
  const TriedRoute& widest = found.routes[1];
  const size_t others = found.routes.size() - 2;
  const bool is_free = !widest.tightest && widest.holds_share == 1 && !has_random_patrol(survey.scenario()) &&
                       widest.earliest_s <= survey.player.start_s + kRounding &&
                       widest.latest_s - widest.leave_s() + widest.arrival_s.value() >= survey.patrols.horizon_s - 0.1;
  std::vector findings{verdict_of_routes(found, survey)};
  findings.push_back(margin_words({found.margin.value()}));
  std::ranges::copy(findings_of_throws(fastest, survey), std::back_inserter(findings));
  // Where the game says otherwise, its word comes first.
  const std::vector<std::string> in_game = findings_in_game(found, *survey.spec.file);
  findings.insert(found.held_share() < 1.0 ? findings.begin() : findings.end(), in_game.begin(), in_game.end());
  if (found.seeds > 1) {
    findings.push_back(
        fmt::format("That is for this seed, and chance plays a part. There is some route on {}{}, but a player must "
                    "time it to what "
                    "the enemies do. Even with no margin, the fastest route here holds on {}, and the widest on {}.",
                    seeds_words(found.possible_share, found.seeds),
                    found.least_margin ? fmt::format(", with margin {} on the worst", *found.least_margin) : "",
                    seeds_words(fastest.holds_share, found.seeds), seeds_words(widest.holds_share, found.seeds)));
  }
  if (found.disturbs)
    findings.emplace_back("At this margin an enemy may hear the player or grow suspicious, without detecting them.");
  findings.insert(
      findings.end(),
      {fmt::format("The fastest route{} arrives at {:.1f} s; with nobody about it would arrive at about {:.0f} s.",
                   !found.disturbs && fastest.path.throws.empty() && survey.patrols.may_be_disturbed()
                       ? " that draws no attention"
                       : "",
                   fastest.arrival_s.value(), std::min(*fastest.arrival_s, survey.player.start_s + found.shortest_s)),
       widest.window_s() < 0.05 ? "No route leaves any more room for timing than that."
       : is_free ? fmt::format("One route needs no timing: it works whenever {} sets off, up to {:.1f} s.",
                               survey.player.id, widest.latest_s)
                 : fmt::format("The most forgiving route has a window of {}.", window_words(widest)),
       others == 0 ? "No other route goes a clearly different way."
                   : fmt::format("{} a clearly different way.", counted(others, "more route goes", "more routes go"))});
  return findings;
}

std::string_view deed_of(Sense sense) { return std::array{"sees", "hears", "bumps into"}[static_cast<size_t>(sense)]; }

void add_findings_of_blockers(const Blockage& blockage, const PatrolSurvey& survey,
                              std::vector<std::string>& findings) {
  const Scenario& scenario = survey.scenario();
  const std::string& player = survey.player.id;
  const auto names_in = [&](std::span<const Violation> violations) {
    return listed(enemy_names(mapped(violations, &Violation::enemy), scenario));
  };
  if (!blockage.at_the_start.empty()) {
    const bool seen = contains(blockage.at_the_start, Sense::Sight, &Violation::sense);
    findings.push_back(fmt::format("The start itself is {} of {} when {} appears. Move the start, or change start_s.",
                                   seen ? "in view" : "within reach", names_in(blockage.at_the_start), player));
  }
  const std::vector<std::string> blockers = enemy_names(blockage.blockers, scenario);
  findings.push_back(
      blockers.empty()
          ? fmt::format("No one enemy is the cause: for a route to open, {} must all go.", names_in(blockage.stops))
      : blockers.size() == 1 ? fmt::format("Without {}, a route opens.", blockers.front())
                             : fmt::format("A route opens if any one of these goes: {}.", listed(blockers)));
  for (const Violation& stop : blockage.stops) {
    findings.push_back(fmt::format("On the best attempt{}, {} {} {} at {:.1f} s near {}.",
                                   blockers.size() > 1 ? " to pass it" : "", scenario.enemies[stop.enemy].id,
                                   deed_of(stop.sense), player, stop.t,
                                   position_text(stop.at, survey.spec.file->frame)));
  }
  const TriedRoute& least = *blockage.least_seen;
  const std::string end = least.fate == Fate::Ghosted ? "gets through on this one run"
                          : least.arrival_s           ? fmt::format("arrives detected at {:.1f} s", *least.arrival_s)
                                                      : fmt::format("is {}", name_of(least.fate));
  findings.push_back(least.seen_by.empty()
                         ? fmt::format("On the least seen route, {} is never in sight, and {}.", player, end)
                         : fmt::format("On the least seen route, {} is in sight of {} for {:.1f} s, and {}.", player,
                                       listed(enemy_names(least.seen_by, scenario)), least.in_sight_s, end));
}

std::string door_words(const Blockage& blockage, const Level& level) {
  if (!blockage.door) {
    return level.geometry().movers.empty()
               ? "the doors and the goals take too long to reach the last goal within the horizon."
               : "the movers leave no gap, or the way takes too long to reach the last goal within the horizon.";
  }
  return fmt::format("the door {} {}.", in_quotes(level.geometry().doors[*blockage.door].id),
                     blockage.door_stays_shut
                         ? "stays shut, and no other way leads to the goal"
                         : "is not open for long enough, or opens too late to reach the goal within the horizon");
}

std::vector<std::string> findings_of_failure(const Infiltration& found, const PatrolSurvey& survey) {
  const PlayerSetup& player = survey.player;
  const double horizon_s = survey.patrols.horizon_s;
  std::vector findings{
      fmt::format("No route was found on which {} gets through undetected{}{}. The search looked {} s ahead, with "
                  "places {} m apart.",
                  player.id, found.asked_margin > 0 ? fmt::format(" with margin {}", *found.asked_margin) : "",
                  has_random_patrol(survey.scenario()) ? fmt::format(", on seed {}", survey.seed) : "",
                  output_figure(horizon_s), survey.places().cell_m)};
  if (has_random_patrol(survey.scenario()))
    findings.push_back(fmt::format("There is some route on {}.", seeds_words(found.possible_share, found.seeds)));
  if (found.cut_short) {
    findings.emplace_back(
        "The level is too large to try every place at every time, so a route with a long wait may have been missed. A "
        "shorter --horizon is searched in full.");
  }
  const std::optional<TriedRoute>& least = found.blockage.least_seen;
  if (found.asked_margin.value_or(0) == 0 && (found.met_luck || (least && least->fate == Fate::Ghosted))) {
    findings.emplace_back(
        "A single run can still get through by luck, between two of the enemies' samples or two footsteps.");
  }
  if (least && player.throws.count > 0) findings.emplace_back("None of the throws that were tried opens one.");
  if (least) {
    add_findings_of_blockers(found.blockage, survey, findings);
    return findings;
  }
  const std::optional<LogEnd> log_end = first_log_end(survey.scenario());
  findings.push_back(found.shortest_s == kInfinity ? "No way leads to the goals, even with every door open."
                     : player.start_s + found.shortest_s > horizon_s
                         ? fmt::format("Even with nobody about, the way takes {:.1f} s. {}.", found.shortest_s,
                                       log_end && log_end->t <= horizon_s ? "Record the enemies for longer"
                                                                          : "Raise duration_s or --horizon")
                         : "No enemy is to blame: " + door_words(found.blockage, *survey.scenario().level));
  return findings;
}

Json violation_json(const Violation& violation, const ScenarioFile& file) {
  return {{"t", number_json(violation.t)},
          {"at", position_json(violation.at, file.frame)},
          {"enemy", file.scenario.enemies[violation.enemy].id},
          {"sense", kSenseNames[static_cast<size_t>(violation.sense)]}};
}

Json setback_json(const GameSetback& setback, const ScenarioFile& file) {
  return {{"t", number_json(setback.t)},
          {"at", position_json(setback.at, file.frame)},
          {"strayed", setback.strayed},
          {"enemy", setback.enemy ? Json(file.scenario.enemies[*setback.enemy].id) : Json()},
          {"drift_m", setback.enemy ? number_json(setback.drift_m) : Json()}};
}

Json throws_json(const TriedRoute& route, const ScenarioFile& file) {
  const auto enemy_json = [&](const DistractedEnemy& each) -> Json {
    return {
        {"enemy", file.scenario.enemies[each.enemy].id}, {"walks", each.walks}, {"away_s", number_json(each.away_s)}};
  };
  Json all = Json::array();
  for (size_t index = 0; index < route.distracted.size(); ++index) {
    const Throw& each = route.path.throws[index];
    all.push_back({{"t", number_json(each.t)},
                   {"from", position_json(route.path.at(each.t).at, file.frame)},
                   {"at", position_json(each.at, file.frame)},
                   {"distracts", list_of(route.distracted[index], enemy_json)}});
  }
  return all;
}

Json tried_json(const TriedRoute& route, std::optional<int> margin, const ScenarioFile& file,
                const std::optional<std::filesystem::path>& folder) {
  const auto if_a_route = [&](double value) { return margin ? number_json(value) : Json(); };
  Json tightest;
  if (route.tightest) {
    tightest = violation_json(*route.tightest, file);
    tightest["shift_s"] = number_json(route.tightest->shift_s);
  }
  return {{"name", route.name},
          {"arrival_s", number_json(route.arrival_s)},
          {"window_s", if_a_route(route.window_s())},
          {"file", folder ? Json(file_of(route, *folder).generic_string()) : Json()},
          {"fate", name_of(route.fate)},
          {"leave_s", number_json(route.leave_s())},
          {"earliest_s", if_a_route(route.earliest_s)},
          {"latest_s", if_a_route(route.latest_s)},
          {"length_m", number_json(route.length_m())},
          {"in_sight_s", number_json(route.in_sight_s)},
          {"seen_by", enemy_names(route.seen_by, file.scenario)},
          {"tightest", std::move(tightest)},
          {"margin", margin ? Json(*margin) : Json()},
          {"holds_share", number_json(route.holds_share)},
          {"held_in_game", route.held_in_game ? Json(*route.held_in_game) : Json()},
          {"failed_in_game", route.setback ? setback_json(*route.setback, file) : Json()},
          {"throws", throws_json(route, file)},
          {"path", path_json(route.path, file.frame)}};
}

std::optional<double> value_for(const Infiltration& found, const Target& requirement) {
  if (requirement.measure.name == "held_share") return found.held_share();
  return requirement.measure.is_rate() ? found.possible_share : std::optional<double>(found.least_margin);
}

std::string requirement_words(const Infiltration& found, const Target& requirement) {
  const std::optional<double> value = value_for(found, requirement);
  return fmt::format("{}{} {}, and must be {}", requirement.measure.name,
                     found.seeds > 1 && !requirement.measure.is_rate() ? " on the worst seed" : "",
                     value ? "is " + format_number(*value) : "has no value, as there is no route",
                     requirement.band_text());
}

}  // namespace

std::optional<Target> parse_route_requirement(std::string_view text, const SourceLocation& place,
                                              Diagnostics& diagnostics) {
  for (const Measure& measure :
       {Measure{"margin", Measure::Kind::Mean}, Measure{"possible_share"}, Measure{"held_share"}}) {
    if (!text.starts_with(measure.name + '=')) continue;
    std::optional<Target> target = parse_band(measure, text.substr(measure.name.size() + 1), place, diagnostics);
    if (target && target->min > kMostMargin) diagnostics.error(place, "no margin is larger than {}", kMostMargin);
    return target;
  }
  diagnostics.error(place, "expected margin=MIN:MAX, possible_share=MIN:MAX or held_share=MIN:MAX, such as margin=1:");
  return std::nullopt;
}

bool meets(const Infiltration& found, const Target& requirement) {
  return requirement.contains(value_for(found, requirement));
}

std::vector<std::string> infiltration_findings(const Infiltration& found, const PatrolSurvey& survey) {
  return found.possible() ? findings_of_routes(found, survey) : findings_of_failure(found, survey);
}

std::string tightest_words(const TriedRoute& route, const ScenarioFile& file) {
  if (!route.tightest) return "";
  const Violation& violation = *route.tightest;
  const double shift_s = violation.shift_s;
  return fmt::format("at {:.1f} s near {}: {:.1f} s {}, and {} may {} the player", std::max(0.0, violation.t),
                     position_text(violation.at, file.frame), std::max(0.1, std::abs(shift_s)),
                     std::signbit(shift_s) ? "earlier" : "later", file.scenario.enemies[violation.enemy].id,
                     std::array{"see", "hear", "bump into"}[static_cast<size_t>(violation.sense)]);
}

std::string infiltration_text(const Infiltration& found, const PatrolSurvey& survey,
                              std::span<const Target> requirements,
                              const std::optional<std::filesystem::path>& folder) {
  std::string text = printable(fmt::format("{} with {}", survey.spec.file->id, survey.spec.label)) + '\n';
  for (const std::string& finding : infiltration_findings(found, survey)) text += printable(finding) + '\n';
  const double start_s = survey.player.start_s;
  TextTable table({"route", start_s > 0 ? "heist_s" : "arrival_s", "window_s", "length_m", "tightest moment"});
  for (const TriedRoute& route : found.routes) {
    table.add({route.name, fmt::format("{:.1f}", route.arrival_s.value() - start_s),
               fmt::format("{:.1f}", route.window_s()), fmt::format("{:.0f}", route.length_m()),
               route.tightest ? tightest_words(route, *survey.spec.file) : "-"});
  }
  if (found.possible()) text += '\n' + table.text();
  if (folder && (found.possible() || found.blockage.least_seen)) {
    text += fmt::format("\n{} in {}\n", found.possible() ? "Each route is a scenario" : "That route is a scenario",
                        printable(folder->generic_string()));
  }
  for (const Target& each : requirements)
    text += fmt::format("\n{} {}.\n", meets(found, each) ? "Met:" : "FAIL", requirement_words(found, each));
  return text;
}

std::string infiltration_json_text(const Infiltration& found, const PatrolSurvey& survey,
                                   std::span<const Target> requirements,
                                   const std::optional<std::filesystem::path>& folder) {
  const ScenarioFile& file = *survey.spec.file;
  const auto route_json = [&](const TriedRoute& route) { return tried_json(route, found.margin, file, folder); };
  const auto requirement_json = [&](const Target& each) -> Json {
    return {{"measure", each.measure.name}, {"min", number_json(each.min)},
            {"max", number_json(each.max)}, {"value", number_json(value_for(found, each))},
            {"met", meets(found, each)},    {"text", requirement_words(found, each)}};
  };
  return dump({{"format", kFormatVersion},
               {"kind", "infiltrate"},
               {"scenario", file.id},
               {"preset", survey.spec.label},
               {"seed", survey.seed},
               {"player", survey.player.id},
               {"horizon_s", number_json(survey.patrols.horizon_s)},
               {"cell_m", number_json(survey.places().cell_m)},
               {"possible", found.possible()},
               {"margin", found.margin ? Json(*found.margin) : Json()},
               {"least_margin", found.least_margin ? Json(*found.least_margin) : Json()},
               {"seeds", found.seeds},
               {"possible_share", number_json(found.possible_share)},
               {"held_share", number_json(found.held_share())},
               {"routes", list_of(found.routes, route_json)},
               {"blockers", enemy_names(found.blockage.blockers, file.scenario)},
               {"blocked_at",
                list_of(found.blockage.stops, [&](const Violation& each) { return violation_json(each, file); })},
               {"blocking_door",
                found.blockage.door ? Json(file.scenario.level->geometry().doors[*found.blockage.door].id) : Json()},
               {"least_seen", found.blockage.least_seen ? route_json(*found.blockage.least_seen) : Json()},
               {"requirements", list_of(requirements, requirement_json)},
               {"findings", infiltration_findings(found, survey)}},
              2) +
         '\n';
}

}  // namespace lastseen
