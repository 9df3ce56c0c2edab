# yaml-language-server: $schema=../../docs/schemas/level.json
description: A yard and a store with two doors, beside tall grass and a sheer tower.
boxes:
  - {name: ground, min: [-15, -1, -12], max: [15, 0, 16]}
  # The store's front, from west to east: a side door and the gate.
  - {name: front, min: [-15, 0, 6], max: [-9, 3, 6.3]}
  - {name: front, min: [-7.5, 0, 6], max: [-1, 3, 6.3]}
  - {name: front, min: [1, 0, 6], max: [15, 3, 6.3]}
  - {name: racks, min: [3, 0, 10], max: [9, 2.5, 10.6]}
  - {name: barrier, min: [6, 0, -1.3], max: [9, 1.55, -1]}
  - {name: tower, min: [-12.2, 0, -8.2], max: [-11.8, 4, -7.8]}
doors:
  - {id: gate, min: [-1, 0, 6.1], max: [1, 3, 6.2]}
  - {id: side door, min: [-9, 0, 6.1], max: [-7.5, 3, 6.2]}
volumes:
  - {name: tall grass, min: [-8, 0, -11], max: [2, 1.3, -6], depth_m: 1}
