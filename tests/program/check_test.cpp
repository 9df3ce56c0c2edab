#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "study/check/baseline.h"
#include "support/program.h"
#include "support/replaced.h"

using namespace lastseen::test;
using Catch::Contains;
using nlohmann::json;

namespace {

// The player is seen at 0 s and detected at 0.25 s. It passes x = 2.35, where the wall's far corner hides it, at 0.67
// s, so the search starts on the sample at 0.75 s.
const char* const kCorner = R"(level: ../yard.yaml
enemies: [{id: guard, preset: ../guard.yaml, at: [0, 0, 0]}]
players: [{id: thief, path: [{at: [-1, 0, 10]}, {at: [6, 0, 10], t: 1.4}]}]
)";
const char* const kQuiet = "level: ../yard.yaml\nduration_s: 1\nenemies: [{id: guard, at: [-10, 0, -10]}]\n";

class Project : public TempFolder {
 public:
  Project() {
    write("yard.yaml", "boxes:\n- {min: [-12, -1, -12], max: [12, 0, 14]}\n- {min: [2, 0, 8], max: [10, 3, 8.5]}\n");
    write("guard.yaml", "name: Guard\nperception: {reaction_s: 0.25}\n");
    write("suite/corner.yaml", kCorner);
    write("suite/quiet.yaml", kQuiet);
  }

  void edit(const std::string& name, const std::string& from, const std::string& to) const {
    write(name, replaced(read(name), from, to));
  }
  ProgramOutput check(std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"check", "suite", "--baseline", "base"});
    return run_program(*this, more);
  }
  void accept(std::vector<std::string> more = {}) const {
    more.emplace_back("--accept");
    REQUIRE(check(more).exit_code == 0);
  }
  ProgramOutput expecting(const std::string& expect, std::vector<std::string> more = {}) const {
    write("suite/corner.yaml", std::string(kCorner) + "expect: " + expect);
    more.insert(more.begin(), {"check", "suite"});
    return run_program(*this, more);
  }
};

const char* const kCornerBaseline = "base/corner.baseline.yaml";

}  // namespace

TEST_CASE("Every report of a failed check has the rates, the level's objects, the first decision and the rerun") {
  const Project project;
  const auto write_yard = [&](const std::string& boxes) {
    project.write("yard.yaml", "boxes: [{min: [-12, -1, -12], max: [12, 0, 14]}, " + boxes + "]\n");
  };
  write_yard(
      "{name: wall, min: [2, 0, 8], max: [10, 3, 8.5]}, {name: crate, min: [-9, 0, 2], max: [-8, 1, 3]}, "
      "{name: bin, min: [-9, 0, 5], max: [-8, 1, 6]}, {name: post, min: [-6, 0, -6], max: [-5, 1, -5]}");
  project.write("suite/slow.yaml",
                "level: ../yard.yaml\nenemies: [{id: guard, at: [0, 0, 0], preset: ../slow.yaml}]\n"
                "players: [{path: [{at: [0, 0, 5]}]}]\n");
  project.write("slow.yaml", "name: Slow\n");
  project.accept();
  write_yard(
      "{name: shed, min: [5, 0, -9], max: [7, 2, -7]}, {name: wall, min: [2, 0, 8], max: [10, 3, 8.5]}, "
      "{name: crate, min: [-9, 0, 0.5], max: [-8, 1, 1.5]}, {name: post, min: [-6, 0, -6], max: [-5, 2, -5]}");
  project.edit("guard.yaml", "name: Guard", "name: Guard\nsearch.max_travel_m: 1");
  project.write("slow.yaml", "name: Slow\nperception.reaction_s: 0.26\n");

  const std::string terminal = project.check({"--out", "check.json", "--markdown", "check.md"}).out;
  REQUIRE(run_shell(project, "$LASTSEEN report check.json --replays 1 --out r.html --markdown r.md").exit_code == 0);
  for (std::string text : {terminal, project.read("check.md"), project.read("r.md"), project.read("r.html")}) {
    std::erase(text, '\\');
    for (const char* part : {"yard.yaml", "'crate' moved 1.5 m", "'post' changed", "'shed' is new", "'bin' is gone",
                             "guard viewpoint", "lastseen check suite --baseline base --only corner", "slow [Slow]"})
      CHECK_THAT(text, Contains(part));
    CHECK_THAT(text, !Contains("'wall' changed"));
  }
  CHECK_THAT(project.read("check.md"), Contains("| Guard | find rate | 1.00 (0.21 to 1.00, n=1) | 0.00 (") &&
                                           Contains("detection_s: expected 0.25, actual 0.2667"));
  CHECK_THAT(project.read("r.md"), Contains("The find rate of Guard goes from 100% in the baseline to 0%"));
  CHECK_THAT(project.read("r.html"), Contains(R"("event":"first_difference")"));
}

