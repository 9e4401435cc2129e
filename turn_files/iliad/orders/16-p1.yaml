game: iliad
turn: 16
player: p1
code: 2TEE-G5A2-Z0Z4-F87V-PXB1
salt: Samos
orders:
  - discard catapult
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail, play an elephant
  - unless I trail by 9, play hoplite 4 on an elephant
  - unless I trail by 5, play hoplite 2 on an elephant
  - stop until I trail by 11
  - pass
standing:
  - prefer Helen, cities
