game: raid
turn: 1
player: p1
code: GAHP-7XED-KE5J-340Z-3BPV
salt: Lemnos
orders:
  - if Antilochus is near death, Antilochus retires every round
  - if the Pylian hero is laden and the Pylian hero is in melee, the Pylian hero drops the load every round
  - if the Pylian hero is laden, the Pylian hero retires every round
  - if Aeneas is killed and Aeneas is within 9 of the Pylian hero, the Pylian hero loots Aeneas every round
  - if the Pylian hero is not wounded, the Pylian hero challenges Aeneas every round
  - if Glaucus is killed and Glaucus is within 9 of the Pylian hero, the Pylian hero loots Glaucus every round
  - if the Pylian hero is not wounded, the Pylian hero challenges Glaucus every round
  - if Aeneas is within 9 of Aretus, Aretus shoots Aeneas every round
  - if Glaucus is within 9 of the Pylian javelinmen, the Pylian javelinmen shoot Glaucus every round
  - Aretus shoots Aeneas every round
  - if Hector is near death, Hector retires every round
  - if the Trojan hero is laden and the Trojan hero is in melee, the Trojan hero drops the load every round
  - if the Trojan hero is laden, the Trojan hero retires every round
  - if Orestes is killed and Orestes is within 9 of the Trojan hero, the Trojan hero loots Orestes every round
  - if the Trojan hero is not wounded, the Trojan hero challenges Orestes every round
  - if Ajax is killed and Ajax is within 9 of the Trojan hero, the Trojan hero loots Ajax every round
  - if Ajax is within 3 of the Trojan hero, the Trojan hero shoots Ajax every round
  - if Ajax is not killed, the Trojan hero moves to Ajax and throws at Ajax, or else the Trojan hero moves to Ajax every round
  - if Orestes is within 9 of the Trojan javelinmen, the Trojan javelinmen shoot Orestes every round
  - the Trojan javelinmen shoot Orestes every round
standing:
  - before all else, if Antilochus is not near death, Antilochus invokes the gods
  - before all else, if Antilochus is near death and I hold a joker, Antilochus quits the field
  - use a joker to save Antilochus from death
  - the Pylian hero accepts challenges from Aeneas if the Pylian hero is not wounded
  - the Pylian hero accepts challenges from Glaucus if the Pylian hero is not wounded
  - the Pylian hero breaks off after 2 wounds
  - on impact the Pylian hero follows and rallies
  - the Pylian hero shoots the nearest hero, or else the Pylian hero shoots the nearest, or else the Pylian hero moves to the nearest hero, or else the Pylian slingers shoot the nearest
  - before all else, if Hector is not near death, Hector invokes the gods
  - before all else, if Hector is near death and I hold a joker, Hector quits the field
  - use a joker to save Hector from death
  - the Trojan hero accepts challenges from Orestes if the Trojan hero is not wounded
  - the Trojan hero breaks off after 2 wounds
  - on impact the Trojan hero follows and rallies
  - the Trojan hero shoots the nearest hero, or else the Trojan hero shoots the nearest, or else the Trojan hero moves to the nearest hero, or else the Trojan archers shoot the nearest
  - withdraw from the book if Antilochus is near death
  - withdraw from the book if Hector is near death
