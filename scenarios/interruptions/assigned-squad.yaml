# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: Two guards are sent into the store. Each takes a place of its own there, and they come upon the player.
level: ../levels/warehouse.yaml
duration_s: 12
enemies:
  - {id: left, at: [-4, 0, 0]}
  - {id: right, at: [-3, 0, -3]}
players:
  - {id: player, path: [{at: [12, 0, 8]}]}
events:
  - {t: 1, assign: {enemy: left, min: [4, 0, 7], max: [10, 2, 9.5]}}
  - {t: 1, assign: {enemy: right, min: [4, 0, 7], max: [10, 2, 9.5]}}
expect: {detection_s: {min: 2, max: 5}, outcome: held}
