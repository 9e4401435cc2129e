game: iliad
turn: 4
player: p2
code: 2971-Q79S-C6EM-336J-AV7K
salt: Simois
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 20
  - play an elephant
  - play hoplite 2 on an elephant, or else play hoplite 2
  - play hoplite 2 on an elephant, or else play hoplite 2
  - play an elephant
  - play an archer on an elephant, or else play an archer
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing: []
