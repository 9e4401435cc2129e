game: table
turn: 1
player: p1
code: GAHP-7XED-KE5J-340Z-3BPV
salt: bull run
orders:
  - say: 3rd Corps moves to Gettysburg
  - roll 2d6 for the assault on the mill
  - roll 6d6, hitting on 5
  - roll 1d6 secretly for weather
  - note secretly: reserves at the ford
  - draw 7 cards
  - add 2 to Union victory points
