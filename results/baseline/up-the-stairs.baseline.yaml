# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "415d3c74e285f835"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
        values:
          behaviour.on_sight: chase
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
      in_sight_s: 34.0333
      first_shot_s: null
      shots: 0
      hits: 0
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
    digest: "073ecf1eb716f32f"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.25 s guard walk to=[-0.63, 0, -14.45] purpose=chase"
      - "0.3 s guard walk to=[-1.18, 0, -14.47] purpose=chase"
      - "0.45 s guard walk to=[-1.9, 0, -14.53] purpose=chase"
      - "0.6 s guard walk to=[-2.39, 0.3, -14.53] purpose=chase"
      - "0.75 s guard walk to=[-2.86, 0.6, -14.54] purpose=chase"
      - "0.9 s guard walk to=[-3.39, 0.9, -14.55] purpose=chase"
      - "1.05 s guard walk to=[-3.92, 1.2, -14.56] purpose=chase"
      - "1.2 s guard walk to=[-4.45, 1.5, -14.57] purpose=chase"
      - "1.35 s guard walk to=[-4.98, 1.5, -14.58] purpose=chase"
      - "1.5 s guard walk to=[-5.51, 1.8, -14.59] purpose=chase"
      - "1.65 s guard walk to=[-6.04, 2.1, -14.6] purpose=chase"
      - "1.8 s guard walk to=[-6.57, 2.4, -14.6] purpose=chase"
      - "1.95 s guard walk to=[-7.15, 2.7, -14.61] purpose=chase"
      - "2.1 s guard walk to=[-7.65, 3, -14.61] purpose=chase"
      - "2.25 s guard walk to=[-8.2, 3, -14.49] purpose=chase"
      - "2.4 s guard walk to=[-8.69, 3, -14.2] purpose=chase"
      - "2.55 s guard walk to=[-9.19, 3, -13.9] purpose=chase"
      - "2.7 s guard walk to=[-9.69, 3, -13.68] purpose=chase"
      - "2.85 s guard walk to=[-10.2, 3, -13.41] purpose=chase"
      - "3 s guard walk to=[-10.7, 3, -13.13] purpose=chase"
      - "3.15 s guard walk to=[-11.21, 3, -12.82] purpose=chase"
      - "3.3 s guard walk to=[-11.71, 3, -12.51] purpose=chase"
      - "3.45 s guard walk to=[-12.21, 3, -12.19] purpose=chase"
      - "3.6 s guard walk to=[-12.71, 3, -11.87] purpose=chase"
      - "3.75 s guard walk to=[-13.21, 3, -11.54] purpose=chase"
      - "3.9 s guard walk to=[-13.71, 3, -11.21] purpose=chase"
      - "4.05 s guard walk to=[-14.1, 3, -10.94] purpose=chase"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "415d3c74e285f835"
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
          behaviour.on_sight: chase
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
      in_sight_s: 34.0333
      first_shot_s: null
      shots: 0
      hits: 0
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
    digest: "073ecf1eb716f32f"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.25 s guard walk to=[-0.63, 0, -14.45] purpose=chase"
      - "0.3 s guard walk to=[-1.18, 0, -14.47] purpose=chase"
      - "0.45 s guard walk to=[-1.9, 0, -14.53] purpose=chase"
      - "0.6 s guard walk to=[-2.39, 0.3, -14.53] purpose=chase"
      - "0.75 s guard walk to=[-2.86, 0.6, -14.54] purpose=chase"
      - "0.9 s guard walk to=[-3.39, 0.9, -14.55] purpose=chase"
      - "1.05 s guard walk to=[-3.92, 1.2, -14.56] purpose=chase"
      - "1.2 s guard walk to=[-4.45, 1.5, -14.57] purpose=chase"
      - "1.35 s guard walk to=[-4.98, 1.5, -14.58] purpose=chase"
      - "1.5 s guard walk to=[-5.51, 1.8, -14.59] purpose=chase"
      - "1.65 s guard walk to=[-6.04, 2.1, -14.6] purpose=chase"
      - "1.8 s guard walk to=[-6.57, 2.4, -14.6] purpose=chase"
      - "1.95 s guard walk to=[-7.15, 2.7, -14.61] purpose=chase"
      - "2.1 s guard walk to=[-7.65, 3, -14.61] purpose=chase"
      - "2.25 s guard walk to=[-8.2, 3, -14.49] purpose=chase"
      - "2.4 s guard walk to=[-8.69, 3, -14.2] purpose=chase"
      - "2.55 s guard walk to=[-9.19, 3, -13.9] purpose=chase"
      - "2.7 s guard walk to=[-9.69, 3, -13.68] purpose=chase"
      - "2.85 s guard walk to=[-10.2, 3, -13.41] purpose=chase"
      - "3 s guard walk to=[-10.7, 3, -13.13] purpose=chase"
      - "3.15 s guard walk to=[-11.21, 3, -12.82] purpose=chase"
      - "3.3 s guard walk to=[-11.71, 3, -12.51] purpose=chase"
      - "3.45 s guard walk to=[-12.21, 3, -12.19] purpose=chase"
      - "3.6 s guard walk to=[-12.71, 3, -11.87] purpose=chase"
      - "3.75 s guard walk to=[-13.21, 3, -11.54] purpose=chase"
      - "3.9 s guard walk to=[-13.71, 3, -11.21] purpose=chase"
      - "4.05 s guard walk to=[-14.1, 3, -10.94] purpose=chase"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "415d3c74e285f835"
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
          behaviour.on_sight: chase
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
      in_sight_s: 34.0333
      first_shot_s: null
      shots: 0
      hits: 0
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
    digest: "073ecf1eb716f32f"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.25 s guard walk to=[-0.63, 0, -14.45] purpose=chase"
      - "0.3 s guard walk to=[-1.18, 0, -14.47] purpose=chase"
      - "0.45 s guard walk to=[-1.9, 0, -14.53] purpose=chase"
      - "0.6 s guard walk to=[-2.39, 0.3, -14.53] purpose=chase"
      - "0.75 s guard walk to=[-2.86, 0.6, -14.54] purpose=chase"
      - "0.9 s guard walk to=[-3.39, 0.9, -14.55] purpose=chase"
      - "1.05 s guard walk to=[-3.92, 1.2, -14.56] purpose=chase"
      - "1.2 s guard walk to=[-4.45, 1.5, -14.57] purpose=chase"
      - "1.35 s guard walk to=[-4.98, 1.5, -14.58] purpose=chase"
      - "1.5 s guard walk to=[-5.51, 1.8, -14.59] purpose=chase"
      - "1.65 s guard walk to=[-6.04, 2.1, -14.6] purpose=chase"
      - "1.8 s guard walk to=[-6.57, 2.4, -14.6] purpose=chase"
      - "1.95 s guard walk to=[-7.15, 2.7, -14.61] purpose=chase"
      - "2.1 s guard walk to=[-7.65, 3, -14.61] purpose=chase"
      - "2.25 s guard walk to=[-8.2, 3, -14.49] purpose=chase"
      - "2.4 s guard walk to=[-8.69, 3, -14.2] purpose=chase"
      - "2.55 s guard walk to=[-9.19, 3, -13.9] purpose=chase"
      - "2.7 s guard walk to=[-9.69, 3, -13.68] purpose=chase"
      - "2.85 s guard walk to=[-10.2, 3, -13.41] purpose=chase"
      - "3 s guard walk to=[-10.7, 3, -13.13] purpose=chase"
      - "3.15 s guard walk to=[-11.21, 3, -12.82] purpose=chase"
      - "3.3 s guard walk to=[-11.71, 3, -12.51] purpose=chase"
      - "3.45 s guard walk to=[-12.21, 3, -12.19] purpose=chase"
      - "3.6 s guard walk to=[-12.71, 3, -11.87] purpose=chase"
      - "3.75 s guard walk to=[-13.21, 3, -11.54] purpose=chase"
      - "3.9 s guard walk to=[-13.71, 3, -11.21] purpose=chase"
      - "4.05 s guard walk to=[-14.1, 3, -10.94] purpose=chase"
