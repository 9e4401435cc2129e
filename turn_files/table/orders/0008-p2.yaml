game: table
turn: 8
player: p2
code: 3QD2-8Q6B-6G44-Y1ZV-3ZGR
salt: appomattox
orders:
  - declare p1 the winner
