format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 2
previous: 851b531187f5b6ee42531ec41dea788e38cf78e4c063733f802068533ceff583
kind: play
rules: trojan-war
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders:
  trojans: {digest: 61b8e7dda10bf8f0ca97adbb3ee58aa77b27793c2754a08e2ce20bebd23f1604}
amendments: {}
dice:
  seeds: {umpire: 24559ca45e7389fd8dc0a86e9e14d7e6dc737bb83ce7421dd043933c3aeaad15}
  after: 22a463277efd2c2c93865fab630d1f40ab86a519a97719304029e91322d59b80
  words: {trojans: tamer of horses}
  next: {umpire: e2d2860aff52d9a959bf56c22cd34cc7d083296074dc1cd3eaa6ffeb909401a4}
  rolls: []
press:
  - {from: trojans, text: Come and fetch her.}
choices:
  - {choice: deploy, postings: []}
events:
  - {event: deployed, side: trojans, heroes: 30, chariots: 15}
  - {event: turn_begins, game_turn: 1, side: greeks}
position:
  battle: 1
  game_turn: 1
  first: greeks
  mover: greeks
  step: movement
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
    Ajax: {at: E8}
    Diomedes: {at: G8}
    Agamemnon: {at: G9}
    Odysseus: {at: G6}
    Idomeneus: {at: G10}
    Menelaus: {at: G5}
    Ajax the Lesser: {at: G4}
    Antilochus: {at: G11}
    Meriones: {at: G12}
    Thoas: {at: G3}
    Eurypylus of Thessaly: {at: G2}
    Teucer: {at: G14}
    Nestor: {at: G1}
    Polypoetes: {at: G15}
    Tlepolemus: {at: F6}
    Meges: {at: F7}
    Euryalus: {at: F9}
    Leonteus: {at: F5}
    Peneleos: {at: F8}
    Podarces: {at: G13}
    Sthenelus: {at: F10}
    Thrasymedes: {at: F4}
    Ascalaphus: {at: F3}
    Elephenor: {at: F12}
    Menestheus: {at: F11}
    Agapenor: {at: F2}
    Leitus: {at: F13}
    Machaon: {at: F1}
    Schedius: {at: F14}
    Nireus: {at: F15}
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
    Hector: {at: T7}
    Sarpedon: {at: T6}
    Aeneas: {at: T8}
    Asteropaeus: {at: T3}
    Glaucus: {at: T4}
    Agenor: {at: T10}
    Deiphobus: {at: T9}
    Polydamas: {at: T11}
    Acamas: {at: T5}
    Asius: {at: T12}
    Euphorbus: {at: T2}
    Paris: {at: T13}
    Helenus: {at: T1}
    Pandarus: {at: U14}
    Alcathous: {at: T14}
    Archelochus: {at: T15}
    Cebriones: {at: U8}
    Coon: {at: U7}
    Hippothous: {at: U9}
    Iphidamas: {at: U6}
    Pylaemenes: {at: U10}
    Socus: {at: U5}
    Pirus: {at: U11}
    Phorcys: {at: U4}
    Ascanius: {at: U12}
    Mesthles: {at: U3}
    Polites: {at: U13}
    Pyraechmes: {at: U2}
    Othryoneus: {at: U1}
    Ennomus: {at: U15}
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
  chariots:
    - {side: greeks, at: G8}
    - {side: greeks, at: E8}
    - {side: greeks, at: G9}
    - {side: greeks, at: G6}
    - {side: greeks, at: G10}
    - {side: greeks, at: G5}
    - {side: greeks, at: G11}
    - {side: greeks, at: G4}
    - {side: greeks, at: G12}
    - {side: greeks, at: G3}
    - {side: greeks, at: G13}
    - {side: greeks, at: G2}
    - {side: greeks, at: G14}
    - {side: greeks, at: G1}
    - {side: greeks, at: G15}
    - {side: trojans, at: T7}
    - {side: trojans, at: T8}
    - {side: trojans, at: T6}
    - {side: trojans, at: T9}
    - {side: trojans, at: T5}
    - {side: trojans, at: T10}
    - {side: trojans, at: T4}
    - {side: trojans, at: T11}
    - {side: trojans, at: T3}
    - {side: trojans, at: T12}
    - {side: trojans, at: T2}
    - {side: trojans, at: T13}
    - {side: trojans, at: T1}
    - {side: trojans, at: T14}
    - {side: trojans, at: T15}
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 1}
  trojans: {codes_used: 1}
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
    greeks: kk71zdLX3IwxYruzVQPlPzfVWiBBHWIFvZ16Ya/5JA3PE69qpaIANi4JWsQfwZudVzpoqq3ufFaoeBQPvztukWznY0yF/TrXBok0SjkLJkQKQjpZOX2MZalh6w0SntpeAl+ON5f8aaHGNaycpWzr+BywoLN1nNv+vxtCoGVu6d8I0V3jit3qMMmlKCMGItx7L/ziyIxfUDQM3BEcBInSAqNM5yQsHi+X13UUDtee93wU8IMn9a1jVLxAZWKgSKQxVM9E7lgpEdU+1QumNcRvGiDEHsxF5tIrsEGOd0glO/NsDjhgGC6taEYnqr+DTDGDB5S4P8a46/Xp4An6ZH4h0DsWHpQRpbDYQ5EM4qvz02VgMPBDL/W0RYUmpHdzp2jcegQTD3H4+a+2MbrR8ttg2yTmKt441qonatcWhvqacWu9MEpIc+LeL2niLyXiH7E7rydk+obzEWV5Xyq07gIMwt14xelC/5Jfuz6WT/AirnA6oc/8NY3koeF6OGQv/JlFWkF4UR4RFIROEOEuW3hcBdWikxuGZaLLeYTgXUum9VklHFC1mh9idNxDF/Ap2Jbr4iRGT0XKKykunWxW1IazQloFPOOYYMUIhkfQoQ+KrBZ+uw47B/l26L2SeClic8DV/ntFWrkDU58JZ+LttIIkTOh5d5Lqr6mqO0qNLJ6pPJhD07HySv9t2AeFlhyxO5XoxAZRk4o+QpFrU1H29S6uZSclwgu4at5DelyoKFpfzmU/nSyGAWlb0NwgXHI0ggwBt5KeWSfgyr2FTpvZTSSMnkmiFg9ww+Pw9VCCfQ9V6fukaiavYAGymHVZ36P+nCGZqBjN6l7vitlJyHgiV9Oy2G1iJdDAW2K4CmcG6BSAXmDU5OFBGNpmJQwVfk3Ul/ykBqRDCBio0giqTwczHvPpCBq/OsVO12f3VjIKJMa80rr+wjzdnItFlfTAvbeFkEllXrJTQ16pXPOjW3x9/7YNSIynN8BvlSHBEhqKCm7K99VMslU86ap81teiN8gvcdo4F0YSlp9Fv4eg6hss0p3f3BcKprIfYNL06ns6LYW8Sv1TbqwuoxICmoYtOu+MycSbY2rEkMJm6aZYiwjnTI0mEDf7/2j8O0o0zoy+hTYFQKgwCkvBZxJhwHVInPnubmaJ0f6ZVgkdiPkuGGhiCCxnT8CCmuJfjbm1gsunNe+KqHmLFXmgA1XDfXXw6n6XS8w2oRc4KTX6/AQSaczFL5bYG5Zr/l9v83F+X6uk03XroQWIhn5mEdfSpY2ncqE732NKeLADQPEKCtZ0pFYFUy9asBXcoUQAz4qa+qvGwWboNYYU4hduswGGJkAhLxsfLvZhsPyDZoLAddlYyXyDJpteRCPjuMqoUUAV0zKnHb/B0NWA2u8IfHEYMPiX0jJmuU8rma7qQdCoBNLydQZwfNKFIzer0FO7RLB2C58l4AKIXAV+EYnriJVJTdGeIdPOy/NdKRqv+EvbvNjd7hqP4qdeA6X42fALq0jaOgGv8MWsefcyyWcwgy6G5AHwPWgCxtuWJObWC72J8jd0CfZNAm7sK255xo0HXMcPzdbAroK9DSd2qByrxkPl4Queq5bN44RhHgeN0KBYsPLGSz3GbLJG+jzhCfR2sqFxzRaU87rwvLLcS5/8rdky142mwA72TbJmKEtxujspmPohGjiM5ExX71nENr2jbIi6f9biTu9bc99hrb7LfFmEGnrl0ckvjIjSaPShWHkdo6eLAVHeajrmC/Rvc9mnxRgl5EyndcOiIqnpAhd8EGxqQO9F1bJsHBDGs74AONvhQejfHrpKw/mPpnKCcD6LTvcGdCgrmjMgj8tnuo30bGbdvy6cILZGS+PDB7/3HVRCTmrqQEedlt5/hj8nT05zr9Q1SUnJjCGcse45bbUP7gKNHGNeMUX+Tyf+XbX7Bb/3l3yDtK2BjVZ6K1jEjLJa9VrgjRzxfLBdhMtOmTsTjaIeLvVs46ZoH8KywIVKW9urSDsl2EcO4/omImJIwNHdctYOFM5HeLRqaiY87GCQ7fvV5p1GD40jNaCRGsRmmbHKxKpRzOdPIA/9E9E9i5t/rDewxG/tB8Jh206eztmr7haoJr55CBIKlzm2EGB6pekYpyBiUJRCyPGGhHzf9w8ZA0ldq0qzEIZDqga+upiJP0CQs+XHUwLExbxJNHrR/9TTHprXg+176IauO9Q5MTq4zNZzJP0Ob75z+AmOzgghOPMAzt1cSVEFzuDo6JtcN63dTd7gCKKIBw4lvRvTSiYucOqpmGqUywhMjT5J1+ejYMysfz8eismkh+yvcKSNr0Sq/hcBIZkkVm45E80tRDyguv8eOrZvLt3DRG6EzvVMcjRM0PsqYbKTsos7nN/thnH6EY/Vk4U5+D4JWr/3u076X4zzRXuhr1tjAWfl4+j3TC0T1JfGc1CNib0/OHcCozcdgSHizch10vdqsP5oit/Et/iWYM2LFbov8pMD5WoDrtyFaHDORNloRxWWchdmMXnnXJxhslsi8h5L/NIVr0Dr3ANGVN00AXgCOIXYXEOuQRwkmi/CLkOO9pIq0vv7jp0/14T0gOpxIiWyhcJOrzjbguVVCFeRMbNdrl2jCrUfLuU6Z6X6QBxEvoAieWIPd6HhQZTQoVLfPJvbUF2xyQLxSA5YG2iRStlpbGbqLeY+GEjUuE0AIv9e56KXOowTV39PzG4acWjrZZD+im9UoaLwkm6Bi7GEjG3d4CUu8oNY+lzFoW64lfwmNLAHtJas9F+gaYS17UOWnxVYP/Qc6pHUet4GXjXOAma8DI7FdY8Cc8XIFwYZ/E4bZox112/RIfhJ5KK5HTUNbLq7Ow5RUzpumFl+uwvjvhs/AE8dE/j7x/C1xqiRYco6HasfGn5k9sOj72MWZzaM9sOTDlDziBzOIovdg84kM/avXB835lkb6l95yWhMxKu5FcXLOADG+eZtMjgzQHhWA52PCYLW7Mwn9vpx23Hg4jk5Ts/LmVSjsUtWK+UkTjppnm0NG+p5/ESc96e9erRsQJbbMBUD8E2jQOUseDU6wzeqbDfAbNYUjB9Mlo18SRGTqiY12SbwB6p7i6R5Rpt63CS0g8B1gLPZ+Hwm4CxI4P+kQVS5rgU8K/sFokOHlM5UHhE56LquYvk56oVD7osTU9mBe5xb4UuFs9TpQDSpsqnz37sQx0HmIUk4aJsC4oPbGVTzpmojdVQRSvHBHLPh53pk90wEESqqsntQdJJNUKiFxJ8jiHpqH9fPy0CTgVDOULmNsDkldxHhnS4kF9jl9JgaW2TFZ/1a9G3kq2K6tKtFMLup7HSX2e7SBpeCjHfJgaBRrTa+OcPrVSBrfF+rU6pCYXwEQbfET7tmYMaCtlG7xVl4o0E4wwBMY14LfPnROxPqrnF/BaPYM1q+62iuEo2RGHl/U5+2mx1wlxPBsjooysFxDAkJKXWmRBsr2RUJQB4dFSBLQooGqlTfb2tRRfpS208okFdnV+aQ1baA9+VHCCvqBXYlyPSy5KG+Z85/353geytomzCqS9ChsviGbTCD1Yl8UbS5PVo3wolHiw56zqghfCcuzYpnGIHAUXL48sImc7nE3TBKjLhs2SamjhoRIUVLuGarGtTdmq/y6EXyCPIuBps66vr1i3+8Ik80DrF7TtPJ77e0NKOquhSXMDAPiEpUX/E88+j5Vvwt4lzvGeSWkK5OYdBtsXQrNTLXNpqHKyt4HqhBLCPXRkKk0D0cFd0vUSlTf5p6ZQOduhdW4dRxi47CP3FHzqRs3KDHe+v4uovmbMI9nVspdURy9kWkKgSun6G4NOwuFcScI2i1EHtHshqnuAXnlNoQlHxuZBSqCOGAPjlFwfk6tzucyHZhFW5J21G0qULcmMeC7Bzr8Qy9nTrppFCF1naGnN1gKLDUE6vHCJVBmkkxJEer94XcJytLMwE+EF+LeoIXmymAlz+z+Cjywpal4VsKVmSgSbDjHK2gPjitJJ8zZY3hR127RKGUbpetV33Dkb478oit/kV6GakxcoH+9xZ5jxoO/IGObuOxk/Utcha7cfph0zzwKNZqTR5pXF/BYJhevgDO+Ykw4qqrysTukgYFaUvUoArTWKqnPzPNw5J/Jo4kzxYDPoAXLwEPvx/dogGGRA+6MIVvQxfrKygkKX4XoGXzVN6GJW+2MSzfzqM54BCaUg9+b8FClt2fQAkqiWmEPbYF5KgNEUv65xpjshgev1jo4ZSXXTWSZFFHZij2A4KzgrR7f+Ch0JLk21tY31b7WkJhVaBZ+qS77oZLXZPgV6+yfwzA84dUUXV2RbMAxqbIsX7iKn0kMbp0pasNX4xx7r5/uGSiF+3lrxQOb3kWscW0BT1e1ij6D35QuhA8CCJHb3iNlTUkN5pYEIlUbU/oq9P2QLjLF47l+1g4wkMdCNBZa3D0MqsxPyHGIlTcdx8SQUEflNhVw3YCdR0tx9ysh/VengfsoJd6QN04v8s66cj4foyl8YG0pfWtOSbG9QZZV/EmPnJXNmMkhnP2CX4qbWz3y++te2mSIxeorxOv2c1ulWi0ljU1PKHGRDjOYWfjTR+vWl4cm0zKI6DhI9jf6a1FM/n45aF+dpsAkPWLd1kOyApiGjLkUjI4Djy+ibKF5bozdUfUL5IOcr2HQYVpHT5U9rcSJ8gWLJFmMa88eq24GXIyXeatMTefH6U28RS48s03XCSl3a+6twBog0nlZXyYTM23v3txpuZcd+CACvI295ECow5b8UU2BmLyeac0Lr/b3HWO2Joz9Z3xMp4koQQSfVLRbRaLMchICORaRgnVQUKEG/lKG4LG0pzxeYcAy9P0Z5Nh6UAFQnatVWLILF+ZTiXLGKrHrVYaMFg2+/eXs7iX3x5kt+uoH33Qts/nrcAcw7o8glXXV72RV3VdkNHfeJWXe0WNETO3Q2AiADGHJlscsVOFF5vyK6FNRbNOlZk6Yyv3FchZjYI3kV2+2ddVa4zz/hUeQ7tInrf6j3LwNCO8XLLkVnD5YUHVQZwfqXP1EinZZoOxNTGEVgRlyoe2e+lTahK5EUMV+OQGn722/uj0vama1W1DS48GVQpE7ctKvVexzMzjIuggLUyzlfSWgisv4ecRVE6hpGGpecmlxr0nODdZnGzz9+jvHFznV2ZAqBFXyTextVBj4AsnL/9hhd1a65HjNhQuHlPcerVZu+zcILHNMiUZ/D2fc6Rek5SQ43CYoZniKGEHb8hF68/Fl6aisZxyFIiLV4HVnlI0ciALhPfsVkrV2hZDEhMtgPFwdQSpQPx4IWUPHtDl11QlDbOGJmBvrAVzxYbAYg/tfeHaf+9WERtEJ/lBet25zeEBMKTe3gN6EF0Nhx9AEE75U0b6DiKHpumNuoBvgR5bubrbW6Rru2XyrctFRitqp/hnn7oujKmJbbapemYmAwVYc1iTrVhVbPveY5YDI++EZKfGBJMRnYgI/h5lA6z8dHIFv9cB7aTlTGDNXneMaWnB5jxhA7QkGFDTQscKsIZHR3eoGcCfklsxc292pGzDzH8MD/ZtugSJn2y7/zGeiT6JIwIoMihjwFBP8c7Fmj3iPaNgwVDrYGPshksSlU6PlwcfEn0u7rIZNfYMyAPmZV9bUN7oTVSbilcPwWI016xPgSDmnT8SsOPBX5MJxKUs5JIl6b1sSrX+OYzMhw3sIB7gHYOx6rJYhP4uJY7nsf8UVwXr+BxlCq4XS20FefvF1/hUjQULxbKzZ7574HG8oL/5RvlPH7+261a4flxoxcwNOrFMQfL3oPD0xLSDqG+tubOYwWbtKqvVGBpvGNR+aMe5k78QwgaePdB53zyaZrufNy0OA/eywjbsTgMGohrb0Tteu0zjEsn6AUqTExON7nnsR643JY8zQ71tEJAm4HY0HYDldrPn+5j51gSSDWIMRP7RDVdYA41GrCXUMWqQwfGrtCR/MOTdQHzbwYVC+GDG20x9tYS3DOhcugraehb8ePbVEqaJaXg0vn/xobktMFXnnSmXKfvCD6hPcZECiTDlR6yPkOfSzgZbliwekZ4RtoSA0HkOXolqw94w45BcrWKSDJbgQtu37VHr2LI4dr7jJx62XVZNkts4rYZFdk7oqem09FfWd7DMqWU5A0J1pHolYLeM97rqwLOTfFYjx/mUFLmeKejcpLBszvwRnZ6R2qT62fxEn+Lgu2VpMyvHM/lnaMGv17nJhW/V7lZ0fdEA0PMTEaJmTkRJJZWAg1UFrMl3gBc/f5P7LGIjBxlVia8b0mwNr9gG8Gx5mYWkCV9TpArNFLbm2nBlJEU9epmALlpCHKI0gjZ3tloqHolny3J7bRlBghXzA8/hhT1153Fl1woLJ0zL0SJQmotrUTHzOYNLGG3cjHVO5UAnY6YFwEm97sAGWWEF3nchCePEgUxUprXCEfBCmrHuVDyJYK1HoSnsTAWMkruf1FwA9vwmZLbg9mh4TSYroS2nhXq3gRuQwbsWGonLdyuqoUpiOn2hiDWbsf8N4P7OReQk0skST97W8W7GXzwG7rGE3gn7p0vfaN/lL47ykQVNl9xrI6oZpcSl+iUj/eBwCfQH7wFsTKuz1tSdG+rpoAYhbqDE9Y5ynbzuTonCFuhSa6F6V4LCgGtO3khEHOH9mRETHMrQ1qsuwuqJOOmS8NLVR4SzZ7qUrv9Rx5fB1nWV6WXqpcC+7MpG9pLGk90AOG6HCc9znZtCP8J3guEeC7H9ztCQpNhTOoVVSmFZNLDJV2LKT7n6vIiQULNlB9PQ2pCpQ+ohdzu0NorRmawpLaWCrMBZYIM0i3XQRd/u6hPbPWDFWOO3tekQzf3ODPnUGIy5zi76ztizp28cGPMWPZpS+APeJ3rRmjI47wxeTU3hWBu025LvOpssJ+V3JIPDSLHtREVc/t/mV8Csf/9pCjHOlkW/w6tiXDN10MGy71LHf2ylqUywViFWqFrT06cTvgglUlsjk4Soon/hD5q8evfYQsB45yACBeBJ60gqoAO6s/crG3Qq2iVTsicXKtWHAFTlskHLkW7ujPc3LLchvixlZqk928RkqtTKhzEjKC8uBF68R9tDS6mVDm8dFu2QL6qeMqNEOOl4Q/AyVTYranpPuOh+aT3mkOyKM6jEBqXSF72MYTal37Y/pl4GUDkYCcQoGVRNgR5r/yZQ2CpgPY8ECdr9ugKeDYigrKFO8+CSPZS8fZZFBZHr8ZkdovqH+yDADYkAtUMbhAxWPV6/MiHjkJ7aU90uHSZNVywdu5K+wGxzenfiOIVN7zOjycDwTcHAZ2cvLJyhOTDk3unwiKJKIthKMNHvwMN5R7DIgWwoXkFf6dDArYbjNVOteas86jV1jY2+A0hLSep4aHaLhiRxyix7mV5eGXGNzlZORF7v+rOKQj2e2XAVOuaTpuvjOGIm7SMT77G30yfA18XoUDkbCiN9nnlCFxML6r32ODYv7E+7MbdS+Q9pGe7ZtqtK58ddDlx2AXR9dnx9ioQO7VX2U7a5TiDJAsZ+bdtmomZvN5xRmnGDljuQx5FEfz50kMpwoUJYGxTWTPcEaIh4ENeIBjMkOONgFCsATOsSsUfbrxl/xO12jnnYs1j93Ydj8+f2My5xeaZrfMckgyxPNFPDtVu1uSUiJYPAOQJ16usDcMb7oAX9bmeGpKpa4jgY1aUhdRE8tkBkO1661ky/uNKx/axKZw315Bxqhy5HUR2VJ7LcIuIr1T841q91zCV5nSm047mjop71M0FFh9b9Ng8y6a+08Hp7AbSXTC9SVU2y+QN+b+8es97L6Cp8kono4JpqpdqQV3kjQIiZUnDLhbyrs4KCWrIwxmV92vO9fX3S3BO25vb5nZ6VO0yjp/nvZ7zJNza8HTrm8Hi8WruK/tSxCpRn2efPAKlJNP73zwJbWLHoRoJhGFrEOM0MhlltJ1r9JHykI6Ga8KwEks9Y2Iya8E5DC4tHKpvtQs8kbQPJ2LGszqF1HWVMmKXhdPZSGz5+cnbPyZpdMGWnD81u4weeZhL6o6qATNW4TJiYbGxNiZlbWjt1/Zsh7bwyGkLiSNrqLqNjdfb/FQIPx1OPG14s9Q3LGruIoZBUsHceSNemdqrtqnlPryH3eu+J4GQK6GX5ty6Buvxy+hUnLHqwcJViSk9Nb3DBZwhdVcsKSgjgyhR+PhDPb8czw+8+xBHnvPyWXNs9hD2bgGwxvAhNVUk0fEELfHJbO/9w3mAz7atJoK0jKFvzi6fJ2gPCfIMGnmaVKrTCTSdThAYdhYWzyp7wkFUtvk9yfgw/e33oVRkPvVSvdwGkpQ4WmprprgmQSVsC6MS5bgE0RW3pkoxb937rEKiiqh+h47r1lPqVyPoKXVrZsrB8CuMwkFoiFfiUF+g4ZufrZiiju+wsyBZ5OaT+NlnXYLifjmXi8mTDkeBhOTmCsrL64VpsZQ9ETxh7tGgbjMZgclYECHs5kIUfOvm7FPxOjBdvHCyNytZuY0yC+L7IQUxhC3Zj/UFxdEzkz027q2yDZOQQ5D5wE/5zK3hqroJ7qtbeHEpignKGj4iLOmeV575Kb02Z/TCd/Gt7CRyMPdWtyAaQppKq73jR2ajJbduRX8zeSP2TbqTx8fr4ZU9z+u3nqV2XSuN7oJs2w3xIWXNkE9G67XUETmGWlT2Y1NcJ5mrNzD5Njzk28hJ7qLNRRUlylQNSU9c4D/sfLRi5h4KoGDK3K0ZOsf+3H4e1Ma81ql/mjxUnt8OYZgTb17VS/Gwzp6vNDo+ZPlG5jCZS50WdYJ7IpcN6C4Fy66hxk7cENYSs1nohdrrWW2dI9QSJiCnjyPM64h0es1jIfFt49emqTVjRyZIEHI2MSpYqn+DsgmAA+hu8khcK22L8ysG6kA9YG9xyA/eGsX8MbzQxoBOp2GkxPrpuv/g1rAAnpiS7FQwxfsk1j+vRo/pLHL35HOWD+e3ZgN8RTELVWImIJCQXS99QAQBqKLbZ5kTHiU1ApX84eQNy/3WoH3IzWfdMmJja1L40+sDi8VeljzKcKKB0dM805q2UGguma7NAAC64wK1egnjWtDJEFUwz0xwb+PHnLYjWpRmpb60LjeLfyQ0TPMl1DCV1lLPnfXTEDbFBsWXp085eq2mYYj3nOv9fkOL7M4RBl1Ap2PX1ChwGwtkKc8V8NnLncS7YmGs5qcX56G0tjElKAHBLZ7AM8fl4a3wr6voy7weX//KjYfEEzhSINczT2TudNDTB4yCYTcgTgyPB6NoXsmBNGLVrIkMpBipsK8JQ6wVEk4Y9y2kBOoEB9uUyL9GHS2jlh0c5PVIVZIgoeFLgHP5pji5bsAj/hke0IN8v+GZidt2X2nMQU1NGBClHtl16SrZeYYw6f3IIlqclqsZueLobK9iYHHhxX5DiUIFG8A2Wb3N9dcTxK8mo+BeU9jO278PJ9mUijOA9OLmtLjsVvkOtzOxzt0TxC/XenU2KVEMKcyhgsPNGrDVznWEzuVj2zE1VCccL50VuKxK9kVSXEIi6OamSh5ZtwIYuLSEip9nT7AnHe5fU0N6JYdr2NAHrQJvTFHD+iWUmfYNZpgxFpjL0Qy2/hZj9+ajCHvHeYDT+hDZtKFCbUU1JKSkGfXIjKoxZJSdnIeeeS67MY+BUx595u5atQtIojooXxEPnb7Jjbz9BWGQU3jaKxB0oZygp8ZTVgX1AInkFD+L3Sf/58YFZqBurosROljAkL/PFKZXPiydCxIqvOg1FyuD2aaiujsTU8lPNCSl3JLA+F69EvJeDCUBZK1LnoBOpYgbSS22X5bX9XhwXgEwECucUryztUUGPqjPqzjdy8BfpUQ69qLHCuZ5RBuHS5u4W5ySE/C4DVAGxzC8co/bvj6YLkZbUSCGvhhdbCzxnWrEkKTUJacwythn4o2j5KAYpJcNi7/55bzPj+QCUMxT6MQ5zoubSWZ0KJNSKzYRs19kzAsAeOANBzX3P7mYtkJWN80zGLsQCi24+ExdfFTLBt/naiKGDfyv8Gvyrw/kHPHqcvJFwwz1WBJufMyxkcvtkMifonnDgtTTog1YmTGFzNky46N2lcBMDw+CblIjIBmrE8KgeOttWcN4yIsKm+8jkXl4W0J9T8+HH1rGtE2MrLmSsmigXRPiTR90Reb/Vy1qDTnm7fkhPdcr1vbrWP+iVSYnxwyNoxpXF/SleZyJAhkMCWA24pMipy3O9Oe+MkbNV114nlMDEd6WiFIWgzfdc6/sZ26gbv+43r0qsgjG7Lsdz15rIWPwmyEFkwTw9sAv7JGDmEOCUkm/mRBNrPX6e63qiMFxjeHtJo5TzW6pfYLSVingvYbc0g0SjSK5kUxWT2duunk0g1fwPV3eM9ZKqnuDo1t9zFil3/wcve0QntrBZ//fW+OUqakFvhVVuZ6nm4gcG424apmaU+HXLRIgQ1NmAygJHW1YGtaVXDFPJTaVMqogsgJWvq2796ksv+Z4eerBrTzetXQXbl58qFMuolGTwQDX3aMuUdXAVujrrdNNNIKEuuHUG4wOJBdtxXHyWIVSwzHV9J4EySXoleoo23kdoD+KwK2JdIefULQ5O5D09LUOn0x+IQJ63xUh1xhEbMfTXw+elWBbUX9hJkxeH0htcu42HhAKRbo0i8Qru9uePT0RQ/ECcIAw9bASAquf8Ag4gI+Q9/BQ7T2N9leOYYVy/Je2vF3LYc8vTyHJV3uXbEzlMPyHFri+k/OqAXHcN/SAvEJ17EYDJ9JA6RQcNRB4F212jyIyhUMqXaBu/NeZYuk4UrRVTZk+30f/jRUlKCWE76tFUPn+lThwPIRvNiyWO+oWULH5Qel1+V2k6V8UIjsuBj2MZ0LWaSCXtwgSEfOM25JKv65onGFJA7WE3sQmKSsZHmkfvIJc3iPXhzML2OlRWuI5uQVJUKUyjr5gnqyVZch25H1i3rkoRDCAyviOjejIyjJpICIOY+8u3VdNDSbx9NSGgHo16FZjrIKbIcjeV
    trojans: LPEk8nqojkVKjFiq2VPBpe/bX8/YQWSwxYHQfkKJ3ZqOKqmMqYUGRrk03gMfw5qegmlpbDlONyY9hGq7vs7thDPuVxfcyvvdXKiqkoj/zgqeZscycvnl3WAavYrQUP6r4hPmlGZDIyJy72mbW7Bz/K3ifM3FKT9BbVZrIAd9rhJu57vhlxN2r0r4K5pptiSthAmhpYX4TIKjv8hooaxZwOg172qK6b1cdnf89jQ5A9GLB/tdbdvo3wZ/s6BQkwbK3lZNOI4OPkL908MQL1/qlYNisCiwIfFtypCm1Xcz1Hdi5zFCnHBhu/4E+v3ozeN2T55syRUHvClxG0kAqER5uMp9ygVv2rsvszLsuF/sD7ob8EY2t7txkf9cWJIeP14Ko1b0Wkb5BtCFbw3+OFw46AQHMcO6Hsjz+9Ow8lpHZD9vD8ZKGqyb4bVAgpnYrqrZMqBL0BaEZTJbmyHr9uR8zIiVeDUwJBNkIjSdJz1psyZKWsWnxUULrmWxY+tGlmYwPc3oLjbKBqwDfTGyUurFfyKKUzdruTEbv+nhMs6MrwB2E/MioWS0V9kP/F3KDbavqxIK5WHImXOM7aZOuimIfhkVXshp0u53YQdgKAXbuDyOFKZzO9DpwG9M2j75JwR3Nef594NH11bydBnmjOBlHu/Ovkgz+HyjZsuyDwICsp6aSG+d1yE2guDYLdhHzycTc53o0eRS371ocMz2jTKHIGc+oTZQX2a1wWmiLm1Naygvw2I8Ce3YOetMk/rTytqbHqZQ6PDOKyP9aD3PRG6tB9CNkDwJ/9UPIXsfsZu9x3iILuU7qcZcAM3VUO0+wDufCE0XPV8Xe+KsTBtS1ui3PwcijQw4EZAoGBK3Svk6zkwabpb6eCUvDdpZvAz7RciaZD9+8Uy40joI7mN8GSeL7Xvq10vrv0TcZHlkMeS3J0TGdq1M6qaWKjbYigT+s5E47237vW06uvA1Bxy8LS1zWsBZDC5qz6EG6Z168CR5PT+hixiD2Z4A4AN8qQjOK8C5hG28Q3XCN9t9SarMlYmyEBiENmDeW7N2A1C5YO8obDI/gOPk7g2baSR1WX6JU9fp6uFgLYpOwXm/FJHl1DM7mc0d/8iv8yYAEsPSU09PBpAqdQ0SmR0IEwbQOz7YCcdI3sMZA5iwFgbmb+AvT+211/lGfgnzSz+vWMU0cFUBSNubSkCw9ttT8umyHEtu+33ZdM2qIhmp/F88kL8j5Scg8Fcy7rEFqrGpeBSd/sZmV1OUUx74d828leJ6dfqobTdaqh41X0k8M5vEg1zxNmjFl13PZXmJAZY6vTMTWBVHJL6KkPTfKKBi48cCGRzJgyybGWUK8K49Aov4+mv8r074HBQJiL6QObfbHO4mU6H7SjNBZ/11EGSAXt9OB8iOpfTZXMPQH0ZOt74rEyDTT7qmt+TOGcpGyegDQHxPEXUfur5kNMTZfDyZeXjVPilgbfRqahjjqy1fxy+gGi/7ztqjykFl/1PNaIIIorL8lMqs/ovDirYu4oCTzPB9exrP3t238d3378vZif1iFejXmZUQ1otjU2LdCl7MkrmwfqmujWz/m7dhZJFidD9Rrwi84iORoKfbaoFDUWgRwZL/1H+SbqAzhXkQm3fASE50PmALP+wG5sSSsR+j1R1QulVgCqyzNr6nsZ99iC8h8YmcYwWYm2J5KE/kczzcCeSC4SnHbZW0tOdhed8OM/LjeHcSdpf2HncY7bagQ5x/rGjMZGXTR42AdmPNlVNFwKZY++e57TAx50AeBNuggwyLhiOLehhd7A5Mw4+HZXCedLm5LQ2Pn2n5Uq3eNkses33dprhqQ5SHqM6x51Q6/c+jhETCT1HzCvKHLIWUNowUEB/l8ieQ5buz/beJ8sk4NNcaUOuFyklxt/5ph1BSPdkJkhhZn2RNNiQfAh26HivrGDPCMm5wvJ71B1ETR+rp3PyOYYAPwHB44hAYjTLtcCh1FVheKNs4qhUR3MdC/b17MsCw/UJh9llh0pkxcPQPmXUtueN850RXG7qXaUktG0avpKHQFBvaIlAUC5BlslGFS9j1WGcxWWz0IRo+jCHlmCiceHTAop3i7eb11GIoN8YAex8tUFsVnD7kTENzMa+xR/J/F5t5URGTn6iwGDJsa8lB5szklt/iT73jX2hfHedJfbSfgGavsTCw6Lk+jFRJq4+cgZHHt1+t4Se4hzbHqAefAxive/4qaeRP0BHlIzpB2ATv/PBbDzCvEjuB9Qz71S8uoG4zLdurSwlQY7SQk91Fy0K5cLVaNIJzD6Abfde0SXjZuBTWkdZ/eFg8r2tzrbrdjTyJObo9TxPHkD+djwWqOYJnA6ESCJWZIYl9imF4GMBH/1zz10niQ7bkseiPPQFY3mMLku49NzepK0Zo5cfGRX1SVqqYON2yIjSAxnyRXLh+W5sLNBRc2JKFDwZSs+T8dfXiynnvHQ/SvEcDJnFmezNzPcZbT2Ho+1t04CxBZydduGeU3TdzUgMZyT0tuAy0gdjy5d2hfcU40576qEqj7VFgwV5rSIlMq3DybjpFeUSP1tWiTd6BWaJs0PGkW/CLHRW6kbDuH1xE8UCWQ73FQa3mVxTYz3IpAVYnHIggRm4Qp7ISk/C4W7JWR1hP15DFTx2mwDoE5jjBDrFJGaU+TbwdcJTazaugdxNJS/m/CKfIwOuZ75n8MBgaUlf0CPjnpydsq+hVbt/bDgcjVUVMRZpCRpnB22grELy8j2AC+vxJatk+foEh9v8WPkQ8Vh/toMXVoN9D8DUf6BK++Vi3JiYgqH654+LvbXDJSEVk2KRuW1XmVrmq5evvz31TsqdGUtqRe5Wpl4UYLNOHsB3NccHzK8XN3HUQS993CFP7ryht3O6rgN+uWfOGUUho7+9wsj1VXfZN4DnCuOlV1RO8325OUcwduw3tUFLvWwSR34W/TleeFbVyYiQ2WOWQHEwEAx8xZ7zgbFrvEKxGs4tFCLbAkxQqm3b5yEeU9rMFdvwyL34SJ+/feCEy5YeYFuA5pWeHp9QQtUQW8FfugreVEmwff8WeJt7E8gnZTjTYr/f3gp74uyy1tGnzqduB6/nlrqR+RjCHlUhiOub6lVkEtEPcyRzBM7dQA+CbxlBnxdZbP184qhYNI7ikepXWVkT9LPaROTkNCGBcWjXimYqNM24syyc73ISy5EUjGsD4xNnLSJFVLkl4OjE7y2DYmeil1fBvf3bx6FXlw93H14of9COE36TBKTo4Rkb9ywZ+sBVxI/dTAzClbosemeindcE4Ybs5NoZkWPZXgnScwNRKQdBzcd6xvgz5SWkGbQIxDExpSgoLiQzH9Z2zUeYRbcaMVUdDyZpIszde8m7O/pq9hCuG/uf+bRWU2PrmEVHwMjBR3nSj4VJ26V/VC4ROwJzZ3ffDnADDHpCUX5BetDXj9hhi4twUhN0U1XYaAs1x6dRJJSvH/sfHLSf26qrYh0I/+cXwOypa8VzEnN5kBcG7brRqytibbMkV94pD1ZUPcxw/TvXh/hzQ+ljmPeupI9SYuvjWm8r/cEbJUY+b8m8O57e5pP68ViE31LVc1cdg+rvXFPDhfXir0qmyBG79u3P1XbZt8LP2F6trkepdO+27lc08Cy+B/ViTZZIddv/IIkFPX40sWkkhXsK/wL5Ai61dQqvGaJv+DmqxHEYTAOhDw5NST2Z6SP3BTQMDaaCWla8Zs7kLLX3lyisxaTakmIdlK77c4ZonB+8pPZ5Vhy3P5Udr16crjBk2bRRrFtHwUfsgOpg/tP26eXtbDaFcAD/gzX0AwJZ63xcqrcFxlGDNsjISE6yeMwGt6QVBZOlTQAt+Z1BsPm5ExP/6k0gmkSqVFsyYwRAbbsKZO2To3PivtypHDgQ1m6NxLcY6+vBdA9YjD2AjqGI4Hp72X+FdI3DPMDiOG0pe6zxlbk+szbuLPCARQcPqWfAvs0DKhab8SwaNx8IlGe+VO5ZTZwDn6mGs0ZbMmcjaXvN9vyPLmmDZW+z4PbuC/mSRjUYPFH88l3tRCsZxtdeGCS7YEZjNgUFGgxIT76w8W8gOm2LMTG5BxZPGwrRS2Ug7xLw8CRXTDZZwu8ptY/CrxcyL9epdJuEmIzo6lyvoc2Q3QzobdE+PWNoQP5RZYs3Q6RpaoW6lQJgPXTvGYDl9SQOp0npyel5Ru9D5nhRD2AO5me5KYmmoMCW5uWYyhL7WKVkaGxbD9xVRvX/B0NrTGGFy+QOJAQIxY2jq9gREB9fSk4A48lQhToV9P8/iPC+3pFuT3/cEeUme6o02+lA2+GJJLDky6NF2fHVGg91kgyWKF8NoYpAHnGiyvbumgfXx1uAaPOd1s2wmvDzviAtN8qJWnOe8eNZL5dzxMMbr3nbLsg7pNR8CQweMeA4w2HLgKFFKVB7yvf7o4uJVZh8l0p2NRGcA6mUCNp+S2jjIxifCsjYSkOBcIEHAj/y9hTgah1RMAnMmydEATlTPqGvvtsqwW8ZrBmu3g0IOrwosPyUBXTFQQKr+dEuouAHmASd9EgGPcOLKig7R0yS9dS/MOa3ulqnrm5aL/A0VwiSzgNmoowyQmec/Dop3xIWtJRbWIj03o+4zxtQMgUykv1eCRtRIq0LpUNGwIrqsB58/nfe9XgFUNKatjnsxmhYoDEqBCuA7vAGpiIrNThMtEy/g1kNVIChtxgTUKUh0VoAxOMSX4S3dNAsC30iZURUuMFlOXY/oXnbTp7WKdCoyw23dTsT3M13McRyWft/WZMUn5ZAiuvl/vVl48I1L3qQuChvR/sqmFJ1XNr98ixuMTr8T3iiuViFxjH18OsEWn3/dnh8D51/0jjrkBeZUieapCkq5+qOBJchhh4/widZXFNVp1MU+WmK+L1Ebbmxgqgmj23bTkAr2JIdkanzd2Y1xFFy39GQ8wGnnTPejuQOkYY5KOe0m8MREj6pVZL6oujj+x3F3YFgMYa89EiEs01UDSJw2F2bZuclEpAbLX3vxHO99/w17I/0zL/quzc2lhWIKdZaQeagNrQhZ0DYynOdcMVPHNjfyponndrbJa0qL8fL4rNaVWwxLo7Yv4xW7iYuzQXnoc8Ny1WOE1m6TP3xlbRd2sq6jWL+4YvicujfOi6eMuXKsn3bCj1nqGXbK2AgulqxA98fjPRgB+WE/68XoFNC6rDqC4lwlo1SNf5zNhGX7YlHkIFmNWzp1mtD+clercOD6f8NpWDl9SsY5BCy+hX97E5RsoAQ9eSiMYZrk9VOQsYYx32/z/q6JtFBzgs7GDgKdtHzk499vv/C2eAEWwOxjI/SpFC4Kj6zA8puvlRkcP7F1EuB8XDQEpxvwPjDvSdxngnN3WaE6nrl9U93cMALKLQJoDcqlnfRwbNEClf1Kcs6UgGF7UgYk4aGjhJBaPtpKIgrYRnxJPkZUujXvgCRgV+dIz48FaqOdPo3wfXaaYO4v0KTapYtZgLMkLoKd+9T2wHMbeROYRKCj8eKDqQKtyj5YBD8MBfjFeFECWbZ54b34Sx1H3AadCNhZkXbwFA6knop1rhxifQbHbptrzct5ylKLU/Al4vlBQgTkGwajOcz1ax5acMlaE2dZ/2XxkRKWjPacD4Z1CImqGnmstqL+IyvcKjwQ7kUjKe4AG9VcpAvudJMlimzJ42xjYttuUjBDZz27q5czzBf6r5oQuYWdMyBlGZNvs0DSSTnabcibdchV6IO4jm2J8Ky8Wzr6GnOpLYwz2RRU9dF8Ma7HWHstbmV+bFBp7Tgb2EsLrwi9GEW+szu7/zWQLUCOUNqnfoKYyqw5wOwPVasivdle+Ao7vKHK928BiGLoACB3Sf/wasvMbfX3/8ZIam8gEh9sSIKhcZrck9ilqfVhTfUhbyjCf/umEbPKXbQ8WnNnhh+3v3aQ4aYkTabKvLhmftIaEXVWq8bpRqs/BpjmOCSbP8fK9Ubwq/mWPqd8oS7EZG3pa1Nguj9R2DSm1C20OsgovHH4zTVRXgey44jc3OOFZTD6VIg+ecq22/XmEgRjQueKIHjbafI6HZz+9p9i4E8f57EGuKwWwsSFCegVMGwckvyINzg2/qTCphZOZT18SEyfh9ALmLzzIlRmszbX8seDK+KeWegvW6StANfMpoEA8UKldDb3EMrSJkvT2NsM/S68201cBNXfxoQx8HdU42rJ5k5LORJd+A38eZd4uUZMO5weKov1JXX5vEt+0+BboA3Nql9iejvLr9SEyi20QRj/whaiz26BdbPwubTTFG/KB/wzoHFOKnnNT5+xdzOyIsjm0TmKMEK9w4s6Sst2xW/cGN2ri+zq+KCf5ZJydOpMwsmOr8DV8A02PBH1137aCIV0W99CLdTWY1+OP8oLrfci5zUnKvRvLaw7lUws5e3AcKRcMo0YtV7tr0Az4MENCeK7uwhxIqhAyMbNMtpiFnSo604xGafOLczB+JnT6BVAVh8cdaRSibqdWJqSs5a9NmLIoYApUvPmeqPGSic40SZ9BuZGmSSd2egej2ZcdF7/+7vIc37Snfit5GWyjuzQxjgKNcOfDyFNtprVBcTTK6s8XS5RO+4OaB4o5DPTB8IqgnGqX4OtvGiJBLVPFygB20Dk1fmO1fNaY2m5gAUBlrozLgORKu1cdcYzz4MKoELWAGSLhLe0MWrlSjfU0der4M0ND5+S9Pr6KKfxPy8FVr1VNnnhEx+br4iqW7g2SVRUJTjl8F99x5wfcap1iLpfBOPeP8x0XmiDYzCiuagrT32vl1uhIIkXykHywbDnYLwlvWId0R0ubskXnY1mG9bX7I2uL3c5oCLUO4EXgKlY90TV6srD8P6Kf3wNX81EeVC6I2iTMSpPgemEcihHQuXCPxv9WBfC5UH91Rwv8hccFxQJO5UzjNl1/WKOD0dRfVQKuWYT3UtMEoL/Fwf1wFcHIiTgWjZ5DG6zCsCJoLWw60cWYAD1ZW+Nr3/qxrJ47KmWYz4JVMmWY6NyIguaH+hlS1Vt3OO/8amGRAV0ZL/HqK+Cej4/934rJXtZnwKJiyCs1BkDp323+A2+AaGBMSGgq+G6guJ+O5tGvZrnMUexdzM+eahZluSWX135zkLh2S7tfqRrdEEZYZZQHaHvZ2H3Dodi2ZAyXcXsnbh5fq1UmRC5GyrdnbJ+T8Mwz+DlkFjB1BUi1IcRSZEVqSSub7g4u4Vq6PRwvENXOnAwFiZCCFxwSzdLqaUcmkiD9qQ/4FcesL1Fqn2JQtWopsQkT3kgJW/buL77EtBJf+kLaAG4PXAXFMrE2yNulRgS1ghCZ3azTgnMicWMRn+zceHmrXCA7rSq3rGhoYi+Ac5DMgSb+/jPLtcYgsog+7YaO4r+X3P/RdXP/w1vDO/yHWGuRdzdZxDE4Vv2EfOECp9mbmJaZPriRnjl19kkSx7FjYoW9cC5RU6G6yENq7EVBv294pAYRMbNpGXi6O2oO1mbRbp9WVp0QpiMMbzJEed7G/0808zFvxQJbX0uUkCz7lXQZSzGDv1kmTJOm2H3zrZDMCBoxNX/7P1cXNVOE8zJdit6Wb5z9VpDk0r9TEmmbV1NgfZDLY4lTDWdkkaAYJixSm+LZ1DvSUCIIYDVUzk/15Eh8rZ/KJEFr21QxcOB2yUHgxrSc5u/EU8/8UNfQfoBLOQSPLXOMjGDm+kv+qkVZYDvmlS2FfCZvNwDtVHK8OKyHQePH6lkms8Zhdeq/eXUJXblqnawJUPLwWJUhkApAKh2pq3AJH+mOmtpQM7gyxPb+s8Q3BS+MnjOJSU2eNSfSjpqTNDIg0qwO8Z7swJ/zg8Un3hTQSGuBmkZzCcta/hQK4jwNVqBvqDOyRBSFJxwjMRDyF6lyxcY+QVuCoZCDK5Ow9U7OoHb8k0hfEtUmzmOR18iaoJ690CTsrMU40m60AUS+SOz0wS2NvF4ILzGlfCCI9SERUYGD6xyvbZu+YCb5LCME5OgSJBT4KROLQoEQhB7ZQP+8eDZt+eEVmoj9GrwO35hAQ23t/Ulm6Kc6kjkI0YyZLx+VoJ8ecxOB7Ojq4icP3bZdTtounNYzYZqq+VDQOSLm82xHa68O7mSrnv6MVfnIrz/7YiA0/2Se3DtYztPzJsQlDAGcGHHqI+6bunEi06p1IflNbTmo0+kutULSi7gddr4Cg/yUH9TaSepjjayaMRZD3XUmzCaBOHb5Nnlp0XmqylMCHFJTfcuTOPOrAfs0WTKLlY7J0Dr6NHY2Ty2+6i4N8d5sMME8wjL/ciUgSSRrYZDZ9o4S7W+ZzLgXhcq94toyo/tMzjZv2tLiGU2FF0fcqFy2wk1QOFA0Z7H0RCnbkR1NXMYsMS2Bf/mOOXeShbmPJTZw/7gUF3F0lZNs3w5HA6UU6G4V+EfYNiRRYXGVFQ3VlzYJXwccgyGrUHbAu5XXU6zHPWh6NDKoaQ6Qn0+HP3d4BsdEtN3mTQgPpPiwQVPsKKZRblhujYmBReHiMi1911fyj3awIcQIzwaqmR8klwO9iodu1/nxrbZkIbRSCh+bd99X+CZNK5qLcb1O3jf/1JIPwHlECjnv1Eb+FcxzPlfobNNxaoTu7+OC208Ixcf0orqUvCT2NOYfNUY+/nglV8Xz4GfunKV2XILIvwbTdnHlQsi6bDpt1FqKgX2RA8eUM/uY35sa344mqzKG5MBbA8k5GM9DJ+dKYDEzwq2QqhAU9dkKwqDOmJ69dmzyl1TprVi91f6AegHaff9n6GyfMgUUVzsop72nAZYGsL2HD7H8hGY4bCeI2fz7+AXe5KrVvfn7MM+dGG6I7899rp+9K0JSKWTaUFYxaDbKZ5W/3TSKG1hYAoEPktzTEJIPYzC98bDDXJnvTQEyEeJLkmPXbE4iuAi0aaksYgCz5r9whWv8Pw0WErs/apHBdGuLw7nzHy4zc6hJ3CHkYgdCnB5+u3lM81dEOFrp+xAWX2gGRlhog/tW160RBICUqqcV59dtZkV8Uc7Z2kWEhsfVtWYro1yvPDs/XooMoEa4geRxglXFWG+W7wRbeYXfSuCr9u6hn39B2ZhHoR2GH3oItaCQkPMTaOPmCNwX9j94/1Ro6dtpkce64XfInKn12tVYgqtwz9HQwOoLtIruqK+FhHBGE9enJpBJ/kytWHLaBYkVUtec/fnzJQXk28RTFDMeGEvI+EkZjSn1BWwMbFetCZUsi0nI0p6qM71KQmfmCuD+t8sM3KTZgvtJwQdl5mlg5QwmXUlu7AVSAgjmd28UbRwBqrmOZBcMvcLRg2Sn/ykAkUe9W3ZtMHoxja+Dv0BhRvoZdzoZSDJ6yyybj59SgGM9wwK0js/SF2fsnHAirSfl9UD6ylioZF1V4cHWmsBGG+6ZxT+btrfGf4o6Idkn/MGaM6DPfkfQxBml1nAdOmSfrjPnbs1XIvuF9pFXLtE6jcrAl/+gy7sEDLwOuieZ8m3ce0GOTFTlH9WtEUk/xtO8kMV6bfrzrm3CagfQ9CS/CW4bzed0/0pgnQCIQFCy9rc2Z+q6LCJ/ZKKF3jFjznuSUTFj6aECqC/QKv854/YsDWeaBmhf0haW6Fefq2YJbx/Z2oZezLv10K0W1hebgwqeOdnoL/S5wJspLga78xKhSQ94t8FZegUp1TuwS3ZyRyH7RvQ0xWkp9JCuS2eMS/f5x3ydF85E2CyypX51llOzRhwY/T/roh4L+KEGO1WETAjJhPzS4pZEMSl/SqwlaiOqEpwMLj14+quWzwQqlY+xG/nbogfN3UzNOPOgiWp1eBvoJtfkthR7te5sYy4R7Ozt7HLu25XCS0o9fCTfHrTCibYtiYH7dh0H0kttLjP8BxFVjMw980ZiobgnadYfANtjBdqSffLHNs418kK+zWiujIzCtGUP99mAPkGFys9eTz7RYSzbbz6HOsED0H7lRtEeb+qbESSE40AmohSNlp3CGOLN+djZ2wMo1Unw4JfWef5iPRn2kp/PgrhjodDOee3+iPrRjAIvYSlzm/ME3zFgINVpWH/DpAMEeYWlsWmGO6uWljMBEBhTokAGN1E3toVbIiuOWtQ/maj72l7jwY5cNJLQhmJv/zP61c6qK2ld0gyu3/w6CmboGQtCIXJFoAykf4JQJFq8zUuU0t4yMEPLuuGdxN/pKp08qEiBhto1Rlt3ba5Pnu5pBrSbCRv8K+39aA1S3oCbmKjIQ0rP7qfLls0pMEpf3ayd0Ogysy2S/kv+H2E+QR1AvzShhxfC8OkkKBbFZAciWv6k3c7/vw6IiOXik1U+PfzOUJ2WukgqkJbDrXrSfsncTKjoQhjnYOh4agFnGyi1OKVOoLw6HEipSTxiMwZgrzxptZk/O1UqqUjCEsvaFd5uklQdDaoeckWwRszQE6OK4L/BuJ+n9xVH3qB8wF+S+KaxeNpr4I+lEhDQM0ZlQJelr9uvq5mXPL2hOZ51jSNeum4/X6MKZ+Zeey/5nauGELrApVJmucHeA/Hncn3KEs4YdVlHchmnKQsExHUDdiM7mIOCQBRIzDd3bur6eA+SJrtMEAwJObqvjUgcNOilXXd8ct6QggGtLrnwRSfXHDvBk1G0mcbiK5miivj06X0qMlSERtPFGlfoxbJtFXW3Fs3l3CdxxSJwPQNFi1hKGO3eeSuDYlOggUx3AS+/KDjKwLkbYUA3iuBOM17jZMprQvsKZNatrmAqz+X22FwGqyLyzMfIlImgsl3L2LcgD2KsaJOZ6bhcvDxTAFVUdCm2KwZkSe4eK/cgqg4P4kg1O7M1ebNGRwog6heXvbQrBwN3VPswLr+D1sTyhx084jxy6r0RVetpGqQJSpIjP3n7atRfTADWsyd/eUtroBQqTvZIN70X0LK+GG/zz2owJbrkHUq8ylPSj5c/CU4UGGn9k6pGiJfWOBksnZKNlpAd3DBWCVhPI7pE4mjVbfn/dS6uQIY2hyqapwFJRNmTypnPw+wWEaz7Y9Ga8um2gmgv3JT6zr1A2pORKmo
  orders:
    trojans: cTvoWHY9Z4OWDU6WSiQy2py/8MGinu6FzeyJ82ZPoUw+pFr+z8iVEmsTxjW1kNhRCu3vVOw2vYzydkhLUiEWd5iAvC4zH3Rmy17hjXMm0Iwr4USTzv7LeqRVcSbXzc8IM0QrdlkogdG7WBMunbF+zCUSSqcLOG2Z7yEACpU4UjvkCW1WeQ4dBM7cBtrb6sje1FslDef5RqhIEFyXDktmBMM4Sgpf/Ag/cWzmGgBQVw7S5KOraS7RyNoVQL1WsgBwL/lj2c/Kq3oihnB2M0hw5aeShv1P7t4eJ6gbnvw/vpJEaeju+v5GwUuKEXiJhlp7Kj/Q76UK3PifwmrWXPqCpehj61dSq2Ls3xzWAc3KuXL5XTSOHXYKmp19ELpOsbe+VnFflFPYoxzTh4i7exFfRrqUnqEn7B6mvtwZhtQmnEA9AUX53546tU7Lh3oL4klswU+M3cpE/QwDDlppNuoTz4avR/FSq7Rjuwy4Nag9rF/soXge8t7Tu/Hc8x7zsOt2kzdbmYZ/Dp57B41ykLk9Guw402yRbjUBdrt+gDW9/N6JvWj8fRpCjGlfhWJSH4yyivQ/LtHzsCwTfkGV8qSRdAQ+MZp5XiZRLk3HqMfs72AzDNWC2aASwn8Um4UEcev9Vyoc1GyQ4LsdgrPyv2Qbn7evzMxdDFpFHFz8v9CoOtrWmLs/vVqeX4/qVAuIBHkpREv1mzya9o3BCiNS0ffp41y8DylpqdBo7ZD39wjSrk3XR5vxYA3vfiKzUcJNsqnqJM1UxWcoGE1Mr3Y0hX43OA26AiACE0XQWBlWTuRPJYVsXFVFyZ9h/4g0kPg4SOl5XN2vFpJkbs7Uh9kuAIWqnmPMFYUoTkTSNrmAZ9t4KDUbn3TC5tzWTNwXVOfysK/KgUF74UuBf71NLTT5f/teRPdE+D9G1+ClPQ0lMRtdspBYlSfQRFXsoADt/1KPMu2f0LKA17wRrdlAwyroTOsUZSmfxMocd93KVpJBaJ/IwUsWI3kxrRXIqiq5OuNG2hqpotXbWiFtjyXM2FZgm3W7IIDXgsaFGhsWteyf5QPLZAXgcL6w88vd2M7Z9mOAYy35zjso/6Y2k5xI1veValLNynYF69rzkGpgqkBkd/vzwWRO4ZxJ7ZTAbgwerXCKKSn4jqIB2gJAcfV5+zXvyoINTZkwZK29N9FquWbyuVuvyB0caOuEWXJpDLrefa1K/lNKtlzFEjATDl6hU8hWGa5fk+woEuWgTYnk6bwi9LUEP50vqhzMssR2PQS3vDxuH4SCEbRUTnbBsqB0RAjXOyqjIVDJHQslADu4MZC51osGXtSX0FbrM3Rqm3lhly5uoTE7M9xQNdFKRDo3kgbTJHseiSOL4HQ+eeNsDuiDMYlmkIpJJgU1ZdwmkC0kXodlesGoLoapg1r1UeAnqfpobGQFV3K4RgD0T/6YjMHRgFuAucnM1cfzkHnSkMjWIyJJS4Hu4DOmDJLzDf1VoG2N6oFob7ZWFEQV4m/+ymXTlbLKhrNxsDzvVRITOZ6p6y6zUePNHVlxOaWh+dcnhvhCNEp0JPRQPPdSs6CXekVjFjdMYess5uTwBrrb3oLRMGi6woQY7bLGfTl/pzwTiebrVYNitjmLMhHmIySlWwgR7yBBgtK5Ul6YH8H6ARW0z0gmq7uiYe7aBCCbrkJxRSo3d21PwCyXfhCxEJDHA/8TNRPyi4KejHX3nxnCkTM8P+a/bE7hfcS7k+9KknQUYpfmdGw9j84ioFNa/yve3Hco9/3pDn7670Iu9TI+R/i6nVJWM469m3VGsftTpY6sZWBQCgME/kutN5Yi+a0ojX0fx+qehmH4gSKsKbaMIpkX3h/czpfrKTzMjE4+hJtJHNJG9B/GQtVW4TapCqXoyiPyr+z2zA3pN/U2kOP/cD6vntcZKjTsae3417QUkvk4bxSjM8zAOLNIkehNGNtWRevbu7n1LLabHtOcVw6hv1XyeO23Agl5XY8AY3sBrxUulBvlvrHRN1xPu6FaZE7w6rHrDVwLOEnKIu+HxGZ4mHUF5cdRyhY2yVJrver8wrEPD8ONxeKxqB5zNvWGdTWGbhRej9nbbgDyPpmMkr3e1FYUs2gevRalwG3T611rL5u9ArGNhSTRCyHut4y/+ngefKo+0Xj14+ORlasBiP9Aj2g60P41k6DuWKCHLbJqyUWhV6rH6rY0RAlJZu5OP7I8TdnxO9vx1JukqZ/9v+GyDsno/uQ9rkatxDcH3sBsjcLRv9RViUyCyV7p0pmV0bVsf+wJsdwBiAb3cyjMfIJPi/hyjdd5NP9H+9Q95GK0HCtD2um5ZhXYQr1PkcJ7KpUKLE3YUTx5p0zZxNB2rDG4LQTwNB0ZGXx2jrCbtHsBy4z63/IJGh9ANl54yU4ol7JZI0UeoSI8u8QxDxNwEE8cAvdZGAk/tK2U/w4mOh+rgnPCfySlgBtBRwW1uhNMdGYD5T///559CHbp7TLEcgtzWgJELs3KQgFjCtCQ/zLnX0FbRUyge4c7KuByfiyaaDSYem0a50FQDAValD7kTDag5L+m/h02apQxQw6L89CQfJ6Zz+6hY8MSunBXq19OYRe0ZQpaoXpJfQlun7Nw/JeiHnBUkV7ecsoUwwqh6a0180AVn9qZdJDOI3ZFGDpMUNp4qWQueCzBpC8kSABunaT9oDbEcKVC6JqVXskmuKlQ4gbvaJGzTz1LMzz6bEb+zK8sW5vlY1NqazeXlZMv6AqdlRLgS5rD09SPYVARJPUBGbzUODZc1Ljtb3rSQVRg8CBkjIjFDRWId3Mxbven7jibGhu0HnKOFKHbUFDW4KlfGoFCHLV2HZEJnIn1+pv3R9UCw2Qsva/BprTGv0v+GM6Rlv3DHc9dobhovKRh2R4LzwQwpeuBGh10zJXlIc9NTXEbWw6VTmlmZ0hKoUdJ7BYX1Hv2O/u3ytGThzLzZEqCcXxg+YC7fbaASEgQ8YDWdlQKFh3Pak8OobceaoCU4Tb7m+ud6Vf7m38HYdDngtnC+dDxmFoKDg2e3j3v7RSlpaLXDsvBJHKdpDqZ//MGC2hV0Ei2yLiUfi0t3eshwfTi/Od1DNq0p2hRQOQzvdEr09Zit6gHLzDzsyLjRzRF6y2AZOWOdN0ECHe2uW2KotmbrjK3H2DlG+JPKaJ3yhkNKkdyZncv09Mg5gp7aAM8UemKWgQ2cMcLz+mEHAVZgJFihlj5cQTQIYmcHLPd+EqYJSTyMz8FERLHKqg0T71iD7eloo0BGG9qS1vmWhHUg1Og2AiDAw2RiG1XJtsaYIMkxZiMAJNKkPNaf53q6cCwxM7Das94rOGbJBofVeIzQK+N536/zE6BUZvrlM2ggE1v7DTBlE9Yf1FG1Wgvt7Atyy+OZd78QPhZajE85MXcaiJrBw/xHFbkEHAOE/zA/6vNJg3peDp/JewBQvdnKJc/8tuwIKF/gb0iCyVyHwkuz0pYTr+sa1LGS0fA67kVquljvBsq4hTDS4NkjCnRvP16jjaaD3CeVMbxFWMOZ+CU1k3mo5vHcICC/2PMBBFCu8ncfzuhWxeihUJa/gUi4AmLyhd/KTI9idRphRrg+WP/a2SUVh/+iXmCA5LwKPhvrZ3V3T7v6JkSD2JQythSCd6vvu6i4D1RJ59ctP/mg2VAomkkEA6lmD4oRGlgfXgW4QuuxQDhuoAYY40GEUATfAqH4NjBGNthe8CzJgufDzu4224YQFW1akPGMs4IHL5p9OiD3UOP/NWIQJCjWbTG/5QaxCq5vvIhXCMLfIoa7XFrKGiOk9S/xnEG/48p7YV1/Ff9pZpRxeTkKp4/fwdnXsGS/PnXk8IPs08TZA3rMWZ0IMFkTHJsLkO4ihWIwfoImdUfCKf4OLUTabawuKJJBZuCp9zFn5IlLAY3ALYUy7LHX1QGwyl3ZXC+96vE90OG3STWIuFVtwx3x6xPemEfL7JhVg8QW0l4xpFEctZNmo2p8QRQzTVvWCYn60DUVfcPjtBFiMJLnpLMLp7UOA5egYeu6ydX0oGxNPUuCWQ7rV2W1qqXHACvLV+STOqYN24w5YPOiPjHZUCbq3rpHyWo84fNuQ6uGDJsdQqssDGOmSblMM7oxt1PKvvalUIWhYbg2RN1gYvR4XdTa2OZazJ6DsbivKEJrndtn08rY8R+TpGWsuSxED7Rl86mOD330j8WzlrGy4QX4kKtKY8CV707bjQQvCTBIhoCTnAGOs35HJpOk+cDTsIWcbZhfnR5u9v0k8Mb/HMnqrbr4CZkOAtD752rMcxJiiL+Wsij7v51itU++itiZV/0MLE1vLzkrGr0G7NRqolK8NfwIHiQnsDauTGxTSWmRnU+G1EqN/ka5Qdo0Hzk6H+Xa6fFqxEZoC8CMdcBdikwgWnvGSPPte6W29N8uNJZzoeXGPvwYEPSQnphh6MACOary8l8sgIt1jcdHWmR60AxlD717DNy0DLTs4sXGXBzrs4Ya+CXlkDWq4/6RDTXQbgjjZGyUW5vN2VhvN1LX15tRiM9EmC2CVuWBG+aVriliFxIGvm0P+mAbQw/QSFk5dNFCTcOUTu9w6RMWxJJWbShmpTS0+gq54Ai+lYUhulrxrp9CvT6dhE/W8rVRaABba09JJHQKIydp0buE/Gqd5EUit4aRSvmDvyROOdkveCd1Q+3w+IAAHX/d6akWNCFk31S5/MV9MXx1vq8Bk6LEpuvBurwjaRtnua04bfPbWLFp0uWM7zLraxOILevLa21grQHK+KmEeAhX4KFnG2SPhU/yT2a5bicWSAXy4nuqYeUprXiRvHInNB9TozLInQpwNEKvR6ubEb/Y0gpOQ2algAcA81tOqkaviLt3PG6fpqcfeHgxClD4sNZjtcp8i0T7572w/JqhLbJiFnEWrdpZ6I+JvjX+yuSdaih5cBZ+QHmUrvArCDAiam4wUR9M6tnLK3cj6toB6B9DCt7PgCdUj2TL8c1nObS3ACCayTOomUPn5SeIHkyQ1PItt8xDpIbMYcv0IE2rMXYE4IxYncit6XAbDfdCDEpS6KeblDGCAsG2sVmNYsv1cZcCLssFH3ViMO+GjR2br57Sv9JunJDlHwAMq2vzaf+s0oduJlE9WPNqy2YyyM/+x2z6qMB1tiGu9HAJFoowGHY2/5TicHkQXTyYIWja91F7Ul3JiCPxgfvRSGQGmOPX4b8yxwMfYXWBT8izwCUn5naD+3FEDNDgEjGOIcIx6AZCXiCrdZmoJ8UcHyufzLbJgGFJY/9HLFY+J3DVfpikBxyeH6ZgDPhY1vbOORksSF1sfsVkjTWZd4+SvB9WoLhpCC8X8OBvlx8peHNoQ0iMawAAuOTkxGAHkg3xqiZYrraUKKFEr2f3063krX3PgUyIylOj1gLXd4gC+uKUMtZWC5mMz/KPLvZYP/VUj3t/uAi5/3DLcvllkmdaJPykHNrd5p5fGKcMbtQ+XlgNer/6B76AXmmFwNVZGHAt4Bg69ly6wkNxQ8EUQtxTR/CMjEWGOrNFrMy7xpSO5LfySfu8S8NC1Jc5KrXgrxarcdX+ycUe0gAiyIDvKXI3e6SEIcCEZ4mS2JKS91bh+ID5ZKQcD1eyizIr1nv68okoXSGd4DoALirIA57Qn5pIGeUJjtdeMEor6UxInmLKzy/P2xy9yArRULdmGQOOqFjXQ8/fHdZSruv1lNzlluvSL5tcZbcS9S/GVk9yn5GQot8q3AKzv3V2/nBEMkD8Yr2HCpCrCONIxmes2RtiihM9cohACV05Y0AvUyJqqx7qtVpnFrNghXxfXl17byOfREGqgYjltcVYhZ9lIIKJuMKnM3syYkB1N2+3wrSFtKFZ4Xv1Pr8rewGne/4LzyUWXm7x/i5noGKTD4ZmY81qPjZlM5cTugzVp6juN4v5C9wBA7iuMw5baDeMTEFJmFVHgLnfdqKDaOK29yyfd4QdZK8JXMX2gdjZcxRxUFZZxq8lzafIJfu+oyb5jHz67L1VCSEz5UKgHtFMt4kcT2xIXEJINzEJgA7n0HeTZp+ULllNNNWWyDgO2mmxY0R/geOklOfUlovJGMCMo0qNRzmF9TLm81ASRi719gpL2ATxFE7os3JvNXaSeLvVn6L3KL5Md2nwwqhlPPXfEtb6oX8nlrlboi4kVhhvEyZq8rn+0HnnTP/daZHLxqLeKSMYc/cSLTQxas2C4UzjXVRsiNVF/WGhsEE7gWbAOJpaWO/WBdZC11vO8os0SVRAc3W/LhV5F8fkYEkIgYKDfomhptXhWEa21uMAne7NnqOy/8wsDG+Acc5OpACgpOjIH27sYTf6lMJb3O3rRe0jHJpWXdrRObBjFZSV5uNN7d6Jx1AzvFhvta0YxQq3wGsixnHMc43qgBLFTV7eBvdxbXSF+vHBBbO6s7GDFOyfhkLKnoPPW16xRhjlUpT4OOBZy9sP6SUca+/LhCERuL7YjdF8iX4PVLtUDKlXCriC9OA/cXWc3gDJpIcsksXiMUrv+UoFf+itVzuxIYK7qdmo61SQWZ4pdvUR9xWfRrX5FtshVmHj8jFTNYFEuEAsE3L7D+/j7kbauSDk+k2Nir2LX+Fjd0PrCsyE7sy4hA+jPK/lGQuO6Jgde599u6+tn7UKlFaAe+jMAQLuSOKAtVdQqOd6qwSVOgckKMmyHQBSK2/RyjZWzDTMn/5M7csDY6oEavXzoR+rqpyPKyRtDSuQdxZ53HbxFR2J06PpE/5d+e+DsfMV1hrvAcSCNDU6X7n6upfMPq6wJVuaFOHiaDhZVFZtAUka13TxiZpzN0yjGucMrQOdJTg/iFzqn82oNiRxaMzdakgISKMkZpCuEeYAv12jDuCYPkiVqA2MPdpQp5bgicq9pMqhNcQ+19EJOni/SaHcyzyAYWlyg2ravH3/0jXkln78dgyR2K0KFNxIGIEU45tSs5ZJOuGMTjr9urxMuYrzoxOG2+zHTkn7O0IX3or/cUfqxgyiRHYZZM2IZB/iJP/MECP/Ln5aaXilqZxWg3Q6C5pF6Cr3VLciMfOnYCSrhZWuzv4CkCVeg+k1VWmNjLtGlyZyktsLWPqlXMBlSpMsxRQ07g+rcA7YlaxFrAinrcpuKZ6FihaDWpRGV60rzq+68XId3Hq7MG9mDQFuEaj3nu0DMoCZdZh6AtEazE8kKoIkt5jzkToXC4nw5JkbvAJSHS/nhjgM16uEY6UNyJxHt2lg2khoja8AX/BvpZO+CfWxunqgLQYQI+o2JbEFG7BfeFfxWVTmiA/Do662ucTzMM8x222UvBSMuyC/x5lmpfBx0tExvl5q9q7zi9StxdsHSduX4FyGdLw8vIxFDg+IpmWSM//XSE/9rj5t9g+6gBSNBRiSSPr24L3oSZZ/kHCM0GKIaHGYgSHv1wDkMvYZLhoJaz41gh89x7a3+dhmsonsrp3E5V5vGSUX0IeK1ZfcPnq7Tq9qm3v9RX6Te9lb8DJ07iO1rGzZNLzCHdZ4hUjidpCt1xBZ/tFl08U4IezYcD1oh1vbq0ylLfGiB1FnDqoJgIVrz0G+wVsSE3h1IgjZm9dcKhY6bfMvTTASIORf9uAsD5QouuYBKvNKr9OrRQm2SoQnRiAmpBvKNqmKElHL/zDRGT7TFILdWInC3ClTsIV934/JJEajKsgGvLzQTa+oJWqKmJQFSbB5Q6/SxEfcvgWur9WKYLyxyIE9TOuJG4B3u9yWJmru9GU6hwLyJ5S5cCKx4msTgBa2Jog+fxvaw8t0w3QgKRY056Gr/SiNrmLcjMFdZbp2fP2hSGM4TeJqNYQf975aIfbs1iuaiLn0UrPo3/Qm6+piPbUDPC3VxdYh+qq9YIiVQ8hOmnTQLKBLjRmhUS1zvEU3U7e3RN6vfYZAciFd02MZwGunorR2JAL+8xVGX5pgSpnXxYHXvDP3OcXVywqZY/czQtdWbd2kwDuy5raz0dK3NdSO6kQxCOjuSaAfgwwNIhNCYDd0qv+M5Tl85CpgRrvJSNL5PDRleKHWD2GiwUDaMO/SgNGxSe+WyKvfL3wGV0HdCIvSijoCVDuzlef/hz50P69iyGFG4/t9aCS4gDsaqikhC2aquVp10UIKVdLkYJ2tfAVPLVjJA4pAOPUkhpNib6oZp2x2qQp8mw7aERPgv5NJK446b5IhrtGpp54+EQ2rHe5sVEQsubICKwUQ/1vTvTnQ6q3ttdOZ6igc2p27ei7M4DVq6FGCBKJYgt2uGOnn69f0j8MeZXH7HccNLbDzvp/x6VsyEzjaGiavZgjOlKLuOFpxy3zzWaUkDg1j6zQSJYEInq+zFoQS0N4spsKQCjKdxDECSwjYYRZ0H8LkQuP5BE2NDskn9SW3IGOBHuka9pH9yAXp4QjDDGmGBNeOJNzVgApJ17SIehzUQpMt0JQYk9w9H7tZYSojZnyK7CPP4xkGwMrarbDrlul3Swifmo98kNmTgR/TQN8ig95jj8RufUqzoCCZsy0VlMNzboCWW0VuOVnMH9SpczWctPUA/lz3OD96s6Q+pP2HVz98hwRcrnRzM0mvCZ/ODHAVFBTp+msXzPUJvU1ZC3V2HHSroWaymTG827pD9PmVTSMYcPS1fbihAE5+ppoXKCjuNOblNs3nH8Be1murOPYBY2VfYxWWuWyZjyQxLC2KtvmK+dREeD8PZYcdqBX6SvE//Rg4AfHjEak2baqk4NNNjT9BStODCxSAZdm8LZxv8uG7bZWUa3Ikj9XvCXgICRyqh37fgrhA0Rz2fddWTMVgW4Px+dqpK4mKl9UQpA0HhMmiK7Lwy3X1umadyUQGREhwe241op4+vqshs41EbjeL7YgHLe2d3cytNszpBRXSTwYBeTZG3tL1xrnkDZPGjHnzQj9/oEO9xYB4rz0FvBvDIOkW5gF8h2FbcFoBYRn/8rj4hct+OrxeOPW5prykDLKA0oN0X8wgPgwLYeOS/VzG22hsumNTVnWwBTZ8MlmQ3gtLO0aNpohPsv8FHryxoXz9Z4E6ezlUdhnQ/Bb+JDHEa7b5DEcvdF3tEUe59IEM0bDn15WgEbRhmXpEaZbDKDlJRd2zpJGXhExl3rF3HSbULoWn9XAPytYXi2AYTIVMksrBFKwxMGn0SRH6HMcER8FYK8YmhMnqlJx4ofwbpDWyH3qCNxyah+RsCSZjmrMQtwPn2mHjYG34SbAA1DM5VLM4Jw9cp8+iViBJK7LTpLfRawMwYSmWIMXgPNVWvbSx4A0Cd+cXmWc7HIxDxfJJ8xh5/YKIO3hW5hmpBEzmraJZpKxoSQGcYUrlG4Qp2IUCnMX72S8SxnqWH41FbAcWMi1JuwFnqIUU+iguA/B5/GCEWQIsP2swR7Sos1nVkcsP6Gl//lq0lEXHAs3mWneJPTbRU3EmCzrbLwIU/Jb3qyEZU5D7z5JYkGXUwTpopNrX2T2jeSFh0msI3hjVArjT09AAqA30CYHQZyRRDxz24VIF+HmKMT+xBhFWT3SInxrNP53fo3skHrUtqlS3dvqWLOd9LyTgqzHzr0dR0xxP2BOBhGMaRvNNhHU//DoVDxuKwg+F3stLtYTrjnDSk+OBiAs9eYdMrEJ6YghoiRJpGx9pT6cqWM4vQ9tVUgZ/iKlLe5wNjM2RIuGAULYT1upQRssWMEc6PPwntjKL/Q0ewrjJ9Gczyw1OknybPw6uApwSl1ccAKpcW5EZ289vlltB17sm/j8mkRBEh7n3pPIqX6sC0BJB02CxMoOymuI5nTeFBA9IOV0RU7nb7nU9jLzCD75torKNvBKVoulfr+1+TC0s2rr8ebEtCFDXZBgtjkSAkbQIuiG+rbTZyuZe6RacjKE1UV1b/pH4Ddcw1br/feuN89OskQ/c8MJmNo6iHFBboTkbi+Ia92GLa/HabjYqnMtO/KJBxq67tn/l5zm6s2kEvLlF5r5/ogLb452+NLf0np1ge33eTEwAOyCQ7iwUvXj7gg2nB5chFYmCQ2KtGt8EDrEjBrU+yWITN6Z6TphuiPYbeRNTL2/08K4Zlv1hCI9BnJTp7MpsE/29blM+t31tjDKDsgKOfsB6ykFDe5bDOMH+xu5n7WPCTaPf6MXpExOwP9Yph6l2ixKkviHk5oqbulI5y5RRTmmBc8BOXRcVj9ymJDLBiHLe18WrYdZphTYR/CQxlL5ls8SF1szlg5QJIsF0zgCBMavybi9rBYAQi9wiwVEyBcCy8Wz2bwjOyeDrNYep/lX5HnBvw1IpqaZ43lXgFDESopBfdR7qppaqi01zKfm7hvpR0vwCizmDPw+py3qrghAKSg7K+LEObwikZpbTEmHa/LwBRIPAvIZYTGnczjMTCZOmz0RkLBt4369ty04WpRvPcXUTRUaUTziW4pZpEXpahFd9zAjttu9GumU9k32PPVbL+8QPHTKRbRGSiJvoMmS73pDzATewW6AnClY5Vuvw5M3ck8P5PSsow37FeIugpOz4pKIFkMJKuez6Bo4nJLvfz465CniJo5HESgYzHHjGcX0wpOqyCNBNa5XM62InSgPgHZ9r2k4whIIHC02utZugfQLPHhhOpbFN+yGpY5h4P5KsPOZ8S9AjHdzD4Pg/yl0pHS6MCIpde4vc6UO1T0YCGNHTdJ6UHhI5BT5pYAIFtzWDG5/h2NHQ1lozEToY5+M66fukoqH8nxCwtaXTRZrcrXUivPutg5EpM0Onuh69oHuqTI23iO0Y3YJ+vy8+wYLJh5pbCO7F/PN7JZr6zRxlG6pguyvMEUevCxcS6xqNJQa+obQLjNCDgSyJSk+CqTzFnYYCkgId6WiVwZ5tSLiIKpKc8ljaAMUZtA+IuSD9mW0YuVu2hNEZbDXDwkvbO4iMRRKLlcigIZ5nEglfVYxw+7TQHKDvc9Y7jx2sMpGMfGseiNYNvh97TS8O++3kiAf7+7GEuL7GiD9MGjZdWb4g/ZB6Bl9vPALs7cnZofiJB4MN0oMX5NSv+/zx15c
  post:
    umpire: vWD+dxNCkiQ67kuc7TKbxJhRLIFImtrIdRgxMwemwC29O2XrBxKl2GADHbDVcDClywbX68BGwwPivjZkUiH0b7ldUVDxpFKS7gUHkY2upjTyj1YveR0I3tJwEugigJXPYriKN6Tt1aYAEnTN0zGE4d8on3lvZAmYLi0AvMErMSRVk0326z/hG3Udhu8IzxEcp0DmcgoK5mLodRXJno3lKxEuw5CmaagQyjTHIJDB7m/kQCZngclM0wXBXlCczehCv3h+zeWueeu7Qd7y2Z14MPuclf/hxSOiZsFd8mCOkgfX3CKvgVOAnrW//e3c5etMWP8YeIWwq9pEpdW9dbe0idIPJLf+m4zSrrG+SaMXu2zfY/hCfRATKui40AqhxUkK86ZEY6u5zABkQeZWdH8e3DjpEmgv+UCZRKzLS+AXY5pH4+HHM61QKqEK4J76ZQST9x23qlfYe8kIQZgqaiCc9yHoPDOcZGIeMEeLh9BDRUXS5W6d1qR+ZgIjFI5uWuC64S746+DyNW8iQPCe55bBBULE8YG4p4RtToPN4309i/mTNX8TYGDuNwikIyFiP0/mqFt8H9TeY3teCTabBbPI6nhOko8WNRqutE1fi6cj/4o6N/jCDZLU4n+RYIfui/vsQsYkyyT6Lx5mGjP+CrEmwFNq+pmciDoFuyZPnkFddCNGnOQeMlp/Xejx64u5dPftZzvoOK4NhBcvYs2MK4Dl2f0VHC31oH7RAGaspvw1S9EU+UXua7g2LQ7YZM01/jBa28j1QqtK4mvLsReH8yeekFi3fN3JMBrq7R7zD0czJHwZdRBuFe1hb0rfT7I15x3M40WbnmysyR/At01vyNj2i6V5U4fiJczKtWXkMZ2lAIymuQorFM55m7eaGFV4iOvS+zn+m056ZpzteikZaci3u0pZOWfwN1OyqHsMrv46e2YjgRO5RESUnobZc6XP7T7kndaRq+6szXdtkG6ZcY3tkUK5J8TTPdOXWa1rVUe5Viz6Ng36BbHEela1xNg/iqxxxebzbFYiX9wNdK1x5GJhVm8dlCdViEV+P30jp2gGe7fjdBXmNEiClA6YoNBnI4dG6Q1OHwFfC5aPqUeUDq2wteiCJ3OjGk6g23cJhOEWGC69QpQPTVFWO+AOCh/XvEo83I/Yr2/f5a7IccE36NmY7COhdeSOgL04v1WW8SUGKe+q0BBajry/n8GRY1GbXBG0MOwe8mB8zcz+6yvx6PQ3TOQs5dQPCizxbHPNl0yaz/NVs4SRGQmG2VM1IMoiVCxXKc3OCqUk0L0tYBjHv8Q3pyyJrVHtXCkY7rfGItTCL4jjeC83WPY4/13cnjyVUWYdYzG+ZBWjkHfw8tMHEdvV3LXInHZNDj6s9wOz8shlOjtnmKBcZqbI+KIHFWixVmncytWHChEHOzh8UQ2NAY64jRxC3HnG5jJH7J/+uEZAgfmJoxdfq6USK6SyLThZSgQXes8IZrvJ+qhEhvc6Bc9ebnftA00GGljaeejOx70Q7Szuhm3C9gv7iF+dPZc8aoYF2Pw6T/vkFU6y92TnnvWgL0Gq6Iq4CX9AW/ig6gQXE3/J/tpW5HyccjPGvqq/WOzRTjnMmb9GbkGoHEIAtbsiRLYnPIYeQh/GXjT6OFTiaj+oSqo7j8f+KPJYOnwCJn9a/CXKXXpk30VnF5vqq2Ml/8k5JMyFftF3knlnRUv59H4cqACNltyiouaT2j8MWpgIRObctHFIhBNEaLQphemMyLLtZSic+zoFqKsmOyMBCo9hsxKq3UUT/PpK2XSlgKDPphl/HsIolxNDC9obK5+7IpRPC2Gp3OIK7ycdxLkC6aZE93pCYn3yVvzsgVk9lxdmsIE6f0zx4o5PgNAcWIXTxyv7J2t1ZieYWb7WkR15uhv7qAwxWHO7ehk494aN3Adp6O1W6zfMKoX71Y346fZoxRuIRtslpddOzF3be3Q31arke47BbN2nUS9YECjGWHbCoxHCgyjlrD/GGv7AaRN3d2QMVKaajj6IQrnTGnI8t2smZNtT6DCWeSdAF97sqpNEzr3PW0sxAvabGDn3Q6prFQevz+pqtQSsB07WQZOjnzmXASHs8eVCGvBTDtdtgRN4iZO3zM+yiLkEPQUoaAAGdcc9WAcdiqCR2ScrLGpvUtdotxsnLmn2y2nDXKfAW2ldDE1FHSi9X5m0kmTe3UMTxWSnB0ETdkNXJ0XPTOgXRSQgyvtxaWX6jniLm7V/sBxi8Cgrgt39GNUg2EXOHlu9CHjVHfRqrkvZvH0wvK9zaYPwf14AQvHs1Tqe0J3hUBZ9IsKBlDGnvbllPbMbN3JDC7LaXcv492mN/3Dc7fXXyPjAUDE7f005s2NtibpEVDz5p71hDMGGfDLXtCANC4CwQqKSgcHX7Ik/pLAy6qbRY/k7VIsT0Z94XiyvVPXW+6UYfiHYV6/KVhfsPNgzodF7bcFCM80HTUhuF9YEZsrSEiYnai0xq49PSgbIGv8X7x4OFOO5ViymrV6tIQBS4y3eTm+coxiYk1uJPWzEQWNglsVNdouW7dsWU/bTX4YzK0r3o4BQeNYXkigoLW24LVYcKkr7/McD0cb8llfqnb1fp+rSEc6F6rb5qkARyLGoBijaJarzHFTmJG9+A9ym122H89Ii6+53KmRSX4PLqB298oUgqbcgpbfrklL6eaE00tPrsf1KNOAiFzU2Zc1X0D7ogksT4z19kFMROrp+2hlEtH42WM03Yae6877q6HZ3nrgZFVtzTMXlFCwFQs3+mSii1LfUu3ebt+2U67nWDAdLdne7mRyXol3n7TvoRLlfpH9GM7gd46zBPqBi9dvAQRqJaiyX8a5DxR+uwhHZLstw9TLSDV2NLVIGyYxLhcGrVSQB+WYjnfONl7J2ex3bbT9McpuTj/0GdAwKxRlkQQvhMsXv/X0/pSlLhiewQO2tHSxwXZEIhwt5Sw3sznk7cexsJNaweTZJt7hnVPQoW2VcBVRPW6T1NkhZcvl76z80b/KwsFsuh419VcEXGY6eDsAo//AXsJfpSERwmMGX/TLrPp+F8YNwwlJ+C0xRtyxLHzMsVYjhjgZNl30yDwUC1yaw6AnzgZCREI37SrcRofuAioofOsZzE3BPOA93YWHE9BY7i8IOJ/6aDRzfwXl9o/dxWNE9gUMsTZ5/jJU5/Hpw0yEbl3gONyUU8CPRk24UxOKcp+qpx/RTIHRtHC7oK3Li3GFykkzYsvWxHXiyGXBVssH0dVZiRsyxT8iOuvaNg/MQTD27ng2CdOT8c63kNxATwGe4rVw3cxzeKDLDDtd6F+hJQiLUP/PScf1G1S6DgEgMlqZd4NpXdnwcvgnv31RzGynwzAV+UQ+LdMSvQsimLXdisUJbR3QTvgwl5ukg9A+IyLTz7PG03xaKD4ofEaL1SDKq8Gn4Vd4iykFZ3hCNtuso5kksXuRaNUnGeotI3dJF/4dyUx+sdo4NNbDwmhd/pJzwOS1imcJzp0jXh4Jg1oJFfhIwF711DN5utQV6VK6ABRZ+s4AgxYHc/oES3l1UsNP5Y/wdGH1B4bcxKL+W2IYfizORdAZ/6ORi8BYnbag1K2vPsc5TT20/qXg+OmtZJATUmoVoh2e50XyzzC0oL+YHwox/imiiDANsY1b1w1B0SBxACrCBuy1JIGQc4ugotpYKrQ31vgSGNkS3PaeEeFcAQgQyd0WSuTFIcLNNcjLB7Yj3R0/4/hC2V8ZQ/lLZjVlJCz0y8yIL4vw3in5LS5w8y8ABZ9CRpcaHJLbHqZ+nrQCks0iT6tM291leUVCKOcwZ/a8BjzdgoC9p/8QZGjCyKWTjTev6mNOH+JLpaZQC90d200zQZCPRl0e00p/c/dwLHI546SQI0uKiPj3TOifr5osEFI/JhlTzHgj1kTBOBEvU2UjtrvbKy9o5Dk8WU/XT9qKVD4al3hgwu8WC2o0H6TmMJrq0mF7wALmHMFzovaimdM7TqGSkSqGx0mqsuVUwzctOAg88mOWV7PfmKtGaXzm31kkwB3fi4qbPNY5ZxJ28gWgBB06apuAxRGy7tvENt7AIchxdF4T4UiCWg8Q1etWEC9LsuvSqW+TS/aZZR+uj2qw9FpKECr0d1MG7HU1sx2MpUGWoUsscdwjvH3b/Lev8brxk4XNpv6enaGAVdo3qoh7OE6p8rA4omF70baUTQ+Jk8jOOiye3QFl5k4n2jDRHaIAqGNzSi05FiD07ZU8u6Tukty/pL9G1s6Tuyb6/tzwkmHYRj6nb7gE+TTJlNfu/kvC4RduyTl66oPchN3QZk1WK8Hwb2fLrktYxV+6IBgsqFQzgG4iDc2M0LjbdKzg5e2/MzzuwVxLwnigKHZdvgFTgvqEEF0c0ZDOVboR0a5PsnFkWyEgXNGVE65OJ8Qb/Gg01vNixGXoZG8q2cnRr/zIgoNplv8AmmLMwZF9mSB3HVGwMKFYyHzduszz9+xK3bUpJOknhxUXqwEMbcTHpacINLOmH7UBk+Wrk918NBaBcQQnswE8ObEWzLRXF41f3bIMSUI+nNIBtmn77SlyvFOZOZpWK+vY9nYCsWh54oHrmnkzYj2mmnTp30q22AHqhd3PO2LQVOeLgtwZzlbWca+qAyBun4pMfB1RS+pb/5i9yw2/NH6O0HZNTKSZoKAKlARRm2xhZAxFYooD2+P6ir7mFMKqwM0xmqMoz80IVhojgrlAOGvcl1zooyY2ZEnl3CkuxscDKrp1OuYWy/mM/yWILclPpf26G+5xBcHj3ypNsLWsFThbhZ/6hSQ44LZB3Ywa/dzoeG0AbvrhI2wmaR22PDQx87Rw/jWz/70KXd6TXXJa/Vj3B/uqKEUnDfcdu4rlkmwRhNbzkSgdzMwBGdhOe8sDPKzC7HFgdXBO7WA6nSCfV+SeNmYANtt0+EmRj7WRWp1fpVFJehzzsL/rrLLU3CBu/EprHRI/s5p4YfDoy7YnmftNlmMWRmDX6abebjI75M6sV2EwZHjarEMKB0B9w2rpq+jcGoYSvCkex6Y9gkqdi7uNgp37a17AxZkMU+LHJB8rL4570Y/TAMEzxZb3zLAwUloBDoUAqgUSR/m/k+2shqjzSXaIZHcItg9Ta27sT+RkVNG2pK/1vnYbjwBaWM1NwnDpdaf7gYaBklALEi91XJ4tEzyZ3L4Wv1/Ami81szFNcit9lyAbVnmHKivSqXJzpCMMLrAvPqBAhMKWF+I/3PRH/RGpz5BMhSkXHarOWfPwpNruAgAsHWIvNSqmn8XmdAYPYPgai0Dh26FYiyBUx77a6bMlqTqxM+YbLfqAsOuUJeGMrSpzAw5SUVrW+TzuUWKtohkRZ7V6v07c5h+D1CnWOgUKkrt5WP8bKCjWdjeoW3pS51pMQc4I9yxo0/ZU2AF4HgoyFl8/oEyE55pkoCuxrrUELUIN9Aj8kn153ZH+k1Qg+K2vGj/C0rZZRI/Gu8uM5QGQBtmJSjv64mTMLGvRBxwv8kwicIG3Nd+pLrPTx56OycTE9eSafZaDDkTi5/+DO2nPjy1VwjzFRmwg87S//jKO8u40K5qZbJ/nzXQ3O0JV8yDYhtGOxo7ALGWDF3ifvbCU8gAqzBwezzb2dK8Py1grSs45NjplXlTGy/V+1GICMIiZ/mcCBNt8tEvRa8zoB0wmTKjBSKoYf5t0k8nwjnjA9caFZnyzeRKisur3SSBlBxceF5V+FfjhtPB8hQNEAroctWDIjVsIBohoxii0Q7jNjBDc3cC2UjbCQiFFNbfpMazqxbFPdxQU6sju6HkXkV6wvLedkeaTu5XuFRXnbURRBZ6JiYwmm3gmPpczbBzOH7o/oOD6E2K61EQN9tt7tMuhLyxBxksjFS4XqtZzcwaYzDsfdNt45Ql+ymAdmbFxxHMZ8TiBMBhshV4csEhVU46T5W3EeQw+lGSRw6fwCmfmKsLlEfPSMysoAJs5T9q2RLMpSFq4oWZWQ/L5O7sHiKlM+ZauOoOb9Knt9WFD2X1Hr+Hcu7Tb2BLra7X9CzP/4FZqVo+ZlrhqBUlN/J9h+6EPUo7UTXxQ3KFuE4fWPkYpXIXug8JWptI4EHGEnD0yVDLUG/pf9JMLoeWr2FEyCEU4544NeS+pU+yFEZ2sbk3UKEzFrAEOghHF5dHkTfc6Xw91RBj7zeUQtC8Q8roppeT/E/T4q0lv+JndHoZwbUPqsiUlSpHmeeskGRGcMLSDt2/+a4xKGmCC8mSwXClcwHFU9WHv+PdwPh4keVnAlZPlLg7U8YJvt7Ngkr4TZrnnC57NJGaC4BSgmoDjDkOKCSrl5zrAppbYS744peGqt5CEPVHkmd21QhFe8n4w9yh7Hf0SgfMSlgRlGYMLfLjOplsW7Xy8Hur9AX7839Qpzy/IMvQoBCIlHV9stp8om4xEsWCL3EFs4ouLAmdizD8hW0qB6AXm03wOiUWOxqQwkrXYqBNmYO1wSVkVeNmvkIleo1TPWTTXGyBZddOHGtzI9EtmeykBYS0We8F/rUAPrkLBaH7rkr9lH7JqD11A4RwhZI83UDDPu+5Uu+vVFqqmuj7qEAYkNKdkHUOcPacpjYR72uGntXKBg2OmPDxbp1ghjPwkMxmm22gfrdtzpZJ2lkRE4D4DOVV/bPI3FvaV08brI5P7gfQ/055MaIC1AkxPylJeJK/CE3uHejwywRir0ZSesvlwTAvvwWvpH1g0Au4HT+0bTPbByr615eGhb8oChUGn3oFEJDoCGeojG3NQffJR135FTIv/UoiqPBTSBAAvT16VGKcf7svJOsKzUSgO6UxBfdRyWuUBfe35W0ND1n6wTBHxGRHgjl3LhRoYN9gH2Z+V8amsAkYn6dpCZO8jBL7o+YQfnpboYmm/6ERv2UQj5OYrzW7GKwyXkXBVaGSmNXOTXyYakel+mZ6GXEM3TzetC1H1bXu89DB63OsiwIHkqPBSqszBJdAnVvIpGI8uM10kVdjt/fxnEUMJn6/3MSvoBoo//Gqt0xwJfo1s+wUrOJAeKYxxuSozXliAjTq3HlovQvWfLSXNCpyIvY/dvvhV89kcsB4KdfrFL8N8O2nzP4MBUnLkzbKBojhPzEcHfWJsdoUNcEcHGbgTkIrGsH9Dl1483gVUmknVBP6M3mzR/IcmhpwRjMTi7ZPZXFTQ3CrJvF4GOOt8+xg0O8/zhLYtl6+9s5HYncHW3XMV3ngt49FtyJ1/smByF8cAu6gmnmO+rznZtAwZGQYQOfp3irebDBzv6SH/SkvK+RxbhF6rbI5rdxeEOKTvzPO8vaPkat0hRD6JtpEhx4NFWT142kn73Sn84MZ+n7r/PrTzglBGlL0eG24LFbv/rUJw+IqYeutKZz4wdcvtkaeaUyZP5nW74lPIkKrFI8ftzHHhCG3/cZPAXUZs2s5I/p/m2b+TmungJGIdAMrIaUfPdwU3bGdD0sqk7IPDlo1wl6zcYE0omKpY0lRcGC6dlgNtXnZAb5wLbd6C92BaZ800SBsezXh2MnL+HIsD22RNxokGkpOuGtm30SVelRBA3J90qjwaQPIEFSEx8GsALl2Sn23PCBsqnaDBwumjUPg8YnG4ZyHH7UjvgwWnQg2HyEWdnJLvzawaWaUXFHo7hd2kpjEHz7McVJyMD4ATVUPkCXvMVysmvE82Ftb3JTBZmhbUpvsLlDj0t4iplTYZ0PnaounMGlVwCjyaMEpr6sU+eAwoUB6rWwQNUZ/nV6bQGqGm3brzyY6vIK5Ge2h7+MnNC5yB1WwHCRm3koBz/uEQga+InfXzCMW5ke+hWdIg/RJR9iaftkd50srSoZDy/tcnsDVCDWXUBD6pbAptS6w+QFOWAC+XtGZSrOWIUo/ryverhQAtfzp+EktWjzEYedmbvrN/m0HUxMxhLbNxzrTtMw0KgtAl7jdMDbVXkFZmbPWbOduNysf2Vq5B2SfPDPL1HO+J6xv9g9ayKE4PQcishlmqkaEWYnZ6KoAYg7JmjRDxKhAvbpPRg2eI/BqK6al11MrzhQ35x8t1gcmb1qSXi9EVR6ynXkYB6gzQaR36MH5KzxJlCiRNyJbsbiFXDufmeVNtzHGDX+S8IBRfoW1bnF+JPmSPlj9CCt0/oA3kBxcC4zMsnHp1MMth1fiuMqilHl2816F3zGau9BBAYEMUWVXOpq5xQldE9fJivLoJIcAKqXAX979LZfsfVsmNNVBt9n76rgYRu13SvofZxu4ioP9qXGi+vVnApTCp04DbsyD2OZzZedkKFslXUyLAzgSLeLXHHciCmW830GT2so+RBpzXQ4OU9VSpbEtpu66eLdz9M1GUEFFoc5d1r0efHa/BMLCbHMbH6+dpY7cEy7NO0R+Fe9qIxUxyBVifIC+Tnc+u6sSkhR/xMAe054czNemzN/9FQJ753/SnPfR0AHA/Z0rHoQOamvlL7OiLSGBJCPB/uyzrmiB6eJdSeG9CRvg0Uu4cGo8WoWxGZiUmGnT2Iw//QkK64rhwJI/MIB7cNs/+fYXqrdv/n899xdcR8i39IOTlGPsa+DEA4u3FUFmtBGzOv8wU12NKvgsbRilSKimr7aCOnLHry45vRdyJQg1ZRuxh68wb8jyETtZbm5xGhBb3Ca4e+K8HhbpLR6Ou4u+z4dlFF03NeQ2XNIQDwIM97Wkc/EppidMWFUMEUIZTSE8ca/tFzBIa/x+79BCl5kxSkZld5EKxVIBdrdEo/sr0gwvcGgVxOsBH3rIq720I6DkhaT9BGHnXiOXBSG4UxJTjZ/fy9aQ8oCfD7DSeO4QjjKxQvXJyQMjdtl3eWdRpIf8jJmxsOuawxflMNzlldMq6lwdu3M+sksgbaWfkxeUsRirqiiHDJahFtSjHaukxxPPs/43CQcP7KwLkPNlkYkYvMsmzMcAsb7l1QOiZRWGorYcEIF85RWNqXlYNUbrQs1tHh2F2B21QK4ovQVoTw64tvTlqfZsCPKnUdeevPFxAfzEd6+eN65YG1CMux8nAWvdLnhAD4CguvQa/NchWOJA9NNkWMad/Q8G5jSyar1ZzpqBq7um1avVj7xUn95GS29MnK3id2SNmV4SpRZ0yOXQfPExp56VA1B2Wju9+Bqplf9wWGaZ2dyN3d4df1TEg2sKSpPVxQx1XLCRKLRGLAqcj1HyIqkPKvXp6PY4jQyyCMBMxUUcZoWawjLlRXx9Fgv+QaQ0a+Or5ZIMyyouD74k61xGsuafAMBHX+u0ekWwGYHbBVPLK1ydpEXFF7ZrUaSkJd3Hh/t/tuyT+rcSeFXUej480KQi2UB6t1JjsBVclWRH4zCku+CsrW5rBY+0YyUC0fZ45PGLFY7trjlJBJg72/lQqJv1SoChDEBYGm3YzoYMqR7b8c1rTaOqY/fJu8TiQKoO343i20DB30O1ZpFQ5whDK+T2gyqhIek8XFPJo7yWGrbRIZlIMdYmjqCj/LppP8aAsn7HZ27dEfYqBDAvipjMPhtmQ9eiDmLcwj/iVuYZiWobF7STzlhHV7rWRyO8wityQquirdpfpxDgHtTqE54lKVu+OEoE1S1f2dlg4IDOuwXAx8HXhpn44BGR2YXeC89RUFGl9u8nB4lfmd7LZB/c+4HOSLzRvwxAuEhrvtShDkQD5lNm2kJdGJgOlzvCvbix4dZv9OLRTmZeosI1YQRIfP8rjjDPgoDoEPojppgqFaGT6OylF9+xdmkMqzXWk6ZnJQ4s8ghylIrVZmgrV1JyLHlQtvtjMdExFtgN94w9kGWa+q3aw/nyoskLPaKOhPpbQjl69GZu41GU2CrtORr3xN6UUx2lQoqX/v8Kb4QAb2u/cQkV/fjebVmX9J+GjkZxPI7s6JTNxGiphQO/QYjsl4iVdeStHLtJGZgNxig/sIZArQwLaQ3cfggCf3s7rv4D/FEk3pT1B0Yo4PLryLLyRe4/re4uyRwuNkk9C4tQGbXB16ZgamSlbHzRxW0vFpy7PmYvTtwpdf4Zanuixmp/v9e/kroMP3cq6uzfcK9ItUve3/Bo0gCwPCKaGyjFx060DqqPzAVcKCTOvBj6hXeSf+HPJE6LK8FdPqkabXjV2mCZ3YOoTC1Q5T9p7+7TWP6rlQDpXR6BVow6vcrGyKgn+kYw/Ddp17S8pOYGXKFZS+Z1WvsVSivaQr4TX8ZQDnpPd1ajvGIW9bLhnOYbrisg5514Bo+Cv+7xoaNXYuALkwqKVVGcAvCKElPN7gt+L9tKD0ag9aw4/PY71lEiyH98Rp+o8mPKBt2OsQ1OkalEYkrdBN1wVOjjlJHAhJiQS0xlEAap9U1FQRnhb7pAMse7qalGiVZwtpAUDK6oFwQlsdCJUHED7CYi8ZTiTUUCZfXmvc+yTwOBQnu/5gl562NBXIlZpFcLcTyTPjJtbibcXVWcu9YyYsCA1t5myt0gsI68D1IjgjZJ3zjZbgSSN/v7GHmmY9RdIzgsPo1fAjJBcjXoq+VjVbN+AJtSWkSlEPSg5C/sUbY4+i3hQvtgJTmYmByqXSaiuryZmfQ7y3KjGXqZgsWYqGfwJ/TpqucsydFdLImS/bWFMZIkl31Kgm7JrweA7orGeVTFfwuU+Fxt9/yRdb3iHJwotcA7qDghhWNZogC+62IFJHxFJPYAgcHvQLuqXZGGx6ombXpDicmUeBMKSBQ7J140vw56d0WVRLs0EcpJCKZqvzRUqEaF+gOE3Jf3TFfO7nVE57rlJr4iTXrNf48UyiKwj/KrP5Y9oPg9eoPDJLjIcEi+wUpigvYmY8lsfk0maGp+V8FxdyLGjiFpHy+FyK4nYbv/45Ik/glvRDY8qJ3VC3k72EZk7uzKx/BhXPoJDNSdEeKipxwKx+jNhKymA7Hhr4hW1PFzSbAgSNC18eTywHQMFpU8nkCtoA+aba5E1pT5TRtcMtNn0uViOGqEw7T404kX1songrZiAC5NvsT+gXaKAqCYnPlaPkzIcwYXe9YPQA8EL/m7T/QOzz
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: JprXBpNm8RRjVqA8HpBIZAy8Af/Nd8mx4FFm1SUMZt06TgVH0XllQVhLeaCBcuyVss3kIny9byVo6afHXE/pBw==
