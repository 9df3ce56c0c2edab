# yaml-language-server: $schema=../../docs/schemas/level.json
description: A bank at night. From the alley, the fuse room leads to the office and the hall, and the hall to the vault.
boxes:
  - {name: ground, min: [-18.3, -1, -15.3], max: [18.3, 0, 13.3]}
  - {name: outer wall, min: [-18.3, 0, -15.3], max: [-18, 3.5, 13.3]}
  - {name: outer wall, min: [18, 0, -15.3], max: [18.3, 3.5, 13.3]}
  - {name: outer wall, min: [-18, 0, -15.3], max: [18, 3.5, -15]}
  - {name: outer wall, min: [-18, 0, 13], max: [18, 3.5, 13.3]}
  # The front, with the staff door in the west and the yard's gate in the east.
  - {name: front, min: [-18, 0, 7], max: [-14, 3.5, 7.3]}
  - {name: front, min: [-12.4, 0, 7], max: [15, 3.5, 7.3]}
  - {name: front, min: [17, 0, 7], max: [18, 3.5, 7.3]}
  - {name: bins, min: [-4, 0, 7.3], max: [-1, 1.3, 8.5]}
  # The fuse room, and the office north of it.
  - {name: fuse room wall, min: [-18, 0, 0], max: [-17, 3.5, 0.3]}
  - {name: fuse room wall, min: [-15.4, 0, 0], max: [-8.3, 3.5, 0.3]}
  - {name: west wall, min: [-8.3, 0, -15], max: [-8, 3.5, -3.6]}
  - {name: west wall, min: [-8.3, 0, -2], max: [-8, 3.5, 3]}
  - {name: west wall, min: [-8.3, 0, 4.8], max: [-8, 3.5, 7]}
  - {name: cabinets, min: [-15, 0, -6.5], max: [-14.3, 2.2, 0]}
  - {name: desk, min: [-13.5, 0, -11.5], max: [-10.5, 1.25, -10.5]}
  # The hall. The arch in its north wall is the only way to the vault.
  - {name: east wall, min: [8, 0, -7.4], max: [8.3, 3.5, 7]}
  - {name: east wall, min: [8, 0, -15], max: [8.3, 3.5, -9]}
  - {name: north wall, min: [-8, 0, -5.3], max: [-1, 3.5, -5]}
  - {name: north wall, min: [0.8, 0, -5.3], max: [8, 3.5, -5]}
  - {name: counter, min: [-5.5, 0, -1.5], max: [-3, 1.25, -0.8]}
  - {name: pillar, min: [3.5, 0, 1], max: [4.7, 3.5, 2.2]}
  # The vault, behind the lobby.
  - {name: vault wall, min: [-8, 0, -10.3], max: [4, 3.5, -10]}
  - {name: vault wall, min: [5.6, 0, -10.3], max: [8, 3.5, -10]}
  # The yard.
  - {name: crates, min: [8.3, 0, -6.5], max: [11, 2.2, -5]}
  - {name: crates, min: [11.5, 0, 1.5], max: [14, 2.2, 3]}
doors:
  - {id: staff door, min: [-14, 0, 7.1], max: [-12.4, 3.5, 7.2], open: false, opened_by: all, closes_after_s: 3}
  - {id: office door, min: [-8.2, 0, -3.6], max: [-8.1, 3.5, -2], open: false, opened_by: all, closes_after_s: 3, loudness: 0.6}
  - {id: vault door, min: [4, 0, -10.2], max: [5.6, 3.5, -10.1], open: false, open_s: 3}
  - {id: back door, min: [8.1, 0, -9], max: [8.2, 3.5, -7.4], open: false, closes_after_s: 3}
movers:
  - id: forklift
    min: [12.6, 0, -13.5]
    max: [14, 2.2, -11]
    path: [{offset: [0, 0, 0], wait_s: 3}, {offset: [0, 0, 11], speed_mps: 1.5, wait_s: 3}]
areas:
  - {name: alley, min: [-18, 0, 7.3], max: [18, 2, 13], visibility: 0.3}
  - {name: fuse room, min: [-18, 0, 0.3], max: [-8.3, 2, 7], visibility: 0.3}
  - {name: hall, min: [-8.3, 0, -10.3], max: [8.3, 2, 7], visibility: 1}
  - {name: behind the crates, min: [8.3, 0, -5], max: [11.5, 2, 7], visibility: 0.3}
