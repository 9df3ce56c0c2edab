# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: ba831703a2e5aa6c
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
      search_s: 3.9167
      predictions: 8
      predictions_checked: 7
      checked_weight: 0.8638
      attempts: 1
      inspections: 1
      travel_m: 10.1131
      suspicion_s: null
      in_sight_s: 1.05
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
    digest: d2e0ec0a07832fe0
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[17.6, 0, 1.28] velocity=[0, 0, 5] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[17.6, 0, 1.28]"
      - "1.05 s guard prediction source=motion at=[17.6, 0, 5.03]"
      - "1.05 s guard prediction source=wall at=[17.43, 0, 4.57]"
      - "1.05 s guard prediction source=wall at=[17.39, 0, 2.73]"
      - "1.05 s guard prediction source=wall at=[15.7, 0, 5.42]"
      - "1.05 s guard prediction source=radial at=[17.6, 0, 4.28]"
      - "1.05 s guard prediction source=radial at=[14.6, 0, 0.56]"
      - "1.05 s guard prediction source=radial at=[17.6, 0, -1.72]"
      - "1.1333 s guard viewpoint at=[18.91, 0, -1] yaw_deg=-64.9"
      - "4.95 s guard inspected at=[18.91, 0, -1] yaw_deg=-64.9 checked=7"
      - "4.9667 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "4.9833 s guard target evidence=searched"
      - "4.9833 s guard walk to=[9, 0, -3] purpose=return"
      - "6.9 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: ba831703a2e5aa6c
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
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: NoUsefulViewpoint
      search_s: 6.9
      predictions: 11
      predictions_checked: 11
      checked_weight: 1
      attempts: 2
      inspections: 2
      travel_m: 20.0397
      suspicion_s: null
      in_sight_s: 1.05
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
    digest: "359932d00ecee357"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[17.6, 0, 1.28] velocity=[0, 0, 5] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[17.6, 0, 1.28]"
      - "1.05 s guard prediction source=motion at=[17.6, 0, 5.03]"
      - "1.05 s guard prediction source=wall at=[17.41, 0, 3.7]"
      - "1.05 s guard prediction source=wall at=[16.79, 0, 5.42]"
      - "1.05 s guard prediction source=wall at=[17.39, 0, 2.92]"
      - "1.05 s guard prediction source=wall at=[15.91, 0, 5.42]"
      - "1.05 s guard prediction source=wall at=[15.1, 0, 5.42]"
      - "1.0667 s guard prediction source=radial at=[19.6, 0, 1.28]"
      - "1.0667 s guard prediction source=radial at=[15.1, 0, 0.56]"
      - "1.0667 s guard prediction source=radial at=[17.6, 0, -1.22]"
      - "1.0667 s guard prediction source=radial at=[17.6, 0, 6.28]"
      - "1.2167 s guard viewpoint at=[19.57, 0, 0.14] yaw_deg=-62.6"
      - "4.8 s guard inspected at=[19.57, 0, 0.14] yaw_deg=-62.6 checked=9"
      - "4.8333 s guard viewpoint at=[14.35, 0, 6.91] yaw_deg=143.2"
      - "7.95 s guard inspected at=[14.35, 0, 6.91] yaw_deg=143.2 checked=2"
      - "7.95 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "7.9667 s guard target evidence=searched"
      - "7.9667 s guard walk to=[9, 0, -3] purpose=return"
      - "20.9 s guard target target=null evidence=none"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: ba831703a2e5aa6c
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
      sight_losses: 2
      searches: 2
      stop_reason: InspectionLimit
      search_s: 0.6
      predictions: 8
      predictions_checked: 5
      checked_weight: 0.4105
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: out_of_inspections
      reacquisitions: 0
      give_ups: 2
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
    digest: "3b144d00dd0f3206"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[17.6, 0, 1.28] velocity=[0, 0, 5] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[17.6, 0, 1.28]"
      - "1.05 s guard prediction source=motion at=[17.6, 0, 4.28]"
      - "1.05 s guard prediction source=radial at=[17.6, 0, 2.78]"
      - "1.05 s guard prediction source=radial at=[19.1, 0, 1.28]"
      - "1.05 s guard prediction source=radial at=[16.1, 0, 0.56]"
      - "1.05 s guard prediction source=radial at=[17.6, 0, -0.22]"
      - "1.05 s guard prediction source=radial at=[17.6, 0, -1.72]"
      - "1.05 s guard prediction source=radial at=[18.66, 0, 2.34]"
      - "1.1167 s guard viewpoint at=[9, 0, -3] yaw_deg=72.5"
      - "1.65 s guard inspected at=[9, 0, -3] yaw_deg=72.5 checked=5"
      - "1.65 s guard search_stopped stop_reason=InspectionLimit"
      - "1.6667 s guard target evidence=searched"
      - "2.55 s guard target evidence=visible"
      - "3.45 s guard target evidence=remembered"
      - "3.45 s guard search_started anchor=[10.59, 0, 8.73] velocity=[-4.57, 0, 2.04] last_sight_s=3.3"
      - "3.45 s guard prediction source=anchor at=[10.59, 0, 8.73]"
      - "3.45 s guard prediction source=motion at=[7.85, 0, 9.96]"
      - "3.45 s guard prediction source=wall at=[7.96, 0, 8.93]"
      - "3.45 s guard prediction source=radial at=[9.22, 0, 9.34]"
      - "3.45 s guard prediction source=radial at=[11.2, 0, 10.1]"
      - "3.45 s guard prediction source=radial at=[9.98, 0, 7.36]"
      - "3.45 s guard prediction source=radial at=[11.96, 0, 8.12]"
      - "3.45 s guard prediction source=radial at=[11.81, 0, 11.47]"
      - "3.55 s guard viewpoint at=[9, 0, -3] yaw_deg=10.2"
      - "4.05 s guard inspected at=[9, 0, -3] yaw_deg=10.2 checked=5"
      - "4.05 s guard search_stopped stop_reason=InspectionLimit"
      - "4.0667 s guard target evidence=searched"
      - "6.3 s guard target target=null evidence=none"
