#include "support/stand_in_game.h"

namespace lastseen::test {

TEST_CASE("By asking the game, calibrate recovers its guard's senses, and then the routes hold in it") {
  const StandInGame game("--mirror --shift 500.3");
  const nlohmann::json fit =
      game.json("calibrate heist.yaml --out fitted.yaml --require agreement=0.9: " + game.option());
  const nlohmann::json& guard = fit["enemies"][0];
  CHECK(StandInGame::changed(guard, "perception.sight_range_m").get<double>() == Approx(14.3).margin(0.25));
  CHECK(StandInGame::changed(guard, "perception.fov_deg").get<double>() == Approx(94).margin(2));
  CHECK(StandInGame::changed(guard, "perception.far_end").is_null());
  CHECK(StandInGame::changed(guard, "perception.footstep_loudness").is_null());
  const nlohmann::json& agreement = fit["agreement"];
  CHECK(agreement["before"] < 0.3);
  const int counted = agreement["agreed"].get<int>() + agreement["only_in_game"].get<int>() +
                      agreement["only_here"].get<int>() + agreement["differing"].get<int>();
  CHECK(counted + agreement["undetected"].get<int>() == 100);
  CHECK(agreement["after"].get<double>() == Approx(agreement["agreed"].get<double>() / counted).margin(1e-4));
  CHECK(game.json("infiltrate fitted.yaml --require held_share=1: " + game.option())["routes"][0]["held_in_game"] ==
        true);
}

TEST_CASE("A guard whom a run alarms at once keeps its cone, and no fit to a log replaces its senses") {
  const StandInGame game("--hears 8 --alarms");
  const nlohmann::json guard = game.json("calibrate heist.yaml --out fitted.yaml " + game.option())["enemies"][0];
  CHECK(StandInGame::changed(guard, "perception.footsteps_detect") == true);
  CHECK(StandInGame::changed(guard, "perception.fov_deg").get<double>() == Approx(94).margin(4));
  CHECK(game.json("infiltrate fitted.yaml " + game.option())["held_share"] == 1);
  game.log_guards(60);
  CHECK_THAT(game.lastseen("calibrate heist.yaml --log guards.csv --out fitted.yaml").err,
             Catch::Contains("was made from 'walks in the game'"));
}

TEST_CASE("It tells a guard's ears from its eyes") {
  const StandInGame game("--hears 8");
  const nlohmann::json guard = game.json("calibrate heist.yaml --out fitted.yaml " + game.option())["enemies"][0];
  // Of a shot, which Ordinary hears from 35 m. Ours come half as often as the game's, so they must carry further.
  CHECK(35 * StandInGame::changed(guard, "perception.footstep_loudness").get<double>() == Approx(8.5).margin(1.2));
  CHECK(StandInGame::changed(guard, "perception.fov_deg").get<double>() == Approx(94).margin(4));
}

}  // namespace lastseen::test
