#pragma once

#include <utility>

#include "enemy/navigator.h"

namespace lastseen {

/// Whether it hits is not the enemy's to know.
struct Shot {
  Lifetime target;
  Vec3 muzzle;
  Vec3 aim;
};

/// Finds a line of fire, and fires along it (part F).
class Gunner {
 public:
  Gunner(const Context& context, Body& body, Navigator& navigator)
      : context_(context), weapon_(context.preset.weapon), body_(body), navigator_(navigator) {}

  /// Call on every tick on which the chosen target is visible.
  void engage(const Sighting& sighting);
  /// Gives up the body, its place and a prepared shot.
  void stand_down();
  /// A door or a modifier has changed what is clear or reachable.
  void reconsider() { view_changed_ = true; }
  std::optional<Shot> take_shot() { return std::exchange(fired_, std::nullopt); }

 private:
  struct Prepared {
    Vec3 aim;
    Tick release = 0;
  };

  void judge(const Sighting& sighting);
  void reposition(const Sighting& sighting);
  void abandon(Vec3 place);
  void wind_up();
  void cancel_shot();
  std::optional<Vec3> aim_from(Vec3 feet, const Sighting& sighting) const;
  bool line_of_fire(Vec3 feet, double yaw_deg, Vec3 point) const;
  bool is_firing_position(Vec3 feet, const Sighting& sighting) const;
  Actor target() const { return player_actor(judged_.target.index); }

  const Context& context_;
  const WeaponSettings& weapon_;
  Body& body_;
  Navigator& navigator_;
  bool engaged_ = false;
  /// The evidence on which `aim_` and `destination_` were chosen.
  Sighting judged_;
  bool view_changed_ = false;
  std::optional<Vec3> aim_;
  std::optional<Vec3> destination_;
  /// The last few places that it left or never reached. Avoiding them is what keeps it from swinging.
  std::vector<Vec3> abandoned_;
  std::optional<Prepared> prepared_;
  Tick ready_ = 0;
  std::optional<Shot> fired_;
};

}  // namespace lastseen
