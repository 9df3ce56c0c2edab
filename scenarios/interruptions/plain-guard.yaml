# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The last_known strategy walks to where the run pointed, looks three ways and gives up.
level: ../levels/keep.yaml
enemies:
  - {id: guard, at: [-6, 0, -2], look_at: [-10, 0, 5], set: {search.strategy: last_known, search.max_time_s: 10, perception.retention_s: 10}}
players:
  - id: player
    path:
      - {at: [-8, 0, 3]}
      - {at: [-18.5, 0, 14], speed_mps: 5}
expect:
  presets:
    ordinary: {stop_reason: InspectionLimit, predictions: 1, inspections: 3, outcome: escaped}
