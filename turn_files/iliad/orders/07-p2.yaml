game: iliad
turn: 7
player: p2
code: 3QD2-8Q6B-6G44-Y1ZV-3ZGR
salt: Thebes
orders:
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a ballista
  - play an elephant
  - play hoplite 3 on an elephant
  - play hoplite 1 on an elephant
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a ballista for at least 1 until the siege ends
  - pass
standing: []
