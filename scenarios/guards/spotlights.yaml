# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: Two spotlights pan over a yard. The second picks out the runner, and calls the guard who walks to and fro by the gate.
level:
  boxes:
    - {name: yard, min: [-20, -1, -12], max: [20, 0, 16]}
    - {name: wall, min: [-20, 0, -5], max: [13, 3, -4.5]}
duration_s: 20
enemies:
  - id: spot_west
    camera: true
    at: [-8, 7, -3]
    pan: {from_deg: 0, to_deg: -70, speed_dps: 20, wait_s: 1}
    set: &beam {perception: {fov_deg: 24, pitch_deg: -35, report_range_m: 40}}
  - id: spot_east
    camera: true
    at: [8, 7, -3]
    pan: {from_deg: 60, to_deg: -60, speed_dps: 20, wait_s: 1}
    set: *beam
  - id: guard
    at: [14, 0, -8]
    patrol: [{at: [4, 0, -8]}, {at: [10, 0, -8], wait_s: 1}, {at: [16, 0, -8]}]
    patrol_order: back_and_forth
    patrol_start: nearest
    set: {behaviour.on_report: investigate, body.patrol_speed_mps: 1.2, perception.fov_deg: 120}
players:
  - {id: runner, path: [{at: [-4, 0, 7]}, {at: [10, 0, 7], speed_mps: 3}]}
expect: {detection_s: {min: 3, max: 4.5}}
