# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The aim is fixed through the wind-up, so a player who keeps running is never hit.
level: ../levels/warehouse.yaml
duration_s: 4
enemies:
  - {id: guard, at: [0, 0, -4], yaw_deg: 0, set: {behaviour.on_sight: shoot}}
players:
  - id: player
    path:
      - {at: [-12, 0, 4]}
      - {at: [5, 0, 4], t: 4}
expect: {shots: {min: 3}, hits: 0}
