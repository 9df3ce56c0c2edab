# yaml-language-server: $schema=../../docs/schemas/level.json
description: A walled courtyard with barracks, low cover, a pit and a gallery.
boxes:
  # The ground, round a pit 4 m deep.
  - {name: ground, min: [-20, -5, -16], max: [12, 0, 16]}
  - {name: ground, min: [12, -5, -6], max: [20, 0, 16]}
  - {name: ground, min: [12, -5, -16], max: [20, 0, -12]}
  - {name: ground, min: [18, -5, -12], max: [20, 0, -6]}
  - {name: pit floor, min: [12, -5, -12], max: [18, -4, -6]}
  - {name: pit wall, min: [11.5, 0, -12], max: [12, 3, -6]}
  - {name: west wall, min: [-20.5, 0, -16.5], max: [-20, 5.5, 16.5]}
  - {name: east wall, min: [20, 0, -16.5], max: [20.5, 5.5, 16.5]}
  - {name: south wall, min: [-20, 0, -16.5], max: [20, 5.5, -16]}
  - {name: north wall, min: [-20, 0, 16], max: [20, 5.5, 16.5]}
  # The barracks: a hall with doorways to the south and the east, and a store behind it.
  - {name: barracks, min: [-20, 0, 5], max: [-11, 3, 5.4]}
  - {name: barracks, min: [-9.4, 0, 5], max: [-6, 3, 5.4]}
  - {name: barracks, min: [-6.4, 0, 5.4], max: [-6, 3, 12]}
  - {name: barracks, min: [-6.4, 0, 13.6], max: [-6, 3, 16]}
  - {name: partition, min: [-14.2, 0, 5.4], max: [-13.9, 3, 8]}
  - {name: partition, min: [-14.2, 0, 9.4], max: [-13.9, 3, 16]}
  - {name: table, min: [-11.5, 0, 11], max: [-9, 0.9, 12.2]}
  - {name: shelves, min: [-18, 0, 11.5], max: [-16, 2.2, 12.1]}
  # The courtyard.
  - {name: garden wall, min: [2, 0, 8], max: [10, 3, 8.5]}
  - {name: shed, min: [13, 0, 1], max: [17, 3, 5]}
  - {name: pillar, min: [3, 0, -3], max: [4.5, 3, -1.5]}
  - {name: low wall, min: [-3, 0, -7], max: [1, 1.25, -6.5]}
  - {name: crates, min: [6, 0, -10], max: [7.5, 1.25, -8.5]}
  - {name: cart, min: [-13, 0, -3], max: [-10, 1.6, -1.5]}
  # The gallery, 3 m up, and its stairs.
  - {name: gallery, min: [-20, 2.7, -16], max: [-8, 3, -9]}
  - {name: screen, min: [-20, 3, -9.3], max: [-12, 5.5, -9]}
  - {name: post, min: [-8.5, 0, -9.5], max: [-8, 2.7, -9]}
  - {name: post, min: [-14.5, 0, -9.5], max: [-14, 2.7, -9]}
  - {name: stairs, min: [-2.6, 0, -16], max: [-2.0, 0.3, -13.5]}
  - {name: stairs, min: [-3.2, 0, -16], max: [-2.6, 0.6, -13.5]}
  - {name: stairs, min: [-3.8, 0, -16], max: [-3.2, 0.9, -13.5]}
  - {name: stairs, min: [-4.4, 0, -16], max: [-3.8, 1.2, -13.5]}
  - {name: stairs, min: [-5.0, 0, -16], max: [-4.4, 1.5, -13.5]}
  - {name: stairs, min: [-5.6, 0, -16], max: [-5.0, 1.8, -13.5]}
  - {name: stairs, min: [-6.2, 0, -16], max: [-5.6, 2.1, -13.5]}
  - {name: stairs, min: [-6.8, 0, -16], max: [-6.2, 2.4, -13.5]}
  - {name: stairs, min: [-7.4, 0, -16], max: [-6.8, 2.7, -13.5]}
  - {name: stairs, min: [-8.0, 0, -16], max: [-7.4, 3.0, -13.5]}
