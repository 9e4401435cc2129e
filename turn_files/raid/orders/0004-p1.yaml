turn: 4
player: p1
orders:
  - offer a truce
