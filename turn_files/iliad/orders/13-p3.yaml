game: iliad
turn: 13
player: p3
code: SGHZ-VAFY-CCNV-KE70-5ZWY
salt: Rhodes
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a ballista
  - play hoplite 2 alone
  - play hoplite 1 behind 2
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a ballista for at least 1 until the siege ends
  - pass
standing: []
