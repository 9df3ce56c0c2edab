#include "world/ground_follower.h"

#include "core/angles.h"

namespace lastseen {
namespace {

/// A line that keeps this near to the floor lies on it.
constexpr double kOnFloorM = 0.01;
constexpr double kFootprintSpacingM = 0.2;

int parts_of(Vec3 from, Vec3 to, double most_m) {
  return std::max(1, static_cast<int>(std::ceil(horizontal_distance(from, to) / most_m)));
}

}  // namespace

GroundFollower::GroundFollower(const BakeSettings& settings) {
  const double slope = sin_deg(settings.slope_deg) / cos_deg(settings.slope_deg);
  // Never so high that a ray starts above the ceiling.
  rise_m_ = std::min(settings.climb_m() + 0.1 + kFootprintSpacingM * slope,
                     0.9 * settings.height_cells * settings.cell_height_m);
}

void GroundFollower::extend(LevelQueries& level, Route& route, Vec3 to) {
  const Vec3 from = route.corners.back();
  if (is_straight(level, from, to)) return route.extend_to(to);
  survey(level, from, to);
  // Douglas and Peucker's simplification, from the leg's start on.
  ahead_ = {footprints_.size() - 1};
  for (size_t reached = 0; !ahead_.empty();) {
    if (const std::optional<size_t> worst = worst_between(reached, ahead_.back())) {
      ahead_.push_back(*worst);
    } else {
      reached = ahead_.back();
      ahead_.pop_back();
      route.extend_to(footprints_[reached].at);
    }
  }
}

bool GroundFollower::is_straight(LevelQueries& level, Vec3 from, Vec3 to) const {
  // Most legs are level, and a bump that fits between these few rays adds next to nothing.
  constexpr double kSpacingM = 1.5;
  const int parts = std::max(2, parts_of(from, to, kSpacingM));
  for (int part = 1; part < parts; ++part) {
    if (!level.floor(lerp(from, to, static_cast<double>(part) / parts), kOnFloorM, kOnFloorM)) return false;
  }
  return true;
}

void GroundFollower::survey(LevelQueries& level, Vec3 from, Vec3 to) {
  footprints_ = {{from}};
  const int parts = parts_of(from, to, kFootprintSpacingM);
  for (int part = 1; part <= parts; ++part) {
    const double share = static_cast<double>(part) / parts;
    const Vec3 last = footprints_.back().at;
    const Vec3 next = lerp(from, to, share);
    const std::optional<Vec3> floor = part == parts ? to : level.foothold({next.x, last.y, next.z}, rise_m_, rise_m_);
    if (!floor) continue;
    Footprint& footprint = footprints_.emplace_back(Footprint{*floor, share});
    const double change_m = std::abs(floor->y - last.y);
    // Halfway up a slope the floor is at about half the height; at a step it is level with one end.
    if (change_m > kOnFloorM && !level.floor(lerp(last, *floor, 0.5), 0.45 * change_m, 0.45 * change_m))
      footprint.step_m = change_m;
  }
}

std::optional<size_t> GroundFollower::worst_between(size_t first, size_t last) const {
  const Footprint& start = footprints_[first];
  const Footprint& end = footprints_[last];
  std::optional<size_t> worst;
  double worst_m = 0;
  double highest_step_m = end.step_m;
  for (size_t index = first + 1; index < last; ++index) {
    const Footprint& each = footprints_[index];
    const double line_y = start.at.y + (end.at.y - start.at.y) * (each.share - start.share) / (end.share - start.share);
    if (const double off_m = std::abs(each.at.y - line_y); off_m > worst_m) {
      worst_m = off_m;
      worst = index;
    }
    highest_step_m = std::max(highest_step_m, each.step_m);
  }
  return worst_m > kOnFloorM + highest_step_m ? worst : std::nullopt;
}

}  // namespace lastseen
