game: iliad
turn: 1
player: p1
code: GAHP-7XED-KE5J-340Z-3BPV
salt: the wine-dark sea
orders:
  - play hoplite 3
  - play hoplite 2
  - play hoplite 1
  - pass
  - stop if I am attacked
standing:
  - prefer Helen, cities
