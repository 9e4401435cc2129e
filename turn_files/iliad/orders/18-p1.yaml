game: iliad
turn: 18
player: p1
code: 4BJC-PREK-4RWT-PVV4-ZGCP
salt: Simois
orders:
  - discard elephant
  - unless I trail by 5, play hoplite 4 alone
  - unless I trail by 11, play hoplite 3 behind 4
  - unless I trail by 14, play hoplite 2 behind 4-3
  - stop until I trail by 11
  - pass
standing:
  - prefer Helen, cities
