game: iliad
turn: 5
player: p2
code: 3QD2-8Q6B-6G44-Y1ZV-3ZGR
salt: Crete
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 18
  - play an elephant
  - play hoplite 4 on an elephant, or else play hoplite 4
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
