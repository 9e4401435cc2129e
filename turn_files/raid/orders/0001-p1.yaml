# --- begin Herald orders ---
game: raid
turn: 1
player: p1
code: GAHP-7XED-KE5J-340Z-3BPV
salt:
orders:
  - if Antilochus is near death and I hold a joker, Antilochus quits the field every round
  - if Antilochus is near death, Antilochus retires every round
  - Antilochus invokes the gods
  - if the Pylian hero is laden and the Pylian hero is in melee, the Pylian hero drops the load every round
  - if the Pylian hero is laden, the Pylian hero retires every round
  - if Aeneas is killed and Aeneas is within 9 of the Pylian hero, the Pylian hero loots Aeneas every round
  - if the Pylian hero is not wounded, the Pylian hero challenges Aeneas every round
  - if Glaucus is killed and Glaucus is within 9 of the Pylian hero, the Pylian hero loots Glaucus every round
  - if Glaucus is within 3 of the Pylian hero, the Pylian hero shoots Glaucus every round
  - if Glaucus is not killed, the Pylian hero moves to Glaucus and throws at Glaucus, or else the Pylian hero moves to Glaucus every round
  - if Hector is near death and I hold a joker, Hector quits the field every round
  - if Hector is near death, Hector retires every round
  - Hector invokes the gods
  - if the Trojan hero is laden and the Trojan hero is in melee, the Trojan hero drops the load every round
  - if the Trojan hero is laden, the Trojan hero retires every round
  - if Ajax is killed and Ajax is within 9 of the Trojan hero, the Trojan hero loots Ajax every round
  - if the Trojan hero is not wounded, the Trojan hero challenges Ajax every round
  - if Orestes is killed and Orestes is within 9 of the Trojan hero, the Trojan hero loots Orestes every round
  - if the Trojan hero is not wounded, the Trojan hero challenges Orestes every round
standing:
  - the Pylian hero accepts challenges from Aeneas if the Pylian hero is not wounded
  - the Pylian hero declines challenges
  - the Pylian hero breaks off after 2 wounds
  - on impact the Pylian hero follows and rallies
  - use a joker to save the Pylian hero from death
  - the Pylian hero shoots the nearest hero, or else the Pylian hero shoots the nearest, or else the Pylian hero moves to the nearest hero, or else the Pylian slingers shoot the nearest
  - the Trojan hero accepts challenges from Ajax if the Trojan hero is not wounded
  - the Trojan hero accepts challenges from Orestes if the Trojan hero is not wounded
  - the Trojan hero declines challenges
  - the Trojan hero breaks off after 2 wounds
  - on impact the Trojan hero follows and rallies
  - use a joker to save the Trojan hero from death
  - the Trojan hero shoots the nearest hero, or else the Trojan hero shoots the nearest, or else the Trojan hero moves to the nearest hero, or else the Trojan archers shoot the nearest
press:
# --- end Herald orders ---
