#include <catch2/catch.hpp>

#include "io/json/json.h"
#include "support/study_folder.h"

// The same for the release at behaviour version 2, which had heists.

namespace lastseen::test {
namespace {

struct Behaviour2 : StudyFolder {
  Behaviour2() : StudyFolder(source_path("tests/released/format-1-behaviour-2"), "") {}
};

const std::string kRangeSweep = "sweep suite --vary perception.sight_range_m=4,11,20";

}  // namespace

TEST_CASE_METHOD(Behaviour2, "A released baseline of heists still holds, and names a changed decision") {
  const std::string check = "check suite --baseline baseline --fail-on digest";
  // Players who plan their way do so differently now.
  CHECK_THAT(output_of(check + " --only rush-1 --only rush-6"), Catch::Contains("2 passed"));
  CHECK_THAT(run(check).out, Catch::Contains("changed input: behaviour_version 2 -> 3"));
  CHECK_THAT(run(check + " --set body.patrol_speed_mps=1").out,
             Catch::Contains("first decision that differs (number 2)"));
  CHECK_THAT(output_of(check + " --accept"), Catch::Contains("5 written"));
}

TEST_CASE_METHOD(Behaviour2, "Released routes pass until a wall is built across them, and are not lost") {
  CHECK_THAT(output_of("check routes"), Catch::Contains("3 passed"));
  // It cannot tell whether these were edited.
  const auto before = files_in("routes");
  CHECK_THAT(run("infiltrate suite/rush-6.yaml --routes routes").err, Catch::Contains("has no checksum"));
  CHECK(files_in("routes") == before);

  write("yard.yaml", read("yard.yaml") + "  - {name: new wall, min: [23, 0, 0], max: [23.2, 3, 16]}\n");
  const ProgramOutput walled = run("check routes");
  CHECK(walled.exit_code == 1);
  CHECK_THAT(walled.out, Catch::Contains("0 passed, 3 failed"));
}

// The figures are counted by hand from the stored files.
TEST_CASE_METHOD(Behaviour2, "Released heists, checks, sweeps and tunings are reported, with their replays") {
  for (const auto& [result, words] : std::vector<std::pair<std::string, std::string>>{
           {"heists.json", "get through undetected (3 of 5)"},
           {"check.json", "The check failed: it missed 1 of 1 requirement"},
           {"sweep", "ghost_rate"},
           {"tuning", "perception.sight_range_m from 11 to 2.9"}}) {
    CHECK_THAT(output_of("report " + result + " --replays 1 --out page.html"), Catch::Contains(words));
    CHECK(read("page.html").find(R"("replays":[{)") != std::string::npos);
  }
  CHECK(Json::parse(output_of("preset tuning/preset.yaml --json"))["perception"]["sight_range_m"] == 2.9);
}

TEST_CASE_METHOD(Behaviour2, "A script that runs again replaces the released results, and finds each of their values") {
  for (const auto& [name, command] :
       {std::pair("heists.json", "run suite"), {"check.json", "check suite --require ghost_rate=0.95:"}}) {
    const Json released = Json::parse(read(name));
    run(std::string(command) + " --out " + name);
    const Json now = Json::parse(read(name));
    CHECK(now["behaviour_version"] > 2);
    for (const Json& change : Json::diff(released, now)) {
      const std::string path = change["path"];
      CAPTURE(name, change);
      // The last two runs are the rushers', which go as they did.
      const bool must_stay =
          (path.starts_with("/runs/3/") || path.starts_with("/runs/4/")) && path.find("/cost/") == std::string::npos;
      CHECK((change["op"] == "add" || (change["op"] == "replace" && !must_stay)));
    }
  }
}

TEST_CASE_METHOD(Behaviour2, "Released shards of heists merge into the released sweep, whose columns stay") {
  output_of("merge shard-1 shard-0 --out merged");
  CHECK(files_in("merged") == files_in("sweep"));
  output_of(kRangeSweep + " --out anew");
  for (const std::string name : {"/runs.csv", "/summary.csv"}) {
    const std::string released = read("sweep" + name);
    CHECK_THAT(read("anew" + name), Catch::StartsWith(released.substr(0, released.find('\n'))));
  }
}

TEST_CASE_METHOD(Behaviour2, "A baseline names the first changed decision late in a long heist") {
  // A leg takes two seconds, so the guard has made a hundred decisions when it is stunned.
  const std::string heist =
      "level: ../yard.yaml\nduration_s: 260\nenemies: [{id: g, at: [20, 0, 14], set: {body.speed_mps: 1, "
      "perception.sight_range_m: 0},"
      " patrol: [{at: [22, 0, 14]}, {at: [20, 0, 14]}]}]\nplayers: [{at: [1, 0, 4], goal: [28, 0, 4], style: rush, "
      "start_s: 220}]\n";
  write("long/heist.yaml", heist);
  output_of("check long --baseline kept --accept");
  write("long/heist.yaml", heist + "events: [{t: 201, stun: {enemy: g, for_s: 1}}]");
  CHECK_THAT(run("check long --baseline kept --fail-on digest").out,
             Catch::Contains("first decision that differs (number 102)"));
}

}  // namespace lastseen::test
