level: ../yard.yaml
duration_s: 70
enemies:
  - id: guard
    preset: ../watchman.yaml
    at: [21, 0, 3]
    patrol: [{at: [8, 0, 3], wait_s: 1}, {at: [8, 0, 12]}, {at: [21, 0, 12], wait_s: 1}, {at: [21, 0, 3]}]
players:
  - {id: thief, at: [1, 0, 4], goal: [28, 0, 4], style: ghost, start_s: 3}
