# yaml-language-server: $schema=../docs/schemas/scenario.json
description: A scout's report sends the guard to the garden wall, where it sees the player for itself.
level: levels/keep.yaml
duration_s: 12
enemies:
  - {id: guard, at: [6, 0, 0], yaw_deg: 180, set: {behaviour.on_report: approach}}
  - {id: scout, at: [6, 0, 15], yaw_deg: 180}
players:
  - {id: player, path: [{at: [6, 0, 10]}]}
events:
  - {t: 1, report: {to: guard, observer: scout, target: player, at: [6, 0, 10], seen_s: 0.9}}
expect:
  searches: 0  # a report never starts one
  outcome: held
