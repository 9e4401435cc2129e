# The figures of the rules. Each is marked:
#   published  from sections 11 to 14 of the rulebook
#   known      from the rulebook's introduction, its example of play, or the designer's previews
#   ours       our own design
capitals: {athens: Athens, sparta: Sparta}       # published

tables:
  hand: 6                    # known: one card for the New Year and one for each season
  zeus-cards: 2              # ours

  moves: {foot: 2, cavalry: 3, fleet: 5}         # known
  forced-march: 4            # ours: the least die on which a group goes one area more
  long-voyage: 4             # ours: this many seas risk a storm, as any voyage does in Fall
  storm: 1                   # ours: the highest die that is a storm

  build-steps: 2             # ours: what one action adds
  pillagers: 2               # ours: the blocks that it takes to pillage

  fleet-ashore: D1           # known
  fortified: A2              # known
  rounds: 8                  # ours: after these the attacker must retreat
  assault-rounds: 1          # ours
  attrition: 1               # known: the highest die that costs a step
  winter-attrition: 3        # known
  capitulation: 3            # ours: an empty city yields on a die of its value plus this

  revolts: {regional: 2, spreading: 3, tax: 4}   # ours: the least die on which each succeeds
  civil-war: 3               # ours: a city changes sides on a die of its value plus this
  civil-war-siege: 2         # ours: added to that die by a besieger
  plague: 2                  # ours: the highest die that costs a step, doubled in a siege

  # The Peace of Nicias. Published.
  expedition: 6
  price-of-war:
    - {year: 415, athens: 10, sparta: 5}
    - {year: 414, athens: 8, sparta: 4}
    - {year: 413, athens: 6, sparta: 3}
    - {year: 412, athens: 4, sparta: 2}
    - {year: 411, athens: 2, sparta: 1}

staging: Corcyra             # published: open to Athens's blocks under the Peace
decelea: Thebes              # published: holds three times its value once the war is resumed
