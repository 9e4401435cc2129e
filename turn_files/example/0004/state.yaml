format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 4
previous: 28949f9351936c9e653e7b201f60d8c83d3c952724400df954ad019a0b801967
kind: play
rules: trojan-war
revision: 2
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
  after: 3db6c667f01c963fd8d04c9d8dc40843fc2e44f7b38f44f9b3b0c4919e7c3c21
  words: {trojans: like cranes before the winter}
  next: {umpire: 5225337970eb9a7c161231f148b2ae638a393a0fb3273d17b9c9ceb12c17ec30}
  rolls: []
press: []
choices:
  - 1
  - {choice: move, hero: Hector, path: [T7, S7, R6, Q6, P6, O7], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, S6, R5, Q5, P5, O6], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, S8, R7, Q7, P7, O8], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T3, S3, R2, Q2, P2, O3], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, S4, R3, Q3, P3, O4], chariot: true}
  - {choice: move, hero: Agenor, path: [T10, S10, R9, Q9, P9, O10], chariot: true}
  - {choice: move, hero: Deiphobus, path: [T9, S9, R8, Q8, P8, O9], chariot: true}
  - {choice: move, hero: Polydamas, path: [T11, S11, R10, Q10, P10, O11], chariot: true}
  - {choice: move, hero: Acamas, path: [T5, S5, R4, Q4, P4, O5], chariot: true}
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
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T3, S3, R2, Q2, P2, O3], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, S4, R3, Q3, P3, O4], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T10, S10, R9, Q9, P9, O10], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [T9, S9, R8, Q8, P8, O9], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [T11, S11, R10, Q10, P10, O11], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [T5, S5, R4, Q4, P4, O5], chariot: true}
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
    Eurypylus of Thessaly: {at: L2}
    Teucer: {at: L14}
    Nestor: {at: G1}
    Polypoetes: {at: L15}
    Tlepolemus: {at: K7}
    Meges: {at: K8}
    Euryalus: {at: K10}
    Leonteus: {at: K6}
    Peneleos: {at: K9}
    Podarces: {at: L13}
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
    Asteropaeus: {at: O3}
    Glaucus: {at: O4}
    Agenor: {at: O10}
    Deiphobus: {at: O9}
    Polydamas: {at: O11}
    Acamas: {at: O5}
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
    - {side: greeks, at: L14}
    - {side: greeks, at: G1}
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
annals:
  events: []
  rules:
    greeks: {bows: 4, combat: 4, stacks: 4, zones: 4}
    trojans: {combat: 3, stacks: 3, zones: 3}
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
    greeks: 5TibP0lQ8ZWiq4WyxBqdO9lDRZwDuYn0UKswAbIVVc6rXQDA66f2a34OirjUUu9VqhLE/lb7Jvhp5qY/wLA24XNH8A7gyjTZgLVr+KAXqZP8dkr8xdMmgp9fH6s2SPLkL64fTMG8oOx2XFGhHSGSTxLANc7TdGKvCVvQyh09tXCYdpetyoLmtCF3LdDhmdiJ1p0yv7NnyFhlEA480pxOFjMTlewj7NbPH99AjHgCpKuxZ5kBjINnnwGmCjqqrPnFIddbzGh087ovNpLIyvqWnhXIhZFeHwMzz5PLmnbw9xSPaOfpeduUksarsVtDbgNomlCMO8kGMkRZllsXgNtZMdR9hnZR6zEb3EQfGGRsFT8AseLs1zRWOxG+ik5WoopcZn5PX79ubJXFQK3V+Loq3DhLai9oCRe1V+/rE3R+yGrBhgyDn/27UCRm/o6UdI0grDPPFG+oXl3W1CM0s9Xil8em+fq9wZwqwFqiTLjJ2cB4c5ORSDLsCfiGYYT+m+x2POiE2yu2MC5aPLY9YETCiJIvLJM9p0tZJ995YFKgLzF+62Kz2bre+h0ocUXOOjLI2uL9iBJ+FeVFcGhUrd70Lhd4NTcVElgrzIdIq5lpD3d5IpUcfsHnx3dS71jNOLhnEa8OSTFk+kw+8NjIlXWTLUWQQn7ghQmk8DEVnrmV/jrgD1SLEIb8pRezS+eAYt0HlQ/TXEoVeTa8xiQl8pionpEX4R4XvV7kT1CuZwI6S6c9DWjdO+BcNWgS01OCO3LHh9JN2iksfzpvP61zY9a4PWgg7BVHkpfh0LDrUgshIZz0zjFer3VdaYgZygnxyUxTed/tuBWM1UbybDkERmQJXObZIp39Bq2R8Jqv5F/mYu9+cXl5Xk5+t4qRZbyzJxGiNuXjknq7990UXlTKPXCDMgb3511ZC1y6QM9mEmbdTEk8zvUCgRLgi0R5B9sKJsujxpZ9DMsg+2bLB7vDYfAT5I6iq3RscvoJR98as6vyFa/qpxRvi5XDiI36MlpdQ9TSQG31BcH+YZ56Q9rUUNdqteYPUhYxEWAU621jKHX7b3sD+YgFvTaxYAQKQvE4gyLS2KQzFmOrn0TijLabz+WDqUHtXGes3lHglTDWZdeP5/1ucl1Q0mbbuud6BHyLS/ZzNAH/UmltN62rtA8iou0yMPmhYADcEy5wpR4huAcA016I+Tg3AqW667RhND+ym/zA+HvCeqEqo/v1eIYafLEAkqdH8VJMYSdiFICDJOqklrwxFLQu7WYqXZ68yiYeMlXg2xgkDeqqC0J635/2q/rZh3o53vBqBiaL60AXzbMQz1vKGwQnGwOk8KmAVx2SxOQGyKB+FO0GAvBzC1rZi/TvACbchIRw70nF6fg6g3VIahPPmgGkPFSweeBc58+uFlDnkzdrNQyLit/Zjh+QyllOI3FbhYIXxXJx734rTVyxXEt7zwA/WYwdbZ7eYtV5oQVp+tvq0nuQUJvXRZa9xol8GPlgH/KEllqMpQOjdPVC/UH1gALH/dv1PmGPgn7c37kEiTcNwdJxtmmgYgtAb0M46afLcjMbVV3za+AdDvds8yivFVEiwUQM6OeLxGxwLCTz69hJe2JjfRcQl/rASz0FdV7FMOmcFcM0T9cu/wv9lzf9VVRshxhz1CjqOHZzed/pw2Myxs+nMRSG2lBZdNf8hee8FjCaM7vgwKwds7XLKkWu6tJh7138eC2X1U0U4FFVFPFl3eaple+TZkRRm9wuJLz781tJiBroqct94ltwbUov1EIHeQO2efvQWUGrwx1208eucbcc8kAaahOAoenA/7CbYEZMWiBv669rpOLhjnMUnOrYBcv/H2xII5rcjHZ/G+PnVIpWYYfuppsJoZEx652MEeEGnb9TnU5VnPvACcxWKloZh4SpPJ4ZkWBZKnVHI+SIc0O3MTOYrnQ2/f+UTB8DFlIXP318rMB8PqSrs92NGiEeh/Qf/1lKNItmsZziSfovf5a9EHCE2oMVWoGo1097qrHWtR/N6LJ+Xlz4SKpr8ZK535AAJhfUg7IgOygJaddMmpiOvFklBI4wOHl9CNDcneDqxPahU20r/j9kwaCQlmCxoofbKEdqhAjb233OpClC+rHnYMAh/7+i/t6zZBJl/1s9rrR7arPNK//SuFVPVgcyexFHwSOhi22cjB4TnUZrXTp5o9Zq+U7qJ3rdF6jrpnSmQNhTycqZSZnHYA0tvJVJTSU8JRH4JMTgepqlcUlFwvavWKymNyd125Ull5ip/JuARnI/W/5oxmId+wNiQyUR64gOt4F/FykXPRFNOEqHg2oOJdIAxpxvvV9iBWGbgOUHETgSMQmqyg19AgCnutDiIWEkYOn3N04PayYDOjedNtvY1yOLCgzVUkw0+kEnIHDGW/VvcqixZff9gKYeTo2U+dDozPUMrJKcA4B0NkRGYrWpvW+nOzvCRD0xLZHntCsHUftrR7zQk6JDzhGf0nefhFBGGkaj/H2kwUU/oeHGq8NKFLCx8VwwrzJsdW8tyJwp7zVdof7EDgFw6aV6IarOFvSpnL5WRN9lLvbTYNNMH/AxnmemcRKKZZVFEaMjJQvAHtfM+U1FlHeQYFTeF4a4frB9he0DdOrxvdSFxRbS/T/QU/VW6c81MdRb2CIaCZ+mInP8gDgJAjXMImuRikRJSWXt8AHr8CsYMQVc0IPKtJwmnuKIsP/VWl2PNgUmDHhgfkBuLezcOqGdvul7+EQ/peAInQ04GfAJAErmj/6ApvjTIAUWMiz4PDyCj9X4s6z4vu+QGTTDZEvspetwQ5R9pMVhhFCi7XzoePoMefy4L+b42oF6/06FHnYONbw52+3rBQKagvJJvxfUbfQ0zjHUA/r512TgNBtVaS5CggKOczOicn7YllCbR1RXezW4ApZAPAeotYiryGtbVREdDvMTYfTSJgj3lwj6iDiCrb3PK3nEpVzlm4OmcZCL4J8WmUmqEaypgUJZ/kj9JTaErUXeB/LonlDk+R0ykJ3qGmp9pQiESeaPRLXgVphjRlTbIhX68jMUT/XSIwtbVzWKizcvQHPFoaSDVOpNwsqSLa7gqBLMmL6cGD6+ZjqkcCrPfdvWSCNFR2su66yiGDjN0n2DU/TmCrwcRPvunJyJPDCaLLYFUmEC1ygsRzTLSglhc42MzisNMrtJovr4d0ghq4QF/gAAurPoGmjiNd6HgkLgV23v6tGSu9RvgYNgjhlPptApS1AoJ3oTO2TqXY4MQYm29D3ZQORULrUXq7azqzpCzmXt31DkyO0Vws2TJQcXgq8wx7KLcfUwuKY3HftGVOkX2sUMgjadH86IzrENbfTj0DEBK7g3bk0ibiHlSIj7rLEOWkuY6gaAAnl4IQmztGCwbnDb1ENmqk/fPbAM+EpnxYz+neBH8lR0vyxbmGFpGn5uyr0Mp/h2IjeoVCVvVO27WoINk2myRmD/yRTIzrhK9okNA8ZZzPT1A04mQL0tA/fZfO3GOonKVZvKsSLnWwBfEZgi/MOQjO6H3ncqo1ksf4dCw+EjiujgT/kwh02DjwuE6jLVt5Ew1hHb1VqHfvNPHW0pPmE0gG84vNVATrpFV+doOh71chOMVD8XZdCKP1eGVR0pUg78ERgxQTaM+EpkgzFMpIJ1zYvOrnfWy5uKfYB85G9/9tCNLBWT/pht/yI3zO8QUxE4HhIJqO8lV+MU8CVaJ7uTQLc6TaiGZwPYRbhFpRn9vyt6wfr+s1XUvL4ZVc1B5wCto6PzbWb3oWLj2YfVh8j2SCIQ0YJGBPbK3uBT7BiNOmgb4DWz+/j67ZkqRxr8b5Up5bmhkBkApVEiNxzWK/hQk4YcGd2l286WBW51cgMI+WXivmJNBYp4TJG9yn7EgXOaY5mV3rvVr9RN+pt8Bk7rpaOX9ELTTRqh3RCv8cWgp9K8aClss1R5CJjbQS7ChEA4rbt514H/tm8tSiDkT2sRM/RBAUVeniaBRaEeycnbQeP71o9oEFcQo7wuVYQa8H0cb38nQ2ETBsPDGg6SzO3+vhPJAsPauHafBnSe1EbNNqV88MWCT5dLjiMhvYDsmgnn9jlyJFYIz2X+s9vRZekB7l0/iX7Qz7YP3xgAzWHQB8oQQZAhq6jLXIvEy34YNaSzRKCauzABBi48p/eDL/OxkP4MlAu37NOJIsyS+Q0DvEeeEIJji2FV3xcFw/Mdfbtc/ervS8Ut9MMGUTCkVYSL4laaLs1Clyyp/SKM8FZbdexa39kTArddgQ69e1rvxzXB4bhSJEEhxTZwatsLjO4OIoQviSvlrcizmsAo+lXAb6K9A/3WQcBCs7QS02dosGiiXXclUP2Lshtbt9kIyXU6Doyr3AufKRNGVFaDhjtf0rUOsaeLbEXM/mYEsLvdUjE3foiey1PmOXx5t0WIbNobYv8vDY80It08KaJ3o3app4rA1Jdy1fMRBeQqa0ktzD059+9pmh6YNFi1AzrrMUhP5xlpGvKUirZyzPHzcHfKsq4RcwYBx6CxsoAY6opCoit8lDfuUSn5zB7+QQFupstNbQTIaUKuEB7NOxqOVg4B1Z75wTD4TlDq28JthFJ5yfRaxGarFMoEJqwhJ/evgtKv6bGZ1Czh7f+EhPyCU446pSva7H6L024iSyCsoOcazvEc1Mt0ElCvytvP7//2PmzoibOxon6bVi9l62GMmZ4rfMA+8KWKlMShsnsiFyu/tjfcwfGtOUDZZs4wyzM/7IqMR9O0P8zL3L5Q7Vgq+3j/UCvmrcDHieRrbFbsRau3TwlygXzaKgYxBd56rdOFMsZ8rUjXRFvwXJzvEl0jhQbEN1/i/2wG2f3HFB+6A2jFeJ73pZI76Iy6wLTnKkFzOlK4gZgd9Strc9XSSIaDHvhgD9STiDdBJ2MgL3GKTQveSekpjDg1PM5yQkx9cXdgpg2pHSODmlYY6b71ZDbZckD+4nE+TKhf+KGgOkJwndX21TYj4UcqByPBCb+akcjVC1gZgG4IxbOuFGtuxYcA+FNVlX77vYZenmgLFtWpAsxwgKtLeZg9RCn+gUMTH6Xx2Q0Vh6Y9dXwrs153cGm4aT5d/xYoQ9K/VE2kMOCvtova6rjg3Anz+43j/ha+3zi4mSkKcpMNBCF0EOhP5fZlsLzp0zPeMXEm4fezCghVy5Ai6Vr8M2PmiDVYWBObS2iIirEMJnrAUSBXR88TaHmiqOwluB0zsZGaIpjesHxYqtTpYOx26qx2wGpVlwuEU0gWfd9YU5MRY6kCyEsa3OipOAomvT5Lc6B3YKcNFpKg1idDfvq36GLVLyC72b8eUiRET1khrwEj6rhNBHGA/RbCHgTjslpye0bwRbynxUXsc2lEDdK6+AVMpz/CEZ2/ph6kS79PeOuajyU5GpFP5HL4qIB7u6WGHnxRJ8tPN5VT/qKha+ribo7p9kZlObK1CaIWf8ffEERIpLd6/Y3k3JkVszL/dkNjLhep9Y2MbRGy3tRkjnFkBEcNkTVCi8dEBQ1JCadMzXqw8fwDeA5KBLdkHUfEiOHIkhniIxdFiWiyIiqKeThmj3XcCUIh0Bi/9r99dC1mpcLc5jTwoTa4nbiRBEDed3oAWRzgvx01spAdQ28eyDAVM/PGDERx91ZMf5d+Cs1RqWzB0vrPzEkn0B0Zs9MvEWcmAdIF8g5HjxwFH5ulpTlYgLDhxd+PpxABiHT0D5Wr4A9LANu/fuXKlUUIc/FgQY+UWjuFaOxnUGkGMFFsi3N62CI/vyUyBb5IdSEC/GtrEgbuxwtv7wfxP/WfrKbaKCZz1su9eNA5KrOiKMHc95Zm5MbP+bwqY46xOzStK1T4sd+PxyrbHR7o7fxNSN4RsHthPeigv7Tqgnavc9gyr4FgL30NRxtoaYfFqVoehg2ySrNarHO9lJytahfVa7xtGaKFtCD+G74ZgvpornA8k5VF4wQPujpDggj0Z4oY4oD/eDXpdDJ6iXsgWsBxIfB2LBIYPPWjKiDQq0Vtzs1tK6ZAhk3FCqmCuvSOIdjqCDrFtO7fXIVGQqb39VILfCDfBp3cCPEVgomFSFNDl1mFAt1750qUbmtaarlkT5Sufqm3o5PZSpjPnZPhDNHYkQxFkhi8MjGJ5Hz14enVDg7/TrCAsU+zAY1NmdsLDrD5mX5n0BZhhtWh2dRY6b9PwaeuJC7yxZekbarQcJ4UGGahH7SGEsICFN9xokHtrCbZsWRcDp7kEDa1s6f4WnBbLIEbqq1ZrJI+BXVuX1yt0zOFqTSObz26beCVk5XwfaiXXmPBCUie30TJxNWB++bG8lL2DhrMtSCwuNCcn1O66szDrYD+iRfEN30Ymn97LdE3BvTkioTrqt0Nnvv9YLS8zqByrm+YHcP/IK+V3YFd2AKloQ/ldtk1242VXV1zWmxAUibBOx+mIJY7H1ecU6QipTy9AQI1mJbhpVhpQS4lPjjrJmpBMjMKQFzijAw1ncTsad/kQ9cytFG2535pewYK+7CZ76JLqpPFHHHmj3QxsuzQ7Oep0p/pjXE6HGRVk7Ymev+9fX3i7Eu4lj14X8fhuCOCz997WxVZXVjEDsqRF1+he2Xalsqwe6kE9efOMF3QchYXPg5t0Xfsz6McINPIsHGgC0cnTnwx4TcJcEsg0rliY3f23iUi6TPaZvX8fzqpn6CnV1UUAgKETorOvx2fQud8Fl1XpWHCykllvDWXwzE/cpuifaqE+lBh82HMUbRjh3as8FTmGtkbqrfE7ZgsOMrPnpylPXEmo/BOQSTkmhyAq3F3PyXGHBunXHFAPLAebDDIUPTzupqCydZ6VPLTy83zGKQiaIVkiu8lhr61l157mDMI0IBD4uY//Tl07mM9HbFXA0yGCxWDQVb9fZObYVW10+qvadKp2DpBr2Bg2QC1upTdFUfrKjXCf5eWZ0On+HT4We6sXcFYnLia9U1JptOSwb2lWDoq4sllMSE/dti+63AFt0tR0Zqsc/o2Ic8iK90Asw8v6qrFwRPU3H5xfTAdLg70xMNlCHG2gZr8MTzequiPapGWh0orwHXKd+ozXFRR8Hf0rt0/t6bd6yKiY8JNZJ+fc5WK6rwEpvjErFEf4+ObU278VfsPFRcMOvY5xJrOqRTj+LLjeP+7TDd0Xhx3WNcu53tQCrn54PvhwzYgUWVOWJp7+fSWfWneIq3AqPRJ+wp6xa3YbdUOeYgvOaPb923DWycUtvcuNb1GtCBjPVd/GgiLvkYGvDb8T+5Q+C+GZt1guugQLKbMzhJ3NnPFPUj9fdqSmGssHzXKWS3rMiEj53o07qYjFEPk4JnpfegNUP2PIZ1BYqDJPnlbj/5A+Ci19vttDtX6cqXmRok6VV6GUX5MqEELsKno6xAIyZoQVGzIxIroP4cLgC7vKOiMuVtCgwofqLBlwh1EqLwFwQlhxg/K6rmP0u2OeHakRY/+78zLe4J8hXuWtxcFO4w0WJqqsp68bxWlzo7EwCkefIsC3HJiaZD1g+qbxTWpxOeqp3R3+Je1L0AP2vrsP61EpvLN1mnI7uCd3zw5hqNuvU7wLxp5Wo1IotF6R35HzSqWvXt+6MqfrgvXnos2+S1Wn86yLH4cv1K07ltK1Y4Ar+UFiM/0bA1HyNH+pptUF/3SxgEzWdB0bvlOYj9J1OyCcLLNZcdu8LGUuXlP1pjuD0Ai7jLzdQM/xqzTZDsH0N3SQSRLmRAGwkpqb6dWPR369rCROT5RLvl2HPyei8S8Svtxf8g5AseYMaZ0eoIUT16kfMbwesAoLSg0OJR6uuqQw5cKi8j3gCOkggtn66tZ1XDTfbaS/AmUVggcCepRp5ZyTADOXkjoAa5/r4/edxILsu/5kxnbCMXUOaL9seF8xHwFPVyjB/kCyPgn/O3hthtqZZz6gTTWV4iCz9Vi54ufE/ugpPxL0SjNVL3jOvdEi8gJfdJFVXoaqZCmidWrvDxgVkwDIyFQnMjJ3omMS8Im5jGV16aCzYo6MxSZRlO5pIrGjYOh0iJ2JJ6ow6qFkg6mNOyEbw/ZUN8soTxJQa+TKDOab9HvRmD3PslW8zMp7onF9U4gh3aWnpXtqCOZj3JIJdeXBj8kgVkiX6ZmA3lRfMbnOW/jU0n99POb3zSLETOf4ZiDtYhrEtjlmNE93dT1fS4EXuBjvi5VPpqQ8VmNsJBm/BniM/wDZ8CSk87eOReYQcNVu2alBAClydxeSZ11iObU4pgAIuyapV6DPw3AEqMHIy6FskiITD+REJ4YIrsSAr5AqTKWWRBxKOUE7f1qb0oiIfYFdIQr7dCJiUoXz6o0clDOpcko1pcSJzUtZzT5hAFAuq61MKsG1JOugI8pQbp59xWYPfP9Ztr9JOO2EdDfBOEyCFr4eTTpRWXsbCT8RQKShpNSPLQpb1v0wi1E+vRY7fSJZkCTCFpUcoU4dUwkC2JCGW1tbjUwDkWBOEhcCIjcLVVxrlDKorYcoW4oWwHUXmxHEzZEe1g8+Rkp/hVWbgTSZk0P42dhcX9EcvljTeGu6JBJz6XNeIX1ieThn0FVtFgvOPUQCX/rhijXdtBlWgruJZKeVKCu5RExOEC1KXGTSP7dOh9orVDFvKKYdpKh7Fvqe+lF8sKWdjoQ9ob1Ub9qfMz1LgQPiALawaXgr1AxNypEieF0dymVvuQ6ebcNDBd7AjgvY7fGYeyHZXyuayEdipfCzW2n77zl9/NaN53kU8jd3u2ewrnu89dsJCuUGWDLk13UliGqo6ru6ylNWMU9WIsgPq5KN4b+dUG36j2QYR588FLlmCd6J/O48o44oAOg1z2/cmk2t/lFAO2veS80qSerp/NYm/fZ3/9+CbxJiE5A9VHfCWUcT2j3y3H26PWocSlyVS1ZL0hfLkgAPYBYJoWIzntdNHIupKNyTd6AP3SKWXj4BzdeAX3LBM0SlJ1fWI8KHlQ3Cz3+7BkVf3gAJCAVTiNRSJh2jfihcE6fEW1dcjCHegpJqefXzNvryZsnsbXZqvNPN0JoUIg0YWQmHunqD9PPOQjbCQo68Vl1qrhL1eJ/h32bIOCFBSUZjNelGCuT7P1AuuOlY/RCXbsKEHQ1t3krdPBYBQUsBK1blvBOSl6uhEzhlYBxAlPV9gukmYVnosNa6YoRVO7FQBs94cMNRFgvZfCyO8wRsfjTe4/B2gCN/NsJF9Q6woz1DceIO0TKVLzQUNiUu3oIkMPBpB+exAS25gskBmgAqu4Iq+Hd08q1ckRq3zOJtcyIXD7+tiseNf5QVtHRJfMyLRdwCcP1EcN7bn7A60ukqus5T820qVtQDp7VB8amIoOnjWxD8JdWE3yncxGQWnSggYuJi/qo9zQDb/xdPr770WbfdTVcy9uVAnKkuHqVEcHYCwh378nSAL4vyXJ0MULSuu5OAaElOFG7pbJGj3MfwNQydnEX4yEb8POrd6V70S3DCGZEQ6whQvO7g8YEb0mYZyybD0Tnx0B/lOLmgo/kWLo/NyTIHGbMwGLfv9A2+BC/oKYEshyi7Hoa6lVcJPVp/Ug8GVc7WUU9/wbwVUm6aVhr0SCnkw1yoW1TXaNWWR62lLz14/sb6AyPR+RnkvTrWA/DxXwwBQngiqtBlcOgn/KUUjtJVsrWt+z9GT9vDj9oc/5TGY8fU4OGhMnpQ4tkcT/ulEw/FwI31jBWkNq2aPVhsuKNtUT+e6nmp/AgHGO62OdvQh/dliTIClGtMuGEeYXg4XY05fvvJutwLBIIGdUL5GzzY3kxfh2zOKwO3IVQNF94FwJKoqPbwmpIJEmDSKAR8+SixEEpy620cvUTm33j1uUi7phB+0OKErAF6vrE0QiJ6hISPF2fPzAHMnNPyVrXm2tKGQvctOAQELXhIPjx1lCi+rvVnTb1hurAoyfVTwqLa5nd4vg1MpdnagNVy+6NZct49Wscl3NxnXyEHBPkjLHIKDsrz8CyRB3w7AJZeH9Rj54OwczrYkSvhZBgM5bW9xYODaiU1z9/+f2p69EsiQNj3UmYqcROEtTfqJ53Sd9n2ZxhsNHFEwljKaPpLruLzbCFQ/PkyngLzVb2inBQhanu1uByWCL6wPQKBqaoRGhh6jtA2BxehvESRvVrJsu6UGbiMnRnwGrKlJFo+0KYfcn142jffIh86RNTCNo2ChBseys61V8BUo9SIZkxpQhKha8ega+nHx/Aw3W1LAB2nlAqkF0cIjA9Toh5FCMQ5yhnDtw8hcSbb6C+yPol5oC7j7a0HY/w8FY+XQw9B3ilNhhw+9BB0AydO7PZIImG7bs5E3YfAhZ+P90jXO2FlxoVoY0n3zBIbea2HTiwdyZm7ydz/2Vx7eTg+YVmdMIZaHU5fQgyh4zfgSF9DwYAI2F5cqqCfSIrvNgdL64Womi0Ip7lm35yHrjOtAM71TK7iMwjLdLZ64P5Ui9P+apzFNlZaFRUt1PB0u2Mg4D80jn6+NSJ3NCJY6bq03TJlgfjaNnEM4urnqikOTlR97HLjH3ElO//LdL4Il9FEdXfZM20gK1ADuA9zR/7R809k4XeL2+dhocMzFsHMriOYcI+bzSM1QH339yqeqfQGdIpNIfEwnFaZXdTwUSwQzv8z8yBA/Ki72hcjHtNDu0wn/CBe+tmpV8JHqIfWmIwNCzeRJi369o7wcP8BoLpJxgYzrg9Ft067rO4j0eWBJ2bSDM6Sl3i1/WzU7adGdrKqwhN42RoFzyZB3hdbNaruXTzKYDASNwDDD2SKlwxQMInP0NBQ2LgKC/GNJ9v+U1vvJlTZJAbhYbHKC8ffnmQ7fMB9rndClPYbQKs8wRX0WP0lq0CyCtiztazLQYSGcMsSZk3q9UAps73cSs2HalfTJ211cvffIOc1bakDDC4XnMAWM8tvO+2oW1U+MzSXTLBQwo4U0DRt18NR2HGYJKs8d04NGgJ/SlqQgcndtWCbbX91iIq6wgiuksDmq1sZQHJi/PDm/TOCCCVta7Jrt3rphBiNag8SHPU
    trojans: IUx2ymA+q2yBwV11FrORKqjgdcL8Dzhb1xTY5qPVKXRHqsWy8f/jc9qNmmSDTuU1G9jKiAn/QjkhWLVZYlNwPpHzJMKTxljOK6OaG/NG265+1cYFbpHokdNSrga9OOGHyq8P/m9HVUAFRH6KOKGVQELtH9LgUqGqa20nK0Uq40NVf3zVUw8Za3SGQFv4DjHIXKvNMbB+BDLLt00SOWF8BctSJck8c6ohNgsGJyRshQY4tAcqLRNbUScBxGS+QR8or1geZer/t1tQSGc9n5p5iT9lez+9FRfIP9Gq4+oItDOZJN2hMVbecFdt1ow2X06eSRh05nhiLguEn6XepIvS5gi91jis/HGS/3DaM7LVBLoNaURc7EoZy3x1lOPeL2bo4OxA1jiqRHqR9+W22O+E0a9WTVDsrMif5QYD0HWW2C5gh/Rf2jVyAIf1KGAYnDzOVNk81oFWoV766acvjDTMjLnEi34GpnU9boOLw/utAphIBk/JDovqylAyF0FBVvB8MgBpsfeK4fAAZNWmPMMGYgitNShSmPK8EGLip7hMrNX0a4lQLlWz0x/OUfhNHLBpyAKPwPn0+ok00gYtG2tbJlj8hxxt1+n7sk+Fiqwpa4LfCOXRguchDME2Q5Pra4t+V3uRk3BWM83FKzcaB8RT8BbaYQK0SoW+KQ+thyz+PqLbDIkX3p4ngMfZhlIJ7hmpAE5bdljBsFS22GaAd2JhMcY6eg8xqJVNYBoKIAHvhWWEu1G0THmgylH341D6E5MjqYVlt89RnAFMgjsCxKKa3M+oC/uoWpVaDtiKgL0VZHWlqb54QndntMUuuXXNksgz2MgutWM7yq6yox2VCkUCvxS2iAFbjs663G0yoeBHvrpUXsMgrjKSJaWSIDzBqv5SswraVTkbV0E9u8NObMoPi5/lImdDWLZSmFJLYkmVmbEiqswcgZGlJJgIJJmHofFAheYxLItfVJYYSfFV/nYxpyMbYgeuWeXpU/LSCiBd/deNajZLWG50NxOXo/hfrWK7qCkaZm3cojG8PwxkEhoCy1zawUlOJj3OVVQVp4NteIVI093tvcZwQhfqZt8JYhiEL0SrspWwMbD3YPZTOf8Yl1X/0Us8dClhL4wnHmH2+ezQkF8TuCLPn1/+7QgwOV6BGUTVWuWw8Mocu5Tb62deeuZefmH9S9PfL58f0WEkl+Y8d6YmbKuiRetDrY3/lQTkr5oGG6VglNmu0rrBmUA0xsBkuWe7uyIk3I5yShna8kurOViQNxmfT6nt8YXxm67SeYCkF3meKCkxLfKqgywVcW6NCliGT8ZWMqGOkpVRQJFRzka410raO0n2KtluI8qdP8GzfRhNn4fMuHlmLGO+RD3jZOtvKlFVkVby9w0hGj8KWeCpP+YMkEoSVwVxKD5d0KlZ2YtF4YSWqe8ufxYNGu6VVzVxX+RADcabFBM9pXQljAtVbJ+nvDgT2+kpk3rvnJV20tztFKqjjQD9Wd13ydfckv7e8AV8F2s4/AupK3ptaTF3thZ0tlcdPGWjQR1PaQzyvl/SzGgiVRc2N1/w4cLS2KWfqxAzpeCJlShQ+hXtS7NUHoUe92beB59P8lOkhaSYpatwvncPAUIAdSt2hO9P0pSE1r50dNfHki/ISMuwxJgHOadON6m0ihS1RX2LnNRDmlacxaCQk4tAt5Hl6uFI19DZqoJ8S/OuIZDVvs35v+HGfgOWLeu0B0ryMgVwyi4/AkUTojfcrDSFD7bvVmPXuel8PB9Yf+mfgFdt4U4Y4Q1xfxcggjcXw7f50PnJPPb5j4rsJv/PnZxeDRk8p7iaOll6R/+v+I6XVc3sT84gafMUsx47vugNlaD3kG13wZSL+MxJEBEyx/BIcyXSdjFKFUHIvzaheuIl6ywTX+dEdZ7YmehLz/AdqusyfSsXAzXa/wJ8qeP5xE4Ycg4KZXXJ5S6JgmuY1wnej2yL6VpOXPZ7xtmJqRAYmnEVQYW9ssFEK27EmlU8I3+BmhV/DLYbFiEYpJTZhLv8oCsVby+5GaFVQHFyDXppciP/9muUhDvttOm0c8/Glm46FYwxqCjDpba97QCOmAAoMBRbQwXkIeMQC7kI/6z3eO9M2glEV5o1fWDYJmNDbFMH2ITtKyVhxdEcbcJNGP+clFYrv7fDmj0AY0h5GUZ/0EknNWXmFtrx4KW9502RQ0oBYXfBY5x+kh8qbxzH3qDBwrhft3R6ldBxnwm/2HUM+FerOcPox3vcjGxnFB4hh9t4kABy6fBj44hvbX7xNRt9LtRLVVccIxS7RiJwfThL/Gw91e0X+cJcZrzwCDJFREicrwBON2jDeAtBMhjJLcCSui9iVGAbTRdkTkJY915dvAz3hpxu7za59cUeCGAKm+8w8vD0E0bfvkYFHQA44/l8k6j/jOq7ReSr9me+Ctb2MDkxmNK5ik+1XqJ3k21LXLYnQFjKIka+P7O6Y5n2c/aT/z5z+a9DlPwI2tgUimYU0oYKIJCNWfqIXfYxZBW7vXwRsmWpPaw6LHBrj+hPeuN/DmuMbXbcBRgzJLikQ7LrG94je4kwALVIuFHJ1fjKfNYq3t7I5nwXFwEctrn0vizdIO3HHSxoNgS9/pF8kgizIc+muDf5EgNtyAj88wCqZQOJs2Hq15DAstPqKDaA8NtQZx0u18WOaVkBnEThFN9OOZfmNh4jkFSeyFtPUSnlj0dFblivI84NgGB6nFwen23VhpuBhGlSqC5f793J2KHx+AzqvRcpIkN0sAKe903G2hWg33k15WoGv3Wzoxma1p5zOlENFk/JeQEH3LmGPdADvKyLniOrO1+p+TAtH3Cvgiah9Az5267IchVPjt8y36bP/AxQutzSOOT2Z/TLT3dI4fGWjVqJAfTLcXeZfNXzX0yWlE8xz4w2YMKwvHgdEF/XZ1+8z145VAHOniXZw0VeoZkNtZCULY4w8gS51YPRflQulRnCsbNxcBLjPX6EFUrCAgMmOTPG6c2fPOl01AbZjRt9juE+zvwhLVxQlwGGUxXdOhmWhyczFOP5F7R9OK6yIW+/Lc5h6zB3CRSJCPdeOyC3KzcKypIIzT8zQhcs9i2Q92gu3YoczK6CWeFzIahoush8IwLtfe28D+ZVVImYt77r4xxj/LFlJTcioWK9RMJ55Z28010AwafFAx69flCyZ8Q+T5j6BDkrnCwdXVAOdzbkGs0cuYi0Q9635T7yIQe79wIcOLk3dMbKBuBHafK3eLgUL+CIlfWJEe+wWGFDA0TmXRTCOtH23McG6BiYchCfZZDb39qN6JQO/PgInpJ5DrWEdyK3ajDMLLbC4iVmddXs1oioLK4xiiH2PAVDhhzTNBDwBOmkY83w8L1PZQ3OKJTcQ+9l6b28j/9k7udVpIiKTI5r0qGy9GAob8a4r/0x5nvD/t0eZZ/gBQKUflWsQtqWzXa8YpXcTUC+6OZZdfotD7dGpLEpNb/FklgaWylRm6er7tm1VwY5avMzQwrS+NNY6oAFqblEcn1lf4wc103u/WwqYs1Aav3rOQJCNkCMxr8+sci6p+klSQKHn3Dwv1xgWKIlFh+8hQbBWNRoXR/32RkeEu5wIcfE4ZC5T4UXoFfh+yx/i1rZw9lI/nNqWPkpEseYNgKcxA3bmB2mqZDk+kmxJnBnouXHo+eDo//YXHvFJaFrtA28SZOPUgQZ7yRqiu5wj1g9+7zNeZREx6isTpe2Qf6Hp8Ic/fviFQ6VNn7tC6IER81UF0W68jKhe+snTeWXGzCafmT47f43Snwc7BxW98Sjc0ypp5FT6kqG9hakKnxsKPz7YF+IF7gy5iKAli5QqDZTZBkKEF9LX/x2UpFUxUGEbGDTAIFkXfF1XjK24SKvnvx5dPmjnaPs4Q+WSyJgBGCoRAdZey3mWXE4KCsDuWnWAC3Snz1R9578y/R/+5gOLad1z2PW0Nur3vMrwS1q0e/WvJASspa6FN6tio+vpBJjQ7swz4omcTzvvVKuE2JhispUNaENzhhKT0kOZv9iZzZjWpjdLf3ztl6eqc2NFsXqTUrNHSCT4TlUt9uGJ2kEYw0bPAxNzvOxjyb/fcTOTnYzk4s4ubhr8Jb4LnwN39bseyCMMwNPFXeMZnS/PSkdg9O+OuYV6FI5Jnal5dimMluhENsuS1rdnhYhyryIYqlr7gTDGukn1ZQxBH+Ps2gFe9j0tE8WRrMQ9jSqrAUgzrHBHVJJj1M9ilTDcaAc5PLWiruITisqQ2VSPp42fEvi9HWURfQ+qf+sDyT8Ad1Q+hXgqNxnT0aSSNEdTOVSW1JcjhuKPg5oPXRJ1R2NSFh5mfAAYeOpcYB48QJbenm+MeUKeIxpL/oA8JCtxJJ+uNgju2tsZyPft24Sk3jOcxXa4f5MSqx43t4xiV6ktI4a6UC3w9LcwibvQ7Lx9sM2+qnkzp1YM/We2rymUgEz4gPbC1CCWir1vO7jBZdWHImEriof2UTV3koRb6g7GtZ/Wf+aytlRBOPzLTiPkfHvMwRlgTeStlyT7MmiyklPPZlk+UP9vyUSzQWuQ84dI5t9VbLAPKzfSxoF2ut3wtvBlEcKJKggbuJNLjtvFPRWM9fbtIwp0IvRmHMvo6VMjpspJHxQL/bC0be0U09bGXvZ9rSAIUkOVvFqfCwkPfcZgPGFMn6W8x8Vda3L0fq2AiiyiNI8iQwbSJHuUbgDG+HmnasJA4+g+uBd+jT4N6uMfZV5pHDyrZGV26s+lcem7GNLBcD5n8ht8gGfkVpvweQR+IB5IEZQGQxEWwSzE7ehAeIRLP7147YGLegR9ga0F6xq+Gvtzbw60a5prQCshnqHUfvKqybtVryjkFJb+OYfojgOnF4gJLuxgKn2nADxEJd+Rk8oa6k0EMmSnRSJtqmfMy2lg+cql2BAiomCo3OlK1k5rdcEMSA8Ta+adzbnGfKk2hbGm+G4Pym7nHFNpqWP2kda0yCpYcplu+DLuP9M14fN7LOUbDNVvqV35v3JeSFM1U4J2BRacrayezglubU5VUgQXcSAvubk7pex5Wn7WpcMNeG0YzpuAQYwIOT78UIh4JYwbOZJi1LIXu5ARvNDkzoSLfICvO/ZESd+2kAzY88aHdI81GSZnXeCuKLHv7SjD1yD7XM4hNN6HOCoE5j4RxWEVs5jkQOIkFWSLDXGaJrbbSFyKGzQKl95oyfAaAVtocmyLgHK905wEose5Zl9eXh/YcuFDt55MSKd7mcfqIgWtskOpswXw06c6dalm0J2J2yr9x8+jXwDorz5z/aeZSQFyBxYqTd70AeWSfH3ShSdV+BKO5cKV7vMzmroSriFADZ3MUtFtlAPIN1jzq1x4F7+lG5bPV9XdIN1BXyjIYZAttIwQBpvIg3FYqa9S1LVsOHiMv1kaTJVzg/zJkgB3LxfczZeOW+sAsoDJcCSwfJKIPvazEDBQLAx+cm6guONz8IDBnWmizpxstFCSkrY/Yuae0firfJiV0SRU8NHWTetCYYenwCnz2yEQT6jWMxWICJ9ANs8fq3A6TiNtqx3MlaiDP9MmrnmE0d++snukNk3a1w7rsYd4guGUXZo7fY79Wq7ni9iYnd1m6Bzh89hTbkfYwGZnJfwa1hU2+zKH0US50MnE2huveYp4HPe2GJc0tukrp9xoRWkMXas/aAHnmFybItqyrRP0G4HQPjmg1KHnDmmGM9GiJoIxmyEuth4VcADxuPkx+0yWbVo8sWGuQueXbIEzqHNgqw5RT0N9fpWjtfJWSW1gnMJQmrwRgelzXzDIb7t7AxOQSTovDBQjA06MyP15Kd3Y7Zs2lKVtHgVGCiZfCosaRo1R8jZXjvVFlugwM/70JCrhAhQksFwMb1NgqMe5iIqDKrnKmOJgJ+d+o7FLo17KopGiMjQ2Szor1mHPRGe9uesGx2G05Y53YiOd6IgUd6H1uKcbN7yt5cj5r1PiKW5oIY0q0PJNgxYShHIeCyqZcMfxa+h1s/EDeSGYjA7qA7TGSuR076GqQ2LNJRNeZW0cQKtbeT2FZ+uUBUqFTp5RLmsC1IomwiEYXAak/J3mAniNJnEOxU4d0MCFl+/0lqivCtKhD2z904ZLsDDwKwvpUzknVTyUArqXxX/k7WwYzkfQOeVopuJhZ5shK3EQtlCV+rVGsxF/fBUVe+iLGAt5YVeTJ3pg7lAuFcyMZBARVPgaFINF4Cjlb/35XwAFp5teB8zDDow7PJr6cxySoyiu4JazA9cQvJlqeL3cK9BQLG2/T0/lJRpIHrtr0pWIxSqEvowuKx6k7jsF9SKpwdkvQxQrYlrJYF/iIjDXlg3bhpjitl5XjfY/zW0j+ASSgDgWOi+ov1PZwBu6WMifHZWIGLxRQpAcNyI3nUWQM/qrEtiWRxBs89GETWBiSoE+UjjmBgUqCabj1/VsyMS7FIntciY0LiJmSqGwquMTYmnM+8BZqjOS9mglgP0NKAyS50SqeFtfU2VboX5Hrx+BNv0XhXoi8Dgwe/LUp+9oDDRerlIrHSYCwMQqowWpvgJvpAUhnIg9rNSxedtw7wa3q6rwzniLAfScwHJw/H6cUqeISnivBigFMbOw2SP4x4r8oeQnbfJLcLbX5HLD28BTGY4Jt8CsxgHrP3y7vTMA4xfVogK3WXYKtme86n4zSdd7oL0XtteAY8sZS996q8E9iltXGMRwL1bZhbTcT9iSrkkIdfF3Ac8BJN1yPrR1PDRU78PiahPCkOD5QscZ8T88QYcViuQkCb7UuNQdiTv02gMJwkB3d1NAbxeZUmIIFTzkwCva8ftud331i/QFQ+xu2ivAc+XBo1UEwgrOl6dZpXZorshCoOpMNUE4B9Du53c56ByLgtD3VAEEHBuvxQauWSCGinSoFm1ttXv8DvJQFOPuhGNiAHgY99INN7EEr4zISkJw0YevQ7MAJVQGUS+DjO4OeohldTjLLuxOSUAewlZQoXZraEl4BIG2RUYyRgH77O7eTXMnem0Q04Plx2nxcmtr7qiEMt+aXYagkMO+8PfA7whMml4SJwZPB+m2B1sWsXn2tJ+DW7veIP93zQpYt2gDZURIuUQBLjchApoT4tfpZwjZRbrZR2zZmSMQ5Sy4vPz37BQQ3Xpq+nKEgWGmrWlvp8ueYNOSbTWjHc1Bbmm5RtuAJAiNNpYSe5cyCz7V4UP1nne28PwESXepmJ1Rd/yGMpNRDOwvtEnndBfV6k8sbl9j3hqbmjyRqR0rFhCAqZQ2lFR4AMYWEXj0X7BRLLFZRRxBsyh0noSKdnrbMKHlTU8bkxam73UmZ8FZgiPa3GsLoC0jFEjff1MGyl7jMp7H6Ur3B3LP+ZqivxceUCeHs1jQGmS3bZmX8rUOhth68qd1v760SxzLfb0sn/F6hPImUpGYXeFcZdoVMMz1PPBvKBR9TuSiHAed7Dlh1/R98woC485sh/r1rxyiz3c559xujUhKH3Q3kcW8evGdXoT1a7jDHx7kV+dYz+evR27ZSyNuuYP0ZwVeWafAfcw7mqa8yox9STHvKjgZ4w1u3ih4elLXL780YhgGxA59frYP2o/0jxii4gFdnARPBzcavpRSITggILORegyVg0lEcDornil/UeZTTDZ7jX9CO6Jgqbt15vOlVw60JDqZ62KBDYT75D+G/mVylDcteK8XX8JEP6Px7nEco8m8U/levF8yJT9rjHGe4IAkKiNsTSygmML09YVlvskjqBPq+EcqXSTRKxX6iT/mn4XPBzh/KK7BKYXTg20uYapqmKm5XusI0E3PFnASmLQFhwujM7+9HqGkRM83GohV2xRBTAecEQbJfouQfmGTZhOaH+KtAjqVGU6NLvHN96Jut0daDOHXQ0NK0pe6B5RCln5p82TguoUEfqVaOZBkKlicXRsx38leTKJrExQuG7QuABxCvyjrcDHVQOD8fgayICd+OV8yO87r3YgJ13vkpJLTIcFPSFCeHytqYzQfFxFEdZchEPEYlLKxz6P8zHot+suc/1TnI885x7WqhjnenqzKF72yVHBHRgS5y3CObl9vLJzavHiBFFW4T3Op1l246Ka20+YJAvC1l8zaUl6MZBLmB9JPJLFfHMWAaxVPGjdkPV73geoCpI+uVrgf2QbC5g/NVt5Fnc8I4hD6CCFH0TLR8myod31gIGCJvVnRJfI2zOL+C19fjcHoBFtAmJPYaqJsgKu++ijzmI6zYgHLCYA1yGVL6UCbROUguwFYIBFNcoUpMt4J9gVTeOFB9f2/xSXkcQv3wHvsffE28YId71Z+VinFoMUxo0T2V6vo0nZP3s3PqI/la3tVzRRE+VgEsz7yu5sD1vI9Euh2Ijs8Jyjda3wXMK3zZmAagEkkV1z8B0L/mvmhUzINR+/LoH1aypL+p53b2dTa2SJL1yUKgn2pLb+TnXBo7pkrW362VlUJpu8bgUaBwVK++mLmuEIAvoeTpMg2K29aFNrKgjZDLg23vzPM6s35hxc5upZMZFewHNURbYGDjH588gxoOyYimUeB9blfY/JY0q04UWenjHPpgFGN61BjK/r2HhCvzl7oq+c2OCRxHiLYI7F8E9a3CSNHSm42mpalwk/Gbk5iLGA3i6N0cyrYFZDqjj4WIFHownxqUWo4Swgw2A+jPNGvT9yfaiXB2Xg6TdSX2rEK07+0y2fc1aM9UA/ezT9+WoNoO6L1HHgfSRLTIKPdzTcqjCXN6uoqE1ECwVe0Gk4jCAsc2gLEzGshzxzOGDU4D5hVb0Zj8le3ufkV+TZcRInUQw6tspLl/v1ZO/m3wE7qfi8gLsV1cGcFe1t6u1yP6+Ur88cmW8kqHKnv7tzkn+q5lhPWCZjhKj2ZxCU0hdWInS7TPFaBxBaophf84+oqvP0OsctnmpRYYxGY2JSdCp7KnRzw4djIuECyjZMbJ7Z2jEZ29RiU8Ie02n75TI/wAtYdN/Psgk3AjIsm716FmrenhDMbtf0yXytyd99qaQlNJ0iWkSNDhsm9aTAVr5ApsFvDDe5fiQfz3VgNswaPVPNUCJSneD4y+8DB4H866bvz8VXwHNHn7ry5bVh/4IZZJOlZxGi7fpTb17JLBVSkmTahEcPvretAeQG/sd8p94L90chHIHmm+NYLpOzZny7n/bOtIfSeZOgGfIWmq8BUexDNuNAlb6+qsZbHO+/VuwEOcG/z4WRZwIhYjYoN9p9d+DbZ6LRmBWgcToTHFXlELwTzEt4LDxF54AV4u1Dzy5WBQFHtT0QWD/hId2G2LhxEbtvCla0HKHS4jTHcUODD/fgk59CYxblwA26nkC4BRYJKPNMVbASyNBP92KJZ8rR5k5D/2cNGSZk8uOZLUxnFbMarzKbTakDim4JSWrphWV/zLiyhx4/d2d5QJavOM18RZCFi9Z1bHA7dmPCT32/SEvPlXySnmM6orhFGdbADmyh9nLK21psLEgpFJtA7R2EOnlIeTs0O4LcLOci1nWhc7UFf7G5BstDLrIv2WafP58d7AD10jWGSkqPoEPzANv/r1nE9QSaDEKmTtIx+Lhgm8Z18UxvciuWpx8ZISzHfUSX30qbVRzrvBoyiPYoSVqarJc0sCFiNplLG3q8MGLhnGj6STZcTodHAdqXCVI9F356UoK6FYe9rhQRgjzGtXC177zeT96bBl+j3av/FySuNiYqf1ucsc1M8f7alEObSqo+VHzeRSqZkGhxjZUyY0RulTn+HKGj+7aM+PwE3m6KGPyB55ThT/isCukzIDmUsWeGO9+sDNuuyYsVwpCPe1tEwaNlCIEODB0t/eg96GVbIup2YanWw6EAMoWr55Z/9zrhpJCd2P/x7mObc4RljlFvhzwGfTTs3bYHyJilLgGPBAA/j4otBs8fscJLDby9RUhJifuUTYcNqp1f4+S/LHnmT8+0ySHZn5f+H8d5dbZuDIFpGT5koYqUjXMIMMM3LIrC0O+kSou4C50jcf16XzhBubz8XbiO4IPJvO6XCnxC2AW48Biht4u/eCuA5L1j34IKDvCmLz+tkoi6E5Yj+anQrPhs3ImPmCcwPcBvuC4fADJjI8FgYJh1YYD1khZJ2Sbfy+tl67kbSIuWatUNMb70f990zPQzZuFPtWqzzMPvHc62md5Iv5+PSy5+bkOEiPdeFcQ51RkuHOsTAMZ1aFyYuXlFHw3fIk7/qPkmF2lZB5iu8W4hn6FsLWvioqaPkFb4faqvAffuKuL4pYvrgn0Qd7Y4oTs+epKvuZq+nY135hYWj/2dUvL48bcKn9QxrK9A5LArlaAONQ16HgXNqnEYk84E4UBffV7jITZagTfTPZNIDCCTExBI1iokZlpvWDCMWlr7iEPoMjlcpu/B6LFjxFAOLZpCVSNp31YKUSMXnSmFjy+YIol+DNIFTFzWN8Yhq/sgG1hrjWkyfvWSSpYsSxUcQN3Z2PdApn7iL20SIHT0qu7bvlqBOrsxR38C1fUOmg8xbb+QFcL+02gUOW2SvEbQei8p6/FCKx/N121RSKDx0Fu5gAWcVlhHIv/KyP+uXyD/b4Zgha9hDxLVPu491qQ7AIR3xD7rUrP8YyOPsuHL8ujuN5jyyQKwSlF5+Y7xdlmgHRnfoI6otLfWXABgBtl0vfZYbLeN3itg9SbpOXLWVM3e+Khlm42j0PvEtHWZWqyrIDmLfZ9nsZCQFUoJaEZ9THPHLoj2LhumoKZrtMi2mNA3n3YKv8ZRMu6MWaLShM9O1WPRKbJPV5im2qVO350EQCkkoJCg9ZBSwKZJjtcKzVsgbxDX3QhzZLSUqVBxuNznZs/W9gj0SB0apF/nzxfDQqs0rEB/mTjq8hAlEBjyqa6TF/HEpIeUKIEaFkvURYJGz0JgGol0wzinrT4pZe2JD5liDuNDDzq0IHFADkppCu0iRgPe6KBQ5F66Pyig72scVngZ8NWWB9uTzxNcebOzGNPG0odj4LoH49RmTGLYnmRwM9qzxcBgRF4TntWdV+qV3wIt
  orders:
    trojans: AdtrryycaeMIYF/d0wHwEhm3r0Ont5ats69p9SMy4HP7g4kJuTPmCd2f2oF5tiAPxVm6cC3CwsUzPdlNYZI2sHnowZ0ldRCaA6U9jnMelaxz8uHTIz97eh3QImaaeV68cA14F1FlElKPYHkIp66tZLL2OTOsZxuxSbnzSqfMhrDO43xm+6sgwYF52ARiLEFGxKZyV/O6lPeHQGgPWXXeNq7uMyXWFeEAioM6dRK3Ipx6uu4CrsczKo4TTk7WX7fLqaViiY1FTqWSafxCwMzAXM3FtxGK5zc6vHsAH70XBHjWG4tkYO7lVwsSIlhAEEWztv8SqbJTchTnJdoObYPBiFGelF46VOERJ80LNpsCvH+y1pOKPiygheRO5Of0PG53EgHoW97GcnHINK+jpkcIT57BbVAFLOmgrUs3O/c+ZrZOnejY10yHCKQlgPXfQ+d1JA4k4DInS3ISzOw6Wq+2lXby6lA4lOIkSL7lDItVXGi/PV8DGmr2fmucFJaun1G/dpCeJJkwBKQDnQditV57b11EEn1FUp3eGe/bszgM4FxqoPkniZGtrvyfnWARsBHl3Nf3EEQtxgYa7BDz0RfmOr+1o5fhrGIa6iFcmLybDF/XRX7k95nDz7PzTQoAXGe6Y2i9CAHRN/fIR4drQ1EN5IUVKhQq/WDkWid9INbzHgPIh5wPmnhSMrFOJq81pMqMJvfzbXosSilW9IGu1Wf9ZoIwACarVtHAEtZsNkhC9aAS9AkFjiqmN2q0tp1883zYlt+fXAEFJ/8gRMzQU6oNzasZXiHvkcZ5YNaxlVkJ2Ocquh9yDGQpveq0YCSLIYxq8lcKHgddiMRfVfOSoiDP277kBJ47Jh2PzIddKz8ktRqnOm0UBgDfeduIjnOi5hZkbqdPd50y4JEFtGuvU58dDqtESg2fpb+XfrxpDemko2l2S/rYN8302evb1uMQtY4dbztYbzqxLcVhAuaC55UIZeWXhkIpFqSpV9T4mEtxNrmv2PXht7M8tSlHJcV/i3dog2LdUddYhPp6cMnN2Nko2Qr3jcLZ3Jit1z+2suT1UoNClDTUJxSmNCB1XriAdIeWs2lufJSAiu4QUsDQmx/9P39RqjlgdrfehiRvaUx80015OiL0IWel6RE8n+MHxna8YpDb5UFlB5QovJ3BZ6VTJgftt5Rw7rRYw8pV+wcmKxhEWbtPjFnTfqyuWfl1kLfkckoLOLO4qfoDTCgpL//zh9ONWhGbBxZlOf1LXhv+kBR7AcW+ReF4oS4lsCYK8iwdzjz7XNu39DbcirYbncl5MdDqyUMbBly7gDmtMOseSxKn7hNC5uZ+h5Ch34s6WeV36DmgA7q/U2zIr6iIa0wbvjz1iTRzSyO6/kDOf4PkGlr4TRK1Pp5PzIbTqkvyyLW33OQQ3Dvspg3HrrzPq2tCOS/mICphbDqZEOJE/K3ruMHRLk5GiMsi4oRXAVu/iffn4neBQmpqWdn6UxlYkwlINqS2TdfZ3QgQVCLaEwK7e/46UJaSOERtNk1UeKu0+0si/vydq7xY0SJwDVTeQGiSvIufI0FLHHommtIqLNPwZVpl703PceRgVomQjAIh3ybY4/ehVTY38KRU6oCLcv0o0lxk1j7C7nm4va5vJiZ86ox2aLrfcYooRG/F/C0rLqqvu8uwzMYO2bfoa4yMe9cMDOmhwdfnZVtutIi2Jj79fHSLwM6KKD6sYfEr1CWz90J1oM3Rcen9yJ11yWoVTdfQvOjxpndOemkE+ybFlMzpTu6FzZg9Ry3TS5WluJriQUB4DFzvmjMaJYv462qWe7KqW16c8wmTZ2ZN+E9oeYrFTSG3eqf6ix3COSp3WKoitWUM2dTx3C/d8IggZ6IPHiuONstnLe5XAsZyMbSt97NHYWmQXt53mC+l8Gxoy9SkqF3uOlZErs+HMVmHBSHus6fFW30zFrJr/LoxGKpGTjj+9ZF0s4v9+XT68qej22E5uClY7P+yPJG3l70IiYWy74CTsTCNjdDZN04ghW4fbNpPgT5/Ru+n/kSLWGo4Rp0mZ9yIUiYpnWIM9/q44AGYoZkSpjHLPksoNw3GKWhENUwUokrJjO8Ymn47Ig8AABVS7fOZCV273K4x0un4I88YuwcMWh1fcWFDf6J/5MpbE9vO8MIENV/Vgi7ravimmKusDcqV77guKoKF7legptyDJt7wkGpz2X6mJ7oTtW2/R4O+plNv/OvY/WDag/+tZw/HehA91hyWKqdOYQ3fiPavNFUw+nEDQOvrtMU//oJcfpDnP3fusc/gO2fX0OXjXyTfDUuJUarhcrGpCeXc7ameJ1PvLNkuekmLaglojLDF7UbcWfL0lWRFzzCXWvV56lPyo/xtQ9M+SRn/G1VvY4RBzI28pmvXrWTo0IWkQodSfLKDXyp5EkoZDczZp1chyyL8OQNdJr751RbEQv1bYO9lslg5MtPxKhdDd342duiHJj7qTxFxvsisRaG19Jb5zMfmN/DkuEwRQVFYOaQz5Pwsp/j0YoFb8Q7LvWNp1W4pghXDEgisV+X9/P8WFnriZOeiKo9J3snhLLN5Tfry4BJTOxg95qNPwa8CPQEeOVf8IaOm/Exvd6qgNHr5uQd60GSEi437fAgOq8BngehHYywZZSBqOnXPDZi7gU/KepXT+5Q+pdi+WcHan1U1QlUtKrxG/2ZLeY9HwIadhNdePcvqNC5kwYhdVg3JDvO0ngDqpmweO803cUW6G74OBy2blvlg+KCGb/EG2U4jOkcn8fDWiaRG3GPX04RCS3jmCUUFKFs6jcfZiP2Xof/Z0YFB7fFw8AeOFYP7jausL2bWhrEF+nVo8fGaDVsiLaTi6KwLjDCuNxAx8CMe6R621n6HfMzalTKnmYQ/Rwqk/4StRTtBaLJcUpSxQ8wdjksuUJvlI7lQho0fcsnbgv9ufpAA8s7z+SOLoN/2o0bkjMs+5Y99pAkFg1v2+mOLCbS2oPh+tgIrJNfOm3Ww+r0KMfncZE2oPpm/GMwPpZ5tSYQm588EvbC2hHRtw8iXeQCJOASgEwhnBPpNPhgLLtGaZrIDnoWMqWx4anmwTlfhH0E2qTe5ZyXT86e1t+4IBQb+HXTJ0jau4d1i6vhVGLQik9SSMjwP0+iiCw4wQMngw2rEYIC3gjEgj/fCTxMHg+Bqe1+VeqMFdjvqKZ/P4jbwvyRY05/MQge0oyMGWU3uXnxY/2BgWewM7SD2yJ+f6x5PC6ijM5G+2lrs/3ljRduT4ebuZM2mhZ6IiAGm7c5ETlqAz/RGBIS5vxzN2MMdwP/T43vCYXKmnlOpCODffHqG5Rz6hBnURBL5nhqdgggVzQDUvFtOKbw6F2SDh8zRyJufNiNGNpvoIm3D9RDdtUfMHi9QRqRNdmwU2RuMH02cyl2e2mX5UK2qYSBaxe3doz6diSoOaib2x8/4J9aGRF4hWSIwpHsu+xbm67C1VuMSWNbg843Nab8Y2eqjdLvtyQrh2pHU4igWqpoCoK38aHy23sQJSNwzJMBHIw3a9+RXqhsbhVZDrDul9tT0MX75iUuaA1lLUBx5SNzB3TpeXOOfdrNPoKG+0DMzhYhWD3c+pTacICWqS64G8nxpGEBr2nWUahcKvN/xY8lTokTIQ1MzE1F6YOwFxE4LZuveZaVAnoDo5HkDfKp+9UNhvHNXXv6Y1N8SxHvJV+rvXNKMNpHBrXTIbbAd2zFRQ/YObDeMbj0Qd9U5AblPtrSbTZnMmhNgHGufJvD7rkX45vj0HpRJhCqrz1g7wn+YGQWBBk8vkrZHYT3dCcedjRtApuWVstPJM7EJvhrPfYL0idDhtvtD1Y0z1+aXqf7+arkdgrH56IsEQ94luOyHP+fDruWAmh8yrWCpzfHV9BWM30rs5ylRiEmv1fA0lHY2RYnXZjMbFficXZ14X6GMeOldCZG6VEBwnYkM+kjJN7aHg3rEBeYTiEzlKzGSKkxEQW3VfqzmmsJdgyAPpkSg1Owgzvan3Uh4EPyEQCNnhDw2WgMJUwTZTS5cClrpm73mDqNnm+wBQ1mwxY5G29b5ZstlMFsaO9nLqpR3DNgRSQi5VOsqoDAei308IhvVLsD79VIutymTn8y5Vu/luPg+lgMVz1fDHEQIb6v+9yvHcwezD9iwgUYMx6F0yx9YPPHHbzIk745HNa/1AEraKUeKQqQfRo7O09cuSkLXYPIAJfgzH823n/2dsDAZmQrZiE4k6eZEWymjbAh+M+GHNtJOqpkutqqc9WogwSQI8+ifNGA5l24qn1WiZskNqAZkAH0i1lUw0adqIq0mz00St4aO8b4Wz6CwOFd4GXrcn4HcbRLbfCNCzqN4zBaBDAicJ3ZU0c9+zpmVtAHzKtDpgLQg1a+Zl5ixIcXErC5Gf0k3Ot6SRUZsBYBsTYKQZOV5W0nFXSFSjL4ep+SpqjGUHL1lgDBgkhJ94iNTFTGqcr5jiawG7HwAgbdEug5oBEO+mNQwtmTuUKFRAnztGKpt2puAkvugg73EWKhCe3tjRF4F7EXZDjfyD2g6BCWNFLplpDnh+Sbym726AnZbYiA1o5VzZ9uUg3bfSuyPXg29cheSZapNplKsM1zWz2viZ4UzadiFmjCyMShjmZwODFr4SCIx0NS6cBZYoAFrQKHEK2wgrIPjfy68ZfEBlJAhWdCsESdTzrh0RcLaWhyM1DWZcQ0vhEyOtek9vkQDDFrmvonW60WMzjNsXwxWRKe0Rgvwy4pDXLiHyyrA9Rl2ZulKCaAqfiYqs5YJ8c+dEwtnDAIszj9PYQGrvEEV2d8XKD2LXZ9JH0frwGnHsumW/j489g88O0hyStTWIDc1ZUNEWItYxBORSskavntEiQ//LcYlPFEaWt5yizzmmRfTJ1TAc2GsuBg8fUAjEyi+3tk41zguvfYB2TzG/E03LDJRM86kMKr7fZ3llrOFp1HpOVcxc57jrPOgeEDkDSO3TqzRpE6klVrF79Bl/EAma50U71xkWx9TT8bImeHrXuNaxUw7tEvhErNUcm2+aNJMHeOJvNE9d6qIJail4rxXGm2nvGx45c2lzdgtYy6E5tL87ptUUnrTSZfMSf/wCeWJcJghqM5DDbj28S1o3JCc5zVOCNuidUbjaoXx9ylNShaCXbex1/HFTYiOqpG9hw3FS1xTTF48IExiK5VlkKrBEDHBK1t71+vGiyP4k2aG3vdNv8pb4O6PIWpy+LI9d+uo/tsKMHcfB8bkE+pgZFRds0lEdAEw/VLnaa03iotO63bwPV22F9qoZ9n3RCnWaUz7hVS23kPFGaRaGinQPmuEs5uIkTyxfLaB6SWHpa9yuF71FtHXzSw6s5rL9icXnwy7y5Jmg81zeoxDSIVsPMFEGqD2jBm3W8CcVNO/P1NryL1P5NnmcHmxTWgDx8pGrhYZuyaWnU8zCKUYxIQ7TlTfTC2fN/IvTYIlAgpVdxjnrTwX3xyuLmfF5DhHSNsKgFSq1Oup5rQnOjSGXdAoDwN9x8BcuyLJZZlCRHpt1EwndZTSfBEeZwsKTv0qshTuhSP13rXxUcYDhbvQjkbdPNYQy/PkNHrO3ZwkqBJn38v0GP/sU+axcrSOME/1XWgarR7svkPQwtSEdfnLyPzUQ7zAfxDyCgCFGEK4mVOAoaktagYubyqwe/awf1lApXlgZX7KpzaQEt7jky7DH+RO1aqyXRQnr2Q+pYOdFGx4fpA/DGp0iaQCSKDsGQdC6nXeV4zA8XzScVzM/tJBI7uIeKkLD6M2WQScGXCqYXEZ9l+0MYAAEg7ikTqyzKjVQjopX9ejAqcTlK/SM4lT04Ug8E1gewRifqa2i4VAZzFWett3dTkdYeWZwyRsYBOVx1m6IlSzIkTNEw2KHCIp85wadUfKeD4x4zgQcuh3Di6gNAB1rE8yHx09NbPJ+a4b6P4E5RXT0wkZnIymtCBiy9mDcbilv/2YqPR2b2hVOwty4AoshSav/FjUjcVskroH5wAwapoiWNsNQu+BR4xmjPbBHAmazNGkJc83zlK/ywYXyqs+vEIVxFqZAi3Nuagms5Ymj4luwXTNOSGp6Y9o3kqYNIXg9SzqOPk1I0M4dynXBEBtUgqLwro21YvSyQjuSRpZOl5yrmtFLi+4+xBAGj0sOzOleqzEkfNuZt73Cp3Vtk0RSw1gPPIuH++i0nUejcKL9H/mSZTar/ukaGUKbll4S+WLPnhMPfux1ZD+AqkhoPENEdFcMPGcBLk0nf7d/w6ZfAXHzC+UE1Ulzh+knFKZoEhhJCeZJzQqKakxAfkAeC36D/NsFcN8RHygtRIDIobCr9mI1MLgin7EARRtdfj8y8yzHCULUQphNLrAKf63HKhWPaj4p7Xy0ShR6+O6uffZiSjrTJ7ghCe/WJeyNk6e6U07Vl3K6Lz/Zx2k0syBg0EvmURJQ3fQwvspegH4lACPT1rbd6jYXLphWvubqUF8cz9S7X/D6ma6a2rizs1qZDA1BnM43GDDqZ4lbLwxpd2ASGxE9JigfMLtDdqr2UBKn9yJ1sUAz2h3BDPL2tyTF4a4x0o8eEPWfjEeQnO4CIlJN3UGFV2Pi2KAxbrTGYHZS3Pvc+y1EFar3/+3NDVoLs/WUdCCA054wlvJb24YK5kMfG3Wx704UYyfMrN6/m1KFWcwVs/cMafVNX0oMomIzYePj1mMHNjMSinM1suo4ftVx9xQTxDuRqzb6oyoMPdPpsHXmGiqMFQzSrihvONI9vCDQjMu5/k1BLgyGLtb9hv/ibjtk8gFdHH8X3cz8CSAH8QRJktnwQBMsPLxcPOpYGncffMiRpdj2ts6LqzscSCYed+OD08oYFW7UONvlHVnJe4xZzO8PLONI2BuFm0ZMdEv2Sv8ZWJ79ucjwnhNgH1o/j1UJcbyIbHj7tfliBvqiCd4AKKErnKFWLPoF1+fftxe9l+pN45Xzdl7toKf98pQIydoRzrG2OQbsmy7nigCRjAdH0stdiFeqTWjemTi5QcYNemuqxETibS/JJyJQtScHHqVgkiv5dah2yJgq6P1wlSLy6xIq4ekOEmIrSlr8B0BK6UHGnVpaLdXb9G8bZArJD0X6nn3W6J3D2hsJXp+Zq6sbLZmaAn1HMwJzItwaGaWzF+tGp8NBFBtHJCQ99ylgU6b9p7wDtAQtkRBPgP5dDI+teQqfRYc+cYU7fGCG+X+n10DBULPe+tvN8/heLpYCHwpvi21+baywBgGCo2YjvqHbtITESoTDne74qSrX6Df1uBIlBOgF9Fqa/hZsh+FhZcqnvAYrZSozP9yzLD8pdZmNZcP1d91m01eUPUD0O5ipOVd31V3XM5vBBrp4oBSfhMsBvbNwOKXyiAUWKEUOSefWVMhlvEjB1hlR9kEM2R44xlFulqkm2c1pJsRwK2jJjiKU2kw3WIqg4AVy2O6x8REJdklxy3bMSUwjhatmbQgVqFckV3rykXma91sikt5IgjJ34d0wY4odOwTjF2FMa9/9l5gh7qCTb56VVvyJ9YVULtLKm/x2SsJd8VHAup+1MQLQU3Zq+C5WtsZh/qWo1bdhEeMCAxiNVQX2k6tJxC12CP/nG5S17cgoMyVdEuHvu8hInNqGzwVFnbDDjBEVrKmZlvczr+6hChpdiPMRyvnGrqaspwdJcv0p5ITAQ/zsdQSIHfxWCmMMYCUia0CHAHRbeZljRjctEdFpwMWgPq6SwsE6r1t7wHbQEkqCSIzZC6U57YpYaNShyyZWQiY/ZrspXnO0rU5yIPZ961e5ZPyqyvEKEHKTQOyR24G3LvkHeNMdSbbuWG9Mi9zAMi42v5KEhWjxYyuPWL/MzKBSEmwM1BggGWv9JJKekA6rKJFVmna52iwbQUVktC+UbRDuZRThEkx5YdS//XuvcAcl5PIIywN6LJxAm66BJX/khWa9Ha7buflaRqaiG9a27BA6mJ/IgeA6hQUeZgr+ETYBDj+R71tgu5Y2l60O90JAjFuUoHho3Z/nQp1iFZ8JyYZsUPiUvlTO9hdCBgTFoYPIIXRghwH8QUSW3eJBcjSagikVxJKQSjunLzirCswZOlj+LPxFuP3BhqSjxpvfhPE62GXI8eH7kLYWp0ANgOk5YODs7pwi6GcX0BKpZzrRp9vilNilCztm5fZHMNXZgzxwi9TWEU0TNHKjneaqNcecnJM7INw6Loba/le3qjg1k+5wmlGEIyY+5R3GpTk99f7wy8S0qPQTYTAJY/y7/6Hq68FCxte1jHIba3vaZQcHxp/q8IP29lhfi63G4hPZ+vSihgjTS5sAih+QIXY5+ex/YxEPuDW73EGNB/DT+mlqa0qlo3MJxLYeTp9pdFHmtkugequtU26jST10GjwsmfZf/QjtjIZsFr9htRoGHn89ClUXPxz+4CnE/0gdH0BfLjkO9WS7zSrakZlIzzGFMS49zPdBtOLUGlQ5DRberdnsFpBqwOY4IHcQok21wGOEElkZLcANNpTA44Y2Z748WtPt0c8PooJ4ajHgJhgE3vi4r18aDU3LMlXMFA9vhgGFtcwOmmYypBxouIA3DhCC7syUK+HRq90tiNMG41F8z5bMrAhzjvEeoKS8o4O+eI1N4lr5JfTi4U+NBqFj+C9JTlRJweiV3eBfY7Yvg9KeD5a2bRgVrt2UH7u/1rTo+op+xzLYmive0otNLrut7po5cS/1t+du5wWdWZmSznCIIeX8CGL40osKdJRN3v+8+nmgClX9a7QaJwxnANYklzQumch3k1eTtdXM9unp4CSdh6gh7BNnSvMvWqv6fZaObwU5J1jk8dtndZ7TD1HkMpAQOrfvEWHxI/4zGnwhjEhmDXBWBZKm4ajWnvDTwz6Ss3SJjETnmGajHlctzP5d/bVs/e3+ndSuI/b1bI89l6dygdQqXE9eDwWm6p8KFgipZPPrsRL8l6P/ntrmoYIAzYVECJScPPyEq9t+LeeOxInuIFgfI7EG5wnQMnr8QPxuw8opSQeg/uoANLaH/H+pF2A6GW93p1s8EycpiXCN+pQNW5RbjjZcErRvXTrvC2DQcL1vFFE5U8qjHJwSgJ87XC4oPycwpJxTZn6KxHMYe7nObrS0h13zx/3d13IzumvnraXT3nAXpyojS4riWkJXAQT31QN+zVQIkGXYeEYPg2L8DAVSAAcn0Jao693UniIf2lVmXc9xIV0hlbj85OjD8eEp+cPc3/0pSR1qvmTXJScGPLzo6I+1v3xuFmqM9q/vTqnj0CO4q7m+NycZMu2gZEsjFKpWXVRkWJNvyqoymoubba47c4JPH+o2b2ZN0nQHPVgeUEtyQ8njZKiLMUVVE5pL4nXiNo+5iDBjDSi0Cpr43eU0VMx/shgJgDisHpXTNutpy4KbUGPE+nWDEto37knoY7VpcMrnMFeL4PCFlbqhaAxRXcrLDnRZOKiWy4XzW6wkU97hxjEheegMRgs9GgeLVXvJuEy5h7AY0Y44yANAcUkNrbwDwH9JX6/E7CMkUCRkDQqgO8njRso5/OWBcOACUTUKzx5UF02QCDlchpKvlGwekPGTZdiZqQDZrDp8/p9adr/eKe4aK1cSYyqnUKEfo29+CnqUho2y/LhDUiDrAiWhN+CpXpsG1NL/rXVIgI/YEJ8TVqdP17QmaPeua6oGl0Qb4ubdRGojAj7rVAyNgi8preVkEkwiRBgOpK3pr7X+m0K4M2u2uTgrkMG6EelIivXuDt0Agx0SXMeOJPzvWvn+lymaSqWBBiRKa2SoTO3KZqUbuxA7Io6JNzNBBB4gVtrSR5xqy5vYsyGJDNJD7u2dGdLfKshsmvt56R7vg7/2Tt8Nf8QO4s212jDWVJdcvyY6fiW6iFMTHKpWlKONA4gY+kKuT2vhPynR0tqrQ9KJ4W/1jBCTOB0wIf3b4nhw35dpqCM5rEmeOKyvdZQBJ99Re2RMeDqSgQQaQBfQ7WeayWa6X28hiUcvh92Kqc1auIczWV7Ylyqk5c9X/sg8Oki3OQqegwlADPSbab9x7gFe5RrMmRT724x7yfNEL3YybXYi6AFyH9FOIpVdrxOLxvnjiIEWxC93dTDGz0/BvKBpJPGkpzD7YithB0ICvq161VLqMh9QuHIQg/qNXzEpXdd+fyi2LoeJWCUtexAP8uv0maiczjhrAPpozvB+jI4h+Z/edZFfGd3XBiajHsxxQ/Vyh5MIIWHU08x69A4nnDHkVrF8s9czJv6zPyTqlJRC9OnEFNYYAXEgJ2rOWYxyb+67v3H2h8eA6+avR8uYTPB3Ri/FXHD0fw7KJpYkt9xEzlueELCELaVDdsOz/cISSbkwFtr9/Whyj0NYwYsk/twFbNzVcUBmunRUPw9ROC/DxvxsoNnlMdG/7eq9A5tkbE49pAxJPIFvB2X32BLthaWALar6byIQbITf7LCc8hIsB8cE+UmgOh4JTZml7OBYoU8ZuLy/YUsQqfKDTGOX7A4No6PO7Q0ylTmBVlT2T0auFdmtrYDjYBvLz9C1BBvlcIN4Yy4KxzIEjVQ003021M5yOS5b36Q6NoadZSOI6D70TISD/Tu7jGPHZpF7YbnKc42J3oSa+H7aUNjYH6Z3wtzmTVqbb+U5N4u5rwTyo4qZgiOC7/5eDTsEpbd7xCZ1pZMbQMMDiA63ZMlUfX9v7ZiX9zVQXKcqN8a2yhaZx/LyIRuj3Y6XMW2yF7lbLbNr6JJ86mD5X4c5A0oT20QcDnAcF1j8WgTjADm2r69JfA0XB3mR82iyNKJCPROp0oY1JLJ6tjHdR+rcsfvDBMpgZ/fBPb0qoMZbljcMS4QIPDD7kGU1UJspbr9tp1G/HcVWeO1LTi4t+FRXAlpAp4as2h91kP2Hq4jdtpM2XOkQLgWTULSJcyHZga2EheFIHhtuwMBuNwud8xEwfy3TpqPrJXL/FdTi+2Z3znvY5XBnPid4j6baJ4IGjJBzsSvTfYwaNEFz5ukLBiosXQln1DOhaJI
  post:
    umpire: ZTgijHPYD/JCOFqY2VeE/hnLLVSffO+h6mjfXprl9r+qRGFn4Mt+SlK3zrmdGf7Ie+EeRWs3+zoWW5ga1TzeQwA1e6mLojP2YwFxeu0RzrGug7QGv11AN3OAG8YxOPcmaOhAn2h4X1wuUnpIGu9LjXuAtJqI+zLSAuEySs0V+fOpsmWItytlK/sXPyn9CqmdnRk9MbQWKHiCMrKad1f8hTKq/6SLd+hykXTxyQqY4560jfKieBQdoBWsJXqLxgdg66od4eLI+Hpqz3dDCV6OsLPp4Xec42QDEmiWTGdRtyaQs2HqvJnLOMKFQW+uMsAKB+368u9qN1Y+Xr2jE5Vari9Xih3AuSwDnlmvVHP+BYjMdIE97zsSWD8c/yqW+XvJ7LTm2SGittwnb00YZHAYV8mVF3rEw5jHBwXdQt6iDlPUXQJ+NwK4ntWeupdzc8vIiiFhESvH7BVI4YsPa8IpjhU0GcjMgSzTLexI39+CuEHk7PcmiWJSha4OX8I1TgO/8Rf24i3pIzdVaQGFp7tTGrgLxN6WoRosSU7OdRu/qB1R8pg1MtcT/8uIzKUn3metaHs50wWegvxVg+3yOR/N3Xu4Do8X9sjG9Lb4IhqZwLa6pYjFETQJR4WpCWG+5ebC/SVvAYXWOHCZlryvYPRKhfq/VjqysNhOO2itM3hBFzmsr3v+OjGmVRJG6xm62jLwWPrWtGDpTR5qgzQAyN8ATtoUditpAwmNMCGNshtVvEOcX+BhjoCV3VLWnquz8lyWHy3HJ51R8eaNyYLdICPJ4oFPy+go+JhNID/mD4xPT1dzqkX3Ef8a36sjnptniIsckKtLR6WlBM0slNlPUVbNo4caZ27t3OUhgQDSgZIyH+4rt8M6+xTpoK/fGSO9GnO418PJwEcboMP9Erzd9I+CvY/CJjRQFOrgtRXZDqhOc0hK5wNZDWIp7ndyk21kJv6/OfiFjUVt3Zgu2o5w4HdWFtGqNfLaVRitG+F8TyfdmRCwM6eeHqFhh/cSChOj5NyDTJDbQ7f0DSHn9+V+u+nkPK1pF1nW1sV0qIV2DpxdE7NdJbcDzy2KXjhVvT2ozdFxZKP7RPeKrms2jRxEEXCpoyB36qY9WlGkV27ZOFvFuxL4YjpKEE3I3l8rMRDtV53VffWR7OXl8ZCHNhVA7OiJCW0XVLB5N66pN4XVoaKyOGrK9Jy+G1b/vHSFikxwMAIyY6lqTVPCpaPHVQXSG2oU2CrAcmA8ZcZ+gyZeVVyIdZp/31RF6W3y1FXifUVKH3YGk21+HXD8lnOdpJYCodiqHquvSlgNnPJAnMXF7eMTQXfi/iqt575fEoYT78uMxTOo2ZPbetVYFmgRERdhA6aFSeXUnweMJo2pBt45MzXyMFfruJ+2tiv58TOPNPx6P6vwcql3Bedusauzn+ZYCxhv2/NQRRopui3OJMvSa6t0jUgsPnN7br2tfQtIbpgOkuka01xUxHIbK+cGCtdcL822e5rP9TLjDHVH+EOlGm/r65mAZYI8G2K4pUwfyrnRGXw+1rZjKwc4PMQ1o0ggiJ7u8S0i9U1SO8nEWaH3HO/z294YmGi4v4gdJlEoxzf0ubzPsW3NdE8JyDTnr1ywh/t79evpXamGoFt9KssubjLibmur5Ukdo8qWPPuIFZEceZV1nFbHEQ1y4lO0iwbw7u3id1Yb4IgRsChSunJ2l63yGRG8RgRNiPM2CrA96Vqau4bp2Mg6xgKjK81sI+fe1zDWqd30YfnWo/d9NEKU+6wD8mD5UOZ5xEFqr3C9xrBte01/Zsz9+fxv4kzo3Mha7N5xDPLlBCov1XVHnYlk1VQIvxhftFzzs5oXby1bh6f9yP0M85zGdNzYMdAf2eKiwSK0YVcNBqmTFgXF3eBfMe0erTs5Ve9N52nqE6Q+SoW7BN9IroS+92X9p7nHGqXa/rPMiGix9dqwCPWTD4uarKwB0GwnO5kqIA6MLHRDEEFpAB6tapQSVI8m2tIycVOygcU8C26GfcTY0metRjVWUyfNuAOmRUSUqX/KQalDMQyiagk3V2nI9TTytUDCHp8AJ4U7vejpKDk++HesPgg0B1NGskqIRCbFNHxp1tXfKhmFyf9tfyLln6AVrfT/wSYbJ74EKoaN2En56Ldwhje5ytnr4jSvVVmB+19wqwn0uYe09eZIo4g8Did3Y6BbbKxpANK48QwFuQ1QGSbZrCxhlhttZvoYQX32sQVPHLlOG0tgAEoPYlxy/m+D4AxZmrus8ZMsp8FO2+CgXEDsQaUIKG4glz8GyoIlHaLUb+Z8B5pl77rwUumnjwnF441izyuUEnjBJy6Kge+iArxtsbPtF9JZ6L3sdfr2wEdNChRpgZNTqKlepBOjhbTZ4OSZqaY1LrF1f9Au1yttTRnYsOKpsGBHrnH4bHv+O0ieYPEZc7B0uUywfYoAvMplGDSSFvT1DKriI1w2DP7cmfEMqlJmKn86tcVWsM4dmyMSa6yabw/5idSXpbE8s07K92akbOsPCLCtut5yjJGfMkmJtOhp7+RvpotjphM5NX2retEplwlLTm2xXvD2qazOKk4tYtfATp3+epJGyWIxIdGCJCZedOM9rTrdvksKcNVk6TZNGX17ItWk3XcPT6QpBIssXmRihv73fnivjsXBLpHqRCaNLWyJP7DgLL2dG/ryA9MSavoMDqvcAbwBFKaJ3FBhst5oj+GQfCq8xBkfxH6xuQlKJLDwUeswSco8mFJBII4Gzz4NgQoiOsU64g7/MAD9h8q8eOBnMPR8BNuE2Mr6rLMiV8Tf8x8PV3TsrMfrhgWkSVueIHEnRrm2ylaNk2kjOhBQ+ue4eBb/ZfNCKLKmxrqhNykeBFs9UwMMl0ilofqVam2vYjwsBJEFwQVYbIcypX0rtadSWKZwqWLS/ay2ofRUT5A0nw/73/9eC0JifBcpHGzEzdZmzK2/1JxOGfEGKQ+Ou9FXhIamd64Msl2fksO0yhfXhNDROox5PrA+6+IJMPEEbj5QGPnA/gkTFbrPZvfDFre0vMl6/WdQRTGKaO1QQS4gsAliYsXp4P0bcxe0COEZH5ZbsefJ3/F/wqKbnWjs16Fy/XZjl9j7QQ0RmAR8vfYNCeyTh0nD6YP3UxVDaSwfnlTad1s6wBLjfod5T31Eg0/UJQIVjqXzfhLFRaqjqrezmRujv2dNs6GOacloCQLRx72XhDQj1S/k0eJJWOJqEDC8hMDYaiurTcnnnxviyLXL1M2cv15HIP8Mb5N1XFpOpTRbhmkezYr62nqwLbtolBTUfOYa+bvAdHQgDwgqulwbOXzKlmNfvkTyKlMBOD2pOxEfe7Ckx7CkuVEyvSc5TJk++y4NuDXdja0d35CgXEUa0B03B/mK+956QQ5KM/nzB0tEEgrTS0q1Hls4rSCuyCRs2N1Sun/hzBYPSIycYrGlYQG3TaAA8bGZ3a3WWziFs4kST/vPFK1/Xqc1kNkAz4UY+rrE5D0Pby2MuQE31XtfULZMQXa7Maa+1EYgu6kSUoI8plXdU8XjN+bwuXVZdd5QmqrP3/D5tu6jdJ4/MZ6rVTFBNaZC/hirEmAT+jNeUzguW2ypXGrbBKq/+TG89ZfmtYlo4POawuXKa24DvNufBvSd92ErN7hrsaX8Jr7OrtXc8q45ymb5HLEzUTGXZOE6K2BiBgD/D9OExC0V7WADB32YH3F0G1MhHfxlXy1Fru/LzDhXnmU64WNBEvwhuWllG4x0UHHU8qGL5LFWMEFAK2cKe8mQq/nxIaZtQ+m5sLwlD+YW8QYrAwoIsoFKd/N0fZCbWxa86JDQoNOBJNkblSDK7PSbtEHzwLRmE6lzlM1dqkYcMcd8u0R7lSjMhZtsLPw19K92elmIAMtRIG7L3V3aRKeKoL9LhhjhMAcwAnMaLygH6iawDIDZjbJeOJaWAEza0OKJPDc4i+qKyf8NUr1xM9uhDcjUvq3w3vj01qWP8CIwlKqcmK0bLS6e5Kz1ycYx9QI3ZOt9d68HUtBS/WFXLT3b5Tmyf0oTCZtCEhF8jIwPhNgLjoP/qhOSVd/cASXTt5VlVxRCjYBeh7mBXjmlKQaPVPzpxvXg3VVLxWYVvuZNBWbAykHC+k1N4hkFUa18NFnA8jPJ4IWw5qWFOCXs4X6f2o1knvn8XkcTwiSNSG0GvWSLKhan47VRuWBQi9s5SR2w/GRBddeW0GBXQoHvley9V+oZtj3hfT16XgHJ39sTE15TSfjxgW+apV+jkzxF9bV7kgKP+UfxqJ/WMVSxpkMpfu/R7jrOL4lrrfzw9O3ywokYdHQ+A3Scj95KclGhlVAzRL9y/R44991oyDEaOO9jYPPYfN4HA2CToYD5V3PQVZJCqescxnjidNz6M8R0FLwkClkeBcAz+/sDw2oteI8ut84yu5Ir3Ud5k+ydWNnrepIndqkphNuPSWPb1pxu83rcUMOq/4GXGE1KkIN797EyZFCYZiBh0KDJvCqetOD2WpHwWdrN2YNFczxkLpkS7SLiWWIdw1zJhKZxynqqKsq1kxCPYvAbD018VZ6/sBGZUxQ29gtusp7WUkdnGCyLaIIfVIrrD148WnVysukQFtqYoHJvz9WEUE7bu1/NMnE4LvlOdHk5a6CPm5GA5Yr//z/vG3f6K7F/N0KwQJYsxIPong9vJeYk+5ZgtYEpahOrT9T1NaQDvZcmx5EPhQh86PEyrpYEHFNkYA/exjoJ1B0eoO9bo1lghB9df8vpyKxj07EbDnssgC5tLhxZxL1RZua7KydskEcc9BUuA9hhqHnMd87CbDS0pSc8pRIFR6x0FkDGyJ3Vr7wp3wlhkdv5fpZUPGvFORdLc8aug/DStOVA37qu674yOgI1Kmiwhijjzd0958Bn+6dt6sFrCMRUtvDndlyy5oZxUc1yiDhH7C/eL9sbbths144pAcOsNG7s0GmvOWEgqMfDiaP0Er12qeXE75v7VEG0xg3tvVFq/jJvcicOBUteRmUpcNOzpn7RNnREzvbzj4wxos85CKy79+aq7yuyxd40rfsRxmW2Va/T8mOPqGvBLonuDW+gjMZvuJdqubB0d9nApTmx9sNDTL8LW6wiy870KRdJ9Qwyars9Ru8VfkiaKk8XR2G7no/eTGvxCBVnAi/2lIcdL7ulXpQUNSKr0rnwJ3Uj5+uF+pumh8SzE9m/bEWGBKJJM3DR4Dcgcb4P5v8ko99xIzXF2YxGwt4yYRbmbxbZEp8Rpyuj5OxoLhwYF6/dzUDXCJdhkTBrr3fcp4GC5A4yNg1s4+T+t+CBlqRlhM0Bh/2pLoGAXYNH5BTfTZAHZDjK4mhtD7ZpR7li1aeycYxsKj/2iXzvvpAYM0MG/L6biKmKik0kNiMFLx5UefZvHKEYykl9M5/6+34AyjRVAxeb/YHjY7ZGJuacb/5pyKrQHpktSw5Ol0v0WULyyDgwCEgI995NDAUs5wNdJXd8DfMWgGR3b92gNRowJl+y1HiygYv8jMq4Wom+PHfKKNqdltpClo5/aeUCpkYNN8X87GAUyAc9DMeeOUN5+y8icMnNbQe3Qi6lsUBWLgdmHv3LpnzXO2HBLe+et+8aiHkCZ9kGxLrf3J2FaLQfXSuwdx/GFWcr6GkWDYyGDrDD88Bx+CmBhLUPT+fxt0z7p0eUF6lV6MvYeCYobZSdFhK8t+sn+olOdD2TOUaWmwjOf5lPeDZvvJb8XzNcXUWat4bJOxPJkROQ3LGmXA5sqkjbyzDJ++BMt8QqsdoY0BhFrxahWnrKRLnq/SR2VZ4lHTpd7NoXmItaMNpH72RBIeoocyohIq5XrCG6Q366/EU2hhpsHp0nT9pNwdQyiAZJXkJvFbZaEzTmj2+RA1W/xB1qIfU1kjialwUFmhNJBTYNTwqw1HwtrYJNo6EqqxTGlRXUWNo48lhBx3y2lqTZKynegEmjug5D3hJAvYq7dB2AOEOdBhbD3QaKGkkWQNsXs6YdE7U+XZ26t1ZZsXCVTD/Xz/Bo8a6DEUp853bN/3MXKqBM/AUnWBY7J0aHSlZJWN4IeaOhBj6QTxJBboLEUwIStL71io3W+i1QffvXdFJldBOXSzdXT7a8zhuZSqpzRYmk8AsXM8xZiyyXsYYAyExNflvrlHTTjENDXgzBf4o20NjSp9Z/7oX0EuL11OMHFTpHSFGfcbyazFd3vbol5y7yu9MYqhHEmaTUcoN9DjizSMrlPpTlHY7Hjw3xf3f3XAapPMvMW2epN9FLw1jzD++mMXJItpTtHinKidUJX491PlK2BY11A8RnOh2TaeCBmonP6dKGHTWMGO2bEB/rRMxYx1BAxMULGON+uQm4K1VN9mlSYC7m0vjFd6SYOkig1EOk3DBoU959/3t6CZTqpT9cV+eQ3rqD9asAeXCK4kSrycS2B411WpBF5726uDP0ShsxUskGXGCXzZJ6MwBXAzuv5M//Cj2ccSD9Yflw65gW5TROv0fbmW3RzNALCgl7mjb4GMLMAwkOiZgkkSMDwjsYnwspOsFODJpgiQJ7q9xLIlDPKK4r59ieLmvGSe9lm5ZX+K6vSqcI3lmceNdlemVHTV5/bEeseCzkAHSLHyCL4yEm2ofoTyc9zHrxUHXdI8CJbUC1VfxnL77qCsCvdDuKLDgXevkMnGffLqLFeQG/drXYGyuZEZapycz6Vo2SqjKu5l6hoRGCMPSKLJ3QqB3zYY4lnNOVJ9/LeIwEVsTb//r0A6rdS1cKJequyjH7eEc2a9bw+GRxcr8VuUbtNf4vaP1pCHfpEMfmxB7e7dyUbvBfUJ7OEQptv0xs+dzoHfWZEx4UmRNUxLyEayEDiRtTnByKqDtpopBd2g/FfefkVwGKTTStT4ZevBDqPkVZCXpKivQD9/ShG2XgF0vYdpMjHvb4E7SsoSo4mM7zhis5MrYnXF//NTj2XcjkiixIkPTdPkrziqTzx/K1uSBOIFeJ9eM82aSR8hPaqtfuT+yZ+/Z/QegvxbfTcM0wZnRW1mTiyNLisyOttQ2yXMvQw2sBtZEgBH1df7GcdEdPlu4fzMqL3D/ITJo09Fbv+h/OvWPiaYbMXO8pUKvmZUAVEWih8wYMIw2xRqkfgekmR0EqkM7ZbTPNgmWG2IhNnr3oB8KCJ5khCUT6CweUqfHx/LQWEoCKJ7ZvMHHp5o0DCEc1rp19FRMaFi6vAQ1eFQCyP+2ljAcjC0+6EXwxZa6kQtfyzWxHEnC2OxBhFNZR1LRZEo6XYEsr5Q2yMHIemdwpyUwRA1O5rsGnbnmxUJ6e3tdq9yfYxYlBV//+y0C9dUGKgKI7EAyVX3BNjZhmKGO1LBwE/XTGD29OPVo09P9UxJv9OYSZP7eAeFZ2/vRYHRSvymNp0qCIf4eGU4hgwGMemwWYMCi5aNgifEKBbaHKlysPWpIfcghDNgd8qtzhTY2D8qSz/l+5/lK7nBkV5e+Ud+gcBruhEFmSEyd0AKpgmJQWKKIPzDhRio04GTx94NLWtC7aUyOcBi5u/Qpo/BKKBnYY+fzF+oF+uA7X2pW8LjXd4bWn4lnyyayV3nLc/NicIvu3sX5EGluUN/KEAaOJyeCGnm4U6H6jUMSEpcK8cMnkw12nKOnKf5MySE/kpNT93OpcMZNKVZmWn0w8+hSTxkOBkebJsPLe61vGI5Rg3WEuDSJ0Pj2hYE3fjXTvKBv8MZ222M19frQfCy6TnVRLchnCF1pZZzk/KAmytKIquxc/UAyjZbXCaBX3evydhKI6xrXCjuJw0SdGj1+kT3s6mGgm8+JinkFfyhY1oDChS+b4Uiu91yYD/3WJ6uKh6g080DlXnZBPuPiAtiIa9J+19jCATv9wloCudoqnLT+lxJxWI6LpxE3bR4Z3YLdvSnyq79oUonUp7iWTVmGIxrHj/47xbCQc6lgYmuyjakO8J3NwnMGzHEwTYJkC20mL89A/4W0+LJzsquLwSofinCF5m55MbQTUMcBQpHkIzAZq0vGxDR3T72+/YCHsgOlzaek900I15n/GkZCerb8AN5QPM7ACEoqTCv2ZFQ1bg0UJDTKct0f1L4zVuc/lookmG4R9GAYjJR6niLEZt4Vsqo4pMyYKdsWrVOdy1EYsUJ2p3kXHPurzEcdRlg6ExORba5fFTMImgPAicj12jPVxXbbhGdYiaNyYyLFCYTtk0iSYaqhbzdG7xpQrB47EaspbudILpeHozO3ndb0OE2Ei1i2lLR706OhDvWwnMsZqCh+nQUhIpkAj8uM2F1pbEHXXnDrgTvQ8uyBONOr9WyetajaU4eSeuk4t8SmEcfRvQc4ejbdLhALo1+e4/bqC3q2IaXkZigV9Bzu4tT8P/MDQh4/6JC5EhqwKOghaPnd7ll06r0joSNOQmwO3Ag+N8MX0MDpGrPST5OEFVa/1L8CwywHX1geJmUi8wlllz1xHVaGLXeCV3VQK+U+JShRvd5LxIdQRpEfw6xqv9nLTYXO4O9gn7hvaQODskPjg4B8J+lciEKofdqEMArIt56l2pyu0dQiG0/0bIA4xT0rwYinVuAvh/nyvy4HAnh0+MjUAHT+/BqGntv/0UGisPwUjmZNQeOmrR0OOpn+fgnAcg/TLxFSMT2JpO7vnjHWumJ3Zo2kR9MrfT6LCakouL/tLh8H/NNiTLs1NczTlaad9WbgrPoar/JQBp+Ur+bcGmsVaa4o3wrptJ70gvI8s7dGyrC73yDFJGkFIm83wUo4LHkBUXBFnELA0xIrg6sjgnSf5sdVaxd4P7E9XeXQIcenaekyRtI8OVrVX4QjjlkcjezXbYKbgaQIPqcDpj523u/zOTSsh5csYFihmSh8lbIooDPjNo0HEhZYOeM3gya4QtnXFjxVhHow0YJJCXSYYaB7zugx7EtI7yBC+bz5Qqc8yT3F7pEBvw9B2j5wGFv7QacnFlnMd/irTLTyxb26fC2vsUKi4+3R5oFfugORnc7ud7Dn/hpNvrVadPBOvm6CJgdlLD8d7wBMn6hezeDdHBrnZy49P0nj/0H26z50WwrtN9nlykYzibU3STv9/rST/KZl21/NpP/7lDKNIvlNBPifcTj2D3k9iZgLXlEz8Kui1SL31wl8owqySVbwNETR3jLObFib2bxyruBBsyM35nJVx91OQmLwb+3EQtsTBS9kcHl3XWXDRsiGo5tnlulYBLbV2bcKm8kfohPxdK2R4GukEEQinzGKc/+y9ASr0UWa+JoayCWnUaaS+xlX4RehGmoYe7d5D/HgI4rCx1anwF20vX6IxqFwlzqlPZPZ3GYyfDJKh5KhH/F0ZnjPibcnjP6rYNCqgtNTbRma81y1r2hhxnDmC7SEcf5vXATff/npDWeVNAaVBl2GzhodZrvu2Z+XsOc2dsRq1M2pRLa7O8bPIMNfIqgNti4MvZYFF+tHIspn+T5pkvoEUO6bM7wxaxVfSLIyGJardHHN5BX+T49qekHZRvhlwh/3LOCwgpyCJBtK5/iSdhqBB8VgvtLFN6luk2/Ydu4Wx9ibWkMwrm7UAY9rBJ1D/B67bnrWlw7xGfOEDClRrdeBdekfkS8f1wrz1/XZ/gtdBnz93vCSn9Yy06W39WaDLjyVaO2EP4tmM0r3MLH3QOOdzBX2G+u2KoYfkY9qrdNk871ntigy8EECIOZkGbv7Gs3rS0EFmWqX5ZrWw0IepbwkfwGdvOT26gzQdwfm7VicFe05fvgCftp6OjWIfWry8yfKst26nHfCzxI8gRnPdfBG/z7xJNH2Nh0YdS0RTnC9MxS5SABuK62MTEEDd/Fmdm7RIjUSS7xM1wrybtY/62XC2azL44jVSPxqWWf7dJoDijXyfMx6StI3SbSbTJtCjVC6/5RDJIOQ345SKOYi1ozGLMiMczqq1MmcoZ7I+cn1NIfxka1hjGBbmnPRRc2vUGfboPmm5esf0yBE35h4q9vdr0eh80MblCOV8LpwgojdWetZGsXuIuF8qcA1xlWRCv8eWKIWoYQOPpw88VaOjsVAbf2CbWaqjVmelqakHTJ3NCNx2DgymWZvSsQqux1AelxqvrAXdEBz3hOaazrAfF9GndetzLB+wFQ08tqfIWdjoTogusCBI/907l/vQWAvmUxTf0as01SGknmTN1h4QguJv7px+zd7TBPcFSGJvq4+G6KUCl/3F8YYsEGqkvcqdGI+9xdDfYQBa6YeDT9FsGWD194Jsd3IRw7wn6pWdBLMOZdX/puw2uzHaLVve1Swe6jzO85ormRchG2gJUws7UIuQ876vjREikodcvKAnvyTtsWuV8c9vtO72MuFDyjOAjPRgKnsqJQ8ctEtw1z1TUKkYGkuH47r8ZeKf9/yzA90ILZLX+bx/4v6ZDt1IoWADkBYnp7c/q27JWFBuWpl5QJUaQxMmjA5SjIEYkldI/Zzp60bwWpbiDWI33TdeBQOhZUS1X3CIiQDlHzAYVJNRdU8v6ya5hhEyiu5lc25et5J1X1PHHpANM1tFvtoG3YUWrQNtd2xpJW6Vo3jawDJUQ8wxkqAnRZxgs2ESMlcbd4kd1miOBt2AbOoXiN3pqyslDCVB/fIKkEnR5Rnx2qcFthjV8mq5VnbosZGXkBCigSDqNQ5VJn9/xxbZZlkyeoLXPTgO94d8lysTW0QrQXLlMuA64dR5NX4CmhzYiArAYFPQD65n5LGnn7rJ9apnSvXlkam6HwUSPhZWUYYkbSCrezhrxEknabYqZD4pz2eskjyrmfalnyQwnX1RQtHCZIh0cSZAGlpor6kjsB2hfvjlR9+6od2bPcCdnFuz6CKZlcDRUBz1UqJFIJzB+RWn/aDFDFr9X8wTzdaBnrfFwUWBjvhTDQBDR/l35Id645aVqDo/n+DRrZOxeE1wHqSBOyfV6+j1F5iB6ihhCM1b53UepvdWPAdCA7Wjg7Wt/jEdjLdlXS2yqts8+1oOFXn5uOz9TpTZXrXxvc4ZX9s2gVz89TknNsJI
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: sCppN5nm8NxCIcu+gtZSOPpSgU+pxmdKwHQuT4I/xEkXAx2SrbjrI3CoXpxPifJZP7t0GDs9v5ZlZGbShCYyAw==
