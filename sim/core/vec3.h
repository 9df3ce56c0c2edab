#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace lastseen {

/// Metres. Y is up, right-handed.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  bool operator==(const Vec3&) const = default;
};

/// Absorbs rounding in comparisons that the rules call inclusive or tied.
inline constexpr double kRounding = 1e-9;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec3 operator/(Vec3 a, double k) { return {a.x / k, a.y / k, a.z / k}; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr Vec3 horizontal(Vec3 a) { return {a.x, 0, a.z}; }
constexpr Vec3 raised(Vec3 a, double metres) { return {a.x, a.y + metres, a.z}; }
constexpr Vec3 lerp(Vec3 a, Vec3 b, double share) { return a + (b - a) * share; }

inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec3 a, Vec3 b) { return length(a - b); }
inline double horizontal_distance(Vec3 a, Vec3 b) { return length(horizontal(a - b)); }

/// The zero vector stays zero.
inline Vec3 normalized(Vec3 a) {
  const double size = length(a);
  return size > 0 ? a / size : a;
}

/// Axis-aligned. Empty until it includes a point.
struct Box {
  Vec3 min{kInfinity, kInfinity, kInfinity};
  Vec3 max{-kInfinity, -kInfinity, -kInfinity};

  void include(Vec3 p) {
    min = {std::min(min.x, p.x), std::min(min.y, p.y), std::min(min.z, p.z)};
    max = {std::max(max.x, p.x), std::max(max.y, p.y), std::max(max.z, p.z)};
  }
  Box& include_all(const auto& points) {
    for (const Vec3& point : points) include(point);
    return *this;
  }
  bool empty() const { return min.x > max.x; }
  bool contains(Vec3 p) const {
    return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y && p.z >= min.z && p.z <= max.z;
  }
  Vec3 nearest_to(Vec3 p) const {
    return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y), std::clamp(p.z, min.z, max.z)};
  }
  Box moved(Vec3 by) const { return {min + by, max + by}; }
  Vec3 size() const { return max - min; }
  Vec3 centre() const { return (min + max) * 0.5; }
};

}  // namespace lastseen
