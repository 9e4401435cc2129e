game: example
turn: 6
player: trojans
code: N3Y2-M97F-SR0T-8EKQ-9VWQ
salt: Hector of the shining helm
orders:
  - move the unengaged toward the enemy
  - everyone attacks
