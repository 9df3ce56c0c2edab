#include "core/parameters.h"

#include <array>
#include <type_traits>
#include <utility>

namespace lastseen {
namespace {

template <typename Field>
constexpr ParameterType type_of() {
  if (std::is_same_v<Field, double>) return ParameterType::Number;
  if (std::is_same_v<Field, int>) return ParameterType::Integer;
  if (std::is_same_v<Field, bool>) return ParameterType::Flag;
  if (std::is_same_v<Field, std::vector<Zone>>) return ParameterType::Zones;
  return std::is_enum_v<Field> ? ParameterType::Choice : ParameterType::NumberList;
}

/// `choices` are in the order of the field's enumerators.
template <auto Group, auto Member>
Parameter row(std::string_view key, Range range, std::string_view help, std::vector<std::string_view> choices = {}) {
  using Field = std::remove_cvref_t<decltype(std::declval<Preset>().*Group.*Member)>;
  Parameter parameter{key, type_of<Field>(), range, std::move(choices), help};
  parameter.read = []([[maybe_unused]] const Parameter& self, const Preset& preset) -> ParameterValue {
    const Field& field = preset.*Group.*Member;
    if constexpr (std::is_enum_v<Field>) {
      return std::string(self.choices[static_cast<size_t>(field)]);
    } else if constexpr (std::is_same_v<Field, int>) {
      return static_cast<double>(field);
    } else {
      return field;
    }
  };
  parameter.write = []([[maybe_unused]] const Parameter& self, Preset& preset, const ParameterValue& value) {
    Field& field = preset.*Group.*Member;
    if constexpr (std::is_enum_v<Field>) {
      field = static_cast<Field>(std::find(self.choices.begin(), self.choices.end(), std::get<std::string>(value)) -
                                 self.choices.begin());
    } else if constexpr (std::is_same_v<Field, int>) {
      field = static_cast<int>(std::get<double>(value));
    } else {
      field = std::get<Field>(value);
    }
  };
  return parameter;
}

// A macro, so that a key cannot differ from the member that it sets.
#define PARAMETER(group, member, ...) \
  row<&Preset::group, &decltype(Preset::group)::member>(#group "." #member, __VA_ARGS__)

constexpr Range kDuration{0, 86400};
constexpr Range kLength{0, 10000};
constexpr Range kWeight{0, 1000};
constexpr Range kShare{0, 1};

std::vector<Parameter> make_table() {
  return {
      PARAMETER(perception, interval_s, kDuration, "Time between perception samples; at least one tick."),
      PARAMETER(perception, reaction_s, kDuration, "Delay from a new sighting to detection."),
      PARAMETER(perception, retention_s, kDuration,
                "How long evidence stays fresh. Must exceed `interval_s` and `reaction_s`."),
      PARAMETER(perception, target_hold_s, kDuration, "How long an equal rival cannot displace a chosen target."),
      PARAMETER(perception, sight_range_m, kLength, "Greatest distance from the eye to a seen point."),
      PARAMETER(perception, fov_deg, {0, 360}, "Full opening angle of the sight cone."),
      PARAMETER(perception, hearing_range_m, kLength, "Greatest distance from the eye to the centre of a heard cell."),
      PARAMETER(perception, sight_points, kShare, "Points tried on a player, in order, as shares of its height."),
      PARAMETER(perception, lose_sight_range_m, kLength,
                "A target seen at the last sample stays seen out to here, if this exceeds `sight_range_m`."),
      PARAMETER(perception, near_range_m, kLength, "The cone starts this far from the eye."),
      PARAMETER(perception, top_cutoff_m, kLength, "The cone ends this far above the eye."),
      PARAMETER(perception, bottom_cutoff_m, kLength, "The cone ends this far below the eye."),
      PARAMETER(perception, zones, {}, "Shapes that are seen beside the cone, each with its own awareness rate."),
      PARAMETER(perception, sensor_lag_s, {0, 60}, "Sight faces where the body faced this long ago."),
      PARAMETER(perception, follow_target, {},
                "A seen target stays seen past the cone's edge, until it is hidden or out of range."),
      PARAMETER(perception, sensor_at_muzzle, {}, "An alerted enemy sees from its muzzle."),
      PARAMETER(perception, hearing_cell_m, {0.1, 1000}, "Edge of the cube that stands for a sound or an attacker."),
      PARAMETER(perception, routed_hearing, {}, "A sound must also be in range by the route to its cell."),
      PARAMETER(perception, footstep_loudness, {0, 100},
                "Loudness of an upright run at 5 m/s, where a shot is 1. At 0 footsteps are not heard."),
      PARAMETER(perception, touch_range_m, {0, 100},
                "A player whose feet are this near is felt. At 0 there is no touch."),
      PARAMETER(perception, report_range_m, kLength,
                "Allies this near are told the enemy's own sightings. At 0 it tells nobody."),
      PARAMETER(perception, interval_jitter_s, kDuration,
                "Each interval is longer or shorter by up to this, by the run's seed."),
      PARAMETER(perception, band_middle_m, kLength,
                "The middle band starts this far from the focus or the nearest evidence."),
      PARAMETER(perception, band_far_m, kLength, "The far band starts here."),
      PARAMETER(perception, band_middle_stretch, {1, 1000}, "Multiplies the interval in the middle band."),
      PARAMETER(perception, band_far_stretch, {1, 1000},
                "Multiplies the interval in the far band, or with neither focus nor evidence."),

      PARAMETER(search, strategy, {}, "By information gain, or as a plain guard for comparison.",
                {"viewpoints", "last_known"}),
      PARAMETER(search, max_time_s, kDuration, "Longest search, counted from the last sighting."),
      PARAMETER(search, radius_m, {0.01, 1000}, "Predictions lie within this horizontal distance of the anchor."),
      PARAMETER(search, max_travel_m, kLength, "Longest distance walked in one search."),
      PARAMETER(search, max_attempts, {1, 10000}, "Most viewpoints admitted in one search."),
      PARAMETER(search, max_inspections, {1, 10000}, "Most inspections completed in one search."),
      PARAMETER(search, dwell_s, kDuration, "How long the enemy holds its look before it checks anything."),
      PARAMETER(search, max_predictions, {1, 1024}, "Most predictions, from all sources together."),
      PARAMETER(search, viewpoint_candidates, {1, 1024}, "Places scored in each plan, the current one included."),
      PARAMETER(search, radial_samples, {0, 1024}, "Predictions attempted on two rings about the anchor."),
      PARAMETER(search, cover_rays, {0, 1024}, "Rays cast to find walls that the player may be behind."),
      PARAMETER(search, cover_reach_m, kLength,
                "Wall predictions lie within this distance of the expected position. Clamped to `radius_m`."),
      PARAMETER(search, cover_half_angle_deg, {0, 90}, "Half the opening angle of the cover rays."),
      PARAMETER(search, merge_spacing_m, kLength, "A prediction closer than this to an earlier one is dropped."),
      PARAMETER(search, near_cover_weight, kWeight,
                "Extra weight of a hidden prediction at the anchor; 0 at the radius."),
      PARAMETER(search, min_gain, kShare, "Least share of the total weight that a viewpoint must reveal."),
      PARAMETER(search, facing_tolerance_deg, {0, 180}, "The dwell starts once the yaw is this close to the look."),
      PARAMETER(search, vertical_allowance_m, {0, 1000}, "Greatest height between the anchor and a searched floor."),
      PARAMETER(search, stand_off_m, {0, 1000}, "How far beyond the radius a viewpoint may lie."),
      PARAMETER(search, motion_max_gap_s, kDuration, "Longest time between two sightings that give a velocity."),
      PARAMETER(search, motion_min_displacement_m, kLength,
                "Least movement between two sightings that give a velocity."),
      PARAMETER(search, motion_max_speed_mps, {0, 1000}, "A faster apparent movement gives no velocity."),
      PARAMETER(search, extrapolation_s, kDuration, "How far ahead the velocity is extrapolated."),
      PARAMETER(search, direction_weight, kWeight, "Extra weight of a prediction that lies along the velocity."),
      PARAMETER(search, travel_weight, kWeight, "Score that a route as long as `max_travel_m` costs."),
      PARAMETER(search, blocked_retry_s, kDuration, "Least time before a viewpoint whose walk failed is tried again."),
      PARAMETER(search, probe_height_m, {0, 100}, "Height above a prediction that must be seen to check it."),

      PARAMETER(body, radius_m, {0, 20}, "Clearance from walls and ledges."),
      PARAMETER(body, height_m, {0.1, 50}, "Headroom needed to walk."),
      PARAMETER(body, eye_height_m, {0.01, 100}, "Height of the eye above the floor."),
      PARAMETER(body, step_m, {0, 10}, "Highest step that the body climbs."),
      PARAMETER(body, slope_deg, {0, 89}, "Steepest floor that the body walks on."),
      PARAMETER(body, speed_mps, {0, 1000}, "Walking speed. At 0 the enemy only turns."),
      PARAMETER(body, turn_rate_dps, {0, 100000}, "Turning speed."),

      PARAMETER(behaviour, on_sight, {}, "What it does with a detected, visible target.", {"watch", "chase", "shoot"}),
      PARAMETER(behaviour, on_sound, {}, "What it does with a heard target.", {"ignore", "face", "approach"}),
      PARAMETER(behaviour, on_report, {}, "What it does with a reported target.", {"ignore", "face", "approach"}),
      PARAMETER(behaviour, after_search, {}, "Whether it goes back to its post or patrol.", {"return", "stay"}),
      PARAMETER(behaviour, stop_distance_m, kLength,
                "A chase stops, and a firing position stays, this far from the target."),

      PARAMETER(awareness, enabled, {}, "Detection also waits for a meter to fill."),
      PARAMETER(awareness, suspicious_at, {0.001, 1},
                "Awareness at which it is suspicious. It calms below half of this."),
      PARAMETER(awareness, near_m, kLength, "Within this distance the meter fills in `near_fill_s`."),
      PARAMETER(awareness, near_fill_s, kDuration, "Time to fill the meter at `near_m`."),
      PARAMETER(awareness, far_fill_s, kDuration, "Time to fill it at the sight range; linear between the two."),
      PARAMETER(awareness, calm_below, kShare, "Below this an alerted enemy is only suspicious."),
      PARAMETER(awareness, remember_s, kDuration, "How long the meter holds after sight is lost."),
      PARAMETER(awareness, forget_per_s, {0, 1000}, "How fast it then falls."),

      PARAMETER(weapon, muzzle_height_m, {0.01, 100}, "Height of the muzzle above the floor."),
      PARAMETER(weapon, muzzle_right_m, {-20, 20}, "How far the muzzle is to the body's right."),
      PARAMETER(weapon, aim_points, kShare, "Points tried for a shot, in order, as shares of the target's height."),
      PARAMETER(weapon, aim_tolerance_deg, {0, 180}, "A wind-up starts once the yaw is this close to the aim."),
      PARAMETER(weapon, wind_up_s, kDuration, "Time from fixing the aim to the shot."),
      PARAMETER(weapon, cooldown_s, kDuration, "Time from a shot to the next wind-up; at least one tick."),
      PARAMETER(weapon, reposition_radius_m, {0, 1000}, "Firing positions are sought within this distance."),
      PARAMETER(weapon, position_candidates, {0, 1024}, "Places tried for a firing position."),
  };
}

#undef PARAMETER

}  // namespace

std::string_view Parameter::unit() const {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kUnits{
      {{"_per_s", "1/s"}, {"_s", "s"}, {"_m", "m"}, {"_deg", "deg"}, {"_mps", "m/s"}, {"_dps", "deg/s"}}};
  for (const auto& [ending, unit] : kUnits) {
    if (key.ends_with(ending)) return unit;
  }
  return {};
}

std::span<const Parameter> parameters() {
  static const std::vector<Parameter> table = make_table();
  return table;
}

const Parameter* find_parameter(std::string_view key) {
  for (const Parameter& parameter : parameters()) {
    if (parameter.key == key) return &parameter;
  }
  return nullptr;
}

}  // namespace lastseen
