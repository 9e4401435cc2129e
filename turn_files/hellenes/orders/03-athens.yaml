game: hellenes
turn: 3
player: athens
code: YKF8-FG4X-XTTY-53G1-SR7X
salt: Assinarus
orders:
  - sacrifice my lowest card to Hera
  - play my highest card for actions
  - pillage, or else recruit
  - play my highest card for actions
  - march all from Athens to Megara, or else recruit
  - play my highest card for actions
  - pillage, or else recruit
  - play my highest card for actions
  - build
  - play my highest card for actions
  - build
