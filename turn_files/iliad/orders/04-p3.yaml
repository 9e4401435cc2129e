game: iliad
turn: 4
player: p3
code: RXNV-3MDG-F29J-7C52-JH5G
salt: Ithaca
orders:
  - discard harrow
  - pass once I lead and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - pass once I trail by 32
  - play hoplite 2 alone
  - play hoplite 1
  - play hoplite 2 alone
  - play hoplite 1
  - play an elephant
  - play hoplite 4 on an elephant, or else play hoplite 4
  - play hoplite 1 on an elephant, or else play hoplite 1
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
