game: iliad
turn: 1
player: p2
code: 99SD-2MX4-5BVJ-RQ3A-2ZVR
salt: black ships
orders:
  - play an archer
  - play hoplite 3
  - attack Argos's best phalanx with an archer, or else play hoplite 2
  - play my best card until I lead by 5
  - pass
