#include "study/sweep/sweep.h"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "io/text/text.h"
#include "support/study_folder.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;
using nlohmann::json;

namespace {

constexpr const char* kGrid =
    "sweep suite --preset weak --preset ordinary --vary search.radius_m=3:5:1 --vary search.dwell_s=0,0.45";

std::string grid(const std::string& more) { return kGrid + (' ' + more); }

void check_refused(const ProgramOutput& output, const std::string& cause) {
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(cause));
}

}  // namespace

TEST_CASE("A sweep's row equals the same run alone, and its summary that of the runs") {
  const StudyFolder folder;
  folder.output_of(
      "sweep suite --preset persistent --set search.radius_m=9 --set search.min_gain=0.2 --seed 5 "
      "--vary search.radius_m=3,7+body.radius_m=0.4,0.3 --out out");
  const auto rows = folder.table("out/runs.csv");
  const json summary = json::parse(folder.read("out/summary.json"));
  size_t row = 0;
  for (const json& point : summary["points"]) {
    const json alone = json::parse(folder.output_of(
        "run suite --json --preset persistent --set search.min_gain=0.2 --seed 5 --set search.radius_m=" +
        point["values"]["search.radius_m"].dump() + " --set body.radius_m=" + point["values"]["body.radius_m"].dump()));
    std::map<json, int> causes;
    for (const json& run : alone["runs"]) {
      ++causes[run["metrics"]["miss_cause"]];
      const auto& cells = rows.at(row++);
      for (const char* key : {"scenario", "preset", "digest"}) CHECK(cells.at(key) == run[key].get<std::string>());
      for (const auto& [metric, value] : run["metrics"].items())
        CHECK(cells.at(metric) == (value.is_null() ? "" : value.is_string() ? value.get<std::string>() : value.dump()));
    }
    CHECK(causes.size() > 2);
    for (const std::string_view cause : kMissCauseNames)
      CHECK(point.at("miss_causes").at(std::string(cause)) == causes[cause]);
    for (const char* key : {"find_rate", "find_rate_n", "detect_rate", "outcomes", "stop_reasons"})
      CHECK(point[key] == alone["summary"][0][key]);
    for (const auto& [metric, mean] : alone["summary"][0]["means"].items()) {
      CHECK(point["means"][metric]["mean"] == mean["mean"]);
      CHECK(point["means"][metric]["n"] == mean["n"]);
    }
  }
  CHECK(row == rows.size());
  CHECK(row > 20);
}

TEST_CASE("Merged shards equal the plain sweep byte for byte, at any number of jobs") {
  const StudyFolder folder;
  folder.write("guard.yaml", "extends: weak\n");
  folder.write("points.jsonl", "{\"search.radius_m\": 4}\n{\"search\": {\"dwell_s\": -1}}\n");
  const std::string sweep = GENERATE(
      grid(""),
      "sweep suite --preset guard.yaml --vary search.radius_m=2:9 --vary search.max_travel_m=500:600 --samples 4",
      "sweep suite --vary search.radius_m=2:9 --vary perception.retention_s=0.1,3,6 --importance --samples 4 --keep "
      "summary",
      "sweep suite --points points.jsonl");
  folder.output_of(sweep + " --jobs 1 --out results/plain");
  for (const std::string shard : {"0", "1", "2"})
    folder.output_of(sweep + " --jobs 3 --shard " + shard + "/3 --out a/b/part" + shard);
  if (sweep.find("guard.yaml") != std::string::npos) {
    std::filesystem::rename(folder.path() / "a/b", folder.path() / "moved");
    folder.output_of("merge moved/part* --out results/merged");
  } else {
    folder.output_of("merge a/b/part2 a/b/part0 a/b/part1 --out results/merged");
  }
  CHECK(folder.files_in("results/merged") == folder.files_in("results/plain"));
  CHECK(folder.has("results/plain/runs.csv") == (sweep.find("--keep summary") == std::string::npos));
  CHECK_THAT(folder.read("results/plain/study.json"), Contains("\"../../suite/") && !Contains(folder.path().string()));
}

