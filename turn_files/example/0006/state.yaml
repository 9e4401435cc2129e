format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 6
previous: ae5f14fa21b0528d23d0cae78ee272bba09f6fadca40315ca6cc0d2abe750434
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
  trojans: {digest: 904154e1f246deb9bebd4d9dbfe53847304551376917e9357a79ec93f102efad}
amendments: {}
dice:
  seeds: {umpire: a5f61a15f9c3d84574f87a05ea0df3969e1258d51ea293f7df8947303045f662}
  after: a21b31c5b487fa6d8b31dce07cd958fc98ebc3fb5de6d09e3c5fbf5396893221
  words: {trojans: hector of the shining helm}
  next: {umpire: 1559b431ca2b1260247f681e0f5b5cd0b8672ac702cb1bf17ed569ab8f1274e1}
  rolls:
    - {sides: 6, value: 5, for: Acamas attacks Odysseus}
    - {sides: 6, value: 2, for: Odysseus counterattacks Acamas}
    - {sides: 6, value: 2, for: Acamas attacks Odysseus}
    - {sides: 6, value: 1, for: Agenor attacks Agamemnon}
    - {sides: 6, value: 4, for: Agamemnon counterattacks Agenor}
    - {sides: 6, value: 4, for: Paris shoots at Meriones}
    - {sides: 6, value: 2, for: Helenus attacks Eurypylus of Thessaly}
    - {sides: 6, value: 2, for: Eurypylus of Thessaly counterattacks Helenus}
    - {sides: 6, value: 5, for: Helenus attacks Eurypylus of Thessaly}
    - {sides: 6, value: 2, for: Eurypylus of Thessaly counterattacks Helenus}
    - {sides: 6, value: 4, for: Alcathous attacks Idomeneus}
    - {sides: 6, value: 1, for: Idomeneus counterattacks Alcathous}
    - {sides: 6, value: 5, for: Socus attacks Ajax the Lesser}
    - {sides: 6, value: 2, for: Ajax the Lesser counterattacks Socus}
    - {sides: 6, value: 5, for: Phorcys attacks Thoas}
    - {sides: 6, value: 6, for: Thoas counterattacks Phorcys}
    - {sides: 6, value: 4, for: Pandarus attacks Teucer}
    - {sides: 6, value: 4, for: Teucer counterattacks Pandarus}
    - {sides: 6, value: 1, for: Diomedes keeps Strength and Courage}
    - {sides: 6, value: 4, for: Ajax the Lesser rallies}
    - {sides: 6, value: 4, for: Meriones rallies}
    - {sides: 6, value: 6, for: Thoas rallies}
press: []
choices:
  - 1
  - {choice: move, hero: Sarpedon, path: [O6, N5], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [O3, N3], chariot: true}
  - {choice: move, hero: Paris, path: [O13, N12], chariot: true}
  - {choice: move, hero: Cebriones, path: [P7, O7, N6]}
  - {choice: move, hero: Coon, path: [P6, O6, N6, M7]}
  - {choice: move, hero: Iphidamas, path: [P5, O5, O4]}
  - {choice: move, hero: Socus, path: [P4, P3, O3, N3, M4]}
  - {choice: move, hero: Pirus, path: [P10, O11, O12]}
  - {choice: move, hero: Phorcys, path: [P3, O3, N2, M3]}
  - {choice: move, hero: Ascanius, path: [P11, P12, O13, N12, M12]}
  - {choice: move, hero: Polites, path: [P12, O13, N12, M13]}
  - {choice: move, hero: Glaucus, path: [Q5, P5, O6, N5, M5], chariot: true}
  - {choice: move, hero: Asius, path: [Q13, P12, O13, N13, M14], chariot: true}
  - {choice: move, hero: Euphorbus, path: [O2, N1, M2], chariot: true}
  - {choice: move, hero: Helenus, path: [O1, N1, M1, L1], chariot: true}
  - {choice: move, hero: Pandarus, path: [P13, O14, N14, M15]}
  - {choice: move, hero: Alcathous, path: [O14, N13, M13, M12, M11], chariot: true}
  - {choice: move, hero: Archelochus, path: [O15, N14], chariot: true}
  - {choice: move, hero: Mesthles, path: [P2, O2, N1, M1, L1, K2]}
  - {choice: move, hero: Pyraechmes, path: [P1, O1, N1]}
  - {choice: move, hero: Ennomus, path: [P14, O14, O13]}
  - {choice: move, hero: Othryoneus, path: [Q1, P1, O2, O3]}
  - 2
  - {choice: attack, attacker: Acamas, defender: Odysseus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Acamas, defender: Odysseus, weapon: spear}
  - 4
  - {choice: attack, attacker: Agenor, defender: Agamemnon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [O10, P10, Q11]}
  - 2
  - {choice: attack, attacker: Paris, defender: Meriones, weapon: bow}
  - 1
  - {choice: retreat, path: [L12, K12, J11]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Helenus, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Alcathous, defender: Idomeneus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Socus, defender: Ajax the Lesser, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [L4, K4, J3]}
  - 3
  - {choice: attack, attacker: Phorcys, defender: Thoas, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [L3, K4, J4]}
  - {choice: retreat, path: [M3, N2]}
  - 2
  - {choice: attack, attacker: Pandarus, defender: Teucer, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [M15, N15]}
  - 4
events:
  - {event: moved, side: trojans, hero: Sarpedon, path: [O6, N5], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [O3, N3], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [O13, N12], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [P7, O7, N6]}
  - {event: moved, side: trojans, hero: Coon, path: [P6, O6, N6, M7]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [P5, O5, O4]}
  - {event: moved, side: trojans, hero: Socus, path: [P4, P3, O3, N3, M4]}
  - {event: moved, side: trojans, hero: Pirus, path: [P10, O11, O12]}
  - {event: moved, side: trojans, hero: Phorcys, path: [P3, O3, N2, M3]}
  - {event: moved, side: trojans, hero: Ascanius, path: [P11, P12, O13, N12, M12]}
  - {event: moved, side: trojans, hero: Polites, path: [P12, O13, N12, M13]}
  - {event: moved, side: trojans, hero: Glaucus, path: [Q5, P5, O6, N5, M5], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [Q13, P12, O13, N13, M14], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [O2, N1, M2], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [O1, N1, M1, L1], chariot: true}
  - {event: moved, side: trojans, hero: Pandarus, path: [P13, O14, N14, M15]}
  - {event: moved, side: trojans, hero: Alcathous, path: [O14, N13, M13, M12, M11], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [O15, N14], chariot: true}
  - {event: moved, side: trojans, hero: Mesthles, path: [P2, O2, N1, M1, L1, K2]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [P1, O1, N1]}
  - {event: moved, side: trojans, hero: Ennomus, path: [P14, O14, O13]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [Q1, P1, O2, O3]}
  - {event: attack, attacker: Acamas, defender: Odysseus, from: O5, at: N4, weapon: spear, contest: {attack: 7, defence: 7}, roll: 5, result: panic}
  - {event: suffered, hero: Odysseus, blow: panic, was: normal, now: panicked, by: Acamas}
  - {event: counterattack, attacker: Odysseus, defender: Acamas, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: cornered, hero: Odysseus}
  - {event: attack, attacker: Acamas, defender: Odysseus, from: O5, at: N4, weapon: spear, contest: {attack: 7, defence: 7, state: panicked}, roll: 2, result: chariot-hit}
  - {event: chariot_wrecked, hero: Odysseus, at: N4}
  - {event: attack, attacker: Agenor, defender: Agamemnon, from: O10, at: N9, weapon: spear, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Agamemnon, defender: Agenor, contest: {attack: 7, defence: 7}, roll: 4, result: stun}
  - {event: suffered, hero: Agenor, blow: stun, was: normal, now: stunned, by: Agamemnon}
  - {event: retreated, hero: Agenor, path: [O10, P10, Q11]}
  - {event: attack, attacker: Paris, defender: Meriones, from: N12, at: L12, weapon: bow, contest: {attack: 7, defence: 6}, roll: 4, result: panic}
  - {event: suffered, hero: Meriones, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Meriones, path: [L12, K12, J11]}
  - {event: attack, attacker: Helenus, defender: Eurypylus of Thessaly, from: L1, at: L2, weapon: spear, contest: {attack: 5, defence: 5}, roll: 2, result: miss}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Helenus, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: attack, attacker: Helenus, defender: Eurypylus of Thessaly, from: L1, at: L2, weapon: spear, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Eurypylus of Thessaly, blow: panic, was: normal, now: panicked, by: Helenus}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Helenus, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: cornered, hero: Eurypylus of Thessaly}
  - {event: attack, attacker: Alcathous, defender: Idomeneus, from: M11, at: N11, weapon: spear, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Idomeneus, at: N11}
  - {event: counterattack, attacker: Idomeneus, defender: Alcathous, contest: {attack: 7, defence: 6}, roll: 1, result: miss}
  - {event: attack, attacker: Socus, defender: Ajax the Lesser, from: M4, at: L4, weapon: spear, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Ajax the Lesser, blow: stun, was: normal, now: stunned, by: Socus}
  - {event: counterattack, attacker: Ajax the Lesser, defender: Socus, contest: {attack: 6, defence: 5}, roll: 2, result: miss}
  - {event: retreated, hero: Ajax the Lesser, path: [L4, K4, J3]}
  - {event: attack, attacker: Phorcys, defender: Thoas, from: M3, at: L3, weapon: spear, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Thoas, blow: stun, was: normal, now: stunned, by: Phorcys}
  - {event: counterattack, attacker: Thoas, defender: Phorcys, contest: {attack: 6, defence: 4}, roll: 6, result: panic}
  - {event: suffered, hero: Phorcys, blow: panic, was: normal, now: panicked, by: Thoas}
  - {event: retreated, hero: Thoas, path: [L3, K4, J4]}
  - {event: retreated, hero: Phorcys, path: [M3, N2]}
  - {event: attack, attacker: Pandarus, defender: Teucer, from: M15, at: L14, weapon: spear, contest: {attack: 4, defence: 5}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Teucer, at: L14}
  - {event: counterattack, attacker: Teucer, defender: Pandarus, contest: {attack: 5, defence: 4}, roll: 4, result: panic}
  - {event: suffered, hero: Pandarus, blow: panic, was: normal, now: panicked, by: Teucer}
  - {event: retreated, hero: Pandarus, path: [M15, N15]}
  - {event: turn_begins, game_turn: 3, side: greeks}
  - {event: god_roll, hero: Diomedes, god: strength-and-courage, roll: 1, stays: false}
  - {event: rally_barred, hero: Odysseus, rule: null}
  - {event: rally, hero: Ajax the Lesser, state: stunned, roll: 4, bonus: 0, needs: 4, rallied: true}
  - {event: rally, hero: Meriones, state: panicked, roll: 4, bonus: 0, needs: 5, rallied: false}
  - {event: rally, hero: Thoas, state: stunned, roll: 6, helper: Ajax the Lesser, bonus: 1, needs: 4, rallied: true}
  - {event: rally_barred, hero: Eurypylus of Thessaly, rule: null}
position:
  battle: 1
  game_turn: 3
  first: greeks
  mover: greeks
  step: after_rally
  half_points: {greeks: 0, trojans: 0}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks:
      held: 5
      played: []
      spent: false
      gifts_used:
        - [Diomedes, strength-and-courage]
    trojans: {held: 6, played: [], spent: false}
  owed: {greeks: [], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 18, pips: 57}
    trojans: {rolls: 18, pips: 63}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: O9}
    Agamemnon: {at: N9}
    Odysseus: {at: N4, state: panicked, blame: Acamas}
    Idomeneus: {at: N11}
    Menelaus: {at: N10}
    Ajax the Lesser: {at: J3}
    Antilochus: {at: L11}
    Meriones: {at: J11, state: panicked, blame: Paris}
    Thoas: {at: J4}
    Eurypylus of Thessaly: {at: L2, state: panicked, blame: Helenus}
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
    Sarpedon: {at: N5}
    Aeneas: {at: O8}
    Asteropaeus: {at: N3}
    Glaucus: {at: M5}
    Agenor: {at: Q11, state: stunned, blame: Agamemnon}
    Deiphobus: {at: P9, state: panicked, blame: Diomedes}
    Polydamas: {at: O11}
    Acamas: {at: O5}
    Asius: {at: M14}
    Euphorbus: {at: M2}
    Paris: {at: N12}
    Helenus: {at: L1}
    Pandarus: {at: N15, state: panicked, blame: Teucer}
    Alcathous: {at: M11}
    Archelochus: {at: N14}
    Cebriones: {at: N6}
    Coon: {at: M7}
    Hippothous: {at: P8}
    Iphidamas: {at: O4}
    Pylaemenes: {at: P9}
    Socus: {at: M4}
    Pirus: {at: O12}
    Phorcys: {at: N2, state: panicked, blame: Thoas}
    Ascanius: {at: M12}
    Mesthles: {at: K2}
    Polites: {at: M13}
    Pyraechmes: {at: N1}
    Othryoneus: {at: O3}
    Ennomus: {at: O13}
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
    - {side: greeks, at: O9}
    - {side: greeks, at: N7}
    - {side: greeks, at: N9}
    - {side: greeks, at: N10}
    - {side: greeks, at: L11}
    - {side: greeks, at: J3}
    - {side: greeks, at: J11}
    - {side: greeks, at: J4}
    - {side: greeks, at: L13}
    - {side: greeks, at: L2}
    - {side: greeks, at: G1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: N5}
    - {side: trojans, at: O5}
    - {side: trojans, at: Q11}
    - {side: trojans, at: M5}
    - {side: trojans, at: O11}
    - {side: trojans, at: N3}
    - {side: trojans, at: M14}
    - {side: trojans, at: M2}
    - {side: trojans, at: N12}
    - {side: trojans, at: L1}
    - {side: trojans, at: M11}
    - {side: trojans, at: N14}
  wrecks: {greeks: 3, trojans: 1}
