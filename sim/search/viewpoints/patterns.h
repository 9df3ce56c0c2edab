#pragma once

#include "core/vec3.h"

// The fixed patterns in which a search tries places and directions.
namespace lastseen {

/// The offset from the anchor of radial attempt `index` (S4).
Vec3 radial_offset(int index, double axis_yaw_deg, double radius_m);

/// The direction of cover ray `index` of `count`, about the unit vector `axis` (S6).
Vec3 cover_ray_direction(int index, int count, Vec3 axis, double half_angle_deg);

/// The offset from the anchor of alternative viewpoint `index` of `count` (S8).
Vec3 viewpoint_offset(int index, int count, double axis_yaw_deg, double reach_m);

}  // namespace lastseen
