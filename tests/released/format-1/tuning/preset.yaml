# Tuned for a search_s of 0.5 to 1.2. Training: 0.68 (0.65 to 0.70, n=3). Held out: 0.67 (n=1).
format: 1
name: "Ordinary tuned"
extends: ordinary
search:
  max_time_s: 1  # was 6
