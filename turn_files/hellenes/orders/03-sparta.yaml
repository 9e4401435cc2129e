game: hellenes
turn: 3
player: sparta
code: KA7M-QFYN-BFN7-52A1-Y6Y4
salt: Gylippus
orders:
  - sacrifice my lowest card to Ares
  - play my highest card for actions
  - march all from Thebes to Athens, or else recruit
  - pillage, or else recruit
  - play my highest card for actions
  - pillage, or else recruit
  - play my highest card for actions
  - march all from Corinth to Megara, or else recruit
  - play my highest card for actions
  - pillage, or else build
  - play my highest card for actions
  - build
