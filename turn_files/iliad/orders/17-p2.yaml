game: iliad
turn: 17
player: p2
code: 8RVA-M2E9-SG2Z-5GQQ-TKZV
salt: Ida
orders:
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - pass
standing: []
