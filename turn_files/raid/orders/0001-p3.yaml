game: raid
turn: 1
player: p3
code: 7GA4-A7QK-H807-EJYF-9K94
salt: Scamander
orders:
  - if Orestes is near death, Orestes retires every round
  - if the Argive hero is laden and the Argive hero is in melee, the Argive hero drops the load every round
  - if the Argive hero is laden, the Argive hero retires every round
  - if Glaucus is killed and Glaucus is within 9 of the Argive hero, the Argive hero loots Glaucus every round
  - if the Argive hero is not wounded, the Argive hero challenges Glaucus every round
  - if Hector is killed and Hector is within 9 of the Argive hero, the Argive hero loots Hector every round
  - if the Argive hero is not wounded, the Argive hero challenges Hector every round
  - if Glaucus is within 9 of Aletes, Aletes shoots Glaucus every round
  - if Hector is within 9 of the Argive javelinmen, the Argive javelinmen shoot Hector every round
  - Aletes shoots Glaucus every round
  - if Aeneas is near death, Aeneas retires every round
  - if the Dardanian hero is laden and the Dardanian hero is in melee, the Dardanian hero drops the load every round
  - if the Dardanian hero is laden, the Dardanian hero retires every round
  - if Antilochus is killed and Antilochus is within 9 of the Dardanian hero, the Dardanian hero loots Antilochus every round
  - if the Dardanian hero is not wounded, the Dardanian hero challenges Antilochus every round
  - if Ajax is killed and Ajax is within 9 of the Dardanian hero, the Dardanian hero loots Ajax every round
  - if the Dardanian hero is not wounded, the Dardanian hero challenges Ajax every round
  - if Antilochus is within 9 of Archelochos, Archelochos shoots Antilochus every round
  - if Ajax is within 9 of the Dardanian javelinmen, the Dardanian javelinmen shoot Ajax every round
  - Archelochos shoots Antilochus every round
standing:
  - before all else, if Orestes is not near death, Orestes invokes the gods
  - before all else, if Orestes is near death and I hold a joker, Orestes quits the field
  - use a joker to save Orestes from death
  - the Argive hero accepts challenges from Glaucus if the Argive hero is not wounded
  - the Argive hero accepts challenges from Hector if the Argive hero is not wounded
  - the Argive hero breaks off after 2 wounds
  - on impact the Argive hero follows and rallies
  - the Argive hero shoots the nearest hero, or else the Argive hero shoots the nearest, or else the Argive hero moves to the nearest hero, or else the Argive slingers shoot the nearest
  - before all else, if Aeneas is not near death, Aeneas invokes the gods
  - before all else, if Aeneas is near death and I hold a joker, Aeneas quits the field
  - use a joker to save Aeneas from death
  - the Dardanian hero accepts challenges from Antilochus if the Dardanian hero is not wounded
  - the Dardanian hero accepts challenges from Ajax if the Dardanian hero is not wounded
  - the Dardanian hero breaks off after 2 wounds
  - on impact the Dardanian hero follows and rallies
  - the Dardanian hero shoots the nearest hero, or else the Dardanian hero shoots the nearest, or else the Dardanian hero moves to the nearest hero, or else the Dardanian archers shoot the nearest
  - withdraw from the book if Orestes is near death
  - withdraw from the book if Aeneas is near death
