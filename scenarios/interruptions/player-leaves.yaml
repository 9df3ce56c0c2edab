# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The player leaves the game during the search, which voids all evidence about it.
level: ../levels/keep.yaml
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0}
players:
  - id: player
    path:
      - {at: [-2, 0, 10]}
      - {at: [7, 0, 9.2], speed_mps: 5}
events:
  - {t: 2, despawn: player}
expect: {stop_reason: InvalidTarget, outcome: undecided}
