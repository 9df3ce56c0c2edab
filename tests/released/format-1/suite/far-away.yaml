level: ../yard.yaml
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: thief, path: [{at: [-2, 0, 10]}, {wait_s: 1}, {at: [13, 0, 19], speed_mps: 7}]}]
events: [{t: 0.5, door: {id: gate, open: false}}]
