#include "player/path_follower.h"

namespace lastseen {
namespace {

class Rusher final : public PathFollower {
 public:
  Rusher(const PlayerSetup& player, World& world, Clock clock) : PathFollower(player, world, clock, false) {}

  Tick steer(Tick now, size_t goals_reached, PlayerSenses& /*senses*/) override {
    const double t = clock_.seconds(now);
    if (landing_s(t) > t) return std::max(now + 1, clock_.ticks(landing_s(t)));
    if (graph_.start_at(feet_at(t))) follow(plan(present_doors(), {t, goals_reached}));
    return kNever;
  }
};

}  // namespace

std::unique_ptr<Mover> make_rusher(const PlayerSetup& player, World& world, Clock clock) {
  return std::make_unique<Rusher>(player, world, clock);
}

}  // namespace lastseen