TEST_CASE("Merging refuses shards that are missing, repeated, mismatched, unfinished or damaged") {
  const StudyFolder folder;
  folder.output_of(grid("--shard 0/2 --out p0"));
  folder.output_of(grid("--shard 1/2 --out p1"));
  folder.output_of(grid("--shard 1/3 --out third"));
  folder.output_of(grid("--shard 1/2 --set search.min_gain=0.3 --out other"));
  check_refused(folder.run("merge p0 --out all"), "missing 1 of the 2 shards: 1");
  check_refused(folder.run("merge p0 p1 p1 --out all"), "shard 1/2 is repeated");
  check_refused(folder.run("merge p0 third --out all"), "one of 3 shards");
  check_refused(folder.run("merge p0 other --out all"), "another study");
  check_refused(folder.run("merge p0 p1 --out p1"), "it is shard 1/2");
  for (const std::string name : {"p1/runs.csv", "p1/points.journal", "p1/study.json"}) {
    const std::string whole = folder.read(name);
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string& damaged : {whole.substr(0, whole.size() - 3), flipped}) {
      folder.write(name, damaged);
      check_refused(folder.run("merge p0 p1 --out all"), "p1");
    }
    folder.write(name, whole);
  }
  CHECK_FALSE(folder.has("all"));
}

TEST_CASE("A sweep that was killed or filled the disk resumes to the same bytes") {
  const StudyFolder folder;
  const std::string sweep = "sweep suite/senses --vary search.radius_m=2:9:0.01";
  folder.output_of(sweep + " --out plain");
  SECTION("killed") {
    run_shell(folder, "\"$LASTSEEN\" " + sweep +
                          " --jobs 1 --out out & until [ -s out/points.journal ] || ! kill -0 $!; do sleep 0.002; "
                          "done; kill -9 $!; wait");
  }
  SECTION("full") {
    check_refused(run_shell(folder, "ulimit -f 80; \"$LASTSEEN\" " + sweep + " --out out"), "cannot write");
    CHECK_FALSE(folder.has("out/summary.json"));
    SECTION("as it was left") {}
    SECTION("with rows that never reached the disk") {
      folder.write("out/runs.csv", folder.read("out/runs.csv").replace(3000, 9, 9, '\0'));
    }
  }
  folder.output_of(sweep + " --out out --resume");
  CHECK(folder.files_in("out") == folder.files_in("plain"));
  CHECK_THAT(folder.output_of(sweep + " --out out --resume"), Contains("finished already"));
}

TEST_CASE("Points that run in blocks give the bytes of points that run one by one") {
  const StudyFolder folder;
  // 50 points go in blocks of three, and the ten of a shard singly.
  const std::string sweep = "sweep '" + source_path("scenarios/senses").string() + "' --vary search.radius_m=2:6.9:0.1";
  folder.output_of(sweep + " --jobs 2 --out plain");
  for (const std::string shard : {"0", "1", "2", "3", "4"})
    folder.output_of(sweep + " --shard " + shard + "/5 --out part" + shard);
  folder.output_of("merge part0 part1 part2 part3 part4 --out merged");
  CHECK(folder.files_in("merged") == folder.files_in("plain"));
}

TEST_CASE("Sweeps and tunings that share their runs give the bytes of those that play each one") {
  const StudyFolder folder;
  const std::string study = GENERATE(
      "sweep suite/senses suite/double-back.yaml --vary search.max_time_s=0.5:7:0.25 --vary search.max_inspections=1,4",
      "sweep suite/double-back.yaml --vary search.max_time_s=1:6:0.5 --seeds 3 --set perception.interval_jitter_s=0.05",
      "sweep suite/senses --vary search.radius_m=3,6 --vary search.max_attempts=1:4:1 --preset weak --preset "
      "persistent",
      "tune suite/senses --vary search.max_time_s=1:6 --target search_s=1:2 --evaluations 12");
  const ProgramOutput shared = folder.run(study + " --jobs 2 --out shared");
  const ProgramOutput alone = run_shell(folder, "LASTSEEN_SHARING=off $LASTSEEN " + study + " --out alone");
  CHECK(shared.exit_code == alone.exit_code);
  REQUIRE(folder.has("alone/runs.csv"));
  CHECK(folder.files_in("shared") == folder.files_in("alone"));
}

