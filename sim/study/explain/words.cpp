#include "study/explain/words.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "io/text/text.h"
#include "perception/sight.h"

namespace lastseen {

std::string place_words(const TracedRun& run, Vec3 at) {
  const Vec3 there = from_native(run.spec.file->frame, at);
  const auto tenths = [](double value) { return format_number(round_to_parts(value, 10)); };
  return fmt::format("({}, {}, {})", tenths(there.x), tenths(there.y), tenths(there.z));
}

std::string_view anchor_words(SearchCause cause) {
  constexpr std::array<std::string_view, 3> kWords{"where sight was lost", "where it placed the sound",
                                                   "where the report placed the player"};
  return kWords[static_cast<size_t>(cause)];
}

std::string stop_words(const SearchRecord& record, const Preset& preset) {
  const SearchSettings& search = preset.search;
  const bool by_sight = record.origin.cause == SearchCause::Sight;
  switch (record.stop_reason) {
    case StopReason::InvalidTarget:
      return "one of the two has left the level, or it was made to forget";
    case StopReason::Reacquired:
      return by_sight ? "it sees the player again" : "it has found the player";
    case StopReason::EvidenceExpired:
      return fmt::format("the {} is {} s old, and is forgotten", by_sight ? "sighting" : name_of(record.origin.cause),
                         format_number(preset.perception.retention_s));
    case StopReason::TimeLimit:
      return fmt::format("its {} s are up", format_number(search.max_time_s));
    case StopReason::InspectionLimit:
      return fmt::format("it has had its {}", counted(search.max_inspections, "inspection"));
    case StopReason::AttemptLimit:
      return fmt::format("it has had its {}", counted(search.max_attempts, "attempt"));
    case StopReason::TravelLimit:
      return fmt::format("it has walked its {} m", format_number(search.max_travel_m));
    case StopReason::NoEligibleGround:
      return "there is no ground to make a guess on";
    case StopReason::NoUsefulViewpoint:
      return std::string(search.traits().why_it_gives_up);
    case StopReason::RunEnded:
      break;
  }
  return "the run is over";
}

std::string_view cause_words(MissCause cause) {
  constexpr std::array<std::string_view, kMissCauseNames.size()> kWords{
      "the player was outside the search radius",
      "the player was where the enemy cannot walk",
      "no guess lay near the player",
      "no viewpoint was worth the walk, with the right guess unchecked",
      "too little time was left, with the right guess unchecked",
      "too little travel was left, with the right guess unchecked",
      "the inspections ran out, with the right guess unchecked",
      "another enemy had the viewpoints, with the right guess unchecked",
      "the player moved into a place already checked",
      "the player could not be seen at the right guess",
      "the player never came within sight range",
      "the player stayed outside the sight cone",
      "something was always in the way",
      "the player was seen too briefly to be detected",
      "no search followed the last sighting"};
  return kWords[static_cast<size_t>(cause)];
}

bool is_nearer(const TracedLook& a, const TracedLook& b) {
  if (a.stage != b.stage) return a.stage > b.stage;
  if (a.stage == SightStage::OutOfRange) return a.distance_m - a.range_m < b.distance_m - b.range_m;
  return a.stage == SightStage::OutsideCone ? a.angle_deg < b.angle_deg : a.distance_m < b.distance_m;
}

TracedLook traced_look(const TracedRun& run, int enemy, int player, Tick tick) {
  const Preset& preset = run.preset(enemy);
  const SightShape shape = run.sight_shape(enemy);
  const TracedPose pose = run.enemy_pose(enemy, tick);
  const Sensor sensor{.eye = raised(pose.at, run.post(enemy).camera ? 0 : preset.body.eye_height_m),
                      .facing = direction_of(pose.yaw_deg),
                      .alerted = run.alerted(enemy, tick),
                      .factors = {.sight = run.sight_factor(enemy, tick)},
                      .pitch = Pitch::of(pose.pitch_deg)};
  World& world = run.world(enemy, tick);
  const Waypoint at = run.player_at(player, tick);
  const SightTarget target =
      sight_target({.feet = at.at, .stance = at.stance, .visibility = world.visibility_at(at.at)}, preset.perception);
  std::optional<TracedLook> best;
  for (size_t index = 0; index < target.point_count(); ++index) {
    const Vec3 point = target.point(index, sensor.eye);
    const Vec3 offset = point - sensor.eye;
    TracedLook look{stage_of_point(shape, sensor, target, index, rays_in(world)),
                    length(offset),
                    acos_deg(dot(normalized(offset), raised(sensor.facing * sensor.pitch.cosine, sensor.pitch.sine))),
                    std::abs(wrap_deg(yaw_of(offset) - pose.yaw_deg)),
                    pitch_of(offset) - pose.pitch_deg,
                    range_factor(sensor, target) * longest_range_m(preset.perception)};
    if (best && !is_nearer(look, *best)) continue;
    if (look.stage == SightStage::Hidden) {
      if (!target.has_point(index, sensor.eye, rays_in(world))) continue;
      look.object = world.obstacle(sensor.eye, point, blocks_sight_of(sensor)).value_or("");
      if (look.object.empty()) look.object = "the level";
    }
    best = std::move(look);
  }
  return best.value_or(TracedLook{});
}

std::string range_changers(const TracedRun& run, int enemy, int player, Tick tick) {
  const Waypoint target = run.player_at(player, tick);
  std::vector<std::string> changers;
  if (run.sight_factor(enemy, tick) != 1) changers.emplace_back("a modifier");
  const Geometry& geometry = run.scenario().level->geometry();
  const Lighting& lighting = run.world(enemy, tick).lighting;
  for (size_t area = 0; area < geometry.areas.size(); ++area) {
    if (geometry.exposure_of(area, lighting).visibility != 1 && geometry.areas[area].holds(target.at))
      changers.push_back("the area " + in_quotes(geometry.areas[area].name));
  }
  if (visibility_of(target.stance, run.preset(enemy).perception) != 1)
    changers.emplace_back(target.stance == Stance::Crouch ? "crouching" : "lying prone");
  return changers.empty() ? "" : listed(changers);
}

}  // namespace lastseen
