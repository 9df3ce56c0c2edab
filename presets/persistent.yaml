# yaml-language-server: $schema=../docs/schemas/preset.json
format: 1
name: Persistent
description: Many fast looks, mostly behind walls, for up to twenty seconds.
perception:
  retention_s: 20
search:
  max_time_s: 20
  radius_m: 5
  max_travel_m: 45
  max_attempts: 12
  max_inspections: 9
  dwell_s: 0
  max_predictions: 14
  viewpoint_candidates: 20
  radial_samples: 5
  cover_rays: 16
  cover_reach_m: 7
  cover_half_angle_deg: 20
  merge_spacing_m: 0.75
  near_cover_weight: 3
  min_gain: 0.05
