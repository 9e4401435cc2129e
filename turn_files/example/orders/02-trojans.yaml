game: example
turn: 2
player: trojans
code: Q0NH-XGE8-GTCG-WGF6-J58Y
salt: tamer of horses
orders:
  - deploy default
standing:
  - Hector never retreats
  - heal Hector if wounded
press:
  all: Come and fetch her.
