#pragma once

#include "perception/player_state.h"
#include "world/world.h"

namespace lastseen {

/// The points on a player that one eye tries, in order: those on the axis, and then one to each side of each (P2, G3).
class BodyPoints {
 public:
  BodyPoints(const PerceptionSettings& settings, Vec3 feet, Stance stance, Vec3 eye)
      : shares_(settings.sight_points), feet_(feet), height_m_(height_of(stance)), wide_(settings.sight_width_m > 0) {
    if (!wide_) return;
    const Vec3 away = feet.x == eye.x && feet.z == eye.z ? Vec3{0, 0, 1} : normalized(horizontal(feet - eye));
    aside_ = Vec3{away.z, 0, -away.x} * settings.sight_width_m;
  }

  size_t size() const { return shares_.size() * (wide_ ? 3 : 1); }
  Vec3 operator[](size_t index) const {
    if (index < shares_.size()) return on_axis(index);
    return on_axis(index) + aside_ * ((index - shares_.size()) % 2 == 0 ? 1 : -1);
  }
  /// False for a shoulder that would stick through a wall.
  bool exists(size_t index, World& world) const {
    return index < shares_.size() || world.clear(on_axis(index), (*this)[index], Blocks::Walking);
  }

 private:
  Vec3 on_axis(size_t index) const {
    return raised(feet_, shares_[index < shares_.size() ? index : (index - shares_.size()) / 2] * height_m_);
  }

  const std::vector<double>& shares_;
  Vec3 feet_;
  double height_m_;
  bool wide_;
  Vec3 aside_;
};

}  // namespace lastseen
