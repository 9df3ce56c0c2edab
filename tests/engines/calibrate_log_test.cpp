#include <sstream>

#include "io/text/text.h"
#include "run/run.h"
#include "support/play.h"
#include "support/stand_in_game.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// The farthest that a run of `fitted.yaml` has the enemy from `guards.csv`: in metres and degrees.
std::pair<double, double> played_drift(const HeistFolder& folder, const std::string& who) {
  const std::string text = folder.read("fitted.yaml");
  const Played played = play(text.substr(0, text.find("\nplayers:")) + "\nduration_s: 121\n");
  const auto enemy = static_cast<int>(index_of(played.file.scenario.enemies, who, &EnemySetup::id).value());
  Run run(shared_simulator(), played.file.scenario, played.presets, 0, Detail::Metrics);
  std::pair<double, double> most;
  int compared = 0;
  std::istringstream rows(folder.read("guards.csv"));
  for (std::string row; std::getline(rows, row);) {
    if (row.find(',' + who + ',') == std::string::npos) continue;
    const std::vector<double> cells =
        mapped(split(row, ','), [](std::string_view cell) { return parse_number(cell).value_or(0); });
    run.advance_to(std::lround(cells[1] * 60));
    const Body& body = run.enemy(enemy).body();
    most.first = std::max(most.first, horizontal_distance(body.feet(), {cells[3], 0, cells[5]}));
    most.second = std::max(most.second, std::abs(wrap_deg(body.yaw_deg() - cells[6])));
    ++compared;
  }
  CHECK(compared > 1000);
  return most;
}

/// A guard on open floor, logged by a formula that gives x, z and yaw.
struct LoggedByFormula : HeistFolder {
  explicit LoggedByFormula(const std::function<Vec3(double)>& pose_at, const std::string& keys = "") {
    std::string log = "attempt,t,who,x,y,z,yaw\n";
    for (int step = 0; step <= 2400; ++step) {
      const Vec3 pose = pose_at(step / 20.0);
      log += fmt::format("1,{},g,{:.3f},{},{:.3f},{:.2f}\n", step / 20.0, pose.x, keys.empty() ? 0 : 2, pose.y,
                         wrap_deg(pose.z));
    }
    write("guards.csv", log);
    write("heist.yaml", floor_with() + fmt::format("\nenemies: [{{id: g, at: [0, {}, 0]{}}}]\nplayers: []\n",
                                                   keys.empty() ? 0 : 2, keys));
    enemy = json("calibrate heist.yaml --log guards.csv --out fitted.yaml")["enemies"][0];
  }

  nlohmann::json enemy;
};

}  // namespace

TEST_CASE("From a log alone, a guard gets its patrol and a camera its pan, wherever the level lies") {
  const StandInGame game("--camera " + GENERATE(std::string(), "--shift 1000.3", "--mirror"));
  game.log_guards(120);
  const nlohmann::json fit = game.json("calibrate heist.yaml --log guards.csv --out fitted.yaml");
  const nlohmann::json& guard = fit["enemies"][0];
  CHECK(fit["agreement"].is_null());
  CHECK(StandInGame::changed(guard, "patrol") == "4 points");
  CHECK(StandInGame::changed(guard, "body.patrol_speed_mps") == 2.06);
  CHECK(StandInGame::changed(guard, "start_wait_s").get<double>() == Approx(2).margin(0.06));
  CHECK(guard["round_s"].get<double>() == Approx(guard["game_round_s"].get<double>()).margin(0.01));
  CHECK(guard["before"]["drift_m"] > 14);
  const double drift_m = played_drift(game, "guard").first;
  CHECK(drift_m < 0.15);
  CHECK(guard["drift_m"].get<double>() == Approx(drift_m).margin(0.05));
  CHECK(fit["enemies"][1]["game_round_s"].get<double>() == Approx(9).margin(0.005));
  CHECK_THAT(game.read("fitted.yaml"), Contains("easing: sine"));
  CHECK(played_drift(game, "camera").second < 1);

  const ProgramOutput again = game.lastseen("calibrate fitted.yaml --log guards.csv --out again.yaml");
  CHECK_THAT(again.out, Contains("Nothing had to change"));
  CHECK(again.err.empty());
}