TEST_CASE("Resuming runs only the points that are missing") {
  const StudyFolder folder;
  NavMeshCache navmeshes(1);
  Loader loader(navmeshes);
  Workers workers(navmeshes, 2);
  Diagnostics diagnostics;
  folder.output_of(grid("--out plain"));
  StudyPlan plan = reopen_study(read_manifest(folder.path() / "plain"), loader, diagnostics).value();
  plan.request.out = (folder.path() / "out").string();
  const auto interrupt = [&](size_t done, size_t /*total*/) {
    if (done > 9 * plan.suite.size()) throw std::runtime_error("interrupted");
  };
  const OverwriteRule overwrites(false, [](const std::filesystem::path& /*path*/) { return false; });
  CHECK_THROWS_WITH(sweep_into_folder(plan, workers, {{}, false, interrupt}, overwrites), "interrupted");
  size_t left = 0;
  sweep_into_folder(plan, workers, {{}, true, [&](size_t /*done*/, size_t total) { left = total; }}, overwrites);
  CHECK(left == 3 * plan.suite.size());
  CHECK(folder.files_in("out") == folder.files_in("plain"));
}

TEST_CASE("Changed inputs are refused by name, and noticed when a study is opened again") {
  const StudyFolder folder;
  const std::string level = "boxes: [{min: [-5, -1, -5], max: [5, 0, 5]}]\n";
  const std::string scenario = "level: ../floor.yaml\nenemies: [{id: guard, at: [0, 0, 0], preset: ../guard.yaml}]\n";
  folder.write("floor.yaml", level);
  folder.write("guard.yaml", "extends: weak\n");
  folder.write("own/one.yaml", scenario);
  const std::string sweep = "sweep own --vary search.radius_m=3,4 --out out --resume";
  folder.output_of(sweep);
  const auto before = folder.files_in("out");
  check_refused(folder.run(sweep + " --seed 3"), "its 'seed' is '0', not '3'");
  folder.write("own/one.yaml", "# A comment changes nothing.\n" + scenario);
  folder.output_of(sweep);

  const auto [file, text, cause] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{"own/one.yaml", scenario + "duration_s: 5\n", "the scenario 'one' has changed"},
       {"floor.yaml", "boxes: [{min: [-6, -1, -5], max: [5, 0, 5]}]", "the level of 'one' has changed"},
       {"guard.yaml", "extends: persistent\n", "a preset of 'one' has changed"}}));
  folder.write(file, text);
  check_refused(folder.run(sweep), cause);
  CHECK(folder.files_in("out") == before);
  NavMeshCache navmeshes(1);
  Loader loader(navmeshes);
  Diagnostics diagnostics;
  CHECK_FALSE(reopen_study(read_manifest(folder.path() / "out"), loader, diagnostics));
  CHECK_THAT(diagnostics.sorted().at(0).message, Contains(cause));
}

TEST_CASE("A key that changed nothing is named with what masks it") {
  const StudyFolder folder;
  const std::string how = GENERATE("=7,9 --vary search.radius_m=3,6", "=7:9 --vary search.radius_m=3:6 --samples 4",
                                   "=7:9 --vary search.radius_m=3:6 --importance --samples 4");
  const std::string warnings =
      folder.run("sweep suite --preset ordinary --set perception.retention_s=6 --vary search.max_time_s" + how).err;
  CHECK_THAT(warnings, Contains("search.max_time_s changed nothing") && Contains("masked by perception.retention_s"));
  CHECK_THAT(warnings, !Contains("search.radius_m changed nothing"));
}

