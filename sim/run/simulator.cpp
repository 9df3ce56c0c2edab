#include "run/simulator.h"

namespace lastseen {

std::shared_ptr<World> Simulator::world_among(Worlds& worlds, const std::shared_ptr<const Level>& level,
                                              const BodySettings& body) {
  const BakeSettings settings = bake_settings_for(body);
  for (const std::shared_ptr<World>& known : worlds) {
    if (&known->level() != level.get() || known->navmesh().settings() != settings) continue;
    known->reset();
    return known;
  }
  constexpr size_t kWorldsKept = 16;
  if (worlds.size() == kWorldsKept) worlds.erase(worlds.begin());
  return worlds.emplace_back(std::make_shared<World>(level, navmeshes_.get(level, body), shortcuts_));
}

}  // namespace lastseen
