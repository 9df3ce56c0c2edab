# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player climbs to the gallery, and a chasing guard follows it up the stairs.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [5, 0, -13], yaw_deg: -90, set: {behaviour.on_sight: chase}}
players:
  - id: player
    path:
      - {at: [-1, 0, -14.7]}
      - {at: [-9, 3, -14.7], speed_mps: 4}
      - {at: [-15, 3, -10.5], speed_mps: 4}
expect:
  detection_s: 0.25
  outcome: [held, found]
