#include "study/explain/words.h"

#include <fmt/format.h>

#include "core/rounding.h"
#include "core/sight_shape.h"
#include "io/text/text.h"

namespace lastseen {

std::string place_words(const TracedRun& run, Vec3 at) {
  const Vec3 there = from_native(run.spec.file->frame, at);
  const auto tenths = [](double value) { return format_number(round_to_parts(value, 10)); };
  return fmt::format("({}, {}, {})", tenths(there.x), tenths(there.y), tenths(there.z));
}

std::string stop_words(StopReason reason, const Preset& preset) {
  const SearchSettings& search = preset.search;
  switch (reason) {
    case StopReason::InvalidTarget:
      return "one of the two has left the level, or it was made to forget";
    case StopReason::Reacquired:
      return "it sees the player again";
    case StopReason::EvidenceExpired:
      return fmt::format("the sighting is {} s old, and is forgotten", format_number(preset.perception.retention_s));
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
      return search.strategy == Strategy::LastKnown ? "it has looked all round, or finds no way to its guess"
                                                    : "no viewpoint within its limits shows enough that is new";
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
      "the look at the right guess missed the player beside it",
      "the player never came within sight range",
      "the player stayed outside the sight cone",
      "something was always in the way",
      "the player was seen too briefly to be detected",
      "no search followed the last sighting"};
  return kWords[static_cast<size_t>(cause)];
}

Glance glance(const TracedRun& run, int enemy, int player, Tick tick) {
  const Preset& preset = run.preset(enemy);
  const SightShape shape(preset.perception);
  const TracedPose pose = run.enemy_pose(enemy, tick);
  const Waypoint target = run.player_at(player, tick);
  const Vec3 eye = raised(pose.at, preset.body.eye_height_m);
  const Vec3 facing = direction_of(pose.yaw_deg);
  const Encounter* encounter = run.encounter(enemy, player);
  const bool alerted = encounter != nullptr && encounter->detection.value_or(tick) < tick;
  const double factor = run.sight_factor(enemy, tick);
  std::optional<Glance> best;
  for (const double share : preset.perception.sight_points) {
    const Vec3 point = raised(target.at, share * height_of(target.stance));
    Glance look{MissCause::OutOfRange, distance(eye, point), acos_deg(dot(normalized(point - eye), facing)),
                factor * preset.perception.sight_range_m};
    if (shape.contains(point - eye, facing, factor)) {
      const std::optional<std::string> object =
          run.world(enemy, tick).obstacle(eye, point, alerted ? Blocks::AlertedSight : Blocks::Sight);
      look.stage = object ? MissCause::Occluded : MissCause::TooBrief;
      look.object = object && object->empty() ? "the level" : object.value_or("");
    } else if (shape.in_range(point - eye, factor)) {
      look.stage = MissCause::OutOfCone;
    }
    if (!best || look.stage > best->stage) best = std::move(look);
  }
  return best.value_or(Glance{});
}

}  // namespace lastseen
