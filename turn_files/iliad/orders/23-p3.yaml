game: iliad
turn: 23
player: p3
code: 8XN1-DEB3-3ZHJ-3SQY-B3TZ
salt: Delos
orders:
  - unless I trail by 2, play hoplite 1 alone
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - pass
standing: []
