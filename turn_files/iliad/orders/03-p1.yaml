game: iliad
turn: 3
player: p1
code: G4E2-H6YJ-64RE-A55X-NFYH
salt: Tenedos
orders:
  - pass once I trail by 12
  - play hoplite 1 on an elephant, or else play hoplite 1
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing:
  - prefer Helen, cities
