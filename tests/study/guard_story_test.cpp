#include <catch2/catch.hpp>

#include "search/scenes.h"
#include "support/study_folder.h"

namespace lastseen::test {
namespace {

using Catch::Contains;

std::string story_of(const std::string& yaml, const std::string& options = "") {
  const TempFolder folder;
  folder.write("s.yaml", yaml);
  return run_shell(folder, "$LASTSEEN explain s.yaml --changes 0 " + options).out;
}

}  // namespace

TEST_CASE("explain tells each response to a sound, and the way back") {
  const std::string stone =
      floor_with() + "enemies: [{id: guard, at: [0.5, 0, 0.5], set: {perception.hearing_cell_m: 1}}]\n" +
      player_who("{at: [0, -100, 0]}") + "events: [{t: 0.9, noise: {by: player, at: [0.5, 0, 7.5]}}]";
  CHECK_THAT(story_of(stone), Contains("0.90 s  guard turns toward (0.5, 0.5, 7.5)."));
  CHECK_THAT(story_of(stone, "--set behaviour.on_sound=approach --set body.patrol_speed_mps=1"),
             Contains("0.90 s  guard goes to look at (0.5, 0, 7.5), a walk of 7.0 m at 3.5 m/s.") &&
                 Contains("6.90 s  guard goes back to its post at (0.5, 0, 0.5), a walk of 7.0 m at 1 m/s."));
  CHECK_THAT(story_of(stone, "--set behaviour.on_sound=investigate"),
             Contains("starts to investigate the sound at (0.5, 0, 7.5), and has until 6.90 s") &&
                 Contains("looks, and checks") && !Contains("sight was lost"));
}

TEST_CASE("explain tells a catch, and a chase in one line") {
  const std::string story =
      story_of(floor_with() + kGuard + player_who("{at: [0, 0, 2]}, {at: [0, 0, 19.5], t: 3.5}"),
               "--set behaviour.on_sight=chase --set body.chase_speed_mps=6 --set behaviour.catch_range_m=0.5");
  CHECK_THAT(story, Contains("guard caught player at 3.00 s, 2.75 s after detecting them.") &&
                        Contains("guard catches player at (0, 0, 17)"));
  CHECK(story.find("gives chase") == story.rfind("gives chase"));
}

TEST_CASE("explain names the shadow, the stance or the pitch that kept a player unseen") {
  const std::string shadow =
      "level: {boxes: [{min: [-20, -1, -20], max: [20, 0, 20]}], areas: [{name: porch, min: [-5, 0, 5], "
      "max: [5, 2, 15], visibility: 0.4}]}\n" +
      kGuard + player_who("{at: [0, 0, 10], stance: crouch}");
  CHECK_THAT(story_of(shadow, "--set perception.crouch_visibility=0.5"),
             Contains("the area 'porch' and crouching had cut its sight range from 40 m to 8 m"));
  // The head is 3.38 m under the camera, at 4 m.
  CHECK_THAT(
      story_of(floor_with() + "enemies: [{id: cam, camera: true, at: [0, 5, 0]}]\n" + player_who("{at: [0, 0, 4]}"),
               "--set perception.fov_deg=60"),
      Contains("40 degrees below where cam faced") && Contains("perception.pitch_deg"));
}

TEST_CASE("explain's changes to a camera's pitch start from the pitch that look_at gave it") {
  const TempFolder folder;
  folder.write("s.yaml",
               floor_with() +
                   "enemies: [{camera: true, at: [0, 5, 0], look_at: [0, 0, 5], set: {perception.fov_deg: 30}}]\n" +
                   player_who("{at: [0, 0, 5]}"));
  const std::string text = run_shell(folder, "$LASTSEEN explain s.yaml --changes 50").out;
  CHECK_THAT(text, Catch::Matches(R"([^]*pitch_deg=-\d+ +-45 [^]*)") && !Contains("vertical_fov_deg"));
}

}  // namespace lastseen::test
