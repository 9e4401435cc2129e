game: iliad
turn: 15
player: p3
code: ZRX3-SGPX-C57N-ZWC0-Q2BS
salt: Chryse
orders:
  - unless I trail by 4, play hoplite 3 alone
  - unless I trail by 8, play hoplite 2 behind 3
  - unless I trail by 9, play hoplite 1 behind 3-2
  - stop until I trail by 11
  - pass
standing: []
