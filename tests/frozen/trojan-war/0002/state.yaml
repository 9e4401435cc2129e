format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 2
previous: 523cbb35802a97fa8554e8c566ac2c8d2db6ec4e65c94eec6221f8622c65fb47
kind: play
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
orders:
  greeks: {digest: 489daedcdc35bd9c20432948f6d8142a05ca3e8de919cd76b01939fb4e4a4b9b}
amendments: {}
dice:
  seeds: {umpire: fee1b97f687670df85d6149617db008ed4da09226793de2c99a3a3f969fa2c30}
  next: {umpire: 861d0338fa48bed6606f14bd56c99735328dc0efed6e54b6a44565c446d89b0d}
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
  greeks: {name: Greek player, codes_used: 1}
  trojans: {name: Trojan player, codes_used: 1}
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
    greeks: rOm4r3ijMEr9E4iZLS/eSUJoYGNBkMVASy5S3hKsv1feCvjZL0hbN/UQA5Xw9n8YULkNhKN1GsrkHxu76Z95BnGSowALcMp2vEwvgcSoI5HYXfr5ZCeApgH357k9vjG6EUd2KLgqxYh+v2AZprYWW+zzD9Quu0YjPg8BoQKWELykPjlNChnN+muowmtrsmM8ngpMzh1+wI02wlwWwf7t2Cw+YGVizg6jn6119tqBQXZ06cyq2XA+sU7Q8+LWXnLYj3ib7auZZ7TT/yrOAgfEXM4UlLF7I79hQp/2gC9kYIufe9q7g27ty5pSkcRONpZVhkd9J7MSbdFMK0S/P3dnNjY+WTsmDr2GnmYQ5ANfCE9V+NTkpPcRx6hDGjmM5DaLk9fOpiSYUTYm7zu1i4+K9ZKFPBpUe9pCL4hbommrNcVyZA0xsZhzC1p9kOHkzwu+xbv9XCpp7npK8iLfOHWq08JLGDhDdORYTJTmp3cc58euaNDEUY3hAdf4m1TuFdQEVC1JrlTJWYRr2/5SN/iUZuoNkr9bizqnC9xZvsE4BOfPWWZtXl+51h/RWq985LvsIUvrsxv2ofY5J11QzGtyIDzWrh3+jzzcN6VmGOvIJ5AuEYreuZFAF653BAaeT/9iQP8Emw4/44NzfgHtLzDKVyeYLleuAtQhQ5CpITluKXeqTVzKX78UatMnl/SOelntVa471S/HwvH8imx0mkae09b7mRQ2gugIlibGlUn03Yb4O88K/dwUXqUc+BurkCFEtrxyOIseYNLBCiaFQmSLV/E34M5HZ/8UV1CYh3t+me7UcYgGZeegfmBjfretzRj9qPPUz/2a817Cco5E9IzJxw6BPwBxZM8UTGvNnMcMJdouGPhEzL7qwxgAb8CJQ6JMZEjDTVPd9ldDVQfJ9+8c7PERSTIkh9+ssGKjG3S1hV/UdqV3jZMz/KMOF8X6E3Uz09kEX/sU3kBGLAI3hQwBeIM0EsQDKKWleU0LsESYmR2X1xDvcfG/wEGH+znAyBqQCNPCypMqSwlZQIRVexKwaaEioFVWN4YoGtyAF4GfOKhwr25Ha5L3T6vwREm9VJ7Ld/06b8PGfd2Zw6pIfFT38S+1ydaeignMlV2wFjykPR1d8Yl4V+SbMSIuXxDfcd+1uGPmrkv9D3S8T93AYVhF+CLLxOhQOH1xn9N4B15VCBX2Pj0Bl8/aqtqpTYWfkOOm7Ms/P4e2i4kKjDFX4Bd848gCyjf9JKu2FoWE1zqZGof/VcR3ZBfR3i0haJGDp6cZWk9W9Ss5gUKlrG2JmADQYC6ljYILryPxNb7oswhxcqJ4LHT+2NK0Ia7kJUT52bhtS9hOUXESAoWzlCRnex4gN5bejfmWyNuBjHrtB0GDl+ENoVPdEkX0hOWL7N55iNXTF7X469ovt9WHRgflx8vIcS0IwF+cSC1l7ue1QmqPvuqbuwixhUeNpomzWbEdgLDXBcz7MpwRdnumcYRj6q5T17Lssri3KDORWnYkXH+YtitZ+MR+u6tGinJrk5Y7W5SJ/Z/wzI+QeMEj86l9GZ7ZfChGOH93iCflGu4JKnSm1w8D1VoeQwSzoe63FwqHWaNHFFi+RyYtoA+ylITD2Hg4BciPPWAcI5VmfDpL8A3cFYZOi74GYUIPABlsYX/twKizrAFm9xyz/lF9pqed4mxsPA/+ONdOTq8/QLkwYLotaydZPLVhhpmSNj8kggdRn/rtApw5yBm2cxv7j479QqbIN5oqEpxvXkH4etHnx3hcaU5kF6K96LVtP1Pn4H8KUKRsC29SRkq3noKtjxr1pyA29G9MORquDMrJSLFlbQR9BsT2ZxdmaMMMTXVogXpUqckjPnnrjk8hOp6bQ8XUEsGoLEQLzT1GZH9X/lblgzzoSUw7QxXp/wdcbyr9P/1QlWI9eva19jD1u4CVDcgvJG7tz1Ax08wPV8Bim2BFBilVZ9gGVnWXsVvoLBsc3xdG6KVwx8znXa+QRZiFvhgsMVQXjGvAy+qRo5+YCvKmvoj3JVGfgYliFpK7byPe55uQ/Mbs28yTIdL94ffFMxYud3Cque0UAyUPSh/naQOUUiXRtZLO2Ly7wUg6LtHqBD0i/b7USXj2Y6ArZFiKx4QF//6ANHEsazhq6B+gmBKQyzputvpbUbrgI561sZ5Rv5Vn9XGXkgx+ycjXj4XRYgu5Brk5MCoeOIJaAQ+FDV9irPCiTYX8Ro5KEfbhEwr6UsnS6L4ib3MRv/YKwwNcSHRNvIEBID1mgBc7VpmOuczgfaqxn+iiXAc1VGSebODKgKhftDF5nIRGfzxErXsMR4LGdKExeV4NhRpVyoPSEn+ZSjF68lxOx0KmTof2x9CpDvR//pBYWk66cRqrPYD+1PBsqiIiAkwOqnYz7AVCOxk/9Gbwe0TrK8EEcU5NjGPrebGeLVOv0vGcusRJlVWkUUMLQdQI0xMg78yeyCJ9Epqk8vWFLfZ5LK2OMLxRs+hlt17H14KG2nF8SdfMagQ7N6oM9nh9ZHIawgji8H43E6bCsguYUsvR7zgZF4bqYaH/0Twkc3ru+KupSV8DmuZ9/QbXayiTwq/YdgJzhV9FKeWgXwKwJg9TaIKkH5twh6i8/P+xq4Iv3FmprIVymPdLAihoOHmSR7sCu+vv5zkC6YKt0Rtjour6qYRnJMMMdI1vi8jtBhxVkaR+hpNMm+jrSyL78jNmkASPwbZ9wDBIzReRhbkiTgfMATcZhhd6WG2Ugycq1tE6kBFeqZF9WFAUFBzkdp9DlTZTCtMYWCg9JRe8Uw17YmiykZhcGol1UcZPeOV7rycYyALMUQ3aHIEy7K5fKCuToz+nEcrmB6ttBDAgThFYqEGHUGnXuC+5UBgeO+HpJTo66VuYidRUcmnBeEFTs+NYoAYfoUGpxYXcsC3e8shJu5DO1qeXuMx9jHkffDHvK/FmNQbNteNrbHFAZ2BO7dI80ShxoWs/1KUhjBYP1b/ExCf0AbyovN0RCD0W8Z/QMN0FdgfNZlYnqLSq24GiuuQCf3IJvQpUfOA2hP6eIGGDLI1xMV6woHe7v/Ay/wKNZrHbvIfYh3BbvN5ZKh0J548BgZ7kcV2FiJP0A/y+knJt9ktzyaip0WuNVaOfoVJk/12oCVC29BJOSaA0gCsrQiO2mneUYmjqZHQscFtZzgWHRfCcZ8MySp/yekcgDHMh9s/c04eW/hoB++uBP0vHU54tzARHgz0o7S7u4/Du8M+NROkVBQI1e8ikUxAXowL9h0jyNUWYKx8tK6fbkEOqstfaRkr9UefQtEdPbNg4nQjkG0agMBOLwKtJEPcQ+3L16CXtwRc6HeCtDlpUf696LkAIRPA2X6m45bUGweJ90IPuWnKVJD4LCFa33MpE0u6reqjoipibldylgazW6ghTxrA9hNRXNPslyYZtOwn8Ii4JLaRwI+0IcIG9jCHa0wrh8SbvZPI0lddHsOBMV0ZD3WGRCWnFIKbNtMM1TcXgvae0rOimHSTY8gD8DDHMvn3zkxq0je2UMQh3eYzWE3oeH1mweIAHbdxXBGM9c0UUnJkirqfpLOm1iF5qBH65CKl26fHUr7/3ngLkWtiQHFXPnclRSW588MGfeCNcmWksNxWvNd98tMH07Cpmj+0giV2BTHehfac67Vk6az4cS7Xj2S+dIVH/Xddzh/wsrVI+Oh1YKtex3VpDmkHHosEKlQPvmbYhXTkegyg/vIR6HyCFsOAvNh0W++h1vog8atCN485qCuDvWBz2BIb9i6lydi1FcWVGmAa/4Di/NHIlp5Cf71baIn//dqA1oD0c+KJGVLCEi8UE6CvjJmLMiJpIGtnMVLn4IqaC4pOpDDsDpg+tHEnm8se8kIZaI40qVCGNUnC1dc0iIcNXHvhGudS2f6aX8C6Ovk629HgYvKdtTedG0MWxTK3gzpoKxPMQlrlZATf/yEgi/KWeFCfNm6bMkto+KffpR0dXBkPKr0CP0ZlG5XRXJ9PHp6NQ+C7J10z0m4Ba+NiFwlWNqVkYXTGbGpCiZeJrKg2iD1Yk4bQsOLpJ9XMLTuR5oi7BM8gcy6SLMpzFiu8UNOZtuPnv8O2irQBWM7E95nPr5o+CmHMweiAWvljeZlvKoXs9Fr46S9ZvlsCc8lxlDkxxgOXnh5E/TQMp6sTfORUEUoYadxb2gny6wa0TDwY7ndiDewVqBKfoxKXwrD0k5I9qGD2dnNaKk3nN2OzpZxZ482Hl6PQnSDxRw8bDxQGnO2l+YBsjpwAMAYktPT7tNGtQ9pZbHo0Bsf6cd1uqyC0/YYk4V3CjtOeH/uQ5RCbokJwlhoFV1vFlBkIGB4YZqghPjZI3qT1jLbVGYFawx44oFTeiuD5Vt+R+jRp/Fuy+vacygp9ITUGTI4MuI5WjzE/aM7WLEatzu6lfNEkNHGhLsNLh+V86EHOdFk2MPSANw/v3wVR/HC5cc+aNvuaHoiwQHeJqjdpc1sUaNcxDyFD9cw5ksrWK7SLIs774b8nFS3o9c4pzk0+L8N65BA+OlOFAlmXdJSNx8nSijVtz7KT7Ib85QztMnxwFtT9aBaLf4sOggMtLq7NPtQrSXmMEQtspHUMOcc8HI02OQSmwQNHZNDPDxzJwmmVtahGyASRw97fOx5f04eNP9H1ivOtCxwjFh6oqDIxFB/52D3hEIkvNL642d8TPGltVuyyjbjzH/NS9yB3DwRlxe35Hzcq7uQ/OrnXnvrCs0rPR8u5aVc+oSNrcxWOfxHKDQGKudY9BLggdCGFD6+150OfgFExt8yzfRlsN8iq/swAYK8OD4lS/zIHJbVaqZqwNL+I07dnng2WqaSheyX/OlYXVmqSWy54rYwrslWJPw5592P4kmti1xuzK14HX+GClw7dzg0csk0Yc2XokhxW75NBuStQhFwlQmUmm4J69bGZgYbUYFyk+wKYEAFTsPEEjQZ+V+Koo27vFC6JMeCegpPuuiOcJ4O3cmD8vJ7xxxnSwKs8PxQtiyO0CTnLNIWod7V7KRyVVK13r9xb1qdc8griXhj4u3SFfp8vY2dm9zNcVF4YoJfLbeIThn4mxGsl0hxG4f5oNcjwmqQiBjM1wMbyIJU3fR/nVPBc7JnYS0avZEKIowCNmjf0oUDtcs+fGASeDag9Fjw/F+Np1N2yc9pgG4cdGWIXfZaqN/+J670pDaResf7Zflcm7rTzd+xLQJEG/hj87odvyynmUoNXxtP+w4faEF5HzleQZxCdOEdWA/1tQjwUEzxmBrCa6cslPSu3wzZuRV004BYP6nWiBywnzOKLTDv5ojLvDDO8ki9YpDd9vWEyjQDrXqkeHXhKcuLP3c9JHI355F/y/r5eq5YnYDqzReNczMwcqrtuR8XiVr+z0IO8mKQS55FIvQyjBa0rF11+HkGyWoqLVQrWfS/tz3yaDN+wgYC8Led99ESGBgYp0ozfHuUmuQP/PV9LD+U/UHABBoTaGovTCVuSnxZ3ZKZ59+2Oq7EatqbPgCAqPRhuQOhlBugeHqNLorxmit7dLhhf9qg+f38v3MsP4F0q7bxmhYWgk8Lo77eaZdftv5xW01NEFyZxxO/qh6GdPjhkRmhve7VzaWsmEq73gSKVPv3ttGMKAgY5IVjjcGEQbr8GAeimtzSwvgIckSXldZJSSnaIretphQQfetLJHaB6ThkWB1C+DwIbCHNkYIXTxthtvclVpjCFoTr/ceTGOC4u3Lme+iz+PM0xidvRttBCvSDR4F4NgMeRm+rkgUd1XUVF4jRmdM9AAJ8c319KltTXGTrjCMn8GFh8s8Zl1otigaj6kd+opf2JuSkmmc0D95EEI2wNqYi+I+IHF/eiySxArqT4ISDnEQk5RT+m4hjSM3Pn/8LPb6UYwmmLCrsr/pUkXxMg5AIcIBIy47Jx6ULuG08htQT+golmGkUaKpBpM/ef/VjiSwScUBGRRiQfJCN3/YUkThQZ0ar/0rYtY9L8x40SKy/oehyIwLnegs36c2EWADzdeVEMBuut/pTxClXKmb8BWmUoacbwEKOkOF1iv0lCdQsYYBBC0KOvcgCCa3M82SEGk4o5pySvq0BxbrD0AigSSxXt0tW78hgYzS7YiUK0Z1jslSzZP9hXA1qAjtjdh2s9jzT/GHJV1J/HX0bPNbEnUY5Sp2nDyi9ivCmjlAgzl906eDc3YEgqgq/XnxxFgQK0wmQTTHtKdg8XcrLjDqTbjA4jncS2E9Qu+rAjZB04X08RUSc4moe/JXk1pQ2HCT/klgz7G3pwkXKzJ+4XUKzDVbfe+0F+2m4LzCE6Gw9X1v/x3v/7uUHPCqKUaLKyeFXq/QQZCo9x+aAlQ2rPo/ktLH80OJw9BRBfvOtb2Q1NE8GAiy+VHm4KJRQABn+m27VJpcum7AGQdhWQLZ3UuIepkiWsIAD/MnePv/gqJUDGPuEqxDnvu3dwHP9JixkNAoJQJYgMmw5+5xQGHfKbRa0++TtY7ESEZ1to4xboJ981bOeW+/gXF1A6VdYGl7CxSkSOiMHV+RjQIi6qNKDl+JFSYCcYAhY5MzJikRIOUUVKFKbUG7ENh6/lVYGzeXhLS5dni5iUR1+kl0RmXCXT3sCzF4qZmrfg8OBDuetLIW19GlHNTF+bZY4hfo4Kyg2aRShi7PvEkQIMtR7xjrrTsL1+a/myD/b73XAlaK7uLedyWt8wxkwAe/rXJjcf5aDyV2TJLp9oUwQux3b9Fyhd5gYW10HQtm5b3rtO48/+sqLllKGn5xpB3EiKSOgoi+3pp7Ts/VejfUoy5gWaknSGXy1mlKw7x4DQa67E/K4jb/GIeTnArV7UvjdMks/gZd0dc6zD06e11lkJT23M2dfxQ17DEkMieDMP5IMDhr48gMhxnqVTHxjuZiUOpptl3CWg/kjw3u2UcOfY21rdcCV35YtWrgfpSc8D5/r+mjjmCniZMU4X2lVXYn9xlqBxSvYUrIJ2u4Q0MzYmki8XEqYdQRmgPJoLFiW2uNJP7uOpW790AdITq9Ws0klvpAt7aChjKfpeMVzqQLBSWP76KOGjzpxqiwk+boi5oJz87GRfELUFGAelBLwDqewqsPMO4zy/E/huyq65zmoMdOzFvaQO/8ETz7Yw/83TMSNa0qv4/0suokkcY121TmjfhhjMrmODsPuB1cD0elF5FB9oAiMXdk11vbbpWuqSBoBoHkiPnM4jC5JrKVTVr3pLx2FWSEHfJWehKUMc6OMx2CkNWYbP7VDhf8/2T94RD9mVmhBzqzbAMuMcJ+OuOeFuz+hgmMbK2CotMMQzRaprIPNT5ekBpA0eDg8pDZ1Q+puGIctk+mJ9FNz1XrY2TMGb3ZqPxW2ceAlqX86dQSjJ1X3Z8lP7gAd4hoysqKRbYn271ixHBJVCWL9cU3BqcvBCF7WgsDB6WOMSnVmw3JX0fSRTj87BhFKs4v5a+5e/JJM1kygj5zc3dIQl3KTD3KJWH31LbHD9Iyu+DK84uElH2dgUi7h2frrmP1QLK125iXVer6GziKnHkTNB+8Yxaj+guIVg+6E5DbCtjeFUuIUXVYS16kblBX6AlnlHG1Mj9BKLMBaXsXMaVBmQSxjixr1eid9nGxy8pblb7MzoWueUEoNjf0o4v4FEIPIzqw9yIquud9Z/V64vpThAJNuCG/nvHSxDoS1BYRbnDRb/kPVbjUJezCApjeiB3+tdBjY6QopY+l37Pjd1PuGgkR3SZQhfN0P4r2OVWIXjJb18Y5lTAaS1Qh7lgeOmCM6ri6V9LQZC4X9lJ/BSdqVE9BusgxDS0RGGilPmLlzqvMcDnVu/ezEKeKmE/oJeCJRS7ryM4QTFwVpvqTg+sf+okLRKnn438wqNVgHvn8V2QYAEj9sZk0m2tyBGig4thoL2J6DG+1Dp790dRqFv6ywtz8s1MAq+rSmKjADfecrCbXEaIJMGlFHzi1Qv82eKYcF+KxiXLKQgMFbLl7udE5wF0zafSGLzBIypo+lg9h3lx20Qpz7x0jgbiQx5o0RuSz2+t/4nQEEQc/9t3w2AfAwk4L5tv6ol2xUVg8SkFuuaSUya3rPYJLJF4VR4Y0KA3khA36FKTMzYWVQfQbj+0A/X0FWRkOLF/Mz1eHeSUDivGFdJh3kdc93pV2QBBFflVKeZrahFnvGJidT30U6+ZlGzeqAzorresEmxJFctfFuWZJcNnseV1kIaGn9OIirEF85iL1Ev7N9sRKQu1wzY4XroW/nME7moJp3aJ0Bfh4KaVM258NlvY/efI6HdSzNKa2Gqryrh2VWjQ/3elsCdXsXg7L10jjzt3Z35xwp5Lfhf41dHUct7Wr6TPk1oUKotsIPLp6UkQFAOaTRL4X+pwoDN1Bo+v6905g5Q5yrxtO6KLyrSsw8NxLhZvVvBbKlq/ZjZ3lZbGm/5fSdd4BaTekOse7Y557ka3xxitZQ3512EyTmaTf+RT3O23TeHMH+I1wSp64pqPdCQvoiSQhv2QsyMHMf0LLZZvgh2u06io811nXbUo93PdTE/Ijpm2BxEWIlKHg6xL82mkGjVscF0i/CXR3Do+aK4TcyPwfqi68L/ad01u9IRCca2BPdt5EIWcqpBE2b657u/oF29JjzVqwMT0RrAB7+KLa3XEwIiFNz1m4p/dvppPcwqTnuxOUnjwl/pYTEatU+A/akqf5yLlj2gxLG4BZCVvgIs0vf7G4IGPNBx2fOl62zhrw5DML4R0JLmsbZKl51PEj7iGaQViNjc3xSUN7V7fdUscPlBMYFWM0pECIrPcgsEXAEmPvg++a2vuTbeZqV2kZdiarq5mZuPMPulwLg2VAesPCbmlJWv/Po6CiF27W/6taZYTjZ+YYMlLYx66bUrNQFFgijbNRe5R/mJu8uB4y8rbxVp/q6qt1+C0z7OgKu9fkL/Rkr3JfXd14ZkgHHSi4d7vymgkjnb3EBh9g6ozlikYl3anP5Ef6JavfdxvbrRYzjHpCGX6QYUYLrOE0nTGYFAu1SQUkBhFEHFdOiq4S7Ql7ZPWPpluoeaIzD58lCz3vI5c4Tckyvl4xrJRDywcB3lZcqvglcuiBtFYjdifBcn9+U+1R4HVyh3OrpqpvHFd8G9HqmfdM8PyRaJb7gQ4MwKPnmeeGsV3eJ//X+7qkw9LDThIFwRh15lf6YZKiUJAKM2PdNUiI6xv556/G4EpeIFShB+drFFneseoi3nW9d8EYVYagFEoJ/UfnFHpt418GQ9PxVSDPLNooAXCq9pvJgpSY4PryrWMHk35PFkqfE4gay35ga4au1RlUdBoj5Vv1PAJJTjllDuBqhvScF/S5pIyQQBxeV3/1AgDHvQJ0TaFNu8PrUC5iksM/FUyK/mP6HWTilfFfaBJvFoUG0SpfeR8mQ6SnnVISzgDzYStfESWxAKogw9tHInhRtsjHrlr1SYs0r+26f+XqNkTz0T8EYjX5bAAtUxRa7bgIzKZq8nS87lMAGeuyoLdhjlkL9drZ8cgemuIhgX/w+1odOuo7Et9IKtAAqKurjJLGHnpBJdaMWOOZlNHRB2kNEwxsyPQWDZARtyWj4uE1RnyoK5UkeBKY23GzVtH7hColwBM5ShpiV9H68STsf0I+YgNlO+ZQVDpRstot6uQgOmQrSYyGoDrsRifX4G1JLzOPD06mylJYbIGUedDAIoNUxXFyyJbbx9qF0ZnbTc/FmMGRqBkh1+/wdC0UFA15xgCMJDeu5fapU8Ao5hVfJOrYs1Ry/xhqGIgfvBeK0B2s3JDU930RCpYU2pz9kXlpBJsWbBTy7kdBo1hZ/Ux2EDI9/dKVdCPGzRGda3B8LsGa6Nc2W7fD9AeKq+DNT3NEiR43I5r4rODRrTqg+26g7uh7TTL0ADTKxrlDQ2pxBqiRi1kppSc4uT+H9QcoAkK40BO/bqyr67qhQi1hq3m1R1EfkCst4aQq7Jya9tlWNYZGBZ/o3PVkgUWqTvwwoSDW+V7QGUFzHAC9fKcjx7/1BA/AQ3+t25qlhvCvysgBGf+Omp69OA7+pmM101mSWw1nlMMBdpXI2xHQhoYCIMPnNn2o++ohuvtW5bWA7CxhqkB7zmXSf0Wi43xZt84Pq7dcEayKUyT2i29ZTt613ZdjgP6+nidy+N5cljRJtunbMiRmQKFbh0OEwvHjZ9zH3gkRjcBicfSKoMDxEkH0NMHG7IIk7ZFZb7JDMIK0YS55F9G9z0oAfmqkewhlPcS9vvGzbEC9OTivU6CVfngG8E24Rf/lANKg/IquIqvn4E8H8JxvLGgGbfYwaqC1cK67l3pySRX4cIomqqJCfqqGDoMF2/+MZzMC7lFL4EqoX4VHs1pXiMXLBiuWW3+G7GgGp7pBrjG9KFOnTAHDgTNa/q9VMYLdN9m4KvCMVgts3Yt/vjhp7H+RWCtkpMAELN29kCkGYsbymgUz+a6Fxtxta6hllfGMnD7V2T+Xmy0utDoxdD5ylwYprl7F6/nk3+xjZKg1rGPBM5bgY1WjePCLZs0gH9/Yx/zOe9WiTbRjafSCFtV3s0kqd88qmJyLp9eLtWe6MM4INFFY9eqHxZWjS6IRtmD7R5tdhwI8y45ZhNaKQaatsYbYkfIKjgIxt2n35cmspfvL4Y0GimWkiXMEblicRMZNIvmxMOCrfH3vQFwhUy2dKKjMxqtbcKna8IPG1VbuIpR0G+dyoNFeCXowI008fGe3nQyE3nr1Ex1bXHrFqLjIwTZqPOaTjV9M1yDbO0wPj75Aaow++iWBhS1qHr2oFZ4usaY9D2oErgYmF6C35zgFYiGQcOcbSlVGS0GTWN7dJk5XA9t13vR3dHgZ+rV6zxciCPQMWlB1uqHlw25JtR+GeiuPpYT0RekSAklxJYHCKaRxr6ZBWGEXin2EB2+FMiRjQI/yb5JLFXyrGDGiDeNzS+mJZ1knAErU5OPgqXKgzN9hCVoEp64AaZT3d+/c1zl7k5MDCNQifIj
    trojans: 6HdVBp3JluV5hDtKmJ2JrpEMqYM7qB0tZb+/5rGE9Fds0zyh7PuYWg1/2v0WUYYLcFBWFblSLLtXUpEdra+QP/vquxIW9NPUr7LHGUDKs5AAVb9WnvDRyi7I0dFwQUT9THdGQ2YFEi1oqMiTqFteTfOMxStlSAl06iNCAPrgh3pG+tLcNK+JbOgI7ZQWT/r7awF2USZ71JZ2iSSVsFP+T+hyXmKdKegEd3RCF3ENJTK3R3u6YtwxD7MpsQmfgByrntCxKV/mTVCpSkqPq6hsm4hAsMD4A+r1C55lWwmdhMELoQksz3rB6Y1dMJ9geW45sXnKDWwCe/lNL8f8WFVBA6U2d8h9FiDbmmsJ+Nk+IqBkptKuGsptMbzfK6LiVjwrrcnC28eDcwXM3VtRH8RVLXl1vccCVs4wfxKvLC3xuXNnJV/AK+o0u71c/4ou7RluHFgiGLRuLUHfX3643FgNFTKCK49GuiYfdn0ssQgBpEjwxHn/axu6DLBDK2mzzR6FoVCuSJ+OhJGsvpmzpF4NhsUptG4Yyxht95m52nhMlkEycsaFtttnOKspNukha9dkAvUPLnPuRkotYxbVNm62xVTfe3tYNQWQO3iPwzzGtpqOvW0kZ6XF6XsTUXKDoeYQ/3kT/Nu23s7rX9kmuz8IRjwWACBPewfPnxvmGNJ0/10tk+3VxE4s2v311KSwMj+xlXSIwAhEcZvzb7Y8LnSP+Z5g9HppWHxhXHJwknKLftf6532k0A8l2DEncsYWWxWsw6VKuRk5Au2eDFcYcrdFpzVyeJ/Rz9Th2sbXXbxu8IBncMSH/qB0lbMDR68Yqpafqn/iN8910474dcCXVPH8lxZcVkNAmgZhJKiDyyBaEuNvw8vNSiLGFj5dzAjxZ9iT99uWodHLy8UZvbfU2zZtAUXSA7gVLt/oN65BdZVHIPmsecMJuWZ9jpg0jPdetYXgpRGpCLsD6V/k502oXlWa+OP4wNnDmC6HSCl9qCMKFB8hnDqgno4ZMuw59BolTG10lZ38GfJ/cPinBBzXxKbUKv63kr++5UXyUYbeeJxTvns2anKKngCI5VKsuRC+egvkDDFRUmkwOlLgleWAZJ/GtGKsf04jjoVZOPY/p+jCFL017TVa0gSP74/G55ZpabVVLZm+SpqLJJGEXQHbtnbTMYS5fSDJjpt6CZRdnVB/NrAnRlbYrZNPgJ7s7x7B+OgjJ9VVMrKBOURryhqPK7OV2fxiK3m5EegH7PFEyrG/x4oJV+PiCb7rEz7KU2k4T38j89uu5ZMIDKfy0muz0Oj7wRtYeBwrH67KgnJXPKvs3vW9hjbqjM7uEgDmG1ZSQXqwVuDK7Q+mmtWXdwFSddEaz/oAg84BqP1kdOELFLDyPLbgIefwmhUM6sh5MSXsDS5rnbxBd9mjL92tGoxWT/ky/W4gpQKgAc0w/p/NEzJehGgcamxpf1lfpJIuAnX0imDpdV0ZmAZWVtLPB2dx4mXPVmsXy1HxLTuDFShg2Tnc4X1FPtwPF70dbMHwnzon314WLxwGF1Ogr4pGbaFm0jhlAKq3Bz/vjqRsY0W3q4glUtcdgS1Zo+HkGpVakGLbx9aMA32L6guXEKslwxCr6ftWbLeG/wr7naoVtevEkjKfoGOvBMbILlrxHkl9/nml1b0N6PM9YHqIDc+rDULNGnG/Dt4p/XJxE2mM0bPRS6SnMgHcGgt+e83mJEkFF113OQOkhgLY7roFWwA7/e+wMysPlhjO/LDsKJiPGnu8NTBhxIgbBw0qL5JKgL+zFxiY1GwJgqUSPuMZ1uLyXE4LQMKGdjbPFL0QV4NDAMmswq4x7wrfnL3Q0atX5M14BVfE57Ne4AD0nCgMNkv5odDgEhg6hEw3caJ7vd/AKSJEWXU+sNG9yd4z9sbiNO+doAFVNaS+f5jSGN2/QdM6DaFN3TxgkjKh1ACM+qQsV5Ta2YRUx3WQLl4mFDo+iZ8Kzxbk25dq18z+zRJSj3/kh/hxlWWxylMvpperSIzRb7cCd3UhnATNN1nnsBEsiDEO/63jK2n0cZ1oOS7MIFXN64cDr2NoiqvyiF5rUFchdk6dMii1XrW1P8cGy+TYNNCi/4ozod3O+iT2+DXBkaki8v0PzpHWBWAkLe9Zco4hK0YMUdkKq2avC6WbwtM8kqEU4Q/YQXSzQPfBU2Z5TRPFg1p7qMX2pziJRAQ+zpLsEHaiq5QjWrBs+sVM0EoCJZgpMCo4go5rAzro/1kzWCNaLu/Zdu+ZE3kqiizWY2bnLX6jaQp6QKFdcFjRranrB/gKMAeS/wBJ3T3I0erE+FvKTn81IsGm6rtXdguwBNuZzSuw5l4T2fD1hw8Medos7CuH3GB1YQWfidI727EGfcGN2t4G9ZKWF6eEZRFY5OuvBoDN87sm4ZFsshA8tdNaL2+ohhq42atA4P1xPWPLpT/gmRpSPx0QF5z/Xs7jBtwsoQy6fFjsxjh8WgvgIwMrCYUQrZA06CrbnN8UWkEM6vfRvI51TsTrhoKYbyhAeK2cAPwqF2dv4Oq2h0auYfnkuPUrW0dU56vZngWsK0BUbjhrU4Dpa4ACfPXHlWEzRC/j53Nh/u4pDNEdYH2IHl7lARtM5x4RFGgrWW98oG5Dqtpr8m4TiwTxBa4tK6YpR6kwaxbqyPq6gro3WAKOwouqyZ2Pd+eK2swVJujeyPPg+S7CfdWoqHe53uPpDHdd+HrZ6JJwzVkK1ard24vUmWOeVVy1LRe/46BJnnHlJuqeWZIavj9YvkXVpJhcxtqT8acTrxyXQps5oInhrWUSXAbg+17/XxwDdiQVs0O4eBh0hksrBnWaUJMUUZTzF3HKR7YHpcVBO9zUwWD9J2AlRDw9uqcqZiTR789H1f6m8FqlqdP76oUrZg/8tKApeC5R+kL/Pc2AHyTWyaqTqztVuyJNzKDtHC9fZ5cNQw5jN5w6EIXCQosknJdZeDTuLLGGHuDDkaFt9c0CoA7OSoKMgW8BCeo4bPKTEG9F0n1oHVjnpN+DfFNiX0/tOQnCvyu9M81vWGSKIvGN648kmU24nGT2PKfMWNns+ZWr5eEzRW3JPn4uQjQQEVvuw+QmIk5E0DwCqs2Vfftajjgw9C65dIakxs9KAPnMSfSr77C9Hn8AY6AGDLQJp+N6vkEfvB+N2ggohElvp52+a72JeZaY6oR4Tn5Gq9E/SvpD7N3lzlmEA9/njIuL8ddCzJE1yqECWASZECEdYdeyQk82YThqEcdCnl0ltvGCOKxaK+11bBfHniDmCe0W//d5JLu/x1od9VXS9i1GWiuK4EdmKAbk529QiHtC7QP2AXqG7mSS21C4v6kSHeECShba48WHCsCcHT4aEDT2xZrwsNS8jGeDj0AOOTVZPSDL87V2v9udJc0ba2Toos+YnCVc+eFOdJI0XrM9B6JtVMu3ZCE6kfArVvhtqTX7ozQx+tNfam83gXrEyp/JtdMCHwj2tvBkQU5enLqyOzdlfrlvaQ6G9EJhPncvq3NSi9zFB9qvEXZfHrVpl3gqmL6G6Y8jIumEBugksoaZ1cZ2B2ZjBfTN7II+zehY0lXldihgpvEtnE59L0NQPElpu1GqL75r6gG/RLCj2G4jbfOFDGdNkTitsNtLnK6HkU2B+0qGQF6KLB/A0b/FiIGi74RcQhVoBhCEmYrcF+plYK1n7en+qolTI6UGJJ1MNY3gzZgmaG3BXyInrvW/n+uNlle8YAZ+McTdQgl12hEtlLwtrOp+BJEEEwIx/qFS6qvaaMngaTNljAA8WORq9x038goKT/zP9HWkT0CU+7fxinvbP2PT2f9TCwGY5zwG0lKwTczg0vDZnvfjGG5Ql5DZ7JbOTBm8wmAhTNlnGC5weBjT0iWAWfRDl8QV4CigmKb6OhaDbF0jKRoULThclRKkVd4W6f8i64na5fE7gIjmAupLBh748UYodfqp8OZ5bBokknLjoyz2dn2ubKRpDGbUZvaYKQxkH2b/cvR4fX6OSMwFxLtkOh/CQJm0hxm1sCCHp/9M8C/cG66CWTFiAbzdrSxNsy2qG4+drUq7RHo9PQecdLKfC5o217J/OC2EOaX5sNsVUxNec3UtxKTtnp2J0BJR1BiadntBVa62dfsLY9yy1IzVAwdfzriPK8N2csnpkyjbqZK4BFN6ElXeTZxbqniN20P+mojUKBqMX6/gdRd4D0zEBh7MI2WMBMnt7gQjhErXU1SYfDDR/YR9FLSSoR8r29d0tlhpWPeKuAFmE2CxYoWgXUXW448+sUEIRcDq9PoSDJGWtidhwYztUl9I6VrfA1GAl0/14yrcemYHksAb7um08naXXucVbcN6DskG/oOCtrrpZFlndDpjbRLmw9AVqbmh8XFTbS9/i3otcQdAgRZof1avUvow3r1cg7dqP3AoUPQ7GHmqneazOxXC4i5H+P482RT6W9l/Xy6NCFj0Cl2ZvQSzplqzkMqeLzFDZqiO0RXkScUW++99Zsu3Lk0jiWdQDH+n4JMeLeJSx85I3lvPWmAYPS7C3fsbXrUZzJqi9ykw1FcM82nzvGs0opkNdFmXK3sJrb5pe6X/QcyTG6K9X0nCvVQbMVynU5diG79+NMGUY2Zxiswg7Y1RPLlL2S1eMY+/E/rj3aMyyuISWJYr6ZSXxHrr5hI+URIqD3vT8ZULcd9O0VbVGgEW+c4iKmlUWrxxFzz21bHuegL9wqvAemaIoivxtRI7VIS5EewjWVeq4pG52Xqpu7jhkkU+/G47tQQ87s0+TIEnNgjIxkkhgkM1OwSctqMbCzK/K+Y1QUV8/ipqdtU+421hk+5HUQcip4xnthe7gSoYhYAqqjCQHx/pmK3P8skU24ElPdL+mBVZ8POA3wqDVxgHJ+q2gbrDXI+QsxukyzRzz8IyH/FImEfx7Y730BNfQz310pIYd7jkRa4ioS8O+F0ySoQcyFOeEoJEfFmlBY3Rvp3kJ9Y91OvwsSIP2/n93IohZ8V65so9hNfawe2MKeQBmKZgF7h8hEDWi52WdvIgCjqqGXMG20ZgemMpqq2mQJzVIH6IihzoQWJsOXS+L9F1UL8A7H+ucHjggmRIz8xhRTtNj80KZbTp7Igl1k4nwMxXwktvgbLfZErntEnaSxne3hKeHGlMEP6Jqh2ZAfFTvH8BhjV7xbjnK7Nl00IEx2GZc5bDx18sWnM8Ydq7sHEHYOWjyfD3qtPxfdvEbOjhdB6FOlc/8ajdwymh5fTgKtKk/8FL7hPyUHELZNu7CARLkB6GdVDXuu4vwawnAnqYMdVEw3YNmg3pPML3CI5u7VLPDLynyHKxeP/JaDOl+O/06FnV8Q40mpJwB8i+cfGDLDz4Wr5T46s6d1wO931PdGufxqw/jfFnt+56bsb83k0jhnTN/otHNVZRlmJJz+RQCPM7hi4WoXt9y6FP9qpNiARkpebB+pjQqA/YfbE1RmV8AOqJ3yi8pPMauub3wOknC7j+umj+Qza0rSGwVI3l4qjWMffbCg2ji96PoBvH4vUr3NRD9/E0viOhBNLWlin+gAHCX9cXiMjVPkQ+nDpgGguvFJph3NDKEyUShYdbRuoYw5jcbTRkHVCrSkCCBNdGjH7fHl1VdBqwTKeWU1FDlOpD/X3gBls9Vovn9Or7rFgchhhUjoy+dS3vllrSMFhgZk1tgWTmfQOnhenBY7G7sKCiZS3m2VjJX+5ko4eNmSlIaQOAKNS1G7bwdUkoDrEVqTDLyYBHwFD+JI2E+AkZf65RaiSzntGABXmRdxeBwE9KtOP/ncTHgREKYLI480EGjzCiRc290MAwGeie5AkH4PBDza5evcrZzH+0xv8lq+fvhlnJIpsL7kdpzGSsg+VVgmDJA07TsVqGEzlgPtBiji+rrz6ooO43EcCUr3yrlKTDHfCJYinhAOkFD6CyQ6U9qUCxilBzeuZi7c9DEfi1mCU/sPNF0Ec5uzrRlFp+iR9PzWY9aqf9JPwdbn75H5aVcJZv3gkrfGw6gtiC+9zTc97CgpZ7WrOkzmW07+R+0AenAVSeiuRcKtY7XoPa26+wxcG/QxfJnjHlL/m5ZBnciCUcmGH38/1l4buJm0tWKCPIDbcNXJdDVa0rjpFdTsJ3Muk2xgqPPLhkYf8gYeLi+Z8RikT8lHnOAj9pUURj1YmbNz6xGiLHKhXy2LgQuRl1ibyfPOu4kOPnJAzg9xmxyb2e2MBY/ITiVwcrnX+Q6tUdEZyRmE1KH2rlqGnYpeRSRd+32KIxFNWBbDL9WEInCWYkzIbgOVEUJmm7z6taFQR2jfkb1pSLnnmObO20J0DVgMrdcYVKjquRh5V0fHmE+Z6hybJlNmDp47s1JYMz1fVREzcE6iXOGXtiZPCi7GxpETgMxtxipc/clI/mhjA4X1RwaLeSHPjAkiQ/goJLCKceB8WuLmm9MQhYCCfQtU2Up6ha0EzFNyvuE34EeQ8bP1DWvfpeCaqjphQEmU0zeYpIxmpisJEZ74r+u0QWforH4pvdmGG9glULcpsCnx1sCnITcVa6/wCo5MN/vq4NbPQ4KmVArrKiMVQpqjrAltWS6jTMquje3RgBxWoLg8jf7CWJ7Vy/nw91hAIZv8KzjlqfqFghEVy00E8iUbhMQGwjp6MmxNS6WyX+8B255h9MNRLn/vaMEjC6HuOzVU132fU7VP+MJdWUUY7sEZjWLaSK75TlhG4on0ehpKnavD1lZn5+E7Ece5cEnz7FYhRxbkKoPYTmhd9dcnoVQFP6AKhqLjZ4hxaAF6zQbjsGoro7D3HnrQPk0bPwNpyfLf2e291PU8cymeasi/KKnt00E7dRq3Pghx38XPzJSG6m1COSdGlT5Y0qXtaZj7Yv3e9Ht8YvZyoHKa2hICz2BCS8yDxCXAd+ZrKP253m2U8HTpxDAl2KLwR8NcCTKchOr45I+t0OmLzZbIxQWcfGysz5UY+Dlq8tu+8ObLLiwjOE4K9f6NiMHc50yhs9IAu/KjESQiyjE5nyYVkbDN+LA+OQPw2I5x7bDsWl3bpdR3FoI9MAVVJHaB+ApuUV7AxNu52XAuyZ8yZMqu+9LEpMk7HWEm1ermvVV1hPDtCU8nsOyKlrLRldldGrVq25U3eHkNnJhtFFUbrZv0UaoYAJ+8OmTO8mCzksQ4tJnPDrYhMzlhycl439EbQz0QhYpNnDpcpxOZ9gGqL44umHnyr6cZDi6Tvp031N3i7UzO7/mKEz7VQmUxsW1v+x5B0YxG9nY4K7HY50wClURJPMqQWcZhIwPeemebQWcl9MYHzCEAs5CiKapso1zThrPcgJnIUDO4CQ41tmm22eJw2J56YgP3wBFdEjrRlzwmTLI/0CmP6jS1OnqK5VL10wSPB5GxUJwJNjP07gMn8GtC2vm1AMbo5WKR8soedH3qT81Oza3KlerEy6M/swOvTXR82P7LuzIJlF1yDnnj22zApXX/M1h0Yca8iFlj7Yma4hEMI+PCRqwnb4G0/BT7IIHYy/FwekkHPWZ8ERR8Cr4s3SRxlHhNNCCtmgeun0sSyZFuC3HWP7Ogts14CCdUX2Iug/OsZGGyhqIDru2AtLLY2uAKcYW844GONOOfkuyfgu4l9B1uoTQMglZoYDmkhJny8ajz1Bu3UKTefl2ItDZm3eMKxlhs2TUk/e9SZwV/DUFn/ANQKDRFH+xkN2B/IkO8A75Qe5N9Ki8JSGK5NatZ9cNpvgcB5qVSAKH4J33FP9Lbq2AYeA4HxmC7dvw9KhY504mDwfWdQhD4F3hgzYidHI1/GPZvSXcHj7pW+0CcQH1G730r2Tl1HRWlUFP6JDWWhNTV8TKEDTWQtm1gohS62x9H+vHAgfnEDa2tnHGLyMrmUkI80JwAM+kwVyN/eh3NLOa6ZljIy7+iAPi0k5V9dmYT1q1gXZYFlXGrUNgOAY86MEHOimDHcf6eyDMgitIWB+eZUrcQYjMp9UW0zSFeD7GBMNkpCOa6Ny51fklytuhWZPz4usiGfSPsWkA7L1xn0jGtlL/O1cj6UMy7jyx0aGBxzeQ3cWq/smXm+QQ4CtVP9MZfSHajAtHGlZ7tt3C1/io7HhAV/CN6RYTBkraBlDWhx2Nn04yyObz2kSQ5cHAGxz42wuj8qBmxXdc1ePm7gZYQkbriXaKwEBOaDH8Ev4XEKmUBaSu903guduYKisctiki1acurjBzR0r6X79X6JY7Nj+ZYW8a7bDlVPYbRn030+bLaH+DggKGf6IS1siHf8TWe+bTJgY50/61lszgmkLs9jShZB/Pw8xr1Pz7uNaAQ+WgOVFYMQCSJdchnlHmAlS/YFKHU34e6mBtBCn/NgpxkTBDXEyZjuc6zj1oRvHsSSTs6opTuMRV/cdDSZlLnBA1z6gMog2M8CA2HH+WemwslH1vVHztiqCX3bXfkhfxenXuQi+lJgmgMwLzSBatwLFiR0tfNyz/dnDtuoL0nQ0fPQLC+BNpFFz4d0nGJDBtEwRd7dYwAnt0ftaErslT91cD+fDobIg2vA8GZ49PiCqMBGiQDxh9EhRk1K9hBaEjRu9/lUMLbRbKJSmyivThSZ6K1V9snvQJLJ+Gs1+ktaSu11KIyajcTNXmTBrSF5PsT/uVteqmDfvg5DIot7awptdniuf8kWAKoLH13/co10DJg5CI9vXi0ZRORImTjO5Kpm8PkrtSHSFDwLA3r0DFOyd+HzAZZRlxujqH9kRvBElzL2ORykzPVfiIVUcq1G50WH5q94mnUPvEMsR7o/5mgNDlBAJOZvadBipe5HYmSYQWOYVRLsHY9b8zYkBMvq4Xuiw6p/qxQnmjHnPTg6SsSB6TrTxMbCGxlwB9aJJ/UzBwTYqewXnGdKtGxHrforFrrkl8W5WYhQXfWUsNsf8mMzcXqTmbL+xO1zESVjqZ6ScW+lxCJkZutQeSsxqFjRr93tpU3NDvRffsLKxardXCSLYn0jfkajC67IihAfshk0PC/VZHr5hKnu5jI0vsJs24OJPlNooHjV5Wr1LV/a8HUiL2YP0kLHLK/qVmZPTFQ32mU8sbiBx3CNEMIWYqiABsDTPQGVaVnzeCpJLGpXQiPmFUJpxrbEa3bJlXraOcdHp0O0WHQfggpdFJnyoobCUOq8fHKcvUffkcJEQcl315hFTZjoTiLxPNc5R99aUZrQuRCdS5EfnNk4o12r4LsLA28tX4x+RoZcnMDBXdl79akOqbkT2/9Nh2byUbmfy93DX2NAI2ICljBTH46qZPk3GjQCQHJorxpG6Y16TmILYOn1kVceGbfJeneYxHLWVczHNfjB8xJPl149qsF7mHH4GUIuZ9TamX9jFqa6WieIaM6vZaG9olTGtBE0WX7fiHeO+7uv7tp7X19MFSkZLCS2PX83GfRV/svqhbuhgMHoFrfC+x7Z7BD40/FXc3+mYtbLpBwJisrbliz6rtH80jPvsl1Qo1CMhHXaJh8419+PvOJPuJFfackwz2nRb2dpF6fjxPtQrCShyA1KcsXEW2BW++C6t/faa1RyDMc5XuSM+aV+Mf5MaDF93BcQpVcgIZgT7OWTinbBWoOxxxyTMZsCfjX5XUsCSCnhaiXFx5L/57xUZfdqGXB5Svo2vWXfUDNMoR6bOS0POIcJ0kZU0NY+B+oKkdVmOxQSQjjOJ9YMnWIEA83T4HVjHTvsfFqOP+uYE1AloZdqeItYIYBt5V6rG08NXKc/gk4oCKANNXDseSXBx8nFUGuwO99iIgIEBPaoPg7JGBs9awZ75QF7G08FZCkzFyaV35Vb/3HaFeIoeXYeLlBqoiIUgsaTlXxKdbQIkO6qL3P1CX1SIY+o48Dq759rK+NxnPDNorpgv7EiuOSuVh1UeQDhtvJ+59PRC3t1H5x6zM1b0W1ybMLkvKE1ev3rHv32gDjSHqBbrG89T1JwfPI6T87akJCTL1kKdW5bayAot2avdk5TM33wQ6J9ZTvutG2xWjqVTaKEF6v5R7Xipci+mLXoUChenJfHQHFrbCA9jDLm2E1jphLD36DvvfZsebOF9FUf31gVMIqwZMWCIIwJgOqpQP1dAfJiu0XpLFtCgJ9p0ILxXlF76wYWSumuS+dPQX4QuZjWeMsy/mpTQqHOEw+fntWXcaTemevmmuedtpxe5tAQxaMt25ElPRWVnBeik2OQMGaDnvV3tPsVLT979ZC0a0Su6bEDGRV8eSy17pepoaVDc9QaF/4VvA/aKbESETWTrBm62IPKRsdfh0pVjFxCxUlFyCm0z2kbRjlvSQy27h8nDhjSAnEAZXqzSnkG206onMwlRHOcKbS8C4Lcxw6mmj4B9Gyv8v8Ft1QV9uiura47DEKoryEv0Ss6gSd5KyRzjm//g+BszXff8pMnowkSa8UoaarnmGW1wZWKPpTmlRKK4uQefZrkSXiEyp0QlvZumALFriWsdAo0jUW4JKN7nhB+GjK6hVf7U6X6pgznDeZ0g3EJJWM2G4BlcKhYyLjpiXoK45kcmk6sEFFPTmf+dyNTsW09iH09BO2BOJe+gu+EJ22zINxhbUIseXzK5UR7KYgk0maqatyIIY4oiE2PEeBqA5jWk6nyzLgYirf3kTD7YHGQESV0JreySSMI5mSfeJxBcMdL4YFIS/4OaFwiYKakKXOSJ9YCoAYWOuHsosnF/dANFban0NNDIMbqiUvJ0x/yGNx3hDmitBdnYLthpICB3DCVNKIH28bc5158ykuyBEszL6WQjlvqLByU48qdpGYoZ1AwhedzCZhBiX9bSEjD4Lk2n7rcWDz7BDlHLYXQz378yXvE4SiS0AzsDHq7NJRPDVzM5eu0fOCV4LD/JtyuJgzy/MjO20MDagGmAFTQWXHoVctWJprmo08d1sYnnX2DJDZrQa6Eu5MjyAoUMyJCNgqqMrRAf8M+n0hDApTHnpf8kiDCv5bs/znAxT8dXSd3hcyLXjYhOW4cb+NWrctbq67nWJA2T
  orders:
    greeks: "/o1QuWcXB5SLEn0WrLwj+p0294om5b3T1dyerE3f55ViyIatXaxdqxhPCymETHgzKvHE43a5cj0r2yweXAUkE+WXJnsRjD6RfYOkZ/vd2rhMybnnpd6+xIBxsGL8plkUtCXDkkVTryOXx+Glk6VRGwWHGDBnnNl4tgqeXkEOwQlqm+d7PAoNj2+0TEcybUliNDawfeRKG+fB2G9eRMLuGz8XYJEXIZIBFrwWcFagDOh1v8F0n3EQ/rel096+fDFokxOA0Hkx2E+7YTnb6FNG44vSx5Pnmr4TRujbFjNoAnXX0OrYJc1tVskCfiYCuMvkSN2Jrcx0/1MP1tvuOIDOAHF7QVxXvqTCh/X95StpExCzavmyuF8Sa2WOEC0PN+o+0YI64xx07Ujv5e5ubN+k6sy1VdYeEehUpgAa18CqkFr9NNizATevbj59cgPTu9hzITi5FYDdRB4Whc4FzYVThuHN6HkmDtwMCdPBpLsZG9yOLgaZwnvWsZnNnj3fJQvUMs4aCStBIzZl2zfhhI1MHOw1/SNORIqMNvtEfKgO1Tfbgbk/6TTGHFREZoJasetQEJIYA7oc5G/Kj12E1U2fA7A5Wp0J92LBM1JJD8qsx+6bHgPD3pQudss4cTZUpTGPacjZXqgY8Iut05Rw46HgoLzTwTpYdgzRI1TlrNoOExJaokyRY9sRAEyvhOx3QU3GzCAaJXEDmws63ZjKte5RYDQLoUJB79Xhsp7lu7EyFFfKj3/rkikBsPBkdv8mC6w3JgERGxTuSP898PYfJFCULtiCqKhvwIieQEE1CbDqqdGDxWRwJ5O9SFfvZ8MRiDiJIjsS6XjM3DfwBqtbETLovyQ7Y95KiYvnk3ivQjnti1R3Saz1lj+fkvn5jJEVrqgkbVYe32haMX2NYGQRLUEHKCM0veaFxNPHVrJQFrzVGyrdcfItVssgIScRGzvIW3glMD3mmnhQiOWazWNtOxr2X81qBer/S/wJOQJmN1qcMjsEXqwb4YaidyFPc1VB2DzTk0BEod3V+gwAogPxifuF6NkqaBV9hRqfOg5qq8edqMeh3zdG2cUFeNpU8/CNX7XnXF0qUJmzBpdzIhB4JDif4MVbXzD3n4YUjc17O3XJSKJxf0esoPkWxu8W7BZY6ZCSmHxM9FxykXErSqk4GUr9GziCISEEYzocuHqWF8YtUd1cuCf1IBpdAwvNd5pS/5NDNAZcf4cYnHqQwCecfidji56Eg31F51DXmkcobIvoEolUo/pFgN3wwNUu6BAIYTwcQs8+ljw8CDlFW0kYs3rwAVl69AP/fpYbOXhPoFNyG5YKXRoYUVUAeMGG/2u1E2QCTvu5sHcr1J8TxYmkDkYYAgVNfNcxWSnKjBcMv6l37Kutb5Ib/30dopPlBmPwOsvpEnIiY0+59GOoTE+QZxu31C39ZdlKHHuaObueyjm4SwayNIYi6CX0yRRzBCbcaizIOci3vMn2DfWUd4O7sNhYWSWR85xkTKL1EAIL56OYg6TcLVbVpPIdxp4MGYQWBja6/YxHEJj9wk9gxbK90LH8DQN3FxhsRS8YKQlyH2aj7qcMSoHM88cO2t4xIzTtbE/LrA7Ooy7s3i1G1T6UEhJeHVaQeQ0dPTSG57nwuUuJbrmxgYW47ls6G9cp05CgA7xJdCCsvaL1R8zkbCQfEdwL6HxZwJ4BOooJWM9NIf7KNnP7vSq9G6CNqm8cNfDXjHHxtpomvJBM28OsKCjTHp5C/iZPdIntC9l6SWfpB6m/aV6qdbREz8U654BDoE8h3ILY5cvWmnFHXJnvruYEBnrtnn4tlyWoAs1KaQ94ixCkqIqbLxhpWQsER5RUDF28iRSlYzmgL2wb+mwWA13FT3TN5Wl2l7BfiuikK683H1T8TBpALMx2ARdWnH42rctsiCbcFiryJJAHSJm060i7x0+N5qFFqfRkwXQ7JnXeWpKa9R/2PZGmeAsrlxUJovdhBK/I5pERrtY98+C+ergJcEBMfc+0n/aI9t53kS0qk5bbAGAjgBBh75/tXY+zLJ34rEXVEp7U8l06EJS9c3fRIqSPS4QdfWPghA4XfkDAQECXh75CVwScAONUf0sA3Sbf/I7P30kqVkRsiMC5YxgZD99rwhKtWA49Zqgdj7S8EGGKy6CqPhhwi++sC9uhb0LejRj0cYhhbMUU/n1fL5j1X991UrQdgZsSgtKryKVgVvyK1dYD53kAeO9HU3SQA2RrWtureYSVCE5CNZGoyNP1PyjtvBuU4O/YzApQw5bxqZtdUkkt8dwXSYigkdHRdgOr3DZ+/lqbIB8U80U9nGfWUEl3gJSCNNuk4qU02RvGmjYre7kKLnr+yUpxksJJAie7enm2ffVvf/Uq5ZnUjlSJ3JJhxK5KE9ihr/tXPrSYh/7UmtXVK7x3vYtWsDmWMFhUB4HN4ayX4L+kLWH9xPEC3tBZhUWaw05PDFtX1e/3v0iHneAY0Zho9u1BIJl2Ei0wtD+JH7AqN+GWMPwYLQ+CaCNhpGGYHH8jLj/Gn5IOs07rNyAAyyhH87QaoZRdFA87f1fRFrnFyrG+kRUS06xZ4Rg/ArOTT6btEoxvitIN7XrshM74O07KoiwD1JMKI0DGLaqCJQNMY3rkzEh7ox9D4q00RBlVaTXNBS1PPlJQ88Q1sTm9/U9opjFrg+u9IvGoWor2Yx9EjNV7m2OF6/83hUIK/XYlgM7X0hcG90OI8iddybcGc7BoaPxM74ZZjQA2nhW6kp+PIP17Qe5HoziFTf9bp2RV7wqHkPx1HXdUIkeWUN3k5MLvEi9fqza4vylXjt5QwJfq4AYSvsw4KI2gVXqXcMwB2lYUpyCNe+ijKKbO19j7UB9pULknE58lDefuXHzj7/NFsEDs597tjqxB27O1ZYegxXBgecQtLKFPxEQkA3Z+pqHNdxI+xpZwhRiwahGM91UGTRfmqD2PG1uSYTxWc8q4EuAL/gfp6U/TPCBvpQR1AWf3jMXWw8pRKmoZ2c8pFnkzFrUMp0YrKEKxar82QocxYS74xb9P5jOwlEr+POAj4Dv7kxNmRRgEIpDRzpo2pn4PQ49xs+7+HdSLPq3VNKNl/qlTWqk0XeyMT0AQrzhY19ZnAWMAOf0BYGvt29nOvJShASz1PDaK8EN8xfkXhgMTftXz70jN0COYLq4wQ/9jCUe8eidw3uMpGKG6OCz/6VpqhNmC+/HnV8qLQ7T8M+W3Mix/9DjENLqh9svo+KZt7AH9LvUcDfbMHiDBgCwf7tSCgLJdoufJddBQUk8NVbkpaMaL29Tonffpt1IOzCGLbokdFrxvNoK1VQ+Byawd//wXYFj1upN2hHRN33BULqOmU7dpFYRZLsciov2+NTwNcCAZW+Y77n6C2r7stXYstBQoaIGDyj12DG+IiX56tL5LvCDixicTIObHaz/aobXqi3AMZuvpmi7vyy7Q4KQyO3aTEzMX9jC2PJkTUo3MS1PPKtW0D2MPR8x+gTozukif0rW+RIMXoVIQtMmiWhdfUKyk76xsrZ5iVJNg/aWo9vD7UYPZGUum3MDGFRygDywx3eqhgT65Dp1Sb1blf+u1jM98GE1HXPvkdvr0gCb20ONhBMSucUXYB4zfc946mxR8le4PZncwQ9ETckQp+xOuahH8Vq30XMtWmWM1aY8jpsQ6CJmhKKsCMTNaQpSthDsCxSZQ9xq8zaqtcC7INtRCnGVxA1icnpAEUy7cPEr4IV+RMuX275vP6O3iA5COeBXBTVvtFJJydvGu6sSxpzjmycLl5loqi+FG8dmQVEYP6WkZnJMfwBut/TwcgNWascc5mUqlxfkOz1oMfSnz+egXl4GnNGiGwSRMo1Hx2K0FZjroo2jaPa5QT19Bu6uiHvRBo1X2/wvadj3sFld89HOlZkHmMO1XalBYO1EztIWcGcreekEfBtGUp0bNtHS//d/c4DYdht89cxdHfJNBTY9gqJaCScIiWDTXlX/d1DENN7uX+2OGGcZ467LJYCpfRatjRo0SHydnf/j/BkmxE0Di6BP0oQLAbQ0NEpMFak4z8EUYlOOUW3tEIr0Ihka1k4yrDJ89UNPtg8+0dwP1hzwZ8IWqOqj49sfHTzHvccbLRcbGk97aPI/BJqHfMsNq2uM9PK03NPUmEHJ9rdrue9tE89X4IKbj4tF1OhL68LKwi3vTRv6dkGk7+jDUq55/WEfV4KrR2hvjY11+8d+v+NZ9qHWXKJvPtA6/Ye1jSA49aB0zsOfxkHEWEEEMFGQLwflHSzmDqhtbnHpvuXbkZmKwzXePYuRvfNUvd/MasOKdpC5c+lOBUva/xGT955ToT1d70oyRClZcqYjR3woQM3DgreffGiqmAxt7t6JpCdI6JksczlfDbg9yEpx509PF0h1xVany2AmN4+nu7Zt1ZEopyeO+Uedey5nYAWrHbQyZlKHF8OxN5S2sPeq5ZQT6UBdWaiSybQJ2lO3ssW5BAuiVegp/Bhg32tXq3d8mxVsVo1XS0jSPxpJ7sRG5vQu9x+UV+xqLjrsCBaK/UggnUsX+z4hWRJ7S2lQ1bYDNJ7xBZQ4n21VwDtf2JgM2oYMhGJ45fI8GmXeb6mSjeqqXqQmq6C8ndlf+rO/FDBGjwbGnw0lXS0z8KRv5fFhRrNFo8Yxbqa1uD+IzJ0c/SSQuPTzMMwxgJ1HLnh5XHO36DMlfRAtXZb9ZOX0yGev+PVM/wLmCMGaKARKESj8xysr12rBRp89r5RMNJIL1JzTo47vxPdu8A7E/73gd/N1zPMR8d7o5oanVjyJXFziJezUnUlGn2zCM70oMxZWbTmRbhUI19OQHOsGQg72n6dpEMj3ajU8qiUhwOIDJ965Zip7zgzGYVBpRU082lqMPj72/RN28o7Tu71319TKGz7RiyGPbZ3XOuaUCBv5ib/hA4nIfOrGilYaxYoWcMkqBryN8fT2HgQIxq/BAzfDvxSCtvSl5/NhqAzgWci9+dwIBVDgo3VqBSs6f8yIQeUQjPwhz8S5T+MmXgzwtHcXLegozSMkNcrNEHja8h6TUCpFKn/yO7uaQl/1aSoSDPVGSmEPtPNXctP2JzNaPUXxwdAEqFnayhttpQ1wd5lO6T44gl4wTWklVmEppMr/TxD/zPDx7bKjmRzpqtj471ewWt5IoLcsC8FbkHtkjkLWL92r1Q5YvpaIFaYbW+CfD/YAyn3cxwOjfq8IjSgLLtFHhlnW0sD8ZnrEgnW4cEFukr0t6pxpNcQqKOFEmJ6b4YRDdaYVbOefViiiIiRnvaeOLJfj5ByR/ztX8NIK3wCei5xskzfMfgQrRsc9mttBz6Bqg4UqefmMUY13t3bx0uto8zq1Ae2T8+/d3NeGxerDSv7V8BC7pB3MFJlFzhBKrcy4dkVY7VqvG/M95TTUVAGBGM8HEYSkW5hmKGErDnhwS2b74AZHhbaK0qUI1Cg9aHXj83/6GdJIEQjXPqeRYwSJdbicDh1l+Ofu1XhQYEaoHbpBfl+GJH2oY6BBKK8XBGf6J4eJfotMEwb7mBY8oDqHhl5/AgzqjOJSQv3HdaBlSwKmlfzZeI5+dvcMmKy5l55HS72dHUYMJ8c+c+gOLiCtBAn0ExUoUwcFx51agjzYSpJZ2z/L7awSrxXGeUK7D7g4zAhoJQ+4V3Zs3SpAR6yhVEej+qM1qqdyBACOE98Htw9XcspNhtBVpap16qgNgAL6uSNqBhrFha8UZK9mxgFYyXJoYMKLtAlP0RFnVPd/ZZbTjPE+44NDlS6Qoq60WbvvrrnmoVH3ImGDl/mgRDk0zOjQ9AkdurEPTrdDHWckfWWpc/QYWppkOngLvO1c0CfuFPZPcqeRPH0N4IE2408oxTFunv1hI5OGNzF36cFoC79Z6NsqT2ElXsrKaELqnXmcuToIrFwlK0PDUZYWQUvQvhreNypbOunmMf56JBegB3lxjr2MIqINDnYf2iENU8EVIyNuaH36fRWBRIiuEAvOHmvMia+kJZEw69NW+fjweE1OunE4E18xIoEoUaDJnPVnwhRAvSfAaxrOem7wLQhnfwrJ7mTM7sTOE0IkfOsp+3RHXkO2v6d42UjZAO7J0tgw/XB1l9nA2Bc1nlxyZbxvW72jC4zJ9OhzcCvNn+ycmWddKs673wt9ZV9pOUtnVbJ/67mTrhyf/aSbO6Qdws9OeY2liE17CQmVYBa2NR6RLFs5QKAkWiNn1e/i3fmI3Pr5Np1oNyFRa7mc918QTUhacPbpCIV5zSoOW7NChF7/DJ/n3X7Zrj5o7yasSELfbuCpHK0rOG50Ag5dJK7uhzIdVrgT3eocRL6y8Qop4VjDk8DLWXq5aYqWo03r3L3m3Zp4HZ5Prw21KptJa1lnmsB0Z8HogiQa4kODIjtCsKNDybsSX3eLQPf9YOrcbA13I5A+j3nsjAf8Pr9qFvJ8XWP8Am5RWliZlXox5A7Uuk5MyYbYP1qkb+Q8P1/u/lRHQjNSXeUw6B8FWi9QNhBJTcBHbOaLe/tQGgEr8Rz5WH9fgoAKOvEg05+gYLBWfiD+SNZXu85Sr34fk+mYkB0CFWWiOkvk0w/3Rqz2N6IHa7BudvFeDtJiLimanBEz53gHAYWaDHZpOwui7/6KIAAwJnD60MddJynH8JYgUk4SFTN60Qwmq3hA17FYkun97vX8EZeeIvUUsrvuS7fwaBSCyoREFZd6NBkYlwV4fS2QdnJAQYy+P4TOqVwg1InJxVaQisgZp7WxoZlfgZz3qhYoF/4xCTxT83iW+MBOABRGTyopgQGSos9NykqyYdIb9t8rUtY69kJr3MrG+7reMyg55XeLkQxR7KfQiaNFCcFJy9WdlFpHUzbDBmyHxmxaw43RZcDkGBzaPhBx2YFIHGo5J6MAa+5xc0ExKDL4/IWYqrHuhDrMcWTeh7qf0YZQ/GfLbIyfOy5wctmhQ4xN4bEdavm4DSL/8dGVjmHd/hkPRlGt4pbGOo7vuSGEz1YTvGP+W0jWZiBgPAPYPt60daC9hoNXAFr+vOOGoJJwM7XKeCecUy6YAJLU1U7HHJJe0pL7bKhNGH1BptCZE05CRB/1scGSBvdSGocpCHcLe60Dk8snkaeqYWR1uo6BtoIj2Bv2VDBiauhCqsyiif+4m9fHrN0O6gMZku1bQYcPnUYOHTePKoLo5H31zchF0IyI64QTUp38aamOxd2XZOl0zjOkIkAOjEnfUM5Q8BM+71dlIdaEhemQgJh32Vs8EzFWO7YhfMAvmRczJt81yLTE9EXoCTew38mNCLrxjH4yXDXkmNI0a9Ut+JR6vb8zlzEsM/F1Rja1ichpzLP+n5hxxjkPNtovdjA392zjMKjf/wQyKaYdoYnd7gZXkbU3LfJEHqMGLPi7WIe1UP+bFTHQND+W4A2ToXl4/LzoHQL/arFp19oDUS/M83AmDPO+rhsyQaLKc3gMgkt/OeI+hGAKR7DHADvkRcopH/02nI+0JIAwDzJXFVfC+0kAGktE1XLXPQF4GSY5f04rSqyRLwd7i11cF72gHBUU0RMAfp+j1hZ1WX9WZzhUqYOSwuSqCnhnjVc1N52ahM0gHayZwRIbPX2hT3WXpSvRVOgRawkwUW8/XWW629bhhEKjzNjFesqjHY4wcHX/dhVhDMQ/o2+QXYpAsfSX9khMCFH1hzN/0fpHOBPwbJBfyhBDQ5uE7IF5zyVrJTN2VuAfr/3N67nn8qU02x32/8g5u47bXnZYvJWuh+rn/Zy0TLLNyeWAUOh3lsfvsXMOPmxLrTPrNZwqf4akCve6aIX3zFbAT95W9BGhdVAbnUKVDv/Wjr7LVztn9+gq0ozsvQ8JpgZMaEPObZr2ZeXtt6cDWCNuXN+5IbZzalkDINDhurzTcAARUVg9XO9A+udcfhNaJcNCooEAdceG196PAtcLLFsQcLdAJxP/1LrqUd+qC0uddmqqrz0H0UbwEKVL9dvy+sl7UlQY8jc47o44VATgV5WeRvTg19ZTDVFpgxIIvcqo23yEp3rDgWOD9WSe9MvUSVO+izUghwOPwJCGYl2U9g3IBGKpRR9l+ViJ95doC18HPAkURjGn2R+daC2CGbA1O6Ln2MsIKiMXtyxHH40VF+XTNyL1frmZx7cpRy+0jV/RwpSHPugybVIT4ELEGDIB3QgbpPeHO3wg358vaN71CboDrzwIH5OldRRTsqNwzslFEcgKj2RqEjP/oHxPl83TCWYWuSczYFCihTuIEUVulU1P7zVPWyOQRgVYrRKKZvvoZEHZK/Xrm+V3bvt0DIyDBiwrw62qQSmyQflXdjmT/524QbxFbtPUXalOOa81ABqXxLeuL1aFcaOXzH0DTKnSwp1G4kpG5hlnGUDCE4pAGscnVSesY87wNrIZXNczlno7QlQk4PRayGeg18DqN/PyCRq94qCntpl8lZx3Wgo44FMEgbdL8FegLsyuaQBruSYSHjFRUd5/5Ih5lSCfdduwtCp2IWrYkFUtWuoF3+nk9GvlerRsGiUtW74XJJtTgxhPC8fZ2es4xRh0Bd7in9KfqrrPBj4nvOG2J+QS+9pz5NZCMxolssIXIpqDB0wBr98mISQX5GoPotFGpHYQS+TMD3sUEz3YXJ05PxltDKx+6I0hBbPId46w06qM3/28DfERogqs5l8dGv6vLGN4Rl+IGyYFA1mMiIoWKKpQ1LCQQhxp/XquWufzqvw5Js7ydddjorWx/qJ4bOH5PfgQqhdFT1doC+uJ619rFg+sMGAylFBffpDE35D4yOLzccQOFtIqMTlm5HlLRNPvOswAnzt4KCXwiBv7tCySjNauPUEI+4imFStR1q2y5Dw4TmLyI4uMKffdeGi0dkp01/gEtB1/+Qfma0dpbXa9+glU+CXQk7S8IxxeQcxtKiiHlvn9UiPoPQViiofuoIho6tHhlNzX6/MelaKsmDAA67+QpZdBlsfiJUVexskPaDlv8W/+lM/heAk3TbfHwLBEh2cxRTgcrc12ilcalVwrPjzVyyUPMR5wl0DIVeN2/VwGYE4BT16d62GOjaSP7dkTF7JRYtOnhexxHyAEm0oP9GGpPVweUZkbMBos7CvnWrvXbAxJf613hgTiME/GzLWEvPQ7qonKP/8pyXeZolUhwgU8MBwOHTkksS75A6e1T8Lm723aer8QF9iFZs2OrNUetwAsNQ9s8C8EKVI0xsz/4baWLpCF5JRjT2BWGSZSAXVDwlc4SqyGCHYyIfW7Zus4l9d1P/+sYyU4fXkQyZmZazMMRYgnvYtOUZcfVkiu+QhA6UgD9ctTCIzDbWxuB0klFD7L6Humvd8oVc3B1yhS4mTk7cu1/D1KLSHkLxSA2QaEbX84tEv/J8dInTGd+br3u3UsiwYGK3vFQzckTlfbUcL3BaftxjpP1Q5yGgWzj7M4BcfbNMFbUxuGU/aiQa3/HDVeddNSVZXqonT0P/cqlBBKeh8paGPQ8BgyAo2AjuYa5Rbm3I6nxwOUI91ALUNAsTH9nQ3mk0APJxZDbTEUk/HKqQPCicx2F3d+afoQxxj67Mi9b/dVz3imZKols3xcsOwjVGdQVuAP6l14dGMVDEgRn/EBMXFTy9P3TsNeWVq27zSMGpfMQJ+34NLn8MHARVkMZWgraSiD0qjUO8lJ4BlKAzqLz09ns490DTRoNVsQ5C7Z33rTyRnN/Nf1/0oVc6lmQ//97i9qkOAahbkU/THGTKrGnErh50M/S9sEXKvhMxrcQouAtjHHYRVSRkm9FxXx+qkISISd83X08cMw1bB8XX8vjAVrmDSSYPMQDKMCDW7NRUo4wMJ57+Bnxt2wmngDplo0SxIvaba1/K+dLbwOuj1If974t2z9VLy8DaqfaQgo9Pbn3lnIIJBdUVHMeiAciXskUrRX5gmBhDQCMElHU2p9ni3al3X12C6s06KisE8itl+sa14HMRlTVrAy+HsjaMLB2Hiu7VYq56cHUdzraxkNIAAl3kttqChQ1hnTwNevx3HmatnRuXwL+Gjww9bbg6r4v918POPPkxEvEa7baSV9rudSHGLhPTEA1mhpxBgFE+4nyEGFOEAuKV31TDn2QknNouByA/xvCR5HLA388u2yQHcsZ28gdOvqoGWPGqJpgxRxUi0Fz9mjlAWpJs446QB+JiFSKT+XRUKO4aZzMAj4DHtsyfRzJDsTLZHOHo0HjOONW8pM1g0d93ecS808sXz/kxz6gVKi9VZ+uQ3XL/Y9RU6V2gwf3vUq2j5YHH3rcivCFeSomu8tcVVoUwtI5sSsNpSMU6RDSAes5/q6zywp4rSlVVs2uU6QRDcABHNujgJ1qORHcYLwyuK4WLt4tKqzwXMGUxSCdOwiazLoJh6i0jZ2CFtz28zudYJaF/d3ewKvRdS0G7sCIZIccUn/8DxBRYI1pXw3242zmmhXF9vh1/Ta5qHGXypL712H6wZqDRdBvq1VvVZ4HlHmXCD/F5UTzr1NiVwcGldnCHlL0IiXS7WPQlx3ViCKShIGMc3jo6FAgJ4YPEBaIodLYsQoR9Dj2B9VBpSWTScpQoT56uoGSNUgFXvEyasVmq+Wpr9eTOduS6BUH4G51nSh/eVBU2tZ8ANif3MYVpD8tpddAcn8SQA9I5qMKKIO1BNkdsVoqO1zzsnvNQJ7/FVYdArYt11LhlcLEAyfdRIETKt18gwUsK4yTTu5NyCfUzvLfF+Il6V28uK5ItZtGI7Wh5ghcWLb/ZA+70t4pi2yCx8A1o5iA2VOtT6VcTgajcrktz7uvopsP5cyxA59LsrZ+U9rTPa5AF0WeIGc01PJn73PqcZT14ptQNiP1IJF8NVi2YPD4nz88L4Q6DxIQkErzgRVvwwkSeo0HBo5S2dsYFuntcbSRrf3PcPz36NZVuifCA1IJLHrVha2QRf2TDrq3449yfdrNgcbkg6DgXjEFLME9O6Et7N00Chii2h4skwqDRhiM1RBcMZ2O"
  post:
    umpire: vdhh3rxCakktWX4msk5dBN1RQGiA76ALxudUgR3IBUGD938OjRJKOYkyMGeeycOvj1pBxWOZHZGcK2P4pE5eqQ3+ROj3wrjYYVIe3S2D4pXn1fnrhR7H79lph2mwJt9gStYWndgfqogaW/9ykTyf0sFtvqkIqjtCXZqANjfPx4o7zPLFpT/RAAzYr86BUIyB303ZyejGug2FCzS8501KJATZW0gxOl0dA6oI7TRCwgHshhnemBpRfyYMuj6JKnAqbOGO9lKMmzrVZ+PWMgU6vLL9AJzllufOWXRZgUfUuCGSDcRTzGl8ctZgP3knmpQo03lOO0aABRS5A9fF3KBxpoPhDIZAzi+WNC7eE9R2m8JNLruE7/PJzRhurIj3kuqClN/CZ/pr09+GteAgkQVogk0sqwr621fCY6qCYrhHx61+YswCoAO6gb8Upe4dFm2SNRiIrukXa1ddeD1jY7jng1+LriHe9f9bHh8hz4M16znBSlt6JWVhuQE1ioE5OKfSGbJ/bpVQZlmi+xShMes9HzaYr1svf3idenc/Bj/3I1BdSbqzcT3K1KSQMnXksV6muqwLhIwHnqFi6VUJHOEM4/tkYQirNF+hk1W7PdeqVckJl1/UuV07hoaVRJA5mW8TIz18NMLVK+Vx+7IkWWRv5ejXQZa0GD7czLnLRR7GtgeOH49AQiIsk3R5yuz+hirh0qFrQy36+ffjeh6pL7ldqvW+fhHkJqdEvNYtwxI1YQwyRGM4OcnxdKsvt0WkrvyMyUup/0gs0y8k0+UjPm15HXiLmy01mo1VqbYtzHFtx7jfAl0tW+1D0RXyV4RYHWxtq6XdBbslGjdKT8DSMYjiN2SrQm20fXzM3KH8wVZCozvuOw/FDkxm/TzMxmeEUnldYVHwx+LhuSf22OB9Pg9lH6S0XxWi1qRtyF3AurtRf6UQzjACfLg9h/AS0Dkl+0D+NOia/SrkPIxSeXdmt6YQNf06hAA7SaoJwbe9L7SkJYbEpu846GvnEcR1z+nsQiXjxFEUI2voqn1Rd3ifviGQZLQOPJSoisdtpyG1M/Do1SBbqNh6nsgm9AfLKgT3qCbVf/lViFylDQZ6TPtOVrcMNKS3uH9GWxSFfA0O+SzS0Ko3kf9kRbPezhwxyWxUidxfW4PjVBDFKcTp2oXCZ4Uw0nYTHX038t02GVIHC+oOZYatrAi+zPJsmBf/hjYnX5b2jP/3ZWHv+FboAmg34jgUb9WdulKzkMHs4LeBAM/QZuLe/QoHFvAeoCb6faTi9hjdvCNnkQQN6BGmF9cvVl3szlGZ34jSenBL9ktYLL+vz0UiTRSlZwROccvsjdbVhpt52dn0IEzrrABDfxTWrMEuoxq448JsTaGBgNwktO2tC6veO7vZCJg7/DhTmY6/+fcfLF9+6l7RuvOdSmB6UFwxTf4VIWPkdNA4bhbrKSrsYeTlBID5L9qyo1/UUA47wo6BG15AZ2NJA411kAaTqjMAk5V35ciUx+I9hWjgBnPA6fCEHfBuDUtAU32EIikkBRMg/c383sxqwkZ3CnlnioM2Gu5hcpoaEzxU8azADW9tXrrczXEVv74xZMICijIrjaKaiCnnVsvrBCUQ9L8btVCtq3l8SzlF++BvGveGldrmDY9Ntyo8ij3Vy1d9G1//XWtWAPQjYxXsx6ljrNyHXWqOiTPnVBvW0gPozUiTUcxEcZ21dJmyEK98adjIGGsp1frV0AywUzhujsUDjCzJNijO9gvm05XRY3SQL8y25hPRlD+5xEW/j/nCyWwaMayZi79oAVVd1c/rSlV/5Gf/OFID0srq5uk4JD0hRjXAFiEzaebjx5ClWf3E2y/EJMTjDfJl1P25Hzl19kFDgxCO/5GIESXUur2SvB0XMmcio6J2VV5eAjATpboE8Fql1t9LGi0YZixW/jEU/g8RZUrh1GdhAR1v53Jfpq1mbaHAyCcr4aeUeWOkh4CBhBu8i07I9bJJwIg5q4ILwfEWpbSRv225duoVzS6m1UXLXY1y0++VWjj8dnY4JX36SpxVUVXtkfjCzPUsWoVn7NNWWI6bBO+1trirWYIbRvbk1SVjphzNyGXsj69VYbkvq7mY92QTE7C7SqTX1xfdAME0GQGUs7WF8FRnmzKnyw6f1p40IbzMzgcjneCbWPicMyHmvCsS06gLXXeSvn8owBlUUscdpQC4dVN9PkDLXWmCt2AAGC8dKkMD8kRfp3ZDHh6bc1tRpO5M9VIvAQGtwOBOzOtDckxQwYFLTa+lBHesLNG7xT2zkRS0vcjDRwD7XbhYrF/kTCw4amVvIfmZD7zD4r3hgwziGibtjU2WE68S5+LojhJw6rmsDZQcl29fJ3ElOXecyLxMgPoLnkWwoKH4+LZa6JOxhKXbmxSCd2TTjhndUsnG/C0/HZm0HosTfXaP8ssgvIWx/Kxit9frThvrXqPxgVK+plyB1JK2Z5kNSnfP61jCa9ttHbN06EKo/hPahlU4z2qD3ZxJnX9LWLMBZ8bBzDSWp2kO5Pi2lq11aMrfRerjwsMomBrUaUor8Xx0B/k/Y6wew2+aiXUr8HEr1BBAWAAgqlGOayrD7GbRX71KQghVkm3+vT+WjdA3CXm5//AVXs1Cp+nocq6/6PdVJbURPqF87pJ67rrYwpN+FnfisH/git9AqCG6DVIvSrggf/RkVAx8JlEm8FcBaD2qN07sn86PAW0mn8djZcbbIrE8CPyWWPOmkrlIqD7fFQ9tLh5MnbsD7WKTka8b5bFsKpC32FqZLUkz2KF8ddNjVoR4syYdLcQRMOYSQmI9uTN2WbKjhKiR2CdzuN5Q4gQLpegeQL15nK6rsSTkpkC/W5++mFYr7wbmLYppYzh1eMhdOSZG1gTSuLPlaU2hA1pVkVYJninmZmZHlo1g6Aqj13mElvyMVCrkiqkl9AVBvlBmKawwxvC/AGxk/yKevhaco6KLuMChe0GVTnUdRsAXuj6ecG/aIzfsarsGaUTwLjMQFZxpqgPtATkY5dM2uJ6Q1ADqCAyPnsUdQH3PmoK6+QGbJJRVb9ekKb18lVfgO1nwxx1xJWE6jFSjyLVLyyXfimJRbCnRt3+ZF6FG1A/IamCCE0+hDYI8FcfOiGbznZ9GiNY01ORK0uyqWpUwf4wvqL2YUW/WYC0zmMIhitRGDF0eHMzNnAbt1O+d6I9riX/L3j9DJF2C3UwAJxDQQIGI49dWabufC9yyL8W+hxQEBNPVVp0lYWpVbERjubqI5wr5DBbPlAQzpmq9TQ6+tyGJ2M9xG5knX9vMEHJZFb//ZUSB+V6F/MoA2YxB4mf9POLw6UyCpUV3DFtiEpiQrE3nrY1d+LN1tpdVfuNJEMiVgNvqRTcSEkwXL3dl8OADtqvNGwVu8NLeX05vGpyMRAotWq/Iscxrbxvf7MKh39AFyI/rKYrOxcr0TVGZWUTQEJMb21sNmpCcXkOIDJI9VTq7haoJQUzAZzjNtghTak44uLcyX1iM5ZzWodllo190/ax/w1U6W9TnY379HT47ORNnoND5ZbGMPEmaVF+lsjzO2vWthgMyRbvPldi/FdvmrOJcN39jNBURM1dnP5pzcf4LAJGPihtonSZBEatztZuP9DiKBHgbvTaByCu0mo2LIFbcfzwZEQ9sqjMCEp33BZWg5ymTjWq5KqJKYzmc6XXxbPTlp8W6E84y9M93QRmdKdyI5LnP+tTkB3PL8IN20xT4b29WaeYCKVkY8mu7EmBJsdXfO9dKIyeYZ1AV5RtjEtaMs1pUbkCUhfrM/IvsI6ntrgLpridlghJ6HL48QfECz27AKBFVgHdmdbo+i2Oq5nZhCuBPZAxmT5nZ4hKnsmcfnP42AX21bSslyUBeU3VysZxvtBaE+RMtPNlOsVheQkIKflAP72Fa7anCA4CQxtPEYo8kfuwaRssFqW5tOO/3t8tZTtI4eZeCgMpQPvTjG8jTMJQw+cY9t6FZB11x9v3forKhjESfGetaVGMralo7Ts6m2uuUUaerL0y2MBIum7S3ffIB3ggResE4l0/wCq9d7ZaLFNB8PluBDf28ynohA+MWHMZN1yZjbj3GLn4qA6mH36eaTpYRFIFOrrapDzTBKYeQwcYMk26p0MWTN4Mj2xe89SQ8PQjU/VWP1H1OyYPjJfW0CWbhqFC20nudjVzhk/vfzHGp8vk8gNdSMfJMuXzAZ3uXnqeWODlOLC9UCNRxS4q41EWuHqfU9IJ0P8gFqu4sK/YwRTYIgRVZTKPxEBGJz3W6dTB5sYXgaMVouNMixH5ZXavI0w6o5UCKWY9Hmch83eWdWY0aNUqhKZTlWo4txR4YsHFQDZlQetFhhPt3p6FNpV3EUBznAfb6Um+vEf+6mIuPA0wINyxU5yrGKdTeKcR/Yk8ksN4oaRh1CIRxOSsnIBsuvgm5JrYkut5Of+Er/CID2pjObvTlfhBIuUeFA9x1ckt+DBlJdu6+C9dhDCDiQRsiRKyeCCNwU7lyZfikd9nrY/tpxwQJ+l1duDFnO7DYxNtPvREq4Ib+fD4fY5+h+zyjrhFb1sW+PFAY04aGWW1PFcrs1Jw4XVvFUGGytWW9P1fR7RHZ7zqzSv7Dqe4H/WPz5jYeSdJ9SZSnlBraglGXVTaKL9/eo3JxM7QqTsBxTRd0gmBPbRWru2+kHyvYUcLvjVqgkv3dKogkz+k3fMV2wrk/cSZer6D3W7xDozAg+H5GLHr+IFQWGy+iIzcNzFw76UdCMKH8Ap3rnwVwR7qFtyeWusF81ufqi0s5mduDNHp8xPXgTz1+S0ycwxVOyXsrhQwDOb0VPI3QnaG3NOy/7uH7opMonzRzkR6v/LC0szM5V92mZtqWBrDW+5xILwW3e0IhT4+6DD7imSqzKSLoAUsi6EsgX9etrC1SWDyQS87zxxMAUEKMY6wMdA/fORpkk2e2ItGq04OYL/gUdnP2iOPpZf7fZk7qJAfaiRcKd5ieLqrwTDan71chSqUMJ5RE5YhvzDM6Tn7ZhnvG8ZoDPblrPBP+3Z7d3Q1kv1jW5ijKOd9snhKwUrECAveCTlvrjCFApyqrQ+fCG2K3/pYr+TmPf5QDtdX8ZdVhMdieJeADQ9O2EXgDmaMt4imMThvx3C8lRmvESvjCM52/Vfdy3zzMwYPrU8mOcMcUg1C6MM30PqU/EelpnWlMIJ7hV5mc8te0Ju/LZmFqwXPv+/MojyZSX1VcS5Tv4EYkXwIzkL0NeeFjmzI2sMWxeCPn65TvCPSfWXDKBqA5ocV9TmJjq7JljFZvAVZRYWApJZhMRVZ3JS6epkjJiKuyIXVj5PKNY0YI2dfrwJeG5ftw3PsE2OtEKf0TczBBalXv3KCHyaXUWAO8TXFhP5epTVfaWJvRQmOgc95lEHkgPxpcvshevxAh6dnNmSlrDJVlKmch8Zb1JC+eBLEjv1Rx9YK60vdshonxFP3UZI3hvapFHROHHIpXwWEc9KWj27OaaGNX3C27K13I8yp5DlyAdcaDBWExe0ySofbpITuPvT0Qy3c2CZ7j3sHfzrkIHXEqlFxFnzFPcbfeoli3A9AXIMbVYjkRW3+nDRSP9/SNNPb8gAGuQszwQYMQniT2QONXNBfABIBpe/avlsoiNNyeZuh4bV+4poJisOT5Ne7zCRX/eYZHHkF65agyLOpmlZ7oUwLs8qGkf30+b8LKh/u9Ye/nDnQiMKu+3OwSuZ7E8rEpWuiqAZ6hqOZseI6ltmJ2imangTBAr3wxYIutX9RaujmA7tPJnkRthNm3CW9hpwq9AkBTn1gVDbUO3FkWvUPBPNxAQgiEOqe1OAvNi/S+9yRrvHao9AwaHnznixZan73QZrLzNJIa/NSYgAe7d20aHt6fpTxuUitQK8e9zRfGMD5bonAdQZARnonHHfQlOfGj4JorspW+8YXHlXWBCOX/G5HeuQOgtJPHdCznGAmkHrDRGSVHBXQHlZy+nIdSy3VDvkhN5SXUVHP31fNjIN+rD1IR2ZD7sK0muUs19ZKJAyKne/aHtQ3BXMucnE5Nyxbrhh2WhlsX9a7QQToXdRsvw93M4OWTlbrsS3XyXQ5A0ajvV+Dm99NrzXao4FyIbLkLGyfxvOV0zose2EZhP8ub09NfNHo1QqexChI6zvTYEy8axQ7WucJY9Hp4ADLb2iBT4X545YDgEX2KDVGhZW+HSsMIShnL0Z4CcVhuHwjx1+3yoeMRqu6t6BDAvjs6XGRMTJNam6B31scSgkEQrdQL3fbWkdf1czfdyK0Z2l8FZ7r+IPVKZ1A0hMCAy7zLAWUZLqH+14gh+xo4q6Hrwk3Z7hfU5svmGb19vWwC5JeCQxAtRmdFnOSknmJy73/yX0j0gCG3SowpIoXe+ATbcoYhZZ+u8orXlGtmZ8BLpJsgcu1Ns6kXLaXhBwlvkA+wImdIFmYC0yWQfLAOtOaJBIQVQlLjoY57eJdxT6GSD/zGcekEuDlJEJ+4AwchyUMzYc+5snqOeKtAS9lToXhSe8tCH6+l+rEmw1LLuIRl/p/5onwGSkMmimipLc237kBdeeYBRCFPdKHsYhoBkxhNg+NUQjNgLCKh0U3OQInEIAdiw7xJ4tnqXW7ineO6SbZGspHtVqdlYy4w41wGVWBLSBSHnF8DF2VkuL/PESWxv5zjeE0MdTEPARj4PrCQo2AXRdfqno/2/iQoigyJBzujxxEuE3aYSbNTiZHIS1HaStFk5fo51LEJcFJyuIsnAHN5r6L8vwFnQY4LBDsQjhJvIF1QKM7edYEDnAMnig52mGerJi3mDXSfdMwvVPFzKXwDfFwbtNlgOkHDxvrYtD/eXUf5PGcMPC/rxzbYXkM+A9KPjLl9kbieTWHU2Z2pFvXjrrfqy6BqJ5WqgWSt/7iL6u/54tn3QNICLQznMY28mMJFDpx0LjJ9QCqBxruA4IonIWBxf/V8SVcVscwqRB8QTFdze/KXTPf/Biqg08/Zs8GzmtH2y80O1ZP8UDcVeuVH5SGJYlZeDwuG0Sm5oqCqSAtwAalb/YsLjbMFD2B1rp8rXsLOOgZXvPt2u50w9osQiJ1rfxg7n4RoWEwlpFcOmK8BWJK2326JP1+OrLgc0URepMd9AVoXHHREs7vcjozU39uivZcnwxMFygdnpegSUYtHQGw2pPQ5dXiVfmQ6M2TPVOfFgbUqTAJuylc7lEHH6/BCq+V0FyigQxQ0OXFpJS9eW9KABuWNJgLb96FScK4goUZx+iO/GUDQHD8RGlo+9rtha0yhN6jTqet+ZH0SaLV2eT1uLuW7fxkFeVnB8xZBZOprwXJamtf3AWO2P0jZbT1k2YkYMFTqBXSdoEp9ad3Rm+1hZdy5HrxmE+2J9+pcxK+MD3pWu3+mB4p+TGHd1qLxsnwBBB7JljZFDga3DT6lXpN1JCvdaiiNHdfT/HIlFmbZr1s7HhIO2xr0pxr2PRYKQK8OLTRd7JgkJkUU1RXqdP/cmQcopkLsSNldsBdsFK7bPd1+os9yIy35vZccoWYpmqdz6Ilsc4MQr5kAkj02cYAWykbjKvNlVEPmWR+VkPlAdiqdbiruwyQQonBBCFsSQhlyFCY+qcBWxts4fwGokNiVBanN572zGRdlppmvx5AgdrsF+qnz21aqUFmRjoyJk5WC7MpSbctknJqREEGfvameCMUjOjB3swtKdmADUhqYJsdUIDfd4QLNeN9N/0XJWLYakhVm/e5Lsg1mFOFcKwaSEVUPCN8xZEq1dNmkLpd7jWHt870DyUnRC53hXDl3Pq5zowRE+WSpbcVPJ7KvlcHyp4Uzw+tTKtBdvIhjlyB886ERnxQyQ0tptWoPekALA+9EtSOnVudmqUk15DFpAYHYhy54dzUqpaOX6dhYt0w/fVnfBRExt0zcGbgbESyLE7ogxSZ+0cFyKtJXqROHy5f7GwniQXLGCrwYmyR3Rgp2k9+FTTp5ER4aSUIMxqjxRX/knaKm2VmQ9U0SVFubUsEqMaiVW8XmqtPB+8EWOx4lQWFI+KIaQ15xOCoJ4/GMu3vkAX6TPiNM1YLVPUJCuXguz3LzxKq79ev8b2aQw1aa0Fj9md+e8weGYbTLN3A8byBl8X1HaMPcK3nMuS9uTRZayTkZytJKlfY4QMMHg5XfofjLyz9kloyCdw0HYp8civjNKy3jKIyFgP6xNusihFuW7CNjOdoQXDwVTVxTiFmecBKHmIblZGcxUReXbF0mTKOcDdF5b5yxCFyc+48Sum7xzS1Jd2Ya9WOZ45WkyssJCFmp79RF5RpV0vT0RKpnrzlIyPHInIYJv0rxkslwKut/LRL7V/ls0WjSTYBD0qlGj1cpYXQ+sN/eD2WL5G2pCa10sk1KLgD0pdNZGePA3K4Wr2Z483A3YZZ1P6YHhVka6/lKkZzWmTDkoqGbUfUMtecY8ResLNasU8kSQ38qHZetXYxTtKLz6oDQ0UcgjEYgK54H3zaIKi2cZsG8gAYLF+3IDAQUbeMHctTRr2ruxlnXZvf7z4araBfg5TBt3ZxmtDI4CKJJTWxXfSKot0t+g6fup0zReDUoSKQ99AWkXod4Ct1MFdfvGp4FRi/RpBWskhktVaF/6onAFYI+5XGYo/skievHkOZM1EMMgPdQA+jRBFoqAquk4Y/bo7fN8ZQonS19DzPIiqFwV4dQhnp0Y1tXSTzrcxUqMhLb0VGHhvhwxwLr++t4PjEur6yjMVptgu0olKjPS2JQo6toMHu91VuBqmwmhaV5hxW2FzJN/V6mw7q2n0NHuQt5wuEWzZsxffAFqYEhC4ILJb28x5djgWror86S+mPI6gXtNMYqlSy/tDx+uXhMvaVxkr2rlO5vtqO2opSjibZCd64oDuB/bferm89oNHzafnBVaJ0aCSC6fo46sCzu35iQeWi6qArYNaTP2Pad0LRqVIEAi1aA3XX9Uf6IIE5h3IOLusBZmLfRu7W8NaRjj3eLN1ZAl4/N7hhhCHUWCt9GMAS5Qy151HwDoQgWyX979soW2lfoej7K3Kfm/8/BbZ35JgJlwPOgunnvVEjj2+Mp3IkvPLi3GVApQwD0toPyDeVpxbdfhXE3oPUXu0lYn3wg43FsGnJa97TPxFwvqW4kH1x8OtmN27g1zTrvKJOjnxfVZNsf/H13YFi5qYOD75nnDlQ1OoTDOM5JfIoNjKPZa9nR90Cy7Zml+WHJapt9ThTY2Fyftvir4fifjO9BFJYR6NLmfKPP+jXGQpSXYj5aHmOBXxt8z57+3pjw5Mk7EJgMFryjyNspciQW/D7it+GKr9fsSH8oYAFcTnciy2q3ChAAVyFrYOcU0UBe9z1YbIUd4I6VIpSULKXWKWDHMdlV3QnCQ8b6pmjNtadAsoHK6Gt5YSU930R/k/cENUYINoQXn6e/yCAbMmLuhNqFdVnJQnW31KyvBg0koAF1Sam1EvxBZvBAHAKexzf8FC5n6s27Xfuy0MtmybKzh3/qlMDZ/+06K3RFj05yCLER4hSaJJ3T5aRgvfEnct6h+Buk8I5FV0Dol/zdJXYiWlcOTLlIRygB8D6erJ/jV/0PmCc4bKZldD4cod8ea5QmOJ/mtbZb6SyAVGaEatBEOV6+u2O3r9yAoQha9EOki4FC+n+QPammq18KpF2NJCgcfa4Vphws8QMhits8OP/nxh7youAMbpJkS14j/9PCMxsRIkFB8crzKyKcNU0PxTHkrGgtRuIbW778uVPqg1enWYi9iqNvNQfPRwqEcwsoZUtyU68yv9c+KOLOLipjNRpewpp1thiGOKWa/lxyg/SxhzgMU5QQl1Z3FbNd+G+LckQmSqlbvwRAGdvDqZaSKfJv8sj0eYu9Sf2IZdLOXzICxSbTgT7iLwQewR120XsA07awvnClwZ1u6jLldqNR4lHiYjD5YGLfsPPKYHuNSROP47nzCBHW6/MdExo+86eWkaZSiVy76KnVlachWaIRfdsNnEWA4Smscoc0F8viw2kl9eWmJC4t4TTU/jAJvqE7yaUt9pzFuJ5IdytDhHVEa1oyMPFQd6fnSQsU69XnS9iVc+VaN5H/PSOzXr5FE2XS9N3WxUAF8xu8GpH/DuJywhbUFDgtqofXRr+RZHosPdqCGtTgZmbF0NCpoqojSis5vKyxUZiDdco1NxwTW3381EaGiai5Jsalx1jxnYry/yc33KrZAA0Y5ddOK7uc8NH+JQsQdcjzCSgH9sycA3A73PSGtbYYokuHS7r5ZKbgpo2EmFFntz1TAWLEnR0bD7b+h5zBSo01Jvegyin9+t4vFDcJh7gKYtNBARvEfi1JlAUABVdkb7AVm9dCpv5S0x0UqTZaG/fkFRVF09dh8n2jEznjhp/9aWXk3D3NKLUpmYTytPUdauZS0kP5cLM/FWL8aUz3sxabAlEpC0iMv1b4fab96CIjaPqLL4Q70G/vWl1/OFf1r6ORtBMBis04/fR6fXsz0dvgv8iHbfqSnPSs/WVmjJvmp4TL26us25y9ubjkpoKd4KCbRGEkfCjYTchWegQQYbFBZBseoOqgsp+ZHLvCK6toE7rgR0qQLzPZjLHM/JrUtdCJE2lUNLEiDGQcH5zqxx2tNWS/8JuLHkOXF+XOE1/LXGe9GDDsQ5ybroujX99u4sag2WVY6mG5n/jdJpBSfwvhQBIY9RcFoFFvl/KR4/FxnG49fnoTZ9XWPnmcdFrDDz1MDiZj8dAkHWURdPRpY0uDdFaXSxuNKMtiuwN1RYW9polxux+FYj6KjF7Mn9c0jgIJnXVU26X8syjD/Pbx0LQvpbMqe6qF4xllqPsTc9Ej2g6z/g9HHHopKwj5RBrzDnsWGUFABChzYYTodWYarctKb33X9r0p4AdWASFzDcoaDuNtVZ06wTFlI8WGstr/cpRHFq8xTi0aqLOFraGwkbhKGxqcHZUjC0bk0cb9cMymr9mm8Vpv+xhfj8nXxx3QoeA1cjPsbEOG+oKy
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: 3dFNBRdN1/x3KTDAJicDU7F/3yVLes2WYqQ4xiBf7uyCPrblZNMKMmrcpj59TZRykrtS4ztHtxEBP4gPlTkuCA==
