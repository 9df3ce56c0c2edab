#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace lastseen::test;
using nlohmann::json;

namespace {

json run_generated(const std::string& level, const std::string& count) {
  const TempFolder folder;
  REQUIRE(run_program(folder, {"generate", real_data_path(level), "--count", count, "--out", "suite"}).exit_code == 0);
  return json::parse(
      run_shell(folder, "\"$LASTSEEN\" run suite --json --preset ordinary --preset weak --preset persistent")
          .out)["summary"];
}

}  // namespace

TEST_CASE("at least 95 of 100 generated scenarios have a search") {
  NEEDS_REAL_DATA();
  const std::string level =
      GENERATE("levels/recast_dungeon.obj", "levels/unity_50shooter_level.fbx", "grids/den312d.map");
  CHECK(run_generated("data/" + level, "100")[0]["means"]["search_s"]["n"] >= 95);
}

TEST_CASE("on the dungeon Weak finds clearly fewer than Ordinary, and Persistent is within 10 points of Ordinary") {
  NEEDS_REAL_DATA();
  const json summary = run_generated("data/levels/recast_dungeon.obj", "500");
  CHECK(summary[1]["difference"]["find_rate_interval"][1] < -0.1);
  const json& persistent = summary[2]["difference"]["find_rate_interval"];
  CHECK(persistent[0] > -0.1);
  CHECK(persistent[1] >= 0);
  CHECK(persistent[1] < 0.1);
}
