# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The player crouches deep in the grass. The guard must come close before it sees through to it.
level: ../levels/warehouse.yaml
enemies:
  - {id: guard, at: [-3, 0, 3], yaw_deg: 180}
players:
  - id: player
    path:
      - {at: [-3, 0, -8], wait_s: 1}
      - {stance: crouch}
expect:
  presets:
    ordinary: {sight_losses: {min: 1}, outcome: found}
