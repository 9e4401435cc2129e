game: hellenes
turn: 1
player: sparta
code: X1HV-06ZF-4J94-Y6XZ-WV7P
salt: Eurotas
orders:
  - sacrifice my lowest card to Ares
  - play my highest card for actions
  - recruit Syracusan hoplites in Syracuse, or else build
  - recruit fleets in Corinth
  - play my highest card for actions
  - sail 2 fleets from Corinth to Gela
  - play my highest card for actions
  - recruit Boeotian hoplites
  - play my highest card for actions
  - build
  - play my highest card for actions
  - build
standing:
  - always fortify in Syracuse
