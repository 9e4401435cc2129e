game: table
turn: 7
player: p1
code: 2KJ0-4D69-EX64-YSPS-XGRH
salt: vicksburg
orders:
  - declare p1 the winner
