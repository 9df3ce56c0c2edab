#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/strategy.h"
#include "core/zone.h"

// An enemy's settings. The initial values are Ordinary's; core/parameters.cpp has each one's range and meaning.
namespace lastseen {

/// Of a factor on how well a player is seen.
inline constexpr Range kVisibilityRange{0, 10};

enum class HearingFrom { Cell, Source };
enum class FarEnd { Round, Flat };

inline constexpr double kUsualCrouchLoudness = 0.5;

struct PerceptionSettings {
  double interval_s = 0.15;
  double reaction_s = 0.25;
  double retention_s = 6;
  double target_hold_s = 1.5;
  double sight_range_m = 40;
  double fov_deg = 210;
  double hearing_range_m = 35;
  std::vector<double> sight_points{0.55, 0.9, 0.2};
  double lose_sight_range_m = 0;
  double near_range_m = 0;
  double top_cutoff_m = kNoCutOffM;
  double bottom_cutoff_m = kNoCutOffM;
  std::vector<Zone> zones;
  double sensor_lag_s = 0;
  bool follow_target = false;
  bool sensor_at_muzzle = false;
  double hearing_cell_m = 12;
  bool routed_hearing = false;
  double footstep_loudness = 0;
  double touch_range_m = 0;
  double report_range_m = 0;
  double interval_jitter_s = 0;
  double band_middle_m = 20;
  double band_far_m = 50;
  double band_middle_stretch = 1;
  double band_far_stretch = 1;
  /// Unset for that of its post, which is level unless a camera was aimed.
  std::optional<double> pitch_deg;
  double vertical_fov_deg = 0;
  double max_tilt_deg = 80;
  double sight_width_m = 0;
  double crouch_visibility = 1;
  double prone_visibility = 1;
  HearingFrom hearing_from = HearingFrom::Cell;
  double hearing_wall_factor = 1;
  FarEnd far_end = FarEnd::Round;
  double crouch_height_m = 1.1;
  double crouch_noticeability = 1;
  double crouch_loudness = kUsualCrouchLoudness;
  double running_noticeability = 1;
  bool footsteps_detect = false;

  bool operator==(const PerceptionSettings&) const = default;
};

struct SearchSettings {
  Strategy strategy = Strategy::Viewpoints;
  double max_time_s = 6;
  double radius_m = 6;
  double max_travel_m = 18;
  int max_attempts = 4;
  int max_inspections = 3;
  double dwell_s = 0.45;
  int max_predictions = 8;
  int viewpoint_candidates = 16;
  int radial_samples = 16;
  int cover_rays = 4;
  double cover_reach_m = 3;
  double cover_half_angle_deg = 15;
  double merge_spacing_m = 0.25;
  double near_cover_weight = 2;
  double min_gain = 0.1;
  double facing_tolerance_deg = 10;
  double vertical_allowance_m = 2;
  double stand_off_m = 1.5;
  double motion_max_gap_s = 0.5;
  double motion_min_displacement_m = 0.2;
  double motion_max_speed_mps = 12;
  double extrapolation_s = 0.75;
  double direction_weight = 1;
  double travel_weight = 0.25;
  double blocked_retry_s = 1;
  double probe_height_m = 1;
  double motion_window_s = 0;
  double belief_reach_m = 25;
  double assumed_speed_mps = 4.5;

  const StrategyTraits& traits() const { return kStrategyTraits[static_cast<size_t>(strategy)]; }
  double effective_cover_reach_m() const { return std::min(cover_reach_m, radius_m); }
  bool operator==(const SearchSettings&) const = default;
};

/// The states that have a speed of their own.
enum class Pace { Patrol, Search, Chase, Investigate };

struct BodySettings {
  double radius_m = 0.4;
  double height_m = 1.8;
  double eye_height_m = 1.7;
  double step_m = 0.4;
  double slope_deg = 45;
  double speed_mps = 3.5;
  double turn_rate_dps = 360;
  /// Each is unset for `speed_mps`.
  std::optional<double> patrol_speed_mps;
  std::optional<double> search_speed_mps;
  std::optional<double> chase_speed_mps;
  std::optional<double> investigate_speed_mps;
  double arrive_radius_m = 0;

  double speed_at(Pace pace) const {
    const std::array own{&patrol_speed_mps, &search_speed_mps, &chase_speed_mps, &investigate_speed_mps};
    return own[static_cast<size_t>(pace)]->value_or(speed_mps);
  }
  bool operator==(const BodySettings&) const = default;
};

enum class OnSight { Watch, Chase, Shoot };
enum class Response { Ignore, Face, Approach, Investigate };
enum class AfterSearch { Return, Stay };

struct BehaviourSettings {
  OnSight on_sight = OnSight::Watch;
  Response on_sound = Response::Face;
  Response on_report = Response::Face;
  AfterSearch after_search = AfterSearch::Return;
  double stop_distance_m = 1;
  double catch_range_m = 0;

  bool investigates() const { return on_sound == Response::Investigate || on_report == Response::Investigate; }
  bool operator==(const BehaviourSettings&) const = default;
};

struct AwarenessSettings {
  bool enabled = false;
  double suspicious_at = 0.3;
  double near_m = 2;
  double near_fill_s = 0.25;
  double far_fill_s = 3;
  double calm_below = 0.6;
  double remember_s = 3;
  double forget_per_s = 0.2;
  double unaware_share = 0.5;

  bool operator==(const AwarenessSettings&) const = default;
};

struct WeaponSettings {
  double muzzle_height_m = 1.4;
  double muzzle_right_m = 0.2;
  std::vector<double> aim_points{0.55, 0.75, 0.9, 0.35, 0.2};
  double aim_tolerance_deg = 10;
  double wind_up_s = 0.4;
  double cooldown_s = 0.6;
  double reposition_radius_m = 6;
  int position_candidates = 24;
  double shot_loudness = 0;

  bool operator==(const WeaponSettings&) const = default;
};

struct Preset {
  std::string name = "Ordinary";
  PerceptionSettings perception;
  SearchSettings search;
  BodySettings body;
  BehaviourSettings behaviour;
  AwarenessSettings awareness;
  WeaponSettings weapon;

  bool operator==(const Preset&) const = default;
};

}  // namespace lastseen
