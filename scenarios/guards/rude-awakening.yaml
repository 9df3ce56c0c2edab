# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A sentry sleeps until its comrade's stray shot hits it. It turns to the blow, and sees the thief beyond.
level:
  boxes: [{name: floor, min: [-14, -1, -14], max: [14, 0, 14]}]
duration_s: 5
enemies:
  - id: sentry
    at: [0, 0, 0]
    modifiers: [{id: asleep, factor: 0}]
    set: {perception.fov_deg: 100, perception.hearing_cell_m: 1}
  - {id: comrade, at: [0, 0, -4]}
players:
  - {id: thief, path: [{at: [2, 0, -11]}]}
events:
  - {t: 2, shot: comrade}
  - {t: 2, damage: {enemy: sentry, by: comrade}}
  - {t: 2, end_modifier: asleep}
expect: {outcome: held, first_sight_s: {min: 2.3, max: 2.6}}
