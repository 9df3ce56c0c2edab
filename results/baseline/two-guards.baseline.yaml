# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "0383657d52c01978"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [left, right]
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 2
      searches: 2
      stop_reason: Reacquired
      search_s: 2.4
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.525
      suspicion_s: null
      in_sight_s: 29.4167
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 2
      give_ups: 0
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
    digest: b0ed14001c7e9405
    decisions:
      - "0.25 s left detected"
      - "0.25 s left target evidence=visible"
      - "0.25 s right detected"
      - "0.25 s right target evidence=visible"
      - "0.9 s left target evidence=remembered"
      - "0.9 s left search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s right target evidence=remembered"
      - "0.9 s right search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s left prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s right prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s left prediction source=motion at=[5.47, 0, 9.34]"
      - "0.9 s right prediction source=motion at=[5.47, 0, 9.34]"
      - "0.9 s left prediction source=wall at=[4.89, 0, 8.93]"
      - "0.9 s right prediction source=wall at=[5.11, 0, 8.93]"
      - "0.9 s left prediction source=wall at=[6.61, 0, 8.93]"
      - "0.9 s right prediction source=wall at=[6.47, 0, 8.93]"
      - "0.9167 s left prediction source=wall at=[3.47, 0, 8.93]"
      - "0.9167 s right prediction source=wall at=[3.91, 0, 8.93]"
      - "0.9167 s left prediction source=radial at=[4.72, 0, 9.4]"
      - "0.9167 s right prediction source=radial at=[4.72, 0, 9.4]"
      - "0.9167 s left prediction source=radial at=[1.47, 0, 6.68]"
      - "0.9167 s right prediction source=radial at=[1.47, 0, 6.68]"
      - "0.9167 s left prediction source=radial at=[2, 0, 12.66]"
      - "0.9333 s right prediction source=radial at=[2, 0, 12.66]"
      - "1.15 s left viewpoint at=[-0.65, 0, 8.56] yaw_deg=82.1"
      - "1.15 s right viewpoint at=[0.95, 0, 12.17] yaw_deg=121.2"
      - "3.3 s left search_stopped stop_reason=Reacquired"
      - "3.3 s right search_stopped stop_reason=Reacquired"
      - "3.3 s left target evidence=visible"
      - "3.3 s right target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "0383657d52c01978"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [left, right]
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
      outcome: found
      sight_losses: 2
      searches: 2
      stop_reason: Reacquired
      search_s: 2.55
      predictions: 9
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 7.525
      suspicion_s: null
      in_sight_s: 29.2667
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 2
      give_ups: 0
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
    digest: c5ed22b297555c60
    decisions:
      - "0.25 s left detected"
      - "0.25 s left target evidence=visible"
      - "0.25 s right detected"
      - "0.25 s right target evidence=visible"
      - "0.9 s left target evidence=remembered"
      - "0.9 s left search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s right target evidence=remembered"
      - "0.9 s right search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s left prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s right prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s left prediction source=motion at=[5.47, 0, 9.34]"
      - "0.9 s right prediction source=motion at=[5.47, 0, 9.34]"
      - "0.9 s left prediction source=wall at=[4.23, 0, 8.93]"
      - "0.9 s right prediction source=wall at=[4.56, 0, 8.93]"
      - "0.9 s left prediction source=wall at=[6.4, 0, 8.93]"
      - "0.9167 s right prediction source=wall at=[6.31, 0, 8.93]"
      - "0.9167 s left prediction source=wall at=[3.04, 0, 8.93]"
      - "0.9167 s right prediction source=wall at=[3.53, 0, 8.93]"
      - "0.9333 s right prediction source=wall at=[2.57, 0, 8.93]"
      - "0.9333 s left prediction source=radial at=[1.51, 0, 7.18]"
      - "0.9333 s left prediction source=radial at=[1.96, 0, 12.16]"
      - "0.9333 s left prediction source=radial at=[-0.75, 0, 9.89]"
      - "0.9333 s right prediction source=radial at=[1.51, 0, 7.18]"
      - "0.95 s right prediction source=radial at=[1.96, 0, 12.16]"
      - "0.95 s right prediction source=radial at=[-0.75, 0, 9.89]"
      - "1.2667 s left viewpoint at=[-0.33, 0, 8.71] yaw_deg=55.7"
      - "1.3 s right viewpoint at=[0.78, 0, 11.73] yaw_deg=145.7"
      - "3.45 s left search_stopped stop_reason=Reacquired"
      - "3.45 s right search_stopped stop_reason=Reacquired"
      - "3.45 s left target evidence=visible"
      - "3.45 s right target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "0383657d52c01978"
    level_hash: bee34c482fa584cd
    settings:
      - enemies: [left, right]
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
      outcome: found
      sight_losses: 2
      searches: 2
      stop_reason: EvidenceExpired
      search_s: 2.85
      predictions: 8
      predictions_checked: 0
      checked_weight: 0
      attempts: 1
      inspections: 0
      travel_m: 6.9043
      suspicion_s: null
      in_sight_s: 29.4167
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 1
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
    digest: "7f24340ddf769fe1"
    decisions:
      - "0.25 s left detected"
      - "0.25 s left target evidence=visible"
      - "0.25 s right detected"
      - "0.25 s right target evidence=visible"
      - "0.9 s left target evidence=remembered"
      - "0.9 s left search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s right target evidence=remembered"
      - "0.9 s right search_started anchor=[1.74, 0, 9.67] velocity=[4.98, 0, -0.44] last_sight_s=0.75"
      - "0.9 s left prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s right prediction source=anchor at=[1.74, 0, 9.67]"
      - "0.9 s left prediction source=motion at=[4.72, 0, 9.4]"
      - "0.9 s right prediction source=motion at=[4.72, 0, 9.4]"
      - "0.9 s left prediction source=radial at=[3.23, 0, 9.54]"
      - "0.9 s right prediction source=radial at=[3.23, 0, 9.54]"
      - "0.9 s left prediction source=radial at=[1.6, 0, 8.17]"
      - "0.9 s right prediction source=radial at=[1.6, 0, 8.17]"
      - "0.9167 s left prediction source=radial at=[1.87, 0, 11.16]"
      - "0.9167 s right prediction source=radial at=[1.87, 0, 11.16]"
      - "0.9167 s left prediction source=radial at=[0.24, 0, 9.8]"
      - "0.9167 s right prediction source=radial at=[0.24, 0, 9.8]"
      - "0.9167 s left prediction source=radial at=[1.47, 0, 6.68]"
      - "0.9167 s right prediction source=radial at=[1.47, 0, 6.68]"
      - "0.9167 s left prediction source=radial at=[2, 0, 12.66]"
      - "0.9167 s right prediction source=radial at=[2, 0, 12.66]"
      - "1.1 s left viewpoint at=[-2.35, 0, 7.77] yaw_deg=73.7"
      - "1.1167 s right viewpoint at=[0.31, 0, 9] yaw_deg=76.6"
      - "3.3 s right search_stopped stop_reason=Reacquired"
      - "3.3 s right target evidence=visible"
      - "3.75 s left search_stopped stop_reason=EvidenceExpired"
      - "3.75 s left target target=null evidence=none"
      - "3.75 s left walk to=[-1, 0, 1] purpose=return"
