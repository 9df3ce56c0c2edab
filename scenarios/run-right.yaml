# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player keeps running the way it was seen to run, and the guard finds it there.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0}
players:
  - id: player
    path:
      - {at: [-2, 0, 10]}
      - {at: [6, 0, 10], speed_mps: 5}
expect:
  first_sight_s: 0
  detection_s: 0.25
  searches: 1
  outcome: found
