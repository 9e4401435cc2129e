game: iliad
turn: 17
player: p1
code: 7957-2YKQ-53AC-XAJP-0ZPQ
salt: Scyros
orders:
  - discard harrow, ballista
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - pass
standing:
  - prefer Helen, cities
