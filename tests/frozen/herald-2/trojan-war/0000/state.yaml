format: herald/2
game: trojan-war
id: 02924607380670ffd37f215df3f9bc8c
turn: 0
previous: null
kind: start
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
orders: {}
amendments: {}
dice:
  seeds: {}
  after: 815ff3f005a7f9715c3c55fdda25ef696b27f55ad363ab2bd6cf1368d0b17030
  words: {}
  next: {umpire: cd162e0277eb8dabbd8c4a28b0f0051f5f72aef7bf71a0df5aa3427665526005}
  rolls: []
press: []
events:
  - {event: battle_begins, battle: 1, first: trojans}
position:
  battle: 1
  game_turn: 0
  first: trojans
  mover: trojans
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
    greeks: jJ5+SehVtL9bH48rpndhFqC5p4SnKkAHC+u+4WdviVGn5jQMwdXOYQQuudBjpfdCkD4j/+26d9kYTJ7XHjhKIHDBBR1fQKtgP1ZA6We8FLMWWx2wk/DaKSXxZvJSH4CLg+x/bmrtGBnmV62TFn+nvIA+9kzUpF5vKTdBQjIqLVeHghtgk7XtaQaC4LWIqVed0JP7GDSdFEfQqGH9zoJ6OUGwscVom/UI4FnauNMWmSLQSp5TKX5bD6oyr6X/px3E79+uYS/iXTY7MjopFiSujd8nivffvTP+nfEHXy5/HsCkUV2t3Y2P9cnBrO0CYL2TLjGJMOXzUasptI5O7OdmN8mLA62rtc7kopcI/qYWO4m8Jd9KaFqePBSHbuqovHmZcdVFRmeUyILXasQNI4h6tg/tD7bJyH32W1QwF7J9/bU5HhqFQMAtyzHoc2csQ25cXfos6PK9cjcz0nJn1/sYkaknaQTOO1tGCy4VjiPcDWA+6QhGvrgltiTmpy6sYz0mfKu6Q0qY0UvSP1VY/qQna8Q1Yeg54LYML/tTzxTPESV5mJJUGVIeZ+iKuNGAyH5MHkmNRrb68lOyNsixeFySG+4jLyhQ5XjTDjdg6ws9bbdIAj0Kg87JvVujLLMXXmFlHAnQRrsXHxUFCRD1OLKG6ptEPbDqhFBtIrpdzOZnx23mLJoSx/Auxc6covjOvcS3qI2hjYnejFsO7zHduk4hatLbqBos4qMv8EI/lRft2P9StgXsy8QtgTtuwddBm1U3j5BaQgI0e7IPt5BW/ibaSx07TT0QqyF7wIQnZRZYNQ/Tdu4ikRMIZnZgpMHKdMYwBWWlxuCTAO+n+e2M9K4fscDalvoyunLuCBTZrAIrVksWmK+oa9a+JM/ykuEFU/Qu0N0aCUp9i498RmIyyxdZ8meC5lkDi6qOfX1hokaWPMU0IRr6aGRvhBYFA04kcYHaKS0G4RjMAQn/vxuTFQE1yn2VLWE+8fDgDh5VVCNAxfyFsDp1+HFKjpg83Xszq4GJUiTItLaPZ3ZmxPufmevT2zzirOC7a1/Pbqo214/SvUDIFoMZE6Rci6tuLq07ZbzJwIlfJF37bDt1WLHk8p+lpVMZAzkxFer1RkvVfCwdtoShGJS4892P4DdSKTQWF/XWrly4Uz/fDO/VHhqA2vuA2nzdg5mNZALN4JqLBpyrLyTw3IWCGknWJdBKAtiU71FRFqRKtFjhFwerzKT82WeVbj1sVSq/MsdP0v9IBU0p/+7VCS8A3b0gqo9FTq0C4MqJ0zohDPjkvsAfYR9ywDdEE5opYmPNPvNW9BJM5F0bN+90rQUPN065eD+xyxctO1rcZyA5atbzca4vO64dIcla0NcgVImgOZN8jdkS6RMyWNWit2dIkgjcQleDt2b82McYCcookD+urb8N039EyCJV/8X/sQ1b6w/2TpY0TFITmuMLHUUz46WGID+yuU/LWZR89/W90unjkPKjlT5z11du8vNX7+neduX0suIedmn5QoAon+EGXyGp9aY3KLBiuYcd+UifC9Xm6UE2wWiNEU7h3I1u7noXSQpppH69b6lGXXv6oFP6EkwehtOePUNbHEXLGt5nVmOzQiIJKVjykWfbZaaeKXtd94T6VojaAEbzwhLoei1IMxURxffnYrBTcWUkeZo9vPjTD162aKkQtAZaF2dsZ4KqqtOfeL3MAd2LQcGKfeRWCAO3hoY4wixdIy5bcd9e3Bqn3UODmJ+eGwkygxHyoyqFD0yF2Subti7EzIYucZrujvjyRdF36+QCUVc+NPr/Qw6cvCpcKBAZha+HBl0N8BdiYZ3Bvsv9i6U9gSpE2B300V7jRJQvAZN/RgOEsVLjqr16oFlZe4xD71BPs6YoB67TbQl4lYLHynujngokcgS70YvFtT4ghzey5HLS6baBJPe+HkC73HQA9lrTg7dL0L2Z7nky16WDP8CfDpRgfrGe5NsC3NhBY7mf4xEveUQoV4C+YcUuWmbtuyw9AKtu/nRwl/6ptYRE2eo/K+k64TFOsn6FdHeHI15YlGo9U98pp6r4OLB7h0fQeB4odMW8S5l+GxuW5SvE8BmWGiMHrEIcI6l4O/7wEi8677jaacfLtbnQgzvBKOSKhOTab0ZEyU4Ar6FzDbbCmK53L02vEKkmDXIUkhaB7GP8GIr6tzHe6OF7Fbr/Z5ttuZRclHuNSP5wWC+u2oNIXBFRyZvtljtwDeILtkLpNYdrIferYzM1KBKpyYu7a0cUijYUZaHdoYJ+PfDEj1Z4bZto/DzRKLoGCNw4EPXtE7b4tE6n9bd3buz2mD2kWLZTbC39XgZ3zHo5ppR60ikLHITrA846q2ZQDFdRuTr2WzD0p3hi84TQOQ9LeQgJ/D/XgtXUs0fQPMTRb36TfwuSwm2zRQfBLo6yccVrD57kYr5/QbrziYUhNdPxFWSk+uC/CGXL1IddpgnBA+hBQy+iwPEYKoelSXzckgmNGho/enjPei9BWOyc8BRScANviyPgd+nRYj5fj1sypRjt6GROuHqR7b6ErCMQtmYgYm9d1dkmwpXwLu44iDmDpu1JGWL716p8FT+i6ilI6gs/l3XSeuxJRDIvjSq7XkKw3/86RbmGu/LOGGhFUWbvb5MGeq7sr+9bySCKD12CBVoPG5+Wc132GiwUYzNCC+25Npbp5uDz8YlAY6y9qhRjnFVHmHbePL34VjgorcXwYvFzxRtPqGiyQrAs1gDrVv6f4CToxcpm1zFHKD1WmVZoh2ecWmvh4toPsl2KlIUDA2e7NCJckDFHBK96307Hasnoq1Kt75+i0sEpDjD5QnBjKFWNWWI3Dk0NhuBpHCfNzQiXFYV2fHEK4ynqIqjNcxXJauWgxURioEdG7vmHZ/LPZkF+qFpiSPx3EnlX82tkom5fZKcbpNaGRInzhqRStjJDSRBM389en1/VZgFCvBJZclkEU0VObBn3qUmoysN+45q4sOtGQ8C+zlALksElMe7ygqhjIlR6XlefOxPc+SwL0qXu3BQFqbjydjL5jGnPR3V4DKpOsubkWaNYKuXyhky8UFLNnQf4aQUydc4n7MFCI2aGWkWVGsn/SFP0MQ0nzTKjwhe2vMPUeMBrAjZmGtyQMYWKNRVTCH9FFyqEA//U2FYlLbb0KSN8ECGoBEzv1CAeJZ/eyHV45u8kSi9ynIqBCve5C3b66k/JHcjv6ODkVgWLa90oAoOUyKJRNagnSEP8K4JmHXH6jMU+0psYw0UTiflza3jqJl3Lc4pZ2yu0puOWNaj6+Nts8v8m4kVya72l1/xpgWZ9+XFIfBFbPubDhVSR3er3J1UwQp+iQ8xSiUOEzvDIQwEkTNzYR396dWryEUmhVtOT9IxJWFphKBggR3RmxmDryE6R/T1JABUPj3Fds2kS9Yv02crscvDO/33Rxx0Qdw4aHPhkbycPU/mBHRTf4vHZ363qB30tWdTBipyzprb0mNucu2Y6sVby+WKOD+TOMlxIxX3P1CkZhAOJPqQ5pOlKpOhTEc0mwyRhcz4Og6dMmaeZn5UXGCVUyxGeScePokDdpU70LYRS2Ms4p4tnpnKHPoATiu2wmO1fH9K2RWC2+146YEFvwxbNo79GO5lkB7kVJktxrfiTBLqBb8eW3y0oU/ClWJmWjqi2NI7wDzEFlMaBSLHc5jIfLu/owmPCZSX+lZURvOXnhjBMuHcnN98vJtoOFpC4nl5mHDkLCYZ5O6LLzXphQuaAOuwhxMZAEOaK5i8FI2gVF1XW8xkn2m3oorygX30v3RC/sjMIEg1nolw+mBjTGLgQg4jjOE8xLwLgVnmqGW4nyCR/U7w/6Jp/B9ktjqu8JSb9BaScLB0hodiGjmfXO267sCVUDjJ7ytAfqKyKWrx1kHB3PFlvMMlRswLiAOecP3f/Sd1I3eXrXMe0Atv7iUAoLb6PFcBbfcVXxGO9Bp//gz6bcs7e4c2peSJ05qRGxHebUOEtoLaeKOjv3RjRltzRhrymN6/mOcIpC9/i2qoGOlh0fc7aVCk1cGvKilfWi3mtSKZ0Zs+207pGXs4q7VloVBHTzXJVki+B8FjG7nXJKsyINTvkirV+tr90RO1+fgDigZuXHRmPUYVSrYVp8iRRktYwnFyyX23oJ8ow8kNFL7TK6wrdbypRJqQVzuo10hzs4XObVfMgK2376RVZvOAYWtJGeXrBHGIFqu8cSdEH1LtYBuQxsoCKL0kjjGdfxXvfDczQBzCd/uI3hJOeBuh/p8G6n3oXDjU1ZuCUBGFgs+cWkLGavhfbLAbN1Kr1mLWBHHdKXoeE913nOUiicxF7aGmNfSlDalzDOIrccAkNLnVbnDb9t5K6s24lX7fc+edLYNNDqKSCUUnbtiMzO02qfaP8uDcKpO3hyQSRQIo7Nk3uBzaWcg5DBFhovKM0aKOEY3vidGmpWoMI7Cdr/EqnEeohf6N23XBDMyrdsJhV774MO6MakQVEM5hCSqOBmzFqX5HkcHuS6Ggif5gpOEjafGqCyzS1wkasNTX6bM3NEhrIGBtlrx+/kEplDkY72M4KN7Q8RfIjWALTn8X+AiaBWuiZwXEZO5Te5/UuFMA2Gm2cHW9bYP8bZLtTv7a7lzDRoguJoFAwNmo98oHVbDiPz6wALnhxeMTylZT4vfu+j42Mw1dvDW+my75rh4VGtY3RLW2Lq7vDDb2nLA8rwOgShlDsEKTXAyEXtGpoayAeqmHzhNfHCpxjUv12yk2AxDgGQMwnzyZOP1Bvg+nrtpdQKPh8L/Pb/wf12lZ4ccnOuZdFw2RDg0koaAqMIHIUQyBR+pvMKKulyRqnLZZfaoeuYkG0aJGjn3jStfwO1f29UwiFJDohRc8oaSUPxbZxAU6RSBXlkigpK2zXliJQMeoRi+l8vMjEAk0aWQJYsaK29MygkqKOtTCAv8bKBQLdB+EHwycIOvv680iJeOmI5Rpn1c5iYovt08g3DSUpeAqd3oganm1eljK6h9/ajefZEDACpaJOJbU7aBkhBKbNrKCodq+9qN1mjeWDLkTeGnMxpOtQCgpgha/bQ8d7Hw/PwhlYbUs8QGE5s15C3s0XFkiRgO9BUoryzrQnITtCkT07A/w6t25/IGNLMDrPcqyD615P9N77vn7f6n1XufsZV3xKWfNx5Oalpw/CLGEc2xTB/0OZjhpc6xRrawAbkPXnce2JSOY48FhYl2S6Vfu9RKzyZ1cfaTpB+3abaI/V3LUtPfB/mB8FJSkm9gp5IVktKG03ky2BM29myfAYWsRppsVTbPgKr+RKGsO3ztYNMiFHJcr7ClknmPHKInvucEqhAzbhnCd0HUR2Jc7xDo9y0L0vQYils29d0Z3WqIrblwAD294EZCoHIxSRUrUaQB03vsFxyZtQGV7aE6T9v2vmwDIVs4+2aq5uwxta+qvEtPbWph1sf0QB1LtN/3WYAWGQuh8//Y8hvpzuzoKTZDjIczBxBJqXyeT+5w8mjx6BHSV5Uz/NIBsslvs3hkz9sYCgmipah7lm2eNXdctw08Jz9qxgQPPkUoVjiK0j4xa+9QoXR28BlNcpS4U37K/wwuN6nmz6VRYdsUa9QQ0z3x+Vo3JKqvpNYoQqP/UAF7oN2W7WLOwJUj2woDmw/5Sm44RRwNQ2gGQYy4bWlm7kZqyh4+RA3o/x6yJIMuIx1ZEH3oc6ioWbRKdih2cuwLF+CDzbs7angX8tZSYkgxtdQxYHyJsM1imKUbXKDLvDeYosRsqs1nrmp51eB2MtOGo6m9UlNm+QR/Bqd4tcjnRSt6g6+2Wsxpt4myvfBZqj8iydToASG/+7jbsP2QhnDzCFuBSl9Hg4UrsnELG8mTUcrNTLPOKFciNHhnIVvEvvDli/Gdn9Y/ck2WxWbE5p1Ya/zdXMHp8qAGDq3Ao8ioPPoNFZDQSsrhFfEPoe2V3iV6DOnqbqclzH/AFChawhgbS1dGAnDJ5szoImSyegfTtQaRJnkxBlQp5QAjz0sCBcL14g/1U4Tk6APWn0YpWBzEXBHGbJWdhySJB9UxCkSp7oO6TwZ3h35jqUK69qaqVqc5TkEZekk2YkAJPSrwrisPHCA5BmsGBkiuYWEFy+/lAJhx4fI18eYJocnvp2U4AUIYrw880eseAxMS9hgUpsjDnqgSRNDCKqCvENvH0JYNqvFkFY7ddbs6Cjo9eK5m8mMT4iLijt2voGnJB6D6GtaCXI1+bPXUmR0U5osgTGNaN41uAE7PD5FYjyVCvvTuM6ZlCMOBPvxIO3Pq8O0Xm9h1UdiSKZfgmNQxTthWH6Xk5DH4QBDBfLEk8t8zIpu5v829B2OGLe05ZlZvoU6wmjU29sFuCYS62Tesx5pCkqYtCWvmc/8lohtfm//HXFEDyojM7MmRmgZ8OUFZvomAV01FL26eLblRIfHtzzQ3qY+04b0oCCGuqLkmSJJKCysxay9B9Q+ELXYYRlwQqMg6zByzLqOOPO0vi3YoIWAv+wgJdASZc3crVE4QwAauM0XqjBZ7+ls/I/J2g9wCMwqVn2sGvzMDRdrw/o6bF/yq8pJ56fQk3cBJbwtgPkmdnaGmmy8fA1nzAp8Wwa3kIiTXks2EOwYraL7Lh1P0Pgp6DjBqkoEWTY0X4RyChD74+YIh10g3tpr6v7sk410Gic1wA8CffiaAmmwylRrfDMSAcm759srllazqVDCrtFJjiZni5gaq46GWnABtCv/Au8FKs2W1YJH7gYpsIxtLNZHGk9evocy+7W7WjePoaeSnKlIH2bKxenebv4z0at/PttspNj/ymApX3ymX+t8kAK2Tz3ygfAkc+E3bh5h7XGvYcoq/pmUfEQ8yVgwBjezmTj+XexN9cM4wYCv0whDjjmUMUMD7SCiNtHqS3xEDJwtXQlr8GgKcmpJYMsuZKd3MgzDBPuk6QUmzSNNHkhrHFFdfgW+SfLE8Mm6YOLjk8S6CKfjpIqxhlm4fFp4sSSJvcZsowaiupzprBsAN7TSdueEWQ+RZb8vlPgkLk6toU440fswyJVnQY6I7jtqjGVLgcxCDRt0e/BFjCRN0Rx8b5FKP6tIBFMH0IaET0602m2w4pR8EBW40h7d5cNSA6RQQ2xpLLctMTADQg6mdGRU0DGirklm4SKIAqAQFY9u7jVMC0f7IpavH8NxVWRZz8IgY2wOHDt1GS1C8Ei58DaBG6wpow5H9JqC3ZXC2/rB4UH2b1yCIfjZJAOznXPYaFPe/UcNk5R4QiTQ8Fl1LBEOzSgpGroCsY9We2IV1oKFYZEidOQvyuTc/ps3kgA0GOqfA7aiPlhj38+s046BD0VE7AwTcHyPGVUPiSHinfcMtSqQUfRulYSWLv0ejXmqEHtdawEtazGFvkwNiXRpYw3rH6KargVfmp0KZ0ls6WUtamIAkXCNA+r4wjJE+FWogVHlvsyA+ZWM6N6wi/bJuf7FZeW3VXwd3IrIToVD1uDBcUKkYm+5gTnHOGTj3tf2hhI+j8BJoFCqLKfNgBrH/3eckHrF0aa2y7uMicf1FLXNUfokD1McdejISGEhspb+6Czt0TmdGOcj1WYMMLNdwlYqoZcEt2GUpnKuUbQBawChhalD/i0cCOsNnxgbJPInbSd2pjzrP17VnjfFLRqFFYCy+rAMsSqEfPgZv2m1JDTISa6eGsznnPyo2ke/XQvQprDEzbUbQfHZCsSxqIpfmzV2Zpgc/ZYAqqxuibx85A9Z6KsCzHCzM020AxNrBGuxz3xBS6DuiMDZK7dX3h1ZabvGms0diwmHdHQbHUZXBt0p4IYo2Q01/XtJDtoLolsj9aVmvUcxe74uu+RnBuBrdliXes8X/NJiiUxNs/1dqHbC8ekzWZsQlLD2WcrJbcYdyGzTqCZdQjLoXMXFLpXmX6jHghddLdpI0PnWKMUGBvpQAPIANJLHpoxiWoanfepzcQR2z9IKcY6xtUsBAT8oQ2C9DirFBTcB6EItHIU49anhQ5/l3AwMBvW6yErwvOBSL/iBFk83Y516BZPz2ZKGxy8ZN+elp4HN66g9/fPSgRQskp6AecsPnYY79t3GaCbdPtxsjVKM1mv2+xwIIPb0j26+Bex8Jd+8L4f4HTnc6PHGv8yj6doT/cbtLBokC52IswblebCfcqt3jvF+episVQHtwmZLfZi4YnysJxN5tdERFpv+7P/gepXWPy+9hxxM+5eINjalvvJP35bcEB3vspS+3oNshnVh5G8qcbrPOpOMT1Bp9YmMJP/WhWPEhEL7xr7mhTVnDiqt2XGnHWVFw9lhTLbQt/oLKV3sHnX67y+JlBpknaLQ9bwueOD2a75fNDH2IBoWsazlr/6wreBflOW6Uf1uos/tW+Q7AcLuWzEwJABoZ0WjysBs0LP7m2lYbcZtsrHisYrruhhCSdG744xAExleRyGDbicDiu7cisYubNbh545Du+vcyQ0t3hAEzfB1olE/zPT+yuO6kWKU+bGm8L8deoVjwm2a0n4e6Ggpxk0usDNLPo6zQyD/T3Sc4g4SPn2FkycP+utROyAUDfg6GsxGA/xLNYYzdnpbJ4yg1FA3k54CYSaZtOinEXGij5qw8tIkqCDyWw0tSogxj9bRwf2NZVcVhNPtN7CiXLAQMxtg0a4Y4167bBoyUGJ3Tz4Xql2MNx6x++coyPHTh4knjsxeYVkbCd9+PvvBzkKoA0FKwNy75agDjWzsOdNs77QtuPKkmSkIS1fdLlC72pvAyh0tLqrTe48bcHL6MyEDoSchoXCL5oBfUX3z3P1rN6VpBQr9crpaVvURuK4195xNHTIbHFOA2elIdvdmyhjBzROdxzJIvqQuj81Op9NzMKf2TvsTQ7wCQle+Se9HM7Ud/ZySuZ75clSFojrljEWQKNaQUD7xY5nbLd+PoPkGEsl8G6Wcleh/wXoVNYjxp+yLj1m9FyoOP0EOQe7f6KOjEHYCj+DmKNpERUNitt8/tpwQDIZFNEdxYK5ZRePao6Ji4WQKPNH2rQXmC4kTa5d8HLX00IVZXYRtAUXd6bbD0B96pkHP/fdkwO1WrbK3SKX/c1EofJ37mt9JPvr/ts0kW9hrAyh1K9rLXXPDy4f5RgHZ9bzJO55pNMqiz5azN5F8ouVyHXEHGMGjbWUosK0E+TONWXVf0pCGs2Jk0TfgiCf/iUCOYo3BNMBp4jcW1ZAmjgncQrNGOXgS4/pAzzStIVPx2Ra1wXp5Y3XMO/lV2Ra1z3ASIMSpDyGcFUTkPq2OSFAkr+7VsgWkzH3ZnkbztlxpWpbjbnKon9hOu2sdBSDUit8LPWNfaPQ9iQvZOKcy07B7k2NeoOuc2EsXqCitUzKErlEDYb2rluoDM5X3DZalaP6Fpc/vgBH/belXZnEn9m783pUGJC41oSph08ZTtgu14eFpLbwCO4b7F+uGLhtokNPC9cWQBIDi0QBgItUD40E5zsQ0ENkkE6+3ut9drqZaxsU9yw1s2QTMqz5BoMq7gL/yKjwCbDjo0v+mvWoT8tdpy2ZiOL55rf2bIUAfJBWrZh9+ym64zwGM3TGzG3+rZOaEIfdT0YTYpBReL+vICRVXqbZI4OEisVYf0NnCO/LYJrsrD6E3MgOJdsIjHgMeTQgtZuyVhILanJnJujR5sFVwkdylh97CLJmRvf8Z+BFEiLkso5QZYPM8ZscGGvo4812j+9A+2EeNxUnZRFEVR5HHhI9sQdSvk5873B3EIYNtp4WWD+LBtXIYqdWjCyrCdZugQivI/C4OLsWF6QF/ACoHIPZglJa7s7apC67LdL9tshWF5x86fc9vHPpxOGFAEdpd4Tq8cjtP6mrnyOP9WdXgs6G9/DaqchFzgJNec9hZJmm3TPskTn7Ao9EKJxITky1QdpAKWNuZgK1jFUtYWIi1bheB16uoDIgSJu/xfwbBaBUQ8tyPRiBBeo/XlwHr7o5ZoX0IEobepQcWMAgeXHIt4wJ2IRWkP9k4r6EujqSgRzL1yQT1xs2a/7f13hJUI3fvv9wTc9SjGF26zSO/NZlQmxcGGrKqWMwjs89B6Im27Wqs1virBrYBeBHUUw3qNF6cn+Gabi4ZdIQivFP6JiJm0bsmFgqDDZXCUwuWTaqOPqWCN6mC7arQFzNnWvBWzVzsAnKSXRfX9sPW9iww/F4l8obY7YiWrhvflUmevYS9Hwr1MxQvumr2wcI0/o5wVX7woAh53OGbbtCl4LjqXD7lHZCehjnVeLCaRn+JCYxiysJE4VieiO3IB2lgWsuh53qrb17+ZJNQMKe7dsfaoy5jpG2Dj7zcKGNpRvglXv9gxyyukQlNiNA8sa57MLDKkSa9RcDLeBvrIU6aVU+rg4V6W+HjPkc6ODPtwmRDkUMd9Cn8t1zXisU1GSsrUC4MQdOMiEIPRBKvlAnTA/cAmQiWse/ljohMNzU4LzPIjSwSrVzKishAWxzevyXVIbTFtUezvR6C6aGRdc3tazUWkcnSVvA+ZJiU0Z07MgyNZNZsRlPOAU3IJwALgy7o2RdfivKA1JS3SbcIJp2JkboX2S86UU4758G8jnEphmqvXYOUpB/InDT1K2ojphvCQSYoIx6Zeuahw4ltB93F/FvzcF48Zwwe3c1yfFwpFjB7Vaa9eFGql651BQ46MyxB+MLpXkwCrJ5WHMkwGS1VC7NFm/Hi0wvDQUPLwL1Ym7+MKkGLXkdZn9m4194gS+PPm94IcL3DTleUdSlD7ZFsFwJCUGTBq0Jp6S5Z1Wu19k0IBLJ5Uj1ssi1yY2WWG0xl2AlLGx4aULV5OhX/8ZZ3KNxOx5C+ys+VTU0kfEtE55ZXkwbTx0H5MeWylMfaE0OS7/5Bf6TsFVfdU1MWgJT0yR+o2+RX3eFYIEDgo5VBFHAODo4zUhzzTQ748rJGVnLVN+c2IiNKncS1+Gm4G2KpIAJjK3XdUGzMARHfMfr+oPTeJ0KU3kgf+QX1WYJPHOutoLG8vS7DIJoQ1cI
    trojans: 4ynBKxK3lFOl3x40PSafXOche+mZQTg+v764fI50HMkeULmtreJ1EKaJNneqYfjHRirQ0+2kE09XC/cFJnh4tCrZzqFHZXeA6/geIkt/66nBu7GQSUcPp5upCUuAzhi3YltjWN0DO46D3WDuXbkhTR7FR6FcOrnR4P6gQkg0DTp4CD8QDLYjcmM52I+ZpL5XF/35R9WnVKKilC8weGsZX+5JNvMEtBGKcgnDbb5pXlklJMoltQA+bDa88dF+lsISePM3//JOdQSsdH+IDo2e2+XrWWJ0US99KUOsomeq+k1Ng+igynVi1xbhM8PWmhEtvb0o06h8au8h8R84GzrLrwPF7HmK5XKef8p2fJcUnLag+bgnJ57a1fNsq3S8Uf0jtj/EkR8gN3F/NMcv+Wh3Z9c3JZkuSiS4P+Vc1jFqRQBllLG74/SeLDVQIPx4ZK9EVdjBXRROl/gvTINXPPL2iFoKayENtGyiwOb9PGlz5DFp3F9KYSfXS7+f6w1gL26P1knsyMe0rFnhg6g9QCRMaoI05fk9o4AEh8SHuPmTR+KAhWagiwj047hCKz1xiBxikSh1lskyyBAX80OefuyoMkSuXXbyq+8TiDt0vcRbF6uLF94cOUsjgmWt1IL96HtEOdz5QhFD68+5T5LN3d3m+AiwFH/DfUPzBnKBF+TOq5MNBM4krSp/mEb3idwwxvi9Y5o3jx47+AUr3sUwP9qbiek+98GjBYe+V9x+vhKbPBSP4/OMDr8rwJoRAz+Xjbu3dWhu9TVsdfqCCgydiBTLPH4UD6cmHmIX5Vlxr1bcL3HiGGmqt7xhfZDPAlRxmlVdjRvj4iBcZo7OW6i4lrY+Ws4FfZv61sXWvSv+07xq8+Udwj450Bd/FS/fSeBADxdKDyMFcwDdMj/hf85eRssA233PKktanzLJRTyUKT3rSkrtAmcfOnVGUoHxeMrVoE6OxLlrDMVtoeFWvDSLZUyrUgEXIXiVqheKYSe6XbcvLvcuUZWzpwGR6/bSKIMlLo8hJpQ4cWM33BU2DtoHy9wZbN2xn1MM61csaTi9ZFC/apL9sUZ2ABcBiMgkGmI5mAms+ICCqbAkgUZpDmjrufK0Dt9MjCT7jK6frWlALmIMsSYZ1LYlo/zXpPbytNApCn7040n+MZ38EkHXphHd8JDc/hQ1Vyewq9hcjmLD4jvcGX8nrNdH6wnZ9u8ONSbSat8UjNoDS0h85xzMRChx2cJ/bumEVzCTD7OhiLyVMtx0+KWaOD3pHBOYFv7RV4cldqJt6xaT5WN1Wn3apcLVVnjXusgeRoAE+NvSjeBC3wMcUCFQbz/WvNWswjY6+P+NkwPYoN+NpQTgTW0A4C0NRfMuVe0MUxwapJzlmSoEBMPAjeW25VKjX9J6Rj5FRTJEQUp7DUHydr5PFn1clL1Stq66U3C1JnWogUR+QWr2mMv9OMOVeMytoPg0IL6LywQJBNYsa+9Ez6Qy2mPYdkhWnhQTNZHyKPUxGMcqO9pcUdSLH/tMo3Qmhvi1ZTlNpTxVFNaYilH+fz3o5KdhprlRR5hcvlP7FlKyLy3RBtiwfBxl/sFQAal/RwlC07AKJYynMv0NDpyx/WXjkI5WDYQ9gRsAA1s9w762XPWbHjRncA1HnfnvmU0981yqISM+3xRWEUGIVUgZWFYAuC9IlcPIVwdnDLKagcra2ewpZMyPQIVnjwqYqqaoLt23ms3PdMEomkIJ77XSNUuWjus3wGafbuV1TzaK/ksscxARst6X528clrQhcG8nS1nk9F27vqt1pQjk5C4G9AAneXjX6DIJ0yvrUBolbIwTYfSaUNxpvN8rZRZf0get9iLTB4f2sJ4s/s3WZwr4QfKouXX1uiVcSofSw00Sq40ZZmjI7gLpxWOxM06gw3oVA9RDejwL2+uVhN7CRE3daGDaM56AGcL7O+gkGwi3ESXSoW/7UvOll6nHZmvPFUDQyH5U4Un3k1VKZgLVSKRMYx52Avxksdn3jwI0etwVTnSeoX4Q9nCqxuAz1dmlXR4TRpZXFpU68oX1hfBlPKvga1UaRMgeHLCC1SsQozzVHxbp7nN6lB3RchzFhMMeY0S+sP76B2dj1naxFS3N1SrYMztrlWqGgis1l/1wPyuKdm+44EiR0FblVW8zupHJ8D6C2tjch/C+2Ld+BteWtL6vSDfeYcvDqyluwOEh2JIHhKTfe3ZKJODXxjwqsHSAXn6cO8lX99INbFHXQIkiEn1JzpNaHyBaPuutiE8forJbtVqOElXf68tT60HCWzToe4Kp5+V0j0VR9FQ4NcPHalcf+x9IvEZSwjg+jWYwBblcLf27TcYhEu5qKK8YTW3+VNQZwU7kPI4/tW66C3V532M3vEDnEq2TxsnokvhXgLgO++9Gc3cqkRaSynb339rv2gSEv6ltVaJyFiHycdwfYE5ytK4pqmGoG41eeIkX/+YYiKFRttdrRxtxbmOBJSsbhUugls7IXzxHs6b8SKts2EUgqCNaQXZmFcTYLuDwQXB+bA9M6CLedfCScFjeyPcyFM7itttPRrbwVillH0MpObiqxRgnNbRfkDCe2nvBPs3L2Xlqa+spL1dzqFDiNjsGob+jVRKXS4C9cRKQo6Syl/X3JSe78XYar/8LhRKef7X7omLJmRA7FiMEVbzv3KXKpiNhCKElPdqLHFEKOpRnsviuU6ef1qi+QbZU6ERK5U5zdIjRLdXi6GFbLnAUohgBbfmmhRurT6SQ4hg3/U4biPnyYapUH87FX37vLG2UoDgou5Ybtf6AZ8SAHaSeIquMLbVvXNYRiBKJcZtRw026A4yHVDtfMdBT4wrQmDO24jasq/ncjmbwnyk+TuhuK+9BRYG/QT6Prni8+OzZBRn8xMZ5vO2NV9pwJQ5KNPCvpmhz/VBFWmg/IdjgTWraoRde6NfFAQxoonEMCi8jVBii54HRIzkTNdlFQMsNq8u6sG+836r5ZeXFglpqHHhpGBCdJ2OIv+Xt5FNjNqq7s8/YHYzzwWZCvaSQClP0A9QhfqqOE0a7z/FaPCBaS7bEn0o8A9KyMGe3AYtrITJqM+F+Zu5OC7s76bLnbhcZ4BhACxnKBQ/+ULVX2XhFJRm/b1rx7ZntnF+tZhtVM/wEG9EGDwHfxYnpsRe8QIuEgf6mPglhfYB4Dkj/DVc3EyUwRvQEWTGCpAayrmej0Nn5ZtMY8Snrh9AgY++AbQDgOH1qOiv9LFkDGID31BT50tKEs3xQAmsMzuol/RnfJW2gjSaUdaTSTTapZbIkBItFZKg9mekpMlJLoaN7Wd8FHnuRfxdhvtAULPA+ESN1h5378DIQI0ZrsKbgya7tjquXdBrth/z5Rl7htMGUgGveZQRC95fDlbk41Hau9uy8ZwYfV3j5sqabJXqDHKmyAJ3bWZRSLBuMalp5jCWWCWUWUqDpvKEsWXyw+SPwPdrc8KYm3P3c/FaFDthhMymZv5Dxwpzu105k71RNq0udBP6JO15KU9WKK/vSi/lg/Y8P9JkkOKxiq2xOYtZks/eGTy6hr8re4oDgq5Whnpdp7UcRea242eebxI8aYljx1yimmmhZsAntH6RYenQ6GKyhXgBMkzjvxr7F/oBhgn01AJz9MOh+L+ZqR4FRTj/vuJNO1d2TpF7G+zb/lFreZQCjHmwgII+9roY5HHank9CDB9cKDLJGtxdoI/ODOz+r3nPGlfpcCA26A/IG6z9uyM+mmYzRHRUfmUdorNLMrgLZT3/258mXF9P+KbwjJT50cafEDM091Gws26bdzeyFNHcGk6c413Vmr7wNgRq3zYsMQHsmB229x8jYDZ578jSsZXDcb+lonHEqPCi8vNQflG6GEBu0jn712siOnqudkm4kMMISmeMuKLCmbbtzuFolwVyhYLj8O/yFu7cjxdWgFHILuHqmczdBD5/m9y87nFoZE8Z59N7tJslfB2GVkE9qNcC0N3T7PIWQblm/NYvUvRTL4X1kBZ4mZQKag4qWxQMw3Ym+1KDmbwM40NxJq8Wsg9wnaaryHMBSOY6koILYS6vXuk5G5W42ReslgIw838MKbRwO7grraTFFSFvVuHohDMmmINy0DD5LJQad8TKWg9y9t4zmKKZujrZiyZJPEP30mNW/+DkJzYb0N4q83orQgGq0cFv7iykTuVy9v2M7eBcuy28uMVYrg8HRItY7NXy/oTjKudJR5R4/BUFVYXGT6tlIS0ThjaPNHTYb8qTmxurrpImsTay5BNedcZCw7MGM0eua8/wXdpfI57YdL2iJ0obBv+ce2Vsz/0RPUgkGU1BvbiSqPnTtPrMKC9KMn8GPxrnKVLzNIAmC5/vYIJV20288vCObsB48OuelL8J9dd1d1kEKoMEZIcbsP2MtcI/F1x7AwGYNYlXwcnzPvPyA1YfZQgAa4Uoq80hCREQ1tuOi5TwETk3QOI/WzC4veco8CbveMFok9b/CMOFE30m0d8fyLcj4ZxnKmkxM9lBSmQhvrWq2Tt/WDfwBj2VK1IryH+D0D7os2ZIQMSyC4MK3Mn8wGYCtozAHOvFJVVAYi0yaTCXG6bVV6SitFYgqlm8Dq1kpl0PsqtChecyftFVfyPsvrEaktD3aGiMcp5wh5G+zZCrgDRRo5vGUYkMXvS59bAlw8AhMNpopmXe9G7LHyoWsLRqkmI8zFFahSeyWPRO3IeAdMia1/XZfV4JeFTP5a6rUcRkRmwJT5DybxS+p5lqiqeG8BTi8C9bn970wXWkUsC4JE6+46mGf9yD7YStYAsPZb5wFkivetP31A9s7yIYKBninIYSccR/RZtTHjcKLy6GC6rg6zj+fkrw1ZYJoAowq9Mh/raFW+TzLhBrDPBH6QTjiiKhEPsD+pBuO0dmEHAndx98J+dKaAb+XgvHNgze8niG3L+Eqib5JKv5hrggMZsAx96PlYtGKI/Mt9pGma5YNp5IJaMpKRT3AVP5aqX5g3AKvsLF7IY4MGxeHiBDLvqC9WMu5TCw9sDYerx/cquRT1XZ3fWDUM4FikMafpFGv1/3A2hnd3zYhrX8nBEqEGOSuvhVza52qevCvFn7LFt6H37qxdQq35jdEZdr7U/rmpJC9QGcPnlqApca71+9mazDBI/w3l1njpI2SieUpA+CzGPDqn0hGx80Q8/0uSNY9M/z3O0UyFGCqiy5DVqIN2EztfPbZNbeGPs/WkssyLZN/XpptVq3+UIbbt3laVgkxhd8t/p2q+AWNX0bL+1H1dgnKAMChTChZtsdwdpClZaVs3dQYZLUd8j/OKZOqd0wSMoKB/qEqZ8PwdK4ZrFWeVWfVLIzeXZ/5iKMGmY339bMvUiHixASsvbQ0vPWbHMQ36ZeAQsXvOGocPimPD6JKXbVX64wirJML/CKVg7F8OY4ia3KfOcaztm1K7MLw0WKdzKLxp+zK8t3QPeApHILghMpErphiZk9JIs5858jQJviFDDB6lbot+5Lq8CG0ykmC46ty6P8eVcJ/t7di5l8cbprGe25y0b0+lsuNWdtsFbfr3ZJYPYf2A1x5mTdwbYR41cxOmngtyY+SJym6gBqZcR5jlDqwRCVbjGmDXwNLQRBYPoNb3OOcH17OghGkbR0POIJedOtb8VooSW9Dsfb0bB1PPRNZnTkxK7g7rKI4RPNsWqDBR2KoWZILPSmPO7vwseXPwHA5b8eFsi5f8drVKsc4A04suvtZ38oz3+RPkHy1GLMg1qvlSnIQ8tM69mivVxr2hlCw5Bzvbsxn8RnpAFGMnQGBi9b3lScON22cdOuwZG7THjMOz3mB9/dPHfgR9VFHybtPb+vAw+TW8/0kezzxshuRYURlZMrPpsSBsr8VvYzdU0jLQ5mLbUD37fHmrzwZr/XoHNEdmo0fkcG8Hlsq60rf2uajByDlaxzCB0+JkP5Q0XcnY6ikSOL7Jz5Cka6wAXJTbjjCyU6bMr27YLHimG0SyJ1NIuEK/rVxumWrCzHTZt3ORg8b6PLefpaZDWrffTMxuHgO+199sm25T7gK/ojflZXEciEOo5BJ6XNQAZp2LUPZwlLMfsf6le1NlwLJQ/fPN2eTPrpwKjs6SFHJKTBUbKo6L460dxdrxmEHugwgDsYXmKIVJ+IKd02q20CpQ1OO+gr3oKZx/OXGUob1aU2oCHkgKMzDRx5LGugmJh47uUT/gHGnaOmGb6J0wJHJDTVQuJKalHm5UNln6O5JVqaFIXZ5MPBrci1QMwKcW7xbYvz7e12Q9/mlWe+59K/rlByUb0IPTgqFpRNSFQH1V0UYwlO6DHsxLlU3ci6oxue7bV2tp3lbJ3Oo/ceT56kMVImaHuYZr70EvVuZwYRSEn1UHIZv9MSRtgo40yHH8azqnPtB4tXrDVSJscoAwmKq0Wg+VQCkXne9zmM76TsUBuLQIjI/kR+m1i3tvNxz6m0dEgt81VjQaOEuxg3I0i6noqyGQiasIY0cH7kVQt39gkE8g+jzqEPU4aK9p1VCgA3VAq+HasQ5djf8Rwp2p3+rCXkmI6wGcOnnqw/+CtqdyOf50AqDbXT1Ef4J3620udJhLpNG/mMeSVkaKy21h0oLnoMs/UAU9sCedtC71wnVtwxpJriZ81Z3/eSk8hr2p7BOBui62Zw2pWY3QUzOYagwlleqIc3W7Hq+Aq8ZAuz76wdhtXQGps3HU0F1NvIm7buxPYUGyT+Llrd5rgvdqYb6gbVfVuzkfmUz/U7tC6sk/8mktI4k4ypGiGhSI/3cIa7BVNh5xwa4wbiptEVvSgjFTW4GkrAS1qsKhpsWU5Lkadt2hB9mbuwXawP10vbmVQaqKTP1GQpy/36uxweT3oTys5srZupbRurY/kzQsB/6Fqb89Nr7USom4O7XItbEV2EwPlfDhx8gyJo7pmGYlx8dCBHm4ecE3ODZH9GznUv+2N7PT9NmN/Zf30zErHDeYGJNoo1UJm/1z4NPl2WJo5Pn48ARa2Lup4OVftAvBThN9DJz24G5eAt30mtNRU/OQRy09dmahU4hw7lO5Ujt7ys299Yba1vD4PGfGQvv7vl/lAdkF0paT4QfFGnCiHnKXp45xhizbzP3vcBNMInvaUdcxg8lXgjbh5CVtJ2IJsBVF3PnqTM5jhHgF0SX3mbAxt6jop2GdFypguHa7j1iRqwCrodO7OXzo9PS+ZbwIztfTav360uSjRrcgtC5v0QJh7GwJa0KmDHHxgutqUh0unCfL/+hA0u112ZZLOKtaN+/1lilT0u41vpxaqQfzKwuT5gH6AMtOuJjfJkFkB3eLDncbI28TlVfOcZ3C4EbQ7LMFvOcvuXXJC4ZpvfaKlmIZyzvdEzrj5dtfqtcDulZOHlf73T9vdoB6l6ckUXD7TacV6zIscN7+Nl0Lyctif1r79uwN9dmz2QWcWjzGLtxWDWQ6rSEAFomxCSf/bXL64souv410ZeHyJn7ooNSIrHUcLVAJ3faLn+MuHiH2GiWJ9QXBHDqzE0MCcnO1kmyBEpyBZoS3mHvfz/IQm7BabyeL/Yxfc8OkGf9SFEpf55SgUh1OaFnBdLCNh0SyNIShSueiuMCAu5YBKx1IjktGHxItfToRa5l4s0DY37Hf3MVwOR2QA79ZK0bc8bx9GEq4kD66XRFbwoXEIVxpNHTi+aa9d/F6hjqt0hnViMAeb7g0Hf5NI+Bkm3sP7Xgts+P4zcbGHThRZktpXNlJRNCi3QqxlCYjrZSRJb+SpR+j3lCmmXFrFML4qLKBs+tGWnbSYeQx+5PKgRuBy5WGByfQAzrFzHM2ewBmE1fC2ulikXDD8+rW/TTVdsp3u9lw1deCJiofJaKKWFT/vT2Om3IUq2PTh5DfPPK2oNKL84IIpfgSU/18LYe4CYkIcjMxA9dh6v9E9AZNN4Il96k9c+4oydyEc6h3dH3eWdIZ05zm/8nfavBAFqoyR28+Rd91wfyu+w36Q9fnPOm/bL3pS+DbRzMIql+72hGu/HFKmA8k4H1YnQcwNShaXjzDZxw7DyKy2vpR+TL7q9JT0lXJl8mWl/dfmAyhAL/pk4PMbEAe1yOu+/r0cpuPLx4Jgt/59KNt/oqq/KgNHRqS2C2Hrk3W2m1+e6vFCxo668sx272Q4Z12FFWSqmM+1nLtLIeleXfJBkN3tlWInIbCu52mfd/f24hUff90cNeUCBapxo2HZpJR707lX7VgGkWHhMxEHu3JmevCUQiAlk7TGdQFSISjW8tjEjqpKhZyde57zLCLvTdb1DuufvLNg2TK4qduo90H1P/uvGicYN/kT9eRRQZ/rwdIttxsHbbxkpWG6Nu4CWIh8mK9PO6TMHkLtJlEGHGj/HxYPkCT0QJ7PWit38c4ruix0f2ugHm17BPYPz127eiaBpDh06WSxGpOyEMR5SBTHQ6xJ2h9XPsicg4dF2UZE74MqA3aiDQxtnjQ8YfeQzAviIuR6uNHpuqts37k1b5DW1aG5G0r+tsoE7H4Bm508eJJTgu6D6hfK3nNvdWJaxR/UPr9l1X3y1a3EzMJbcMb/HMC51502lDUH8xvd6xCkUbo4sfBvqEUdMyO5Am0PCuiGHNeHGKIf/zC8BIGcokK1HmIG8XPGoXSeSLdAyff3FWsOEjZQH9E4XvbmmIdw53u6HRiCV3pnBXHcCy9HvMsBqAzB+zSit/ipq1A8ykytFbi5MllJItaxpO8FlsEKJc4kreWKrbwJrDUOxYimpqeMSHTj8qODfVMpQBZJKugynY/cZwSJetK4Iyli7XmhBruATHEd+BIglh7F6FRZc0rDEl1d0cZfXwn4LnMuXytNJwA7MeJ+4SjKYkxtm2RAnjizlecilQ/brr5+iS6YOWdCd9Amvo2R+HLNmWKPI40NNXCbR5EkIualNRJjCfLggRX7o4LA5D88DQNie9cDIMwyJmQAWArey1sdGunOaA9KGndwgiS6Qhs6rmE7aVONJdZRhK+tL1a1VVe1uHTwNeUDGY372DDF3Yee4oTEypD0iyWRnxfudCol3GaI3T40FkGYTElQQMsWKHLOWyEUXDm9/bqIaRCP6FLEAxIy+BJlqu3bdYN9tbWTjuBN+S7E8MiwUZ4oBh99baEkIxQKzU6pxHmKAhv5gi+4jNrOtP1HTw5mkPi+ZQ8/5Duyp5g2NwEZK9Q5GlurukUWansI779f9v0b0KTKUmj48BzW3GdaWFCV7d5GGVZGoYJHGmCVD2R7nLznAgVkLaoLDQQ40Ah9eE6c/dwSNpYpSEs8bU4mDp8K0CynQZjA3/pBNBhxGOhUi/tMtRSDJRHm6eO6HYbk+bVXvKRHfCzSgPlmsik18BYI8bHU6T0c/bN++qKvlR3b98LWLcxK39bXUKYuUOEO38HDhinCZ1CD/77swoZ5GH4/c736mMWhCuISUx8PjoobdTHLGUduzwt3Qi7sUV3vZDBtomK8AYAsrZlPKDytuyY4Aj4EFmRc1z+bTvjgm6dvoqSeoyxisiW4xAWgZ+xbOUyI7gRJR/KjAsvdz6yRfoee6nLd7mcNiKzlfwokbiPbETiBtjFTy6cPApl44jwFCZn2aK+vxxHqeqMkpAl+jCNgXsUiRSsPGCKXJ5ko8MzOF+q+WXRbq4cfxmNdHCdi4G5q86uc8/bggPtr5byEZKg8UpJLNRh9kK1KwJ4hbh3ahVNq7uGM+j4mlYHVdB1bqLnQL2TFLWmcZ3fOO3ImUhdD5l3gS/ArY4KxV0h2yRbidpuvfXUVEy1/GiegdC+5B69dDCo75tcItxjh7X26uJPM8zPrZJMgo9dR9YOplAlEkEOUXBh5Js7KoSqY6EhCQD5t8qBLnqh9FLj7Jx/Fbm0zC4xrpTuDABf//4xI/lRJjjh4y8kDbH6N/B9Dzk9nOiZtmWdIG6NZxxvbhcyQNh95s5ljs7DjYMVYK8apEpJJ+5MAx29rGoIjvpSq/PiITWg4L0QaTK8CkiOy//WEyec+o/nw9aGretVMx84x83Z3pnQ6eFt/jEyV0RTH8KhrP/7mWQhBFEzDRbwSvahrP8XLJ1CBNzVx79iG+2glZxDvc7k7x8OicZvNQXSwSdoHfbixeo2eObjSRBfpT6PFgsufEXE733dWVYaqyYHPxvlHf6/4Zg8baLAhF6qdur76qiqsU3XeO2J73kY6tMWJVdAccLzaaREBzcPXGWjyJ7FP8kDY1yW89I/ua3sNKmtWcG9kIf8EqTV4RVGTSoRUd0YCVrcq2DwB3bNzuMuY4kr1X0pxh8uLPcp+B02jcJO5tG9TgdafDLwq5/GYwvOF2Qa40OQM33zWHrSaHp4l84M6DWM3F1JCXRQKIYyhx/09cUwjN0q0CFQL5OfQUu2oUjArUlKm3D7cP/ezjO5MgHV3ks/mqIVGyEbkjgq2NJc/MHJN59WizpNs5DnadALSvZhoUPygCZBrCmL4KQgmb2z73JDlGRrJZGbeDw6Y9t/T41bIxehheH18QWhzgjJxfvb7VADcg0Toz5JJLK4xJAmz8IzjzpB1sjaqFA1rGsHgxtJKWYTUqpJcrLZewPTyrQLWQsyTubTdeR8AlsFLEfU+giO1QDvpT8hq3n5vA9nCvbZyisfc7w32cIXDXsZAe//0kOHqhh5HLbCA+g204Q+8iAXewkMxPiJeLsl5MrUpSvNURsCjni3kGpOO2KzfRoDDIbqRdSrFbIhLgHQMDTM4k/uTfIRIZoJNsfnrF37FLKbdWSPnTGGFTygOZadWeP/Ew6dxycFjBC+AWmPC+FXh1V4VPvXaLKuslrcdERHEr1uhff8P17lTB4HlENHMNh9pKpAIkgqJhTwrPFph98KeKWquLd7u5VJX+P24KvFpnhPT0vqaEmQ9QTGE/Nk8vYe7hNofWCJyda2dmP9hqEyGcGsY5WOY30gqkNKUGJBVxrUIl68jBZJjHPzeig6M/rZgH8OqvFqowsLFyKYTSfE7VZkjEeTNhBHKOXWE+9TIOIhota
  orders: {}
  post:
    umpire: MBeNmjsy0wkz4xku/dhs1mnTM0kkmjumB62rpDta2Qq1ibigQSznR88xYxD43Jd/Wb7sFAtlQs4kSc1VUVjpzm4aIApRHKTmzPeLSlCN9w5Ut8GPSw/o0pBYK8bwmt454T/B86GfMU+XW8ghqPmvPpRAplqH+nMHhQAFATcsI+XSlzb508SqA9itmkFgmzsvhQ5UnTEUCc8PN5ITZ4xKUKm7Ty+wbVoS0FgYQfMTkA5+NF08EKmSTP7d3Mxn4pGiuzRU0jsnGydjuHRPLM+l/F72bx19cus3LcSf96yMaaK2s3UzXGXDpBUyYPUHX01nhXWUwzsb9nfSEZrvugQB1G4nQgmtNcwApTWxm9DBWmh0AzwkdfJwBi/vDzkNERQ0aQPEKCjGZdgnpTK2NVQbT58Be6Rp4apGSMR3SVg7JETRTupPapyzCjGwQGLAcWqRmEvXZ6QlRE7h52vFNNTYg80rYvc1XNW5+3/FlKRvRYJ2P8WujUMavggI2Wu0tjXz3jcwsjMtW/okqtWh3fK8oalXfTvkVuWBvfXX87USlMJd9EsShvMEKDxktAqWlWGrf7oc1UMgaZamTcyAl/bPQazLZ5D+0U96Mypr7z9Eg2xYjLE97Xv1hkis1pormkLh6pbFG5LrALh0W4Zw3wzmyPMAGYF6BEkcprIe45gUr2lSw63woOIiy56OkAl0H3Kz/MElVJKZTNgoq6YlXiHsgeGiEdO8FS2gVR3Vu53Yn72OSeim2q5SCvQQNqAyQEDVpdrO/bs2vslRs4h6RIzZA6RdZLHxVVjHG9LcudGVDtWYvNZvqwHkO2PQSp+8CFT87Y1ZiBR5KQmhRhg7OoILu/uzctrmXjERMz0sKaNjbCbRemOfyBGmdVBOzDSm7jxS52d5keTRk3phW/b/WSYteNmGT8IgZ3RHxT3TlbFRdFgZAuYnBenU97UATVkaxeDWG3Gp8TCNMhja3I9dArbXC8O/ts6vZtGtfIsKzSuxnYX8ytfb0cQl6IJ/PwV0qJP4DUdGQgctV8PrUGVx+SHX1cS2LCgBfwS65UYNGEe4L/fNBtct14wdyzsLE4S94l9sQch/w1J22KrP1qhgBCiYBfly+0vzn3RBbx6x5PLyz7HfQs8tc+x9Lw+L9eRloLDx0F9H41EMPPAmszwnQlcRBAINOvBjfgXnrHeFxHp9FEMu0AZ+jOSNMqZiCTYd+nxQPgRKK3/esY089iMc6I8OR39D+vTMKOuz/gfCDWEc1mwxKIMXnSHMH0THKV4BSUlJhpgzZg3Kipm0WKRE2TmcQvPUArPOEL2UXsD5aRZclNe7MQFY6/wIUqTeKe6Slukin6YjZPE1N+f14DCc/xUXIKxZibK1VsKjZFNwloNUzjJrObvF2xi8ED1Ka4clzT7WWoubE0Ep1obQ8MjjyxKOKo2u48t5m6+CgZ+wfUTC2QDcsuyiMwa0EsPin2t66zmSSjDr0LOCuRqNQK1VHIG+24r9gVo6eaQXsAh/60FyMTMim8QiR6LUccjDm3h6jmsGOASZkg2WNPGLDsuvEY6i2p28WcdeP54aTUtbGNgEmwPZo6YBiVbsevwAFVtHv5qJZHX9Lwo7axTDYyzS1AM29ID22KC+/GZQfSw+hnAPeGaEy9hHzr7UNg9U1EJXeGP/a88PSGEwFEqRLT8sw+1sBZYPlyzh81eajtSdM2KjePH97wmSE9RJ4s38IyHsOxEvK+ouvwafQKVBgkHx6xFWhVI3z1AUETlTVP/e6S8dIf+Tz/reRtYduU7d2Z/8cY9Y5cMc6Ogjf00icaXi20bkaMMT2lBP6N9Pe3YFqFX63WjCj4fdMW/J9E6u2vePFPU41BJ7Kvd7tzFoq54mVKzKzGJxiFbAqRQ2a50YDcGNYPzE3OETEYlzbxGKchpodmfHEgtyugoGMgJ9DIcgPth6UDOgDRxHGKY+F4BZqhZ/runOqdGCfrU4aO2emDuzkEO/Zo4CGdIjzutwA7wtIA1Q2FfbfSp656nK94/KDbtzOIX6uYtDcqU3SZ5oh1F7x84xWDKexlmGV4s7+xWp1An1UYLYC9XjisoOoaCuSbiocwiJccu1kGUGtL6/JXxl8UK5zAsw0j1FHsuKsImnzRFF+ya3UhMA5edelNK/NDSfK+7r46JrBJQ/djwS9Jd6CB/RknWOmKLuL/mFCEHPWV5fTuBsy6QZC8UFrH1GvRiISSeU7hWYT9TLIYI5TGeAS+ky206ODK2nmfYbkVvztZmTCKSomPRAnSxBvaiSqy5yySZaZH2TwlCtm94HDhjNDrNGO1tzQVy7cJhPXF20Te+TGkvKmY9XZqbmy3bWL+CQim0g/ZfGvVZprRE3REhVjUxvQKxItvDibo/f8fSR2FvtWAKtHkjx68QbRTnDNw8ui/krL52/K1bxMZXG/jD46HEzkQgQGI4V0JtEHGezDKw8vB3wqrRHapvPr92OKaoDjCsqVkC21ADRM8pB7FmzOQALfzYfJjVCck5jlB+ytApPzeVXUy7PdL0pjit+QWjtkW71UyoTs1MVHh/MKEUoMf3nSSYkEb/QCmaeAVWxSyp7iYgXXLSSzupj6MnLxrYPhw0hHSd1ScluTEuQFc1poYGAafh3T2GQ+XHrWyYbfj1nonNksHo/+hCsAsJZC2jR8MbX9LxivHq+im8M3ridSV9rjYm8HdnYSquLwVjVgbUB46YXLkXoyUFpe3COWHkui1I9Rr6hVjrYSjd4XBqV2N66e9s9Us9N83wLOQhpFSoW/hHK1sJQC5cVoKWIKf2elxC1qNFin6Otuf5EMPrpkjYGjvGghkODhszEykB1LKW0bUhAyctbBX12ePirXBfTgvweD6LMgYrtPUs80/U1qu5dhCxBOpASxND/AzBQ5HQZ8JYISdItUEd6NRj3lSg18EOuWqVhMvYHia5xaXW79gEscIOLzBqei28mEJHsOetMAKpaKKA2Eo7hWB+Om037O18QTzIF+u1ZhmtWQRrN5BHln3LrBmJBnWAA6qGAknLUO6ORuaDMuk4psfJPv8wPeLoVA9RpCviAorNhHgbeLAl+ts8mrfqbgekwFv2HS03uFGvcjlITYDIihmf9eKACbZY61eiCxwuwYBKsbam+tWSELhMRSA74YWk+pz9lV1GEMTudwJq9d1kgK8IICX23LCNFNklCABLjYBsJSI4v7TM57dV0S772PYisGwjW3Vgt7Pok0WWpwFDe2aKclqP5tWhgGnnxOz3Ly1fXsFKZdxPt/Jn8Jt9Jz37aNdMfIdMEnjakQpp6IE/1maCidSEt8KgdC4YCA+k5vRgo9MAdweyPlL2xndYex7YyC81S0Q9CQGGV+D1kc35vO3jAkSbbLGvRqgfpmfocrUKJnuaGhVzAvzxaYlq11QuDN93nMgyLkqB8UPpWxlt6X8n7pxcCVDf8JFDggfjVQt/MWWyUaDOJQfTjQAqB3em+HK/y4gbcOm5iuphGT7elGsJZXVJMH46WsLDUaVQW1c+8JS+lSdyrAkq8cW5FJ5cUvFA+vHoC9wnPZxX7nakXQt3ayhJhuCDwU3Fwdi2e0s9MQH+nu1vvw4X1JNyUluzSWxsRoYcVOh2HAFWiPB92J/kZE7bL+dynMqdPBOUe3GicJQY4jzS+OleLmCpWiJESdBlxxyk27ghvgy09GOrDtVQ9rS/O1PNFJ57CsJ0cyasmkqqpYwLOtnXyZMXD9J6ilOhELACpF1DxavYGiNUfKWff4Ly3nNNcDkmIwzoIdGaDpe14CkOLhqG/dxqD3JE5iqPXJi+zH7l1UP3ZJ9gg5VvRLAwEhFT3uqe0OefenGGqfhUWMaRaNSIw3L5TpHH4izs9lgEOSZoHKVryznz1fA4X/mq0ESPRKxZronYA+//WaOI7zbIZS+CdRYOTjz5Aepf1uHzC7hXrPA7C8LH5cR6s1UJf3gND8by0AgPv7i6eRYcy5PuI/8/gr1kHNwfRSeWN4vbsk6uCXdqtQekhhiFZ5G0qQ9LDR8C6+RqYCkwqDcmNl9aBbPZkPbPQ+owK1fSsDRppVoYYyLkbBeb6TVYs2Tnz6lwCD7C1dJxLB2qexJnxXrB6KtGEJYCNIszK/y9xMDp6/8Iw9rIdmCgDLo7vnV/OUVwobCM7qRC9FXlh0FKQxGXk9TOL6ZlPclYCncFV6wdfqN9loQjG9LV7Z0jOCM7tFyNCS0cAHAeTrDjuicqpJgXVPwAmgiYleh2j06ZnkrNUK3i7ODfk8LsMpdtzhg/Gj8TtQBn9MSUJjJ8eWjVdtMGgSuf+D1Yys5sjr+mULJGF322ao0uas/QOMlPgo9AXHzGbNFCOSDHBmc8PNmmqaCrVhSKDpQKfAyBblf7RwlazgjgSVe8Md5YtOE0E6qw3gubr2nRrWfvHQZrjh6/+51SwnrBqLd/3nRUvm1L4Dl0pFom+a3PfdGo/JREKPdmrGucnclEN7by65QR+Q61aFdkSQSgEXqjDGcJlSI37I9SRcV2tQBEmVKPhk6TSas7PjDE3Ftl5ZXL/76L5MsvmW3Q7kGPi4DJzoWggokG3cqT6u/Rvw4LWeXB7VQ6KN43VBGhnMVDTzAgb1iwR5MFKO4f8rhKHSZXApCL5Q+lso1uX+TGn9OlAbQoDEg+I3t41lZbozR0a+f6+LY0GYKJiZLB6APwoLi//oYebRPG6TezcQvuVsexXvzJjJiO8GD5r/iiXB+q76c9icV3aiZuEVVFOlY4spHo8GS00D+Zp/KXfRU/bNSd6zsF1zmmsuDonhAaswKL9TONhFuRAlUrFGBjIef2ua1IJv1iSnDOGFcA/Xa3ghqaM8lTPfofEeLuzVnu6vSjPBiS4m5jLr1su5EKiC+578eMEo4aF5YQfLh1oQN1zTkZ0BJK7ZpQ2xZ2eFHaRxsTApjUAAvJ93x6d79hL8W+IaO4goyeTFkqeAbiWizPbgyuT34MS9Jf/tdP6iM7G9kApyQmKXHsNjhxevOMwKoyZRBnl2agIiChLkyX7DmEv9DlmS7CkbaVyIv9M0sNfkUU3hzcCkBJJtQosdm0QgC3uEeSrotxXoDi/JwI1IjKnk7FYo9OwzyLYzHiRgAJZJ+I/hqlx1uQF9jAT8lL0FBI5OnS/1Ydwp0U4+laOYWgffExDNQpqXpY9jIrJk7PHNhWowz9JK34pdMRAnP1W8Uj7AUtlCi2k0GqP5stAB1bFHu3TJvllOt0bTw0Id2Zyt7YJrc11a8taabxLkdAjc+Qfjqg4r1kSUKqaR+7loFyPHbkELPAEdKEmjbNY8sDsznIxXsQCQfxI7VonDYY9ZROervnXJ+JUjOmnP0QI/wm2gxC+5pkJzXc6BNvJpnBnrMvn0BxA5G3+YNOlpnEwZM8VTi0ASq2UZPchPXzwIJ53XSkYh/YGYdQb85rSk2Od2DFXpf5lbbESo2dwaKCL2SqscmIaYusInJ6LxD+IqsDU15JM57FbA76E+4aaXxmQY1S5ShyQrwn1/lK/UpxVN0MULii6BC5wty6itKbVomW7YHaqYE8pP0m+WXVn1ljdYZJb9cPUau+ic6veV7rX+xclgo4fL4+Zs1LkLK0pOHJE0xIEYOqU6WyKG+cAIbZbY6SUzenZFK79ESL/9B7ldxCMKnFtzUXT3dBJOJ5G9appQsceQpT3c6UI7Z5kt7Z8vy32SJwGAdvQ/vtA8vcgf0fQBvPncnvkd0Y94ms1e++cacJczOmFxNsSrrwSmed3R42WScOeajXYMRF89lIjgZ85f6yFWJRU/MApLHrsN3QjUD0grOceKWyXZblWIyT502yNtQ0P0gG3+5i5azCvzL9tDkIt0MVFXIWTGX6cC0nyINVQ+VDFbBg9nJ1lL9j1KGIL+2Z66dxXnQ1rI8jsgxazvUeJjc4xdSW+Jlsa+Y6o+IZ5WmYya3GrhPmk2l8OeQKTdwSnt3E6OKl9tZibfggmV7OSBbHAVQV8e/+bT8BbqZcIWR3kWu0UlPYx+m07NNCLMOzFqzoSIKzrU+1+ykQLmSlPbwiA5IUQuELbYX0gYIzAMmgXfBXzIkUO9qvhHD/eOUf3mBe+7rTyEyH2cCnsgSNflue7lDzYQJjFBK6rGK7PRJXyegwbAgGsjHLxuflDXx06D4uHsrF0D5+aqVjsGFBLiSgXcNczIR2K+qhaf+g8ORp7EzoEfMsQ5Ag78NoI/rSRh3QKpY+kciG00esX0DngvaSO1fVD915gCNLFlR0SFVUB8mxmbP2H5vcNqG30irNXWV49fofekvP/ddSrUWSJPWKyi6vSYwcFS05SA5TSeqXkVsL0ueZWupxeWXhRbuuGz6YIqKvGiiNy9lkl/7Gi8M2FXcL7T4vbcM+++qmt63tz+JOnHPVUX52Vo7VrF28cAecjVqoQKN6T73MkbDy7Xnw7ungYTtgkVuoFqgtzyP0NJv+zGLhkl1vUivgi+7DeNK6z0VnvI3fR17AKryY3AOhZ98BIbyHAZSSNmv3sd2xs2JOFvfctXGQU7Ngh6i2ge99pqwJI+THYGAESzKeTI5rBFCfS8K6cGPdYg9Iw3bmToUjldvkHfAnhFUY2A1iR3P0ZqqiPVaC6qzSM4Qp/MOz2OcdSJ/pVASKDmNJrRio9e2Jv7PQ+GTTmA+KyOy/oTqHqUnEbgswOurJb3dPMZI/FHz7aPr1WDyeoVezenwHK1jPcZvbX9NwAQBqg+4U2aUVBSfdHlv19+5zmrVEWSu1L7CHtT7xw/PT26xGnGW3fAN53gQerotsjRuSS0v9/ZRWYCG3kr/v0SxuoazlXKD5htldBn7yOfVXypow5YeFFYLur4c60X1NsoEGmmUdN/w7vVusZFxFFt0nGO9pIPQvT9nVtfL3Un3gWkn7EcZKbEkt9nwOsWJ4b9u2S5C9c1Lm8oWtLgg9sTX9AQasQpbjSlHc3FfiC6+PYotIC02LfyzyCPKfLwUyaIPt5zunEbuF1dlbWf3HtUMN5ihhKscwaUJTqlGL12T+UyR4tdAEa4qU4nuORYk+q+Ll4GSTvXTn54dEDR3yn6P3yc7MNlMPDctdIwpcwECpxNvmdZOSlNlAZ180prGfvrSwb67wyy9Vo8fh+epM0xlQEiMZgL5l/nQAIaO357R4KRgfBVsWfxXgQD5GGgQMP3cAa43AzwNgPh9/VV2/4J98ZcBrdxMO88zTI+lKqcc3cLc2h9cPPbyn1OyDt7+/gBr8e+990c6eZWXpYPFf0Qi+A0nc33HgDFlUh2S4ZIrBo8nhAffsPxjUkx+T5oIREBhP7/8do7WZqOyqMVR9j3NYKW8Kja+no9taqtSpg3ofvv6X/dWVyxFfUb/MNQ2MOG8W+k3Qaj8P4B84km2P7mK2OYY7eQ6bJ3JSkpviP9jqWtzOQdI+H2jhUSjj1hu0B2AFKGd2kBg18GBGSD/P1cnlw2ks0rJnvNDQL3/SeCxY8fAidfQ5345ninwHlKIqLaUnA5WIVHUC7MVcWlysS1QUNFOl70IZBCTNdwhKzv61DAbiIKM/L9HInwAm/hJbVMacryZcOdHJW/Hj82+9hUQlB/JMbvfh0cgCH/muoNZlN4XR0Bwa87I3+2ZeRDkunIk5GVPKhhsvhx/ip9ApENYlCbjDk1zrn2iTIpy4b1JZbyOpkIjVI13XGpf6fUVcY97kJ3VYT8ylf26pivt2RopHOQLISMz2m7nmXJVhcUVayH9W323XGVNUvm4WGMtHOHYBpW58kpXyAQicmnIsxStL7NVwNgtfWf67h3gnAUD7cHNgRsqCmofQhUe5TSysDkWZBl3hwPEV/yWosl5NnoBoigG7WLe74u7D5blpXndQFHrfBuVmWmyBDp5amDPTsdrti0BJBx3OogbJx4AwqZoHt7FHpFyscrMI0Fq+Gd55S+r7DtZiYDSA+WBtMiKvtwDryiTDg1nvOSS9YUfj7SoVB1nvY0C0hTI6TtC9YFX3igWF5DJd/YU0OJHoRUZ6YtTVcmKAPYaOOPTFLb5GRTNKUQXtVU2xFb44o08LCNvItmQ6771jCxLsZn0tbviST/YHlIUvhHybV7lxZ307REE9fZkeJqNMo8vAsBWwAx4dSkzOkHV3qqsTbxb4oSpuTyTLFxxFT8zfhURsYhw4ZxFQlex0iua23w7dCuJVnnEQ3cxVZIALx0KtPdV+uMf9hSXVTgQJikufJhj6LiepdIDZEqSIgNdMI26XYpBO9bq09PUnQlOiAccOjBNdnvGuYgEBPdXPAbcGrJ26E+3vJ/4LBVxIw7clROrO6z6CCSZgtKI8UPhCl50oaIYJtlaDlnNd2/wbmeNAi3CfsnxKq9qSTPUzH+HuF9NOYavTYMQUYN1f6n9Qaghb5Zc1Woxx7RwvWTfZ4DrNOcdPKzffyMW+0jk2wEa3YTScasjoKkDF273AihgtHzjI5MSW27NOzppQtl8VtqwfbwhiIXxHlCO4cs9zd0j/nPuA62hej5ItKVAelDW498SNd3W0r+sbslp09qOuCgsUPRHdVPkgRvhnmrT4LghVP/nln6F8Py92CRXYXyo+ggAXRKYAAv5VaqgXX7S/+1b/UOKgaYUcHTX/s0s5JwoBhMjAaEGn8rwpUjK2N7uPJNdAHZiZPgUV4QJGBBNn+zVotfSlwzShMtSmHAAlsfav/YsRNrIzQI2y1FLeCm7Muzp95goOQSSTBQCuQb0xVNcNiaJag6T+MlQcnoPuU/FvTZetzuy6Ku9HIYE4AHQXPxpuds1yr3Kk0Z/RUL90L4cAprMJmNVQljjpUkMc7JtqbGD3M6IxxDbAfWxoLBKzHV9YxevFubmaxdjFolzuU13zsLL+mtXhML6G5kIOwBLla0MY1D9bfN8wsH8Op0QlvC1GkW1ZKryNZRh7wsw5ReGlQzwYA04UBjzjdttUqk3uy785UsQYvXrFqObo6VOyBINBP0AAD5umCCmSpRfv1dZK2T1BOoXNMxaYN9j+8FFctiGAUegVe6q78oTIo+2PZmZ8EHdbJ2TtD+KQA8iRi240Ui/GhSmDys5YwJXWVlj8je6fAmk3oui4XODPiIr8o94KtGSOOrldlkOusFUhnIKpV2No8x04KbG5ylCxooNb0scy64vZuRidZ9A36oEYkgstJelQ6eFl0mA9zQWy9ZhV2nwi3kbULzi3/Qw5LjRNH/KUy4hVqPJK6kM9Sebd05AF3tWDng4WJ/13XW6lZ7RgR9GSJEqESZgpago+yHTsSjtq3frHaH3g3HhlL99Hcf51VqJP/WCFOGLIarMYsCmRhfPPtZvQ5NTXyN/QMtsc9XXoKTiJBFgSaOILMxS13c+CTDnYPemxLxRLPGbuZyAawcl/1bXuMU5Xol7C3nkuVdC2zlvwpwI9iuFRBl2rewauWLE+Ii5UUsLRc2GuJINRw+UT/AJIvPdG/nrk0nbZGPuflggoyUqsZoksGYadbnpQKNUSlU3trYJEgHpMULtR9h9H3WacD/DYoU+6xClRwREN8udEiKWaJVYXEpaIk8ax8TyvTMj+5K0kd6G9BOIhDyXLYUk5EMkN4MUUhCrObwOF6f6xJz8fcIMt2GtW2NAydsCLxIaG810E1yNeofi3Yyezm4jv9GxEypCzFR22CkiOdCSi7K6wVQ+gHHP8dbN+MNgSFztDiJ1W+ibVt5M26GYu7UHVqNLDqEaVj/SCJvIM8qkMm3/rXKrDlrWx/eRgJbjrSNCL9qzQCjubGHkOGGmu8M/ERLoSvLQjo9Q/VsKkfavJLA3sy8yX7h3byn9yYBavpwi/qpEJGx4x1M61mPpuol8jzHF364n7mXlSUnpScgw9/GuWqYBqVv1/xwDtCint0EEyPU9QUKiGIszQ+HcG8570lbxs6ckPlYEXfyWzb+9n1Jp29iN3aO3K0bdsneQpCopIoEKLtDsS5O3BUwNSkt+0rEebGonyssTIdyWy5jxihKKD9dIuu8WhV+RLQcaTcnuqHZgGSZkIyUPmvDr1f31jSkwmOq/f8EwsDVNMGDT8sQ1q47BmfEWx/vZoLoQrgZFRY7Xbp/ODO7oGMcmq3gtYDUsbjfhkG9IGMi8C08bAN5ee1R8MT+uizlLpMeXy+GpqjyoA+JKQxzpUIxADsOdfdDlFw7PUQHcARbd7USFNLU+exn617T0ucRt5RED3ah5YUOONud+U5tWcgp7n/iaqxSNiDuZvFwn/ZqMCpz1BVWx9qWPyEF0VbH3MCnP6cdf+te0ed2Jz+dA7JRsbkiuNK0CfaMgNPWTX2sbVI8yATSQ30xIbkf9DtzASBhBQogk7rbyPw4Tr7WnVbJTivBnydMy6St/SsN7M5CZtpj/z0alVdL3iw0QZUD+C7HLf71gb6Llzrx/v8ZRdBb5XAfrBhjfTaARZCvjo+rMHynTe5m2OHd/4LL3hbVC6JEWqV+ZT9KO8CFPDQ7jaFplb1FAKpWWPj1gmfXwfUn/bwa4QyY3iHGOiSAGk62Hcv+6JZYrdZP8dYA1RRi8LsAjTl9rHeUViJUn1JhAufQKjXGqcIPdX5qZHn2kf48oUJfPY53j7G4TPE3AO4+ZPcAMMoaBVhkYdFrFJQm1GaKQI0gy8RsiDsvOKm8aJBa7DB2Czd8FfkVaSC7rf3JPwPRShvXOJnX6UD27qcU5qoQB8fg7DbbXFNBujdK8LE+3k7AckCr0esRdf9tn3dnYFR0iLO1iiI2bH8tw7mj7/Jmr5S8R8FMtrrTOvI53sgx3Q8vE0067dUTZmMWv94yyH/xHBGPDZKnjD7PpWhAAk+6t4aaznWT8WUbVF0jCQJCFcf4pb/WjfVxIvzuOFeTUf7iFouxUMoMT/Xmm/R8vrclC6jaiZ06rBn79vi8DEkbBuQynotpHxxBou7+qPZEDH+DpULfDRgvLOQ71+QhcE4Uq3eymRgL+JveUeKS6pfvDj5o859j0p8ReLJE5GZOU3obhOzybjb
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: gJOgggGgyxskTAhpnIyRMKQCx4dcuMsUMQnzZo+BqLM6U9azNZN7AB4zLRZx/cPKjoUI7geQ6u25a9Fa/1eoAA==
