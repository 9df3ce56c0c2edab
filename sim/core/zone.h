#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "core/vec3.h"

namespace lastseen {

/// Inclusive.
struct Range {
  double min = 0;
  double max = 0;

  bool contains(double value) const { return value >= min && value <= max; }
};

/// A cut-off that no level reaches.
inline constexpr double kNoCutOffM = 10000;

enum class ZoneShape { Pie, Sphere, Cylinder, Box, Coffin };
inline constexpr std::array<std::string_view, 5> kZoneShapeNames{"pie", "sphere", "cylinder", "box", "coffin"};

/// A space that an enemy sees beside its cone (E2). `zone_fields` has each member's meaning.
struct Zone {
  ZoneShape shape = ZoneShape::Sphere;
  double range_m = 0;
  double near_m = 0;
  double fov_deg = 0;
  double width_m = 0;
  double widest_m = 0;
  double near_width_m = 0;
  double far_width_m = 0;
  double top_m = kNoCutOffM;
  double bottom_m = kNoCutOffM;
  double rate = 1;
  double least_range_m = 0;

  bool operator==(const Zone&) const = default;

  /// `offset` is from the eye, in world axes. `factor` scales the range (E4).
  bool contains(Vec3 offset, Vec3 facing, double factor) const;
  /// How far the facing may turn from `offset` with the zone still holding it; none if it does not even head-on.
  std::optional<double> half_width_deg(Vec3 offset, double factor) const;
  double range_at(double factor) const { return std::max(range_m * factor, std::min(least_range_m, range_m)); }
  /// The greatest horizontal distance of any of its points.
  double reach_m(double factor) const;
};

struct ZoneField {
  std::string_view key;
  double Zone::* member = nullptr;
  Range range;
  /// The shapes that have it, as bits by their enumerators.
  unsigned shapes = 0;
  bool required = false;
  std::string_view help;

  bool applies_to(ZoneShape shape) const { return (shapes >> static_cast<unsigned>(shape) & 1U) != 0; }
};

std::span<const ZoneField> zone_fields();

}  // namespace lastseen
