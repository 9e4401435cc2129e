# --- begin Herald orders ---
game: raid
turn: 2
player: p3
code: F5M2-SSRB-ZGRT-ZYV9-FXRE
salt:
orders:
  - if Orestes is near death and I hold a joker, Orestes quits the field every round
  - if Orestes is near death, Orestes retires every round
  - if the Argive hero is laden and the Argive hero is in melee, the Argive hero drops the load every round
  - if the Argive hero is laden, the Argive hero hands the load to Talthybius, or else the Argive hero retires every round
  - if Glaucus is killed and Glaucus is within 9 of the Argive hero, the Argive hero loots Glaucus every round
  - if Glaucus is not killed and Glaucus is within 9 of the Argive hero, the Argive hero shoots Glaucus every round
  - if Glaucus is not killed, the Argive hero moves to Glaucus every round
  - if the Lycian chariot is empty, the Argive hero mounts the Lycian chariot every round
  - if the Lycian chariot is not killed, the Argive hero charges the Lycian chariot every round
  - if the Trojan chariot is empty, the Argive hero mounts the Trojan chariot every round
  - if the Trojan chariot is not killed, the Argive hero charges the Trojan chariot every round
  - if Aeneas is near death and I hold a joker, Aeneas quits the field every round
  - if Aeneas is near death, Aeneas retires every round
  - if the Dardanian hero is laden and the Dardanian hero is in melee, the Dardanian hero drops the load every round
  - if the Dardanian hero is laden, the Dardanian hero hands the load to the Dardanian spearmen, or else the Dardanian hero retires every round
  - if the Pylian chariot is empty, the Dardanian hero mounts the Pylian chariot every round
  - if the Pylian chariot is not killed, the Dardanian hero charges the Pylian chariot every round
  - if Ajax is killed and Ajax is within 9 of the Dardanian hero, the Dardanian hero loots Ajax every round
  - if Ajax is not killed and Ajax is within 9 of the Dardanian hero, the Dardanian hero shoots Ajax every round
  - if Ajax is not killed, the Dardanian hero moves to Ajax every round
  - if the Dardanian chariot is not mounted, Archelochos mounts the Dardanian chariot every round
standing:
  - the Argive hero accepts challenges from Glaucus if the Argive hero has under 2 wounds
  - the Argive hero declines challenges
  - the Argive hero breaks off after 1 wound
  - on impact the Argive hero follows and rallies
  - use a joker to save the Argive hero from death
  - the Argive hero shoots the nearest hero, or else the Argive hero shoots the nearest, or else the Argive hero moves to the nearest hero, or else the Argive slingers shoot the nearest
  - the Dardanian hero accepts challenges from Ajax if the Dardanian hero is not wounded
  - the Dardanian hero declines challenges
  - the Dardanian hero breaks off after 1 wound
  - on impact the Dardanian hero pushes and rallies
  - use a joker to save the Dardanian hero from death
  - the Dardanian hero shoots the nearest hero, or else the Dardanian hero shoots the nearest, or else the Dardanian hero moves to the nearest hero, or else the Dardanian archers shoot the nearest
press:
# --- end Herald orders ---
