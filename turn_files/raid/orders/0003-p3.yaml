# --- begin Herald orders ---
game: raid
turn: 3
player: p3
code: RXNV-3MDG-F29J-7C52-JH5G
salt:
orders:
  - if Orestes is near death and I hold a joker, Orestes quits the field every round
  - if Orestes is near death, Orestes retires every round
  - if the Argive hero is laden and the Argive hero is in melee, the Argive hero drops the load every round
  - if the Argive hero is laden, the Argive hero hands the load to Talthybius, or else the Argive hero retires every round
  - if the Trojan chariot is empty, the Argive hero mounts the Trojan chariot every round
  - if the Trojan chariot is not killed, the Argive hero charges the Trojan chariot every round
  - if Aeneas is near death and I hold a joker, Aeneas quits the field every round
  - if Aeneas is near death, Aeneas retires every round
  - if the Dardanian hero is laden and the Dardanian hero is in melee, the Dardanian hero drops the load every round
  - if the Dardanian hero is laden, the Dardanian hero hands the load to the Dardanian spearmen, or else the Dardanian hero retires every round
  - if the Pylian chariot is empty, the Dardanian hero mounts the Pylian chariot every round
  - if the Pylian chariot is not killed, the Dardanian hero charges the Pylian chariot every round
  - if the Pylian slingers are not killed, the Dardanian hero charges the Pylian slingers every round
  - if the Pylian javelinmen are not killed, the Dardanian hero charges the Pylian javelinmen every round
standing:
  - the Argive hero declines challenges
  - the Argive hero breaks off after 1 wound
  - on impact the Argive hero follows and rallies
  - use a joker to save the Argive hero from death
  - the Argive hero shoots the nearest hero, or else the Argive hero shoots the nearest, or else the Argive hero moves to the nearest hero, or else the Argive slingers shoot the nearest
  - the Dardanian hero declines challenges
  - the Dardanian hero breaks off after 1 wound
  - on impact the Dardanian hero pushes and rallies
  - use a joker to save the Dardanian hero from death
  - the Dardanian hero shoots the nearest hero, or else the Dardanian hero shoots the nearest, or else the Dardanian hero moves to the nearest hero, or else the Dardanian archers shoot the nearest
press:
# --- end Herald orders ---
