format: herald/1
game: no-umpire
id: 1e583a6706004db8297036253469a2b3
turn: 0
previous: null
kind: start
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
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
  next: {greeks: c086cbc133924301a23f89b73a570296d5c955e051feadbe74644a28c4b3d8fb, trojans: d90242c6296ea63d66874446d34804519af0cf2cde8a5ec739d34bcd9d2a82d5}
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
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, codes_used: 0}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, codes_used: 0}
keepers:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, commitment: d72fc186db9494e6a6ccd3286f51cc5e98b4536d11fd230f7d208120f626525e}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, commitment: 5efd96958641a8a2597098d7b2ef49b40ad11e9ad393676832e6b4bad1a974df}
offer:
  made: "2026-12-25T12:00:00Z"
  signature: GivSPSjqAcGeKztk0NDyBOYCHM9dApoJEbzUVFpDECbLU1NOmgSZLDK7p8dD6VQdpM37Wl1Zd0xKd8EaXlebCg==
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
    greeks: Mf0o1iAboXjtgu4EmmyGKBHF9/OiECx455R2BC5LzRm9cqVYNJLIM5JZAaQ0yvBYPW89tAfANBsNn/NYoDVimL1bdipzmRqwZQQweYfux4WJ2HZKU3O0aV9/2iFFLFK6NHYB3gM1qmdnHF5BO8QJfWL1HDg/ncxJZkrtyN6RkDZncSNHY+bTifkI8FH/7t73un+p8HlBiqbjZPN8UvEto1EkAI80iuG6XReeIsWcm3X+/zBpNv3EI59ILA30cYOm7cLk/6kBU6/kaTyK2HKfLHS/HU2b4XsDM+G2Lbk+53kIyfg+jGpARQO8fhLuSAhKyi9kOcoq/r6P6tL0+3zEeE3/J+Q/W/2woiAl3Sul8BVaW/PaAehVL9E2p5l8vn/KLmvsK/9mbrcLL6O5GZwwdtM6r/OuXvB01OuYTC1uD7vUv1OZqW/D66bbSLiPxBo9rYh6gnvkAi+lCLUlSrH17YOlWUXn5zZTEql50gs+8G1qubR0Ae4u5Z8cunad0huj0rwYWc64wmL9KD8JzLav8EFk2VOP2yCzxhvLVJkM+Y0UmNYaqr0Nql+6EcgxrEHFyv5j4GFrdEBKIGFVvf/AQssD2kneIPFJYCflYdJqMEXrfs1ZcPTMUj7R/QmBoP7KeEZ+kdBg0o5aLCB4qORgtZKlT6Gsgo0E09LyfWcpu4maT7ybbi9HygQIjnx9dH/oblAL64Wg3jpP+eYsbZKBs3XbkelvDav4HpbYPvzv5sRpkETHhNKG4p/PPpkZoiw/uRBCrVyqZ2RzBOPq6lpdM0MrCV8iXnWDDxk7T7m7KshEjMXwabxUcrqnycuLsxVpfeW9bWfjFDCUK6wszTlIjRlme7rzrTp7uYPB7JTR9NPwrDcnzzIqfboT5z70IuhAuffjVLybJwgaRK5dM78X3TWK3/V7s3xwI+R7rGz8rjpKOI7xQnmFG9AR+sIV3djnV8NOK+nIkukpCM/AE/bvbtesRH4K8pMFyP3kvJAx8ca5oFS9xXnGlONBzc2mphVPXUZw+ejj+PblOpffy8dTomcVweUGRPq8lk8GUaU/VTBDXjYQFsC28uLZWIVLkYRIngnvli5LkMIo9NifvAoTmIE2qPR+XwIA2JHdM8Li+Kg6byJSBGOokDHQh5LfATTYsahoRVLLSzCxVyF/Dk2y5jzFzECPdIMQl5OLonUFOJV6Nxu+ZEPB7KQjM6jGP1B9OaGT/ffvhgAJgP94ShoDTLP9JCY4l+RZAW9y33XWWE71KRMGmnh8a2uNqNTvvJlqaMbDa0W4TPYBqZgaf/r1vYd3VWGOUHBf3IHFWZt+PdcIfo/wvGDms2DK733uGJ3bDVyIJL4IuibO6Ct4xe6e9N63FtHI7/u3t5WjP7Od4aY2NDkKKyls6W9arRvnI/kNQnYmFh2qv6gBdQqkBq+7GXMoKf/bxucUoGg4ab6TdwZsDUdyN6SM1jfvEQjT87vTe90ZmazvBmYKP3CvDg1GrSiSZB6XTrw2tpVbDD/jMglz74V0ovwRCglfz+KwzYXfI4LxrkTw8LHSTL/r6M1KzsiUlYdRwjdiGo71fv8KLyJWiB0YPXUuAzwgdXOACNPAQwvpimU0xFZ/NwBblluESRWrJa2MFablaZSi7IPyGEdUqB/nhLSYxZiKFOXyWYyeNSJiGYYoJiPwcOBf1VkRdprBZLHkOHCmatXJ1XbCKTC2jc+oln9bziFYqBjxlYFHHikCshFHNQeeKWob0NDJaQh9ef8snXr5rX6CAA2dD/77zX5anALmzPfRzpx8jWpTZa8Ub4gB3M+pceljZbJvHy/aTJ2YyG/8Yel17CpmGgj0PLUMCgt+CPJ+L3NbMLLf+LQOQlB1TG/BWCJZiyMtSHW0ftIf4IJxg2qmyy6ox1izQQNjAdxW0hAUcH4KEm7AlkfvG3VVTW1dPvA3xDrNoGTUs4CeW5nikbBYockcc3xMSn5LU880a1KnR+3jRh3ocdfDlnkYX67DcRzGc12ymDdFdKEADcdqv4AD9DEAFU49zVyXwrOepEQJof2B5Uc2zx8dpRWxuxcYrXpPUsSdcNdwfL1nWG5w8uOk4/i/En8ctqgjjFPjga5q4f9/ZinIkZPd7dl/sAkA7xsLAKcSLX42z2w3gfIzDB5OrzDIKF6kAd6YKbV+FDjBVK/ZBBD/TjPRy5KcysR4pQ6nk85f4NEcN4lV1G0cV5rK9Sb/eVkLqJ3WE6vqIPjK+6IBM75u2xgfnwKOu1FPtd8Nyf20glFeX/Z3veA2uRQBm25dNvlzI/lqpERvfzD463nUFARy49KLkbeo+i6OMgB6iFa19zbRw7Aoib/8iaPwPmHzCKofcf7cl/Y3W1i6Jr4hmWGPsURP85YMQz0qX110+h9ljTJSmlf0ySf0A/rMsLUtDNiiPtwNGWrTzZ0CbGd3zWD72hrJfjW6Og2WKntsmmdhS2jaYzCt/b9PxQYxyU6If5v2vLVLV0y8U+6c8KdCDiVZQszrJqCbklm+py13LSrODMFZqzDYyG4uvjU2dbD/3fnJFZl2Tr7wzXx4aRrvfnPrCOa6gmOBGsF/HkREP0821hziB9T97GYLuJJl4PUximr6w4MJ2Bc5G/CmKEa6uCF9ye68QJWxTc+OhKXxMH02eECfXdsIOKeFTVQICtgQG5yth6bSjdQ+cmEiENMUZO6YWG3GJ3ho21qCDKe04LwnEkMguWgkjbsXGkQpUgfntBl5r9o3YCEwYDeNPDYvWuF3tXkTsg7BNW6XDUIThWnhpBSWnERXpnbgvG4nsemwJLs/xqYyWpHOvmOQwICX+uNzXwM5KZjkzHk1hMAO3ysSzoJS1x1EQq3oTAiyEfTJl2yAoFwQ/PyHkkf2dJlfvJ3SCJFn6vMn6QAG0KEouGCiv6gAD48bft79qxC/iwejD5VSJx88DVutfc4W5ArXVnc51pT4qaaXGIhuBNxVEN+0vad3koo4RrUt/YFKZnEXlxaofof3xHEgxbNw2w4wJMVr5pVd6f2rJph1muaBZvjdjhlgGjS2034h/7Sac3qeaQBlcChR0j/7ia+3U8IVYsZ48rTPzovJVDxdEeMCKrcGvZFvNueuDkwG1b28If0AEKzACSo9W+DupOKFTGnUUO/fpzANBTr9BJrdxM9Oz33mau5X98fBLqdAt7lxkMzh18APfvPL5XRjud0cAJk5PHGbolH74mKnOD0k9iuMl/QQhOH4C8nIm+R/LcXYeYKkfaW+QKVcmr+LzbuGATRX+uPFMTEw3n7sSynL7TQCxZbkaiaVBETrupGhu2AkXNuFDIKr5FSa7tqvu/bZ2smJ2uU3v/uQuS5q9W2LrpwLqX/fXXL6SWnGjec7zk/Ca4zQyZpYtfAeqsoylCHd8hiJk7DFOVD31RVnZeLx0Vw46ES+edzFT3Ri1nnB8nd4zEq7v7TRwPjNk98wp5kO4cfX9yvC1+/RGKa7hv2TfEZb1rs1gBffoB3mH0+gz6lrqmVDOMn0EeyT8KI3iivF7R4WNO+pWiG+EcT0XONnDJY3xH5xn7I1C+ovLFbOFe0CA4PKl8HeCNBreljX8P4LYdu8bILOi8tV7vr/gXtanlwBCn7XOm6u1+Z7JqVv6t3mZ565gskH0w6bqU5EylHd4QWb7bpwATGfZpVZllC3v5rDzqCrko/vpGuADXOEeFgp2Ox6GaGY0mE8yGlQSWEH4rnC02/vDB68pxmJdG+FfBZozEm+RkEEI5MmPIMDBXaD8nJHJrAxO/TRWvFUbFToDYkAqtbzn8g4GvAgxm8jAc6RemrFnMavs0fNawYJMJplD5vlK9trp9ic0PvMsXA69tnXeqJtEZY+xPH83c5hhWdiimOJnqKaoxQvaLC/YgbTApYU4mfBW7h4f9RSRVBXPUpezomMMAAHsFgpPjoNuVqx9oCH/w/rIvDESbhiuX+pdvaizgrzSRIyDw+qbKrfqyRL2DI+sYo8x8bMh9x7cn89oWQtHOrjAqhgnDqhUAovPLgkS7IT8iSi+821tRIWVsjhB9az5FKRlI/OCVIPU2ZEQWe1LsagWo6EOF3fscCc7PH+hYrW3AKzysPLbSyVtxyY/NVFMcP0GSvoqVSa59o3S1Cam6pefdTEVrzgzXwrtfTOgobyB55pP6ptPuroxLa4ZUvWHad3YymDX0YWX20/q5Tp7s7nrIXptuGDBRTRmBbMFVoIjIHOAtSYRRnQJ0zuJZYzD1WZLSVAlfFDvc9++XmD2g7q690c5tVBkfG/cX31jesVW2n8ePF8pLDY1cBq07VFTGB+LORK+n3WeBQrVml581Ck8C4euDyyiSeC48SQKTdQRTTbH6KK58Z1OIVmTWTkj6v8+T0HLwcEyXu7983lx0/C2TaByK1tgaXQHqXU7601wyEV5sD8I9I6VvjpiSRZKpSGm68IG5J2GpF1oZawnRqmYzNS3JIKt3X1gabk6gWNJPoQRXz9QbtIr+S5a5Eu6icJzUULEWZ3bzeBA7FaswrH0KSHdTN5dg/RP+eXPuen9HsO617lww3FlDHs+1RNcvYClpjKH1a0CunKgG0d/iQ9YyG35+xGW/9W5Nt8r/ChRlxVljmrCxjN0MK5IPDA/NQgpEhq7REG3FsoejvXsIeNxwVfspUTT8KJPPOiewRs6G+yIUwDhn2YzC2Rrf5ti0fiAEN9IehWbVQyycPCCM/tXUYWWUFxTyEbcGHrnY9ig1Qhcs5b5rosKZwd4h8+oaYR3bu+5Vvo0djDnaEGHViniiVFWIRlf8RhTPbh2jsuewg8jnTiz1tNLdhLRpSZ3iEE/+D07GSlAQmWZy1qaNTXMauYCjlWzafT2CBOP3mcnNpVRvGErikVO4arnJNwjMHygYNOxhGKQjIrfssOgInWlWv+FJeE2qnNz8Cg48LjoTG+8/Ga87o+zUwR/FSSXitIZzLuUiRe0Za5ddPIzqlbIaJPr/QFjQTnfj6DDVZnbBTD55G8x5mzUf8EmC4xM2OcKMUxZXbiqqaFueVx+F/RO3xKatK1jUHLkuFc7KsccAXa1z5j/DDFuC+LjTn+SYLni0p7TLH7u8YReg4kmbU9H6UD8/u+dqRwwzSwWJIvGZrCKtWdsBhINokrQIHTEbjWDD/WylaLBdUxc8Fyc5K/4W6/W+bispPgQVmvAcSSHSQOv9kmB76JMoGIQ0O+gYGUnavSptH7lkkKDCkKaaRuwhkCrXTVIIVHItornVRoDNMWcSpS/vgOSTGXGAQHAV0cyr6+eWfbnmuQaCR7SOuuBstjBycp48wLHiXIbo28T20X5hY0nG8xO1UeNCZ/je/nylABNj+JilLYiqVvTFo5nZsMeq62lqrchDFmOZfRwtIIahES4liwZ0EZ0Ac2ZJBwjU2FY2GIg8TmKnaGOgrUdYRc6xEWdhH1FUgwtUuY6MKcZ/5irdqOvzw8ZdHCf46mDo8xIWSHSYvHE3juxNlqQEM9Z4GdQvN4F0zzJhrDTLXGB6ljGTvEty8RASj7ZMHEEjuVmln6l3evNKblAng9L9AD7UFex+y9Yo5qhCsCsbZk9i9WK/UGSE51NW0V+BCTsWCk4SWCYMpxXKCcbEorA9EhbLKM4wOUcVgIHwypb6bWiixWJn9AGRwiJ3ovor6pKWGcCWFqabqQzM8MDRXY2670xvO4A3bM6ewjRxKHCgk77miIehXkPpZQaL3hy3gVhFKXGJlxN384Sx/PdKlwqg6lviqmrS5g4w2FXPDKrOl5BKoXvyABU3/Xv867wK3F671lQDPwDZXbPmGIw0IcBDyytCS25aLpkatuQmMG8p7WaGcHnUCNCSo4hjSrMQRjdPp5X0mdCADOCDbK3XVLJ2qhi9UTYOhsGzk0D0nrZ2pmDQUhVT880/NL/ofAAHPHsgejM+0W9NcHUHcfSFsc/VW1gbdqeJTv45N0TG8gRTBhQkecu97SyhCz9VaSAN7ZnTWwfzvS+n5wGq/rqV9J9HqE8dIfb7tvzrMfbzpJYxXo03IorGOhW+q/BJ/M35aUcSQqupM2d0Uj4lAA+Gd4DlrPmhDTG2kZLb2nfF2Ayqw/72o/gM9LlD4iku+JbEiU2drl5aLosoW+unB1Llxm5pf31JctWCsKt2HxSZCBG6m2u1if9CfhASNpp2g5uU72yzKMBM80S4//faeYva0uF9pbsafWZHZnknTZS8O/gmyCsDl+nP2W/qWg25/A02ny/bjKkrDFgVL41kM2v0HYeKkumwEE7EnKrgIyWcCHNiZX9P56oVGm2PUqJwwxKraSEGRTE+HfsGzh8yTsBuUiDn3tSLohOnSVTa7vhrzywYitYMaHbk5zxbHQ9CZmX9qNXYQgZsxt03ytP3oZALpteFt8MlvqHPrBmFeS2dZeTvkoWz38KcxbFwBa+B62UHkbwHb7X6L58B/5MfSLyHPYhEdMvSMBEnZ0utLE0/4h48BZrdj4YjsM1TGaH7YJYqnHWDzKRUSWNoGG7gxkmUQ0Ilnk1uCaiNC1RmwLkVHYrMo2ctQIfawd2GFN2Te7Zbyha0BtOyoa3HNpif/S07jpk95AeVfGS74+jX7+zQPzA5omt7pnxY7dFfsQJG3QEnXrbNUBduu+DDdqHP/4s0v0f/t6iGkNCXP/NbvJN1p8c/h/b0um4/DL4e+6ATUZI8CFLoiIuT4be0Wm6tKqkfv46i/qsWPY+1eO56rb+DB0G0L8qi+lO6sOAVjoBeRbfYOCPQbKKvwHQlwODagKUswNKQPXRa0v96zXY2zSPHPaa3DC9NphnLjCnea/VwKaiVZv1AU8jR68FFubA/0DKVnjVTGclkRI0AC41c4sv/ExLywnlFcahMR1t9e8oRyyw9gUlUMdpkjHHTfEy6V9TW4uUHzK0nwT2/fiFc0OtL1bcWQv6/a67kZkJ70SR7vxJMfmi7BWsuqBimVOoWHaOUVh27IRgQWAwtB4E5OVVUy5xIfUFZpJD/D+NYHMoOlj5RG0hNcwM4bwRZ2e/1wNv8tWkyj9QmEIU2abTHmLRjIhKSO1BrXWDBMSfLJHsbUDY9YH3GellpV9UeiOqZpxg9woXTwgjFRjms9iKzetG8188z423dIYiO0dWhnNiHzJrttYzfF1PBUg0yTDE15kYJfiGcDBpeVdJbEThZRt9UrrEZj2ylbFDWAwMWGkEMiMmBU90mq/oycW4LtwIxb1/Ph4oLARuU8YJ9M0jww8aCLIaz46ss1PKEdSoWWbeywfYFJQeyoUYW9kjF9QKFiPYKpqxQMHLBaeqaDM+k8rC8ne06yfruCRzTZJZV3M7ozOj4GpEwBiQCZVwugHpQOSzcMJy3CwaokcEs5ELEVdoJIFn1FjbKpQCHC/J4WzcRp2KPgXEw/1BX2EWAsbpJ8CWGzRnDp4leMZntP6ZVGAagNdGr89TpbvLlcX+jdaGhX/26O+RwZcLxEQbM7D9tizgAnmDOKFnpAwj++Y+68uwmsGn5Pxw/ChZpuoMKAKOH81kY0o/I4ieAZxl70w5qFF1z75cwI+gH+uCZthrJhajduftvcg1ShOTai0+fkD0bA360KwkU+IPbL9d7s83EPIfoTGpNPwITTg8j8TLK6ISrwWh8/0p8RB6QfC90Zff+2GpXPP0I1/RWgKuKL7SA/HFWaScRp+5nu6RpTJ4PEcWorPKY2MzpeM2j31nzBGEEteh8N4ihpks9ibzSsHa1LgbhRGMZU11pjEilcsqmsXs+zzjXDtQekgedZ2dDvEiV3IEmUkqJxc83uJO9/eln55aBJRP4T1SshR8CfdQCW7KphoJxWSzORuOwT/UtAip8qZtplAvy4M5kPM1YxKf4lGTgy4I3QK6MqABLkzRdsmYGf7p1Ltcj3b44+4tjTH+DMEV8KD6ngHv4gWepJD7oNFKvbVcH8rh0kygB9ha5AVOLsD/OqRlUl9D8CbGlaVa1/IKUW1up7onURPnRO2EaJafRgZUWDWKiAQ5fnnv0pJ+xvxdk58ExMeDl8w65aEx3OuqOvCjCA572IjkIHqtlO6N5lb1Ci0ywjTWHQTXkqscN8I50vYUPA8pnX4kk+qLeWe+txVmolPbX9zc8y0rx62ijNYH1bGw21XUJhPvzfX3l+1/dTJCXdrwgxJGELTpEqgaX9K5JJjOQcH80/8GJf+xsCPSMg7oJwstPbRZrjLDwLGqTen0cXeqOa9OhGhB32j720pbFW+fvZ7moBH197jd0kBJiBAyYSJxj1OlZhd9wQSE0d0+7wMi07cUSCT94ROZCRS5L3RLvIFyJh2oqe3kQc4I0J2B/jDYgMi8kFY+nab459NJ+ptccQTP/4wjc4QJq1b93dNn/r3InxT5CeIEsO64hUYHXKG3K1gtdW9xRr8mUZCPFIsMj1SAhN0ZxdMnMqw9PE8sdcnSnaWfjdXslBmVfxVTbZcHawH96VYrFciK5lzN3jP7k6TS+o0f5MFWKkgLOgg7jSU7VSpXLxUa30I7Euc3t1k7UyXvf+qNkjQ8nl8bKii2eGMUtiQ7w7ArA8qAi+fSV6rK5ofV17UgWFJMUSq98U8PL/5xYeO3t0yKfQcP/9puCA+uzQkvRxwlliud+wFieKTcsZNo8VBhur3V7tgYbmkswc4ZpCKW4Jg83KD/hgQpc0RmGoaAzeDukX4aO1zAxs+8uSj1zLZM8nmvsd1jo1gVJ0hBJdkDpwCb+ElOzT4R3ONlLem0F09WZexEWMSSXj8vdiTIcJ12E+9frTAZIvoVsE4NGfS/7b5pnQdrERdDTOB2EQgbXPKIy0iiGyJubBljrXixTggKSHz5P/JdPX9G7dttixb52xvWL1dGqqIXlUwCYSKZONT96PFUQasa2H1eVzlZqJT6pYeVi6UImEkL7A0MflsNb/D3m7XOjycrkl/zg3VgXc91v/COuzGhYabrVVjaZmdhapcZbvA1/elAPsDQmlG4aaSJfvm7mMMUwv/+y4vbVDajov0X/tufgBbixHO5xsXVYtrklCJ99ZoVbzG4TRvS6erZzNHKksvbCrFLBNN2e/gxI9eLJ496SUGRDK0x1Skz1i0dSKbrdPNtnuGall8nQUqbzqjR8kKQv0Sydwbg7lfqIvVdUNIGhnVWPCJQivKijvpvY0WWHVF2ogmtU9rT095TOODLgI48/lbCm1QYBFaasyHRqVkbK7DSEukT5BVkd+bEkqboH5Y4J5NtC6Wrhsv9gcBw10ZRDeza0SAs3pkhgSnjqNqxeoNjYAzVpoUDzie6fHhvlOe3o6VK3KfjHiH0TE0afHgu+CFuMgUBmUmtntiJw/GfQJHfldQHQHsFog9/p0h3dPx0z3Dzbw8iWUD4mXbAVrU4EoKaPucZyILJvqNoylNEPKGVEQazKtnV430Mad/1WokdZqSL62vlP2o9a3l1xYf5fcvTQ4kWUMTDE4s1wEIQF8mRkyfnuhPRVmP6jl+RG/bb6Vi/eliOPXfE3z5BhS1x9zgk15MxKieWBuWswpYG/ey+3Oozt2HIT60V1xus3pKkIywVHcQ8HDCtKxw+rHdks+7pyPxsqoAPD2DQRIScJElh/FgOLU4XIqOn3hJQjEjsfr8VquqGC4ARw3fExJvMv+uGLZAVsNy4En7HZWkummxBDoVSa6bDKBjLKo4bkZP+WUG+Zh+LFMPygHZtoLpQxxsJu6Zr42bSP9dh/QhA5zu0xcEHjQy7JXdVbArYM/dV9F1Lk3kS7ukzt23/Ali6iDbA2OT5zVdw1al+oRDRc4LL7SAt6UTe0WTfJ+p+GAcQXCE+NdumpVMyshF1YGfac8UXpCVkqyJaSgK/+LEwW6Ekz8hrL/Z6/1EHTtRv5V5HqV/3Kx6tupjsXpzSrv+EK0bR74nAUiDZOacswvgtPdttW+aIRh8q0mOxA3KVNgVtFFvnleJnfxUp1bkCaAxHeX4tWVEn9eCD6+5RAwzeLOnSx8MymQW3ExRbaKSAsvCIfnDXunc7xIC/1lS+ouzLwPobFcZ7ka0J+UddLcQe2ppYl7Xpwc+7xdIHAa3keGYD+GgTu1ri71udYfYh6GE6CQvNJn8Rad6ZjHnePiwiXA7VKtsaWK9hDI9lp9zCBOkbQvF3Sx6qhUWNndw2nPEEf5bzaOqbzNyTu5wtIkt7HfZcT0o6G5OClvxvQA8V4lRd9hmM8XVS7YQVKvkNd6Qhl8yWLPk0GcJQ7197VQHIeV1ajHyvliEMM+jAt4LGltwx1+TniqRHfpOp2kSHDKrsX4jM/w9BsPa6OuiD2FgIwz4r/3GrYN/GoExGWXOR6nkHpyC+0oKIlMMllKog9KqGlIThdjja0Ry3vK+9Y+utaztQyAf+3tsR1Ns+RjwWIAoNagJrB1WnogSoZ61Qbzx/GcQilft+VG9Unpf4pBbr91nLuoU4xd11Zhyor3EuYwhAZL27+MFkDLElrJfaKiGXjMPHmrKYloHaPpKBmcx/+zXSRPSgziyv0TzEoopMyx6D5pKxOBmK8wQ/N6WHyWrzZPEEe2CIZNTpSqwp9DsIBfNXi+OKa2ukXsctSJ5mnIIpWXkvKun/dFMfrbQmModSl0UivMBpUqgKGdQRqldhrnG4AlczLqu79N03hSQM8FNPic0z6gM46wlCmr6aLGh6VQ8rALWz8VE4Exn13hn9IWMSauXsC6EWnpl6E9qB82bSCVQFGqAD0sVEkJg+yHKT3ZTypzlrPoMcDe546Xh3L1eCSk4+SQFG3F0eyZq3vJWVVcXf20VNLbOZTaIj44BGD2sMYUyQ0Yu73zuqwsnk26o6hO7P6hYlGALqickBQrz0bMllePzeHHnUVrOGrf7pvDMmpNNpQzBKegFmfRUB7fkhcSs7XxJzW/wQcXYD17d0CawGvhZzKe5T53pNnOlbbORfLyWdIYARUTTBLpabe6h8H0Sv9qooUk32QDRQnB8g/FPlZYKDTXdAr6Au9dCg0C/iUeii1Cw
    trojans: 5Gq4/J5GBDzTMteI0BnCB7BPPpKXEZ0lG7353mFVj5LuLLoKsmprJJrd4h0wgPy/ZyZKdwRU0Mst131VIPAm79kBXhFvESOnhx7mPP8ktZpiTnSl8eLooUOS1cOqX/n0RPaEnFa/rjirMLX0e8l2TjKajhi88j5qjmOHpT7qYfG1ZBUFo2aQ1bf1rIYiLJ9VDOarbK2no7Z2DblFOSDBR2dN7EMEDO7JVcmdD6B8TohAUy+lypUT3gZgx1KClkeemn3xkf19lvnyySkCjHeU8/g1E843eGCXclcXtp0vbuWG3xIT1fn1EMgdTLTf1xI5n+uuMox/KEbyWPJiQFDEqrWsFtcKaSCIy7PzcF34TeBK2jrdGEZaUq22ryNXW1ADADy1ICpTQt/Ljmi59Y/mP4UHEFklJbhYmtxRTqkbC5Rnc/pI5PdvkHQBTfRx/Qut8zpFVDCt17p2tIKnzct0+fcVQa1b6rzbWQNxZ5xt/Fbhip1lG0OIpGlKRl3LrNG+HazAYn3tmCss7NxKwAvNYX9o6/P8rFqnUEDEsz+vur5qSDwfLcSA3WaQmQm2rtpRCbjs7MBFXKARDYGt+GWxc1UWK5bbf1eEqL8V9QwQWzh3wWWpXmAcsFczV7bfL66dALz9O5f8nBPpVvCmnC9bWFfjf67kgfSPxKzAM2j+tY3kbXMC48e0FNC6txlEFytIphtJQZxWTnYCVCDzQiz3atXxfQ3KV4kR33h19NeAS28y46iAKn9HYrdJ1b68ZnlBdEUXfJ4a+c7FmHxzLxfYz6yxWh3gslIrd/diPDROLEEAbNgJ3c5Rj9YWcVKK8tESavbldFnFj3mwO0uNdmd8KBWHqeXNYGeCl/uYMAksYkqI7HvBLSKG8qqxysGBrYo495sviWAKxpQstjAnDj/3uMVS2hd3QPk7Si1BTpAqVFWS7xa9nqEBg0Y/H/EwqjCTvQJJN7qdXkE0NtdoXZfq98OptYozkvYdND6MBHkfuxKeAgaR4p+DEcriL1MMflXhv8M24RDe5gfh7FGCSKP6Ao7la0tPvLULyyuVJ41hX59IpD4t9yCcSskinLYfuXhsYfF7ISPyKTjIE3hpOwZrucdRG9EFkNng68M5eWFU8q2aZKPCsJIaxgp6G0yiPvnKaSiFMHB7yVp4XhoWYoErmZRZqVIkhScNRZNliliJ15bRtxCx5y4UXo677DQGhvngKxs1n1T/RZ+HM40LZFqXZjqY0V/wdRtR0RrxioHNmx0pr9gTuJobzd5EV4eyBHWt18dGpKyff61jrvWB4lx1XhW3yz7a97RlLTf5SSvN5rbkLERqUBIF1o9hKrkY+imTZxwXk0gQnfIY+7jcOMMVjbwdByv8ufUcUgQoYPunE4Kv9VB1W2se0f459msNGBDMOAxUDQyLfTMbIOQs3pd8Oh5xU7BzHUQW6ap0v2gWWteTNGBjPNj5F06sbC/BxiIJ1VTE4jRd+LUKLEHPy+Yc0K2a6wzSdakpW7czCxYR0YmW9jhXBl8sTPr2czoNkHLWIuqrTKTZVcA6cVSQYLfkMjyYDOPdUVYArulq4lzwKMnV7rvTXVK6unUVn9QblbgvBnSb+VMFrBqiJFcK6PZrJo3kk0nfKh6/KJrTQG4vWLkUGRsFrSVMzDfS9uBgxz/7srRvFKGeWNk7CZM3wx9gWj15LjvtcueMnzRdPRQC4Zgmk0Zy/wa8yDIlGWEPCuUK/UwqZitgCsflaLw1hlG4vPVm6zn28FOstZcIQY9c+aBJFNOruP3JR89FUCr3o9da994ylGSlZ2brLcVFL3sxFiPbxeGH4PBayRSHUzo9owggUDLdVBGjroRLUFNwR4GZBcGhfk8nTBPRHiGg64O7t01qFzTgIteDuRUXDok0sF19mnioXtqExV9ebfTkDJrR414ucG1Et7Qy/NcgMt8zh4ibf4wN4FqP2UCAWwZHuqdlTiMBqiqkRkZVJNK1P76POrSh4B4+zj5l+ms8elIN8U1dyhrDJ5e5IfSL/QgVqtYl025j7RoO2NA3g/0ZfA2e+vb0uaxO5EWecGpAX42UhEUCGsDsTH8N3aeeRahiDs3l+q7y/x0iJo0fpIAjiRO9RB29NWGaZYaa6XwH4ZzIchXQdQsVMivrkMskIHAGiUleatZLCJw8NtPJVSLerFpLlXVFSM+5B0lkDZIy7Yg5wY8P3XSvt47yGjwUqJWCt37leq35CXXsA/IVZFGFXC4d1sJFdxGpPPw7du3Qu/NdbaFxD5DGJWmjQ4nu7opP/xqK8wfzK0uLXL2RBSJQeZJnJU8GqABENmoRGZrsXO4BImyLMSwg1QpcBVUgUYGhsx4GlvXvatLRoxEOsF6sUg1S92g6DeWkXMGJyhOviOsT2EvO3OvdAT/MyJjt3SAnpA8AcH9Ok2yYAnnrY7U081X0H0M21eJ8JKu5LepyOavAsCrHS0/Q8n4mDDWtJOF/E6xUSdPyx9+boVpFRhsiQacm9iXTyiaecZygg1di1z2AsWsARPFKGii9BDy6J1Ci2eFvKO5A7A7wQkJ82DoAVXOVezUjiMF5JiRFPTSoP8uoQB8rg5QWd9zYkePmeK1XOG/eKHqkyl7/Xd6XIYw9PLrgifeMQolbCwItXTrl1JPq2CCjH10eOWkDutSXsFwyv2+SUV6u/dRy1EX9OGFjsPFjthdPRpreOzvxTx/tNUgpIPy+LkCS4k9f8xpeu3uYEQpAVkyg4oWVRfSOCZIYBs6CuIL1rPeY28970jySs5heIpJVjXea1hd1laBwMg8uyNoUCuvZhm5isJhC8rssZuOqcK+5rIaEx01e97ViTYzlJ3HuzvJAMSN0dCzB7U6x8b/vQan7DGH1AnBadsGFIEl9sA25Tlwgzjval3x6Htu6qqalsgZWcAPrX3aOw1xks0jn9Pb6ObCeNFg7XBkt8HFc7EofQLYvTxtvkFZ45DhgwUNSJCUyFdV/HwRBhnb78darGWtzhFGs/SFVtMmcR1s6GVK4TQ1INPU/GQfv+HmmBQzexIewnfylHVhHAHyLOgbZeUZwLt2aWuQ9yqVA3mfrHNG+xDDdJ+sdM9HXMVmt4J9DyQpzGaPfm0+lCtGfY0i2gspo2TD+nd37Xom3EN2rjiQENZn2u9n+Tur+JKysXJal/1aIZYEJWLcGjM4GOUMkYKHBqNAdhy3CdBH7LyTu8zrO/PuLcoGMDtzDLvBm+TjWsG3+fJOaWkOgShJPZn4v+rh0ihHIScGqnDgYCRnjZuxmxD+OU65x7NBT26cIx8AGfdu814/TEFVQs/RJawX4O6qPuTK7LY5Y0ppfDjQ2hY49R4M2IZr1QIGVBKq22yZcAOPaGPFfCCUSIjsY1POgES0aO+FqvMINdR0UF6n5FImqekUYwNJ+SyEeKmDJLa3iywnCelwjv94YiybeghLXK90THM4ywsXyJfnftcCZhgImJx5DT8+RdVGWJIr3rkojQ/PaXBmNhnUh28vwn/P/+mDaeSj03b6cXYd+7hdGcUlqVvw3JQGVDdafkHdyXVkswe2GMk5FJGJP5jpDy23Zf7PDxL0QXoQYfbWcUxXQW/QjosigKjmbleuEglPof23B6XlPuZVuDzBRwTF4kcRiZMDY7f8pipdwamdGEn6BTqMWOEsA7JiXbSaAT3/OG5ZWlVLBKNojQzFWeVzE2JUrjfPL8q4myhQOm7NqeE7GIbCk9scpnWm9nQw+0cXWK1pfpcZcyj8jE2QO3ASutnayuOTcNSTgHpzFnE1QvRdoNYvJfw4/Hwq9VIFbFamQ8ZvYqCjq7eJ+i2eQ7AEC02P0cgYNfztknxaNVsjRMgSgwKz6Qhsvg/4k8DerU0MDbWLA7zV7TrlxRxkhIwYzq/x70E6HnqpAiwzorlOppr0iq1aAUpEBEV+pN1fU2JVL/mUkvVYFnWUSZUazhi7TuF8B7EN0AcK6AjLMGTniAuT8GyEtrJmWzKXfCCtcp8xKNV5KKc+kII0OMmoIgYesMualYdzTMGF+DJTKnMyeh9xFm9DS9fpRfXCXhZZgpDv12BQ9glWVgmNhrRuKNQUTdPhruQDqIpZ51gcIXMxAsMyDCdrSI3fCycQc5byQVrA3itCPCyBqkz9ngRwQOUwa1AiDsDjX23ZZyVZGTfDfiUaqq4UfwJelxykaGz5GytZlCVoCTZifrMqwlO7rf8HgjQT8n16iwNWexg5KdQVFC5BwrJAWXpNPnkZpFjtCUiVL2rYhFUY00s35ueGb7lyCTYfMzU5XRXPbs2WvlOZn2c7FFc79hWz9dj47I+A0SwD58ejF6rnnI9zRQ7waAf+vmUe2wnEjJNo+Cj6UMXQLYQI/3cDC821z4Ai+4TB1acTZ2OfvRUZIuA+3Sy/DtvzULGiD1eVM357pOl1yqBmPBGhtSS5zQhejNBuM/bs4fi7/P2CzeQmBV6H0VPTvGuooQ+3JKHV40ksvrnTdRq4qjhfeE5GrFbYmhj9yVTYSilVaDdHeBVDPLBBoQFz2z5wXlN22Anb0CrFNqss4pFz+r76vaRrQEZ5msJoEfamBBvEdU+pugY6N1kfyTjvfaERodfF+86Z34gx2HJpCyC+4Yz94BTBxId14Auv2ZRcChoMB7XeGAIcOuE9nliIgaefF84F7fFWOW8HeUVGZGPbgqJtnGhH2Oi4IwK38YGdaYfGZnHgzZwJsP59EgdKrbfSMKG4LHlEmB/7mUG7pBNi2RbxijDJJKDqVN4LmRWoFmsWGsUhOw181+j7IYOhoaX0I3i5jKbCXKxj9AKHBbGKv39Bwq6FK7KX7rypgNUT/quDfwBC6Iu8ia34MN44SpysRBcgKogFml8BnThNy+mUVu1H/w0b4dnAg/XBU3nlZDrZ6LuROMX6UjGxiykI83oKey9U1CQq08iQ5Uf7jp4RdG7rdaQRCZzEu73uhQVj+ks0VZqE3gbq7bHlUAsT3svEKGeLIHB0vFE4Pr2jM65BMU8elMTJU3XOgMJYeSMmBxJngWEmMSoxChoV2HGxlU+ANbQrn9zthnjc1mRUMcwsT+JqIdjJELF764ff3wyo6FyngJQU7xLe6XUJal7HGp3kcXoy4D2kMU/IeXHHKEzGU9sgl9lVZEEfZwre432eHfY9XgQenAGADCiUQ8noPf0/bZ6A+mdNv8FGeA1kdQ/zy9w5m/yrkTj8n4K01LoOmfu+Ndbun3RwYOqnLZZeXU9+7i5qLEUqyZo1e3pH2hNaG7mLz6VZqMXc3Hoe0iKu6wGZJFiVVXOrVaNTKK32oDEB/wypoLwF3QssKeXZYiqoefGdQ9fGWyYuoq0glWSEhE0LgMmL/8nqk9CkyQ7KwRcN7nbZMQ+l07tm+TYZS3IaQU9qnHyeHM3ed0BpqMz6vpKwabv30MOPySJZai3TaGineYilyIYEFDB1fwoNd7vHagHfZlwm1D1d6YZ4jYpa8Offpok0xlxkdlZsu5DSLqMP1f4AlF+g2gAuUR61v9Lh52AcpTKEfE6IYbnb9Eh0+TmtuPZLz0sekJR1BCD3gGfwxItUrqrK8x8IRMNpIj/sVd021thSh7f6ckZ0yoT2dfDUGiw4KsPDeKFh/f/YTMDLQuAW93H7zj+hlh9Pzu+JSsC/UULBlv3bNTXqzHIDAPiNOBxoLAfciHIFXxq86U4PSz+BOanJ7Y1J66kutp5ToeAxlboOw5FaCtnow6TGrppKRaA6AC5yKYBHfzn9cvctpsfYZxhnkkB3yJ2BCax2lmkQEvdWk0rxUODHGmXdwIWob4sfXIAxsVVrO/ZqSC7i8hxT7hcU/iBEt5CChKhDlU3xIyPLdCSTBg1sXSZrb7/wdvgVxss0hAq35vMhX/sTIDoQM127g7Hh1DtpJOB/T1GKr+B0Oj1OXEGVdF0bkd1sJFN8ez5/QzeJCR5m8YpakUR+QaJzuTUeIuUviG4ravYMPITWYpRKw63oaMgNUYl0UMb1tUX3hU+NESeQucmFJeVvDuv0uAmJvVetYcl4A3dhbbo6RK4KyVMRBN6FBdNmcWgKEPzKQ0ODMHJkhesDP77kaNvEqJ34vPRIXF7SEc5W9bf5kiEGq1xh9zUCpu4v8vsoegly17pE6lyduQvj22PpRVT3b0lQLWus/uSq43NWbp5BCYIDQKO3Z0RHqAGJSaeeyOg9ARlr/+9sFB/Balj4qyYcX0tajriNNxB9CKhZHAUBTYtze2PipRnIR72iX1gf+WfpXb8QlFlNa1lHuGnvNjzZR1FR701EYu9oCp/fSefJrOiCeVHqr603A2dH3rRKF/DrDkj929kcmyNVWMSzG34SzvoUIT2f88u83tIbjvJ/O5eSj9Uv7RLANh/ROeiG6uTu4mrJNSJbpuM/dUsG99qaqsSKMjb2336ENpuR3RVxSOfMyi0arJBv6IZEBZABByQ4449Y19OrdMBD07hVh9qJJTDRMpkvZpEOTVCed4XhHS1HVBQHielONhh8siPdFeE9I+kaxVTxCvR95DubbgXHm4uTr8gRpEcAbs1f86YjIQsNr+EEQDEGn8fhgyZnSzr+4oajwClXiWWmg8NeY4R9YT7EW2rzepeOgPRdG7XeZ4WDG3K5YPeT1dbFMohVX13xsBpBHgQnlah9lhUedrW0He0p+QgMr6TPx04LwH5o/iB7AlxVNYbBFZD4jPuTSY9UCTW6s4VOH8xtej46uaLMFXCV08bLQ8+V2lIS71IY8PXTZpqImvM3jTWTJ/ufpcrQnazTezewEV131cR1ywYynu/oH5V7FP9SEnj6rYU0YdEQjycHGtWk4Um5e8LJyzKfxMSENGg3V+hpWtI//mZ9v9zBR2absrNa81Z4fZKVylGfY7LNldNynZ75TKng4z0otMEdZUvMh5HS4+HETxWsT5rVuuK3ZlY75DgRvY2SKkLPP3KKzKRxTVK5huDt6+DJ00RoHKjRhgF66QTKyuPNdb8ODUGOXJo3XRsnHZzT3bUjwa6O5u1vOG6cOx0ZmgeffjuUnOTGqRzmNIPObym4qV1rALuLP0SWxMglphGavOdUXDUoZdFKahv8dCmmPsGZgSVF88S8PDuaMudszhK31LAxK6dr8DYTw//gQRoCW5GSW5415NaftspjK3FFFXuewq8YsuF2skWr88ZbtGrwR+E/iN7v/hsgRJXo0GMSH1rt7ZJFBz9e7HeyLhQ8C3qyW+EeZrUZuEuNyT+7tWTv/uQ73vi9qy4/txtz/NJHOOmLW1GTezk4QdTqvVY89voo3zx+zRis7ou6zfc4BBVIfRbOJ0P2jqDcCwyldUrLSsuyJTLlnJR7TREXz9R4RlgCp1v8WmxHl6b6l2BM8xEzC1WQ3cNU2P/sPhYczwE6gn+o6KzdVUe/xiyBuT5Y1KOBZ/pmIjO0qTiTBDsDRJdpOfT18kZ/IwgdA7dcgYhE6wR2cvPCFeveA5OncuMiYyTm6kpNk0FWqf37TWZaxWIcjZ/hBjph+nLkbe/6Eo63VbPzSFGCGCkg8n3Oo8qvVbi2HEh+dpbDcQMK/oON6it57MYaMQrLGwF4LT2x4KrEyrgyAb7WlaLtDQmHh3mBgZk0M+uzo/fXnzPYQNkBgYWyMIHTUhSquXfd6H7gqwN7fvoWTdishnroftc3H0XfwJRD7iCMX32HzwlzUaBvlBwHZDueXRYjSbrb5vLPw67oWw81KpJBIGbiP137uimU29jl5nOaCkYot/VoyA4Dj9aEZaSdYRsyZ2qko9UXCDvsVnTu5id9BRuAnd2hNPiEdxY4gXURohbcbbB7CUlMcrSJ23zAyYerZzdyD3CIFbJUiwtAMjyCx9mQ61gVaXQ9oJ/VSuuDxLBf9BHmoNbjCokD7EKxxJIvkibv5D2+oBbLxTL3jUWl8pD2q+DThYCZokiW0dQYuh98VoRi7gtK3DL5WKkrAGJv6wnMOQ2dPt7qTG6wfFQYTnwBTN45WsFMdIUD+sTkUt0itPc0idsnQyspK3eVzFxJeIDyPm6e0d6RJGfEh3cd212TI8WWSeMXEK49Zoxu9R2+MjXLsTsLsxw4wx0/nYONVP0mFXrkA53lUJ+r8oO7hWW2VQajUOFAMV/dxxc6c0JCByXrfyZna58VaaY1fEwajBEDVXmRbQsHoEXo/iB/GM5NZ9/kEhxgFGXX+4Z6WmFDUouvY9BSaROm3G3om++INzeAsGaZhFzsuQ2IvANpkSLr6eM+cAZv+zbrKmE/xyz/MjZMHLKm20Ep+jmoxMBdd0YBny12WR0HADO2ILJoP4P15EBxNiPqNK92OgIA6ccRrAwqGqYYdmqNK/5TApoGMHvasbUgxufjGy8FlOITecIDaG6hvdGwuTKwc8USlEMaOOsIQwWUO/TbuT8GfOTqZNaAhOgRRBHEVmvOmXP2wHXiccEzoztjFU9QmIpb8xRWfrzjdFE0J/Gfsfg7lkmEH862uqVOy+n8sPEmUEOkbtmPfq3YiUMWhVDiqTwyFNvvtR08MfZ9bgmWXSXN1r1cLp11hbMpqP7k1nViEsSwswIIq0heKWA4O9LxZ46YUUyEKI9csaQR+ZMBkIdipnIgcVKCVE/wPYvepBTkQSLSxVwucq2J9G7J+O7rN2zpFOJhKq6KR+7QZPlJpunLqLZ5mHb+GcP0+qVUEGU0R03YnOl0Ljif9B9FeP5t7Tm+UjeHXQueTVBh1BJw8aq8nSZS8UGU/laEm33DhnKvg+x+qS0yZyRNlUWTwt+FDmpHzar6gWMZK9HVprzs2OTom2Hrlc4yE8yZiB0qz7xhy5RGlctnq9G2mObti+Vc/fDqexGt7urTtRCBzGdDcgDAgDgIZAQNa+stVG2mUMbDMj2VKXX4Vk4x0jYVYdYleXHzctmsJ24Ta8irQ7QY6qW0UysFG+4m8JIrEcixCvatt881RId2F4ClLJIRG+i0Ch5KGXpEildHgIvyfZdQTfrsg0aLK3OWPmvkeOV1rmANvC1OhBrqKhzE6WfUMbea/GkAiEVe574DoAW8MBi0aUdg4hQ0EUo8xYlSDTWsosdSk1/YpJuAn940EOl4cbzwQ0xd5TY3R0EdnD5wLO9kctCoTRSiOvTrwQkrmEl0um+sKn18NOXLDpcUh4oJovhM44+miRd3mQ2JIQvd7Qd6fwF+qYODbx3s4w64BaZ28zFmloRwZWsa1Bsy5LO9/LND4bsioge+TbpOGFYLeZxmo1HIVmqZPe/GZFuj/pdaaINKA9XAJWsqS3ykF/h9uyz/YEReagpVVO+fcpjzq7KdC9E2HrrcDBu8uwGXmJDTL7/csZHVq2w3CT9flw9sRxoMqgkmeJwrKDqz27HcP75M8ef1cT84BMJ8XdXXhjdkPvMMNFkhjlvoMB87a4s9Pc0oV0UYn7clnocFZ0YTbUTm22li4+g1xrdPIxm4nPs5yMabZ5kXdSRjy8+/IU4WkUQUlugA5xkS/Dfzv3eMId6kta+t6X6KCqfXNj4blQ5G72IIXRKL+qJ5rHVeY0V3z9FwbraMoB98INErVXPB7+CK0FqYBl7vKg1OPTp0ZxWNH6XdIYx36Wi9hdYpRZvjIwNkmIJPbeLBYH1M+TpiGSU2UJleIL831lMJ1enO8wWraPNtsJG8DWAIJS2cK190hHZFjGAeF+VRxgTYbelUtg1ttegFANwagMOmJrQHkAY+vWLKz/RyqAlqYHAJ38tu0JzgZLSYhwT5/zHBxvdOJxhPnztLKGA8G0E6+xGtGDZTg06Z0mXu//tOZEyRtVQtdxMKjBQ+xUE4jDyb8ujqb8slJZXVSaSkTkTf5t5wWZNhsRU8d1by1ef5rxL91qdfNtoxSrO0vb3H8tITyZXJnLSPwgVsBkD4G9HbA6OZvQ8CBzVOGnzxNTP1FiPEB9XaI6yLJfUCYlXc6/sdcB6QyCFPjgN+9pSB+9LHX8RV5EJqIaBuTx3DSoOKlaKlMyssDOtEWFrd5Rhcuxhecoz7Twm6ngu8aXDZWUj2c6dvtLnZZHZfJfxjH2hooYGE0DmnPGFyucO7K8daNqw5B64ktoP5bvWNvFKHad6Anih021GfD/jIAFLkZeb6FLRxFYBqrN9nhWb4pb9QZpYFOEJfJVS2MyzVlDBsX9YLPxhKfilKCGSfqo0bgc6kH5gEuHbliA1OXY3UwozHsuBGNJ4Id8jWWRnfq3q3wd7eAc/9SQMyf3JNJTqtp5jBDNCbjneA66RfVbdihLeuEUsduZ/GJirkdRtpjTEx6cwXA83ZJl4uVN/oRtcP0PekChFrn96OqLvWE1l9Q1jMbkgHcwRJa5GOlLRlOXO0ifIaXh1x9GUr175OHFwiAchJ/wcD53o9cSL2B9Ykhz9HFfRHq0Y4LwSJuEMip7stJMP8U43vJjtHMqjMjT6zdASF/0VsztetWXwe6evdpvPvCb8xzZpWWqEJpy4zHL2TlAeeOmsSX3WEOyuSWXc9ygb1JnJPHLFVVOV3rcFAqhG9UAxNnIGEDko7gcGewxwo/QUMR7+wQowoeBg8tkbzRsgGFHlIzSuJf4+9TYijnhyTtl0n/LEG+tTrivreaz83ApUpBDXaFie5WXaAJ5kPU+pdsGwHgVHNz4jMGNGADGsrmEKqtA46LI8VgU6TFT/a6vfTFdXrccsNt4FrCBC4vOwFMbuu0g0GOw2tmYOyXdijE57F+NfurTnSS6DRxWGKjU0pehKKw4wUDbLadGRTEYH+9aH8lczE/9GgqunUW0JU3GC4smSU9Jpvf8IzO+ezXYVjvGcfS8nuxT0949tcQONW4IvKbae4uyb7VOjVnmPllBul5TIrq3AfpO0ePRqZeMhj4T710MGcN+jFTZdow2ukw/Smo2C8NbntPrtNCmlK0vAS2w3o3OZgycrG2hCFPphE7H9DZfQ2XOPZmztJ1MyMUR6x4qeD5WO+9QqFW8nZ5vvyuhNX5Ifw8ZHDno8MZY3hIOncZ
  orders: {}
  post:
    greeks: WkrldgG+VBxLiI0zAN3PF1T7G8R8IEsSXuDgs4mAeWgMUz36p6FsnKOKSkjXOMY4rYTL0LzKwL+y6hfWm0omC0Rxre3sgrOJJCQnudLveR/6XrvX1lpc63ejS6arJjZsjDi3boZup7hs3ZZRnJa2/9ktRM7KK+Vd8P5eVoIetafXj24vZdMFpRAfDGPyP3BldVZGN1nX3CDwjAZ4+FugewdIv5kEJB/w1/lPyDrIDyGT3x+O1njIX/3Ez38/5h9Dst5isEBciyxn46kn6D98MjQU2P3a6Kr3F/0GLqGIGY51edoDBBH847YaLM5GjigCHrEZ+J4/2HO+vn8+uqHAkL+m1RbgkfvXtXyjxFaMGlPEEOAZNUZl2QpE05qTDelkr75QyMajA5NcqtS0qE9OXnOd/Ik1vdFd1yZKbuq7G7BsAkO0M1GRaJK/GRwRkmUBtAJH73hzIG1bF75kAzhVfXMjswj75u2Eqi+FiCHWCPWkvQPb6vhjM8Ki13GXRNDKaIu5vfLlasAoE9Lv6LDrf+0mcmZs8G9j7bGbkDgwiDjoU+M3Pz6nsFtTqJD3g0yuXLpuuNQowVF36rty+S/woyLNhcXfl8mbY9ycL+3A/4Po02VCy32XMZn+zdNgpKxSMrb0KEctrY/UvVGYw1b3RCyTb+pK+TvgBfK5TG83vKmiyVQE68WpyIKhrHmM5dI4K1PJJCoMdXYEvkHMzUGYwxkPZGR0QP7xGpL2HS8LOITVt5Y6dNiuEN8rdrrY4MINDxcjThiJZ5lTYYiWiXawpXFX3JB7vK1TTF/1gV0ShxyqbGU2rG3+3j140U0m4Hpg2xuTKdxh/+CfFNviVYI6BmGW5rVE3nZZVKaz0t3KJlG6RhfXNqXn93dul7lT/3nCDck1XKLgjrVuQI6ErgQeXety7L2owGgO3ou/lymK+tD3t2/+ZX7Ia3eidiXusJfcx6JYYsvbD8UUkTvvw/g1S7XK+5GFWNMAXI36MNFID433eXtk09nBhC6QHKe1dJsjKKqngpvQbVdBKiC7ktM0W4aTCgX4SjkdbvL3nc+m7V2yixWNtmd9y6KyicAN0fIf7MfzwTVKMde9+1enaXF54vBCLq8ouGmCWdADNtE9R0v5GMPcIJ5GrhkPrbaW1c2kdAvz+VglnJlu5m+OtiAhfMRUtHpX1rWYfoAxq6Vt99KIkxrtTBy12GPEVHB79yaVQ7reeGnLg/aCnNY3tLN8R4Yu9UJ0uFDUFflTPGFrFZopR6WaHxTeTOe/N866VMVDm/uHnvYA9gw8WQHwIylp22DX7pUcFCfnWpXZWcE9f/sjh8Ua4sqctVyGMSurnLL0gNjpJxYvWxrCjRajGfVKtF1BzmX38+Hc0swsWV/+NWrs0TZMhr5Pt25bHj2sAR+xbHDPiMFkhmtzD1G3rrllnKkGMrRpuMQlaLcikRcBqJMcY1/x30D1MHFalm2x7dLu4Fddo2B0DHFtvZ6N0nV+46OgDfiMoSnRq8xXsHW3Bu9blwQIitYZXpOXEfRKNN35tzoPwgxoP1cKhpsM5Z7+HFmWR++2aJg6ij0Do1s8JMYACbZ6Ex+kSuGGWmD1LIMm5k+zGBetIfV5pSD8nbloPfT8e8LAYuu5Vvbmfg+T0raUqg7v3sx8t3FAYj0V77Bfp4B5M/AUL525puJwuwcc2LlCrge6GHBxPM0dHlacUO09W3woV3PbntXIgtd2h2sCOYdixaM7/9C5Au2ci1KONxsAeZlQKyhz9uQzAmnqLe4BW338q50AVZUkxg3wNdcG4dX2L58qZhyW6KkqZ3XIEDI0sODLdGRJPtJiZUzlcVarF6ZNG6AvkKQJe8aE99j3R9Ef0xlS9FNQ3j7KCr3KnkFU3QvNAhgMLDcQsst+ujsa+9sYzJXK8c1Q++LHfWj4NYNRd/Y7co11sL+w2qZ/1Ba64gGgCJ5GVQgd/yuiZde0G5kGrXnL3bfsbTe8ZXtVnm7tD4noqbdskkjEEin3lDkH2yiGrsPBZEGyNunDrPAjyXx+/R/dlHWzoXZKRPZdVKQ1VQt9oRw8ePO6xoyAedXKDw3dmiMqqJXtUaaN9WOgXdOAvBbC0mKZVBW/SkrSO/46Xw1y2NTBdDKd6ileFn9FCTeb0jgXEV1F0IB63/EoNQTL1PlsSoHOXspJv09FHN+F3xI2j/FVpyR/5rrZm2q61GxAgc6sSt7fQYt5mWkAhjKaePuFJrfreLOvERln93J4AsL9eHc0ELUGDRUeF+r57eH28twxWaVrxhL+lMbojN83OmOhjBJCAxkp/PghXEpf7tJFULbUQCWAkar0laGDpnnZ070CxdasqeB21aUWAJKidZHe9PfMup5lylxhEIORBhNq9X59kUyAwDFL55lC+Pu4W3fKbsIurs7I/oAHS7BcF7Kb54gh3ls9rSqjwTDHvNOl/5evI/9GQ2blTEkp2421RFPDps1S51Xje2PVTfwGZtXIaOACSeaguHOujjZx3qcPShvqz8gbD4/cAF1BMWR1i2ewgd5An6oO/S6uRHKcmAezSzRu5eitnnjmK56nX2pnHukYlfHwgIy70rjPSAXn+21WEILalE9wS4Sea/hQfB3NwhhhQNTzDA0OJ1HMn2C63IId4OQvNhQkmTLuEjKtRbTKSPDJt4fUmbTOTTH32MstPcmADiCuw5ot9K5gDdMuM8frzY3UKEIYpkF8fGeTJ2NkdE2OFRgIFCDfuml8uTMEsUSfcfz4c5LFglkDBSnGdQq635Rf80YnripD1VEq0MTn+ZUXGF4PBvtQD70/LMFf7o93lG8uBPOgqegU193AXmFHEJDUic1Ip+/OR7pL1nkeOom96JRCoHUzMU7Jk/z6nUx9lwHynqOnDoEgatYItW5eqFCGJ0X/CzYuUur82D02CjoE8T7LUcxU1frYwIYFAiDdpODdORBwp/wFnXz6SGfupOcHvFglu74DPtJQ9mO+luRnZcEnyK30bY57DYrhTg/r9tho831TFHgHb6QBNRsybnc2clxEl9+bYbAWs0aNh498yAJ3Ctm+MC4Zj87NmaYF98ITHK7bhyRlo+npmKx8uqVBDbsLeQHNfWu2s2UYGzYVLe/84rrC4C22z3fjWbolYBS6/hOSotOe9CY2h0rcW9TtpVqqblEWccTGTjDHQlUefsUrcaQ1lqmqXqC9SnXBr8VYdWpZVNwEbV0DgfrytbdEno4iReAfGL1CDMqT0jgqnuGakWGGmWDPBLsuSQTYfAAQXsr0tty3vYJsmGHj909+OoHeDhLs1gZGlT8KKCN8XoQyU11DZT6UB0WXBbIQlymcVqgSY3OcpIN2H/Tbn6al94Y3AAbteRcs+8BiYTCG7iY2hV/LeO03vKuAR7i09AID1S0JIs9rjvDben1pmQ04CpMieAZWJcxbuQh5AOyZbJq/IjXnHD/eCrgHZ4tKUlEAaEHBtXLDPIfiIfmrY8zfynpGMZB+DHMVIBOUDphceYUwKnvyEnxynRhh8Ap2DCwfCk8Q56LHZzxrchYUIMdzvTCIgrnDNTnXfLVf7IMsP3TXa4kBVxGxgjj9ov4MNnWlmcPSxMobwxoWEr9zGLJNdf96CVSCUmqPkvCX1cGqMyBmLr+TgN8LH7w6ToLsWEt+sXVheRVG1iCsS0fdu/u7BXAxYRWHRePLN1lDhLM21SivIHEQk3JNykhuBFBtvMwzo+FIWXp08VHbxUp3c2VLZirXS+4ie1pcnI3R3mIVmjMSRiFxI32Y7bsrIRZdgsAln2YHWOQcxW/BaN3sYrfxX9faHd/6C7XlqNAgIfli3xt4rjAtdLBMBBEiScBlLeYpZRjN0sU2sGADWKbPKAWvcRDz1Ny/qQrxXj0te9mzoFyqmveNcW5ljbczAgTPCu5u2YRW3IIZVJOW/rFtlJyb+mUgYJNjMunTQTUodgSp4DRRUEo33KqFwD57EFtiYgBF6mJBJ3u35Tz+WODH+L4ZoSTEfic3BaMF8XRMY+NkgZdGk+5Y/RG0Quo0qd8xkv9dYXXgZvcUKE8lAOcP7g5k+c4uICmNA1yqwGKWUVJ/DVq5+rnLxSwG6r27j1azGaBE5Us5C7zrGRzRy1a3B5AVPKFyFUcqAnb5o/qdtWLNTSfL3QMaXrwl9aAsLvT/sywrLEim5GGF7UKsvAtTuRuJi5EOVKQA57lBPh6VCN+wjoa+77HHSfykoNi+BhBPIcS0A6b74VOHz9bb4xgV45iQYkjCwDklj34UxfKxDTUgLpfGfHOVq6VSKBEdT6tNYV6OG9olDb/H/FKKTQafrOdBqWzE1J6qXzpJPjfTApEjhm3EdeQUu7D3A16h/ITNOzrlANISDwWPh0qBJSLueClh3zp2z3dqwaa90HM19elOPqTOvgApk1AXqNXP9HHT6q8QfP7ls4mPN5I9zGWWorDfKu7yMhVBV+/oYagRW3B8yPa010wRy2J+s3ShodB4EYYviM/oj7Pqa5xQq8tTRB4/ya/4ZWD+seJtO7BS2PKMGiR18GUirrMUQuk892oZrbgktN3ZC+QaoWzPMlqAGvoB+6+u3ZLyuU8Qvj2sibI9/T9eE7xEHn3ML66F3QEfCaiQ9R/6PGRY7J3l60BYuKpObg+X+yBEm9jBHH03ELRbJyxvlRN4NH/6VJ8xPJ8c4G9RTPQ0gCVLrvNFweoxuPL2lna2NtTcpZ9ReTqcZeN8qdYZWGxflxCbkdG2oZON48bGSzNzg6DearlxJt9ve9P01twKWL1JieJ9K6K0IvdXoh9jjlICAOxAdGE3NhBKPiYu7bj9TrZXeFJumTbw20mdHebGBWvPlwAXa+b/zag5pHFlckiU5rYPjey7f/E76k0Q2QyqBTCiWKI407FEPonVbAhD+VYQFAbVeuXQkZI7ZmnuSaqlFHpWvaKbVY3P/qG35xewD/YAXtm52JpXlojmOEmG/fXr8uwLAbhrFxHqTwvcTyUgMUjT/NtesbJ0LgxA8EHqo868aGab4xnRs0qM3NeTvLxNfq9j9r83/y0cJw1M5Qg7lp/fkwcYVG0NZSXVVApBLVxgAaZ/0stciWB65K15B4u3HSqO0MhnKZi71spdBZvlMDK4eoAJ4Ici/IL26foZ6XiJArZNpoHHUC0C2F2F/4ZsGBwbnMInD4IK1kNhcwUvjAoF6X23N/skIipViOC9uSfd+7Wld2F7rZsMbVAnY3m8Y6JGE2Owl3rm5SnKyI/lTiWiWMNRneNznJV7cmrovbvY6aUio+ogkjgbwBasXLOhmQetJu4/3NGmSNequekCrudveZoD609On9xyQWQWRnQRiT7M92Vr5jZdoF0Oy3PfEK1a0hlzC4spohce6VB8Is+Q1ym3nT3lvUZXjD6EUxcOZ3xFoJm7u9qysCHGSR9XedpAs9pYI1VM9hTzkYalHUTfIxb7G8i2Yw+2lGPpW2J7/kBXS4kmTvzWv/mvqsRhJnMisTdcdOIrp42AoeV+3NTW8S8YNE3JHguFkIh3mpHQyZiQAgGlAvG5ug5r0BX50hLryL+VTE8TWvyoSycgYuwnurgSDwoMBghbepcgSPxd/zNutPW9GGEYBS+NnPDMvCefZEIk2h+CP9NhYZ4TliZZrQbrmn0dD3tRw+TUO+oHeE1J7zbJq4/RcJ/uItc2Q7yh1JvnfAy7KcmD4QvgIHPK42PtzZHbtxVZo37UtJwkLOjIgxUqTmD/fN/Lrq0cPrLFO1WRqgMb5x0gx3mtv0/MyVbGElyimiO2bxqbNTdZwHw2CmhLV5TUGYD0EfxzVboctaahEfXoymIXOFvJ9XJzon8/gaegglgC3bt4XZjH70tXbMGr/7PRLGFF9PniziT7+SG5spT+TvvgO1gG7+LkanaGbVtRj9Q+iRk3Su4X0BkeVnPedeLIZlOTX3TH8TG08E0erdzd+tH1nffUnQy6kcSNIUZhoTWGhaRcB186Dag3/v9vOj0YRbdhQng1tMY7Xaco1yDLfQqb5TRVvpG+bEALl/TnXYyNbKnLoKwc5IuooSh6gTA9zvuKo77T/huf3cu2boYqtqwKtAZZiYHtcdvf1p1jhjnOmCZGV9C96S1q/MGNxfHTq5elhxlLdzputuXmewsdhZe56nYmk9IHnlypb05gMZpGUXK8shUEdFIiDuCdSGBqyMafIUPd5NS8yD8D6zIs5cSKMDKmuKhbzs7AgPoyyoeQ9cITWHONxHCUAkUqvYoenBm8AsCxqj5RZ7YE+fpq+ENH/gkB0wevKPu8REcC7U4yRuQEZr+rfUUP2X7lgUOtQqKDZ9iE/9CxQb1+UwxmET3xQDjLZVbGU9TD341HCTOsHHEjBcCxtmuxMBj+HJugknaI+TYgUfrXPHR5IJFt/MRSZJlbgfm8SKfUv98S42yWc4+pvEu2qqey4oFxRvz9cj4/+S/HRLXUw62zhTwkaseielT46moZBgUkjHzfJIh7h3G0KPYqAIwwxEXdSCuWxr9PSG7iq2Fc6fn9umIYGQ4jWABUHmVJ4jVC9n+yoIA3jJWfOFSS3NbuRm670pg8+5CbMMPcwpATWiEJPJOhnPDTWYB7VjG1LH1FwUK7+XSAE7XE7OzND/YvWptddnY8rZVWDA0UtVJBT6aVT8rdu9r7BTMWIr4j3E5Rxh9yD9yMXkxOEh5QKWb/zhybkpmwj+VcJjzBa69zbREVT7u7KlNcQvuAwq2Ab4j/KfHauVJrdTl23sfI1mSQ3gWxAHmll1ZIJFCFPtAdL4M0UshdmRb/DWEzfa4Q7d4PCCb90wSFaMXt3kqiaofBvcRwbu6FH2pGQOU7hVYlyCUz/XUiCnb3BdRM8+Vmx6JF4LrUKLixpP2c4dED25MUpLM1PT7QbKh9z1cqdLvtjXSUn6iA3hKMd/I38vKFEG4w2w2aTMuFs1W8+NkkBv2zNSKLUacDS/aWWWgdHIeuH2xJpQAb/YpGfZNPVT/MSO6KABXPaaCSqKvkqXD2hjmSoo4TCKzpz6RvVqHS8L8+C8swX8DA2lqd055xh5Nnnxq0xmHQYWJ6oKx/Bu99rkwiaFxi0BXvxif00k0xbcZXkkjz9u92ddclSqX7OoXHcc6qSPUpFFNtRr7lF+HAtb09hd0doh1bdOcCYcFwuug08pHrBdmvGzqBA/xRPEXMPF8fkGyc/coIhY5E8FnMw6lzhYy2+ZFLtks37qP4n+hikKapoPzoSVnWnkc6cSrjGyAXa5yuTB3Ldx5JXlSEX4HzBQBsSfR5EWFwvU4ZUaMVb20P65cPSqEuiwaiZFRH1ks0TFLsIGACuQWrc4I+TkxBlIbIHqLGE0ZcE7lhGhVVB4hkgo2Ecvn1xNBKUyQ0wg+U1sH/UT+/fvJaLeh9U/8Vz2cWvdR1Qi0aJze2FJw2Trnoc6jX+3xDEBrs+kO3gzBgFer/3ZUdCLAY9SRDQfKzXEcn4Yf14M+aP81fCQmMowi8O4t0PlyDCLzgDvtoAZaWjGX/H7jLK6/sFvFcfa5ogalYoinlmg34tN2FqPe/siZ90WBNBkVNCayGnh+7QtPLQRc60fRhatlto4MWZkKxyEt7DaHQCsyWj8wtVw944zvMaykRAsufplaEsfv+CM/Hq0OVJoHwWrOTYIWXGk7cAl2V+oJeC21CcqEiFRvV87ETgZJH+dJ+/YNx78iu+RzUZcwvA5zhTOiARhWNBmvZXIeMCQcLmWU9qVU9dTNsnydG/ZkxbYGiHjX8Q2okg3XtraDkn+9KdMeR1r3F/sjb0B9+wv1LfgoTbHZR3+7HyeAEJ3HQYvteuuCzvrn+LYwZ3r8tIs22nuiARXj4Ppro6XOgIV14DFytF/rHy9muptHxPeNDte3h97yR0x6e2szY1EaBT2xn4h077QmHE5UYvKcDkYqkiHYfwbdbWgLx8VIKkEgmxmrDGu88f4E7KZjhe6aEH4GHnaBo5VmW6NPO5YzEWlbYJ0RgvfEJGqhnMAqQR3QlRQ8YfazI7j1mR5qOvGZ81IPIhn97LB8AMihMqacX7fHKM1IPeHr5gmP2KxishSCgJ8QPifg09NoPPa7Q3x4GjfwDJAJ9kuBaXoA2D81EkhzL3YodRG2CZI1RGrroRJDKLQRpHGP1prD1gVJYWHRIQdu6gc+0r/grtcT5uCX6YR0Xn4Kr6AKhUCZQa+QRUIU2kmW7uxjUJlf+QqHEGaJk1V2OmXzgBV7mkaULRtDVNDpMP97jGmwN89MoozFoC6+RcP3WOEccWiVO1WzeQF3HCxFrP3AMYODhddj82iGB+LJkS3d6XqZXpxJz32BXV4G2tyIZIVC7oXbu9353uUqI8TFlPrOaxUbR0v//2kMXhiEZHoSpHQacsjGIApw1VEqaTKXRxom6CVzBD5qMVsAlb8J1N9z0WfnBI90gdXNKheY1ZgCRHBAVWIoxGTZc6ENYZpgPMIBF8C+R2r4utxG/yBZjdMC0HLIEP53DMYXCMtBKtTvqR6xz6xSFWjBYDKbYleAydN6CuEUIlGt1GJyLScH7/0cfrZxysAR9XqcJua/7aIrR61MSbIJU3SJMUILuBfOswO2MgUj0DtjLWWuEzHU9Hex3MR2sOIMN9rBySqja2s4XBxSq5XW67GHs2Za+H30Djr+i9HH2m4l7LCu8YVf4DudvWjMSYD11qLW7CGzAPMaKrwqeplMnKfQ54zF0tm3DrmbslIK8ozm+HlDftt+q8vlpAI5oRvQZfH/pzdWAWPvqKz9wPznuBoH2IofJtHysVjkFc4Vd/KN0xy91KAr1dBfU5j4ZUVv5Nw6hM0NSU60l5zots25WajxfWCkn62EZJuvWGKh9LRgIbtu/bKmvBfJYlXb+6WCRrEFh4D5dlUXm7nLY4Pid0gZyCYT2B0Q9qup1iaWsZxOlvzmn7OoOAyhEN32AwcfbQoaeXbTO5E/w6Z4WLz2/Ov/a21sAuMDe3Rl/Sw8CYQdpDPqI+KxgcexlaHfMimJfCugKcJJ79PtubL/XaQq8xbPSw/losJ7lwCWF/34vL19tkOCTfZZIsJpMjyzHF3hEoVUaFtrv10AwkobrkUUSmxXiRk2pmaG9Pngt0C4L0Trf9r2W7C68Pe1c56a+ChONT0qe1oE62zh7y6ohskSHQ2jCctV97r0InXNTBwDeXI4pif6NXIYIyGVB0fWylzeMUdRIPWckOmc3w8sWhaThIYZzfYXJBrXlD+l8kFKv0c6M8x8Hozb2V88ZxvQyk4SaUN4h8gwVIC0IwurRNl9XxbvFdN48+5Qf7K+/ysoh8zOEyZQDMUyNVXJ2/SCtMyZyTGVcr4t1SFRLyNnuWSnvWkTKtBpImWMphYJoImUg6vDzLfvraPxBlqFBdbLUdnMC82an5abTdqvHCShmzbSNAulrgaPg9bdR9NLVE3EcognH5sPEP8VBNYl54sUrTuMDe7KI/DitK/fHNI8wC0OXK/jhVUZ7bkKcNRxJoIgUDp4ilpmzJCKPWr8am+iORf0eRN+BJMMOLCM0qQFjjCoqcaeYN4Ay8OeRgQTKnn6lYJPBKmERF+G8VpctTNPTF2QDg3M8A5cLYJ3kIpbzWA5Z3gyhDJCYf+D+FDsYlfUIU+BsO7zV8ZkmHpy23ARIBi0j6SO2nFHWJa5WJBwqJtMc7C+aIqW8XeOSFIahw21Yq6fx+PWxD3hCrrNlmGHd3YwOpZNXlw67k1kcTapV2cecWCKPw067wDuqlTK23ajQmbWT1YyYgq/oBsbxbs+mj2UbbeyhSNfALwL7uTuOOqevmFO0mXt1u5DGIpq1ULIISYuKv9sIFpTiy1h4CEQujkp72ZMo+YzlF6avbe4nMNmwBg2HCHfWLA0Bf9DyqB+3nIcgBPYaR20MJveFWV4KkuwsUehLCFZhlakgHT8h8tIlW+EoRDjxdX9Z5e8WUO1PmnhScXPQdDcyF1UrIKXHnfoLYMDKXV5g6JDn3IY331HtQjEwi0E7VpGTiIx+rfYZIYDVQop7NGhoeXChB6NdrJzzcu+le6swzT1naK32r+T366gSwgrIo69Ksic6ANeMoscKhqHVOibTVtHcQW7KIMZrp2adPXpVm463tZ5CmZmFDRg1raXuhjujH4tlK6RcpSHApS9hlL+gHFTKOYclzCMaKEkO34UwXcTMNbTc0J3X50xb05noJ0TeGnSRBXMlO5qqatTscgDv1LUypdhJAvqSlxGeb1+/m4kKep2T41zegW7nKD8hQOFVZiwTtSrvszkNILpZv8aDEpdCckt3TtzTlT4LSjQX8yvR8oDgVe2cIzAfaM0OijHeihYOzdzV/CFs0rZs0hsPCKwuKcrdXSTYpU3kGp//5YBAGt1C1yoa9Hh3PRy3mZvRu8Im3vUtRt2ssUQxh7zz1joVIYhQEHstw5HSmeVp1ywSNBaBt/4jiHvPXGyMSokDyOSspmoSwrqqKVRx2/HZYHFuP5tEiHb/qclJERBO7FT9Xf+q/k/f878lQAUCs4E0Vb+yhVNWA6aWc2u7zZPsZA3a9RuPlB8Vp3HIVc2TOkC7Vxxp4nDHV/OWji8hD5eamcyWDVOTXS8Xu57mobbL/iNZJrnhDU1WfBsq37KKIreFdLik3QiNScIwzHQPteEo/FPNj64ebtk73kSdclQu4tCFQZBaZ/2zs6eDReArQKVsxLk9/LD8i419QZ7useDcMHRVKVUGPr0IdSNi2vb7mbbOoPMMp8UfZiquIAPdXbjdQ24e77jWr54QIEpwHMc9M6paPE1bHyIpvvHrSo76GGq19ThJ45j229zlgGn8GrVnUxuvTDX8jTsw4u50Fc7crPDMZx5eOCIBdjmyTyD9s3XQ+ooUepbLWO8I6EgwYgIBbukwd67vOK2ifgYg0DipOuweRxkVbiFWlcb3kyOBknQDVhnPoWU//PAbbmx0TOa3q2pDHFujBtwzi4gcGcNO7UM6qv+lCSui5o6YMywugDDF
    trojans: XdI600diyUUHWkSyp4iQhq+zbOcIOY6ifzJXlVz2IqS5X54AAjEOOOxYQ9fAX2/0/rZFCmiGlRktTG54IYiePEqx8FdtGnoA6tU5S79np3hjucGgwTdZ5rT+ljhSFj62++s+Nqvhx1ugiJbOSrNq0CfrO2Si1WCVJ+i1Nj74aVBxfN9B1D9+ZRHKa+QMokNpjeifwa8K0nhU1kfqUxxsURZpbW78f/gQSCaWABJuS3UeGdD8COUZvLFbP409WlLV9wwCot3sxbs1dhDgdz0ZmEuPAPpGghf/6HGcdr3KVqf5VmgCuj7eiHy8X0ytHtdiPyGPaNtXbgcFRuZ0XSeQncfaiBGGHngQpHVRKFCvBeqx21Y/mWrXMRvf6mguGEvWzE/GGd7k+sWW902vCQJC0Cy+7vmaB8cQwOnceC1yoriA+BYJq5fzEk9nlIVzAKj8x33P1P+XNtBOecsLeVKTBpnwTpulcu4h01x6c6ISwy6GHlHaZwX4cAji6SZ7y1r5dwLsfrPbkb7gBkbKJEgrvem267eXn3m2uf9BXmU0RegdlJaPEtvut7FZADVRHGsaSq6buY5gz/bW+8PXpwunt/irBdcH4grZ6N4z3FE1tJKAsh1siLppBzwqFugPVWx7R2JerJpV0q4EP5rZ+WTPe4iYg5TsFu6gDDwTZDCz4dPtl4XmC2zgRAzLHZv8hYNuNoHtL2YgZoLu92jwyl6O/G09yBOJoVa8bkUyqdV4B//etUJ86VwF+M4qroqJV5VeJBN8KMhG8KirqqFFEfHjeW1fkS3KkSgJye3uw+mD5nHQr5VPELW9NNql8xER+KJR/OW9bCJvcmWYVbgDFkbCXAc9R9B9w0Xzk0toIA6OqG4fuH3vTU5GT0qwgdWGeZ1sIjWiVqchxeuCPMbpazPgV7WtFBBVlV8qmWRdOosuK/jsVoSEgs5rhDp7CwgSO5JffF7ZsQ8APXA8Yt9HHeDZpaxu1NEhkzB+o/1oI+adbe0IefA3TvfSd5Kxlghn1Fnl927mc7LoZPHqAecBqjtDeguftr+UUH/MMFeBapMjm+1LSl7NenDT3uq8MrjRyZOaRVGoPdeTV7TvxrFTQVGo5CKCpW68TFpoKI4A8QCaVbcLxiGOf3g6ufgmewKTl/Dn7QIt/wghfEbSUM8aWxgh26WSVUI6mI3tSUCyKiSi+Zh4gvRQLbxCSf80tNaJwE5WOK4FmU1noPiI5jjLGaQlqqc6So7jCEU+TFZttr/9WBVPHeOEII1a+0sdGq/G3ttmM53Ekz55Uks/gRsvaIMh4Q4Prv0cGB5O61SSA8Z8kTwYM401ngz2mkZCkFUlLfKWWVYJRqaZPBXSZDNDjj2PgT8LNMoZJPD4XvL9LgLKY/0sJYkAvJSHCuQqmyGtQtcjPbcATbUTtR7PajjAWCGEEkJOCy47t8cUoYmcDYeZwLY6/UCRMZEbk01NhTwoRIKXi6+68nOpsjexQ/Tnw5YTEEtHnS7DZC0v14uBETeTM2pn3+SgKRqdkxgP4XSPeIidsNyKGe873s94ayrLQbZTImNYl+TEy26AqF6xEVUPkWgGOmPBGty42Gy5UgB6QygOIMOLStcdDOe3/26nOV0/0fL0v0p8x+Ce39qiw7xe7qIudiu2s7hp/xanQ6I3O9FT3qFVJ3KRPgMfItMV4S2phg15PEQt+ff9Qiwgi4I2Zj+GXS1A/k1xMGMPF0YVIMkpKn4gb1vL7gKjai0Bnh+s4FHEy7sPb1icXZfwBr48rAiM95APt17mo88jl4uc66EvINp8yGIY3BvGMazLKfh6TuEaaV3jS7+3VKnzzcSgbHpJRcLSAOtFRrZI7XjEVuwAAOKdbM9caXdv3FPWn13GDY6QNqqv99hj8f2gT7V8NB9fvlDMU48OAs7dZSrj0fz3y9kY3MOh3wMOVnu3Bzte1EbBM3NsYJgheH7xJ7G8Xxl1+c3rh+p4VIh38egIJXKakvfNxa8VAppUW47OaV60WHcl1j2Qsq0eBN9s4S2lqyLrwWztAOVGllzTMvLu+KHE8ccS7zZkUiWGLG6KWlP0B8BeK38dqPaahgQL3CvW9/CMvOE+wsuNX0V0TpZGHrsmgiVdX6R3bWRSU4opowAGR3hE8VNW2G+CNWfkYLZfnkkg4+Y3uKCt+5ifFAfJJ3DAfA3GeZJ6MfyDZZ6qI1I//4Yacg7SXBqCvXOEKXcMDHP8nrROmMs8lGZZDfTfWTtLZCZL1nfyaxv87+dOXYeoa/rNk1VusFPuSTjIdPou+dkJzM+VURoFwSp5n5uU586m9aFBTnZ6O1aRW/eJM6CBp6lazNO8LvmqbuOxV/XK9nynDoaG9FxYqT9qQ1FkZztqXBLDuV0vTe7/AAqKIZCwQDtyzA2S8Gt08pLV04dlYPEC3P5j8nReW4x2pRNEy/nT33zXQMtB1A6K5kA6+Rvwbk1MmJ2SMBu2fMDu7UCatyivVPdVtiIyejlFUzAR/NR4pLVaZLGbD2B6LcUXv9eEbKBtHvHl1YN6dn3Rna5e0R3tG1fC3nqpnohvgUr3vqVzYKBYHEp/yrXULAQZ1Ot9tZ2JXiAJrNXBF4GqWjy9mZ0VaAuity57qRdglth7wP0mv4fMG9xvQZsIqeH/vVhvCOvFMJxJ8QxbFbx+guxt155nhfv/bysEuGghXkXsmJmExQ5sGyVusH8AFR+MV9dndRqNDP1phYHW7Iu7k7zk9Z1TwVZHj7Bu+b8jdwT1EQmVE2fYlJl0SyYU6mPAmphOJRnxd3HUbv1xzwoUCfc2lnqoPUAxoFnhdINLHx29BD7ll1yljFslMXOlMIkp2r0CALSAmjaD8oXKo9L/UbUtD2ZLUkae6uT5tcFBFc3p1SHxoI6ZkwFM/Fq9ShJkIXJX1xYOgELBJIWnnLIpKdBMQ54xd8+ugCt1LyP2NOxF6HLPNQiNUf3L/MYzsPKCyH/DVSBx/Yf/yFdVad5w8Nb58FOkTXsXjiyXPeDZk5IICybVwM0/Rgi/RERfkVBS5A2k3jW8rL19mH7B8A1fqyy5Zk/q2pGxBjfePuOvIDlbRFy3OIlSFyNo3CMybppVAwyqXG+rNCh1Bm3/k5aFcMY8yji56Owf3Qb7dcVQhPrtYRjEK9frCxjLCsUniM1yr5WxmQYX1b8rgJ5+LDDWACs4wptDbQn/IHbkRqtNMPk4usJIgIynJgyE5k3qlo2f19MyM/iAJOSt4LLHKdUwWhzrCW/q59Qobk6fWYVsarTgqd3uppRPTTAFqNbGfnOU+4xRjToI6wko55f2lH+XejilpGUcemV3r5Q+Qw9L5rdmeYRh6b4+cgSFZYleVC7IavLNYfeYJZLt3azxRv6mgJ7I8CAk6aeO0ziHALaJnFAbJnLGPuXHVKPHVmRgzvii2plWCpPfBOUhb2ql0nzoBxiOvN+AxA0ofq1W1HJ0GspMQrO4PRjMZtQPp7ax8BG3ZuqH7uSu1mfyist/WB8JW1wv1PqTVvb7D6GGXSRRvfCFFfkABet5d7OKU09teVD51aU9c4aNpoNhDY1ocjqrozA8txLsP1geNT4waJ29RX1izsshexudi26Xgv9UF8i81ItPmAL0lDWRkVrI3IZGT4Wjdbo2CTdURaakhUcv/lphKV7WU1OUax6OvtaiLDayO6y8rVa7EuzbP+UwnMOCuBZy+loaonjX3dJn5pzrP+KS+3z2+DVGA8MEIM7kZ1ucBdEnWipuZAJz8HE2YhZFHeeI6LkLtVrM6OS6NteVVo50nCUe0HbtKPBjM+7a3yHN8fid7sof+2evI89aLycGA74U1m9kMSagmo32krmjDOri5UzgDI5H5QkTf8YeSRfqKkWrdKHxKlc74k9wUVszdMkzXqKxFfbMxNkoA6fYSdQ/B2OF48j6/ZMlzICt0MhUJsv0Tz3lLLrMCxWLxsN6ocbrpQAj1RnNlAXQh/oeGalakYBWxHOnm+fmYumK767vqQr9bLBSL6uLe9B/CvCQ6hJRH6sWhy6XcDZ1ztayx6zqrMU/e5LrFJdq4LJWJFixfB1YIciBAshblUlesv5wVasHNvzWBVIoB6R6aknTO4R30kHBcyQ/3ywc72BM9uJI8dqmsExvTI/mRXSi4PjUGpyktWIfOkga7tjuSrKdpgIluRqpKJpBbgRKqReWQ7wCyvUU1tX3RLYQFDAB0VpF2YNOOz/erlCHK7XpKcoSZfrJ95GVLWjd07cvIJRKUjwettlNqvIg2vZK1gmPLJOHPp2aCluxkss9DtzDXjzqjoK6n+WGAJLmRziagVMJeL3LhQM3tVMZyvWHnxvxz9nWM9kqRrEs5ZDXI1yze9s6r6ngrmRJFfgejh7GvRDcS2zUpE8NHRteiw6bjJRTP0OvuLW3HlQxw+aZPyMIo9om1qg+MXnTDOPWhclrzMxdWSUBJo6J/2ZLdb/K1ZXZm1FO+ADb3GuPdexlhg1gkTdZMMKePtlSUAF9ev0NtpwOLcWtI+5197tn/15Iz+bj9RfJt9pXaG3uteQZNmzOVuTZMriScjF2+ES131whwJ/83YV8CkkeIVh/POciQ9f4v02FoyvFkLoV0oymM1dqN0elnDQWnF1+oTOogFihGAMopoDmTzpDgdA3bqwFLu1WEpMSljf2VvXPkCejC//GJ3q8LYbZPhWvKHbKWBvWVU8nLmjjHZZXn8bfyb32/Bzd1rHiX94N6g0/YppBAPiwYhksbBssBjbjKv3o7mJTKTPw1wMgFBZBg7KuoZk1gFTtN18kIVcNCsKQXfW6P6WLTJENUmrzUl5viOFq8apBBQ8LcDbdQZZHqlEWkIlt/oP3xdy8VWxvRyXNRdXfk7TO7spRpIoYKyLr7uBjcHwa0rvuHWj9CRUY3moIzuq3PWv6ZOdoQeRmhlT48JQofIyXitgIQ/Xr1K/6IwjyoRB35+CMLcUP3VLI+3JyPHHliq4v/DqgTUGdZ150sv6tpv/JqPZ0UF4InaOmy0cMKVLqlxXn8gOKlu4dIxyEUAD+iaamV8miSR5eS7IBoON3oleKG1SBzpUFMKQrz8gE4mnTS/n87CvRsRpDYYOCzgEBV6vjqRssZZqx8JQkQGUBK9bon1+a7DxWfl6USV4YOePafbc+SX19OkZqhch/09XwBJTKbtGr7l6aUayInppkXXwHmAhuaKb5cyOW84zav9XUpLaq/sY0tH72FhAk2TQsF9AH/inn7NBwgLk6IkT7bHmmrtokzCYmK35zg2XYPiOWZDHQ21r9Zk0lMXvx3fKHJL4XBZ3kIqNPgVPDuXhX6QFaARCX9L61J89z9atYTBlZ09z9Wk6lmVteZkjIqKYAD8ISzQg3iu1hb5TQMoQR/xIVwbszrmYCHXCLKBA/Ux/YpPBCpUCYUPJj10kp2vPNPJF+xrszS4EUE+TOmKmzkMY72DXFRSrxsM1i5Xb6clG9CzPcw/iWD3oEyp/0eWFNdn0ex/+cn2dqvzrMrhyIz+i/q6N6t5ksDrsfJ+TNT3VFAc1jxhdKYn8QBLRRGCpfPTcWN6BS/9al3Xri0DmcGT0CFRQ1Xnr3hBcx2GTftqyh2JTWhX3lCHLFoyti5KnWdBjdpDndLljqy/zhfcZk8wJ41LRhFMmXwf4i26DAJSaAqEpxKGuZ/JFc7fb5rtn6V4IO6GgDTluhVFceyQL7WY6xAMc0dYKb5tW6QL/NvTWYNcrzOwMPpGXSCzx5kL85p5zmhsDyP6sc/KuY9tg3USEx+xzZ8/JYX19Xg/NqqkR0K1Qs7W5ma7DdNFvJ9XD85LStpF+vOv1z5sTLqdPdiiEX/RP2I43jcE/oLdTNlT7n5amVv0QrKfswgDJpzrbHX1Ftu0t2agPChWu1qN2EUP4ngbbukd9WCmdt4I+4PkWChXfzCf/wtzZe9of0bvSSqCH3LJj6Av2fQ3Ccbw4KX9vZ/QBzEFXCUtJ+YnTNWPQly1M+clQX/G0SoyIE806+0tq/tPyaRTC9ICj8nPZzzQe716uPoWVybXmy61BIy04+kaAODpCbZgZMDCezt7JeQwKazKU47gsUYqk2nfULNN61Fc/TzeYHQTSjmpuz+mNOWxo8+5Y7N3wprutzegT5UO6UusY4Nh7hrK41ExHhjf5vJRysJ2GCZIcqILHfMi6PidVq3AzrXPcGtqazDeLFPHE9sU9Fhr59xUzj6r85xi+jPPChMk+qjqxguEmT/0bt8B4EfIzmpZSeqo96TqpQ+67SOqil5r781vsPXTFdwFGojsKwVIr3UOuNnwNxEsbHT9c7bQVpSFxEp4tWdR/4AOG9n1sS45IbcjSzk9SGVo0ARIUdWC078D7oO7G19mWv0vUApUrwnQbbFGYNzxkzjYks55Suync9EHJgwGUwemBWQVcvj2yIAvm/YE9PwHo2P2ETPb1Ph6NsgzuVkB+wyaSk1cxuziHq0m0EKn/Tm82B2vAJ816N18nD0ait245wb1oNGPq/bkDs+kuvHw4JDfwbtZfXz0YaotJoaF9ZpPYEgBmAOnJMi4ZnXKY3JdcLo3H+UKoWeFVOkQASFsJSpQ0g6KW3AJflVj/Fb6sLlTuf5zPFdB4SVQRJl5d6W4CnO+7sJErWLCYTo5jboixNvCJ4ORv4VbTC6kwkxSy6AqQx1yE7K78o2M2/z/7XuT3C2RRJFy+7j12q1lvIjIrdCKJv13kX5WhkVNjF2jbnkfmWRtbxbSekZ2sSFlEgrEmlAJ7J9faDoyWhkI54ZLcjWFVBZ6Dyw/aVGZn1ZJ7NhZgjq1PnC0Iv0ZoswpLmhIc7QltkKs/H05GZS0qPDpIZ1zK6ujhp6S+qoa5eSe0uDHjifbj7zkz1lfmabsAam0S5MqJAiwnUXJmCVnG+isIqdOJ2dDuGiMcZquoUzBfFiKwhFYUboDSrVDIMCdy7o12aG3adjSf4PI6DMObmlXZNsQ7qfdKDSuMKHijxdZjpZcEHU/L2GxM7pjLOyWLOsgDM8Ls5bu1pf+UwlHcc/bCtLhjRC8E7XKIZx0VsTZVajftQF8080y12A6ZsGquO7rEjseGar+1FIuzIN8rfXipHkcdNH3dHk5gdnFc8gAkosNsiFg0gM3QHypvp7qb7Q4jRBJCKEMzr+q8WthqiJNuWwUHtOufk5fonTdNmhbgWrZyE2/Af0mS10RkIu2w78npzsLm3F1JPxrnwDuoOJtF3x824LerIR3dFw8ukpvkeHEj8GlZN9facVJlpSD9lot9rpLzfXs9p/EDrhBsb/f31oE71gkZndeTOrtylhTtU6wF3d7gQONciGpQCgNKdQ65A54+8k5jVQwaSoVR19ZRCCD5J3hDZ/YbIw9VdKiZSO9N4FnUj6bTXk+TXejscZeIeaZ0PrC0SFlyJt39UUr/ME9piF/3DeKmOSrpOlbeCXyOIMshOChbdW1bjo8DaYkYAhLBdEHPEfyWsPOSgCxk+X+d613x5/kkQHjGSJhxVOHnWeAw/vcZyP5zFCbeVexYeK2/I3AVbjxbasTCKVnni3uRUIvNpJ+VZGauJIaC+etW2fIwzgNiOBN6+x3J+oaM3Fovzy5nGWc1Rl4tSwI17Se52J0lWYwU32cGRPcJvNaRWDxlDB8hfPf6M0pr2wbp57zEhRNFbpu+p3XUOtOnPS87Z3ShCTu1ssEnzmMpT/60g+aV1k/W8z6ajSOpiWNuge6ErpxgSTkAt2Z2E/UNotzpCgNXk7X1TrSsjC9/UTz4cPLT0G95+plP/tpsww1TkjGKpBug2iyagcuBG6RtoFeoRMfRktBDPwEowVYDCCs6/tCqJPKnIzygfA5yhQDs3ZDPli+n58qO9WEpUk1mOIA0MtpN/EfxrkunS/6MqmkUwOVg1KIHgnWv3XJf7nc3Y+89qnS6iECdpZn4igYkwzG05UvjMy67/KKKI1hnH1XYxFQjOV7IW/XXDQ1jLTbtMTBkOHRGKfrVLKktCh65bzLpPsp8rEaz5Y+P4qHhsf1N6FcA7OF6wVFkpnoQ/1voPbtvwqqpUbBkD9Su7bZ2pihj1cNjqI33EtDgYQMAdXil5wGs7rRtUH06wg1XQTK8xWRgtMs4676HkMWkCbk0sLKc/o5Kdt2dnFJ4XOYMufERWpQNYxyScwK8xyn/iTG1OWoZEli47EoQ5BEgGJKJT6KMYZKee7iTKHBBhZN+cxJO9R+oSsSTAB7V64BXPaYWCmP7ndiI2sHnLA4iF6Cs8Ye06ga2TUrGzdomA+/X1dZeQn/1DIXf4Ou8lZoWkSqFb7JkAvqNxDCEro+Ln5NB5HVp79i3zCatKnQNhvmBQqBpwxmj6wMRkBmwcVuKr4Sex1STe4uuJBj5Q2xjcsQyQ1isLADFUHHAWzOnbQbKAV3aOiWqIHSzj/M9fByWIO+NI0MgTsFn4I2E1+blAUz37al3DG0b/3LIPyw9SyIrisGAi+9/Lgussh09otpY/LLIbRoY80Jqnj4DccxfDUnjYOQzZEj93TQg+/jk/QCxavJefc3b7BHiNlKH85Ju+JsIl2xwhTc77g/9DP+hiruK8VgqPkXh4K4jWYHyOECcpZuYwLN53+CRg/bwTyglN/7MFO9kaKafG6vIwiDTStILF1cgpbYyOatPugLtR92479E7VIi7dvJgKRZyvLKdrTzDB5Pli8g8jtnj67setwNOJ5KdmA7V9yfLf8GTiYenVL5gDw0kX8BnSy2zuMnkpAaEQF6J6cVCGMjKgxhPNiHHEbZyuu26B+NLdTual5yaOZVuduGwup2U366vPWlO+pHODzuE1grmpYAqfYeB3SNTEnugmv/arouzkAWISO5ef3pxIhaAbMx6V/38bUdcEztLS0TjpvJVgIBqCRrzjVNzLaz7XGgmrnUaMTEInk/lLTAHcIwU3Wgt2hhLk5e7HS1nvueu0aR3stc4abnad+oRzEck9S7ZxiV/WTdHpxzAphCbooTVXDWlhLDDzYSCg2Bb4jC4EIBr1vi8nWIceCMe9Ttx+6ngdUcwnBKuXuPgJiiszSifUDubaKFJr9VBigZ7xnWXcg+SbQJTCKJUEGGMS9ukjtgG/tRp7juFSzoxLDC+XeLWz7vbK1/Q6rF8C9NDAVEkfzW1RXaBRYoQFic9hUCnclSMFtgWjgkT0hOvu9/i7sKq37OwzNqkC/VNK29Oivz4oZLcrzZhu6D4ctIjia8v5T+AmHu2sR0c3cPEvqjY2ZybIbMxwcUZQBu6ULeSECgFrwHAZaMBB5bQrEr5EaQJmIJhMezB1fMed7BxZoljZeZwk2dcfEFmy+RU49Ef8bc6VJjWH2MeOTq5CRu5edt6a5pmbzui5kZZxd7kw4tCqS41mLpgmTcweJx6tz20nq9FKGv5T3ow6GYrSqZ+Vuvwf1DfYScqPOYy5gOCoKNJxuo22PJj7+aQ9cEHD+e6W26Gvo86/vuXvKwbSKKNOMmowp6xzVyI1r3zCMXKPmHCJrCv3zxqSKYJHj4RnFea4xWE69AlZqgmKwBKa3wIq8MzjaYKDTI4X/stFqAYEQx8zpftHxq8S98Bo1kwGMgIUbyVwxedVGyfhcYTK1iwLRX/K0OpIqDRq73a6fEyDn0xr4TJakb6LUudU4hVjSo+nd4ZI8zJzQfEKsrZx2qA3rrxzT2j9d48Lrb9LUUoBPZNp0+7Okju3HQPWUgjTl0OiSou5y1XLt4RzOg7lCPYwLG6ws73FV/oY0Wcjrzl4H7wWCnWW6u9lrHcg9jIDBr43Hijy3b7JGEnss9tx/ZktP9T2l7xFea3cKBa8qx+0kat+91NbsDfqdGgjwUUogAjhWgo6cGaW5OOli7mmwZF1iAsAm2jw/dY0gti0K/bqs7/UGXA0qZirL3gRxni/FzTZS29+4omquqb7zJdv+VPqc/lWpVZwDZ4AFWF/GJ5ecrCcMJUnxT4OYHTCKvmXINzZ41DglBRZ5Uiqe7BtLtqVClgGC3YqqxrQx9nR/16G55CVllZ62bFr+IswnBQRm6n7oyegT41qQHCCpdrsnE8efBeXwRyVUdhP4lZIUimBYTGQD2LRb9z+p7ufb6nD7G0mLWkN6mt/4kWtUoOk54TM8B34uJo6Q2sfPgnh5LIml2l0FOif1cTsNESUxLYfpvQ5pKiqBrRJpZB88FHxjhVg9BfswnNniEJwEhztaAbTlntytPxys9WWhXh89O+eSorljwuRQ6M8bKegf0aa9jrVxteIgZ/YNU4Rz4A3xwa1V4ZkzVTkqhSqJxmRSjxEu1Q35aYbJNQekv+8kNXnuY64jj00nE1svE6sL2d8dA0by9bcBsfpaUSrtqShzk0U1vjzAifI+Y2ehraxmredPc+A3oviOE5OzdDDkEySJEsHtG1KaY1DEjE1ybPH58H94FyyJeem4d9MREKCtzHTE9EFdp3W2F9tvdRMO5VfZRm/JF6AlwYiasnwFFmnn8R6Iql0RDw9A9kmjDOJmjbVgkjzeXuSLC3nTtVCpeuEJerIQQ7uWjT6h/wqKBtSseyYasVG362VvVmojaU1Z6zzRimYzWkp7zaDG5P8XdibwvRD2+F2GLyYXHx0Wh41LUQQ9pydnuzw5nfun0osvIIg7n5AHq1M7t5ChGsazcZdTMRe3zHZxuA338gPS7WyPpza9bqh8N9C/+TMO+bRIkgBNya5RXM7v8cdog1GCj4hpRaNCGOphonVEpkHddoipRjoUnc552efB2nFbOMNAaOkjoxCYLnQkrShi8v2tBIc5MBSfUVIlYaM25UgbNcVW2odxWJ9yTR9Q9hkLmNNf8tcAto/8AmiKeJ4aKXY2lwVs6ZkCHuR/DSNxJS2PwYnpnmiig0JYsn4gVM+caN8z+SZxtIar5kkqURf0y8pJWVVBYkOzsymxdEWHhCkUBGj3HoQOdvDnwQMHio7If1aYDTWj9WzxuEIeFGNXQ2wH6G2EcP/ScRmNS5I9ZYuytFY
signature:
  by: trojans
  key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=
  value: 4ZwU/fiVmC5uL32umnGAp9+EXfOyTbKicuVSAcfVbQpnk6ZEdNtoLmFbL+ESH6UVUQ4LA0BB5KT+5aeh+CdGDw==
