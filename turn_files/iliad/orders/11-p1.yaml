game: iliad
turn: 11
player: p1
code: RB8A-YJBC-GEPG-04WZ-5TKD
salt: Ida
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 4 alone
  - play hoplite 3 behind 4
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing:
  - prefer Helen, cities
