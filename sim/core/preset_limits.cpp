#include "core/preset_limits.h"

#include "core/sight_shape.h"

namespace lastseen {

std::vector<Conflict> find_conflicts(const Preset& preset) {
  std::vector<Conflict> conflicts;
  const PerceptionSettings& perception = preset.perception;
  if (perception.retention_s <= perception.interval_s) {
    conflicts.push_back({"perception.retention_s", "must exceed", "perception.interval_s"});
  }
  if (perception.retention_s <= perception.reaction_s) {
    conflicts.push_back({"perception.retention_s", "must exceed", "perception.reaction_s"});
  }
  if (perception.band_far_m < perception.band_middle_m) {
    conflicts.push_back({"perception.band_far_m", "must be at least", "perception.band_middle_m"});
  }
  return conflicts;
}

std::vector<Masking> find_maskings(const Preset& preset) {
  std::vector<Masking> maskings;
  const auto cap = [&](std::string_view key, double value, std::string_view limit_key, double limit) {
    if (value > limit) maskings.push_back({key, limit_key, limit});
  };
  const auto mute = [&](bool muted, std::string_view limit_key, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
      if (muted) maskings.push_back({key, limit_key, std::nullopt});
    }
  };
  const PerceptionSettings& perception = preset.perception;
  const SearchSettings& search = preset.search;
  const BodySettings& body = preset.body;
  const BehaviourSettings& behaviour = preset.behaviour;
  const OnSight on_sight = behaviour.on_sight;
  const bool plain = search.strategy == Strategy::LastKnown;

  mute(!preset.awareness.enabled, "awareness.enabled",
       {"awareness.suspicious_at", "awareness.near_m", "awareness.near_fill_s", "awareness.far_fill_s",
        "awareness.calm_below", "awareness.remember_s", "awareness.forget_per_s"});
  mute(on_sight != OnSight::Shoot, "behaviour.on_sight",
       {"weapon.aim_points", "weapon.aim_tolerance_deg", "weapon.wind_up_s", "weapon.cooldown_s",
        "weapon.reposition_radius_m", "weapon.position_candidates", "weapon.shot_loudness"});
  mute(on_sight != OnSight::Shoot && !perception.sensor_at_muzzle, "behaviour.on_sight",
       {"weapon.muzzle_height_m", "weapon.muzzle_right_m"});
  const bool belief = search.strategy == Strategy::Belief;
  mute(!belief, "search.strategy", {"search.belief_reach_m", "search.assumed_speed_mps"});
  mute(belief, "search.strategy",
       {"search.radius_m", "search.max_attempts", "search.max_inspections", "search.extrapolation_s",
        "search.blocked_retry_s", "search.probe_height_m"});
  mute(plain && !behaviour.investigates(), "search.strategy", {"search.radius_m"});
  mute(plain || belief, "search.strategy",
       {"search.max_predictions", "search.viewpoint_candidates", "search.radial_samples", "search.cover_rays",
        "search.cover_reach_m", "search.cover_half_angle_deg", "search.merge_spacing_m", "search.near_cover_weight",
        "search.min_gain", "search.stand_off_m", "search.direction_weight", "search.travel_weight"});
  mute(perception.lose_sight_range_m > 0 && perception.lose_sight_range_m <= perception.sight_range_m,
       "perception.sight_range_m", {"perception.lose_sight_range_m"});
  mute(perception.band_middle_stretch == 1, "perception.band_middle_stretch", {"perception.band_middle_m"});
  mute(perception.band_far_stretch == perception.band_middle_stretch, "perception.band_far_stretch",
       {"perception.band_far_m"});
  mute(search.cover_rays == 0, "search.cover_rays", {"search.cover_reach_m", "search.cover_half_angle_deg"});
  mute(search.cover_rays == 1, "search.cover_rays", {"search.cover_half_angle_deg"});
  mute(search.viewpoint_candidates == 1, "search.viewpoint_candidates", {"search.stand_off_m", "search.travel_weight"});
  mute(on_sight == OnSight::Watch, "behaviour.on_sight", {"behaviour.stop_distance_m", "body.chase_speed_mps"});
  mute(on_sight == OnSight::Chase && behaviour.catch_range_m > 0, "behaviour.catch_range_m",
       {"behaviour.stop_distance_m"});
  mute(std::max(behaviour.on_sound, behaviour.on_report) < Response::Approach, "behaviour.on_sound",
       {"body.investigate_speed_mps"});
  mute(body.patrol_speed_mps && body.search_speed_mps && body.chase_speed_mps && body.investigate_speed_mps,
       "body.patrol_speed_mps", {"body.speed_mps"});
  mute(sees_all_heights(perception, perception.pitch_deg.value_or(0)),
       perception.vertical_fov_deg > 0 ? "perception.vertical_fov_deg" : "perception.fov_deg",
       {"perception.max_tilt_deg"});

  if (search.cover_reach_m > search.radius_m) {
    maskings.push_back({"search.cover_reach_m", "search.radius_m", search.radius_m, true});
  }
  cap("search.max_time_s", search.max_time_s, "perception.retention_s", perception.retention_s);
  cap("search.max_inspections", search.max_inspections, "search.max_attempts", search.max_attempts);
  cap("search.max_predictions", search.max_predictions, "search.radial_samples",
      2 + std::min(search.cover_rays, search.max_predictions / 2) + search.radial_samples);
  const double search_mps =
      std::max(body.speed_at(Pace::Search), behaviour.investigates() ? body.speed_at(Pace::Investigate) : 0);
  cap("search.max_travel_m", search.max_travel_m, body.search_speed_mps ? "body.search_speed_mps" : "body.speed_mps",
      search_mps * std::min(search.max_time_s, perception.retention_s));
  return maskings;
}

}  // namespace lastseen
