game: iliad
turn: 16
player: p2
code: KBJ4-ZJD8-DNAY-HP8Y-N1WP
salt: Imbros
orders:
  - unless I trail by 2, play an archer
  - pass
standing: []
