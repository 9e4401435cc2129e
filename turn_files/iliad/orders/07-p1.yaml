game: iliad
turn: 7
player: p1
code: AD1P-H156-1F18-1X51-A4D9
salt: Thebes
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 12
  - play an elephant
  - play an archer on an elephant, or else play an archer
  - attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
