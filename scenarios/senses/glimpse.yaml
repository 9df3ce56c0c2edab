# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The player crosses the gateway too quickly to fill the meter. The guard grows suspicious, and calms down.
level: ../levels/warehouse.yaml
duration_s: 10
enemies:
  - {id: guard, at: [0, 0, -2], yaw_deg: 0, set: {awareness.enabled: true}}
players:
  - id: player
    path:
      - {at: [-5, 0, 8]}
      - {at: [5, 0, 8], t: 2}
expect: {suspicion_s: {min: 0.8, max: 1.3}, detection_s: null, outcome: unnoticed}
