game: example
turn: 1
player: greeks
code: TK8G-SBGJ-ZEQQ-PM7E-C7GS
salt: sing, goddess
orders:
  - deploy default
  - deploy Diomedes at G8 with a chariot
standing:
  - Ajax never retreats
  - deflect if Diomedes would be wounded
press:
  all: Give back Helen and we all go home.
