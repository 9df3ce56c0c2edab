boxes:
  - {name: ground, min: [-15, -1, -10], max: [15, 0, 20]}
  - {name: wall, min: [1, 0, 8], max: [9, 3, 8.5]}
  - {name: shed, min: [-9, 0, 6], max: [-5, 3, 10]}
doors:
  - {id: gate, min: [9, 0, 8], max: [15, 3, 8.2]}
