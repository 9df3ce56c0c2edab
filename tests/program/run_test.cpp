#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "support/program.h"

using namespace lastseen::test;
using Catch::Contains;
using nlohmann::json;

namespace {

const char* const kHider = R"(level:
  boxes:
    - {min: [-20, -1, -20], max: [20, 0, 20]}
    - {min: [2, 0, 8], max: [10, 3, 8.5]}
enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [0, 0, -15], yaw_deg: 180}]
players: [{id: thief, path: [{at: [-2, 0, 10]}, {at: [6, 0, 10], t: 2}]}]
)";

json result_of(const TempFolder& folder, std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const ProgramOutput output = run_program(folder, arguments);
  INFO(output.err);
  REQUIRE(output.exit_code == 0);
  return json::parse(output.out);
}

double deadline_after_sight_s(const json& result) {
  const json& search = result["runs"][0]["encounters"][0]["searches"][0];
  return search["deadline_s"].get<double>() - search["last_sight_s"].get<double>();
}

}  // namespace

TEST_CASE("The bytes do not depend on the jobs or on a trace") {
  const TempFolder folder;
  const auto run = [&](const std::vector<std::string>& more) {
    std::vector<std::string> arguments{"run",   source_path("scenarios"), "--preset", "weak", "--preset", "persistent",
                                       "--json"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_program(folder, arguments).out;
  };
  const std::string plain = run({"--jobs", "1"});
  REQUIRE(json::parse(plain)["runs"].size() >= 24);
  CHECK(run({"--jobs", "8"}) == plain);
  CHECK(run({"--jobs", "1", "--trace", "one.jsonl"}) == plain);
  CHECK(run({"--jobs", "8", "--trace", "eight.jsonl", "--out", "out.json"}) == plain);
  CHECK(folder.read("out.json") == plain);
  CHECK_THAT(folder.read("one.jsonl"), Contains("search_started"));
  CHECK(folder.read("one.jsonl") == folder.read("eight.jsonl"));
}

TEST_CASE("The bytes do not depend on where a project lies, even when it is named by absolute paths") {
  const auto run_in = [](const std::string& project) {
    const TempFolder folder;
    const std::filesystem::path suite = folder.write(project + "/suite/hider.yaml", kHider).parent_path();
    const std::filesystem::path preset = folder.write(project + "/lazy.yaml", "name: Lazy\n");
    const std::filesystem::path out = folder.path() / project / "results/run.json";
    REQUIRE(run_program(folder, {"run", suite, "--preset", preset, "--out", out}).exit_code == 0);
    return read_file(out);
  };
  const std::string result = run_in("game");
  CHECK(run_in("another/deeper/checkout") == result);
  const json inputs = json::parse(result)["inputs"];
  CHECK(inputs["scenarios"][0]["path"] == "../suite/hider.yaml");
  CHECK(inputs["preset"][0]["path"] == "../lazy.yaml");
}

TEST_CASE("A folder's name may be in brackets") {
  const TempFolder folder;
  folder.write("[old,new]/b.yaml", kHider);
  CHECK(result_of(folder, {"run", "[old,new]"})["runs"][0]["scenario"] == "b");
}

TEST_CASE("A folder gives its scenarios sorted, by their path, and passes over presets and levels") {
  const TempFolder folder;
  folder.write("suite/b.yaml", kHider);
  folder.write("suite/a/deep.yml", kHider);
  folder.write("suite/lazy.yaml", "name: Lazy\nsearch: {radius_m: 2}\n");
  folder.write("suite/floor.yaml", "boxes: [{min: [0, 0, 0], max: [1, 1, 1]}]\n");
  const json result = result_of(folder, {"run", "suite"});
  REQUIRE(result["runs"].size() == 2);
  CHECK(result["runs"][0]["scenario"] == "a/deep");
  CHECK(result["runs"][1]["scenario"] == "b");
  CHECK(result_of(folder, {"run", "suite/b.yaml", "--preset", "weak", "suite/a", "--seed", "1"})["runs"].size() == 2);
  CHECK_THAT(run_program(folder, {"run", "suite", "suite/b.yaml"}).err, Contains("scenario id 'b'"));
  folder.write("empty/lazy.yaml", "name: Lazy\n");
  CHECK(run_program(folder, {"run", "empty"}).exit_code == 2);
}

TEST_CASE("Later wins: the preset, the enemy's set, --set") {
  const TempFolder folder;
  std::string own = kHider;
  own.replace(own.find("id: guard"), 9, "id: guard, set: {search.max_time_s: 2}");
  folder.write("plain.yaml", kHider);
  folder.write("own.yaml", own);
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "plain.yaml"})) == Approx(6));
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "plain.yaml", "--preset", "WEAK"})) == Approx(3));
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "plain.yaml", "--preset", "scout=weak"})) == Approx(6));
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "plain.yaml", "--preset", "guard=weak"})) == Approx(3));
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "own.yaml", "--preset", "weak"})) == Approx(2));
  CHECK(deadline_after_sight_s(result_of(folder, {"run", "own.yaml", "--set", "search.max_time_s=1"})) == Approx(1));
}

TEST_CASE("A rate with nothing to count is null, and a null time is not averaged") {
  const TempFolder folder;
  folder.write("suite/seen.yaml", kHider);
  std::string unseen = kHider;
  unseen.replace(unseen.find("[-2, 0, 10]"), 11, "[5, 0, 10]");
  folder.write("suite/unseen.yaml", unseen);
  const json alone = result_of(folder, {"run", "suite/unseen.yaml"});
  CHECK(alone["runs"][0]["metrics"]["detection_s"].is_null());
  CHECK(alone["summary"][0]["find_rate"].is_null());
  CHECK(alone["summary"][0]["find_rate_n"] == 0);
  const json both = result_of(folder, {"run", "suite"})["summary"][0];
  CHECK(both["detect_rate"] == 0.5);
  CHECK(both["means"]["detection_s"]["mean"] == 0.25);
}

