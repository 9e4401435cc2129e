game: raid
turn: 2
player: p2
code: B7PY-YK85-812V-TM6D-5GW8
salt: Ithaca
orders:
  - if Ajax is near death, Ajax retires every round
  - if the Salaminian hero is laden and the Salaminian hero is in melee, the Salaminian hero drops the load every round
  - if the Salaminian hero is laden, the Salaminian hero retires every round
  - if the Dardanian chariot is empty, the Salaminian hero mounts the Dardanian chariot every round
  - if Aeneas is killed and Aeneas is within 9 of the Salaminian hero, the Salaminian hero loots Aeneas every round
  - if Aeneas is within 3 of the Salaminian hero, the Salaminian hero shoots Aeneas every round
  - if Aeneas is not killed, the Salaminian hero moves to Aeneas and throws at Aeneas, or else the Salaminian hero moves to Aeneas every round
  - if the Dardanian chariot is not killed, the Salaminian hero charges the Dardanian chariot every round
  - if Hector is killed and Hector is within 9 of the Salaminian hero, the Salaminian hero loots Hector every round
  - if Hector is within 3 of the Salaminian hero, the Salaminian hero shoots Hector every round
  - if Hector is not killed, the Salaminian hero moves to Hector and throws at Hector, or else the Salaminian hero moves to Hector every round
  - the Salaminian javelinmen shoot Aeneas every round
  - if Hector is within 9 of the Salaminian javelinmen, the Salaminian javelinmen shoot Hector every round
  - the Salaminian javelinmen shoot the Dardanian chariot every round
  - if Glaucus is near death, Glaucus retires every round
  - if the Lycian hero is laden and the Lycian hero is in melee, the Lycian hero drops the load every round
  - if the Lycian hero is laden, the Lycian hero hands the load to the Lycian chariot, or else the Lycian hero retires every round
  - if Orestes is killed and Orestes is within 9 of the Lycian hero, the Lycian hero loots Orestes every round
  - if Orestes is not killed and Orestes is within 9 of the Lycian hero, the Lycian hero shoots Orestes every round
  - if Orestes is not killed, the Lycian hero moves to Orestes every round
  - if Antilochus is killed and Antilochus is within 9 of the Lycian hero, the Lycian hero loots Antilochus every round
  - if Antilochus is not killed and Antilochus is within 9 of the Lycian hero, the Lycian hero shoots Antilochus every round
  - if Antilochus is not killed, the Lycian hero moves to Antilochus every round
  - the Lycian javelinmen shoot Antilochus every round
  - Scylaceus shoots Orestes every round
  - if the Lycian chariot is not mounted, Scylaceus mounts the Lycian chariot every round
  - Scylaceus shoots the Argive chariot every round
standing:
  - before all else, if Ajax is near death and I hold a joker, Ajax quits the field
  - use a joker to save Ajax from death
  - the Salaminian hero accepts challenges from Aeneas if the Salaminian hero has under 2 wounds
  - the Salaminian hero breaks off after 2 wounds
  - on impact the Salaminian hero follows and rallies
  - the Salaminian hero shoots the nearest hero, or else the Salaminian hero shoots the nearest, or else the Salaminian hero moves to the nearest hero, or else the Salaminian slingers shoot the nearest
  - before all else, if Glaucus is near death and I hold a joker, Glaucus quits the field
  - use a joker to save Glaucus from death
  - the Lycian hero accepts challenges from Orestes if the Lycian hero has under 2 wounds
  - the Lycian hero accepts challenges from Antilochus if the Lycian hero has under 2 wounds
  - the Lycian hero breaks off after 1 wound
  - on impact the Lycian hero follows and rallies
  - the Lycian hero shoots the nearest hero, or else the Lycian hero shoots the nearest, or else the Lycian hero moves to the nearest hero, or else the Lycian archers shoot the nearest
  - withdraw from the book if Ajax is near death
  - withdraw from the book if Glaucus is near death
