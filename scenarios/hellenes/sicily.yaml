# The years and the Peace are known. THE SET-UP IS OUR OWN DESIGN.
id: hellenes/sicily
rules: hellenes
title: The Sicilian Expedition, 415 to 413 BC
include: [map.yaml, coast.yaml, blocks.yaml, cards.yaml, tables.yaml]

first-year: 415
last-year: 413
era: peace
deck: late
sicily: true
prestige: -1
tribute-rate: 3              # ours: a taken city pays three times its value, as there are only two tributes
in-play: [Alcibiades, Agis]

# Provinces whose allegiance is not the map's.
allies:
  athens: [Argos, Melos]
  sparta: [Plataea]

forces:
  athens:
    Athens: [4 Athenian hoplites, 2 Athenian infantry, 1 Athenian archers, 7 Athenian fleets]
    Argos: [2 Argive hoplites]
    Naupactus: [1 Acarnanian hoplites]
    Corcyra: [1 Corcyraean hoplites, 2 Corcyraean fleets]
    Samos: [1 Ionian fleet]
    Catana: [1 Sicel infantry]
  sparta:
    Sparta: [4 Spartan hoplites, 1 Spartan infantry, 1 Spartan fleet]
    Tegea: [2 Arcadian hoplites]
    Corinth: [2 Corinthian hoplites, 2 Corinthian fleets]
    Thebes: [2 Boeotian hoplites, 1 Boeotian cavalry]
    Elis: [1 Elean hoplites]
    Syracuse: [2 Syracusan hoplites, 1 Syracusan cavalry, 1 Syracusan archers, 2 Syracusan fleets]
