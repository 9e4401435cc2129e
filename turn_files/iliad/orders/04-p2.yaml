game: iliad
turn: 4
player: p2
code: B7PY-YK85-812V-TM6D-5GW8
salt: Ithaca
orders:
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail, play an elephant
  - unless I trail by 9, play hoplite 4 on an elephant
  - pass
standing: []
