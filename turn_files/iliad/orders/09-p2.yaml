game: iliad
turn: 9
player: p2
code: Q8AW-J2D0-7WMR-V87N-ZJMD
salt: Aulis
orders:
  - pass once I trail by 12
  - play hoplite 1 on an elephant, or else play hoplite 1
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
