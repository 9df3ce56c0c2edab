// Presets and scenarios as editors save them and as people type them.

#include <catch2/catch.hpp>

#include "support/program.h"

namespace lastseen::test {
namespace {

const std::string kCleanPreset =
    "name: Späher\n"
    "search:\n"
    "  dwell_s: 0.25\n"
    "  radius_m: 4\n"
    "awareness:\n"
    "  enabled: true\n";

const std::string kCleanScenario =
    "level: {boxes: [{min: [-6, -1, -2], max: [12, 0, 14]}, {min: [2, 0, 8], max: [10, 3, 8.5]}]}\n"
    "enemies:\n"
    "  - {id: Wächter, at: [0, 0, 0], preset: p.yaml}\n"
    "  - {id: second, at: [1, 0, 0], preset: p.yaml}\n"
    "players:\n"
    "  - path: [{at: [-1, 0, 10]}, {at: [6, 0, 10], t: 2.4}]\n";

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

/// The preset's values and the run's trace, after `filter` has been over both files.
std::string result_of(const std::string& preset, const std::string& scenario, const std::string& filter = "cat") {
  const TempFolder folder;
  folder.write("p", preset);
  folder.write("s", scenario);
  const ProgramOutput output = run_shell(folder, "for name in p s; do (" + filter + R"() <$name >$name.yaml; done
                         "$LASTSEEN" preset p.yaml --json && "$LASTSEEN" run s.yaml --trace /dev/stdout)");
  INFO(output.err);
  REQUIRE(output.exit_code == 0);
  return output.out;
}

}  // namespace

TEST_CASE("Any encoding and any line ends give the clean files' result") {
  const std::string clean = result_of(kCleanPreset, kCleanScenario);
  REQUIRE_THAT(clean, Catch::Contains("Späher") && Catch::Contains("Wächter") && Catch::Contains("\"dwell_s\": 0.25"));
  for (const char* filter :
       {R"(printf '\357\273\277'; cat)", R"(sed 's/$/\r/')", R"(tr '\n' '\r')", "head -c -1", "sed 's/$/  /'; echo ' '",
        R"(sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16)", R"(printf '\376\377'; iconv -f UTF-8 -t UTF-16BE)",
        "iconv -f UTF-8 -t UTF-16LE", "iconv -f UTF-8 -t WINDOWS-1252", "echo ---; cat; echo ...",
        R"(sed 's/: /:\t/; s/$/\t# a note/')"}) {
    CAPTURE(filter);
    CHECK(result_of(kCleanPreset, kCleanScenario, filter) == clean);
  }
}

TEST_CASE("Other spellings, anchors and merge keys give the clean files' result") {
  const std::string clean = result_of(kCleanPreset, kCleanScenario);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"true", "Yes"},
           {"true", "ON"},
           {"0.25", "'.25'"},
           {"0.25", "+25e-2"},
           {"radius_m: 4", "radius_m: 04.0"},
           {"radius_m: 4", "<<: [{radius_m: 4, dwell_s: 9}, {radius_m: 9}]"}}) {
    CAPTURE(to);
    CHECK(result_of(with_replaced(kCleanPreset, from, to), kCleanScenario) == clean);
  }
  const std::string merged = with_replaced(with_replaced(kCleanScenario, "- {id: W", "- &guard {id: W"),
                                           "[1, 0, 0], preset: p.yaml", "[1, 0, 0], <<: *guard");
  CHECK(result_of(kCleanPreset, merged) == clean);
}

TEST_CASE("A name that is too long for a plain YAML key survives a baseline and a template") {
  const std::string name(1100, 'n');
  const TempFolder folder;
  folder.write("p.yaml", kCleanPreset);
  folder.write("yard.yaml", "boxes: [{min: [-6, -1, -2], max: [12, 0, 14]}, {min: [2, 0, 8], max: [10, 3, 8.5]}]");
  folder.write("s.yaml", kCleanScenario + "  - {id: " + name + ", path: [{at: [0, 0, 5]}]}\n");
  folder.write("t.yaml", "level: yard.yaml\nenemies: [{at: [0, 0, 0], team: " + name + "}]\n" +
                             "players: [{path: [{at: [0, 0, 5]}]}]\nteams: {? " + name + " : [players]}");
  for (const char* arguments : {"check s.yaml --baseline kept --accept", "check s.yaml --baseline kept",
                                "generate yard.yaml --template t.yaml --count 1 --out made", "run made"}) {
    const ProgramOutput output = run_shell(folder, std::string(R"("$LASTSEEN" )") + arguments);
    CAPTURE(arguments, output.err);
    CHECK(output.exit_code == 0);
  }
}

TEST_CASE("A slip in typing is told by its place and its cause") {
  const auto [from, to, place, cause] = GENERATE(table<std::string, std::string, std::string, std::string>(
      {{"0.25", "0,25", "3:12", "write a decimal point, not a comma"},
       {"awareness:\n  enabled: true", "body: {radius_m: 0,45}", "5:20", "write a decimal point, not a comma"},
       {"  dwell_s", "\tdwell_s", "3:1", "indented with a tab"},
       {"dwell_s: ", "dwell_s:\u00A0", "3:11", "there is a no-break space here"},
       {"  dwell_s", "\u00A0\u00A0dwell_s", "3:1", "no-break space"},
       {"dwell_s", "dwell_s\u200B", "3:3", "'dwell_s<zero-width space>'"},
       {"0.25", "0.25\u00A0", "3:12", "'0.25<no-break space>'"},
       {"0.25", "“0.25”", "3:12", "write plain quotes"},
       {"0.25", "−0.25", "3:12", "plain hyphen"},
       {"0.25", "0.25 // short", "3:12", "a comment starts with a space and #"},
       {"dwell_s: ", "dwell_s:", "3:3", "a colon and a space"},
       {"dwell_s: ", "dwell_s = ", "3:3", "a colon and a space"},
       {"enabled: ", "enabled:", "6:3", "colon and a space"},
       {"awareness:\n  enabled: true", "body: {radius_m:1}", "5:8", "needs a space after its colon"},
       {"  radius_m", "   radius_m", "4:12", "not indented like"},
       {"  dwell_s", "   dwell_s", "4:3", "not indented like"},
       {"Späher", "Scout: fast", "1:12", "needs quotes"},
       {"Späher", "*Scout*", "1:7", "needs quotes"},
       {"Späher", "\"Scout", "1:7", "this quote is never closed"},
       {"Späher", "'Scout", "1:7", "this quote is never closed"},
       {"name: Späher", R"(extends: "base\guard.yaml")", "1:17", "write a path with /"},
       {"name: Späher", "body: {radius_m: 1", "2:7", "the bracket that closes"},
       {"name", "```yaml\nname", "1:1", "Markdown's fence"},
       {"search:", "<<<<<<< HEAD\nsearch:", "2:1", "merge conflict"}}));
  CAPTURE(to);
  const TempFolder folder;
  folder.write("p.yaml", with_replaced(kCleanPreset, from, to));
  const ProgramOutput output = run_program(folder, {"preset", "p.yaml"});
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Catch::StartsWith("p.yaml:" + place + ": ") && Catch::Contains(cause));
}

}  // namespace lastseen::test
