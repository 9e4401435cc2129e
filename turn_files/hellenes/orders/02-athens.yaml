game: hellenes
turn: 2
player: athens
code: XVQ8-54KQ-WDDH-W26C-ZYQ4
salt: Epipolae
orders:
  - sacrifice my lowest card to Ares
  - play my highest card for actions
  - pillage Syracuse, or else recruit
  - recruit hoplites in Athens, or else build
  - play my highest card for actions
  - sail all fleets from Catana to the Sicilian Sea, or else recruit
  - play my highest card for actions
  - if Sparta is clear, march all from Argos to Sparta
  - play my highest card for actions
  - pillage, or else recruit
  - play my highest card for actions
  - supply Syracuse, or else build
