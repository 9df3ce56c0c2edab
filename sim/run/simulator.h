#pragma once

#include "run/result.h"
#include "run/scenario.h"
#include "world/navmesh_cache.h"

namespace lastseen {

/// What one thread keeps from one `Run` to the next. It never affects a result.
class Simulator {
 public:
  explicit Simulator(NavMeshCache& navmeshes) : navmeshes_(navmeshes) {}

  /// With the doors as a run starts. Throws TooLarge.
  std::shared_ptr<World> world(const std::shared_ptr<const Level>& level, const BodySettings& body);

 private:
  NavMeshCache& navmeshes_;
  /// The most recently made is last.
  std::vector<std::shared_ptr<World>> worlds_;
};

}  // namespace lastseen
