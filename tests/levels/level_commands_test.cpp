#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "io/level/navmesh_store.h"
#include "report/floor_plan/floor_plan.h"
#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using nlohmann::json;

/// A floor 20 m by 10 m with a wall 3 m high across part of it.
std::string yard_obj(double unit = 1, bool z_up = false, bool flipped = false) {
  std::string text;
  for (const Vec3& at :
       {Vec3{0, 0, 0}, {0, 0, 10}, {20, 0, 10}, {20, 0, 0}, {10, 0, 0}, {10, 0, 6}, {10, 3, 6}, {10, 3, 0}}) {
    const Vec3 there = (z_up ? Vec3{at.x, -at.z, at.y} : at) * unit;
    text += fmt::format("v {} {} {}\n", there.x, there.y, there.z);
  }
  return text + (flipped ? "f 4 3 2 1\n" : "f 1 2 3 4\n") + "f 5 6 7 8\n";
}

json printed(const ProgramOutput& output) {
  INFO(output.err);
  REQUIRE(output.exit_code == 0);
  return json::parse(output.out);
}

/// The number in the last `name="…"` before `text`.
double attribute_before(const std::string& svg, const std::string& text, const std::string& name) {
  const size_t at = svg.find(text);
  REQUIRE(at != std::string::npos);
  return std::stod(svg.substr(svg.rfind(' ' + name + "=\"", at) + name.size() + 3));
}

std::vector<fs::path> files_in(const fs::path& folder) { return {fs::directory_iterator(folder), {}}; }

std::shared_ptr<const Level> floor_level(double size_m) {
  Geometry geometry;
  geometry.add_box({{0, -1, 0}, {size_m, 0, size_m}}, geometry.add_object({}));
  return std::make_shared<const Level>(geometry);
}

}  // namespace

TEST_CASE("level gives the figures, in the user's frame") {
  const TempFolder folder;
  folder.write("two.yaml", "boxes: [{min: [0, -1, 0], max: [20, 0, 10]}, {min: [30, -1, 0], max: [35, 0, 5]}]");
  const json survey = printed(run_program(folder, {"level", "two.yaml", "--frame", "unreal", "--json"}));
  CHECK(survey["triangles"] == 24);
  CHECK(survey["bounds"] == json{{"min", {0, 0, -100}}, {"max", {3500, 1000, 0}}});
  CHECK(survey["size_m"] == json{35, 10, 1});
  CHECK(survey["islands"] == 2);
  CHECK(survey["walkable_area_m2"].get<double>() == Approx(19.2 * 9.2 + 4.2 * 4.2).epsilon(0.03));
  CHECK(survey["warnings"].empty());
  CHECK(run_program(folder, {"level", "two.yaml", "--preset", "guard=weak"}).exit_code == 2);
  const json wide = printed(run_program(folder, {"level", "two.yaml", "--set", "body.radius_m=1", "--json"}));
  CHECK(wide["walkable_area_m2"].get<double>() == Approx(18 * 8 + 3 * 3).epsilon(0.06));
}

TEST_CASE("Each warning of level names a fix that works") {
  const TempFolder folder;
  const auto [obj, sign, fix] = GENERATE(table<std::string, std::string, std::string>(
      {{yard_obj(1, false, true), "nothing is walkable", "flip_faces: true"},
       {yard_obj(1, true), "nothing is walkable", "mesh_frame: blender"},
       {yard_obj(170), "3,400 m across", "scale: 0.01"},
       {yard_obj(0.01), "only 0.2 m across", "scale: 100"}}));
  folder.write("a.obj", obj);
  const ProgramOutput before = run_program(folder, {"level", "a.obj", "--out", "plan.svg"});
  CHECK(before.exit_code == 0);
  CHECK_THAT(before.err, Contains(sign) && Contains(fix));
  CHECK(folder.has("plan.svg"));
  folder.write("a.yaml", "mesh: a.obj\n" + fix);
  const json after = printed(run_program(folder, {"level", "a.yaml", "--json"}));
  CHECK(after["warnings"].empty());
  CHECK(after["walkable_area_m2"] > 150);
}

TEST_CASE("level names a sky that makes the level huge") {
  const TempFolder folder;
  folder.write("a.obj",
               "o Yard\n" + yard_obj() + "o Dome\nv -4000 99 -4000\nv 4000 99 -4000\nv 0 99 4000\nf 9 10 11\n");
  CHECK_THAT(run_program(folder, {"level", "a.obj"}).err, Contains("add ignore: [Dome]"));
}

