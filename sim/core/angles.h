#pragma once

#include "core/vec3.h"

// Trigonometry in degrees, made of + - * / and sqrt alone: the C library's rounds differently with and without FMA.
namespace lastseen {

double sin_deg(double degrees);
double cos_deg(double degrees);
/// From -180 to 180; 0 at the origin.
double atan2_deg(double y, double x);
double acos_deg(double cosine);

/// The same angle, above -180 and up to 180.
inline double wrap_deg(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  if (std::abs(degrees) < 500) return degrees > 0 ? degrees - 360 : degrees + 360;
  return degrees - 360 * std::ceil((degrees - 180) / 360);
}

/// Yaw 0 faces +Z and yaw 90 faces +X.
inline Vec3 direction_of(double yaw_deg) { return {sin_deg(yaw_deg), 0, cos_deg(yaw_deg)}; }
inline double yaw_of(Vec3 direction) { return atan2_deg(direction.x, direction.z); }

/// How far a gaze points above the horizon.
struct Pitch {
  double degrees = 0;
  double sine = 0;
  double cosine = 1;

  static Pitch of(double degrees) { return {degrees, sin_deg(degrees), cos_deg(degrees)}; }
  bool operator==(const Pitch&) const = default;
};

inline double pitch_of(Vec3 direction) { return atan2_deg(direction.y, length(horizontal(direction))); }

}  // namespace lastseen
