# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "78b3762af1579722"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [guard]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: held
      sight_losses: 1
      searches: 1
      stop_reason: EvidenceExpired
      search_s: 5.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 0.9917
      suspicion_s: null
      in_sight_s: 24.85
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 1
      budget_wait_s: 0.0167
      miss_cause: null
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
    players:
      thief: escaped
      decoy: held
    digest: "99c864c60d7429b6"
    decisions:
      - "0.25 s guard detected target=thief"
      - "0.25 s guard target target=thief evidence=visible"
      - "0.9 s guard target target=thief evidence=remembered"
      - "0.9 s guard search_started target=thief anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s guard prediction target=thief source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s guard prediction target=thief source=motion at=[5.47, 0, 9.34]"
      - "0.9 s guard prediction target=thief source=wall at=[5.07, 0, 8.93]"
      - "0.9 s guard prediction target=thief source=wall at=[6.68, 0, 8.93]"
      - "0.9 s guard prediction target=thief source=wall at=[3.66, 0, 8.93]"
      - "0.9 s guard prediction target=thief source=radial at=[4.72, 0, 9.4]"
      - "0.9 s guard prediction target=thief source=radial at=[1.47, 0, 6.68]"
      - "0.9 s guard prediction target=thief source=radial at=[2, 0, 12.66]"
      - "1.0167 s guard viewpoint target=thief at=[-0.65, 0, 8.56] yaw_deg=82.1"
      - "1.3 s guard detected target=decoy"
      - "1.3 s guard target target=decoy evidence=visible"
      - "1.3 s guard search_suspended target=thief"
      - "6.75 s guard search_stopped target=thief stop_reason=EvidenceExpired"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "78b3762af1579722"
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
      outcome: held
      sight_losses: 1
      searches: 1
      stop_reason: EvidenceExpired
      search_s: 19.85
      predictions: 9
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 0.7
      suspicion_s: null
      in_sight_s: 24.85
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 1
      budget_wait_s: 0.0167
      miss_cause: null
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
    players:
      thief: escaped
      decoy: held
    digest: "4a01874e314b143c"
    decisions:
      - "0.25 s guard detected target=thief"
      - "0.25 s guard target target=thief evidence=visible"
      - "0.9 s guard target target=thief evidence=remembered"
      - "0.9 s guard search_started target=thief anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s guard prediction target=thief source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s guard prediction target=thief source=motion at=[5.47, 0, 9.34]"
      - "0.9 s guard prediction target=thief source=wall at=[4.42, 0, 8.93]"
      - "0.9 s guard prediction target=thief source=wall at=[6.49, 0, 8.93]"
      - "0.9 s guard prediction target=thief source=wall at=[3.23, 0, 8.93]"
      - "0.9167 s guard prediction target=thief source=wall at=[2.12, 0, 8.93]"
      - "0.9167 s guard prediction target=thief source=radial at=[1.51, 0, 7.18]"
      - "0.9167 s guard prediction target=thief source=radial at=[1.96, 0, 12.16]"
      - "0.9167 s guard prediction target=thief source=radial at=[-0.75, 0, 9.89]"
      - "1.1 s guard viewpoint target=thief at=[-0.33, 0, 8.71] yaw_deg=55.7"
      - "1.3 s guard detected target=decoy"
      - "1.3 s guard target target=decoy evidence=visible"
      - "1.3 s guard search_suspended target=thief"
      - "20.75 s guard search_stopped target=thief stop_reason=EvidenceExpired"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "78b3762af1579722"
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
      outcome: held
      sight_losses: 1
      searches: 1
      stop_reason: EvidenceExpired
      search_s: 2.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 1.05
      suspicion_s: null
      in_sight_s: 24.85
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 1
      budget_wait_s: 0.0167
      miss_cause: null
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
    players:
      thief: escaped
      decoy: held
    digest: a6df1592c4e64ea8
    decisions:
      - "0.25 s guard detected target=thief"
      - "0.25 s guard target target=thief evidence=visible"
      - "0.9 s guard target target=thief evidence=remembered"
      - "0.9 s guard search_started target=thief anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s guard prediction target=thief source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s guard prediction target=thief source=motion at=[4.72, 0, 9.4]"
      - "0.9 s guard prediction target=thief source=radial at=[3.23, 0, 9.54]"
      - "0.9 s guard prediction target=thief source=radial at=[1.6, 0, 8.17]"
      - "0.9 s guard prediction target=thief source=radial at=[1.87, 0, 11.16]"
      - "0.9 s guard prediction target=thief source=radial at=[0.24, 0, 9.8]"
      - "0.9 s guard prediction target=thief source=radial at=[1.47, 0, 6.68]"
      - "0.9 s guard prediction target=thief source=radial at=[2, 0, 12.66]"
      - "1 s guard viewpoint target=thief at=[-2.35, 0, 7.77] yaw_deg=73.7"
      - "1.3 s guard detected target=decoy"
      - "1.3 s guard target target=decoy evidence=visible"
      - "1.3 s guard search_suspended target=thief"
      - "3.75 s guard search_stopped target=thief stop_reason=EvidenceExpired"
