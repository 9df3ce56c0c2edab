# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A flashbang blinds the guard for two seconds. The fog that halves its sight stays when that wears off.
level: ../levels/warehouse.yaml
duration_s: 8
enemies:
  - {id: guard, at: [-13, 0, 3], yaw_deg: 90, modifiers: [{sense: sight, factor: 0.5}]}
players:
  - {id: near, path: [{at: [0, 0, 3]}]}
  - {id: far, path: [{at: [13, 0, 4]}]}
events:
  - {t: 0, modifier: {enemy: guard, sense: sight, factor: 0, for_s: 2}}
expect: {first_sight_s: 2.1, in_sight_s: 5.9, target_switches: 0}
