// The whole way from a Godot 4 scene to routes that hold in it. scripts/test-godot gets the engine and runs this.

#include <sstream>

#include "core/random.h"
#include "io/files/platform.h"
#include "io/text/text.h"
#include "levels/loading.h"
#include "support/heist_folder.h"

namespace lastseen::test {
namespace {

class GodotGame : public HeistFolder {
 public:
  GodotGame(const std::string& godot, const std::string& name)
      : godot_(fmt::format("env HOME={} {} --headless", path().string(), godot)) {
    const std::filesystem::path games = source_path("tests/engines/godot4");
    std::filesystem::copy(games / name, path() / "game", std::filesystem::copy_options::recursive);
    REQUIRE(lastseen("init --godot game").exit_code == 0);
    write("game/addons/lastseen/settings.cfg", read_file(games / (name + ".cfg")));
    write("game/rays.gd", read_file(games / "rays.gd"));
    // Games have classes with the plainest names.
    for (const char* taken : {"Enemy", "Settings", "Level", "Walk"})
      write(fmt::format("game/unused_{}.gd", taken), fmt::format("class_name {}\nextends Node\n", taken));
    run_godot("--import");
    run_godot("-s addons/lastseen/export.gd");
  }

  ProgramOutput try_godot(const std::string& words) const {
    return run_shell(*this, fmt::format("timeout 300 {} --path game {}", godot_, words));
  }
  void run_godot(const std::string& words) const {
    const ProgramOutput output = try_godot(words);
    INFO(output.err);
    REQUIRE(output.exit_code == 0);
  }
  std::string option() const {
    return fmt::format(" --game '{} --fixed-fps 60 --path game -s addons/lastseen/play.gd -- {{walks}} {{log}}'",
                       godot_);
  }

  /// Of 5,000 random rays, those that the exported level stops just where Godot's physics does.
  int agreeing_rays() const {
    run_godot("-s rays.gd -- $PWD/rays.csv");
    Diagnostics diagnostics;
    const std::shared_ptr<World> world = world_of(
        LevelLoader().load({Node::Kind::Scalar, {}, "level.yaml"}, path() / "game/lastseen", Values(diagnostics)));
    std::istringstream rows(read("rays.csv"));
    int agreeing = 0;
    for (std::string row; std::getline(rows, row);) {
      if (row.starts_with("ax")) continue;
      const std::vector<double> ray =
          mapped(split(row, ','), [](std::string_view cell) { return parse_number(cell).value(); });
      agreeing +=
          world->clear({ray[0], ray[1], ray[2]}, {ray[3], ray[4], ray[5]}, Blocks::Sight) == (ray[6] == 0) ? 1 : 0;
    }
    return agreeing;
  }

  /// The routes between 20 random starts and goals that have any, and how many of them hold in the game.
  std::pair<int, int> held_routes() const {
    const nlohmann::json places = json("coverage game/lastseen/fitted.yaml")["places"];
    const std::string fitted = read("game/lastseen/fitted.yaml");
    const std::string body = fitted.substr(fitted.rfind("    body:"));
    Random random{0};
    std::pair<int, int> counts;
    for (int heists = 0, tries = 0; heists < 20; ++tries) {
      REQUIRE(tries < 200);
      const nlohmann::json& start = places[random.below(places.size())]["at"];
      const nlohmann::json& goal = places[random.below(places.size())]["at"];
      if (distance({start[0], 0, start[2]}, {goal[0], 0, goal[2]}) < 15) continue;
      write("game/lastseen/other.yaml",
            fmt::format("{}players:\n  - at: {}\n    goal: {}\n{}", fitted.substr(0, fitted.find("players:")),
                        start.dump(), goal.dump(), body));
      const nlohmann::json routes = json("infiltrate game/lastseen/other.yaml" + option())["routes"];
      heists += routes.empty() ? 0 : 1;
      for (const nlohmann::json& route : routes) {
        ++counts.first;
        counts.second += route["held_in_game"] == true ? 1 : 0;
      }
    }
    return counts;
  }

 private:
  std::string godot_;
};

}  // namespace

TEST_CASE("From its scene and a few lines of settings, a Godot 4 game is calibrated, and its routes hold") {
  const std::optional<std::string> godot = platform::environment_value("LASTSEEN_GODOT");
  if (!godot) {
    WARN("no Godot 4 here");
    SUCCEED();
    return;
  }
  const std::string name = GENERATE("depot", "gallery");
  CAPTURE(name);
  const GodotGame game(*godot, name);
  const int rays = game.agreeing_rays();
  CHECK(rays >= 4995);
  const nlohmann::json fit =
      game.json("calibrate game/lastseen/heist.yaml --out game/lastseen/fitted.yaml" + game.option());
  for (const nlohmann::json& enemy : fit["enemies"]) {
    fmt::print("{}: {} m of drift\n", enemy["id"].dump(), enemy["drift_m"].dump());
    CHECK(enemy["recorded"] == false);
    CHECK(enemy["drift_m"] <= 0.5);
  }
  // A hundred walks are a small sample, and another Godot may turn a few.
  CHECK(fit["agreement"]["after"] >= 0.85);
  const auto [routes, held] = game.held_routes();
  CHECK(held >= 0.95 * routes);
  fmt::print("{}: {} of 5000 rays, {} of {} routes, an agreement of {} in {} walks\n", name, rays, held, routes,
             fit["agreement"]["after"].dump(), 100 - fit["agreement"]["undetected"].get<int>());

  CHECK_THAT(game.try_godot("-s addons/lastseen/play.gd -- $PWD/none.json $PWD/log.csv").err,
             Catch::Contains("none.json"));
  game.write("walks.json", R"({"format": 1, "frame": "godot", "walks": []})");
  CHECK_THAT(game.try_godot("-s addons/lastseen/play.gd -- $PWD/walks.json $PWD/log.csv").err,
             Catch::Contains("--fixed-fps"));
  game.write("game/addons/lastseen/settings.cfg",
             "[player]\nnode = \"Player\"\ngoals = \"Player\"\n[guards]\nnodes = \"Gaurds/*\"\ndetected = \"true\"\n");
  const ProgramOutput refused = game.try_godot("-s addons/lastseen/export.gd");
  CHECK(refused.exit_code == 1);
  CHECK_THAT(refused.err, Catch::Contains("Gaurds/*"));
}

}  // namespace lastseen::test
