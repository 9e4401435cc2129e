game: iliad
turn: 3
player: p3
code: F5M2-SSRB-ZGRT-ZYV9-FXRE
salt: Ida
orders:
  - discard catapult
  - pass once I trail by 36
  - play hoplite 3 alone
  - play hoplite 2
  - play hoplite 1
  - play hoplite 2 alone
  - play hoplite 1
  - play an elephant
  - play hoplite 1 on an elephant, or else play hoplite 1
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - attack the leader with a chariot from my hand for at least 5, or else play a chariot
  - if the leader has an elephant, play a ballista
  - attack the leader with a ballista for at least 3, or else attack the leader with a chariot for at least 5, or else play my best card, or else pass until the siege ends
standing: []
