game: iliad
turn: 2
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt: Aulis
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 36
  - play hoplite 2
  - play hoplite 1
  - play hoplite 2 alone
  - play hoplite 1
  - play hoplite 4 alone
  - play an archer
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
