#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace lastseen::test;
using Catch::Contains;

TEST_CASE("From its log alone, tune recovers a guard that was written for Godot") {
  const TempFolder folder;
  const std::string script = source_path("tests/engines/guard.gd").string();
  folder.write("guard.gd", read_file(script));
  REQUIRE(run_shell(folder, "HOME=$PWD timeout 300 godot3-server --fixed-fps 60 -s guard.gd 1 14.3 47 0.6").exit_code ==
          0);
  folder.write("playtest.yaml",
               "level: yard.obj\nframe: godot\nenemies: [{recording: {file: playtest.csv, select: {who: guard}, "
               "yaw_unit: rad}}]\n"
               "players: [{recording: {file: playtest.csv, select: {who: player}}}]\n");
  CHECK_THAT(run_program(folder, {"cut", "playtest.yaml", "--by", "attempt", "--out", "pieces"}).out,
             Contains("Wrote 100 scenarios"));
  const ProgramOutput output = run_program(
      folder, {"tune", "pieces", "--vary", "perception.sight_range_m=5:40", "--vary", "perception.fov_deg=30:220",
               "--vary", "perception.reaction_s=0:2", "--target", "agreement=0.9:", "--out", "fit", "--json"});
  CHECK(output.exit_code == 0);
  const nlohmann::json target = nlohmann::json::parse(output.out)["tiers"][0]["targets"][0];
  CHECK(target["before"]["value"] < 0.5);
  CHECK(target["held_out"]["n"] == 30);
  CHECK(target["held_out"]["value"] >= 0.9);
  const nlohmann::json senses =
      nlohmann::json::parse(run_program(folder, {"preset", "fit/preset.yaml", "--json"}).out)["perception"];
  CHECK(senses["sight_range_m"].get<double>() == Approx(14.3).epsilon(0.05));
  CHECK(senses["fov_deg"].get<double>() == Approx(94).margin(5));
  CHECK(senses["reaction_s"].get<double>() == Approx(0.6).margin(0.1));

  // Nothing in this game makes a sound.
  CHECK_THAT(
      run_program(folder, {"tune", "pieces", "--preset", "fit/preset.yaml", "--vary", "perception.hearing_range_m=0:50",
                           "--target", "agreement=0.9:", "--evaluations", "20"})
          .err,
      Contains("does not tell perception.hearing_range_m"));
}
