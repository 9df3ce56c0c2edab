# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "73e4401ad5a93eb3"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: NoEligibleGround
      search_s: 0
      predictions: 0
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: unreachable
      reacquisitions: 0
      give_ups: 1
      finds_without_step: 0
      quick_give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: "95858035fd9e7ba0"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-12, 4, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard search_stopped stop_reason=NoEligibleGround"
      - "1.0667 s guard target evidence=searched"
      - "6.9 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "73e4401ad5a93eb3"
    level_hash: "56711211bea57a28"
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
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: NoEligibleGround
      search_s: 0
      predictions: 0
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: unreachable
      reacquisitions: 0
      give_ups: 1
      finds_without_step: 0
      quick_give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: "73a50e1ddfd6e92c"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-12, 4, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard search_stopped stop_reason=NoEligibleGround"
      - "1.0667 s guard target evidence=searched"
      - "20.9 s guard target target=null evidence=none"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "73e4401ad5a93eb3"
    level_hash: "56711211bea57a28"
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
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: NoEligibleGround
      search_s: 0
      predictions: 0
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: unreachable
      reacquisitions: 0
      give_ups: 1
      finds_without_step: 0
      quick_give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: cc2900b22464632c
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-12, 4, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard search_stopped stop_reason=NoEligibleGround"
      - "1.0667 s guard target evidence=searched"
      - "3.9 s guard target target=null evidence=none"
