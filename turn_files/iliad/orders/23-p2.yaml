game: iliad
turn: 23
player: p2
code: ZN4Q-CTPQ-X46R-8149-49R2
salt: Thebes
orders:
  - discard catapult, catapult
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail by 3, play hoplite 2 alone
  - unless I trail by 5, play hoplite 1 behind 2
  - unless I trail, play an elephant
  - unless I trail by 3, play an archer on an elephant
  - pass
standing: []
