# --- begin Herald orders ---
game: raid
turn: 3
player: p1
code: G4E2-H6YJ-64RE-A55X-NFYH
salt:
orders:
  - if Hector is near death and I hold a joker, Hector quits the field every round
  - if Hector is near death, Hector retires every round
  - if the Trojan hero is laden and the Trojan hero is in melee, the Trojan hero drops the load every round
  - if the Trojan hero is laden, the Trojan hero retires every round
  - if the Argive chariot is empty, the Trojan hero mounts the Argive chariot every round
  - if the Argive chariot is not killed, the Trojan hero charges the Argive chariot every round
  - if Teucer is killed and Teucer is within 9 of the Trojan hero, the Trojan hero loots Teucer every round
  - if Teucer is not killed and Teucer is within 9 of the Trojan hero, the Trojan hero shoots Teucer, or else the Trojan hero dismounts every round
  - if Teucer is not killed, the Trojan hero moves to Teucer every round
  - the Trojan hero loots Ajax every round
standing:
  - the Trojan hero accepts challenges from Teucer if the Trojan hero has under 2 wounds
  - the Trojan hero accepts challenges from Aletes if the Trojan hero has under 2 wounds
  - the Trojan hero declines challenges
  - the Trojan hero breaks off after 1 wound
  - on impact the Trojan hero follows and rallies
  - use a joker to save the Trojan hero from death
  - the Trojan hero shoots the nearest hero, or else the Trojan hero shoots the nearest, or else the Trojan hero moves to the nearest hero, or else the Trojan archers shoot the nearest every round
press:
# --- end Herald orders ---
