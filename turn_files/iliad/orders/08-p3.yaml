game: iliad
turn: 8
player: p3
code: ZBE9-W9F4-MKP0-1A7A-TR3C
salt: Lesbos
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 16
  - play hoplite 2 alone
  - play hoplite 1
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
