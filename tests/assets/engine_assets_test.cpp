#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace lastseen::test;
using Catch::Contains;

namespace {

std::string sample(const std::string& name) { return read_file(source_path("tests/assets/samples/" + name)); }

std::string with_one_replaced(std::string text, const std::string& from, const std::string& to) {
  const size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  REQUIRE(text.find(from, at + 1) == std::string::npos);
  return text.replace(at, from.size(), to);
}

/// As Windows saves it.
std::string as_wide_text(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
  return bytes;
}

/// The sight range is 17.5 m.
ProgramOutput export_range(const TempFolder& folder, const std::string& name, const std::string& field,
                           const std::vector<std::string>& more = {}) {
  folder.write("map.yaml", "perception.sight_range_m: " + field + "\n");
  std::vector<std::string> arguments{"export", "ordinary", "--set", "perception.sight_range_m=17.5",
                                     "--into", name,       "--map", "map.yaml"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return run_program(folder, arguments);
}

}  // namespace

TEST_CASE("A field of an engine's file goes by a designer's name, and import reads back what export wrote") {
  const auto [file, field, from, to] = GENERATE(table<std::string, std::string, std::string, std::string>(
      {{"guard.tscn", "Light/SpotLight3D.spot_range", "= 12.0 ;", "= 17.5 ;"},
       {"guard.tscn", "SpotLight3D.spot_range", "= 2.0", "= 17.5"},
       {"guard.tscn", "spot_angle", "= inf", "= 17.5"},
       {"guard.tscn", "Ears.shape.radius", "radius = 4.0", "radius = 17.5"},
       {"guard.tscn", "Guard.post.z", "-1e+00", "17.5"},
       {"guard.tscn", "{field: Guard.min_speed, add: true}", "-1e+00)\n", "-1e+00)\nmin_speed = 17.5\n"},
       {"guard.tscn", "{field: reach, add: true, scale: 2}", "-1e+00)\n", "-1e+00)\nreach = 35.0\n"},
       {"guard.tscn", "{field: Ears.reach, add: true}", "(\"SphereShape3D_s\")\n",
        "(\"SphereShape3D_s\")\nreach = 17.5\n"},
       {"level.tscn", "North/Light/SpotLight3D.spot_range", "30.0", "17.5"},
       {"Game.ini", "{field: Guard.SightRadius, scale: 100}", "=1200.000000", "=1750.000000"},
       {"Game.ini", "Guard.Hearing.Range", "3000.0f", "17.5f"},
       {"Game.ini", "'Route[1].Y'", "Y=450", "Y=17.5"},
       {"Game.ini", "{field: Dog.Reach, add: true}", "=400\n", "=400\nReach=17.5\n"},
       {"guards.csv", "{field: Guard.SightRadius, scale: 100}", "1200.000000", "1750.000000"},
       {"Game.ini", "{field: dog.sightradius, add: true}", "=400", "=17.5"},
       {"guards.csv", "Dog.SightRadius", "\"400\"", "\"17.5\""},
       {"guards.csv", "Sight.Angle", "45.000000", "17.500000"},
       {"Guard.prefab", "Guard.range", "Infinity", "17.5"},
       {"Guard.prefab", "Guard/Eye.range", "range: 8", "range: 17.5"},
       {"Guard.prefab", "Guard.Fov", "Field: 90", "Field: 17.5"},
       {"Level.unity", "Guard_01.normalSpeed", "value: 5\n", "value: 17.5\n"},
       {"Level.unity", "'levels.Array.data[1].fov'", "value: 60", "value: 17.5"},
       {"Level.unity", "'Guard_01.levels[1].fov'", "value: 60", "value: 17.5"}}));
  CAPTURE(file, field);
  const bool wide = GENERATE(false, true);
  const auto saved = [&](const std::string& text) { return wide ? as_wide_text(text) : text; };
  const TempFolder folder;
  folder.write(file, saved(sample(file)));
  const ProgramOutput output = export_range(folder, file, field);
  INFO(output.err);
  CHECK(output.err.empty());
  CHECK(folder.read(file) == saved(with_one_replaced(sample(file), from, to)));
  const ProgramOutput back = run_program(folder, {"import", file, "--map", "map.yaml", "--json"});
  CHECK(nlohmann::json::parse(back.out)["keys"][0]["value"] == 17.5);
}

TEST_CASE("An engine's file is as it was after any mistake") {
  const auto [file, text, field, cause] = GENERATE(table<std::string, std::string, std::string, std::string>(
      {{"guard.tscn", "", "spot_range", "could be 'Light/SpotLight3D.spot_range' (line 28)"},
       {"guard.tscn", "", "Fake.spot_range", "has no single value"},
       {"guard.tscn", "", "min_speed", "'add: true' adds it"},
       {"guard.tscn", "", "{field: Eras.reach, add: true}", "did you mean 'Ears'"},
       {"guard.tscn", "", "{field: Guard.post, add: true}", "holds several values"},
       {"guard.tscn", "", "{field: Ears.shape, add: true}", "no plain value"},
       {"guard.tscn", "", "{field: Guard.script, add: true}", "no plain value"},
       {"guard.tscn", "", "{field: Guard.Mode, add: true}", "is not added"},
       {"a.ini", "[A]\n+r=1\n-r=1\n", "r", "a.ini:3:4, which is empty"},
       {"a.ini", "[A]\nr=1\n[A]\nr=2\n", "r", "on lines 2 and 4"},
       {"guard.tscn", "", "{field: 'Guard.a b', add: true}", "cannot be added"},
       {"Game.ini", "", "SightRadius", "could be"},
       {"guards.csv", "", "Dog.Sight", "empty"},
       {"Level.unity", "", "normalSpeed", "could be 'Guard_01.normalSpeed'"},
       {"Level.unity", "", "{field: Guard_02.normalSpeed, add: true}", "'add' is only for"},
       {"a.tres", "[gd_resource]\n[resource]\nr = \"open\n", "r", "a.tres:3:5: this quote is never closed"},
       {"a.tres", "[gd_resource]\n[resource]\nr = 1,5\n", "r", "a.tres:3:"},
       {"a.tres", "r: 1\n", "r", "not one of Godot's"},
       {"a.csv", "--- r\nGuard 1\n", "r", "semicolons or tabs"},
       {"a.csv", "---,r\nGuard,1,5\n", "r", "a.csv:2:10: this row has more cells"},
       {"a.toml", "[guard]\nr = 1\n", "r", "this is a .toml file"},
       {"a.xml", "<guard>\n <r note=\"a: b\">1</r>\n</guard>\n", "r", "this is a .xml file"},
       {"a.uasset", std::string("\xC1\x83\x2A\x9E\0\0", 6), "r", "data table"}}));
  CAPTURE(file, field);
  const TempFolder folder;
  const std::string bytes = text.empty() ? sample(file) : text;
  folder.write(file, bytes);
  const ProgramOutput output = export_range(folder, file, field);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(cause));
  CHECK(folder.read(file) == bytes);
}

