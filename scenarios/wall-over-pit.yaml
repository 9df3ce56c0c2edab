# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The cover rays hit the pit wall, but no ground lies behind it, so they give no guess.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [4, 0, -7], yaw_deg: 90}
players:
  - id: player
    path:
      - {at: [10.5, 0, -4]}
      - {at: [14, 0, -5], speed_mps: 4}
      - {at: [19, 0, -8], speed_mps: 4}
expect:
  detection_s: 0.25
  searches: 1
