game: iliad
turn: 5
player: p1
code: X2SX-6K9M-EAGV-C8GS-3755
salt: Salamis
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 12
  - play an elephant
  - play hoplite 1 on an elephant, or else play hoplite 1
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
