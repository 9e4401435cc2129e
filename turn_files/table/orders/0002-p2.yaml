game: table
turn: 2
player: p2
code: 99SD-2MX4-5BVJ-RQ3A-2ZVR
salt: shenandoah
orders:
  - draw 3 cards
  - draw a chit from the cup for activation
  - roll 2d6+1 for the counterattack
  - roll d100 for supply
  - take a card at random from p1
  - ask p1
