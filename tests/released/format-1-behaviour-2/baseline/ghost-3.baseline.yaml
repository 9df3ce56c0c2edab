# Written by lastseen check --accept
format: 1
runs:
  - preset: Watchman
    behaviour_version: 2
    scenario_hash: "4e7e4ea7643f5e63"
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
      miss_cause: out_of_cone
      reacquisitions: 0
      give_ups: 0
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: ghosted
      caught_s: null
      catches: 0
      arrival_s: 9.8
      players_with_goals: 1
      arrivals: 1
      ghosts: 1
      agreement: null
      mismatch: null
    digest: "459af91182e29228"
    decisions:
      - "0 s guard walk to=[8, 0, 3] purpose=patrol"
      - "7.5 s guard walk to=[8, 0, 12] purpose=patrol"
      - "9.8 s thief arrived at=[28, 0, 4]"
