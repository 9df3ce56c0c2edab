#pragma once

#include <functional>

#include "core/preset.h"

namespace lastseen {

/// What a fit may change of a preset, as numbers that it can move. A flag is 0 or 1.
struct SenseValues {
  double range_m = 0;
  double fov_deg = 0;
  double reaction_s = 0;
  double flat_end = 0;
  double vertical_fov_deg = 0;
  double pitch_deg = 0;
  double eye_height_m = 0;
  double width_m = 0;
  /// The highest of the points on the body, and how far below it the lowest is.
  double top_point = 0;
  double point_spread = 0;
  double crouch_visibility = 0;
  double crouch_height_m = 0;
  /// How fast a crouching player fills the meter, all in all.
  double crouch_rate = 0;
  double running_noticeability = 0;
  double has_meter = 0;
  double near_fill_s = 0;
  double far_fill_s = 0;
  double near_m = 0;
  double remember_s = 0;
  double forget_per_s = 0;
  double keeps_zones = 1;
  /// A zone all round it, and a pie for the corners of its eyes.
  double around_m = 0;
  double around_rate = 1;
  double side_m = 0;
  double side_fov_deg = 0;
  double side_rate = 1;
  /// Whether a crouch shortens those two.
  double zones_shrink = 1;
  double interval_s = 0;
  double suspicious_at = 0;
  double unaware_share = 0;
  /// From how far a player at 5 m/s is heard.
  double footsteps_m = 0;
  double footsteps_detect = 0;
  double wall_factor = 0;
  double investigates = 0;

  bool operator==(const SenseValues&) const = default;
};

SenseValues sense_values_of(const Preset& preset);
Preset with_sense_values(Preset preset, const SenseValues& values);

/// One of the values, and how a search moves it.
struct SenseAxis {
  double SenseValues::* value = nullptr;
  Range range;
  /// A usual step is this, and this share of the value. Both are 0 for one that only guesses set.
  double step = 0;
  double step_share = 0;
  /// It is rounded to so many parts of 1.
  double parts = 1;

  SenseValues moved(SenseValues values, double steps) const;
};

/// Something that a game's senses may or may not have. A fit takes it only if the walks call for it.
struct SenseFeature {
  std::vector<SenseAxis> axes;
  /// Where to start looking. None where it could have no effect.
  std::function<std::vector<SenseValues>(const SenseValues&)> guesses;

  /// Whether it is only a part of a meter that was not typed, and so has no price.
  bool comes_with_meter = false;

  bool differs(const SenseValues& a, const SenseValues& b) const;
  SenseValues reset(SenseValues values, const SenseValues& to) const;
};

/// The reaction, or the meter's filling.
std::vector<SenseAxis> timing_axes(const SenseValues& values);
/// Those, with the range and the angle.
std::vector<SenseAxis> main_sight_axes(const SenseValues& values);
std::vector<SenseFeature> sight_features(bool of_camera);
/// Of a guard who is alarmed by footsteps at once.
std::vector<SenseValues> alarming_footsteps(SenseValues values);
/// Those that show only on an enemy's own clock and legs: when it goes on its way again, whether it goes
/// to a sound, and when it samples.
std::vector<SenseFeature> response_features();

}  // namespace lastseen
