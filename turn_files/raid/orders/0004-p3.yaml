turn: 4
player: p3
orders:
  - offer a truce
