game: table
turn: 4
player: p3
code: 7GA4-A7QK-H807-EJYF-9K94
salt: perryville
orders:
  - draw a card face up
  - reshuffle
  - show my hand
  - set Game turn to 2
  - note secretly: Kentucky stays neutral
