# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: The thief runs along the far side of a wall, which muffles them, and throws a bottle. The guard investigates it, and goes back.
level:
  boxes:
    - {name: floor, min: [-14, -1, -8], max: [14, 0, 12]}
    - {name: wall, min: [-14, 0, -3], max: [14, 3, -2.5]}
    - {name: crates, min: [-4, 0, 6], max: [-1, 2, 7]}
duration_s: 16
enemies:
  - id: guard
    at: [0, 0, 1]
    set:
      perception: {hearing_from: source, hearing_cell_m: 1, hearing_wall_factor: 0.4, footstep_loudness: 0.3}
      behaviour.on_sound: investigate
      body: {patrol_speed_mps: 1.5, investigate_speed_mps: 3}
players:
  - {id: thief, path: [{at: [-10, 0, -5]}, {at: [10, 0, -5], speed_mps: 5}]}
events:
  - {t: 5, noise: {by: thief, at: [-5.5, 0, 4.5], loudness: 0.5}}
expect: {outcome: unnoticed, searches: 1, travel_m: {min: 6}}
