#include <catch2/catch.hpp>

#include "core/parameters.h"
#include "search/scenes.h"
#include "support/program.h"

// Every row of the parameter table is tried, with values made from its type, until some scene's decisions change.
// If a new parameter fails here, add a scene in which it matters to `scenes`.
namespace lastseen::test {
namespace {

struct Scene {
  std::string yaml;
  /// Such as the switch that a parameter depends on.
  std::vector<std::string> settings;
};

std::vector<Scene> scenes(const TempFolder& folder) {
  const std::string yard = floor_with(kLowWall + R"(,
    {min: [1, 0, 5], max: [10, 3, 8.5]}, {min: [-6, 0, 11], max: [3, 3, 11.5]},
    {min: [-5, 0, 6], max: [-2, 0.3, 10.5]}, {min: [-3, 2.2, 12], max: [3, 2.5, 15]})");
  const std::string escape = yard + kGuard + player_who(kRuns);
  const std::string ramp =
      folder.write("ramp.obj", "v -5 0 11\nv -5 3 16\nv 5 3 16\nv 5 0 11\nf 1 2 3 4\n").generic_string();
  return {
      {escape, {}},
      {escape, {"behaviour.on_sight=chase", "search.min_gain=0.01", "perception.fov_deg=90"}},
      {escape, {"search.strategy=belief"}},
      // One narrow look from the post, so the weights decide where it goes.
      {floor_with("{min: [-9, 0, 7], max: [-2.9, 3, 7.5]}") + kGuard + player_who(kRuns),
       {"perception.fov_deg=40", "body.speed_mps=0", "search.max_predictions=18", "search.min_gain=0.15"}},
      // A post hides one prediction, whose weight decides whether a walk is worth it.
      {floor_with("{min: [-2.6, 0, 7.8], max: [-2.2, 3, 8.2]}") + kGuard + player_who(kRuns),
       {"search.travel_weight=1"}},
      {floor_with(kLowWall) + kGuard + player_who(kStands), {}},
      {floor_with() + kGuard + player_who("{at: [0, 0, 10]}"), {"behaviour.on_sight=chase"}},
      {"level: {mesh: '" + ramp + "', boxes: [{min: [-9, -1, -2], max: [9, 0, 11]}]}\n" + kGuard + player_who(kStands),
       {}},
      // A shot and a report about a player whom nobody sees.
      {floor_with() + player_who("{at: [3, 0, -15]}") + R"(
enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [5, 0, 0]}]
events: [{t: 1, shot: player}, {t: 9, report: {to: guard, observer: scout, target: player, at: [9, 0, 9]}}]
)",
       {"perception.fov_deg=10"}},
      // A rival who becomes the nearer one while the first choice is held.
      {floor_with() + kGuard + R"(
players: [{path: [{at: [0, 0, 10]}]}, {path: [{at: [2, 0, 12]}, {at: [2, 0, 4], t: 2}]}]
)",
       {}},
      {escape, {"awareness.enabled=true"}},
      {floor_with() + kGuard + player_who("{at: [0, 0, 10], t: 2}, {at: [0, -100, 0], t: 2.01}"),
       {"awareness.enabled=true"}},
      // A barrier that blocks the muzzle and not the eye.
      {floor_with("{min: [-1, 0, 0.6], max: [1, 1.55, 0.8]}") + kGuard + player_who("{at: [0, 0, 10]}"),
       {"behaviour.on_sight=shoot"}},
      {floor_with() + kGuard + player_who("{at: [9, 0, 1]}, {at: [9, 0, -9], t: 1}, {at: [0, 0, -19], t: 4}"),
       {"behaviour.on_sight=shoot", "body.turn_rate_dps=30", "perception.sight_range_m=15"}},
      // A player who leaves the range, and one who comes up from behind a wall.
      {floor_with() + kGuard + player_who("{at: [0, 0, 0.5]}, {at: [0, 0, 19], t: 9}"), {"perception.sight_range_m=1"}},
      {floor_with("{min: [-20, 0, -4.2], max: [10, 3, -4]}") + kGuard + "events: [{t: 0, shot: player}]\n" +
           player_who("{at: [1, 0, -9]}, {at: [12, 0, -4], t: 3}, {at: [0, 0, -0.5], t: 6}"),
       {"perception.hearing_range_m=15", "perception.fov_deg=1", "body.turn_rate_dps=0"}},
      {floor_with() + "enemies: [{at: [0, 0, 0]}, {at: [1, 0, 0], yaw_deg: 180}]\n" + player_who("{at: [0, 0, 10]}"),
       {}},
      // The focus is in the middle band, and the player comes into view late.
      {floor_with() + kGuard + "focus: [0, 0, 30]\n" +
           player_who("{at: [0, -100, 0], t: 1}, {at: [0, 0, 10], t: 1.01}"),
       {"perception.band_middle_stretch=3", "perception.band_far_stretch=5"}},
      // A player who crouches in view, lies down, and runs off crouching on a bend.
      {floor_with() + kGuard +
           player_who("{at: [0, 0, 15], stance: prone, wait_s: 1}, {at: [3, 0, 15], t: 2, stance: crouch}, {at: [3, 0, "
                      "17], t: 2.3}, {at: [0, -100, 0], t: 2.31}"),
       {"perception.sight_range_m=20"}},
      // A patrol that hears a shot from behind a wall, and then its ally's.
      {floor_with("{min: [-19, 0, -4.2], max: [19, 3, -4]}") +
           player_who("{at: [0, 0, -8]}, {at: [0, 0, -8], t: 9}, {at: [0, 0, 15], t: 9.01}") + R"(
enemies:
  - {at: [0, 0, 0], patrol: [{at: [5, 0, 0]}, {at: [0, 0, 0]}], set: {perception.sight_range_m: 0}}
  - {at: [0, 0, 5], set: {behaviour.on_sight: shoot}}
events: [{t: 1, shot: player}]
duration_s: 20
)",
       {"behaviour.on_sound=approach", "perception.hearing_cell_m=4", "perception.hearing_range_m=9.3"}},
      // A patrol that goes on once it has calmed down, after a glimpse of a player who creeps.
      {floor_with() + "enemies: [{at: [0, 0, 0], patrol: [{at: [0, 0, 2]}, {at: [0, 0, 0]}]}]\n" +
           player_who("{at: [0, 0, 10], stance: crouch}, {at: [1, 0, 10], t: 0.5}, {at: [0, -100, 0], t: 0.51}"),
       {"awareness.enabled=true"}},
      // Footsteps behind its back.
      {floor_with() + kGuard + player_who("{at: [0, 0, -9]}, {at: [5, 0, -9], t: 1}"),
       {"perception.footstep_loudness=1", "perception.fov_deg=1"}},
      {floor_with() + kGuard + player_who("{at: [0, 0, -9], stance: crouch}, {at: [5, 0, -9], t: 1}"),
       {"perception.footstep_loudness=1", "perception.fov_deg=1"}},
      // A player at the rim of the cone, and one who crouches behind a low wall.
      {floor_with() + kGuard + player_who("{at: [8, 0, 9]}"), {"perception.sight_range_m=10", "perception.fov_deg=90"}},
      {floor_with("{min: [-9, 0, 9], max: [9, 1.2, 9.3]}") + kGuard + player_who("{at: [0, 0, 10], stance: crouch}"),
       {}},
      // A shot beside the guard, whose cell's centre is 10 m off.
      {floor_with() + kGuard + player_who("{at: [1, 0, -1]}") + "events: [{t: 1, shot: player}]",
       {"perception.hearing_range_m=5"}},
      // A gate shuts on the way to the only guess, and opens again.
      {
          R"(level:
  boxes: [{min: [-9, -1, -2], max: [9, 0, 18]}]
  doors: [{id: gate, min: [-9, 0, 5], max: [9, 3, 5.2]}]
budgets: {visibility_probes: 1}
events: [{t: 0.7, modifier: {factor: 0.1}}, {t: 1.5, door: {id: gate, open: false}}, {t: 1.52, door: {id: gate, open: true}}]
)" + kGuard + player_who(kStands),
          {"search.max_predictions=1", "search.blocked_retry_s=0"}},
  };
}

