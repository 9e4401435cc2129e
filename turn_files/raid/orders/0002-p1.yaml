# --- begin Herald orders ---
game: raid
turn: 2
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt:
orders:
  - carry on
standing: []
press:
# --- end Herald orders ---
