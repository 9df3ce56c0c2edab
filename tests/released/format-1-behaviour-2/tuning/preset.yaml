# Tuned for ghost_rate 0.9 to 1. Training: 1.00 (0.51 to 1.00, n=4). Held out: 1.00 (0.21 to 1.00, n=1).
format: 1
name: "Watchman tuned"
extends: "../watchman.yaml"
perception:
  sight_range_m: 2.9  # was 11
