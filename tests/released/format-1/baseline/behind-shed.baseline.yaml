# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 1
    scenario_hash: "981ab90d501a0d2c"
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
      search_s: 2.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 9.5667
      suspicion_s: null
      in_sight_s: 29.3667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
    digest: "3e4dd97456afb19a"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.8 s guard target evidence=remembered"
      - "1.8 s guard search_started anchor=[-5.21, 0, 11.47] velocity=[-4.93, 0, -0.82] last_sight_s=1.65"
      - "1.8 s guard prediction source=anchor at=[-5.21, 0, 11.47]"
      - "1.8 s guard prediction source=motion at=[-8.9, 0, 10.85]"
      - "1.8 s guard prediction source=wall at=[-8.33, 0, 10.39]"
      - "1.8 s guard prediction source=wall at=[-6.32, 0, 10.39]"
      - "1.8 s guard prediction source=wall at=[-9.33, 0, 8.57]"
      - "1.8 s guard prediction source=radial at=[-8.16, 0, 10.97]"
      - "1.8 s guard prediction source=radial at=[-5.7, 0, 14.42]"
      - "1.8 s guard prediction source=radial at=[-4.6, 0, 8.51]"
      - "1.9167 s guard viewpoint at=[-3.18, 0, 13.13] yaw_deg=-113.1"
      - "4.65 s guard search_stopped stop_reason=Reacquired"
      - "4.65 s guard target evidence=visible"
  - preset: Wary
    behaviour_version: 1
    seed: "0"
    scenario_hash: "981ab90d501a0d2c"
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
      detection_s: 1
      outcome: escaped
      sight_losses: 1
      searches: 1
      stop_reason: InspectionLimit
      search_s: 0.6333
      predictions: 8
      predictions_checked: 4
      checked_weight: 0.2942
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: 0.3
      in_sight_s: 1.9
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: out_of_inspections
    digest: "3201f9c4303999b7"
    decisions:
      - "0.3 s guard suspicious"
      - "0.3 s guard face at=[-2, 0, 12]"
      - "1 s guard alerted"
      - "1 s guard detected"
      - "1 s guard target evidence=visible"
      - "1.9 s guard target evidence=remembered"
      - "1.9 s guard search_started anchor=[-5.62, 0, 11.4] velocity=[-4.93, 0, -0.82] last_sight_s=1.7333"
      - "1.9 s guard prediction source=anchor at=[-5.62, 0, 11.4]"
      - "1.9 s guard prediction source=motion at=[-8.58, 0, 10.9]"
      - "1.9 s guard prediction source=wall at=[-7.93, 0, 10.39]"
      - "1.9 s guard prediction source=radial at=[-7.1, 0, 11.15]"
      - "1.9 s guard prediction source=radial at=[-5.86, 0, 12.88]"
      - "1.9 s guard prediction source=radial at=[-5.37, 0, 10.39]"
      - "1.9 s guard prediction source=radial at=[-4.14, 0, 11.64]"
      - "1.9 s guard prediction source=radial at=[-6.11, 0, 14.36]"
      - "2 s guard viewpoint at=[0, 0, 0] yaw_deg=-22.9"
      - "2.5333 s guard inspected at=[0, 0, 0] yaw_deg=-22.9 checked=4"
      - "2.5333 s guard search_stopped stop_reason=InspectionLimit"
      - "2.55 s guard target evidence=searched"
      - "4.7333 s guard target target=null evidence=none"
      - "6.9167 s guard suspicious"
      - "9.1667 s guard calmed"
