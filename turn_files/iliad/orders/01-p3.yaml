game: iliad
turn: 1
player: p3
code: 7GA4-A7QK-H807-EJYF-9K94
salt: sandy Pylos
orders:
  - play hoplite 4
  - play hoplite 3
  - pass
