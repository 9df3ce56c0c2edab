# yaml-language-server: $schema=../docs/schemas/scenario.json
description: A shot from the barracks turns the guard's head. A sound never starts a search.
level: levels/keep.yaml
duration_s: 10
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 90}
players:
  - {id: player, path: [{at: [-17, 0, 14]}]}
events:
  - {t: 1, shot: player}
expect:
  searches: 0
  outcome: unnoticed
