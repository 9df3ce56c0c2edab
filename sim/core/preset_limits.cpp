#include "core/preset_limits.h"

#include "core/parameters.h"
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
  const auto mute_part = [&](bool muted, std::string_view limit_key, Parameter::Trait part) {
    if (!muted) return;
    for (const Parameter& parameter : parameters()) {
      if (parameter.has(part)) maskings.push_back({parameter.key, limit_key, std::nullopt});
    }
  };
  const PerceptionSettings& perception = preset.perception;
  const SearchSettings& search = preset.search;
  const BodySettings& body = preset.body;
  const BehaviourSettings& behaviour = preset.behaviour;
  const OnSight on_sight = behaviour.on_sight;
  const StrategyTraits& strategy = search.traits();

  mute_part(!preset.awareness.enabled, "awareness.enabled", Parameter::kOfMeter);
  mute_part(on_sight != OnSight::Shoot, "behaviour.on_sight", Parameter::kOfWeapon);
  mute_part(on_sight != OnSight::Shoot && !perception.sensor_at_muzzle, "behaviour.on_sight", Parameter::kOfMuzzle);
  mute_part(!strategy.keeps_belief, "search.strategy", Parameter::kOfBelief);
  mute_part(strategy.keeps_belief, "search.strategy", Parameter::kOfGuesses);
  mute(strategy.makes_one_guess && !behaviour.investigates(), "search.strategy", {"search.radius_m"});
  mute_part(!strategy.weighs_gain, "search.strategy", Parameter::kOfGain);
  mute(perception.lose_sight_range_m > 0 && perception.lose_sight_range_m <= perception.sight_range_m,
       "perception.sight_range_m", {"perception.lose_sight_range_m"});
  mute(perception.footstep_loudness == 0, "perception.footstep_loudness",
       {"perception.footsteps_detect", "perception.crouch_loudness"});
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
  for (const Parameter& parameter : parameters()) {
    if (parameter.capped_by.empty()) continue;
    cap(parameter.key, std::get<double>(parameter.get(preset)), parameter.capped_by,
        std::get<double>(find_parameter(parameter.capped_by)->get(preset)));
  }
  cap("search.max_predictions", search.max_predictions, "search.radial_samples",
      2 + std::min(search.cover_rays, search.max_predictions / 2) + search.radial_samples);
  const double search_mps =
      std::max(body.speed_at(Pace::Search), behaviour.investigates() ? body.speed_at(Pace::Investigate) : 0);
  cap("search.max_travel_m", search.max_travel_m, body.search_speed_mps ? "body.search_speed_mps" : "body.speed_mps",
      search_mps * std::min(search.max_time_s, perception.retention_s));
  return maskings;
}

}  // namespace lastseen
