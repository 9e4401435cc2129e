game: iliad
turn: 8
player: p2
code: 61BQ-CRGJ-N01V-W8NK-ZAY6
salt: Imbros
orders:
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 18
  - play hoplite 2 alone
  - play hoplite 1
  - play hoplite 2 alone
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
