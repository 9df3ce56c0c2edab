# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The thief creeps through a shadow under the guard's nose, and is given away by the gravel beyond it.
level:
  boxes: [{name: floor, min: [-14, -1, -4], max: [14, 0, 14]}]
  areas:
    - {name: shadow, min: [-13, 0, 6], max: [7, 3, 10], visibility: 0.3}
    - {name: gravel, min: [7, 0, 5], max: [13, 1, 11], noise: 8}
duration_s: 18
enemies:
  - id: guard
    at: [0, 0, 0]
    set:
      perception: {sight_range_m: 30, fov_deg: 80, crouch_visibility: 0.6}
      perception.footstep_loudness: 0.3
      perception.hearing_from: source
      perception.hearing_cell_m: 2
players:
  - {id: thief, body: {crouch_mps: 1.5}, path: [{at: [-10, 0, 8], stance: crouch}, {at: [11, 0, 8]}]}
# The gravel starts 17 m along, at 11.33 s.
expect: {outcome: held, first_sight_s: {min: 11.5, max: 12}}