TEST_CASE("A level's list of objects stays just as long as a baseline has that level") {
  const Project project;
  const auto lists = [&] { return run_shell(project, "ls base | grep -c objects.json").out; };
  project.accept();
  project.edit("yard.yaml", "[10, 3, 8.5]", "[10, 4, 8.5]");
  project.accept({"--only", "quiet"});
  CHECK(lists() == "2\n");
  project.accept();
  CHECK(lists() == "1\n");

  run_shell(project, "for list in base/*.json; do echo '{' > $list; done");
  project.edit("yard.yaml", "[2, 0, 8]", "[4, 0, 8]");
  const ProgramOutput damaged = project.check();
  CHECK(damaged.exit_code == 1);
  CHECK_THAT(damaged.out, Contains("The baseline does not list the level's objects"));
}

TEST_CASE("check enforces a value, a list and a range") {
  const Project project;
  const auto [expect, message] = GENERATE(table<std::string, std::string>(
      {{"{detection_s: 0.25, outcome: [escaped, found], searches: {min: 1, max: 1}}", ""},
       {"{detection_s: 0.3}", "detection_s: expected 0.3, actual 0.25 (suite/corner.yaml:4:10)"},
       {"{outcome: [held, unnoticed]}", "outcome: expected held or unnoticed, actual found"},
       {"{detection_s: {max: 0.2}}", "expected at most 0.2, actual 0.25"},
       {"{detection_s: {min: 0.26}}", "expected at least 0.26, actual 0.25"},
       {"{first_sight_s: null}", "expected null, actual 0"}}));
  const ProgramOutput output = project.expecting(expect);
  CHECK(output.exit_code == (message.empty() ? 0 : 1));
  CHECK_THAT(output.out, Contains(message));
}

TEST_CASE("what did not happen is in no range") {
  const ProgramOutput blind = Project().expecting("{detection_s: {max: 9}}", {"--set", "perception.sight_range_m=1"});
  CHECK_THAT(blind.out, Contains("expected at most 9, actual null"));
}

TEST_CASE("an expectation for one preset replaces the general one, and never goes unchecked in silence") {
  const Project project;
  const ProgramOutput two = project.expecting("{detection_s: 9, presets: {WEAK: {detection_s: 0.25}}}",
                                              {"--preset", "weak", "--preset", "ordinary"});
  CHECK_THAT(two.out, Contains("FAIL corner [Ordinary]") && !Contains("FAIL corner [Weak]"));
  CHECK(project.expecting("{presets: {guard: {outcome: held}}}").exit_code == 1);

  const ProgramOutput other = project.expecting("{presets: {elite: {outcome: held}}}");
  CHECK(other.exit_code == 0);
  CHECK_THAT(other.err, Contains("no run has the preset 'elite'"));
  CHECK_THAT(other.out, Contains("Not checked"));
  const ProgramOutput misspelt = project.expecting("{presets: {persistant: {outcome: held}}}");
  CHECK(misspelt.exit_code == 2);
  CHECK_THAT(misspelt.err, Contains("did you mean 'persistent'"));
}

TEST_CASE("a moved wall is named, with the first decision that differs and a command that reruns it") {
  const Project project;
  project.write("suite/east/corner.yaml", replaced(replaced(kCorner, "../y", "../../y"), "../g", "../../g"));
  project.accept();
  CHECK(project.check().exit_code == 0);
  // The player is now hidden from x = 4.71, at 1.14 s, so the sample at 1.2 s is the first to miss it.
  project.edit("yard.yaml", "min: [2,", "min: [4,");
  const ProgramOutput output = project.check({"--junit", "j.xml", "--markdown", "m.md", "--out", "r.json"});
  CHECK(output.exit_code == 1);
  CHECK_THAT(output.out, Contains("changed input: the level yard.yaml\n") && Contains("expected: 0.75 s guard") &&
                             Contains("actual:   1.2 s guard") && Contains("3 runs: 1 passed, 2 failed"));
  CHECK_THAT(project.read("m.md"), Contains("### Changed: `the level yard.yaml` (2 runs)"));
  CHECK_THAT(project.read("j.xml"), Contains(R"(tests="3" failures="2" errors="0")") &&
                                        Contains(R"(name="east/corner [Guard]")") && Contains("<failure "));

  const std::string rerun = json::parse(project.read("r.json"))["runs"][1]["check"]["rerun"];
  const ProgramOutput again = run_shell(project, replaced(rerun, "lastseen", "\"$LASTSEEN\""));
  CHECK_THAT(again.out, Contains("FAIL east/corner [Guard]") && Contains("the level") && Contains("1 run: 0 passed"));
}

