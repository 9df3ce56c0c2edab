# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 1
    scenario_hash: fcad4d054719d52f
    level_hash: a18966bbed11256d
    settings:
      - enemies: [guard, scout]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 4
      searches: 2
      stop_reason: Reacquired
      search_s: 2.4
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.9333
      suspicion_s: null
      in_sight_s: 30.1667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    players:
      runner: found
      sleeper: held
    digest: "14c082ccfac626a5"
    decisions:
      - "0.25 s guard detected target=runner"
      - "0.25 s guard target target=runner evidence=visible"
      - "0.25 s scout detected target=runner"
      - "0.25 s scout target target=runner evidence=visible"
      - "1.5 s guard target target=runner evidence=remembered"
      - "1.5 s guard search_started target=runner anchor=[0.75, 0, 9.88] velocity=[4.99, 0, -0.36] last_sight_s=1.35"
      - "1.5 s guard prediction target=runner source=anchor at=[0.75, 0, 9.88]"
      - "1.5 s guard prediction target=runner source=motion at=[4.49, 0, 9.61]"
      - "1.5 s guard prediction target=runner source=wall at=[4.05, 0, 8.95]"
      - "1.5 s guard prediction target=runner source=wall at=[5.51, 0, 8.95]"
      - "1.5 s guard prediction target=runner source=wall at=[2.75, 0, 8.95]"
      - "1.5 s guard prediction target=runner source=radial at=[3.74, 0, 9.66]"
      - "1.5 s guard prediction target=runner source=radial at=[0.53, 0, 6.88]"
      - "1.5 s guard prediction target=runner source=radial at=[0.96, 0, 12.87]"
      - "1.6333 s guard viewpoint target=runner at=[-1.62, 0, 8.73] yaw_deg=81.1"
      - "1.65 s scout target target=runner evidence=remembered"
      - "1.65 s scout search_started target=runner anchor=[1.49, 0, 9.82] velocity=[4.99, 0, -0.36] last_sight_s=1.5"
      - "1.65 s scout prediction target=runner source=anchor at=[1.49, 0, 9.82]"
      - "1.65 s scout prediction target=runner source=motion at=[5.23, 0, 9.55]"
      - "1.65 s scout prediction target=runner source=wall at=[4.4, 0, 8.95]"
      - "1.65 s scout prediction target=runner source=wall at=[6.26, 0, 8.95]"
      - "1.65 s scout prediction target=runner source=wall at=[2.9, 0, 8.95]"
      - "1.65 s scout prediction target=runner source=radial at=[4.49, 0, 9.61]"
      - "1.65 s scout prediction target=runner source=radial at=[1.28, 0, 6.83]"
      - "1.65 s scout prediction target=runner source=radial at=[1.71, 0, 12.81]"
      - "1.7833 s scout viewpoint target=runner at=[0.66, 0, 12.31] yaw_deg=114"
      - "4.05 s guard search_stopped target=runner stop_reason=Reacquired"
      - "4.05 s scout search_stopped target=runner stop_reason=Reacquired"
      - "4.05 s guard target target=runner evidence=visible"
      - "4.05 s scout target target=runner evidence=visible"
      - "4.15 s scout detected target=sleeper"
      - "4.3 s guard detected target=sleeper"
  - preset: Wary
    behaviour_version: 1
    seed: "0"
    scenario_hash: fcad4d054719d52f
    level_hash: a18966bbed11256d
    settings:
      - enemies: [guard, scout]
        values:
          perception.retention_s: 3
          perception.interval_jitter_s: 0.02
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
          awareness.enabled: true
    metrics:
      first_sight_s: 0
      detection_s: 0.7667
      outcome: found
      sight_losses: 3
      searches: 2
      stop_reason: Reacquired
      search_s: 2.55
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.2833
      suspicion_s: 0.2333
      in_sight_s: 30.1167
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    players:
      runner: found
      sleeper: unnoticed
    digest: "3cd5c91af6712762"
    decisions:
      - "0.2333 s scout suspicious target=runner"
      - "0.25 s scout face at=[-1, 0, 10]"
      - "0.2667 s guard suspicious target=runner"
      - "0.2667 s guard face at=[-1, 0, 10]"
      - "0.7667 s scout alerted target=runner"
      - "0.7667 s scout detected target=runner"
      - "0.7667 s scout target target=runner evidence=visible"
      - "0.85 s guard alerted target=runner"
      - "0.85 s guard detected target=runner"
      - "0.85 s guard target target=runner evidence=visible"
      - "1.5667 s guard target target=runner evidence=remembered"
      - "1.5667 s guard search_started target=runner anchor=[0.99, 0, 9.86] velocity=[4.99, 0, -0.36] last_sight_s=1.4"
      - "1.5667 s guard prediction target=runner source=anchor at=[0.99, 0, 9.86]"
      - "1.5667 s guard prediction target=runner source=motion at=[3.99, 0, 9.64]"
      - "1.5667 s guard prediction target=runner source=wall at=[3.59, 0, 8.95]"
      - "1.5667 s guard prediction target=runner source=radial at=[2.49, 0, 9.75]"
      - "1.5667 s guard prediction target=runner source=radial at=[0.62, 0, 8.36]"
      - "1.5667 s guard prediction target=runner source=radial at=[1.1, 0, 11.35]"
      - "1.5667 s guard prediction target=runner source=radial at=[-0.5, 0, 9.96]"
      - "1.5667 s guard prediction target=runner source=radial at=[0.78, 0, 6.87]"
      - "1.6 s scout target target=runner evidence=remembered"
      - "1.6 s scout search_started target=runner anchor=[1.16, 0, 9.85] velocity=[4.99, 0, -0.36] last_sight_s=1.4333"
      - "1.6 s scout prediction target=runner source=anchor at=[1.16, 0, 9.85]"
      - "1.6 s scout prediction target=runner source=motion at=[4.15, 0, 9.63]"
      - "1.6 s scout prediction target=runner source=wall at=[3.42, 0, 8.95]"
      - "1.6 s scout prediction target=runner source=radial at=[2.66, 0, 9.74]"
      - "1.6167 s scout prediction target=runner source=radial at=[0.62, 0, 8.35]"
      - "1.6167 s scout prediction target=runner source=radial at=[1.27, 0, 11.34]"
      - "1.6167 s scout prediction target=runner source=radial at=[-0.34, 0, 9.95]"
      - "1.6167 s scout prediction target=runner source=radial at=[0.95, 0, 6.85]"
      - "1.75 s guard viewpoint target=runner at=[-3.05, 0, 7.89] yaw_deg=77.5"
      - "1.7833 s scout viewpoint target=runner at=[-0.26, 0, 9.16] yaw_deg=75.6"
      - "3.9 s scout search_stopped target=runner stop_reason=Reacquired"
      - "3.9 s scout target target=runner evidence=visible"
      - "4.1167 s guard search_stopped target=runner stop_reason=Reacquired"
      - "4.1167 s guard target target=runner evidence=visible"
