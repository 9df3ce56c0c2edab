# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "8136c4a5bc3a21c5"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          perception.fov_deg: 90
          perception.zones: [{shape: cylinder, range_m: 2}]
    metrics:
      first_sight_s: 4.05
      detection_s: 4.3
      outcome: held
      sight_losses: 0
      searches: 0
      stop_reason: null
      search_s: null
      predictions: null
      predictions_checked: null
      checked_weight: null
      attempts: null
      inspections: null
      travel_m: null
      suspicion_s: null
      in_sight_s: 3.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
      give_ups: 0
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: null
      caught_s: null
      catches: 0
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 4.3
      heist_s: null
      stranded: 0
    digest: e4efce2d6c2c0503
    decisions:
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "8136c4a5bc3a21c5"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 20
          perception.fov_deg: 90
          perception.zones: [{shape: cylinder, range_m: 2}]
          search.max_time_s: 20
          search.radius_m: 5
          search.max_travel_m: 45
          search.max_attempts: 12
          search.max_inspections: 9
          search.dwell_s: 0
          search.max_predictions: 14
          search.viewpoint_candidates: 20
          search.radial_samples: 5
          search.cover_rays: 16
          search.cover_reach_m: 7
          search.cover_half_angle_deg: 20
          search.merge_spacing_m: 0.75
          search.near_cover_weight: 3
          search.min_gain: 0.05
    metrics:
      first_sight_s: 4.05
      detection_s: 4.3
      outcome: held
      sight_losses: 0
      searches: 0
      stop_reason: null
      search_s: null
      predictions: null
      predictions_checked: null
      checked_weight: null
      attempts: null
      inspections: null
      travel_m: null
      suspicion_s: null
      in_sight_s: 3.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
      give_ups: 0
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: null
      caught_s: null
      catches: 0
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 4.3
      heist_s: null
      stranded: 0
    digest: e4efce2d6c2c0503
    decisions:
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "8136c4a5bc3a21c5"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          perception.fov_deg: 90
          perception.zones: [{shape: cylinder, range_m: 2}]
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
    metrics:
      first_sight_s: 4.05
      detection_s: 4.3
      outcome: held
      sight_losses: 0
      searches: 0
      stop_reason: null
      search_s: null
      predictions: null
      predictions_checked: null
      checked_weight: null
      attempts: null
      inspections: null
      travel_m: null
      suspicion_s: null
      in_sight_s: 3.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
      give_ups: 0
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: null
      caught_s: null
      catches: 0
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 4.3
      heist_s: null
      stranded: 0
    digest: e4efce2d6c2c0503
    decisions:
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
