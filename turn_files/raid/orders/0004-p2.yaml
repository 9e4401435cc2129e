# --- begin Herald orders ---
game: raid
turn: 4
player: p2
code: 3QD2-8Q6B-6G44-Y1ZV-3ZGR
salt:
orders:
  - if Glaucus is near death and I hold a joker, Glaucus quits the field every round
  - if Glaucus is near death, Glaucus retires every round
  - if the Lycian hero is laden and the Lycian hero is in melee, the Lycian hero drops the load every round
  - if the Lycian hero is laden, the Lycian hero hands the load to the Lycian swordsmen, or else the Lycian hero retires every round
  - the Lycian hero loots Orestes every round
  - if Aletes is killed and Aletes is within 9 of the Lycian hero, the Lycian hero loots Aletes every round
  - the Lycian hero shoots Aletes every round
  - if the Argive chariot is empty, the Lycian hero mounts the Argive chariot every round
  - the Lycian hero shoots the Argive chariot every round
  - stop after 1 round
  - withdraw from the book
standing:
  - the Lycian hero accepts challenges from Aletes if the Lycian hero has under 2 wounds
  - the Lycian hero declines challenges
  - the Lycian hero breaks off after 1 wound
  - on impact the Lycian hero pushes and rallies
  - use a joker to save the Lycian hero from death
  - the Lycian hero shoots the nearest hero, or else the Lycian hero shoots the nearest, or else the Lycian hero moves to the nearest hero, or else the Lycian archers shoot the nearest every round
press:
# --- end Herald orders ---
