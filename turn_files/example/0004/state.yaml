format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 4
previous: c9fcd926d9033a2e2379fc82f8417f2f287b2c4757766801c8ebe1b4513ec6f7
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders:
  trojans: {digest: cdc9734e31cca727c272796c2bcc6bd8ebfdc13670683e54c1d41529505ed9be}
amendments: {}
dice:
  seeds: {umpire: 877150e84f3fd721773f382378c4ca3f73180121ce792ffe75e9e4bd63f49c67}
  next: {umpire: 5225337970eb9a7c161231f148b2ae638a393a0fb3273d17b9c9ceb12c17ec30}
  rolls: []
press: []
choices:
  - 1
  - {choice: move, hero: Hector, path: [T7, S7, R6, Q6, P6, O7], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, S6, R5, Q5, P5, O6], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, S8, R7, Q7, P7, O8], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T10, S10, R9, Q9, P9, O10], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, S4, R3, Q3, P3, O4], chariot: true}
  - {choice: move, hero: Agenor, path: [T5, S5, R4, Q4, P4, O5], chariot: true}
  - {choice: move, hero: Deiphobus, path: [T9, S9, R8, Q8, P8, O9], chariot: true}
  - {choice: move, hero: Polydamas, path: [T11, S11, R10, Q10, P10, O11], chariot: true}
  - {choice: move, hero: Acamas, path: [T3, S3, R2, Q2, P2, O3], chariot: true}
  - {choice: move, hero: Asius, path: [T12, S12, R11, Q11, P11, O12], chariot: true}
  - {choice: move, hero: Euphorbus, path: [T2, S2, R1, Q1, P1, O2], chariot: true}
  - {choice: move, hero: Paris, path: [T13, S13, R12, Q12, P12, O13], chariot: true}
  - {choice: move, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1], chariot: true}
  - {choice: move, hero: Alcathous, path: [T14, S14, R13, Q13, P13, O14], chariot: true}
  - {choice: move, hero: Archelochus, path: [T15, S15, R14, Q14, P14, O15], chariot: true}
  - {choice: move, hero: Pandarus, path: [U14, T13, S13, R12, Q13, P13]}
  - {choice: move, hero: Cebriones, path: [U8, T7, S7, R6, Q7, P7]}
  - {choice: move, hero: Coon, path: [U7, T6, S6, R5, Q6, P6]}
  - {choice: move, hero: Hippothous, path: [U9, T8, S8, R7, Q8, P8]}
  - {choice: move, hero: Iphidamas, path: [U6, T5, S5, R4, Q5, P5]}
  - {choice: move, hero: Pylaemenes, path: [U10, T9, S9, R8, Q9, P9]}
  - {choice: move, hero: Socus, path: [U5, T4, S4, R3, Q4, P4]}
  - {choice: move, hero: Pirus, path: [U11, T10, S10, R9, Q10, P10]}
  - {choice: move, hero: Phorcys, path: [U4, T3, S3, R2, Q3, P3]}
  - {choice: move, hero: Ascanius, path: [U12, T11, S11, R10, Q11, P11]}
  - {choice: move, hero: Mesthles, path: [U3, T2, S2, R1, Q2, P2]}
  - {choice: move, hero: Polites, path: [U13, T12, S12, R11, Q12, P12]}
  - {choice: move, hero: Pyraechmes, path: [U2, T1, S1, R1, Q1, P1]}
  - {choice: move, hero: Othryoneus, path: [U1, T1, S1, R1, Q1]}
  - {choice: move, hero: Ennomus, path: [U15, T14, S14, R13, Q14, P14]}
  - 4
events:
  - {event: moved, side: trojans, hero: Hector, path: [T7, S7, R6, Q6, P6, O7], chariot: true}
  - {event: moved, side: trojans, hero: Sarpedon, path: [T6, S6, R5, Q5, P5, O6], chariot: true}
  - {event: moved, side: trojans, hero: Aeneas, path: [T8, S8, R7, Q7, P7, O8], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T10, S10, R9, Q9, P9, O10], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, S4, R3, Q3, P3, O4], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T5, S5, R4, Q4, P4, O5], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [T9, S9, R8, Q8, P8, O9], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [T11, S11, R10, Q10, P10, O11], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [T3, S3, R2, Q2, P2, O3], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [T12, S12, R11, Q11, P11, O12], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [T2, S2, R1, Q1, P1, O2], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [T13, S13, R12, Q12, P12, O13], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [T14, S14, R13, Q13, P13, O14], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [T15, S15, R14, Q14, P14, O15], chariot: true}
  - {event: moved, side: trojans, hero: Pandarus, path: [U14, T13, S13, R12, Q13, P13]}
  - {event: moved, side: trojans, hero: Cebriones, path: [U8, T7, S7, R6, Q7, P7]}
  - {event: moved, side: trojans, hero: Coon, path: [U7, T6, S6, R5, Q6, P6]}
  - {event: moved, side: trojans, hero: Hippothous, path: [U9, T8, S8, R7, Q8, P8]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [U6, T5, S5, R4, Q5, P5]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [U10, T9, S9, R8, Q9, P9]}
  - {event: moved, side: trojans, hero: Socus, path: [U5, T4, S4, R3, Q4, P4]}
  - {event: moved, side: trojans, hero: Pirus, path: [U11, T10, S10, R9, Q10, P10]}
  - {event: moved, side: trojans, hero: Phorcys, path: [U4, T3, S3, R2, Q3, P3]}
  - {event: moved, side: trojans, hero: Ascanius, path: [U12, T11, S11, R10, Q11, P11]}
  - {event: moved, side: trojans, hero: Mesthles, path: [U3, T2, S2, R1, Q2, P2]}
  - {event: moved, side: trojans, hero: Polites, path: [U13, T12, S12, R11, Q12, P12]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [U2, T1, S1, R1, Q1, P1]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [U1, T1, S1, R1, Q1]}
  - {event: moved, side: trojans, hero: Ennomus, path: [U15, T14, S14, R13, Q14, P14]}
  - {event: turn_begins, game_turn: 2, side: greeks}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: greeks
  step: after_rally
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
    Ajax: {at: J8}
    Diomedes: {at: L8}
    Agamemnon: {at: L9}
    Odysseus: {at: L6}
    Idomeneus: {at: L10}
    Menelaus: {at: L5}
    Ajax the Lesser: {at: L4}
    Antilochus: {at: L11}
    Meriones: {at: L12}
    Thoas: {at: L3}
    Eurypylus of Thessaly: {at: L13}
    Teucer: {at: L2}
    Nestor: {at: G14}
    Polypoetes: {at: L1}
    Tlepolemus: {at: K7}
    Meges: {at: L15}
    Euryalus: {at: K10}
    Leonteus: {at: K6}
    Peneleos: {at: K8}
    Podarces: {at: K9}
    Sthenelus: {at: K11}
    Thrasymedes: {at: K5}
    Ascalaphus: {at: K4}
    Elephenor: {at: K13}
    Menestheus: {at: K12}
    Agapenor: {at: K3}
    Leitus: {at: K14}
    Machaon: {at: F1}
    Schedius: {at: K15}
    Nireus: {at: J15}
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
    Hector: {at: O7}
    Sarpedon: {at: O6}
    Aeneas: {at: O8}
    Asteropaeus: {at: O10}
    Glaucus: {at: O4}
    Agenor: {at: O5}
    Deiphobus: {at: O9}
    Polydamas: {at: O11}
    Acamas: {at: O3}
    Asius: {at: O12}
    Euphorbus: {at: O2}
    Paris: {at: O13}
    Helenus: {at: O1}
    Pandarus: {at: P13}
    Alcathous: {at: O14}
    Archelochus: {at: O15}
    Cebriones: {at: P7}
    Coon: {at: P6}
    Hippothous: {at: P8}
    Iphidamas: {at: P5}
    Pylaemenes: {at: P9}
    Socus: {at: P4}
    Pirus: {at: P10}
    Phorcys: {at: P3}
    Ascanius: {at: P11}
    Mesthles: {at: P2}
    Polites: {at: P12}
    Pyraechmes: {at: P1}
    Othryoneus: {at: Q1}
    Ennomus: {at: P14}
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
    - {side: greeks, at: L8}
    - {side: greeks, at: J8}
    - {side: greeks, at: L9}
    - {side: greeks, at: L6}
    - {side: greeks, at: L10}
    - {side: greeks, at: L5}
    - {side: greeks, at: L11}
    - {side: greeks, at: L4}
    - {side: greeks, at: L12}
    - {side: greeks, at: L3}
    - {side: greeks, at: L13}
    - {side: greeks, at: L2}
    - {side: greeks, at: G14}
    - {side: greeks, at: L1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: O6}
    - {side: trojans, at: O9}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: O4}
    - {side: trojans, at: O11}
    - {side: trojans, at: O3}
    - {side: trojans, at: O12}
    - {side: trojans, at: O2}
    - {side: trojans, at: O13}
    - {side: trojans, at: O1}
    - {side: trojans, at: O14}
    - {side: trojans, at: O15}
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 2}
  trojans: {codes_used: 2}
