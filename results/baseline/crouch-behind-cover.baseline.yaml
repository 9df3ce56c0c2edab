# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: bffdd583817903ab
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
      in_sight_s: 28.45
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
    digest: c950527ce075bbd7
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-1, 0, -7.6] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-1, 0, -7.6]"
      - "1.05 s guard prediction source=wall at=[-1, 0, -7.32]"
      - "1.05 s guard prediction source=wall at=[-2.22, 0, -7.29]"
      - "1.05 s guard prediction source=wall at=[0.22, 0, -7.34]"
      - "1.05 s guard prediction source=radial at=[-1, 0, -10.6]"
      - "1.05 s guard prediction source=radial at=[-4, 0, -7.6]"
      - "1.05 s guard prediction source=radial at=[2, 0, -7.6]"
      - "1.05 s guard prediction source=radial at=[-1, 0, -4.6]"
      - "1.1667 s guard viewpoint at=[1.43, 0, -6.6] yaw_deg=-129.1"
      - "3.6 s guard search_stopped stop_reason=Reacquired"
      - "3.6 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: bffdd583817903ab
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
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.8083
      suspicion_s: null
      in_sight_s: 28.3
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
    digest: "375272dbdfbb6354"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-1, 0, -7.6] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-1, 0, -7.6]"
      - "1.05 s guard prediction source=wall at=[-2.08, 0, -7.29]"
      - "1.05 s guard prediction source=wall at=[0.08, 0, -7.34]"
      - "1.0667 s guard prediction source=radial at=[-1, 0, -10.1]"
      - "1.0667 s guard prediction source=radial at=[-3.5, 0, -7.6]"
      - "1.0667 s guard prediction source=radial at=[1.5, 0, -7.6]"
      - "1.0667 s guard prediction source=radial at=[-1, 0, -5.1]"
      - "1.0667 s guard prediction source=radial at=[-1, 0, -12.6]"
      - "1.2333 s guard viewpoint at=[1.27, 0, -7.6] yaw_deg=-134.9"
      - "3.75 s guard search_stopped stop_reason=Reacquired"
      - "3.75 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: bffdd583817903ab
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
      search_s: 2.4
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.05
      suspicion_s: null
      in_sight_s: 28.6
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
    digest: "116bd05a85d8214f"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[-1, 0, -7.6] velocity=null last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[-1, 0, -7.6]"
      - "1.05 s guard prediction source=wall at=[-2.22, 0, -7.29]"
      - "1.05 s guard prediction source=wall at=[0.22, 0, -7.34]"
      - "1.05 s guard prediction source=radial at=[-1, 0, -9.1]"
      - "1.05 s guard prediction source=radial at=[-1, 0, -6.1]"
      - "1.05 s guard prediction source=radial at=[-1, 0, -10.6]"
      - "1.05 s guard prediction source=radial at=[-4, 0, -7.6]"
      - "1.05 s guard prediction source=radial at=[2, 0, -7.6]"
      - "1.15 s guard viewpoint at=[-1.79, 0, -6.16] yaw_deg=163.6"
      - "3.45 s guard search_stopped stop_reason=Reacquired"
      - "3.45 s guard target evidence=visible"
