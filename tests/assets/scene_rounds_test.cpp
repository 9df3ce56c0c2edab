#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "io/text/frame.h"
#include "support/play.h"
#include "support/program.h"

using namespace lastseen;
using namespace lastseen::test;
using Catch::Contains;

namespace {

std::string guard_with(const std::string& key, const std::string& file, const std::string& reference) {
  return fmt::format(
      "frame: {}\nduration_s: 0\nlevel: {{boxes: [{{min: [-20, -1, -20], max: [20, 0, 20]}}]}}\n"
      "enemies: [{{{}: {{asset: {}, {}}}}}]",
      file.ends_with(".unity") ? "unity" : "godot", key, source_path("tests/assets/samples/" + file).generic_string(),
      reference);
}

const std::string kPatrol = "at: [0, 0, 0], patrol";

}  // namespace

// In both scenes Route stands at x 10, is twice the size, and is turned so that its X is the world's -Z.
TEST_CASE("A scene's references, children and curves give positions through their parents") {
  const auto [file, reference] = GENERATE(table<std::string, std::string>({{"Rounds.unity", "field: Route.round"},
                                                                           {"Rounds.unity", "field: Far.back"},
                                                                           {"Rounds.unity", "children: Route"},
                                                                           {"rounds.tscn", "field: Guard.round"},
                                                                           {"rounds.tscn", "field: Guard.loose"},
                                                                           {"rounds.tscn", "field: Guard.path"},
                                                                           {"rounds.tscn", "field: Route.curve"},
                                                                           {"rounds.tscn", "children: Route"}}));
  CAPTURE(file, reference);
  const Played played = play(guard_with(kPatrol, file, reference));
  const std::vector<PatrolPoint>& patrol = played.file.scenario.enemies[0].post.patrol;
  REQUIRE(patrol.size() == 2);
  CHECK(near(from_native(played.file.frame, patrol[0].at), {10, 0, -6}));
  CHECK(near(from_native(played.file.frame, patrol[1].at), {12, 0, 0}));
  CHECK(played.warnings.empty());
}

TEST_CASE("An enemy stands and faces as its object in a scene does") {
  const auto [file, reference] = GENERATE(table<std::string, std::string>(
      {{"Rounds.unity", "field: Near.m_LocalPosition"}, {"rounds.tscn", "field: Route/Near.transform"}}));
  const Played played = play(guard_with("at", file, reference));
  const Post& post = played.file.scenario.enemies[0].post;
  CHECK(near(from_native(played.file.frame, post.at), {12, 0, 0}));
  CHECK(yaw_from_native(played.file.frame, post.yaw_deg) == 90);
}

TEST_CASE("What a scene does not hold is refused by name, and what is assumed is told") {
  const auto [file, reference, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"Rounds.unity", "field: bone",
        "a part of Route/Far', whose place is in another file, the prefab with the GUID abc"},
       {"Rounds.unity", "field: asset", "the file with the GUID def"},
       {"Rounds.unity", "field: gap", "'gap[1]' is empty"},
       {"Rounds.unity", "children: Far", "whose list of children is in another file"},
       {"rounds.tscn", "field: Other.curve", "'res://far.tres'"},
       {"rounds.tscn", "field: bed", "'Hut/Bed', whose place is in another file, 'res://hut.tscn'"},
       {"rounds.tscn", "field: sky", "no object of this scene"},
       {"rounds.tscn", "children: Rout", "did you mean 'Route'"}}));
  CHECK_THAT(mistakes_in(guard_with(kPatrol, file, reference)), Contains(cause));
  CHECK_THAT(play(guard_with(kPatrol, "rounds.tscn", "field: hut")).warnings,
             Contains("'res://hut.tscn', which is not read"));
  CHECK_THAT(play(guard_with(kPatrol, "Rounds.unity", "field: home")).warnings, Contains("'children: Route'"));
}
