game: iliad
turn: 10
player: p2
code: 61BQ-CRGJ-N01V-W8NK-ZAY6
salt: Scyros
orders:
  - play an archer
  - attack p1's phalanx 3-2-1 with an archer from the table
  - play an archer
  - attack p3's phalanx 3-2-1 with an archer from the table
  - play a chariot
  - play a chariot
  - pass
standing: []
