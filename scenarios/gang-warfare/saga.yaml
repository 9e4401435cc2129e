id: gang-warfare/saga
rules: gang-warfare
title: The saga of Troy
include: [charts.yaml, clans.yaml]

contest: saga
# The founders, 3 or more. The other seats are vacant until a latecomer joins.
players: 5
seats: 10
# Printed: the players agree on a quorum. With fewer a book is a raid, and with under 3 it is off.
quorum: 5
# Reconstructed: if no Hero is Homeric after so many sign-ups, the most honour wins.
books: 24
# Whoever has not answered a sign-up by then is absent.
sign-up-hours: 72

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
