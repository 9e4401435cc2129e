format: herald/2
game: trojan-war
id: 02924607380670ffd37f215df3f9bc8c
turn: 1
previous: f8fde3a24f1318e2e6b2d634ac040f64ca61b6a01092327358f69ce46a4de541
kind: play
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: "2027-01-03T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  trojans: {digest: f4f718ca1a14468729ed4cb72b1e51c0bc9be70ed62c2f361ce8ee849c57f971, by_hand: true}
amendments: {}
dice:
  seeds: {umpire: fb8e8a214f6a7fb21c9be86ca2a56b4ce9700b73717b2c004421e410b827f838}
  after: 815ff3f005a7f9715c3c55fdda25ef696b27f55ad363ab2bd6cf1368d0b17030
  words: {}
  next: {umpire: 4c1ae2e30acb1f717188daa895e4530e7ce4516d62fad1894021d16d76768944}
  rolls: []
press: []
choices:
  - {choice: deploy, postings: []}
events:
  - {event: deployed, side: trojans, heroes: 30, chariots: 15}
position:
  battle: 1
  game_turn: 0
  first: trojans
  mover: trojans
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
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - waiting
    - waiting
    - waiting
    - waiting
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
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
  greeks: {codes_used: 0}
  trojans: {codes_used: 1}
keepers:
  umpire: {key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=, commitment: 2c482870a77fd53188533c1f8d55b8d126bb65a819bc89ffc7cefd9c6508be98}
