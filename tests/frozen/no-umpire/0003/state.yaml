format: herald/1
game: no-umpire
id: 1e583a6706004db8297036253469a2b3
turn: 3
previous: 6e034bedf16dd01c894bb41d036c20e328055d848338cb6bd8658063a4934d91
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: null
pace_hours: null
outcome: null
orders:
  greeks:
    digest: 4d89690a4919989bfd5f6838a16dd2adf8b0f56f94b3fd6b8f70527b964f0874
    signature: {number: 0, value: hd5PGseuf8az7Zj+HWqmjv4VaqfS7aqXhJm3D3D6LWRedhea/G4irIKhratvrZ2zLAq8zcBocG30/b3HKXp4DA==}
    disclosed:
      salt: ""
      orders:
        - move Ajax to Q7
        - move Diomedes to K15
        - move Agamemnon to I1
        - move Odysseus to H15
        - move Idomeneus to J15
        - move Antilochus to J14
        - move Menelaus to Q9
        - move Ajax the Lesser to J4
        - move Meriones to Q14
        - move Thoas to J2
        - move Eurypylus of Thessaly to P15
        - move Teucer to Q3
        - move Nestor to O15
        - move Polypoetes to Q5
        - move Tlepolemus to M3
        - move Peneleos to M6
        - move Meges to Q12
        - move Euryalus to M8
        - move Leonteus to L7
        - move Podarces to N7
        - move Sthenelus to M13
        - move Thrasymedes to M7
        - move Ascalaphus to M1
        - move Elephenor to M10
        - move Menestheus to L10
        - move Agapenor to L5
        - move Leitus to M15
        - move Machaon to L3
        - move Schedius to M11
        - move Nireus to M12
        - attack Acamas with Teucer until killed
        - attack Asius with Meriones until killed
        - attack anyone with everyone
      shown: []
amendments: {}
dice:
  seeds: {greeks: 64ab5edc91d7c3a9f56e895b42cc255d1b0d1f86861f21c22957280ae5cbebe9, trojans: 51c94fe6edf1e468c4b048683781eed1a2569da80cb59127f8a019e7b69cbe46}
  next: {greeks: bb8ba0a59b1dcd2674a245ae7d205c3e3f49cb07b1263364a846d1a86408b9b5, trojans: 316084e76624d0c5c4e7ff851e0b0faddb64372ef0f754420405e810634c7d5d}
  rolls:
    - {sides: 6, value: 3, for: Teucer shoots at Acamas}
    - {sides: 6, value: 3, for: Meriones shoots at Asius}
    - {sides: 6, value: 1, for: Meriones shoots at Paris}
    - {sides: 6, value: 5, for: Teucer shoots at Euphorbus}
    - {sides: 6, value: 2, for: Euphorbus rallies}
  dealt: 91419d4542809cae5d80c4cebe50e0e100318834e03f12de2502e94e51aa5f78
press: []
choices:
  - {choice: move, hero: Ajax, path: [G8, H8, I9, J9, K10, L9, M9, N8, O8, P7, Q7], chariot: true}
  - {choice: move, hero: Diomedes, path: [G7, H7, I8, J8, K9, K10, K11, K12, K13, K14, K15], chariot: true}
  - {choice: move, hero: Agamemnon, path: [G9, H8, I8, I7, I6, I5, I4, I3, I2, I1], chariot: true}
  - {choice: move, hero: Odysseus, path: [G6, H6, H7, H8, H9, H10, H11, H12, H13, H14, H15], chariot: true}
  - {choice: move, hero: Idomeneus, path: [G10, H10, I11, J11, J12, J13, J14, J15], chariot: true}
  - {choice: move, hero: Antilochus, path: [G11, H11, I12, J12, J13, J14], chariot: true}
  - {choice: move, hero: Menelaus, path: [G5, H5, I6, J6, K7, L7, M8, N8, O9, P9, Q9], chariot: true}
  - {choice: move, hero: Ajax the Lesser, path: [G4, H4, I5, J4], chariot: true}
  - {choice: move, hero: Meriones, path: [G12, H12, I13, J13, K14, L14, M15, N15, O15, P14, Q14], chariot: true}
  - {choice: move, hero: Thoas, path: [G3, H3, I3, J2], chariot: true}
  - {choice: move, hero: Eurypylus of Thessaly, path: [G13, H13, I14, J14, K15, L15, M15, N15, O15, P15], chariot: true}
  - {choice: move, hero: Teucer, path: [G2, H2, I3, J3, K4, L4, M5, N4, O4, P3, Q3], chariot: true}
  - {choice: move, hero: Nestor, path: [G14, H14, I15, J15, K15, L15, M15, N15, O15], chariot: true}
  - {choice: move, hero: Polypoetes, path: [G1, H1, I2, J2, K3, L3, M4, N4, O5, P5, Q5], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [F6, G6, H5, I5, J4, K4, L3, M3]}
  - {choice: move, hero: Peneleos, path: [F7, G8, H8, I8, J7, K7, L6, M6]}
  - {choice: move, hero: Meges, path: [G15, H15, I15, J15, K15, L14, M14, N13, O13, P12, Q12], chariot: true}
  - {choice: move, hero: Euryalus, path: [F9, G10, H10, I10, J9, K9, L8, M8]}
  - {choice: move, hero: Leonteus, path: [F5, G6, H6, I7, J7, K8, L7]}
  - {choice: move, hero: Podarces, path: [F8, G9, H9, I10, J9, K9, L8, M8, N7]}
  - {choice: move, hero: Sthenelus, path: [F10, G11, H11, I12, J12, K13, L13, M13]}
  - {choice: move, hero: Thrasymedes, path: [F4, G5, H5, I6, J6, K7, L7, M7]}
  - {choice: move, hero: Ascalaphus, path: [F3, G4, H3, I3, J2, K2, L1, M1]}
  - {choice: move, hero: Elephenor, path: [F12, G13, H12, I12, J11, K11, L10, M10]}
  - {choice: move, hero: Menestheus, path: [F11, G12, H12, I12, J11, K11, L10]}
  - {choice: move, hero: Agapenor, path: [F2, G3, H3, I4, J4, K5, L5]}
  - {choice: move, hero: Leitus, path: [F13, G14, H14, I15, J15, K15, L15, M15]}
  - {choice: move, hero: Machaon, path: [F1, G2, H2, I3, J3, K4, L3]}
  - {choice: move, hero: Schedius, path: [F14, G14, H13, I13, J12, K12, L11, M11]}
  - {choice: move, hero: Nireus, path: [F15, G15, H14, I14, J13, K13, L12, M12]}
  - 2
  - {choice: attack, attacker: Teucer, defender: Acamas, weapon: bow}
  - 1
  - {choice: retreat, path: [T3, U4]}
  - 2
  - {choice: attack, attacker: Meriones, defender: Asius, weapon: bow}
  - 1
  - {choice: retreat, path: [T12, U13, V13]}
  - 2
  - {choice: attack, attacker: Meriones, defender: Paris, weapon: bow}
  - 1
  - {choice: retreat, path: [T13, U14, V14]}
  - 2
  - {choice: attack, attacker: Teucer, defender: Euphorbus, weapon: bow}
  - 1
  - {choice: retreat, path: [T2, U3, V3]}
  - 4
