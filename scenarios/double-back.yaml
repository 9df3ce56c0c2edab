# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player runs east round the shed, then doubles back behind it. The guard's guesses lie the other way.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [9, 0, -3], yaw_deg: 60}
players:
  - id: player
    path:
      - {at: [14, 0, 0]}
      - {at: [17.6, 0, 0.4], speed_mps: 5}
      - {at: [17.6, 0, 5.6], speed_mps: 5}
      - {at: [8, 0, 9.2], speed_mps: 5}
expect:
  detection_s: 0.25
  inspections: {min: 1}
  outcome: escaped
