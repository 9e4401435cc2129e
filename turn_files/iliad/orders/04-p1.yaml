game: iliad
turn: 4
player: p1
code: 2KJ0-4D69-EX64-YSPS-XGRH
salt: Scamander
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 18
  - play an elephant
  - play hoplite 3 on an elephant, or else play hoplite 3
  - play an archer on an elephant, or else play an archer
  - attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
