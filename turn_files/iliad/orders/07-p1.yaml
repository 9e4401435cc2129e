game: iliad
turn: 7
player: p1
code: X9VB-AV6X-MCEY-0SMX-W6V4
salt: Tiryns
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 2 alone
  - play hoplite 1 behind 2
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing:
  - prefer Helen, cities
