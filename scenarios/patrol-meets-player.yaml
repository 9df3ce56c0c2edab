# yaml-language-server: $schema=../docs/schemas/scenario.json
description: A patrol rounds the shed and walks into a player who waits there.
level: levels/keep.yaml
duration_s: 12
enemies:
  - id: guard
    at: [11, 0, 7]
    patrol: [{at: [11, 0, 7], wait_s: 1}, {at: [18.5, 0, 7]}, {at: [18.5, 0, -1], wait_s: 2}]
players:
  - {id: player, path: [{at: [15.5, 0, 0.3], stance: crouch}]}
expect:
  first_sight_s: {min: 3.1, max: 5.5}  # on the second leg: after 1 s of waiting and 7.5 to 15.5 m at 3.5 m/s
  searches: 0
  outcome: held
