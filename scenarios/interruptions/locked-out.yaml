# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: Both doors shut ahead of the guard. Its walk fails, and that spends its only attempt.
level: ../levels/warehouse.yaml
enemies:
  - {id: guard, at: [0, 0, -2], yaw_deg: 0, set: {search.max_attempts: 1}}
players:
  - id: player
    path:
      - {at: [0, 0, 4]}
      - {at: [0, 0, 7.5], speed_mps: 5}
      - {at: [5, 0, 7.5], speed_mps: 5}
events:
  - {t: 2, door: {id: gate, open: false}}
  - {t: 2, door: {id: side door, open: false}}
expect: {stop_reason: AttemptLimit, outcome: escaped, attempts: 1, inspections: 0}
