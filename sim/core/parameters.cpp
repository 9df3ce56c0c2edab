#include "core/parameters.h"

#include <array>
#include <type_traits>
#include <utility>

#include "core/lists.h"

namespace lastseen {
namespace {

using enum Parameter::Trait;

template <typename Field>
constexpr bool kMayBeUnset = std::is_same_v<Field, std::optional<double>>;

template <typename Field>
constexpr ParameterType type_of() {
  if (std::is_same_v<Field, double> || kMayBeUnset<Field>) return ParameterType::Number;
  if (std::is_same_v<Field, int>) return ParameterType::Integer;
  if (std::is_same_v<Field, bool>) return ParameterType::Flag;
  if (std::is_same_v<Field, std::vector<Zone>>) return ParameterType::Zones;
  return std::is_enum_v<Field> ? ParameterType::Choice : ParameterType::NumberList;
}

/// `choices` are in the order of the field's enumerators.
template <auto Group, auto Member>
Parameter row(std::string_view key, Range range, std::string_view help, unsigned traits = kPlain,
              std::vector<std::string_view> choices = {}) {
  using Field = std::remove_cvref_t<decltype(std::declval<Preset>().*Group.*Member)>;
  Parameter parameter{key, type_of<Field>(), range, std::move(choices), help, traits};
  parameter.read = []([[maybe_unused]] const Parameter& self, const Preset& preset) -> ParameterValue {
    const Field& field = preset.*Group.*Member;
    if constexpr (std::is_enum_v<Field>) {
      return std::string(self.choices[static_cast<size_t>(field)]);
    } else if constexpr (std::is_same_v<Field, int>) {
      return static_cast<double>(field);
    } else if constexpr (kMayBeUnset<Field>) {
      if (field || self.follows.empty()) return field.value_or(0);
      return find_parameter(self.follows)->get(preset);
    } else {
      return field;
    }
  };
  parameter.write = []([[maybe_unused]] const Parameter& self, Preset& preset, const ParameterValue& value) {
    Field& field = preset.*Group.*Member;
    if constexpr (std::is_enum_v<Field>) {
      field = static_cast<Field>(index_of(self.choices, std::get<std::string>(value)).value());
    } else if constexpr (std::is_same_v<Field, int>) {
      field = static_cast<int>(std::get<double>(value));
    } else if constexpr (kMayBeUnset<Field>) {
      field = std::get<double>(value);
    } else {
      field = std::get<Field>(value);
    }
  };
  if constexpr (kMayBeUnset<Field>)
    parameter.is_given = [](const Preset& preset) { return (preset.*Group.*Member).has_value(); };
  return parameter;
}

Parameter state_speed(Parameter parameter) {
  parameter.follows = "body.speed_mps";
  return parameter;
}

Parameter capped_by(std::string_view key, Parameter parameter) {
  parameter.capped_by = key;
  return parameter;
}

// A macro, so that a key cannot differ from the member that it sets.
#define PARAMETER(group, member, ...) \
  row<&Preset::group, &decltype(Preset::group)::member>(#group "." #member, __VA_ARGS__)

constexpr Range kDuration{0, 86400};
constexpr Range kLength{0, 10000};
constexpr Range kWeight{0, 1000};
constexpr Range kShare{0, 1};
constexpr Range kSpeed{0, 1000};

std::vector<Parameter> make_table() {
  return {
      PARAMETER(perception, interval_s, kDuration,
                "Time between two samples of the senses. It is never shorter than one tick.", kEasier),
      PARAMETER(perception, reaction_s, kDuration, "Delay between first seeing a player and detecting them.", kEasier),
      PARAMETER(perception, retention_s, kDuration,
                "How long the enemy remembers evidence. Must be longer than `interval_s` and `reaction_s`.", kHarder),
      PARAMETER(perception, target_hold_s, kDuration,
                "How long it keeps a new target before switching to another with equally good evidence."),
      PARAMETER(perception, sight_range_m, kLength, "How far the enemy sees, measured from its eye.", kHarder),
      PARAMETER(perception, fov_deg, {0, 360}, "Field of view: the full angle of the sight cone, from edge to edge.",
                kHarder),
      PARAMETER(
          perception, vertical_fov_deg, {0, 180},
          "The full angle from top to bottom; `fov_deg` is then the horizontal one alone. At 0 the cone is round.",
          kHarder | kZeroIsSpecial),
      PARAMETER(perception, far_end, {},
                "With `flat`, the range is measured along the gaze, as in a cone-shaped collider.", kPlain,
                {"round", "flat"}),
      PARAMETER(perception, pitch_deg, {-90, 90},
                "Tilts the cone; down is negative. A camera's `look_at` sets it too."),
      PARAMETER(perception, max_tilt_deg, {0, 180},
                "How far the gaze may tilt up or down from `pitch_deg`, to keep a player or a guess in view."),
      PARAMETER(perception, hearing_range_m, kLength,
                "How far it hears a shot, measured from its eye to the place that `hearing_from` names.", kHarder),
      PARAMETER(perception, sight_points, kShare,
                "Points on a player that it tries to see, in order, from 0 (feet) to 1 (top of the head)."),
      PARAMETER(perception, sight_width_m, {0, 2},
                "It also tries points this far to each side of `sight_points`, so a shoulder round a corner shows.",
                kHarder),
      PARAMETER(perception, crouch_visibility, kVisibilityRange,
                "Multiplies the range at which a crouching player is seen, and the speed of the awareness meter.",
                kHarder),
      PARAMETER(perception, prone_visibility, kVisibilityRange, "The same for a player who lies prone.", kHarder),
      PARAMETER(perception, crouch_height_m, {0.1, 1.8},
                "How tall it sees a crouching player. At 1.8, as in a game without a crouch, low cover is no help.",
                kHarder),
      PARAMETER(perception, crouch_noticeability, kVisibilityRange,
                "Multiplies the speed of the awareness meter for a crouching player, and leaves the range as it is.",
                kHarder | kOfMeter),
      PARAMETER(perception, running_noticeability, {1, 100},
                "The same for a player at 5 m/s or more. It falls evenly to 1 for one who keeps still.",
                kHarder | kOfMeter),
      PARAMETER(perception, lose_sight_range_m, kLength,
                "How far it keeps seeing a player already in sight. Only matters above `sight_range_m`."),
      PARAMETER(perception, near_range_m, kLength, "The sight cone leaves out anything nearer to the eye than this."),
      PARAMETER(perception, top_cutoff_m, kLength,
                "The sight cone leaves out anything more than this far above the eye."),
      PARAMETER(perception, bottom_cutoff_m, kLength,
                "The sight cone leaves out anything more than this far below the eye."),
      PARAMETER(perception, zones, {},
                "Extra shapes in which it sees, besides the cone. Each has its own awareness rate."),
      PARAMETER(perception, sensor_lag_s, {0, 60}, "How long its sight lags behind when its body turns."),
      PARAMETER(perception, follow_target, {},
                "Keep seeing a player who leaves the cone, until they are hidden or out of range."),
      PARAMETER(perception, sensor_at_muzzle, {}, "Once alerted, see from the weapon's muzzle instead of the eye."),
      PARAMETER(perception, hearing_cell_m, {0.1, 1000},
                "How vague hearing is: a sound or an attacker is only located to a cube this wide."),
      PARAMETER(perception, hearing_from, {},
                "Where a sound counts as coming from: the centre of its `hearing_cell_m` cube, or its true place.",
                kPlain, {"cell", "source"}),
      PARAMETER(perception, hearing_wall_factor, kShare,
                "Multiplies the hearing range when a wall, a floor or a shut door lies between.", kHarder),
      PARAMETER(perception, routed_hearing, {},
                "Hear a sound only if the walking route to it is within hearing range too."),
      PARAMETER(perception, footstep_loudness, {0, 100},
                "Loudness of a player running upright at 5 m/s, where a shot is 1. At 0, steps are silent."),
      PARAMETER(perception, crouch_loudness, {0, 10},
                "Multiplies the loudness of a crouching player's footsteps. A prone player's are half of that."),
      PARAMETER(perception, footsteps_detect, {},
                "A footstep that it hears counts as a clear sight of the player there, and fills any meter."),
      PARAMETER(perception, touch_range_m, {0, 100},
                "The enemy feels a player who is this near, measured horizontally. 0 turns touch off."),
      PARAMETER(perception, report_range_m, kLength,
                "It tells allies within this distance what it sees. At 0 it tells nobody."),
      PARAMETER(perception, interval_jitter_s, kDuration,
                "Makes each `interval_s` randomly longer or shorter by up to this much, using the run's seed.",
                kRandom),
      PARAMETER(perception, band_middle_m, kLength,
                "This far from both the scenario's `focus` and its evidence, it senses less often, by "
                "`band_middle_stretch`."),
      PARAMETER(
          perception, band_far_m, kLength,
          "This far from both the scenario's `focus` and its evidence, it senses less often, by `band_far_stretch`."),
      PARAMETER(perception, band_middle_stretch, {1, 1000},
                "Multiplies `interval_s` in the middle band, so that distant enemies sample less often."),
      PARAMETER(perception, band_far_stretch, {1, 1000},
                "Multiplies `interval_s` in the far band, and when there is no `focus` and no evidence."),

      PARAMETER(search, strategy, {},
                "`viewpoints` looks from where it can check most guesses. `last_known` walks to one guess. "
                "`belief` sweeps everywhere that the player could have got to.",
                kPlain, {"viewpoints", "last_known", "belief"}),
      PARAMETER(search, belief_reach_m, {1, 100},
                "How far, by route, the belief search thinks that the player may run.", kSearchOnly | kOfBelief),
      PARAMETER(search, assumed_speed_mps, {0.1, 100}, "How fast the belief search thinks that the player runs.",
                kSearchOnly | kOfBelief),
      capped_by("perception.retention_s",
                PARAMETER(search, max_time_s, kDuration, "Time limit of a search, counted from the last sighting.",
                          kHarder | kSearchOnly)),
      PARAMETER(search, radius_m, {0.01, 1000},
                "How far guesses may be, horizontally, from the anchor: where the player was last seen.",
                kHarder | kSearchOnly | kOfGuesses),
      PARAMETER(search, max_travel_m, kLength, "How far the enemy may walk in one search.", kHarder | kSearchOnly),
      PARAMETER(search, max_attempts, {1, 10000},
                "How many viewpoints it may choose in one search, even if it never looks from them.",
                kHarder | kSearchOnly | kOfGuesses),
      capped_by("search.max_attempts",
                PARAMETER(search, max_inspections, {1, 10000}, "How many looks it may finish in one search.",
                          kHarder | kSearchOnly | kOfGuesses)),
      PARAMETER(search, dwell_s, kDuration, "How long it holds a look before the guesses in view count as checked.",
                kEasier | kSearchOnly),
      PARAMETER(search, max_predictions, {1, 1024},
                "How many guesses it may make in one search, from all sources together.",
                kHarder | kSearchOnly | kOfGain),
      PARAMETER(search, viewpoint_candidates, {1, 1024},
                "How many places it compares when choosing a viewpoint, including where it stands.",
                kHarder | kSearchOnly | kOfGain),
      PARAMETER(search, radial_samples, {0, 1024},
                "How many places on two rings around the anchor it tries as guesses.", kHarder | kOfGain),
      PARAMETER(search, cover_rays, {0, 1024}, "How many rays it casts to find walls that the player may be behind.",
                kHarder | kOfGain),
      PARAMETER(search, cover_reach_m, kLength,
                "How far a guess behind a wall may be from the player's expected position. Capped at `radius_m`.",
                kHarder | kOfGain),
      PARAMETER(search, cover_half_angle_deg, {0, 90}, "How far the `cover_rays` fan out to each side.", kOfGain),
      PARAMETER(search, merge_spacing_m, kLength, "A guess closer than this to an earlier one is dropped.", kOfGain),
      PARAMETER(search, near_cover_weight, kWeight,
                "Extra weight for a guess behind cover: all of it at the anchor, fading to none at `radius_m`.",
                kOfGain),
      PARAMETER(
          search, min_gain, kShare,
          "A viewpoint is used only if the unchecked guesses that it shows have this share of all the guesses' weight.",
          kEasier | kSearchOnly | kOfGain),
      PARAMETER(search, facing_tolerance_deg, {0, 180},
                "How closely it must face the chosen direction before `dwell_s` starts to count."),
      PARAMETER(search, vertical_allowance_m, {0, 1000}, "How far above or below the anchor it searches.",
                kAlsoOutsideSearch),
      PARAMETER(search, stand_off_m, {0, 1000}, "How far outside `radius_m` a viewpoint may be.",
                kSearchOnly | kOfGain),
      PARAMETER(search, motion_window_s, {0, 10},
                "The player's velocity is measured over this much unbroken sight. At 0, over the last two samples."),
      PARAMETER(search, motion_max_gap_s, kDuration,
                "Two sightings further apart in time than this give no estimate of the player's velocity."),
      PARAMETER(search, motion_min_displacement_m, kLength,
                "A player who moves less than this while the velocity is measured gives no estimate of it."),
      PARAMETER(search, motion_max_speed_mps, {0, 1000},
                "A player who seems faster than this, as in a teleport, gives no estimate of velocity."),
      PARAMETER(search, extrapolation_s, kDuration,
                "For the `motion` guess, how long it assumes that the player kept going.", kSearchOnly | kOfGuesses),
      PARAMETER(search, direction_weight, kWeight,
                "Extra weight for a guess in the direction that the player was moving.", kOfGain),
      PARAMETER(search, travel_weight, kWeight,
                "How much it prefers near viewpoints: the score lost by a walk of the full `max_travel_m`.", kOfGain),
      PARAMETER(search, blocked_retry_s, kDuration,
                "Shortest wait before it tries again for a viewpoint that a door cut off.", kOfGuesses),
      PARAMETER(search, probe_height_m, {0, 100}, "To check a guess, the enemy must see the point this high above it.",
                kOfGuesses),

      PARAMETER(body, radius_m, {0, 20}, "Radius of the body: how far it keeps from walls and ledges."),
      PARAMETER(body, height_m, {0.1, 50}, "Height of the body: the headroom that it needs to walk."),
      PARAMETER(body, eye_height_m, {0.01, 100}, "Height of the eye above the floor."),
      PARAMETER(body, step_m, {0, 10}, "Highest step that the body climbs."),
      PARAMETER(body, slope_deg, {0, 89}, "Steepest floor that the body walks on."),
      PARAMETER(body, speed_mps, kSpeed,
                "Walking speed, wherever one of the speeds below is not set. At 0 it only turns.", kHarder),
      state_speed(PARAMETER(body, patrol_speed_mps, kSpeed, "Speed on patrol, and on the way back to it or the post.")),
      state_speed(PARAMETER(body, search_speed_mps, kSpeed, "Speed in a search for a player whom it saw.", kHarder)),
      state_speed(
          PARAMETER(body, chase_speed_mps, kSpeed, "Speed in a chase, and on the way to a firing position.", kHarder)),
      state_speed(PARAMETER(body, investigate_speed_mps, kSpeed,
                            "Speed when it approaches or investigates a sound or a report.", kHarder)),
      PARAMETER(body, turn_rate_dps, {0, 100000}, "Turning speed.", kHarder),
      PARAMETER(body, arrive_radius_m, {0, 100},
                "A patrol point counts as reached from this far, as with an engine's stopping distance."),

      PARAMETER(behaviour, on_sight, {}, "What the enemy does when it sees a target that it has detected.", kPlain,
                {"watch", "chase", "shoot"}),
      PARAMETER(behaviour, on_sound, {}, "What it does when it has only heard its target.", kPlain,
                {"ignore", "face", "approach", "investigate"}),
      PARAMETER(behaviour, on_report, {}, "What it does when it has only been told about its target.", kPlain,
                {"ignore", "face", "approach", "investigate"}),
      PARAMETER(behaviour, after_search, {},
                "Whether it goes back to its post or patrol after a search, or stays where it is.", kPlain,
                {"return", "stay"}),
      PARAMETER(behaviour, stop_distance_m, kLength,
                "How close to the target a chase stops, and how close a firing position may be."),
      PARAMETER(behaviour, catch_range_m, {0, 100},
                "It catches a detected player whose feet are this near, with nothing between. At 0 it never does.",
                kHarder),

      PARAMETER(awareness, enabled, {}, "Turns on the awareness meter, which must fill before a player is detected."),
      PARAMETER(awareness, suspicious_at, {0.001, 1}, "Meter level at which the enemy gets suspicious.",
                kEasier | kOfMeter),
      PARAMETER(awareness, unaware_share, {0.01, 1},
                "A suspicious enemy calms down below this share of `suspicious_at`.", kEasier | kOfMeter),
      PARAMETER(awareness, near_m, kLength, "Within this distance the meter fills in `near_fill_s`.",
                kHarder | kOfMeter),
      PARAMETER(awareness, near_fill_s, kDuration, "Time to fill the meter when the player is within `near_m`.",
                kEasier | kOfMeter),
      PARAMETER(awareness, far_fill_s, kDuration,
                "Time to fill the meter at the sight range. It changes evenly from `near_m` out to there.",
                kEasier | kOfMeter),
      PARAMETER(awareness, calm_below, kShare, "Meter level below which an alerted enemy drops back to suspicious.",
                kEasier | kOfMeter),
      PARAMETER(awareness, remember_s, kDuration, "How long the meter holds after sight is lost.", kHarder | kOfMeter),
      PARAMETER(awareness, forget_per_s, {0, 1000}, "How much the meter falls each second once `remember_s` is over.",
                kEasier | kOfMeter),

      PARAMETER(weapon, muzzle_height_m, {0.01, 100}, "Height of the muzzle above the floor.", kOfMuzzle),
      PARAMETER(weapon, muzzle_right_m, {-20, 20}, "How far the muzzle is to the body's right.", kOfMuzzle),
      PARAMETER(weapon, aim_points, kShare,
                "Points on the target that it tries to aim at, in order, from 0 (feet) to 1 (top of the head).",
                kOfWeapon),
      PARAMETER(weapon, aim_tolerance_deg, {0, 180}, "How closely it must face its aim before the wind-up starts.",
                kOfWeapon),
      PARAMETER(weapon, wind_up_s, kDuration, "Time between fixing its aim and firing.", kOfWeapon),
      PARAMETER(weapon, cooldown_s, kDuration,
                "Time between a shot and the next wind-up. It is never shorter than one tick.", kOfWeapon),
      PARAMETER(weapon, reposition_radius_m, {0, 1000},
                "How far away it looks for a firing position when it has no clear shot.", kOfWeapon),
      PARAMETER(weapon, position_candidates, {0, 1024}, "How many places it tries when looking for a firing position.",
                kOfWeapon),
      PARAMETER(weapon, shot_loudness, {0, 100},
                "How loud its shots are to other enemies, where a player's is 1. At 0 they do not hear them.",
                kOfWeapon),
  };
}

#undef PARAMETER

}  // namespace

ParameterValue Parameter::default_value() const {
  static const Preset defaults;
  return get(defaults);
}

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

const Parameter* find_parameter(std::string_view key) { return find_item(parameters(), key, &Parameter::key); }

}  // namespace lastseen
