game: iliad
turn: 9
player: p2
code: Q23X-QG98-8GMZ-Q8XP-E699
salt: Imbros
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a harrow
  - play a catapult
  - play an elephant
  - play hoplite 4 on an elephant
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a catapult until the siege ends
  - pass
standing: []
