# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A sentry on a balcony looks down into the yard. The thief is seen there, and its gaze follows them to the foot of the wall.
level:
  boxes:
    - {name: yard, min: [-12, -1, -4], max: [12, 0, 26]}
    - {name: balcony, min: [-3, 0, -4], max: [3, 4, 0]}
duration_s: 12
enemies:
  - id: sentry
    at: [0, 4, -0.5]
    set:
      perception: {fov_deg: 90, vertical_fov_deg: 30, pitch_deg: -30, sight_width_m: 0.25}
players:
  - {id: thief, path: [{at: [0, 0, 24]}, {at: [0, 0, 2], speed_mps: 2.5}]}
# The cone's upper edge, 15 degrees down, meets the lowest sight point 19.9 m out.
expect: {outcome: held, sight_losses: 0, first_sight_s: {min: 1.8, max: 2}}
