# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: d49dc4566fb6212d
    level_hash: edf1b88f335481ef
    settings:
      - enemies: [spot_west, spot_east]
        values:
          perception.fov_deg: 24
          perception.pitch_deg: -35
          perception.report_range_m: 40
      - enemies: [guard]
        values:
          perception.fov_deg: 120
          body.patrol_speed_mps: 1.2
          behaviour.on_report: investigate
    metrics:
      first_sight_s: 3.15
      detection_s: 3.4
      outcome: found
      sight_losses: 3
      searches: 1
      stop_reason: Reacquired
      search_s: 0.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 2.9167
      suspicion_s: null
      in_sight_s: 16.7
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
      unseen_s: 3.4
      heist_s: null
      stranded: 0
    digest: "537fb260a60e145d"
    decisions:
      - "0 s spot_west pan to_deg=-70"
      - "0 s spot_east pan to_deg=-60"
      - "0 s guard walk to=[16, 0, -8] purpose=patrol"
      - "1.6667 s guard walk to=[10, 0, -8] purpose=patrol"
      - "3.4 s spot_east detected"
      - "3.4 s spot_east target evidence=visible"
      - "3.45 s spot_west target evidence=reported"
      - "3.45 s guard target evidence=reported"
      - "3.45 s guard search_started anchor=[6.35, 0, 7] velocity=null last_sight_s=3.45"
      - "3.45 s guard prediction source=anchor at=[6.35, 0, 7]"
      - "3.45 s guard prediction source=radial at=[5.01, 0, 9.68]"
      - "3.45 s guard prediction source=radial at=[9.03, 0, 8.34]"
      - "3.45 s guard prediction source=radial at=[3.67, 0, 5.66]"
      - "3.45 s guard prediction source=radial at=[7.69, 0, 4.32]"
      - "3.45 s guard prediction source=radial at=[3.66, 0, 12.37]"
      - "3.45 s guard prediction source=radial at=[11.72, 0, 9.69]"
      - "3.45 s guard prediction source=radial at=[0.98, 0, 4.31]"
      - "3.4667 s guard walk to=[6.35, 0, 7] purpose=investigate"
      - "3.9 s spot_east target evidence=remembered"
      - "4.3 s guard detected"
      - "4.3 s guard search_stopped stop_reason=Reacquired"
      - "4.3 s guard target evidence=visible"
      - "4.5 s spot_west pan to_deg=0"
      - "7 s spot_east pan to_deg=60"
      - "9 s spot_west pan to_deg=-70"
      - "9.75 s spot_west target target=null evidence=none"
      - "9.75 s spot_east target target=null evidence=none"
      - "10.15 s spot_east detected"
      - "10.15 s spot_east target evidence=visible"
      - "10.2 s spot_west target evidence=reported"
      - "11.4 s spot_east target evidence=remembered"
      - "13.5 s spot_west pan to_deg=0"
      - "14 s spot_east pan to_deg=-60"
      - "15.75 s spot_east target evidence=visible"
      - "17.25 s spot_east target evidence=remembered"
      - "18 s spot_west pan to_deg=-70"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: d49dc4566fb6212d
    level_hash: edf1b88f335481ef
    settings:
      - enemies: [spot_west, spot_east]
        values:
          perception.retention_s: 20
          perception.fov_deg: 24
          perception.pitch_deg: -35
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
          perception.fov_deg: 120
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
          body.patrol_speed_mps: 1.2
          behaviour.on_report: investigate
    metrics:
      first_sight_s: 3.15
      detection_s: 3.4
      outcome: found
      sight_losses: 3
      searches: 1
      stop_reason: Reacquired
      search_s: 0.85
      predictions: 6
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 2.9167
      suspicion_s: null
      in_sight_s: 16.7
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
      unseen_s: 3.4
      heist_s: null
      stranded: 0
    digest: "093c52f7f2b85aaf"
    decisions:
      - "0 s spot_west pan to_deg=-70"
      - "0 s spot_east pan to_deg=-60"
      - "0 s guard walk to=[16, 0, -8] purpose=patrol"
      - "1.6667 s guard walk to=[10, 0, -8] purpose=patrol"
      - "3.4 s spot_east detected"
      - "3.4 s spot_east target evidence=visible"
      - "3.45 s spot_west target evidence=reported"
      - "3.45 s guard target evidence=reported"
      - "3.45 s guard search_started anchor=[6.35, 0, 7] velocity=null last_sight_s=3.45"
      - "3.45 s guard prediction source=anchor at=[6.35, 0, 7]"
      - "3.4667 s guard prediction source=radial at=[5.23, 0, 9.24]"
      - "3.4667 s guard prediction source=radial at=[8.59, 0, 8.12]"
      - "3.4667 s guard prediction source=radial at=[4.11, 0, 5.88]"
      - "3.4667 s guard prediction source=radial at=[7.47, 0, 4.76]"
      - "3.4667 s guard prediction source=radial at=[4.11, 0, 11.47]"
      - "3.4667 s guard walk to=[6.35, 0, 7] purpose=investigate"
      - "3.9 s spot_east target evidence=remembered"
      - "4.3 s guard detected"
      - "4.3 s guard search_stopped stop_reason=Reacquired"
      - "4.3 s guard target evidence=visible"
      - "4.5 s spot_west pan to_deg=0"
      - "7 s spot_east pan to_deg=60"
      - "9 s spot_west pan to_deg=-70"
      - "9.9 s spot_east target evidence=visible"
      - "11.4 s spot_east target evidence=remembered"
      - "13.5 s spot_west pan to_deg=0"
      - "14 s spot_east pan to_deg=-60"
      - "15.75 s spot_east target evidence=visible"
      - "17.25 s spot_east target evidence=remembered"
      - "18 s spot_west pan to_deg=-70"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: d49dc4566fb6212d
    level_hash: edf1b88f335481ef
    settings:
      - enemies: [spot_west, spot_east]
        values:
          perception.retention_s: 3
          perception.fov_deg: 24
          perception.pitch_deg: -35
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
          perception.fov_deg: 120
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
          body.patrol_speed_mps: 1.2
          behaviour.on_report: investigate
    metrics:
      first_sight_s: 3.15
      detection_s: 3.4
      outcome: found
      sight_losses: 3
      searches: 1
      stop_reason: Reacquired
      search_s: 0.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 0
      inspections: 0
      travel_m: 2.9167
      suspicion_s: null
      in_sight_s: 16.7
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
      unseen_s: 3.4
      heist_s: null
      stranded: 0
    digest: "34dca3735272c9f2"
    decisions:
      - "0 s spot_west pan to_deg=-70"
      - "0 s spot_east pan to_deg=-60"
      - "0 s guard walk to=[16, 0, -8] purpose=patrol"
      - "1.6667 s guard walk to=[10, 0, -8] purpose=patrol"
      - "3.4 s spot_east detected"
      - "3.4 s spot_east target evidence=visible"
      - "3.45 s spot_west target evidence=reported"
      - "3.45 s guard target evidence=reported"
      - "3.45 s guard search_started anchor=[6.35, 0, 7] velocity=null last_sight_s=3.45"
      - "3.45 s guard prediction source=anchor at=[6.35, 0, 7]"
      - "3.45 s guard prediction source=radial at=[5.68, 0, 8.34]"
      - "3.45 s guard prediction source=radial at=[7.69, 0, 7.67]"
      - "3.45 s guard prediction source=radial at=[5.01, 0, 6.33]"
      - "3.45 s guard prediction source=radial at=[7.02, 0, 5.66]"
      - "3.45 s guard prediction source=radial at=[5.01, 0, 9.68]"
      - "3.45 s guard prediction source=radial at=[9.03, 0, 8.34]"
      - "3.45 s guard prediction source=radial at=[3.67, 0, 5.66]"
      - "3.4667 s guard walk to=[6.35, 0, 7] purpose=investigate"
      - "3.9 s spot_east target evidence=remembered"
      - "4.3 s guard detected"
      - "4.3 s guard search_stopped stop_reason=Reacquired"
      - "4.3 s guard target evidence=visible"
      - "4.5 s spot_west pan to_deg=0"
      - "6.75 s spot_west target target=null evidence=none"
      - "6.75 s spot_east target target=null evidence=none"
      - "7 s spot_east pan to_deg=60"
      - "9 s spot_west pan to_deg=-70"
      - "10.15 s spot_east detected"
      - "10.15 s spot_east target evidence=visible"
      - "10.2 s spot_west target evidence=reported"
      - "11.4 s spot_east target evidence=remembered"
      - "13.5 s spot_west pan to_deg=0"
      - "14 s spot_east pan to_deg=-60"
      - "14.25 s spot_west target target=null evidence=none"
      - "14.25 s spot_east target target=null evidence=none"
      - "16 s spot_east detected"
      - "16 s spot_east target evidence=visible"
      - "16.05 s spot_west target evidence=reported"
      - "17.25 s spot_east target evidence=remembered"
      - "18 s spot_west pan to_deg=-70"
