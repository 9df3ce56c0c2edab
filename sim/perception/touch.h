#pragma once

#include "core/preset.h"
#include "perception/passing.h"
#include "perception/sources.h"
#include "world/world.h"

namespace lastseen {

/// Each sample gives the latest contact with each player since the sample before, however brief it was (E5).
class Touch {
 public:
  Touch(const Preset& preset, World& world, TeamFilter teams) : preset_(preset), world_(world), teams_(teams) {}

  /// Call on every tick, before its sample. `factor` scales the range (E4).
  void watch(const Move& enemy, double factor, Tick now, const Sources& sources);
  void feel(const Sources& sources, Sample& sample);
  void reset() { contacts_.clear(); }

 private:
  const Preset& preset_;
  World& world_;
  TeamFilter teams_;
  std::vector<int> nearby_;
  /// In the order of the players.
  std::vector<Sound> contacts_;
};

}  // namespace lastseen
