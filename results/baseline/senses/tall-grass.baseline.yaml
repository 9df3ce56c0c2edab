# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "85fca8591ae37693"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 4.65
      predictions: 8
      predictions_checked: 5
      checked_weight: 0.4615
      attempts: 3
      inspections: 2
      travel_m: 11.7438
      suspicion_s: null
      in_sight_s: 26.35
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
    digest: "0a0517df052a7f48"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-3, 0, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-3, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -11]"
      - "1.05 s guard prediction source=radial at=[-6, 0, -8]"
      - "1.05 s guard prediction source=radial at=[0, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -5]"
      - "1.05 s guard prediction source=radial at=[-9, 0, -8]"
      - "1.05 s guard prediction source=radial at=[3, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -2]"
      - "1.1667 s guard viewpoint at=[-3, 0, 3] yaw_deg=180"
      - "1.65 s guard inspected at=[-3, 0, 3] yaw_deg=180 checked=4"
      - "1.7 s guard viewpoint at=[-5.43, 0, -7] yaw_deg=-150.2"
      - "5.25 s guard inspected at=[-5.43, 0, -7] yaw_deg=-150.2 checked=1"
      - "5.2833 s guard viewpoint at=[-4.6, 0, -10.08] yaw_deg=119.9"
      - "5.7 s guard search_stopped stop_reason=Reacquired"
      - "5.7 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "85fca8591ae37693"
    level_hash: "56711211bea57a28"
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
      search_s: 3.3
      predictions: 5
      predictions_checked: 2
      checked_weight: 0.28
      attempts: 2
      inspections: 1
      travel_m: 10.4074
      suspicion_s: null
      in_sight_s: 27.7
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
    digest: "49ebcf5b800d5b4e"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-3, 0, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-3, 0, -8]"
      - "1.0667 s guard prediction source=radial at=[-3, 0, -10.5]"
      - "1.0667 s guard prediction source=radial at=[-5.5, 0, -8]"
      - "1.0667 s guard prediction source=radial at=[-0.5, 0, -8]"
      - "1.0667 s guard prediction source=radial at=[-3, 0, -5.5]"
      - "1.15 s guard viewpoint at=[-4.97, 0, -6.86] yaw_deg=129.4"
      - "4.2 s guard inspected at=[-4.97, 0, -6.86] yaw_deg=131.3 checked=2"
      - "4.25 s guard viewpoint at=[-4.14, 0, -9.97] yaw_deg=115"
      - "4.35 s guard search_stopped stop_reason=Reacquired"
      - "4.35 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "85fca8591ae37693"
    level_hash: "56711211bea57a28"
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
      stop_reason: NoUsefulViewpoint
      search_s: 0.1
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 0
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: out_of_travel
      reacquisitions: 0
      give_ups: 1
      finds_without_step: 0
      quick_give_ups: 1
      travel_needed_m: 9.6681
      extra_time_needed_s: 0.0123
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
    digest: "51507d300fc73c26"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-3, 0, -8] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-3, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -9.5]"
      - "1.05 s guard prediction source=radial at=[-4.5, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-1.5, 0, -8]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -6.5]"
      - "1.05 s guard prediction source=radial at=[-3, 0, -11]"
      - "1.05 s guard prediction source=radial at=[-6, 0, -8]"
      - "1.05 s guard prediction source=radial at=[0, 0, -8]"
      - "1.15 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "1.1667 s guard target evidence=searched"
      - "3.9 s guard target target=null evidence=none"
