game: iliad
turn: 5
player: p3
code: RXNV-3MDG-F29J-7C52-JH5G
salt: Lycia
orders:
  - discard catapult
  - pass once I lead by 0 and everyone else has passed and nobody has a horse
  - pass once I lead by 20
  - stop if everyone else has passed
  - play a harrow
  - play a harrow
  - play a ballista
  - play a horse
  - play hoplite 3 in a horse, or else play hoplite 3 alone
  - play hoplite 2 in a horse, or else play hoplite 2 behind 3
  - play hoplite 1 in a horse, or else play hoplite 1 behind 3-2
  - if I trail, attack the leader with a chariot for at least 10
  - attack anyone with a ballista for at least 1 until the siege ends
  - pass
standing: []
