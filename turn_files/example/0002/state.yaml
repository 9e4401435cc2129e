format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 2
previous: 04594317e3675067c99773d44e306e437dc48621ba40f96164c9a2b8269f65b5
kind: play
rules: trojan-war
revision: 1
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
    Eurypylus of Thessaly: {at: G13}
    Teucer: {at: G2}
    Nestor: {at: G14}
    Polypoetes: {at: G1}
    Tlepolemus: {at: F6}
    Meges: {at: G15}
    Euryalus: {at: F9}
    Leonteus: {at: F5}
    Peneleos: {at: F7}
    Podarces: {at: F8}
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
    Asteropaeus: {at: T10}
    Glaucus: {at: T4}
    Agenor: {at: T5}
    Deiphobus: {at: T9}
    Polydamas: {at: T11}
    Acamas: {at: T3}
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
      - {name: Diomedes, class: 3, attack: 8, defence: 7, move: 7, epithet: horse-taming, also: [Diomed]}
      - {name: Agamemnon, class: 3, attack: 7, defence: 6, move: 7, epithet: wide-ruling}
      - {name: Odysseus, class: 3, attack: 6, defence: 7, move: 7, printed: [class], epithet: resourceful, also: [Ulysses]}
      - {name: Neoptolemus, class: 3, attack: 7, defence: 7, move: 8, kind: star, epithet: fiery, also: [Neoptolemos, Pyrrhus]}
      - {name: Patroclus, class: 3, attack: 7, defence: 7, move: 7, kind: star, printed: [class, attack], epithet: great-hearted, also: [Patroklos]}
      - {name: Philoctetes, class: 2, attack: 5, defence: 5, move: 6, bow: 7, kind: star, epithet: long-suffering, also: [Philoktetes]}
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
      - {name: Podarces, class: 1, attack: 5, defence: 6, move: 8, also: [Podarkes]}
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
      - {name: Sarpedon, class: 3, attack: 7, defence: 7, move: 7, epithet: godlike}
      - {name: Aeneas, class: 3, attack: 8, defence: 8, move: 7, epithet: dutiful, also: [Aineias]}
      - {name: Memnon, class: 3, attack: 9, defence: 8, move: 7, kind: star, epithet: dawn-born}
      - {name: Eurypylus of Mysia, class: 3, attack: 7, defence: 7, move: 7, kind: star, epithet: mighty, short: Eurypylus, also: [Eurypylus, Eurypylos]}
      - {name: Penthesilea, class: 3, attack: 8, defence: 8, move: 8, kind: star, epithet: warlike, woman: true, also: [Penthesileia]}
      - {name: Asteropaeus, class: 2, attack: 6, defence: 6, move: 7, epithet: two-speared, also: [Asteropaios, Asterops]}
      - {name: Glaucus, class: 2, attack: 6, defence: 6, move: 7, epithet: Lycian, also: [Glaukos]}
      - {name: Agenor, class: 2, attack: 6, defence: 7, move: 7, epithet: proud}
      - {name: Deiphobus, class: 2, attack: 7, defence: 7, move: 7, epithet: white-shielded, also: [Deiphobos]}
      - {name: Polydamas, class: 2, attack: 6, defence: 6, move: 7, epithet: prudent, also: [Poulydamas]}
      - {name: Acamas, class: 2, attack: 6, defence: 5, move: 7, epithet: bold, also: [Akamas]}
      - {name: Asius, class: 2, attack: 6, defence: 5, move: 7, epithet: headstrong, also: [Asios]}
      - {name: Euphorbus, class: 2, attack: 6, defence: 5, move: 8, epithet: long-haired, also: [Euphorbos]}
      - {name: Paris, class: 2, attack: 5, defence: 5, move: 8, bow: 6, epithet: handsome, also: [Alexandros, Alexander]}
      - {name: Helenus, class: 2, attack: 5, defence: 5, move: 7, bow: 5, epithet: far-seeing, also: [Helenos]}
      - {name: Pandarus, class: 1, attack: 4, defence: 4, move: 7, bow: 6, kind: star, epithet: truce-breaking, also: [Pandaros]}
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
      - " -  -  -  -  -  -  -  C  S  P  P  W  W"
      - " -  -  -  -  -  -  C  S  P  P  W  W  K"
      - " -  -  -  -  C  S  P  P  W  W  K  K  K"
      - " -  -  -  C  S  P  P  W  W  K  K  K  K"
      - " -  C  S  P  P  W  W  K  K  K  K  K  K"
    chariot-move: 10
    gods: {a-god-fights: 3, strength-and-courage: 4, render-an-enemy-helpless: 2, deflect-weapon: 4, stop-weapon: 2, mist: 2, rescue-a-hero: 2, rescue-a-slain-hero: 2, heal: 3}
