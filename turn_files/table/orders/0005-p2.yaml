game: table
turn: 5
player: p2
code: 2971-Q79S-C6EM-336J-AV7K
salt: chickamauga
orders:
  - pass