keepers:
  umpire: {key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=, commitment: 04d3a34e00a9450d12ee77e1ccd27a0c249e7c1d497f7fe62e1cfc23df453f9d}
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
    greeks: xyZZefxZ6+EAJ9l6WdOSWlmDxm5R6YVafS4DlWSSOV1lDplL50HJsLI8KDF1vqQfs113NHh5OPFjtjYh0WB1CEap1PrvfXvT+//pCSt394JZYUBAe1dZPy1XJiWmGqsZmd+f/nModO6Y6RsBoK8QZk1OV/nBLwLA0VEJepOZrpsSfjqhMBnAvvIl4Bi8PPHM8rP8AK2MAWUspwick0dTfPY3oJS3zKE3VK91+r5CKPSVcGVbuh+t8ixczUjQfer4tzvdXnwndOUW3Y/raGP68TAYbqC85bMuNSAjMGZhPr1ib9LozniKfamyaA2L0IVv1hmxC7fQRjxUuArB3it9FxxUvw7KN1ZF/zj75rezN6tnY8umWT1/++HUc1hB3UQuDZYPUfi7ax+GGuLMyvze7Mf9x/V0BZF9LwgdVL/4bgP6ZZIL4yaGekusPkkRBnAw1WG5WilHneLeegVeLkIPRlw57AtWzN3ZZlfq/G/bFWo9KutdD2poT0taiqEZoWQIlYFie/EKy5hJGxBzHuR8gJMFWd3+YKP8277UUfTpzZvgW8GKhZQRBNIgB9b4O96wNXsdOZHzkRZkllbNUnM6XF9C76YYc/C5B0yoV9jXXwn8Wg/ZoNTa0U7tqBrvy6nYUjtdTe/v2H5U6yxLLd+90FQ4B6XASbWzhOfqnsLL91rIoJGROWJ7j8tzKNuug6JdmsifN6lRyHWlHlVzi/l1mxcBpVMpjWmley74U2eiGMB7xK08mr27G2bpv2Xp3drMxiiL3CSe8FNwbhvJdbMYNEOY3CZCn/FWRSvC42zudl1sWBm6vT82BLAT8VxWQL+YloqEAFZCDRTfGjORo/p6fFjjNkaz2PrJwrZYmsUFrs6A+GjpMTGOJ9nCFjacmIq9b4MeLqEygCm1/1a2HW+wJNwgIAqGYMXZINP3CPgPrlunsQYvUFWwSHpLYzno1JS722TsldowX+TSSzkREcbQmG1Wqyx64FA+Y1Hs7OXnqcR0t6qls2sF3Qbniq3tfOQM/o3ncQJjYYS6jPsrVI3Ot/Xo/61lph9p0M0h8Mzebz8yX9SruYIgDbR2Dc3PALxdtiqljoS+qXr6ynBXj09BGc8KS7MLMbzz8x2pbpe0fQhiMas1ymdzT4orkHPKvfxw2HBbgWFjV0e1fjPVpFG8UuTfwykogDgVJvHyGQy7lXuF9elPbjKCVThpIKmAxz3XUIiY6jV0FPUs/pM2AYrs6801Mdpb6YLljj7BsFlNTqCBL/5DoPDLzN7eyPfmpjeUP8+irdyJN2ZKpbbzN3szLTrSQupcKOWlmViWw9NXQySuKHqw8gn51P9uYBqrdse4dTj1b5lOQ4EMxiPPv0XOGtxQel+1BwpkTrf9104AFjQBErjYlcdHCA7bfBWwlPmKiiFX0J9dVAw0pFvXApC/8nhgGpKWskkYXAvGsYwbM8uknXq0cTYLUACA5lYusyAwGsQ6P9Dt8V2xQDqTj7xW3a9ScPQX4I7FxoC43lvhnANAr+B6DjXTUALTN+2xoiJnQpFJ6rnvwnG/D9Yb98DcY5TSdzmGKqavmiAplXNoH1DUfA3VHxHiCeBPKlyFYKeL1Cn+w64XlweXtT8fLuFF9xdF4Yc4D0ZCRMr5Cwqh8OkL8b5tq3K7CTt9qvIniepvSPeUZjgi/gwfzk3eU6pYdor72U1kUsi9WljYZG+msOGEJP0LaVwavJtZv/gpwuI7lNRgiZ/B6osJKJQMusfCxD87M2SKY3S0qeJsHhOnbA5BHcuD5Coxd30xvHnJ05Pz5UflNALrIjw0fx6ZoEEmaS0FgWwISChM3/unDgi3ucZXt0v7BXqR2G2Yd2hezb1htP0U52XCR2NL6SLLWewwQBIL0j2ZxJvyL0JUuQUubd/K2oVXNDa2kkaZelrIfhC1Zhtvo2wzMCiySsl1PFFGpDkKEWIsErEXCqLAhftnd/UAcCcqBeqh3ignEHR8kcQGexrrFfFOp+ee/0vok4C1mHhM6yZqfZP/c4jCY+Dyjw1c5sEf12nKoyvCUoeJfmf78pRaxRizEFz1YWjeiDOwpqMzmM4lK6Gpbf3RAPCo/eJiXHhaH8GV9IZbSqCxPSCw6NKGp9emHrnUtDSc8DFfo84RtB/ZFmjOawSH3OHmU5pAeS3x/PVz2rG8FFnQHAvnLG8hkzZWYzJTijPCPU0UufD+U3Seu8Zd4DZJSstEU/qtpuJkTNj+tu1ZU54DKFlq4sJkxOhSwUHhBVWrYQQRC4NWD+no3NRZaRmulvsdzoVmb8d+rqsXj0+LBJciRwc/odx+qJoAoVGnCsWL7VHC2JX40eHpe4TEsQS/j7m6Wc4DPLLTsl2wCTd94yCl/+CJ+zzyiBSHFgFlS0gyIe1n6snNesJRUykp2prthAoikkSD2kMdOa/9By8kiioMSi+2+zpgyP4LO8BdV9DjEESyzkGucAZ60+SOm1Pe4xcpLnHxUt/pGI5y6PejuEDQJTCsjyW5blDEgzBImBFGiDALXtHe1o8E2hh8FkwreDvRM34FHI3QZ1VhcbajdiFja/qMAmKUlasqaXNRNQ0lZ/dYqwfN/I1cmK6DdgAyEml0kStxzNVv98nRe9tiBWTy2A1kNqUgKUQU18Q83timgOLF2Gzc41gVGCp/A4A9k6GmvcXrrmjEBmxl3urgJC6pVayBO6sloRmcuixHyCmRR7ALhGDW2/u5gvUFSkR0FgdsH6PraT/R3a9ZnXD1IxFNKDYfoMWvOaBbl9M+xjPQ/5UT3uE3RKffp0PrznK6LODt+QBx1c6pSGxB2vzImksKKVcRo/MRni2oRT1OJw2rNw5QIxUJ3EOUvXUFbx+DbOkYw++rhGs6XK0RomxThwv81kq9zRvSmo3aK0WPY6GEsF1p3e1TIzHwb1HrdCJe6h0t2gKdT3pPd4+bIAPUkOKxxuQpP+dDCARNv6QTHUjOkaCZXjI2Tm+M6DSNMLgpDxaWjcGBoTsnuNVkI2/cTgezBF8g6hhxmSkq/LoQXxT73u2wArhfaPKuYx5UlVi5+SX9FqZyQ80qYRdCbo3oKEVx4vDiPqluqxyej51PpPbGiiJh2SLJL99lXPVC2nKtzuePxA/S900z8gxCQLj2UvkC0Ky0uWpqyhb1O+B8+oni3nTEzOHyS93B5654otMpF1DGGdSlZ8WfyvvEBgYc5Zh8btLtXRIBljC0rAUiO+m6jvvSqUUfnPm/6pBFSr9re/Ytob4HjGCb8Gax+UfxASTZxyorUUehoChzVignKpfXa/N0aL5y4leCWkW0rpoBPjb6KEot8Kk1Zql9vDE2+yJHbw2xQWjDlQmK6WRYmieMgJCgpTDYLKYZyeRxddixWphnKpBUUuWrfTf4P1S061KVR99J+l8FIisUCOs1NvDlCf8MleuD2tYwhCw82vUnp+6l4u83Phv/QhFUf1bWFKJzQcPKxVUs9D5AVh/VSKj4sL8zr3BEO28Pe47SRvLM19TdusSpg8GDupXmxEv5gnw0rpNAF2NYd+S+yxE9kB4vc2BK91CSyvv9iEKiYTkjUGacPwT6DT8Ygui2mEzcYBzQkwlxvBQQIc6Z/jMl7s+QZpxf45J7WuvVQ2flSn0k7DOMvpRUIUTAKKFC1xTmgIt77zMcKTgjljgw2zdHEo6aKL4e7qB2hLH5DRvmjc4xA0cG9+efjBMWH7nMr2UqbK+R+Hi9DAsvvHra1SotShd9j+t1wnrw/WADLo/rz9I8Q00xcqLQrhJmC5kRgb0jQJV4yJX4A6l1Dor0ET9vmwofVTv3RW2MW5WEWNhc4BFPDF957MywAjeIZtVqMhjfCoNLnKv4NnvNvphWXPNqQa0Th1K0MFe7OgAyexH1NXS9cwaZstwQMVFTLlyAadXOLsDZqUffNPQYxNDe0UGaX9XWS08P+cikHfqzRcygbMBaPjC/NxPdb8GNCkzzx8kbuNLB/tqlOt7caPg7RXT0vRb+EaeoXicCvyg02y6rgya6F/TSTz/+v3UaGO6ZutMdlXapBEGDFhIL4+kowE+Yr82qIEdZm8gFntQLa1aYB3KHZhs2IpVsZHlQD3RqayyolNRhsw9s/e3/7ALBZ7CYUCXaoIuTUNphXSaxJl1xSiuQzWKhE6xj9poilLABXmC0YOwbGaYXHUUaQq8l2p+HvI8V5Ulh1u+smjQzHWCDA+Iyr5llDUZBnR37mx/5p6QrTdMPxd1oj8loK/KUOwOzKfSt7KcZuXF62IbInACs1GFKv2TDI/PZgj2Y5w0cDmUzUUl+NMJvgsdnWEHBDEhguvOm5bXpaS6bHiArBVJzFe1mMTYtLhuqlVZlLKqMjdWN7NqwD1D9y2P5EUPSFaJJt2zBzhgQbwO1yIoCBR/PjDUmxJNSY9XpiXcxESBA0W7hnI0ywKvDDeyLRkHs+6SusERH/eR87clfCjKk4qtSf1OpuNYX1cUn7217YJT/GLEZpdhvrmGF70xCH/+1wbq1TySA/Dxn4suBDVjuUCoZTGEYK5aBPX+aYjsPJCQBHWQ7xe4JMWLUjWiOl+xxq65cntZnDjBVin9m5e5poKU/IzjKD5HGKIaskGyiUlwBO6NuAFANopkgKXv8BtxDgAB00TBqWlP9h6FSUDZ/GmaCRtnEK4zLAijjezsshjhKoqvOUHVS6UU9bcyA9+ad3J5+tvxpdwnepInwag5FcFdUjyopdG82NUWAE7nWQL6idFMvw9yHyys14f47/KAvMrtMWVqhV4FGuTC6D8af3UVW5G24UXYUlvQQIDd6e+GosE7212DnzAo7UfqKeabUNKcFKRqHgQL/4LPq4BxmQo6LHAUAR/Omna2iWU+LHkk05szJdJGfmpPrAe30Du9nUudS3EEWFlU4wrO0QPtAotpb/Vzgtex6/OK2kKZNwMWr3WHLUCEp8FKTl77vWpmjHjIjaHXygRYnTcIaO03x4PnCSmzw0e6HfSR+ZNOf63AmZpE9qxiqIbqUypUHFobvjT14u7+tHz0cfHjSxXiuxWemvQyPGftOcj/2c4O0LQ7fKrOezMkLtobihT5nBlDOaMTRoH0HifvDkegiX0QETm+OY2Dg2xEFUA3UcnzQvhUEvN/H1/iYb4DxBZyXUhzIxarEu/QxV20IgvpYNC+oR5lAN2dFsH1XEpK0qYHkC3kxV6ZmRphp3fUOL58qNRoigjkTpx4Z+2g3y0vXgJrfz2lPTGVc+YXGGA0j2Sd7VRFYpX3La+V6YlPd8UUSvSh4Qc1lVCt0Qg7CtYPpkXu+ZUJQncQ0gJWPcYU8H+aeFmO7Im3w2OArmybLdy2CCtLNG/dWTQP6sBRawUZnbd2vpo5uy2eDwoefSa/w9JhZAF3i1ieZGPlW+fvZisLpohO/xqBz8X/7ZooUCKyPOQyFVZh4P6OxHcXD6G+80D/qjBbF8T2C5CzNGVtZx1kQNXk59/MblPFmGuR8RrulXYLHM5PCBN6OGcVksNGZiwaw5RH/oEqpjNhEFdla/WUg147Ra9h/ZZS0n9+c5zEEF1pDV6mUXw/poQr7/CPoEKMMSf++IRee7HiPg3778tueC/HUFIBhhHzBrmPodbUOce5qNobMlshlEkzKHziHE25iI+cWfbBF16wR2wkl8fFhV2Wi7OZm0CftmyzsJGtMNQdsYdNDPROhNoOrg0L24ZhcTsCKXJ23xL8NgQES/Xt8hdiQy+tOJPphwf7KZGwmPWnoHJRuaoUqBWmKUuo6BxpK4rMicU08O76WGx4bq6hSi4g9Zndz1PPrGJU9Yl8adHtICJbFGh5rbmH4BB0GqZ1X8rjY6zg+e2ry/UsvWRejRqfaxiP3lZ7v2MQGmqZ4ZEoIRI5aktD0AydzrO1KlLynYag9YOS8jUj1igiXUh7BIJwNxbevak89q/afyr8sIXZi4WqsyRALYEB1gblAiXunEnUS89BQVvlCBkFsel/JTEVNvDaLXUWTsS/021qk7EvfUls97z2etetHyOY75UxHdztYEEtyj9FHHRQ/g8Olnt/F1jn8HeyOns7GuyEcv7wljx3CYuUvyF8tRzLEbLRk5iMBpH67HDP0Xst3l1pPReZpud5D/3d2BpjRZIavr5OXfLkaiT2NnOF/2ju9Bq+roMm5vew+DHqtvzg8iYI0/qEbn2NBTk1TvexENvkpvByIzdewOxjcFCtqfL+YbLvsNItz6kHd2Wn6B4SzMOTgFfTxotbVIXE3P8sVBoZLV0dx7SPF6DeylrkPS+6Aor2TDXLcjgEcSwCY+9oa021JGeZoCVnopIkxMyjFWgcH/c0Mc/3sx5/cdNafeyOpXIrCAaA4F/DCEP5Gat2jbL2hSGgl0j1QHOpgrYNvU7+LEg4/F5jKrhhPV4EukInZVSfygVInADk8f9HmKsIBLrPxIys/2SpLiQLLVwXyux4vyYZ4EfVHmKKyq4zBuTMYKokd9WxTc7imiO+lXf/UjC9UTGmdO9ZkwCe8HgLuM/4zTtyMgJPoh6t/9/TVW7P4m0XlUffM0ryza/Ob7hpawKxEh5aq/PZzZ7++Fh9taE7mNAVpwTS1ZL53BU1sIwhCSKVsbOU2IIz1EBfHkNkuZ/ABQTlW1Yv+eqNFHqx3gANnFnMtEEWXyV4BTwaomN03DMAmdZVrqq2HFywSH+lVd6KgQW88R2tNONbvMupF2SsP0zRAXcDxaz9F1chkaFp1J3JoNlu41rZCvhilkoAnqRfkfmMPapVLXBistFIi07WRFwuYOt4QrVmyQfpltQW8plcvcsYXYqk1rsuaTdw1Vs/J0ENjQBpUnlVr/2hvg8Lk6ephPUvg5AvoICCI6a8Smb0Vvveyf7ttaPqGexya967mHhgCs6nAgLR6WMBVZX2nSOcPRTUe8b935jN+77bNT5hhzJ4Kz16I5K0ijVTE9+ctMZefceqzitehIy8GT+DqQgxeFS3FGe6BVrDvKT5YglN+bSEAuGYiYCMojs7NXI79Emm484FOX6vY2oo3a2sPVmz3KuStpO+cKl95SQ7UIW74ovS+Y/n6/lgx18uWSpAyxs+IENH6k2I7SDOFxrTIAZdTCl9H9KgZ/+0Z9TM7vkKw+P0U/af+CAulugMwIq+QPzvLxaMIYeuif/kmDpuW2Ad2lCHpqZEcUmUPFPAKcoBqn/omo2zRsd/qAUY3tbmUUJRZ9/47/TbqXM4o30fsWeVVqGBoMVEeZahVUKFWsisesqBFEqG4Jf/WRYzbtfnUkMG4ofa1x02frrzqRgJTGmmz5j9OtfNHriZRsviV9GtCNQ/Gv1eZpwhC6Y+katbKZLNJ2lzUKlq1Thh/7M/FKnk/zjx0zqWzh9pDcF0j0zZDz/tBC3TmMmOFVocl30oXvAdweSoz7Jo2C9ZLoXNzqJ5T7WJfAScOELI20JZ8OSLrCPq3dl8ry+tWXGo9k3uE5wDAeo2RQ4T1RskPDAbKL6GnYlTjX7wo9Xr6lTNfOP4DCEsmg6Cpg3z5f7zWQnGYSzSw3VJsd7OmXQh640OuBfP40a1HqDK/692HR8qIn50hhiifahY4JT+oFE6N4SxnLpl7BNv8YxelhJesFY8YgAw9iL4oNIK7R2mXc8L4wGEAUm3R8CP7jlN5KhD56Az+oQ0NxMi5qtusyDVHYP+AxRX1yN+3TOjY0ixdCKl2zHlhFPnSr52oiWGu8T2o38nIy/9GFG53HISxvqAzgr/PAMvpxRNqOSdjo7kmXy5jlMfZVh+OfAGPKEI735S7uy1n66vcNrRZzfphgTuyoR6iNPr4kv+1ooKue0qk01uCgnvo48VA4jtn5gqMPFO4Muv/PtoR3UQA9l/d6wmHNDV74mUz5oSGT97VepXROnHSjJhEnk8NvpzQ1ylptpfs67DPWsCNq0uTtEABIuxVSLTGmQ+J10TeVZDtKVo3UEwOTjoeI1d4lBMNyF+ljlgaWsS4pZthrCyQAShrS35RhwYYK37YMzNbu8JRBxdOklY8eiSRaTwW3C/iMflP5howWLc+OcH7z/E55TjvkemBp2fRABcYvffLHEKpyP+GyPHduKnug04PkJjAjHAjy8sLHbF4+s8EMec0/8WPhexs7xhxlnhANV4DXejQ8IK0ujL7IHLgOCY5EIxQ7aJnJik1ZvbL7ptJMMyy6qqsYqB7GFvZgUTrZb7virY4GRJfVMiUFJ++C5sa4wYEnzd/j6FVQaScAD/kd3WrwWItoE9qPBWqjjXm7yOZ+kS2pW8Hhm2LiSUYeJxDsyHN8kqmKZNl+Nc8LNKJpiklSZPwBr0sRBFBAm88809weaHoPeW2ffH7g5xZASwOb3s1aMSTrLg0nYp0tE7oVCrN9srY/L7TVCG23KLtbbRlwJoHJriHRraQV/GqlWZaBlfDC8a/Z9X7IHJDjgejT8p5pjMjphsI2V/M8aa3p2Zh4vRU6e3ongz8P2buPV3IeY5rcqm3KZscCKixVSOEhz9RH+r+3jIXi2VXJocTeO0Bzh2bevLjpCE5gDBjcX8U24czJMhxaI96gb3veGERWkfD31kmZ+mNvgfvTROHlehw71vZ+rPQGbBWmhzTAaLHA2pLFHul2adMp220M5+T0304qmnclq1cLvgn+xX2FyQ9Ib/P5K5OnPBTdlXEH3qv7F0UOYxX7pgfcKVrHuINd7qy4Kftlw6whUSJORXmvo2Q9LiKoScwvaCIDbYIX9S1XNkVjnwDvvrJKYhr3UpVM16tZ0TzSMe97H4I3x81pXx0INOP8fPboBq8LqiOFk5UPY7oQxeu8m/9RTZhsTT7V2oxe8w8GKHBbpJL+EJWGGY5c9a4JTW+X1KDGgQCpnx6nzs0OIBy33EZAAUjAVIqueg0A5+z3cltok3fr/hlnNZ3GP0vDQQo7kJ1wnCgxlPV/4FqI1CLSs8GaObAs7JxcS25Uo/iBM+sfB0bQ/+ybh9reZT7yYYH3JLnShfCR4pXEkrL8L37x/gNuBUZIB/V9YO+M5IlYOaiEfwELVOB8IBUwSgZdRnsWetsY+PeNM7pCmWEM1RP6ezQutCDPBUIrz0iK6oKWgBBGxParEgijd/rnROBoutSHrxLTguGOf5tOiSZoX13wpDDBpsqrbcF48v0Q8vlAcb2Z/vjSmVW+ExcDwiJKFhEqCF+V8BGWEKvIhcDldN0cL2DwkkmFrpYBBzWkKm+2Xmg1lcGF27byO89IGyo8Mr8CHT9NIqvAWKaLS8XUVwnyqnXk1q8ffxGU2NeTMuis2+OpKpuY7hRx1q0uQ/n0dvJs+zvCLelCuv2mN/LQ1zCnkxCRKCiFSffYxIqLFgCOrV1DtlixK0GCdykuf6hB5vIt8kA1MLCRd2RdsoBTt83wDAp+xnQU9DQ0JRPDcKdMe7gnU/3RECn3jkOzjHTc7FtWyf1xHsF49iK3ogZqoWX1I4kZe0E7dNnyC11xhgr8oO6F04gQ8ESwFoA+JxlY4WOVZrTVpqaUbCPYvYZir3MJNj9TDnf89CVJ1wyvdq9ERHGVxsxAoB9j9gB4qzZe5K3hPB78qzQsCt0J9RbyxmUpD4xmfvSlAHk1izMan/b8BO5nUqpWhVF4gjH/E+tebK2n8Xi696X8sCm4/e/4QpTaMBMb2jL7jytTxk1uEBD4dwQdqlomF/ALRRzueHoqzfR1fXjfYPZZZjMLkDegMuJI67fWBeFX0Q96r9G97obwAlmM8bC5suiR8N2Ul7Qh5G8TYc6bYGgV2+o9swEJbGEbourWVnTt8lVQ8LibTW17+gzl72bisJ18wP2XJ9lYOicP7m5NbjN22MRkoGVqYYIylWaoCzFMTBi/3kY1Z7+/SQlFiOm/BAtIDEWim3S4jkZ10Nn3fDeF4sXiJ5N6tdeLwbczDPnU8625GmHO0WlzGwFvzg55mdIcUfY40f1/Th7IuKFLb50Q8bT3otcq84j1FWxkAg9oth1SPzCaptJVm/743fGWkK0eQfaKn9gBlCe+BwFkVGOh3kdabsphhHfCtcqDRJnM7x6NhU9FbHdHpy39w4Q9eotkL4/GA6FbjMBaPSTPBX58TzwLwCvcNskDSniw+pHwGj5lKqmPSmfEvwxZGIs7ZnuZFpsWT8U05Nls5i0Ltr81ZJPgUtkAngkhyk4bY51ghrc68a4PnBUYaAXa9GhIasHfmwDTOAQzqbOkj2XWyZcv1h6gIpdumppwNex/ldidPC78WbxYpNryKtAKfGOe1mXxcOrmpovzvecOLXnmLd4oCHo9lLKTk2BXyHGD2FP4O2SqaE7lWS2byCOrTZTJ1WdJacr+zg4CuTNjsUiQwcYxvNLGdghtjGzjSCDqgTh+xyvXJQGkqcLWk/+2taeDuZIBgvBTrj06uBkdBywMrkZpoJO3Fqn0wlVPUaWYwkNxsUE34x8dyDz4au8DFr/EGVeX77OWPYD9itcVmk49vlmspBstJjYpwqzau51JtFQaNOKIT2Www4rSs2jtER6ZamjxviOaDLkSLeoGMjnk3NaHzivYpOT4i6Y8tRBxBOfwxJH5MYM66qXYDXT1JNEacNMpDqN1Xkq+k6mVxygwbcpghlJdw/8PPLhsgLAGWtYaYQYsaAIeDBHtIMqYOcdYz7sAKEvwfeDz0fqyj/FHwe4KKo4MIFq6e3JG8YB/bNWpShTx/+XZIPV6NkBaPq2f4OL85f4JkrG3UwwToD94/gQC1zm/paVwNnaAAkzB1aytsHaqShY2rNwWEjlAOyIPQRvgr61XnFhOTBomXSVxiRxCtEo/fzW3fE9uI2g+RehG5QX0RLOOPrgNUPmOPT5tgrtwLQq9Jt+lPdgHR6jrj8q17VmAQDfKz2eg5Ajp1w3ymn/pVW+nOLBJId6UjWy6j7mfoolSofeZWVuz4xHWzVijj3PxiGI3tUbnMJ15cGkUnHn4PeDzKP9Xsv+3gLgXo5aLNE2mW5To3c19ykzH2e5c3fIJGAWvfNBD78j
    trojans: q5H7iYQT/6rax3rfiqzpz3SlDoewhIfceUEwZ+gpwzmBpsUIyQhoA2fkCdXMz3SC693BxpWyCPHHdjBh2ntZhndq0sdCs1vmYmrjTOEVqvVszJBHqCyqjlRyb9qSunxU40bUUN3kfm+UQK3YY2peEzeZ1zoZzCGbQG6hu+XnQ1sIQMyPZuDSMEd8akH6AwEvHZZmSwpRSeBG2SxZMEeT3OKCE9s0MzVaQGixN1Jm6Wc4BhAzxlP4VZSSwIgS0Guq6VHL6Yyjw852TYnBEpjIICX6EvcoE8Jf4+ZhmwnzXcEPZIPPXBWFh4/gBhFPD+NiJ+GkNLjni6s6yyRq3Z5pxlS0UqVR0wO1nZ5gOp2lRP2YJpMZ4toFZlHjiJwBhJIzgta7fbNUTclH8Q1S7Fhc2/vEbl2+/idp8uECM7VcD83BxFWmAQK/ncMwlDzoWu+iDjoDfkjUgGrz6UAJStSrBnllfO2RH1nyni2R0hpM5RgXNSHbsL4MIB7Mqzasq6X5BBIzIMM+Q0SBL8micy4NX5slle6gyDYtUGhvHSjYgf5devOgn9lprdktw40IpRsdk7RlyCrIlZUT5ZsXwAB2eKXZblEikZairpHt7nOlTDG+A/NKT3qVeMUrn9GaVh3+po0h6dLyiL8LFcZBK0ZzvpAOoVanpTid5AVt1mezVmiD/5tXNxaDC4u0YwdIho93CH/A7xeaaJYsTqq0tj1g8IMQkuTQny4jQ9Ca2C7GbLaHBTPFaVRNsSwyUHvxhfvS9+kEWT+P855WpJLE6q74o+gvkpHa1Z872NN2HCTcKT3NZCvhsk6EB2M0zFpgAXKQNpxpesh6N7lVQSAfjpMyOL4ZkTqZB7PyDN3NTU/TcBg0V5Cs7XdKGR4VrXSgc52LMt8dXgYMAfOXResle+LDYC8PFx8O4CkKoRfrs5x66nxGkkd8vTqCm2SiKGdwtUESUSKTVoIEHXj3FZSDgTbMqxBn0kzcMJFsI6qRY9fQHwMJYQcBsnBMuGZ0dTLQcv9ikPC6Iz7uDP5BqWhAoQURLbKPVM60O/4uBU08oanqU6g3Ye9S65hdNyDRk4RDmLOxBGRspEVB9RGChsxYl6q9BC4+Shu4Cmyj+0d60kbAeNTEVdo2LgX12vPzJuDV7AiRJMmZfIYHGxZdQKXmA+OORumu4XAbi+OVhW6/wPKmYItlJMFwJkua1qY++hreuNd5TKHp8lY9D66q2YvL6ZaChohStnJFUDfArOFDhuFKAdOjhiQvVpPZtJ19xMxkgVVYngzS8X/hry5nCJ/6/FYIVhEtE/DQ4ZaHKmEau9uGgfFwTkyz8R0gUmTXWbO8J9EPh517MLk95jwbvcVS5mN2JwSLkv9iDWN12yw9MYyLZGAsaGdDBOWgpfcURUgQZe2hqIr7eFJ+tg5LsHnYyRid6SgP1Gc7pMH+zXPJB+Aaf6gTBpjS3rOSpoqzl6a9/eA6kdgfxchAYMzpcDyh3HHWuyRcImAhUpWtFQ9qROG4o4CZi3TYthpf5/X7hYuwFeINs1Hm44cgKDAadwHu5le0BqYOTBgjsfSMiadL889PbvkBzKbA7dhlnBBzOqYMucFHRWW0cMYPE+I5cCJsVFqqUdOM/zZ7XX5gjzTKYWkYIG4NL7YDsImmlSlGHDSnkkgVDVWh41KJlXtT+gfgcAYMtmIV4rYmPbl3Wqqg6eVXep2AjyhwTvS9Cp7CD+TPi/ezgpEOb5mUgF30wpU+i8zXgltiH8zJFhKiNT2R5/4j3BILrhpMlq6Cce0SG5e3chj5Yy6B+pTCANM4at5X/zYkoeITcnagu7+/gxKFTlBUdnnMLbrdip8HXZ2ltZ0QBJVpFkhDS6en27D+Um0SKuf+7Cw7jioDtJn1Os77h56B+cKpmxxNk6DJ9OoNHLQcq/O0OAaZ/7wuN0lBz/SKXWCyheC5fasJBt5d76oBA6X7/OOZ/33dC+LiiMvdLENzrkf6y6d1D3w2aTbUypOrUuQYz7rF8aDfoBqjsPlzYmz/IQjz5CZrK/2sGkzzopg3SLpqVO4tetDcmRS0wCclXFjc2Ty3PWRvWIN/U49mkEHcZWpLiRSoUO/Lo9JKv7faZYKBp74X2OsoRlqRFuGwr4Rt5ymsIn6xOe+dvImuDlq9xX5OVuCrNKxoHhzvKv66o6K3MFFgjHVDEIF2ZDKL7CEybCECoa91zD6x0qqYVqZXTO8m9+hLHwA3va1y9lIQ6IXKgNq/cyw6PPez1BZFmLt1mfNhcLeLfNw+il3sBrvPIdaVDhcXF6ChZ7gSYT75Dh6PkRToCZEFqPzLIClE148aK6Wc5zVuka9DWglr3dZfp8jVhEWB0NyjBKhwOB9uYFDD5OBxgBQTMEUzKOpd6sggfFYwPUC6dZfq6yMJmq+ZEH1P/GqYfAPKiHS9oR7Ite2hpNPZfE2lzW5+YE/zJQGlxBqnCdgr7rFDhtaEpwWs3stpIYWkxFJyWtVQJM4lWlD2dk2CoiJfBdIQXrpdvhA+5ffMBsP0IAYf+O3KXQt8gDFqBUOTFR2EdDk/FSxnhigxOkKvjZdyO1GRSJzkj8AU7WZPpqtAsvQiCZHrOSiGTSdGM+zQfX7MLUKBx6ztWdJsybUfW2A/AlfBY1CUDBFP+aV9ulmQhUGe/fDvV6S2FdTH80xOg4z8tmCOGp5llsLTXWJ/LL2Su/y/BRhw6B6944v4KbmVPP+eAc35Znk4hY7GSJMHpac60J+AhEkthVQgrtnhJ7f9r7aV8B9+2aZQ46XbuHed3VFTdGC/KsnLf6QwhDohibLw8NNO52G22ABSJYxY5WdyI5w2q7ZS90+aAOt5d0enpXgehG5JSzIi2xE6AQCu4BUNaP5rrE1LsPgHES9tTt/kllnZkLLWF9fdh2w8mgddcyoK50fCs5kshvk9bv/cCsJ+bw0Wdxhds0iCOHJEpmDQeomRsCYr+2ll7vG4/GyEtyjiUfX3QBs70xBZy1SZEeLJFy2HL2sS3jqcmW4vQdGedDHt6S648YGlL0KBZZo56q+FMwjb51g+JzyQNvUQe3jvgG7BHrOCpUyylpoT9ntJz5zGA4+K1cwH/vvhbPHY5CdN4OgXdvHFt7IukbH+KxwexwbyM++1EfnYLINbZ/xQcS+LXsVSrWSyp7RfwX7jAax3lKLMrM38r2JOHkCoVJaSxHi9xo9+RHo5+NyzaLcI3gISvhEowk4u17NLM2phCbVTlIVe5/lFUmhux8fr92wZnaz0ZXraHkN6qXsPvieHH5iomT8txW5Z7ML1AFZyFp3Mp6a0NPdxDyFURqOJCAa/jauQe72Zt+MhK4Difi6X6n3CHIyQb+AnmRSqNZjWRRbK81LjaW66QduLynfHGqaiz/rl19PLemR4B0TXQAWfzT1LKvAoZI/W92u0NQNekq5oi+/UonyUnD4PfcwhDaDZoZlIt/5Kz7D42yw2cW1YrRhsGMFOv1RgadCkasG2mCEEBw8MaKQaVywmDltJHy+7Xy6q1mi10BcOsAetMVZFuvEW77xcvGoVHpLJlJAA7Z8pLlr86rAguIAB66J+caEWu53D/UpUFTpOiJ18L0mOyk8prZasSMozgJ2Lrtk026i2wkkQECQ+tLWsDal4y67IopCmVlc5cn4AEQ8bhW2zNEVIcITQJki+elW+KV3W2P+pMVzeSi3oFs9KMA3jX7dIqAmLL3qKQc9APIke94/ygFedY3MUZadEe9Y456eWJvCVaAQneQ3cLjItVTMJT1EUBhY9fssPmM/z1p0lua5Sl2R8IxX2Idv4Eed6MIFbMu12nh1cDlsOyLDPR40lV1gkBzaWVSA2T6s/ekENOJHwXmlGP6dRlWsnvFC7ssFTe5g4MkL+PRXljtP3rufpkjoVWtwm5fPpRju9E6W8eZUzGuU0FFNRYGhfur3cwq4HV6i96eUHiK3BKMRF/Lo1AuVs824IhqksujHfuRhXiLmD1Va4C2teigaoGUCrj+gGMu2ceh7JQhfSzBxDU6qwRRT+bZ2Turq0Ach0N9peZI9qKd2o+h5TGFJeSxAh/oLYVOFVuLjje3bIlU6mONcfA1EYfzaWLaLY82DprceetRevs8zc8UJMaNQ+ZU8yFZNfL7QL7cWdQcP5w/hUj7b+xsjUFD1alfMplz5takTID+iqbXBgGjlV988J0drXEWFelhECXjnhj5F9Nfd2n/nkk0EHLgGJzeT47k2/SZNUMFkJjNxY3CUuzYBEuOyjFO3dBhjpmCuA6xlSf6fHu02UFU/m/mCUBwB+P31T348Um2jNAoiHzFBpkduqj6JY6JUGh9BiPqRBYiirlcjOnYHSZKcI3xRDTeTe6d3qB4zrlpyS0Q62FVywuym1GP1cb3Dhac1bk6gUZIaFQIV2/sW/Vqsam6paPdTlrkKPTFJIrhQ+rTsTsIhPpWMIJrVNlbRhX8BBBfcMtvgzmO+G9rO4qRRRFTcgpz0MkcO59vkRqGbErhYypeZlpalPxLacqfLDg+sCjPZpMTerf0bwKA57js71fP+GUKcwC6/baYZ5oc/BxnZZN42WlO/FaISgyDg3ZqcbCjtZCYZh7v6Gvjz3510FN2CSnU9lwIIh7E77V/WQ+WXlvFL8KujdndhAbaXE+TYEZpEuONuFfDuScSEM2FJcEXYRTbQQKhLYfyvBvifRKJZ9u234sOONSn5zrvVx2c0G9v61I1STwWdbAlHLMGFzPkb86n3ZsuxMGR6gnt5gQ3nlnxqMXKVvVFtXjERj8wgin6iZuiTf27y08T2LfyjKDsHOD6EuSkb/la2Ew63CW0DjdZQmUazFCyj9VFxw6nHryBmT0QoB4JVWPx87z53RGfD1obt99BbQxzgk/rwN5a18J4PtTTqRNZlrLRKiuREx3zGpp4twAI4pQTrIV5xuw7GPdwdp40HyqMti821ltc9ZO6ziQIPlVsBCMMNJRRemRYu0wHjW3XX7ng6fTRVfB0awtGyNFMhimYcDtEcyOO5jHqayWXfAy3Zl3uOy+xfoNGM0XU5vu/yAIAHb3e+/laPA4j6aBMJuTQPiKvRGx+pDanDKAB5Hjhx1+IzTxR8sxWTtJV+4FY/epjFdQFqOvvK1zGm5yuvAuuVdzqen84c+EFGmztqGP5jqw+ZnIMrc8TMEk64fcVALXz0CZwyiifQHfy1OlpdXEPx1oIthDxW8uKvAr87QVXOcmuOHbfx36rQClqUaba1givOYi4YVoLt4W//omvs3hIWD8goOKDKgpJcsFbVE1Xq4+lLOLTcA5lcbILX1cu6t0La0CxJHQCbHNFiRNDxmwMNSy7B+ncdty2jnXlTXn2Y9kRIcuSfc1Rrd3w4gt0W31UydflN/t7Fp1NqR2IhyRlVkbbTBEPtPQlBBbIisZqejtss4RifM+nNlSOA4wAweu4EVcKQWWwg+V/VANIFML0XJ1RB6wytVZvuKINiDHb8KdXMWu5jimLkpHHid14As3N1tIMVeuv23izMX7bLCNr/q5GNeI2ogjG96AhnLJsx9qdr56lqX7fzRu8nGbn7fPuns9NAo/E5XKwNzwL2VGqXWMKx+fLWsXc96vC8U2p+kXaPaJBdLwCtD8cr+13jmA/pSul/jhlbfWEQbdKYpUXusXbVEP1w/FTLDmQYdKxJtIdtyZG0QEx9q7e9Crt2Th2DqQG+jJ92klfa5BPVn4jwpPLpO6lvaZ6g21RL0QlO6kN5jTEN08DnXOcfuI5WTGivh/k/LWtKGTji71Vb7bYOHHNf/wFCs608GgE7rupug2wrvlXOTKnhFMxx72N4f6/1M/MhV1Ww/ihLKQX0VMixkQ+f4feHCA7Teq5WaRpv/Rwh8+8gLyaQPTQtBQZQuPxm5b1W7cMUcb9syHSuzWiPdFz2IATTiKwURGjLL5zIisRydVvC/SiMfkDzlMsuuCuvBDRr4nJ+cMRA4tmhW34NJfF6y55ooVJhsdd8QEg4yWKWxNn5Iwx4GdYjN3oqruACHvQxWMXJle2IEb85AtSvZZzMeg8m/fOXYtiHl03NvAFfMa/oUHqGe9TxYmB/7O0Sod0VzsKwRJ1y8SZGLuS+kEyeB/YzBFGcI+gHkNxZpwNC3Jdg7FK4/uNHUFNCwFrLPtsj3AtwzvvEw/oUyBfdhDRZiHHgPsFKhaVgkaJEA+YuvUgXnnzqC7jI8NEVlhwUqYY5gnG49OO0QTokmNyavhCWK+Gpmfwz2bpTaqIdF77M3YrvezCX9b61AE2024GKvfzvN59cjvYEqBPJHRYZCKkg+1yE9E1ASBZcj0nC/pLklBvCHM+Ob8AszgGNcLlMDrTKr5FLdPeZz0Dkcb/ybSeWzBDEXD8PiM+D8UXkHaZCIxBAKYFXz/f77fQJB7IckUHVh4H5QBq3oLKUUVI7FmSXrgIMxJgaMIo2U9YGE73HY5aoPGH5/6p+X6nNxVTzcg2cS0gsdHRpaZVJFnyWQ5kyVutd/AteaaRC/oFZYhqPVUFr0wK4CDMpw+EFDjGp9mHGZeiJOYQh3kPKUpu4PmMyp5HY/hsb+BEYAXSPn5lnmDGng2PFV7IEz0fot/52S1zBR9d5SeP04w3jp5MhBQdEIOxpUsXNeQSjq+piGCHD+vfJGOKOd4L8Kuv2dunbMd439RI122fmM3uq8a0XgJEbDd1TgvRc42G97tHwccQ+XiMg7oK68V67nzSJCj+1Rip89eP/Ig4T1oz25EzmGt3jsKsKl8hULebhoXCoU7F3ovLbT9ryCrSncjsL3Z7wuIwg8Yscf93ZUS9xMViSgIpyKLaBaXX3AFIRV/hw15nNfEXOeOOm/2f3iQrWF2l3GiDCWoSuXoQCSEPkGXmZykwqIq2EnKtUJKHCdhW2F5rQvCsPjvFrabznQL13Wlmf18iUQYM4RJxtW7wJRshnK8bT6jl9AC/oqHWdXnovzAw5WguC+ipbZocewWpcR0lMr+LJB46h/HQBGpzFpdVgqJtpZ5N+HNmGa7eho/YSABMf2Gg/GpvdNSpnoOd9zeuXAtNhAK4IGIwVJMCekx6JfXfVns+ThE3PETakxI9B10qZNuyZJghV2gMYBkL8MFflHxa/rCNuT5Y7z1s52qqop61CpPKmsNXBUEs+j5Lq9YmlwKOmLR1gGfAO8MLEa5OM05I7wle04BZAN8PVzh2EVd0J2YqMX4XC/+YRsg/W/KGnsDQk6ypYg8vfo+JBRwwbDHksScYWtCR6Mshp8qLacjnuYR+PH+NhZZvUPDPVLIXb7oVzjIluXo1QuRXW763dNN/WjGhRM5MyrjOgc2BglRxEsL5wWt6D2cQBTMZJXwk/wWmO4a8ZwO3DdH4Z0hAKboSKcEMaceRw6ClWGVh9mV/l0vQJw2CUGmUAQrX1oAoG2WjCEf5JUM+5H8q7pK1aWmnc6GdZW3DZ5RBXhsZH3sUg6m1gNbG/zw9ejhIBcYAkDVfbZpg5X9ZDhmFIx07HLpiQ+LWMHv+7JgvzYTbJhdNjGNoCInovzGeDVqflJhbSEl1P2VFXBqWRd1i/CBSfJ9QkAICmGlQaZ8yPJ+2tn/LeGF7Xb/eFjLGNJJhOXgB3hLpgzztGc/U7WYPLb6DB2C4/1rfSlpUVc/fZGv4ABjzRCHGa5OStQQgjjnTtpuDSTFJxODreguAEFwk275v+0i8IAkwY4pNps2JgB7zCtwnCHpoxjfLNKfrspwPFobQMQeg5wZSubjmXOv2QM/Xb9Ksk9pH5M2uixgPeCxliQJpTyQoADDzT5lzjyiK7x3wBYsFa6OvxTSKRNfvQzcjT9hS2VD6XfbpndSYkO2HeMMY5aXlOdd9ZR/zZtbyirFT+WaJ11A1z3jAhpWASUjTeu1I3H289yUAEpcCrQBX3coGmXlZmiWO1JCkq+Izl6x8Z1vTXoHSeQWsiPmcm9XYM/ZVL3DpwR6ELXcmwGupiXhLEZgHq+hNNIEAxzfiyJxj7ejIGIJ+/j7WZMEcpL6Fj2c2HOtrolj9R6XMCR2DpJz4TFYl9G9ialbQuZTyhTKNKe3Ysoi1KHI5ufqfFKWoNLCTUwl7EKglSFnz0ONe5R8/tQMN39YWqoyyhXYpfU6Ya8hdBSXhrDXfO6rrgBt9+JPofegS3eiwpKjmq5/I3h4ErcFqm8KQB2xQM7a4/k1fzBo9peOmeFTFbHSECE5tRE6Co9nUlxnkJq8gPGTa7e6B9Us5uviyjUMStdIzkpyeVGLYUxZlVIK1JgUKoaVVgVRl6zDMyluBFTN4ULxaTsCPDiJeObME1wgioCYCSHIZhXflP/TH7/j61ZsxTFM+tdXCoRHZI/BYiLYqyWV14sMCiV327fl0t/yQA7OdLVTS8wwz3ZwGYcCtAIO5PTkAHu1UKr6SYyBBa2JJXp30I6LDn+9HReJTT/41IO5NCkau3kjgUYn4xUJd4dq2OE2ju95kgrgwbJC60tmU9eqs0yAEskSLMWWy9rEVtYvRlReKN0jUa8OfP/2oidGqbhIX/t65rOt1mjevcrPd0QFrYBrJyhR3ypKGDgdwIxKivFaBal2GHm0COgaPCLUw0IZjXni+zhtgwgqbBn1H4LTD3dCrFwmpbUOtwVYggtLstZyLtaQTy6DGeYD9Bd3Xx2zpGkTxvDz0+Hon9QWjdbPDbFAfq4TB8ASRuLHWw47POhzJniF/YHzMnIJZhJjyZme+HPLao6X8ZNM89MC+swncClcxOBCofM81rQ4t7tOKsSDJxgtdAXlYN2k93T01DpoUEAG7utXH8oCfeymKr8yODa8ec08rnfYi8j2enwZQcrFoZJOPhmAtGjKTtZLMg7+t33bS2Uy3Bs+7/zqQj62i+w9XBwIdHkD0vRMLNIj2iVKTDA/nYgCGFK4plwcy0C/W0lLGz4XlrrYDAH3Da2bG4OCmVdEIDOMvjowLTb+KMWCbCT2jRVlWapvBGPv9xHxgWkoj0B39QAuWvLeFWFJAbSgpiFWdonhJ1KoSq4+IVRjuRPVnKAGCEYM2L4K0pFQQ46+acOn5FwX+hXsZm48Ht0CsqkmYirwaVRzHPu+TkvQIxVpPl5Yy3TEK+rqmEDxEwyUDqfD60u3YETC6wsxsl9IDUScFXrefm/JBw3AwfRIxkw7BfaCY00pQ5dOPgfFV9TO4EbnTKg1FY3evPperMs9w39G8hn40I3ow84q6T/59+o9fYB+UZun2UQf7ssNmWN6lLIi5yi0p8yDYXekgn/B/Sg8fToJyHlbBHxo1WZBlqY6Z6gT1yzK1Lp8Lz6B8aViyuY9+TvUDJn+WMBPj2uux4sFph7ROfc5ReY2WfNGGOKpui2rX7eye4HUZ7rusFfVeZrJmZwskSOMen4Nfk3zPB0fHj3Kb09SgQzEkQ9VMfAM8EvKMuljIUFnASrvTZOPG3HMS7STiOO/ShUuoyqf868/GeUVz+iVZxvtfyC2+nnOR46d0mFOpU4Nfq05dYNopfFr+0QpkYXtX4xLp1rx42x5GKWnav4kWujnQCxC77qpIPn4WVOyAQtqvNNRmNVdk6owATzZ7XLnLZ3dkVccYskTyt4fyc65uFRoyF6yNQTpX9eYETMAysZgHJ0NZ03tkK6CIUmrV98LjHUXAU6mJHJOrhBKrEgcMR1ixVRV2jnkewXNu+IRoGhMoGRjdTUn9cB1u2leHIvlaZMDdLKttVyO+UDQOCtp79OVy6TrP4Ike+ITwzc8ZiZPWkN9TVfbTfkHFSPrF4rIpqyqPCTu+MyQRpL8RDW0kcNmIG4gvtyvyuKApfPApYxG78+VSJpxqZ1GwMv2C762zea2sWKlw5xv81efwaQxWkm0LoQQaFbJzlROQqmT+j3YARqEKUVe0P4I0S1bnqFjfURnJvDSnwXMo3Wq4z22Z+S0uXg4dp7tSBwdbFA3ZLMaJCEONShngDFaABHSjyUsBPzff1nkRz+iRq9ASQ092DjD6lTFzMBmyPkXhfTDB1S3buJsNCUQ+m7jIrOMDPxkIp0/PDIclgNUI1RtkNqo+4h/2X6DM4aOcTITWNfWl3g6TVtFnx9x4go8iu/6pZ8fIH69f4tnpqSvKfqrPvy9hR+v9HjViMMdzUDZ89w4gClhkVEssGVf3Ba1vovcflRkiLDRWUYkwA/lzXQGsXiUKMyeps72NfKQI0/68NR8DKE61ACWgy5laBNOLg8aNQRTa1LYZq5+hKpEVplE/ZmVUTd4UDC1eiFLeHZu6JK5s+Ho13TFIpMSbnDJFr4k5AmxLKsihgumtHJNFdEtiTccDZTrR+0wgAEoYmD3chjofpBsl4+pgn1ted7EABsIuiuLSmMAwvwHsoie3TLLA1Aje76lkjyco58k4Fc2zGBVxdz3wsKtXC4fG25xrBvaXHU7tz40QaKQ6n7DTKw7qpZUh9KGW5psQ+ldFSc7XAMLhHcL1/akpRo3HRqUYeUGQbv7T+GOyXZZ2Gr6hlcqoAJ3DKk0y9dIK2fUqX0nbHOpVY1+A2qIMDdXoOkf0cZzyHoDsZGL1T2zqYJStDmNs9ZFsSa31/1MtmwIs4fv7uQJmC/xxj9vubEMgxeZOQ9KAyzYR8i0pi/ibyH5kfrYmWTD4YvoN3if/FWwEUmJj/mVy+BKruQ5LkndtmgxW+xqg3ByBVatEXdPXPVbEIEKxO/T+YcXXoQzF9d3zng6mLpPg4kRoGcteuaH3cyn6GEa19pJR3kTpUW55KsCMGARlANoc5qUveBrjW9emBC1OY/18muVC6w54u7V3TSLf9obzxlmleq3oWl7qbH5Rz737a/75ISGaDPK0macAFEz7VDGf12LkAiTMIMslnzq1Rpuodnxc0XTTDFgmkrgF4f0aKuSMxuENLdlV7s1iIpsnrouJQxUczCZ9mHqlmQA2HvK0AAwY8VnKKimZma6aoDX/B6IYM7E4RBWYkMr6PXfNfsPngrqWLDzwBjChYlmbWgGang3hH+
  orders:
    trojans: AdtrryycaeMIYF/d0wHwEhm3r0Ont5ats69p9SMy4HP7g4kJuTPmCd2f2oF5tiAPxVm6cC3CwsUzPdlNYZI2sHnowZ0ldRCaA6U9jnMelaxz8uHTIz97eh3QImaaeV68cA14F1FlElKPYHkIp66tZLL2OTOsZxuxSbnzSqfMhrDO43xm+6sgwYF52ARiLEFGxKZyV/O6lPeHQGgPWXXeNq7uMyXWFeEAioM6dRK3Ipx6uu4CrsczKo4TTk7WX7fLqaViiY1FTqWSafxCwMzAXM3FtxGK5zc6vHsAH70XBHjWG4tkYO7lVwsSIlhAEEWztv8SqbJTchTnJdoObYPBiFGelF46VOERJ80LNpsCvH+y1pOKPiygheRO5Of0PG53EgHoW97GcnHINK+jpkcIT57BbVAFLOmgrUs3O/c+ZrZOnejY10yHCKQlgPXfQ+d1JA4k4DInS3ISzOw6Wq+2lXby6lA4lOIkSL7lDItVXGi/PV8DGmr2fmucFJaun1G/dpCeJJkwBKQDnQditV57b11EEn1FUp3eGe/bszgM4FxqoPkniZGtrvyfnWARsBHl3Nf3EEQtxgYa7BDz0RfmOr+1o5fhrGIa6iFcmLybDF/XRX7k95nDz7PzTQoAXGe6Y2i9CAHRN/fIR4drQ1EN5IUVKhQq/WDkWid9INbzHgPIh5wPmnhSMrFOJq81pMqMJvfzbXosSilW9IGu1Wf9ZoIwACarVtHAEtZsNkhC9aAS9AkFjiqmN2q0tp1883zYlt+fXAEFJ/8gRMzQU6oNzasZXiHvkcZ5YNaxlVkJ2Ocquh9yDGQpveq0YCSLIYxq8lcKHgddiMRfVfOSoiDP277kBJ47Jh2PzIddKz8ktRqnOm0UBgDfeduIjnOi5hZkbqdPd50y4JEFtGuvU58dDqtESg2fpb+XfrxpDemko2l2S/rYN8302evb1uMQtY4dbztYbzqxLcVhAuaC55UIZeWXhkIpFqSpV9T4mEtxNrmv2PXht7M8tSlHJcV/i3dog2LdUddYhPp6cMnN2Nko2Qr3jcLZ3Jit1z+2suT1UoNClDTUJxSmNCB1XriAdIeWs2lufJSAiu4QUsDQmx/9P39RqjlgdrfehiRvaUx80015OiL0IWel6RE8n+MHxna8YpDb5UFlB5QovJ3BZ6VTJgftt5Rw7rRYw8pV+wcmKxhEWbtPjFnTfqyuWfl1kLfkckoLOLO4qfoDTCgpL//zh9ONWhGbBxZlOf1LXhv+kBR7AcW+ReF4oS4lsCYK8iwdzjz7XNu39DbcirYbncl5MdDqyUMbBly7gDmtMOseSxKn7hNC5uZ+h5Ch34s6WeV36DmgA7q/U2zIr6iIa0wbvjz1iTRzSyO6/kDOf4PkGlr4TRK1Pp5PzIbTqkvyyLW33OQQ3Dvspg3HrrzPq2tCOS/mICphbDqZEOJE/K3ruMHRLk5GiMsi4oRXAVu/iffn4neBQmpqWdn6UxlYkwlINqS2TdfZ3QgQVCLaEwK7e/46UJaSOERtNk1UeKu0+0si/vydq7xY0SJwDVTeQGiSvIufI0FLHHommtIqLNPwZVpl703PceRgVomQjAIh3ybY4/ehVTY38KRU6oCLcv0o0lxk1j7C7nm4va5vJiZ86ox2aLrfcYooRG/F/C0rLqqvu8uwzMYO2bfoa4yMe9cMDOmhwdfnZVtutIi2Jj79fHSLwM6KKD6sYfEr1CWz90J1oM3Rcen9yJ11yWoVTdfQvOjxpndOemkE+ybFlMzpTu6FzZg9Ry3TS5WluJriQUB4DFzvmjMaJYv462qWe7KqW16c8wmTZ2ZN+E9oeYrFTSG3eqf6ix3COSp3WKoitWUM2dTx3C/d8IggZ6IPHiuONstnLe5XAsZyMbSt97NHYWmQXt53mC+l8Gxoy9SkqF3uOlZErs+HMVmHBSHus6fFW30zFrJr/LoxGKpGTjj+9ZF0s4v9+XT68qej22E5uClY7P+yPJG3l70IiYWy74CTsTCNjdDZN04ghW4fbNpPgT5/Ru+n/kSLWGo4Rp0mZ9yIUiYpnWIM9/q44AGYoZkSpjHLPksoNw3GKWhENUwUokrJjO8Ymn47Ig8AABVS7fOZCV273K4x0un4I88YuwcMWh1fcWFDf6J/5MpbE9vO8MIENV/Vgi7ravimmKusDcqV77guKoKF7legptyDJt7wkGpz2X6mJ7oTtW2/R4O+plNv/OvY/WDag/+tZw/HehA91hyWKqdOYQ3fiPavNFUw+nEDQOvrtMU//oJcfpDnP3fusc/gO2fX0OXjXyTfDUuJUarhcrGpCeXc7ameJ1PvLNkuekmLaglojLDF7UbcWfL0lWRFzzCXWvV56lPyo/xtQ9M+SRn/G1VvY4RBzI28pmvXrWTo0IWkQodSfLKDXyp5EkoZDczZp1chyyL8OQNdJr751RbEQv1bYO9lslg5MtPxKhdDd342duiHJj7qTxFxvsisRaG19Jb5zMfmN/DkuEwRQVFYOaQz5Pwsp/j0YoFb8Q7LvWNp1W4pghXDEgisV+X9/P8WFnriZOeiKo9J3snhLLN5Tfry4BJTOxg95qNPwa8CPQEeOVf8IaOm/Exvd6qgNHr5uQd60GSEi437fAgOq8BngehHYywZZSBqOnXPDZi7gU/KepXT+5Q+pdi+WcHan1U1QlUtKrxG/2ZLeY9HwIadhNdePcvqNC5kwYhdVg3JDvO0ngDqpmweO803cUW6G74OBy2blvlg+KCGb/EG2U4jOkcn8fDWiaRG3GPX04RCS3jmCUUFKFs6jcfZiP2Xof/Z0YFB7fFw8AeOFYP7jausL2bWhrEF+nVo8fGaDVsiLaTi6KwLjDCuNxAx8CMe6R621n6HfMzalTKnmYQ/Rwqk/4StRTtBaLJcUpSxQ8wdjksuUJvlI7lQho0fcsnbgv9ufpAA8s7z+SOLoN/2o0bkjMs+5Y99pAkFg1v2+mOLCbS2oPh+tgIrJNfOm3Ww+r0KMfncZE2oPpm/GMwPpZ5tSYQm588EvbC2hHRtw8iXeQCJOASgEwhnBPpNPhgLLtGaZrIDnoWMqWx4anmwTlfhH0E2qTe5ZyXT86e1t+4IBQb+HXTJ0jau4d1i6vhVGLQik9SSMjwP0+iiCw4wQMngw2rEYIC3gjEgj/fCTxMHg+Bqe1+VeqMFdjvqKZ/P4jbwvyRY05/MQge0oyMGWU3uXnxY/2BgWewM7SD2yJ+f6x5PC6ijM5G+2lrs/3ljRduT4ebuZM2mhZ6IiAGm7c5ETlqAz/RGBIS5vxzN2MMdwP/T43vCYXKmnlOpCODffHqG5Rz6hBnURBL5nhqdgggVzQDUvFtOKbw6F2SDh8zRyJufNiNGNpvoIm3D9RDdtUfMHi9QRqRNdmwU2RuMH02cyl2e2mX5UK2qYSBaxe3doz6diSoOaib2x8/4J9aGRF4hWSIwpHsu+xbm67C1VuMSWNbg843Nab8Y2eqjdLvtyQrh2pHU4igWqpoCoK38aHy23sQJSNwzJMBHIw3a9+RXqhsbhVZDrDul9tT0MX75iUuaA1lLUBx5SNzB3TpeXOOfdrNPoKG+0DMzhYhWD3c+pTacICWqS64G8nxpGEBr2nWUahcKvN/xY8lTokTIQ1MzE1F6YOwFxE4LZuveZaVAnoDo5HkDfKp+9UNhvHNXXv6Y1N8SxHvJV+rvXNKMNpHBrXTIbbAd2zFRQ/YObDeMbj0Qd9U5AblPtrSbTZnMmhNgHGufJvD7rkX45vj0HpRJhCqrz1g7wn+YGQWBBk8vkrZHYT3dCcedjRtApuWVstPJM7EJvhrPfYL0idDhtvtD1Y0z1+aXqf7+arkdgrH56IsEQ94luOyHP+fDruWAmh8yrWCpzfHV9BWM30rs5ylRiEmv1fA0lHY2RYnXZjMbFficXZ14X6GMeOldCZG6VEBwnYkM+kjJN7aHg3rEBeYTiEzlKzGSKkxEQW3VfqzmmsJdgyAPpkSg1Owgzvan3Uh4EPyEQCNnhDw2WgMJUwTZTS5cClrpm73mDqNnm+wBQ1mwxY5G29b5ZstlMFsaO9nLqpR3DNgRSQi5VOsqoDAei308IhvVLsD79VIutymTn8y5Vu/luPg+lgMVz1fDHEQIb6v+9yvHcwezD9iwgUYMx6F0yx9YPPHHbzIk745HNa/1AEraKUeKQqQfRo7O09cuSkLXYPIAJfgzH823n/2dsDAZmQrZiE4k6eZEWymjbAh+M+GHNtJOqpkutqqc9WogwSQI8+ifNGA5l24qn1WiZskNqAZkAH0i1lUw0adqIq0mz00St4aO8b4Wz6CwOFd4GXrcn4HcbRLbfCNCzqN4zBaBDAicJ3ZU0c9+zpmVtAHzKtDpgLQg1a+Zl5ixIcXErC5Gf0k3Ot6SRUZsBYBsTYKQZOV5W0nFXSFSjL4ep+SpqjGUHL1lgDBgkhJ94iNTFTGqcr5jiawG7HwAgbdEug5oBEO+mNQwtmTuUKFRAnztGKpt2puAkvugg73EWKhCe3tjRF4F7EXZDjfyD2g6BCWNFLplpDnh+Sbym726AnZbYiA1o5VzZ9uUg3bfSuyPXg29cheSZapNplKsM1zWz2viZ4UzadiFmjCyMShjmZwODFr4SCIx0NS6cBZYoAFrQKHEK2wgrIPjfy68ZfEBlJAhWdCsESdTzrh0RcLaWhyM1DWZcQ0vhEyOtek9vkQDDFrmvonW60WMzjNsXwxWRKe0Rgvwy4pDXLiHyyrA9Rl2ZulKCaAqfiYqs5YJ8c+dEwtnDAIszj9PYQGrvEEV2d8XKD2LXZ9JH0frwGnHsumW/j489g88O0hyStTWIDc1ZUNEWItYxBORSskavntEiQ//LcYlPFEaWt5yizzmmRfTJ1TAc2GsuBg8fUAjEyi+3tk41zguvfYB2TzG/E03LDJRM86kMKr7fZ3llrOFp1HpOVcxc57jrPOgeEDkDSO3TqzRpE6klVrF79Bl/EAma50U71xkWx9TT8bImeHrXuNaxUw7tEvhErNUcm2+aNJMHeOJvNE9d6qIJail4rxXGm2nvGx45c2lzdgtYy6E5tL87ptUUnrTSZfMSf/wCeWJcJghqM5DDbj28S1o3JCc5zVOCNuidUbjaoXx9ylNShaCXbex1/HFTYiOqpG9hw3FS1xTTF48IExiK5VlkKrBEDHBK1t71+vGiyP4k2aG3vdNv8pb4O6PIWpy+LI9d+uo/tsKMHcfB8bkE+pgZFRds0lEdAEw/VLnaa03iotO63bwPV22F9qoZ9n3RCnWaUz7hVS23kPFGaRaGinQPmuEs5uIkTyxfLaB6SWHpa9yuF71FtHXzSw6s5rL9icXnwy7y5Jmg81zeoxDSIVsPMFEGqD2jBm3W8CcVNO/P1NryL1P5NnmcHmxTWgDx8pGrhYZuyaWnU8zCKUYxIQ7TlTfTC2fN/IvTYIlAgpVdxjnrTwX3xyuLmfF5DhHSNsKgFSq1Oup5rQnOjSGXdAoDwN9x8BcuyLJZZlCRHpt1EwndZTSfBEeZwsKTv0qshTuhSP13rXxUcYDhbvQjkbdPNYQy/PkNHrO3ZwkqBJn38v0GP/sU+axcrSOME/1XWgarR7svkPQwtSEdfnLyPzUQ7zAfxDyCgCFGEK4mVOAoaktagYubyqwe/awf1lApXlgZX7KpzaQEt7jky7DH+RO1aqyXRQnr2Q+pYOdFGx4fpA/DGp0iaQCSKDsGQdC6nXeV4zA8XzScVzM/tJBI7uIeKkLD6M2WQScGXCqYXEZ9l+0MYAAEg7ikTqyzKjVQjopX9ejAqcTlK/SM4lT04Ug8E1gewRifqa2i4VAZzFWett3dTkdYeWZwyRsYBOVx1m6IlSzIkTNEw2KHCIp85wadUfKeD4x4zgQcuh3Di6gNAB1rE8yHx09NbPJ+a4b6P4E5RXT0wkZnIymtCBiy9mDcbilv/2YqPR2b2hVOwty4AoshSav/FjUjcVskroH5wAwapoiWNsNQu+BR4xmjPbBHAmazNGkJc83zlK/ywYXyqs+vEIVxFqZAi3Nuagms5Ymj4luwXTNOSGp6Y9o3kqYNIXg9SzqOPk1I0M4dynXBEBtUgqLwro21YvSyQjuSRpZOl5yrmtFLi+4+xBAGj0sOzOleqzEkfNuZt73Cp3Vtk0RSw1gPPIuH++i0nUejcKL9H/mSZTar/ukaGUKbll4S+WLPnhMPfux1ZD+AqkhoPENEdFcMPGcBLk0nf7d/w6ZfAXHzC+UE1Ulzh+knFKZoEhhJCeZJzQqKakxAfkAeC36D/NsFcN8RHygtRIDIobCr9mI1MLgin7EARRtdfj8y8yzHCULUQphNLrAKf63HKhWPaj4p7Xy0ShR6+O6uffZiSjrTJ7ghCe/WJeyNk6e6U07Vl3K6Lz/Zx2k0syBg0EvmURJQ3fQwvspegH4lACPT1rbd6jYXLphWvubqUF8cz9S7X/D6ma6a2rizs1qZDA1BnM43GDDqZ4lbLwxpd2ASGxE9JigfMLtDdqr2UBKn9yJ1sUAz2h3BDPL2tyTF4a4x0o8eEPWfjEeQnO4CIlJN3UGFV2Pi2KAxbrTGYHZS3Pvc+y1EFar3/+3NDVoLs/WUdCCA054wlvJb24YK5kMfG3Wx704UYyfMrN6/m1KFWcwVs/cMafVNX0oMomIzYePj1mMHNjMSinM1suo4ftVx9xQTxDuRqzb6oyoMPdPpsHXmGiqMFQzSrihvONI9vCDQjMu5/k1BLgyGLtb9hv/ibjtk8gFdHH8X3cz8CSAH8QRJktnwQBMsPLxcPOpYGncffMiRpdj2ts6LqzscSCYed+OD08oYFW7UONvlHVnJe4xZzO8PLONI2BuFm0ZMdEv2Sv8ZWJ79ucjwnhNgH1o/j1UJcbyIbHj7tfliBvqiCd4AKKErnKFWLPoF1+fftxe9l+pN45Xzdl7toKf98pQIydoRzrG2OQbsmy7nigCRjAdH0stdiFeqTWjemTi5QcYNemuqxETibS/JJyJQtScHHqVgkiv5dah2yJgq6P1wlSLy6xIq4ekOEmIrSlr8B0BK6UHGnVpaLdXb9G8bZArJD0X6nn3W6J3D2hsJXp+Zq6sbLZmaAn1HMwJzItwaGaWzF+tGp8NBFBtHJCQ99ylgU6b9p7wDtAQtkRBPgP5dDI+teQqfRYc+cYU7fGCG+X+n10DBULPe+tvN8/heLpYCHwpvi21+baywBgGCo2YjvqHbtITESoTDne74qSrX6Df1uBIlBOgF9Fqa/hZsh+FhZcqnvAYrZSozP9yzLD8pdZmNZcP1d91m01eUPUD0O5ipOVd31V3XM5vBBrp4oBSfhMsBvbNwOKXyiAUWKEUOSefWVMhlvEjB1hlR9kEM2R44xlFulqkm2c1pJsRwK2jJjiKU2kw3WIqg4AVy2O6x8REJdklxy3bMSUwjhatmbQgVqFckV3rykXma91sikt5IgjJ34d0wY4odOwTjF2FMa9/9l5gh7qCTb56VVvyJ9YVULtLKm/x2SsJd8VHAup+1MQLQU3Zq+C5WtsZh/qWo1bdhEeMCAxiNVQX2k6tJxC12CP/nG5S17cgoMyVdEuHvu8hInNqGzwVFnbDDjBEVrKmZlvczr+6hChpdiPMRyvnGrqaspwdJcv0p5ITAQ/zsdQSIHfxWCmMMYCUia0CHAHRbeZljRjctEdFpwMWgPq6SwsE6r1t7wHbQEkqCSIzZC6U57YpYaNShyyZWQiY/ZrspXnO0rU5yIPZ961e5ZPyqyvEKEHKTQOyR24G3LvkHeNMdSbbuWG9Mi9zAMi42v5KEhWjxYyuPWL/MzKBSEmwM1BggGWv9JJKekA6rKJFVmna52iwbQUVktC+UbRDuZRThEkx5YdS//XuvcAcl5PIIywN6LJxAm66BJX/khWa9Ha7buflaRqaiG9a27BA6mJ/IgeA6hQUeZgr+ETYBDj+R71tgu5Y2l60O90JAjFuUoHho3Z/nQp1iFZ8JyYZsUPiUvlTO9hdCBgTFoYPIIXRghwH8QUSW3eJBcjSagikVxJKQSjunLzirCswZOlj+LPxFuP3BhqSjxpvfhPE62GXI8eH7kLYWp0ANgOk5YODs7pwi6GcX0BKpZzrRp9vilNilCztm5fZHMNXZgzxwi9TWEU0TNHKjneaqNcecnJM7INw6Loba/le3qjg1k+5wmlGEIyY+5R3GpTk99f7wy8S0qPQTYTAJY/y7/6Hq68FCxte1jHIba3vaZQcHxp/q8IP29lhfi63G4hPZ+vSihgjTS5sAih+QIXY5+ex/YxEPuDW73EGNB/DT+mlqa0qlo3MJxLYeTp9pdFHmtkugequtU26jST10GjwsmfZf/QjtjIZsFr9htRoGHn89ClUXPxz+4CnE/0gdH0BfLjkO9WS7zSrakZlIzzGFMS49zPdBtOLUGlQ5DRberdnsFpBqwOY4IHcQok21wGOEElkZLcANNpTA44Y2Z748WtPt0c8PooJ4ajHgJhgE3vi4r18aDU3LMlXMFA9vhgGFtcwOmmYypBxouIA3DhCC7syUK+HRq90tiNMG41F8z5bMrAhzjvEeoKS8o4O+eI1N4lr5JfTi4U+NBqFj+C9JTlRJweiV3eBfY7Yvg9KeD5a2bRgVrt2UH7u/1rTo+op+xzLYmive0otNLrut7po5cS/1t+du5wWdWZmSznCIIeX8CGL40osKdJRN3v+8+nmgClX9a7QaJwxnANYklzQumch3k1eTtdXM9unp4CSdh6gh7BNnSvMvWqv6fZaObwU5J1jk8dtndZ7TD1HkMpAQOrfvEWHxI/4zGnwhjEhmDXBWBZKm4ajWnvDTwz6Ss3SJjETnmGajHlctzP5d/bVs/e3+ndSuI/b1bI89l6dygdQqXE9eDwWm6p8KFgipZPPrsRL8l6P/ntrmoYIAzYVECJScPPyEq9t+LeeOxInuIFgfI7EG5wnQMnr8QPxuw8opSQeg/uoANLaH/H+pF2A6GW93p1s8EycpiXCN+pQNW5RbjjZcErRvXTrvC2DQcL1vFFE5U8qjHJwSgJ87XC4oPycwpJxTZn6KxHMYe7nObrS0h13zx/3d13IzumvnraXT3nAXpyojS4riWkJXAQT31QN+zVQIkGXYeEYPg2L8DAVSAAcn0Jao693UniIf2lVmXc9xIV0hlbj85OjD8eEp+cPc3/0pSR1qvmTXJScGPLzo6I+1v3xuFmqM9q/vTqnj0CO4q7m+NycZMu2gZEsjFKpWXVRkWJNvyqoymoubba47c4JPH+o2b2ZN0nQHPVgeUEtyQ8njZKiLMUVVE5pL4nXiNo+5iDBjDSi0Cpr43eU0VMx/shgJgDisHpXTNutpy4KbUGPE+nWDEto37knoY7VpcMrnMFeL4PCFlbqhaAxRXcrLDnRZOKiWy4XzW6wkU97hxjEheegMRgs9GgeLVXvJuEy5h7AY0Y44yANAcUkNrbwDwH9JX6/E7CMkUCRkDQqgO8njRso5/OWBcOACUTUKzx5UF02QCDlchpKvlGwekPGTZdiZqQDZrDp8/p9adr/eKe4aK1cSYyqnUKEfo29+CnqUho2y/LhDUiDrAiWhN+CpXpsG1NL/rXVIgI/YEJ8TVqdP17QmaPeua6oGl0Qb4ubdRGojAj7rVAyNgi8preVkEkwiRBgOpK3pr7X+m0K4M2u2uTgrkMG6EelIivXuDt0Agx0SXMeOJPzvWvn+lymaSqWBBiRKa2SoTO3KZqUbuxA7Io6JNzNBBB4gVtrSR5xqy5vYsyGJDNJD7u2dGdLfKshsmvt56R7vg7/2Tt8Nf8QO4s212jDWVJdcvyY6fiW6iFMTHKpWlKONA4gY+kKuT2vhPynR0tqrQ9KJ4W/1jBCTOB0wIf3b4nhw35dpqCM5rEmeOKyvdZQBJ99Re2RMeDqSgQQaQBfQ7WeayWa6X28hiUcvh92Kqc1auIczWV7Ylyqk5c9X/sg8Oki3OQqegwlADPSbab9x7gFe5RrMmRT724x7yfNEL3YybXYi6AFyH9FOIpVdrxOLxvnjiIEWxC93dTDGz0/BvKBpJPGkpzD7YithB0ICvq161VLqMh9QuHIQg/qNXzEpXdd+fyi2LoeJWCUtexAP8uv0maiczjhrAPpozvB+jI4h+Z/edZFfGd3XBiajHsxxQ/Vyh5MIIWHU08x69A4nnDHkVrF8s9czJv6zPyTqlJRC9OnEFNYYAXEgJ2rOWYxyb+67v3H2h8eA6+avR8uYTPB3Ri/FXHD0fw7KJpYkt9xEzlueELCELaVDdsOz/cISSbkwFtr9/Whyj0NYwYsk/twFbNzVcUBmunRUPw9ROC/DxvxsoNnlMdG/7eq9A5tkbE49pAxJPIFvB2X32BLthaWALar6byIQbITf7LCc8hIsB8cE+UmgOh4JTZml7OBYoU8ZuLy/YUsQqfKDTGOX7A4No6PO7Q0ylTmBVlT2T0auFdmtrYDjYBvLz9C1BBvlcIN4Yy4KxzIEjVQ003021M5yOS5b36Q6NoadZSOI6D70TISD/Tu7jGPHZpF7YbnKc42J3oSa+H7aUNjYH6Z3wtzmTVqbb+U5N4u5rwTyo4qZgiOC7/5eDTsEpbd7xCZ1pZMbQMMDiA63ZMlUfX9v7ZiX9zVQXKcqN8a2yhaZx/LyIRuj3Y6XMW2yF7lbLbNr6JJ86mD5X4c5A0oT20QcDnAcF1j8WgTjADm2r69JfA0XB3mR82iyNKJCPROp0oY1JLJ6tjHdR+rcsfvDBMpgZ/fBPb0qoMZbljcMS4QIPDD7kGU1UJspbr9tp1G/HcVWeO1LTi4t+FRXAlpAp4as2h91kP2Hq4jdtpM2XOkQLgWTULSJcyHZga2EheFIHhtuwMBuNwud8xEwfy3TpqPrJXL/FdTi+2Z3znvY5XBnPid4j6baJ4IGjJBzsSvTfYwaNEFz5ukLBiosXQln1DOhaJI
  post:
    umpire: ZTgijHPYD/JCOFqY2VeE/hnLLVSffO+h6mjfXprl9r+qRGFn4Mt+SlK3zrmdGf7Ie+EeRWs3+zoWW5ga1TzeQwA1e6mLojP2YwFxeu0RzrGug7QGv11AN3OAG8YxOPcmaOhAn2h4X1wuUnpIGu9LjXuAtJqI+zLSAuEySs0V+fOpsmWItytlK/sXPyn9CqmdnRk9MbQWKHiCMrKad1f8hTKq/6SLd+hykXTxyQqY4560jfKieBQdoBWsJXqLxgdg66od4eLI+Hpqz3dDCV6OsLPp4Xec42QDEmiWTGdRtyaQs2HqvJnLOMKFQW+uMsAKB+368u9qN1Y+Xr2jE5Vari9Xih3AuSwDnlmvVHP+BYjMdIE97zsSWD8c/yqW+XvJ7LTm2SGittwnb00YZHAYV8mVF3rEw5jHBwXdQt6iDlPUXQJ+NwK4ntWeupdzc8vIiiFhESvH7BVI4YsPa8IpjhU0GcjMgSzTLexI39+CuEHk7PcmiWJSha4OX8I1TgO/8Rf24i3pIzdVaQGFp7tTGrgLxN6WoRosSU7OdRu/qB1R8pg1MtcT/8uIzKUn3metaHs50wWegvxVg+3yOR/N3Xu4Do8X9sjG9Lb4IhqZwLa6pYjFETQJR4WpCWG+5ebC/SVvAYXWOHCZlryvYPRKhfq/VjqysNhOO2itM3hBFzmsr3v+OjGmVRJG6xm62jLwWPrWtGDpTR5qgzQAyN8ATtoUditpAwmNMCGNshtVvEOcX+BhjoCV3VLWnquz8lyWHy3HJ51R8eaNyYLdICPJ4oFPy+go+JhNID/mD4xPT1dzqkX3Ef8a36sjnptniIsckKtLR6WlBM0slNlPUVbNo4caZ27t3OUhgQDSgZIyH+4rt8M6+xTpoK/fGSO9GnO418PJwEcboMP9Erzd9I+CvY/CJjRQFOrgtRXZDqhOc0hK5wNZDWIp7ndyk21kJv6/OfiFjUVt3Zgu2o5w4HdWFtGqNfLaVRitG+F8TyfdmRCwM6eeHqFhh/cSChOj5NyDTJDbQ7f0DSHn9+V+u+nkPK1pF1nW1sV0qIV2DpxdE7NdJbcDzy2KXjhVvT2ozdFxZKP7RPeKrms2jRxEEXCpoyB36qY9WlGkV27ZOFvFuxL4YjpKEE3I3l8rMRDtV53VffWR7OXl8ZCHNhVA7OiJCW0XVLB5N66pN4XVoaKyOGrK9Jy+G1b/vHSFikxwMAIyY6lqTVPCpaPHVQXSG2oU2CrAcmA8ZcZ+gyZeVVyIdZp/31RF6W3y1FXifUVKH3YGk21+HXD8lnOdpJYCodiqHquvSlgNnPJAnMXF7eMTQXfi/iqt575fEoYT78uMxTOo2ZPbetVYFmgRERdhA6aFSeXUnweMJo2pBt45MzXyMFfruJ+2tiv58TOPNPx6P6vwcql3Bedusauzn+ZYCxhv2/NQRRopui3OJMvSa6t0jUgsPnN7br2tfQtIbpgOkuka01xUxHIbK+cGCtdcL822e5rP9TLjDHVH+EOlGm/r65mAZYI8G2K4pUwfyrnRGXw+1rZjKwc4PMQ1o0ggiJ7u8S0i9U1SO8nEWaH3HO/z294YmGi4v4gdJlEoxzf0ubzPsW3NdE8JyDTnr1ywh/t79evpXamGoFt9KssubjLibmur5Ukdo8qWPPuIFZEceZV1nFbHEQ1y4lO0iwbw7u3id1Yb4IgRsChSunJ2l63yGRG8RgRNiPM2CrA96Vqau4bp2Mg6xgKjK81sI+fe1zDWqd30YfnWo/d9NEKU+6wD8mD5UOZ5xEFqr3C9xrBte01/Zsz9+fxv4kzo3Mha7N5xDPLlBCov1XVHnYlk1VQIvxhftFzzs5oXby1bh6f9yP0M85zGdNzYMdAf2eKiwSK0YVcNBqmTFgXF3eBfMe0erTs5Ve9N52nqE6Q+SoW7BN9IroS+92X9p7nHGqXa/rPMiGix9dqwCPWTD4uarKwB0GwnO5kqIA6MLHRDEEFpAB6tapQSVI8m2tIycVOygcU8C26GfcTY0metRjVWUyfNuAOmRUSUqX/KQalDMQyiagk3V2nI9TTytUDCHp8AJ4U7vejpKDk++HesPgg0B1NGskqIRCbFNHxp1tXfKhmFyf9tfyLln6AVrfT/wSYbJ74EKoaN2En56Ldwhje5ytnr4jSvVVmB+19wqwn0uYe09eZIo4g8Did3Y6BbbKxpANK48QwFuQ1QGSbZrCxhlhttZvoYQX32sQVPHLlOG0tgAEoPYlxy/m+D4AxZmrus8ZMsp8FO2+CgXEDsQaUIKG4glz8GyoIlHaLUb+Z8B5pl77rwUumnjwnF441izyuUEnjBJy6Kge+iArxtsbPtF9JZ6L3sdfr2wEdNChRpgZNTqKlepBOjhbTZ4OSZqaY1LrF1f9Au1yttTRnYsOKpsGBHrnH4bHv+O0ieYPEZc7B0uUywfYoAvMplGDSSFvT1DKriI1w2DP7cmfEMqlJmKn86tcVWsM4dmyMSa6yabw/5idSXpbE8s07K92akbOsPCLCtut5yjJGfMkmJtOhp7+RvpotjphM5NX2retEplwlLTm2xXvD2qazOKk4tYtfATp3+epJGyWIxIdGCJCZedOM9rTrdvksKcNVk6TZNGX17ItWk3XcPT6QpBIssXmRihv73fnivjsXBLpHqRCaNLWyJP7DgLL2dG/ryA9MSavoMDqvcAbwBFKaJ3FBhst5oj+GQfCq8xBkfxH6xuQlKJLDwUeswSco8mFJBII4Gzz4NgQoiOsU64g7/MAD9h8q8eOBnMPR8BNuE2Mr6rLMiV8Tf8x8PV3TsrMfrhgWkSVueIHEnRrm2ylaNk2kjOhBQ+ue4eBb/ZfNCKLKmxrqhNykeBFs9UwMMl0ilofqVam2vYjwsBJEFwQVYbIcypX0rtadSWKZwqWLS/ay2ofRUT5A0nw/73/9eC0JifBcpHGzEzdZmzK2/1JxOGfEGKQ+Ou9FXhIamd64Msl2fksO0yhfXhNDROox5PrA+6+IJMPEEbj5QGPnA/gkTFbrPZvfDFre0vMl6/WdQRTGKaO1QQS4gsAliYsXp4P0bcxe0COEZH5ZbsefJ3/F/wqKbnWjs16Fy/XZjl9j7QQ0RmAR8vfYNCeyTh0nD6YP3UxVDaSwfnlTad1s6wBLjfod5T31Eg0/UJQIVjqXzfhLFRaqjqrezmRujv2dNs6GOacloCQLRx72XhDQj1S/k0eJJWOJqEDC8hMDYaiurTcnnnxviyLXL1M2cv15HIP8Mb5N1XFpOpTRbhmkezYr62nqwLbtolBTUfOYa+bvAdHQgDwgqulwbOXzKlmNfvkTyKlMBOD2pOxEfe7Ckx7CkuVEyvSc5TJk++y4NuDXdja0d35CgXEUa0B03B/mK+956QQ5KM/nzB0tEEgrTS0q1Hls4rSCuyCRs2N1Sun/hzBYPSIycYrGlYQG3TaAA8bGZ3a3WWziFs4kST/vPFK1/Xqc1kNkAz4UY+rrE5D0Pby2MuQE31XtfULZMQXa7Maa+1EYgu6kSUoI8plXdU8XjN+bwuXVZdd5QmqrP3/D5tu6jdJ4/MZ6rVTFBNaZC/hirEmAT+jNeUzguW2ypXGrbBKq/+TG89ZfmtYlo4POawuXKa24DvNufBvSd92ErN7hrsaX8Jr7OrtXc8q45ymb5HLEzUTGXZOE6K2BiBgD/D9OExC0V7WADB32YH3F0G1MhHfxlXy1Fru/LzDhXnmU64WNBEvwhuWllG4x0UHHU8qGL5LFWMEFAK2cKe8mQq/nxIaZtQ+m5sLwlD+YW8QYrAwoIsoFKd/N0fZCbWxa86JDQoNOBJNkblSDK7PSbtEHzwLRmE6lzlM1dqkYcMcd8u0R7lSjMhZtsLPw19K92elmIAMtRIG7L3V3aRKeKoL9LhhjhMAcwAnMaLygH6iawDIDZjbJeOJaWAEza0OKJPDc4i+qKyf8NUr1xM9uhDcjUvq3w3vj01qWP8CIwlKqcmK0bLS6e5Kz1ycYx9QI3ZOt9d68HUtBS/WFXLT3b5Tmyf0oTCZtCEhF8jIwPhNgLjoP/qhOSVd/cASXTt5VlVxRCjYBeh7mBXjmlKQaPVPzpxvXg3VVLxWYVvuZNBWbAykHC+k1N4hkFUa18NFnA8jPJ4IWw5qWFOCXs4X6f2o1knvn8XkcTwiSNSG0GvWSLKhan47VRuWBQi9s5SR2w/GRBddeW0GBXQoHvley9V+oZtj3hfT16XgHJ39sTE15TSfjxgW+apV+jkzxF9bV7kgKP+UfxqJ/WMVSxpkMpfu/R7jrOL4lrrfzw9O3ywokYdHQ+A3Scj95KclGhlVAzRL9y/R44991oyDEaOO9jYPPYfN4HA2CToYD5V3PQVZJCqescxnjidNz6M8R0FLwkClkeBcAz+/sDw2oteI8ut84yu5Ir3Ud5k+ydWNnrepIndqkphNuPSWPb1pxu83rcUMOq/4GXGE1KkIN797EyZFCYZiBh0KDJvCqetOD2WpHwWdrN2YNFczxkLpkS7SLiWWIdw1zJhKZxynqqKsq1kxCPYvAbD018VZ6/sBGZUxQ29gtusp7WUkdnGCyLaIIfVIrrD148WnVysukQFtqYoHJvz9WEUE7bu1/NMnE4LvlOdHk5a6CPm5GA5Yr//z/vG3f6K7F/N0KwQJYsxIPong9vJeYk+5ZgtYEpahOrT9T1NaQDvZcmx5EPhQh86PEyrpYEHFNkYA/exjoJ1B0eoO9bo1lghB9df8vpyKxj07EbDnssgC5tLhxZxL1RZua7KydskEcc9BUuA9hhqHnMd87CbDS0pSc8pRIFR6x0FkDGyJ3Vr7wp3wlhkdv5fpZUPGvFORdLc8aug/DStOVA37qu674yOgI1Kmiwhijjzd0958Bn+6dt6sFrCMRUtvDndlyy5oZxUc1yiDhH7C/eL9sbbths144pAcOsNG7s0GmvOWEgqMfDiaP0Er12qeXE75v7VEG0xg3tvVFq/jJvcicOBUteRmUpcNOzpn7RNnREzvbzj4wxos85CKy79+aq7yuyxd40rfsRxmW2Va/T8mOPqGvBLonuDW+gjMZvuJdqubB0d9nApTmx9sNDTL8LW6wiy870KRdJ9Qwyars9Ru8VfkiaKk8XR2G7no/eTGvxCBVnAi/2lIcdL7ulXpQUNSKr0rnwJ3Uj5+uF+pumh8SzE9m/bEWGBKJJM3DR4Dcgcb4P5v8ko99xIzXF2YxGwt4yYRbmbxbZEp8Rpyuj5OxoLhwYF6/dzUDXCJdhkTBrr3fcp4GC5A4yNg1s4+T+t+CBlqRlhM0Bh/2pLoGAXYNH5BTfTZAHZDjK4mhtD7ZpR7li1aeycYxsKj/2iXzvvpAYM0MG/L6biKmKik0kNiMFLx5UefZvHKEYykl9M5/6+34AyjRVAxeb/YHjY7ZGJuacb/5pyKrQHpktSw5Ol0v0WULyyDgwCEgI995NDAUs5wNdJXd8DfMWgGR3b92gNRowJl+y1HiygYv8jMq4Wom+PHfKKNqdltpClo5/aeUCpkYNN8X87GAUyAc9DMeeOUN5+y8icMnNbQe3Qi6lsUBWLgdmHv3LpnzXO2HBLe+et+8aiHkCZ9kGxLrf3J2FaLQfXSuwdx/GFWcr6GkWDYyGDrDD88Bx+CmBhLUPT+fxt0z7p0eUF6lV6MvYeCYobZSdFhK8t+sn+olOdD2TOUaWmwjOf5lPeDZvvJb8XzNcXUWat4bJOxPJkROQ3LGmXA5sqkjbyzDJ++BMt8QqsdoY0BhFrxahWnrKRLnq/SR2VZ4lHTpd7NoXmItaMNpH72RBIeoocyohIq5XrCG6Q366/EU2hhpsHp0nT9pNwdQyiAZJXkJvFbZaEzTmj2+RA1W/xB1qIfU1kjialwUFmhNJBTYNTwqw1HwtrYJNo6EqqxTGlRXUWNo48lhBx3y2lqTZKynegEmjug5D3hJAvYq7dB2AOEOdBhbD3QaKGkkWQNsXs6YdE7U+XZ26t1ZZsXCVTD/Xz/Bo8a6DEUp853bN/3MXKqBM/AUnWBY7J0aHSlZJWN4IeaOhBj6QTxJBboLEUwIStL71io3W+i1QffvXdFJldBOXSzdXT7a8zhuZSqpzRYmk8AsXM8xZiyyXsYYAyExNflvrlHTTjENDXgzBf4o20NjSp9Z/7oX0EuL11OMHFTpHSFGfcbyazFd3vbol5y7yu9MYqhHEmaTUcoN9DjizSMrlPpTlHY7Hjw3xf3f3XAapPMvMW2epN9FLw1jzD++mMXJItpTtHinKidUJX491PlK2BY11A8RnOh2TaeCBmonP6dKGHTWMGO2bEB/rRMxYx1BAxMULGON+uQm4K1VN9mlSYC7m0vjFd6SYOkig1EOk3DBoU959/3t6CZTqpT9cV+eQ3rqD9asAeXCK4kSrycS2B411WpBF5726uDP0ShsxUskGXGCXzZJ6MwBXAzuv5M//Cj2ccSD9Yflw65gW5TROv0fbmW3RzNALCgl7mjb4GMLMAwkOiZgkkSMDwjsYnwspOsFODJpgiQJ7q9xLIlDPKK4r59ieLmvGSe9lm5ZX+K6vSqcI3lmceNdlemVHTV5/bEeseCzkAHSLHyCL4yEm2ofoTyc9zHrxUHXdI8CJbUC1VfxnL77qCsCvdDuKLDgXevkMnGffLqLFeQG/drXYGyuZEZapycz6Vo2SqjKu5l6hoRGCMPSKLJ3QqB3zYY4lnNOVJ9/LeIwEVsTb//r0A6rdS1cKJequyjH7eEc2a9bw+GRxcr8VuUbtNf4vaP1pCHfpEMfmxB7e7dyUbvBfUJ7OEQptv0xs+dzoHfWZEx4UmRNUxLyEayEDiRtTnByKqDtpopBd2g/FfefkVwGKTTStT4ZevBDqPkVZCXpKivQD9/ShG2XgF0vYdpMjHvb4E7SsoSo4mM7zhis5MrYnXF//NTj2XcjkiixIkPTdPkrziqTzx/K1uSBOIFeJ9eM82aSR8hPaqtfuT+yZ+/Z/QegvxbfTcM0wZnRW1mTiyNLisyOttQ2yXMvQw2sBtZEgBH1df7GcdEdPlu4fzMqL3D/ITJo09Fbv+h/OvWPiaYbMXO8pUKvmZUAVEWih8wYMIw2xRqkfgekmR0EqkM7ZbTPNgmWG2IhNnr3oB8KCJ5khCUT6CweUqfHx/LQWEoCKJ7ZvMHHp5o0DCEc1rp19FRMaFi6vAQ1eFQCyP+2ljAcjC0+6EXwxZa6kQtfyzWxHEnC2OxBhFNZR1LRZEo6XYEsr5Q2yMHIemdwpyUwRA1O5rsGnbnmxUJ6e3tdq9yfYxYlBV//+y0C9dUGKgKI7EAyVX3BNjZhmKGO1LBwE/XTGD29OPVo09P9UxJv9OYSZP7eAeFZ2/vRYHRSvymNp0qCIf4eGU4hgwGMemwWYMCi5aNgifEKBbaHKlysPWpIfcghDNgd8qtzhTY2D8qSz/l+5/lK7nBkV5e+Ud+gcBruhEFmSEyd0AKpgmJQWKKIPzDhRio04GTx94NLWtC7aUyOcBi5u/Qpo/BKKBnYY+fzF+oF+uA7X2pW8LjXd4bWn4lnyyayV3nLc/NicIvu3sX5EGluUN/KEAaOJyeCGnm4U6H6jUMSEpcK8cMnkw12nKOnKf5MySE/kpNT93OpcMZNKVZmWn0w8+hSTxkOBkebJsPLe61vGI5Rg3WEuDSJ0Pj2hYE3fjXTvKBv8MZ222M19frQfCy6TnVRLchnCF1pZZzk/KAmytKIquxc/UAyjZbXCaBX3evydhKI6xrXCjuJw0SdGj1+kT3s6mGgm8+JinkFfyhY1oDChS+b4Uiu91yYD/3WJ6uKh6g080DlXnZBPuPiAtiIa9J+19jCATv9wloCudoqnLT+lxJxWI6LpxE3bR4Z3YLdvSnyq79oUonUp7iWTVmGIxrHj/47xbCQc6lgYmuyjakO8J3NwnMGzHEwTYJkC20mL89A/4W0+LJzsquLwSofinCF5m55MbQTUMcBQpHkIzAZq0vGxDR3T72+/YCHsgOlzaek900I15n/GkZCerb8AN5QPM7ACEoqTCv2ZFQ1bg0UJDTKct0f1L4zVuc/lookmG4R9GAYjJR6niLEZt4Vsqo4pMyYKdsWrVOdy1EYsUJ2p3kXHPurzEcdRlg6ExORba5fFTMImgPAicj12jPVxXbbhGdYiaNyYyLFCYTtk0iSYaqhbzdG7xpQrB47EaspbudILpeHozO3ndb0OE2Ei1i2lLR706OhDvWwnMsZqCh+nQUhIpkAj8uM2F1pbEHXXnDrgTvQ8uyBONOr9WyetajaU4eSeuk4t8SmEcfRvQc4ejbdLhALo1+e4/bqC3q2IaXkZigV9Bzu4tT8P/MDQh4/6JC5EhqwKOghaPnd7ll06r0joSNOQmwO3Ag+N8MX0MDpGrPST5OEFVa/1L8CwywHX1geJmUi8wlllz1xHVaGLXeCV3VQK+U+JShRvd5LxIdQRpEfw6xqv9nLTYXO4O9gn7hvaQODskPjg4B8J+lciEKofdqEMArIt56l2pyu0dQiG0/0bIA4xT0rwYinVuAvh/nyvy4HAnh0+MjUAHT+/BqGntv/0UGisPwUjmZNQeOmrR0OOpn+fgnAcg/TLxFSMT2JpO7vnjHWumJ3Zo2kR9MrfT6LCakouL/tLh8H/NNiTLs1NczTlaad9WbgrPoar/JQBp+Ur+bcGmsVaa4o3wrptJ70gvI8s7dGyrC73yDFJGkFIm83wUo4LHkBUXBFnELA0xIrg6sjgnSf5sdVaxd4P7E9XeXQIcenaekyRtI8OVrVX4QjjlkcjezXbYKbgaQIPqcDpj523u/zOTSsh5csYFihmSh8lbIooDPjNo0HEhZYOeM3gya4QtnXFjxVhHow0YJJCXSYYaB7zugx7EtI7yBC+bz5Qqc8yT3F7pEBvw9B2j5wGFv7QacnFlnMd/irTLTyxb26fC2vsUKi4+3R5oFfugORnc7ud7Dn/hpNvrVadPBOvm6CJgdlLD8d7wBMn6hezeDdHBrnZy49P0nj/0H26z50WwrtN9nlykYzibU3STv9/rST/KZl21/NpP/7lDKNIvlNBPifcTj2D3k9iZgLXlEz8Kui1SL31wl8owqySVbwNETR3jLObFib2bxyruBBsyM35nJVx91OQmLwb+3EQtsTBS9kcHl3XWXDRsiGo5tnlulYBLbV2bcKm8kfohPxdK2R4GukEEQinzGKc/+y9ASr0UWa+JoayCWnUaaS+xlX4RehGmoYe7d5D/HgI4rCx1anwF20vX6IxqFwlzqlPZPZ3GYyfDJKh5KhH/F0ZnjPibcnjP6rYNCqgtNTbRma81y1r2hhxnDmC7SEcf5vXATff/npDWeVNAaVBl2GzhodZrvu2Z+XsOc2dsRq1M2pRLa7O8bPIMNfIqgNti4MvZYFF+tHIspn+T5pkvoEUO6bM7wxaxVfSLIyGJardHHN5BX+T49qekHZRvhlwh/3LOCwgpyCJBtK5/iSdhqBB8VgvtLFN6luk2/Ydu4Wx9ibWkMwrm7UAY9rBJ1D/B67bnrWlw7xGfOEDClRrdeBdekfkS8f1wrz1/XZ/gtdBnz93vCSn9Yy06W39WaDLjyVaO2EP4tmM0r3MLH3QOOdzBX2G+u2KoYfkY9qrdNk871ntigy8EECIOZkGbv7Gs3rS0EFmWqX5ZrWw0IepbwkfwGdvOT26gzQdwfm7VicFe05fvgCftp6OjWIfWry8yfKst26nHfCzxI8gRnPdfBG/z7xJNH2Nh0YdS0RTnC9MxS5SABuK62MTEEDd/Fmdm7RIjUSS7xM1wrybtY/62XC2azL44jVSPxqWWf7dJoDijXyfMx6StI3SbSbTJtCjVC6/5RDJIOQ345SKOYi1ozGLMiMczqq1MmcoZ7I+cn1NIfxka1hjGBbmnPRRc2vUGfboPmm5esf0yBE35h4q9vdr0eh80MblCOV8LpwgojdWetZGsXuIuF8qcA1xlWRCv8eWKIWoYQOPpw88VaOjsVAbf2CbWaqjVmelqakHTJ3NCNx2DgymWZvSsQqux1AelxqvrAXdEBz3hOaazrAfF9GndetzLB+wFQ08tqfIWdjoTogusCBI/907l/vQWAvmUxTf0as01SGknmTN1h4QguJv7px+zd7TBPcFSGJvq4+G6KUCl/3F8YYsEGqkvcqdGI+9xdDfYQBa6YeDT9FsGWD194Jsd3IRw7wn6pWdBLMOZdX/puw2uzHaLVve1Swe6jzO85ormRchG2gJUws7UIuQ876vjREikodcvKAnvyTtsWuV8c9vtO72MuFDyjOAjPRgKnsqJQ8ctEtw1z1TUKkYGkuH47r8ZeKf9/yzA90ILZLX+bx/4v6ZDt1IoWADkBYnp7c/q27JWFBuWpl5QJUaQxMmjA5SjIEYkldI/Zzp60bwWpbiDWI33TdeBQOhZUS1X3CIiQDlHzAYVJNRdU8v6ya5hhEyiu5lc25et5J1X1PHHpANM1tFvtoG3YUWrQNtd2xpJW6Vo3jawDJUQ8wxkqAnRZxgs2ESMlcbd4kd1miOBt2AbOoXiN3pqyslDCVB/fIKkEnR5Rnx2qcFthjV8mq5VnbosZGXkBCigSDqNQ5VJn9/xxbZZlkyeoLXPTgO94d8lysTW0QrQXLlMuA64dR5NX4CmhzYiArAYFPQD65n5LGnn7rJ9apnSvXlkam6HwUSPhZWUYYkbSCrezhrxEknabYqZD4pz2eskjyrmfalnyQwnX1RQtHCZIh0cSZAGlpor6kjsB2hfvjlR9+6od2bPcCdnFuz6CKZlcDRUBz1UqJFIJzB+RWn/aDFDFr9X8wTzdaBnrfFwUWBjvhTDQBDR/l35Id645aVqDo/n+DRrZOxeE1wHqSBOyfV6+j1F5iB6ihhCM1b53UepvdWPAdCA7Wjg7Wt/jEdjLdlXS2yqts8+1oOFXn5uOz9TpTZXrXxvc4ZX9s2gVz89TknNsJI
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: "/IR+28NsJBZ1HUC7+1Gn+5mXq4saaGdKsxNKK9fSGnchtAoFQkwkWTnb/CrPR7kT13QZquHlbXS0c3nk4XXRBw=="
