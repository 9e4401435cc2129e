id: gang-warfare/battle
rules: gang-warfare
title: A battle on the plain of Troy
include: [charts.yaml, clans.yaml]

# Printed: a battle is for 5 players or more. There are clans for 10.
contest: battle
players: 6

# Reconstructed: the rulebook sets no length for a book. Night falls after this round.
rounds: 48
# The rounds that are played on one set of orders, unless a player asks to stop sooner.
rounds-per-turn: 4

# Reconstructed: the players draw lots for their places in the line. Or `by-seat`.
lanes: by-lot

# Printed (6.2), and each is optional. A truce or the withdrawal of most players always ends a book.
endings: [champion-slain, hundred-points, breakthrough, two-clans-destroyed]

# Optional (13.2): the javelins that a chariot carries. The rulebook suggests 3 or 4.
# javelins: 4

# Optional (13.1): rocks, grove, palisade, ditch or stream, between the two lines. `at` is in
# millimetres from the centre of the table, east and then towards the Trojans.
# terrain:
#   - {kind: grove, at: [-300, 0], size: [150, 120]}
#   - {kind: stream, at: [400, 0], size: [30, 500], turned: 20}
