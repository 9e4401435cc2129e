game: raid
turn: 3
player: p2
code: 2971-Q79S-C6EM-336J-AV7K
salt: Crete
orders:
  - if Ajax is near death, Ajax retires every round
  - if the Salaminian hero is laden and the Salaminian hero is in melee, the Salaminian hero drops the load every round
  - if the Salaminian hero is laden, the Salaminian hero retires every round
  - if the Dardanian chariot is empty, the Salaminian hero mounts the Dardanian chariot every round
  - if the Dardanian chariot is not killed, the Salaminian hero charges the Dardanian chariot every round
  - if the Dardanian javelinmen are not killed, the Salaminian hero charges the Dardanian javelinmen every round
  - if the Dardanian spearmen are not killed, the Salaminian hero charges the Dardanian spearmen every round
  - if Glaucus is near death, Glaucus retires every round
  - if the Lycian hero is laden and the Lycian hero is in melee, the Lycian hero drops the load every round
  - if the Lycian hero is laden, the Lycian hero hands the load to the Lycian chariot, or else the Lycian hero retires every round
  - if Orestes is killed and Orestes is within 9 of the Lycian hero, the Lycian hero loots Orestes every round
  - if Orestes is not killed and Orestes is within 9 of the Lycian hero, the Lycian hero shoots Orestes every round
  - if Orestes is not killed, the Lycian hero moves to Orestes every round
  - Scylaceus shoots Orestes every round
  - if the Argive chariot is empty, the Lycian hero mounts the Argive chariot every round
  - if the Argive chariot is not killed, the Lycian hero charges the Argive chariot every round
  - if the Lycian chariot is not mounted, Scylaceus mounts the Lycian chariot every round
  - Scylaceus shoots the Argive chariot every round
standing:
  - before all else, if Ajax is near death and I hold a joker, Ajax quits the field
  - use a joker to save Ajax from death
  - the Salaminian hero accepts challenges from Archelochos if the Salaminian hero has under 2 wounds
  - the Salaminian hero breaks off after 1 wound
  - on impact the Salaminian hero follows and rallies
  - the Salaminian hero shoots the nearest hero, or else the Salaminian hero shoots the nearest, or else the Salaminian hero moves to the nearest hero, or else the Salaminian slingers shoot the nearest
  - before all else, if Glaucus is near death and I hold a joker, Glaucus quits the field
  - use a joker to save Glaucus from death
  - the Lycian hero accepts challenges from Orestes if the Lycian hero has under 2 wounds
  - the Lycian hero breaks off after 1 wound
  - on impact the Lycian hero follows and rallies
  - the Lycian hero shoots the nearest hero, or else the Lycian hero shoots the nearest, or else the Lycian hero moves to the nearest hero, or else the Lycian archers shoot the nearest
  - withdraw from the book if Ajax is near death
  - withdraw from the book if Glaucus is near death
