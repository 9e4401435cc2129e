game: table
turn: 4
player: p1
code: G4E2-H6YJ-64RE-A55X-NFYH
salt: shiloh
orders:
  - say: I hold the ridge.
  - reveal roll 1
