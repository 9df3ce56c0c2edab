# A stealth game's guard: a narrow cone, a meter that fills, ears, and a chase. Put your game's own values here.
# A key that is left out has the value of the preset that this extends; `lastseen preset` lists them all.
format: 1
name: Guard
extends: ordinary
perception:
  sight_range_m: 18
  fov_deg: 110
  crouch_visibility: 0.7
  # A running player is heard from 7 m, and a crouching one from 1 m.
  footstep_loudness: 1
  hearing_range_m: 7
  hearing_from: source
  hearing_cell_m: 2
  hearing_wall_factor: 0.3
awareness:
  enabled: true
  near_fill_s: 0.2
  far_fill_s: 1
body:
  patrol_speed_mps: 1.5
  chase_speed_mps: 5.5
  turn_rate_dps: 180
behaviour:
  on_sight: chase
  on_sound: investigate
  catch_range_m: 1
