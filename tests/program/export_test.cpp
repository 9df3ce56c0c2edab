#include <catch2/catch.hpp>

#include "support/program.h"

using namespace lastseen::test;
using Catch::Contains;

namespace {

ProgramOutput export_into(const TempFolder& folder, const std::string& asset, const std::string& map,
                          const std::vector<std::string>& more = {}) {
  folder.write("tuned.yaml",
               "extends: weak\nperception: {fov_deg: 125, sight_range_m: 12.3}\nbehaviour.on_sight: chase\n");
  folder.write("asset", asset);
  folder.write("map.yaml", map);
  std::vector<std::string> arguments{"export", "tuned.yaml", "--into", "asset", "--map", "map.yaml", "--all"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return run_program(folder, arguments);
}

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("Export changes the mapped scalars and no other byte") {
  const std::string half = "perception.fov_deg: {field: FOV, scale: 0.5}";
  const auto [map, before, after] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{half, "\xEF\xBB\xBF# é FOV: 1\r\na:\r\n  FOV:   70  # 70\r\n  b: 70",
        "\xEF\xBB\xBF# é FOV: 1\r\na:\r\n  FOV:   62.5  # 70\r\n  b: 70"},
       {half, "n: caf\xE9\nFOV: !!float &a '70'\n", "n: caf\xE9\nFOV: !!float &a '62.5'\n"},
       {half, "n: \x80\x81\nFOV: 7 # \xE9\n", "n: \x80\x81\nFOV: 62.5 # \xE9\n"},
       {"perception.fov_deg: Größe", "n: \xE9\nGröße: 7\n", "n: \xE9\nGröße: 125\n"},
       // A character of two units, half of one, and a stray last byte.
       {half, utf16("# ") + "\x3D\xD8\x01\xDE" + utf16("\nFOV: 7").substr(2),
        utf16("# ") + "\x3D\xD8\x01\xDE" + utf16("\nFOV: 62.5").substr(2)},
       {half, utf16("# ") + "\x3D\xD8" + utf16("\nFOV: 7").substr(2) + "\n",
        utf16("# ") + "\x3D\xD8" + utf16("\nFOV: 62.5").substr(2) + "\n"},
       {half, '\0' + utf16("FOV: 7\n").substr(2, 13), '\0' + utf16("FOV: 62.5\n").substr(2, 19)},
       {half, "FOV: 62.50\n", "FOV: 62.50\n"},
       {half, utf16("a: 1\r\nFOV: 7\r\n"), utf16("a: 1\r\nFOV: 62.5\r\n")},
       {half, "{\t\"s\":\"\\ud83d\\ude00 //\", /* \"FOV\": 1 */\"FOV\":70}// x",
        "{\t\"s\":\"\\ud83d\\ude00 //\", /* \"FOV\": 1 */\"FOV\":62.5}// x"},
       {"perception: {sight_range_m: {field: cm, scale: 100}}", "{\"cm\": 1.0}", "{\"cm\": 1230.0}"},
       {"perception.sight_range_m: [a, {field: b, decimals: 0, offset: 1}]", "a: 1\nb: 1\n", "a: 12.3\nb: 13\n"},
       {"perception.fov_deg: [{field: a, scale: 0.5, decimals: 0}, {field: b, scale: 0.0012, decimals: 1}]",
        "a: 1\nb: 1\n", "a: 63\nb: 0.2\n"},
       {"perception.fov_deg: {field: a, scale: 1e-7}", "a: 1", "a: 0.0000125"},
       {"search.radius_m: 'all[name=b].r'", "all:\n- {name: a, r: 1}\n- {r: 1, name: b}\n",
        "all:\n- {name: a, r: 1}\n- {r: 3, name: b}\n"},
       {"search.radius_m: r", "a: {r: 1}\nr: 1\n", "a: {r: 1}\nr: 3\n"},
       {"search.radius_m: {field: M.r, document: 2}", "--- !u!1 &1 stripped\nM:\n  r: 1\n--- !u!1 &2\nM:\n  r: 1\n",
        "--- !u!1 &1 stripped\nM:\n  r: 1\n--- !u!1 &2\nM:\n  r: 3\n"},
       {"behaviour.on_sight: [a, {field: b, values: {watch: 0, chase: 2}}]", R"({"a": "x", "b": 0})",
        R"({"a": "chase", "b": 2})"},
       {"perception.sight_points: p", "p: [1, 1, 1]", "p: [0.55, 0.9, 0.2]"}}));
  const TempFolder folder;
  const ProgramOutput output = export_into(folder, before, map);
  INFO(output.err);
  CHECK(output.exit_code == 0);
  CHECK(folder.read("asset") == after);
}

TEST_CASE("Export lists the changed keys that have no field") {
  const TempFolder folder;
  const ProgramOutput output = export_into(folder, "FOV: 1\n", "perception.fov_deg: FOV", {"--out", "copy"});
  CHECK_THAT(output.err,
             Contains("perception.sight_range_m changed from 40 to 12.3") && Contains("behaviour.on_sight"));
  CHECK_THAT(output.err, !Contains("fov_deg") && !Contains("search.radius_m"));
  CHECK(folder.read("copy") == "FOV: 125\n");
  CHECK(folder.read("asset") == "FOV: 1\n");
  CHECK_THAT(export_into(folder, "FOV: 1\n", "perception.fov_deg: FOV", {"--dry-run"}).out, Contains("Would change 1"));
  CHECK(folder.read("asset") == "FOV: 1\n");
}

