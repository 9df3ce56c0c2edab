# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The player is seen on a tower and zips away. No ground lies near that height, so there is nothing to search.
level: ../levels/warehouse.yaml
enemies:
  - {id: guard, at: [-4, 0, -2], look_at: [-12, 0, -8]}
players:
  - id: player
    path:
      - {at: [-12, 4, -8], wait_s: 1}
      - {at: [-12, 60, -8], t: 1.04}
expect: {stop_reason: NoEligibleGround, predictions: 0}
