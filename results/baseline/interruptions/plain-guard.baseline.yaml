# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "804afcdf5add9120"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 10
          search.strategy: last_known
          search.max_time_s: 10
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: InspectionLimit
      search_s: 6.45
      predictions: 1
      predictions_checked: 1
      checked_weight: 1
      attempts: 3
      inspections: 3
      travel_m: 14.2025
      suspicion_s: null
      in_sight_s: 1.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: never_predicted
      reacquisitions: 0
      give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: "497333ac439dfc24"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=motion at=[-14.52, 0, 9.2]"
      - "1.2 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=-47.3"
      - "5.85 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=-47.3 checked=1"
      - "5.85 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=72.7"
      - "6.75 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=72.7 checked=0"
      - "6.75 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=-167.3"
      - "7.65 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=-167.3 checked=0"
      - "7.65 s guard search_stopped stop_reason=InspectionLimit"
      - "7.6667 s guard target evidence=searched"
      - "7.6667 s guard walk to=[-6, 0, -2] purpose=return"
      - "11.05 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "804afcdf5add9120"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 10
          search.strategy: last_known
          search.max_time_s: 10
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
      stop_reason: NoUsefulViewpoint
      search_s: 5.1
      predictions: 1
      predictions_checked: 1
      checked_weight: 1
      attempts: 3
      inspections: 3
      travel_m: 14.2025
      suspicion_s: null
      in_sight_s: 1.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: never_predicted
      reacquisitions: 0
      give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: "63be29d2bb129ac2"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=motion at=[-14.52, 0, 9.2]"
      - "1.2 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=-47.3"
      - "5.4 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=-47.3 checked=1"
      - "5.4 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=72.7"
      - "5.85 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=72.7 checked=0"
      - "5.85 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=-167.3"
      - "6.3 s guard inspected at=[-14.52, 0, 9.2] yaw_deg=-167.3 checked=0"
      - "6.3 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "6.3167 s guard target evidence=searched"
      - "6.3167 s guard walk to=[-6, 0, -2] purpose=return"
      - "11.05 s guard target target=null evidence=none"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "804afcdf5add9120"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 10
          search.strategy: last_known
          search.max_time_s: 10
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
      stop_reason: TravelLimit
      search_s: 2.5833
      predictions: 1
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 9
      suspicion_s: null
      in_sight_s: 1.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0
      miss_cause: never_predicted
      reacquisitions: 0
      give_ups: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: adf7abe2e8261842
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=motion at=[-14.52, 0, 9.2]"
      - "1.2 s guard viewpoint at=[-14.52, 0, 9.2] yaw_deg=-47.3"
      - "3.7833 s guard search_stopped stop_reason=TravelLimit"
      - "3.7833 s guard target evidence=searched"
      - "3.7833 s guard walk to=[-6, 0, -2] purpose=return"
      - "11.05 s guard target target=null evidence=none"