TEST_CASE("A plan parts ground that overlaps, and tells its walls apart") {
  const std::shared_ptr<World> world = world_of(R"(level:
  see_through: pane
  boxes: [{min: [-10, -1, -10], max: [10, 0, 10]}, {min: [-10, 2.8, -10], max: [-2, 3, -2]},
          {min: [0, 0, 0], max: [4, 2.5, 0.5]}, {min: [0, 0, 3], max: [2, 1, 3.5]},
          {name: pane, min: [0, 0, 6], max: [3, 2.5, 6.5]}]
)");
  const FloorPlan plan = make_floor_plan(*world);
  REQUIRE(plan.storeys.size() == 2);
  CHECK(plan.storeys[0].height_m == 0);
  CHECK(plan.storeys[1].height_m == 3);
  CHECK(plan.storey_at(0) == 0);
  CHECK(plan.storey_at(3) == 1);
  std::map<PlanWall::Kind, double> lengths;
  for (const PlanWall& wall : plan.storeys[0].walls) lengths[wall.kind] += distance(wall.from, wall.to);
  CHECK(lengths[PlanWall::Kind::Tall] == Approx(9));
  CHECK(lengths[PlanWall::Kind::Low] == Approx(5));
  CHECK(lengths[PlanWall::Kind::SeeThrough] == Approx(7));
  CHECK(plan.storeys[1].walls.empty());
  REQUIRE(plan.storeys[0].solids.size() == 2);
  for (const PlanSolid& solid : plan.storeys[0].solids) {
    CHECK(solid.outline.size() == 4);
    CHECK(Box().include_all(solid.outline).size().x == (solid.is_tall ? 4 : 2));
  }
}

TEST_CASE("A pillar's top is no floor on the plan, and a fence beside a crawlway has no gap") {
  const std::shared_ptr<World> world = world_of(R"(level:
  boxes: [{min: [0, -1, 0], max: [20, 0, 20]}, {min: [0, 0, 0], max: [0.5, 3, 20]},
          {min: [0.5, 1, 8], max: [3, 3, 11]}, {min: [10, 0, 10], max: [13, 3, 13]}]
)");
  const Storey storey = make_floor_plan(*world).storeys.at(0);
  double length_m = 0;
  for (const PlanWall& wall : storey.walls) length_m += distance(wall.from, wall.to);
  CHECK(length_m == Approx(41 + 12));
  for (const WalkablePolygon& polygon : storey.ground) CHECK(centre_of(polygon).y < 1);
}

TEST_CASE("In every frame an enemy is drawn on the grid lines of its own coordinates") {
  const TempFolder folder;
  const auto [frame, max, at, first, second] = GENERATE(
      table<std::string, std::string, std::string, int, int>({{"native", "20, 0, 20", "4, 0, 12", 4, 12},
                                                              {"unity", "20, 0, 20", "4, 0, 12", 4, 12},
                                                              {"blender", "20, 20, 0", "4, 12, 0", 4, 12},
                                                              {"unreal", "2000, 2000, 0", "400, 1200, 0", 400, 1200},
                                                              {"source", "800, 800, 0", "200, 600, 0", 200, 600}}));
  CAPTURE(frame);
  folder.write("s.yaml", fmt::format("frame: {}\nlevel: {{boxes: [{{min: [-1, -1, -1], max: [{}]}}]}}\n"
                                     "enemies: [{{id: '<b>&', at: [{}]}}]",
                                     frame, max, at));
  REQUIRE(run_program(folder, {"level", "s.yaml", "--out", "plan.svg"}).exit_code == 0);
  const std::string svg = folder.read("plan.svg");
  const std::string sides = svg.substr(svg.find("<text class=\"end\""));
  CHECK(attribute_before(svg, " r=\"7\"", "cx") ==
        Approx(attribute_before(svg, fmt::format(">{}<", first), "x")).margin(0.11));
  CHECK(attribute_before(svg, " r=\"7\"", "cy") + 4 ==
        Approx(attribute_before(sides, fmt::format(">{}<", second), "y")).margin(0.11));
  CHECK_THAT(svg, Contains("&#60;b&#62;&#38;") && !Contains("<b>"));
}

TEST_CASE("A scenario with a wrong position still gets its plan, and no input is overwritten") {
  const TempFolder folder;
  folder.write("a.obj", yard_obj());
  folder.write("s.yaml",
               "level: {mesh: a.obj, doors: [{id: gate, min: [10, 0, 6], max: [10.2, 3, 10]}],\n"
               "  volumes: [{name: smoke, min: [1, 0, 1], max: [3, 2, 3]}]}\nenemies: [{at: [99, 0, 0]}]");
  const ProgramOutput output = run_program(folder, {"level", "s.yaml", "--out", "plan.svg"});
  CHECK(output.exit_code == 0);
  CHECK_THAT(output.err, Contains("no floor"));
  CHECK_THAT(folder.read("plan.svg"), Contains(">gate<") && Contains(">smoke<"));
  CHECK(run_program(folder, {"level", "s.yaml", "--out", "a.obj"}).exit_code == 2);
  CHECK(folder.read("a.obj") == yard_obj());
}