TEST_CASE("Radians, other names and the number of threads change nothing in the fit") {
  const StandInGame game("--camera");
  game.log_guards(120);
  game.json("calibrate heist.yaml --log guards.csv --out fitted.yaml --jobs 1");
  const StandInGame in_radians("--camera --radians");
  in_radians.log_guards(120);
  std::string log = in_radians.read("guards.csv");
  replace_all(log, ",guard,", ",Enemy (3),");
  in_radians.write("guards.csv", log);
  const nlohmann::json fit = in_radians.json("calibrate heist.yaml --log guards.csv --out fitted.yaml");
  for (const nlohmann::json& enemy : fit["enemies"]) CHECK((enemy["drift_m"] < 0.15 && enemy["drift_deg"] < 1));
  game.json("calibrate heist.yaml --log guards.csv --out two.yaml --jobs 2");
  CHECK(game.read("two.yaml") == game.read("fitted.yaml"));
}

TEST_CASE("It says how long a round takes in the game and here") {
  // Twice 10 m at 2 m/s, against the same at 2.5 m/s.
  const LoggedByFormula game([](double t) {
    const double along_m = std::fmod(2 * t, 20);
    return Vec3{0, 10 - std::abs(along_m - 10), along_m < 10 ? 0.0 : 180};
  });
  game.write("typed.yaml", floor_with() +
                               "\nenemies: [{id: g, at: [0, 0, 0], patrol: [{at: [0, 0, 10]}, {at: [0, 0, 0]}], set: "
                               "{body.speed_mps: 2.5}}]\n");
  CHECK_THAT(game.lastseen("calibrate typed.yaml --log guards.csv --out fitted.yaml").out,
             Contains("a round takes 10.00 s in the game and 8.00 s here"));
  CHECK(game.enemy["drift_m"] < 0.15);
}

TEST_CASE("Curves, changes of pace, looks about and a lighthouse become ordinary keys") {
  SECTION("a circle") {
    const LoggedByFormula game([](double t) { return Vec3{6 * sin_deg(17 * t), 6 * cos_deg(17 * t), 17 * t + 90}; });
    CHECK(game.enemy["game_round_s"].get<double>() == Approx(360.0 / 17).margin(0.005));
    CHECK(played_drift(game, "g").first < 0.3);
  }
  SECTION("out at 1 m/s, and back at 4") {
    const LoggedByFormula game([](double t) {
      const double since_s = std::fmod(t + 3, 15);
      return Vec3{since_s < 12 ? since_s : 12 - 4 * (since_s - 12), 0, since_s < 12 ? 90.0 : -90};
    });
    CHECK_THAT(game.read("fitted.yaml"), Contains(", speed_mps: "));
    CHECK(played_drift(game, "g").first < 0.3);
  }
  SECTION("a sentry who looks three ways, each for its own time") {
    const LoggedByFormula game([](double t) {
      const double since_s = std::fmod(t, 13);
      const auto turn = [&](double from_s, double degrees) { return degrees * std::clamp(since_s - from_s, 0.0, 1.0); };
      return Vec3{0, 0, turn(2, 90) + turn(7, 60) + turn(12, -150)};
    });
    CHECK(game.enemy["recorded"] == false);
    CHECK(played_drift(game, "g").second < 10);
  }
  SECTION("a guard who first walks round a corner to its beat, and waits there") {
    const LoggedByFormula game([](double t) {
      if (t < 9) return t < 3 ? Vec3{-2 * t, 0, -90} : Vec3{-6, 2 * (std::min(t, 6.0) - 3), 0};
      const double along_m = std::fmod(2 * (t - 9), 20);
      return Vec3{4 - std::abs(along_m - 10), 6, along_m < 10 ? 90.0 : -90};
    });
    CHECK_THAT(game.read("fitted.yaml"), Contains("once: true"));
    CHECK(played_drift(game, "g").first < 0.3);
  }
  SECTION("a lighthouse") {
    const LoggedByFormula game([](double t) { return Vec3{0, 0, 40 - 30 * t}; }, ", camera: true");
    CHECK_THAT(game.read("fitted.yaml"), Contains("{from_deg: 40, to_deg: -320, speed_dps: 30, turns_back: false}"));
  }
  SECTION("a model that faces backward") {
    const LoggedByFormula game([](double t) { return Vec3{6 * sin_deg(17 * t), 6 * cos_deg(17 * t), 17 * t - 90}; });
    CHECK(game.enemy["recorded"] == false);
    CHECK_THAT(game.lastseen("calibrate heist.yaml --log guards.csv --out fitted.yaml").err, Contains("180° off"));
  }
}

