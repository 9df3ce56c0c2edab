#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

using Catch::Contains;
using nlohmann::json;

TEST_CASE("validate tells every file's mistakes at once, whatever its kind") {
  const TempFolder folder;
  folder.write("good.yaml", floor_with() + "\nenemies: [{at: [0, 0, 0]}]\n");
  folder.write("level.yaml", "boxes: [{min: [0, 0, 0], mx: [1, 1, 1]}]\n");
  folder.write("preset.yaml", "search: {radius_m: -1}\n");
  folder.write("scenario.yaml", floor_with() + "\nenemies: [{at: [0, 9, 0]}]\n");
  CHECK(run_program(folder, {"validate", "good.yaml"}).exit_code == 0);

  const ProgramOutput output = run_program(folder, {"validate", ".", "--json"});
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err,
             Contains("level.yaml:1:26: unknown key 'mx'") && Contains("preset.yaml:1:20:") && Contains("no floor"));
  const json report = json::parse(output.out);
  CHECK(report["valid"] == false);
  std::string verdicts;
  for (const json& file : report["files"])
    verdicts += file["kind"].get<std::string>() + ' ' + file["valid"].dump() + ',';
  CHECK(verdicts == "scenario true,level false,preset false,scenario false,");
  CHECK(report["files"][2]["errors"][0]["column"] == 20);

  CHECK(run_program(folder, {"validate", "absent.yaml"}).exit_code == 2);
  CHECK(run_program(TempFolder(), {"validate", "."}).exit_code == 2);
}

TEST_CASE("A missing level file is told in each scenario that names it") {
  const TempFolder folder;
  for (const char* name : {"a.yaml", "b.yaml"}) folder.write(name, "level: gone.yaml\nenemies: [{at: [0, 0, 0]}]\n");
  CHECK_THAT(run_program(folder, {"validate", "."}).err,
             Contains("a.yaml:1:8: cannot read") && Contains("b.yaml:1:8: cannot read"));
}

TEST_CASE("validate checks a study's keys and what it names") {
  const TempFolder folder;
  folder.write("suite/a.yaml", floor_with() + "\nenemies: [{at: [0, 0, 0]}]\n");
  folder.write("tuning.yaml", "scenarios: suite\npreset: weak\ntarget: {find_rate: 0.5}\n");
  folder.write("sweep.yaml", "scenarios: gone\npreset: absent.yaml\nvary: {search.radios_m: [1, 2]}\n");
  folder.write("presets.yaml", "scenarios: suite\npreset: [weak, ordinary]\n");
  const ProgramOutput good = run_program(folder, {"validate", "tuning.yaml", "presets.yaml"});
  CHECK(good.exit_code == 0);
  CHECK(good.err.empty());
  CHECK_THAT(run_program(folder, {"validate", "sweep.yaml"}).err,
             Contains("sweep.yaml:1:12:") && Contains("sweep.yaml:2:9:") && Contains("search.radius_m"));
}

TEST_CASE("validate tells an export map from a preset with a mistake") {
  const TempFolder folder;
  folder.write("map.yaml", "body.speed_mps: Speed\nperception: {fov_deg: {field: FOV, scale: 0.5}}\n");
  folder.write("typo.yaml", "body.speed_mps: fast\nsearch.radius_m: 4\n");
  const json files = json::parse(run_program(folder, {"validate", ".", "--json"}).out)["files"];
  CHECK(files[0]["kind"] == "export_map");
  CHECK(files[0]["valid"] == true);
  CHECK(files[1]["kind"] == "preset");
  CHECK(files[1]["valid"] == false);
}

TEST_CASE("Of many files, validate lists those that need a look") {
  const TempFolder folder;
  for (int index = 0; index < 50; ++index) folder.write(fmt::format("{}.yaml", index), "extends: weak\n");
  CHECK(run_program(folder, {"validate", "."}).out == "All 50 files are ok.\n");
  folder.write("bad.yaml", "search.radius_m: -1\n");
  CHECK_THAT(run_program(folder, {"validate", "."}).out,
             Contains("bad.yaml") && Contains("50 others") && !Contains("49.yaml"));
}

TEST_CASE("validate gives a recording's duration, speeds and share off the floor") {
  const TempFolder folder;
  // Steps of 1, 2, 3 and 4 m in half a second each; the last ends past the floor's edge at 20 m.
  folder.write("log.csv", "t,x,y,z\n7,11,0,0\n7.5,12,0,0\n8,14,0,0\n8.5,17,0,0\n9,21,0,0\n");
  folder.write("a.yaml", floor_with() + "\nenemies: [{at: [0, 0, 0]}]\nplayers: [{id: p, recording: log.csv}]\n");
  const json figures =
      json::parse(run_program(folder, {"validate", "a.yaml", "--json"}).out)["files"][0]["recordings"][0];
  CHECK(figures["player"] == "p");
  CHECK(figures["samples"] == 5);
  CHECK(figures["duration_s"] == 2);
  CHECK(figures["median_speed_mps"] == 4);
  CHECK(figures["max_speed_mps"] == 8);
  CHECK(figures["off_floor"] == 0.2);
  CHECK_THAT(run_program(folder, {"validate", "a.yaml"}).out, Contains("20.0%") && Contains("{t: 't', x: 'x'"));
}

/// The frames' table, written the other way round: from native to there.
struct Engine {
  std::string frame;
  Vec3 (*position)(Vec3);
  double yaw_at_0;
  double yaw_sign;

  std::string text(Vec3 native) const {
    const Vec3 there = position(native);
    return fmt::format("[{}, {}, {}]", there.x, there.y, there.z);
  }
  double yaw(double native_deg) const { return yaw_at_0 + yaw_sign * native_deg; }

