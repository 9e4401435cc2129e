game: iliad
turn: 8
player: p1
code: RB8A-YJBC-GEPG-04WZ-5TKD
salt: Samos
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 14
  - play hoplite 1 alone
  - play an archer
  - play an archer
  - play an archer
  - attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