TEST_CASE("Each rate and mean stands under its own name in summary.csv") {
  const StudyFolder folder;
  const json point =
      json::parse(folder.output_of("sweep suite --vary search.radius_m=3,7 --out out --json"))["points"][0];
  const auto cells = folder.table("out/summary.csv").at(0);
  const auto cell = [&](const std::string& name) {
    return cells.at(name).empty() ? json() : json::parse(cells.at(name));
  };
  for (const char* rate : {"find_rate", "detect_rate", "reacquire_rate", "no_step_find_rate", "quick_give_up_rate"})
    CHECK(cell(rate) == point.at(rate));
  for (const auto& [metric, figures] : point.at("means").items()) CHECK(cell(metric + "_mean") == figures.at("mean"));
}

TEST_CASE("A point that is no valid preset is a row that says so") {
  const StudyFolder folder;
  CHECK_THAT(folder.output_of("sweep suite --vary perception.retention_s=0.2,6,7 --out out"),
             Contains("not a valid preset"));
  const auto points = folder.table("out/summary.csv");
  CHECK_THAT(points.at(0).at("error"), Contains("must exceed perception.reaction_s"));
  CHECK(points.at(0).at("find_rate").empty());
  CHECK(points.at(1).at("error").empty());
  CHECK(folder.table("out/runs.csv").at(0).at("error") == points.at(0).at("error"));
  const json third = json::parse(folder.read("out/summary.json"))["points"][2];
  CHECK(third["difference"]["from"] == 1);
}

TEST_CASE("A sweep's headline and table round alike, and show no point twice") {
  const StudyFolder folder;
  // One player of eight is in sight range: 0.125.
  for (int player = 0; player < 8; ++player) {
    folder.write("own/" + std::to_string(player) + ".yaml",
                 "level: {boxes: [{min: [-2, -1, -2], max: [2, 0, 22]}]}\nduration_s: 1\nenemies: [{at: [0, 0, 0]}]\n"
                 "players: [{path: [{at: [0, 0, " +
                     std::string(player == 0 ? "1" : "20") + "]}]}]\n");
  }
  const std::string table =
      folder.output_of("sweep own --vary perception.sight_range_m=5:10:0.1 --measure detect_rate");
  CHECK_THAT(table, Contains("detect_rate is 0.13 at every point") && Contains("of 51 points") && !Contains("0.12"));
  CHECK(table.find("\n0 ") == table.rfind("\n0 "));
  CHECK_THAT(folder.output_of("sweep own/0.yaml --dry-run"), Contains("1 point x 1 scenario x 1 seed = 1 run,"));
}

TEST_CASE("Seeds add no evidence where nothing is random") {
  const StudyFolder folder;
  // Its careful player draws a temperament.
  std::filesystem::remove_all(folder.path() / "suite/heists");
  const json once = json::parse(folder.output_of("sweep suite --json"));
  json often = json::parse(folder.output_of("sweep suite --seeds 5 --json --out out"));
  CHECK_THAT(often["warnings"].dump(), Contains("--seeds 5 adds no evidence"));
  CHECK(folder.table("out/runs.csv").size() == 5 * once["points"][0]["runs"].get<size_t>());
  often["points"][0]["runs"] = once["points"][0]["runs"];
  CHECK(often["points"] == once["points"]);
}

