# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "386f701bc67fcabd"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [camera]
        values:
          perception.fov_deg: 90
          perception.report_range_m: 40
      - enemies: [guard]
        values:
          behaviour.on_sight: shoot
          behaviour.on_report: approach
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: held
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
      in_sight_s: 12
      first_shot_s: 4.7
      shots: 8
      hits: 8
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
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
    digest: "8121e20dfef5a772"
    decisions:
      - "0.25 s camera detected"
      - "0.25 s camera target evidence=visible"
      - "0.3 s guard target evidence=reported"
      - "0.3 s guard walk to=[6, 0, 12] purpose=approach"
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
      - "4.3 s guard aim at=[6, 0.99, 12]"
      - "4.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "5.3 s guard aim at=[6, 0.99, 12]"
      - "5.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "6.3 s guard aim at=[6, 0.99, 12]"
      - "6.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "7.3 s guard aim at=[6, 0.99, 12]"
      - "7.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "8.3 s guard aim at=[6, 0.99, 12]"
      - "8.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "9.3 s guard aim at=[6, 0.99, 12]"
      - "9.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "10.3 s guard aim at=[6, 0.99, 12]"
      - "10.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "11.3 s guard aim at=[6, 0.99, 12]"
      - "11.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "386f701bc67fcabd"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [camera]
        values:
          perception.retention_s: 20
          perception.fov_deg: 90
          perception.report_range_m: 40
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
          behaviour.on_sight: shoot
          behaviour.on_report: approach
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: held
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
      in_sight_s: 12
      first_shot_s: 4.7
      shots: 8
      hits: 8
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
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
    digest: "8121e20dfef5a772"
    decisions:
      - "0.25 s camera detected"
      - "0.25 s camera target evidence=visible"
      - "0.3 s guard target evidence=reported"
      - "0.3 s guard walk to=[6, 0, 12] purpose=approach"
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
      - "4.3 s guard aim at=[6, 0.99, 12]"
      - "4.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "5.3 s guard aim at=[6, 0.99, 12]"
      - "5.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "6.3 s guard aim at=[6, 0.99, 12]"
      - "6.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "7.3 s guard aim at=[6, 0.99, 12]"
      - "7.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "8.3 s guard aim at=[6, 0.99, 12]"
      - "8.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "9.3 s guard aim at=[6, 0.99, 12]"
      - "9.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "10.3 s guard aim at=[6, 0.99, 12]"
      - "10.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "11.3 s guard aim at=[6, 0.99, 12]"
      - "11.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "386f701bc67fcabd"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [camera]
        values:
          perception.retention_s: 3
          perception.fov_deg: 90
          perception.report_range_m: 40
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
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
          behaviour.on_sight: shoot
          behaviour.on_report: approach
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: held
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
      in_sight_s: 12
      first_shot_s: 4.7
      shots: 8
      hits: 8
      target_switches: 0
      budget_wait_s: 0
      miss_cause: null
      reacquisitions: 0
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
    digest: "8121e20dfef5a772"
    decisions:
      - "0.25 s camera detected"
      - "0.25 s camera target evidence=visible"
      - "0.3 s guard target evidence=reported"
      - "0.3 s guard walk to=[6, 0, 12] purpose=approach"
      - "4.3 s guard detected"
      - "4.3 s guard target evidence=visible"
      - "4.3 s guard aim at=[6, 0.99, 12]"
      - "4.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "5.3 s guard aim at=[6, 0.99, 12]"
      - "5.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "6.3 s guard aim at=[6, 0.99, 12]"
      - "6.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "7.3 s guard aim at=[6, 0.99, 12]"
      - "7.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "8.3 s guard aim at=[6, 0.99, 12]"
      - "8.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "9.3 s guard aim at=[6, 0.99, 12]"
      - "9.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "10.3 s guard aim at=[6, 0.99, 12]"
      - "10.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
      - "11.3 s guard aim at=[6, 0.99, 12]"
      - "11.7 s guard fired from=[3.22, 1.4, 11.32] at=[6, 0.99, 12]"
