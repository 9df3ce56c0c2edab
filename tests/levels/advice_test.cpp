#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <regex>

#include "loading.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

std::string obj_box(const std::string& name, const Box& box) {
  Geometry geometry;
  geometry.add_box(box, 0);
  std::string text = "o " + name + '\n';
  for (const Triangle& face : geometry.triangles) {
    for (const Vec3& at : face.corners) text += fmt::format("v {} {} {}\n", at.x, at.y, at.z);
    text += "f -3 -2 -1\n";
  }
  return text;
}

/// 20 m square, with a crate.
std::string yard_in(double units) {
  return obj_box("Floor", {Vec3{0, -0.5, 0} * units, Vec3{20, 0, 20} * units}) +
         obj_box("Crate", {Vec3{5, 0, 5} * units, Vec3{6, 1, 6} * units});
}

std::string downward_sheet(double y) {
  return fmt::format("o Sheet\nv -9 {0} -9\nv 40 {0} -9\nv 40 {0} 40\nv -9 {0} 40\nf -4 -3 -2 -1\n", y);
}

nlohmann::json survey_of(const TempFolder& folder, const std::string& keys, const std::string& step_m = "0.4") {
  folder.write("l.yaml", "mesh: a.obj\n" + keys);
  return nlohmann::json::parse(
      run_program(folder, {"level", "l.yaml", "--json", "--set", "body.step_m=" + step_m}).out);
}

std::string advised(const nlohmann::json& survey, const std::string& pattern) {
  const std::string warning = survey["warnings"].at(0);
  std::smatch found;
  INFO(warning);
  REQUIRE(std::regex_search(warning, found, std::regex(pattern)));
  return found[1];
}

}  // namespace

TEST_CASE("The key that a warning advises mends the level") {
  const auto [obj, pattern, area_m2] = GENERATE(table<std::string, std::string, double>(
      {{yard_in(100), "centimetres \\('(.*?)'", 400},
       {yard_in(1000), "millimetres \\('(.*?)'", 400},
       {yard_in(0.01), "'(scale.*?)'", 400},
       {yard_in(1) + obj_box("Sky dome", {{-16000, -16000, -16000}, {16000, 16000, 16000}}), "(ignore: .*)", 400},
       {yard_in(1) + obj_box("Sky", {{-60, -60, -60}, {60, 60, 60}}), "(ignore: .*)", 400},
       {downward_sheet(0) + obj_box("Crate", {{5, 0, 5}, {8, 2, 8}}), "'(flip_faces.*?)'", 49 * 49}}));
  const TempFolder folder;
  folder.write("a.obj", obj);
  const auto mended = survey_of(folder, advised(survey_of(folder, ""), pattern));
  CHECK(mended["warnings"].empty());
  CHECK(mended["walkable_area_m2"].get<double>() == Approx(area_m2).epsilon(0.12));
}

TEST_CASE("A key that would not help is not advised") {
  const TempFolder folder;
  folder.write("a.obj", GENERATE(yard_in(1) + downward_sheet(5), obj_box("UCX_Floor", {{0, -1, 0}, {9, 0, 9}})));
  CHECK(survey_of(folder, "")["warnings"].empty());
}

TEST_CASE("A long bake at a doubtful scale does not start") {
  const TempFolder folder;
  folder.write("a.obj", yard_in(100));
  folder.write("s.yaml", "level: a.obj\nenemies: [{at: [100, 0, 100]}]");
  const ProgramOutput output = run_program(folder, {"run", "s.yaml"});
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains("'scale: 0.01'") && Contains("'scale: 1'"));
  folder.write("a.obj", obj_box("Road", {{0, -10, 0}, {1200, 0, 10}}));
  CHECK(survey_of(folder, "")["walkable_area_m2"].is_null());
  CHECK(survey_of(folder, "scale: 1")["islands"] == 1);
}

TEST_CASE("A step just over the limit is named, and the height that is advised climbs it") {
  const TempFolder folder;
  const double step_m = GENERATE(0.47, 0.5, 0.58);
  folder.write("a.obj", yard_in(1) + obj_box("Stage", {{10, 0, 0}, {20, step_m, 20}}));
  const auto survey = survey_of(folder, "");
  CHECK(advised(survey, "step of (.*) m onto 'Stage'") == fmt::format("{:.2f}", step_m));
  CHECK(survey_of(folder, "", advised(survey, "body.step_m: ([0-9.]*)"))["warnings"].empty());
  folder.write("a.obj", yard_in(1) + obj_box("Stair", {{9.5, 0, 8}, {10, step_m, 12}}) +
                            obj_box("Stage", {{10, 0, 0}, {20, step_m + 0.3, 20}}));
  CHECK(advised(survey_of(folder, ""), "onto '(.*?)'") == "Stair");
  folder.write("a.obj", yard_in(1) + obj_box("Stage", {{10, 0, 0}, {20, 1, 20}}));
  CHECK(survey_of(folder, "")["warnings"].empty());
}

TEST_CASE("A level in an editor's own format is told how to come in") {
  const auto [name, text, way] = GENERATE(
      table<std::string, std::string, std::string>({{"a.map", "{\n\"classname\" \"worldspawn\"\n}\n", "Quake map"},
                                                    {"a.tmx", "<map/>", "Tiled map"},
                                                    {"a.blend", "B", "Export"}}));
  const TempFolder folder;
  folder.write(name, text);
  CHECK_THAT(run_program(folder, {"level", name}).err, Contains(way));
}

TEST_CASE("generate takes the start marker's ground, and without one a large arena before a side room") {
  const TempFolder folder;
  std::string obj = obj_box("Arena", {{0, -1, 0}, {40, 0, 40}}) + obj_box("Rail", {{18, 0, 18}, {24, 0.9, 19}}) +
                    obj_box("Room", {{60, -1, 0}, {70, 0, 10}}) + obj_box("Wall", {{60, 0, 4}, {66, 3, 5}});
  const bool has_start = GENERATE(false, true);
  if (has_start) obj += obj_box("Start", {{62, 0, 2}, {62.1, 0.1, 2.1}});
  folder.write("a.obj", obj);
  const ProgramOutput output =
      run_program(folder, {"generate", "a.obj", "--player", "approach", "--count", "1", "--out", "g", "--json"});
  INFO(output.err);
  CHECK(nlohmann::json::parse(output.out)["ground"][0]["reason"] == (has_start ? "start" : "arena"));
  CHECK(nlohmann::json::parse(output.out)["ground"][0]["min"][0] == (has_start ? 60 : 0));
}
