# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A camera in the store reports the player, and the guard comes in to look.
level: ../levels/warehouse.yaml
duration_s: 12
enemies:
  - {id: camera, camera: true, at: [14, 2.6, 15], look_at: [6, 0, 13], set: {perception.fov_deg: 90, perception.report_range_m: 40}}
  - {id: guard, at: [0, 0, -2], yaw_deg: 180, set: {behaviour.on_report: approach, behaviour.on_sight: shoot}}
players:
  - {id: player, path: [{at: [6, 0, 12]}]}
expect: {detection_s: 0.25, first_shot_s: {min: 3}}