TEST_CASE("a changed preset value is named, and the JSON is a result of run with more keys") {
  const Project project;
  project.accept();
  project.edit("guard.yaml", "0.25", "0.5");
  const ProgramOutput output = project.check();
  CHECK(output.exit_code == 1);
  CHECK_THAT(output.out, Contains("detection_s: expected 0.25, actual 0.5") &&
                             Contains("changed input: perception.reaction_s 0.25 -> 0.5\n") &&
                             Contains("expected: 0.25 s guard detected") && Contains("actual:   0.5 s guard detected"));

  json result = json::parse(project.check({"--json"}).out);
  CHECK(result["kind"] == "check");
  CHECK(result["runs"][0]["check"]["changed_inputs"] ==
        json::parse(R"([{"input": "perception.reaction_s", "before": 0.25, "after": 0.5, "enemies": null}])"));
  for (json& run : result["runs"]) run.erase("check");
  const json plain = json::parse(run_program(project, {"run", "suite", "--json"}).out);
  CHECK(result["runs"] == plain["runs"]);
  CHECK(result["summary"] == plain["summary"]);
}

TEST_CASE("a changed scenario is named, and so is a preset that it changed for another") {
  const Project project;
  project.accept();
  project.edit("suite/corner.yaml", "../guard.yaml", "weak");
  const ProgramOutput output = project.check();
  CHECK(output.exit_code == 1);
  CHECK_THAT(output.out,
             Contains("preset Guard -> Weak") && Contains("search.radius_m 6 -> 3") && Contains("the scenario"));
}

TEST_CASE("--fail-on and --tolerance say which changes fail") {
  const Project project;
  project.accept();
  const auto exit_code = [&](const std::string& setting, std::vector<std::string> more) {
    more.insert(more.end(), {"--set", "perception." + setting});
    return project.check(more).exit_code;
  };
  // One tick later.
  CHECK(exit_code("reaction_s=0.26", {}) == 0);
  CHECK(exit_code("reaction_s=0.26", {"--fail-on", "digest"}) == 1);
  CHECK(exit_code("reaction_s=0.26", {"--tolerance", "0"}) == 1);
  CHECK(exit_code("reaction_s=0.5", {"--fail-on", "outcome"}) == 0);
  CHECK(exit_code("reaction_s=0.5", {"--tolerance", "detection_s=0.25"}) == 0);
  CHECK(exit_code("reaction_s=0.5", {"--tolerance", "detection_s=100%"}) == 0);
  CHECK(exit_code("reaction_s=0.5", {"--tolerance", "detection_s=99%"}) == 1);
  CHECK(exit_code("sight_range_m=1", {"--fail-on", "outcome"}) == 1);
  CHECK(exit_code("hearing_range_m=1", {"--fail-on", "digest"}) == 0);
}

TEST_CASE("only --accept writes, it touches only what ran, and --prune drops the rest") {
  const Project project;
  CHECK(project.check().exit_code == 1);
  CHECK_FALSE(project.has("base"));
  project.accept();
  project.accept({"--preset", "weak"});
  CHECK(project.check().exit_code == 0);
  CHECK(project.check({"--preset", "weak"}).exit_code == 0);
  CHECK(project.check({"--preset", "persistent"}).exit_code == 1);

  const std::string before = project.read(kCornerBaseline);
  project.accept({"--only", "quiet", "--set", "search.radius_m=2"});
  CHECK(project.read(kCornerBaseline) == before);

  std::filesystem::remove(project.path() / "suite/quiet.yaml");
  project.write("base/notes.yaml", "mine");
  project.accept();
  CHECK(project.has("base/quiet.baseline.yaml"));
  project.accept({"--prune"});
  CHECK_FALSE(project.has("base/quiet.baseline.yaml"));
  CHECK(project.has("base/notes.yaml"));
  CHECK_THAT(project.read(kCornerBaseline), Contains("preset: Guard") && !Contains("Weak"));
}

TEST_CASE("a baseline inside the suite is not taken for scenarios") {
  const Project project;
  REQUIRE(run_program(project, {"check", "suite", "--baseline", "suite/base", "--accept"}).exit_code == 0);
  CHECK_THAT(run_program(project, {"check", "suite", "--baseline", "suite/base"}).out, Contains("2 runs: 2 passed"));
}

