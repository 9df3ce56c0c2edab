#pragma once

#include <map>

#include "player/player_path.h"
#include "player/sneak/stealth.h"

namespace lastseen {

/// A moment at which a route draws more attention than it may.
struct Violation {
  /// As the route has it.
  double t = 0;
  size_t enemy = 0;
  Sense sense = Sense::Sight;
  Vec3 at;
  /// How much later than its own timing the route is taken, as that enemy has it; negative for earlier.
  double shift_s = 0;
  /// Whether it took a meter some time to get there.
  bool gradual = false;
};

/// Tries whole paths against the patrols at one margin, and at every start in a stretch of time. One thread at a time
/// may use it.
class RouteCheck {
 public:
  /// How finely it tells one start from another.
  static constexpr double kShiftStepS = 0.05;

  /// `patrols` and `world` must outlive it.
  RouteCheck(const Patrols& patrols, const Intruder& intruder, Margin margin, World& world)
      : patrols_(patrols), margin_(margin), finder_(patrols, intruder, {margin}, world) {}

  /// By time. The path's first leg is a wait, which grows or shrinks by each shift from `from_s` to `to_s`. Being heard
  /// counts only against `Stealth::Limit::Undisturbed`.
  std::vector<Violation> violations(const PlayerPath& path, const Stealth& stealth, double from_s = 0, double to_s = 0);
  IntervalFinder& finder() { return finder_; }

 private:
  struct Notice {
    size_t point = 0;
    size_t enemy = 0;
    WatchInterval interval;
  };
  /// What the enemies make of the points along a leg. Straightening a route tries the same legs at many times.
  struct Leg {
    /// The times that it covers, at its start and at its end.
    std::array<Range, 2> known{{{kInfinity}, {kInfinity}}};
    std::vector<Notice> notices;
  };

  const Leg& leg_between(const Waypoint& from, const Waypoint& to, std::array<Range, 2> times);

  const Patrols& patrols_;
  Margin margin_;
  IntervalFinder finder_;
  /// By its ends, its stance and its loudness.
  std::map<std::array<double, 8>, Leg> legs_;
};

/// The attention that a path draws from `from_s` to `to_s`, as `Stealth::Limit::None` counts it.
double attention_drawn(const Patrols& patrols, const Intruder& intruder, World& world, const PlayerPath& path,
                       double from_s, double to_s);

}  // namespace lastseen
