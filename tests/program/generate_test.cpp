#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "study/suite/play_run.h"
#include "study/suite/suite_loader.h"
#include "support/program.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

const char* const kHall = R"(boxes:
  - {min: [-14, -1, -14], max: [14, 0, 14]}
  - {min: [-9, 0, -9], max: [-4, 3, -4]}
  - {min: [4, 0, -9], max: [9, 3, -4]}
  - {min: [-9, 0, 4], max: [-4, 3, 9]}
  - {min: [4, 0, 4], max: [9, 3, 9]}
)";
// Both are larger than the hall's floor, and the roof has cover too.
const char* const kRoofAndIsland = R"(  - {min: [-15, 3, -15], max: [15, 3.3, 15]}
  - {min: [-8, 3.3, -8], max: [-5, 6, -5]}
  - {min: [5, 3.3, 5], max: [8, 6, 8]}
  - {min: [5, 3.3, -8], max: [8, 6, -5]}
  - {min: [-8, 3.3, 5], max: [-5, 6, 8]}
  - {min: [30, -1, -15], max: [60, 0, 15]}
)";

class Workshop : public TempFolder {
 public:
  explicit Workshop(const std::string& level = kHall) { write("level.yaml", level); }

  ProgramOutput generate(const std::string& options) const {
    return run_shell(*this, "\"$LASTSEEN\" generate level.yaml " + options);
  }
  std::vector<ScenarioFile> suite(const std::string& folder, const std::string& options) {
    const ProgramOutput output = generate("--out " + folder + " " + options);
    INFO(output.err);
    REQUIRE(output.exit_code == 0);
    Diagnostics diagnostics;
    std::vector<ScenarioFile> files = load_suite({std::array{(path() / folder).string()}}, loader_, diagnostics);
    REQUIRE(diagnostics.sorted().empty());
    return files;
  }
  RunResult play(const ScenarioFile& file, const Preset& preset = {}) {
    Simulator simulator(navmeshes_);
    return play_run(simulator, file, std::vector(file.presets.size(), preset), 0, Detail::Searches);
  }

 private:
  NavMeshCache navmeshes_{1};
  Loader loader_{navmeshes_};
};

Vec3 guard_of(const ScenarioFile& file) { return file.scenario.enemies.at(0).post.at; }
const std::vector<Waypoint>& path_of(const ScenarioFile& file) { return file.scenario.players.at(0).path->waypoints; }

}  // namespace

TEST_CASE("a generated guard sees the player at once, and a guard that stays put loses it for good") {
  Workshop project;
  Preset rooted;
  rooted.body.speed_mps = 0;
  rooted.perception.fov_deg = 360;
  const std::vector<ScenarioFile> suite = project.suite("all", "--count 24");
  REQUIRE(suite.size() == 24);
  std::set<std::string> kinds;
  for (const ScenarioFile& file : suite) {
    INFO(file.id);
    kinds.insert(file.id.substr(6));
    const RunResult result = project.play(file, rooted);
    CHECK(result.encounters.at(0).first_sight == 0);
    CHECK(result.outcome() == Outcome::Escaped);
    CHECK(result.encounters.at(0).sight_losses >= (file.id.ends_with("peek") ? 2 : 1));
  }
  CHECK(kinds == std::set<std::string>{"hide", "flee", "double_back", "peek"});
}

TEST_CASE("generate spreads over the floor, and keeps off roofs, solids and other islands") {
  Workshop project(std::string(kHall) + kRoofAndIsland);
  std::map<std::pair<bool, bool>, int> quarters;
  for (const ScenarioFile& file : project.suite("all", "--count 40")) {
    ++quarters[{guard_of(file).x > 0, guard_of(file).z > 0}];
    for (const Vec3 at : {guard_of(file), path_of(file).front().at, path_of(file).back().at}) {
      CHECK((at.y == 0 && at.x < 14));
      CHECK(std::max(std::abs(std::abs(at.x) - 6.5), std::abs(std::abs(at.z) - 6.5)) > 2.5);
    }
  }
  REQUIRE(quarters.size() == 4);
  for (const auto& [quarter, count] : quarters) CHECK(count >= 5);
}

TEST_CASE("a scenario depends on the seed and its number, not on the count, the threads or the preset") {
  Workshop project;
  project.write("short.yaml", "enemies: [{preset: weak, set: {body.radius_m: 0.2, body.eye_height_m: 1}}]");
  const auto first = project.suite("a", "--count 4 --seed 5 --jobs 1");
  project.suite("b", "--count 8 --seed 5 --jobs 3");
  const auto other_preset = project.suite("c", "--count 4 --seed 5 --template short.yaml");
  const auto other_seed = project.suite("d", "--count 4 --seed 6");
  for (size_t index = 0; index < first.size(); ++index) {
    CHECK(project.read("a/" + first[index].id + ".yaml") == project.read("b/" + first[index].id + ".yaml"));
    CHECK(guard_of(other_preset[index]) == guard_of(first[index]));
    CHECK(path_of(other_preset[index]).back().at == path_of(first[index]).back().at);
    CHECK(other_preset[index].presets[0].base.values.name == "Weak");
    CHECK(guard_of(other_seed[index]) != guard_of(first[index]));
  }
}

