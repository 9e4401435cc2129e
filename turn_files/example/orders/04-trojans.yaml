game: example
turn: 4
player: trojans
code: ZEMX-NBBN-J743-3EH3-Z630
salt: like cranes before the winter
orders:
  - move everyone forward 5
