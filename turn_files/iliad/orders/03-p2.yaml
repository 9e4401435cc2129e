game: iliad
turn: 3
player: p2
code: B7PY-YK85-812V-TM6D-5GW8
salt: Lemnos
orders:
  - pass once I trail by 14
  - play hoplite 1 on an elephant, or else play hoplite 1
  - play hoplite 1 on an elephant, or else play hoplite 1
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else play my best card, or else pass until the siege ends
standing: []
