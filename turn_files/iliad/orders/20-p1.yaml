game: iliad
turn: 20
player: p1
code: VX98-0ZYE-6F2R-JGV4-50MT
salt: Rhodes
orders:
  - unless I trail by 5, play hoplite 4 alone
  - unless I trail by 11, play hoplite 3 behind 4
  - unless I trail by 14, play hoplite 2 behind 4-3
  - stop until I trail by 11
  - pass
standing:
  - prefer Helen, cities
