# A key that is left out has the value of the preset that this extends.
# `lastseen preset presets/guard.yaml` lists them all.
format: 1
name: Guard
extends: ordinary
body:
  patrol_speed_mps: 1.5
perception:
  fov_deg: 210
  sight_range_m: 40
search:
  max_time_s: 6
  radius_m: 6
