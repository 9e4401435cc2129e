# The 55 cards, numbered from 1 in this order. It is known that there are 33 common cards, 11 for
# 431 and 11 for the later scenarios, each worth 1 to 3 actions. A line marked `published` has the
# effect that the rulebook gives it, and one marked `known` has a known name.
# THE VALUES, AND ALL ELSE, ARE OUR OWN DESIGN.
#
#   for   the side that may play the event; without it, either
#   when  new-year or season; without it, at either time
#   deck  early or late; without it, both
cards:
  - {name: Revolt, value: 2, for: sparta, event: {revolt: Thrace}}                  # known
  - {name: Revolt, value: 2, for: sparta, event: {revolt: Hellespont}}              # known
  - {name: Revolt, value: 2, for: sparta, event: {revolt: Ionia}}                   # known
  - {name: Revolt, value: 1, for: sparta, event: {revolt: Caria}}                   # known
  - {name: Revolt, value: 1, for: sparta, event: {revolt: Islands}}                 # known
  - {name: Helot Revolt, value: 2, for: athens, when: season, event: {helot-revolt: Messenia}}  # known
  - {name: Athens Raises Taxes, value: 2, for: athens, when: new-year, event: taxes}  # known
  - {name: Athens Raises Taxes, value: 1, for: athens, when: new-year, event: taxes}  # known
  - {name: Civil War, value: 3, event: civil-war}                                   # known
  - {name: Civil War, value: 2, event: civil-war}                                   # known
  - {name: Civil War, value: 1, event: civil-war}                                   # known
  - {name: Peace Faction Ascendant, value: 2, event: peace-faction}                 # published
  - {name: Earthquake, value: 3, when: season, event: {setback: 3}}
  - {name: Eclipse, value: 2, when: season, event: {setback: 2}}
  - {name: Ill Omens, value: 2, when: season, event: {setback: 2}}
  - {name: Sacred Month, value: 1, when: season, event: {setback: 1}}
  - {name: Olympic Games, value: 3, when: new-year, event: {prestige: 1}}
  - {name: Delphic Oracle, value: 2, for: sparta, event: {prestige: 1}}
  - {name: Great Dionysia, value: 2, for: athens, event: {prestige: 1}}
  - {name: Night March, value: 3, when: season, event: {surprise: 2}}
  - {name: Fire Signals, value: 3, when: season, event: {surprise: 2}}
  - {name: Stratagem, value: 3, when: season, event: {surprise: 2}}
  - {name: Mercenaries, value: 2, event: {levy: 6}}
  - {name: Temple Treasure, value: 3, event: {levy: 8}}
  - {name: Ostracism, value: 3, for: sparta, when: new-year, event: exile}
  - {name: Jealous Ephors, value: 3, for: athens, when: new-year, event: exile}
  - {name: Peltasts, value: 2, for: athens, event: {rally: {place: Amphipolis, blocks: 2}}}
  - {name: Corcyraean Alliance, value: 2, for: athens, event: {rally: {place: Corcyra, blocks: 2}}}
  - {name: Perdiccas, value: 2, for: sparta, event: {rally: {place: Macedon, blocks: 2}}}
  - {name: Boeotian League, value: 3, for: sparta, event: {rally: {place: Thebes, blocks: 2}}}
  - {name: Hecatomb, value: 2, event: {favour: {god: ares, favours: 3}}}
  - {name: Mysteries, value: 1, event: {favour: {god: demeter, favours: 3}}}
  - {name: Camp Fever, value: 3, when: season, event: plague}

  - {name: Pericles, value: 3, for: athens, deck: early, when: new-year, event: {leader: 1}}    # known
  - {name: Archidamos, value: 3, for: sparta, deck: early, when: new-year, event: {leader: 0}}  # known
  - {name: Demosthenes, value: 2, for: athens, deck: early, event: {leader: 1}}
  - {name: Brasidas, value: 2, for: sparta, deck: early, event: {leader: 1}}
  - {name: Plague, value: 3, for: sparta, deck: early, when: season, event: plague}             # known
  - {name: Plague, value: 2, for: sparta, deck: early, when: season, event: plague}             # known
  - {name: Revolt, value: 2, for: sparta, deck: early, event: {revolt: Thrace}}                 # known
  - {name: Revolt, value: 1, for: sparta, deck: early, event: {revolt: Ionia}}                  # known
  - {name: Helot Revolt, value: 2, for: athens, deck: early, when: season, event: {helot-revolt: Messenia}}  # known
  - {name: Argive Alliance, value: 3, for: athens, deck: early, event: {rally: {place: Argos, blocks: 3}}}
  - {name: Funeral Oration, value: 2, for: athens, deck: early, when: new-year, event: {prestige: 1}}

  - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}      # published
  - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}      # published
  - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}      # published
  - {name: Nicias, value: 3, for: athens, deck: late, when: new-year, event: {leader: 0}}
  - {name: Agis, value: 3, for: sparta, deck: late, when: new-year, event: {leader: 0}}
  - {name: Alcibiades, value: 3, for: athens, deck: late, event: {leader: 1}}
  - {name: Lysander, value: 3, for: sparta, deck: late, event: {leader: 1}}
  - {name: Gylippus, value: 2, for: sparta, deck: late, event: {rally: {place: Syracuse, blocks: 2}}}
  - {name: Sicel Allies, value: 2, for: athens, deck: late, event: {rally: {place: Catana, blocks: 2}}}
  - {name: Tissaphernes Wavers, value: 2, for: athens, deck: late, event: repeal}
  - {name: Revolt, value: 2, for: sparta, deck: late, event: {revolt: Ionia}}       # known
