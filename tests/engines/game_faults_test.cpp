#include "support/stand_in_game.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// It keeps the game's files in the test's own folder.
ProgramOutput with_game(const StandInGame& game, const std::string& words) {
  return run_shell(game, "mkdir -p tmp; TMPDIR=$PWD/tmp \"$LASTSEEN\" " + words);
}

/// With a guard who sees nothing, so that the route goes straight past the game's.
void write_blind_heist(const StandInGame& game) {
  nlohmann::json heist = nlohmann::json::parse(game.read("heist.yaml"));
  heist["enemies"][0]["set"] = {{"perception.sight_range_m", 0.1}};
  heist["players"][0].update({{"at", {10, 0, -18}}, {"goal", {10, 0, 0}}, {"start_s", 3}});
  game.write("blind.yaml", heist.dump());
}

}  // namespace

TEST_CASE("A game that fails gets a message with the end of its output, and the earlier fit stays") {
  const auto [fault, words] = GENERATE(table<std::string, std::string>({
      {"exit", "ended with exit code 1.\nThe end of its output:\n  | Loading the yard\n  | The level is <missing>\n"},
      {"crash", "the game crashed (Aborted)"},
      {"hang", "had not ended after 1 s"},
      {"no-log", "without writing its log"},
      {"half", "of 180.0 s, with nobody detected"},
      {"words", "log.csv:2:"},
      {"stuck", "when there is no player"},
      {"blind", "detected the player in none of"},
      {"idle", "the player far from where the walk has it"},
  }));
  const StandInGame game;
  game.log_guards(60);
  game.json("calibrate heist.yaml --log guards.csv --out fitted.yaml");
  const std::string earlier = game.read("fitted.yaml");
  const ProgramOutput output =
      with_game(game, "calibrate heist.yaml --out fitted.yaml --walks 5 " + game.option("--fault " + fault) +
                          (fault == "hang" ? " --game-timeout 1" : ""));
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(words));
  CHECK(game.read("fitted.yaml") == earlier);
}

TEST_CASE("infiltrate says where a route failed in the game, and keeps its routes if the game fails") {
  const StandInGame game;
  write_blind_heist(game);
  const nlohmann::json found = game.json("infiltrate blind.yaml --require held_share=1: " + game.option(), 1);
  const nlohmann::json& fastest = found["routes"][0];
  CHECK(fastest["held_in_game"] == false);
  CHECK(fastest["failed_in_game"]["enemy"] == "guard");
  // Ours stands at its post, and the game's has walked from there at 2.06 m/s since 2 s.
  const double t = fastest["failed_in_game"]["t"];
  CHECK(fastest["failed_in_game"]["drift_m"].get<double>() == Approx(2.06 * (t - 2)).margin(0.4));
  CHECK_THAT(found["findings"].dump(), Contains("On 'fastest', guard detected the player at"));
  CHECK(game.json("infiltrate blind.yaml")["routes"][0]["held_in_game"].is_null());
  CHECK(game.json("infiltrate blind.yaml " + game.option("--fault idle"))["routes"][0]["failed_in_game"]["strayed"] ==
        true);

  const ProgramOutput output = with_game(game, "infiltrate blind.yaml --routes routes " + game.option("--fault half"));
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.out, Contains("can get through") && !Contains("In the game"));
  CHECK(game.has("routes/fastest.yaml"));
}

TEST_CASE("The game's command is run without a shell, and leaves no file and no process behind") {
  const StandInGame game;
  write_blind_heist(game);
  CHECK(with_game(game, "infiltrate blind.yaml " + game.option()).exit_code == 0);
  CHECK(std::filesystem::is_empty(game.path() / "tmp"));

  CHECK_THAT(with_game(game, "infiltrate blind.yaml --game 'echo $HOME * {walks} {log}'").err, Contains("| $HOME * /"));
  CHECK_THAT(game.lastseen("infiltrate blind.yaml --game 'game {walks} > {log}'").err, Contains("without a shell"));
  CHECK_THAT(game.lastseen("infiltrate blind.yaml --game 'game {walks}'").err, Contains("needs {log}"));
  CHECK_THAT(game.lastseen("infiltrate blind.yaml --game './none {walks} {log}'").err,
             Contains("cannot start './none'"));

  game.write("launcher.sh", "(sleep 2; touch survived) &\nwait\n");
  CHECK(with_game(game, "infiltrate blind.yaml --game-timeout 0.3 --game 'sh launcher.sh {walks} {log}'; sleep 2.5")
            .exit_code == 0);
  CHECK_FALSE(game.has("survived"));
}

TEST_CASE("init --godot adds its own folder, keeps the user's settings, and changes nothing else") {
  const HeistFolder folder;
  folder.write("my game/project.godot", "config_version=5\n");
  const auto others = [&] {
    return run_shell(folder, "find . -type f -not -path '*/addons/lastseen/*' -exec cksum {} +").out;
  };
  const std::string before = others();
  CHECK(folder.lastseen("init --godot 'my game'").exit_code == 0);
  CHECK(others() == before);
  CHECK(folder.has("my game/addons/lastseen/play.gd"));
  folder.write("my game/addons/lastseen/settings.cfg", "[player]\n");
  CHECK(folder.lastseen("init --godot 'my game/project.godot'").exit_code == 0);
  CHECK(folder.read("my game/addons/lastseen/settings.cfg") == "[player]\n");
  folder.write("my game/addons/lastseen/play.gd", folder.read("my game/addons/lastseen/play.gd") + "# mine\n");
  CHECK_THAT(folder.lastseen("init --godot 'my game'").err, Contains("has been edited"));
  CHECK_THAT(folder.lastseen("init --godot .").err, Contains("no project.godot"));
  folder.write("old/project.godot", "config_version=4\n");
  CHECK_THAT(folder.lastseen("init --godot old").err, Contains("Godot 3"));
}

}  // namespace lastseen::test
