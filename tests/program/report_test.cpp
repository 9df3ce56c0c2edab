#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "io/json/json.h"
#include "report/document/factors.h"
#include "report/document/sections.h"
#include "study/suite/summary_text.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// In `corner`, a guard that may walk finds the player, and `idle`'s does not.
void write_inputs(const TempFolder& folder) {
  folder.write("work/yard.yaml",
               "boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {min: [1, 0, 8], max: [19, 3, 8.5]}]\n");
  folder.write("work/idle.yaml", "name: Idle\nsearch: {max_travel_m: 1}\n");
  const std::string start = "level: ../yard.yaml\nenemies: [{id: guard, at: [0, 0, 0]}]\nplayers: [{id: thief, path: [";
  folder.write("work/suite/corner.yaml", start + "{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}]}]\n");
  folder.write("work/suite/behind.yaml", start + "{at: [5, 0, 10]}]}]\nexpect: {miss_cause: out_of_cone}\n");
}

ProgramOutput succeeds(const TempFolder& folder, const std::string& command) {
  ProgramOutput output = run_shell(folder, command);
  INFO(command << '\n' << output.err);
  REQUIRE(output.exit_code == 0);
  return output;
}

const std::string kRun = "$LASTSEEN run work/suite --preset ordinary --preset work/idle.yaml ";

Json page_data(const std::string& html) {
  const size_t start = html.find("{\"report\":");
  return Json::parse(html.substr(start, html.find("</script>", start) - start));
}

