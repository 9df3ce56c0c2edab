#include "levels/loading.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

/// What the program says to standard error of a level with these boxes, on which a guard stands at [2, 0, 2].
std::string said_of(const std::string& boxes, const std::string& command = "run") {
  const TempFolder folder;
  folder.write("s.yaml", "level: {boxes: [" + boxes + "]}\nduration_s: 0\nenemies: [{at: [2, 0, 2]}]\n");
  return run_shell(folder, "\"$LASTSEEN\" " + command + " s.yaml").err;
}

/// Four rooms of 4 m in a row; `format` makes what stands for one, from its `{0}`, `{1}` and `{2}` along x.
std::string four_of(const std::string& format, double pitch_m = 4) {
  std::string boxes;
  for (int room = 0; room < 4; ++room)
    boxes +=
        fmt::format(fmt::runtime(format), room * pitch_m, room * pitch_m + 4, room * pitch_m + 0.2, room * 0.6) + ',';
  return boxes;
}

const std::string kRoomFloor = "{{min: [{0}, -1, 0], max: [{1}, 0, 4]}}";

}  // namespace

TEST_CASE("Shattered ground is warned of, with the key that fits its cause") {
  const auto [boxes, key] = GENERATE(table<std::string, std::string>(
      {{four_of(kRoomFloor, 4.5), "links"},
       {four_of("{{min: [{0}, -1, 0], max: [{1}, {3}, 4]}}"), "body.step_m"},
       {four_of(kRoomFloor + ", {{min: [{0}, 1.4, 0], max: [{2}, 3, 4]}}"), "body.height_m"},
       {four_of(kRoomFloor + ", {{min: [{0}, 0, 0], max: [{2}, 3, 1.7]}}, {{min: [{0}, 0, 2.3], max: [{2}, 3, 4]}}"),
        "body.radius_m"}}));
  const std::string command = GENERATE("run", "level", "validate");
  CAPTURE(command);
  const std::string said = said_of(boxes, command);
  CHECK_THAT(said, Contains("falls into 4 islands") && Contains(key));
  CHECK(std::ranges::count(said, '\n') == 1);
}

TEST_CASE("Rooms that walls part are not shattered, and nor is a floor with crates") {
  CHECK(said_of(four_of(kRoomFloor + ", {{min: [{0}, 0, 0], max: [{2}, 3, 4]}}")).empty());
  CHECK(said_of("{min: [0, -1, 0], max: [18, 0, 9]}, " + four_of("{{min: [{0}, 0, 5], max: [{1}, 0.7, 9]}}", 4.5))
            .empty());
}

TEST_CASE("The tops of containers that stand close are not shattered ground") {
  CHECK(said_of("{min: [0, -1, 0], max: [18, 0, 9]}, " + four_of("{{min: [{0}, 0, 5], max: [{1}, 2.6, 9]}}", 4.5))
            .empty());
}

TEST_CASE("Ground that only a body from --set loses is warned of too") {
  const std::string rooms =
      four_of(kRoomFloor + ", {{min: [{0}, 0, 0], max: [{2}, 3, 1.4]}}, {{min: [{0}, 0, 2.6], max: [{2}, 3, 4]}}");
  CHECK(said_of(rooms).empty());
  CHECK_THAT(said_of(rooms, "run --set body.radius_m=0.8"), Contains("too narrow"));
}

TEST_CASE("Ground beyond the navmesh's height and layers is warned of, also from the cache") {
  const std::string floor = "{name: Hall, min: [0, -0.2, 0], max: [4, 0, 4]},";
  std::string tower;
  for (int storey = 0; storey < 64; ++storey)
    tower += fmt::format("{{min: [0, {0}, 0], max: [4, {0}, 4]}},", 3 * storey);
  for (int visit = 0; visit < 2; ++visit) {
    CHECK_THAT(said_of(floor + "{name: KillZ, min: [0, -450, 0], max: [4, -450, 4]}"),
               Contains("ground of 'Hall'") && Contains("'KillZ' lies 450 m below") && Contains("'ignore'"));
    CHECK_THAT(said_of(tower), Contains(", 189, ") && Contains("63 floors"));
  }
  CHECK(said_of(floor + "{name: KillZ, min: [0, -400, 0], max: [4, -400, 4]}").empty());
}

TEST_CASE("A tilted floor is warned of") {
  const TempFolder folder;
  folder.write("a.obj", "o Deck\nv 0 0 0\nv 0 8 6\nv 10 8 6\nv 10 0 0\nf 1 2 3 4\n");
  CHECK_THAT(run_program(folder, {"level", "a.obj"}).err,
             Contains("100 m² of floor, such as 'Deck'") && Contains("53°"));
}

TEST_CASE("A player walks into what is walk-through, and is hidden there") {
  const Played played = play(R"(level:
  boxes: [{min: [-8, -1, -8], max: [8, 0, 8]}, {name: Bush, min: [-8, 0, 0], max: [8, 2.5, 4]}]
  walk_through: Bush
enemies: [{at: [0, 0, -6], set: {body.speed_mps: 0}}]
players: [{path: [{at: [0, 0, -2]}, {at: [0, 0, 2], speed_mps: 2}]}])");
  CHECK(near(played.position("player1", 2), {0, 0, 2}));
  CHECK(played.times("lost").at(0) == Approx(1.1).margin(0.11));
  CHECK(played.name("outcome") == "escaped");
}

}  // namespace lastseen::test
