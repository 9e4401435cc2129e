game: iliad
turn: 22
player: p1
code: JNN4-QSZ2-AV8K-X81B-RDCA
salt: Phthia
orders:
  - unless I trail by 4, play hoplite 3 alone
  - unless I trail by 8, play hoplite 2 behind 3
  - unless I trail by 3, play hoplite 2 alone
  - stop until I trail by 11
  - pass
standing:
  - prefer Helen, cities
