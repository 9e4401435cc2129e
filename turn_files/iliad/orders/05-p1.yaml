game: iliad
turn: 5
player: p1
code: X2SX-6K9M-EAGV-C8GS-3755
salt: Crete
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a ballista
  - play a horse
  - play an elephant
  - play hoplite 4 in a horse, or else play hoplite 4 on an elephant
  - play hoplite 2 in a horse, or else play hoplite 2 on an elephant
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a ballista for at least 1 until the siege ends
  - pass
standing:
  - prefer Helen, cities
