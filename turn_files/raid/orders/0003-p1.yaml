# --- begin Herald orders ---
game: raid
turn: 3
player: p1
code: G4E2-H6YJ-64RE-A55X-NFYH
salt:
orders:
  - carry on
standing: []
press:
# --- end Herald orders ---
