# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The gate shuts ahead of the guard. The way round by the side door spends all its travel.
level: ../levels/warehouse.yaml
enemies:
  - {id: guard, at: [0, 0, -2], yaw_deg: 0, set: {search.max_travel_m: 12}}
players:
  - id: player
    path:
      - {at: [0, 0, 4]}
      - {at: [0, 0, 7.5], speed_mps: 5}
      - {at: [5, 0, 7.5], speed_mps: 5}
events:
  - {t: 2, door: {id: gate, open: false}}
expect:
  presets:
    ordinary: {stop_reason: TravelLimit, outcome: escaped, travel_m: 12}
