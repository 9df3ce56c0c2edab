#include "run/simulator.h"

#include "run/run.h"

namespace lastseen {

std::shared_ptr<World> Simulator::world(const std::shared_ptr<const Level>& level, const BodySettings& body) {
  const BakeSettings settings = bake_settings_for(body);
  for (const std::shared_ptr<World>& known : worlds_) {
    if (&known->level() != level.get() || known->navmesh().settings() != settings) continue;
    known->doors().reset();
    return known;
  }
  constexpr size_t kWorldsKept = 16;
  if (worlds_.size() == kWorldsKept) worlds_.erase(worlds_.begin());
  return worlds_.emplace_back(std::make_shared<World>(level, navmeshes_.get(level, body)));
}

RunResult Simulator::run(const Scenario& scenario, std::span<const Preset> presets, const RunOptions& options) {
  std::vector<std::shared_ptr<World>> worlds;
  worlds.reserve(presets.size());
  for (const Preset& preset : presets) worlds.push_back(world(scenario.level, preset.body));
  return Run(scenario, presets, worlds, options).play();
}

}  // namespace lastseen
