# --- begin Herald orders ---
game: raid
turn: 2
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt:
orders:
  - if Hector is near death and I hold a joker, Hector quits the field every round
  - if Hector is near death, Hector retires every round
  - if the Trojan hero is laden and the Trojan hero is in melee, the Trojan hero drops the load every round
  - if the Trojan hero is laden, the Trojan hero hands the load to the Trojan swordsmen, or else the Trojan hero retires every round
  - if the Salaminian chariot is empty, the Trojan hero mounts the Salaminian chariot every round
  - if the Salaminian chariot is not killed, the Trojan hero charges the Salaminian chariot every round
  - the Trojan hero loots Ajax every round
  - if Orestes is killed and Orestes is within 9 of the Trojan hero, the Trojan hero loots Orestes every round
  - if Orestes is not killed and Orestes is within 9 of the Trojan hero, the Trojan hero shoots Orestes every round
  - if Orestes is not killed, the Trojan hero moves to Orestes every round
standing:
  - the Trojan hero accepts challenges from Teucer if the Trojan hero has under 2 wounds
  - the Trojan hero accepts challenges from Orestes if the Trojan hero has under 2 wounds
  - the Trojan hero declines challenges
  - the Trojan hero breaks off after 1 wound
  - on impact the Trojan hero follows and rallies
  - use a joker to save the Trojan hero from death
  - the Trojan hero shoots the nearest hero, or else the Trojan hero shoots the nearest, or else the Trojan hero moves to the nearest hero, or else the Trojan archers shoot the nearest every round
press:
# --- end Herald orders ---
