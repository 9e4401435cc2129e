# The years and the two leaders are known. THE SET-UP IS OUR OWN DESIGN.
id: hellenes/431
rules: hellenes
title: The Archidamian War, 431 to 422 BC
include: [map.yaml, coast.yaml, blocks.yaml, cards.yaml, tables.yaml]

first-year: 431
last-year: 422
era: war                     # or peace, or resumed
deck: early
sicily: false                # whether blocks may go there
prestige: 0                  # above 0 favours Athens, and below 0 Sparta
in-play: [Pericles, Archidamos]

# Which blocks of each people and kind stand here is drawn in secret. They are at full strength.
forces:
  athens:
    Athens: [3 Athenian hoplites, 1 Athenian infantry, 1 Athenian cavalry, 5 Athenian fleets]
    Plataea: [1 Athenian hoplites]
    Euboea: [1 Athenian infantry, 1 Athenian fleet]
    Amphipolis: [1 Thracian infantry]
    Sestos: [1 Hellespontine infantry]
    Lesbos: [1 Ionian fleet]
    Miletus: [1 Carian infantry]
    Naupactus: [1 Athenian fleet, 1 Acarnanian hoplites]
    Acarnania: [1 Acarnanian infantry]
    Corcyra: [1 Corcyraean hoplites, 2 Corcyraean fleets]
    Potidaea: [1 Athenian hoplites, 1 Athenian fleet]
    Samos: [1 Athenian fleet]
    Chios: [1 Ionian fleet]
  sparta:
    Sparta: [4 Spartan hoplites, 1 Spartan infantry, 1 Spartan fleet]
    Tegea: [2 Arcadian hoplites]
    Corinth: [2 Corinthian hoplites, 3 Corinthian fleets]
    Megara: [1 Corinthian infantry]
    Thebes: [2 Boeotian hoplites, 1 Boeotian cavalry]
    Elis: [1 Elean hoplites]
    Ambracia: [1 Corinthian hoplites]
    Macedon: [1 Macedonian cavalry]
