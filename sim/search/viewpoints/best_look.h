#pragma once

#include <span>

#include "core/sight_shape.h"

namespace lastseen {

struct WeightedArc {
  YawArc arc;
  double weight = 0;
};

struct WeightedYaw {
  double yaw_deg = 0;
  double weight = 0;
};

/// The middle of the yaw interval that lies in the most weight of arcs; the widest of equals (S8).
/// Where every yaw sees everything, the weighted mean direction.
WeightedYaw best_look(std::span<const WeightedArc> arcs);

}  // namespace lastseen
