game: iliad
turn: 12
player: p3
code: QV33-NTK8-SSCX-RMSR-N9YJ
salt: Ithaca
orders:
  - play an archer
  - attack p1's phalanx 4-3 with an archer from the table
  - play hoplite 1 on an elephant
  - pass
standing: []
