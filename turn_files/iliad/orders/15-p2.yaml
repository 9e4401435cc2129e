game: iliad
turn: 15
player: p2
code: 81A1-A13S-Z1ZC-S3PR-1SWN
salt: Delos
orders:
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail by 2, play an archer
  - pass
standing: []
