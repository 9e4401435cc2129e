game: table
turn: 4
player: p2
code: B7PY-YK85-812V-TM6D-5GW8
salt: manassas
orders:
  - return chit 4 to the cup
  - draw 2 chits
  - refill the cup
  - roll 3d10 for the raid