TEST_CASE("The store gives back what it kept, for that level and body alone, and never a damaged entry") {
  const TempFolder folder;
  const NavMeshStore store(folder.path() / "cache", {});
  const auto level = floor_level(5);
  const BakeSettings settings = bake_settings_for({});
  const Bake bake{{{1, 2, 3}, {4, 5}}, {{DroppedGround::Limit::Layers, {1, 2, 3}}}};
  store.keep(*level, settings, bake);
  const Bake found = store.find(*floor_level(5), settings).value();
  CHECK(found.tiles == bake.tiles);
  CHECK(found.dropped.at(0).at == Vec3{1, 2, 3});
  CHECK_FALSE(store.find(*floor_level(5.001), settings));
  BakeSettings steeper = settings;
  steeper.slope_deg += 0.001;
  CHECK_FALSE(store.find(*level, steeper));

  const std::string name = "cache/" + files_in(folder.path() / "cache").at(0).filename().string();
  const std::string sound = folder.read(name);
  for (size_t at = 0; at < sound.size(); ++at) {
    std::string flipped = sound;
    flipped[at] ^= 1;
    for (const std::string& damaged : {flipped, sound.substr(0, at)}) {
      folder.write(name, damaged);
      CHECK_FALSE(store.find(*level, settings));
    }
  }
}

TEST_CASE("The store drops the entries unused for longest, and nothing else") {
  const TempFolder folder;
  const NavMeshStore store(folder.path(), GENERATE(NavMeshStore::Limits{2600, 100}, NavMeshStore::Limits{1 << 20, 2}));
  folder.write("notes.txt", std::string(5000, 'x'));
  const BakeSettings settings = bake_settings_for({});
  const Bake bake{{std::vector<unsigned char>(1000)}};
  store.keep(*floor_level(1), settings, bake);
  store.keep(*floor_level(2), settings, bake);
  for (const fs::path& path : files_in(folder.path()))
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(1));
  REQUIRE(store.find(*floor_level(1), settings));
  store.keep(*floor_level(3), settings, bake);
  CHECK(store.find(*floor_level(1), settings));
  CHECK_FALSE(store.find(*floor_level(2), settings));
  CHECK(store.find(*floor_level(3), settings));
  CHECK(folder.has("notes.txt"));
}

TEST_CASE("A cache that is cold, warm, damaged, unwritable or off gives one result") {
  const TempFolder folder;
  const auto run_with = [&](const std::string& cache) {
    const ProgramOutput output =
        run_shell(folder, fmt::format("XDG_CACHE_HOME=$PWD/home LASTSEEN_CACHE={} \"$LASTSEEN\" run '{}' --json", cache,
                                      source_path("scenarios/double-back.yaml").string()));
    CHECK(output.err.empty());
    return printed(output);
  };
  const json expected = run_with("off");
  CHECK(files_in(folder.path()).empty());
  CHECK(run_with("") == expected);
  const fs::path entry = files_in(folder.path() / "home/lastseen").at(0);
  const std::string sound = read_file(entry);
  // A new bake would replace the file, and so part it from this second name.
  fs::create_hard_link(entry, folder.path() / "same");
  CHECK(run_with("") == expected);
  CHECK(fs::hard_link_count(entry) == 2);
  fs::resize_file(entry, sound.size() / 2);
  CHECK(run_with("") == expected);
  CHECK((read_file(entry) == sound));
  CHECK(run_with("same/under-a-file") == expected);
}

TEST_CASE("init makes a folder that runs, also after a move, and overwrites nothing") {
  const TempFolder folder;
  REQUIRE(run_program(folder, {"init", "first try"}).exit_code == 0);
  fs::rename(folder.path() / "first try", folder.path() / "moved");
  const json result = printed(run_program(folder, {"run", "moved", "--json"}));
  CHECK(result["runs"].size() == 4);
  for (const json& run : result["runs"]) {
    CHECK(run["preset"] == "Guard");
    CHECK(run["metrics"]["searches"] > 0);
  }
  CHECK(run_shell(folder, R"(cd moved && grep '^lastseen ' README.md | sed 's/^lastseen/"$LASTSEEN"/' | sh -e)")
            .exit_code == 0);
  CHECK(folder.has("moved/plan.svg"));

  folder.write("mine/presets/guard.yaml", "name: Mine\n");
  CHECK(run_program(folder, {"init", "mine"}).exit_code == 2);
  CHECK(folder.read("mine/presets/guard.yaml") == "name: Mine\n");
  CHECK_FALSE(folder.has("mine/scenarios"));
}

TEST_CASE("init starts from the user's level, with or without cover") {
  const TempFolder folder;
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"art/my #1: yard.obj", yard_obj()},
       {"open.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n.....\n"},
       {"bare.yaml", "frame: unreal\nboxes: [{min: [0, 0, -10], max: [900, 900, 0]}]"}}));
  folder.write(name, text);
  const ProgramOutput made = run_program(folder, {"init", "work", "--level", name, "--frame", "unity"});
  INFO(made.err);
  REQUIRE(made.exit_code == 0);
  CHECK(printed(run_program(folder, {"run", "work/scenarios", "--json"}))["runs"][0]["metrics"]["detection_s"]
            .is_number());
}

TEST_CASE("init on a level without ground says how to mend it, and writes nothing") {
  const TempFolder folder;
  folder.write("a.obj", yard_obj(1, true));
  const ProgramOutput output = run_program(folder, {"init", "work", "--level", "a.obj"});
  CHECK(output.exit_code == 2);
  CHECK_THAT(output.err, Contains("mesh_frame: blender") && Contains("level file"));
  CHECK_FALSE(folder.has("work"));
}

}  // namespace lastseen::test
