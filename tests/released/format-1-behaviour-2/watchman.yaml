name: Watchman
perception: {sight_range_m: 11, fov_deg: 100}
behaviour: {on_sight: chase, catch_range_m: 1}
body: {patrol_speed_mps: 2, chase_speed_mps: 6}
