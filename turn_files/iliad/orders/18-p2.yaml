game: iliad
turn: 18
player: p2
code: 2HD4-058N-S290-YFB9-DCWT
salt: Ithaca
orders:
  - unless I trail by 2, play an archer
  - unless I trail, play an elephant
  - unless I trail by 3, play hoplite 1 on an elephant
  - unless I trail by 3, play an archer on an elephant
  - pass
standing: []