TEST_CASE("A guard who keeps to no round stays a recording, in a log of its own beside the scenario") {
  const StandInGame game("--wanders");
  game.log_guards(120);
  const nlohmann::json guard = game.json("calibrate heist.yaml --log guards.csv --out out/fitted.yaml")["enemies"][0];
  CHECK(guard["recorded"] == true);
  CHECK(guard["game_round_s"].is_null());
  CHECK(guard["drift_m"] < 0.05);
  CHECK_THAT(guard["notes"][0], Contains("stays a recording"));
  std::filesystem::remove(game.path() / "guards.csv");
  CHECK(game.lastseen("validate out/fitted.yaml").exit_code == 0);

  // A copy of the scenario keeps its log through the next fit.
  game.write("out/kept.yaml", game.read("out/fitted.yaml"));
  const nlohmann::json horizon = game.json("coverage out/kept.yaml --horizon 500")["horizon_s"];
  CHECK(horizon == 120);
  game.log_guards(100);
  game.json("calibrate heist.yaml --log guards.csv --out out/fitted.yaml");
  CHECK(game.json("coverage out/kept.yaml --horizon 500")["horizon_s"] == horizon);
  CHECK_THAT(game.lastseen("run out/fitted.yaml --heists 2").err, Contains("ends at 100 s"));
}

TEST_CASE("A log that cannot be fitted is refused with its cause") {
  const auto [log, words] = GENERATE(table<std::string, std::string>({
      {"t,who,x,y,z,yaw\n0,dog,9,0,9,10\n5,dog,9,0,9,10\n", "such as 'guard'; it has 'dog'"},
      {"t,who,x,y,z,yaw\n0,guard,0,0,0,10\n1,guard,0,0,0,10\n", "only 1.0 s"},
      {"t,who,x,y,z,yaw\n0,guard,0,0,0,10\n5,guard,0,0,0,\n", "a row of 'guard' has no yaw"},
      {"t,who,x,y,z,yaw\n20,guard,0,0,0,10\n25,guard,0,0,0,10\n", "the first row is at 20 s"},
      {"t,who,x,y,z,yaw\n0,guard,500,0,0,10\n5,guard,500,0,0,10\n", "where the level has no floor"},
      {"t,who,x,y,z\n0,guard,0,0,0\n5,guard,0,0,0\n", "yaw"},
      {"t,who,x,y,z,yaw\n0,guard,0,0,0,10\n5,guard,0,low,0,10\n", "guards.csv:3:"},
  }));
  const StandInGame game;
  game.write("guards.csv", log);
  const ProgramOutput output = game.lastseen("calibrate heist.yaml --log guards.csv --out fitted.yaml");
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(words));
  CHECK_FALSE(game.has("fitted.yaml"));
}

}  // namespace lastseen::test
