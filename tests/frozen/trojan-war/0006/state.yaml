format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 6
previous: be6f8dfc4b22fbf1bde4f99b81a32bad7ee7cc5bd72a9d303b6a967b491d864a
kind: replace
reason: a new player
replaced: greeks
postponed: 6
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
orders: {}
amendments: {}
dice:
  seeds: {umpire: 048cdec993ec1413d8fc812df8e27bf0007a4dedea29ff20deb393e46a2d3a67}
  next: {umpire: 743f815a30d07c9582b2bbf28391f212ec21827c446ce299f16eb66cda7ebee3}
  rolls: []
press: []
events: []
position:
  battle: 1
  game_turn: 2
  first: trojans
  mover: greeks
  step: after_rally
  half_points: {greeks: 89, trojans: 49}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks:
      held: 3
      played: [a-god-fights, rescue-a-hero]
      spent: false
      gifts_used:
        - [Diomedes, strength-and-courage]
    trojans: {held: 3, played: [render-an-enemy-helpless, deflect-weapon, a-god-fights], spent: false}
  owed: {greeks: [2, 2], trojans: []}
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
    - {in_force: 4}
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
  luck:
    greeks: {rolls: 28, pips: 83}
    trojans: {rolls: 29, pips: 109}
  heroes:
    Ajax: {at: N12, kills: 1, god_fights: true}
    Diomedes: {at: evacuated, state: wounded, blame: Aeneas}
    Agamemnon: {at: H1}
    Odysseus: {at: I5, state: stunned, blame: Mesthles}
    Idomeneus: {at: I4, kills: 1}
    Menelaus: {at: N2, state: stunned, blame: Deiphobus, kills: 1}
    Ajax the Lesser: {at: H8}
    Antilochus: {at: I11}
    Meriones: {at: K14}
    Thoas: {at: H3}
    Eurypylus of Thessaly: {at: I8}
    Teucer: {at: evacuated, state: wounded, blame: Helenus}
    Nestor: {at: I9}
    Polypoetes: {at: I1, state: panicked, blame: Helenus}
    Tlepolemus: {at: H2, state: panicked, blame: Helenus}
    Meges: {at: I10}
    Euryalus: {at: H9}
    Leonteus: {at: H2}
    Peneleos: {at: I4}
    Podarces: {at: L4, state: wounded, blame: Polydamas}
    Sthenelus: {at: I13}
    Thrasymedes: {at: J1, state: killed, blame: shared, slayer: Glaucus}
    Ascalaphus: {at: H1}
    Elephenor: {at: H10}
    Menestheus: {at: H11}
    Agapenor: {at: J3}
    Leitus: {at: J13}
    Machaon: {at: I4}
    Schedius: {at: H15}
    Nireus: {at: J15, state: panicked, blame: Alcathous}
    Automedon: {at: A8}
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
    Hector: {at: N12, state: killed, blame: Ajax, slayer: Ajax}
    Sarpedon: {at: Q15}
    Aeneas: {at: Q10, state: panicked, blame: Diomedes, god_fights: true}
    Asteropaeus: {at: P15}
    Glaucus: {at: J1, kills: 1}
    Agenor: {at: N10}
    Deiphobus: {at: O2}
    Polydamas: {at: M4}
    Acamas: {at: P1}
    Asius: {at: O1}
    Euphorbus: {at: Q1}
    Paris: {at: V11, state: wounded, blame: Diomedes}
    Helenus: {at: L2}
    Pandarus: {at: L14}
    Alcathous: {at: G13, state: stunned, blame: Nireus}
    Archelochus: {at: L12, state: wounded, blame: Antilochus}
    Cebriones: {at: K9}
    Coon: {at: N5, state: killed, blame: Idomeneus, slayer: Idomeneus}
    Hippothous: {at: Q8}
    Iphidamas: {at: M9}
    Pylaemenes: {at: O13}
    Socus: {at: M1}
    Pirus: {at: P12}
    Phorcys: {at: N2, state: killed, blame: Menelaus, slayer: Menelaus}
    Ascanius: {at: M12}
    Mesthles: {at: K5}
    Polites: {at: K6}
    Pyraechmes: {at: L3}
    Othryoneus: {at: N3}
    Ennomus: {at: M13}
    Dolops: {at: Z7}
    Melanippus: {at: Z8}
    Imbrius: {at: Z6}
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
    - {side: greeks, at: N12}
    - {side: trojans, at: Q10}
    - {side: trojans, at: Q15}
    - {side: trojans, at: O2}
    - {side: trojans, at: N10}
    - {side: trojans, at: P15}
    - {side: trojans, at: J1}
    - {side: trojans, at: M4}
    - {side: trojans, at: P1}
    - {side: trojans, at: O1}
    - {side: trojans, at: Q1}
    - {side: trojans, at: V11}
    - {side: trojans, at: G13}
    - {side: trojans, at: L12}
    - {side: greeks, at: N12}
    - {side: greeks, at: M7}
    - {side: greeks, at: I5}
    - {side: greeks, at: I4}
    - {side: greeks, at: N2}
    - {side: greeks, at: I11}
    - {side: greeks, at: H8}
    - {side: greeks, at: K14}
    - {side: greeks, at: H3}
    - {side: greeks, at: I8}
    - {side: greeks, at: A9}
    - {side: greeks, at: I9}
    - {side: greeks, at: I1}
    - {side: greeks, at: I10}
  wrecks: {greeks: 1, trojans: 1}
  legacy:
    dead: []
    wounded: []
    starts: {greeks: line, trojans: line}
    spent: [16]
    palladium_stolen: false
    horse_inside: null
    chronicle: []
