# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The thief slips away between the stacks of a warehouse. The guard sweeps aisle after aisle until it finds them.
level:
  boxes:
    - {name: floor, min: [-14, -1, -8], max: [14, 0, 20]}
    - {name: west wall, min: [-14, 0, 2], max: [-1.5, 3, 2.5]}
    - {name: east wall, min: [1.5, 0, 2], max: [14, 3, 2.5]}
    - {name: stack 1, min: [-11, 0, 6], max: [-9, 3, 17]}
    - {name: stack 2, min: [-6, 0, 6], max: [-4, 3, 17]}
    - {name: stack 3, min: [-1, 0, 6], max: [1, 3, 17]}
    - {name: stack 4, min: [4, 0, 6], max: [6, 3, 17]}
    - {name: stack 5, min: [9, 0, 6], max: [11, 3, 20]}
duration_s: 30
enemies:
  - id: guard
    at: [0, 0, -6]
    look_at: [0, 0, 0]
    set:
      search.strategy: belief
      search.max_time_s: 25
      search.max_travel_m: 80
      perception.retention_s: 25
      perception.fov_deg: 120
players:
  - id: thief
    body: {run_mps: 5, crouch_mps: 2}
    path:
      - {at: [0, 0, 1], wait_s: 0.5}
      - {at: [0, 0, 4]}
      - {at: [7.5, 0, 4.5]}
      - {at: [12.5, 0, 4.5]}
      - {at: [12.5, 0, 16]}
      - {at: [11.6, 0, 18], stance: crouch}
expect: {outcome: found}
