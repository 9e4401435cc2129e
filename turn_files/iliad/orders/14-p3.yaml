game: iliad
turn: 14
player: p3
code: MAR1-Y3NW-V1G5-KSAN-FNJ9
salt: Tiryns
orders:
  - unless I trail by 4, play hoplite 3 alone
  - unless I trail by 8, play hoplite 2 behind 3
  - unless I trail by 9, play hoplite 1 behind 3-2
  - pass
standing: []
