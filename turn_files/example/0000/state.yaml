format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 0
previous: null
kind: start
rules: trojan-war
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders: {}
amendments: {}
dice:
  seeds: {}
  after: fc923fcc172ad580933677045569946c4cd02ae5302078c34229447e647efc4b
  words: {}
  next: {umpire: b420b20cf90933a6ced72e4e91804223423e2847f4ba3c61d44adf82aa0b97f9}
  rolls: []
press: []
events:
  - {event: battle_begins, battle: 1, first: greeks}
position:
  battle: 1
  game_turn: 0
  first: greeks
  mover: greeks
  step: {deploy: greeks}
  half_points: {greeks: 0, trojans: 0}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 5, played: [], spent: false}
    trojans: {held: 6, played: [], spent: false}
  owed: {greeks: [], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 0, pips: 0}
    trojans: {rolls: 0, pips: 0}
  heroes:
    Ajax: {at: due}
    Diomedes: {at: due}
    Agamemnon: {at: due}
    Odysseus: {at: due}
    Idomeneus: {at: due}
    Menelaus: {at: due}
    Ajax the Lesser: {at: due}
    Antilochus: {at: due}
    Meriones: {at: due}
    Thoas: {at: due}
    Eurypylus of Thessaly: {at: due}
    Teucer: {at: due}
    Nestor: {at: due}
    Polypoetes: {at: due}
    Tlepolemus: {at: due}
    Meges: {at: due}
    Euryalus: {at: due}
    Leonteus: {at: due}
    Peneleos: {at: due}
    Podarces: {at: due}
    Sthenelus: {at: due}
    Thrasymedes: {at: due}
    Ascalaphus: {at: due}
    Elephenor: {at: due}
    Menestheus: {at: due}
    Agapenor: {at: due}
    Leitus: {at: due}
    Machaon: {at: due}
    Schedius: {at: due}
    Nireus: {at: due}
    Automedon: {at: pool}
    Lycomedes: {at: pool}
    Eumelus: {at: pool}
    Ialmenus: {at: pool}
    Medon: {at: pool}
    Podalirius: {at: pool}
    Stichius: {at: pool}
    Epeius: {at: pool}
    Arcesilaus: {at: pool}
    Prothoenor: {at: pool}
    Clonius: {at: pool}
    Diores: {at: pool}
    Amphimachus: {at: pool}
    Thalpius: {at: pool}
    Polyxenus: {at: pool}
    Antiphus: {at: pool}
    Epistrophus: {at: pool}
    Pheidippus: {at: pool}
    Guneus: {at: pool}
    Prothous: {at: pool}
    Sinon: {at: pool}
    Thersites: {at: pool}
    Hector: {at: due}
    Sarpedon: {at: due}
    Aeneas: {at: due}
    Asteropaeus: {at: due}
    Glaucus: {at: due}
    Agenor: {at: due}
    Deiphobus: {at: due}
    Polydamas: {at: due}
    Acamas: {at: due}
    Asius: {at: due}
    Euphorbus: {at: due}
    Paris: {at: due}
    Helenus: {at: due}
    Pandarus: {at: due}
    Alcathous: {at: due}
    Archelochus: {at: due}
    Cebriones: {at: due}
    Coon: {at: due}
    Hippothous: {at: due}
    Iphidamas: {at: due}
    Pylaemenes: {at: due}
    Socus: {at: due}
    Pirus: {at: due}
    Phorcys: {at: due}
    Ascanius: {at: due}
    Mesthles: {at: due}
    Polites: {at: due}
    Pyraechmes: {at: due}
    Othryoneus: {at: due}
    Ennomus: {at: due}
    Dolops: {at: pool}
    Melanippus: {at: pool}
    Imbrius: {at: pool}
    Pisander: {at: pool}
    Chromius: {at: pool}
    Euphemus: {at: pool}
    Odius: {at: pool}
    Adrastus: {at: pool}
    Amphius: {at: pool}
    Democoon: {at: pool}
    Harpalion: {at: pool}
    Laodocus: {at: pool}
    Nastes: {at: pool}
    Pammon: {at: pool}
    Gorgythion: {at: pool}
    Lycaon: {at: pool}
    Polydorus: {at: pool}
    Dolon: {at: pool}
  chariots: []
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 0}
  trojans: {codes_used: 0}
keepers:
  umpire: {key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=, commitment: 04d3a34e00a9450d12ee77e1ccd27a0c249e7c1d497f7fe62e1cfc23df453f9d}
scenario:
  id: trojan-war/1
  rules: trojan-war
  title: The Deeds of Diomedes
  source: Iliad, book 5
  story: Achilles keeps to his hut, and the armies meet on the plain without him. Athena has picked another champion for the day.
  battles:
    - {turns: 8, first: greeks, greeks: {start: line, chariots: 15, counters: 5}, trojans: {start: line, chariots: 15, counters: 6, plus: [Pandarus]}}
  special:
    - {name: Athena's Favour, effects: [{gift: {hero: Diomedes, counter: strength-and-courage, count: 2}}]}
  victory:
    greeks:
      - {needs: [more-points]}
    trojans:
      - {needs: [more-points]}
  map:
    reconstructed: true
    lines: {greeks: G, trojans: T}
    rows:
      - c c c s s s s s s s s s c c c
      - " c c c c c c c c c c c c c c c"
      - "= = = = = = = = = = = = = = ="
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . . . . . . . . . . . . . ."
      - ". . . . . . . . . . . . . . ."
      - " . . # # # # # # # # # # . . ."
      - ". . # t t t t t t t t t # . ."
      - " . # t t t t t t t t t t # . ."
  heroes:
    greeks:
      - {name: Achilles, class: 3, attack: 10, defence: 9, move: 9, kind: star, printed: [class, move], epithet: swift-footed, also: [Akhilleus, Achilleus]}
      - {name: Ajax, class: 3, attack: 9, defence: 9, move: 6, epithet: towering, also: [Aias, Ajax the Great, Ajax the Greater, Great Ajax, Telamonian Ajax]}
      - {name: Diomedes, class: 3, attack: 8, defence: 8, move: 7, epithet: horse-taming, also: [Diomed]}
      - {name: Agamemnon, class: 3, attack: 7, defence: 6, move: 7, epithet: wide-ruling}
      - {name: Odysseus, class: 3, attack: 6, defence: 7, move: 7, printed: [class], epithet: resourceful, also: [Ulysses]}
      - {name: Neoptolemus, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: fiery, also: [Neoptolemos, Pyrrhus]}
      - {name: Patroclus, class: 3, attack: 7, defence: 7, move: 7, kind: star, printed: [class, attack], epithet: great-hearted, also: [Patroklos]}
      - {name: Philoctetes, class: 2, attack: 5, defence: 5, move: 6, bow: 8, kind: star, epithet: long-suffering, also: [Philoktetes]}
      - {name: Idomeneus, class: 2, attack: 7, defence: 6, move: 6, epithet: spear-famed}
      - {name: Menelaus, class: 2, attack: 6, defence: 7, move: 7, printed: [attack, defence], epithet: red-haired, also: [Menelaos]}
      - {name: Ajax the Lesser, class: 2, attack: 6, defence: 6, move: 8, epithet: quick, short: Ajax Less, also: [Aias the Lesser, Lesser Ajax, Little Ajax, Ajax Lesser, Locrian Ajax]}
      - {name: Antilochus, class: 2, attack: 7, defence: 6, move: 8, epithet: young, also: [Antilochos, Antilokhos]}
      - {name: Meriones, class: 2, attack: 6, defence: 6, move: 7, bow: 5, epithet: Cretan}
      - {name: Thoas, class: 2, attack: 6, defence: 6, move: 7, epithet: Aetolian}
      - {name: Eurypylus of Thessaly, class: 2, attack: 6, defence: 5, move: 7, epithet: splendid, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Teucer, class: 2, attack: 5, defence: 5, move: 7, bow: 6, epithet: keen-eyed, also: [Teukros, Teucros]}
      - {name: Nestor, class: 2, attack: 3, defence: 5, move: 5, epithet: old}
      - {name: Polypoetes, class: 1, attack: 6, defence: 5, move: 6, epithet: steadfast, also: [Polypoites]}
      - {name: Tlepolemus, class: 1, attack: 6, defence: 4, move: 7, epithet: tall, also: [Tlepolemos]}
      - {name: Meges, class: 1, attack: 5, defence: 6, move: 7}
      - {name: Euryalus, class: 1, attack: 5, defence: 5, move: 7, also: [Euryalos]}
      - {name: Leonteus, class: 1, attack: 5, defence: 5, move: 6}
      - {name: Peneleos, class: 1, attack: 6, defence: 5, move: 7, epithet: Boeotian, also: [Penelos, Peneleus]}
      - {name: Podarces, class: 2, attack: 6, defence: 6, move: 8, also: [Podarkes]}
      - {name: Sthenelus, class: 1, attack: 5, defence: 5, move: 7, also: [Sthenelos]}
      - {name: Thrasymedes, class: 1, attack: 5, defence: 5, move: 7}
      - {name: Ascalaphus, class: 1, attack: 5, defence: 4, move: 7, also: [Askalaphos]}
      - {name: Elephenor, class: 1, attack: 5, defence: 4, move: 7}
      - {name: Menestheus, class: 1, attack: 4, defence: 6, move: 6, epithet: Athenian}
      - {name: Agapenor, class: 1, attack: 4, defence: 5, move: 6, epithet: Arcadian}
      - {name: Leitus, class: 1, attack: 4, defence: 5, move: 7, also: [Leitos]}
      - {name: Machaon, class: 1, attack: 4, defence: 5, move: 6, epithet: healing, also: [Makhaon]}
      - {name: Schedius, class: 1, attack: 4, defence: 5, move: 7, also: [Schedios]}
      - {name: Nireus, class: 1, attack: 3, defence: 4, move: 7, epithet: handsome}
      - {name: Automedon, class: 1, attack: 5, defence: 5, move: 7, kind: replacement}
      - {name: Lycomedes, class: 1, attack: 5, defence: 5, move: 7, kind: replacement, also: [Lykomedes]}
      - {name: Eumelus, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Eumelos]}
      - {name: Ialmenus, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Ialmenos]}
      - {name: Medon, class: 1, attack: 4, defence: 5, move: 7, kind: replacement}
      - {name: Podalirius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Podaleirios]}
      - {name: Stichius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Stichios]}
      - {name: Epeius, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Epeios]}
      - {name: Arcesilaus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Arkesilaos]}
      - {name: Prothoenor, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Clonius, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Klonios]}
      - {name: Diores, class: 1, attack: 4, defence: 4, move: 6, kind: replacement}
      - {name: Amphimachus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Amphimachos]}
      - {name: Thalpius, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Thalpios]}
      - {name: Polyxenus, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, also: [Polyxeinos]}
      - {name: Antiphus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Antiphos]}
      - {name: Epistrophus, class: 1, attack: 4, defence: 3, move: 7, kind: replacement, also: [Epistrophos]}
      - {name: Pheidippus, class: 1, attack: 4, defence: 3, move: 7, kind: replacement, also: [Pheidippos]}
      - {name: Guneus, class: 1, attack: 3, defence: 4, move: 6, kind: replacement, also: [Gouneus]}
      - {name: Prothous, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, also: [Prothoos]}
      - {name: Sinon, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, epithet: smooth-tongued}
      - {name: Thersites, class: 1, attack: 2, defence: 3, move: 5, kind: replacement, epithet: loud-mouthed}
    trojans:
      - {name: Hector, class: 3, attack: 9, defence: 8, move: 8, epithet: man-slaying, also: [Hektor]}
      - {name: Sarpedon, class: 3, attack: 7, defence: 6, move: 7, epithet: godlike}
      - {name: Aeneas, class: 3, attack: 8, defence: 8, move: 7, epithet: dutiful, also: [Aineias]}
      - {name: Memnon, class: 3, attack: 10, defence: 8, move: 7, kind: star, epithet: dawn-born}
      - {name: Eurypylus of Mysia, class: 3, attack: 8, defence: 7, move: 7, kind: star, epithet: mighty, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Penthesilea, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: warlike, woman: true, also: [Penthesileia]}
      - {name: Asteropaeus, class: 2, attack: 6, defence: 5, move: 7, epithet: two-speared, also: [Asteropaios, Asterops]}
      - {name: Glaucus, class: 2, attack: 6, defence: 6, move: 7, epithet: Lycian, also: [Glaukos]}
      - {name: Agenor, class: 2, attack: 6, defence: 7, move: 7, epithet: proud}
      - {name: Deiphobus, class: 2, attack: 7, defence: 7, move: 7, epithet: white-shielded, also: [Deiphobos]}
      - {name: Polydamas, class: 2, attack: 6, defence: 6, move: 7, epithet: prudent, also: [Poulydamas]}
      - {name: Acamas, class: 2, attack: 7, defence: 7, move: 7, epithet: bold, also: [Akamas]}
      - {name: Asius, class: 2, attack: 6, defence: 5, move: 7, epithet: headstrong, also: [Asios]}
      - {name: Euphorbus, class: 2, attack: 6, defence: 5, move: 8, epithet: long-haired, also: [Euphorbos]}
      - {name: Paris, class: 2, attack: 5, defence: 6, move: 8, bow: 7, epithet: handsome, also: [Alexandros, Alexander]}
      - {name: Helenus, class: 2, attack: 5, defence: 6, move: 7, bow: 6, epithet: far-seeing, also: [Helenos]}
      - {name: Pandarus, class: 1, attack: 4, defence: 4, move: 7, bow: 5, kind: star, epithet: truce-breaking, also: [Pandaros]}
      - {name: Alcathous, class: 1, attack: 5, defence: 6, move: 6, also: [Alkathoos]}
      - {name: Archelochus, class: 1, attack: 5, defence: 5, move: 7, also: [Archelochos]}
      - {name: Cebriones, class: 1, attack: 5, defence: 5, move: 7, also: [Kebriones]}
      - {name: Coon, class: 1, attack: 5, defence: 5, move: 7, also: [Koon]}
      - {name: Hippothous, class: 1, attack: 5, defence: 5, move: 6, epithet: Pelasgian, also: [Hippothoos]}
      - {name: Iphidamas, class: 1, attack: 5, defence: 5, move: 7}
      - {name: Pylaemenes, class: 1, attack: 5, defence: 5, move: 6, epithet: shaggy-hearted, also: [Pylaimenes]}
      - {name: Socus, class: 1, attack: 5, defence: 5, move: 7, also: [Sokos]}
      - {name: Pirus, class: 1, attack: 5, defence: 4, move: 7, printed: [attack, defence], epithet: Thracian, also: [Peiros, Peirous]}
      - {name: Phorcys, class: 1, attack: 5, defence: 4, move: 7, epithet: Phrygian, also: [Phorkys]}
      - {name: Ascanius, class: 1, attack: 4, defence: 5, move: 7, also: [Askanios]}
      - {name: Mesthles, class: 1, attack: 4, defence: 5, move: 7, epithet: Maeonian}
      - {name: Polites, class: 1, attack: 4, defence: 5, move: 8, epithet: fleet}
      - {name: Pyraechmes, class: 1, attack: 4, defence: 5, move: 7, bow: 4, epithet: Paeonian, also: [Pyraichmes]}
      - {name: Othryoneus, class: 1, attack: 4, defence: 4, move: 7}
      - {name: Ennomus, class: 1, attack: 4, defence: 4, move: 6, epithet: bird-wise, also: [Ennomos]}
      - {name: Dolops, class: 1, attack: 5, defence: 5, move: 7, kind: replacement}
      - {name: Melanippus, class: 1, attack: 5, defence: 5, move: 7, kind: replacement, also: [Melanippos]}
      - {name: Imbrius, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Imbrios]}
      - {name: Pisander, class: 1, attack: 5, defence: 4, move: 7, kind: replacement, also: [Peisandros]}
      - {name: Chromius, class: 1, attack: 4, defence: 5, move: 7, kind: replacement, also: [Chromios, Chromis]}
      - {name: Euphemus, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Euphemos]}
      - {name: Odius, class: 1, attack: 4, defence: 5, move: 6, kind: replacement, also: [Odios]}
      - {name: Adrastus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Adrastos, Adrestos]}
      - {name: Amphius, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Amphios]}
      - {name: Democoon, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Demokoon]}
      - {name: Harpalion, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Laodocus, class: 1, attack: 4, defence: 4, move: 7, kind: replacement, also: [Laodokos]}
      - {name: Nastes, class: 1, attack: 4, defence: 4, move: 6, kind: replacement, epithet: gold-decked}
      - {name: Pammon, class: 1, attack: 4, defence: 4, move: 7, kind: replacement}
      - {name: Gorgythion, class: 1, attack: 4, defence: 3, move: 7, kind: replacement}
      - {name: Lycaon, class: 1, attack: 3, defence: 4, move: 7, kind: replacement, also: [Lykaon]}
      - {name: Polydorus, class: 1, attack: 3, defence: 3, move: 8, kind: replacement, epithet: young, also: [Polydoros]}
      - {name: Dolon, class: 1, attack: 2, defence: 3, move: 8, kind: replacement, epithet: prowling}
  tables:
    combat:
      - " -  -  -  -  -  -  -  -  -  C  S  P  P"
      - " -  -  -  -  -  -  -  C  S  P  P  P  P"
      - " -  -  -  -  -  -  C  S  P  P  P  P  W"
      - " -  -  -  -  C  S  P  P  P  P  P  W  W"
      - " -  -  -  C  S  P  P  P  P  P  W  W  W"
      - " -  C  S  P  P  P  P  P  W  W  W  K  K"
    chariot-move: 10
    gods: {a-god-fights: 3, strength-and-courage: 4, render-an-enemy-helpless: 2, deflect-weapon: 4, stop-weapon: 2, mist: 2, rescue-a-hero: 2, rescue-a-slain-hero: 2, heal: 3}