TEST_CASE("Export warns of the instances that override a field, and of no others") {
  const TempFolder folder;
  for (const char* name : {"Guard.prefab", "Level.unity", "guard.tscn", "level.tscn"}) folder.write(name, sample(name));
  folder.write("Guard.prefab.meta", "fileFormatVersion: 2\nguid: " + std::string(32, 'a') + "\n");
  const auto warnings = [&](const std::string& file, const std::string& field, const std::string& scene) {
    return export_range(folder, file, field, {"--scene", scene}).err;
  };
  CHECK_THAT(warnings("Guard.prefab", "normalSpeed", "Level.unity"),
             Contains("'Guard_01.normalSpeed' overrides") && !Contains("Cart"));
  CHECK(warnings("Guard.prefab", "Guard.range", "Level.unity").empty());
  CHECK_THAT(warnings("Guard.prefab", "Eye.range", "Level.unity"), Contains("Guard_02"));
  CHECK_THAT(warnings("guard.tscn", "Light/SpotLight3D.spot_range", "level.tscn"),
             Contains("level.tscn:11:") && !Contains("Lamp"));
  CHECK(warnings("guard.tscn", "SpotLight3D.spot_range", "level.tscn").empty());
  // It is now known to be another guard than the scene's, which is in a folder.
  folder.write("project.godot", "");
  CHECK(warnings("guard.tscn", "Light/SpotLight3D.spot_range", "level.tscn").empty());
}

