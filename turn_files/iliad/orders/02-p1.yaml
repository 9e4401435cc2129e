game: iliad
turn: 2
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt: Ida
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a harrow
  - play a horse
  - play hoplite 2 in a horse, or else play hoplite 2 behind 3
  - play hoplite 1 in a horse, or else play hoplite 1 behind 3-2
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing:
  - prefer Helen, cities
