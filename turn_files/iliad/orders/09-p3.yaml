game: iliad
turn: 9
player: p3
code: 2R68-59GM-8FFJ-7916-F172
salt: Lesbos
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 3 alone
  - play hoplite 2 behind 3
  - play hoplite 1 behind 3-2
  - if I trail, attack the leader with a chariot for at least 10
  - pass
standing: []