events:
  - {event: moved, side: greeks, hero: Ajax, path: [G8, H8, I9, J9, K10, L9, M9, N8, O8, P7, Q7], chariot: true}
  - {event: moved, side: greeks, hero: Diomedes, path: [G7, H7, I8, J8, K9, K10, K11, K12, K13, K14, K15], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [G9, H8, I8, I7, I6, I5, I4, I3, I2, I1], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [G6, H6, H7, H8, H9, H10, H11, H12, H13, H14, H15], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [G10, H10, I11, J11, J12, J13, J14, J15], chariot: true}
  - {event: moved, side: greeks, hero: Antilochus, path: [G11, H11, I12, J12, J13, J14], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [G5, H5, I6, J6, K7, L7, M8, N8, O9, P9, Q9], chariot: true}
  - {event: moved, side: greeks, hero: Ajax the Lesser, path: [G4, H4, I5, J4], chariot: true}
  - {event: moved, side: greeks, hero: Meriones, path: [G12, H12, I13, J13, K14, L14, M15, N15, O15, P14, Q14], chariot: true}
  - {event: moved, side: greeks, hero: Thoas, path: [G3, H3, I3, J2], chariot: true}
  - {event: moved, side: greeks, hero: Eurypylus of Thessaly, path: [G13, H13, I14, J14, K15, L15, M15, N15, O15, P15], chariot: true}
  - {event: moved, side: greeks, hero: Teucer, path: [G2, H2, I3, J3, K4, L4, M5, N4, O4, P3, Q3], chariot: true}
  - {event: moved, side: greeks, hero: Nestor, path: [G14, H14, I15, J15, K15, L15, M15, N15, O15], chariot: true}
  - {event: moved, side: greeks, hero: Polypoetes, path: [G1, H1, I2, J2, K3, L3, M4, N4, O5, P5, Q5], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [F6, G6, H5, I5, J4, K4, L3, M3]}
  - {event: moved, side: greeks, hero: Peneleos, path: [F7, G8, H8, I8, J7, K7, L6, M6]}
  - {event: moved, side: greeks, hero: Meges, path: [G15, H15, I15, J15, K15, L14, M14, N13, O13, P12, Q12], chariot: true}
  - {event: moved, side: greeks, hero: Euryalus, path: [F9, G10, H10, I10, J9, K9, L8, M8]}
  - {event: moved, side: greeks, hero: Leonteus, path: [F5, G6, H6, I7, J7, K8, L7]}
  - {event: moved, side: greeks, hero: Podarces, path: [F8, G9, H9, I10, J9, K9, L8, M8, N7]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [F10, G11, H11, I12, J12, K13, L13, M13]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [F4, G5, H5, I6, J6, K7, L7, M7]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [F3, G4, H3, I3, J2, K2, L1, M1]}
  - {event: moved, side: greeks, hero: Elephenor, path: [F12, G13, H12, I12, J11, K11, L10, M10]}
  - {event: moved, side: greeks, hero: Menestheus, path: [F11, G12, H12, I12, J11, K11, L10]}
  - {event: moved, side: greeks, hero: Agapenor, path: [F2, G3, H3, I4, J4, K5, L5]}
  - {event: moved, side: greeks, hero: Leitus, path: [F13, G14, H14, I15, J15, K15, L15, M15]}
  - {event: moved, side: greeks, hero: Machaon, path: [F1, G2, H2, I3, J3, K4, L3]}
  - {event: moved, side: greeks, hero: Schedius, path: [F14, G14, H13, I13, J12, K12, L11, M11]}
  - {event: moved, side: greeks, hero: Nireus, path: [F15, G15, H14, I14, J13, K13, L12, M12]}
  - {event: attack, attacker: Teucer, defender: Acamas, from: Q3, at: T3, weapon: bow, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Acamas, at: T3}
  - {event: retreated, hero: Acamas, path: [T3, U4]}
  - {event: attack, attacker: Meriones, defender: Asius, from: Q14, at: T12, weapon: bow, contest: {attack: 5, defence: 5}, roll: 3, result: miss}
  - {event: retreated, hero: Asius, path: [T12, U13, V13]}
  - {event: attack, attacker: Meriones, defender: Paris, from: Q14, at: T13, weapon: bow, contest: {attack: 5, defence: 5}, roll: 1, result: miss}
  - {event: retreated, hero: Paris, path: [T13, U14, V14]}
  - {event: attack, attacker: Teucer, defender: Euphorbus, from: Q3, at: T2, weapon: bow, contest: {attack: 6, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Euphorbus, blow: panic, was: normal, now: panicked, by: Teucer}
  - {event: retreated, hero: Euphorbus, path: [T2, U3, V3]}
  - {event: turn_begins, game_turn: 1, side: trojans}
  - {event: rally, hero: Euphorbus, state: panicked, roll: 2, helper: Acamas, bonus: 1, needs: 5, rallied: false}
position:
  battle: 1
  game_turn: 1
  first: greeks
  mover: trojans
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
    greeks: {rolls: 4, pips: 12}
    trojans: {rolls: 1, pips: 2}
  heroes:
    Ajax: {at: Q7}
    Diomedes: {at: K15}
    Agamemnon: {at: I1}
    Odysseus: {at: H15}
    Idomeneus: {at: J15}
    Menelaus: {at: Q9}
    Ajax the Lesser: {at: J4}
    Antilochus: {at: J14}
    Meriones: {at: Q14}
    Thoas: {at: J2}
    Eurypylus of Thessaly: {at: P15}
    Teucer: {at: Q3}
    Nestor: {at: O15}
    Polypoetes: {at: Q5}
    Tlepolemus: {at: M3}
    Meges: {at: Q12}
    Euryalus: {at: M8}
    Leonteus: {at: L7}
    Peneleos: {at: M6}
    Podarces: {at: N7}
    Sthenelus: {at: M13}
    Thrasymedes: {at: M7}
    Ascalaphus: {at: M1}
    Elephenor: {at: M10}
    Menestheus: {at: L10}
    Agapenor: {at: L5}
    Leitus: {at: M15}
    Machaon: {at: L3}
    Schedius: {at: M11}
    Nireus: {at: M12}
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
    Acamas: {at: U4}
    Asius: {at: V13}
    Euphorbus: {at: V3, state: panicked, blame: Teucer}
    Paris: {at: V14}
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
    - {side: greeks, at: Q7}
    - {side: greeks, at: K15}
    - {side: greeks, at: I1}
    - {side: greeks, at: H15}
    - {side: greeks, at: J15}
    - {side: greeks, at: Q9}
    - {side: greeks, at: J14}
    - {side: greeks, at: J4}
    - {side: greeks, at: Q14}
    - {side: greeks, at: J2}
    - {side: greeks, at: P15}
    - {side: greeks, at: Q3}
    - {side: greeks, at: O15}
    - {side: greeks, at: Q5}
    - {side: greeks, at: Q12}
    - {side: trojans, at: T7}
    - {side: trojans, at: T8}
    - {side: trojans, at: T6}
    - {side: trojans, at: T9}
    - {side: trojans, at: T5}
    - {side: trojans, at: T10}
    - {side: trojans, at: T4}
    - {side: trojans, at: T11}
    - {side: trojans, at: V13}
    - {side: trojans, at: V3}
    - {side: trojans, at: V14}
    - {side: trojans, at: T1}
    - {side: trojans, at: T14}
    - {side: trojans, at: T15}
  wrecks: {greeks: 0, trojans: 1}
seats:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, codes_used: 2}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, codes_used: 1}
keepers:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, commitment: d72fc186db9494e6a6ccd3286f51cc5e98b4536d11fd230f7d208120f626525e}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, commitment: 5efd96958641a8a2597098d7b2ef49b40ad11e9ad393676832e6b4bad1a974df}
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
    greeks: aQxFGeMr+Pihz6bsAiyh+MFz6z3zrX2i/2i9kp4h57WzI7fvPdIb6TA4SJSWbq+X7SbYazr4GRona/XQzTIaB01rEc6vsV0+yvp94SHuePIgREcotgbrmk2eWqHNpOENfLEV+WUW/yu9LLlTHF4iCOvqw1pwUkIG1UrK6PCq5447cI2xaoJNdMrAlaBLS5fW0KI9rqzAKqM8Zjcl7OpSQ2x9UHJ0q7pqDtJrO2JQkEFeadyhdtHsjR++lOBMYP0ZOBYSlcw0c+k47YJXRVz488v0qpSPaEKh5bxNyT6eDjRHGOhC99Fq2NrGsrzQRcYqDIGxvviLc8EX8wGvD00P1tKdlNZQsrXBorzItoKHpc6oCtrj3h/ga3TkctSxdLKRN8pfNit8/nvKdgnJO+dZ0mxysU1XxGj99KB0WKMPVS7SxQ0AoYAdCISWVbRMip4ODMchgAE7qTM6cxYJrqYA9o9RBjnkPgUiI7+zxb1La+k74RcDIRQV42pzVvIr7yV6qCYRIhr2mB4P2eQXkFx6iMw5wq3Zzx3VwU8c4TNHLFzWpoj3BdJVoUhautaJsdQAy7xOpGv+fORdkf6nJGW+tGdRGH0Z969E8/5qD3MSb/1AUbLaA6mytj1tDj2lbR4RN0yqkI9/OWXLS3RcSF9jCrmYbe5kiZ0R72ZIXaD4nsrRCrEfOSP/gtTzSQS3k22P94PRUglCHisyyh5w2K56QmMKH8U+QWSrHiNppbdIXQ2NXpIdlPls8RjPRdCTXIcEkuEORB43eT4owjA2bvnK31zKOWMAmDNEfIyXjPYqz7Uh5LdHjAcpxLirak9rTm43gm8uJ7opvcjqD75gQ5usxtomd8OxuphXt9Sur5DSPwKKixlmCSGiFDdLPzUKZCMmmazUCWZqitVD98g7SGCVsq5jGD8C+6iXOwawPwVhHFk8Mrc5+y87L2GWlMP/oMsK0SJO6irPXErg1oNOA03F+5skHX/iQfmchokHjRsXDnEyHXBR+4JofsQoXcP5AtPJ8sUNyyD0U8MAegRQQEN6HtOJg3IYS6fjUwuNBMsD5IqRBH2kZ4R/yZIuF13vO7egeM63oYRX4MklyYrDMyi3rc9+LGqkb3DW2GXGWK8c850pyawrTmXQV4dJRQUI1y58wX5AjXNZRzdju1WPIt5AculTHnRcuo24pHu8Op6Aq7EiLrJwG36NJTeOSuG1+vxoBKYVt7tD+7iJSltd2PEItnx1xmDNMY/vzNO6DmHIVhqYcV6a2ImIrTAx/Q+Zj0O6Usuz3pPNRiQQeEdNKOdWZXnJRLgjZTzyKPJyMbj7IDGuroswrL0KYctlADa35JoPmYxTlEyXi4PzNDIlf42N469/EP1LQH1BbJws55QMPHY9qzlQZKK2tJ7txBir8okrerwYUvYVunmfmDjjASCcr0PXQY9MhAa4BEc9xzcBWTz2Tlw1luJTaMVUdsLi+JsEhc7DJp+oc/kbpweYJTPlGfTiB0F8QuPZFx2qwteqNVqNbvNkjzthUHeD5XJ3tWnQ/xzQ1b24q3Xc41K6feZb6uOsew8odMDRR6nnBzGbLEvG7D3dX3eMjOZ3vvYJIpj5dS5DVduyKDyh399ga4WzfqolzgqMg82spBd0SIq6qgCf3ldNj/kbv1xn/T53ByWna7iEpNf+RlEyLT3LIa7J4FvhIdpTxCEyICWQaeVBO/L3aLhrpGFwUSLOSpGfQNry6/rw8Q1K2hNcm+EeYmink5M+WRzwOvaZ/AlUCn8rqtALwAbHzR43YA/a2spLTBilnGiCuJG+CTmpqLC9eaMAwKfFY7Fwz+RaJlO/srfCPXRubKDm48/mWN5zMigANHJWqg3gUysL/baGHIEr7nAZJKCsW+Cf8hvLblwLXzLsdPtO7tQGuiF5p3DLe7WmxqYv1v7cUem+uUWtEUMh5WLks66/QmRNU2oYrieSZ+dtJyG/wF+jY5wYWbL42jmZJVkpbFXhM9+A31JP1UMK7ahecAd7wYHWaUOCdykGu8mTxUs3T1jD6v4IyQUSy4vrEsOaxKObosdOYjfMnH6S8Zzgh+lzYErP205pJ6ZdIFyYhmQBIF3oEjvFtTq6EqUqeS4hchxwfhwZfCnS0gYDFZWc0vP6idhRUkLaKMziuTUIgd3BvBm9gQNq0QMt2W3KpVz7Cg47IH0i1my/jPUZNSlBdXPFDWtQraQDQIU7GQzAgOBp2a+mIeE+A/pUYYUJL0OjGOddB9p1l4JIUVkcG14jskrr6LzLotI8aW/wMczgzkXYzR518LOM4/a3BMmE1CluooWqGBqZYkssgJjZ1rPExG8cZoyj6ZR0sKUuJhrrBJn8kT9aDFeC2YHigOrxY4TEZd2mi1on3os/f3sbIy19aydvGxvs76avLEt7MqFz90PIaUZTSiDoOj3MkWqIP7saccL0iRmReeEThlchbvg2h0Q86r4TIeZpc6jIvT/NuQhsoUxw2dKuXZhyY5qekk+o3DhmoB2txMtFOxGPLsFTZbM3EAnsgAjM5JxB9dCnZfa50+dRJsbkDVQiXjFrHzadWoc7tFanL8/MdSHq3wqI7amtjZsTXckx2Uwe0FW2SyThe6XEa5Gyb9PGUKAkEfFTDayAm46wbuJzqdfD0gEF4P071YG+wDBJMo5muWh7wUsvPknpTYN2hmz49xfBQQ4I7gghyXkw67s/s3jalFKDhfGKTuSm0DfIA+KJr6jLbq657XDO/05TQBTzqhm5J5ln4qnT+ngX3gNeS7cw1d+Nnuz8Kp9XmHAR6je+6IGQkF1oyCo16d+y0gXMT3Bt/z9/sBM+ij9/8mjMq4Ta28CNwYfEGTP01JgGW3x//sviySco0bhu9GYQXw+eFF4XSBfcprMcCW4rlLJXTOZAxGdEWFoxzGUyP3kk72vBPe2T91/gtlcvhF2ncSXRm6ixje1zNP4Uq5ZO8fr0hK73DlT4mJCa8URaebm2BWhTJAK+ySKo1+4AmvC8GXdRURUKK/PT2Xwu6bPZF5OjtmV4NvJ1870UHIy03Ia0e0TWRQmZkfcAVh96UNMBDIHtEF0Ka+lY1OME27BgsEGGcYMYhLwtoQ2qiZM/214J+Vu6g4zebKZ5q7N3jbV7+kiTOod/kqNQs2Y3dUvBG92lHc2oai9rCx7wzxK/okKSFbB/It9ss0mPumD5ZH0NBALuyo8FPvKNr6nmzIII8RgRCAJa3fjtfQTCBg21k5eE64uAPucmQZa/q9c1RkiJo97RR5fLLPbHXKWtGtlhDuJL0alU2Fy88LCE1KT13SAseF9uh5kC3wXgqkwTFh3H0hhvZVI3CakX7bHULaFjwjiqrZYohx7OMCIvZU4QeHYyhmDlbVovTGHN9VS9BggCRHSt36RWwl83pe4WMdu5jmv2oA4CQzr6Amo1MdRaREROk2+g3701epUb9bKgyXY8APOIgkXRMF0m3ugWPSVkMgKgweESx/Pm7Y7Wu7HScHZex+yaZ9PXCHgVyjyVNrfDUBRaEXzAEoARAZRUowGBey4zcdBNZMBXkLG8CiwYFPtlPXF+gntUboIJx06vKAimpdNXJPYXvieyC1yNI18amh5+483+z7nu2o6qfpgwr6SF6K8PTH7fhJju+vmbxY0dyl2IE/SluE9fGST54B5kKaBFByGM2iq8NMeyJePCJMyWGFQl30DJWnaCaBC085o72alzG0wQJgPAe/iEsKF7VUowwxD/EpynTnPZsoBlpSUcZkOQm4Btj7e3onGtWjNAWjiYWbR3qFODAJ9tqwnGDrW1xVTUD9uwYZJOLjLR2kPqjQwMRzBDFf/9TPj4rd57RZRZKbQLhjigLyOVeqw/UGMJ/U/KZ6hirrqk4byvk2a48zT4r0S02vICD8eer+YPvmLt4O3ibtP7SCIsYUEybNLxQfC+UrzX3ridUThPeJYlbpS6Vn11slQxzaT/RRQT3eC2NyIBE1zv7o5XIbOgm/FOiUs9J3HMV7xVGNSegLHQlJ7PZGQI820V8q2c+BkEYxitTiRCt5+mZwoLXGJ4KVT/lZTh1RWCCQCfZ6IWkyxD/PTLc8e7dKRXgbMnraEtVcq37UyK2eOJ39hlbnQJzZ/xA3jo6U2zKD8qcCj3OKeLXzbwYqqITlHKdZX7+NCCuZTkjUm6vJ4F9H/2E9KGe28Nj+MISjcfLCHOT2suLxJ0LLTX493rqOzUYjLMc11RNfmTKG13KPS84xJfrIbP32hYUD9wEQyN1aP892R40PDGBenIWRRg1WfgRuMeqluZPkbRLI5mAu8C0Ef2tUgBrKMftzbFacnPTmrcq+QJt5TNtYx5roSV5TM+AHYpkscMu2HYPjq8Ms15yJ/VZ9MtdrxT4jM1+YoH1g9ForKNXSD+nc781OVKrvscAEmDHW8M2hJ/aDl1y8BvDDR1ySpSGRA/IPCQ/oBiDfk5YE+2f6zRCkii8F4FHz/S18TMO+uYxZwXQC4CW8+akO7zfi1PgQV5htRLtGw6rfKatKj4iix3KOh/4nUxbA0/Hqln+x4+MmZkBBC2rtsPWeqPjOHnJ/95GhgHHklDwbIrML90hW7M7u6/OwWODTvRZ4mSADtCuA6TRCmd5LjZxLmJ9Yc4YAOVGiNiDQg+/Weow4W5ueTOfGhTpvHVIj8Wgb6pdpbPawh3KC0LP+uJ4HFiFPgqCITf06htlee3pbrJCZyAMZ47Kf+WLVaxBLcglyEJuURdzRQLzwPZbCoUpm5Kue6U10G3+Z9Rz6RHTmhvIRQObhQ4RXEdXA+Ekr+kb6DlRVrrPLqLQOtDQe39EyQa2jo9xYLKeikoM5KkkfscRgdOQimQ7gS/Wlboyz6EggRNSQdIWKxB/Swm5fV2yuSMRbaXzeR0h7PG9BK/XGRFx7Ou9kgn5Z8UCAbNFAAC1rE6M51Shqhw3yZxpfulg1uoSZR7M5mVjNvky97hQQYT7Yt2SAEYGO1h9O6rbakPmYREyQcTl8a74lsF65SlEbF/YFLLAQRisvlcIWL1CzyeIYHmVm2MV76aN5wQY2g6xFsTwd9D9a0uS6S8ZfCwgek5aaehTWJvoi6Kft2WSExU+iA3YhiNjUcxO3thG9bg5hMjTvPgNW8IOsO6YEChZQXfmMv34Ovp4i/Jn5JTX1xETmIcb2jnOia3vFAZi2xpk9K40u7v+I0Sva8F/Lo6O1g1g20GCcPAQw5cW4D6SGze/VlDJVfpfIma/ZrpXcdUWumK2fumI4p+LaVpXi004eWjksxTXf75n8PRio1+URJXTtP4TCPssyqwM3h3QxMRrjqDLcBXD27qshFOdptxm5JcdNqdfjko8v+abGf+DkpNNqTNpygoCulnl1+HAZATIqt5Gtqw9bQKpnG9qKwUtnZVGs+uRVsLSmHG6LBQll+1QvTsodI+0m8MClGeyPvuiWs8kLFiiPCG2yh6cNdAd9/3Am1br1mNqCGq+QxUHVe53/bim1HRgbI9rrun+GLg8ESBMuFtRnlOTizo0qKdTWvpkdjoh7WXEY7iSY9hkLEVyKwb5FzqHjTYpq5pjqeayvXEAQP/WpeOQrexa/dhPwdgWEZiE6gr3+wEgZvdKpS723JWYUm9Gj0qwxJAUMh8BEwz3l2ciVLY2sMhkPklqyih0FeZMQAE/GOH/beGAnmw+fiQwnVUlLkJMGBzqY47terEecAxzIwqxGr8NO67by4FWaljtp4mN1oepwSQbsPy44AVInH6puRoR4mmliL67oG/QUN0JsUCpwYTFmw1GWFTFayGiIskzOuMfi0OHC+let/4F2MLdurNmqENjmSkgIn3cwYUyapOa/P9UxBMPg/3oGHo62Wk1ZhZCnD5aM4y6c/jxm5NTmFfGWzfkTkBE9T7YhcWNjJMOqXG/v2ZIOhPkOUlz6OqW0gxTrbuqGyN8kYL3QIwBU7Qo/JRtsU3plonJQmIhFOvA3Hh5y4IjE8mwfIQKhyotjSbeGlWsIZ1cVLJy4uUOHrxW12Lm+m4tAiNYovSB/LevIQwkHIrKtbCyhqFYfwT3w5XKy8LMAM+xGkSvfQFfgrR16k9OONPliLlSNVxkSRYNTIPMig0EiK48FZIxV2b7kEg3oEX/1HvU1qd95+93FQoHauxYd6gtEJ5uDuopFUTmkhZMs+BRVT00EQO4tzOs7W+T8S0tmoVXL3aDKAN82DbDr4hbqru7JBzGVmLDVVzyG5MWiS3Jsl+3ou13svGMlP9oshJ7+rwhZYFoqJZ6Kb38vhGSJSxSCXilQYXRTWgn2hVbfF6JF1tB4fKMQkD81FTfjc9aBcRBelL760ixzs0h3mNbDd1gr60hOWIF+Ha5WqDQ5IKCrJRLCj69Y8GoPZSWfXMENt4FUfZQJWq/aGIbQXuGbeJR/RPXB5XRzO8jA7mFykTYXcc+QbJy8w8/P0duB5ESk4EBbF3Bp/HtwCNLkiB9OsrJ2JIK2jtnt14TyPYuT6kAbjhR5ANhnOeZBicnbEf2x4ICn7mMsHtFb7V96nT06Zt/wSjSesFX+rnIlvO8HeJMpyDSLT4aqFTTENcPEkqkHzjnLUNvnq2dYlRtNq+VlGoTF9ZQKxYl9hPK5b0OSN9v7roLCpzrr6TGPY4tY3Lz5aCgrf5YVti1T/GZRDWSYYMkfb8+466u/S/8fsntTlE7KxoRLdFnGU3esQhFRsXjgPvFm6JRW9kMMJPYSiLFIzAqleg1Qlog0uTxr0L1dnx5IVDEhFbMgPnGOZB4LHk2TLKCy9vSNr43FxDAFMwq8bqYf8SgjOAIYtqwCEjrMJ6ecvHRs2c601EzTFc3Bj3c81da3hY7dZzEXKi/TK1rXOeLPoIvImCB7RTTuFhl0a0cVpNlzEARJ50rIOEwb6332k1HSh4HyclNiAMyXy7yuGKsPkn3P+lyEK9w9Vb7sF/Kja74Kfr81kbQMHm07qbvu/ONQT2jBwRnpfOMCnJg6YAG+tvf7QmTc7svL5AFSOYKe0ezK1funsIiwg8bit82/xaJb6QKhXgkvV7PX+742KhM2wz4IFUZ2Q/3g7JmdSxz9JfVJIoAbIqMojQ1XxCJnY/nN0OvQ+uK1VPw5Dp+0m/cpegL5U3ckoD0ui56kTCnXFYv97ITGHfzBBCrb3w08dioOpyn4H2iHUV6Eey9OgaPzAx/xAZy/2jYP2AHD//4dcutKwRyml5Jo78ynXXBMX3gtJQhAeUng9dAqTi2jiLcPa2lQqdCfLlUxPWg4Y3Rq+yF7eUZhoU9vqw2kOteGcpmWP9+3ip3auzM1fdAb6sAOSJX/8MODsPDwrdU0m6t2huXqS/UirRWwZ0fCi09EO5E+SUDzKpPeGzpyKKMxP6OzYPJHykpHBRZ2hkVCFh9imhUJP0dmMHb+bmueyrnzz74JESk5F+ZB+itdpQljNDFxnUbZoTYOCfDPpOazzvaIqcRP74vnV2ZLrpAry9u+1dSQ1vCenToeqEfjEut420n4f+JrP1NNXS123bj/5hoap2gzHj7Ee5SAIN9BLgB2xkC4CMjsOzvLTv0xbeUoml69+E8yVzUKhBfbfg5oNFYWHVUKd2U06Izw47uq1J+9s/WVBdXuS834uFxWAIi1mRSTMnbOcDYQh8gR0ZBS1DCRR8Ql2YPaJnmOLv7Tgdaeh2grsiBcd2OuC8EgIimNQqytGZhoWvCKEoCQ9vYOFdoIz+jj257fJPHfCRy76D08cl7J98UhT5x/5xNVnus8h6RCtWLO5cjO2gb3svIHRyOvLYMOKz7wS572aC61JEa6FjMgmPLKKfwtOMaaLZ7iQKzpcfIdyWeYbyOGEkOy/mpdntW/QlHMOTsOOG8OWsTKit2ypkAJpr35FJGPPUxwyavnh1R2ROSK27nu09YaF5lMolf2uV2IcGamv5EHOawWMQF9YzPuLtdTW4fCJwq7OmqhZ6DhVVN/DDo4q6ajTsDfB0gpyK/Q3PtZ6uRWYbFL1VeZlKOsLe2C7XYDqgBmBn9fV0tn8r6iPcPOZvaTAlCBaJiNiJ1ZTBZM7mDfGz3LjHlAEPsV9V8kAvHYlYGcxqtVn3qAfX93mxMNIzX9LAnoO4/O81pJx+abai3wTVbm2zijzhANnDXmgqPVxjFXWEBAtFL/pcRM8W1dNRyLdxeU1C+6p6IRtc9qBsclOTIeFOUtDRqY09Sp7XsCJUlFHMbzrSHPBqXhjqPMScfRIpSvFb5D+rApjA7Ot+u0NwNtE20ydNz62gvrJc5yylCpXn1uDVe5bGol2oUCvT/bKJAyA5fs9c5WikEY2Ftcg+MnR4dqv5pfbOPoyTxXOQdDZPGfpEjb4ivIU04wrpthQaY/I2hcGdqlQvwfWNxP/0mNiVPjBqI5vCTgk1zrQ6yK6GkY98N42+wX5XmFG52x9vpt4/jLydb7QPF3i43ssYb6zhGgidW5RJqgd3gZtzoWM3eKxKpAxSjuvFsWQ+m07mTuOodMG2yfdUiUofkcO24JZUyGt/w7NxByjy325EQHaCqu5dogZkhvgRuJwmlRPZ0IYGMbbnz2W4VqcfcZym48ZzuVlfZKHJuh8ey8Pvtgta68Bq3vPAhuYXwM4k1F3g+CPfPAexJkIaLV22xOgK2cBvMtP/dNJMj1k9FAdQwbSespx7//Rh26OENbpIT4C4qd2FV6OAEMQF7a7hMbEznxYiVimpSHvbdWYGcKeodSx75ehjfsMF43mIpipMVUGcVgkyP20jBE6sCpIsF+k3oLVPYpEdYdgShkA7ma8VdjapIF+UZcxF9c3O5QjSZLSfnTpo/nDSXOSn+C4EPMRG+8lvRggkQqs4he5vEa7VjtKd4GYu8omuXhWJKr8aF4UkgZV/m9idYJPhNHHf6ragjYUz6EmhveHT9Cw5gKXNWJhrCuj0yK969B5B4i4h6FIjh5AHZrEkWa+sHnWGjoc8oR4t1bz8x8iSm9MbFhX5xNDbNNsfXF4at5gIQ3k3E+zq7xQv0D00CycZ75V0nb4Fk7M4R+UyyIMeN/Ze0fiC7lMW33cRjzZwotCkxV94a7m4j0nkY35pd3PSXb0A/N4x+c7F83F1jSSu9BIp6Y8Q91OCaOIjVaopzT1iREalej9cZoOYn/J4r2QnllvhAfG3OuZutEdDVoJ1bnPPwkDOJQxRzKDAG0KLpONlezce+uZrjqmOf6rMkyD6Q/LXCEx/+0LUphHxDGlpzO13OgPUxFoh8nbtLokMs1eHC76XZTZphjU2rp1ISjwSzh6GhL0FIgcFO2ipgAm2gQDkyTMmMCkByZoyFS0FiWZiTWLuOPueLBIls68xc129FsxCK4uO6CDnOuS9WSIGpFG/MMc5Zh74lSbUohi8x0Zxr84bnp5z1E+ZGiEIzNMyGOMNW+cJFifNUg7oHi7eVo81U7GPZICpaaPNkAAvum6DunkHek6j8lY61Lp9jukBxZcHSk3Pfy8RZSof66/S27xW5CZlTeu1dB+2cwWOZpLlsEj9zHiSCQq6VA4LCirYPlWDmYqHWUX5lNOTQ4FaR6gwaoURPEs5pGLIhJgaqmFxcuk6EIfI113D8xjl5Is1kfOggAurbaU2jtyvkRYoYVBsPV99r4zgEwU6EW+wa9a2OpReYMJOMHu1nyc7u3dxWmPVn1V4mZtkw/Cll/nZhYNwID6PXrRvfUQR/3c4kI38/vF03cqMP422/Jndo+0PPPBgt9ePT/xrKb0vPBvEbZjPsLzK9gOjmHCD70+Qu3UYFyBuluJRu8wYWPDR3uUQnCTvawXQWl7lG1Be8QZhM0MKXsRwndLl3mDu2uq7B18inN/rIbbu9AbBHS6WoYhCG/ZI6RLjlqCRVOBZbgPVbQIBK3pTTt5OatY6OOTf7Cae+DLml88ewVLnRDnTs9QqMgEA2Qt8VErAJUWlCGe+MjbNHfsgdHSyz3f+rh+SgLSNA2cBe7UuyADb/qq9+3cGF27maEAe7sFMafqMr3Pa1U78wvAPg5dVaonrRbzTUFtGpsQGcOXSdU3WrAADdYA3l6mwgYt+rIdzlyeLL/+TijKa0n5ZYa7hCwl9U4pilxQb1pbPvyd5MJnxL/tjSRMFNt8xV9nKu0RRtRwZG8nBU9ReI87LpauUZrYYK6SkpCjYG7dVrSGfcCbWyZsAYdpxoIfzHVwqgaCU5LBEMxrJD1KKY11YQp/uqY09iwrrIgT644t4pKJjl8hvPQfLAWu0+6UWvgT7Er1Q4dtsm6tXdkbR19NBsVN+FQpebFF9CdlyKgs8nSXTHSCMWv4BPlgYXgMSzGJEd60N52cCK2MA0Wf0Dcjl7ONH5T9NSy+Z3zejvUol38FRpCUU+u65GBTlybtZdByKoBQY2G+2KSnhsuarmSYGgEW0rI/JzuZq8V4ADAXvWiWOMq3oJ/mQv4QaC8w9DnaMZCuEtdUeTXnIuxIVdrp7UXB3Cq4aM6jKCe8TgoTzw34AmhCiZSZ7+fMDLuqQABpBk0LgcpCoujv+Mj7TTkfYeZ6OS6N81NB5hzKThS/VSvbAm9i2KpLp/E1riA4lmjiYdnMX8RIeBmg1yHgLFqeUGpE0ZP4y4D9jJut5nDAHJGFFncMSWXdXOLdSSJwTP2mB087lKqghOkufs/z9laHs5wH7cGkFKh/FxBXUnHvv/TTD5buIpdq/NIf3iDrswhwaRjDKUHNSXeAW3ZhUxuKm3Lm46GCBzMnsLoK2WqxXJHIsPLvxBubf7kWN39oe4TxP90LITdghl8dbPPO/0vmen+L58JVVmxDtsojlzS9xbpC1aTDjn35J6tlcXiqfS3cYafXmx+c6JOqYQeudAzUOvndYol/z1EaqMCHa1oJ0Ca7CpFSwkYTVW/yPiDaliAnQ+4aAYS99U/de6ubFHuKbFlGF8SQQJYXC/noiaYyNjL/jVBesC8Mby9gVQBslJh7Xseh5ix/ZxrD1qBNwrW3kvBtoxXfHT4Z00HlZlpDGmqmV
    trojans: olJ4oNblVJHkRXc49YaKKaaxTitO24EPe2OMnH3TnfVj7MtT7I3PwnyNZ9uDyLY2+og0M88ukSak+G7/2C4KKh+rENJjJC0oXAQairiCnb0b7O5jaCpbl/3BRkpCHdK2aSvc1gMz303WBPXWKmpIeJSWEIvhZMZYcbrwwYB7MEZcLU7bihPN+7DIf/nXRdufOpVTeriMsC2GfhjvicJq8VEPO2nPOmTnEL54bzmTHLjh7Puvv+r/KWx9kcT057uo2fIxT5wsd51ZHjOAQGAzwDEUhcpo1KbfdTvPWhfF1QRlaI4BPL3nScAsfRt86vOZBmwS+CMg5b8YtDpLNUSjX+l8igyjtkc0Gwpmd1Q+NsCBf5nhcPk/oNV2TXLYkDTmj360wwyv4nyfCOWieobDO71AyK2NjTuPic2QCZXz7elkqba26Ze4To0Idl/opr6vpWdSWAw8V+O2Np55vzCf/T2ly9j9PrTCxdZh5XbN43SjLRx5uE4if7/JeE0iPxEiErc3Xtkojl3NJHclKQJbzdG0H7PQQAYIYFiexrV9lZQpeMh1G5CWLA2WvxUjlsa9NWD20Ru4ZVC9XODpHEmpHyOF13LERvz52pM9tJda3ySipFgmSpNDObxAtEANryVvjZSLl7v4EM7/QgUs+ySUvOi0+hxmgirRDphHbM5iQ8wx6jT4QiBhtOCmkeyqThw5gLBbkcWLNdvvEwic8+eDDdpJqgwbDPrUNZuquAVF/FvJepzH8KuLwk+Ycgkd4fQBZ+j/dw3fkP0Uf4gjHsBAagawXU/vc6FtpxeHRzL/cCDTgLX7zxoNBmIZUvCEEQ2UJnwq31XdZm3j6VN/dZSNag/sKq3rDOI9GB78Yd1jF9pSfpnAC4o7SzsRbuBznM1j/coLVWziKu34beWQernTpAFwAO8GvviPbxF5yiNRCln9sP7lPrS5XtzNvejj5S/gPaPVk5xchTZSt76cOh20ILEZz1DszjSbUtrAXYhTDngYWNhIU/cBXPV4UcTW14vHK6r4EhpScgQRO75CDAfxYQhGS0ROilCL2Tm/Bssieaedh+Zd1337TN7sgzqvwBb/zKEoeC/4PWkQLKHmtHNgN449q9Xf2LFVKEhEeOCUWjAWepHs5vRrOUedoqf3EhLPtsRzeyFeSoAnw6rzXUw4h5E6vxHAGS/1WoS6xqNPO+WKr+0Xegscp/fi12TeLchE1U68HLk0HvTXZNTy4wcjzxLH2uojIQy/XJUk2RbIVIJiwgtIRb2fBJGECvIAtT/63hEvTMcEakmw59ns7BHVAT1xgmmlCBafxRfF4DFB6qMMmgTzHOQmLGaCji+c8brdqPJNCEzQ7JZPE48XW0tbAf/Ho1iXk7c47AXxVuw2GaLWnQVJgYP7UZCEsCrgVdsd0Py+QG6NkuuVQy0dCHHjT7Z6pKymgyTrBLaVL9V5C4FWjSzG2au5yO6U04EEHVdPg4QYWG5Y4uLF2+RKnLvarR72jmyqJm3MfDxF4uJv6jI4idDoHVZQMlW0bpIIx4/NloSOM8MExIEdRmjnuLSVDkpyELbj9MKAYgPVjmMa8TWJk0npylRJvtYYkr+da40lTT/3wqOC5mMdtN0IoXIO5NeKJqyGaq/4hBM/+2qsLeYYG2Fmw6VTrn2mmP/ZKWN9Z4TPO3CpccnbRLrSaMXdVUnRW2/ifU5zxzd5n72/5a82IS7Tx8661lmtiWh9pucOO3S1zopCD1oPS00ma2UfFzK9WfIxmWSayqP0e0m+4NZ8UNWxYA7LeZ8XUZgqGFtEzA3qejJb0vT8yg9EQzgU8dVDKQMSDE5CBcSlPTL9mGZJE8H/rk2MtT0gaELU371eumWnZehpuIASgkaBoaREUzYpDuSuLVqfOAjBdcLP6AwuHo8a9tlPyASBFDNctEI7hiqfmwEeNYhKTQlwuvfGBdMN6ngR6zumKRTms6uZV+RtcEof0R9JCxuXaK/5ukeCBPb5ALLwSWKFVSkyHK0Sjix+Fdtf8zf0ihB3rBUjtKcntCUvh9el4t7oM/zM7WgoOFf2ffjo5O/b9jIpJhuKaGxPp1GuL2yDmJVgbIffkvvDbbfs16qq9yspeUnp7Y+2oJ36kmrKI22GBI+OyRYf/BMnnXx2xBNaEfwYybpycxSYwosaWb1sOBuK+XxBZdfBAOZTztq4CdqNG98a3sjHgyWmrqPsGo9Lyo5UkyiZtBv+mpXcweZoQHJG667s+BJkCXO9C1Hlh5QMEaqkK/zJ8x9Kgw1uJzp00kCigjGWH0eEfQRtq3GQWahs2F9AtztBPEEKpjpBmK3ueJxP6KQCVaRy20YR2q+prC1qa8eEpSAwe1HQDe3UV8XRJ28WGymH4eGogU5V8Y9Xqdnvto4XQLKJlE6D2WxtQiRQpkoE4WJpIttMv2PA3zMfvHjptdIU9UAsRPKdZRM+aZDpLtoyionNdEc2hJV+v1UokPUkopSJj22OCc1q7VmbOIs2eHR3Mm6jz7sbxl1cTH0pTP1DK7umZTSUIAZo9geHhFvwKrTPDw3FK2WTrI5xEpcvEheqpwXrMICce3bKKLMc3HtIeHn4EVIWhZ+Q6jiLeMH7hO68+k3hrWct1pFJVizSvu94oKuhT1YhsI1vLyMAtTjShDm6DGU8j2OD0bSz7hfpsDVOks2TfXYOJY+b/vrV/qNwOdDUOD57HTIX3Desiw5uKnJj0up+6XtxPjJ+aa3f67sDERodrsUzLIVJWFpPGAfiUMLvyEJpL07wNPOWifXAepv2dBMZKhTtm9pL2x9eiJ4JLHYxsOs9VqRdk3mo8nb2MiUfpDxf4/zQo5v62TtS4m6FhmHxbzvHluiBU6Yxslb4wH1N9V6dW3Byf04u7qxt0U3HgtzzX2Ey4+rM2obfIkkh8KbvTPmUW23gakAwfHC4RuYPbFFH7vrc5ulGOIuNfgkDJTKN9TPBl0D8trgdHJ2rbwf6dGOsBsCwfEeFWeMmLFfK1LxCC2hwPzB7zdIzqCU9Mf0LuWQOCXw8e6ZtXuqQRMW/zdRN/UpcvpD4Llzbzlx0uEQsY6Pl86WrrjgVPGE0iJJYT+fRe+FK4wtgTmZtpd+dwspI4C0Pbuhl3GCKHAOVk7yGPgqKtpNQFM2UGp/HNjCHveisfpnLpYHRNB0Odr4wGnGwtpwAPFLtHtcHee88vXhr2X28/OpdQdun1vB0fRM91H7WN0kCT2vWbXzT8a4BDL+QD3XL5FL0wVElHodqpqzE+g/J7yghQc35yyhgzTp558yI2Erp0iXeJLS9g7sQDDpUHKZKJibeOPy094lraPJn99G2eXAIXKwjMXMnyVhF6fWPGQqIGnGtxxxtQWgG3SPd9g6ecYr7sQRLYCNndIW62cc4VGW5ebtMyVrAzN8xKKoXkqvUE33BMFNnvQUrtkNGbRU6ivrYsjp16UKNnNx924Ib4K79G9XZWChf4A15a0P4NjaX8o0Kzc4ydq/xqaoUOCLSfAmauH/VmEVhOAM9fKXDAgzQj7pFp4DQ8K4Z4wjZqTDREyPfyymIcq6eEqB8cLmajpUSptmyrp/pNvj5CtOoSpHr2GP+skjTJ0V7cRfk2cA9qePPlNBqtnAriW0mFhfq6Bk516oWqE1/QimXz3aR1AsVlaw4wpJclBKmfEdmQ3UyfO9fG6H1zrLFn5kJKzSDtd1uxKPshRYvrW5yMMGuJ6nlLm0OpaPdEwl6wnMH1jYy/uHptV+iL7MVLnTOCJcn2YZCe9APvoeRX/NoZlVeLrzZnqGcDV3wUU+pZ2yExwfeJy/5Fc5U8FPhP7CiTN/9LHo7xhsEyNDDELF78lNM6tr2Fp+8nazdpaq3xCyJvHq7JZev8qCme1zx968VYxqlwFX6d8rjMaCqdGuIg6oz72CeNEfxotg0MUx97gfpqfvjWdos/f3eAiAhGMFKimDAYbaHzrkd7Yvt7XBhHsa+DVw8gtBVtVL1qDQbfo0SzO/whE6QOqnWZtcOsRKhX0LES7FRmFc44P6V8jhd9mE5VSLfu9c0+wJtryQlZ+01sUwI/NAZneKkCtWlkWstN7c25phxWOW0GV0SF9v1fL9cUCUfGctBUl9JOrzp7t5rGhbRoh3UehP2IncVKONukKPjCSZnQ5R+6usTnBB8wEsX/ACASLbtA8Z8QG2x1KO9ji3O3F89vPeFM5hjX/3zi8dwnsJz8RzQzGamHA2DPRzlobQMO1UudQn7Df6pYiDaRqCIvkie1t39xdZo2YvpMIy7Z+v3pUUPc4UifdAGI9u/NuGhlgtxfUDAfTB3B+VNVdEPG4XKh0rMkOOdJDjjpYDJw2mQFdMFq0SvUnBTd0hWz9v7tLHlnK46gBrjtrzJGwqLh1/wiMAUTg60g3JdniQjTQKGKmJRJpfuThn4XpHzD4aTDHOdPvRDojq9muwv+gnpSWgAO/JuN6vRtgA//GqixP2E39qO//ecOy8d4xgS/SbZYno3niJnLi6GpxhEyrCvZ4SBQd3QSnmF8TTLmnW5hGsXh2Q2lZO/WBCanpTfSVh+zILqrVDSCUbgOaEhIsqzcXXqUNz7ahUiecz+G9ioC5FmJ0P9IDLgpdQx2YBnL0rAYizWbkwrk7PaFm7T675A5vfW80F1M0s+7SFbERDwOLvBWMSMwecnr3cECmY1EaURNE7CMVRC3loaL71Ay5eEieJHdXaT9opJjHbWUWcBvYtyAUDHCBuzXkrodnmpKbfz/ScXxNkmOlPMfZqFyMll+KecuTMIQvUVe19vFe+I+2ND/1/C2BH0+pSgP70HA1TjLPwwIQCqFbwb1iPjSUIt2a+szeG7We608R9xo0RSfa6x6Wfw6tlOzgtxqjjJ+A/dkFdaPgQ8F01BOt5fYn2D7uc5skJNYzHL0PPRUtiKKK4rVxzsuL3DHRtyc5/6dGMOYCu1VWzxMut4bxwIJ3kz+ijn8738Uq53ClFOv/NIenfWtKKQisPHW7JhsbCIWVFGqX9DYro8e4MVcq79cji7MQClGGZPUHmPPai3yfNYAD/vJwyME9tWEiI+7JzqZ8z6L2MzHB/QMWQAklhVZW1ExwDs8JcHOPfZsoZXrg6k6b71jag6HEJOvGuIiu0RvZiHTmHO3GFTm2As8XR2vz0AYUCYhXd7Cg2BKk49hJtmmSS6iLJEU2mEtZDzpVLB/Ts3Mbqzj58OQSbjJbfzIg3UXsmX+iRu1O2ENU2E6bAi+ba1NMsTb5A/R8N7ax3DFKVttpHp89EUbWOYTYkJa49bsjxFmsTXx1JydL7WPCGmr38B9uLsSHaBXxBj7JTY7d+pyG3YrNWDvoun66AycljClg3nvyASWBVdy8QGWFtH+9zQLfCQLOKJjO8pKVXYZD0Sf+sLT8NtQj3TsedhlfTRaI5EZ6wsQV18rqDjRuR1foSyLv2AakOqS37H7bsPEysiMGdPk3iBSGuyLkFiVEybBZJHb1hFjUduGZGsieSU27XTpg5Xx1nlwfOP4fUiCPsXl66BA+TpowpRdUwtLROLJg1VW4fF5ir6ZhGio+oUQWPEQscfnrNGaVrLaUfYPU+VnWpI9Cam9LJszP0zzVys9s/gwVESekKaJc2ud4PZUhjZxU+IcMsfhFgnSwqnzwUMpWEeBdEmJPgi6W1YVKy3Z19BDxG6kK3Mh7wO5hF7xBizvlMH8Iw6hOt4YWudQPFB4UcvKFBFKpXD2n0fMqRtC2/sWMGyn8/tE0sUEao3/4Hj8IuXkTSbeiZ1hbVmUEwp+3xa5CZSofU7K0MotTUaRIFNyt/Xz44LDgxbJpyexTg++8AgChHbxU9Ip67qCc+GPPmpcfafKyhq21sWdYuVaISxDjGXoDY3KgL4Be2iQ43atz+wTce4PwzfWamQRpPPUtS4JhG/s2IQOd6KMhFlG8bgSurrp8viGdrH1UWaY1XhyAY6KFOUPVnrR/+ph8m4LHkvKkw1eYCaOurQ6yDdPEi1rdYdZiQ9YxvGvkJq7+aCWbzQ7+btAklMcx6UTAzJcg8Ban+yi4vY16XanEOvt2hW4ubmxf8+ggCY1i1Wm/BH9b/hjW2roxue4Zu3KCmpzOpHTpwk+J5hU+Wce610lGc+AgXaXSjiqHcru6fAzGBRy5OvTMJRLkOfN5XLACbfuLvDU3VihbWS6nPhIUrQ8RoPatjHCtoKqlSMkigojwI+kJ8Os0Q0i/RRxT6peX6vNqTBle456JXS6d+eFw8IMb7Cn2P+XtGUzlYjFfCNPgoGuNBAZdc02jf0RFZQTAj9sKKCVReWGOn+PqZIhURzOoW7gA4+culNMJtxKuyTVF1uSnIdFAeWmObHo2ft4M28CY9mXVf3DVmarthvOk/LjOtnc5kOc/2m56E9Y+jU+boJsVK9vzVHsCoAeFE8pDwfT7Tgh439k43BpuKxZSJ45P3AXDWKg2dZqWNxGTmIJi7cBO9jUJK6U63caCb7LRGChJBbl3sln8yEbYCNd6bp0d1gCfUwcOLKJG7IUvTG2kbMpr3Sk2lrCQs+sg/oHi5wG9Uy89o3K6mabJmsNa0e0bMpZRPHDdPGEcf8guGlpok1rUWflLB1N1RZS7rhpvrw/hPgyunuE8D04pKjvZRZOyRNIjYgnqnj/U4e2HE61OOJarVpH+mpIv+9EW8hB3JiS7dwYWO1PfsDkEprZn2uEh8ATSfxEtcDvLAIjAkr9bfPBBdcXgMil+T4iyFXy/tCq9XqmUSyMKT+0Oz6fLvTEyLOwxoBtObH/3REo54KCLHQi7YWt68q4jg5Xk0f/pXa97oZl27QH5B86gE9c8yr7vkoMc4mc6Wvdpjn1qwob7bk49uimTuWr9BFUXT2HPhWbI19uW6SXUC/73MUBwONOrusy/Pm/rHcndWNygqL61u6cZ94dNOWEf/Mh/drBQ/JIZx7d58E0Gh1V7eTfFXweBSL7NuNz+uei9b9vtOz6pe+8bVCheC8+RRi5SNs9ylHcIQ7shOTgouD1fpaqyGs7Klnwb2opVE70TgoQ/cSIW2aRgTaDLTyW6bVYl2V/3jYCuQZpWhkRoWYYWJ5F1rMt+Mcml7pIG2DtYupfZHXC04GECeVzJP2WePxBOSh0IbUkHvu1TNYrtsBcg+3E040LKSNx1SbDyrzqwWrFb1bXG1DJth1ecW5QR5BLqglYt4LIzSi1RIProifRg8AACILT5Pj0dBYYuWXnTBwv18t7xvfYaP4fRXAvgOGPv24cVi4kxkXPWeicARHDLMKeZBVu3GMgp/wbD5vmyuNUmvMu5FV2cQUJp7ot0MWd8Q6ZSA2eSApfYcomznhpHHcDU2J1uugTRAlDIz6Dbqkfr2EH+D9IjRuw2Z/mi4nyqL8t1xRGxA4vamPcjZyKNzJHL9ALjlLqmLWXBdAP8oW30qtzKk8qDgKUo1+5beJR4ipjCW3YJl0+FIkE5hWLmzjNj/nZSpeqxYrd8H6BoMxSTojyjVv8J0UIA+rtU4GyNkpOui03qv2MaDEP0zPOO/N16gYrBHI5Q0w0fYGZczfyBhXu/BBztQwGpA6fUZ/xqkKGJSAx9UB/uTbVdne2CDC9XtS4YxONedlrNcj0RI5Gfn/OCIgMigEw2bQsEjW9k5lBzT41wdYJO5QNiFTRUdkuETDN+wMjzoouKyWq9f8fvyJhG/SJGcmxChaouFXMDgZIqTFRMxgUEEDmMLx7OeeXxt0QxDU7Hc8EXbJ0rTcuqWcmbayCJJYEyMt/gF3H3teIx6m5BDUy3VIpQQU79nwnlVUic6zdu+TmhzxwgtiUEH3Z2J+0lAGA4Rg0KFypnxEwA62cnqreGO/YnEUJldPLoqOTmIzMKMEJ5PsRgaD4HOfHzntN77H0kZP7J9OaPYkj8qYpxkJaV8hfG7eEqOXjm/B3syzfU5OUtJfEkJEwmHIRkTGh0KVK7MrrWDRYMMAcEx1/0sskZ2RUizA9Gl1yIJMjvGF+c8e8tXeOGV/m/tC+EmFX8CUOycc8Z7BFy6PyJnj/Kjw5w0g1g/MY6aaLkihanMsBvOo0drv//T7l+1FxfwzGbqATRKhfVNKV50W/sC0DY14rXF7dhjgbCEU50Dtgiraq9QOmTpi7Lgx6HqB53c9NwTSey0v9SsPuKiFE0N/UCbChNCMHj5rIXchpoSwkWOxfHRVQRp42IWoYBXq5tsbg/CpqYujO2tlVL0ROB1UCtjTydDoBA87xHGU1ZfCsFe8DNm8nMUon6slIKsUolnne1KmlShmb/N0dKGGAXs3mzDyZFoHQKODXy1+NEt5qkz4xWQUj1qysW1ogpQLgFUL6zliDDkQ4NSDobjooirWTa6Uq1BLe2G1kV8cckPfrCj121Q5mbidT2hzAj0b+eNh+Cfejzzrc7uFjWdhdJ2hRprqaRO9z6KYGeK3xAUVEmO3pFGwqBxjAwahaNgFUkMYVowtE+K1Rp7R3iqYF4sodaIiHO+XJk8RAHkexJOn4rsZNiGQBmpWwujU9uNlqcrw8ZHj5R5HP1x4pvbYpHXIQqDfgQrtC2Da8rRhQqYAbdk/ka6rBpNR5HsTdNajO1Zrwv4sFQNhaGkWO5oJbDWkVSr0gGY886zvUaz0a4Ny21iRVZXDCjDEN44Pi1ycZYFov1YL9XSFvlF2mHG+qoC1HkG1d+Hq0YGDBN9vRE83i4WVp0bjdVd/B/BRK6JDI3oPTGd7TenRnKJQlTrm7X2ICry4jcA14Tg9LaSgydfPNACgk270lmjJ+3zltIQmintPcO784DiZHQCgtwo43tMyGUs6xuoLZSgw3BXoQgimyaysn9XQILUGTSGDNqEep1xLKX+HaGvq1S98UROQV1lGtRZdphj7FCByKPVl//RPtSEanSEYOKtKHRcgq10VI2d04KpSIqdG402Ov1a2Vs1qCDI5/MLEFrs+Y6IrG80djpHdGM3YdVX4ME734bz1vZUGTGVb3yiDernTyE59rpbq16gYCoE6o1XoJbUKyebbaoeK4MegVwkDDoI7kAIo88v8oX9PiHuCMPcFoUudiERGE+7k3i+HLlro2sevhl6VexcUxJpabUPq8QgwKUnEYcgSLNOno7q44oysuwFzRZbYlwgpP5zF5j6k+NrSGXdg9OypucE1ZXuoL5znIjg8eC41TrCiCgDy/wpP3uEj2mUtASa+bM4IFgMYOKpVdiPnUiNaCwOOHQREkpG+/Yxu61zU++3ty+gtM5IK3MBegI0Iu4BfpZTnZTG6y1aXP5HoUWyfUJGtH1jjryWTuSyO1d/5rox/WINNtt9AaDb1GM3tdd/ANuMJEhYDcpwHvv56aHAPvm5/xRSoImdZdYOQD6Fm1V2glST46oihDUTGo0ofi+sxAQaPq/RU2TIuRDzZn5T4f+ioA6U9WStV4hBcACxPHeG6pyee8rrN/hxxg2sXOKdrfTnLp5YPF2arFVJ+hww9O2FIN7CH6DKH+W0brUV28bzDF6m7tpI8PmkT3RjL3kqm1NigkFXNww6T1Z8WDUh7yuUk26EWbwlIzXb4HLjW6ThhtRiruy65gFK4SAd8Fqtb+5zVVEvwteYKl5haShYt/aHD7Jgi7cUXbvzMnWKHqkSpDhHkRsbuHZ8J0F+uCVEqxdS2QM7eEecIe4JaTRPsyuRjLqCZZ478N1i5o0jkTx2FcYst2R6aA+nTcim8KyfN9LFBfKhjxEPnuZozR+nQ2HSi7PkGlpyTOw1EOsViOS80hfRzYUi/NHeQZljlY42ceU2M4JrTMGxyIPePKzKcjVU/RospHYluofUq6Z/9l5SJCnhHnJu+FDCIL3PUasYf/nLf+mUZtlVoe0GaFQ/nTOV2JUZfW4RJHPZ/eHH3cVDF3/ehUR90iyE2H/VxdxVqTPdu4+4P/r94Tf4E3KtmmWXtAcxQlbZ3GLa6qlDmJ/FtUzJDiF3vteC1YeNtLVGLWADPM7xSlZSOvADQdIr0M3N/1oUm7tXDgeJYRd8QWUP8/3lGw64kpJNpS1/sxtVhuT5ju/+8c6fDKK40ldMNO6yjSkZHMborBwJQwOlYUhOjvbfHTOLA6UBTP7C6MJqBVqBOvqbJ47o7MEgq913Rzs5qsnuvhfokTw+oS4mbOOBGg2xDPFE6QjNxSsKgxdgJb1/pwqnW9wMgvKRAQ8KAowm9zJmmRNVbyR2+MIevtEqBMlgPkfIKnrQZwJ5qqO1D41D9h7NmO4W+rcIaMcP+9BtIvCoCvxEYa61I+Rym1QTdAWC4C4rx6fmm4azfP9ZyxWR31HQ57JAzjAj4Tgg3z2+XnCNECR1/TF67u9mysUu5i1liX7zLMvEX1mLxNrhnILmErb9MfzGpQ8z5dORDh2zLhH81RKWCt/HOlUnZ3GBoZLYZIBZ1yIJa00AEvBOXITBI0mueW8r43rccLze2KPr2qce6ibJwVbJbMP3kfQmz5XNwj5vUGCP/vt7mgnhaDx9WGrVCaBvJ77HJhB4k91dHePtqeu7p1n0diriy1kJH6/QHxDWHI4m7hmQWKA/jVBYkRdr9VoHau6Pi9mQEqJ8XahuDcXxuwF8Y17SWPwazf3nUvscxT5dF9GoBhI13O7+DDw3PnZSGRsoOfQPh82fmCwXFjSDKyBl3hXb9ahHMms9MNQKJ4XrAlst4riE6wSG11X5OGseZqWh/nhr2z4EH7MGOxosE8Ff6TFLG60LoBADyK1dPXq/yGL3wI/EgJ5cr30REtdtQBFWCFbTYjKrsS2P6LOAPmyDOpqzgHAtPBYK+zZR+5tl6aAeZrnDO+CVViGR8N8wNbGNKhw3sy/7soIjF6hFGLKyUeqQpx/9oBD/71JVV/F3bGTZR6AmL5TvOQJfltRqO7SRhb/yu1gnMPHe8NcL/QOJ267qkzaOQOJWQhwT9jgUA3W1bu6q47bZ8ADVyVh0HW6vlJTm850zTOnhvzW5HdMx4ZN2YKV6S3el1xzi6A95/2RzOgWoc
  orders: {}
  post:
    greeks: WkrldgG+VBxLiI0zAN3PF1T7G8R8IEsSXuDgs4mAeWgMUz36p6FsnKOKSkjXOMY4rYTL0LzKwL+y6hfWm0omC0Rxre3sgrOJJCQnudLveR/6XrvX1lpc63ejS6arJjZsjDi3boZup7hs3ZZRnJa2/9ktRM7KK+Vd8P5eVoIetafXj24vZdMFpRAfDGPyP3BldVZGN1nX3CDwjAZ4+FugewdIv5kEJB/w1/lPyDrIDyGT3x+O1njIX/3Ez38/5h9Dst5isEBciyxn46kn6D98MjQU2P3a6Kr3F/0GLqGIGY51edoDBBH847YaLM5GjigCHrEZ+J4/2HO+vn8+uqHAkL+m1RbgkfvXtXyjxFaMGlPEEOAZNUZl2QpE05qTDelkr75QyMajA5NcqtS0qE9OXnOd/Ik1vdFd1yZKbuq7G7BsAkO0M1GRaJK/GRwRkmUBtAJH73hzIG1bF75kAzhVfXMjswj75u2Eqi+FiCHWCPWkvQPb6vhjM8Ki13GXRNDKaIu5vfLlasAoE9Lv6LDrf+0mcmZs8G9j7bGbkDgwiDjoU+M3Pz6nsFtTqJD3g0yuXLpuuNQowVF36rty+S/woyLNhcXfl8mbY9ycL+3A/4Po02VCy32XMZn+zdNgpKxSMrb0KEctrY/UvVGYw1b3RCyTb+pK+TvgBfK5TG83vKmiyVQE68WpyIKhrHmM5dI4K1PJJCoMdXYEvkHMzUGYwxkPZGR0QP7xGpL2HS8LOITVt5Y6dNiuEN8rdrrY4MINDxcjThiJZ5lTYYiWiXawpXFX3JB7vK1TTF/1gV0ShxyqbGU2rG3+3j140U0m4Hpg2xuTKdxh/+CfFNviVYI6BmGW5rVE3nZZVKaz0t3KJlG6RhfXNqXn93dul7lT/3nCDck1XKLgjrVuQI6ErgQeXety7L2owGgO3ou/lymK+tD3t2/+ZX7Ia3eidiXusJfcx6JYYsvbD8UUkTvvw/g1S7XK+5GFWNMAXI36MNFID433eXtk09nBhC6QHKe1dJsjKKqngpvQbVdBKiC7ktM0W4aTCgX4SjkdbvL3nc+m7V2yixWNtmd9y6KyicAN0fIf7MfzwTVKMde9+1enaXF54vBCLq8ouGmCWdADNtE9R0v5GMPcIJ5GrhkPrbaW1c2kdAvz+VglnJlu5m+OtiAhfMRUtHpX1rWYfoAxq6Vt99KIkxrtTBy12GPEVHB79yaVQ7reeGnLg/aCnNY3tLN8R4Yu9UJ0uFDUFflTPGFrFZopR6WaHxTeTOe/N866VMVDm/uHnvYA9gw8WQHwIylp22DX7pUcFCfnWpXZWcE9f/sjh8Ua4sqctVyGMSurnLL0gNjpJxYvWxrCjRajGfVKtF1BzmX38+Hc0swsWV/+NWrs0TZMhr5Pt25bHj2sAR+xbHDPiMFkhmtzD1G3rrllnKkGMrRpuMQlaLcikRcBqJMcY1/x30D1MHFalm2x7dLu4Fddo2B0DHFtvZ6N0nV+46OgDfiMoSnRq8xXsHW3Bu9blwQIitYZXpOXEfRKNN35tzoPwgxoP1cKhpsM5Z7+HFmWR++2aJg6ij0Do1s8JMYACbZ6Ex+kSuGGWmD1LIMm5k+zGBetIfV5pSD8nbloPfT8e8LAYuu5Vvbmfg+T0raUqg7v3sx8t3FAYj0V77Bfp4B5M/AUL525puJwuwcc2LlCrge6GHBxPM0dHlacUO09W3woV3PbntXIgtd2h2sCOYdixaM7/9C5Au2ci1KONxsAeZlQKyhz9uQzAmnqLe4BW338q50AVZUkxg3wNdcG4dX2L58qZhyW6KkqZ3XIEDI0sODLdGRJPtJiZUzlcVarF6ZNG6AvkKQJe8aE99j3R9Ef0xlS9FNQ3j7KCr3KnkFU3QvNAhgMLDcQsst+ujsa+9sYzJXK8c1Q++LHfWj4NYNRd/Y7co11sL+w2qZ/1Ba64gGgCJ5GVQgd/yuiZde0G5kGrXnL3bfsbTe8ZXtVnm7tD4noqbdskkjEEin3lDkH2yiGrsPBZEGyNunDrPAjyXx+/R/dlHWzoXZKRPZdVKQ1VQt9oRw8ePO6xoyAedXKDw3dmiMqqJXtUaaN9WOgXdOAvBbC0mKZVBW/SkrSO/46Xw1y2NTBdDKd6ileFn9FCTeb0jgXEV1F0IB63/EoNQTL1PlsSoHOXspJv09FHN+F3xI2j/FVpyR/5rrZm2q61GxAgc6sSt7fQYt5mWkAhjKaePuFJrfreLOvERln93J4AsL9eHc0ELUGDRUeF+r57eH28twxWaVrxhL+lMbojN83OmOhjBJCAxkp/PghXEpf7tJFULbUQCWAkar0laGDpnnZ070CxdasqeB21aUWAJKidZHe9PfMup5lylxhEIORBhNq9X59kUyAwDFL55lC+Pu4W3fKbsIurs7I/oAHS7BcF7Kb54gh3ls9rSqjwTDHvNOl/5evI/9GQ2blTEkp2421RFPDps1S51Xje2PVTfwGZtXIaOACSeaguHOujjZx3qcPShvqz8gbD4/cAF1BMWR1i2ewgd5An6oO/S6uRHKcmAezSzRu5eitnnjmK56nX2pnHukYlfHwgIy70rjPSAXn+21WEILalE9wS4Sea/hQfB3NwhhhQNTzDA0OJ1HMn2C63IId4OQvNhQkmTLuEjKtRbTKSPDJt4fUmbTOTTH32MstPcmADiCuw5ot9K5gDdMuM8frzY3UKEIYpkF8fGeTJ2NkdE2OFRgIFCDfuml8uTMEsUSfcfz4c5LFglkDBSnGdQq635Rf80YnripD1VEq0MTn+ZUXGF4PBvtQD70/LMFf7o93lG8uBPOgqegU193AXmFHEJDUic1Ip+/OR7pL1nkeOom96JRCoHUzMU7Jk/z6nUx9lwHynqOnDoEgatYItW5eqFCGJ0X/CzYuUur82D02CjoE8T7LUcxU1frYwIYFAiDdpODdORBwp/wFnXz6SGfupOcHvFglu74DPtJQ9mO+luRnZcEnyK30bY57DYrhTg/r9tho831TFHgHb6QBNRsybnc2clxEl9+bYbAWs0aNh498yAJ3Ctm+MC4Zj87NmaYF98ITHK7bhyRlo+npmKx8uqVBDbsLeQHNfWu2s2UYGzYVLe/84rrC4C22z3fjWbolYBS6/hOSotOe9CY2h0rcW9TtpVqqblEWccTGTjDHQlUefsUrcaQ1lqmqXqC9SnXBr8VYdWpZVNwEbV0DgfrytbdEno4iReAfGL1CDMqT0jgqnuGakWGGmWDPBLsuSQTYfAAQXsr0tty3vYJsmGHj909+OoHeDhLs1gZGlT8KKCN8XoQyU11DZT6UB0WXBbIQlymcVqgSY3OcpIN2H/Tbn6al94Y3AAbteRcs+8BiYTCG7iY2hV/LeO03vKuAR7i09AID1S0JIs9rjvDben1pmQ04CpMieAZWJcxbuQh5AOyZbJq/IjXnHD/eCrgHZ4tKUlEAaEHBtXLDPIfiIfmrY8zfynpGMZB+DHMVIBOUDphceYUwKnvyEnxynRhh8Ap2DCwfCk8Q56LHZzxrchYUIMdzvTCIgrnDNTnXfLVf7IMsP3TXa4kBVxGxgjj9ov4MNnWlmcPSxMobwxoWEr9zGLJNdf96CVSCUmqPkvCX1cGqMyBmLr+TgN8LH7w6ToLsWEt+sXVheRVG1iCsS0fdu/u7BXAxYRWHRePLN1lDhLM21SivIHEQk3JNykhuBFBtvMwzo+FIWXp08VHbxUp3c2VLZirXS+4ie1pcnI3R3mIVmjMSRiFxI32Y7bsrIRZdgsAln2YHWOQcxW/BaN3sYrfxX9faHd/6C7XlqNAgIfli3xt4rjAtdLBMBBEiScBlLeYpZRjN0sU2sGADWKbPKAWvcRDz1Ny/qQrxXj0te9mzoFyqmveNcW5ljbczAgTPCu5u2YRW3IIZVJOW/rFtlJyb+mUgYJNjMunTQTUodgSp4DRRUEo33KqFwD57EFtiYgBF6mJBJ3u35Tz+WODH+L4ZoSTEfic3BaMF8XRMY+NkgZdGk+5Y/RG0Quo0qd8xkv9dYXXgZvcUKE8lAOcP7g5k+c4uICmNA1yqwGKWUVJ/DVq5+rnLxSwG6r27j1azGaBE5Us5C7zrGRzRy1a3B5AVPKFyFUcqAnb5o/qdtWLNTSfL3QMaXrwl9aAsLvT/sywrLEim5GGF7UKsvAtTuRuJi5EOVKQA57lBPh6VCN+wjoa+77HHSfykoNi+BhBPIcS0A6b74VOHz9bb4xgV45iQYkjCwDklj34UxfKxDTUgLpfGfHOVq6VSKBEdT6tNYV6OG9olDb/H/FKKTQafrOdBqWzE1J6qXzpJPjfTApEjhm3EdeQUu7D3A16h/ITNOzrlANISDwWPh0qBJSLueClh3zp2z3dqwaa90HM19elOPqTOvgApk1AXqNXP9HHT6q8QfP7ls4mPN5I9zGWWorDfKu7yMhVBV+/oYagRW3B8yPa010wRy2J+s3ShodB4EYYviM/oj7Pqa5xQq8tTRB4/ya/4ZWD+seJtO7BS2PKMGiR18GUirrMUQuk892oZrbgktN3ZC+QaoWzPMlqAGvoB+6+u3ZLyuU8Qvj2sibI9/T9eE7xEHn3ML66F3QEfCaiQ9R/6PGRY7J3l60BYuKpObg+X+yBEm9jBHH03ELRbJyxvlRN4NH/6VJ8xPJ8c4G9RTPQ0gCVLrvNFweoxuPL2lna2NtTcpZ9ReTqcZeN8qdYZWGxflxCbkdG2oZON48bGSzNzg6DearlxJt9ve9P01twKWL1JieJ9K6K0IvdXoh9jjlICAOxAdGE3NhBKPiYu7bj9TrZXeFJumTbw20mdHebGBWvPlwAXa+b/zag5pHFlckiU5rYPjey7f/E76k0Q2QyqBTCiWKI407FEPonVbAhD+VYQFAbVeuXQkZI7ZmnuSaqlFHpWvaKbVY3P/qG35xewD/YAXtm52JpXlojmOEmG/fXr8uwLAbhrFxHqTwvcTyUgMUjT/NtesbJ0LgxA8EHqo868aGab4xnRs0qM3NeTvLxNfq9j9r83/y0cJw1M5Qg7lp/fkwcYVG0NZSXVVApBLVxgAaZ/0stciWB65K15B4u3HSqO0MhnKZi71spdBZvlMDK4eoAJ4Ici/IL26foZ6XiJArZNpoHHUC0C2F2F/4ZsGBwbnMInD4IK1kNhcwUvjAoF6X23N/skIipViOC9uSfd+7Wld2F7rZsMbVAnY3m8Y6JGE2Owl3rm5SnKyI/lTiWiWMNRneNznJV7cmrovbvY6aUio+ogkjgbwBasXLOhmQetJu4/3NGmSNequekCrudveZoD609On9xyQWQWRnQRiT7M92Vr5jZdoF0Oy3PfEK1a0hlzC4spohce6VB8Is+Q1ym3nT3lvUZXjD6EUxcOZ3xFoJm7u9qysCHGSR9XedpAs9pYI1VM9hTzkYalHUTfIxb7G8i2Yw+2lGPpW2J7/kBXS4kmTvzWv/mvqsRhJnMisTdcdOIrp42AoeV+3NTW8S8YNE3JHguFkIh3mpHQyZiQAgGlAvG5ug5r0BX50hLryL+VTE8TWvyoSycgYuwnurgSDwoMBghbepcgSPxd/zNutPW9GGEYBS+NnPDMvCefZEIk2h+CP9NhYZ4TliZZrQbrmn0dD3tRw+TUO+oHeE1J7zbJq4/RcJ/uItc2Q7yh1JvnfAy7KcmD4QvgIHPK42PtzZHbtxVZo37UtJwkLOjIgxUqTmD/fN/Lrq0cPrLFO1WRqgMb5x0gx3mtv0/MyVbGElyimiO2bxqbNTdZwHw2CmhLV5TUGYD0EfxzVboctaahEfXoymIXOFvJ9XJzon8/gaegglgC3bt4XZjH70tXbMGr/7PRLGFF9PniziT7+SG5spT+TvvgO1gG7+LkanaGbVtRj9Q+iRk3Su4X0BkeVnPedeLIZlOTX3TH8TG08E0erdzd+tH1nffUnQy6kcSNIUZhoTWGhaRcB186Dag3/v9vOj0YRbdhQng1tMY7Xaco1yDLfQqb5TRVvpG+bEALl/TnXYyNbKnLoKwc5IuooSh6gTA9zvuKo77T/huf3cu2boYqtqwKtAZZiYHtcdvf1p1jhjnOmCZGV9C96S1q/MGNxfHTq5elhxlLdzputuXmewsdhZe56nYmk9IHnlypb05gMZpGUXK8shUEdFIiDuCdSGBqyMafIUPd5NS8yD8D6zIs5cSKMDKmuKhbzs7AgPoyyoeQ9cITWHONxHCUAkUqvYoenBm8AsCxqj5RZ7YE+fpq+ENH/gkB0wevKPu8REcC7U4yRuQEZr+rfUUP2X7lgUOtQqKDZ9iE/9CxQb1+UwxmET3xQDjLZVbGU9TD341HCTOsHHEjBcCxtmuxMBj+HJugknaI+TYgUfrXPHR5IJFt/MRSZJlbgfm8SKfUv98S42yWc4+pvEu2qqey4oFxRvz9cj4/+S/HRLXUw62zhTwkaseielT46moZBgUkjHzfJIh7h3G0KPYqAIwwxEXdSCuWxr9PSG7iq2Fc6fn9umIYGQ4jWABUHmVJ4jVC9n+yoIA3jJWfOFSS3NbuRm670pg8+5CbMMPcwpATWiEJPJOhnPDTWYB7VjG1LH1FwUK7+XSAE7XE7OzND/YvWptddnY8rZVWDA0UtVJBT6aVT8rdu9r7BTMWIr4j3E5Rxh9yD9yMXkxOEh5QKWb/zhybkpmwj+VcJjzBa69zbREVT7u7KlNcQvuAwq2Ab4j/KfHauVJrdTl23sfI1mSQ3gWxAHmll1ZIJFCFPtAdL4M0UshdmRb/DWEzfa4Q7d4PCCb90wSFaMXt3kqiaofBvcRwbu6FH2pGQOU7hVYlyCUz/XUiCnb3BdRM8+Vmx6JF4LrUKLixpP2c4dED25MUpLM1PT7QbKh9z1cqdLvtjXSUn6iA3hKMd/I38vKFEG4w2w2aTMuFs1W8+NkkBv2zNSKLUacDS/aWWWgdHIeuH2xJpQAb/YpGfZNPVT/MSO6KABXPaaCSqKvkqXD2hjmSoo4TCKzpz6RvVqHS8L8+C8swX8DA2lqd055xh5Nnnxq0xmHQYWJ6oKx/Bu99rkwiaFxi0BXvxif00k0xbcZXkkjz9u92ddclSqX7OoXHcc6qSPUpFFNtRr7lF+HAtb09hd0doh1bdOcCYcFwuug08pHrBdmvGzqBA/xRPEXMPF8fkGyc/coIhY5E8FnMw6lzhYy2+ZFLtks37qP4n+hikKapoPzoSVnWnkc6cSrjGyAXa5yuTB3Ldx5JXlSEX4HzBQBsSfR5EWFwvU4ZUaMVb20P65cPSqEuiwaiZFRH1ks0TFLsIGACuQWrc4I+TkxBlIbIHqLGE0ZcE7lhGhVVB4hkgo2Ecvn1xNBKUyQ0wg+U1sH/UT+/fvJaLeh9U/8Vz2cWvdR1Qi0aJze2FJw2Trnoc6jX+3xDEBrs+kO3gzBgFer/3ZUdCLAY9SRDQfKzXEcn4Yf14M+aP81fCQmMowi8O4t0PlyDCLzgDvtoAZaWjGX/H7jLK6/sFvFcfa5ogalYoinlmg34tN2FqPe/siZ90WBNBkVNCayGnh+7QtPLQRc60fRhatlto4MWZkKxyEt7DaHQCsyWj8wtVw944zvMaykRAsufplaEsfv+CM/Hq0OVJoHwWrOTYIWXGk7cAl2V+oJeC21CcqEiFRvV87ETgZJH+dJ+/YNx78iu+RzUZcwvA5zhTOiARhWNBmvZXIeMCQcLmWU9qVU9dTNsnydG/ZkxbYGiHjX8Q2okg3XtraDkn+9KdMeR1r3F/sjb0B9+wv1LfgoTbHZR3+7HyeAEJ3HQYvteuuCzvrn+LYwZ3r8tIs22nuiARXj4Ppro6XOgIV14DFytF/rHy9muptHxPeNDte3h97yR0x6e2szY1EaBT2xn4h077QmHE5UYvKcDkYqkiHYfwbdbWgLx8VIKkEgmxmrDGu88f4E7KZjhe6aEH4GHnaBo5VmW6NPO5YzEWlbYJ0RgvfEJGqhnMAqQR3QlRQ8YfazI7j1mR5qOvGZ81IPIhn97LB8AMihMqacX7fHKM1IPeHr5gmP2KxishSCgJ8QPifg09NoPPa7Q3x4GjfwDJAJ9kuBaXoA2D81EkhzL3YodRG2CZI1RGrroRJDKLQRpHGP1prD1gVJYWHRIQdu6gc+0r/grtcT5uCX6YR0Xn4Kr6AKhUCZQa+QRUIU2kmW7uxjUJlf+QqHEGaJk1V2OmXzgBV7mkaULRtDVNDpMP97jGmwN89MoozFoC6+RcP3WOEccWiVO1WzeQF3HCxFrP3AMYODhddj82iGB+LJkS3d6XqZXpxJz32BXV4G2tyIZIVC7oXbu9353uUqI8TFlPrOaxUbR0v//2kMXhiEZHoSpHQacsjGIApw1VEqaTKXRxom6CVzBD5qMVsAlb8J1N9z0WfnBI90gdXNKheY1ZgCRHBAVWIoxGTZc6ENYZpgPMIBF8C+R2r4utxG/yBZjdMC0HLIEP53DMYXCMtBKtTvqR6xz6xSFWjBYDKbYleAydN6CuEUIlGt1GJyLScH7/0cfrZxysAR9XqcJua/7aIrR61MSbIJU3SJMUILuBfOswO2MgUj0DtjLWWuEzHU9Hex3MR2sOIMN9rBySqja2s4XBxSq5XW67GHs2Za+H30Djr+i9HH2m4l7LCu8YVf4DudvWjMSYD11qLW7CGzAPMaKrwqeplMnKfQ54zF0tm3DrmbslIK8ozm+HlDftt+q8vlpAI5oRvQZfH/pzdWAWPvqKz9wPznuBoH2IofJtHysVjkFc4Vd/KN0xy91KAr1dBfU5j4ZUVv5Nw6hM0NSU60l5zots25WajxfWCkn62EZJuvWGKh9LRgIbtu/bKmvBfJYlXb+6WCRrEFh4D5dlUXm7nLY4Pid0gZyCYT2B0Q9qup1iaWsZxOlvzmn7OoOAyhEN32AwcfbQoaeXbTO5E/w6Z4WLz2/Ov/a21sAuMDe3Rl/Sw8CYQdpDPqI+KxgcexlaHfMimJfCugKcJJ79PtubL/XaQq8xbPSw/losJ7lwCWF/34vL19tkOCTfZZIsJpMjyzHF3hEoVUaFtrv10AwkobrkUUSmxXiRk2pmaG9Pngt0C4L0Trf9r2W7C68Pe1c56a+ChONT0qe1oE62zh7y6ohskSHQ2jCctV97r0InXNTBwDeXI4pif6NXIYIyGVB0fWylzeMUdRIPWckOmc3w8sWhaThIYZzfYXJBrXlD+l8kFKv0c6M8x8Hozb2V88ZxvQyk4SaUN4h8gwVIC0IwurRNl9XxbvFdN48+5Qf7K+/ysoh8zOEyZQDMUyNVXJ2/SCtMyZyTGVcr4t1SFRLyNnuWSnvWkTKtBpImWMphYJoImUg6vDzLfvraPxBlqFBdbLUdnMC82an5abTdqvHCShmzbSNAulrgaPg9bdR9NLVE3EcognH5sPEP8VBNYl54sUrTuMDe7KI/DitK/fHNI8wC0OXK/jhVUZ7bkKcNRxJoIgUDp4ilpmzJCKPWr8am+iORf0eRN+BJMMOLCM0qQFjjCoqcaeYN4Ay8OeRgQTKnn6lYJPBKmERF+G8VpctTNPTF2QDg3M8A5cLYJ3kIpbzWA5Z3gyhDJCYf+D+FDsYlfUIU+BsO7zV8ZkmHpy23ARIBi0j6SO2nFHWJa5WJBwqJtMc7C+aIqW8XeOSFIahw21Yq6fx+PWxD3hCrrNlmGHd3YwOpZNXlw67k1kcTapV2cecWCKPw067wDuqlTK23ajQmbWT1YyYgq/oBsbxbs+mj2UbbeyhSNfALwL7uTuOOqevmFO0mXt1u5DGIpq1ULIISYuKv9sIFpTiy1h4CEQujkp72ZMo+YzlF6avbe4nMNmwBg2HCHfWLA0Bf9DyqB+3nIcgBPYaR20MJveFWV4KkuwsUehLCFZhlakgHT8h8tIlW+EoRDjxdX9Z5e8WUO1PmnhScXPQdDcyF1UrIKXHnfoLYMDKXV5g6JDn3IY331HtQjEwi0E7VpGTiIx+rfYZIYDVQop7NGhoeXChB6NdrJzzcu+le6swzT1naK32r+T366gSwgrIo69Ksic6ANeMoscKhqHVOibTVtHcQW7KIMZrp2adPXpVm463tZ5CmZmFDRg1raXuhjujH4tlK6RcpSHApS9hlL+gHFTKOYclzCMaKEkO34UwXcTMNbTc0J3X50xb05noJ0TeGnSRBXMlO5qqatTscgDv1LUypdhJAvqSlxGeb1+/m4kKep2T41zegW7nKD8hQOFVZiwTtSrvszkNILpZv8aDEpdCckt3TtzTlT4LSjQX8yvR8oDgVe2cIzAfaM0OijHeihYOzdzV/CFs0rZs0hsPCKwuKcrdXSTYpU3kGp//5YBAGt1C1yoa9Hh3PRy3mZvRu8Im3vUtRt2ssUQxh7zz1joVIYhQEHstw5HSmeVp1ywSNBaBt/4jiHvPXGyMSokDyOSspmoSwrqqKVRx2/HZYHFuP5tEiHb/qclJERBO7FT9Xf+q/k/f878lQAUCs4E0Vb+yhVNWA6aWc2u7zZPsZA3a9RuPlB8Vp3HIVc2TOkC7Vxxp4nDHV/OWji8hD5eamcyWDVOTXS8Xu57mobbL/iNZJrnhDU1WfBsq37KKIreFdLik3QiNScIwzHQPteEo/FPNj64ebtk73kSdclQu4tCFQZBaZ/2zs6eDReArQKVsxLk9/LD8i419QZ7useDcMHRVKVUGPr0IdSNi2vb7mbbOoPMMp8UfZiquIAPdXbjdQ24e77jWr54QIEpwHMc9M6paPE1bHyIpvvHrSo76GGq19ThJ45j229zlgGn8GrVnUxuvTDX8jTsw4u50Fc7crPDMZx5eOCIBdjmyTyD9s3XQ+ooUepbLWO8I6EgwYgIBbukwd67vOK2ifgYg0DipOuweRxkVbiFWlcb3kyOBknQDVhnPoWU//PAbbmx0TOa3q2pDHFujBtwzi4gcGcNO7UM6qv+lCSui5o6YMywugDDF
    trojans: XdI600diyUUHWkSyp4iQhq+zbOcIOY6ifzJXlVz2IqS5X54AAjEOOOxYQ9fAX2/0/rZFCmiGlRktTG54IYiePEqx8FdtGnoA6tU5S79np3hjucGgwTdZ5rT+ljhSFj62++s+Nqvhx1ugiJbOSrNq0CfrO2Si1WCVJ+i1Nj74aVBxfN9B1D9+ZRHKa+QMokNpjeifwa8K0nhU1kfqUxxsURZpbW78f/gQSCaWABJuS3UeGdD8COUZvLFbP409WlLV9wwCot3sxbs1dhDgdz0ZmEuPAPpGghf/6HGcdr3KVqf5VmgCuj7eiHy8X0ytHtdiPyGPaNtXbgcFRuZ0XSeQncfaiBGGHngQpHVRKFCvBeqx21Y/mWrXMRvf6mguGEvWzE/GGd7k+sWW902vCQJC0Cy+7vmaB8cQwOnceC1yoriA+BYJq5fzEk9nlIVzAKj8x33P1P+XNtBOecsLeVKTBpnwTpulcu4h01x6c6ISwy6GHlHaZwX4cAji6SZ7y1r5dwLsfrPbkb7gBkbKJEgrvem267eXn3m2uf9BXmU0RegdlJaPEtvut7FZADVRHGsaSq6buY5gz/bW+8PXpwunt/irBdcH4grZ6N4z3FE1tJKAsh1siLppBzwqFugPVWx7R2JerJpV0q4EP5rZ+WTPe4iYg5TsFu6gDDwTZDCz4dPtl4XmC2zgRAzLHZv8hYNuNoHtL2YgZoLu92jwyl6O/G09yBOJoVa8bkUyqdV4B//etUJ86VwF+M4qroqJV5VeJBN8KMhG8KirqqFFEfHjeW1fkS3KkSgJye3uw+mD5nHQr5VPELW9NNql8xER+KJR/OW9bCJvcmWYVbgDFkbCXAc9R9B9w0Xzk0toIA6OqG4fuH3vTU5GT0qwgdWGeZ1sIjWiVqchxeuCPMbpazPgV7WtFBBVlV8qmWRdOosuK/jsVoSEgs5rhDp7CwgSO5JffF7ZsQ8APXA8Yt9HHeDZpaxu1NEhkzB+o/1oI+adbe0IefA3TvfSd5Kxlghn1Fnl927mc7LoZPHqAecBqjtDeguftr+UUH/MMFeBapMjm+1LSl7NenDT3uq8MrjRyZOaRVGoPdeTV7TvxrFTQVGo5CKCpW68TFpoKI4A8QCaVbcLxiGOf3g6ufgmewKTl/Dn7QIt/wghfEbSUM8aWxgh26WSVUI6mI3tSUCyKiSi+Zh4gvRQLbxCSf80tNaJwE5WOK4FmU1noPiI5jjLGaQlqqc6So7jCEU+TFZttr/9WBVPHeOEII1a+0sdGq/G3ttmM53Ekz55Uks/gRsvaIMh4Q4Prv0cGB5O61SSA8Z8kTwYM401ngz2mkZCkFUlLfKWWVYJRqaZPBXSZDNDjj2PgT8LNMoZJPD4XvL9LgLKY/0sJYkAvJSHCuQqmyGtQtcjPbcATbUTtR7PajjAWCGEEkJOCy47t8cUoYmcDYeZwLY6/UCRMZEbk01NhTwoRIKXi6+68nOpsjexQ/Tnw5YTEEtHnS7DZC0v14uBETeTM2pn3+SgKRqdkxgP4XSPeIidsNyKGe873s94ayrLQbZTImNYl+TEy26AqF6xEVUPkWgGOmPBGty42Gy5UgB6QygOIMOLStcdDOe3/26nOV0/0fL0v0p8x+Ce39qiw7xe7qIudiu2s7hp/xanQ6I3O9FT3qFVJ3KRPgMfItMV4S2phg15PEQt+ff9Qiwgi4I2Zj+GXS1A/k1xMGMPF0YVIMkpKn4gb1vL7gKjai0Bnh+s4FHEy7sPb1icXZfwBr48rAiM95APt17mo88jl4uc66EvINp8yGIY3BvGMazLKfh6TuEaaV3jS7+3VKnzzcSgbHpJRcLSAOtFRrZI7XjEVuwAAOKdbM9caXdv3FPWn13GDY6QNqqv99hj8f2gT7V8NB9fvlDMU48OAs7dZSrj0fz3y9kY3MOh3wMOVnu3Bzte1EbBM3NsYJgheH7xJ7G8Xxl1+c3rh+p4VIh38egIJXKakvfNxa8VAppUW47OaV60WHcl1j2Qsq0eBN9s4S2lqyLrwWztAOVGllzTMvLu+KHE8ccS7zZkUiWGLG6KWlP0B8BeK38dqPaahgQL3CvW9/CMvOE+wsuNX0V0TpZGHrsmgiVdX6R3bWRSU4opowAGR3hE8VNW2G+CNWfkYLZfnkkg4+Y3uKCt+5ifFAfJJ3DAfA3GeZJ6MfyDZZ6qI1I//4Yacg7SXBqCvXOEKXcMDHP8nrROmMs8lGZZDfTfWTtLZCZL1nfyaxv87+dOXYeoa/rNk1VusFPuSTjIdPou+dkJzM+VURoFwSp5n5uU586m9aFBTnZ6O1aRW/eJM6CBp6lazNO8LvmqbuOxV/XK9nynDoaG9FxYqT9qQ1FkZztqXBLDuV0vTe7/AAqKIZCwQDtyzA2S8Gt08pLV04dlYPEC3P5j8nReW4x2pRNEy/nT33zXQMtB1A6K5kA6+Rvwbk1MmJ2SMBu2fMDu7UCatyivVPdVtiIyejlFUzAR/NR4pLVaZLGbD2B6LcUXv9eEbKBtHvHl1YN6dn3Rna5e0R3tG1fC3nqpnohvgUr3vqVzYKBYHEp/yrXULAQZ1Ot9tZ2JXiAJrNXBF4GqWjy9mZ0VaAuity57qRdglth7wP0mv4fMG9xvQZsIqeH/vVhvCOvFMJxJ8QxbFbx+guxt155nhfv/bysEuGghXkXsmJmExQ5sGyVusH8AFR+MV9dndRqNDP1phYHW7Iu7k7zk9Z1TwVZHj7Bu+b8jdwT1EQmVE2fYlJl0SyYU6mPAmphOJRnxd3HUbv1xzwoUCfc2lnqoPUAxoFnhdINLHx29BD7ll1yljFslMXOlMIkp2r0CALSAmjaD8oXKo9L/UbUtD2ZLUkae6uT5tcFBFc3p1SHxoI6ZkwFM/Fq9ShJkIXJX1xYOgELBJIWnnLIpKdBMQ54xd8+ugCt1LyP2NOxF6HLPNQiNUf3L/MYzsPKCyH/DVSBx/Yf/yFdVad5w8Nb58FOkTXsXjiyXPeDZk5IICybVwM0/Rgi/RERfkVBS5A2k3jW8rL19mH7B8A1fqyy5Zk/q2pGxBjfePuOvIDlbRFy3OIlSFyNo3CMybppVAwyqXG+rNCh1Bm3/k5aFcMY8yji56Owf3Qb7dcVQhPrtYRjEK9frCxjLCsUniM1yr5WxmQYX1b8rgJ5+LDDWACs4wptDbQn/IHbkRqtNMPk4usJIgIynJgyE5k3qlo2f19MyM/iAJOSt4LLHKdUwWhzrCW/q59Qobk6fWYVsarTgqd3uppRPTTAFqNbGfnOU+4xRjToI6wko55f2lH+XejilpGUcemV3r5Q+Qw9L5rdmeYRh6b4+cgSFZYleVC7IavLNYfeYJZLt3azxRv6mgJ7I8CAk6aeO0ziHALaJnFAbJnLGPuXHVKPHVmRgzvii2plWCpPfBOUhb2ql0nzoBxiOvN+AxA0ofq1W1HJ0GspMQrO4PRjMZtQPp7ax8BG3ZuqH7uSu1mfyist/WB8JW1wv1PqTVvb7D6GGXSRRvfCFFfkABet5d7OKU09teVD51aU9c4aNpoNhDY1ocjqrozA8txLsP1geNT4waJ29RX1izsshexudi26Xgv9UF8i81ItPmAL0lDWRkVrI3IZGT4Wjdbo2CTdURaakhUcv/lphKV7WU1OUax6OvtaiLDayO6y8rVa7EuzbP+UwnMOCuBZy+loaonjX3dJn5pzrP+KS+3z2+DVGA8MEIM7kZ1ucBdEnWipuZAJz8HE2YhZFHeeI6LkLtVrM6OS6NteVVo50nCUe0HbtKPBjM+7a3yHN8fid7sof+2evI89aLycGA74U1m9kMSagmo32krmjDOri5UzgDI5H5QkTf8YeSRfqKkWrdKHxKlc74k9wUVszdMkzXqKxFfbMxNkoA6fYSdQ/B2OF48j6/ZMlzICt0MhUJsv0Tz3lLLrMCxWLxsN6ocbrpQAj1RnNlAXQh/oeGalakYBWxHOnm+fmYumK767vqQr9bLBSL6uLe9B/CvCQ6hJRH6sWhy6XcDZ1ztayx6zqrMU/e5LrFJdq4LJWJFixfB1YIciBAshblUlesv5wVasHNvzWBVIoB6R6aknTO4R30kHBcyQ/3ywc72BM9uJI8dqmsExvTI/mRXSi4PjUGpyktWIfOkga7tjuSrKdpgIluRqpKJpBbgRKqReWQ7wCyvUU1tX3RLYQFDAB0VpF2YNOOz/erlCHK7XpKcoSZfrJ95GVLWjd07cvIJRKUjwettlNqvIg2vZK1gmPLJOHPp2aCluxkss9DtzDXjzqjoK6n+WGAJLmRziagVMJeL3LhQM3tVMZyvWHnxvxz9nWM9kqRrEs5ZDXI1yze9s6r6ngrmRJFfgejh7GvRDcS2zUpE8NHRteiw6bjJRTP0OvuLW3HlQxw+aZPyMIo9om1qg+MXnTDOPWhclrzMxdWSUBJo6J/2ZLdb/K1ZXZm1FO+ADb3GuPdexlhg1gkTdZMMKePtlSUAF9ev0NtpwOLcWtI+5197tn/15Iz+bj9RfJt9pXaG3uteQZNmzOVuTZMriScjF2+ES131whwJ/83YV8CkkeIVh/POciQ9f4v02FoyvFkLoV0oymM1dqN0elnDQWnF1+oTOogFihGAMopoDmTzpDgdA3bqwFLu1WEpMSljf2VvXPkCejC//GJ3q8LYbZPhWvKHbKWBvWVU8nLmjjHZZXn8bfyb32/Bzd1rHiX94N6g0/YppBAPiwYhksbBssBjbjKv3o7mJTKTPw1wMgFBZBg7KuoZk1gFTtN18kIVcNCsKQXfW6P6WLTJENUmrzUl5viOFq8apBBQ8LcDbdQZZHqlEWkIlt/oP3xdy8VWxvRyXNRdXfk7TO7spRpIoYKyLr7uBjcHwa0rvuHWj9CRUY3moIzuq3PWv6ZOdoQeRmhlT48JQofIyXitgIQ/Xr1K/6IwjyoRB35+CMLcUP3VLI+3JyPHHliq4v/DqgTUGdZ150sv6tpv/JqPZ0UF4InaOmy0cMKVLqlxXn8gOKlu4dIxyEUAD+iaamV8miSR5eS7IBoON3oleKG1SBzpUFMKQrz8gE4mnTS/n87CvRsRpDYYOCzgEBV6vjqRssZZqx8JQkQGUBK9bon1+a7DxWfl6USV4YOePafbc+SX19OkZqhch/09XwBJTKbtGr7l6aUayInppkXXwHmAhuaKb5cyOW84zav9XUpLaq/sY0tH72FhAk2TQsF9AH/inn7NBwgLk6IkT7bHmmrtokzCYmK35zg2XYPiOWZDHQ21r9Zk0lMXvx3fKHJL4XBZ3kIqNPgVPDuXhX6QFaARCX9L61J89z9atYTBlZ09z9Wk6lmVteZkjIqKYAD8ISzQg3iu1hb5TQMoQR/xIVwbszrmYCHXCLKBA/Ux/YpPBCpUCYUPJj10kp2vPNPJF+xrszS4EUE+TOmKmzkMY72DXFRSrxsM1i5Xb6clG9CzPcw/iWD3oEyp/0eWFNdn0ex/+cn2dqvzrMrhyIz+i/q6N6t5ksDrsfJ+TNT3VFAc1jxhdKYn8QBLRRGCpfPTcWN6BS/9al3Xri0DmcGT0CFRQ1Xnr3hBcx2GTftqyh2JTWhX3lCHLFoyti5KnWdBjdpDndLljqy/zhfcZk8wJ41LRhFMmXwf4i26DAJSaAqEpxKGuZ/JFc7fb5rtn6V4IO6GgDTluhVFceyQL7WY6xAMc0dYKb5tW6QL/NvTWYNcrzOwMPpGXSCzx5kL85p5zmhsDyP6sc/KuY9tg3USEx+xzZ8/JYX19Xg/NqqkR0K1Qs7W5ma7DdNFvJ9XD85LStpF+vOv1z5sTLqdPdiiEX/RP2I43jcE/oLdTNlT7n5amVv0QrKfswgDJpzrbHX1Ftu0t2agPChWu1qN2EUP4ngbbukd9WCmdt4I+4PkWChXfzCf/wtzZe9of0bvSSqCH3LJj6Av2fQ3Ccbw4KX9vZ/QBzEFXCUtJ+YnTNWPQly1M+clQX/G0SoyIE806+0tq/tPyaRTC9ICj8nPZzzQe716uPoWVybXmy61BIy04+kaAODpCbZgZMDCezt7JeQwKazKU47gsUYqk2nfULNN61Fc/TzeYHQTSjmpuz+mNOWxo8+5Y7N3wprutzegT5UO6UusY4Nh7hrK41ExHhjf5vJRysJ2GCZIcqILHfMi6PidVq3AzrXPcGtqazDeLFPHE9sU9Fhr59xUzj6r85xi+jPPChMk+qjqxguEmT/0bt8B4EfIzmpZSeqo96TqpQ+67SOqil5r781vsPXTFdwFGojsKwVIr3UOuNnwNxEsbHT9c7bQVpSFxEp4tWdR/4AOG9n1sS45IbcjSzk9SGVo0ARIUdWC078D7oO7G19mWv0vUApUrwnQbbFGYNzxkzjYks55Suync9EHJgwGUwemBWQVcvj2yIAvm/YE9PwHo2P2ETPb1Ph6NsgzuVkB+wyaSk1cxuziHq0m0EKn/Tm82B2vAJ816N18nD0ait245wb1oNGPq/bkDs+kuvHw4JDfwbtZfXz0YaotJoaF9ZpPYEgBmAOnJMi4ZnXKY3JdcLo3H+UKoWeFVOkQASFsJSpQ0g6KW3AJflVj/Fb6sLlTuf5zPFdB4SVQRJl5d6W4CnO+7sJErWLCYTo5jboixNvCJ4ORv4VbTC6kwkxSy6AqQx1yE7K78o2M2/z/7XuT3C2RRJFy+7j12q1lvIjIrdCKJv13kX5WhkVNjF2jbnkfmWRtbxbSekZ2sSFlEgrEmlAJ7J9faDoyWhkI54ZLcjWFVBZ6Dyw/aVGZn1ZJ7NhZgjq1PnC0Iv0ZoswpLmhIc7QltkKs/H05GZS0qPDpIZ1zK6ujhp6S+qoa5eSe0uDHjifbj7zkz1lfmabsAam0S5MqJAiwnUXJmCVnG+isIqdOJ2dDuGiMcZquoUzBfFiKwhFYUboDSrVDIMCdy7o12aG3adjSf4PI6DMObmlXZNsQ7qfdKDSuMKHijxdZjpZcEHU/L2GxM7pjLOyWLOsgDM8Ls5bu1pf+UwlHcc/bCtLhjRC8E7XKIZx0VsTZVajftQF8080y12A6ZsGquO7rEjseGar+1FIuzIN8rfXipHkcdNH3dHk5gdnFc8gAkosNsiFg0gM3QHypvp7qb7Q4jRBJCKEMzr+q8WthqiJNuWwUHtOufk5fonTdNmhbgWrZyE2/Af0mS10RkIu2w78npzsLm3F1JPxrnwDuoOJtF3x824LerIR3dFw8ukpvkeHEj8GlZN9facVJlpSD9lot9rpLzfXs9p/EDrhBsb/f31oE71gkZndeTOrtylhTtU6wF3d7gQONciGpQCgNKdQ65A54+8k5jVQwaSoVR19ZRCCD5J3hDZ/YbIw9VdKiZSO9N4FnUj6bTXk+TXejscZeIeaZ0PrC0SFlyJt39UUr/ME9piF/3DeKmOSrpOlbeCXyOIMshOChbdW1bjo8DaYkYAhLBdEHPEfyWsPOSgCxk+X+d613x5/kkQHjGSJhxVOHnWeAw/vcZyP5zFCbeVexYeK2/I3AVbjxbasTCKVnni3uRUIvNpJ+VZGauJIaC+etW2fIwzgNiOBN6+x3J+oaM3Fovzy5nGWc1Rl4tSwI17Se52J0lWYwU32cGRPcJvNaRWDxlDB8hfPf6M0pr2wbp57zEhRNFbpu+p3XUOtOnPS87Z3ShCTu1ssEnzmMpT/60g+aV1k/W8z6ajSOpiWNuge6ErpxgSTkAt2Z2E/UNotzpCgNXk7X1TrSsjC9/UTz4cPLT0G95+plP/tpsww1TkjGKpBug2iyagcuBG6RtoFeoRMfRktBDPwEowVYDCCs6/tCqJPKnIzygfA5yhQDs3ZDPli+n58qO9WEpUk1mOIA0MtpN/EfxrkunS/6MqmkUwOVg1KIHgnWv3XJf7nc3Y+89qnS6iECdpZn4igYkwzG05UvjMy67/KKKI1hnH1XYxFQjOV7IW/XXDQ1jLTbtMTBkOHRGKfrVLKktCh65bzLpPsp8rEaz5Y+P4qHhsf1N6FcA7OF6wVFkpnoQ/1voPbtvwqqpUbBkD9Su7bZ2pihj1cNjqI33EtDgYQMAdXil5wGs7rRtUH06wg1XQTK8xWRgtMs4676HkMWkCbk0sLKc/o5Kdt2dnFJ4XOYMufERWpQNYxyScwK8xyn/iTG1OWoZEli47EoQ5BEgGJKJT6KMYZKee7iTKHBBhZN+cxJO9R+oSsSTAB7V64BXPaYWCmP7ndiI2sHnLA4iF6Cs8Ye06ga2TUrGzdomA+/X1dZeQn/1DIXf4Ou8lZoWkSqFb7JkAvqNxDCEro+Ln5NB5HVp79i3zCatKnQNhvmBQqBpwxmj6wMRkBmwcVuKr4Sex1STe4uuJBj5Q2xjcsQyQ1isLADFUHHAWzOnbQbKAV3aOiWqIHSzj/M9fByWIO+NI0MgTsFn4I2E1+blAUz37al3DG0b/3LIPyw9SyIrisGAi+9/Lgussh09otpY/LLIbRoY80Jqnj4DccxfDUnjYOQzZEj93TQg+/jk/QCxavJefc3b7BHiNlKH85Ju+JsIl2xwhTc77g/9DP+hiruK8VgqPkXh4K4jWYHyOECcpZuYwLN53+CRg/bwTyglN/7MFO9kaKafG6vIwiDTStILF1cgpbYyOatPugLtR92479E7VIi7dvJgKRZyvLKdrTzDB5Pli8g8jtnj67setwNOJ5KdmA7V9yfLf8GTiYenVL5gDw0kX8BnSy2zuMnkpAaEQF6J6cVCGMjKgxhPNiHHEbZyuu26B+NLdTual5yaOZVuduGwup2U366vPWlO+pHODzuE1grmpYAqfYeB3SNTEnugmv/arouzkAWISO5ef3pxIhaAbMx6V/38bUdcEztLS0TjpvJVgIBqCRrzjVNzLaz7XGgmrnUaMTEInk/lLTAHcIwU3Wgt2hhLk5e7HS1nvueu0aR3stc4abnad+oRzEck9S7ZxiV/WTdHpxzAphCbooTVXDWlhLDDzYSCg2Bb4jC4EIBr1vi8nWIceCMe9Ttx+6ngdUcwnBKuXuPgJiiszSifUDubaKFJr9VBigZ7xnWXcg+SbQJTCKJUEGGMS9ukjtgG/tRp7juFSzoxLDC+XeLWz7vbK1/Q6rF8C9NDAVEkfzW1RXaBRYoQFic9hUCnclSMFtgWjgkT0hOvu9/i7sKq37OwzNqkC/VNK29Oivz4oZLcrzZhu6D4ctIjia8v5T+AmHu2sR0c3cPEvqjY2ZybIbMxwcUZQBu6ULeSECgFrwHAZaMBB5bQrEr5EaQJmIJhMezB1fMed7BxZoljZeZwk2dcfEFmy+RU49Ef8bc6VJjWH2MeOTq5CRu5edt6a5pmbzui5kZZxd7kw4tCqS41mLpgmTcweJx6tz20nq9FKGv5T3ow6GYrSqZ+Vuvwf1DfYScqPOYy5gOCoKNJxuo22PJj7+aQ9cEHD+e6W26Gvo86/vuXvKwbSKKNOMmowp6xzVyI1r3zCMXKPmHCJrCv3zxqSKYJHj4RnFea4xWE69AlZqgmKwBKa3wIq8MzjaYKDTI4X/stFqAYEQx8zpftHxq8S98Bo1kwGMgIUbyVwxedVGyfhcYTK1iwLRX/K0OpIqDRq73a6fEyDn0xr4TJakb6LUudU4hVjSo+nd4ZI8zJzQfEKsrZx2qA3rrxzT2j9d48Lrb9LUUoBPZNp0+7Okju3HQPWUgjTl0OiSou5y1XLt4RzOg7lCPYwLG6ws73FV/oY0Wcjrzl4H7wWCnWW6u9lrHcg9jIDBr43Hijy3b7JGEnss9tx/ZktP9T2l7xFea3cKBa8qx+0kat+91NbsDfqdGgjwUUogAjhWgo6cGaW5OOli7mmwZF1iAsAm2jw/dY0gti0K/bqs7/UGXA0qZirL3gRxni/FzTZS29+4omquqb7zJdv+VPqc/lWpVZwDZ4AFWF/GJ5ecrCcMJUnxT4OYHTCKvmXINzZ41DglBRZ5Uiqe7BtLtqVClgGC3YqqxrQx9nR/16G55CVllZ62bFr+IswnBQRm6n7oyegT41qQHCCpdrsnE8efBeXwRyVUdhP4lZIUimBYTGQD2LRb9z+p7ufb6nD7G0mLWkN6mt/4kWtUoOk54TM8B34uJo6Q2sfPgnh5LIml2l0FOif1cTsNESUxLYfpvQ5pKiqBrRJpZB88FHxjhVg9BfswnNniEJwEhztaAbTlntytPxys9WWhXh89O+eSorljwuRQ6M8bKegf0aa9jrVxteIgZ/YNU4Rz4A3xwa1V4ZkzVTkqhSqJxmRSjxEu1Q35aYbJNQekv+8kNXnuY64jj00nE1svE6sL2d8dA0by9bcBsfpaUSrtqShzk0U1vjzAifI+Y2ehraxmredPc+A3oviOE5OzdDDkEySJEsHtG1KaY1DEjE1ybPH58H94FyyJeem4d9MREKCtzHTE9EFdp3W2F9tvdRMO5VfZRm/JF6AlwYiasnwFFmnn8R6Iql0RDw9A9kmjDOJmjbVgkjzeXuSLC3nTtVCpeuEJerIQQ7uWjT6h/wqKBtSseyYasVG362VvVmojaU1Z6zzRimYzWkp7zaDG5P8XdibwvRD2+F2GLyYXHx0Wh41LUQQ9pydnuzw5nfun0osvIIg7n5AHq1M7t5ChGsazcZdTMRe3zHZxuA338gPS7WyPpza9bqh8N9C/+TMO+bRIkgBNya5RXM7v8cdog1GCj4hpRaNCGOphonVEpkHddoipRjoUnc552efB2nFbOMNAaOkjoxCYLnQkrShi8v2tBIc5MBSfUVIlYaM25UgbNcVW2odxWJ9yTR9Q9hkLmNNf8tcAto/8AmiKeJ4aKXY2lwVs6ZkCHuR/DSNxJS2PwYnpnmiig0JYsn4gVM+caN8z+SZxtIar5kkqURf0y8pJWVVBYkOzsymxdEWHhCkUBGj3HoQOdvDnwQMHio7If1aYDTWj9WzxuEIeFGNXQ2wH6G2EcP/ScRmNS5I9ZYuytFY
signature:
  by: trojans
  key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=
  value: "/Pvx+pC0O1dL0XABSwiwbWI7+yHwPg0sxjKsWYfCK8gqSsqOpG6xIQqBjLKs2AFV+dB2dD+4RfbXLM/WRWqvCA=="
