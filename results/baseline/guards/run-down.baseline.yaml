# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: af8e31cb1a19f3b8
    level_hash: "29d98e326b6f1e1c"
    settings:
      - enemies: [guard]
        values:
          perception.sight_range_m: 10
          body.patrol_speed_mps: 1.5
          body.chase_speed_mps: 6
          behaviour.on_sight: chase
          behaviour.catch_range_m: 1
    metrics:
      first_sight_s: 2.7
      detection_s: 2.95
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
      in_sight_s: 4.45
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
      fate: caught
      caught_s: 7.15
      catches: 1
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 2.95
      heist_s: 7.15
      stranded: 0
    digest: "012b74bcbc5605fd"
    decisions:
      - "0 s guard walk to=[0, 0, 8] purpose=patrol"
      - "2.95 s guard detected"
      - "2.95 s guard target evidence=visible"
      - "2.95 s guard walk to=[0, 0, 14] purpose=chase"
      - "3.15 s guard walk to=[0, 0, 14.6] purpose=chase"
      - "3.3 s guard walk to=[0, 0, 15.2] purpose=chase"
      - "3.45 s guard walk to=[0, 0, 15.8] purpose=chase"
      - "3.6 s guard walk to=[0, 0, 16.4] purpose=chase"
      - "3.75 s guard walk to=[0, 0, 17] purpose=chase"
      - "3.9 s guard walk to=[0, 0, 17.6] purpose=chase"
      - "4.05 s guard walk to=[0, 0, 18.2] purpose=chase"
      - "4.2 s guard walk to=[0, 0, 18.8] purpose=chase"
      - "4.35 s guard walk to=[0, 0, 19.4] purpose=chase"
      - "4.5 s guard walk to=[0, 0, 20] purpose=chase"
      - "4.65 s guard walk to=[0, 0, 20.6] purpose=chase"
      - "4.8 s guard walk to=[0, 0, 21.2] purpose=chase"
      - "4.95 s guard walk to=[0, 0, 21.8] purpose=chase"
      - "5.1 s guard walk to=[0, 0, 22.4] purpose=chase"
      - "5.25 s guard walk to=[0, 0, 23] purpose=chase"
      - "5.4 s guard walk to=[0, 0, 23.6] purpose=chase"
      - "5.55 s guard walk to=[0, 0, 24.2] purpose=chase"
      - "5.7 s guard walk to=[0, 0, 24.8] purpose=chase"
      - "5.85 s guard walk to=[0, 0, 25.4] purpose=chase"
      - "6 s guard walk to=[0, 0, 26] purpose=chase"
      - "6.15 s guard walk to=[0, 0, 26.6] purpose=chase"
      - "6.3 s guard walk to=[0, 0, 27.2] purpose=chase"
      - "6.45 s guard walk to=[0, 0, 27.8] purpose=chase"
      - "6.6 s guard walk to=[0, 0, 28.4] purpose=chase"
      - "6.75 s guard walk to=[0, 0, 29] purpose=chase"
      - "6.9 s guard walk to=[0, 0, 29.6] purpose=chase"
      - "7.05 s guard walk to=[0, 0, 30.2] purpose=chase"
      - "7.15 s guard caught at=[0, 0, 30.6]"
      - "7.1667 s guard target target=null evidence=none"
      - "7.1667 s guard walk to=[0, 0, 8] purpose=patrol"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: af8e31cb1a19f3b8
    level_hash: "29d98e326b6f1e1c"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 20
          perception.sight_range_m: 10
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
          body.patrol_speed_mps: 1.5
          body.chase_speed_mps: 6
          behaviour.on_sight: chase
          behaviour.catch_range_m: 1
    metrics:
      first_sight_s: 2.7
      detection_s: 2.95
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
      in_sight_s: 4.45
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
      fate: caught
      caught_s: 7.15
      catches: 1
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 2.95
      heist_s: 7.15
      stranded: 0
    digest: "012b74bcbc5605fd"
    decisions:
      - "0 s guard walk to=[0, 0, 8] purpose=patrol"
      - "2.95 s guard detected"
      - "2.95 s guard target evidence=visible"
      - "2.95 s guard walk to=[0, 0, 14] purpose=chase"
      - "3.15 s guard walk to=[0, 0, 14.6] purpose=chase"
      - "3.3 s guard walk to=[0, 0, 15.2] purpose=chase"
      - "3.45 s guard walk to=[0, 0, 15.8] purpose=chase"
      - "3.6 s guard walk to=[0, 0, 16.4] purpose=chase"
      - "3.75 s guard walk to=[0, 0, 17] purpose=chase"
      - "3.9 s guard walk to=[0, 0, 17.6] purpose=chase"
      - "4.05 s guard walk to=[0, 0, 18.2] purpose=chase"
      - "4.2 s guard walk to=[0, 0, 18.8] purpose=chase"
      - "4.35 s guard walk to=[0, 0, 19.4] purpose=chase"
      - "4.5 s guard walk to=[0, 0, 20] purpose=chase"
      - "4.65 s guard walk to=[0, 0, 20.6] purpose=chase"
      - "4.8 s guard walk to=[0, 0, 21.2] purpose=chase"
      - "4.95 s guard walk to=[0, 0, 21.8] purpose=chase"
      - "5.1 s guard walk to=[0, 0, 22.4] purpose=chase"
      - "5.25 s guard walk to=[0, 0, 23] purpose=chase"
      - "5.4 s guard walk to=[0, 0, 23.6] purpose=chase"
      - "5.55 s guard walk to=[0, 0, 24.2] purpose=chase"
      - "5.7 s guard walk to=[0, 0, 24.8] purpose=chase"
      - "5.85 s guard walk to=[0, 0, 25.4] purpose=chase"
      - "6 s guard walk to=[0, 0, 26] purpose=chase"
      - "6.15 s guard walk to=[0, 0, 26.6] purpose=chase"
      - "6.3 s guard walk to=[0, 0, 27.2] purpose=chase"
      - "6.45 s guard walk to=[0, 0, 27.8] purpose=chase"
      - "6.6 s guard walk to=[0, 0, 28.4] purpose=chase"
      - "6.75 s guard walk to=[0, 0, 29] purpose=chase"
      - "6.9 s guard walk to=[0, 0, 29.6] purpose=chase"
      - "7.05 s guard walk to=[0, 0, 30.2] purpose=chase"
      - "7.15 s guard caught at=[0, 0, 30.6]"
      - "7.1667 s guard target target=null evidence=none"
      - "7.1667 s guard walk to=[0, 0, 8] purpose=patrol"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: af8e31cb1a19f3b8
    level_hash: "29d98e326b6f1e1c"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          perception.sight_range_m: 10
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
          body.patrol_speed_mps: 1.5
          body.chase_speed_mps: 6
          behaviour.on_sight: chase
          behaviour.catch_range_m: 1
    metrics:
      first_sight_s: 2.7
      detection_s: 2.95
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
      in_sight_s: 4.45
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
      fate: caught
      caught_s: 7.15
      catches: 1
      arrival_s: null
      players_with_goals: 0
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 2.95
      heist_s: 7.15
      stranded: 0
    digest: "012b74bcbc5605fd"
    decisions:
      - "0 s guard walk to=[0, 0, 8] purpose=patrol"
      - "2.95 s guard detected"
      - "2.95 s guard target evidence=visible"
      - "2.95 s guard walk to=[0, 0, 14] purpose=chase"
      - "3.15 s guard walk to=[0, 0, 14.6] purpose=chase"
      - "3.3 s guard walk to=[0, 0, 15.2] purpose=chase"
      - "3.45 s guard walk to=[0, 0, 15.8] purpose=chase"
      - "3.6 s guard walk to=[0, 0, 16.4] purpose=chase"
      - "3.75 s guard walk to=[0, 0, 17] purpose=chase"
      - "3.9 s guard walk to=[0, 0, 17.6] purpose=chase"
      - "4.05 s guard walk to=[0, 0, 18.2] purpose=chase"
      - "4.2 s guard walk to=[0, 0, 18.8] purpose=chase"
      - "4.35 s guard walk to=[0, 0, 19.4] purpose=chase"
      - "4.5 s guard walk to=[0, 0, 20] purpose=chase"
      - "4.65 s guard walk to=[0, 0, 20.6] purpose=chase"
      - "4.8 s guard walk to=[0, 0, 21.2] purpose=chase"
      - "4.95 s guard walk to=[0, 0, 21.8] purpose=chase"
      - "5.1 s guard walk to=[0, 0, 22.4] purpose=chase"
      - "5.25 s guard walk to=[0, 0, 23] purpose=chase"
      - "5.4 s guard walk to=[0, 0, 23.6] purpose=chase"
      - "5.55 s guard walk to=[0, 0, 24.2] purpose=chase"
      - "5.7 s guard walk to=[0, 0, 24.8] purpose=chase"
      - "5.85 s guard walk to=[0, 0, 25.4] purpose=chase"
      - "6 s guard walk to=[0, 0, 26] purpose=chase"
      - "6.15 s guard walk to=[0, 0, 26.6] purpose=chase"
      - "6.3 s guard walk to=[0, 0, 27.2] purpose=chase"
      - "6.45 s guard walk to=[0, 0, 27.8] purpose=chase"
      - "6.6 s guard walk to=[0, 0, 28.4] purpose=chase"
      - "6.75 s guard walk to=[0, 0, 29] purpose=chase"
      - "6.9 s guard walk to=[0, 0, 29.6] purpose=chase"
      - "7.05 s guard walk to=[0, 0, 30.2] purpose=chase"
      - "7.15 s guard caught at=[0, 0, 30.6]"
      - "7.1667 s guard target target=null evidence=none"
      - "7.1667 s guard walk to=[0, 0, 8] purpose=patrol"
