# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 1
    scenario_hash: "08993ea812c6e953"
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
      in_sight_s: 31.1
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    digest: "3504927b4b72b20f"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.65 s guard target evidence=remembered"
      - "1.65 s guard search_started anchor=[1, 0, 11.8] velocity=[6, 0, 3.6] last_sight_s=1.5"
      - "1.65 s guard prediction source=anchor at=[1, 0, 11.8]"
      - "1.65 s guard prediction source=motion at=[5.5, 0, 14.5]"
      - "1.65 s guard prediction source=radial at=[3.57, 0, 13.34]"
      - "1.65 s guard prediction source=radial at=[2.54, 0, 9.23]"
      - "1.65 s guard prediction source=radial at=[-0.54, 0, 14.37]"
      - "1.65 s guard prediction source=radial at=[-1.57, 0, 10.26]"
      - "1.65 s guard prediction source=radial at=[6.15, 0, 14.89]"
      - "1.65 s guard prediction source=radial at=[4.09, 0, 6.66]"
      - "1.7833 s guard viewpoint at=[-0.27, 0, 9.51] yaw_deg=18.4"
      - "4.05 s guard search_stopped stop_reason=Reacquired"
      - "4.05 s guard target evidence=visible"
  - preset: Wary
    behaviour_version: 1
    seed: "0"
    scenario_hash: "08993ea812c6e953"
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
      search_s: 2.2333
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.4667
      suspicion_s: 0.2667
      in_sight_s: 31.2667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    digest: "00b2d94f7f1ab4c3"
    decisions:
      - "0.2667 s guard suspicious"
      - "0.2667 s guard face at=[-2, 0, 10]"
      - "0.85 s guard alerted"
      - "0.85 s guard detected"
      - "0.85 s guard target evidence=visible"
      - "1.7333 s guard target evidence=remembered"
      - "1.7333 s guard search_started anchor=[1.4, 0, 12.04] velocity=[6, 0, 3.6] last_sight_s=1.5667"
      - "1.7333 s guard prediction source=anchor at=[1.4, 0, 12.04]"
      - "1.7333 s guard prediction source=motion at=[3.97, 0, 13.58]"
      - "1.7333 s guard prediction source=radial at=[2.69, 0, 12.81]"
      - "1.7333 s guard prediction source=radial at=[2.17, 0, 10.75]"
      - "1.7333 s guard prediction source=radial at=[0.63, 0, 13.33]"
      - "1.7333 s guard prediction source=radial at=[0.12, 0, 11.27]"
      - "1.7333 s guard prediction source=radial at=[2.94, 0, 9.47]"
      - "1.7333 s guard prediction source=radial at=[-0.14, 0, 14.61]"
      - "1.8333 s guard viewpoint at=[-0.78, 0, 8.11] yaw_deg=37.7"
      - "3.9667 s guard search_stopped stop_reason=Reacquired"
      - "3.9667 s guard target evidence=visible"
