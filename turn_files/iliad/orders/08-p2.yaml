game: iliad
turn: 8
player: p2
code: 9V0G-5XGE-DQFR-A0P6-10CA
salt: Chryse
orders:
  - play hoplite 3 on an elephant
  - play hoplite 1 on an elephant
  - pass
standing: []
