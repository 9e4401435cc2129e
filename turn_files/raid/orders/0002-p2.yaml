# --- begin Herald orders ---
game: raid
turn: 2
player: p2
code: B7PY-YK85-812V-TM6D-5GW8
salt:
orders:
  - if the Salaminian hero is laden and the Salaminian hero is in melee, the Salaminian hero drops the load every round
  - if the Salaminian hero is laden, the Salaminian hero hands the load to Clitus, or else the Salaminian hero retires every round
  - if Hector is killed and Hector is within 9 of the Salaminian hero, the Salaminian hero loots Hector every round
  - if Hector is not killed and Hector is within 9 of the Salaminian hero, the Salaminian hero shoots Hector every round
  - if Hector is not killed, the Salaminian hero moves to Hector every round
  - if Aeneas is killed and Aeneas is within 9 of the Salaminian hero, the Salaminian hero loots Aeneas every round
  - if Aeneas is not killed and Aeneas is within 9 of the Salaminian hero, the Salaminian hero shoots Aeneas every round
  - if Aeneas is not killed, the Salaminian hero moves to Aeneas every round
  - if the Salaminian chariot is not mounted, Teucer mounts the Salaminian chariot every round
  - if Glaucus is near death and I hold a joker, Glaucus quits the field every round
  - if Glaucus is near death, Glaucus retires every round
  - if the Lycian hero is laden and the Lycian hero is in melee, the Lycian hero drops the load every round
  - if the Lycian hero is laden, the Lycian hero hands the load to the Lycian spearmen, or else the Lycian hero retires every round
  - if Orestes is killed and Orestes is within 9 of the Lycian hero, the Lycian hero loots Orestes every round
  - if Orestes is not killed and Orestes is within 9 of the Lycian hero, the Lycian hero shoots Orestes every round
  - if Orestes is not killed, the Lycian hero moves to Orestes every round
  - if the Argive chariot is empty, the Lycian hero mounts the Argive chariot every round
  - if the Argive chariot is not killed, the Lycian hero charges the Argive chariot every round
  - if the Lycian chariot is not mounted, Scylaceus mounts the Lycian chariot every round
standing:
  - the Salaminian hero accepts challenges from Hector if the Salaminian hero is not wounded
  - the Salaminian hero declines challenges
  - the Salaminian hero fights to the death
  - on impact the Salaminian hero follows and rallies
  - use a joker to save the Salaminian hero from death
  - the Salaminian hero shoots the nearest hero, or else the Salaminian hero shoots the nearest, or else the Salaminian hero moves to the nearest hero, or else the Salaminian slingers shoot the nearest every round
  - the Lycian hero accepts challenges from Orestes if the Lycian hero has under 2 wounds
  - the Lycian hero declines challenges
  - the Lycian hero breaks off after 1 wound
  - on impact the Lycian hero follows and rallies
  - use a joker to save the Lycian hero from death
  - the Lycian hero shoots the nearest hero, or else the Lycian hero shoots the nearest, or else the Lycian hero moves to the nearest hero, or else the Lycian archers shoot the nearest every round
press:
# --- end Herald orders ---
