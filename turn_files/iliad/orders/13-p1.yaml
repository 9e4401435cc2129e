game: iliad
turn: 13
player: p1
code: PEKN-HZCF-567J-R25B-7ZP9
salt: Salamis
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a ballista
  - play hoplite 4 alone
  - play hoplite 2 alone
  - play hoplite 2 alone
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a ballista for at least 1 until the siege ends
  - pass
standing:
  - prefer Helen, cities
