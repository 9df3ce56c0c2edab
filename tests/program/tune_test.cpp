#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "support/study_folder.h"

using namespace lastseen::test;
using Catch::Contains;
using nlohmann::json;

namespace {

/// Players who stand 1, 2, ... 40 m ahead of a guard: a sight range of r m notices just under r of the 40.
void write_row_of_players(const StudyFolder& folder, const std::string& preset = "ordinary") {
  folder.write("floor.yaml", "boxes: [{min: [-2, -1, -2], max: [2, 0, 42]}]");
  for (int metres = 1; metres <= 40; ++metres) {
    folder.write("row/" + std::to_string(metres) + ".yaml",
                 "level: ../floor.yaml\nduration_s: 2\nenemies: [{id: guard, at: [0, 0, 0], preset: " + preset +
                     "}]\nplayers: [{id: player, path: [{at: [0, 0, " + std::to_string(metres) + "]}]}]\n");
  }
}

}  // namespace

TEST_CASE("The written preset names just the keys that were varied or set, and gives the reported scores") {
  const StudyFolder folder;
  folder.write("presets/guard.yaml", "name: Guard\nextends: persistent\n");
  write_row_of_players(folder, "../presets/guard.yaml");
  const std::string tune =
      "tune row --vary perception.sight_range_m=1:60 --vary search.radius_m=2:10 --target detect_rate=0.4:0.6 "
      "--set search.dwell_s=1 ";
  folder.output_of(tune + "--jobs 1 --out one");
  folder.output_of(tune + "--jobs 3 --out three");
  CHECK(folder.files_in("one") == folder.files_in("three"));
  CHECK_THAT(folder.read("one/preset.yaml"), Contains("../presets/guard.yaml") && Contains("dwell_s: 1") &&
                                                 Contains("radius_m: 5  # as before") && !Contains("fov_deg"));

  const json summary = json::parse(folder.read("one/summary.json"));
  const json& target = summary["tiers"][0]["targets"][0];
  const auto held_out = summary["held_out_scenarios"].get<std::set<std::string>>();
  REQUIRE(held_out.size() == 12);
  std::map<bool, double> noticed;
  const json alone = json::parse(folder.output_of("run row --preset one/preset.yaml --json"));
  for (const json& run : alone["runs"])
    noticed[held_out.contains(run["scenario"])] += run["metrics"]["outcome"] != "unnoticed" ? 1 : 0;
  // The middle is 14 of 28, and a round value may cost one.
  CHECK(noticed[false] == Approx(14).margin(1));
  CHECK(target["training"]["value"].get<double>() == Approx(noticed[false] / 28).margin(1e-4));
  CHECK(target["held_out"]["value"].get<double>() == Approx(noticed[true] / 12).margin(1e-4));
  CHECK(target["held_out"]["n"] == 12);
  size_t held_out_runs = 0;
  for (const auto& row : folder.table("one/runs.csv")) held_out_runs += held_out.count(row.at("scenario"));
  CHECK(held_out_runs == 12);
  CHECK(folder.table("one/summary.csv").size() == summary["evaluations"]);
}

TEST_CASE("A held-out score outside the band is a warning") {
  const StudyFolder folder;
  write_row_of_players(folder);
  // 13 of 28 lies in this band, and no number of 12 does.
  const ProgramOutput output =
      folder.run("tune row --vary perception.sight_range_m=1:60 --target detect_rate=0.45:0.48");
  CHECK(output.exit_code == 0);
  CHECK_THAT(output.err, Contains("held-out") && Contains("outside the band"));
}

TEST_CASE("An unreachable target exits 1 with the nearest result and what binds") {
  const StudyFolder folder;
  write_row_of_players(folder);
  const ProgramOutput output =
      folder.run("tune row --vary perception.sight_range_m=1,5,10.5 --target detect_rate=0.9: --holdout 0 --out out");
  CHECK(output.exit_code == 1);
  CHECK_THAT(output.out, Contains("perception.sight_range_m is at the top of its range") &&
                             Contains("to 0.25 over the 3 evaluations"));
  CHECK_THAT(folder.read("out/preset.yaml"), Contains("sight_range_m: 10.5") && Contains("MISSES"));
}

