game: iliad
turn: 21
player: p3
code: 6W7G-7MQN-W1E4-A3NK-V0H8
salt: Lycia
orders:
  - attack p1's hoplite 4 with a chariot from my hand
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 3, play hoplite 1 on an elephant
  - pass
standing: []
