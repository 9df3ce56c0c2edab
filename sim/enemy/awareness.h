#pragma once

#include "search/context.h"

namespace lastseen {

enum class AwarenessLevel { Unaware, Suspicious, Alerted };
inline constexpr std::array<std::string_view, 3> kAwarenessLevelNames{"unaware", "suspicious", "alerted"};

/// The share of the meter that a second of sight fills (A1).
double meter_rise_per_s(const Preset& preset, const SightShape& sight, double distance_m, double salience);

/// One enemy's awareness of one target (A1, A2).
class Meter {
 public:
  /// Call on every tick. `sighting` is null unless the last sample saw the target.
  void update(const Context& context, int player, const Sighting* sighting);

  double value() const { return value_; }
  AwarenessLevel level() const { return level_; }

 private:
  void change_level(const Context& context, int player, AwarenessLevel level);

  double value_ = 0;
  AwarenessLevel level_ = AwarenessLevel::Unaware;
  /// What the time until the next tick adds.
  double change_ = 0;
  Tick hold_end_ = 0;
};

}  // namespace lastseen
