#include "search/origin.h"

#include "core/region.h"

namespace lastseen {
namespace {

double yaw_away_from(Vec3 eye, Vec3 anchor, double own_yaw_deg) {
  return horizontal_distance(anchor, eye) > kRounding ? yaw_of(anchor - eye) : own_yaw_deg;
}

}  // namespace

SearchOrigin origin_of_sighting(const Sighting& last, const std::optional<Vec3>& velocity, double own_yaw_deg) {
  SearchOrigin origin{last.target, last.tick,
                      last.feet,   last.eye,
                      velocity,    velocity ? yaw_of(*velocity) : yaw_away_from(last.eye, last.feet, own_yaw_deg)};
  origin.height_m = last.height_m;
  return origin;
}

SearchOrigin origin_of_sound(const Context& context, const Sound& sound, const Body& body) {
  // The top of a crate or the far side of a fence may lie at the cell's centre, so ground that it can reach comes
  // first.
  const Box cell = cube_about(sound.centre, sound.cell_m);
  const std::optional<Ground> start = context.level.ground_at(body.footing());
  std::optional<Ground> nearest;
  const std::optional<Ground> reachable = find_ground_in(context.level, cell, body.feet().y, [&](const Ground& ground) {
    if (!nearest) nearest = ground;
    return !start || context.level.reaches(context.traveller(Pace::Investigate), *start, ground) == Answer::Yes;
  });
  const Vec3 anchor = reachable.value_or(nearest.value_or(Ground{sound.centre})).at;
  const Vec3 eye = context.eye_at(body.feet());
  return {sound.target,       sound.tick,   anchor,      eye, std::nullopt, yaw_away_from(eye, anchor, body.yaw_deg()),
          SearchCause::Sound, sound.centre, sound.cell_m};
}

SearchOrigin origin_of_report(const Context& context, const Report& report, const Body& body) {
  const Vec3 eye = context.eye_at(body.feet());
  return {report.target,       report.tick, report.at, eye, std::nullopt, yaw_away_from(eye, report.at, body.yaw_deg()),
          SearchCause::Report, report.at};
}

Vec3 extrapolate(const SearchOrigin& origin, const SearchSettings& settings) {
  if (!origin.velocity) return origin.anchor;
  const Vec3 offset = *origin.velocity * settings.extrapolation_s;
  return origin.anchor + (length(offset) > settings.radius_m ? normalized(offset) * settings.radius_m : offset);
}

}  // namespace lastseen
