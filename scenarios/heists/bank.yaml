# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A thief takes the manager's keys, puts out the light in the hall, draws the doorman away, and empties the vault.
level: ../levels/bank.yaml
duration_s: 240
enemies:
  - id: manager
    preset: ../presets/night-guard.yaml
    at: [-12, 0, -8]
    yaw_deg: 180
    patrol:
      - {at: [-12, 0, -9], wait_s: 6, yaw_deg: 180}
      - {at: [-5, 0, -3], wait_s: 10, yaw_deg: 90}
  - id: doorman
    preset: ../presets/night-guard.yaml
    at: [-0.1, 0, -5.1]
    set: {perception.hearing_range_m: 12, perception.footstep_loudness: 0.5}
  - id: hall camera
    preset: ../presets/night-guard.yaml
    camera: true
    at: [7.5, 3.2, 6.5]
    look_at: [0, 0, -2]
    set:
      perception: {sight_range_m: 22, fov_deg: 100, footstep_loudness: 0, report_range_m: 30}
      awareness: {enabled: false}
  - id: yard guard
    preset: ../presets/night-guard.yaml
    at: [16.5, 0, 5]
    yaw_deg: 180
    patrol:
      - {at: [16.5, 0, -12], wait_s: 4, yaw_deg: 180}
      - {at: [16.5, 0, 4], wait_s: 2}
players:
  - id: thief
    at: [-16.5, 0, 11.5]
    goals:
      - {at: [-16.5, 0, -13.5], wait_s: 2, then: [{unlock: vault door}]}
      - {at: [-10, 0, 6], wait_s: 3, then: [{area: {name: hall, visibility: 0.15}}]}
      - {at: [0, 0, -13], wait_s: 4, then: [{unlock: back door}]}
      - [12, 0, 11.5]
    throws: {count: 1}
    style: careful
