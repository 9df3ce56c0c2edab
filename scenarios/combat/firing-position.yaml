# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The guard sees the player over a barrier that blocks its muzzle. It steps aside once, and fires from there.
level: ../levels/warehouse.yaml
duration_s: 6
enemies:
  - {id: guard, at: [7.5, 0, -2], yaw_deg: 0, set: {behaviour.on_sight: shoot}}
players:
  - {id: player, path: [{at: [7.5, 0, 4.5]}]}
expect: {first_shot_s: {min: 1, max: 2.5}, hits: {min: 4}}
