# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 1
    scenario_hash: f213c10d0c91dafb
    level_hash: a18966bbed11256d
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
      travel_m: 7.9333
      suspicion_s: null
      in_sight_s: 29.1
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    digest: "4c426d75646426c3"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "0.9 s guard target evidence=remembered"
      - "0.9 s guard search_started anchor=[0.75, 0, 10] velocity=[5, 0, 0] last_sight_s=0.75"
      - "0.9 s guard prediction source=anchor at=[0.75, 0, 10]"
      - "0.9 s guard prediction source=motion at=[4.5, 0, 10]"
      - "0.9 s guard prediction source=wall at=[3.91, 0, 8.95]"
      - "0.9 s guard prediction source=wall at=[5.34, 0, 8.95]"
      - "0.9 s guard prediction source=wall at=[2.62, 0, 8.95]"
      - "0.9 s guard prediction source=radial at=[3.75, 0, 10]"
      - "0.9 s guard prediction source=radial at=[0.75, 0, 7]"
      - "0.9 s guard prediction source=radial at=[0.75, 0, 13]"
      - "1.0333 s guard viewpoint at=[-1.52, 0, 8.69] yaw_deg=77"
      - "3.3 s guard search_stopped stop_reason=Reacquired"
      - "3.3 s guard target evidence=visible"
  - preset: Wary
    behaviour_version: 1
    seed: "0"
    scenario_hash: f213c10d0c91dafb
    level_hash: a18966bbed11256d
    settings:
      - enemies: [guard]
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
      detection_s: 0.85
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 2.5333
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 8.4716
      suspicion_s: 0.2667
      in_sight_s: 28.9667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    digest: "9f32595e64f23ba4"
    decisions:
      - "0.2667 s guard suspicious"
      - "0.2667 s guard face at=[-2.25, 0, 10]"
      - "0.3167 s guard face at=[-1.42, 0, 10]"
      - "0.4833 s guard face at=[-0.58, 0, 10]"
      - "0.6333 s guard face at=[0.17, 0, 10]"
      - "0.8 s guard face at=[1, 0, 10]"
      - "0.85 s guard alerted"
      - "0.85 s guard detected"
      - "0.85 s guard target evidence=visible"
      - "0.95 s guard target evidence=remembered"
      - "0.95 s guard search_started anchor=[1, 0, 10] velocity=[5, 0, 0] last_sight_s=0.8"
      - "0.95 s guard prediction source=anchor at=[1, 0, 10]"
      - "0.95 s guard prediction source=motion at=[4, 0, 10]"
      - "0.95 s guard prediction source=wall at=[3.48, 0, 8.95]"
      - "0.95 s guard prediction source=radial at=[2.5, 0, 10]"
      - "0.95 s guard prediction source=radial at=[0.62, 0, 8.5]"
      - "0.95 s guard prediction source=radial at=[1, 0, 11.5]"
      - "0.95 s guard prediction source=radial at=[-0.5, 0, 10]"
      - "0.95 s guard prediction source=radial at=[1, 0, 7]"
      - "1.05 s guard viewpoint at=[0.62, 0, 8.45] yaw_deg=64.4"
      - "3.4833 s guard search_stopped stop_reason=Reacquired"
      - "3.4833 s guard target evidence=visible"
