# Made by lastseen infiltrate
description: "The route 'widest' through ghost-3."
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
      - {t: 3, at: [1, 0, 4], stance: crouch}
      - {t: 12.515, at: [1, 0, 4]}
      - {t: 13.2583, at: [2.25, 0, 7.5], stance: stand}
      - {t: 13.867, at: [2.25, 0, 7.5], stance: crouch}
      - {t: 14.017, at: [3, 0, 7.5], stance: stand}
      - {t: 17.467, at: [3, 0, 7.5], stance: crouch}
      - {t: 19.117, at: [3, 0, 11.25], stance: stand}
      - {t: 19.417, at: [3, 0, 11.25], stance: crouch}
      - {t: 20.467, at: [5.25, 0, 12], stance: stand}
      - {t: 20.617, at: [5.25, 0, 12], stance: crouch}
      - {t: 21.2355, at: [8.25, 0, 11.25], stance: stand}
      - {t: 21.367, at: [8.25, 0, 11.25], stance: crouch}
      - {t: 21.667, at: [8.25, 0, 12.75], stance: stand}
      - {t: 22.3034, at: [10.5, 0, 15]}
      - {t: 24.667, at: [17.25, 0, 15.6192]}
      - {t: 24.967, at: [17.25, 0, 15.6192], stance: crouch}
      - {t: 28.117, at: [24, 0, 15.6192], stance: stand}
      - {t: 29.017, at: [24, 0, 15.6192], stance: crouch}
      - {t: 30.2861, at: [27.75, 0, 10.5], stance: stand}
      - {t: 31.4861, at: [27.75, 0, 4.5]}
expect: {fate: ghosted}
