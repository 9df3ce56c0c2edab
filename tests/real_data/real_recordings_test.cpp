#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "study/validate/validation.h"
#include "support/play.h"
#include "support/program.h"

namespace lastseen::test {
namespace {

/// Replays a file on a flat floor 200 m square.
std::vector<RecordingFigures> replayed(const std::string& file, const std::string& keys) {
  const std::string yaml = fmt::format(R"(level: {{boxes: [{{min: [-100, -1, -100], max: [100, 0, 100]}}]}}
enemies: [{{at: [0, 0, 0], set: {{perception.sight_range_m: 200, perception.fov_deg: 360}}}}]
players: [{{recording: {{file: '{}', snap: floor, {}}}}}])",
                                       real_data_path("data/recordings/" + file).string(), keys);
  CHECK(play(yaml).number("first_sight_s") == 0);
  const TempFolder folder;
  static NavMeshCache navmeshes(1);
  Loader loader(navmeshes);
  Diagnostics diagnostics;
  return validate_files(std::vector{folder.write("a.yaml", yaml).string()}, loader, diagnostics).at(0).recordings;
}

TEST_CASE("a round of Counter-Strike has ten players at that game's speeds") {
  NEEDS_REAL_DATA();
  const std::vector<RecordingFigures> players =
      replayed("cs2_round.json", "frame: source, rate_hz: 64, split_by: name");
  REQUIRE(players.size() == 10);
  // 520 frames, 8 ticks apart.
  CHECK(players[0].duration_s == 519 * 8 / 64.0);
  CHECK(std::ranges::count(players, 1, &RecordingFigures::despawns) == 8);
  for (const RecordingFigures& player : players) {
    // A run is 250 inches a second, 6.35 m/s; falls add to it.
    CHECK(*player.p95_speed_mps == Approx(6.35).margin(1));
    CHECK(player.jumps == 0);
    CHECK(player.off_floor == 0);
  }
}

TEST_CASE("a VR session, a tablet and a capsule move as people do") {
  NEEDS_REAL_DATA();
  const RecordingFigures vr = replayed("unity_vr.txt", "frame: unity").at(0);
  CHECK(vr.duration_s == Approx(396.6729 - 322.0988));
  CHECK(*vr.p95_speed_mps == Approx(1.5).margin(1));

  const RecordingFigures tablet =
      replayed("tablet_dotnet_ticks.csv", "frame: unity, scale: 0.001, time_unit: tick, rate_hz: 10000000").at(0);
  CHECK(tablet.duration_s == Approx((636056668697528261 - 636056668597210568) / 1e7).epsilon(1e-9));
  CHECK(*tablet.max_speed_mps == Approx(1.5).margin(1));

  const RecordingFigures capsule = replayed("unity_pipe_json.txt", "frame: unity, rate_hz: 50").at(0);
  CHECK(capsule.duration_s == Approx(static_cast<double>(capsule.samples - 1) / 50));
  CHECK(*capsule.p95_speed_mps == Approx(4).margin(2));
}

}  // namespace
}  // namespace lastseen::test
