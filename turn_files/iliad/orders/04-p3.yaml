game: iliad
turn: 4
player: p3
code: F5M2-SSRB-ZGRT-ZYV9-FXRE
salt: Salamis
orders:
  - discard catapult
  - unless I trail by 4, play hoplite 3 alone
  - unless I trail by 8, play hoplite 2 behind 3
  - unless I trail by 9, play hoplite 1 behind 3-2
  - pass
standing: []
