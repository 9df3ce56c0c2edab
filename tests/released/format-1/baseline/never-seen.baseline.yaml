# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 1
    scenario_hash: "8e23cf3f865750c8"
    level_hash: a18966bbed11256d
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
    digest: "0000000000000000"
    decisions: []
  - preset: Wary
    behaviour_version: 1
    seed: "0"
    scenario_hash: "8e23cf3f865750c8"
    level_hash: a18966bbed11256d
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          perception.interval_jitter_s: 0.02
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
          awareness.enabled: true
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
    digest: "0000000000000000"
    decisions: []