TEST_CASE("Cells that a spreadsheet would run stay text") {
  const StudyFolder folder;
  folder.write("own/=1+1.yaml",
               "level: {boxes: [{min: [-5, -1, -5], max: [5, 0, 5]}]}\nenemies: [{id: a, at: [0, 0, 0]}]\n");
  folder.write("guard.yaml", R"(name: " @SUM(1,\"2\")\n;=3")");
  folder.output_of("sweep own --preset guard.yaml --out out");
  CHECK(folder.table("out/runs.csv").at(0).at("scenario") == "'=1+1");
  CHECK(folder.table("out/summary.csv").at(0).at("preset") == R"(' @SUM(1,"2")\x0a;=3)");
  CHECK(json::accept(folder.read("out/summary.json")));
}

TEST_CASE("Each line of points is answered, before the next is read and even if it is wrong") {
  const StudyFolder folder;
  const json expected = json::parse(folder.output_of("sweep suite --vary search.radius_m=4 --json"))["points"][0];
  run_shell(folder, R"(mkfifo back
    (exec 3<back; echo '{"search.radius_m": 4}'; timeout 20 head -n 1 <&3 >answer) | "$LASTSEEN" sweep suite --points - >back)");
  CHECK(json::parse(folder.read("answer")) == expected);

  const std::string lines = "{\"search\": {\"radius_m\": 4}}\r\n\n{\"search.radius_m\": -4}\n";
  folder.write("good.jsonl", lines);
  const std::string answers = folder.output_of("sweep suite --points good.jsonl");
  CHECK(folder.output_of("sweep suite --points good.jsonl --out a") == answers);
  CHECK(folder.output_of("sweep suite --points - --out b", lines) == answers);
  CHECK(folder.files_in("a") == folder.files_in("b"));
  CHECK_THAT(json::parse(split(answers, '\n').at(1))["error"], Contains("from 0.01 to 1000"));

  const ProgramOutput wrong = folder.run("sweep suite --points -", "{\"radius\": 4}\nnonsense\n{}\n");
  check_refused(wrong, "standard input:2:1: expected a JSON object");
  CHECK(std::ranges::count(wrong.out, '\n') == 3);
}

TEST_CASE("A study file means the same as the options, which override it") {
  const StudyFolder folder;
  folder.write("studies/a.yaml",
               "scenarios: ../suite\npreset: [weak, Ordinary]\nout: ../from_file\nseed: 4\n"
               "vary:\n  search.radius_m: 3:5:1\n  search: {dwell_s: [1, 2]}\n");
  folder.output_of("sweep --study studies/a.yaml --vary search.dwell_s=0,0.45 --seed 0");
  folder.output_of(grid("--out plain"));
  CHECK(folder.files_in("from_file") == folder.files_in("plain"));
  folder.write("empty.yaml", "");
  check_refused(folder.run("sweep suite --study empty.yaml"), "is empty");
  folder.write("wrong.yaml", "scenarios: suite\nvary: {search.radius: [1]}\nsample: 3\n");
  const ProgramOutput wrong = folder.run("sweep --study wrong.yaml");
  check_refused(wrong, "wrong.yaml:2:8: unknown key");
  check_refused(wrong, "did you mean 'samples'");
}

TEST_CASE("A dry run counts the runs, estimates the size and writes nothing") {
  const StudyFolder folder;
  const json size = json::parse(folder.output_of(grid("--out out --dry-run --json")));
  CHECK_FALSE(folder.has("out"));
  folder.output_of(grid("--out out"));
  CHECK(size["runs"] == folder.table("out/runs.csv").size());
  double bytes = 0;
  for (const auto& [name, text] : folder.files_in("out")) bytes += static_cast<double>(text.size());
  CHECK(size["estimated_bytes"].get<double>() == Approx(bytes).epsilon(0.25));
}

TEST_CASE("A sweep that makes no sense is refused, and nothing is written") {
  const StudyFolder folder;
  folder.write("taken/runs.csv", "mine");
  check_refused(folder.run("sweep suite --out taken"), "not an earlier file of this study");
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--shard 4/4", "count from 0"},
           {"--vary search.radius_m=2:9", "needs --samples"},
           {"--vary search.radius_m=2,9 --vary search.radius_m=3", "varied twice"},
           {"--vary search.radius_m=2,9 --set perception.retention_s=0.1", "must exceed"},
           {"--measure outcome", "outcome.NAME"}}) {
    check_refused(folder.run("sweep suite --out out " + options), cause);
  }
  CHECK_FALSE(folder.has("out"));
}