TEST_CASE("A ladder's tiers each meet their band with effort that never falls") {
  const StudyFolder folder;
  write_row_of_players(folder);
  folder.write("ladder.yaml",
               "scenarios: row\nladder: {detect_rate: [0.25, 0.5, 0.75]}\n"
               "vary: {perception.sight_range_m: '1:60', perception.fov_deg: '5:360'}\n");
  const json summary = json::parse(folder.output_of("tune --study ladder.yaml --out out --json"));
  json below{{"sight_range_m", 0}, {"fov_deg", 0}};
  REQUIRE(summary["tiers"].size() == 3);
  for (size_t rung = 0; rung < 3; ++rung) {
    const json& tier = summary["tiers"][rung];
    CHECK(tier["training"]["detect_rate"].get<double>() == Approx(0.25 * static_cast<double>(rung + 1)).margin(0.05));
    const json values =
        json::parse(folder.output_of("preset --json out/" + tier["file"].get<std::string>()))["perception"];
    for (const char* key : {"sight_range_m", "fov_deg"}) CHECK(values[key] >= below[key]);
    below = values;
  }
}

TEST_CASE("A ladder says which way each key is harder") {
  const StudyFolder folder;
  write_row_of_players(folder);
  // A near range hides the nearest players.
  const std::string said =
      folder.output_of("tune row --vary perception.near_range_m=0:39 --ladder detect_rate=0.25,0.5,0.75 --out out");
  CHECK_THAT(said, Contains("perception.near_range_m: detect_rate is") && Contains("so lower is harder"));
  const json summary = json::parse(folder.read("out/summary.json"));
  CHECK(summary["directions"][0]["harder"] == "lower");
  CHECK(summary["reached"] == true);
}

TEST_CASE("A result on a cliff is a warning") {
  const StudyFolder folder;
  write_row_of_players(folder);
  // The runs last 2 s, so a reaction of just over that detects nobody.
  const ProgramOutput output = folder.run("tune row --vary perception.reaction_s=1.95,3 --target detect_rate=0.9:");
  CHECK(output.exit_code == 0);
  CHECK_THAT(output.err, Contains("sits on a cliff: with perception.reaction_s at 2.04") && Contains("to 0.00"));
}

TEST_CASE("With --set, a tuning's report has one guard as Before, and one verdict") {
  const StudyFolder folder;
  write_row_of_players(folder);
  folder.output_of(
      "tune row --set perception.sight_range_m=5 --set search.dwell_s=1 --vary perception.sight_range_m=1:60 "
      "--target detect_rate=0.45:0.48 --out out");
  const std::string said = folder.output_of("report out --markdown r.md");
  CHECK_THAT(said, Contains("It changes perception.sight_range_m from 5 to") && !Contains("from 40") &&
                       Contains("the starting preset with perception.sight_range_m=5 and search.dwell_s=1"));
  CHECK_THAT(folder.read("r.md"), Contains("is not confirmed") && Contains("in place of 40") && !Contains("reached") &&
                                      !Contains("outside the band") && !Contains("| search.dwell"));
}

TEST_CASE("A tuning that makes no sense is refused, and nothing is written") {
  const StudyFolder folder;
  write_row_of_players(folder, "weak");
  folder.write("taken/preset.yaml", "extends: weak\n");
  for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--out out", "name a --target"},
           {"--out out --target find_rate=45:55", "from 0 to 1"},
           {"--out out --target find_rate=0.6:0.4", "MIN below MAX"},
           {"--out out --target findrate=0.5", "did you mean 'find_rate'"},
           {"--out out --ladder 0.5,0.25", "must rise"},
           {"--out out --target find_rate=0.5 --evaluations 100001", "from 1 to 100000"},
           {"--out out --target find_rate=0.5 --preset weak --preset ordinary", "one preset"},
           {"--out out --target find_rate=0.5 suite", "name the enemies to tune"},
           {"--out taken --target find_rate=0.5", "not an earlier tuned preset"}}) {
    const ProgramOutput output = folder.run("tune row --vary search.radius_m=2:10 " + options);
    CHECK(output.exit_code == 2);
    CHECK_THAT(output.err, Contains(cause));
  }
  CHECK_FALSE(folder.has("out"));
}
