# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: d804cf7a219ff2e7
    level_hash: f9b8a5079a0bf43f
    settings:
      - enemies: [guard]
        values:
          perception.hearing_cell_m: 1
          perception.hearing_from: source
          perception.hearing_wall_factor: 0.4
          perception.footstep_loudness: 0.3
          body.patrol_speed_mps: 1.5
          body.investigate_speed_mps: 3
          behaviour.on_sound: investigate
    metrics:
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
      sight_losses: 0
      searches: 1
      stop_reason: NoUsefulViewpoint
      search_s: 4.5
      predictions: 8
      predictions_checked: 8
      checked_weight: 1
      attempts: 2
      inspections: 2
      travel_m: 9.1442
      suspicion_s: null
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: "56ec9a64c87273bd"
    decisions:
      - "5.1 s guard target evidence=heard"
      - "5.1 s guard search_started anchor=[-5.5, 0, 4.5] velocity=null last_sight_s=5"
      - "5.1 s guard prediction source=anchor at=[-5.5, 0, 4.5]"
      - "5.1 s guard prediction source=radial at=[-8.03, 0, 6.11]"
      - "5.1 s guard prediction source=radial at=[-3.89, 0, 7.44]"
      - "5.1 s guard prediction source=radial at=[-7.11, 0, 1.97]"
      - "5.1 s guard prediction source=radial at=[-2.97, 0, 2.89]"
      - "5.1 s guard prediction source=radial at=[-10.56, 0, 7.72]"
      - "5.1 s guard prediction source=radial at=[-2.28, 0, 9.56]"
      - "5.1 s guard prediction source=radial at=[-8.72, 0, -0.56]"
      - "5.1167 s guard walk to=[-5.5, 0, 4.5] purpose=investigate"
      - "7.3 s guard viewpoint at=[-5.5, 0, 4.5] yaw_deg=-59.5"
      - "7.8 s guard inspected at=[-5.5, 0, 4.5] yaw_deg=-59.5 checked=6"
      - "7.8333 s guard viewpoint at=[-7.71, 0, 5.91] yaw_deg=89.3"
      - "9.6 s guard inspected at=[-7.71, 0, 5.91] yaw_deg=89.3 checked=2"
      - "9.6 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "9.6167 s guard target target=null evidence=none"
      - "9.6167 s guard walk to=[0, 0, 1] purpose=return"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: d804cf7a219ff2e7
    level_hash: f9b8a5079a0bf43f
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 20
          perception.hearing_cell_m: 1
          perception.hearing_from: source
          perception.hearing_wall_factor: 0.4
          perception.footstep_loudness: 0.3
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
          body.patrol_speed_mps: 1.5
          body.investigate_speed_mps: 3
          behaviour.on_sound: investigate
    metrics:
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
      sight_losses: 0
      searches: 1
      stop_reason: NoUsefulViewpoint
      search_s: 2.85
      predictions: 6
      predictions_checked: 6
      checked_weight: 1
      attempts: 2
      inspections: 2
      travel_m: 6.5192
      suspicion_s: null
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: "03102072b2ece169"
    decisions:
      - "5.1 s guard target evidence=heard"
      - "5.1 s guard search_started anchor=[-5.5, 0, 4.5] velocity=null last_sight_s=5"
      - "5.1 s guard prediction source=anchor at=[-5.5, 0, 4.5]"
      - "5.1 s guard prediction source=wall at=[-4.41, 0, 6.4]"
      - "5.1167 s guard prediction source=radial at=[-7.61, 0, 5.84]"
      - "5.1167 s guard prediction source=radial at=[-6.84, 0, 2.39]"
      - "5.1167 s guard prediction source=radial at=[-3.39, 0, 3.16]"
      - "5.1167 s guard prediction source=radial at=[-9.72, 0, 7.18]"
      - "5.1167 s guard walk to=[-5.5, 0, 4.5] purpose=investigate"
      - "7.3 s guard viewpoint at=[-5.5, 0, 4.5] yaw_deg=-58.9"
      - "7.35 s guard inspected at=[-5.5, 0, 4.5] yaw_deg=-58.9 checked=5"
      - "7.3833 s guard viewpoint at=[-5.5, 0, 4.5] yaw_deg=122.5"
      - "7.95 s guard inspected at=[-5.5, 0, 4.5] yaw_deg=122.5 checked=1"
      - "7.95 s guard search_stopped stop_reason=NoUsefulViewpoint"
      - "7.9667 s guard target target=null evidence=none"
      - "7.9667 s guard walk to=[0, 0, 1] purpose=return"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: d804cf7a219ff2e7
    level_hash: f9b8a5079a0bf43f
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 3
          perception.hearing_cell_m: 1
          perception.hearing_from: source
          perception.hearing_wall_factor: 0.4
          perception.footstep_loudness: 0.3
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
          body.patrol_speed_mps: 1.5
          body.investigate_speed_mps: 3
          behaviour.on_sound: investigate
    metrics:
      first_sight_s: null
      detection_s: null
      outcome: unnoticed
      sight_losses: 0
      searches: 1
      stop_reason: EvidenceExpired
      search_s: 2.9
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 6.5192
      suspicion_s: null
      in_sight_s: 0
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: occluded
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
      unseen_s: null
      heist_s: null
      stranded: 0
    digest: "15d89cd7e5a57fc4"
    decisions:
      - "5.1 s guard target evidence=heard"
      - "5.1 s guard search_started anchor=[-5.5, 0, 4.5] velocity=null last_sight_s=5"
      - "5.1 s guard prediction source=anchor at=[-5.5, 0, 4.5]"
      - "5.1 s guard prediction source=radial at=[-6.77, 0, 5.31]"
      - "5.1 s guard prediction source=radial at=[-4.69, 0, 5.77]"
      - "5.1 s guard prediction source=radial at=[-6.31, 0, 3.23]"
      - "5.1 s guard prediction source=radial at=[-4.23, 0, 3.69]"
      - "5.1 s guard prediction source=radial at=[-8.03, 0, 6.11]"
      - "5.1 s guard prediction source=radial at=[-7.11, 0, 1.97]"
      - "5.1 s guard prediction source=radial at=[-2.97, 0, 2.89]"
      - "5.1167 s guard walk to=[-5.5, 0, 4.5] purpose=investigate"
      - "7.3 s guard viewpoint at=[-5.5, 0, 4.5] yaw_deg=-147.5"
      - "8 s guard search_stopped stop_reason=EvidenceExpired"
      - "8 s guard target target=null evidence=none"
      - "8 s guard walk to=[0, 0, 1] purpose=return"
