#pragma once

#include <span>

#include "run/result.h"
#include "run/scenario.h"
#include "world/navmesh_cache.h"

namespace lastseen {

struct RunOptions {
  std::uint64_t seed = 0;
  TraceLevel trace = TraceLevel::None;
  /// For a caller that reads only the metrics, the outcomes and the digest. It is quicker.
  bool metrics_only = false;
};

/// One thread's means to run scenarios. What it keeps between runs never affects a result.
class Simulator {
 public:
  explicit Simulator(NavMeshCache& navmeshes) : navmeshes_(navmeshes) {}

  /// `presets` has one for each enemy. Throws TooLarge.
  RunResult run(const Scenario& scenario, std::span<const Preset> presets, const RunOptions& options = {});

  /// For queries outside a run, with the doors as a run starts. Throws TooLarge.
  std::shared_ptr<World> world(const std::shared_ptr<const Level>& level, const BodySettings& body);

 private:
  NavMeshCache& navmeshes_;
  /// The most recently made is last.
  std::vector<std::shared_ptr<World>> worlds_;
};

}  // namespace lastseen
