# yaml-language-server: $schema=../docs/schemas/scenario.json
description: The player slips through two doorways into the store, which lies past the radius of every preset.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [-6, 0, -2], look_at: [-10, 0, 5]}
players:
  - id: player
    path:
      - {at: [-8, 0, 3]}
      - {at: [-18.5, 0, 14], speed_mps: 5}
expect:
  searches: {min: 1}
  outcome: escaped
  presets:
    persistent: {outcome: found}  # it walks far enough to see in through the store's doorway
