level: ../yard.yaml
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: thief, path: [{at: [-3, 0, 10]}, {at: [4.5, 0, 10], t: 1.5}]}]
expect: {searches: 1}
