#pragma once

#include "perception/player_state.h"
#include "study/generate/play_area.h"

namespace lastseen {

/// What one guard could see from where it stands, and the ways round it. It asks only the geometry, so that no
/// preset has a say.
class GuardView {
 public:
  GuardView(World& world, const PlayArea& area, Vec3 feet, double eye_height_m = BodySettings{}.eye_height_m)
      : world_(world), area_(area), feet_(feet), eye_(raised(feet, eye_height_m)) {}

  Vec3 feet() const { return feet_; }
  /// Whether there is a clear line to all of a player there.
  bool in_view(Vec3 feet, Stance stance = Stance::Stand);
  /// Also a little to either side, so that the result does not hang on a centimetre.
  bool hidden(Vec3 feet, Stance stance);
  std::optional<Ground> settle(Vec3 point) { return area_.settle(world_, point); }
  /// Unset if there is no route, or it runs into the guard.
  std::optional<double> route_m(const Ground& from, const Ground& to);
  /// Of the route that was found last.
  bool route_stays_hidden();
  std::optional<Ground> nearest_cover(const Ground& start, Stance stance, Random& random);

 private:
  bool glimpsed(Vec3 feet, Stance stance);

  World& world_;
  const PlayArea& area_;
  Vec3 feet_;
  Vec3 eye_;
  Route route_;
};

}  // namespace lastseen
