game: example
turn: 3
player: greeks
code: T32J-SSFF-ANT4-Y0Y4-JXQ6
salt: rosy-fingered dawn
orders:
  - move everyone forward 5
  - hold Nestor, Machaon
