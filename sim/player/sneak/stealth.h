#pragma once

#include "watch/watch_table.h"

namespace lastseen {

/// How much of the enemies' attention a route may draw.
struct Stealth {
  enum class Limit {
    /// No enemy leaves its routine: none hears the player, or grows suspicious.
    Undisturbed,
    /// No meter fills. The enemies may well turn round, so only a run can tell how it ends.
    Undetected,
    /// None, though less is better.
    None
  };

  Limit limit = Limit::Undisturbed;
  /// How much of the limit a meter may use.
  double share = 0.9;
  /// An enemy who is left out.
  std::optional<size_t> without;

  /// How fast being noticed like this uses up the limit, which is 1. Infinite if it does so at once.
  double cost_per_s(const Preset& preset, WatchInterval::Sense sense, double rise_per_s) const {
    // A guard without a meter counts as one whose meter fills in a quarter of a second.
    constexpr double kFastestRise = 4;
    constexpr double kFootstepsCost = 0.15;
    const bool seen = sense == WatchInterval::Sense::Sight;
    if (limit == Limit::Undisturbed) return seen ? rise_per_s / suspicious_at(preset) : kInfinity;
    if (sense == WatchInterval::Sense::Hearing) return limit == Limit::None ? 1 : kFootstepsCost;
    if (limit == Limit::None) return seen ? std::min(rise_per_s, kFastestRise) : 2 * kFastestRise;
    return seen ? rise_per_s : kFastestRise;
  }

  /// How fast a meter gives it back, once it has begun to fall.
  double refund_per_s(const Preset& preset) const {
    return preset.awareness.forget_per_s / (limit == Limit::Undisturbed ? suspicious_at(preset) : 1);
  }

 private:
  static double suspicious_at(const Preset& preset) { return std::max(preset.awareness.suspicious_at, kRounding); }
};

}  // namespace lastseen
