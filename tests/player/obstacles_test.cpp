#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "support/play.h"
#include "support/study_folder.h"

namespace lastseen::test {
namespace {

const std::string kCorridor = "{min: [0, -1, 0], max: [20, 0, 6]}";
const std::string kTwoBanks = "{min: [0, -1, 0], max: [9, 0, 6]}, {min: [11, -1, 0], max: [20, 0, 6]}";
const std::string kDoorway = kCorridor + ", {min: [10, 0, 0], max: [10.3, 3, 2]}, {min: [10, 0, 4], max: [10.3, 3, 6]}";
const std::string kGate = ", doors: [{id: gate, min: [10, 0, 2], max: [10.3, 3, 4], open: false}]";
const std::string kRunsThrough = "path: [{at: [1, 0, 3]}, {at: [19, 0, 3], t: 3.6}]";

/// A player runs along z = 3, and is at x = 10 after 1.8 s.
Played run_along(const std::string& boxes, const std::string& more_of_level = "", const std::string& way = kRunsThrough,
                 const std::string& events = "") {
  return play(
      fmt::format("level: {{boxes: [{}]{}}}\nenemies: [{{at: [1, 0, 5], set: {{perception.sight_range_m: 0}}}}]\n"
                  "players: [{{id: p, goal: [19, 0, 3], {}}}]\nevents: [{}]",
                  boxes, more_of_level, way, events));
}

}  // namespace

TEST_CASE("A player with goals stops in front of what it cannot pass, and is stranded") {
  const auto [boxes, more, words] = GENERATE(Catch::Generators::table<std::string, std::string, std::string>(
      {{kCorridor + ", {name: new wall, min: [10, 0, 0], max: [10.5, 3, 6]}", "", "runs into 'new wall'"},
       {kCorridor + ", {name: pane, min: [10, 0, 0], max: [10.02, 3, 6]}", "", "runs into 'pane'"},
       {kCorridor + ", {name: crate, min: [10, 0, 2], max: [11, 0.9, 4]}", "", "runs into 'crate'"},
       {kCorridor + ", {name: post, min: [10, 0, 2.9], max: [10.2, 3, 3.1]}", "", "runs into 'post'"},
       {kCorridor + ", {min: [10, 0, 0], max: [10.5, 3, 2.8]}, {min: [10, 0, 3.2], max: [10.5, 3, 6]}", "",
        "narrow place"},
       {kCorridor + ", {min: [10, 1.4, 0], max: [12, 3, 6]}", "", "too low to stand in"},
       {kTwoBanks, "", "a gap"},
       {kTwoBanks, ", links: [{from: [11.6, 0, 3], to: [8.4, 0, 3]}]", "a gap"},
       {kTwoBanks, ", links: [{from: [8.4, 0, 3], to: [11.6, 0, 3], for: enemies}]", "a gap"},
       {kTwoBanks, ", links: [{from: [8.4, 0, 5.4], to: [11.6, 0, 5.4]}]", "a gap"},
       {kDoorway,
        ", doors: [{id: a, min: [10, 0, 2], max: [10.3, 3, 2.99], open: false}, "
        "{id: b, min: [10, 0, 3.01], max: [10.3, 3, 4], open: false}]",
        "the shut door 'a'"},
       {kDoorway, kGate, "the shut door 'gate'"}}));
  CAPTURE(boxes, more);
  const Played run = run_along(boxes, more);
  CHECK(run.name("fate") == "stranded");
  CHECK_THAT(run.warnings, Catch::Contains(words));
  CHECK(run.position("p", 20).x == Approx(9).margin(1));
}

TEST_CASE("It goes on past what its body can pass") {
  const auto [boxes, more, way, events] =
      GENERATE(Catch::Generators::table<std::string, std::string, std::string, std::string>(
          {{kDoorway, "", kRunsThrough, ""},
           {kCorridor + ", {min: [10, 0, 0], max: [11, 0.3, 6]}", "", kRunsThrough, ""},
           {kCorridor + ", {min: [10, 0, 3.05], max: [12, 3, 6]}", "", kRunsThrough, ""},
           {kCorridor + ", {min: [10, 1.4, 0], max: [12, 3, 6]}", "",
            "path: [{at: [1, 0, 3], stance: crouch}, {at: [19, 0, 3], t: 9}]", ""},
           {kCorridor, "", "path: [{at: [1, 1, 3]}, {at: [19, 1, 3], t: 3}]", ""},
           {kTwoBanks, ", links: [{from: [7, 0, 3], to: [13, 0, 3], for: players}]", kRunsThrough, ""},
           {kTwoBanks, "", kRunsThrough, "{t: 1, despawn: p}, {t: 3, spawn: p}"},
           {kDoorway, kGate, kRunsThrough,
            "{t: 1.7, door: {id: gate, open: true}}, {t: 2, door: {id: gate, open: false}}"}}));
  CAPTURE(boxes, more, way, events);
  const Played run = run_along(boxes, more, way, events);
  CHECK(run.name("fate") == "ghosted");
  CHECK(run.warnings.empty());
}

TEST_CASE("A door stops a walk over the navmesh too, and one that opens too late") {
  CHECK(run_along(kDoorway, kGate, "path: [{at: [1, 0, 3]}, {at: [19, 0, 3], speed_mps: 5}]").name("fate") ==
        "stranded");
  CHECK(run_along(kDoorway, kGate, kRunsThrough, "{t: 1.9, door: {id: gate, open: true}}").name("fate") == "stranded");
}

TEST_CASE("A path that is typed above the floor does not lift a player over a door") {
  const std::string low_gate = ", doors: [{id: gate, min: [10, 0, 2], max: [10.3, 1.2, 4], open: false}]";
  CHECK(run_along(kDoorway, low_gate, "path: [{at: [1, 1, 3]}, {at: [19, 1, 3], t: 3}]").name("fate") == "stranded");
}

TEST_CASE("Where the stairs are gone, a player stays on the floor below") {
  const Played run =
      play(fmt::format("level: {{boxes: [{}, {{min: [10, 1.9, 0], max: [20, 2, 6]}}]}}\nenemies: [{{at: [1, 0, 5], "
                       "set: {{perception.sight_range_m: 0}}}}]\n"
                       "players: [{{id: p, goal: [19, 2, 3], path: [{{at: [1, 0, 3]}}, {{at: [6, 0, 3], t: 1}}, {{at: "
                       "[10, 2, 3], t: 2}}, {{at: [19, 2, 3], t: 4}}]}}]",
                       kCorridor));
  CHECK(run.name("fate") == "stranded");
  CHECK(run.position("p", 20).y == Approx(0).margin(0.01));
}

TEST_CASE("A path must give a link the time that it takes") {
  // The path crosses these 3.2 m in 0.64 s.
  const auto run_over = [](double time_s) {
    return run_along(kTwoBanks, fmt::format(", links: [{{from: [8.4, 0, 3], to: [11.6, 0, 3], time_s: {}}}]", time_s));
  };
  CHECK(run_over(0.64).name("fate") == "ghosted");
  CHECK(run_over(3).name("fate") == "stranded");
  CHECK_THAT(run_over(3).warnings, Catch::Contains("a link whose time_s is longer"));
}

TEST_CASE("A path that misses its goal gets a warning, as does one that goes on before its player spawns") {
  CHECK_THAT(run_along(kCorridor, "", "path: [{at: [1, 0, 3]}, {at: [17, 0, 3], t: 3}]").warnings,
             Catch::Contains("misses a goal"));
  CHECK_THAT(run_along(kCorridor, "", kRunsThrough, "{t: 1, spawn: p}").warnings,
             Catch::Contains("'p' spawns at [6, 0, 3]"));
}

TEST_CASE("A failed check names what the path ran into") {
  const StudyFolder folder(source_path("presets"), "presets");
  folder.write("s.yaml", fmt::format("level: {{boxes: [{}]{}}}\nenemies: [{{at: [1, 0, 5]}}]\n"
                                     "players: [{{id: p, goal: [19, 0, 3], {}}}]\nexpect: {{fate: ghosted}}",
                                     kDoorway, kGate, kRunsThrough));
  CHECK_THAT(folder.run("check s.yaml --junit j.xml").out,
             Catch::Contains("the path of p runs into the shut door 'gate'"));
  CHECK_THAT(folder.read("j.xml"), Catch::Contains("runs into the shut door"));
}

TEST_CASE("Each stretch of a path needs headroom for its own stance") {
  const std::string beam = kCorridor + ", {min: [10, 0.7, 0], max: [12, 3, 6]}";
  const auto fate_if_prone_from = [&](double x) {
    return run_along(
               beam, "",
               fmt::format("path: [{{at: [1, 0, 3], stance: crouch}}, {{at: [{}, 0, 3], t: 9}}, {{stance: prone}}, "
                           "{{at: [19, 0, 3], t: 20}}]",
                           x))
        .name("fate");
  };
  CHECK(fate_if_prone_from(9.9) == "ghosted");
  CHECK(fate_if_prone_from(15) == "stranded");
}

TEST_CASE("A goal just behind a shut door is reached only once that opens") {
  const std::string way = GENERATE(as<std::string>(), kRunsThrough, "at: [1, 0, 3], style: rush",
                                   "at: [1, 0, 3], style: ghost", "at: [1, 0, 3], style: careful");
  CAPTURE(way);
  const std::string scenario = fmt::format(
      "level: {{boxes: [{}]{}}}\nenemies: [{{at: [1, 0, 5], set: {{perception.sight_range_m: 0}}}}]\n"
      "players: [{{id: p, goal: [10.7, 0, 3], goal_radius_m: 2, {}}}]\n",
      kDoorway, kGate, way);
  CHECK(play(scenario).name("fate") == "stranded");
  CHECK(play(scenario + "events: [{t: 20, door: {id: gate, open: true}}]").number("arrival_s").value() ==
        Approx(21).margin(1));
}

TEST_CASE("A recording goes where it went, and so does a path without goals") {
  const TempFolder folder;
  const std::string log = folder.write("log.csv", "t,x,y,z\n0,1,0,3\n1,7,0,3\n2,13,0,3\n3,19,0,3\n").string();
  CHECK(run_along(kDoorway, kGate, "recording: " + log).name("fate") == "ghosted");
  const Played free = play(fmt::format("level: {{boxes: [{}]}}\nenemies: [{{at: [1, 0, 5]}}]\nplayers: [{{id: p, {}}}]",
                                       kTwoBanks, kRunsThrough));
  CHECK(free.position("p", 20).x == 19);
}

TEST_CASE("A player who finds its own way moves only while it is in the level") {
  const std::string style = GENERATE("ghost", "rush", "careful");
  CAPTURE(style);
  const auto arrival_s = [&](const std::string& more, const std::string& events) {
    return run_along(kCorridor, "", "at: [1, 0, 3], style: " + style + more, events).number("arrival_s").value();
  };
  CHECK(arrival_s("", "{t: 10, spawn: p}") == arrival_s(", start_s: 10", ""));
  CHECK(arrival_s("", "{t: 1, despawn: p}, {t: 11, spawn: p}") == Approx(arrival_s("", "") + 10).margin(0.3));
}

}  // namespace lastseen::test
