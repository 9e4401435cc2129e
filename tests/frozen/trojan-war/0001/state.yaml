format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 1
previous: 5e355f26b767815f900a82561373ff66e8b06587b0a32a9d410f1835799c6800
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: "2026-12-28T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  trojans: {digest: 687dfcba83e136ac5f3f2294e35c9ba621af52d357f28f8d11ded2352cad205c}
amendments: {}
dice:
  seeds: {umpire: 49055a9024e7989be2070d51fb231ed5b41677860cc5a2f119f5a4c6314fb9a8}
  next: {umpire: bf8aa6b28ae2fbf0525e5eb3694e2d7b0bd32930797aea09c87f9f65ab3cd2d7}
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
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {name: Greek player, codes_used: 0}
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
    greeks: wfJWX9P1RJS+6q6eI94uYfIUnbXn/aOIyLmt3K8mhVuWkXJ3VvOvf6qg7iQMwFeQMpZLm4/fGVeh/+As5lpdCBNfThtSnkQTDwpQZmy5ZozL07qTvwyMEmQFu03ABI5CSqacW5LFdAba01XlGw1lsG4vu9nOalziOG+Abev/UcxTAHXzdiIILLIH9fIaJclHt3kZZPIRdqjIqL5MaO8CS2j/rowIhh1VL4QWY34hGJrpQgdOhElgZoIl+lTbtkmqDK1d2DeFA9u587U2XTRHGqlUTJs64uhg4mCoSEf3sbmFV8fHmMFRvRI6lwhubRitonZ90Cpj5gBBInj3GZiqWglqLxNHgUOdLcxmUsbebIIHn90a1CBSw5J+ZBWA/fXFqxHeTOQz9wkCfGGTyWWNP7NSLhO2dOeguM+471YVQ2c3mDeSFPLN++yp3Pw49a7AaYE5BY1T0Tw3TLOhwU9QwC+Pq/yhdkpz+HmTKOSA677QWQS0xZgNCCFDBMRadPXT+V5Equq+Tt1pITs+jxfjPnyV2QIaEEzWvPginbQmEG9A0aMUAuTh67NuQLR7fRt1tgtgrXIn1yXDtXojQOvbf61OtM+lChXcnbuAenWVJ4AmxjzOAivcikrjyAgdUNoBNBre+cII07nxlMkjJ7jzRTvs3+gIxgDkwAw5qjbXpE4eWYSrQtbRYu51e91/txM42pA1OjS5J8pJ9Puuc2M8CsV7DaoazIYzozvMLasyQpxYQ3+ZPw5QPWL713o0+/vhwytx7EkUMY0aiROhYSmbRcUjU8d2TWncESqnCTNsXXx4qYjcnGSU53LooXKzVRRuAjY/laFrYjcc2sLBCFV+YlhgCNOZH1WjZYdQr23jm79RCpdrwiYrNtsb5a4wK2dJv6DMAky2qDnXyZs+6vrkwq7QvJxeEboAvXs5cqpapAG2Ln8/F0i5rCuGryOW0VrbDwVQFibedUdlRODsin6P+PKh4tx2VV7vA7jSO7P2VjMGjKs3D9pAEQHCh1CoL/WCa590wYs8XTcH+3ddgyvoGRrH5yWLgol8mGpcBsGFvKc26Uwbd2qCVuDm6qS0Vl+kR2Twjl1BkbDS6XNlZTI/+h2/VKGHMNBCuQbSvyLI6oqHcPghBiGLQKuaF7Zilqt4LimacTOeYS9aO2iof4joHNkwVKYfJcWKW8EAiKUpPrnLMXO5H1lYt/m+HXxArNrxrc9OFqbUIGIRihcGowy1UlFJnQm3GFVvZQ7oMAyVPQMxDuQZUswL4kmffeT04XTZ4fetx7rNJ7lQq8nOB8NFQhkZJAk/5aFJoUpqrqY37Sq2+7MB9dvI5iCF/QkQ5fE0rDZpt+vaPWJmZEhwXKE/QTwT46VmOkIqGvVDtPKZdLhtp0ZLkrp8j1kkvoru8Iodx5/xFo74KSvYpGdat634iqr9yW3bI4OnV1UeLQfK11byTvgi38pfQhhk9K+oIwgJQgjXXEzLaAk13IGJ39QPTpYeZK/WigVOULrasLLpKyP4lD4t/ymTAdmdNJsQvSluSEwpgJ9ZCBdifuSweQitoftFOb0aIRYrVDt/cSrC586nNqB+Or/I/kqXW6UpkxumWl83OuWLezFQY2mCsdEHvh+ntoCYClmpNwt1jihX0ajio1ENIpXob51+Tdg6b908pQLfGYoN85994u7kKX68FkCFXG9FABNWyMoNf7QIIdT7tvK+8G+XOSblub0VrYqy5p/vpA+Us2ygRD2mG1b6Nu3W7AzHaVldJyeTcHLXg/ALjINcB/njvUmN0+kCtK8hQ8lnzobD07Fks2jh/61hHe29CRg2Wr14s6o01MKyWoYgj+rc2b6yWnoSqoSfs1lKEirJKXYAc0eZMGs1wijqYbxvkxrrdQSKesPUsDuNzPx0hgXsK7SS9taR1J1ERM12zTNq4un1GR93g72u1/fP5z7+MRtyR7r0qshQODZB2AeCJ1q4+L+7Et6wp7CiRBOxHVzBhjCg1ZfScppTHAToyoILassgxYKMvks648v6XeTlHAthiLEOoeafUlGtxBZSuWPNbBvspOA/FpwBmNGXrm+JKHSmE6guTEn3m/lZxz6/BQdbMxu1XerYh0PB9ZjEUwttIiZ0MX0gnvMSKntLRvMWXtxyG8561iHrTf8guwfEpKkqreFkWXkFwXqKmJqGbN/hTwc4sl/HtIkuY++xHdXkB7RZCVLPYNLznl3JeuaJ0RBJXj3mzGT/0vhgft9iB5AGt4eN7JUDZBqJ0gaKVxvTY1EItMKseT8Ln8XmqtEqWMAQvxVz2PV3vn9fdM5SWMEVJ72UnjfVBtQ0qirrY6OHk41QbSaW0EEvI4cZhsRjrrUlIpwmHvBnEEacGoRz2gg4U8VeCmLFm0NIPNkq17YOvB2Sw1p23VYSbeZVGs5XvBYgaQO3LKV0GAVAHgESrdUuBatCM4o8Bh8Ops/K7blGKxA0C3htLjXXSmXP3bwu39UsJZ+xFearCFo9kzFWalpQZe5kid33otQFllH6DBSs7Z4rfrFLJtmHIU9VuyssA19Na8jyGXal2ZNitJ6LCO2fzfrxfY4u3twZ12EE8hTcqPaETJGGIeJqAtill/m2nPJ7NEaDCT/ct99l/mBUc95BHlHhTy7hmyWTiaLqRcGZzmqj5Y3In/jlgEEp8nY+o3Oli8rslTB+g/nFSbweeFeqU6WmKAlMwJ9avPMnZGx0fH0MbWmCmGTwhPmHoTsWzdKf0SVOZd/BtOlsnOTD0QNMWaqH8zYuEb/ITxj+VmYLYb1HU16xGNOo8R8/h+xVWgoat2DEIbwd1hlBKKMk5/OFOL1ap64QrDtWVOlIAP4iB3lMXa/lZBvgMiqayI8VKbjy+ALYWrnQrsupCSVW3cYl1JD+fF95TIL+Lb8ELWEzhgee0d+P2tNlXCrw49/Lo5w95oz9fUFVKg3GuGxVSnOsiMIIe9FREjP1YIG7WoUyfg8ThPdTHHNxWgBs+tvvIPrUF8W2reA64ccAt6ZKoAO+TGRyhQXEbHa/vfMXOA8CGROBWBN9xgFjfSRDBv1mempgjSZCGNVYStOeDWpkREeZqjr5mxos7ANMepzRJl4pGpaXqf7q85g03bqnXVRRcvS8xADTtmambMWSbSXrB0DM2NNnb35+OIBkEy+Ln44KXTHN/Xn2QkSYMdtQsGuPtoEWvNgX7qirAbtyzayPXEI7xu9O19rD5jWwif7lRDLl2F6sf+DB1XOYZq9RlSZ39G9WH899TGN1U/Ww5n1ut2s3N9jsoj2Xh2lTew+0RaqWewycqzKXN1RmxFn7AjIpbwy3nO2WgctS7QJYna04J6idml4B/cOU1jaFccYtfqARGT2hDKaQQSRs5Zhb7UkL0By97CBOyZ1w9stGsvFm0Vv7lHIQ4xCXzFlIPjfJi5c4GLdnfsYYsP6iA7YqhViZWLDnyrurZmWaf2TGxfZuHte8vvrU8AlJdR5EwDzV5WODuO0MpsTb0m3nwOaPjC7JXjEyyELJDJrHOFemrIgTEzToWGyXfHF1njY9ytXQQRLwtE3ckShUs6P3+/x1F4GQEh1vRAaKDuWcyyF7citTtkYhngfA8U2s7Ov8Kvwx45smXFCVFWTQRHMe7swdDBa183uzS6fOSQpd6dlEYehEZc69Kg9kWlFBatho97opzVx5S4Gz+Xc2KQzTHbGkUVYQjqguFbt0nVsoGw6nb8saOgCuzzV4s1KQUz7Dy+uTCj5Si4/Ch8mGFCiJuaVKy1suZVoI2nFFZJBoeSxDlakY5zuY6lQa8z156zRfu7RlcAVFBU5pbjFnCBj2j+E/NCLHzVWgczMKSguIzn18P8RPJOHxO1Vojz7Jgih607/Ru3824oLi6F1uh9rY8iwjq9gqFCNZL5+eTlVPgnXKFMcsG2ifGCB1g/S2uCbcBkw9+ec9GwIE/v1456Cpyq0xtwAoQYPkwqurFV9iVCp+a44RvHq8iZO9qUvMIZ6s3pexAFmP75ONHyaZfnuGpg4+xyJ2klmr1DAdGKn13LjJLGO/Bnne0f4IyCUVqbTiYRrKmmX0qcjZlqfaCI5izWgUp90UJfaLRjFasVLbYthU99aZD6UMfwu88DJGa3FxRuEYXBIr1nypvsRMc3KBMTJ4jM38iHIhP+o0Fyo6/PGDnLnZ4lar+eA5mttJYZzIcGFfnXQpvorfxdQ3ieITFpatuxodlvX/qFHuT/RGzA/CzUIXWdfnhweyBKOUyq5R33tR/8Rs6+Cvdf5zMMV+s83FJlMzolXhLBGlUBloQ6NMekfaeQyb2dNt34QfUrRdoUV4sQdk9kOnmgbBS3k6H3iRuIYFOSSFmgkao3xdzfVwDZL1ZmwYYScR2mGaAY2zJ5HhFyky8D1vbfzjpeIhQCaasx2EVhrW6VuJxTRIm4IcHlIdMfqtHGR7tqY3OoE6EUroZ6XuJk3uFKGhFvjAt0WNcIuW/lUN381UwGaor3CLcRHLmy36BWNg6y30aujQ9ClyfQRLb4TQDNyBSn+CjpyPoqVCia7Ehxyi+gTOOIPxKHqjj/T1JtKyp4m5Kps4uvKmLlFbnAFPhWOoMFkYXyMmMke9N/p+L5VTsz0tbOpdx9zOPYAWi4cSDrWt9mKeO3UMzeYs8JPHHc2tL/d+bXxIyKDAzDAnq0wYiC5r2GVY1PNY1EBdOu4+Iesz2K/DwQpnqo3n/4WOW0NzGO3DOhOYcyWrssNwTHh0pcFtb8l2rYcEg/5cTLlSM5iJwdx4q81eTV7OAvgExc51FVUDYStsccJB1JthbOXcB+G6Xr4ZbgEIU2+3cw3HCJ3AvSHpt+Dy3Ip/uP+4XuxaAixfDZKdoIRccF1AASqkvA4bi1VikIQ8rvxusQ6j6YSIadhkd0VDU2WYqnfXMN7qkN0DOOO0BgVZuVWEhO3CUEYJ2TafsN56NhnvqfYCylvageD1xBTaJUAAWriTG+U168ha5/atGLwvndAvIG9pkdo2/VIsJAMGJyH4A8HS9dGeXz+m4CZpq9ZzymQUZwScnKj34RPh0ZTPG+13Sxb8UzN/sT2hO4vlrAqNyRDPSVGTc8Tv2icWaw+NGDP26v0w3s/jMgXG0t8vWEuYuUdGaK57qnev0toG7GkHKf9ph4Y+AbrX83UtMY4FY6Ybo94YDkvC74tvC+wpvHyJmkGwE2MHbJrXLFylaSUkNN3vitXCudNRAYbNyCopfrzU2oIMgfgifOknLMQJh0tY7nrtvC6rUJALxGTKyabpmig6hOMz0K10L66B+jzCWsLv4/XfE8YF/bBqNxICm02/2y9eCunAU8Q3gbZbbaCSbD45/7jEt4vb/5yoSqgB2IoqlgxbhE3o14FlD61UGcgQhML92KyiR4XCnkhO4JrhlVTidM72EepqMw5VbTJG1QCZW7s1KzuKsTbyD+weeIkr7t6wsfj9ZAIGZx60joMH4G1txBIYtKFwTcEzKaU/jkpSwjN6JTWeumn0yM//hIBQ6/0Oqe86dc5hpGwOLbG7p7hbyerghhltHlFGLBD/lYFqivGDGbOpyMNxEfqOUR8ei2oU7PwHj7N8SvngvJ2uTUFS86e9Yb4xVkjDpFvNFvcZWtmfGwXO0l2Xk8NoXeIu3KQRyfEu+5zVELXCEE4PyFtoJeIsnRtWVj7CfIGVNkAH2AdvKQy/WDG4FLuKO12SoJcyr9l3VOTxE3max9+QxhhQQeQHI1wKtpIAG5iLXl3IVamVZIXApHCLL2h2gtduPmJ1FClorsM0OWoyAzT3CJG7TLygM+G6YI3hKUZgC8iRs8HDRTOfTo4GwD78Ww93cw8646ED3kjOY81ObBnXQ5rJfTssyozp6R7wk7srDLxB6Ms31aUhOpT+PEevBzNN2ObJr0FtVesAKwQv24bZZVkF1mW31ujyz6aHe408YxRc1nVpCHDvn1j3IjAPwMt6b7FaJib5SHS21T85feTwkbfym4YbuplzqJWETpFuxf/1INtlLnbNSccCpRDb/EIzUAigqqyZ8FV19+7SDFk5RQ5IFlxZgRYAzqEx3K87PMuPW1j7hkk5/ghTESpdR/Ql1EaBCIcbgf39crIXHOnyIXTuL17g9breqfHOaqdE2zMT9UTtn2mzPtEwWvQPHyktscABRfHdUkrAzmFB9Z2huJ83rY7j8t9Zm/e8Fl9ub26G4GugOtKLCVONEAPAkus/9ImWZjuKtpiLmiZL/OgJLNFVgFeBL2o02CLQSls7zH6kEyRxbvjaUf5Vhw+JW4feumwzQAuCDVLaS3lTOEjOvQUzCTAxL4FTSO+2qYgqeOcFa63/S0YZwgdHwOTw8Rx+CB3t84mQyFu/7k0/lQQwSSzei2XXik366J+RNXitDGVgPtXT7p/ZtoNCM3IfnHgzz+oDJYeOJW6ymaAtGCqpl/FCRnhQLIL8yroWxbwSGDwc7Jd4l5i4xVLRyfn6h18ipx2Ja4SWcWFAgyiH2qQj3+W9aPZhXGaqK0RhHO9mg0YyXPy+7KVNQoWZy3cJ56dEGpEaUORZRCdpZdKjQaqv8YpA/HavECuELm7hM+FsDTuFJn6uhaXV5WYufiU9hhi0oFF7nXxz4X7iflAgis8oxF9TNeUTmnoPEB6L5zI48DcdB1nl2z7QTSorYIfeWRpfqwO3LTjHt/L79Ubh6VwjVjsDgkAPeW0DW8Nh9Gm4naGm44SP1Ag9GulRjP34Bz9nlsP8JL3M6d0ld9k5gkQ48GqqhQgGN2JmnelK3K7mZoUj45rrsr+iCCnGhNTrBtkuj02oDeY00TBu84hy9D5ihXSMWjli2+wTntpHB6wY1Z3xMhYZlEakvRkmdlAukmY/m/X6kod/PFYW5ULiYs+MYxFSi/YMVk72l72u89Nf0Hz43R3tOb59/hYHtKoD0VsTRFy8Ou8rLwuliaAKh1F9sXvFypPcud6UmIzGcYX6/04OV6OZlstJYOwMfWBZI8uzGX8f4am9yOCteQeLGNqoXVblBs/kU6Ydwoe/N0tT0piR4RtCPtwxXGF659VLE2hqzbq1DPCX1xcuJN/DbFNummWZIaidfYgqqbn6FBZMXQGDgmlwDMgVolidtdz6ZCRZSevgwMFWhnt17nDOrPyA8iODVRSiIXbMF4V1J0MZ9OUWSsEd92/5NVCqiDlA+eIkfq+4Ka35k/DnOrYThzMbguyf/AdYP6dGmVISpiBilQUHoGI2GRHrfCTu16kvYdZrHMkWOysggU9lLEoUf9vNeHxJlUrZ4L6ygrJZAX/mdUFFxNVVDzXsJh7+tG3aRiURqT7PDU7kxVHjUGrTT71SBciCuVsF299Mx7IEID9J/XC2m5HBApZbK94rlKgPrK0jhHk9gLri9u/Wv/+JujI+pselDOvlZ1QkOZ+pxB41IoFaWj7EMcHp3mvPwxf79cHXLlUXe1R7T0lCKVT4xJaI2SoNXTvccpGpBPbC+ZfWp7pdXgqH4nTVDkq+b1TE+FL7DSVlS95PDOAioUDWMoAP9Uc71y8MPLEbhqFvG6boYxDYMooqCgQhXtzMnFUkuz7tv6Gold1IJBowbLzOXDnsEgYsofNCXFYOZuTl4x3tQ92eWDl8/h009PcY5jMUmkyYjfQiIgk5WyOtnkSFJQbWbXv1eAmeaVTZbRsMKV/HWsr+JL5l7JDjp4aaKMrZ107h6SqZe82frl0gmk5AyadiofT+T9H6NZgTxjdwYdF8/guGaoFI450aKAD5ExY8MIWpRNqZH37IcxVtl80BA8PJyxyeH+5Pf2WlcX2653N0V5qkap+2HG9g22JmzmswHTR0u31KG8vuKfmI4V10wbQaHztA5idZvp8pyN74GPRtSphVo0XARDrVYJMf8PTzPvkiQAYbx/QesDtvxQTqkbnLArxGdyg9SHGkjqsa0cxfrm8mhyvl/bycOEsJF5GMjL9UVfmpbFlsVzkWU2ZJINBTKrtfQmqgxUv4C9844SC251fyxkRAZtJfskRZk1jRyhOqaWCJAHqRA4AarGC39fVcmVVr61ued8Hfxj4f+fqwD309tCtlCfbaTNMeEvDNESBk4meX+8yD1zbQM42QKLEKCpTjZjdoWIU9U54Ql32hdW/UoKTIbINAGtSlZI4FSEUshtpTx4qO6EEhyA0j6ka+4Nks9vKxtLsWh6CWYDeL6A+a/8PNAHbsV0NSgiGrxhXV1sScsfg1iF0crAjw8PmG0iQRx4MpY3SmgZJo0zEF8AITVt20a6n616netO2n0QbTSWGTTnu4ZFVA1qnOGRiSCK+527UDs3swObrx369RS6jWVzaDYtdpwuFOCmx5YL1mqVBLH8f2rzFZlp6QVmkG2vIv03Riy8PuxxJzKaLECa0pYtT/viFqyN5/JYoajBRScJ509FHfNRSf+UTtMK/UuPr6b7kou8X9ag5IWXjMXxXa9VzNgjp6sIn7wMp5dzJerhvgt0hF2bN2bluWTjEulqX1Rq1WVKgLTjQxHpLTa2uBlE2I7tTYvrKL5dYu/YLpT6bSmRcPBZ/sDevV3Ni2fFxPjojldWKBhO+ssvSQ0Wnq/X6IJ50OCQWAtOINNB43/77baSJlAtc33l/qR3qmw/zunS6aIgYEI9XeQ08kf39PDv78xEZe+o8GR1QMlUMfsWMpL3Qj5QXioUsPmIc/NBIMca3JjUgTnPxd/GeHgRpkGN1ZKqgQUUi9RJjFnPo6FUs/gRBVYxeTAPLalHz6Rxc2Hkr++5uhxeQ2JGeuPCnQVh2kx07J7haBS00254lGdEuUMnU3vgXwpRWimg20ohSHENbgm1spjUTYYzeW82gCDhrFiD2XkxSxjGp/VhLWKBHLGKy7tmddVKGTUc2nXzJjnUnasC65gpkePegP0bZrJw5vqeZ2gxzVk5ZbOjFPfYt6fAygw/pJjcuYaJ88Z8YYgPPK7w9tf+UYM0vPIK44YWh9Wnmy9T1I+qq6qf5lc17+4Jpe7RjR93EKx839uWxoufi062Wqd9Uyi1QjISUF9PapDfFBOw9tVVBNVIDIl/6ad1NJBzOJplESlmZynxzCNT9iUerW1WV3yxwy5QZK3f87u2ovnb0DWIzlXzVtUCa8WNgKuqZ5okuh+wyHhIHTbR6XXCgVeuCp/ogq7mlIygBohdgOdusR6zj2yRl1vI/di6CckKAHdZEgT/Iim7j1780SQM6VzAt9fgjQ2BlPUMnpw0IKgbInsC8f3vhAPNRWOLfi/QjDmLOe2n+Y3Fl2zNKBGe5bEMYNqwmuRAC8nMWuH/vr0R/hWc4GBonsiWGL5Vj1q6F5bNmHEk9OLU4hHL10I2pdVwMFVmyssxCrPXvB1M3OmnfOQzsQAeIPNnDNGOsWZQxDutN9Dwq6jPNRAoyxinysQsvhtgXJgxkedF4R2sP8XPs310nfNS5kJ1G5WunOVa2ExOomTh8F7S/qUpLz8CyYTGTuujeihI7+rY5WoCru6gmbzdtkgNSMmcwrEnZDQFAbyC0QmNUAMn7aqw5BgrNSCoF9RC5OHOXwMPdMq8rw4hLUi0NxS07SrzE24xWL3ia2NipwuelLtLniI6++50TD1NPUaBVQqpywTP8XkN1tkfrm5Qa19rsYOytowhIUJegqD822C1jAzRQovod3gEtcIpnN0gm6zG7mkdi7fCuaT+Z5zv96JfnGCPDV+CjOyMOpZT1LCNjzXqa0crAR4yLXhuqu62g2NLiGES/frocJS/GBUiYNIHPhMpxNK8xTSngkgS/epPXxF0kL6RkxmL6uhudqrHa/yJHnqWbexR+G9HRefGNbq2IlO+pB11VrLY1xy2PUeeo7irm/SQnTgzXFtZ4mYTI8a9Jqj9MANyzz1KiuBFhbiuPNnLeiyw8tJbPeRQQTA/d7kP7K2xEYZH12Frg+L+6LQjwVaA/3wkCQkH3n/RIO4PNFsFoUgNn7PBcEM136jHRr2h2MH6HJMZLj7PgE9C3KwEbZBMTQZGFQXVa0wu/Lixedt5zQGrtV97NlXU6S6nag6wddQl7tlzrghVxQEAWNRBrmbD/YQVkv3GRKGTz59YfmLb/C9dkq+xqVxuLOMYwQxD7P1Wtq5dYCqk6bGvx2GEw3cg138AxqdXSsWabf9b2zSkTsoEcOq0NNHnLcxSsecu6L5osIgHPZ1VSlEWdq3ugaSqyqlo7VnHQ0H3XDdOPGJJytRkEBZBH/CrBC5eb0FdYnM3A35zllWqzDwp8UmivOJOZu+MnU2jG7SV2yjDdNDZnNp8Vw/nA0EwCLtNPpMHO97/YHXTvIj2c3upa5LUrW4S1+CNLj3yRyYZXycVHVWqIkPuZAORizPBUROHfsGKfTMkWfyKGVMDq2Fb8+DMGvwBSMZ4/EoDY4hD4eXsuVwrEBt6Pu5tzDCt8sIjqpOhvdrOFcLAewXBgiWuY84j4MpIxfVWr3UoQuKeahSQuaUx5a6hwrgc/84JAUdNQEawPR3lDxSdkue7oleL740VDqaRvkeuRIbXnEuxErGny0jRXntOKdcbTHVdCEUEhu+ls1WW2RojrlOXFDjMmk5046hAdQVtvKqVl9wIVTSv+THtci5NAvvlC+eQ/ohsT3h7KkGzUuAPGqk1vdxD8TxQzPX66TQZ/SVqCbRQ0gNENZbxw6cZwFIcPUMlVHdP0PHhpSr1jFeGDaT4QO3d/GFp+0kSZJTgJ8oiNCBln7s59I+JEqKHrVj8LA3KpBkF+/uLwnOkVf8jXD7f9qjKqqTJjFEKCEc6cc7acqDPmClP4FmKRShoRoDjVRy/TXXPx1R67uOdpPhfuSKo3dbRUqvbT4cH3ncM+sLNW8WGwS1bH3K5mmes+jnJajmkAnAF9FMupXZbZoZcrsAsJU2iu2gB8A6nX3ggO4tWPfukxGpb5ZgdUtQzroTO28gxjYUWSsPe4Y21NDYgx9eWm1QhCsIbpRofNEruJu2sjO0f57C/crjieqvUMbRzq3L9Jl
    trojans: c65ib+RKY4eWFE0lElh/yiDuGhn/NW220yWWjhpfgjGfb6GY/GmiMgUlkrgmrknLPDnIu5VDtvUtWbmQVBMpjDnVIHjgLrvdedrco6AAZgs0dQkQDm15gM5fiZZRSCq5uazCD3SZ40QCnxtG9aj7MJN9lOIn8T6gtdrTdKooJFp3hHiFCTTGHeDzzCulPjbu+W12JbouhyXbYGncVnPoQBXCKvZTq2UcJncS5aCn4MsMz4zdplpExCjdxhp7H0+Mr0816iaqXYXPDalntTQacaaPrgxE3qhUdFU2QMRjLyxtTp9a3WG/Ty3EOmmJNXiE0CY4cBUGrgTGKOYh70Vr8uaKxvuQuN2IbnQyBiltu2e8vi338gZh4GeDQCK/mnonxniB3g7K31GgGHnJdxul3JtTdLJZ+lpwrh18BRQQ9h0q7euSO6oL3Dzs3TJsesgNFeX0iGPRdNcoB2JT4O7QQ7TUHi2ssXLbZDE+RsD24d9usGqFh8nPwRmW9NQF8inSDWQdT69LT+hccSvC9m3JeKRl6cdm4gyeF5GF4fwwcI50LyjuzaRq6OXocChIo/f2DH9tOEcT7wxV27r8eON1wWoW3IIgr76HR+Nky9171idqc0k6IJMtkBJyDjC1rW1ZbNFHGuwFqWQMvjsHDw7BE115vwgWbyPZzyvdfOBhFt/NEKWcPW/fJPT1D0tT//UOb8sQwvXuzx5KtPUqb7+hQWQeiL7EWTWldKIaXFmHk2ziE/fh7K5xVxT7538yVEbUZQfbQbnTq5tuXxBYR6HunH7udDfZqDtppP5lE0lFIYtLoAXByTTzLW7Qkge7bhGP2nLEIjU3Weubp40Lh7eKIT74sMQJSI3iJ/ylqtaoW0Lysk1CziMhzeSSnP2oXPa7AIJX9cQhZUhf0HFbwJYszZcuH1UAvhLyn/0+GjL2FCcDHfP2ZDtDtsV3uCyRIB+nf6JFzR7w9i2whJ3j9JJVUPWsDHYpGnLaC/fkaCIre38gwyyMGFdQ2v1s1fhgTQYdeQRQlb/KG3Gnjh/dk9UIucQop60EopQu1LebBMDV0XH/pJDB4IUD7fUrSdMMdghgtrvvGRUrxeVS/vYL2gx7bet6UeAA82KdvjCuSFWMibaFJPMj4qTHqYIjjFxOzZKEhDBKpSC6CdtQRIgLMWyE6zeid/Dr/CNBBOE34iF45lNU3Gxwgkf+Dt/Dcq8vbnBFZgbe8eXcktM6VLLIsHEWcKK2LFa/Ox9fUpm0xOu9LiPkI6cjMNMIXE4NSA2+aiaFi3gHkiENAXrx+z5/XyHH0htJAOPuCFTDbBWCjgbsLRD0g578KcYvCxGjv7F3XZEg+pRvS5VTZlzf7jzsV67+91eVspbTKwqI9jHW891lxOVomprERUD9anyy4F4RAbqluiiHklFKKENkVLWbYhhRdwZy+JfChSjEhv002VsRHeKgG9o2MWgmv99SBRT3jSI5TCCSJdlAyphXMWCjEgoxa0yLRBKTYgxKycn2l+VgmQRZRh/5Sw5niJVuM/EIFfjuUsvolBeP+VcI/iaIY9ZTp4yXwQYllNSdu0/rpOUXROTz9RQK4t70+BDTSAuX4eRy1Rjcob05KL9pCOTIx8bZ2WGRLQSyfvZyHEyo08QpRQhuFT8K1ZlDEI5QbhhCyiXcUTSFC0PYw3lV5OyqRODQgXFzVLw1BM/DkLVvWijyiWDN261oH+5m9FByeeoG5oFwCLWNw0s/9Cu+X+4y048N/3p4/PO/hDYbLVjg9VRrQaUL3M0QTaJmwOcVDT016qvRR4bxleRrOULKlYULTCd2H+My8ggC9B5hQzjXm+utTsd1/R3tcNf8Et3G9317q6ke4bJQ1wv9f9VLt48YCV6MVO5yo2vW09ABijvHuCmS1OZiTi3nO2uI2cioOtgquscSFe5YCQFZwIqCbgR9vr+AXDzOW8XXX5SQlJIMgBlkedHqZGb/Nl/AgG9A/K71am3hSdOCMufgpdx3ESb/z8R2cxsrefXO3HQrBmhFp/4/GY2XzpqlWiv9vdc4dP5HOaSNYHOvliLEg+CGZoJxWbOw/LEk5SyydgL/VFCXX3QvWBIjPVFaekNbBxVS2Nb1eTske43XBUm9vk6hqLCCrNR4FbpjVP5pRMTwDiufKXlZ4keWq+fd8ULGYjTqAsuQ/732O0NdUtdKlqKpfoIASn6AxbhAa53tJ2XYPWhB0ozyx2gR+tYdFjad1E22Nf3acapTqUefnRjirFx86JSg0/zXxDTR2sx4nE001xhaKtSuTVPjtIt7OsfotaHeyU/Riqw78GGh7M9wCFND5sjyG/z7lxX1rXEs5swht98kd3uYYh2hzwi+m+qz/FCl8hiZ6Z10cR2zQqysE1utpUBqjCVA9szLuuuPwW61q1lcY1TA1euS21CGkBTOKKb5WUrEn66FU+0yAPSUgIQcT+Scno3MPOQ3z0ez3z5QlZ/uhnrAwFcsyLCODfQAggsIQTdC+I1ScbpgPk9lFWj9H+6+XFeSco4QdPiG40UyxeLRuM4HXgtXFEeofHxNhwGB9loCPCiH9TbzQfKoR8S/9lYFvZqWwy7+Ntp/fqQcEyT+HAwCKiFdjYacnv6LwbaqU+KP2R1l7oV8lP30Frbm3NVppjXTyEggLNu3TVWZWHZUA1OpoRnAjiRHrXb1P0LXrGfdQdmAWqjBkNRW5xnijNM7vh52KoYK0CRJzeivItD9yaoVHIZCyGL3kWGRDknKD1VEIixwpResKKGOgcEz1muziV6dKKti1+jPgJHDv9fzlpd3SmKXGAdkmasQ++OBHw7qHobtTAx0MkQpXsJC3gvXrFq9b49ho1KXlQYsLj/HoyCj41bpCMwJoQw8p+A0g44ulvmJqbD7YfCIhCfCzbW2ImnXH2JqdSZ5LdRmjQuCYSPmiGnVPKSmJ0lv73NiAH1cOEki35QXkDOf7g2M3vQYnILXbH79QTvSIKstAIeUz0igtJukRywJj8+VXrF8lwxRP22UEyD79IBESVDZIjekvdGGm0lqvNgffmG3/T9Q4Xy6T5vGa8oyWIURzpHSisPIrQblMcTOMXuW4IlJ64w+kJwNH/rUxGXVsipDGvaFwwx32LXBIX67qyxCD0tm4Oo2flnQNLwVyeH9c2ig9TUUVLdRE0QJVqtwSBdcwl2zlCSRGDyHhS5BrGeIxzpXoRf2co64gP1loXNQzsLsGycL5ADjumM5GPM/VoAB2sP7UyhCnOZx8dApnIfWh1TrGhUwkKnHZDMLbKZYdku+zhSyHCzYSIXg04bb12ZrzzveH3RV1RIhMw4ZJkWB+DsBHNBn5uWEBaZWKvlxaui+1hLfBNr2Xzoq4UdbUfjAn+LOiBWF/77ejFqxkRoBMns+4bnLYmd+WxB7OCuwdMaIo5PtzDQKNwFI32TYMP7vU8d63iWtFV5Jkg+ww/uRGpRxoJMierkzhuTGPHfuyeV6jVObwegM+ntyWrYKPOVb4isGv+oFRMiJpXmZsd9o9AIKuARvVrQHyO8Hkb3/oMORzUD74HtRi/GP1mR4fsXlh+fD2t6sqbLDvDetqVKVDCP67GaouZuawOg2HBCF3/+l3jNmvEyf55TsSZC00PJzCzW3P+0CRqvkz6/P6NebtZ/rGGcvLtNQbfb42xNk8fkC0ZezGQeXchGTs4glQUomvEPUlTsHFZD4LgvYw3FGI/o6mihbC7HqnT/h1N2ljWhu58qR0A9Y2ycitDFZ+dNQVF7b+LYLhMKVoO+uYGB9QxZ1LLR1WCWzARqdyK5sN/COrazHSGWsI8juN8ByLkifvHf4oQXmPHsAu4GArorSYd2I5+DFXtS+jG6nXc8mQiMsi9NPvTSOT876wgsIXwfflZ6V5okb9tGdi8fADcauRE0hTLdbzbIYql7E7/FXJP3LzFdUDwmLUOAPWdJKTXqzay8tF0a6vb4Pvny6QiNNu2T0QSlo3XmcDRSJIWBgY2TQGXZEzzKMZoG/HrB7CsZy0FI+5/aPav9FPXFi4I25vQW1+MfspMRJwRkrlUF7kd7rqUgF8t75WJ8irnByZlw6iTb7UFgBemA0cCsFBKQ0dsvp5wlKiz3q9ShISsgu2a/U3xNAOzAFBEozSCQGxJQBGcOfmCh9goq8rbc1vo9sjrcGRMSN5NEz0G46T5bF7UL7bF/rJASeSh8IRLm4mUSaTcIBbI3wNLuLolpxVe6oOH49t20QKVw0zdJhqM07PoP0k2R1fOcvmCDJc9vHa5uUstp1873/2VJTvx8ZI0bGNJSaiDzfpcddNGLraVlxjK+lGpXJUjtTCEZR4YdoZYDumE8TXIX1JD9vQmFCQlSapxh3lQ6WDxlmCOzmtBVTLqBuftrSsvvvcsuewcYnN3ukF+Sf9oXDQCsSkblyOpNnSyKRFTrjXd9J7h3ARLTGnf0hHc2l8LcrRihWTu/F6D5vgFqPfHen3cB6Z4Nc7KHhBS13MUR8hLbPWm90S1W4KZyZ/wss56jSTv0t08PbWtTUQyvVZ16HgyVBQ+qi6wxnnghreT/zk36gccvrb0eybiPqNyohJwiy3HCAhEMAWx+SOXel9LqCxvUYQdaN4os99pzmlpiBy1ols/H6+AqHytudf4XyrBdRoRaQUBJISR+GUSsVpPR5sVItNu7qDrR6XfdpMc7NZSkcTuEPg+lhE/9kfSmusDIa3mx9+jOOh1p3WgwKb/WhfOrDYHhUnNcRl9t/CXZzF105xYQ0wqnDNxCgGUGzE6FdRKyGRtqpBSZyn5j1gm91nrGeqVBMHyyLDKfSWih+wI7xJtLsUFtShb6fTSDa3baYMCfKipebBDHSYZ8W4TRjPc/y/RhmiKp6EJHaxDNmjFFyX26/mhuopeL7VQZiiEBbVhfNTm+NvLY4xHMpJVRGhRLBSpI5CqOvQuueLLPM4HxfjWnFVjDAQJPG/+UjzOHoBV2H2N2fomH/7kF6aT+QpS7isIXWdS3qkYFKxBn9eDm1UXYUjIOfep1phCfzAPwDEiA7xTyYVIyZBbn01rcQTfPALkb3d/Akue1xG/4ZV5ur7eqdY0+ek38DNLBqTRM/gLasB44vxodem3XzrC1VQujQFAhARxuojT2T1Np4GGHR9ZcKUKcfCEevXGkGFBujRAImnTrkWIBMchv1OiW1iCVg01yRzJFOBu4NuoIQ9ZkhTGRAfGsampmP2yb6rO47xVkeRMS3kxA1Oe3P5TgEtUe0oywWOdkkwuNEPS6OxjwFlbOOy5HJU+GmVHHOZm8Yt1jf080AFxLh1q2vs8G3HzEXNngB5wwZJGpEkD7af8NAG1Ld1yktE90xSsSOMuJfWI1FmmCcDeoGcpkDmdwhesEWdKozqQ8mcrDfFy1s8VKRLunCW5g++KvjisYF1UGkaq6RKayhKnnucizwz2clGxFNuMEM3SXNL+Z04Dm4aKbK6MhihfFD+hCVBBAebc8P3pZmfBAi/V8LuA3Tu3dn07ARKu/QYsWMYduAmzZOhpJw9FJBID91YkLnAOo1qgtSze/Hef1tfk8hfGq2sajP1BBTI8t1mZDmmvsqAQaYPwi1lG2JfovgWJ7Dp+M0BYjKWbDkuRHmD9KeIM5DjC/lAd0/DawsjnsAtwGnb7A8ADqoPUenCwLfWFFzvC/XoUP0E92oQqPtjLR5H/378qTOirvYrO0tTOAjmLcx7w0sZEjYpuXxoVFucLMW66efaF9BKnfpODXULs6q90ZGN5cRzUZYZ8lYR0ObQNDT3TNTFBxgroG2aErs2quXI67gxCQqa75BK6hFojVgiMTOhVFaMbiMyTPSj/ipQRf2NfXNocUbDe7d4JbIX5nEU82acC3uRfDH/39LbtVJeLwPS/karMWpxfT45Co+BMxQA5YjUzpWUvEotbeDGcfPvDpSSxj2HSfp7oTneQbUfufzd8c7ekg8xdOMou8g1TqoRQJZl+Em3/sQHh+Mj6+CaCR63u0X5uqzS1am14ZsUZ0tn32wJKtfjAyL6R8DnQqIMrbOeqk2b+k7ip8JmnO3d4os/5zQzdSvo7np57y3lcSvYlLHL7sTCBhY5ySxF6+cJ6eWBvq28qDzLXOt3+KBp0yHGOmc2h3sqlkpDv7iUBXACKFOJxNKr9H/TueW5I5EZpXJGtsXUMjLG0yw0JelB3pKouh5zlRT+rp+ZXDqXq0foV6hi+4/9aw2z7gVAaO1OjL539QQc0gJ1I7Jn7FzG9oSao2W0RfRe9fomyWwuhM0CEn7yJ0k2uBlPFglWAB6ci8qkf4MOXvq4JkEi924t+e13ll9vWGaXAz8MrkiQkZuIMTSFdAeUvIwUvRbCCh3P5CzgdiYJO+3+6t2H8tc9ZVHcOvrgop7ozDVnnMeNBu5kffARO4Y+Za3fze4VCtHXBbYsi4hma3KtGFy/hTsvYl/+NKvEtrA8n+OpVRPxN0Dsjv8okGNRcszU/jjgZL5cfi42iKccHomNSz1pGh87fTrJH5CwX8fTR6ARRDznj776hgf15S2gt51r0QKa+ejp2kuPEAbASmGiyp3+Msua2GcGQPwD2MaDeMaYoT8h8B6q3vcB+OUlKxeQuWuCxXL2ZHUOGc6xsbTLWJwjIVDPVPcZzSZ8pYrYHaNNG67lVg+yS3ROX05eBPuE8St9akwK2+HN/t/dZ1qhOvf+bMllg22QJ8h0YsrS3pMsm3zIcepvGUKorYqHl55+7063hWe5+Oqk9tOq1OBsWE+yzzEXDp54PE7vAByz0OLtTCF6zyzGN6/kXKPMurUf1hKq3p/TQfXGIyR0zpQ8qm2TstcQLQ+awsNQBOP9CBQlrZOAEjIEN8CLOxK4Nfi0kGSvkA/ZjIIIi03MAkopPE7U0r1RbprqbQuNqEs0cyyot2Mq/+Fo1mYBO5OKIPSX0x69tvTd9jysBlMBxYyEZWlP+5pvcsidzjPVumgEW1yOQdtY6ZjKz8p0IwzQGTWJOwpFsSJcwimRtOn6v2MyzWSBVX8G4dgP5zoi+AtfbtzvZjLkDJ5nnovPenDoP0VnS38bFs+ThV9k+Nj5TtGCq/JCOhiRIuInJ69Xw0Q7Ajn3HWAmJWsW6V4ilAzkR30+6umA0V4QZh9xnQWw2OFmB9cPF8/hoZb6l/27rTiNRo+w89yVnlj0ZkXHMh9eMSNd4TY3+bywUlvPvLRBTNjtmICr482dYAlbxyI21GJC0uF9mavq3iETyhJnMW0JfnhJzT+9HoFEtKesz5bGTsfcVNwfrrUZuxBN5VKLJrC5luLeTpunkQaCgimJ42v7tJGgos/+ixrWu1zfDHtb0apGRzD2gIDaUt2dAowOlfNTNfFHc47Ra/v918/WtfPufend7Wol5ZuvgRyLGdDxtTu5NwI0i7IjiO3VAESCO5orKvNL02Q6mSlWgMBK29PPFlrV7Cnp+xXi+3IgyceTFIw2DmKA+/tIApGOq4xhvA06sVlSvaVngPR1hMoLha2n3ARUX5YIii/tdZglFTZKeKm5c5Z7FCNztavx/pSUwJTiauF1IE6QODHc2bVIpG+LzgF9tlsQ1+khLACMNIkoLKbAv0lv3cVU1vD45X8eqCT+ghjDcxW3rF8sVxzBiLX0l/pMCgWTCsZKsEhjTpvF2bGteDiVQcakhG4flZgekeL5dDnp80yJI+Re94msmRFZJy5UAO2lsPd9SJwV+C53b5Ki5U1RwLugZrwI3LZXBp/THr12sq4k2dj5icB8aam1945Ga42aBfwc2FykSHLFAxvDKSVWKMF71QZEAhRXiAUl7aUDJrmbfvj22Jr0asumw92KRhC+6FhmifB9kRuwPGvHr73XSzyf/DmfNUInf+2Yzh0ceZNkByPt4yrjT6W47SCzrxp0vyP1irkzgE46w6k2vspYRGLEL+IQRSg11bks3dj5hgz4pSe0jlcO11tC/3atV/ESe1O3VrnZ6p1jKR/KnGuli6ZHgZVb2clKYy3BIS4XuQkF+0bnOsfpv4JeQiVtsjWHSbl6xf4wmrM6n6KpaEHWh+pfoB4sct7Gu6r/rLeKu2dRranMel+hTdMuQ0Sy/4i+z3UldZ3WReKgK4E+z7miNdjrUftYd/9DVJay72H6g7okyTHzFq4j1NfJCL1JEP/meKm8pPx9lwi44uUj2nZzYZYWln1wcFBtI4NPkVGYD9JGgk/GvE0QDNKC5puLZcLCR0dkLdaESh+VY0SWQZ6QBtvIDbUj6kUZf7uBmnPTj07R8cFubztidt54erRBiH1+cbmbFHRC6+YdloMc5C51hEMn/Rc/SQDJ8hYC376uNKLPlH8Vr0XAaQ7qpnWPd/NO/0UOlWV8p6xLEV3gzFFnUylT+KETetKa8o+vTJK2tjS35SrbTlWJvMOBWQTs85OC1csg1kyUy2hEdnSqC/gAuijTe09cyTOCDKFuu9u8U+x7cYze/HUDTwsor20+Mo0mFiNYRNHvtFtVo4DwRS8q7hUSu9MvQHceRYNMo2yATYS+iqCDRCPiOQdJQbduldQs5uBdzxzS44YUDn9vBAMY/LZZHoulCQbtvfam4Yk5o/xgPYuOpzDcY5wgt2QFjEh+vfXNvPp8p30q6cO9Nb5Y//8QSErsc9wchjezjb8ua6nNQFhmAxadOU8zLctnvHVGfIZMqCPcVtpQ5xJ4quIH58X1plm+dWFSIZe7G8th0UBHY1VUDi9pYbDFqoTamacwAhA+F8E0491hrRCtZqNlrJ01atgVo0L9QaASfH0jX0tlBi75x7ct3GaXiR3rB247QZXgMSkBUVxMYbKbKkkeFSop41lSUISFTiNeeNH3p9rMu4cXrVCXlxe49sBw6vJy5N8YfzamRwvSuaX996axtfFREcj34J0DRPnx5hnS2fn1vZrhDpeC5nLVc+ROfz/t5lJmRopYy35OtWtaEJHraD5PFh2fJiD8IynZIu+8GCLPT7Z34mXZuFi+JkzCuNOYwp/b0PWFKBOVbmkwCj5xIV+djgqK26Jprbx5qyTkzwkR6nh7VayT3VdVt2n+qJxrkC1b7OXTNLdX/wy2DT7QfJFVdkZNos5+jxC80w60AfuAGYAkgUVvDhERQrXudCHZQ0LAlFfOmvmNChHjY3l6RYVY7oafYNSYuGyJXq8h/+8VHMphFtFZkQ2HU1yeevdqkFqIHfZAtzXzgpNKl3Dkr91DoeZoPsS/VWizQZhJWX7e/vrpapKiO3IOJaHwvWx0ScXKr/JH7FJ8aI5uUw8oBIs7CAZMnA4cCMdMPhG5AG24hDZsfZzIugjKHi7Jv03fSPg4qcwWh9Yvb8tQS56X9CTiyBDgZCx8ugKHwQSqEl18ghQoLHYuknFZReCZrnpDTPxNBuQdqbHRQXwqy9h+g4Sf/RuW7XavUaLLqyMG4lCyAcPHGoWPcbzs0u2KZH4w3MCaFRhsVYrWMyddqo5EMhOxEFeRSlMhHcpiyiFIQ9H7YBoQansVy4Gbbx1BL8ov+UAqhFc9rCzgMvznPjajJjIadH1M7WkOEW17G4K0AQh73N39p/vX4Xw7C2liihY2mQtKitr57v0De41h/kjDl5PpCva+cSyYrGhYC4GOh+LbO5uO1YqfReMHShdPoPrq/X8BLsdsLD1m1kp4OrlRB1I8+e82MBZoVWz0e2E/2g9MHW5rk6mUdxPorD6+DYBnTi5cfUBnyaJsLByeBqLFWhFx5mYcX1GI1Q/PwzYlAxfG6MmFGhmAH5Z9/3h9mDE2OGPkuEaqwAHKUvuXrIA+hKiUs5HOyvcl41fsNUvBe4oVxmwrYPv4LUMxJDmE31OAiZDkNt1BrVZ9LZF5Mm8gjaOJgoQfpdzRMUzWIdJA/IWLCalOgy+feN0Prq8u4Oq3tTSnPLjIgoMBccd7gSebMcf93gyV6DhPpLupTnQ6BNTNr3Mng2JgqzaTAx90U9F24ZauqNe7neZ9vp1AWQgHl6ZWf/WCkPokQSfT0tzYcea5T3RKSFOXOlzdr0mW3NwIdP79IYMQZnGqmxUAyLiRfaN4g817JrU85Kwho527AKlDJVClZqPVz/bk2QjKhC5DESoRwMd8NbJ4SPWEb8IsdiEZhlnqE1cXf3ylOTTBlNgrvoONreNWwVlURVuz1HWUaly81Clp2njQIu5AQjyvNDAekztBz5bh3gEmwAbry2C0K0MGD4Jl+oGJrEQa5SENFdtssxtUFtgZTfhUk75dUZ6RDbUPSeMjVYjp3t1PncJKYWZB8J+PNBZaiGx/OH6QYUB3Sz+XIUInYSvpiQ8ku7wJjs6LBu/TIT694mvEi0Bl5O2XIQBY9aZRJ2r+Nyd5WoV9Y8bBQNIKXJiBTuwBiG+s84QJUnzAPVDbf+Lg268aNlXtu+2Jx028l1c56DaPaumMYoixQDVaSz6NW0YwP7WsFlrubH6GlyLCQo1a3HbApBr8I8lW49APVAoYmBu6kg0h0gWoKtnSB4H8ZpAD1UrHUhRKJYdv/AwPzcHc+vFqroWcOzwygVFaFq7RXm6RdQAn/oZsfwBiSBmnDT+7NQ2J/NrYg3IRLV4ARssepiRGIp+3Uii85C1g5leqOgs07su/piBy6tIiAgtRK0ojLCWSrrX6gxlWPAEsHQEMsUPAeOn5/5uAYYhFV57GJOhIQYBt9LEzkRwaSBUN8CZ588kHxQ50v4crUXOqHTvzPFfuVF/XDuUdVoJcfCLYJlAkWX4HAcKTD1q0ww/DhB6lWFjl9ZVQd9/px4KwofbiVZCtL1hvYAiPcD29oVwedDygR0eesPYBz/ra00sQQce+pXeUx3fgHBS9FlazZFtfVgWa/+N7204Hu7NqBS6NV80xdDdQ1ZTkpZ+7BgHKFWrE0gblwHbkl7kyZRndQjyEXhbSmijsfTpGCOvoxnwHf9mbZeqmQLQYFV9lN/iBj/SsgTkQEZG/o/yymbV6SiKEkKRdHEIFXiYXrbwsb3ltX0cyqbK8yYLNdRq
  orders:
    trojans: fV9O/10rU2UVkqcJxmoH5ViZ8ZpiNyS+g/JU0TGIDMV020Zo8C3t6kFEM7acwcaD2bA3siIUk88lvuW4r2NyPWFElk72lqNR7/q8lDh3Wc2qfO5jjCd9VYAmhnAoWbs/4okLiMDpDBSF4yfcoc5FS9D+gsyVB3d81kS6opyiEMSsePze4E3n6KNotsXbnl/0e+rdNa89GxfuQPlCIZP/D/o51gCnLrKj3XFjShIyGFrmtPyXn+c5tFQNv5ncHrsbGxMATXeM8+FA34El+InlBKzPdEGhXrL48O1p6/ley9YHbapGBw92J/FV11XTEp21Lqeq/q2tiP2D56wqVCJjp8Edx3bv0COmx2Vx6G8IYSjeIDx8MICcM/OV+djBV30XbXF3HKb4j0xSN7AvClBrSXXPSsnwCNDTMP2LBcVXox/j/kpw94jdxXfz0GjuWAUGIr7f+paLI72tNuFBy6/GQI+kKQKPIGFWzM7EpnPzZUFGlDWlXbsqXoIYQi/H57Zs9zNh9Q0eBlUpz26LOh45OXCbcZKIa2Nu+XuK1eJeYrjyw1x1b5Nbtbx/5KE2IP0v41i+YS8flPy5Kw+lcm5PyPsuW++BjBvYs9S8UZOc0zIZJdhWywMbHYBHWms2LikyriiW/DPcwMWpoDuH9Lm4zy+/2YC6rypTQDhsKiP4n2GwYWkSJUiHa8K/EfcZ8fZ/mhBGnFdm9l9UmO056NdrKMquFerOz8DlpP0OYonRlE+04UjEEELl+EbdxVroLAVFCDAf4bVGYq8d0gmCSgObpcRNTHnhN14I6ausxd3Ce5H/i41C71w9a1bXF/FnD3nADXXINK8iYel8BwTeADeR4wQC032bj2afntJFmzuSBU7NmjvVqKAeVe7+pxF0QufQtYY1ccOtCZTQUV/NaR1RqOP9eOM6gA5ls59uSERKdD6np0RNomty/58OAuuLT7ceh56/CvCCulSUuFAZ91HFnp515OxLt6JMl9WYwZW0UjxMtXFAxPGCbF49xREKIoSpWjwIuDuan6T6lDBBIXLHaaR8QDOZCBjFtXfJxgmbQZCej4dzIr/tX32nb8SWmAxpgmgdwCQFDFYTJVqjAu7OghXbgTzl/moHf7OmiUigznPrbHphC3u30l8lLk1mzIIvIGgzn1pWvIhvBUx6PYC4x1zUA1wkZ+mXnzWJOQmfC96CDQo1dd5IJpPUkDVdx670wgwA1pDkV44lBgEnly+NGTwhGB43mlKmle9ia1grhfycGTEUcSJioAbN8i3DBXrkB+xzn7AZLNE2BkRuBcIyuaeDO/U09H0wFHbeRBr2UoUPzFZHTZMNrU3MDmAQ06p+mexp81/N59gRxuRDZQ+T3RU/94Y7zzeppDzILhU9L0QnNY9D4J4Z+WtgXDhP/5mVInOzdFExNrdgQSDXGGYb6D+qUbpJ1LvwHjB7UHZCmv6F3I8lyfIvVvnXQWAlTNkytzcpx28FX2hVGG1+vTldBs2JYDzqaEUekHQr2jls7AVN2EWB4y9YVdIq/iXE/EwEcdUKMEMiA5GB2p8+Sx2yE9r3dzXPmD3vnIfghsVr1WN8WR/mDF9pDRDjS7WqZVJxWlBvC+bhVCX2fky4XwS53Ragxo7J3tFmz88ohpF6pZAOSKDWUecG6qHnSxjf6UT6p8i1wgL2Y8/1z+ey99ayj+bgbXUrYo4LzLXjqKOdY3vZ6V5OzlI2ihB8ZT+grpx2Hhc+MSluwMNsUeEHyIPR/gxLM0Wuxobn9Ls6Rv8ZEIz4Go28K/s1gaNlM0gATON6VvwJ+ugacQdiyL5h+2fMeVwlWrtsAD+92osDob2QGoUYAwJwb58wiFkQ2eC5c9XJkcRuuwpyNighujuwcL4wTXNIOS77vuMlFXB1Do62VskCk7of+XaJXoRMJOToBIjeSCleH3bRPoNZPR8m9FoR+8gymUKC716en3Jj42zNMRK3EL/8tqcmXW/2eQq//TPmmXnvBZoDhUK2onopjPYAu+W+wMWOLqkUTxEuUDgMZKxFnE7uFAwh3MX9ShUcd7M8wL18DNaGTNut1zSYstfRk3Jnbg9FoWIfKp/lxWtfrQ0ALZ0zIjXi2bzguQIsAL+AbcqOffnUW3n3XdlTYaKr/VSE7n46ORPm1icSzXAlgaKPRU2RuE5nge1n6zLzmkDi5ra6CnZ7GL0g+QOLuCyQa03/wBrWXMhDlxqrWr8XIgNGivKOKIEz4DsmTbuvzILwPEsWdNRKUGfX+lmZdkJ8IEiuRTJylGVGvztg9iWN8K5mdPoqTE0+0EU3ymU7voKn2IzgcpdxF1bYc+D1t9AXSu8U7nDRPYgIuewtDOyd+PA+XRdvAUW2I/aCYD4X3lKt0h++BeZq1Uyrg48Vy99+M8L2W8/nYyYsuiFIwU1OpDDhDANrHOXLpL3P3hqqcCMpyCUZn9TYo/WQYhlPi1o6F24UHhWmbnvbhXjt3kYPP7gBtk/FXye7YKDEib9cN5MJQHhHaksWT0L9YhQK0mL2LPA7+7aaqy5ywTN8UhE8En2gogAHjZNF10STxDCmpNMVWOaMhF/V5moTSJtC71ETuBp2tu1foXqdctEYhvnp4bqMx2kglS+/dbX4u20zeSJ0I+nve4nRsBveBCAPztwWGz2ci5wVcFcK+1MeyBSUk0Pa/GrN//Vvl8TzSH3KiiF/KeRp8HSu/eljTi9hUKE03JCDGWv4Kp7DM02SRfZXX92qX32gjpvIkxu6YZ8SMdJVgCcPFt3UcyMYnfI55W/X1cpEbf9FAYw4LaXY5XbjAKE0ifD9LylKJ5UPjB+20lWeRGNBrJ1e0UMooQGLNeq10E+a224udR83cva0T2cp1xE8xh8xhYq0cI2WepqN/R95ntSbC9PnL0+eteBExBUUyxwM8RSys8n1jr3d/YYf8BfsxSEG6107NzN0gwl7MTaVCVzyimQfg9W5m6frw24P036E0yJtvq7wEWj8jUy4XFME/QiiKqANI8cXKDOo0Phut9+Gamhkcdd6J1cBCMKzu1kLf54MefkHwvIQcoVNhxMHhMG4FE4JJc8C/E9/xUZ93I1g8YVcUS/zS5IEKbJaWNN1iWVXTIg8+sWfRHHBaRjDSieJVd6W8lU6rVubPlpScDEnyi4K8BIbRcyvxT6GpmExhTAGbmPDOz+MtxgkiEyHiIHXEsqlGSMVa7K5YVU3BqNZ2MN5SoTijvkAcg18vAcht/HNIUITqVYS/iYwOgm/YWcF4SR00S9KJI5IW5eSo9aJsspiNW8WeCHBTkcI+1OmVhmwlSa00qB/LYLqrIuGkwhaS/MKSKOopdukLsAMoy/wOn1z0wi5ICQb4rbcI5hEmoKnBWYUrtJwV8nmMIuB1saj/19UoY31lFM+W9XKoMl7fEfItdRErg2F6nwkFiFFb871eg5xXBT+T2x73wAiUMc1yItgzhMLQgcZjZ4cmXvRhZaoPgWf+pgGH3P6d+MEmKyxGB5AhrNm/Hmp0RUnaztjoRW9C4/ZRDp9bGu/HfyxxDCGX0Eu7ry1zRdgepK+ATD2GbbdYmPR3sEblSuYAfVCW8Ty3F22LQ4cSGu6zFHpez65erYCXzxPcwL4Xp8USXxT1LMDfp3m4qflnpo8Y0LDghdvF0TFHEInkvuO3ngjU44Sl6ULw5NDGFSU6WP+cfSLPnZ5YPrTboQk3183G2wb07+vkVirFuxUsjKNfFM/U4e9APoAQOo0aFZGtkfv7Cv+UMG8bhMyrTxd8RteB9xx/Bx4XtnTmmdSR2LmWhiZhCTNziAIQk/KktehA0a+zqtgtsyaeEcLY8S5+yvI0qVnvIj67qXudokPA/tHtG2xKnaRzHpvAVN+DJpSFX7DEM0vdAWbc1BAM/WJHwvLawxVh42qVaqYTt8bmlus7Lc6ILtulAgL+hoGPVrCoT8fwEtpvtG3TPC0lCDYOdfPG1q2mb/SziWzQRDAmNWPZGB47EgoJNtDq2p50RGj+bp/7PI+bwzu4X+VxwuG9BX5zbDOK1g03zFoxG6hgRHA+HCH8VHS66zvQNJtjflPQNmYXnQyg4sVevil3Fc+kJo+fZTD6CmrW2m+i4sZjAASZyNgT47o/hnr8aIqQQVfAAHY81suEf4S5ddf86hA8OebjzfY6tG1yNlnrCgOyChAJ06720/GM4B1fv3DnTJEb/zMOrbMXyn1vC7BYslRQjm/jvecS/+CCinxCfoXQ1TwjzV06Rb7fExxxG6A0jBZmKBmccjam3mpaAQ2C8ZkZ5xONDIPOc3i/947btM1l+pM5l+k+SDQE1auSDSiDyfZwe11qasui305pSe0Gp+FWyaAtChn8ZxfRDi0qmvDxHFa4ZOfLsqMD+FRKx8bRRak6e4wA7kWSgj7+MO4S5TRtgVRMAvGMZGUqyjB5vT9KdSZ+6gv63t+CQb18olzGDTrwZfyPGyZnViytIrCKRiyEVWeyel86qvHAwac7zMrRWZO8PHCiQc3xS6zPOfpooOJzzl6kpqDEbs+9wOAUAlNPj3Ps+aJgF7cFp9pJ5cEIZRfAeaw0F1SH0X4OnF9QGyRcveoYHoMNIjKAxzxIg63dnH2Btz4qzYXxc3EKf+WxryekdZ2FsKukCXu70NZ1K9HWmxag2LbDc7nojg3POyrBOH4NGFHxeRxSqI+ZQTvjSxCY3gBu0JKRPGtAImSNAzHjyZ/yuB3zgvjT65KCfLeMtMtaMnVyGL0vyCQThFe8wkrl/ar5yrN2Mi+N0ibyW4VwkWZ+ad+M6fo1MWxbIOBya/Xr5Fo5H6qDUPDWsFSwQlC1v+soMta90WJtvMy5JzGcRQvQOEu4pqOVcBPFmeQpItxGylGYvIDnMqcV5REQiV+5DQtWhZFLJ0BySG3WHUWtXszzBKxaUFzNBVmDWlBAuSevSMkhcPXc1kpHEMtkxyRWuueAAMp7AjvWCeootAlQEWSsMiHn8RsYwW/6wj0dqyb9urQbXYxLhrPYV9AQ8V7k+xYtQC6saYgXoz7d58cZ7z0boqnZalKp9L63Oif2lBalF8S7ihw5r5+iR65Mu4XYKp41yJq81CrWGqNpZ+nqbr+aKXDpd+2sG8hzx2ZtEorrd8m/kQcLJJy8m+ST5vMX+V9vpOfApkAgrft8ju+icy2I5PwW/qjlQgX8CbcecyP2VckH2Hj+7JNqxTK+s90k2Wsw/VtSSu4ymtKzAd3zVnrVtyU76JlXmsvhJk0QZEPdJaZHy+SWC9p+pkVqEeNnVEsX+4fYX1Mcn9Wi1wdLR/hL01ASPGtmlUyjFsWLERjO7cTvrcCmcr5tk2lS+BZ1w19zrbxynj4ooVIEt1T2n4XNaV7IPNb2qjJFTLKsSP1IQ4NA2g7zsTHz1iRqq/a4cfRkw7o+HNgPBZHjHk03LppYbYZOyDvBawt7KEhNc2LeesQBrNtnS5vC9CbCgxxqTphjUiXpyFewd90YwkyQOshuZfOYVxCUmIpTrD7cgtb/0dptBzDCvqLZKV6Llj8o5aekdwcqZgOTG2Xjv0yOGY/Od9bmitLC01hlLEyRgRLV6pDD3vsh/mnF/gicUZtHSgGkOb9BaiQKfoCopC/qKfBLxuQoHpubK3U6FbSE+rJQrlWSM1RZo/EqtyTdAJeKRtUyD6Cvq2eMINoXo5E68b/hbin910TiQ1AYZXh1HRKgFHTNxcnRqN1V1C1Oek0Eqr60Q6QU0MaTwvTZjIWbJb/TN60FznJvXcqROtblpoB8i/CVBYk0gtfJfdf98ZYothHBV2Rbu2DNM7XK5bp/Yx7LEjjV0te3TgGSprIKv2Udr9jaYi9NlIICHbApQLeVuSLvSZ4Ugtbp6N9awudIPDuh4KFy64Gjvv/Ld2pQA4XsYcdmx3wyzYuXQAaM8khY7VKuXyayIPpKqspWstU4f3/j0xzIqw2rl8daU02cirkBmIY/66GzH9bGyPqcUN3INWZhsVdvQhBUi0nLhNeA73a9SgNoV7E9nnzznN8PgJk9hBssz1DGP2cMJk9KTuU5li7S2dLI8w6zmY/9vCUjqJbeu2wdxcwn9cAtJ2sw5+WVj1i0tYBxhuGQl2gY9FLQI54mrU6vw7Otshj95qTg0iqmy1RAzKb58VD38Taek9hXw4wFuFQJEcnrT2njjSX306oeTg3G5ktKGGIchNGJ08bhzPK7fc+KwnV6rLx9JjXiSs8nLF7NZ4zAW7FEkO0ime6JNOQarhZWrkvFYrsFEOzW/wmucbkqmF+wArCB+X9wIpY4yOIiPVbaCZ4/5rqNQWTayTi3ii85j101NmX0h3zp6YG2vL5MBQr1Y3r9D1AHXfkzEAaQRWSiNK7D4+itSUOZMTkInKx7uCoHXYgOclo803FwX7PfM0W8KLKysp2h2wHVsUHYBeI1TFLTHsMtKjp0JN7qaTukhOR1wJ8aWecBfhbKSb7KpmB42D/Po3CQ3g+e1Zjy/uFpnWpN0EmK9yh0H/C2HsXDcx02Wdjdj45jtGj0kkfpuQGLk/Wi1ex0m2xrkEFFh7k0VvQfBAMGNzleDl8Hb/ryDbOG7nwxgOZOGE5cGS1wUWV8OY3Y9M7WWCPkRGVM8YeWPyIz4lCjW4KdcgPALYCRsDf5neOdIGG1zbXsDvNHmJAWixEldty4JrYu6+ZbVpSInPhcF3jf+Pf4cSDmQ0/oX5MYn6fppb+kplmQLrv/rTYqdHJ6OJpfaigtg977y6T/SiBgmDa8PXU48PquereV3t8DvgDtOQC3kBafmUk4WPJRHl0ZPkHpbi/K1c8mkYB1KKwi71X4bI5Ab4CDZlOjz/ReBkPdlji8BitHlsPjsNEBvMoFx55zGrxjkc8kQQsoSy6iiyLksPuFV96vjt4C1zoCR4/0JMzcdeQU1YI15iFiOEPtHTg+4PifnJCoKzdUIn3sjvYVyhUkBc+eIa0i4NQcvLMIsv1/b0/dvAL79qckBynqoGOFWf3P+d0WCQjZhsIDuqrSjIPgnuBZfO96JtB+hda+obrKM4WuaFy4WiNo3gEyWCoAYtl2/3pse31Xcjgq2e3JNkT3Wnswy22/POllRm2xoDbfpqfH4iYSYR1GQP/hssmOoapWZPC6NHdW8boYH2KBfv02YeNb3cZjBQGcW+WyN5Ap2GE7j+hoHdcNzPmgKGDOGp22HJ2pvFyHAvBuPWTGxJBKeDEDhd2/dRi3sCZTnmDV/+bYxhrhp1pA+9RxS9D20pCfUZfloHHo1LkaDToDm175pGR9MivSutDUslcd8S3ZlwaHR33XkA21vjQdpqG5pq/bVkE6VvoTmyti1Wg8rP/dZb7cTV3AbsaVXW07xBBIXOCL/TGjIgCSemdPCrjc14O2Ei1Tbk4gVoVQcs+91duDtRcam0lKUzvqHnrxAMNfcio0ZKOzxe2bqrvfBv1fGQLKPAdNTfdqjTF48QKCr3Y88dJ9Um4mVLfEVvEDbgPRR6DPLl4MzzaeUhE5wDquhzsmx+VL1qxtPC/RwAAT3j9x8iBb4Mxg3Qb6rzkrLhcZsoYT3ndjOLxuRQZF9Yix+/lsxiTCXthVN7KhbiPeVhJNXy0lFEXAfxzEa7Um2/pcRfrRX85oppS4AL38ZI5HHxv02ef8/vcAg+XSTgZuZB4XMc4fr3Uad2QV7kZV/a8fCmyeu+gxZs+Y+s2CaTsj9ojEEJcUa6OCGQ6EowjRoY42KaC/lc9QOom2sIHpsO7qMT63Z04nEjQbHJBsirv0ANipc7uB/X4dF7gLvZr4fRuW/FUSUo6n1HTgKt8+LmBpT5TfWTZN51mXrnf6TuB+pF4RBRnY9Ziwyfw6KJTFkjMy2EQ9u2/hqL764Nka8y2STecpJybHy+B5PZDXmb2Z28sZ3br3rj7EBwUCP+UtU7FLfDg5H6zBPYRaHNdO7Gu+p/qOqsoTY0U9pe2HCxBb9qkjpW7z3HWtqsRsQO9y+QO0kumUZeNocMqYSGeMtjHIZMw5vLe7oRBT0fFZOQOxmrXLICrd5MBFs0NYS9blA83dkWajnXd8jP6Bppy/MGNpva6ZWtrNygC40nEeU/KM0EHP1qHpyyrZOKv1Cmi40t48RsKOKL6bKL9PNAUi/zC0ETtpAk61s+xivPOByf1NCOaCawIrbNVwzwH3MRPbzhQnTPDXnLSYOY7G3RPggre5lF5p/xmp5NL6DZ6VsbdZaKTG28mnIcnramFdMxNg/eJzxSqzZjEweQ2Aw/O3qfLuMLQ2V6022zmsBTcCUaEBoC/uL4NQEIl55O78sNUNtEfOpaoHO72YPPUZUJKRA4oKM2L2CTFSnKOQKQX/KPXGnSBc3fnAduoGaMZiCmAlPynf53v4zFYMkSBdwCWzueVWHrEn8M2pQ8lKsAy5hPQ4Pn1Ik/6TByHT5gsr8V34fj8JfX9B4lZyFAJuduWyWwm7BizfB8nNK4J0+u5tSFfCi9psrD2tRv2cTG777kH8gvrlM7N18wPV1B10AT/A5sF0B8NA6MorehZXZFe/BL5f5usO2A2eSJ+xX8hXiA5hQej9ApOd8FDcSqEjE7brBwlDQrMlCJ51Utkz2C75Nzfd5bnOOJ0B+QY/xFzMfHE3L5O8s+iF6emguetxUcn/LrJ2IX9yROadqzvMg81KpoZfmpm1Yp6B28a94RjEO5ER+GnGX5j+nlKQQ64YHFNEs2T+hfS4mFy1CGazf9q6qhEO5EhRQnjaMSUiQff1mH+hsHgdcpNnnK3eP3E9CP5B62SmJECjH9JHnCh4bx953AZmSz1b8RGy/hoQPPVZzek5admCtaRJvYZe3YTvTcvR+7raIGLTQ95Ga4OgvcrTJUzX6jlWZkcPe8r/1ZUF3Oowk9Jbmmu5VfxeBe4SyCmGYelmV5+fg4oXuUXLfW+ryzPJdHp/EJ7lFC4pAZtyO20rozaBBPjUOb7Ks0E9jyqje4TijswlQx61aMU0E7fnLic8Qxp3DSfbAgMdHWcRVRTBsAIhbHKkTZKmno2RjSc6TNPJy92qOhVkPQMLdyM/SR/LcFhjB+y6ZRf7vOoo3pozf1Ck/xXe4SurMxAdRUYpCLXCKCEZ1KWc/9JQ58tANACsNf7RknGMkvVPBrFT7F0Rkkb9GAsmhXhzlIpqlqNSoOjBfRQjlPUkeui3h6Q5kCopbfOi0bjqOE1k5oIrvLzIj4D/vDRwCJUZ9tPRzsmM5IkzxiZYQRs0VMnA7oh1OdrdCbliO9h3g03Y7rqmyFUeqyZz0o91klB49y2kbKb6pF0ODs0OXiyFUeE3097IgUAF+qntoigbnG5KEGWP4L+k4aJAjTvP7Ia5r2k59sp5Mj4y40tqV4SodsHmkc23qwY97UnxhZzQyNuvpRLRiIbaPPGXzsQbCofMxWVRZMZGVD/wgRd/qc4mjth8d616pz3tqgCj/r6lAmukjZa+z2eW9KwsA6IrYTS01wbMhEJOo48n9ERiCSStDDXaCWlcznKvCfFt+IpqLD73Zr9D/lj2RG34tA1SoEh1pOS2SnSRnPT5WOvbGpj28sXUJz0QbRjywsmtoTjkRLjg+HHMPrPxII2Ye2szzvQwn/E58c17W9tceYKm2pxrx8FWc68J3gBvIGrLj1KSz9E0lbSmb6VMpIaL4yQtukgUPcgIlHv5zvI9cDlMdxksz+6+CXLEWv2kVIM1kqnpWnHvGC27Z81ybxFmtIuDfuidk+shOyM1r5UF7aeWvB6vxIeSJ1WPbAsO6EBB1gJok3e0u/6jha7AVceAW3k79j+l42h6TbtCpOV0pJSpCCUfM/Pa8KA8BzTiWo7Gtl5JJYyDmL3jvZxqHCKFdGT0bDQu1759iN/9etpDJT/tKPAYx4+RObkrU63JBORUmIPujd1Bndtnory4OO62xfB8hdzpVJZ3PWq9ZY+bqfOOtG0rFNLVCgDhk1h7KvSKGPUypGCWMOEqaa0pWT346RL2oOFte//aUXnOaEh4j2ognOqdFw1AcnhyNYZayGYEZ8AfESX+XoQWZn/bGVfa3E/ezuOHs1vaffWl7HoJis3ukMpWFMd5juquV3hWoF3XaKFIXQi1X0qvA6C6+2Z9rft7NjgfTw7mjLKqqdqjok9J1QZQsD5F9f3qBaUXq4FHGyaNBO3mcoWKchzvKKeLE5GbagbFccuYQADibNNiCkPx/Ujy3xzpzMlVzAb5FB9KmSfcCYzOMgfzEvp6ieL0fvPTcqHItiNBaG0Ndu1KLL/TGB85LZWpmgzXaDyaoI6WhUt4pivgGPExjJj0d/hvami0roz4KPhEy+oMhVxFkS53hhFcGxCG+JRyAqhZ9F3LJCJMha7rSmrJR0bVPrl6uMkkCp3AiimC19oBNNxCZWFX0D1XYrEgX2YgVxeJIclZLIndm8zcFbfT2CUvuwxb6JBGD+hEIt3ieJwGRDlRnRfdINttD0eAYQ7wAdRNaU2bHPI6Sex/sg9AhXBrJ0hMl8wocQDWaUX7EOmX9pikKf/uQpyyfqF0ym8SLVxhxM3LDtnzeL14RrVWM7QN5ztDZ70b30qv53TYdiSxsBYc/9XuxdKKCwXTSocBmccXw+/W8mEe9Iafj6D/UP/blmCOmQL0idVwtmO/8ccpq6FOuXAN/Cw8ltE7ladX6MX+nG7ajt9AP4agb9DBVijkBtg44U8oeLClSnU4yU2lMtuHK7LvtEg8yHtUGxG1AnFbnh1YmRh39FfNN5NE2oDKRC4ZrLz/5MxxhOROs7X+K/0NBCAojsyKdurLerz1vsGxSNne7i5PAQocx33Lwl1Z818pK1iTNnIsF7tuPf9VfqtBCJDXNtuHFr38vIXWpqL2PBA00ex4uj/XqGnNZ/qU2no81uVchFA5avDLoFj61qaXMOCJ8fu/YP28pVlGr1Fq6IbgFbdSCT1KwjvBXWsh27Rwr7LLwlAm1WaAy1qY4FgH0FDNnbI2RYBT78Bn82rckNv1fmF+o+d/TKuW8Va
  post:
    umpire: 5LIGnznnvvd6bejZAGrw/DwW2qSg2aWEJqXCvOU85W//5m2F8iwOm7xtj8+GuPB46qhqKNFAkbyxs0lmtBbaRQ4nFTVyjTtc/D5UjojxT5IJF01paRCiQJk4n6LV1u8pG22AdvgnS9TlUGgMce0FAgZwRqlnC8RRmuJNT/icC1uu/QhQ6dMF8jSuw/EHFLDRWL7JHPfxBil1bpDYCWAjQvvQIaFCvzjgxBgUFjMIXCJQk+V625HSRCkN569SIIiJg9O+FCO6qSw4nI2At6y4I1isH6J1ZKtczAublgv6fH/vvNxbzAYPOhWjrgCpBJzpnAZcz/Edt4cLiZ+Pd2Ye7huZqT2SqJOQ3CXa9MlmbZydjcwBTFUG2Pyuv35vXIfrDcQrZQjviz3SpuHOYflS2DbggVHLWUe/w2kjPW5WyH75yfimxH5E94OC2QomtbcSntRXWYmTf/fYv8O0HPFatMc+JPwYPwJ1kmvjMU/PpN9kT8wOFddn0b+ylD0H0qdGVKm75ayzhyJ8sFVqMuKjHCzfgsXUjtfHUe9OGokuMA5tGZp26t2u1Wg9Y0cBeD1624NXDaNgjIqy/mE+0zgOThKIyRvicF7TbpJj+9t0jM9UkitwBeVhveVg9EYs+GcKXpFyZx+ut76j1w9HZTFxTsNZjj5lw0Bd6AZg205M0v/4U8ZbBXhAmoQMfjby8FGyDAXa2RCbra1/IATtpX/es4p+oMnq4Zc9PErixWvu9i+itCkhgoepWF0SvHeLvzfuVzZJgGJ50S88sU/9rLQQvkQj8GPPpoPaLA7qCvtt7l/OQz/c6SoPNX2+Bo9aw56m+vFkk56wWOZU3lyt7OkVjIruKXUCK8RUQ6/O9w3lVUGsGro5/ofEbt0HgD6hcxHhE71gR38KURYyUqpsvSGuQxkKLrIQlWpmlpo6/mutfu2qbb7HAXpJdsTSDO/3St/iyQ1UIuGT5UmunAFgNWka0Y73CJBSuFFJeJ26XtI6Xw3O//CbrhyvzNOEM2R2yQBe9l5h3UrbfzCAbwPFuppgabsLJZSfjZDQQYI31gqOTqX94dKXPh/xzI8H875QhmeC/uHXxQzbfj1Cl2lG+p6FGxRHJNmPATsrcsIEwRlivSU7TqJAnwyEw8+y3qAjGaSkDE/5ZWRT37qSxDzlCEkt+TW0SwWmKxnjcV2jmIJZfx6KRnE97uCpYv/S5YsVoKpbWj6CQzmBxewy4yUdni+4FAFmuvtqvefoG3OrgORoXfkMlGoFcpJgnRrJcKW29X05MyBTT195FFOLSlyozDjmFKBdshyUhhLTnVQWqNeEhY9A613yXDNtBHtyLq+hZeo20JmBx/nVoKqwLphp+S1XKL6wwL5p63qHmjNcGC6fbwVo1BN6MLmq2Z+9zEcemkfZlaYM7ualQ2NTRJAw4xadqtqP9Ky/LqiShXik3qYwkRqMemOtkjCbRgkDv+8erGDsvB0lwMJ6vjaMVOpL12BliZeuTws8dgP2QPbUcflkS9YmK9VnLgUDWHtkhc3gDmpy9y3UrOjPYLufAlbVqxDqjqTbb9BGBAodPkAlZtuhhRTIjRCA45udn1SvclzvoskekI1dv0Zx+Akx4uyY0y1E09lBeIMahwP/bFrbPfBPHWcOOobYKvqmPzDRN625IzSwPRVOrtiF3I0XIagMOiEH01AzgAWeh9iw6HxuK45mf8eM0mLOKZbmZX364McFJ7SX7pj7piDZf6GE/sRDhidFN3aWZbrKcb06YeGxnAvyNxz5aC85gGww4jo57SVlMKUJqjGpcrQBTSXqplBCvzjulQvb4+M1jbpyWNVCc6Qctld6AYrXFKmVgR7pg3oc0RAzohNKebPtCMFFKS3dpwPgsWzCYRIUIPqeg4TfA9kjRUdzGLPHu97OHyHvcnzDGhC6If7OdTzFL+QycyeJKuAqOx3X1PXRk2p9Bh/AxjDMhWoEEq3JcTdBrDOTP5ce9cQK6R98/7cX35aOHg5RLlny+Bxv1Lvg/6HzDtmT/Ie6jo5UdE4Uf61lhp7qY7POx5knMr2n3AVPo9WdRadh2R6H5YvH+6I79SNNI945nlD2lpUxWh63sedZ49W+ThV4HbppXOGxhGgruyL8X18dCYUCqFnmtw2Pe9a00+R9NLYCkmu3KGcNnRAiIqosnhNRthx8TpA9ijHpFj5DaJjsAYJ1ZXwtpOuTKgTbaWLSuVvIDiS9d5joexmCby7UdvIls3qJCId5IR8asi4MwBksGO8nngDAaDkELysDE+1T6Aj07xDtaQOT+Rr/gffBMEqxgdTcqlantyR4GjRcnHf4FfQA6xj7ScBGuI58o/Tt09ZrY9KPSUJyYkzGw5lLJwirNb4OXRF1P7JSw5FZwTYJ3OfNJTvi8Tf7uXuzOlG25S0Xvg5wd6yiAxNCIqRoNv94F9/a7pZ5Pt+uU7SQHBzIiWOAmToXPwlrFu4ZYddguyzG/VFZo6ckVmPaN94qnYxo2Itb8m6tzLw65vBieXGs3T/MRDRPz56Oilxtb+4kAbKIq/9Okkyn9syEph0o2QvIGEL7qzDJpD5PdLxsbu07Zx/CM608mCVJpz5qP1QQTIshR91zRU+P0XaceVZNDceU/HyfqZFbCsvXO4C3SazXKOIoke1JY3H5qB/t17uBRCjskD25tblX9XWL7/Y6189G1rA/GFuZpULV5z0uclzDQVStMwZJNJvbVyNUjQubf+dZDI1GHugsLaLGRTVNj6hEoJqBIp6/wA8MWpZs2i6vbyygOcwsOspmZITZ3H8uYKQDtlN489Pz//pO6+l+eNsrC5apQoWjH+znflA2INXAP/xBwTyPvdfJue5VyuMni+YftsHWFTs1Sbl1c5h9hsvDL4d8kMrzn7iqBithXSEAOa0SZZZJHkcwC05Ch+9/xrt0MmYVutx6A0KKKoFX1OUykZ2AIvCSHp3lWn8xkBE9MnfGp2bVztr0ZGYwc5dlV9tMFkUnuyKp0GgCqjayAtdYiQtBi+MEFIjhxKaN0aHRhI58ywyx3VKaLpJdqYl4DnsFebGWedvUpjN/voVgF23sOP0kB4hQfkaYPthcDWgQBQKpXeO1kFMSC7ulMqRardlRVg7WJ/LWJc7/oJ9jPUpL2jMWK1vbTUhA3k2ywPpF4MsZ4TC52BQKSO1/LJlSjXCedREfzNL3bLeAq0RPrO/sN30NLL5kXqOHCfD+sL2/bUvF1xarTJ/zeEB//JLlNLnseUi28i6RFGu0REr6IdLFJcW6MZSwGFGzDlO8E26yV2yJ0dUNN4rEr+iRoffLxq/Z7orr84l5/w9hUhffe2H18wRzo/pnvpKR2YIDmGBF73iK4WL/QdiR0lvkEctcsun1ZrjJ+rWpuqVFKa4BXVZhmeTnPuGX6cqTuc2ge3znkj0eU1DTuDwB+cu6gZrTSj7xZlKeQ8STSW82DlV+sToRpbyzgZsmbAQePQXbcyhgnOQYrraDCGAaZSgrzYHF3GbksK2bvYhg1bLpGWhxYie04wpw+cJur4wCcG45CT7SDojrFkOvZdOk7tZwWnQEKQHeQpq+4W0k22L4sJyACYCkxQvqQrjTDCT0pF4NL/INiqaPD75d6eGk6PBesWGfJygYPjGpwBzKQMmZtTNucLDl0CcdR7XNcl+d8WliiMTouzP3+rI72KMq6bnwNCCOCyhxg0CTvxEkQEKZWO0zV+ze2zPeDjFw1X8gPnUBSuK4YH4+fKttD3ioz/B2bE37LIhAMPGPKTj6uEAjwkYknJb9JkFI7Gn5d4dWMeBVqXQILOBwzTQTL32ERSXHn4Qf1E4ISKj4N5om/bsXWFQqy7slpu+kh+oxMhkGRFwMTgtm0U+eOyhwgTbzxaKtCdCcZP8QsgW/eLpF9FQyYk+xdvxXj/DfcivAnSBoqpcXXPZ+nEV1czBk2c4L+AiYg2qa48ZCZujh5Eut221hT4Lk31IIcffQZkn1b/pWuzZJro6iDsXSKWtdJM3bPiCrMvvkdL+e82zkqHF8GeG9xfVILQW/higAeH48l28IC7AX+3TVqqJkhXgKmvNJ9V5xcAkpQ++4ZsfaTBpjppdN3CgG6fXrjZH27sq/u3ovpJxSuhRfhlwsVPztMZJ3MlmHH4PkDOwQzB0EPMCRZywNEIbI+QxOazvzYxYnn7vPQsBwR3ckJXfo4GA/pVqSwLBR68lC4iISw64KV6e6Wb8Bq7TuFWVf4RKIMVGTiIn7TgL20xaG3r+tR7Nz+VBlpJT7wXgmyowPzJhao+drmNznbymSug1RKl3yxr8X2Duljab1FC0KWgX48C2vXd71czaoNI/B5YNz3cHHdqBz+BTXLfLyzToOKICyvodoosGtcLrB3LjDUcrBdd59rw5qw1lgwKiW+bek9JXFBjEtgCMTlen2T18KQqxPw5scdcgVjx6RnGXTuZeHH3umqt/bYOPAo8h4Qwc9zaj6nY1wbu/CvXAYXYWPmrUWJZ832X8C7fdzgTWKJMO9k/logisPor7Qzoe7KFB7zGb/iGRqLXm4TMpemmkfdipqaT79KKUX0i/WWGS2gbh9hs49YQxAx56wMiwmDPtt4NRwrpGXI2KvPWRd0xAzvx2GfMzmG/7MiyUP3BP59ZC1YOsNbtAfLZ+92QbfiGfAunSEmrAEPfCjS5i+qq6JJr7FkuSVKxusvSvkOlVOBzilOIUpHiyeK4QVetkstxk+7V6Tz7kso1dwPfbV0l8M+cs99tnD7FCerIPp3MIh45nifdNoLLidizJhoZtArik4TH11UqFDvSn8bb91MWiclnWcvtsZBlNddnSw7Jy5GumiUqa/sV030riOrAb8+LIq98Mh0TI66ObNrlsNWJX+3BQO2BWnTx2K5Ozh8ncWNajuC/1Hy6YXhU+lHWJlD3aQKPU9FhHKtl92CCZH4jMKkoo2lLS/2/cEYuXRFiuyr2CBegl6H8GiY8BWVUJT7iRmiZcPQ96QrY0uCSd/iE2vlN+ej/O7XnoOwzkgD5PF2zn8wITRKcsbuw3xPs5Gy1fG6L2IVTa6iRiPVGA7xtH1r3XSW9bqQlazNWXhCtGA8iGS/7Y8MN+C/bcVQ+lasNClueb602GM0xO7gr3cdb9n9HriptOLefBrij0sZrxlEUNZnk9exRUNRagqwvUfBiUIDt49NtJ+Vl5VdUnu9DtmKAHjsq3w/SbuTwznXz6gkXp4Lf8vnYSLsT5R90cWPWeqDZyJQDzPHFYhYVYsrIOcKecbjmgRTR7wldUxmGHHA06JXqnxnGLYV0ypB34Y//7qUeS5aQzBnrsMBgzezqaJaZOWw5c/D7m9954zUy8gsU+b5J3sgL4w0I2iqg9H32HPtWIyexVz+hfJDGjzHVfbHLArIlRWN02Qbwcx3yX3I1PCuEdAW+2kFMgCAoTATFQuNW3di7Q7OZZxjCqsTWHqQ5AEPKYcInWF3b70Dh2R2Xs1C5ttNZdWA1VBQN3y+WKLIMtC190yUHaJwtyX9XNQ7ljxx3MhGivl89mKmdqxN8SmbdRp1idcXq+6/y8eOjJpfL9FvVXTTKxFf2ygwe81DQAycdisYiaSdcZjMgT6Fh0H64cgDNubIiR6hPy4E5hLP/muuvjiW9PKWpdkDvE/ILiAhZdXrksYOUsHTYYjk8G75G72V79v0qcwFRxZUi8E+xrCOnfj5pijcjfL/VYt89NNZ4uqd/pwkFgvlt4nzx1Floe9+souBHObmSpb0hkDfF8AZ6fDKPz5/KdCko7NA+j8SQCnWB3F9xUWokG6A3TiD7DcKcmROBYJGVbX8p43SUwK+4eJIs53ZcNs4u/QcrayJIFrEGChr3BkJkePRz0Hvko4SUlB/UFWXPBae5dVNmhWAD5zakytBqluAz8iGuzyS45CL+xYpO8xWIaLIHsF1HaD9XZ9/K9YoY7P1qZn5kauuk94DpJG8Nju+gO3U7ofUdHaa7NZvv0G1uT+yTz1vsn6FoCIymKB6wYmiSxjohYci9KQpgfSvTqCQgpjGn5I1dW4G7LUgde5mHElsuLjn8+LEfxdAlYT9kwhZ8grKpAbGC2uPQGowITYwBmbzH58ZZUuv89c2Xx9YGlwB0Z0mgv7t4b/FTDs2tT5Hxc3QTqK2gJQBZ88RK3xKoURZQwgXljTRKLPe3M5hfWHLVjHmcsva44HQSrg6WW6qPSoKseU2+VBonjX0Gfqrf0QWlq/6kV6QSIelnwS/6wgcvD9l0KG0AJDhjkjiGeu/tA0kL3kN+mn3gjUYqD4SqbuVJaaeOQn/d78SrRJNMH19XFScWc2AULi6XDEQh/sk7oB+vEtZ1EH8ZuhS++/onUFT3S2ZRXt6NzOXA/zh9dyhC7ub+HTLcXYA4tKu+caVLC+hJFX1hO3ste5WNjcJzPeHfGHdSMt//jjgE/IF0apH2WG0PX9a5xgW1QVXG2lBWIIvisQEqqPAGqzq916JmhqM6XZc2N595w9a9Rvz1dTtNhRe4mJdauAg3z1b6+wJUUL/QXuh+ao8krP5l9xE+Grl34iUzNo1nZ3JZ3vZ7SbBXRrhwO049L/01Ku8r4e691ZT1WpdNiiYF4AkHiTyweWNJavlqCqaqODKAQ5E2cnD3+znVXjCqSFeu68j33gxwWxkG8k8N2rUt3bXC1gAq0PzFSxyPwTarm6C6EsK2ElaSzYZredm8f9qZmh7Dd4yBjF7QmrBUHENHqT64fGx9h4Qn0ff3dtcItPUInskIS5lVUXqzPZ33gv8qlJCiy+k19KDcJeRlJ24qRgxavJ/8F/ImmMPpDVpuO2YU6Reo855WoPbo61fbxWlQjCmQ8+0dlxGNuHA/OhSwd5uGAj65ne/pkzuYdokQE/lq9l4X4xCs/JJNykGaT8ax+Apx7stdVZ1/lm2WvI5w9DzntvO0jVAT68JLJZ6GKm8KQiLPiRTpUTci4zp78WGW9Rtig2TWj6yO4or4wZ2vv1VUwdejyPIYXWYYXcBc4S7Bc/ItINgmm1+l28PcWy/FL1WE99S71ZAzmbt9TXYGIAqYdkbM2Asq/xTnA8jQyjFKjtfUUK5XL01lJIYMbD88gmHrm62Z0m4Ud5m7QZyGa+zqQLn7aN5x0QQriTBW1aV6d0900M90kZrygR6+jfnmfKHzaglQsxZHqx+mDxR5oHSaJNzAqINIxU8n3CW9CnuevknnJUBhFgJlIrwPGWczWXzCW74mchLkSIBBmC45zUjysOrvBbsQDG3oVdqDirRUkGLCUD0qi17OdeR3hna+ai9ku7Rg4OPVrjbJDb3mJUR52zX9oGBkrAlQADv/dwc5INZoZiNqYDHWO/wNFemeT/QIHyzgRoHPFEr0UYwl0m0Ulnz/zrkvtgpHr6nlqOg3SPFM0Yi69qY1zmIrsPWR54HMZpVzKoWoizQr236cftyfwQURNvsiTq6sldtOL8ZFGWbkGpVOWlOtLEn6oTSGYQKFws2S85YMVXNUGBjzRLoarTwLeaP2x6Zuo77QHNVpMnZGYIJ9Agpy9qXnzxS9H6dtN6LFPSP4lvlFA6PFRGLimu4vAtQAztzfWjiOHJXGkZ2ELglkVhfQY1iRl/T5OMnQNOO8XMZdjNphhprrCwE+m52AmzmziG53P5atWirXJjOUXQt2QPUwmtsZWjrz3ahisQzpKSZ1+1BH92YISme0xLF8SrIu/xii67ycKmsEliZEJqUufbIs+uWDC6WLE+ai5QF+8bpD3/rleXvo+FeGgHJL7zjoLsq2Ca9k8bLYBUGu3F+CJoZr6zoQyUQG4XzQVsORp5kQ54EOJZfI3w4AyLHtStunhV0ShrzArzILWxejHrs9itz6F2oWSuDZwzKgrpgg72d+KScmYP5KwkvLgG0H5z6ErWb6cFwsM8r7x49/o5AaRztwBKAvn5LveJfRg4bK/1dzq23bixB0Oq1N9hih+bFsNhkeSp5akLDmfBNSikjq79MdgufA9r9683Mg0PwqUW0r26/E4EW71nJpEi+w/FwvyJJ2SQD8Gf649PYgeRiM+jeEbnoNrXTTC+tOFalu9WuuvEbcNHTmcYgexLRjFROBbmARuBwvZKEzxqFYbBTIG1BVHQaRbhe7dcZWhYLsAJ2SdwZiuxTAegW476eyMtXSvs5CRcTzADXZV7qqnb5qJ53WLfKsxcMFAnyxm3hQYuY8h/RBPePaw9LW4c2iVnuxI5aXVddVBjIB1/JVHbQ2AAZTyvLDLttw0RD9OX0Cix3uNTXtLIQmxO7VNJ1AFzmO873UWqy1c/VMisSRBwm278icJThOucNEyXHt4L20eUhhMF+tA0/0Q9bA/3Pt4RIHIRZKVK0qOkjg9x+g4b+AI4dhuchl6Jj5nz45g4NVgzmcAdU6OU1gIU213n/M8tC3s3b83EKoE4D/Xexa2Sy3mne11ALA4sP8A2Xnv6QRQf+TfPbuITTfYYXto+FbdC8VxRdLR2I/jeQ/6HiLTgRSZ6SZoYa/JOtdWo9/kQ6eRC6pax63PY+vTyFGnmgxK+iYgi0mpkq476WzHspfQpkZxsKOG8nkNetXuIMBxM2qtuNDNYMAdznV8U0vXJ+mwMCrcOUWpTlGKiAZBjJTfw8vHYq4eEs/eVC23Z+jAAZWG5RJtA0Gxr25w2RAIPRVdS7gir8BrM9u8WibQLt/RVbWFgTIjhQXS8a57VrAue0V/8MSUReOz42I95RU2ylFnkhLipY+WeMDpKYmGkrSJosluoXVxUZ1k0KgyxrDS979Mejql8rKMsyHsg5Nie2X+3FV3Z3erKznCKprC82q7IQ+FkQPH0eZ3Lo+BSnL6130woj5CPJ+0sTZfyr8pV7Vxc2p24/csn7f34ilb3ZvtiWgoFoL9a8SLFf/W+1gRBxfRp+X3uJWBYYRzW4gDc8z6nldksKT2xWNsJB+CCZiI8M5/xM5eRHFIgdKkv9zrzXnqLEwy6LuxIXFiTDoZG7+HeVA9eeoWvcvX8nvq5tyqQqGjGv3yyz715Tp1qllygo0Af9a4EKxwoIrsBFIU98z3yqaIVqf/SIqGi+AIMdhKPdX6cM/5T/5Ifo1ShevjVx+zslusGlLSWF4rhxbuB1/elnZMvcov0R1M1kx9eseTTnIXpnif4EiT0HkgTyzdC1ogOQKJCn1kq/KRUK0L3pDXuD1hn2bruZv9lcJfndD0GUpgUlpkT1ySywSGIvNSChe10EXIb8j2fnyhZegvscxJeAW3J5NQ3qh5m2q7eIpJJD8nqwdhXGxyihoASBkGTRbzcZK6n/ipQvlHGnGk67GKH7xquMsfvVQv7KQkrz3b5kJafXB7aA4llZjp2EywvqNqJMKZpQ+CdH+RA1jwEFyb3L/Rn3Qm8voZB4lm8MeIsk2f36ijZVkZ3DxIL50fTXOOhR7VcOJ+gHAdNj9SMiQ67fE28PPqaW+daOpqljn22CjL1UmCll1y4MWkxwfeJf3TDNQmvnFvYDsc5ZK1CyKr2uIMLfUul/2Om63No/maR1sutVA5J6gScEpCAGK2d0qHWVQLmnTc+0twz9Cs222CMuIjmyLfXmHy7PdSolxT1buipT1lZRqQsR0gJW6Ek12YFL/zfKQ/DxtJmBwG6DNJ6r1GjOfULDZX6StuVTZF4kE/57iuOsQUkn7sv6d33MjIY50x/HjBOnOxqRYldzQtREN738VhzmwCwogDLjhz53PFU5iAJQ1ViOJiTauHwJGlEu5Q49dmtDrtyqCxSV5o4pj2UwLEut9bd+C6Pwc7FuCFXEf8Wu2vhwuAaZ5ybWdBoiSFJcI0UIs/gs0+jU8dl7F4GZ491O0K9o4w5nT/c67bdEZomIdOJZisMNNQWUeesLoQNhZlort+VZ5A+o95fa9ejlZDIUP1lcgBrz3KZksUVX7FJ1qPmGs1v+byhyHcUtBTgYtyF2aN6cR8fuqGkgkiJZsaO+uQ3J8ZciCwVQ9PTDlHnaD3zou33leUy2ZU7pjvK3bNH2DCp+5nnZuMAK2L2pQKZ8VfTDrQfLWieVHWupgE4gHqMsNAAKJDSl2W+YxLeC75tmjo8OGlwnz+rUlKZxE1ZzyWue8/T9QMWVprbwfss2aqf2MbyaeKABnNnX0tLp7KnnK+ORTqBapdeD+SGoLYCzn6fTeXQE/5OkGGz54SSUF/QWA4Q+ULM4JRkS7mL3CntgXD182NsVQCNnaEtJ+rAkrBD5CDqgx5Ppt1OYV7nmIs+ZU0BItlIjU26RN16D8UrSdZhmhI8y+DlPFMO2l1zOB1fP0/yaCtSRkWi2TiB/TyrmIYi66F0ohGOFkSC2jZFSXisCHpkAKBSuHdYVDlpQm+DaP7mXhhmMk5eIJvGxBChxq3GozSl0rJnPhB2oqLBUBMkTf3l6+Z4S5uXpix3i5bh6Z5Nr/exZFXz55pLLEndWzuwICkdvgcGgAGbk58laAoKOPKSBFWY7Rna/5S0TtMpzBCH2h/GyMdN97SqvKpCqaNft8vulN2lYYBxQERqVydJnkWTUC7J+Hw+guQ3JYdWbf/wHCHQzjZ9di5CRhu2K/7QfOIHI9XYuv41POgPm5z1EqFpJEGXLURwEbmdsVm6cBDaVnDNqX5Iq8bKdcqwP33BUFkZXQXk2ZTOn5YJrUpn18YC6Eh+j8lDYCc0cP3KwHVX5aDE6FHC1PtsFH9T/ZgJd+V9/FvX4MC+CIxwqUhCYeqTxXIknuq5vF4MCAWbEiNvNsSCkFTnhsiswOOG5awF8z104PuoCWvIiFgsZCFSyHpb0rIX6dymzzZc1wWDalrGhSPaoUbm07fCYXvLRwAQApAIDP3kuA/frvfgoFJ/9n33klSOu7kMjhOPa1R+JV8LX4/5S7NWfai2TyN0jOL4fM1Ryuj49U8lRc7AgJDV36HxuQiqmqUKmVC2sK3m/+huch3hnE/Z/6RMEYjxkf0U8QS66GLBidFV3NDZ/jmKqW5+pWKGx4bI
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: 9s3xAANabjURACa3n3l7y/2Xv5YlQPee9vOHS5p6NM0YIY2LImVvTF6vkSJJcRxG7fl2e0C5Ppv3TZwfAdsHDA==
