game: iliad
turn: 9
player: p1
code: AD1P-H156-1F18-1X51-A4D9
salt: Samos
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a harrow
  - play hoplite 3 alone
  - play hoplite 2 behind 3
  - play hoplite 1 behind 3-2
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing:
  - prefer Helen, cities