TEST_CASE("--region and --player narrow the suite, in the frame that is asked for") {
  Workshop project;
  // Unreal's x and y, in centimetres, are x and z here.
  for (const ScenarioFile& file :
       project.suite("part", "--count 8 --player flee --frame unreal --region -1400,0:0,1400")) {
    CHECK(file.id.ends_with("flee"));
    for (const Vec3 at : {guard_of(file), path_of(file).front().at, path_of(file).back().at})
      CHECK((at.x <= 0 && at.z >= 0));
  }
}

TEST_CASE("generate speaks the level file's frame unless it is given another") {
  Workshop project(std::string("frame: unity\n") + kHall);
  // Unity's x is ours mirrored.
  for (const ScenarioFile& file : project.suite("part", "--count 4 --region 0,-14:14,14")) {
    CHECK(file.frame == Frame::Unity);
    CHECK(guard_of(file).x <= 0);
  }
  CHECK(project.suite("other", "--count 1 --frame native").front().frame == Frame::Native);
}

TEST_CASE("a template decides the frame only if it names one or keeps a position") {
  Workshop project(std::string("frame: unity\n") + kHall);
  project.write("free.yaml", "enemies: [{preset: weak}]");
  for (const ScenarioFile& file : project.suite("a", "--count 4 --template free.yaml --region 0,-14:14,14")) {
    CHECK(file.frame == Frame::Unity);
    CHECK(guard_of(file).x <= 0);
  }
  CHECK(project.suite("b", "--count 1 --template free.yaml --frame godot").front().frame == Frame::Godot);
  project.write("post.yaml", "enemies: [{at: [1, 0, -12]}]");
  CHECK(guard_of(project.suite("c", "--count 1 --template post.yaml").front()) == Vec3{1, 0, -12});
  CHECK_THAT(project.generate("--out d --template post.yaml --frame unity").err, Contains("frame is native"));
}

TEST_CASE("a template's enemies and settings are kept, and its script is not") {
  Workshop project;
  project.write("t/elite.yaml", "name: Elite");
  project.write("t/post.yaml", R"(level: ../level.yaml
tick_hz: 30
enemies: [{id: gate, preset: elite.yaml, at: [0, 0, -12], yaw_deg: 0}, {id: mate}]
players: [{id: thief, path: [{at: [0, 0, 0]}]}]
events: [{t: 1, shot: thief}]
expect: {outcome: held}
)");
  for (const ScenarioFile& file : project.suite("deep/out", "--count 8 --template t/post.yaml")) {
    CHECK(guard_of(file) == Vec3{0, 0, -12});
    CHECK(file.presets.at(0).base.values.name == "Elite");
    CHECK(file.scenario.enemies.at(1).id == "mate");
    CHECK(file.scenario.players.at(0).id == "thief");
    CHECK(file.scenario.clock.tick_hz == 30);
    CHECK((file.scenario.events.empty() && file.expectations.empty()));
    CHECK(project.play(file).last_search() != nullptr);
  }
}

TEST_CASE("generate says why it cannot, and writes nothing") {
  const Workshop open("boxes: [{min: [-10, -1, -10], max: [10, 0, 10]}]");
  CHECK_THAT(open.generate("--out out").err, Contains("no cover"));
  CHECK_FALSE(open.has("out"));
  CHECK_THAT(open.generate("--out level.yaml").err, Contains("a suite is a folder"));

  const Workshop project;
  project.write("typo.yaml", "enemies:\n  - {id: guard, prest: weak}");
  const auto [options, message] =
      GENERATE(table<std::string, std::string>({{"--region 50,50:60,60", "no walkable ground in this region"},
                                                {"--region 1,2,3", "two corners"},
                                                {"--player peak", "peek"},
                                                {"--template typo.yaml", "typo.yaml:2:17: unknown key 'prest'"},
                                                {"--count 0", "--count"}}));
  const ProgramOutput output = project.generate("--out out " + options);
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains(message));
  CHECK_FALSE(project.has("out"));
}

TEST_CASE("A template's recorded guards are kept, beside those who are placed") {
  Workshop project;
  project.write("log.csv",
                "t,who,x,y,z,yaw,detected\n0,a,0,0,0,90,0\n20,a,1,0,0,90,1\n0,b,0,0,12,0,0\n20,b,0,0,12,0,0\n");
  project.write("heist.yaml",
                "enemies: [{id: logged, recording: {file: log.csv, time_unit: s, split_by: who}}, {id: laid}]\n"
                "players: [{at: [-12, 0, -12], goal: [12, 0, 12]}]\n");
  for (const ScenarioFile& file : project.suite("out", "--template heist.yaml --player rush --count 6")) {
    const std::vector<EnemySetup>& enemies = file.scenario.enemies;
    REQUIRE(enemies.size() == 3);
    CHECK((enemies[0].post.recorded && enemies[1].post.recorded && enemies[1].post.at == Vec3{0, 0, 12}));
    CHECK(enemies[2].post.patrol.size() == 2);
    CHECK(file.scenario.players.at(0).start_s < 20);
    // The log's detection was another player's.
    CHECK(file.scenario.observed.all.empty());
  }
}

