game: iliad
turn: 6
player: p1
code: X9VB-AV6X-MCEY-0SMX-W6V4
salt: Lycia
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 13
  - play hoplite 2 alone
  - play an archer
  - attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
