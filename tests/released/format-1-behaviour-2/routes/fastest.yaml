# Made by lastseen infiltrate
description: "The route 'fastest' through ghost-3."
level: "../yard.yaml"
duration_s: 70
enemies:
  - id: guard
    preset: "../watchman.yaml"
    at: [21, 0, 3]
    patrol: [{at: [8, 0, 3], wait_s: 1}, {at: [8, 0, 12]}, {at: [21, 0, 12], wait_s: 1}, {at: [21, 0, 3]}]
players:
  - id: thief
    start_s: 3
    body: {radius_m: 0.4, step_m: 0.4, slope_deg: 45, run_mps: 5, crouch_mps: 1.5}
    goals: [[28, 0, 4]]
    goal_radius_m: 1
    path:
      - {t: 3, at: [1, 0, 4]}
      - {t: 4.7464, at: [4.5, 0, 12]}
      - {t: 7.2061, at: [16.5055, 0, 9.3314]}
      - {t: 7.3529, at: [17.2392, 0, 9.3192]}
      - {t: 7.4038, at: [17.4192, 0, 9.1392]}
      - {t: 7.4316, at: [17.4192, 0, 9]}
      - {t: 9.0754, at: [25.5, 0, 7.5]}
      - {t: 9.206, at: [26.1492, 0, 7.4292]}
      - {t: 9.2824, at: [26.4192, 0, 7.1592]}
      - {t: 9.3642, at: [26.4192, 0, 6.75]}
      - {t: 9.887, at: [27.75, 0, 4.5]}
expect: {fate: ghosted}
