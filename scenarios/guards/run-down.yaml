# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A strolling guard spots a thief, breaks into a run and catches them.
level:
  boxes: [{name: street, min: [-4, -1, -4], max: [4, 0, 40]}]
duration_s: 14
enemies:
  - id: guard
    at: [0, 0, 0]
    patrol: [{at: [0, 0, 8]}, {at: [0, 0, 0]}]
    set:
      perception.sight_range_m: 10
      behaviour: {on_sight: chase, catch_range_m: 1}
      body: {patrol_speed_mps: 1.5, chase_speed_mps: 6}
players:
  - {id: thief, path: [{at: [0, 0, 14], wait_s: 3}, {at: [0, 0, 38], speed_mps: 4}]}
# At 3 s the gap is about 9.5 m, and it closes by 2 m/s.
expect: {fate: caught, caught_s: {min: 7, max: 7.5}}
