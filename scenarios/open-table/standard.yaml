# A table with no rules of its own. To fit it to a boxed game, export this file and edit it.
id: open-table/standard
rules: open-table
title: An open table

# From 2 to 10. `herald new --players N` changes it.
players: 2

# The first deck is the usual one. A deck lists its `cards`, with `copies` of any that has several,
# or has a card for each of its `ranks` in each of its `suits`. After the first spelling of a rank
# or a suit come its others. The shortest of each make a card's short name, such as QH.
decks:
  - name: deck
    ranks: [[ace, A], [2, two], [3, three], [4, four], [5, five], [6, six], [7, seven], [8, eight],
            [9, nine], [10, ten], [jack, J], [queen, Q], [king, K]]
    suits: [[spades, S], [hearts, H], [diamonds, D], [clubs, C]]

# Chits are drawn in the open. The first cup is the usual one.
cups:
  - name: cup
    chits: [chit 1, chit 2, chit 3, chit 4, chit 5, chit 6, chit 7, chit 8, chit 9, chit 10]

# Dice with faces of their own, such as: - { name: weather, faces: [clear, clear, rain, snow] }
dice: []

# Tracks that are there from the start, such as: - { name: Union victory points, start: 0 }
# A player starts any other by adding to it.
tracks: []
