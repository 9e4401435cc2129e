game: iliad
turn: 18
player: p3
code: 868H-JVTJ-G0Y1-R9EM-RR19
salt: Salamis
orders:
  - discard horse, horse, horse
  - unless I trail by 2, play hoplite 1 alone
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 3, play hoplite 1 on an elephant
  - stop until I trail by 11
  - pass
standing: []
