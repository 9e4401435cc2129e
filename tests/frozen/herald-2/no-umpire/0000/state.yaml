format: herald/2
game: g
id: 434f2b39c56acf6bc32c6b41c6adf58c
turn: 0
previous: null
kind: start
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders: {}
amendments: {}
dice:
  seeds: {}
  after: b95cc6ce87997be10147b68bd2ef498486dc442c8ae9fa2a19b8e918734053f2
  words: {}
  next: {greeks: d0280b3fcb3d1e104c053438d3dc10a49bdf898dc1f591c4785cc45bb635bba3, trojans: 49c17d2ae9919547419676a9105def7a40adfb77a066bac6d2d9c9a770f9abdf}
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
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, codes_used: 0}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, codes_used: 0}
keepers:
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, commitment: 65c545aca4fa33544509837480fa5c35be4bce6e3875308bd5eab662c753c5d3}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, commitment: c214e69bba9c677a12460aeec255908be2cfcc23f96363e42f4b80a48fa0fe12}
offer:
  made: "2026-12-31T12:00:00Z"
  signature: DnwmVLVR5N+gXRFhPDuMjP0WqjhT7PAFJr/3OXv7GHpoLPaCjjy0jTwILeSJT0x2bDgmFfE7dAY9JBV1WwMKBQ==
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
    greeks: hrqyvXjwCHKzEeccmzSi9u3UDQX18/o1eTKGjImNXGoeuiF662pzlwBbMkYWfIn7LXHoagqAOa09d0RUcXQTrfAlijF2p3zJeQGi/SsN1/Hx1hvylqzuTQAjSi6lA2YibZ1z8KEtsd4b9Hz06Zhs1E5PfAyjT7Ni/LkFT6Q69dFwSVb35/3t0KpMvy8cGA+5xgu/Mw7ZhkbvBvHIam1TY4vRB7L0fRXVJjgbULz+qL6x6fhmtb+15sQ22JjnO4RiLIhKOhjDjfqllgLzAW1Hlq2hgEhbdMzGm0D4ypFL1gnGfQOly097K374rwmbwz81KJHsbFVRez8i7sHkNqh6hj323N36jYvoU8PLfxmOSLUDryorDR3LCmRYRYKf6JbLVkFoAPhDk/ZgY0Qpew2oxrb2xWLFpjXeq+AMLux0mdm0NaAD2lmSq9S34F3Tty/7BoBGjXeFwFX/GR3o/aIug9BgYDTGvJNzxnJZd4rrnv513lKjKyS5nJZRf/NhLgb7kpRVglX/5XlGwxYkhTxDLSovL20ZrYuD8glnb+jTUEn4rC6h7nh9fXly+YWVTKkdt6hqE7Bn2UF1/XS30xpdRcoQplsXAdlkogEAuCD4EwkJt+mrWA3buyV7YY4OBATbuCBMKPhzPKuNfbKdqK7tcf+JmJ5GAUBx+H0Z2TdvDV8C5A6s98qJA738uPjTU7sjLkleJtxc5L0FbjYt85IhgNdDbdLwMWGqQBfAYz/G2gP3CjvIaIjOxvZxZKqd57Gtu529iI/YrHD4YaMnE/sM1CMD5opynxFm2mx7Qci0Jy0CF6KSkbaF9p8vNoUXBg3M4EWJ47V7nR7l2xj8w5nO0N1t1W7z6IhVcDn6GU6KOdYGzd7NXb82ja9fXQdHnUt2+D4YBjGTbUtrDgnqJYOUnpXZjTo21M/S9QbU9DezK6FlS2UfCa8k7TbPASG1hsd1Y2w/3QqMU710DMN3+KCLcaCzq2l38ojrdpbsjxO4g3s6skeTvdJqzj7buGtQ83aeI5Lw9qjmfokkzt2qvuq6Gi0v1LVuHYGDZtTXJ5FY2O6DvMVfR/1G05RYj62D7oQOb0KkMH2rOdy6CG5uq4rAKviYCCTy0jPhLVO9vzyvJMsPB9awgm8KW628C9aYfv4x22lfGf20DXAZq9/L7uL5hfvtLA3HX9Fd75PXCF/vpSyKSMDePSpJYmGytpuaY6mTH77U+V8Y3GOEc4GhmIyliAOua7ci9vx4cNYOqnNxtNMwHil988U6I6iJHYKqy/E2Q9k1KNjdP5OaEaBgV0vEKUf1QG9SE5LITUWNN2uMrWxIp6Di6+dn6IU8wBAiPmG9LVbkZAhF3Xw2Jq82Sozbee6SLzf4qrRSBHOy5Aur+OeWII+WmsqkIGyHd0oISFNYlfH6/SLdr0wIzuuak9AI73B6tmu6OMlmbVfSIVwjfavkKTnILWYNyZgGF8iV9R3IatmY7o2luCuC33YaZ2V1VHDKs3zrVQZxYIvL6pthCLMqFS3ukqAI3TIZIOPeECnG00qLjNwwyHvQ9W38xGHXgMSIsRDQsqpPwKfZwIaLl5kCm/ODzvvxpss0/Xj8AtoaHyiS1IX24ggGlRBpc71qa+V6SAbFTD47/+dVuNRgzNOwZTOrZkVJBqtFc/4OEpMxhTxd0GFwNfG0m5Q+ZSjLOKJjcdDEnOkKTB5zP3bQK8hgi5LsU1dnYUnBvDyV8uDrNjX4JPSykRs/5zm5UVrQUtyUdFtOgHdfLxW5dfqQznOzA6AOOjGuh34vpv/AUB0M2s5IMoqkvHy/JrofdXttijVXLwoA/l3s+I2OGGKY01K90+bGQbf67wTuTCA5Lr647deJpxOrDnAxaQX044f6OI1pX+dblP7EEG+wfAsO3FlQuO9yM5m5xKHbXGyvG4A8Z4e/nHPtGiP+UFrXeiLpt9Kq0nurrjAAsCObEQTAP4tpOetNx3UFiwCluXaq5/vBRATrTPS4JOilMIuXu4ST0/Aep8e/6bGBsr/tEGNW8VmS3Xh7NaurJQztpS9b2MmT7oHkfO21Cto0Z1YnlQ8Q1XiRFebSBKBpS2RC/cAz7NOM7TmfCbsY1uoJHmb3INNIdkHBSgHpYs1Zk2+MfG8EfjFvJKgVALXvuHHWO9n4VPb9PezjZJCMIWdxgMrtQx1CadxvsztCpchkrU1tHYBiz4n+okVarerYAjhOQYm0BrMI4YjMQFTPHueecMyp9tlY0XqHWT/7/okhZvTll6cK1FnPucAhBYWzvb320/umYA6QzgwTFloG7ttNT4IryBqoajDYGT9crQfTYY5UyepUbE0s2RoC+JsZeTgwloHDZW8Y05TRxIGA/OA9Bth1bxV/jHQt2Plv6+A8gccb4XPtQjDHHjbY5+rbw1+CoPtshNRlbF66MF32VyIS2rumc8TEVgMdyjaB/RTk/O96Un5l1+6R4Y6qsHxcjlKH4mm4EOAJXGw3P7IIRqnhRAFB7hymtCw5ln0Y/mxPodzJJ5XcOb6y9P0Od6dpW9JPFt0oF5qVdN5pWevRaDcBOn7JxliaYdgkU+PmPf5ElFsBmDcoa7hNrdUV64YcPm/rddm+NKPaqwT8518zXCkBgqfowUvN/C+MfuJ42Y/23AkHtdqzEbSkuEp7NzH0HZJLDks1R1iTz+h3abW9iSuhosbzKSZOwZAkpE3vU4viqf9nQ1z+NnBr+sFNCXpA0xalR6BAzIWZ0rZ07Yar54vk70lFOsbvVnQtzJMyaQ/yBEQjflaIkJPjbqy7c7neVIHEaCGacaJ1D1olP9ZRocVMnd0kWJac31oGD7huJpj+Pqugb13VZ+H1I89bAmme7gE+k5anriqk7fpvf5/HXj5O9sSc4/wbBIam2UY+uMgnDvGnHaohCyzCWB0w1Rll1cW9HvXLv94KeiByOzXdplT3o2kNefkPM7hmHuQc/zYLS4DUlHqnbHeFKM20n3d+MIxTdAhJqtjyvBpvWgEq0PMYq7TboBK/3qBB7cKkJ2Fy5Vu3s03SM7RI/4LIt/pJIwbw97ysg7UJ0LWNV2r72v/B3M4JQ98xRnxejG1/vnQNGQvQwvcdt4EJOWzudQNVGYAuY+9eOkfQoj3ptZyKnQMcMFw4OIG01AM6HvLFkqlbj7kv/MCrYHFRhFCAL9KJ0usaVbdO7v38abEbki4elKYRke/pUggc/1UU63Szf0OfGo8uqE1njnw6+z07g3/it4KvpPjkJllSgY18trOgx0ftbYrF30f4BXQEtpnWTJ+bH1HoxVd2bxB3yjLdCdtvnpHXPZdI/8jdGhdThf8WNJJrbgqTx21KD2rP1o1pHwzdkEbnMK0gljPL5sjG9A/1BeDNSTFfzwhp6i+RE2c/9oKZiBKbt2qmYhGdCmXy3asTHBiUS/fEQqCARuniGiSD+wZnvxRI2JsG0WCe96FjMFEcp1uKceLrvqqL47bBG2cs1otMBImTVGV3dpmYR27uvCQviwtIwsHojJ5QSz01nbMTlFp/kYy3KGOqGgVQOVxQfxnOHvltgakRCl6rcyplUV8UkDS4AwkC6ZC0Np0ToEjD23D36o/IJvBXAY6E5NvklPUqpzbt3wPcCozSZDELRsCdD8J4X49G4G00o7jYO/OucV9zExznXKyEqgMcX0XEuo2griqo/2XKSV3p4Oop3LSyH8Vso///RiXqcOHvzFvUF2tWFg0JgrBx+rTo50zvsIGRFJrCQK5eCdktUGSrah6+3qOQpz9P+wyeRct8IqH2eCRtrHEtigJMzAPDLOCbvaF4h85UaDX3sMEqg4ApxXjEQ1XJuPiM5utPp4G4zzCk1rM/6QMMojTmzb+2PPQMt68kqhit05LznnQdd2Ux0AKD4O3ykEAirp85gOLMDtYjQfu0GR4sVQWeYS5Yi8WhcC4kCMrDTOpHCHbJlEQXuUJ5jgunRLdpvpkA8fPw8SAwPoK92ojNgaceA9tlrIHXzE2bWoXOThKsCXyjo3G4YILT37fVGGp3IXdAeHIjcIDzXp9QnNbtETy0jR5VmV6j+SV49e7EiPKlNWFz6htL1KPIfKzpHOupALItnRu+4H/ezjy9uPvwxapPFYvioW2JN7mKibz5YsSQYogtyiw/5kWjv/tp1OYqPo2COIQnZqpnViwbwB3PasXOpr2ApBZEFjyI2Fl1ffSn+37cfq9VhLvFFDT4g39AmA+pvyBs6EgTjDFK3ZAO9coMi9arKDS1DtEUalA8ixcqCFPPXVvWczfh1YkpzxZCJfrx63xlh/O614bgnitlB2aJ+00I4fd9VSlRjy0iBNF7SBCjj94hyBSAElXh5cSaGPNBDG8TwK+XYUDfb5fm/pF35qYOtWIaEpXpMght9V/Ee6wCams7XrwH96+NssXihIj28OS0agdbJIGBudErnUohJlLgM3r54PBw4sgRSGZZNTHIqZAUr9qvIwpspCtkUqRJFcoTI/v4vTo6jR50UWXR5Vik/CuvK1cmXWo3wAva4Mk7RYIOOpzsD+mvRDgld1m7dQZlcOHVtnlFD4EfIymPU9Ss0+KPDMjVM9w2dXJLoOx3ZM8JHcHkQqCCGsFfgWNslpqktbfNAD6eWQTzcfmIXPUVvdcfuJUowA5FkZgNnvimcAOZuBo95NQog5MRZUhA9etozMexMY91YIc2smxitTTVNNQGmc4aF3xbDHgGS6nyZbNz+jocxBPxGQKanBU1ZdsChjwvEWXItqZQxDkUqE0jFItw/KpBFiQ3qxZ2fKaD/UIS8kx/gsEzY8jBvxQTBt2bTRBMdjMuI15vpOJpfdtnAMnlgoEexaStz04lLmav/jrLTFsomulEq0oLiTT2qrJ1soPhqiajRjfN1xdDDB1xes/ynqLxBSTgy6lflx8GvI8iCNVTIlZS1THp7YxFMuhoKGYFZmWD9VG2xdqQdBnwiCQZ0DHnQv0W91ozRnp+NekAjzwLQ3TsBQpcR2SashL1YJeCVS2x5MlCQqzf/ik7jHIQjW/oE6BRxDN9kfKMAReSvvVaguIdSn9G+QYc1lgimwQN2P6qvLMfo1J8kC2nO0kwXqOslA/YJtLPgV2gX3J24INfa/VI1+B7VoYxHEWwfMTL9XGkmCp6AFDT5ztOPyPWAsOyj8eOplN55wGXAufCgwOZ4l7N139z/weeHZzEiJD3bJdW4Yn0pfNTvTRskv1Z/wztL5a5Gd6EHczpZvoEHqc954Olcpp+kKp7vKsLu4OXITDCe4LORK607DE+1+YBvi7ICEnOlNMeNnFRwX1MPG6BcM9j/GZDGVXOr3tTob6LQzj6PllIT9Ei+S1T6ZQgNkoAn1YAbpoHQpQ9NOLmpBSzpHQFS+nlaZXjylwVn8ohs7NN0elaJxa+XdIy/XekT0WQWUfkoZB9SGh0GqCNK43Pe6TCJRLp/NwFE5ZZNTn7eUhID4sqyJMREwOhGJm8CftTjABuwSmDZ6O+YARGUAYs3RzXCzcY+vBREf5dyl1QLEKy2pAbq0aiizFaNBgv0PyoWLTB/agj6KbAihonB28FKNlVsYRyA1msokRtEXxqLkQ0PxCtZFUs+JOW6jwAX5/ZJskn/r/M/SY3cMOF2p99Ho7jFsXJchJNTcqUS1qfSGZoOgkoVEzhmZMub83d8WZrRgKXtTEU+w8W+tpfEKyH97Bbfc3gNTceFoNAyJJoCSQn2pJCPiFSxemywLj5gx4NupjkmMWvDYhsSDERXkO7yOQVjK7wrQFjvjwwQLpBJ3XF9Xl//W573LRiC1mD7iJ9dD9Cr+EPAh5frSaHtJPYiuWVTsnkpavYcCVP01LppQkYGyebLsEBLk7iLQuvH1cLRQHGJ4zaiazP1flkqrPWfLR2+JVwQR1A4t0TqCA3tBwXCgqBtwaka1vhF4wNc0hqxjzB05LkAAizSdtMDSkdVwQInP4wPLPMjgxgo6wVeIO60Vgas7wBSpAhomwJnpJR09bGR5HRqxQF/03zzPT9Xm/IWgvkBG68LRovUi4u6tl6CWExNV2tHTxcRECMXeO8GB5UO9+/XlP8LvzRRimN5Aw5T3RV+c8u+0ZjBV+mZ9PjxY8DVJLrlsfA1x/3AY3TdUIpz1XUXxlwvp0+Kg4H8c1M+Ke/fmJP9ujVP/YYGY7W0V1a9zkNuWF67IlEa4ev2rEE6JnYwe5DlwTxhFrM4wJLQDusbwXuiDJ24TLLZmJfW6RnPOs/ZI12qSuO6gzfgPbgLx6zjIwWQqgy6D9LVQ1aiocYL1vQnTSQkFmRMlEIhdSAGde79ySa3xQu6nOoW3X7noM0053mXKXY5LadLmeXY0RnNyEQ/WlyCxcHfOinkSHMXrv4ic32HEOJSn79in4L9v4xbSGBmzdfFrYt+/J27Sb584cRIlAyhbtFOtqhSju9ckPx57EEhvyh0KW59a+oJNObyfBPSdTR31O4g7gEPAoCUg+ylAwdZaBZprlP8in0wurV6UI5PqqoyWz9GP9Xq9xIay3CXMX4F1evrZrCtOWRdEJWH2P49I1ozkW2oEs2VipheT879KIaayHkvM3N+C0jiAzFxtL0B1kmYsyEwwMRQGX8mLstocQ6X1Mur8PX7pbhd+xKdKmwbcNxIhMhxIe+JITyduwAgMBANfsppnKHgc06slOgJXb+P0zrxBdCwrAkbsvN6C87Zpr8ypsqiCpjlPOcSTjBnn2cPSWPsz217CKODUaGaRrndyi4i/39u6pHbRH7sZK0/Lyxo9R6M6qYZkaPuAoIPc+U+kf2qfJksWNWsLrFnju+pAfWga0oRFfiNvB7UmAWl5qobvHijuslp5ivDDB42izsdWd1NqEBwrMyIYUYtKsMzGrMagLAlHfpomm4CyjGfFswIwdhyBRkS14+7kXFCNVJLubbQ2iSu7q6n2znwJOXiyWo0PXjNchKe8bm28kRodjF5aYVdmGIgjhQD7Jt5pLjHUYAyF4EjPAZtFGZk6e3TsV5WPR/DcSwTZzaJVLZoCK4uVFn1tjwJ6BdGPeILxRujsWMCODwxVRefYsrO2X75At2jcFO9FgcmGRpn3o40l7Eo6Lo4Q9yC5ZFXcsJDE88Lh3xQbOQcey7p4+9u4uhJBxfGHHosb1E5s1fs1qYVkxzbrmV802Opemq6hfzZc5W9i4LmVZ4WXMG0Z/ANo4FqzZRcKz0H151hyjdw+FK6DgV+98t8YLDG+iXUEu7/FCtk3yO2uEkZM63eyg0W6TtbRRrcU1sXvJz1F1/LPcaxbCGG1FWGbLDNdIJf/o1p60niLStP/Qj7wlaGgdW7urAsBm+k+Ajf9TwhQi+vKQcTSi1wDJeVWWJfS+9HHAaTHwvwyz0K/+YAR+oYDn8/sfZYfm+EMFCA+gIX8M8ri4DaEqDbDPj7bJYcuW9+lkoODRrCjjxKZhzLcj1hPQolw0JIPNqoELiWARrxQ7FCcvr5HmhRfnWpckmwFXXNEno0HnnsB6mVyIZYn1ROZ1jiYCXd3Xe/FkKY4WUkB9VvofA/7EnyMBtWyWlRn3XPv3P3e4jPAnpuiU9+8iK/EnJSNHn7I9CCf8e/lRDQNyVifrHSsUyYMPc/OWbD0HWqH5nOvR12Y/DPi8JnMzMP9xpWzgSqB3R5x+1W1Sc1/lqamSgiQNc/xcOjrhlDJPL26FiqEYqadNZlVDdG+l3Y3UatWMW8892+2zI3SVtufXSAI8qZh/T3uoGt11Ouv57sSXbTxMvJLf/6kDHQqUEEYuAX3R3sBv7q9rh7lF7gVr2kQVhHmrtm8bCsAQVa9uaUaWuz6bblx6dwZsFirGEkRjSr9FLq3GEh6enxevWu9Dwu5irrsHG3AT6BFbU+hCEspMXIONTgiqkJTv5hWV4x3Hcqoq2JnGZ4beOshWGG2IR0EDrU7U+gbcobWOGHMBF+9cpoNZBr8BimOGD5wxKUHnfXovqrQ/UvZqoBeHYGgqIz3f9PnknedQuA+4tbxCUhIFf1jpta+QuReZNpb4RewtbnF6ujV241PzDd8WDgVTsQa9ksgNk0ipz4IZcyfFEviQ9UuploKiAYVlM6rxDgKNyN9CTbwrD3hm0ZjnAKPWZdNvj+x5wJGGy8zVn7d7WMBuddIyzExAOStf4EzJKi1mh4ZHMNkKr4mJp0OT3LcvjwlhKunoX+pXSc3030s/uy7Aej3jI681PtU3Z33emY6S9kt/18fHVbkpls7ulbVWcqYyheOR0KSreQux92lG0j+YcYfm5Cux8/7O4dTD0cWdJEBsJhJGah+y/micheATO+0ID2JD7c4qDdgiv5kSYTiIDHAkAyp1YaUyKvZTIu4cQFrm5QYr4Z9TJxCjaQ1Ym/L4KIkZnmGvz83Zle78t1tNMgIYb/ZnRNGAGw/P27k/VFTnBqtFqNuuOwP5erUZpHv0/o8dDBaKjCQme9ZAICWS72QkVW9ytcH7DsC31moasT7G8i/rQmYMAxizLmLiSdAJVRnEkhPparu7j3xvOE7zoIsfJ6ZIXRTZYick8qvt3tzKspd1SPAQrvQeKe9Mx/NMk94D1mJ0ccj584c/vkt6YkSkzcgUKCxc1hPmr/D1FCwN79+PgcJTFmynzJ3TVvXtyG7LL2rOEasB8s9tyI9ahCQyBphNBgsq1G5o/ygqUJF0nDgzR1TpPAzKwxlqwkVUs2qHZ+0HuVKePHbGB3sA7q7E8TyqNQ/kG/QfYcBogMQKtjT8alLERaOhxVnfyKLU8CNKXpWxD4b8jVeQdF1wFMXGOSGX5G0ID4cL7+DKRaIlMc0x5/HwKuvZErk+ISkEuQ6sKInil5wd/Af0DqROC95GerjCqXZQ9xPXZ82zvFw5HbWPpUb6vMnfGWr6hcQgJ4fAzAf45CPrzhhg2T5m/BrmVH5x/DHr9gZ5zGacZfrR2BJu4vIW6531I5Z3FUdoDsjsv3cWo1fEU+yXucars4mAwwultZ6kvXq0QJqtZLyyhn0SBZr9bl32PwSXXfh5ETgkXloWVbPJrHVWCzgWPun8D26siNmMw7I/xfpVrF72CdfFnHakL5LL2Z/ieOGCQ2gAVMObpOullKrj7cc7gCeYySen2e2nRxFvRijehFX8eddlVp7Mtp8PyyidujqZyZTOezWAhrIMTHiG0JzWK07AEjl1I+lt8DL0MBajzJbzvJow/NEuo0tXJDYb2lHHXmV7v+BVzAnnvF/Fdfu7UeD0HYwaK17gbnZq/LlOjZdyOWeNBVotMqBqgV0L826EJ40kmboQTcbfwkjrYLnb6M5mESHgOFK1kg0A8afk7u+53gwmYR25ED8qJWeqQB7SoSqFUv9BFgEv7Ebjf4CkYvP2G9Zwnsc9xEQqGNGjVx7DwukyC9TGyf+MMD9WuDNUewu/+4anqXIIUPsFumeaDxv88EYf/6x8sfux+fXlaxLCz/NUQyyWLUDnqiq/n0Mb8gdctn2xNnfXOwB/dEn5zrM02Pk+7i/x6wH/BCFhD6qdY47j5lVYLl+tgf/3Rdnv3IadzLpbxBlGCrIAHnCg1VHHGQQTg9K6j9AwjXwd7xwd8iUKjX9+4771KYGUtN+lBs48ycdAy8LDkKbE9Lp8tdatbCD+OYmNwnVkrRCfDxthkrabFi4AtZ0d45HLXaIKHvskO0PpYq3sSk0ONItG4803jvcmMiq0V/VNeauo1it7zcPv1nNukg+TgXuCoaM3+a/ElYwdV7vfYxwq67v0J1bNp3YGgrr4btzV5yMCiKyscxhydX6L1/TjbiLErArrvKARPnPTIvUlyZgzjmigLz+/hAKtl1wjLUD+90ExA2mClKCB2kdsqW5WTYkYBwM8BtD08v/XqCPUDmTRp5HODJshEiiSNMZcta+k9XF/eu6VLcWAYnDxQ2WIyw5hExjuwe+XhpbRLZMka7YJC+x8RR3Nl6xgAIJdztiILZr5abCrOZyHH/YTTTiyfnKQOHIhVvX5Z+lyYY9GAXLRUjETfuowxwVWmCSvUlvF0bn1VwLS4UagI5KO7y+zbSfXa2zTqXm2E8yceDAVCArQRel47RClpSpuSdSoFIwGEtTIu3h/rA2ls2aoPoj5PC+Y5coSqVSsB94Qb2ftH59IDcKKXYBYySVyhNzvlhvdGlU36e45etlKO9lcmadO8VCmsOPXhKq1rPsnpWjLQtoBAFicHp3lwqbDYoIeF0Z4CnRkS7FW1vMpu9kspTjRJcN24TV2HQzF9AnKkxJI05VLzAcMr4tCLB6lB9IBfOPRaXdqF/+6YMaFcwRyidEMUSzk1zIR3UZhef8nTNqkkXrjZ8qP9Svy/N63U6b+2JY3qPkwCfTetmu+iJA00J3ro5b6d4oThvd1zfymbVzltBcbJjA0A6eFCshj5/Z2Xw/7ynTS2iVr/h55U+JtcLhlQlr0ac0+/5kd1kFhHVTsvri64hkJfslVJLLRPvc31eShCfTNwVmThS9DFBxfjx3ft8JLytmKdBO7pra3PZl3QZ1tyVALt2rzceQ7ycuO9eHxcBJIDHEDRXAMkM6g1vfXpk2pqovihEGUjWmGrOgxGTVvte8S8xEVUq8kngFWDcobJLpT4vqCo6zdl2supeL/3ujbLi4SXnDHLlhbhbeQdSzCAenI8QXsH46HTOc2YhnSqz1d9hZ9AFqo2s0D0ieEK/8zIyMdkGzDXlF6FziRp5NjuU3i838lwWtQuB78ucAf1Ru2oCOWA9VLO3AV3xAI+wKBTtax3ScY0NkYl9oarVQswjh59323DzUmo4Kf6836Pt+G3WBtXpibtz5mesWz0VCVAXkv3xa18veKCfm/bmpKgn37x3ObsrKH33aZ+ve1blXm5hyUdN+4oxhmuQucq7DfN219aB4vG05FKOBAI8KE7XK0Jg+CS26YWmQv10aw/syr0N6tPwQPk9/27Ls1oaAY7imE+paVlxmYpjhiMLAMziCtonOObYfGmo/wiSiZx0Qu/npA85uOxaKsQ
    trojans: CvCajM/zRs0fOQgo7Po0q3WWseP6jnEtJBmfrX5qrchfBoRj66/yEl3JowePh7uZ0OfcEGh248SkQUT/V5nJGG8b7RRfAh0RZGb30NCvCdVLzWlSrnF3t/wl+OV2xDo/FWEYVquhIdpLeVbM64w74rdCTgSF6IqqTSJhB2bTofQ33/r4fv7dwONpPsTYbEuYcPsif6RmDP+ssCCKM685isV1ArDeDK8NPYI5ISvRX/9CBvJHQZOKAgZJcjQQYzcFuj+wrz2wBTqarXib7/21C0guFnJBkaonNHANgGv7Z16q55bTk5wwVLFa+T6Yz6jqL5bFhXeV4QIlnElI013Ia+t64WSxRRi6vnLxvDyAaM55CYb8sN5GJiM0qIkKOPiEZEC6/8gN/sFu1UohXtDTwkcx3+es20UAcuaOpnibgqMFY8oPQNgxBhnqbp87TPiRx6rM4ZshlRJx/PZh8r2x7YOHxogQYs7CrHhPjL2qoU1xxol/HTLd72HNttfdzwQAWYlJ/neh+FyJh82J5BSR0fiK1JF4V0A38uG24W3CIPOkheE6v1m/L1rBCs0FxRk/PP6vpx8FTScw58HK57rboMI1LmIY6GP3EXP9ga+xuewZW5y2xoHrzZKkp1b7oMkOML6x/c2lxkTluJDumV3EO7WfkRiQRXcUaR5OgUqfhVYyrGFDWrtmReAz4Y1Zf42FGb/4ND4h18/odYm/svZ0broFKikwxsjmBw3neZZTRn7xvfLpOvezqF/00gYidRjbZgGWTFGz68SBNwd2LmwCcAkjbujc3epV0XqIzswFO7ZQQXelmhaSr2n9XAuiEswpApUkeCOHQguE1eSl6HtKBtPJkMVn5cZ1r/sZucmKgces7LxF+XhLzX4chno3KRLIPMrgPs6Ql27SiJbQDMPaJtcd711WN/hB2MQh/9slOxEWdLxtbvxLTfOkxZZ72gOUqWocXJMYsbdFwdUgDrz8Sy6uhy1vJFCN6v9xx7Kpj/Amdm8qxLL5Vl+j+jVeasaVcHYm4GOX2wiOyc34GqiJUgc/31Ivvz7AEV7KM/PnKYgi0lytULAhrdmhf8Yhc/zPjQLVKNrsqx2WY5VdPSIMczNDE0owtnPvzO6Ij30dwPiKTf/43//UZSSYsorztLoBhNdA13WLXyBkXWpdxme5yIk3XrZpkFsdYHNww3wQSS3i3rzGGMBl2B31843SASv2u/nU2V+QhfCC2He9pN+/itJN7l9p8OW4zNI6ixD1XKU9Fz3rN1jgxG35qaah/M3d4AWJBulkYzMEVBhgmhUzj0X522ot+YuLwql0wAsaofGfyBlz1etAkT+7oOL2Kaga/j7e8BcR9rtOi4fRD/sb0CWxSuG/csM4xQlry+QVMOOHWLu6ubVLxQxLiZkLCiQ2UeyOwkinah+dVUfQifIpn8zY3EWBmHWWk6/SOkrzKI6nVD2Fg0ASYrMI4x+PTS50epnR8fJBOJNtlIQmSl9AoReQCUDMirOc8ODrLE7X1+CCjxlcrlTIAG85AuPBVEzJqGatgKeCVlTdb1FAbGFblEGq1uRrFbIGaAQ2nk4UuRGr65MVKvf3+a9nL/S85zacB15ci/dIRVjqA3LE44d7tQDeTYlt1Ec58Xue4e0EfFb57pMP/mqrMMF/NqwXnHVy3LRYXrxko6SbjuHxELDiaUKnegAPVe57Zy9r24wV21A33tATgTm+vBTZSWbTGKUo8AEajRfoIYbvfJYy2tl+ABZG4vWvJqz+drzOJpbumMfF4qfJRoVJtprATIGdtQa4e6rAm4KLJIFMyeJ8ZWwwCU3V0mC4izsb9mj+qTl4MQc3F2udcjiO2MIWv7pFkb3taE+DxX79h67qQZmSCwpJpedKG2MMW1X7/hBXupzmpsAZXkyNrbO+KUEo4aTrBTW5aU79aX3eQyDX5xkT9iwb4F1PljZ3r4n5uPt0PFFb+bj/AH6sjpPKM/JF6D76RyqaNbx0FyVKIB+S6Z67GsZW8Ie3qimi2f4W0iYbO/LoDOdTl2woDRzBUg3r6J+PFmkzhRdggLQb/1EYw3PJBodar6yrvm51IctZH8W8JY7S31qfaRQQsnZ3ZBK03p0g5ogFVNXx0pOUOw/ra56BPnBR3ToIc+lj8EYNQyjbxVEzAaGXwYAy9MR91hADqQXuaAKJKLRKs1LccTN+THYLniAuPIvsN0NyGZsnrUHcjDaYwcK7WkHwuhpq5yCAgyFLRsmGH8aLkR057mfJrJ7wyZMyFucy8U1SxKmWBRDQQK4yffWevrTPz70SY1wq369qN+AlXr6oTbwcHK4hDUHgjb+dJKXJHTtaZRLTRSx8cAjxi4A38LTQ3ILjx2CAxoI3Z3B5K25md2JaTjyoQ8wc5lGeZ7KIvdvgsPrkdaUWK/7vI1G/2CwWFmmMzP1FXDC+LzErOHq//h/6cmmPmvn3mgZjFZNU66Uq7r8fK8hyES8UxuFqduH0towxuyQGISYanaK3yBZPtMrdEUNdbhNhiU/T+hO0R1FT0L5Lu8T6wQaJIP1z7vojQWrVuFguD7PtGUUaDwoCfmrWlX1TLOGPkvZI4WnSOsa9WjQYOlFi/GKLWUGwF3AopRES/iFeL2kGRK68pKQx4fSefE06zVqVzNQZI8ut7OcJYmIgtrnyL92kd/PAz6y/I9dBypsjEzgpfVk92Q/vUBPFmI8tYZcQ96Jl17kI3phUJhS3w8RVxJXSVD3kVOPCGrfi0wGxkuPsGc5kMNxlc4sU366A+I2cGyxzYK7F3BlADGggULGMFik+N9nSRo0bZQR6yDBx+CWihOvcPaMAr+AZnCSXsc/Nz2rEYmNHY1TE6+tkf2XNL8RA0H5JgykD18Gb5GqFGRqdBjwVaOlrZQMBemevnWNfxjAN8K9rTL9EOqebgBR7A1MJSAgpp3q6jmOnxB+AnIbd/RCaLGy7LgcGAeuxjbSFHlTRzGzNiJORPCx9CNfzxHP9AmmCUnsocsBSrojI5Oob63A9JNAgLvoNa/+mVypbb1IXCum0xdggt6no56PRIwtkB9eBxpluE7+ya19z8djWRp60KXQuZtnKeegC00nawVYlnY4o9XpU9NkgW3s8N6T8vLwDTUhU0BybeFs54pc9WbtJZwFnCfzIiY7LHXq1ULMStBr9N2oQ4oEyNpk/RFHb1Jax2thl0JUjZ8wugMmsFCr8cxyXTmWwkqBAF7OjIwNKmBA373hlf60NJ9CgH/aplj2fJpCHZ4cq8m/PFElgeB9RrLJ6XSuWTNGEktyKoZN1S27n/Ku5Ezbyb99WdPWGk7e6OqOu2B9hCY0SiriIo5SrzsGj3GsoKxNUn05m7U04B4YonbaYIwkITgI56xp2jiDiFwL3IpXQW/F+ww9UVPJtqDCzfU0rm2Z+0Edt/eR+cPDnIQd+Lzez65z5A5EMD7hN5YCoTpSkwQncfxHTZl9Y6P8jztG58QNNq9JRTdZgXmlV+pRHUWnGaxm74GaoooTvdsKgDZFL5AsbFzB2iWm8J5O2msN7npPWd1PLq1eSSRUvOYugwI53FCw+ZUmfmhA6LNzOoptniiEqIc6KWRLXYKX3IQhifTVzsulR/ezpMnUTi9wANBeBFouf3RPtuTu1tqakD2tdut6U0FSVP/jIiSjk17WHFbrOA7jaV84Wq8sv4c8pxLU9vN4b2t3Uob2oP+AGKYmPreFXEnzJKGw+uMwn2WCe9CE7s+hvFmqS4Vzs66lVK3mPulikKurMRzAxe8fhRuYY78rF2fBVzr9rs4E+cPIYPLwScXEXNR8TWEQ8xKtic3W2c69dYZ0UMm/AoWUv9uMWETH8sXV+a3GvJT+1o9BUY21vjVd9AMfMaMMPGmUJi8FMyMym2RHGcYVfkjcZ7A7FF4aIiYP4nz47cAsQa+YAI1mplFMr295RbXucuG96Kfl9OK3tdszkkd5fWA942s3GBOSAqITfZcoYPrRZn6xaD9laoqHdWVnefYpHBdwOrnGfS7MK5D4kIRWvcbg4pwFdj7GpMS1qIR5hX9RSHUIb2i+Nk7u6C3agJA8Dt3AKxA+RY8o+kx+PwU+aXNWwBfNQ9MFRFaIPZ1wNi6IST0iglJRbaG21hvl6Qtdtmwi6opF6xbA2n+2Zsq7/j2AZ0PitOGEUPzAIgI8247L35mC5/Sz4oCP+5TKFpJ2bqicZNy76G2UE7WOrKOj7RIFgOEBe1xlFF8mo6+3dpl7nyXzXST0E4aLx/Ky0Y7glfvWvkqK6tFkfKL+Mv+f1H8g25cbBcUWI2KCtN3tpKIENViMa1Y+j3a8gxSlrNuspoPwcFgIQr8TE9nTfa6F7Lx17HylwRBg5b3bp0ssaFV0K5hykDG1XC04VShOA5SlMFyc7TMGvxRayEdIuu/In4lL6CcYGh++XFlqIvNPpaM5Td2QTqCpx4FGkkJe+BL+pJv5skF+/E53ZgAP0UFEpbozi8LI6g40ENl/P56OX3xgu6ZQGyedFLZdzMbczLbnfgfOaTQEZm9mPlLokjtJRoRfGn6R4nPSP0Qbl5tY94GFCHWUz4lCd4uS91tJk4LhCfmngta0MphotmwAwwI8xG9PQ/Cw3KjsGFlDGbcQTnu8V2nu7ZgDJNJ4m+uPP9QpAARqn/BUKO3vp2yAlR8xqeqpuf2NNERkE5Ce2E1dsy3XAqqVzdfyh989Ac+r5rv1W8kI8ApBIWPvneTqtd8iZGfhXVyNLFGnmfQVFjimkroYLcN/0utyShxhP5npuiVNPI955HFgiyEGK5QQ/6OK/PhtbrGgy0vOk+OoovF9KIsAvmqXGkx5HKxF5CI5XOfmZrs8aBXwD4CVdM8w3VNJ+oTEMnyIUMfOBd4tEhWB1wHpqvSZ9i0vCBqjKMW84v1HpqVAZBYyuXu84GklysuJ8jHDbym3ES5WnqOIkafV+MrXi2M3Q7MvON936lkK+sEBmnpB5KKBOje+BEgFlpsAVklCENF58htjMUAJWy9dWuyp7COH8HcOnKPYrQtwkcPVB33AWnAPnGx0JbzVvfFzBbvpM0iLqZZho2mdnY+FLwDG1ybIC0cFEQKFN0P61702COC9yT8hys7jOs8p2bJgLG0fG0pGOnTx26uhLLxMDdyeNaVjyyORYRY87nj6QkswK3BUgCmsTKN289AloH7GM7BIk9RNMmSVL4TRhHyvMcs1PqpeKemn5fH8u+/CQ40+/qSPcCk/uCvRmqzB0FvjPVTE4ws110wh0GGKV2sKoDJO7fjBdv6cxCX5P9MRMpxKf8Ulss4iWEKajnHmAk+9ZCU2ZiZPdCV5EW+PGW1Ve2fsWQOLkVGEjL8ESTigXiriSohe8VtLdzVTvjzSMW1rMpxhq2ak4tMVQRlgD5Wx/hSBi10ZmrS8X1oE96RIYfYTychPjjB3x/DOEUCvbWaTELFRoYr6iuLyKBwzKhEXWcPKIKDRduyGiDSvanG9uVilj8OIPyeXO7yIe7zstdMzGbxNtDnasJcZi153KcCq700g5fgEP7FkCrcj+STNFA69xJhvuo3midLxsA+whtNmy65E5RLeCklGFdgLNL/AGDt5i+P1DixRDC7JVieDa+yIaCztCBfFmKD8gD34MuoeFpV+fshYXcqyGtmnnM5fYsU3AxnnH4GHKRTByxk2NcEuLIByXH8K9jO8U6g/9KEjKS6/QzsrsRfhLwrcnP6mFlZ7zfEMfwOA3O25AkeFcKMnmNVY6QhsgaTS5vK4L/zgjLUn5Dryu74k2XywfJ+Swx6pUjAeWO15aes5BXB3tPTzBwL28ZpQQj+M2tSyAOu/QtNoSKAZ8iQ5v4/psN/w5N913/baNARjRml27Il0DETYsH6n4gip6ilK9i+TEN9Er/JDjS9cOnuERO3HdYHTpmbaLFECyxMJ2x/KR9FneMxNDFbOZfuFKRyPZB5IyQ6DetkDjEkZiqso8A1zLjxUYkKCiNdh66V4puYgR8ExniaiX6zV4p3FVlL1/+kMS8J7hPE1IJTlcPPf8neqdiQZ9GUDG4TDI6jDHbp0pCYhLN8xoYivBOrMN7l8ylYFYi1JycJXpw3DWmz3/osJjFdyPzh6SqfmJnj7LTI51y/7E7LIk2BvBgmK5jcT9hOW8M//NCqi7f1NQmf6fsmTjMS6/vvUkaNwD4uC8WRO6wVdYPTptA7KA36zB0B6ez4Bqly3UtFZ3iCUXp74aBMgT7csornOIUC+Y2MFOmMeyS4ty3zlEWTDUDqwqFLrPD2dgfMOls1yksecACeT2Mm20xPK22/xVOTN+IbWaibrgDSOY3Hwpd60ENb0iouvBU2E88xsaA1g5MK14ozEkB8Disr0PNWUCE85nxfaKutkos8Z46iMPOmUFnBS7z2GrHnYQ01omOZ1VptTKV9UeYcIDmfaJ6sj35XfokhDgtYCcuN7/aW/FFa7yBDN7+v0UXJIUKhDxxkQAKIGtoeCTBDhngGJ0Z3JMGbH5G8noHEQFVPGftvd784s70Evf2kr0Ft8TZY2cu0m83uPg7gdzfjUUDvLNiUcvxF6caGppYAFgw9ZCfZ9qRdyB7AYFUM49jrEgrFrD7vc+QuXILXJdoi2DCPtCHZTBNu0Hu6r86g/5CwpIv0uQsMgCQMBdSL29I+EoLBcVt79vaHpCRVkpnQEescgG64QqRA/hZlAavDewJESnjM0pEkcMLLjY6X2b2b9TSRari2YT92naJKlk41o0zdOfag6W/Q6Ww3wVoaPKLoOvJ70ZeuUJuP/NtfgTtOrV7AtPZsRj4uVPoLRugwLDhGHlhApt9Uy7FwDWWPElA26g9UiqMJbU0/2duGQ7Dzf4hMxu0QM5jQK3bwUdrkhdFyV/ks/kv8MwNfJzKDHBEyFn6nXUVwXlyz9ThhrcB0rorHqY1UKzVVip9+mL2di0Zq4BGeNmsE9dePmE+uk9Pgfg0D3Pa+a47m9dBmxknZOFsrMJMEgUJjKAmrA2PAW3ODmuSFzMxKbjmSj2cmTS1IkMqe9FYhMnmBlT3+s+YL/FFoMZ7wUwqtqbmMsHuPGPbr36eQzeZl0mNamRKulFjiW07Nan7cD/sCEyU/FU9zDqGx6yMJpUHoTaHX1wRhwDa/apRNYz6GugU8ALjh1hGfFYAY83xomVyktw+JLcdGA1dDyscw10fLSz6uV7AEdAgc3ThGfny7AnPYLTLJuHaUFbpyUf9How2AOZ/NmcubHYQtT7NkeJU1wdLOt9dS7wigO3HVh4o4ullt4bVrOAEzo4hh7UdXJqsXJYFP0xZtOXWtUs/GTvdJO0GfepFeawSdtXxDY18sXWLLrVgSIAQqinb+R//Y0ocXX2CAE8SCDmkkxp34d6uoNBoGgWOi/vGDqQ03RVt85Hkbmf/umpS3tCe6SPKlgyXPnIGL27+OTf6RJKLE9WU7f7eiMxHcZB+oucG8Cex5hl7qYZT2SeNmjoor+XVHKyg9VhwSDoWmrwAH7Ge17RXrMweDHvlVgRDvDtxmk2qGda0FNZ+mtPQ8g1vTlp0v7SadaS7SBGszwStqu1CCzrCiMEAexWnqxXVtT9n//FkecYlSMtGFbsvdq+2tvJ2W6bJLlMHtbyE5uv+m883FfbGXW99fsJedYJe2UcqMVnkBSPvDlmq6MmYoNuFRs7Zui+oZ5cHNRh+NDLb+l+hTmWSe5cwVM6Fa/KNFTb6OlS3GgXcWrk1I4rxqiCOEUvkjFcWD6zvdnCXhrZsNujwLDlhlqjvOXe5m681fbL+TGw1z4XdN6p5a+Cw+JLk1pXchBxb1pPsqcFpBnotxSQ5mCXNxUHPDxInS3vReo6Iq2hMyWEB8L63cETWXtfN+O2ea/JwC1Pm2lFkxdpQaewHVc+BccaFks4wcYYN8/jPeKQBicaesR+9NOeH5IvBOIFWn7ZkDWnVl2uQ4ih6TKdtCGOL2FELK220nJmr63HD1wIvI2nelngoxRsDAWLLmg5UhvIBXHkoTrV7cPSTpbj1hDAfVu3axeL2PdjMtME1NfFEMLveiEePv6GNwDeR01xbFsMkBi6hyGRH1kE9Fi7GT1oSG68R+0zTsOurZzUxHKykh9BEGi8XF4PqD2HQBfbzMgDi8NG5I0ft+19MS91Rynjb1jrTx4xPw+WJEMQgmNpgao6Dix1LDXdVfdAB4lX5D8TsWs6zxVlaR/CGOwuKGBC4IlC3r0YC2E/1+TxyFdh+8rHFaqmemvIdFkufao7rvCa+gvFnNGCIuLdmc9XUqA60meV3V0stCmErxGWP0MzgrSlWnwCMHQzGSlRCqKuBJvLehKVVfDHPjH4BdE9YaR/jKT9uRhjtgKfldPHYQuuPPjMENR+DyQhCsu5P94luZNlteGH/T9ScjnlVHFvjjZA+4s5tjXX+CNrpBcCfff2vaqgWhYqzSCv8Ppo71HoPf1MVpiW6yREvVI4M5b8KmGWzGfRix5npAE5+Nz8x9ZOPOvYuOKuU5ClnMpMXjxIEgcndh/FRtBl/UTcBN6wit7lcPSJgNIDueh3fl42xbd45FZkGyzPcqQsbNFoR8SYosvwcuRBp1AfhhUQ3Zw6o/JzUJB3ucL969eb6drFcT2ELJ2h35zByobZBCSCb2CXPl1wDrInvSMLmDkIgd+Yb16v7V/IVvXj0gLapRS88RCtJs+1RAyFhvwMQ/FfBNibPTG+rDWr6SIGLSXWCizgE3JzYyOfz30izadW/oOvcp/EROzEBAgxyuMpKaOC9hX0G92i6IH9L6QPYlawc0scns1F9YrIaylml6zE8/RdMDp0a70LkWIckISGYQ5yZDI/hULEgTi9UsaHv4cM3I5Tf5ZzxBznZMl9vvkgaqSYn6gtqjGPaQ4d6kEQKS6sgdHxIwVY9vijiKKm5C0qoIFI8ez+xeLNh3g+E8pZQHUtJkY4KjUVS09SBtIgIdRXNmeFyd/voAMYsZSeU7fd/ByLn5sqqAS691Lmv0PXYRoeNb7ESdiOce1ADCx8R8Ec4hg9t/m33O6OS/eHDuVQb7dCJPprsh580ROvaFe3VKogVjmTcN4MQREJ67sqm/ai0Ru1e0pReMADOhUY1MgWP2IaN9cwlQiz+94tseGSPuaf0vRI2siPlWHM5CMha5y6AhIPqXMwSfJgdDq2eRkspCKqoL1abP21GnJOBl/QedfG2ajZJvA51AMXsgtjtHpi/FcqcwlBY4RSvgOZS6bcMug57/Q8J7962oL+n4FYr7ZpWcgGa+onZXFr+5zoBQ84N2utSNALkwe67Dcvz2tAdRLE1FcKQiPE1giMykbSZuYoSDkeDawr+esz5CyUn0bBhjDPjJRFvN8b8e+jtD2AcV7FTX9jtwr9jAhq0gLG5OFWsvUYBtZw46Q12moLe0MWNQmz6q3JrYiAgpPpk9t1EX2SnpooqS6oY1MHaf2rmx4vRuWjZEZPuIhY9pfJxNU/m0n9Xr+M/bfUR9sni6kbPFcJqgiWpra/CRjfMeoLsBx8iqGFA6aRIJO1ZbKg4mZCmIzXOcy5Z/aHnuS3oi9I624RS9SrTwbIm0E34G6YEJWAvi2742XOUxyTVv58dGl+Olrkgdzb/IMmy5wH+VIDGML2BSzwkR6xhHHw9alShPhgSBeIARUKEcsfP+5z9xdOqXfRUDK0297fe3rNEEhqQuK/SdblsOc3d1NRKRBi3NP3Yq2xlQ+YyUh60ORBOpGtKEllJ2oi9JwvRe+nQWTi8uuh3At5y/lXGrWXW+zimWUf889k9+J/kO8fSQEs+xpyoE84+MnmgflMCsdI/EetelBe2WtBR+RyShi1ri03WbuiVzqrwN46Us2iU28NmjdpJM0wnN1njoSsu2NCshnCH/UeDnjHAdgf3EhnlHO0gHu1BCJCPJ8A93sZPgl4zilhEdA5EFJi67YNJ29YGhF9AHT3mjJq3e79C3pTrPFEUsbOZOB4wDg+kStxHtArvWUGT1zUYOJdg92rZU0vV1xXIW+q+Cn9uZXtcnM/zTxJI5WXgnv+YZzS92Cd3CGCmX1Oa7ZO0a40IW9fC7IpG/+zcp6fIR5UIpoJozqUT63fOAp2sSy3uvsIYWIuQG7pdh7IlE3FoK3EM3t3KrQCDEznbjDiu/Ec0pvRfR5SdesjYoe4HVT2YXi+1BlRngd3vBD9Irzb7VkAHHsGeTnSWcm3UShxbHIOBjEqJ+VfRqCGnmtfft58a4cdLe+Po0zazzWdHYcrUYtB5ZJ+r4y6pVhSreiiZxkDvFGaFZtubUCoXyKlh/Fitz0x0swCcs+Zdiw6agFOW/IV//e0nkvbbEoGdKyJq3ggV1aWAF53+WQVcoRtmOj7AbxY36DcIx1ThbPiax+BDUmSZb9a+aanmjnYLM9FpVRz23EEe45YsLs4OZ1gwNy4hbh+mHeQZB7PJdwsmkTKgVLOkL8JpmzvtpiKUqxzpduHAPXSJ+vljEjUZgsVDRyJgcXeyKhtsbdhBPHM9bLCb/2R7e74EJhw5UJl2kyTeP/7tlDZsUGqVgoige88R96HdeSLQCl7G1Oz1W6qVjnUDD7Pjp7hFt+IKmc1/w2qojxxn3DSkkpo0liiKe9pkWROP1Da43l+uixxvmoGGWXEjffeQBJAPG+pjOApGjZEWs08cymLMA/+cyquqmsKsnOVImA4l1FK+vLX6BrkMriElkNgf0TMUAJtV1G5Ss1j3uXFxHs/1jmnBdDRarvz8R/vTrojvCzVE5TyTnItqwmUG1bdYOZPpoF3CHzFGKhVqpDgQTNASJzC+iVu5/wwy0xGaK8ItS5vp0l1oeG2dEy61CmLqA0TwkTCTk5mdlqBTn/ZGmctvPPtFDbykSdeFee23MR1iTLWqo7nqQ1unQXpbefHBhR/FVVoHMsbKCcmErgTvuUO3j7uwLBfeLEN6TFi2fDZWWmy4NOJD2DshGspVGZp0GfGxH5u8mllvXO619WobsKy4w7bpJEAKQ8O
  orders: {}
  post:
    greeks: IxfXxOywFVkzMm3d4pnttGMpsyI4f1PZBY9kXa48BdevTtQTF0L8iBCku+Y16cjbcE6DU/QUvqNlA38ylr0q64ARSZ0bkuqb0z+5wsFwfYKPnOWMxYdGcqkEGQAqS6kuGU1N2UzEAyXPQY2VOcmnvziKX3VdaYsalp4YhwOkwgLFwO7e55ysX0RQPODr0YdHSxzCHBp9bJ3Qz127kgwTJfOahI3Yy1Tl5dtAFBRwJyR7RboCsXrvWxU9xqjc6P6hm9vhl+SFjptIdJgOP6mDnchtLA7sbbZtKNcFuK2s17D0Ph2XmgcrheSLg+5cCLuN9NKH+wCni5NU4L6RS/KJmaPqYntDRcE4s1uHcML8AhurhPYs9KWuvI1gAoWEDfj3rRkhyzESS3nXHizH2rMuZJUkx3VqraJU6bIxav+BxicekvJ6bDKuLAhrhmhzws4zDaRJKPU/YfT++qeIbvslIDjt3Vd+GCdpeLJBWuuQoHn5zsIDKm3Nu3SePT1Co09uuz8Y2FC5/dFJFQtE7CUuC6aBSizISVELmPqJmbAfGdp1xcqjue105ZzbiM9BbvnF26VmAGmZAGntw1g5xGhGaT5AoFjCM+WY/a/5WeURxmRGjZza9nIBHoaQefMYNZV51kSrVsjK3JYdHc4/zKQ5JlBy8E97/YMEJw+aEcAZ7NYIKcpOoOMeaGT2CHSNKaMq/hQw/mcd0ZF+zgz/NGROf3p99UJiAPJEErUUdqD5DCqTBFE9dPoNwWGrqW7rBlR+M365vvp7vagVc11Rnhb4JXiJ8waKfWm3C1vb4U8UKcNBYE598tOcAQKgIsEsXxIPxFBPqxHPSLRdgju7iqMdgipo+0gOEe0Dy2LgAv1uj1cYAdNmq93shNSpprMFSY2P9UTIpkyw5nbS/evhcVATH2XUZ7Hn15RJ+W0ZEmbHCyh8K2/p0QZqeW3oja+f7tBtde2zPKnvwij1jw6F/vv6mrFuvCpBg6N8m87nsL9qJwByNABh31WUGnQzq+1vUNj8p6fmg+ik8PjB5N96jNOQOExpajZKRqT6Hi4ntpSYWyW2G4zahQ2DfaOiHOBXXuXKv6SUWZhHx6kZl8uX8We+RyaKcMAShWZVM2Zljg4pdV9AvAV4DI5lU6VeLBPPjkozFq64dTJSA5dodNSTbqI60hg4mHpxv8mYdZC7dFA5J+YrfWAnm8vMa+nYAjtmH21bcR9hAVyqnhHYupwhPjl3vYZ33OGf7+knQibbKLXFQAGID3GiFuTZYB4x2lfnRCabDL+NjYyskBvhXIeBZK5t+tmbl7UEbM2KUzSg7tq7w2syM+i0iQWz6OwcHac4wxneVKB7JrJpFoEN5q/yMC++Eyy8yC8FQEFvjbNVFo38899KAD4+yY/Ou7oddT9uGnjcfCJBSGqLZCz0V/W+H+oGQpXD38P1gVbxNlVGcxUi22zmpJAxRDyOxVeZJoQrmc472eG2gqR+7g0SICezsPD+Q5MSPWP0KmksG8WBPZ73ybugaMidbSFL7sPG9GS7mAOFj4cbL0Z54E6HFnuVpQTTovReXlFLvR5XbP2dgNbZLue98TV8KkZYU4fLkKUGFWPtH3dpMG6b7W9DSfCEqkRwVey+21j/Y7zqDhs3Gb09YjimAxo9rZu/1YtTD8ORo7tNJMjQzDScfalx2ENELW5JmEkccGLjg2dm8zTr2Fdw374/SoOqJnw+9rqg600dKcLW+zMcRxZcA+4ceF2bT+aPOWxcOdSSOTs9uRnTGwiQYxybSUHjt/0RyY9+DEMViJvtaNio5qXnvmyIxFpp1HwN1k87AhaMjbrzfTbKTGjahiJEj2a7xrtjVqKlqHDfsnr2kT9f34b5+vVOibWAgeg2BO/z3bQVVODNqco99Wms5nhAKgi07SddMiqIB78RQm9aSj5VRlHVyKAvwgDypy2dnGKGFuyiV87MxV4x97MO18UQdImcHWpgaSLZosM2mzXIzn3tq8tKpGKva/D5biZaM+q/uWcl6325jusUkaSmZNtqvyEse9M13L9CU5zRe04t01dEFM6vdG0Z+I9Kgd+9fdjmpIQ0uGxme5H/jOV5/gq0fYXhh5aCFEf6iAXmyHwP4lujOBYH96s4Whz7iUf6m4lOYDqrSWQsXRA5CSC+u26dAipSRxnHIvYwmO88RLkF8A5u+vuWIYtHxKbhJ4wl6tiVXp2LeXjf7o3Z8vACwTCQydy4mBjw2GMGSE7vXrZQIVEXJkXzhz1Li6Lp4nOqsJS1lhpLrB8Cmnp6Ffqi3eDV+bHSdY8z/1ujDYYbG5DHO1p+IYDC+IvyAcokG/haG2qBit5butZ12p4AcweVtzQ8DGA31qtgnwanXiwdgggsBuOBPYoO3x71u2butliHc6pr2f1Egi4rysl8XPzcevB+e8Pvr1ooNV24YsFjHlBYPZC7jJjaUCoocOzr0KPOwqJc9NaymspkqFAEdZKAUTCNJAMjATqFuATDMotqD9baJsfUILh1JWm1SwPsz4Vv7BJBFxvLb7vRB557MshzD5LOjdh1lrA/nQW/YtfJzvD1/qya3+NdkAhOfTpgrFP8KBfS7tMsTImAiCsWX0Ns43g+vlSrPaE+ngD4TGxRQQeDz0GGoLdhBDequJ+m6KhgH+JbyYeZ9EhMnllTtcf4SwQAkYWhXjwkTYMrfTN6XN3036+tNy9sz/0jnjHfLJhX1wQv49QfYIKnjWAYzwH0Ixdddn6FjKg1ADxVNCM2DK1XZd13Xu2z9AqkPzeUEmMCMhtv3E/CoF/NQlt9qEYLbIueriwj96/4nnP6xt7THDGghgpvVDOUCLP/Zwk1wxS/imkgH6CYTGcrIOfBgCxYMiLLBHvMxT+/3lhpz9Or5fsF16b3n0qXiWpjgMZCVcDv+oOJpfk4W/cXXlnXyl/W57VbC3qtlpb725thlIAIXfoPRQ6TKjHihpD3q+DIhXm9v3FZvJ/472GVpU4wutraM9swAJ6DaxeRlWlXVPf6LmquzfK4DFGL7akqeTmPAryi9Tv9iQVunWSDT7Mw8U8dV2HcsKZRdlCMvPfmZFc29n4mqY77LdfY3NVGSAf/tP1uYIq6fkMnnHYtREmglemDNwuNBQWvA9Qk2KqT77ZOigYfBPtbexqTFzqUBqU7f7cS9q/gmeu7x9xS+7MfXK89mi3L7iZNrsCXrwH8Abqu1KaCSwaQbeGHjRaRTNV6U9OKzPhHqc9hs2Uyl10LUn3xVkASx7fNqpJx88Yzb5bk7zrVhQmQtvwWI9CFlZvoZmZDu/QvMPxHnNFSG8fMF9afz5rA2WNyaNBgG+k+jhQ2cXveWMxTIwHrIIJTz/RH0DjpFBNSk5aLSYBl621tVDzG+2tOCsIXdsScTfFsU0l7QWYnR7qCenZS0PzkssAn2783as9fZIWvipOhClcJi8timUHVORO3e2tuucot6ZvfbtOK7msT7qTFkxKVL5mORCJCGZKQZ/q+ZGsBUsSe9KXArWgqkcl3PxeY9BIWJrZSUT5ORK3aOITziCuJIwvgXVA4A2AnY708yJsG3evQ5Uu6xJBhg9qVPk4/HzGst37WZuFKTpuehXw37Wg8U1Fy0KZMeJA3eECoGgs5NyY0pzZ5ASylPCCQiZKIvlSx1QMmgsjBMLTIWplj9X8iwcK89XLGmbQrhOZvNzWaSXvYnvHBMhb7SuZPA5diyCtzzZ3DDg0u0SobcZN9t+C+2JFFjkxK1iWi84Yi+bTB73FDmAqFc0IBrDg03QNU/D91uX5Uxu4P8jqABb4qjqgMPsPDkWuzUr3P1D3UVWvUPs3NdCZdm416owJ7VanH6DeOHMB3EmQKEWdYVrSc/xIGTOyXzm5zZnHM/juVkcb1fSzNpSYRJVw8k/Nlvloz2wAHfD8ggZU0rtWh9EyFlPIOz6oaiB9NuKCZuakND3WXKD3BOkVVU2J69EjzXFD4T9OAYLbXC7T/E0kV0xK99venSzTuJFi0J46jCmeY8gB1WsoqIoGBiY28ilcRQHLRMm3yB2MHzj35q6pCACzJmgM3qaJ5iwtEoigTTXk3gks7zvQbWj0klz8EFjpxwPoNWGW+gyjf0sNEjgr6pwtbvmkn3VNAbZqiBE/8z28mIGF4tzyzr495c4Dv60itpN15K6k/pndSAkmGnQy+kmWNQHcaVxZit06ZMY1aYsd3ISCCc/66ub2bBSGatSJm1wljierHjQ+ryS7QniOrR+acJNJgXxNsn8/WjBZdi0BvwSDVR8hZfuIdExpTfuJxdj9GZTBD26mMvzUk9nYDpDOBTmOr3c7wxYKl6aI3gu7R52GnZhR196eIAoc+JURzvmTdJM3dtG/ldAqiD7aUloi2O8GS9ENXqDCWjQLax8Zmrk1c6XUnAyX6AxkVzlWnk3MmzKBeYODGg0cYkaOb0xRKo/CDQdqhb0O9NoL6yQ3hibBY6couC2BilJAhOpseRQKRDZxK3pyRMm6gV0scphTa5j/vPpSdbQBF7d2W/4PgMb4odUH3Bx2DBVpPZQC8AmSahLuvowUg1eEORsI+6+toYoslJMDAdFD2L6hK53eE19TJtHE6MSD4vQ5Y/V/tCU018U8oFc3oQb6Gch73mPvPbkL/eXUcivQKRBWkoq9dXl/YQkbgakusH5ZVn9lEx+QEnwizhwOBIj+F1cNy98m0EJH+2z7pHkMXuDPH15IRqpFwnyOREbgEj3TLkn3TEvnk8xQwMDYRI7rvRJnlvt8Xpe0XrEarYit8gH7c30whyd7tISPsLELlp+ECm4eTsmNXlrOviU9zR9S03gehHC5O+BxqDKEm/cEjkBP2abojNCZCx/lqocciWul1Pus9PgVk7DuZoTQtaQV3HXj3XL72yl2Vf9SI7qsPtaeEqavM/3h+pWrnxxB+c1xPROo2sGw4qV7BoPmi76dNz9V3nR3DQlYeAAbYasGQy2dIGgvLCTFL3C+XQ1qsR9WvJDlACaWKfD44tLBdX3pUrRq0/Drkpkj3xu8fKVo95yp007QTv0gc6OERoDhH++j3lmsL+ov2Ssy7BSSCE4xNJCXUnBNtS5tUYfSDJxSchc66sxqYU9LMbcyGZhNG2OysP5op0hzs5wmuXLvQXEm2Q+ZRNy0exMOWnaQG1c78e7pc3y+nz2Rx+Sbuhd30liY1vsC7i77P5J2QFxVc5cEvnNNhxqZks6a89qvftzsfVoWtj03R4A/lzgyQcLdHlevpwdX7Qg9wxShKfsNkSroA4VodOQEs1Sr82+IoPWeTIONc38iEPGWp8HAFfUUtmJJBQy9c+SxBWSyIXayHCFjrvqomLp0uqqDW4W3WwItiXktKhaqnv0JzPmOQO0L1mh1HbQ827iXOha1iMERavANRrujf+f1NdaUFvX0iqrxHWhapDp/boMISCbfit7h0kPMWL6FWg3Qc7LchqBqrt85rBbTNDrnsXJ0I4HobVPCYvxaz/ZzUDOYCYYaZzEsxq3DSnmSvyopmujzkzFNLrff8QDpxJu8kKZ3TlUCPXjiHTiyUwqdVq3qrgabO/x4ctH5Yx0YrH4TuH+lGcz/uhrvllu14zGI5jGYJ3SFM1NF0s5Kqv/Ctst2JB9IQVTiUQLVuNGjMTb43A4ety4Dp9mYVBNiEdj5Bo5bcNQnn/ruxk5SarSRRdVQvYiamHFNaWRYH5djb9oJICQtnVbC/YXPyToanFS2JvKKl0AK2SaM04E66RRtEXHA3Lr+dQOsL+z4IOd26roc6rwkD9hI5baFdd/GXtRA7KIK8GR9AOKqaRyNGHd0+Dv1eGPaxzFJNihS6TOBJQqwVCcDfpOoXCJu9iWLX/PNO3pQ3vG3+QMKG9DUshQVQXzo+ZWhFpMUQmNu4eTuH7oFINymDT6b/x4tv1dPEg7lOA3MBjDZ3VGY6Fm0EW2+g3P3B0NmefiRS6a23+DTpfhR27P3VxDbxbFD+u4ZG2108eedc7zYVaB2zwsgGtU9DkrPp71RHkZWio/cUNRj3JU+ykNeboy/N9Wakd3hJU8UbiW7i7l30Rd7YhTcbBU8OB5QBX/xInLcXyoS1aKnuA9rUQUNtFcpZjz2yzLFJ//WXoMFS111WlHdyyCQKoNw23qWQcdq1+fii8EhiQN5DaWSp6VY3/9F+kZoHnHI0Ff1au7IMkR+y86UCBcEYFISIR+C2i7TiEXy9mAWi8wLNS2IwRVGjQA3a35BfUqCHiLycWKmqZid1osVlT3D3w++pEelkEowQOmbuFaHymZNd7qPJFyuL+XpO2HSblO0EFzRVau+xdOlUBD0j/WAQR70fjV4T2D8XyQEpGbVYt2SGlmZ0uZYpUT8026NlnFV25GmRx9SNH46K3v3RIZAAUYincSDeiw4WHqYHIbuzGt7w16NHcMEGThdWSgwxRkHNYfki5syNqmvTB35Elr9vvTVpg7w4KQyHKR/gc32+qNekrWU5dIrWjsWjbCH922CXMSvSjqTEF1WFtDbmznLp/HD1Ll3fhveHeM8dFfPcHkyAVVhEnzlJDd5bTL7cwqOdlGj6vPu/N80pHRyO0DZ4SX6LsjOK+BM0cfwT+YeQIezpZ7vXyoG35yUkFAJBkmpYRR7XpNDY3zkmwlDLg9TZyAeaEnP5dCfMawIV3DwmUYEOMDOYquYblgKgpTgwRIXh9lY5HSCUeoP2Z/bFJmG6F0SxrNdETBeUdJDCtO5/T8q/g2U5drG/y8K0VPwZPdK5x2hv8+6Z9XkxRrZBW/BPx4EqKwhHi6DsBRpPvQoZxuBgdVw2D03fNGc3eii+dna6T+PCqOrc0SwD80CsH+PKcIBnDb1O0s0rhiKYCQm9hIwz2Ivvv22QOQy2TXp7vDu11h6EnMhV0MItBqaXT4nHe8+8bKXkIhl8EBu9aEw0xDBEs6oLpE6sETdyTTmLdl4Liq4WEuSLirwPAOGNoY/sMjAOilsSxks8a16+uxDRdOjBUebjPi3oG24WgwhEqO/MmSFb6Q9PaWRhGn7KMcBBaYI4yWihQcWgMwRQx1+4NWiTEoAtBeBPK3LzBk5xpyphDEf77R9u5Nu06uR5W9sSOGL7oqGLWiEaRMfYXYZe2XqkoagQreNqbsKY5u50Tb5QVXJPgtwN+8Rea2WlDmVgOetb/oxtJ3XZxG/YEQP0FTFqkNaGYtewwupBflM4ilwyjuqRn3jv2cbmDUvoWuOoFqvpu9Ezulz92oO61RHJFrCZZRGRG9/u4cWaa+18Wbqgytc9JHnioylxof0lq5dGd0SWA905G87DkGH2l7AfrIKHUPABOf6vr0sjrdEpXqTEpUM/K3BDjyP3xKdb8mm6zNoA2sPtHswRpEhjEJjYXZxcZx8FYd+c4+SGlC/pATbJqUwlW6KQ+IdQc2rhBl5iULWQ5TnVeeqyHwWyXIFHe5YArzRhhVgZAy80JiXp2vuQUuy1safOCrtKJh1Bn4LPhg2CA0m0Ccv6zYyMq8gyaDOBOfWfXIP4BeicMmoCA/+kUNANmiQwy+p9/nWxjpZjQDRHXZJOpF6OczjbxHSsqazeUN+7y/EaublTsr4a+YDB6dZ6GKDUxDKk2L5WlG8fUgz8OM8G1lw+z1nP+XNsnNSiJtj2XrDcH0Yj3pXh75c3OCw0rChGNa2u4gT3LQ1JDqGQaV4029yiLf1DgM00fo8YE2vvjr4WdXS6G39GGQbXppF9OCc1HLcf6y/6Hrt6l+bXwWv1DsOUyDxBlHNHt0yoEsDHO04FLO4q+/XNttjnq76bIknvDw8CPLYdPpaPcUS5YshBzVuVk8bTJNyBqcY4K5ymxQoLNaWG5vsCYVmqsfoxtVzBD/u7k7yQ6bYa3TNZ4Bgv8uEYQlZR4U6eN8VBxHZHZ66yoUKe5vliOo7X2ZWRyH/f53rEDxcmX2MJdBplPe/PHh9xD3sjCgGG6ztte+60FxEiIBy0uYHadV5GzXpGRmQR/ekdyvyOda7mVpgfnvspI+kBMRHo55HR0V2DAs7m5vgq0jefLnsHyLwfb2pq3/4GOtnrulrsfGIlL8CUsOiy+UDLlkxNYzd2m1EFJbSlZqE8WyVM3EIGmcxe1MgqjD8PJG/ilsliYYompfmXZS29aSLBHD8oK68Rbw3Tk6Du5ofg2AHC++/Nhf+qghShiBDlruPRCUYeevIp7JuX1qDM8/yZ0QxGMADU+TDPoCgslBvgA3BWtAgo9PFix9Y5JN7U0evlcUjGKm0WDsTb3G2HSdNXvNxITt486ZEA02/V0IPYLrrKVnoUlWcY4ugprK5xY988YycC2g1RsCXU+qCBqxNH0WmDniytNioqbxLrFs3/s6hDFP8sRfqE5aZqAMNPU0GLVi5Rk5x61HtUbSUtzdKy/fXHV+tvR7+5bnMAuZOhjFh7pSqjdIYWBhwyLUT4cY/xRGl20D+7RX6IPalfgSOZslrE5vcI/KECQj+NwZ/5f9nY0O3eispp9Lxx2JrK/GzekOi26EJYtvhMNDp/hCD1nzYcf0HD8NSRUCp7fzi/ZDEA9sxIv9lN/3ek4gHnNKjFmaI645Ml0WnRjkM/cc2AY6npXmZqSj+pki2S4HXC+ZdgbPVrkCP3OZcryTU1g1N7emTO+qqR31AV25DIKELyjMgVge+F7LSeEJuKZ3nASZ5+rxNlGfylzqdF8RYexbIxp8sYwrpG/8fjqmpu+g0ttU3ysxtFkEILu09GX/aBt5NrBRU2Aj/dgohy4UXk/Tm4/HD4wLIqCjYMnCB/lAOZ+oJTvNSBP3zVcJKNDO0jNdDaRsCiMQcAQYL5u+Rye5gT0fZTdyQEfMisxKqHifhYLyFrEaNZctA0A+TkrQwgX/YxTRT5GyjjpP8rUtJTRPSpPvS3Vey7261eUoqPn9i5oB1SBQB45s/CqQxG+9wDpboNTC07eE3sG7jLZYi6tSETMVK4K1+D3jrwxZzbZMXOhauRMqbZXc1fHhbacNT471tPcq/rdtyRaagjh+GhYNqOJUy9M300UyPFqmlo/RmMBgR+mthcHo1LgXx7D5K20YCQhmUlbWRPCJ8nGgVXZLiSpuL4CgrxnVp1wC362721V0dvWFdPZlPTwpic1W5EJB5zdFf/t1br8cNep+ro31ihb5ipwhqXgh4IIzWNMuPzxltnv305wfrvxRll1Fuh38QbfDvnHoTkf+HBaT726oVYo7CeWz1R0I5Jiv8t0plOKMG/9rcdWELqizYJFiTzfqs/Q9yjb3exLWJyJWSnK8VfeOKc//9s4wPRNQpzlA8swTYH7MODrw41PEO+11hZvaWKvpaResr7mm47Sm1V0kQj6P4ZhACBF9/iAoTYsV8Qc90PksKAY7D72JkrXrLXbaCqd8uv/ODOM9lBzXOXmApGjg5J0IkkKl8VDxTtBptHTL0FTzmnq8nYhnhTK6tuw3IMnsdpKA1VE8f3MrBIJpbp0by17RxbjIAtRoyskEtcsm4P36uCmPGoNYA1+1zi834MkU5GwSdMFBlp55GQV3ECF//5O7+cu6uyIJNjJV9cHXdAV62dQF9by8cjqALg9JCQBk/M1oe4QBKNfPuujo5gZ6pGgj5dM28gLSMLSsxaP6L4RXQPZYIkCbE2o4d6kD4GiSRY0dE+1jxz2eNzFCKqNyw/tUJGu/30gv1GYvMkv7SR8AT1LIVFUpWhaEcGjFBa7ZyVyJwYhXzBOfbYk9kVboHqMaD4KatgmhKH2rxLlVAnIcj06EwCsD1fEhhbyvpQyjCkk6MYuglfRCZJbiL9FQdynmQTo/EgKm/F0yJbPjpJBbNnBhZJqZXLqNXrPvulJ5OdhhkRTT3BEMPS08RBCpItpCnQtVt0aqUtsVVQ6PWdQYS2vdB5tfKoLwQoBL7gR+hrFaNbmUwli7chb/yhQptp9cLYnMu0X3xA4ntNEBSxBZia3iikUiyA5wjjZu2CopwT+d8PUPY75DDnv4ZrXBAM1ovv+mpUMApxmAduE40e/stPlxgyHOhTLjLXBqLM1/dYg/Pn1Y1pmsb4eyE7n2Tf0rFWSUpAu+1hPV53HrEtNpbJSbIBUzkuwjhFlj9pYA8yWQvrgtYnmXwpGbj9MOyIpt4zut/voKoTAIvj6zR/TKztlmGOJuWxHlWutVlOgBjZm/Qim8yX/h66AoyGCGIqCt/shV64styu8kCCvxbYc1gqJQ8yNTKBO2Ba28/iboXl0PtvdzOYwQyYhTDoDG9ErGXbcCJifEuST00ud1nIQjQGQLnFIEvy8JAqv4zoem0Ggx91f4knFTCf/Acxg81cmss4dlT0Gbtlh1OKSYqjXp9EV6e+aljV5CsdZNF0JBk8nt83ip5L3Bqs3vd1E7MQunzhXe0Ean30HGnho5xABwDqE7Yr32Hv+UBRemHXM4q4QplyrDcWd3E96CNpoRwCzCFS9API7/BxZxkTv8PpoVSveDUwq/LYl3aptP5rQRQuUcctPlDCYPKADPmObaYmlQfmWcolwRJuxM2OwJpll+WhOujqkiXu7N+yCfHvfliH5M1jz+/FFl/6C/cf+HblQrmQLzZ0ybsZDdFrekkpcwEl9OEh5CKTP+l4jLtQCQYBGR126HKjCjYq/EY7ksY7oQRDF8rXYHt0Y9puOH/W9J+4ZRDYF0Vy1OYKNX2xCv9yjpsPhdar6FoXYHUFltJXySoU58RfVGSkImRwNIEGtVOFZSGFYuHucIuyitf3y9mgc9ky+Fw+/zplsuTnArtHI8rEjcnZhkk8vUvpOJwU0aM23TGzqNfaGyth9HtWRQfllct4uMFY4X76j+8Kzn78owxFQqPnm8gqbRJym31v7YZnqcNeY5tJHD0yxyVPM2V7zR9k59MxM/Mr02lpPWjm601T8hHjuFwl1wL/4yCtXpX6e1ELdsHqpVuPyXscJ3+AX3AqFHcQiOlDt/PN2RKTYYa5XI98SYVDSOeJpc8PlJb0Fz+U+ANZqSJdSIFnWxGL
    trojans: "+AsBl5cZXRP3rx3Q3h7GFx0K0MN8QYI08wy9A10+iWc/LAS02bcloEyrrEBZgkSzPfJ++akh50fPEkvBLdxwVwEZFP+0t9AsYfbG2SNr33xt3e6nc/NCMgciMuZcnw6yOpse0mcA9xfkKnWP6S+199tH2m/CxCuxSWdB4SZkBEA3CmnIQXKHUzYhe6wdruY2lLaGh+AnBt9iKRsE3dQIz7ePoxeIPtJ81HmKCF0E8HaWWP3B7eelBilqX1ct8yZsKmoOj/b68w2cjtqe0IoqI27Kr95Q9/WzZvWA57x1ku/y3WcwGj8vdHZEIkyT0oLV5R8o+3lKU1uOoIGzIyQKetxlWhoGLdxyxMlgdYgPel/pmaJ3qwaILrfOlEUpYhZRedABnFUsCxN1n354MH/s7h49PLyy/ZGej3RPU0SuVLZJ/vKiAFypTbA4o0iR65UwolvLK0VtCz+VO0T9tw9Jh76aUDnHyIrAypfr9Vsr9W/ttWay3YTkZXMsQBDEHbO+VXZIc0pLxUdmywQ4MCRIsp5UB/fOGzrCIZ/Qp6V6yUox0GAwAL8maeCt0Kb9ABmNFjNUyRIdoQtVVDD5dv2sPki6qkZ0Cin/k8yQF5bbCeX7J7++tDrbyFl0fxM4b3hUaxzuT4GJGH+eIreS2sdCnVbzQYTK1urfTYxdCARl32CWynzluhGRP0On0lvhxoXp517nw4e4BYd135NKovNH1apdag2gwuHpC8eRbGsYaJAa5sXN1H1eYgCNijyyMERPHph4vsFhtzWeR/RYbEDQfhA5jO5dL27gIxxK73b0ryEDuRZci9FjfJEE/JY/rP2gJiKw0jWgZ1hw4Z6NQ47LFTdRzZxsu5yHTu7EAX/KObWz5c1Hge7I3swxHD8fwVVlu7aFFZ8sDXcAMWmQVndnVrmuZksBrDyqOuu+ecNBQcIH2m9iXrGEmfAYMmt1zdsgumwcdfS3GIzGyM9GpufCKwT5lUNqTGbMLWcGoKvCl4eihZQzoifJ3DQVHsiKIAJhfCzjmJWRFuiSZOucrNzGderAs7C7KHwEWzWiohZaeR8SGcFk/ruYvqCKzKRwxJ1dBJuMAZtaj9/pMa0S5H+hUmrVC6mcOsBIC4XNbgl3hy1iet4mwNXai7tKVhFPC9hqv8ZZUOTAIPDh8KXqGs6EE5eujXxx2cwpd4IILuBsD2jHs3ffoJ2iJbghmrE4vs6geNf93welQZCxXOUXOnGeciVqjV2GXIiwdko/o0FPyPJguXc0EETiCcMkgAyPYS2izl7WSctGCSCMnP5TABgT/dqqNpJZ61CX0fggiAnqRM9u+6oDwRHueSz9G1l72cvpFmVlRMs84+qQsU5Na1ptUCuESXsQrevat4WePBfyKEu8CYtqSVBQPymVwtJFoneGzora45vHnoHIKMG1XU5ZOhdrR+qwYMJ1SWn2hRiG4K1k7lp5IczlUOE3zNjGIhIb/oR/8MuKo2+XIBrg8oP34l7pcxZtSoj8wgT9eFjbKqpXwh6xQWdvAd0LkW42A3e17RpgFgu39hLxJ+vrw0xNXQdLeaXh1UcwcBUaC8AyY6cCy53FmKdHxQsTgKYGuKBY7yepRYkfep32RACq/6fxOBDWREc3q4BC6F+pKsWHY3fQ8ES4LrJfmThECliBdKexR7uXbpTEcy03dtJPKH+mm2tKGK+8pPCwdSLJwA+qhWUIZ8yhoMWfFoCxfU1KVBuOfNQPoh89jPs54mGX8c1KA/YJ7cm37JobsPpckUI0hCzf03VQkqGp4rv+tN5s4X1I9L43hLHKc7EmilNd5qmjdL3qc1s5mzh/mP2OXktuqkvzb/YYkm50G7+l4B0OoTknSefuqzAJGGzNROLQyKiXWKWFyCJEae4S+DI8Q6Ve5B2jkA+VBOUNATYSSUjrGTBjrhWwXLfmiFDH425AB3ELbKynEjJNbrIq9p1yYug86Sh8p7YRZcJzU4Wj9Hj5BJtuCLGie/cN+O4nrKlb5XBZwe+7RpFAy2Pmgf7v/mT+ynKdA2Dw/zQSlt3zBzc328iUmS1Vgkzgon1yQ/9Y1Z+x8gHh+EnrJDnVQyT8QsdhwIZtA/Xhy1nW+6TC8AR5n4N8t0YWr5TqNIulPx4hGR7YauRxIKr8YSxH2mf+HA9sfWIO/gw6zLn1tY/m0qxb/0U15N9LkXE5wpX78l4xyqe7JSjbhkrYHWUmisi8/Wu81bOVPBTBZI0XDAlIWk1vFQYG3q89B74QC+zijIyxFceio6crx/uUykWiPlalg0UuwBxB9JuMsyVH3D1lLudbzNJhexODJgIz9SrC616PG8bdu6iY7uxrxnkWhun4bUDJGTFUfqx6Cgzm+DDeo2wYym+TxfbZkTOSm+gEfF/YlkWJ91wZQaAbQQS25UO6EYKWhJ4tyYLAYcqUu4r7usZVrVHQpUboMZsBlS44bbuw6faSbEmocJxAVwznp7Qhm/I8/tAPlB8AMkOJqhyZ9Z8kqeNbnkqFhJ8WZeONZ7BO6JtLIunTr94oWUuu3r+eynuOtKa/60BBeWy9NgZapWl6k+h3Kk0pLRdFUanXhHCxQMgFmkjbXJLufUJJDBLMIeDciQLSE1T4LmoAgUyPnClGKQkeKF1CKg30kvVl5U7LDiNzuKk+TMMQu2ADUe9DahTBxR5TIhPrVSgtvALweHIAz7s5q8jWsODmtSXnARoaae444mbAVTdE2KROPhPnkppjX9jUGxUQVdCmMTNLq7iWyBdyXwyHvdOKCT6SjLdQCX3G61sC95C4q42DhlxAP2y+/xyMqAe5TN/UOkYGStFfbCrFjsm7bvmVNn68lNQSbV5sdgirjKQtUk9wAUNDHY5iqMg4A187w7tg1Ubzzg1oWTrDgGZY8RoSJrUScq1hJIIsoEn7+2gPKL0KuDTvXdEXuwDEmGDw2p7gHuavDZ7iDtsNKepdHrsAwcyq1ilmIMlT9q7M51u/KzI7q6Fs806rsIX/HtuZ7CCb8ht5h6FE6fwkufIvJNnziQHnBKg8xSoFbxVWSfcqevTCOCMyWS9vmJ/8oCjodVdOAhJGW25C+4rv1S7WdH0nuBZlpD44c9GzlrFdTBhQlTEWn+0w+PIUKYceEtyPce/IN4Brrx81NlCtKVGIIOlptFjDfs6Tr58ifIDkNrCC3grT5Iuk82Na5JPzfXtEslKGn+tROC8Z9xdlwhyYw2yJrQkO8Ygn9Cwi5eMNoVecMSGt79nCRQbUhw/7OVCAZOa4L6UcpLW1/VA/0GoHusQpiN6fMxi5Wu7E5FEd+x0oWf7nW57of1diQSiU2z9Zo/oSqlAApn9bTsrYpgbIhzavf0uXb+uizE5HP0gbJlh1KR9UqyvLW/8RquL5C1jdLCkzvhCGrVYRnPpj0Gbf+72cGu4xoP0kV4ghoYUYLWitlSVkytK4Bmi/ezFH6LAIVElv1wsUjoOv+RvamOq15YuMHpPWRJInkcqmg4TlGpsxGlENk3CpIWz/jSqXnmXOZ884k+srth3mDOTkdt4Px1ot1bf+3ln3rpYf47B8QLwxQI9EC2Lf9FfyPLGE0yBeUThKMTU1zJZyuFUW+GeBzPwbTwkLMQDXYzlmtaoHd8IwOaQ36e1eLonaf7jnlSKKJF5/96UJlv96MtAAbbymAdhWXWVmNA2G8WrAKrgCMlGHB9J8SC8aAtSRU1bwD5F97pCm3NzDdkpA4OmTfzr/lUBIaZO+2WohSG++rYmV4iihvRqGiT7tn6GiIUT6vMsH2pL3xYaFofJvGZsLzmkonBsk9XFiU3gODGTe1K3gw0zk1U9nZK0p+3UBYxEDe0KLM/lfEF8wi10Rfct4EUtuHBBjsU9SOCjF/OuXoh4behpOHycxnfob1BTlGkcLIvp9W0bHQ3xPEwQJPFR86fwcq/IJ4palJIZ6YOcC1cLFicKiRYmA60j1b7QqJs2JA1RzEU9h5UIl6CsKDzVUdh9v79lhT64H6jFBSxKAUTBzT+Gd2MSEcknn81uoyXqm8PXl3IvmdLuW9PbiqlnSs+BeMegzUnoPigVRAw/x6ou9K0lQh0MqGv2KHzF3sfurzwT8jh9WQF7W6AZMNxkZrqS0j/1/Q6PIRhJs6r3eX6twPoDsh7Q5y0AEB+8OMzRVCuUlY81p1eDSb/yfj3g1TIyCI74YwqiPm9XKdQaEeU1L9oOPma6uvRhardn3T42P4wUdQbU14HNlEP5e+Z+vicVUHqmZOn+ezoiTB5ulKhcoWmsRxbvlSPcJPPoX/C/MecwlOlNT3g4cQWtlv1Kgqpx/wE2M618X4bFmF4WkmNH0ojLSVD5om03AQquHRb8W2JcNqgBkE5i2xDtuILBJXWS3EVoPCYhWAvkb3svCkhC0Gqry6MWAK6nwA3k8B/3acYnaUaEwnibKMVDNex9bqtu1q7dAG5cY0FpkK91SQn71zr4MYG6yNL2m/KVHpBfTtfIpXZ9fxyxJJtEfXjzppvKyas9My5aQEAF/aVBqKuOrC9VNfVNQDp/N3H00Z7AZniVryBppr9l0ITFeNB88N7GuvojENWdOdgsUtf4J7oN6g0Wm1Z1dQL+ibiOhCNwhUiUxXcIxAqlZNaLZ2X9E+8tTAnJmF12l2YWxzti4lsUQQc/WY8ryk/OeRx4OlDDw/NFZMX4sDbv+dnIPzwkuspskJBsRUg/qLFxG+uyYEzdczj5P+/wNmN4q2GG+OvthcCQ5RwPQjj5moZphmhbdto2vJAnL1v25J+/j2K/7jQu3r/pxMj7U2r4ski22N9k8+lKp7pWvj9O5johyu+/ZYdkMQY8YQHL5SEL2Rf53jOylL2ZTYKrerBl8Z3Nf0g2Eme07BTDyznV8G1dUXUFCnSVGnPPANPrVlFB6JLPXBDFGzVlcftm5ZLDR5QlpOYeMIxBu5fvTquHyicPGvx8PEzcI6TzY1ehhm9PpzSxWxy5HMuaTdnuFwBi7fYEYAfZwt7TcVRgC2t0WhkReq55UvEY464yYW2CBQASYAabAOavDFCUJEBhZ0HnGqwV7ouNCWkeyqZaa/OlED79WELSIn4U8fOjTzhQDE9zo0b7yMEMIYc4+lCqihE0biszUHCvpL5y1EMdgl0nKPh7VT9nXgYsSlqDa5Wselq3kI613EjHnli1bE0m3C7cSmXk7pPCoOF0eh3h25NU4U2M+RnkbnyY//buO7CUPUS8qgdHZ/qf0075KZZmcF+FklVeeHokmfZqTKOiVuABpFlyVDdNIASRtfBzE0zBUNVewq0TVFYm0oWoAo7Qps0OHQfhw1WaN5+tYAWbeHlptHSVcq4WvybrLpxXIGc8cAvDxceGZrUJnNPXMQUWBfqtK4dIOlLoEaTYge95mt7WzE4MI8ze7GezQlW3S4k0GOHJH3sdEYsNksEcIQ3dY1NCtsWKYi7ztO1f6mNK/wkTvh2aP6UhwJg+cZpOSxf6dDKBEMaCfx4ujmSD6GxvcEhWyxZ/kNYiTABViwdJzM6rfyxmaUcbz0ilrhCDl7GaDpvHWWQkH5evdJOkgmtk6llZytVuDL/VvdKSCHNCPNNC6ZkQxLtXFOaet/8o+vxhgEMzhpN3dki6l3BH3UXdNNP1V82N3mmPN37P/coSnKlyeUASwPOrzDCd76RFFK615EFI4j0zYngRLCX7qw3uA/9JgaEHO8IIwhAisF9n9XUO+aVsuiPdUnaWppeIMJpaGV1bH+KMKHELcDJ7g8x05IRXesrM7TbMLgNzAi2ccZD3FcNv4nsDUcY8adzRK/uF7VgaGyZ77nVr56PAUTcruBcDVcVmOKG52RqqPhBG5dA38v33M1sasN9s48uCduUgtWl8f3YrtlQ6HcQzixzZm2zuqXofgDYHY1Jg8zMC86bAG+brd2OthL6ILli6BHOD3WWELfRqyNz0HUqLuyxc7MZIK0RAcE5rbK2xme5lfWJndC2ojy3o67dfUNZCfhsIj078hDQZj0z6AHw9ztepPD30AuZQFg//6yNtqjTwBFOyFX41GRXb7Xie2UEUsZI1J7u20tV3959oFRJwkr6QQL/i75sVoQl5GehCDZRjsCVkEdkyC3sVc/ylbqpt5TSoROQwtGihQ3VLoTti6pj4YaFm3FxzNXj2juAsqFw7krc5rhNTa3OcZrLYZtTP+heEwyXtkwRyGedYDR16E45phk4x671ped6f+PLg3Zt4+33FCZcTY0YRsR8kbB69ttO/egPUYrVQHRO7RKHeMS68lNxOA+iCbWtizBvj+5siFoVUrQhwjOKOC/BQpRNUCpYlT+PWWLgFJ0hHKHBsVNIx6q9cPPi2hIUSc23pkM27t35hgcv6I67HSDMAPnYoCMBqA2o4DVQ/7JUk0BtNNeeQOyhuk1HZ5H8ZlxkN9JatIQfOkkT25B31tKQyTaVunM3N/7SBzviTykLWaf3AQDcX78NrNvq7/6YjA19+sMahNyBN/wqHnhvBoiJnt2etaW8s5vTUG9M7AfgIA7CS5ZteAXFTp1DfqIdDXM+WOzhg8oZhSe+C5HSsSAb7lrM4gR7rKyuPNlIKrf7TryNMMsLuKJlqlLmveAtfHbu5pYJoDbUVnMISqW6KNCuDh28xArXkuECyr3W39A4jc0LFBu5C/uv/vqOs8G9GissQTVX8P98GaDFJ8IDXevGoCFuYiqTtxbrV5w3saBh6VTPfS8X5WkrBVF6m4rberTU3eCOPrwCfYUlJZTznVv+HygcbrYt+uzoI+wt7g0fKprJxI2JtevdnLUReXtb1YwzA6iY5q9HKFPFeW8StYQ5ov7Jm6EHkcR4j3009iHCJgHxLrpku6wCN1qLk96Pnu/jqOAkyvC/jJKtOGU2HMEfm69sciwVf/vaPXK/sROwxwLDNkO0JfuxiUaomqqT1fr0qRsg2CBwuxYus+4njJZxG7L9mmKYdHNvKQTygzg6lXcMieiAZgSdcTbh7IUD7sdrlzCB/v3BJinkh3mhgP2eHW2Ocay/t4KBYLFj9HeCr4icmgphb4OEqjuOnzLdVUTRoRw8qewaRNOfkRBl0fPRKKXHfaqLNJukeQgLL4Llv79n3/cG0lyq34Eu+nd239hB5dqAeARKUnaXiRvLvRLD8RDIklAmzFt7CQLgoWrz1pDTMccahFyjxYQhwg5JygQadLKkrOGjLM2dQIzCJybak6V64lr3WugYXNqpk9pPB+IDJSXsZ3hmTmg6ylxo4ruqd6Wv/t/h2KKGG462f8n5603Jc2cOxTg4PL8BsQGWiNW0RVEMc/TVoh7Eap/j5R6wWl+5ahMhLHbDdBd549mP+/7A/ThtTRSHo2u3k24i43b241oiHOFyamiCWIC2k8VKzKl8aX0E9aUfE7XC1AyJte0A/WoMn2NvlA6L+ljKhSBUF4wKPRmir2KTVPNiY6zSqYkQdlX9iOb6Pk8VBZ6pNwf4PxE9DJodFsyOG1+5F+YA5fRIxNHh1ozqGNMkvLcD+q18PSDPSx5/LkwsAkIHjSHgzUFSo9TJ88Xfptb3Yua2Bt+QOOju1/QTdOHazMEDz7DmxYTRBDRGOki1ILzDSIbSnIxhcYWvAlKpm+0bAzstKJ7xBUbMNVFY7JB8PIJH+tOlrKexldCYX1G1n9tF+y2KQ53EuvZ8EqQojVaB4VLOw1/p/qiica3BD9NUryb700B9lDlcMheYemwruPZfYWk40djrDxVcpQtMX88BKHuayodDxYC4uYj/Hv8W5edNUqF/vxV4Jv7JlC8Y0x7R83XyRyd4AYD7YbluwCF+dt1E7AHuXYbT3/fs81GupKIdVzhEfkRWOXWOtaBIDZZTKdoxeYLdy5X9Ra+c0Jwplfm1uBM5a8qIQdiyL8chlhae7HwMUQZFfPuYs0iHue2FSuRjX5K6g7zKzoxIPRUGe73LyvWQlQtCvWxKxMNXNR2E5Cq17GjZqR4VOng/dGKvOQ5tYneBfN1oE6IqI/mYbX55AC5qimQgYmnFyRbK/vyJpByZ7OubuvLAlnFEDklsxiTqVNCcA4mCJESFSdK6P7zXQXJpF+7egBaNufwJa0TUbzXRBfd+IQZDRoRzWF55w/ag92fpr1Upu/VpUs0tKXxCUVXxBquwFSAIkCD8w1hvsa4PheG70GOxkIzn3Cu6FyASU8KuSnk451BJNN9zYrcmdVU5OI6xfRJAhbSIU1iIrTsEKeT57jeyjSsxeWrbweKVHD3Qzd5F93Ow0Z74uC3N/A6ghK+F5LPTpE0bKylJx6jXvYgp8OOk76eNQMe+p1JRJp7W9z/aAPCSvfT9XpPxwqbR42Or0XydjBCtoVefGv4iIvZBxbZEptqP4Tn3RuRQHwsN6c6DTuUWo7uhv230Vtp2UKiIxDM0EzLdDAJ1P2RwH8MpmbKJUQj23l+JUuiVOv07FjUKD87eTmIEri2kNw942Bzgtz+tItljUeu9lbrqvsB85t3eqhtutSxHfJTxwrMfsnZyBfK0ZcFkgHK45Vzbf5dhRothoHjia41ZiGYIdy0t+T4fL23IhiOesvpUm6NT0jngGnGFERCj7y/+UUzaRVUrgo518DL51aBSrP+LBtdPXFcnyFLX/e9//0Pdti5LuRZsFNqolrYmgT+oUyZTcelmVWxrVVjuOUZL7pKdGZIJqNoSgFJSqjK7D+XF7q8FCEOsS9/HbTzs3dURVA/qY5JAZe3NnZvqZyNpKgxt1dUZSYBew3nST25flKpwyYzA/AvyIiK+H0+FREJjwVu8BjyFNLAlDcGVA0sEEp9CKfTFwJWdWciu7048/N212WrU1ESJs59mVi4cDBEDrBLR9lEjo0jAm9yrxEOTJvKHyNgA9Yo9tt11QVSQtRkiI3GeYpDQnTn+RTpQCTKuBx6pKpKv6gO25Wmm4L9ZNnbSDKoqV4dy7FBbTYEiUXUbq5nYBasf13bYZE9O4Y4UoiUTll4E1rXfmet6vWfVdPhFQlWlwLb1Bz9jk1s9tQ+Yre0HqvTQ2k0yYWUP7lfsDn8cUwOTeNZ41xFb+cmmYmnbG4nDp1XiRRpMcP+K0TZ54WqgkF5GGS6F1vjsmuV5pIQzTXt3SpvMlGLAM3k+xhe+6uZoxSWHfADSjXaOBHq+QfoF9n5bFV3N0j0PV+lYDKDNUXwEIGWqSQ3xTH3xnOC94jaCgjXF+fmiVlFUdIWez41yyMlrSBGUFGmVos8ySwondARVNw/3POn9gM/AXCQNBY8q0SPeqqlLMIcgmWZ+X0Dgs5EPsa24Khp8MBx5iuN4aZtdVdvh3L68Gv/eUQWPmup+iYlDFpeeaPRwC31hXvXWspV0DnracoThjL814EMuBY1nBHHmZf/G2bHIIISkgrSv8tNArG32CPr1DJh+eXkXAJJ8NzabM0bO4v5oFYtgQLnlEV1bjS4AtKKxXIB5QCLAIRHgREb7AQfpVRa9IBqFHv9gvail+lPxI8VJZcdqvCbw8zhBLkZhT5B0zHYgRMYiUM/KveQti8eI6v3LPV4FPNB/ElaMhksTKaIobtE89SWs/ZPLJ6vLCUDVPqOUZehznVyShzJya4xP2Hht+k7Fu2UyNtNKuec+FCn18gik6U+VLYkpAJfKKo16UW4SqkCB/1HkPf2VkHvgQSPLro2qQeEuct86/jTTW3r9WwOTaHMm+yV34tBZ2r3jCqiWuBYCkVcnunK9Iy0vpg2f7hesTV1oRcZ58KYElEXhurxCmbwx6x0h2wBvuLv3CPjJhXdJIgTfwwMsy41loPmVkoRqGs6Bevi5H8cb46+Zgj0ZjyuOqKRHrfuT19vn+DOi/2P8izg7j5LCp2YY0fr1etKmDmTdCldenpiXWG5o7y3Svu8M72MyjB10/fCXnP4S2JNPCoQtRUByH8+ZckDv0BkiHuq+lkAcVgukxa+XLWNrVPJu7OPVFJ+vpxekU2FOT0pKI/Vio6xuz9CGViJ+3DDp0R+sqkB0TCKuTpn6jgidWX2bjo3ZKBz1qjOO2QB0lVbCVvk7TkWIJbQk09124nnXrcSCwvjFMnYQmQWJ97cKGy9B3GRmxJ8KyL9LRGNg2VWFcw3l0mhsEZObHac/abc4nUV6ROdETqB0TfXP7QRwSnX76iZLfU0RaQwicMjP5K6NWzByZ14nWA5z6f1pU0JcgcGO2GYS1gNVIL2w239ysHEdyg2fa8492AFnksnPDufZLM4VZr+/+CTnV5eyRNwRjWTzJd7LVPXX4QQvUMz/k17MbAQBkuJTX0aenO6m8y1jec5QmJ9A/mExqnCG0Si7WJWR6oS/uJwznlxMtG3IQwjOA4VL4rBsStLBt2CqJa9vkZMx/k+g6KaDeAHkkCmM7betAYyDaRIIIw5Fvp3sVBUle9Yv9qMxaiB5fu6jXv7E2SN8CpEg1U1YCG63goONRBEZprnRuCtwxXpmgPa3w+fXQ6KzMYvuS5QoJ7ObBFYuCrAKvReNjmIec7OkNLOMurByfKOGfBXdMW9zrCOtpXK9R/bvPCxrX41xnhvkm7+zG6mpWj3SxKIePpHIOhYtfPc6X34ZREU9YZcxrlGGxFOU3hhUwckWuoDF4VksnNesOIN0us+E3EhqLqOLwtp49Frzd9GdSHHZ1cS+Obvaw1Q712qeygBNSYYlihV285mMa52PRQyL6+/VXcAy8J9HBLrzySaSsP4bWm+OUsDynh7ELHnTii5Smv64cL4wMZiB8GTrt95Vu4VlsBlBbiTc2BG3z65lMrR+zg+bpmf0HkFrGjvs5on7bJPLOoeZ9Xn3U+ItY1h5cFxpxQ0xyl/4a6FutkQY+FHpJhLNij/3Bk9bPjKLaTfQQYtQP6eCRL66Kh0uOQV/ZoYP7wvL472jRCZFda7o+XBEVzvYFrGcF2pS6NeJzk11maj1V9LFkhrerGLz/4knoiPHKgLEDBydFEi83UaFYjUE+h5Nv+8R9YpMD4AJIAG0pTn0R2khPKRmjkpFMTGTH5"
signature:
  by: trojans
  key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=
  value: FTT68NTsJHe38B3zxBCTavHcXHICgGAaXTM7VdFOoVASv2s93EXen2riE5/fpbYoJhf7f1iy7+cXeDICWnbyBA==
