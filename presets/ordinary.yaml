# yaml-language-server: $schema=../docs/schemas/preset.json
format: 1
name: Ordinary
description: Up to three looks in six seconds, over the widest area.
perception:
  retention_s: 6
search:
  max_time_s: 6
  radius_m: 6
  max_travel_m: 18
  max_attempts: 4
  max_inspections: 3
  dwell_s: 0.45
  max_predictions: 8
  viewpoint_candidates: 16
  radial_samples: 16
  cover_rays: 4
  cover_reach_m: 3
  cover_half_angle_deg: 15
  merge_spacing_m: 0.25
  near_cover_weight: 2
  min_gain: 0.1