seats:
  greeks: {codes_used: 3}
  trojans: {codes_used: 3}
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
    greeks: "+G1TQbmD2i6pYT/EDV0FQTJp2LeptUsOD0ld1ZtXKNycARzzfQUeghVlRy8BVgYZcc/RKmJ+XpqOu2Uh39lah7PbC33ysnfpOPwlf5olQ2lAofO49llv7dgFStY5w5IwGo7nI5dgcmBTkoUh8RkLIdUytHVwCAJoH05VevqLmAkKWqmHjzs9lxG99HzdzbIcV2wlaLcOuo4hpJee0epgic41/q2QgxDElu0eO+kei3dXd0aE6cp59o5lhxmOOBN48c95cszbLE4xHbmQep4EyUdWper8L6wbrJw6PrZ5sYTfHj4H0IzB4zc+9iNARFj1Qr+eYnUW1CWnbK8iel42wxjJ6azaCxzfeBWoQSHLxWCYKGoW/vSMOJpqiG35l7IYwCl+GttDB8t+3/kHOkNRFCpK5g4PgjwQjGEwwTl2bVSSfeER/0cxhBpvOuMtEIRvGihCtomzxmOh1H6zcP/BWkRxs3kGomVmEnbOBJEbOyEGLOmqD1KxlegLZV9dXitPbRsO/db16+P/S/dKD4erVQiNStq24ZW/8qhWdsT3k7DySna+3MA/syF4icx+mkOSVBausJq5MlGCKCPDJ0yLoC74ziIx1pCnrMkjavYLLQOo6Lbldc6E5+b5IyGyphpO6ivMSlQZM0MjU0zAmwVBXQv/SOs3YtylfjoVyExmMzRzuD1smV733ovJebnR/V1gWkATR+OrGP1fwBUNyZJKqpxQ/arPApwR81qJd/Ipi72Om5go3+5RxEL0ymYk1Sq1IimLvCLsDYpDHf0J+2RVyZjvoxjh2GmMhuB1hZdvaRFXJ6doCskWpWLW9bGnEgB/55U5QNHbkI3/7Y2PNCiueismYd79Ol9l83t0dczhb+Sw0x6jiyEVSSJOivmscrrCNC+2Pz8ImzAU7djCzwW26Jn7aHEucUf+lSgRAtVto52JX7bJhLmkGH8aWKbSUFn2JeLOXIWHlaH3921lBzJ5xW4Iw9yiaZ3R+3s+V2mPVRA89sav9+rcgkfX+G0Z3iyK8ZOSiMrm+ZJ5JwQFOjMbzYnN0nWV8mUeKq/wAoLC7aivgCku0lphNMCJh5TixFLjCYKqix9LV9Z6xFmEW9ETwKylEh78KWAJ29aouXsdk7o6taWzmOr2S+P/VDCVNcNNXsRgY4nclK/D6LugOQZHGb41QMoVMYhz3gIWCUIK6z0dVGsnDRFnEr6PbKs3zYuyaXzekImAGGbHiLeXIoOq/jo8Mz1RTKeyXQ2fpCNQOoWUWZU1421nw6Uw77G1hU01YDpBDIDkDyztdbQOc75G66gEJm60w8tbfPEeQ588Wj+s4M2gqbtk7bXFQpLMxjovhcCVqCcjRbC1Btr7+T4PFXnjzkwLV67HRWQ2N0iMV+wgwqPo0bRzPPmX+WVqunpRidtvJ6sRpXehc2TsNgkQU3eibHgspP0sixtEWGw/gBv6N4X1W0H0WepI4GhMGLP8LBCu6caVZKOBC5te+x5shcocNG9NKdDmHbN7P7YJJQ1ZE3qHjR61FuY10Nr20zGS9H4wvypxBTD7mtMUNeeaUgxQ5iDxjc5KbLOdWV/GZCX/sYHribVJPnHM1joJac5i8xZehNs0rNR8PdvMN/82pdxhHeiiWFJRxkQ93o6pfBUrPB1XQcFuW/sAMgcUUf+DLc6dg7sgccz68Qurds97wNrGsOePdj6Y1MnfZM8b1do3600DjMLGXP1sLPrS9YTD3m5VxJrVRkUrZVlj634gIRyg/CSti2vN+DPW4o0jgqp6aKHqX5OVja5rIX2V3kcXnTclLmLdJYY7hvjU34iM8YsX77ZdlM8L58pgA1w3fqIGOPBR+duYZ2cwXVdfpf4McJgMFSCRIlW/YkjJJeS/ALmj3eEV5Tmb/U+Z4rqfyH3NB/Z7B2ZDzh1oTYadxLU9Pm7d1tcy6sZPSyInd7F0LTbxFWrcnY/zKeCRIlDXrJJgfSefPrXmuPOzOdtXgq1sYTqoN++tQUBgBGwzxbn0KnKWA8tPkvPVubaRNnCRwqDny0y4YpAfaufCXH5vXefmBKUQF/3H6VBBGoe4I1OiqDhs6mtEX6wUADFpCLH+oJwuHcXIL04Fzs8W77tId8rB+LqxtBRsCnTVwyHthl/L58hIHdgyRoIj7uh9XnCFZXV2A6B/P+7fRVG9QoomaXsu11cHp3lfENsYyMTaSEENl+Vt8DIfVzt1AHk/TAyTnzxjKw1DqE9toAq3lIQu+UeeykyKyWt34NBGWN5arOp7kK2sjfOpOXo6jVQAxiMJeDJEdEQi8WTe5ZZuR/ggLdOWGuXMBvceUSB8d01s17F0h1zPDY+3adU5HdTbL64trOSR1q7sWnlEeWcqvnjEFMooCPRcQlDXx3uvm5pmNr36Jfx2PP+jg+IDW2DD6JsV2tG1lJUg50JOyKg4hvAwTQoLt/J35RUKBibm+2GfmSfEgIkg8N4UZJQllIVMJNkUorxyDinqd4w1PeZUv/bAtT7MgMQpKs9EHUWvya+Xy4N7XApzILn4zTpBM8+spLfnJMSHO300PAQtKrJA5hyEweE1yhOJxxyApEFRpJsvIMp33stHr02Y/OttdCllQoagb4wRmDI9JZh+OT80J0kIOjoF1QxmCCbol5vQWxeFJqAThNsNcAFFn611VTmnqY9jIA64pYorF3e3x83n7W3zABkm160aTUxPdVaBmOQKm09o6G/bAsnIOZ+oFQgm4DXLRcwMRR2w2FGuOrjMRuECrRX8NeTw9jCXuSx51k7WSnHtA4YAIuvsKNNMxiqm+B4JpePRTNd6E8Jm+fti3eYtC7Yt3klgrMz85Wh0rS+9qezpUxlAAG6bITlbOzLuLYFqtIU/JujzUJ40S2c1oo9Kr3LwBEGvd00eOBY8wlizGeNyMyMLJ+08TKjPfutnRH9OtH0yGa8hSk354sw67WOEfQ6tC9PELu0/+Oz/i1qDXIwbaXrF2q65VeI8gdCjRv4ChJc20GRmURY6Xg3I92z7IsiQ7E+qYMNFqPmm4GK7xnPq3yfcFmc0mcFZspN3Crxk0tMHWUzxg2uvIkYyZHxvb2Ra8lUgtNz8OuKs11/PGMqHtX0+CmnbHlq0oIBuOk8TsPc9EHdzXmrM25iWDvBW5azmRCY/gnT4EgbfcRjd4tghZvTpe1a02EQBpvWl5QEVf1DZAUVPjQxy82t1LLHK4SVC70Evrn6TXE2K4timpSY8YF9lHX9gI0upLz54XOnnWIpf8PD9kErtgIfDOWucYkXiq95QHpbY20pUSB4zJMDe8r1yKfKzgRCZj8H4KkFRwcP59tp0/SvKMt/XzZh2QOAwm3sdnB6V9IR7JSCl3diVY4rM9vlgViEfmqGWyc5V6+/GSjFI/VxkqENZUbZBusYvqHL+KnOFC1G1KpUAjNjLna+7pUF1LjFUXJOpRvfGzsRnMSb5eM99n9+f7tgAbfS/ipgYWEiOG4srv7TX7z5sQsKVc53rRjLedjmP46O0BmURkxqAAbm+Lkw8tnTl1+ZXORBp7JEsqEx9XBn7SsnyVqEUUydYpjYFaqFRqpz9WSompCrOIYTZ963Sxn383zE5bQiEUab1stgXq1Jr9953vnbZ4nuBfL4Ev34IRvX5HgvOT7FP3AcelIsbAgyXLfjDnAVlI9fLBkziiihVba8w/3SwahHT8qwZ5WFaVM18vXHEMz1I44jk0QiFto7plTRuihhyR9EO9pQDDQuTQBBEbb883JMV5kCKdhRPvm+fLB3WI0qLM830cpi04C6QW0FfJ/sG2damwQE4chMQH3EAY5UrZoJwGX8itbctTsxxIDGpUILh4qqqlF+1I1A0V4ynLkRTjbGpLBTfdv59o8Anr1w5DKJil2WixP5fiimxDw2L7j2k63druqX4A4XV0d4ApMgmWSkogJJjorA6++/3k3zg+W+bg9d/BrXW5mW52j/trmk1VJHKwjXHRTv57+K08yn68+0ywOxAUPODad7Y6Qm6pzzPjLNoCqyAEukg6PEF2uLYVYyWMrFe80OgePyF4lyIJTN+ARiEFQ0nAeGZ0lTmOi/9e8P28/9zNqpGrKAutkcZwmtYZrgBdcpI3MfkSfN4IHuvA1I66+cioFFjtkFsLgP45mm/GnMSV3kHuuam3lpImN0ON7rvNtrzpsj719DWn8wqGjRx/Sf0h10efGuX8wSC8HoorROFNEO0uliCtZTMQrpSlxv1kgypdwsQT74dQ/a3s1bsN8bAw8fPyIKa/NXFhoW9QY+ZXcTaU2GcBQsZgSpSucHX1/rGLLZsA8qeuPmTSgkN1y6tGTRY4eRR52wDHl1iwMW44HURlcTJDI2xTvNoB1l6FGwvwYuYOUoEUtiaH/SkXIB5Y9cqYbFRrte7yhuCHCNMnpn1K8fwn1GwMQYm1fpKR2LwDR2qlcqgzqO2b9lDE7oo4ahZEq0VC70Xi33hCbqdJU8LjjJrs80C7rwG8YrrsFy9KG1b4ZkU4sADoKnze30rz7Mwenq6JnNPwZg7ShVUMeYj8NoUPMFOPc/hBcMdw7XL3G9GGiZ6dkWCC2pu7xL6GgEfssRSJESBaSCTDMsfbzbyRGVg7t8jT622D+Q76aTFTZ3+GlO1VCPrkjh7yIpsoWA7EIISSA2VkA1Qhm0DXNw9aml1IZpRLzyxCe9yE5jFC5vJpe7GNeisZ2X0bu1eGy+cHw/Yv8dYAJgwvChQzhcFULqRuZC9/Cy8pEAUkhak+0IfkFH/5VGWdJUHfhAF4x1D7GOn/+iNBPmiXFu6qrVRjFzHQosVDbWOpY8Rbv85QU3QFTEn7tyH6g63FmdzTwmQ8eNSrWI2X6YESc17c+SsU93peelwTp64qCOqzrxWrJkrn5rTQKjdZyjeZI0DSwHnMqvFGeSxslQWtYjCEnmpab7Rsg+GEMMtrJ03MKNVWYNa8dXr02WOXKFZi2/oWuu9dpNeVx5JHIn7Yj6HfFEecxEmyYwavpcYooWB8XWgE1EONePluUhqOTX5/uITHKHYHzc+eqnbA/d9JCXsZLIT5n94T03TDTdnjssnf8+1gXIcbeoBT+s1EODQXgz705ViGQ/8OsvNWD01JfTTZIiUniuU0z0/3/WO314b7cgghu1uVMdeH+lD37AVxmmKeks/10XU9Gv3i7rZb+ikjtfusFoYhHb9SrQsiHPzTj5ylPrYXI8BbBWeNjk5ZliwVtvi5H8gJIR24ycTeZTDA8OgsFo7TPbtPYpL7DQWjzN7icfJoq6vKg3OsZKTbPa2tDrMtgzOFChAVI91qZFkCs7QahHUcYVi0bkshoSpyNAmdmY/W3QUglLIKEOirQhVIIDGjkM6S0NUpdV7zCJ0n/0jLmny5UUmk9dMSiACAf34AIh2QmlLnhnp+PawjIvOU4PGRorzqoMZOMMCRIydqLgq5ToDwjMzAv2Q33Asy/mRF7DwRhaK1cKseqm7qhaaY+mcRH2k9ePTQccgSaO0Gf0YiUyQtotag2N+ZoMpa++eC+YHV3lMtKoOmOdy9r/4g7BqMyj4yUEJX2k/vyoEe6ys3ABxhQo9UKRsmua5yXkMlMcYhVRcRUSnGs0MLMcyysGVvjocGEelO8f7eII8k/sr4MfPGYHeSr/YqGIWGC7H1cbjMZF9b/5vl6yCQmuO2j8bGl7S2zYswfkrkr2IK0bxOsS0XElE0FD0FX3y0Z/uo2PxXrCzwlWS+g1vT+0P18PUWreUO+8JhL3T56WWAGVoDQBz5EdsUvEAwJ6ZodpdImjOQWjMMpMju7NOUrqLCYprULAXkj3oRZbu0KcExjsf7hhCqvbbwBWVUrxwh+0pPwiMTtwopMpSeJk8ZGDWvDC9/Rg5jIgDsBto3cofuQMbvYHH8Pd9hPXgWd4gu82GoQiCGialXQ7TUosHUYHHXFw2Xbn+i2az02+EiuubJX7iWMfrHzDJsbZev6PAmIDnrRamDRMsPy4ujOa+HM9S4QTGmAQQyZsynwkRNnho//FdKsUcE78oPo+ITv4nmsQ4lv6vFRGf9wsnBLSgUoocO2sPZkK0ViFmENMJRC7Y0/lXRYIuoMlGjtwHbf7pNDV6zt4q4rMiGSiply4C6sGNg4RHwes/96YpWWAkaoopuvUvyDVGITKRgVL63g2oiavA7Bfd7hontdlnswCCqWdIP9+RA+DT9hkXoegRkXPmKOer5vQgm3bDZvT6s0AuS+0IbWsPEqa679gLrggeoMTMLiP7FuxMP96moyYNrIXCrLkMnWZDvRaai4dax76qdAQ5+Bvu8BfR5D0i68ibh6N3qJjWPWI7tdNbWo0d9dB1SK5NHqarBWoM2soEbcI3r2qmf951ffU8misTjw3ckK7C48sgjFYV8CUsSIwEEsdXQpssv7jF5wbaKf3dqGckx9tIoCIdqZWAYjvLHVPaV2C21KIcB+yIY/jeOpYoJv6MNVwjxxxRb52IErswp67S3Ysn88SgxVFSbe/EUuxocZC4CZV1Wq96ISUg70nXJk5benh0pLdsf9Rn1RZT2q2sinZD+SKo9Rjk/bUhrQEREvtXOgE7ns3Z56C22rvEdZmysUEKcM3qtaXq+Vu3+xdswFRhMkfph7VUq643t1uKipZcw8t1CiP9j7yy71Q0ouHf/LdMRGslphL2EBkqo+6/Gqj2PodUCL5Uvd4Ll6VEefQHmFx1gZbexaRnTJ9Z61SNfevtXhISTDJubnup03knZBrDDgmmc76JookVHaJyy8cIwngumT8uzOwtLx0hamvTgtPPyAlD+4BKjWnbh/XQ++qgdmQYeika8aXUQpkJih0ociwXJFzun9h7kKRYkJhz27KeRkxgEKcDf3M5RrKNWd5QPbyL3TPlqpb8TUdnArxkup3+n76Bc/7XxKC8H1SH+0quQ0O8791QDC0WRBJ1T+p5ajdeGvR1DvneBt5ERmkVo7mimu2OV68tRSAEocqTKWz1nibyrX1jJsf4mo+5gmkQmn+y2sYz4Irbkc0g8HDgdg6x6QmXlFriR73VbL7vX0LRo0tTWqaxjqNdvC669gw2KxodwIuXgLpwymbGHVdLJ+LPSqdXLx7qnfwB+aKofArhlnrl8k31Fx2JHPCBdF/+4kziMnCV5PJYHfIl6/9BnP274Pqga/E7VmmwSzgZO9gYq6cVvZUzYfhaHJYsFBr5vPM/hDDR4OkncgBZ7xQ+t94xg8d6No5t8PHyX7hP6fJZXYdiMyAeP7KMksSoyVEeWTATZTEZO3fuLMR4DT9FBHDgot1nVEkglVIjOVRh+j71ZLSk2TdMwQnchK7yf6al8wSUxJHhJR1aIFoM61J8wKZbHgJnSV+Xs1FpqU3n/5zsghtcUEaHsabkpWjB9Kq4BqV5+goR35O6v+55S3rpVHG/Xm4T/jaoKhCdxLXmg9MxLUxXm8+95F4C6851NrSmnyVNpCfMdqABjSw2mZ76vMxhdWETjlQ9f4Ap3g36U/gRRyalfh5vaz5ooZyOxPaPh59srrTPqsURP7WYdhYghZeXspT504NJIDD6TJoUzHeIa4qKwVAdi64jo29kFAq0ACO6gJgC3ayAL9htaLgT5DszFpeh9x0E2yVY/Ajf1HFnUhdun7VD2kIneDNH5Unl7CFRAQW4MXJh+9S4NQ/ayYsE9868AxrJEMxSdnxxeBau75VOcTUv814Ys2tLrKslDHfFEQXyzu8eYwTwZm07dF4dUGkMjoElvBpyfubYqh6v5U6ZwK1lkxkjPK8h0yVnIfCtoSdmT8WkJNeajSkbQ99xWaHr+OkIlxvpMOtKIP3Au8xTn+8nwjlDrzTGFpuXJIkFstuUo5EMb+4B0dlED0SSfG70SUa7YogKnZXujFBrrvyxnM1sOHh+PBcMouHBpam7RbC8MrCSoFnupTspGEGU6foC77ybolB7CKr78lV1mmoR1GXmXQtRvBbqZNdzCArTYyX69iyp+DA3KM/JRW6JSi2xUiP6a08RVIy2cg3uyDKmY3G9BKNl1jXSFZ5YBIAVMvIolK9fHsjySqecChKvnZ554hcaq7OODoz48dZqcwfSpGTRFbEeoQTKGuRLjmoiVYJoHsiHrqwd9nXPtBhApAq7LykJ22NzC6OSynLse3BLW0lF5nlp4gO/WfvLCj0q5bPawkYCv9WCoJSsaonvhGcLl2rRcj/sGx+fSxT15c3aHZdLKPEW4vtgkKpVHdYnrNXcYwGjP8fiBkIcfF+TvzL+Z1sXc9eIlDb729GPNn6qwzhQuwNpbfKnAJihQrDdc2Jr11+U++6NKm5KMo7g+OnPoAe/pl1eYSTURpyupFdtmMiW15ooTM/9W/n9MUXnid7Dpbog4vLA3SrOfevL6RrFTiGtBgb/mA6DOmY6+9jGkLAtRRFLH+MaA3o8qtEh6aGR4ETselZr6b0ta3tJm4dIuMohx9p2Dg+gZy9ogeX3kwh0F/FPXv1gnEVomVrdX3Q8Bz5dHCfxXSSUlDGCCrsjwz5dW2Ey80tsqYVQRIgAgN+WN3LO+JVWdBCJpOdhYcuFrChYsEX0vqGHHiLw8Rnei9r4jTMFnwq3lefoLY03md3IMR+fkgBa1HhdYzIboSw8gQsxTWFZNZlpC/7KRjoYMWL0CQmDMZFaQkdCNQR3RcC0QdZSxK2DBVdzGIpHU0nJUj3VpMdnhv8sEQ8eSQJX5veLP2GggGcEuRkkUuzYT8rzzQ4x7a5qw8NWlXczbHpwtCvtrgpcHI7GvSxKOYTDLO1Pd6I+e4BppeRA3/3Up5i9U/tzXemH/uuCB1fIf3ZVIiYKbx96049t5fPpb+gEdRI0hSuaeO0oms76lTrxXaInvzfNfViTgD6d+tFTwXWDLHhdrSPx/nIxC1nDe6/TgGsddmsaUFPX2AhjDXR7W/5Pa0zbcFIsKzoDhwcLdIn6eSyLcI8nGVC+fkdG+AEmS65YvKNaOO2oagOBftebNXvbUh69N4uIy3f93AZkNkwpUBLUcoPt2yelTgu6PyMiGF2HSKgFSLaOWWUfmEK+1jU3loZlbc5D+uW/OGkV0kmDd8cmANtaiVoWguGD6LWl3GHm33hpgSvn4XIlaGc6W6eVTKZ950JEQyUpDdgMjKwXPhgjguAS8r1x6ofbjg6RJRy7gbbokge0/AZX5Aalzbl+cXq6s45/xoAiaUa/4Repf+CnAIFac2FXzd/ibNMFKGyUVki3JRramH6bVmd7fuJoTnSpTZj2DyTXvNt6gOvR2MHUi4OE3d9HfTE+XZZNMJ/izxMqTLAQUTE3WKWZpDTkUGCDjimmVoGtV/is92f7Jsv/Tlmb4NoYA2qQnXsAUvMitqbxuqvk76G9hMs3Qc1SnRWwWhI5AG0sTHEIDgPDe70KoW2ZfNw1Bi4nV9ERUalq8KGpFFGRlEF0GL9xA+Ol5YTUZ/i0Ukpwjv+CrB6e3kGlxqvIL8kWYyRN13CwyPm4ZJIlQ7nzpqobXFo6o3leHergsDkAITmlxfTg2BAPnvFbo31Fm5/AIOJirX5tq83XEc1PeIpnpasIhfFNc8AHlT8MIm+29hSmbNxQUDjZ8I0pTfLDCNq8FHQFDhb1X8Xl9LF2xF2nT3Er7kviELnUJv1lSBrFLKzD+o1xZUYBLzNx4bbuJFu3xDwV7VcDaX80wx/AryVJFsPc563wlXMA8QH/G1NT3Xxpa/ThEpCp1oHKy/Lz2fUbHw1og1zum0160u9z+3f/DocRYUD/fUtBXkdWDtD7XkHQjl86fGQ04WrjHrp5LIwXaN+vHzjQ1J2tg5MY3ZLL3lrhfihElzNyKeZUUXrXzjrzhNB5Cn0zRybpCVBL9ZR0GPuRlvBKdqz9HbgPw6erqsp0S9OdbIRlhKo02vPlPKXiVxUM/iyKEOFwNJNce4vVEA5MrxsjzVQOaMRFdI2gL9ZptAUakBO9F98T84ctlD/jnUc64wSASGD+a7UkR84DTmj0tW1Q1B8N8zliIZ+QshzZiiiiScPZ6FgwyQZN00abbVEmh9BTpI+B4dpQzV6BEI+Re0CADBDxoDoEAxzs0BYBB6hL0pPAF+r9DbAtMaNi7nvTc63ypf8AgtkTgr0p4xjLzjqrgrwTCqHazek6l62BnEK4tM7y4iTU2ZUfokn4C7pDhwxVOuPeXVL48egm4EISTdcna749+gMN8vAz2F37oX4rY4dBOXaLElKxSLh2zp1+pE2IC7LpKX2SGDjeRIQnjqwOW9NZmOPWIXvaPB5R7wh+scmohrXhydezNSDmMXkMAIZ+h7xzvd37rdw42vcWpTrcgDYg8gfW8ZI+bcZ1jw0Mcjn5lt1E2xDMVreEQH3DFMxDtoR3nCG4u052ffvYDrpOTs4oqFDY8gQx0lzUsRpjdzrkdOd+wtDQYlKlIrr5IH84EwgGdyZMEkt1Kwz6aLlb1ANwGgslE9l5djlvqUDtxqksztKqP+XjqP5GDTjkc0f0uMRE0YvQbocRXdfzse8yEEGMncB6d9OjBmyrHOUnWoUdnuYPZwu5Icx/AE6x1S24wGPynwX+oNuY/vVUpBbKSpE3s5+ZQTNsdetCCRVVVjuhDW42pQ+oO2KBulo+uTAdT5gaQdqKHEmlSR5307TLT3UyZCKUsZNy7stJcE57nVOe27oD6QGy9nP6Gzxtei9yRAbophmE/71xf9iewBIZ5TQWpNRvWKJEf22MfExme+lPsHGfWd6V7pCqMUQo4efE6mRKXwTSKxKDNqiAdiOnjy763WoZdx4sHEZ104o53mqKoXOGy4VbYl+bv+lEKtdvTiT1vcFK/k5/CLKsu06a7eYqulioSrjvtWRlm96izso0GbH+lzrv5zhqU7xWePJLDs/uNZFGm5RMnrQ7/icmEM1MnU5RG95sh2EGI6wAZySOU/XLBIZI2YUimIS/LSGNkJtiPOSg7sBQNFFP2LEQjdeq03dEaqD5ke4p5E60SrZNQVng1LW1oQ88aOGO"
    trojans: 5hX1Deuadiy7YcJStVQCew/JTEyTj62m7daIhvmQKufhAOnFfV2cvAzY3IQhlU+MCheDP5YLhAQBfBraKhOQkKShxb0Wn+C+ehpF0Z83MH/XHdhclIHsZNoaP0gde/KXOZtc3mhteMBTHIUBzSzoCDLVj+/mPYFvqumZj7RTEtze76x8iPi294f+dPuCvQuBDll/iU7Svvue6s15vTk7tPNcEUnLdt6Jn+FxrfwVJvrkOfA1g2H0/TeTvIIt93Xr60qgels0xK2IRSPeCym8+pYpBB3R/IM1dvYXWrBfXtjD5XiwUijZ7vML/OXnRu8ChcpOLqOv35pWknyjcZd7e5bQFgCtVbSYr6EiDlzY+pQJWMvlKe+84bfn4o9y342DVJHnvECXQtU+2Rk63MicNuHguvVH+GSYrk+KKHpUvjQ/0mCar9Fjzyzsmcx8IBGiXbwsjrYaSga7N+hL3/fy8l7vGSg+Kb1/KjOtVM8tyy0M//vmO1DP4O2LB2RkPPCM3/CIotBWVngRb1hqsiA/hz8W2255//bhRFaGJzsAEr19QM556ymf2t8eM7rXCqW3r8JYaKGAlkkvQpq6VbbCJ1ZFu6ZGoV77812PxRFpXM8urbBF5O2bXWEHupu5C3uURi7XvI6tsSS1QDXQLvztc/UEGcGQWaP4rIf1ptTpVM5YD53+IZ3VzmdIpqKzxKgNpQ3O0REnD9ujwMTffYS8GTFr95Ik9JgKml3Ipsfzc9JQw7j8R6B2A/6a89TPeKeSqzwRAIrPXSKwq7bHWPCs25HrSqrzLXu2WkDbuVV2XD5oCJSwF+gD7kNpZHzRb83wck62XkeoUjonB2SVD6XMh2Dqtfnw7Jm5UNGAwKZBSWiY+CL+8eTubrXlDO1aa/Iiy+JzMH/9SB9EWtWwf7jNQ+Q59D+519QIucBuw6p78kB1A4SzqeIyqOfa8Zub2EfrtGZ2o0eDPN005p3AhBGfJDoDVY+LbSVPnlUj8ZCPJF1JCZEabPxjTKECSmUe9jtD5vI57hEWaJQ6U9fSxAb19itX7NHm7//oeSxeALpKVdbpzYaYrAePYXnyBb1bHZKDYmjLV4u3uRYzOjZYYXtWOBTTEhvSVmUSweTCwPm8w8+Wjqj51cQtoU8mND8y4rcF5QSfpXf5iM46EPVJICBdenNH1l9OK4pz4QEmKuThw3FyIAdp8HU8Lo7F2+eUlJwdLFc/EjPFUeG8pVuGZLCrFIy/QEDz/pGy/KC7bDeyNw00OSqVIXA4lgjCNP6RzR/ee8iVrjisnl4QIYu9eTgttPJBc/yF6s3nc0IY1yOFmt4of16F6G6w5AR4+PAPqJNLJCXsJLutEVD4nc87MjAHEB36/DEcpXhKfgU/vzb8V9mwDs97RwkGMelaCwwWsIQjOLTOw9uRSC589804zGkpUQTTe/B1+gyuWdKQLJpmShpNu222OcSLLs+lXyi4OuzDde+Jd8JcnC3xJu/kw3xReFA4RuqP7F8XbBCxWXa1yV8f5QnS3Rbfw0kRUlj4df6bGs0fCEcgZ3RwyPWrKdzysrcAoyZKhmW9x+pYbKilJW+x9rWBxxPDh7Baz1jfLDg/kVrWWBqBNwB1tWBn48OB/qbvOWJ8ppVO5E/3prv5cBb6d9bPvYmFqfzMdQyecy8rMfsSAyQ8EbS9n7A2uNhHdmNh8YgmEfagRsDkSTAfJ7hNJMPeOqPqIPcnlUBreg5cfFoHxFFlcISkGJIHFgJr1vdbIDnYHxH3k8qxJiqFH7Ly8t8Q1TB+4P3KRCBCPRGTT/QdJ/oxSZTAZk7+7eCT0ZcHfXxdtVeZi/3nQhWXQfpHdQbzZ0v4Cr83BuLI1wEIhecLIOSYn1Ay/p5dj+JVxkQ0ptU5sTqMT7+exQhQ5Wf7XNHSG5PoMm7UGfG/KBk5IBBfX4wR5dilJIMXxmsHqrpLD5g0GE1led+Batwees0059MQNP63bpLPoyAg9BQRC0PjzE0TDAX+UAKNDy7NNma/iDiz51FEgfQH6eqLBBN9c6m7Kc32FHNJUnti8BRFZPucV8uLr1iCzvtiCLY6nknr4raG/XaNpgqv5zmWFMwfAWdfDwOfPGEMy40CbMWH97XtzQgXlMXed/xPCaeuCkD2C4KiAumeAdR9PmSCj3uFID4g6UB0ylc3zprfIxr/GN5ZZbRuw3J6uYaT0NUm+eqqagAq6Rw3d/mqRyz6AGKsEVmwVs5Ut4CejVNBr4kxsPz5aVCergI9RQa9wXkx0IZNtx4CkCzTQqV88Cj3VUYIcQEBbdlwyZfCQZeUQL/4bpdMoZB7w4AkOkz2fMWRznqhY9ZHymcN9eMo/GuCkb8aVmLI6kIB1Tcq1LDls3b1j7EQUgj+jQ66Yl0fUEVkwy1Z2My1+jvEAKs2t1qDaI9KZkn41i97kGG4HcqLXECmwMSnoPM1W83Vjb1Zkj+T19p2V9dyTBiMavAmRDtHBPgJZ+eeXHHyw+SR3y7Rvob8m50Mkusq7LVHlH2XMNyzwt2Ba/dJBE4wEtLZT4rm5tTWny+eP23ObJJ/8HbX6VPxG8io6mlI1o6p1ra7Fk+aj6F/j1EsXf0ZQM/bdab2dy545Ps6nOoj1/DYBPfQ7fiUtx8da3OhBlSzbiL+aFWmuFQRlmpC4a1BSrYTy2/5KEPVZjtHsK9Zl0saLTeuilu1SROAAX4PRi1G8KBPNrUIHCUIBralJT76PFcMYrv6nszxfnidN7mjkwH5nbG7N70Pwko/DwD49qvZv5Of/V4t/LQrVnOAmyQX57z4zZABEHo6jGWZy0ncduqxnMFsWPzAWPRay9/+HStBcvkJngo+pD6pVfT6PJPH6m9jCNZG1aKBZd8n2OOjelTAhu0vmzx5SxEzAhRp2JJaHPw0SJtBm+OpiFowF5nSPM4si4T6w51ClGOJXTyQ7HvL+WRc6pggk+tr2zz3y2UCsHD9mDvKf6NgmY2P+XG6x6zF48uQvEF9maD9ebrhuGnZVJx8V/w+Ge2trdan/+/uQ5IafgbY4Ts/P7LiLCoobUgmhm8VHcN6Z3DkkwxiKhlkm8xlluVfkNDABvQOqbQa01akiRPeQPUNjQNcvtbpNbRsYeb6/fQX7p2p6Y+GLJC0aqZ7Noq+qIr/GMqP7QG0NgL+wF5ap3kvuwcV4I+g9LgOfEvmRTBeuktWRnzv8GRrkUa2wvTfRntQR90ulEvYDmNhwqwe50YmLjUuQ2vxmu957o0pULfUmEAdjlpKueonwShn8rrOWdH4UEYN1U8onUCBPZe1JxrvQ6jwtmvqw0rRfuKtqAJ3Yrq3inivMNZSVP3PmcG4AZvcgmQ8JV6ddDioDHTv386Cv3LmDnIXYyH8nX/YS2easSQCzd0XoUekrVbKAK25DTJm//U0uI4VSvp3yGBcm7T9cWHiy8ki1Dk6GwPqoyM4ACH5e4xoSCXmVETyQrWF5SRDVgumZPNrX8GdqoURf9/2736QuRJHW2UMVUkvEyDKidSGq96ZutTl6M46t++pJoNWQmF3aEXe0yvALSRpsvcBhZ50gsdqcA9tU5soKEXLRqUIkFYyPRUqs331OJOq4DRNcunuGSwdvI0tD7VD4JC8McmVex52rcMBuObkweN3sDAaoYE2iuFJ4DdR+8KxdDx6qbBqnfapCp221LmZ8slzwRhehEYYxTNAOUtg9ZDjc3UzieT8s+tBuczpczhX8Ux+7Dy4OjAM2iov11kchQD3jgP9coiz9+tj1KBkZnbvZdp7BYMlCUFJ0o1+vz5uCicoSK7NajHN8xGjhbUT8as3wRaBbYEw5OOQwZ6TgLWMNip4AIeH3oC2Yr1u9a3cIOuY60mFKi0o9+AXvyVveNqok9o5tPt61pkZyFwrmflwj2ha28syTQ/poVbzz7R/TOiiPmXXRZg0qiVvG2L+LS4S2FDuo15pPJP9Af0nd/rfKe2D9yebBXYqqUXvMZBgL0e8rm1s6j1aHejjVS2yUXVtJEgiRL8+sIsk8uvQuKDLZhsVfKMTec6ZeBrO23yb4GQ1X8Z6hZvM0ZgzIhFZHwZV1wSbstLSi6bU61Cet2IVRdJetGyJ4LqytyylsZBTkNqlYqvsvoMag32wROICIktD3VJORxwia6IBmNybq/Vihp0R5l0jdChN8zr8B19M1HYxJOUZaAQxFNaCcEHfOfKpQJvQX0RwtlA8XlmcFlMKfEdwaOr+WCBsjsNrYZ0wP+1KRBrkA0GowEAnhqlfsGcePrWPFcZxJYBGkNOejXLwBe5YNiTYX7x0eKDWprpDL9JkR8l6nxsXXwsfcZzq9dwGSIA/ABZTYlxeNAN5kC4TkCJ/6IUas6DuaqBzFmApojCINvV5LbFaEJpVawR+s1YWR2/Y7JPEi09R23TTUj3+vg6LtIL/HgIXTVwi48te1QdoAsK7F1iO2Lqflqak6o4U7VaXwyfZRJAj4qX25cX8wptBNkbvuNK7IGKxCCWI1tlWceZ2tjnIjod+RXTEIb+MyeiJA0yNBNkZWtdhBsvGjxri5Y3yYdMLMeayA4xLqlW03WeY8M44ggoR1QPeQ+E6MGYLK/A4v2xbA273pwIRYQB680GiaHaRm6UIRWjH8e1f/Ge4YGWJ8YLcn2ZY7LjS8vxup9tjqYTiemmyaqx/dwXkC65q+UsRTt8F1dLdmYGHMtdkfmSJFM6hgxUK5pIDPCUD6khpyUx/2AompoTwppatd5pwyiNIBFVXHOtbcYonH/MAtwWTzFRVoDJf2PCRm3OtCaJIQD7/a6zH8i8Zz5YB7w33kU6o6npQxR6xU0t30kY5ZmSw7/LUSHJxhf2jc1j3hkDvdW6sdFsWPWipgbe0iCWnXjeWWIynv2R+1gzgJp8kIiidxO31qvUF5Q1iwU1fHxPU5E/FE1hnIpT0jXhmGXTu/dGIxYlyovED2zROiprDvMdmVhdwycWsA+MaikBYhNLHS99vK2TaX9zNpSeopiYZT/iwZCJMEZUI08948Buqd8HNYQo1t3hA11zsJA6uhhZA5kDlJzKsK9Mu52TFENwMfnf2qgKeTTsq1D82SGp/bi+m3uFosCabfnAkTlLLhE6zWyZqT3ffuMaAIsTTVbboAvdBgZc//XfhDdRT1YIj2mh+Rw0y979xxSTKW9WlZHz+bX8C9yk10Itp9RZ1ZrK7av0YyhzM5Nm4Advfra0wg4CkjD1ASTEP0n4iKOY2lKXS6ja0prjS/hLWahfmxvOAOnYTZuegqhfAAvNo8KrCIhJRNrgWc0mQ18qWO0EU3pkfU5+UL3l3+wkwfE9q5j6SjGdpR+SiU42YZbE4mXr7J6PUVwly83+5caZAV3O5nSxm0Pp5aXHMr6o0mukXShZIyRMqHcs+2FQSVsoa4j294SLGa7o4fb3jhZorR+ULYx0U1qVf8ytGc8XxZRGd4T7fij680oqItt6e80ap1wBF6Mm5lKNmBLbOclZWrhWhdD5R3OOPqSfdpEyAd6VyGjEUCqcwlwy6y7b0pbZ/ISkTZzZwTdWHcaoxqFWf5U83faZx8ObH3Lt1e4/aGsKyDYbW2Pi6z7xP5NT78QTQlseGtIR4rz9B7XbgRMoA64DpcSJHvi+Y8QILsMvJ4h8D5xv0Z45OYcWQru9jWMAMqcHbcflct+FTLDKVjZ/9JoIw/R0T9pNbrscloOgY/tUJQg+ZU1uAzcLz4pCivbo4cQG3BMX1f90rPIAgW8ba4H3DHmtMgFFqqA7/Cy3hf1ch64uljWajiFCqKbqS1IEp5O7lLWwaXO2h2hRSTCBRMiYKYPtyyfi4tuG84rYfGcpS5jN4MlQzqJVYEDm9DgxnoxZzL9nL7v6vnyigqFlF/vRinh8DpiMrNEBPe513jQV97QF+GNLsR2vP/MZty9b8DGP4e14U39L2Bhizr32Gxl8SZHgxjLOOzXTlAv/lyOaaxQMlrDfa/m0puQ8FgjZ0sQv4MghKBLr+IUs8wKkzS9+bJN0dm5Q41Lj0neQ9uv2Qd06GR5qKVMuWMP8V6m6D6N9Yfo1oelF/7ZJZTtizNuUWNN9i+Nnz4BMNeWUNsbWXjkIvI4AAEMePIoxUArTU54973JJY69q2MOLRUDcxeLMvheLiESyIVMzrHlL+DrA56oMPsGa6UjU508OxDdczTQ5ei957W5Q1uO2Dr1fQOu/Gd+NetIFStf3spAwlksLLkZswdAwpLFEJNVTjN/e3spfYdOo/YUj+hrJ5zvDJzd85zL0AD/9AKAqJM1kr5iqruH2COSteBH9Sth+bM9zTK/6nxGwa+JOhr7i8jltsZapKc8UWeC/MRDCCOFuDRig5bXX4V3bWHtjewMvnWuin0duBv0okuQu9rUSBxUaLHFwIznIpQ/mU/EGeNnI4NySiMlO34qBUzM+vW5RCYoAiHIoJTmXpB09BCvmWo4KQnWNH1+tG+4+RMRIV+b8P7unHXkefTBo8OXe3qNe4RVx5e5pREfsbggj85M/GhhBVgZY+Ey4LAyc6l2OB+6pius8F/eZ9+fxJZ3lppR3QXD5H0R8IsHPGZ4qECLubVbcAzPUao2ZSzn9TOZqedcPj56VmCcJXbfzxOkFJZZyXBz4xiQi/Lz2ULRv0B8VM9XL7Bk0T76MrOERP9pqXoq1l7l/s0X29Ou5H7OBErq740wBA2XasLNkiZoqNV64vSvCQAJJRA4klaO0SGml64PAXlsSs+1LkfjjcNrEr0lryHkrNQfgLr3UYwGj0O3cuphws58uMcdvA4NjkybRcyc0ukZxh2OhC9fVImJbgVCOlw+bF9uA/ovrtXajW6ewnvcL6pnhPIzu9RMYhWbzijiWVS1nwJOSvjihgiHdDkCrKBv2CgYuOGPkTVn3ArNyS/MSESyd7PmcyPaWwNYIfB+kVisi65kO3jybIswVPJy4NIa/r70d+YqB9OjLJ3JcbUQOReROJm4eHHN3jz+SB7+S4IyYTDa1TgdF4gsSLLXUkDpnEywfnTCasOD4518ei6+2NtwfYrD07BIegGyw3rQ+1sSMkL5YDnKlb9PLzGrFfu1eZJ8Pmj+M4aGsqWSeJPKyUGjZhaOgwPqu7C7eIr2K7g2TOi1rQwYbo/ZzRcBOQH8GPvMAj1FTj6XhhcFH3f0GD59U609vVaxhBC8y87TuoBMle44JV+SAF3z27GH/jTTTRL+RS4PFNzuqsGh7GmbhbFii1lq2zEqzDOZAw6lSotrrC5GPjeAEm14dW2qSa2IaA0XAxSXcdM+nELXLRDmotYpT8n6bfvrHozkHmTWMeeYfz1DlwXlOoeH2LGR415/FFjeGs2rVxJtxMGYTUEnhoXijEt+S6ZSsQPCyCbsBzhrX+AEbI0NC6MMmqbf02Qs0BruRDQ7ovbC3arRnVjHbo1wiXaTzMI/nwTIFRXP75TAu7v7XtN3qwoxBiVSzpyl7ywOraXGad47Kk3yECukKCyuVVFsdA2kjemQ92a253/CzQpBJFfh6lscUPcpmDZW4tiGyW8EwCYoVinrE7zq2uQdMbYcvsD9xjo4n7u2ALcfmlA24Q2nLlfepRnFQ5TwxyHA8LyL/BjRFuYbT3J9jHQptXRGBwHefTQwaP1NWcIkydTvW0cwNGpPo7fPLbyDXJheKVC/dPRrS1WpDUAsYOySl/UBkfZWzz4qayEutkfJjSn9LTKZFh/SB9IRNGywhoDjDE6EKLXioiJgiOvuFfxm9U1c6QqITDIQyD0MML7YM+iSFzb9Rmy/lqULVR6LB2rVvtzlRd6Bp/lnfV1GcIJdvrZoaktQLePJ9bwQ0UJs4ujA3WF8OWJ0KA6hLN05R+hJmdedO9Tmuh7FWKGJ7eeQdjlB9M6HyFPT0A9mrXcEjrXOn5+aNaivkngNP19Fut40uRPCY5l9Bte0rJ1iy7Zy7Tt4m+5ffmxMj2Jp0JP0Tr/U73GLyc0uOyq2oqZOjhBXImQrsRaTUeYBYj6b0rLYoe3jsICODuO1UrKvEvfXr6ngLGSys+FfgN/ks50YwgGJS++CNOF4SBkKkeQ077KD2hZ81FLfubnvnq4eU4SuZ9cV95kkZ4pkcw2+hbmUlv8lg7blJG4lJgkuR9jgjpnGIgO8Rw3r0h9ROMx5lgW2oXKikpzfNO04xXpqzcg1L7bVDEuv3fesQf56hex3OefclwLyAAvrBmvzWeCoCwnOMuD2UI6zbsQZBIpHVcnIGL3EcgJJxfogETFGwzB4cjDQKQhWWFtnjmhRIkdSXrMq4u4IxLvqY/6deOhWG+XlYhdA9tFT3oONqT9rVsMilf/HytgDsUj1pvQBVM847TCY0q9T00ZPrSYUYXtfPJRVJOl0rs6/gc7UuEEQFiBG5NY3lWVDx856ljdzptjMCszhPBH1+lWw6TO7EZuK424jPhOol0SXTNRXa/Tc65fv6pfHTRzQmIUlU+cyhuLzVYyvBH4DeylgzjH5Jj/lJ0ahfrZnGM5cwqflWBQkuCKd36np8lIhOzEzbM12iICvscQ5OO3sh7cWtsyjqAZcKDO7Uhyt7d/0UaN5dTVcSnA2cknq2JHlYF9dOdkau+iFGQAGLHrv0NkQ10sOBVpCjDJzwnusbeyVabRV23ESyG9sUHcMWyVrHW2XGLaRwx4CavxNQha1NrPgx2mRU2n/XrTq/b3SeYkj9XMaRRprqz5ZbWwDm2wLO98+5mneztFcHSvl70Msv02Vl4mvEJIiMf0onfkU0YesuV/MPwQvytNMqfYd3LuXeHarcKn8Zv39bHnt4ijMZ80dpPieDZE7nxmwcZotWMSBkcSMaBKxWNXcdlo7xqOLpcfXZUKcRUaqPKwUjOYez2pLGP8+JuLDqESypHxGv4r0wiBPbV/i3BTuo4nN/a74ABbqYjsuj0Rb1ECbaBvQyqUszNxFbsenw7QjlROdsTs8S7TdysXTQM07BRxOcVeGy58KFd5f1aKthEUn9337LvTtTJzOKomcttfkgs6I+hwCGD0p5cGqsvtq/InPBtUOcWkQtiKsECkf/RT2x69SyxOroJiaWDyXRKkpJbm6tFCU3dayVpDwqwfbs71nFkZ/75Ie8oz9lqlwCfopVTpTDjtw50lOzhOKrEUcDd2Xx4zEtg6kDAm9xMHBrPfQFu/4lA02MXVo3sr36Ukce3HMLOr6U87TJFSUPnN1uNQ/CeY9C1axB9TJfuBj42PRQOCWa5WeBMbAG8uuIF8TbKJv7gII32Ic5A1za7/5NQTE58hzt4SipDkwvZe8MzUw+h0kezVZdfp5SYKkrYwKIpjDyAVoOs+yCSx6+sB6+41YFwfz71u4jvSAtTX1o7NCBOPiwjK/1VfRD85dZpk85n7JVQUVcsFHjCZaeCOc6OrM2Apnbmgc1v2oi/FCoxvxbFl2wl8XyzhBws87lEulKjb+KBGFYxKLBt/PXtP7Z2bw5rnjplXJsVdmVe6UHta8noSti3HZT0GjgQqQyz1veFZOxu1jAZU+g5Ax1Ehiqvi5gM6j81OCXD7zvnP7Qq7vTHPZXPbYecKax43e02XibxYe4y0drLqFt7IWyDBpoyJcgT9zV+HhhZ38GHj3/twbjzGY3SZy2sMB/vOJFeOCyRs62L4LJfeEZYHrXn2wChN7f+VLJajD+be4nvVwK1zqi8AMOo8CHOSZEz7P224t9ZWZ9uigCqGEb3HlOJH4p4h5GG5bLJOjZEsnD3fI4YqXz1kgh/iOHogPSXE1EePHpzBbFx9qMoGSxPYGJaCQcM1B74o9/e69Ga6cl488MUebaagn+9Pbv7fwMkMF7SrwEbiIweuLLC8dB3k74SRStJ2eYo9xt+IgcTsMKlJRLME38L1iCgD7DqFBjNcW6I3L1gOr1YrvWZXjCIDb1TFWVJtDLMH1TXKuxy3GFMH5USXAw296N9gOi0j4cSNnDL11V8v/31yfBXnQJ+yeTCI++mOmfNEheT0vpIMAEj0gVq03qncCpTiqkAdoLrs9JwEY9ybWPyaOaKePBhHQkIiJdVFr5z3k9LooT70XdPAUdabof8TFXaeU1jpWYa/oA+EgD/XDTk0kg7blZARZk6QHZQpo5GERrHO0+w7244ECCV42NvWXSGYoJ3J02C/opxt2OT6PLNi7xXOhudmJgPoCN1uINDwQfUcaWF/eh2dHFA6/3j5UuQwHYv8pZ2/NCZUvGFANi7Uexpv91kDMPATLqaUr0GXQw0iiB/ikBg4gAfKF4QbSgIRzkwwizoBXCeYkRp9insJrm/1RvRHAykXG2fvU6ZyvLaTdmaJDrUMNLk9s0Jl9rVkuyljbDMH3coCTi75V0GNqRs9QpxjLf6UZzcJLYt4cbe//uwb+xts/W7gYaridAM6DTiDEG2fLik4h9LFsIWWACvrIkJMZnfC55n+cLzgbjO/om/XPASDAbbxJMNyREKWf2pWLJ8lJ65yTdj/Hp6Ck4IRFf+Db/0kXMRUxLO30Lwz5Mn1BUZp7Z4acFt5ugZ8nCDWlgEkwmaru21k98cQI/0lUn5EYrE9TtRRJ36cm09Qv9rAUC7qA1/TbRt9ebTt6cUmYsghrJyJ2W38wsuKsaDUmljCnFnOcVUvT4Plq67b34JHIoyW03XWKdTTXvXhO33HgjiuKWVOb6q/1wkYOphPisOsfUkRPB2Fk/63HeYI76K1rvtHdcCFgqfQTqpBp0Bf8iiFV5e/xnGtiWonKbDOdxGrWedYzdYmQSJeWpfv0X46mlk/CS+uHRoaRLpZRVbtSz+KqR2SNgIZnsl5T3dVuoA0pnEGeukNLMf2mXm2gw7EhuJOQfyRQOvt7NoV9eSMz7rN5hl2lFC5iaQ0Y/fflU84YB4xYzD0QBS/fHVKgAczSx428NRPHBXM57PE7vsJegBl+lHVyKAnI26yoJwg5wtL+h9BDlppXCYkNNjiIo4DIuYfKThpLX3ZAFY3MLgZaUHflH8llMMd+L43FuoEX2jXBPU
  orders:
    trojans: uImDUwG2uIjkzqK/A/wkyMzTej7q6Hsezi0pT1ulrNzapEQBbX8hSXN9t9N9AOIPZEAt68aPyAjR58fuhvONG0U3P+902kNUG/WiPCrPDPvTry4L18bHR2N7a40p6wDiSu4mNpSveGNm9lS3sexx5k4l102BtyMIVsAAr/IwV/pBG9XEW2aUWtZL/gEIam9Odg3HdZyevGhDOaAdg8M2R+ocsSLHteqm6DABoFos8xEwNpyf8XqX8JSX18LNOvUndeECxS909RcW7zezYcaqCTiFJ2hP8nKw3sn0TlUdf3dS6GhsoCppswVj2boSlViq0P+VKXQCoaYkOLitcA371DLgBCvGN8N3L7dqkMhUwbWqXs3R+X6Kua4DAfZB8ncigMRSypPkRgHIkAYAkjk6cWN0HHwcIiHYKIipn0huvrN1l14Y1Z8TmbkD/AazVRO0d4UWHv8ApJxN1Gtt0vYVADX1yYAXcxxlVQptBt/nX3k8gYip5tZ5vfl7Z/AwUub46iHoOpT5l/vOLCayySnXNeFl/B0zEsPhH/t+sM9euPflkpscGn4aDdWOy+90LvZK9Co6YOIVcm8BdmOS03PCQN8YeCJMfKLPhP1nM4h8LuAkcNh0YI+tAPwl3bT1V2vHJfLCoWqNNXc6XpsrPzSFJ+4n3zTl0J/yi/BFok/1EVm7/u++uXv0PHxdzj1R38ewAAoxBKYL8koxNZRx+lyO2Lb11WtIfHtVX+PTD3QslDDL5f2yMvZ44qCookGyBlkg8B12cO8YWUuf+Hi9HkghuDyfEOjUfBbrT2OE+zgBAq3r2Fnu5sszcfggXhrUHHJfropDfRBTvIkXbEWO18neHN4n9PkLXJKDN+ZigjzLiXYudvnfrMheEZ7L3KD5jbQBcTcNQKckJ3keZJebucVgNugzV/hJZ1j6/3CHyUX5RFJDLXFFpXhRQyGlLsfOkNrvQsfQFRXc+VEMu9+rkN5YeF1+zShl7qfNl/UYjuFmlep7rhXERT2gPVAfKV1Wv/nFmHR+mWU6fzUIsEP6tsJMofr+ehr5eBBoL8FtuV4iKzJ5csl6LtfdlbyKN4R4VZZwirCjBrv80SbO2SieEiBh3pmG0GEOvviFZ7va5E+moMbzYxeFobXjGAwQARRnmIoccsCqCy/qX0bWuzrprpucLXn5F/GbIMHTjzTw8vmUIQZOZ3MDurn93Xt6UzTrl4v2k0UqBGyLcCwFWo/F4dh7oDtF3Ki/tnBK8LIN4chYgTSR33As4tW/aPbQH7TMQy3bQodDo/M9zajJfWBwP3OLsB28Fjf9R3E1Mw8iqKu7kljNVikQOK/iO6yuuu1IGexJgdob52e2G/51ZrhR9QfW7iLXc5S5p9wi5eERgFOZoarsOw8YaC1PuqZTLMrqv9zlWmgJFs1PKu4m6AWJqDzU+h9GHbMiVBI/5vWiA8/mCetQwDya/dR5GRpUv4kiLw1F7D+gYfDsuq0DKnyuwbouDvI8K//mKUxqyvz9xEANk7rhc0ZdAvFOfsf7jwc4tD+855PaCiaWl/OZfqfE1Do9JrZOhaHJ89AM5q+Tf+nEo81Zp4OLQV1/C0O4MhB4S9OtX8gs8aHwxJa2YpGEPl388mbc0bv5TE5Qq5Tl/boPxXuA20jiH+9WrkUWgF3XU6V1KkKqIswtYr/umMX5dqR6vdCuxQkrwTnFRI3yOUKr4S6JSauBonrI0cWS91m2KRPqhy0YzKT4vrLGX4vfm8A5eqyhS86CKSChC6d3XKVa+vh+bEJqQGjZzCZAgJ/4JYfiMauOUxrPgBhBUSGEDdsukSlqYCIhX4sPZnAJ6dzseEDT/YTUioRKPgmBkhI3U7woSNaqNBEYPlIG70yGHzoBrerrYHaGp7nfMKwZXjrgXSvhBlTPrDQnbWZ7uqnhwdn83yg4iWWNcWIIJlZGUZ9vuXGe2EnWj9kA6B7HbXYnTn96pJ38EWLUfaelZWI/r/RQ0wC5BeivwDqXfkH5fZiyd27tQkdvKLtF4fh4EWEoqjgXF1b1LqJZmLp4cVxltXQxDMw/M4y5lJyNmXuPyZ+CNXSHjulrTdSc1rpffsn/T3vJweN0M9sIqy+S/bCPb151op3zYnL3vVe1M44jw0wTdFS+3IthajsNYJpHHj1Y77Je/Xv0m45nqpKW27G5CmwY9zXQkP5BGAVnR9YbTIRrVgd46tnn16f/efrQ6yDmnp54jIY9M/HSVVA3Sk/+8fbhu2Ev0GwmROArHUF9hkXpmo885wChiz1JUba1nj+UQIJIbDtz5TdqK/abgaG3yTGqBQftNltuNwF052XAFW0g4i2rxfGnA3XGllhGzZ0q2WosGcYaSEen1nCh1aRVGfWwhXH37R7d2RmKXr+yGX3PFz51Hh6yWLm07mMP1daUtU3pvxarSQWVieklS3dsuY6umIUgHmKGJASfW8CbK5LJ/5SEGuQhW3MgOKYhAk+V+dY8DcdBemBaXZFa3yYGKeoLH8yXunCKowh3JoUE2+Dwr1tuxcnQQQswHnSOHu7mrnrhsTz1rJOo8SRenIgMBCH7LLeGcN8JNYpSKcGZ1MTLHP4E3X9h90/NssQ9EyCjljaViRycxSm7z6PezuQXV2FylHCBYdgIrnn4Mv/BGTFOEGrMezFJDcyHvDTfZSW4rAsfyVZ+8BKpFhD2daXDzjFE3xx4m3A5VLYBr8/ahuWnl7ldIPtWnDoH7wOKbGzzQl36lQ+GuN8ji3KDPrqm2rkUk0Qi9Lb8y3iVhrmhLOoHNseKh8b2dJerMtdAN4dWKQAm1WW9zu+4ewK9fwhW5F3aZTDXrzUu1K6xz6BuDYUy/mzBoJUuDg8DPIick/lH5/3T6GAi/lDMCpHXm/YAoMksVXbwlqAjimQNTIU/22AyWItlwk/vhgbDTLb8U+XkFtbSVLSBMNID1CfVCsBbB9Knb80TjKRqSlaRsQL3K062f2QNa96sXUBTYOS59mvp3R+cz+Qj60KodNF7iMutv9gXfQDcqFyut5O5D1TuYbGBRNr8dQsj8VJB02vDVjGo8pDzy9Vkj4Kap04glrqDxwsuXcfpHGEX+LmW/ZdhntHW0zYYKPO4aYlqrJVB84qrDg5RrMsbxKBhkMU6MZvz92MxOcZnVwyDCnNUterCtjw/YeZqs5bHmQko9lRXEKz5y3AQTaNTcU4X4nw0dMez2HSqcwB5q8WK3WZY7eMUk1wCkwF9+8rnB17jTheORPN8qCz8xVFhgSLgruKujKO/2uJ0uisWBC+Wj/U+DuGpE5l3F/bhsgsG/WN8Kjq/xAMi3ABkOj9tf1JlXOvYZkaONDEMqn6T2RM+FTT9+ejsBufUbI638wg4/PvqiuQCkN3KNXL6gcNvUQBrw+jXUIOUqrE4B1RRUsXdOv5SutATKx4FAAmdSlCT6HDxsAXeYMR1rA1p57QSipyMPHkqh/RJBHFLRthSERsc1Rwo7LV0v79naBMuB7cqjpm/oPqf0ORwQm+ocyCP1FjYeCL2LUSRUcI84Uc0xFWzWrEabwRx5o5/sqqrmvZD9yqlloZRZ6Iw5CXXphcJIUxD4ol++9Lf1UiN3Vs4+ZIS0tjoYKka8jhmtSWfQCvX3jkzVGPaCbrEVCL1lhFA34euPjYW05KEh4Ccq42LagMMqJZSRQ8MBGri77GehfoVvrztK92WKkjQ/jAxg5YQpLPxk6vCJQcCFaSYiWzn5bvgXaj2U18uZmphvOv5nqbdmnnizgVSuWF5BCOzqqDAYZ4J+NXPKbrofcne63mrT5/yuEaq0/4MK+9LnHiNlrmJXjef5zG6HwNzRio5aepm5cxF9TW6aQvaC0xPMGfa26PsJFXIklW3rtKThGQuejN5cm2wNmg27NR8wWvrrXjrkcBh3w/2af4FIntBx2WfmK6nh8myU8EVNiSWxoLgKLNJLW7ywCtBCgIXk/MPk5I6dmPkNqck5TJCqNXewNSl2N3ocGUO70ryUSIlMVHpcGcQNibkTCBoV6YOEgWWzKIAXbSbKLWYFMuF1rat/Vo95pHyqNEIE+sjqsIb7fkvbcl+vYXiK6CzxPBxtfoSKOI/EGR4zsDTOh3oL1bQakIVALYZFQ/Esw3vFJurhQ4JQJsBmuXyaYHlwnHBnXe1KfcBzCP8ZKBn94996OYMT6buGRqBTFqJYDRw8E5j5D4qQ5tYb4Abo2C26uOerr76xKJRDsgHhIyP+75vUowyD+9o8iKf5x1JqXpu1pes0j3qHjUPjRsJ8cPlqHfbL4Vv6qwtA5xfQK3IbI5ClO/y8KqruaEp7a4+/BRAls0Cf/XTqxWdLPDfKGFA579ZSXcR0iy2GW2al2jET35gvVi5HemRekGZ5T8GP18rbpoDA2HRsk00eHVvlxvDIca52q6+e+9nBOaTRR+BbzFg4tsAwo1vteTU3b1qqZu11m3VwyY0t8ov3wo7q+MuUK48i8/9za08ght/s1zN3SKr4zmJrNOdyZi7vZKt/n8ayacS5bNN6ibEdRUOXN2LxSqVLPgvZcv5CN+eXHHQNwjZN7VmRNhzhKMHTRxjy1toioV80ec3bWWA0shVBV+HOSx2LIMT46XZB1sosvue+Wlb4ib1mwLyJTIHLQg/56KDPkeCgMw1gyjmNO+fs9JLZnRtrZp3VU9SNznHbZBegnLunlhkgbffqSiZiDtmY/28cLwsLpzPXLuymAJmdywEjXRm8owskkSLP5egLg2lhm5x58Hn+KpaU4978cyYTdqhTd2E9PrbKScOh6aCtJ/H1fm+xOqmVVmic8DZ2r6Bupj99vxkozznZQgJXWfc+Ugdyp7WFV/6FIjbqvKCgInnHQ08nvOHYR4eO0WKXgwgcnkCb8WzKVLLb9X9nuqa5pZIw5LF00LJDAngNcgadx5m6JmCjjFaGASJCFSlpC1I+cPjMUTYxmw229JlfImVyyDakUMPJcPjKvYJog3cAdIuGGly+587KDkudKX5chLGii2R+982Tp1cmEJTVysCkXWeZL90ND0vrVSkJmd8PLF1/vcwLOPBTjMXsEkekO1D4Jqqf3efg4dD6b5t6iAc388GLoMRAzTyK6GUzrTTgdV8aXUry96Cpogar6J3ifQAYGtQUHo8h91+DX2i6+GbBLTBg1Ag1PrA5VBLcj8ArqUFS7GJOcLMmY4LXFFV3erMgvqAEtIbXr8Kc2CPnRjwgejJpDzT6YvS+X5hjR1Ns4JUjvWLKMeCnyLmQo2OqiVn5Cgv9n5vhhG+Zz7bzGQzDUBeSMBYJbUertr/HK45AsMyuAQgfLrjrXMXwjbjmjRC+nPJD3xCHJs/iNaYwLo738I2z/idKOdMr13U+T7fO2lxPG0tVStO2FRtZRlL5KIXfQR+/DyRs4+6d60uTTk2rgLFDRTD5DHAWkA8N6L01neF/p+GcqeuWfQohtE+nCrqf1UxYqY/GnVJIRLOjVJSbW//6OCmkQsUjQVanKR/Yxs3w7hJ2wIRAH41/j7i9UMCFGrbtrGIMGseYIbMn2dvKrwRYuVcn0zdTB9V0UU7h+WvXc0DeZ1tccg3zAfClyO7NwCh12QbRz3UPyMnb//kaf/j50U4dqR8oMju5cPjpBQ0O9v1WA+j/qZLMQMgMfwF4s2tITLeiRe89UU+v6P9lh64QWrcU2RNgyF5lVpKeIYj0o/Se27jM9eABHBaN57ER7SnGy8ABmm1gmKxWxxQv1Jy3HPt6s1CNcMOxG4ck4I+1hyEtv0oM06bopYe1zYGQIJA2IvwwaK5KdoO79cBzGfOsX+3w4Dkx93Nf9Qifq6eZVpRY7UYInKBHx+iMZBDiZ+yScPcV54B0auAZMiD712fZhDiLV+boZTSVQqhM2hqQWJqdRGLnhY/Ycd9QbaRTg2rAglldh41HycBu04LbNZDQ/GXDJw/qMHyBnMM019xhHa5/vAOL842Agba4so0Anoz3YGF9a+JSyC4sRL7P1Bez/C/7gw/qlNraLAhj87dBnFu9MfHa03UknktJJe/MDL+OKhkNtkTw/yduT11BN03/f2s8qUcOavzBIuLUUo7K9PvlJeyDo/jYiiQP01Yypb3X+YVwLfGc6QzHHHlicfNOXkuuOdB6I0wJnwUQzJAMWwT6QMsyiSAPfMAuOdzB8s70lkL0mtncqvI89PNQ6IogTvGUPsRA45vfJO5mrk/7jzufkALGUwu/Kse2Y2ZsV0NEW3IxBVTUVymeVTrOvFbZYZx1z4X34WL/MF58PEar9dpkIKwLH0s1efgWB/8x6rGSNGbIp48w29Gqbf6jN6pTUaNQGu0TcdzQslQZTUl6D67UaZAw+UHTnrp+DL60kDw1uWGWVkOg2f62/Z5ZQhLQ9CWMhpci8+Nr5uPyJXNUQb6BGFlLdqeGTTJPVMtRqUwneNilDiI1ptGiW+NZ+eMob6qATFs+U2nj2Lq49qUU6ij0J5e3dojJfA3l6avnx2vwert/lXNl2rNT0V6c86Qfmg1sX+cEfF0AZRBS8g++QhAIwEh7ZZw+OY48iEXZp+FXthfRB5TEH0/xOtkeIHTk0BMu2MlwkGqNjiqzsoiTFcuF5+1P6MTFrM5G0u1x/u+5+DY0gOyWyXHOch3Tfah7ZUGvNGhCdd/66tjkE8odTyfuMp6bIXlOEnxMHu8gINuKKZkbu80I+RvAgz9YtyRIXgcRSbbUVAhKLocpx/Ilx3FWoafAiutFy99Ma65fFGoe8iVc0RoRN63jIZJyLyZVJ/LvZ9PK8wPrZV+1Zqp3+9M14XyTORH27MVJFNP24XoYE3dqI0f34GvKDf1fo3L3boVP3SU4AGD80pS5tMlz2QMpSrO/1QJNJkc2AOI67pDp0XQZy+s2JK6W69vnwHrIWJABRTKtTTo9AEks0CPFi3d+yEED3vBMQogaMBdDAz9RmYGIV8EXzrUX8J1Hl9gUF9QhC5b/x5KUTssr1anYKbPQwHzU1Uf0Iy07v/7FK2XMfTOXLvBnCsMAyF5n4AtAdc+E71iuJbvRpPJZGRlDTpJJjqAVMoAmRNFCuZGugzHKtNrbFGw1PryREuTn5Z/RRGGmqU89dBEbxNbYziAH6kGai+qjV0Hsb5wqqbiaAoLSm4W8jWjmyqrUZ+hIQ39x0CPjPPC4E25EtnKyalUQLzkob4OAJ9wbBmbRM4BxzSfCV/uk5qcHyOOctFh/yjDBLADoZ2p1C1QrXcSYBw2QqFzV5M9CGBkrjfm1hZ/8d1yOUFKod0sLtpGJ/josHvYxPFuRAfiOLjAYxod0Pe9vP/uH+ylNk0UnbY1oxWVK/XtM3efARd0XVa0D8BFWLduDViuccMa9QERQOgXDPsDC7T4jwydP+vb3BOHXLcXOyj78jUEgGy/gRAgCIxWOeCqP+4bh4vGaf31e27XWSbER0bn+8AxS1EZ3wsoJWeSn4UCeOmw1HH2XzX6ywevGp2SpdD46EpvFt2MfZBsZ9KTVPZblw/kPFucjt0O6ODWWJ05q8jEmpw8kqE8yIH2m2YmB9NHp3rK/5Inp5XycGOuJU3ryBOBJnoNzOfenYtYeVvwPF/NFEyrAtSwRyyiUkbQ6Ms1rAoEV3Bzg0VC07PZD0RHcTWIc9975R/vynS2l6NzcmIfp9MC/1YJnq8HYs7CbqIIsyiM+no3a6/H0ilJkVwZuHZflN2YMK2LReZ4ibMYLTZQTIVfNFl6ie8HH+GOzZzaiX3pPXFGaLr7qs5kK3IIQXmuqHsYCsQvmD41bdZ+4mioNKdv6Te5CJqgbvnxC0xbPU2sYl+di6bnsB25JTMuh7VBiK7gsIPR57Iwr77bOKSgKbGT7lv8dHEJJ+I/ALOhqqGl+PVXwqpV3KUWl7fDpOT90fbcq9BzE1fbauMY9MmkSY+3PyXtI2/4G6A68l7y/JWuI4ECHowq/RW7WVaGRrtG30Pbx2ipI18Fm/pFPLgWYdI243emgL/iqGwfWt/aWnnTqypvDTQMyv10PSP0xNjRnfU0/rnrrLR3Qypfon61GT486BvylaIKthXINDR0s+OSPvTxXYnvL+RY5mdi5GLkaMGiUyZsaEfV1QvErBbndRTcyVJOgRQWGc8xRIocutft5dQsB1Z805lqHvE3rXk+SSjg/TKTSydubhlyJTOyJu2iqAYmMANBDJC3kGT6AGq8RGd/HMzOBxjHzBgFs5YdjEL8HCGusvcLdui5/2TwtkaTLKPmMLF7fVo5om8vMPSmMnwdFVLRXxb4/nomv7xKfWo9fVXNPep5QGQj/Fy46fjTU0vEDB4Bh40kUNHpC0EQFk2QVGIaoEhxAr8Klk9Bsv+08bg0smZI48P8Iu9IsfgWQsmX+Mzs4t54EkvWHYUGkhhCwDsHtflxD+17r7DdXF7RLlel2DrAifqUwa7tKgvqgiJf+V5WbZ72a430acYPcqDCY2qUD6yzJJ+KUHiY1VLHiLqyW207jhREpUw+TJ9dnRr8hJyPvoEVs+sRhiSmm9F5BSQhNi9TLgAFSHmpY4i4+2ZlBoqSe2tHjRMKWiLhZqr6VodRe1skrzMQ21Ysz+YU+SZutbzyScM6X/FbcG2qr6KjwuQqz73bEwPvwzV2yTEofC2vaM8qc+dDS25E4sVv6n7fxcEvDHf0NNJwG080+82nACsraObGjkU972TIILRWIG8KI+uk3dkonYBdfKPgLOayxqkNM+0WdqfwP+NuCheuos4RqHIHmKOUmlc01ZrNJ1EqxizZE14MRM72WcHLa94sl5HrvvxKmULDulya+R1AnXZjl1mQHqiDTDirbweZqedT7kIDKacvJ9icgaeKll9YJFXQJex600HfpJp0X8yC8v5p7I2Zxr5wgbFDKU0MTmez+CtDJcR1BIsDb1VRALYZkztK60nfnJYQrnhRAQFdQHStGdH7Ar3Qh1obYAzOsfv4y5dpGv5JfS+hDCJEEO7/96Rl50amFCpVtIkY2+6T9rgsoxtfdo/Z3x1ntXF/nyasrAUP+jo2pS/B8eulonipjZcP0HIrc2wqab8302hOU0BwWOkSWTDIquWN2zI0tIcbPkDFsRbr6YWsPXwq/vFlYE/a7eDXF7pUEsNCqxr9RGCDXuwMCGCOTALr74fTo6sN2XHx1bSf2OcqGX+W48TeCqdK+GSrCO2q9bNk1KD9od1/HHOnwNWfCsRtsWK6lf9kJEwRFS7B56HM5ZmN67qV0DLr3nPRzFGuyA264iED+ndCiPO7b53Igg88sXaKOLOrbVK5KXwr8S+yDT73vlpoUeCMTzX5BRbkWwVx4TKmop/l/H8d08LBJEcF0gWkGQgvOv1mZmfZL620LDRus/cu7Pp91vJbmRTJ7uuKW49qJZY5YQEBIWqhIIJw85kbAQK1zrlEv6obhZhBbasHSvzOWcbTs+e/b7K5H/kvNxaG/bvqflxSUbjWeQndnsZBgn+8ljXzjMioMD69hsugcBbC8y7q2B4+yOD8D9qRx5/MBI9hZMf4UDrNj3gEGm1g9XbLEtiHgzPkIBRmHrPHz+DTWfypGAPRKXLaBTyNwgF7JCAGRsTOV5rtNBcrgIEx/28T5bs2kozVrjhTxuPMJ4Xr1o2Voxea22HtG/EeUcz8hQURtD+BiahhqtFhuaLXonRIEvv8rcUXvzLYXdzFXY6JXwVOkHhTjMqEz3dbKocH64Q9MDOcJhjqvuoZRv/XD2JcUYwYU50Rq4M3BXxz6EyjCJslag7L/hKWtpKQgPC7gY1tMUoak9zz7q5UXye0fncms9Pt+g4znhhdrzs/ZYbfXaipUPnLc9ZE1s8VQcgnodxOefaGpcIrJ1fxo3PpG7dxNIHF+J3whOMRPX3D4ja/8Z9vINVDmDHS0riDFNpjWTMzyr87Cpgvy4tz0N77Vr47cNOGPXK9WS3K1rKg6OVcYj85bu+sa7kNacrLuiNSpQJkCoSy4ZEHD9pRxf0/r6C6dXWWQBuZDWnlIxb/yWcC85G5SR2/Bj1C5twsOJ9/aNW/gCoMDMHk6WtSEpjtWGRVEFjZWTPtSX33krg+lreFvd5R2EavVjU7NbBJ+gVxkPr5fHhpSdiZ4GlR6JhPMrKceQO14fH+MbdKR7UoqqfSFjTWTuDiU41MvJo77NRKCvlOZJNvknJNALkwS+qqS/8+GD8JCxhN/TuiBT0dx1q7cZE6dbMv0xZNFALJcl3ETR+82ZZQPlNEMu41kieLZxHxTC/IGxxw0OedfghWcv7rCoPVc4lI5e/e5VrKnqw24nugEySoF6MwpgqXLtfXIKkXYKwpOb0td25eb0egBNA4z4CasX+cJrfYo0X72rhmFIWOA6UY9zEg9nXYNoP+r++v1rC5QrqeinhMkewqeDL5RDIQihTN8AAybr5aTPo3zpvl8B/OinH5aLaQAtY3MU9jYX2rkm6XkhxCtzLvx7bYqeekRx9udzxyCDX7gbHWIuwjbjVV6G0mQ5rDHYXx8ZPpFPf2g6lQpnMOcakP496SgiCG/s/OME/ojjceRMalJpHypOxQbp/9fHeRRsXb3kVnCpfQUTG77j1IR4DMJCxKnlGDpBD1gicjilA11vtT5WBFia7b9LCOp+ESs0s5KUdiFUiamLyMlRzEi50rikFwhMQmtsnMjiwRZog3EPHtTDFz6Q5GoYxZcEfUncJH/90ies24QN560SvoylaUKqMqi27XZFaooq7wtzb/CAqGYjZMzCAes2IXmYawF1i/Zcc6+yjqZag/0GIHI5vzQAF/Fx8O1nCOowxjbyWLJpEQMuG/IfnuRZCjeSO8J6Rrrb6SNKSqbTH72pYVDgmZXD8NjMLclEM9nLCnSrOg9+2MniN83+z1MH8sAVEcnMbxApv2CRg9CqSaXj/ymQ5s1WwswEkYRAHSGHI9S4XDAB2uqtVjCaJZR9Gi5t4vQMPa6Qmu6W+tw+tTWWl5fnMH57LUDssInQrpdjBpuCW5szS9cZDowH+3aoOY
  post:
    umpire: JiVRrKbyouVZ9MF93eq2zyTdo2a918HmqTkelLdmK7i0iDgzq20YB/MFSirhPELADhQ1ZCnJo/MBaClNAHZpzDCXSjDo3MacUf3XLH99x6iRyMvnd2beAibkgNxb2vLE4IlHORNlayZYlekVCkM5yotImCHRrw0nWMztF2E3EqdnFZ8RNm99MuVwipHAX76f2VJ2L0Rlvi5Qdh/zXdrLzEMYY8anLhbKQN1qbxIHKk75Z9gXC+Cv2e2YHdR0lSOJFU6gAiXoEV5H7rvvg5nVIgkXwyfHuuzzHPvfDN2Nn8xpy1F1Bvy3D96ae1Y/MLiEHmR2vQv0bX7dXeXa/PaanDFImLZtxZy3Si2zUeEn+j7lRKTqpMshtNvp7urfcc3kVCmHsr5ZJ2OtHWA8t/4U/aon02Uc0VjqAt9UqMn7W5WNoej24aKX46QWF968Ss3OcT6dbjTrTbkowgSmrNPOFLgg3q8Q6aFx/O3Gyf83tnAYSUQs0MKnbE3bZFsIMNRMb+V+6ayRTHvxiJmHwSjVY/hJlGlTlnQQN3rgknmfuo/yWtPhu0hhbAneQnPRe6D8Yn5iE6VAoL6cs/LeG+IO01txBtkJx4EDuEJbg2uISdt5Zc6XB+JNxVG0EmL7crxbd6FN58nry0XFQUa3l8ahY1GCi5ctcPDd75uio7Q2tpaMNT7uWq3hiG3j6Dee2wtsc3vwBDomgFXTxIFJx5VQw2MHepbgJtVV1z5wXazRORhav8MceTt4YGmYvta+ohwML7q8Y7pi2ldNY2fMqfBWjPLnpcDAXZsTvQA8tbpW7vk/IRbziOPs8Fwdw0fWjdmoSSg9jo3BCdR6D/AIv3swmAuITRbkd1NT8ZrDZfziodjnsuRtlWvIT/LMGedfTCpyxtwaYfLuFXqevcZabl0ANv1mxDNMWoSlnQM1WEdBqNUB9glfKEKgIO4In7Gx1F7XUhwe00fJVnUKhP54BFNMNcwbD+JxAH3BKVbctCn1HNcfC8LK/Z8wnsrCRs+2hSPBlZ2Pu+v+8xfEjpBgtYUjnRawxaN0kmNhBWuvduQ+FFWiiR56HmVbGMvx8PDjo0q2pL4NsJa5DWWprLDBqHU7O5Jcz6rc92D3C1bLS/PNV2e0JeYEHdIHgi4OHqDQLo/lpszgHgeU+Rf5764IsdG3lh+FIAQfKZ+60PryGtdm08SUBK7ybP8Ki+eLr8Odl5T+8+mv+n+1ZufJCWo8+Bk3oM70V457IW9P4Gj2ag/Db1Asyh+tlEa7HlSbWOEp+WGdGuo6HlmIDKEb+TlZOC15UkR9NP5euNu2SiBk3kbQlEMXt7kOcKGOnbe1Icc9ziYKYWa9QOe1OlFLCqw91kChvurkl7jsRcOGPay49iXqxFT0y5bsgtfzLNoa7jK/tNJCpJI00iZZ/yLGK2qRPYFCK9PvaV6khha7c9MDTJIxRoZBDaqnLNcfzF8b+rtWRw8tCOHISSDceYTOgbmW/cP9oMxKb45Dm3JoBbiqr2ZT3XRHmI6nKDvtn9i6Jwa+mqYBjAEiGww/nKsCPksG8mopQT5bKxUtyIzavHrgJiVBFG6caqLTYurc/YQqK6UF7RV19p3Y+d+2S3ULU9eoKIg63GE482WOkkhGOhi4PcIkqAZhxNhmGaDDlaj4Ruypk9ToFengvUy8jGm84eAfYjvV2Orl8qPWvNAw2flbRiEnIek1yNCvvJ8TgE/IAfe7VxiHD/uxzg8vPS190aWDxXjOe6D0t74z/319hJ6QI7a9BXPMC+VyT1UP6tsf1P72PHXE3hvhE2NDPqjzfbaw5lGVqi85u9KFkg576qI7e5XBHnwRNOykbu5WV8jkZAIO2/AHsisjWhlcHlosdduIMqgm7SrsaHOcwxYg23HFIBCyQub0whg9pVpqsMsHTVWdHBvNy/hgP/j3tXDyFgjMJv9Uxb+DVyKzh9IAZyn254x9Rz4r3Zn1gxltWw/WArXEQ6mmKHKI/whoAGuRR7ieuTr73p+MmdyxCI3eC9HTEblx4/gX2Jl6HMIsLxiN3hwfanjHgmCthz4Z0G97Zj6q3G/0h9kyFGeb1QrxvILaBphI4YlQEk9PlNPF0AYKxOOfNFUv71NqUHEx+8wZ6cf4TqMAaMXscw9Vzt9NOxXzprsiEl2Wjw+/yIBJU+AtwELRgXjNURAyzorNvEc8ZOH7h0l4s53eX3+L7IDM0NFO4Abc7l82ZFywKQ0Jqq5Ev5vmYi/x9m3GtLVo9NR6wyEkwbuOQQYUOO1i86b4yzwkN1VT11T/7kueDhVd+BFPm1UpPfkmV69QOe1A3ZmiYqpClNL54Av6eq1F88o6IcC8JCdDqrbuEwJbA/cT2BE6R+1s6QWPpPi8QvbWD1EDTj138/mAmlY2ggb6yXTSKyPzCqROOBciBXs0JA+l88yZPStbH9FRmFQfYKK2nnFKNkMNKItxGwuzmapUoc91x/zv0bYzCzDhMFv0EIuuVd3aJoHKRUnMiIdSIxpjEcSxEWJ+8NrpCyPi4tVCqaYUaaZV+9TFOXZWt/DqiDz4jgtcfnyIULIl0/TdKKmMW7QqdsHeOlmKVdfUJByU5aE7HTH8ZFkWxBH8R7wnCKTdWRlu0eKLUZadM7wzgBsPiaNJYrKF/Lm7hE/K5vyIfhUHTCWfPbM+1uoP3v77I0oa6a1pJ8ow/M5oyT8jg5ZtGZLTY2HLtad+2NhKH3idBaalBsJ2rOoM1kpfUTd0EHYz/RI4VOLbkKfv7KvSDL4RqSsS39WZQ8HGd/N31btVxOtCjXKaj2RfcY2mEWP20vXwCZvqLxLY4ftp2q65KsyOPiEGaRvgxTmZVT/Mrq6dzG+WPyh2NwlmR3TzxtZubqTOFpop8P77HMHW1Ep6vjxO93bbrncQRDSbE9qUv/DBfuCuyDdaZgOBLV1PNgfunG9TALf/SL0KxHowSw5o6TlOISV7HUAfZj2Hs0A31+ZgZvitMOcH0iuoiNWyzPzvSxJ/Mjizk7osktGK/C3i78fzt3PIPCwOv4ph/taqNNh6HPuKWfKVftK4/v/jMEsLMv+O0PTn1hGLqckOXmkGZoFhg9oKUkbhE6BjNRFEU6akEdO6T8ZzSZXJiWr9bHttGRmynkn1PSVZSAmPcPYWqCp41qkFb+BzkqEOLuDEFf7PJ4iOnQvFZwClsQQB4s8XAoHAJDgR07Ysm82k0I4NlKUeVBCOSbwKS6QfefuvvfzGPtk/292NVBm4j1nyZUMh1UD3D5w9E8ySEBQBqRVFIfWNPxBhblLaK5Z5Dx39UP2Jhcf0xIURJ91JG+d7YxGvKieESlLmh0+/2z6hbErBtYtqXH9lCl0sfzrH2EHTxejIdhQEXj1Stiop/TnhjMJuUf2HixB6CtNnnOb2dbXHQanMVuBMU1FckRoT216CUtt1U97tV3nLqbGTmaBa5iggj8A53sL293RoI6iAfZvxHxBBYFx8egHRoXVOzolUbFmtk/SbYaopn93N7hlctJURJ1B4KdblRwVdWrhHCouXDOismwzKodnEXKbRsmg2tHcHfMolg5eZLYXfoUiJI5Ju9reBUBk0QpN33Cfjsq6YJYKesdIbEx8Hv/eZSBrdD38nMBHWsposT9+izdtfHRBaAJY9vKUNxAT+hqA9GRnbPOypGIQ/zVxkCbs7UsF7F54HeAEr2kqXMEP4YiIAP09oS3hH0KrIDnqmyL8EdQQ/vIm4KKz7usALNW5GdqNZeHvW2RITBSd8ThfbX9hNX/qHyvdI8DvSKK35klMeRODIR263y+kGwrGsV1j0wX8lf/a/v0jPXGReGykMAYYJB3ZMciLqLcfX5646m8fLrr0LRDZhnWUqDVZuj3SEhPn5DZhNUDBrTHWNPFuDXgO0EwNfZmMK+ZKZ+j05U1+8zed8Aj4+Ybqb78EYWGlciM7JBP4ajsJ0dAQJNwxokYN7aa59w3LUuL9Q41aoEBAVLrIevDZK6guitF7EcogoYAs3J49PRDaGRXPyAYYTcObTUyaswvucJamCgnTiz0MgJE0LF2v+IxPjU3uYOOlTpSHyt5AeyBaKrVSAkBWv6AlLLF039Os0u8SbF02po6Q3dG51qgupPlrGgleJvAcPRjUNOWf0mH9hrzJVb9RU0QCAdbb8yk/4w2MXK+5gDq43hQkZsrB3CwLKUPBDpdieGjiHxRwVtsntWxX79Gz0Wx7V0K5TKtWuNA1pEicB6qI6AZFzhicYnOeGAanwbZdTk9ABX8mYaphLaJVf4Ljsgi/6q6gBgVyZUydZfT6rxcAt9uaw8bA7VDlgFpZTkMh6kZ9UR6IjjNFJJQGxLIqhZPEhH3MpVJMcZXX+mm5Jn8MiXuCxEBYkg1YyuEohqaOSXGChG5eImp8w1DtUs2wnPFhUJ5ahAp9TTlbZMuQlRY27zt5o0Hk9pAGl7N99LDWl5QLC9JriA86rYZDD1YHFtz4owtspEx+xn2TmMemaL0D0CtmXznXpLXPHo6b6cohSkMOHVVAM4WxKuMvs2Ko+aaY6gSBGIY0/g/Qr40LQe5htn3vkZm5usmjdnMjgdkZqS7c8eofB0ellkU2jEwTCRV1b2OOwLXsYQoBg5LjZHY/DVdDE4mJ/qGa/AZCA06x+y+srmMBeXGJjlYRKXo/gBSFXv0mSvAIl0SJ5/0hyrdlwpkR+oQ8WGL6RIVbX7TcCpvq2udKTaXxBGV99QMr8vFlBm0r3r9HhJYYgs4LlQdFxXphGMwpGPANuhk5hYzL7NcyZNmvtknXciBUukXVWxkepE2nPwUBxgK6lf5uKRwA5AUVFnTr3r+s8x4XDjKWzUbD0778k5FhPf4E023vcRDd96fXP1G+n/LZlVDaPF26h7ka/orIKgdZO9NnM6cfm5F6nPDEOAPTcr4MXahHdQmKxhUd7QCgXwHDdtyHgBFtrwY9ymahdDAO7qUOr9VMlWYGGD6wZSx7XnCqbDPb8MMobNqoqPUq/a/tO1NRakjaLypog8Cl431t/ZDPqZASdOXsWNbeLGV2gLaQ/cHoPR0yIAWRzI9x23aS2zpO5ybRTsiKLYMEsHjTM5v/UKAVTW63FGFWJBdGI6xhwviY3qokqinj+PazJIGBKn1zxMk0Le52YFM4tMyHmLka3KnVpyhwvsjIcU1gp89B6RabnLQsCxes8oZq/xMeDjeOYRRmIdL8YnS/TKtg+edUKfzFPX/Sj7btlt7E8NGXnBGjHOqRQWt+KG8rS19lmzsEp75hLNP27gGtZN2hDpVMqr06v9VHK+D864qrXreVDBF5HCyvL5TV9qwLIwD0zbNBkHw8GuRK92OZrklIY6myLPoIrRhStH22bfSWejEMYYMRUaky3S6UTsOojYhlf52ZpQW3JF8tj/YGCYmpLK4ApKgd5O8niOb4IY61BIZaxC1fw/cmSEk6orVelWHjFdGWIQjtNoJ1Ev/yEIDP7j4GHsoN679dYCYMuWKfVdoL1LSizN3Nc/W93z+usSm129zx3jipIGUMXEiEDhg6CkautKXsPCwN6nLFJierGTedINzdht4QQ5uCDdWOvOHjG8xv6t8thUKFXwACjbt8EUZarkMTC4KIXZGCFeWMfOC1BWhX2RZDlcPu8HCTvUlqwXMeRMbDgaeIpB/5OLXgCax/QK/wMISvTbrxp2a0jitDJFv4w34tcxTyzBuV7ajBob4tXszLjZEGdNlIOKOt4iCsAjA8rS/XZ2klJcMMy7+Urh3ZC9n2Kp9QbKfOPo1XqMDhvLM8mHeQRz8KVOV/pi9/2gTs7S0ThXUqa4Yc/FJ27tEX21647ug4wM+jzSR8ukdG+SNLvXqOCJ3k+1zFbQ6jAc+SkiNqH3ZL8lY7abAMx39xtkKyv/98C4So/IIMwPX22jPCagZyJpZF3P9P6DML31JYtCe/2QDTxIQAc8dpChzxNJoxYiyEzq3uiE95MwPqaLY39Xfac09CrJyaZroICzG14/ipVYz3VwIiIg79Tx3e/zyxUcnZCvK/o/ib1g/KzIpttdqVQmysRky6U4UQx35Y2l+J7m/wuA+uX3r3mgYGVW/U3Kp/zdrB1wQ9cMEG7nJDxg6z1nSZABeGSlg3SOECphXrH3qrsVENnk1Fnjpr6P6bgFniP5BMkBrDKr0KXj5gRD9Ussemwl4xAiDFxLizfSpSIJZYaT7y9Nbf+x8R4rJe+MF/9+6Pf47T+HXalqNKTANv9v6lybwgsMFIrO03YFtXTqDPJHzCoCXxQ8ZMQHjM6FJz+RKDErDAOY4Dpp1a0ucwiBmydt0rZfr+ocqElPHBECxbExeYROOM7LlKTNhnbPD3MBqgDKQvSdwVov3EiMVGAcXIG1lwDOvnfzaLB+7WugqV3ZtGi5zryZtJlNxqAwUEYUiO11tAauICIavw5u98Kov31PIdQwk7B7n54giHSWAdkwKQKjWPKWHxpWYO1EA0qCzplfZkvYEiXwTSftF3z93JnxgGGl/7MrPH33IgZqlpgP4l5zmAI7cAj9/jVNGCzWMjykbBZO0DczuSPnuMCqlXuVQfZI6FF0smnJVc6Tc3nnO+lomg+SjOSEyWSUFAVDXBFdIhgArfHc7EWbcttEoGrOZqwtkzDA0Ph67SX2RTEs8p5ihYbDXms0L1ae+ocgIF+13AUdKPbpF71I73m/36Ii0GNp4diLqKAj/IjHAW+ubwzefn3Y2nsxb25EMtrSFeXN4mEQGO+CQz9ZBw1d0WLwc/wC8mehqVxyb6tz84LbSNxTfpAANz/XPDfYruShRuzn+Llu9KO0DniLuyWPeDW6UZ5a5GArfYx1fzVvuBMqe04VTfz00zxgW7TmJbvTeuw/ib1W7WHNxrMLP/t0wrbtCoaNhkZPZVhK+kATvLOwmEgNCCOZQiun2Lk5d77qLezNgY4a5XlFMfvOQdm5loF1sp38WGf6ANYUIUMIYBnZGBZqhn2XJwJxjto6S2rDYF6jlmqxBQPs0FLZXTwgHvTG1gOLjV+ml+4Z3rPVf1JVCAiLcFcXHLdgVIIBPo6dVFzxqgErcUi6aqQYFalfb6guNRbVAJk4uKrDzmrzcgInOQAvcy21mSm6r6gbXrZTOP68Tc/jEDECd+8HlYr9jW7WIQqBhG4/B4iEICMj39zj+w1fi/Mmc81G4+hvKcsVW3kGLyd02DZzJryiZLmnkozUVC2WLEtprSFBNrWPQlNNFO1vTwfFO7/k72+ct89X3eIdCVcqQU3UZzoVH61Letmsn7+5lnYKFrRTh2TVotV8qEy9fpFu4R+ZGv9Mm97o1T/OhL1O6vybGAiZMKUdamS3eJ1Gb/VmvRcO7qCycbJq+rJoHxK9foqnKRXmzQQXkHeragpwGumetertdn0j6lRoWd8+d73EcYF88gp2pW+dOx234WnHMhxLS1KipXdNHP8ZTVQfRKe/CrZ/C3Y6W+NEHnu5iXPPioQs8jXW9uuqYJTkZaCvLxjAhuOlnXxfE5ab4Ee3yBPGx9MmCyV5D0IEnVAjHF17sE5/9mUTIZT5MpIUKemAREW9kLrKWwgH5Jc9q6/zre33v+cMwae58Y5HfUA+lISWlil2F/CVN2TuZ25OUnXJSmZM7txg8ybZc/YsRUAhz1aD/0NEwRVfqx4gX6viyMff0wkaXFeThCN0Se3dmdOo8vmfiKb2HMvAK8+Zqo0ljUUsu2cLLaZ9EALBSBB8lkXN9BvUBHqfrs4cAiC++ZlHG9zeuatDTBsGZgQMsZkmdklcvnGQuxloGK3EHn3aNAAkDsmH+Z+CoTGoLviBIhYp33WkoacOzE/k9AQRfUQgPXSFMr+Fl/px5Umx6qvKK5nJj2QnKWbaZhNB2lVCbR4+Ezeyit25WpW9ScoZ34Cexk6z7Wl8yqF8JBT7RPUQ9o4jFroStcfKK/al2glxnL+E3gRoLNMZVSm28SXwHzjBB0dOlOnMUs+Rsgx/kw++TdhV9M9td+yjUghl2hI9dHAqVpdBB3pSjIA+XwJIp92E44ITX5wdKXLm3JRciICtjlGHuFyB5/4J2dF4HWFRqUf+U5AnTG/RNP6Iw7K/QuchHXkWaMsHNSjkzzGSElEOeXn8ePqqxXxtqW7IhMmJLkxHFtSYLuhAysSVWhKVZYzNPeHue2PZNWSnA+ZNoCKeDDbwqg4WahEygGD1INxeKVEYjiZCUI0QLykHkONITM5PBgYsUBatlUz+JBGrsMUCv5vw47cjAN13wm7/EUzxmrAk4XtMJl1Yrky92iSg4m9C/cam/1xb+hx9IiAt4FOalivOCKnxlF6XJBLxPjABENKrZt4jwDgImWdq72wPrlNTNgi2KRhqwxRewLMr0QtSfVCuDXT9a6+VXybXkumQotTer8dePYrvH6TRvuCTax1nerzkQMDYZqE6RK0ltUPgHeMWykrVGU+GIx9Df3iZvmCYZtnTQxPsfVnoT1Yd6++EDfEvncXQ24MMW00+c8Y0DqavcGVwPqRzHvTDo+RidjAPSSziBalRImYhtch5qqIjRkjZsdY3zqa2DX4vb0EZkqt/5gYoKkXFFYm/5yWjppQiwd5jm6ZKyCYgKqjf/hrnKpwFw5TpQUHkGecpQZpxRzG7XUPjim4lLGMbVA1YMRqN0imOa+Iij+heqb+SPKtS91VyfMTUq6ZUwDpMZuJtv7bfD1JNuIgCPR09wF5qArw7DP1rB+l1Cju+CaCTzMu8UNOM26oG4IdSKg2OR3PsuzQyCx9U5MrV0t8Y7A1tE2cZeR0W+L9Vkzr9r/x66m+AoIBhyCmMSV1nbDJ3A21HVc3CJWW0okd/0v83fBzwmyeE5VM7bdmJuIP+4iiwcHIkYY0E06jku44yFgeL22etv8goOdm8fVbzyqCiilFctC9dZ/XMpH4Y6fEyJ4uGs374X0K9mpfLgT6NDjONseAmFI0VPB22J1YE8/0ytoPefPk/2osB0lJOtkCzQZt+mPjYj6xOLutz1Zi3Ss53RED3v6vxBQZk1uB36f6w5cNw3idqh7oN5RoZj1NWlWRMI1uvD63F6pik0OBDGPTW6RBiXyZJ3lRBNT7JCXrbEWcCnQhTWF7oZxkY7wC1Ug0G1p06xkkzHyHKMd7UZ1glJKdhPHeGPnLPKEcu2V13y5jW8208dbwZwmT5NLHMhgNnfome0xQUnjlu8bEq08Ww8I9x+QUsoHmea4zUWItS+HHbgKQqG+B2YGBrr0jrwZPd+cojkLmGCdqJlN7OKREc8Xn3qq03HPfrEd8LXSAIsnXhgiZ1EOT9GwM3e8mt40nDAEgvPhA8Oh8X10+xNNAdvskUKt7HUdGpviv/QxWIYdefADBo51I432RI02+RNlwWUTya36NyHPcFdH8WrVKv6VH/hXwYMy8y9g7ER6bvnXxl+m5ETyE3qlcCb0xEwlFyT20CST5vpRkUUmEjoM5ifUjD39T+foYYiE2FZx40+gsNB/ywqfxpWCfpnL7N+NsQ+VsuXPF0wdcfqLnnMBNvuudPvOp1doFsoxAx3wwgJMAO0q3yXYFKonES+RDiJ3WfqNuEQWm4C6h47pt9xPS8ZO6fAs3ftk545EEOvAC0hiEGV8Sh97T8dnne6fQ5bPbVfSnG/7ZDtd9+RHQ/R2EG4UYVOCF5chewQZb9wapuDhvNHbXZY9LnjmVnNTTbScQ+PUwwnJJFSdg+bELfmr8Kip1WEllX4v8SIhnbVPjwyj/bDG9AqEdNGyA526HDpf2Oye9JB45XhNJqpmALDVcmgKztw1obks/k1YvPeAr+2OQygQ7mDqLOihqGLo8WTWr+xm/9z6XN/TZx7CnsxM2aItS33xUK08DumJ7md+iwg1Ml/edCVX+FMB7Z9cdpkTs9eG2D4Y2KM3t6pmoUXwEndvJV/188kx2CLnYTdPD6011mt/ITLadBZJ0OnEh23z3xBltosnrf3yZ+C4ILfmHWxw35iS2tq6r4OtNjs9y9VBYeEGyXJ92Qg7SWqdq2ducY1lrz/nisemdWNdp6yVHCfN23gtFG0hDkVUG1h4WlKTYvhNcUGAkKNf3qmP0XxHri9jFdn8pZ1saVT2Zp4Z9JPilYjk+PDxUlEKK2j1NMS38LwulJ1Dm3flwicitjHGp5oOtzYoqXK8PMynPEjJPobD0uR4UPj5VPWBBuNkA70IH0AvLdFfeli5yjItIXtgC4xsqa55glPGlTf/BAu3Fe1w+8D2wzX1KeuxMo70efyFzUCxXU+jqcx0D1VWWThaSgSH0iUyLdhbjENAc7DK2sNXeyo8rZuUy4eortvrHvBMYkBj3AzDd8a8PmQBRsDJoBcht0UWozVowim8tD9QYPTdjFZ7PcngfIKpBCJelX22pQdgV+7nR29OvN0hMz9v4FualdSoxT32yDGyQQXLGoPpZrCMSMthcPbA88FkKq0lgDS9BL79maDyRdlvKobaohL5FJFOPbCfgOZ4UFc6n33l4wFKQmi80GOQ5eLmfpgYocn3a0Tz6e/+obuKoMOsQ2FsWCppGl1qQ3E7djGo3nGoqAgLbwJgyr6lN96gDghzoeMMU2ez0oRS/hQl8/Mc/7MvRlByH+RQROjPcwZ3kPyMPQbpfx81JAUQ2/GJ4UoYsAfGX4AhZtAYM2NUtiDyCEnRH9lDL9yTFQAtGqXjgZfVM4lhyE9ZMhZ4Js9E42AXKL5SGOYul2pcIwkmjMVMl2Xj5Iv2ucQHr64QOGhnjpvuTgQ6346dmKyWAlxh9yi2CYoxNO7zD4VUIk6x1EtGjm23980YafeSUm7nIiEHVkbUO7K2ak2JkhrrXkgECnkHr/ybNVyLL1W11PEbG6Qse0xUfZck5ptpKZEStmhkPeulsBymCjyLcAPGHrjqVddiJbM1a1uxtZ5gOdAib/CwGaKEu/6BmyjfhpMU14qy99DEPlGNIVaMYqk4O/j8QDyBcjZX0ZgtgxYkn2FIrEUyi223eFV0ciBvq
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: db6VxDcNCXgBGVwx9px/DzxBQcIUvfOICPNIFjfULUchj98ETC8LEt/6IU/EXwUdZLCDrfOo+v2ONU6k3lO7DQ==
