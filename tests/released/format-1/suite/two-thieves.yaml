level: ../yard.yaml
enemies: [{id: guard, at: [0, 0, 0]}, {id: scout, at: [-2, 0, 1], preset: weak}]
players:
  - {id: runner, path: [{at: [-1, 0, 10]}, {wait_s: 1}, {at: [6, 0, 9.5], speed_mps: 5}]}
  - {id: sleeper, path: [{at: [-7, 0, 11], stance: prone}]}
