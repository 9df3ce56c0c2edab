#include <numbers>

#include "support/heist_folder.h"

using namespace lastseen::test;
using Catch::Contains;

TEST_CASE("infiltrate waits for a gap, and its window is the gap less the crossing") {
  const HeistFolder folder;
  const nlohmann::json shutter = folder.routes(with_shutter(10, 14), "--margin 0");
  CHECK(shutter["possible"] == true);
  CHECK(shutter["routes"].size() == 2);
  CHECK(figure(shutter, 0, "arrival_s") == Approx(10 + 11.05 / 5).margin(kTwoSamplesS));
  CHECK(figure(shutter, 1, "window_s") == Approx(4 - 0.82).margin(kTwoSamplesS));
  CHECK(shutter["routes"][0]["tightest"]["enemy"] == "guard");
  CHECK(shutter["routes"][0]["tightest"]["t"].get<double>() == Approx(10).margin(kTwoSamplesS));

  // Of each 6 s, the strip is more than 30 degrees off the gaze for 4.
  const nlohmann::json pan = folder.routes(
      corridor("pan: {from_deg: -90, to_deg: 0, speed_dps: 30}, set: {perception.fov_deg: 60}"), "--margin 0");
  CHECK(figure(pan, 0, "arrival_s") == Approx(19.0 / 5).margin(kTwoSamplesS));
  // It errs on the safe side, by a little more at a moving cone's edge.
  CHECK(figure(pan, 1, "window_s") == Approx(4 - 0.82 - kTwoSamplesS).margin(kTwoSamplesS));
}

TEST_CASE("infiltrate crouches behind a sill, and uses shadows and a slow meter") {
  const HeistFolder folder;
  const auto arrival_s = [&](const std::string& scenario) {
    return figure(folder.routes(scenario, "--margin 0"), 0, "arrival_s");
  };
  CHECK(arrival_s(corridor("", "    - {min: [1, 0, -2], max: [1.3, 1.2, 2]}")) ==
        Approx(4.1 / 1.5 + 14.9 / 5).margin(kTwoSamplesS));
  const nlohmann::json shadow =
      folder.routes(corridor("", "  areas: [{min: [-1, 0, -3], max: [1, 2, 3], visibility: 0.3}]"));
  CHECK(figure(shadow, 0, "arrival_s") == Approx(3.8).margin(kTwoSamplesS));
  CHECK(figure(shadow, 1, "window_s") == Approx(30 - 3.8).margin(kTwoSamplesS));
  const auto metered = [](double fill_s) {
    return corridor(fmt::format("set: {{awareness: {{enabled: true, near_fill_s: {0}, far_fill_s: {0}}}}}", fill_s));
  };
  CHECK(arrival_s(metered(4)) == Approx(3.8).margin(kTwoSamplesS));
  // The guard grows suspicious, and no more.
  CHECK(arrival_s(metered(1.3)) == Approx(3.8).margin(kTwoSamplesS));
  CHECK(folder.routes(metered(0.5))["possible"] == false);
}

TEST_CASE("infiltrate goes quietly past a guard who would turn at a footstep") {
  const HeistFolder folder;
  // The guard's ear is 2.5 m from the floor of the corridor. A run is heard from 4 m, and a walk from 2 m.
  const nlohmann::json found = folder.routes(R"(duration_s: 30
level: {boxes: [{min: [-0.5, -1, -12], max: [0.5, 0, 12]}, {min: [1.2, -1, -1], max: [3, 0, 1]}]}
enemies:
  - at: [1.85, 0, 0]
    yaw_deg: 90
    set: {perception: {fov_deg: 100, footstep_loudness: 1, hearing_range_m: 4, hearing_from: source, hearing_cell_m: 1}}
players: [{at: [0, 0, -10], goal: [0, 0, 10]}]
)");
  const double quiet_m = 2 * std::sqrt(4 * 4 - 2.5 * 2.5);
  CHECK(figure(found, 0, "arrival_s") == Approx(quiet_m / 2.5 + (19 - quiet_m) / 5).margin(2 * kTwoSamplesS));
}

