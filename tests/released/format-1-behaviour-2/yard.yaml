boxes:
  - {name: floor, min: [0, -1, 0], max: [30, 0, 16]}
  - {name: van, min: [3, 0, 1], max: [4, 2.5, 7]}
  - {name: shed, min: [12, 0, 5], max: [17, 3, 9]}
  - {name: kiosk, min: [25, 0, 1], max: [26, 3, 7]}