TEST_CASE("A template's large enemy is placed, and patrols, only where its body fits") {
  Workshop project(std::string(kHall) +
                   "  - {min: [-14, 0, 0], max: [-0.6, 3, 0.3]}\n  - {min: [0.6, 0, 0], max: [14, 3, 0.3]}\n");
  project.write("ogre.yaml", "enemies: [{set: {body.radius_m: 1.2}}, {set: {body.radius_m: 1.2}}]");
  for (const char* kind : {"rush", "hide"}) {
    for (const ScenarioFile& file :
         project.suite(kind, fmt::format("--template ogre.yaml --count 20 --player {}", kind))) {
      for (const EnemySetup& ogre : file.scenario.enemies) {
        // The one gap in the wall along z = 0 is too narrow for it.
        for (const PatrolPoint& point : ogre.post.patrol) CHECK(point.at.z * ogre.post.at.z > 0);
        CHECK(std::abs(ogre.post.at.z) > 0.9);
      }
    }
  }
}

TEST_CASE("generate says what it leaves out of a template, and keeps a heist's other events") {
  const Workshop project;
  project.write("heist.yaml",
                "enemies: [{id: g, patrol: [{at: [0, 0, 0]}]}]\nplayers: [{id: a}, {id: b}]\n"
                "events: [{t: 1, shot: a}, {t: 2, stun: {enemy: g, for_s: 1}}]");
  CHECK_THAT(project.generate("--template heist.yaml --player rush --count 1 --out out").err,
             Contains("without its patrol") && Contains("only one of these players") &&
                 Contains("events that a player is in"));
  CHECK_THAT(project.read("out/00001-heist.yaml"), Contains("stun") && !Contains("shot"));
}

TEST_CASE(
    "generate takes a walled arena and not the larger top of its walls, unless a template's enemies stand there") {
  std::string arena = std::string(kHall) + R"(  - {min: [-35, -1, -35], max: [35, 8, -14]}
  - {min: [-35, -1, 14], max: [35, 8, 35]}
  - {min: [-35, -1, -14], max: [-14, 8, 14]}
  - {min: [14, -1, -14], max: [35, 8, 14]}
)";
  for (int x = -30; x <= 30; x += 10) {
    for (const int z : {-25, 25})
      arena += fmt::format("  - {{min: [{}, 8, {}], max: [{}, 11, {}]}}\n", x, z, x + 3, z + 2);
  }
  Workshop workshop(arena);
  const auto heights = [&](const std::string& folder, const std::string& options) {
    std::set<double> found;
    for (const ScenarioFile& file : workshop.suite(folder, "--count 12 " + options))
      found.insert(file.scenario.enemies.back().post.at.y);
    return found;
  };
  CHECK(heights("plain", "") == std::set{0.0});
  const std::string said = workshop.generate("--count 1 --out one").out;
  CHECK_THAT(said, Contains("at y 0, which walls enclose") && Contains("Passed over") && Contains("at y 8"));
  const size_t region = said.rfind("--region=");
  CHECK(heights("other", said.substr(region, said.find(')', region) - region)) == std::set{8.0});

  workshop.write("top.yaml", "enemies: [{at: [5, 8, 20], yaw_deg: 0}, {id: free}]");
  CHECK(heights("squad", "--template top.yaml") == std::set{8.0});
}

TEST_CASE("generate keeps off a roof that only players can leave, and out of a sealed cellar") {
  const std::string more =
      GENERATE(std::string(kRoofAndIsland) + "links: [{from: [0, 3.3, 0], to: [0, 0, 0], for: players}]\n",
               std::string(R"(  - {min: [-7, -5, -7], max: [7, -4, 7]}
  - {min: [-7, -4, -7], max: [7, -1, -6]}
  - {min: [-7, -4, 6], max: [7, -1, 7]}
  - {min: [-7, -4, -6], max: [-6, -1, 6]}
  - {min: [6, -4, -6], max: [7, -1, 6]}
)"));
  Workshop workshop(kHall + more);
  for (const ScenarioFile& file : workshop.suite("suite", "--count 12")) CHECK(guard_of(file).y == 0);
}

TEST_CASE("generated scenarios still load when a block is moved") {
  Workshop workshop;
  workshop.suite("suite", "--count 100");
  std::string moved = kHall;
  moved.replace(moved.find("[4, 0, 4], max: [9, 3, 9]"), 25, "[5.5, 0, 4], max: [10.5, 3, 9]");
  workshop.write("level.yaml", moved);
  const ProgramOutput output = run_program(workshop, {"run", "suite"});
  CHECK(output.exit_code == 0);
  CHECK_THAT(output.err, Contains("snap_m moves"));
}
