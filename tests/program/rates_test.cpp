#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "study/suite/rates.h"
#include "support/study_folder.h"

namespace lastseen::test {

TEST_CASE("run and sweep give each rate the same interval, in which a scenario's players are one case") {
  const StudyFolder folder;
  // Ten players who share a fate, in each of six scenarios. Ordinary sees three of the groups, and Short none.
  for (int scenario = 0; scenario < 6; ++scenario) {
    std::string players;
    for (int player = 0; player < 10; ++player)
      players += fmt::format("- path: [{{at: [{}, 0, {}]}}]\n", player - 5, scenario < 3 ? 8 : -8);
    folder.write(fmt::format("groups/{}.yaml", scenario),
                 "level: {boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]}\nduration_s: 1\n"
                 "enemies: [{at: [0, 0, 0]}]\nplayers:\n" +
                     players);
  }
  folder.write("short.yaml", "name: Short\nperception.sight_range_m: 2\n");
  const std::string options = " --preset ordinary --preset short.yaml --json";
  const auto summary_of = [&](const std::string& suite) {
    return nlohmann::json::parse(folder.output_of("run " + suite + options))["summary"];
  };
  // Wilson's interval for 3 of 6. For 30 of 60 it would be 0.38 to 0.62.
  CHECK(summary_of("groups")[0]["detect_rate_interval"] == nlohmann::json{0.1876, 0.8124});

  for (const std::string suite : {"groups", "suite"}) {
    const nlohmann::json run = summary_of(suite);
    const nlohmann::json sweep =
        nlohmann::json::parse(folder.output_of("sweep " + suite + " --vary search.min_gain=0.1" + options))["points"];
    for (const Rate& rate : rates()) {
      for (const char* ending : {"", "_n", "_interval"}) {
        const std::string key = std::string(rate.name) + ending;
        CAPTURE(suite, key);
        CHECK(run[0].at(key) == sweep[0].at(key));
        CHECK(run[1].at(key) == sweep[1].at(key));
        CHECK(run[1]["difference"].at(key) == sweep[1]["difference"].at(key));
      }
    }
  }
}

TEST_CASE("Every rate is a measure, and has one column in a sweep's table") {
  const StudyFolder folder;
  for (const Rate& rate : rates()) {
    const std::string name(rate.name);
    const std::string said = folder.output_of("sweep suite --vary search.radius_m=3,6 --measure " + name);
    const size_t start = said.find("\npoint ");
    const std::string header = said.substr(start, said.find('\n', start + 1) - start);
    CHECK_THAT(header, Catch::Contains(' ' + name + " (95%)  ") && Catch::Contains("difference from first"));
    CHECK(header.find(' ' + name) == header.rfind(' ' + name));
  }
}

}  // namespace lastseen::test
