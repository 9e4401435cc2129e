game: iliad
turn: 19
player: p3
code: N1BK-24CR-HHZR-8FND-2KAZ
salt: Crete
orders:
  - attack p1's hoplite 4 with a chariot from my hand
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 3, play hoplite 1 on an elephant
  - stop until I trail by 11
  - pass
standing: []
