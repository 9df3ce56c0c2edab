# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    seed: "0"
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
      outcome: undecided
      sight_losses: 12
      searches: 11
      stop_reason: InvalidTarget
      search_s: 3.0167
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 10.15
      suspicion_s: null
      in_sight_s: 10.5
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 6
      give_ups: 4
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 70.3667
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 5.65
      heist_s: 70.3667
      stranded: 0
    digest: "0254e0943d47a9ed"
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "7 s office camera pan to_deg=40"
      - "7.2 s gallery guard target evidence=remembered"
      - "7.2 s gallery guard search_started anchor=[-6.03, 0, 2.22] velocity=[-1.86, 0, 4.39] last_sight_s=7.05"
      - "7.2 s gallery guard prediction source=anchor at=[-6.03, 0, 2.22]"
      - "7.2 s gallery guard prediction source=motion at=[-7.43, 0, 5.51]"
      - "7.2 s gallery guard prediction source=radial at=[-7.2, 0, 4.98]"
      - "7.2 s gallery guard prediction source=radial at=[-3.27, 0, 3.39]"
      - "7.2 s gallery guard prediction source=radial at=[-8.79, 0, 1.05]"
      - "7.2 s gallery guard prediction source=radial at=[-4.86, 0, -0.54]"
      - "7.2 s gallery guard prediction source=radial at=[-8.37, 0, 7.74]"
      - "7.2 s gallery guard prediction source=radial at=[-0.5, 0, 4.56]"
      - "7.3333 s gallery guard viewpoint at=[10, 0, 0.25] yaw_deg=-80.4"
      - "7.8 s gallery guard inspected at=[10, 0, 0.25] yaw_deg=-80.4 checked=6"
      - "7.8333 s gallery guard viewpoint at=[-0.12, 0, 6.83] yaw_deg=-153.7"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "10.5 s gallery guard search_stopped stop_reason=Reacquired"
      - "10.5 s gallery guard target evidence=visible"
      - "11.25 s gallery guard target evidence=remembered"
      - "11.25 s gallery guard search_started anchor=[-10.01, 0, 4.4] velocity=[-3.13, 0, 2.99] last_sight_s=11.1"
      - "11.25 s gallery guard prediction source=anchor at=[-10.01, 0, 4.4]"
      - "11.25 s gallery guard prediction source=motion at=[-12.36, 0, 6.64]"
      - "11.25 s gallery guard prediction source=wall at=[-10.69, 0, 6.43]"
      - "11.25 s gallery guard prediction source=wall at=[-10.69, 0, 8.14]"
      - "11.25 s gallery guard prediction source=radial at=[-7.94, 0, 6.57]"
      - "11.25 s gallery guard prediction source=radial at=[-12.08, 0, 2.23]"
      - "11.25 s gallery guard prediction source=radial at=[-7.84, 0, 2.33]"
      - "11.25 s gallery guard prediction source=radial at=[-14.35, 0, 8.54]"
      - "11.3833 s gallery guard viewpoint at=[-11.91, 0, 6.21] yaw_deg=43.7"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "12.15 s gallery guard search_stopped stop_reason=Reacquired"
      - "12.15 s gallery guard target evidence=visible"
      - "12.3 s gallery guard target evidence=remembered"
      - "12.3 s gallery guard search_started anchor=[-12.12, 0, 3.85] velocity=null last_sight_s=12.15"
      - "12.3 s gallery guard prediction source=anchor at=[-12.12, 0, 3.85]"
      - "12.3 s gallery guard prediction source=wall at=[-10.69, 0, 2.68]"
      - "12.3 s gallery guard prediction source=radial at=[-15.1, 0, 3.54]"
      - "12.3 s gallery guard prediction source=radial at=[-12.43, 0, 6.83]"
      - "12.3 s gallery guard prediction source=radial at=[-11.8, 0, 0.87]"
      - "12.3 s gallery guard prediction source=radial at=[-9.13, 0, 4.17]"
      - "12.3 s gallery guard prediction source=radial at=[-18.08, 0, 3.22]"
      - "12.3 s gallery guard prediction source=radial at=[-12.75, 0, 9.62]"
      - "12.4333 s gallery guard viewpoint at=[-9.99, 0, 5.39] yaw_deg=-136.7"
      - "14 s office camera pan to_deg=160"
      - "15.75 s gallery guard inspected at=[-9.99, 0, 5.39] yaw_deg=-136.7 checked=7"
      - "15.7667 s gallery guard search_stopped stop_reason=NoUsefulViewpoint"
      - "15.7833 s gallery guard target evidence=searched"
      - "15.7833 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "18.15 s gallery guard target target=null evidence=none"
      - "21 s office camera pan to_deg=40"
      - "22.5333 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "23.05 s gallery guard detected"
      - "23.05 s gallery guard target evidence=remembered"
      - "23.05 s gallery guard search_started anchor=[-8.95, 0, 3.41] velocity=null last_sight_s=22.8"
      - "23.05 s gallery guard prediction source=anchor at=[-8.95, 0, 3.41]"
      - "23.05 s gallery guard prediction source=wall at=[-10.69, 0, 3.06]"
      - "23.05 s gallery guard prediction source=radial at=[-11.87, 0, 2.75]"
      - "23.05 s gallery guard prediction source=radial at=[-9.61, 0, 6.34]"
      - "23.05 s gallery guard prediction source=radial at=[-8.28, 0, 0.49]"
      - "23.05 s gallery guard prediction source=radial at=[-6.02, 0, 4.08]"
      - "23.05 s gallery guard prediction source=radial at=[-14.8, 0, 2.08]"
      - "23.05 s gallery guard prediction source=radial at=[-7.62, 0, -2.44]"
      - "23.1667 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "23.1833 s gallery guard viewpoint at=[-8.5, 0, 6] yaw_deg=-153.7"
      - "23.55 s gallery guard search_stopped stop_reason=Reacquired"
      - "23.55 s gallery guard target evidence=visible"
      - "24 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "24 s gallery guard target evidence=remembered"
      - "24 s gallery guard search_started anchor=[-9.79, 0, 4.31] velocity=[-2.58, 0, 4.01] last_sight_s=23.85"
      - "24 s gallery guard prediction source=anchor at=[-9.79, 0, 4.31]"
      - "24 s gallery guard prediction source=motion at=[-11.73, 0, 7.32]"
      - "24 s gallery guard prediction source=wall at=[-10.69, 0, 7.33]"
      - "24 s gallery guard prediction source=wall at=[-10.69, 0, 9.62]"
      - "24 s gallery guard prediction source=radial at=[-11.41, 0, 6.84]"
      - "24 s gallery guard prediction source=radial at=[-7.27, 0, 5.93]"
      - "24 s gallery guard prediction source=radial at=[-12.32, 0, 2.69]"
      - "24 s gallery guard prediction source=radial at=[-8.17, 0, 1.79]"
      - "24.1333 s gallery guard viewpoint at=[-7.46, 0, 3.11] yaw_deg=-73.3"
      - "28 s office camera pan to_deg=160"
      - "29.1 s gallery guard inspected at=[-7.46, 0, 3.11] yaw_deg=-73.3 checked=4"
      - "29.1667 s gallery guard search_stopped stop_reason=NoUsefulViewpoint"
      - "29.1833 s gallery guard target evidence=searched"
      - "29.1833 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "29.85 s gallery guard target target=null evidence=none"
      - "30.45 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "30.85 s gallery guard detected"
      - "30.85 s gallery guard target evidence=remembered"
      - "30.85 s gallery guard search_started anchor=[-12.3, 0, 1.79] velocity=null last_sight_s=30.6"
      - "30.85 s gallery guard prediction source=anchor at=[-12.3, 0, 1.79]"
      - "30.85 s gallery guard prediction source=wall at=[-10.69, 0, 3.16]"
      - "30.85 s gallery guard prediction source=radial at=[-14.21, 0, -0.52]"
      - "30.85 s gallery guard prediction source=radial at=[-14.61, 0, 3.71]"
      - "30.85 s gallery guard prediction source=radial at=[-9.61, 0, -0.12]"
      - "30.85 s gallery guard prediction source=radial at=[-10.55, 0, 4.23]"
      - "30.85 s gallery guard prediction source=radial at=[-16.13, 0, -2.83]"
      - "30.85 s gallery guard prediction source=radial at=[-7.68, 0, -2.04]"
      - "30.9667 s gallery guard viewpoint at=[-11.86, 0, 4.38] yaw_deg=177.3"
      - "31.65 s gallery guard search_stopped stop_reason=Reacquired"
      - "31.65 s gallery guard target evidence=visible"
      - "32 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "32.4 s gallery guard target evidence=remembered"
      - "32.4 s gallery guard search_started anchor=[-16.52, 0, -2.85] velocity=[-4.92, 0, -0.9] last_sight_s=32.25"
      - "32.4 s gallery guard prediction source=anchor at=[-16.52, 0, -2.85]"
      - "32.4 s gallery guard prediction source=motion at=[-20.2, 0, -3.52]"
      - "32.4 s gallery guard prediction source=radial at=[-19.47, 0, -3.39]"
      - "32.4 s gallery guard prediction source=radial at=[-17.06, 0, -0.37]"
      - "32.4 s gallery guard prediction source=radial at=[-15.98, 0, -5.8]"
      - "32.4 s gallery guard prediction source=radial at=[-13.56, 0, -2.31]"
      - "32.4 s gallery guard prediction source=radial at=[-17.6, 0, 3.05]"
      - "32.4 s gallery guard prediction source=radial at=[-15.44, 0, -8.76]"
      - "32.5167 s gallery guard viewpoint at=[-14.52, 0, -1.15] yaw_deg=-145.6"
      - "34.75 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "35 s office camera pan to_deg=40"
      - "35.25 s gallery guard inspected at=[-14.52, 0, -1.15] yaw_deg=-145.6 checked=5"
      - "35.2833 s gallery guard search_stopped stop_reason=NoUsefulViewpoint"
      - "35.3 s gallery guard target evidence=searched"
      - "35.3 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "38.25 s gallery guard target target=null evidence=none"
      - "40 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "40.2167 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "42 s office camera pan to_deg=160"
      - "45.3667 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "46.3333 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "48 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "48.95 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "49 s office camera pan to_deg=40"
      - "54.1 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "56 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "56 s office camera pan to_deg=160"
      - "57.6833 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "57.9167 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "60.7 s corridor guard detected"
      - "60.7 s corridor guard target evidence=visible"
      - "61.35 s corridor guard target evidence=remembered"
      - "61.35 s corridor guard search_started anchor=[-5.38, 0, -7.92] velocity=[-3.75, 0, -2.3] last_sight_s=61.2"
      - "61.35 s corridor guard prediction source=anchor at=[-5.38, 0, -7.92]"
      - "61.35 s corridor guard prediction source=motion at=[-8.19, 0, -9.64]"
      - "61.35 s corridor guard prediction source=radial at=[-7.94, 0, -9.49]"
      - "61.35 s corridor guard prediction source=radial at=[-6.95, 0, -5.36]"
      - "61.35 s corridor guard prediction source=radial at=[-3.81, 0, -10.47]"
      - "61.35 s corridor guard prediction source=radial at=[-2.82, 0, -6.35]"
      - "61.35 s corridor guard prediction source=radial at=[-10.49, 0, -11.06]"
      - "61.35 s corridor guard prediction source=radial at=[-8.52, 0, -2.8]"
      - "61.4667 s corridor guard viewpoint at=[-7.62, 0, -9.29] yaw_deg=148.3"
      - "62.7 s corridor guard search_stopped stop_reason=Reacquired"
      - "62.7 s corridor guard target evidence=visible"
      - "62.8333 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "63 s office camera pan to_deg=40"
      - "64 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "64.35 s corridor guard target evidence=remembered"
      - "64.35 s corridor guard search_started anchor=[1.41, 0, -3.97] velocity=[4.32, 0, 2.52] last_sight_s=64.2"
      - "64.35 s corridor guard prediction source=anchor at=[1.41, 0, -3.97]"
      - "64.35 s corridor guard prediction source=motion at=[4.65, 0, -2.08]"
      - "64.35 s corridor guard prediction source=wall at=[4.39, 0, -3.61]"
      - "64.35 s corridor guard prediction source=wall at=[4.78, 0, -3.61]"
      - "64.35 s corridor guard prediction source=wall at=[4.01, 0, -3.61]"
      - "64.35 s corridor guard prediction source=wall at=[5.19, 0, -3.61]"
      - "64.35 s corridor guard prediction source=radial at=[4, 0, -2.46]"
      - "64.35 s corridor guard prediction source=radial at=[2.92, 0, -6.56]"
      - "64.4833 s corridor guard viewpoint at=[0.72, 0, -1.43] yaw_deg=131.9"
      - "65.4 s corridor guard search_stopped stop_reason=Reacquired"
      - "65.4 s corridor guard target evidence=visible"
      - "66.4167 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "67.35 s corridor guard target evidence=remembered"
      - "67.35 s corridor guard search_started anchor=[13.91, 0, 3.8] velocity=[3.67, 0, 3.39] last_sight_s=67.2"
      - "67.35 s corridor guard prediction source=anchor at=[13.91, 0, 3.8]"
      - "67.35 s corridor guard prediction source=motion at=[16.67, 0, 6.34]"
      - "67.35 s corridor guard prediction source=wall at=[19.28, 0, 4.94]"
      - "67.35 s corridor guard prediction source=radial at=[16.12, 0, 5.83]"
      - "67.35 s corridor guard prediction source=radial at=[15.95, 0, 1.59]"
      - "67.35 s corridor guard prediction source=radial at=[11.63, 0, 6]"
      - "67.35 s corridor guard prediction source=radial at=[11.71, 0, 1.76]"
      - "67.35 s corridor guard prediction source=radial at=[18.32, 0, 7.86]"
      - "67.4667 s corridor guard viewpoint at=[14.36, 0, 6.38] yaw_deg=139.7"
      - "68.05 s office camera detected"
      - "68.05 s office camera target evidence=visible"
      - "68.1 s yard guard target evidence=reported"
      - "68.1 s yard guard face at=[16.16, 0, 7.53]"
      - "68.1 s gallery guard target evidence=reported"
      - "68.1 s gallery guard face at=[16.16, 0, 7.53]"
      - "68.25 s yard guard face at=[16.55, 0, 8.17]"
      - "68.25 s gallery guard face at=[16.55, 0, 8.17]"
      - "68.4 s yard guard face at=[16.95, 0, 8.81]"
      - "68.4 s gallery guard face at=[16.95, 0, 8.81]"
      - "68.55 s yard guard face at=[17.34, 0, 9.44]"
      - "68.55 s gallery guard face at=[17.34, 0, 9.44]"
      - "68.7 s yard guard face at=[17.74, 0, 10.08]"
      - "68.7 s gallery guard face at=[17.74, 0, 10.08]"
      - "68.85 s yard guard face at=[18.13, 0, 10.72]"
      - "68.85 s gallery guard face at=[18.13, 0, 10.72]"
      - "69 s yard guard face at=[18.53, 0, 11.35]"
      - "69 s gallery guard face at=[18.53, 0, 11.35]"
      - "69.1 s yard guard detected"
      - "69.1 s yard guard target evidence=visible"
      - "69.15 s office camera target evidence=remembered"
      - "69.6 s yard guard target evidence=remembered"
      - "69.6 s yard guard search_started anchor=[19.12, 0, 13.46] velocity=[0.38, 0, 4.99] last_sight_s=69.45"
      - "69.6 s yard guard prediction source=anchor at=[19.12, 0, 13.46]"
      - "69.6 s yard guard prediction source=motion at=[19.4, 0, 17.2]"
      - "69.6 s yard guard prediction source=wall at=[17.93, 0, 16.83]"
      - "69.6 s yard guard prediction source=radial at=[19.34, 0, 16.45]"
      - "69.6 s yard guard prediction source=radial at=[16.12, 0, 13.58]"
      - "69.6 s yard guard prediction source=radial at=[18.89, 0, 10.7]"
      - "69.6 s yard guard prediction source=radial at=[19.57, 0, 19.45]"
      - "69.6 s yard guard prediction source=radial at=[13.13, 0, 13.91]"
      - "69.6667 s yard guard viewpoint at=[-2.35, 0, 12.5] yaw_deg=83.6"
      - "70 s office camera pan to_deg=160"
      - "70.2 s yard guard inspected at=[-2.35, 0, 12.5] yaw_deg=83.6 checked=5"
      - "70.2167 s yard guard search_stopped stop_reason=NoUsefulViewpoint"
      - "70.2333 s yard guard target evidence=reported"
      - "70.2333 s yard guard face at=[18.53, 0, 11.35]"
      - "70.3667 s thief arrived at=[19.5, 0, 19]"
      - "70.3667 s corridor guard search_stopped stop_reason=InvalidTarget"
      - "70.3667 s yard guard target target=null evidence=none"
      - "70.3667 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "70.3667 s gallery guard target target=null evidence=none"
      - "70.3667 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "70.3667 s corridor guard target target=null evidence=none"
      - "70.3667 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "70.3667 s office camera target target=null evidence=none"
  - preset: Persistent
    behaviour_version: 3
    seed: "0"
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
      sight_losses: 11
      searches: 10
      stop_reason: InvalidTarget
      search_s: 3.4167
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 11.3167
      suspicion_s: null
      in_sight_s: 13.5
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 5
      give_ups: 2
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 53.6667
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 5.65
      heist_s: 53.6667
      stranded: 0
    digest: c91f0f67290fe531
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "7 s office camera pan to_deg=40"
      - "7.2 s gallery guard target evidence=remembered"
      - "7.2 s gallery guard search_started anchor=[-6.03, 0, 2.22] velocity=[-1.86, 0, 4.39] last_sight_s=7.05"
      - "7.2 s gallery guard prediction source=anchor at=[-6.03, 0, 2.22]"
      - "7.2 s gallery guard prediction source=motion at=[-7.43, 0, 5.51]"
      - "7.2 s gallery guard prediction source=wall at=[-4.47, 0, 4.07]"
      - "7.2 s gallery guard prediction source=wall at=[-5.92, 0, 3.06]"
      - "7.2 s gallery guard prediction source=wall at=[-10.69, 0, 2.7]"
      - "7.2167 s gallery guard prediction source=radial at=[-7, 0, 4.52]"
      - "7.2167 s gallery guard prediction source=radial at=[-3.58, 0, 3.19]"
      - "7.2167 s gallery guard prediction source=radial at=[-8.33, 0, 1.24]"
      - "7.2167 s gallery guard prediction source=radial at=[-5.05, 0, -0.08]"
      - "7.2167 s gallery guard prediction source=radial at=[-7.98, 0, 6.82]"
      - "7.4333 s gallery guard viewpoint at=[-5.23, 0, 8.67] yaw_deg=-160.5"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "10.05 s gallery guard search_stopped stop_reason=Reacquired"
      - "10.05 s gallery guard target evidence=visible"
      - "10.8 s gallery guard target evidence=remembered"
      - "10.8 s gallery guard search_started anchor=[-9.8, 0, 4.32] velocity=[-3.35, 0, 2.69] last_sight_s=10.65"
      - "10.8 s gallery guard prediction source=anchor at=[-9.8, 0, 4.32]"
      - "10.8 s gallery guard prediction source=motion at=[-12.31, 0, 6.33]"
      - "10.8 s gallery guard prediction source=wall at=[-10.69, 0, 6.13]"
      - "10.8 s gallery guard prediction source=wall at=[-10.69, 0, 6.88]"
      - "10.8 s gallery guard prediction source=wall at=[-10.69, 0, 7.64]"
      - "10.8 s gallery guard prediction source=wall at=[-10.69, 0, 8.43]"
      - "10.8 s gallery guard prediction source=wall at=[-10.69, 0, 3.91]"
      - "10.8167 s gallery guard prediction source=radial at=[-8.23, 0, 6.26]"
      - "10.8167 s gallery guard prediction source=radial at=[-11.36, 0, 2.37]"
      - "10.8167 s gallery guard prediction source=radial at=[-7.85, 0, 2.75]"
      - "10.8167 s gallery guard prediction source=radial at=[-13.69, 0, 7.45]"
      - "11.0333 s gallery guard viewpoint at=[-12.04, 0, 4.66] yaw_deg=66.3"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "14 s office camera pan to_deg=160"
      - "15.6 s gallery guard inspected at=[-12.04, 0, 4.66] yaw_deg=66.3 checked=10"
      - "15.6167 s gallery guard viewpoint at=[-11.57, 0, 5.74] yaw_deg=128.8"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "16.35 s gallery guard inspected at=[-11.57, 0, 5.74] yaw_deg=128.8 checked=1"
      - "16.35 s gallery guard search_stopped stop_reason=NoUsefulViewpoint"
      - "16.3667 s gallery guard target evidence=searched"
      - "16.3667 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "21 s office camera pan to_deg=40"
      - "23.1667 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "23.5833 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "24 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "28 s office camera pan to_deg=160"
      - "28.5 s gallery guard target evidence=visible"
      - "30.3 s gallery guard target evidence=remembered"
      - "30.3 s gallery guard search_started anchor=[-14.35, 0, -0.34] velocity=[-1.57, 0, -4.35] last_sight_s=30.15"
      - "30.3 s gallery guard prediction source=anchor at=[-14.35, 0, -0.34]"
      - "30.3 s gallery guard prediction source=motion at=[-15.53, 0, -3.6]"
      - "30.3 s gallery guard prediction source=wall at=[-15.23, 0, -0.37]"
      - "30.3 s gallery guard prediction source=wall at=[-16.33, 0, -0.37]"
      - "30.3 s gallery guard prediction source=wall at=[-17.41, 0, -0.37]"
      - "30.3167 s gallery guard prediction source=wall at=[-18.88, 0, -0.37]"
      - "30.3167 s gallery guard prediction source=wall at=[-10.69, 0, -2.93]"
      - "30.3167 s gallery guard prediction source=radial at=[-15.2, 0, -2.69]"
      - "30.3167 s gallery guard prediction source=radial at=[-16.7, 0, 1.07]"
      - "30.3167 s gallery guard prediction source=radial at=[-12, 0, -1.19]"
      - "30.3167 s gallery guard prediction source=radial at=[-13.5, 0, 2.01]"
      - "30.3167 s gallery guard prediction source=radial at=[-16.05, 0, -5.04]"
      - "30.5333 s gallery guard viewpoint at=[-12.11, 0, 0.06] yaw_deg=-120.6"
      - "32 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "32.55 s gallery guard search_stopped stop_reason=Reacquired"
      - "32.55 s gallery guard target evidence=visible"
      - "33 s gallery guard target evidence=remembered"
      - "33 s gallery guard search_started anchor=[-19.86, 0, -4.3] velocity=[-0.27, 0, -1.47] last_sight_s=32.85"
      - "33 s gallery guard search_stopped stop_reason=NoEligibleGround"
      - "33.0167 s gallery guard target evidence=searched"
      - "33.0167 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "34.75 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "34.8833 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "35 s office camera pan to_deg=40"
      - "37.75 s corridor guard detected"
      - "37.75 s corridor guard target evidence=visible"
      - "38.25 s corridor guard target evidence=remembered"
      - "38.25 s corridor guard search_started anchor=[-18.91, 0, -7.88] velocity=[3.7, 0, -3.36] last_sight_s=38.1"
      - "38.25 s corridor guard prediction source=anchor at=[-18.91, 0, -7.88]"
      - "38.25 s corridor guard prediction source=motion at=[-16.14, 0, -10.4]"
      - "38.25 s corridor guard prediction source=wall at=[-19.6, 0, -6.94]"
      - "38.2667 s corridor guard prediction source=radial at=[-17.06, 0, -9.56]"
      - "38.2667 s corridor guard prediction source=radial at=[-20.32, 0, -9.73]"
      - "38.2667 s corridor guard prediction source=radial at=[-17.24, 0, -6.03]"
      - "38.2667 s corridor guard prediction source=radial at=[-15.21, 0, -11.24]"
      - "38.3667 s corridor guard viewpoint at=[-16.75, 0, -7.18] yaw_deg=-112.8"
      - "38.4667 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "39.15 s corridor guard search_stopped stop_reason=Reacquired"
      - "39.15 s corridor guard target evidence=visible"
      - "40 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "40.95 s corridor guard target evidence=remembered"
      - "40.95 s corridor guard search_started anchor=[-6.22, 0, -7.97] velocity=[4.12, 0, -2.68] last_sight_s=40.8"
      - "40.95 s corridor guard prediction source=anchor at=[-6.22, 0, -7.97]"
      - "40.95 s corridor guard prediction source=motion at=[-3.4, 0, -9.98]"
      - "40.95 s corridor guard prediction source=wall at=[-3.4, 0, -8.83]"
      - "40.95 s corridor guard prediction source=wall at=[-5.38, 0, -8.19]"
      - "40.9667 s corridor guard prediction source=radial at=[-4.12, 0, -9.34]"
      - "40.9667 s corridor guard prediction source=radial at=[-7.58, 0, -10.07]"
      - "40.9667 s corridor guard prediction source=radial at=[-4.85, 0, -5.88]"
      - "40.9667 s corridor guard prediction source=radial at=[-8.31, 0, -6.61]"
      - "41.1167 s corridor guard viewpoint at=[-5.19, 0, -10] yaw_deg=-1.3"
      - "42 s office camera pan to_deg=160"
      - "43.6167 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "44.7 s corridor guard search_stopped stop_reason=Reacquired"
      - "44.7 s corridor guard target evidence=visible"
      - "46.05 s corridor guard target evidence=remembered"
      - "46.05 s corridor guard search_started anchor=[-5.35, 0, -7.81] velocity=[-0.12, 0, 4.77] last_sight_s=45.9"
      - "46.05 s corridor guard prediction source=anchor at=[-5.35, 0, -7.81]"
      - "46.05 s corridor guard prediction source=motion at=[-5.44, 0, -4.69]"
      - "46.05 s corridor guard prediction source=wall at=[-5.48, 0, -3.61]"
      - "46.05 s corridor guard prediction source=wall at=[-6.59, 0, -3.61]"
      - "46.05 s corridor guard prediction source=wall at=[-7.37, 0, -3.61]"
      - "46.0667 s corridor guard prediction source=wall at=[-4.5, 0, -7.57]"
      - "46.0667 s corridor guard prediction source=radial at=[-2.85, 0, -7.57]"
      - "46.0667 s corridor guard prediction source=radial at=[-7.85, 0, -7.57]"
      - "46.0667 s corridor guard prediction source=radial at=[-5.29, 0, -10.31]"
      - "46.0667 s corridor guard prediction source=radial at=[-5.47, 0, -2.81]"
      - "46.25 s corridor guard viewpoint at=[-7.34, 0, -6.72] yaw_deg=125.4"
      - "46.8 s corridor guard search_stopped stop_reason=Reacquired"
      - "46.8 s corridor guard target evidence=visible"
      - "47.2 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "48 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "48 s gallery guard target evidence=visible"
      - "48.15 s gallery guard target evidence=remembered"
      - "48.15 s gallery guard search_started anchor=[3.71, 0, -2.6] velocity=null last_sight_s=48"
      - "48.15 s gallery guard prediction source=anchor at=[3.71, 0, -2.6]"
      - "48.15 s gallery guard prediction source=wall at=[3.06, 0, -4.69]"
      - "48.15 s gallery guard prediction source=wall at=[2, 0, -4.23]"
      - "48.15 s gallery guard prediction source=wall at=[6, 0, 1.8]"
      - "48.15 s gallery guard prediction source=wall at=[-0.38, 0, -4.69]"
      - "48.1667 s gallery guard prediction source=radial at=[1.34, 0, -1.78]"
      - "48.1667 s gallery guard prediction source=radial at=[6.07, 0, -3.42]"
      - "48.1667 s gallery guard prediction source=radial at=[4.52, 0, -0.24]"
      - "48.1667 s gallery guard prediction source=radial at=[2.07, 0, -7.33]"
      - "48.35 s gallery guard viewpoint at=[-1.21, 0, -6.86] yaw_deg=59.7"
      - "49 s office camera pan to_deg=40"
      - "50.25 s corridor guard target evidence=remembered"
      - "50.25 s corridor guard search_started anchor=[12.57, 0, 2.55] velocity=[4.59, 0, 0.8] last_sight_s=50.1"
      - "50.25 s corridor guard prediction source=anchor at=[12.57, 0, 2.55]"
      - "50.25 s corridor guard prediction source=motion at=[16.02, 0, 3.15]"
      - "50.25 s corridor guard prediction source=wall at=[16.29, 0, 5.39]"
      - "50.2667 s corridor guard prediction source=radial at=[15.04, 0, 2.98]"
      - "50.2667 s corridor guard prediction source=radial at=[13, 0, 0.09]"
      - "50.2667 s corridor guard prediction source=radial at=[11.63, 0, 5.02]"
      - "50.2667 s corridor guard prediction source=radial at=[10.11, 0, 2.13]"
      - "50.2667 s corridor guard prediction source=radial at=[17.5, 0, 3.41]"
      - "50.4333 s corridor guard viewpoint at=[13.36, 0, 4.69] yaw_deg=138.2"
      - "50.8 s office camera detected"
      - "50.8 s office camera target evidence=visible"
      - "50.85 s yard guard target evidence=reported"
      - "50.85 s yard guard face at=[14.4, 0, 5.65]"
      - "51 s office camera target evidence=remembered"
      - "52.3 s yard guard detected"
      - "52.3 s yard guard target evidence=visible"
      - "52.95 s yard guard target evidence=remembered"
      - "52.95 s yard guard search_started anchor=[19.2, 0, 13.74] velocity=[0.31, 0, 4.99] last_sight_s=52.8"
      - "52.95 s yard guard prediction source=anchor at=[19.2, 0, 13.74]"
      - "52.95 s yard guard prediction source=motion at=[19.43, 0, 17.49]"
      - "52.95 s yard guard prediction source=wall at=[17.93, 0, 16.97]"
      - "52.95 s yard guard prediction source=wall at=[17.91, 0, 16]"
      - "52.95 s yard guard prediction source=wall at=[17.88, 0, 15.07]"
      - "52.95 s yard guard prediction source=wall at=[17.85, 0, 14.12]"
      - "52.9667 s yard guard prediction source=radial at=[19.35, 0, 16.24]"
      - "52.9667 s yard guard prediction source=radial at=[16.7, 0, 13.58]"
      - "52.9667 s yard guard prediction source=radial at=[19.04, 0, 11.25]"
      - "52.9667 s yard guard prediction source=radial at=[19.5, 0, 18.73]"
      - "53.1 s yard guard viewpoint at=[20.21, 0, 11.71] yaw_deg=-57.5"
      - "53.6667 s thief arrived at=[19.5, 0, 19]"
      - "53.6667 s yard guard search_stopped stop_reason=InvalidTarget"
      - "53.6667 s gallery guard search_stopped stop_reason=InvalidTarget"
      - "53.6667 s corridor guard search_stopped stop_reason=InvalidTarget"
      - "53.6667 s yard guard target target=null evidence=none"
      - "53.6667 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "53.6667 s gallery guard target target=null evidence=none"
      - "53.6667 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "53.6667 s corridor guard target target=null evidence=none"
      - "53.6667 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "53.6667 s office camera target target=null evidence=none"
  - preset: Weak
    behaviour_version: 3
    seed: "0"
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
      outcome: escaped
      sight_losses: 12
      searches: 12
      stop_reason: InspectionLimit
      search_s: 0.75
      predictions: 8
      predictions_checked: 3
      checked_weight: 0.2143
      attempts: 1
      inspections: 1
      travel_m: 0
      suspicion_s: null
      in_sight_s: 10.2
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: out_of_inspections
      reacquisitions: 5
      give_ups: 7
      finds_without_step: 0
      quick_give_ups: 1
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 66.85
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 5.65
      heist_s: 66.85
      stranded: 0
    digest: "8a7994f0971580e7"
    decisions:
      - "0 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "0 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "0 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "0 s office camera pan to_deg=160"
      - "5.15 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "5.65 s gallery guard detected"
      - "5.65 s gallery guard target evidence=visible"
      - "7 s office camera pan to_deg=40"
      - "7.2 s gallery guard target evidence=remembered"
      - "7.2 s gallery guard search_started anchor=[-6.03, 0, 2.22] velocity=[-1.86, 0, 4.39] last_sight_s=7.05"
      - "7.2 s gallery guard prediction source=anchor at=[-6.03, 0, 2.22]"
      - "7.2 s gallery guard prediction source=motion at=[-7.2, 0, 4.98]"
      - "7.2 s gallery guard prediction source=radial at=[-6.61, 0, 3.6]"
      - "7.2 s gallery guard prediction source=radial at=[-7.41, 0, 1.63]"
      - "7.2 s gallery guard prediction source=radial at=[-5.44, 0, 0.84]"
      - "7.2 s gallery guard prediction source=radial at=[-3.27, 0, 3.39]"
      - "7.2 s gallery guard prediction source=radial at=[-8.79, 0, 1.05]"
      - "7.2 s gallery guard prediction source=radial at=[-4.86, 0, -0.54]"
      - "7.3 s gallery guard viewpoint at=[10, 0, 0.25] yaw_deg=-83.8"
      - "7.8 s gallery guard inspected at=[10, 0, 0.25] yaw_deg=-83.8 checked=6"
      - "7.8 s gallery guard search_stopped stop_reason=InspectionLimit"
      - "7.8167 s gallery guard target evidence=searched"
      - "7.8167 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "8 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "10.05 s gallery guard target target=null evidence=none"
      - "10.9 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "11.5833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "14 s office camera pan to_deg=160"
      - "14.8 s corridor guard detected"
      - "14.8 s corridor guard target evidence=remembered"
      - "14.8 s corridor guard search_started anchor=[-5.66, 0, -2.14] velocity=null last_sight_s=14.55"
      - "14.8 s corridor guard prediction source=anchor at=[-5.66, 0, -2.14]"
      - "14.8 s corridor guard prediction source=wall at=[-5.71, 0, -3.61]"
      - "14.8 s corridor guard prediction source=radial at=[-7.1, 0, -1.7]"
      - "14.8 s corridor guard prediction source=radial at=[-5.22, 0, -0.7]"
      - "14.8 s corridor guard prediction source=radial at=[-4.23, 0, -2.58]"
      - "14.8 s corridor guard prediction source=radial at=[-8.53, 0, -1.26]"
      - "14.8 s corridor guard prediction source=radial at=[-4.78, 0, 0.73]"
      - "14.8 s corridor guard prediction source=radial at=[-6.54, 0, -5.01]"
      - "14.9 s corridor guard viewpoint at=[6.74, 0, -6.2] yaw_deg=-78.3"
      - "15.3 s corridor guard search_stopped stop_reason=Reacquired"
      - "15.3 s corridor guard target evidence=visible"
      - "15.7 s gallery guard detected"
      - "15.7 s gallery guard target evidence=visible"
      - "15.75 s corridor guard target evidence=remembered"
      - "15.75 s corridor guard search_started anchor=[-6.43, 0, -0.66] velocity=[-2.83, 0, 4.12] last_sight_s=15.6"
      - "15.75 s corridor guard prediction source=anchor at=[-6.43, 0, -0.66]"
      - "15.75 s corridor guard prediction source=motion at=[-8.13, 0, 1.81]"
      - "15.75 s corridor guard prediction source=radial at=[-7.28, 0, 0.57]"
      - "15.75 s corridor guard prediction source=radial at=[-5.2, 0, 0.19]"
      - "15.75 s corridor guard prediction source=radial at=[-7.67, 0, -1.51]"
      - "15.75 s corridor guard prediction source=radial at=[-5.58, 0, -1.9]"
      - "15.75 s corridor guard prediction source=radial at=[-3.96, 0, 1.04]"
      - "15.75 s corridor guard prediction source=radial at=[-8.91, 0, -2.36]"
      - "15.85 s corridor guard viewpoint at=[6.74, 0, -6.2] yaw_deg=-69"
      - "16 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "16.35 s corridor guard inspected at=[6.74, 0, -6.2] yaw_deg=-69 checked=2"
      - "16.35 s corridor guard search_stopped stop_reason=InspectionLimit"
      - "16.3667 s corridor guard target evidence=searched"
      - "16.3667 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "17.25 s gallery guard target evidence=remembered"
      - "17.25 s gallery guard search_started anchor=[-10.69, 0, 3.69] velocity=[-1.6, 0, -4.47] last_sight_s=17.1"
      - "17.25 s gallery guard prediction source=anchor at=[-10.69, 0, 3.69]"
      - "17.25 s gallery guard prediction source=motion at=[-11.7, 0, 0.86]"
      - "17.25 s gallery guard prediction source=wall at=[-10.69, 0, 1.06]"
      - "17.25 s gallery guard prediction source=radial at=[-11.2, 0, 2.28]"
      - "17.25 s gallery guard prediction source=radial at=[-12.1, 0, 4.19]"
      - "17.25 s gallery guard prediction source=radial at=[-9.28, 0, 3.18]"
      - "17.25 s gallery guard prediction source=radial at=[-10.19, 0, 5.1]"
      - "17.25 s gallery guard prediction source=radial at=[-13.5, 0, 4.59]"
      - "17.35 s gallery guard viewpoint at=[-10.97, 0, 5.24] yaw_deg=-180"
      - "18.15 s gallery guard search_stopped stop_reason=Reacquired"
      - "18.15 s gallery guard target evidence=visible"
      - "18.6 s corridor guard target target=null evidence=none"
      - "19.2 s gallery guard target evidence=remembered"
      - "19.2 s gallery guard search_started anchor=[-14.73, 0, -0.37] velocity=[-4.14, 0, -1.91] last_sight_s=19.05"
      - "19.2 s gallery guard prediction source=anchor at=[-14.73, 0, -0.37]"
      - "19.2 s gallery guard prediction source=motion at=[-17.46, 0, -1.63]"
      - "19.2 s gallery guard prediction source=wall at=[-17.7, 0, -0.37]"
      - "19.2 s gallery guard prediction source=radial at=[-16.09, 0, -1]"
      - "19.2 s gallery guard prediction source=radial at=[-15.36, 0, 1.07]"
      - "19.2 s gallery guard prediction source=radial at=[-14.1, 0, -1.73]"
      - "19.2 s gallery guard prediction source=radial at=[-13.37, 0, 0.26]"
      - "19.2 s gallery guard prediction source=radial at=[-15.99, 0, 2.35]"
      - "19.3 s gallery guard viewpoint at=[-13.83, 0, -1.66] yaw_deg=-38.3"
      - "20.7 s gallery guard search_stopped stop_reason=Reacquired"
      - "20.7 s gallery guard target evidence=visible"
      - "21 s gallery guard target evidence=remembered"
      - "21 s gallery guard search_started anchor=[-19.86, 0, -4.33] velocity=[-0.27, 0, -1.47] last_sight_s=20.85"
      - "21 s office camera pan to_deg=40"
      - "21 s gallery guard search_stopped stop_reason=NoEligibleGround"
      - "21.0167 s gallery guard target evidence=searched"
      - "21.0167 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "22.9833 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "23.85 s gallery guard target target=null evidence=none"
      - "24 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "24.7333 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "26.5667 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "28 s office camera pan to_deg=160"
      - "31.7167 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "32 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "35 s office camera pan to_deg=40"
      - "35.3 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "36.3167 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "36.85 s corridor guard detected"
      - "36.85 s corridor guard target evidence=visible"
      - "37.35 s corridor guard target evidence=remembered"
      - "37.35 s corridor guard search_started anchor=[-5.38, 0, -8.02] velocity=[-3.07, 0, -2.99] last_sight_s=37.2"
      - "37.35 s corridor guard prediction source=anchor at=[-5.38, 0, -8.02]"
      - "37.35 s corridor guard prediction source=motion at=[-7.53, 0, -10.11]"
      - "37.35 s corridor guard prediction source=radial at=[-6.45, 0, -9.07]"
      - "37.35 s corridor guard prediction source=radial at=[-6.43, 0, -6.94]"
      - "37.35 s corridor guard prediction source=radial at=[-4.33, 0, -9.09]"
      - "37.35 s corridor guard prediction source=radial at=[-4.31, 0, -6.97]"
      - "37.35 s corridor guard prediction source=radial at=[-7.47, 0, -5.87]"
      - "37.35 s corridor guard prediction source=radial at=[-3.4, 0, -10.17]"
      - "37.4333 s corridor guard viewpoint at=[16.13, 0, -6.2] yaw_deg=-92"
      - "37.95 s corridor guard inspected at=[16.13, 0, -6.2] yaw_deg=-92 checked=4"
      - "37.95 s corridor guard search_stopped stop_reason=InspectionLimit"
      - "37.9667 s corridor guard target evidence=searched"
      - "37.9667 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "40 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "40.2 s corridor guard target target=null evidence=none"
      - "40.45 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "42 s office camera pan to_deg=160"
      - "43.6 s corridor guard detected"
      - "43.6 s corridor guard target evidence=visible"
      - "43.65 s corridor guard target evidence=remembered"
      - "43.65 s corridor guard search_started anchor=[-5.42, 0, -8.32] velocity=[-0.84, 0, -3.78] last_sight_s=43.5"
      - "43.65 s corridor guard prediction source=anchor at=[-5.42, 0, -8.32]"
      - "43.65 s corridor guard prediction source=motion at=[-6.05, 0, -11.15]"
      - "43.65 s corridor guard prediction source=radial at=[-5.74, 0, -9.78]"
      - "43.65 s corridor guard prediction source=radial at=[-6.55, 0, -7.99]"
      - "43.65 s corridor guard prediction source=radial at=[-3.95, 0, -8.74]"
      - "43.65 s corridor guard prediction source=radial at=[-5.09, 0, -6.85]"
      - "43.65 s corridor guard prediction source=radial at=[-4.77, 0, -5.39]"
      - "43.65 s corridor guard prediction source=radial at=[-6.68, 0, -9.12]"
      - "43.7333 s corridor guard viewpoint at=[-6.77, 0, -7.62] yaw_deg=108.7"
      - "44.0333 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "44.1 s corridor guard search_stopped stop_reason=Reacquired"
      - "44.1 s corridor guard target evidence=visible"
      - "46.95 s corridor guard target evidence=remembered"
      - "46.95 s corridor guard search_started anchor=[-18.34, 0, -7.76] velocity=[-4.87, 0, -0.5] last_sight_s=46.8"
      - "46.95 s corridor guard prediction source=anchor at=[-18.34, 0, -7.76]"
      - "46.95 s corridor guard prediction source=radial at=[-19.83, 0, -7.91]"
      - "46.95 s corridor guard prediction source=radial at=[-18.5, 0, -6.27]"
      - "46.95 s corridor guard prediction source=radial at=[-18.19, 0, -9.25]"
      - "46.95 s corridor guard prediction source=radial at=[-16.85, 0, -7.6]"
      - "46.95 s corridor guard prediction source=radial at=[-18.65, 0, -4.77]"
      - "46.95 s corridor guard prediction source=radial at=[-18.04, 0, -10.74]"
      - "46.95 s corridor guard prediction source=radial at=[-15.36, 0, -7.45]"
      - "47.0333 s corridor guard viewpoint at=[-4.76, 0, -6.72] yaw_deg=-88.3"
      - "47.55 s corridor guard inspected at=[-4.76, 0, -6.72] yaw_deg=-88.3 checked=6"
      - "47.55 s corridor guard search_stopped stop_reason=InspectionLimit"
      - "47.5667 s corridor guard target evidence=searched"
      - "47.5667 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "48 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "48.3 s corridor guard target evidence=visible"
      - "48.45 s corridor guard target evidence=remembered"
      - "48.45 s corridor guard search_started anchor=[-19.02, 0, -8.5] velocity=null last_sight_s=48.3"
      - "48.45 s corridor guard prediction source=anchor at=[-19.02, 0, -8.5]"
      - "48.45 s corridor guard prediction source=radial at=[-20.32, 0, -8.75]"
      - "48.45 s corridor guard prediction source=radial at=[-19.27, 0, -7.02]"
      - "48.45 s corridor guard prediction source=radial at=[-18.77, 0, -9.98]"
      - "48.45 s corridor guard prediction source=radial at=[-17.54, 0, -8.25]"
      - "48.45 s corridor guard prediction source=radial at=[-18.52, 0, -11.46]"
      - "48.45 s corridor guard prediction source=radial at=[-16.06, 0, -8.01]"
      - "48.45 s corridor guard prediction source=radial at=[-20.24, 0, -7.63]"
      - "48.5333 s corridor guard viewpoint at=[-15.55, 0, -5.64] yaw_deg=-138.9"
      - "48.6 s corridor guard search_stopped stop_reason=Reacquired"
      - "48.6 s corridor guard target evidence=visible"
      - "49 s office camera pan to_deg=40"
      - "49.1833 s gallery guard walk to=[10, 0, 7.5] purpose=patrol"
      - "49.2 s corridor guard target evidence=remembered"
      - "49.2 s corridor guard search_started anchor=[-19.87, 0, -6.53] velocity=[-0.07, 0, 1.5] last_sight_s=49.05"
      - "49.2 s corridor guard prediction source=anchor at=[-19.87, 0, -6.94]"
      - "49.2 s corridor guard prediction source=radial at=[-18.37, 0, -6.46]"
      - "49.2 s corridor guard prediction source=radial at=[-19.79, 0, -8.03]"
      - "49.2 s corridor guard prediction source=radial at=[-16.87, 0, -6.39]"
      - "49.2 s corridor guard prediction source=radial at=[-19.72, 0, -9.53]"
      - "49.2 s corridor guard prediction source=radial at=[-18.7, 0, -5.42]"
      - "49.2 s corridor guard prediction source=radial at=[-18.75, 0, -7.54]"
      - "49.2 s corridor guard prediction source=radial at=[-17.85, 0, -4.69]"
      - "49.2667 s corridor guard viewpoint at=[-7.55, 0, -6.51] yaw_deg=-87.6"
      - "49.8 s corridor guard inspected at=[-7.55, 0, -6.51] yaw_deg=-87.6 checked=6"
      - "49.8 s corridor guard search_stopped stop_reason=InspectionLimit"
      - "49.8167 s corridor guard target evidence=searched"
      - "49.8167 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "52.05 s corridor guard target target=null evidence=none"
      - "52.7667 s gallery guard walk to=[-8, 0, 7.5] purpose=patrol"
      - "54.1 s corridor guard walk to=[18, 0, -6.2] purpose=patrol"
      - "56 s yard guard walk to=[12, 0, 12.5] purpose=patrol"
      - "56 s office camera pan to_deg=160"
      - "57.9167 s gallery guard walk to=[-8, 0, -1.5] purpose=patrol"
      - "61.5 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "62.35 s gallery guard detected"
      - "62.35 s gallery guard target evidence=visible"
      - "62.4 s gallery guard target evidence=remembered"
      - "62.4 s gallery guard search_started anchor=[4.71, 0, 16.02] velocity=[5, 0, 0.05] last_sight_s=62.25"
      - "62.4 s gallery guard prediction source=anchor at=[4.71, 0, 16.02]"
      - "62.4 s gallery guard prediction source=motion at=[7.71, 0, 16.04]"
      - "62.4 s gallery guard prediction source=radial at=[6.21, 0, 16.03]"
      - "62.4 s gallery guard prediction source=radial at=[4.72, 0, 14.52]"
      - "62.4 s gallery guard prediction source=radial at=[4.7, 0, 17.52]"
      - "62.4 s gallery guard prediction source=radial at=[3.21, 0, 16]"
      - "62.4 s gallery guard prediction source=radial at=[4.74, 0, 13.02]"
      - "62.4 s gallery guard prediction source=radial at=[4.68, 0, 19.02]"
      - "62.5 s gallery guard viewpoint at=[-5.03, 0, -1.5] yaw_deg=26.1"
      - "63 s office camera pan to_deg=40"
      - "63.15 s gallery guard inspected at=[-5.03, 0, -1.5] yaw_deg=26.1 checked=3"
      - "63.15 s gallery guard search_stopped stop_reason=InspectionLimit"
      - "63.1667 s gallery guard target evidence=searched"
      - "63.1667 s gallery guard walk to=[10, 0, -1.5] purpose=patrol"
      - "64 s yard guard walk to=[-9, 0, 12.5] purpose=patrol"
      - "65.25 s gallery guard target target=null evidence=none"
      - "65.6833 s corridor guard walk to=[-12, 0, -6.2] purpose=patrol"
      - "66.85 s thief arrived at=[19.5, 0, 19]"
