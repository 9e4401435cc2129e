game: iliad
turn: 7
player: p3
code: 2R68-59GM-8FFJ-7916-F172
salt: Chryse
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 12
  - play hoplite 2 alone
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
