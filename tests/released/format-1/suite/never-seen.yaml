level: ../yard.yaml
enemies: [{id: guard, at: [0, 0, 0]}]
players: [{id: thief, path: [{at: [5, 0, 10]}]}]
expect: {outcome: unnoticed}
