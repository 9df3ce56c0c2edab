#pragma once

#include <array>
#include <bit>

#include "world/geometry.h"

namespace lastseen {

inline constexpr size_t kFanWidth = 16;

/// A bit for each ray of a fan.
using RaySet = unsigned;

/// Calls `visit` with the number of each, from the lowest.
inline void for_each_ray(RaySet rays, const auto& visit) {
  for (; rays != 0; rays &= rays - 1) visit(static_cast<size_t>(std::countr_zero(rays)));
}

/// A vector for each ray, laid out for the processor's vectors.
struct alignas(64) FanVectors {
  std::array<double, kFanWidth> x{};
  std::array<double, kFanWidth> y{};
  std::array<double, kFanWidth> z{};

  Vec3 operator[](size_t ray) const { return {x[ray], y[ray], z[ray]}; }
  void set(size_t ray, Vec3 value) {
    x[ray] = value.x;
    y[ray] = value.y;
    z[ray] = value.z;
  }
};

/// A few eyes that are near each other, so that their rays to one point can be cast together.
struct Fan {
  FanVectors eyes;
  /// Of their `OuterCone`s, which are alike in the rest.
  FanVectors axes;
  double cosine = -1;
  bool level = false;
};

/// Where a fan's rays end: at one point, or so far beside it, which is another way for each ray.
struct FanTarget {
  Vec3 middle;
  double aside_m = 0;
  /// Level, and a metre long. Null for the point itself.
  const FanVectors* sideways = nullptr;

  Vec3 operator[](size_t ray) const { return sideways == nullptr ? middle : middle + (*sideways)[ray] * aside_m; }
};

/// The triangles that last blocked some rays, and so are the first to try on others like them. They change no answer.
class Occluders {
 public:
  static constexpr size_t kMost = 8;

  /// The rays that nothing blocked when they were last cast. On those alone it is not worth trying any triangle.
  RaySet lately_clear = 0;

  /// The latest first.
  size_t size() const { return size_; }
  unsigned operator[](size_t index) const { return triangles_[index]; }
  bool holds(unsigned triangle) const { return place_of(triangle) < size_; }
  void note(unsigned triangle) {
    size_t place = place_of(triangle);
    if (place == size_) place = (size_ = std::min(size_ + 1, kMost)) - 1;
    for (; place > 0; --place) triangles_[place] = triangles_[place - 1];
    triangles_[0] = triangle;
  }

 private:
  size_t place_of(unsigned triangle) const {
    size_t place = 0;
    while (place < size_ && triangles_[place] != triangle) ++place;
    return place;
  }

  std::array<unsigned, kMost> triangles_{};
  size_t size_ = 0;
};

}  // namespace lastseen
