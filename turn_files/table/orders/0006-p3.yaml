game: table
turn: 6
player: p3
code: F5M2-SSRB-ZGRT-ZYV9-FXRE
salt: columbus
orders:
  - declare p1 the winner
