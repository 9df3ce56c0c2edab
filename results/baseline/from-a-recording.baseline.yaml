# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "46bfe9723a981ec3"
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
      search_s: 2.55
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.5167
      suspicion_s: null
      in_sight_s: 34.45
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
    digest: a85dedbb145c754e
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "2.85 s guard target evidence=remembered"
      - "2.85 s guard search_started anchor=[2.29, 0, 10.89] velocity=[4.28, 0, -0.67] last_sight_s=2.7"
      - "2.85 s guard prediction source=anchor at=[2.29, 0, 10.89]"
      - "2.85 s guard prediction source=motion at=[5.5, 0, 10.38]"
      - "2.85 s guard prediction source=wall at=[4.59, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[6.12, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[3.23, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[7.95, 0, 8.93]"
      - "2.85 s guard prediction source=radial at=[5.25, 0, 10.42]"
      - "2.85 s guard prediction source=radial at=[1.68, 0, 7.77]"
      - "2.9667 s guard viewpoint at=[0.92, 0, 8.64] yaw_deg=84.1"
      - "5.4 s guard search_stopped stop_reason=Reacquired"
      - "5.4 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "46bfe9723a981ec3"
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
      search_s: 2.7
      predictions: 12
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.575
      suspicion_s: null
      in_sight_s: 34.3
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
    digest: "4f44f985fa9256ac"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "2.85 s guard target evidence=remembered"
      - "2.85 s guard search_started anchor=[2.29, 0, 10.89] velocity=[4.28, 0, -0.67] last_sight_s=2.7"
      - "2.85 s guard prediction source=anchor at=[2.29, 0, 10.89]"
      - "2.85 s guard prediction source=motion at=[5.5, 0, 10.38]"
      - "2.85 s guard prediction source=wall at=[4.59, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[5.94, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[3.38, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[6.69, 0, 8.93]"
      - "2.85 s guard prediction source=wall at=[2.26, 0, 8.93]"
      - "2.8667 s guard prediction source=radial at=[4.76, 0, 10.5]"
      - "2.8667 s guard prediction source=radial at=[1.6, 0, 8.41]"
      - "2.8667 s guard prediction source=radial at=[2.67, 0, 13.36]"
      - "2.8667 s guard prediction source=radial at=[-0.19, 0, 11.27]"
      - "2.8667 s guard prediction source=radial at=[7.23, 0, 10.12]"
      - "3.1 s guard viewpoint at=[0.86, 0, 9.11] yaw_deg=52.4"
      - "5.55 s guard search_stopped stop_reason=Reacquired"
      - "5.55 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "46bfe9723a981ec3"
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
      checked_weight: 0.5455
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 2.85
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
    digest: "8c4905a4122c9749"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "2.85 s guard target evidence=remembered"
      - "2.85 s guard search_started anchor=[2.29, 0, 10.89] velocity=[4.28, 0, -0.67] last_sight_s=2.7"
      - "2.85 s guard prediction source=anchor at=[2.29, 0, 10.89]"
      - "2.85 s guard prediction source=motion at=[5.25, 0, 10.42]"
      - "2.85 s guard prediction source=radial at=[3.77, 0, 10.65]"
      - "2.85 s guard prediction source=radial at=[2.05, 0, 9.4]"
      - "2.85 s guard prediction source=radial at=[2.52, 0, 12.37]"
      - "2.85 s guard prediction source=radial at=[0.8, 0, 11.12]"
      - "2.85 s guard prediction source=radial at=[2.75, 0, 13.85]"
      - "2.85 s guard prediction source=radial at=[-0.68, 0, 11.35]"
      - "2.95 s guard viewpoint at=[0, 0, 0] yaw_deg=4.4"
      - "3.45 s guard inspected at=[0, 0, 0] yaw_deg=4.4 checked=6"
      - "3.45 s guard search_stopped stop_reason=InspectionLimit"
      - "3.4667 s guard target evidence=searched"
      - "5.7 s guard target target=null evidence=none"
