# A table with no rules of its own. To fit it to a boxed game, export this file and edit it.
id: open-table/standard
rules: open-table
title: An open table

# From 2 to 10. `herald new --players N` changes it.
players: 2

# Dice with faces of their own, such as: [{ name: weather, faces: [clear, clear, rain, snow] }]
dice: []

# Tracks and where they start, such as: { Union victory points: 0, Turn: 1 }
# A player starts any other by adding to it.
tracks: {}

# Chits are drawn in the open. The first cup is the usual one.
cups:
  - name: cup
    chits: [chit 1, chit 2, chit 3, chit 4, chit 5, chit 6, chit 7, chit 8, chit 9, chit 10]

# The first deck is the usual one. A card is its name, or a list of that and other spellings.
# Beside `cards` or `chits`, say which come several times like this: copies: { Forced March: 6 }
decks:
  - name: deck
    cards:
      - [ace of spades, AS]
      - [2 of spades, 2S, two of spades]
      - [3 of spades, 3S, three of spades]
      - [4 of spades, 4S, four of spades]
      - [5 of spades, 5S, five of spades]
      - [6 of spades, 6S, six of spades]
      - [7 of spades, 7S, seven of spades]
      - [8 of spades, 8S, eight of spades]
      - [9 of spades, 9S, nine of spades]
      - [10 of spades, 10S, ten of spades]
      - [jack of spades, JS]
      - [queen of spades, QS]
      - [king of spades, KS]
      - [ace of hearts, AH]
      - [2 of hearts, 2H, two of hearts]
      - [3 of hearts, 3H, three of hearts]
      - [4 of hearts, 4H, four of hearts]
      - [5 of hearts, 5H, five of hearts]
      - [6 of hearts, 6H, six of hearts]
      - [7 of hearts, 7H, seven of hearts]
      - [8 of hearts, 8H, eight of hearts]
      - [9 of hearts, 9H, nine of hearts]
      - [10 of hearts, 10H, ten of hearts]
      - [jack of hearts, JH]
      - [queen of hearts, QH]
      - [king of hearts, KH]
      - [ace of diamonds, AD]
      - [2 of diamonds, 2D, two of diamonds]
      - [3 of diamonds, 3D, three of diamonds]
      - [4 of diamonds, 4D, four of diamonds]
      - [5 of diamonds, 5D, five of diamonds]
      - [6 of diamonds, 6D, six of diamonds]
      - [7 of diamonds, 7D, seven of diamonds]
      - [8 of diamonds, 8D, eight of diamonds]
      - [9 of diamonds, 9D, nine of diamonds]
      - [10 of diamonds, 10D, ten of diamonds]
      - [jack of diamonds, JD]
      - [queen of diamonds, QD]
      - [king of diamonds, KD]
      - [ace of clubs, AC]
      - [2 of clubs, 2C, two of clubs]
      - [3 of clubs, 3C, three of clubs]
      - [4 of clubs, 4C, four of clubs]
      - [5 of clubs, 5C, five of clubs]
      - [6 of clubs, 6C, six of clubs]
      - [7 of clubs, 7C, seven of clubs]
      - [8 of clubs, 8C, eight of clubs]
      - [9 of clubs, 9C, nine of clubs]
      - [10 of clubs, 10C, ten of clubs]
      - [jack of clubs, JC]
      - [queen of clubs, QC]
      - [king of clubs, KC]