sealed:
  views:
    greeks: xyC1ZaAJz2QqX77E7U33lJdnDY6nm2n92wgUUA8ManJYhm1jgBaerShsNKk+PLGQXdRAcxYbHfKGbYtIkMEwWwJkbqcCqkxx3fFvOp5/19kwzw8x0mcarDKCUKlyccABYCWgCYOKX/b2YS3Wc+lRQ/jTasx/ArLdZWzO2TReK682xzQuHeDO2zFjvRPtBO+8ZyZwD4psnvt3Rf6SYdc6U6KP/hM3R4nzTLWuLRCPI84GC53R/dhVkOIMuxQpXzUzEOXKQlN/s8uJeqreH+DB2fT3lgV7gt4YiZ+9ugmkBxBHEfKUyNb+W0uvw6w4JR70JSBb+X9Nig4ktun7mBAscbUuZUnLmqbEiSxBkPGvy1Lknc9Yna7yJzAU6M17etjxLa9qcd2YpSmFe4LiK+89hM2MQJojFCVHCVS6cJQg0dvK6ttXYnfCVwI8rnOTW8z8VavoJaTRm+yhi6FxN1fWZH75moTe180awZ44A7S1S5YOCcDjo4lxqn23wYxzWcWhTB7xsH2RkLpdgLe7iNURlS+KBVVT0mNcWvY9WMZ11q/nu04jBRBidfchEhPu9lFjgVYB0XkeMkQ6Ud/jMHlddVXCLWGrmnEA7UlC9tzxij2OwQhdIFcG7GWbe00sxBCHCOktWJXlKIg+wTAfmkaN30gGUY8Pn7fujI1fXW7yg2ntPuk+MHAxkTmQUiuST0UPe3nH1eKj893MJBbv9SjmVn/6qKeauU9KOgpa/b/qPuCyWekDmRrGoTn08ZMpcC10FH7o6waf2nXO0pWyw7BtfGu1N9JWafS1lSYeS53fHqQyfH17gjVC7fQio0tIxPvK3WEJF9HsnXaPHKJ4cjQKiMFc/V0kIlYQ+tXU9SWdInp/8IL65YNI9ym9yME+iS7DVF0LEqt3iD2d++P+I3/VzYnP1drmOUPTwxiRCQ+pFAuWbr5HQfOl70VAT0F4ovsybcu9naQXOd6URuCLUe33Ip8/imHxqiVQDBX9VqbHECS08U3+8cZ/sdyxzIwngvyaHzejPq0fxCpRkHPwxOfwJxzg9gegpAsyDU+uYJ0XJKPDN7JMSeCs5zJT00Wc6hQ/wckyKN7undSSOTjcCx/w/2irArHTUHlkn8Hf8XNRyrVkesCY0740ESZNmD5eB3xVB9hVntU8/b3sECk2c5WC09cHJjrqK6luvK51qnFgiHvUASYCH6rh7DIjUPNhbF4k7JeY1VMrFO3kDGZ1mAVVpxx/FDoqVc4g5CDsNSex4HEDruQ4dCtiGR5O7qmUXZazKI4ijL15wawTadY0c/jEY6Ty6glGbn5WJ22whJigKnhq5sd3EJmuar1xVPbQANKu9UsMG+rk39t/NoGbOqT0x8b2oqVvs9PVgCJOSx2j3ADXHD+xTCMCOI8RVS6LI/MLMZU4ZB5cMA3Sh3umoVvJYYMlr7kj/0Eveiilna15QSw2Gi1c9P1uAIM7wAc5d3LVuJllcKmo18DPGvybRF3ioXMajMj2IvRCSvHFWFQogILeIumE4CO8SiTbAanZZPmyDsY+nI13mguPkxMo0B/lwgH+AQjaKdeIutU2nneMMdsl6EycILrRyA+P8gD/L74HzRtR7j//d79D7Leo3Cf+6Mcz9azLp4ojkvPspEh62DutiYmu481J2qBdQKnKmSPkLaqKRI4hmy0FwQcXR57kYmDXO7FIQBuDQ+aJmTxVt5mLAOFXvWCmomTSXnJgG5vxxHtbUqHI20L0UBEp3K43RP9lVp+AYw1/zyn7FxZC//VFh80aa3p1fPmRilgPHWnEWtSE0MiLOMM+pgU8cFnfmoz+2+OlAI0hR+uc9vewM5xYK3jSCpFr9VXsFauJ1WOEOgvUNbQxtG84FPfUPkQFf1Clt3EbOs4dzwLSmuMWLV05cslbOSYhwasXMKla0x4/ePIHtGXeXIerX0KCA7vL2WHbOP/1aVaWiVvYtYwkfqJVprga70YF3w28If70vug8j0BRax2FBfcMNEtwZQEuHL1xhHnreJDmeFzIftDssUx1U7TaZsbf74vvDrTpREa4URsegtjIZ4Pe41kCpWxXOIaCrWRjgsN7FCFFJ4Tc59gJFJIMUSfVzBgBgXjt/bDGi+6/27/ZVemTfuw6hoDSn1R2fLwU5WSCh1fs7LYRdC0V7vxUjgC44Tt+tJEpZrTs4u6JdWlsLcBmD89+oKK07WWBgeGofYe09+hSDgc02aZ4rx8sXTzgxjNZejPAnbTk7P6Qie4U9Ca7MFI2X3lN+jvOA1C5mAC38FDECbGU+0q4e0DloXkXyYQzGQAH2J87c4K8imUgzC1iGD8yEAov9Mtf79IyfAex8Psr4bs6jyFzC/Ae0enpHErZ5OjhCBJtE5y48fJ9Vfs4nTSGsD5sSuDqCYg8lHlNDpFrieGvXdlgbE54R/LE6LuHoMolmQvF6VFLkDFxf2S4etaeOu2c8e8oU6Hg3TnbtVHLCJalE9HTZwt/0dT1M+77AgFUxyZVA+7p4hkCP/yngIsHFdeWfPPAvM+1B+Yjs8u1ph7sQvbQ/IzJlIqz3vSOi3wbvPE5ObaODP2VbXya1rPzo8Hn4JOHemfOYdxiZVTT0n4OzAyWX2p9eUza1nsaIBMwEmmlZsy2kFXfPcQd6315v63u+xxbnJCJzc/0PB35Twlf9W8ezgbWbsx4iBkudy4lUAeOycO+zOIRUK5IlC2JbKZx7ZTrdPFaCvcezkto4o60cW1xhfQpBXHoBOi4kh5trIZkJT95cHXqklkS1gYQxWweJ6ur5+XWIS/J6tw6GnDB5DlF6qJe8bIzobqrXPRaLvE/80GmeQvNX9RFPU6Ba+tDcljHB+OZkamizu/f8JFCUn+jsykcFVZJBcdseoz8cfs3FEYo+YOhH6EBGDYnbrFFWFAP0pxsm86+qtz2mv8bDfdghyeQiCJ60PjEHDcWmYQO7rFW/19tBci9tfRVMG2AqEUoTZMJF370qpp0zHk7BOAtvnIRJ/giYOJnDjakBb0pgYDHl89BifJEbzfR4wcJv8ncamXtsgDP1QEaJCVMYsAW2xx3+XGRW7FZrm/0sRn72OgCrhR6QP82h+RmfUudG68kOSezPLAXOl2EB/OBzNZ+qPCZoMsNxnPl4D7hpbo0YT1CXZ55JH7qsaD6L1jD8zdGSw9q84jA6wm6VIT64z2v+gfOra4JZHPnbEdyUGZV8zRBnHNTJUVSdKCKdOVzcfBZyZDlAYjGwo58gZjGI/p8YBL8iA9uwpZKfd4viWM0m4Q0cmSDqFi2nnArwApRsuI9SszmIFJcHHLEKhkBDf88bdtv8EVMueyulgR6oXz8dYrg6OLdbl6+Wc/t16Cr3UV2LwMXP4+HmjxWFHLAB7lxdlFX+cmPf/4K6xZe9NmWzBiFnDMTLiAvyE0a7VFDRpxfYWohwaqah4ZNZbpehlqMQ1gOQiJnkNXGDUF5Bxsbxlf1pa9XktWWaG13blGlUX0NykiH2kXdZBGmkU01M6aCPDVpFre1+wQTVqZcN5jX5EahAgp63OxHkUqaWj6CRhVaXB++oJmk0OYn/jbAlUGheEYtwyFMDtyERpMPLteVOigDA04J05Hs/6VZFOIa6iAoxV+m1V/UiEPvDMhH2P9VuepDWr8ZvJSxRsdc2j7ZpIcaA8jgClC/Gg/U8U68Mu4AHzYRp6ZbdzVNJfCQ1HYuZwbkaXjGiRcBn+n3NmfpZjy/YecjqeZx1aGlJ8ce0IUPcCwgaSXitN2lbJ0B+ha1wYD49yDXtEL6SVEKHQwYaPP87xwX0gE5wOsTQefcnFS9lAjM2hXFJZFWZIpVgcs5oEqfd7AKf+pUauDgLSq8r/emUhDGSa+OZIGWMk5j4lFx2XiGA3FYmRezU45uvOxEaZRy66QjzIfeyw+W8B5s7kaJQ3NaRR9TdDj/5PyXVn7L95YLuZ8OxvOKWMM97/T21e9ezDzIkySCz16s2c+eg1CbmvNStS9a5v4SJkdhz/2esKUoae/t2owKhoh/bhvlOIVgDxFwMCaYuQJsiTqoCieEFsdwwph0XHLR71Z02KAtKYqjNMtmUs7nhkfUIhVSII79CclaoTw8u0RocoPxJkouNZQXv938trqkZiXCanCaxBO784ReQVSDro1hiFMhklIsCUJeZJ05hcJgUF5Nxv14MLe6e6uBT0QLlLr5EBkQAUlX40+YdyoKEyhCS9ovixJ2o//SE80Abl/2pZLoRIZ7ytlMmDfeHMh+1Fe56x4tPbCxO15YWw4TEvbgE4Gd5NcVS3dusaZyx8D57zFthTweF4uneBuIH/98ltadFn0UIoYYusKfoMrr6DD4tHMCi2KByWHkhfXak56anF38Y9Ylh5qY6qdWsigaz4BJOfmezvgtjDtUrjWjsygrmL/2RQtBpwWAeh0YdLcRKa34xPgRiMz4ZzbFWAgV9k7M7A5JZD3ybfUjyQOs64/QkAFMTrQPV9kHTzGyqs5bOsp8oT4vCJmT3y3Hugw7o/2OXwzjv049BnsEn7Y9kekGyN5aWKRhLlAYKG+/eaQtpJia/4SYiMgMkt2+oCIpq9bpfcFD2by+ISywTK6pdiRr8epyRRM5vki1zZKKE3eQTs461ijmG98SsmGzbw8aFQvEkjuNWEoggaoybGAaaZycSdSobSo2k5oHwIgNjJiF20GWvIZQGj6SFbb1OII+EXl1hIbZD8A9N5SgLTL4cKJpXNGbhFDHCMwxSOUFu3Tp8CmMGormDueban9hDQhLCzxLqqqD6rVnBy0ZsLs2/ADcWvaLcxTE9nGeCTd4vODojiuoQAYcd/AB3fgxbS41+exBoqApIZFau4s1lUhZgI+9yQGdFUxv90ZjYKqVDgXRNZePpVoIUuTZ10NA9Uf7Xa4v+UNgLu0JRHGiNW+wAaEExVDfFylIsLmDEGvQBuyJ4U5K45ArX69lmd0xlNe+XxzGodFKNQSK9ejA4EtiKgRPjkeZQlIr96k65lnf/oCFIw4o9H5UsXK9jx9XmC63McFMfT5fddvtX0+VSOMLipf6a8SZffQTkATWBSVC4RLvOtczaHtkQsE3+IOJi3FV/uoaZvpCbn/2SSRZCWx7EgdnqcWXsTbpmWIE79PwS88v9/TUDsTSKeio+XnnzTG86J67O9xEiR9nUwVa0xioGPnRNAHbBSVpUXGyXrgN5+QHKgYWrjkVP0wl1mgoxktpp/qou6PAy36qwkSXkYZYtO/dzEP/+fi5l4MfYbt78QOG5RuVH8Ink+dnPYUib02TNXkaIIWqY9Am5B2UorDhO1NBNN0mjel4wHrN1wNnWAgVekhAZwKYDNwA4uAf4e4pbDXSF7c6W3wHbHN4UAtgHI6f52i79X9KEQmNAmPmR5LrzVJoGhdGuvcCoMkvik20eTlqnDFyuXn+Zx+LslVgyTz9xoBPm5JCg0oE7r32/620+OYZhmky9qg3h97SNJNhIAfWhqzeLlVR07feZt5ZqzApdRnks9d7gY345xoTGrImNIs8cNp2t7xf7xF39HBwyDayendo/aqqNyrHuC59fWmzHkt0+XHW300OmCMxmQ8yX0yPbkHebgzNO/tWqTFZsh8oL/3vXuWliKY0SYXxdoPVAy/l8iMQn4PsYCFiR6pCQcPRFcbwiFpsGF4sFaM7eYxKJTCEcWcMu87Xhn1V56gEwU2aZBTDRkp40xCfhf4xSsK5EtK+ysGhu1HsAmZ/bcCqnM8UnOt7rUL39q40G9mFheXFTPMuUVqnOKipK2Gamw22f+aJsX1Nv4pzZ9BIjCwj4hnXWwZJu+Yuw2XYw7amZesF+eSbEIceRBXLHJi1655S4rnsMS/3CPfUmfBWe8U/vcAF370gdOj8vM8hgMMpYJDI/0blEoJ1ptSLr7uPvjfW8g2kJecxgN/0iyKH041ifkZbJlcInIQHDQeAbSgAeuNQ19azWjgrOYWjLVUQUnnJiHs++kFTVqGYGEMAemgqfzCIdWXqjG3ZAqapoqlFh6Q/7vYRpge+CnlTMm44LHFhLV4u7W3KJ/zLdg16Kv6qUb0lrFRHqHQcNxToPFQFgA7rDVcXbxWzp5d/L8ZQca/4h1tGQM9d0+9VsD/v3KaXFQvlGWlTBpEvctZH9/8F5mmXRge3mjh7ka49s8y10cHxFgDOJslzLZbkRuoB7T3bGXgoOhD7SD2dezi46/kaRYUjN2hCWoXog6AJSYvh11wBZ+R5f34OLTPscDLJxWfW9uzy/ICwsmXllH7G+tD8fIHb01R+qs+vJhls2Zh006DOx6Uq4PCvbuFWM904qyiiMlH1ZN+17DAspTuLqfWWmq0by53ogvAHYjKk2iX49ChLFejyhosyN27lnX9HKkkIYE9q+rkYsSLAMkBKz8s+8SawY1LD7ae3aTo6yZ+6u/QMw5V6UO4TuM/FpOQJF29mbyKjMV4kzhVUXuOwKa82dTbZgy3HDMhFUIowFFAKLhCKQ0vNwfS4JW1gSXc3QjZATsgs/+vtT6L57MqrAs5tkFAWGSr1wwy82qKAbvqADN9Iu9dgrw9MjEptksY/1dRBZjPVkm+adc3XjxgPaJGidtmfSBq8mMONymgTUKFVkox5nRi7Z0K3F36DiNJXFR4NrJVB45UD6X2OB7Ga6+F/yc//lWT+4hbs1sp2uxDVrUwcny1Q8+Y9gQHmOTVAkCwU1bIai9+FWoBDRNYCMw9/81laQ1/ZEfXTh36Gtk0IyaS8mLA871juwD/K1h39yOSyB4c+al4pl839B5axNP0BVYORg+Jm34hSqsa0rO3K8k3j7WFPqLf6cZJfX1TELa54q+SO91cwMv5tVow4BOgRl73f3A0w9kOdRYBVD+U8RRVzmMiaBVUB4+luUShqRe9b9EqQekXbXaAT6X8p6bYK0ZcNIjS0AUuhRiXMUd4zHL0BWl18eDqJHE1LYnrkgTxTFWYaqktDmdNIz+tN7fnLnrbFtA0l1oBdN2srDI8w+sQombp+O9jkOFUbxPo6VkYJYA62B6mgca3j0nnyMXwOuYiNS0V7Co/sX69NHTR35wo3S2LvITFTadK9xBOTR8siR7bFpSnll6xt8Cifl8l6ikT14yW+PXW5HELs1ZkI3YMy/B1EXBTbYoG9h7NPml5poktTIgNWiJM2MHUEQF2b53fAIfDz8lN417ff49tSt5VnYgftkl9uKI8g3ozHi+15mFtpc9BGAHTm/Y/Q7Jp9Ez8UiZQ4fXSw+CM9E9yN1S9ULGX2dphbj8REbE+ShWQW0IsN/REaudEhCOhCyq4RvLOVRSe0fd4k9PnMOq0cIWi84x8LKoRDRrqv9iaUlVW4KOPRGB6pbpfelCCmzwPxOHJZNR12spKMGHrvX2CIn3p+99ypoe8V9ztjumg4PRzHlspH7r8xrGhVW8WwSy71E8DhMm8k6WHQMlYYnvncIBYJ6sYU23pCkbZKxEOBKgVw3uHiCGO9s+Uohq6ZkJ3JUryDtSNTIozI3ZHR5tU60UVbpL18Pn8Q1KYrxsJ4YYsXwpTZvHricloUD7A+aLxPcD5c1ADCEEz4Hq5we3RxkMkFACM1gSjGUFN6jdq/DWO1nOH51c1wSaJmJ3OsvutTpS1xaI2EIS1IpO0lgzXcvB3Fg2YajdXxuPICKJW7ApJT/Rf7fKS51jzWilGCLzPnzTCmqCgCfqNS5eXUJN345GxUGlJEUcPBGcMrVUJkSgH6RHVSNl2bRnrIOLk66+ZVzv2O6GxlSOnQtkKoVbiYsQ7osaHn64XnwwkkHzetH3uzgIgfKEadpP3u8vLwwzMinOH8CInstVGjeVE/KLDWU8TVBBTf+CQ5Aa5zdhJ0qBshtN927afdAUcwTBsBvla6REHSrFKLY4FQ6aLUlngTUdXsUJEEWOTQGQ37aFt4LiTrCUb8sEjPasCTJuDwLJJof9KIiru4+1XNP61tAjg1f6Zw056vkxPiGlRGlNDaQv/AIIl6pi7k0DVCBRfJoGuBQRHPs5i3ihDES9hhCjYHQTJ8NS4hl7XVo5bfrpV9VROwpXq2hVNZwm6M+BFB22KBrTkd/vGwIlAzphST9FEJA5juGeRO65UipSTfTD8ASZE/Hn/xq/KnzVJinrRUbpsEZ9JyIO46hqonKkybANtBZkUMhelvIylaCCEQ1ARv1aHcpC7T264BT3ZYn9yuDh/o59lxffy+aQ1W/7LQkNlqXNqJag/qdKQqoAVzIWX5v1Pqc/jU9xlaeKS0mul7GR8CEaDTbyPkndVJJedAS2JARyU4QNcKSBJqLmNMq5EU+aBdvVowh3gXJJoCAZi+QtSnePzGlfp40sruVbA3wSF7nPeAScNwOxRXNp1OXNVfAvgmj7TRCqk2Yw5912QusNFF0SPQBhJeOCj0q6FRuRO4+z32yo4xx8RF/R2gCOPGVmNLD7ph+lBBGozSxFTSZyfrWT473t9DdR+EwNrkVfDfnW6bUZeoSlxxqvKINBZ66Dbfm7aEHJEB1BLKk3IQI3XHrEY+TDax83s9uIH23rdY+TLu9cBWdnoD8Od3jV7+fDYT53m+QVaWX3VG13Zc9D4hzewBT25Qp6n1KEL83LXqu9ZNjZ1TL0kK4pk4RR/oO5LTha10eCw7f1akDKqKrA17PVr3hRmvoM5UBEaDDctJtPXNAON4pjOq1jEIneXboc0VDyBm08V2M/faKnAxWhhxqqnIq09JjiYQOCHCT6GVPYKDuWllD4hprbW34eRYkUjgG8/RxJv4ExNqO0SrWLIL16Tol+qmCySi4Z2Hx5VMmdTpZdJpV+TFJNWmUets1+IEP4LesWVYCuSW5NqLM6QU0N/bEclvhKyERE4TCSrBbGLRZsOWffdM/XsfaIWKWXR96aJy3+d2NhBdivQrPhabPNVPBBgpzNWeWPry6Tk9galz1EfdZ4qHP04yk2wpbKLOHz7LrrvAeRy+h/Egy4boDo9k07FP/u4gONJsjLgIfiqoqf+KI/BxQIgoN9m2A8x20dOvR/5c/4FIaJuVT6gRlbCi6+i82K5ujBFolU6215et8dpqXNZDP6RK2meMm+huk0SAiIm47XqWHSBM386mBWT6Q2h5OQle8uEtFIcUBIXeOkDpwf5zspSWC3TVnF2mdxneaJghwg14Xg4lHkpR/pyD1H63xmq8l5r6Jg8oqS5W8cF0BJeZaXt02+Ku3I8e1LGO1QC6/C0R6LM+5mT57R8p35l8DZAY4ZsWQCHquBAOydjZR8yRa5a4dFTvlBOj85kCJS+qZ4MXp90lAm/Rd+HWICOGWksGuAqaEkxYGaDdBhuwe5ygLH0tsZ37cf5Fs5K73qSNTP+ZfSmNcvWuj4/3nJaPf0HwJx59rDExbvYHVer5kjszoI5nzVn5YHkDRzUUKZVKxQ0vcjud9BXB2lwVLjqPQJecXrXFkfFCOpY/W/M38Lc9L05vWp20j92G6hoq2qbqmGHOooYsWp1r25/NxWma8oIeOLCQRTuGZVTJ7hyIahS3nrhyoi+ubEJLGFIpW3HYl/oadCKvfHDwzxExxBYd9phAhQ/Dj71ALrae4LgmSYPzuP6h7IuMI2DbudKcdquu83Qui8TBVEwDEJwTCvYdJ1iRWjQ3j2KbkNngSYUUaDKK6QjIyx8PFG9EKoeRN72RqJgLE0KjEXfpulEBXsmfDm8O/ssu9Gk2hwH4G5icQkH2STnaPSjDKQyG6DrVueb/F2P20h/L1lKsUwCtZ/4e9xcfHFVgLQGtS/745Nd/k6O+AefKuUQEjyl01ZaF9IFeJIFn89RgeJySZs/jCU5XcQkqzYUcvG8N3JA8we2lqAj3vB2XPG0dvPN7nEL19P0k+OmKyHBGWwvPZC+EwKLhhkxRafmQg1KCj5M5M0ABcybF2lydV/mQPSJNpFYM1B4qZcGbn+wnk2O/HDWO5Vhec68ng9GjJMs+eNIfW41Rs4iNS8GascAlaoyu3R4wr8F2/ID9loPqWYuz7/yumd0O76q9Dh6J/EgiHSg+cmTSpXfgw1MxWfNEQxcKzpu7cLYXf3awsBTYQtFbISVRfpOWHUu/anLrTbWXxu4/nNU4cZ3ucAXifEDs6pOUjS6PVkJCwIt7B9JvizQlYLf/Zd9slLV466YDs9HK0bOdh9LlB1QIZD+uKm5aS1CCMXQzxFrb81pJWPevkQJqQq2ELo+nLfxUi1VA2DOj4NBKQa2UxG2iC3rmYsViwG+bgGqHCa9k4g2qgQ1Nr0QeaLYhQt7KCbnT5XQy1jtWsOzsQm/dIdE/REXsQvI9kLQ+D9AZ0fgqscBcy25A1FoYp9hlN1M1VPa/iQ8wrHYYThM7AQKdxsf/FyYfkIbenIvx1GmVfLXDiGlBkeiShAgO01tE8Bd+WPKtM0FHUH4Nb2s4CfkGsobGBX01odOKludSdANUPR42hk7FLUC61+lJwEuSnMppj0avVCDF6BmtrMW95PtHK5KWdRjWVOn/0QeogWmQQtCTBepvPmlwYIgkCZ1OfovSWjrsJ9BzLvHasKq/q4ZO07cFVIUUPu6Zz1hg8JTRnn4GUKRNKRCIXoSgJPNZFFpfawEOqbFE+aVe0Fwz4yJUKPqn/eb8syKYTqNBGUj05FqshP45J6yKbhLMkL9UIywsZ6oC+yExbUlKH85J6F8sWS46WCraQCNa6YcSs34AD2FmYHNsdzchKHvIxu0TbGZoGB+GgDDbVFaD2Hbt2B4GWyT0oexFqgjA/wq81fuc2ECh8yqdj3q5NtPIzlNQDxJoTHWqjYTXzuLjhun6eGuIgEow9GHxdBC2sAvvfUb1DzYsISpY90mCEw7zzJ5vW2SCLdZQhuTdYfulxEzm/IZSK2i5K7AVl8Jy0ALl7UapHO71vzQBe6uGDp5Oef21mzWOnQxdC0qTJOBOVSrzncy0eX26h/MaKE7O2IXPcDW9nJNJFyZAU49xIL9gvpyuI9QiQFqiL8Nss/5PbzwY
    trojans: wpwaZVmdqOhTZeYiXJMNZexfbPVIx0NDEaHgsVdEvQoiqhat0JJRdUXJWiEbuyMX/yGS49Ieyk+fsZC3AULU5RSZ6XjurUST5wNjZ0JRn3/l+cnLwbHK5Eu6E7U32JKDOizMl4cptSgCzMcqpP95M7gmWJMAQMfhhoIMSTxbnBbM6RTfbXGpA0O+FPXVtD6ZAJivh0L0J1L/cgdkrag5NQ2cycaHvRHI4Pmoe4gWR112tC7VzPodvJIcTzoDJoE6+P7Ir0QeykvEecxIQrDwwhto5Jj5WDfAYDHAMFLwb27dCO/2AK0NJonKSSAM1cOPGvnXt0qCkN+47x3cLMvzh1oO/RTMzB7NDqo8BpJKbdp24Y4FAm9+9yGzIlMuzu6DuMNWED2WEAtbvXtqCZaT35QfyW7gSeB44IvlOqjK56V5TPsf8ibWZAuwUlpKDdjH8KhQTV3MES9z6M9adNnhsCvIixVL0ufEcxaHa6ILAyRCaz7Vv4uOUxlH4uJTzOIMpGGezQg6XEyXDAsB7F+1A0fGtVOk2PIAe8RFNMk4+aYVcHmPn11mxaOePxzQoHvfSQUMX1KuMU3wiXsKXxMu1KhKtJBJS/V7cfpNdxdlHaP1DqxBKUWXb3uZSWbiIxLJTfHLsxHafjGP6efZzm0El92kH+RpceRWmIEvlra02bsRg19rSKz6qsYkP4yUCOd8C2QB1sL1BaYW5S6EMHfHf/MXMibmToo+PUMo/r0qmCWCwB6LmAgl0eKky5hsthxSIlhjYUXQYFeETsc0v2OKD9f/uJotC2zOPXMunrbMABeE9Z8NBgP7BuAoYU4hiixruslMhc+luNVn3349VFzyaUpZc3xfq5qMNODsx7f9cz2bBK4bCD3bJmB1mOmNG6N/TwfY8DdxGo5Durb8pHuUHJvV2784XsFEBYVPFYkEuNqxLgSBLQpWVjF2VyAV3P89ZU7n0S6kmROKgO9naPivL4deymfsOmI5jHg/kFB8WezG+lSYda0oZOHHcDHczn0sqf1fOD5EMGcIxKD0h2SrQSUK883iqOCL4LyN4l10tHjmXlhij4GRhCLEQHys7GYFTBfNsCWMzI/yvD56hYGbUvo5SIJmXtFm0zoFCBMRv5UtAMSfmgWxmdD40T4GvUXl4k8QmbP8/UW4zHRORm6obKu91sAmZM4IwQVthd3YLmSF591HfVjaVVOgBpBxaDbd3B8npDAofn7rkWaKaFzSxdlhU8pmVHrsvU2KVjM5zZhb86LB1pRgkp5qxMUrwLBOYfD4XZGIdsc5/2V3L/ZKzvZIP0QtPGgapB3SxQyJYmvLW50QRxpNGu2avJSD0rftSB41Ya1wyfV+D2qnv/+8Sfv1ZM0auw272swPWSYIXNhi7cjRFymZ8yTLiUooc3qKY7nIboFn22gf/6ykmEkfjPmRcJI1GnVlYciXTTSOUv2WGOV0AGNhxRvmOj5+dQDo0Obe6LC0fqH6zicklMKcT7VDp5Usv1oFctMwiYQAUUWAwDDA8YvyYxkKVvSyod8rGo2gNSTtCaRHAINNXwgomVeS/X3GDXL72gerlfLO5KAD5yt3F36stlcSifSguIfBmFxOk4P9bWPpeEZBvPZ3nfgAjiPszLCQbSg9LU2GLWnIjLffZ3/tVsoDGnjSEsf+ovNgu3hdJD4ZvhFJjNcSlRyarFxXqB27zTDaZIhWUNThwbskh1poK7p8CijgD9+vW6eJIU+DJGCbaEXLDNQiasyHZ9lbrX6NHv+bkYrn1FE67Ar2UIGYeKlD8tr8Y+3Uth7DkCNOGEq3Cjqs8aHXsF8gtF3Ja+7TsIunOl11AeFWIMPrDgAdFSZHz1T+zar+4ZlsQyre2ZRjNBchCFAn8fa+XKXYbXZumS0Dh9zUBDFVX32QKZ0KDlAubcI5717ksjtHtHJrPi7qKk+3NJeIKhq5TpbwLSamHjphcQBspVQDDzLgDZjiHH+bB3toraZ/dbmHjjOkTnOgYzZgv7sosj3qvmCGwcf2o+/tNHpMw4Pd0y4kmEpcTvxkDBjCSzeiqVdlOUIZEm1YBOfiSM8CETXvFRY0F7+pgYGuXqYU83MPji/JjhNLJqfcIm/TPC3dROFUphCrbhcT3BWP9aURX2a8zf53FJzD/XLcNIFhMwjvtSIzzBKQcqfpEuAMVbO+6avoemQKxyYlBKwQleWr2g7V9Lh5wnYexTRSn+VUrfO7pEAa9yMaz8jcQnarYyybGNHdB2V6cyvCFy121UU0L8qzy8Es76s8+6abcTTwjKUlzeKRV8/ILZRvoIAi869M0sHklM1toqtFeyzfhdxmWh/02CHL7x1/382n7BJ9PgO03Q7eBymTGIa/K7wlOHrrirf3meVjPpMbSQaiCY3jC7IYlBys1CgvwpKGYer9S9rUIVwgRk4ne7z4w5fNa/K08H/HIoCMfukCwZcj+qGy9YKi/FE4c8ljTFRf20gTt03RgNPOonADpKcGBKBXvbIEhC49QcYCE1jiT1sszISXkcVILxopShNT6hvRBSZmu8gwEk2MEvwD0hQA7R7BcvG+IoiqkIvd6aZswFerKS+IMc1EJs/Q2y2jodOMCf4M1qn5pxmI6bAm4u6phaszODe5mae0YAoyFvtILl0xm0HIi7iiM5Tmu34r0hMZ+i6KZTJ4CzRmAd4jtKebevd8BzOrPivqZjMk315iaGy2PAGUwtcKyaPdIGTuCQIsCKLE58vB0p7R1uw5Rr3bcbKjLsssuWLnzRNP4dNmLSZQ613zvj5ZvBc4X6rd9C8pfzaftrbK9GuzXkZ55f7CxFYTBBi9q6G9RzmjsbcIryFWwgw+GMdAIbAvicgpyagn7TshRUUH+Amc4yDz86DPvmveoi//OGB7Bh7mBoESFXBsKVsIfcMdu9qzpdJDF49vihB8kZcGvasYR03q8a7A4bTQhkfmJyj+BrYP3ozJ4V6tJVBe7IdaTU7jXouH3Eno/4wMKwZ1kujCalOiq3dYU0XI2hjAnC1voDCkHSU/sHBkTXCv/+G2wLmq22iRS5GI92coriHgI89KMPx78rVU6fRESwacLoX4EJ6udO1a+De3egJbyjy1GC3kA0pA8hgRyXcCqN+mnD5hl+Sev5kWeRtxGbYcKkTBB/y+kK5hcXepiaHGyqzKUAREcfqvtoxIrgqJ6H4JRfpMTKrEbSmHBJgjzmf9HcvmogaF7k3pashEGgBmtdBFot7w2a5oGRZOyLqpJ23bGUrDcoDefflLAYjRVWUIgpeUuf7Fk40qc3sy2LAjKiuRKDzjbrxSnHmDoCqliHSayZXknxWBv7AT06qu5JBXtKClV5JcvGh1FXspoyhoytmE7rveNcS3x5y2obRtlB7BYodizXUtNB9VVr5u+piHA9uuZpUf5Rtv966qI4wD7Z0LbfTIJ/WHrzdd/fR7hMWO7VB0X73bJOBo647eE1TNtPK/bhbV3uxt0yCERFe+oswVn/v6BvHt2cNK27kxw3Zbb0dqGggzGrYTTw9bRlE98CHKyi9wH1fjCzQw/A4mIYebik3NZQoeTtyPB7Bb+pFpIfnYZ7v5pqzexBnwBuQN/v72nKLQL8BhpDctKo4otqlWFi/q+O5anu5DezDavRZqxiMst9MIao4j6rI4ySIN/Sm8DgOBH869a0fHe0gLyMkeAEyKQ2eVHwjZKIZo82bylrTfDIIygoVEwz5U6kNaxJvQrBfUqOPElWlYe9ZT1hnMywR2mSV/nkwxwzH/rtGjvCm/tVjJ1qslvZe1jfeIm5UoWxU/ZVuMXl2ZRhe4pNgqyuWFHJqHeLiLwZXfknOpjlK3QU8ew/GNdxCFKENKsEkEnT6PqMd/KLoqMcjBcEElQWHhvGcPti+UkPAGhGLIKnqrcttFzqAuRMQTD5vYsUzZ3jROXl2V+Y4/tAn+jhu3VJCU021ssh2IGq/invAAd7+4qYCP1b1cCCA+9FYqtDmc1h1RhySa12Pimo1B8/LoYEukb99Xy3b0r8e3L4bOHF2p8ECTS6GirMCUzInbZXtYuiQnHziIkQJ4jwy0Q5tXoSLjdb7CQzGp3FjbdQCsmWfjdpC2SuDaKFfqTUCsBEzq3BbohbqLggUeYTnxOxQJvMHyIJERXmmnxyqYBQrCMqwoqhNje+KvucCc9WNOdxAXcmbQ3XwIA/LJyxrSvrJZSMZhiHLFQQbnVrX5mPmK8UjrTwRVux8qAn3KYD903LdSv5/oulZzDgjJ2KBJaJ+t3OdJOcwo1/MVaxZMXjg7e/1bV3/2nMD28vxg+MS1WwFQpQAA27omaC47skNbCCkAKgV0Tq28D9wMbO4q3JpZzRYv0Z2AcdIQXdub/1r/tbo32t1Bd+babUsgZ9VtfwdSlKIliS/7tZKygAkxS2PHj/8SqmshxmiB+cLR3JNC+j9pQGROt3u3IPWKas0psgHwbeh2xGkiZUBSnSvHra2VXfAFgSReUO9An2L/6eZPMPE1SnKM/aaeyASt8IshYw+yKRyaWqtVmTD6X/Dr1g2N7N/j6A2+ceAFbJKhqSvmLwyxa3YcfdoUwbBWTwfUqdbM3xB/4noHZct/iQxGb61kIMmmgc+9cTa+uoG6P1QS2bntv1St1NS85reP+JF8YT3M8OyrfwUJKe2diEX7VtN2+GuGNrd3ZmxZAp8alLM5U+Jl+WWm0pyYac/abd3X+aYU1gic8+++hPfh6pR0lU4qMYGe6wbo09R1PD5+RYaMXAUv1ojQJl7De0zL91KU/Tw69uj3b7wS1Sy89txtaqRIKK/NHQQOK02G9M3KdbTZmPiBi+umf2VCdyB6YpRaf6OeK5BCmFe4Vq1WTSdTHEkwg16n+NsTq5S2aF83NIo/A+EizUo8Hs0yRqVkZfKmEyafsc1n3dEbNRFf867LfWTPI/JHFva0i1pmeysUCBlOZvyL9mnUUP0erYTTSWrbFKPKPgcMDqqxPB7WExH4lC1mbwT/B7V/EOweeiXj5geTHmSNFLXRoxLmNV6MCPAO56UdzqvJ3Pde9YHn2/0m2ejvo4J1SsUj+vmymXvSP1iBYK5mcatV+cFkoO98AXLx8vB9wgFXZn4MryWEDTVXU4/CWHa9V1WaWo7NyeeXqxurujNuJHYAaIwggC3I5oNuHyjq52Ffrdghc60aMoRgJPO0yjnNR7BYLkkD3VuLPxfjlb115cMwBJ05oVMq90/V49w0TsPGEBJ/wgpPUCRmhtVfdcrWLf1jL00BEDEaMpMYop7HULlsZr21xEjN++NM7zas8qCfU/ka/u/1BvcHeeX6HmEjwTvlcFlS4h6zmGpofblAKyYtx79Sog45Xd2I4ifgPptqvyxHjZHMX2PeSuh/NQahr/H9utUKqrrqZT6PgfSkGetB+O7Sjs66j4BacmQk3AwNkKKO76PJpqHnwxtIDEutMgKwwsj1byLAvCu5Z5bLDQrzUPBn89mrKSGFaSKKrQGMau8g5vKtq6Uoc/UvdEoa6re187yRfyVDcrz2ZS1ExDlGUaulIRUn/vtGbRU7455EJBcv1ZEtoG7I9jN2zMUzV52tnAXtwVYsx3oWSMnrYWlaZ7sMn4OV4IsP+6PoKxtdbrIEOFbRw3VM+fER+BbuylvFdVnlgG/6LCUB4J37y/+yHzbkxG+6yh2QyDWO2g4ihMp/ZWMyyw1c3ChNB8xJx7x9r5OvxYKXIjkvOcqrYVWlTGQb4B6EO/vIH5RhCZXH0bOQPKayP5d7QeM4uoRY0/wTjiBWxGSjIez8Q8q0DAtX1R6F0SsMHF1s1wVOtwHxzL+Pjux/TKCpSNEZb9O2BnsnnDndZF3j4tCVvURFxsczbYi8uv0GuFQiIVAVIcjGX2YaBEaQGKcuRwBmDY+/ad+9eAUyzj/PjBkqhIl2mdeA4+XcLdjjKQqPaqp4YkYKe1AItG0JCfa2ba1cJm0UZvJ6aN/PLtOZcSr/JWIpGmAGGJw4Tt+aaNQJw7jugcwZdOlmXBjfSAsrPaelu8lAp8LWx3/3vPYItBo7k36HBbQug/0163PcTlMYanCyKa59AGInvgA3GIZx8snE0DVP+3AKfhWL5wuKgEEgOrdvKrLWAoKaqaKQCtSPA6lRPojhQqRuzy+C2QEMoAxq155C0pN1zUzc9Kk6NMvbB8DMqMSm5wtli440Mav/nA4WBTkXRINP9GhZ+8uzTOVDqL9gsX3pkoPGpBHZJ7RczdvRGEQFd5Oof3y4UXpoTfXXp4ymClMcCz1hXbDh0kijoYsTRDKq6ozd9ckmTs0bFWo8EKCeow9ksb//6vAGSTN3+uv5rem1V6QPb4MOpQFuAz5eZKYrP2Y2mTyWw76y5CV+1gBbpJxxrBmtXIVSHUm+AGKDS7Q0iTpHHz+QBh4QPlXSEuDK9fUtEsrd+PSqeYYFt0cqQoHv4nNcVPPGaTGaDN451xBqipbXl863wfFajAyL3RmJvCjtRvshB2F2vsoAhMjYSR9+DjryAPXLIpqBFftoVVedFdDVV1lC9tAfkVQM2HNaORILX2fhmxnrUmmYNTgZBJSGSgqC8DpYEMoOLDJdIkq8wMzG9z7Vfk/dby2BoT8JdhxILSNsjaVWdDpH4BAckzEJsmbqD0gIfT07l/jzUud9LLy9QtTUr/t3Q2w+jlY66WJ2uDmKeEgoKUo7q5FCTrLCysmVWp/msNYt/UY6LohKUq05BAaBKE9lmgBGt/uhslgSVS3Be66SNnTqUjRbHFCfew4c5wa4MgsbdcCrdKDRHH+y4f/C7iFG0W6GGgTiPnZqLbMcOGAlMLyIkwiKGGLhZXuKtlxnnrZOrGJKTsnLIv2XabX28v3qtoKWLHHWqPI1U7wxfdzJSmSLJpxLm54gOiEGAKWTTrWu17YqLfPCNPRB7HffwU1wexchrAyBMWDv8vNTzPcc3TAVLSv3NyL6L8jtiH1QsYohAimeq3uwOlpYzEB+7timTZ9Z7pWfDkCe0749olBO6nENDu2LgPYkSHkJiVi7fxtghDSUfrf0gTDwqnWBpEz5MTTL7rKvTHX86alxOrGlnWIIt5tlNX2C4Tv/W/gou274rmzyPojWURgc/jRJoou18JG0y6elRceRBoeC6Lb3MPtgh6qJppj7BHZ8O8Pb1tB1NEbtJMwUEkmDratDH22Cpj+eph5ye4mHxLOsB0x+fSmG8k48m968t1siqWLNZTLGxlk/gS+Y5k0MPbdzBz74GqVowDWkGC00MLouZXCRVqWFUHKqSYSEDSfAqsW/mE6CqzdM0HRJvp8LujGM9FW1cbqMqf2RH+y3qOffd5TdP8yF7EzhIW8imkLxbhrWZA/OvvDuvy2nbTzfAfOPUoY+WeL0CtMA3QjQXSF4cddI6JfHKWxvl+jd51a3Fw15ee4DZC0YPyq/mNKfS2YB0I6l8uNiIBhkMNYOCUrVzS8J1XvM39yla06Q+zdSeMXs3iduofZQwmcMAbOd5tHh6BkUJq8jB4sRycEj4ObbtfclMfaDXguuHexq3kjqQ4qihD8yJSf9mn9soDJ/hPxM6aXKn0W5+/QCfWZmp9mEb0r60pnN6IHF7uf3oSAaE6jCnicQ8ViyLDt8S4CzDE8G3cgBwwzWPw6HMVy4TK0II4gL2FhRjsRteO+o2np25DhHbqn2WzpL+/kH3S7uaMFl59jS08QJK3fz3KLaC0eNeUdnVFaThFtV0CKCUENdVJQRMUgcaGBEpMsMR8MWoZrw9K+aXH16Uyz9MF28jxuqo0cgGabdQXO5OVwSLz10BsSMBAOwGkup+n48KVDr6TyGx/TQPJwqQV1HTsitd2MK+heK8C8CNxFuMe8e+ti1lS2zEukE49mLzEvc/v+X8tCYhLq33F3xNBbj0RwQnCyF5KDh184bnJ+G5jJUCqb1z0BwjBfXoK8FzrbKNGuENOWu3WANI6YDb5SMROfI5u1a//WYK0xMPYgKy/cNXJbwqM5zfypBS43Z+SqgSkvMpqRxrBJCfJIDg0ngSOKbb8Szuns0qKXR4RnINWsGRE3wDBy3rPRp1mAqV3333wZyrFu51PGJ+zgiBJYrxUVlih36i5fwUEfLqk40QP1mOyn1d1UCc1iBKWibHexga4Fry38bzFAVdrUe+4pMKu6aiUIxA4gkBjTbd6OcYpDkeikyMqjnLP4hqNu0VCSqP061SpwLrQuayYW1Ex7CrIi20hePfiEtvBbALq+msISGWy32Qke7pUwWpek6R6+PCnNTQIhXnA2v6RIHQ69Hw4z9h628Gd7Q46KPFDEikUkFvDNHkcPHgMbSQDAym3excD1YTEqBLuzntWxg/IuDdBri0HA1O3mKPmHyKO/knb1+KWlIgb/rt6x5ZiA9XC8RRP+YWsEKgOoI4LlGGVcrS0PSFMXsDElZilshpTBArrG4p+jiCtvNu5APTfTcPrTxwoneDwSi1GFGxnBx9JUygf5U5fSbEdAMCo9yIo4Le8BNlCfHmcfRbEM8cIaI46TIbEDCavl6q74F8tqMzkaeauvl8ffcLtMNYnx6EyU0F+i8ki41M0cTyITb5Q6ALUr2dI4SWBfgldsuVVOuO6mk49di6R0tJczkn13GfDwdKljiz9gmSWQLyK4sKAXXtzeKm7RS9Qg7/s1jJwtL8knKCYQNr+VTA5dTBBwoX7HC4/i8LQnj+QuiQLMAPE7ZL8SMGXmLCGovxfURczINqKwxASJO+WF2r7z5fFQSxYZ2AuRN60Qz4ndN/y8YEsCPpOab6lsbfB+DyXQNwLqw75IVuu2J0fvmrsK7taHbUfvEXE+A+BwaCXQdoJCebx4dStLEVolpkt92L9pIOgNXK3BV5vpc61by8HK2fdZUIc0FpwCu1LDWct7/qKmNzwEi0gN+KXuPU5xYPfLc83qEeUhjzjHZQ4iFWvBYJOsEChiZOS6csQGuw5BGdVbaboUajVRQB3OGUS+ApCebLa95yCqzjsKZreR9/j0YxRt/MgWh8/+nybIAyk3AV2wZ2yX0yI+9cQEZGst0lzFtb/bs072CduCutxnv5qUVoXQsl4vVj+wmoJgfPf7WYGKQivY7/bdbxKBzvk12vVY9sCY2fraBqXXOGieUrsyg4dPMkJQtxVgEQ+L8vllqVzfJ7c4SYxSjp1cXFhiubVuvqRS1u0T8mcKjezC6VE7vMzY0pPY6J2XcVVBn891Yyaxc7ERCteNGomAKByt3YCfxWfPy+xNwNpsboOAT2RM5lbH92O0nms0LklnMyYANcyzx5KkoH/FkHDeeBgNx5hkaOOxJ4BkRYfvFQE4huPMPsHGFtrDws0MOCk59oxTRKZxxyT4AeBwkVjO5Y4M75NLDEqSdyvYIzQ3RjRkT1bo9H6+Fcv7eV7LUFwnB5c3gK+HDAiCqeOjXBWrEUlaYRiNdgF2kCczbi0InLANWXK5RGJxVmr5QnSwlCcmn18UpSSQnr4Hzz4fvxgU6zepPL899lsvCXqi8KZguNmD1EAU0Vqfr9gTQNznm35pho95Y4rKXqcC/H/XY8PuTlwqEm/FpEEzeXSp6sOD4Lvi+fnMw0eQaJbL/CYsrb/+CZQsilY4gDQKEIIevi+Hc0Me8PWgVPNEWNf1MWS9YxefhvV1D9EXOafsC7fZEYmNF46kicZ+JXIRktckxBeToFvbJYvDhf+Q2VaefP3HXXqMotulRHn4k8aHeX2sI3yRbx/+smDITmUto5TJAmAIogGMghPCPlKdY5ObJyfCVeWejivfSa4aeG8AO6Uf+CT4gd/DdNzhM6F7UmdhCDBBpe7U7wyYsaZy1zzydK3KJV0xM/0Zl08NazHfH2prpiowYyCCLX2tnkLhBTYZk1AaQdmLUQFZMuFbL/Gc1bdx4WvRyVoKcNlmFpyhskqwkx9p+lkj/wYKeZgnnUcVZ6p4Uzc3sSuKCRqkvp96jvstn07nYt/mKaCgNP58nS37Ixl5y0zxSWQuXllb79b0TsKH4mniP0MU2/ytCfbz7qDe+ffMmutJgVKT4aSJ2kyUom5pJ7yF7GNJosA5Yt+VcmgPm9D4Irc1Av1LmB9AvsSXDdnOEl2aQljOQ+Xb7KC5C3VzDiamlgswn/yklmYwNYjh74n05I0sfTVOdHBjvsTv3MGvVpuGw+8Kc6BPxopKEb8w2whii0xSg4UTlfv8HBTAlRvNS473mGVjwmACPx/pAPaafEgmFQuGQekYQN+N7sWeDyza7ZuZXhnZyrjTMHEsnki4MihT8zFnxlBKGvS/XGNijtAxob9q8v4YTZpPB/bf/YejRinAQHFDc000IFIDQwlnZiFelP4ULYruLW/4wlCexv3Ca7UHOdJtsoKaNBzmthXfuofBjwnL12DNHiYf3XiMlTtI7RQpuhaWvYoP0aqlJ1f0XoD02ouuy+53luJLxlyTIBwqCTcKBn2car6fr3TUBg5ERrQP9RaJzFPdWwgWpkyMJKeKu7E0bhCZ76Yjww4mBcGsZl/I2i2mm/KH1sd1WhZ3mn0B3EmC6hKAQTcRmJEgGCp4r17Q1gbT9AyPBqfeOp96wVp8/3p9CDJHtgmMhpIQULZBomxGooY6Kzb3FGbq9a5uSXkdz+fOiySJBdU2DwAzKsOGGNpc3omQ2cea2bnmTRghvAmjYcapQboIRbGxSlCQFZkMDmvM8RIDCZlOhZ2DrPi/Jjvm8Fb1QmL02GdugU7UJKyVkH7xUF9efW8HNmjxL8/RbaWlBMalREseTT7kF8ykyQHtXZnsXpEIccwQF6cES4Ifvsl+jbnEpQBEd12Qwc/oRs59mwzisra6m44TkX+FLWwyslDi7UL2NjLv7LGaQB3l81eaSHjZCbMaUr2e9yA57NatV2ohJUrnHKoVnq7wvNQVaqE7YX3/ZyWb5CzGEvPyxZmpbRfpyaBi0o1M08XSCkI7pv+lL8jK5uWOptDm7+16gn9AeYSIpH27uXk+rI6HnsW4UtuaXXqOu
  orders: {}
  post:
    umpire: PThqwLaxMewTkfmcJ1Ya+nUY11jORzhD6X7bLdMaj6oeUJmdMeXPad39x4xLWoh2WxxoYR+bqQwpbYOZAYVRspkyQH+/p+H3XPAauHxUr/mYf9n3xYjIgFigEDZUwBk22OF+EdI+wV9ETjKweL68cDkB6hcaeYcnQgxUKvDhgizFif+ae1TLstrgu+zz0HirGnVaCGHE7c//lUZ6lJuVXvkyJR7lUXlK+3wZ2CEdAXbixTa1Vp4PKRcsZleEBWTtRIF1gHiRnanysTsJwd3iKSBEgyvjyxD+Uy1doabM8XyyiTOKwIVC9wLyHQzb45ChgY2GSC7HhkiqlGJJ7yw2WAkTIp+d/Y7/XNVDO984+1vsPYEsy5l9Qw7IFbg52fUZdUlukUdpVVcNrZRiEEeyEcdvmCFL/6b2NdfgbEDgfkiEEV6ERiv2GUwDAJ2XM+uT0DwMZEOOJaa6Kr2IzIPL/HquNI2VM2qiD3hwrG7Mti8p7MsZJZHvaY10+jz91Pi/BHwUr103xc9x/N2kGnkUF/BamghyU3rbs8LeHhBoumlO4rgf1kA6/CXqO1lK5edy4POzn7BC99Vyx6764GyUucQGgmEbCjxrk26PeSEPtj/C88pFRNhUxYXAW8wDPPvDulUWB4VUE8/LaRCvsb+RaDS1T/dYqnYGUaCX4Rk+HIaKABuE6ATmzIut/Q/horrgPoFXS0KNK1Mww3hB45no+tSRWX7674ReQS1kvARo4f0ODi8Y+hTL6L21bcPvEGIjxa71ZwM96qDgqNaTPsdP/grdbNVtuPvmMCjTn4lWLKyvzKns/Yz0GASmJUFXiFMPGeYA970aadcqoeIl7QpnjARTQnpbVlwCBktjElt/vYbrWE7uvoGhQPI6MELDv7TzJg6vS19oVuAexaODHQ+LPLdagO3XoMTeZOtS4dN71cKK5M9o77/wv4cwwgkXDx3Ub/DQl+LYt4p8Z/E4EFNH3ZW6yGE5aN5hwvcUHyEsDbP/FcrXA+bZ4u6hIRw7e1ZqiHxQV9wOHgd4n0aF/LgJRtBPPfW6S2vRZkB395ElbjTA3p9M9T4Eg+uz0qaStDqKsAIzpxhfgSq/E9Cj0Ut015I/dSWDACS/1Q0iFM/lxI7N9F0GbqOv2/IGM+pURKNHugSvgNzEwx0YdcNTO2EDluNB3MEqdLn08tk5KmS2EIUvmHwPvpNs1P3MmFCvoFKLDVJR1z7yBRswdpKUTpQxIjOIBEQ8UJaOFBKNoKxO/SdQFWA08SeeUwfhGMDP/u14q8s5BqAqaAqNv2I5xX1fdk7hrQL3fxySvEuVBckAbs4hOnKfbBc5PJfNInIanC9yXmkXsucdg0+XJ3cGh+SDgNynwhib34wcpdOGrb0O+QO0zXzVQ47rVhu4pyLKUgpGQJtoSF5AWHi/Hx5VZIBEw4iipCaATsBSX8RCUg6EqOct6rbL9tSAOr2uVYAX1l03dGB/3BM9dTGvqOflxpJwbtMzJimGcJnOA1gtFIgi/VZWFFZR1u5auZ9FVs8cOOrkcUcsc+Sv8C1IIVdq7OE3hAX3vcQWIPc7lG+l+DoGYByx0yrO37CkF2UelUphfrrCGbw8WXIpqVML/rfzlw7naRFoZgrQt4l53Cwu49aMNbwe/dy0/brBsSS6mCw4QORH3JRy9gABWzmJCEGRCLvlbg9EqpJgE8OC1BuzbpMlQFKCS0L+3hX3DemJ19STqnGqF0mRh8pmL3Sr9yNPPiwJWyoA06RhWouud/yUifYfzghvgaoGOwNZEerY3afkkGxqSs7i7R9nIM6PwJXsHXJRm11ifPn4Mels+reGxl6MN5XZZzmuFyve1RGcaQDsYqt6F4bsPgVQUslBNhRzH5PenRd/zHXpJ4vUxnvfx4n0YcQh/NgwfQrv7UGzRDbUp+9RHGiX23NR4nRz8GTDgXPv0Ly7yaqFxA9dWCJno9Q2EMfWMNjItzsE5JKdFsoiKQGTI9yBDMO6FvVFMS5Kp/sp/98/0yfpBvE0/NrNUb165TuQETC99iNcl3jIdmhOviiQk/Lis1oyZ3571W535hXZDwY5RH5szJmCT0UN9lSd/eeuYfkZPkjptW5PklOB/te5nMMHfL2de39gWGn/4XUwBmA+5h+lvO3XF0iM5WEVAokd5X1uGEqj1E5YY+YnXk9BFaqaVY0/3vKOWlAwj5jeneBN4ViryG5QdFodCROx2Qz+kCMOisMEcKyFXisGAObGNR1JBTQ4hPeeTNEqvnr4B2er/Cus2UnxTzpmQIJnZqHqLoOVVTBtUnJyotRkNZ/JvuXvu/+FDfppizCLyddBLvRjZGzmJdESja3phtsr8zlHp5kq5UxyIfjcwzR9KgFEoZeyFbARs7Hz0+61QDDq+RPnMrGBFACz9y2vS/5sc3m2aDMLIshbih87jyTMwbffKxJhGl8cAUrLvgN8rsTYKvkfu+kMX8XttJTtdn6fsYsfwoan36dPsEO2uD/uC9Xjxxd/mzP2Uduokt5XmYSO92o9cQeWq4CpKd5BaCGH/bHXtVz+pK944Tcd92X9hT3Q4i2GAJsVPG0+XcOeUoL+QwKWHLAx595i28HPGgNcgVLR36VOL/ARMYPX/yJ9Kb80612iiE+8L0KWiIkbwxa8miYKbqSKLfQNHEQsLQbmZBHfrm7yG1a35MjKTTS8UV38xTO1Q5BVHak618O9+hxuB3CXSkn96GWD4yNPOTNVzw0FBI4k/SskpmeSmgB39QSpRkUtLlavgFp6/txlKp9HLHI79pRhL/ICsPlQB/X6gcDJyGew9UnPZyNLREyS9BIyo6ffkO/Y6I5VuavUKT2Y17DUYTxMhvCRdDok0J8MVr+mP13UNywcF/bjfbO7IeZuDuQ07t1bqyBIIqtOIUcVd8cYvwpHmchQnXVQsQgRIWTiNZt79sZxtHGzBjL7WkKm6lVoLzcYTboKujVUgsPj69Fcc5mwfIA/zyOdgHiwLe8xIrI3RVH9sHn2n1LZNRV3+/mOrzA0WGqu6FbD2HsKtLzs5qq7Su5lMr+X2wS4XAgpeF9TQpHzcScMNBL3eOPn+Hjth/0aPeDaxhaWZ5w9S5sDUlhFkEvFU+1i1yiwIu8oFItG4SStsauBzZL4DPeRrc41DZ9QkEH+WbEuV/7UMlIUeV1aINifR17T55jmCp8IdbCWQFouL9cjKEOOT+vPg3NAN/Ry52x6z0Ijy8YkUT7NiRcFJL7emh8lw+jv26JnWHdn68z5WGsf4Ds8DlnEbhDkalq6/JPQBmvP90hDLVEZnhu0NW8WTu4pHNOpYdKHcA/aeVzX0FkynDGZP9A7N6pLfPExKEMWBDxGIzzclsrrlDswF+BLIURXH26NFOw+1j9PxtCOJ9H9v++lh99OqtZcdxOLEZNk1NetujPQFiH4SxUBNG7fzGGsJXuNjpb2h5ypf0t0R+/1GCyNKTnr1MCGjB05P31uaAP7JC+REHljWDClCm0O5FExIKzTcVoe/LLg7PetX8AJCg4UWSerpLrX+FTjWXGUQfxqcDiJTdiMqizREdYYJImUF7S09xKpfRDwr2LMWKu0RyKk6eTuJ7tV6UC1k5uSNWPeSPd+2d2W1nlmzgi3OvJeih6aOtwIvKTQ/7h/Hzivzs+TMZ88RnTspKl5RYRP360x6Wu/B6VHplHbfb+gSVoDVy3I9jvb09FV1xo2aq51+83I5RK10ubCh/HueR9sNJsvyeHwy3ltZm8jyoAVaLgQ6Ensikaetzliu2BiKxS6XaVcbhScrl8zHZVLLD0DRCXJBzd3nJDRFJMB21s9spB7n384v3MaO8zmmItRfJ7Hvc7Ko8B96XtkYrw/5VROkCU5pwvYwrDk14xAuRCaleu7Srkd7fPVmwG+Y95ao1TT1DoJdk6f5+S+SnTbDHKS6+uRjXtCXAdMV3WmuhqJ4GClbqKCJ6gXAqbY7WX16EfnGNzID4RnguYn3obKqLpjrDXRPg8Ypgt6CLSDo0nyja6xoCvLwXvs9MZiF++DQL0YX/7K8Cn5NhEKftpXqBroLF2ogS3yNgJPkDK3bXP7VZ+zNpemkuuUnug9/vIEpoe7L7IJIpHQYyVIkHAvwoi+7b8Ahk+48lQDMq+sWTFRb6Kyqinkcqv0vnij24JS0o+EMD8dY1kkk+TW/sDR9tZ4b0I182BIUKFbfZWYuSDtaHrukgsdk6zartzmkAx8ptD5LRpEQ76OpP1/YggTWW6agHZvwQfHP6HmfFtIRaKrflmv3+aLhDGikBCnUBw21bJ3/T9xV2jn4Rlm587Q4wdXTUjshqqHbu413kZ4T+yR878Of3AcKUUv0Ng6Kpcmt/8dZEGkvuYwDNhgAsXEu23znJ00Go9xvbJ+2R5lcH7bTaz/BeeaI181c8NLgxMOMWbBTM2CXszuVBxU7x0ZAJE+76JzqA0TC3mN4lVymh7Wanc/5s8MxU0yzI1lrC5vfREx6rjHJ5/XOBWenVpVO1Feb4udw82nyqXBNWigy9lUzn4lFYADFCl55QsvoK3mbinYD5OWhFFVcgz9MZALzRw1naWfOe44QOHbD5HdaVDcq2XYAURv+91bTTXcXv3NwGSYvxroivp3eHtd5SKmBhotrsaXTKMFOvcCoia124p1e0udROFWOx1kaEJMnuqEMxiTrt1MiD06V/kWtlITPAFg1BbdEignk2t6Ck3O8Zn16qJ2S1w7JawUI8SZjU4vyK8VUpj7sbeRtOjlrgrfZ+xi2K38Yzk5sDmXDeUOdRDDku+ineOJqCpQmW0e4dF/BzRokP9+O7qX9k84DDMzoIQhcfplBQ16ZqeZuFHPiYADKEkLD1Gl/ja1jBfiwgx3R3W0SELzW9Tuxc6aNzTvmULuK8RW8Co1rIvt2kOTqf0xjr5LgOEOHLuqlCmj9HHcskYitfmhlssXzNKmpQXS0FYBTn44tuc7nbgjDoglBg6HayM53YuT+S+VC3q81VVmgBPG59KrX3/mGnUqITu9PtY3cvEEfBrMa2RzYd0V768x75NYdnUJSUHFNnpqUfVYAtwFMJGco2QB9FTH1lLFRNlwtCWIxQVYOPxE9KSgTWKJFAgiDZux8PT8EPM7krnpu7BOFZXqWy7RS/B4PbnDfVtczMQEay9jes9hS8R+ULFyw+Bq3G0wV79vUQveeaCiU4r4Ze9yRek/fTZ4datOW9Cs7W+or69F0enTGqv/sNRfWgSn+CohPTw8R5Mb0MTEsKHBgqytEtp9IfoI83OocSlmA8loZou4Kx721TxYyRhDLgWD5kYXPA8EJToVWyhjg6xO1c0lAhokM3hMnYtL7KwHwX8PebKhhYoBp3SBkW5mIPmDsBUeyFjT8jZHeI2aDIirS3WBczI+VW1dqEaz9w9H/C7wG8hKQrYk3Lgl7Lj+3R46VMaS/ZIUKXiSrPfMK4PSMJipdZ2XlgNuzLD/X2OilF9B/vOJ7lk5p/NhocFVgTZC7E0L6JwQwr30N6k/blpPiEVa65SuswnvpHPiiCg01QTTh1hLD5DPvZdfgMr0GwnJzhg7gaL1BQrsj0s7k+NE31zyXhtAZStNGHJm0JRx1JNVpcJJJtnpmhiu2WzS2lS8zbU4vlMJSSu4TGhT4qr2Pdncj7uLMaSYK3z2cHRMi4xMJXCW3FeNO1L0FOOZiJrCijWmVWQTJ/O0uxNsjS/4U0iArca5WWwajAUNyIyXt5pRs7gsVpUWvsC+iDfB/ZKxatpjH+3MqHt8/R7aFtPyN6MYh743q1AkwHauZEmUKqu/V/7PJZqvA+oY55Zq/2PTiW6G3m/yFh4I7GOiRywte9aIn8nu8FqmOt+BkfPczvkOApFXti6O2yQXK2GPbp0Ar7/QPNLw+kDV4wbNLzdBF6kGBaFUlfyUFHJfS1bsTYm/cXXaAw/U0WtZlB7Ib76bogLmSlAYmI7lbshrekduxYzsdraf/47/vA42t2v9iNS+enyN0zf6DkhgiRizadyNh1qxCIoRruXX6wRl///SUyjomWVpIiAbct0mLKNZezPDHsBk4X2hJyAJdiGmVLz0yGdC/5qchqLtntxoZjwbnwIXpANqLQ1RJr9rE1suYSJ0Ea8MuwwnDuDZsLHvALtitPeHcGumpOITtuWs4tRArp0yDz0cNK1wecSaB1n+3MBNxY4dmkFocbV7l9dGre/4FOhOds0Is1yQm0e2fvo4v0nVIkPzuRgspCbZ/4TGAelQItK2pit+KEooTPfuE+YC2k4Du7fPsgA0ZEFAeKDJlRnnpbpikduACBto/s+kjVLwOs32hcDqKtESW/bwNw5yLXa8DlCiVWV9ctTAeU9XNIPA6JE/+sASXmpcVNjnEMswrm62BB0acM0/FwBdynKt0mEWDf+RgevU+eA+l+xWHMy3Vg+XwhJYZB9kDkOOzkINckidgqnq655EsEM7LzN721zVG+720MXBILzqWqrNy8M9DXr2+btBksaagYCY4IszJbm4W9OD5fvKs8Zs1+HNl+3YBid70Oli8eOVLX3CyJnNlU9ILjAQ7X9wlZMX/Y1EwM/2LAw+/BiMO/oHhaBTG6HCtR7T+jAgvA/WS/sGbnDk9vD//c7+OYodoVsv3yM/u265F+gbvwfKrDDZPvSjwC9rCk81imkM6gb0oCb3gYWDTouAeUxok8zLnotrvi+vh+cajej9GiRHYDaDyAwTJyt72zIrtEl9cKeqMbYsHjFyRoi+4HbvC7e1k5wNVAhwQWZQk4AqOg8YLvv3zDEHFV0odZj5SB+vZ737NHuYhOFY9rCzny454VeAz5YE9tbGJIO3eTVjclNtiXQjygK9ctwdTGq4qYmPEBdgD/qVQbQLSXiGtfJpLS8s2bOy3PiOpNbs4tqfw81SwaQhqbNQzLWdNewg7o0fcFX3DfhZ2UXEZJq/KaQdYOFvHgCpDXG+2TmBQGAcFzZuafsTF7dUBkbGXSt0DPXIDvBnmghNgJAQTBPY9NKS4S9gOAEjt2h0Kn5Oih8Y3+cvGyiznyfLUuC5R80UaTEZuc+Tj/rOYeN6clPIIF+XffvYd79UrHu0xc/yw+IhPi6y+3Usfi0Dq4nNDUF3N4c9KdCAARR2vA5jOA8ucVQE6w8uKa031j/HYcGZxFFGc0BvWqGI0IxhY6FRFvcZCX+au8BWHIOVPjROwSVDtm6DBgS8JOO3Lc4hkguMroQ0Axo8bClsRTGTdKW40QItLjXsjp61/hiXTZCtSdTpgnyZ/XQgtmDcnFssAhmECy3urpLov47PS6LrdhP1KckIDcurWw+2QkIjfQqiCoWExVqM8PYBaVEs2qPUSs70UOElYTFC6m+CaTV6s/iA6Zca772gr1kdgxpAhG8H7VDony90az60ZXaN8Z7HEZCtNNBn+pTKghiYcJYL6t039WRZ5biXsKkGAHNFXnI2jr6eBdgMUF62tdjykQB8H0D1DTP+eEd1lvSU0SOuU4RPS9hEZB8NIt8RNF+aCqHpcAfEDYJTYGUN2brnvYDfHXb9WGqrlhbAUZ5L7Jf8VJl2J5bwdeHEGxd9j7T05JjJX8CgI4kqvhWnfvDmLOUSDl1sIYiSvLzT9CiNCb7bexKAKz7isua6nij//MqqS1DA9vrgPcHN30SThL7u9vu03CVS4IGnkrCUwXxF77BORJDWElvKIpkIC2KMtHkazNUPRgBZQFR1EjnHlHk5Zo26H3pOHeKqqSomNohQX2SFhMxPnws+sc2v5T2SVP1sOkWig5vxMfRzGGWDgWJtzHQqkfy53Z0UZyWj+FyIogxC9nDaf3HjAhWvrruy8ekdadfDJwvZjBs2ndy8WX8ESpfLTEQVXiB5CKuu/1e7elVJ38VfEfpP5rxQJ70Zehq/YqA4xorvx97fYMHVK5T/YYy0bKkMZ/S2JPx//8/4CbWf6ODjvUmZFGC/vc5gEeKXVygI0JkZlm9HYahDnyQ8bIUo2hDDBTz0tDthY9HCZJtr9COGTy1OMSZKyCJoGEXE4OSZKMSSN9qqf5bY8i3FVEVnpTq5wvI97sd7qVZAc1Q+yX0EcBGJVDq+r2f/4RvvCvge7Txwf7ODENIblAGJ8YXoBq0bTrjkDR65iBDdw2f4PTQ8YeCX2Yo08upGZvesoe8b1G0B0qOC5Ornmj0dX9ZoYFqa5Wdpl1t0T3+wh0bT6LueP/3gmC7yDc2BrLq2A8OWYYjcq7+NKLmuzkcIT1BcXlGpc5lfW6ZHaixCl51bwVvewiEFXtVgQSS7irRrSDF2CJN/bjMOLwbdPL2VcQW8FmzeMJDiiIjvvNAi9noguPGG+DVhxOJLsvokyiWUJHdm6A9iR+46LLxcbSaPMP6I9BDTQH0POpuMd1yn4tQze3o636cKL5CTgOE9aPKZAUhTYIrqZBHFsZpAOlSoZ5JFV6WyxdYya3bnBz9jSzLVmJUrXyRsN+TCodj4S7sTA7Rib0B0OVdARR8bBy5HzWsc5HHMEmfH0IZsup9ZMEC6EouuAyYJk2TPB5OCJbYuxemqfPSSmolaE7oIdgy1iYOF4S4X03OWhKWX5hUvyNQa2YPO/FuvBfB66xYc+GZAMgy5/ts7uIeisW2D9msCQGlG20JaBRMgXmPg4zn2BdnwNNI4klfm9E2+EXJnrS0yfDjoyzyx67b27f3l+iZNFQj93wsKyyH2lBz18ul5fwVNnCKdtY/hDHGWLmcwBtVr8bvtqnQdAO6I/QEQPgUQ0bmOkzEwiJRDy3qVAVcUKdcUqEnR0cOcXmY2fDHBXSQCOb3DCGajrwj3Lr3T7E4/8FIkWG943ujBZdARFi/61qFXO3SaUa9n/kQbEq2NLxoLqnPDsqHNDkyUhx8F+U4WdG5L2LQOamwF+xqcMpPTPaTqvHgHzp+4DA1an7L6eaeSDL2cfHKH5NsTxUyxoIBSKkDEX75rkrzFVWou7Ry8oajaTOSn1Dhp1q1R/GWEIQBlHHrKnp1V4ziNE8zSJUWSclVNqAoleqDYhFRVDluQO48G5G9E2YzxcM1SkQviaV7ZrHXMlo39JLzCdN8d3tqrSrDLDP3virtLrR2HofDA0/urjmnTtownw3th4AdNrP8bZMvETKO4umAoDgMP3XLnd58uAupr71g3Np6N8ZFL1M9397wASUZycLdZxXzi+uY2658GSgUufC1LMRj3eclWd/7/KWcYuyoXQ0XwWY43k3WSYu2Bg11UEvhDnerO2vtBtupQcv1u58XbZN8iLqIF2+oEIZw6xB/h4IA8B6m/HbgjDLevo0JP+XHU/SjGUX8SEMAkWc/lA6UAIgXDtbuC9lHVx4n1c+/SPScHZnsBJzwQGlJT2o6WInSD65ADwwdb4jnIuux/yhZTKkr//xeirP2qJjajWhCQaVLRtGT83Khf1C+c0UkFio6zQ8wfgdnVRFw5B2GZ3JlYO6JoM1N43HCQuEE+q3EZ8tneWFF68ZVICeP3y+BNMtmdYPWhvkxPmqDiB2BFR2xdYeDrynOJp6Ko+sxrOzakYPwehNcmHNbVf+RscIffrS21tqTvQ6nXIxUQBh78Six7JXGDNWZUNcV9lVLxL5KmwvDAM8uArq/J50n77oyGuFvq3Dzp7+5oonqjYvf+qbao5pW0+0+x6mV+7cDw3mn5fiTuOEfyEN6+dAldadbr2ju1ZyXh4RbXoPPbY8np0fIJaDvcOxIjhfw6VApuwO2ynCQ/scjgs4LtDO7xDo2xzVqFjRM8rIbvX2vpUUY315jnb+mqexLu55icC9jsk2bMh4AmYxz6RDzbm6il/cjy0gT2ntVyXHgEY0O48uh/bLq7Hu6VxpDOui0/M0r1ww18LnPEplf+8ubRhoXqfw2lK9SQIRRgbqkXug3DdjcJV6Uy6JhjxiZ2KDgVh1OSrxiCCJu/vB04EB3DHocQZ2XZQ808Un7RUaVOJfJOIXB3C4yaEuN/P4MDNbCUwMVkmBExMcNscmFPSEtf2DIHjgMhfDZTMUBaPDhcDeZ/g+qVYxZdq4GqylUS6R2JaSGdVI7ThdUFh6bIvr/ZGVptQLgP8SJ7aiLWq/W1r6HYiHydRL8JdmS1O1YeHtHpXOlHFlcCEdr4jrpbARpKQgzNd+6w0F4jHo1Yj9Q9z9H8wvXMYpumILRw0xlNPHem59cG4tUo967Iinw4EnDLKmZNr3lEXEUqI1wDD54iAzgfQxMieDVBzFiErslJYj7MTvt0jlNpwzf247sNaJhNrqTZd/r9zeOwPB1wcOe7NTrpXdUb4eorbBy5hQBciMP7kq/SodJY81MBKR1biwbO89b9IfeqTYKvLEK2KfqoAAggm3jvlSe5L/sF8aWN16j3p9b7HCzH3WeJ1m9p5G75rLyfBO0JGjEV+H1GaNuok5y5S6+nI+JN/QHyzF/Wt7KK+ST5SJe12SCseUjT0WKaD1c0jt+0+/BfTchVOVwbmtW0o9qnE2hv/7KjJNT2VLHsY+lPrnuLXTPHFkZVfYaShu1LNb1f0AKVSJsrw/gxCgaFpmtA3+cVCVlibpV6VZYf6LIg93O+8PbLR/qE5VrZ6P++Xuryt9Vmj9yGVbB4rAdvxgwomqLepIxOgXr0BmzSasCuK00fxzRm0FCpgSWfGD3ll4tSJ5JmAxKzI2FczmWtlD6wuzBz1zD6ZX0d8KPxquecRnrUR/E4kGQlEdfEDTrvwelQTD/DhT5/E0QoDsgO4KJZ1w9995QF8TndBAzvhpPvl6VZvDlrlP/W7R9U1OXRL8euRIFDjiMW6gv+SKtm5WhDXn5NpKkkux6QaRQENV5Ao+RkNU6qdRp30xiPvB3xVwS2fUM8j0uV2P+hzdDharvuGCcq8OuYrHrW2mYcIHgldFJR1Mu7/xygIxCmtuXLfRNwZ/hDgOR5ROzVi21J2c60WRYB0OylNghPHG0MyFHzmRtjK47mTVzkzl7/rW4kUCFQ+WFAzS7bcT3SEtbUnNnn
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: 2VPnq5CntN/I71X8SIaZkfb3E6L0p3dXg1hZoP/mYcq31UOoc+QF6PXVRv0w9+6KwRFHi5pXXegK0pnRzw3TAQ==
