# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The player sneaks up behind the guard unheard, then stands and runs. The guard hears that, and turns.
level: ../levels/warehouse.yaml
duration_s: 10
enemies:
  - {id: guard, at: [0, 0, 3], yaw_deg: 0, set: {perception.fov_deg: 120, perception.footstep_loudness: 0.3, perception.hearing_cell_m: 2}}
players:
  - id: player
    path:
      - {at: [-8, 0, -2], stance: crouch}
      - {at: [-2, 0, -2], t: 4}
      - {at: [4, 0, -4], t: 5.3, stance: stand}
expect: {first_sight_s: {min: 4.5, max: 5.5}}
