game: raid
turn: 3
player: p3
code: RXNV-3MDG-F29J-7C52-JH5G
salt: Rhodes
orders:
  - if Orestes is near death, Orestes retires every round
  - if the Argive hero is laden and the Argive hero is in melee, the Argive hero drops the load every round
  - if the Argive hero is laden, the Argive hero hands the load to the Argive chariot, or else the Argive hero retires every round
  - if Glaucus is killed and Glaucus is within 9 of the Argive hero, the Argive hero loots Glaucus every round
  - if Glaucus is not killed and Glaucus is within 9 of the Argive hero, the Argive hero shoots Glaucus every round
  - if Glaucus is not killed, the Argive hero moves to Glaucus every round
  - if the Lycian chariot is empty, the Argive hero mounts the Lycian chariot every round
  - if the Lycian chariot is not killed, the Argive hero charges the Lycian chariot every round
  - Aletes shoots Glaucus every round
  - Talthybius shoots the Lycian chariot every round
  - if the Argive chariot is not mounted, Aletes mounts the Argive chariot every round
  - if the Dardanian hero is laden and the Dardanian hero is in melee, the Dardanian hero drops the load every round
  - if the Dardanian hero is laden, the Dardanian hero hands the load to Caletor, or else the Dardanian hero retires every round
  - if Ajax is killed and Ajax is within 9 of the Dardanian hero, the Dardanian hero loots Ajax every round
  - if Ajax is not killed, the Dardanian hero charges Ajax every round
  - if the Dardanian chariot is not mounted, Archelochos mounts the Dardanian chariot every round
  - if Ajax is within 6 of Caletor, Caletor charges Ajax every round
standing:
  - before all else, if Orestes is near death and I hold a joker, Orestes quits the field
  - use a joker to save Orestes from death
  - the Argive hero accepts challenges from Glaucus if the Argive hero has under 2 wounds
  - the Argive hero breaks off after 1 wound
  - on impact the Argive hero pushes and rallies
  - the Argive hero shoots the nearest hero, or else the Argive hero shoots the nearest, or else the Argive hero moves to the nearest hero, or else the Argive slingers shoot the nearest
  - before all else, if Archelochos is not near death, Archelochos invokes the gods
  - keep jokers
  - the Dardanian hero accepts challenges from Ajax if the Dardanian hero is not wounded
  - the Dardanian hero fights to the death
  - on impact the Dardanian hero follows and rallies
  - the Dardanian hero shoots the nearest hero, or else the Dardanian hero shoots the nearest, or else the Dardanian hero moves to the nearest hero, or else the Dardanian archers shoot the nearest
  - withdraw from the book if Orestes is near death
