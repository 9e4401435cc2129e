game: raid
turn: 2
player: p1
code: RXSM-XH4V-7EBY-TTJP-CS7Y
salt: Simois
orders:
  - if Antilochus is near death, Antilochus retires every round
  - if the Pylian hero is laden and the Pylian hero is in melee, the Pylian hero drops the load every round
  - if the Pylian hero is laden, the Pylian hero hands the load to the Pylian chariot, or else the Pylian hero retires every round
  - if Aeneas is killed and Aeneas is within 9 of the Pylian hero, the Pylian hero loots Aeneas every round
  - if Aeneas is not killed and Aeneas is within 9 of the Pylian hero, the Pylian hero shoots Aeneas every round
  - if Aeneas is not killed, the Pylian hero moves to Aeneas every round
  - if Glaucus is killed and Glaucus is within 9 of the Pylian hero, the Pylian hero loots Glaucus every round
  - if Glaucus is not killed and Glaucus is within 9 of the Pylian hero, the Pylian hero shoots Glaucus every round
  - if Glaucus is not killed, the Pylian hero moves to Glaucus every round
  - Aretus shoots Aeneas every round
  - if the Dardanian chariot is empty, the Pylian hero mounts the Dardanian chariot every round
  - if the Dardanian chariot is not killed, the Pylian hero charges the Dardanian chariot every round
  - the Pylian javelinmen shoot the Dardanian chariot every round
  - Stratichus shoots the Lycian chariot every round
  - if Hector is near death, Hector retires every round
  - if the Trojan hero is laden and the Trojan hero is in melee, the Trojan hero drops the load every round
  - if the Trojan hero is laden, the Trojan hero retires every round
  - if the Argive chariot is empty, the Trojan hero mounts the Argive chariot every round
  - if Orestes is killed and Orestes is within 9 of the Trojan hero, the Trojan hero loots Orestes every round
  - if Orestes is within 3 of the Trojan hero, the Trojan hero shoots Orestes every round
  - if Orestes is not killed, the Trojan hero moves to Orestes and throws at Orestes, or else the Trojan hero moves to Orestes every round
  - if the Argive chariot is not killed, the Trojan hero charges the Argive chariot every round
  - if Ajax is killed and Ajax is within 9 of the Trojan hero, the Trojan hero loots Ajax every round
  - if Ajax is within 3 of the Trojan hero, the Trojan hero shoots Ajax every round
  - if Ajax is not killed, the Trojan hero moves to Ajax and throws at Ajax, or else the Trojan hero moves to Ajax every round
  - the Trojan javelinmen shoot Orestes every round
  - the Trojan javelinmen shoot the Argive chariot every round
  - if Ajax is within 9 of the Trojan javelinmen, the Trojan javelinmen shoot Ajax every round
standing:
  - before all else, if Antilochus is near death and I hold a joker, Antilochus quits the field
  - use a joker to save Antilochus from death
  - the Pylian hero accepts challenges from Aeneas if the Pylian hero has under 2 wounds
  - the Pylian hero accepts challenges from Glaucus if the Pylian hero has under 2 wounds
  - the Pylian hero breaks off after 1 wound
  - on impact the Pylian hero pushes and rallies
  - the Pylian hero shoots the nearest hero, or else the Pylian hero shoots the nearest, or else the Pylian hero moves to the nearest hero, or else the Pylian slingers shoot the nearest
  - before all else, if Hector is near death and I hold a joker, Hector quits the field
  - use a joker to save Hector from death
  - the Trojan hero accepts challenges from Orestes if the Trojan hero has under 2 wounds
  - the Trojan hero breaks off after 1 wound
  - on impact the Trojan hero follows and rallies
  - the Trojan hero shoots the nearest hero, or else the Trojan hero shoots the nearest, or else the Trojan hero moves to the nearest hero, or else the Trojan archers shoot the nearest
  - withdraw from the book if Antilochus is near death
  - withdraw from the book if Hector is near death
