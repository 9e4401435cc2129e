game: iliad
turn: 17
player: p3
code: Q4BC-VGMQ-6JXB-NM0T-NDYH
salt: Scamander
orders:
  - discard catapult
  - unless I trail by 2, play hoplite 1 alone
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - pass
standing: []
