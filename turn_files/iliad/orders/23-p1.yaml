game: iliad
turn: 23
player: p1
code: 6QEM-WKPM-343F-MGQC-3PSD
salt: Tiryns
orders:
  - unless I trail by 4, play a chariot
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail by 3, play hoplite 2 alone
  - stop until I trail by 11
  - pass
standing:
  - prefer Helen, cities
