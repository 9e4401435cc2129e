# --- begin Herald orders ---
game: raid
turn: 1
player: p2
code: 99SD-2MX4-5BVJ-RQ3A-2ZVR
salt:
orders:
  - if Ajax is near death and I hold a joker, Ajax quits the field every round
  - if Ajax is near death, Ajax retires every round
  - Ajax invokes the gods
  - if the Salaminian hero is laden and the Salaminian hero is in melee, the Salaminian hero drops the load every round
  - if the Salaminian hero is laden, the Salaminian hero retires every round
  - if Hector is killed and Hector is within 9 of the Salaminian hero, the Salaminian hero loots Hector every round
  - if the Salaminian hero is not wounded, the Salaminian hero challenges Hector every round
  - if Aeneas is killed and Aeneas is within 9 of the Salaminian hero, the Salaminian hero loots Aeneas every round
  - if the Salaminian hero is not wounded, the Salaminian hero challenges Aeneas every round
  - if Glaucus is near death and I hold a joker, Glaucus quits the field every round
  - if Glaucus is near death, Glaucus retires every round
  - Glaucus invokes the gods
  - if the Lycian hero is laden and the Lycian hero is in melee, the Lycian hero drops the load every round
  - if the Lycian hero is laden, the Lycian hero retires every round
  - if Orestes is killed and Orestes is within 9 of the Lycian hero, the Lycian hero loots Orestes every round
  - if the Lycian hero is not wounded, the Lycian hero challenges Orestes every round
  - if Antilochus is killed and Antilochus is within 9 of the Lycian hero, the Lycian hero loots Antilochus every round
  - if Antilochus is within 3 of the Lycian hero, the Lycian hero shoots Antilochus every round
  - if Antilochus is not killed, the Lycian hero moves to Antilochus and throws at Antilochus, or else the Lycian hero moves to Antilochus every round
standing:
  - the Salaminian hero accepts challenges from Hector if the Salaminian hero is not wounded
  - the Salaminian hero accepts challenges from Aeneas if the Salaminian hero is not wounded
  - the Salaminian hero declines challenges
  - the Salaminian hero breaks off after 2 wounds
  - on impact the Salaminian hero follows and rallies
  - use a joker to save the Salaminian hero from death
  - the Salaminian hero shoots the nearest hero, or else the Salaminian hero shoots the nearest, or else the Salaminian hero moves to the nearest hero, or else the Salaminian slingers shoot the nearest
  - the Lycian hero accepts challenges from Orestes if the Lycian hero is not wounded
  - the Lycian hero declines challenges
  - the Lycian hero breaks off after 2 wounds
  - on impact the Lycian hero follows and rallies
  - use a joker to save the Lycian hero from death
  - the Lycian hero shoots the nearest hero, or else the Lycian hero shoots the nearest, or else the Lycian hero moves to the nearest hero, or else the Lycian archers shoot the nearest
press:
# --- end Herald orders ---