TEST_CASE("Import after export gives every kind of value back") {
  const TempFolder folder;
  folder.write("a.json", R"({"half": 1, "cm": 1, "whole": 1, "mode": 0, "on": 0, "points": [1, 1], "tries": 1})");
  folder.write("map.yaml",
               "perception.fov_deg: {field: half, scale: 0.5, offset: 3}\n"
               "perception.sight_range_m: [{field: whole, decimals: 0}, {field: cm, scale: 100}]\n"
               "behaviour.on_sight: {field: mode, values: {watch: 0, chase: 2}}\nperception.follow_target: 'on'\n"
               "perception.sight_points: points\nsearch.max_attempts: tries\n");
  folder.write(
      "p.yaml",
      "name: p\nperception: {fov_deg: 100.1, sight_range_m: 12.3, follow_target: true, sight_points: [0.3, 0.7]}\n"
      "behaviour.on_sight: chase\nsearch.max_attempts: 5\n");
  REQUIRE(run_program(folder, {"export", "p.yaml", "--into", "a.json", "--map", "map.yaml"}).exit_code == 0);
  REQUIRE(run_program(folder, {"import", "a.json", "--map", "map.yaml", "--out", "back/p.yaml"}).exit_code == 0);
  CHECK(run_program(folder, {"preset", "back/p.yaml", "--json"}).out ==
        run_program(folder, {"preset", "p.yaml", "--json"}).out);
}

TEST_CASE("Import says what it cannot know, and loses nothing") {
  const TempFolder folder;
  folder.write("a.tres", "[gd_resource]\n[resource]\na = 10\nb = 20\nfar = inf\nwide = 400\n");
  const auto import_with = [&](const std::string& map) {
    folder.write("map.yaml", map);
    return run_program(folder, {"import", "a.tres", "--map", "map.yaml", "--out", "p.yaml"});
  };
  CHECK_THAT(import_with("perception.sight_range_m: [a, b]").err, Contains("disagree"));
  CHECK_THAT(import_with("perception.fov_deg: wide").err, Contains("0 to 360"));
  CHECK_FALSE(folder.has("p.yaml"));
  CHECK_THAT(import_with("perception.sight_range_m: far\nbody.speed_mps: {field: speed, add: true}").err,
             Contains("gets its most, 10000") && Contains("game's default"));
  CHECK_THAT(folder.read("p.yaml"), Contains("sight_range_m: 10000") && !Contains("speed_mps"));
}

TEST_CASE("Import over a preset changes only the imported values") {
  const TempFolder folder;
  folder.write("a.json", R"({"range": 10, "angle": 20, "points": [0.5, 0.25]})");
  folder.write("map.yaml", "perception: {sight_range_m: range, fov_deg: angle, sight_points: points}");
  const std::string mine =
      "# Agreed with design.\nname: Sentry\nperception:\n  sight_range_m: 33  # by day\n  sight_points: [1, "
      "0.1]\nsearch.radius_m: 4";
  folder.write("p.yaml", mine);
  const std::string import = "\"$LASTSEEN\" import a.json --map map.yaml --out p.yaml";
  CHECK_THAT(run_shell(folder, import).out,
             Contains("had perception.sight_range_m 33 and perception.sight_points [1, 0.1]"));
  CHECK(folder.read("p.yaml") ==
        "# Agreed with design.\nname: Sentry\nperception:\n  sight_range_m: 10  # by day\n  sight_points: [0.5, "
        "0.25]\nsearch.radius_m: 4\nperception.fov_deg: 20");

  folder.write("p.yaml", "{name: Sentry}");
  CHECK_THAT(run_shell(folder, import).err, Contains("as it is laid out"));
  CHECK(folder.read("p.yaml") == "{name: Sentry}");
}

TEST_CASE("Export rounds for a field that its format shows to be an integer, and says so") {
  const auto [file, start, field, old_value, value] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>(
          {{"a.tres", "[gd_resource]\n[resource]\nr = ", "r", "12", "18"},
           {"a.tres", "[gd_resource]\n[resource]\nr = ", "r", "12.0", "17.5"},
           {"a.tres", "[gd_resource]\n[resource]\nr = ", "{field: r, decimals: 1}", "12", "17.5"},
           {"a.tres", "[gd_resource]\n[resource]\nr = ", "r.x", "Vector2(12, 1)", "Vector2(17.5, 1)"},
           {"a.tres", "[gd_resource]\n[resource]\nr = ", "r.x", "Vector2i(12, 1)", "Vector2i(18, 1)"},
           {"a.ini", "[Guard]\nR=", "R", "12", "18"},
           {"a.csv", "---,Speed,R\nGuard,1.500000,", "R", "12", "18"},
           {"a.csv", "---,Speed,R\nGuard,1.5,", "R", "12", "17.5"},
           {"a.asset", "r: ", "r", "12", "17.5"}}));
  CAPTURE(file, start, field, old_value);
  const TempFolder folder;
  folder.write(file, start + old_value + '\n');
  const std::string said = export_range(folder, file, field).err;
  CHECK(folder.read(file) == start + value + '\n');
  CHECK((said.find("17.5 is rounded to 18") != std::string::npos) == (value.find("18") != std::string::npos));
}
