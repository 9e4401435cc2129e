format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 0
previous: null
kind: start
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: "2026-12-28T12:00:00Z"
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
  next: {umpire: 5dd0b3aba1231669388efd2fa4fbf456d06e51363ee14f8b6767524fa62cc409}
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
  greeks: {name: Greek player, codes_used: 0}
  trojans: {name: Trojan player, codes_used: 0}
keepers:
  umpire: {key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=, commitment: eb9d0bed9adfa9911000a6f116e7012afd4538e19f2e78a4f6446cd5a24fa852}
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
    greeks: pWOp3t8ErbtSJl+7igedvH/dwDovVbsQtIXgcm3Mfsijhew/4A69k6u4oYen8k+B587kE+v2tCfZfmZ5wHgo5e3kmd283D+Qw8A9vpKzhXJeX3ag9kXOKq4um4wbO4UH78maplodvljCgRG28OPAmEO1PVK6FcDYImJsaXurSOVvAp01yluQCdixhibGcdyNIeBIUzIxLRfKZlOwDkfJjmcmuNAmceYOY98GVHGoffKnSW65Kocu+TmrOHa29D3noKdXK9hEAiDms0UccJGlwH+CHRO7IINH4OU1Yq09+2/RGPBgRo8QDW9m8fVYQrtplpyY+B02ilu7N2qzNhwuzTJz36oCgOqXD22WtWhvg8jICnnnUVI8ENaiC316K3ZPTbq4Dfn66sV+8fH3RXmSUQt7LFzwYO+RiOD/tLWWJtHqbaouYmZ3W3gCB6gkLZtOCX8yoiBzhnQhGxo5TEe4k1eYI3Q+aKafG3cj7H0BMK8MK3Z/bk0oMUrvdaLyddYDaC9kVwOVUysO/AfAJ8RV88IP4q/RnI+Uw1WrRq4hyGt3S+u6P0MhGBysW+a4N+VmMSsDUPDI3tXHeJmJXpaVb0U/KARQ7o+1wrm/NSzAqSwzR9R2ZFoXpIKcnwTurrOWzkMt6Ib/WUA0vRHGHnUSAop/XmBCqmVC3rJAdjDBDqCA74YMpw0KHVle/9fTKQDJjzMyCj5eJx+6w1m2nZk7Mf9lQhJkDa81H+iKEJDhG0RNaxmmHjtlNkJcFBrV7mKCxrN7uiW97j/QkL2GKVlUhME9G2Uo1VaBWMnzhf5edKBtPVOXKVsqtLzBVqA2nGWnPLSQ2INqk2mfrlIUMGB7IaT8GoCNbzShFhU8mXG8wg3c/17idcbFZYSJshLfq1ybpzr/ZqhMylGD50GyuHywYCrtBnRunS0ftj1RKaHGhGEySDfJ3RG5GbHMSwTNcMpwkPWhwpqwK4Yv7+K4wAq5i+PAPglZ/hsWWQud9pwBN0gc8RpFNRb4X1D8ZixUXXZw+Ls+MEfK9Xbx74ELZ9RYh0DhujSSyuH/lZtDcWWGFTHFR0Eph6uDJYdGQctaRZdg0plwfPEi3ZLS6BKAiSLasbsnlX+uDtHQzJmHBtiOBU7uFV6bgzSqz8enoUpLIZpQW4jfvjhwzKNvG7U7eHQfHYfJoXaSue02efliAAUl6w6pTsebSaxQtbioqWFv0ls/0LcIGhUDjLQD1CaNnSUqCVZQAYs/D9Cwzs8CcI9gPUXjTupRVN6aNrY6CbbRbmLl9qE/6uikg4Uh+/yqUX8GDOhvYeHhiqv3ZeLFRHoE90D/DBr74UjH5nBJi7AfptPJE34K7kt4PS3bTIue/kg4dJhVHXx2PGMp92dnpyUzCr5p/ensuC6aK/uzEtoeBVWZphPeI92DFgTqkvz9CaJH+oD8kjU8ysZLwZBH1kQUWxQwcHrRIbS2SLUvt5w2kTY6IlDoyQGAw2iZPD30105a5fQsoNeInsW+pWKjX+CBdk8U/ky6Kp9XuEaKIkI4Vnn01YyPoZMaJchLlNVOyMQHPcas71VWmZIZkLjgXkgwfXCi3bbE64zONLNNpi/iHijNaC7Vq2Di+jZmXuU6HqEOvntx0GUQ28038Euw8r1Ll3gSrYf/SlibxrBEMtcD54jlOULzJAJTpZA0geI7bRRTYNKXvnOkWMTirqs4BRbZbuOh8kqVdcAXVknFEJjUIG55wKpROt0SPBTtFapdMjHjIKuCt+O5QGcUy/crOpp2ebjx+fXkX3hTH3YsIITttQ5oxWYD6f/nyCDQxB9SFbh/cHi/1qvcjPwgutPPtNnjGjj5Lzc5Ny/Nnj/XII1GPPqSUwTyRmcDFnkGa2XtAnCw5CMiOnJAwfg8PROPRGyg1GSsGSahk0loDn7tTCdUiZK0WmEpOJbjytXh1EP9Fxv0xPGULaVcbggjSWmvDSrk4+0qWhfYf1vjZFnEY9i3z1kfj63ckGOuKNANwxHXcqczoyvLAcZfKgUBDv+o/utw7tGG/t/wEcIGnIAYHtetTFvnd/ho05Jf4q7vLZU6C24zEKWNq7/rGr5mZxtjqWy3pLFrkwECq0ZxdN45XJ89QJ/k1B+ZK4kQvE3IXIUAhI/1/gW2MtfEpDGqxi5vs8OLJo5Mq7iPScEwLePQ5QOjlV8GPxJic1js5a461mrSIJP6cMvGLdtDXoTprmPxKg45ugZI9GaifHrdkMy/vRpfTl1iVcZUo0Dyuno9j666YI0FneRCwGfNRg1eMCjWRxNNDQyVhh0TEsCr2r5Wh9Ba7f400lAMOfYLzVYyNE+cn1Qe+n0n/gnJjHxSKuW4QvMCNQ93NGut/t4tggarZGKxHBfCPZeVzxylZZCImp04ljkEZ6Qo/gi4/4Cfe9Hl5VgJVyvZc4EcWbWSDJInVwtXJEendjzyLWRf8HeewZ1rgxX49hoJj+t8uCqPi9kHwsZVUMXtYcIn4VWTJJ2eKsx3sz40dkjBMt87Ym3HFG5KWUlbJj0pz9OaIAcB7jhYd5R/6PS6B+YK9pocHrNU9a5CMg6NGLMHZLeETfHFmVZRXYtfPAzICtlIgERyZn7yBRB4kHNjaLaVXKTcXU9wZyHzblTvU/8tjrhZO7gRj/1FzTSy3DAezycclQ0aon6VIwl8ZrEKPEcIqVcE/uSW+Y/UGwwVhaO1DoHIgngMjJW7e2ftKe5d6YBU9O9iZLVFf0T/J6LD9Y/zDBovN04kUxp1Ux8FyM5G0Oe7r4rnfSmsVBX65n/50l+1rJ/fb5dgMAmLCzCzjqXRgoQ2GrWJAf1STBJqKn9xRmGAj1WlGQ0zlsMpq2o+b6+MvUPlp2axEN4xOI458ANB/KNWBIoa8OwwjezniGwrP2786H99mrlDucKn7DZMJ6kCnc1X169crM6Tp9wz5qFqf+/kyhSvL0r/JmmjeocmtTo9eJuMJrTTP4tVojeBOGz9HtKYXlFAFobSgqm1S2teJplfko0V/xt86Xyc1PwDonoSQiMHo/qHRJqghhirIzJ50ly/WgTYfXeWY2MgukiTaHQGdUx+ZSN/wN19vh/suLUMvwNnLZWcelOH2x2fZGoUe1mDK061lUjCzQwOCuxskjUo+xGrBBJU6Gt3pouBhJEErh8/zl12nZtfnakcMxnfAyeunez99NwIhLeRIG0J8fLzVND5Lk4O59q0bGET0YVIWMZuQy2pC4tNmjLICrS6l4981E/icpy40sQslou+WpS4ZUNx7+FhVPDH8rTcy14y7bfmZ5Eo46NdCSo86AoOg9DuOwyr9ijPfAE28vIbMOjLCVJuapx/GEG4L+t735q5CwqxrEdfBJA+WDou+8TvBuba/uoZF22n4lZ7sldmyG3oZn8H3ya12CTxSpPlcl0AUyBd9CKXm2R4VwsgUjcd9nKt2ApfWTyMyEzOvmd+SVxG31a2YTMGnuWDw44S410O5WBNRI7jThHeEXfGVSAmkotOZ4g8izOk2W6Bn9slMPMpjMURNVX10pQIpvUDI0x3T/nc17D8l4S88tcSF+v8sWtXQoExZOjwug6y5pU7h3eA50kdGldULtH/Ej5J3ZvyUYN4c8B3TNWqrk9d+sQgvAW0RUEqdJdQ1q0x+eKEEF3ZkszwoDWeGc6Tq73FgRcwS7flOQVSqqUQZ7hSSo7ncfhk2s30JB4ktZ2RalZa46nIViwr1Y0a5Kkfz5/1bRI9ktNXY6hmH1r3cgKjCi5Nbdg8FY+6PAXs939Vq7t/RBWVoTPFPVX7eL19H8g3Om6QbOT1Btk/jm49YafF37RMGCrTPBD1B3GoAylh0yGsaC1w0dtrlzJZ+tglSXKSuiuz1Y+R2lFA6cFCeiDyGY1oBNY58KdUfG3fp6/IZcEEQnUMEUlIwYNzcg+0xI+EyKTvBnNzsmkaRN48OVnC5tRw6PXTSgVoHCf78FUK+7sImQ4dBh2dYfNltNKDddnOjpcJOX57vm4OD3AObHNBr3T4IUiGUkAE1a5bRrzChS0G3BlbSD/KP5zIYmpYGBhFiwPciesYty1sJ0Aa4nBMlL+u+PfY+Xy4dzTTqxdmZKQ4//nYmvJ75SWVRsFmwyJxfI6oP5aBkaJt4694aZhoI9Jz0Wu8SFe/EjKvPTXz/UOh27WmZuLnG9a/Q4WkerVLFf9TX8fOWcR1qsCH3vFrFYPtwapyajwi5gybTSyDg2KIoeEIr5qAarkA2Uv5wMxf/oLQNg6Si6i/cEfyf+5o0MktjQ4nsIqo/BkL8pj818je278i/yGDTeLw+aZfR6h8maPqDyE1/EsK98q/PZXqtXpLZZgSXr+O3yveRMyk9I271t8cn2WYaasbVeuc3eAmFTKudYCeSlFOzpM5p6FQScqOPA6Vp9nlbnA2Wn5gqkNC44xD5R4SH6YC9Iqqa5AeC7FqFN0ZKZKvgjl/Jc+MRljyeLmwzy21hfcVTPqBzPmfis42CXf5pwIbAoVaAzBqxFkTjEhmsawPkpoksMpq/ZZAJdNPbUH9W2q2KmiRLWiDePdH1WPfufKmRmCvMEIs+wpZ2g3RDYNgp/7YKJrQwsNUvu1IkrgJxUcCy2HWrQ3TOanUDu0OV+sm0oJgBTCInvl0rO68s1BPzbYCjPuqw6FKDrf2xN6ZprDx3NyAfQeVQfHqr5UlXlTYdl55HVNmYLG74zVeiI8nLTmRMOekFHYGdfgHKDsyV4YhGbFwGYnhAkvUIkT5S4A2qkGjJFNRiNmPLt67GNmdOkItNIR/xdYU0ShUEJPh7rFxIsTkt5OvB4i/g2QZ1xo72zMrlpespBXXf4rHG/a2FYVxTJw6E+0Z2cpOh36L65FQgTYxwoHm+8nfjq10hz5W5rfoCip2/g0v5YWNDs8JS6MOCkGOY908M8YgXsaMZkiSPp3auLyK8i9Wz4/ue1wXDqNTdSulKrYw8UW3YZqxmq7zWzk2cDKhY/ylgZYfHH3cZadQ+snxOFfeD/yG0RTf7nkuIkF7AMR9YSs3YxGUh19/pMDfQGYrmZDpDiqYu+RJwM7OQmJzbJ5nKdlGlJZKW+9z8d3X+YOJYBVUgsSWlQQKYg4tMOUw6PHO4Ff9WV3IcY8ArAzZY5RcFhNc5T8vyzdELtOFwdvWj6e9jWZh5ml1h70+PJGKk82wQQe5hzxuxjaUDUQgxOWW5wSZ0L+yL5QMal79KVRG2vlpcBSH1JYyqL8JwOPgMGUpV/2CF5V0OCUqzYlHbmAlaCRG7DixjVtm/+Ag2X8NnrSqtoDDGj2dAsCKN+4/5oBawCpuHDJnjD4KtxnU1z4mzf3ork1nakT6nAUZ+N133P+FV/zL1kS/AgfM1/QALbJWTSPGeWSkez7BheBTM3j2aMToJtDo1auiam5r+Eln0hlIygxD5ClkosRWDTHN7WfpfbJ4dzx/IDG5h6xauS8psouynIaBSKKwEwL64ecaAbgx3MiFkkFWkbTv5vY5bZGTxJxoLCbBxCTL601SGvyIlslZdLTy156pA9b64JCjVt9uLLq5sv+XURhhJaFYUQFQ7AjcPQwpE8vYKEysaBYJAkFfM2WPpciVrz9628IBjhu3uZX/aTS6NSbnTtJWDjpVYUxIXhxrLbF0kRLbET8dgzFhbC6dtcMNjzOqHUbiI9Zf9bNk0iv+WkPVwT7i+yJALR9CT2DQjCVGdjJBsnUQIqfaRuHO1WFUlEIBsaPHJ8e2om6wJIA3B2mkwSgYFw7IbKXndzgjDJj/jiSdaYh8eLq2riwPBsNxPpwHFEYgcC5UT04Rx0iI7wvMb19LWOGoVqVWbyg4hMqAM+OwlHpwREd4NT/Ao2l7zbHYLLC4iXXFNAYuS8i4oIAOQdEOuH323lxu9O5CuiTggLro4Mw90DKJwmQ3ZQpV39+/r8ht9jPOOJFc9Tm2x0v4p4Z5R85wd/Cc7PJCi4YC4omlmkw2AASd+2adXE6VGakbMtdBA8bG7gflm2g7+xGbIB1J45rb542WmzZZf4hXny3tAHz1aGJyy5S/DyqmJqdFZ0yHWaWoXLDKdNKIew1Uy1cp910KWwnHbpCIQSz7OS7pQnZ0lZic+bbH+/pMJ+k+UhpHPLXIXEb5mIZgksvWKHIuFna8LMWpBqHEAkWp4HYXQ6+EfCcdhg9fpI+faIRARIyQKUqsHQMkgZwV+PDk8lD2RBG71BxDPkobErsapvM5bjHQymxjwd5LuhvVaQViK2kpolvQDgbazVvZouzilAd5gTnsqedrDR9/GU+VBrASUR6y6nqFsXf1Q31PaXxr6N7OtCZiW+e+sSowFQO2HdzocNrDldESeYVvh04zmse5lKt35UZTpV1MERDHws1UbO2Je/zUsmYDrTxz8TO0DvOesffIOBCckbgY3gUxoPAMYlud40Bw0qMaNii3if+7JE+x+Y5LuyYD2xyEmq54A2g2WAwBFEqUMWztsdssri2eyuoxU6m+pvcd/GCtdlxLPGRXnnQnERfzIQlwULW1EdeZe6xC3XO8JgRK13MXbDJZ8H85dJpIH1HxeZHgElurWQd8ErhOnAwW1gbN1+g2S8ViRSV5NT51e4e365/xqDwv8KkyXTsF1ID4WEqz/GMK+uNxM6lTxD+G5htmJyYRd0ZXgGuJO9soJXOsdEKsTT0PSV+ZZCzkD+fPgPs3o9yQ13dEdrMJ4hNBR0emRI0rh7GbJiBpkgJHp7zePaxpbYeeKp7xc1CRtGY9jRJKKaArxdjnnxlYG2/SzrTgWl4oiLYv8Oxc6nnvjbVLNjNPVCiVT8GDQg8xn2+bXpzIgJsZnAqczaaZmYk4TJu8PS8Qa42QqlxopvlM1fW2ooeKg1K1wVhF8F88wk0kBbAaewMrLJ/d92CYi8+LoYY+4pALLRJNtlFvKQf4h6TH8drT8mqtU3+n4HHc3aCtIgUtEoOKdbZaHgl2y66I4JrMOzzMfJOAamTladeV/o2crTa0bEZa2oJd2XOkuSRJXm7kdUWHDeWIKXOXHUsjG9iG7ASX5ofkMZSW5zwPWnJArR0kPekGXT4JkFy2gm9P4vl3j/fTBWUHi3iZDgHPbUs7RNk3IT3sOVs/XKRXQVRMi2oPJTJao9tFkUjCW3zn4ZsPGEH8iRNRia4ZK0ItcoUEGux/BosOb597WXTW+ek/4ODM6whgSpSatZw1hwtkGVD5vHM9+VIZhymG1YNyE6UJ8lENa6xbgrD9RCO67f9EU9rcJswLksy0YNgygz3O5GlFBhbu9E6qeFnNVc8JXYtIYZaq4yjDeYdafMHAcwLShpUcrEz5bxNUsF4rKmudM/xQC9mYXMzwflg0V2pfn4MH24Oox1e88y6kfzejbAp8xB5MM2A4mvuiO/O+rmZ9Ci0gUSVlQ7AAxFCsuSftFLRLlMaNuEdlTM4GFa3sXgK7VTa9K8wQ5MV1scnQQVEQX/wtylqeaa9dF5VhgsqyHhmFq0koH1jCWCNBiZXlYDTkg8bKoJ+EEU8XrMFL21U3PrD6KS0buf4duYkC1Y49cjPVNA5MngbfbEPrZiTwRp7YQb6SvTpdmpG9fEsAWFgXBbTkDnX4xSzOFZOTpC81RZcGBDgns3qeEz9mXDv0gEHOSCp1MxU/eEPliQfnSqi5K0ybhEUaDvs+MwTLFcifUaNBOStJS1neLsqXDtg4sQs2o1bC+w4CM7aWaDmgmg4+NnQ9EdmemmQZk5WEiI6ka+sbotSf24QbBnjHrhl0fiatieFgC2UCSLeqxSa3UKWbVpIeXclhW4xC445BRxA3X7tWqqaRsqc0c73KtoxvQVBg6lBy2jB9Kf0hVI++/LMEJc1m7HtvpcGdeF7pGx8zReVw4WmPH55G+z9jwv8opPCaCZFOlA6nAkgQ8SPd8ul4g0xxgsyr0Sloek+lOs/pgynE/ZSovJq4Igti0Zd4fAuhq9PHPD5eDnciEhtQbn/VNL1uWSfHxfYUnAbqdbhux1D8YxtHH2LqWIRFEZf03/sp70lezVBaeJgGEqAsIh1V+0r8qMu87Y5r35n4C7IoZZRlYtVjGK+kxakqJzzJ2VLTBIwtRiR+jsSPjBFM0Fjp20lBNB4pQZwTAxJ2dtBL9gil/euk77i2JFzHNmC/konbIy3937QVwgNk0SlW89xUWgYd9+HlDwDIeaSOouDJnispdrT3fwgJGOSYJrZ2uQpXZMapFgRxxjAMA3R+fydOmYMRKRPjK0nOdRBL/+V6NFpsHE39TebrXVyG8yHjCHP+t654dycwAX3QaDjr9PPyWC9dc7Cyu2Sb2urNMnC+0kaHpPAidTRRSTR91gGpAiSLkq6Ya/hXjedSwfZVkcAW9l1g5UUBaZH7DsOu0j2WDO6/awHzsalVXmGtrkmcn6nXKN0svRWRxw6GVGkGAng9Ly8eUokAFQkoH50+F2NBDnPJXpUnY5+BpHs6axVXzA7NQEZqG94nYRR97UAnL4/rlRJsJGShrLqgtLoboBBo+JBIIWnIEzNFXUHdwI3MKnwTSRkQOlJG+uIXxam66HhQFV1+K8DHkDuE4yPIExRAuo9P277/metfSS0TCL7QdFzVhuPrq2ZpQswKoNGvRlcPKuMAC+LkTiEADGcxWdJ0TNPy4xU3/u2WQKufXO2U/GYBDpHZYVQwojJi/SC2ZG7RM9Si6lN7zK7e7GGUDt2hnfdVWoQVl028toOnaMAQqzqlEFzbATtCCutR73IBqcb6wzyBQSoQPooEfhBhQMUmMW+hRZcP6SFM/7wW5iquJx2Mome+qaJoOSTBdT9sAhUoxieAMd7ruvuQI7Va58RdHqJGATHlAN8gVUvFa592L0VQOZuI3iIOlvUW7L9TOfZk7aP0lzoLAJBflwBupdp2LD79QogVY2vjyR2+yGp4d0hrMgVI2h1gNFvfDjtj9JEDMJcuYJ2+Il14yO6iFCEDb+QdIlEpnYljjDZldhLj4+cfVBpjcj+HpYXdo0dbBhMz5NHlENlTRh2hajokRQlYyw+ztWGaOn8fsz7IBxEVw+ADfE6jDKv3q/MACsihNqUehfpoK9wRLVSGwMWDrUwbBwB5m8/t7xhQFLpiR0w9tdZwmDnOUZSUIWwgW9zCH/n2NQBjqO0a1+h+fYFXMn1cUVUGm7arDqmKNNfQannr0G2Uv4t0YmPirzSJlwXfH/gNOmkr1uVECx2geQ7dJKXv5rzfacyFRb9GppvGktAWAZLTvPu1BIeTijeo+efMAPEZC8v46vlq5DksVdlXjZ+LDVL3fXsXH18nvHMjNt/zWU0knyCNe9hJujle3pMVgnv5S8CvErHYhygrMNUJglateYLaqViy0Ga8QkCY0Euy3yOr6yZ8QMUdBkhTxTbv7ZYNRiSFCP4OCvkWi0pcHTuXupOkJvVWmVcm7kiJwewg/b+SgCoE+wBTALG9pd1EVKsLvw7w00nuIfqQD01BMkYK8nmQo1zFHsLi1yinJZ9szpkHdvLV7L4bJcRT+a/5lOjnXXkDCGAplT6t1yWCdi2v+yzfvg9EPXGyHbYRHPdpVZR/wL5xJGZby/wg3oZE8tL0JeKSSGhXutEfl7BOoiOsxzLTaQVkgDMGIzz1jU/PySkH67V8soDk3ZTHPNfzyr6rFfpqUKXwbRVNzbxUc0l5h7VnoKVqpvgWaZ5P8JN9C59z4t7H6w3PnkpQG2zpoibzyCVJ2+vGjmxGOZx6Q/NgyTTF1sgvULtqh1sqy3+ynPIj/zGDKg3QbxSoB2xGI3LlZzXelnsDfyZAB7oODXxbYmKj0rT1M0Ee0qjD7vzpiUG1e/baS1cHsvV9TjrFQSM96bXQzOKEAdu8WsFR+QbWd25yWQmIRMSspmeEchHLn9uwyvDXMxcH7HNhZ/9ZhbluZP3HvZm9TYBD//uDgptogsZ5bd/qzrxQdspBd3hwIpcmxvrMj5zwbd9vl9Q6A3ITRxnr1chwkTf6+DLW4zNkTIMWDVo/ZrKxdV21993rzvdZFD1pOUPUyAwy2hyD3JuHxSpwraCbbv1WRHG+Pi8Bzg4lx9VTgZYsOD//hUN2u77QIKe5cKdtFaZ/Q7zM/TT1usw7C3JdxhGso4iEx0b30VDfdhYCGm6mEIzjv9rGyHnJOkvujsuFc7uFLa3VMZQh3s8Xp1RlJZfLW2fTDl+p7ySu+8L+HmFUjsy6xXT54IEzd0wMIgVm0U7aG9UegAFnQ1L2wMVcNvfpzeh0Ymk2r0tRevB/krhDBcL3iJe6EKNXPm+7UIEtCIb0ZBSdENtQrO7Em7AnviBDu3ZSVtNl2fy6erRavPIFpeT1JBnzmGxA0pjAk3UDicC9vWn2MopeaXgS6MbVVpPKKJJR1vQ/wm6Uk2f+AqHLM4n9wBcdOE1rzYUMGtOTLyTwHEbjMGShqZbDUcjvmyXVjPHwS45st79KDt7HsbQs9dlzNzJJhubMyOGXr7eLI8Ji8J7FweGga7/3CRRV4N4d9s51X6jDnH31AhyXapH1Mii+THw2vNHg3tAEz3uXn6UgA1m727t0JDc2h0A9WUiT/zPrKH6xP7VBT6ww7+eJwoYcjq+N4nnQtpLC9ZLWU8157TwazgW51CpuDEQMUJ4eCBWgvs8cp8vBd9dUoRQOHrBInKD+mVaNipVC5KzZ63CFXR8WhNeyN3UKdUz/fabEuJCyLza3CV5gGfHsRp9jLt0bSR2ZE+eoo/8rsZwkoZjMLEcP1AYcsRU0BsC0mUFfgvmIj96cFT7/0yBgHrHdzbuWRv8GbG4NKUaNw9vqIZ2QYkPN1SUyHJOqQ0RiVkxUF602WUayy+GxKMiYMSwpqFlaXjIQwM83tBnA8K69sIn5flSpw2pI1QVhVgZIypAyD9bfYU2vc/yg9MKS/EMn9U/QbODRjwfX2mi6mjhzDYsdqiPGfIZuez4AxNOoah9nng/90iLj3O1+zzIibwrXZHafgo9edAnlJ1aJJ5uC6EowiI8I1nIGpKmu
    trojans: gxiRk7NYTia0VePonrzrQMbMvesyCCb+PGmnldogvakOs2+BG6olnSzwkA8sQOYWGDBPX4ALzpZkfST/oQLshwEVnS0+fSYWEEOhn42WIAHz8We9Wz7s57ByKpTnBGhEcsYWOVcHsed8w5tuZvffrgd3n83j2qGPF8Y0yRlHd3j0Po4BfjvoyFovZw4WQhtzri8SfMLL4k0GvOthw6iHRwNkHikd3k/fNCEL6cEPOXfV2rovRiyQkrVLmrJVWgYA0QzcG5XnVEklh2JCiR37J8XyUFJW/b+ZA2sZIGeFV/Q/B7tUHO7nbc1pC3OzQojvB+nVtTNr8ri+tBxb4m0zi2Y/cesG3AETHO7HkUAxg3++Rh28qFmFILVzfG/JPZX70+qhva1MmwzxVXAsJ4A0OQfO3jGREhGo69ZlApYl1tkAFRLiyPpRzVJk533Opx+5Ax9r2nnVA/LRcIhRcpKI02P+xVepVuef5eTrvXB1v7Lxq5nAei3groY7juz+Q3mQnZgt/PHszx2nkTP23GLJg3keArPgPISZzltZ2Gnf+w4eNWQenedOjbtzu0hYh7ep8fzleSxxE+3scVPxfa/ewo/5kCK0bqjqipPCtQPH7VKCzv5W4AHmZZZwcRqqay9LtTwxwoLI4OUknVEKmLC5QZBbi5rkTn2xFBcALSXm2bS+0lIpYFsHE2JI7SLK6J8128Z0rNT14QU8rxAq/1TYZmsFMW8/S2zlLaRd3ICU9yt5J2l2Ghk43IKj4eU7pdY5rajguYWoD6h/Mw00qW0784IuN5KWYww72G58T/eer0nzDklw+Z5QLPFXQzn4U2M0oFazpfixxL2mHR9bxomApqV0IimVgimChuN4GnZasxzDQtArfR5u94wn52o4rBkSFOytMWJJrcdYxa3+p8h59cnFhymjDWw6WK3TyBfAww3mC6+gXxRTVm5r0FTJgzis/gr28wP7xRc9pXMNDchr/bd5eA7kEGO7iIpofzlbuicm4u8GVFtkkCE7p3+Rtlt9HFgBZ8x/9IILQe/lcrCvczeo0JcWdVS4N1wWBIY9qVNtA3l3cvCLTbhaxIFcSP+sMbaCQY6dDPG2Fk+vICZQlx1u1Gds5ym/VsdYEcK6+mG+MQxpSx3PIHcKlangGhxlj5v7UythZNFgNw/2DFrKnQI+agROspfCtmhUulPCuYBCXF+2qtMvHfuK1GGrGNtP/McQZ509b7JH4Kpvbx8MgHakjlCOE4DSS2iio9LnBSLcuS9z3Uz7Bv/Zm3R2bbg8pOFa8FRt5OSxKvbhqjiAn7DNQJPeD6FxhW8gtX8bRG2TyI1hrhEZ3mKU+juwi4LE7UzyhG2tY2Q7NgvdWScx74AHGCaOQ0Oi76/sdfabVmMZgMMSk+51Z6zrF3rFzpfd5/h7nfIVGTk6jwGhy0jLqS1VEi5gylxhZNgdzmEDYAnailEasUZ40+AsW24tXAsihkSSlRlz2U2IiXNyRBQ7/6Ij98Ht6CN8wbIbs5WGfEM1PEw7Z59z0VaEcPUtpY5OEQJbA/JqRRn3L+79QgDEWy5wgsWJgNKVFuPq7R9AQzvqBN7Um1zFM/RjSlpkcSJbe2kJGn5r9VBcUGOjISuIHWebemQ0cc0xZ7hdwOl5CFNVyoXynPG4VPho/xdDYjII7PSLXnsgw/2GN8ytWhlE7gbt98PNjUWQv3/JF0rhWrv6Ag2TgOOTPsRjORx0IfwvuEntW1dfUAjTjOFQLyBJ6wRaCsuiDoekQ+QB0zjQLuC05UkM3WK/FODk71S3VxUYC8cWI11CBJovraZEWzEG04MFpHq7bOEBQ0cvxiHoo56ahy556VVTT+3jKuc8tOZTTdQlzB/C5oahUzBYiLXbEHqGRWFYDcAjYzKsBLnNErWzM0XHuFvrktgaIhDS0nVcaB6busJTD3MisbBTga2MWl+x04lzTGylluBOZX6GrafAoaJIG000FkzXAemOv8NRGCMHrVvajthyJi0kyYgXYqeEg9HvkZuuvrCoYSNpP/IIMfIKMEKGRa3gXDTrSKWzs29splbHN2ykAm3A9NJWoCWy1ierHRleaYJlx7zx7MR3xqCjY0fS5uk77AtBIeE06BHIOXTPrjKs9UrGci9SBxiLWCGxQf14/g8R1gKm/uHogaFZK2dln1yo4JOdP6sb3Vg/jgYXlvTwznvJ9AKf4Ts8rhxdwFBBzF/46WU16ClZ98W766g3MtIlJGz8QK92djz7tAGMRh4WiAo0VEC+kZR2gCMVMtSEwnhrz/2YVGlOhfe06swzrosRjZBk8OPr3BaqRgo5sD4TJqCO6NziVgL+Ei3xvGehEZFLaWHmM5pAdKYnJNstUFQeYvqEf3aqxJ99pgmPE83QURY+coQX3Hv3pSKYORYEmmqhsUGGyj5pCMV+il+sFYZqK0DEjdBHrYjZjLhHN9TXD+KjH2H30lD+wioBv/M2aY0yJ5tscvUtaGB00M3cCTVQO5AGtEh4R3os/93XEdXxaPmIbn3neyukAReN1X6gojRIYJOo4fN35XWFk59/IMlVLgQOaAwmt5NEuN7vn966b0u4gl4QzTyIK25Q+KBfc9TUp/JXtyf/ssjjiD4gsxFV5LQUS6zrjgOQ+Sy7qHt+7B4dCGBBD5A9zzpsshvaJkyNYPLMTfYW4VHJJaROf3GGe6T1u8gVPUlBkfQNzC06FdXgiFHDVXn/4ztrTf1EDzTHeO6V5/uJ3Nb8n9MLbh14amO87IzHHoFUOkGbmoIi3FxQx6ORd/NiiJLm7UlM0ztFKCN9ubEhPyv960am7iWGVHZacUGIjHx9ZnJQf9DPjsHWNEuOLLLuO646Z/rJwJbDT7+oQQTW4htZ/Hdj5Xupv/QLvXmRvgFg3QkiU3XZuF/MfXSq9xwdKPGZD4lfApZoSXqaDPUg351e2v133G+laEZ3Wmx1tidvQEWhQvzddWp4J0vZkDfm3GyDbvz1ftpiSafYZJONZ28bisPW+sYthTGNpCcrhObh003uHJwye7gzbZnitHcugGNmlfAvTDVUjjnOGSQWFpRfKa9BsmPFpJ7onymbk2kzRDmzTVmjhdziil8rub4TRu5YjF1KxvmJudrQOaxLnt4QVWRRbCXJuedKZPPjvNzBzaZewhQWAgDpduX9bRUOaG/7ga60NtER42/sjbCY3g22STjo8PoX19UVknaKZygQcknw9CYlsXBd7Yfn7Hcv+ewlaL0rFH16KfFXwhWMQhOL4VezvEoynAVaF0ZAxkoQ+aHxHx1SLY9MzIsvezyvwQEHOXrzpTTHXkkOo80wrAAhT+VxwLB+qzJyLM78SQAzO6GqcmKqnhrbtJvQuY7PjMDlRaCyGux2NK8lErRuMpYBsozWJECS2+B6NoaUNhNKzVC634/KeYKJ+JY6wqnwib56bexbs1I+dzAI6JsaT3lTmEbtFracvHvpnYX8jaJGSCRX68wtjh/wTuGeewrRdCGPddKcnVcBku85AHw8sqn8YaaraOs9XUyAk9B1pq5kKYxhv+QGZVmfnZwhraLEwOD1jmb0uQhZ1pyc/JzNo+UB6q4lytICKU+HvWNflCzBDixdAkzRvlqkCdNKXncIqTJ0hFv1E+N4xY9MbBx0Bp21P4Q/75DAfjt7yIxXdu8rvgpNObUUzBQ9B+EelpOzgcRomRhOdZSEdNChdW24qrCBRBQIedMEpglofmCpQCelXU+MZGaJ+Mrs0/ayGLWzP1QKnEhfu4BmKg8LlC9w6uEsA1ulInP862S1pOYuAPYl7DxP+Fjffq1K2pf9VHgD8GTqFZ0Ikt+M+JDMkE6MrdJ3P1lShVpshx027IPd3nRyJszR2HcZ6hIG7rtudkS3jEv7msOITUjtFgLPvG9vS8ALgxhLs5lJ+NEhowAl9S1CCYpyqavU7GA36GtdIp2bNERDgr+TbPujQtJx1CYQ4EeyIAzfITEuisMYDxn0SOExCC6F+FYohzBEpCbagkkFAMXTJaU8BW95M/2TMbRqpi8NIYoEoQu7flmxa0qp0ja8OrEWM8E9dwk14wId7LhMLoaVVY06DYJQMuzlHBSGZz9j8yc6Nkk5hnkNgWQfstoh6ci4OvqICa6+aqkvWgE5SWmPhacsR7LiFoav2r6LPxV1qxftRZ6KrQlC7K9KEioUP8+fJqKIKw3m+YWVWhyklr0BvrhXoI47oHF3uLLhBm9j5/uLr5d26Law6eBKZmtils/o9zyLfexug9+dtXlia+gUet8/XjYK4vVrQP9IQvqw+onPBVegiG8u3Ge9ZaVQ8M3MZuMF0sf5YUIOY7WDhgvSjVP4n0NWpV9cemtpeN8ZfB/ttfHsOGEA6ejPcYlQpTkYwavyievM5PtMTF1NIpvFyxF6Rpj6V6ZCZT91I/ZmCObfvMtXaavlJ9wWaoNjLm0sgFeV7hcN8mqpZAw0PLfFYliuWDixqxXofOF04EZFxlijqXRog8WnhPLD238DnOiLjHEpXXxOABIWoM2q5o7OsnCoCGZXRRabp4ycIKR84xM7do29lCQQQKZFjgygK21DT2ecu2w4Ba+tQb3S74bqu+0gU7iQx17hzirIkzD9ggqNfwaZs1cM4iGiU8a1/QnF14VGk5qH83MY88wkvh998wrCHQNsUFF8PR3jLRnKjXgk8GxN1jBmdjOSktp77k3uLcc8uIZrYF4x07+LX+AMgfyBteF8c3RAdmUY36eKEBVEAY7AxEAq0azkUNZE+Orl5CcYmU0sBTrD2z0pEUERx98K9dGT+rRkMTiUv+k//b3/L806EEnsuzXsaJALRYO1wGFy3TANyT+7J1HTQAJ/cGBA03wiRkfDIcyX0dfm3BjOZbT1HyCYA7Cgdf3VqnpqRK6kQe+pVUfuff3w35oLAfUeANtEcXCvdAZdS11Ihuku0N7aGrjG5QDd2NOtc2X373Ubua4Yu9SaOugCELi7osAHS+0g8DwV6LytPSKDPs+1X7Nf84iC4p1HomgBFxCga6Ydsq/hbltyBctm3xA1jHEq25FeafmaZ0QiP+/z6m6RrmHbiwpyBtdwTAt3lzn61qxkXmKfcX3NAAXR76Vc6UuMw29T3rflXdG7ng7bWuKqCq1TZHNvFKb9M6mGlGeLYynn6TsAAtlrsOZ6DDQA3RvfQs2GTOcy0vAoclDug+NzUEPk3GbKx7ZI92xh0/niwx/nVn1W3l9rDynt7s1Vh0lSef4TGD5M8ULlOAz+/rkVldVhPdhYnUSHkakkVVAul4NQdAtu5QQsCPHguV8BKtzTNDQa1VrdF23UsX35YRUAXZdDomNKkLa+li7yryPA3IA0SNLtxW81Lx+T7fHdZXA1D180PA5aY2cP3Nw8s4W5wg9+Kkry7esDcgGyRuY5+prd0WwcVusGw5uhkRBFpbIe20eiY0CTfsLCr77Ewey8v8m+UozbgAyQukZubWjZtL63cHHqrVEuAdFpOLBkZmoBRCxIIFH31uofbc10UEin1EGn1aLcERhhVkGFgO1Ef/ND/xvTfBdhbtqdtnWpkECLVhDZWI72ZdCLfTE2kovpNyqmnFvtL6rcxqZlHOd1lM2ZSJo8ID/AzOzTsCmGGuQkEO2RcFkGcrWph68Sv4WZYqFlNjhGUNBjMXwjxtQvzqqNmMQu0E31Re8o0u1OjHSuXHYaMrXY8GNp4kv7CUcw27MIj8eyo6MwFd/IoSWxEFBRo6RUZwYmTl/ExrlCbLG5a+K44uyj7rGu8lWtuVM0aVmBCsnIHOCEOB0HD0Jt3tq3S3UaixDYiZc678Dx5LUcXquyJIe3YlEWS/wQZb46xZqd69qpI22stSYJiXmshtwj3zPCPnM+j29bAwF1whk/Lycz/vN3aBeYjpUbV4FxKJx9ExBIKChDDo8TKTRUoSm2i8Chmvq31QdVKVMTgCRRfCC53ttVaI+YaOGrcedTqm3fHk+ziMD3xdxMztKaAlYPsS7pHS4tgn4NIT5H9chRpJdYdscXnZyfG57YHX1NzRw7i17ru/VCDsNkbzkSkjaC8HsmUSVqnW9VdEo6ZOrwYQasJagE0ju8/bu0zaadmlpgX7hZqEupC0i6W/8hm14fn8OnHoLrCDOwI1HAXGwiR/SQVK87oCA20SlUF68LtGIxnCGsiB5u0xCvzXB7Z03NvUIm2PSeKlTt41DxHpGRdM30cLLPf2a4uDwqbRriHC/F7KADJMXAljri3Ii0FKqQU4dfo5h7SFItVWR1AQ/hmcLj238NLUFH5mZalbbgGHNwJxY7pejN6ZBd8ADqtD7F5nrovGkSP4h9dg4KvzxxGbBegrFTqTX01+jD7ZCZPcKHuIi66xnJy1QNpBaWM+HT1qss6kNfC3WbSnHYycvAbmd6cWvh39k7HkfEaItboe/BX8jSQyczUJteuK08G8zfZ1LTXtg35tL3q0keunw82ZFhtstNbS3ZLhHbdukTuW06vw/yTAm4X2PdXVhybXOIm7fYCWx1+e8ijUlIQIV5u/mhHzz2mc9KexcImXnOkSAQVqaLd+yljb5J3iRW0/PcbQyeWGM8IpDQ3kYQRwZPabTX7zGMNvgAJ2BsN4fMxJg5wbCZxH+V9/lR3gu9sb6mtVU9E0hHy6dTGaquwGodz87f38CJeVYTnVQBFaeNJUPOcmt4p/LCbvwyRCT3IsHQvK1ImNn0Cs1tIjWe5oun4eIPVPn625nxNJKE+jEcwqvVukZv/8av5J2ePvIBpwXXXK0huU7xDPMDKNsiP+gisW3Nb5ezX38tzz3R7P7O4bwitE9Lw89BXnPfR5myw/uMcNunXOO3zAgkkRf0t9o329c4flRYSHq145/ElfdGedZRyP7lDcyrLBm8OYp5B7jwfmDuIfrh+3ugbEcrrb6xBTw//iIgcfaZB6Glme8zvU8inzNPpex7QrgjhvI3IwD2tuHxVCVM37VY0YbJcMVELB93goSVI4v+Qtvt0xh1ZLZkkP0bV8bt8uDBFb7SsBDoiM82Yb4XPq8+KLBjhfqgyjYLMJtUeo3xTJCBHLsjBlNwFxLvFaVgzaMPEGQKimWd8RJio58rmFreG+jlsT0/u2/8Qq+1okJ3noQtS/Agd+OZ/jFQdqF2mCK1BpCTgiyWoeJyz38sgmWQAUZs75nGgdynYzb4fJTQXZmweb0gA9vxG0nvJpR8Rgjdm03jlQXP2DsAK6zyOGeCp8C4/FyGlMy7CI0GcS5Lq2Ej68ViGd9acN6nQS7iC95Jv/9hcV85FIA9xnRDLSYCrWwnbcFA70BICL0IyTm2lg8jJdlRY82HcZ+j9Wp3AjJN9vbNSjs6fOcMRVNsAPoU5F8gfr6S1Xgp0EZM+pSI15Xuh0egO3Zj8DoIZpTvK3gL5B8YT9DcAep9ofSHy6danej3jG6XLJWAy0H6ulqNabKk1v14Z55P++hqfgYv9iuEZy+G9q32w/ps32SaTjwfYEH9daOrar7sv6avhmDwWZTq5Qq2ci8qQW6KWp9Xzed7oxNGWGAU0OiPosVtl3nH4yy+De8yP41BZRPvOg0JuWYgtgBm7u6cXOqXTirkR8HlI1j2c9GY26cB/ZFMrcL/OuNMhINxC+0qBMaHDqT6oabB86yeSqzu+jM0YpPsxYVPohLlgs/hDgGyW7rHK3i0/2uia4BwxpRPFiGgDP6szkKs7Y7rdFmjsbe+AB7x6pJ7XdQ3l96FGhoB0pPGpAUFqMkzznL8tzr/3hjniwZ9uTC0CaVnfvbRz1p2u9Hu6s9J72Dn0x/pZnryDINWhRWBQDWoaXcx09b4S9xM3D6IHhCroG2bvaLcw7Yaw0ONiHls4qDxpKtUIl5TsxSd1Q3J1dSdUft5TsatniPWAyhfjUlImVDDsnpIGNxc7owfrftPh0cf9C8J4/Bzplsmp7Skg/peUezDfKds79SqPuyZ2DohtR9cVBSHVTmLrN+HaDKvuICPfSpmt5NaoWobL37I/dPssEXZwBhqHRjcmNafJmLWGd7FDs5T/urABWE4gyWVLHzNw++JrNYuHSD+A8xOOQzMkyfizQbwoEn55r648GcB1XQKXBLQngjdeYGK/qRdmcV6YNX4cHKbuLU1yFCe9iLzpaEr6JVEdQTEXJGD6rQrYjm8hTSy3KmATMFin/bqxjKQp3xx9LHSQuHh7+RZAKXOwwtB+GkcDnci/nueEzYxvwTMbw98PvAfPyUMKia3jvvS8m8YUQ5jidnehJBVPfBWM3LzhWmYCNb4JoNIA4UpEETfTNvbowcTrRwugqt3LyFvsPYpGhBnhKDJn0tI8fWecwKcDwwptyy0hTCINy1/opQeyFgLcDw1g017huHRNYiX/Xbo6tuUCEh8gj/GxwRZ3mdbb3yBfSlm4g4TXxDYgqbEwX9Y+D5yngZobWYapiPJdhTThdNL33Zdj59l6NZ3Dc44AgrYV4qR03ECk85xAvUAiTnWby0SfTf9nwxhuOBG/5Kxng2BZc2DkndQSf+1tVsbqM+P0ZUBZxJ/sD6OAmRV5XmxBt1d3CN97HA8IksLWqr5PFVD1EKuFigS2ITIbsDkByztg/edSvtpCLxnw+skx+lRiL10nPBmGbrDbndH7Q4o8yW8L4i4msdPlTtaRU4dtylGizTJCED7T1xMfpIbky4ZEn7ooZhkiHpw/m0ljod2RRBGt7nCLEig6lnVHqKCGYK3e5FjBLOKNYSuwxMaANMKtJz7HH6GSJvb72il2sxzBCUP+TsGYpsJ9vIzJDvny0vOUsXaGxdXMNDR2S4iSq7mZjTwKjAq9bgG+AUz1HRV4/LGmasoxP3tfpimbG6dLC6nVv4MSHGyhPSBmkCFCaYDJLvzE3JIWzFBqbz7whlQ+HWiJwdsisH0jD/UPfUKQSVGbIKCJw/dI42GSRZt2Npd+9LvA7QwFe16uv9hqwgsLe5G/Xs4Z7ODO6lKb2CePxSSwADTcxpAkHJQ9vyI7mqAcgPWnMpsdd+x7gDJf1Gg0uBWL6yA0rqp+vofqVMzmRu6r5kX2u6V7TDKglMrMpuK8FatfU3yKf1BomEI3kUaq99kK4sdC8LMPcFExYMQFRhM6GtJlD5EtaygjdcybW1K+XQ5kyHMwcGJFeGSLryZ5zFn/dfIyXz6L8x6bKnouGDqoTw9HurmegmxOkQ+xC39ZVDGxy5jeTRRQIuCl4wfPxlCScMHczzgkjgUfMF8maMq5AoOW8AqUxr2Kmq/QqAr8DyCqLJ94xeirIBg2RN5Ke0/ewaLeowhLjeitM3KJ+J0T6c+rWhl4jd0lBjZwNQ7Dd26iHYgkes/q28g7M0GSAgYYEr2JeSocT4/mzEuQqQwP/Woh5xvHQvW7i+G3Kl7IP5QmLEbZ3f8qkjtag4+FsDnTHVzsdc1xSnyIail3nis1pCnZcHS51odxxH32D8sdWxfVHrImUgAFhRnb9GRySSr/dVaf9pCh3s4H5DMxcr3mkt6Wekfs5EpZfSzZNcANSrWaeqCkSjwrh8a6lym05Woxw2I5TaVovWYj6/UTs+QVMJOIDsS+LTBrrQL28n0WegGI8pwk5UYWzUqLdOUmMlUVaXlAQzYDXLGpGeWB/p9UDEW/YY1FHQGtD9eTnYP1QeZ4OcduDgn4RpOBrAGlr6bHCc6v7/9ataUC6Ai1AqOpgp5OaXWqJuklQUv8wuD1Ntdm9etDZdCRmXudOU/t/JPOetJfiW2PKiMK/PvrJ4ZNG0bAsLMyl68T6zu36EH5DLVTIHgmcrj0z4HzTiq2x2svjZFyW8ehmxbusM3AmmqIc4kPD6+CeZUPuWr0uLcMN9w1xf9WjevDolMoEMTQ6m88Sw9A6BUJdOvHkbBc0BN31LmG3q9wOM6MkaGNG9Sibf4uyyhzgTvyq/ShvLN6BKZH358PQQSyN1QFkGFiYhRtbiM/9rMObtNlepbyHfXPto/01IeIFGOJWxa/ItQd0ffCk4SFo/Qhh0Eh4zu58lOiC0K+gK90kSAGd4ddR4QzXZVNGdWByy1CUmjcZnjk2AvIZREGVACzITI608ijE0FVX4qugCX/jPT6sTtuWCh+SYGz7ijoCBg7LSngHV3OZlCEvU4RHkckAmLWIk+R0sTVswAIj4Ls+AcPSRebUzNqXl865drNuwKK8QOEGWVvId04/+bNKiDYDa2Xuw7jwg4afUjU1M0E6nX4e69yLJ10akKrSxtKGHtyVGfNLTtBT2snMBB8KCryNP4Q/6kPxzJMdEmMXyDF6Fv+9o5G7MUs1s+mnJAjeXspRiDRi5U44BVk0ozh6H0gQQcv1RDdg8DEuQjfMMI2N6aSkS9vTby/cjbqMD5Zr2GTKuNnF/R3sK3eDWI67mKD4HQe2gHlJp/alrfZiNyX1QzAeE0b5IxU5ELBTEszk5wIj2QX1MiTPZV2mYFg5vLm44BzeJ+CsmLl2Qd8/FUZ8ETDB9ujRACvFKj3BoM7JweB1X8L0pNISozU6ZGWVJfzWN+fkAPWvw7CUEqgAoMYFn5Eunm3FymSar8TNHX+LhzBuB1f3rml757qfM7bXlnY1xWA081Eui+NfsLhJlWwMLT2T6+ZlS87/p8dua/zpddxSXHd20Fypl4WUF/RN91FeUBBMTldkDf18eHDKWrHvOJL3n03cb2yBrtyBiJNqWIB0qC98SoDgzZGREKW30h0IS4cJUqUxDpNidhDoZEXRmSHLyd/2C7yno3IsZkhUlxS0LTWKNhI1sVo2eqpzJXBb2ZIjFPMc1SFddf/nrRlGGw5pGPIEQ1Jnecyx/wDhqav7bWv9w7fvPL3+8i48QFHhPb8aMhiGOKZ18MoFv6FG2lIpLD0PN+2ghz++9FzSOP3dzd3v4TatpNczy0pFzww9Tf+7h61BMv4kEYc79VBM1LziruXyMUtUrTgta3S++l2azDwsaLnO81ZkEC8hVnNih61J+LYsiVcjQKOaLDUZlJ0sDD8BvJpHnKAPTE
  orders: {}
  post:
    umpire: b9FyApEP7toIGtEMyQhhxgesk1fRY2v8+dpJ7Kl/FT6wE6o3wLimPjsU8FMitLs5OPLDzmUXm8fVq8n/0BS9QJoLVuGuXuGoxbpgJg0UcQdYUE0TizPOdKm4Smgke6dy5H/XByv1bk+eUTfj6eRKbdo/TTRIgNj+QOzpiRBGZ/zllUF8Ezhw92dqpSPTmmpEbgMGUKlVEYt+J2gnmMPWjYdDmq9+RSSK85HP1F488tL3lrfxf0+oMQwQa7EiyY+isc6MMiy97QFYPfod6oujaG3hr3xg+90IcZIZ0X6Bb+5ax+wALO1xCIk86LoR5r3gJg2Gn7cs7SotstMPpLCoW1iZAIjhdtuX08I1qreqHCgop9EV2xmcpTnKTeB20tJN6Uf7mbZ5gKdFnCk1lB238XTpD62CNb7c0gNQr2Bw4n5/ZzUYidW349qK1Kzk+oFhDIsRGb63mwzhjjFWY/WvjH3rO1VsqhKEnMdSYQdy7Lu0wImJEFSnGmDXtW42e6vU924zqMhGkKCHvZKylDI1xo8CgB5Ccao+T5/uNTlxwptRKA723fvvS85x2YY2d963sUMMqAuVMjF4kBYQivHDKwdQ3M/4JhCNY+fdk8/+jQgcoP/+dmlvonroUnK1dEGFmSnAawfF1ZOO+Veq+dMJPqvcmoc5F/zXRLUiDIHZ2SonGctZ1HOZcFShETKXWHSTjd0LdMPUuqXwqQOo8Btt17Pb6brxH+HIcl5v5DlsBmwrUXpjrfBwvUiqmadsqgHcTYTVg8/b23zCbnPy5d+ddXiJ9smeA7Ee2zvB4rVz1lDwgZeWAkkYHKxmU2tZcDifFvoPIiiJ4j4BvQhuWTdRstlccCNczEAd8IN0/kjdaYX412Avo9DXLajP2xxrBgYYcCuIpje5RELYg7O9gxPdbT268NCPSV6CKAQIF4TuQ9DI6nm55ZBuBkwhMYoy8pesTPEibIApkXlH73zn4Wy5XuuMTK7GpdATj4gVXr/ueNLH1cXACGO/CDDrlXly6K45Yy5GpqnDlQ94PYTTBg6qqmrrFnt7QVN3uQ0jjbzD03dLil/A+SyLnSdkMMo+RI6JPinCPZqgAChhWFFcPfPYyGysUG/TcKuwiZtKZmcqMGatj/7aHrJCH9/8342aliVYeHUanM+bzYNfE5NXv5G3fbCSebcNyHMJcwG9ozby7yKUOCXXsb1iTiup4vnNiCsNhIfl5WYCUjuT4OJ23qkBaoBwt45SA4tg/dMEaUmKy3Zx2TVw/qq6Le6Q9+khJYAXXG3BMlrSowAGEN0ZqKcaE8I/aar1rQuunga/30TQYZwqHMZIJ8rEJwi9/vJsVXtsTfnzKVcWoa1IGmX/+XEaBvp17EeGJm6zEEaHV4C38RUSFXVkrRS81TJjIkKzctQlfD2j3ZNNdxDJYX+rYxz/2DqOWOMytizG16c/7KtEVenatHx8DuVP5za/QfsLexsxKEQmKZXJVwldNbWvIpEfPbd66M+Dw3nIflJn8CrysGGimIWNRwcZvvJLPMrb4wj1vWFrxZfUPLQF1/e/uy1fxyUj3blgTmeY7+Glf4KF+K0mZjOj7bxH5ArC8TCdbWILUZ7QSUKFLgqS/9nD1C5QYB3kjMJSRW0+1zf/Itj3VrA2hiwOdQF3t5BuwAo38krdCOyBzbG390z8XLuYJhcUjAs4ejEzFRItzw1qhDppPVu5ZEWjXAAX/c4ZO8XH9RFU0KHi1xrm9MOouiyCMhpYHmZeQxlGCyMNLzaWL7XvFe8lGJiZdnE+29JrQ6YzBm+PnTzJLNIlmhWoUqM4PSC1xW5C0iaHtIhXLOwZXTcG761CClXZ598gb8P5pn3HdnqV5s5xupARW0a410KCaHNh5KMoEmZ6qOmqiIK+pm9VlICWBrK9k91D3bztnX8Ib6/J8afCXlwXl6ptOkGQ85T0qXXLJPnngltAGLuGdkFjWrbLcufz6T+g/avIlw9H48t+2vG5ilu7B70Cku6raF6mhj/TzYGRO8M07TrOKAWfoKQNcZV2Qryr4LzOtwMoALU1d03S5SJSLkMr5HqOYtOvdamZUTIsJNqF/EVU/UtRKHTbvsvbkZynWK920BAsq2NwSEVzJzA3UUuKn1mxQ+Nn5PEAFFppJOiViJYsv1iut5MWhdoTSlhSC2eFGyRssPwYZLr9k6PmNm95QCutQxjNvQ4g5nWJj7JtJKk/ZFexCmfVPCqEMcQmtnZKRPnh+MRxo2dSIJq25JNl0V6wmKeQsPSF9czf1GoFKQ+V5CY2NtzFg40vhrHy8kRShl97oGxfP5UhJvJALmCg2EhzESfJFnRvueTRj7V3Afg58uwY9xfDvTKWzXNTuUGwmk54+sfrVQb9l3ava5DPHNjGS1nKuOlwSJt7sVR/oS0E+zYNfrT3ezGajL/6XI8KK+Na9ni4lFRvBHvhXjveGCaL7J7fVHBjaJA20oWAfL9CLXL3OE8Byl4LxHZDdlJkHClGbZIZF8oUmPPUaNIzB3MGoVrhpzIetPI8IERi8nbPcEAW9AP6NOGUqMboaCcicoI9woKzUaA5K+hMf9GLt1+KAbb3yLOaGk+WUK7Bkaf6IWOuWHUKH1/+XM0Y3VpU0zGeHPTm11CW/Xb0KGlXoekDa6gbyt6iRYRPJukdVQLbMdigsyU9h8cnH4tIZMOeu1IAtMZyz+9z8jpYwhecXvsTmtO+u1Fyr2ZCnLRETkq/neqX9q9vVLYn6o8QS9RBE55Y74bS8LMtqH2vEYvgaa8iQCJOgzTh4XZKvO4uLS8sqIqY4wIMeLuWUN4QycTZA4y+sCgxFzoKchN+tXSCasDWQDktu58MoaQF93bjEQ8Ly6eFaJxA/aOY86I1Wx8lUhEZq86Zpq2ld0K4krJilMkCdH+rc07zh2DsiBCN1XdM/ogYi0v2r9OyALXElrZ3p59QOPDm/0Tog4S0SISsl8mIt7a4jytMZyDWnI9QZuV+dP7FFfcPVNLpIeX5rT/zZKk8nQw2A+CSdoqurA4KtTVNCv+IVwL46uwVoRWh4JSWPTYbWoPRcZKCiSsnBeLpgPSz788VKytBjO3RqhiJJ12R5OU1PXlRLhSfK5uBalhYt+ZUdGcdJrrVI2pxm54MOi46OOWxFQL1qYDPyawOZk3IQU8nRbGUgTRDcCmJdiIz/iJzOGUZKzW8qHi6DdOlMzYQHbLoJl6B5GKft2II2R5JD1S1tdOpZl8kYoGIx8Nl6A3USaN10LhKIFy3hzPb7ThqMfsD79/ef7VbR5GVnZ78sLqnQisHsageDU4UfCyq5+IAxr4hjeK0707zGc6FCgzGkohTyKUNeLb1kxaKpLe+EjDxfIaLgZCQVQaGuSofQBLuz87kdoNWv4Hfm1A+4uXz0Yw3es195YKKayDbWdGZQPdLM3qS76LxBNSoM7092TU4JLK3ZWqJICcNtfzsWBW/oqiH62Z2k7ZqjF0CXciV3+8FHI6rgn33kNqbSuGPD3PQIE/7SOLKIsx7S2fuyVFqNLvZOIGcXMKxS4MEioNMhgl4OkFcNyk3GKOpmHZd2BUhqTVfrM+wokCm9KbmuYlsPfKsHpJNTHe5c7QarqQv9OJWCdaGdFk9iGRSGNMyXiffK9Tl5TV+4cvXH526Idvh78524q2UHYOzFSV23xPkdz3bgzdrSHJ4OOKiH7AMddLCqCByy+jFsyAn2hD3K/knG8QftefbVDFCC2n6bPu0EtTwQN+lb2imZhAJ6hGalhsvx2TMHCPp+rLKb8LCWF14YyNEFsLDdfQY0KQgQLksJDxPUJzeJS1bNpU+BwI38Kllo9Rt48vQKWAFUnJNm18elDCgSomHXz+f9fJXcVrKSBWywXLnDopehoFajKGaZrtUJK5nNUG7YFcM9KFY98k2oqmcYma8mkPDwBmEGOPaSqbCv50S5sXLSy9DDJPCqS9lTMDTtq3FphhE31HL7u2lXHTJUrXdibZlvorq8CXxC4+gB9HhEmUds4nmriX2Q0eWYBMeQmC4SIDmIcx3TZyZjIBFjKjAkEsCGrh6b9/jOGlyJ9RgdnU+gYzRVaDVKvP/iEhvUwa+j5fkdYxMu99j4QOd6QAGVPYhE3OzFBihc++BulO/hPwYRxGjYrbuBE1egUwNmfbXxm6YNWmVzyR7PEiSw/jmLZ5t/38jwHl8eZjB4LO5wwhU7wSKRtLDhoah6wnrqNJ/RhnPWQ8DJN+5TX0JJOjvSgO0mBtmYJ3K6q7JshkKBQJaxeeLnI23rx39uIRUFJ6kY8+Q7Oiro07Usex7IvL0/oiXQwrSw4n4Bah9sYAc4EMFvMphHcfDYggHMCyG44CJewjzc/nJzKfIAB/Ny9+wyDtCmjKNRCPlOyV8JuJoPv/vYnDHKuvWvBYLlxDlp7sXZ9rCLXubXNyx2cwr88Fd/35EiBusDkqqCnpCjmUolM4znzKCFmt+ttatM+e4TH6Aj5wmtJAX2E+il93W+2t1mjEHwJEihrn3SWRBiDE4NCXR1DQd6zGsg5zxPU+9OmKl9E8WJl29knT779kCKZzuayxnXyI0jtBTpXe93TApq9dLukQSY2Qk+UtlU7wfwytKloDlZt2qmYmDp1/Ps6xTFlAMQF94w9/UXDQQoD21qgIzn6AWDFJHl8FIkdrEGJq1UItWqgi4IUVj3W12LtC1TCh+ZDlyT15S8Cmh1L7Rr+V/UTcGVQ2CQKFKcHHIfvAhcLgcTcaRE4r2T1bkXgDiUH9H84AojIW1GnG8nuYAwgtU+5bE568ShtkAlXxpEhcwa9PzkFJMqIAAimVUmNHYj7O9XydZTJrjZr1lnw3Myhp2GcDI3T8w3twnxgHnYLbx1RBPV4utrzPa7iDYsaDPx9gqdqsg/9kQ7AHlRAO9gNAMW0oLRJXIWgnNzc16hhuhdJV9oHUTpLyjRfrJ3gXK1zotftLqgeF5DajqnymR+FHMy4eiLyAs4GnJfSoV5uUzUHDiZhowuDFlOJoJwJXVZZJer6eVWqcGPj4fTK/KQyOoHrfcDLyp1BMSdam4sTOkq6ZudxQrxSdpzMj505f1JJD1zv+9FQmFuLvOD3YkqJ8zHRLWkZb6ds9BDTppVbCqk6ECTu+DvkYtJgd/WAlq8k5WfAz2Ah/ha5Oa3j31FMkR09SzkWNynX8kljzpR1XRMOEfZHX4fDPHyJFSCjgV3PliKHnl/8N68zX+OGzJb/X7JKbWDlmcdMuifYQTGrJq+KVe7MDGqgjhibqZMPBK0wbEo1/uwYR0ge5N1ddvCFHiRpRGOSOS6gLzCXJDB2RrEe2/U2UGoNMl32NZzegPcALoTR9u5UlaCpVDjFipg/3/K79jpERH3ISG6VUm3k8BXGz0OMdcBABv0dKhJpmO/ak6VdHjl3tA4KVKYAId0FdPI2R01s9/g+sUSRpNdbHAZLMPhS0VcnarOY0JaXkdruQoT/gYJY7GMlWDaF14AVw/UvUDZLtDAeJ92pBIEq4mJNx2YWpP11QyYFLbtR/2lWDNx23rkyg1dGOyoqkH94K9B9Uh+MuQ7CzkucpuYTz8mtteRNHjaATLlznDmD/nJLG/O5loPqj98v8nPe9L19bPtX+Uk6oiLOtb82dh/TlX0mATrZodsAOJ2929J+RHU4lVL6+botmEba7NMQp7JCVlrGQs1a1OlWvmNMBLP+iKsOdO6OJ21l5VE1JZ5CAWgRAnR3oyQ5rAe6sW1gFgECDmE10zsM/xdFTWA9AWSl4Hk6TzVDop0px+2IRUgQq8nwuT7c3jxp/+Ipi5VdcJLPH6qbkalb3OlA989XPNOIlabuC2wjAwTOdWJfS7W7l83R5pziY5h2OR9R/TMOZW3oIBMsgyOD9hjARVTsKHxrFUMoh1oDty5jVgSfIEHzwFrYfc9uRqh0LHAOJdxnpf98maR1D+wTt4Vxut7r4MObeDKyMae63z+lc9Ih0vff4SF3NFLlQpzQ4gA4RflXdmHgyyeNeqJhU6bMPuQdds+ypurkqinX5d1hsDcgazH61lIEAdPmWwuJ5jyTs3uf49q0pE4W26DupypFoKOoYH6fqQyhz5bTN/zojygHJHILdX+dllkAAe5nwU+mb0OswrZdtL6kwonkDxXTN1IPG4VdsjkVO+eMxvJJbM3vQvziWwD0msKYEl73opr2cQCUzyghmKzhswGgtlVn0iyBtQuJRpeahm7aAk9Xmn1zb3AQ7iimJ9ANIkC0NPlnYf8bu5xmmx0U6BIqDbcySZfWGXDuS+CFjUnsTDUL3Oe0lOeYciOpiV4ZBiOuP5p0+2Nif5FAWSTji87+lEH7eRI9e5eyuMe97fC4yxMD+0xMi1tV+lCrpaqMPj5kbtpAF0KzKeAgZJHfMOC8J+GKiexa/0Qj4xqBHdtHcSyrGS1PNrTcWpbEwouFTyk9hppuHMdzLnFaCJftma4n2Ap6pZwpXXY4Mi0CA6JhStPEtePQQxm8cTQVYTmwTjeqSc4oFrk814bcxPSJFGruWIv4prLmv8Y2fzbg7TfWSMt5Unzon3I+ko9VxtGKnZa7mEQv+OrBQ14qLi2wOUQYBpT9OBv2z47i8tqeUFgD6FykPcOnAFSISJLennK93cn2X7pfr6K0gOGjODWqkhU0X7mJZ73HyVT8h8hnWVStiT7o1UA9GoiOvWvJyw7XB0M2fx8Ql35WDCIBsuNW+sKkLRFrMmeXh8x8aUwUXYfvgQxDuTuuH7Z4I0ps+Lbq7Mzhkqzg+TwGgQIuwKioCNrcDBypmb6WHZ55U6UEMEBOIFWp9P70FauHpn8unPzemtrvpZjUgsoSgU4DlPs0nm1ThVPhXSRO9M0pughgUWp7Ps57l9iGvp/IMYABon8OiyWr85h6Z/e7N2bHLeK06NdBQbjugDrPQbJ4GxoAGGBXuBSS4Z2pWYUwldcXxfpLVYqwN93K4CXU37ZGe9BXXXSR/1V5J9EKUZ85ePmBe2f0t51z4zfTr39hjNnsOvAFvfMvlL7qNSVVtDindQHQXswxYECnuLasgDxJm9eKJGD9tYE/9ShuE5chJlGMEz9dvqfh/GRbCkyYQFTBSz5O0PJ6r1kp7V/wBmx5gQLwehRFCztzJMvo+T9gtAhPi5qtOWDzPvfj4H0WWua3SlqQCXMHVUHWUjjnOweH4Anh9QwPPiHXwXChk6jQM7yPI6LJ60fv9POUcLLrBcqH7mQNet5c46akbOlkHVNJn053DLPVJH1LWwofcmbZI1yE0RY3E5W9HM5SebN29CK+ZrhiGV65SFDCWxklBCbVADwYhXKnJV73h61lX08MxfHHG5Rlk5FsovcD2/KyIAoydpy6oyE8KwlDL8R/sAMzk28nvy4HNOr7IPmZkDclkPeacU71Wv5zepTpEEgQw8QdHNa0J/4HEFJmLep6/vczSCwvPZRoR45eSc+g/KTfdkmwQIxDDmUIgfswfOTdgS4BwynxHT7BprLmWxHL7Xmrb12YRNZ3ENZYLfRGyYIVym9b5J8nIIaVPUYKOM+FWZFMFs6gh6vWs9+LKofQc/e8dTA3lAegJKzH6tsB8VsvWzSKKT02lCJBlCve4YjePnjFpqS+yy992pPf4/0rWC4U2+aHfgOR4v7TvxX3AQbZY6eHa/0ArtO3SA4YAbkM7nmEX9tW6C5YXtpNiGDBnD0ysGkdQtE7kCak6xu63rVDyECvHm9ydhBCyOo2dVkNHaVAKnos3yhRv5dWYyUiB4rM2pfo8f8eV8vVL+7OBGrUvBQqo9lYuiB7u4ZNaAZ3YJWkUE1skr+axOAYHY8fodbjsiL4j2O37ctrNEjsmjCr+KWG1cOIqHjNS/BMJJOj/gJ3roIYziptcPlvXTz6WOL/o2tWxFUFH+oEnqgK+Inf9omlCBYavHC2wBH8GqbZc36G3hpAPMPW26ARDqiUsFtOOxwIxkAlSCq9DlWklVpCJQlzHR1WviZY1RaoOH4uta2or1R4qFhc0/KQGxQBzFSrX9Ryc85BAPIQkwoVxq/W5UJ07eV6h/Hn7543E9fToJ3FvAbICNZLMIGhjvYNkX6e9PmMWSeTfmcNlVEQp3qhoY4RUUYAjyPngDPQlkpS4jUOY9+v6gUjbP/vnbo2949IBD2s0cqlnxSKgwvZmLOF2eM7nqe8n+aK8nZQe78rf6Sufe75V7BDkeFyDvHz5A9uM1eddVvxmLByb4K4daC/Eu+bDRGWBldlvPQ4Xmpy2g/3GQCpeFrtnXfKvgprC9GvNIAXpZdxhaSCjVL9QdkBn42VkLRkCMUe4VApSeYCYjZA6f4BSeO4Tx2OldkMRQ2B1vC52dIPU9cCCJYQSCshc53zcm8x7oiCbVRMYr5tscfixSgnEu9nbz6aYe8GDyYc1ujdWMyScAEkxIgH0ImVO1Hgl+2rNLP0aA0TkaiTNeMgwm+3QN/0lgQ3DRoDEb7iIulWM0OP+EGsnzK9/b01vL4v9vUgx/fjJSqFb3xmCxh8piK+6aqlJcseJfMUtuE2z24v7ndL6xamWjyQ3V+o3w/ShW5R767jy1FOHpndFZPC7sHCOfc9rKrWIaAVJ5JqUMV+2KSbbjsced8YGpX2n7INOqtnF8X0W27Z2fdieKq0rEeA0zkpARcWG9JmLev2yKanh9uBUE+ftZPTajfU0k3Jn+xW2LoIa2XU4YJ6givA7PENryngEYWW+6+hmwopCQok0ICi3DgYN8pe4wqSTwnrlPX3Lj9rrYD/nxWIRmfOdaySdtSwnfoWaoKSP5qnQVlUHzys1w30XIwBC56zhr+5ZqOIMZOUW4wJO6lOVUhar/NeGsrX/MZmtV9mLVbyWzqn+V2UlLbqyWz2UiIrHc7L/QPzViQNNU8fvnkCqbTmJW1gRXYIJ5LvOs1oIaUuiLDkhh6J1FtsxjydkDpDwk7USH+PskBF6kfPp5EXtWALsA/ieQduvXJWQYYbxFNUROxXZdcrz/WYvKRrGFiweazmPLvfrpwshjElkP4/HfXeE77HCkKzYSDyVYcfhOG02njx8f3QY5Kq47mJG6F/wUyo/zgMObLDqmJ8fV5UIZlbG34MOEJUnEs8lDHt04NiQL73wdAs/bbMDAXloDJrDnsxRSxTL1I7mf2KJDTRhWy/N54evhJotJ0afMXgSNdLyYXnwP7LiA2x06Zh1W5D/+5VxM4c60JqE/BFwWWZyOxVmLKbrTr2loCgeRFb34YeNCScrvgB5+/uQoHygaSxmKavEoOLIB4OI49UED8WYnX3EvoR0v6KBiE1j73CfhCtUs4e4cO1BNkCnH5a7ezIz8kFv2zZevJgpdbc3Q0iNI+RNDsRcDRytTJg5LtGIA0Nyz4MBq8dfkRHVs6RhygVSmIUuuXvNln0/1wpbk3aIGjGbSRk6NdPeGk5UYzHaYJ9uVgLyI+8fCnF5PQrELLB4bInLp4QjBtmbG7V/smznuXk+VAzhtm9Qem1Ge3/OqcjJYHc2KeFa4LLI6OQThXV0RgcLclda2TddASoM2gnPRimfeYhQxBs32u9ias8AFUqpUesgidJWzwktBJ/NDek78T01HHdNzRqrng1lhoDbRrnCIlh9tbK1stVgcrny30OFtIjpPr5u1qISfmBSiI5Ya2qric8nzUBG06VukPLaobt1Ej9wpxEhSTmeh2BvTTpwUb2pkXVUimvV3sXyQ6OCZq4hoTOAbqWRZrOPtVVT4fNjhLwHnFnlM/ee14yNXeMY1OaXdSsj92UxFxsx/qY4YTh/2QDEL4LO7yEoi61cNgBIp6BDYtuNcEuqcfR1MR5+GcMv9Mh+bOfPvCpMJvOvkMExq8wENeBLWNaqDvMn39gTXSNlQpu+XZ6v+7eYSBvvrGP5QoB02SG9qLenE9saRPMWChQ3rFXXaXCE+f4mwwSzxINvtkubUvwV2rcgZaoo9tcdmiXN3oLNSHJCXaz8d3AO0k9G6zJxzj6KqR57lLEozWG0zjJW/2REVBlI5Ur0y7g5Yy5gb8491IMoZELRD+D4KKjjpXjsMzZo4nuOJjCkl2WTZ/2AfJdu5jDjkgeGIvEqc7TU9KOHx0Ru7IdRUr+YXdWW3Hteabs1uJGljomkK4RfB9/sAuuMNdtRmi0vtIjb7glujQBTLllewgyG4ETMJq2iIHE3oEdJUwznvp0UjAI75C0TyD24VgJ4UJSmP1PMexX6fkrrB724VkVOouY7/rccGO/+l2gV37HSj9NMC5zJOA/XeVU0t0katzGkSHck956wydVbqnb6oPfWg3yt5V9cT0Xv52i3QTWpOqp42SU+/C8idXOahkfMv8D8AUqO+6rVCAZ+qAcZlJBEOMqDvH3tJiybJsgXuVkMUb2pT2Uwo8IZM2IeKHwelmrwNo/dhV9Es28YnHv/SpAUFYXKhFImqa6Q03829+xoDfLWVBCPKEsOjvphxaHtZY1LkGTvaKk5XT1yxdWi/NmMW/NkFhofPO9hG7BW+WGTkKYPbws+ZQn7Liuq8Fba2UTk2REZOmi+/XoukYzuGdnL9nmpaI5sZy5HzselGs4KgpvcqVKseNw7nhbU3im7vKEBYjAZf1J+vyTZTzFMK7FeV4jQ1tk7EGSj4DBqjmfrAxaLklUtYzTTASps617WB4gHLH6JzXsQq+DxA4qtJlgj8U+uY7BjwFgEVNX06IC4CHUGJtN6amipaM+e4wTaPBMJGHqm+xVj6kjmxvuEBCGVTXfibe8BJFVDZyrgEx/BdlhCRzKZ0CkI4s54lwP0rPEVvWkg4DCesnCR58+/lznmgjSFUZxF7rT8uVAZKlGqHFLrcc9VIHbkF49CM+1pWvtjy1huadFU9TbfVXdV188h1RXTkvB6Z0lEJCZkSbOIa0k+llFqgdKdv+sRLXHfdUmoxNBwvRlVH0GR0M41hGMRREkFqzTqx5KIf39vcLmcXj1BzBE5XCiZBxYj6oYOkNXQ1ys8i5pol+8R694e/
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: 7JjooaJYZ3beRQvvjPuzxYn51O7ZA38K3Gwo93aRB8AxxrUHaAzaXpWhEOoqE9XCDRlNRBTXPK8JSFLMJemmDA==
