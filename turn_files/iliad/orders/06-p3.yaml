game: iliad
turn: 6
player: p3
code: C6JH-3CM7-7GSC-9RM0-K802
salt: Phthia
orders:
  - pass
standing: []
