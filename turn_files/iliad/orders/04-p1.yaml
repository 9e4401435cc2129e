game: iliad
turn: 4
player: p1
code: 2KJ0-4D69-EX64-YSPS-XGRH
salt: Simois
orders:
  - pass
standing:
  - prefer Helen, cities
