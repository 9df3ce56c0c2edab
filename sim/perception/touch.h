#pragma once

#include "core/preset.h"
#include "perception/sources.h"
#include "world/world.h"

namespace lastseen {

/// A state: it is felt at every sample for as long as it lasts (E5).
class Touch {
 public:
  Touch(const Preset& preset, World& world, TeamFilter teams) : preset_(preset), world_(world), teams_(teams) {}

  void feel(const Sensor& sensor, Tick now, const Sources& sources, Sample& sample);

 private:
  const Preset& preset_;
  World& world_;
  TeamFilter teams_;
  std::vector<int> nearby_;
};

}  // namespace lastseen
