game: iliad
turn: 3
player: p1
code: G4E2-H6YJ-64RE-A55X-NFYH
salt: Scamander
orders:
  - play an archer
  - attack p2's phalanx 3-2-1 with an archer from the table
  - pass
standing:
  - prefer Helen, cities