std::vector<std::string> values_to_try(const Parameter& parameter, const Preset& preset) {
  switch (parameter.type) {
    case ParameterType::Flag:
      return {"true", "false"};
    case ParameterType::Choice:
      return {parameter.choices.begin(), parameter.choices.end()};
    case ParameterType::NumberList:
      return {"[" + std::to_string(parameter.range.min) + "]", "[" + std::to_string(parameter.range.max) + "]"};
    case ParameterType::Zones:
      return {"[{shape: sphere, range_m: 30}]"};
    default:
      break;
  }
  const double usual = std::get<double>(parameter.get(preset));
  std::vector<std::string> values;
  for (const double factor : {0.5, 2.0, 0.1, 10.0, 0.0}) {
    const double value = std::clamp((usual == 0 ? 1 : usual) * factor, parameter.range.min, parameter.range.max);
    values.push_back(parameter.type == ParameterType::Integer ? std::to_string(static_cast<int>(value))
                                                              : std::to_string(value));
  }
  return values;
}

/// It plays every value, as each is also a trial of the shortcuts.
bool changes_decisions(const Parameter& parameter, const Scene& scene, const Played& usual) {
  bool changed = false;
  for (const std::string& value : values_to_try(parameter, usual.presets.front())) {
    std::vector<std::string> settings = scene.settings;
    settings.push_back(std::string(parameter.key) + '=' + value);
    CAPTURE(value);
    try {
      if (play(scene.yaml, settings).result.digest != usual.result.digest) changed = true;
    } catch (const RefusedInput& refusal) {
      // A value within its range may still clash with another, as a reaction longer than the retention does.
      UNSCOPED_INFO(refusal.what());
    }
  }
  return changed;
}

}  // namespace

TEST_CASE("A parameter that does nothing: each one changes some scene's decisions") {
  const TempFolder folder;
  std::vector<std::pair<Scene, Played>> runs;
  for (const Scene& scene : scenes(folder)) runs.emplace_back(scene, play(scene.yaml, scene.settings));
  for (const Parameter& parameter : parameters()) {
    CAPTURE(parameter.key);
    bool matters = false;
    for (const auto& [scene, usual] : runs) {
      // Each size of body costs a bake.
      if (matters && parameter.group() == "body") break;
      matters = changes_decisions(parameter, scene, usual) || matters;
    }
    CHECK(matters);
  }
}

}  // namespace lastseen::test
