game: table
turn: 3
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt: antietam
orders:
  - reveal note 1
  - play the 10 of spades
  - discard the 5 of hearts
  - discard the 10 of hearts face down
  - remove the queen of diamonds from the game
  - give the king of diamonds to p3
  - show the 10 of clubs to p2
  - subtract 1 from Union victory points
  - ask everyone
