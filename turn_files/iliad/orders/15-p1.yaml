game: iliad
turn: 15
player: p1
code: 5J65-3N8N-AE7C-VYEN-MY67
salt: Thebes
orders:
  - unless I trail by 4, play a chariot
  - unless I trail, play an elephant
  - unless I trail by 9, play hoplite 4 on an elephant
  - unless I trail by 5, play hoplite 2 on an elephant
  - pass
standing:
  - prefer Helen, cities
