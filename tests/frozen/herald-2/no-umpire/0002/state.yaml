format: herald/2
game: g
id: 434f2b39c56acf6bc32c6b41c6adf58c
turn: 2
previous: fcc2a1833c654a3f4a847c3a290874cbfc99b5b8dff67aafda1593ad8492a130
kind: play
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders:
  trojans:
    digest: b4b8ce4c71514c1c75a746a77fb06adde76d43a6ea0d9d97d2a1d611d5645c2d
    signature: {number: 0, value: SQNudYgyp7trjO5iQfjKIU6O8wu4UlZGtboxfasF0dlDgvvn2HC88e81vo0vsV+0I6VUQBqoGXal7kCS1fNBCg==}
    disclosed: {salt: milk cape drum star gift sky, orders: [deploy default], shown: []}
amendments: {}
dice:
  seeds: {greeks: 621b655e51f6067edd95d173cd1292ef7d9be09723bc48f0725352cb0094254c, trojans: 4eddff2d9e5f6021661442b2a91125291d6603a7aac30a29048cf87a7c821855}
  after: dc512dac49a0057f83d69d727ac554dfefff95b72ca5ddcb43430e03fba184dd
  words: {trojans: milk cape drum star gift sky}
  next: {greeks: 69d86b012573a0d471570a54de5dd770b190e0dd0b5cbeb5024ea3f9bfdabd28, trojans: f66dab141adec903673ee4645ae8b7d47464838f5e7f4670f34d67bb2592ab24}
  rolls: []
  dealt: dc512dac49a0057f83d69d727ac554dfefff95b72ca5ddcb43430e03fba184dd
