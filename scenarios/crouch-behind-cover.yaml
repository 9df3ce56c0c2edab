# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player drops behind the low wall. With no velocity to go by, the guard looks round the anchor.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [-1, 0, 2], yaw_deg: 180}
players:
  - id: player
    path:
      - {at: [-1, 0, -7.6], wait_s: 1}
      - {stance: crouch}
expect:
  detection_s: 0.25
  searches: 1
  travel_m: {min: 5}  # the wall is 8.5 m off, and hides the player from farther away
  outcome: found
