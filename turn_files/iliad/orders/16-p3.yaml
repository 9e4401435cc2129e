game: iliad
turn: 16
player: p3
code: 64WM-V51A-HRZV-ZGVG-N2PZ
salt: Lesbos
orders:
  - unless I trail by 2, play hoplite 1 alone
  - unless I trail, play an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - unless I trail by 7, play hoplite 3 on an elephant
  - pass
standing: []
