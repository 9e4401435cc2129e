# The years are known. THE SET-UP IS OUR OWN DESIGN.
id: hellenes/413
rules: hellenes
title: The Decelean War, 413 to 404 BC
include: [map.yaml, coast.yaml, blocks.yaml, cards.yaml, tables.yaml]

first-year: 413
last-year: 404
era: resumed
deck: late
sicily: true
prestige: 2
in-play: [Nicias, Agis, Athens Raises Taxes]

# Provinces whose allegiance is not the map's.
allies:
  athens: [Argos, Melos]
  sparta: [Plataea, Amphipolis]

# Cities that have been taken from the other side.
held:
  athens: [Pylos]

forces:
  athens:
    Athens: [3 Athenian hoplites, 1 Athenian infantry, 1 Athenian cavalry, 4 Athenian fleets]
    Argos: [2 Argive hoplites]
    Pylos: [1 Athenian infantry]
    Naupactus: [1 Athenian fleet, 1 Acarnanian hoplites]
    Corcyra: [1 Corcyraean fleet]
    Euboea: [1 Islander archers]
    Sestos: [1 Hellespontine infantry]
    Samos: [1 Ionian hoplites, 2 Athenian fleets]
    Catana: [3 Athenian hoplites, 1 Sicel infantry, 4 Athenian fleets]
  sparta:
    Sparta: [2 Spartan hoplites, 1 Spartan infantry, 2 Spartan fleets]
    Tegea: [1 Arcadian hoplites]
    Corinth: [2 Corinthian hoplites, 3 Corinthian fleets]
    Thebes: [2 Spartan hoplites, 1 Arcadian hoplites, 2 Boeotian hoplites, 1 Boeotian cavalry]
    Elis: [1 Elean hoplites]
    Amphipolis: [1 Thracian hoplites]
    Syracuse: [2 Syracusan hoplites, 1 Syracusan cavalry, 2 Syracusan fleets]
