# yaml-language-server: $schema=../../docs/schemas/scenario.json
description: A thief starts behind the van, takes the jewel from the vault, and leaves by the kiosk.
level: ../levels/museum.yaml
duration_s: 120
enemies:
  - id: yard guard
    preset: ../presets/night-guard.yaml
    at: [12, 0, 12.5]
    yaw_deg: -90
    patrol:
      - {at: [-9, 0, 12.5], wait_s: 2}
      - {at: [12, 0, 12.5], wait_s: 2}
  - id: gallery guard
    preset: ../presets/night-guard.yaml
    at: [-8, 0, -1.5]
    yaw_deg: 90
    patrol:
      - {at: [10, 0, -1.5]}
      - {at: [10, 0, 7.5], wait_s: 1}
      - {at: [-8, 0, 7.5]}
      - {at: [-8, 0, -1.5], wait_s: 1}
  - id: corridor guard
    preset: ../presets/night-guard.yaml
    at: [-12, 0, -6.2]
    yaw_deg: 90
    patrol:
      - {at: [18, 0, -6.2], wait_s: 3}
      - {at: [-12, 0, -6.2], wait_s: 3}
  - id: office camera
    preset: ../presets/night-guard.yaml
    camera: true
    at: [12.6, 3, 6]
    pan: {from_deg: 40, to_deg: 160, speed_dps: 20, wait_s: 1}
    set:
      perception: {sight_range_m: 14, fov_deg: 60, pitch_deg: -20, footstep_loudness: 0, report_range_m: 25}
players:
  - id: thief
    at: [-18.5, 0, 19.5]
    goals: [[4, 0, -12], [19.5, 0, 19]]
    style: careful
expect:
  presets:
    Night guard: {fate: ghosted}
