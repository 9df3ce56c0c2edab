# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "4418365d950323f8"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          search.max_attempts: 1
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: AttemptLimit
      search_s: 0.95
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 2.8583
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: unreachable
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
    digest: a52230d9040655e1
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[1, 0, 7.5] velocity=[5, 0, 0] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[1, 0, 7.5]"
      - "1.05 s guard prediction source=motion at=[4.75, 0, 7.5]"
      - "1.05 s guard prediction source=wall at=[4.22, 0, 6.68]"
      - "1.05 s guard prediction source=wall at=[5.69, 0, 6.68]"
      - "1.05 s guard prediction source=wall at=[2.93, 0, 6.68]"
      - "1.05 s guard prediction source=radial at=[4, 0, 7.5]"
      - "1.05 s guard prediction source=radial at=[1, 0, 4.5]"
      - "1.05 s guard prediction source=radial at=[1, 0, 10.5]"
      - "1.1833 s guard viewpoint at=[-1.27, 0, 6.68] yaw_deg=82.2"
      - "2 s guard walk_failed to=[-1.27, 0, 6.68]"
      - "2 s guard search_stopped stop_reason=AttemptLimit"
      - "2.0167 s guard target evidence=searched"
      - "2.0167 s guard walk to=[0, 0, -2] purpose=return"
      - "6.9 s guard target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "4418365d950323f8"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 20
          search.max_time_s: 20
          search.radius_m: 5
          search.max_travel_m: 45
          search.max_attempts: 1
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
      stop_reason: AttemptLimit
      search_s: 0.95
      predictions: 11
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 2.5083
      suspicion_s: null
      in_sight_s: 1.05
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: unreachable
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
    digest: "43c8e0acbbf1b0a8"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[1, 0, 7.5] velocity=[5, 0, 0] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[1, 0, 7.5]"
      - "1.05 s guard prediction source=motion at=[4.75, 0, 7.5]"
      - "1.05 s guard prediction source=wall at=[4.22, 0, 6.68]"
      - "1.05 s guard prediction source=wall at=[5.52, 0, 6.68]"
      - "1.05 s guard prediction source=wall at=[3.06, 0, 6.68]"
      - "1.05 s guard prediction source=wall at=[1.99, 0, 6.68]"
      - "1.0667 s guard prediction source=radial at=[3.5, 0, 7.5]"
      - "1.0667 s guard prediction source=radial at=[1, 0, 5]"
      - "1.0667 s guard prediction source=radial at=[1, 0, 10]"
      - "1.0667 s guard prediction source=radial at=[-1.5, 0, 7.5]"
      - "1.0667 s guard prediction source=radial at=[6, 0, 7.5]"
      - "1.2833 s guard viewpoint at=[-0.97, 0, 6.68] yaw_deg=50.3"
      - "2 s guard walk_failed to=[-0.97, 0, 6.68]"
      - "2 s guard search_stopped stop_reason=AttemptLimit"
      - "2.0167 s guard target evidence=searched"
      - "2.0167 s guard walk to=[0, 0, -2] purpose=return"
      - "20.9 s guard target target=null evidence=none"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "4418365d950323f8"
    level_hash: "56711211bea57a28"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 1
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
      stop_reason: AttemptLimit
      search_s: 0.95
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 2.975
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
    digest: fab50bc5e4b16eb1
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.05 s guard target evidence=remembered"
      - "1.05 s guard search_started anchor=[1, 0, 7.5] velocity=[5, 0, 0] last_sight_s=0.9"
      - "1.05 s guard prediction source=anchor at=[1, 0, 7.5]"
      - "1.05 s guard prediction source=motion at=[4, 0, 7.5]"
      - "1.05 s guard prediction source=wall at=[3.56, 0, 6.68]"
      - "1.05 s guard prediction source=radial at=[2.5, 0, 7.5]"
      - "1.05 s guard prediction source=radial at=[0.98, 0, 5.68]"
      - "1.05 s guard prediction source=radial at=[1, 0, 9]"
      - "1.05 s guard prediction source=radial at=[-0.5, 0, 7.5]"
      - "1.05 s guard prediction source=radial at=[1, 0, 4.5]"
      - "1.15 s guard viewpoint at=[-0.36, 0, 6.71] yaw_deg=71.6"
      - "2 s guard walk_failed to=[-0.36, 0, 6.71]"
      - "2 s guard search_stopped stop_reason=AttemptLimit"
      - "2.0167 s guard target evidence=searched"
      - "2.0167 s guard walk to=[0, 0, -2] purpose=return"
      - "3.9 s guard target target=null evidence=none"
