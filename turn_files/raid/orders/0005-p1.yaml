turn: 5
player: p1
orders:
  - offer a truce
