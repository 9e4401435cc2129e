game: hellenes
turn: 2
player: sparta
code: G46T-Z3HA-QZZT-432X-BYT3
salt: Decelea
orders:
  - sacrifice my lowest card to Demeter
  - play my highest card for actions
  - resume the war
  - march all but 1 from Thebes to Athens
  - march all but 2 from Sparta to Argos
  - play my highest card for actions
  - pillage Athens, or else recruit
  - pillage Argos, or else recruit
  - play my highest card for actions
  - march all from Tegea to Argos, or else recruit
  - play my highest card for actions
  - build
  - play my highest card for actions
  - supply Argos, or else build
