game: iliad
turn: 9
player: p1
code: PEKN-HZCF-567J-R25B-7ZP9
salt: Scyros
orders:
  - pass once I trail by 20
  - play hoplite 3 alone
  - play hoplite 2
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
