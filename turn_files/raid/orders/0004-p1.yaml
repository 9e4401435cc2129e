# --- begin Herald orders ---
game: raid
turn: 4
player: p1
code: 2KJ0-4D69-EX64-YSPS-XGRH
salt:
orders:
  - carry on
standing: []
press:
# --- end Herald orders ---
