description: A patrol rounds the shed and walks into a player who waits there.
level: levels/keep.yaml
duration_s: 12
enemies:
  - id: guard
    at: [11, 0, 7]
    patrol: [{at: [11, 0, 7], wait_s: 1}, {at: [18.5, 0, 7]}, {at: [18.5, 0, -1], wait_s: 2}]
players:
  - {id: player, path: [{at: [15.5, 0, 0.3], stance: crouch}]}