press: []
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
    Ajax: {at: G8}
    Diomedes: {at: G7}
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
    - {side: greeks, at: G7}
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
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, codes_used: 1}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, codes_used: 1}
keepers:
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, commitment: 65c545aca4fa33544509837480fa5c35be4bce6e3875308bd5eab662c753c5d3}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, commitment: c214e69bba9c677a12460aeec255908be2cfcc23f96363e42f4b80a48fa0fe12}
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
    greeks: mP1wsKIMYpO4iZJYw19T/4uYETebxiM5nZbE7zbCCYkhdTJetvD/C/Ixo1J0D0kaJGFpaLLE3WkMLoCLkMJJ2X+kppzTrGUMplKegB7pEXFzUc643vkgVPCKRCyNXO9Rna3WsW5s++Ita7H/NgehR7UAIyqzDUm+pO4X5Z/WBCha/uOD9GBlnmotNw0DtAiz7Bjpnvnn8C8DaMuw88tGz0thNa7X/ooAp4BgkTSvB3rLuDKWQTsgVzDpR7t1mXUcwceK5n3ZXXHEq3s1fHxur5U2j1I7uNSyjMQWPTjl2dDisApPT91txGWbobi6pvffMPe2Q9z7y5cbqp5DFuzYHjamLz35CaQzblzQ1Ej+mH3dErM4BwPh5/O6u+pSkwoKJOg6pB+HcWsNfCAMnOmYh/DtKV2GyeofP8x/1yTbu2iRsE4mBid8C8tHwwtchcwPEhX1U264LNSUQHNBEYHNvtQ+gZmY2oO4EsKmoiAadhCm6buk3L9I8B+3G0ZtFtDbuRgGEJeVlDcG4rHDOGeLIkneGwzdJ5B+LdEJ4b1kR0xYfR5xF/1BWQw6BFui9rtcOEugMkEZIlutUIBIJIo3m7s153sIgXYYzE6Vrfm8Tt/93QnkC0kt7QvaubfEDDafimRG0wfbxdp6+fTUBiEdKGL4JbHE9V1FlKPRUazJ1MI8ugwqdQSwEhRUDShHSDD2V54gzGwZpNseZjpkbZc+BRHmJLiL0tsgP/uwsohPwzUxaQO6csHNSiVqBG7bbU9dQbUMouYhBm61lglmWbv3hDEqNoqgoosd7igvIBIPiN0CHjKAt4N075d0ZJNqR1cJgDI4XQF0nYxh8CRhkwhHyE8XII3vk438UpO9MdpE9DcL0st7N+NZD15WrCfvALX66uSF2KZUuVylJ5x7tDx2ducxAvqmbHlqp4ScOwXz7VtcR959RMmvsgq09M8f0xsUr/mWpdqUK0pcsvgSjujwTRnObKVB0bbX40a5msyoH8iPru2yLdpCXRtX5I6bOUB+lMWpVt51tIK1ITvVgKcQf43z2GFpd+NrsrWo+lgRvpWRp3/TcxwOn6QeE+NeOeYc+dMlMNPEIYtNMtJbxths8mYpBrGMkbsuUyHK9TdHHNvmTnGui+14icKoT/OLU1zLxW2Hx3BOjjgju0aQUij4oJE9QHwwRHC2PCcOM+JJC8t87VQvN7dB73RZHngWd9CgYp8JhsbJM4N8KjfzdDm2rj8JAPeRVRMxuqQ+FQETQSfo2qmfMAAVopWLVuhYHZOU6WGSwAjtKr0KDgXECEXl0DMXCOTMswV0h09/Ah7h+KlRD2+/+TDuy2Rm1AwQ7k37/olVC8NNJ5r8BcsrpQhA5a3u3mNKyd0dfkKedC/ryIkBv8fuK6xk7d7w7DcHOJob8zMPaJS+PvZP510tPpAM6sxcUNnSNxbwPP3IIu/mf4QwsCkt2vZmCkweAaYW3HImnPHQeo8Wru6fHIo5PTY/yDnw9MNUH2Qs2PpnF6YdePcD10v6IOidi9ndfvn2JAiqmE6IeOvUyqr3KZ2hQ1nOFb/WS9KbEHJpN062oQ6Y98vBBMbc0U9+PtPzXJqroTBpEHCVYy4LAB9a2scEkGjQ9sIr68XJM/IcBzmngnqbSUrnGKNc8U5+YuhkMtPYDigyFkMQopfVVy/XbZU3sYKbyPg5Z5qUFQx22j+mZLIJsH3VEf3dmomE42UHYaxKdhsWY2j5s+M5t8dkm83tiFqD+Fb8WmStMroFXNbCOPh+/aXv5tLP4/PP2mMcyFgPPWGeDdaOUZN9py10a2ZFm36W+/oGIgtCShQF0MjOvsgcdgPDBnyR3AtNjEknpO/ItaO2lG1A2hpKGxe5d7r+LSQ/+NU68xqBfcKZL2L4K8F2n0XZ7zeNfIauaWfxrx5M7nUDIJ+KW6S/Q08X3HylfZpQLh3fBk6Mr1PNCadB5NbWUCeQjdsCUgGwFxYY1UcBYqSaSwl7UMx2iZ8Vaie+UrHGVH1R8HfPwWx2ko+n20slLtAH6vu9qw3wLk8qjqeeB5Ba1GuV30MBbTZjaOD7Acho0LQalyo9uUKTD9IAtxNnncgVwLA9RwX/lHIkgvFY3ngrWfDJe5TfiwHyh3eCJ0spMRp1t6GCIx4ExL+uBhfsk3KL/85fxF32UKG9p6c+MjLdurwkBWpSY2N4qOOg8G+t+DiYCQg6bjNgmJP7HKSXtIDQ5c6JMFDkrqLltjaku1CeCSFQULV1O+5msjUwytLdODjtJuAdTreQORXwAN7T4lsYTR5XacX17fQ51kZSM0mZoPb6e1q44AH2unj7CC6jWUw8YwaFsv6VIEpMwkVuXeon19HV0ynwBKaNj2L4iKPXfuYBjkMIBkuwVULL/lNmN8P4QE0BrTihhYj+798Ww0Jb2r2amY7YxLVtBMWLQ2gcYgZvQ6f2PkRjc4CYOdtYXQ9zjvXALFRDad9VceXwHPlXv2Hrhb8ewvD4wz+mPl6bgultqM8vRJxKi5eKaj+hCLUblFJIPmzIkzDb2BD3c+npPvDl6f0XoWLTKdqH3abcYZrBsGOvB4do4hDlXYDi1rt9rfklFuLEohN5L/LLAF0Xe8p3WVHxRkT3rzJnZZDRjGYgstyFSDXFL296Cupdu/Il9Z2B518Rf9agbTjzRXTCcgooyfDkAaBxUbxDNYJOYWIf1MqPZoj4yInL5epQ5I5C2cVtHIm1EibCW3waqSWANve7Ng1v325cJk/WbktIZSC26qHRngHaE27g7QD2ld7aWKjuFU4Aj9qhMOumRSSi2ESBwSqPi2Of9Lm3VE3uvMRNwy6e+y0MQJfrLWJ2vA7/U89a6PhMz/own1dhgHSPMQdPM0q/OTvIpKj/TydAyFNOWjI3n5MfqoxQfJDh/Ofn0PgywVCFr2BT3SCU585V2yRUN2HDfg8SSFZaWbNlARTqdtJAniZGU5Cav4lZLumUSE2Fy5FDGYnWLfvVj6CVdx0shSUk1REbHX0lA7I70ZV/A99ZgDbDkmdTsWKraIQClOcVH9WsZpXsPiVwove2aKn++yNeMQYUAvyPeFMkE4d/VDZBmpzgOdDWqxHe/9BNxlyQ4eG0BFo8RwTDZHCNIV6eNsprGYsKuOCXMCmGZkx6dUgfvOdwj/XHjH6ihhXydx27PEp0qMPnpTGY1behcmxHEw5DAmx/aSeRXuEqEg0IBscMYxGiqGm83yFArTjRa3l5Dv5F4BvxfgwnAC/kdgQojk33VIBCUyypcJFfqa3y0Zk/+t80eHmKY1edWxsexkuTL4s5TUSqBuizlPNULjkEPqUx7HgoQMA/ojcZ+e01YAJS0FwRuPt4GxzokZBcfmnsdFGS3SYrkY3JQFwbVZALDXoqrDufvvMZ7c0BcKs0JvkEWB+ZgRPsSyBAWlWNkKWCfqY+520wMuTcHI0Q0QR7h4L3rbtb60n3VpNx4B1nr7yiRydOTKZxA2L1vYDXHB6VXeQYFAO7CV5gmrc8R/PyORPLnI33uO6zzCEn/6cQ4WsrFXHFtX/c8FaLPrMwbkhCc5Ip3WvmV/XVUomaz6QwAkeBIp0ifaNs02BmdL2qmL3XC3mI7OpEC2nvbDXoHabEIBa+7h1spJrBHOHM7GrkgvtvZ4Mq56s9tfqLx5v7hxH+KckT061I6sQqKDxxpuu7VgjXhIH/sdJLseD4M2IwDRB8pt2eqZmeG/ptmz8XVdgs2VRySTee/PQdYjrSh5gFg/UDZajEb4TB2hNQ6ItqTyAi3Dmygie56snC+dPxaM8wQzeXzrTyB9HUwS82hq6YUEI9FutHfvfB+XeqKoBlAi7kCwvD8ehz1a8BZvpsxumzSJX6ff+BvelkpD+kyG1GQ3GUujTJbCXfsA61rNhxzhpK0qPP/CITMowzvnNopE6F/dzkNPF9AW8M57lPwjJvu43wW13VGakrmR6uVBdhtjq8SGru032r2J0P2I5+6XMO+QutKQmc0P++Gn9toPk2+EfwCYdghMI4oR9idRhsOOTafekmAvlcSAn5rNNnpNuKYOFcjtDt2fecHDeD2THOnme0WWJBtbvTZ8ichFbeLQ98JaqirfM83FcJrWMQ158pVwWUeuH4HUDjrrmPt0C6AF37s6jpxVhMP9hYn0IVOuZxmD81ZfUx+RfqGSGrsnEKqyKf30KUPKp/bWatTVyuTzn8tAxpfZ6CJ9DgkzCYtAAKZwAlo4PAhAmr9hFKOSqcwdnjyJohfRC6R/SCbHq1YEA0AyQmRaBz+qKcVH98XWjBO5HKwVzP8mh/s6NsPUqYTVODmIno5JzugR4NI2w5HV4zWjJl6MxDPLcSbcHo09YXQ+ysFxHEx+U22lSeV4KldqPQH3pH69CEqBFGPDRdZORels00qiGO0r7hNFEd+qC9lLtPMJKyBaxdxB75LKTUk8fwe3dXGrYpKb15PF/w52i5sqwkYA/Dfd46lNagdVwb1lJroCQBYPExZKoAxhlYr139xzGPpUU7UJw22rqUmJUh0AB790+q9RP890/KSKUHxx0MF1zba3Zzm+JcxvoYkfiZgG3mY77D5Caa9lKSrQ8A4P0fne83pLThjNxdFcSaJdfRHfgdb7LFNNKm4rBpXvK7N+Q9uCSw2xcjdK9QzHpk+iTfYCPbi/oLxpAUw2juHPbJoppK78EY/E1aLJmmosirVkbYWbV+N1DljyliMPU1+AvtMioWULNDRjMt0gDvtRsFmp1XGFrCMrUTg2dnJuW0jVNI+RlfRaWiSDOkOrWUYVsXKsyF27Se4V4h3A0zIB8Q8FuMzcOn28TaJOwkKYnemNCtRuWmbHaL0/3llL8ppj1ermZXyoc6WDZ31LDXosz4QYq901wh4UPJPLqsOzKPZmh3f6x1DzOI//uhv0KC59mGR1cpb2SFw4uDhhzpKQ3mH6xUT3NpjEcXgcM1ls0SVAuvPFyO83Of/sHU/n+Yx65VCv4vbgDrrfwizYe6lRNNwaiOANsEVZ9g6DJkp0famNovcSWeyqo+sQdbdaQWW1uSDt1S4ZLM1i7FBuweQxm3zV3chU+iCLJht1CSTXZaxsUCue4gz+P3DneXWqsvqQHUAvaXVMbpHz5GlvPYiu6GntZ2zkqhH2ahd9ikQQGNnht9BBna8kO2Pw86coiXCL34IVIRkSsdUroVp1DlNTytuw0Krf43ZUlhWkxSptbDoQWc3mPHIu7yTjuFElPy+O2rD2p34+lvANq1I6V9WHiUOsmCad9TbVHhsWb+C87EnwepQ6dEhhhUlk+ESW1PO2BGXxUB4ETBF++qWUtLOUHX6VkwXDstPp6i0kdIJVhbNR4Otu+L5SyTqe1wRiw6cK3mlXF6CDve5DujgndOFafGU2jCHl+ax3gxTcTRd4njRev9nkxKaWaJqEyDjsQZMHz4jCYQnTQKWZyAuK7dDF52BE68HDjQ7Y1p+rj7c0yN1vtBRQnUjmLEBIWcU+8Gqov/0iryaM2uXUhQDjcWdIynRZ1n6RFb5rMv2v+OP6WHfPsBthZ7949YIgAuExgYve9z2Yf7ypdj0NVc2jEXGwuyyNpnx3ZS3Fot2HfB1I2aCdgZUT/kbK116OZVjqsyoyN1qZQKOYwtZifoTgRHso6IpQyvspa8roXNEkHohQ97+1ffadXOZF3mdgqvhwpeZ6LHxWUinqNwjYJM5aXDbDbyMFUX22I3cTJQxMHQ0v4o8HRk5bEWCCqg4KtlBJrzWvBmeK1o9vWx+enfqhK8KSS9K1jzmBSYAq78vUGTkFYA+gC6CKfNIdDmpX8Jel4zAmjTEDI8ld83ocXS9dpfoktFueP/nxL4wu10wHmgpTOtWMgRyJl2x5SFUoj/AcKEuyQN81IPme1pEkdh6qp31+2uLg5qBHIXtUDbcrdfJNuTiHW/235PtO5AzBNLpixIvyQ9UE8vhkmxVjPE5++SVGUU0rKwdKB55fpZDUH6voRHUG88apTN7+y5wZBs/JZ3Tv7JbSabmiP4gEm+NMhFU5aDoCcXl4aAHCCpgcR7O3K4ga1B2lD1NBJ9sJOiCBsR7HO0oQNLFvlL268lzGZgSO9VNyN3XRpBeqQNpj60FtjOjx2eJYwgJVfmEiRIgD/29Y7erlGfmYy6IKViFpVhxDYSX8SFiVc9qNjKEU0/YFg+JnnT6jjPvd/D3WBO4Ne9CxHzOY0LbsbjzvVIcu1YlKFBLZefmAL8vqVLn4H0BFMeMCynXJvzGqIGVaR0pgAk1Dc1t7hQI3pYCeSTHrKCztD33LYnZgrQpXSx7ukhf2FBA0sknjWkML05DxbmD/zGYM175yoEqiK8nHBF6hV96zahg9qVhs92YbBWAqZOAvZv9oXL9OyOJzPU2rphFtjr5K9qQi3Oxsw51V9j7qhGhPD+bGjCJmq9IsN8HAWf6gBIf8YizTsjZECzdXkC44CF0Wfv9xq/vE27wOFtOOvy2k2uVAHyLsbHEsO2LqWVZOCZjwzkxEWI4G4UXYa+8ufp/ATcQmClKIy5f6TFwb2bORchyQkJK+tVLQLtx+g33bdQ9LEBS+7r27LlpJ3tQ96dm4VhU/Xd4JGcOpr/Jm3xG9xbWP8rXvXEJgwmKIQ/0BD6jGEfl5qFRBr0zCvJw+raZBZNUb8FFtvOZ4ioe72o4b4zQ63wXvyr5mK2AgeTItZ938nRE1uT+Gb+Evzk7S2DqbAk2bkbvuouNmsMruaF2Q0MfxxJtDfdzqVEZj8wMy8D/G7Z1j/BlHNmQktWGNNedi8tRKBwuT285kau+nJQJMfCuy14nabW2zPMNynbdIWX4h6pPSlo6dtizMtv3BIKpYql9AnHqybTAglWzmDRFIL4KfTWqJdF6AoKt9y4Jx0m+qlTZli/vGyQalf6R044aR7C5d0i7XMElXYyHbRjJ7vGLfsQE2RkzWJlwZlsPF70+qX1+IdUuhLCCiAgV5F3Lqo+DjUMg5bm0KuhYwK6KWtXRWmXoKMdxymDZ1hZAAMF54x839Te3dIdg3edU5nQX1snCDz7oNJ4JdPbAzk/HusniBTqZml7i2yOrawSzM2ihMRCv854t0FWdVy8G7eQPvx7m7iRpinK+taBQUsug4FbJOI0rjVP/eSQ6NRBGgKzzorN3FGjDAfrW0MKtEjcsJ4XD1jU4m+4DaEGDZwrL1OwT67PXZoDSeLhs/Sy4fQgr+Ye6QJLjccE3gPKiKYYgpEEDEVp8QPpF4eBHluVwljYwcwZVtByCyxq1kODyfLhgnyM41BrjayyScdlSo8HTrKZ7oggTSM5kX1Hh1O1M86DKuGt5HhyKHn55RlC0on3GX1Uj+pOAxjiQuZCJdSQNaXtDplLoDrITOasHxqeMHGE9KF3rrN9VAOyhqqRmL5jo6IGJZEE6kmoyVMutfzjnQqZ6paOwwhX3Hva9Dk2/kaLcBzCpq86qq6cRKA4sKuTunu15LAQe6uoCP5OPkZhOxyoEuTKG6Cy/r/YIBA0bOO3gRwN9VyEQDHp9y8sAsytLzibHqR/FgUogs9qTYyrGE6c/GZ9CWfca7N0ROQpZR+DdXmdHFsx1KX3Bc7y6uXyjxUhndHywZqbJkIMPpOIj0dNsO+7Wp1Sg0bMxPgWRnGcq0nb64Ru/ml01XKr+hnTOheQb8W7Dw8q5OOkX4HdzKFcZdO4ZvMAZHH+6DZU/SxN04OxodYN8R63cTHou55DxJvVn4wFOPb5D4B+6MhFCrX9fFFjJMrV2LiFMdGFmbKj5z4jM13qMCGzyPYVoZZyiR82jzaGI4cv3sIKScdUZNb4o0hj0Oha76bw4suqCQKxYvHuYKyIIV7xaoTdPtjXTIfxVRIgLBwUm9m8I1kvS38qsFbQjpTTzicXWUXG1M4ZJOWRuAENyl5rkPoxy9paaP+KjHrQqOw89AdoEI4VUCjW8JXBE/abBPn9yrrLurQc97voBfSTN4GWF46saFFwbUU4dB6+jh/YHlirRVrpAnEOlpBpcWTfDqJ9ZV2clfc/hla/H/RuYSA5o+21IbOf6msyyu0GUG2Kavd0cH5qFREat2KKvqdAKlaFIj4aYsfwBKt4TNkIFTzhq+FEMFYEqy5/ZdoPKtghCROGMwkxn1pa4qColBW2HDw0Bfhk1czQN0lxecH4tYT3sxCV2dcTd0PNA+psxQFQGLOIJM4abR3HvbDGUy5JblojBYp10eA2QibZIvVm8SVs9NuyZHpYXb2IjZMTu5QsGxve8M1XnlloQ/w1AkZqOxDf14VbqEGfWZncA3CYsh3MYxpY5mdWN8jd0a3PYqI73Nulh3q1XmLmTON+5DGbiNumcCQ+lQgbrya06fyAjXdZRlAl37HlWCoky65oPDGj5YATpYl4nJ5lL8BVbSpMFkBPM1j3Ht1UQEyobg6ahiUuSo6CyN80/2G+68Oyv+vfW3YCoekJmfI9nYe6g16Qjs4HrArPC+hBAm+HWs690yY8vjcapZfz4mxtvMb8D4EufYR4YQTzKRT+fTdqCYBdKylHOotzt28LiK44IWN3EvNjw5Gu0XgMNah4OyFxUsiLicBX0abdVlOtpFfTbrZ8gZ1xxjkUVm3cReQK5ig3KrPnylB+SiK3s5tAdEPKqY7jKHORRQnk7j8Okcc9l1KaTbtcBvL6K1TJCoAlOVdTTrKR8WJFOItvTKOK38fW0PdwVYKGM3r40QObK5788ZiRMgBtPQjVfeq490VSC+4E9bY/YWCtruvgusZDP4j4FO06tnKs0w6PYZku55MYWFJMac/HKXCeGGCkb4yaAtQPVkZQjcfA27s7jOHbdwccDY9CNAWUi2wB0e1iSIwMWofLhOEy6GpZJVpU3xl4iPTRzNlCSTm8BEduIR4MkuM03ufsZOACwlnX8x2QXH5MudaCrKhWYbUjpQK1jMNZ/BgOpLFMeKQ2gD2ctLsWbnEkEQtiTElb0V2m40RqeB7Haa/GFsiFXevXIXCYHGC2tII2M48PvCYC1D9vs+W4tnJtitzTW81L69HONsT3R1IV/0jnJHupaWJdFak/DcHJR3JdtSAj9ntIbEkBkABeaWh/4LCenUgFblyB4fsI5u2bPMGIMjv333SBYrgr//VbTxFfgYsWhLM2+VmkWCwvc3PRoHl0QLCMGeNvETJoQQlgVgIIeZZDx612oU73jKdaDET0B/ZEE347fZBi5pUSm7Tg9YolIkob2JPYXmJrOh6uoqIWVmq9DpFslFzIpweoiCmbv7BSjlZXxftPk12TgACk9ocpQELGQMjVAvD08XkojdS5oXpGXLhpYv/TdhznikvJGFNbDrDUQk8V5puNB93Oi8zZQaaGqdw9REYp/WJGmCsrzVQBzz7/1Bp0ccokcEFJjca4cIdeWK6xArhSe8C1+xJEbJPxKm3R0ALdTcNiPe07QYCcSydArtzUdVBKjeCpf2yKHizZ6qo0Eoe95H1eE2/nQHRYCxCrbVFSFF/HRh5b+egFaWBErPgw0FutoGsNEjeNKkllr0vZ3+MuT+/vMgzkdepyJt68mK2/It57DQvMhmxY+2sWDEE/f12BKl7TTwkPq7XsFCGo3RkVbOF4ieU2UHS3I/CKOJ6E3UD6E2+3L2x/IoSpwQ/Utcb9mq1aU66tn+N8SGxD91cegqlCmxvNyaWpAugDtsv+Z+7nqNhN0YuHMGAkQBqGp2fUnsjxB2ub8Oe2VDb4XarBmxPEYulyZ0lMCb5bp8HoEGbrELp3/HbKzthypdlUkK56D5E/iDEKlP2ln67mzntM6jmneu4RYNNP9y5Zpvf+w+bS7t+tJD1hv5V9+kqiZreDthWYLBmk1H6ThrfY+Xd6OCs4oqb1B4K04MuJqr+NpDQSEivIT7QkSVbqDhEZDgLGH6KnSk+11D6f44zAaNUOJrWYgFOjZuS+z6ARECFbruys/Xs95l/51pJYWqkPOGmZGWmDzk8fNdPDwv+kFWKza3GYMFSF1Jz9dY0UpqOEO5sxy6ZrQePd21jU6XW4aY8QfOynjTNUrA77wXugNUJntQ6px0IOdYSjvx4g7EAvjEBXQI4cYdxNco4lObjtYXi84RCRlCfy5jiXnQFVUvOjCfhcHfXKtIX4Cbx79fF7KySh5iJ6xMQkGy5UEqniMceOMwMbYitnGapTrVuZysFzcQ5Uv+5wsn2DtG1ZE30UZ3jFunfVRKsl0PigGltZQmLeXJP9/M0tayJeOeBqqNsiKkQgM3gKJ5HH+wmJHKKDouwcVrelWdCqjn14zsLrudqMFjjjCPndoZ9nZkcjnlV3EDJpiOnRkddWY6vc57g8ifl5dfgJaV1tqf3aQ1jfEAcTBbg+3pVlMopUN2mRdl+KLQecDFxlQ89U4e5O/eHOqeFTFPJNHpmqoQOi8U08TVs2G3Imbk95XTCXHN+bfllIjieFbejxNYWjNKucICnOO0wkb32Yavm5KNWnpmoazV3QvqsXDlFNyvXeeJlZO0AZuCC2xhBKQewafP9ALzaLCo9NXTuhYiOIJSsCD3me9suc1jGqcmugd75qJbz8mbopKgV8RRqU+cu5901HLmSUenSLkmxo1Ump3mOO8HWnHXPJ5R2vRXLwlvdxuokxFRb2blS6PFUwtuBWgQPbYxJEXyDXkLBVzYQWEyOKGEmpglIHxGLfK+grVFRHXe0Lp8WIyXNpNXdh37Wu40/SzShV1zkKZ8XeiU8gUhyBV0z8FQaGyTLeiL8nS8XDJrdhIr6ApZO72jnyYUr1aEL/2Rb5S7r3UByHK4pEk2TrCrUl4HTbRN79yVd20WCo5AzAvWdbUZDsBakmTIZmlys1uPtgLrf9v5WBKZgbdEXCMuEG/UuU4W2FJSp6YIRmY207r4bjQ3JsggeHCmBB4JbCnWmUEZxYJvSOGE+6LH6twmFliXx7r5zhTstM79qVfXpbGu6YZhqOzYYZ1hvmN7oi7n+25ItU/L18WImT0GW1RrBZnE/3rpf1
    trojans: G8wp8skG22LoRd6Qzby8lIZpbvxtMJqYQ94Omluk4ySTR6/+PCd/bjMaBzABuKaOziWKAkYRfMO0YCQoW1GgMdJULCt8awHTkIwyLqe49CfmBz3GoequKMR1UT9jI63znsv5ZUgawn0ncxKDYmwNhYQoJD+4DABFdATOY7fdeF/cCRWxjiUIJva8YfAW1ocEuge3tBJ72s2QyV9qh3V2W92SNgOJDRiqYu7OENvd3s+cyfcgW/wzZ8/Dsoa5hJ9UmD7q+dYpjPlARiKqBqseLiqHftE0wN/+lS0pP9O4qEXhnMExFqooymEEDjfuyxcHkaTrq0aufeLgmzbcadHiMMyM9zHCp+TePVJWdzUXWyrnEcUZRTFw+1p7EXvT1RzanL8qgseK1+OW2YceMzjW7czfVfEtwDzJ0atkw1FmKkK1Zr9ysxMyNMBVpoBGJKZB8JXwJcAEDQ0HshN11cqxWb0/IDaqT2XAM8UEQTTOz+ekrLF40C7kdVUzHtlQxMnEWvZd59bNWMIi6rmEGByLWcpDiq4ifrzYiosInmeO/QPgcJI1kLxtW5e2/A1jLMTkFrAsbA8TUSA2bhzlg1jr3cRk4JenY+IHFS0/yCrk7SLUdxmH+h2BSzRpVcs3z+XqIKvvIhz2s+IIjUf2LB+q4BthkE9e0fI5xDRiavVd8vgB/Yxub0xxPXaiZMuTTyofYAm+dwqRUz5p9KMAiKiLrhOOFEzUl57D5sLOzaiGViyfMF/f0zvOXOAlbbBPgsvToxaWhTHGHF9D8WNSLG6YA7qNrjFukl1rNebQtoyPpzQMtm/n/P4l6lOZqEQTHw2/US+D5blOQU0boc02owEQwaA5kyinratNrkTOQ5NtASuW2IoumONnJzdj/6v6bt0SbapVD/rn7BlbtucmkbiYl5QG48NJd1B7BH95cpkFZe+6HhNLQc6C5O8ybNcIestzIURVbbFVhisjCTbTr1S30cXGjFll9W9BLmdkO1wtVVuiPp3I+euzKpRDuayNTpL2yjghPF6uscwkZr5cLwNbP7SaSOUImOP7uHeCsLT0UWoNG2kKuDuTk+WPvN0iUh3sZ2pZg+R3c/1pqIgSTk5jIrsBdiNZQtioKy6zDesRn2LGVQzNJ9mq2tcPbfZxYtIcvdIp5QZbVU2kHpzjyx9WmXyC/cprJOVb5G9lQJR/JLn+XgJdnKGD0u7Hd3MZzluuz08y/VdxvnnyijpigWGklyelcdhydgz8pCmTzlN3DVVjQzt+6VufOc5NYloZI1chjSKurXtA/2w87UT+pSjcDyd3HIaOxXbANQWvFX6byI0TLWGo/lVnJF0gvhxi3s89GF31N2bG8MrKgamuqHpPyscy/1MoLmFrfQTuRV+TQTkIOVICmJjnLnswny1qxObMxfFYLCVNkDfoUVB+XdiUmVlC0QHEfYkrFPRw/TwME+fkk/nld/fAqqMbFIIR/ZyWP16kKHyMYPCW32yvhfoMi3KW6AqfGiIrnPoks7KxTAhOnIrnTpo+9ELS/wQOP8izPkfPyIDKHBLm0pm6llIgu1uQrxt8z9TkWOLEkg7npLuFOfPB0+YW0FZJ5gxOMMUjshx4N0IzRJr7BWK+ZP/tEukTgukn1TtGOQLHru4SS4ecioXF81C4Utadb54//R99M8vLcHLunG3Ah2urcIhGNc/Vh9uB3rlcxlJvH1CQk9ql0oGsGpvcPF/Gh5QJiZ2rwmcaYlUrqC+QmJsSWoTqOGMN6wuUy2WNYimPCECwVrcUN+rbCRw8SXOQqbPWnUc5/+GFpFhBGxcNcFIlT6Np7LG+Vzbti2vlVgSMBLuIKceUTimm4Q90b4Q2uH7mTOyOulSrZyM/5CMNgi8R1NoZN3Wfjww/xBW35ZzBofSMbBDiBvadQeohFb+hJaMmmFqS7faPIbL/3TPGESFvbQ2bS7pM4pChBjBvzA0D1hUSFdIEurPAkMP2pnRY695QeMV10LrSQeoyKjWxiKDsPvwZQQBNrvJpfIRchL5HDbGYI5Qqj2C3vhmbr3Pd3G0vGBBiriwfh4NGcDr36vppKocibszN93YjYAyIUAgS9Muk+AlfE3GCUuY9tCLQ283LY/ngooaSVgFeHENHSTlVubup8tfupj18G5M79Ro9H9eGz2V+DzFeOvrPfIrmv4fjKHg8eWvfxGEVxFVC2jKgoqzbuSXRKfuTzwxII0i1oai+O+5FA4NOTRLZ4QVquYhoVk4g2cNVlhvi4bKMgwTPOcTwbtVi8qMObCgaZpATcUHOJwFZQ/DpBcgBmeMo7G16/MF3usQOD/CXMMe6mS8qBDOvQRl5uivdPpw5W+eJKO8Lg6K4tUCsGYQPKjiJu2HRIlmli8e9XXROgTFQvgQlXX6ogfgSFXP0nuz9KXsW4HFAfHzNL5x6t+zVMp/T3saKLqPyC13yAv54a9lJaQiLBywpuS6s3o0xpBovHYnGrsmKQ94OKJELLDzvrGjLwvYz5sufSyR+vHzz7Z5BohB6S3prj0k136JxM0Mfx2zJj09c51MrpJoCsSDkHtV0TtcUihckPXYb/No2UmjcKnOimDRPdv2RS6mw+iCcQuocJonh5ZKwQQ6N9y9a1uT//4FfaKRDBwy3pn+cpORoVDUHBvum8Wn5MfpeM5cthGTcyzGZQSmwIbjNELYMGn6+NxgXoaPh31tqbm8yobrhPOrOY7dsNlT0Y83rgctouIXatPAp9UWumdmAsvGI3riQtAuOk2POmIWwDldVDxQHZS2rXScSHz92aOsrw86zHMC9SycRiUcGTI+vp+bPXgSh68iie3I/9ZQe8iVEWMSjzbTI1srl+E1OSSJ41bOwS5bnTVnMh9gK8m+SovnQRPPwRQcNAvOoqhx9DMUvGTtJ+Kfxyhe/UlqQuqydyle226SkB2l5kHo7kea6DEzdQJiDSjzHd+fFSbE4UPKlHR5PkkpXRJP+8cRcLwRYZvnhdIxUtXRAJ3W96S2dst3QU4qnEIS4RY1tuvVuEw8n79xRzGgyjB5BrgowVR3C4UdUChv5+Ehm0GdzVorMuptsC2QTIlS1/AmUbNKaAiuSm9T/yR+biU+XY2JWSVSMjdmhOhUD9tX3JIXKeAoOzgQhVoYzFEN8T6MgbNTa3/8HL0mf8wtpu92eXD5YPQTGx3etHgnlUsc+uueSk/n44Di4a/GVSnffxIGmPNA7oHP5QsGHr0dEdQRE9LVIf/1dDvV5pLlrPhcsiwMOiH2jDhHAz3H+ha7xDoMkYGe9Ttv9HFFenVitC7fQNudyxgKHTLcJpv72oOaey6TbV3SHJOOSPP3NcVbRXHDMQHiflQPAZ15tEpaHdOSVQ6QevAcpUtBq4n2MKg1kMx/TZBXXAHOdD2McUMaBMXtfH1Bc1WMBuJR94VSSwpXYyuKI+6jqlRwr8cK0zU6xuorouXR+nPNm/P7YfjfdJL2TPXCEXPAdrl4RibjfJW+cJfnyMFPQwLxCDF5SZTL7PxAa4m5niGpaN+sl1rURZCzjqqNbX4jZhCXfDOGL0gkrbVEGtgS/vtWbbn83kI7JnDhkP0YeBExuXYmPoXQHXNF5UhUW6Cg8e7WHS6RX02JFeAi1QX+XWl5pofst/MlwIo2zpd2987QzUfszRfR0E7MxGopL2Hscg6wncLA9ZF44X/EHRTJmqIYvBzkuJR2GrpB2xwM6XQC3T10uqkG75DpGqPIcaGNCj9bEH2R5aNSDDVI5zStw9YrzuEBjDBOMyB+nsdwCGHYJmgPGDAesjRawT974YHcUZgxwIsELOSNBBlHk51rYyiq3Z08e7YvxTFR6uqik8XFXyejFrAK4ICNGcAbMy4ncIJ+BEy7EWyraPB5LViCEBNL6UtdX6y0malSbNOGL2vBsUzdrezYQgvkoS2H4s1h8sGm+KwSGmUEbDlb/bkbN8ptKNntM0n6TTjDG/zUShefg1W2dk0/Y0Q+iAnufnLviR+5uEXGOcYjSzRb9s0rJmYSPu1MpPma87ecmAmDeLpbPpeiHYyFNjUWCtsdFEpLlafLXF4qsJw1DM489vq3H8qKgzWfTpQ7PchXYCDRUaSse2PbCLYXV5ALLarZsZfMYOJm3ZKiHl46o9b72tC6uAf4VX1kPriCN4FW/tABYE8U2Zaitk8rLWnKqPQsKRnwZusBMRSCO5cVZvT/nhwoTUCQdNGPCaYnacdPurOOk7lxdL9vB+28ZnbuVLgaMxyAJYsegDuRdA6wjf1B47q4wDJHQDaUHdAldHJPtMBlRdF9n43cisVKFA+NmxbGCIdTKMY3UvQvy8YBZz0Y02eczYokMo2ilEm9a9Qx23TO6fHRFAwL10t8JzqrrFKNQdbqgQt5XBpycJjXjMzdRFoCXEsaQZgaC1+2YTrRJ46lSaQs0qQJgfs5WXSspP0AyEJ1m24alhKY/tMMZ55vJUUBhz9CM2q8eMB3uKO1Stx14jF1RuUayfQ3E7qZ8OgKDzlRt9KSfiEeGIogsbY2aNAZaKyzDx2y1QACzfukYJUqW06Pq7hvearQpUzQu/nEFeN+iCmFn86eeNhYOin6F69DmA6thHmKxo15M+2QBKM23oBPO2hLIzP2fG0AGfOqhxwuKTW4dJhnxpJqfvcf6CWtwndRf/sZSMUGbIjEw244RWBG60od0I+hOoGaCAQ9b5KGBJstRuxxvJsjxQOSG6Ah162A4DNdwKKRt595FYBvSfLM9OmJCQnkfW0XfaSqX+bsxMWfssBXB2G5M4H9KRLwlM9ai9ewwQPYrkJfPQUYWXJxhrGhqOS8FFjKA0YQZnPbYpy+WGyuLPygLJd4ZXp3hqkBM7/rRCjAIbAEqVtXHoBkOfqHOc/thVKrt5PD4dbcK7O5Dr2y8ncVHRR2oZ8IfmmOVGfnEABODp4X6OKiqe1fcysub/dB/5gs4U75EViDz8maJOqnChA2bPk1zZb3wqVSlbujTp7GoMWeGXBqdw93Kv7ftoWyJMSzXhnS/i7had9vVbsA5dC9BweO/X3AXvpg41HWRm7oBHw+vqGvY7aTB50ZFm569fBeVp5cJKWdU8bjlr4VZbJiiFPx3I/d8QQUCf02YdoW7qxIxbaOI2ckhXdnuoQXGiXbR5L8I8lAZJX/jQWtjpdhrR0+4LJ5y5ZuUgQo3wgtcyGv/OZj6ueEnOVlM4RPc+Fmv7iN+aWVwcKV7AuHnZRN2WYGii5a7xlW307ZCAf1uixbacicdOXTOisb2Fxx7ywvvlHs/sh5BTsgaTrX22h+v1fWlDTDUUF8FZbv3EB530altl/1rHnqspQ9eu80YKHdEA0ZQdAl4cBuIxpgvVpQzPMtgd/t9Mkr/cj+TxSSCjl78iGca34LG5gDyY131XTFzovQFBdzeV4O0dRcJrdbE0JJ6SLEYTbVuDerEIl/oTrDXGJao1b39pexmJXALwG6KGBAIWIUIlyMn/Fg5jKdvc5nAZ8Mj5weoPAluFGVdRZ7fK6RQrFLHRs4Pm0crU+LwJwkdDhITY8um9Ll7T3oCDNOAf4zY6s571WOrHrDuyZ6rV/iiFIcX1+gbt98LedMjZkuIr5+O750dBN4tMZhtU4QOKEFu1jNQVbmwfmZiDU+6BZLb7zqv6sm3dP+MaN7VKqAjuCrFOLQ5rNVgTPGIbPT9UR3BZaBnWSL7ofRbqr6q5OONU8cB1Z24UtmPgZ9Omb9Ru/3+Ew9B+3HZQdImSr6FLEd7bV0+0SgjNf2qnDob1HEOv6EEX10SRWb8KZa+WNPGqMOxzYqQ6Y/I/ebJPiR/r5DBnB77B2N/KGxfCjtp1YCAmChUYR0h6hAjVeGaDiebgDBw/m8Hjz26YDGSoCrAQSoNOeHsf+ee7tiuhb+qbGRsVNcv7x57rrlIua/XoiHEW3/V9F+fzNXIgF6IXrxH0C+vgQza49x+ZENf2KX8dD7Svuhu+tTxbutGWerICYpubSYKHZ2Vu70MS5RtLP15GZGt5CfCb3bivl2QOB1C+YrIQVDNn+GI8gp9GBy19RxZLGR0JZqEwZc9fGLdIcqKHq+GbReoCTDIA5AOmVPOcpULzRdlCL4A93vCxnIeYQDCU33T20xEHE2J4TLtrB2ZKsufz6AbNKDoMxd/NjmTTO6DN9fZDliPl/ZUNn/7fEuqANKNOSF5SfKgRlstgn8zwB1apkNKUj17y6s8e0GzMqxZkfBm3RETLPMoz6Flz/sTAl5dsfemyOvX+qULFJW2MqhqOyFBIUOeBKje+nyIoAucy092UAhFTDozwZ1hPQMKfsEsAtsIpoqEQZ/RgDTQozEUdVpZwh/BxCBAVXAJGtWRkZBp+wgx6YsbWFFKuavr/SPkVyf4ioS79Vh1DU9o+fFDZAobwmbm62RQtbzlf25zNhx7UihLbMIXWA7l3cFtVQCdaJ+UcQWJTNwo5sSrXz0rwpGf+bSgncm3/lAGTEfsj53QOxtNspZijvwV4ubNcDZ7Kxs9WkfBg+kFcqlylnC7MNNycfOuZSEHisHqZ4aSX3Y6rXdrh0nMKVuD3Z1P2VK6+ppN42zI/XxjBzE6742M795SLJsNGWYm/jpsvH5zORg+WIz3Lomhnvr+K/V1U5UB1bzDwpz1L/fmGW5nKUHHZfXcRZgBHhoqCBw5kbqaSrQnApKpYCH4YOr84FEzkawYJXXofo+g/YIQKU0luJ7F1550XtofIHSXGYjeCmlXwMSf/t7pcYZE+jH1YJHKxUeNo3qMe1aJgB0GniB3/5j/yPMgZ0/5J2I+sBtllWWGjeDbc5Hd3vQMoWi2n5Mwp1S/+/s+SPVFR+9vDIzgGk/47oQavRxYSNuEWKPYN8KBkesNctzD3z15JVnNwPA0KdulwHzKgyGkf5RZ6jphwxJU2ARDeecIGJlKE15EAw09/1ucK04GPn/tysoaA2TD90ec7g7C8hKX12eEdQvyP1yq+DmdWNMo0RV2sjYoPxdy1ltH7PICzFYvFQg05iEhFExaV+xU/dqEHt5vMJFDQwFC0UP8TlRNc6p4ycrDWlfhPxD+MO4YxgLzPlfxJuLlSC8IcQHWrclvJDj43MqCUqlcx/Nk+yyylAsPNhTdxbCp0TEFdqYM/YlAX1Nnwoq3tDIhgPFiFmQL7CtcIGB4W2TQ60La6O8aFRS8wIyyADrR+RhZ4RyTCDBU/k7vBbtlQ89HM9uCqFUlCoQQ+f0m4q+jnM+wTGSOycpdUnHEShg5nQxJGkZrHnoxJ2At1qtNMqm7yKEG93X36CkJLnmA6mdvLip4nDK22MCzTmPB9oiXDNqS7qFB8YDWwZ/3fRAtfgkgA4MmfrOWaHI3WnDFkaG24w2YavGffa386VvW+B7OjkCzT9WWWaWt90RxBYk0zEMI/gLw0kGuCOxFESj2FAOP1PNA3sKDLFs4t7DMZ9zWn23/vXHHJAkm/QnqG6Jsasvx0IEYTCJcmgmyUVBbcxm93mvcRO83/XaTU5XAJwtwRCbdVjO4LZWZt62ZFdUpkIqhKf6VE/lfMoCzRqonX6TEK5LZMQhWP35g5Rtvbzl99TRUQIz/qULvnRAUSUt/JyF09GeZSc3bSIo4TiEi3TZyIXLnIDa8lGSfzU8O3khd14rwYeldbIYjSCCM5iG4T8Fyjv3hVnig4piA4wp8fJNeXDeArm2SnyVRUUyKx16ZmegkAGd6BLgTp+AUz2x30xrzmEcWUCsmw4mm4xiaytyT7rUwqKbOZW2vwO7Q985LRNOsl8sDTIt/8bqpDweoepDKfqmTCxon6DArVf5fGXloVW7odmnVvrTafkvCF/fYpbwD7uiH8HP/zLsZGvld07hDu3qQbCxjVA1kvXLF2ZcUUuvLc2MphsuLG801ocDmhvUvOcAbsiYN/c65gS1sVzkO4pI31gLBas88DTt6WNqcUnLQ43VZTRLLxiccnI8XRleoTcNIDnD69pxtNfymY6P34ExLCDjaya5eDJkKtMeXm8kogyJ1x3dJZmloP2AcG4hzg2SRbuC5/FPhDZasvoNPsFfjQD7LJMrNi9Gz1GSj0itzsMylhi8pyfx6JAFD7vp/Wh+d3/1NggLfITMaWcpjG0GNk62IDG41Aw42WaNNtCTC9G42ACNoYiEkFb/Ft9ZWTGTkRkgCQLUqx20XILDtfW9Slzv2XzVhvjnbsX9oCGvq8Vs5guZafJ9p/GH6rRvnpIYfYJfQtlzKcFd5Q/b7rMHs9bOKQfmwag+d1xdJtj+/gD6gshUkS9MAIxrfrcADj9xJd0B408GEDY0fvwYpmtDeQuH+s+j79sqRwx10f2h9B9syP1a/V6+WD4kyi43etQss5gdniOWId7NUnjX7V09HePGBa1wFfkqovEaSmMdtBRotJgooI+eTePZcXQJMDFEpVF/Q1Css5N9jlrPKPoWydDE+IkwMsZ0OFHi45nWDU1qLQ8yuUO7S321BKaOD3LZc6IYVvQODo7mUItqP59+eV7cECKX9Ory3HcsT61gvCd9oXcve3tjjyTrQ+qSTfacjymyMpW+Swdz9aMmG7sPsz+aae8PjOV27U/IGij8zByRyp2rCc2tL3loL6Es0OO9lR3Se19X5BsjLsQn9Uynz3dUrnLXdGJXoHUUpaaa3nrAJac8eA/HimngaRjZbh8MQyDO1ZPJNJBXgrEUGzQ/6E74HGJwaSP7H22qfo6wN4gC6/2xXFFjKqUGlfWdl6mODEzdE3Yivar6dsPOspE/LQfdYlTvt3bNOMi+bEn8yFKQHg+xxJ6Z3swRAgaV2PKTTiavzr0OgHJe5bEYdmQAbDOA0lyi6HyeTdIdzbHfFexqcKEuc+506ZmMltM1E7+WR+fl9lNjYa325VzeFmYnVQmXd0VughDdkZ3ns5rbW6DyJhQUR0xZS9KYgJTVgOVbFalhJgfTNaXVAW3X+PAch/9EK8EDFYzXeAT4hQMI11XROcwiUJ0e5lxx/Tl5Wk/vF/P+dbidrNvsTbAm51h7beWTQVQyGgrSu78lZesn6XK4UunNLS9fFN818q5NLc4848tgmJ56qn0pWrq0LTmkcWEOCOnk0kmBhVobx6UuQcuUZtRcDsDjiVqDL8UfMD68U3NRPct+sJWRXev1oeV4F8/hWMMX5UXvCV2PUysMnYa4FI8Xft7cj0RDyxUCBYwhmd1MWkwIgWqyfvumtfDBjS8EW5VP48TAffDQKyGSYl6PWLDBgygilbtebPwPqBkBYgk2eFX0mhAEQtklBGCTo+Mz6ve5sjJ2F9+ZdNIwYD4OSII8Gf5Gl8yAaPn6osNW6XU+7v53YB4DUdIovj20HXdTaQbr8AVp9+Isv6yZrNON0GOEEvitTT3a4vRTpCIvdFz+RZTXeRWUiLhht1djQZFF5i8YHRyv2jCfSs4RY/CUaVMGfHmcOfy809Low2l+E2uWChHkO4gK1umxEvvNzytOc2AreRDo0iwPQfv1n6e4vTxCDkmOrELKTaMmnioGstuM7BjCH207WHmL6eQLXyD0TX0/rqIBPl0M+xUeADEcifuBe5+YLwR8ZxnlEJqfysdemt5R2M1rW3CSioa7vyCE6HH1XHBd6OS4auNNz0k2ABEr45H3SJmaZKJeT0IWMiz2wB1eUIMillRsSXmKpcq+IqWffxBOuDR5qMA5oPXzYNaPA/mSrYIjTtXSIGJg+Pt7dFRvZSXAaBlmq3azFvcyiat3chIvJNvE4pDLqt2oaAadtBwyftC1r9FOOQ9Yt40E+oKqDBzmu8ll7Nsatu+BMAH6vretdQnH4irtV3cfZ8GjK88foI4GEih7FDCqo930sxc8sxYHWVGfWinPxYixgnzK96E5YpXY1+bIg27f28OfgoDgKSVpwj5WO07dPyg83oTHmnzncaOFUXxyuwmTHyxPwAndljgeIy5dO5u4K36SsOMGx+zHc+q/v1HS2337zgXdPmgJOqoLhGL4WRdItGVCr4pnZg16wQTZ9ZnTi7RQ7B4vh44nX8o3rXjd461ix/XiH6MFjzQynLKHxqwrH85MK87pTCsw4gO2C1vFhBgqLBj6qnynME8LQWtPmPyDdODT8MFZOzyt3JpC+qP/JmoGXdt0wYpzf7DwpUkRQGSRrd7Eyborvlow9IHH1R6yRZxKLvxYu87LKmpyCwjAYWHgPB2nHDDY0lXz27A+jNuONO3+FuTgRYUX7+nw3t6HN2eN1oeBVzgKhg+168er7n18z01Lzn0OXbKNKMoXRb4g5rI9A1jo5VxcERpjvaXgoVZCm3FRETnvATIPwYRbUcKYsua3e9cOkhCyUA1PpBAk71gZv9aqP7dzJTkmVSzm06XaZ72agqAH9bVvQohEoc6OtSgWNLmtsq1pWhrFlPrfqrni4+JNCeKknafUQtgnnBMv+MiEw8+8mEiRmBh1P/oOrb0JKESLVUM+Y4CLnaAzCM6nvDilTOjHt0ghlFIO+vM7NtNJzMaqrDxwIua23CnsUdcy0NxNDXEfksH+bxzcSELd0aKEu9/f5o20crlkILtKkegVuvkXV60nbbkKlC1JweU/0QuNsFDCRexZDtKEMgO7iCwewv+VpbXXVmpH4q5qC8AYkfvLgj+cqFbgV0lCOkeaRPp0emiPK+VBAo/iYGJ4A37s2kpkIWo4Zdsu+liiDpyKrDp4JeH4gwRLSq6l5QNHT4nNIOQ2VQc8bS/D+JVkx+0L/HV2z0NQlj2z9l5Emqgwz6+r//KeWUpF7fQY30MjLGAWvuGvo+Vyz8qPKiu07mGca3ywttTUKq91Rq18sVXBNrQMc8mCwv9gOQmtE5x22VoodwM1U1heSd5J2A9b/Kmp8v7BNZWWUFvBbWxCKItWvqT5HwOb5rg4RGPpG1dgVFnyxMt7dZfvva/KoYy/AfymGs8w7fHae8iiNl6br1kmq62S3HaZHCjH9/p1p8K9LQUSR2crL5J/y76rboPl2N+2TmOEYngpSM8ohAYCo
  orders: {}
  post:
    greeks: IxfXxOywFVkzMm3d4pnttGMpsyI4f1PZBY9kXa48BdevTtQTF0L8iBCku+Y16cjbcE6DU/QUvqNlA38ylr0q64ARSZ0bkuqb0z+5wsFwfYKPnOWMxYdGcqkEGQAqS6kuGU1N2UzEAyXPQY2VOcmnvziKX3VdaYsalp4YhwOkwgLFwO7e55ysX0RQPODr0YdHSxzCHBp9bJ3Qz127kgwTJfOahI3Yy1Tl5dtAFBRwJyR7RboCsXrvWxU9xqjc6P6hm9vhl+SFjptIdJgOP6mDnchtLA7sbbZtKNcFuK2s17D0Ph2XmgcrheSLg+5cCLuN9NKH+wCni5NU4L6RS/KJmaPqYntDRcE4s1uHcML8AhurhPYs9KWuvI1gAoWEDfj3rRkhyzESS3nXHizH2rMuZJUkx3VqraJU6bIxav+BxicekvJ6bDKuLAhrhmhzws4zDaRJKPU/YfT++qeIbvslIDjt3Vd+GCdpeLJBWuuQoHn5zsIDKm3Nu3SePT1Co09uuz8Y2FC5/dFJFQtE7CUuC6aBSizISVELmPqJmbAfGdp1xcqjue105ZzbiM9BbvnF26VmAGmZAGntw1g5xGhGaT5AoFjCM+WY/a/5WeURxmRGjZza9nIBHoaQefMYNZV51kSrVsjK3JYdHc4/zKQ5JlBy8E97/YMEJw+aEcAZ7NYIKcpOoOMeaGT2CHSNKaMq/hQw/mcd0ZF+zgz/NGROf3p99UJiAPJEErUUdqD5DCqTBFE9dPoNwWGrqW7rBlR+M365vvp7vagVc11Rnhb4JXiJ8waKfWm3C1vb4U8UKcNBYE598tOcAQKgIsEsXxIPxFBPqxHPSLRdgju7iqMdgipo+0gOEe0Dy2LgAv1uj1cYAdNmq93shNSpprMFSY2P9UTIpkyw5nbS/evhcVATH2XUZ7Hn15RJ+W0ZEmbHCyh8K2/p0QZqeW3oja+f7tBtde2zPKnvwij1jw6F/vv6mrFuvCpBg6N8m87nsL9qJwByNABh31WUGnQzq+1vUNj8p6fmg+ik8PjB5N96jNOQOExpajZKRqT6Hi4ntpSYWyW2G4zahQ2DfaOiHOBXXuXKv6SUWZhHx6kZl8uX8We+RyaKcMAShWZVM2Zljg4pdV9AvAV4DI5lU6VeLBPPjkozFq64dTJSA5dodNSTbqI60hg4mHpxv8mYdZC7dFA5J+YrfWAnm8vMa+nYAjtmH21bcR9hAVyqnhHYupwhPjl3vYZ33OGf7+knQibbKLXFQAGID3GiFuTZYB4x2lfnRCabDL+NjYyskBvhXIeBZK5t+tmbl7UEbM2KUzSg7tq7w2syM+i0iQWz6OwcHac4wxneVKB7JrJpFoEN5q/yMC++Eyy8yC8FQEFvjbNVFo38899KAD4+yY/Ou7oddT9uGnjcfCJBSGqLZCz0V/W+H+oGQpXD38P1gVbxNlVGcxUi22zmpJAxRDyOxVeZJoQrmc472eG2gqR+7g0SICezsPD+Q5MSPWP0KmksG8WBPZ73ybugaMidbSFL7sPG9GS7mAOFj4cbL0Z54E6HFnuVpQTTovReXlFLvR5XbP2dgNbZLue98TV8KkZYU4fLkKUGFWPtH3dpMG6b7W9DSfCEqkRwVey+21j/Y7zqDhs3Gb09YjimAxo9rZu/1YtTD8ORo7tNJMjQzDScfalx2ENELW5JmEkccGLjg2dm8zTr2Fdw374/SoOqJnw+9rqg600dKcLW+zMcRxZcA+4ceF2bT+aPOWxcOdSSOTs9uRnTGwiQYxybSUHjt/0RyY9+DEMViJvtaNio5qXnvmyIxFpp1HwN1k87AhaMjbrzfTbKTGjahiJEj2a7xrtjVqKlqHDfsnr2kT9f34b5+vVOibWAgeg2BO/z3bQVVODNqco99Wms5nhAKgi07SddMiqIB78RQm9aSj5VRlHVyKAvwgDypy2dnGKGFuyiV87MxV4x97MO18UQdImcHWpgaSLZosM2mzXIzn3tq8tKpGKva/D5biZaM+q/uWcl6325jusUkaSmZNtqvyEse9M13L9CU5zRe04t01dEFM6vdG0Z+I9Kgd+9fdjmpIQ0uGxme5H/jOV5/gq0fYXhh5aCFEf6iAXmyHwP4lujOBYH96s4Whz7iUf6m4lOYDqrSWQsXRA5CSC+u26dAipSRxnHIvYwmO88RLkF8A5u+vuWIYtHxKbhJ4wl6tiVXp2LeXjf7o3Z8vACwTCQydy4mBjw2GMGSE7vXrZQIVEXJkXzhz1Li6Lp4nOqsJS1lhpLrB8Cmnp6Ffqi3eDV+bHSdY8z/1ujDYYbG5DHO1p+IYDC+IvyAcokG/haG2qBit5butZ12p4AcweVtzQ8DGA31qtgnwanXiwdgggsBuOBPYoO3x71u2butliHc6pr2f1Egi4rysl8XPzcevB+e8Pvr1ooNV24YsFjHlBYPZC7jJjaUCoocOzr0KPOwqJc9NaymspkqFAEdZKAUTCNJAMjATqFuATDMotqD9baJsfUILh1JWm1SwPsz4Vv7BJBFxvLb7vRB557MshzD5LOjdh1lrA/nQW/YtfJzvD1/qya3+NdkAhOfTpgrFP8KBfS7tMsTImAiCsWX0Ns43g+vlSrPaE+ngD4TGxRQQeDz0GGoLdhBDequJ+m6KhgH+JbyYeZ9EhMnllTtcf4SwQAkYWhXjwkTYMrfTN6XN3036+tNy9sz/0jnjHfLJhX1wQv49QfYIKnjWAYzwH0Ixdddn6FjKg1ADxVNCM2DK1XZd13Xu2z9AqkPzeUEmMCMhtv3E/CoF/NQlt9qEYLbIueriwj96/4nnP6xt7THDGghgpvVDOUCLP/Zwk1wxS/imkgH6CYTGcrIOfBgCxYMiLLBHvMxT+/3lhpz9Or5fsF16b3n0qXiWpjgMZCVcDv+oOJpfk4W/cXXlnXyl/W57VbC3qtlpb725thlIAIXfoPRQ6TKjHihpD3q+DIhXm9v3FZvJ/472GVpU4wutraM9swAJ6DaxeRlWlXVPf6LmquzfK4DFGL7akqeTmPAryi9Tv9iQVunWSDT7Mw8U8dV2HcsKZRdlCMvPfmZFc29n4mqY77LdfY3NVGSAf/tP1uYIq6fkMnnHYtREmglemDNwuNBQWvA9Qk2KqT77ZOigYfBPtbexqTFzqUBqU7f7cS9q/gmeu7x9xS+7MfXK89mi3L7iZNrsCXrwH8Abqu1KaCSwaQbeGHjRaRTNV6U9OKzPhHqc9hs2Uyl10LUn3xVkASx7fNqpJx88Yzb5bk7zrVhQmQtvwWI9CFlZvoZmZDu/QvMPxHnNFSG8fMF9afz5rA2WNyaNBgG+k+jhQ2cXveWMxTIwHrIIJTz/RH0DjpFBNSk5aLSYBl621tVDzG+2tOCsIXdsScTfFsU0l7QWYnR7qCenZS0PzkssAn2783as9fZIWvipOhClcJi8timUHVORO3e2tuucot6ZvfbtOK7msT7qTFkxKVL5mORCJCGZKQZ/q+ZGsBUsSe9KXArWgqkcl3PxeY9BIWJrZSUT5ORK3aOITziCuJIwvgXVA4A2AnY708yJsG3evQ5Uu6xJBhg9qVPk4/HzGst37WZuFKTpuehXw37Wg8U1Fy0KZMeJA3eECoGgs5NyY0pzZ5ASylPCCQiZKIvlSx1QMmgsjBMLTIWplj9X8iwcK89XLGmbQrhOZvNzWaSXvYnvHBMhb7SuZPA5diyCtzzZ3DDg0u0SobcZN9t+C+2JFFjkxK1iWi84Yi+bTB73FDmAqFc0IBrDg03QNU/D91uX5Uxu4P8jqABb4qjqgMPsPDkWuzUr3P1D3UVWvUPs3NdCZdm416owJ7VanH6DeOHMB3EmQKEWdYVrSc/xIGTOyXzm5zZnHM/juVkcb1fSzNpSYRJVw8k/Nlvloz2wAHfD8ggZU0rtWh9EyFlPIOz6oaiB9NuKCZuakND3WXKD3BOkVVU2J69EjzXFD4T9OAYLbXC7T/E0kV0xK99venSzTuJFi0J46jCmeY8gB1WsoqIoGBiY28ilcRQHLRMm3yB2MHzj35q6pCACzJmgM3qaJ5iwtEoigTTXk3gks7zvQbWj0klz8EFjpxwPoNWGW+gyjf0sNEjgr6pwtbvmkn3VNAbZqiBE/8z28mIGF4tzyzr495c4Dv60itpN15K6k/pndSAkmGnQy+kmWNQHcaVxZit06ZMY1aYsd3ISCCc/66ub2bBSGatSJm1wljierHjQ+ryS7QniOrR+acJNJgXxNsn8/WjBZdi0BvwSDVR8hZfuIdExpTfuJxdj9GZTBD26mMvzUk9nYDpDOBTmOr3c7wxYKl6aI3gu7R52GnZhR196eIAoc+JURzvmTdJM3dtG/ldAqiD7aUloi2O8GS9ENXqDCWjQLax8Zmrk1c6XUnAyX6AxkVzlWnk3MmzKBeYODGg0cYkaOb0xRKo/CDQdqhb0O9NoL6yQ3hibBY6couC2BilJAhOpseRQKRDZxK3pyRMm6gV0scphTa5j/vPpSdbQBF7d2W/4PgMb4odUH3Bx2DBVpPZQC8AmSahLuvowUg1eEORsI+6+toYoslJMDAdFD2L6hK53eE19TJtHE6MSD4vQ5Y/V/tCU018U8oFc3oQb6Gch73mPvPbkL/eXUcivQKRBWkoq9dXl/YQkbgakusH5ZVn9lEx+QEnwizhwOBIj+F1cNy98m0EJH+2z7pHkMXuDPH15IRqpFwnyOREbgEj3TLkn3TEvnk8xQwMDYRI7rvRJnlvt8Xpe0XrEarYit8gH7c30whyd7tISPsLELlp+ECm4eTsmNXlrOviU9zR9S03gehHC5O+BxqDKEm/cEjkBP2abojNCZCx/lqocciWul1Pus9PgVk7DuZoTQtaQV3HXj3XL72yl2Vf9SI7qsPtaeEqavM/3h+pWrnxxB+c1xPROo2sGw4qV7BoPmi76dNz9V3nR3DQlYeAAbYasGQy2dIGgvLCTFL3C+XQ1qsR9WvJDlACaWKfD44tLBdX3pUrRq0/Drkpkj3xu8fKVo95yp007QTv0gc6OERoDhH++j3lmsL+ov2Ssy7BSSCE4xNJCXUnBNtS5tUYfSDJxSchc66sxqYU9LMbcyGZhNG2OysP5op0hzs5wmuXLvQXEm2Q+ZRNy0exMOWnaQG1c78e7pc3y+nz2Rx+Sbuhd30liY1vsC7i77P5J2QFxVc5cEvnNNhxqZks6a89qvftzsfVoWtj03R4A/lzgyQcLdHlevpwdX7Qg9wxShKfsNkSroA4VodOQEs1Sr82+IoPWeTIONc38iEPGWp8HAFfUUtmJJBQy9c+SxBWSyIXayHCFjrvqomLp0uqqDW4W3WwItiXktKhaqnv0JzPmOQO0L1mh1HbQ827iXOha1iMERavANRrujf+f1NdaUFvX0iqrxHWhapDp/boMISCbfit7h0kPMWL6FWg3Qc7LchqBqrt85rBbTNDrnsXJ0I4HobVPCYvxaz/ZzUDOYCYYaZzEsxq3DSnmSvyopmujzkzFNLrff8QDpxJu8kKZ3TlUCPXjiHTiyUwqdVq3qrgabO/x4ctH5Yx0YrH4TuH+lGcz/uhrvllu14zGI5jGYJ3SFM1NF0s5Kqv/Ctst2JB9IQVTiUQLVuNGjMTb43A4ety4Dp9mYVBNiEdj5Bo5bcNQnn/ruxk5SarSRRdVQvYiamHFNaWRYH5djb9oJICQtnVbC/YXPyToanFS2JvKKl0AK2SaM04E66RRtEXHA3Lr+dQOsL+z4IOd26roc6rwkD9hI5baFdd/GXtRA7KIK8GR9AOKqaRyNGHd0+Dv1eGPaxzFJNihS6TOBJQqwVCcDfpOoXCJu9iWLX/PNO3pQ3vG3+QMKG9DUshQVQXzo+ZWhFpMUQmNu4eTuH7oFINymDT6b/x4tv1dPEg7lOA3MBjDZ3VGY6Fm0EW2+g3P3B0NmefiRS6a23+DTpfhR27P3VxDbxbFD+u4ZG2108eedc7zYVaB2zwsgGtU9DkrPp71RHkZWio/cUNRj3JU+ykNeboy/N9Wakd3hJU8UbiW7i7l30Rd7YhTcbBU8OB5QBX/xInLcXyoS1aKnuA9rUQUNtFcpZjz2yzLFJ//WXoMFS111WlHdyyCQKoNw23qWQcdq1+fii8EhiQN5DaWSp6VY3/9F+kZoHnHI0Ff1au7IMkR+y86UCBcEYFISIR+C2i7TiEXy9mAWi8wLNS2IwRVGjQA3a35BfUqCHiLycWKmqZid1osVlT3D3w++pEelkEowQOmbuFaHymZNd7qPJFyuL+XpO2HSblO0EFzRVau+xdOlUBD0j/WAQR70fjV4T2D8XyQEpGbVYt2SGlmZ0uZYpUT8026NlnFV25GmRx9SNH46K3v3RIZAAUYincSDeiw4WHqYHIbuzGt7w16NHcMEGThdWSgwxRkHNYfki5syNqmvTB35Elr9vvTVpg7w4KQyHKR/gc32+qNekrWU5dIrWjsWjbCH922CXMSvSjqTEF1WFtDbmznLp/HD1Ll3fhveHeM8dFfPcHkyAVVhEnzlJDd5bTL7cwqOdlGj6vPu/N80pHRyO0DZ4SX6LsjOK+BM0cfwT+YeQIezpZ7vXyoG35yUkFAJBkmpYRR7XpNDY3zkmwlDLg9TZyAeaEnP5dCfMawIV3DwmUYEOMDOYquYblgKgpTgwRIXh9lY5HSCUeoP2Z/bFJmG6F0SxrNdETBeUdJDCtO5/T8q/g2U5drG/y8K0VPwZPdK5x2hv8+6Z9XkxRrZBW/BPx4EqKwhHi6DsBRpPvQoZxuBgdVw2D03fNGc3eii+dna6T+PCqOrc0SwD80CsH+PKcIBnDb1O0s0rhiKYCQm9hIwz2Ivvv22QOQy2TXp7vDu11h6EnMhV0MItBqaXT4nHe8+8bKXkIhl8EBu9aEw0xDBEs6oLpE6sETdyTTmLdl4Liq4WEuSLirwPAOGNoY/sMjAOilsSxks8a16+uxDRdOjBUebjPi3oG24WgwhEqO/MmSFb6Q9PaWRhGn7KMcBBaYI4yWihQcWgMwRQx1+4NWiTEoAtBeBPK3LzBk5xpyphDEf77R9u5Nu06uR5W9sSOGL7oqGLWiEaRMfYXYZe2XqkoagQreNqbsKY5u50Tb5QVXJPgtwN+8Rea2WlDmVgOetb/oxtJ3XZxG/YEQP0FTFqkNaGYtewwupBflM4ilwyjuqRn3jv2cbmDUvoWuOoFqvpu9Ezulz92oO61RHJFrCZZRGRG9/u4cWaa+18Wbqgytc9JHnioylxof0lq5dGd0SWA905G87DkGH2l7AfrIKHUPABOf6vr0sjrdEpXqTEpUM/K3BDjyP3xKdb8mm6zNoA2sPtHswRpEhjEJjYXZxcZx8FYd+c4+SGlC/pATbJqUwlW6KQ+IdQc2rhBl5iULWQ5TnVeeqyHwWyXIFHe5YArzRhhVgZAy80JiXp2vuQUuy1safOCrtKJh1Bn4LPhg2CA0m0Ccv6zYyMq8gyaDOBOfWfXIP4BeicMmoCA/+kUNANmiQwy+p9/nWxjpZjQDRHXZJOpF6OczjbxHSsqazeUN+7y/EaublTsr4a+YDB6dZ6GKDUxDKk2L5WlG8fUgz8OM8G1lw+z1nP+XNsnNSiJtj2XrDcH0Yj3pXh75c3OCw0rChGNa2u4gT3LQ1JDqGQaV4029yiLf1DgM00fo8YE2vvjr4WdXS6G39GGQbXppF9OCc1HLcf6y/6Hrt6l+bXwWv1DsOUyDxBlHNHt0yoEsDHO04FLO4q+/XNttjnq76bIknvDw8CPLYdPpaPcUS5YshBzVuVk8bTJNyBqcY4K5ymxQoLNaWG5vsCYVmqsfoxtVzBD/u7k7yQ6bYa3TNZ4Bgv8uEYQlZR4U6eN8VBxHZHZ66yoUKe5vliOo7X2ZWRyH/f53rEDxcmX2MJdBplPe/PHh9xD3sjCgGG6ztte+60FxEiIBy0uYHadV5GzXpGRmQR/ekdyvyOda7mVpgfnvspI+kBMRHo55HR0V2DAs7m5vgq0jefLnsHyLwfb2pq3/4GOtnrulrsfGIlL8CUsOiy+UDLlkxNYzd2m1EFJbSlZqE8WyVM3EIGmcxe1MgqjD8PJG/ilsliYYompfmXZS29aSLBHD8oK68Rbw3Tk6Du5ofg2AHC++/Nhf+qghShiBDlruPRCUYeevIp7JuX1qDM8/yZ0QxGMADU+TDPoCgslBvgA3BWtAgo9PFix9Y5JN7U0evlcUjGKm0WDsTb3G2HSdNXvNxITt486ZEA02/V0IPYLrrKVnoUlWcY4ugprK5xY988YycC2g1RsCXU+qCBqxNH0WmDniytNioqbxLrFs3/s6hDFP8sRfqE5aZqAMNPU0GLVi5Rk5x61HtUbSUtzdKy/fXHV+tvR7+5bnMAuZOhjFh7pSqjdIYWBhwyLUT4cY/xRGl20D+7RX6IPalfgSOZslrE5vcI/KECQj+NwZ/5f9nY0O3eispp9Lxx2JrK/GzekOi26EJYtvhMNDp/hCD1nzYcf0HD8NSRUCp7fzi/ZDEA9sxIv9lN/3ek4gHnNKjFmaI645Ml0WnRjkM/cc2AY6npXmZqSj+pki2S4HXC+ZdgbPVrkCP3OZcryTU1g1N7emTO+qqR31AV25DIKELyjMgVge+F7LSeEJuKZ3nASZ5+rxNlGfylzqdF8RYexbIxp8sYwrpG/8fjqmpu+g0ttU3ysxtFkEILu09GX/aBt5NrBRU2Aj/dgohy4UXk/Tm4/HD4wLIqCjYMnCB/lAOZ+oJTvNSBP3zVcJKNDO0jNdDaRsCiMQcAQYL5u+Rye5gT0fZTdyQEfMisxKqHifhYLyFrEaNZctA0A+TkrQwgX/YxTRT5GyjjpP8rUtJTRPSpPvS3Vey7261eUoqPn9i5oB1SBQB45s/CqQxG+9wDpboNTC07eE3sG7jLZYi6tSETMVK4K1+D3jrwxZzbZMXOhauRMqbZXc1fHhbacNT471tPcq/rdtyRaagjh+GhYNqOJUy9M300UyPFqmlo/RmMBgR+mthcHo1LgXx7D5K20YCQhmUlbWRPCJ8nGgVXZLiSpuL4CgrxnVp1wC362721V0dvWFdPZlPTwpic1W5EJB5zdFf/t1br8cNep+ro31ihb5ipwhqXgh4IIzWNMuPzxltnv305wfrvxRll1Fuh38QbfDvnHoTkf+HBaT726oVYo7CeWz1R0I5Jiv8t0plOKMG/9rcdWELqizYJFiTzfqs/Q9yjb3exLWJyJWSnK8VfeOKc//9s4wPRNQpzlA8swTYH7MODrw41PEO+11hZvaWKvpaResr7mm47Sm1V0kQj6P4ZhACBF9/iAoTYsV8Qc90PksKAY7D72JkrXrLXbaCqd8uv/ODOM9lBzXOXmApGjg5J0IkkKl8VDxTtBptHTL0FTzmnq8nYhnhTK6tuw3IMnsdpKA1VE8f3MrBIJpbp0by17RxbjIAtRoyskEtcsm4P36uCmPGoNYA1+1zi834MkU5GwSdMFBlp55GQV3ECF//5O7+cu6uyIJNjJV9cHXdAV62dQF9by8cjqALg9JCQBk/M1oe4QBKNfPuujo5gZ6pGgj5dM28gLSMLSsxaP6L4RXQPZYIkCbE2o4d6kD4GiSRY0dE+1jxz2eNzFCKqNyw/tUJGu/30gv1GYvMkv7SR8AT1LIVFUpWhaEcGjFBa7ZyVyJwYhXzBOfbYk9kVboHqMaD4KatgmhKH2rxLlVAnIcj06EwCsD1fEhhbyvpQyjCkk6MYuglfRCZJbiL9FQdynmQTo/EgKm/F0yJbPjpJBbNnBhZJqZXLqNXrPvulJ5OdhhkRTT3BEMPS08RBCpItpCnQtVt0aqUtsVVQ6PWdQYS2vdB5tfKoLwQoBL7gR+hrFaNbmUwli7chb/yhQptp9cLYnMu0X3xA4ntNEBSxBZia3iikUiyA5wjjZu2CopwT+d8PUPY75DDnv4ZrXBAM1ovv+mpUMApxmAduE40e/stPlxgyHOhTLjLXBqLM1/dYg/Pn1Y1pmsb4eyE7n2Tf0rFWSUpAu+1hPV53HrEtNpbJSbIBUzkuwjhFlj9pYA8yWQvrgtYnmXwpGbj9MOyIpt4zut/voKoTAIvj6zR/TKztlmGOJuWxHlWutVlOgBjZm/Qim8yX/h66AoyGCGIqCt/shV64styu8kCCvxbYc1gqJQ8yNTKBO2Ba28/iboXl0PtvdzOYwQyYhTDoDG9ErGXbcCJifEuST00ud1nIQjQGQLnFIEvy8JAqv4zoem0Ggx91f4knFTCf/Acxg81cmss4dlT0Gbtlh1OKSYqjXp9EV6e+aljV5CsdZNF0JBk8nt83ip5L3Bqs3vd1E7MQunzhXe0Ean30HGnho5xABwDqE7Yr32Hv+UBRemHXM4q4QplyrDcWd3E96CNpoRwCzCFS9API7/BxZxkTv8PpoVSveDUwq/LYl3aptP5rQRQuUcctPlDCYPKADPmObaYmlQfmWcolwRJuxM2OwJpll+WhOujqkiXu7N+yCfHvfliH5M1jz+/FFl/6C/cf+HblQrmQLzZ0ybsZDdFrekkpcwEl9OEh5CKTP+l4jLtQCQYBGR126HKjCjYq/EY7ksY7oQRDF8rXYHt0Y9puOH/W9J+4ZRDYF0Vy1OYKNX2xCv9yjpsPhdar6FoXYHUFltJXySoU58RfVGSkImRwNIEGtVOFZSGFYuHucIuyitf3y9mgc9ky+Fw+/zplsuTnArtHI8rEjcnZhkk8vUvpOJwU0aM23TGzqNfaGyth9HtWRQfllct4uMFY4X76j+8Kzn78owxFQqPnm8gqbRJym31v7YZnqcNeY5tJHD0yxyVPM2V7zR9k59MxM/Mr02lpPWjm601T8hHjuFwl1wL/4yCtXpX6e1ELdsHqpVuPyXscJ3+AX3AqFHcQiOlDt/PN2RKTYYa5XI98SYVDSOeJpc8PlJb0Fz+U+ANZqSJdSIFnWxGL
    trojans: "+AsBl5cZXRP3rx3Q3h7GFx0K0MN8QYI08wy9A10+iWc/LAS02bcloEyrrEBZgkSzPfJ++akh50fPEkvBLdxwVwEZFP+0t9AsYfbG2SNr33xt3e6nc/NCMgciMuZcnw6yOpse0mcA9xfkKnWP6S+199tH2m/CxCuxSWdB4SZkBEA3CmnIQXKHUzYhe6wdruY2lLaGh+AnBt9iKRsE3dQIz7ePoxeIPtJ81HmKCF0E8HaWWP3B7eelBilqX1ct8yZsKmoOj/b68w2cjtqe0IoqI27Kr95Q9/WzZvWA57x1ku/y3WcwGj8vdHZEIkyT0oLV5R8o+3lKU1uOoIGzIyQKetxlWhoGLdxyxMlgdYgPel/pmaJ3qwaILrfOlEUpYhZRedABnFUsCxN1n354MH/s7h49PLyy/ZGej3RPU0SuVLZJ/vKiAFypTbA4o0iR65UwolvLK0VtCz+VO0T9tw9Jh76aUDnHyIrAypfr9Vsr9W/ttWay3YTkZXMsQBDEHbO+VXZIc0pLxUdmywQ4MCRIsp5UB/fOGzrCIZ/Qp6V6yUox0GAwAL8maeCt0Kb9ABmNFjNUyRIdoQtVVDD5dv2sPki6qkZ0Cin/k8yQF5bbCeX7J7++tDrbyFl0fxM4b3hUaxzuT4GJGH+eIreS2sdCnVbzQYTK1urfTYxdCARl32CWynzluhGRP0On0lvhxoXp517nw4e4BYd135NKovNH1apdag2gwuHpC8eRbGsYaJAa5sXN1H1eYgCNijyyMERPHph4vsFhtzWeR/RYbEDQfhA5jO5dL27gIxxK73b0ryEDuRZci9FjfJEE/JY/rP2gJiKw0jWgZ1hw4Z6NQ47LFTdRzZxsu5yHTu7EAX/KObWz5c1Hge7I3swxHD8fwVVlu7aFFZ8sDXcAMWmQVndnVrmuZksBrDyqOuu+ecNBQcIH2m9iXrGEmfAYMmt1zdsgumwcdfS3GIzGyM9GpufCKwT5lUNqTGbMLWcGoKvCl4eihZQzoifJ3DQVHsiKIAJhfCzjmJWRFuiSZOucrNzGderAs7C7KHwEWzWiohZaeR8SGcFk/ruYvqCKzKRwxJ1dBJuMAZtaj9/pMa0S5H+hUmrVC6mcOsBIC4XNbgl3hy1iet4mwNXai7tKVhFPC9hqv8ZZUOTAIPDh8KXqGs6EE5eujXxx2cwpd4IILuBsD2jHs3ffoJ2iJbghmrE4vs6geNf93welQZCxXOUXOnGeciVqjV2GXIiwdko/o0FPyPJguXc0EETiCcMkgAyPYS2izl7WSctGCSCMnP5TABgT/dqqNpJZ61CX0fggiAnqRM9u+6oDwRHueSz9G1l72cvpFmVlRMs84+qQsU5Na1ptUCuESXsQrevat4WePBfyKEu8CYtqSVBQPymVwtJFoneGzora45vHnoHIKMG1XU5ZOhdrR+qwYMJ1SWn2hRiG4K1k7lp5IczlUOE3zNjGIhIb/oR/8MuKo2+XIBrg8oP34l7pcxZtSoj8wgT9eFjbKqpXwh6xQWdvAd0LkW42A3e17RpgFgu39hLxJ+vrw0xNXQdLeaXh1UcwcBUaC8AyY6cCy53FmKdHxQsTgKYGuKBY7yepRYkfep32RACq/6fxOBDWREc3q4BC6F+pKsWHY3fQ8ES4LrJfmThECliBdKexR7uXbpTEcy03dtJPKH+mm2tKGK+8pPCwdSLJwA+qhWUIZ8yhoMWfFoCxfU1KVBuOfNQPoh89jPs54mGX8c1KA/YJ7cm37JobsPpckUI0hCzf03VQkqGp4rv+tN5s4X1I9L43hLHKc7EmilNd5qmjdL3qc1s5mzh/mP2OXktuqkvzb/YYkm50G7+l4B0OoTknSefuqzAJGGzNROLQyKiXWKWFyCJEae4S+DI8Q6Ve5B2jkA+VBOUNATYSSUjrGTBjrhWwXLfmiFDH425AB3ELbKynEjJNbrIq9p1yYug86Sh8p7YRZcJzU4Wj9Hj5BJtuCLGie/cN+O4nrKlb5XBZwe+7RpFAy2Pmgf7v/mT+ynKdA2Dw/zQSlt3zBzc328iUmS1Vgkzgon1yQ/9Y1Z+x8gHh+EnrJDnVQyT8QsdhwIZtA/Xhy1nW+6TC8AR5n4N8t0YWr5TqNIulPx4hGR7YauRxIKr8YSxH2mf+HA9sfWIO/gw6zLn1tY/m0qxb/0U15N9LkXE5wpX78l4xyqe7JSjbhkrYHWUmisi8/Wu81bOVPBTBZI0XDAlIWk1vFQYG3q89B74QC+zijIyxFceio6crx/uUykWiPlalg0UuwBxB9JuMsyVH3D1lLudbzNJhexODJgIz9SrC616PG8bdu6iY7uxrxnkWhun4bUDJGTFUfqx6Cgzm+DDeo2wYym+TxfbZkTOSm+gEfF/YlkWJ91wZQaAbQQS25UO6EYKWhJ4tyYLAYcqUu4r7usZVrVHQpUboMZsBlS44bbuw6faSbEmocJxAVwznp7Qhm/I8/tAPlB8AMkOJqhyZ9Z8kqeNbnkqFhJ8WZeONZ7BO6JtLIunTr94oWUuu3r+eynuOtKa/60BBeWy9NgZapWl6k+h3Kk0pLRdFUanXhHCxQMgFmkjbXJLufUJJDBLMIeDciQLSE1T4LmoAgUyPnClGKQkeKF1CKg30kvVl5U7LDiNzuKk+TMMQu2ADUe9DahTBxR5TIhPrVSgtvALweHIAz7s5q8jWsODmtSXnARoaae444mbAVTdE2KROPhPnkppjX9jUGxUQVdCmMTNLq7iWyBdyXwyHvdOKCT6SjLdQCX3G61sC95C4q42DhlxAP2y+/xyMqAe5TN/UOkYGStFfbCrFjsm7bvmVNn68lNQSbV5sdgirjKQtUk9wAUNDHY5iqMg4A187w7tg1Ubzzg1oWTrDgGZY8RoSJrUScq1hJIIsoEn7+2gPKL0KuDTvXdEXuwDEmGDw2p7gHuavDZ7iDtsNKepdHrsAwcyq1ilmIMlT9q7M51u/KzI7q6Fs806rsIX/HtuZ7CCb8ht5h6FE6fwkufIvJNnziQHnBKg8xSoFbxVWSfcqevTCOCMyWS9vmJ/8oCjodVdOAhJGW25C+4rv1S7WdH0nuBZlpD44c9GzlrFdTBhQlTEWn+0w+PIUKYceEtyPce/IN4Brrx81NlCtKVGIIOlptFjDfs6Tr58ifIDkNrCC3grT5Iuk82Na5JPzfXtEslKGn+tROC8Z9xdlwhyYw2yJrQkO8Ygn9Cwi5eMNoVecMSGt79nCRQbUhw/7OVCAZOa4L6UcpLW1/VA/0GoHusQpiN6fMxi5Wu7E5FEd+x0oWf7nW57of1diQSiU2z9Zo/oSqlAApn9bTsrYpgbIhzavf0uXb+uizE5HP0gbJlh1KR9UqyvLW/8RquL5C1jdLCkzvhCGrVYRnPpj0Gbf+72cGu4xoP0kV4ghoYUYLWitlSVkytK4Bmi/ezFH6LAIVElv1wsUjoOv+RvamOq15YuMHpPWRJInkcqmg4TlGpsxGlENk3CpIWz/jSqXnmXOZ884k+srth3mDOTkdt4Px1ot1bf+3ln3rpYf47B8QLwxQI9EC2Lf9FfyPLGE0yBeUThKMTU1zJZyuFUW+GeBzPwbTwkLMQDXYzlmtaoHd8IwOaQ36e1eLonaf7jnlSKKJF5/96UJlv96MtAAbbymAdhWXWVmNA2G8WrAKrgCMlGHB9J8SC8aAtSRU1bwD5F97pCm3NzDdkpA4OmTfzr/lUBIaZO+2WohSG++rYmV4iihvRqGiT7tn6GiIUT6vMsH2pL3xYaFofJvGZsLzmkonBsk9XFiU3gODGTe1K3gw0zk1U9nZK0p+3UBYxEDe0KLM/lfEF8wi10Rfct4EUtuHBBjsU9SOCjF/OuXoh4behpOHycxnfob1BTlGkcLIvp9W0bHQ3xPEwQJPFR86fwcq/IJ4palJIZ6YOcC1cLFicKiRYmA60j1b7QqJs2JA1RzEU9h5UIl6CsKDzVUdh9v79lhT64H6jFBSxKAUTBzT+Gd2MSEcknn81uoyXqm8PXl3IvmdLuW9PbiqlnSs+BeMegzUnoPigVRAw/x6ou9K0lQh0MqGv2KHzF3sfurzwT8jh9WQF7W6AZMNxkZrqS0j/1/Q6PIRhJs6r3eX6twPoDsh7Q5y0AEB+8OMzRVCuUlY81p1eDSb/yfj3g1TIyCI74YwqiPm9XKdQaEeU1L9oOPma6uvRhardn3T42P4wUdQbU14HNlEP5e+Z+vicVUHqmZOn+ezoiTB5ulKhcoWmsRxbvlSPcJPPoX/C/MecwlOlNT3g4cQWtlv1Kgqpx/wE2M618X4bFmF4WkmNH0ojLSVD5om03AQquHRb8W2JcNqgBkE5i2xDtuILBJXWS3EVoPCYhWAvkb3svCkhC0Gqry6MWAK6nwA3k8B/3acYnaUaEwnibKMVDNex9bqtu1q7dAG5cY0FpkK91SQn71zr4MYG6yNL2m/KVHpBfTtfIpXZ9fxyxJJtEfXjzppvKyas9My5aQEAF/aVBqKuOrC9VNfVNQDp/N3H00Z7AZniVryBppr9l0ITFeNB88N7GuvojENWdOdgsUtf4J7oN6g0Wm1Z1dQL+ibiOhCNwhUiUxXcIxAqlZNaLZ2X9E+8tTAnJmF12l2YWxzti4lsUQQc/WY8ryk/OeRx4OlDDw/NFZMX4sDbv+dnIPzwkuspskJBsRUg/qLFxG+uyYEzdczj5P+/wNmN4q2GG+OvthcCQ5RwPQjj5moZphmhbdto2vJAnL1v25J+/j2K/7jQu3r/pxMj7U2r4ski22N9k8+lKp7pWvj9O5johyu+/ZYdkMQY8YQHL5SEL2Rf53jOylL2ZTYKrerBl8Z3Nf0g2Eme07BTDyznV8G1dUXUFCnSVGnPPANPrVlFB6JLPXBDFGzVlcftm5ZLDR5QlpOYeMIxBu5fvTquHyicPGvx8PEzcI6TzY1ehhm9PpzSxWxy5HMuaTdnuFwBi7fYEYAfZwt7TcVRgC2t0WhkReq55UvEY464yYW2CBQASYAabAOavDFCUJEBhZ0HnGqwV7ouNCWkeyqZaa/OlED79WELSIn4U8fOjTzhQDE9zo0b7yMEMIYc4+lCqihE0biszUHCvpL5y1EMdgl0nKPh7VT9nXgYsSlqDa5Wselq3kI613EjHnli1bE0m3C7cSmXk7pPCoOF0eh3h25NU4U2M+RnkbnyY//buO7CUPUS8qgdHZ/qf0075KZZmcF+FklVeeHokmfZqTKOiVuABpFlyVDdNIASRtfBzE0zBUNVewq0TVFYm0oWoAo7Qps0OHQfhw1WaN5+tYAWbeHlptHSVcq4WvybrLpxXIGc8cAvDxceGZrUJnNPXMQUWBfqtK4dIOlLoEaTYge95mt7WzE4MI8ze7GezQlW3S4k0GOHJH3sdEYsNksEcIQ3dY1NCtsWKYi7ztO1f6mNK/wkTvh2aP6UhwJg+cZpOSxf6dDKBEMaCfx4ujmSD6GxvcEhWyxZ/kNYiTABViwdJzM6rfyxmaUcbz0ilrhCDl7GaDpvHWWQkH5evdJOkgmtk6llZytVuDL/VvdKSCHNCPNNC6ZkQxLtXFOaet/8o+vxhgEMzhpN3dki6l3BH3UXdNNP1V82N3mmPN37P/coSnKlyeUASwPOrzDCd76RFFK615EFI4j0zYngRLCX7qw3uA/9JgaEHO8IIwhAisF9n9XUO+aVsuiPdUnaWppeIMJpaGV1bH+KMKHELcDJ7g8x05IRXesrM7TbMLgNzAi2ccZD3FcNv4nsDUcY8adzRK/uF7VgaGyZ77nVr56PAUTcruBcDVcVmOKG52RqqPhBG5dA38v33M1sasN9s48uCduUgtWl8f3YrtlQ6HcQzixzZm2zuqXofgDYHY1Jg8zMC86bAG+brd2OthL6ILli6BHOD3WWELfRqyNz0HUqLuyxc7MZIK0RAcE5rbK2xme5lfWJndC2ojy3o67dfUNZCfhsIj078hDQZj0z6AHw9ztepPD30AuZQFg//6yNtqjTwBFOyFX41GRXb7Xie2UEUsZI1J7u20tV3959oFRJwkr6QQL/i75sVoQl5GehCDZRjsCVkEdkyC3sVc/ylbqpt5TSoROQwtGihQ3VLoTti6pj4YaFm3FxzNXj2juAsqFw7krc5rhNTa3OcZrLYZtTP+heEwyXtkwRyGedYDR16E45phk4x671ped6f+PLg3Zt4+33FCZcTY0YRsR8kbB69ttO/egPUYrVQHRO7RKHeMS68lNxOA+iCbWtizBvj+5siFoVUrQhwjOKOC/BQpRNUCpYlT+PWWLgFJ0hHKHBsVNIx6q9cPPi2hIUSc23pkM27t35hgcv6I67HSDMAPnYoCMBqA2o4DVQ/7JUk0BtNNeeQOyhuk1HZ5H8ZlxkN9JatIQfOkkT25B31tKQyTaVunM3N/7SBzviTykLWaf3AQDcX78NrNvq7/6YjA19+sMahNyBN/wqHnhvBoiJnt2etaW8s5vTUG9M7AfgIA7CS5ZteAXFTp1DfqIdDXM+WOzhg8oZhSe+C5HSsSAb7lrM4gR7rKyuPNlIKrf7TryNMMsLuKJlqlLmveAtfHbu5pYJoDbUVnMISqW6KNCuDh28xArXkuECyr3W39A4jc0LFBu5C/uv/vqOs8G9GissQTVX8P98GaDFJ8IDXevGoCFuYiqTtxbrV5w3saBh6VTPfS8X5WkrBVF6m4rberTU3eCOPrwCfYUlJZTznVv+HygcbrYt+uzoI+wt7g0fKprJxI2JtevdnLUReXtb1YwzA6iY5q9HKFPFeW8StYQ5ov7Jm6EHkcR4j3009iHCJgHxLrpku6wCN1qLk96Pnu/jqOAkyvC/jJKtOGU2HMEfm69sciwVf/vaPXK/sROwxwLDNkO0JfuxiUaomqqT1fr0qRsg2CBwuxYus+4njJZxG7L9mmKYdHNvKQTygzg6lXcMieiAZgSdcTbh7IUD7sdrlzCB/v3BJinkh3mhgP2eHW2Ocay/t4KBYLFj9HeCr4icmgphb4OEqjuOnzLdVUTRoRw8qewaRNOfkRBl0fPRKKXHfaqLNJukeQgLL4Llv79n3/cG0lyq34Eu+nd239hB5dqAeARKUnaXiRvLvRLD8RDIklAmzFt7CQLgoWrz1pDTMccahFyjxYQhwg5JygQadLKkrOGjLM2dQIzCJybak6V64lr3WugYXNqpk9pPB+IDJSXsZ3hmTmg6ylxo4ruqd6Wv/t/h2KKGG462f8n5603Jc2cOxTg4PL8BsQGWiNW0RVEMc/TVoh7Eap/j5R6wWl+5ahMhLHbDdBd549mP+/7A/ThtTRSHo2u3k24i43b241oiHOFyamiCWIC2k8VKzKl8aX0E9aUfE7XC1AyJte0A/WoMn2NvlA6L+ljKhSBUF4wKPRmir2KTVPNiY6zSqYkQdlX9iOb6Pk8VBZ6pNwf4PxE9DJodFsyOG1+5F+YA5fRIxNHh1ozqGNMkvLcD+q18PSDPSx5/LkwsAkIHjSHgzUFSo9TJ88Xfptb3Yua2Bt+QOOju1/QTdOHazMEDz7DmxYTRBDRGOki1ILzDSIbSnIxhcYWvAlKpm+0bAzstKJ7xBUbMNVFY7JB8PIJH+tOlrKexldCYX1G1n9tF+y2KQ53EuvZ8EqQojVaB4VLOw1/p/qiica3BD9NUryb700B9lDlcMheYemwruPZfYWk40djrDxVcpQtMX88BKHuayodDxYC4uYj/Hv8W5edNUqF/vxV4Jv7JlC8Y0x7R83XyRyd4AYD7YbluwCF+dt1E7AHuXYbT3/fs81GupKIdVzhEfkRWOXWOtaBIDZZTKdoxeYLdy5X9Ra+c0Jwplfm1uBM5a8qIQdiyL8chlhae7HwMUQZFfPuYs0iHue2FSuRjX5K6g7zKzoxIPRUGe73LyvWQlQtCvWxKxMNXNR2E5Cq17GjZqR4VOng/dGKvOQ5tYneBfN1oE6IqI/mYbX55AC5qimQgYmnFyRbK/vyJpByZ7OubuvLAlnFEDklsxiTqVNCcA4mCJESFSdK6P7zXQXJpF+7egBaNufwJa0TUbzXRBfd+IQZDRoRzWF55w/ag92fpr1Upu/VpUs0tKXxCUVXxBquwFSAIkCD8w1hvsa4PheG70GOxkIzn3Cu6FyASU8KuSnk451BJNN9zYrcmdVU5OI6xfRJAhbSIU1iIrTsEKeT57jeyjSsxeWrbweKVHD3Qzd5F93Ow0Z74uC3N/A6ghK+F5LPTpE0bKylJx6jXvYgp8OOk76eNQMe+p1JRJp7W9z/aAPCSvfT9XpPxwqbR42Or0XydjBCtoVefGv4iIvZBxbZEptqP4Tn3RuRQHwsN6c6DTuUWo7uhv230Vtp2UKiIxDM0EzLdDAJ1P2RwH8MpmbKJUQj23l+JUuiVOv07FjUKD87eTmIEri2kNw942Bzgtz+tItljUeu9lbrqvsB85t3eqhtutSxHfJTxwrMfsnZyBfK0ZcFkgHK45Vzbf5dhRothoHjia41ZiGYIdy0t+T4fL23IhiOesvpUm6NT0jngGnGFERCj7y/+UUzaRVUrgo518DL51aBSrP+LBtdPXFcnyFLX/e9//0Pdti5LuRZsFNqolrYmgT+oUyZTcelmVWxrVVjuOUZL7pKdGZIJqNoSgFJSqjK7D+XF7q8FCEOsS9/HbTzs3dURVA/qY5JAZe3NnZvqZyNpKgxt1dUZSYBew3nST25flKpwyYzA/AvyIiK+H0+FREJjwVu8BjyFNLAlDcGVA0sEEp9CKfTFwJWdWciu7048/N212WrU1ESJs59mVi4cDBEDrBLR9lEjo0jAm9yrxEOTJvKHyNgA9Yo9tt11QVSQtRkiI3GeYpDQnTn+RTpQCTKuBx6pKpKv6gO25Wmm4L9ZNnbSDKoqV4dy7FBbTYEiUXUbq5nYBasf13bYZE9O4Y4UoiUTll4E1rXfmet6vWfVdPhFQlWlwLb1Bz9jk1s9tQ+Yre0HqvTQ2k0yYWUP7lfsDn8cUwOTeNZ41xFb+cmmYmnbG4nDp1XiRRpMcP+K0TZ54WqgkF5GGS6F1vjsmuV5pIQzTXt3SpvMlGLAM3k+xhe+6uZoxSWHfADSjXaOBHq+QfoF9n5bFV3N0j0PV+lYDKDNUXwEIGWqSQ3xTH3xnOC94jaCgjXF+fmiVlFUdIWez41yyMlrSBGUFGmVos8ySwondARVNw/3POn9gM/AXCQNBY8q0SPeqqlLMIcgmWZ+X0Dgs5EPsa24Khp8MBx5iuN4aZtdVdvh3L68Gv/eUQWPmup+iYlDFpeeaPRwC31hXvXWspV0DnracoThjL814EMuBY1nBHHmZf/G2bHIIISkgrSv8tNArG32CPr1DJh+eXkXAJJ8NzabM0bO4v5oFYtgQLnlEV1bjS4AtKKxXIB5QCLAIRHgREb7AQfpVRa9IBqFHv9gvail+lPxI8VJZcdqvCbw8zhBLkZhT5B0zHYgRMYiUM/KveQti8eI6v3LPV4FPNB/ElaMhksTKaIobtE89SWs/ZPLJ6vLCUDVPqOUZehznVyShzJya4xP2Hht+k7Fu2UyNtNKuec+FCn18gik6U+VLYkpAJfKKo16UW4SqkCB/1HkPf2VkHvgQSPLro2qQeEuct86/jTTW3r9WwOTaHMm+yV34tBZ2r3jCqiWuBYCkVcnunK9Iy0vpg2f7hesTV1oRcZ58KYElEXhurxCmbwx6x0h2wBvuLv3CPjJhXdJIgTfwwMsy41loPmVkoRqGs6Bevi5H8cb46+Zgj0ZjyuOqKRHrfuT19vn+DOi/2P8izg7j5LCp2YY0fr1etKmDmTdCldenpiXWG5o7y3Svu8M72MyjB10/fCXnP4S2JNPCoQtRUByH8+ZckDv0BkiHuq+lkAcVgukxa+XLWNrVPJu7OPVFJ+vpxekU2FOT0pKI/Vio6xuz9CGViJ+3DDp0R+sqkB0TCKuTpn6jgidWX2bjo3ZKBz1qjOO2QB0lVbCVvk7TkWIJbQk09124nnXrcSCwvjFMnYQmQWJ97cKGy9B3GRmxJ8KyL9LRGNg2VWFcw3l0mhsEZObHac/abc4nUV6ROdETqB0TfXP7QRwSnX76iZLfU0RaQwicMjP5K6NWzByZ14nWA5z6f1pU0JcgcGO2GYS1gNVIL2w239ysHEdyg2fa8492AFnksnPDufZLM4VZr+/+CTnV5eyRNwRjWTzJd7LVPXX4QQvUMz/k17MbAQBkuJTX0aenO6m8y1jec5QmJ9A/mExqnCG0Si7WJWR6oS/uJwznlxMtG3IQwjOA4VL4rBsStLBt2CqJa9vkZMx/k+g6KaDeAHkkCmM7betAYyDaRIIIw5Fvp3sVBUle9Yv9qMxaiB5fu6jXv7E2SN8CpEg1U1YCG63goONRBEZprnRuCtwxXpmgPa3w+fXQ6KzMYvuS5QoJ7ObBFYuCrAKvReNjmIec7OkNLOMurByfKOGfBXdMW9zrCOtpXK9R/bvPCxrX41xnhvkm7+zG6mpWj3SxKIePpHIOhYtfPc6X34ZREU9YZcxrlGGxFOU3hhUwckWuoDF4VksnNesOIN0us+E3EhqLqOLwtp49Frzd9GdSHHZ1cS+Obvaw1Q712qeygBNSYYlihV285mMa52PRQyL6+/VXcAy8J9HBLrzySaSsP4bWm+OUsDynh7ELHnTii5Smv64cL4wMZiB8GTrt95Vu4VlsBlBbiTc2BG3z65lMrR+zg+bpmf0HkFrGjvs5on7bJPLOoeZ9Xn3U+ItY1h5cFxpxQ0xyl/4a6FutkQY+FHpJhLNij/3Bk9bPjKLaTfQQYtQP6eCRL66Kh0uOQV/ZoYP7wvL472jRCZFda7o+XBEVzvYFrGcF2pS6NeJzk11maj1V9LFkhrerGLz/4knoiPHKgLEDBydFEi83UaFYjUE+h5Nv+8R9YpMD4AJIAG0pTn0R2khPKRmjkpFMTGTH5"
signature:
  by: greeks
  key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=
  value: UMXb+MijgVD0a3I7yP62psCQ2MhGJMz9rgKzx8hkE1HwVQle0s7SqMOX7jzf1MrgmBoBZCX4XOz/Qa7a9X2tBQ==
