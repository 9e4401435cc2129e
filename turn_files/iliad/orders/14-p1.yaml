game: iliad
turn: 14
player: p1
code: PSTZ-QX7P-2P8V-PWHS-BG12
salt: Lycia
orders:
  - unless I trail by 4, play a chariot
  - unless I trail, play an elephant
  - unless I trail by 9, play hoplite 4 on an elephant
  - unless I trail by 3, play an archer on an elephant
  - pass
standing:
  - prefer Helen, cities
