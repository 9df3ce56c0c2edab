# yaml-language-server: $schema=../docs/schemas/scenario.json
description: Two guards lose the same player. They share the query budgets, and never claim one viewpoint.
level: levels/keep.yaml
enemies:
  - {id: left, at: [-1, 0, 1], yaw_deg: 0}
  - {id: right, at: [1, 0, 1], yaw_deg: 0}
players:
  - id: player
    path:
      - {at: [-2, 0, 10]}
      - {at: [7, 0, 9.2], speed_mps: 5}
expect:
  searches: 2  # one each
  outcome: found
