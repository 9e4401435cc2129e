game: iliad
turn: 14
player: p2
code: 8VNB-D20C-ST78-7K08-VKMT
salt: Phthia
orders:
  - unless I trail by 5, play hoplite 4 alone
  - unless I trail by 2, play an archer
  - pass
standing: []