  std::string box(Vec3 one, Vec3 other) const {
    Box there;
    there.include(position(one));
    there.include(position(other));
    const Engine as_is{"", [](Vec3 p) { return p; }, 0, 1};
    return fmt::format("{{min: {}, max: {}}}", as_is.text(there.min), as_is.text(there.max));
  }

  /// The result, followed by the trace's lines.
  json run() const {
    const TempFolder folder;
    folder.write(
        "a.yaml",
        fmt::format("frame: {}\nlevel: {{boxes: [{}, {}]}}\nduration_s: 8\n"
                    "enemies: [{{at: {}, yaw_deg: {}}}]\nplayers: [{{path: [{{at: {}}}, {{at: {}, t: 2}}]}}]\n",
                    frame, box({-20.03, -1, -20.03}, {20.03, 0, 20.03}), box({2.03, 0, 8.03}, {10.03, 3, 8.53}),
                    text({0.5, 0, 1}), yaw(20), text({-2, 0, 10}), text({6, 0, 11})));
    json all = json::array({json::parse(run_program(folder, {"run", "a.yaml", "--json", "--trace", "t"}).out)});
    all[0]["runs"][0].erase("digest");
    all[0].erase("inputs");
    std::istringstream lines(folder.read("t"));
    for (std::string line; std::getline(lines, line);) all.push_back(json::parse(line));
    return all;
  }

  /// The number of positions and yaws that it compared.
  int compare(const json& native, const json& there, const std::string& key) const {
    const auto vec = [](const json& list) { return Vec3{list[0], list[1], list[2]}; };
    if (native.is_array() && native.size() == 3 && native[0].is_number()) {
      if (!near(position(vec(native)), vec(there), 0.002 * length(position({1, 0, 0})))) FAIL(key << native << there);
      return 1;
    }
    if (key == "yaw_deg") {
      if (std::abs(std::remainder(yaw(native) - there.get<double>(), 360)) > 0.05) FAIL(key << native << there);
      return 1;
    }
    if (native.is_number()      ? std::abs(native.get<double>() - there.get<double>()) > 0.002
        : native.is_primitive() ? native != there
                                : native.size() != there.size()) {
      FAIL(key << ": " << native << " and " << there);
    }
    if (native.is_primitive()) return 0;
    int compared = 0;
    auto other = there.begin();
    for (const auto& item : native.items()) compared += compare(item.value(), *other++, item.key());
    return compared;
  }
};

TEST_CASE("a scenario in any frame gives the same result and trace, in that frame") {
  const json native = Engine{"native", [](Vec3 p) { return p; }, 0, 1}.run();
  REQUIRE(native[0]["runs"][0]["metrics"]["searches"] > 0);
  for (const Engine& engine : std::vector<Engine>{
           {"godot", [](Vec3 p) { return p; }, -180, 1},
           {"unity", [](Vec3 p) { return Vec3{-p.x, p.y, p.z}; }, 0, -1},
           {"unreal", [](Vec3 p) { return Vec3{p.x, p.z, p.y} * 100; }, 90, -1},
           {"blender", [](Vec3 p) { return Vec3{p.x, -p.z, p.y}; }, 0, 1},
           {"source", [](Vec3 p) { return Vec3{p.x, -p.z, p.y} / 0.0254; }, -90, 1},
       }) {
    INFO(engine.frame);
    CHECK(engine.compare(native, engine.run(), "") > 50);
  }
}

TEST_CASE("the schemas in docs/schemas are current") {
  for (const std::string kind : {"scenario", "preset", "level"}) {
    INFO(kind << ": run scripts/reference");
    CHECK(
        (run_program(TempFolder(), {"schema", kind}).out == read_file(source_path("docs/schemas/" + kind + ".json"))));
  }
  CHECK(run_program(TempFolder(), {"schema", "enemy"}).exit_code == 2);
}

TEST_CASE("preset --keys prints no Markdown where JSON is asked for") {
  const ProgramOutput output = run_program(TempFolder(), {"preset", "--keys", "--json"});
  CHECK(output.exit_code == 2);
  CHECK(output.out.empty());
  CHECK_THAT(output.err, Contains("schema preset"));
}

TEST_CASE("the files that init makes name schemas that are there") {
  const TempFolder folder;
  REQUIRE(run_program(folder, {"init", "."}).exit_code == 0);
  CHECK_THAT(folder.read("levels/keep.yaml"),
             Catch::StartsWith("# yaml-language-server: $schema=../.schemas/level.json\n") && !Contains("docs/"));
  CHECK(json::parse(folder.read(".schemas/level.json"))["properties"].contains("boxes"));
  CHECK(run_program(folder, {"validate", "."}).exit_code == 0);
}

TEST_CASE("the manual's tables of a scenario's keys are the program's own") {
  const std::string tables = run_program(TempFolder(), {"schema", "scenario", "--keys"}).out;
  REQUIRE_THAT(tables, Contains("`patrol[].wait_s`") && Contains("`links[].for`"));
  INFO("run scripts/reference");
  CHECK(read_file(source_path("docs/scenarios.md")).ends_with(tables));
}

TEST_CASE("the schemas take the shipped files, refuse typos and have the readers' keys") {
  for (const char* check : {"shipped", "typos", "drift"}) {
    const ProgramOutput output =
        run_shell(TempFolder(), fmt::format("/usr/bin/python3 '{}' \"$LASTSEEN\" {}",
                                            source_path("tests/program/schema_checks.py").string(), check));
    INFO(check << ": " << output.err);
    CHECK(output.exit_code == 0);
  }
}

}  // namespace
}  // namespace lastseen::test