TEST_CASE("a scenario that cannot run is an error; the others run, and the reports are written") {
  const Project project;
  project.accept();
  const std::string before = project.read(kCornerBaseline);
  project.edit("suite/corner.yaml", "at: [0, 0, 0]", "at: [5, 0, 8.2]");
  const ProgramOutput output =
      project.check({"--junit", "j.xml", "--markdown", "m.md", "--json", "--accept", "--prune"});
  CHECK(output.exit_code == 2);
  const json result = json::parse(output.out);
  CHECK(result["counts"] == json::parse(R"({"passed": 1, "failed": 0, "error": 1})"));
  CHECK(result["errors"][0]["scenario"] == "corner");
  CHECK_THAT(project.read("j.xml"), Contains("<error ") && Contains("inside a wall") && Contains("quiet [Ordinary]"));
  CHECK_THAT(project.read("m.md"), Contains("Could not run") && Contains("inside a wall"));
  CHECK(project.read(kCornerBaseline) == before);
}

TEST_CASE("a baseline of another release, or with other line ends, still passes") {
  const Project project;
  project.accept();
  CHECK_THAT(project.read(kCornerBaseline), !Contains("rays") && !Contains("cost"));
  project.edit(kCornerBaseline, "      detection_s: 0.25\n", "      later_metric: 7\r\n");
  project.edit(kCornerBaseline, "[guard]\n", "[guard]\n        values: {later.key: [1]}\n    later_key: {a: b}\n");
  const json result = json::parse(project.check({"--json", "--fail-on", "digest"}).out);
  CHECK(result["counts"]["passed"] == 2);
  CHECK(result["runs"][0]["check"]["changed_inputs"].empty());
}

TEST_CASE("a damaged baseline is an error that --accept mends, but one of a newer format is kept") {
  const Project project;
  project.accept();
  const std::string good = project.read(kCornerBaseline);
  for (const std::string& damaged :
       {std::string(), good.substr(0, good.find("digest")), replaced(good, "runs:", "<<<<<<< ours\nruns:")}) {
    project.write(kCornerBaseline, damaged);
    CHECK(project.check().exit_code == 2);
    project.accept();
    CHECK(project.read(kCornerBaseline) == good);
  }
  project.edit(kCornerBaseline, "format: 1", "format: 2");
  CHECK(project.check({"--accept"}).exit_code == 2);
  CHECK_THAT(project.read(kCornerBaseline), Contains("format: 2"));
}

TEST_CASE("a baseline's text reads back as itself, whatever its names hold") {
  const lastseen::RunRecord run{"a: \"b\" #c",
                                1,
                                "18446744073709551615",
                                "1e5",
                                "0000",
                                {{{"x, y", "null"}, {{"search.radius_m", "4.5"}}}},
                                {{"outcome", "found"}, {"search_s", "null"}, {"travel_m", "0.0001"}},
                                {{"- p", "held"}},
                                "12",
                                {"0 s [g] \\ face"},
                                3};
  const std::string text = lastseen::baseline_text({run});
  lastseen::Diagnostics diagnostics;
  const lastseen::Baseline read = lastseen::parse_baseline(text, {}, diagnostics).value_or(lastseen::Baseline{});
  CHECK(lastseen::baseline_text(read) == text);
}

TEST_CASE("the reports keep names as text, and the Markdown stays under 60 kB") {
  const Project project;
  for (int copy = 0; copy < 400; ++copy)
    project.write("suite/z" + std::to_string(copy) + ".yaml", std::string(kQuiet) + "expect: {outcome: found}");
  project.write("suite/<b>&`x.yaml", std::string(kQuiet) + "expect: {outcome: found}");
  CHECK(project.check({"--junit", "j.xml", "--markdown", "m.md"}).exit_code == 1);
  CHECK(project.read("m.md").size() < 60000);
  CHECK_THAT(project.read("m.md"), Contains("`` <b>&`x [Ordinary] ``") && Contains(" more, which") &&
                                       Contains("### Not in the baseline (2 runs)"));
  CHECK_THAT(project.read("j.xml"), !Contains("<b>") && Contains("z399 [Ordinary]"));
}

TEST_CASE("check refuses options that make no sense") {
  const auto [options, message] =
      GENERATE(table<std::string, std::string>({{"--accept", "needs --baseline"},
                                                {"--baseline base --prune", "needs --accept"},
                                                {"--baseline base --accept --prune --only quiet", "would drop"},
                                                {"--baseline yard.yaml", "is a folder"},
                                                {"--baseline base --tolerance outcome=1", "no tolerance"},
                                                {"--baseline base --tolerance travel_m=-1", "from 0 up"},
                                                {"--only quite", "did you mean 'quiet'"},
                                                {"--junit suite/quiet.yaml", "overwrite an input"}}));
  const ProgramOutput output = run_shell(Project(), "\"$LASTSEEN\" check suite " + options);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(message));
}
