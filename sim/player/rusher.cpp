#include "player/wayfarer.h"

namespace lastseen {
namespace {

class Rusher final : public Wayfarer {
 public:
  Rusher(const PlayerSetup& player, World& world, Clock clock) : Wayfarer(player, world, clock, false) {}

  Tick steer(Tick now, size_t goals_reached, Outlook& /*outlook*/) override {
    const double t = clock_.seconds(now);
    if (landing_s(t) > t) return std::max(now + 1, clock_.ticks(landing_s(t)));
    if (course_.start_at(feet_at(t))) follow(plan(present_doors(), {t, goals_reached}));
    return kNever;
  }
};

}  // namespace

std::unique_ptr<Mover> make_rusher(const PlayerSetup& player, World& world, Clock clock) {
  return std::make_unique<Rusher>(player, world, clock);
}

}  // namespace lastseen
