# The clans and their names are the printed lists', with slips in spelling corrected and repeated
# names left out. Where a list is too short it is made up from the unattached names, as marked.
# Reconstructed: the warbands, which the rulebook leaves to each player (3 or 4 of any kind), and
# the pairing. The first seat has the first clan of each side, and so on.
#
# A clan's first three names are its Hero and his companions. The rest replace the dead.
clans:
  mycenaean:
    - name: Pylians
      adjective: Pylian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Antilochus, Aretus, Stratichus, Idas, Pisus, Epilaus]
    - name: Salaminians
      adjective: Salaminian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Ajax, Teucer, Clitus, Phocus, Opites, Elatus, Orus]
    - name: Argives
      adjective: Argive
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Orestes, Aletes, Talthybius, Haliscus, Dias, Copreus, Demodocus]
    - name: Ithacans
      adjective: Ithacan
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Telemachus, Archesilaus, Elpenor, Philoetius, Mentor, Sinon]
    - name: Athenians
      adjective: Athenian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Acamas, Demophon, Stichius, Iasus, Pheides, Peteos, Bias]
    - name: Cretans
      adjective: Cretan
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Iphiclus, Leucus, Alastor, Deipyrus, Apterus, Lycastus]
    - name: Boeotians
      adjective: Boeotian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Tisamenus, Leitus, Harpalion, Promachus, Maeon, Timias]
    - name: Locrians
      adjective: Locrian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Little Ajax, Medon, Sagaris, Aethlius, Temolus, Hypsenor]
    - name: Arcadians
      adjective: Arcadian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Melanion, Parthenopaeus, Aepytus, Everes, Alcmaeon]
    - name: Phocians
      adjective: Phocian
      warbands: [spearmen, swordsmen, javelinmen, slingers]
      names: [Schedius, Ascalaphus, Crisus, Panopeus, Phidias, Aegeus]
  trojan:
    - name: Trojans
      adjective: Trojan
      warbands: [spearmen, swordsmen, javelinmen, archers]
      # Unattached from Astyanax on.
      names: [Hector, Paris, Polydamas, Agenor, Cebriones, Astyanax]
    - name: Lycians
      adjective: Lycian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Glaucus, Scylaceus, Adrestus, Prytanis, Ipheus, Hippolochus]
    - name: Dardanians
      adjective: Dardanian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      # Unattached from Caletor on.
      names: [Aeneas, Archelochos, Caletor, Ilioneus, Laodamas, Erymas]
    - name: Amazons
      adjective: Amazon
      women: true
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Penthesileia, Clonie, Polemusa, Derinoe, Evandre, Antandre, Bremusa, Hippothoe,
        Harmothoe, Alcibie, Derimacheia, Antibrote, Thermodosa, Hippolyte]
    - name: Thracians
      adjective: Thracian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Deipylus, Polydorus, Asius, Stentor, Peiros, Rhigmus, Laogonus]
    - name: Mysians
      adjective: Mysian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Eurypylus, Tarchon, Dolops, Actaeus, Chromis, Haemus]
    - name: Phrygians
      adjective: Phrygian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Ascanius, Phorcys, Polydus, Melanippus, Abas]
    - name: Carians
      adjective: Carian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      names: [Nastes, Amphimachus, Caunus, Nymphaeus, Aesepus, Astyalus]
    - name: Maeonians
      adjective: Maeonian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      # Unattached from Hippotion on.
      names: [Mesthles, Antiphos, Hippotion, Hyperenor, Lycon, Maris]
    - name: Halizones
      adjective: Halizonian
      warbands: [spearmen, swordsmen, javelinmen, archers]
      # Unattached from Mermeros on.
      names: [Odios, Epistrophos, Mermeros, Morys, Phalces, Pronoos]