TEST_CASE("Where there is no route, infiltrate names the blockers and the least seen route") {
  const HeistFolder folder;
  folder.routes(with_shutter(10, 14));
  const nlohmann::json found = folder.routes(with_shutter(10, 10.4));
  CHECK(found["possible"] == false);
  CHECK(found["routes"].empty());
  CHECK(found["blockers"] == nlohmann::json{"guard"});
  CHECK(found["least_seen"]["in_sight_s"].get<double>() == Approx(0.82 - 0.4).margin(kTwoSamplesS));
  CHECK(folder.has("routes/least-seen.yaml"));
  CHECK_FALSE(folder.has("routes/fastest.yaml"));
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml").out, Contains("30 s ahead, with places 0.75 m apart"));
  CHECK_THAT(folder.lastseen("infiltrate heist.yaml --horizon 2").out, Contains("Raise duration_s or --horizon"));

  std::string two = corridor();
  two.insert(two.find("{id: guard"), "{id: second, at: [31, 0, 1], yaw_deg: -90}, ");
  CHECK(folder.routes(two)["blockers"].empty());
  const std::string locked = corridor("set: {perception.sight_range_m: 5}",
                                      "  doors: [{id: gate, min: [-1, 0, 5], max: [1, 3, 5.2], open: false}]");
  CHECK(folder.routes(locked)["least_seen"].is_null());
  CHECK(figure(folder.routes(locked + "events: [{t: 9, door: {id: gate, open: true}}]"), 0, "arrival_s") ==
        Approx(9 + 4.3 / 5).margin(kTwoSamplesS));
}

TEST_CASE("A route's file keeps the frame, the links and the settings that it was found with") {
  const HeistFolder folder;
  const nlohmann::json found = folder.routes(R"(frame: unreal
level:
  boxes: [{min: [-1000, -1000, -100], max: [1000, 1000, 0]}, {min: [-10, -1000, 0], max: [10, 1000, 300]}]
  links: [{from: [-100, 0, 0], to: [100, 0, 0], time_s: 3, for: players}]
enemies: [{at: [900, 900, 0], look_at: [0, 0, 0]}]
players: [{at: [-600, 0, 0], goal: [700, 0, 0], start_s: 1}]
events: [{t: 2, shot: player1}]
)",
                                             "--set perception.sight_range_m=3");
  CHECK(figure(found, 0, "arrival_s") == Approx(1 + 1 + 3 + 1).margin(kTwoSamplesS));
  CHECK(folder.lastseen("check routes").err.empty());
}

TEST_CASE("infiltrate gives the other way round a block, and no way twice") {
  const HeistFolder folder;
  const nlohmann::json found = folder.routes(R"(duration_s: 20
level: {boxes: [{min: [-7, -1, -12], max: [9, 0, 12]}, {min: [-4, 0, -6], max: [6, 3, 6]}, {min: [30, -1, 0], max: [32, 0, 2]}]}
enemies: [{at: [31, 0, 1], yaw_deg: 90, set: {perception.fov_deg: 90}}]
players: [{at: [0, 0, -10], goal: [0, 0, 10]}]
)");
  REQUIRE(found["routes"].size() == 3);
  CHECK(figure(found, 2, "length_m") > figure(found, 0, "length_m") + 1);
}