std::string refusal(const std::string& text) {
  try {
    report::make_document(std::vector{parse_results(text, SourceLocation("x.json"))});
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

/// A grid of `a` from 0 to 2 by `b` from 0 to 1, on which the measure is `of(a, b)`.
Results grid(double (*of)(double, double)) {
  Results results{.kind = Results::Kind::Sweep, .keys = {"a", "b"}, .measures = {"search_s"}};
  for (const double a : {0, 1, 2}) {
    for (const double b : {0, 1}) {
      results.points.push_back(
          {.values = {{std::to_string(a), a}, {std::to_string(b), b}}, .measured = {{of(a, b), 1}}});
    }
  }
  return results;
}

}  // namespace

TEST_CASE("A report's findings and short form come from the runs") {
  const TempFolder folder;
  write_inputs(folder);
  const std::string said =
      succeeds(folder, kRun + "--out r.json >/dev/null && $LASTSEEN report r.json --markdown r.md").out;
  CHECK_THAT(said, Contains("Ordinary finds 100% (1 of 1) and Idle finds 0% (0 of 1)"));
  const std::string markdown = folder.read("r.md");
  for (const char* part : {"| out\\_of\\_travel | 0 | 1 |", "| occluded | 1 | 1 |", "| Idle | 50% (9% to 91%) | 2 |",
                           "scripted", "lastseen report r.json --markdown r.md\n"}) {
    CHECK_THAT(markdown, Contains(part));
  }
}

TEST_CASE("A difference is clear from six scenarios on") {
  // By chance, five scenarios all lean one way once in 16 times, and six once in 32.
  const TempFolder folder;
  write_inputs(folder);
  const auto findings = [&](int scenarios) {
    for (int copy = 1; copy < scenarios; ++copy)
      folder.write("work/suite/corner" + std::to_string(copy) + ".yaml", folder.read("work/suite/corner.yaml"));
    return succeeds(folder, kRun + "--out r.json >/dev/null && $LASTSEEN report r.json --markdown r.md").out;
  };
  CHECK_THAT(findings(5), Contains("no clear difference between Idle and Ordinary"));
  CHECK_THAT(findings(6), Contains("Idle finds fewer than Ordinary"));
}

TEST_CASE("A sweep's report has the causes of its misses, over all points and at both extremes") {
  const TempFolder folder;
  write_inputs(folder);
  succeeds(folder,
           "$LASTSEEN sweep work/suite --vary search.max_travel_m=0.5,1,18 --out sweep && $LASTSEEN report sweep --out "
           "r.html");
  const Json sections = page_data(folder.read("r.html"))["report"]["sections"];
  const Json& causes = sections.at(2).at("blocks").at(1);
  CHECK(causes["title"] == "Miss causes");
  CHECK(causes["series"] == Json{"All points", "Lowest (point 0)", "Highest (point 2)"});
  std::map<std::string, std::vector<int>> counts;
  for (const Json& row : causes["rows"]) row["counts"].get_to(counts[row["label"].get<std::string>()]);
  CHECK(counts == decltype(counts){{"out_of_travel", {2, 1, 0}}, {"occluded", {3, 1, 1}}});
}

TEST_CASE("A report tells of quick give-ups, finds without a step, and the travel that was needed") {
  const TempFolder folder;
  write_inputs(folder);
  folder.write("work/suite/past.yaml",
               "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}, {min: [-1, 0, 8], max: [1, 3, 9]}]}\n"
               "enemies: [{at: [0, 0, 0], set: {body.speed_mps: 0}}]\n"
               "players: [{path: [{at: [-5, 0, 10]}, {at: [5, 0, 10], t: 2}]}]\n");
  const std::string said =
      succeeds(folder, kRun + "--out r.json >/dev/null && $LASTSEEN report r.json --markdown r.md").out;
  CHECK_THAT(said, Contains("Ordinary took no step in 50% of its finds (1 of 2)") &&
                       Contains("Idle gives up within a second and without a step in 100% of its misses (1 of 1)") &&
                       Contains("it needed a search.max_travel_m of"));
  CHECK_THAT(folder.read("r.md"),
             Contains("Players would call that broken. If the walk") && Contains("strategy=belief"));
}

TEST_CASE("The remedy for a quick give-up works, also where the stop reason names another limit") {
  const TempFolder folder;
  // The cover is 16 m away, and Weak may walk 9 m.
  folder.write("far.yaml",
               "level: {boxes: [{min: [-30, -1, -30], max: [30, 0, 30]}, {min: [0, 0, 15], max: [8, 3, 16]}]}\n"
               "enemies: [{at: [0, 0, 0], preset: weak}]\n"
               "players: [{path: [{at: [-2, 0, 17], wait_s: 1}, {at: [2, 0, 17], t: 2}]}]\n");
  const auto metrics_with = [&](const std::string& settings) {
    return Json::parse(succeeds(folder, "$LASTSEEN run far.yaml --json " + settings).out)["runs"][0]["metrics"];
  };
  REQUIRE(metrics_with("")["stop_reason"] == "InspectionLimit");
  REQUIRE(metrics_with("--set search.max_inspections=4")["quick_give_ups"] == 1);
  CHECK(metrics_with(
            "--set search.max_travel_m=30 --set search.max_time_s=10 --set perception.retention_s=10")["travel_m"] > 1);

  CHECK_THAT(succeeds(folder, "$LASTSEEN explain far.yaml").out,
             Contains("and search.max_travel_m is 9") && !Contains("It stopped because"));
  CHECK_THAT(succeeds(folder, "$LASTSEEN run far.yaml --out r.json >/dev/null && $LASTSEEN report r.json").out,
             Contains("raise search.max_travel_m") && !Contains("max_inspections"));
}

TEST_CASE("Keys that were swept together are one factor") {
  const TempFolder folder;
  write_inputs(folder);
  for (const double travel : {1, 2, 18})
    run_shell(folder,
              fmt::format(R"(echo '{{"search.max_travel_m": {0}, "search.stand_off_m": {0}}}' >> points)", travel));
  const std::string how = GENERATE("--vary search.max_travel_m=1,2,18+search.stand_off_m=1,1,2", "--points points");
  const std::string said =
      succeeds(folder, "$LASTSEEN sweep work/suite " + how + " --out sweep >/dev/null && $LASTSEEN report sweep").out;
  CHECK_THAT(said, Contains("search.max_travel_m + search.stand_off_m moves it") && !Contains("alone"));
}

TEST_CASE("A grid is labelled only with values that were run") {
  const TempFolder folder;
  write_inputs(folder);
  succeeds(folder,
           "$LASTSEEN sweep work/suite --vary search.max_travel_m=1:20:1 --vary search.radius_m=3,6 --out sweep && "
           "$LASTSEEN report sweep --out r.html");
  const Json report = page_data(folder.read("r.html"))["report"];
  CHECK_THAT(report.dump(), !Contains("sampled") && !Contains(" near "));
  std::vector<std::string> names;
  for (const Json& point : report["sections"][1]["blocks"][0]["options"][0]["blocks"][0]["curves"][0]["points"])
    names.push_back(point["name"]);
  REQUIRE(names.size() == 10);
  CHECK(names.front() == "1–2");
  CHECK(names.back() == "19–20");
}

TEST_CASE("A replay names the runs that it has no room for") {
  const TempFolder folder;
  write_inputs(folder);
  run_shell(folder,
            "$LASTSEEN tune work/suite --vary search.max_time_s=1:6 --ladder search_s=1,1.5,2,2.5,3 --evaluations 3 "
            "--holdout 0 --out ladder");
  succeeds(folder, "$LASTSEEN report ladder --replays 1 --out r.html");
  const Json replay = page_data(folder.read("r.html"))["replays"][0];
  CHECK(replay["runs"].size() == 4);
  CHECK_THAT(replay["note"].get<std::string>(),
             Contains("left out") && Contains("Ordinary tier 4 and Ordinary tier 5"));
}

TEST_CASE("A rate is rounded alike in a table and in a report") {
  CHECK(format_estimate({0.835, 200}) == "0.84 (n=200)");
  CHECK(report::figure_text(0.835, report::axis_of("find_rate")) == "84%");
}

TEST_CASE("A warning becomes a sentence, but a key keeps its spelling") {
  CHECK(as_sentence("no scenario is held out") == "No scenario is held out.");
  CHECK(as_sentence("search.radius_m is masked") == "search.radius_m is masked.");
}

TEST_CASE("Two results of one preset are compared under their files' names") {
  const TempFolder folder;
  write_inputs(folder);
  succeeds(folder,
           "$LASTSEEN run work/suite --out before.json && $LASTSEEN run work/suite --set search.max_travel_m=1 --out "
           "after.json");
  CHECK_THAT(succeeds(folder, "$LASTSEEN report before.json after.json --replays 1 --out r.html").out,
             Contains("Ordinary (before) finds 100% (1 of 1) and Ordinary (after) finds 0% (0 of 1)"));
  const Json runs = page_data(folder.read("r.html"))["replays"].at(0)["runs"];
  CHECK(runs.at(0)["metrics"]["outcome"] == "found");
  CHECK(runs.at(1)["metrics"]["outcome"] == "escaped");
}

TEST_CASE("Replays are found from the result, wherever it has moved with its inputs") {
  const TempFolder folder;
  write_inputs(folder);
  succeeds(folder,
           "$LASTSEEN run \"$PWD/work/suite\" --preset ordinary --preset \"guard=$PWD/work/idle.yaml\" --out "
           "work/out/r.json && mv work moved");
  CHECK_THAT(folder.read("moved/out/r.json"),
             Contains("\"path\":\"../suite/corner.yaml\"") && !Contains(folder.path().string()));
  succeeds(folder,
           "$LASTSEEN report \"$PWD/moved/out/r.json\" --replays 9 --out r.html --jobs 1 && mv r.html first.html");
  succeeds(folder, "$LASTSEEN report moved/out/r.json --replays 9 --out r.html --jobs 2");
  CHECK(page_data(folder.read("r.html"))["replays"].size() == 2);
  CHECK(folder.read("r.html") == folder.read("first.html"));
  CHECK(run_shell(folder, "$LASTSEEN report moved/out/r.json --replays 9 --out moved/yard.yaml").exit_code == 2);
}

TEST_CASE("Replays are left out, and the report says why, when an input has changed or gone") {
  const auto [change, why] = GENERATE(table<std::string, std::string>({
      {"rm work/suite/corner.yaml", "corner.yaml"},
      {"sed -i 's/t: 1.5/t: 1.6/' work/suite/corner.yaml", "changed"},
      {"sed -i 's/19, 3/18, 3/' work/yard.yaml", "level"},
      {"echo 'body: {speed_mps: 3}' >> work/idle.yaml", "preset"},
  }));
  const std::string make = GENERATE(
      kRun + "--out made",
      std::string("$LASTSEEN sweep work/suite --preset work/idle.yaml --vary search.max_travel_m=1,18 --out made"));
  const TempFolder folder;
  write_inputs(folder);
  const std::string report = "$LASTSEEN report made --replays 2 --out r.html";
  succeeds(folder, make + " && " + report);
  CHECK(page_data(folder.read("r.html"))["replays"].size() == 2);
  CHECK_THAT(succeeds(folder, change + " && " + report).err, Contains("Replays are left out") && Contains(why));
  CHECK(page_data(folder.read("r.html"))["replays"].empty());
  CHECK_THAT(folder.read("r.html"), Contains("Replays are left out") && !Contains(folder.path().string()));
}

TEST_CASE("A check's report leads with what failed, and replays that first") {
  const TempFolder folder;
  write_inputs(folder);
  CHECK(run_shell(folder, "$LASTSEEN check work/suite --out out/check.json").exit_code == 1);
  CHECK_THAT(succeeds(folder, "$LASTSEEN report out/check.json --replays 1 --out r.html").out,
             Catch::StartsWith("The check failed: 1 of 2 runs"));
  CHECK(page_data(folder.read("r.html"))["replays"].at(0)["scenario"] == "behind");

  folder.write("work/suite/wrong.yaml", "level: ../yard.yaml\nenemys: 3\nduration: 1\n");
  CHECK_THAT(succeeds(folder, "$LASTSEEN check work/suite --out c.json; $LASTSEEN report c.json").out,
             Contains("and 1 scenario could not run"));
}

TEST_CASE("A foreign or damaged file is refused, and an older page is kept") {
  const TempFolder folder;
  write_inputs(folder);
  folder.write("r.html", "older");
  succeeds(folder, kRun +
                       "--out r.json --trace trace.jsonl && head -c 900 r.json > cut.json && $LASTSEEN preset weak "
                       "--json > weak.json");
  for (const auto& [file, says] : std::map<std::string, std::string>{{"cut.json", "ends too soon"},
                                                                     {"trace.jsonl", "trace.jsonl:2:"},
                                                                     {"weak.json", "'format' is missing"},
                                                                     {"work/yard.yaml", "yard.yaml:1:1:"},
                                                                     {"work", "holds no sweep"},
                                                                     {"none.json", "none.json"}}) {
    const ProgramOutput output = run_program(folder, {"report", "r.json", file, "--out", "r.html"});
    CHECK(output.exit_code == 2);
    CHECK_THAT(output.err, Contains(says));
  }
  CHECK(folder.read("r.html") == "older");
  CHECK(run_program(folder, {"report", "r.json", "--out", "r.json"}).exit_code == 2);
  CHECK_THAT(refusal(std::string(100000, '[')), Contains("nested too deeply"));
  CHECK_THAT(refusal(folder.read("r.json") + std::string(9, '\0')), Contains("not valid JSON here"));
  for (const char* cut : {"{", R"({"a)", R"({"a":nu)", R"({"a":-)", R"({"a":[1,)", R"({"a":"\u00)"})
    CHECK_THAT(refusal(cut), Contains("ends too soon"));
  CHECK_THAT(refusal(R"({"format":2,"runs":[]})"), Contains("newer lastseen"));
  CHECK_THAT(refusal(R"({"runs":[{"scenario":3}]})"), Contains("run 0: expected a text"));
}

TEST_CASE("With any one value wrong, a result is still either reported or refused") {
  const TempFolder folder;
  write_inputs(folder);
  succeeds(folder,
           "$LASTSEEN check work/suite/behind.yaml --out check.json; $LASTSEEN sweep work/suite --vary "
           "search.max_travel_m=1,18 --out sweep");
  for (const char* name : {"check.json", "sweep/summary.json"}) {
    const Json whole = Json::parse(folder.read(name));
    CHECK(refusal(whole.dump()).empty());
    int refused = 0;
    const Json flat = whole.flatten();
    for (const auto& [path, value] : flat.items()) {
      for (const Json& wrong : {Json(), Json(-1e300), Json("x"), Json::array({1})}) {
        Json damaged = whole;
        damaged[Json::json_pointer(path)] = wrong;
        refused += refusal(damaged.dump()).empty() ? 0 : 1;
      }
    }
    CHECK(refused > 50);
  }
}

TEST_CASE("Effects, importance and heat maps are those worked by hand") {
  // The variances of a and 2b are 2/3 and 1.
  const Results sum = grid([](double a, double b) { return a + 2 * b; });
  const std::vector<report::Factor> factors = report::find_factors(sum);
  REQUIRE(factors.size() == 2);
  CHECK(*variance_explained(sum, factors[0], 0) == Approx(0.4));
  CHECK(*variance_explained(sum, factors[1], 0) == Approx(0.6));
  CHECK(effect_of(sum, factors[0], 0).points[2].estimate.value == 3);
  CHECK(heat_map_of(sum, factors[0], factors[1], 0).cells == std::vector<std::optional<double>>{0, 1, 2, 2, 3, 4});
  CHECK_FALSE(variance_explained(grid([](double, double) { return 0.1; }), factors[0], 0));
}

TEST_CASE("A sweep's findings name the value at which a plateau starts") {
  const Results plateau = grid([](double a, double /*b*/) { return std::min(a, 1.0); });
  CHECK_THAT(report::make_document(std::vector{plateau}).findings.at(1), Contains("to 1 at 1.0"));
}

TEST_CASE("A lone key keeps each of its values, and presets that are left out are told") {
  Results results{.kind = Results::Kind::Sweep, .keys = {"a"}, .measures = {"search_s"}};
  for (int a = 0; a < 20; ++a)
    results.points.push_back({.preset = std::to_string(a), .values = {{std::to_string(a), a}}});
  const std::vector<report::Factor> factors = report::find_factors(results);
  CHECK(factors.at(0).levels.size() == 20);
  CHECK(factors.at(1).levels.size() == 16);
  CHECK(factors.at(1).label == "preset, the first 16");
}

TEST_CASE("A sweep's short form keeps small values apart, and gives no n where there is none") {
  const std::string markdown = document_markdown(
      report::make_document(std::vector{grid([](double a, double b) { return (a + 2 * b) / 1000; })}), "");
  CHECK_THAT(markdown, Contains("| 0.004 |") && Contains("| 0.003 |") && Contains("| b | 60% |\n"));
}

TEST_CASE("explain calls a mesh without objects by its file's name") {
  const TempFolder folder;
  folder.write("screen.obj", "v -5 0 5\nv 5 0 5\nv 0 9 5\nf 1 2 3\nv -9 0 -9\nv 0 0 19\nv 9 0 -9\nf 4 5 6\n");
  folder.write("a.yaml", "level: screen.obj\nenemies: [{at: [0, 0, 0]}]\nplayers: [{path: [{at: [0, 0, 8]}]}]\n");
  CHECK_THAT(succeeds(folder, "$LASTSEEN explain a.yaml --changes 0").out, Contains("behind 'screen'"));
}

TEST_CASE("explain prints the run that run gives, and takes one scenario") {
  const TempFolder folder;
  write_inputs(folder);
  const Json run = Json::parse(succeeds(folder, "$LASTSEEN run work/suite/corner.yaml --json").out)["runs"][0];
  const std::string explain = "$LASTSEEN explain work/suite/corner.yaml --hide-map --json --jobs ";
  const std::string text = succeeds(folder, explain + "1").out;
  const Json explained = Json::parse(text)["runs"][0];
  for (const auto& [key, value] : run.items()) CHECK(explained.at(key) == value);
  CHECK(text == succeeds(folder, explain + "3").out);
  CHECK_THAT(run_program(folder, {"explain", "work/suite"}).err, Contains("holds 2 scenarios"));
  CHECK(run_program(folder, {"explain", "work/suite/corner.yaml", "--out", "work/yard.yaml"}).exit_code == 2);
}

}  // namespace lastseen::test
