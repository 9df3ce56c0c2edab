# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "59e117b9a14d88fd"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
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
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: e795b37ea0d70d3e
    decisions:
      - "1.05 s guard target evidence=heard"
      - "1.05 s guard face at=[-18, 6, 18]"
      - "7 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "59e117b9a14d88fd"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 20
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
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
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
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: f3d5a50a1eb5dc4e
    decisions:
      - "1.05 s guard target evidence=heard"
      - "1.05 s guard face at=[-18, 6, 18]"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "59e117b9a14d88fd"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
    metrics:
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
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
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: bfb93ccb80cf3182
    decisions:
      - "1.05 s guard target evidence=heard"
      - "1.05 s guard face at=[-18, 6, 18]"
      - "4 s guard target target=null evidence=none"
