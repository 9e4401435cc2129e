game: example
turn: 7
player: greeks
code: J3Z8-ZNK0-QR0C-AG15-17AK
salt: as leaves on the wind
orders:
  - move the wounded home
  - move the unengaged toward the enemy
  - everyone attacks
press:
  trojans: The offer stands.
