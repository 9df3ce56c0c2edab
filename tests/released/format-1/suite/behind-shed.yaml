level: ../yard.yaml
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: thief, path: [{at: [-2, 0, 12]}, {wait_s: 1}, {at: [-8, 0, 11], speed_mps: 5}]}]
