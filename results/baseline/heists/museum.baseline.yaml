# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 2
    scenario_hash: cd00aea985cb12f3
    level_hash: "943513420bbb691f"
    settings:
      - enemies: ["yard guard", "gallery guard", "corridor guard"]
      - enemies: ["office camera"]
        values:
          perception.sight_range_m: 14
          perception.fov_deg: 60
          perception.pitch_deg: -20
          perception.report_range_m: 25
    metrics:
      first_sight_s: 5.4
      detection_s: 5.65
      outcome: escaped
      sight_losses: 15
      searches: 14
      stop_reason: EvidenceExpired
      search_s: 5.85
      predictions: 8
      predictions_checked: 6
      checked_weight: 0.8632
      attempts: 2
      inspections: 1
      travel_m: 16.1786
      suspicion_s: null
      in_sight_s: 9.75
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: outside_radius
      reacquisitions: 9
      give_ups: 5
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 54.7167
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
    digest: cb7be004cdec7d5f
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "6.45 s gallery guard target evidence=remembered"
      - "6.45 s gallery guard search_started anchor=[-5.57, 0, 1.73] velocity=[-3.99, 0, 3.01] last_sight_s=6.3"
      - "6.45 s gallery guard prediction source=anchor at=[-5.57, 0, 1.73]"
      - "6.45 s gallery guard prediction source=motion at=[-8.56, 0, 3.99]"
      - "6.45 s gallery guard prediction source=wall at=[-5.92, 0, 3.42]"
      - "6.45 s gallery guard prediction source=radial at=[-7.96, 0, 3.54]"
      - "6.45 s gallery guard prediction source=radial at=[-3.76, 0, 4.12]"
      - "6.45 s gallery guard prediction source=radial at=[-7.38, 0, -0.66]"
      - "6.45 s gallery guard prediction source=radial at=[-3.18, 0, -0.08]"
      - "6.45 s gallery guard prediction source=radial at=[-10.36, 0, 5.35]"
      - "6.5833 s gallery guard viewpoint at=[-2.75, 0, 8.68] yaw_deg=-145.4"
      - "7 s office camera pan to_deg=40"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "9.3 s gallery guard search_stopped stop_reason=Reacquired"
      - "9.3 s gallery guard target evidence=visible"
      - "9.9 s gallery guard target evidence=remembered"
      - "9.9 s gallery guard search_started anchor=[-9.71, 0, 4.49] velocity=[-4.64, 0, 1.86] last_sight_s=9.75"
      - "9.9 s gallery guard prediction source=anchor at=[-9.71, 0, 4.49]"
      - "9.9 s gallery guard prediction source=motion at=[-13.2, 0, 6.11]"
      - "9.9 s gallery guard prediction source=wall at=[-10.69, 0, 5.92]"
      - "9.9 s gallery guard prediction source=wall at=[-10.69, 0, 7.59]"
      - "9.9 s gallery guard prediction source=radial at=[-12.5, 0, 5.6]"
      - "9.9 s gallery guard prediction source=radial at=[-8.6, 0, 7.27]"
      - "9.9 s gallery guard prediction source=radial at=[-10.83, 0, 1.7]"
      - "9.9 s gallery guard prediction source=radial at=[-6.93, 0, 3.37]"
      - "10.0333 s gallery guard viewpoint at=[-12.15, 0, 5.46] yaw_deg=27.9"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "14 s office camera pan to_deg=160"
      - "14.85 s gallery guard inspected at=[-12.15, 0, 5.46] yaw_deg=27.9 checked=6"
      - "14.8833 s gallery guard viewpoint at=[-12.15, 0, 5.46] yaw_deg=160.6"
      - "15.75 s gallery guard search_stopped stop_reason=EvidenceExpired"
      - "15.75 s gallery guard target target=null evidence=none"
      - "15.75 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "21 s office camera pan to_deg=40"
      - "23.1167 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "23.1667 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "24 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "24.7 s corridor guard detected"
      - "24.7 s corridor guard target evidence=visible"
      - "25.2 s corridor guard target evidence=remembered"
      - "25.2 s corridor guard search_started anchor=[-2.89, 0, -12.88] velocity=[4.93, 0, -0.7] last_sight_s=25.05"
      - "25.2 s corridor guard prediction source=anchor at=[-2.89, 0, -12.88]"
      - "25.2 s corridor guard prediction source=motion at=[0.8, 0, -13.41]"
      - "25.2 s corridor guard prediction source=radial at=[0.08, 0, -13.31]"
      - "25.2 s corridor guard prediction source=radial at=[-5.86, 0, -12.46]"
      - "25.2 s corridor guard prediction source=radial at=[3.05, 0, -13.73]"
      - "25.2 s corridor guard prediction source=radial at=[-2.04, 0, -6.94]"
      - "25.2 s corridor guard prediction source=radial at=[-8.83, 0, -12.03]"
      - "25.2 s corridor guard prediction source=radial at=[-0.49, 0, -11.08]"
      - "25.2833 s corridor guard viewpoint at=[-1.06, 0, -14.32] yaw_deg=4"
      - "27.45 s corridor guard search_stopped stop_reason=Reacquired"
      - "27.45 s corridor guard target evidence=visible"
    more_decisions: 179
  - preset: Persistent
    behaviour_version: 2
    scenario_hash: cd00aea985cb12f3
    level_hash: "943513420bbb691f"
    settings:
      - enemies: ["yard guard", "gallery guard", "corridor guard"]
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
      - enemies: ["office camera"]
        values:
          perception.retention_s: 20
          perception.sight_range_m: 14
          perception.fov_deg: 60
          perception.pitch_deg: -20
          perception.report_range_m: 25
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
      first_sight_s: 5.4
      detection_s: 5.65
      outcome: undecided
      sight_losses: 33
      searches: 32
      stop_reason: RunEnded
      search_s: 9.75
      predictions: 11
      predictions_checked: 7
      checked_weight: 0.5467
      attempts: 2
      inspections: 1
      travel_m: 32.2534
      suspicion_s: null
      in_sight_s: 28.8
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 23
      give_ups: 8
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: stranded
      caught_s: null
      catches: 0
      arrival_s: null
      players_with_goals: 1
      arrivals: 0
      ghosts: 0
      agreement: null
      mismatch: null
    digest: "6ffe0525374dce61"
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "6.45 s gallery guard target evidence=remembered"
      - "6.45 s gallery guard search_started anchor=[-5.57, 0, 1.73] velocity=[-3.99, 0, 3.01] last_sight_s=6.3"
      - "6.45 s gallery guard prediction source=anchor at=[-5.57, 0, 1.73]"
      - "6.45 s gallery guard prediction source=motion at=[-8.56, 0, 3.99]"
      - "6.45 s gallery guard prediction source=wall at=[-5.92, 0, 3.42]"
      - "6.45 s gallery guard prediction source=wall at=[-5.92, 0, 2.48]"
      - "6.4667 s gallery guard prediction source=radial at=[-7.57, 0, 3.24]"
      - "6.4667 s gallery guard prediction source=radial at=[-4.05, 0, 4.05]"
      - "6.4667 s gallery guard prediction source=radial at=[-7.08, 0, -0.26]"
      - "6.4667 s gallery guard prediction source=radial at=[-3.58, 0, 0.22]"
      - "6.4667 s gallery guard prediction source=radial at=[-9.56, 0, 4.75]"
      - "6.65 s gallery guard viewpoint at=[-6.46, 0, 3.83] yaw_deg=-174.3"
      - "7 s office camera pan to_deg=40"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "12.3 s gallery guard inspected at=[-6.46, 0, 3.83] yaw_deg=-174.3 checked=8"
      - "12.3167 s gallery guard search_stopped stop_reason=NoUsefulViewpoint"
      - "12.3333 s gallery guard target evidence=searched"
      - "12.3333 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "14 s office camera pan to_deg=160"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "18.1667 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "19.65 s gallery guard target evidence=visible"
      - "20.85 s gallery guard target evidence=remembered"
      - "20.85 s gallery guard search_started anchor=[-9.87, 0, 4.39] velocity=[-1.75, 0, 4.28] last_sight_s=20.7"
      - "20.85 s gallery guard prediction source=anchor at=[-9.87, 0, 4.39]"
      - "20.85 s gallery guard prediction source=motion at=[-11.18, 0, 7.6]"
      - "20.85 s gallery guard prediction source=wall at=[-10.69, 0, 8.49]"
      - "20.85 s gallery guard prediction source=wall at=[-10.69, 0, 6.7]"
      - "20.85 s gallery guard prediction source=wall at=[-10.69, 0, 5.8]"
      - "20.8667 s gallery guard prediction source=wall at=[-10.69, 0, 3.02]"
      - "20.8667 s gallery guard prediction source=radial at=[-7.56, 0, 5.34]"
      - "20.8667 s gallery guard prediction source=radial at=[-12.19, 0, 3.45]"
      - "20.8667 s gallery guard prediction source=radial at=[-8.93, 0, 2.08]"
      - "20.8667 s gallery guard prediction source=radial at=[-11.77, 0, 9.02]"
      - "21 s office camera pan to_deg=40"
      - "21.0667 s gallery guard viewpoint at=[-10.73, 0, 6.5] yaw_deg=-100.9"
      - "21.3 s gallery guard search_stopped stop_reason=Reacquired"
      - "21.3 s gallery guard target evidence=visible"
      - "21.9 s gallery guard target evidence=remembered"
      - "21.9 s gallery guard search_started anchor=[-9.61, 0, 2.64] velocity=[0, 0, -5] last_sight_s=21.75"
      - "21.9 s gallery guard prediction source=anchor at=[-9.61, 0, 2.64]"
      - "21.9 s gallery guard prediction source=motion at=[-9.61, 0, -1.11]"
      - "21.9 s gallery guard prediction source=wall at=[-5.79, 0, 1.93]"
      - "21.9 s gallery guard prediction source=wall at=[-10.69, 0, 2.51]"
      - "21.9 s gallery guard prediction source=wall at=[-10.69, 0, 3.42]"
      - "21.9167 s gallery guard prediction source=radial at=[-9.61, 0, 0.14]"
      - "21.9167 s gallery guard prediction source=radial at=[-12.11, 0, 2.64]"
      - "21.9167 s gallery guard prediction source=radial at=[-7.11, 0, 2.64]"
      - "21.9167 s gallery guard prediction source=radial at=[-9.61, 0, 5.14]"
      - "21.9167 s gallery guard prediction source=radial at=[-9.61, 0, -2.36]"
      - "22.1167 s gallery guard viewpoint at=[-3.98, 0, -0.61] yaw_deg=-71.5"
      - "23.1667 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
    more_decisions: 420
  - preset: Weak
    behaviour_version: 2
    scenario_hash: cd00aea985cb12f3
    level_hash: "943513420bbb691f"
    settings:
      - enemies: ["yard guard", "gallery guard", "corridor guard"]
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
      - enemies: ["office camera"]
        values:
          perception.retention_s: 3
          perception.sight_range_m: 14
          perception.fov_deg: 60
          perception.pitch_deg: -20
          perception.report_range_m: 25
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
    metrics:
      first_sight_s: 5.4
      detection_s: 5.65
      outcome: found
      sight_losses: 17
      searches: 14
      stop_reason: InspectionLimit
      search_s: 0.6
      predictions: 8
      predictions_checked: 3
      checked_weight: 0.3783
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 17.4667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 4
      give_ups: 10
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 67.1167
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
    digest: "09655292f0491891"
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "6.45 s gallery guard target evidence=remembered"
      - "6.45 s gallery guard search_started anchor=[-5.57, 0, 1.73] velocity=[-3.99, 0, 3.01] last_sight_s=6.3"
      - "6.45 s gallery guard prediction source=anchor at=[-5.57, 0, 1.73]"
      - "6.45 s gallery guard prediction source=motion at=[-7.96, 0, 3.54]"
      - "6.45 s gallery guard prediction source=radial at=[-6.77, 0, 2.64]"
      - "6.45 s gallery guard prediction source=radial at=[-6.47, 0, 0.53]"
      - "6.45 s gallery guard prediction source=radial at=[-4.37, 0, 0.83]"
      - "6.45 s gallery guard prediction source=radial at=[-3.76, 0, 4.12]"
      - "6.45 s gallery guard prediction source=radial at=[-7.38, 0, -0.66]"
      - "6.45 s gallery guard prediction source=radial at=[-3.18, 0, -0.08]"
      - "6.55 s gallery guard viewpoint at=[10, 0, 0.25] yaw_deg=-88.8"
      - "7 s office camera pan to_deg=40"
      - "7.05 s gallery guard inspected at=[10, 0, 0.25] yaw_deg=-88.8 checked=5"
      - "7.05 s gallery guard search_stopped stop_reason=InspectionLimit"
      - "7.0667 s gallery guard target evidence=searched"
      - "7.0667 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "9.3 s gallery guard target target=null evidence=none"
      - "10.15 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "14 s office camera pan to_deg=160"
      - "15.3 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "15.7 s gallery guard detected"
      - "15.7 s gallery guard target evidence=visible"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "16.15 s corridor guard detected"
      - "16.15 s corridor guard target evidence=visible"
      - "17.1 s corridor guard target evidence=remembered"
      - "17.1 s corridor guard search_started anchor=[3.68, 0, 3.66] velocity=[3.75, 0, -3.27] last_sight_s=16.95"
      - "17.1 s corridor guard prediction source=anchor at=[3.68, 0, 3.66]"
      - "17.1 s corridor guard prediction source=motion at=[5.94, 0, 1.68]"
      - "17.1 s corridor guard prediction source=radial at=[4.81, 0, 2.67]"
      - "17.1 s corridor guard prediction source=radial at=[4.67, 0, 4.79]"
      - "17.1 s corridor guard prediction source=radial at=[2.55, 0, 4.64]"
      - "17.1 s corridor guard prediction source=radial at=[1.71, 0, 1.4]"
      - "17.1 s corridor guard prediction source=radial at=[5.66, 0, 5.92]"
      - "17.1167 s corridor guard prediction source=radial at=[1.42, 0, 5.63]"
      - "17.2167 s corridor guard viewpoint at=[3.65, 0, 2.08] yaw_deg=-4.7"
      - "17.4 s gallery guard target evidence=remembered"
      - "17.4 s gallery guard search_started anchor=[4.8, 0, 2.66] velocity=[3.72, 0, -3.34] last_sight_s=17.25"
      - "17.4 s gallery guard prediction source=anchor at=[4.8, 0, 2.66]"
      - "17.4 s gallery guard prediction source=motion at=[7.03, 0, 0.65]"
      - "17.4 s gallery guard prediction source=radial at=[5.91, 0, 1.65]"
      - "17.4 s gallery guard prediction source=radial at=[3.8, 0, 1.54]"
      - "17.4 s gallery guard prediction source=radial at=[5.6, 0, 3.77]"
      - "17.4 s gallery guard prediction source=radial at=[3.68, 0, 3.66]"
      - "17.4 s gallery guard prediction source=radial at=[2.79, 0, 0.42]"
      - "17.4 s gallery guard prediction source=radial at=[6.8, 0, 4.89]"
      - "17.4833 s gallery guard viewpoint at=[-8, 0, 6.1] yaw_deg=98.2"
      - "17.7 s gallery guard search_stopped stop_reason=Reacquired"
      - "17.7 s corridor guard search_stopped stop_reason=Reacquired"
      - "17.7 s gallery guard target evidence=visible"
      - "17.7 s corridor guard target evidence=visible"
    more_decisions: 260
