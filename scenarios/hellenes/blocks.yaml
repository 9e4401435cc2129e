# The blocks: 50 of Athens and 56 of Sparta. The totals and the ratings of each kind are known.
# A line marked `known` follows the designer's previews. EVERY OTHER LINE IS OUR OWN DESIGN.
#
#   home    the people: the block is built in the cities of that people
#   rating  its agility, A to F, and how many faces of a die hit. A fleet's is for the sea
#   steps   one figure for each block: its full strength
#   pool    rebel: cannot be recruited under the Peace
#           persian: needs the war resumed and Persian Aid in play
blocks:
  athens:
    - {home: Athenian, kind: hoplites, rating: C2, steps: [4, 3, 3, 2, 2, 2]}       # known
    - {home: Athenian, kind: infantry, rating: B1, steps: [4, 3, 2, 2, 2]}          # known
    - {home: Athenian, kind: archers, rating: A1, steps: [2]}                       # known
    - {home: Athenian, kind: cavalry, rating: A1, steps: [2]}                       # known
    - {home: Athenian, kind: fleet, rating: E2, steps: [4, 4, 3, 3, 2, 2, 2, 2]}    # known
    - {home: Athenian, kind: fleet, rating: F2, steps: [4, 3, 2, 2]}                # known
    - {home: Argive, kind: hoplites, rating: C2, steps: [3, 3, 2]}
    - {home: Argive, kind: infantry, rating: B1, steps: [2]}
    - {home: Acarnanian, kind: hoplites, rating: C2, steps: [2]}
    - {home: Acarnanian, kind: infantry, rating: B1, steps: [3, 2]}
    - {home: Acarnanian, kind: fleet, rating: F1, steps: [2]}
    - {home: Corcyraean, kind: hoplites, rating: C2, steps: [2]}
    - {home: Corcyraean, kind: fleet, rating: F1, steps: [3, 3, 2]}
    - {home: Ionian, kind: hoplites, rating: C2, steps: [2]}
    - {home: Ionian, kind: fleet, rating: F2, steps: [3, 2]}
    - {home: Thracian, kind: infantry, rating: B1, steps: [3, 2]}
    - {home: Thracian, kind: cavalry, rating: A1, steps: [2]}
    - {home: Hellespontine, kind: infantry, rating: B1, steps: [2]}
    - {home: Carian, kind: infantry, rating: B1, steps: [2]}
    - {home: Islander, kind: archers, rating: A1, steps: [2]}
    - {home: Sicel, kind: infantry, rating: B1, steps: [2]}
    - {home: Sicel, kind: cavalry, rating: A1, steps: [2]}
    - {home: Spartan, kind: helots, rating: B1, steps: [3, 2], pool: rebel}
  sparta:
    - {home: Spartan, kind: hoplites, rating: B2, steps: [4, 3, 2, 2]}              # known
    - {home: Arcadian, kind: hoplites, rating: C2, steps: [3, 2, 2]}                # known
    - {home: Spartan, kind: infantry, rating: B1, steps: [3, 2]}
    - {home: Spartan, kind: cavalry, rating: A1, steps: [1]}
    - {home: Spartan, kind: fleet, rating: F1, steps: [2, 2]}
    - {home: Corinthian, kind: hoplites, rating: C2, steps: [3, 3, 2]}
    - {home: Corinthian, kind: infantry, rating: B1, steps: [2]}
    - {home: Corinthian, kind: fleet, rating: F1, steps: [3, 2, 2, 2, 2]}
    - {home: Boeotian, kind: hoplites, rating: C2, steps: [4, 3, 3, 2]}
    - {home: Boeotian, kind: cavalry, rating: A1, steps: [3, 2]}
    - {home: Boeotian, kind: infantry, rating: B1, steps: [2]}
    - {home: Elean, kind: hoplites, rating: C2, steps: [2]}
    - {home: Elean, kind: infantry, rating: B1, steps: [2]}
    - {home: Elean, kind: fleet, rating: F1, steps: [2]}
    - {home: Macedonian, kind: cavalry, rating: A1, steps: [2]}
    - {home: Macedonian, kind: infantry, rating: B1, steps: [2]}
    - {home: Syracusan, kind: hoplites, rating: C2, steps: [3, 2]}
    - {home: Syracusan, kind: cavalry, rating: A1, steps: [3]}
    - {home: Syracusan, kind: archers, rating: A1, steps: [2]}
    - {home: Syracusan, kind: fleet, rating: F2, steps: [3, 3, 2]}
    # Numbers 41 to 46. That they are Persians and E1 fleets is published.
    - {home: Persian, kind: infantry, rating: B1, steps: [3], pool: persian}
    - {home: Persian, kind: archers, rating: A1, steps: [3], pool: persian}
    - {home: Persian, kind: cavalry, rating: A1, steps: [3], pool: persian}
    - {home: Spartan, kind: fleet, rating: E1, steps: [4, 4, 3], pool: persian}
    - {home: Thracian, kind: hoplites, rating: C2, steps: [2], pool: rebel}
    - {home: Thracian, kind: infantry, rating: B1, steps: [3], pool: rebel}
    - {home: Hellespontine, kind: hoplites, rating: C2, steps: [2], pool: rebel}
    - {home: Hellespontine, kind: infantry, rating: B1, steps: [2], pool: rebel}
    - {home: Ionian, kind: hoplites, rating: C2, steps: [2], pool: rebel}
    - {home: Ionian, kind: fleet, rating: F2, steps: [3], pool: rebel}
    - {home: Carian, kind: infantry, rating: B1, steps: [2], pool: rebel}
    - {home: Carian, kind: fleet, rating: F1, steps: [2], pool: rebel}
    - {home: Islander, kind: hoplites, rating: C2, steps: [2], pool: rebel}
    - {home: Islander, kind: infantry, rating: B1, steps: [2], pool: rebel}
