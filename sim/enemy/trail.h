#pragma once

#include "search/context.h"

namespace lastseen {

/// The latest stretch of unbroken sight of one player, from which their velocity is measured (S2).
class Trail {
 public:
  /// `follows_on` is whether the sample before saw the player too. `stretch` is what the bands multiplied the interval
  /// between the two by (E7).
  void add(const Context& context, const Sighting& sighting, bool follows_on, double stretch);
  /// Unset if the trail is too short to tell.
  std::optional<Vec3> velocity(const Context& context) const;
  /// Over the last two samples, whatever the limits on a search's estimate; zero without two in a row.
  Vec3 latest_velocity(const Clock& clock) const;
  double latest_gap_s(const Clock& clock) const { return previous_ ? clock.seconds(last_.tick - previous_->tick) : 0; }

 private:
  struct Point {
    Tick tick = 0;
    Vec3 feet;
  };

  bool last_step_counts(const Context& context) const;

  Point last_;
  std::optional<Point> previous_;
  double stretch_ = 1;
  /// Those before `previous_` that are within `motion_window_s` of the last, oldest first.
  std::vector<Point> earlier_;
};

}  // namespace lastseen
