#include <catch2/catch.hpp>
#include <set>

#include "io/json/json.h"
#include "support/study_folder.h"

namespace lastseen::test {

TEST_CASE("An approaching player starts unseen, with or without cover, and is detected at many different times") {
  const StudyFolder folder;
  folder.write("open.yaml", "boxes: [{min: [-25, -1, -25], max: [25, 0, 25]}]");
  const std::string level = GENERATE("suite/levels/keep.yaml", "open.yaml");
  folder.output_of("generate " + level + " --player approach --count 30 --out approach");
  std::set<double> times;
  const Json result = Json::parse(folder.output_of("run approach --json"));
  for (const Json& run : result["runs"]) {
    CAPTURE(run["scenario"]);
    CHECK(run["metrics"]["first_sight_s"] > 0);
    times.insert(run["metrics"]["detection_s"].get<double>());
  }
  CHECK(times.size() >= 8);
  const auto crouches = [](const auto& file) { return file.second.find("stance: crouch") != std::string::npos; };
  CHECK(std::ranges::count_if(folder.files_in("approach"), crouches) == 10);
}

TEST_CASE("A template's camera that has no place is put at a guard's eye") {
  const StudyFolder folder;
  folder.write("open.yaml", "boxes: [{min: [-25, -1, -25], max: [25, 0, 25]}]");
  folder.write("template.yaml", "enemies: [{camera: true}]");
  folder.output_of("generate open.yaml --player approach --template template.yaml --count 1 --out one");
  CHECK_THAT(folder.files_in("one").begin()->second, Catch::Matches(R"([^]* at: \[[^,]*, 1.7, [^]*)"));
}

TEST_CASE("The meter's keys tune the median detection time of an approach suite") {
  const StudyFolder folder;
  folder.output_of("generate suite/levels/keep.yaml --player approach --count 60 --out approach");
  const auto median_with = [&](const std::string& options) {
    folder.output_of("sweep approach --out check " + options);
    std::vector<double> times;
    for (const auto& row : folder.table("check/runs.csv")) {
      if (!row.at("detection_s").empty()) times.push_back(std::stod(row.at("detection_s")));
    }
    std::filesystem::remove_all(folder.path() / "check");
    std::ranges::sort(times);
    return times.at(times.size() / 2);
  };
  REQUIRE(median_with("--set awareness.enabled=true") < 2.5);
  folder.output_of(
      "tune approach --set awareness.enabled=true --vary awareness.near_fill_s=0.1:3 "
      "--vary awareness.far_fill_s=1:12 --target detection_s.median=3:3.3 --holdout 0 --out tuned");
  CHECK(median_with("--preset tuned/preset.yaml") == Approx(3.15).margin(0.2));
}

}  // namespace lastseen::test
