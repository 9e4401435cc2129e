game: iliad
turn: 13
player: p2
code: V843-V78G-GM0X-G3M2-DJH6
salt: Crete
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play hoplite 4 alone
  - play hoplite 3 behind 4
  - pass
standing: []
