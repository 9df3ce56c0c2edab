#pragma once

#include "player/careful/enemy_model.h"
#include "player/sneak/itinerary.h"

namespace lastseen {

/// An enemy to get away from, where the player takes it to be.
struct Threat {
  Sensor sensor;
  const Preset* preset = nullptr;
  /// Whether it may come after the player.
  bool comes = false;
};

/// Whether the enemy, if it looked that way, would see a player who crouches at `feet`.
bool is_open_to(const Threat& threat, Vec3 feet, World& world);

/// A run from the graph's start to a place that the threats cannot see, nor anyone who comes to the start, if there
/// is one near; or else just away from them. It likes those better that are on the way to the next goal.
Itinerary run_to_cover(const RouteGraph& graph, World& world, std::span<const Threat> threats, double now,
                       size_t goals_reached);

}  // namespace lastseen
