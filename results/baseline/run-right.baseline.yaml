# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: db74281cc4d332db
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
      search_s: 2.4
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.9917
      suspicion_s: null
      in_sight_s: 29.2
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
    digest: f14cdd5bc4d46524
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.9 s guard target evidence=remembered"
      - "0.9 s guard search_started anchor=[1.75, 0, 10] velocity=[5, 0, 0] last_sight_s=0.75"
      - "0.9 s guard prediction source=anchor at=[1.75, 0, 10]"
      - "0.9 s guard prediction source=motion at=[5.5, 0, 10]"
      - "0.9 s guard prediction source=wall at=[4.76, 0, 8.93]"
      - "0.9 s guard prediction source=wall at=[6.33, 0, 8.93]"
      - "0.9 s guard prediction source=wall at=[3.39, 0, 8.93]"
      - "0.9 s guard prediction source=radial at=[4.75, 0, 10]"
      - "0.9 s guard prediction source=radial at=[1.75, 0, 7]"
      - "0.9 s guard prediction source=radial at=[1.75, 0, 13]"
      - "1.0167 s guard viewpoint at=[-0.52, 0, 8.69] yaw_deg=77"
      - "3.3 s guard search_stopped stop_reason=Reacquired"
      - "3.3 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: db74281cc4d332db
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
      search_s: 2.55
      predictions: 11
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.1083
      suspicion_s: null
      in_sight_s: 29.05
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
    digest: "8af2b898e906a35b"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.9 s guard target evidence=remembered"
      - "0.9 s guard search_started anchor=[1.75, 0, 10] velocity=[5, 0, 0] last_sight_s=0.75"
      - "0.9 s guard prediction source=anchor at=[1.75, 0, 10]"
      - "0.9 s guard prediction source=motion at=[5.5, 0, 10]"
      - "0.9 s guard prediction source=wall at=[4.76, 0, 8.93]"
      - "0.9 s guard prediction source=wall at=[6.14, 0, 8.93]"
      - "0.9 s guard prediction source=wall at=[3.54, 0, 8.93]"
      - "0.9 s guard prediction source=wall at=[2.41, 0, 8.93]"
      - "0.9167 s guard prediction source=radial at=[4.25, 0, 10]"
      - "0.9167 s guard prediction source=radial at=[1.75, 0, 7.5]"
      - "0.9167 s guard prediction source=radial at=[1.75, 0, 12.5]"
      - "0.9167 s guard prediction source=radial at=[-0.75, 0, 10]"
      - "0.9167 s guard prediction source=radial at=[6.75, 0, 10]"
      - "1.1333 s guard viewpoint at=[-0.22, 0, 8.86] yaw_deg=50.6"
      - "3.45 s guard search_stopped stop_reason=Reacquired"
      - "3.45 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: db74281cc4d332db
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
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 2.25
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.525
      suspicion_s: null
      in_sight_s: 29.35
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
    digest: "974f84397f1052c1"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.9 s guard target evidence=remembered"
      - "0.9 s guard search_started anchor=[1.75, 0, 10] velocity=[5, 0, 0] last_sight_s=0.75"
      - "0.9 s guard prediction source=anchor at=[1.75, 0, 10]"
      - "0.9 s guard prediction source=motion at=[4.75, 0, 10]"
      - "0.9 s guard prediction source=wall at=[4.12, 0, 8.93]"
      - "0.9 s guard prediction source=radial at=[3.25, 0, 10]"
      - "0.9 s guard prediction source=radial at=[1.6, 0, 8.5]"
      - "0.9 s guard prediction source=radial at=[1.75, 0, 11.5]"
      - "0.9 s guard prediction source=radial at=[0.25, 0, 10]"
      - "0.9 s guard prediction source=radial at=[1.75, 0, 7]"
      - "1 s guard viewpoint at=[-2.15, 0, 7.75] yaw_deg=73.4"
      - "3.15 s guard search_stopped stop_reason=Reacquired"
      - "3.15 s guard target evidence=visible"
