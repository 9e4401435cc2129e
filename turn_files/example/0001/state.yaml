format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 1
previous: ea4a7a134d07ab0c54a695686e5995e06bb6cc759088899505b07744a46dc2d4
kind: play
rules: trojan-war
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [trojans]
deadline: null
pace_hours: null
outcome: null
orders:
  greeks: {digest: bdd50478d8ba416b6465e399f6dbe73e7537ba18c2252d656d651c6430ef6c88}
amendments: {}
dice:
  seeds: {umpire: 2844df64e052a8f6f03522438d587b87bbdbe4683f37189a4e26b7cece9db8cb}
  after: fc923fcc172ad580933677045569946c4cd02ae5302078c34229447e647efc4b
  words: {greeks: sing goddess}
  next: {umpire: 3e72e0e127aa0ce7349715881f3fb69e4005b4a3b307aaabf587101029667f59}
  rolls: []
press:
  - {from: greeks, text: Give back Helen and we all go home.}
choices:
  - {choice: deploy, postings: [{hero: Diomedes, at: G8, chariot: true}]}
events:
  - {event: deployed, side: greeks, heroes: 30, chariots: 15}
position:
  battle: 1
  game_turn: 0
  first: greeks
  mover: greeks
  step: {deploy: trojans}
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
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 1}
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
    greeks: fY+B4QoDtLgSs91io+gR42ioTC4mnzT7+/P+01qFlQwzBkkdtUamQa2BmPquz898JB1/pJjIyvEeZdJIhVdcf0YpHCt8noSXv3LS6i7dNrQEWJeAbQhtmj/zDi48s43a768XQ+DxtYWLCfjA8+TUHlTdOxJ0hjFSY8huglzmMkkAcqRa19J7wO6qR18QwkHnDy1cb1qsoajMBOBUO9mXkgxuHkqceSrivRVavpT7T6vMbF+x2oM3Qu6146N/eDGCxH+1jC6N5P5IvSZloaCVwPBbCY8JUTtEG0OcKhfK1dEf0EFvS9iKud4nPvTBr+0AFvwtCDOEUAnHWqg0gd7Vypm7snYyaPcSlNB+RI/oqEnoUYrTZWLDIkYP77813+GHwuk88LxNHEcnQdZ7iilx0KsrQ08xwSpRDYjFkFd84IGKIsBPmYxDkKO0u2eo6H8Wt2FoMTRshVaXiqvShDlhvZ1UlYxerKHHngREnT051opKjBC6Ra/FRvYQM2Si6okhJTd/QahalRMkaS7iI6uRG94E9f0U3JrxOGlq3jyOnCWSuS+0NED6uzz74cNLilrjqXCLOvxBWDTRpnx4TJG4jSOF5td1o7NAh3AVan0lBgw+D04BhsZN6ue49LCBMnz4owsYXJbw5Kp4eROSzAaGDZfW7iFFZE/FUcrfP5enNATspdzCL6TwJyPrgtAfEp2zF36AoB463s7nMMY6504neaiDglD6R6OMIExoAOP3+XTOUphhbIywonqfV5ZVNEDey43ELcecaDOvXrLT8LW6CuWGuQx+Zc2s0EEBtQ9G3dBfw8kKN/Ig4NwyqZXgp0nFaMlWR5yVhueWoYi8unI6DVEnoXXLZXZA5dxB3wukhjw0zjVK3y/HUtcjr40qMMEzz39E2xaNTpwyL7+byUfGUJfDFSf1OMCvsHGDXAjeAIjJyedVYzbg7KvUoro7GuwD8oOM/GcT2CIac0EMznYqEBk+sWUYnqNzzbW9FQBKPYtwCiwsSlfPNNGwmU6O3gxUzAhqX3GaA9tEvaSMn+sFUIh3JfPCQO7JWSdhnwZPF5Ek4VuaHginJ0vjVh85wmW1MOLgC592YMiBmcqCBv7rhTADcfwjNFkeP6OmyHTq/GhaXRsDYv7dXSnJnKbcRtstIdVAj8UenlQusZAccOeWtIhJxTQFpIQd8JbCj3MY17cT19U8dJdz3NHfFpSoaPUvFciDN3VFeOl4oPKz82J1QOVKGh4khTF+oAPEIpOK2ZwLk3qk++8KCgM5LAoYMtJXZannZ582VvqONZ3SdGZG/GHjGnFDyAtibWn0kS4G2ls5K67RPDoWoji/qL2MCSPTL6nn/DuffdLpt+YTOsEImstuiNzo4b5Jsvlv7py/88K7AFkCfsLAC6Z5432YwpTb4MTvh2hHBLLtMS4cR+XZXsmxAABs9Ff+vKWakVWD+xylt2aqMnaSfO2HyqUews6NVRmzKgOZ6sjZv9vVcvfLFJORZjXVRhwK0xxU12DxkseVIH8FrjO5iZkEL0FL+JrAphKpxiD0O/KaCgsybiDT21biLk5T6ZIeCp8RKfrAH+xyI1iv7MPueSUjZn9WPHOSS0k05P/suNRsFTrCgdiBDYfpYnP4D1KH6edRLz1tzDOr0nCe9byEEJaaNvhfoQOZSZ3wPGyw4iw1eu4+Il7wkeaS8jSAgjDTLyAzKwYrZJvrruPQCvqcBbobI8D4Kx4REC9z529IEPJb6ZvZGR36fxae+KHGJXWb+6u5iOtsUyD8dD4p5FSfI+DLuQj5Upk7AmIV2l91Vwi5qPVxm8Pa4PrEPHiJYxtnPp7m0/9aE7gLuxYRauFHfyUkblDswKNbo/cm0689nKWQ+rTGVj4MGBGwpsx283pl89w77VPpePT8F8PmyMVrt2fy90MCqlHwxYneJRxcRUgL9mH9/R5ucxmVlr+ixFKp8tj3jywiGAfnAp7uvM/IVAXukIjT+HvQZqRDVGjQCMOps2tJJ1Ds/2/LoXJsfpP9BYSvGCgXrlDEOpW/XiGsi192j9daIrgbtRHot0t6Dl5dmogKsANixxFdIZckf4zq4PJKq/RF8lRmeLM9su86V1eP/cbmJ49dPhlRbVD1vpD65ZvJazXE6y67raFFm+zo4qkwbfBmpu+ve+TL+i8nJbtsMJJnOHhgn3Swv9FDcc2JNbpCGTdqVRwN84o2GxhBgbmkK3SAPpiHYoQe2TiAKsYWFGsbNt4AQ3iRozO6Bx4PD0P8VuzNwxBJSwKRN14hAIDpA99AkfB6jRUZOQmGoS09DL4g8h/GNUGWHrbzjygzzEGrkRmn6r/7XVwaokon+DLJGGHLwx3boNCPQhT1wUT7TTR5ugqWcafEgn9s8RL6alnoZpIT3M0R4fgqAuixdvylfVirRPcVrUimQZtCJBSylxhHSoZ7ptRKuNKyBUhUt5lknSV329mXwldhhYv503lpsacjSN9GZoGCeq9FjE8wlZs4Niwf0/+gmu+MDCAG1Ukvh9ELNMBVM0o5mpxglLex0KG6kLosPVCU3kznzttLVj+OM26f1w25hCAWG3Y2gcrpNb539WeYypxvlabSN0ndQK+mmDv3NR+51+u8n+OQqiR3yyzi0182/UIz0VLLSSRJo8g0R1r6j39MyQo1hafefzhrovKnsQ2uTKMXZ1UBwNLr+SahXv4F+NrtBhnYiQY35IyY+GiKs+JL2HlA+e/fze4EFVUgo8zKsGoFg+8BWqfF8MKudykSlIL1XZnx4c7gQf7/NCYOQ3J2Zw1QUOnNOc/WxGW4g/sNAc+lX1PmVWVMkLqDcsaNFu6SqeKgUBqopuCm3ioGy7ugMhTZRO1CzC7tg/FFgnpTDqdQuSqxgoN5L9HRqlFbvbbVFOA+uyMgkbblG1e8z3/21qGYHcwHoGu4MXdrC77LyJe4LjGWtFA3elvfpKey+Xt5Cwbyxef+RAjMYyZpEziLGW84paY7/XBFW3lx2YYFL2CfCO3fXV8YaL9G7uNkHsl/XySdYVkZdaCnWigldk+IaHvnR35BCsGtLgdenxQGoTHZTyJJBB5nBwoVrFbw9fQzNqGYLhGwKW4A8OwvhTFJJiaO5QY+3960a99I36/w3q/aqMV2L7dwaMynJQUZJklt1mU1SBu3jWWThgaTq3lJIgN3PXJ1WH6QkJOyoeURgIQKzQ3wUgAousf9at9XRErel+xulHwSUzjAJfrU/BvVfhNq+YZ4d50UmJvGGhflKOspw/5ZQD5qzbJQOmqYffmAAbxXUl3QxJhl7xfMfq120nU6GBb7f1pz/d3AkRRWSg8Kb+R3gwG+OWkvQgoPNjhnyLTdv31Kf7paOx3zZd3vMDuBUb1NVyv8cZJjDSk2oAFRp/bYPO4MNGVuxWG4SListTuKSWM4BVjSKRDKGm6jG10HQVqVfjxb/71Gvx9/J0V+aRINfN8tVM1MzAD7MWzhbGUyETyKjqjIWHTzn+J7E13K4R/Ak3VIjMFuq8siOV89+9t+9i1nsMHfpNzjaBPeZHjsxb61rbA/j6Y8JN5Ssx+XU27fMzzdmH2i0H4oCY4Gt8yEUvGjXI/aHT9E159C5yfZhpt0y2Pd/8mIqwE/m11vSYRmjaq1RJ8m+2eH23Hwf8f0+FHuZvC4xUrWVLyrgQLxNs8f5auIiDuCPJjSk5OsUuVQNO38MsXY6M9maJh6cjoNmUCyXolFmli4zdvfjc4u4Qjd3DitFJcWkMgC4RZWMR+W8CkP+8rhHKLXoPGOClB0DB6Xi49akLR2EeprbF4eMKnicFYBFa4h1Rw8M9z4fxOGRws4NH1TIZGwZJIeNC/7xQKIBnAmXYtIhyLpxU5Dr7WA4HUz5Dnhc5oo5hUe7e/nFsFijMmUTw8mHz8jNMDl2sJQRcEg1m7sBC+JWLne23adQhJIHRgmfiGlatPgQwzTpcvEBZ2Sh8q0fMh8End9Y+R3kM6xWPGASJWPopx1KvghQk2tx7bVXgliWhCfjbv9qKc2TtOzh8rhoBpZCCPMJ2JOW+ofE/LTtyFEZFuBRsUtZdbxJTSP1SOO439XRaZS7/HIoOZ8TeOCNWW+Ok8FFlACVpkcFhIYUTRQYdhv7NBO+wDZxm18XgnG7yDbYokTpoiCtQA4d8SlY8vATCYct4lpWe8PW+HlTGgH+mYYnb4bfzKa6N2Rjw9zxVFcBKLIhVZfzAguaOz7AQnvFsrIMsj1q8c5ZHhZbJIGI3+gwA4ngyeEQvwmIdc3Z/nDIrW/8PjmmPuRLniaQmC4RzAa4jetSrgD+PRTrZQGBLCdXhgqTI070FRZBgHdqbjtssZvH8LeVMXT2jX0/MSTfX6eGfF6/D34xseeN76GtpCCqD4cxEd4Lj7mAVz8EZ7Ku52djVm/GTs9qNUhn7WhXUeoWIAUNFkOeqSaU9ZhORjof1dGU6hSP9NHjO7qmOVT79jtmtklBysr0znIvoGmBsvxpHUwgdnwHbyEJlDFDbsGWvIAZL8P0HvWXKplp2CNuaC+MnhmnJuFG4kzTiohXCPRdDllB9Kc585Tg3Qyk6kTzgavBeRzBKq6RMt75OtzVkMxqt95veAiVenfmGrN+WhChOd5cVw2aDG1c0ITdpUt5sH3UjPGesSGVVXmZQgHQ9P9MG8Khx3YQ7E5bXaVoBHbhdsgvoaIGK1RbA5qB2bG+Xwo9u7SfvBVbPJoUvAowLPtLUMtELW5WTMjbwdgZcUqAPWw8UqGHcM0E+wb5QzYtBRpklHiUvGYE4ehj3o8TGScsP0p18qoCNUTyh42Qu7+AlqGhJXIL3RGKNtGanz3cLx/98i8Wg25/R7P8J0xU2+sjY+PA+dSe0mNE2K9o67eqgEgLXiS9KzdILs/3gUylSB1n1n56NLlL5yIRuL4Utl8w8V9AQqEcOHGkH0jSUTc6XybKZyHLtMAUACEUKrzC0u1qQf+0pXv+O1rlPQlDJvswQDb0KeJjxpCAneO0WE62QUHz3aBqzPXr2Ap0zDlRXmnmVT0vJvrts9Obbv2sTSy6SNXy00uMeNW5WzjMAIWLjbuMXpYulQ+B6TD6yesjg9bdsXqcFjKNCEqYW7wSDeN+APfSP7j1iW/6jBVVHxu1uL40OD9mrOcp92IE1JWLFgLrGQTjD4L0VDqk+3ORNsXPJ03/4lMB/ZHZBnPbrqidoCAHJtNWOEbW6lyopnsKelzZgZhKJiRkJ1IZ+0ttpNPQjdevK8U3oA8M5r4gEJ3zY3XI6IYcZeuCBFccSpCDGqvx/VIG+30h9l4L90bzzq8KyzXA1xnBU9oyunmmj5KuUU82F2CODwUYK8vlX/exZPQHtX/YyaJfjwQhgHCAI5KrAyxt/2oh69ELQuXqqLcEY6BMAr9F+jM1Ygn+kbNcoVMh1THJN+OZ6fVNh72EvRte1clEd+gFkF+QesNq9OekE9BnhvpTqt52d9r/vWs/6SZ0AZZQBwGplmwnDkrKGZ4gzCTKbNLFHXr2iX7aSjvGuUYMKpdgvR4NOUWDCRgtR6+yiXBy6QVKc3A6gClM6pGpF0hHsFMJubCpMpBQVybeKJ2bXGRMVHV8xduTGNE1wZ/7Ha7L9IMZTpA5W/HOZ8xVWgmDic70fQSLBncAT/vjtV47i/8xowJ3ym1uBKj8lmlTsgaDnBQCDreRaPE7Ftkjks3TFlKmY0hmT56hj+wRGFIUL2GpBEuTT3hXBmAR08OoKUeUd0d/vxHvnaZ5KyNRBcvUXghnGpZOl6ewXmGt+Ss+Hrcguy760fdrfC1pzzx/bIKBR/1KWqh8zvHCgmWaVP4YVaDf5gbXeVRbwazQsxU30VTQf69/XLwKan2kRJZz8hc0THOeLT8HPM6EfAqbKHIeG2VmQ7VJErV6i0zl/+zX6FqWfry5OZ5ni4cd3WJQoxRCULIndCCO8kqCi7WboIRnCx2hBfQBstWu8vy1BfSgtm1y7+WO/cwtZAsFkMoV0rc5IocYpumJcBnN8p27BC8pn0VDfAbVxhsZgOyXJw+BOKnJ2q9Sj4M83ax92BFOiKxJa0n5slBLYTFxQwFPQezrjYHymxHoQdICPyQ76o1ioNiMkNUZbfx/gxqoK5GU/xyUi/D8yhjntXPE9IkiTgvOLGUm4cp6jerNjg2ajNCbuT+qjjrMOlc/4TX8pWEoKYqtQwnt9x6qV7IZoQCE/aPfhicyjiEeC3JaWxmYBTgP8WLxJaxz/Siz/YN2N4+c98R2MtW5goLwAXP+QADRI0Pv+BcQlAi/mvlDkKSftIWDoiz9/VlyAtCjNIUEZmx6om88elG+sickAK/mHZw7NPRFVaNdtURg79aRPPrkCCLfczq8Ixj+wvMEbC+WXyMuBg5gRpwVn2LWuthHTeWLX9XNMvpfqKydLHudeFPxBQA6uqdZ8HPHCZAJQeiMEJGlXhi4QNDsNrMJsEcAuhcD9MzPNypfT5qEc0n+YatHw35aMfA/8Q0KXN5i80uWTnEx/s30VrKgRQPfoymu7oZ3heOf6bUhka7HXDgH7tm0wf/QIZaeBJ7jDB33xWh+YR/h3jCjNvPO2KChmFb6QeZK0swmViHUbTC5mLYk3oeppzoXhTmpjbSschOjjYYSuSE6B5WiPf64V34S9lahr8tWh9V9dmcalgcRZXorPSVI1Xaksn5xv7kTn5yXD3sZ/JiCWBYnhJoCbCEbEO7wFOZpmhWjDqkPgKZCvK7/+N/EoKJcB/3WVnZcEVYY7KfOlL9U55Vqz7SpQhkKaNGVNCZr+8o1IyGLQlCMPOrzBxuH9x3e6HHpNaESfjfvqq1kPRjUmIHfW2QNZX+taTLq8VG0HPMqOnBOUnk8o4b1eggilwJPH6eqw6MNY11mjZCqOIqewVy6m+A47MElEC5WcwWPE8EBfsD01pf1eWjOwI3Sqybh3pwNMdrw3pFA7eSvnCGs55awYCySYK7g1yKC5cFbHYOJa+W5fvDo9/QKtg9woCIL1aSwfFdX1JkvQKro7Rmvr8AqN2UYZdoB3/qyLJsfDkKStaGzVrswZ/yi41B82zhxcm+IhiRqnHv15egpYG613uHYwvlsg60MMInKsRj2pLSaeT1sF5H2/JKGmfwCleu+x6p1gojKwHLFIdl0emj6SQXHpcuTeuop/YPC0vNpHfTExmpbtw6ZgsasSHFhbCnM4PYqqdaYIvDx8Rr0bVUG7hidc4lWhjf47DWtuSk16/7t/zT5pY9PiaWqQNfcFFCVFncZ5XCGv0VFcjcaAHSYzd8DCC+gtm4L5UFhdoEBVJnAEa8NSJQkh0IXiU/UJPaIxmO1hRijamdtTQLadkeStgjCaCEvYcVCUZ0fuvuBHKDrXwu2evN8/SB6hsr4yPF2V1rt5DEWlPOvMK9iBbAmvGESb+4Xe1Ip/atZD3JOn+kwklZmU9nbkIHz5PZeZBn1rb9GgIJf1azolOh6ZmkE6EkzFmtnwHkOVIE7BMFkqBEnU2ddMNq8aBKpTB+FtsLtLc31nHsYu8mn2VZloIjpjAcsPiyM6NQlS4zYHXyoYv1TACWDpCEQ3HDqpL+xaJ9M7Jxw1ya6h+ZRRIYDwoUV3Lcl8CEzzHCy89LIrNWbo6/bEknnMrArncEupcUTCpVdIg4NqPivC5b0LY+8QgCS6CHj8SI0vtnOr8ObDKi8uFP+h31umEwLpPT0HtBvFP+fHoZOBZlt2ibkj4zUDmUAMO+GQ4Rm7Y2eSae0bBX2IKhcSnJRM3kXSYVWMNx/nfVBBu3sG07IqkdgB3YCYhh7mA8j4+r227T8f94bbVq7G28lm3QGOdfgP0pyC7zWnoYvUWqXRZSpDeW3GauJQgTiSfFGGO4PeDuY3laWzlrEfTSemgeJBjCdqbuC7hucyDwck/EV5Wt7Zj3xdxQtjYfL5jAgNzjonuM3j5GuOlg/Aq60kfLGBG/qbOtUwo7OCuyJjm3EOKsuOshbjqNLYXMoG6GX9v39JcNgUCgWnJLKhsw8UPrMazX1JRKYeWgbNqfmcdQHqVBAbFNLGvbUxM8Reg1Y/zZasm6Dxy19QWWy+1RXQrpKtVvmlxevqTiqiSg7BreiTCgdx85vrBHdqe6FCOMHSDaMwNrT4sBgbig6Pi1itRFAwjCmZ+CaQIQTw2yFf4PkyqY72qi37HT4L1WoUTSJ4Fwuyj2uCYZgIlBRx5/FxN4Rmmb/bYDqgn5NJTnNQ+iHY/fMtqstoWfeFN9i5GLTMRgwGcFR1znexTLXeQtOWr8Y9CUcI+LnfQIExQ7axsma9vW+DpIlBkNG9pIEBvyDGz3razJsdDhYDcuHm3HdAddiCUhDSqa9I48HzbTs86MEPVI25uz+Udu9utnlxuwhjkSJjrbZ4dxX7vsDhgmzq5UsOCHlsUdBRgIeao3by3o8w35PVuFs1YAF4AXSa+W5223LZqMFq5BFDvqkFij3al7DyZkTHJwr+zlVVwpmPXzhXB7KvGSdtrveh8BEscqh20HygXZ6KIkySkZdld5BkONGkTvccVFHuLjrOhu3arxHue3PrtHv8uvG/bUn4/JJPj2/ET18x/s9veOzYTWLdb0fmNxnn41FvnbyjArDuIqynZjx8h8GVKYBdtufbeCotuJwHf9eC2vArB21b/duuarTvQUymzgPR21CnM1ZY9/TEtkDLjXODkfqajVv/WuCNjl7e/MFgaEmmAOGJbm6I23cT3ChrAWooTV8bZ6UnrQkW1Fyylh+fG55/ijzeMxgH9AhJtnsJjpg9I87WC5Loj0Z5YqTcpuKOS/18VYVDF+4nzG1+K/8xvjnxrxNlpnKd/c9pjHTDNe02gyvylR4oGKgOUA5GXeKRBdXFintMkT2Rq+6TI02WwoIOiMpiNs5Ycl18URLb7sd7DYcsAqMRftEYd2NpT2NAsEu+j2SCWiVahC4Cgfk7U4xAL458/ck3i1PK4Vtw9CHIS8Mzagn5/omT4Ik01eQ05mJMYWEi3xlOSuCxRnHgWIvMc3x29U4baSrWdRNSkUzDdHqvGz/vOBQl1htexck4FLwLcO6Zn78sdPyW0212uaDGior+ct4wEJk2vtnjgl3iMityeXuIz1oBEB5zqbD095+ebV7KfMmaKP/YeritcEjNJDTxfZIqAXdnhaY1PS5BjVKPNVRIurlnEtsKtocSPmBSX8hFQztma9lqS6Hl6dx+ZoeUEb9gumuNd0dG21lHfKfJEzzgGlq+qE+9AOlN90Cw8XBUz51YTwAU4hv9I1drb23xFZxFmEeNNnrhkQw8IPbtcVYLK4KH8NnaLnQxYSwaTkmWUYlD2LsdjdzFifdGGk/iPbsLW+bkG0sdj7DBtPrUpsdV6e+pWwO4EU2xUxECIWcgXI/dqtaoomDAsHWDdXUTNIN+aHChKm2RxBDL8j4K/IoDRcxwRaocp8xbxy5cCg6bTy11nzoNcIGyF26ipz3PnvgnN/4csHSZY15vsN849R2bb+/3gNtIy+Xj2PNaU+sK61qWEckg7vi7oOTt9Gt1K585Cvn0kkxqw+3ZFpNbKDBoNXdSmAC2wBf93U2ABlZiunRlcreThArTkpl1qVQ/II7XH+/YNYhJYwwq0ho88NxL13UY2qwjNPVLWyKSKIsHGTkSsYIIyAycOuqQZXFAs4/QHpSziAFQj2Bqv9RiXumzE+Pl4C081k+axfolWTsSOmvAZLDB+oQ2WwLhoEqSnIq1U1RO4nCDqoMvtRBwR9odPljAhOC2B0amHxTH2WUUV6BXM0lhX8vRTWWiZRFUwk8UyReJn6xTCtqEO9CmySNI+M0uOyLPnwRmQaBywSX00llOD31GIoD5q73rQbHTebT4f6V4SdbLWQcRPA2MPMeE/Vk5A1td2u0m5mhPRYN045Il5re93VaGYkjLGVmua9f6vn7QqJTEXtuJdGuVDGocHDc4rNDmsVNhYDo+PMfyp1o29MhoILJEeSJYotXEnndTnJCnvzeSI9YwLlkEuz0X1A2UXHQyWghg6ruw2Ak0jpJMl9NbNMRGKXH3S2OJQJ3UeikwL3jmxSrbkWWzjIW1bL++qKqQF8cH8Em1OzEHPwW0AHTIAoAWQOD+5KmIYTyYUtggLjnQWY6WY/yQSy9C23kwXdPziuwPyBpfvnvo2+PXeWwvfGRtX9Jc/QOHHuvbEIgl3xIR6lo9UWrG1kaJjUl7t5PysQi1PrN0GhjW32wdM3csY//5WmK6cczgIkN58xIky77ISbAVCxqzNOrjcCcrKRLDUdT+MCtQNFMZHyB6Hf2I5gsdxqFg/761N54f1N6bBu67m7oUT3iwq+ANYcPBIGp8JTkzi4RjjwGSW/NX12jkEEIDjPMbLiy8x/S9KBp3+HYOFkSHvtpzmqC/7qutGUCw549kQfF3maYsLfvYIoBWB48gWuZssJKvnsDcKcR+kE7gqxxrpFCc85wh2H7WURTqOizQTW37YVLR36jsTvSMWauSnvWWi8B3TLW4KtBrl5YWlX2SkkWH+AHUR/SKEbNrXbW50ZW1lM2RbF7IWg/NxT5Sl45MeBtb3j6OP7QVpHL//kT1KiEvjVhl77vClt4MH7hsNCPiPHzNiGGEIhsQc0Hw80Qs5IivvdlB7b1ei5hKNToMHoeNncVGPcb/ZkmrSfts66QS5s+s/V9KQ+x8y/qgYBv+Ly1S0KSwryTyDLGXk7xTGnW+GP2kNHhw59r5t0IQkKXQPv5pQkmn5z4RZoB8PML1JfgIOMLFBAjwH0tcG/pXjcG40obiiVnssBDSsvwYzS6IU9D6x+k7Bizpy5hbs0cTjeewSyDob4JlMU5/TrFDlyHJxZxIKHjFV/s0NgsG6dy5zQ9dSukzidADUr7DGVRvvVTgdYkz73QZra9icjjYauwQUlO/cnvTia7lHwGkUGIK+6ejVT2DGECSDkdb6AEidHwrGUAMPL7zx78jGBWXnkFGHynjEIBs9Y54/SYFAaQPtOeoFx
    trojans: bX5tIkL5QzMQqu4Wf2kmjtM2gNhaarhazELNeGdRCeYL3b6rJuJ8C15crP4i4Gov8vU5vEaGqmPjC1n854K6GQjhH8xKJkiVNtngyiBMM3+ufJ6Xd/A+cE1Mo7mLHXJBNx+dl+wV/0DyQnsU3ZlNFWGSJ3NGdJGe/B4hDOCJzR1Okw7y0/fGc4S57ll+3rQLdQ94o4TIRx4XWdd0tiz+3SMvCj9wAJQey0rj9PekKivCnVkWEQFMz9T85FJOgR787OJtd7OBP2bTRwV2gDam1DtFnR0CAEAfnTTenSCCF0CfvyXv81LFmB/HgV7oghrL6SlD01QlKVenaKYiSzb69bsKM+GDKI5+RxdlRulAyYiEkad33vU6fkQc+O0YdI9rAVTKHQ73g+96xluXV7YPrRIW08q6rsv8iri/+XvfOVjqiMQVK0HXQ/V3b4CORlobzAfllTJZEDZM2f2aM5qfTtC08SFkU3ppvkcEy9y/AkhAb1wUBxOenlTYipTNl61aMdpCa5kbLQv0QmbXXGh5lMBJQVM58U2gmukruCN+EvPMq5YC0vE1NBZfP/9cE4tH30NciKcP8l+7GlVS2CkQxzRZ0ElFd5JFOOnUaMCTTCZBwuGIhZLZHRMWpKSFFR9aOvqwGvFPk+xjDzzQ+DETKDYS+Z/HVjPITUOr5TDx8o6YE+YnwarcQ8HzFVtr3G4n022cyIIieJILGT8PWYC1U2T3w/bu8V3ZskURCJCSpmfWMaQO6PPBZbMTjeKpcnbX5aZV1Apaf0dVnrhEgDORdL4uaLcZMRyFQH3yBiIHEPT0e3Hv+AIehS0oCdfLSq2E8FB98tfBzs3IR4MxUZZGZl8fRsyrP3drVWv7kk4pUo5IBP4/2Ezk9AnQIn+yOBX8s8vPJrO57RHDDe/CuepBy1g0qIL7xgeqoR4FekgaEnzq2+8tw3BQVSVGhTpjhkSjSXfO3pP92D3nb+WcCev3syQWs5a5wKF4PmkwRIwxxYWUNmQkYFz0Jo2NniTiSZxDRELilRpWSEipgZOYOVw8q8BLz5fRGyUtl751X3wO1xYzpcfHMSc0MmP8/B8oEH9axtXvo+rltPS/oNmitEHVyOczKIW0vCCHe4etcjLMkcFR1JFUB/zAyqSs64JtSMnfhU2ENOoywLSLuNKKAfLEavybzrd5GHnULBAOKIbZJJv3z4sEX3/Eo7847wm0n1J2hl0RB2CqnzP3YZEh4b919MT1Ifhpmu7LfTA9pR2zSf7K5yhfodayZ4uALSEQJN5aQS6csVugE9WZ+VzwZjTpN/+/2Mq5dXjX4v5zeZsXjJoYr5tErhSS9eeyD71WNJFPcp66So1ngCvT1ft054c+8OlpbDwDuZzNM4XJSmeTLVV7BykZo3y090MzFy7N0IpmOuupMxti9peM5eRGOvkL0sCSqhotRswjaRWtyKF4/oVzPr6aG6lztpA/kwVKrOwdhrE1ldAZvBeuPCPSa7iSLXYAqo3dR94uQr4PzUG8Vli43LArWn73q3oFx/htq0ZJvnjUqHpWuR2KWsA0QumcgYSNha5Yy7rdHMKZsjo/hgMB22H6w3TvxXV0OIy1V93/csPByqjcTZdCEjgCDoQCaSHLBBbdOmH049172oY/Yp7in4rA+k222Vc0OKC0B9sEqADGnclT4MVQI5A2b+QjrngmNqm1pkgF0cwbRfV8NUEadegiSxvLaf8xs2Ko5OkjbTKA1sHUOq01GhksJ3speyS0fYHdxZIrkANrQpoW6crLpau3RsB9Qy7eVk0B2lrhgeJm873P7oFQ5OJWdFJBF41rbQlEDTq7p4U3jsa9GC/+9b37x145OaixeKcqAm5b8CcwFTz498ySylyMoNf5bjy3+N85hsojEs4GlDEjRHFgIIbfDMb8zaX2UueMl78bnnWqOzKGC362a1JYZC4uFYNNbfnzv49+T2r7xfeWcFkKWoIGcITewLuG4zP0+ZEpwULWm5EXeRoac1lIwc3nBJwZqd2ly6+yRrwdfxT5RIt81TEX+LnjUeGzxmyXD/Y2vb99l9xBPbXTM/ef3df4nIJu5W/mCIFxA53369EBtaG558RiVLa815tkcSUMij8IJwZWQIQzL6zMZPeRgJST6fv9SGGLkX6xLFzfiXQhAjrqhaWg9xlhQA2RHmQTs5KdvvQwKVeshDwOInFUWMqhNkO0umD1tlqOgk5ndAasF2+jeeViAj2Jvck67MRdTfUn4FKNMpakOXebOaJ/on40skx8lDDhfSmr/bTKZg2JAixaKVljzqDSKSHBEYA8Ed7hRczJ/RRAMp2ZXAJfIW49XaBnI0643bgllgqrZVopNphhqowxkcx0W4fe5xCAKEf0mAA5hm8KYsMhiXYmOkugnW0V/ElMF5+YZj7UdA0GyXTpOJ2j1LhCVAV1JhX7JT4OR5+ZXM/V3m7DmbtEZYM6MRcrhCMTjsKW18Pz4LHLXgeXSRhvcbN6UERmhYJWB270SWyBaMi6vG1aag9lxUO91rk7eLQONSSzTBacG3oPZR1xqu0g0BICJxCrbBJ3fAw2U6zbkqa7ipgHgoU/uh+7bg7sERHvIsdZNQk+r/OlfA5qH8qSGoqNgtE2iLYb+bR4LzUxGx/GovJ5e+DATu++FNV9IkMJUCsLn7fxmzAMpOaNO/VsUG7XAuTKJ65P3cpbApxNmeboFlNQH+diNrgNxJOm6eQplJbfQxcsX5ljBDf75l4trX0QBxxA2vZ91NpFeITkH2srfyuZYe2AkljyhDpcvT8kBX13SrlpRdRU7SZ0vLLbECY+luCFhOqxu0WorTY5AoIC9gTQmSdqV62cwUMx6vlz0Ks6/b7Us+cQOa7xuwR11xdfqJtQcRpyOTC6W7+OkCVJOhRpXspde8/M9hX6EgFNpkRv34oCkaPAKk+5h/jbyI3xGXFxmmV0KAYPTMN+uH1wpJUNFVMmdCQOuLwcF0ItYNIeOzji1UQkhlM0lHn/+fyMTVPugADPb5EwH6Gp/Jl7K6SeMfscwVf+n7Ko2TkuYUlPScYKjvkrjTwb9YtJIeksig21hoKgrqn6jneUkCmUXiyZiSxOZAhm4KFn2Bb54Ibi/fXrvi4Dac2yLFrmKXUI/I7bjd8vur0osD0U/UJ5pAXS9gcmP2tm4s/7dG8VXSTcSEHlKKD/5I+u+RDFE2THtLAPz3mlZYpzKvSi5qEsx6TZQaHDbMG0JZ3jqCJBPIs5TDCwFmyr/Yy+6DnCh/VWaxl0I89gT9xUyy1JLvv1y2J9EUNyhO8k+7t029/+LHlwuPOW7je6pngdKCfX2PUdwHHslTvSwIi8nCqXbvQj8A9lujB/XsoR8WwSEmhOPi41WoJ/lvl3/hC8LhOjvhPOFYb1OnnSbFWNFhUcK/DlUCD0TA5Lf1crHE2RnEs12xqbcxDsVwcO1GvElqZx4nrWrZ4VCotH6oi8KxnlNVbGzl1pr+vuiqs+F8fV2eOULpuuqytKu4t5p5InBqjrUn4fDNCCngEuWRv4QyMDFYkpWXzSHfSZg8CmemIYLq3DMvUak+QivUjrPmEJ8pINv7oNXpGE1VEnVUxH105nw04HNWkIEGtCYDEpOyaAd/g1nXWbzCu7x1m5Tk91FEZJKtFGH58I4+mR30V5LJZIqUFWiK0/rdcv4p5pV8dkuvnZEj5x6WZSd7eIgghyYoCNgyyP/AEpB0XkiZGDqEwQnMF8iENMwqYSBlve2pWZpHzGRFVPMD8y8W3HxpHsxVj8qbLiOcx6tRrCqNhGHTJq2RwDwomQ2jav4+rHmDtzUpR3bObdSVDdkU1bVq0iKOYedaWYYDO11sjLtsMTmv2mw5CqSFo76hmjr5fUaDawQ3WbKeg6LXHSNtjJpHoMeYUx5eyLue0NEtbvJvCBw5XHZrug+keCsAJLfj3fU5+Gu669O6L0WWMJDrdJOMRmfyq+NeliqMOVOLNdZh1Jrx16Xs7L5oFqTS81IUodpY4IR35MyyTkXGZOOgeIzpUAJQBn4WW5rVGSUtzMPgNOEw6UlXr8mQoUEgHk0oA0ROhowi+bwrx8RmB2NyHyHEGqU1/wXrJWLX9GcXOgUTyikHaIaE4MVqgmeLUbv3Er+jFozA7rZyp4qMIMqW3ZUQheXBulnmu+1pv5TWE8dhbUYCRyjnUnx6AfV9yc1QS70zVHhHQcTSPnkjZDMrizuuv0UYvwVnWPwppfeh3UXMA12bLDg0Yu4yTRcquLCkNj3StaMczPsA1NcMaCF02V/xtUxe7SmyYVMXfqtgRw3w5NKR3JrGJnl/uihkxnwi+oE+SHEtlDMGjxk2Qen8oN6hfe1Yq/yFhXDV1K3rsFw7wdYng+icO+jAvT1wokpw6L3mshwaT0SnfemvI2UeJyPVwXGSPfRUuV1DmGL1jJO2HWdRSMqCNQVg838i3KmSdocPXeEKl5YIwuLEWWDPqei+lq0Gx1k2hb6pnDyS+IbB1kXw0sR2cITAjXuIiWKJvHwWLPh8J5u2d05A5w+yX8RnRmxfWVJXVEIl3qIO2ySSLVQRyuOExn3+fMS7Ieyd5RXJgBB779lGdUob9PcsKQy7fY5OlQKykNbEWR228JTygHuPf4PnPyKtzg60fs8uT3YyJ9RVw1OTYdbPg3WcM1+/DOIPePdP+sAa4L2y9UyoZFGHsu74YJ5tv4mbK6/RlMbupDlJyULdj62NufVprISClm7VsNbC97k7QwGrkcRnygD3qfaN3W3V2timgRJopswRgUGqnSEPSWBgbYSf/3d/f/SQseoXZYz4aLKq5/e7ZVemi8wnq5HXhPq2INXQ7fAo/g7mHnQrGHN9GtZuEqv98YisCG7VN2A8dlWfz8Hc1yTlnYINEa8cmGi+GrhqLNDRaBHjHw+1jbr/3g8pPtYCWnBLZqlTqE/UUi9doNfN2TsVjxyuhch9oDMlBIzUkeSsAIgb9SGQhEM8lunDRD0b2BVAVB9ZMW0BCWM/zMmw9Lul2XSk5VD4AJs24Hde8YNUigN7Su9lOJ+a1RIx1u5mbUeDcaGLwjDRYLdXTX59EhXQpnnEe7fNJ1CwvYsjJ1eW2C9kwCGfmrSJIBY4m2D+2Pf39cckNfxaKuTnpfF+V6LKiOrSH/9tznmHffItuZZ4z/Vm7bLlwzBlqZNBC+JMdLqvtVSzf1V+FKixrrKxTiqsNV2RJxnGxLTaWXMWlussaldRn7p4nC/RXjJGLB0aQ1ghFiCkXzq+ZXqiK/4DqTvPqcvaiINnlXAApJ9TMz+UuidHJ098tvYYvFNS3M9iDd+s5mnR3AGeJRgL80Oe1U+AuqbHnNptXht1PtnmfgudsR23wU/u4lT6L2aT2KHGWo7lX9yOemU2tXrBIolHIr285jctEes1cmkipiHJBiwmzfxROjoQD3pNg5xPkbeTLKiLpgLPT4ZcA3dHKieSW0v3RCimLUBT72daPAOTYIn4B5KheBMpKyjyf3lt3e3BOkd7dCaiOZYUGTiVPNUY4Rpcsza/SfA9tvkmXd125AByMTfGH+qoRiLfjwRzvP6rt2zZRYW3M4XF3dDTm+yAJRjZFNv5HGomPlGLoF/UrHcU/8SAj9V3KPqy9ZsSwHLtUneOm+LMjXoNgAmWe2NIyCjL0oRRj6cOeXHvKE1iFGdJxAqKMMn7WH7W5mS+e7G8URHak+7/qyuOgyxGiM3KsH+f6gCJEOwlRrIclhXfMlMa9o1Kal6BsKoZMygTgukzIYRG6t44XUXVW1oE2UIjn5PJOR0Isk567Y40SGtc6yEmdoCVmna5Ewjyud+ecCCzt6nnVCMSsvzOGAs0cByBGbpLZb9vM5FNvCSFutC12ISUMezflnBtO+UV/sqH9MxYPdbU3h1CDGrBu8UNAraVi0lYhk43ZGkD8nibZzIm+ThqBdrUe5M4SOZElkQblUkOqfJFy+aU9EdiDCU8DndEV79/hYFPu9mQb09/ACeOXmTXCtDrf4XiW0R2ciMup7tGDcoIwNcaLB1tlAAeKjdSSno5GaSorqXWzklYsnYiYUGjY0rmPD8bRmY3O+YzSgz/cCErY64Chbr8ACDJBirux4Ts7kSb0+HjHMMpS/cg6FVHJD98P+Q7CvMQgH9i22xAy2vTe1hV0hrufz51W2bCFd2WBofAr3lMaCEbC7/G04by9L5gxlr9utCTFSgpeTls/RozCCzwPs5+jXw48FcqKhZeZHamaHPz5Ej2x9wA79wEabqWn7ME5FGVL0E6eIW+7G3T7fKfqgZ1NgtlynJDckH+ZFLxmgpWwgUXcgAPS1wm0RvSy8idTTeZPS7rSlS/ZZVGHpclJN90v0mR6fHHYEixYM/8hfPmKzekQ9UH4vQ8nYdRD0kgbCVc5uxdphUAaVC3HtuHPnOa2FQ7ayl3oSpZODdfI/omX2LifRnOtgEZOzGfQXXqqBwyaVKWcsvZR4AVq4QVbgaslywNiv5q2jTiMgZa+GqKcSwUiTvQkgG9Y9kLI9xg6ZhSz1IpfKmg4EBg2PFG+urbwNe5FeKrQSH8Qzm+cNp+s1xWd9es0r7s6F2e6cUIUPgH8ARHGqI3OAJO5yPAWFLYmgoU0cnWLUv2wDMOw0gsM6SShL3ZOqe2GgsT/QNBPDc5DsN1UTGcGSBomr3+8xJNPYzwS1On+n5XGtUm7cCMFqwvB1BSgwTuxBl2XCe5CUfiU+k5M43LOcHj9f2xRn4HMfoQJ9OL4LL7ZGz+0uglOEZppH0RQrx3YoCdXJGx65supZR9bbO76NP9nyxfvctrsRbmyPP5RC+4B+rveV4U/sAOUe2fv1gLQynULASI06TNvWVONTWKr78v+2bfxzi7JU5iK494Ec5gaVR20eOUkh6Qithx0KN0Y5kyuO6RgaguDVPSECdui+She7JkBV1VtoDxDu1lkrGPS0iiTG14S80XZCjrYlb2SQ2pCh2gqiCFiVzDjg8fncFVtPA6Muc1cpkCvTouHfxjx5ZayxVIuwereMKtVSZsgJgXsQr7vaqX/mCtBQw7O3WtCrbaNf+u2hAKt9OHHfWWeltsRjKJ10kYTT2phyggT8MlTaqe8lxKeKm+Oq5NFrxu2wOW+qVHHmuyOiiz6b4T0dDoEADb0ALjA5YeAbp+hABwCa9M54SwTM+3IJCmhwdO2nvVeruz//N1n5IHVjK9Ir6n5w0GM0Cq3UoDkhVAIBpjKd2Ca6nM/fHhUaADd+jNRvGHcjGJr18ihzlul0VGnIZd3diCkyjh4b9Vkw6Y6dyvEyFJ85BAuGcky8fsvIEcnDyt4WnkHk8wfwkYdlqwGPY+UqFrPVInjS93kZLlXsNQAC2JIjaCaTIIctPI2SoiyAi8CgtqTyBLAM5IKv/bXUpL5UY3nWmEs8d0I1d0J0dGoAG1JhBvBbLS1fpvHketF1aB4OPBoy/7nx8+axjMbcKia3uq4OdGyzjnQ5ecKjzn12JJ7uM0s340RFSYS0zojj9XMuJpWizq41LelMbsk+JGFrmgqfUVHYTzk5KCgaVJr5KEuxhvEMFGBFEzbp7yjssnSmBc0lmOHTEOMD2e0wsCkCJad3owRVfODlTbGhkUJswRwrCwbGppFq3yzVsrGcND8OYUmictN8SdmZgeeeyFpqOK7pt74wDtPAvMSXwfa0nll6KeJ6FJ9m3hBgdS2Btq4jUxJO11yPaVgtvwCq8LxXJgY0QhhgX13+6XgAncyQPPWN/bPICg3W+nHvJYrJ2WRTWfnrJauKq4WHT2+zLwrpzzsu/gqZn1YUv0ITQVdyvcZ6w67YmpeEMuz/Y7QjH5iIEjixP2DDL3O7nHir+NrN8Dh+VZRBDjXqfBPErk6urLuoggMazuiRrQvatsxOp5AqoSyPfTWav39nokO4nV/3/4eLcGF1wOyYlEaHkmLTlAQHQr1/XD3/jNvSRKl5ZkOPttBd18Tb/8jdMQzQhoz6No9k3Id4jqlE2XQDCBYwIodSn1+qzeE0jOeCW0w/hmd39zD3bjO3PgRfk81RGpP4LsLAXj2+xonun7v+FwIJXvztnxMIGd5AaJlQHp3gpNMrfS6VNL8AM5B7bN+b/VmkAPEoYoCsjvL+ixyjDNk2JQbnyG+065CqHJLqf+UBOy6hNXkq6uDuInYrxBep3vK8Mublu5r4JxIwSpw3Puat50b40YLqcTbG0K6Pp06maAkIJ3OVtGa+T8g4ypWdHb5DOIN5yVIVD5Q6UpNbsnGq14suzB4iZXYMB07uabqWU4jlKhtsfdBg3OmzsKbNg7ltZ3Cjo7XK9+bUjw/aa2fbzmLTSicZHjiuiuJc5sVLleno1h4WDc3WrBSPsoLtxfDOY2ZOf84/f6oAra/jND5hNvlY9IrW1rMVaQeWdcTK54YBJ60EyzHY0KjHJRx0NgENOTsn9/+gGIc+jr10rs2AxwYuWwdjFBYW24/fkKDXQwdhfEsOpYXn/Pp/2vQqwbCjP2V+n/xpndnQHEG7W0RaKrIF1bRo4i+jXgEDeCm4clrSV6QUe90gQoQy3/NcyeTxGmKvEHwRXmNM/UgJ6poJ3gv92Gqknfmk31/TgYh0gORs0A4gzjrBWU0W2ADkf3wqiZ24XvhBWIRxXhpWJ9FLI78CtHQMrdavAZTlZQZ5g7rUX4mnl9rdmT4elzidCGzOa+F9XTLQRKTbLipcOBEZBNPI6OZvTXFNwKJi0lbCJ0N6o8NnlE2PX7W80seioig3ZY0EmMJh98kenZdRyhwONZjx7yMGGZMppFBnfXSrZBV+0NgvVNQVOjlR67u68z2qTXJKH7aFCJhpqBb9bk2+j5QNJbkoLgZTDu3I5GrWM5POh8b2HUJ9C5vfYFeUhSjfhKPwUc5oVQojO4IET5tWg76HtARF5ZIsMCDsuubkt4Ogg+6D6ONaRusxyB1kHUIfJCyIaiq6/bZaBDIe+EFM1Iy7gp+UhvvE/2ESLf/ndHchE4jqE6JnNesmi9eIJD4Iudo+3JirBSR6gmqlaMQqmbMXcgMtvOZhkkwtgTspJXWNqqNXQLf7repVrHVMqunl/j8QUYahr4BCith4bMDZsiLLKZRaWl6SthRpTyvZbnOIqVj14w7Ckznjghh2t4O0+jKBjl5J9HzS668RklYKL658PmHFpKE8TSnlUGpSqKuAPX9g7eYSWRtfP6QzgcKLJ3539GhirtRvwQhGWhzK4dStgDAY+WlFc+F3fgVORvVdlE+N+ugUKv0VRWv7W9XOSzGYNPbNarD9bh+IdJCrbnLdVTSEaHY5xaaOKyyKGUSritWwLRV6esFiiKJwJy2zeFoalPKlR1hEuI8Qn8vWpIfo473yzptwMQUt/E3k0H5cHb1mg9QTCG/LtzymYdpL6Eff0ZY9ZP3hvmA2OaHTKojfm2MIx3kzOqPXA4Bd/U/v+JSO4JXNdQX+yHrpPnplOtT//CycQEY35K0rMlFMFuzV0u2tzC+IGwqIMizSqt1SSbG8ExaEnsDAfODFQcCW1nTQ6VanzvzjR+ynKf2Eqa+giSbWDVSGyCeD0mfrbEV6rwAFdoaJoly0kIXoYJTRxDKiAHaJhRyk/JsXyDUlxaFc7ZgaWcXpb7A8ezY5LTz1HKPFCKnGJOfFZU1ousBh4dVs9CjfDgznWWklIvdGnzwTu6F3whJnmcV5yaLzzLWPDY78ZCo3tbHwosIqHjC31yiT321b8JhkTDFh/CTMF5+Ibibqmd3gKct9ktNJqPLkVlgrqPGEf9lC3jbFsaab4yD9aL5DGe5GVU9Sz/8ssoALhMbbOrXcElLdcLrphp7k8bwQdhzuDJ3kVLg9/buqoGB2Y/SmP2iKCId+Zhbxgev8gVdT0UvWbH7h1R8OQhoI3zXiooX2emFdG5/xq0ArQMksx0/3+PwzEBTgBWxxFTCTNWp6/KwCFjzn3Nk0wyI8LNEsvY6J+66JFxQBgYDrW/QDtnIULls3vgu1nCl5FwKj6+jlYURYWRezBNHDlfVHUtpaPfiEPikVvaCHI/7/p//4wb9c6TWUPsMqAiVFFFT1MnHyw2h8RxkU3FP/lFF07L0x2XaXyjcC9ISHv5cVgCfgSCrJaQI1teB7ekr9TkVjqnYet8vGh9RxCDtNtsuXidMpd5eQfDIFeGZ1r8gUIamfbOFvdioO0fr7vklgf8iTiaqjMTN4Dp0/m5DjGrnC0UnCeBozjTzmQc2tt1oK8YTUS1ryKRnilA+s8aFtFpquSoZpHHEUDoCnpQD2GyMZxtSWLCO3HNwh15WJ6kkxenl+nd0/PZjgdUY+QuTRMZkw8yqWsuoCP0sNA8h75cXon/FZm7nyjfcWn+grJ1eMn6zb4HNj0qXP3Qa6jbtMbsFdMY/gUkSLALDkwwQP9TZ8B3VA98iHBIU8yfHsAq4V6D9/Wgs4R54WDaTYXZbxvh3HTm/Wi9ND7L5lrqfiypJ+Q+E7IuSvJD+QcdwBdW8Vlt4uppDM2wrj88vmxjKV3Zbt6ARuEZQ6pscCkT3TyELJPqS14pTGgb8NvwNrzvOeQN3k2LELfA5KY2fvD3kFRmCD6hsDnvTI71m8ByFF50aQwvqP6Q8R4Zse34Ggs6k9wRzJj0pGLNxNAyDY82kCzB3rmedrMYGOaQiccgCOLm3dR2PzbRAHeB7WxJmo3q6T9dYkkJiBu9lh/jwxDF3EoY5ch/JkPxiIWnF22ULfzy+12DfeT7eVx1Zy+xI97kciD4FUq2KlH0r9WpT/TkQ6vc0O9+Xqf0StJLTCPoR+OCX3maAOpum5txzDG5AgfylYIj8HhAElQafwrzdta2KzWmc9iZttlLmN6KYW2iEGvvnUcEk56xS5VOGmIXD/h9VCusl3Va4NGwjly+Hevtu8yVptiGcoi0mCdLgh0rSL0wmd2BWa2F/XfsWJV//hU9/hFUpSuvgmn+vc2asVOB22bu6KY1j+dONFdqV3g69wzUE6ME1TE3F9Mwc1
  orders:
    greeks: 4PmG/kw1o8LOLvoHSlDJaB3bEu/Dq0ZdrTAoGOUTrjUGKKSwMnbRiPoUg2Jx7H4Nlk4WKj5vanhHteMI+U9LeOhE+q2+WgM1184Ob14KS8gg2WEGxNARS+x16nSv2Do5oGQIkpcYCHU65DYD90ZhbQsJgB9dHIVaHvRrpj3NSbOp8v3HE7nEwSuZfoouggFhXjJqm2951fIKc/xl+y/PVHJGmrzed4KbwW82SmNeIu3IthR3kK7L+MCeX9zP/vDSGMjkd6Qd9c0avDD0NNoucrCpyOSzDPnr6uKyT341cabZol+vdhbnFYocHzDvpva43Nv8l+J9P9ENNTQp3S7yX573SHBznbz3n8Vtxf+cHI5GavqtIUHUPL0V1uHQ+gELH9RMbKPrP0baDDANWTVgUf3wz7Hl6X6X9ESORsY03eEhGet96C4ggSJN9r9SA1u3J7DC3lOundaoyY/BtNMVZlvaqvKqvRRuZ1G+kjxHaSsYIiMQecN0oNDZ/aNg4U2jj/KmPwpn/GuYhg7Ttz9odwriImoYxn+1tV3+IPN8mDU/+8sBP49evmyWugqo84CPLToj/KF7a2ScoTkYCB8dg8wI6j/3bvu1RKAGnAyLTAZIRMBIcm+cMbEFNj+h8+nIEWhkX8cMP/bYrfO7FpUcKqu3i2D1KRAK+vCgkcphUyqJP6FmKXmpJGKSkkdEd8M3TAkfDC6G5nImd3BNgvU8aGaLMlgs/dtJzkt2GqIUpKOrmnvkOgY8GM9/CDhvRkMSblRJqhZJBLd2MdnYCvRIVUV5SCbOvs983I7/iJBkEFa995/ns2uWccykU8Djbs7KjotSTC/InJ+k6iw3xR0v0HGh7rog+TRTviP8wKJen7qFXfhzVFR4bYT8LMVjbqpPYx/PxvVPw3rqDcBbm2kBWFJ9fmK3hg6Sltu/2AauDuDr+VHHqAh5NWoFSotk6TEpBZeJIuIZYQb0J2h3smSKRxy6dQa6W9ysLTazC1xO5KTfYp8Vq2wjv4XO5NprVfPtoIBWyUoGwLwQG9xFHJQaAC2gcXJsaJIDDDKTGCc7y8s1x+XEf5/VjOWsdmf2LufQE/bDmiqFGLslv8obwHDT3DS8GsRCSmXLO2slk94cUXS6UQh8XovJ4MOuXKB3IdW6PTW4t5ZfrKLINuZlu1MNouUPuVv7thydLf0FzFD+XSqy4Pud6gzeDK5CDwEUCL74bB/zppGFan5Spy+KB2WMEse3uerFSdaxrwMA8T6ecrVP2QlFQaokBMk4q+gf1fLGJktGzj1Mn7xdAc7gDdv6FXA6nyXTjn121bT1AMNMc9ugB97HCySlwSxH1c4KAr/c2kBSNy5cTp+MLOZ7mxWu+2o11DK2JVtxjZnGrEyhmsxStGZh44KzQ67YcENzY/ivJPLTLNy0JShxx2HAJB6IEsDjWMWPRXIyTn/41pgnmughENL/ptWULgGvH4YfgNVd9j2Q9ejh6Qs8+8FNcICc4wCZQI8HFTjDPGugOjPtked/m/K0CJKsCr1oVut0FODqRXX7Li2I+qa4u6dcq3KmX5GY09lEvYS4hLOrtG82RYpOzEGfkKSLZKVnG38H4G4Pbbu+8PkSpD8Z2xoq3TERPh1atGNcvF2J0AgVYfCEmvqVdGYShFtBCLoanCe5HWz7DD11oNSHGaNebISWkAzDz5dk1YAVmj2OKlkvX4RucWEfMFVPR8V1IPOgFefD9pi8jkCkypASfZIl/zRycwxK7H8vz/Ga/eNRY4A8X0KDD0oSlPUtoAIvEvXBNnMK7kt1AA4qvv6bqdyO8oT1dU1wmEa6XhFGTSivutDj8os9ar5VytpPWQHA70HFGRp3B8AGJHeLBBmGhch5Aj2TD270CMmsSpWb3QrxuTnXZa1XmaLxxGEkkF4dxZrI6lAcAytkLDdssVPO5UIxrfEwDxc3KUVTABCwTn/498k77Q6PiCdzlgfOeLpo+McaZF5J6Y77mTzn183ytig4p5wF6bQBiv281sMALGW/396K5JjIpMYxVCvRRTZ1MNgl6ce2HsZ++nw/Z6b+bTZ3re4A+eHUIfYa6WmE17wiqOfxzhMkiBW+O3LVR0+YFlc+vJUhlMPOU2afvPDGFMmH29mS0lVA3VdEWyogHU6Zz/6sk+UmeO+IE8ZfCQG/7KYiJrInJ86NOxPKstp0oCUfXsT+2kTe0R0b3b58XgGW+kEhfgJdwTm0O79AxdPFOXJDMKZJxThwrswyBA5a/ANu+3XwgJTXksBAgVLnxkNWdl/RlUIMCV43jNQognEDGBpERjAXos/pfrOiPAvo7+8iHUioJGqbqcVe+f1cneGfc0v/I++mpWXforpKr+QN+yiL52auF+cI+CLFRqLk6QprLuuv+RS8f/bFzDBQv5DYeffiQ9id0Kwq2CZeLQmBFolvKOcB3GC/mAp7+dj7DW2pa6mE0w/K7TPgsIyj9v/yNyjliHqzlDw5jBvH+7AxnIrbPLirNHuxo1RSuLb1GCd9AVosOEM4lI0SlOc91fUevJCzrQ2Y/0d4+PB/WobWfo3ZLtd1b7BOwmYH6goGfPMd808i69K5IAWa6vMrHr6e1EaxmGHwG++Lf66y6a+a1/ghBOhsPA4e45nZ/f/qJ1/di69ToJrwm2owI5gkBUUsoyH3uPelWxuqoE5k7Wl2ripekXP8PUci6gCSkynSTjKC8VBEZaK4JS4KTXA137C4QIbbaOFjtye/MaqlaHuM/ymj0fDQQ+Te8axbrR0q2zq5bg5HJKPJhmZqITRAT3C3/i9vkzMtqL5AUI/ztZlN0icVy18Uk3v2oj7LX1ovqTcZ1rX3HygdR+Vu+R9YGulj0ilbRUprmVuBBlcrXntvNYzIji/PgN17njreqQ8QI229qRVsyIoW4S5WCl4Kl6Wo4eRuUD9vnFJ/NkEt7p2ZOlC38/834D2bNcidXhVpDVeBvwbPp0GulLvgsLFG6nRyIGnFbJ/1kods5K28H8oGtebEE5AJ8/+kBXUqTgbi4MLL0XnJkJ84GiEuY4c9YRYEuXZ2diaVwi5S/pVlRj6NefH5qvxGCQruI/ltNrSEItfGb/BVB8aYXT7F8uh2QpeN1y3iV9s5AujihUUjeNlxLs0jPWrKZ98uR6jc/13251t6atRmBgd4Ff9miLNXeo/Gb/zM+XN+5I+OQQWynw35mOBMqKyT5/0Uu06yi3J67rP/tHOLOSpaB8xaWxjHM9mTMoeKbgv3XqOgSAFyg67PXjQerumDzn75z+07dhFGventGz95p1djtfV9vrwFqRCzq6KT5goZfdFA++R0khhmr7H/uYfKtt0Q2O9rDBcPnrYMzep0Btn+GLI6UfYzCpNsds90ZrdNJiv9i6EEMExVx2jswKzGUaFcXWaAGLmfcub5oC13TZFqLYmKnJ9WkFxMxA8JvZwOGBIYa/Jdf7VB8uWdz5yew4TrzoyMiRJWzz4cxDmn8JvmAUq/RNX0bzN8OMMhlLV0pSDhBSInfZhf9j0fj5mSZdErQ/5wsxX795SV6CGIR54m+Yr8z6pZVR3IlH7zlrNvMifirY68kRm0sNV9sk2eB6RO/fyWUE9voznLJEacdSavrwWZyXDYRR383CwwCpP480bhhpYNSIkMCXj6Gq5QAxLo+cg5qb0kRjS0bs1aD1XL5xti2z7Fvax1LBgIFsyHtnQOJamIhOna00qheZUP7vE7O4IWVxU41dvPwcaraEuQssFBAjhYuvZ3jZDv1gu5lxO++ZRXznZbaigddcKQHOCwQ8Y3MJZyFeePG1TFcKvPP2eyj6XIUvRD+XzYEuQjetEg1lnMmhVQH1ZLSq8GfiF0X0T10MJPpLWQsGfwDPlDuS4psdbLRPJ/HoonP3mf4bimiWwPGjGEUSiZNryC+iI0NaVEnW6myOCrC2okcARLQwK5p+rXF3FAHGBIUKXwXC7JTbDIv3U6xTCuNhBD697m2tP7Hfc6QHNvUAv1kKkg5dGX/pwNbOA2MmkHWSO7qByDLTDfOdoFwf+kQfxJXQ6Az5DnL4NaiDwqBecVKSH2tjVLp0dvxjzbp1fa9TAZ+59ofy4bVUSSUbObh1qm+jkX0rRRzKWfL8UyOVvpjqPscJhzXxpu5bmEEtcxQIuYjHPwmtxakRzrzoknbiDDVryt15fVf4jU9vW4YeLYv6/VSwvtj2TGbCaqQEq03nsTUHZzrr00L3sWNZBVhkglZTokYsLHnIw6T/66POYSZ/k1jzngzlGiCxbj6Kh5aMjQAJxc8X2DxdYrqulYP8rPJsKlXiQ6kdEDOvaOsYU005KluNUK25rJRjgpijcqxg9eGSvxgpXqXq+nKhFoU1btsmudB+yS67mYLf82D6liG1Xf6VzGsdFcOuIZ9IGe8PGwINeJq/gXIwDQLap+I5WeEA16bAVj0MpD/DwOhCwNc9Vz2Uw2Gw+VxUBb0efX28NfhGO6AYEqavZjL9pIUCjkgSCTvpu7LBVI3RXUnwq/mb9WG68Q/JFaUGXIuBxfO2zA+WuNSGBnRVDsLwCqunex11iwOE3OIk18nTh4BXk137FMB14w9FXR8LKMT8kj5mSpSZxLZiqQr7H5SjDzO3oEd/RLR7LhqCUE186fyM5bSUzSOHMrVCLJlqse4FAi9q4PKfOe3nYhm31IY7TcxYjjZGXSHTk1dPds8Rg/0luuk96w8uoHXUEr7JAR5R82/leDfsoJCNJobdRy+DIRCno5aAmD7QzFRsGVuuLwG76jOxL7uHZMnBIi3CnXVrFMBGv6Z7Qc8LjI/ucMj122MHtPb/lKBrDpWl0v1GCAuah4m6lvc8jbiiL/URNQoS7pUPT0y9kjeY/8+Tdn/JSLp+kD5ly7s0HgCQO3CDQHgAW+SM1hpBea/motDR58Xrj0X0vLdxVwXlBeZ9Mv2QABX1k2z9JnASB1NAjp6ONI0SbpsHS68a9D87CYNZkunUe1OfIONyw2VgXUp7Nod6Va8gLPPTXuuqEXJ4dTK/P6MToxUKww8d5NtiPwaqdW+NbJcHcUpEgTbaUdDnFrThgPw1HRPzI8J8ynsTKktssdT98tDUJ5RWpcJY6AST3c16Q+zdnhsKEFwf7LLIPblzociwLOSjI7udWk9a7r6J8dla07Nn08K/2asa5aeMcCP53DIGNQe0Xl24N/7h3+mjSogpf5Poz9TTHtoRWSDE/5cMtKDkKkPlK7jahxZcQyGL4hzl0VQ+Mtui6bnB2amdl+3QmiQJYG2qLx8T/389m85FAZLyRwr+mL2SR6UwV/n9I8fT1jbKItxftd1d2z44IQeR7PJ53Gk7hut9raQHzykGTnfTJoybt48kx0670B5C2WCaGllu16A3cehTiEZYqvUj4fx5lQP39xNpQ0GYaAs40LJh0I7dbP2rmFk+TE/EygxHpZ5IehjZPbXFiZ2U3LS3KtvUfXlvVaUSnvMw0MOnyOYjheCVzDGJCodx5JOcDLPsFgK7/naCNaSE6fx9CMQNOOtzC2b4Neenf1/CMUeYBs/CBHTh1QydqR3rVNTpC3npnvbgI/Yj04huhYYBkjzyj7nvagIc29H46DAXTGEREBonBLSO2wEWc/URsbh+moP3I85loXYlR0OSn4Z5lJmRZFA46XpDQm/RIb/hfTuxslFSp3oovHwuyYQt7Da9DxHcxAUaf2JpDflz0tFatIB0Q0zjpmZV6Y3Fzt6CUXtH0HgCdGINKT/wMYI9FkaTNI4J84vmcfOmAjFb5g57NyRBoBkFpga5oBm8kttOuIJ9j+i3AYabn1LlOASCfET0gnwPBdWDV2caA1TMVeJ7drALmPdqtIBFyzZCwghrOwk5bhvYdUy0jk+GuXBUwD4wNQRIYK8n/ZCpiqdhPvG8WmhMLVavKF+t/Tleb5hL+WsdcAvPL3N3zxxRbP+7gTPLiMDMNvO2SqsHfdszf+9Rd3jTmdycbhmcxJkjBQSizEMQzW+LIh1r3HQOfVHzi6qkEUc5E/BgxKuvMIqRVG4X95GANPVVnU/l3jUyLth/z7ddAm+pnoZlmsNl9fh040ENIs9I4p4mXe2Q+Wtgw8dEic+7zO1laI/NmVSOejL/pZGaavzmI3FwCtBFvNWlbT9273upci/b89ziVvlF0Q1AJnJxXNBxP/5N9W3GSEYr02d5CkFrCMMroK/2EEXdIb9Qeawx6s06B0RlXuCiigBatyZCs5KGwpu2oxlaBat3ETbqpevUIBYqx7aEkkXqvg1N0AHaatdU382PkcjQSzqH8HbotuEEN+KrAzWzJJld8N6aki2qXmmnRvsFl6l/cHhsaxzRbzlIVP98rELyenT7R0lwR8lD0q8g5rixzJGaP1G+bS292Az5fK2q8GX5DZFnF84XoMcJW5hgAnuwzEtV9gctJiEhkzKJhmYuVj0uFMxgYs+VK2rNafSItC/zYSKJ6xFLhj35MWV3ZAqLLWNSdAC9LBmI7K2pXAUcOH/9EOc3FhkhO6ds5kPIjW1yO71ePXpIxICK4+qpnqJOkWYLs/y/0b91qd724AdP/fBzsE4kZkuE1ypRqP8aZN/Qq68Pqa9kNSW1GKu1ctp9ErLXVekLfpOIQsn8mvmB5ruYuPV7B5TR7JTj4etwD6r1sfpfvJtowgd8CkXnoGe7BLEhhpmsNegLHNpiqzScPaNzywV2edySlkwhHt9ukTnWLTn4GHKg7a2GlBgbpy3RqNzZw8nFljSxsxJvBanHNUnZERii6UNpZDBybHFq6WNkwmRDAzjFIGnmgaBl4ruC/YtfpofzeQ4dupi04/qijcZ1QESJ7Ee8tfR3nnEmO3F+csrlJ/Sc5U4s/T4aKe63loet60KnFrD+7tnqxPGoV5SVzaCQzF9aWczRxzPCg/ls2aqu+rvJQk3fLBDhS/kuj11DuOD+379G59w1UIfCnV+TiFU+G+i8gH7/Nw88c5DhcS1+VGHKuvrufgpyKbE7Ce6RU38gzidbjpv+m3eDqwjRUrRDwJbeRC8Ld+0uNik5Gv7gsZ4WrTFtWxsFTGSWSs9OgE3jSZKHFS+hww5Y9c3q3ET11rfh3uyr6rKW/hLdVwGuO/iZuPBRGwOzVvjSQKMqKRqxgAid1kkSP8JM3xA1nOQ0QoFbyNBz8LsOSzEXpdzOZL3g1Q85qGyBWjukhTWjjX6C+2OOQe+j5BmvNCzFnrSa0NBhnFspkGCv/CF8xYKPCkB2uYKnaeUZq6kuM0uTQrlgI89BlUWevKJxVXFQ/51iARl1KwFMfAG/pb2s8zqDlJaT1F8HSTb21e7QXqT9wxSx/GlP5Etd9il9aJO6Ka2xonV3gTwnd/96zEav47YHDpialgCKd8ZQ8ppG+vofHBmdPaWPxu4BJbF/iBeWks3Am0aNSZVcQ7EgUIYmIq9G1SC2e1mIH8zmeP1OSQolbsLeQzPkhTOtbF5ApywsoBe7xNHRW2KDh4eqMsXCUvIrQi9D9nlT5qSJXHpvETgnk/+UTyADPz39wZp2Z7qsr2/ch2VmgUI1a6AUnaoi1WveJALK41s5JZaxv4qktJ1UCPguEFpkN49843ylZiL1vNFr6QADa75cM/9cx3eRuBq8dmK2VFYmUbfyWPp/BrV6m1dJUwJy8vZiWDYmMa+CEMphEd/eVExX7/+mGvJ+WCr68X2PzOJeFt8Tr+jg+hP1HI3D1yThiBP7iUkezdW+aLu+RgonGilM+3hFhd0BqCEFhcdH90rJcTigy7ixdgk6VXNHYfSGUxL+JB0eA561TwYdbxmwQnDzlOgZr2sIMk9YtGyLzz5YUYZAy6mcWL2zP+XJnjXsrPZsufSxf6ee+VTXorHRCf2U5ZazYlM4tQw5AkvIkCY/69Jzf4diHl5fXfgyMKXoQW0kfYi2ewMkZ7pWy6SfwZv8MoDCuDZneCjlli9NZC2yT65xEZ3Ted/Lkx+IpIb6iwOaLL/op0HgQ/vUgazcLEaJiK/6q8jJOfvKvWFpsKgxHU1d45tz2rpXgg9lPO23pa2RTTDawMaGR2FSUqyqjBghHygTHlb/GNcZPJgTe822Q98rWsYb3KflA8RXNqdvvf8h1O0HsqItjAOaaexbp9apKy/20sylQ3aUtCBzqVteQSrh4C1YMF5HPt0LteIdq+XqcBCYVqLIpgm4ZUJWhP/0pGM9JWGS7GcnR9rZ4pC7YrBD+68Stqz1l2AsufX6TTsBFSeHL5/UCxnOztHO1CLhJGniFCIMIh2XjknrZgBRsBIQpNs4CPfZZUwKVdUz2Do3414E4khGA9VY7EBGiMvypzLMOhPmuk0ooUNORWrtBBr0AP1Qip6GWfgSVaIjLouY5UKIRgiDEJyXtXYIWXTGIgYa3SLiMMnKXf6nLYCmuHfpnry70dXuZoUebnm3eua/NBFYrJ+ZfKN/fdQ4+Za3WKp5C4X95HERp1cuP9ecsMPLTK4DFiFG5vLBzaDsCnXF2sbrlCN0DI7AllFoCxXKqDxuSfR+Xu5ti20hLcu/iYxSPoXLXe5Wv8Ht/wP6CPHBEB2u606x2eJ5qM+c5ZzmKE5mL4CqvqV6dVySH+0ugg6y2lxs5Y8W4RLfN9iOIulAD1xmn+L3oCIY4HYd5u11CY0zcYEcrXwg8M7KsRwH1uNBwOTC4/u4MzyGh0Gi3bEpPivEZd85VP1MfXvp9dVVoAGKPHab0BCtwXMgdM+xmOjo7kKqT/rdBKehD6pgpVHV1ixlMNbBVY0cijGEhXmrRxMCNOwXQu56wQreQ3R3PEdDHETpqpI5xK2HUt/AwsnNwvdXP7n6yyRVk2SCqRXLFyuRQl94akEEcjLc7+GNUDnF81pzjUQcovnGaixcuhTdxwqfAlIK8kxgrI07hUiiqDG8DDLhXdRxut3XfYttBq4qYMlXVf5akjkR4Yk2x9KrVMib+LruY71fMdRoDixUqTV0gdLjX8ps29cL64QP3T5ynOBC6/amEpuHcIUv5fJ/mvscs+HH9C9YJbrsuasvp6LZgfSHOntLm+595avXiUyw0l5clfVgF0v1Q/4BWvwHwwDeRwGU/YLtfmHHpplV15EChXeDmCaNk1rfAn+LmgpxXS6bxm7sOhLoACebY+hcvIfcVROWbd0Ox3e6WzlbDJjoW9IyLZL8F2F68kXD9/vlk6CqOIhmt+ndHmRRThGDoSKmpe8mjruaDTTOd/DM6co6h+Yq1XpghIlvI8FS0wmyQBRFIoWB4FZNGJskDYMInzSGJI2qLUosw0v+lDwSQKFg7F7s2mm7PDxAxY85+ZCkYutP75AIh9iTydXKU15OM8YRolMX7iFRe5XTIhHA8mnDmFXJaHumorAawpxsNL3uL5rXemReKPyxfoZ/JW76GMUqFB0Zu31P2ohG1KmneJRSMnyEwB2HEPQsZm25KaiGL80XhJSGs8h9A5Gzhfk+Ev50E6NYHTDWTh38dFm4MLunJ0eHNg1ZyN5P45R4zyffHj+q0QDHnqi7PHONaqaQQ3pzlJS27rD3ypc2qT9w71IyfV2+VLyyT/zvdGMvyKzboWm0Um0iBeeZyM2DDS5eRDVF5Lz+RunwIHQfPCNz57a19NHQUOl5gUrQN8+ovbQ+mEVSM+rzs3Kzqvyi2lgvunTsR5HLhSj5w6QKnz6mWzMK/3xeYxyle8gmUdmmwtRG4CWR7PvEjNHxfwEUa3ynZDi+50G2B8xLHR6XaF5EHEFANUYlo+jIdIJMvRdi9Kdmc97qZbjUx09/+iTHsQRjShkMySVwdsf0sSrjJbB6qdVAYg14oQf2FxvsQROjw9VJ5MFa9UhLfqp7okCCoQYsuDmUf47+aqB0PzP/qyas2Lx38tSvNvNErSVPs/i7IwQkOcoR9BMtX6v2mWDDNOdL1xDh/MJtDQzEwe9Fgogr/lfwh+RBLbGQIF7FOvVc/PadTwl23BI2V41kHttcT02vTFWkLxAmuYGOYU04ubBh3/sX6zxqgOsiUhFlc+/NqD9/OXYsrVw2RkT3KfNXRpNXIts16IH8Ja1AvWhes8hpYzgSI9Hc1gljLA+Bi0j1GWScxnv6F0WsnKkffsgxjhjG0gL0nP2AkKvyQG3krPV53UlAYWmUwrHClc9AeL3w9GrGPxGrRG3NKgfr8bsB9l9obGlZTRu7ih8fhLbHtfLP3oqIpUzwVa+XiqJJ70iHiLiVNbtBznywUGNXTRCmbZj3WtzfHKF3FPs+xVCjv2bNj5622zxBD1MkOLz/4k0niqPKcsZPyAYxnjzp4n6+nRdbT2D57QNJ5K7HfgpA0FfTgCurPWkeC7ala0l9ik92XWVSVZ2qgbk+ZFxGYudzSYt1mM+nlW4lKoDtes+GE8O5CZhPPoTTKUKIkWb+oGO2J0psNdNbGi7XSei2Z19roQu1p+DunSInxItE5ConoDZ2vA2J42QYtEHsjC3RYQ5x2F6xs3/LQcAIU+hhJClMKnlGKazkYkaUonxjwWtMaDK3J5JfzR1PJeqgKwhWtWX3vX27wzJDNtlC3krflkZPjsnSPZsw5QVePy3cObU3b3tWJ68wZoLFtPKPr1hz95dlGbBtADZqTiVFaJ3xSn2TT1UQfloSUQB/0Nk6Skh5A/2YaYIct11pYhx9OUq6mA9poAf0LLejGr5r7WOpfP/VOx8CEyjbMAp3zQ2rM4YX4y43HXCkU6M+yAj3C30TfWq7/l7T5qHIiN6z41DG3NWp+N9YhFv6cdt2w6LeadxmVBVilfs0TE0rULBjTeNjd7Mq1iRXa4PtWpEVWgliPUoEAANtqnktrYAyEv8mjTzXsAcEw+VM0RZ28hoivR40Ud21ERD7OUu/Duk0LQy1OtUo00AQ7dtMYfbAsh30snFyZBRQtYaI7xVvCyt8fDA/LyHviPNBbaBbthja7zFGnAxKctqk1lxJCHs80zEIRcDYpkbVg8K/uZYvpt9tuJpeBvgn7D+dGngF8zZPM6c9/RlklI
  post:
    umpire: U8f0KQjjbJixbbsNBZr5FQTU5YXmuVDP5PGKkPWCmza8szx6ip/9DMUd5idPIDVn8LLmmn+2deggxFPYbSmUFyRmau87PRqODT3iBp74AT7OTE1AJOTvnVT5XPM2xWoUwomV8XGn+m1rVBUBUTCQKNBDz4kxyveOu+H89wfpjUSOvziVoUFhUOhwGte3B2IhuCWrBnHZ/6roNZecQo6gngiWNTUg6D3FTR5vRwzs1MJUxsrMekeQKVkl9E4irBfaljTqTpGbxnUHmwWxgTMNCVTpfHEo+41+jZu09TXjJLb6M299fXe+3Rq2Es4K4lczl82Pq2vh4uztxd+QvRxmo4k9rGfGlm0JRreyPOkr1m6azP2sNfXT0ZikVt5jBhSUCT5lgolOrQnQGWGvUwR25NOev7HLHoqg7V3TLiOt1tbqlwELmgTh4fVpKf4mznzpKO6CT45LHiP2jm6ecwh4gP6TlKBb+AJBFT6oTZiATkI4SMjVt0zU95OjXPj4tkQ/6kUoNgKYdrUhgq2ZvzX1QkfNoWNHVCnPoLuQrjZhvPq4WYDgXR/CmxoZXtnbdUSP/JfpkiJ6LrE3wCIchIm1X25K/m61reDM9BkG3jqDpZ91MRWaYQHLqPiT36wRPIHj2lwCFKwB2zuLdjbtLHGNwYCd6eItTbCZPLqrZgLdhvtc9ZNl9sRkm1iPk0ouHA+BgEpyvmmOdSaHdnIP/ym9Qs4HaBJlZ4xVjtShblJMh3cV8frrjlgLuUlvLnXrcPh0ZyxFzWzIhD0RuNP9fRyC7lf8UvhBmOUQX2QH2JhJdcwmTCebrBWsUb2YdEunfpkYlteMuMgRBPaUsZ4NYtfNnPGWa9vqRVIIY+EvLNcwWFtj60zPx8djqLt5msG450jWojuQ5Z43FehP/cv1H8kad1EJiB/VvZP6a3YEZIttYCc8VdZuKzD3TR/OLh/0RgYz6MjUVMLqxvLTolodIBdImLHFztna7VVbaLMvB2FXA/OwBTyZ5FeJPZmgo41Blwc/mKkLNM02AWng8NaI/D4xV0qKFbugV5eHm3CcWGbwXWcPGmSdzxO+oxdXOUQVlJq9guUxsG8EvMZ4fNzKf/33qn9yoWh1lQq2Vk1APZ/JC8MTdwvQK7hjsGGJg5yxK+wLFvbgpWvz6xD2b0gurah4rZr6M6ZvIVIwAAW7QzjWmiqNNqVmP6LKG0h5OzqZHzWfmAHtO2cpBeD8fuNQDgQNQegfFyDYlxVOMANM0/hSll0BbDsvasJV2hkIBuO7luhpQxw/KQCykpFucLj0dccmJpe2uGGVDGSxlHUTW9IrPwDTmgx3OQF1AVAR+AIFuZ3y9fAj3NjC8u9aN8AC1Km5LCmkN32faN7xq1zh3AGaqFKSIymzbzM5Sb/liBoy5EnhVrqbCOj1SD6M0IHzUh6L+43Md6OLiM4RBtH8A6VJ3sD6zzHFSIKJedY08ICYqiDJInTnVFqRLWNDrh1okcVDJQgR/6y08nLIncnFmqQOj72bZ+9zCgq2D9GIa6PZCLhPxz9gG4MGRAgT+HMVxTjhz1H++v9gPDXiNepEIRRMjuYxUBvebztIjpTDsmhWqgVSPpxKWNi1ret/Z5GtRgz77/Vi+KmMrBzwYMHIvWX1AUcXFcJRHxrb+HUxhdaVMDls4I7f0vcJaYxK2HrihQAaILrKY6nZfu0za6liyMTRqx7cabpq6a9O1Np8AK0DHqIFIscECHvrvjKx9/yUCCfDBxXm8r9WPE6cKkcO39hkJGVO7nAsjG6AUr2F9TlJrqg4drKPTOX4YvCgKzWalnMlvJzYaktmIbSN85zCc/ZYxNK7ADoqXOfz5huzGQFMP6Cev1yS5pw+5lZX3lw+nHGRQvsWYyJi4XrTTJFjq0S6U1p9ifdNTHOHm1bnZYItSAjiwmLlBi6NF9n8GAcRc42sFgiyXQr/oSqIK3XCL/upyO7nrjrBswhG6oSQF21sLqRl7gvy3RhgpeCvu53UKBGNmCJ5n6rbcBgt3HbLGMKGNqaPIm5yu56XcBKN1DlCl5n+DGcFtDlmn+AXKAL9UEIt7FQSQvan+CouBLbQCoTSmw7HVMERgj4ltb39DvRXt9cfFwTkotGblCR94N4yjbt61LAiHfV1uio1XSylrGcQLtNch7thI82qEgcreT9c/PF5QoJBm29TX3A4uVnYc+IsMEe53d47q168dJEp8fU1a6lU7EnueNV6BrTnM9p0eBfoditII91OqurqzWD23BEDmkELzX/cto85Hcqwg032REXc4vzCNy3kvaKFmMYGL8tTNjST+9XRvRWDDlYdXr9IHyxRIDcYyXo5rVBebPyP0YUZIOPdy9rptMFeNir9gH0i0UGN/us51/DzuiCrldx6+HBvZXr1kDfmhbIQ7V8plMm3hetdGkmUoS0EtBT2kT+cKc8cJewY0z6kgYP+LYi8NIcqaus/WI96MmRZPVauVR/Y2k8Tx/TsC9OUCUyXkxbnMwpuBDLW886BWi1TNBk3fqi9QsFxdyKebaH+LuIawGBMTI0xcyNBJzJ2gbdCWPIRcbPKK5P6t+KFtgz3Ru7dirLHUzwOB1uWJq0oTdbynOp9DacYYXNaUD1fE045WAveisHRWIM3ZZQ3sRZcX1aZ92kdo7PvvvLr+rynyMz6Be8McTb585kYo1Y8PYF2AsCuJXJjnI9sLObEQ1AOCbdPYsC6c8J8zCth6WjP/rz2N03pDSV53jAhWrkRGmhjNuUhGYL7dj35Cok6QhroXKZb/CoX0uYL8Yq8OQacEu6mruzdIgJ9QBMOsP6zMXvtxBUCW3R820vIbhzPC2VYzh6ljn1A64f7UDzxRaPQkoF09LSuPhNgxH0vbeHd7z4oud+tY1MURfXC8T4D61Fh0YCHdNUCcOa79jauwIHvn+PHYGp8mfogOlrbZL7jj2EShsI/CjLEcE+dyKdvKzcGVAHuTq0KC3DucB9xFHnHnOVStTSOVLBLQwl9XLDV5fFpYIDWIMSXuyhEqaZJFRBVXSHJL9z1qVIhHILymAvXxgF+arYPeWsvP7IRu0Smh7CvsTXCFzNx9uvkAGkS8ii5h0/1bZph9jYr9chIad5J8QQUZ1xSeV99u3rqIskWgd9gacOv3kEYodCkeBeeOz4fM5DD92HFZuxAf2RcCggbMy7PnOmZ+Kt4MSs+7CdXFgry76Bk9DquU5xLHlJe4dEZux/OnvK54vPvMfTDb1fR1eGMAm6Bka9ll9KTuOOAIbtGzsfZiJgeMnEL3G7Fk0mtHyi9a0BfAZ1+XFvCUHWM2Gw3xishS4rvYwiHnEHdw//wv9Ako0aTlMGrIL54EEnebgqGPhFV5rDrTpEeBSBpSSG3hbAs6GwXABlybTLm9J1pmT0U3ShlAE1f2ds7nhBN+VMTaeZk6pl2Br9ufy0PGvg4Zmrqaw8gh04ytuPI4/uGwEMQtR4+jGI63161auVfM7/znaHYprmISURl7B/JGlQXYJZdAloYlhhYzei5mq425DigCTCSOREZbjFFI1ZWDPuc6NadSlT2PTJZm+xU03coLmxxyVf6m5XbfHFn+QPqW22IEX7lCTEqYPi2TJuYKK8Ld1DjQYYXfmtTCDQEZp6eBRiKKZ8Ec7WTdlsefG9XKYPhh+vy/FRAci0TPNZ8ai1v6VaeKfCoxb5ekOcEHv7WqW0KteJnNnzFvSlwBB4dVdGV+hs/u/OvT0J83eSpYhrgp1T3HTkKDc4Ytu2d4qyMX5M6sX46d30SGMQ6cEjuJ66wcTeVLsdPS05X9ZZ3/urUV66KUUxBs39UhuTfgmHdMypV3PWbj4MqNqtUzR1Ud27HHQdUmaEB5eBbLIPR5UDnuvN8IzK99ypTCVsFSb1GpntiyaLTQpGa4ZtE3nEN0pkl5aYRKhoFuGPv3jyGApB08rwwBF5HhME9Sx62LerPcN+i2ua7o/r0O2Q0z9BkaU91U103kzcAF1+T6S9bBJ9ay9Un/Nw53rH+2NShgPtCw27p8jx3o92eARDm872IAWT23UXvFSueHRwC4oslkAMpQ9uHVMwpXYjRMddYNaQaKztm/1QbV+KspjrgIBn/54HBzcRLz3bwi+3Ewf8IkfDLMJ7FX8mGC0f2qT/rNKCKY5TB7r6EYRbTrGNIlc2Jlfe5BlUemXY9hAv0qDGjcvB1lXhr3W9EHScuTCmKB2h5C8Ofe7INHj9jt9MVaQSZGwjZBvlwI6ZGYlyXeSJ96WH9KjVraLIEOAc1k9ymA40JQXBeivmNESeplai25C21u3S6sskcNJbFMcBb2f8Yf3ggG9ABkqIdGu1+C2tla5dLSs7A1s9u4jU90wRtLiIUXb8BS8lkJrXSd7xM/A5QuQKeT4gDDNYZav+CFw5f6yPu/ttvbuHvSU9aO0ug84C+0DGAe1ODHMmj0CyFzvtAzGfUIXOkuSqL8sSBHwmaHMESSmV2X61NcXEosnLFp4RYayDvZZuWrIvyGT5ItGnJaDp7Ac7uMSBX19m7CSLPMqFDu33OMRVs7vTkRQu9jjxlmOA4Ml/XQQcX/xtjW3SGVUkFtRLyRpf3hj89rqOSOlDV6pYRmdWAPDW4nWyRlFxw13VEbUGA4fqLkBrs2r1R/x2MzCiEcyFUrAanAvHjelrhDoxvz9U7H457kuFx91yAMG8lV8PPi2agICmbuSotJk+Obpla4ZJ1uMN8RWCW2IL3GMVPJwB93S4CNE4fenK+sZI9e+UrlTB+QW25rTvOZIUadGMw5xBy6rnEkwgl93QarlyY9E9yQpo0wP9Xk2nKmzD7IUdzD1EIpMsOrxjllChHkjvtd7Xks87Dwr8OubrT1scvtY8auRJCoehU9IF1Wy5RjJn6trrPVySpX78tYhVbQuLxpLvFH6Qn0WadnZWnAy/zYIoNUBVfQ5A0f+seFmipMj+HWU5uXkOFLta3YZGQwJrrczICexPs9mo3lTi6JpSfUDchcR6/iPDI+jCDJxhWuBMDZVRJWXtEUqxIntpmBmGgD+lcNECFe4nQ1jw85q0njnHdT5cLj+KWH0stK5p8soSMu6WmzWRkK4pCBq6mFgWpLQkh319eSsxodVYOiD+YQBTJY8IYN6kua97J0lNS5OkzepNyjYBFxVupezZK3hczRRQ1QQz2sa/DDVYXRvGkhJuGLE6aiCiruaIoKhjNsJLPhP8D8SL/O/Yu4QwXdh0GN3NR12ELBokw78ak2uI2AE0dK9e/Wq8aTgtF+VGbv/VkrtzJm0wGcqZe1CKyqWQRLoomNK0g+ervCQYy/OrUEOSb2gHVs6M4GHpP/Udud+wb5Vj7QwfXGV3GxyFc/HFvxrf0EreBpPs4YECTH+a5caJF3OtOmXULdG+WMy9NN7+ksLJbNAEgOPnJRx//hBL/yqk/DZZRQYfftL7nYpGuOQvNbTilbOUWfWxDCHTealNq/N6faHpz9pggNG5oen7sOMJPuZHqbhFA5x1oAtXO03Iatrp/T10sxi1rUjjNBSgRLRY/TOhjlG4qqOQ9uouF1sCu1G9fjj/MUEQqtGNgrAVpt0VIMXInO/QX3v8g5KYPkbcHgAOa1rj0l+NFHBx6zzdfFH6CARiseVsmOMNN5isX1sM0Lyt5xN11x+h0yS5AGTAM8kW5KxKbID6pocBnJ/RoJsoD9FJmEODFa+s7EW3/OGo9mY8Eq4TMpotGSsBQC59/dMwXkMtmXcoP00XU3kuFbMdBELisdNnp68614Zg3n+q1u7ZGKT9WRWRDArgZRYTilE0MEIj6d6mV/Zm6Hh+lFf3LFoVAemkYeCJ/3syiABQOaVnUlsG1kmsY4swHoNd3W1hWVgAepFZdQpHIlSz79+Saf+7xbjUkjGncmnwxffKTQHmkueRnimOP4av4KLb8NEms80M5ziFd6PlaP2jwZxpu5BenO7PMMKmjEpg/kLq8u/xxp58LHT5hz5ai2fl4kvqi3hNCnl2QI4jrVCckUB5m4aOmryIQRmRw/b/csq73aJuaHNXf3Xifp8y0o42hdO3KyNegXyJ00pNZCyFSRAPqwFEDDrl/dxnSI2YiFPWkhX5bZjRKf2/Ml15WPANODJU0PmDF1t+ypsfIwLPoaM+aR22rOr7X8V9NlPlWGmRvyVXqw+yWszJPVAFhkuDlHzERY78w9IHDTj1E9sPYvZIagLX/NGn/nuadlDmIpJqrBR9qyhewZR8RFkX2kmluJ8pAyrs91/PzpGLDl0wfA8GFP8NQERXwaokd5xvnKnoXf+gCNH1jZfEEW1GpiPomY+zsEcqdxoYEddTgoCEhMlYxtVJsrdCIgaMo5logt+7U3GZGp7AqqFhgN62pgWCL3mHAIxbqzOQb5JUtphSV9cJa8UboNp0X4Q9VigSaNh8U1ctss/4NwXIQzzbsgOR+6Dq2Leet+O7XY2HOmj5v8d1Cg7cev2cJ7jPzrR39NNi0PhdqEgbQLTwvUigO9kn0sNMrIi005Z16tSaHJd2cxkVpfnN502+rSvJcHoJZ+9l8Ob897Vbuube9VJdhpkVWtYOBtn+Lzc7zBAowsqytdYmoB+EH1ZIbh0+Dndb4PYE+sxPQ12GVGsBbCkOft8iHpC+IFJ1KrajvvpdTQRPOyIvWkfYyniY1qN+2Eb5389vQ+Kno2Pf9pWZ/nOtnvvm905Uu4pDkngdc+rQtD5E4x1jPhaYuSF7fOnhtmc83EBhTF2fNSEhnRQhO/9wZUj0vjquoDyYMU6q7TywjOGro1JXTrbrTnJZeIYTTC7Vuwrd7/Nm00EE+9AYj5uM17a0FkoL68d/piZPKVZjsCu30cQyYfehZ2dYrqITbH7u8wQ6JY0KrDG7Fqcy8dw6SUQ538YAYRr/Fz5gwJ4hg72oS2mhuIZ8W7k1KtovsJC+qjmWB7Cf547i19mCCi+vB/T6n7hh9ClVcfp7JuCYlw437NrepCTOxwg5xhUAGX+vX2B7ke2wXUi32uejq1cQWYHQiSQl195kFc2Ycuiso+8GdPBfVUAjltdOsZXKCCtEZ6sZfnnaX0CBw1zUTe3Ec9olPpilsD/ED3RFZmoJqWMT6VRzPAzqltTsQJFsvJFeGgqRA1zHCK6iVXqVAoIwMNn/QKQlyM0wOXdD6JwxgGE3+XzZdVXNTL8xfX+8GSZrZuJ347cZ3cvaoTG9EMV4JDjQ06qB+pbL0401Ck3NJrxydeGvWD9P/6EgQ1pXJ5BvC/OQZGNUaXq/EnbtgM6MYvsixfYEUqY3/bcr0LyYcXMtTSUOtLrX9DqpaAzI9aRlbDuhSOFbGVbCHV7O/xKzj0m3S7/saw6crUGirtnS8DRCbe/XS8Uqe5b7UnIcT1Otm0vWyq6EAxU4A6zaOMlhowg/BLFf0Hn6ilTpDO+zCcrQCERlD/TR42oiHPwPjXwO4P29yyZk5sskcwcX9Ics+HXIWPf+uS755ZJVOpkREOZhkZij9CwWZjAJbSayXPTH9ss60gIKfq0YRA7eZaf6x5db4aPlFXAj5WDkp7cno5k2xOjC8cbwyCWvJlVyHvUXmHY3JXZvK8D+mCIAu7FqEgN4QBOuqUkCLQlVBqi9HGGWmoxiv+1nt4HDwtjcM/po5XzVln9mSOXFRkH6mtaiKmAMlQN9xhaegFDJR7z4mOhXQEOWEqCAlnzJtJ2HMJfhvxedrtAD1qXHfMTHYb6EutUJAJMNanVnHNQ5kkm+S9KBQZQSLvzkf1jVYdx3kjGoC1CocBxA44Cx1uI/bXioXkiHGqWSfaDorxcawFCOmDLAdzF9jGya2gaOvvYrF2V1qYsnpcCygrdZNbqzZhbO0fPc64c9x34dUKc6PejaqfH+5S2moWdEPfvbdZXjjHZHXlkxxvdR9d1iv9R7ukosdy7acWU5cfcG+jJjNtuacZxgkEeZ0uPVzosfkNnkEfb0dnp/qd1OzHr7+N5CkxcaHH8lSrRpnUDm1vV8Oo6kpHp+oivdSWo+LMVEBdEZdVIyBewupgqOIYMl2XvsROJjyeEO6cIzk1ZHRM5ISyhTJkq0pwlpSNMWJDU4HQnkrEbqjxlEKEfZ69Wn7TeULZ9715vOOYo0mPlSTHawxSmhDeS38t1RusphEa1q8yyCHiWnDTc3gVqnY2GpuCf35Rvi7oOD1lQfFBNh3BU9ehZr0fQXLiBOGyPaz4Xf0Eou+P3rkZ0GFP2A0DTNxovb1EKBJdvKYwrTxSfOJ07kYTectgtO8qZES1w06jqA0lF4s2SKm0vhvanJD9V/WoW3qXea6lZ3BeTLZ9Mks5ox8g56nZ94CjWPfnDzKX4ZlR8h2OHaD1StdDmqI7OaIgtOtAW4gc9erBM95CI82DtLXCKIhiA/7Yfd1C1YVgdDbHJW7qV7BFuIIuXEhoVYbqD8RhEHR5GMXYCAbKucZZBEIoUrCW56cx6us566+TBI8JSN4nVXJJiKwTzMhA83rQZgkhPxe+so58e7J+9ndBN+9VZFMfRG0vWZSlR5UclvW2txuk3loOKAldAFKOOPFU+r0S4XTACVY/pqD9HpA+7l6VeR7LPFJzT1ZOSr5Ve1HkhaN55A1QFIEmCSm+yl2RedarLLDKprZxw6Nb40+Vus80c/v7sLTzbDqN1DoyMNrDKmuBRFNdKQ8Q/7ggrUzMFsiS6L7tzNNGeoQC+Na4FPcMeoQ3KdXL6pOPtI6lDyfd3K8/z/vLE9O/bRBwsgbzaEJpBVV4Ude9cmX8BZx5EMcwqmGPRMgO7YlRW4uNnfu5a+BCOjoHgqKdcuPB3dBv/rmZao6sEdMzbNXf9fxpHCUi4EIhL3QjaKaEgamHfaY0bknvhGSyeEiWPJG/aTUKaLQjsBo8oUkmG859UlFzpV9qgYH0p8gEr54yaeCpsAsPtnsn6PBO2Nvtwf/O5JxcKKO3nU5gU0upNewmKV1HM7qCaKPlskCKNgT4jP1PWphvpqZoc42biQdpkpn982c6Z3uPLeFQi/afrEvRs3jDaTh8mtI5PZxX7J++EOi7QxUtl4dGAOeIZLoyjOwMkl1JsRDJPtwU+Qw0SrdAzEiYc3hmg5SndVgJkUVg8jX5wR+hN8iiLwCV00DiBnuKLG6baWbXvabsb8VJdLph5+wCuIJ6S+gZU9giLvDJYrWd7CcjtUdhZzBvL00bMf1Uzm67Z2WDPSruHMr0NTNOfh4aCq5JK4g7dkzNkdBUrUAaT2Cobtrp4JBE8Mw1VWk6JnvO4/WUFW767OnPb/3rWkY0TjYb1GD1TMbfkRcY3+LAhvCcw6/ZWVk3S6VWz6g5rfYAhAV4bbXF33S3oV1pYmMOQXqfHHLGB0NfhSf/qUavn1ZgdKeNTPtD/VbpBRRtNqo62a8UcHoQboU5HjOiQ4KDtGyYBAQ1Mtouj/ivmPGHtiOfh02Lc+Ibhv9F9ZZv2tdGluAoIqMNHAjM5JhhOsqnUyQoEUlj0DCAv4rZuiJi6GFfeFLDvMYoKV5UEB7QQnT9QjpZGCWr6pfE/FGZ24XxfX1dwFhXjhMsyyKhwctFlyqeHNDoy1PzOLmYlL99KAvrMXdc/25EnMbVMsYpK/hy8X42nVx2RxIn3Cpm083CtXslRTRr5ASUvmKizxbNH5kuUHT678BjOAx+rbat8pLPF4jFg7jtHuhHnSCPsIEha2IklMJ3RIMleG7gGbiuUrTBb/rVEXVAjnm7Uu9u15vfLaSRy3ak8wAeC/fID14r6Bk+CSV4ieyHX0LFb8+pGPbLM0ozd8xG7jDOjbqTrD5r2TTGLaLAzzcTr8L8gsXjbY3rKDBgyV6IyL3ju+OGhIt6noJ2h+szzs3oRerulwT8Wn8Hv1eJnQO7zOejjXfcowhG4uw0yvR0lc8I8fVj9qMe0ondIXei3A2CxtqRjlFmRsJvJDaR60Y8wGJ58LGbXl9qyjQPNEw+SOarSj4Su/mar9SWpf8lEh96NJPqOPCafXMWjs8D4JBYD18jQy9a5E3E9x+L5+9J3jKLagFNRx20p0Kexr6RgGVGk8Fu1y8pCPTn2X+w68BaDrwBeX9iv9HRvpY1Zdx+Mfdf/lAgDoFnOwYsw/vydKPrFdVcCsbnnhX7goyiDaLJtOoi1IW97AWpl4e6GCOcyeBsw7QaLhFjNajGgTQ+A5BrDhBwVI/zTM3wXFWu7NNdKPXrk9c2nTd2VmMJPjWBtR72he7GPGZnTOwunX0yOlHh2G8C4HtxYiytswWGh3kYT+Jw0Ym6MamxfluP9aA5KSylH5bxxQWTFQVpEi9rckACf6Yvg/CEdlsOEiHHVxzjm8/Ome1jfiC4wHtLzT11BdFkIuHvXuEdVIRwJoiazyL4Ol2Ms7T75cbXnIh4NZQQEJCVi7wJIDlaKFTSdCWokfKMIXbD3g+H1RPxf9SjQXITqw5gcnALW9awymk8yyUE30RWoNoy8Te0D9vzcLHkCeftY47vstbJucIU4A8mZ8VXWdDUiom8V6yZr3VJFnyt7giwYdXTLP7hOUXDyC+P1xFM1Kgp1oWB5fzV9W/ZoesPkPo3Ag+xw6PKBa9i4SyBvH1XyJbhg9E80aOMPEbf6h5kjXcN64zzo/GjKgz28O1mjf5DGo03HPJz907ZawoOI4VCnn6vz1rWunRCZLF5kXYHGrK2US5VEUacCE5AGJWTfZL6143TG50pOfLmP8O83i7JlHLm1V7hp+JSHu6ojNdXO6FIBGeUrfWtD7uptrYCp+yb+GL0slaggOgr8W2Tgp4FRxXoE6r5C+hD+s1nMvA6MS0S7RHJr6DKNkLCvT7HceHwmHjD54WqdHgPzcI7WmUyTACAOssVERPDgtlq/KomevtXdpH3+n+9/CT31P1ePwWSI43eVdxS/q1URnWqm1MAV9GLjlOuf0Sx6Y4tKUu7D4vocNOQQGo3K6/Jh+sDifszlD0WmdofHxKgneaPeez6ARXe9AoPtjyeJSzIJEcBUzf1b6LCG1Z
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: sRdbWaUzwib1pQk6qp2/4ekLqccJDeZd4vVr+ZMdTsfT1cDWztiPW+zqnl63OMrej8UCWiynnX4Rkb2P5PsjCg==
