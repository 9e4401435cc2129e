game: example
turn: 5
player: greeks
code: E4SJ-01AG-248H-0TNW-T7EJ
salt: wine-dark sea
orders:
  - move Diomedes to N8
  - move Odysseus to N4
  - move Agamemnon to N9
  - move Idomeneus to N11
  - move Ajax toward Hector
  - move Menelaus toward Agenor
  - play Strength and Courage on Diomedes
  - attack Deiphobus with Diomedes until killed, advance
  - unless Deiphobus is stunned, attack Deiphobus with Agamemnon
  - attack Glaucus with Odysseus until wounded
  - attack Asius with Idomeneus twice
  - shoot Archelochus with Teucer
