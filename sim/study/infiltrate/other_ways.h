#pragma once

#include "player/sneak/itinerary.h"

namespace lastseen {

/// Keeps the routes that are known, to steer a search away from them and to tell whether it found another way.
/// Routes must be as the search gave them, with every place.
class OtherWays {
 public:
  OtherWays(const RouteGraph& graph, World& world) : graph_(graph), world_(world) {}

  void add(const Itinerary& itinerary);
  /// Whether it takes a doorway that none of the known ones does, or a good part of it lies behind a wall from them
  /// all, or far from them.
  bool differs(const Itinerary& itinerary);
  /// For `RouteQuery::penalties`: dearest on the known routes.
  std::span<const float> penalties() const { return penalties_; }
  /// The same, but free near this route and dear everywhere else.
  std::vector<float> penalties_beside(const Itinerary& itinerary) const;

 private:
  /// By node, the walk to the nearest of `nodes`, up to a limit.
  std::vector<float> distances_from(std::span<const int> nodes) const;

  const RouteGraph& graph_;
  World& world_;
  std::vector<int> known_;
  std::vector<float> apart_m_;
  std::vector<float> penalties_;
};

}  // namespace lastseen
