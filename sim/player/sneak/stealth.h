#pragma once

#include "core/lists.h"
#include "watch/interval_finder.h"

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

  /// The shares to try for `Undetected`. A guard who has turned round sees more than the record says, and then less of
  /// a glimpse may do.
  static constexpr std::array kBoldShares{2.0, 0.7, 0.4};
  /// Their `RouteQuery::attention_penalty_s`: less attention makes it likelier that a run bears a route out.
  static constexpr double kBoldPenaltyS = 20;

  Limit limit = Limit::Undisturbed;
  /// How much of the limit a search may use. It has one meter for all enemies, so above 1 may still do.
  double share = 0.9;
  /// Enemies who may notice the player as they like. If a route without a limit has any, it avoids all the others.
  std::vector<size_t> excused;

  bool is_limited() const { return limit != Limit::None; }
  /// Whether to be noticed by this enemy can spoil a route.
  bool must_avoid(size_t enemy) const { return !contains(excused, enemy) && (is_limited() || !excused.empty()); }

  /// How fast being noticed like this uses up the limit, which is 1. Infinite if it does so at once.
  double cost_per_s(const Watcher& watcher, Sense sense, double rise_per_s) const {
    // A guard without a meter counts as one whose meter fills in a quarter of a second.
    constexpr double kFastestRise = 4;
    constexpr double kFootstepsCost = 0.15;
    const PerceptionSettings& senses = watcher.preset->perception;
    // A glimpse changes what such an enemy sees next.
    const bool locks_on = senses.follow_target || senses.lose_sight_range_m > senses.sight_range_m;
    const bool seen = sense == Sense::Sight;
    if (limit == Limit::Undisturbed) return seen && !locks_on ? rise_per_s / meter_limit(watcher) : kInfinity;
    if (sense == Sense::Hearing) return is_limited() ? kFootstepsCost : 1;
    if (!is_limited()) return seen ? std::min(rise_per_s, kFastestRise) : 2 * kFastestRise;
    return seen ? rise_per_s : std::max(rise_per_s, kFastestRise);
  }

  /// How fast a meter gives it back, once it has begun to fall.
  double refund_per_s(const Watcher& watcher) const {
    return watcher.preset->awareness.forget_per_s / meter_limit(watcher);
  }

 private:
  double meter_limit(const Watcher& watcher) const {
    return limit == Limit::Undisturbed && watcher.reacts ? std::max(watcher.preset->awareness.suspicious_at, kRounding)
                                                         : 1;
  }
};

}  // namespace lastseen
