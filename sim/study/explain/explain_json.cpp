#include "study/explain/explain_json.h"

#include "study/suite/summary_json.h"

namespace lastseen {
namespace {

Json change_json(const Change& change) {
  Json json = Json::object();
  for (const Change::Step& step : change.steps) {
    json["set"][std::string(step.parameter->key)] = value_json(step.to);
    json["from"][std::string(step.parameter->key)] = value_json(step.from);
  }
  json["outcome"] = name_of(change.outcome);
  if (change.fate) json["fate"] = name_of(*change.fate);
  json["enemies"] = change.enemies.empty() ? Json() : Json(change.enemies);
  json["options"] = change.options();
  return json;
}

Json hide_map_json(const HideMap& map, const ScenarioFile& file) {
  const auto spot_json = [&](const HideSpot& spot) {
    return Json{{"at", position_json(spot.at, file.frame)}, {"outcome", name_of(spot.outcome)}};
  };
  return {{"player", file.scenario.id_of(player_actor(map.player))},
          {"start", position_json(map.start, file.frame)},
          {"start_s", number_json(map.start_s)},
          {"speed_mps", number_json(map.speed_mps)},
          {"stance", kStanceNames[static_cast<size_t>(map.stance)]},
          {"cell_m", number_json(map.cell_m)},
          {"safe", map.safe_count()},
          {"spots", list_of(map.spots, spot_json)}};
}

}  // namespace

Json explained_json(const ExplainedRun& explained, const ScenarioFile& file) {
  const TracedRun& run = *explained.run;
  const Explanation& explanation = explained.explanation;
  const Scenario& scenario = file.scenario;
  Json json = run_json(file, run.spec.label, run.seed, run.result);
  json["verdict"] = explanation.verdict;
  for (const char* key : {"story", "misses", "unchecked"}) json[key] = Json::array();
  for (const StoryLine& line : explanation.story) {
    json["story"].push_back({{"t", number_json(run.seconds(line.tick))},
                             {"actor", line.actor == kLevelActor ? Json() : Json(scenario.id_of(line.actor))},
                             {"event", line.event},
                             {"text", line.text}});
  }
  for (const Miss& miss : explanation.misses) {
    json["misses"].push_back({{"player", run.player_id(miss.player)},
                              {"enemy", run.enemy_id(miss.enemy)},
                              {"cause", name_of(miss.cause)},
                              {"t", number_json(run.seconds(miss.tick))},
                              {"at", position_json(miss.player_at, file.frame)},
                              {"prediction", miss.guess ? Json(*miss.guess) : Json()},
                              {"object", text_or_null(miss.object)},
                              {"travel_needed_m", number_json(miss.travel_needed_m)},
                              {"extra_time_needed_s", number_json(miss.extra_time_needed_s)},
                              {"quick_give_up", !miss.quick_give_up.empty()},
                              {"text", miss.quick_give_up.empty() ? miss.text : miss.text + ' ' + miss.quick_give_up}});
  }
  for (const UncheckedGuess& guess : explanation.unchecked) {
    json["unchecked"].push_back({{"enemy", run.enemy_id(guess.enemy)},
                                 {"player", run.player_id(guess.player)},
                                 {"search", guess.search},
                                 {"prediction", guess.guess},
                                 {"reason", guess.reason},
                                 {"text", guess.text}});
  }
  const std::optional<Suggestions>& suggestions = explanation.suggestions;
  json["changes"] = suggestions ? list_of(suggestions->changes, change_json) : Json();
  json["untried"] = suggestions ? Json(suggestions->untried) : Json();
  json["changes_note"] = suggestions ? changes_note(*suggestions) : "";
  json["close_thing"] = suggestions ? Json(!suggestions->close_thing.empty()) : Json();
  json["hide_map"] = explained.hide_map ? hide_map_json(*explained.hide_map, file) : Json();
  return json;
}

std::string explained_json_text(std::span<const ExplainedRun> runs) {
  const auto write = [](const ExplainedRun& each) { return written(explained_json(each, *each.run->spec.file)); };
  JsonMembers result;
  put_runs(result, mapped(runs, write));
  return joined_object(result).text + '\n';
}

}  // namespace lastseen
