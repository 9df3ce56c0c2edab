# yaml-language-server: $schema=../docs/schemas/scenario.json
description: A second player steps out during the search. The guard suspends it, and its clocks run out meanwhile.
level: levels/keep.yaml
duration_s: 25
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0}
players:
  - id: thief
    path:
      - {at: [-2, 0, 10]}
      - {at: [7, 0, 9.2], speed_mps: 5}
  - id: decoy
    path:
      - {at: [-8, 0, 12.8], wait_s: 0.5}
      - {at: [-4, 0, 12.8], speed_mps: 4}
expect:
  searches: 1
  inspections: 0
  stop_reason: EvidenceExpired
  outcome: held  # the decoy
