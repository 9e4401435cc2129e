game: iliad
turn: 11
player: p3
code: ZBE9-W9F4-MKP0-1A7A-TR3C
salt: Simois
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 2 alone
  - play hoplite 1 behind 2
  - play an elephant
  - play hoplite 1 on an elephant
  - play hoplite 1 on an elephant
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing: []
