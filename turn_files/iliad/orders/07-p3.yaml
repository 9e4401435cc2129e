game: iliad
turn: 7
player: p3
code: W4J6-87KA-WK5H-X6GY-PWS4
salt: Delos
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a catapult
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a catapult until the siege ends
  - pass
standing: []