seats:
  greeks: {name: New player, codes_used: 3}
  trojans: {name: Trojan player, codes_used: 3}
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
    greeks: zb3sdU0wYYY+NSaS3eNC75bbcfHVuGaCo4YzJ/JKQTg9QiEmRmntP5muyB7RbnoSQ6R+OrgiJ3csPdEBcbGXKDCjROL0MaCUh/tCQ6MMWKOqRGinXJeAHw11sTbztUPOnBYFe/ffNa+sUJ9Envt4HP2+lAtzmsXgs30ckiVQeJ1PqpooQxj4r3nmq+R4MglEdSSePldETmEMM8jj0CoqMZ+bsb4dNPGiDTSdQCwxfia/ysvYensqvLgy7vzNYAD06+iULHn2g7ODv8R69nctd2JxsxvbAoI1jOtzcHACJPMqf/iL9mRnJvaq3hY9R6X55mveqk1IKyXsgNS4mRAyACeMJ4fwns9RZ1E6/qdTG72mNvCqMVy3g5NrsP+/p5Et80D/0kR72AWzO/vwVwH7YCHPtc7euUBfZIoAeu3od3tjzUMaP0fiw36ZBFHfDYy//ZUQ9zYII7Yp2R1AWY0B8MmicCXt2riJqJTKyuWXSjw0i7MXJXfAft1Y1Okp2R5HugEv+5rkqi4epA1hTtCTGvCoeB6aNrF8ZUTTfWYCHIMBoDWH4U0vYHFMzcVVbizvACsIZfresap6CSgSMTqq23f1qXj80IhdgDKWzocTaOlnmswhXouU8WkUTKS6W7N2hNxdO6sTR5M1qsQQ4VEwDjNvW1Pqf+y2A1uC8Pumy79v1tepyWIekg6UCl0tpuvMLQgicrha+/s3ZEzxwivlz+kY6jxoIW62hinBTwwqBFWURn46/NJEnQzKKQMRcqZZz/peQzOn5+sKdWF/bOzHnZnnrHPa9DnlTeMMcGuUliejzbRYsHG88nZjx9CbNpUur6DzN7ox2QJa+Vu3fvh7HlvglFKBeBk1K8CPy5hYzzIsjsjze00d2+aaV3QSsZ3Y6xsYzJHt8PcCf4jBTfutdzg79Deee4jNoTE4dlKL9hup6BJakYOjMcPws3a3DoJAawA6PguQ9hURx9qLKVux4HdYXzHbgAWSUGNWumlUeuRH+3ZFp9pGiFtQ2qkiVCu2zOTOol8QiSYZynz6uR3gQgnUz6h1xNG9J+GjA+HARyUKuHtHuL//ZqLsGWonwByLLUcW6qD6OVsYG2riF/2vXV0ervvwXwxkv6gU3Uwq22wG7+uZQ89I1mG2JrOg/pb0VVd07bEwpU6ORVXcB9gnao12MW32UGpcnRqGg2kozOmuhDpZ7He2XlLIkegEbzsGNGhyjWKXahfWE8nuE666AOjrZZOMfT35xK1JoPJfeG6cUD5unSdKafTtKMnT1vdWLJYI7x+UoZa6BzAHzsXb9P8dCo6FAkMtoT9xvmysxXPe1MADa/TO+laFqha769NLfD185X1S+XEM4ZJV1bFQ2+wvOzBSj/JMKoUWvEGv9NUL7oE+xkg4qXUe45F93pmqJfKsxKToOsLHwX6wOlagsuYxXtI/NftNyEB+1pQxD2vAHp6xfRv+axNkF8QOsW3KCJV2qbY/g5GUhoCvNT771BX5HW9A5ALtVgTWZXd71/4wV679OZkgSKBqorhbQHehCqaZjCofLqmVUcabuZG4y2ToKef0KTXRdK8xyzremQovaMFxqmsZc55rr3R6gPjnVngiJGig3x8yZ7w6xHtTeI7au9bI2zqplowJrTWxZsrGXxA6d9T6YA8OBeswQtfyUV9rMit9W+w5SBB/tpxTFMeuMpSBZkUjNQg1BmdIf6piqXEvF56NvVmxAU3ju+DOUY8EZZwefzbhL72Jt9tBFeq7YjUFAk2rAT6Lw0WxBODJ27UKQQFJ+A/3Mq6awQ759u1f8HuUEgs3Wd47w8wamKRlUpQOfxu5Ix1E0RMkGHn7tPM+FFuW1uq4HkwcwCHb6ZPBhoT6wTssJM2bBQbZh3gAwJUeZbGDBLbmEf7OOm11Bkcl3elmFQ0PwieCD+h1OWr+cjLwb2rYVh8DWMMx2hspn8WdQ6xsVa/1pFHjUUYNNeaAW2AjMwEuaGqJpbcf74q7plcuyYOp2aUU6PeQYjNCaxImA6EdKT5pxPRoznZ7mTLiKWhKtPNpwo35h5E7Gd1ku3tmd33bFM/8B2/hWxjpPzSrxk50UOCqbZct1rvD25iSXUTN7a4HMs0PHIvnuAtKoWi65n6Qw4xvm8qyLnO6YKSl6LZPqtDpy6QtzFYuAlr0a7SJ2ohzEy1ZpqoLKWCI+WTrhf8Rax5TQtojxc6ebP6X6iilv5hXFFKyyzZcBDzAjMFgLcBh+FoodgWyJst1WJTtoXqSQbBQsKF624b7bbEAvfHbF6hwfQdcoB1ESpr+zoKq10WaGn+Nr+bbe2hRZYjAwQqcgZ5iBxzaYXh50bZrCxrLk+yHwgPANn07OKONKgLJ3aoeIoWRAHwwQXo1IfPCv06Orv3xr9hfudkjXQKAx+nfXORcv8GMaRPvjKdeIxs9TpaR2RHoZK+hEAfhPHosMT2Mas6Tj2SMpFsweYaMAPAj7wprokEE/4Sj7LvzOUXyjDvdqVZxW5f/E+HIVrf+rgYBtJWJjNgpi6Uxl8mY5/OQ8ygaMGwxr+MzbCkhdyI6OERSOyDiRxjA1CVlssX9wCtVqyJXrg+BglzSFPIh3l4QeMMHjOiHNH3AqQ1uOYq9e9/lyBUdrGprFvoFV80tg5c9iWkPmkmSNWnZPFZoMecAbSIgZ9Hia7BLUf9BFVyF0C2Tqk2FXgGO3/GDajqRMFeWnl6fMvJ7zqbXQ67rK8dnU0RoC5FH2Wbkhszqb8bPSLkpXbKgFQs69wtkPxcqJ3fKbxgg8ihz4Wp/Dx/dkW7gXevaXcIMZYJzKkIPYmKTT3H3/eXr77SKt/aPSlDb1YoNDoJSJv5FFruh0FUcPOt0Q40gOIZ0rPmkL9WVNTLJjDAZIqqjit+VPOLEEsDVRmO03eH5YqA0ydiXKZDKo7aetEqBCCEkrzpq0hy4HY1267ETfl1USQIayD+7XtyBMV02x2d9gp/ETbKQSzt5UwF/HBQZ0+OoSFeHQ3CoeCJKztGU5YcP4Ml496vMWlUM88JJTKzyFcCJnI2v4wRj7ZBBg2xbRBgdBC2zM3NuXyixDQIoSPvEVNAeoH4l/J53+vQvxm5RK8+CihlHxkfLWZAJm1IC2wjdN59q5OF048HijANHbgFjJEYsy1Iver8z6q35jB+Fnl95IbzyyINn6PngO6bEo7cfz03EW87dpeV72LQmH/J7IRe9ojNNfeNlDgskEvwEkwdoAvqy6FscfGsbF6nj+OuFWnLqLfBIEzzkCLlbSgMAUz1+5xW4UUdWt6EqIWxwcZ19f706/+xGEVNG+5FqSdeDUm1Romj5Es/3ZWjvx9NpJJsriNL5aComBEz59hJpcaEDOpwPisxUUCbslSoVT+3xln28FNQlRF88G/LsgNqqt+plYqOvWKKmU3GmHaEH4wUmze6pBUY/8Bku95PsSSK5vSaTF5CwJ3nizm0U5DmAlEOVYlhLuxrRg6ZOyN/TeJueFPtTnVgnPC2ilK0BOYJ0Qo7lFBU6onJF4fdHju3QcuCRdbUMOV9ePKBjHqplkLcp7ZPw7tkYxQbrMEjwdnhGRUFhvKYPmkiC+JDEQiGUWVH1AmuwfKa6tYgOAgM8mcEYo756w3eIvx9lMchBThZYOoJVG+7VQJxzGCgm71BP/Z7hxWdNqB3jSBXTuvr73NtUBdD52U3KiySIkcUPVKe828LFdkoMDNRUwJkGf30uC1yDK6W0ISc4WRt5ktQ+bwcD1H0dCCGdp8owZBtghDzoZf5Y39kXDpufwnGXlHrCA2k5GK7iC4tO1ztJzpV2jv1rgUEFVv9GwsNWkZlrZwsy8xCoUAVMtEE15mF2HDtV0B4hTGSZw/p8J7SIgL7/VspgI4A5Q0Uw7bwRRa5cDpOFzVU265Rrz6XNsSD0fYwM1KbzXUO7++lvyOdPHLi/Y8c39CXXXumck7nQGSmEi1lY+t6BzG7PMZA2B7bKj/fxN83RlwPSRiHLlgikvmzRzkWxS/YT++dzVSQZR4h9s5rykyTMVCtHzxd/fffo0BYgVSJuE9zEAreWje5g/PTbyPoVIDDfozujyHqJ+SDHI6d+1n2pMKLQxHAY7K0BUYSx37Qc7GLXS0sYpR0VucoRT5Vv3mmO11dyiHMQBEc1GR1zTmC0PAEukiwTd4yvOZjPq3h6fTlb37Hr2NhOogRXZ3PvWUIFq6yS55BGdivdGLK0VGv3qz7aFzXZxNsuuXnNxOA5puHTA+6Fs9RAqLfilwmqxQFMhBmjSbadwCS853tdG47gojjx0lraK2gcCwTFXHvxRJsIAyuLNfLTy1WcnKU8XoCnzWpETueck/H0p28IixPy29Xjji16AnxFYwMdf5GYjxLz1Kk6HblRp0PbF5h8Yds4E0C1qHifWkhJibehyr9C4SkEumE+1zh14NtDPEEP9680F8XwvwVL/85PmiX5g6yzXnjVniMoWoIBQ7aIrrRFCNQ6ABO0fD0xHhEDWhddq1QQ2UyvofN95vGCPa/hg2Ts7o8dToD14lk6y4yaSTKCOLbb3th/RpH35ApvZHrZd6omSQrK6PXdZBRjl1ZR/DfWhLuKVFk/3+EGLeGvTSO6kmyNzRxMF7I8P0DWo0xbEkk8GCS2MotF8BYqdqSEsTDB33GX2X0ctioE+3VF/0sYtZzpFtbry5AEhtA756rjeL/pCQoQWeFBmtNrAid4JEpzuoR6UCYQ30huqkDwC/w1w5Sha/wvovOn/xoRTvl/ta5IDIcy9zuTefz0w0E7/PI2LhJcRhW2nl5Ksg7jEs7jgKZ1ezlvE8l4n0QMQg7mYr/HnDfYqvTQq2Vkt96eus1Wkl0ql+uCD2hbyd2oQnUed8TEsLJWnj0hLkjK1FHJ0TiBeCwlFXNX/weBEPpJJnOvCEwK70yLtqLQXmbWSrBQb+V0mwByO9O5PKNGYpInAVUebK/s2piF0k2O83zAah6YMxGokq29Jjf5eF3mZ6xRdv0INux6S8fX9WBePxpkpelf9EcVO7+QgiSNg1pa0cXQf7J3YTA7UWokD4rB4KE4/00UECYz8+ZvaAPPFBE9stIMYD3+5HOX3mjTqnU0qSRvu19em158F6JRwVGFFNAYUx+rn8H47tZE+ir0pkwJZF8eFESqiDxYLAEeCCiVi5zNGs5vcbAwU700gi8OOum6gTbwr0xpOQza2+skboeLomPaTWMgdU3BZBIBTXAyCXwzuTLNdFp4Um6+Xj2Ij18G4k1Gwq1wdW6TjLi0k5ReJtnUakmmgFxm4+zGltTpU5ubzubAd73NvVRkHZeIvgCxidd5RRwVMjMXLWYtV78+68CubUMTjVnL+EwdaPC3zkvFnAQbjPg+KLt1C209/uY2fYOm+d3jllXLxoHmLk/0reP6BG3NZ4FCH6sRrHnocD2oVZLkxyOZ/ddlfzgQr5+xeBlT7Kowc+WF7LOEwBzP+bMkS760gKBXPTDbghapoLbfsOFGweLzMt82yf+1eErLknNzRh4xvsKyRxMKq7WfaTn5XRUomQbVroQZdgv6iUyu6iUbJptK8wYZfZsw3LBnwXGhImivHRHoCAP7wubBnjWEmKcU8pVWIjTSX9E3BK0C/GSqp8P2ToqGvf1s+0J4zyHSyFlIEyXVjatpDme1HiwiFG3e+mfEwAv2YyWP0TgWqMC6zbblMbkxpU/LOa3KV0lFi9nZRzE5Wf2vnH5yiV4xIgWKkhwN0RDSq2hf84PkKacHaIU6juXRmD4YaVpmJlKFD+HYg4Lfj+hLh+S9iUjocLCr5giufff/PqKFuru1jL62F+e9NhzVMJBjVFPBUTLzoWwZ5lATIQ4Qe9+BqFr3FfTfs0RC4Xf2KYGDGcTFyvf2TR1PC/eJlKmZ40B2qkOhxOEd5+B98qQWMXkLuqYa4SKLAkU9bEv/i3UNl0IWp+gFsVkLVOWug5Bl6WUsVWBVKJ6BxIkgoPY/cLqNSwS1Kj2bJSKGVv7UG8ZijwSiFQdTnMWExlTacwrxiurm0FuZen21H3RD/k6vuDTt4LMZLRVLWl4aLOD7bWodCGWncSWGHVm3iuna9sTlq9Ka7EcPMPdxN2rV3Ke+xCtwNX9UhrFVftC99VSdd1XwdGa/kXpCQ3G+RHFidwNBHImrmrTOKR85Jnf8xwZ31uNgPqucdxpEkw66dj8NxzNiq33uWqnMTe2ibaG3jEdWntdJYSz6cl9iisegEKdIWkX7R+zs8SDk6k2gQinCYYPH+5at1qRKd5iGKrDX6DlkSzI9Q+GKJPQtuYL2gciowkVzoNjExYjie66C6T6E+ItoqModA2guasonmwSSciILM4BkOMTNWH0wCpstk/O/Xp9lZXpANRz9Oi8mWjr16VaVETQ1u6fJLbhz2p9CDzMfkUGA6V39bpdlztMkB6u1lOwntSNumbckV1TrVX/kZ8O4QrC+H2FtvviKVmqtR00dnFpvkESoQpnMxyw1gaLoj3wIuo89q194vUzXYTlh7YLupq366Reft9fS1xrLKQh46VE0g4KOPw8PxJI8mlb9cJ7RGRylP/KJXEu1SVmrxUdXxskTVGJwVHHp5B4G+ped/anMbBvWd1HMqZwjMDoaxS9n5xF5wWzpqmJ3qjKgrqRCCgoV8WFeqCgAte/C9mohGsMues8rLHl0NrhntkK+D0QtVgPh6kISL+sLCP5YLc7yNiYwUcEqf3Wx9xYRil/BCcCSg+HFqEO/O/etB+9Tt5C7CJF/HIGXBS1/UO7mKZl3fR9gST3CDwjsq7hKfr3zoHGh3ut4bD6/J4t3zzYdoKvJTPHv03ly6xs7UTzxe1eF9Eg+gPbZLb40Rn15Ckz6ZhOgU9/SsWDVcORq5IWZ/CI3t4GM2xhaJ3YR11gI/2Tk+tQ/IzlszIaekujJm4RV0kHHL9xi7MYhhIxPWPS07Ch9+NZfx65AIrERADc6ys5bHjwcaABy63MkjbwAbsFPb7AVIxA6R8uuqhUqIRfXvPL8bP2bufXJdvH+QkLSQq0kaBcK8kNihT4wWy2tsKDlsQyRVIGUOWvc3IQaNQ9hI44C/eVVCD3oIOhdkBpB+daUEi84L/edWfbJiUbf6CpE1A1z8/ufNlZ44VF7UNaOX5ncWMen1kQsYbAcMDRe3zbLZVTiO4iQK41WvDB2mGFCSW+f6d0Uw4CMB8sPXIL5I9ds9hN1SL3Y8d+kD30gt0wrN9JlJF3KrDNMPE98qeyahTDByiOUJ++Uaan0rSIfInlFDcz0axonJK5Fm6jSnTt71QieBbJJTUe5UwMq+3lFX+tsjPzVrNtYgO6aWkvLpmPJPTNR7irJEyzvib2T3IeHLEAfvPTxLq7P0qsoHnSVqYr8eeGdmV61UANPjvyBLkXc7I0yuteUV9GAEW88Hf8QQj0mNZxKp44Bn+vnRMWO6FJhpIgzLP86m95gIcwVyUsh01FRodjHRgRm7/i/7adj299LQgvufRjl8Tn/FqhBK9ElmnYX6WHlctobU1FY6oP+aerQF0W/r559U7fUbbWokSa8h2NESjIQKxRGeBO5p5K05TmbX+v+D6hnYpXMRAfQhY9lyiy+eYg/G1wIPse91FOeHsGDD1UncSQGoSIjomCFe6F54keF1fwPp5+ZnJg/ytkeMxQyAJmdyqFlKq3JDczoMlPB3+te+CYpRz9bSyuo0zLoO79iPv9VNTsaMOh5QXKhkgIHixwUaR9vNIqMkc69xMtgoag7NOplWeaaVP+vhmApI0Y5JO0Cg6hebwp7Aa+6ACU3Q8oBED7nQynavX1FU/s2PvP/MoCbeCs2IQKJZ4cnrQqcYqwjTk7tpdAB4heaUVSoelHsmiF+JLyrICu3IWzFyOWii4/w8YwNPYkUgOal2y2pJBcKL+N2/UHr3XHL3r6f6iLv8UuA4D2S0Cax4lDHkC1CfMkkJcFlU3TXvWcmiuHHEpQrfft+xekLY71E8D38E3tcBbi/HAxbC5Q8Uda/TMKW/JWVIjm6NqgsOquO2Aj9UtFEArELFWefWQnQAjSTY/MxKwf5qRQPX+q6ZQ2aiEyrJfktkixtn/pvFgDrTX9Rt4YZ40IOvtzjb587ugcwLdcJzaxuyJgR6MvD1JxVsA/OcWWRjUt5TueLs+VWAM8tSg3JIhWOCAm3qVcybg2hBB1UOtlOb9b6aI18QsHv1ebElS0h8ZZc0ZhpzqrM0nFCSDGPcqCU16G3bvbTZi0PYJWMz1VabY8yT2PsDGvB/vbqEhb7Zn3QGZ/4+Yo4MeBxNTKqnszKxk5Tc+VCF2h/JF0NvJq1+Mq/aKsoCwiUXmZ0vTBlooVHpHZHAkSpj88qQ0cVC6ikZkmO2lY77WEkboobcV7F7LZcAnu1ZyyNue0gDWTekF3OfDWjZFZAahQl86AcHRWWBRXlPxK5SuocytM/0mn++kCuUmhXa32TNf4Uuk1yWo2zvZeBmZs0UnRepXqp+AvL9auu49wwCpkMvVkFpIr25jxzNCIC+ax++ifwoxo16zvC9DmY22i+/dbB26qow0g2ZjkkwLZmPxA1owLkfkh7V8xMvULzzdgIBx+HDI1tf2NVq68/bdxUCap6fKlYG0iE8ALuBJ8x8l4Y6IIvEerK3KK2faZQU7rh66SLtSS8bhyoRyORIcBXkNAPZgpxrhVegI+g6GNh8dEzBm8FMKLiSykyqUOfZD8bzrRM4trGh+XTTlChlseiqMNxDM9UfYaxyag/984GnzGIRI/KJBJFF3r2SHrIzRNHdHw7ZPmO+aVYBrpiDR/L8FC5PHo1sQHo9eiNfWnLZcryOLSPjQEM8Rb5FBILwR/F2gymw73L2G+XITJ5USenN8Spy0tucMWeboNPmtshWJLjTwp85nZK3NO3vz3Ps6aARUoBvcDsrsxwd0E1tsunD8s0xavb3jYb2pv66u+WrNuNuxaZi6QrugLxC+2H0tKXFOgf/Bg1W0EtFuSNowpjN8Uc0o3qQH5ZoDOC7zu7PaCEjd59R9sUF9Midr8XYNW8CKg9CPAvROAYtkvUGak3mvEDzHkDIeOqToBDrfvbPYeN7n0AX/9Qx0ydD7N5AeBtRRq21oQpAeXavF6ii907tcP69Sv6K3pVOvD8rm7fyAfAPWdhieyaN+dqVjO2QyEcX+08A5uKhpaErsko/MNK0TqDlO235TvXUitAFrUl8okTC0VuyR6NO8edJZG9lhA4Lmu0Yv4pZfJ2hgLYwOAPQf0ffs7FvZSUTx4F5WMZQIqJtg7kam8O/imHp7lQw2pPLsISU4uPf0SAKrL6aM3rJbgzjtV24g/acacjJOsiyMwWX5VGdYwW50Mg95S+aw76ADLLUQrlYNJA799ol7a6/Y5nVRLL01kg0LWwdkupyp1bMWX9XyJzu0t3TJVDgyRkJ5JCYkDROoEYhKeVmtUaWUwYyHM+sV8IpkLs90D3gAm9MJTv1G7d50ng9qS0mOf3SIFR5/n+0mY3eP83XqSbkSkAoTpVAyMPLwUkqZkpRxliTfW8Lc81U8jfNehp/Td3k1CfrQKhs85djJzeCtzVYHcQFLqlsDjAuYyd/IuVljZ5veb7wpfo5iHkXK1uRncN74MnVj9agnk10H1+g4ANdSFtxDelVS7Gv1teHsH4eQ2ldkidP71dKTvSTmgwpScSfwJp5ttE8swAXuTBBJKFUBgWftip8xGwovMTHAbrTWa0w8oRMpoFqYeMdNHYGuRXozPt1uosABANf06hmPGSeCuDkDAETzKa4gPu4xw5AXWTMl4mv+HZ8C57yzZvGPn4sfohjOlsqc+P0huShKHZwwOpq2ipIZMdjRxaqLuitRwxb29QXi4X2J6uLouOYwp0RAgk1xz6oX4XFRxz8Fssc1bSFuSR5kaSSoJXWOIBlfR1+1E/+w6W8PSbfo8ACT1+DIwT8KBswAxfklNPk+2Dxg+r9DvVQZC6jtqJscpgkSZCUUQF8wn2Img6g+YljiaYfPAku7TkPPVvUIWhSQp3yOubc7t1oB9N3L6/oyJLFrT2p3WBrVoAs3WVfiWQ2iziIINr0SdsC/OfCpT4fOyvWwASFTv6hYG7QRTyj0BHX2HC8cGVyNvJEGsoAdAz+yzkMMaPxvxtdjrYZSji1UHyu1K7rGjENSlHjZ0cyoVXbwSb4U/PgxV2raQ0Gcj/hZiKXcGIapk7QRucJoGDAKpNeqiUqcOKaHd0duC8Z7Xcal6M6zkCAtZZu1bS2BLeB/c9Dq0fmnI5Z7pOvwqKUnlpsCqrdutDcTKlzBHpKyS7y339aFgIg7CPEnNCskQCRZA34Dkt0DhBMGxtSI1/rQD6o3v9/Ny65pptn2oS3uceMf/Sy2kHPdoNS1KfzHm/wdlbY36RP0hKSsacu0V51SdaikvIMYfpJe5+7kFY42p4O6Wcu2UlsA/2BbMGoFo7oPBKMIpQT+sutp1YUD+9CHVpVzaTaFGco7QahHky+b4yXXW/vOEmKp4QavDlmbsy+A7OxzyQ8j4pwQYcAZd3/+MZFIfv5qJSO8qrFlOi5yR8S5o7QrlwSjREKfcYI7dUyBM+kfJMUIfhisvvyfF1XcZ/6Z6zeFeGc2nPAsZRvuMeZvAb0AyhZSPlFT3KxGqYpmJRiv3qU+Sm90Y+cM8gpzWECIS/9gQUaVTPrc7tjsIAb0x39qMDwz1DGxWBnwF/debKKGHjpUehxsM8DIALY8mx7zG0maeNE/2uyS+q8S7f78ej1VCmuTKPu1/LDJJuSsBvleLuhSPgY/gCAQ+ZpcZ4gMSxl8wAygYw/Qct1Wnqt6izvzK1FTY64mXIAkgg7bmoQFiKXH9fF+s6T2nMFVZAEJTYAEACgN/Vf6P2cqMvOJL49A2OJzaruUf2zXj/hvWJ9nuMTfQNRERB3yJDCHlsjyzTJlm4eP+OhUDL2XS2bc1a49yhZ4I8VYtS6yjKyK8IWXqQkrYA2pKXe8jGlWA4WoFv6RKDvCiy7X7v
    trojans: IZ0PKEW04zzX/pnaNbGDVh8fgkwKaPbzVoVfaI1SlnDw6o2/Ou7JAigML1HVdZHsP7Dk/geu9eoZmdgeh7V1UDqOYi1tVlbYsHWX9Os/ZiaI0VOczOjGRE3e0VleEy5LYFBikLOnna5VEgtWaq/2yrtajoRaMAYbqF6zxFzq1WTtE8KRMaZ9bGtQ3IyHY8mtp54wHldfhhjWi1IM881MBJqFesfpaLfAbGZtv10mwod6nhHzkiOexIcAptC09+VM5Je5Kg7fjcuXIa546/U5gpM0G2n9QwZCbCRrE7wBjLQ9QwQT5cZIbRJiSQEcWKxFb+REBnekmPCqcXQd+IXQAwI7NO4Iu6qHl133L5G2wCw121FXkWSC3XpI8o4Po3rH3jl0/M5e9NPYABF9Unt0dfroT2Hq3H/VQr3rGDaqIvIC4ZbrE5st0u0102HSS76GRlD0qFRWPSm2A7bvadPrakAgHO3By/8D7cZ/aMLfb6jbVTePFpDod52VC6qyBM9KgFi5hBwcqvsIUnEm+jzJMhsTQIFWU/p/+L2G/IFqXjF/TXX8K5dctWM4+dWAymdZDksl10qZJmvN3mHu+1Ce/hwkke0s3w1fbxHj/k2bIKdlQAQYtDwulxqm40jjnRS/9migAKDoh+OYu5/AGxqBVx7ahLvnMmiDr8Tjbg+2+I2HyLd4NStGR2b9vKLozeeJvXn+2SkopNSdpJ6P0yjxQ4+RoZ12FybXzGG1J2J4ZUDKUjSVVFMLSbcFzN44jaHRluvUJ4V+KFHKbVLTVmzrVifdsRuQ0t2MWhHSUa/dJzG79clbuUNQ8cDUAwOw5y6Chdvs2f2dEAy+QZ4Rsrol8OHjcf5otbVGl56ydk4ivrLRopMKFFLga3DdqVpExhmMiNnvrQVbMTFfjF/0R5RDC7SQHzd5aewfGCYZFIqFcQkFngcUFm5vZEXdTLtX1lSqOLYW6AwmI5V7V23RrSQ3u77KJgbl4AiT2bH7aspjtQLC2TGh7WsfNS0Ajm9P7X8OCxsyms/xcg2azhB+AgSvPieicktjx7isCKY+Pq0FkqT9XJQnTg7s/cuGicZ4benZ/Ru/rdxA/dtWsVlhb6WoBYAWr2bvXiQv5H1HRJlRx07a8ftUIJOXNBL5L+DRgM5Ah9BoN3vSB4B2b4LEIUaViQ1T2kLa597Tjt3u7Zouz7QdeYebl5gy4Gn6GUGDQw239gLHlSGzqBryvHl5xNeXcl+IgMXoRnFy3sBwi2bE5bti2+wqbHdF8RAdl1ZP7L3MumVmkxju/g4+NapJ2JoeEj8gmYAuokAjHWimlRX7hKYOABgj6oblyTGtzh4Q9AE5WKx7NxJWTNS49/ru2VaggDX3v6q4xD0yYmwtIiaMAFwpT4Z56mP+fDri/62RMrmLeHFOO+BgmryGCRe1t9eEcCtIesJJpbT9N4TzR3MhUtcOpPRw5PC23DCmiOUCMD5B/iGswxGU9ot6ZFXVCqNTuVXTCIM329PO2EPYxjKco0VPcmHXmWejuFsb4yZoFU5XFkWV1e3ajcEGDm1wvbfZ+Z7ibbc/wN0qKmJZAE4lczk8CXppes75IYrqw+Zd+fJG6DfPWhyv9/9Jokq7RqSNNEfpniUHtZkYQ4JNc3aeKk9U8W1ttyH1e63uuyiPty1sCBK6Qr7Y0dKMZJrmNefmEt1dvxkVSJpUci099zhqazGTTB6bKCq4nhDMTVcesPau3uVO7MXHLGGrsNcpymvI9LAa8fbwfC9Svaqb1r8U00yh16aEDyIFWxPLRlocgH2mQbR+PtedXbuWlzVGvbyuyXdxsBSxwA+s732eafLNTcmgbdKIreR7AUE04j3mXHbU7KMxdEHjBx3GCTkuFI/BD/Qk9B+2Bnu18UzxW5ZC7y/58s8GBPL3x/ivU/Op/G+hPr5VmpmzDUDvqpkLbmDzm5lI5MelRnXjlsMpgsyUZWkLxTyO5YDYvbZdAsktMkV6eeV53s79ck6LDKDbEhz0WRhR+mDO03RNUiQRxBEK5wD1LnlEwfLYiOlvscZZVPhv51/qEax/CYH68DqeBZdiXYChg3nfdiYda2vhgJouz40Xm+JayQgndCZiNa77O3VwjB0wWJds7ECLOC6GEA376TgnYtPHwgfB9dC+sbvMkjby9tyop5Z27/j0nLkgfq4+2/wk9ACnVMuvwHCnJSObnOMU7Ia71L09PNIkRj8cr6FzUT+QlI4c795KEVOqbavzxgux2H0n6W0TmGt9ojMcL2PtddBWSFQQE3mDIkCIypQ3uSKvUIEdEXtc+dtKcDTPInxV9eJePkENsNwW6fjizrYi37D7SY3q0cj7kRle4YVYuzkSmqU7kkGm+18VlCBc89z3tv33vNtxwMftJ5ouHmdXtU8hp/myZH2c1H4P8nr93rBfgcP6kzU+ygprJZTLT0CODe+A85m+j8kXgGdSosNeWpVRCrFPJuoWtsfdiuBgIEJ0lGm97BdQsGzBeiAnyMOlymFoojsEF7KPn8pYeyfAHI5m0dh1VsgWHlgI4tTwBJFcZgsnGQ59CkKvAxMds/0uZT4anqzlCST4EPFSTBEnB1p4zkdjA2clR2qSA3gDM5cVrayo1i9u+htMkEhd0/4qW6+SS5m/5lhy6vepoeiYOnphfxL5oNQ0+U3G01izqFH26X/ab94wQR90j9P2Mnv36kq1jd8FtaLshv1XlAZ3O+HchKS2831RfWVdj1V8R/4nRuCK2ObxAtp7p1ld6YQyf6hLMMDrCjUnBPkuEPSpLKh4LYnNpdLuqliwoNlFa+V18T0lzWX/ryQLZYvu3PmbLiPzcJdA9MM9cUX75ax4Mjm6VYYYRS0HZXPoJeHU9fPXKna9Qoeg31QYFCB5QL6QVdNhwmZKLjFIky2Abx/fCbHPzVcjzYcv2+5v4OOw87KKnvZB4R+VlvbA57/P5ue8dxQNB3QrN/91Sl2JQ1dsr81h8kd4smQClft38RnCXIFsb/o1sDTTUTBF+c5s/O2nffxrhKsx3MBIMVSKYf8sPCkg8FVpAPwzW57tSxb3HLi4Cxvc6GPe3RhP3clthN1qJpKQI6YPJO4jjkrKoCRYar3m+kBvKuiO523JjYdqfmM4RwdgxqcVAAB1GOTDh26vepruRIEffBMMOlKAnwTmRxyGJsW3lnaAWDyurEdT/hCuiXZyvSIg0Lkz9FfayFdPJkf426d1ZvzUT3uh4lHgffYXw5Cfy/5ZNiLon/nz76nWbNj1DVLzzu2K2hm8E24ZYifVssMo9JEOy8V0ZR6xydTejheXIiu6D3BmX6ROZ3O7PnF89vVE+r/ezLDd/jui9QCJlPZD8lTqeUcGvmr5zkPxBxwTX8rF4/7YCHFTkR/RXe+WvOvc0uc/Z38sjoMItnhkATFFdClmv2LxwKJ85/SHmov4OQmGwYs8bLLwpn8Rf1xPNG2Fai/Qi2EZBaJEEYGG9E/ib8rxGQRTcxpEzmL2le2vwa1wsOQDKkLKxcUa7BhGGrUAAavyNSoEvy1Flrn3rRWUABZtODY9lxDnQ8KOLS/d8mpoF/AQCn5C5yaKO2YMqALlI5BmI8tymkcqjlsmTuuJ9hF+J0ly99UTMFn3ON0Bc4vrt0uwV9c5nLczNSawIQpnKY0UXaXfKkXNxFmppOurlK/5YhBoYdPDWfL51Tp+bQgZmF/Uhx/Xqp9WEOae7YWBBfZz0jlTFo7S4XuDzGz1r3jmdjl5AYi3b9ROuKXAzKcJPGuGjF8Dk/fnAVbveGJFWQrDr5NUZYznPZqFxw/cc7oGzZ1jQYWgpklJqpHzBBXHZKitTP1V9DCPOGOI75l9g3eTyej/Ure89MINmP3iMlladAcjb/tSvUzuVtXGGk1pXxGRPWXfRxOHp/azqkbzGXqLy4wXjo2Cwj8q03ydUivyFQ75Tqi/eEgjcn2IISTLpEkSBs/gdZi8XyYyclF3Z7yZJ8deYUNSWmORT9TKfZbS6o5+nJq2IHEkDCPkfjf5329nW8qES0hce4c2f3MfMAbL7vF0We3lVCfFDMQJmAAy0NgxI0lY4v+kOlp6J1Y5GxTxt4x4afYPUwNefKr8s40RAlPufDSyd6uqJs7Cnu66w5z50zuhC/mCIS4dLQdsZ8ZYhk58iVyodfP5V69G4BTjKvzezSm+fJFBNsQazNdDDPhlsvuBj3ZScpYyI2rfO30SPuUJzlv1Fglo5uaA6sVBGj4WRgb7GkuJRnBu3hoX7+seTt1NXaVC8FcrX47dZoNghnG8CrqbXsMkCs/2uT6EB0iiE3i8n0DWfzcxHvW7gDVPdglWtTtrSKq+6dz/EUMU6YfY20r40CyZbKXQiaOnTARNaOk/PelRZlx3N25NGxAW2OT4+z+gFcc9H9tVifz4fFML7xOKhNXaaaU1xJdgynKThBIi1s2tGEgY6RIxoEfneLrunK46//CFO+PMK+s2Lt9oKO/wlsEKdh6pVFteRt8mT3EotlwiLqnZSVGaub3k4JoVzQPa+BF6nMK9Xyw99JQQT9neWy+9Ma8XvnVhFTrizFpsDUZIJK7UPRVUWzx7hdzCxsGmx1TZ9OZCnpAPIifhwSxpNNmdlhKoGcdi/7GflHgKtOZGLIJDPl5L+DgT/skIec4iWkczkiBJwlADb+P7oYZsb/v5NMTwZa/wM4glHJBFS09cnbetyQnZDirM6hVRaAP0fHoW44YuoZa134xyEdOr0Cl68QJ0Pg6mFmBjZpPi6LXK7YFlJpltsMuoshDF2JHVU/qJYZf2E9qQoiMyF2tX7iZ3+d1wdBJuGmgOcIcMAxsBzlpi7och2xSCY6nB1KiA8RX1YBm1Zj2odPzU/oZlKpr2gwmj9kklE4dSnMppMGD0EGeXVJBJ1ZBiTVYQPIIt63J8WJr16ToDIFKIrTd7jn7+Ke7nlD7aP8Lhd4vYD3XFdG41k1L2ufI5YLtJkH+HHajOHH2KOOXluSE/rfOqntUFvOIR+vhRJMGmSe3LWtN7MRTA3D1GnQWBNUneBizYzCrm1+9K2ly2uCyVAYO7jscDXBgVzyKl37G6syKuvlP5Pwd3FTLPjx85x75KygHGabsMQrIMAWYMXyvwj3+ZQ9Lp3UjlN2bEz0q2GqbaIVm73eMbP2FWG9O8ZY7lH+4UNGtvYJaQUvFFAg6FLuxC9xS8u3WXz8I0F+X/+O0XgepFJfFhiqXDDbDngLP14GASaIWrNy5X7J4V+m8pMQtk5liv52NV68mXAqRAmVTSZzKODcoiuDRLCiUJlh99xX8es8vAO1uGJQATN87yFATXfuxSJD0xh++ifmfHeamzSVYt79MhzMEBadqQSBMbd9sGYXNzLEVe89M1ZZ5Eje6sNzKe0vZfB63l/8SUSC7R8tCjE8k1uNhoMsLehmP7P4YZR6+yLwBp89cZIQD7h0NXn+h2FwkrYEf/+pIuV4CmPVAwPu93+oJ4d4P+T0ENcWrX3umoMF/mnFDw6SGvo/Y61agHyUka46FGbSUp8AY2YSJI2Ca+0USz3U1wUfJl/piWBFxgcFE/jJHcpP8JMPX4Y2hbog6wF3cnG+G0SGxrevmhk8t7TuGG1f6x5yJ6uhtCTFARpQbt2z/uF/QYRhdGvg1aGu9Tk2P6RqDpTxg9IEW+JPAr/tNneXkDW0bBPZhl1eklUFTQaRe85sqih9s+zK3c1LJm5lP+pH1JOx85o0cAuWC5B0yMoUhi/kW+MY7Vx/1VA76053jNnhSqNirFO7a3enaAI+jfb6qeKx+Oe3l/RxUMCqrW2VELnJDUoU9N4GlPJePswVpYBFaknTNMiez6byS9U3F1IfneGC2KjGz0aCgR4P8w0igHTb1mCx6xvPXGaiik+eO4yQTBGiW2pVv3F4OuyDIM9r8p8uE7BabBUnKVaTJ4jIBGq4HORAN3AEiXA47O6IgfcGOVUL2pdzeEFX7meqnNirU230SfbllHnCQc4SOKh3a3LsJKxM52HyAVAUg+UdXBtUjK0aYDmvjh7VzsRs2Fp1Qta1oqnleBigRru3r6GK6Eu+IQkeLqjLdXeAolyBjEO0q+q1DhxvoYm8Fk7a6Opnt6tYxZevwYolweZFpnWhjjrpK162bGbwzIuxEXaY1GnP4ZP8wvwxyWooQkTR93O0p04eEm0ucJTxk+SIb9L1zfno/dOAdqxf4C+bXJ+ByKZ/grMt6Kzs8hPK7pYS4EKBACoNPJWy8iUMON0GY7CYPTBZCPqQWm/KchECLrD8ZKteEnAfcGDCJVxk2d8dpym3vle5tcblGKaXEIZKIBcNJTvDt0sXhV/4tLyZPSwWsdXlMaVS1RJ3oGabXq8C7qg6xGY1qj2QZpWtnPLyUO3w+B0DP7KjPOyOaJ/CoZ4M2foXORceFkCGHA6YOdeQVeYcqJXYzp9M4Cg8f04OK/dhNtBH+4oskxE6jYtIC1arEsvasMtw6RwyeMp39dq69qiu/qcLGwA2KHh5Z/JcXKSIOSnfS2rq6wedvmj4X2al7w88bwq7D6jUh0OUID0SkExEFRR4nwAoUV8aKKmflOPngKquv2k03K5UPADPFIfc2j1zr3g+ZtQlfgjIyTLruXGq/bg24CNv66asDL2ZuaFASrb/uCDsX/EO5AOFmwl+cQtbb//ZA7lF437bNW4l97C4K27ctV17U3EjeJXPAu3MdWub+oGVst3yzAS5MwFphHUITk0CMaNRMvGZwqhDOSDO/mtDY5S39SvH0NCIUVMHqlV5o1sPycJhyQVL9icmEocY6LHHf9SsyyCCFHsu10MVOiduWAfonRS8JnFAFRvOFCFbShSjN0H13/7SpZCLoNRw9Rp1LeiWh7of2HcAzp+lCfe335EXULAFPjxG64p/IZVyzVD20AO0Hny4wB5/f1dvbppLjrZyYmBYA186TMQBleeDfBP9WWpxd286V54FKNjQhdkkAZnxVpBvcS5w3nupwECdYuUQxMnapWpL3YME33Jxq+lvkLB9cFgpJdkuO+K6T3nF8LfiwMOUDBFTI/tZcwpy7rtR+VSX6Tov4o6ZXnBA2dYm3fi1iwoHTfCIA90uoR5c0NboCqf46meuwZcK7KGpP7aweLXbpwbbIg705mSkpvLsoW37bxIhJhycb0jgYglnGh2B4Hrl2JQh2X93UF0AgETtz0+Ln5ZwbyXpI3yZZdFDzH+5/swgENbWw5iOyrXk14tXVpkloqbXp3B3sG+1b06wQqCCfAqFBeAZ8GKeYe/aSRG5/KsWScfmRHpMhGdMJeQ7Zix3eeLp5T6AOQAQ6WJ/7XLhkChn7n3JKODd/3Vtb4LNa0C2u3hN4UPI9hwYuiyUp8QhsRE/Byr24P50AMTOo466YP6WnBlKPABm18tRR7IDpoDP8sODzwLjVKiQjPiQLhYuU9cle8oRcCVnihst7ofPk33Su7uzyNTufOXvUNUcP6FCDQGySv8xLt0jfmsxJI+r59jqZpQVo6LfZD+nQEXCoqJd4H/sdIgg+zfCA/Kr75pMq+oI63riXG3vlomADet5qCXHYw+CbfELuLXXA+NOtwu0lEmDvKnfdE5nakBV4PL7pY/zrumFoKBC/RVPsU33P2pBVtpRaH9C/zIxOCO+NqCt2Nn4d0ernoCs+JIvXt5qWRTgWVnJDD/An6x05VyGrTxtvqG8VS82+VUvx22ArL8XITPLityFWgJN+t38hzCKG/9iEicZgoyXOEmyBg2bysb5TaNK3LvGo5MCqbB/RH+3uEgJ4qHlhdllY7T+bjOlhiK6OJVCCCj1rFs458uN6r9AF7jIa4n7e7thoGeYts8pge3hviz3frgZLW/y2ZNldTOIty6zMbcOU6vgdDoJUNCmDvt30rch4bw2UrREyTrS4y/wl9aOdVp+qhpOVCxZzrB6Vwqkw5ic/fjTO8pVGuokPHly7kpsOIFf0qftxPtDR3vmkzW7aKlrTKfAqh/EZ+u6yQS3+JoLDkfZ0S3XLp2xzkZIOcbf/Ca/y5ixRbtZpOxPkkrTjV3l4+HjuUzG+Uuc8wkSChBlwy83vUklytW8R/GMlsD/5TrKxr85cjj4Y/bxfVJfNzBuE8xnlii2RTjBPljniXWIomDXFO8c9ReiTPfHQpszG8D9NRpLlwoJKO4+gLA1rtNvXeC52BlxQYUZIWIRgPkRb3ayABAV2yGsrxd8+mLuVCj+QzC2NkPhGFW5y8l7h1rDsCFXOI6JuJHx3zC5/TKIs3OMhY17t0N8r9C/hI8ESebVzQ6Aw6rhf9c/rb2xlilLSAbfcIY8ApHO9K7fJ8oaSX91pmzordd++3ccxVJhSRwcVeSiMlkrJ0BmTwY7U3VgPiKPycN1pUfSNoyDx9BCIsLZ+nThjlBc9BbN/3TEw+M9L/WsxNUYoCMzJ6c9iGuBK83ZyHEit9Kz0I+oIeDFKNCXOmypONigS8bE9Ol9t0S2PX4DoMBgkP6z4c255udyjcigsJcx6msH8xoxfW07WfkIxAbsgPbaRE5buISKyl72so36RoFcydDE7irjwstq0GvnWp4fzVVeYKs2mDxjD1HyJjDwBeEg3PZuD+7A2yjGn7XFUTPoB/iWO/2GZX91EYISovc1qpoO56MXSdq28/pMXHhCY9y5TpUWQDRJyWn/blQ81qSVLPA0YXeeG1lQwwstKK9xJI+slsNa5FodfKtBn+F15EF9XU3EaadDAzpquj0MSCtnKbbEC4U63zb+ZGLcuyNTjBuKwUnuElsdJWv1Y+cOKdgslNjcfrw0XFZ0F7GoOr3CaJiBbLSlcpRzRtxDxyR+YyIH2cA8yJaM/PKE2gFg0gjNCwtcOXwngREx3nauVPBfMFlS9BpfjSgEncj0G5RjWkfDeCScv7ljVNVOgmf2AlNA7XeLy8AVM0frDgt8WhIMRDD6BCl0wLiPHysX+8rR3lF+PtjkRHEYubptPTZnLZKgmU9+f3KHokx0AvDhCQk7mdNHhdkG/Zu15gIFizbsfwHkVRsect7g+59XCu04AYHnWC/WzvZl/QEQyuWTCAekYDyc2uRVbsCWUyTsfa5OMpxVzKUsesDe0iAXO+kPEZ1Z+FG/KSKkMfIGnZ+Zkm/+j5quo4+zKCpJ26nVK1EB/ky2jAPG8gEXyPTLwEMPcRulYE+jX/MqV9fMWwIUttwj4KsD444SJMngtn6VogCNwYvOmrx40LjX/qU0KksNNpU9yNOnzi9Pk3+hPm/XKEXItf6Sjup+OlXLOdsHl6rESBjdjfUzoKoXKNUqxID1jrNRarn4VFmEJeMCyp7MFtRhYrk5pmZ0mN9j0uagoCjYyLXARc/hcg29Ple4YfvPCn3gAVetNffr2S2cHlhBEBtNQP/V5d9rG/wvmlcHSpTFEtsppzFtQp4lYI1Bi3PVypQTQB+DNBl07QZh37fnZDsiIGIcgS9zfJz1Az8Joh3m+tttWRnXiwX2q9reaOmhXYahHy31Ih8LCkrIekiAQEiCa1ghjaf9RfV9v7TP0siOiEjBJcmXo0YG3+iXqAoaeMDBikyt/6IDRESAa15RDcKs5I30HzBwgI/UHgQm6uUlggKCp8panLlD3vXiRXxhxLGGp5DmEMt4UP7TfHYrjj9P9YRQLuissjsy//hTwrRDZ6RcaMAgy6WCOitGVPlRXSMycgYpzJqV0T+jXq4Zkcy6lqApqmCCToAUDD9Pped+Jyu0m/MvuGNhTJvkoCZBJ/d1eNfIF+ArvtE/Il4gUvlsVANnQPkCDweHpeXa/yTIIr+Y5CSMBBhoCnqOanF67nK33CutT2aqYwZ4AYDGoR0x5nnYiB16dTs9NRiNWFJgg2GiEBtPRXXo+EYfzpeB6pAian4VoXwaEBwpwVWnDuG0xTO30+mV+qQmkgk5yDuVAn0BilCEplm9GZ4JQvHa9mHt+hR9F5IA9mXa5Yig6oYV76s5q1pm4Auhi0+wrp4tUvbe3xMjTLDZocCUMjwhQGPRFQHegQpmHQNcRwOOVcpCEArUSkpqArEO4bpryemlfMX+nWMx03tQN+KbSS96eSvzm0ggywf8i3pPEqg/s2zJlHelltaFnTh68WPXzCNFu/cZ6mMdRF7ALfnrzm/vK/BAMyfVph0rWnvHNLy+0COGkdWuxxPYMSZNZekfRi8edkztP4IPRr0adHFYump8j2NjAXYajl7f0YBxCUjAB1w8s2RDMHieHDs1pS/VpjNeQVaU9Giwf85UhVuJS8hf8FP1bf7WX9W62WTHlIPgAug/ElPq1I0Rbh+h12SKJlswNfHCY2RSB3PqZUi6KYRiJxuwJEkGr0rk/dHifRC4qxw6xnxclU8g8ebPLIObe1ARG/0i8vf+BsdOwuAkAO5LDxAom7wJAL3tlsrUSmv/WUVdG2xrTHuJG7BYdJ+AIbbBQLjLD6h7L7jhQYr8+k8lztZRQBVaU7TTBpy5R8ifHsyaEeVGvzo9j9DB38Cd4vBhJkr33Z9mgEbhUuHiM0N1SLO/EXglnr32jiU+QqO8h3Xtabc+9TO47Pz98XOW0uUqSV7w0F8Q7Wmpvun+cE3PkMe7OU3sOEAeWaLI7LsY2rniaFXQrDfcjgiVHXVsviwN5fQJvhweVwwbeWay14hO0QjhSL8AKg4QFrjKWPTlRiS5kYHSmwutIySbS/Ydx6h/3rwUIwdSGalQoQ657dYlOO+viMtk9fSD8uUw8EjQrysgkAghb0a5cVe3bXsx/7d5ouvMZ7ymuDNMDT4Spqh5VqZXsHoMOQnFZ91wRHc1KQoKESxk7hEx3r/jfo8oYjtz7+k41v7vMS/dxLgBX0EIx4E9wzQDYtNVC9HWguyqSHZLxEFlEYdoDjnPpihn6Ng0xZdzOdcmE//Ct7A6BbrUpYUvBK/t0qXLb7gOZXxoWIzzGsr9m+8HAE0eQpR5MlDyt3NQaw6rHr93BD5TYe1qDbpHlhs5ThDZ41sTcp4rYHVO8exMaA
  orders: {}
  post:
    umpire: VY0ztSjHhRQ+TiNAM/Zaao+UWrSoDnGMte/e8/tTf61z+0r4p35OXX0QM+969y5FQnMMU1cT24eh7WbpzglsZm+CaR+y+9sVZNn9gREIHzkqQ0eM+6Lm5dvwEkyFrpIy8E+dlEqMWTCI66P2QQWY+kMMt9cd7iF3PYKCYy5CUrbePZDz1kTIlN1uhWa558+KHC35urjXW1bj41/ANfWQbebe3PmDa0zScsrVGvcV34hdz9Q13bCkAfCvC4kKzZU9LB+RqS/LbPoYbUAf7M0RCgNip2XUoDVOLwJ3GXVzspm3VVJw8VWTQq4c+uY49HihLlWr/jHiR83Sp61FALAu7JvMTtESwfD1Qgyy+XhzSIV9CWZqcPQqBN7s6TIjFm1NG8P2/Hw+0cLryMHl1BlPptbcAgvd1x570TQQUf11pgSmEb45z/+E2QaOM7sHxDIuNQvQz1GXR5ubd/u0pPgBb95wnS17KbHipQYu7niXY/5ErfGyoFAcC510A161sZFD3zHL88I0mcyo2aE1PhZx+MEpz6QOOabTUsb+26g2xt6qjECGROmZk0YGle4bF6fpPPhOceDauixKXyWYURhbdBpceCSxYpr8LJ3/5e3KoAjb4M7EroBxnR/lyzTr53c0+lK9g0BEoj8vpMfnDDehvh0XHNKosycDYCCm2pffX6PhrUs3B5y49RDzR/cRLyx5QSrHPISm7NA3xQaTj/shDAr47r0QjIQBdd8jtecfRJLwm+RkjuLCUXfwJvb+C74xe/y2C+kshdgiy1d4KbBsigqfrvz02ZnkQ5XUdVj/V+NzLGn5hztMKOd83FPsF0vMTSeRTjZ5OAA/TPcTF1f+kkTIenwwa2dsRxdd0eaFxjMBQPRAEuM8ZoTAdcnXBhdTSBcoqjTlu0scZEExubjw4lF1FCBos/AiYiPsSX3EJ7HI++uVFzQ5MDXPbrsfoh4va/OCAFRzBi4s6vuyEZDMdYnodmC8Fu1pm7mdduRtIxgB5X62IkWVp5CrJyGCDcszhlIdo0w4w+h904PNDSG1tDQLxM3BxLPkqKp4ELkxl4J1yrvxUEVx9k8ot+3kGTXADKKJhJHvMBQKN9k8xgKTmgkBIF3m0Qi5jYPMdv/WzRj4s34LtJ1oiPd5LKF6ADHf9pMjJkVqB59KRCl3fJiu0vG2cztgKY/DLGW9guSTfa+49xLSippxjkGBjNnufg0w/FauJgpQMgPeR2/ZugBcjreppPMKrC/wZgeTwcy16GDyyCVy27ZvyhN1Kt1iXgD1Iuze5/LIq0aLJAzeBVkhExZf8Gs/UFCkxd5pXqmTVEwRMN3gekC32UO34cC828bQ/UrIvBA8EAPWNUXnszoPo5PY22ynbwyy9Dp6YXzp4H/ZKxCvwU5oRsoZEQwfJtADh2B9pRi10dTyi/xfW4wIV37ak4Swl+PkGw5VAE1354IuNScRu2J5yYwGlM4gvfGJYJG8ASyi8AfcI7MN6VemKHIsGgffRzMh7kxQL5s6+ZElaXqGUmm3HjppbwrLTk4//rhuM6XXzD6akDW89hE5CpB80JSG/sXgypikQY/GlCCAYzMdWdepOnCzHfp9mQ5tFkUDKu3n/kBs5tB1iP68Y1IyPOIpdZWo5bIyLQ/Xxm1slInUV9rtp2lUbELZwk+8ZPflCxsCzbMo3jZ88UyOXgRTZXVg+639KHIBRTvmBBAUOucOFcNpTSMb1NLuLuVPVzi9E92/4NxA0NDzUe1VVQk0PASasJooDsaXnXFpuLdHqwL7mXGpCZqXryWRwvIjNl5s0nQM+3KMoEH5FiboJo/99KPcyxc+21JE0mHywRRCePlVUtml3nxX9N145VSts42ixoSn7mpJszE3m2Axt6+5wlS1kUq3JbqQLeEgl1NhRqQSwrtky0f+Vip4wWabQWYawpCCXgYb6EHhZDGLRRhtyapu1JUR6FJuTVQOYw+P91kudqm1GACSsW9kYD/ejxxHNBtPctQsgucxdqz1A7e9vLD94LP5j2aIJzUHo082sWLUeU7pxgg2DjxOh1u3RrJNZ5pOVEKv73/fhch+xZd/UFnhi1UkxvgLxtpRSNRWlD6gZwmqGbOumW/PgXVv1lGFlLDqKm1i2L4FbkxA5Nf8Jq9lSHCrcGubp4Jotty15c/VkT2lOu1gjqlUb1uyhg5abLelpUil120kuBMtWQwtcOkbYqGufussCMcb/1t0uW/hcnp0Bl4Q1RSzEJCoVJBPO0neNN6vT+5pyCMSBmxQ/e2QUlap744p73GZX74mpNHu08IQ/LiZxy9VMNI1X11ZCq7weovqbR6aGvSYV2swhyt22LwcEHnen+HfGQpkcLusTtci4WKCxReO7YpprrKr4QPjm5M10K0DyxCVxNg3xLg1Qa27e1hbRt+aNcAgTJ9BN6HgwxalWEiaOFiW4Qz8axzqzhJ01V/0pwJ+dOPdOrlFsx8LiSwcTtB6BC7oJvppPAV8+cNq5XUUERPG9lXDrYT9WioYpFd1el2NZb4ji4cL/4LUycf+0g3Bb0oMkN3pPqeRLN8i+NnXa7ujyHnDfvjLlbfgjROqD5G2cFHLDlh00+6WDGFzOv4oj02F9kIgCsUuKFbZW7BW5LnY6viYCPNhQdeyfYHvRGJEOVIYs68YWdbf/pqBsNQqijb9a0ZgUeZUAxSy0XH5aAJWx8qYYQS+b5xLggRj1yWsjRdd/vDBk5RORQLhGG7dUFZzbS+WlKinuFt4pSy4sddUBje9yEOuXp9570XrT3FAWRR5yuXBce5p1zoWcwcYOhyFeBz0s3HV7HR0iaZ7o340dguDQIMBPPbd+sOImh5cMFilzmFbKkipOSkmWGwXqV1kcqeWn+d6/ghUsTWYI6kqdOPh6uuyIKsIhyCNFISj3KZgKx595YwBp/QwTzbs5zc/2Gxamz9b5OsyoVKRNYKMgI2zPCBPFaLCX32MVsw50K0jwQZlD0EPzWGk9aGjt4M0f4TFyswZxDkW8aLCSLPlSMtE3Ka5sYZmW5MbUTCxOmgXBqsBl7BHgAydM/G3M2MdOBmZgi61sq5DnQ1G7XKqXbpOX8xqtwxdNO3QIb086Z7cV4NKEIhvNd8l146QaO5L0Vl79wTYp4Z3WYepK9UQ4nvceLzVxwEKWSd0kgAN1gAA1mZ5gFyX/GJ89xgEexUpNpr9KiPpC3a9MDWaO6UX116FU5l/O9PD7NfouU3tRBehjO5oqrEGzFuqYNTd1ab1SMoFqiV4Y3/sJaZsIPioEe1z5nQLcZ6ZUGmTtOtl5SKf6rEHVEApT2TWd+wVWs+B7rbJQ4zWH05auCZ1bBoraqkHPwZLYW7lcZU8DORX6VCBGpOgV14S01R1ijVVzb47j3XoAD9qdyohEqgNRxSk7ST6eCecNF87KnBN+YzShyxjRvFay8b6pTXLcibvbxCnPlFCivmrCcQSrRzbip4DLrQHGweqGI6cwla8uNX0db9miz5n3wPF2Pf0ZDlZ9jhZE/V2W0TnkYvgEX18ZPBT7wp6hOkRdK9P+whED5A5DcIA19+QqIxZlAferW5xzypPtkjh4x+z7Nep8G6ltvMIxaGEDr+zvLWuj5DE/CPyEuaHtsoxRl3RaJ24E9xsWb2qoWOgSVeJ6ADkhZMM/jZwSoYdvvxVImz5q7xCkRLr/eVcbfu+IuLvEzgAGmKM+vcO6KlBFZPLhOT7cd/8eih1nYdC0KVUOW4mbIUwpgw4dEhixvgikRdD9T1ukjbsmi0Gt4VOck8ERNMlaQLIuNKyEA194OkT5FLsgUwozQPvQ9W5S6ri7ZS0yLhP+ejDE+2vZ9gcgcEpLTXMj6NpN453hYc9DwGQi81qthBQoPpI8bFXTdXsfT81TpMom9spRE8hwoHGQZ8uy+ppSQnZylmwj0+nY+l81i43O0TOA2Nwt6/3Z0T2qeZiqX7xpRCtVuuUkJ4suKmNs8b6Bz87BjF+WEpUfH3XlEsgKELNiV0PPKV7MMv8PakIsKxZdJEJDhZPt0XURDhDkAERScsw7DCW7RGrPDlI0yvzekpNJSm7jvI+jSHmGjvcSU2PvSMElfD7mniSJOgpaWNS4ORyOvN0vVx+669LkDAJ82r1es0eXycT5VEQfkb5jI/pJjmjvZySR29KqR2F7Totcd4yn85Bkrr0EhMWVIX9Enix3gDCAqdK+Zae55X/WSACps/1pTeBY/vDpb5va+vhY9e5FybaHiIVZmXZqoJRfAMfv4gKaYzv5Aa9Brqk8rIF7fMO7tHIrJuvVJzZ93wYgMpA51dTsGBPv0zy0w/ryo83trR/H/wkeSlYgei0PAsp8p8lYZ9pb9eXMjlWcf1cQJZEQ5LxRG77sFdraCIpAOSngsw8XlTgDm2HQWT2L5jNA1q9P9FgBK50/bYgUdqFv3LDtBgXdBbuGRuNutisVQrJvIjhi3v2rcro6zMhfLtMLJ5jRRA0enUSasyRO88aLkzNZMAOUIcEEFSyW4cuph02soLFNii55c1JD1pLWQpfC3cjy2BLn3ByDUzZC4bqb9D4jwkYMKrg4dmyWxsyNtrFYR1hbSbNM1OvyhxWLPluwwPFaDyBVXFGtcEbyvvTnRm+ESyqZxtoe9OS9q5YrZ1Lt0NgOIaUExjEUwGP3My+ux8p3xATTi6r90UnFIuTq8mjVIviw5hzJqF31cBhIQg8kPf+huz69qJJoEuuGxAcNtfdkw9LixBxIrmpUAQAl4j8/D7xp1cei6XIsSGMzog8VW/HozAzCmP8rttbZS8UNPDk9xT+NrPrI22sHe7kqHkwOMaXaalwSiUPI3NPqkS4xVoPJci0T/M+zkFZ6zE4s917oxrBgJdPNThzFJqtgA49DyLoxYrhIz+oXIsH3o0hvCL1hvwb4TSIFLqeQWbnhFBxTEQIZiwv3LNX42aKVRPX+AhBsMN7tr0LG86DQ4cit2BYzOsQLLPfA6fNMs4I1mSGZuZuWKSFcmuADoVBQW3arrtAyUbfjNB3E8/OwloGOE1dmkw81kiVJX+r7TochbIM+2AFsMZyhdbfcxPJImtI6hhJ+r5AI/ejs8q9ZvhrgIZk7LlEPgWN2YRBADSJT6TPQFXvHTLJ68TtRJxmRjBb/rMWlBbI+ONWaFECE/4GBSRJju85Fa5QgvDQt46vCVwPIxaG9qnSycvrjx8O6H/NKLkumcC68fe+P0/oXtQBcjzCthashV68CdVrnu7ywFqf+de/KRIZSQju5eibMPmn1xAZ7sr3V7jdyirnXtGkZR2D/wosoV5kRiwHTijSWVzoWgWAS67wZzNw0GM9X+M4P6fCMm95PaDDkneRlsPxMMrvWkoaXUmj+CNuN4t4vqLnl4Jom4hu3tzYP4wtjrRPRxciHXFNYOPQfcND05jtfY2V0gSl4d+qJp9iAJNK/DZrlRLEK+axmK4Mx0ui0GSeZVB0clgQSnDPhMSwtgWeM+LYxLVE03tNa2cP44jLuT/M3dCHzYKLNFMfAJMcHe662Ne4TKgJ+Y2rbEWinfXh5qPjqzNSgGOc3XOiYik+2bS4O9bDf8e3bX9IGtxI3A7wUDf+IiTsnUSOQJpisaRFYwU2x5otk/yoLiHWhInQR2FGoDmY9WAXUjHuxKpOI/qFSrCmAbR3lBqzRIGsl0RfGfB0g3dTqVLnL4kySgAzep5J2B9BQRS78bnySVQx4fPvmlvPQCSZf/9hD08EW2rsL8T4HR40NaFfkvIwI1/PWL0PAXwtbJLVZF/okdUnuumNAeLQUM4t9ieuxAwnSYY9Sk6eAkipQNxqWqgeI7R3Q4DPnUgeJCR6MF8YPcZoilVrkOiW89q6pHUcVPo6dqem/w5EeBiKFlj9tFOrswI9Lxaw6ecZFX5T6dbYusbolojEapz9iYMt4VCjx4rmD8Fvh70eljSsG2l/oRpBl5D6iVbErNnO2Jknsss/6gvT0Oc7qurwDHRNxIaVqgR9hOWuaZRFlkn0Buv97L56EiDk9ypdGlniL7TIqSioSYV9jWeQy5VWERU47VkEnusYT1SvpnJxk6qXRQytJB0Uw6VKaR/72d952hAH03+O08QdgWK/xVuPbxXT502dGhPyD0jL5nEa8iydv+lTnFowgkFlh3MgA+UXnVNpdKEL3nbv8NFxVbe3meBT+iSLO1KGx+0MVGacMNQ0hj9CnTgcSwokqpi2PYbw6El5h8w1mJ5JPTCn5sJascItHSC/ZdZdH8JEC9rRIVNDda1arAP04JKruklimIWRLq379D/ZkzDuPI3yvomGUUGEJlW4oDXXlvZOKrpUDTx5qcgFrK0QZN56mAeryjcRufz5gpkfsjt5gwcm2Mhrfq4WaY7qAdLNMYizALRzrnEhOor6JrKB0z2CJCk378wc7Y9OhomPGoEGo6FUrHRhbUMNl5SBC0Ot6jZD9S2EuWVdNcDZpiWcSMmyvcwguODZ8TqAnqyj3KbPxvVe/n+fbmpw1mkKBVlI2hlf23Kp+44R3aFGsSX6+MptaXNTHYFswtGXsEJvdIiYJdWVohk1y3Qzq14VmqjsWY2pYNfXtWE0W59jLb0jK2newmc0YTeQjP5Hww7GLHSkiRlcTL13NQ8RYzJnK2Ylj6FIscbL3rpUuxn6wEgSIqCRM8/kSfkpmQDHPmFMLEQdTGoS9Nr/J2foV8Fay8RCYCM+5o2TepwBWw2okrI25nVgnAEpV0A5fBxVV5VJYXxtEmSbh08KI/JmM8x77OADLyB3qwNzbwWcNAl/NuGgFmopM+VCZR8MDWaQMWyO4uV5FG5zz6tuAbsfoOYbJ0voH9Z6k9KTmScOtBBZgUQYaJPZebRi/pQ3rjZyyn9IGU0L3tHxYbdCQwZ4nk63NPYleMjFFK3gK77zXgp+E0/52o7RAjeyUjrX+pQaQ3Nm9flTgLJE2zrEsVsxVDN7NdzKcKR6SOY+Zeh49xiz78SdDWViYeildc4y23/VxNjljTiVtxzW1hwb3Dc1LHYr33VtHaU2iXaW/KuZ98munes/1IHA3gxzldITM3aoJJyAxYmuKOJrMN7N3xdNvhDLZSZ6VScRV6jbAsu8veUN4MtBsgD/+URKeGaMn5CDok1Wb6wpvU+iQgdtP71BLm48wrx3PmvveZ+S43uNTDiAxdNRiGBZ7MWbpu2Vn0feh+K4j7pk/MlopPpchbP3XC41QTqJsSLmIWMnwwpvB5zAXJxCPaj9qa6CJmUIZiazC5I+lHb8rO6YhTqn+Iw3NSwO6gOT2E1sAnqVZWzCyYMKDBFLBxerzhVArwjMRi41LNXpa6t2Pu//c+qLcceKM5BeJu/xLsn6cRHBB5xnt8fHocAgnM+qiJA4L66f6RKT5nTptEoOxFTEri2zdBtagsDA5kK6tBLMUrWF3bVfHOTUPfAvjcQxj77JFGIHvk9RPPFatlHWntQvDuiL8iRHvcB9XIsVN+Mqznn+IZ191nfQD9C4s9tiMUMBDv5IkbCgLTko6XRyYG6O61blFuhVShESQF4C+u9iupv4ISDSTvuC/HWFCC5GtEjWod64KI65M1FQwoEt0w1/SEIG3Zzds/M/ZCk3oCOoEalqRH5l+4Wj7k+1J/syn9ZoaEMPHcCo5kgVxRx2R2G9i+9Y35mTx9cGtciFkX5pPXVL1rH6+zdBdpQqiGLk5Lf//ZxH7oYjArX2SRjz3H3Eki4tptfxggYs+sIEbldv+GwKQ1AoSPiYmEjJVRgbyTwoMmzqC7IAd9wvQJFk6VlP22vINB+yQYf/f8a4bF5y4IkzHkAvQHY7LBuz6WbGp95BF2tNG/hjO+J5dtzhIcWV/7MEnQhGicweiR1uGqOLdflggAo92+xZRnh6e4aAdyUrjkDFyeGL4S3qcn6bEE4FJNOY5p27bTV/ZgRz+x31jQjMtNSjPmf1/w3XzVCmX6yCj+Pu5qArD9vOuudom92MjQ0093dRBesqVHp133C5+Cb420fJzF/DZzhOtLP0MGXxLDyZBw5dOYRMJuQxyDceChEDI1VFYtNi24cksiZBZ8/IGG7iR4YNUC3FgWDjPxP3FRG+yKb6RiHkv//o27AkbSH3cluOD1J9Sgwi4WGFhb+5BfzXVrhvSbuG9B3I+yTxyRhRNznNwORX++IGBdV/Fl4EExwRRxVK03VBHikPUBH3oJPhISMMENeXiLrhucCS+AhPc4oirw0CwPRJ5RD6KjMEio/iMl+LmHdE/dLAX7PvmSPCMuDpeD/P/II5wVcgEy2NcKCz9z+nNkKgwtB6vhCxdWmF42IwBXYDs30bPixGKQtFboiMpZcqWa3ffmJ/e4bqxB5jl2vgP3mrb08T020xpxRUaDXhdinZdN8v004JG7rF4lJvEVhgo77KfYFlKaInAoAG3N+oETNpuEoeTlpruFiEgNJ7znrVYIOYwPxOCktb3QXC5NftcXqXvvEQESKUv/5ZdkkaVcWy7LGy/924+G1Cf1tMNBevq4d9piDiT970YZ8bPbpke8YLK9ALHxfjc3+fnPRvdnEFOfN1MV0521tJhVXXnYi8g6miCy93BNKQzzcd3lZCtSi4wkJwX033pVmAOohocWkSdewbqS6twaFjyOQCWhSZ70y7zynF5oZ5we9Go8Gn+2nwVTNBTMKi3DGPsY5k6hkSOvY5okmofavbxxdtHUog8KRTdm4QHxuOybM1JMlaEEBtMAS/5GDkfHtZyVPHoirmLuX0ZOjjlrvUVKxR6nyOi3WDSSfQRqixIQa8Tte0mtCb32xvz+oP4ZJeamvwhwib+mKZ+yAlS+hljAwKTLOn13aaQm/EUI4ggJW6tfUR9F7YNN1EdiK2brqX1L/px5iEbDab9rEZz698vqLxSIGDK8DNx1vxqVumkC9Nd2IBdZ8l2nIa/nmmhUcdakhflsRmIxBMTH79qa69VJqOLW3bnr0yOb/ontVZCHIV5JHEr2p7dUVQNbWKQhY8zneNiPDZrLWKCgiJYFh30qWjxmVJmlc7DJ0mr4GvWUuBXivcg/BP/DoIWsmkqOW37EQetK+WIEry6z2qb5yacfnVmGS1LME9sjtPJ8QkhYTqXn6dIBkhPPkE3bd0s+Rh01BkVw7zAfl/W7LDlFCcRjFFPH3ZNiXERBRvv8RyCJ63XwWLeUP8PHP/xRmo7vpBg5nfJOl999ME15vlh5ZRwTS4mjITkP8Fx6EFPmEuX2XPKEY3a/1pOQYkwxaIkzwEvlJi/RAXWnktoC3snGFaxXRdkgJub1mJkxdrZYbFC4Eg3sphEdJoMnL2UU3xx68HpN2+g3rMzNeSY9hm+B230rOAiRBkFz6aXJSflVsDLO5EHxNcPWHAIzgUOyv0HTF/QJ3YFCqPBX6qZ/VuCKtmoDAjrEAgFbwslKWZt9ErdEKgpJOBk7YJsAPu9t40qEhkU+0dsdoygzN5/YN9bUKN2F9rnG3f0hDWefH7CPSm/Hz2dql6a39pV44qzobV3Z98RwY7ZpM5tqDHv6UW2GH6zASzJR+WCWt1nSkNQoksmlZgf8MinoHngqUm68NUEQFXleWnb5OYQCVu58XsETewrBocycS+TpY6QA/gz2urycBVwHnPskL4YMGIl6/ua+WC3E81SwOxD/iCgqiPkNc3vjhGz0UlqhFTKWZ/0IRWjOb8PvlbacFeIglQXBs3VM9aks2fto9+qpUx0rwu1CAULYmtuJ1cDNTMrYBg2vDbx2ia0YLJfkyfEBE4BKpMDIMkvHMS2ZiduzzEb2G3krDn7Zkn7U7mmqyu6tPJyqIrjFTJw5QkTT8EAhY2BsmvJvtqeV61mIOewxRLoNf0OtK+vpegj7Lvb7dBSwuyxuVrGi5qVQYZJ7HXZ02013ZoWB2IpsCO4F46Au+oUoEtYcxU0RjXV6E7W5CEU8AhKV7WdXmmVgLOZhRBk9HiK92SWuQjgW6WRFO9pom1fsfxg82zW8CJZxkz6fuJrmLsFkU6scjnrzzEJ0+Cvz1lWu794ZV8l/bvyEea5Bsb9OMH7ti1dVuVy8NF3yC1OsAU+zfbnUe+AsipFmhf2K1UUyepzQADVhBO14WWoOBKXaJv1RpELMS9896ZJgJJr7G+a7Zoz8ppLHnKMzcqTXmhAEtUc0s/e4SipzrdggDKF36Hznd7dk9eVaEvrZKId2eRN3lIs/9fQJgL+7874kG+rufnFOBr0+szfOPN1raQezh5dtQHjIQBB8Y9ITsfls+BG8SP7o5Tw1FdAFpQtl+BXT6Myvufur/aqO5+JHrHnYpFlx10l9PR6RMCnwGh+u5qZzZQXy5Vw3vI2Er/7ikuMPB6tLIujZU+W6yM0EXIjPERGU45jMjgAxxFW1W4H1E3Jv1UMrjgiJidGa33N6vcrtN9CAeHn6J+yJIp9kd/mne4QriHrV49EFvFZjSVNj8d+TgsGP/tkCse2yEiKDjsztEYr4Vipx1zM+aCh7GiSJH7CEBBTB/v4ofzlArTMHfI6CNnWrOKKtCbtBVvsKqn5lTtqiPhekAutinmZKZFPCR19XJi+U8rH9XwQVuLxPV2jpxDlsFihVMj1Ovy786AiWCapAfJ85C6sTdKqhfybnTI8Z54qM773Edy3CEVhsZ07lrpd/p4bc9L2H97plOgLYUHeejO9Jv/fdE4ePVcoQWmPBDdvFXawkXcvUn01OdiN7UGtzroGZ3CCHZH8sbpR2WRTFbxr8+mct383FKF8EvzGu4UMrcezyJbtCjABkKTXj5r/hY72QvjV1JL7uqfEjmRSRYDRm7P+9JIOtqF6qZxLj5ns1Yypn2LhY6CYDWU18o9CWx6zBMsT44fGjTmVtw9ymWT8PIpHThWM41KE4tX9VArMSJBB/LTimFk7Wy3G39gq0q6BmZtFCkRaP22wAMIVG5GPBBCx8h2hbGNNyMgAlKIuUDLGByMbiMqNgC4H14dUtBgHzsxjwN+VylldMaeZ0rqo+NRaERdWaGEVHM/
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: I37pJ8z9wBop3yblbLzsc+S5yHF0HRXW5uMzyE15z5MtQvEx9xmsumaPo3HnJE4crHjg32uJkhXigivGC2SVDw==
