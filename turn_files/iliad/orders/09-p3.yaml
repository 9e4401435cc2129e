game: iliad
turn: 9
player: p3
code: QV33-NTK8-SSCX-RMSR-N9YJ
salt: Tenedos
orders:
  - pass once I trail by 25
  - play hoplite 4 alone
  - play hoplite 3
  - play hoplite 1 alone
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else play my best card, or else pass until the siege ends
standing: []
