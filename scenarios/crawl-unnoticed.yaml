# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player crawls the length of the low wall under the guard's nose, and is never seen.
level: levels/keep.yaml
duration_s: 10
enemies:
  - {id: guard, at: [-1, 0, 2], yaw_deg: 180}
players:
  - id: player
    path:
      - {at: [-2.5, 0, -7.6], stance: prone}
      - {at: [0.5, 0, -7.6], speed_mps: 0.5}
expect:
  first_sight_s: null
  outcome: unnoticed
