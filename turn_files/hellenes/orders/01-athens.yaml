game: hellenes
turn: 1
player: athens
code: H4KB-K8EE-Q08V-T5QP-WZTM
salt: Piraeus
orders:
  - sacrifice my lowest card to Poseidon
  - play my highest card for actions
  - sail all from Athens to Corcyra
  - play my highest card for actions
  - sail all from Corcyra to Catana
  - play my highest card for actions
  - march all from Catana to Syracuse
  - sail all fleets from Catana to the Sicilian Sea
  - play my highest card for actions
  - pillage Syracuse, or else build
  - play my highest card for actions
  - supply Syracuse, or else build
  - supply the Sicilian Sea, or else build
standing:
  - assault at 2 to 1
