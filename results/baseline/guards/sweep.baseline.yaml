# Written by lastseen check --accept
format: 1
runs:
  - preset: Ordinary
    behaviour_version: 3
    scenario_hash: "29d3db0514beacd0"
    level_hash: "84aa9c35d28e17d4"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 25
          perception.fov_deg: 120
          search.strategy: belief
          search.max_time_s: 25
          search.max_travel_m: 80
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 7.05
      predictions: 1120
      predictions_checked: 334
      checked_weight: 0.6113
      attempts: 3
      inspections: 2
      travel_m: 20.9321
      suspicion_s: null
      in_sight_s: 22.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 1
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
    digest: "7825ebb68357e541"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.5 s guard target evidence=remembered"
      - "1.5 s guard search_started anchor=[1.25, 0, 4.08] velocity=[4.99, 0, 0.33] last_sight_s=1.35"
      - "1.5 s guard belief at=[1.25, 0, 4.08] places=1120"
      - "1.5 s guard viewpoint at=[3, 0, 3.75] yaw_deg=17.1"
      - "1.5 s guard swept places=1 told_by=null"
      - "1.8 s guard swept places=11 told_by=null"
      - "1.95 s guard swept places=6 told_by=null"
      - "2.1167 s guard swept places=15 told_by=null"
      - "2.25 s guard swept places=8 told_by=null"
      - "2.4 s guard swept places=6 told_by=null"
      - "2.5667 s guard swept places=14 told_by=null"
      - "2.7333 s guard swept places=20 told_by=null"
      - "2.8667 s guard swept places=6 told_by=null"
      - "3.0167 s guard swept places=8 told_by=null"
      - "3.1667 s guard swept places=10 told_by=null"
      - "3.3167 s guard swept places=8 told_by=null"
      - "3.4667 s guard swept places=12 told_by=null"
      - "3.6333 s guard swept places=14 told_by=null"
      - "3.75 s guard swept places=4 told_by=null"
      - "3.9333 s guard swept places=27 told_by=null"
      - "4.0833 s guard swept places=37 told_by=null"
      - "4.2167 s guard swept places=21 told_by=null"
      - "4.3667 s guard swept places=7 told_by=null"
      - "4.5167 s guard swept places=1 told_by=null"
      - "4.6333 s guard looking yaw_deg=51.3"
      - "4.65 s guard swept places=3 told_by=null"
      - "4.8167 s guard swept places=13 told_by=null"
      - "4.95 s guard swept places=3 told_by=null"
      - "5.1 s guard inspected at=[3, 0, 3.75] yaw_deg=51.3 checked=19"
      - "5.1 s guard viewpoint at=[6.75, 0, 9] yaw_deg=35.5"
      - "5.1167 s guard swept places=4 told_by=null"
      - "5.8667 s guard swept places=3 told_by=null"
      - "6.0167 s guard swept places=9 told_by=null"
      - "6.2 s guard swept places=49 told_by=null"
      - "6.3167 s guard swept places=10 told_by=null"
      - "6.45 s guard looking yaw_deg=6.7"
      - "7.05 s guard inspected at=[6.47, 0, 6.6] yaw_deg=6.7 checked=0"
      - "7.05 s guard viewpoint at=[12, 0, 6.75] yaw_deg=88.5"
      - "8.25 s guard swept places=1 told_by=null"
      - "8.4 s guard swept places=3 told_by=null"
      - "8.55 s guard search_stopped stop_reason=Reacquired"
      - "8.55 s guard target evidence=visible"
  - preset: Persistent
    behaviour_version: 3
    scenario_hash: "29d3db0514beacd0"
    level_hash: "84aa9c35d28e17d4"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 25
          perception.fov_deg: 120
          search.strategy: belief
          search.max_time_s: 25
          search.radius_m: 5
          search.max_travel_m: 80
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
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 6.15
      predictions: 1120
      predictions_checked: 316
      checked_weight: 0.604
      attempts: 3
      inspections: 2
      travel_m: 20.9321
      suspicion_s: null
      in_sight_s: 23.85
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 1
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
    digest: "16d3aeff51660183"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.5 s guard target evidence=remembered"
      - "1.5 s guard search_started anchor=[1.25, 0, 4.08] velocity=[4.99, 0, 0.33] last_sight_s=1.35"
      - "1.5 s guard belief at=[1.25, 0, 4.08] places=1120"
      - "1.5 s guard viewpoint at=[3, 0, 3.75] yaw_deg=17.1"
      - "1.5 s guard swept places=1 told_by=null"
      - "1.8 s guard swept places=11 told_by=null"
      - "1.95 s guard swept places=6 told_by=null"
      - "2.1167 s guard swept places=15 told_by=null"
      - "2.25 s guard swept places=8 told_by=null"
      - "2.4 s guard swept places=6 told_by=null"
      - "2.5667 s guard swept places=14 told_by=null"
      - "2.7333 s guard swept places=20 told_by=null"
      - "2.8667 s guard swept places=6 told_by=null"
      - "3.0167 s guard swept places=8 told_by=null"
      - "3.1667 s guard swept places=10 told_by=null"
      - "3.3167 s guard swept places=8 told_by=null"
      - "3.4667 s guard swept places=12 told_by=null"
      - "3.6333 s guard swept places=14 told_by=null"
      - "3.75 s guard swept places=4 told_by=null"
      - "3.9333 s guard swept places=27 told_by=null"
      - "4.0833 s guard swept places=37 told_by=null"
      - "4.2167 s guard swept places=21 told_by=null"
      - "4.3667 s guard swept places=7 told_by=null"
      - "4.5167 s guard swept places=1 told_by=null"
      - "4.6333 s guard looking yaw_deg=51.3"
      - "4.65 s guard inspected at=[3, 0, 3.75] yaw_deg=57.8 checked=0"
      - "4.65 s guard viewpoint at=[6.75, 0, 9] yaw_deg=35.5"
      - "4.65 s guard swept places=3 told_by=null"
      - "4.8 s guard swept places=1 told_by=null"
      - "4.95 s guard swept places=1 told_by=null"
      - "5.25 s guard swept places=1 told_by=null"
      - "5.4167 s guard swept places=3 told_by=null"
      - "5.5667 s guard swept places=7 told_by=null"
      - "5.75 s guard swept places=47 told_by=null"
      - "5.8667 s guard swept places=13 told_by=null"
      - "6 s guard looking yaw_deg=6.7"
      - "6.15 s guard inspected at=[6.47, 0, 6.6] yaw_deg=6.7 checked=0"
      - "6.15 s guard viewpoint at=[12, 0, 6.75] yaw_deg=88.5"
      - "7.35 s guard swept places=1 told_by=null"
      - "7.5 s guard swept places=3 told_by=null"
      - "7.65 s guard search_stopped stop_reason=Reacquired"
      - "7.65 s guard target evidence=visible"
  - preset: Weak
    behaviour_version: 3
    scenario_hash: "29d3db0514beacd0"
    level_hash: "84aa9c35d28e17d4"
    settings:
      - enemies: [guard]
        values:
          perception.retention_s: 25
          perception.fov_deg: 120
          search.strategy: belief
          search.max_time_s: 25
          search.radius_m: 3
          search.max_travel_m: 80
          search.max_attempts: 2
          search.max_inspections: 1
          search.viewpoint_candidates: 12
          search.cover_reach_m: 1.5
          search.merge_spacing_m: 0.75
    metrics:
      first_sight_s: 0
      detection_s: 0.25
      outcome: found
      sight_losses: 1
      searches: 1
      stop_reason: Reacquired
      search_s: 7.05
      predictions: 1120
      predictions_checked: 334
      checked_weight: 0.6113
      attempts: 3
      inspections: 2
      travel_m: 20.9321
      suspicion_s: null
      in_sight_s: 22.95
      first_shot_s: null
      shots: 0
      hits: 0
      target_switches: 0
      budget_wait_s: 0.0167
      miss_cause: null
      reacquisitions: 1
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
    digest: "7825ebb68357e541"
    decisions:
      - "0.25 s guard detected"
      - "0.25 s guard target evidence=visible"
      - "1.5 s guard target evidence=remembered"
      - "1.5 s guard search_started anchor=[1.25, 0, 4.08] velocity=[4.99, 0, 0.33] last_sight_s=1.35"
      - "1.5 s guard belief at=[1.25, 0, 4.08] places=1120"
      - "1.5 s guard viewpoint at=[3, 0, 3.75] yaw_deg=17.1"
      - "1.5 s guard swept places=1 told_by=null"
      - "1.8 s guard swept places=11 told_by=null"
      - "1.95 s guard swept places=6 told_by=null"
      - "2.1167 s guard swept places=15 told_by=null"
      - "2.25 s guard swept places=8 told_by=null"
      - "2.4 s guard swept places=6 told_by=null"
      - "2.5667 s guard swept places=14 told_by=null"
      - "2.7333 s guard swept places=20 told_by=null"
      - "2.8667 s guard swept places=6 told_by=null"
      - "3.0167 s guard swept places=8 told_by=null"
      - "3.1667 s guard swept places=10 told_by=null"
      - "3.3167 s guard swept places=8 told_by=null"
      - "3.4667 s guard swept places=12 told_by=null"
      - "3.6333 s guard swept places=14 told_by=null"
      - "3.75 s guard swept places=4 told_by=null"
      - "3.9333 s guard swept places=27 told_by=null"
      - "4.0833 s guard swept places=37 told_by=null"
      - "4.2167 s guard swept places=21 told_by=null"
      - "4.3667 s guard swept places=7 told_by=null"
      - "4.5167 s guard swept places=1 told_by=null"
      - "4.6333 s guard looking yaw_deg=51.3"
      - "4.65 s guard swept places=3 told_by=null"
      - "4.8167 s guard swept places=13 told_by=null"
      - "4.95 s guard swept places=3 told_by=null"
      - "5.1 s guard inspected at=[3, 0, 3.75] yaw_deg=51.3 checked=19"
      - "5.1 s guard viewpoint at=[6.75, 0, 9] yaw_deg=35.5"
      - "5.1167 s guard swept places=4 told_by=null"
      - "5.8667 s guard swept places=3 told_by=null"
      - "6.0167 s guard swept places=9 told_by=null"
      - "6.2 s guard swept places=49 told_by=null"
      - "6.3167 s guard swept places=10 told_by=null"
      - "6.45 s guard looking yaw_deg=6.7"
      - "7.05 s guard inspected at=[6.47, 0, 6.6] yaw_deg=6.7 checked=0"
      - "7.05 s guard viewpoint at=[12, 0, 6.75] yaw_deg=88.5"
      - "8.25 s guard swept places=1 told_by=null"
      - "8.4 s guard swept places=3 told_by=null"
      - "8.55 s guard search_stopped stop_reason=Reacquired"
      - "8.55 s guard target evidence=visible"
