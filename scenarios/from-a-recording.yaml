# yaml-language-server: $schema=../docs/schemas/scenario.json
description: A made-up playtest log in Unity's frame. The player strolls, sprints behind the garden wall and crouches.
level: levels/keep.yaml
enemies:
  - {id: guard, at: [0, 0, 0], yaw_deg: 0}
players:
  - id: player
    recording: {file: recordings/courtyard.csv, frame: unity, snap: floor}
