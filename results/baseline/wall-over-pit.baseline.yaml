# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "219c680326784e9b"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 2.1
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.0583
      suspicion_s: null
      in_sight_s: 30.5167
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
    digest: a01821c3f5186614
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.65 s guard target evidence=remembered"
      - "1.65 s guard search_started anchor=[16.34, 0, -5.32] velocity=[3.96, 0, -0.55] last_sight_s=1.5"
      - "1.65 s guard prediction source=anchor at=[16.34, 0, -5.32]"
      - "1.65 s guard prediction source=motion at=[19.31, 0, -5.73]"
      - "1.65 s guard prediction source=radial at=[16.75, 0, -2.35]"
      - "1.65 s guard prediction source=radial at=[13.37, 0, -4.91]"
      - "1.65 s guard prediction source=radial at=[17.19, 0, 0.58]"
      - "1.65 s guard prediction source=radial at=[10.39, 0, -4.5]"
      - "1.65 s guard prediction source=radial at=[18.43, 0, -7.71]"
      - "1.65 s guard prediction source=radial at=[18.73, 0, -3.51]"
      - "1.7333 s guard viewpoint at=[18.62, 0, -4.02] yaw_deg=-99.7"
      - "3.75 s guard search_stopped stop_reason=Reacquired"
      - "3.75 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "219c680326784e9b"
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
      search_s: 2.1
      predictions: 4
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.175
      suspicion_s: null
      in_sight_s: 30.5167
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
    digest: "25c729c7830888eb"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.65 s guard target evidence=remembered"
      - "1.65 s guard search_started anchor=[16.34, 0, -5.32] velocity=[3.96, 0, -0.55] last_sight_s=1.5"
      - "1.65 s guard prediction source=anchor at=[16.34, 0, -5.32]"
      - "1.65 s guard prediction source=motion at=[19.31, 0, -5.73]"
      - "1.6667 s guard prediction source=radial at=[16.68, 0, -2.85]"
      - "1.6667 s guard prediction source=radial at=[13.86, 0, -4.98]"
      - "1.7 s guard viewpoint at=[14.23, 0, -5.56] yaw_deg=33"
      - "3.75 s guard search_stopped stop_reason=Reacquired"
      - "3.75 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "219c680326784e9b"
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
      predictions_checked: 6
      checked_weight: 0.5729
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.65
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: out_of_inspections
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
    digest: c554942de4348d1a
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.65 s guard target evidence=remembered"
      - "1.65 s guard search_started anchor=[16.34, 0, -5.32] velocity=[3.96, 0, -0.55] last_sight_s=1.5"
      - "1.65 s guard prediction source=anchor at=[16.34, 0, -5.32]"
      - "1.65 s guard prediction source=motion at=[19.31, 0, -5.73]"
      - "1.65 s guard prediction source=radial at=[17.82, 0, -5.53]"
      - "1.65 s guard prediction source=radial at=[16.54, 0, -3.84]"
      - "1.65 s guard prediction source=radial at=[14.85, 0, -5.12]"
      - "1.65 s guard prediction source=radial at=[16.75, 0, -2.35]"
      - "1.65 s guard prediction source=radial at=[13.37, 0, -4.91]"
      - "1.65 s guard prediction source=radial at=[17.53, 0, -4.42]"
      - "1.7167 s guard viewpoint at=[4, 0, -7] yaw_deg=76.1"
      - "2.25 s guard inspected at=[4, 0, -7] yaw_deg=76.1 checked=6"
      - "2.25 s guard search_stopped stop_reason=InspectionLimit"
      - "2.2667 s guard target evidence=searched"
      - "4.5 s guard target target=null evidence=none"
