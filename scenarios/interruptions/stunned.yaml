# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A stun holds the guard while its four seconds of searching run out.
level: ../levels/keep.yaml
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0, set: {search.max_time_s: 4}}
players:
  - id: player
    path:
      - {at: [-2, 0, 10]}
      - {at: [7, 0, 9.2], speed_mps: 5}
events:
  - {t: 1.5, stun: {enemy: guard, for_s: 4}}
expect:
  presets:
    ordinary: {stop_reason: TimeLimit, outcome: escaped, inspections: 0}
