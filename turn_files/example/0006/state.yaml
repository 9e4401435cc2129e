format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 6
previous: ca23128217edecba042cd66a61e767a4af9c12bfb127cafcf041e1652b776615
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
annals:
  events: []
  rules:
    greeks: {bows: 4, combat: 4, harm: 6, stacks: 4, zones: 4}
    trojans: {bows: 5, combat: 3, harm: 5, stacks: 3, zones: 3}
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
    greeks: M9yM3Tvwu+dW1tCenh7/oCfwK8u6uCQ/ogSde6qbpydWzSroR7fS29RCNILGzM/nxvFraXygpTybUiCNYi+MFiOcZnwfg+KRlHhFj5O7Anj0XUx3W865s8CSwsh7nenQ7g6cHz6Bt4OQkiCWpFS/6eQjwcYiffVKF3mTLz+7BJ2k1SXCE77g4BEF/lHSQ3ldENtF0K4ImB+Li7ESb99ZvmOokjyU3yq/pigi+Ok/STcBfar8NDGnk4X7cwCDDsSgi6jEKcmosMg5c74zGs2tapbYNpSzzEW1uoYFhfXaDiZxjagN7n6OLlQupY3UwwqE2AS4LOETo9gm5us4K4uiFVHSiJhd69ufV8lQ3WtLOpQGbXxojSDQt6mPZiXbubjGPivLXYwpEiCQ7OVrFrzqPSGf8j5KXjyT/EdxK9033vqlf7KmSxOj7DwO/URwr3KvR7FfhUCaiiaghVowKtdbXhMc/KzyxnyKmooAFGET4IhP5A2yKMbo/HLbSm0aQiNIOLDvURYaiFfSWdC2xee1Sme6sbaR2q4gp+aIUL9g8AUK9TJEI7xw1kg+s6q6GMuVbu98wJuBV2/hVxRSUnvvsXyM3zLaa2uqnZ35ccFkgK5ZFkzYWTrpKVybx8YgCDTPOZFOp26lP/oA3zBvCHFlspR8wKiIjlQHTZuNOHce8/EzQCDpDfuY2WQpD+5+ZEkNMU/Z4f/FK3Q9m46bT4l1uNyYD2tIqkx8vPyba73eXggLzZVWIMG6TFd05oRVOj7ZGcKz47lPRZpSMUdb5Q27vulSFqbgk+1Yp5y5ycevCaXZLG7ed6gwz+GvXC+jbNg3aDjYvSr0OQIrjgAJdlSKo1KMmY9b1UP/Iy7wXOdadhYMjLSm/Ip2wQvvcEe54WVgHDt71Yy1Xza7iQnYMCqEnys8NCZu9LinWK5idiOCrTU4NhjGXK/dcIE3AL0GIzqIoogM6rzjKS7bCIoiL77SbV8ZK57GoIJqHbticOE8cvL2QCq2WIRjPsyzGcmO7zslfV8PtpkYSCs4OrRXv3td3mg4aKfvxTGNcvprkE2va2pG5aQQkzRsgh/ML78Vo9rIGkmzNvQwN0Kzb8pFSD5eMolaZx9nlOdQo8ayJgjPwQR/QxXbtA/DD3kKTHvGRZwaFgmVoKJTbxLVFcNe52zlTuWVKz8b4kLSBTRiikt9gW6iPorPD3HYAU8xfeg4fEosOBcGtUEcPJahxIsFhu0m2RcB6icBAwUg93HA4fUWqedbxP/PYYqIGZPC/5OtXr/YUW5CUFrzZd7V3CFPpewkhm8W9XDvPLQek+aObJDNlt0knSQeIb9zPLlX5UBTDEkCLmNiFpH35e/uO33za8cwGomnAoNmfs4fFgViv5+cDSZtLKlONMJi3l/aatOOwQBibVLM5hgeGAqjQzeHYBhwaduJVNNK3ZjyIFx0Hm2OCCj5jtgwV0UPB88xXUV4J8yezxbQb5FglL5A35ftgzxKNtSRyXr7zjJeb7ZEDsSf2oOKl0vQh7V8bKoBFeQoUaUTirnG7tbnJoGGpNJhxx0642WTo+VYsejVMLMpBasao09GY45T04OnUNN77Vae78DSrIEs9V2Vq2ZOy1EfEXV3BiZKYlqYspDMmzs+HMeGRsIM/Msvxs9dloBhdV2M0xsAI5j3WO/yjzId4/efqfmc9N2atjZ113dsNmkstGzhwyl4obSGLYQvUJWeW5cZ0l98ViyrorIscdw4tQvAWtzGdJ8rEWjepz1wRZ2QCBgOlM8stn83v36PsyLFEPk3AY8PRLn1ivF5nToNrrcO3BEd/5R853Y5pl67ZlZtFQCKsnRQymV23tAkoJDWyIWOOZRf1B/RQa4cmH7k1LzyHAqORcEUXFFdVi2Gjz/gQeWCUNwbcVJX8JjA/WSfUBBYnMjBfjEXmKj48GdvGL0i1lAfSVqs3i8GWJhC2ODhIRqVpgC4JmWzLmbg1Oty0+SKoTDmq21ZIa5WSesN4JxiPs3p2uv9nZHBd9WXy1Ugz7EVDYLtkTmLDZpfpMWdKd3wui9CMN39OxyrvVgD4IzBWjSC2GGTOGZeaG46dSM3jYXbQal787YfbJNXDAfAHfpC7fZSaAy+ZUyOmxmi7hq4SUMV7LNnQyHK4bf+5Zf6BgFa2rgsBFIazcBgREpmRQEpx2gmMJb0WCa70RbIpcKwElRgDk56z7kEpFjjEO/CvlnDalMmWcyxVYFw1evNZm8UJwZRbh7xIs16BeQ+0dSfiP0My+ud57dE2868fXBMzQVmd28NDqRCbJN8MpXYtO7M/ycnVs/6YVNxwtdp+GSu9OQeq9pggDneQnZDVaTSP8mDRa4599CN1Fd+IMV4ar1jo4/6AJhf7MhPIAl5NQNfcugwNcPUjIj/FDAdYEmN/tCTc0yz7IDSzFV1bVXQlkS1Uc8usOGpl/wLNUNRLXPMHapSmMD2ZBydM+mM6caYIQE6B+fgo+0UA9x+MRpMB+EmO6fHa2OgDGcEVB42K5+3BonluVIUJwWZJnCz+5ppS9tP0NdRBLckDIMXNPb5Kwh4EpQb3BEmNIFedVaeNClzXQhS8nwSMGk2/SAoh5O5PTP6JUAk1cmaismIw/L9RNuKrW2KwrrFTSviez6BD7pQoibvvikNabkQ5PIyo4NNrrFde558gBQAie0wxt0w01J8Z0Nt4e1twJ4+419ElN7OpKZGmRbob5nfGvSgGKeOU28SiaSdDdMSfz7fJD9ddihFEmwFPtZ0OJzq9nNU+PIbBpZ3qkfMHyyyVjJeaHrnsxL6EBj4YnmT5g//g0O1wGQ/TcEwtiZZaX/XEsMXcyRrhr/6/0GTJX1D5s7RvP31EJ8wH/pzg0GzLaoFzfdinBS6SSrayVfuzEQ/LqEXXeOXVxbAXXLJJwuPAKHgLPqQfWpg+MLGgRlUdIpMqvRZClavQtoZwJU1lVc9EmQfTjZ0OU/lLQ/ZwgsMorT4IzjUfjFg70k10qHyqBRkV/WiLGO+fgIYeXoJX3Nj/Z3+u08peLOYEBnXGmOy9RN8T7yZaEzWBs9CYnzgbXLuQFS9gduilomp7c1s5uPkFZkIhC4UaCkZziBVzDxh+ziqP0skCw1KC1GI12SUcaxuu/L5+5MOhGgV0oImNF24I7NY94JNwgnIL8f3oScO2bG1ojy2/ny727ac/OC0+W+nrBiZLz47LKUo0p09gP5mjDH8bW8ikNsp3VcJ6+H9TtEbR1dAIz3VEEJj72n+B0YaNFlJYY5vmY5DO4/zovv2kOiGCKtoPr91oQ69t0fTTr41c7oLamthRXWDcW9EIeFwTLgOoo8I/30frGt9yn/bIL83NB/yf4F4lzPdxaWdICgOaXlgWga8Qoj6gN5V81utJfeMN7Q0vxLhjSM1jml8VswxdyKgsHImaiQT+t9hZ9E2h7HYiItpiScpI0ppdEd/ge/9cgbogBw3B8g67SiS0ps+tgj2/b+LI3xoi1sEfmcvzRlrcZ1wKTu/RysB+idMVq0BFoemnCgu6DrUoExIQp2m3b50p4tKzTtPZHmmnplCBjGhctuCwVxx3WdpPuwsG0bXktueGVArdrWYw0e+CS9lXA8WL9Xk966grltUGlnw7J96JGsOyf8tVhBfZXqv32uQnXmVUhCfXo+kQ2mOtx5EAXYHepY9RsK0/Qzt45Tewjua0CWuXKJDDdk3FXqWKc488KsW7Kq/9FKmb7BGgKDqzMPn6r66cuIdLvXCVh640EHalosr+bxxYLcxDrVtysGGFO65Z3HGpMDW6ZnsjGE0swBzFXZ1pxY7KC6Cc5fgiN385PJaZ1HZ43/V17oI2OCQ43PQdKf9YuXOb/n+vhVj3SfBC+IPg4v3oKa+GJXkfR8gI2zKVxhRre0kfZzezmbiaL8S7G9GyBFaK0qORLyR52w9J8bXkqr+wrWPE8IvlB93g499ybT3wuAytB27UxVqs7oYX7V377cdYt/tJJiNlu3Q9S26MdlkOemBs9YQbUrExZem0iP5T0MeD5m5fQuTtZH2MyLQJZeINlpb2dfbY67RPDkFAyoSzawJQ1thmGACrzs2Y+0rVlXeoax+0M55gUkunns4MWN/Qv1yo5aGXv59WZR0CunmXhbaQHDp9eDHulVy7lQqkf5oVZKEouBmSXGldfvW/9fgDlFnRQEOgxH41IdJrIaIUnoOVsxYjqb1ZMuf5A7itsY4ZmL7eH7JSJoLLEYI9W40aiywT69n4GEgKvKpC8+W02jVJZIzFCs29ZXCX1mMCOG/cUouUpeKpwuzU0Yo/ETYckzW8PBtE7WxDm7AZxfkCtk2P/aguDeue7Hz26og5ZNpjojMUQMQhI7iJN5/oB5pEooCNCpLEtdSWicOWUKA/+hpgjLxKZBE4MYbDdWx7Mcc4pwkiNec9jQqtxIkvGW2kF/Ka+LpX2hRTfQ5j9Dqyye47dI7nvkvnkI5vXeEbThsdVmAAptgVIMUd2bTYjlzVIfVuPSLLznfJo3KnIpgdzFYswnlm64HI/BiJaMPTndvoSXf22KAIiuGGTa1bGcPl4C/U6unqIjpw8QvX1ZxGJd0rc8azRu31Vzl+9vDS6j5TVgrV+oJhSmPWaspheGaXupa0gnpR49sg47C1JBNIMPkrh5uiVN/ZYy5kDVspRiWI75HF8IA0PTFYWTyF2OuRHRd4tKSkFaf3LE7DOE0bR8dfs0ixNV/L+uAjXIFK6ciOkxnPX1YVPkeQGxxu2htvaijjA5XSIFeQinj+LBehcPkXwTooNq/KBu0A1g8vCfyT6bEOhOhJhSYKUodh+Myh6fKaBh+NObepXf6wRNmXU0df9ip1nFehB9eKzjP6cntvnum4x7uJsFECG1HoNZetLKJmsjAxTH2f8NFX3cdSUcgsSrvgEuSOdjnm6QA2hE2lJySoQ4EYilgPgKFu7kLlsSWytrfcCAgULmoHLbZfM7q1xuE82k05bdoD0Q8Cb/lMOHH6mnSpbLklcSXPSThB8IqBVasWRRsa3HtlKPXDg7BmhXQ446VKbzCpGZ83YikvFllnzExTMrOk82lJyTkWolYC+vNQ78ynfyHMy1wkTPsNvGmS6tJg9ASGX6JU6VMV/OzK8SoYWroLLVe4JGY9r+G59SlK5yO3fRByeTwpes3XeYG/fd3EyiTIyWx9ErC1rghYsYGP3PmkACoCFVjyuSFtLVZSdVMAv6p7WzZtAK/eWXkloJwZotFAhVLpSrPij4+Hp30OLx1Q8SmdsymleN3Q2IkGZnsd6GptibgfAZD+CXakdMqHnD7JUTzeIhO3rHMJy3U1d1dtW+YzHD3aKI4bVON7sIPqRkchbFnx0jEwsQ0Ry4gbJ/PDDfN136kf9CAsfV+f+VGz3ApzWa5cRoqTpczdskj6Jwf42UMh5GvCI1Vf4+LJ+QTul68FzAjNt8GGRFtitnbjMP7xszcwEDCOrRE+N4WwJBLvVvm0cOSZjwShStooFwXhkZE7Z0aVJ9GBG7EWgjB8THqU9LmO90Gfv6Fn9PHUzSWr5cAcJhIwkccewwt5pq0JGhZYfzp1C4mTtD6EKwDE25N96JL6RkD+ZbM/TCbGCWi25v2KQL2Et0boNCpmS4btr5l1MTNOXQcCv72xD7i+qg3nYasT3rRhfSBJxhWvIKA9jS6fdiXhcv6vreoWVqO7493C31drcR0nh11504mrn/V/7gXKaIge3zbKet66S+TrYiGEhOpyqH/t9A5e4XDGyxUlBVVT3LCJC77SnDDactMEeLUogOqJusQVSFeuKLvMN+noUnAkGW+94OGAFElRcRLLHFshFky74B4bBN+TS00C3L5gt++LUsrVGuuh/sGnIAprMc02XJRf/NTvs8jo/cNJV2gFrgSsSe+lxDkYmCVReC47wvzGGhzyrTQGnmAGlQOiYO2DpSXRxQGkbdDFcJZotSxXgvQVXpASCHTH1M7+cRJM+3J1/6+Xc8qV97/r38SXsCT+TX/c5TMzK3F/D4Wa2W24xUeUny/wYqViLDj6hvGPbif/XPFjzgRHg6iL1Mnl6N5rZwxMsKV55sNL7jcCyjHGxqBylWbSO3Kvc9wB+EJMckEoYz7UpsFsVlNGp2UVa0qL6NKTaFq9z7VrAhE4874XqKucaHHfEUS2kch/MH2Kbw6ir2GNC/y1WfaxM2inTioy0Z8WrZhU+fn2G4l9TsaxIQoVVzTN9Wp+hb87jBhUUNLj0Viz5PxQ8aMvmZpZvR0W0MNgY0p598ZZadgfDxJq/YKQ2upO8bctclOlR1kaUINeTJmJVKW13EBCGmd2jeu3hM5WWG92N8zre0q/F4sv+KnJXgWHWNtMdZGl6aGnUWjDjialYrv5is4sQ/NWm2MLX9Oa7xzOpXmOzMe9DZ/jL8N4S0DvuRF/l40byqaB+1CHGfduWRHer7FsF2CC6jSyDOxU5F/pTTw2WaL69zZiscE3JK9kAyRheFi2UwkmIQ7ydMiZtI57dceP3HQPAeK2kwPF6JY5IziZEHxruL3OjSbKjLOwgiDO/2A2juw8772FMUolbyHeOKNH/wVEmHjVE2lwRg9EaQlb2HsLap7MLRVPXMLFN5GKvcdTgsNIfEuLLdRaL4570DbOwPgXKmN0l58xTRkOU0YDOfFNkhs8PkPkd+nzzN1iXM51KCL4nLwXR4isTtPRh2jSd1Uqx7wvYB1ORbN6y8MKtV5laHGts3e78nQ0qaSjsByHYwQPK+MB3fQlslQ+2iCOx+3u3gndWDHChXQaM9aqe+q1l7dnTZZRvxzwHPax+CuOvHLrEjKEC+izweBCm/6a6a+RrKgd1u2ZlGnmf+u8FtJhTmRb5zmxf5eKm2Le05Ra46tD0wEViuraUpCmx9YREPhgRegIt3U5MN7GMA2ldsjskPm5rU2409Jc8EQ7abctqL5IzGx3lnvpbxtnaso5gCbTMj/tjwGW6ApZt+nPdnYKCdAGW7ymhjQ2e1quuhFvSe5aL0l0Zl1o6J9iA7LqMJEBil5h4FOX2TXIjpBrqUzqVx6H1QhUaCS5w01DzdQua3kbTq3mYYTwIjeBBTJIjRrMl/vkWkKT5SZxKtZ/8s7v27cKP1BvnkWTJNIsGL0K4aP6fhuXkBtt8O4ELiVe0RjjjKnNnjhkg7Bb5gUuAL2Ih9RqdBzPQcYQzz50e7h6zpE/RoT6csV5MrNPCxdXa25NxAz89znGTTQykkpd1OFNhpMYaXvQzv3LdCcq6tLoXMCbgzDnXI0JDLF7J23ZuPlOjOPsMtOZ4zWQu69KloMgrW9VfT6ylB2UQORAqHhOGIMkA9t0AmNxFLd9Xp13isCVcf0yItZfkIk3dW8mHqKD2QTuwiNJe4MhidakAJ0HsER54mk5W2Dky4q1+Vs6UIturj1/QqyySxyFirHSv8PQbxxbnHIjHhJ23gGFT2q6cdNvWSDFw77whzx/62vQfwOLSfQi94POjRnja76HkTGqDfdA0rfA9GIOFTDRy20+WKtAajnGKgiYvjOsHMKFEKmGxHQuvHhFmQlXHVkEwk/Y1QW+6nsdK5HiH2IeFOUa1AyUGHjXbfOcJ/niCcAFfvBRnel5rv4WC5AdvmsS1egJnzDUu/+vvg3h6B0V/sqaFxGXkzkOcF3JXlqHk0SGHJotdvhWT1N1P3QROjvMv3i1cq+LBc2vMXVr4lE/96r8+qLzigyR703leXG1TSzdQAPcZJ0AxglEkizoT9mYxO3Eqhx/y2DkZb3gPiDZ1t3F+KRsaTWs/aFCt2GmzPGN41vfVi/95uIOoP+U+ooNC+NROHytE8vWTeiRgemFHlx9OM/M+wsF3LmIYg2eFGuw8BUFQAghyU38n3XBpL9ovqf1PYiSBoKJqQoWIIxXrv2BvgToQORSgPJ4ip0phsd5DmBrcq+XGFQkswrvsctga4Gs7+jNs9GCffC135ttxwQvmZMEYmLjrUR1NugU2NUPxJnAkYoJZPsqofx1PhIyi2Oa7sbhi1IYqdmfDpzWrv0pGOwGVwN3l8qtarbKn/seZEspkMUWHTZKlRjnfCTbbmo4IGTbWGE5gcAhL1zRFhUKbeWOEs37kNWD+nAPHioUgYSzvqEUgqEFbo1q6YgNzAlDxBCEnjBtf0NRXFZ4ixykNOhqWLHcMxnvAlXRiGS1MWjRHV8Qq3HN8kWGxs1VyOLj/BiJNO2PpFNJL5vIUmEkBo3melv4MTbxszMt3TwtPNtLg0J6j39H4BJYIcNBPldE0evCz413zNHzO69Ynmo+9IOAGgKHvObr8jyJNvoPH2pd5ATRus7adEep9i2gHSookCnZ0A+MEbXx2IfRfOIsfth0m1JaaRlvmlCbiFDTi8+ufv+u1pqyhG4ZVbp2mOX+sQ2glg4UhG+MwzolDxJ8pLNArP4f1GLCZ2JdNxgcpsTmOPQ1ZWdu4Al6/TAFYbYTGA82Lg8UKikeL4kh+0oKLZW8uqX9TjVH5fGs/h1juHGn4UlCb0pEqz7zX9WL2OnHXLexAr1+HTprIs37Ao38fSuj3pDGi/Oi3rxkERbVKaAsL4jytjc6ae57gWWKkgUB4OQ2FcqzRKr0adenWwmwLYjDcYXap00vZCNQW5tzDU375GX5ogGwUCfCYzP8b9N4ZJgpP2slM7L52Bx8NGX+/HYfEb7sfjvwG88cd5qWMpqceneSjSEjjWn6oYlA4mJWzo7lvkwMoI1wJwVNFwRj67xxO+ukhYZ7EV5Pjg06LpM/SV2kajCe4mXaS5UNTPUCJRkV5yZ4hLrnVLzhK2UuYAAs/7tGaU1sRlxooxr/pT+5TzW8UScmxZrLetsCOjBqQ6uKVa/tXePxQhVbsfdL3GMkJFtatwWCh1e7jKQBT6qRHluMGnsd7m/59/HR6rL39AA1QxXR3iDUV8GdwqGSNtBb6uX91HGXUr5fWy0T6LfNQAMN0Mu7yWgjeY7EbNU5IgAt58o/5XxomLlbPpvHWDPqEOr8KK/8meVsqf7XVhhpDHVgvPPaU+cOoQ9Q7KQXTEMLV2bqoCpoXB74E5qeUp60koP/xxyYVp2Siv4OWpM8Qx4gliGHJc4tPWPeJ2BVtuN/Fgf0CLj3x4WFZCLIJyqYvsujhNCPKrBVgqeIKlxhGWYsYIplS9WosURLTAT2FEIyuV8tjRljs9Vv8RjUxJkGEvBdleJbEDFaawE2PNhh/4hB/fgJif+uidQf+jV81LMQNJynTjSHImWHSzElZJZ3KK3eh1aYg6+wre+ZSAXmwZRiL9HeZ3JkLJPpWjj/1UG2YHbWJPm1xUaJg9EepYdd2LHbJTqEABh/n0bpwPB3ClPr8BkLvAUof3o1hUhwvpAV15v1qmSzDYQX8r2itICrHjXZtYYrU/MTaI7j6OO91xaq0z1M7HpWR/5JJWU68f7J4XYqglVK72Sg0HQo2VtDIMfVumQqmBxH/S33mL70rptf5j3tsYA6JXNC4G8Qc6lu0cbCLJkq4NC+1tuh5VcfrDjDRkpSLB28KV/dYyDGUsNl46kwlB5Q1ZZUJoF7uD10zn0A+gl50DmKswGdx9j4cryZ02+WB+9forA4YUQkk11hFKjN7/Kd+3e6KRwS6PI6QXR1DMu2WtMTJnl70x70y2CiTPBKwazZEmuRJ7NkFJ63Jczk8Szlt5NCheO2wcsyXvhcMHdMrpswc+hqY2eZJPtooZIj/vIdDMeBO+4T6gSEgk0lo5MN3hOfQHOo5m8SopQRUjCasS/P1AwsyNc/8qDOMKLysP+VzKiJ4JDKz8sCOz7ZXex7o/gZDajA976yJh3zKlIsqmde2X5rNjqKvVz0IbuYyAqjuoHHcJ9qBelwqPPZ4VPuR75mPf9lsIytVPo/n42VZY7H65EkSXGWsidpV+iXvmOVlIVs4HDHJmp/5gHqNXdPJGn1ED2WijdeUqMYSwZJeNeb8LL6ta1a9G+5CJoRL8ehqdmfjKQrPSPh9fUXpszHG27NoWrj1OlZGZwadSEEwOjtjwZP4p/fWyuIdItFMjs9J5M5d8lXDiOK38cxFG7HeNqukAgWj78gy/bHmA2I3lYN0X/9ODk924BzvV5ADXwwbifpbGzg+HwVQBsu/HXYghvlvKkYC8ykNGBC2qA8BCRNVRQIZDTsyi+bFZ3cZAoY9lEMhAxJU5yvz00fvBdNBqNDNkNqinKYQpZGDDkJBZLFIqs32Xj7l9TandK8PCdYT6vxlZVDqN5xsmAouqnOx7b7iPKgZS8P83FNUfwsUemJ5PhFDpnxDEX2N9pWJwK3kv/mQYBvCRgnBwOt1JFmY7c+2K+vMJEtKNYm1XvD3FF7/CJ1CWpsfw6Ht578zYx1X87dS1dn4q3nwbNDMkHpNVcGm/6kO0uVRq7LqhQ/JgRYhXdgIiS6K5d2Kyf0ZuUSLwrs36OyvDhmRajR2nMFJrt+mndMjmU76N2mGTfvBpDO9VsTXtBdRTMNi5rcEaZ0XHdeHX226LFH65XX6Le1RS17aCh46x7PdtojOWyv4KrqMFBpOE0VjSqXO9CwqE/j91h1iMObL8A8CYnKQmJ+0mBu9DhyDaucq391tq68L75iEylWvrC4t5pGpSj8S3a3iZ6hL8esp+VwVEi5E9zeL+z/LipdsmaUL/dBTQh6nxwT41UhNDZhcc6jlFmLup78LrtcFDl1yNio90PKMSte4e+ecioWhgUsvMTCJvvm6Kl/mADcSCUodgMRErWoeKDY7/aOmzfpKII0eIYyLK/dGCcwsH8Bv09jQz7u2IwvsGJkTnoAQ6oOr3Nj0ysvocxsQFUruwxV4zx8ozyckDJgKP1DxPhsrXwdEcMvrOpurojNPFJDpzN5C6bUg0tbZrINLhNrzRAcW7IwkmmL5C3KXfLtnzXcpbl3gGw5zhLJa/Gkr8TCQk3iXJaM+XUvbTVDysraNS/JxfVkcxv4fTrD2A7MZGrgp3qvzdNA/D7TqqE8dAd
    trojans: WiUzyPWIrNoOg1k77NTfFgrgS3Zks/TqqwHXGfrR/pzdUbnCjN9GPl06cu6BOlXlUbsEk83NgZZVoubkV905g3GSnRRzbKh0StdOMhxqxanesPfMCDLzh5wHn89/tOdZh9BL3BYWUUIEKul5qFkITxiAXF4BBt+ivV81uSNkmjbN9eiLfYr+ltroTIySnvAkvPh4Wy1VRFBSABEpAmjEFru9SIhlyQ2/vDVwSRog/L3VGo0oSVpGqSumJLYLf6ezS3hW10rt6VOohMPO/lJZFHacHHUSXP3ClDZTXC5X+y1ZP3byO7yQVE0cBoFa4vnNYkBZ9NFpEBTjt6byleCSEB4o3e2rYSZZmWzcbivSYUYfA8aqlrZMKUOZpotks6fyvQFMuGsXM6rnk2j0jPYXD4WhP0yKsoMyDhOyGyXgznq7Oi4PcUqiix9cQldYg7kioFpvkRodm5uL6r+EiG7pUrIVFicf14tq0f5vMwVNu4XyuXmj7uJBhjkn+bIYQVcyQTc0oCGe3Tlq7SngluFpNUAbn31580Jw1TAa/jNDyY7wlVy0VLfPU95EHChtdTTAIzfH12UB04ELVvD3fYht4ZL4CtCL8NbzMl3+D6glpe4sqy4tjjqVx/ANTW7l34KYEdNfxn31M/dzRwWZerVql7R0y0OTEjj9+6nvkQuemrC1qgs03Rv0kwUqpFesFopq9sta/rXmWj9kSj7vNj+z4takcR4JiEYuvv3xDEKBrkJM/VjF8Li8g9gIRWH66Rqq6Ld66keThnY1KZe3Qn4o/Vue8N86lHQsTmx1DalzmwOf3/wMiHUTBzJlmWrOf5enul3ZpIy5jl4Pcj7qChWqaN316SFcwTuLQUWVGKGSOw82RljB0W2RSxGC2wJO8Yi9H9h+ksR/fqbyKH7aCueqt0U/DW3WZA3jAVvCBPtVLdDbA6R/kTqHhhU+XBJHG26FhFgbwZhXZd2iSUMHgUVhzrAduDEGyrnJItlCItebInMhoKFq/5irqmH6Z5xd4P2eFYDW760sTwgUQ8wYZZK5erWYVJAvvQyR7NyfOZGnnCKtuDfre0WsE6cqm3XF2VpybbHM8cYncPQfSJOUtOxsqpqJizAwYsk7HV6CwVekmMIup//btdsTwqfCW6OHfmzWrluj4hXO0owUvlDaBmTiFyUAQLU2efGPW4RtNpdXOCUKJzWHCuEt+x1PDdaPQmDyFi0WmzDwxtM2su9m9znzAk0wDlGrW6SzeVujSciwqkuqqPF0ZF90URevl0iYsp4dY9EYyuoGlF9sCvI5MOfx50h7oycFJt1Wir6ucH0wUdPK/KrGkm+QWerKm/zQQJiQ4BvXJZo5xsyQsIbjEYNtytVXuTOiRR7/Btx9hHOHvmAI8DIs/4STShWXBBllFn8OoknNXePwhhX0v2CDxg6b+RYvfCUVlB5oRqhjEzrHyNLZlSGVFHPR6xvgMQbOG7zSKZ2gWql1wyqeCGvTTwFQKl/4M0WOdRwKeA6O9GQtXUIc72yxPA/6SZAC/2YbvAZT00IM58yfXPoyXwBhVLCPh8FGyyLi2pkPmPJamWfLnWd14xr071EZVmBQ/sbOrNVN7+W92hULcFQew2wY2JBgbFVq/uNovqVeMRSTmjfNbFpmBj2NypvXAZ9Kdd/Hc7P6ARmeUALh6ee978XtV5PiJKpnT99lxWHazUWJPyXMSu7S1SNqwD3fD3Gie59/xx/n+LfnptXr3KOUCtd3y1sMGOtZOvjHfZDdiUDfZ8LipF8XmW+U/z/yYpFZGHFnU1lbFQME+/Y1j0M1QV2WebNegv2N2rWtFo6IXOqtkEPaFwKiczcCEmIyGki1i3Zhg4v1CLmNeQlVXTmc6yV/wmos4PC1t6A5R1Z2Vh+qLIMIIZAFUrkI2rWzC1kOGfa+HnxPkmKSWETXTAne3u0XKSjC7UMNjWPXUOC58hSV8450tjlSHjuKeOBYLdz29/3+gO4HJk44pLzAlhSBcuMrre1hHEOMmnY7xkp2yucsDqzgDjBCcvIRcs67kBWT0JYnO5JpUIaGQsxEvLZFvHZMF8dLoK8M0BIC1gUNwnF4zr5HAL+6cAwU6UdKv2jdE+xqu1Exfvb735+2FNhw3Jf7MadDrJYgYPIjk8xbQL69kvRSwQv6KDLWcnpF6BG7McQ9oFvsqFehsS/PPPkVV8SKovOo2o5jaNt91Mpr8bKJpjqP0wu3ENlOi5Y5a34MGqi9VevgTmFrBdrLvWJ6cpF9/5KPBQJ+XQLFgZvAPCZKajlFyAZKHKri7iC081whXQYcaV6aOp8JcL7njwQwMFFhrpkKP8bRwqqWx4Ev7SSV0WqZVfaKlLtfqkq+10keCKyKly3D0OwL5EJuDZ+Wpa0p8URKd1LDvJEcnur9DLxfbDeEsuy1Da/NBoE3iqouY55LvQA5qsGgHeVpo6qbX0NlEVbcCeZbyFYJSqQG7ZwLXosKHRwvHTztORnY2hnQh1UiH2B8I1TfI600UGiIngBQcrmUYfiwUobGy43gIBLgq3SqaruFMNckmLJBG2KoGSOQtrs9yjEb7EvjoBrov2YZqOPYpliaTRUiW0htm5sTqFEYCnNKBE1FxldX40jwONjAGhgZ06rLyeEfTA6g4Hj+gCLtd159FBtHAHCggmC0T/19vikGMd+2k6Aci5QnIYGXdbEDxxNg9B1fxj8+niOWCS7vlwc8/+rP+AcL/F52fByVl1LDrtJTMzrwdw7kSsEppyqR0Ci9YiurpL6bDq/IBpVzTa9ah++dLCh/F3DzsOZkaX069GVSd7n8KJ3j/ePaGQO0W8dYv6CTTfliFWaPksQ52dubV4SeahgBhdjb6mJir48kre3ClMnUDff/+W3l260RxvxFhlF+1e7jyWcAGxG2H6lOQCLlEHdd9aZRamkPuEJqiv6x6K7sd0RqFtv2ulPEBg+IIDqIxEdE0xPI46/c5bE3Re3t6frgsq2/p8koI1Y9rXIP7bhuqU9a9wVIVxOUWSpZ+CConWdp8KVhWxU8cYEpaUjaYUgKyimFlwORKJ2gzPEGE9ID6T18Pco/p1kGPdamBnJSD9q8xZ7K2DJ05hXY55jIcb7KA4Z44qerLbw3EXzcQse2H4uDOBN81Nbjinst+K0Wbz3GlMJFaELxUsSvo+pQVG0dLitGBv1Jdt6k8fWDjeqAF1ZEW1qXvVIQm/Bi1oi63oMuEgvWGxj4vzyqU9fwcQX+29iEeUT7OtD9SBf13bRcBvckINlkjsKP22yuJIP60PDWV9U2jrKYAeWKqcrqPNMuSdn4Mcginz+MnqfrdYNqlvpjf9/2mbwHAQKuNG4s9r7A7bjcI7uOLEemeyqhoQt4AK95XxPtjn/fzyNQ5LmyCckiWtC8rMxfEWsNfCTwLPfyXGtjQpV2k53O69cqbcc+38yKG5rt4sRvJo7fuegYBFJmbM4cf+T1xXmpq/AYIFSfH4xxOq4/Y7tU0cfs2Uzqh2B9Yq44uHXqJ9NDKLJl8S1TrBbvBSaaXNhpqm/+mLn8E7ab/PfdtFSD2SimaK1qJiVc0fkj34Bj5Jg5zeUsIudNn5BW8ggVGBQURsM+4aVsx53PbUmNkKJJEqL6ah2e5/7vG4SFBDgDm3hTTzbQfOZIWPihWANbHi7DDHzcL+Fvjl6rbe7jic8DF9hQPg7nUY35NhCb/2bMrWUaB7BOSqZOgdOF2V4rjRp8xwfgrEWq4eD5nVGnzxeWlhJ5+/bl8XvpCW88Hg0si78KbPdlFmaIgKkdelyjWiR+CU48QFCS1OBfDpV/Wluy2AEgHMTjMGY4yYB3PYgRq0GbrlfKUoYo2mTv0+YymRs8Y3wE454znD2Q9AENEskP8QTS1HmxSbOh/TYUqmwNEPXipQRsUelrPlk1Wx7R4KGyIxjE7vXz0D/vi17HQ2PNX5Y0SQC+5OIQZzd4Ldr4HrUfI7DKFtJYT+okoG8OXMks97O93ZQPladXT1WcZYvBfOqediHQhu2ntfqvuUXzjlL1eWPHUw8zFJ8X1Je7aGzOfINQpU8OXtXLuWzoV/gcZxvWdgOcgi0NHLtpZlz5ZZwGzJ5pAQ/VvS14tRcXBkxnJeT4r//q4YsS2JE09E0eqjgh30/ByA/iu7CRNeJB/8mCSGOTdjgpr4TEVRS/xbfQRO7XiQZnhoPkHjbH4NMvCJp4gLW9rhNlbMuEuT7lRPOIRuq0WEhX04hUf9DUVySK1+oFGBwczayiXBPKCBQJvZmZOaB4+KB4vSd6JGKX942N8v9QZvVZ3cPGRiZlz22YqdJW9FxY0u78hx04kn5sCIy+1D+e9r6xhEcXtJvk7nOx23clWnhPlz6oeCaXYdK/5wOE9YpKkIJPN1sHrpN95ExmCw30WJ24wYeEMsxnuwbh2VeToOY5EG0AfmYtwol9uc6cZxfKcm4I+N6Cznug7kDu+3c7i1vWPQ4iholJ72z6OyCJBlCO7k2bso4wk4IOfi2klIfNOsN6ViB/u81EByGLTE1UCuNuOvuCOL571ZPxgrgl51i+aoJGJjjYGTWywTQeki0IJ6iahkK+4Sjd1aHYX+SBR0hKzkgNbpozMSmzqvFvDYieJn223qid6KEr94RFUpNAYoohfgC3gFZ6inbYLiHhl4raOVd7XaR4rwtkLyXmCcbgr/T2l01fmKwunsjxUuFQ2jtcXSu3RHflA5l/Xr+Fu+NfdjBEEp2TEbRkagMXdJo2AGTZohVyMYtrdIo0wsRexso311rijYJfaUngA99pCpGQsXSw6zmReuaOA18V1i/FHwCjww1yrIWzziCM53g7a9VkZD4MEg/DFAS7IVzCMdpcci03S4WaP2VMDzwl9w9tYZuwahWEfAWP25FoT/q2ixQFrL7FVciNIWNY9d++G9gO2qYkTSuGo20azoVGx+of9ViUJNH5oC+cUznx7gDXwiliSGWI1RkAM0OX9iGu6qrwezRHKYsbbB6QsHGowyT59TbCKg0C9jzyi2sgaMQ5AXFpQKEpWJJ9y6ppTY8Kb7T5I9Eh6OXYrx85Fz3v4S3M4Akkmw/6P9HqpE+Mqb1gGJDr8JrEPI2Gmh59ph6g1ql1HVy3htkVQZW9HMBhkYAlG5EoAugER3IGztub2pCTkGEiDlqKz03dFPLOgKlYSHAg2pT30nhinAzoDlybeiaruUy/N5h39Jl7Zbbqa1vgeC6DWnwJp6ErskfI66PDLrPfLykWPkS28NeWvVmyweIxSvWXIhsYSbvI+NtNNNu2QuO4luciuCtGQDU0CfZdTR7u3CbPSYQYfJGYT7F8JI3Qwl8l3IoOKYviPnMeLfaB1y/jzdrlUtFLVNxoaehQAxBfr74XlsOnWHWmzRqZ8s4JfRrVcihPTlBqW+OBzzldmfP6n9ijIfchcFvQmOoun74Z11PP8W2u8bWuQDKJRwrxO/k0Q5IZ4sn6A8xPQvyGhontCjZQlEoKlDYxEQLT9NePBffW3szBowg0QuTwFAKVqjFkIlSUFSUbeya7N7fcwcY7SpXPXN2+3FzTA/4E++LcXhW5nved0RJVdp0pJh8z/U9V5Jdl8t6nsEPvlFB9OXtszT/6PHCZBlxP6EeXYB8OEsXHXs8qvL0YWlDpt0ZdNwZUSgR6I94EPeswtql2cMaRpVrkJ5CXMmh2UGKsLEOWhgxfB+d903U2dRYYEqZzpkmbhjUbCSrJkcYtc7R0pyiuUP6lgiXfNF/A+KmKBh7huIcyEgxvfj/gR4YZ4HL5ebv7gt1C5hEkmNe/sjnUF8jRK1td6a+ypNkXuqxrv4FTdfBJv2RXX/kmwPqmpXeUultHdCC8nFCA5Sk6CuExRpa3VH8U9OHTL4GsFt4YA+p8w0TtwYGtja4QZtBvKm2PsD2cZ4DQIWxuJ37XJgUmUsH7NsOkHURN5O142DawlgTacUQIO7ZQeribOMiQEjH3nL2cvWePUj0VFntCPW+6iHSAu4w8BjZIiQ7W0kWNIMiXYb/rkRP7noj50yWySQ6FiE0I8c+HQNWZgliD/dwxs2yL1Z/zto/635djxTqLQb1snJz3OYjWNglGAHHy7FPPwsOReh0JF2ez6ML3VecnmjLzDjfxTQpRshUluGgzr2AUvwRLly+Y5fdOeUHopA/bQir6gS2wyYdxuvoDgu6qWt6YRzsH4jjfBoXOI0jcpCDnMyYIQQgY7DcBvLrRwKa2MP1ckxsbnNDRqKEM9wCheZ9YeCJyBeMxHOk436cSZwhMeQZtDL6finEXSUFmbL3dS2OM88nsMMevCLlhznOoOGMuuf/uMnOnuEvqdxXh8WelhdKZHprdVKdjyoA86qeR+/NzNeBin+vVDXeoXfPRYHBUwRNhwYQdCAxCI8eE31NoKgIuCqM8nXp1NZXIlikJYwH5tfC2Z6mq7EZPJJm+dpwcmkObOEgrTOA+fGDIopqM5zlRJ3U21Y+6rl0cNO0fdOnC/D5DMGlLIZ3xkWtRJ3/giBeYiSJAa1+FM2emWJD8AnNNXiOlZcGy+2BjdaCH+uag562q/l5P7Or/5mXeHesBgEmfpUXCIEYSRm8tRkTKxloQl7XEzZN0f+ayHG7R4DLg2P4tm6glPVw9PVomaga6G+aCBcshDpTuKcdZImD0a/DMRmS+SEhKfIyMpR3ZO6MgD8q8BHA8UiKsKHlHmuGpSlul0493wpDwbZaXHnDw1tvAYk3IMkoDwqmhvlOJEZ1Z0lH78GNDVNJZbcW8SX7zux/5gN6Y+AOfLMWRQiv+9E+7JVOMm63cVaIq0aQcvmGYpit3baLno31lQzroCA50ai6IE3lqvvTGVMsjKgJkYQDi1B5w0wj+J6EmuOk9lhDgYEQ0PcA0n6oNCVDzZ/Dh89yxcXJVehUZg7HXFSANRKXkz8joQpJT8PR1OnBF7EJg2TU84OG3quqTIj5OKrs9fGsmNTB7SLo1Y9jzSAUjjQoYzfNEwmK6s/OmAfOjGz+somR95f6lT3DiRo5+kwWP3ikKu3L3L1mdIwn1J3E/ugKWn5Ontw0E6wiSu8xsenGZqqEkgt+Odp1MFNmnYbFtpc682lYjWV1Uob4+6STqG2wttPeVGfAP8dt4CDDfl0/aMgE9nFr/yxipqbmOcH1GCHOfndVoTVk4J0sop1w47drU+X+TIJqrGZjyxxdCcpEXia4WoHo2Z5RoaLCT7FDh3E4f5Nh2xvhBZaysPKoKjvFK9hdUOlLtYKnH9aDWoddvC3/dZ0tqbzdtHAEy+kTMGjPd1mWPNRJJZQmV6yJJozPV3YKJKEAVdvcUHdQVQMhHcT8xK+O6Is+0WjwqV2/pKiFqvjpJTks7aQg7TKHz55qeBK3jMzBTgE6wrJTisD1yHdpXwn420IV1q8AeRADauKfRO3fVt2axZHdtfpQ5RtvybFP5mtFC7c8UG7WalIFtR8d/HNmlC5Xd43NXGAw+Wis438EOrqQbKMrYUjAdKxpQWTvtJkqA5IP7niCA+oZYEgCUYEKC63rIugzfNqyGeORm+XqHjI+tz/m6fLeOgdIiIZH8KN4AtRBOcOcQN25kw+ebWgrabLWpc1QUTrmV0bFNYtQv/AN6Dt+yI0I7miPtTIV9FAFH9d1AyX+TepH8eynjS9XKw11QRWxswwWC7SNmERu5X4DQMdLQ3df6C1VcHs3GZlJS4ellEOem43jLc80tSpXZcCfVL+T8KcGsCC8f/VPede2Lrj4SfB0QWckKz9M50kgKU9GQdqWKxWJKtKtZvbMVoMzT6TT+i3IuwsjVgRhXEcba1OrR3+WgNxRULr79G4OAOBvDDysp3VnLp31HqCopB2rQzIAYq4exmGtJ/QURT1PsBkM5qcnoZpM/rYp8NOuzXuhACtsl694Nmh+dOwcRB97YTuvBS2S2BF+nYjVKmdFcc58k53S/Gqn4fw3bziL0MeGYg3OEdRCFvVfj1CU+mHZ4dQEzbyjVJv7etCpI3IRFGWJl8ravGciHe4ZOBeUj5lqv0SS3KeOD/qe6WYoIcjvm7vD2IOXwVGnixKAQ9ietBojXFLIS17BOGODOXOUOeLBErRQ6u4zV79m2LQWTLIXX3fcngedodFEX31gQAG8DkNvlm4voDtFcPMJQPseQsiVDWV3DIxZRPFRa1am+81en+PhY7DG6Q+Em+zuDbhrUys6VjEkw8GiYT7/t91KyAd9b03HExGKvsDTdBgZLoflrbPx/9hE7vU+w8ID6ZOO8dL020zYp+dr1ubcmg3leGiZ5yBqXiZhGPcQVEfPRoFCkCDr+LbFI0taK2yT8PbOK18a6lRRiBn6t07i34ItUOoLNGTGNVHbBNqN0j3zFJdPwFBfAVW71ReQ8tSlbzKtwecTwNczyXe8Xxx7bZdAIWrFkPEjTEVnr5ghpqmFA0BAJjshipVkjNwXtOHWbR7BpPpe2m615dqo5JdZYDw9EGnwC53i2ARr8FI0cJhsCFEDzWZhLU7snWXLD5/tSg2/9uaaa8VzdPuLTmBSJIaQl3N0w6w0/NwNDxEd+TBLPMx1tifV9dWtP6PpnzbgJMPfRqS8t8NnDO9BvQShjjRU0PaqX33yLKNXTGcTRpd4WBxYU4JwPG6bFuUygDqAfbe38W/r4Tqdz7X0lbhy08eeZsO3nX3cP+fMOeD22lIr8PYrdf2FOCrwCq2zTsv7fP6Ie0xqnFU586muHe5KyflpqEtlHzfYB4uIUSrHOpKyl4hAsIxOC7ZUhkUaUkOVT9qUTQKv8cAIAOCPM8udMH+aYq2yml+q4URcTQdCDFnunk3vOEmMy3nkhIvKNmHpMQap7DoMAXQ9e+gN/QZ5eC7fm8pCBxCCVWxjhQiOYR7SdvR8QVXV2GNtZrNam6h49Beinp0YxEbG9f506v+/X79+Lw2g/HvxdDoZKeussWONtMEXNYkXopYV5JV/5IEWgYIZytCN1osid4OiCRnZYc/lc+3z16pWs5xtXrhXL7Jm0TMmvBHb6O9HCRQuG+RizMs1YS8eZBdQXAloDfoGunFAQRwlPbScIVf2/PoDeTWNSWFv84YG8NcYgVphS9SLgERFv8kslJpDkHoXyZih8wtVPJKhUgjS5n5bKuykVJ6tlCDJ69Sc4jfXyF1Uqo7jUQ+vMCO792ajIEtEMgaYVQJ1kZ1DcwLdRLHwkS2A2D+83h4kJgoCj+HERykciJvcph6cBb/tUZIY8BbBQnoCPbDtuZzNhB7eWSM8j0SZB1isiEZ+Ls2x002hZhyKAGaxMZNsxxqYPYejUNO53+H1H9tA+vOi9UHgRhOVFnrbFNNfGbTttTRwz9FCZcZKCrMG9sWBIs9rqfKcg0t3fYMcn/heMTlsrZOmhYPlg1fR/nVUamZElMxAf8lxwGBBMNwORiGvKGEkA7v1OswM0Sx8SV5766W/EuOx8yItKtwI7Tk4LakeaI9M/f6wj/2hnsnemI5Oc1X+FzcjPNfRz58OP5k5ovdPHYfSakeZKR56Dfv3HIVvk+JGI8AO3xIE2bKP22qe9SH85e+Qpy3HpGM0MGdDGOZSDGulLxL+r6FeFQSRhpZKPx3xYKplAmk/Bka0Sf5vsd2J4I//373FOozHrP+vof5mu4Q8VJWHyRPbMI03ni+McJX2y+7ZHf0t07cCH1BpkJvVE0l8K8De3ovv7WOQEL0hH0a6ahcmCWFbVxTDGQLxD/AX4ppkW8uM0LeKnznbx1AnVj89BxUjQ7wkun2gN5FSN+n6KEliDaXXKcRNw7xh6KK2waB9ZlV0C4e9Y9c27hPNQ9vjXyE+4kaxeNmh7ltJoGN8oozsZDHdmEZoGozdvwk8AIlUFD/ewBo89hjVtLCC/YHWiqLPpJ0E7uUGlNZnqhCUpbcADdJSdGx7B6dxSdcTb90CIA26WbM98prLZ8H2u45a/2+JW4weRNeKtdMpIJnhnEzzpEicZgCajklKjIeELajmAI4KIFcuS21nsTRdrJbV2E2j0/X9RelXN4BHBl9U5gUqWCFK1QP5M0IxRQv+jbVqyyMcRc/VNEAR5iUCB6JUuWtkWPPNQuzUvURKETFllEy2ifAd639cJdCj8JcHuPD1/TNDtndNBeCWZKS9jcYMC82hqmco/G38qDUbJ9I2a9NeL2Yt6XppmMpVQYV5aniN82jje7DVoopIIYhc2dA19IaAZ1SY4hD+D1mLNBklsJ60w1V/aza8N3TyiEO9MH7nz4Gy/IXg6ZIwp1S3pY6j/mes+hs90UDzCn+hXUByuJi9uEe10Efp7pcN4I9OhHkAzhNZh21h5WrHuinS8DnghrZZmwMbga96Rt+3bdAKBFaLYyPbZ9AiNPh/2z5n90/TCTroRfogCKd/7+VBmDHpScju3J0F0GS4b1plqvUCriG9c/deU6K3TcF0angIrKt2B70OBIjmMk6mq+LgvsOsnVqhNEZ4W9DukZwAQ+7onAHRg/CFwDAKf1ZghObu7yVic5HYXUrJ5GHJP2NkxADz//B9133nBclNDnYLQZSdKMW81TOa9fDKiCVmnk/hmBJ3xrlIiPBWMrEVjYp2lSKjzyM/saZceuwbuao/YTXYhfcQ2JDLz55tRNe+X7uaCRfWky3yAmC3R++HynzAiVWPoaiGlk9vd8mxJkVrB6oClw2b0uSUrnGimFQ06k4P4Mn8UPxyAsqdLarkGatpaj7NlGiN75GaQbDwi71taH9+ktXN0CfwQ8WURlVQ7Q+dVZ6nEGcHEprJxopt1MukJA3oz5Qs5tSfeqzpk1/yFRIzlbPT+IAveRrRNbwpkqLOTJMIGRtlXt5SZ6x/3C6h9op/mUmQ8C0py6qfG2mf/I6Vq/TugN3zEc5Ta+Me+I8jSN2GC389V6px2CuLylbGWYR7yTmx0a+LH7IRQhsHA+aMv5OdqHLZWxqQiBicXYjmOPACWR0TZDFGLOF8O8GzK4wSvX8gwn59bOTF88C6iugoeJKQeprV9
  orders:
    trojans: uImDUwG2uIjkzqK/A/wkyMzTej7q6Hsezi0pT1ulrNzapEQBbX8hSXN9t9N9AOIPZEAt68aPyAjR58fuhvONG0U3P+902kNUG/WiPCrPDPvTry4L18bHR2N7a40p6wDiSu4mNpSveGNm9lS3sexx5k4l102BtyMIVsAAr/IwV/pBG9XEW2aUWtZL/gEIam9Odg3HdZyevGhDOaAdg8M2R+ocsSLHteqm6DABoFos8xEwNpyf8XqX8JSX18LNOvUndeECxS909RcW7zezYcaqCTiFJ2hP8nKw3sn0TlUdf3dS6GhsoCppswVj2boSlViq0P+VKXQCoaYkOLitcA371DLgBCvGN8N3L7dqkMhUwbWqXs3R+X6Kua4DAfZB8ncigMRSypPkRgHIkAYAkjk6cWN0HHwcIiHYKIipn0huvrN1l14Y1Z8TmbkD/AazVRO0d4UWHv8ApJxN1Gtt0vYVADX1yYAXcxxlVQptBt/nX3k8gYip5tZ5vfl7Z/AwUub46iHoOpT5l/vOLCayySnXNeFl/B0zEsPhH/t+sM9euPflkpscGn4aDdWOy+90LvZK9Co6YOIVcm8BdmOS03PCQN8YeCJMfKLPhP1nM4h8LuAkcNh0YI+tAPwl3bT1V2vHJfLCoWqNNXc6XpsrPzSFJ+4n3zTl0J/yi/BFok/1EVm7/u++uXv0PHxdzj1R38ewAAoxBKYL8koxNZRx+lyO2Lb11WtIfHtVX+PTD3QslDDL5f2yMvZ44qCookGyBlkg8B12cO8YWUuf+Hi9HkghuDyfEOjUfBbrT2OE+zgBAq3r2Fnu5sszcfggXhrUHHJfropDfRBTvIkXbEWO18neHN4n9PkLXJKDN+ZigjzLiXYudvnfrMheEZ7L3KD5jbQBcTcNQKckJ3keZJebucVgNugzV/hJZ1j6/3CHyUX5RFJDLXFFpXhRQyGlLsfOkNrvQsfQFRXc+VEMu9+rkN5YeF1+zShl7qfNl/UYjuFmlep7rhXERT2gPVAfKV1Wv/nFmHR+mWU6fzUIsEP6tsJMofr+ehr5eBBoL8FtuV4iKzJ5csl6LtfdlbyKN4R4VZZwirCjBrv80SbO2SieEiBh3pmG0GEOvviFZ7va5E+moMbzYxeFobXjGAwQARRnmIoccsCqCy/qX0bWuzrprpucLXn5F/GbIMHTjzTw8vmUIQZOZ3MDurn93Xt6UzTrl4v2k0UqBGyLcCwFWo/F4dh7oDtF3Ki/tnBK8LIN4chYgTSR33As4tW/aPbQH7TMQy3bQodDo/M9zajJfWBwP3OLsB28Fjf9R3E1Mw8iqKu7kljNVikQOK/iO6yuuu1IGexJgdob52e2G/51ZrhR9QfW7iLXc5S5p9wi5eERgFOZoarsOw8YaC1PuqZTLMrqv9zlWmgJFs1PKu4m6AWJqDzU+h9GHbMiVBI/5vWiA8/mCetQwDya/dR5GRpUv4kiLw1F7D+gYfDsuq0DKnyuwbouDvI8K//mKUxqyvz9xEANk7rhc0ZdAvFOfsf7jwc4tD+855PaCiaWl/OZfqfE1Do9JrZOhaHJ89AM5q+Tf+nEo81Zp4OLQV1/C0O4MhB4S9OtX8gs8aHwxJa2YpGEPl388mbc0bv5TE5Qq5Tl/boPxXuA20jiH+9WrkUWgF3XU6V1KkKqIswtYr/umMX5dqR6vdCuxQkrwTnFRI3yOUKr4S6JSauBonrI0cWS91m2KRPqhy0YzKT4vrLGX4vfm8A5eqyhS86CKSChC6d3XKVa+vh+bEJqQGjZzCZAgJ/4JYfiMauOUxrPgBhBUSGEDdsukSlqYCIhX4sPZnAJ6dzseEDT/YTUioRKPgmBkhI3U7woSNaqNBEYPlIG70yGHzoBrerrYHaGp7nfMKwZXjrgXSvhBlTPrDQnbWZ7uqnhwdn83yg4iWWNcWIIJlZGUZ9vuXGe2EnWj9kA6B7HbXYnTn96pJ38EWLUfaelZWI/r/RQ0wC5BeivwDqXfkH5fZiyd27tQkdvKLtF4fh4EWEoqjgXF1b1LqJZmLp4cVxltXQxDMw/M4y5lJyNmXuPyZ+CNXSHjulrTdSc1rpffsn/T3vJweN0M9sIqy+S/bCPb151op3zYnL3vVe1M44jw0wTdFS+3IthajsNYJpHHj1Y77Je/Xv0m45nqpKW27G5CmwY9zXQkP5BGAVnR9YbTIRrVgd46tnn16f/efrQ6yDmnp54jIY9M/HSVVA3Sk/+8fbhu2Ev0GwmROArHUF9hkXpmo885wChiz1JUba1nj+UQIJIbDtz5TdqK/abgaG3yTGqBQftNltuNwF052XAFW0g4i2rxfGnA3XGllhGzZ0q2WosGcYaSEen1nCh1aRVGfWwhXH37R7d2RmKXr+yGX3PFz51Hh6yWLm07mMP1daUtU3pvxarSQWVieklS3dsuY6umIUgHmKGJASfW8CbK5LJ/5SEGuQhW3MgOKYhAk+V+dY8DcdBemBaXZFa3yYGKeoLH8yXunCKowh3JoUE2+Dwr1tuxcnQQQswHnSOHu7mrnrhsTz1rJOo8SRenIgMBCH7LLeGcN8JNYpSKcGZ1MTLHP4E3X9h90/NssQ9EyCjljaViRycxSm7z6PezuQXV2FylHCBYdgIrnn4Mv/BGTFOEGrMezFJDcyHvDTfZSW4rAsfyVZ+8BKpFhD2daXDzjFE3xx4m3A5VLYBr8/ahuWnl7ldIPtWnDoH7wOKbGzzQl36lQ+GuN8ji3KDPrqm2rkUk0Qi9Lb8y3iVhrmhLOoHNseKh8b2dJerMtdAN4dWKQAm1WW9zu+4ewK9fwhW5F3aZTDXrzUu1K6xz6BuDYUy/mzBoJUuDg8DPIick/lH5/3T6GAi/lDMCpHXm/YAoMksVXbwlqAjimQNTIU/22AyWItlwk/vhgbDTLb8U+XkFtbSVLSBMNID1CfVCsBbB9Knb80TjKRqSlaRsQL3K062f2QNa96sXUBTYOS59mvp3R+cz+Qj60KodNF7iMutv9gXfQDcqFyut5O5D1TuYbGBRNr8dQsj8VJB02vDVjGo8pDzy9Vkj4Kap04glrqDxwsuXcfpHGEX+LmW/ZdhntHW0zYYKPO4aYlqrJVB84qrDg5RrMsbxKBhkMU6MZvz92MxOcZnVwyDCnNUterCtjw/YeZqs5bHmQko9lRXEKz5y3AQTaNTcU4X4nw0dMez2HSqcwB5q8WK3WZY7eMUk1wCkwF9+8rnB17jTheORPN8qCz8xVFhgSLgruKujKO/2uJ0uisWBC+Wj/U+DuGpE5l3F/bhsgsG/WN8Kjq/xAMi3ABkOj9tf1JlXOvYZkaONDEMqn6T2RM+FTT9+ejsBufUbI638wg4/PvqiuQCkN3KNXL6gcNvUQBrw+jXUIOUqrE4B1RRUsXdOv5SutATKx4FAAmdSlCT6HDxsAXeYMR1rA1p57QSipyMPHkqh/RJBHFLRthSERsc1Rwo7LV0v79naBMuB7cqjpm/oPqf0ORwQm+ocyCP1FjYeCL2LUSRUcI84Uc0xFWzWrEabwRx5o5/sqqrmvZD9yqlloZRZ6Iw5CXXphcJIUxD4ol++9Lf1UiN3Vs4+ZIS0tjoYKka8jhmtSWfQCvX3jkzVGPaCbrEVCL1lhFA34euPjYW05KEh4Ccq42LagMMqJZSRQ8MBGri77GehfoVvrztK92WKkjQ/jAxg5YQpLPxk6vCJQcCFaSYiWzn5bvgXaj2U18uZmphvOv5nqbdmnnizgVSuWF5BCOzqqDAYZ4J+NXPKbrofcne63mrT5/yuEaq0/4MK+9LnHiNlrmJXjef5zG6HwNzRio5aepm5cxF9TW6aQvaC0xPMGfa26PsJFXIklW3rtKThGQuejN5cm2wNmg27NR8wWvrrXjrkcBh3w/2af4FIntBx2WfmK6nh8myU8EVNiSWxoLgKLNJLW7ywCtBCgIXk/MPk5I6dmPkNqck5TJCqNXewNSl2N3ocGUO70ryUSIlMVHpcGcQNibkTCBoV6YOEgWWzKIAXbSbKLWYFMuF1rat/Vo95pHyqNEIE+sjqsIb7fkvbcl+vYXiK6CzxPBxtfoSKOI/EGR4zsDTOh3oL1bQakIVALYZFQ/Esw3vFJurhQ4JQJsBmuXyaYHlwnHBnXe1KfcBzCP8ZKBn94996OYMT6buGRqBTFqJYDRw8E5j5D4qQ5tYb4Abo2C26uOerr76xKJRDsgHhIyP+75vUowyD+9o8iKf5x1JqXpu1pes0j3qHjUPjRsJ8cPlqHfbL4Vv6qwtA5xfQK3IbI5ClO/y8KqruaEp7a4+/BRAls0Cf/XTqxWdLPDfKGFA579ZSXcR0iy2GW2al2jET35gvVi5HemRekGZ5T8GP18rbpoDA2HRsk00eHVvlxvDIca52q6+e+9nBOaTRR+BbzFg4tsAwo1vteTU3b1qqZu11m3VwyY0t8ov3wo7q+MuUK48i8/9za08ght/s1zN3SKr4zmJrNOdyZi7vZKt/n8ayacS5bNN6ibEdRUOXN2LxSqVLPgvZcv5CN+eXHHQNwjZN7VmRNhzhKMHTRxjy1toioV80ec3bWWA0shVBV+HOSx2LIMT46XZB1sosvue+Wlb4ib1mwLyJTIHLQg/56KDPkeCgMw1gyjmNO+fs9JLZnRtrZp3VU9SNznHbZBegnLunlhkgbffqSiZiDtmY/28cLwsLpzPXLuymAJmdywEjXRm8owskkSLP5egLg2lhm5x58Hn+KpaU4978cyYTdqhTd2E9PrbKScOh6aCtJ/H1fm+xOqmVVmic8DZ2r6Bupj99vxkozznZQgJXWfc+Ugdyp7WFV/6FIjbqvKCgInnHQ08nvOHYR4eO0WKXgwgcnkCb8WzKVLLb9X9nuqa5pZIw5LF00LJDAngNcgadx5m6JmCjjFaGASJCFSlpC1I+cPjMUTYxmw229JlfImVyyDakUMPJcPjKvYJog3cAdIuGGly+587KDkudKX5chLGii2R+982Tp1cmEJTVysCkXWeZL90ND0vrVSkJmd8PLF1/vcwLOPBTjMXsEkekO1D4Jqqf3efg4dD6b5t6iAc388GLoMRAzTyK6GUzrTTgdV8aXUry96Cpogar6J3ifQAYGtQUHo8h91+DX2i6+GbBLTBg1Ag1PrA5VBLcj8ArqUFS7GJOcLMmY4LXFFV3erMgvqAEtIbXr8Kc2CPnRjwgejJpDzT6YvS+X5hjR1Ns4JUjvWLKMeCnyLmQo2OqiVn5Cgv9n5vhhG+Zz7bzGQzDUBeSMBYJbUertr/HK45AsMyuAQgfLrjrXMXwjbjmjRC+nPJD3xCHJs/iNaYwLo738I2z/idKOdMr13U+T7fO2lxPG0tVStO2FRtZRlL5KIXfQR+/DyRs4+6d60uTTk2rgLFDRTD5DHAWkA8N6L01neF/p+GcqeuWfQohtE+nCrqf1UxYqY/GnVJIRLOjVJSbW//6OCmkQsUjQVanKR/Yxs3w7hJ2wIRAH41/j7i9UMCFGrbtrGIMGseYIbMn2dvKrwRYuVcn0zdTB9V0UU7h+WvXc0DeZ1tccg3zAfClyO7NwCh12QbRz3UPyMnb//kaf/j50U4dqR8oMju5cPjpBQ0O9v1WA+j/qZLMQMgMfwF4s2tITLeiRe89UU+v6P9lh64QWrcU2RNgyF5lVpKeIYj0o/Se27jM9eABHBaN57ER7SnGy8ABmm1gmKxWxxQv1Jy3HPt6s1CNcMOxG4ck4I+1hyEtv0oM06bopYe1zYGQIJA2IvwwaK5KdoO79cBzGfOsX+3w4Dkx93Nf9Qifq6eZVpRY7UYInKBHx+iMZBDiZ+yScPcV54B0auAZMiD712fZhDiLV+boZTSVQqhM2hqQWJqdRGLnhY/Ycd9QbaRTg2rAglldh41HycBu04LbNZDQ/GXDJw/qMHyBnMM019xhHa5/vAOL842Agba4so0Anoz3YGF9a+JSyC4sRL7P1Bez/C/7gw/qlNraLAhj87dBnFu9MfHa03UknktJJe/MDL+OKhkNtkTw/yduT11BN03/f2s8qUcOavzBIuLUUo7K9PvlJeyDo/jYiiQP01Yypb3X+YVwLfGc6QzHHHlicfNOXkuuOdB6I0wJnwUQzJAMWwT6QMsyiSAPfMAuOdzB8s70lkL0mtncqvI89PNQ6IogTvGUPsRA45vfJO5mrk/7jzufkALGUwu/Kse2Y2ZsV0NEW3IxBVTUVymeVTrOvFbZYZx1z4X34WL/MF58PEar9dpkIKwLH0s1efgWB/8x6rGSNGbIp48w29Gqbf6jN6pTUaNQGu0TcdzQslQZTUl6D67UaZAw+UHTnrp+DL60kDw1uWGWVkOg2f62/Z5ZQhLQ9CWMhpci8+Nr5uPyJXNUQb6BGFlLdqeGTTJPVMtRqUwneNilDiI1ptGiW+NZ+eMob6qATFs+U2nj2Lq49qUU6ij0J5e3dojJfA3l6avnx2vwert/lXNl2rNT0V6c86Qfmg1sX+cEfF0AZRBS8g++QhAIwEh7ZZw+OY48iEXZp+FXthfRB5TEH0/xOtkeIHTk0BMu2MlwkGqNjiqzsoiTFcuF5+1P6MTFrM5G0u1x/u+5+DY0gOyWyXHOch3Tfah7ZUGvNGhCdd/66tjkE8odTyfuMp6bIXlOEnxMHu8gINuKKZkbu80I+RvAgz9YtyRIXgcRSbbUVAhKLocpx/Ilx3FWoafAiutFy99Ma65fFGoe8iVc0RoRN63jIZJyLyZVJ/LvZ9PK8wPrZV+1Zqp3+9M14XyTORH27MVJFNP24XoYE3dqI0f34GvKDf1fo3L3boVP3SU4AGD80pS5tMlz2QMpSrO/1QJNJkc2AOI67pDp0XQZy+s2JK6W69vnwHrIWJABRTKtTTo9AEks0CPFi3d+yEED3vBMQogaMBdDAz9RmYGIV8EXzrUX8J1Hl9gUF9QhC5b/x5KUTssr1anYKbPQwHzU1Uf0Iy07v/7FK2XMfTOXLvBnCsMAyF5n4AtAdc+E71iuJbvRpPJZGRlDTpJJjqAVMoAmRNFCuZGugzHKtNrbFGw1PryREuTn5Z/RRGGmqU89dBEbxNbYziAH6kGai+qjV0Hsb5wqqbiaAoLSm4W8jWjmyqrUZ+hIQ39x0CPjPPC4E25EtnKyalUQLzkob4OAJ9wbBmbRM4BxzSfCV/uk5qcHyOOctFh/yjDBLADoZ2p1C1QrXcSYBw2QqFzV5M9CGBkrjfm1hZ/8d1yOUFKod0sLtpGJ/josHvYxPFuRAfiOLjAYxod0Pe9vP/uH+ylNk0UnbY1oxWVK/XtM3efARd0XVa0D8BFWLduDViuccMa9QERQOgXDPsDC7T4jwydP+vb3BOHXLcXOyj78jUEgGy/gRAgCIxWOeCqP+4bh4vGaf31e27XWSbER0bn+8AxS1EZ3wsoJWeSn4UCeOmw1HH2XzX6ywevGp2SpdD46EpvFt2MfZBsZ9KTVPZblw/kPFucjt0O6ODWWJ05q8jEmpw8kqE8yIH2m2YmB9NHp3rK/5Inp5XycGOuJU3ryBOBJnoNzOfenYtYeVvwPF/NFEyrAtSwRyyiUkbQ6Ms1rAoEV3Bzg0VC07PZD0RHcTWIc9975R/vynS2l6NzcmIfp9MC/1YJnq8HYs7CbqIIsyiM+no3a6/H0ilJkVwZuHZflN2YMK2LReZ4ibMYLTZQTIVfNFl6ie8HH+GOzZzaiX3pPXFGaLr7qs5kK3IIQXmuqHsYCsQvmD41bdZ+4mioNKdv6Te5CJqgbvnxC0xbPU2sYl+di6bnsB25JTMuh7VBiK7gsIPR57Iwr77bOKSgKbGT7lv8dHEJJ+I/ALOhqqGl+PVXwqpV3KUWl7fDpOT90fbcq9BzE1fbauMY9MmkSY+3PyXtI2/4G6A68l7y/JWuI4ECHowq/RW7WVaGRrtG30Pbx2ipI18Fm/pFPLgWYdI243emgL/iqGwfWt/aWnnTqypvDTQMyv10PSP0xNjRnfU0/rnrrLR3Qypfon61GT486BvylaIKthXINDR0s+OSPvTxXYnvL+RY5mdi5GLkaMGiUyZsaEfV1QvErBbndRTcyVJOgRQWGc8xRIocutft5dQsB1Z805lqHvE3rXk+SSjg/TKTSydubhlyJTOyJu2iqAYmMANBDJC3kGT6AGq8RGd/HMzOBxjHzBgFs5YdjEL8HCGusvcLdui5/2TwtkaTLKPmMLF7fVo5om8vMPSmMnwdFVLRXxb4/nomv7xKfWo9fVXNPep5QGQj/Fy46fjTU0vEDB4Bh40kUNHpC0EQFk2QVGIaoEhxAr8Klk9Bsv+08bg0smZI48P8Iu9IsfgWQsmX+Mzs4t54EkvWHYUGkhhCwDsHtflxD+17r7DdXF7RLlel2DrAifqUwa7tKgvqgiJf+V5WbZ72a430acYPcqDCY2qUD6yzJJ+KUHiY1VLHiLqyW207jhREpUw+TJ9dnRr8hJyPvoEVs+sRhiSmm9F5BSQhNi9TLgAFSHmpY4i4+2ZlBoqSe2tHjRMKWiLhZqr6VodRe1skrzMQ21Ysz+YU+SZutbzyScM6X/FbcG2qr6KjwuQqz73bEwPvwzV2yTEofC2vaM8qc+dDS25E4sVv6n7fxcEvDHf0NNJwG080+82nACsraObGjkU972TIILRWIG8KI+uk3dkonYBdfKPgLOayxqkNM+0WdqfwP+NuCheuos4RqHIHmKOUmlc01ZrNJ1EqxizZE14MRM72WcHLa94sl5HrvvxKmULDulya+R1AnXZjl1mQHqiDTDirbweZqedT7kIDKacvJ9icgaeKll9YJFXQJex600HfpJp0X8yC8v5p7I2Zxr5wgbFDKU0MTmez+CtDJcR1BIsDb1VRALYZkztK60nfnJYQrnhRAQFdQHStGdH7Ar3Qh1obYAzOsfv4y5dpGv5JfS+hDCJEEO7/96Rl50amFCpVtIkY2+6T9rgsoxtfdo/Z3x1ntXF/nyasrAUP+jo2pS/B8eulonipjZcP0HIrc2wqab8302hOU0BwWOkSWTDIquWN2zI0tIcbPkDFsRbr6YWsPXwq/vFlYE/a7eDXF7pUEsNCqxr9RGCDXuwMCGCOTALr74fTo6sN2XHx1bSf2OcqGX+W48TeCqdK+GSrCO2q9bNk1KD9od1/HHOnwNWfCsRtsWK6lf9kJEwRFS7B56HM5ZmN67qV0DLr3nPRzFGuyA264iED+ndCiPO7b53Igg88sXaKOLOrbVK5KXwr8S+yDT73vlpoUeCMTzX5BRbkWwVx4TKmop/l/H8d08LBJEcF0gWkGQgvOv1mZmfZL620LDRus/cu7Pp91vJbmRTJ7uuKW49qJZY5YQEBIWqhIIJw85kbAQK1zrlEv6obhZhBbasHSvzOWcbTs+e/b7K5H/kvNxaG/bvqflxSUbjWeQndnsZBgn+8ljXzjMioMD69hsugcBbC8y7q2B4+yOD8D9qRx5/MBI9hZMf4UDrNj3gEGm1g9XbLEtiHgzPkIBRmHrPHz+DTWfypGAPRKXLaBTyNwgF7JCAGRsTOV5rtNBcrgIEx/28T5bs2kozVrjhTxuPMJ4Xr1o2Voxea22HtG/EeUcz8hQURtD+BiahhqtFhuaLXonRIEvv8rcUXvzLYXdzFXY6JXwVOkHhTjMqEz3dbKocH64Q9MDOcJhjqvuoZRv/XD2JcUYwYU50Rq4M3BXxz6EyjCJslag7L/hKWtpKQgPC7gY1tMUoak9zz7q5UXye0fncms9Pt+g4znhhdrzs/ZYbfXaipUPnLc9ZE1s8VQcgnodxOefaGpcIrJ1fxo3PpG7dxNIHF+J3whOMRPX3D4ja/8Z9vINVDmDHS0riDFNpjWTMzyr87Cpgvy4tz0N77Vr47cNOGPXK9WS3K1rKg6OVcYj85bu+sa7kNacrLuiNSpQJkCoSy4ZEHD9pRxf0/r6C6dXWWQBuZDWnlIxb/yWcC85G5SR2/Bj1C5twsOJ9/aNW/gCoMDMHk6WtSEpjtWGRVEFjZWTPtSX33krg+lreFvd5R2EavVjU7NbBJ+gVxkPr5fHhpSdiZ4GlR6JhPMrKceQO14fH+MbdKR7UoqqfSFjTWTuDiU41MvJo77NRKCvlOZJNvknJNALkwS+qqS/8+GD8JCxhN/TuiBT0dx1q7cZE6dbMv0xZNFALJcl3ETR+82ZZQPlNEMu41kieLZxHxTC/IGxxw0OedfghWcv7rCoPVc4lI5e/e5VrKnqw24nugEySoF6MwpgqXLtfXIKkXYKwpOb0td25eb0egBNA4z4CasX+cJrfYo0X72rhmFIWOA6UY9zEg9nXYNoP+r++v1rC5QrqeinhMkewqeDL5RDIQihTN8AAybr5aTPo3zpvl8B/OinH5aLaQAtY3MU9jYX2rkm6XkhxCtzLvx7bYqeekRx9udzxyCDX7gbHWIuwjbjVV6G0mQ5rDHYXx8ZPpFPf2g6lQpnMOcakP496SgiCG/s/OME/ojjceRMalJpHypOxQbp/9fHeRRsXb3kVnCpfQUTG77j1IR4DMJCxKnlGDpBD1gicjilA11vtT5WBFia7b9LCOp+ESs0s5KUdiFUiamLyMlRzEi50rikFwhMQmtsnMjiwRZog3EPHtTDFz6Q5GoYxZcEfUncJH/90ies24QN560SvoylaUKqMqi27XZFaooq7wtzb/CAqGYjZMzCAes2IXmYawF1i/Zcc6+yjqZag/0GIHI5vzQAF/Fx8O1nCOowxjbyWLJpEQMuG/IfnuRZCjeSO8J6Rrrb6SNKSqbTH72pYVDgmZXD8NjMLclEM9nLCnSrOg9+2MniN83+z1MH8sAVEcnMbxApv2CRg9CqSaXj/ymQ5s1WwswEkYRAHSGHI9S4XDAB2uqtVjCaJZR9Gi5t4vQMPa6Qmu6W+tw+tTWWl5fnMH57LUDssInQrpdjBpuCW5szS9cZDowH+3aoOY
  post:
    umpire: JiVRrKbyouVZ9MF93eq2zyTdo2a918HmqTkelLdmK7i0iDgzq20YB/MFSirhPELADhQ1ZCnJo/MBaClNAHZpzDCXSjDo3MacUf3XLH99x6iRyMvnd2beAibkgNxb2vLE4IlHORNlayZYlekVCkM5yotImCHRrw0nWMztF2E3EqdnFZ8RNm99MuVwipHAX76f2VJ2L0Rlvi5Qdh/zXdrLzEMYY8anLhbKQN1qbxIHKk75Z9gXC+Cv2e2YHdR0lSOJFU6gAiXoEV5H7rvvg5nVIgkXwyfHuuzzHPvfDN2Nn8xpy1F1Bvy3D96ae1Y/MLiEHmR2vQv0bX7dXeXa/PaanDFImLZtxZy3Si2zUeEn+j7lRKTqpMshtNvp7urfcc3kVCmHsr5ZJ2OtHWA8t/4U/aon02Uc0VjqAt9UqMn7W5WNoej24aKX46QWF968Ss3OcT6dbjTrTbkowgSmrNPOFLgg3q8Q6aFx/O3Gyf83tnAYSUQs0MKnbE3bZFsIMNRMb+V+6ayRTHvxiJmHwSjVY/hJlGlTlnQQN3rgknmfuo/yWtPhu0hhbAneQnPRe6D8Yn5iE6VAoL6cs/LeG+IO01txBtkJx4EDuEJbg2uISdt5Zc6XB+JNxVG0EmL7crxbd6FN58nry0XFQUa3l8ahY1GCi5ctcPDd75uio7Q2tpaMNT7uWq3hiG3j6Dee2wtsc3vwBDomgFXTxIFJx5VQw2MHepbgJtVV1z5wXazRORhav8MceTt4YGmYvta+ohwML7q8Y7pi2ldNY2fMqfBWjPLnpcDAXZsTvQA8tbpW7vk/IRbziOPs8Fwdw0fWjdmoSSg9jo3BCdR6D/AIv3swmAuITRbkd1NT8ZrDZfziodjnsuRtlWvIT/LMGedfTCpyxtwaYfLuFXqevcZabl0ANv1mxDNMWoSlnQM1WEdBqNUB9glfKEKgIO4In7Gx1F7XUhwe00fJVnUKhP54BFNMNcwbD+JxAH3BKVbctCn1HNcfC8LK/Z8wnsrCRs+2hSPBlZ2Pu+v+8xfEjpBgtYUjnRawxaN0kmNhBWuvduQ+FFWiiR56HmVbGMvx8PDjo0q2pL4NsJa5DWWprLDBqHU7O5Jcz6rc92D3C1bLS/PNV2e0JeYEHdIHgi4OHqDQLo/lpszgHgeU+Rf5764IsdG3lh+FIAQfKZ+60PryGtdm08SUBK7ybP8Ki+eLr8Odl5T+8+mv+n+1ZufJCWo8+Bk3oM70V457IW9P4Gj2ag/Db1Asyh+tlEa7HlSbWOEp+WGdGuo6HlmIDKEb+TlZOC15UkR9NP5euNu2SiBk3kbQlEMXt7kOcKGOnbe1Icc9ziYKYWa9QOe1OlFLCqw91kChvurkl7jsRcOGPay49iXqxFT0y5bsgtfzLNoa7jK/tNJCpJI00iZZ/yLGK2qRPYFCK9PvaV6khha7c9MDTJIxRoZBDaqnLNcfzF8b+rtWRw8tCOHISSDceYTOgbmW/cP9oMxKb45Dm3JoBbiqr2ZT3XRHmI6nKDvtn9i6Jwa+mqYBjAEiGww/nKsCPksG8mopQT5bKxUtyIzavHrgJiVBFG6caqLTYurc/YQqK6UF7RV19p3Y+d+2S3ULU9eoKIg63GE482WOkkhGOhi4PcIkqAZhxNhmGaDDlaj4Ruypk9ToFengvUy8jGm84eAfYjvV2Orl8qPWvNAw2flbRiEnIek1yNCvvJ8TgE/IAfe7VxiHD/uxzg8vPS190aWDxXjOe6D0t74z/319hJ6QI7a9BXPMC+VyT1UP6tsf1P72PHXE3hvhE2NDPqjzfbaw5lGVqi85u9KFkg576qI7e5XBHnwRNOykbu5WV8jkZAIO2/AHsisjWhlcHlosdduIMqgm7SrsaHOcwxYg23HFIBCyQub0whg9pVpqsMsHTVWdHBvNy/hgP/j3tXDyFgjMJv9Uxb+DVyKzh9IAZyn254x9Rz4r3Zn1gxltWw/WArXEQ6mmKHKI/whoAGuRR7ieuTr73p+MmdyxCI3eC9HTEblx4/gX2Jl6HMIsLxiN3hwfanjHgmCthz4Z0G97Zj6q3G/0h9kyFGeb1QrxvILaBphI4YlQEk9PlNPF0AYKxOOfNFUv71NqUHEx+8wZ6cf4TqMAaMXscw9Vzt9NOxXzprsiEl2Wjw+/yIBJU+AtwELRgXjNURAyzorNvEc8ZOH7h0l4s53eX3+L7IDM0NFO4Abc7l82ZFywKQ0Jqq5Ev5vmYi/x9m3GtLVo9NR6wyEkwbuOQQYUOO1i86b4yzwkN1VT11T/7kueDhVd+BFPm1UpPfkmV69QOe1A3ZmiYqpClNL54Av6eq1F88o6IcC8JCdDqrbuEwJbA/cT2BE6R+1s6QWPpPi8QvbWD1EDTj138/mAmlY2ggb6yXTSKyPzCqROOBciBXs0JA+l88yZPStbH9FRmFQfYKK2nnFKNkMNKItxGwuzmapUoc91x/zv0bYzCzDhMFv0EIuuVd3aJoHKRUnMiIdSIxpjEcSxEWJ+8NrpCyPi4tVCqaYUaaZV+9TFOXZWt/DqiDz4jgtcfnyIULIl0/TdKKmMW7QqdsHeOlmKVdfUJByU5aE7HTH8ZFkWxBH8R7wnCKTdWRlu0eKLUZadM7wzgBsPiaNJYrKF/Lm7hE/K5vyIfhUHTCWfPbM+1uoP3v77I0oa6a1pJ8ow/M5oyT8jg5ZtGZLTY2HLtad+2NhKH3idBaalBsJ2rOoM1kpfUTd0EHYz/RI4VOLbkKfv7KvSDL4RqSsS39WZQ8HGd/N31btVxOtCjXKaj2RfcY2mEWP20vXwCZvqLxLY4ftp2q65KsyOPiEGaRvgxTmZVT/Mrq6dzG+WPyh2NwlmR3TzxtZubqTOFpop8P77HMHW1Ep6vjxO93bbrncQRDSbE9qUv/DBfuCuyDdaZgOBLV1PNgfunG9TALf/SL0KxHowSw5o6TlOISV7HUAfZj2Hs0A31+ZgZvitMOcH0iuoiNWyzPzvSxJ/Mjizk7osktGK/C3i78fzt3PIPCwOv4ph/taqNNh6HPuKWfKVftK4/v/jMEsLMv+O0PTn1hGLqckOXmkGZoFhg9oKUkbhE6BjNRFEU6akEdO6T8ZzSZXJiWr9bHttGRmynkn1PSVZSAmPcPYWqCp41qkFb+BzkqEOLuDEFf7PJ4iOnQvFZwClsQQB4s8XAoHAJDgR07Ysm82k0I4NlKUeVBCOSbwKS6QfefuvvfzGPtk/292NVBm4j1nyZUMh1UD3D5w9E8ySEBQBqRVFIfWNPxBhblLaK5Z5Dx39UP2Jhcf0xIURJ91JG+d7YxGvKieESlLmh0+/2z6hbErBtYtqXH9lCl0sfzrH2EHTxejIdhQEXj1Stiop/TnhjMJuUf2HixB6CtNnnOb2dbXHQanMVuBMU1FckRoT216CUtt1U97tV3nLqbGTmaBa5iggj8A53sL293RoI6iAfZvxHxBBYFx8egHRoXVOzolUbFmtk/SbYaopn93N7hlctJURJ1B4KdblRwVdWrhHCouXDOismwzKodnEXKbRsmg2tHcHfMolg5eZLYXfoUiJI5Ju9reBUBk0QpN33Cfjsq6YJYKesdIbEx8Hv/eZSBrdD38nMBHWsposT9+izdtfHRBaAJY9vKUNxAT+hqA9GRnbPOypGIQ/zVxkCbs7UsF7F54HeAEr2kqXMEP4YiIAP09oS3hH0KrIDnqmyL8EdQQ/vIm4KKz7usALNW5GdqNZeHvW2RITBSd8ThfbX9hNX/qHyvdI8DvSKK35klMeRODIR263y+kGwrGsV1j0wX8lf/a/v0jPXGReGykMAYYJB3ZMciLqLcfX5646m8fLrr0LRDZhnWUqDVZuj3SEhPn5DZhNUDBrTHWNPFuDXgO0EwNfZmMK+ZKZ+j05U1+8zed8Aj4+Ybqb78EYWGlciM7JBP4ajsJ0dAQJNwxokYN7aa59w3LUuL9Q41aoEBAVLrIevDZK6guitF7EcogoYAs3J49PRDaGRXPyAYYTcObTUyaswvucJamCgnTiz0MgJE0LF2v+IxPjU3uYOOlTpSHyt5AeyBaKrVSAkBWv6AlLLF039Os0u8SbF02po6Q3dG51qgupPlrGgleJvAcPRjUNOWf0mH9hrzJVb9RU0QCAdbb8yk/4w2MXK+5gDq43hQkZsrB3CwLKUPBDpdieGjiHxRwVtsntWxX79Gz0Wx7V0K5TKtWuNA1pEicB6qI6AZFzhicYnOeGAanwbZdTk9ABX8mYaphLaJVf4Ljsgi/6q6gBgVyZUydZfT6rxcAt9uaw8bA7VDlgFpZTkMh6kZ9UR6IjjNFJJQGxLIqhZPEhH3MpVJMcZXX+mm5Jn8MiXuCxEBYkg1YyuEohqaOSXGChG5eImp8w1DtUs2wnPFhUJ5ahAp9TTlbZMuQlRY27zt5o0Hk9pAGl7N99LDWl5QLC9JriA86rYZDD1YHFtz4owtspEx+xn2TmMemaL0D0CtmXznXpLXPHo6b6cohSkMOHVVAM4WxKuMvs2Ko+aaY6gSBGIY0/g/Qr40LQe5htn3vkZm5usmjdnMjgdkZqS7c8eofB0ellkU2jEwTCRV1b2OOwLXsYQoBg5LjZHY/DVdDE4mJ/qGa/AZCA06x+y+srmMBeXGJjlYRKXo/gBSFXv0mSvAIl0SJ5/0hyrdlwpkR+oQ8WGL6RIVbX7TcCpvq2udKTaXxBGV99QMr8vFlBm0r3r9HhJYYgs4LlQdFxXphGMwpGPANuhk5hYzL7NcyZNmvtknXciBUukXVWxkepE2nPwUBxgK6lf5uKRwA5AUVFnTr3r+s8x4XDjKWzUbD0778k5FhPf4E023vcRDd96fXP1G+n/LZlVDaPF26h7ka/orIKgdZO9NnM6cfm5F6nPDEOAPTcr4MXahHdQmKxhUd7QCgXwHDdtyHgBFtrwY9ymahdDAO7qUOr9VMlWYGGD6wZSx7XnCqbDPb8MMobNqoqPUq/a/tO1NRakjaLypog8Cl431t/ZDPqZASdOXsWNbeLGV2gLaQ/cHoPR0yIAWRzI9x23aS2zpO5ybRTsiKLYMEsHjTM5v/UKAVTW63FGFWJBdGI6xhwviY3qokqinj+PazJIGBKn1zxMk0Le52YFM4tMyHmLka3KnVpyhwvsjIcU1gp89B6RabnLQsCxes8oZq/xMeDjeOYRRmIdL8YnS/TKtg+edUKfzFPX/Sj7btlt7E8NGXnBGjHOqRQWt+KG8rS19lmzsEp75hLNP27gGtZN2hDpVMqr06v9VHK+D864qrXreVDBF5HCyvL5TV9qwLIwD0zbNBkHw8GuRK92OZrklIY6myLPoIrRhStH22bfSWejEMYYMRUaky3S6UTsOojYhlf52ZpQW3JF8tj/YGCYmpLK4ApKgd5O8niOb4IY61BIZaxC1fw/cmSEk6orVelWHjFdGWIQjtNoJ1Ev/yEIDP7j4GHsoN679dYCYMuWKfVdoL1LSizN3Nc/W93z+usSm129zx3jipIGUMXEiEDhg6CkautKXsPCwN6nLFJierGTedINzdht4QQ5uCDdWOvOHjG8xv6t8thUKFXwACjbt8EUZarkMTC4KIXZGCFeWMfOC1BWhX2RZDlcPu8HCTvUlqwXMeRMbDgaeIpB/5OLXgCax/QK/wMISvTbrxp2a0jitDJFv4w34tcxTyzBuV7ajBob4tXszLjZEGdNlIOKOt4iCsAjA8rS/XZ2klJcMMy7+Urh3ZC9n2Kp9QbKfOPo1XqMDhvLM8mHeQRz8KVOV/pi9/2gTs7S0ThXUqa4Yc/FJ27tEX21647ug4wM+jzSR8ukdG+SNLvXqOCJ3k+1zFbQ6jAc+SkiNqH3ZL8lY7abAMx39xtkKyv/98C4So/IIMwPX22jPCagZyJpZF3P9P6DML31JYtCe/2QDTxIQAc8dpChzxNJoxYiyEzq3uiE95MwPqaLY39Xfac09CrJyaZroICzG14/ipVYz3VwIiIg79Tx3e/zyxUcnZCvK/o/ib1g/KzIpttdqVQmysRky6U4UQx35Y2l+J7m/wuA+uX3r3mgYGVW/U3Kp/zdrB1wQ9cMEG7nJDxg6z1nSZABeGSlg3SOECphXrH3qrsVENnk1Fnjpr6P6bgFniP5BMkBrDKr0KXj5gRD9Ussemwl4xAiDFxLizfSpSIJZYaT7y9Nbf+x8R4rJe+MF/9+6Pf47T+HXalqNKTANv9v6lybwgsMFIrO03YFtXTqDPJHzCoCXxQ8ZMQHjM6FJz+RKDErDAOY4Dpp1a0ucwiBmydt0rZfr+ocqElPHBECxbExeYROOM7LlKTNhnbPD3MBqgDKQvSdwVov3EiMVGAcXIG1lwDOvnfzaLB+7WugqV3ZtGi5zryZtJlNxqAwUEYUiO11tAauICIavw5u98Kov31PIdQwk7B7n54giHSWAdkwKQKjWPKWHxpWYO1EA0qCzplfZkvYEiXwTSftF3z93JnxgGGl/7MrPH33IgZqlpgP4l5zmAI7cAj9/jVNGCzWMjykbBZO0DczuSPnuMCqlXuVQfZI6FF0smnJVc6Tc3nnO+lomg+SjOSEyWSUFAVDXBFdIhgArfHc7EWbcttEoGrOZqwtkzDA0Ph67SX2RTEs8p5ihYbDXms0L1ae+ocgIF+13AUdKPbpF71I73m/36Ii0GNp4diLqKAj/IjHAW+ubwzefn3Y2nsxb25EMtrSFeXN4mEQGO+CQz9ZBw1d0WLwc/wC8mehqVxyb6tz84LbSNxTfpAANz/XPDfYruShRuzn+Llu9KO0DniLuyWPeDW6UZ5a5GArfYx1fzVvuBMqe04VTfz00zxgW7TmJbvTeuw/ib1W7WHNxrMLP/t0wrbtCoaNhkZPZVhK+kATvLOwmEgNCCOZQiun2Lk5d77qLezNgY4a5XlFMfvOQdm5loF1sp38WGf6ANYUIUMIYBnZGBZqhn2XJwJxjto6S2rDYF6jlmqxBQPs0FLZXTwgHvTG1gOLjV+ml+4Z3rPVf1JVCAiLcFcXHLdgVIIBPo6dVFzxqgErcUi6aqQYFalfb6guNRbVAJk4uKrDzmrzcgInOQAvcy21mSm6r6gbXrZTOP68Tc/jEDECd+8HlYr9jW7WIQqBhG4/B4iEICMj39zj+w1fi/Mmc81G4+hvKcsVW3kGLyd02DZzJryiZLmnkozUVC2WLEtprSFBNrWPQlNNFO1vTwfFO7/k72+ct89X3eIdCVcqQU3UZzoVH61Letmsn7+5lnYKFrRTh2TVotV8qEy9fpFu4R+ZGv9Mm97o1T/OhL1O6vybGAiZMKUdamS3eJ1Gb/VmvRcO7qCycbJq+rJoHxK9foqnKRXmzQQXkHeragpwGumetertdn0j6lRoWd8+d73EcYF88gp2pW+dOx234WnHMhxLS1KipXdNHP8ZTVQfRKe/CrZ/C3Y6W+NEHnu5iXPPioQs8jXW9uuqYJTkZaCvLxjAhuOlnXxfE5ab4Ee3yBPGx9MmCyV5D0IEnVAjHF17sE5/9mUTIZT5MpIUKemAREW9kLrKWwgH5Jc9q6/zre33v+cMwae58Y5HfUA+lISWlil2F/CVN2TuZ25OUnXJSmZM7txg8ybZc/YsRUAhz1aD/0NEwRVfqx4gX6viyMff0wkaXFeThCN0Se3dmdOo8vmfiKb2HMvAK8+Zqo0ljUUsu2cLLaZ9EALBSBB8lkXN9BvUBHqfrs4cAiC++ZlHG9zeuatDTBsGZgQMsZkmdklcvnGQuxloGK3EHn3aNAAkDsmH+Z+CoTGoLviBIhYp33WkoacOzE/k9AQRfUQgPXSFMr+Fl/px5Umx6qvKK5nJj2QnKWbaZhNB2lVCbR4+Ezeyit25WpW9ScoZ34Cexk6z7Wl8yqF8JBT7RPUQ9o4jFroStcfKK/al2glxnL+E3gRoLNMZVSm28SXwHzjBB0dOlOnMUs+Rsgx/kw++TdhV9M9td+yjUghl2hI9dHAqVpdBB3pSjIA+XwJIp92E44ITX5wdKXLm3JRciICtjlGHuFyB5/4J2dF4HWFRqUf+U5AnTG/RNP6Iw7K/QuchHXkWaMsHNSjkzzGSElEOeXn8ePqqxXxtqW7IhMmJLkxHFtSYLuhAysSVWhKVZYzNPeHue2PZNWSnA+ZNoCKeDDbwqg4WahEygGD1INxeKVEYjiZCUI0QLykHkONITM5PBgYsUBatlUz+JBGrsMUCv5vw47cjAN13wm7/EUzxmrAk4XtMJl1Yrky92iSg4m9C/cam/1xb+hx9IiAt4FOalivOCKnxlF6XJBLxPjABENKrZt4jwDgImWdq72wPrlNTNgi2KRhqwxRewLMr0QtSfVCuDXT9a6+VXybXkumQotTer8dePYrvH6TRvuCTax1nerzkQMDYZqE6RK0ltUPgHeMWykrVGU+GIx9Df3iZvmCYZtnTQxPsfVnoT1Yd6++EDfEvncXQ24MMW00+c8Y0DqavcGVwPqRzHvTDo+RidjAPSSziBalRImYhtch5qqIjRkjZsdY3zqa2DX4vb0EZkqt/5gYoKkXFFYm/5yWjppQiwd5jm6ZKyCYgKqjf/hrnKpwFw5TpQUHkGecpQZpxRzG7XUPjim4lLGMbVA1YMRqN0imOa+Iij+heqb+SPKtS91VyfMTUq6ZUwDpMZuJtv7bfD1JNuIgCPR09wF5qArw7DP1rB+l1Cju+CaCTzMu8UNOM26oG4IdSKg2OR3PsuzQyCx9U5MrV0t8Y7A1tE2cZeR0W+L9Vkzr9r/x66m+AoIBhyCmMSV1nbDJ3A21HVc3CJWW0okd/0v83fBzwmyeE5VM7bdmJuIP+4iiwcHIkYY0E06jku44yFgeL22etv8goOdm8fVbzyqCiilFctC9dZ/XMpH4Y6fEyJ4uGs374X0K9mpfLgT6NDjONseAmFI0VPB22J1YE8/0ytoPefPk/2osB0lJOtkCzQZt+mPjYj6xOLutz1Zi3Ss53RED3v6vxBQZk1uB36f6w5cNw3idqh7oN5RoZj1NWlWRMI1uvD63F6pik0OBDGPTW6RBiXyZJ3lRBNT7JCXrbEWcCnQhTWF7oZxkY7wC1Ug0G1p06xkkzHyHKMd7UZ1glJKdhPHeGPnLPKEcu2V13y5jW8208dbwZwmT5NLHMhgNnfome0xQUnjlu8bEq08Ww8I9x+QUsoHmea4zUWItS+HHbgKQqG+B2YGBrr0jrwZPd+cojkLmGCdqJlN7OKREc8Xn3qq03HPfrEd8LXSAIsnXhgiZ1EOT9GwM3e8mt40nDAEgvPhA8Oh8X10+xNNAdvskUKt7HUdGpviv/QxWIYdefADBo51I432RI02+RNlwWUTya36NyHPcFdH8WrVKv6VH/hXwYMy8y9g7ER6bvnXxl+m5ETyE3qlcCb0xEwlFyT20CST5vpRkUUmEjoM5ifUjD39T+foYYiE2FZx40+gsNB/ywqfxpWCfpnL7N+NsQ+VsuXPF0wdcfqLnnMBNvuudPvOp1doFsoxAx3wwgJMAO0q3yXYFKonES+RDiJ3WfqNuEQWm4C6h47pt9xPS8ZO6fAs3ftk545EEOvAC0hiEGV8Sh97T8dnne6fQ5bPbVfSnG/7ZDtd9+RHQ/R2EG4UYVOCF5chewQZb9wapuDhvNHbXZY9LnjmVnNTTbScQ+PUwwnJJFSdg+bELfmr8Kip1WEllX4v8SIhnbVPjwyj/bDG9AqEdNGyA526HDpf2Oye9JB45XhNJqpmALDVcmgKztw1obks/k1YvPeAr+2OQygQ7mDqLOihqGLo8WTWr+xm/9z6XN/TZx7CnsxM2aItS33xUK08DumJ7md+iwg1Ml/edCVX+FMB7Z9cdpkTs9eG2D4Y2KM3t6pmoUXwEndvJV/188kx2CLnYTdPD6011mt/ITLadBZJ0OnEh23z3xBltosnrf3yZ+C4ILfmHWxw35iS2tq6r4OtNjs9y9VBYeEGyXJ92Qg7SWqdq2ducY1lrz/nisemdWNdp6yVHCfN23gtFG0hDkVUG1h4WlKTYvhNcUGAkKNf3qmP0XxHri9jFdn8pZ1saVT2Zp4Z9JPilYjk+PDxUlEKK2j1NMS38LwulJ1Dm3flwicitjHGp5oOtzYoqXK8PMynPEjJPobD0uR4UPj5VPWBBuNkA70IH0AvLdFfeli5yjItIXtgC4xsqa55glPGlTf/BAu3Fe1w+8D2wzX1KeuxMo70efyFzUCxXU+jqcx0D1VWWThaSgSH0iUyLdhbjENAc7DK2sNXeyo8rZuUy4eortvrHvBMYkBj3AzDd8a8PmQBRsDJoBcht0UWozVowim8tD9QYPTdjFZ7PcngfIKpBCJelX22pQdgV+7nR29OvN0hMz9v4FualdSoxT32yDGyQQXLGoPpZrCMSMthcPbA88FkKq0lgDS9BL79maDyRdlvKobaohL5FJFOPbCfgOZ4UFc6n33l4wFKQmi80GOQ5eLmfpgYocn3a0Tz6e/+obuKoMOsQ2FsWCppGl1qQ3E7djGo3nGoqAgLbwJgyr6lN96gDghzoeMMU2ez0oRS/hQl8/Mc/7MvRlByH+RQROjPcwZ3kPyMPQbpfx81JAUQ2/GJ4UoYsAfGX4AhZtAYM2NUtiDyCEnRH9lDL9yTFQAtGqXjgZfVM4lhyE9ZMhZ4Js9E42AXKL5SGOYul2pcIwkmjMVMl2Xj5Iv2ucQHr64QOGhnjpvuTgQ6346dmKyWAlxh9yi2CYoxNO7zD4VUIk6x1EtGjm23980YafeSUm7nIiEHVkbUO7K2ak2JkhrrXkgECnkHr/ybNVyLL1W11PEbG6Qse0xUfZck5ptpKZEStmhkPeulsBymCjyLcAPGHrjqVddiJbM1a1uxtZ5gOdAib/CwGaKEu/6BmyjfhpMU14qy99DEPlGNIVaMYqk4O/j8QDyBcjZX0ZgtgxYkn2FIrEUyi223eFV0ciBvq
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: CviIhL2imbZ0GYYvE4HW7HRhm8ZR5D0qS5ZZ4iw2XWI0Xv5hTsEjyav2NPhVkw7vBqQreTw2gaUV5SA8WcQxBw==
