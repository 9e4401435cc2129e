format: herald/1
game: no-umpire
id: 1e583a6706004db8297036253469a2b3
turn: 1
previous: ccfdeb07e57f2ed6bf08fa7a962776baf8689c64d63fe0bc18d0d437506c789f
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: null
pace_hours: null
outcome: null
orders:
  greeks:
    digest: 385b93cf4db3222f2d166f3606d0a636a2cb7bc405a7967c67aa481431e271db
    signature: {number: 0, value: "/NCO9tCMuikMYNsBrE9BznahfVQk05fsuEwueY1JeEMFS8kTpNeU0AQnntpu41mIc1ti8LHBUpfzHstT0Ku4Dg=="}
    disclosed: {salt: "", orders: [deploy default], shown: []}
amendments: {}
dice:
  seeds: {greeks: 94f66bb2a17aefa2c0d9432c765b784a0b11acd801c27c24f18d6fa00e055bac, trojans: 54d046018f138e025a05205520921c644f7ca8dacbf3fae245e325856b05e04d}
  next: {greeks: 5681d45c4a2497f08d5f2559c7ccef83899b217f903edb98dc8d8b2320f1a4a9, trojans: aa17dd053127dbb9a7f97bd900653c18288bbf5367f8f704ac5d8dd69d6fb325}
  rolls: []
  dealt: 91419d4542809cae5d80c4cebe50e0e100318834e03f12de2502e94e51aa5f78
