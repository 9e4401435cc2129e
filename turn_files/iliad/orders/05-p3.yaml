game: iliad
turn: 5
player: p3
code: C6JH-3CM7-7GSC-9RM0-K802
salt: Rhodes
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 15
  - play hoplite 3 alone
  - play hoplite 1 alone
  - play hoplite 1 alone
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else play my best card, or else pass until the siege ends
standing: []
