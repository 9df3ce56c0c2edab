#include "run/simulator.h"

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

}  // namespace lastseen