TEST_CASE("After any mistake the asset is as it was") {
  const std::string good = "ok: &one 1\nSpeed: fast\nalias: *one\nempty:\na: {r: 1}\nb: {r: 1}\np: [1, 1, 1, 1]\n";
  const auto [asset, map, cause] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{good, "body.speed_mps: speed", "did you mean 'Speed'"},
       {good, "body.speed_mps: Speed", "not a number"},
       {good, "body.speed_mps: alias", "cannot be replaced in place"},
       {good, "body.speed_mps: empty", "cannot be replaced in place"},
       {good, "body.speed_mps: r", "could be 'a.r'"},
       {good, "body.speed_mps: ok", "also the field of"},
       {good, "body.speed: a.r", "map.yaml:2:1: unknown key"},
       {good, "body.speed_mps: {field: a.r, scale: 0}", "other than 0"},
       {good, "behaviour.on_sight: a.r", "under 'values'"},
       {good, "behaviour.on_sight: {field: Speed, values: {chase: 'a: b'}}", "one word"},
       {good, "behaviour.on_sight: {field: a.r, values: {watch: .5}}", "such as 0.5"},
       {good, "perception.sight_points: p", "more items"},
       {"ok: 1\np: [1, 1]", "perception.sight_points: p", "fewer items than the 3"},
       {"ok: 1\nall: [{name: guard, r: 1}]", "search.radius_m: 'all[name=gard].r'", "did you mean 'guard'"},
       {std::string("ok: 1\0\0\0", 8), "", "binary"},
       {",", "", "not valid"},
       {"{\"ok\": [1", "", "not valid"}}));
  const TempFolder folder;
  const ProgramOutput output = export_into(folder, asset, "perception.fov_deg: ok\n" + map);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(cause));
  CHECK(folder.read("asset") == asset);
}

TEST_CASE("Export writes only the keys that the user gave, unless the preset is built in or all are asked for") {
  const auto [options, after] = GENERATE(
      table<std::string, std::string>({{"mine.yaml", "range: 14\nangle: 210\ntime: 1\n"},
                                       {"mine.yaml --set search.max_time_s=6", "range: 14\nangle: 210\ntime: 6\n"},
                                       {"base.yaml", "range: 1\nangle: 210\ntime: 1\n"},
                                       {"presets/ordinary.yaml", "range: 9\nangle: 1\ntime: 1\n"},
                                       {"base.yaml --all", "range: 40\nangle: 210\ntime: 6\n"},
                                       {"ordinary", "range: 40\nangle: 210\ntime: 6\n"}}));
  const TempFolder folder;
  folder.write("base.yaml", "extends: ordinary\nperception.fov_deg: 210\n");
  folder.write("mine.yaml", "extends: base.yaml\nperception.sight_range_m: 14\n");
  folder.write("presets/ordinary.yaml", "perception.sight_range_m: 9\n");
  folder.write("map.yaml", "perception: {sight_range_m: range, fov_deg: angle}\nsearch.max_time_s: time\n");
  folder.write("asset", "range: 1\nangle: 1\ntime: 1\n");
  const ProgramOutput output = run_shell(folder, "\"$LASTSEEN\" export --into asset --map map.yaml " + options);
  CHECK(folder.read("asset") == after);
  CHECK((output.out.find("search.max_time_s, so the game keeps") != std::string::npos) == after.ends_with("time: 1\n"));
}

TEST_CASE("Two keys may share a field where they agree") {
  const TempFolder folder;
  const std::string map = "search.max_time_s: t\nperception.retention_s: t";
  CHECK(export_into(folder, "t: 1\n", map, {"--set", "search.max_time_s=2", "--set", "perception.retention_s=2"})
            .exit_code == 0);
  CHECK(folder.read("asset") == "t: 2\n");
}

TEST_CASE("Exports into one asset at once lose none of their changes") {
  const TempFolder folder;
  std::string padding;
  for (int line = 0; line < 2000; ++line) padding += "k" + std::to_string(line) + ": 1\n";
  folder.write("asset", "a: 1\nb: 1\nc: 1\nd: 1\n" + padding);
  run_shell(folder, R"(for field in a b c d; do
    echo "search.radius_m: $field" >$field.yaml
    "$LASTSEEN" export ordinary --into asset --map $field.yaml &
  done; wait)");
  CHECK(folder.read("asset") == "a: 6\nb: 6\nc: 6\nd: 6\n" + padding);
}

TEST_CASE("Export warns when the asset is read-only") {
  const TempFolder folder;
  CHECK_THAT(export_into(folder, "r: 1\n", "search.radius_m: r").err, !Contains("read-only"));
  std::filesystem::permissions(folder.path() / "asset", std::filesystem::perms::owner_read);
  CHECK_THAT(run_program(folder, {"export", "ordinary", "--into", "asset", "--map", "map.yaml"}).err,
             Contains("read-only"));
}
