game: iliad
turn: 11
player: p2
code: Q8AW-J2D0-7WMR-V87N-ZJMD
salt: Scamander
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 3 alone
  - play hoplite 1 alone
  - pass
standing: []