TEST_CASE("coverage gives a still guard its sector, and a pan its share of the time") {
  const HeistFolder folder;
  const std::string floor = "level: {boxes: [{min: [-25, -1, -25], max: [25, 0, 25]}]}\nduration_s: 24\n";
  for (const auto& [range_m, fov_deg, yaw_deg] : {std::tuple(20, 90, 0), {12, 60, 17}, {15, 210, 45}}) {
    folder.write("still.yaml", floor + fmt::format("enemies: [{{at: [0, 0, 0], yaw_deg: {}, set: {{perception: "
                                                   "{{sight_range_m: {}, fov_deg: {}}}}}}}]",
                                                   yaw_deg, range_m, fov_deg));
    const nlohmann::json map = folder.json("coverage still.yaml");
    const double sector_m2 = std::numbers::pi * range_m * range_m * fov_deg / 360;
    CHECK(map["enemies"][0]["watched_m2"].get<double>() == Approx(sector_m2).epsilon(0.05));
    CHECK(map["never_watched_share"].get<double>() == Approx(1 - sector_m2 / 2500).margin(0.02));
  }
  folder.write("pan.yaml", floor +
                               "enemies: [{at: [0, 0, 0], pan: {from_deg: -90, to_deg: 90, speed_dps: 30}, "
                               "set: {perception.fov_deg: 60}}]");
  const nlohmann::json places = folder.json("coverage pan.yaml")["places"];
  const auto ahead =
      std::ranges::find_if(places, [](const auto& place) { return place["at"] == nlohmann::json{0, 0, 15}; });
  REQUIRE(ahead != places.end());
  CHECK((*ahead)["watched"].get<double>() == Approx(60.0 / 180).margin(0.03));
  CHECK((*ahead)["longest_gap_s"].get<double>() == Approx(120.0 / 30).margin(kTwoSamplesS));
}

TEST_CASE("coverage goes by stance, and names dead spots and guards who add nothing") {
  const HeistFolder folder;
  folder.write("yard.yaml", R"(level:
  boxes: [{min: [-10, -1, -10], max: [10, 0, 10]}, {min: [-10, 0, 4], max: [9, 1.45, 4.3]}]
  areas: [{name: garden, min: [-10, 0, 4], max: [10, 2, 10]}]
enemies:
  - {id: main, at: [0, 0, -9], set: {perception.fov_deg: 360}}
  - {id: spare, at: [0, 0, -5], set: {perception.sight_range_m: 4}}
)");
  CHECK(folder.json("coverage yard.yaml")["never_watched_share"] == 0);
  const nlohmann::json crouched = folder.json("coverage yard.yaml --stance crouch");
  CHECK(crouched["never_watched_share"].get<double>() == Approx(5.7 / 20).margin(0.05));
  CHECK(crouched["enemies"][1]["only_m2"] == 0);
  CHECK_THAT(folder.lastseen("coverage yard.yaml --stance crouch").out,
             Contains("in 'garden'") && Contains("spare adds nothing") && Contains("Watched with no gap"));
  CHECK_THAT(folder.lastseen("infiltrate yard.yaml").err, Contains("no player has a goal"));
  folder.write("crowd.yaml", "level: {boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]}\nenemies: [" +
                                 fmt::format("{}", fmt::join(std::vector<std::string>(12, "{at: [0, 0, 0]}"), ", ")) +
                                 "]");
  const ProgramOutput endless = folder.lastseen("coverage crowd.yaml --horizon 86400");
  CHECK(endless.exit_code == 2);
  CHECK_THAT(endless.err, Contains("crowd.yaml") && Contains("limit of 1,000,000 seconds"));
}

