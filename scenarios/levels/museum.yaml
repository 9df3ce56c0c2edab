# yaml-language-server: $schema=../../docs/schemas/level.json
description: A museum at night. From the yard, a gallery and a store lead to the back corridor and the vault.
boxes:
  - {name: ground, min: [-21, -1, -15], max: [21, 0, 21]}
  - {name: fence, min: [-21, 0, -15], max: [-20.7, 3.5, 21]}
  - {name: fence, min: [20.7, 0, -15], max: [21, 3.5, 21]}
  - {name: fence, min: [-20.7, 0, -15], max: [20.7, 3.5, -14.7]}
  - {name: fence, min: [-20.7, 0, 20.7], max: [20.7, 3.5, 21]}
  # The yard.
  - {name: van, min: [-17, 0, 16.4], max: [-12, 2.3, 18.4]}
  - {name: hedge, min: [-8, 0, 15], max: [-3, 1.25, 15.6]}
  - {name: hedge, min: [4, 0, 15], max: [11, 1.25, 15.6]}
  - {name: kiosk, min: [14.5, 0, 14], max: [17.5, 2.6, 17]}
  # The front, from west to east: the store's door, the main door and the office's door.
  - {name: front, min: [-20.7, 0, 10], max: [-16, 3.5, 10.3]}
  - {name: front, min: [-14.2, 0, 10], max: [-1.5, 3.5, 10.3]}
  - {name: front, min: [1.5, 0, 10], max: [17, 3.5, 10.3]}
  - {name: front, min: [18.8, 0, 10], max: [20.7, 3.5, 10.3]}
  # The store, the gallery and the office lie side by side.
  - {name: store wall, min: [-10.3, 0, -4], max: [-10, 3.5, 4]}
  - {name: store wall, min: [-10.3, 0, 5.8], max: [-10, 3.5, 10]}
  - {name: office wall, min: [12, 0, -4], max: [12.3, 3.5, 1]}
  - {name: office wall, min: [12, 0, 2.8], max: [12.3, 3.5, 10]}
  - {name: shelves, min: [-18.5, 0, 5], max: [-13, 2.4, 5.7]}
  - {name: shelves, min: [-20.7, 0, 0], max: [-14.5, 2.4, 0.7]}
  - {name: pillar, min: [-5.5, 0, 2.2], max: [-4, 3.5, 3.7]}
  - {name: pillar, min: [6, 0, 2.2], max: [7.5, 3.5, 3.7]}
  - {name: showcase, min: [-1, 0, 2.2], max: [3, 1.25, 3.7]}
  - {name: desk, min: [15, 0, 4], max: [19, 1.25, 5]}
  # The wall to the back corridor. The vent in it is only high enough for a crouch.
  - {name: vent, min: [-20.7, 1.3, -6.5], max: [-19.4, 3.5, -4]}
  - {name: vent, min: [-19.4, 0, -6.5], max: [-19.1, 3.5, -4.3]}
  - {name: back wall, min: [-19.4, 0, -4.3], max: [0, 3.5, -4]}
  - {name: back wall, min: [2.4, 0, -4.3], max: [15, 3.5, -4]}
  - {name: back wall, min: [16.8, 0, -4.3], max: [20.7, 3.5, -4]}
  # The vault, with an alcove on each side of it.
  - {name: vault, min: [-14, 0, -14.7], max: [-13.7, 3.5, -8.3]}
  - {name: vault, min: [-14, 0, -8.3], max: [-7, 3.5, -8]}
  - {name: vault, min: [-5, 0, -8.3], max: [8, 3.5, -8]}
  - {name: vault, min: [7.7, 0, -14.7], max: [8, 3.5, -8.3]}
  - {name: safe, min: [-3, 0, -12.5], max: [-1.5, 2.2, -8.3]}
  - {name: crates, min: [11, 0, -10.5], max: [14, 2.2, -8]}
areas:
  - {name: west yard, min: [-20.7, 0, 10.3], max: [-10, 2, 20.7], visibility: 0.3}
  - {name: unlit store, min: [-20.7, 0, -4], max: [-10.3, 2, 5], visibility: 0.3}
  - {name: west alcove, min: [-20.7, 0, -14.7], max: [-14, 2, -8], visibility: 0.3}
  - {name: east alcove, min: [8, 0, -14.7], max: [20.7, 2, -8], visibility: 0.3}
  - {name: gravel, min: [-3, 0, 10.3], max: [4, 2, 20.7], noise: 2}