TEST_CASE("Every mistake is told at once, with its place, and an older output stays") {
  const TempFolder folder;
  folder.write("out.json", "older");
  folder.write("bad.yaml", R"(level: {boxes: [{min: [-5, -1, -5], max: [5, 0, 5]}]}
tick_hz: 0
enemies:
  - {id: guard, at: [0, 0, 0], yaw: 3}
  - {id: guard, at: [9, 0, 0], set: {search.radius_m: 1.5x}}
tick_hz: 60
)");
  const ProgramOutput output = run_program(folder, {"run", "bad.yaml", "--out", "out.json", "--trace", "trace.jsonl"});
  CHECK(output.exit_code == 2);
  CHECK(output.out.empty());
  CHECK_THAT(output.err, Contains("bad.yaml:2:10: ") && Contains("1 to 1000"));
  CHECK_THAT(output.err, Contains("bad.yaml:4:32: ") && Contains("'yaw_deg'"));
  CHECK_THAT(output.err, Contains("bad.yaml:5:10: the id 'guard' is used twice"));
  CHECK_THAT(output.err, Contains("bad.yaml:5:21: no floor"));
  CHECK_THAT(output.err, Contains("bad.yaml:5:55: ") && Contains("1.5x"));
  CHECK_THAT(output.err, Contains("bad.yaml:6:1: ") && Contains("repeated"));
  CHECK(folder.read("out.json") == "older");
  CHECK_FALSE(folder.has("trace.jsonl"));
}

TEST_CASE("A mistake on the command line is exit code 2 and names its cause") {
  const TempFolder folder;
  folder.write("s.yaml", kHider);
  const auto [option, value, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"--jobs", "-1", "1 to 1024"},
      {"--seed", "1.5", "whole number"},
      {"--set", "search.radius=4", "search.radius_m"},
      {"--set", "search.radius_m=nan", "nan"},
      {"--set", "perception.retention_s=0.2", "must exceed"},
      {"--preset", "week", "weak"},
      {"--preset", "gaurd=weak", "guard"},
      {"--out", "s.yaml", "overwrite an input"},
      {"--presets", "weak", "--preset"},
  }));
  const ProgramOutput output = run_program(folder, {"run", "s.yaml", option, value});
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(cause));
  CHECK(folder.read("s.yaml") == kHider);
}

TEST_CASE("A timed leg through a wall is a warning") {
  const TempFolder folder;
  std::string through = kHider;
  through.replace(through.find("[-2, 0, 10]"), 11, "[6, 0, 2]");
  folder.write("s.yaml", through);
  const ProgramOutput output = run_program(folder, {"run", "s.yaml"});
  CHECK(output.exit_code == 0);
  CHECK_THAT(output.err, Contains("s.yaml:6:") && Contains("passes through a wall"));
}

TEST_CASE("preset marks defaults, clamped values and masked ones") {
  const TempFolder folder;
  const auto line = [&](const std::vector<std::string>& arguments, const std::string& key) {
    const std::string out = run_program(folder, arguments).out;
    const size_t start = out.find(key);
    return out.substr(start, out.find('\n', start) - start);
  };
  CHECK_THAT(line({"preset", "persistent"}, "search.cover_reach_m"), Contains("clamped") && Contains("acts as 5"));
  CHECK_THAT(line({"preset", "persistent"}, "perception.fov_deg"), Contains("default"));
  CHECK_THAT(line({"preset", "persistent"}, "search.radius_m"), !Contains("default"));
  CHECK_THAT(line({"preset", "weak", "--set", "search.max_time_s=9"}, "search.max_time_s"),
             Contains("masked by perception.retention_s: acts as 3"));
  CHECK_THAT(line({"preset", "weak", "ordinary"}, "search.radius_m"), Contains("differs"));
}

TEST_CASE("A preset extends another, and its JSON is a preset file") {
  const TempFolder folder;
  folder.write("lazy.yaml", "name: Lazy\nextends: weak\nbody: {speed_mps: 0.1}\n");
  const json lazy = result_of(folder, {"preset", "lazy.yaml"});
  CHECK(lazy["search"]["radius_m"] == 3);
  CHECK(lazy["body"]["speed_mps"] == 0.1);
  folder.write("again.json", lazy.dump());
  CHECK(result_of(folder, {"preset", "again.json"}) == lazy);
  folder.write("loop.yaml", "extends: loop.yaml\n");
  CHECK(run_program(folder, {"preset", "loop.yaml"}).exit_code == 2);
}

TEST_CASE("The parameter reference is the program's own table") {
  const TempFolder folder;
  const std::string table = run_program(folder, {"preset", "--keys"}).out;
  REQUIRE_THAT(table, Contains("search.radius_m"));
  INFO("run scripts/reference");
  CHECK(read_file(source_path("docs/parameters.md")).find(table) != std::string::npos);
}

TEST_CASE("Every stop reason ends a search in some shipped scenario") {
  const TempFolder folder;
  const json result = result_of(folder, {"run", source_path("scenarios"), "--preset", "weak", "--preset", "ordinary"});
  std::set<std::string> met;
  for (const json& run : result["runs"]) {
    if (run["metrics"]["searches"] > 0) met.insert(run["metrics"]["stop_reason"].get<std::string>());
  }
  CHECK(met == std::set<std::string>{"InvalidTarget", "Reacquired", "EvidenceExpired", "TimeLimit", "InspectionLimit",
                                     "AttemptLimit", "TravelLimit", "NoEligibleGround", "NoUsefulViewpoint",
                                     "RunEnded"});
}
