# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A narrow cone with a small zone all round it. The player is noticed from behind at 2 m.
level: ../levels/warehouse.yaml
duration_s: 8
enemies:
  - id: guard
    at: [0, 0, 3]
    set:
      perception.fov_deg: 90
      perception.zones: [{shape: cylinder, range_m: 2}]
players:
  - id: player
    path:
      - {at: [0, 0, -3]}
      - {at: [0, 0, 2], t: 5}
expect: {first_sight_s: 4.05}
