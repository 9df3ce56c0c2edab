# Made by lastseen infiltrate
description: "The route 'other-1' through ghost-3."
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
      - {t: 3.6964, at: [2.25, 0, 0.75]}
      - {t: 5.9998, at: [2.25, 0, 0.75], stance: crouch}
      - {t: 6.122, at: [2.8392, 0, 0.5892], stance: stand}
      - {t: 6.1542, at: [3, 0, 0.5892]}
      - {t: 7.502, at: [3, 0, 0.5892], stance: crouch}
      - {t: 7.652, at: [3.75, 0, 0.5892], stance: stand}
      - {t: 7.7218, at: [4.0992, 0, 0.5892]}
      - {t: 7.8082, at: [4.5, 0, 0.75]}
      - {t: 11.856, at: [24.7392, 0, 0.7392]}
      - {t: 11.8985, at: [24.8892, 0, 0.5892]}
      - {t: 12.0206, at: [25.5, 0, 0.5892]}
      - {t: 12.1505, at: [26.1492, 0, 0.5892]}
      - {t: 12.2268, at: [26.4192, 0, 0.8592]}
      - {t: 12.355, at: [26.4192, 0, 1.5]}
      - {t: 12.8778, at: [27.75, 0, 3.75]}
expect: {fate: ghosted}
