# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: e68f955c3ea10a50
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: NoUsefulViewpoint
      search_s: 4.6667
      predictions: 8
      predictions_checked: 7
      checked_weight: 0.9273
      attempts: 1
      inspections: 1
      travel_m: 13.0775
      suspicion_s: null
      in_sight_s: 1.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: outside_radius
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
    digest: "3954fb0d5f4a2e59"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=anchor at=[-11.77, 0, 6.65]"
      - "1.2 s guard prediction source=motion at=[-14.52, 0, 9.2]"
      - "1.2 s guard prediction source=radial at=[-13.97, 0, 8.69]"
      - "1.2 s guard prediction source=radial at=[-9.73, 0, 8.86]"
      - "1.2 s guard prediction source=radial at=[-13.8, 0, 4.45]"
      - "1.2 s guard prediction source=radial at=[-9.57, 0, 4.62]"
      - "1.2 s guard prediction source=radial at=[-16.18, 0, 10.72]"
      - "1.2 s guard prediction source=radial at=[-7.7, 0, 11.06]"
      - "1.3333 s guard viewpoint at=[-13.7, 0, 8.43] yaw_deg=42.8"
      - "5.85 s guard inspected at=[-13.7, 0, 8.43] yaw_deg=42.8 checked=7"
      - "5.8667 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "5.8833 s guard target evidence=searched"
      - "5.8833 s guard walk to=[-6, 0, -2] purpose=return"
      - "7.05 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: e68f955c3ea10a50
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
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 5.85
      predictions: 12
      predictions_checked: 8
      checked_weight: 0.7147
      attempts: 2
      inspections: 1
      travel_m: 17.8405
      suspicion_s: null
      in_sight_s: 27.2833
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 1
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
      unseen_s: 0.25
      heist_s: null
      stranded: 0
    digest: eaa62da79855946d
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=anchor at=[-11.77, 0, 6.65]"
      - "1.2 s guard prediction source=motion at=[-14.52, 0, 9.2]"
      - "1.2 s guard prediction source=wall at=[-11.78, 0, 5.78]"
      - "1.2 s guard prediction source=wall at=[-14.6, 0, 10.36]"
      - "1.2 s guard prediction source=wall at=[-13.27, 0, 5.78]"
      - "1.2 s guard prediction source=wall at=[-14.6, 0, 5.78]"
      - "1.2167 s guard prediction source=wall at=[-16.23, 0, 5.78]"
      - "1.2167 s guard prediction source=radial at=[-13.61, 0, 8.35]"
      - "1.2167 s guard prediction source=radial at=[-10.07, 0, 8.49]"
      - "1.2167 s guard prediction source=radial at=[-13.46, 0, 4.61]"
      - "1.2167 s guard prediction source=radial at=[-9.93, 0, 4.96]"
      - "1.2167 s guard prediction source=radial at=[-15.44, 0, 10.05]"
      - "1.45 s guard viewpoint at=[-9.55, 0, 6.15] yaw_deg=-86.6"
      - "4.5 s guard inspected at=[-9.55, 0, 6.15] yaw_deg=-86.6 checked=8"
      - "4.5833 s guard viewpoint at=[-18.11, 0, 8.08] yaw_deg=98.8"
      - "7.05 s guard search_stopped stop_reason=Reacquired"
      - "7.05 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: e68f955c3ea10a50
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
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: InspectionLimit
      search_s: 0.6
      predictions: 8
      predictions_checked: 4
      checked_weight: 0.3273
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: outside_radius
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
    digest: e32b444ffbc99f67
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.2 s guard target evidence=remembered"
      - "1.2 s guard search_started anchor=[-11.77, 0, 6.65] velocity=[-3.67, 0, 3.39] last_sight_s=1.05"
      - "1.2 s guard prediction source=anchor at=[-11.77, 0, 6.65]"
      - "1.2 s guard prediction source=motion at=[-13.97, 0, 8.69]"
      - "1.2 s guard prediction source=radial at=[-12.87, 0, 7.67]"
      - "1.2 s guard prediction source=radial at=[-10.75, 0, 7.76]"
      - "1.2 s guard prediction source=radial at=[-12.79, 0, 5.78]"
      - "1.2 s guard prediction source=radial at=[-10.67, 0, 5.64]"
      - "1.2 s guard prediction source=radial at=[-9.73, 0, 8.86]"
      - "1.2 s guard prediction source=radial at=[-13.8, 0, 4.45]"
      - "1.3 s guard viewpoint at=[-6, 0, -2] yaw_deg=-38.2"
      - "1.8 s guard inspected at=[-6, 0, -2] yaw_deg=-38.2 checked=4"
      - "1.8 s guard search_stopped stop_reason=InspectionLimit"
      - "1.8167 s guard target evidence=searched"
      - "4.05 s guard target target=null evidence=none"
