#pragma once

#include <span>

#include "core/evidence.h"
#include "core/level_queries.h"
#include "core/sight_shape.h"

// "Can it see him?" (P2). A `shape` is a `SightShape` or an `AllRoundSight`. `rays(from, to, blocks, point)` tells
// whether a line is clear, and `point` numbers the point of the target that it is cast for.
namespace lastseen {

/// How far a look gets, in order.
enum class SightStage { OutOfRange, OutsideCone, Hidden, Seen };

/// A body to be seen: a real player's, or one that a mind imagines.
struct SightTarget {
  Vec3 feet;
  double height_m = 0;
  /// Of its height, for the points on its axis. After those comes one to each side of each, if it has a width (G3).
  std::span<const double> shares;
  double width_m = 0;
  /// What its place and its stance leave of the range.
  double visibility = 1;
  /// Whether the last sample saw it (E1).
  bool tracked = false;
  /// What its stance and its pace make of the speed of a meter, besides.
  double noticeability = 1;

  size_t point_count() const { return shares.size() * (width_m > 0 ? 3 : 1); }
  Vec3 on_axis(size_t index) const {
    return raised(feet, shares[index < shares.size() ? index : (index - shares.size()) / 2] * height_m);
  }
  Vec3 sideways_from(Vec3 eye) const {
    const Vec3 away = feet.x == eye.x && feet.z == eye.z ? Vec3{0, 0, 1} : normalized(horizontal(feet - eye));
    return {away.z, 0, -away.x};
  }
  Vec3 point(size_t index, Vec3 eye) const {
    if (index < shares.size()) return on_axis(index);
    return on_axis(index) + sideways_from(eye) * ((index - shares.size()) % 2 == 0 ? width_m : -width_m);
  }
  /// False for a shoulder that would stick through a wall.
  bool has_point(size_t index, Vec3 eye, const auto& rays) const {
    return index < shares.size() || rays(on_axis(index), point(index, eye), Blocks::Walking, index);
  }
};

/// The shape of an eye that may yet turn any way.
struct AllRoundSight {
  double range_m = kInfinity;

  bool in_range(Vec3 offset, double factor) const { return length(offset) < range_m * factor; }
  bool contains(Vec3 offset, Vec3 /*facing*/, const Pitch& /*pitch*/, double factor, bool /*tracked*/) const {
    return in_range(offset, factor);
  }
};

inline Blocks blocks_sight_of(const Sensor& sensor) { return sensor.alerted ? Blocks::AlertedSight : Blocks::Sight; }

inline double range_factor(const Sensor& sensor, const SightTarget& target) {
  return sensor.factors.sight * target.visibility;
}

inline auto rays_in(std::derived_from<LevelQueries> auto& level) {
  return [&level](Vec3 from, Vec3 to, Blocks blocks, size_t /*point*/) { return level.clear(from, to, blocks); };
}

/// Whether a point of the target would be seen with nothing in the way.
bool is_in_shape(const auto& shape, const Sensor& sensor, const SightTarget& target, Vec3 point) {
  return shape.contains(point - sensor.eye, sensor.facing, sensor.pitch, range_factor(sensor, target), target.tracked);
}

/// It casts a ray only at a point inside the shape.
SightStage stage_of_point(const auto& shape, const Sensor& sensor, const SightTarget& target, size_t index,
                          const auto& rays) {
  using enum SightStage;
  const Vec3 point = target.point(index, sensor.eye);
  if (!is_in_shape(shape, sensor, target, point))
    return shape.in_range(point - sensor.eye, range_factor(sensor, target)) ? OutsideCone : OutOfRange;
  const bool clear = rays(sensor.eye, point, blocks_sight_of(sensor), index);
  return clear && target.has_point(index, sensor.eye, rays) ? Seen : Hidden;
}

struct SightResult {
  SightStage stage = SightStage::OutOfRange;
  /// The first that is seen, if any is.
  Vec3 point;

  bool seen() const { return stage == SightStage::Seen; }
};

/// The furthest stage that any of the target's points reaches, from number `first` on.
SightResult check_sight(const auto& shape, const Sensor& sensor, const SightTarget& target, const auto& rays,
                        size_t first = 0) {
  SightStage best = SightStage::OutOfRange;
  for (size_t index = first; index < target.point_count(); ++index) {
    best = std::max(best, stage_of_point(shape, sensor, target, index, rays));
    if (best == SightStage::Seen) return {best, target.point(index, sensor.eye)};
  }
  return {best};
}

}  // namespace lastseen
