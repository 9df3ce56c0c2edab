#include "study/calibrate/calibration_output.h"

#include "io/json/json.h"
#include "io/text/table.h"
#include "io/text/text.h"

namespace lastseen {
namespace {

std::string round_words(const CalibrationReport& report, size_t index) {
  const std::optional<double> game_s = report.calibration.enemies[index].game_round_s;
  const std::optional<double> own_s = report.before.enemies[index].round_s;
  if (!game_s) return "the log shows no round";
  if (*game_s == 0)
    return own_s == 0 ? "it keeps still in the game, as here"
                      : "it keeps still in the game, and the scenario had it move";
  return fmt::format("a round takes {:.2f} s in the game{}", *game_s,
                     !own_s       ? ""
                     : *own_s > 0 ? fmt::format(" and {:.2f} s here", *own_s)
                                  : ", and the scenario had it keep still");
}

/// What to know of one enemy, a sentence each.
std::vector<std::string> notes_on(const CalibrationReport& report, size_t index) {
  std::vector<std::string> notes = report.calibration.enemies[index].notes;
  const Drift drift = report.after.enemies[index].drift.value_or(Drift());
  if (drift.most_m > report.calibration.enemies[index].allowed_m + 0.05) {
    notes.emplace_back("It is nearer without the scenario's events, so look for one that stops, slows or moves it.");
  } else if (drift.looks_away_s) {
    notes.push_back(fmt::format(
        "At times, first at {:.1f} s, it looks over 45° away from ours, as when it turns round through the other side.",
        *drift.looks_away_s));
  }
  return notes;
}

std::string enemy_line(const CalibrationReport& report, size_t index) {
  std::string line = report.file.scenario.enemies[index].id + ':';
  const EnemyCalibration& enemy = report.calibration.enemies[index];
  if (const std::optional<Drift>& after = report.after.enemies[index].drift) {
    const Drift& before = report.before.enemies[index].drift.value();
    const bool stays = after->most_m < 0.5 && before.most_m < 0.5 && enemy.post.patrol.empty() && !enemy.post.recorded;
    line +=
        fmt::format(" {}. Over {:.0f} s ", round_words(report, index), judged_span_s(enemy.game, enemy.game_round_s));
    line += stays ? fmt::format("its gaze was {:.0f}° off on average, and is now {:.1f}° off.", before.mean_deg,
                                after->mean_deg)
                  : fmt::format("it was up to {:.1f} m off, and is now within {:.2f} m.", before.most_m, after->most_m);
  }
  for (const std::string& note : notes_on(report, index)) line += ' ' + note;
  return printable(line) + '\n';
}

/// A change that several enemies share has one row.
std::string changes_text(const CalibrationReport& report) {
  const auto cell = [](const ParameterValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text == nullptr ? format_value(value) : text->empty() ? "-" : *text;
  };
  std::vector<std::pair<std::array<std::string, 3>, std::vector<size_t>>> rows;
  for (size_t enemy = 0; enemy < report.fitted.changes.size(); ++enemy) {
    for (const FittedChange& change : report.fitted.changes[enemy]) {
      const std::array cells{change.key, cell(change.from), cell(change.to)};
      // Two patrols with as many points are not the same.
      auto* known =
          change.key == "patrol" ? nullptr : find_item(rows, cells, [](const auto& row) { return row.first; });
      (known != nullptr ? *known : rows.emplace_back(cells, std::vector<size_t>())).second.push_back(enemy);
    }
  }
  if (rows.empty()) return "\nNothing had to change.\n";
  std::ranges::stable_sort(rows, {}, [](const auto& row) { return row.second; });
  TextTable table({"enemy", "key", "was", "is"});
  const std::vector<size_t>* above = nullptr;
  for (const auto& [cells, enemies] : rows) {
    std::vector<std::string> ids =
        mapped(at_most(3, enemies), [&](size_t enemy) { return report.file.scenario.enemies[enemy].id; });
    if (enemies.size() > ids.size()) ids.push_back(fmt::format("{} more", enemies.size() - ids.size()));
    const bool is_long = count_characters(cells[1]) > 24;
    table.add({above != nullptr && *above == enemies ? "" : listed(ids), cells[0], is_long ? "…" : cells[1], cells[2]});
    above = &enemies;
  }
  return '\n' + table.text();
}

std::string misses_text(const CalibrationReport& report) {
  constexpr size_t kMostShown = 8;
  std::vector<GameMatch::Miss> misses = report.after.misses;
  // What only the game sees would spoil a route.
  std::ranges::stable_sort(
      misses, {}, [](const GameMatch::Miss& miss) { return miss.game_s.value_or(1e6) - miss.ours_s.value_or(1e6); });
  const auto time = [](std::optional<double> t) { return t ? fmt::format("{:.2f}", *t) : "none"; };
  TextTable table({"disagrees", "player near", "game_s", "lastseen_s"});
  for (const GameMatch::Miss& miss : at_most(kMostShown, misses))
    table.add({report.file.scenario.enemies[miss.enemy].id, position_text(miss.at, report.file.frame),
               time(miss.game_s), time(miss.ours_s)});
  return misses.empty() ? "" : '\n' + table.text() + (misses.size() > kMostShown ? "--json lists them all.\n" : "");
}

std::string agreement_text(const CalibrationReport& report) {
  if (report.calibration.fresh_walks.empty()) return "";
  const Agreement::Row& after = report.after.detections;
  const Agreement::Row& before = report.before.detections;
  const auto share = [](const Agreement::Row& row) {
    return fmt::format("{} of {} ({}%)", row.agreed, row.cases, 100 * row.agreed / std::max(1, row.cases));
  };
  return fmt::format(
      "\nThe senses were fitted on {}, and tried on {} fresh ones with the fitted patrols.\n"
      "The first detection agrees within {} s in {}, against {} before.\n"
      "Only the game detects the player in {}, only lastseen in {}, and the times differ in {}.\n"
      "In {} more, neither detects the player. Those are not counted.\n{}",
      counted(report.calibration.walks_fitted, "walk"), report.calibration.fresh_walks.size(),
      format_number(report.file.scenario.observed.tolerance_s), share(after), share(before), after.only_in_game,
      after.only_here, after.differing, report.after.undetected,
      report.after.agreement().value_or(1) < 0.8
          ? "That is low: the game senses in a way that these keys do not capture. Trust a route only once 'infiltrate "
            "--game' has played it.\n"
          : "");
}

Json routine_json(const GameMatch::Routine& routine) {
  return {{"round_s", routine.round_s == 0 ? Json() : number_json(routine.round_s)},
          {"drift_m", routine.drift ? number_json(routine.drift->most_m) : Json()},
          {"drift_deg", routine.drift ? number_json(routine.drift->mean_deg) : Json()}};
}

Json enemy_json(const CalibrationReport& report, size_t index) {
  const EnemyCalibration& enemy = report.calibration.enemies[index];
  const auto value = [](const ParameterValue& each) {
    return each == ParameterValue(std::string()) ? Json() : value_json(each);
  };
  Json json{{"id", report.file.scenario.enemies[index].id},
            {"game_round_s", enemy.game_round_s == 0 ? Json() : number_json(enemy.game_round_s)}};
  json.update(routine_json(report.after.enemies[index]));
  json.update({{"before", routine_json(report.before.enemies[index])},
               {"recorded", enemy.post.recorded != nullptr},
               {"changes", list_of(report.fitted.changes[index],
                                   [&](const FittedChange& change) -> Json {
                                     return {
                                         {"key", change.key}, {"from", value(change.from)}, {"to", value(change.to)}};
                                   })},
               {"notes", notes_on(report, index)}});
  return json;
}

}  // namespace

std::string calibration_text(const CalibrationReport& report) {
  std::string text;
  for (size_t index = 0; index < report.calibration.enemies.size(); ++index) text += enemy_line(report, index);
  text += changes_text(report) + agreement_text(report) + misses_text(report);
  text += fmt::format("\nThe fitted scenario is in {}\n", printable(report.out.generic_string()));
  for (const Target& each : report.requirements) {
    text +=
        fmt::format("\n{} agreement is {}, and must be {}.\n", report.meets(each) ? "Met:" : "FAIL",
                    report.after.agreement() ? output_figure(report.after.agreement()) : "unknown", each.band_text());
  }
  return text;
}

std::string calibration_json_text(const CalibrationReport& report) {
  Json enemies = Json::array();
  for (size_t index = 0; index < report.calibration.enemies.size(); ++index)
    enemies.push_back(enemy_json(report, index));
  const Agreement::Row& after = report.after.detections;
  const Json agreement{{"before", number_json(report.before.agreement())},
                       {"after", number_json(report.after.agreement())},
                       {"walks", report.calibration.fresh_walks.size()},
                       {"agreed", after.agreed},
                       {"only_in_game", after.only_in_game},
                       {"only_here", after.only_here},
                       {"differing", after.differing},
                       {"undetected", report.after.undetected},
                       {"misses", list_of(report.after.misses, [&](const GameMatch::Miss& miss) -> Json {
                          return {{"enemy", report.file.scenario.enemies[miss.enemy].id},
                                  {"at", position_json(miss.at, report.file.frame)},
                                  {"game_s", number_json(miss.game_s)},
                                  {"lastseen_s", number_json(miss.ours_s)}};
                        })}};
  return dump({{"format", kFormatVersion},
               {"kind", "calibrate"},
               {"scenario", report.file.id},
               {"file", report.out.generic_string()},
               {"enemies", enemies},
               {"agreement", report.calibration.fresh_walks.empty() ? Json() : agreement}},
              2) +
         '\n';
}

}  // namespace lastseen
