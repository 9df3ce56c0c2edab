# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The run ends during the search. That decides nothing, and gives a warning.
level: ../levels/keep.yaml
duration_s: 2
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0}
players:
  - id: player
    path:
      - {at: [-2, 0, 10]}
      - {at: [7, 0, 9.2], speed_mps: 5}
expect: {stop_reason: RunEnded, outcome: undecided}
