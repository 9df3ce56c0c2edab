#include "report/maps/watch_map.h"

#include <fmt/format.h>

#include "io/text/text.h"
#include "report/document/document.h"
#include "report/replay/scene_json.h"
#include "run/undisturbed.h"

namespace lastseen {
namespace {

Json patches_json(std::span<const GroundPatch> patches) {
  constexpr size_t kMostMarked = 3;
  return list_of(at_most(kMostMarked, patches), [](const GroundPatch& patch) {
    return Json{{"at", point_json(patch.at)}, {"area_m2", std::round(patch.area_m2)}};
  });
}

/// Whole tenths of a second, each counted from the one before, which keeps them short.
Json spans_json(const PlaceCoverage& place) {
  Json list = Json::array();
  long before = 0;
  for (const auto& [from_s, to_s] : place.spans) {
    for (const long tenths : {std::lround(10 * from_s), std::lround(10 * to_s)})
      list.push_back(tenths - std::exchange(before, tenths));
  }
  return list;
}

WrittenJson written_layer(const Coverage& coverage) {
  constexpr size_t kMostSpans = 1'000'000;
  Json watched = Json::array();
  Json gaps = Json::array();
  size_t spans = 0;
  for (const PlaceCoverage& place : coverage.places) {
    watched.push_back(number_json(place.watched == 0 ? 0 : std::max(0.001, round_to_parts(place.watched, 1000))));
    gaps.push_back(number_json(round_to_parts(place.longest_gap_s, 10)));
    spans += place.spans.size();
  }
  return joined_object({{"stance", kStanceNames[static_cast<size_t>(coverage.stance)]},
                        {"watched", watched},
                        {"longest_gap_s", gaps},
                        {"spans", spans <= kMostSpans ? list_of(coverage.places, spans_json) : Json::array()},
                        {"dead_spots", patches_json(coverage.dead_spots)},
                        {"no_gap", patches_json(coverage.no_gap)}});
}

/// How the enemies move in a run, and what happens to the level.
Json patrols_json(const TracedRun& run) {
  Json presets = Json::array();
  Json json{{"actors", actors_json(run, presets)}, {"events", Json::array()}};
  json["presets"] = std::move(presets);
  for (const TraceEvent& event : run.result.events) {
    if (event.actor.kind == Actor::Kind::Level || event.is<event::Throw>() || event.is<event::Spawned>() ||
        event.is<event::Despawned>())
      json["events"].push_back(event_json(*run.spec.file, event));
  }
  return json;
}

Json drawn_route_json(const TriedRoute& route, const PatrolSurvey& survey, Simulator& simulator) {
  const ScenarioFile& file = *survey.spec.file;
  Json patrols;
  if (survey.patrols.level_changes || !route.path.throws.empty()) {
    const ScenarioFile acted{
        .path = file.path,
        .scenario = with_imperceptible_player(file.scenario, survey.player, route.path, survey.patrols.horizon_s)};
    patrols = patrols_json(TracedRun(simulator, {&acted, survey.spec.presets}, survey.seed));
  }
  Json points = Json::array();
  for (const Waypoint& point : route.path.waypoints) {
    points.push_back({number_json(point.t), centimetres_json(point.at.x), centimetres_json(point.at.y),
                      centimetres_json(point.at.z), 0, kStanceNames[static_cast<size_t>(point.stance)]});
  }
  Json tightest;
  if (route.tightest) {
    const Violation& violation = *route.tightest;
    tightest = {{"t", number_json(std::max(0.0, violation.t))},
                {"at", point_json(violation.at)},
                {"enemy", file.scenario.enemies[violation.enemy].id},
                {"text", tightest_words(route, file)}};
  }
  return {{"name", route.name},
          {"poses", std::move(points)},
          {"arrival_s", number_json(route.arrival_s)},
          {"window_s", route.fate == Fate::Ghosted ? number_json(route.window_s()) : Json()},
          {"tightest", std::move(tightest)},
          {"patrols", std::move(patrols)}};
}

WrittenJson written_map(std::span<const Coverage> layers, std::span<const TriedRoute> routes,
                        const PatrolSurvey& survey, Simulator& simulator) {
  const ScenarioFile& file = *survey.spec.file;
  const ScenarioFile empty{.path = file.path, .scenario = without_players(file.scenario, survey.patrols.horizon_s)};
  const TracedRun patrols(simulator, {&empty, survey.spec.presets}, survey.seed);

  const std::vector<Vec3> ground = mapped(layers.front().places, &PlaceCoverage::at);
  Json scene{{"axes", axes_json(file.frame)},
             {"plan", plan_json(make_replay_plan(std::array{&patrols}, ground), file.scenario.level->geometry())}};
  scene.update(patrols_json(patrols));
  std::vector<Vec3> stops = mapped(survey.player.goals.all, &Goal::at);
  if (!stops.empty()) stops.insert(stops.begin(), survey.player.start());
  return joined_object(
      {{"scene", scene},
       {"horizon_s", number_json(survey.patrols.horizon_s)},
       {"tick_hz", file.scenario.clock.tick_hz},
       {"cell_m", number_json(survey.places().cell_m)},
       {"places", list_of(ground, point_json)},
       {"layers", joined_list(mapped(layers, written_layer))},
       {"routes", list_of(routes, [&](const TriedRoute& each) { return drawn_route_json(each, survey, simulator); })},
       {"stops", list_of(stops, point_json)}});
}

report::Document document_about(const PatrolSurvey& survey, std::vector<std::string> findings) {
  const ScenarioFile& file = *survey.spec.file;
  return {file.id,
          fmt::format("{}{}With {}.", file.description, file.description.empty() ? "" : " ", survey.spec.label),
          std::move(findings)};
}

}  // namespace

MapPage coverage_page(const Coverage& coverage, const PatrolSurvey& survey, Simulator& simulator) {
  report::Document document = document_about(survey, coverage_findings(coverage, *survey.spec.file));
  report::Table table{
      {"What each enemy adds",
       "“Only its” is ground that no other enemy ever sees. “Alone” is the share of its watching during "
       "which nobody else watches the same place."},
      {{"Enemy"}, {"Ever sees (m²)"}, {"Only its (m²)"}, {"Alone", report::Axis::Kind::Share}}};
  for (size_t enemy = 0; enemy < coverage.enemies.size(); ++enemy) {
    const EnemyCoverage& own = coverage.enemies[enemy];
    table.rows.push_back(
        {survey.scenario().enemies[enemy].id, std::round(own.watched_m2), std::round(own.only_m2), own.alone_share});
  }
  document.sections.push_back({"Enemies", {std::move(table)}});
  return {written_document(document), written_map({&coverage, 1}, {}, survey, simulator)};
}

MapPage routes_page(const Infiltration& found, const PatrolSurvey& survey, Simulator& simulator, Workers& workers) {
  report::Document document = document_about(survey, infiltration_findings(found, survey));
  report::Table table{{"Every route",
                       "A real run has confirmed each. Its window is the span of starting times over which the same "
                       "moves keep their margin: the wider, the more forgiving."},
                      {{"Route"},
                       {"Arrives after (s)"},
                       {"Window (s)"},
                       {"Sets off from (s)"},
                       {"to (s)"},
                       {"Length (m)"},
                       {"Tightest moment"}}};
  for (const TriedRoute& route : found.routes) {
    const auto tenths = [](double value) { return round_to_parts(value, 10); };
    table.rows.push_back({route.name, tenths(route.arrival_s.value() - survey.player.start_s), tenths(route.window_s()),
                          tenths(route.earliest_s), tenths(route.latest_s), std::round(route.length_m()),
                          tightest_words(route, *survey.spec.file)});
  }
  if (found.possible()) document.sections.push_back({"Routes", {std::move(table)}});
  const std::array layers{map_sight(std::array{&survey}, Stance::Stand, workers),
                          map_sight(std::array{&survey}, Stance::Crouch, workers)};
  const std::span<const TriedRoute> drawn =
      found.blockage.least_seen ? std::span(&*found.blockage.least_seen, 1) : std::span<const TriedRoute>(found.routes);
  return {written_document(document), written_map(layers, drawn, survey, simulator)};
}

}  // namespace lastseen
