# Written by lastseen check --accept
format: 1
runs:
  - preset: Watchman
    behaviour_version: 2
    scenario_hash: "4353ae14b251cc65"
    level_hash: e482e7369a2a36f3
    settings:
      - enemies: [guard]
        values:
          perception.sight_range_m: 11
          perception.fov_deg: 100
          body.patrol_speed_mps: 2
          body.chase_speed_mps: 6
          behaviour.on_sight: chase
          behaviour.catch_range_m: 1
    metrics:
      first_sight_s: 6.9
      detection_s: 7.15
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
      in_sight_s: 0.5833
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
      caught_s: 7.4833
      catches: 1
      arrival_s: null
      players_with_goals: 1
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
    digest: dbe8a3fdd4b50356
    decisions:
      - "0 s guard walk to=[8, 0, 3] purpose=patrol"
      - "7.15 s guard detected"
      - "7.15 s guard target evidence=visible"
      - "7.15 s guard walk to=[4.19, 0, 0.63] purpose=chase"
      - "7.2 s guard walk to=[4.92, 0, 0.75] purpose=chase"
      - "7.35 s guard walk to=[5.67, 0, 0.75] purpose=chase"
      - "7.4833 s guard caught at=[6.33, 0, 0.75]"
      - "7.5 s guard target target=null evidence=none"
      - "7.5 s guard walk to=[8, 0, 3] purpose=patrol"
