#include "support/heist_folder.h"
#include "support/replaced.h"
#include "support/wall_with_door.h"

namespace lastseen::test {
namespace {

const std::string kDoorman = R"(duration_s: 40
level:
  boxes:
    - {min: [-15, -1, -9], max: [15, 0, 15]}
    - {min: [-15, 0, 0], max: [-0.6, 3, 0.3]}
    - {min: [0.6, 0, 0], max: [15, 3, 0.3]}
enemies:
  - id: doorman
    at: [0, 0, 0.15]
    set: {behaviour.on_sound: investigate, perception: {fov_deg: 100, sight_range_m: 15, hearing_cell_m: 1}}
players:
  - {id: thief, at: [-13, 0, 2], goal: [0, 0, -7])";

}  // namespace

TEST_CASE("infiltrate throws only where it must, and says for how long the guard is away") {
  const HeistFolder folder;
  CHECK(folder.routes(kDoorman + "}")["blockers"] == nlohmann::json{"doorman"});
  CHECK(folder.routes(kDoorman + ", throws: {count: 1, loudness: 0.01}}", "--margin 0")["possible"] == false);
  CHECK(folder.routes(replaced(kDoorman, "[0, 0, 0.15]", "[9, 0, 9]") + ", throws: {count: 1}}")["routes"][0]["throws"]
            .empty());

  const nlohmann::json found = folder.routes(kDoorman + ", throws: {count: 1}}");
  CHECK(found["margin"] >= 1);
  const std::string with_camera =
      replaced(kDoorman, "players:", "  - {camera: true, at: [14, 3, 14], yaw_deg: 45}\nplayers:");
  CHECK(HeistFolder().routes(with_camera + ", throws: {count: 1}}")["routes"][0]["throws"][0]["distracts"].size() == 1);
  const nlohmann::json thrown = found["routes"][0]["throws"].at(0);
  CHECK_THAT(found["findings"].dump(),
             Catch::Matches(".*throw at \\[.*\\] at .* s, from .*; doorman is then away for [0-9]+ s.*"));

  // By the trace of the saved route, with the thief held back from the end.
  folder.write("routes/long.yaml",
               replaced(folder.read("routes/fastest.yaml"), "[0, 0, -7]]", "[0, 0, -7], [14, 0, -8]]"));
  REQUIRE(folder.lastseen("run routes/long.yaml --trace trace.jsonl").exit_code == 0);
  std::istringstream lines(folder.read("trace.jsonl"));
  double back_s = 0;
  for (std::string line; std::getline(lines, line);) {
    const nlohmann::json event = nlohmann::json::parse(line);
    if (event.value("purpose", "") == "return")
      back_s = event["t"].get<double>() + event["route_m"].get<double>() / event["speed_mps"].get<double>();
  }
  CHECK(thrown["distracts"].at(0)["away_s"].get<double>() == Approx(back_s - thrown["t"].get<double>()).margin(0.1));
}

TEST_CASE("Ghosts and careful players throw to get past a doorman, and rushers do not") {
  const HeistFolder folder;
  const auto ghost_rate = [&](const std::string& keys) {
    folder.write("heist.yaml", replaced(kDoorman, "duration_s: 40", "duration_s: 120") + keys + "}");
    const nlohmann::json runs = folder.json("run heist.yaml --heists 12")["runs"];
    return std::ranges::count(runs, "ghosted", [](const nlohmann::json& run) { return run["metrics"]["fate"]; });
  };
  CHECK(ghost_rate(", style: ghost, throws: {count: 1}") == 12);
  CHECK(ghost_rate(", style: careful, throws: {count: 2}") >= 3);
  CHECK(ghost_rate(", style: careful") == 0);
  CHECK(ghost_rate(", style: rush, throws: {count: 1}") == 0);
}

TEST_CASE("A route waits for a laser to blink, for a mover's cover, and for a guard to open a door") {
  const HeistFolder folder;
  // The strip takes 0.82 s, and begins 8 m along.
  const nlohmann::json blink =
      folder.routes(corridor("", "", "events: [{t: 6, every_s: 10, modifier: {factor: 0, for_s: 3}}]"), "--margin 0");
  CHECK(figure(blink, 0, "arrival_s") == Approx(6 + 11.05 / 5).margin(0.25));
  CHECK(figure(blink, 1, "window_s") == Approx(3 - 0.82).margin(0.45));

  // Its front passes z = -2 at 8 s, and it then hides the strip's start. The search keeps a little back.
  const nlohmann::json train =
      folder.routes(corridor("",
                             "  movers: [{id: train, min: [2, 0, -62], max: [3, 3, -42], path: [{offset: [0, 0, 0]}, "
                             "{offset: [0, 0, 90], speed_mps: 5}]}]"),
                    "--margin 0");
  CHECK(figure(train, 0, "arrival_s") == Approx(8 + 11 / 5.0 + 0.2).margin(0.2));

  // It opens the door at 5.75 s, and is 1 m past it 0.85 s later.
  const nlohmann::json behind =
      folder.routes(wall_with_door("open: false, opened_by: enemies, closes_after_s: 4") +
                        "duration_s: 30\nenemies: [{at: [0, 0, -10], set: {body.speed_mps: 2, perception.fov_deg: 60}, "
                        "patrol: [{at: [0, 0, 19], wait_s: 99}]}]\n"
                        "players: [{at: [-9, 0, -1], goal: [-9, 0, 1]}]",
                    "--margin 0");
  CHECK(figure(behind, 0, "arrival_s") == Approx(6.6 + 8.3 / 5).margin(0.5));
}

TEST_CASE("A route minds who sees through the door that it opens, and who hears it") {
  const HeistFolder folder;
  const std::string thief = "players: [{at: [-9, 0, -9], goal: [-9, 0, 3]}]\nduration_s: 30\n";
  const std::string level = wall_with_door("open: false, opened_by: players, loudness: 1");
  const nlohmann::json watched = folder.routes(
      level + thief + "enemies: [{id: guard, at: [0, 0, 9], yaw_deg: 180, set: {behaviour.on_sound: ignore}}]");
  CHECK(watched["blockers"] == nlohmann::json{"guard"});

  // It faces away, would turn round at the sound, and is deaf from 12 s on.
  const nlohmann::json heard =
      folder.routes(level + thief +
                        "enemies: [{at: [0, 0, 9], set: {perception: {fov_deg: 90, hearing_cell_m: 1}}}]\n"
                        "events: [{t: 12, modifier: {sense: hearing, factor: 0}}]",
                    "--margin 0");
  CHECK(figure(heard, 0, "arrival_s") == Approx(12 + 8.5 / 5).margin(0.35));
}

TEST_CASE("A switch that lasts a few seconds is pressed when the patrol allows") {
  // The camera is off for 4 s, and the guard beside it looks away from 15 s on.
  const std::string level = corridor("", "", "events: [{t: 15, modifier: {enemy: guard, factor: 0}}]");
  const std::string scenario =
      replaced(replaced(level, "enemies: [", "enemies: [{id: camera, camera: true, at: [29, 2, 0], yaw_deg: -90}, "),
               "goal: [0, 0, 10]",
               "goals: [{at: [0, 0, -6], then: [{modifier: {enemy: camera, factor: 0, for_s: 4}}]}, [0, 0, 10]]");
  const nlohmann::json found = HeistFolder().routes(scenario, "--margin 0");
  CHECK(figure(found, 0, "arrival_s") == Approx(15 + 11.05 / 5).margin(1));
}

TEST_CASE("A careful player does not let a timed door shut for ever") {
  // The door opens for 3 s of each 10, and the camera beyond it never looks away.
  const HeistFolder folder;
  folder.write("timed.yaml", wall_with_door("open: false, closes_after_s: 3") +
                                 "duration_s: 200\nenemies: [{camera: true, at: [0, 2, 15], yaw_deg: 180}]\nplayers: "
                                 "[{at: [-3, 0, -1], goal: [-9, 0, 2]}]\n"
                                 "events: [{t: 5, every_s: 10, door: {id: door, open: true}}]");
  CHECK(folder.json("run timed.yaml")["runs"][0]["metrics"]["fate"] == "arrived");
}

TEST_CASE("infiltrate names the door that blocks the way") {
  CHECK(HeistFolder().routes(wall_with_door("open: false, closes_after_s: 1") + kIdleGuard +
                             "duration_s: 20\nplayers: [{at: [0, 0, -15], goals: [{at: [0, 0, -12], then: [{door: {id: "
                             "door, open: true}}]}, [0, 0, 9]]}]")["blocking_door"] == "door");
  const nlohmann::json found =
      HeistFolder().routes(wall_with_door("open: false") + kIdleGuard + "players: [{at: [0, 0, -9], goal: [0, 0, 9]}]");
  CHECK(found["blocking_door"] == "door");
  CHECK_THAT(found["findings"].dump(), Catch::Contains("the door 'door' stays shut"));
}

TEST_CASE("coverage follows the lights, the movers and the doors") {
  const HeistFolder folder;
  const auto watched = [&](const std::string& level, const std::string& events) {
    folder.write("hall.yaml", corridor("", level, events));
    const nlohmann::json places = folder.json("coverage hall.yaml")["places"];
    return std::ranges::find(places, nlohmann::json{0, 0, 0}, [](const nlohmann::json& each) { return each["at"]; })
        ->at("watched")
        .get<double>();
  };
  CHECK(watched("  areas: [{name: hall, min: [-1, 0, -9], max: [1, 2, 9], visibility: 1}]",
                "events: [{t: 12, area: {name: hall, visibility: 0.1}}]") == Approx(0.4).margin(0.005));
  // It covers z = 0 for 2 s of each 5.
  CHECK(watched("  movers: [{id: cart, min: [5, 0, -7], max: [6, 3, -3], path: [{offset: [0, 0, 0]}, {offset: [0, 0, "
                "10], speed_mps: 2}]}]",
                "") == Approx(0.6).margin(0.02));
  CHECK(watched("  doors: [{id: shutter, min: [5, 0, -3], max: [5.2, 3, 3], open: false, closes_after_s: 1}]",
                "events: [{t: 2, every_s: 10, door: {id: shutter, open: true}}]") == Approx(0.1).margin(0.005));
}

TEST_CASE("The bank needs its key, its light switch and its throw") {
  const HeistFolder folder;
  std::string bank = read_file(source_path("scenarios/heists/bank.yaml"));
  while (bank.find("../") != std::string::npos)
    bank = replaced(bank, "../", source_path("scenarios").generic_string() + '/');
  const auto fate = [&](const std::string& text) {
    folder.write("bank.yaml",
                 replaced(replaced(text, "style: careful", "style: ghost"), "duration_s: 240", "duration_s: 100"));
    return folder.json("run bank.yaml")["runs"][0]["metrics"]["fate"];
  };
  CHECK(fate(bank) == "ghosted");
  CHECK(fate(replaced(bank, "{unlock: vault door}", "")) != "ghosted");
  CHECK(fate(replaced(bank, "visibility: 0.15", "visibility: 1")) != "ghosted");
  CHECK(fate(replaced(bank, "count: 1", "count: 0")) != "ghosted");
}

}  // namespace lastseen::test
