# yaml-language-server: $schema=../docs/schemas/preset.json
format: 1
name: Weak
description: One quick look, then it gives up.
perception:
  retention_s: 3
search:
  max_time_s: 3
  radius_m: 3
  max_travel_m: 9
  max_attempts: 2
  max_inspections: 1
  dwell_s: 0.45
  max_predictions: 8
  viewpoint_candidates: 12
  radial_samples: 16
  cover_rays: 4
  cover_reach_m: 1.5
  cover_half_angle_deg: 15
  merge_spacing_m: 0.75
  near_cover_weight: 2
  min_gain: 0.1
