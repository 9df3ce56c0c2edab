#include "search/capture.h"

#include "core/region.h"

namespace lastseen {
namespace {

double yaw_away_from(Vec3 eye, Vec3 anchor, double own_yaw_deg) {
  return horizontal_distance(anchor, eye) > kRounding ? yaw_of(anchor - eye) : own_yaw_deg;
}

}  // namespace

Capture capture_sighting(const Sighting& last, const std::optional<Vec3>& velocity, double own_yaw_deg) {
  Capture capture{last.target, last.tick,
                  last.feet,   last.eye,
                  velocity,    velocity ? yaw_of(*velocity) : yaw_away_from(last.eye, last.feet, own_yaw_deg)};
  capture.height_m = last.height_m;
  return capture;
}

Capture capture_sound(const Context& context, const Sound& sound, const Walker& walker) {
  // The top of a crate or the far side of a fence may lie at the cell's centre, so ground that it can reach comes
  // first.
  const Box cell = cube_about(sound.centre, sound.cell_m);
  const std::optional<Ground> start = context.level.ground_at(walker.footing());
  std::optional<Ground> nearest;
  const std::optional<Ground> reachable =
      find_ground_in(context.level, cell, walker.feet().y, [&](const Ground& ground) {
        if (!nearest) nearest = ground;
        return !start || context.level.reaches(context.traveller(Pace::Investigate), *start, ground) == Answer::Yes;
      });
  const Vec3 anchor = reachable.value_or(nearest.value_or(Ground{sound.centre})).at;
  const Vec3 eye = context.eye_at(walker.feet());
  return {
      sound.target,       sound.tick,   anchor,      eye, std::nullopt, yaw_away_from(eye, anchor, walker.yaw_deg()),
      SearchCause::Sound, sound.centre, sound.cell_m};
}

Capture capture_report(const Context& context, const Report& report, const Walker& walker) {
  const Vec3 eye = context.eye_at(walker.feet());
  return {
      report.target,       report.tick, report.at, eye, std::nullopt, yaw_away_from(eye, report.at, walker.yaw_deg()),
      SearchCause::Report, report.at};
}

Vec3 extrapolate(const Capture& capture, const SearchSettings& settings) {
  if (!capture.velocity) return capture.anchor;
  const Vec3 offset = *capture.velocity * settings.extrapolation_s;
  return capture.anchor + (length(offset) > settings.radius_m ? normalized(offset) * settings.radius_m : offset);
}

}  // namespace lastseen