TEST_CASE("generate gives every style the same heists, and check --require gates on their rates") {
  const HeistFolder folder;
  const std::string level = source_path("scenarios/levels/keep.yaml").string();
  for (const char* style : {"rush", "ghost"})
    folder.json(fmt::format("generate {} --player {} --count 4 --out {}", level, style, style));
  const auto places = [&](const std::string& file) {
    const std::string text = folder.read(file);
    return text.substr(text.find("level:"), text.find("style:") - text.find("level:"));
  };
  CHECK(places("rush/00003-heist.yaml") == places("ghost/00003-heist.yaml"));
  CHECK(places("rush/00003-heist.yaml") != places("rush/00004-heist.yaml"));
  CHECK_THAT(places("rush/00003-heist.yaml"), Contains("patrol:"));

  // Nobody catches a rusher, so all of them arrive.
  CHECK(folder.json("check rush --require arrive_rate=0.9:")["requirements"][0]["met"] == true);
  const ProgramOutput trivial =
      folder.lastseen("check rush --require arrive_rate=0.2:0.8 --junit out.xml --markdown out.md");
  CHECK(trivial.exit_code == 1);
  CHECK_THAT(trivial.out, Contains("FAIL arrive_rate is 1.00") && Contains("must be 0.2 to 0.8"));
  CHECK_THAT(folder.read("out.xml"), Contains(R"(tests="5" failures="1")"));
  CHECK_THAT(folder.read("out.md"), Contains("check: failed"));
  CHECK(folder.lastseen("check rush --require caught_s=1:").exit_code == 1);
  CHECK(folder.lastseen("check rush --require ghosts_rate=0:1").exit_code == 2);
  CHECK_THAT(folder.lastseen("sweep rush --vary perception.sight_range_m=0.1,40 --out sweep").out,
             Catch::StartsWith("ghost_rate is highest, 1.00"));
  CHECK_THAT(folder.lastseen("generate " + level + " --player rush,hide --out both").err,
             Contains("a suite of their own"));
}

TEST_CASE("With a template, heists keep its errand, and escapes start all along its patrol") {
  const HeistFolder folder;
  folder.write("hall.yaml",
               "boxes: [{min: [-30, -1, -10], max: [30, 0, 10]}, {min: [-26, 0, 3], max: [-4, 3, 4]}, "
               "{min: [0, 0, 3], max: [26, 3, 4]}, {min: [-14, 0, -4], max: [14, 3, -3]}]");
  folder.write("night.yaml", R"(level: hall.yaml
duration_s: 30
enemies:
  - at: [-25, 0, 0]
    yaw_deg: 90
    patrol: [{at: [25, 0, 0]}, {at: [-25, 0, 0]}]
    set: {perception: {sight_range_m: 8, fov_deg: 70}}
players: [{id: thief, at: [-20, 0, 8], goals: [[0, 0, -8], [20, 0, 8]]}]
)");
  folder.json("generate hall.yaml --template night.yaml --player careful --skill 0.5 --count 3 --out heists");
  CHECK_THAT(folder.read("heists/00002-heist.yaml"), Contains("at: [-20, 0, 8]\n    goals: [[0, 0, -8], [20, 0, 8]]") &&
                                                         Contains("skill: 0.5") && Contains("start_s: "));
  for (const std::string kind : {"hide", "evade"}) {
    folder.json(fmt::format("generate hall.yaml --template night.yaml --player {0} --count 12 --out {0}", kind));
    std::vector<double> along;
    const nlohmann::json result = folder.json("run " + kind);
    for (const nlohmann::json& run : result["runs"]) along.push_back(run["players"][0]["detected_at"].at(0));
    CHECK(std::ranges::min(along) < -12);
    CHECK(std::ranges::max(along) > 12);
  }
}

TEST_CASE("explain and report tell a heist by its fate") {
  const HeistFolder folder;
  std::string ghost = with_shutter(10, 14);
  folder.write("ghost.yaml", ghost.insert(ghost.find("goal:"), "style: ghost, "));
  CHECK_THAT(folder.lastseen("explain ghost.yaml --changes 0").out,
             Contains("thief reached the goal at 12.") && Contains("never seen") && Contains("thief waits at"));
  std::string rush = corridor();
  folder.write("rush.yaml", rush.insert(rush.find("goal:"), "style: rush, "));
  CHECK_THAT(folder.lastseen("explain rush.yaml").out, Contains("guard detected them first") && Contains("ghosted"));
  folder.json("run ghost.yaml rush.yaml --out both.json");
  CHECK_THAT(folder.lastseen("report both.json").out,
             Catch::StartsWith("With Ordinary, 50% of the players with a goal get through undetected (1 of 2)"));
}
