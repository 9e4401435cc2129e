game: iliad
turn: 6
player: p3
code: W4J6-87KA-WK5H-X6GY-PWS4
salt: Tiryns
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 12
  - play an archer
  - play an archer
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a mounted archer for at least 3, or else attack the leader with an archer for at least 2, or else play my best card, or else pass until the siege ends
standing: []
