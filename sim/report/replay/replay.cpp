#include "report/replay/replay.h"

#include "report/replay/scene_json.h"
#include "study/explain/explain_json.h"

namespace lastseen {
namespace {

/// The trace has a walk's goal and length, but not its corners. Null if the route found now is another.
Json route_json(const TracedRun& run, const TraceEvent& event, Vec3 goal, double length_m, double speed_mps) {
  World& world = run.world(event.actor.index, event.tick);
  const Vec3 feet = run.enemy_pose(event.actor.index, event.tick).at;
  const std::optional<Ground> from = world.ground_at(feet);
  const std::optional<Ground> to = world.ground_at(goal);
  Route route;
  if (!from || !to || world.route_for({false, speed_mps}, *from, *to, route) != Answer::Yes) return nullptr;
  route.start_from(feet);
  return std::abs(route.length_m - length_m) < 0.5 ? line_json(route.corners) : Json();
}

Json belief_json(const TracedRun& run, int enemy, std::span<const Prediction> guesses, std::optional<Tick> until) {
  const auto time = [&](std::optional<Tick> tick) { return tick ? number_json(run.seconds(*tick)) : Json(); };
  Json places = Json::array();
  for (const Prediction& guess : guesses) {
    places.push_back({centimetres_json(guess.at.x), centimetres_json(guess.at.y), centimetres_json(guess.at.z),
                      exact_json(round_to_parts(guess.weight, 100)), time(guess.reached), time(guess.checked)});
  }
  return {{"until_s", time(until)},
          {"cell_m", number_json(run.world(enemy, 0).places().cell_m)},
          {"places", std::move(places)}};
}

/// A belief has hundreds of guesses, so the page gets them in a shorter form.
void shorten_beliefs(const TracedRun& run, Json& encounters) {
  for (const Encounter& encounter : run.result.encounters) {
    if (!run.preset(encounter.enemy).search.traits().keeps_belief) continue;
    Json& searches =
        std::find_if(encounters.begin(), encounters.end(), [&](const Json& each) {
          return each["enemy"] == run.enemy_id(encounter.enemy) && each["player"] == run.player_id(encounter.player);
        })->at("searches");
    for (size_t number = 0; number < encounter.searches.size(); ++number) {
      const SearchRecord& search = encounter.searches[number];
      searches[number]["predictions"] = Json::array();
      Json& beliefs = searches[number]["beliefs"];
      for (const EarlierBelief& earlier : search.earlier_beliefs)
        beliefs.push_back(belief_json(run, encounter.enemy, earlier.predictions, earlier.until));
      beliefs.push_back(belief_json(run, encounter.enemy, search.predictions, std::nullopt));
    }
  }
}

Json played_json(const ExplainedRun& explained, const ScenarioFile& native) {
  const TracedRun& run = *explained.run;
  Json events = Json::array();
  for (const TraceEvent& event : run.result.events) {
    if (event.is<event::EnemyPose>() || event.is<event::PlayerPose>() || event.is<event::Swept>()) continue;
    Json& json = events.emplace_back(event_json(native, event));
    if (const auto* walk = event.as<event::Walk>())
      json["route"] = route_json(run, event, walk->to, walk->route_m, walk->speed_mps);
    if (const auto* view = event.as<event::Viewpoint>()) {
      const std::vector<SearchRecord>& searches = run.encounter(event.actor.index, view->target.index)->searches;
      const Pace pace = std::ranges::lower_bound(searches, event.tick, {}, &SearchRecord::end)->origin.pace();
      json["route"] =
          route_json(run, event, view->at, view->route_m, run.preset(event.actor.index).body.speed_at(pace));
    }
    // The page has no use for these lists, which would be most of it.
    if (event.is<event::Blackboard>()) json.erase("known");
  }
  Json presets = Json::array();
  Json json = explained_json(explained, native);
  shorten_beliefs(run, json["encounters"]);
  json["actors"] = actors_json(run, presets);
  json["presets"] = std::move(presets);
  json["events"] = std::move(events);
  return json;
}

}  // namespace

WrittenJson written_replay(std::span<const ExplainedRun> runs, std::string_view note) {
  const ScenarioFile& file = *runs.front().run->spec.file;
  // The page draws in native coordinates, and turns them into the scenario's only to show them.
  ScenarioFile native = file;
  native.frame = Frame::Native;
  Json played = list_of(runs, [&](const ExplainedRun& each) { return played_json(each, native); });
  const auto traced = mapped(runs, [](const ExplainedRun& each) { return each.run.get(); });
  return written({{"scenario", file.id},
                  {"description", file.description},
                  {"note", note},
                  {"duration_s", number_json(file.scenario.duration_s)},
                  {"tick_hz", file.scenario.clock.tick_hz},
                  {"axes", axes_json(file.frame)},
                  {"plan", plan_json(make_replay_plan(traced), file.scenario.level->geometry())},
                  {"runs", std::move(played)}});
}

}  // namespace lastseen
