turn: 5
player: p3
orders:
  - offer a truce
