turn: 4
player: p2
orders:
  - offer a truce