scenario:
  id: trojan-war/campaign
  rules: trojan-war
  title: The Siege of Troy
  source: Homer and Quintus Smyrnaeus
  story: The last year of the war, in up to twelve battles. The dead stay dead and burnt ships stay burnt, until Troy is stormed or the fleet is lost.
  battles:
    - {title: The Deeds of Diomedes, turns: 10, greeks: {start: line, chariots: 15, counters: 5}, trojans: {start: line, chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: The Short Battle, turns: 10, greeks: {chariots: 15, counters: 0}, trojans: {chariots: 15, counters: 0, plus: [Pandarus]}}
    - {title: The Battle at the Ships, turns: 10, greeks: {chariots: 15, counters: 0, plus: [Patroclus]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: The Vengeance of Achilles, turns: 10, wounded-absent: true, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: Then Came the Amazons, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea]}}
    - {title: The Death of Achilles, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon]}}
    - {title: Hercules' Grandson, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Second Battle at the Ships, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Triumph of Neoptolemus, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Bow of Philoctetes, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Topless Towers, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Trojan Horse, turns: 10, first: greeks, greeks: {chariots: 15, counters: 0, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 0, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
  special:
    - {name: Athena's Favour, battles: [1], effects: [{gift: {hero: Diomedes, counter: strength-and-courage, count: 2}}]}
    - {name: Poseidon's Aid, battles: [3], effects: [{gift: {hero: Ajax, counter: strength-and-courage, count: 1}}, {gift: {hero: Ajax the Lesser, counter: strength-and-courage, count: 1}}]}
    - {name: Agamemnon's Recklessness, battles: [3], from: [{time: {turn: 3}}], effects: [{must-attack: {hero: Agamemnon, or: wound}}]}
    - {name: Loss of Agamemnon, battles: [3], from: [{wounded: Agamemnon}], lasts: 2, effects: [{no-rally: {side: greeks}}]}
    - {name: Terror of Achilles, battles: [4], from: [{kills: Achilles}], until: [{wounded: Achilles}], effects: [{no-rally: {side: trojans, up-to-class: 2}}]}
    - {name: Hector's Stubbornness, battles: [4], effects: [{no-shelter: Hector}]}
    - {name: Hector's Fate, battles: [4], effects: [{no-counters: {hero: Hector, except: [rescue-a-hero, rescue-a-slain-hero]}}]}
    - {name: Aid for Penthesilea, battles: [5], effects: [{gift: {hero: Penthesilea, counter: strength-and-courage, count: 2}}]}
    - {name: Lateness of Ajax and Achilles, battles: [5], until: [{roll: 6}], effects: [{absent: [Ajax, Achilles]}]}
    - {name: Achilles' Aggressiveness, battles: [6], from: [{time: {turn: 2}}], effects: [{must-attack: {hero: Achilles, or: {concede: 10}}}]}
    - {name: Achilles' Fate, battles: [6], effects: [{no-counters: {hero: Achilles, except: [rescue-a-slain-hero]}}]}
    - {name: Value of Ships, battles: [8], effects: [{ship-bounty: [20, 40]}]}
    - {name: Maturity of Deiphobus, battles: [10, 11], effects: [{class: {hero: Deiphobus, class: 3}}]}
    - {name: Greek Demoralisation, from: [{after-death: {hero: Achilles, battles: 1}}], effects: [{die-modifier: {side: greeks, by: -1}}, {absent: [Ajax, Odysseus, Diomedes]}]}
    - {name: Lingering Demoralisation, from: [{after-death: {hero: Achilles, battles: 2}}], until: [{roll: 6}], effects: [{die-modifier: {side: greeks, by: -1}}, {absent: [Ajax, Odysseus, Diomedes, Neoptolemus]}]}
    - {name: The Son of Achilles, from: [{after-death: {hero: Achilles, battles: 2, or-more: true}}], effects: [{joins: [Neoptolemus]}]}
    - {name: Zeus's Thunderbolt, from: [{declared: trojans}], lasts: 2, once: true, effects: [{no-rally: {side: greeks}}]}
    - {name: Zeus's Decree, once: true, effects: [{decree: {side: trojans, needs: 5}}]}
    - {name: Apollo's Aid, from: [{time: {battle: 6, turn: 5}}], once: true, effects: [{guided-arrow: {archer: Paris, target: Achilles, column: 7}}]}
    - {name: Theft of the Palladium, from: [palladium-stolen], effects: [{wall-bonus: {side: trojans, bonus: 2}}]}
    - {name: The Horse Discovered, from: [horse-failed], effects: [{die-modifier: {side: greeks, by: -1}}]}
  victory:
    greeks:
      - {needs: [{inside: 6}], at-once: true}
    trojans:
      - {needs: [{ships: 6}], at-once: true}
    otherwise: trojans
  campaign:
    quarrel:
      after: Achilles
      deaths:
        - [Ajax]
        - [Ajax]
        - [Odysseus]
        - [Ajax, Odysseus]
        - [Ajax, Odysseus]
        - []
    palladium: {after: Achilles, master: Odysseus}
    horse: {builder: Odysseus, holds: 6}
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
    greeks: lUU5P52oj0npyEOe9UvO0tETaPyPtORpoVUfy1RXUu/152QXQfJmc74HAeEQkwWzqZXLyoHdv4/BLeiiLgLEFXYnmIfwBJlHnrxGdKfd07/tnibisJO39pm3wT8Z2VQJXnCOUSGnX8vMseVidKfVjn2R+A30WaLtJzKMUXJ3zHDGqJXmtWwlNT/F0A3HTwWfDTAseyIClJPRvPuMxPU/K9bcBOBfciK2KiBj5aSEwhCunlfmwP5j6V3vda5QYcYHUh4EuyMA1rxt9Ayw8YGgg+EZxkXI4xgLAiBZVOrkRXrWB0rTiU2Amjgmj35O6FzLdaA23WKU5dw1TykiRW9IE51wHmDkKbXEQwJ70HZY/8dKmQla7JgysgGfrO3X0ov9TKJBkueLg4wxVfwt7QNHULedlglI3Z+luQhchc+T5002pFhkFkfY8m/mANRXuihe/F37sXmuzDFQa02WEdGqlnLdaJDTE8QRXa1fmkt2ulIg6r8w/bE/FNHeZ3NL63xOCnrwSlfgM5wBQHuAXzxeKnDO235QrskCHbHk84DUBEbbuedsRobvCJY2dfaffwhrVkFS7cM055wCG/9baB1fmRMt3xEANmf9TKSYeX08WZxhjLNU6gGTr6r8Dq+vJMHnHZWgIKCX5m+ifJN4b8MVujB4lJTLjIKVNtWJOTk4WxJJilAHmlvAXgU3uzVMTiME1tKtg2kFJiF5gi7yptg3Ha30FDDeFaFaHbLSZcng96GEB6XoqxKm2jfJYAyMKXDaV0SzRaeAuwW37JcHwmL3+YbgUbcWN14gIhLGEiOAzDPvSibIObJmpCmW1NOSxa19oqGWGdRsb+bj3+mfOfIOr11fRutXJ9gX+FMfPKWP63mR8LuBT4yZBVeqst0OSK+0NPbk2AER4tvngeriUnE9yBSxLrKHu1+xSeH6BE4+UaG3QIMXlI2U0i/GI4OndCB5RyOvF7WuNn+YscJCoqjyRgV2b32CO41agDARAA0IVkMMoPiPGP0fSrdkqj1Q/ZO4E9SOhm8zCE6CLuznnTbXsO6TrC5I9vFXDL0A9a+PVZKRODY9k5NHpQxcg602OFmyGO5tw/Dv/K7RwPx/oD7EdaCcRKhD2CNnExuLG0GNo+7pr4vq3xGeKPUvGWOl5XDHxg7MHxGn3WOJn6TIdIKjADlJoeif+5SdQ+FhWRkziZnF7pRpaw0P7yaENZvX0/Q3FLF0GDwhucR+3C/9VA+BaE12yT/piT/SW9+7dNgcOzDRZA/jTw8g+z4qGKzyTXPBiJIPmb8x4impur8shmc5lZ1hnwIePIpG3tZz93eEGnn+GIsvWHe4I/NSO6BWG6yQE4dzpbA4eBbr2vJFaqzyzS9iw0tb4bB0QH+F9C1tV55BTeR5Bq8ddFhyebh1Y5ITwo05Y+DqqHEp0FZOYaDmX81rRdsRfc1/U2RFurX3zaqUhC4OsuHOAZpCaiu7iRrWEbrte2TD5CH+q7zPkjYREPrv9ewNITEKGmcYH3pQnhosfFlFLZKjwel/btCDNF+mz1DMYFPpzfAJHijvBmqL9bQ8JXL1rg/3iCLxjp1QtClWhn7F2ndkRShL/8MbM0a05HTwBKyQQQD4lfCOQYULgECso7NIKT4I4cEVgNymy63UGTUtHwgq5XmGgoMqvDs6hM2nxMY98udgy2rimDRAohvhdk9PY3tUtKw9a2jqFV2BWrZzLYpkuYL0193AxBnhusqK4J/Rlg2yZDCKiDtm3OlF6oO1i5twrxShXpi8wmHMJTYDB35XeEbkBQhFsinFqDC+R0f5IvB3W9Hf8P0HSg1ZlCvoQSTpBmJuLdM44qp45P6Uq/lhlDbRZmdodrs+oOT1AoG79HfD20j8ya5mv/68sV4eCm/6xQZZx7vy9PnSwaf6ddq2BLXDjWCAd0I9RUiOwOE+cupCbXmvFMWksMzKupnslxDuU/wGfAGVh2+Tvlx5kFvQ9MieBCyJhFPAce7ugj78VIX8C28uc2zD5nQlbJqjuHDzJ8U0M41qw1pKk4oAkcv7N6gIVpUPE4sWM/5AqOitPINf+KUHsoiN41e152fAT3VzSna8EUnZ2zbkudTBkFivmr1NwBf5pMryn/1AK1uO35cv/tQjwy5cBkyeLP/m5cNNB1Pwrs/mSTjvVvNEMKiqrulJpHL2Cj/X7nlHPFuHbmoDH8xXvWhv0Wr27/10hMKupTR3HOZf60xvv4ErHkqa5P6JnV7JBA5xnnRFdPDWa6ht/0rFGRHSQHr32E77nIU63HKEKV02SnOeGxZPdF9s6hv5dPEipvq7Ib3GTOClgR77Drlp52UORuyYRwk9WcJ4zP2M/A0U8bu03Pk9EfRrOZlr967jM4POkqk2RZ+UJtKAXARg5Vq544UKEqgoJpc1Kg1F22ZmyeRhJiC3MMwzr+pqI7rapL+UmfMEyA16sBXYkRJYPp6rGP8jAQYADV5nOQLHKIg0yrtPShZKKxv8BjlFUNoeVz1pF8Foiivpv0sTg5WIfwhp40/lxTYnLIIIpFvSY7UoMGTxGX0yoOZFOSbKSVmmaezk3lIuPl4gJ36o0t6MYSJo0qcLbqrwdsGAmVYsvgL4wV3dAXGZCFTGLEFcQqkWUPpWAWkAZjeJSggHUU4e7ZqQV6FrzymgITv7dktgaAgMcD6p4amTaU4L9FkdfqGD3QG2c7NKtjkl7ceeDNeOD/sUciHRPVRP6T0JqFhgTmPE3xqVlwj/bWljh7oCPilNX59q5uJVQTItHBkfRgoh+grK7P518vIeVeod1X/jYxtLT8/D7HSKNQXA1sqVam24B5vZuoU0eULNktm+x46RuxpsQaXDh5WYEsGl1meR3nOW5I0qpIXfonca/U2SgQTBvktcWbDaHPusQSm066FIndq59UWwa6KEoKBOH//LU1SWcbgcrXQ7HpiBUG4KT3Q/3/Ztz6r08aGiPx7+zbgPb27CmxgYXCQ8ZGNW36L88ACn2Z6b864IPuLCqSroP8gs/S3iYNjUPQAE/v+wYV9gV6gM9Qaw6f8Xm9sS/mt0ZjntYxResVy1ouDOBuTolDvqoVtgut55sy8H0qILoz7alHnOXkk48tcL5BXB/+WEtIE3yrYqaNN2VHOaD3aXZOAhybCBSOAH7rKRRWIkscHgZjOa48L7F/R6gl6QKFy18m+AnnjfcHWqxCX95O84FyGwy74ulSDjqqplDw/+f/Hva6XxJh3LY07djMk3czvi77azK0VjJUEWuq6qyVRq6hRXj8y1gJ8jXXk0vaDNbtGqGbnlVByLPAT4/kHQUR3XuaexkvB6RbCtCAHlZPjfDCYJLVbillrs3H/rXpqXU464c2h0PIb0Uo8W2bhVcWKbKl0RQx16o3nZbB458z/JJwU3O09tbjuCjjyMwr0tMFcz0/OP0AkVDHEw+vgCmGLbr5i+yGkd1vMUNICMTcW6qLJBE5674VEQKuNladnIWuRQK5DATIS8eTwVjKY4FuS3zxQjfoobwO5AAGrgRJoyjKO8/8aIVxEXS/bhm4z6Yzehz/74tl+RXLMlGXvMqXI9xBVH/hF2xnaiYSSXo8IJ5A0t0xwFkaxuGc7zLfLE7p6s8f2JnEVpyl7ymolpL4eQmHu/r8D2xmSE82P+e5c5E/MaoofoVkNIx/C9MWOWaO/ua5B/MBxtkJXVzP+zIuqx6mKOLUqpYI5kiQ8aiHPte0jEUxnBygvBBiDk8J07hxYZ7gDwtzcyY43Yk/pu1cp731thLQB68KXMJVyrIrbU640CoQFjV9PAqSD2F3TAuDvDYfMk7tmrB2nI+2YAfdR4PuYK9OeFsjRcQX8IsdD2S4etyEy8beDZhg/CsWr+vSVJF1rVaMARyq8ThO6OJN+cq2L+AROIcbli27hbU1aU9b7ZmQbq3Lzl+e3PKQEceeLlWUCn24QyRIxFSeWQNsHzf2pwqlYMZzb0OquZ3MOrWzmgsKtG0OSWN++9nDpscCbZByT96mH5KsWrMMXfrJjVI4MuHby7IqKdL1AI8d7HpzdV/zUTSGlrBLz3ScjeU/zYHDmlK0VNA/vUw0Sx6TaX2zSC4JAujsLq04ODstZaWhp3lYtc4CWXh0I/7erxUgAxS2T2Fj4f3midtIn/HIjS39xFbrOszhlPdHAxM1aV/+bMmZx8eAv/6ZaTHlVowfzu2SC2M5w7f4C0Rup4AXRuZAjmBVihOWUTCkkJooJtDdnE66FtZveVkjL9QkcYdgUdFwoFmC1fF6GAM7cGVDrpH2fSXG2WdU/Nnu78Qo+DWVUPr7auXcN82DghoXoczq4+w7KxVo6IKg0aBlywlb2uszCmTub8XmJG3zDSANuB8Qz+9A5KpmDITBqJ1l8c6mQvTUp/AJrIvV+Vz4v1Qf0pCF6XtEY7gqNas6gMBo2jHI8XO7JEw4fBKaLk+Ao542dQOhmONYS0AUKk+BFgKYyt+dwWWFdk8xunv0nKzvbfRfqkEVtj6Og2KNfunCHY97s3h2+N7+Lq1CkcACp8vDummWGujX8jDrc5aUQTOgVMZMxwFatoQNi21u/hsmCMz01p9UDxYTSClK/Da557H7ZfcEGe41agz5jXT3g33k1ZDUv0EN08Ar0OYrXi+F/1qa7VbdRnd05zah1Iq3HyvD3ZQinMcARvOZ8yCKGhzQ5yOkFMOvc3DxO17/7qiWK+/dwRB0fUPnTVOJvqrHDPMuP/fvY+nUufDtkrX1pYcPuCf5BzBreU6tT3hISN8+0gWtZg1aynfr4la/mX98j4k77y2Q5D7Y6GhZOLXW2P6Z6uzVjxvB3BZPXEJLAL87RyaHzZhRqV2Atzd0Xp4/s1EMGTo49uema2gEst9e5EL3qAVifW5T1m1iZTs/wa9djDR/tE/KeQzvTTz2GT7VaBsc8tTbdWJbu73wjudDDZjzXrrvNag6FeCqwpWfK3M0yPXjiyRPix8Qa7d580h8fXF52eoNQg1qM59hq2kpR8mdegjhxbFJuqphT6HfNi1Hi1u+0YuKHK5LrkY+OAvuo1InihVz7SR1mG3oKl0NPgeE1j8gMxIPvMF0aeEMiYBcOjbRCrxi/q6IGUnwjhC7QB6UHXqTwYLnqE0hD4c6Km4fhRHZuwWrJxJ2v1XqauNXjJ8gwUvMGWoty99BSeSqSCeF8RdqY5AuE8rhpgl7KhuzeHDptTgBzil+wGdKqN0I1A5LdvN4x2/3ar1VWuDh6lf6y81OgnuomRx1BBcraKEZXGWiCE8mgVcnOH8UYzkKZ+y0LrZ/BZJEMGgkhjZGyClFFlJrSpeA28vzO37+YiMYf7x/dB7yQBdIh6ZUS5x9drLPo1LuB2z67roAzAtnV2IyZB/kAz6Bm2WG1zWCyAsFD0j3Nj9nlW4riBx9UynwunR9Q7XHH8xwcd94rmdYn2IkMg0o8gRRchDn3YNcYFNTZAqS7Ry8/dFdv86QzCxX8uSIDx3btZvtNHSPYCaQhuKQlo94UlfVNkip5fLZRiQEmhyM8OpjzDMRHonxvaIRTTn4zc+xMCmcu+Y3wLYBSfHSEAArr5C8IJT8aT7VzaWhbCTf1XoU0LwpqMISiGJnR0tOZVS2FU+m7YSWPLhNGMGWT5s8Yab/U8f2rEDnIuI064DL6KbiXjTbSjtk+u9zxiifZmdQReh4tuMkBIjR7/ifuYR5kXwST2Bwb3cayKFqDxiLrqqV44dLCFQrkOEBW6XTW/9AGFGbK+e2luYMsWPOgNz6LisskZjl6MJHYE1QZeWcE0c3QKLIPzZKZ/fQgYg5gz8D37I4l+9u4EiA4aq31IvcltwqQ1rRwCV+cKG92wj9qjceTEYrd2/VpUoE7FFpL1YbEgslRv87gR0qqXvjMHuBVbO+xV8e92KxNIeTxcl7uk/4cPRiqhXQJwWnRKLXI2TaDeGZJw2mRXehszLmzh1JuMx5/Cv3q/qu0PiPyy8hhfGDhe/SOpG+N/yVLBhokj00nFypkChDQAvIrYihF9Np48kCNv2RhcYmhyyDnK/SZkz5hBsMvZOHgZHG8hDtoxMtEzR85f8KBEebf2+mXhCnHcggxedwFjRfGJ6UtG6cj0+HBC/Ep+9F9IqsD6aR+j6ZY1l28PKDqETKfqA8rDLWYez5Cc3CEbbXKkWODnMI0ut6x/UQ6A0d27z+OvKlQ9h2A3vjmseCD6mjqZmw4j1Li/m3ZeeVl0+20V6C/Rhgy564EA008MXNb4ondkLoljVBb9g20OEfevFgn0RASSOwFewniTZugRikfnVyEqVKx/jdmC8dYLnP3hvWZanfEwC3a1nD8k5UXxp6SLf0OjBYjxqSM9Fwy5LP78i297hwDZjbCURlqxhfOjo80f/go3E/BhAzuU5Rm+Twc2zXSAlvMkbVnc88imu3jFNUfnI/gqunaEeZgZFacJvRlPagUfhsIgyzZbuUU2TKhANaWyFnKcgFguYTQ67aGBVFoKN8GhvrFoqzcUvyoakflTvfK6Mcy2DZcSGbvNrU9FdR+n+U8mzImXuz09CQYopJNITX8ZHazdaYp7IcVVSHrcp9YsOACkR5e9hv6Xl7NRTcs27IgmrMF3tDIjZ7Uy/TykZ1iyPRwGUq7zJOHuCxuUvjhJhjNuOA83LOH2YBQn88uDHhQI1Wvc3a/fa3hoAoEf9R6zm3sKM8EDR+HoQpNnJv5dsgwj+1zGoGPRfUhrRxq7DOtP6YNeXrUvMmx2tgiAqxhR4btQx0NtbnPOkVht3M/rRIzpQ68eMHoGq6Dw1vQJHPWvSJvMgnYeXwhlW9t10HqjiOlrOly/En/SRry0riC/IIjfe+6w0tgx+fQynm/JSPqSp225YyaVScAltcXchK9MLXPZTx1qYVUyLwAGAVcOrlDWytvchCJdfZblSD06H7HEIdshNg+XYHbi7YsHMWeP1fvNWb1DSBq6DspTDfkb2qTJHPYI7HDsaFCLvMEJ3qaCDstGBudlO33l4ZdvXSBJEPcvqs7XeMFy3aaNoh5rD7b5MJ3TolQ57ptnQUEvnCTl28qGZxZy86t45n54lwEB+OaiIUzOAsSurbyak5Ox/zV+v/7A6U5akACRuS50cy7mZfItpXs2TJbXjwppEUqyogZfwV4Lcc8ZLN6z4ZOekYU6zEXjmDZQoTC9FWx7zmiUxya9hjvN8UgsPfg/h38Bhm73Mr3UlgKIyTXfTrNMbCQf2qIMv6AKgQALeVhsa9OHebMai511yKCRulWzZ33RpkqSv2bjraL8Ko0YbvpO1H5Kga25O0J+aQeC6UgbFged1NTUH4SZXy+bXXsw1d0I6kIHsTgUCF8Ce/+S2VYfrY/7fKYbvtY4AqjLKEf5ZJ4IS86ZX3P2QTT/PGy200Lz2bsia5aQeOlVb+DfnLTR46QxrzQfIykKbqnijUUQAL3q5whlshXzxz6avaKgrDB7E1QHTfEOMT9IUyon2KgEc7mlo24QX1sW35kKomrhu2ftvbG+Gx7/POjqmUBddZ261nTpmL0FKQT4kSfEy09AE8v9aw+4Q30S4jKdOR4mZSKTZP0tQslotiM8sIe8K1ScGATl7xQIzkllxpdGH5sy79TqbZ9sCcRGh6GqYsiISM+rMMvziPmOAQFSQ9e3H2rU2WQMbVHrja+16mGTcrEACBvcLnj+cZNpImerAo1RY8mK+zlkSLK3H7BMTcUZ7gmTD+j653F96SkqtJGbMMhMLKHlRzF6GOGfRkfDrjQh3aDS1kKwsNRZdEMqLF5y7WMg3Y/p5bhlZuSZUM4SlVXwla4Ehr0T+UtvzxpA/i7i7Yz9NNqhCcul6yCKq2+iwjXDyUMXbSYzXZmCL6zlXNScYOEmpFzhA/QvXhTMyDLBdrLV+gomdbP+Qq/84gyjM4OkOmM4YWFHthAAQrsMlvaiX5v24mr+JeiFn5LD14b//uxbsz9UxHEqGoj9qTEMUPXE7LmVSf0pCfoTDTZQZjEgPiAT104oDCrYPqanDrFQJvwAXYuqxBqoL836SPVAdRRxD2HcDIX/gTmF1uM7ltk/OirGEkHOY6IZHegLSShDcWV6f4+q/y5TMx0qTDktZjsdD7O7VGdrwWvgbjqtTJASCRF4gVUT3HfjMpp+bXmd43xrIxgJJLI3gSx+nNco8sM/vDKBGOVnkcGE94OB89BYr+Nof1B5+Phre5rmM79rVK3tXsTXIjG8hfbNp5ULwKm1zNx1bQ7Hq0QPjD7gl3kn1RJUtwzaZceGnPSEQ9okgMDkxXLrtV8HRQuopmBYsm0IXmdrEoszOb2myq5qFWUO/68wvJQfHyiCw4jTux8DE4Az7hcPhmAYktLYqs7LDTjAWFLtbUOHUkUze19hfQG8ZiqblpyAkNLEOmEWKH8BLybP6lZEgmF4DtdEvsILOaPkpZUqF93JPSPdSJw9mwgUYJ+h/IHRKy5LzCWWkUiP95+8XG1CjbwS4iMCDq0elimo3PeDj9kaHqZNqGU8Yn/L8Qp8XV52+WovNqWs8QPlexkycwWvjkSU15wXzvFJKzEa0LDfpdvP/pnFdYMWQeSHxfz8lYKmX1mxnjsFp3NQg6TjzY6tPjjxHXQfAPTbFquuLqAZhQi/twGfAqqed/AS45mO/M/fPaePEtQOooz/vuUpwVwufrRTjq1F/QhLJTv9CN9fwParfVHhH+6bFvul6Wyy3/3xv7ZFA79/IEnlnRstms75f9ROm8qzXdbvmb5Km4J7hIm82/rfSFf/VZ++Yqe5GoQK01SBuI+xHUuGgYkPC+NYQlq2AATswbxfZAqVKwhp3VOZ6Fr8vxfCsDujHPGcJvnqmG9DqGjcPmrqVGPW3XuvUNRHWNWkeg8lZ4dr5Jt8rpZCd1vfHPNeHPTCaWrHZ6v9VxqhIiws3PrYHAiQmKAbeIaunfenROp0cFqZXZno1S9q54kOP2Y3AoWsRUs5z2rhOgsRhPQTQAnALB1bOgN8xf0G4MS9q42rGZHTIr62fQfP0wSwV3txbdm1Ys8X5jQLrTsfP+qDO+BIF7HvNI+tVgwS637hb8Bx6MdMuMFWUNJAwOitrfO6iXFa7SUyW3jW2t1kBIwdyJ/RmgyjlLqGk/1BEZ8zkdhMnnG1inPhCzRTQK5NfSs3Q50faKaEJ9Xko3jUH5yEa/YmgMTl0lMJOC3OdElCf8r16+kH532ti28Pfd7gJnT6O2q7+21qaZOGDzhZcZ/XYmT/GzpBAQOyteCwmBCLLlC44Zr91NRnRibqjZbQPvycGOlNOpM5h7ZRAE7cU44FS+D8b30YHvmeg+KVIOfagaJhYn/oGfBj8V4T9nxNDAOXDibdYZmMnJXaIUULGKdPmxBxMk3V7T5BS8fUYbBKzmEQyFlNmFpAZqRZmzEOdR+IWUMCQiqKmK5B4J04aZS71qMJFxW8u1ceizRjbWdrrcPTE5UkIx/LfcNNSIuHHPYDGYgtAQRVK5YvclQqo9Ti+3tq6uGwKHQ/88qYWu+S2BGSj7PiNuUkbt/6d9H1IvPOisY/lSSMISdoRHNCdC9jkwOsBRPJG2ljJ27NVmKE/RhjDgkm5JWJA7/5TlRdUG3K7T+wRcgfM6yUoyo2unog+X4YNmIFahxLkSJYg6UNJVyZk1gBY5ZM8X3HQWCi5+eg7PsSBRmO+9Vu/GtFujWrEGuOhdQ5zNxmcmMlTGHHFuNfVSdLqPyrenT5lvOet/Krs0/Yll8WgznUwK+0pH0uDRQ7e7AH70qGXPENdI4QXxsiikwmFmrmft31mmEcxdjPwA6rfEqdu/5bKqwJFfsP7xzAiT/4UQR2uC81VxjaYs92fXne/hKncTX07iQoKiOMBLdMMVGr7LrzBH+4VfNC3dPech+fGWlJwBZTY9VkmcJeGdmApT7v9wbqMwhRf5if05HPU+nycuPXL1UiruwZvkxWmYiXH3jfYWPihevF4icCxhA15hD4gV8QVgV6QbU+Fz1G2K+9CfTT1LPqpTqguO01o0QEEqCeD0QdAEfTgR0dtiU6rPxtW+M+R+uPqvvRw4HgJ68dv7bPvnz0RPOV94nH3dASjYNQOM4WwjARsL9oTPBIaokb51ekeH2LtjTVwlqla2oP8WazDTXMViX5gS62n9/bYDWr72UcQiO4T/UZhaMWE+vpSzGJZjaB0UycV1jsejvqj7WqhrqnxXC6+JTxA1Uf/rDhgKGM1qOcsoyzZHc5PncSWAHfjLC5JIz6U9Um/6z+G88WHOxdDOkOi3NRg807ZTAwvE1IbAwEA9XjCFPBdP0f1rM57vDwnY7oXMq/GZKsCOQbWJkaz6Z1WZY5Vvwh7Ldh52/6bAm+AaC5wuhxnHcI9efjLi+ernxOaPBMPSdv/ZJOHwsNtrGW6FNKJQ6EJbS4DIfJF8Zy8pTuXDqNl692C6XZNkKC2gKXFMmqDgnpqtWtZjOZa/hMGQdMtBq6L4Okq8wm0/1hWk8cKC8aqruHcJatEprNX49gHHLIzQzCCko/0lxRQYVvwUUSjYzkrqpj5bBdw81rd5MztFR9AEkEjp353/H6MdTTmpZlq1QfxT9tbUFRQrbrZermCqIUToEB2lVH7ONU78s2z7yH3DGWz5/VHJFU/yurm0IC1Riz17IC8qTZdsZrR4cLzQhYh4XPd2Eo1Zt25Bd7wfFvYFtSq1v7YUgEgmRd/qu0zCjqjz7VOMYirLtQ/emwD6GbRsHHXGxxjgBN33ibJwd3MpyRCmDjNFshCh7jTrUu9dGwzOSBXA9skqggvVeJebGbrY6D1TXg2lcZRHZvXQBCD1U+nOmR+Y6lu1ZfT+EZANw1ubyzJfuC+BzrZL71IrAMWBDjf0AYNYjv9qW89qLHxVM0apY3AGmRc6fyIo/F5rx86uOAcs4TIbxlt8t2G42JiUjiulamKgagbEVZhp0CAXRYKAiwn9nnfQUH+SaYEJazNI7y3UWASRXlyn2eBi59nYbLyESj2Rtw3xg6x/erQDTx
    trojans: hS7dnzzHZRXQdj2IPehCNQPgxil3erp2KSb2Mc7cWrDNbI5ZRXbXF1wqWb9A2aETbS7D7t9XHRVqzauYBQHUC2Ejg2gM0ifWeq+PR1oVy/RTQaeKhjaHw/vmNLxbwhTeCrPzaHHf9icDB9R2dT537p/3rJ/ajs82QSiLrJ/RoYtkUkttk6LqPKhVBM1+JA2l8SSrS5uAmPBWFUQcdSPfGPn9d+wdZ+OZLYsW9eZJhzM2TbSYoLHOZ2eh+qkAEOiS1r4k9mpYcE86VBPL6qdIJUmf+6IY3+HNvXAvZWffNww2j6K6PBZZ/bZzT38gOpua/7PKBZRaa73omZCk8WUvzB8mvsTAdgWnwvqU6FZetO+GN0N3PT1v/aPIY/oWV9Rff3RJT3nMUIGRJPvKMplRcuCiyaGn9v5nFSZ43bcdeMnSnejJ2MugUxvT0pS7GUNZYV5l13Y3nX4bSiGWfDNxGY5zUpw4QOi6YGqaNKvKjCpkUSt026lPXreah8DuFV4TJLKOjX3SIUlOiYaEqo2SQRNu63uShphaz4v86F2WP6JltLEXyAExd0AKSYHME3fZFecguyetEGtMaLxH0rAWPCP1tUkAlp49+dyo8vt5gYjC7KnfmBN6J4JtszLubVoXgpWqwt34o3FTg7BkgJQ74jByVfQSOxIclOJZyLjHtcMZfiV8szmr0c5cGnrZCrqLXy51bfXwu9imJE1oTOxi8SxfFPR9zo5GTCQ2ekbRyJUC3cmRp9kMCp5R/fA9gIX4dxdz2yXHtiXSlO6fz9MFkgLgjpnrUnhgFYzcErxJ9Vrn9ae6w44Ntc7iS8+aZMrYjmDtQecxWiVnM7yorB3wGcyaXZTcmfpOxmXcZc075JFJcrFrJEz5P2aqzk47ierfJ32HvvHrlOD++CVDWMOZG3kIO/RQ3fMPEIUomsh6OXStAtUi+SuL3xApbc5EsJKHm5oAhxQkUGdmUblD4Z8xYDAg8H6iRgJhcqWgtyj0UPj0QPD6QRhE56uCM8Qx42FTkR2yvCYhlI/zG/m/5eYcvDG7iiP/J8LLQDN8AdZLfz9N80f89Ab12uYMGCAHv6W7MQaGfVqSHeChZ7VQA0kPDMvoY26vL9D2/qxzyJzl+kskFeHRu8aCLWPV3rYq7g8CIVPtozrrXQM4oWKUzQhTzQTV8LoUuseynKG3mCZQoznKyEyAdUgkjObBttgGmPHJB0tYmCXHgIMcLwP4BpM4apaPa0PuqF2WRz176huHaJA2Ja1Fhbfy5DewjW8RVBZisHXjELJvdkWtkNOGKdigHZCrWIJPcgrynWIalIipnj2xPeijUJnvLqxNEpgkMrJ08MgVxPurvOkY/phv/BfXUqJNzC+4aYvuExQ2b/Uyn3SniypuVLGq73C3K/TuOBMgZM/Yz6dtRUAoBlmfQrJPkudCpWYecxHB/b0EtnTzNNc5U3+2gnhW/kkcRw3M8Mf4kB7/TxVa3ggShWKLYHk7rnnOXPzdHf6Bl+ZNAPkzlE28M1ig9q5yNt6PLuooQdmvzlq7ZcrV0mban5QgFETLZDGdrt5Dog7tOba2K95UolWEOXR1ZbM8YFmB72XxDdTkeALst2jH4HonC9pkYe2VeKC8ZsmbYJUAGtYFDoWIzC6+DoZMKXSvDK3ECgGpTvz1FP1X2Bxu+648nmvBTD7Kx90x7b7/9ctk4ofi0Q9y8cn1AvNClk5wKQa4nUz5AnO1CmQFik6uK08jIisJp/jo4KIGZmxaX9HSz9Udh6uox9DoHAH5NYjAEImDbSMXmJ0nNe9efQSO57yivEGkO4A0QPAIM+rLfRqxFs9ZYZNJ6KIq1whdB3bji7kPQp6tO4mLmeTQxxlBEWKPulPehkpB5T32V9SezWGD7ahQE6i6EemH0R98HO4bgJ1QMfTtS+CjMFlS2U1nbAhjW5vIKykWnxd3fENyyGxj6rqi57TX6X8w5DNzJWtVpjbDRfMIxVylNCIKk8jQki2eNDbDN5CEiM9KC456H7z5zg8C62ljN19qEJsYaGd8KYsKwjjFZVvKFn8jj978aMggwLjldFvD3zahVoySkU2M8K71NjU6Kbo6GmyO8svE18OygFRJCLN6wxm3Z+oPoFpkjlpx89h7nSBOijMOrgfcIsGUg5/4MMz9Py3UOG14cKQ9hLfP6iK/DrW3p0fGTvIc+zmokeP9RfQBEK1Bb1NDAbZr78XkZ/13/hOpWuYRT0AtQhte0Zk4bhtTWxJD7oOnK2fCIjSJ2XTY5xMw4skHVOtQNnVRanqT0kX9Ox+T+mrppNI7okzEZCgN+vGqHVaBIenrWsPMNB77DBSSex43WsmBCZpR4BJLmELzelFLVEbKKKOdU3SiYEEishxH3g9D/vywKJzueygA+fG/+nW0rmtZrV9EIZ1WqnG50m8jDyUbxspN4HPJpeYFpfFCgR0IFtC/UM+YkA4Qad9IdptLiYWD1XckNT+J9TjLNpSjbZFOUrvy/1GqUAapaQgX1TzFpgvV4LTSS/oxHwQUUxgb2W3ZXZtH6n0X4Ousrd2gaVfHcn5+q9CguN59JW6sJ+T2vVuoFS80SAOzYCgxKnSeJGPd1HnGyra6RHAj1knKYV0XsHN9oQQgFMYe3FBWf1tWB/UIvQJP3Mm1fHk4s8837b0JNMJ0axCpRGwpfY1w9beKNQOnI9TnWQ31AiwCXs71MHaiF7/5p0yt3emgg8Er9ibxK0us1Zl4raf1r7DHxab918H0RZV0P6WgtJzbme8LSMYRNQS8GlMyw5aj3YU5Ubvp7jH2uBnrdXkO9zBbQWUqRQe521EjljC00PG/JoEkpjQJFXjiF+5yCIFGGstHx3aDRCLBSWva8eYZTr2atuvufz8SttfoKa8jjiNTf3Oo86Ll9eOtKdBAFK9dnVrMu+fcglLmUX+I0lJz/YYmzeAgSf1V50VCQNSNHTDrjQ6OY7+VWD/QZUQ/EtqRfXUVgezOLZTTiDt3x002cc8u4YGDO3yfbC7oCLVn7Uj22p397zJGkG73q+8E8BTzhbBfGxjQbgnA3ZOAQinXvt99v9LB7h5BB5h9QYEYkp2CrYrZqrV62yoIxbtHm7d8y1+7BKA3924frZAc6VFQmrNVKZuIe+DPWuWFgF/+wbbsrFVmKMHxb8347n7ktNaEw7+0Wcjj8rmGB21lF7K5FNx3t/uY2dOFBi2XojAryjfNXYkcH1MRCTtpz8RBMcYTtNOv2NJncT7A5auoJ+YmJiK6RbhR7OePLgUlJFRCRzBzJugtId/YbRqpictfUdnuqoICRVPNCaYsX8G6ij+CVQefqgJebLJYJ5sP5KSyX5+Xyb/Y+74sS5stjm2EWDq1FNgcnX7hI2OaGQQDMeyvIjb4pw5WBuXCMrr7QX60VnTCiKzKB5Bh0NdN8Lfzt5ehA7umaZq81mIFLTDq0j6MR9MTv1dT/wFGj75W/7g+cApruLf2E+fw589UDl5lHgFSCmRxvseDE9395Hk8JETyKQpshY7FpcVJnqkIa6v5gcDjPMlD6dqJaVbbzejzAExkJ0VFpkJnt7z6F5UfNsCqs2NAnfPbeqd0+Dlk7SmtOOAFzhzmDlKxkzC1pZv+ARXycmCbVbhLYMufVSLBi/kI8rWwDzfy8PQSBzgwi+Je1L78hji5BEMeOTq7N5IHJJEZyfRZzmYfiR3LRURnUXucYGwQhDNMf64TuX06fuiwbAb+bF0sy0HyUAruMOPfRWzI1AmCUywAdYXJW/+ruMR3Cu5ekMEg9GgJFGGJXtOOGumALIZNR4MIUPC15Ilfaoc1/Vus1gBT3FfX8yp2Ymka+jswrIX+NyhW0/pbBghpo8f8tRKcTIlw+t074QfrLt/IstEKKvbc054ZiATu6Pl4Y4mhDW9BgkeH6RZ8jLbnMaPlokqdDWXpVIxquAYh5BX1sqEzze7hzx6J4GGmibjgZVqvHUXghUCDMx2mJ2X9WEniX8xWGt9vvrQpBsnS345AUNOCDiOh5y9f0mgM+Y5e+l2eCGX8FmtVtaWdgPmAA3131MXypJ8mGgqC0H+hfk9v2c2k0yCm+FXVRx+3gqxpNOJEvNCl9yhmYc+gYMTFvz8VOcQT+73Ioz/bvdsfxvvJNozrFbqYaY7CAngGfj49c8AkVajPPs61r96K7QfFrtI2F0gMvMXdlCPUm5fIC5u1kAjhTFTXqp4N1jnn2GJ9HEY9w8uCMKleNUgC7p0JbTei5vvHGMq4cNHkjYMJq7An3cehXR8ZnCotcxpWyudrHsHPAof+fTTRRQvNcfz8y7Xro7g4CxNy1wfcJbl78DWZFAqCRiFhy5NNKt6TDvSuGB6Dtdl/JuZLw37QDVq0LDuHeCypsdIlVIIptKG0h0MtQOBec9hklBgp1/oxEJtz8TkhznO7GuzsJ3aYZFsSgE+q+SC2VfpKy3WpwaZFqa020AEs5eDfIyk7XApdb8tcQP8zwBZ4Rbor+eYPnIbancLWbQV2zgbYFD7nUs1qJSmUFwCW2wgpd5Enuk1BiyUFbgobJEfDSzxkxt08TDZUQCwto7ylUyLCV1mSKgexhH0kY66DjTJvU0+HnWA/DkEsl3uaqkTp2fecOmmsU1MprxCynDnjIbPxj9MiLCXgdS10QQ1IGbo/yCA615CV/Wr2Rs9N30HXv2YGso4I5qWK74PVcE68pRGqUhEJbnRFPPd2ZOLDk+3rnM61Hz1m6v/uAxukXgvSTT+smf3LnUES2QJ9Oi5sJHP3ouwLW0XMhnxVmQoPyyYKP0jz3lZuvvQH/NpcZKtkW4cwAKE3EoQzVVmumgeqHwdGnmk/W3DVj7z+gH2NgSc9oaX0GxNM32/nJwWED7SnszhTBZl6m4tII3pQfhikMJOXmRM8GC+ZwQwcM7afNeg9fu6GK70bQCKuPCsXIvcjfZMuTdsB5EwM0WY+rWFxVV7PVxGLg5cj9nMsqMCECiSVPyUre5xjfwttGkDxogB+VjpA3coZv3mrhY0AMR7iYXNVwFs0TF0IRTil9UhwJqh1xvidSgam4iyFZDeSYZYdk/44+00McIZo/u75kaGEYNk5r1viLloJelStlYmDGP9KKouLRF/qs3xFVnYrGqM6fggiZ0XWNtn0m/ZXXfh6IKt3U+lPfwQVm8lnOGcWNT6/dmvXGRTnKHJ9t904Yti2SmBf9pclF8YJxpu1uDVLkB1MngHyxjhd7g2vrlnsl0AkXpmKu/QSjxHZqNEUT3A/8jHUVAN6duYhYs1cRCl31cTj4M9NdgYKS5/fvJpnTrnxKmZQHtUk6OnkIr+G++mFO+LWUJTI+cpYyiz7k1frGL5T1/w4+peOe0qtJhlbNS3Uj9nJpe+3TheOjFZWu6dM2rER/UOvbD410UdENQbsyqA1TR24jmCekVO/RRDC2tj4ethkhUwq3Zi0cwsZKs/eBZ6QPnmWGvN7kQ3lIsJpe3ylDQr4LJe4ESzzcCH+Z2RkqME4Ti9PPhou9Iv0ZwIr0jSeAYVOm0p3ncXdcCdSyLnvK6H+70S0B6E7UAgjnEqSpKoEGBDbgxN+m3qqWbZ6VWavZ+40IsuIzMco3Zk5wD56stGQhrQ3aPo8IONFR+4/LcD7lCOAOHvRTsP1hJ1b/ASvNp+2umRMA8KJ7qkzKOJJmlOoyqf2//It/YCmW2Fsjwk7ep8ybI8S4xLDLcSyJ3aFdMw+TRKs95+f3K6T7rFgPYVv60kF310UNQ0bIAlylSpDpO7eS2IMTJIbpYvJQDMFt9rk8kNL5pXXPQu5MQSDwtQUU84viGz2uQwOmI+YT4oe9cWPUyPhZ1pTcuc1ke9ytt0k4410UEVXZXPXeY/niNmYUUowsuptHTvJpSHorxcTusESqKgnLxwVpVWxvs5znNbzTLOfmzszSQyNzPw7oPE6n8xGztN75HVzYg5/Dc0i1jYrgNDZGDPGTkqxOOUx5HikXkJevdQBd/OYzHijo/K87x3nA0PwEtu7H5L1kbcWKwOIrFFdyCVSO8YguRizBEH2m21qh8yMxb6+wlT9V8TfHKAp542NNsM1s5K0j0kuUGY5ncdO7bDN41RnonZaCTCjEbHgukUaL3zMnTnBauGF4xhN9Y9l4CLVxgXcnW7OyRdYx8Jr56wQwnZuK5jV+gSyQT8zNvp8Sv0MLCggL2s0iFtsW9X6mnZYPyhBvNooqjgSRZchmo1LMB+JTQU7bFRmiLicBkZRS6vi8MwEhMiWadZR0yjWv0XuOmJnREx6UEGXMbN0JxyuXEcvCZKZPNEgZRKG5yrPHUNdfbBchzF+5w+SQYMUoOBa0AELqbBuZEekJToso0Xm1j0HARIeEuTN7w9G9SmqQ3AP1+OkvUMwM4K4vZLkUXaYRxp+p4mmABisywqeT5pu5K638BkHQGBVivhjTD4DzVs4EbDNFsnnYkKREWlXKNy/10Fv3ubfIZFvWzrYGKkhJJwHJ/NteOdjgklKDSpvf75qyBAjlktJOZWMS/vjkErpdnuF+OYAXtNDfIyobGopoTwB4Ul7pShWJVpB3mJax2IcZHz81At52uxoOTQzf1avvgV3cjuVW6yDqJJQYaEG/oHsvBNU1f3GyZxpJRAUxooedPPxClwA6gptAwISm1hLHqb3Q4KhHElYFcSb4fiL3BvMTg8Ty/eVlF1xMspN7wSoMTjuFbA7jzIgRLLLD3ozuv7l4P15GVS9dKUuzs0KCBqlCzJ73oEPIh4AcxkJ0MdiR8LI1HZY18uLZSTB8zlO8p5TP3bJ64yWRSQXYlDFWUCP7muhpkvih9bCpDihqZmZc1S+DSRhL0yDW/BdwYxfOUwo5Ct+S6cmpzzVTbOwOmEqCoqT48XsLiHbXUtKIqQ+35BUHXd3DLLbuOCyPJfkmhLg/o9xwg5CCb2HXoeF62Rg4Ey0+UPoZ5vtJEwOWVQV44KCDqGTZPsx4B/iFPyUOymGqxAyXNCd/dG5St8sKcVou2omH2EsfFvKNcRxQMBN/D68ixc08mwum2Rdp6QR3DRtWXVZDErpzpnaXQi9Mh3Gx7tNviSGfP2VUEv86vMqs/H00UDP0FuurGLRNyaVKH85+LOoFLjn7j1RkHU54QhzEC8SVO9Lf77jy+MvA+OPp+DvopVCUDqYcTL5fnNNvAn8VG3gYE923sIac4y0VptZS2cb/38sU+rhuC2PNNwvOZyxXTQAm3esSXhv+uIpXwKgpbo0OfaQcb+yl5A9Z6I46wL7Zk6jXy5W3+0hzAE3k/7HWCdRkX03DCtehjamcAcz2I+nl/hhxfW6uCIEbsy1aKMhP7Eo+3NMZthZkylmkQ7rOtoTDGymunwJ1tSJZk5m7q+owxFK8CNKgcOi4yASAlt8sdH9evxRZMbfMKyFGVXml7pjrIrfNg8hFdA2JpYxwvk3P+2LDyj7sK37CNKvRILJS/zi8rRVl55/ycltMoYIKhzwWp2y4b370IGMJvM7Nk4dcIBmOO8qHbBhilWDzk1fPPVn9NJzxCsze4DK68fECkNAWb6AtxoffrElClOMAGHcVeLa05561wnH6yzYt61OgThPQpOmonprUBxymZfSeTOF5rCUbuZvMoTR3paYYxmgbeOfQP5TBCQwaCMVOPaN9ckKhzcojXdrrGcEbD8sbaj1tKdomDuysj9q437Z1ULJqFvcnKDtLZWTSamvFemvbmd/zPwhnBBBPunsKX85+ocYTdfNwz+dSKJHtpYRA3UFQ5iIzuflZqqFbSP4RVCSrL4puT9hKRetwMJJJ8YPoLA8NcCfkFDb9qicV6f34uX7t8yzk5qxgs+kZc/gRi0gP+cS7t0uNRYFPYRmxt3ozNLUzzKSwXo5nTBgU5HkAXQlVrD4hNVzrgwTGtnny7Se3BPexA3Wak4+oRtiGLxZbrejpD1jWnfj+Bnz3Q5dvU+VtPlVG0QT5jj8Xy/g2gixGJVMQJVr+6e+hEAFmPQXQfCD/HT87UsZj89z+klKBFdQpXGOliNnm+thOch34i+yejz9UQ8Se6JlSol8jw+zNGo6EMh2+2pSlBsG+s+ckRY9hKnCyv0WKWuF5d0mEB+NIjNCikEpfogAICB8meX1HZDCxmJkbz4SdEVmQejoKgZ+uqhIMAGEmzAqqr4VczX0RM5+/Z/d+JYLTkhAexuqB+sXGyBQ+9HXi3Rv2h5zL044Je0nbYopSkrvxW9dindmIRpHYF9iCxi1hN+S5RX5mTpAvwKNU9HPQSri7N8lgJCIBw75LFPPm/im7TRaIO344Cr0hg1KLlIdKYh5YlncDug7gUkZQtyjq/5XFHxVtXGVGRSzDtr1LCbBruvMFABK85ehi0UEoQk4U7fTbO/DYtnCKCObnPFBpE6a6b4WK+V19bW3oV6uh7DjW/dZ0YJO0wCvzERqXy6sPLrWgoFQZBFmnDbB3GfXoqK4cUvrTwK/RHhfJyYCR88I7axRB63o2p7gTtz4Q4KR92XTAny1kJzPpITgI7FCwkqiBcNP3J5xXJ+Axn8yonsQ+aaRKnnG1GjULdCN84gxWJ846bn98zHbOodYXdwPz+Nt09L1H0bR6XLGMBGFen3HKysrAYuZMr05/Rq6bcDtIw+iu9lHuwDF729aysMe3f5nwoSYTZVPrUbgiuzV6uTo1MDN6nabJxUOMTBi4JXfiZS6QYc6jDww1RSyqwirCRXVz3ZsofDE3Ob4qv7BBDfu7Dnnw0emdh0RKwv+w6nd5lZr292pSJRaV9MTpkTCpeS6gfxjI8ATZdMK8Yiw/v3VI6HIgveIMMHb+vCIJ0p77nIrSsEVnFR+riCQWpoY8iLOAH8kLBaijcyoWUN3Rs5ZmGmE01AmoHaaOxTC0QHi3bUKIWeh0gPkR4DxnltS4hYtkXwA4DVggrVmdMCSjlFnsXbBJjxm0wnEhLVzxpDXWOmAZfOlcSQkgJRSP3rtklX7VGCvCj6Bac8WgnsWTw8Dyor4LXeP8Gk7iVGC9JS0185fdfS2VoBpdZmJz9sU+YSNVCdqXllarHtgxnoRmbsXP7NCDVdzBDwE5yZdtDLOeU4+6iphxPyPLpOhQ6yIyvP9fG+K5tAh5cxxmCWtS4a1PkipHmIFoeO3ZJYm2H9gHJnve9HPdlM4RsKFDH1wVKA/q4nDkosKHj7NKBgWdsWUDKIJLx/RCL/C6HMngxnbvjQIp9MffyGKvYQDHuB153qsBbaXbheSUCJgpU4o1CBhntk/Wq5otxY/kL8NZ6KgbeSzz1vAI+7bFShI9+Z1l43E0EfWlsZc8tc05sY+r4ku/3DhuNZHz0S4VyEVYUjmYi6/Q4zZAh0Do5TjMACpnXEHB33k8f3Mmfe5x+Es5hNM/LFaLQ8ywdWmy4QWYHpj8DXFbgspSaLoy31tG2FRNBq1bUO9nQJ/nVm+HNCqMrt3qde/UaVGUrSczoA2y78PB+Z4WHhlkKGUulLZZk10dFKjqs88g7QRQkDBTSCUMHNMOVXsIRqXzaSdjXY+4kuwaP2hmxM0WxNJaXMNtvgakB3xKXGzKtFT8mmJhk2DXQ/5m7MXKgpIPecywvzPN1fJO2yB9pOlyMxKg9/EeWQZya54tEKyQQJMidaYzDLI+FS2/8cp/Lp+bAfq14Loj7xx/zDU14klD9o3gZcmpPT/gABytKVqMBGCAzb40NDCWIJNhUIgHoZDZRIws0ugRPeei1Sfslh3Z1c6zYtb+sPTPhMcTuZDBzCl/wje/TNOkjlXwK13l5Gj17KiQSQcbAaEfM9i6AGPiumcUvS7n9TK1/aSXCk5vfdjKoWYcljWoBMmhO+r8ABMlW5A88GfAClDBZ0VrsZpplL7LsxTTdD/Uc1jJwhCH+Ut8TLuPPB1y3rzj0mK0qkuBWew48esr6JMdbdzfn7wDNDQdDwhkRw0uzhkiHnSD8GpqqKVPvUFKVgLtwSyaQcSRSBrlKWXa0EAtUPWN77aV396NocstqwdnKZiLP7IJVv30uEJGiH5POuZUiN/2TpqSozsR/qTuQ3CM4ccgpIVbBZh2Z7xHFkfdVKPlgScs35fd9TTLhpuUEb0Y63YPLuFVrUGA+CGCISKvle73ee1cxCSTTClJdXLCu1ZevajWPGNfGSiFIJXNTw3VqoH8ZZnMBeletIG8tc9RUQ6WO0NNL1VuFtOLcbmaVCZVigbXATkWTgM1/q5Nx81jEj4092B36KBs7cbvX3hj9fF8WsZfZC+fq9JV71V9JjpyXKwlZgl/0G85iQ0jXvWo6nfuGCTETsIu6IqME0oYSxpkp5PgA8UYXUhUlqTUK34Avdq1huDZ2CP6QK/IAuJDqT4QGEmNZSEubErZHwTqwX/uGFMb39SIHH+B0ShSPqLlN8bg4YMC8tEbhGkjSzayrLMGSKeSVjE3E7ANxt4w6nRT0WWyR0x6wRVlKa/hk7/DQ1UQcz2DGw0gZJZaKw0XpLrS6LOac3v8nv8Zbqi7BylWay1RK9iG7DhHrKl3pw66Iym0tpvQM7rb3+QSWdU4Bt3drjXmk7xnADqQQpa9f2o8okXxYWn7v3c7nKc3pPapyZhfWDwbIxfi1e5l7Mdm23bFipjugiEiQA2bA4LvN/V7/hDyvkPxMkW6oUKXPa8sCEpqPu9N/BN9M9t9SaxBGBtQcZPyU1p/9fA3IWSRUNufnmnR+LPA1bn2NLgCGF1lt7pdyKwJqB5FY4IM0z5Wy5e2UkJ80/Ayc/Wu2/SJSC08XcWfj8ABmkZkO+XRAU7Nrn/VLdVkH4hnsqqpUuKfYN9APkazaA/8KXDLabdi7CUfRaJJN7pln41232qVGEAM/V5dIZCE3jpHK+veYf4E3qUOmPWFErc7xyKhLRdYGmQi4M0kEk4SIzEFu8nknl2AqcaBqzbsvcZUiYyq8OSeGFa5JLv4Hyk6Ya3kz3difEovnVNsdMpz68yvFEvopN+nwn3M5EAojsiVyev/drH99pgGhE/mD99
  orders:
    trojans: wOGUjahhvcE0Ojf/AoG+u60LnEyOCmMhr0eqhJFzgmExISHL1JtzOSOrqtneLNBUvHWEGmd8fjhOegxexHh7tm/4nI1jrfBz2skRo3xfRuQy8yIVdcSE/cWAceChuA5rrsi6z2k26YXZfH5B98wxwVu1/GCS5gm+PlO5kE3+slaN8Y0VieV471+sS8en3F64iMni0oKXclAx9Uc0h3BGxsVuePv69nI4KOeKS04VeOp4E44nVYDfs37E4uYPPmFCdSjG5k2kZHTt7/PiPO+/1XOEP/DDb/6z1sf4WNCp5ErPosTjuS0KUyLjYle+snGboZ0NU6k6iUS6d/HzByUDWqtRiw8Fm19ytmkmIWFKfCMeXqj2SbkD4aqruV9bNbODhmHLIAN1MtDxFD/BY/Ff3RWrqoYrbmSJ6H4Dn8MEENd3BIozW60ZtU0r7ygPxauWycItOz5RfaHohYv1VTjt0qMNi0ZFRK2gj7QUMwHYrdwfCwCDSAxBhkIql8Mku9Cz1Z2/fxOZAWRGiaoQNSmeAsKwkE95BnIZ6HdRLYH7XnlF8quVlWY+nzF8W9aPoUutvZMHhilEDb4emwUfwE/gGPvwl7yLpUYQWpvgfVBvrL7ds6Soz/09MzbYvHdgPwaLzUyI/dvmNxc7UaFY2TaF3oQEjFmOhh+4tBMf0qpnz7cm98W6mNRPX+Bw/E+vzwL9Vg6c6L6xZ8lzBORsyvIHZu4K7kCoA5vgGmTcbpc+RIjcwbZ1w0FhlRUPcItuvMtetc7wCyEqAI0K0E8wwvCSuw6CSY/Sn7xQLiC7R/rXmdCzguv5h3GBAtk6EeX2MhCVqtiRdNTxLRQcqfg0SuW/fmHGU2AKVJe1+AS+D5gYW/3I39DD63aHqV3tXLmlBZYTX2z1n+5WG4hu3C+Gb9t8TSIoL01MaUvVO94Leult5bczw3OmgD3RDDCttuKl5TupcOef4zlB1jz2oSUNCE9oNtxerI/ryLPT7yz6npe8RLFCW0KuaqxHb/1SslUPartdy3yDJK8JfZN/WOm234RvAcOl+RpjKfFjs2rvxeREuBa1TJ9qg5CiZ3kt3tPf++gVO3Mg/3XzqXf9/QU/tlh/bWcqTHweRHBr9XJ+iyPcnp0POKDb9OpgAfye+4r38sYZ5Wq8KMK1PupVxIVHaidb5zXQbY8tutBsvBlR4xsEQo+UGoghSe+WA+yuW+wqEFnC/P+f3vnR4949oFsDjkq5EYOFWEg0iSSMzbO0RikfUrqFxuGY8wDEItgBtoVvGmW0uHUkINNBKeBDBP2027GPVaSznuRTqGyNKM9t3XrR73AvMgtiL9kAg4QEyNUAehEf70OT63lr0mDBYo+8ayeyco2b23YKSQJaRxiJa6jJ5dYv8rx1DHmui4ytE0brMuJ3zuhPpHiJ14iThDcbjjRCPSwYxRGdLJ5sAdNIaavnweHSWej1it/ldNy0Mc4MU49ctfXFjywnoN9xZcMTrBm7ALN4yQuIlmwW3I2iJImdvvuuew9v4XBg9GdwUZpGgS2Z7tcDLF5fFFrdrgDSS5wmCVCx9INKQtYLlGwHh83D+WHes77sOWAMLPUlwgRM8rdLSxgNUvMC3Vh4AThy5vb+rS8l8aNcej0BDeplf7IgFPJZUfsA+cQGtnypQmPIdPhWyKL5K09BJI+RM2IoUpuTSIVGD9iPhHQlR4OD/ZixVkWS+3icCL8g3sFBRi1G/zqB6tWkmS1apc4JwQSJ9QcKOr9oYRkPJMecGstUnLCUkvCIIzz0CdFqFpOxkl9tWAUBHDcruAl+P2FcCYZO7X0G3sWzLN0oOsB8FZrjDn4RePYtH43+hDyUkjadkQvb7qtL8vhrhA9eJSge2FAFMnBiHYRxbf4KAxVWtfiyYzcmWSdb+O63zyNma3lZCxB1TpHIMuXvWWfqmeBvh67BMB5hIvKmH2LSM113Eze7rqu8uotuNA6cUFSugbwnEmHY1CTSzdR3RajqdmFOCgwoJ5u4BjH/kaWwy/C5MW7SE1Seyzk1rShGkRm4Se/ODAtP/TOHcV614jc7vUv9YgRY305zQimZjsCc5ChBgDC+u4ALHfi0Tb6JV77W0GZYFGyVBFUMH0WONOf7O5bjswxS/SPgdcQUwN7yq0lw08UVJOzX4I389O77Nn8SbWb8Pw+RNTrFH0lacnzIRKTFgkjtouNcB/hncRvx11o8x9WKslIgizPFQbWetnf5wBAA8ewTL0AV3vUI1tIzHCQDLBgc0ur+F4iNNiVpS35vTBElgnxud1elIfgnuOdTkzzgVix47n2y3+pFdorMORMlOsbihsjUZHhxPmZKn77hYvN+/055Bx3VGNR+NRDey0GTvrGm0UPrZ1PdhZXZn/RA6iJkcwnFqZOBB3hVCJrD2NSbRAbQCKq3PCOrwwnmA0upIhW1kW/RXMcsXvzlNCtuKbnO6oVtHDEyNJXmMWn/oWZgx/ENJUjhXe/k3x6ytL08jCq2/ZGhYjcms2Iev/O0HhviY27bsXWSeSAQGiNjB/LwvrVmZluzkFyctofsOtcZWtAeUIpfS2O8/zsZxuO5bHOTOyOM3mRt9ytRRojxxNt47DGdZyso10D1VhDhxjV3WeGI8hriS4eIBpb8YyVDvqApCBSNeLDSAbuaLAkEFWvCoxndaGiatz0tihgf8PNzYW60nX/SJRhLaO4IC04QqFpwJrIthHAcHqtn6Sw9RNrHB7HVINnuzfGXZA2kmH0G62iMz+xqcv5jYQ9VOihabnwHbYgHxgyAflJB6qp3v38J6MmYo7T6rtmjc8rSH9iEWvonkcdya/ZIewcbPSrsofPVsBeLKgi9GSbUUEVSe80TUohfDxa2/Kv7/Vio090IUawqR4Nd5SsTM73LTZJuwRI1ODy+ZFB047F4DxsrELBT1Iw2IN1ZZpIFqZuaVuU3Veagt/2MaKxHXlHA8Ru5DivmeRF9o99E1xrafsajKkdMSVs43Ihi/OVHdEDyvhXaBiW2F5xrXNb0t3RRz+FuLqG+yTINAQlTc2ssR4aeLuC8QQyox3T5HlnO85mnituh6Nh8fBsw8nCviTMygp/XTmdtKeLBEZ0D6b1Ti5vFEhzcnyN+VATe468snNQaZwgufOI5iIu3/v8CHtHPs101QcT4wqmRf7A4z8ExfrwbRnNXnw6azgi+ReyEMbfpDbLMaVcUStLrl0u2PmdWOfbSxkcPoJ2jtmCT1tlpDPLWuYpduNLz0uBk6P+KXOB/Sudv6yh9Cew/uSQpedml1SCOU1ZfufDMHmQolOl/YSXO8OPrDqw65NxurS3vkXu86ub5ItsEa1RFOIANkgErPm2qcCq4ODpKtzwuwIp/lUDI1SF+9a6C7aA1hyqldGFzhUaFbrLl0GSVXJ6rWX2rOHChbYEIPRCXYqzUM4Ou1JZkHA3NgeY221HseJee129J96XS5egjgiApu+AbyRSHuAhiYSi29QGTnB8D2NxGulTAyEXEvqCo7ar7jjrIoZfuhQaeGrXloWA1s0YlN1Ew6ZDleZDQ3voIrpntvo51Rwsayd+wfqF8jsCgwXuS0dwUig+JqNib9eEzltZ5ioigjOTLViRe/UmObXQKecy1F/h+sejBIwDyXmv+45TYWQEzKNTlqw4KjySQ/XyRADHg2uTB1QzCjbEfDkQ/3g/4OZp1J1gSFuyTsSI3X+a4VkL53kWVvJVc/02UNokY+ktHf6CY9+UGCthWUYPaPnJ39oa0MwE1TPkRn35DadyX0n/ueR9t02Dxyse7ADOPZoN7gyqKuDhfOYydZbA6WU8akwjl+TnhcwM3YmfuMR4bgjOz6ih0nI1+1CUgj84BnU0SbTaDZDdzCZoJyszncqP93QJSXggy78WIflrgrDAYIoGN8fus/TLfDMNtEL5VU1cZzJww09nXCCqJvrDGJwW0Fo7VRcJZvfkCH8Wi+5XKMmE+cREvoci0ooG1Hz4gDOtgid+0TXkAKJGFsAK/s75K5c3/QlbboIpq1B9KGpw52nQa37ECR0rsZjxyN+x+MPsRNHRNS20anCim3WfxlwJGFBlvEP+RNjdwHbSo3SHj2FHQmo98n9JCMxyBJOuClxUt7tKL1aXwc9AijxNPYuzOusGYk8zH14uK8a/JKuWENuQg7nIDzJm8agx4oDVUwDkaRJ7b25RrSUeOq6ldxt7quM3gFQt7mnY45neYsQAGrOsLn68pmedOFI6n2K2EAov2YgC/aKoSzgVuV1NLc0OBTKeIfaKjLB7A/BJrdY7WzxcjPyHVDc2kvEdJekyG1MRfgYfqjBgBUC+Rt9OvAMrRIS9NI62biiENHVvJrdhv+JVLqyIvWPzRrBu9Z3ClYX53lzjDmR15hpqZM4Zkr1ubVsrLofRuNP6PjBismby4VkhpwpJurIX7axbnH8p1H0nVj2DV9R2CwpXbXXSwRqiIFz44dxl90+YOfwE7JlDjmusdPhatIwEihaK9KoF9/UyeH4hkUA+76TDUeDaeecvEIdGTyA1qK9U3QXjpTej+bGmGLAeA9rVX12pOxvwo7Apm2YsgY1fChd8gQ8DfNsKBPGyRIZvUMPXdKFg+7yn0FUBktfxWroidQdKWDOFjpfoc3tVlKfr7V1jmj7glHBQCq5EXzvYg+8evfNU1YPyqIMvh3fFDxtAjrdgYvth3ZZEMur3ZA6yA805eRctPXqFRkzCK6jZ7aNhmBldbRI8XCFQ5MktRGGx7Uykf38kZyWbRBcti6lDCCepFaQSGc1MHMQyoHkOtcJPYJkByJ7HAfCw2GmPBLO6T2bDqFy8OosK874TY8ghOcYvbxz1VuhLXfK5gXinferMe+rhdRSLolWCQr167k4VeBGccyg1YjB1PciAx84+X34TdzOimL2aAnPkH/7/KPf+BTXUrZKJFCtU8Ue0VMXX0xFoPacmsrRB49F7BGubxzbaUmcy+lWBhz1uYTkAgdytsYvecMkVmkvRrXID1qaksv6xT/uM1i3MvZlKfl8YNkTAwXTkSODe0NWe2vTiDcwUwewfqsJNeBnI+D4biEB1WcuarZMSVBij+gV/5Zq4Lz6BftZnkTG49GzbwoOk6yN/ph3cuboOhhqK1jrR8ldr8KcjQ50Ahn4HP5CUX5OGaBtHi3U9oWjtsdbqe6JRvh9NET/nPVfQat5Sm9J5cpuxKizrzAh1DGDhGz2Nkx16Xa24GxWV8JlJPcFyAuDMdnVmA+UQFpvDIbqCZDOsO8mFNXB+7h+aYPVwYv2/awqrBUhgXtYY1Yh4BUksflkC9VAyobbD0i0WXNynAoqp0l+f72EUsO1ou7LE7s772J2tW0cA7J6s3Wqfps1Z+MeiQnlG0qXMYDm6EMuYpPaVe9GqAVVHAmmmnTy+s7sGXIFN9UhUveD5RI5hM1EMrFds5wdJT0QJyw5EseOIMe4lPgtPTUAc61+hkwBiq51JOhXkSrLt6UBUZ4ey4ObOvOXMDQnyRUwm/gVxgd8mAEWadOzmYNn7+CLhvfKnrzBq5tlOblzFwUnx/3/9uK0JPV8O32lGFuLPuO5RQ/wU0mk0Tl669pxzTmavTuQrlAb5xbXOrtNfr01D3kPJxJl03OjKzuUx/B3CKJrkyVCDnrBzjfLZ/ZX5CbgPf3Tvf62tTcPDnnUn+ztp6eLdgUhifeGjyt0/T7vaJz/jjht1TLyO3OW1YMQxVDutg04BdCm6YRkSOeOY1mh5R/W2foHwk73Xtd9otN7FGE9NHK+DJKdHFuwdkGE+JQy2KOAShrzz7W9Y5fWRPA2udeK3pXWdr0mpBSkAhhlkhNNfdABMbh1mLgsduY5bDC/pe+xkrtfyFfejvPFT8t2dM1UUk9cRRj2c7grggmyzMaOyXUPhVjRcILbGYpQ9o6lq31gRjiNkEPB0PiUss5KwOvZHOBZxCHtdCH2cGKESJXzABWuRptYxk0IXPQI8TKyf9ag83EDyOtvIkzFeQIpo4zO3PzaMJGy55Gllgmp61UFcdwi084kRkffWVCKuhXzM+GxhAUnHS+MDgZW3+/kEDxxxojPVuUW21ysvIq+Y/45sJC9wm4IP2WpsWlx+C49BuChNkFQjcvh7EqxloZpZLurI1/wipiPL4Rp4sQGK8pS1tRyobBD45j3XE0u9ii/NljGJXf/6YNYUOYKeBCqrGMCrHSut5w/dfC/V/K+A3TStAC+lFZ0XRNYYNwdmIh5qpLoHmvCVnpZc37JJ3VLXbmCbuMqlpH0BiiV8U6TAteXbE2oVJHXGiNfmSXXP0DZ0xcPs0VHRVeirnQ0nykoOJNMEelZRMzTXJCOpy7DGl5aQTtwqmAUbgE7HHTV8inFhe5PWhNP2UpOFJAbQPv/0exv/L0Lhnhho8K+oAbzGpIwk/QxGF++SbLbb5Ul8y+T3GW0UqE3TSi6m0xgrkVjPvBMJr4sfH9cADunLdDtvigKjwpL/aSQNJPya2L0DX9KXF33/4YMRYcCt1Rtnnb5NU+KitgAa7PDKkOjcf3oqU0elic2719otQqfTvN1AgLhEDHoOwSHkrSmDj1nC7zwPgOQ0/NcozX6MIhp+NLTNqUWFjx8q9RE8MSX0I1Cy7UrX3qeF1MMU64PeIJZ/3bUwP9ziFlIyhCOzx0RF8jqHHccV7937WA4otBZtYMczpXgF90MPBdEoYrnyEw/MZckdY+dN0FEgMNWWeyFL824DinS00s/x3AwmWzQlT5X4/cN94T2scbQFZy0oo/BM9IfdMEY9afYPFeLwbL6zh6BEEBSsia9Xq+IlF4st0WO8fC7sDa008Kebs6rRB7FwhEJWn+M+IRUzbBCHoKJB3TjO53LAGvo1/xTXYoXRewd6tPEhkPKcURZmWy5H6WSJLKRsmf5XV2wU064+8pbQyVlZaXwIFU2nkmyY/X7BOgE2bDE5M1oCPMxxjpf4gfupJKACiKOgyFETY9+j1DSULKDcP4Ijpll0hoFyXJpEyJAUBfMYBbgbhOt7dCkx+DQ9qOCa8K+tkyGwsaKFBKFihqF8Ik6UCWmwCwF1BKZ/MAp776UEJWWnMW0Z/0CrCOapACv2wCi6y3JD+ILykX6vVabvb4PJZyaz4CeEODCNqeNyuHdSXe8k1KFVbm67+KMPbti+ijrtgKPvwN9notIVp7y5PSm698f6DRiwc3SN6PRkBfleZQq0iDnuDPSJxroLGt5OvIvS5DXJxTVi2LdxO95IBppwrllBUJRDSud9zsrslVxd4KvI8vGpMaPKx4BNAQmD6HraMrDif/vVvJT9piPdddskaUsOa8tRWhN/asqpd6VwvWpWH/RgBTNYcSbBLX6P7bvZnAiDcCh66lZ5rmRHdlZUUx2+BGQLretytDYG8s9vmSDWbCBSl1VbYJWFlhuyML7ZpizqISEaC1ZITjs37HjGvx33LBAMs5TOuC59O/pgYJHVhNLZFdyfoAsCquLlqZ33QS8VY0QiCvN78T+gGgF1+G5aetGel/f7ZV55dWFmY/qAkBqB9MNLRHA6JObGenWffVL8Jcf+r5MiOKDqM7UIZvroq4AHXwyajOSwecNUN8RwGWMa75q7lAnKV+8MJcSR1WITw4M0HI3IleKQ+paLle8JNOH8uSFO5211pAFbNZshPUScac82A1OZdVIWjrYdjH4msKn+kqZJJVXEpFnqbAS/FCg53h84qo9H3ibNucInTMeqDxf4n1PPR1x1tlAqoFL+fKDWjf3r67X0nfoy/WzDN6LYesZWzcXN1ZD9q04rC7R7frXMb4HoDtAjcpfmsgtjuLqCGEUNmqFhwj1DDJ/ewJwWcRlHzNt4UIgELu6nMbBpOnFrzdV45F2iPHVxxc/abzTq26ldKLXBpwnQxMRaE5PSLqDJ4vIh7ZSewGx1uonAbqhTmvH8D44CO5vsyXRm5eU6ud26TyS7US5ZEHsEGUSz+YCUjORcRJ5If7IxR6E3T+JMELD7FmIW9cZ4rG3NMbsDsgrD/3ZS6atfuuGURXkMxoEZ9wqqYjmL65yz53oDIcuX8EP29hMRBooU9rT1rIiXLoKxv5pp0oUmpTHHP/xTsDi6yB3RCJFWDKmXcs02G8+L9hlJUEgirVdpax8PnRAOj67kPHhSey6/C/ZUDZ41Wcu+A7p7c8ZISG2zVmSpK1KmB3NEdjSBwXYKu3X/EPWdde+lZgm1/vLXpH6BwF1ZL3t3BybCzhM2mluJ/SvLvuKnKvTUegGhM2WDrK0ahWdO0z/uQuRLHE8u3Z49pFFk2o+jqzjKA3JsbAjT3JIMM2guZfZU9vsDUdVSP4lznfDF2toRl+0cauXl6rzZ00W+fQAq5YE0sNZdiJWr8Rv/Zpnn5uluTHUkbq++zMMRyroCvFvGYh/4vICKKP4vM2Zh33xUbjryrDkayEI5xYG0NhnLN58FoGix1ltORFLhx1K/Beli1qs7moLvfVDBA9rXRiB4YPaXse0GfKqX7vD9W5mN3aQpSYUgVHkgXb4exVTTArObuTP8yFdF3ILuOZ/uJNbvpfAsB1XDFQPM3Xql9PdlXvMbUbQBCTJ/X1vgMqaPvgjsQ/yn/KZMmbeq2kBo08Ya4PTjcsB6APkl8Ys6MnuPHH1hrhsKqg5R4jgZ1bAG0RsZSAA/XjpKxpixI5IbhkblVOUB6J1F0UganDrrg2VwlmdEGvRbkcWtYwOaQKclEgQt8vakz9qDliOkyckAwymOa6nvd/gC3vqf2yvQdkmw8lmAhtenkRD2hjQEsL9PInMIdPIoqpdovR1FSKHf9LuQwVTgx8j5Tp+uWSZ3Cxb3LaW/lGo6RoTr+3QyrkH7eZHJ+HOrZnIobuzGwzDfoC82iKp188QVjTGhemJNdzWetfWpWGaTu8GROF6UvfAV3aAPJpR1FdTvLdVFpp4xic6FiRPAzdOyNW8hY8Yes5oIUMYL4Qclp8W3g2jodJ5K9gBjq8gAQUHTe//vnEfi1k8vO7VNPsUyGgGx6eudDI7EhAENXWzWiVnpjcxcqOyvDx5goYoOq18gVYgVsOogiP2o2QacjifHycNSsv6tlb+oTygkVId7h4C3ez3TP/RoBVG4LmYavjteuo2IwVfcBxNIROqiRAkrfHGz7PdUUsVUSUlAAKcZqdI6DUkI9DVY63Yx0NzPTsCPIQFYumm7UBHWO+jnx0Io3Ep7bJe6m4QKZsE2yHZI89zxxYEwSaRGF8X+bVApke1Gt05SqbgHju+rv1mM1oP+y40A14UsohR0qroa9vOStznVWucG5ZKVYZgGgq+3u/cw33u90IiF13S6n8Ul7RADKEYA9Mfiy6Hz9hvRxiS2NuKWzkwhcC6QdouUDorAf8iTEfMc6c2LV6stCb7vk4X3dgzqFonL3avhZQq0fe757m/6VkATszGTosY33Gy9vRTr3ExN0sR3+2iEDMRxe8ku0EV+ETA0kzW5gDZ4J3WOInvyQzBqURZ1I4keeIwnu2Xvj4Ztp0WpTyF6vu9lLtSWZh+geTIpByc0elo0u6p9Rd3LGxOaqwOE6LQN9OY9fw84johzOgm3C73cTNXqUGokVANf3aC8pD2+C2XgUa8Az1QTCpXP4+UHWqRXUrtNDjNGs2qmFqyCzvtQl49AYUJtW8bTM1JOT2FM6KUTJdaZmq8svC3Wnt/CyMoXZyD6ZYIHu85GeUQxtD97brjRk+HpYD9lY6cPaHM4w1+vJmtUUo1UEikuUKdh+/kn/FKCO3vbJOMwdo6id5XY6h+pOSI4Dl0CtuiGEnCehxUJq4vjEFsFbhSGCfl5pv062/2d84VmyLENwbfOOhsGertkMeWCf192F/TPb4mfe8dJ0ek+26hVwA2Nybu2qYQzQYx8V5f7xfNIK6DazVP9vg1hJNuXZsXJXTAjYvIhO4slGJFFIFer3nwFkJit9akxGqlfaX4OsfXWzcb5YMJ+OazA56l+jQLtw3p2LvdJ9xGL6OXKXzrINqlBJqO5QoiiJfqxjs8pdLWwb6jV4yFFs64J1frBja0nXiOG80NKtjFnc9LZk+Fkyb0OiYl6+jhq4lvj9Z0IyrwLpEMOyUi5E6qwpE/cHDweU2ZEcIrik0blKdD781eUXjBsIfatrFsib48fubREWRSSaoc90HqFYL8FaI0PjkaD2w2nd6zutf6K6KocKRchS8Bm01y/xZqWof4+THbiI27Y6jFM6hEWmLq6u8Qqxfw9DFK7msRaRLYV2/lj03jP69tfrkqT9sFM2+d6WFFa2mXcXXRRgBhbMRLXKJN1mdvyMvOI5fWCCX2XEmW5Te145NSqdzHtxrDL9lkt7ZQsleGOUCRQxagC9366nNoypW/j295mA6Axw7oJnGGtMMAFfwHIdqEGskLXHwiYx75EY+sbYT9e4hE7QPWeoFpVCAXWrj3CBV9vS1h0K/sByLQmEb2sZUYaUfxmGAQS5VeD/WH7mi4w7r/Mah7TIxTsth2xlWAETquWKIEvr2bJMOK+dUyhOtTShljXvPwX0Ve9Wy6xZi0yana8ukeSWVKTb3Z+O9GxojUpJy9Fs6q7gyUcQYBCko/bjpYMDfYZEkY2gjDECP6qwt+J3rv7K0t43LM3yrb/rmIMoF0bCMpXmuQGOehz/W02Q+m1qYVfSB6UqJJhXBdX3EjNZvfzO8gBiG2tA628YjMWHHSFRE+c4UvwtvTXynUVKJZi9/hKngKgVDf6ktBeE1mogpihJrrXqDOjL3pibI139NVzB30YzL3K9MniqCZBw1e+C1l4pUg/3QwgG6yhRzb0uQs7AHA9lercEtKPjP0R60yRidnTrjPC3CBYop7wB8uBkrjcwlfyYAIEblNXBL3fEaTL3zLG+hhhpPpSSPBDWHOSYucZoSSS0YAgIYWRLLXZwvSnwPDytvTw27UzzY/hm2Ejxw1kuxmJ+0VhEfZkDm3P3rpzD8lvOy4zaaAp4ZIt0E8sBZaiLhGNkEYKMQGVnvakr
  post:
    umpire: sQrNOFtvcYqVJotSnZWsJr8G+2r8yDJzml1kgh0PjzbI25i7Gl9WPo5NuQh9cr6GnFqyBZ/vyzw4rzsdhc5v3Z2W/loNXx3QjM2wnPasYm4BuWEDMFZrN6emceRPL655F+MY2Ofw6PYd1d4HAko0IgOx5mfxOCwkHYQCY6tVQzt0FWiYmmIzO9RL7s2hbGrBcEuTEipu0GDAk1TBw+bOyhbm3j6SRMzgT8hhu8Cs2KwHscmozoNh7RtF/V/JBjAdFG7STsln0k+oJ9qY615FXK3ePUiaOmsfBH/BpwQBe69bxHpv7f71Z6JSHv5+APXX7iJA8KofeCJZfNWFVqUjsValqx7p90aS5X+IuScyvCMF4+voBffdJAw9lT5+eJ3MzwDtrDKnbHuIeTOFCKhlYzKHnpV/pN2yBecNvyXAPG/l4JgnQjnZ1dq9UD80s5uzFEreJRxfqL7pUozC3HK07jKEC/l5qVK2XoFYPxz/o+pjxpUjAhRID7C0cTzJajKKhHOj9p/jdjbjgSn3yX/NujRL8nis57KfhOc9fzFGMAV8cCzf5/MSemh0JpEhO2EZSQnrJzjIouXWRAlhMk3KFJbvaKJud/r0aUDjSIFJqG4K3PJPXxQNunHTQv3TN5Bxn0B/gXlMv9wvo1mwLeSmedm/Uok41HjZZFBcCmvk0krv4ltPx14IVOxwPoqOkyjPY6Wxd4xPRV5+lrDv8VH+e88TPWmim1ONM0hA1Y3dOhj6A8Qj2lukXphcPV2kAn+y36AD4a0bAxochBNHgEB0SS9LNT4XIgScK70DBqvteu8ZZOHs1vSJzkizlYUk0n8i1kJBxBXZ14uc6XzLECYQXRdmLKj6X8Fe0QxBLw/BThABfBoMRJBpYFvrz1HxZvomEvF+NaxhoTCohCQ/gBcDCznnIIUkTQeS3BiKUh4s84bohwe7Fvi1T/638lujxrAhxhAhVxO2BoajOa05qBy8ROeRsp3+gYHcgzZh1fvqPnRSCJWuOu9RlPNAbGCA4b5kmBK9Nn4hJJIgAFJbocEGIdAMv7otASf6cTHZM5uHF2uqWrz7mvQEjbLkoqaogyks848c0OcR2ARuqsnA/6RNgIINwx0IKUsdoHQWMYKo8ZuRxqWYqbTYA1uNpBf23g43c9J1ZQXbOaEL4Fwfne+tcQh4u2YoCayo9oar1RUIWDbcOrcPcYPGBzbPbW5KWXqlTNpDBYruTOblE1kHWCiWB0FY4dMmU0JQBuQVAlA0cG4kXZOZsT1VF/9WgtjXLaX8vnFy2uGGhfL3rQtPGlJby+kJXgMCY+dpJg4oyR5PcPNQPBD45bEp1MudG66+A+dO6xHS+sYVia4Go6HxXMWe9JLB02P3iFr43zH+LpAJtqFqmvBz5jyEMMMrcY4J4ZrD82WsIChnS0i86nrUBixYFvN6gnz2ZG9Z65D6pB8pawMsfMdn0ucBw7umQp9Zm46+QaYq8nhnk+5coitepzIM/ADeKq6p7MGEi6w9DyT0MDnm55uSISmL80RSzHgbZDDevj7h3rOwGP1PcKYxYbdyG4uZzfY3LdVovZumDbQZALelOnGRkY0VNfRqIsA491sf8jLd123EWo27YW80rbYYoZoSUqsDupl/n7+C7kyeyFuGkEth45f+55pIdqCL9NsA/l7v9freND1nkQ9u6XbTOVYRuAypEl63XwiVq3hTrrsz8+uooOiTGM++PWyMOVEpRgXqMmluUsF37VUQ9f03IMA6RNmU1Ia/uCe0+WS2eUKe2VlwIdC7oNLMKxWMW2CZePWn8QMt4sAl5AH4C6ssNUFrrBziKlsDXjIx9pSULl8rvOR3sI+Ob6L27VKEpx38XpHPef1zOBniQezePXEoSBaliYfEUlkoQ+6S8A4IayflO62Rlvz8mE8NtMRSILvPGfQXNN45/yp3j/iBp83RiRBvH9KxC0nis23s/DOZcCMBv9dqlLmSHe5aeCdgkjErdrG2KiRUytGQCvVwNKIeyzHML0ys9t94G+I8pa1o6Xv5h0uCbnwddhpdkYnVd53QYMj458EWV9YNYnx108tWYV2krNUXuJ0c8sMCWXHk6mqhjEH3JnwYhED8VeVROZqwnXN3wIRSwrw4uhWjSLJsoZIvUW8jVdqplGVUAMxOjc7pvenuBqUdR+et0ZMCeKJ1MO5b43/8JSUEa4RMyuKhl7JSHjiZvVbgVJo4/YLBHJ4gP6u0q+v7PhEPFawXyR32l0ZBlqzUPSJK60dCJOXQjOgSpK0w9jNqOb34JduXl6lRP1Nom8VK5zorT8Z22Uj9IJXrPosTxBWTm6XYUErZW6+jA6K8aPBXvg2fPLYW6k01I5II41wVVquj7GS7RDho2wa+JlTS+y48AsEo4TVbUFByl3Wsg+ztCLijhnMk6RKGKIFuH9gzV58HhwZyan8Vvk4VDDyEJBrrFQyprH6EhC9D2LjnAkzN5FjI0JW1rKytCo/cBLB/jfXqtwrouBl0YMfd4/+rHLO16iv0O3VZcGTFTiJie6j70c0VatuLzzOV5M6WnJT1+x3AeUrlPwsACrNNcNu8DZS8PIJh+rg8ysGqAXvkkcMNKTjTziLBOZNJGfIGdkbBc/srk3y6JzYJWaW/ngFL0hYZre9Y2LH49ZShrYCU9WD/kP9j5fUs0+jaalYD2+q0d6YV52ZUF69kdFNhSL1CtInETlPoks/BBFQVqCyEpJmdQlk9nQPFbGL7zDemeSEkDVbkkW16lwX2KTOyxOmdQV7srl7IpwccVmqBRRz8R9VxD1PBZbTqs7YfihS1qmoRntr/rYI+lJwd2RyZnYywouEU1TMmhHLSj94gkAbJYIIc1ZQDv5Rpw5HEuxxyaJSucxq70SsJTjn015Ooq2qnn6WT6AI/T6IinnFqFlWCH1pCPMUDwZg4Ea+pjHgdgaAROuEppwsbMuYSOq6pmVImGnzAygjHrojWyBsttGPKPJRXfAYFBXS6wldIleI/GiKYQ45eIRqoCSCAB0kBfp29Eik3oTDleblFDBcX8yDVwxDQodapnF39rOW6Mj+/oQfcrCbpGAzUL31IaKP7T/Hju8yuHDOQ6/72dDbvgGt3nd+fE/DxsKMxGHDIkWVu7eYA3n8/gNPMdrqcTF5ONtiXG63FpcvoVtt8KWZijp531DofT24DyuuzIcQICpy927BSl6ECXluYSjBMZOzTmAWUrocyS09pUNx2EiKz+PVCoqxTI3x3bl+SwpuRblP5lrk8xDpBs9TVB6Duqbx3vLc1WRxfudq0NHpdNHsJQUrIiu3jnxOaRGIuGcZRRFQE0KrsoKNM4HJYrE01FoOGL1wlhHhOYpGPFZgyJFh02sVXeLV2kADqV8Q0xEBD8pYUpLofej6CxDqmm5QFitQk6dYJrh9kkPLW/HYKw40vmTVVmED3UDZUdGuQpwJQqtf5hEwPNq6CRAFYHhq1eOJftXvjA7YmlRpbA/e6ElRSesNC2+OlQdB/vo6dRSOvEI+iq7FSYRRBxVC2/qvCZZZIxyKQmM9WBIIE0ecZSo3UgwLfnx85jlwgPZ/8Fc4jJ2/l994mo/FZi7fsr/+04bFrx6XKKqdQhQy4o2qkICqhLHq+kuL+R/6socN8qnbjukNbITI27Ep8i43STUbVd8Jwq1CAStk2t7X1x8Z2+MYUxNVzOucSHzwiJAA6oj8Q2LKwuXx4FmZ0BuvR+zuyyKRfQG+PsFj33avFmX+hrDnxQcdeAN7f1tnCOKyaS1BFaShrz1UvUuKpcaStypbexkCn2jWo6gJuZAFVLhYLSGs1qOOeLGIuRDqft1VtfmN93nRvzgXSZhzdCjiMY7iBaz/gaZL+7t4rYGdh+EtchCWP9w0qhWqA2VZoOKI4hjs50/bF+ZKCv0r318TTMqyNXg8aNiD2P2sUJH8ObV/OLF00MzHl0loxLNqAci32PQHBOgDWGgcQKlveW+AdVjIS0uU4Ptt3f8iknU4PsnVHeE/SgyeYBZD3QbugpOTMFSaNfuflg7i6RhTYxdhwOudh3+U9yCubolf3WqDnj32TBJ1zzGJqPwdD1iLXLm6lDDdz0G/daIbK0/m8hXj9wGbMvJ5HxJqvg7qS5AtLfMXSeVLSjyUcb4Cc8HAg2x+GCJHadYtH8czBEViCtChzDIL4wQr9lM17sDBPijTUoUBp+OjlAfjLDDKjPyo3yjEE5ZGRqGjSeWDH5ftJiurbZhV3VHNb+4yyTWfC+1S4fHWATNlyKkt8etocNT0R0N1mwjpu1utdFJIwvnq7UhLp2JrmU4Tp6YD+/t9NT144m5N+yqiqrRhRnEQkTPU1QCTuQRvjQpPkwYW9rELyaCfmtyWHjvKOxPQu2t1Tqvj+vOKCXjrrg8zuX5y8PyMmCVbMR9S5pg0BD5uigEPER/g7CeCUZ8qvcnVhFsdY0iqxR0cUisrPxOzxVwoLR1+R4+q/M9EVrT2gQ5ON8098NMNECeMbooQn5wyoMMzC1Q4xGxZYnHS8ykT055JLUAnK+ConDRiJasX5sl4u6UonQE5/Z2c0HODjLE8xNvSo0vfYqMypO4+fzzry+PlRxBXRDpaw58f77pkKBOlMaHIiwu88CK/NBtGyq1JsTXEUSwgP9REROaUCU0GTbfF5p3bvMShflbnDBX5gKLuHsoyD8k6+FAdWGmWcI1lLn4RfRiA4ej9uucTLfHlEMb3Lg1KZH6r6jz2JHBSMT0lDNRWJxj+dbj62WZZUlfo/VkheB0vl0e+qnrLh/DfZeDTA8+TXJ77kSA2OMZ4yjfOcDGahmFGeW/LkpoGoa9l/ALqRffgaE+g+IT1h/fomJyJzuR+w6gRreWqVtfaKe4oVznl0VenfgLpy2IaWzBaxkFzlQVuQNjlavXdFF1QxxQMOvlpHoorsLeO8ZVO3XB8DG4gjiVrF/cUMDpUGb2SjwtHNGh6bTgLKSPduoBTBqd+5pL+glghZ6yi7DucNuWPL7YHW0pimGIZWuCsVWzpxglzFj95cw4sMyGwNf7hyBP7DrzhuBX6ckWG3Ymug0a7upR5N1ThmLvzSmCedaese0KiP/3qOe8/YuWE/vCnuVMbrqCyot+C1R2fJJv7BBTK0Z7ySRpbdTTLeUwOrDac2k6tYbL+RsHa/pZbgkexoIsxcBOPlSCMrdto7P1m9NsoOngBcxsSG/f1j33fPeqmbyqcZM1kgE1MHbO5VBT1guQoFY07iilGkD/iETRJxsbPQmBJI1PRFFCo9AeUr2t3HHjo/PA4IcNxTHP3VZz+qrAOm6q+erI2wpB/pxg0G+LgZ/gdwsutICT/38n3iq4b6l6U5qyXA9nNjVZJWSynkhjBWWAVj1h9L6dP+1/DBaSuBAXCKlCjqTBq215kFwMAsK9ix2kl9Rys5Lx+3yJSX4lrgubCyko3f74m0PCtp1ZsUBu3W+npvzeTYMjAtzkP42sN/dBpSXeuCgnAA+WgsxFsWNdfQBfMIUkqNlEkXOshm9dBkGrqBEBITX9fsqOKavNgTS1wLM/L4SGKAppRLrfwcncVtxDBLGylUaPArvo1yhZVUWgU9OUvsOqe/LTDPn7JZIddQ0R36uiRfbmQWHwpuGKgym21vreXTQ2jkqXldnRJiRK3SOyjgv7L4ibSWx5QWMtIPOCuF/i6HNP+kQ+7eLnpPxZOgCnDxKK4BQFcV5JKZ6TbkQRza3RffRkIFl1xnFy/gQagfZuwDtXmUM2oTJTKK0cuCeIKXr63MN1o13aL5XUtq1qrjn6NPalV/c3Ce6+YjMSdhinlXAglmgPceTL6KLM6VmESJWLO9h7C2QgRYC79MhzWmLzJM0LNSw2nehjY/JnE1wolYOnxvAhP3jA0DYr2k72EGcAfMunlHe0l8Ssma/uk3GMiA/AdMB0M1wpTtRa9u2k2kM+nTI8N8KBCEWq5hBqlWlRkFZLmJJacnPp+9f2wH/9qiTbYTINrPh1GAzxFv03lR6Ebefyfemp7iiFPn7wLYXOCsWfWmR1JhwWOHIUs+f55W1caSdes9HFiVq+O8xcTu0n4B5kofmnX98im5WvsUAthyrWjQFEnTn4A0Vvyy57aQJ+SRD1R1Nik0iok+NDR1I1xXhSyti/XYgQDL2RImpm/Oe+kwn7tG+GaipY3hd486+mpmSGsB0ejEjJAZAwbfY991c/m5tfx+eG1Q+ZRQYdn99x/Xc5rhF93IaSEYrSIwD+PAUSOqI+Q8q4SBETGQfQuF3FyuTsqHrulAMZpwuRJCzZ0BW86IotRqJA6PytiNDoX5SMe1vE4j9RcrnbFGz9QWs3kTK7lfY2sysaPdil09Db71b/oGyStkj+YHb3xCQH8Uwp0SoZMJx9meue6npN3wxDCZz6rahZ1aZhcqPjZ95vNUPDtXuFCHJvXOmz3WvSH0D2V+XInft0/3qob0giFVW76rN3IxLJax8/LjRJPOFGLaAtxO1WbeAyQJkUhxWRm1bWlpdJWJNi6uzt2YX+YfT4KrlsGP4riqJvPcpZMJphbRY5LwylO2BqaB1yKX/DAGLL83c6qfrWWafMPrKdBr/U1jjs8x/lyzPwbMx4lkIRRKo11MnYJGdS4Xm0It6ffN/+V/FSW0DYUXkllvWx+XVaC2gZL5yGdw5EWQqYfZWWfyD1XYv8/yWK8AkL2L13HwXzah0myiMvFnUDUUce2yUmXs0fEakb3Imjdn+7yL8UL1S++eK5NiSdsqOjm/fnyKtwN1SALc3IGXWf88tzds1r/O4hvR3+b3eP3Z4MrEgVV7VwCNhglT8WGeELyU7Mpfg5j2XBHsp9X4MW20xTqMGcyS8v42OuxfBA5oZj446ZtS3ov+aIMO3S3zoOe0N6jQU7gSOcbpaLPLXjpxOZKBzwNRleDyT32uk1iCuaGhgiLc/PxsKITL3EVemCRhdYyvTWVh44mEsjY5EpMhiZBczsmhOYtvSDt9iydd09YydZg1Z6AuszKtAttsASEGFcc3QeIlVXQG8/8Yq7mjXhbkdvsZ72/dDQBpGr+GLWTAL7ZgWNUv0bBoFhqjiLl9D8gmTVEdotoB8+cOiDpWZ+zWBAF0NueugU6Lbi8j+qYoHWvilMJ7+CB2FPwE1q8gg1cP+fdf9QubF18DXUJzrUEstkdIXc1VGV2sWu7XMCKIeCtm5kCoWi2Whpc3sLeH2JajmRhMmiUINSVVzABZg2qJxeSA+lClBd8/LpRS3/RmPn9ibwS43GiM4VtvS2dd77H7uSu11NR6wl38woQy4tKbX98Lzei5tDF6QXoHaaZPBmiJWQeGb846T9iX4ARaf14R7u2+iG3vWtL1Cg/Gpty0Z+yF34H58DTVwDZLgykGCAS0L8c2ZtiTtHEd+S/1NtOTClB5jaMC/nVnICkoSHy7sjFaGeF2zdp6P7wOjaTI/j1OTeN1bpJujLw9Ev4Fg2q5l6VHmvyfOcBv8rF5FA2XdFyOVvOTZXWKFWQ9GXN44HCMt0QgwqvVzLh2/uMOQuPYjHIITP72wHFM49OaB1/wYl2vny82BI1TKl/J+hmV5KYWH5/hqGXc/rr/JpROI0Gkcn23DlAzMZLOr2aoNnyas9GwxSK2yw78u7QS9DkS21aaivds9+Ya3PP99oRU04vHSKJwZKtbC/JMr9fXksy3LFUNBeODkTjqwVDFOQeNzvk0EfBBG+1IGlsx9Er6ja85E+LRr3hN3b3193G8bq1H7Kz81hA7MDyN/b/iRvM6Scl7jpwOH244haE2LIg1qke/PzMRZ4U9VsOBha4an0FTIMHSgcKE0ym+O1Ju6D8W++m8ZgsknwRiP4rStijaeim7c7V9WRDPyaf0CGTh1VIW9bvUqOL6njNBLcLI8lO0YcPvGGrEMnkG78dE032qzWXBUmqR7EvYJtnRYvH6QbhfSWcUEHBQiXwCePlYvRVBy6QiaGycamUk6I+5rRga/TDl0iT/iGiZI+N9DY44HIvpSlAu6lC4s1xfa11y79RoE/KkSuxlOvt5CFgI43/2ifaCN8EQETz9vUE/cJufV2DYcGSeNCAU8cSHzCWFVlbK074UIsJmtt57lgiLuQDzcVehwUzfuriR2zQAhSqm2mBH5owfqvGWmZ2PyX5JQvUOIon0w93wO0cQ2aeXsVeNc4236CQU7K8bDZ6yMhP4IYl+gGeMePF8gyWYRzAb9oTSyxcPaUgCtyweaFrJ6O+4dOVbrPp66C/9njU/RKspwKHlDVRsAXJN9Qp6sb7DfZs3uYrXGkCldMhj2XnyX2Wmyf6Mbw5oZs5/HaxivCEghnIQ1Y3YcB5DHX4Ij7QrcyyMg15av44kTjLJ2OjJwFqdrE121hvwch+pas+5kp3Fkd8wV6+nTbEsLJMnWRU6uO+wrAfwGSdrypgfonQqZcmt5zhpGZhQ/JSh9lG5JK5iZEJYJpCCdAjDkRt1mV4XLU7AbRG9VYQzSMlWbOzUt5elIzrvrKSOzDVDCbOiSi4X9snHR/2r3XRTyPyFXJppUxwoLShZCfuufmWlFHcd+SV4wUeLaLGnEpI5As/MitFjTWg7uw0Iiy+EDCAFAJMmS9MOzcnV/fWOEavTk7OPnl+o5mD6kCIkR+y033OC8XSHWu8Q+dgXzZBDFlNSE9aPcM0dbrKjdFwgBTZFZXfCswgh19U3tiKM8G6pO0VmLBIo/7ebi2kLPEfAYpypMRbm6n57l9b2iWj3WQTc1gH3Pr53nffsalh79gGuxzpVnSRLSLemUppXZ+Hnpi4q/mBVpIAcLoEitbNDRe9tKMw7Pm157+zxhqDu196GfcwwJmzQ9MtLaQ3clPNeCu9JwsAlgHJlN8gKfEkXZQ22HsB2GjZh6GuTGF9V/C+Q9dBRiXioq2pkdUbg0F0bgi53PevFKKYHF6KOqcuPBlGO7BiKhwhVBEBRgYtG+aanaifMs3I4YFdx6O+y5ARNSxA94xcA7NT1jc/BRBwCGnKqHs7V4ZY9v0MfkzWc6TRmFR+In/qNB96PopvXahNFNulcHDX9ZIv7W7j0DeRl6XkNC3giD3n3rcwNjh800m4GxRv6i+1iwQgvcQnYDT6Hjz4SfmRJ+7/bWw8KYRIooOC6pfG8ftFn2DRINgoVvHKAcM7QXWYZvOoiEBVf/wKXrm+J00jk4CjDsf6oqyzrD4Ja4ovospyeoShoFqxrtIGOvGLGNNUwtv08gwYybkxdnQoZUwprNnHEsPk96esW4bGwVHFU5rfyvEVkCzOwkmLiYbrWxu2Vol6x9ImpgvDL0D6X1mxKwLwBlsgZKRneJj6s9bADwY3rbm1K0uVKSjpjyNq8Mb7/hE8wXT5uYO5VlcGQXkJtdLHKiY3k5E26XUajAr2aMzpGkGY5mWZaDT+lHMmR6vBS9RvxpKOZN1K8fhoJsg3hUeBTrdl/8sLBRkSj0t/p23YFr20FKm5nbOvmkUq1goHXUqSnSVhdn7k6cdElXa7lWpI74knjOqdXREaqyqZcRb+tqQGvUYastkc0UX3MUzv6815Ci5YNqezwo7xcV6So7oId4+Qwf0tCdaH9zyPfNt8Mxlg0hAu8PB9zCPtpnHJ6w6haaVKtct141xafJopHFie9c6uFtog4db1WTm3VzLLC0oG88NMHQhP0l4LlQJTuzTEJJMG8iG9UCG/IXg2PRPPCXA4FLiTPDnmVkeNh05i+b8c87uQw7FXOY7NvtNcl8Le+kWv5jCDd96lvcDt1Xnc8gMwSNc0t44kRLVKDb+FUwHam+DrZtVd9oEAIqfRxsN7e5+9D7IpDP75tq+E3ePTbB5mvNAI0EUwgYfWf4TD2BTNvRzAEE2un0YiZi1zyKRUhndSRdQj6eHDkqm2HEGTbtvGFXx0D8PjOKT+FdB1Wih7A3+RT/7zBWJxZxhCcpqBhJYjCT2cF06nVD0v8jblROJylvEdorBiilm4bMi/RppfVhUTCJ6q+UWs3RXFGv4iYlMYq1SpbHkvr1pKX+49lj3w8FXw5uaw1eAv/B73a/XlT3dbgstLBEICILOb9YWXfj08opKD698vgKyGuzO+1OefC9b+pMTVu95aaoGV47zF5yWBeG4yKuz2onPcvmb/uOdbrL54/1IzoSCgGN6co7UQFTdQeE6wOGXU8wXcAb22Q6PLcRLmmIDcxlfL2LgUVs6ansrCRj0S4NoKRX7wGbN/PV2nU6qNCJFXp4v/685tg98KIYCYleUa78W2R43jS+Z5bKOmEZnfRfFa4xDINmhoptLvQhznYwq4+Ea/wAVxh5cnd00lf4OQWZqMuM1buioR1qM8TdKCNFZCUxxWphnBf3QX/1cYvd4+Ei/u8bZ6lByMzZqRVVUwKm8Jd/Wgpn7eKhK6vypIZWqtCnKH6kbmXDiVvfkOiOmznQFQwkkJL3V3ijCnmN1Wn7x9kvaNGVs0SuOS5Q4GL1HK/LJCDlQl37GQ/IdSYtVRv+QEfu012+WJMhT5o18WzWtL8oztws/rI4rihoXykXtEZsYOs1U8uMTz9o4+a/+JSCOTbRLgH+hg4f6osUbStIlN7G0lzUi4qRp4g/cqYTMwFZ4KCMxQ+NbdGOzulJ66EgBEP2AxG7evWIh1+GMWarJDIAg6LJgQERdkHvwAhpZuhMiJitpHme0wLqVZuu43GDU4thxG9TUoYkvRJK//R5FnIxC9KmD2wfDqp8ek76EoRxzGbOxDpRXgcClzFN4Q2ujuMflzN8hCS+40qtmDzVFNK2DioNArjd5wkSuv1wKOdXIo5dbj3CK2Hk9dhnq4pYsxAtqojGZn4MsJlkpngQAE1UM9zZZf3cnOLlfTGgYJ9a1jAUSVBONso9U+q92axH09Cmq0GghE0SqapETjSkIC3YZ3HWUfKt6Z9xFYDHpUOGbBtjFC7XX4udYzaO3jlyYr1wUNl+FhW7EFGjWVOek7IAz979JUIxUVHK/uSEEu9w2ORK2QDKqVpZWn/tUmT
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: N8iqF5It30jH+1WOKeKNhtGD/B99QOGIeTrbmvuSHDvg294uI2riQqerHC8gznx1Q9w1JNlpbZKdzJou0bUaBw==
