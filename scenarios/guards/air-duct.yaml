# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The thief creeps through a duct and vaults onto a dock. The guard can do neither, and gives up.
level:
  boxes:
    - {name: floor, min: [-8, -1, -10], max: [8, 0, 12]}
    - {name: west wall, min: [-8, 0, 0], max: [3, 3, 3]}
    - {name: east wall, min: [4.5, 0, 0], max: [8, 3, 3]}
    - {name: duct, min: [3, 1.3, 0], max: [4.5, 3, 3]}
    - {name: dock, min: [-8, 0, 7], max: [8, 0.7, 12]}
duration_s: 16
enemies:
  - {id: guard, at: [-5, 0, -8], look_at: [0, 0, -2]}
players:
  - id: thief
    body: {radius_m: 0.3, step_m: 0.8, run_mps: 5, crouch_mps: 2}
    path:
      - {at: [0, 0, -3], wait_s: 0.5}
      - {at: [3.75, 0, -1]}
      - {at: [3.75, 0, 4], stance: crouch}
      - {at: [-4, 0.7, 10], stance: stand}
expect: {outcome: escaped}