sealed:
  views:
    greeks: Uczo32mDU780PZk9n80nmoD0yF50Gd3jgJ+xEONcakAg9/v6MR8CCNT/K7BoALSD6Vllhu7dFYf7gKnhwKFy3z+eme0eLfwDCgN03zTYEThpX3jFkmTpDJk6Gps60hybj9QxLndlPvLRxdM1we7C6kb6tWwjTT5d686Y6yAxFwuLm7XL+SepgWhx8cZBpcjBpiN8PHAbBCN5iC/jMmMHDVVkHTP135PouL7gxuGemIjPTjQiZHD3757lY6iOMlOJA/TpZzUTIUmxrA8SnqiStQsmI6qw+zE0hAMfbuAN64teVa8dkxb2zRi8qVkeNdqR68/P7cyLy1mkavRs2NYUO6GRC9AYR5CrwXe/Oy/4buxqO70V0vpNTfK4m3+9vdu9qrYPZE/N3WrLpFvCA35w1YkjViiIsogG9k2zD0qUqtQ3r18lKe0WRi9FLAiRhuQm/ZKbPGNiQWYJVLbXlGzRK2x8FOYvFRfeFG5bj/6KITF1Jv5lKjQFwXceInZlifKgiVyrRVJKPd3s3RryrWYCK6NdLfUPSJl8Fv7YaPF60yEMySyTJe0AueGiJRNAFJHQcygLQDl+9wAmNwyjBoQD+sk6T1Wsxk2nrVoKQoLDK5qSRqdCGXR3xLlhZDL0vb5PTEZKad6siy0Jwc9j8O/YGG1TIO71IYBwlN2ckSocu6vP+SSo/n2H+DE/NO+q1GJOeFPJu2zbKhuUEQDN09Hz03x7koym2dqjIBIV7x6xNBwyI0Ie0MX9b4FHkDpoRjq2JeN0LaQNBIfKpRIoNv19n2aV7pdbCo99NxtA3Ypbxw6FFgHYnSim3HyPAQtiLKnLbTKOW2ncWDPcgTPUI5bjyW14IY+Qi5Y+bhr2aiW8eCjsS9iUvVw9aP09MH7qkq58/yD6qcpui3vgg8HhMY37CtSRVY91TVoGlutfefLVbEIVW0HLOGAhVZuhcM/HB9BDFZWl9wS3atckZa8Py7FP7icuNqKtxs6pLwia6ZfIkKersGPr4QKVMEC+OEb43MPJNoAHHtwFd99dWOw/9Qfr9NN4x6BsH4KJIsI25xrdGE+1CwuDxGVUphdLdUYJboHA8c0WZTDg/B6hArUyFB5nGntBQ22ibMi2GqzbV99nGiQhsV6+Qo5gZp6aXXPCRAG5CZ8Lrsf2rHka1TxjC0Yl6weqxYYE6Ivkw59CW5yZqlszRkVF/seK2juab3C29PhyRw0iCPmQRZiXbIs8586PtGNCafhv2cAMcNAOTgzERHo/3h2aphWyw191cJbxUgI3rVAF8y2siATVzqYn2jItncbP2xf+mJnVsDCp9+vk3abdJwdPAu9bDnwzJTTYEo9LWoT3s2MGPxS7Em9sDq+epsRbbUMnSsurawzv5sjtJHNJIfSizzqububM1xBINPlEeXNNsLNbJfu+ccMejYJdN2eygFx4InnVX26Zvs+Fvz2Lzu6a/9J2Fr3jShJ+cWIFTJ7gQSYsO+U5SPQxUWVfpMmb4xveg1HPRmWlLDiEd1OYyjSni79E9MWO3o75rPHKVxPHcu+dyAWnmIxXc5DKtpQ0bLiPh+1A7FrPsYSBRoEgxCAVlCr3c2iRJIlE49Ch3m2aeqCfYSh6jh9Osu4CnEDFciSYL15dZd9VktqB+FaGd1pEUNwILQSMEuFH4v2IP6DkYtmKZYuq1lmbqA5T+u/JI1OBnFN16Mrper5oTa76siGBjUycceSsWIqFHyAldxiR/lCbMJdYeNizrKtOowuOQaDpVitC6I853k2fw6o5UA6Hh1BFL7NxPZQCVSM39/H+g1mJ3gq3gyvZ+VX7P1V5UnXml+MVBf51YNDUuURHtL9NGINHXZ5yYD5hQ1vhJ0DOLa38sGcBpiiZ7aDQsARNCxaLTVD9Sjzu/SWDqwooqjN+piUy5q/eYsRuJHEHVmJJVrG+4SxZZbnahnlY1ZjyV5iWtBDkEng9jej6DpO2wnKDgBx+8q4P5u0CcXwWKoipSDcbd1Zqk7rP4azWWg3pbzBh/fkbyO8rbmNw+Pf9C1OqyJekQgL0N0VJvW56y+LQQfmycT/AlRKPOajZoIwb7NjPnsdzPIwk78aQ6Xr1tkpqL+VVTziaTUjZRwrDi9V54Mz2slASS4ctQYMdd5c6HFBxeHoR4+RXW2oWThKsesnW1XC1mVF7ED19IF1lwP2ZKfjNW6aEKw3QOBAH3t+wInB0aUC38FWZtisJzbvT6798u2/lOIkYrhJCp2TKjrcVGBkNmmBkeWGIALfOjX1YDudeT0GPuJfhJCmufVNLYtejlQpyqEmSQ1uNXTIlGrIKxpUmylxelQgN+pFa5VUZIg8Nj6mJ6VouU2ehzUT2DAS1TZmNgWVIRwTR+pnr3VbNPSeQlhML47JhyajUnjWpcckjfYxS7TcuMYlmWUP/Aub2i8j5vwcuJpP0gB1Arqc5ErsuCVKhPxxa/G9wuASmgMEnfIxPGl/pNSfBE0YcaY99r8XUxVhVUNp9FKFy1oZGfE12qMpInXgCumqzYOJH3ZriDWvM4jEHSM8v8N9tm0BROtaY79+wGAR42HIgMimk1cxImbDZ/aWs35FTaZ0cp+NwUxZJmQQcBk/m/0UXPzFCS830PQLulUu63Jh1iZ6LU3jz1az41EQUU7i/qNwLNerXSKycSHmZE1BVJSZ2VfIrs7WEtsmTfFqWHJnRbrpOHCkXuQZGOGn1yJvSvkKsM0LpHrQwXJiH79VpHUJQs70Lf2G7iKYe2lji6eTipWDDkmQy9qsz0d9fr467uy83cecMo669pgFc4E33VBu9qWBmxG9BgY3WFEsWwKn3aNdYs7ru2GuwKrjoSjga9BKCIfOIoPjqy0zv0BU18X9UwfoPQ4iohINS8P61JvBnIC519lkdgy26PeoGkQ8KGn+iHdkWVvjzqC1JeaKfKHKdssIRadKqeA5EJLSbY5SXoZpErYOFF8mkF9F/wu1rseLCXatVu+g8jhIXRNverY9XL9t84NPQUvfpolmbnz4rhYsAcTDF+nnq9oekERePNETGIlfFBnZIn2mGefwRgg0u9FXZULTyGctUiNmHlHXTzI7TeSpLRKg2OEeEM6V1C0jPAS2zdXsohnxY6giEC54GBlK1W9pbJFNwyjbk874CLnWrvHYd+FOv46Lkm7cyXmVXaPGeSvg4kFo3VXY1rvsidDP/6Uo/KGsMlzx7N3eKosbbl7wpF6GV64LNuHuH47/IgbW0cX9eo6RrIpaI5DstyTp7JqmXtaoqgXkzgGjWWbbbsjirPvTWRxdQWBSgdJPzfhCD2KA1vNmjeeCwMGhboTV8QXwewxsSMkKP3isA4qDZUBGu2OUKx4rScpU8uxlnVGuzRUoFaIULqYeEDakibEeQ5yFvPYFbjUPPYQkf+uHb2eex1MGMlJGpRpReHU8mIk23Tv1PdJR9gk/PdDlWRuQ6yDYgXBkZ9zvWlqPOgOPAJ7ah0tQY4ZK4wsoUc7Ixio8F3EiiQwHiEEJ3nIwtAplAKF73yGICuq/Lco7oJYxvlYlcLDHqpDgeCKjo1YvtrHr0PNk94Bfc3+KNs6ME2ATGvpz7YN/xxA3bkd6I1fiQNKcUrbsqGlOrvda3Nim6FWFuZsSfsmFiLiN637TE54iR7kPbMYUZhoNMLy+sr544E0nZWo+HnLWZ2XTiIhgjEgfxjZdBfIxKvLerpVNs9bxlhleoi1XpH2/w3VY+oOWgfWTvrDQ+/SIc24FwQhixGdQZTBkoDGCp5QjFLmMBvamfBP6q/thLeL1cXcIE+jNCVBU7skhapo9TFHzY81v8sNvm9J3p2eTZTWKEn9R2Mn3uZIuU/cnERyDdzmcnm/nCREk0EnZmZC5fjVKRxt+qEV6hs1L2xYu4BYoMQZSuAo/BS9dOeKVGleCbPFdP4Yom0qQ9/1pZmZEezHXCDykB7+doLF4gUYS1sW/WVtCk9Figqhs2RtKULdvL07M2spesyl8CkrnWSxBlKnOrQ5h4V/Ktd4iIS6NOFeFb5KCayXP+m0c9qlcVpNPNB3zCpVgU7+U0SXVUDZ0V9QTr/v883uov8uUYka93s+VbK3yvaKYLN528UYRo/NU3/TfMZkTOMTSsYjAPYrguVxc0KPa54hxde0ElqHdNfWWqK7fMKHMJ77ZRQyBLhmVb1D4nFBxWhYuu11ypcmfnrRe389MUiKWKg84jXC05u6fgoZZTf8VQLo1D63A8TeE7cUpArMLHBEF+o85griM8su76Dmd+VszApg3O/tr1w2uwPOyf/Ma67j81QfMiZGfHlThRdbbJil/jjIT7r43mPEGoZMlL1mqGcvZWTI8YQo/5F7qLmrkXcefQG7Yqc44S+1rzyNhqDNE7r1v2k9mgTOeU1fUS4DdZTG4XI/T5AKhLN4fFnkVlvLHntDm6Um1RGKrHTbDbi+4RCC/zf4sErHxxrvsG+tAAUdVyN+PbhFMjx/tyUliNb155Yc4QT2MVEKCTIxFduIEyanilMFytKoyn+lgStSWSs+NUCFbUO0KFyewkMqkUb/n/YtWeEOx9G8Dj+Rj+TMioDMUW2hFmSSF3U/FaRK4jitprIK8u0jsnm5TBYf7Bja0mklIF2HDaitI+G4dSXPzweRRMpeRHuR4VgJ5zja+WCczys4sZoiKFlDeMqL5hMr5otrvQEVssysA2jcvV66BHDGSa5+XDFxXehzlUqKWfjYRU0RKTqi0ZZRWEqYoYR0O4mLjEat34xBsFSmFuXVYBRadhYRfnVnAjE4P6P0jnvv7nLx+6vgcR3U9/8cLNsmu/WJHxBh6SJKrvzaBMz7LPxcRSTXpMJI9dcCybs1vC2ba0JDU4tL8LqKu/3+Qeynxi+Wb+SJc44dpm0nOPBfPUeF2YZzbHbC7fiS3kOyD+NRuEcNKrNBgfNoEVeblG8nK7x7165+J9ifmnNqFOLe/xNdwq/Limee2fLQnVxJieW+c33XFh8OqKYgadOgVOGiyxFESD+DioX1U/+bagYzIZwfCjLvURbzdvf7csEbTO6hdnWhNW4m/5WZoLNDac+4BpQJHalGAeJCaPqPzeTUzRgjke6m0b+sQlk3Eunwfpr87dIR+6fhLzWDULdlW6T85cSLHcva2/mSal424I1zg3YGt5XI1r1hUC7+hrJY4y2VRzvVUs96UPBMQWbEk4hgTki9bAPQ60ccM1Hm5rtzEHa5+gxX7Lpp9MZFzU6VgdQQ6ZpyVQtrujlafcQSfrqrFY3Eg1lgX8Wm/3dX1P2eNeOnuPIe63VQtlqovkpLjuASmJx3HTU4/tjuc8w4uZ+eva5gSMJkXoQeZMx/pLIVa7i1RCXluihSpaB8qudUk+q+TcGdmpQdki3NnxyCIKfNek5jb0GaWsrlzNESq6HSBXI9qxsZr4bX2rHwEiTjNWylwt23X+EAdwuzFmEN/Vlfl9O97MTGA7YyE83qdFrdt/wy9cB3pMq4Agcf74h+YyAuaRCRP8+hrPsqK1fsjqud16DLix5Xp3KxM/HRopnOliumh6/TwnNk7dcsz0e0h+h/8n5/wz29Zu2P29k9hCMuG9XC5QCEU2BPA+kA4chTYIhhvjHbJA4RLO98Sq/GGathKAem3/M9zBdyuKOWpk46huun/evmBK8IvDcqqSCmiQTrPq74S7lWwNlS3iVE5KcMgY/a5Jo5H4ENHEkRyP0cRB38Znerq63CFNrrV0AYM7vChwBEWo1FJGsODngDTxLnNecP6CNDlBCPgkbjyWuE6Pa1AUQtR3+o1dMhMSDBJXH8H4R4RzdTyYgO7G980RM/1S7xs6MrNDp8HO9hRGINs8LK1T449CIPwW3INN7HLkXqG/H9B26+QyzJ5R5PCU9+VBMBm0113ie1gbJe+qeYN195nQCraAVn7c26kX4VpaNPSxi18K9mfvYh4b/kjRiOxvld2owZgYpSlLocFADOb23uDxFnPGf74rOqIMlSxVJZTfvkuo/mkUs9a+X++LgOUwB1ibLtkBI1Q+A5sJIMYxz80aLEzMJ3hvuKOXm/O7MJkVIZDsxOQm+oYW/+AgicCn2NbdasIPPvqRyfvWEXn67PaMm8697Y0HGp0DWUBVXXanr2sT6NXLSWhQJ8COU96U+asCBkAGucoA5wQUB7QyYCeEJ2XdecesOCnW+14FbOd2jtc23iyXLUWMAEjXpzz52b7TeB04Tb/0IYPCpMZrKd7At4A7zgCUa7mMPwwAXz0y6bU0J7d1yXxpeGCXac8qOA7CsK4sABbnnrMPuSz/GDpLbfclnXw8eqhGWKY87JxVM5x2ag9zKB3DIQDbtCNwgc746dxozPlDikQePjQWCbKbwDF7is8bITbIU9n+LCdUoWCIUPDfTA6zLqGrPGjhA9GSBH/74BFz0mK5fNj950M+9YwV2HB8fEZbUhln7k8wABn4wO8YxS3EkCOrjGBeNaVTeUVTzQJ900z9RmkCAHzMNus5HRhkgYLNMAwjW8TF2vsMC062Jgikd3OyAbhMT0Zpg1TtHZufQ1A/nqp98dfvgwCavlyF6v7aDNKMsTQsj0wr0iDcrqVwTcYV+gcBXAq83Ai3cHGh3j09v4W//I25zzvhj5bPDiby/lOgf4ic9rkAY6thsfHf1EOJq7d54pWLxg4CnxoC+SpHy+37ERjki2dQO45h6JaINq1N2dIXzEtCWlQFUcuzXzhfHpvXsBoCVyUCdmTZPsqbJNt40OqpvkP4v78XPo3/q9YT2+XB/aiy3OEM8heps0S1oJWXtW1Up296L7t49cUG4tN4tyVntMqMGgmE/vHjowb79YX+Uop7E45AlyhMOenFVnH5BkjkAq0jj/Pp3kP4ibB9f+jocMpJCer/PmHyZ4o3fl8djcaaJgrwiPDpMrRYrrJy8idK32A2HSLmfuRAt8RZf5Rka6elRs30s3DhT2BMCmAhM3mOkqgA9a102ySili3F2DYkNjMb224AKIS4eKXcCVC6+UHVo5ixAEedEa5gviHKsGDyrYiFeZlsZ/N543M3nqAvXrRnVq+Q56qGtXNl6+dFGxSshsiI3tBs6jXJA2FXzd4S/e8EcBJysPNcoHoFT273LlEfnMaL4dOotSufnfugtKoI7i/w0QXyY+mw2ZBUNPhMntikVQHWjP03+8bdJ8KQYrI5b/vPHjDtlCYBLmJOdaHtKjKsa+hd8+vcPczIgsYuN+OWYNdJ1vzNHuhanHnGmdkD2pA7MxGj3ggN+7cVl0KqAnjCVWfAUJ5RJMh01OW2rFEIgRceWAgpMTOwc3/nB5Iip7FFqrUMmMZtqYMeosMcZOJE3JpwGfBxqsTcniB1aLnJr+hkzOlv4r1z5xcMtNYFkoY4uIdkmh6jLckFFKSMhz1qFXcaYJYeu8fh6+dXmebA2Wm4X44e8grqJrrpbaiU2II8DTZrl2bsLyUPcAu3tUqGzvVt+4UiJ1OhKDrpAUjNJtbQwcCK/2qiBduXBUh+DqsH1JlY7PG853ZHo96+VkZxt0bMZ0F+FiYA4xmG6SZEzR0ysdRqNtcAU3TnXnrl7W7pd7iYp0WijwtyMcRrVi1nMPaw2/X8j622WdYkF5saOSerrN9MHXAP24QeZWgMc6URZd3jZAcp1OaA9Pa1vLZOVIPgbxtlGzVANQIDnwUb8ky+akTJerXTC82iT35lctesC+qzlmhkPctNOVFRiCK9P/GcCZMDwZRKCc4ShUML7oVBwSr+WNY4sMabDv3S1uf/Qc3fGXa9urXbWZa66PrfyJCRxD/YlBIOAk82Qc20eevLcLJbpXkF+DwnzXo0l+YNrz0RRVlOOmGNBm3vwYxCww7ahu+Kyd77AGif+wqyyg0yoLUc69aixWf9dtxPs5+ClhZWNzbFJgaqKmXRu3TcDBRmkwHlTyWXnLJej6Drm8CfwHVF90XUaQAccsBGSa/0zFhfZ1WE3zZLE+tBQK3PXr8uDtLH9D0bJ4NGedbmjzNIHyWrKyZ7r0rBlnPBMq4GdYRtwyra/mr6ZZhSzR+WgkJMj6DvK6RAcNN5Subdm9HnjxO2q1SCtnrqm2r3S9dZ7mS4A45AcXpAO7eOvashfrtgsfpN3Bjkxaw8gN7NhCnQVlkZ1Frst+3isYRTGKdFwXg6j8GkgH5S8Wt7N5wrdQlm5vdSVP9elerRWixvpW278IkgdQ4MS9/yGI2qpUT09Ezuy6QdEk4+E9vWgtkwhV0kYdJ7zG65qrRyWL0WBGy8hT9UQxQdZdzr2IfK8gTGNxwopHRKp+D4CA5C798c/c11O1600lf0SGC0GUwOJiTizuWEIsVj43S/dC+QLhIsnV31NXAtMWb6bJS4DJG24WCTl60u4LNaJbcPYVNsMFCRrs+sY/A7hM8boeOX/49/ihhe0RwEOqjAVXJhgumL6DS9ocNM6uJvysnKTD07c33bymMzxkw+srHCrV+ddmy0sK9lOtryouwX2APftTrmPp2KWLgLRyzE4dCu70Aj9/lFYcve5MHmat6VpGoi2V2sRo1H8KFX5yLqeieoM/LCjLyjtn29RxJRETRYfY6LUrTFbaN7HLG/KK3m+X5/WQd9e/S+OL08VWrmMT5o9YnFY/U4G/37KCpZF41cTJ0jG4MFBMFsOAtgZINHq7rE59DtfUJ+mlGEu+3Z/NjNqqwUISAj+LQK4YBG/pGq6bYC+b1DcN6+cIdQwpI628Jm10VlMkUmE0cb3u2IO0S6UqOVVXEo2E1TrIuLNXqFMXjnfbbgGzSpFCBXL9B0fmZSR3yVswKkhEezMUBykOpRC/ds+IwJYAztUfB+vleErBKjWwdobUs+k2ZfzgONuud0XD79Tyh1g6NLT/xSi5j2T5eNPFlkWF64ODt1SoB6vd3TYJrMbChvwVu6+26fEe0lqP4Q3EBpyUpflVqDj9dVM9JwA2Vrn22+hvYtef3CXgFCMAjdZzgHvmfad6Lsbs74wxOk19iadIkuo1Qm7Qb5gmV5WyFUw85ZbODd+TZzrtgfjivHwctTbG+a3OvOfupZ6u9gptkOayzSt+ol2c5oDl8D0+pc2SI7CECoWyvHtgOtdOkQHS8wGWSPmUycc/19Mx/I46YDkNKrhkp48R/vZRfNkQwIsFRsT6sdJsxBtjTnknTbTMcOgwu5g4Vs4RsxXSD43vWXw4Ua9e2NI6pborZF5WTbC4T9HoyGVje6o1tXUxa2LWIiQV/YxZexG2ghugTxbgxwf7P396InZ68aZ4DLh5QrkpR2jII0/dh4QqbP//Cb3nE2Mtz5rMTnUvgVz51XsgFPvqcctg5o+oMCp6A8VjjUCjqGwZ+W5xjCpETRe+VVkflJyqkom39kvGLLoCVfEXWO4UdkTGnPV4PpY2P2++fMVIJm5Tfw4DOeksnnln/ymi0LambM5Hq8tgvzWBJ1ppCuVbpUG0tntrVrjLuUuUyV1ncl8MESu+73rGqWatHnqQlp5hsoct49P+iy63r6ii2v+eA0HOVWQwU0H6j5F/lZf19clv/3KGNSeHzBjriHULQsoJTAyzDkXai/5IVFqVTLkGUgJwNyWGL26L9EOP7+FMxDrs0mEgK0+lAUXtozrFT1saPmcG5S4O6Zmv+r68zTBJmmhDFSlLkPDmwNhqGwd27+3tFJUdvoYKGxHCFFzDK/h09ebXII8GOMWbOIzYxThH/V1JFuLsa6gRkWqNfeTVESLom8AfLcbrafhjNi2KKE+0OzNYnbvW+VbXZM5/jh7WIHSWzCx3156a1DN/pYTTLnPZW8Q0Jj5b0Bi/5KRxPVxbKIP9koYqQ4jr+7FKnzSGHswHOKBT8uJ74YhE+RGpPLpz0iEE9EOXkwTShU7j2lfb/eR3pmxZ61VHs8BVPTpZawKGypY2GGHgZHoDT4l+CFpRc/q+zqzcB8RgCyNFTYLMzBH7p2TzFC3m9mZxF0WUcPAl9h4PRmsaJ/GVB7ht7oc/JDyIFAF/ZGdxMXBv4D0xifUQNOtJoZcBzZoAUakXLHdQ9iaNosEpmkREdT0ONJU5GK8ew6V3j0zA+wDpVbNniI3rkB28TprLgk63r9bcTXAL+ENOKNjpdgb5zRqZIsmdFjvxdlM0jM8fLrp5SHtGP7LL3y7BE1r1tV5R16CXJMuf+CKYhz8nQwjIpeEzk4PoA6zrLewSy5x6bi0i59vsTb3wRfBW4RWWP43cuxY/UOtmf75SIn6GipgY9lU1vKwiZlyMyguurXwd1qTouj6K1Oh3Zt19lIEYYNjJP+lvll9j4Lt5TtZ/K3yFIk5dwZE7mMhJ3Ij8ZJaa3TTcOPnCqIdZQaAi1Os+zDzWXu5gXKxhZDw2lum63WPB0PHTj0dS3prWw6RaTjNCK2Bv/+s/ppi0SNyBbYNivKYEMLbCmwLfXnKSK1IqR9OXZjuOEdv4AS1zQsnaImMiofRyXXoOswF71DagBYOtH4kB1ljUcNmLPe/XorN1WPQqFnmw6FM/2aPkagtHLpSLi6NaJ2c9yHTqDXMijNOuAYefOzHTZwMqLkOmiVn+UgGsYH308pAp5NRngPB64RES+4LCpilcWGQ2mOT77SXq/JHP/yWvV6sD3JSnYRs6wSHdMqxvVBWJENFRkE3ttAAniScO6ywgFVc7y+4olBtY+EJkbDwOx8beSTxHB/QHNJZjD7H0AK0iS+KTr06Q73jza8bGnZZT0ubMqK4hwNJLwcvZUeASGQzHb9UkXgIvI6IQn+09rRXpBLV+C49VuJtYIp3yMGyWf12TMIHYza+ppKaJpjryewE0+z1hRbH5FBxqKmeSBFWiVLvUvq4V1hGXVluDbJLmhk2163LwqAF5wnFuhAQ+MA1icSZDGOlZ94BfDnSWkiCKpiVTekgJTsZGtsPWAi6shbP3V/lopmQQXtQT4PY/yN3F+yIVphuHvGm8fitSsn7cSJtfkG/LjmfRISRWHAnlEx61CtOAUnHusZzv2pQndPBGqgzZEF4APp
    trojans: 35kn3uPVyNa+MK1lSyPdfaW3VxZvsP4GcixEz7yqA8Yh0I7tnuJlCVKnkwOKIffl7mHq59FQWhAqksXMrFrw2olxTYW77V4wWY4InA7l3YlzNUEHbIRgeCFBQ4V5OwlYG1o+uFSgNDnzGBU2viMo7+N8y6EvBEw4o6rQrRJwtWd16MOPifqjG/2RTvbEt6P81NozGkS7/JyJR80UB0ug2AuLxOg1HLkbvVtqGWWDMt6lBFz+gFXXwXyBlWgjYyTKgAc6265dPvyX6anrUrwPBexwrTjRdzei9aCP0OXAMk6G7PxDO3vjR0PTO4mC6QFLmjdfyVmY9Eo6h8VYbna+rYVGioQjSvquRheX6xxP+n5DbX+sqnaFIle1j4MV3Vp4mB7ixX7tS4QRAqjbmroZDXGA3hIJ3F4vSwCGoI5db4zwgURl/71UqfsEk0sZbX55511By5os6G+rVoVAo4Kyvzfd7X7xhwpHPR1cKKIZiNecfv8a1PZWI92Yda52wVTFqnVJJxeWoQjQ13ABu59/5bIrcjDxH98LH/4bFaqhOF5mWIhNm1N7tmvQ27Vd9jU6Uyps290rSPiH6Z1FICv+mXZdgmewuDqNblf/fHhOEcWfXpUFrL7qCrlDBPX7d1WQMTznAVuq/4FFKKH+ZIvEWadYR3hAO66V2teMRifIcyIFMCtEo42QvsMELhgcEmhK1ApZO9s7xyOAK6xFqgh6qbDzvECZP1e28XwpVsPgTjmD9Tn3CzIXuBHQIFm0J3e7dWvzxFwhm0smQhAf8G2TmXo/wcYwWRkppjjv2kl/8X6o5rpz/vjrdkjBYZ1KEZU7jQZm9Sc6EriNinVQvEKHWj8PdMj1tdZbcfLSwZALpfVSdOS+S+G1bPweV5h+/xGbN09hSfQrTMksXpFuUnGtL0pwAiHawsvJ3rdMvpaXRt864ePyxfSYbIGV2uPfouvsQhzb+Uw8ret+RXZo3U3cxeNKxLuaD0SpRAfr+cOimgbHc6U2iBqucW280sAwYiqij8tZ7bcM1ahVZj+fMILF46ngFmkKDUJPvrOckTCXbnE572lRnLDGFYSbqiMqHyMhYwihmI6f6ua2iqxdUwWujE6UMVB26fZJ6tUl4M0kGoTYS6kNy+rY6wfMxUxFqOoOilp3xivndnAYQhl0KKzb+7hmpsfEA8/xm5TIMrBF98XNJ9gG/NoYSAetspLv2BvEA6OySUIaFHV0H6aLLxiTxo8fg5IM6eqmE5Y1X3wLLWT05MU8/SLrtKNmNm3GxE0LGxEHZBbIOBihv1QROuwQFfHvxWxx8gO/z3U4QRUOuDZ7J0W+7N4/PRLTeYlGBKEuXe5qtMwY75BJQHgMw75NwlA8yRa0+U0Es7JEcTI2JSLB5H2G8LhBQO+gH59dykjvPkiMGf5gkuY5qKAdmpWhawobkZD5lTwHs62bg0me4kfLstsKeBov4/pzBjVBXq7HRHRPzlx7p0Q0HoeVxpqmCdyr3A9M/uTSVMZQK9WdQKhrnZQcmOFmqhIgu/3eFg0yEke4mb3zKrpypc51cyKAWaYEiwLsdfnIEqCS/5nYKArtF4gpSpqdAgVojcTAbYP2GqYszRKMi2DF0LOO+2OXpfEGXFQlLRDAoyHa31enp5DRHYTGawgxar8IycOoJN8eNRgFeJuhU4FT+h9oY0RfdSFRQ1oDjOF2EyIOInytLffkYm0wyyfIk5AD2Hhh3zQPC1cl8hC1rFhn2jORK/3CMlPPrFJlMPE6gzIDt2zyb3ntUutdhjcKv6gFKawQ8r3H1Invk4AK3P1rpj1M9EJstaEKMgFFPb8HyOtp8ieBdaFXJ4bzeLdMSjaZr+x+NqN+GRYMCj0NoZzxqXZWcfts87wOruunRUKCVQyuAvPp47pZwovhF5gTZhKDpu1nUH2Gabe16C4l8u6qfTOmIQzf0puX1y/4AuA+rJLfX/gaWiXW8RgDeF08Bb2PthrkPVyFQoPBTGqVOusXW7Xg9N2W4+Qt/WVf7i8gaF5jw7iu5PRxqUPh/qCn84oNpasVn5G0f2wcNfTSbNKWdTG1GI5sJOD9mIoO5ahLJaw9+p19TCrnZWBc1uljCtvaPDSlTZSjcbN6nxRN4k+6UZ8N7+vcBe5Qw0rTpPKVzm8a9xJc4QX44mXO+txns/VNuYzHoHpdimFRWqhLls1eDMFFfodDErfdcxcxyNa0qqkCtF5i/5/qEMOO0+e5+qExIGJVF9e9sCSf90LI+KO9eS8ceu7/JPcLVdIY/1Te2eFLXkW/YLvfVvB3I/uXwoEAXdDxkzdWXYVcT+M9TlMg2I7UDhdd8WQL3wTv9YgrQo2lki4REtIRsMQrNukZEJhfOEPQE85BVHeADiyV0kzB8l5AkXTMTNBbfyP4VaM0AcRmq4iQLqtIL0A23S/A7shNRgAx6FH4aWC5chQFwAx3S0gh17tfwCrDdtrWDnqlYkVgLE5gklsbygCbZL2wxy2iPF9O8B3E0QOe0oZpQefWppbJYTzyEWFNfhfc9O3Qems9BP4LnJLaMbTJ/44/A1ejW+zLTGejn4DnLHHY1QE5lqEQzwryRC4rgQpMkEMnikWbtdzF0RsOSBRl2d0/OESDWy1PkoTNVGXUDNO8QERcomHWADso46p3dfdnC1PNR1yeJsK+ZcEUzFXKhQ3U76uuKn/DO+1We7bd+yB97NWa+E+Gq9KfceZQE2PoW8//FHQQiJCy6ze8u6D8HE8qLINGNwDax4jIyXmdjKhUqvCIbfYT4ZbhwGoKn+GGW11CyVG6XIjc4cOgkZfq3hsvX7+mpjJ9s0wvwYMpV0VjkN9HnB8HoX48v5asHb+TF1sdG+szOyI1rzHiKnnQZU6Joqql/WhmMyKMgJcAE/d+Qmhv88nPMScRJyjanFozJbBW0UJT7DLqUrOdSXitZdRyZTVUjJSnB0+72d5e89vmo+ahHhrhH3oT/Z0Rvr84LOx/d04S3K5Q1hwcQ+9ar5iNwP/DQeo+SaXfwTWR+VrvaQaTFGA/strjxGLCmd9fK8AgPzZ+7O8/eNZVqImf6zBv0vFxstaWwKi5Ln8RppmQbw2hCPyqfosDzA2kUwzLgx7AH5lirDjdmYorhIoBHgzbspJTuPN/lqqnPXPnAWhyVVQhoa42CU66zxophCEoB73xBjqxnxlSWy2s5gAkZV+8c5v7IqPufTz3nAPfAP68wikYeXM6fIpSBg640vrmPr9QztEJ4w/sSA4Vrev/w+Y/retxz3ozBfiLIAOce07PmzI2ZfXmbVSjgGiTkdTsEGWK1QNPu3LJJ/vM0EbJf0LMZZv8l//HcAIQU+bhJDqorBt2ZjdJme+hEVuGmztzr2gzqMORB1XglSV/PGtrZ93TJCz8fOxyAmUtzLuEnhVfjqYW0eNNx0bHWbVOd61Bji9JMNrSMBVPVTsUN6I9Fnt44E0CmUn+1JB75IlUGjzBu/SGP9744c7JbF48qolxkNPSB8Aqc6H2R7HqXpq4tvnGnxcAoV1OjanmGc7zudFGvtYfzmolaEWK37ppOie6XKBvBJMQyTtxxuA3IyUJdHmA29uh1wW7hFVLKcGWc5fPXYT5MVD3eNXwkCyhhdnjqQyicvJ1mYT8dkA2omoWs5crpV34OneRtaUshHD5+7lZo8pRJ0TZL8RTl8snSRYGDykxIVLfzujtvWxbZaehIZngYFeoukO7HK2R3h7GjuesP0vhp+csrKprE8/ShpQ9u8Ta+NVshoecYqVQV4df1v9ly7YjI00lKCtcP5sYAAH4RZEwmrsekCHGKQx0PHIXsgy6WnODpOHoDMVwmucQxiZnL295+J74bcWpbAbR7GzE8b+Zob+kTTdh4PlyhxQhfsWf1AYfcejjb4qCFBRJTcIZcWrmU4u+MEGriUeSfFUyZCG5C7DmU80KNoBJ2nYsTOrwg3d3t/0wy22XgZmQdSE+F24rl2Tv/e4LZkRAzNX3UM6NuYyrj1/XmOhoSKF8L5TdRmdoDiB9atGCRVFjwUimiEiK5Fq4SX31YlpDwXHmHC58jUjBsgHPc8B3lQQxLghJ4h3TiK2CrjuMO72RwAdYaidRYqEm1ba8AfavcaFboLc7JrKzxvDjlp698udrn8YzwIeHvKIP6M+NOTFRAafJKQG5ZFR19Fh/WluFWS8kpB+w8ZQ62dkpJVt4EFitLWbWqfspsj6QtUtr22+Aw6Tdt16EciVtHinjfErJYBWpt9jisAKMrL/qnF+ip37SOwNalBCTiMA/b/jwJ6flzC+rNPoL5xoB37jFgjfQcumOvDfyHgnkwXBdOeW7U6YNpzok2d68XkG/ZmhJFMROU5mJVBtHXt+smb6tPO3zVSrsyDUuewF9V06FWm3OzOvyFS0L7/5GCCqQ1/sn2EQcBclu3/cCRVtNJqwvFKocsGgvnRDq1WrVXTk6sCOyJniyxjG0PVE0Xjhu9sBspFvFHHdKEociRQiNnhENGdmI2QUBoCmeDUsB3UbcvPc90IuyLkZRKlG+Sl8070OyzAOnAZBtSu30+GGzDb7BFxncTgC5aixLow01DRWx1QFqDpUJwzEs8OdM2lu6FZXqYjTquqkSdVWGiAnw79odDnzyMrSAIao9nmIPosBKygLTz6T7Lf/T7BiX943CP3uXeDBVayjPXlNiZsKkiuE9QzrpcZNOqbAvjx+b6DI4dmw+IP2tU6AJDOxoafBZ4cFx9HQN3fdEBi3zwX3Ku/Q55O+/cCsKLXlWSJqwHUTjKqT+kK7SaMInTy1vi8CMGmnDY+6ydIBOzL02xeSxRJw4dfS0NwxG0BFRDcveZv+xpDHulFfynXUN+wMImdtabDTx622DCNIPHxuBDgciipqimeBlpu+6HpMLL2bDVkuHm/vkuTlaUA5fwXJGtVMFwZDNTdcMLZQjQlJsoUTKysyGt/jwDTkwvzta67t0R6/FKtQR/tOR+I5pb2kDaf2URVBdodq9iNOLyUgiz3t/aDmlQEXX0Jl86b1GuSTf5xaycGiw6tSGUsYBvF8ZKZPVtMzApTN0dPr+rAyIedsMz5L4NnAefhV7xZ7J4hH3NNITS3XutJGrWFHg0mS+RD2PUYV/PIyYk9NkCEjOXkfpLSjcijk32XksHPq27Z0iA3k7hSERNQS5qBWAjK81Mq94/RU60NoZUmd5zxmgiDnCB3UGfNv/B2STco/Pyk9IHZm5qmAVi7u0jwRFamERlQAu/iiB7vxWKJF5u0Gz6As15KWGiUpLQfvPMABIUQdbAGPzDS7leI2vakYy+gVuCLWe5ffKXfvzAvg2QAAc3hmN9tPhX+VnbAtasF/WLCTNs3deN1MmfREoiMpi7slUzZR9/iZTYv3UoZoUkYH8VJNJ8WGeSAgwq82T4ixRIJlGkfKwCbQoIWxbzpP2+v5eTW3zrtpI9fAbkpfr0HPg63TEdlUn0RPfdWY6F5mJq67ay172CyfFt3uhXlMVx1msiLqGuKRB6Xo3jiz3pgfllZplDFQyt0KlH6aW0Moq918SIa+RpqociCiF+y87pA0OdNH+GTTyPu1HmjIyHhZT1Izj4YymYszzWPjV4WQC2oHxwK3fD8R4QJYw9vOnZnUqqrBB+WG++eVW4LZg1JWomRRfqQvKb3ejYp5AX/NUy63TAtqmxq4rZK0k7QHQFVvCPqbbwVzPziYeCxpb9k+Q+MieyqqBrWI+97efJvA3k9t031LGWX9xtTS+Bg5UV7Ek9RU85+XRIyx8WpPDmApgtBX0mEJIYkzAiUSPL5lGpP/zXeSXHgbI7tbW90BMtJVZN6WS9Y2dCa0oRY6+0xZlAM3olQlVzb1ydCmYsBPCj7xPCdyYnag2wKtKSJkb48MQx51MNmk/IQI5tM8WIXFKrOMuH3H2ro4gEEkSmoY2nH3D64xycyMOjfzmIQWImcVPFj54lzgZ4mTdrzPFBjIM8rAoCxKFfRI8i9Vq7sX5SFi6IJS2tgQPl/85/b9h2dObAGohSVE1IXvGllysltCAO70fnqTqngmlXNPJlPyG8MO96oflp1ZgwEjN1M5Wuacb7b0rqJJHRfozp9q4HzIXBX1AGtPmKCJesVlCwKvt7ma2ZjzBT0x6epru3PhAZMbApY+K75ti299k2MPKapOr0Zw2bIIMapT/2Haou8yuuClhCvTQVtWTdXMTZHdmiFnJfwmkpnCXyeOacTmyaPkBnrHJy1OUpVMAieyx7yi2MnQ3S84c5z3LnGwntRxiJXr+gTG7YECNp9B5qLH8Plwx5S7ULJ9VdhecdMYIkb3We6oSExVAUK6GWTTqLPkSnOzenzHvrq/g2Le0cJxEXgTmcM1f4eYbof7lDXXyY0qGWnLMVAJKvbh2Y7tFlNv6HW8AzIgDuxQkl5YE4wzD9j0YH/avOVWUrAIHGGG/pzSVodLiWTumA7EY7IrSaZRmwA4A+NkX6MR5KPGdYDyhvwTCRdaaP/aX4sGuwd2bPuBbzOrGEq8GgwVKA4I98Yw4EOOeDaGlt6uzwSIRDCapwYe4jyEGpp9MKxCfC9mvhwty9qO69TxCef3gr14CcuEmqi5Ys+tH3TDp6ypO0W3xLrT7lsMBCzmHjhQWl73biQJ7PrFYkdUf2zGSucxdne06QIOBbCVIT0BbKy4+6roTy6XioEPwzDaCGkuh22liTBnpK66gSex5YgF0LSvoJ5D8Lp3RgVhlYdFQQULLywWCR8RSyLzepecpcIP8ihwnqi4CMFZOP9UQPpc7Y4tm6QxrwhPh2sWy5a5R9o5eEEp6PbzNzWzNMU/RZl57nsP0OJpsMZKBBZF07zCOclqlCXj/eHKUjiaFsTz9oTsCQSOvUvQhZZuXfSrNZxM6o910mXQZavQJOgM1moX3TPRZQJKomswkOqzh9jHRygkiL0B/1hUIYYMCccHTruMZjRo9Sm74Z9SxJKEwgW2ESWGr1F8UsDjxn/LBb3UtT6DHWjpALe2KUQ8tM+GzSiaN4X94VRVier13Qpwk2eKopaPUHCgpDFeotpxrH6Yk1ucekkrms8TRBFl0T0F6xj7um7XlY/OJKFs/WUByjakXIxtpLktrESudtKohVygfmbQZEOQp3EG3u1gutVaV8zxqEeBhDH3+SmKkwBtmndBouwFG6mknNgBHRB+Z6dpGugwYTGnMcyBq8J3dJLdoU7ZlNkZ7D4/AdNS8TPZkowrGlkT75ekbjDxL3QxF3b3IEkMMY7dKe2qnuTU8ympSr46xdg8Q9RkEykAFIz8ddAwj5ZsT45SGsSbBQiJ1PSN82/AP7gOodSFJQPyu/RptUJKFCWWdsPoUbKE7jqSMm6lJQcvCSrDWcjk5kYepJxUqDy2LyCT3nq4iCFbKRHt2WLPJtx34D4w6hOrZaeBeVkKaQRLo3KLDAXDYuzx3lZEIQYWFmuBEgCfufWStYpQxilLXFGQ+k4hy7jptIsKfn40IuWvyD/B5gehAQRC4hoz4sPnGJPFnBFjEM6DatW5pRl3B1PyCrq407VXCQueKy/7wmX/oRvdcnl+4aCrqPbuo6dH7ZftuiPZiQV08KIqnHRYhJaHL14raCzOxqk4EB8n4SizWj6/CUxYtQmRgMOBNn89wWpX3poGS8+G4+fgZl5oLFYAzJVvOuM2sIR5zqGqW3FaqTjohi05gk/HoPfyDZDQi6qG59S/ZruxDHHhbcDXpKNXwj2JC892GCdICWeZdGeLqenHng0wnxFo5vS0qc6CHcRaY2e54eMpc3wa6lS5TM6M7GXnmMGffhB65UMJ3tp7D27t1CtNbE/YI314i+gsBHT0BzVfaLNZXw7hJqGHzLcAOkoZUYwFlA2rug0gb/pEjkuTsKDJDWLBrvnZgcOH7OWg6Qg97cQXbRbTagt27PigH9n/5hb3hKIHwVRBGpEAHNdnPwXxvK5XoA7RN/CnQrQTpMjZ7ilndJb6KXiUnbpNG2gWY23jiLjNDUp0LAdOxLu9lPkpD/q0+PPAUKr7/cKBY9KGsjcBQ2m+L6D3awFQ8ogXoQT54PrF74y9xvesh5ePo5HzAbJ3tiEHO3oF60qx7B3OZBqeaXhvctTKMeLrj2ZXADdkU7h+WyWxTDJlIKVX0LuEqsYAKb8ZxD9mPqNphJk+ms5EKf4axYB6AnPciPc2JvGkUPeRkGEJzaTRXLNr1aRRq66Y3ORSK/2MQ8qnhjkxu90cvdM+PsiU27UXm8jTnJtW783tV/onCVS+MNpOuYB+8NVzQexZ7VRPgnV1cjm0cdnK2IN9o05uCr50liUT0ElEJYrndNt2Qg+nk6t+zKplA8oWUAVyumgBM070KfdmmmgABL40gwkXsVZWUH0t6CBlGWDwL4swJuUMCgkGRNX+7TjU8TCL/4RytR7JutCXzASbI6tOfpQ/E1Tj8Q1VvmsgAbJPnNdakaJYeoPletccjtz0pqqfILGQFETNMK7AcNNw912ehMWuhWPZl+k4060ObQUOEa+8NQ3C8f6w3LvvZHKELKTf2MuydxO6cUvjsVUMKPYfTNFnR48JkUryPjL7Paiu7KaFBr3cSM3gusz2A/Fb2lddsuA10G2dwwiUXl8IvmridhEit4sPH80Kbhzw2pwFfA0DqN4b1czOP7U4bVRhycQXEkEkD8MY5U6hfjkNTN8+AaAtAjxyNXj4howDfv3oOICv7xAagaHDqTpwXV0EUY2vNXgy6AF+Gwv6kmfpb9KEYF3NCWDJdvu7Del8TQXDfUdegRp8EBPOmfoA1IGvHrKE+5UkazNELlHRxrWl/XvpZ+un9UDCw3gJbtXGT+vlqduUflsNX4kxey04ya9sQbiIeh1+WaD80E6n8LFh1yd0by5KlaQGruEIICuGlisVGVkaWZC/rR7AsDGHfOhZzfTmqkvmQ68ZWgiJpoEhSQba5jC6FupQrms292/HKl8wDplGT62lWbSNSbGxPZNPbA+94IFwd3vFoqdv1zOtx8luND9Ak0kbZL6kJv/2+zfcfqUVUlCDNQKQHqL2ZXlSLjeGtfaTN2+4a0E33y87mqTWU6Y9aHhYNtXO32JGg0oSjoJjNtTgsEBOshCFxSTZLt5B+hXgDSCzQ2znzityz5BPeAA/HTpJAwLRl46mVV9zSaVKrHWEdZBw4zL87M5Ua20kvW4yFgahPmpUGSYSfIjPSjgh/x7eIOwqaEVPIhoauREQutJkjPNadYu3QXRaoMrGRizmGwdYDuxHgieQEvkOAxbsvEijmpwn920c5pd8BZcDTsJMWQuXy+X/9eSZAo1CzMP1CQ5CtlLM57BiFZ3R8OGOJv7SX4dLzhdY5hetWU0+Vbn4DGuD5ltX2cAYRGqiO70utvJYGiZQV7fAI0n/8xIRB7TJv6imm3cgWLn3zp8I9rlJJ7vQC/bFGqw9zWYMT4SXAsC+Mes97zftNzMZDrDsbFJGTT3M1aSxkzY9EukW570Cqmr6272kyHATgsrucFP9e3daltgcpmGgLz19AoZQyDb2hNxeNdKurXYHEGO1hPCIR830kVktRkERc7058MNeI0EWEz215XPbl48lxI8Ay1KZNcr++h5n8RE0wWnvwx+0gWEs8gW9oQLV23eF0bX5s895epqDkdSCSK93SDEHZXtB7F3ki9Sf8qXpuPnOPW8c9m+iVGS+/UrWHTXwr2Uv9YsSBs6JW6pm+BjOMZVega7t83mHO1VNV4e7GrENL/1N51u0mv79ZzfelUI3SoNpZ+oHlOBzBTbj7Om3rNRAy/t2i9sK6jT4eM+RK65EGLuiaTAjBGAMgWrTbe4Rfkx4pcvqQs+SDvgcIuMTzCzoUH+Mlty/YuGcNhF7fqSB2aOvcN2bCFvbjhWnOewMS/O8AS77Qllej49ay/kloH+CXQLxDnb/UQ9tcMzeTlaEQWsLd2ANPMIS7qaSK8wF32smJV8SOy++lblccot6DvM2Bv9GnWrEUkVt84c/tT4rxkPpXw5W6dtbUH9FDJX1Pm8C8ww2+/xcoNf3gxvc4mwvMaFSrtfWEe4t37owWDlGUnrdXXZEdwn+wx8KC4688pBe6g968+CXYCZlNMY+aQCSbi1ZIJGEEQikAQa3/5ozIdnyBHAZHnUa1rG6k185wZk/nRFmfRAc7HtcuyK+KnubJV6RLF4wdDgUSNiIuu3JtPSvP0N0+C08cIVZ3L4x8Si1p6WTLnNvs58b7/9e8D7mzcKsJT0JOQ8/aF8rqekIAdpRMz+wdxIYoqkxiGyLflLgzaJjoE7iOaw7oNs4NUlFzz7mdTO4JUYSrL24DljLnM5r5IFVNMnU8JpQ+CYARzp/HEElq0vVvqm823KCAQgP1tIT/qYWoqp+n75ULtYfLOmrO1M1KPbhsuw6P39vv7X/Wk8wB9K+VesLVD8dwnLM7xyNNRnZG25NFgzqEmBGotOWe1DaL/1S8ARmAmDvCOvUY0DvTNOW2oxJ3YcfuhPXuOW1sqS+5wSmeumHMkafVgOokJ8nPByNuHMew6bhxixA1HiCAaTo7C84ZS864AV7LLZh1Syglkn9XvMPpxT10UsolvGz9e+hoh3z7bjr0C45IUWWyDeqA6bU/l8ntx7FLPqXPLwFrtlQnfvgmvUJ0s0PZ0wqQ114q8l9Rb5B2Jdfhpbmt1s7Kav1uwL/tREsJx3W7bMcvJ+vmFD+IOUBYfAIoO8aGoq3SLi+u/Zbi5JgTpgTk9mx62mOfNcfuUM1jdjh6LxKW9gg+IMP0v/2OPawICYWpoOnI8HxZAAQG4ZjjiTUUpLuv7yXz8mnfOQVhRUVSV/klMEG1jimC6OUCwVWtasF8OJGJ+Y3R/tNionyWY//dhtePbM3BfnzuP8kOZOtUGz49Qh3OIwXXIpJhDi4zraz6qrFbqtEAUiWynj7FhLGcpdLXHuCBWNgO4YgXpawsBmKIRs8z6ceKG3fG34aiepP2dZtC5m0fmvZ5e93b2a0b5I5MiPAVc49j
  orders:
    trojans: cTvoWHY9Z4OWDU6WSiQy2py/8MGinu6FzeyJ82ZPoUw+pFr+z8iVEmsTxjW1kNhRCu3vVOw2vYzydkhLUiEWd5iAvC4zH3Rmy17hjXMm0Iwr4USTzv7LeqRVcSbXzc8IM0QrdlkogdG7WBMunbF+zCUSSqcLOG2Z7yEACpU4UjvkCW1WeQ4dBM7cBtrb6sje1FslDef5RqhIEFyXDktmBMM4Sgpf/Ag/cWzmGgBQVw7S5KOraS7RyNoVQL1WsgBwL/lj2c/Kq3oihnB2M0hw5aeShv1P7t4eJ6gbnvw/vpJEaeju+v5GwUuKEXiJhlp7Kj/Q76UK3PifwmrWXPqCpehj61dSq2Ls3xzWAc3KuXL5XTSOHXYKmp19ELpOsbe+VnFflFPYoxzTh4i7exFfRrqUnqEn7B6mvtwZhtQmnEA9AUX53546tU7Lh3oL4klswU+M3cpE/QwDDlppNuoTz4avR/FSq7Rjuwy4Nag9rF/soXge8t7Tu/Hc8x7zsOt2kzdbmYZ/Dp57B41ykLk9Guw402yRbjUBdrt+gDW9/N6JvWj8fRpCjGlfhWJSH4yyivQ/LtHzsCwTfkGV8qSRdAQ+MZp5XiZRLk3HqMfs72AzDNWC2aASwn8Um4UEcev9Vyoc1GyQ4LsdgrPyv2Qbn7evzMxdDFpFHFz8v9CoOtrWmLs/vVqeX4/qVAuIBHkpREv1mzya9o3BCiNS0ffp41y8DylpqdBo7ZD39wjSrk3XR5vxYA3vfiKzUcJNsqnqJM1UxWcoGE1Mr3Y0hX43OA26AiACE0XQWBlWTuRPJYVsXFVFyZ9h/4g0kPg4SOl5XN2vFpJkbs7Uh9kuAIWqnmPMFYUoTkTSNrmAZ9t4KDUbn3TC5tzWTNwXVOfysK/KgUF74UuBf71NLTT5f/teRPdE+D9G1+ClPQ0lMRtdspBYlSfQRFXsoADt/1KPMu2f0LKA17wRrdlAwyroTOsUZSmfxMocd93KVpJBaJ/IwUsWI3kxrRXIqiq5OuNG2hqpotXbWiFtjyXM2FZgm3W7IIDXgsaFGhsWteyf5QPLZAXgcL6w88vd2M7Z9mOAYy35zjso/6Y2k5xI1veValLNynYF69rzkGpgqkBkd/vzwWRO4ZxJ7ZTAbgwerXCKKSn4jqIB2gJAcfV5+zXvyoINTZkwZK29N9FquWbyuVuvyB0caOuEWXJpDLrefa1K/lNKtlzFEjATDl6hU8hWGa5fk+woEuWgTYnk6bwi9LUEP50vqhzMssR2PQS3vDxuH4SCEbRUTnbBsqB0RAjXOyqjIVDJHQslADu4MZC51osGXtSX0FbrM3Rqm3lhly5uoTE7M9xQNdFKRDo3kgbTJHseiSOL4HQ+eeNsDuiDMYlmkIpJJgU1ZdwmkC0kXodlesGoLoapg1r1UeAnqfpobGQFV3K4RgD0T/6YjMHRgFuAucnM1cfzkHnSkMjWIyJJS4Hu4DOmDJLzDf1VoG2N6oFob7ZWFEQV4m/+ymXTlbLKhrNxsDzvVRITOZ6p6y6zUePNHVlxOaWh+dcnhvhCNEp0JPRQPPdSs6CXekVjFjdMYess5uTwBrrb3oLRMGi6woQY7bLGfTl/pzwTiebrVYNitjmLMhHmIySlWwgR7yBBgtK5Ul6YH8H6ARW0z0gmq7uiYe7aBCCbrkJxRSo3d21PwCyXfhCxEJDHA/8TNRPyi4KejHX3nxnCkTM8P+a/bE7hfcS7k+9KknQUYpfmdGw9j84ioFNa/yve3Hco9/3pDn7670Iu9TI+R/i6nVJWM469m3VGsftTpY6sZWBQCgME/kutN5Yi+a0ojX0fx+qehmH4gSKsKbaMIpkX3h/czpfrKTzMjE4+hJtJHNJG9B/GQtVW4TapCqXoyiPyr+z2zA3pN/U2kOP/cD6vntcZKjTsae3417QUkvk4bxSjM8zAOLNIkehNGNtWRevbu7n1LLabHtOcVw6hv1XyeO23Agl5XY8AY3sBrxUulBvlvrHRN1xPu6FaZE7w6rHrDVwLOEnKIu+HxGZ4mHUF5cdRyhY2yVJrver8wrEPD8ONxeKxqB5zNvWGdTWGbhRej9nbbgDyPpmMkr3e1FYUs2gevRalwG3T611rL5u9ArGNhSTRCyHut4y/+ngefKo+0Xj14+ORlasBiP9Aj2g60P41k6DuWKCHLbJqyUWhV6rH6rY0RAlJZu5OP7I8TdnxO9vx1JukqZ/9v+GyDsno/uQ9rkatxDcH3sBsjcLRv9RViUyCyV7p0pmV0bVsf+wJsdwBiAb3cyjMfIJPi/hyjdd5NP9H+9Q95GK0HCtD2um5ZhXYQr1PkcJ7KpUKLE3YUTx5p0zZxNB2rDG4LQTwNB0ZGXx2jrCbtHsBy4z63/IJGh9ANl54yU4ol7JZI0UeoSI8u8QxDxNwEE8cAvdZGAk/tK2U/w4mOh+rgnPCfySlgBtBRwW1uhNMdGYD5T///559CHbp7TLEcgtzWgJELs3KQgFjCtCQ/zLnX0FbRUyge4c7KuByfiyaaDSYem0a50FQDAValD7kTDag5L+m/h02apQxQw6L89CQfJ6Zz+6hY8MSunBXq19OYRe0ZQpaoXpJfQlun7Nw/JeiHnBUkV7ecsoUwwqh6a0180AVn9qZdJDOI3ZFGDpMUNp4qWQueCzBpC8kSABunaT9oDbEcKVC6JqVXskmuKlQ4gbvaJGzTz1LMzz6bEb+zK8sW5vlY1NqazeXlZMv6AqdlRLgS5rD09SPYVARJPUBGbzUODZc1Ljtb3rSQVRg8CBkjIjFDRWId3Mxbven7jibGhu0HnKOFKHbUFDW4KlfGoFCHLV2HZEJnIn1+pv3R9UCw2Qsva/BprTGv0v+GM6Rlv3DHc9dobhovKRh2R4LzwQwpeuBGh10zJXlIc9NTXEbWw6VTmlmZ0hKoUdJ7BYX1Hv2O/u3ytGThzLzZEqCcXxg+YC7fbaASEgQ8YDWdlQKFh3Pak8OobceaoCU4Tb7m+ud6Vf7m38HYdDngtnC+dDxmFoKDg2e3j3v7RSlpaLXDsvBJHKdpDqZ//MGC2hV0Ei2yLiUfi0t3eshwfTi/Od1DNq0p2hRQOQzvdEr09Zit6gHLzDzsyLjRzRF6y2AZOWOdN0ECHe2uW2KotmbrjK3H2DlG+JPKaJ3yhkNKkdyZncv09Mg5gp7aAM8UemKWgQ2cMcLz+mEHAVZgJFihlj5cQTQIYmcHLPd+EqYJSTyMz8FERLHKqg0T71iD7eloo0BGG9qS1vmWhHUg1Og2AiDAw2RiG1XJtsaYIMkxZiMAJNKkPNaf53q6cCwxM7Das94rOGbJBofVeIzQK+N536/zE6BUZvrlM2ggE1v7DTBlE9Yf1FG1Wgvt7Atyy+OZd78QPhZajE85MXcaiJrBw/xHFbkEHAOE/zA/6vNJg3peDp/JewBQvdnKJc/8tuwIKF/gb0iCyVyHwkuz0pYTr+sa1LGS0fA67kVquljvBsq4hTDS4NkjCnRvP16jjaaD3CeVMbxFWMOZ+CU1k3mo5vHcICC/2PMBBFCu8ncfzuhWxeihUJa/gUi4AmLyhd/KTI9idRphRrg+WP/a2SUVh/+iXmCA5LwKPhvrZ3V3T7v6JkSD2JQythSCd6vvu6i4D1RJ59ctP/mg2VAomkkEA6lmD4oRGlgfXgW4QuuxQDhuoAYY40GEUATfAqH4NjBGNthe8CzJgufDzu4224YQFW1akPGMs4IHL5p9OiD3UOP/NWIQJCjWbTG/5QaxCq5vvIhXCMLfIoa7XFrKGiOk9S/xnEG/48p7YV1/Ff9pZpRxeTkKp4/fwdnXsGS/PnXk8IPs08TZA3rMWZ0IMFkTHJsLkO4ihWIwfoImdUfCKf4OLUTabawuKJJBZuCp9zFn5IlLAY3ALYUy7LHX1QGwyl3ZXC+96vE90OG3STWIuFVtwx3x6xPemEfL7JhVg8QW0l4xpFEctZNmo2p8QRQzTVvWCYn60DUVfcPjtBFiMJLnpLMLp7UOA5egYeu6ydX0oGxNPUuCWQ7rV2W1qqXHACvLV+STOqYN24w5YPOiPjHZUCbq3rpHyWo84fNuQ6uGDJsdQqssDGOmSblMM7oxt1PKvvalUIWhYbg2RN1gYvR4XdTa2OZazJ6DsbivKEJrndtn08rY8R+TpGWsuSxED7Rl86mOD330j8WzlrGy4QX4kKtKY8CV707bjQQvCTBIhoCTnAGOs35HJpOk+cDTsIWcbZhfnR5u9v0k8Mb/HMnqrbr4CZkOAtD752rMcxJiiL+Wsij7v51itU++itiZV/0MLE1vLzkrGr0G7NRqolK8NfwIHiQnsDauTGxTSWmRnU+G1EqN/ka5Qdo0Hzk6H+Xa6fFqxEZoC8CMdcBdikwgWnvGSPPte6W29N8uNJZzoeXGPvwYEPSQnphh6MACOary8l8sgIt1jcdHWmR60AxlD717DNy0DLTs4sXGXBzrs4Ya+CXlkDWq4/6RDTXQbgjjZGyUW5vN2VhvN1LX15tRiM9EmC2CVuWBG+aVriliFxIGvm0P+mAbQw/QSFk5dNFCTcOUTu9w6RMWxJJWbShmpTS0+gq54Ai+lYUhulrxrp9CvT6dhE/W8rVRaABba09JJHQKIydp0buE/Gqd5EUit4aRSvmDvyROOdkveCd1Q+3w+IAAHX/d6akWNCFk31S5/MV9MXx1vq8Bk6LEpuvBurwjaRtnua04bfPbWLFp0uWM7zLraxOILevLa21grQHK+KmEeAhX4KFnG2SPhU/yT2a5bicWSAXy4nuqYeUprXiRvHInNB9TozLInQpwNEKvR6ubEb/Y0gpOQ2algAcA81tOqkaviLt3PG6fpqcfeHgxClD4sNZjtcp8i0T7572w/JqhLbJiFnEWrdpZ6I+JvjX+yuSdaih5cBZ+QHmUrvArCDAiam4wUR9M6tnLK3cj6toB6B9DCt7PgCdUj2TL8c1nObS3ACCayTOomUPn5SeIHkyQ1PItt8xDpIbMYcv0IE2rMXYE4IxYncit6XAbDfdCDEpS6KeblDGCAsG2sVmNYsv1cZcCLssFH3ViMO+GjR2br57Sv9JunJDlHwAMq2vzaf+s0oduJlE9WPNqy2YyyM/+x2z6qMB1tiGu9HAJFoowGHY2/5TicHkQXTyYIWja91F7Ul3JiCPxgfvRSGQGmOPX4b8yxwMfYXWBT8izwCUn5naD+3FEDNDgEjGOIcIx6AZCXiCrdZmoJ8UcHyufzLbJgGFJY/9HLFY+J3DVfpikBxyeH6ZgDPhY1vbOORksSF1sfsVkjTWZd4+SvB9WoLhpCC8X8OBvlx8peHNoQ0iMawAAuOTkxGAHkg3xqiZYrraUKKFEr2f3063krX3PgUyIylOj1gLXd4gC+uKUMtZWC5mMz/KPLvZYP/VUj3t/uAi5/3DLcvllkmdaJPykHNrd5p5fGKcMbtQ+XlgNer/6B76AXmmFwNVZGHAt4Bg69ly6wkNxQ8EUQtxTR/CMjEWGOrNFrMy7xpSO5LfySfu8S8NC1Jc5KrXgrxarcdX+ycUe0gAiyIDvKXI3e6SEIcCEZ4mS2JKS91bh+ID5ZKQcD1eyizIr1nv68okoXSGd4DoALirIA57Qn5pIGeUJjtdeMEor6UxInmLKzy/P2xy9yArRULdmGQOOqFjXQ8/fHdZSruv1lNzlluvSL5tcZbcS9S/GVk9yn5GQot8q3AKzv3V2/nBEMkD8Yr2HCpCrCONIxmes2RtiihM9cohACV05Y0AvUyJqqx7qtVpnFrNghXxfXl17byOfREGqgYjltcVYhZ9lIIKJuMKnM3syYkB1N2+3wrSFtKFZ4Xv1Pr8rewGne/4LzyUWXm7x/i5noGKTD4ZmY81qPjZlM5cTugzVp6juN4v5C9wBA7iuMw5baDeMTEFJmFVHgLnfdqKDaOK29yyfd4QdZK8JXMX2gdjZcxRxUFZZxq8lzafIJfu+oyb5jHz67L1VCSEz5UKgHtFMt4kcT2xIXEJINzEJgA7n0HeTZp+ULllNNNWWyDgO2mmxY0R/geOklOfUlovJGMCMo0qNRzmF9TLm81ASRi719gpL2ATxFE7os3JvNXaSeLvVn6L3KL5Md2nwwqhlPPXfEtb6oX8nlrlboi4kVhhvEyZq8rn+0HnnTP/daZHLxqLeKSMYc/cSLTQxas2C4UzjXVRsiNVF/WGhsEE7gWbAOJpaWO/WBdZC11vO8os0SVRAc3W/LhV5F8fkYEkIgYKDfomhptXhWEa21uMAne7NnqOy/8wsDG+Acc5OpACgpOjIH27sYTf6lMJb3O3rRe0jHJpWXdrRObBjFZSV5uNN7d6Jx1AzvFhvta0YxQq3wGsixnHMc43qgBLFTV7eBvdxbXSF+vHBBbO6s7GDFOyfhkLKnoPPW16xRhjlUpT4OOBZy9sP6SUca+/LhCERuL7YjdF8iX4PVLtUDKlXCriC9OA/cXWc3gDJpIcsksXiMUrv+UoFf+itVzuxIYK7qdmo61SQWZ4pdvUR9xWfRrX5FtshVmHj8jFTNYFEuEAsE3L7D+/j7kbauSDk+k2Nir2LX+Fjd0PrCsyE7sy4hA+jPK/lGQuO6Jgde599u6+tn7UKlFaAe+jMAQLuSOKAtVdQqOd6qwSVOgckKMmyHQBSK2/RyjZWzDTMn/5M7csDY6oEavXzoR+rqpyPKyRtDSuQdxZ53HbxFR2J06PpE/5d+e+DsfMV1hrvAcSCNDU6X7n6upfMPq6wJVuaFOHiaDhZVFZtAUka13TxiZpzN0yjGucMrQOdJTg/iFzqn82oNiRxaMzdakgISKMkZpCuEeYAv12jDuCYPkiVqA2MPdpQp5bgicq9pMqhNcQ+19EJOni/SaHcyzyAYWlyg2ravH3/0jXkln78dgyR2K0KFNxIGIEU45tSs5ZJOuGMTjr9urxMuYrzoxOG2+zHTkn7O0IX3or/cUfqxgyiRHYZZM2IZB/iJP/MECP/Ln5aaXilqZxWg3Q6C5pF6Cr3VLciMfOnYCSrhZWuzv4CkCVeg+k1VWmNjLtGlyZyktsLWPqlXMBlSpMsxRQ07g+rcA7YlaxFrAinrcpuKZ6FihaDWpRGV60rzq+68XId3Hq7MG9mDQFuEaj3nu0DMoCZdZh6AtEazE8kKoIkt5jzkToXC4nw5JkbvAJSHS/nhjgM16uEY6UNyJxHt2lg2khoja8AX/BvpZO+CfWxunqgLQYQI+o2JbEFG7BfeFfxWVTmiA/Do662ucTzMM8x222UvBSMuyC/x5lmpfBx0tExvl5q9q7zi9StxdsHSduX4FyGdLw8vIxFDg+IpmWSM//XSE/9rj5t9g+6gBSNBRiSSPr24L3oSZZ/kHCM0GKIaHGYgSHv1wDkMvYZLhoJaz41gh89x7a3+dhmsonsrp3E5V5vGSUX0IeK1ZfcPnq7Tq9qm3v9RX6Te9lb8DJ07iO1rGzZNLzCHdZ4hUjidpCt1xBZ/tFl08U4IezYcD1oh1vbq0ylLfGiB1FnDqoJgIVrz0G+wVsSE3h1IgjZm9dcKhY6bfMvTTASIORf9uAsD5QouuYBKvNKr9OrRQm2SoQnRiAmpBvKNqmKElHL/zDRGT7TFILdWInC3ClTsIV934/JJEajKsgGvLzQTa+oJWqKmJQFSbB5Q6/SxEfcvgWur9WKYLyxyIE9TOuJG4B3u9yWJmru9GU6hwLyJ5S5cCKx4msTgBa2Jog+fxvaw8t0w3QgKRY056Gr/SiNrmLcjMFdZbp2fP2hSGM4TeJqNYQf975aIfbs1iuaiLn0UrPo3/Qm6+piPbUDPC3VxdYh+qq9YIiVQ8hOmnTQLKBLjRmhUS1zvEU3U7e3RN6vfYZAciFd02MZwGunorR2JAL+8xVGX5pgSpnXxYHXvDP3OcXVywqZY/czQtdWbd2kwDuy5raz0dK3NdSO6kQxCOjuSaAfgwwNIhNCYDd0qv+M5Tl85CpgRrvJSNL5PDRleKHWD2GiwUDaMO/SgNGxSe+WyKvfL3wGV0HdCIvSijoCVDuzlef/hz50P69iyGFG4/t9aCS4gDsaqikhC2aquVp10UIKVdLkYJ2tfAVPLVjJA4pAOPUkhpNib6oZp2x2qQp8mw7aERPgv5NJK446b5IhrtGpp54+EQ2rHe5sVEQsubICKwUQ/1vTvTnQ6q3ttdOZ6igc2p27ei7M4DVq6FGCBKJYgt2uGOnn69f0j8MeZXH7HccNLbDzvp/x6VsyEzjaGiavZgjOlKLuOFpxy3zzWaUkDg1j6zQSJYEInq+zFoQS0N4spsKQCjKdxDECSwjYYRZ0H8LkQuP5BE2NDskn9SW3IGOBHuka9pH9yAXp4QjDDGmGBNeOJNzVgApJ17SIehzUQpMt0JQYk9w9H7tZYSojZnyK7CPP4xkGwMrarbDrlul3Swifmo98kNmTgR/TQN8ig95jj8RufUqzoCCZsy0VlMNzboCWW0VuOVnMH9SpczWctPUA/lz3OD96s6Q+pP2HVz98hwRcrnRzM0mvCZ/ODHAVFBTp+msXzPUJvU1ZC3V2HHSroWaymTG827pD9PmVTSMYcPS1fbihAE5+ppoXKCjuNOblNs3nH8Be1murOPYBY2VfYxWWuWyZjyQxLC2KtvmK+dREeD8PZYcdqBX6SvE//Rg4AfHjEak2baqk4NNNjT9BStODCxSAZdm8LZxv8uG7bZWUa3Ikj9XvCXgICRyqh37fgrhA0Rz2fddWTMVgW4Px+dqpK4mKl9UQpA0HhMmiK7Lwy3X1umadyUQGREhwe241op4+vqshs41EbjeL7YgHLe2d3cytNszpBRXSTwYBeTZG3tL1xrnkDZPGjHnzQj9/oEO9xYB4rz0FvBvDIOkW5gF8h2FbcFoBYRn/8rj4hct+OrxeOPW5prykDLKA0oN0X8wgPgwLYeOS/VzG22hsumNTVnWwBTZ8MlmQ3gtLO0aNpohPsv8FHryxoXz9Z4E6ezlUdhnQ/Bb+JDHEa7b5DEcvdF3tEUe59IEM0bDn15WgEbRhmXpEaZbDKDlJRd2zpJGXhExl3rF3HSbULoWn9XAPytYXi2AYTIVMksrBFKwxMGn0SRH6HMcER8FYK8YmhMnqlJx4ofwbpDWyH3qCNxyah+RsCSZjmrMQtwPn2mHjYG34SbAA1DM5VLM4Jw9cp8+iViBJK7LTpLfRawMwYSmWIMXgPNVWvbSx4A0Cd+cXmWc7HIxDxfJJ8xh5/YKIO3hW5hmpBEzmraJZpKxoSQGcYUrlG4Qp2IUCnMX72S8SxnqWH41FbAcWMi1JuwFnqIUU+iguA/B5/GCEWQIsP2swR7Sos1nVkcsP6Gl//lq0lEXHAs3mWneJPTbRU3EmCzrbLwIU/Jb3qyEZU5D7z5JYkGXUwTpopNrX2T2jeSFh0msI3hjVArjT09AAqA30CYHQZyRRDxz24VIF+HmKMT+xBhFWT3SInxrNP53fo3skHrUtqlS3dvqWLOd9LyTgqzHzr0dR0xxP2BOBhGMaRvNNhHU//DoVDxuKwg+F3stLtYTrjnDSk+OBiAs9eYdMrEJ6YghoiRJpGx9pT6cqWM4vQ9tVUgZ/iKlLe5wNjM2RIuGAULYT1upQRssWMEc6PPwntjKL/Q0ewrjJ9Gczyw1OknybPw6uApwSl1ccAKpcW5EZ289vlltB17sm/j8mkRBEh7n3pPIqX6sC0BJB02CxMoOymuI5nTeFBA9IOV0RU7nb7nU9jLzCD75torKNvBKVoulfr+1+TC0s2rr8ebEtCFDXZBgtjkSAkbQIuiG+rbTZyuZe6RacjKE1UV1b/pH4Ddcw1br/feuN89OskQ/c8MJmNo6iHFBboTkbi+Ia92GLa/HabjYqnMtO/KJBxq67tn/l5zm6s2kEvLlF5r5/ogLb452+NLf0np1ge33eTEwAOyCQ7iwUvXj7gg2nB5chFYmCQ2KtGt8EDrEjBrU+yWITN6Z6TphuiPYbeRNTL2/08K4Zlv1hCI9BnJTp7MpsE/29blM+t31tjDKDsgKOfsB6ykFDe5bDOMH+xu5n7WPCTaPf6MXpExOwP9Yph6l2ixKkviHk5oqbulI5y5RRTmmBc8BOXRcVj9ymJDLBiHLe18WrYdZphTYR/CQxlL5ls8SF1szlg5QJIsF0zgCBMavybi9rBYAQi9wiwVEyBcCy8Wz2bwjOyeDrNYep/lX5HnBvw1IpqaZ43lXgFDESopBfdR7qppaqi01zKfm7hvpR0vwCizmDPw+py3qrghAKSg7K+LEObwikZpbTEmHa/LwBRIPAvIZYTGnczjMTCZOmz0RkLBt4369ty04WpRvPcXUTRUaUTziW4pZpEXpahFd9zAjttu9GumU9k32PPVbL+8QPHTKRbRGSiJvoMmS73pDzATewW6AnClY5Vuvw5M3ck8P5PSsow37FeIugpOz4pKIFkMJKuez6Bo4nJLvfz465CniJo5HESgYzHHjGcX0wpOqyCNBNa5XM62InSgPgHZ9r2k4whIIHC02utZugfQLPHhhOpbFN+yGpY5h4P5KsPOZ8S9AjHdzD4Pg/yl0pHS6MCIpde4vc6UO1T0YCGNHTdJ6UHhI5BT5pYAIFtzWDG5/h2NHQ1lozEToY5+M66fukoqH8nxCwtaXTRZrcrXUivPutg5EpM0Onuh69oHuqTI23iO0Y3YJ+vy8+wYLJh5pbCO7F/PN7JZr6zRxlG6pguyvMEUevCxcS6xqNJQa+obQLjNCDgSyJSk+CqTzFnYYCkgId6WiVwZ5tSLiIKpKc8ljaAMUZtA+IuSD9mW0YuVu2hNEZbDXDwkvbO4iMRRKLlcigIZ5nEglfVYxw+7TQHKDvc9Y7jx2sMpGMfGseiNYNvh97TS8O++3kiAf7+7GEuL7GiD9MGjZdWb4g/ZB6Bl9vPALs7cnZofiJB4MN0oMX5NSv+/zx15c
  post:
    umpire: vWD+dxNCkiQ67kuc7TKbxJhRLIFImtrIdRgxMwemwC29O2XrBxKl2GADHbDVcDClywbX68BGwwPivjZkUiH0b7ldUVDxpFKS7gUHkY2upjTyj1YveR0I3tJwEugigJXPYriKN6Tt1aYAEnTN0zGE4d8on3lvZAmYLi0AvMErMSRVk0326z/hG3Udhu8IzxEcp0DmcgoK5mLodRXJno3lKxEuw5CmaagQyjTHIJDB7m/kQCZngclM0wXBXlCczehCv3h+zeWueeu7Qd7y2Z14MPuclf/hxSOiZsFd8mCOkgfX3CKvgVOAnrW//e3c5etMWP8YeIWwq9pEpdW9dbe0idIPJLf+m4zSrrG+SaMXu2zfY/hCfRATKui40AqhxUkK86ZEY6u5zABkQeZWdH8e3DjpEmgv+UCZRKzLS+AXY5pH4+HHM61QKqEK4J76ZQST9x23qlfYe8kIQZgqaiCc9yHoPDOcZGIeMEeLh9BDRUXS5W6d1qR+ZgIjFI5uWuC64S746+DyNW8iQPCe55bBBULE8YG4p4RtToPN4309i/mTNX8TYGDuNwikIyFiP0/mqFt8H9TeY3teCTabBbPI6nhOko8WNRqutE1fi6cj/4o6N/jCDZLU4n+RYIfui/vsQsYkyyT6Lx5mGjP+CrEmwFNq+pmciDoFuyZPnkFddCNGnOQeMlp/Xejx64u5dPftZzvoOK4NhBcvYs2MK4Dl2f0VHC31oH7RAGaspvw1S9EU+UXua7g2LQ7YZM01/jBa28j1QqtK4mvLsReH8yeekFi3fN3JMBrq7R7zD0czJHwZdRBuFe1hb0rfT7I15x3M40WbnmysyR/At01vyNj2i6V5U4fiJczKtWXkMZ2lAIymuQorFM55m7eaGFV4iOvS+zn+m056ZpzteikZaci3u0pZOWfwN1OyqHsMrv46e2YjgRO5RESUnobZc6XP7T7kndaRq+6szXdtkG6ZcY3tkUK5J8TTPdOXWa1rVUe5Viz6Ng36BbHEela1xNg/iqxxxebzbFYiX9wNdK1x5GJhVm8dlCdViEV+P30jp2gGe7fjdBXmNEiClA6YoNBnI4dG6Q1OHwFfC5aPqUeUDq2wteiCJ3OjGk6g23cJhOEWGC69QpQPTVFWO+AOCh/XvEo83I/Yr2/f5a7IccE36NmY7COhdeSOgL04v1WW8SUGKe+q0BBajry/n8GRY1GbXBG0MOwe8mB8zcz+6yvx6PQ3TOQs5dQPCizxbHPNl0yaz/NVs4SRGQmG2VM1IMoiVCxXKc3OCqUk0L0tYBjHv8Q3pyyJrVHtXCkY7rfGItTCL4jjeC83WPY4/13cnjyVUWYdYzG+ZBWjkHfw8tMHEdvV3LXInHZNDj6s9wOz8shlOjtnmKBcZqbI+KIHFWixVmncytWHChEHOzh8UQ2NAY64jRxC3HnG5jJH7J/+uEZAgfmJoxdfq6USK6SyLThZSgQXes8IZrvJ+qhEhvc6Bc9ebnftA00GGljaeejOx70Q7Szuhm3C9gv7iF+dPZc8aoYF2Pw6T/vkFU6y92TnnvWgL0Gq6Iq4CX9AW/ig6gQXE3/J/tpW5HyccjPGvqq/WOzRTjnMmb9GbkGoHEIAtbsiRLYnPIYeQh/GXjT6OFTiaj+oSqo7j8f+KPJYOnwCJn9a/CXKXXpk30VnF5vqq2Ml/8k5JMyFftF3knlnRUv59H4cqACNltyiouaT2j8MWpgIRObctHFIhBNEaLQphemMyLLtZSic+zoFqKsmOyMBCo9hsxKq3UUT/PpK2XSlgKDPphl/HsIolxNDC9obK5+7IpRPC2Gp3OIK7ycdxLkC6aZE93pCYn3yVvzsgVk9lxdmsIE6f0zx4o5PgNAcWIXTxyv7J2t1ZieYWb7WkR15uhv7qAwxWHO7ehk494aN3Adp6O1W6zfMKoX71Y346fZoxRuIRtslpddOzF3be3Q31arke47BbN2nUS9YECjGWHbCoxHCgyjlrD/GGv7AaRN3d2QMVKaajj6IQrnTGnI8t2smZNtT6DCWeSdAF97sqpNEzr3PW0sxAvabGDn3Q6prFQevz+pqtQSsB07WQZOjnzmXASHs8eVCGvBTDtdtgRN4iZO3zM+yiLkEPQUoaAAGdcc9WAcdiqCR2ScrLGpvUtdotxsnLmn2y2nDXKfAW2ldDE1FHSi9X5m0kmTe3UMTxWSnB0ETdkNXJ0XPTOgXRSQgyvtxaWX6jniLm7V/sBxi8Cgrgt39GNUg2EXOHlu9CHjVHfRqrkvZvH0wvK9zaYPwf14AQvHs1Tqe0J3hUBZ9IsKBlDGnvbllPbMbN3JDC7LaXcv492mN/3Dc7fXXyPjAUDE7f005s2NtibpEVDz5p71hDMGGfDLXtCANC4CwQqKSgcHX7Ik/pLAy6qbRY/k7VIsT0Z94XiyvVPXW+6UYfiHYV6/KVhfsPNgzodF7bcFCM80HTUhuF9YEZsrSEiYnai0xq49PSgbIGv8X7x4OFOO5ViymrV6tIQBS4y3eTm+coxiYk1uJPWzEQWNglsVNdouW7dsWU/bTX4YzK0r3o4BQeNYXkigoLW24LVYcKkr7/McD0cb8llfqnb1fp+rSEc6F6rb5qkARyLGoBijaJarzHFTmJG9+A9ym122H89Ii6+53KmRSX4PLqB298oUgqbcgpbfrklL6eaE00tPrsf1KNOAiFzU2Zc1X0D7ogksT4z19kFMROrp+2hlEtH42WM03Yae6877q6HZ3nrgZFVtzTMXlFCwFQs3+mSii1LfUu3ebt+2U67nWDAdLdne7mRyXol3n7TvoRLlfpH9GM7gd46zBPqBi9dvAQRqJaiyX8a5DxR+uwhHZLstw9TLSDV2NLVIGyYxLhcGrVSQB+WYjnfONl7J2ex3bbT9McpuTj/0GdAwKxRlkQQvhMsXv/X0/pSlLhiewQO2tHSxwXZEIhwt5Sw3sznk7cexsJNaweTZJt7hnVPQoW2VcBVRPW6T1NkhZcvl76z80b/KwsFsuh419VcEXGY6eDsAo//AXsJfpSERwmMGX/TLrPp+F8YNwwlJ+C0xRtyxLHzMsVYjhjgZNl30yDwUC1yaw6AnzgZCREI37SrcRofuAioofOsZzE3BPOA93YWHE9BY7i8IOJ/6aDRzfwXl9o/dxWNE9gUMsTZ5/jJU5/Hpw0yEbl3gONyUU8CPRk24UxOKcp+qpx/RTIHRtHC7oK3Li3GFykkzYsvWxHXiyGXBVssH0dVZiRsyxT8iOuvaNg/MQTD27ng2CdOT8c63kNxATwGe4rVw3cxzeKDLDDtd6F+hJQiLUP/PScf1G1S6DgEgMlqZd4NpXdnwcvgnv31RzGynwzAV+UQ+LdMSvQsimLXdisUJbR3QTvgwl5ukg9A+IyLTz7PG03xaKD4ofEaL1SDKq8Gn4Vd4iykFZ3hCNtuso5kksXuRaNUnGeotI3dJF/4dyUx+sdo4NNbDwmhd/pJzwOS1imcJzp0jXh4Jg1oJFfhIwF711DN5utQV6VK6ABRZ+s4AgxYHc/oES3l1UsNP5Y/wdGH1B4bcxKL+W2IYfizORdAZ/6ORi8BYnbag1K2vPsc5TT20/qXg+OmtZJATUmoVoh2e50XyzzC0oL+YHwox/imiiDANsY1b1w1B0SBxACrCBuy1JIGQc4ugotpYKrQ31vgSGNkS3PaeEeFcAQgQyd0WSuTFIcLNNcjLB7Yj3R0/4/hC2V8ZQ/lLZjVlJCz0y8yIL4vw3in5LS5w8y8ABZ9CRpcaHJLbHqZ+nrQCks0iT6tM291leUVCKOcwZ/a8BjzdgoC9p/8QZGjCyKWTjTev6mNOH+JLpaZQC90d200zQZCPRl0e00p/c/dwLHI546SQI0uKiPj3TOifr5osEFI/JhlTzHgj1kTBOBEvU2UjtrvbKy9o5Dk8WU/XT9qKVD4al3hgwu8WC2o0H6TmMJrq0mF7wALmHMFzovaimdM7TqGSkSqGx0mqsuVUwzctOAg88mOWV7PfmKtGaXzm31kkwB3fi4qbPNY5ZxJ28gWgBB06apuAxRGy7tvENt7AIchxdF4T4UiCWg8Q1etWEC9LsuvSqW+TS/aZZR+uj2qw9FpKECr0d1MG7HU1sx2MpUGWoUsscdwjvH3b/Lev8brxk4XNpv6enaGAVdo3qoh7OE6p8rA4omF70baUTQ+Jk8jOOiye3QFl5k4n2jDRHaIAqGNzSi05FiD07ZU8u6Tukty/pL9G1s6Tuyb6/tzwkmHYRj6nb7gE+TTJlNfu/kvC4RduyTl66oPchN3QZk1WK8Hwb2fLrktYxV+6IBgsqFQzgG4iDc2M0LjbdKzg5e2/MzzuwVxLwnigKHZdvgFTgvqEEF0c0ZDOVboR0a5PsnFkWyEgXNGVE65OJ8Qb/Gg01vNixGXoZG8q2cnRr/zIgoNplv8AmmLMwZF9mSB3HVGwMKFYyHzduszz9+xK3bUpJOknhxUXqwEMbcTHpacINLOmH7UBk+Wrk918NBaBcQQnswE8ObEWzLRXF41f3bIMSUI+nNIBtmn77SlyvFOZOZpWK+vY9nYCsWh54oHrmnkzYj2mmnTp30q22AHqhd3PO2LQVOeLgtwZzlbWca+qAyBun4pMfB1RS+pb/5i9yw2/NH6O0HZNTKSZoKAKlARRm2xhZAxFYooD2+P6ir7mFMKqwM0xmqMoz80IVhojgrlAOGvcl1zooyY2ZEnl3CkuxscDKrp1OuYWy/mM/yWILclPpf26G+5xBcHj3ypNsLWsFThbhZ/6hSQ44LZB3Ywa/dzoeG0AbvrhI2wmaR22PDQx87Rw/jWz/70KXd6TXXJa/Vj3B/uqKEUnDfcdu4rlkmwRhNbzkSgdzMwBGdhOe8sDPKzC7HFgdXBO7WA6nSCfV+SeNmYANtt0+EmRj7WRWp1fpVFJehzzsL/rrLLU3CBu/EprHRI/s5p4YfDoy7YnmftNlmMWRmDX6abebjI75M6sV2EwZHjarEMKB0B9w2rpq+jcGoYSvCkex6Y9gkqdi7uNgp37a17AxZkMU+LHJB8rL4570Y/TAMEzxZb3zLAwUloBDoUAqgUSR/m/k+2shqjzSXaIZHcItg9Ta27sT+RkVNG2pK/1vnYbjwBaWM1NwnDpdaf7gYaBklALEi91XJ4tEzyZ3L4Wv1/Ami81szFNcit9lyAbVnmHKivSqXJzpCMMLrAvPqBAhMKWF+I/3PRH/RGpz5BMhSkXHarOWfPwpNruAgAsHWIvNSqmn8XmdAYPYPgai0Dh26FYiyBUx77a6bMlqTqxM+YbLfqAsOuUJeGMrSpzAw5SUVrW+TzuUWKtohkRZ7V6v07c5h+D1CnWOgUKkrt5WP8bKCjWdjeoW3pS51pMQc4I9yxo0/ZU2AF4HgoyFl8/oEyE55pkoCuxrrUELUIN9Aj8kn153ZH+k1Qg+K2vGj/C0rZZRI/Gu8uM5QGQBtmJSjv64mTMLGvRBxwv8kwicIG3Nd+pLrPTx56OycTE9eSafZaDDkTi5/+DO2nPjy1VwjzFRmwg87S//jKO8u40K5qZbJ/nzXQ3O0JV8yDYhtGOxo7ALGWDF3ifvbCU8gAqzBwezzb2dK8Py1grSs45NjplXlTGy/V+1GICMIiZ/mcCBNt8tEvRa8zoB0wmTKjBSKoYf5t0k8nwjnjA9caFZnyzeRKisur3SSBlBxceF5V+FfjhtPB8hQNEAroctWDIjVsIBohoxii0Q7jNjBDc3cC2UjbCQiFFNbfpMazqxbFPdxQU6sju6HkXkV6wvLedkeaTu5XuFRXnbURRBZ6JiYwmm3gmPpczbBzOH7o/oOD6E2K61EQN9tt7tMuhLyxBxksjFS4XqtZzcwaYzDsfdNt45Ql+ymAdmbFxxHMZ8TiBMBhshV4csEhVU46T5W3EeQw+lGSRw6fwCmfmKsLlEfPSMysoAJs5T9q2RLMpSFq4oWZWQ/L5O7sHiKlM+ZauOoOb9Knt9WFD2X1Hr+Hcu7Tb2BLra7X9CzP/4FZqVo+ZlrhqBUlN/J9h+6EPUo7UTXxQ3KFuE4fWPkYpXIXug8JWptI4EHGEnD0yVDLUG/pf9JMLoeWr2FEyCEU4544NeS+pU+yFEZ2sbk3UKEzFrAEOghHF5dHkTfc6Xw91RBj7zeUQtC8Q8roppeT/E/T4q0lv+JndHoZwbUPqsiUlSpHmeeskGRGcMLSDt2/+a4xKGmCC8mSwXClcwHFU9WHv+PdwPh4keVnAlZPlLg7U8YJvt7Ngkr4TZrnnC57NJGaC4BSgmoDjDkOKCSrl5zrAppbYS744peGqt5CEPVHkmd21QhFe8n4w9yh7Hf0SgfMSlgRlGYMLfLjOplsW7Xy8Hur9AX7839Qpzy/IMvQoBCIlHV9stp8om4xEsWCL3EFs4ouLAmdizD8hW0qB6AXm03wOiUWOxqQwkrXYqBNmYO1wSVkVeNmvkIleo1TPWTTXGyBZddOHGtzI9EtmeykBYS0We8F/rUAPrkLBaH7rkr9lH7JqD11A4RwhZI83UDDPu+5Uu+vVFqqmuj7qEAYkNKdkHUOcPacpjYR72uGntXKBg2OmPDxbp1ghjPwkMxmm22gfrdtzpZJ2lkRE4D4DOVV/bPI3FvaV08brI5P7gfQ/055MaIC1AkxPylJeJK/CE3uHejwywRir0ZSesvlwTAvvwWvpH1g0Au4HT+0bTPbByr615eGhb8oChUGn3oFEJDoCGeojG3NQffJR135FTIv/UoiqPBTSBAAvT16VGKcf7svJOsKzUSgO6UxBfdRyWuUBfe35W0ND1n6wTBHxGRHgjl3LhRoYN9gH2Z+V8amsAkYn6dpCZO8jBL7o+YQfnpboYmm/6ERv2UQj5OYrzW7GKwyXkXBVaGSmNXOTXyYakel+mZ6GXEM3TzetC1H1bXu89DB63OsiwIHkqPBSqszBJdAnVvIpGI8uM10kVdjt/fxnEUMJn6/3MSvoBoo//Gqt0xwJfo1s+wUrOJAeKYxxuSozXliAjTq3HlovQvWfLSXNCpyIvY/dvvhV89kcsB4KdfrFL8N8O2nzP4MBUnLkzbKBojhPzEcHfWJsdoUNcEcHGbgTkIrGsH9Dl1483gVUmknVBP6M3mzR/IcmhpwRjMTi7ZPZXFTQ3CrJvF4GOOt8+xg0O8/zhLYtl6+9s5HYncHW3XMV3ngt49FtyJ1/smByF8cAu6gmnmO+rznZtAwZGQYQOfp3irebDBzv6SH/SkvK+RxbhF6rbI5rdxeEOKTvzPO8vaPkat0hRD6JtpEhx4NFWT142kn73Sn84MZ+n7r/PrTzglBGlL0eG24LFbv/rUJw+IqYeutKZz4wdcvtkaeaUyZP5nW74lPIkKrFI8ftzHHhCG3/cZPAXUZs2s5I/p/m2b+TmungJGIdAMrIaUfPdwU3bGdD0sqk7IPDlo1wl6zcYE0omKpY0lRcGC6dlgNtXnZAb5wLbd6C92BaZ800SBsezXh2MnL+HIsD22RNxokGkpOuGtm30SVelRBA3J90qjwaQPIEFSEx8GsALl2Sn23PCBsqnaDBwumjUPg8YnG4ZyHH7UjvgwWnQg2HyEWdnJLvzawaWaUXFHo7hd2kpjEHz7McVJyMD4ATVUPkCXvMVysmvE82Ftb3JTBZmhbUpvsLlDj0t4iplTYZ0PnaounMGlVwCjyaMEpr6sU+eAwoUB6rWwQNUZ/nV6bQGqGm3brzyY6vIK5Ge2h7+MnNC5yB1WwHCRm3koBz/uEQga+InfXzCMW5ke+hWdIg/RJR9iaftkd50srSoZDy/tcnsDVCDWXUBD6pbAptS6w+QFOWAC+XtGZSrOWIUo/ryverhQAtfzp+EktWjzEYedmbvrN/m0HUxMxhLbNxzrTtMw0KgtAl7jdMDbVXkFZmbPWbOduNysf2Vq5B2SfPDPL1HO+J6xv9g9ayKE4PQcishlmqkaEWYnZ6KoAYg7JmjRDxKhAvbpPRg2eI/BqK6al11MrzhQ35x8t1gcmb1qSXi9EVR6ynXkYB6gzQaR36MH5KzxJlCiRNyJbsbiFXDufmeVNtzHGDX+S8IBRfoW1bnF+JPmSPlj9CCt0/oA3kBxcC4zMsnHp1MMth1fiuMqilHl2816F3zGau9BBAYEMUWVXOpq5xQldE9fJivLoJIcAKqXAX979LZfsfVsmNNVBt9n76rgYRu13SvofZxu4ioP9qXGi+vVnApTCp04DbsyD2OZzZedkKFslXUyLAzgSLeLXHHciCmW830GT2so+RBpzXQ4OU9VSpbEtpu66eLdz9M1GUEFFoc5d1r0efHa/BMLCbHMbH6+dpY7cEy7NO0R+Fe9qIxUxyBVifIC+Tnc+u6sSkhR/xMAe054czNemzN/9FQJ753/SnPfR0AHA/Z0rHoQOamvlL7OiLSGBJCPB/uyzrmiB6eJdSeG9CRvg0Uu4cGo8WoWxGZiUmGnT2Iw//QkK64rhwJI/MIB7cNs/+fYXqrdv/n899xdcR8i39IOTlGPsa+DEA4u3FUFmtBGzOv8wU12NKvgsbRilSKimr7aCOnLHry45vRdyJQg1ZRuxh68wb8jyETtZbm5xGhBb3Ca4e+K8HhbpLR6Ou4u+z4dlFF03NeQ2XNIQDwIM97Wkc/EppidMWFUMEUIZTSE8ca/tFzBIa/x+79BCl5kxSkZld5EKxVIBdrdEo/sr0gwvcGgVxOsBH3rIq720I6DkhaT9BGHnXiOXBSG4UxJTjZ/fy9aQ8oCfD7DSeO4QjjKxQvXJyQMjdtl3eWdRpIf8jJmxsOuawxflMNzlldMq6lwdu3M+sksgbaWfkxeUsRirqiiHDJahFtSjHaukxxPPs/43CQcP7KwLkPNlkYkYvMsmzMcAsb7l1QOiZRWGorYcEIF85RWNqXlYNUbrQs1tHh2F2B21QK4ovQVoTw64tvTlqfZsCPKnUdeevPFxAfzEd6+eN65YG1CMux8nAWvdLnhAD4CguvQa/NchWOJA9NNkWMad/Q8G5jSyar1ZzpqBq7um1avVj7xUn95GS29MnK3id2SNmV4SpRZ0yOXQfPExp56VA1B2Wju9+Bqplf9wWGaZ2dyN3d4df1TEg2sKSpPVxQx1XLCRKLRGLAqcj1HyIqkPKvXp6PY4jQyyCMBMxUUcZoWawjLlRXx9Fgv+QaQ0a+Or5ZIMyyouD74k61xGsuafAMBHX+u0ekWwGYHbBVPLK1ydpEXFF7ZrUaSkJd3Hh/t/tuyT+rcSeFXUej480KQi2UB6t1JjsBVclWRH4zCku+CsrW5rBY+0YyUC0fZ45PGLFY7trjlJBJg72/lQqJv1SoChDEBYGm3YzoYMqR7b8c1rTaOqY/fJu8TiQKoO343i20DB30O1ZpFQ5whDK+T2gyqhIek8XFPJo7yWGrbRIZlIMdYmjqCj/LppP8aAsn7HZ27dEfYqBDAvipjMPhtmQ9eiDmLcwj/iVuYZiWobF7STzlhHV7rWRyO8wityQquirdpfpxDgHtTqE54lKVu+OEoE1S1f2dlg4IDOuwXAx8HXhpn44BGR2YXeC89RUFGl9u8nB4lfmd7LZB/c+4HOSLzRvwxAuEhrvtShDkQD5lNm2kJdGJgOlzvCvbix4dZv9OLRTmZeosI1YQRIfP8rjjDPgoDoEPojppgqFaGT6OylF9+xdmkMqzXWk6ZnJQ4s8ghylIrVZmgrV1JyLHlQtvtjMdExFtgN94w9kGWa+q3aw/nyoskLPaKOhPpbQjl69GZu41GU2CrtORr3xN6UUx2lQoqX/v8Kb4QAb2u/cQkV/fjebVmX9J+GjkZxPI7s6JTNxGiphQO/QYjsl4iVdeStHLtJGZgNxig/sIZArQwLaQ3cfggCf3s7rv4D/FEk3pT1B0Yo4PLryLLyRe4/re4uyRwuNkk9C4tQGbXB16ZgamSlbHzRxW0vFpy7PmYvTtwpdf4Zanuixmp/v9e/kroMP3cq6uzfcK9ItUve3/Bo0gCwPCKaGyjFx060DqqPzAVcKCTOvBj6hXeSf+HPJE6LK8FdPqkabXjV2mCZ3YOoTC1Q5T9p7+7TWP6rlQDpXR6BVow6vcrGyKgn+kYw/Ddp17S8pOYGXKFZS+Z1WvsVSivaQr4TX8ZQDnpPd1ajvGIW9bLhnOYbrisg5514Bo+Cv+7xoaNXYuALkwqKVVGcAvCKElPN7gt+L9tKD0ag9aw4/PY71lEiyH98Rp+o8mPKBt2OsQ1OkalEYkrdBN1wVOjjlJHAhJiQS0xlEAap9U1FQRnhb7pAMse7qalGiVZwtpAUDK6oFwQlsdCJUHED7CYi8ZTiTUUCZfXmvc+yTwOBQnu/5gl562NBXIlZpFcLcTyTPjJtbibcXVWcu9YyYsCA1t5myt0gsI68D1IjgjZJ3zjZbgSSN/v7GHmmY9RdIzgsPo1fAjJBcjXoq+VjVbN+AJtSWkSlEPSg5C/sUbY4+i3hQvtgJTmYmByqXSaiuryZmfQ7y3KjGXqZgsWYqGfwJ/TpqucsydFdLImS/bWFMZIkl31Kgm7JrweA7orGeVTFfwuU+Fxt9/yRdb3iHJwotcA7qDghhWNZogC+62IFJHxFJPYAgcHvQLuqXZGGx6ombXpDicmUeBMKSBQ7J140vw56d0WVRLs0EcpJCKZqvzRUqEaF+gOE3Jf3TFfO7nVE57rlJr4iTXrNf48UyiKwj/KrP5Y9oPg9eoPDJLjIcEi+wUpigvYmY8lsfk0maGp+V8FxdyLGjiFpHy+FyK4nYbv/45Ik/glvRDY8qJ3VC3k72EZk7uzKx/BhXPoJDNSdEeKipxwKx+jNhKymA7Hhr4hW1PFzSbAgSNC18eTywHQMFpU8nkCtoA+aba5E1pT5TRtcMtNn0uViOGqEw7T404kX1songrZiAC5NvsT+gXaKAqCYnPlaPkzIcwYXe9YPQA8EL/m7T/QOzz
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: T3aDXG9Fwb8lyMv1Y+XcL2/6mTWVlwc6AKQ3amfrFIBInq5GbYHVfzRUMOV0YcblcpjwV04FBlhvyateX0AcCQ==