press: []
choices:
  - {choice: deploy, postings: []}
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
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, codes_used: 1}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, codes_used: 0}
keepers:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, commitment: d72fc186db9494e6a6ccd3286f51cc5e98b4536d11fd230f7d208120f626525e}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, commitment: 5efd96958641a8a2597098d7b2ef49b40ad11e9ad393676832e6b4bad1a974df}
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
    greeks: E31f7OKze1jztBQspXDgCCfLpTwYQ+gMl6FVzd50/tLpoq8EUqoCCL/9lizYUL3ntF+lrEbc8XVVQN1v1dj3g4drA/Grgi8ri2pMbyASVohzNnFVC22c/Vioz5xucTWz9QMHpeeqV744PQBbt6BDUlfANtbS0brJoh6k0F5XyqoiVSxQQiKRqyRydd3e3ciwst+spkMU0itBckuA0gLK3eKI9OmBMnnB+MBKXNzPDXWJLvaGuaDZWnsdXsmCia/f2eZgdAdPbK+WJrFrqZpMXfV4Wj0f49bik4CHiKSuD9CZkH16BE3biaoA2sVbG0FGkIAU5bP/JiEIfq/0PW40y+Ej/twrH/VP6b8L2aZiC1+vnV5zQ8jbA9Op3gKWvfMLpF+Q7yASYHCFbQzlKigHuSberKyVhOIFqu5x0IrWM8V5U4Lp8AeHPaWQzhKazGoLxb3ut7JTo4PuH9ok7V4GmU362ND5FZi4G0BOZ6Rmjga0vnAIhkwSoW7wFSTo0zq66nCGJj47p6N3zn8Nk4oGrtbe9mwIklW5+xdMkYlrNXPJt9xfdm/RXhXu+I6aUCsOuUQZfhaVb1usKGFoG1yH5H/oUFcdUqGIdc4ybZ0bBlb46dIwq/UZ46zpZLWtQoruPbyuQrpeUEW31j/7lrzetBnCzAWoo0nz65V4VgiqDu1NwJogo8JsUsr8cgK5xSDZANDTpdIyEtkW4t4ogXWrvE3S40T7/BapG0xl3FhvS9ewpcJShBZfqNFf1/FY/mc4tdJS/qy9AvlpzIkbznX3sTxWCLYIhpTaqRG3jAlU+w4kCvXiYwSi5wYBPSl9Tvhl4ACCwINiKvzkvrV4/Qwf8Yev1gTzUGaO8wbUMyZJJdMv74ooZyZaYA/arrO6KHyv+O1gElQFqOvuby54cNFFngDldjCqJ5nxmCRPw0MteknBzGJjNnG4PzVwo6powbIoJs87s9x1v/0N37Kok/zpWwrHh7rAntlYpPoyZYbeRpFAqq20E/Q1/pc0dA5PObv72sqLknjntaFP0MYw6xc5cTgrkSEigNFn9Drr1v8otSWhbJVh3SbgeDSHMHDnFzG+pW7C6kxnhDLJjZ6HwYfBBTll43z7VYdXyy7dQyuJcjxoKVU1hdMvc8qX24RiKCchelncdob0TLL6wFYmHcUJc4vLX5tg/vYZH3kDQZDaFqY8rhpuovVcBQOSeAJECsgIYlanV94hOcLR3bniTof1d8RT0sorrggk+eK8QPx0LvXB8JnrzX2ZlXYqh1UC+ZkzcjFdLEaI1KNw2mI97NeyMfendBePc4MXJ5OG8hhnO0PFlfJ5Kj5zsUK0LA5fAc9/uLRHiKs+jE9z/Vn0v1P1UF79PKiSCKsp6mSy1Hk/9fjl8ZtNSEreCYYZZ5BG3yAI9ep+UuxMRj2ob9O4RC9QB00ruj2uHSq8mVP8tTCpi5HeLIFaaQHuFauy73Rf0q2/oswBUM2SDzIj1ZYoK2TS9b03AR7VSeU4nC/lp21T+e6kLuo8E7zyKUtpYbU7kQXVcz2unDQ7kkNb0AdoB2D0VNUV/Lchyql9lVG/ZsRcpUP6mMtzUfzmunLrUAf9WcOet1KeS4G71U+WWbujSlNR4szyEiP3hy0wHPgtWuQmKow/XY5lD3bQY3uneVtF0aGqoUAt5NJiY/fcvtIVNAiSTYzOF7YbYVypd6K5XT/d6rT5zrWFLMxzqkuNNfVhe/CA+6pTDHy6tN7XK9oMfdbhnUJvGOEzCrmqDF9d4OjpcmgvWqsGOjZ6bsyV4QI9cKStTBUMH9PYEjMSDdZZvAFdwpoxhevEXJOmWUhP00+0Qonc9MvUACz+CWgFMHnUwZhBs0J3CCYI4SPsi26IJN1BNQATib/fjtqm/+JxgvTY7wjuV0Pu1juG2aQkY9G3597qR631K52duIBMsbaVeUfjalHpRo6APnJxQsl5HoS4qrn7xEQwRlAoutF3YkpZTBwJGUt2wFXb+CnyReVaetM2qpNIfTiDfd0S8e/F3qlxP6AHe0JpodBo+DX/5nadpXhQfKipZ2zyqkhez8kzMfN5Jprecz6PnGnrbYkGQpe52vR8S7c+U2jhWsOaeufLeG3Yjmr5Ph2NaiJZOVPo6WTd4HA876h2TxO+j9Y7isZAanGu0f/XEel2uGzjca/lYfyzwY9TCxHfYM+FiMszUBCvM6B/VXcPCeg9VAXc7BqJ0GJJS/etEHJisgfpDkZYsp2IXh2KR0kCzQNPDvCsifo1i2t3D7IdeiurPkZzIsiZiF7LqHGZ3yweoKhfSExYjMkG6hbjXvMN03s5/bKQrSuV89ca2O/eXk/bBkIG7CRMA7yKuXtveDYl/owJ0N2+eKiPzMMYaqP539jllwDKW6ftOXKhqx1OEwsp1sxwB4IOrxEHBL2EFbb5NTLEduyMmdQAWZlaY4PaeTbcNXIpWkVC9MltP1CTacKV4WIhlXmUojDCzIPEMTxGU5gHLyTXCrOzjQvoz3eLRtfnyBdwRan9gV3443BWQ/ObrY5vmeyKROS8DpXhmpZBHyChh4Wul0SNNjCW7fBTpT6bvfyPBDbN43/mywbEfegjcF7j0tn9RiAPynUk5Wos/j6AoHfCo8OfPv3/rOilWwd2GCm/uit91fxXLcvYCod/BNioUSaVwfL0ERUgtcaeebyyuq3oyzx2kc2F2klCl5OMH9t4oLCtulgrCijkPGIDKeGjynoIKXRsg1gRg6FBqab+3rGhMRcqG9aMAKwF6oa6j3DTPn6rsrZE1opf5iRrgdIItBKTKe5Le1ReBKeSfvWbj6zdSeGQjih+A9d0ylfhsWdm4ovH8FsDYUTXPr2e5yq2Ahu2hVzrE8sidQu5Y4i/INIFSAFJ0OWwlZLj+twymCHph2HzMdIo/oPKVvrN2JGZBMMf87P2xG41rAT3va9e0IB/iM/D9yyLr57KbOI/bOkqMthwQceR+rrvSQ1PIq1nYF8k+eO+UXtwnPQpktNCMYawyzktvz72JYfeASbBML0k5sJYs26WOy1JNMcyEKyMuIaxdzQQDyPGVZVfhoyLtX/ck3dYaeq71XJxytKSLYSdBA2nZN5HDtt4EVoZ4kwc2SqBHB9wvb9iVL7A84GE0wTj8rrocOLvvy3hLdA4ZUvpqE193tSFsspNE63Akk2lknCnwT8somwRl/Zf+1DWSaZKtAouC66kdW+9jQidm/vpsxX45KNhI25fcGmCXd/6pmzw/R09AS1tLcEx41ddGj8ESzlZj8SEP4AWSn1g1AzM0YOHRGKkItUgpGEU7rlpt/Bgwb9x3dmNz8qEPlE3ZBIsz4nltCGFwUxNEKjWJUZrn1wbW6BXtxm8NTzB/5yBxMP/feSxz0nE9dxPksnXxrDk5q+FVcthzwVEBLga7aHCYBoi56EnaPIj1VfQJlrqEGVUCPpn/yapQ+ghsg4mNuP3te88LW6TPYQZtK0usApER8xr+JrGNk6NOkjpDChadDN2FB1WO6r9YswtC2eRGLOg/smP27Dp9fw685goRxgdBjS2BHSvUDYvTi4rBNWri+EgC7WjYM8HYoZ1Tnu+fR5Bq4FnFjmSuz7IJ054cR0IoXGgd1FBTPNtpOnk9s/NBeoHB4tPCA7Nn4Zd88rOTFyAsmx6ft7agxDT/6Ht/bmQ/3LlnQxHE9ToHUPOIR4WUFBjFajE/MljjqaUHpaZEf1VxkelFDvUjv9pCmdhxbJQzcijkM0lQJO7q6agWxnsA8i1zonof4aUDw03YhPQxXpODS8DF9AxWiz/BAM28WOiWO6T6f27RgXNpZjRsj0T5QpsFE8aeAudiKtkC/FCxCeQbIfMaLvI9ET7ypb8qSgUtDauyt4EXiOGoMtV2xzyM8Z7i4bLvSrrPxYzZVAUx2XDqemhTD06bz3QYcR9CBlbS4Xe60ubN0apDDANgk6m9AaLZpMg3FNmBSRYrTRx/9/zqSMqYxBCDnBhg0LF+F+V1aSsN1BztfAxZNHRcGhPqJiPOSVJE6R+SnaH8lVbeTxbinDu9LRmbvzOzM9F6c/fFUWoR0lGrDD323NMDqaqkYkYvNPoGZQGxozyEecNOmYfFOrG6lQ2s37la9NBRPbfRailYfh9afoPW6UvaVWxzPXpa1uVaDN4ulY4dnRrrYc3Nm8x9fkH/qor15rJjN5hkKTNkCQH9Grp+QQkjLDCzrVw3XlyDpbYlqeNP2I9Q+WXR7rxOMatLg2R+gMdkdYVhOr88e7mDxyqWDA/hOJwjPH3201QKftNSpmB9aBPGDVGa19mSnSwrYU3OmaWQUhntcPQkVQzgGrDV/coETtOd69Mk7Yp9mxY0VhChB2sivMn57z1KnQOTROEs2sAt55T8OVzIhyIVHfgZfeN/zljbsVQjYtFyJ+zKWphia92QcHXBVlvgWnzuyV8U1oJREup6NHswol2xG7eX0UGGup3R4xy9uniADZ5f1CcDg4aOQE8FmrN9shEfYoiaZl1yjFVmAScME+9ILP6q74/ikEzGc33bhTDuip3kTQl/r6C/190HpUAdJY7+k0ZAyVlu675k82/lhsriFI5zI+6hl4clpaCajJputKNo5yQ5sw4JFGbwAmG+wjqStTCXw1pNz1me8uFbzOFDSazKeNNhTBuiTMo3DgPet5+hQJGyL35elU0OJGGjzz5R+1N+XnxK5fSEOnnIkxizutvE84wku0l0r0B1ECLh0P3jy3NvQeooi3zNbxrLVNR5HcxbHkNpCkEXV3fr/9Z2wGIqc+9u9W4eKPBI978fq9ozqaxfjGiEky9H4moKAuaK+v8pXUPJ5hPKBnbNU1QvkVgEAifbQrPBDn646Eweit1yxf80y198+dUadryuuD8+KoAuIFx9bPMj9pphIgunAuxuauTqUJHdlNzvHsUVc31EDAA/Dt0zTc1ITpMrTT2IJeyuRKw1XpxYgeJR71JjsslRJfnp7+tWgRWN85KBHBL6psv7eE3wRxEhtI0VzMOhCTWOyL08IYLXcrHX4XHzBq6jaQuC5u56GN+A8Ua+SIR2MN9XvW/j4el6CJj4kGLlG/7oZytG1D4O9KxYzRVXuJ8C/cvSicr1QNAM5nJf3wf3JFAv1sDEt4gVo3DJcBZ/4MRwZja6PCakDzTv3/paJTliTh4X9uESG+oh0ot9GwVjjpfahdhtEkxFckLFW7pB5ZTa5IHvAupC+r1VEIkk/EGnifbqFwhMGW8FN5uSLr1XniaoEpyXAun8Go8bbyQmm5x9O13pGtBqE8WsqPorToMh+Q3dSYvzyLGGJtfZEpR+3tTPwkDnZsrcMEw/m8p7YCl2D7cyX/o8T4WVAP5/PyT3MKm+VBpC9RL/cYofkOXL5RHyzuBm7WypEjqdco1GpyDFKjBpYFBtXPDpfdwAIbxfNta9+syQegyICjemrai5du72fn+tK34sAxyYvweWMVlHnFSYnmHV69S0/Rt+vjS5RJ3Zr0xuhkFZhoh6hWrB43f7lGDRg1y/qCz63B9P+Oh1Lox1O+LIVrf2uqmHD43qPyuVekfs4JeCpmfwK9KIzffreg03WgK8Hes/lprUA5hFMzq6jszZIyMbiBDqDiDsNUiEXR2GLbG3R4ULAE8gPMPYkVPSalehOhwfZpAH98zldrGyzBBoeYosQmy3oPAdcMfyM+rTMlrwomuXIU4x/GagXe6OJ7DwQdfVTP0MQ6OAGgMeshg0hIGW0wfb6GLnXkBufrqzHGAEs2EMHXJ7qI1lfqy06fI7Eu2kyHRRxqDgcR1ZiWX7YTFdqBoEVjlKWX5uaUShJokfj1hsSB2+9f/zSDd8OtMWr0EGqwHO9qm4TdMsXLJYBWWjTkOkUJM/uUtSH+KTEswl9CpVg2Uw9bu3z1On/TW04+D8YSTiiXiq6rty/++uQ5NZp5N/BBhM5fX3D+7jzXFtIhQl2GmRp4W3aR5PEcKHTWtwebMt7AFLpem4I1L3g0PKQifGdy+O1g54tCKoIT4X8PMtMDXY/w29zCsJFr0rIVuKYlszzCLBJY4tvDkKD6zIuHgMNdjNVtQERaxw/8qum/YuRqWfVHg9IaTsa1szZAK56ctELwYVVGmNOL4x83cfYsWFzGc6Ydytm5gkFEsRwJv8Fit8Vpe1FcattGuORVdoY0iuzQY5xht0uN0Knr8km74IyqWxcz48q0W8giXhU8LtRyEZtMGyrxIxkmyC62qvSZucUIdRXMY/SAvSG7USrTQIq8fbjXyBgekP30E9Qt8ue+Kc3LBRUVJ9WaUEGMiLCSRLgiIQbkMaH6qUv5K1l7YvBqJQCCf4Woubbl0BW4tOlNu4JbbEKLpr1W/nrPys3FX7OBqB4qcbuqUmiMy5BAd1HuuMb81MeElFmiOXExfsrJWl43bteTwc7QC7iALQx5NBIxs8Vl71i1T9lSjdBzTB4WrqxVrW94QYo50WgcA7dp4bKiyXYfdSY4bMBvRD0BpVIaMX5LS9POCs/PlnOIz5W8L5xBxjzGgFI+C2gf1Z1kYSxjdK7TJEOG7N9snIZHQGdfq+k3syJ+lASXmpRlMVETwrnxb+uHPoMHwZCoQHehJ3sRCyMhv4+PbIDa9WmXeeol7ls3BIyvKwXJ/9ToZnwTTq6TyzRDPh020P4ThBq4dmtZSvbkuK2VbK92OwgCML7x8Hc+6q6Ss433njO33AuwSV64YhGhenwcjmwyGt6L4e7Vcxx1Z+aG4APCY9WWESYgyfPnHQ8FmEXdnO8AU3D9LTbayVVIDoRoZdsOAX3J7+r7P36IlZ7xNKA3ATqKF90R6r9wpFrecob+9OfTx9A3enFpjvzqNQTzObKZscs2+QPYBR6BMDcaTZ16MYoXYhublHkzdLMreUDLrrhGI8taZzY0qaDJGPs/Sa4lChJ4HXXSXqrsuY38S9rxRqJrUJjwOJyh39GS7RmvcaMivPv/3uE73QdnBOFksEm/oR6R/TR8gX8FBGT8NJm0REI29m2V9K0yRoztbt3UrEkEhVTRPl667HvDJ31C64NDt6T5akTgfcwaibJ69zbVR9JL0l0qHcv5syVU+v85WNBFSgguh2erGXe6EyoLXnvidNQVjCeD8Dq1TkTkQ+ApNgmGZ1Xz6ifNC4A+HmUS4XJREQi3ouLk3dr8vXejPks/Plpwe7CxaSwNl0i6WK1lWg88IzIfKRjixepXTurjbsox5oNGUNN9rE5Y477a84w+jjMbj2wIlHYJ6FKrdrXRkE/QiiqmmzRopXCsr3ktSNfieTgqby8KfmOGw+pxIOScGGb0GshchZhNNEwQ/uL6FNM05Skf0bzarTuBBEcB1r2CTqKCyURK3g2BDm6Bq2JCp+mIk6hqszqmg6VPDpGrLBzTPzE0tc4i4UlxMtQyxJLtxC2ivUJNlW0ZVXsUtER3+SD9qttz8XeSBG3T4rFwrAvXag1TeiTsCznxB758PJrykanAdoKWUxnNRl3Q+1j09fnaFfO3++djf3sTibGO63iqA69cJkBgEkCkJmD/h7NAlRe50jiXJ9QRvKK8bYa3z2LxNQ2QVniuvx+MY/x84mjTqyKRKf8MCfipHeGp4+snY3Cjwa8TK3+pSigA5DFRhaDkrfhnyrUh53yvNJoBhL1Lw6xrpwgzLDpIefO0SZAUtZUXVPqQtaVGLXsc6rL/JgNp8WdTLjqOTPjwW+gtMksgM5kbvXc35b3Q30NTdHRJ+bbOYISSc8Y5yMx9fRjtpvhKo6dLGJHLS1+UrlDGX1ExluZUDr4A7JZ3wwXwEr7Q7XGT+8CSKBWym1XMMfPOJ4lyVXFa2804cEBhsHEmo3IQRQZFqgcq3mzwZbsXIVmt456/cr8UuRh1W1cpjIxC42Xg9OSp6/0u3nkOVLDt6suQZEYHQJlPzqh15PyEZswjWrFQQNvwlduUoxLd9pkxfEcuXadEoaZaEXHpKwYUzoEGNNrQ4cza3p9AEigsllZfm4WRbBt+ydpiyr+cPSHgQ66aR+iN1VBVizX9yyV6WEllPJk2Xb9k6g+VIds0Zmywx41fM5eQU0udV577clqAHadHK/OSLKD//doLLw1qlMGIhQ+FzdvGjS5FoK/0uaibHDiDz7pvFz7qs9GOVY9Wy6I2EmOEWTdxXzzmHZEakhOYS2PB/NZ1R8mw3I34UCqO4l+uoEg9Qh36WbzIT2t4z+mWrOvwYbRTSfsvpDpwQ6bNK58wD02VE91thekHaWsggPFKU4mPa1IE1/jcshWPsWLGmtoBRwKc42+GQk/CiMNnpOnFJnrpY+zWeH/zxXUlDAExw9hwkyRQNTvImUv6aConcdNkues3LIthmeVlW2QDcZPsUW+ozE9R0gTKrGovvKtSLN7j3SuBqKArUKA1eGyiQhmUTLdDj+yLM3QIQjOPQvqFNekWs/R97HkHd4aVSR+AA5CR+q/cWSWe2OOvWLXoo/HBNupHnJr3H+xZjtoH6uBgJWdDXn/e8vM2zSEdnyB2neqp4aezyTNvecOxBtXufLOgI7cwVxjJswpg03I80WJf4iaYE94O4EVcIqItFLuelOfmUcD467oYKFS2w+HFzmz9okBBRQJajRkJ3Bi/kkZwVScF61fOVx4vLy3KVduzPdP4vA1mxJQSQO50d3rkAW6VVymk5YC58EVyQOJRBDqFrGfrdhr0vbf3VgA18BVT+WiEvdhqMlHfWMLyP4ihU8aQxoR2vnal8YwWJviEajqAU8faZL1yH/rjdNPl8BhPty/wAX2m58bo/T2XAv1fiVIjb+QseSKTDJIud8vRE1Sf4iCpXXS6T6oo4iJ1RmZTt1b11wfgIz9y4AyDxojCLAIWPG0NJHDgyUVUnRb9eO+r+6irik5uDRtQ+Aqcj68ncVYdDpDtzLa29iMgB12yq3gsZ351IeGMBoPQm6vYpQcOxw4/vA91grNSSvYyBNwBMsc+CEgdTl7TAkmgDEq6bZ+ulF9iSGifP+2Ih8G5o0UQXH41Llr0oxLaH0TrE0vpR7/l9u0J4V6DHgLDf5brhzEMKaSfEp0YA8aE6903yaRiAufjWGl76YeKzdDUmAzZ3wNw5QiLuaE2uTop5maW95/ymEPmOOldPR9ktFIPmgHLSWX6lCRYNfrcqeSCU1pGBrr4RxPUzMpJFyaeD6x5GfVLKeZfeiCpE1GX/SRJ+7GPLFHADolAv27m+w5JTYT2oCqCFZU42FJOmf6u2aNm/fUa/U97QTTwI90517T/sh1PM8v17nGSOCdmP/LCXsPvr0lSMR+8dKZ7VYaeyOSzivc7KKRM3g1kuDNoFvRhRcBf2pyMuZ0Zb8RPIv3SLI0S0SDPVUUYWumBdPQAjKhQyu0XZj1wD2utjNIfJWVQH+GLxqmptopR8pIzEk69wlibQdGKvLWbpGAIrhPfYjdnEGVt9Irw+eZbXdAseI51dXwd9fJc97Ebk9st1ZdpLFJJs00msGDC74sF//vyn+rIO6BXietxlNTCoHfJZnJSemoIuhFde/h6eFzkPMFyLzYg1kwZ3xXhv6/sf2rownzB2pHWGqMo+7CqM2yGMZgF0yVjtI2L5+HrZhsdoXrFEG3mvQ65YWVXqjGgBhB9PEdgOCV21PyKKb1Hla2FYGJa9ZsLz9nBIykSX51rD6o5r2RPfRBBheXy8d0r1Vm42Rv2mOrXcIwhMEqb1HibA1yPlALiDG0Ze3IEvNMSSChki6NrFKpc5uHwFMkPz/gZId/FBUGOj9d/7/VHMcbfMJaod0pRA1Ebu4J9dFLJDGC2lOoyTw28rlSzZHbDv1I4D0JK6jbKcTKCKE6XEen+8DPe8d8c9MPYiUs1MSCehbhKW5ZpdeWtqjLHXjHUQIJRYWEolblaOBr4z1EuHaacvh7M+/5zJ3kRnPqsyi9UG7G+jmag4JF/eA/S7vGDPz0ZctOTJHaj1Tg6e7W8NEmWDV5So1YqSvexzKJfUqhS16pGE7eHEM73LaVCTBXe2csajM6zVN/v1nknnOtpLhNqVt8AAHGIZ1WVxLj2yxsPGSmOcraBOAdSPCrTDa5JtDUPUolpSFyjEGz/vt6K86JMoaxYahc9CT0FKiSgxGfV6V9Kjuqkn2AX00hX5+HIC6veVjhdDA10DKlhrzTyfXi8kZw/tpdKqUcQ6yTyZxdvYwlwQKbAL5n8vDMXM1urZaMJcbNMt+bNAjHRCArtJzNzb1DIt+YKYpMEr5ZEJy51kI0IOnT2ZnnaHguy0Ld+RWfBNmDgL950yR/rWp2Lbd2isozCMlDzxhdesAyrQJy8yUGCzmJvBhPXaAS9mqMaLasE1XXeqva9STiaiMpX+PS2N4a0Pe1P/xuXCWNy3iwvna66WKW0ctWrdsZqnBGG3ZRyN0906cpdMjokOW3rWALx+Q6oWNk7++vKWiSwnJsK8ES7FPCmVvkAzCd5sspP8ty0/6IhwX/symnaZ0W4TKjUcf84NRDKZYX3Kt7UvZZg4sj8twlIo+lwLV5Z1q7buegDgeO0XQY3TNtU/Jpzb0OhN/Er2O9JNoh/BbeAK/HImetprRyTsSOpsykriCWHbXk3AC2Whrk/I1jro/li4wdupKTbCxKlN3gqVELWXZWY9pD77irx0t/RZqL0sqKg6lrwRhg6+1UQp/nfHh5MLvMaVPyaKMXTvsGU0pmx6PMzWk9BrKlE/ZT+WiclMk5/QsyyViX9vS+cyOxnYaMQz0AP2qNLajRpB8/Rcf2pCggr68plwKBuX0HDF5m4U1KkRRnzSZ/q1hkisMrU8azNvpOzbEGZ6rCQjI2G6XDRov/pzebHPV2TBNcZYRtNGeoue6riooeihZsL+3MWDLWybus6ixk9+No11MBFBQCs45zWu7y5spHpKzM5+/3aRAUAhD8xqkSbhDB5thLSKE9x/vokef2uF0p7u8zycROQkU5N93ho4i0Efl4AZCi4KooXnGOpwrjcLnovFoR3bEiYFJweg
    trojans: 5Gq4/J5GBDzTMteI0BnCB7BPPpKXEZ0lG7353mFVj5LuLLoKsmprJJrd4h0wgPy/ZyZKdwRU0Mst131VIPAm79kBXhFvESOnhx7mPP8ktZpiTnSl8eLooUOS1cOqX/n0RPaEnFa/rjirMLX0e8l2TjKajhi88j5qjmOHpT7qYfG1ZBUFo2aQ1bf1rIYiLJ9VDOarbK2no7Z2DblFOSDBR2dN7EMEDO7JVcmdD6B8TohAUy+lypUT3gZgx1KClkeemn3xkf19lvnyySkCjHeU8/g1E843eGCXclcXtp0vbuWG3xIT1fn1EMgdTLTf1xI5n+uuMox/KEbyWPJiQFDEqrWsFtcKaSCIy7PzcF34TeBK2jrdGEZaUq22ryNXW1ADADy1ICpTQt/Ljmi59Y/mP4UHEFklJbhYmtxRTqkbC5Rnc/pI5PdvkHQBTfRx/Qut8zpFVDCt17p2tIKnzct0+fcVQa1b6rzbWQNxZ5xt/Fbhip1lG0OIpGlKRl3LrNG+HazAYn3tmCss7NxKwAvNYX9o6/P8rFqnUEDEsz+vur5qSDwfLcSA3WaQmQm2rtpRCbjs7MBFXKARDYGt+GWxc1UWK5bbf1eEqL8V9QwQWzh3wWWpXmAcsFczV7bfL66dALz9O5f8nBPpVvCmnC9bWFfjf67kgfSPxKzAM2j+tY3kbXMC48e0FNC6txlEFytIphtJQZxWTnYCVCDzQiz3atXxfQ3KV4kR33h19NeAS28y46iAKn9HYrdJ1b68ZnlBdEUXfJ4a+c7FmHxzLxfYz6yxWh3gslIrd/diPDROLEEAbNgJ3c5Rj9YWcVKK8tESavbldFnFj3mwO0uNdmd8KBWHqeXNYGeCl/uYMAksYkqI7HvBLSKG8qqxysGBrYo495sviWAKxpQstjAnDj/3uMVS2hd3QPk7Si1BTpAqVFWS7xa9nqEBg0Y/H/EwqjCTvQJJN7qdXkE0NtdoXZfq98OptYozkvYdND6MBHkfuxKeAgaR4p+DEcriL1MMflXhv8M24RDe5gfh7FGCSKP6Ao7la0tPvLULyyuVJ41hX59IpD4t9yCcSskinLYfuXhsYfF7ISPyKTjIE3hpOwZrucdRG9EFkNng68M5eWFU8q2aZKPCsJIaxgp6G0yiPvnKaSiFMHB7yVp4XhoWYoErmZRZqVIkhScNRZNliliJ15bRtxCx5y4UXo677DQGhvngKxs1n1T/RZ+HM40LZFqXZjqY0V/wdRtR0RrxioHNmx0pr9gTuJobzd5EV4eyBHWt18dGpKyff61jrvWB4lx1XhW3yz7a97RlLTf5SSvN5rbkLERqUBIF1o9hKrkY+imTZxwXk0gQnfIY+7jcOMMVjbwdByv8ufUcUgQoYPunE4Kv9VB1W2se0f459msNGBDMOAxUDQyLfTMbIOQs3pd8Oh5xU7BzHUQW6ap0v2gWWteTNGBjPNj5F06sbC/BxiIJ1VTE4jRd+LUKLEHPy+Yc0K2a6wzSdakpW7czCxYR0YmW9jhXBl8sTPr2czoNkHLWIuqrTKTZVcA6cVSQYLfkMjyYDOPdUVYArulq4lzwKMnV7rvTXVK6unUVn9QblbgvBnSb+VMFrBqiJFcK6PZrJo3kk0nfKh6/KJrTQG4vWLkUGRsFrSVMzDfS9uBgxz/7srRvFKGeWNk7CZM3wx9gWj15LjvtcueMnzRdPRQC4Zgmk0Zy/wa8yDIlGWEPCuUK/UwqZitgCsflaLw1hlG4vPVm6zn28FOstZcIQY9c+aBJFNOruP3JR89FUCr3o9da994ylGSlZ2brLcVFL3sxFiPbxeGH4PBayRSHUzo9owggUDLdVBGjroRLUFNwR4GZBcGhfk8nTBPRHiGg64O7t01qFzTgIteDuRUXDok0sF19mnioXtqExV9ebfTkDJrR414ucG1Et7Qy/NcgMt8zh4ibf4wN4FqP2UCAWwZHuqdlTiMBqiqkRkZVJNK1P76POrSh4B4+zj5l+ms8elIN8U1dyhrDJ5e5IfSL/QgVqtYl025j7RoO2NA3g/0ZfA2e+vb0uaxO5EWecGpAX42UhEUCGsDsTH8N3aeeRahiDs3l+q7y/x0iJo0fpIAjiRO9RB29NWGaZYaa6XwH4ZzIchXQdQsVMivrkMskIHAGiUleatZLCJw8NtPJVSLerFpLlXVFSM+5B0lkDZIy7Yg5wY8P3XSvt47yGjwUqJWCt37leq35CXXsA/IVZFGFXC4d1sJFdxGpPPw7du3Qu/NdbaFxD5DGJWmjQ4nu7opP/xqK8wfzK0uLXL2RBSJQeZJnJU8GqABENmoRGZrsXO4BImyLMSwg1QpcBVUgUYGhsx4GlvXvatLRoxEOsF6sUg1S92g6DeWkXMGJyhOviOsT2EvO3OvdAT/MyJjt3SAnpA8AcH9Ok2yYAnnrY7U081X0H0M21eJ8JKu5LepyOavAsCrHS0/Q8n4mDDWtJOF/E6xUSdPyx9+boVpFRhsiQacm9iXTyiaecZygg1di1z2AsWsARPFKGii9BDy6J1Ci2eFvKO5A7A7wQkJ82DoAVXOVezUjiMF5JiRFPTSoP8uoQB8rg5QWd9zYkePmeK1XOG/eKHqkyl7/Xd6XIYw9PLrgifeMQolbCwItXTrl1JPq2CCjH10eOWkDutSXsFwyv2+SUV6u/dRy1EX9OGFjsPFjthdPRpreOzvxTx/tNUgpIPy+LkCS4k9f8xpeu3uYEQpAVkyg4oWVRfSOCZIYBs6CuIL1rPeY28970jySs5heIpJVjXea1hd1laBwMg8uyNoUCuvZhm5isJhC8rssZuOqcK+5rIaEx01e97ViTYzlJ3HuzvJAMSN0dCzB7U6x8b/vQan7DGH1AnBadsGFIEl9sA25Tlwgzjval3x6Htu6qqalsgZWcAPrX3aOw1xks0jn9Pb6ObCeNFg7XBkt8HFc7EofQLYvTxtvkFZ45DhgwUNSJCUyFdV/HwRBhnb78darGWtzhFGs/SFVtMmcR1s6GVK4TQ1INPU/GQfv+HmmBQzexIewnfylHVhHAHyLOgbZeUZwLt2aWuQ9yqVA3mfrHNG+xDDdJ+sdM9HXMVmt4J9DyQpzGaPfm0+lCtGfY0i2gspo2TD+nd37Xom3EN2rjiQENZn2u9n+Tur+JKysXJal/1aIZYEJWLcGjM4GOUMkYKHBqNAdhy3CdBH7LyTu8zrO/PuLcoGMDtzDLvBm+TjWsG3+fJOaWkOgShJPZn4v+rh0ihHIScGqnDgYCRnjZuxmxD+OU65x7NBT26cIx8AGfdu814/TEFVQs/RJawX4O6qPuTK7LY5Y0ppfDjQ2hY49R4M2IZr1QIGVBKq22yZcAOPaGPFfCCUSIjsY1POgES0aO+FqvMINdR0UF6n5FImqekUYwNJ+SyEeKmDJLa3iywnCelwjv94YiybeghLXK90THM4ywsXyJfnftcCZhgImJx5DT8+RdVGWJIr3rkojQ/PaXBmNhnUh28vwn/P/+mDaeSj03b6cXYd+7hdGcUlqVvw3JQGVDdafkHdyXVkswe2GMk5FJGJP5jpDy23Zf7PDxL0QXoQYfbWcUxXQW/QjosigKjmbleuEglPof23B6XlPuZVuDzBRwTF4kcRiZMDY7f8pipdwamdGEn6BTqMWOEsA7JiXbSaAT3/OG5ZWlVLBKNojQzFWeVzE2JUrjfPL8q4myhQOm7NqeE7GIbCk9scpnWm9nQw+0cXWK1pfpcZcyj8jE2QO3ASutnayuOTcNSTgHpzFnE1QvRdoNYvJfw4/Hwq9VIFbFamQ8ZvYqCjq7eJ+i2eQ7AEC02P0cgYNfztknxaNVsjRMgSgwKz6Qhsvg/4k8DerU0MDbWLA7zV7TrlxRxkhIwYzq/x70E6HnqpAiwzorlOppr0iq1aAUpEBEV+pN1fU2JVL/mUkvVYFnWUSZUazhi7TuF8B7EN0AcK6AjLMGTniAuT8GyEtrJmWzKXfCCtcp8xKNV5KKc+kII0OMmoIgYesMualYdzTMGF+DJTKnMyeh9xFm9DS9fpRfXCXhZZgpDv12BQ9glWVgmNhrRuKNQUTdPhruQDqIpZ51gcIXMxAsMyDCdrSI3fCycQc5byQVrA3itCPCyBqkz9ngRwQOUwa1AiDsDjX23ZZyVZGTfDfiUaqq4UfwJelxykaGz5GytZlCVoCTZifrMqwlO7rf8HgjQT8n16iwNWexg5KdQVFC5BwrJAWXpNPnkZpFjtCUiVL2rYhFUY00s35ueGb7lyCTYfMzU5XRXPbs2WvlOZn2c7FFc79hWz9dj47I+A0SwD58ejF6rnnI9zRQ7waAf+vmUe2wnEjJNo+Cj6UMXQLYQI/3cDC821z4Ai+4TB1acTZ2OfvRUZIuA+3Sy/DtvzULGiD1eVM357pOl1yqBmPBGhtSS5zQhejNBuM/bs4fi7/P2CzeQmBV6H0VPTvGuooQ+3JKHV40ksvrnTdRq4qjhfeE5GrFbYmhj9yVTYSilVaDdHeBVDPLBBoQFz2z5wXlN22Anb0CrFNqss4pFz+r76vaRrQEZ5msJoEfamBBvEdU+pugY6N1kfyTjvfaERodfF+86Z34gx2HJpCyC+4Yz94BTBxId14Auv2ZRcChoMB7XeGAIcOuE9nliIgaefF84F7fFWOW8HeUVGZGPbgqJtnGhH2Oi4IwK38YGdaYfGZnHgzZwJsP59EgdKrbfSMKG4LHlEmB/7mUG7pBNi2RbxijDJJKDqVN4LmRWoFmsWGsUhOw181+j7IYOhoaX0I3i5jKbCXKxj9AKHBbGKv39Bwq6FK7KX7rypgNUT/quDfwBC6Iu8ia34MN44SpysRBcgKogFml8BnThNy+mUVu1H/w0b4dnAg/XBU3nlZDrZ6LuROMX6UjGxiykI83oKey9U1CQq08iQ5Uf7jp4RdG7rdaQRCZzEu73uhQVj+ks0VZqE3gbq7bHlUAsT3svEKGeLIHB0vFE4Pr2jM65BMU8elMTJU3XOgMJYeSMmBxJngWEmMSoxChoV2HGxlU+ANbQrn9zthnjc1mRUMcwsT+JqIdjJELF764ff3wyo6FyngJQU7xLe6XUJal7HGp3kcXoy4D2kMU/IeXHHKEzGU9sgl9lVZEEfZwre432eHfY9XgQenAGADCiUQ8noPf0/bZ6A+mdNv8FGeA1kdQ/zy9w5m/yrkTj8n4K01LoOmfu+Ndbun3RwYOqnLZZeXU9+7i5qLEUqyZo1e3pH2hNaG7mLz6VZqMXc3Hoe0iKu6wGZJFiVVXOrVaNTKK32oDEB/wypoLwF3QssKeXZYiqoefGdQ9fGWyYuoq0glWSEhE0LgMmL/8nqk9CkyQ7KwRcN7nbZMQ+l07tm+TYZS3IaQU9qnHyeHM3ed0BpqMz6vpKwabv30MOPySJZai3TaGineYilyIYEFDB1fwoNd7vHagHfZlwm1D1d6YZ4jYpa8Offpok0xlxkdlZsu5DSLqMP1f4AlF+g2gAuUR61v9Lh52AcpTKEfE6IYbnb9Eh0+TmtuPZLz0sekJR1BCD3gGfwxItUrqrK8x8IRMNpIj/sVd021thSh7f6ckZ0yoT2dfDUGiw4KsPDeKFh/f/YTMDLQuAW93H7zj+hlh9Pzu+JSsC/UULBlv3bNTXqzHIDAPiNOBxoLAfciHIFXxq86U4PSz+BOanJ7Y1J66kutp5ToeAxlboOw5FaCtnow6TGrppKRaA6AC5yKYBHfzn9cvctpsfYZxhnkkB3yJ2BCax2lmkQEvdWk0rxUODHGmXdwIWob4sfXIAxsVVrO/ZqSC7i8hxT7hcU/iBEt5CChKhDlU3xIyPLdCSTBg1sXSZrb7/wdvgVxss0hAq35vMhX/sTIDoQM127g7Hh1DtpJOB/T1GKr+B0Oj1OXEGVdF0bkd1sJFN8ez5/QzeJCR5m8YpakUR+QaJzuTUeIuUviG4ravYMPITWYpRKw63oaMgNUYl0UMb1tUX3hU+NESeQucmFJeVvDuv0uAmJvVetYcl4A3dhbbo6RK4KyVMRBN6FBdNmcWgKEPzKQ0ODMHJkhesDP77kaNvEqJ34vPRIXF7SEc5W9bf5kiEGq1xh9zUCpu4v8vsoegly17pE6lyduQvj22PpRVT3b0lQLWus/uSq43NWbp5BCYIDQKO3Z0RHqAGJSaeeyOg9ARlr/+9sFB/Balj4qyYcX0tajriNNxB9CKhZHAUBTYtze2PipRnIR72iX1gf+WfpXb8QlFlNa1lHuGnvNjzZR1FR701EYu9oCp/fSefJrOiCeVHqr603A2dH3rRKF/DrDkj929kcmyNVWMSzG34SzvoUIT2f88u83tIbjvJ/O5eSj9Uv7RLANh/ROeiG6uTu4mrJNSJbpuM/dUsG99qaqsSKMjb2336ENpuR3RVxSOfMyi0arJBv6IZEBZABByQ4449Y19OrdMBD07hVh9qJJTDRMpkvZpEOTVCed4XhHS1HVBQHielONhh8siPdFeE9I+kaxVTxCvR95DubbgXHm4uTr8gRpEcAbs1f86YjIQsNr+EEQDEGn8fhgyZnSzr+4oajwClXiWWmg8NeY4R9YT7EW2rzepeOgPRdG7XeZ4WDG3K5YPeT1dbFMohVX13xsBpBHgQnlah9lhUedrW0He0p+QgMr6TPx04LwH5o/iB7AlxVNYbBFZD4jPuTSY9UCTW6s4VOH8xtej46uaLMFXCV08bLQ8+V2lIS71IY8PXTZpqImvM3jTWTJ/ufpcrQnazTezewEV131cR1ywYynu/oH5V7FP9SEnj6rYU0YdEQjycHGtWk4Um5e8LJyzKfxMSENGg3V+hpWtI//mZ9v9zBR2absrNa81Z4fZKVylGfY7LNldNynZ75TKng4z0otMEdZUvMh5HS4+HETxWsT5rVuuK3ZlY75DgRvY2SKkLPP3KKzKRxTVK5huDt6+DJ00RoHKjRhgF66QTKyuPNdb8ODUGOXJo3XRsnHZzT3bUjwa6O5u1vOG6cOx0ZmgeffjuUnOTGqRzmNIPObym4qV1rALuLP0SWxMglphGavOdUXDUoZdFKahv8dCmmPsGZgSVF88S8PDuaMudszhK31LAxK6dr8DYTw//gQRoCW5GSW5415NaftspjK3FFFXuewq8YsuF2skWr88ZbtGrwR+E/iN7v/hsgRJXo0GMSH1rt7ZJFBz9e7HeyLhQ8C3qyW+EeZrUZuEuNyT+7tWTv/uQ73vi9qy4/txtz/NJHOOmLW1GTezk4QdTqvVY89voo3zx+zRis7ou6zfc4BBVIfRbOJ0P2jqDcCwyldUrLSsuyJTLlnJR7TREXz9R4RlgCp1v8WmxHl6b6l2BM8xEzC1WQ3cNU2P/sPhYczwE6gn+o6KzdVUe/xiyBuT5Y1KOBZ/pmIjO0qTiTBDsDRJdpOfT18kZ/IwgdA7dcgYhE6wR2cvPCFeveA5OncuMiYyTm6kpNk0FWqf37TWZaxWIcjZ/hBjph+nLkbe/6Eo63VbPzSFGCGCkg8n3Oo8qvVbi2HEh+dpbDcQMK/oON6it57MYaMQrLGwF4LT2x4KrEyrgyAb7WlaLtDQmHh3mBgZk0M+uzo/fXnzPYQNkBgYWyMIHTUhSquXfd6H7gqwN7fvoWTdishnroftc3H0XfwJRD7iCMX32HzwlzUaBvlBwHZDueXRYjSbrb5vLPw67oWw81KpJBIGbiP137uimU29jl5nOaCkYot/VoyA4Dj9aEZaSdYRsyZ2qko9UXCDvsVnTu5id9BRuAnd2hNPiEdxY4gXURohbcbbB7CUlMcrSJ23zAyYerZzdyD3CIFbJUiwtAMjyCx9mQ61gVaXQ9oJ/VSuuDxLBf9BHmoNbjCokD7EKxxJIvkibv5D2+oBbLxTL3jUWl8pD2q+DThYCZokiW0dQYuh98VoRi7gtK3DL5WKkrAGJv6wnMOQ2dPt7qTG6wfFQYTnwBTN45WsFMdIUD+sTkUt0itPc0idsnQyspK3eVzFxJeIDyPm6e0d6RJGfEh3cd212TI8WWSeMXEK49Zoxu9R2+MjXLsTsLsxw4wx0/nYONVP0mFXrkA53lUJ+r8oO7hWW2VQajUOFAMV/dxxc6c0JCByXrfyZna58VaaY1fEwajBEDVXmRbQsHoEXo/iB/GM5NZ9/kEhxgFGXX+4Z6WmFDUouvY9BSaROm3G3om++INzeAsGaZhFzsuQ2IvANpkSLr6eM+cAZv+zbrKmE/xyz/MjZMHLKm20Ep+jmoxMBdd0YBny12WR0HADO2ILJoP4P15EBxNiPqNK92OgIA6ccRrAwqGqYYdmqNK/5TApoGMHvasbUgxufjGy8FlOITecIDaG6hvdGwuTKwc8USlEMaOOsIQwWUO/TbuT8GfOTqZNaAhOgRRBHEVmvOmXP2wHXiccEzoztjFU9QmIpb8xRWfrzjdFE0J/Gfsfg7lkmEH862uqVOy+n8sPEmUEOkbtmPfq3YiUMWhVDiqTwyFNvvtR08MfZ9bgmWXSXN1r1cLp11hbMpqP7k1nViEsSwswIIq0heKWA4O9LxZ46YUUyEKI9csaQR+ZMBkIdipnIgcVKCVE/wPYvepBTkQSLSxVwucq2J9G7J+O7rN2zpFOJhKq6KR+7QZPlJpunLqLZ5mHb+GcP0+qVUEGU0R03YnOl0Ljif9B9FeP5t7Tm+UjeHXQueTVBh1BJw8aq8nSZS8UGU/laEm33DhnKvg+x+qS0yZyRNlUWTwt+FDmpHzar6gWMZK9HVprzs2OTom2Hrlc4yE8yZiB0qz7xhy5RGlctnq9G2mObti+Vc/fDqexGt7urTtRCBzGdDcgDAgDgIZAQNa+stVG2mUMbDMj2VKXX4Vk4x0jYVYdYleXHzctmsJ24Ta8irQ7QY6qW0UysFG+4m8JIrEcixCvatt881RId2F4ClLJIRG+i0Ch5KGXpEildHgIvyfZdQTfrsg0aLK3OWPmvkeOV1rmANvC1OhBrqKhzE6WfUMbea/GkAiEVe574DoAW8MBi0aUdg4hQ0EUo8xYlSDTWsosdSk1/YpJuAn940EOl4cbzwQ0xd5TY3R0EdnD5wLO9kctCoTRSiOvTrwQkrmEl0um+sKn18NOXLDpcUh4oJovhM44+miRd3mQ2JIQvd7Qd6fwF+qYODbx3s4w64BaZ28zFmloRwZWsa1Bsy5LO9/LND4bsioge+TbpOGFYLeZxmo1HIVmqZPe/GZFuj/pdaaINKA9XAJWsqS3ykF/h9uyz/YEReagpVVO+fcpjzq7KdC9E2HrrcDBu8uwGXmJDTL7/csZHVq2w3CT9flw9sRxoMqgkmeJwrKDqz27HcP75M8ef1cT84BMJ8XdXXhjdkPvMMNFkhjlvoMB87a4s9Pc0oV0UYn7clnocFZ0YTbUTm22li4+g1xrdPIxm4nPs5yMabZ5kXdSRjy8+/IU4WkUQUlugA5xkS/Dfzv3eMId6kta+t6X6KCqfXNj4blQ5G72IIXRKL+qJ5rHVeY0V3z9FwbraMoB98INErVXPB7+CK0FqYBl7vKg1OPTp0ZxWNH6XdIYx36Wi9hdYpRZvjIwNkmIJPbeLBYH1M+TpiGSU2UJleIL831lMJ1enO8wWraPNtsJG8DWAIJS2cK190hHZFjGAeF+VRxgTYbelUtg1ttegFANwagMOmJrQHkAY+vWLKz/RyqAlqYHAJ38tu0JzgZLSYhwT5/zHBxvdOJxhPnztLKGA8G0E6+xGtGDZTg06Z0mXu//tOZEyRtVQtdxMKjBQ+xUE4jDyb8ujqb8slJZXVSaSkTkTf5t5wWZNhsRU8d1by1ef5rxL91qdfNtoxSrO0vb3H8tITyZXJnLSPwgVsBkD4G9HbA6OZvQ8CBzVOGnzxNTP1FiPEB9XaI6yLJfUCYlXc6/sdcB6QyCFPjgN+9pSB+9LHX8RV5EJqIaBuTx3DSoOKlaKlMyssDOtEWFrd5Rhcuxhecoz7Twm6ngu8aXDZWUj2c6dvtLnZZHZfJfxjH2hooYGE0DmnPGFyucO7K8daNqw5B64ktoP5bvWNvFKHad6Anih021GfD/jIAFLkZeb6FLRxFYBqrN9nhWb4pb9QZpYFOEJfJVS2MyzVlDBsX9YLPxhKfilKCGSfqo0bgc6kH5gEuHbliA1OXY3UwozHsuBGNJ4Id8jWWRnfq3q3wd7eAc/9SQMyf3JNJTqtp5jBDNCbjneA66RfVbdihLeuEUsduZ/GJirkdRtpjTEx6cwXA83ZJl4uVN/oRtcP0PekChFrn96OqLvWE1l9Q1jMbkgHcwRJa5GOlLRlOXO0ifIaXh1x9GUr175OHFwiAchJ/wcD53o9cSL2B9Ykhz9HFfRHq0Y4LwSJuEMip7stJMP8U43vJjtHMqjMjT6zdASF/0VsztetWXwe6evdpvPvCb8xzZpWWqEJpy4zHL2TlAeeOmsSX3WEOyuSWXc9ygb1JnJPHLFVVOV3rcFAqhG9UAxNnIGEDko7gcGewxwo/QUMR7+wQowoeBg8tkbzRsgGFHlIzSuJf4+9TYijnhyTtl0n/LEG+tTrivreaz83ApUpBDXaFie5WXaAJ5kPU+pdsGwHgVHNz4jMGNGADGsrmEKqtA46LI8VgU6TFT/a6vfTFdXrccsNt4FrCBC4vOwFMbuu0g0GOw2tmYOyXdijE57F+NfurTnSS6DRxWGKjU0pehKKw4wUDbLadGRTEYH+9aH8lczE/9GgqunUW0JU3GC4smSU9Jpvf8IzO+ezXYVjvGcfS8nuxT0949tcQONW4IvKbae4uyb7VOjVnmPllBul5TIrq3AfpO0ePRqZeMhj4T710MGcN+jFTZdow2ukw/Smo2C8NbntPrtNCmlK0vAS2w3o3OZgycrG2hCFPphE7H9DZfQ2XOPZmztJ1MyMUR6x4qeD5WO+9QqFW8nZ5vvyuhNX5Ifw8ZHDno8MZY3hIOncZ
  orders: {}
  post:
    greeks: WkrldgG+VBxLiI0zAN3PF1T7G8R8IEsSXuDgs4mAeWgMUz36p6FsnKOKSkjXOMY4rYTL0LzKwL+y6hfWm0omC0Rxre3sgrOJJCQnudLveR/6XrvX1lpc63ejS6arJjZsjDi3boZup7hs3ZZRnJa2/9ktRM7KK+Vd8P5eVoIetafXj24vZdMFpRAfDGPyP3BldVZGN1nX3CDwjAZ4+FugewdIv5kEJB/w1/lPyDrIDyGT3x+O1njIX/3Ez38/5h9Dst5isEBciyxn46kn6D98MjQU2P3a6Kr3F/0GLqGIGY51edoDBBH847YaLM5GjigCHrEZ+J4/2HO+vn8+uqHAkL+m1RbgkfvXtXyjxFaMGlPEEOAZNUZl2QpE05qTDelkr75QyMajA5NcqtS0qE9OXnOd/Ik1vdFd1yZKbuq7G7BsAkO0M1GRaJK/GRwRkmUBtAJH73hzIG1bF75kAzhVfXMjswj75u2Eqi+FiCHWCPWkvQPb6vhjM8Ki13GXRNDKaIu5vfLlasAoE9Lv6LDrf+0mcmZs8G9j7bGbkDgwiDjoU+M3Pz6nsFtTqJD3g0yuXLpuuNQowVF36rty+S/woyLNhcXfl8mbY9ycL+3A/4Po02VCy32XMZn+zdNgpKxSMrb0KEctrY/UvVGYw1b3RCyTb+pK+TvgBfK5TG83vKmiyVQE68WpyIKhrHmM5dI4K1PJJCoMdXYEvkHMzUGYwxkPZGR0QP7xGpL2HS8LOITVt5Y6dNiuEN8rdrrY4MINDxcjThiJZ5lTYYiWiXawpXFX3JB7vK1TTF/1gV0ShxyqbGU2rG3+3j140U0m4Hpg2xuTKdxh/+CfFNviVYI6BmGW5rVE3nZZVKaz0t3KJlG6RhfXNqXn93dul7lT/3nCDck1XKLgjrVuQI6ErgQeXety7L2owGgO3ou/lymK+tD3t2/+ZX7Ia3eidiXusJfcx6JYYsvbD8UUkTvvw/g1S7XK+5GFWNMAXI36MNFID433eXtk09nBhC6QHKe1dJsjKKqngpvQbVdBKiC7ktM0W4aTCgX4SjkdbvL3nc+m7V2yixWNtmd9y6KyicAN0fIf7MfzwTVKMde9+1enaXF54vBCLq8ouGmCWdADNtE9R0v5GMPcIJ5GrhkPrbaW1c2kdAvz+VglnJlu5m+OtiAhfMRUtHpX1rWYfoAxq6Vt99KIkxrtTBy12GPEVHB79yaVQ7reeGnLg/aCnNY3tLN8R4Yu9UJ0uFDUFflTPGFrFZopR6WaHxTeTOe/N866VMVDm/uHnvYA9gw8WQHwIylp22DX7pUcFCfnWpXZWcE9f/sjh8Ua4sqctVyGMSurnLL0gNjpJxYvWxrCjRajGfVKtF1BzmX38+Hc0swsWV/+NWrs0TZMhr5Pt25bHj2sAR+xbHDPiMFkhmtzD1G3rrllnKkGMrRpuMQlaLcikRcBqJMcY1/x30D1MHFalm2x7dLu4Fddo2B0DHFtvZ6N0nV+46OgDfiMoSnRq8xXsHW3Bu9blwQIitYZXpOXEfRKNN35tzoPwgxoP1cKhpsM5Z7+HFmWR++2aJg6ij0Do1s8JMYACbZ6Ex+kSuGGWmD1LIMm5k+zGBetIfV5pSD8nbloPfT8e8LAYuu5Vvbmfg+T0raUqg7v3sx8t3FAYj0V77Bfp4B5M/AUL525puJwuwcc2LlCrge6GHBxPM0dHlacUO09W3woV3PbntXIgtd2h2sCOYdixaM7/9C5Au2ci1KONxsAeZlQKyhz9uQzAmnqLe4BW338q50AVZUkxg3wNdcG4dX2L58qZhyW6KkqZ3XIEDI0sODLdGRJPtJiZUzlcVarF6ZNG6AvkKQJe8aE99j3R9Ef0xlS9FNQ3j7KCr3KnkFU3QvNAhgMLDcQsst+ujsa+9sYzJXK8c1Q++LHfWj4NYNRd/Y7co11sL+w2qZ/1Ba64gGgCJ5GVQgd/yuiZde0G5kGrXnL3bfsbTe8ZXtVnm7tD4noqbdskkjEEin3lDkH2yiGrsPBZEGyNunDrPAjyXx+/R/dlHWzoXZKRPZdVKQ1VQt9oRw8ePO6xoyAedXKDw3dmiMqqJXtUaaN9WOgXdOAvBbC0mKZVBW/SkrSO/46Xw1y2NTBdDKd6ileFn9FCTeb0jgXEV1F0IB63/EoNQTL1PlsSoHOXspJv09FHN+F3xI2j/FVpyR/5rrZm2q61GxAgc6sSt7fQYt5mWkAhjKaePuFJrfreLOvERln93J4AsL9eHc0ELUGDRUeF+r57eH28twxWaVrxhL+lMbojN83OmOhjBJCAxkp/PghXEpf7tJFULbUQCWAkar0laGDpnnZ070CxdasqeB21aUWAJKidZHe9PfMup5lylxhEIORBhNq9X59kUyAwDFL55lC+Pu4W3fKbsIurs7I/oAHS7BcF7Kb54gh3ls9rSqjwTDHvNOl/5evI/9GQ2blTEkp2421RFPDps1S51Xje2PVTfwGZtXIaOACSeaguHOujjZx3qcPShvqz8gbD4/cAF1BMWR1i2ewgd5An6oO/S6uRHKcmAezSzRu5eitnnjmK56nX2pnHukYlfHwgIy70rjPSAXn+21WEILalE9wS4Sea/hQfB3NwhhhQNTzDA0OJ1HMn2C63IId4OQvNhQkmTLuEjKtRbTKSPDJt4fUmbTOTTH32MstPcmADiCuw5ot9K5gDdMuM8frzY3UKEIYpkF8fGeTJ2NkdE2OFRgIFCDfuml8uTMEsUSfcfz4c5LFglkDBSnGdQq635Rf80YnripD1VEq0MTn+ZUXGF4PBvtQD70/LMFf7o93lG8uBPOgqegU193AXmFHEJDUic1Ip+/OR7pL1nkeOom96JRCoHUzMU7Jk/z6nUx9lwHynqOnDoEgatYItW5eqFCGJ0X/CzYuUur82D02CjoE8T7LUcxU1frYwIYFAiDdpODdORBwp/wFnXz6SGfupOcHvFglu74DPtJQ9mO+luRnZcEnyK30bY57DYrhTg/r9tho831TFHgHb6QBNRsybnc2clxEl9+bYbAWs0aNh498yAJ3Ctm+MC4Zj87NmaYF98ITHK7bhyRlo+npmKx8uqVBDbsLeQHNfWu2s2UYGzYVLe/84rrC4C22z3fjWbolYBS6/hOSotOe9CY2h0rcW9TtpVqqblEWccTGTjDHQlUefsUrcaQ1lqmqXqC9SnXBr8VYdWpZVNwEbV0DgfrytbdEno4iReAfGL1CDMqT0jgqnuGakWGGmWDPBLsuSQTYfAAQXsr0tty3vYJsmGHj909+OoHeDhLs1gZGlT8KKCN8XoQyU11DZT6UB0WXBbIQlymcVqgSY3OcpIN2H/Tbn6al94Y3AAbteRcs+8BiYTCG7iY2hV/LeO03vKuAR7i09AID1S0JIs9rjvDben1pmQ04CpMieAZWJcxbuQh5AOyZbJq/IjXnHD/eCrgHZ4tKUlEAaEHBtXLDPIfiIfmrY8zfynpGMZB+DHMVIBOUDphceYUwKnvyEnxynRhh8Ap2DCwfCk8Q56LHZzxrchYUIMdzvTCIgrnDNTnXfLVf7IMsP3TXa4kBVxGxgjj9ov4MNnWlmcPSxMobwxoWEr9zGLJNdf96CVSCUmqPkvCX1cGqMyBmLr+TgN8LH7w6ToLsWEt+sXVheRVG1iCsS0fdu/u7BXAxYRWHRePLN1lDhLM21SivIHEQk3JNykhuBFBtvMwzo+FIWXp08VHbxUp3c2VLZirXS+4ie1pcnI3R3mIVmjMSRiFxI32Y7bsrIRZdgsAln2YHWOQcxW/BaN3sYrfxX9faHd/6C7XlqNAgIfli3xt4rjAtdLBMBBEiScBlLeYpZRjN0sU2sGADWKbPKAWvcRDz1Ny/qQrxXj0te9mzoFyqmveNcW5ljbczAgTPCu5u2YRW3IIZVJOW/rFtlJyb+mUgYJNjMunTQTUodgSp4DRRUEo33KqFwD57EFtiYgBF6mJBJ3u35Tz+WODH+L4ZoSTEfic3BaMF8XRMY+NkgZdGk+5Y/RG0Quo0qd8xkv9dYXXgZvcUKE8lAOcP7g5k+c4uICmNA1yqwGKWUVJ/DVq5+rnLxSwG6r27j1azGaBE5Us5C7zrGRzRy1a3B5AVPKFyFUcqAnb5o/qdtWLNTSfL3QMaXrwl9aAsLvT/sywrLEim5GGF7UKsvAtTuRuJi5EOVKQA57lBPh6VCN+wjoa+77HHSfykoNi+BhBPIcS0A6b74VOHz9bb4xgV45iQYkjCwDklj34UxfKxDTUgLpfGfHOVq6VSKBEdT6tNYV6OG9olDb/H/FKKTQafrOdBqWzE1J6qXzpJPjfTApEjhm3EdeQUu7D3A16h/ITNOzrlANISDwWPh0qBJSLueClh3zp2z3dqwaa90HM19elOPqTOvgApk1AXqNXP9HHT6q8QfP7ls4mPN5I9zGWWorDfKu7yMhVBV+/oYagRW3B8yPa010wRy2J+s3ShodB4EYYviM/oj7Pqa5xQq8tTRB4/ya/4ZWD+seJtO7BS2PKMGiR18GUirrMUQuk892oZrbgktN3ZC+QaoWzPMlqAGvoB+6+u3ZLyuU8Qvj2sibI9/T9eE7xEHn3ML66F3QEfCaiQ9R/6PGRY7J3l60BYuKpObg+X+yBEm9jBHH03ELRbJyxvlRN4NH/6VJ8xPJ8c4G9RTPQ0gCVLrvNFweoxuPL2lna2NtTcpZ9ReTqcZeN8qdYZWGxflxCbkdG2oZON48bGSzNzg6DearlxJt9ve9P01twKWL1JieJ9K6K0IvdXoh9jjlICAOxAdGE3NhBKPiYu7bj9TrZXeFJumTbw20mdHebGBWvPlwAXa+b/zag5pHFlckiU5rYPjey7f/E76k0Q2QyqBTCiWKI407FEPonVbAhD+VYQFAbVeuXQkZI7ZmnuSaqlFHpWvaKbVY3P/qG35xewD/YAXtm52JpXlojmOEmG/fXr8uwLAbhrFxHqTwvcTyUgMUjT/NtesbJ0LgxA8EHqo868aGab4xnRs0qM3NeTvLxNfq9j9r83/y0cJw1M5Qg7lp/fkwcYVG0NZSXVVApBLVxgAaZ/0stciWB65K15B4u3HSqO0MhnKZi71spdBZvlMDK4eoAJ4Ici/IL26foZ6XiJArZNpoHHUC0C2F2F/4ZsGBwbnMInD4IK1kNhcwUvjAoF6X23N/skIipViOC9uSfd+7Wld2F7rZsMbVAnY3m8Y6JGE2Owl3rm5SnKyI/lTiWiWMNRneNznJV7cmrovbvY6aUio+ogkjgbwBasXLOhmQetJu4/3NGmSNequekCrudveZoD609On9xyQWQWRnQRiT7M92Vr5jZdoF0Oy3PfEK1a0hlzC4spohce6VB8Is+Q1ym3nT3lvUZXjD6EUxcOZ3xFoJm7u9qysCHGSR9XedpAs9pYI1VM9hTzkYalHUTfIxb7G8i2Yw+2lGPpW2J7/kBXS4kmTvzWv/mvqsRhJnMisTdcdOIrp42AoeV+3NTW8S8YNE3JHguFkIh3mpHQyZiQAgGlAvG5ug5r0BX50hLryL+VTE8TWvyoSycgYuwnurgSDwoMBghbepcgSPxd/zNutPW9GGEYBS+NnPDMvCefZEIk2h+CP9NhYZ4TliZZrQbrmn0dD3tRw+TUO+oHeE1J7zbJq4/RcJ/uItc2Q7yh1JvnfAy7KcmD4QvgIHPK42PtzZHbtxVZo37UtJwkLOjIgxUqTmD/fN/Lrq0cPrLFO1WRqgMb5x0gx3mtv0/MyVbGElyimiO2bxqbNTdZwHw2CmhLV5TUGYD0EfxzVboctaahEfXoymIXOFvJ9XJzon8/gaegglgC3bt4XZjH70tXbMGr/7PRLGFF9PniziT7+SG5spT+TvvgO1gG7+LkanaGbVtRj9Q+iRk3Su4X0BkeVnPedeLIZlOTX3TH8TG08E0erdzd+tH1nffUnQy6kcSNIUZhoTWGhaRcB186Dag3/v9vOj0YRbdhQng1tMY7Xaco1yDLfQqb5TRVvpG+bEALl/TnXYyNbKnLoKwc5IuooSh6gTA9zvuKo77T/huf3cu2boYqtqwKtAZZiYHtcdvf1p1jhjnOmCZGV9C96S1q/MGNxfHTq5elhxlLdzputuXmewsdhZe56nYmk9IHnlypb05gMZpGUXK8shUEdFIiDuCdSGBqyMafIUPd5NS8yD8D6zIs5cSKMDKmuKhbzs7AgPoyyoeQ9cITWHONxHCUAkUqvYoenBm8AsCxqj5RZ7YE+fpq+ENH/gkB0wevKPu8REcC7U4yRuQEZr+rfUUP2X7lgUOtQqKDZ9iE/9CxQb1+UwxmET3xQDjLZVbGU9TD341HCTOsHHEjBcCxtmuxMBj+HJugknaI+TYgUfrXPHR5IJFt/MRSZJlbgfm8SKfUv98S42yWc4+pvEu2qqey4oFxRvz9cj4/+S/HRLXUw62zhTwkaseielT46moZBgUkjHzfJIh7h3G0KPYqAIwwxEXdSCuWxr9PSG7iq2Fc6fn9umIYGQ4jWABUHmVJ4jVC9n+yoIA3jJWfOFSS3NbuRm670pg8+5CbMMPcwpATWiEJPJOhnPDTWYB7VjG1LH1FwUK7+XSAE7XE7OzND/YvWptddnY8rZVWDA0UtVJBT6aVT8rdu9r7BTMWIr4j3E5Rxh9yD9yMXkxOEh5QKWb/zhybkpmwj+VcJjzBa69zbREVT7u7KlNcQvuAwq2Ab4j/KfHauVJrdTl23sfI1mSQ3gWxAHmll1ZIJFCFPtAdL4M0UshdmRb/DWEzfa4Q7d4PCCb90wSFaMXt3kqiaofBvcRwbu6FH2pGQOU7hVYlyCUz/XUiCnb3BdRM8+Vmx6JF4LrUKLixpP2c4dED25MUpLM1PT7QbKh9z1cqdLvtjXSUn6iA3hKMd/I38vKFEG4w2w2aTMuFs1W8+NkkBv2zNSKLUacDS/aWWWgdHIeuH2xJpQAb/YpGfZNPVT/MSO6KABXPaaCSqKvkqXD2hjmSoo4TCKzpz6RvVqHS8L8+C8swX8DA2lqd055xh5Nnnxq0xmHQYWJ6oKx/Bu99rkwiaFxi0BXvxif00k0xbcZXkkjz9u92ddclSqX7OoXHcc6qSPUpFFNtRr7lF+HAtb09hd0doh1bdOcCYcFwuug08pHrBdmvGzqBA/xRPEXMPF8fkGyc/coIhY5E8FnMw6lzhYy2+ZFLtks37qP4n+hikKapoPzoSVnWnkc6cSrjGyAXa5yuTB3Ldx5JXlSEX4HzBQBsSfR5EWFwvU4ZUaMVb20P65cPSqEuiwaiZFRH1ks0TFLsIGACuQWrc4I+TkxBlIbIHqLGE0ZcE7lhGhVVB4hkgo2Ecvn1xNBKUyQ0wg+U1sH/UT+/fvJaLeh9U/8Vz2cWvdR1Qi0aJze2FJw2Trnoc6jX+3xDEBrs+kO3gzBgFer/3ZUdCLAY9SRDQfKzXEcn4Yf14M+aP81fCQmMowi8O4t0PlyDCLzgDvtoAZaWjGX/H7jLK6/sFvFcfa5ogalYoinlmg34tN2FqPe/siZ90WBNBkVNCayGnh+7QtPLQRc60fRhatlto4MWZkKxyEt7DaHQCsyWj8wtVw944zvMaykRAsufplaEsfv+CM/Hq0OVJoHwWrOTYIWXGk7cAl2V+oJeC21CcqEiFRvV87ETgZJH+dJ+/YNx78iu+RzUZcwvA5zhTOiARhWNBmvZXIeMCQcLmWU9qVU9dTNsnydG/ZkxbYGiHjX8Q2okg3XtraDkn+9KdMeR1r3F/sjb0B9+wv1LfgoTbHZR3+7HyeAEJ3HQYvteuuCzvrn+LYwZ3r8tIs22nuiARXj4Ppro6XOgIV14DFytF/rHy9muptHxPeNDte3h97yR0x6e2szY1EaBT2xn4h077QmHE5UYvKcDkYqkiHYfwbdbWgLx8VIKkEgmxmrDGu88f4E7KZjhe6aEH4GHnaBo5VmW6NPO5YzEWlbYJ0RgvfEJGqhnMAqQR3QlRQ8YfazI7j1mR5qOvGZ81IPIhn97LB8AMihMqacX7fHKM1IPeHr5gmP2KxishSCgJ8QPifg09NoPPa7Q3x4GjfwDJAJ9kuBaXoA2D81EkhzL3YodRG2CZI1RGrroRJDKLQRpHGP1prD1gVJYWHRIQdu6gc+0r/grtcT5uCX6YR0Xn4Kr6AKhUCZQa+QRUIU2kmW7uxjUJlf+QqHEGaJk1V2OmXzgBV7mkaULRtDVNDpMP97jGmwN89MoozFoC6+RcP3WOEccWiVO1WzeQF3HCxFrP3AMYODhddj82iGB+LJkS3d6XqZXpxJz32BXV4G2tyIZIVC7oXbu9353uUqI8TFlPrOaxUbR0v//2kMXhiEZHoSpHQacsjGIApw1VEqaTKXRxom6CVzBD5qMVsAlb8J1N9z0WfnBI90gdXNKheY1ZgCRHBAVWIoxGTZc6ENYZpgPMIBF8C+R2r4utxG/yBZjdMC0HLIEP53DMYXCMtBKtTvqR6xz6xSFWjBYDKbYleAydN6CuEUIlGt1GJyLScH7/0cfrZxysAR9XqcJua/7aIrR61MSbIJU3SJMUILuBfOswO2MgUj0DtjLWWuEzHU9Hex3MR2sOIMN9rBySqja2s4XBxSq5XW67GHs2Za+H30Djr+i9HH2m4l7LCu8YVf4DudvWjMSYD11qLW7CGzAPMaKrwqeplMnKfQ54zF0tm3DrmbslIK8ozm+HlDftt+q8vlpAI5oRvQZfH/pzdWAWPvqKz9wPznuBoH2IofJtHysVjkFc4Vd/KN0xy91KAr1dBfU5j4ZUVv5Nw6hM0NSU60l5zots25WajxfWCkn62EZJuvWGKh9LRgIbtu/bKmvBfJYlXb+6WCRrEFh4D5dlUXm7nLY4Pid0gZyCYT2B0Q9qup1iaWsZxOlvzmn7OoOAyhEN32AwcfbQoaeXbTO5E/w6Z4WLz2/Ov/a21sAuMDe3Rl/Sw8CYQdpDPqI+KxgcexlaHfMimJfCugKcJJ79PtubL/XaQq8xbPSw/losJ7lwCWF/34vL19tkOCTfZZIsJpMjyzHF3hEoVUaFtrv10AwkobrkUUSmxXiRk2pmaG9Pngt0C4L0Trf9r2W7C68Pe1c56a+ChONT0qe1oE62zh7y6ohskSHQ2jCctV97r0InXNTBwDeXI4pif6NXIYIyGVB0fWylzeMUdRIPWckOmc3w8sWhaThIYZzfYXJBrXlD+l8kFKv0c6M8x8Hozb2V88ZxvQyk4SaUN4h8gwVIC0IwurRNl9XxbvFdN48+5Qf7K+/ysoh8zOEyZQDMUyNVXJ2/SCtMyZyTGVcr4t1SFRLyNnuWSnvWkTKtBpImWMphYJoImUg6vDzLfvraPxBlqFBdbLUdnMC82an5abTdqvHCShmzbSNAulrgaPg9bdR9NLVE3EcognH5sPEP8VBNYl54sUrTuMDe7KI/DitK/fHNI8wC0OXK/jhVUZ7bkKcNRxJoIgUDp4ilpmzJCKPWr8am+iORf0eRN+BJMMOLCM0qQFjjCoqcaeYN4Ay8OeRgQTKnn6lYJPBKmERF+G8VpctTNPTF2QDg3M8A5cLYJ3kIpbzWA5Z3gyhDJCYf+D+FDsYlfUIU+BsO7zV8ZkmHpy23ARIBi0j6SO2nFHWJa5WJBwqJtMc7C+aIqW8XeOSFIahw21Yq6fx+PWxD3hCrrNlmGHd3YwOpZNXlw67k1kcTapV2cecWCKPw067wDuqlTK23ajQmbWT1YyYgq/oBsbxbs+mj2UbbeyhSNfALwL7uTuOOqevmFO0mXt1u5DGIpq1ULIISYuKv9sIFpTiy1h4CEQujkp72ZMo+YzlF6avbe4nMNmwBg2HCHfWLA0Bf9DyqB+3nIcgBPYaR20MJveFWV4KkuwsUehLCFZhlakgHT8h8tIlW+EoRDjxdX9Z5e8WUO1PmnhScXPQdDcyF1UrIKXHnfoLYMDKXV5g6JDn3IY331HtQjEwi0E7VpGTiIx+rfYZIYDVQop7NGhoeXChB6NdrJzzcu+le6swzT1naK32r+T366gSwgrIo69Ksic6ANeMoscKhqHVOibTVtHcQW7KIMZrp2adPXpVm463tZ5CmZmFDRg1raXuhjujH4tlK6RcpSHApS9hlL+gHFTKOYclzCMaKEkO34UwXcTMNbTc0J3X50xb05noJ0TeGnSRBXMlO5qqatTscgDv1LUypdhJAvqSlxGeb1+/m4kKep2T41zegW7nKD8hQOFVZiwTtSrvszkNILpZv8aDEpdCckt3TtzTlT4LSjQX8yvR8oDgVe2cIzAfaM0OijHeihYOzdzV/CFs0rZs0hsPCKwuKcrdXSTYpU3kGp//5YBAGt1C1yoa9Hh3PRy3mZvRu8Im3vUtRt2ssUQxh7zz1joVIYhQEHstw5HSmeVp1ywSNBaBt/4jiHvPXGyMSokDyOSspmoSwrqqKVRx2/HZYHFuP5tEiHb/qclJERBO7FT9Xf+q/k/f878lQAUCs4E0Vb+yhVNWA6aWc2u7zZPsZA3a9RuPlB8Vp3HIVc2TOkC7Vxxp4nDHV/OWji8hD5eamcyWDVOTXS8Xu57mobbL/iNZJrnhDU1WfBsq37KKIreFdLik3QiNScIwzHQPteEo/FPNj64ebtk73kSdclQu4tCFQZBaZ/2zs6eDReArQKVsxLk9/LD8i419QZ7useDcMHRVKVUGPr0IdSNi2vb7mbbOoPMMp8UfZiquIAPdXbjdQ24e77jWr54QIEpwHMc9M6paPE1bHyIpvvHrSo76GGq19ThJ45j229zlgGn8GrVnUxuvTDX8jTsw4u50Fc7crPDMZx5eOCIBdjmyTyD9s3XQ+ooUepbLWO8I6EgwYgIBbukwd67vOK2ifgYg0DipOuweRxkVbiFWlcb3kyOBknQDVhnPoWU//PAbbmx0TOa3q2pDHFujBtwzi4gcGcNO7UM6qv+lCSui5o6YMywugDDF
    trojans: XdI600diyUUHWkSyp4iQhq+zbOcIOY6ifzJXlVz2IqS5X54AAjEOOOxYQ9fAX2/0/rZFCmiGlRktTG54IYiePEqx8FdtGnoA6tU5S79np3hjucGgwTdZ5rT+ljhSFj62++s+Nqvhx1ugiJbOSrNq0CfrO2Si1WCVJ+i1Nj74aVBxfN9B1D9+ZRHKa+QMokNpjeifwa8K0nhU1kfqUxxsURZpbW78f/gQSCaWABJuS3UeGdD8COUZvLFbP409WlLV9wwCot3sxbs1dhDgdz0ZmEuPAPpGghf/6HGcdr3KVqf5VmgCuj7eiHy8X0ytHtdiPyGPaNtXbgcFRuZ0XSeQncfaiBGGHngQpHVRKFCvBeqx21Y/mWrXMRvf6mguGEvWzE/GGd7k+sWW902vCQJC0Cy+7vmaB8cQwOnceC1yoriA+BYJq5fzEk9nlIVzAKj8x33P1P+XNtBOecsLeVKTBpnwTpulcu4h01x6c6ISwy6GHlHaZwX4cAji6SZ7y1r5dwLsfrPbkb7gBkbKJEgrvem267eXn3m2uf9BXmU0RegdlJaPEtvut7FZADVRHGsaSq6buY5gz/bW+8PXpwunt/irBdcH4grZ6N4z3FE1tJKAsh1siLppBzwqFugPVWx7R2JerJpV0q4EP5rZ+WTPe4iYg5TsFu6gDDwTZDCz4dPtl4XmC2zgRAzLHZv8hYNuNoHtL2YgZoLu92jwyl6O/G09yBOJoVa8bkUyqdV4B//etUJ86VwF+M4qroqJV5VeJBN8KMhG8KirqqFFEfHjeW1fkS3KkSgJye3uw+mD5nHQr5VPELW9NNql8xER+KJR/OW9bCJvcmWYVbgDFkbCXAc9R9B9w0Xzk0toIA6OqG4fuH3vTU5GT0qwgdWGeZ1sIjWiVqchxeuCPMbpazPgV7WtFBBVlV8qmWRdOosuK/jsVoSEgs5rhDp7CwgSO5JffF7ZsQ8APXA8Yt9HHeDZpaxu1NEhkzB+o/1oI+adbe0IefA3TvfSd5Kxlghn1Fnl927mc7LoZPHqAecBqjtDeguftr+UUH/MMFeBapMjm+1LSl7NenDT3uq8MrjRyZOaRVGoPdeTV7TvxrFTQVGo5CKCpW68TFpoKI4A8QCaVbcLxiGOf3g6ufgmewKTl/Dn7QIt/wghfEbSUM8aWxgh26WSVUI6mI3tSUCyKiSi+Zh4gvRQLbxCSf80tNaJwE5WOK4FmU1noPiI5jjLGaQlqqc6So7jCEU+TFZttr/9WBVPHeOEII1a+0sdGq/G3ttmM53Ekz55Uks/gRsvaIMh4Q4Prv0cGB5O61SSA8Z8kTwYM401ngz2mkZCkFUlLfKWWVYJRqaZPBXSZDNDjj2PgT8LNMoZJPD4XvL9LgLKY/0sJYkAvJSHCuQqmyGtQtcjPbcATbUTtR7PajjAWCGEEkJOCy47t8cUoYmcDYeZwLY6/UCRMZEbk01NhTwoRIKXi6+68nOpsjexQ/Tnw5YTEEtHnS7DZC0v14uBETeTM2pn3+SgKRqdkxgP4XSPeIidsNyKGe873s94ayrLQbZTImNYl+TEy26AqF6xEVUPkWgGOmPBGty42Gy5UgB6QygOIMOLStcdDOe3/26nOV0/0fL0v0p8x+Ce39qiw7xe7qIudiu2s7hp/xanQ6I3O9FT3qFVJ3KRPgMfItMV4S2phg15PEQt+ff9Qiwgi4I2Zj+GXS1A/k1xMGMPF0YVIMkpKn4gb1vL7gKjai0Bnh+s4FHEy7sPb1icXZfwBr48rAiM95APt17mo88jl4uc66EvINp8yGIY3BvGMazLKfh6TuEaaV3jS7+3VKnzzcSgbHpJRcLSAOtFRrZI7XjEVuwAAOKdbM9caXdv3FPWn13GDY6QNqqv99hj8f2gT7V8NB9fvlDMU48OAs7dZSrj0fz3y9kY3MOh3wMOVnu3Bzte1EbBM3NsYJgheH7xJ7G8Xxl1+c3rh+p4VIh38egIJXKakvfNxa8VAppUW47OaV60WHcl1j2Qsq0eBN9s4S2lqyLrwWztAOVGllzTMvLu+KHE8ccS7zZkUiWGLG6KWlP0B8BeK38dqPaahgQL3CvW9/CMvOE+wsuNX0V0TpZGHrsmgiVdX6R3bWRSU4opowAGR3hE8VNW2G+CNWfkYLZfnkkg4+Y3uKCt+5ifFAfJJ3DAfA3GeZJ6MfyDZZ6qI1I//4Yacg7SXBqCvXOEKXcMDHP8nrROmMs8lGZZDfTfWTtLZCZL1nfyaxv87+dOXYeoa/rNk1VusFPuSTjIdPou+dkJzM+VURoFwSp5n5uU586m9aFBTnZ6O1aRW/eJM6CBp6lazNO8LvmqbuOxV/XK9nynDoaG9FxYqT9qQ1FkZztqXBLDuV0vTe7/AAqKIZCwQDtyzA2S8Gt08pLV04dlYPEC3P5j8nReW4x2pRNEy/nT33zXQMtB1A6K5kA6+Rvwbk1MmJ2SMBu2fMDu7UCatyivVPdVtiIyejlFUzAR/NR4pLVaZLGbD2B6LcUXv9eEbKBtHvHl1YN6dn3Rna5e0R3tG1fC3nqpnohvgUr3vqVzYKBYHEp/yrXULAQZ1Ot9tZ2JXiAJrNXBF4GqWjy9mZ0VaAuity57qRdglth7wP0mv4fMG9xvQZsIqeH/vVhvCOvFMJxJ8QxbFbx+guxt155nhfv/bysEuGghXkXsmJmExQ5sGyVusH8AFR+MV9dndRqNDP1phYHW7Iu7k7zk9Z1TwVZHj7Bu+b8jdwT1EQmVE2fYlJl0SyYU6mPAmphOJRnxd3HUbv1xzwoUCfc2lnqoPUAxoFnhdINLHx29BD7ll1yljFslMXOlMIkp2r0CALSAmjaD8oXKo9L/UbUtD2ZLUkae6uT5tcFBFc3p1SHxoI6ZkwFM/Fq9ShJkIXJX1xYOgELBJIWnnLIpKdBMQ54xd8+ugCt1LyP2NOxF6HLPNQiNUf3L/MYzsPKCyH/DVSBx/Yf/yFdVad5w8Nb58FOkTXsXjiyXPeDZk5IICybVwM0/Rgi/RERfkVBS5A2k3jW8rL19mH7B8A1fqyy5Zk/q2pGxBjfePuOvIDlbRFy3OIlSFyNo3CMybppVAwyqXG+rNCh1Bm3/k5aFcMY8yji56Owf3Qb7dcVQhPrtYRjEK9frCxjLCsUniM1yr5WxmQYX1b8rgJ5+LDDWACs4wptDbQn/IHbkRqtNMPk4usJIgIynJgyE5k3qlo2f19MyM/iAJOSt4LLHKdUwWhzrCW/q59Qobk6fWYVsarTgqd3uppRPTTAFqNbGfnOU+4xRjToI6wko55f2lH+XejilpGUcemV3r5Q+Qw9L5rdmeYRh6b4+cgSFZYleVC7IavLNYfeYJZLt3azxRv6mgJ7I8CAk6aeO0ziHALaJnFAbJnLGPuXHVKPHVmRgzvii2plWCpPfBOUhb2ql0nzoBxiOvN+AxA0ofq1W1HJ0GspMQrO4PRjMZtQPp7ax8BG3ZuqH7uSu1mfyist/WB8JW1wv1PqTVvb7D6GGXSRRvfCFFfkABet5d7OKU09teVD51aU9c4aNpoNhDY1ocjqrozA8txLsP1geNT4waJ29RX1izsshexudi26Xgv9UF8i81ItPmAL0lDWRkVrI3IZGT4Wjdbo2CTdURaakhUcv/lphKV7WU1OUax6OvtaiLDayO6y8rVa7EuzbP+UwnMOCuBZy+loaonjX3dJn5pzrP+KS+3z2+DVGA8MEIM7kZ1ucBdEnWipuZAJz8HE2YhZFHeeI6LkLtVrM6OS6NteVVo50nCUe0HbtKPBjM+7a3yHN8fid7sof+2evI89aLycGA74U1m9kMSagmo32krmjDOri5UzgDI5H5QkTf8YeSRfqKkWrdKHxKlc74k9wUVszdMkzXqKxFfbMxNkoA6fYSdQ/B2OF48j6/ZMlzICt0MhUJsv0Tz3lLLrMCxWLxsN6ocbrpQAj1RnNlAXQh/oeGalakYBWxHOnm+fmYumK767vqQr9bLBSL6uLe9B/CvCQ6hJRH6sWhy6XcDZ1ztayx6zqrMU/e5LrFJdq4LJWJFixfB1YIciBAshblUlesv5wVasHNvzWBVIoB6R6aknTO4R30kHBcyQ/3ywc72BM9uJI8dqmsExvTI/mRXSi4PjUGpyktWIfOkga7tjuSrKdpgIluRqpKJpBbgRKqReWQ7wCyvUU1tX3RLYQFDAB0VpF2YNOOz/erlCHK7XpKcoSZfrJ95GVLWjd07cvIJRKUjwettlNqvIg2vZK1gmPLJOHPp2aCluxkss9DtzDXjzqjoK6n+WGAJLmRziagVMJeL3LhQM3tVMZyvWHnxvxz9nWM9kqRrEs5ZDXI1yze9s6r6ngrmRJFfgejh7GvRDcS2zUpE8NHRteiw6bjJRTP0OvuLW3HlQxw+aZPyMIo9om1qg+MXnTDOPWhclrzMxdWSUBJo6J/2ZLdb/K1ZXZm1FO+ADb3GuPdexlhg1gkTdZMMKePtlSUAF9ev0NtpwOLcWtI+5197tn/15Iz+bj9RfJt9pXaG3uteQZNmzOVuTZMriScjF2+ES131whwJ/83YV8CkkeIVh/POciQ9f4v02FoyvFkLoV0oymM1dqN0elnDQWnF1+oTOogFihGAMopoDmTzpDgdA3bqwFLu1WEpMSljf2VvXPkCejC//GJ3q8LYbZPhWvKHbKWBvWVU8nLmjjHZZXn8bfyb32/Bzd1rHiX94N6g0/YppBAPiwYhksbBssBjbjKv3o7mJTKTPw1wMgFBZBg7KuoZk1gFTtN18kIVcNCsKQXfW6P6WLTJENUmrzUl5viOFq8apBBQ8LcDbdQZZHqlEWkIlt/oP3xdy8VWxvRyXNRdXfk7TO7spRpIoYKyLr7uBjcHwa0rvuHWj9CRUY3moIzuq3PWv6ZOdoQeRmhlT48JQofIyXitgIQ/Xr1K/6IwjyoRB35+CMLcUP3VLI+3JyPHHliq4v/DqgTUGdZ150sv6tpv/JqPZ0UF4InaOmy0cMKVLqlxXn8gOKlu4dIxyEUAD+iaamV8miSR5eS7IBoON3oleKG1SBzpUFMKQrz8gE4mnTS/n87CvRsRpDYYOCzgEBV6vjqRssZZqx8JQkQGUBK9bon1+a7DxWfl6USV4YOePafbc+SX19OkZqhch/09XwBJTKbtGr7l6aUayInppkXXwHmAhuaKb5cyOW84zav9XUpLaq/sY0tH72FhAk2TQsF9AH/inn7NBwgLk6IkT7bHmmrtokzCYmK35zg2XYPiOWZDHQ21r9Zk0lMXvx3fKHJL4XBZ3kIqNPgVPDuXhX6QFaARCX9L61J89z9atYTBlZ09z9Wk6lmVteZkjIqKYAD8ISzQg3iu1hb5TQMoQR/xIVwbszrmYCHXCLKBA/Ux/YpPBCpUCYUPJj10kp2vPNPJF+xrszS4EUE+TOmKmzkMY72DXFRSrxsM1i5Xb6clG9CzPcw/iWD3oEyp/0eWFNdn0ex/+cn2dqvzrMrhyIz+i/q6N6t5ksDrsfJ+TNT3VFAc1jxhdKYn8QBLRRGCpfPTcWN6BS/9al3Xri0DmcGT0CFRQ1Xnr3hBcx2GTftqyh2JTWhX3lCHLFoyti5KnWdBjdpDndLljqy/zhfcZk8wJ41LRhFMmXwf4i26DAJSaAqEpxKGuZ/JFc7fb5rtn6V4IO6GgDTluhVFceyQL7WY6xAMc0dYKb5tW6QL/NvTWYNcrzOwMPpGXSCzx5kL85p5zmhsDyP6sc/KuY9tg3USEx+xzZ8/JYX19Xg/NqqkR0K1Qs7W5ma7DdNFvJ9XD85LStpF+vOv1z5sTLqdPdiiEX/RP2I43jcE/oLdTNlT7n5amVv0QrKfswgDJpzrbHX1Ftu0t2agPChWu1qN2EUP4ngbbukd9WCmdt4I+4PkWChXfzCf/wtzZe9of0bvSSqCH3LJj6Av2fQ3Ccbw4KX9vZ/QBzEFXCUtJ+YnTNWPQly1M+clQX/G0SoyIE806+0tq/tPyaRTC9ICj8nPZzzQe716uPoWVybXmy61BIy04+kaAODpCbZgZMDCezt7JeQwKazKU47gsUYqk2nfULNN61Fc/TzeYHQTSjmpuz+mNOWxo8+5Y7N3wprutzegT5UO6UusY4Nh7hrK41ExHhjf5vJRysJ2GCZIcqILHfMi6PidVq3AzrXPcGtqazDeLFPHE9sU9Fhr59xUzj6r85xi+jPPChMk+qjqxguEmT/0bt8B4EfIzmpZSeqo96TqpQ+67SOqil5r781vsPXTFdwFGojsKwVIr3UOuNnwNxEsbHT9c7bQVpSFxEp4tWdR/4AOG9n1sS45IbcjSzk9SGVo0ARIUdWC078D7oO7G19mWv0vUApUrwnQbbFGYNzxkzjYks55Suync9EHJgwGUwemBWQVcvj2yIAvm/YE9PwHo2P2ETPb1Ph6NsgzuVkB+wyaSk1cxuziHq0m0EKn/Tm82B2vAJ816N18nD0ait245wb1oNGPq/bkDs+kuvHw4JDfwbtZfXz0YaotJoaF9ZpPYEgBmAOnJMi4ZnXKY3JdcLo3H+UKoWeFVOkQASFsJSpQ0g6KW3AJflVj/Fb6sLlTuf5zPFdB4SVQRJl5d6W4CnO+7sJErWLCYTo5jboixNvCJ4ORv4VbTC6kwkxSy6AqQx1yE7K78o2M2/z/7XuT3C2RRJFy+7j12q1lvIjIrdCKJv13kX5WhkVNjF2jbnkfmWRtbxbSekZ2sSFlEgrEmlAJ7J9faDoyWhkI54ZLcjWFVBZ6Dyw/aVGZn1ZJ7NhZgjq1PnC0Iv0ZoswpLmhIc7QltkKs/H05GZS0qPDpIZ1zK6ujhp6S+qoa5eSe0uDHjifbj7zkz1lfmabsAam0S5MqJAiwnUXJmCVnG+isIqdOJ2dDuGiMcZquoUzBfFiKwhFYUboDSrVDIMCdy7o12aG3adjSf4PI6DMObmlXZNsQ7qfdKDSuMKHijxdZjpZcEHU/L2GxM7pjLOyWLOsgDM8Ls5bu1pf+UwlHcc/bCtLhjRC8E7XKIZx0VsTZVajftQF8080y12A6ZsGquO7rEjseGar+1FIuzIN8rfXipHkcdNH3dHk5gdnFc8gAkosNsiFg0gM3QHypvp7qb7Q4jRBJCKEMzr+q8WthqiJNuWwUHtOufk5fonTdNmhbgWrZyE2/Af0mS10RkIu2w78npzsLm3F1JPxrnwDuoOJtF3x824LerIR3dFw8ukpvkeHEj8GlZN9facVJlpSD9lot9rpLzfXs9p/EDrhBsb/f31oE71gkZndeTOrtylhTtU6wF3d7gQONciGpQCgNKdQ65A54+8k5jVQwaSoVR19ZRCCD5J3hDZ/YbIw9VdKiZSO9N4FnUj6bTXk+TXejscZeIeaZ0PrC0SFlyJt39UUr/ME9piF/3DeKmOSrpOlbeCXyOIMshOChbdW1bjo8DaYkYAhLBdEHPEfyWsPOSgCxk+X+d613x5/kkQHjGSJhxVOHnWeAw/vcZyP5zFCbeVexYeK2/I3AVbjxbasTCKVnni3uRUIvNpJ+VZGauJIaC+etW2fIwzgNiOBN6+x3J+oaM3Fovzy5nGWc1Rl4tSwI17Se52J0lWYwU32cGRPcJvNaRWDxlDB8hfPf6M0pr2wbp57zEhRNFbpu+p3XUOtOnPS87Z3ShCTu1ssEnzmMpT/60g+aV1k/W8z6ajSOpiWNuge6ErpxgSTkAt2Z2E/UNotzpCgNXk7X1TrSsjC9/UTz4cPLT0G95+plP/tpsww1TkjGKpBug2iyagcuBG6RtoFeoRMfRktBDPwEowVYDCCs6/tCqJPKnIzygfA5yhQDs3ZDPli+n58qO9WEpUk1mOIA0MtpN/EfxrkunS/6MqmkUwOVg1KIHgnWv3XJf7nc3Y+89qnS6iECdpZn4igYkwzG05UvjMy67/KKKI1hnH1XYxFQjOV7IW/XXDQ1jLTbtMTBkOHRGKfrVLKktCh65bzLpPsp8rEaz5Y+P4qHhsf1N6FcA7OF6wVFkpnoQ/1voPbtvwqqpUbBkD9Su7bZ2pihj1cNjqI33EtDgYQMAdXil5wGs7rRtUH06wg1XQTK8xWRgtMs4676HkMWkCbk0sLKc/o5Kdt2dnFJ4XOYMufERWpQNYxyScwK8xyn/iTG1OWoZEli47EoQ5BEgGJKJT6KMYZKee7iTKHBBhZN+cxJO9R+oSsSTAB7V64BXPaYWCmP7ndiI2sHnLA4iF6Cs8Ye06ga2TUrGzdomA+/X1dZeQn/1DIXf4Ou8lZoWkSqFb7JkAvqNxDCEro+Ln5NB5HVp79i3zCatKnQNhvmBQqBpwxmj6wMRkBmwcVuKr4Sex1STe4uuJBj5Q2xjcsQyQ1isLADFUHHAWzOnbQbKAV3aOiWqIHSzj/M9fByWIO+NI0MgTsFn4I2E1+blAUz37al3DG0b/3LIPyw9SyIrisGAi+9/Lgussh09otpY/LLIbRoY80Jqnj4DccxfDUnjYOQzZEj93TQg+/jk/QCxavJefc3b7BHiNlKH85Ju+JsIl2xwhTc77g/9DP+hiruK8VgqPkXh4K4jWYHyOECcpZuYwLN53+CRg/bwTyglN/7MFO9kaKafG6vIwiDTStILF1cgpbYyOatPugLtR92479E7VIi7dvJgKRZyvLKdrTzDB5Pli8g8jtnj67setwNOJ5KdmA7V9yfLf8GTiYenVL5gDw0kX8BnSy2zuMnkpAaEQF6J6cVCGMjKgxhPNiHHEbZyuu26B+NLdTual5yaOZVuduGwup2U366vPWlO+pHODzuE1grmpYAqfYeB3SNTEnugmv/arouzkAWISO5ef3pxIhaAbMx6V/38bUdcEztLS0TjpvJVgIBqCRrzjVNzLaz7XGgmrnUaMTEInk/lLTAHcIwU3Wgt2hhLk5e7HS1nvueu0aR3stc4abnad+oRzEck9S7ZxiV/WTdHpxzAphCbooTVXDWlhLDDzYSCg2Bb4jC4EIBr1vi8nWIceCMe9Ttx+6ngdUcwnBKuXuPgJiiszSifUDubaKFJr9VBigZ7xnWXcg+SbQJTCKJUEGGMS9ukjtgG/tRp7juFSzoxLDC+XeLWz7vbK1/Q6rF8C9NDAVEkfzW1RXaBRYoQFic9hUCnclSMFtgWjgkT0hOvu9/i7sKq37OwzNqkC/VNK29Oivz4oZLcrzZhu6D4ctIjia8v5T+AmHu2sR0c3cPEvqjY2ZybIbMxwcUZQBu6ULeSECgFrwHAZaMBB5bQrEr5EaQJmIJhMezB1fMed7BxZoljZeZwk2dcfEFmy+RU49Ef8bc6VJjWH2MeOTq5CRu5edt6a5pmbzui5kZZxd7kw4tCqS41mLpgmTcweJx6tz20nq9FKGv5T3ow6GYrSqZ+Vuvwf1DfYScqPOYy5gOCoKNJxuo22PJj7+aQ9cEHD+e6W26Gvo86/vuXvKwbSKKNOMmowp6xzVyI1r3zCMXKPmHCJrCv3zxqSKYJHj4RnFea4xWE69AlZqgmKwBKa3wIq8MzjaYKDTI4X/stFqAYEQx8zpftHxq8S98Bo1kwGMgIUbyVwxedVGyfhcYTK1iwLRX/K0OpIqDRq73a6fEyDn0xr4TJakb6LUudU4hVjSo+nd4ZI8zJzQfEKsrZx2qA3rrxzT2j9d48Lrb9LUUoBPZNp0+7Okju3HQPWUgjTl0OiSou5y1XLt4RzOg7lCPYwLG6ws73FV/oY0Wcjrzl4H7wWCnWW6u9lrHcg9jIDBr43Hijy3b7JGEnss9tx/ZktP9T2l7xFea3cKBa8qx+0kat+91NbsDfqdGgjwUUogAjhWgo6cGaW5OOli7mmwZF1iAsAm2jw/dY0gti0K/bqs7/UGXA0qZirL3gRxni/FzTZS29+4omquqb7zJdv+VPqc/lWpVZwDZ4AFWF/GJ5ecrCcMJUnxT4OYHTCKvmXINzZ41DglBRZ5Uiqe7BtLtqVClgGC3YqqxrQx9nR/16G55CVllZ62bFr+IswnBQRm6n7oyegT41qQHCCpdrsnE8efBeXwRyVUdhP4lZIUimBYTGQD2LRb9z+p7ufb6nD7G0mLWkN6mt/4kWtUoOk54TM8B34uJo6Q2sfPgnh5LIml2l0FOif1cTsNESUxLYfpvQ5pKiqBrRJpZB88FHxjhVg9BfswnNniEJwEhztaAbTlntytPxys9WWhXh89O+eSorljwuRQ6M8bKegf0aa9jrVxteIgZ/YNU4Rz4A3xwa1V4ZkzVTkqhSqJxmRSjxEu1Q35aYbJNQekv+8kNXnuY64jj00nE1svE6sL2d8dA0by9bcBsfpaUSrtqShzk0U1vjzAifI+Y2ehraxmredPc+A3oviOE5OzdDDkEySJEsHtG1KaY1DEjE1ybPH58H94FyyJeem4d9MREKCtzHTE9EFdp3W2F9tvdRMO5VfZRm/JF6AlwYiasnwFFmnn8R6Iql0RDw9A9kmjDOJmjbVgkjzeXuSLC3nTtVCpeuEJerIQQ7uWjT6h/wqKBtSseyYasVG362VvVmojaU1Z6zzRimYzWkp7zaDG5P8XdibwvRD2+F2GLyYXHx0Wh41LUQQ9pydnuzw5nfun0osvIIg7n5AHq1M7t5ChGsazcZdTMRe3zHZxuA338gPS7WyPpza9bqh8N9C/+TMO+bRIkgBNya5RXM7v8cdog1GCj4hpRaNCGOphonVEpkHddoipRjoUnc552efB2nFbOMNAaOkjoxCYLnQkrShi8v2tBIc5MBSfUVIlYaM25UgbNcVW2odxWJ9yTR9Q9hkLmNNf8tcAto/8AmiKeJ4aKXY2lwVs6ZkCHuR/DSNxJS2PwYnpnmiig0JYsn4gVM+caN8z+SZxtIar5kkqURf0y8pJWVVBYkOzsymxdEWHhCkUBGj3HoQOdvDnwQMHio7If1aYDTWj9WzxuEIeFGNXQ2wH6G2EcP/ScRmNS5I9ZYuytFY
signature:
  by: trojans
  key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=
  value: YHIu6sv8XG//jwAg7109gjgzxLZUKvbGLj0ZVBTVWeEweLuODI4t9oseuJUMYx2lk7nQYy6V/Ts+tDs2g6U9BQ==
