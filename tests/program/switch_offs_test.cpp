#include <catch2/catch.hpp>

#include "support/study_folder.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

}  // namespace

TEST_CASE("Values that switch something off get a warning from preset, validate and run") {
  const StudyFolder folder;
  const auto [values, words] = GENERATE(table<std::string, std::string>({
      // 0.02 s is two ticks, and 0.2 m in a thirtieth of a second is 6 m/s.
      {"perception.interval_s: 0.02",
       "perception.interval_s (0.02) and search.motion_min_displacement_m (0.2), only a player over 6 m/s"},
      {"perception.interval_s: 0.6", "search.motion_max_gap_s (0.5), a search never knows which way"},
      {"search.motion_max_speed_mps: 1", "search.motion_max_speed_mps (1), a search never knows which way"},
      {"perception.band_far_stretch: 4", "perception.band_far_stretch (4) and search.motion_max_gap_s (0.5)"},
      {"perception.near_range_m: 40", "perception.sight_range_m (40), the enemy is blind"},
      {"perception.hearing_range_m: 10", "perception.hearing_cell_m (12), even a shot beside the enemy"},
      {"perception.bottom_cutoff_m: 0.5", "search.probe_height_m (1), no guess on the enemy's own floor"},
      {"search.dwell_s: 6", "search.dwell_s (6) and search.max_time_s (6), no search has the time"},
      {"search.max_time_s: 0.1", "every search is over before it starts"},
      {"search.max_travel_m: 0", "every search stops before it looks"},
      {"search.merge_spacing_m: 7", "search.radius_m (6), a search guesses only where"},
      {"search.max_time_s: 20", "search.max_time_s (20) acts as 6 with perception.retention_s (6)"},
      {"awareness.far_fill_s: 9", "awareness.far_fill_s (9) has no effect with awareness.enabled (false)"},
  }));
  folder.write("odd.yaml", "name: Odd\n" + values + '\n');
  for (const char* command : {"preset odd.yaml", "validate odd.yaml", "run suite/run-right.yaml --preset odd.yaml"}) {
    CAPTURE(command);
    const ProgramOutput output = folder.run(command);
    CHECK(output.exit_code == 0);
    CHECK_THAT(output.err, Catch::StartsWith("odd.yaml:2:") && Contains("warning") && Contains(words));
  }
}

TEST_CASE("No warning comes of the shipped files, or of a switch-off that a later setting mends") {
  const StudyFolder folder;
  folder.write("quick.yaml", "perception.interval_s: 0.02\n");
  for (const char* command :
       {"validate suite", "check suite --preset weak --preset ordinary --preset persistent",
        "preset weak --set search.strategy=last_known",
        "run suite/run-right.yaml --preset quick.yaml --set search.motion_min_displacement_m=0.02"}) {
    CAPTURE(command);
    CHECK(folder.run(command).err.empty());
  }
}

TEST_CASE("The manual's Unity, Unreal and Godot guards give no warning, and catch a player who stands before them") {
  const StudyFolder folder;
  folder.write("s.yaml", R"(level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}]}
enemies: [{at: [0, 0, 0]}]
players: [{path: [{at: [0, 0, 6]}]}]
expect: {fate: caught}
)");
  const std::string page = read_file(source_path("docs/export.md"));
  int presets = 0;
  for (size_t start = page.find("name: "); start != std::string::npos; start = page.find("name: ", start + 1)) {
    folder.write("guard.yaml", page.substr(start, page.find("```", start) - start));
    const ProgramOutput output = folder.run("check s.yaml --preset guard.yaml");
    CAPTURE(presets++, output.out);
    CHECK_THAT(output.err, Catch::Equals(""));
    CHECK(output.exit_code == 0);
  }
  CHECK(presets == 3);
}

TEST_CASE("A sweep warns of a switch-off that holds at all its points") {
  const StudyFolder folder;
  const std::string sweep = "sweep suite/run-right.yaml --set perception.interval_s=0.02 --vary ";
  CHECK_THAT(folder.run(sweep + "search.radius_m=3,6").err, Contains("over 6 m/s"));
  CHECK_THAT(folder.run(sweep + "search.motion_min_displacement_m=0.01,0.02").err, !Contains("over 6 m/s"));
}

}  // namespace lastseen::test
