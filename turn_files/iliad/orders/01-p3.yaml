game: iliad
turn: 1
player: p3
salt: sandy Pylos
orders:
  - play hoplite 4
  - play hoplite 3
  - pass
