#include <catch2/catch.hpp>

#include "io/scenario/spec_path.h"
#include "io/scenario/suite.h"
#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

ScenarioSpec spec_of(const std::string& yaml) {
  Diagnostics diagnostics;
  const Key<ScenarioSpec> spec =
      read_spec(parse_yaml(yaml, SourceLocation("a.yaml"), diagnostics).value(), diagnostics);
  REQUIRE_FALSE(diagnostics.failed());
  return *spec;
}

/// The scenario on one line with a value put in, or else the first message.
std::string edited(const std::string& yaml, std::string_view path, const std::string& value) {
  Diagnostics diagnostics;
  const Key<ScenarioSpec> spec =
      with_value(spec_of(yaml), path, {Node::Kind::Scalar, SourceLocation("--set"), value}, diagnostics);
  return diagnostics.failed() ? diagnostics.sorted().front().text() : flow_text(spec_yaml(*spec));
}

}  // namespace

TEST_CASE("A shipped scenario is written back with every value as it was typed") {
  Diagnostics diagnostics;
  int scenarios = 0;
  for (const FoundFile& found : find_files(std::array{source_path("scenarios").string()}, diagnostics)) {
    const Node typed = read_yaml(found.path, {}, diagnostics).value();
    if (kind_of(typed) != FileKind::Scenario) continue;
    INFO(found.id);
    const Node again = parse_yaml(spec_text(*read_spec(typed, diagnostics)), {}, diagnostics).value();
    CHECK(flow_text(again) == flow_text(typed));
    ++scenarios;
  }
  CHECK(scenarios > 30);
  CHECK_FALSE(diagnostics.failed());
}

TEST_CASE("Short forms, references, nulls and awkward names are written as they were read") {
  const std::string typed = GENERATE(
      R"({level: {mesh: [a.glb, {file: b.glb, yaw_deg: 90}], ignore: "*x"}, enemies: [{at: {node: a}}]})",
      R"({level: a.glb, enemies: [{patrol: {nodes: "w*", wait_s: 1.50}, at: {asset: a.tres, field: post}}]})",
      R"({level: a.glb, enemies: [{recording: {columns: {y: null, t: 2}, file: a.csv, select: {"a: b": [1, x]}}}]})",
      R"({description: "Two\x0alines: here.", level: a.glb, teams: {a: b, c: [a]}, enemies: [{id: "null"}, {}]})",
      R"({description: "A\x00b.", level: a.glb, enemies: [{}]})",
      R"({level: a.glb, enemies: [{}], events: [{t: 1, end_modifier: a}, {end_modifier: {id: a, enemy: b}, t: 2}]})");
  CHECK(flow_text(spec_yaml(spec_of(spec_text(spec_of(typed))))) == typed);
}

TEST_CASE("Editing a copy of a spec leaves the original alone") {
  const ScenarioSpec original = spec_of("{level: a.glb, enemies: [{pan: {from_deg: 0, to_deg: 9, speed_dps: 5}}]}");
  ScenarioSpec copy = original;
  copy.enemies.edit().front().edit().pan.edit().speed_dps = 7.0;
  CHECK(*original.enemies->front()->pan->speed_dps == 5);
  CHECK(*copy.enemies->front()->pan->speed_dps == 7);
}

TEST_CASE("A path names any value of a scenario") {
  const std::string yaml = R"(
level: {areas: [{name: west yard, min: [0, 0, 0], max: [1, 1, 1], noise: 2}]}
enemies:
  - {id: g, at: [1, 2, 3], set: {perception: {fov_deg: 90}}, patrol: [{at: [4, 0, 0]}, {at: [5, 0, 0], wait_s: 1}]}
  - {id: g.001, at: {node: post}}
teams: {node: a}
players: [{recording: a.csv}]
)";
  const auto [path, value, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"tick_hz", "30", "tick_hz: 30"},
      {"budgets.sight_rays", "9", "budgets: {sight_rays: 9}"},
      {"level.areas.west yard.visibility", "0.2", "visibility: 0.2"},
      {"enemies.g.at.z", "7", "at: [1, 2, 7]"},
      {"enemies.g.patrol[*].wait_s", "4", "[{at: [4, 0, 0], wait_s: 4}, {at: [5, 0, 0], wait_s: 4}]"},
      {"enemies[0].patrol[0].wait_s", "4", "[{at: [4, 0, 0], wait_s: 4}, {at: [5, 0, 0], wait_s: 1}]"},
      {"enemies.g.001.camera", "true", "{id: g.001, camera: true, at: {node: post}}"},
      {"enemies.g.set.perception.fov_deg", "60", "set: {perception: {fov_deg: 60}}"},
      {"enemies.g.set.search.radius_m", "3", "search.radius_m: 3}"},
      {"players.0.recording.from_s", "2", "recording: {file: a.csv, from_s: 2}"},
      {"enemies.g.id", "h", "{id: h, at: [1, 2, 3], set:"},
      {"teams.node", "b", "teams: {node: b}"},
      {"enemies.g.recording", "a.csv", "a.yaml:4:"},
      {"players.0.recording.columns.t", "2", "recording: {file: a.csv, columns: {t: 2}}"},
      {"enemies.g.001.pan.wait_s", "1", "--set: a pan needs"},
      {"enemies.g.patrol_order", "zigzag", "--set: patrol_order must be one of"},
      {"enemies.g.patrl[0].wait_s", "1", "--set: unknown key 'patrl' in an enemy"},
      {"enemies.h.yaw_deg", "1", "--set: enemies has no item"},
      {"enemies.g.001.at.x", "1", "--set: at comes from the game"},
  }));
  CHECK_THAT(edited(yaml, path, value), Catch::Contains(expected));
}

TEST_CASE("Routes are written for a scenario in which one entry stands for several recorded guards") {
  const TempFolder folder;
  folder.write("log.csv", "t,who,x,y,z,yaw\n0,a,15,0,15,90\n0,b,15,0,12,90\n1,a,15,0,15,90\n1,b,15,0,12,90\n");
  folder.write("heist.yaml",
               floor_with() +
                   "enemies: [{recording: {file: log.csv, split_by: who}, set: {perception.fov_deg: 40}}]\n"
                   "events: [{t: 0.5, despawn: b}]\n"
                   "players: [{at: [-18, 0, -18], goal: [-18, 0, -15]}]\n");
  const ProgramOutput found =
      run_program(folder, {"infiltrate", "heist.yaml", "--horizon", "10", "--routes", "routes"});
  INFO(found.err);
  REQUIRE(found.exit_code == 0);
  CHECK_THAT(folder.read("routes/fastest.yaml"), Catch::Contains("despawn: b"));
  CHECK(run_program(folder, {"check", "routes"}).exit_code == 0);
}

}  // namespace lastseen::test
