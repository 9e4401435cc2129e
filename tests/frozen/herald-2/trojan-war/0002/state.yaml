format: herald/2
game: trojan-war
id: 02924607380670ffd37f215df3f9bc8c
turn: 2
previous: 69c73fab7601ef2acccdf7b4da9884b23daa9c71f8295104ccf37cb05f2d983d
kind: play
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: "2027-01-03T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  greeks: {digest: dedef7c78e6ab844055e697be21dfee53208e5e8a370b1d316c19301d94ea455, by_hand: true}
amendments: {}
dice:
  seeds: {umpire: b0d9eb4daf2164ec8af85a856402375c878f2d3abf58c71ec815f1da44183b1f}
  after: 622bea449b486d4a88f248e0929c09676db3f3d9cbde2ec81969071d412ee34e
  words: {}
  next: {umpire: 03743c95a43b9355ca82440875791006c4a692df623b46a7fd6c93e6d80b2d44}
  rolls: []
press: []
choices:
  - {choice: deploy, postings: []}
events:
  - {event: deployed, side: greeks, heroes: 30, chariots: 15}
  - {event: turn_begins, game_turn: 1, side: trojans}
position:
  battle: 1
  game_turn: 1
  first: trojans
  mover: trojans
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
  greeks: {codes_used: 1}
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
    greeks: iutWOY/FTIYiPc2RgmvWri+tZT2Q5hPlV7XdQfUvkkfbRqKbrPT16cjwU1QS9DHm9xbbyRM6c9oLe/mCU67Xp4PNSthO4ZdwjY48M/BqGSUXBW4oREfAnMfMDrBTI9Ptp3J0DKLTueGZDGczPvJg4Km4ASq3JZoNDYN9VG77VEPw1IgShCYPBKKt782EiQrbhoRAqXUTGflbPONgnbpshpOH3iXC6xcgcACR6rwhRw4XACjiVueGZLMGaJ9YrQn5d5JPYpZbyZIywTONKMOvIQtUGPfIKeFEp4G5PNbg+rW5peLUqw4Ob6i+1ouGuPxOwcGd1NnvVePrm2NVKm9tTOMg6jsOh+64XKlYdYIp0/hbJeK/eYHrbmVdVyTiErUUvyXMY1be+t2tMGEc4/LU5MJTN1l3f8mzqa/CC2GIdNGxax6oOvqOtfmByjNy0WmkYRyfeoYDeVwd8OJtEtjLNQ/nuDO9qC0vsm+u5j58Aw0S4D62nLvJVQRws/NvIytn5vPsrpmpFUORttejXpCyjwQNzBi3Qk+xM1ki3XdqP2w+xVtYTUGYXp4iIElsnqIds5OgVRSmnbpMh74VMJIGSIJLSwgHqS5BWIZD3FbAkLRRTcPKs666f39l5j6QU6fG+Nz9BQuT51B8gjppChzG2WCQULYSyyhnaai9wZPrxuJIJWDR7paF0AJ54TSM2D29IFAXIjKLe4kBzPl55V5UhRvUTa4sjU1thrkh8/AHkRzMV5+BJ0VsT27RP09Ah7niCR7V39X0A1sbXyARs2b7rJH4FxNwmYuROVURwop6z9TQdVoJ6atwcRuBAbRvokKeRU/bLR362+1yEPXPvudUlOuIm/5/9LxZawHXYEH/f2nM4OgOvguGFyYu4/8kAOyYT6TrEtkKzax/+IANlV6gyrCc7qkUGOCh4FZibp2t0W0GastLFP4PCchTGmE0yl/kRfMRKFx54l+6cF0A9lbDXHrPDtaR4zJK/gCGcSgOazP3YD6GEpnyEdI39y/3PL6t6mSFliIJzdNJSeZdV+rpZn+LZl5zxScn0ll29N73ZnT7tlv0AD0VKhhO52agUSFbwSvNFwFtgH1TyhsXfOlgytpz5D7PRwQPkvjWVMZ/S+15qMyiGacXuRy5dkbg5xyDz9dGGoro6Zb17MB1QXc7H1/ACGpLxsSLIEW5nl/0reWCh6K10D2plGHbotevVYuLIj3JV/t/9kZnLuEeQnyxu2cO6X+e2W00YZBgj/7jwY2uiOlhju+zKT0iPB3uapa2vkLuSKH5e4ruljxagEj2U/a09i47YIrZBgzXwS7qWkRNNYO6PBTfBM87h/m2XxwoxrWqq6eclzy68zXkvl/tVIshfTTrMgwv/C8nwe7q3FZAcXpGbdJhD4X/fOhjSkeEl7fkLpDLqq8x0lDkBcdKca3Sp491+6OO9tqfdskATEQKABRghBTyhGB4oQ+g/ReRErty7oZtPKDHW6Ru3AHIEgJ5VtiI+CAhDrIYflS/yGmdLnuW5WEU0qOTiri3nbr8iWy7KdaSEKXlKD3qlUTUnDeumJjLOwKHd781QLdW2dNzHxzad54O7HpRsL27W/AbX7kdYdBCZKhf+ODk3Ey4IS/w/ixWMxTlThsBH20bo3oJkte2gAnGRd8vsCZmzXWsjzGHehBAdAl+HnjC8SEURLYhN9gfEsWpbZUyFH2fpMDGk3D2knahUjwVYWxIgxm1SmLWP+/7ERLiJoffJ525cqoh2GMlGrFQn2cKkGcgQpK7msUB+12Wy7BaUAKApW8lPXdz0PS5ladJvLFwy8l98TL+bhNwkOQ4hob8JCCRhytDKqpoke6Zn6c4GaW7E1GJUWhfGjEr9ntvgjKrJxuHHj8Ua1HxlhuATuyf9xRK5RWqZPIrels0vDKrrZKItNEEjJqzM3rKBc1mO+X4gPE2IXt/h4NxcAvQA9Bqwj/BKbk3brajuuwKFsphBphL50ajHC10sp3QubiS9iiiWnXiZb762CHdWvw+9vau6vJ49kflC40XuPtZA5uHvk6nwYBbX6KFkDmKOl+O8sBuKm1l3o9js7zsnDEc5Pe29c/F6cQVeWtap808Zwz+4mhsrlYvQfwwyF6a/gZ2prM3IzkjRGGG3vXuP9qCHPF6VxMY0oayHXR+1Oq4BG2IcX+BuspltdlDK6TyH6AavgXiI53rlpuAuZKHurDkh3wBy6GEhXQzHa7nxTqw+GHp01JD6ajLWkCnJv438Pj03RTJQQlNbX+e9YyawvjJQXZT5wpX7AIkCQwiL5046EMlq23sUJDdsPIS8wQ5caClMKysaFj0es3Z+DbDTu7zpGTrmrDuVOR6T+eIna7dfrrAUl2l6lxXgKm5Ia3hVa62TfmsFm5y81reScsJRQI05HuA1qI+N3VBC7WPd9L54tSmXBzX33aVY0QwJapKmLv+Zd9vNQ9mZWdXkB4aM7oj2RJiqsyhiJ5kVW3xyNBSLHrOU/Ib4fnZr7bkHou7UhEV8FCHscVhJaQuf2ZtUk080kpO1CnH+rHlhqOt2UvSeMd8ehDPiLMNfwKpFIjNnY9kXTAnUZbu/ha5wmy7+163WTUBUBEqBplNPDCtTpQ33gNLDf3mV19FrXDVcOEFqLnrXlXng+7FtIZvpwjAu3iu5QAdoyxNMj1s4mS7aOB3trvLzSgVkZwUiX9NGHCRGje2t2AUD/p4znkt1/H32q34kvmGaSLHF4w+5IVMbFJ6DyW6IUg/3Fq4yBBoR9JUJBD60jFgIpUfGnpQuoXi+XFSlbhfpojM7i1PBXxBnjAbFfwiJCUAYm+xUYJz5bQccV27k6G46VhwQ9F74dcLAfcrZbs2PpDLEYrroR2nWxg/uLP0VzocrkJ602E+dUx3T9RTeKkqsBG8VgvhYu1IlmPwaJ9ne9EZydmbJBW8EvGl5Jy9dAe2PB+d3M5MfPP4xDv/E82kM36coccScLIbaAIaaesmO9rPFE6KP+hkDVn2LYEwMNtOliNvBb0sfzTtnyI84hoJ2Ozc+D4gnXkjimegn2veKvoDgK6i6Nb1XzMIcfzjriG05dBqlB2//FSJRMafDJWFRWBF/Y/ZlzqcdCwwgsB7ioUWrsZXrrVT9uGhALZ+i9d/K/qI+BzHizd3SG6ZYCEiGs4Sh478nvseGqoTT//ceUOnRAe4/cNXv2ewkJC/7VkQnW0URdX2DNnYDDNkqBhRnkOG/zytmTA54p/3w3r5BHnsSFPYrmQtJL1T6w/daHkhiPKz+W1hdKwwF+XoLM2aqD0vq9HMbmfbxeDkX6sOsWXhexWWJLll77fcxn5kt3RdsYkKyNE+iGwQcdw7u2NCvyf4NY55/zQz6MzHAGlmndEr4vLcEwjBo+EDO+5lf8GPVFMkAftIVcLsSXd+h7rksETFLXXUvydYiZlqefjW/HzYGreeUDxP9xH1Y924nOQR/RFPu7/eOpIpMLyi2xJkvU8rVHXEteHWBzF0PpGRMs8phUJHgk/hwsbChIteJlUAhoUBr10mYpXDLscbtVFE6wPTF433is6f67JR3O/F1127Ukr+MRrxjiUuRx4v7VOKmv/BjoMZG7JaG3SgZFpumZ/WhQ5QgeVoheHV+XbqI5UCOwb8oz2zH78s6z7vk2BLZY5e9upQgk95F6Ejk7WGxQ9Ue0TxO4XSEnM0s03F2S3BEftWkWQPMWG76HjgwohiXJ5Xc8AuwID94VQDRSFlnTyesuM719GiRrqgpaLAPJYV7OJrnihWgABvZCDrR9n4owOoF9PG8es3V2BE0cKEV66+y7ldBfWN0QigvBd38keL6oV11qBG8eX3PPf1Hku2LuYEm/T57246C6GUcaLa6mHYOwuqk1mTEgP7G31thN2svEGJbwsZYHAxILRTZoyr5b2s5Ihi6401YxYOKr7137L2Tug4Wmot9n0Jk5iHgCPRKEZuc2LW8H4UPI6jkipfmhrCdvEsGyDHS7t3e1YLlKlHMRbvzaoHummOtfOIEIuvggij60taSijsk4D1BhiJPo5XlWs6T/kdeWJTVZ9YVoLHgFSjdRqi01KUJIi0x8zKzaWUTkfdRKzJN7H2c7q4GqxwKUVJuMuBsjXrGzdDpYxU0tPcjwt8lkBtDZ95vbq1mTXHDfnJDr8/MYlH+52Cs37eu63LvBn/NAj3RYpP+2+UsogzTtCypqbvzLUNatzlVnGKkgpF2ztzsywvR3ZtJa6N1b34OeoHofev72lVnJTTvUqOTF8DCWchzYv+iiI3wV5+hXh7D2BEqCQSXxX3AxQgW63YeaN+FeCUJzUXPxZP2Bgp5j/3b/xKj0KI1NDgVqSeDP96WuE2Hb6/248TZOyEv9oEMyMp6YywFQJ0TS02QgE12fPUBcQu9kO1/RzfNmIgR3FBS4CvAfPkeSQ9pVraG0NDxVNxM6HF/nz+ACebJ6TjSsUyGTHYp9JioPqHTVF92XVMp3w1vqCG0RQBRDlKXgmr1b7O4NvRNyNdzd7NpOrjfRHVY+kPb+PlzxaXGm+ye9Za2vxOR55VyDa4f17LKjokt+tFXVUdIrzDlg12836bSGwQimVjD4eUbPIV0FH/RSyV7qUhYxbC6ArRWmz8oh9bkV5zofpMz/p5fKSqE0+rlZrwP1U8r2C62QSQkBx/qg5PzLVOHzZRHjIyLzA1Dcub+sF/MWVeKesqFkCbgWYsqCi67oqAYj9ddQalyXHuy1t66FjaneJIjTS4YAt5mtzoQOcnZxrgPHxr6jro+27CXdCzXZiBepcxiLWV21CasOcVO4VwrXTsLrEiRNo3Z+0npUOHuWGJS9cZJeW9tLrq79V5WTLYQzYlbXNbjTOC09L3VkTaAVf/N0ztmwDg+EDNqX8MiaZwrP2zfMcVLSTlzTzOubFW6xGAOEBVhBLjiRyQ0vgi7QCPKEwLucQXA5ynSawA6NmD+ysV47zYoOayc45YK/JbLfrscky4QkqFH0YjHiuABgG3CQvJ1AnGzYwoSCVrDYN2Rxq/+4iNaldCqPjj9Af1uYsVrs5TW831eyq3XMg1iNhzimzyhlRwJppMLvy1DskAuDjvq6YiQT82Ex3C0PZ5P6I9XCASn4uL8DxVI3L7V3JG/vf+CK77gDQdJb+pGGq4OhPZNZSIJEM6Vp8D9g/wFCwYL5EKUqDR1Pc0Xls/4AQS1r9zHEg48P/js4H6SEqp29iO76XP9drUCP7IYUhtbnxEakhShBl4A1IjC6re60/qEOzSDF1OZGOBhdahfiDYpaIQYVsk4tdgc2FdfcSlxZlrKw9ysNRE5M+rrfBxDsw5THXGBwnq1Ho/g0wLuHKgDKBuqJ3eA+47X+7dLDHOOEYrG/qAz9aq/VESF0+D5ubXoVGg/v/1c01AF2uFz18UrSJ4Wo0BFw90DLsTUjpJwcu8DJyATwLyNb0XFDmxu5W2KfhczA6mo7M9fu+3CVyLo5yld/vfGlRthaDAJOmALAwsO/4mqQzAyXOICS7LtXIjag5BpGkNfU7HaoyWsduixHrWAepSjoNhDSDJ63PYPLZckRtXGpALetwfbFs4rsdpX8jVzf8PMkohFjtWom3C/9Wo8UfZr85EXSBUurlj1DT7EPe6YexEqnV5ZAo2pwUI4cycFgtHlX/z85jvsghckIL3kL+l7nBqWYiaI45zfaQh3iIz1yRSH6t/3c04cAnGontAMwviZR2Eu13OyUTWLfsstdzByoDq8tJhWVet81rOJxjFpJjWz9y1xPR0teo30p3mxr0ZKDYQKO+ueCvATyKeAH++ZdoSLv6cXwrQQu8//2M63FnwRCrbgR2KcLEiyGmcfjp6V9ccfBd/uIQBtJUg0f5BXQngaX4g/1Z1bdGW9hbE7sUfBhw63sjmPDJ4ZCj/NKFaK9saoTD77why82BWp1R+SI8Ul0OrbBueQI9NeUFN2RoodUHzBsoR+wZ6cZ8E3m2Grugulx858K+2E1P1q0wqdgLiyin5L8lwY62rLKEGLDE+9BLJmU3gNxRmQU5Nm9YbBWqAhJyNMmI+f0jODYwVpaiXC9ZKuYdzgeRf42QUaxh4R0Bnq9fNsNLyqq8HwA5J1go9/0OsDXDQDWrDCYYPi8TTIGjEzIHx3wUzZJNow0T9cSr3pdXAWTSd4zD6/nNw427kTU0Q311wpCpYcXaFtfBOILdCZ7PvqyyPKoNYX+ud2QyanwwQYDVROHgWituAGfUvm7Kui5rUiY+Js3s+nX1ZzAR9pyP1bC524s4DIbEvWC1uCPz4SnEEbJ9GKJ/AGs2OqMkY4MidVhtNlHM31/Dp0fZsapjLZA9I51QOuVZxNQ2TCg3rbb5R3er0cdBq+YrdIN8fBW8N4PfJjfum9x2gnK/yn6Z8N+lTNXGFvY59A7z0HoMjHGRCqrEFMevslGZZcvZdjhmyTkQiTFt2+zsj5nG4wMezWjfKPJND6+iTDpwH1frgslLcU1g1HXYD5cn1z2xRQt/p0bElut6Crhdxg8yyi9XDAryqgWuj6EfsLJDMBbzt1EHjb4YSh78+0d9seOA3akzfFFSVMVh/L/9tgj5fOHBbqnAN6v4y4R8pO54O2u3oeROgpTuX3uHInNTxxR1j2yP8reGp3D6aeNQR0oaStlsoXO2/LZkYLGJ2eO6hHC01cke4vYpjvYf6a3CBsi4765wrV8fx/B317Lat3yD27mW5Pte1S4NrmrhFJCG/MdtgBCRps/IdVM/dhQdkCO5URgjIsxbqFezmmbU+i+9MhspK3P1UNp6wdRlxQ9Jj/NZz/Ev6tbYCjXr2xdUMkSSfjmCfpI2+0MnBOM7lg7Rzn/h5/wNN6APoEqzTeYP6mZkCI6YSRwWAc06tkxRoSOiklp3Vs/9PVy8O1d+oUBxxOhggGQCrQGrL6qf5zAVb4mOJlwEXLPAxMyonuB7MdKZXFX8f0Cs9tkFCm3hZXyc5zireO16btFs4GZN/cjDw6S6lrBjsVLPfF7I3rqayms0crQ7uX3Y32VyInnWWJHNL0pBpDl9u6eT/tR6jnK2igS81kAwz5c3pCGwf+T8MKefCBjTTEWg3llCo0rFdbrF03THfmB7qdRI2lBWOh3Ex7y/FGxpPpjrGRMmbK4uHiieWi00H4BO219TVe68D6E02pI97pR7tENkON2JmwOSXTe2NdmCtIGVEAYxcndrgCI7udSV0WDWN86DhOXkNP+JSoGn/PLSkaTQ+1K0K0hDAUtE5+PUjTKfNrv1y0NziCE2x0rj4wxT/Ofkxnb5L4/Ildwyd5o8EIwtpwqLg1oJxvilaDZzuye4VzAxr3lIaf912DXtKTFQjU/wrHxcYH6lqiQCLcAK4351vCQqVYDRDfBIpFAPPyr4bysI8WVgo2IuOCkMXjnuFDDyZ1JcAxP0wfcm0BceqzMtL4lz/7DU0gemuX9VbCVVHCKUv0RiB/JOulGM5ejd60ulrIPBQQqX2m19PaQitLP2H3GNIX9vHmwl+bnfvWH7aMdKrOv1qEdvT3HVBOns4g1wxrSk11zCWfVZ/m5eADKdlpGM0qN7p3mHbmtReXYISpNri7AM11dXgwkH0qTa6GT/1DVixmccSkmCF9UKjVPqHzBbpG9KCePyj3o5X5UZMJzFzcjuKg8/hfYQHUAVLhI8qGeCQYVW76jVgOX54AwWM94LptGlvyrK7XZRplonGAdbG3ObQKPhArdtVVWb6rQEIPBJSoykcdvNTJSMBnWsoaz3neYK0xIrbmobcSQGrVZOmh55JpUYwWM/z2rCLxmuFg6VM+5nDRfxCP0TtwF5Yp/RiSiWytVPCPMed8EyJG/B+dQKG8is9ji3EmQYC/EXN9CVIG41rNhnlO7l3CslBI9zmEXLlUKvzCJYM02OTOg6AaZwUBhK5bHsbChTNIdU3L/w1etu7TWUPji40E0ZbOn+vPp4yTOqTRLxq+72QUnQbOmr4yZ3MLrd2F1A1ME5nxuXzaGnk4El7XyneDNi7wDWn9uZeM7TtGD50DQTHKjBvJytYCjwSMHmurq7lzNSpZO3t2bowxVJBEOyfpIJXGJhOX0E2zo21NbDYBXWf6iZv/kky1arHJUYBBoaf0gVPCjO5A5mx3xjciBgdM9DV+ExARlcn0kU+DCLuwpgGK0bMLhWyNxIUmeU8Ko3zY8yEt4hZZ16y4F28ExiurSVwPh4mfs0o6NDAaCVjbKA+UeU+bNEer+qyVoRu81m0QUHM5mLpC3gVEahqTS+O9FWwwu5bwASaf9DWDPlGIt8JQJ4Ks8GpgPxx54J+1CMpr+5t42mL+joKR8qyWOAjGvy9shiKjqmJ39gzKK1ahut6gcz0QgUtLe6eCZYdgezWwNOrkDjqzbKxFoo/YviWRy92OJmMxrtwwwIYPeVSNOVhfAbryHLzNjIcVOaerTiVh0Ni492cDe1RTYJG96emkZjLTn/nKrLDgmOJTuQdARL4lOyZCrnmtSPRYoRUknfNd58TUSBM8C2wk0692xhP147mdpisPWo4tY66/43lb92XnFRswlEwWhoZxiScXe2ckJ4uOOnftLWonttiN1oy54FimjRXKT2lOcXSZjrx2glDTlcOCHBXvgoNi5TxPzPzYzJ68yUA1baC9h43FpSn9z+pd4CZdHWca2R86Mr1BKKeDht/qS4t9VbwoO3DcUH7c5zwXW638gZT0VFv9c4uJsIEfD0KcJDy3u6Y77a3VfRYubllL5iYDRYM/IUh95XTS+c0JyRL5j8yE8gy49oXjN0gW/R3HLN1cwRlcq9bL+jNtYlnSjXJYyc76T3k4Dwi85iG4iOtEwhfFPWovZCfvZzIjMBasGUm6CEPK3whKEVAQAeAhhM2xLZUt1ZmhzU/E2G7T2WRoJGsTOLXzPUhBpJZb/C7kSgQhLh0SDJjlwbbMCA9zT+URn9xHEwk16exPiFtJ5IwKo2uaeCgxjB16Sp1AJZXqGQw8GFUOeV0YuLGEHJtTxDYQsTwInRYxxHET4S8GqF6eqQwumuMXYYboEBiyByvLXcjz57arp06VCvE75t9NN97czcBcqtqEIRdWF1K+MeNwBogSKEJ4WNF59vfh7Cr/4Z1M6BoPfiy4PTi7uK7fZMCWLnZtMJ/EXCjVEW2MOdNF5ZEhyMbfJXcyVrrOHMJISR7o2edbAIkk1fhGxWDOKg9hl7VI/124nxD6Pv8b/GB4kLaJwC/bBD2VHevUryR6Qu0lLat9w7s+kT9+LTszNrzPts/ekwfKVHmNakzptvS2i+7iW6cKLrZG5mE0kgzISNNTfbynNGzcpxvwXP64pHyjtELpTwG0G0uisiRwHkPA+RkoCjrY7e+l3xRrykASe4UbuR6fDQiDN3foxkyTzYYmOBaFoeUA8l6w2MRY0K5OzmTHO9sWWdmfNseI6MG+JUZvX/rJOjtEHQ/OlL1yWkdMk1wnmycyTVVHNGl+TvIF6YpNU3hxuZg63JMTeTiKyAq+e1ThBhYtNsTlq7FUj2S+djG/qhaQUNGMF+bzlZaPak0wA3O8LZjgduY3vAIg8l5aZrZrXrHrJbyeh4LCfjR2qNQLRL5NL2ml8hZhERMvObxd/gDToKSlBC/jJ6CKUDDY3zKiWmdeUuQva21xKnlSeO6WHr6Up7YhXvZgQhHTWv60520iGB+wltminmGjST2EaMFGtEViiWw4HDWgdqUIr6FJUpCJKVDjEQdI7fdUrZUBjkuF6iB74hVQYaL73QnSnlwFQ22PoPwjcIPSfKbK35Twem1vQpMpagTqSHRqHdTcHQmDdMh7QEHzrFeFrTHEKGFrrCkwsGTaWd+YFoT4JWhEX54ggDNUhEYyFTepZclQGwWH5F5iwmiJBGjbqtyRp+UR0lqg6NFcIoLux/47z3qXNDBOjAsKmIUsgOxAcEBjIxkTCHeSXiRgazxJ3BnboSbDCpr1dkbXYLhuWNL8pMp5jFZVjrjQ5NXR/o/AYWhoh2oWnuQw3GkYVBWr57fsOF+ZCDdBVPcBXEgnghgxeoTG8zkBjC7/NOi+qEscNCNzs2YGt9cPh/TqUoBUQ6AV9oED9DQuIytNEypmZn1peZUJXnQtuM6JMaHF/7AdPm9pnbPT6it6yifutZOJOwD4gtKkKT+b1QaRPuupchGd+rWCVIcgMMN2h4E5J533zSZQcXY22fodTzY2+FAj5xzC5yOVKln5HJuqNOwKiSOejr8FRSJo0BRiWtOBGdy1JlSmjkJxA+xnkSTvSRLUTD7Klrlr5gz+l45oTjHsky3z4nUsTzxbvbgv4sHCG1THxRsLrsnLSvA65TWPODKIsjulx1aRVhvaARQKX0Lr2ccOrK+HY2wQNpSUC378hTl7Q31wdRb5qPEARHuZ/dAQe1C+kV4oYRIlLrqhoAVdJh1wsgQCUkvCh9K6kWPFl06GsuLO7ZbwMGo9/vF1RicXUXOE9WUF5U+G7489D0FIycChg5MNuxYVGe8nD1fBZowCJMUmPHnm2z56XJiDtbQD3ZyOmE9/j+0oc5ArbuMSgi7MQ3KTdIQPb5lsMEGT7+prOe6sqRlaEx0LYJ3Ev2hCjEast3zqcvPFxYapbh+PLNK8WdXyInfmumQu+6lwxNjdtv4KZmK4dbFij3sZ3PNyMCshe2DzIaGz16+/Nj1YemE3K+fztQq0o+47d9n7EZUHQOGPceGH/cHLy4w80h+w8QvQcIV+zjS9bDaDvbqFD+SYGTe/RNlMwLxhLD+vumGOD0Ti7+DiFqCD0HCxsCPB32dDR9x50xD+wiWMjIuvrMKK34p7Y96MBLG3ZuOs9w/R9rOVOzF+Y6iS/vuwDQxQs2+NyG5e80eC8RwunFhoHaeEn1tQsvG33DqxKkbgJd4rsExsPq74Uz5fRAIP6FVKSLHnQEj9XcmHykSJvSd2WKl6a+9aIZMQZCLkI85u7LKPneHUlsjzofjmHUz2TcJi2gxHpGtDVvSqmGvxqTH
    trojans: Rk8hKMDjP0CXasUQrFeaxasc2P21TQodhJmUkDZvOZCk7ntdCMuyYUkz4f+QGe5gVReM7QqUA2A3vlywunNBoMQDEI0lt6JJAnJFriPiEqh/zhesb6Bjyi3P7HfLMfhm23HOtMs4a/vxEnoZm9yL1STlLCo3rkThJpXMBqUl1vsFmDmuptRpqBFGqw4AaGCsm/DbFQRMuInM1RYKY7+ci3eM0YlAbWtb9MqfSIprUS31P2AeVg5dujzQPmtTdXY8wrjo7uANofkCDYHNVeHU2KwuyrmdkQ/pnprA13s05+KW0FZPA7NQghEh1pPSzCmfMsbp9FvUbF8Sfl/lYTqm73lL86fTiPRoOE1LGfF3KRKsyoqZ2LDBlq1TyjxJqJf2lB7D6zEc6eQwuyzTFOrFTXze3IMmZMBJMOWH1krrRSi/x7Pk5q0jksTuqvNGbRj8e2m980oz2Lbdfk4btp2ecVmd8xCqLzZ6/YK+iKsp+jCtJOaVd12BuffxqQ7kbBupfwXMumK0cbGDl9uFvHfATWUBMiiHqj/b0TzeUSi3AT9bah0qWHEewmSz/425Z0N/WZhleC/m6co98ivpKifhtdnI06s3KA5mV6Lu8RBIylkzK13Nq7UQf7Hy3g+M7PaDRbtYsCedrW79JTNcP13p3TAFSd8WdA073fXxEcGH7y3yIxmwlWFBS8JBrYZY4ePqoizBG7jNP6yMy6PZtc7LcYknd/U4UXDE/UoJV+fFPzfQHA8bTzcSx/uUF7myr8glXjihpoMj1npI/QdnFcOjeE0yBGVcmXBIOcHvg+1Tc8wLGUAhm7SbtOa4LfAk+pGcYYuH0NgWR2BoZ1R15WF6fbg5fK1nHC8k2PVHj8ME7PTJn257s2w3GkPcoe5wUSE3jx1ub+cs83k4cepQJYhV6bLNC1ZXrXYQotcDOA5sKz/vQ0yrftAZxlyTEEtbRYLMHSDlgEUUC+fTAMBtvi10aj7Nk+aJVIAXJ1p7qwlJpbrQEEIFmSbQkbM9YQ344ojh7+ixIzB9vx7Yrxm7xCmQs/9ierTjAKGfkkmaLWbuxSsTGnAq5kqXB3h+JHttHU98u6OfHtOrWbHnaOS763yIlgaN8Av0A0d4+K9j/KZj59zSNSHG2eABcJfSoZ7Kq9MhG1Zltsk//U0dvTZu4wbeWq9Hb0tMbAmJEf4uGSZddgfTxwE/I/zO5Mr65Fzyqv/pGp/QTNy1qnaIm1/y9aDwx34lemi0yY1a1/eQiAzzADGQnxhG3m6aRYUW80AUk2OLCgTkjFICrH/vkCbAGNHV0u6nSUTLxwNCTNkPbPZKk3Gizz8FmgAYn0B4iovmo4Qc3el/i+/u4i2gVEpAaGUq0kR0BliDuzHldPWLX51uH/jowpi/TtX/BEkcDYHlz7gGYAMkquLTf7Lim6hk6Av/AqpiaSXsBLxIfjCVoeJgv1E+zb6ZeWfN25fWoT7QiQo4xKbFVl2fguUtrPSQjCe3j4VgqV5E3gG7r7lmapA5mL/fmFfEwx97QEtoF/Lq+E983YjVdOIGme4NqEFdMJZ/RXNtYH+b1J1LUo/7dF2WmDNoa7YjORNZvQI24dxUsFI9QK9mf8bdN1Okf1+vztBBjFVkSMwi3WZSwT8z1CAuEbHJY692qdoUneTGhsupw2/SYpvhvzzOPCwxzadgY0JTeuiJzu2ewUn0G67uUYZ2EtEaSbLcfo9G9r7PjIT7q3Z3409wD3UBZBRaXCGPb0ZQCV9t5a3s9ja7LboiGtpTFRp91jBEBvP7uqNrwsW+IlzaGmbcyfzWCsy9DT/xroM/DNFP+Rw0abrdDxtM7zebU+WN7v/GYLwvWQqymJqd7HqMkY9flPdiVDfQm7Y83pZ4M7apn5hcsGmkIeRhPvQHXxc0E9PdqFZG2EqQ0r8fSNJ1k4uwMezoJh+blMFQULmMUQWjs1kyYSGss67whr+gc79MSGa7apB4n6OB91T7K3iOUFOk6f+ftgqjbsc6n9U7eUB27dznmRZAqV0m5O+5HqAujB8z92BVYLVbbkP6RGBDK22eGOagJo9Iw6zBxBbUR4FGBwInT8LOJnVEGHu1aUj4RztZF0df+h9CaSLOEFOxmgKlrBzurnMGen5uRPpVl4EMXGfmJJseUHsVyTgyOh0LMStcPn+/La73WKrufjNEpUmAvzyi3Ht1q0tY2PaeRSyboTG/BhAmfwZ6MweA3R89v2zK8D6RLxYAoParGx/SMpdikby5KZJAkCG/JPONZwQh+UDKf5p/hOfOXYPjUOEo6J/xyLEq+GtR5nbE21gbJ65kVLI54jLXQHD5+mTQwYp3Pb95ZhkKHdkzAQ/PxYcqmsKX4YNQ5aphotX3WbsPN2X0abz09dP0smERsv+FndJ14tSuGBoSdDkMNrcH65Q3cP3g0q+IUv2QxAXpHX/MCMgoM3IIXjEpE9euuO6AtUrTXDDKF0QFRz+spCdZ/gzEIE3KyjCBr3a/K8+/TNrUII72joo8f+NBFSaznvxQ7UtOJ1MQ2x7FflOekwlDZwAzJz6g2ojXtQY9MzLbJy62+Q548f2QClHXDMhzGJ1gF5NqNGdzxT/Kr+0FaaRgQuzpovZDd1Cv1w6DTO1NO0nC1MmVjWB+LtAKaREmLwK16xoAoRsO2gyS4H6c+t3BndBtkGIP3uPQhrllzbLsXekZr6jsFP3zmUUt/zbGXeJrVw7qaZCCNqv75g/jEAWXfEGjiztEOOCUhjojXspPEhrfyNf20XxscC5ej2vlFVsCZdLWz8kgc9J9UfFPq86CUOpPwT83lhhDJA5ZoiEQZ3nzFQ4s4ZKq6rWzS3MnUWJup5+BMVtDEMxz7NsHR8ndojIHyLkbreHa6x4R4Fca8mJRK9SysEpobOf4QY70VZKjMF7OR6MZtvjSJmviBrTyIuqBAzPihSnZPzpDpVFrkV+cNAEjgiSq5yTxNnKIMSL8ehAs+8y3lF6kL/J78+0HwVTItcwscxjc5NIQAdWL+TQRIbXkUSkt4oihaxxLpkcMJwkDLX1qGwRyvua/fflza3jH9au5qr9E72DyAV0Teq98GbGIJSgVIeoZh6bpiFeNGHbiMpnjciNLHgeR5OcuRNEKl4TrID5UAg+KSGbHPsI0lNehMUlMcWCzP5r5thcvdGAJC+rbd2IqSzTtuOwPGxa9/dqidLUagSUJ4Ajgq+OHQGyST+LGq528zEwSPOaMHUR6hh+TWT4MGAigPaPmfZDTaqIBCbKcIPlTyUlVeJI1gu8yxm/vzvO1f6uBN1kwTXEjdSZ6NmAlPHjWgaMjn7fet9tAI2HHy/cXA7biZRD4pYlXGkBkpmY5CmbTVp5WveXWCoJNxTNjhYrH2gSqxuiTuHoGtkvCZyakM60YtuAmMXvh1HkVVGN75qegYl8LrhLF1Cl79JozwXCVHc5wpoCuRow2DphaiPt/iDNgYKm8DAQuxTxGAr+Do6kRmvx4PEBrfTSGCghgghfgsfIV3GwFdsiikYXf/0YoDN4pekfQWVf+K119WPXHvhor8WiXp8eW+0CalzWWQzYiTOcGBNxhxjdO4FEuwrxoZtKkaGEykHGNHq+N0jYZ2nSX6I2jKVDtxD6hmQcyajnBEipXwL53r26bXiclwIcr8x/VfyGg0MymfUUORIBfpgDZOqydxbl9pLHAsx+LwOEHMPiAy9NCXgim7capxBFdB9hccjn8StLt0IuiMSsPn69rKubZ9HxNJZLKCM1KOwq7T7OZFSGfBTFaa8s/BvkuLlp90o8ei5EM+wMwyo5eZwlsI2Egri6Frox2E3ZerimOd/cPgr1gKWv4uzEjOX34kCRyHO+czIgYQnVGb/d1bfDpU6pd0gYfRykONy4P5AkNwr3otQfqcfRWBzUjWdrBefE0Ns2y8Xn6eQ1jPmVwGhE3QJKGe5lQNS8ZkOPgSRqakInZNPJpvp4p6nK5ABW1Nw14JEMs9eQl2dQRE/8wxMWgFouXUxgPGFuKS2V/k9JQNDGFOd5pIFkMe2vkdZzmqbHPl5e8Uv27mFvzNnF+QEQLlO7Bo/4+BX34r+8BdQIbcUb3wU9NF8/UWToXXKsgmg/8A0+oOh1o27OFStmfFH2D767N/oiI/JJ5D+ADRsBTUkMrO3/q+8y76c7PU+zHYTBpiTtZO4sKTtXkbhQKQbY0quxiX0+sOChu0LAtm7dpF2yUi5jFg1AqnfEPL8+8Aogpw11JMHl4yAGuzrns5jEwn4BXwZUgM8+AXNKrzs1XJIA4nHMnKwU8BYc6x5OEG3Tu/lcPnhwZzT9Pg6FE3c/LdjYgOTjwSae2d6EdLpKDtbj309aPV5wDjpNUqg5prz1wKA9JtXu30tlvfOnzDha7Ctppul3aZljjVwIJiJkKxiD5gpzZfMXp/UMak1i8ZxHX+Pf0NqE6G0YBDNh4GqMN4ihzdbYkJTSZeLZ2z/50CBTxcWS+t6jAqHHqMoeFsD9A8xreJgWEl2V8Bi/4GjGqvd92ypBc2etqppnXONdQ8vSmtilusoHx5AFgff3OmGRc0F8Bcsgt9XPoS4ps6IKesCWIFFOiJwYbewj2YnaN6jp4TC4yqxugq0ZLMujHncAPyFKxhE5we2bN7seRl9/3TwISON0in/D6xYTYUxCtMYIm1CHLIyDih60HgqqFrOOAeWcjyt7dTvLGZlU3DPVCvnML9fR/tsZItDjmbGRtBnUlPG4eDv8v6Eo+UEl67tj2HLy6OQvp5hzYpSMZRWmzkxq4/krgSaPb6sKy1mbfcsgeW1Id/juXtcXsUEfzK2W8VGgSym/BgVrGfYCW40K+wtqdzJgC1sxrITO3LWkKHjTAkkRnGFmBjl6XEmaRTVh67RUo2ShREUzWcRVnKBv2Uz8ofST+m3PtAe1zeY8gudYUt49Q9er7cDYeVrSmNTH64HiEUrXazPkcWV9f5RtOt/zIfkBfTzCJhRNparEfu/4GgiEk4WszemIPEXqRpq0sLvjQNLMXZu3KLHtppwerf1YrW+RyEZWNHxw8xbWW4fvf78VZ5OjgPdrad7iUUH2hbcpb8JsR5sJh5y0sFrmJzz4udL2dsgk3Hm8xPpQBtaThJZ0xk0+hKhRsUFwDP8UDKftezhdntL40xiAk4GQzW4mE5SthcBgT7cLSg+oEpaGF+TjXtXuOzPLYxa3jxuPtxy/4hG3I10GrfJv85G+olYKKev5z0LAlrszRtAgwaK9+ooV9urU0Han3hbRi1PWWKqYB+lWBMSgkcWcotQSTk5RdaIR+SInyI4Y0GEBw+ytsnRA9WFNFzfeQfOwuneqxGy2Fk8j/iMvAeDSifIytK8xmh3pDw7AJ0tWqW1h9AIvIbTaRWo6iV9VNbPrYBZikdbx9fieNORHTfHJVIA3Xqxl5iXBYWbWodAtLk1Hf+2pDZAJD1+jCT9RG/TGFLFf4xjjVqa+JLcXlrzmZHhaTO8ODhcjmgoC0cYGWzuE53w5PmblUbrboRSHQEEG+pUn1lLbvPk9tPq8taQnMnRstQGU30HUC616/4082t5Q9SsSJQLMqOgtI7dfOG+4c0rq8Tst5fbhltQgr91I2orlHSc9++xlA3sUSqgKQRZHSkcXWE26t3GCLgwhHWHwiphuL/w03r5rfjYbFJ+pFhUNOTio0hX+hHThUHzSe8RzlrluYcsixHtMgiIBuLtKlTAMYjJ0nYEGgnj824YS8WdX9IviwNsMl/gl8F2E95dYEbGSd2dXXgbfU0cAH5aRKbloYx9olBKyYHgKZkcKugQC+kCjnfgBvM7m8dIjy6ul1PQ+L1DV7nxvXahZZaWCzacWipK7O24DcAygzztbremGi1nGsBP9hgjvareiel8g3oqzkp44Fy/xqJFDsJWDdyKkrtwovupN/QIm8sc8L1v5PBQY2HHdMla3KaoY2SUCIjRWAXl90dQ3n7veJELPyOqfprr606ot6krT54wjw2xzUWVj/LM1pnmSQWEhbGfXwZPDIPXer61XZZsbSSHSpMw7vDPPn7NH24krJClfFOJ21bJc2lYaVrMjH+iBhlhi5SohFsFROG3lD9dsxM9ZiEXrxwQaLOQedI+VurxcstbjUJDCqvNCXaFY9to8kdXdMnrdSsfC0MQ99+cS9RFtyDkOaaZge9086NY9TgmJcxkuUgdOAE56UkKi2mMC36qJJOvb3t7VqT+paLISUT6mo793wo73zpJ/AXqvYNCLM0f6AiEFokm98rUeTfVThWRu4BTFTUEeLy3o1JLvRu7N6TmM2aNalgag7tl/z5Zo7wNXdJacBK9GFIwHBHofDyGmxNp0LJKPwpc0+z9m7fiNO/eu/Fln/1pqmK6oTMzCdaN7jsVLsWDKia5bLlvqNfh4q6bVnW021BEH9JYXOUSee/xuy9vCdduEJeCCIDN2c6C4fiur/eHYXtgWWOP+0TezrV1qxb/Gd1iYSSh7AtjjtjbSLThyLhxO7ADr7WaB7pIiwnu6gS2Lb2TyDnyr8eI98KUTMss16P4gDIgGeGQJYlXClQPpsV3B1yB3zYdGnFqAgLvDJHYELOkLSWCaQpQU/DRDSodZMT5OY67byptKUVo3f5RVGs4P48CPen7dOYPPDb93y6RcMqUgB1l+w52Xv8QjvlLrKSdpif158LmCJvlD46brDuIV7hlKhm1xhzyy4vO0owKQ2/GNiLtlznmzBHCNN+o+CCf3eZMEGYt9P6EXocWGiSEPUGPQIi+UUMgBDcEsuMwIht5CAvOhj1yx61n4z0xjJldZf+G8yF1Duqw/mlJ+vH8+mGbJuXzLSVRFDKM83Nv0OexbPtS/fvAl1ZDAF8JwNiA7SmeGKhyk8eXc4T0+MAYuZfQ8ng3vi8ws7fhMkyaWAkKlB4aVmv6i6tRcoejEHtNNs+/LslTKXZ3IQ9vnuSQMoxPpxwkIfS3h8Nfj3gQVrt/0Qsh0jE3FIn0FdGK2COloFxQ+wZ3jpHyynZpoy239jZdsicCfZdITa+7TetY7/rLdJKPICH/TN/uP/xiKLW1beVkMCpKuHn0Kp2LKsxHCRET4soomO8nFx7zheCy/NgBwbamX8UbahFLPcy+oIQYG8UDYpEzaVIo5A9UIchRQaP21FeKdojF9ZlgtLNbyJE6xlAl9Z9c0xteUgGJZdTTJHxy1VaZV1Ru/yBtL2UcnywIMwvmgsFL8DX69eMhlcCmJ3us5azP2Q6t9D2nON3B4wQAoocp30PN6IYa2WFpBPUQaLfTn7rHrbIUAhcSpGSDaZCRzofFv8XklvZuAGd2HrmyExCH1NH4XFeO5+Vzf6vfCgMchSFUlkhyKW4b0JtB9s66D0vao/mVLb7maGtJZlYon+YdAp9BJYReUdakg71jghFWyTPXWYnqSPmuW0za3qoSA+RaIWXZotfPEstOlUkXjGzzsrtKGC6Fh/7u84HwFqp9ZfX2Iwhf0t1jE8VeILcC7VrsB048H0qvpZuC27aMZBN2Fyag1Gkx8MCzJ+zhAqFDdAdXEHyPZJGmgYzN6qwZhLk9sT+CWeBvLOIMB8sInRSCWP/M400BGv1Gbq5nsgMGT9SiNe0cL8fXyC3EU2PgvztjG/yb9ksrCSMqUwe8KsI8MhtmYrA+EaDFoLw7E1s+9KuI+5zP4Z/caY0Ijqv77u9KcNikn14YloPwB/dmdsWRj0VgStTppYh3c+sK2xR6Qa84WImXzW67YAfmioHVH3z3l1hR78njm36HO8E/jh7KzsDlyU7IGI8CzznHiXiYLQfKcpMuvCLKZRMPGbRauyEID864QXZvZUkN4e5xKmIT5BvVJ01PpEGB9v1OdKwCcuejPF1pdxHMH4rA/Sgwn3d+73q4FNJkPraLfg1ED8gwkRZV4JtzeAEdiHwPzKuPfFfpz5Z+4p2EZlaTh0dnuhI0ZnbPl08yfHNomrbFDc9r937N2GBkh8fdrnX4FydDao3sMC612GTsjmniYhqKQWr+P8OZEDJsODKSol77e3TZB1DjB5JFadBCQWAWiCOi+MK7hoSigeMEFWW+VctKC3mcH71K9qNCUpK/iTWicCvvNnM+V6x/J54FiiEnu3P/bLYBZJGFkoXJ8gwgECQv291fOzmKus1not3H1smNQNWBaF8f8nZhq/WFAziYUiF7mIsL6S3VitupeGa4h+9WOcqvw3+Jn2JCPQwvvAiJmauDVf8Y9IiW/8n0BG6CDK4TRbbD1nurKBgSumoOTA7P9gknFScTSjZsH0VjA8M8Tcr7s5eSwsG3LwLEFYjBtJL0+3cB0Tu8dVh2WojB84DyNuaHII0nbSr5rFWU8/rWUoss42q5qdV64iLlCndU/HOxsIU7A4OjS4IZZcqMYFX8jK5EcrTqBXx6qh3w1+C3DdFRdF0cqGo0eVJjnRCEU2OR6udR2BO8WfD1BOSeQ4JIgZfNWz54/9bzTFDUYfn7FFydmTBXoX50ZZQ/W9lwSCQBC74kN07UPqnZKCHpUOvikBRJmmPQYrfY8rFimKeXJ/dVffistQQ4n/JHG63FqCjIxism12Wcf2Nbb0eaXD3BHFxe1AImAHQRP0+0uOZRZk5B1L1m013TGNfrwtyemvRoN02jKNt5rYLAQxxdFmBbgDLpE39+pjw0rEwd3QHCAflRx6ZzmZRvxOdtRerE5xmmUIlZ7O4jRx34KDCLsOYirTpWYa7oiB9vUY5xUWTIiE0YnjRT1FoKhrYI3SHNA3U+skHsk3vnx4dKrSNI2ctLqfBs1RqXnAS/Ou0HHJlhxjCfm/ABfrIKsgxMYIXFQFGPudOYZRLxtj08oocc2fxV2TpuaJM5PVdBvtABJM85FEyTFwVxuqbQplDp14TR18zcCV9EYfPtfNhv7wetsuayo4XnZ1rv+nK2jsyuwaEniMKCU/5fpR6RjHF+W5kIo4abIwKWTVUhxwpR2FdWTINo2px92eMufrAQLqsmhR7h0EXTHFE6W6ibWdroxYkX9n2gaOek1MAiZZdBnfB6QWATcyRSXZbVFiK3wUts3oDKY6mJR6s7OnVL/mn9Nktkt89dFsULqFBGrMI+zEI+KmWeKTXkbxHYNiAP+hlw9jZyC7wrsTl0xW88R/hAORgKOS59aGCPi7oEXPMiL2TgQr7g58mim5Zi1RiXTfUFR1COpGFvuCAelHNT8eKQlCHptK8xEpeFfdKASjNWgC/vImL0QiLvKoReFE3FK4cNF6dbjYUkqrqSRg5LCkVGVySMzpiz565nkinzRXdfgu5Bw7ZHimRP1iUQLh1Wa31IjLzM13OwdI2hVrTqul/EGUKqezUzo7K1c0vUECuZYzG+pJfrwJb7J46PsXexjQ2cTN2Iq3OxOj9pbXoY17++KA5vIl4pJSjXh0NWzsx72xrJuSLubTxIO4aQlX9L+R0tC79yAuuYKZlBv4lw4zsVOsNWBBQl6tgvmH0Lc2dOQb8wo047dPEyMnF+azyHO66Cz+WMSLVCJW9h3p4K6FhxLESoGecB3qfuRz7Xa7ojzE2K07hQLUOj5X99sSJm9FrA731hWHA/aRyK0TUR4YqYa0fcRd4xJF62pzDhtvF7ov0QmosrfthR49Fnp62UHbJ2mjHt4LiF9YpkB/s9omhq6DkaqMLemRnMOtqbf0JOI+GJENL63lvltvK4ni7naUKAmZUJ0IwgEiShFHN9Fda8DjCElvWx4pHy7N1572vXV9NyqnXEfApwXiaLdLjBsqRb2+Q4prKFlhz0qj4MI2KVfzuj3PzKG2PlxeYDEw0cwD6lbksR9KRyeEuZXNUiazuMgtLIElwftnOjybFZYcGTecpyS0W7nqJgOzPacOKfCbToSQag4VXLms1iIy876s0yMlWn21gGRqJPJiZ6EDXVTlaYETyN/o5tI5trSSp9U+9qD3AnBwOr3eirV5opfHXK4kOIHlx3MMuyGd4+TTg9FN8TzBhoIB33rl/4P+Ao26PueiJVw9x4Zp/xLj3GtaP0571w1eCs8J3vHz7C8bi54GlmzyRhM4fSV9kwKn0oXNPQRPaPvFkkIdMxHTUU4YbfuUUk07ck/66xlteJfaJv2QIZIL5k17TpzzhI5TxwxPAaHzXoaPZxen/a3HGMBsLuvF6zqs7czmFOTMceKGW/Y/HVWP++XvNYvPu82gAGtFkzvf9ncXLds2Ob4pk3660ai+R1YJhW8CmRQoG2sHPTK/J+L+b5uhs+0DhrHXQVcmwNSSWLQXM2NBGc34NSlj2iUGTRJp5CWPRrPTGMrKh8+apeEJXuLEYXTAMc//6NuHONQCIB5mVpQ6dbY4DB7tJiJLNhX1KH9RQdLrOpSxtXBzDLl4NRhbcC3hJHDXu6XFVVtAPJc+0YizSlLO9VLGY/EfEEp24NBFI82hLYcaugJclSXyXJI2Y7Ef4Up5PTmzrxAaoDOs2RRDQrifkf+GO3uVgEbwMR51YWasePzmOTzSbj9OdzGSCkzhfS5kX3Ao5+XBvyAT1qIWNISUVpGFy3TtH6KwiL/o4iKlh6AwGYrhG3g3vyeXe4L2nXQ9gbfLGu622xRCZxCxPw39aSD6ox3e2WFq4lj4WnFsVR6lVkkq2tnGeHQz+dC4FZ2Tz3GIKtQVTB6q7TkBufYS3Zh4TOQMIozIVGimeHhigDbx5QxK2ev3/I35SDHRn5rxisPHuB3pVdz6WwXqqql4JHA2/ZG9DIisCLAPBVswS678DCG5pBL9WXbUyIcJjnHrLtDS/C8AGLJmXYLEaYVFYlxwu+042YUhos22dgWpV+h3L9XFNcquJNRx6zRj0Lxfpo76BjU9q2MzFvzP9a2nQ/CFZN/sZsyxNcm7peGjF5DDXjPsA4SHehVwsVHgoPCJt1Vrh1xzoo0zkfyykT5jJU+KnuyY538UjhblHShyH8TvRSwhLpQxCrI/93wzzUYv3WdJvvW6N7lrOV8X4xDvw+PIPixcTzXWG3kEaIqipZ4o
  orders:
    greeks: moUmlKk80sXoCxSwZnOKiotwcxRjAkDVdheIzlluV1n+CWa4IlatE5qlkyWFlALT8m0loDefyMMh9PjN4o2z/mzy4aLxdUrfGBb4U0/4bXLv5JvTuzYjiiHXRR40A11UUiMSgsif0un32ZNIQWuFcF/qw3gmR90Wxxei/uZpIuWberq9jb2yFolgK85AiLsQtRYfAmmJZKtS1+8wy1amsX1HS85pb1xVBKrGF1S+nekEHmzLJMZfyhqlmaqI1PAv2mF3OnMnJLt4Q/GTPR6quEBihaXDXWVagrDVyobloZL2fa1IeFVGzlvCLz0rWRqhHMAdmX78CcMjJwZ759OHmrK+ikvfzAPpaCl6eSqsJ0K7w5WjYn8z4Pb2NNuUHWIplz2ArSmdpNW/VPeYBOdpcprenAUHL9JJv0rqAqucAIoOhEfSBDm0gfhc6huGnEaKsQsKd3gZhzObcONQ0TRd6a33rV9MLPPYiR0aTN8W/R52c3ucYdh5wRmcr19el5xR3LwR/Y6Jh4fDcwrDkejv0sMTS3hydluP3epEYOhJow1pe/LvW+99KJ0MWoo0/tKVd1c/uu0twC/eVdOIHEdPKTaOgoE86570EHzN/7gsw8jubArqCExePLmF105DHAjAepKIVYA1vpMd6e4zA/xiRElFMnDVoLgR+uL3h8/T6ixlcnVzpru5Y/faZ8BOhR23J4BeqN6iAID5wAKUah76H2g/oO2GmMAc18tIPxkSFp7XNO/F6oXhWmbvl5/P5o2ynMlR+9T5z2wnwtnS4/CRaMmkmYg6g+MAVa8Rw0PUb8rtQJopIkrBFkHJ/4RvcqOIoXqbfFeU42lQah9qA6lMXoLqEShhm1CzZ+hgsQ0j1IjeAaBEb8F7bgsEBy3KOCu46gMPZZdxwHRi7aShfDWt2DxSfHWg85fg3L8WApUDwYh+t6iertlgP5+r8CGeyIJTrBTGVmejjogM6wEi5U4NrqKZqAz68digl4Mok8aC9/azLIs5sEX/t7ICuzenkZFUCoJw2jUdHwAZuNBKoGcjMIp1tEmLOF0CVqGtQ208ZKdbjpeRe1z2Lc548nN5sC37o+Wpwu298jDc6B/Bva0LOM6qynSHp5bQf24id0+0NrgDUS10++YlxjYSSZHcjdumk3iQTLSEWOldVv9iFiYsvVrBVAH0+wDwJRDZZ3O/h1vKXkffdiHkLRhSdxBT4MTfnvhvN4rAM45sMKrdapdtzwdQu2zMk+q481GZJ/vBgiONi0t3zly4uNGf9x6ivdAX3vzJPQNX35s3yEyokIkFxaVbx6t3XjglKi0tHO7+FqqkzocSi5eEUbouh2cSBt63qa1Adu+2sRJLz/vDlT9R1kChBFLFn8v9nL1TxCIfWsRrwuvkBhbE8Fk+dIabhojF6Pvl6+frcMx1++p1vdgwOELWYmO4C7EIttkV6DGK9RSqJblxt79dr5DtRhYtsOQZ66ckuMYcSAXnG1+WO0IGSsoy7WZtHCaTFEFTgjFSzYHM2FXv00n7/RCVvbVjozjzYXC46c3hLs2XSBjMabULZSQfU93GJri/PGILeQxcQyP/ulTwovH2vsIIQhpbzGhjZ1nDugo51ViX6lYHdEvFDESu3gcJT2Q2KCISmI9tiQi2lpRHCRAkBikLx+RfsF1jpoGMGDyRG7sgW5bKu46sFSPt8ynbz2xJnzB0feC1PtgPeyx1rD/q2bJBn8ADbQ6Z+xTqz2+GhGnodJ3lIAnd8W6aXTdM5X+BwdB11wtE89mwUeJvmSr22cIRpVwZNVewp/KEer+u5KyZwVrRHL9tSmVStFLJ3aIlkAIQhcDC86Nr3OLqTiRov1RbGo8lYJKy0g/u6DQKdX5fwFDg4fxonvJr+gOF5zYR4Ulc1/8W37y43t2Itn+yRUPIV+fXOw1UNiXflsiFRcXPnQ7BiZHf4hW3PbLgX2bvGALKvXpvGrRK0Zsmk1HTkE2Ipd08PqeqVZoFPDWYuN0Oh+nhISq/zaS1g0+gY0CjFzgWhcBz83Q2L8W3OxeeLVzyhnZMu2Fi7i1/oaJneD+xv9besF3RnhwxSrB2evL9mtO4QIfihHSFSylIn4AmDC1REMLWuUbvHcRowLXd1dH0GVJZ8v8r6CBZWZ+FgTKVvgRKcK9Vo2uJ0yOFw/IiFp7uifkSKKh0WsXQBsNCQp2QpARAho3lzAAJmm0L2GzjItz1m9q7FEtrrJxxe2AXfSDuIMngbZjsA1aQK+knXpuWFAuAJAORQwNkWYmI3SxU/oSRmR58IBRg5YUAXNw5+vePJ3j/lQRnQhSa2rUdIunGQqvyCLauZWvm0DD2+QTGRbhPMSeCDxQUnQWXEaAqoKo8UMf/Vbst/WfQTXqICWriddQrxjg5D8Jb9ocZlbcEeiq1ARKGYgEXxxs3SuZyrQMUweMDtO1vGwBFMxX+aWAeVJCl1MDY6X1ELcqEeDbyc7ctH1wzRKIR/FY9xM6UeudEH36PZnRL8pPxMpHMGB1tEYgUVNf9kBu8QCNCe7r5ghbCq+64YeuQDFSunlWeZ/ltyEc3v0TyusSEU1LwDFQXOdgOB2RhwZFA3Hf7czCWx7870mVz6A44L0Xb04ioASZj+UKqr3m6tQcrjBKd4trLJsMe1m8HYpr57lGEyLeH5/wyCNJ2jqza2DT6/xO/eXMy/H7qmOCSgn7fuf4PKW/piVVv4Cj4VA28kQ0eoJnawiQmhHp3vJ2IpPHW5hq9YFwH4nSHQLm5q7Wz9bgQCesdFzRPgpD087CJaZzs4AOy/uiESxcV9zARZEI/puaFK9bUtETDYgQAQOVh4YnTOfFIwhCAtnAM+vNKO9BsnLALUd66qD8TuA1WEqzX6j9LYzYajnkovyFWyjBLJIay3vNKeFDcb5MYkgtPyt90bA5HaXI0SZkR1dsfTnjEVpP7vLtPK4d/7bXImTuFLApNWJz8KvtqgepH7le2It8arZeySpQlEd/r6bEzlNciZl48kHpE/km6l5OSX+QGus3ndTPSdU5+sLTI7wYlFTK9dmWKgfVzzyof/NaPSiXNoWtVxGWAXq48KavoHFJYhQtBInJ7+/BTwBdGPxxAl3DFzcXdFR40gZkNp8xKmEMFA6VmfjFC/93GhN69NriBAzq06OYxMstIE1L6G+wFRslQMRwWVFucVvT53ajyUSmvtqA3RgBhNIk8oV8PlnuWdk8J4GERD8txE5dDpkG/uMO2+98OT6UjSvAgJSddpnmkfZJYbZ0WM5RHepMmInLqTyFMz82v6dsWbc/TWoPRsr+xNNT0qVjECHPJJb2SE75oLDNcY+wmgZSurl94WCkSS7/YdcSGkc8CwFGzwsOkOqIoD8Ia01Ki1AZn+LGbCO7wpAAnhS6UpDx6P4G25A0+hRtHs7RxcVBJTQSp4iaIEmxy6xUqqgbni7fqYI3gN59bJGzr+RTD8XqTr8OcgEYCuEa21G02j5kdu+bHztePceLNjKkB6KaM1801M3n15IgQPcwcPgx8LKxe3Yox9Iipi5aicDLFCwjKgckMxs6VgpDwoAz6hJDpwM4SemnSoy4ZyYMyHyHJWfXcGN5MXwKPXtioU4VatKzk6GLpOI2WgPy8+Vn58YzABLtB5zgSGbP+lJnOkDC4xunMzdmeKUOliOIngsZNn25AC777rSl5sKwI9XXRg5l/eRCVQz00LmOGcPu29uDnVb7dQJuu0ki4p7zuGOVvDePmdQvKXcNLuv2QC0Qao2ykcOVECGdOiAXm/l6qDttH8a0nmOyPSdsaKv39MqQOIyCJwp5JUPOYjF18A1oRowNReRcxGJLcJ4O9j9IDmpxcdaZsSDYqJzlMomSFAhAUg+I98UTGaW9v8dQ5v9MsdPY2/8HVejGXwDYdrOknWj3/wYii5hbQmjdllykLOhqp+z2la3FPVHK8J9D2UxviP/LdpbyseSXP+XghgYbWpBE4R5JHEjD9zaLNPplv5awD4toLv2ALL+QS7Jj5ufNPqEtdwxfchTwWaZnycokO2Z5NgMV9f7X71czMvP2d9/tS9xiZ7QdMOaQeADyvfaW0cOjGgjdyqMUpYqSZfsvyi+zcikC+XKIdVJ5W6CKZGV4W8tNTd2gqBim+1t91RcREXB5eXeDNnrcnj6AUglSvFcuDDKGmVjlldGqg9mrX8/lZ3pv/ZfTtxjH49WXXckKDmdLbim11pSqR9xy1nWJopActDkQL46rx2qNXSbG/RN4UlNsknfm/tdafgN/BusoecfMr4MnfvgMGzZoJaVX4DinncUcpAwFkRwO2EZfOzlXYuJmgrW5WQmFQSVSS+BWUVTZd7rnU6VEl2lThaHIW82CSr/qWaBp+S4J7nQdjflz+hgz6FAkGxc1GFPrqrxDb4AqzsD+RNkj+BgPbOyHpoCLA36VAvgePDfKXCf4HUxLEscJ2Z8EOlvjQ7AXhI8x1IO/7hznXYDZDAe7o2iK72v2NcFOOPdXf55ig1lhkptnV7z9Sdik5YkDtLxgI5nhR9pekTreBnegygzfHoKTt1SHmC4HpzaDzvyViotZiOB7CQXhEfs9NidqxMpqldQKaAB2vYLKGoP1BnBv2jUgVByf661vtfkn8JTWrqsMBDb0DlHxsJZ3NMdlJjXg+KxAPbFYB6mUZFFhh/bFAU1UL/HTKWxS1UHlqtBb2X5UxTBi+C0blhu67ogNPBtoGE3ylzq2X01SHRxEyoMDYBtG60xL+mZ5W21R/t3EJo2Q5RqYoMOqa3JxZdJb3EXEGiq+iA9EBVvzXs/JJES/wDMTK0t56feLZVRUdUpmaeBdBVSJGYmxc3NOQ9Pb7sJCmdkM2Wq+1gYizx9qDx7LNVWGOyDZ8v4phpZ//A1N++NsR+d1PBehOSPLAvU7tAWm7PfV/rAqWOr01/+KDeIX01VaoSrhMNZ2aaId2uwpS4giCDXJpJ5BTcdpDOyHJ0bglgI2BACVYHS0aWMtUFM3DLcDYbOm7i1qDsVNQOrjfkLMHImjiv7r/avN6JcrUui8uO02LBVnnsT4CHfRNybR/dvKb+NGA92vI4xydWnm0SwHY7amIo6BdO6aalcz7PRx8WEbseOqlyfozTYvloDjJ+WrdLmp6Gn/+bfQYTKYIyPmUhLzfuPdOxpY2vS41d8SLncydMh/etyfQxDHeH6pJ9E5lYK5GZxBlCfDR8V5G7HPygmlJ4knC2eoJDpsc2Wnw5bLpoUJMc/lBgirB+RMUkZZXCJ1BbSmFACTx9mpFIhtLg++RfNdBahShpEDRjDcemzXCIE1v9hL/etR3Zqu+wxt3FoW4o/1RhSFNQ/1fsO8ZQdzmHyjwnZ/SSGr8KrULQHeA6C338pIE2BTaVKU4he/R6MNEOMkwq1g5qqKQf9stVum8778MuMlfordZ8cxcQjgnfkw+YA0bqh9YLlS7Edc9mva3IBGPPzD0tkYyTKAj+QVkSja1UDgc+00IUk+gECIe0qNuPAYBE2f2DCGFhZVx/PdCImVlQU7pYo2knMT+axtnd9TDdVTzZCCKJp3OHz5Qiz43sec6zluaa8ACGggjAkJCThc6xvbGj82afCfspbkPWRJEMNKVPN8l2h8GoV3+lxiaG9tE/0qbWbR8Bm4fWNmrrM0inVfR+XDQUEH7EOloe1qQn4KrAhUj+ElFnbqeHrrvHhk0gghbS6wIPtRZosjvk/Lbuu5foON3NIJIOhwdq9trhIuzJgBoEEN0IVvOudCxtoYgjGhM/+D7M15P+3I5ux0mt5X8BIQqqhFIxsmr6Z4na5BAcCgjGzdYKjibAl49GXtEL2fMEcG2LGci0sWpM1bXzb+5ufktKWHxrceuduGArlTZb5alwXmLJv69O+Ezh5QQ9ylGaIGVq5nmXQxgLI2EHnEpoBDQgDb7JpBB3WUchCGaqnOItheeeKsh7VamlJTlN7wS7wNKsFVKwze5wWr3GhVZrWZf0+bORBPJvjoCKdBUe8JfB4amxgs2/o80ZP78BHk294LE1+mqksv83WxGEP4c1fwuiaAXVNJXeoGPwAYPrqDorn+KpTBVXQvLTV/yhF+fWKrk9GejenfvpDyRCQu09gLTRNhNQednosxnQVIut5DH328sF1f0ALuYzIvPQmD/rhzTVQTx8NGBMZoFtawgDUxM2jXr+DhKnJ67IjdBDTFURW+xjH7l5ylj7UsO949xAg8RbNuGzLn4gt3v1UXOB0CJ7Q5RhWOrFt2H9N20LoNOPWE2XCaB0aWGUj4g6ltw3V6mVCFzmKnjBCRO1Va4gsaDwzA3ANA+5yUrsclmcpdcsFf0nO8xprSm2KgNYSRUVAi2OwLBHLzk6DB5Fga0kJTGeA4sibOmB3MpatXNgKGJCW6BClWuUuYLLUNshB41z1epPukOiLWUGnwIggWAGRBBGlzVU1FWzgnD5Hp2AmD2Ui7hC4AiGU7I0H0NTNg9THWwsCy0vPtRhkoS0iK7UE07D7/ZJOp6PZfep6dAdl5HibWtV5aLKzqH45fi0loAdoTtpkXeALsgIg0JrlPGLYmSzK9U191r/AhSW2A8jLtLEgv/p8ubEJz58hNHrPlf5M7vUROdBZPgqwOSiOYekAzmXx9wicEiEPq4PuLOdZkIQS8GhfQXDp2FPTNQ2qX4wHHxfLo/+7aF4UFFXijSV9QAWPC6kkXqyybZwg8Q+WmENYkChqMIr/uu6+f4lzyhOEFHf+mEuHas+QChlJwj2CRPJhXv5H3aZJL7QOsGgaBBhpnIoH3l1N427eANYGEB392vLdylYCXu+iMC0Vnt6TsSvZvQTBD2VAUHc4qAI2ijM8TzTwVOiOeb1yOy8Lm5rDaGabDeBfnRgxYYaFHJwcYKUt3kjL8yJZ3ux+99adNKqUaZza9GvXUr+B9+qyTLl+POr1cgXko2//9O9Jn73O/VUjQ41FQaAVxY9w2PEScpwqA8tq8W6qTsJZZqqaz0NBCogYh7YhwSBoVM+bBjqsSFXLZ6OIt7rmrEUkgM0vUK25Xcjpzf1b/QwDS9y2XAXlyFWB7sVq/n5BL7EG9GdZWzIBp48T6gjUsAHnHfPELbd+SguOdDhb7t7eot/Iuzgkq/mJxljEbBW0czHfOhZW3qFYtjtBW1HNCsGtmfRc+FBVPvgCuOXyQqqsaUAVGqsAmz0FqF1qgD9mSwKL2WhQd3q6XeQZ9tDaF1CdadKaVOi2BK5pMrwQT7xlRKYeo3U5RN047dbvGoBGfHC/pJxdBGBt/OF4Sf8TmDVnlI9mgZHYBdlAzY2ft75FL/SoAiNZzZ1oZixzP2lQSTvTs0paOOEOYHeyc2waSr0dkR6cUnDEQTDe/9GpETN2cUa0guUDysto427foRGmuHpXlzhgo4FhXVmWnjOtYiAk+p1rWvPG2wPHPXHN46FQhMdqKLMUsAmI4RgVCuplyzj/IDSxinQ7lvKgPskOwF9E6MKDLFL6tluVdSV/XAWWCpZ0o+5euedCfqJL3dW72xBB8S/Z1DvOkFdFlyq8ljvrWD3ePRc6FtRMC3bCSElzFRYTpHBFTDndiCTGwpIMUbBsatOGHp9O/wHU7m0W6TeoALtEP3o/zCdIqueVF59KeP2fDZmwf6sOGGH8rK9Xu1wJCGssip3XGzEFFNsv2FWQJYaVcHUoZUU1XiMLQ3SX1E3yjEz7LuAvi8NsfRjE3Bdr1D/adH/xjyBtDm0/55LHQPQ/F89nQ1X5W3xgqN4manvGOqSXIHUYHLf6YVoaM45Y60qSoDauJAoz4rsjyJPJ/rJ/yh0uxkafFJ45o6oGMmYDd80r8tXJcsM0beg8BpH6rlxwWVCsj606snEaKcqvO8nDHMMAkzaBtKcjjBZH9upbTzLBZYH9SMgsikFmIdfRRoXujKWd0KL4usb1yh7r2igMC9wLWn695RfLVZJeo4kmwXPr8H3ixSLAHTORmD1YP/bBc7M86DF2SVZe5IxYUPtbHUUYVkEXjPLfyzCsFooCiye6YSzHYX6RxXHaqlbkP3d3HSjSXQsZ+8x1HErhSsDp5DQkfnskNYL6c/YJ6vP6ih0tck1hwXJTQyf0FvfM8uAferSrUubjIgsj+hzkf6ldEapfe0GxV0AwmhxJSPLPAjZOBZv61BwThN8iIQXonCbgfcWGI/JF/RQeL1HYPAgiyD8G5ZCwQL86f4Ah5s3fiiEVtUfEeTWVPqjxIJ7X39sK8EKB6IkbnyDEH2V9KQqSYJNCXOgFg4y7eXJ05QTKaOr9kZcO170kY76iillprybsClK8yxkxcknBxUqUua4KM8npfKFBc/GuqhWrjC5TEx+ZINWBzMziPdkMoCxG1MaBAVx+8pmaBtg5UFbFBOYXwbNIdeAULwjcDWOmTAD4jxXQWyjDjpGK6m3fIFErKc6BjNCO2lypD5DK5gwrAn7IsYB121WfXGvukrdE7O3OlUJrUWrndnt66kmkRvtzaTgH8Ir/yUEQs9lS/ucnz1gmD7leqj5xVOe8ECKYO+Yyai9BSGyTjtg5ArXjMpn4jsDTZsgU8m9rH2LxlvU+E0SLhZfwL9f6ytTcTbneO4eS3zTfvgV+IVlySTRRmTA9LqdgAvfLkhDeiu4z03SrXPNCgztyuznum1vyHg6qVGSfz6Ro8uGv5ut5hD5Za8vXQHtlqdh6DwyKSkSNnv69VSJrUKdmhtsn+giKGTemCnbIYEoQ/RXthYuyW39suBRsnxorpg3A6tzsG0ZB5APMV8TK6A+y/RbzMAPVCMXVUN/eXcCU2DuIKmr9S43lEaCrkbjtN+4DFFtnXipeUIAs0vNnr9TSAIYFDkjH/w5e0O3GBKrezuVGyJIBWMusOqn4yAtLAFanwc1YCLOYdmczS0RIpy9acKuBUuLpyqpb2JuzY3IEHJbwzZa/56/WD7ZhZsdWv2lkei/7fGoOkVe08/cCfiledtyKTudvHjDaSfbLHF2xKoSGMTX1jncWvBl0D4xOskcP4VNFbEOpWgaqUUsKUAPNGSRLxKiu7oykXhINAuB2MFxY1+tK3a/tKaX4yZc9Pvlnm8wu3MhjJbav1yEyCqwSEVxDwHM65IqO38my4YimBar40laJg1xyofQi5Ng8XigJzadJE0E0pk88bXmTPkmK+gX2FP1oNDVFkFEOoAcVuWG4ZjUJj/5aNXfEmZQS/be9ZK/tj9sJrlAaUHyNqIYqEJ2ePSLGzJNPSzO0mvAF4WSeQx9tANbzBfF5NzEec4aZ+APyk72YTPUAFzTj1iPiy+QDmOVXP2Y940uxQhscmVHrLaeYGq47tJETws96ZensrIyNx+DzJal/Yq73wS9hCw2/S3HnEbm3lowO9uhQM1a2GiuAPMwzpWhSf/+SjwLTVxrmox27wVe1b+eh6HRN7ADeEDMheRm2owmv/lLXse6nySgd7mIuQKECyFp/uwP8kqLN0MnerwrhhE499/CbGkCIjNX0UFihcBb+qhOoOWNO8awmBFjXNcOdTRf6pzNC+mXa8Tfb/VHIfYRRCiRnjjPQI9QCuHWDAnrEkJb+jYPoMvqZSAiFzhrgjxJPGa20fAM/SSQU0kgKcoQIompdfuqkzgg0jlBneSPVidVDEdyM7tETOezhUz9AvprdmphI+/IkBg2M/EcPLvtmWyXdwyQGcfbsDbutMXVi9f2PonwfiVQNP70CoX1ntmVRPJXDpx0rVauEMmCh/5pI1jq43oXeLD/ePgLl/d8IHTvDayYXFDSjJlVaDyXMSVZlEQpFFN1GBs4kwMN3fmxAubM2S74ZMZ/UghkunNeFpzp3Bt+MBNXe0o0Ugc3IBVgWbc6Na8k975UhQ3+/F9O5QfKEByrEYazGLywFEaeJmIc/b+1+BIuinnBibU9j4V2yLKLIiayRqNQ9zu2Du9k8SjzZNSnwlIvbnCzwaOaLJxNlGGNA3sHkHa/rS0OIWtZLJLYw2jPps2jaKOCVCy7JcA0NFQsBzGVGPgG93+peCfBZ7q5z8O/r7hVWigpbkms1LMWSNzAlJLxGysm3KVysUa4ZjXKEitULRToklROWy2yS5kvmlLYseC2Wg+N3IcnvfvdPG1+eUQinOmgKv0OZqbChZ1CUjl3b4fsCSQs4uEQUAtxTNtuQI0IZMZmhrlBD73fC3gW6E32ZiaMIU/a5yc8CC/g6BaNl4YoeA9fHDi80GKuyb4oW277Wm/VhNz0Gv18WPohNQZK3cXgXQHhVnZabQEgU0wjhC2NLZhGbUrA0At0W+2vh6ppVp14Or3Pu4nfavI9O5IzXFcq4ZEJ91DeuLtNQxmCq2xvB0Q4So6xiPFglklaNmQRX0GjNCOlCOiwS7DZHC55nJ8FOB+NBnfT0/6nLHh20a9vp2rP1T807L/b17HAOGFttCHY5yEgHQ8Cw0/htchVL3jLVmxnR6xHlllCMYFRUigQcirmfxWuc5YFOet88FUrX469C9tCcwbmkUw87gFDTnyiJjZrNFzVcMuDFYJQudHzs+jx0ZxLu0zHtF+fZiANTqY/xhQzUExY05ArEAgayhQps7nO5Kg/Zb4/jlle9gtf0I+0Vd3stqb0TQr9sv/SUAvBTp9HHXrxuQ9tIqSH7CXpWElUBoyy6UnnwNOaOKFufLw4ZRzrQR/irMR/MkIPAMd21Ztgj2j1G5aSkVeK8pUf+jll6/wMXBlXw620drkea/B51XiyRkymR40pUCC4SreaeYNynTQZ5TURKt86zIP0D8HtOl0A3xIJJYDJpkfJwU/opv8TLA2S9jgXYVCznL2AK8pO8Vkp5SQUCiuX0pLyM0Psgy6+8pItUFM77DdLza4HtHlfAHMM9/QHVFIDqv7GzPJItKQZ+ZlsaZzzBoG+oNMZGylKWqdYhel4loNuD6DpYB/DDni7d53MjVxY6brnSbOhd5Vc6ScBEYuhch4pIvOpX6lZ2j156iK9RNDb4FK3xBQTA1vv9kAEv6YpfVUWuek
  post:
    umpire: NieNxjCiiXNKFhE1YecoX7UMIs5HFisD/X3jVsXHfLKN28lW/NiRTkgL2bhgYI9vBjL7KAJd7xQmNkMEYnmXolgXImPwfGbsKjXCF6TAmiQBIbM0haayheJLs99XMCbt7RC5DuX9MN2KHlb0VaFmHwvJyb1sIQNbVqI/18JsotvUMORdEPLo+JEr+IHptwoWoipMTLTx9jrlUgE8SMGWZ1wq5AcV8UhH6q/nu4Ox9+uquprkWu0rk8F8IyjzHGc9Sd68V6hv6avjZ5ZLAhfsCPfM21xieG88vC/+9bzX8RinrUaZH0jfQDk+oQ+rcvlex4E53XW0Bxfr+jPSMC4WNPyxoOEZLmdaxjj92v8yzFZNZOgpkh0vywBuwBGqLuKeJWjl6ijPovcdjWVmd1LeuYqH5OmmzT3T8lxxmlb6kuPsf7xaAsabxXcl6aJtb5yNvMuIDW507ANEIw8mgpn7qgGpiRfB/aCFJaJVlShG/1XOq8y1WobApBLfTInYlGggnlgQZo9chGhnirEyqexipMIMmdaJXz3C+4NgcH73z3zxBzRP3Zv6peruiu1ZvqIeucYYXkJv35Tcaffx3Y3nKFQijZ7D8HjyqqxfGHlw/t6GrIESf/j4tBs/QRxEp1VrNwEYr2N17tPe+n5xY00FFkoHLXRAoTfz2XyJAF2gbb9P5qLat5rt8pmBvbZLi0Frz0/Agxvr7tJwqzIXU/7PIglWlsLB+6pHTbIDF5UAPzBZK3McqCCaS9Sq7+5zyWXMm/b+RlE4Fa9ktxl7y0Ma1ZRf37eM44I1dpDMuBOnGwf+UZmUxHwzAEGIJSo1hEwvywNVg7uAygXpK9tRRVgXGunvqibAfI9QFxnCWPKM+D7aqH4uOsh9QjfbTejKJqIrUAtjMzTvAuBemE/YztIgAbsJvjs9lvp8gdLhDjWJ8orCEHfCEs6d5O3gxHQA3VrYI/yAjEuoD20/wGtEd7wUZA3LBjuanY78Lhmi7RrBSIS1jxrnOiF89V80vbBtCBXXUUhvaAd1a6Dr1E3pSoMqd3kg0kYULcIZ6GyjkzUtfvfE2UpRe8/5hoJm7k+C36RaOiseNMaZKnp2K4NJgRlMlS2Plg9jayIMsMESiYZ9Nx3hguipP4AnJFdrNYPSLWeYqTedSGIBb72vMxUJAhZrmE0lmgjfo/FjjdIpd5+7BfAonpU7Hp4Zv3qVSJ2q8cCQM5OMmmLH3MvOknsSbCOGOUuFXFrLJXRJFsKJvQVgBMFeJy7ou1eIj2U23apKnPU+7XIYmQSlU89xk2GFgbkmlekaVh1pInxgu+RguXj2aqG/cN05Xo1K/z822FM9g6QUzR8VRk/IZtRaHl9P801grX0ReLO4Ry4BJ0i0XBy8G2LyrrH9Nd65+3UvsH2tiqzNIspM2zMgqv81/q+tF0QuiWBb/tBGQfGZN+Av9BpUF9XyT2p5j6wDR+bjDjEmzMlKvrS/eN0V0KdiaILsKGS1AXhjNzp3M87pciBpKCKN+Lf37T33PD8LdRr9lkOPdxipI78dU3dNeWICLV3nWIaIdkg5TbZODFHzcmXrFFGyZzolycDdjDHCyAIIheWGXjXpo4TgF7iQIwln1P/ETQgFN3xq0Gwp4JQjOnTwDrQAMbgbbUcWaUfbjnMlzK9sNhKOoLPrES9FfZC8RSBpBxEPnfxqZBr2MdLTj9JjHJ/n8+C4wIMfoezUEK0iGXZ5+GDhpJ9v+rnGVQlPuJoTi+NWPRWzGF9zpbhiaxF+YsCXkk+8L3GuilSp5ZF1Wf6rOQFglonu7ns3sl0oZbtDd8K+wxaPmhg3iH1OYd1HV0rtyGSjT3+lf7lQHrhjLiCAsGQc7YwuU82rTrMWPmRIIDf07zZTzVBAaRVbKZtS9CvwNCMY54pPVL8Rxrs1cpny5POeSkRu6y4QLYI9gtoq6SSZCFNff55rvgGOVwiYc7JCfYujR5Pcei/eug1lhppj+x6YNf/TO5MAEn6NRkTtT7p2ZpH67bisRt/V0t6oNKfOJQCVUHRhsRSniS1tdP+DtL8dzltP6qFw7B4RV8i7aqKF2dW+5A8rYEW1ulA0OYE165v5H78FjqQ1hoUixTBDdQRpOjvGa6Qtd1CyyAnR5GvX5a8eBshQ1i3siBAc7vS6lsT7IT130RovruHwnkUCOpZLzIYiuC2mPk2k/pswZI/cKkqEQKTs5oNlMKthE+3ikvN6zbAaPod+sOuP4urJf5YDOfCq5CuLoYz4VRTXS7lc+aMJG9LbYYNsi57o6OcKKDlUXwVlOQxf7b38Xg3kaNmSIpI+SQYCXXosrmJdpxAP4D/yatiliVnZFzNaawjEe5wVYoyPNrzi+cJZKNjij71gvDMyJq+t6vbHr5xOMN4N4bg+dUQ68UZ2Lrx1T2exGgKw2TurgggqmJ7phE5Sh5B9XBvICwUctgbdyo0zplYJGlfMA5saAzKjblfchfCxzWNcjBT3iSJWNRb+pcSiUJJq1oeU7iHZYTxdr8cXeqg0e1ghApTiJWISGEeAhakEBxQ4SMZSrHuZljbkyPCYKhTPq0pjpj17CJYvvWr+Q5YBVFrQGceYS/vS+7kWVhJZGEzvL7Z4IKdcol+W7ZgoogtQ5bghSUR3Z0qQ4L47Mkv4bk+rSS3iU+DHd117V5r3Mu8Btj5HekYsPtnGswONiyyL3tQMpWOnQCmtYHJLlXNr0O16e0yOAN79VcUkIpbjQcBsSmx3XfKlJ083mIL46QYXJo/lJa2ryCFGxAjNw6ZF8FWebt0wR/4Nf7JMVh0VNBnpHK5aAgetpfDVAYlbFa/fHGOJxxWBqH4Y8ZsPsIu6DoRGuJdfSzLRHGLKmNHmnzjOSoonWo6DcMCIsSz7LZWJtxC84kSO39O6YoWbBu7h2HrZQfxy4DAnhrsuhPQsPEKcOeuVRSdF3qt5ZlJcWETqUMCDnGCdbJNe6ASKAcI1Jtyp6Y8pWYHvYmzwAw0Ufvu1w7M2ATpXWL2Yw53AOBhmghI4+b8OHhlwVGodSe+KLcrWNjnOBhL04H2Xu4mwNJAxvLtybHGAXGBgHA3w9iOrIdHdFvuKj7gC8bgGlESR6z9pnOLK1Dzx2y+zY/WyTK5gDHJDAvxSOnxceDEM9GYd094dU4L5pr/bpBWLcKsNWzpYWV0c9d24OTaRDGW1aEyeGymR2UyoQ9ReScrLqVvu4Jj/9eWsHUKoHB0cE++iOl9KpsIcNP2rTjBeJ80Xw5RZyoU3JX2zTgW4saHeYvXKtwOG7HXz6fv86abCS7rwBoPqwn9zzPDVv1dQcKy6vIdfdQryT6KErUs3CuqZUUW2XcZTlzqjuRTUcVlFJYPB1KOdXUDXlHdr6wyCeetsS7ZtBggVSXTTOsNTw/xqudhwhozcytnw+7OxCPbKB0jqBC3Xh72/aZ4EJ8Y6pwHp91+SfXH5dsXFDTM5WbSWQAvURFTt6UBV7bU6r0+Kb6/qQ/AdDSZU6TWoY5Uhpc1k+JF33/83ZV7QwrCKEMVydFYap+5mTHGPgnYFDTzdZkIN4BltRkpAdjbdxZMiPOCRhoMq/2NKNoavFujRJFt2YRawfrVbCev8MBpok64W2Iy0umzXZj9OqxwAgGhzIGyfhagaGKdJ5RtzhEU+Ep3XjS1WWQSqF2R3TIJkYSx5YpTvvMj/GBQw1Mqhs1K57ry3L/XNPS2ZlwNXw+Ncz6zgUogqaODvX/oPTmv0/v2wqGVLivpzAiVv7t8gLa95BQ4zE1AS3P/4EjL7EwBHn1UUTEyMoNOB/lAVk2CGZ/Dxj/4M3h10w+AlvZbiPyPu9R4rFhmZXe2vK7atfdSv35RKp0e0aHBoPfmk12IIkNyW8rWTSwz0iCwps86hzI+viF37WH3eHL+ebDmuQT40yuJifD/xcaoktdPF6zRYGxnHomV07+dpnhWEIQa9jtUgLz2o1KA/9vYQEdqL5bI1pFEjzk6OsvNyBzZbEM47yBx1ecpX3cUw6nh7Vq6agz7c2C9vEk+PGi90YtmsRTdJKQS2SpnHiIBCk/DVDyE8biCNJ2N4MbQaD0fDmXRPGSyQ5Ojo8oMYKLDRqyIVhCjD0vD9UzRbv2WRvASZSJtbPPXA5G0l+oKa7OJWnEerefLzHncttmtFp7YGlZBk0KTYUTjVttCASHKiGQ0w+1J6ONbgHj39ksSMX3H8JYaenYzCzqTh67ExQRCaxdLkxxxlf/OAMWjubTYoEUszZiJpV1Zs4IhNhQWE5wbMpunldECDXfzDALhDAiCrZkS5zQT88zB6sEwsKsaUB4PbzUFGe8v6IyqYMqEc1JJ1i45+qZAspjsagBaNeu5T7LcipQhnhOCTDpdYDjJvQaoYxVSTo9bnvQpBgH+NnFqvM/jVVfSZ5rRZLDyzFRNdPd8CxtjzHrg3ZSFfkqwUWGQDcX96qoO/ExVTZjZSOdZf+uhSyyJ5Lue02mzcteFBGrwWz+BDB7Gk6iPuN7wJysdIfwBbAiojCsQsMOHlDKiMZ+F4d0nP0I18G6CUMwaqjG90iA449gG0eQPYGbLXUxAwq1jJSKPZemM2FuQd3eU9cU29rlSgoVatqrfYcZF0JqlUAHtOUgTrtV7XIYQ93V3lIrox/XjIuVlk/7SbKOtr6GDCODV0ljNlsKGTSjgI5eod9UIFZFbDlGlw1NxlPOCFSmdO/9qckzGZ8UUjo/xGG2Fc19IXSqEwRJPwv9vay9sgBt/l0l7IEah3CuxaVVnSdHGK1ifSy1EWqtgZrIdoCFj8kFLK6Hh0H+xeM3hiOfVJDCE1dvYLQp2G2pKoRB7UsKT9h/8AJFIwiG98R8zixhlFJdTEyiH2/Rm7MlWlssIGfEZjWl0dE/dzLwTfgVqB4MLPo0g7YAEV5W1QCSKaXA8DO5zXqlAyvph1PRTdVpMOczrAPlP5USDc/rhaP3ORIwtCYMelIYF6i8MNbzh7hT+/OX958hicInwH1wYI6M+90kC5YEOjY7ORoriiBQue2zV1410RhlvxrjoSvOpalYZtNO1Ervd8T4r0A5gCEqgeW0Ng3M3VkzlxNG2dMBeyl5755a30o/8AuMV/SM329GfTQ2QlPbxxbYCpzL/MildscupLcIq0J6qgwjvPMBlJwV8tYDnSNn17su9UvKavcd4/Qg4BoyAbA39xTTJeemCanSu7vvQWgkkusF85RjPuaOQ8R+/YLqsnKobM8VBnrccCmCNzD6cOYgxoxzBFQ8ChfFLEEj66pYUL+fLXc+amapFN4pBpTHgIWMMsYF7GPz0BDMdb3jizut7U+BpKhOOQraVwIFfw340N9EULu+gtHjscGTXOQNJwMK6+leSUVvhGsJ3kdh3B5pHy5rAQlZWmHPuQpYMvVnouVrs86oEN5S7mXeOL7UoiWMSH+c2j1HFf3YYY4j6ZMYYT+xBHQlYDhSSa71VywC0qm7yI8DVCh9Wike+h4ccZICBialqCODE1cSeId5zpQXASSxbwPBhR9BUPUh150b3NUrt7pEw3yIdXbR3Az5KS5pSgalSHmn2a1PGdUAaGUuE6mytZJy62/QV5W5Ge8PxTTr+/RF3y6higHLYf4veF+Ae46xp05xkA+wrfN4aT0QmFHUl+vd00MVYHP+4xToQZ/3iAjLbPC0tUAwRyN4P+QnidLTDh8AOl3sEpc78ls7/aA80sNyX3Daqa0aCGv8r1D76lhS8bcuSBIXiMVxIux/zJJqMVMK9g9E4lwmev5WghiDJ4aFsM/JszwAMJWkS7njZ+gXmz0qfHnknKYoAQ8ewOv4kY8AGxS4t2ELKl17F9cyYpo872r/r2HAgzFlh3pNY7VzUa6j+J5a/A9jX9O8sH+cF2ld6xR8vanbxmzyHT9NH0w66Z1tgX2Yc8fenakSaO4MHHgBA6cs7i1zWqiLlqTZxjtlzgLSXKeToq2Nfi/HXDFn8VpNiBZN69d+mvJ2bO1375hnjhujUnnJY+W4yaBRbgYmx6Hjbo3mRDrU/IG1C5d2XkOjNfZF3/42HiMLQmQ06iaq1d44vlT8sCZCL9wdPW+/DqDDet7v30S8ZrDC7mvgykX+hioQLSSoiDwtdHwuLLzTcnCp7bZ1BnhSlM5jSt6kJ9YA+8ywQ/XWXMAUh3VLS4XZ/gRC0Ra4RkEuumQKvWNBhE3b9Y3yCehduSHrxHsDzSB+sBMxt0fZVnYNr/iOzaNxjXt7TIqtGjLeP+KwH2wlmfnZmuqfSIdHghfGPc5OKYndh9bhBK1hoP3QulIYuZB5IQ5P8OVxgUH+2PaSV5laR6IZ4fbNMQkPQ/qiSwxV3y+sdKEkLf6AIySaryGUvvAWQh+MEkCFoZ446n6K8E13Ou+FOY5wvRv1bwXWme79c/HO+B6JHIm5i7XWo7r4W/CsjhNp256LiCl6BDCE3ZJVuuAbuTukPJyQPQ9YzAGEVRctcRy91KL0SGzeBpcHioYRn9+9yW+aK3XjGCQR/YoQs2sTWpFzgqkrTQPcsSV0v2ZU7ZLFxqdXbYQ/ryAn4YpBkBj8YDhC2QNJayWfkTndg0VHO6guB5KpNAMUqAnFPvKqv2XVqaTYo5OIYGqnMNSj0ybkuZUCw4h5KQxwb4kfA94LnEwdZ27e8X8DDebV1aHwnL1mmV6fzQEFRLDArM5alCacS3vHp2HmAZ5wYp9nUClQp9Gidud9e3XbogcGnmzmoYDMpX8xKCqt+oq4xiyAPTK0QlCoMRWKrLOBkYb+poxTilICWTjS6lpxkIvopdOtNWCWo2L9sdtB2tSrQZzjLCuTzab0XGZill0hioLBXMBVIA/72QJhvOX5EQgJA7awVJfXW9RnBt+Q9axmVZmgTWO/wGOgeZyA4K/zDWO2XNlUHF8hV3D0OyyJCGjR+fdgFmJTExd46NbyfUdFHBYMzC934udEnQjdLNfboqfnSodJ1+/FktH1IHd/0whuT1hqU2nTYfB+zUSTO28V/1axmdnedmidvhHbwcF8+/zYwhAu+Ef0rrhjLFqa0ClRHxqLr/mETgHCZJPaxPDzF5OROsS4fBSFleeTH2Mr3WwWrKIkP0JGDJmVjKEiaj/zjJc2uFGivWwh4QlHjgnflg6weX+Q7atMxFgQ9O7jYau82iBhbTVwnJ6DSxgoudLegcWST/fcV1zPsFZ1hit5Ayo4ilC/BBJDs5+E+5PTkiyn7lLNGMo/aPfRIbsN9+xD08a+tSPpdmtyoERHPwZS17p/zArGv504A0LTUBiZyRzUZJOaclxfAVHds2YQnsUDrQgDg9MXdJsd7ZqTGZNiGBR8gwOQ3iCIRbAADU9YM9WcLxHq2usn2lpkobyReqn76lWLrO5Ti/RTTE2H3MD0vKSLNftMFf3AcRi+akzrSZ6FI4IFjn4PT1GXdS574aq9OATV0v7a+wvbOXNTmvRQbpCkQ194xIHSrJz9sBkmMTzQtocguQCP0o2Q9Hy4nOC6e3eTLEVKAi/fr/CVXZE8oCdXm/aZHvV+qDwmeFvPgwde+5L2OL/p7nAxWq/2PkoehAxVnr1F0i9PgbFs8Z01PSQg9R12Z9HGM+cwA+9FHYyPDYhJRScLwBfHCzmzcGbe7DuYRjvh6aTxEww9RxliwR7FXeDbSl7zX21F8Glm31xBFa509coSuGdVInyKQHLSKGuyxCHMP0HdUgJ/i5plQXLP9ApSMx/WerUkW9DVH6+xNntkeeMTj/nwkbAEj4I650mgqfjnxXJUp85B3KKL+2oE2irlN8buTZTeYxQ+zej2nxNr4l9kwMsNsRfcUvOqM1DGcXXW3KyVoKmPW0QSZi+pjy3pIqfNf+nj6+j81EtSK/skx5B/bah8vE2DmdQmfJLgE5nbGpuHlQvdNAXUy3+aQCxd43pSX1d3aRThvfufe+98rn5IX39DP+x1C2gZbv0i6fr8F7LKJEvnX/i29k9u+HWzDo6EWHzP9pedn9potf7kNd2NNlAEXEQ4TY1FlOBZIvJ7YoMSClEE+jTdDCIwqpXuQLwKLNMPXW6EX6iWmpNgGx0s8gUlSYP//zYlQcYBsieNMmd32SBmN16ShX244LQD89+Dq+g2GMAWfaR4IJ3FmHAf8s3L4zbmnghBJn/hIfT5jDoWrnxVxPXSz0xDC9bXY29Dw4FRE2cem4WmMAm0EH76TWkIaIQ1OxaaP1m53hjVtxMCU9Vak0h8aWKVSHvGmFEby/3VxO8xBDzDn+2hiX8fID7B/i4e7frtWeNdE3SUjsStXDeJgNXMeqdD8gbKdtDXvxAJNGi1ARGBbWxMvO6B8OfJ4nVmV2EwIGG9YTo+wihlPJ7mokqfluPjUHqU7Xh+EMzQ6kLQ47RK6sWe2V4AxlEOxppxpW8JWT511Kr9v35xz69lYL6teJIu6p0L9je4J8pEvJt5EzJSFZIYgtrr+W4uDv4Oxi8GAJ7jonPd4PrHfyTC/qUYm7baQG02a4DFhy16aDPGEY4ZGtXLQPVVLkqsL50HaRR0WEfNl3tzSvFQ6DH8YeLfav3Y25tD5iGNFwt8FEBQz8zDS05PJErUjOSTY6lfwH6eRtmTbQUlJlR+h/wRJE+e2HzZ47TpajYzFSEndmaX1zv1/i153ae1ZwyRFMTWEYY59oJJh4qkv8ABasoagqaRAghFDj4eAGZdunfWNZEtL7jcP8dP/hrYkp/s3x36Y+VSqjGLkeHAZOdK4DFEXJvqOIqCiOC5R0OX5Go/ddCjuiO0G6iqpFYkUiGVa840FETH1HoiLtkwAG4Sc2ryo0h7K5oDYcoONWpjVqGSNJeRcGVtfD8zZdxFUw3/4gEOvNZMSjQYH0rhTjj6oNoFfDDYEp56cmkvpOHyNmFT9Z2CFmx0qmNUDsbUL5gLj+jx2Dt1jvn7NICee/ebeVW7ECy4na/kQC31vD1MLWBFEKTwbX6QDw0IU20yKPTuF53GRiWSNfxX2/vPyMtO0FPqlVy+2XWX/pFdRB8u0NGqQBzjwj+PKvFxeEiaCZgXAhm3eNnSZk329QLH3zcKrhYtN96oeuRbeeNz0KJDsejeJxkYVngWadgnSZk2ESYUfpRgXS6TA7zYTvs757GyTdPYQMEmgvAK8rwdO7+RETWdded4NhlOjhNaNfoy8wLMYhfLPbJM5XFPO/sECDhgZLZZFLxSQcUejLp9AZhGvZfeP830R8yGwzYIOOG8c+rvUJ83kjrMcI6nOUfI9HbG6XjCjL+Ly0/q5Zs0MXcsrsKqvbv2AkhnjahyHkcItKD8rWcSJDfw4Sp7T6xjvROsoruhfXhhfbrcBXiTU8dTadicuGFv1T080zzJdiK8m9By8mGe++dayWRC6D1+OYhNOgN5pUimAiEIrMi6jrQ5K938k+Mk31uLiH58bBjboX/zBHse0tFXsOoKMqP4dEEBF5hMrt/acXJPDrl9tUlvujHnr28ub4NkntvV9cgu/ptIjFJbxkCQ3xcCSisb8vIezd1SBCNhgzojWbhIB6gBIpypVD1W9/1Ilix0X8Gne6D9meW9KQQDj1Idckq2XPlikaF/xA6JCc0OJZC0shoNG4oJLZQ1edAsiegUIVVpmCZ5vXcgtJ38RWMtTpvjY/5lJtyEjG+yvgeq6+Kj45BMMgOYykb0GGRzRL7DM4E6duyWkmv3+wi/mXXj+BVFNR1CSw85HVdacgm9ADXkt3PF8t/94iSrDvVaRAGRZHT2m/+Azs1QCB7HQ8FNQ8rROSnUzwiKs7GtTg81VwQeoT44XdHYsQzcMPHRMyse24l36+TJx4qapemGNB80GU4nb8qkJuR1Qg1riOebL85AP2qeVgkSF7yNSLU8J/8xwbJeUtK1zaMTe1ZNBCRs45g21uGaMcKQ33FRScA0VNAF/fuuJQyDGrIy45w8kvkHeeS2hSxAUTWFpxnKqihB/4kmJBGgAoxo2tnVVpfNONvlNSa0Y/v5BXGhMiNqaH5koCRmkcdGc70HiU4x9LB8VtkNhJyjA8zK58VvDYhck1llDUChQ6AcU3sHlTaYG/bVXKdqYc4PVyyvd+vf8oPKxjwuM9obXlqtWBSAutzoKC4hfY1rrnK8eGEv9DeoObfJ0Sz+H5ovlTuBJvZvwBga7WhQwB0SD/C4FxAQJfiUCXbL4azsplFpskkfiA02UN+jpX9tV0e2Ss7lq+o+nlTtjF+8xnhsfBhTJsT/U20tj2emQGawWhmFSr4mdtjrKk0x0Pz561wajTYFCe09Ey+0jXNGaPhV75IYk7TTiUtOqlY5rZYXbrsWrpaVjDy6MK39Ovh7MUoaPN0jz1lLTFLOMb4jdTOfPIaRt5nmdKwhmfN3ofrQ3BAjO9UbhEJCLNns2iY8tYPDItMp3dusxEtBvS9Sy2asmvviakg/+EwN39Cigis37XsdV9+++xTlkNL+l91F16bKHNBDA20i/XnfciXTfVanGG2S+qo8DffWS6O5/vPoW9PPHhHtgCkpHDpBuXKVh5KbYYtl8eX/iJvL7eHkCRgtd7sr5x9WeuQz08dpxIiC4D45ti/7yoFtMVxr6fYjWn3RJYjLM9YIbNPbLYovxl720r5FpEnBJXU0Ueam4UNJeY2TFBpQQHmrL8Hil0Lh36/9cG4uSKbMGCW2C3GQNUEndbXdt/JDDI+NBvnJpfQbGUNdgJNyYRvKs9R4n6Tidf6RoL+iIq82XD2+KkAtkfpkBBf0fb5qocbe8BzfOPOtKNO0k8KMZ0PsjDEjJFNcHRPQwOu+NuGVKHFiAze8Zq2xVN492VusjBmIqmIPANwXterwKmwS26gQbqxL5E0Y3j4jmIpVSvlg7fkwjqClwpVeJ9SggAP6xt0Lak6eCRP7QRQJUQ8RDzoBM4E8zMCTvMWoCpB1YeeJJopLhUzIFQKZ89yjZi9NUmcaHpwOJBYbD8xQeKTOzdXA4F4OjQKzw6rX+l03BAuPfc9HkQPcCGgMjcSoSIZaQITeTM3nbW1P9i
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: qhmkSUOQHcaj3eox8jONeZcI1BN0wV6TzTXD+AtnRqLGxKpzFdgmhCiialFpGsFj/Pu4uUt1oCtRuM3vyR6rCQ==
