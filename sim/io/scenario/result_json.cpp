#include "io/scenario/result_json.h"

#include "io/json/json.h"
#include "io/text/hash.h"
#include "run/trouble.h"

namespace lastseen {
namespace {

/// Above this many pairs of enemy and player, a result lists only those with a sighting or a search.
constexpr size_t kMostPairsListed = 1024;

/// Converts one scenario's values into the user's frame, seconds and ids.
struct Converter {
  const ScenarioFile& file;

  Json operator()(std::monostate /*null*/) const { return nullptr; }
  Json operator()(bool value) const { return value; }
  Json operator()(int value) const { return value; }
  Json operator()(double value) const { return number_json(value); }
  Json operator()(std::string_view text) const { return text; }
  Json operator()(Vec3 at) const { return position_json(at, file.frame); }
  Json operator()(Velocity velocity) const { return position_json(velocity.mps, file.frame); }
  Json operator()(Yaw yaw) const { return number_json(yaw_from_native(file.frame, yaw.degrees)); }
  Json operator()(Moment moment) const { return time(moment.tick); }
  Json operator()(Actor actor) const { return actor == kLevelActor ? Json() : Json(file.scenario.id_of(actor)); }
  Json operator()(std::span<const Percept> percepts) const { return list_of(percepts, *this); }
  Json operator()(const Percept& each) const {
    return {{"target", (*this)(each.target)},
            {"sense", each.sense},
            {"at", (*this)(each.at)},
            {"age_s", number_json(each.age_s)},
            {"distance_m", number_json(each.distance_m)},
            {"velocity", each.velocity ? (*this)(*each.velocity) : Json()},
            {"seen_distance_m", number_json(each.seen_distance_m)}};
  }

  Json time(std::optional<Tick> tick) const { return tick ? number_json(file.scenario.clock.seconds(*tick)) : Json(); }
};

Json search_json(const Converter& convert, const SearchRecord& search) {
  const SearchOrigin& origin = search.origin;
  const auto prediction_json = [&](const Prediction& prediction) -> Json {
    return {{"source", name_of(prediction.source)},
            {"at", convert(prediction.at)},
            {"weight", convert(prediction.weight)},
            {"checked_s", convert.time(prediction.checked)}};
  };
  return {{"last_sight_s", convert.time(origin.last_sight)},
          {"start_s", convert.time(search.start)},
          {"deadline_s", convert.time(search.deadline)},
          {"end_s", convert.time(search.end)},
          {"stop_reason", name_of(search.stop_reason)},
          {"anchor", convert(origin.anchor)},
          {"velocity", origin.velocity ? convert(Velocity{*origin.velocity}) : Json()},
          {"attempts", search.attempts},
          {"inspections", search.inspections},
          {"travel_m", convert(search.travel_m)},
          {"rejected", counts_json(kRejectionNames, search.rejected)},
          {"predictions", list_of(search.predictions, prediction_json)},
          {"cause", name_of(origin.cause)}};
}

Json comparison_json(const GameComparison& each) {
  return {{"metric", each.metric->name},
          {"game", metric_json(each.game)},
          {"lastseen", metric_json(each.run)},
          {"agrees", each.agrees},
          {"mismatch", number_json(each.mismatch)}};
}

Json encounter_json(const Converter& convert, const Encounter& encounter) {
  return {{"enemy", convert(enemy_actor(encounter.enemy))},
          {"player", convert(player_actor(encounter.player))},
          {"first_sight_s", convert.time(encounter.first_sight)},
          {"detection_s", convert.time(encounter.detection)},
          {"outcome", name_of(outcome_of(encounter))},
          {"searches", list_of(encounter.searches, std::bind_front(search_json, convert))}};
}

Json encounters_json(const Converter& convert, const RunResult& result) {
  const Scenario& scenario = convert.file.scenario;
  Json encounters = Json::array();
  auto next = result.encounters.begin();
  if (scenario.enemies.size() * scenario.players.size() <= kMostPairsListed) {
    for (int enemy = 0; enemy < std::ssize(scenario.enemies); ++enemy) {
      for (int player = 0; player < std::ssize(scenario.players); ++player) {
        const bool met = next != result.encounters.end() && next->enemy == enemy && next->player == player;
        encounters.push_back(met ? encounter_json(convert, *next++) : encounter_json(convert, {enemy, player}));
      }
    }
  }
  for (; next != result.encounters.end(); ++next) encounters.push_back(encounter_json(convert, *next));
  return encounters;
}

}  // namespace

Json run_json(const ScenarioFile& file, std::string_view preset, std::uint64_t seed, const RunResult& result) {
  Json players = Json::array();
  for (size_t index = 0; index < result.player_outcomes.size(); ++index) {
    const std::optional<Fate> fate = result.fates[index];
    players.push_back({{"player", file.scenario.players[index].id},
                       {"outcome", name_of(result.player_outcomes[index])},
                       {"fate", fate ? Json(name_of(*fate)) : Json()},
                       {"caught_s", nullptr},
                       {"caught_by", nullptr},
                       {"arrival_s", nullptr},
                       {"caught_at", nullptr},
                       {"detection_s", nullptr},
                       {"detected_by", nullptr},
                       {"detected_at", nullptr}});
  }
  for (const Arrival& arrival : result.arrivals)
    players[static_cast<size_t>(arrival.player)]["arrival_s"] = number_json(result.clock.seconds(arrival.tick));
  for (const Trouble& trouble : troubles_of(file.scenario, result)) {
    Json& player = players[static_cast<size_t>(trouble.player)];
    player[trouble.caught ? "caught_s" : "detection_s"] = number_json(result.clock.seconds(trouble.tick));
    player[trouble.caught ? "caught_by" : "detected_by"] = trouble.by;
    player[trouble.caught ? "caught_at" : "detected_at"] = position_json(trouble.at, file.frame);
  }
  Json values;
  for (const Metric& metric : metrics()) values[std::string(metric.name)] = metric_json(metric.of(result));
  return {{"scenario", file.id},
          {"preset", preset},
          {"seed", seed},
          {"digest", digest_text(result.digest)},
          {"metrics", std::move(values)},
          {"players", std::move(players)},
          {"encounters", encounters_json({file}, result)},
          {"cost",
           {{"rays", result.cost.rays},
            {"path_queries", result.cost.path_queries},
            {"sources_examined", result.cost.sources_examined},
            {"sight_rays", result.cost.sight_rays}}},
          {"observed", list_of(result.comparisons, comparison_json)},
          {"situation", file.situation == 0 ? Json() : Json(digest_text(file.situation))}};
}

Json event_json(const ScenarioFile& file, const TraceEvent& event, std::optional<size_t> run) {
  const Converter convert{file};
  Json json;
  if (run) json["run"] = *run;
  json["t"] = convert.time(event.tick);
  json["actor"] = convert(event.actor);
  json["event"] = event.name();
  for (const EventField& field : event.fields()) json[std::string(field.name)] = std::visit(convert, field.value);
  return json;
}

WrittenJson written_run(const ScenarioFile& file, std::string_view preset, std::uint64_t seed,
                        const RunResult& result) {
  return written(run_json(file, preset, seed, result));
}

std::string trace_text(const ScenarioFile& file, size_t run, const RunResult& result) {
  std::string text;
  for (const TraceEvent& event : result.events) text += dump(event_json(file, event, run)) + '\n';
  return text;
}

std::string presets_json_text(std::span<const Preset> presets) {
  const Json list = list_of(presets, preset_json);
  return dump(list.size() == 1 ? list.front() : list, 2) + '\n';
}

}  // namespace lastseen
