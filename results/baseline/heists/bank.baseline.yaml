# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    seed: "0"
    scenario_hash: fa3d3c5f0ebfee2b
    level_hash: bed6a66972407280
    settings:
      - enemies: [manager, "yard guard"]
      - enemies: [doorman]
        values:
          perception.hearing_range_m: 12
          perception.footstep_loudness: 0.5
      - enemies: ["hall camera"]
        values:
          perception.sight_range_m: 22
          perception.fov_deg: 100
          perception.report_range_m: 30
    metrics:
      first_sight_s: 60.75
      detection_s: 61
      outcome: undecided
      sight_losses: 25
      searches: 24
      stop_reason: InvalidTarget
      search_s: 0.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 2.625
      suspicion_s: null
      in_sight_s: 18.75
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 18
      give_ups: 3
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 101.8
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 61
      heist_s: 101.8
      stranded: 0
    digest: "74f40e27098c30f5"
    decisions:
      - "0 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "0 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "6.3 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "8.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "15.45 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "20.2333 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "24.0333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "30.1667 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "30.6167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "39.2 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "43 s thief throw at=[-16.86, 0, -9.87]"
      - "43.05 s manager target evidence=heard"
      - "43.05 s manager face at=[-18, 6, -6]"
      - "43.05 s hall camera target evidence=heard"
      - "45.7833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "49 s manager target target=null evidence=none"
      - "49 s hall camera target target=null evidence=none"
      - "54.3667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "59 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "60.95 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "61 s manager detected"
      - "61 s manager target evidence=visible"
      - "61 s doorman detected"
      - "61 s doorman target evidence=remembered"
      - "61 s doorman search_started anchor=[-8.64, 0, -2.02] velocity=null last_sight_s=60.75"
      - "61 s doorman prediction source=anchor at=[-8.64, 0, -2.02]"
      - "61 s doorman prediction source=wall at=[-8.69, 0, -0.79]"
      - "61 s doorman prediction source=wall at=[-5.92, 0, -1.21]"
      - "61 s doorman prediction source=radial at=[-11.46, 0, -1]"
      - "61 s doorman prediction source=radial at=[-7.62, 0, 0.81]"
      - "61 s doorman prediction source=radial at=[-9.66, 0, -4.84]"
      - "61 s doorman prediction source=radial at=[-5.82, 0, -3.03]"
      - "61 s doorman prediction source=radial at=[-13.93, 0, -0.4]"
      - "61.1167 s doorman viewpoint at=[-10.14, 0, -4.17] yaw_deg=47.2"
      - "61.35 s doorman search_stopped stop_reason=Reacquired"
      - "61.35 s doorman target evidence=visible"
      - "61.8 s doorman target evidence=remembered"
      - "61.8 s doorman search_started anchor=[-10.52, 0, -3.14] velocity=[-3.57, 0, -3.5] last_sight_s=61.65"
      - "61.8 s doorman prediction source=anchor at=[-10.52, 0, -3.14]"
      - "61.8 s doorman prediction source=motion at=[-13.2, 0, -5.76]"
      - "61.8 s doorman prediction source=radial at=[-12.66, 0, -5.24]"
      - "61.8 s doorman prediction source=radial at=[-12.62, 0, -1]"
      - "61.8 s doorman prediction source=radial at=[-8.71, 0, -5.28]"
      - "61.8 s doorman prediction source=radial at=[-8.68, 0, -1.05]"
      - "61.8 s doorman prediction source=radial at=[-14.8, 0, -7.34]"
      - "61.8 s doorman prediction source=radial at=[-14.73, 0, 1.14]"
      - "61.9333 s doorman viewpoint at=[-9.23, 0, -5.42] yaw_deg=-22.3"
      - "62.2 s hall camera detected"
      - "62.2 s hall camera target evidence=remembered"
      - "63 s manager target evidence=remembered"
      - "63 s manager search_started anchor=[-14.91, 0, -6.91] velocity=[-4.9, 0, -0.38] last_sight_s=62.85"
      - "63 s manager prediction source=anchor at=[-14.91, 0, -6.91]"
      - "63 s manager prediction source=radial at=[-17.62, 0, -7.14]"
      - "63 s manager prediction source=radial at=[-15.37, 0, -3.92]"
      - "63 s manager prediction source=radial at=[-14.68, 0, -9.9]"
      - "63 s manager prediction source=radial at=[-11.92, 0, -6.68]"
      - "63 s manager prediction source=radial at=[-15.37, 0, -0.93]"
      - "63 s manager prediction source=radial at=[-14.45, 0, -12.89]"
      - "63 s manager prediction source=radial at=[-8.93, 0, -6.45]"
      - "63.1 s manager viewpoint at=[-15.39, 0, -9.49] yaw_deg=60.5"
      - "63.3 s manager search_stopped stop_reason=Reacquired"
      - "63.3 s manager target evidence=visible"
      - "64.8 s manager target evidence=remembered"
      - "64.8 s manager search_started anchor=[-12.12, 0, -12.12] velocity=[4.88, 0, -1.08] last_sight_s=64.65"
      - "64.8 s manager prediction source=anchor at=[-12.12, 0, -12.12]"
      - "64.8 s manager prediction source=motion at=[-8.71, 0, -12.93]"
      - "64.8 s manager prediction source=wall at=[-10.88, 0, -11.86]"
      - "64.8 s manager prediction source=radial at=[-9.19, 0, -12.77]"
      - "64.8 s manager prediction source=radial at=[-12.77, 0, -14.62]"
      - "64.8 s manager prediction source=radial at=[-11.48, 0, -9.19]"
      - "64.8 s manager prediction source=radial at=[-15.05, 0, -11.47]"
      - "64.8167 s manager prediction source=radial at=[-10.83, 0, -6.26]"
      - "64.9167 s manager viewpoint at=[-9.74, 0, -11.01] yaw_deg=-110.3"
      - "64.95 s manager search_stopped stop_reason=Reacquired"
      - "64.95 s manager target evidence=visible"
      - "65.1 s doorman search_stopped stop_reason=Reacquired"
      - "65.1 s doorman target evidence=visible"
      - "65.55 s manager target evidence=remembered"
      - "65.55 s manager search_started anchor=[-13.98, 0, -11.24] velocity=[-1.9, 0, 4.32] last_sight_s=65.4"
      - "65.55 s doorman target evidence=remembered"
      - "65.55 s doorman search_started anchor=[-13.98, 0, -11.24] velocity=[-1.9, 0, 4.32] last_sight_s=65.4"
      - "65.55 s manager prediction source=anchor at=[-13.98, 0, -11.24]"
      - "65.55 s doorman prediction source=anchor at=[-13.98, 0, -11.24]"
      - "65.55 s manager prediction source=motion at=[-15.4, 0, -8]"
      - "65.55 s doorman prediction source=motion at=[-15.4, 0, -8]"
      - "65.55 s manager prediction source=wall at=[-14.75, 0, -6.88]"
      - "65.55 s doorman prediction source=wall at=[-15.16, 0, -6.77]"
      - "65.55 s manager prediction source=wall at=[-15.37, 0, -5.78]"
      - "65.55 s doorman prediction source=wall at=[-15.37, 0, -5.49]"
      - "65.5667 s manager prediction source=radial at=[-15.19, 0, -8.5]"
      - "65.5667 s doorman prediction source=radial at=[-15.19, 0, -8.5]"
      - "65.5667 s manager prediction source=radial at=[-11.23, 0, -10.03]"
      - "65.5667 s doorman prediction source=radial at=[-11.23, 0, -10.03]"
      - "65.5667 s manager prediction source=radial at=[-16.72, 0, -12.45]"
      - "65.5667 s doorman prediction source=radial at=[-16.72, 0, -12.45]"
      - "65.5667 s manager prediction source=radial at=[-12.77, 0, -13.99]"
      - "65.5667 s doorman prediction source=radial at=[-12.77, 0, -13.99]"
      - "65.7333 s manager viewpoint at=[-16.28, 0, -9.98] yaw_deg=101"
      - "65.75 s doorman viewpoint at=[-15.04, 0, -8.84] yaw_deg=68.2"
      - "65.85 s manager search_stopped stop_reason=Reacquired"
      - "65.85 s doorman search_stopped stop_reason=Reacquired"
      - "65.85 s manager target evidence=visible"
      - "65.85 s doorman target evidence=visible"
      - "66.6 s manager target evidence=remembered"
      - "66.6 s manager search_started anchor=[-15.26, 0, -13.94] velocity=[-2.14, 0, -4.52] last_sight_s=66.45"
      - "66.6 s doorman target evidence=remembered"
      - "66.6 s doorman search_started anchor=[-15.26, 0, -13.94] velocity=[-2.14, 0, -4.52] last_sight_s=66.45"
      - "66.6 s manager prediction source=anchor at=[-15.26, 0, -13.94]"
      - "66.6 s doorman prediction source=anchor at=[-15.26, 0, -13.94]"
      - "66.6 s manager prediction source=radial at=[-17.62, 0, -12.66]"
      - "66.6 s doorman prediction source=radial at=[-17.62, 0, -12.66]"
      - "66.6 s manager prediction source=radial at=[-13.98, 0, -11.23]"
      - "66.6 s doorman prediction source=radial at=[-13.98, 0, -11.23]"
      - "66.6 s manager prediction source=radial at=[-12.7, 0, -8.51]"
      - "66.6 s doorman prediction source=radial at=[-12.7, 0, -8.51]"
      - "66.6167 s manager prediction source=radial at=[-17.62, 0, -14.62]"
      - "66.6167 s doorman prediction source=radial at=[-17.62, 0, -14.62]"
      - "66.6167 s manager prediction source=radial at=[-16.27, 0, -11.11]"
      - "66.6167 s doorman prediction source=radial at=[-16.27, 0, -11.11]"
      - "66.6167 s manager prediction source=radial at=[-12.44, 0, -12.93]"
      - "66.6167 s doorman prediction source=radial at=[-12.44, 0, -12.93]"
      - "66.6167 s manager prediction source=radial at=[-17.28, 0, -8.29]"
      - "66.6167 s doorman prediction source=radial at=[-17.28, 0, -8.29]"
      - "66.7167 s manager viewpoint at=[-12.64, 0, -14.07] yaw_deg=-44.4"
      - "66.7333 s doorman viewpoint at=[-17.62, 0, -13.47] yaw_deg=90.6"
      - "67.5 s doorman search_stopped stop_reason=Reacquired"
      - "67.5 s doorman target evidence=visible"
      - "67.65 s manager search_stopped stop_reason=Reacquired"
      - "67.65 s manager target evidence=visible"
      - "67.8 s manager target evidence=remembered"
      - "67.8 s manager search_started anchor=[-14.87, 0, -13.93] velocity=null last_sight_s=67.65"
      - "67.8 s doorman target evidence=remembered"
      - "67.8 s doorman search_started anchor=[-14.87, 0, -13.93] velocity=[3.14, 0, 1.12] last_sight_s=67.65"
      - "67.8 s manager prediction source=anchor at=[-14.87, 0, -13.93]"
      - "67.8 s doorman prediction source=anchor at=[-14.87, 0, -13.93]"
      - "67.8 s manager prediction source=radial at=[-17.22, 0, -12.07]"
      - "67.8 s doorman prediction source=motion at=[-12.52, 0, -13.09]"
      - "67.8 s manager prediction source=radial at=[-13.01, 0, -11.92]"
      - "67.8 s doorman prediction source=wall at=[-12.12, 0, -11.9]"
      - "67.8 s manager prediction source=radial at=[-11.14, 0, -9.23]"
      - "67.8 s doorman prediction source=wall at=[-13.05, 0, -11.92]"
      - "67.8167 s manager prediction source=radial at=[-17.62, 0, -14.28]"
      - "67.8167 s doorman prediction source=wall at=[-11.24, 0, -11.87]"
      - "67.8167 s manager prediction source=radial at=[-15.21, 0, -10.95]"
      - "67.8167 s doorman prediction source=wall at=[-13.93, 0, -10.71]"
      - "67.8167 s manager prediction source=radial at=[-11.89, 0, -13.59]"
      - "67.8167 s doorman prediction source=radial at=[-12.04, 0, -12.92]"
      - "67.8167 s manager prediction source=radial at=[-15.56, 0, -7.97]"
      - "67.8333 s doorman prediction source=radial at=[-15.88, 0, -11.11]"
      - "67.9167 s manager viewpoint at=[-16.15, 0, -11.64] yaw_deg=150.9"
      - "67.95 s hall camera target target=null evidence=none"
      - "67.95 s doorman viewpoint at=[-12.37, 0, -14.62] yaw_deg=-26.1"
      - "68.1 s manager search_stopped stop_reason=Reacquired"
      - "68.1 s manager target evidence=visible"
      - "68.7 s doorman search_stopped stop_reason=Reacquired"
      - "68.7 s doorman target evidence=visible"
      - "69.5333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "70.5 s manager target evidence=remembered"
      - "70.5 s manager search_started anchor=[-15.57, 0, -6.41] velocity=[-0.62, 0, 4.96] last_sight_s=70.35"
      - "70.5 s doorman target evidence=remembered"
      - "70.5 s doorman search_started anchor=[-15.57, 0, -6.41] velocity=[-0.62, 0, 4.96] last_sight_s=70.35"
      - "70.5 s manager prediction source=anchor at=[-15.57, 0, -6.41]"
      - "70.5 s doorman prediction source=anchor at=[-15.57, 0, -6.41]"
      - "70.5 s manager prediction source=motion at=[-16.04, 0, -2.69]"
      - "70.5 s doorman prediction source=motion at=[-16.04, 0, -2.69]"
      - "70.5 s manager prediction source=wall at=[-15.37, 0, -3.52]"
      - "70.5 s doorman prediction source=wall at=[-15.37, 0, -3.57]"
      - "70.5 s manager prediction source=wall at=[-15.37, 0, -2.18]"
      - "70.5 s doorman prediction source=wall at=[-15.37, 0, -2.19]"
      - "70.5167 s manager prediction source=wall at=[-15.37, 0, -4.47]"
      - "70.5167 s doorman prediction source=wall at=[-15.37, 0, -4.55]"
      - "70.5167 s manager prediction source=wall at=[-15.37, 0, -0.65]"
      - "70.5167 s doorman prediction source=radial at=[-15.94, 0, -3.43]"
      - "70.5167 s manager prediction source=radial at=[-15.94, 0, -3.43]"
      - "70.5167 s doorman prediction source=radial at=[-12.59, 0, -6.03]"
      - "70.5167 s manager prediction source=radial at=[-12.59, 0, -6.03]"
      - "70.5333 s doorman prediction source=radial at=[-15.19, 0, -9.38]"
      - "70.7167 s manager viewpoint at=[-17.62, 0, -7.71] yaw_deg=44.6"
      - "70.7167 s doorman viewpoint at=[-15.9, 0, -3.8] yaw_deg=84.2"
      - "72.15 s manager search_stopped stop_reason=Reacquired"
      - "72.15 s doorman search_stopped stop_reason=Reacquired"
      - "72.15 s manager target evidence=visible"
      - "72.15 s doorman target evidence=visible"
      - "72.6 s manager target evidence=remembered"
      - "72.6 s manager search_started anchor=[-17.19, 0, 3.95] velocity=[-0.84, 0, 4.93] last_sight_s=72.45"
      - "72.6 s manager prediction source=anchor at=[-17.19, 0, 3.95]"
      - "72.6 s manager prediction source=motion at=[-17.62, 0, 7.7]"
      - "72.6 s manager prediction source=radial at=[-17.62, 0, 6.62]"
      - "72.6 s manager prediction source=radial at=[-14.23, 0, 4.46]"
      - "72.6 s manager prediction source=radial at=[-16.68, 0, 0.99]"
      - "72.6 s manager prediction source=radial at=[-11.27, 0, 4.96]"
      - "72.6 s manager prediction source=radial at=[-16.17, 0, -1.96]"
      - "72.6 s manager prediction source=radial at=[-15.45, 0, 6.4]"
      - "72.6833 s manager viewpoint at=[-15.96, 0, 6.27] yaw_deg=-176.4"
      - "72.75 s doorman target evidence=remembered"
      - "72.75 s doorman search_started anchor=[-17.31, 0, 4.69] velocity=[-0.84, 0, 4.93] last_sight_s=72.6"
      - "72.75 s doorman prediction source=anchor at=[-17.31, 0, 4.69]"
      - "72.75 s doorman prediction source=motion at=[-17.62, 0, 8.39]"
      - "72.75 s doorman prediction source=wall at=[-17.47, 0, 7.7]"
      - "72.75 s doorman prediction source=radial at=[-14.36, 0, 5.2]"
      - "72.75 s doorman prediction source=radial at=[-16.81, 0, 1.73]"
      - "72.75 s doorman prediction source=radial at=[-11.4, 0, 5.7]"
      - "72.75 s doorman prediction source=radial at=[-16.3, 0, -1.22]"
      - "72.75 s doorman prediction source=radial at=[-15.58, 0, 6.62]"
      - "72.8333 s doorman viewpoint at=[-15.64, 0, 2.67] yaw_deg=-36.4"
      - "73.35 s manager search_stopped stop_reason=Reacquired"
      - "73.35 s doorman search_stopped stop_reason=Reacquired"
      - "73.35 s manager target evidence=visible"
      - "73.35 s doorman target evidence=visible"
      - "73.65 s manager target evidence=remembered"
      - "73.65 s manager search_started anchor=[-15.4, 0, 6.12] velocity=[4.93, 0, -0.81] last_sight_s=73.5"
      - "73.65 s doorman target evidence=remembered"
      - "73.65 s doorman search_started anchor=[-15.4, 0, 6.12] velocity=[4.93, 0, -0.81] last_sight_s=73.5"
      - "73.65 s manager prediction source=anchor at=[-15.4, 0, 6.12]"
      - "73.65 s doorman prediction source=anchor at=[-15.4, 0, 6.12]"
      - "73.65 s manager prediction source=motion at=[-11.7, 0, 5.51]"
      - "73.65 s doorman prediction source=motion at=[-11.7, 0, 5.51]"
      - "73.65 s manager prediction source=radial at=[-12.44, 0, 5.63]"
      - "73.65 s doorman prediction source=radial at=[-12.44, 0, 5.63]"
      - "73.65 s manager prediction source=radial at=[-15.88, 0, 3.16]"
      - "73.65 s doorman prediction source=radial at=[-15.88, 0, 3.16]"
      - "73.6667 s manager prediction source=radial at=[-14.92, 0, 9.08]"
      - "73.6667 s doorman prediction source=radial at=[-14.92, 0, 9.08]"
      - "73.6667 s manager prediction source=radial at=[-9.48, 0, 5.15]"
      - "73.6667 s doorman prediction source=radial at=[-9.48, 0, 5.15]"
      - "73.6667 s manager prediction source=radial at=[-16.37, 0, 0.2]"
      - "73.6667 s doorman prediction source=radial at=[-16.37, 0, 0.2]"
      - "73.6667 s manager prediction source=radial at=[-14.43, 0, 12.04]"
      - "73.6667 s doorman prediction source=radial at=[-14.43, 0, 12.04]"
      - "73.8667 s manager viewpoint at=[-16.78, 0, 3.89] yaw_deg=102.8"
      - "73.8667 s doorman viewpoint at=[-17.62, 0, 5.19] yaw_deg=116.9"
      - "76.1167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "77.4 s manager inspected at=[-16.78, 0, 3.89] yaw_deg=102.8 checked=6"
      - "77.4167 s manager viewpoint at=[-13.09, 0, 7.36] yaw_deg=-31.2"
      - "77.7 s doorman inspected at=[-17.62, 0, 5.19] yaw_deg=116.9 checked=6"
      - "77.7167 s doorman search_stopped stop_reason=NoUsefulViewpoint"
      - "77.7333 s doorman target evidence=searched"
      - "77.7333 s doorman walk to=[-0.1, 0, -5.1] purpose=return"
      - "79.5 s manager search_stopped stop_reason=EvidenceExpired"
      - "79.5 s manager target target=null evidence=none"
      - "79.5 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "79.5 s doorman target target=null evidence=none"
      - "84.7 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "85 s doorman detected"
      - "85 s doorman target evidence=visible"
      - "85.8 s doorman target evidence=remembered"
      - "85.8 s doorman search_started anchor=[4, 0, -8.74] velocity=[2.97, 0, -4.02] last_sight_s=85.65"
      - "85.8 s doorman prediction source=anchor at=[4, 0, -8.74]"
      - "85.8 s doorman prediction source=radial at=[6.41, 0, -6.96]"
      - "85.8167 s doorman prediction source=radial at=[2.21, 0, -6.33]"
      - "85.8167 s doorman prediction source=radial at=[0.43, 0, -3.91]"
      - "85.8167 s doorman prediction source=radial at=[6.96, 0, -9.18]"
      - "85.8167 s doorman prediction source=radial at=[1.03, 0, -8.29]"
      - "85.8167 s doorman prediction source=radial at=[4.44, 0, -5.77]"
      - "85.8333 s doorman prediction source=radial at=[9.93, 0, -9.63]"
      - "85.9 s doorman viewpoint at=[1.45, 0, -9.37] yaw_deg=34.7"
      - "86.1 s doorman search_stopped stop_reason=Reacquired"
      - "86.1 s doorman target evidence=visible"
      - "88.95 s doorman target evidence=remembered"
      - "88.95 s doorman search_started anchor=[4.48, 0, -9.4] velocity=null last_sight_s=88.8"
      - "88.95 s doorman prediction source=anchor at=[4.48, 0, -9.4]"
      - "88.95 s doorman prediction source=wall at=[3.39, 0, -10.66]"
      - "88.95 s doorman prediction source=radial at=[6.78, 0, -11.33]"
      - "88.95 s doorman prediction source=radial at=[2.56, 0, -11.7]"
      - "88.95 s doorman prediction source=radial at=[6.41, 0, -7.1]"
      - "88.95 s doorman prediction source=radial at=[2.18, 0, -7.47]"
      - "88.95 s doorman prediction source=radial at=[9.08, 0, -13.25]"
      - "88.95 s doorman prediction source=radial at=[0.63, 0, -14]"
      - "89.05 s doorman viewpoint at=[6.5, 0, -11.08] yaw_deg=-131"
      - "89.1 s doorman search_stopped stop_reason=Reacquired"
      - "89.1 s doorman target evidence=visible"
      - "89.25 s doorman target evidence=remembered"
      - "89.25 s doorman search_started anchor=[4.47, 0, -10.36] velocity=null last_sight_s=89.1"
      - "89.25 s doorman prediction source=anchor at=[4.47, 0, -10.36]"
      - "89.25 s doorman prediction source=wall at=[3.51, 0, -10.66]"
      - "89.25 s doorman prediction source=wall at=[5.79, 0, -10.66]"
      - "89.25 s doorman prediction source=wall at=[2.7, 0, -10.66]"
      - "89.25 s doorman prediction source=radial at=[6.53, 0, -12.55]"
      - "89.25 s doorman prediction source=radial at=[2.28, 0, -12.41]"
      - "89.25 s doorman prediction source=radial at=[6.66, 0, -8.31]"
      - "89.25 s doorman prediction source=radial at=[2.42, 0, -8.17]"
      - "89.3667 s doorman viewpoint at=[6.27, 0, -12.27] yaw_deg=-111.3"
      - "90.6 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "91.2 s doorman search_stopped stop_reason=Reacquired"
      - "91.2 s doorman target evidence=visible"
      - "91.2833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "95.7 s doorman target evidence=remembered"
      - "95.7 s doorman search_started anchor=[7.08, 0, -9.26] velocity=[4.73, 0, 1.63] last_sight_s=95.55"
      - "95.7 s doorman prediction source=anchor at=[7.08, 0, -9.26]"
      - "95.7 s doorman prediction source=motion at=[10.63, 0, -8.04]"
      - "95.7 s doorman prediction source=wall at=[8.66, 0, -8.4]"
      - "95.7 s doorman prediction source=wall at=[8.75, 0, -9.96]"
      - "95.7 s doorman prediction source=radial at=[9.92, 0, -8.28]"
      - "95.7 s doorman prediction source=radial at=[7.58, 0, -12.1]"
      - "95.7 s doorman prediction source=radial at=[6.1, 0, -6.42]"
      - "95.7 s doorman prediction source=radial at=[4.43, 0, -10.24]"
      - "95.8 s doorman viewpoint at=[4.83, 0, -10.38] yaw_deg=33"
      - "96.45 s doorman inspected at=[4.83, 0, -10.38] yaw_deg=33 checked=4"
      - "96.5 s doorman search_stopped stop_reason=NoUsefulViewpoint"
      - "96.5167 s doorman target evidence=heard"
      - "96.5167 s doorman face at=[5.07, 0.9, -10.06]"
      - "96.75 s doorman target evidence=visible"
      - "97.05 s doorman target evidence=remembered"
      - "97.05 s doorman search_started anchor=[8.49, 0, -8.55] velocity=[4.77, 0, 0.76] last_sight_s=96.9"
      - "97.05 s doorman prediction source=anchor at=[8.49, 0, -8.55]"
      - "97.05 s doorman prediction source=motion at=[12.07, 0, -7.98]"
      - "97.05 s doorman prediction source=radial at=[11.45, 0, -8.08]"
      - "97.05 s doorman prediction source=radial at=[8.96, 0, -11.51]"
      - "97.05 s doorman prediction source=radial at=[7.58, 0, -5.71]"
      - "97.05 s doorman prediction source=radial at=[5.53, 0, -9.02]"
      - "97.05 s doorman prediction source=radial at=[14.42, 0, -7.61]"
      - "97.05 s doorman prediction source=radial at=[9.43, 0, -14.48]"
      - "97.15 s manager detected"
      - "97.15 s manager target evidence=remembered"
      - "97.15 s manager search_started anchor=[8.49, 0, -8.55] velocity=null last_sight_s=96.9"
      - "97.15 s manager prediction source=anchor at=[8.49, 0, -8.55]"
      - "97.15 s manager prediction source=radial at=[11.27, 0, -9.69]"
      - "97.15 s manager prediction source=radial at=[5.72, 0, -7.41]"
      - "97.15 s manager prediction source=radial at=[14.04, 0, -10.83]"
      - "97.1667 s manager prediction source=radial at=[10.77, 0, -3]"
      - "97.1667 s manager prediction source=radial at=[2.94, 0, -6.27]"
      - "97.1667 s manager prediction source=radial at=[9.65, 0, -11.32]"
      - "97.1667 s manager prediction source=radial at=[11.26, 0, -7.4]"
      - "97.1667 s doorman viewpoint at=[10.3, 0, -6.88] yaw_deg=173"
      - "97.2 s doorman search_stopped stop_reason=Reacquired"
      - "97.2 s doorman target evidence=visible"
      - "97.25 s manager viewpoint at=[10.08, 0, -6.88] yaw_deg=169.4"
      - "97.8 s doorman target evidence=remembered"
      - "97.8 s doorman search_started anchor=[11.45, 0, -6.55] velocity=[3.44, 0, 3.41] last_sight_s=97.65"
      - "97.8 s doorman prediction source=anchor at=[11.45, 0, -6.55]"
      - "97.8 s doorman prediction source=motion at=[14.03, 0, -3.98]"
      - "97.8 s doorman prediction source=radial at=[13.58, 0, -4.43]"
      - "97.8 s doorman prediction source=radial at=[13.56, 0, -8.67]"
      - "97.8 s doorman prediction source=radial at=[9.34, 0, -4.42]"
      - "97.8 s doorman prediction source=radial at=[9.32, 0, -8.66]"
      - "97.8 s doorman prediction source=radial at=[15.71, 0, -2.32]"
      - "97.8 s doorman prediction source=radial at=[15.68, 0, -10.8]"
      - "97.9167 s doorman viewpoint at=[10.76, 0, -9.08] yaw_deg=18.5"
      - "98.25 s manager walk to=[10.08, 0, -6.88] purpose=viewpoint"
      - "99.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "99.9 s manager walk to=[10.08, 0, -6.88] purpose=viewpoint"
      - "100.5 s doorman inspected at=[10.76, 0, -9.08] yaw_deg=18.5 checked=7"
      - "100.5167 s doorman viewpoint at=[13.31, 0, -4.7] yaw_deg=-86"
      - "100.6 s yard guard detected"
      - "100.6 s yard guard target evidence=visible"
      - "100.95 s yard guard target evidence=remembered"
      - "100.95 s yard guard search_started anchor=[15.36, 0, 6.84] velocity=[4.39, 0, 1.46] last_sight_s=100.8"
      - "100.95 s yard guard prediction source=anchor at=[15.36, 0, 6.84]"
      - "100.95 s yard guard prediction source=radial at=[16.31, 0, 3.99]"
      - "100.95 s yard guard prediction source=radial at=[14.41, 0, 9.69]"
      - "100.95 s yard guard prediction source=radial at=[12.51, 0, 5.89]"
      - "100.95 s yard guard prediction source=radial at=[17.25, 0, 1.15]"
      - "100.95 s yard guard prediction source=radial at=[13.46, 0, 12.53]"
      - "100.95 s yard guard prediction source=radial at=[9.67, 0, 4.94]"
      - "100.95 s yard guard prediction source=radial at=[17.57, 0, 5.5]"
      - "101.05 s yard guard viewpoint at=[17.57, 0, 5.98] yaw_deg=-104.1"
      - "101.8 s thief arrived at=[12, 0, 11.5]"
      - "101.8 s manager search_stopped stop_reason=InvalidTarget"
      - "101.8 s doorman search_stopped stop_reason=InvalidTarget"
      - "101.8 s yard guard search_stopped stop_reason=InvalidTarget"
      - "101.8 s manager target target=null evidence=none"
      - "101.8 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "101.8 s doorman target target=null evidence=none"
      - "101.8 s doorman walk to=[-0.1, 0, -5.1] purpose=return"
      - "101.8 s yard guard target target=null evidence=none"
      - "101.8 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
  - preset: Persistent
    behaviour_version: 3
    seed: "0"
    scenario_hash: fa3d3c5f0ebfee2b
    level_hash: bed6a66972407280
    settings:
      - enemies: [manager, "yard guard"]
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
      - enemies: [doorman]
        values:
          perception.retention_s: 20
          perception.hearing_range_m: 12
          perception.footstep_loudness: 0.5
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
      - enemies: ["hall camera"]
        values:
          perception.retention_s: 20
          perception.sight_range_m: 22
          perception.fov_deg: 100
          perception.report_range_m: 30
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
      first_sight_s: 74.85
      detection_s: 75.1
      outcome: escaped
      sight_losses: 5
      searches: 3
      stop_reason: NoUsefulViewpoint
      search_s: 9
      predictions: 9
      predictions_checked: 8
      checked_weight: 0.9391
      attempts: 4
      inspections: 4
      travel_m: 22.4805
      suspicion_s: null
      in_sight_s: 2.25
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: outside_radius
      reacquisitions: 1
      give_ups: 2
      finds_without_step: 0
      quick_give_ups: 0
      travel_needed_m: null
      extra_time_needed_s: null
      fate: arrived
      caught_s: null
      catches: 0
      arrival_s: 120.6167
      players_with_goals: 1
      arrivals: 1
      ghosts: 0
      agreement: null
      mismatch: null
      unseen_s: 75.1
      heist_s: 120.6167
      stranded: 0
    digest: a02f5432c161c185
    decisions:
      - "0 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "0 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "6.3 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "8.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "15.45 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "20.2333 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "24.0333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "30.1667 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "30.6167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "39.2 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "43 s thief throw at=[-16.86, 0, -9.87]"
      - "43.05 s manager target evidence=heard"
      - "43.05 s manager face at=[-18, 6, -6]"
      - "43.05 s hall camera target evidence=heard"
      - "45.7833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "54.3667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "60.95 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "63 s manager target target=null evidence=none"
      - "63 s hall camera target target=null evidence=none"
      - "69.5333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "73 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "74.85 s manager target evidence=heard"
      - "74.85 s manager face at=[-8.2, 0.9, -2.84]"
      - "75 s manager face at=[-7.76, 0.9, -3.02]"
      - "75.1 s manager detected"
      - "75.1 s manager target evidence=visible"
      - "75.1 s doorman detected"
      - "75.1 s doorman target evidence=remembered"
      - "75.1 s doorman search_started anchor=[-8.36, 0, -2.6] velocity=null last_sight_s=74.85"
      - "75.1 s hall camera detected"
      - "75.1 s hall camera target evidence=remembered"
      - "75.1 s doorman prediction source=anchor at=[-8.36, 0, -2.6]"
      - "75.1 s doorman prediction source=wall at=[-8.66, 0, -1.48]"
      - "75.1 s doorman prediction source=wall at=[-8.66, 0, -3.57]"
      - "75.1 s doorman prediction source=wall at=[-8.71, 0, -0.4]"
      - "75.1 s doorman prediction source=wall at=[-8.71, 0, 0.68]"
      - "75.1167 s doorman prediction source=wall at=[-8.71, 0, -5.09]"
      - "75.1167 s doorman prediction source=wall at=[-5.92, 0, -0.9]"
      - "75.1167 s doorman prediction source=radial at=[-10.75, 0, -1.88]"
      - "75.1167 s doorman prediction source=radial at=[-7.63, 0, -0.21]"
      - "75.1167 s doorman prediction source=radial at=[-5.97, 0, -3.33]"
      - "75.1167 s doorman prediction source=radial at=[-13.15, 0, -1.16]"
      - "75.3167 s doorman viewpoint at=[-10.02, 0, -4.16] yaw_deg=39"
      - "75.9 s doorman search_stopped stop_reason=Reacquired"
      - "75.9 s doorman target evidence=visible"
      - "76.05 s doorman target evidence=remembered"
      - "76.05 s doorman search_started anchor=[-6.61, 0, -0.61] velocity=null last_sight_s=75.9"
      - "76.05 s doorman prediction source=anchor at=[-6.61, 0, -0.61]"
      - "76.05 s doorman prediction source=wall at=[-8.71, 0, 0.84]"
      - "76.05 s doorman prediction source=wall at=[-5.92, 0, -0.99]"
      - "76.05 s doorman prediction source=wall at=[-8.71, 0, -0.4]"
      - "76.05 s doorman prediction source=wall at=[-8.67, 0, -1.27]"
      - "76.0667 s doorman prediction source=radial at=[-5.03, 0, 1.32]"
      - "76.0667 s doorman prediction source=radial at=[-8.2, 0, -2.54]"
      - "76.0667 s doorman prediction source=radial at=[-4.68, 0, -2.2]"
      - "76.0667 s doorman prediction source=radial at=[-10.48, 0, 2.56]"
      - "76.1167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "76.2167 s doorman viewpoint at=[-6.98, 0, -2.86] yaw_deg=0"
      - "76.65 s manager target evidence=remembered"
      - "76.65 s manager search_started anchor=[-5.33, 0, 2.1] velocity=[2.14, 0, 4.52] last_sight_s=76.5"
      - "76.65 s manager prediction source=anchor at=[-5.33, 0, 2.1]"
      - "76.65 s manager prediction source=motion at=[-3.73, 0, 5.49]"
      - "76.6667 s manager prediction source=radial at=[-4.26, 0, 4.36]"
      - "76.6667 s manager prediction source=radial at=[-3.07, 0, 1.03]"
      - "76.6667 s manager prediction source=radial at=[-7.59, 0, 3.17]"
      - "76.6667 s manager prediction source=radial at=[-6.4, 0, -0.16]"
      - "76.6667 s manager prediction source=radial at=[-3.19, 0, 6.62]"
      - "76.75 s manager viewpoint at=[-7.39, 0, 3.07] yaw_deg=70.4"
      - "78 s doorman inspected at=[-6.98, 0, -2.86] yaw_deg=0 checked=4"
      - "78.1 s doorman viewpoint at=[-8.74, 0, -1.41] yaw_deg=1.7"
      - "78.75 s manager inspected at=[-7.39, 0, 3.07] yaw_deg=70.4 checked=7"
      - "78.75 s manager search_stopped stop_reason=NoUsefulViewpoint"
      - "78.7667 s manager target evidence=heard"
      - "78.7667 s manager face at=[-7.74, 0.9, -2.84]"
      - "79.5 s manager target evidence=reported"
      - "79.5 s manager face at=[4.95, 0, 5.57]"
      - "79.5 s hall camera target evidence=visible"
      - "79.5 s yard guard target evidence=reported"
      - "79.5 s yard guard face at=[4.95, 0, 5.57]"
      - "79.65 s manager face at=[5.34, 0, 4.94]"
      - "79.65 s yard guard face at=[5.34, 0, 4.94]"
      - "79.8 s manager face at=[5.74, 0, 4.3]"
      - "79.8 s yard guard face at=[5.74, 0, 4.3]"
      - "79.95 s hall camera target evidence=remembered"
      - "79.95 s doorman inspected at=[-8.74, 0, -1.41] yaw_deg=1.7 checked=2"
      - "80 s doorman viewpoint at=[-8.9, 0, 5.47] yaw_deg=-167.1"
      - "83.4 s doorman inspected at=[-8.9, 0, 5.47] yaw_deg=-167.1 checked=2"
      - "83.4167 s doorman viewpoint at=[-6.24, 0, 1.63] yaw_deg=-154.9"
      - "85.05 s doorman inspected at=[-6.24, 0, 1.63] yaw_deg=-154.9 checked=0"
      - "85.05 s doorman search_stopped stop_reason=NoUsefulViewpoint"
      - "85.0667 s doorman target evidence=reported"
      - "85.0667 s doorman face at=[5.74, 0, 4.3]"
      - "99.8 s manager target target=null evidence=none"
      - "99.8 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "99.8 s doorman target target=null evidence=none"
      - "99.8 s doorman walk to=[-0.1, 0, -5.1] purpose=return"
      - "99.8 s hall camera target target=null evidence=none"
      - "99.8 s yard guard target target=null evidence=none"
      - "99.8 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "105 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "110.6333 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "111.5833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "113.55 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "113.7 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "114 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "120.1667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "120.3 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "120.6167 s thief arrived at=[12, 0, 11.5]"
  - preset: Weak
    behaviour_version: 3
    seed: "0"
    scenario_hash: fa3d3c5f0ebfee2b
    level_hash: bed6a66972407280
    settings:
      - enemies: [manager, "yard guard"]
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
      - enemies: [doorman]
        values:
          perception.retention_s: 3
          perception.hearing_range_m: 12
          perception.footstep_loudness: 0.5
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
      - enemies: ["hall camera"]
        values:
          perception.retention_s: 3
          perception.sight_range_m: 22
          perception.fov_deg: 100
          perception.report_range_m: 30
          search.max_time_s: 3
          search.radius_m: 3
          search.max_travel_m: 9
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
    metrics:
      first_sight_s: 57.75
      detection_s: 58
      outcome: escaped
      sight_losses: 9
      searches: 8
      stop_reason: InspectionLimit
      search_s: 1.95
      predictions: 8
      predictions_checked: 8
      checked_weight: 1
      attempts: 1
      inspections: 1
      travel_m: 4.3735
      suspicion_s: null
      in_sight_s: 6.3
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: outside_radius
      reacquisitions: 5
      give_ups: 3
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
      unseen_s: 58
      heist_s: null
      stranded: 1
    digest: "194e1a204113eec2"
    decisions:
      - "0 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "0 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "6.3 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "8.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "15.45 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "20.2333 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "24.0333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "30.1667 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "30.6167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "39.2 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "43 s thief throw at=[-16.86, 0, -9.87]"
      - "43.05 s manager target evidence=heard"
      - "43.05 s manager face at=[-18, 6, -6]"
      - "43.05 s hall camera target evidence=heard"
      - "45.7833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "46 s manager target target=null evidence=none"
      - "46 s hall camera target target=null evidence=none"
      - "54.3667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "56 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "58 s manager detected"
      - "58 s manager target evidence=visible"
      - "58 s doorman detected"
      - "58 s doorman target evidence=remembered"
      - "58 s doorman search_started anchor=[-8.64, 0, -2.02] velocity=null last_sight_s=57.75"
      - "58 s doorman prediction source=anchor at=[-8.64, 0, -2.02]"
      - "58 s doorman prediction source=wall at=[-8.69, 0, -0.79]"
      - "58 s doorman prediction source=radial at=[-10.05, 0, -1.51]"
      - "58 s doorman prediction source=radial at=[-7.63, 0, -0.6]"
      - "58 s doorman prediction source=radial at=[-9.15, 0, -3.43]"
      - "58 s doorman prediction source=radial at=[-7.23, 0, -2.53]"
      - "58 s doorman prediction source=radial at=[-11.46, 0, -1]"
      - "58 s doorman prediction source=radial at=[-7.62, 0, 0.81]"
      - "58.1 s doorman viewpoint at=[-4.19, 0, -1.89] yaw_deg=-79.6"
      - "58.35 s doorman search_stopped stop_reason=Reacquired"
      - "58.35 s doorman target evidence=visible"
      - "58.8 s doorman target evidence=remembered"
      - "58.8 s doorman search_started anchor=[-10.52, 0, -3.14] velocity=[-3.57, 0, -3.5] last_sight_s=58.65"
      - "58.8 s doorman prediction source=anchor at=[-10.52, 0, -3.14]"
      - "58.8 s doorman prediction source=motion at=[-12.66, 0, -5.24]"
      - "58.8 s doorman prediction source=radial at=[-11.59, 0, -4.19]"
      - "58.8 s doorman prediction source=radial at=[-11.57, 0, -2.07]"
      - "58.8 s doorman prediction source=radial at=[-9.47, 0, -4.21]"
      - "58.8 s doorman prediction source=radial at=[-9.45, 0, -2.09]"
      - "58.8 s doorman prediction source=radial at=[-12.62, 0, -1]"
      - "58.8 s doorman prediction source=radial at=[-8.71, 0, -5.28]"
      - "58.8833 s doorman viewpoint at=[-9.24, 0, -4.05] yaw_deg=-104.2"
      - "59.2 s hall camera detected"
      - "59.2 s hall camera target evidence=remembered"
      - "60 s manager target evidence=remembered"
      - "60 s manager search_started anchor=[-14.91, 0, -6.91] velocity=[-4.9, 0, -0.38] last_sight_s=59.85"
      - "60 s manager prediction source=anchor at=[-14.91, 0, -6.91]"
      - "60 s manager prediction source=motion at=[-17.62, 0, -7.14]"
      - "60 s manager prediction source=radial at=[-16.41, 0, -7.03]"
      - "60 s manager prediction source=radial at=[-15.37, 0, -5.42]"
      - "60 s manager prediction source=radial at=[-14.8, 0, -8.41]"
      - "60 s manager prediction source=radial at=[-13.41, 0, -6.8]"
      - "60 s manager prediction source=radial at=[-14.68, 0, -9.9]"
      - "60 s manager prediction source=radial at=[-11.92, 0, -6.68]"
      - "60.1 s manager viewpoint at=[-15.83, 0, -8.19] yaw_deg=43.2"
      - "60.45 s manager search_stopped stop_reason=Reacquired"
      - "60.45 s manager target evidence=visible"
      - "60.95 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "61.65 s doorman search_stopped stop_reason=EvidenceExpired"
      - "61.65 s doorman target target=null evidence=none"
      - "61.65 s doorman walk to=[-0.1, 0, -5.1] purpose=return"
      - "61.8 s manager target evidence=remembered"
      - "61.8 s manager search_started anchor=[-12.12, 0, -12.12] velocity=[4.88, 0, -1.08] last_sight_s=61.65"
      - "61.8 s manager prediction source=anchor at=[-12.12, 0, -12.12]"
      - "61.8 s manager prediction source=motion at=[-9.19, 0, -12.77]"
      - "61.8 s manager prediction source=radial at=[-10.66, 0, -12.44]"
      - "61.8 s manager prediction source=radial at=[-12.45, 0, -13.58]"
      - "61.8 s manager prediction source=radial at=[-11.8, 0, -10.12]"
      - "61.8 s manager prediction source=radial at=[-13.59, 0, -11.92]"
      - "61.8 s manager prediction source=radial at=[-12.77, 0, -14.62]"
      - "61.8 s manager prediction source=radial at=[-11.48, 0, -9.19]"
      - "61.8833 s manager viewpoint at=[-10.59, 0, -12.46] yaw_deg=-167.4"
      - "61.95 s hall camera target target=null evidence=none"
      - "63.45 s manager search_stopped stop_reason=Reacquired"
      - "63.45 s manager target evidence=visible"
      - "63.9 s manager target evidence=remembered"
      - "63.9 s manager search_started anchor=[-13.93, 0, -11.65] velocity=[-4.26, 0, 1.78] last_sight_s=63.75"
      - "63.9 s manager prediction source=anchor at=[-13.93, 0, -11.65]"
      - "63.9 s manager prediction source=motion at=[-16.7, 0, -10.5]"
      - "63.9 s manager prediction source=radial at=[-15.31, 0, -11.08]"
      - "63.9 s manager prediction source=radial at=[-13.35, 0, -10.12]"
      - "63.9 s manager prediction source=radial at=[-14.51, 0, -13.04]"
      - "63.9 s manager prediction source=radial at=[-12.54, 0, -12.23]"
      - "63.9 s manager prediction source=radial at=[-12.77, 0, -8.89]"
      - "63.9 s manager prediction source=radial at=[-15.08, 0, -14.42]"
      - "64 s manager viewpoint at=[-15.33, 0, -12.38] yaw_deg=68.5"
      - "64.35 s manager search_stopped stop_reason=Reacquired"
      - "64.35 s manager target evidence=visible"
      - "65.4 s manager target evidence=remembered"
      - "65.4 s manager search_started anchor=[-15.56, 0, -6.49] velocity=[-0.98, 0, 4.88] last_sight_s=65.25"
      - "65.4 s manager prediction source=anchor at=[-15.56, 0, -6.49]"
      - "65.4 s manager prediction source=motion at=[-16.15, 0, -3.55]"
      - "65.4 s manager prediction source=wall at=[-15.37, 0, -4.81]"
      - "65.4 s manager prediction source=radial at=[-13.93, 0, -6.2]"
      - "65.4 s manager prediction source=radial at=[-17.03, 0, -6.79]"
      - "65.4 s manager prediction source=radial at=[-15.26, 0, -7.96]"
      - "65.4 s manager prediction source=radial at=[-12.62, 0, -5.9]"
      - "65.4 s manager prediction source=radial at=[-14.97, 0, -9.43]"
      - "65.4833 s manager viewpoint at=[-17.02, 0, -7.07] yaw_deg=76.5"
      - "66.6 s manager search_stopped stop_reason=Reacquired"
      - "66.6 s manager target evidence=visible"
      - "67.35 s manager target evidence=remembered"
      - "67.35 s manager search_started anchor=[-17.32, 0, 3.06] velocity=[-1.38, 0, 4.81] last_sight_s=67.2"
      - "67.35 s manager prediction source=anchor at=[-17.32, 0, 3.06]"
      - "67.35 s manager prediction source=motion at=[-17.62, 0, 5.95]"
      - "67.35 s manager prediction source=radial at=[-17.62, 0, 4.51]"
      - "67.35 s manager prediction source=radial at=[-15.88, 0, 3.48]"
      - "67.35 s manager prediction source=radial at=[-16.91, 0, 1.62]"
      - "67.35 s manager prediction source=radial at=[-14.44, 0, 3.89]"
      - "67.35 s manager prediction source=radial at=[-16.5, 0, 0.18]"
      - "67.35 s manager prediction source=radial at=[-16.59, 0, 4.38]"
      - "67.4167 s manager viewpoint at=[-14.69, 0, -8.07] yaw_deg=-12.9"
      - "67.95 s manager inspected at=[-14.69, 0, -8.07] yaw_deg=-12.9 checked=3"
      - "67.95 s manager search_stopped stop_reason=InspectionLimit"
      - "67.9667 s manager target evidence=searched"
      - "67.9667 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "69.5333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "70.2 s manager target target=null evidence=none"
      - "74.7833 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "76.1167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "84.7 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "88.7167 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "91.2833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "98.65 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "99.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "106.45 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "112.5833 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "115.0333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "121.6167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "122.5167 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "130.2 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "136.45 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "136.7833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "145.3667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "146.3833 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "151.95 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "160.3167 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "160.5333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "162.55 s doorman detected"
      - "162.55 s doorman target evidence=visible"
      - "162.75 s doorman target evidence=remembered"
      - "162.75 s doorman search_started anchor=[3.95, 0, -0.75] velocity=[4.1, 0, -2.86] last_sight_s=162.6"
      - "162.75 s doorman prediction source=anchor at=[3.95, 0, -0.75]"
      - "162.75 s doorman prediction source=motion at=[6.41, 0, -2.46]"
      - "162.75 s doorman prediction source=radial at=[5.18, 0, -1.61]"
      - "162.75 s doorman prediction source=radial at=[3.1, 0, -1.98]"
      - "162.75 s doorman prediction source=radial at=[4.81, 0, 0.48]"
      - "162.75 s doorman prediction source=radial at=[2.72, 0, 0.11]"
      - "162.75 s doorman prediction source=radial at=[2.24, 0, -3.21]"
      - "162.75 s doorman prediction source=radial at=[5.67, 0, 1.71]"
      - "162.8333 s doorman viewpoint at=[2.84, 0, -1.86] yaw_deg=100"
      - "164.7 s doorman inspected at=[2.84, 0, -1.86] yaw_deg=100 checked=8"
      - "164.7 s doorman search_stopped stop_reason=InspectionLimit"
      - "164.7167 s doorman target evidence=searched"
      - "164.7167 s doorman walk to=[-0.1, 0, -5.1] purpose=return"
      - "165.6 s doorman target target=null evidence=none"
      - "167.1167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "170.25 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "175.7 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "182.2833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "184.1833 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "190.8667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "194.1167 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "197.45 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "206.0333 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "208.05 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "212.6167 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "217.9833 s manager walk to=[-5, 0, -3] purpose=patrol"
      - "221.2 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
      - "227.7833 s yard guard walk to=[16.5, 0, -12] purpose=patrol"
      - "231.9167 s manager walk to=[-12, 0, -9] purpose=patrol"
      - "236.3667 s yard guard walk to=[16.5, 0, 4] purpose=patrol"
