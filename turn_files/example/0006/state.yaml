format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 6
previous: 9fd426e6122d903103eff67037532ebb2a38b43604ffaa90ba7e764c46d939eb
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
  trojans: {digest: 904154e1f246deb9bebd4d9dbfe53847304551376917e9357a79ec93f102efad}
amendments: {}
dice:
  seeds: {umpire: a5f61a15f9c3d84574f87a05ea0df3969e1258d51ea293f7df8947303045f662}
  next: {umpire: 1559b431ca2b1260247f681e0f5b5cd0b8672ac702cb1bf17ed569ab8f1274e1}
  rolls:
    - {sides: 6, value: 6, for: Sarpedon attacks Menelaus}
    - {sides: 6, value: 2, for: Menelaus counterattacks Sarpedon}
    - {sides: 6, value: 6, for: Sarpedon attacks Menelaus}
    - {sides: 6, value: 6, for: Asteropaeus attacks Agamemnon}
    - {sides: 6, value: 2, for: Agamemnon counterattacks Asteropaeus}
    - {sides: 6, value: 2, for: Asteropaeus attacks Agamemnon}
    - {sides: 6, value: 2, for: Agenor attacks Odysseus}
    - {sides: 6, value: 1, for: Odysseus counterattacks Agenor}
    - {sides: 6, value: 6, for: Agenor attacks Odysseus}
    - {sides: 6, value: 1, for: Odysseus counterattacks Agenor}
    - {sides: 6, value: 1, for: Paris attacks Eurypylus of Thessaly}
    - {sides: 6, value: 1, for: Eurypylus of Thessaly counterattacks Paris}
    - {sides: 6, value: 5, for: Paris attacks Eurypylus of Thessaly}
    - {sides: 6, value: 2, for: Eurypylus of Thessaly counterattacks Paris}
    - {sides: 6, value: 3, for: Pylaemenes attacks Idomeneus}
    - {sides: 6, value: 2, for: Phorcys attacks Teucer}
    - {sides: 6, value: 2, for: Teucer counterattacks Phorcys}
    - {sides: 6, value: 2, for: Pandarus shoots at Meriones}
    - {sides: 6, value: 3, for: Pyraechmes shoots at Polypoetes}
    - {sides: 6, value: 6, for: Diomedes keeps Strength and Courage}
    - {sides: 6, value: 1, for: Diomedes rallies}
    - {sides: 6, value: 4, for: Idomeneus rallies}
    - {sides: 6, value: 3, for: Eurypylus of Thessaly rallies}
press: []
choices:
  - 1
  - {choice: move, hero: Polydamas, path: [O11, N10], chariot: true}
  - {choice: move, hero: Acamas, path: [O3, N3], chariot: true}
  - {choice: move, hero: Cebriones, path: [P7, O8, O9]}
  - {choice: move, hero: Coon, path: [P6, O6, N6]}
  - {choice: move, hero: Hippothous, path: [P8, O8, N8]}
  - {choice: move, hero: Iphidamas, path: [P5, O5, O4]}
  - {choice: move, hero: Pylaemenes, path: [P9, P10, O11, N10, M10]}
  - {choice: move, hero: Socus, path: [P4, P3, O3, N3, M4]}
  - {choice: move, hero: Pirus, path: [P10, O11, N10, M11]}
  - {choice: move, hero: Phorcys, path: [P3, O3, N2, M3]}
  - {choice: move, hero: Euphorbus, path: [O2, N1, M2]}
  - {choice: move, hero: Paris, path: [O13, N12, M13], chariot: true}
  - {choice: move, hero: Helenus, path: [O1, N1, M1], chariot: true}
  - {choice: move, hero: Alcathous, path: [O14, N13, M14], chariot: true}
  - {choice: move, hero: Archelochus, path: [O15, N14, M15], chariot: true}
  - {choice: move, hero: Ascanius, path: [P11, O11, N11, M12]}
  - {choice: move, hero: Mesthles, path: [P2, O3]}
  - {choice: move, hero: Pandarus, path: [P13, O13, N13, M14, L14]}
  - {choice: move, hero: Polites, path: [P12, O12, N12]}
  - {choice: move, hero: Pyraechmes, path: [P1, O1, N1]}
  - {choice: move, hero: Ennomus, path: [P14, O14, N14]}
  - {choice: move, hero: Othryoneus, path: [Q1, P1, P2, P3]}
  - 2
  - {choice: attack, attacker: Sarpedon, defender: Menelaus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Sarpedon, defender: Menelaus, weapon: spear}
  - 4
  - {choice: attack, attacker: Asteropaeus, defender: Agamemnon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Asteropaeus, defender: Agamemnon, weapon: spear}
  - 4
  - {choice: attack, attacker: Agenor, defender: Odysseus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Agenor, defender: Odysseus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Paris, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Paris, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [L13, K13, J12]}
  - 3
  - {choice: attack, attacker: Pylaemenes, defender: Idomeneus, weapon: spear}
  - 1
  - {choice: retreat, path: [L10, K10, J9]}
  - 3
  - {choice: attack, attacker: Phorcys, defender: Teucer, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Pandarus, defender: Meriones, weapon: bow}
  - 4
  - {choice: attack, attacker: Pyraechmes, defender: Polypoetes, weapon: bow}
  - 6
events:
  - {event: moved, side: trojans, hero: Polydamas, path: [O11, N10], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [O3, N3], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [P7, O8, O9]}
  - {event: moved, side: trojans, hero: Coon, path: [P6, O6, N6]}
  - {event: moved, side: trojans, hero: Hippothous, path: [P8, O8, N8]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [P5, O5, O4]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [P9, P10, O11, N10, M10]}
  - {event: moved, side: trojans, hero: Socus, path: [P4, P3, O3, N3, M4]}
  - {event: moved, side: trojans, hero: Pirus, path: [P10, O11, N10, M11]}
  - {event: moved, side: trojans, hero: Phorcys, path: [P3, O3, N2, M3]}
  - {event: moved, side: trojans, hero: Euphorbus, path: [O2, N1, M2]}
  - {event: moved, side: trojans, hero: Paris, path: [O13, N12, M13], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [O1, N1, M1], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [O14, N13, M14], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [O15, N14, M15], chariot: true}
  - {event: moved, side: trojans, hero: Ascanius, path: [P11, O11, N11, M12]}
  - {event: moved, side: trojans, hero: Mesthles, path: [P2, O3]}
  - {event: moved, side: trojans, hero: Pandarus, path: [P13, O13, N13, M14, L14]}
  - {event: moved, side: trojans, hero: Polites, path: [P12, O12, N12]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [P1, O1, N1]}
  - {event: moved, side: trojans, hero: Ennomus, path: [P14, O14, N14]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [Q1, P1, P2, P3]}
  - {event: attack, attacker: Sarpedon, defender: Menelaus, from: O6, at: N5, weapon: spear, contest: {attack: 7, defence: 7}, roll: 6, result: wound}
  - {event: suffered, hero: Menelaus, blow: wound, was: normal, now: wounded, by: Sarpedon}
  - {event: scored, side: trojans, half_points: 12, deed: wound, hero: Menelaus}
  - {event: counterattack, attacker: Menelaus, defender: Sarpedon, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: cornered, hero: Menelaus}
  - {event: attack, attacker: Sarpedon, defender: Menelaus, from: O6, at: N5, weapon: spear, contest: {attack: 7, defence: 7, state: wounded}, roll: 6, result: kill}
  - {event: suffered, hero: Menelaus, blow: kill, was: wounded, now: killed, by: Sarpedon}
  - {event: scored, side: trojans, half_points: 12, deed: finish, hero: Menelaus}
  - {event: attack, attacker: Asteropaeus, defender: Agamemnon, from: O10, at: N9, weapon: spear, contest: {attack: 6, defence: 6}, roll: 6, result: wound}
  - {event: suffered, hero: Agamemnon, blow: wound, was: normal, now: wounded, by: Asteropaeus}
  - {event: scored, side: trojans, half_points: 21, deed: wound, hero: Agamemnon}
  - {event: counterattack, attacker: Agamemnon, defender: Asteropaeus, contest: {attack: 7, defence: 6}, roll: 2, result: miss}
  - {event: cornered, hero: Agamemnon}
  - {event: attack, attacker: Asteropaeus, defender: Agamemnon, from: O10, at: N9, weapon: spear, contest: {attack: 6, defence: 6, state: wounded}, roll: 2, result: stun}
  - {event: suffered, hero: Agamemnon, blow: stun, was: wounded, now: wounded, by: Asteropaeus}
  - {event: attack, attacker: Agenor, defender: Odysseus, from: O5, at: N4, weapon: spear, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: counterattack, attacker: Odysseus, defender: Agenor, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: attack, attacker: Agenor, defender: Odysseus, from: O5, at: N4, weapon: spear, contest: {attack: 6, defence: 7}, roll: 6, result: panic}
  - {event: suffered, hero: Odysseus, blow: panic, was: normal, now: panicked, by: Agenor}
  - {event: counterattack, attacker: Odysseus, defender: Agenor, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: cornered, hero: Odysseus}
  - {event: attack, attacker: Paris, defender: Eurypylus of Thessaly, from: M13, at: L13, weapon: spear, contest: {attack: 5, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Paris, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: attack, attacker: Paris, defender: Eurypylus of Thessaly, from: M13, at: L13, weapon: spear, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Eurypylus of Thessaly, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Paris, contest: {attack: 6, defence: 5}, roll: 2, result: miss}
  - {event: retreated, hero: Eurypylus of Thessaly, path: [L13, K13, J12]}
  - {event: attack, attacker: Pylaemenes, defender: Idomeneus, from: M10, at: L10, weapon: spear, contest: {attack: 5, defence: 6, state: stunned}, roll: 3, result: miss}
  - {event: retreated, hero: Idomeneus, path: [L10, K10, J9]}
  - {event: attack, attacker: Phorcys, defender: Teucer, from: M3, at: L2, weapon: spear, contest: {attack: 5, defence: 5}, roll: 2, result: miss}
  - {event: counterattack, attacker: Teucer, defender: Phorcys, contest: {attack: 5, defence: 4}, roll: 2, result: miss}
  - {event: attack, attacker: Pandarus, defender: Meriones, from: L14, at: L12, weapon: bow, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: attack, attacker: Pyraechmes, defender: Polypoetes, from: N1, at: L1, weapon: bow, contest: {attack: 4, defence: 5}, roll: 3, result: miss}
  - {event: turn_begins, game_turn: 3, side: greeks}
  - {event: god_roll, hero: Diomedes, god: strength-and-courage, roll: 6, stays: true}
  - {event: rally, hero: Diomedes, state: stunned, roll: 1, bonus: 0, needs: 4, rallied: false}
  - {event: rally_barred, hero: Odysseus, rule: null}
  - {event: rally, hero: Idomeneus, state: stunned, roll: 4, bonus: 0, needs: 4, rallied: true}
  - {event: rally, hero: Eurypylus of Thessaly, state: panicked, roll: 3, bonus: 0, needs: 5, rallied: false}
position:
  battle: 1
  game_turn: 3
  first: greeks
  mover: greeks
  step: after_rally
  half_points: {greeks: 12, trojans: 45}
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
  owed: {greeks: [2], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 14, pips: 35}
    trojans: {rolls: 17, pips: 60}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: L7, state: stunned, blame: Deiphobus, strength: true}
    Agamemnon: {at: N9, state: wounded, blame: Asteropaeus}
    Odysseus: {at: N4, state: panicked, blame: Agenor}
    Idomeneus: {at: J9}
    Menelaus: {at: N5, state: killed, blame: Sarpedon, slayer: Sarpedon}
    Ajax the Lesser: {at: L4}
    Antilochus: {at: L11}
    Meriones: {at: L12}
    Thoas: {at: L3}
    Eurypylus of Thessaly: {at: J12, state: panicked, blame: Paris}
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
    Sarpedon: {at: O6, kills: 1}
    Aeneas: {at: O8}
    Asteropaeus: {at: O10}
    Glaucus: {at: Q5, state: wounded, blame: Odysseus}
    Agenor: {at: O5}
    Deiphobus: {at: Q10, state: panicked, blame: Diomedes}
    Polydamas: {at: N10}
    Acamas: {at: N3}
    Asius: {at: Q13, state: stunned, blame: Idomeneus}
    Euphorbus: {at: M2}
    Paris: {at: M13}
    Helenus: {at: M1}
    Pandarus: {at: L14}
    Alcathous: {at: M14}
    Archelochus: {at: M15}
    Cebriones: {at: O9}
    Coon: {at: N6}
    Hippothous: {at: N8}
    Iphidamas: {at: O4}
    Pylaemenes: {at: M10}
    Socus: {at: M4}
    Pirus: {at: M11}
    Phorcys: {at: M3}
    Ascanius: {at: M12}
    Mesthles: {at: O3}
    Polites: {at: N12}
    Pyraechmes: {at: N1}
    Othryoneus: {at: P3}
    Ennomus: {at: N14}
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
    - {side: greeks, at: L7}
    - {side: greeks, at: N7}
    - {side: greeks, at: N9}
    - {side: greeks, at: N4}
    - {side: greeks, at: J9}
    - {side: greeks, at: N5}
    - {side: greeks, at: L11}
    - {side: greeks, at: L4}
    - {side: greeks, at: L12}
    - {side: greeks, at: L3}
    - {side: greeks, at: J12}
    - {side: greeks, at: L2}
    - {side: greeks, at: G14}
    - {side: greeks, at: L1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: O6}
    - {side: trojans, at: Q10}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: Q5}
    - {side: trojans, at: N10}
    - {side: trojans, at: N3}
    - {side: trojans, at: Q13}
    - {side: trojans, at: M13}
    - {side: trojans, at: M1}
    - {side: trojans, at: M14}
    - {side: trojans, at: M15}
  wrecks: {greeks: 0, trojans: 1}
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
    greeks: XrSNzowr2Pj2QLp3aQ7PNNmfPnMWOqqunjBKrPJembAbxjly6mL28Y2xQ5AXvA9SCRUWEGRKEL0bJgsKZO/XM+jP34vPGaO4vrEJ9XjqPFPekjZ6ZkYhkyJvIqSQ/riR0j+B9m+Sq95ISW/j/17vnMkaFtG7soan5WQoHIn/5xtgz9irlApfTqobX+GqGr17yik9N8mFezVKo6JzKoGzp/pIv31BTCdjBSjJjEFq2Gzc0CHnwbD/PAvJsG8667nc0xoRghl/2kcUu5FiCkbu5xh8U86wtfscGgyLV/yodQkbSpZ53JWz5dENJoSrSMwwmOc7F0FqG12+EbPoTMEOmmyT6JdcARkvgbFFTzXbkvVHptNtN95Y2qVOXEmqPPZ7/BrkGFHOqVZtUeUFWKYHXKqyXSO13QP0OgRtmsrC66Qi+XV78a4UekTycEzpPOFi+adw+8g14mw1b4h2gH7U21zSIkpn7tsdL8tfP1FSSTdCEp+jqZlZVhxNqKIk3DSKyZXML7Ibjd/j1bYnJoHp5faGPGnEMQyoOI70fm0bu46b38XS1VnTnF9KxMX4Wh1lnA+ifFnSHPYNX6BXxuljyeW6SkWUqQkDIc3ytp7qI4Naq2cppT5lJv83dZnErX7/jwlX+vvJQLi1cchql2B2d1M2f7u0PxjShe0HRkTHqegP59M6WHsfIoI3sGLkirE+TRVOwdonlwlNIWkESf6b+qXKJGqefQvtHrbb5tDy5vJwmz9B+5temyHovmXOgTBL56QL6buuCYWQDMIFyY2Bluf7LGKABnzWr+VUAltVmX9CbKyrFa6owEEWnXIeWIClnsye4jZcy6iQ3hY4TsdZq9SF8Id9dgSn4woaceVmJGbS6al0mb0SlXslJcIms0RQSr0gS3HVNiIxXLMBMHQHPWGam6UUKK8bkiYQL9KCiZa7DkP7M0BA44ecNma9C1nSTgN1h21j2EoHyaL2a+I6jCVHItE5BRbPZv5Sc6xlRTnfPrG9nvK1hMvQ0pNRMKqmqba6/8CUsynmMG6NxaFfFLEBlRlcqrd5pNI/3AOUBsk/cDsi/BhrLHloBrXNXUrDQOPoiycixvUcUpHnrDCqmAZXVAO30ohKn8UFjMfFHzwD/YBJGJWukyCklrmIflTFX9zerwnPC4cvxo4jhhO/AB+evc9zHZ7X2RFr7BWMkP0rLbWMnwJBehqjJyQmDZTL1J8Zsk33MXrdYEWbefEWmQshItMCQngALsKbYmI+4/UhtaraKGQHMwDmbOYyVWNrlM//u95OJXq9CNpciPM9dnK73b4FcEZO6i1wBIlQRgw4lSxuax7r8KohKJjXQ1kh128TfTXh93fo/yX1ZqIUMgGEPbR51j/2GgUlQ4Bk5WDD9VfjyFk1tjFYUOXvdEFzG8NMjLghAOz+w87lCL9Gh1USEATKZ98lP1dDAqsq5UduSNgeW3hHoF5SFXtLAI4733izPhdrTsvUa123LhW0VmfQXTNKwndTEbd0L4OcLRiibZIJ1bXcsP1rsfsbPqhi8kQn28Lt5XWtsfXQk6bLXqSyeRyxwdx1e83hokiRwWSF35hCI5iES5+0SJKIctr6x/kzh+txsW+MBn1kasIhkDryTRQdzrFXZ6s2So5r9pv5tyoDwOKDdEY00JL3yQ0wKzCZeND6pQGaLXMvmM+llkfA62/6hQ2OHu5jsCqEjrvdUF2sQPRdYq//1KkwqZXbKIGjTkiDBO+ztUrdfj4EDnrkzF50iAh72Gcuid5Id6NFu2HEc7rI1Jw7F5yVOMGUTdScbp+c1DVVRStAUoAYs3sFLEb1RKXPoWhOju1tuRIyemvn1w85IUciNajjN5uSztAaA4g3NviYkPU6mrdYVg/jkQDoNxGv1GhcK2O9DLhOqEedpOf32E5Lis54Bw/3b5GZmN9QUGmRQ9kuaCd/sT+DD8ayxDfHt9sacPYn2eBeO2eXsfW7IrcFIC3uwHL8BuXp/0wVuZfOKv47aeebcENfG++w9uoycVap5OsmjjopQhKx4bC7cmMaG+5gkuOq64MjprTUEv9sEPalUzNRbTAkYTTkyOjspSN7YRnedCjYzHx/Geq8lJo23KqJc/bH5/lcgaCQxPb3oa8Nb7lwU6+sHDT2rOBSkmzmawRYFnKE8wEbgfwXnLZI3/qldnwqFFs2IthjezHqSv+aex0paf6V6mEvQwLO196/y2oPUsYvgSLcFOZzlrRo9e6jhLc/91sCd0O3SJDF83TrIoFqCJgU6g7wh8rxIxvZn+YTykpGlmxeetD9L3zmrrpEnnJl1mJDEmk1QiTK7PcmkVVD1NvLGm1wArdEYNC6cehffHIjzvI4oflRa6XIK36aoAFm1NI8N7CGkIMqiq8mpQbLqHqZS2mJfo3cgqiYsi+p6NdBjaaZt/NcoYl2AfMfftnuxz+lN8gDDmHk0si5jQaPaN2UM0DRjjfCrPNhjP0pwpH+PGAShKTftxtPwPSiU2v4B9b4Mi6icKXuMmQYNrICBdWOPjHdsq/KRI67U8Ys60PPJD/v+M11522Rb59LfIujVkhCGtZ9TcDumDe5TUS0166tqECStWywnsRtDgdgzLxoZTy8CRLe49p+bpMPb4tkUFURdCQsYHx1lOIK9iPI1vYuRUCgm23F8m1Ljddp8ar2SpTnoLaRIhNxSvShnaHYyhNC34/raYAJMBM6GA6ujiYjEI6HtWUhBwO/KZAyaUFd0h0sNhjJ0yejbLjXN5GoaBkEJ6/piAAADlHmP94RvmHd2HoZ13y3GYY/SlO9WxB5pALyjfNruxeeria2wy3ul4fG4VSBoLA73biQ7psV1Q13woxa8lYSbvHZfLDfCnyiiMN+PoqGfsVNJIPscF0Ggb0ejG7fsqJVSq9iK32Vp503eUPEJ6KZW5DRmnDBSQJ3V9GcCzubvgkmT5TQdJ07T+9o228BcjQuxmIZ89pvgRfCorCr47M+auB/UP3BFffRTogmI6BN1xoiU9Aa0vrVA3kms51p4k9QSODuEk7c1UUjZwpxlJDcXKRgUfFp26egTPlJzrHxpjeKepZpnp9OqfvzY6Aae3sHeWKdkCKo/atoQwrQVkVqKHhb0/u3wVP2DfktlJ55Z+oxKMQWiseTR6BntfiEI/x9iK54aMmX6OGbecfjpkKktsYDRcnQR9wC8Gf4dzJhsk+vtKiFW4OTBINPVgwGGgJY0OqnaIUHCM55lL5l6kzQ1pLGWbXbcl2UOAH8SYN19cEFblgrQ+j4Vgi8XqzylFBv8n4DW4k+uM5zLIU78GFz3c6TE1obhJdbho2OaBfNAAEQekAMlfyTLW8w/nxjCmqdpwRyEu4+MLqdmhsf7MKcQIL2knmZJWzLFBkJUKyoZ2aACTptTyk16g7zBVPQv24478YvhxGptNfKPpXlU5wb5yRpiCXYso1gdodXBsL2L2+T53L/LvxRHPx+6lITAGy+D7SvpSB1w45tbbvRERrgynlhVm+izypq6lMXjp5Hl23H+M8PgJ1poPDc0DgwkRVM41dlZXQaryJOaPIqofhZ3eNLmzPjypT/Astl8GrXqQjeoEzKXUWBqnkyNZ0KgEvDFA6Q/zmo0e0172axa4NhX/ZMY9OfQ/V4lmG95aEjUbf4N32Ya0aBoXNckxcOIFl3QCnlTu/j8OXRW60JGyxZi9CYzLO3PjDd8hjmb7tuACEbaV54lLxuObGO2AFp8/HayXnvQy/gxdgtQuTX9T3yMuXJ9k8U6fXmUxd7J7idYNCg/b5dyNfuWLJ5bH6Kxd00Y2CrEDuyEi18ZXslXzdY/0VcwVe5pi6YRj6BEvijZzMKIgIcPzV+QQXXnu1Pu7INaQZxTLCG5f95Mdi3n9U/0CllDfr+VnVOGnZ4pdgpLzBX2iXH/Z3kJFl/ZkxWJ8Crhx48nZGv6GHOE6J18mkc0fzTslrc5qz7FT0LCVs8NnIDQ8lQ40LzcUyMEftEqETRRy1XBtTaMNc8x4fprbicSS8jJjJbQvRUYmCo6xhOYiSxs3fcIG5/XfeDn0KUIFYDjHI9BxejOpOQ56duV1aN8NBp6nC0Ae9XJ4usNFNtpHZhQGJNTIN4ZaR5UF4VOvYinhqVJKfnlxllZE26dY2PTS80meBA9DXhcXXDOz+aFiAh2mDhpwD+uXUnRjl4pXB3zIdiVbpiPS7KczUbaqpfbL6YlYaOVMtu/l0hMPJBlWqPUhXWrSsWz21ND4l+RQSvCmLGHTH6gYNVmcz28GuRGyYJQgHGAERP9o3n0LUyZNrZCVI+lFs1IztuedEToJq7PtyvSvTPUn7THiuWuHJez+18H3XESKon+WE1Xp0ngT6nq6bDskohqVhi3rNI2OMOK2+0zzmyweesSuTpICEF+7RxgSe1yc/zckviRYO8JtQ8r91VoXTyt9+V9z4fmufdbZegelNVBA0k3gUxnCjddZ935yW+f+tv0D3bRahp4eII0gjJnNF5+4ANRVRmLmh0QFJ5rr+n6MPnuFsEn4o4uPrH7Am8jv+wOhMt2wVv+W5T7CvE8P6biqRIT6Vkp7L9phl7ssZTZ87OWx0hDOw6N76RGNgFNBS4DK9bOjrqB9TNRqmCWxDkXuaQQBABWZgcdACF01PJBsG/s+WzIbHJbSVh/Te/9pvDRA0cFxF/GBq+V4THmd3YoH97dHKzM81ykYLIQ+5KhUR4R7GYWmqC2CRdcQFQI4RvXpP8qQ033G29x7M8AutawmXUH1cRcEGoY1mCQo5WeX1SrbTmUQoXFHETD5XA+kP5GnV5/JT4JJTM9piBQxNt+C6kBr0CCVK6DMFTu5i5AZQJYiqq95qx38Cj3SOloYh1WOlVJmjgNbuAPHv+HU3JqCLX1zmGlVIAp9G5y0ze81PIE/1XNZhhVV7mWknJ4Emhv4p0iaNweAqEobYmrHzWscezCCgv4GUWN9JTkq+c2PgBbxW2Q5BJqP0MLUY1+oCT4RmxZSSKYCnb4ZsfTJH5VVPy3x0g5bSzc7Kc+ju7pqPiH5JfaP730XD/iUnGBSB5qj0ZlEXvQ0jgaYUrS4db5PwIlsptVaUL/0pRmBJwNK7Xl45TDTkaoqctpE6UGrlz9VzTjmz+7SX3iXdvVJNsLHe9SXdeUUeKaVARS9SWtK6X5r2iStoUmaD76wQzblmxFnlHbkv2LYOXyXUTUfpH54dxjmWqDhZkfjwozH3i7U6J7ACpTcyOTp2hU06K3gAUh0eP6PsP/kDE5dveh1c9978JSObgrbP51veBeNFhx49Bsc0G1oQ0cCn4exG6gmSsqOB/FEgvCR5drzoXhMyEjYUow6aiB9ZH/XgBqem9avNSBzi4pwAAnOWolgwREMNu+jNDNGkOZbZEdE1ZO2qP6749PEdLp04opR8DtWqOV+jnGuDC8IBZjExun2YMJKSQ00iLSPmWlW+9zoo3VeZE8m5WIk8819zMHUD+isqlTLun2QObCKuEUpw2YRjeAkgah2twE5jov6JDnqrQfHSYGqEGht9ZMNl/3M7D794YTDDfQBAHeN/YQOG5/GQbiu6LHFlFqqhTom9vt5TE8rlwYL9zS4W/lXfBVyNw4DdXYTXr2o5MdTsyqF0T05VNXSMoRSE1q3fzrfPPsdP3zcV6o7rYwxA8Zf8whyTyFYRopazo2G/0lNXz+PzhKgzxwOtUEzgjAO6rWmNSgGcEUpjwffb7FBN3RFeS+dLydyaLb/iSjTBLmwLxRElaBh+SwSQxaIS4F+8ufcjadzjp5lobrEPlaKWTm6DDSlZ59UEkUxoNExhO6rortxSwpZtwMnNXx0CSmEgCdkYX6Sasu+Ap9aGNTPV2pz/5SGE+PjmVH4RAnjEBRMDcEuG5ozfs096/yVm8gXeE0vcchpOUzom5+EUcaOgPXhiXuQ/pE8IfxueUKkkZ5dHKlPcBvLkFJwn1/lOUQmxxU5fIWCT2tEHcQTpmFSMq0QdegXaseK/ImgkvrSSq+Iu0p3WcZ3JWiWg5HaN5B7xUJstRzyaSo9m9X+8oDZBifGaeTLI0N3h33JqItGbqHZaUMGpM6AlbiQakWc11U9TPDtijKzZfk/4mL4J7DWJNh3R4PVN00f1asC6XcS7cXgz6V2uN1NlPh/aL0uSdS+2uyjC/tkIxS6fBbsd+l6JpJJ1SoElaoIDF/eodLWgSbrg9TEDMEJfbhinmrH17qRM4AP5vYULOt/4xieP3BQnj99LvqsdooKzFOz/6TSPbmqtocaIq5Xy7ZQoLUu50BnzpdGT8N6CrZRsQrbXTrqOnqMgfTJ+SKF1yH0dNI+gbFrSIR9a7mbJ4apwAl7T3pnJqwZa1aMrG87AXjpgaXmfMWwZsIFxrNTUCdr+Z4a4VKvNPJzpn89z3oTUZ/XcRwfxw/t9G4UGY0M/wLgi5gC2BPhYn7cYfnLuCm++GxI+7f0xhTN15D0Zs36c1AhbbUtGTZnX44go32eG2bYcBaZzGa4JCvir0A5eqWaBxBNKnb5TQhZFF73oqzX7Ezdp1J+FNYWcvlrMYxTAKukETUJZPair+Zn4vOAFqEFor5K2VUeM+19gd6sPFhMxvhnCWN223w1sOgaGe1or01kVRGNSYs2eVqAW4JIz+mjYPCsE9FcuxDshGS1c8mYOLAXEikYL0/p6BaGAzgr0bVtrZfEnjmd0jd5fQUH548PzUycMF+TuR7QBztDL8hESFnA6DoJsAGCzRyPPE0zEzeDh+Gxj+QKSO5tjXDLPoOuBOfJaJWxz1aGIyUKoqj7oHFEvwB6nCJC7SepRTjb9JrbIWeWCeQ5DbrQZ85eqzq/Z6fVXbvgVDN/oV0GWKrUH7v60yG0nu+k4YXsDIklkprOvdIyvhw3d59YwQA/FTV38I6WcT7JmodzXErC4hV8kEa4GBd7RcPZ4PAwMFKXX/yGgmlzVxNr5WAiM7pnR/Q9Kd/SSRgYF8F+mMmoQS/AzCykaLiHN5vLtGQcUrBRas//QNw1SEHgG7aV/0iRq5XE2eIN87zBN1IjDjj48IpsOv9EFWHvB2MQpuww018ksIYZcfDJhw1BKQ15iMyfcYjz06/y2D0BRu3UqNsZCUDpvuopdXQgjcPTOceVaavYtQ3+bKfurMbGuyN7PgTKlPXg3/WRooNYD/BSai8dEZpl9nhGSBucOIhDQthWXBlU0+EhVwWZA0cM30xJojAOj5JQFcaeflXIvSAmoXGcTa5FlT3AKGRAH09cgSSRQ8kEUbPrmUJMtHkAF8mc9k7asX+629Ky7GeCwUjdfhHcvIpzRQRbJDGCBka7ctDg26Rbnre2iXyRLHJ1p70zV6p/ysC07QKz4fQj9P+OIHyvZYQAt76BYKL0WsfPu9q5nLaVUnUAQ/rgNymXZ9KjL573baA2rLfBtCbLfFpXYs5d6grRJrXvfL0KZooDjiGcoRBWGUPcxMTNJo3qpkC3zh4d+SnYi4LCwA1+w/2AiaZG+9ZS2OlZikGrAc9Am2qOx7nVn2o5x9QdpEylayTdqD9vw1SfyXA5FSidJXtcU789jc8dfjjY9foU24EqbosQb+bdbIz5Sa5FaFQNmGDraIMdU2ewqsIRxbfgzcbAbI3gUuG+rAxphrhe9kxp4HvD4q4/E++/STBTxI0a0mL5PRv0IdV9rjxzROcOKMgg4qxR6X3cfK+BiigUpE11eT435k487U4wcCX8rsLKRbr/l093cCLN8ZX/B4lfFD3hD3fIdQFP5pNiZViFSLN760xoI7z2RnNVN+jp6WxZVzRSUsbv6jACzUltFnY2mER/+Q3bOxeuzgO5Ipzfc4149ioUVa5+DTq6hYWU1YEHQD3kd9Hyw2c7vV4SYd8NWFY0wrhiUg82+uc4kPDcdyDPJnlVUZkVZpgMMDy1V+qZaxAui81rsLiIWPDvD85/PhOB2ns3TzhebjW5VWoGDiAh/XgaJQUGt+cqTux5kpZsr5B5T2Mj81b5fTf5txe+VJrzQDPssr5+9ddjSWdMcPOxteibXd6ysnNWnkB5PHa514w6AVLqBooLNaA0rXOlNSyYtA6ejR16oG4XuWeOATYmvXIn4QY6Wu6JIy3XYh8Lp+J7SXAL8b//3K5QAxB3g3vCIJFPC85xrHlqlzN1nInR/jpYY12IyO+gRY4e1gcghnHubmLgOSoVaStucNVmvut3ucuL7+INrTTGCBT8xvKFf2XsJvPAtcJFeh2ns+go5V4QP71BCrNrCxsKN8ytwIZySLRtcKmlOkZd2wXptgUQXEJsQW++yMQWXd6ouaYt2w1mDARSZZXX49US43T72uQxJouhFb5ipuCXUFLadcCJdwMnx8ga0qDWA+Y6MYwWQI36IYIKrN0PMJRD6zvcBKAPKziMr1ecUudCkRs2UCfGf/2311kkk0lN3AZ4xFYTl3xKd7B9x70m7IYM1n9vDOiPpML6ks4eRoCP3pNH3m6+Hp98jkMvMEWawuIWSgKjVQV/TqOCU7x5pQV2N65d7irJMSKqw1SeGagUm5iRfq6fmzGGiQZLVxSy1gLAr4/7HnD5cFjVjTe/gr1yxMCIpCtk8YkGwEpJEZWtPIcYOzCfgtiBRRMWG1bdAJlQmd8Qifr3B8BZS6sx9F5PFX5O4Mv4vPEHcNgSMQra/tiwVJ9ud9W17qyfhCjyiZxuPqKrpWjGOb6NSJ0+FXxtJrXtjORjwSP6uK3BzuxwPaE7hKZB68XM5KYEYxNQwvgyjDzOsAkGNIDylXUOJwFSaXNZsntOiIDz1f+xLm4CHUpm8xFowF4qLpfWcjRiQ6jfHNMU3vPo0y21JJ8X8v1UGH4LPlTYeKzg0OBh02J95dPcQGRPHhnx7LJ01SwjupEqRCzPnup2Slw/CLYbp7WRbhkfVEoJ3aosd2GL4dHmcvKkoqM4aHOoqDsHs9EE5/QVbeKpiuAVmkheZqe79aJWf7uKvoewl+BJNcusXT9MCfdbModmizj12AW8CjjB41Z+FAtKrSc9VYQj8RlXWFJjauKD51/c97RL6JG4HQ/5NOsLkW2oayX99HfpwapZnF9wMlt0njh9I4Wk17ol3NDsXWU1X07OjUgZMEcegEs+YLNrCHK3lNE0f8Y4qemAFB1rHId3NuBz+aa49VX8SclljM8HhUvFj+qUZEkmKRYC+wk2Ga6ibr44l4w+nzFYHztCBZ5CWBbJSbCB1XJ1TNeRPzWYAJRGxJPGD+sU3cKJqWAUH/t0g7sXsb2bTFZpe+TXdXVT1DGy438r1THO0VSMdIOkI8zaLD4QXmjlqcmIpeMfk5EXQs1ECKP5kAwtPwlpjZJTNWGKQ820hPZ6NgnsVgfOeYJryaJXZhh8ZhFdtlnIGCsib/Xe33dz8Pk2rOxqJ3qR/yUc5oHw0BVOQ8CQK97LX2l25hy/OGUyzkAfKayVkKLqB3xQVKLtwCElSsumS3nACh+XiFhzuRx4apYOQ+MR2kjui5a77XYCtWTETAOXGGibzBAS7bQOUmf9GL2Fk1OIODJL6L+K45im1aWxyz1CJeT8EzjprSXKuLtLg3CgwGsA5U3fGVZZtQwJ5tqvOBpakScjI3ykJPDOdNDulzGXNjFfnlR7ZqDFDNwQe1lMOC5CBXfljoj9DOdHcNNqOsv9xjlJojPXhgbfvqq5AQnjsPjmB4NJnVspD6InX3NuI8X1NIZ7qH8w9LRCj7dDDL+HxgElFbASkSWBJ12ubWCw3bRG2yB9cnaH62esySMk6o5wzwwHyqFW7lefCGpfo4tQ/7mKKlI6GNZTbzLF9QN4ha9HV+tOf4dF80+N6SZaWrPJnJsescv13aS0TcRowAYwV4u8MOQDaxmkNuptEidutHrwIIIqVuqVT9s/VXvcd0EeNR8lnrHbzjRS9kD5+eVq6V4174Esgal0BJVrr1V3NAKUOsUDy9n0snMErdekHSC0gzVkJTckmIAycyLJy8nfL3yhU4vvT8Q+5f79g4FxHkgMk6jaxyR0GPzkIiJla21yxBrmWvWXVBoGsvhMO8j/x0kEubWjlrES0veeJCE2bC+nG7EyffuxONodZgfi8jQb50URWLxhsml+y4iGXdDkzn8jAQVLkcsCHICjoCF3k7RqK7My2qxjQqLOuq9SWvIxJBZhFvSClhyLd9DhuB27lBRJlzuHdPaf2BnC32AoQ26DdSP9K/bOZ2pTHYPelDNiJ4H3oRUm5xjGOPlF3jP5q8Xqykahe78Fn3IbKLCsNpEmtPdgrwRPxvjyKrBXdfUA33+VYkD1Xydpj5jgeYMLM/hhzVl1kKS0ujwrADbeK9VCFoX6YpYxogan+qt9qTNysGfKUId8O1IUVH5NAnIQwgmtJpM+KNz0R+wLPWG89JBurNao3Ptp41s0FjMn/gMD+REMnpyYo09IvQ71y1Oig2XY+KWv8fu8WTMj0k1wHkh2fHh9HOkR6ogMybF6VSdKpBbmsCLq5sPULrFBOOlk/3KHbi8zGC8uMVyhO+Vets7cb4A7aetuu13ZInRKIw/JvYiVJc+kMqBsIuYv5ruHUweoIyfSpVjWbf4GWgC5w+0lMo4uZypQfIQtfjoXDaFqWRbMLOE0cZcMl6vZ9Zy+VWkbP1Ku9W783qPfA9BYJhH9Uq7lChuKqFcXGO72rFdsaHU7W2fqbj+sEzfHMINM/Jx8lZCqD9+JO8UcenmhjMr1Jif79VKBQDgQIF2/mtjDSAruh8Lmx0wcTk6VjHeojnHYZBZwvw6naUVqN5PALIs+hDtSaptblXM5eEp7+gW5spL1V9zY54f2+ApMEklOjRxa0tnO/TC48WURBcjdbP862CA/l82bdzqbaPuoieOo0UFjI+0ms5luCGoopQCfzsI3t9oC6wiwlt4fGl5A8HEnM240gbGtfQYtHXb1Cgu3A74FFy+GvQs612g9A0BhRDP7F99tQ0JuWBdBNT3ilQRXu1Jo3p+Nh6nI17t+JT2BURbHQaMI/J
    trojans: eqWYvnbV69Dp40jrNcJUCFGhrmVvfb15QwAP3K++x9SuCX+MM2X8v/ICd9p4UqDegEyIqC/JJkkCMNpfLwwLvPTTf32kFsgmf7nm32pB7fKOfP/w4k20Hqbz0IpToTyrVFcrs1Ji4tbbvmq2o3RxXs1E4azicjtfg1U5K6hR5V7XW3v7JUu/6uAXDM5BQpwzxAL26T7DCrmsQHg6vCEJikGCpeXdDQ9uIswD+39hYd9UZ7BFCy+P6rKu9hdCKujOXhMq3gtspQbN7qwCem3LH/p1BO9bAcvfocc4JupYaVlMYKXJ+Sjn0HOgvTi/YxQqo5xX+zz7p3g40biBY5d4rje/E7lmkpaoSNVOR272S/l8iQeHEttSBjXSRMRsDc8W9IFeFjwFUrJ77Up7ir2mqUpdwSqguVveM+yi07qTPioNYC2lFEO7qtJGR4UevOuJ5+3lsvklgCVRRmkNlkT1FF91+jTYrqd4/+jMA57iYxdn4XA4Cr00RaB6fy7RuNtpQEsCF0yfINDZehWv3VcbViFC3tekm6caxwoMPtJlGDrqR60QyFhOntq6gtDQMzn8t9VzWdyq9FFdlnSA8EFWhBtjA9oAEWiB0Dyu9sQF6jpVau/UGajOb7dBPanBJucOY8shyHmSX5OUDowNZvjmdbh7+YB8EYSXStKpe5haa6VIina580pzNclpL4GJdWiMRLDRiciQO8r05XfEeQqIqNe7jr50GCKKAqycVNpkqkcQ61e6CIiK3773I0pZxyW7qcR2FH5cQ/9tgUTDwGhxRVR+0hbOi2Fj6KYtOVMc+ZscVHJukIxSdkb9WO5+AjgFJ+lXXDDSjOei0mj+RX8q/vjqg1Ew6+RpJJzpgqg+OzZlUdiH6R6/3jkuX4oUexquUs37fcny4R1QwL95T1icgvlb2EFco2Ds6dSfM5/Pan6rbav6ycqQECAeUDQRmIug9kcogMhcCNEhoBN7xg3p+sqI2remjcishbHlk1frrWE4a8FxxcmyfgoQ5IM2pQ30RSP0ovj+iM8gGs0KjVqFZPEQYzLKm2tNIi4T5sJHMghuC0FVkr0r6NkYkPG5kOWh6i6QXU9Td39kw/dbqGkSupjl3mGg63HWxm1cUWcXIlhtVcfamkZuBxA1DW/qSVhw0kFMdc8zc7DN2ZkzbtYA2r63nGhQcwOucH22qRxw7eSCWrFmZo9XXMguXOvTCmWviUdUkeUhbq5KzJpZMDry/sJNRYyo8OKQ7aNfTq7+Ja1LLySayHKcnU/8vkCCIn+JI9DU84nucYGpFWRdHYH1C671v2iQS31oblGGyK1R1yhS8cFi8ZV5Ow+o+ysEi36ZP7x0AX4CbdCxlQpqahANVEJl2o/c2b9cdYZTXRuLvmR0FqBaOFjfyBW1Nm5/+ZraWDFO/g6BFYW+eqV4lD8Lbjsv6zNEiFI7qwhogQz+c86BQnB92QWj8AmuWUN6m1y7T/SYLJJxAKyTCjLZygoa/nU9vSXe342NIpyUk3TTTBPGQX5Lqrg9gzZa/TKXm6MiEAhskMknGPQdI5WPStCg5P8UxV6Uk/tNhF7aiwEI17nPLedLbTlonhDH/gWp6j/pCrULb9hSXmZO0gGkifwwj9rsQN8R1jZvzbtrJU+mBjBVp9l8+K13sKDKgcI1t1YwMhQ76ata2MvRonvTTDOQv6NRCOcso2ZrBpqOqADlM61tw4dmxumd0fqIx7si0nEvtfr5Zz3n+uu/K6edyCxiEyZ6onFBx+BNBxXlg7ipJwzPUYrMA0O1ClRX3kVwemromKUwEL6rzEUU1+3/YxZ9D2TCZF9xKmoy4ll7UvAzJN0WeHP930HBYzAmNZeepuELt3o315hxivcjYmmUm6ZIuMq0ttN8A78xTZ8ykXx9kUoIwSLxpUzf6eEVQwUqrkmEYrXzA7S3kH/sXJvEwa9Pkj1bfG/Hx18CC9rWwhAIhSzU4uC+7tVLkI8hW7co6g3CZEKW1mxB5v9EGnHxsNkEqNeswWHkDkt2Kzpqh0IFm8ghqesqtcj9p0/xwnrlcHrUPDmHw0kYjcITGO0YxtixR654usJ0DrHuD0pA7+rIYKdHyVn3pI/nRxHkxCLW5hXM2DIc8uJlEeagssHSqu7MciHqPQJPIAZnmulroUR8G47O1FOIjt4adWj7zGxluGKxGHmWDB6qMtDtKufG+56bLIPcvlMXVKOtJwGPVUKM76MBJYZ3A0TG+TBsChgS/e3t84wuhxbM78AMid0ifxp9xET57PwtOErgPsnXAfIChEpgXRFkFyE0hy4axuip+AkN3EgQZi7ojaOrXjNHObHcH0TdXjTRicrXB8UK07TIpa3Ef4QNzzhNJuBBM0mt76of1tv6fxgBNdzpvzCs+jIgl54BNCt4RQsXwTB7wVpUzI3gRvEPn/jHnFkCI5Wn29oOs4P6+oTtU2i1MLOdsvaYm/nAtS776BVPCO6A9f/FqHgWMkd4WkZMqWoR9fpD+X39J3Bqc+0LvnnyFAoZG6Auhpshy1r+DfkUkBN76zAvvB2NOu3n2b6KlcB4RMKJri0+ZXeWv69jTJ9QwL1CDI7fTpzzjER6zuoDy3VcsJpSbPv7TwHg4K512S1JibUSneKJslOTQpF3mcy1ofLaeNn/dfFtmDKDHhv+9mH7gf0FPKO1+vlQ903BIkA8bXAiuW+N87VhcyMcqW3iA1JgXQoiG+iXNd4nTDdg1Cib3Um9pQ1bnpa/wxjOLPNIAnbg9JyD7Ok0A1ixCbkGsogiSb4amugNnse7gqhe4RlzX8e4rEPA65zVKt7Sos3PmMyEFKgrdxreY5J6JQqPsP3+ztW2UzyW97KvibuIEG8lLOa/xzGoN1+ZALsiYre4yVyiOceH6HZJpXmCVwumDHEY6QTrUhmZT3VnNSR1ZHj032n20Z1//A/yNAXU0oFLF4XQLt85mX6/27lfhOaFQqpzAGg7A/iss2oIBgW9BgKig8BG8GhTDHER3bMKd1KKoPuoH+8GyOCm4ARLTMuCBKK/XiSfu0NmdcLNjFOftuBh7u1BVr946u2cNtJy8q+8lqmBr4i50r8aIeueHYjXcxz/5Y0+oDcuB3eJ8Spv//tF4I7nlPABhaaxCBcRatyB3M/4arRK9zMWuremwRH5mRdtPfZEbvfE4UkMU9dKJStDNjcO9x3WD37VX+AHGggd/NQZ12fG4Rs96RJ+pcd7ohxR//FsVSlFjZFC9UT73QJ+sMJ+kBH2mSUbDhER/7skJ8Ud1FVjDQwbvbxy2zlUSWUg0i+aQxM+vvSPzwN2KOPqRQlzjgL3mJX5IPkt/7PmuO0bobPHAO2usHP50hdtL1FDp7tUtUugbKKP2Fz9AM753JG5a9w7J6yvzhr5U1/i4kF5/puh7GL1XiSXf/GiVQrwTAiWJMrBpzIItbvV6m3h0kl4DVp1QWQWWLvk8YHxKb8bsu6csmtEnrijU3fQrNoSiG9FE0ExYW7vXNsK7O/j5oTcb67Zs2aYlGhdgZ1PB5vMJ1kMAO6jbZB2xqDL0UszdyO61a5MgCmv+lu+Bvwhss5OWoZpHMEEkDVWIKTs+JMOVGqNQf6/xfyKZ9uYO4hR9yLNkIoZjVE4SDY1HEuyYyD2z9Jq/V7ssy5IzjA9F9qQvm9URWaXwOWffMY9M9tik7KmcHHPZcAA4bfobnUtsmO+Y+SxulsaIpATrbDEOTiV553UsCPINsK0OvLa77S9mXBttuQWegKdrTTwHFHdtcEMQEFUkgyxITDExmQqUPEK5fGEK6rBMYiWUzkJoLP3FXkKPiUGnhGggcktRcMd3OLaOuFNXpvP4DTFH59W2koFLeVRuZ/UayO1oDZNxfUBewzfGnnsd9cN5NFN7B06nC52t5VjfXwTtjo5+H2KaszU6xMArV5zRUS2mUD6lf/q6gc4tiiLC5yBsu6qAFObQA4w/pcWdE3wyhchPrHClprWRo5ztakXbcHVYLmm8FuvhA8x01GVGSg/K9g4PiWHmK6xA67+JQaFOe45m+fFNF0/paHBixOXVQFNvV/XElalfaPwv/g7wACsbiLXqoTvAnn9XSf5euftG4ji/d789p55jrDxDr1zNSXoRB30L9Kd2pi7rSPuwPnXP0QMHGQfIeFKPlNNqEVWBj7UmAdxiRFwjo6zfI4jpMS+z0MsGHcVKWPhDQhWRugt3GXkTyS14vjeVZwyl0ej4mrpu4B+QHkekmZ9UWOY5z5ANTZKxAoUPVwkQkdpzWy24sevzxUXb91zmmJIeHMhc0nkmkKZceDzu3ERAOpxlJySfFrEnFo0Ypm1KIn/py9YqVll7DWZcmlhnMKgxZXcW/xSPlYKK1vClrQJ4fwtNTOZYuo6XKVn0+/o73oHh22Uw9ddLaAasjLmvhf5dDf7NszMjTxfSnhqujcL2PY4Zxx6c4D7uMPXWBXsaIrjrxW9BnzIvcMonfZhp5BgRDP8ZtMB7gSSpl8dzWqhATCqmmeRrf1XWKdieh92AunMR9YentsF19cyhbmKVauRfPgNx6ftixC9riMr1yuO490sO4eEzfOalI7CqcSlXu98heMaYZ71LjSfFcYbbxo+8sUk8ULqrGb/gOHpdxfgdFlXRhFJtJGvCswICxDhh7e0Qe3kO6Y5nFY0FSK2Mo924NsqWszMqbnXQdElMRb/OPxWxTv2XW3KOLAA392l387qJQ0o0X/+A+8oDKmCG8gkUDLNi60tL+7fPHiUrdw6xJIBKkV0rgxFq+F6riPgETK5FMNO3y349B6SH/KdALwcEMjLH9/kUB7AuBWayi05jOKtrKJFRl40IhtfrJTEWwj8FoWvmc4PWnAtJqh0OK//fjl5qbFEWiQUciiSRCvM3dsQ2vodu3FnB4HEPIfRqzdbEoSecocnIYBPTpWJ5TkhEvS/8VKnnOfo7xfASDBzdwCyAnx2NLh4pDju288wHYSgkSIFKTjFim6fZyXF6sYJh+NRpZxZMhZgXViwhrfENV8O08ICvncaZVZlWFUw3O4T1DdSLeqflvjlq2oP2tWh1oKvBgx8ByldSbYIPV24+L1TTvJCBHXTzOvmeV7+U/ce7XdwJow7U+f4L+uCGOLZU4jW3EIlZ0zbo2Qr3KCOADdM+MLLbpqQK756Tk1yDVUGjxDqsvWZ8FFFVGn9D190cC3L1Er/DyEzWK8Fo97+eLoyuL5zfENzIg3cJGb2vt1Tf9XbBgpAfNAnDX7/oc6B9EBDkfsUBqBUvtbupPKbPUNJGIzP3fnj+35pLfOsO/lVlXWK8/nuWvIzCWpTLutL937Sat8i20CHMyhT+Dg5J6DcLoLoK3R0sOOncadw7YG/C7xLtVQEzLZMF6+uPFLSd5AgwLDMIh24y5k1TUzPBUiLzxlLJshbc//9A67Suxke5AkMo4OptEJj8UWeFbr4KB039zf7gcKvrG+b+U4mL/WXZVfobTcD0fd1aqawvpZPAJUE1by5RZe1quC0IRxRAAMBxgYoy9MBGvLwu4CGF4nAnLntsWsPaoJUz4GYwhcQC140R7wFig85eUwCp8mMFDDRy4LXiqRDf9+xkNimVvh67u4HD2lchx32pqlExTRsFrdZdkHRYEosTrJLUp+ETUODBb29SiSrQjTRq1DABEyiXYPji+PafRfZTZlLQTzINNbr5tNCw3an2zTJUAs0EXs/14d5jZRy/wBkSCxabshwM8idetuZDRDRXkTwzqeKHokxH0f24I6lTGLMDg8GIsDKFi306lRsl76KPBaDemIZnt5fPuTqnsKkFV1joGvcpLVnvHYdp6jLUh53wr4XWCXBkv2rbKQLtgRM9RZbXrXqMa2v9od7urCOET82qHMsClOZgET3eG9AEtC5ow8KkoskbD90ZyToU0IJr+FuMIpjA4SCV5qTJ7cNpB69kG1GQNi871Z/IKcD+LBN79CNB98y2t1IBN1nlzu1XtQhdVhUkqO9gGRnDLL115NbhVI6AGrt8+Rxm3WtAD1hke9nQ2w3QwVGdSVqRaflS5VH7jdmU6LxaZhkyiLweW/k8YRXBLwxpIVuTWWXkya2PsbdAV8qMObCX599Mg662OSmfTLuHZ0MhjaDZuHN/ALN24zSAt1WDY4ubgItwmDf4qEBEdewrUNS8dgOBNAjAEsxZUClR/hoT7LHfR54YkGKUnNDtGJjNTFEZYphXDf0fF2uKQ546XWUps1CeLxy0QjKhhO6eZWthxZxkOUVpS0K7vqLRTfgm1rdrU1rQYf8++qLYq/ovsTVvLVSlaENPoDiilD58XfPEV2z72W+QpaFk7vQ1gqlIPMAc+buxlrEzbppNmgsxwHmNJa7PSaLQyaPRtw2RcH7HLE2OnaPjrFgVDf0V4vafWpy43E1722MHyEWb0jvRJUqNnC8vnB8FKADgcVsagLBMOyOuGGE/IEoV4sHZUuYEJ2uOS6bGfZ3Bw5f6/sl+W/aqTbDKZ6GF6a9RTl7DdhJGrjfrovfgDkOVM01zZ56BxSAJvymTxlMbLKZsvsU9LTyN/KBuq6gemKd8L1yXxQVEil5wvceYrRvg9lQ4+n2DrzhSDzdQuxyFmc1MItznYfgefEYuPJR0p1AuEFgn0vzwltYvJxHb+4chjGTwAg3NvG/nZqKpzmE6NOQxJJDfgSTCdCtje9bm67B2VZBlz2ufepb4vF2C1Aimb6kpRTAHHXSMDwX7oV2p5ZxGfeQGgvAvLa/YOlW7Xh2Ve67yJSkglqRs2EqySpvY5vWZvTuOb2CyJLW4FykWaIV1VLHDrNWk7LhpCLVCf1kfgpjhL5qwzwLTZswbK8P+wiZxYJy83JP+iwb0WTizrCN+fthFpc/uj5KFFTgyFMIP0aJJpjPrKgxRsrOYF2mAuLR27yOTZGbKZf+Ofxgx7tkBsKRfYfGm3yxR3l6GbXJ+uxmajj0PGYNyNzQWP4Fi8kbCq+I8HILxRnqZx2goyEZHKi05iLHT6RrFzV7hm9IOQtts7Hq0R06HkafkPyFjjVXNRubfa6i+UgDLfzaBw56FryEz8VmSHh0AvjlaambgunTC6kM5fMTLLgaiMbMvwWIJnFG1dnS9g6Xr5ChxHQhnKiGhAYjfqRxy2WwU3bXjvtyb9BA5bKGSo3IPrqkXdPr40AAHNtX3CtLD8GH72ZKXPSE+gIQSLjoL0EN7dnE7UxXzP+rrYaEwSiuU4aBnseJfN47ep5Ne4neZJttJNWG5w5XUoFvSgJdYBrID9smGjV2VPJK3l+wsjwhOCbwzCExM9rKyjMUdmyQ/r87nEyP/o0WxBuSptS2XxEq5VFXr3joCYH/SOZObhdfcc+YTSn7eRba3MB0nupm0eNIdQq+e+xijr2NGiP68eD+HfwOPzM5eE05PvPC9YfHVqo+zYx1GXErsGAFD89ah1ISg4rl342WCUlJpvyvYzCwxCpf0ga6ZAX/jLE7wqo0phSHaA3nJKMGBAJaFhhftp4Nd3KkZe/mVhD+nGxVRxoSqRouazREYiByNGP94XmB6Sxgx9lHoZu0uZrjRrlMmAovJj+1eJKI+eTWnROdl6fJdsHdCjtPNEQLyfDdBJ09faZJ2xOGB8+sc2Ta1bww34k+07GvmBty8c4MYqbrN2K5TOOfTQb39BlMtAAV+k1MNt82yZtjRtIMg+fJCDKY9/wskkmWHS6XAQ7no3MyB4CzMn+XKyes4Pr0BXCWyzYYMMCHkkHNjD8yvi+j1Pizrwxc2j/tQG6gPOgWrQHTP4bxUke0BZ6PaBTIN91m9blzMVbtGgD0SeZlhtoBl15CsdbXPcHevtDp0PK0JZBS5okL65QYhnC1620qtMh4MW+zEBeYSvGlRpv4Uck7npu3MJ7vUMc6mIC1Fp7sScBKGMnOmgEIoiih8qulkWDQ28UWI3cfFTuwimUE/CsEp+faHp9ZcfXq8uGp+SXu1UcxTCk3HNFQ1W3qpe+Zb4SyXbxkxwA450yDW/2buQFR7Dc294IbguBUjfK491NhnhzpEGuUZLejEoK5aANTyTEp/0AVaK00C/WcF+w8UXQgN3lKfxHQCoAiD374/ftj9bAv65ECmsncI5qa31i3kAc5bNMYfapqERIj6xxYYd2hmfKSvQV4x4nFFST2Z1PH3tiZtqFqMzw3hymGVV8vP3Oc5Fb52wPxlKsHXgpmRcuRh67f9IjsV8SZS+sQMUDTFKtpmID0Io107wXDi4hBRMxeXxR2S5FF30ECqZ/z0M2PIj0iQOjnVtokGE2B8uNbpAY/0+epiZ90UMovNIAvNka4WyXAN3WcTtWLiZ1Ar2YZzpUzyJBso8TIntwkf7NCSiurNmXTbOSi3P9lpjAH3bqbIKlhWPZSwNV2e5Bk+U5f8Qow/lkkpqzZv832VZTZz4lAtLTLEmBZzEAk6X3InkRAdP2p/pyjSr/f1FmyC4RYL7mbZbxW2W4pDNMUC0te5XSCUPJZVMOtmlvdAWoMQUid8qmusa34f64/DL8HbZGRD9ZLLMYklL8+tYeX3+8Xmi4ZktGhU+5Obp2COM6q+ELc7xIFPKn4460KdfnfDWfnNhAIsEubA6KlRwSrjs7KzKIpqrAufk6MLJFb9DrWelCBv6vubUW0z5hkC/5XTnJRmlelH/60SdCNnXdEpbU/pv+twXDFThGR+EH2zKHxxLnjVqOPtDv49DfOZk3Kc6U9PB4WLK4wP9XGfsGAkZBRmU//K9jPhr3xK1ao9pwW2CmR57mobsl4CZ+XOj6lI4SKqLZ4cIKiakdRx7ZPyAGozA6WPjzM14JFI4WFQqSTnHLo+6LBbV+saP45RLKiuh0KHbGyflxXj73bCy9EZ2Ji9DaAbaAWY2wJgaMQ6bEWPzX2wsz6DQjO0FngVqUFKOV5ih2uUAePu4mSiEDO+7lBmMCS0O/prw6bDG8CmSh8xYKs0dh39/PiysoAX03rSxHWIA6G/XsSbcghUkr2bRAG36Jfv37hF4Qo/v2nmWNfthkDLRWlgzj1iJ5MtGBZcpVKJRK1FuHp9EayQjNn36yXPx4HCylllX7c3gPNchcG+ogCwBg7TwcZgNTmv4S9BTyRYN/BKA+VMJKiz0OwSbhn+RTTdghyxqP1Szbye1SbDg06rxwXJ9rLUj/pBQv0alNXewOStnmajah53blWtaA0mufuuxLkFYnXD3IRYXaiRlRADc7OYsczdtRiEmxewkQ7wNJb0joVRQMWvzb42KgPXZ85xC8f3l3qnLs4fM5jjy7zbBMhLRFduJepMy2T/dbioWFjNe0Ev9lCp9E4juF5I8Aja8PEGDDhEufPa0yKhCuIEX9/O+x28CmQz0oN6hM669+WsYbI9Ln8Egz4y85hLQZpKJCEcxCKrq3xZNZcQZo7aostiB4plYs5GQipC0VGaWXM77OH0LyV5i1q1kgFrpOIkglez4XNzEJ6MWbEKlYtRFsOvasHyq9oWAa9K0vDdCOjtTWuk4bqTqO+o9lqm4AZtts0SeeA3b0bTne95qK6qHpcU5NgrjNfdXLeALRJUfpFGuwXtCx9H7L2R8IQ/Tzvr26/2EO6wfbqCQtsDojn2UndrhcU2JstLCsGkQt/0aHCPbTzQb8lSCQNX6fPZSwH//Cu0PAbB6WMVq5iSamXR+owqN1v0BtyxP2LZ63jheCIc/1yyYnr9uN5VQiVpUZv1H4sBbD2aj4w15N6/Vr95zsAfyD2fW1U+Rh+R4FYW6Lt38bv3q+1Z+3dPwpEyxbA0haAIaCkWkGE2nahHWBeWqvz0Ket29DEzJU9TmKkCDg5yAnuSXeKJlHayIzZOsZmo5WwP1uRocCXiSAx/UYcvVes+A0ETvKMjv0rKMcieB4xrP2NPznjShM/+FPT0BtI8jatuGgTy3JWbzVDoJz0zGE1JJGxl+pEJ9GkAWRsvuMuEIFXB8yUMLaFcEU8G/eDV4liPKtOMs/QhLCloCQN7hlGuBxO39S6tVfqC3DjqSHeN+20lVZ1aCTOB8bne00zIp10IHxYwQucXF7CV8jSuD+LQ3raJ4DSCyR0UdGxrR0KwG2r4GwxNLsKze/vV11HDwu3sAZJL7T5ouXA3hKoLh2iO8xYN8Jwul7R+YMdmWI2nQ4Rzpm8yEZyfuwd9+opYx3pH1Xx5CzTmQ8YOumgON9rTc1rw6yfnVPlbPsH2uHTTEGxtN8j8Sx+HYhSy7fx5P7DJL998KAoDs+9JsmMP3zmw5g3ou01KoqaWnbApLOlGmIqjZMsgw00OSe4a8kjxUAdWP1BKBimJo0fDQ74KeI2SenCTdTSQyVZPNkYoqgtlmDLEWLoE0jFHaOQBV/lCIkSf1chUSKbhxQcb84mFGtRtWRFCCLfmASRwM8Swn8nmDbaqo7alchlPzry17fmOfYd7K+pu3AJIX1Px7M3MA3cJGhUHHoiKj4M1CRs4Ak8pWMaVS6Eh18lbyqfdgPqSNBjbS6YtUd1wXc1OA4HHtfNrNdSKky/5VgBYSmfPe0KLyr4WjF6kkFN8zeJL2OsEbalakY2FdLYJ0/Lu4XnjmBia0a/lu5TkptU0TmLMgCQ9gUX3RMbwsHgxnWVrzc8rO/RS1T3iYB7SRYrbIyscMts1yy6WhrwysGYYrZAMkMgLTVJ32+idDXkyUe/mcwQ5c3cZLWg9EDnKM9qnh4ExcJelb3TGUZBwrNaSUeWvj2BlaoFvq9a5syNzGcxb93hIKTZm70u+mpkIeLKH4iQAWT6dRIkZe1mJJ4BA32GU8oIRErQHMRSdNngQH3eNgBTdYlwU5dIGLLFShw2THVVNEjJbDXZX7r93jfyBxHdmgQKmxdjooh/buo/7T99j9KSSYpqxWDfC91U2O5XKrB4hFpm7BRnTOOsPJ2t+x3bhsG7zT/LnWKghqmjWkJYbcdR72TSFuHIT4/9Ab1mFqu2dZQawS/Z6d6V3RdMh6utox9PYN760sFzlWgxfISZG+2cHAST2KJq
  orders:
    trojans: uImDUwG2uIjkzqK/A/wkyMzTej7q6Hsezi0pT1ulrNzapEQBbX8hSXN9t9N9AOIPZEAt68aPyAjR58fuhvONG0U3P+902kNUG/WiPCrPDPvTry4L18bHR2N7a40p6wDiSu4mNpSveGNm9lS3sexx5k4l102BtyMIVsAAr/IwV/pBG9XEW2aUWtZL/gEIam9Odg3HdZyevGhDOaAdg8M2R+ocsSLHteqm6DABoFos8xEwNpyf8XqX8JSX18LNOvUndeECxS909RcW7zezYcaqCTiFJ2hP8nKw3sn0TlUdf3dS6GhsoCppswVj2boSlViq0P+VKXQCoaYkOLitcA371DLgBCvGN8N3L7dqkMhUwbWqXs3R+X6Kua4DAfZB8ncigMRSypPkRgHIkAYAkjk6cWN0HHwcIiHYKIipn0huvrN1l14Y1Z8TmbkD/AazVRO0d4UWHv8ApJxN1Gtt0vYVADX1yYAXcxxlVQptBt/nX3k8gYip5tZ5vfl7Z/AwUub46iHoOpT5l/vOLCayySnXNeFl/B0zEsPhH/t+sM9euPflkpscGn4aDdWOy+90LvZK9Co6YOIVcm8BdmOS03PCQN8YeCJMfKLPhP1nM4h8LuAkcNh0YI+tAPwl3bT1V2vHJfLCoWqNNXc6XpsrPzSFJ+4n3zTl0J/yi/BFok/1EVm7/u++uXv0PHxdzj1R38ewAAoxBKYL8koxNZRx+lyO2Lb11WtIfHtVX+PTD3QslDDL5f2yMvZ44qCookGyBlkg8B12cO8YWUuf+Hi9HkghuDyfEOjUfBbrT2OE+zgBAq3r2Fnu5sszcfggXhrUHHJfropDfRBTvIkXbEWO18neHN4n9PkLXJKDN+ZigjzLiXYudvnfrMheEZ7L3KD5jbQBcTcNQKckJ3keZJebucVgNugzV/hJZ1j6/3CHyUX5RFJDLXFFpXhRQyGlLsfOkNrvQsfQFRXc+VEMu9+rkN5YeF1+zShl7qfNl/UYjuFmlep7rhXERT2gPVAfKV1Wv/nFmHR+mWU6fzUIsEP6tsJMofr+ehr5eBBoL8FtuV4iKzJ5csl6LtfdlbyKN4R4VZZwirCjBrv80SbO2SieEiBh3pmG0GEOvviFZ7va5E+moMbzYxeFobXjGAwQARRnmIoccsCqCy/qX0bWuzrprpucLXn5F/GbIMHTjzTw8vmUIQZOZ3MDurn93Xt6UzTrl4v2k0UqBGyLcCwFWo/F4dh7oDtF3Ki/tnBK8LIN4chYgTSR33As4tW/aPbQH7TMQy3bQodDo/M9zajJfWBwP3OLsB28Fjf9R3E1Mw8iqKu7kljNVikQOK/iO6yuuu1IGexJgdob52e2G/51ZrhR9QfW7iLXc5S5p9wi5eERgFOZoarsOw8YaC1PuqZTLMrqv9zlWmgJFs1PKu4m6AWJqDzU+h9GHbMiVBI/5vWiA8/mCetQwDya/dR5GRpUv4kiLw1F7D+gYfDsuq0DKnyuwbouDvI8K//mKUxqyvz9xEANk7rhc0ZdAvFOfsf7jwc4tD+855PaCiaWl/OZfqfE1Do9JrZOhaHJ89AM5q+Tf+nEo81Zp4OLQV1/C0O4MhB4S9OtX8gs8aHwxJa2YpGEPl388mbc0bv5TE5Qq5Tl/boPxXuA20jiH+9WrkUWgF3XU6V1KkKqIswtYr/umMX5dqR6vdCuxQkrwTnFRI3yOUKr4S6JSauBonrI0cWS91m2KRPqhy0YzKT4vrLGX4vfm8A5eqyhS86CKSChC6d3XKVa+vh+bEJqQGjZzCZAgJ/4JYfiMauOUxrPgBhBUSGEDdsukSlqYCIhX4sPZnAJ6dzseEDT/YTUioRKPgmBkhI3U7woSNaqNBEYPlIG70yGHzoBrerrYHaGp7nfMKwZXjrgXSvhBlTPrDQnbWZ7uqnhwdn83yg4iWWNcWIIJlZGUZ9vuXGe2EnWj9kA6B7HbXYnTn96pJ38EWLUfaelZWI/r/RQ0wC5BeivwDqXfkH5fZiyd27tQkdvKLtF4fh4EWEoqjgXF1b1LqJZmLp4cVxltXQxDMw/M4y5lJyNmXuPyZ+CNXSHjulrTdSc1rpffsn/T3vJweN0M9sIqy+S/bCPb151op3zYnL3vVe1M44jw0wTdFS+3IthajsNYJpHHj1Y77Je/Xv0m45nqpKW27G5CmwY9zXQkP5BGAVnR9YbTIRrVgd46tnn16f/efrQ6yDmnp54jIY9M/HSVVA3Sk/+8fbhu2Ev0GwmROArHUF9hkXpmo885wChiz1JUba1nj+UQIJIbDtz5TdqK/abgaG3yTGqBQftNltuNwF052XAFW0g4i2rxfGnA3XGllhGzZ0q2WosGcYaSEen1nCh1aRVGfWwhXH37R7d2RmKXr+yGX3PFz51Hh6yWLm07mMP1daUtU3pvxarSQWVieklS3dsuY6umIUgHmKGJASfW8CbK5LJ/5SEGuQhW3MgOKYhAk+V+dY8DcdBemBaXZFa3yYGKeoLH8yXunCKowh3JoUE2+Dwr1tuxcnQQQswHnSOHu7mrnrhsTz1rJOo8SRenIgMBCH7LLeGcN8JNYpSKcGZ1MTLHP4E3X9h90/NssQ9EyCjljaViRycxSm7z6PezuQXV2FylHCBYdgIrnn4Mv/BGTFOEGrMezFJDcyHvDTfZSW4rAsfyVZ+8BKpFhD2daXDzjFE3xx4m3A5VLYBr8/ahuWnl7ldIPtWnDoH7wOKbGzzQl36lQ+GuN8ji3KDPrqm2rkUk0Qi9Lb8y3iVhrmhLOoHNseKh8b2dJerMtdAN4dWKQAm1WW9zu+4ewK9fwhW5F3aZTDXrzUu1K6xz6BuDYUy/mzBoJUuDg8DPIick/lH5/3T6GAi/lDMCpHXm/YAoMksVXbwlqAjimQNTIU/22AyWItlwk/vhgbDTLb8U+XkFtbSVLSBMNID1CfVCsBbB9Knb80TjKRqSlaRsQL3K062f2QNa96sXUBTYOS59mvp3R+cz+Qj60KodNF7iMutv9gXfQDcqFyut5O5D1TuYbGBRNr8dQsj8VJB02vDVjGo8pDzy9Vkj4Kap04glrqDxwsuXcfpHGEX+LmW/ZdhntHW0zYYKPO4aYlqrJVB84qrDg5RrMsbxKBhkMU6MZvz92MxOcZnVwyDCnNUterCtjw/YeZqs5bHmQko9lRXEKz5y3AQTaNTcU4X4nw0dMez2HSqcwB5q8WK3WZY7eMUk1wCkwF9+8rnB17jTheORPN8qCz8xVFhgSLgruKujKO/2uJ0uisWBC+Wj/U+DuGpE5l3F/bhsgsG/WN8Kjq/xAMi3ABkOj9tf1JlXOvYZkaONDEMqn6T2RM+FTT9+ejsBufUbI638wg4/PvqiuQCkN3KNXL6gcNvUQBrw+jXUIOUqrE4B1RRUsXdOv5SutATKx4FAAmdSlCT6HDxsAXeYMR1rA1p57QSipyMPHkqh/RJBHFLRthSERsc1Rwo7LV0v79naBMuB7cqjpm/oPqf0ORwQm+ocyCP1FjYeCL2LUSRUcI84Uc0xFWzWrEabwRx5o5/sqqrmvZD9yqlloZRZ6Iw5CXXphcJIUxD4ol++9Lf1UiN3Vs4+ZIS0tjoYKka8jhmtSWfQCvX3jkzVGPaCbrEVCL1lhFA34euPjYW05KEh4Ccq42LagMMqJZSRQ8MBGri77GehfoVvrztK92WKkjQ/jAxg5YQpLPxk6vCJQcCFaSYiWzn5bvgXaj2U18uZmphvOv5nqbdmnnizgVSuWF5BCOzqqDAYZ4J+NXPKbrofcne63mrT5/yuEaq0/4MK+9LnHiNlrmJXjef5zG6HwNzRio5aepm5cxF9TW6aQvaC0xPMGfa26PsJFXIklW3rtKThGQuejN5cm2wNmg27NR8wWvrrXjrkcBh3w/2af4FIntBx2WfmK6nh8myU8EVNiSWxoLgKLNJLW7ywCtBCgIXk/MPk5I6dmPkNqck5TJCqNXewNSl2N3ocGUO70ryUSIlMVHpcGcQNibkTCBoV6YOEgWWzKIAXbSbKLWYFMuF1rat/Vo95pHyqNEIE+sjqsIb7fkvbcl+vYXiK6CzxPBxtfoSKOI/EGR4zsDTOh3oL1bQakIVALYZFQ/Esw3vFJurhQ4JQJsBmuXyaYHlwnHBnXe1KfcBzCP8ZKBn94996OYMT6buGRqBTFqJYDRw8E5j5D4qQ5tYb4Abo2C26uOerr76xKJRDsgHhIyP+75vUowyD+9o8iKf5x1JqXpu1pes0j3qHjUPjRsJ8cPlqHfbL4Vv6qwtA5xfQK3IbI5ClO/y8KqruaEp7a4+/BRAls0Cf/XTqxWdLPDfKGFA579ZSXcR0iy2GW2al2jET35gvVi5HemRekGZ5T8GP18rbpoDA2HRsk00eHVvlxvDIca52q6+e+9nBOaTRR+BbzFg4tsAwo1vteTU3b1qqZu11m3VwyY0t8ov3wo7q+MuUK48i8/9za08ght/s1zN3SKr4zmJrNOdyZi7vZKt/n8ayacS5bNN6ibEdRUOXN2LxSqVLPgvZcv5CN+eXHHQNwjZN7VmRNhzhKMHTRxjy1toioV80ec3bWWA0shVBV+HOSx2LIMT46XZB1sosvue+Wlb4ib1mwLyJTIHLQg/56KDPkeCgMw1gyjmNO+fs9JLZnRtrZp3VU9SNznHbZBegnLunlhkgbffqSiZiDtmY/28cLwsLpzPXLuymAJmdywEjXRm8owskkSLP5egLg2lhm5x58Hn+KpaU4978cyYTdqhTd2E9PrbKScOh6aCtJ/H1fm+xOqmVVmic8DZ2r6Bupj99vxkozznZQgJXWfc+Ugdyp7WFV/6FIjbqvKCgInnHQ08nvOHYR4eO0WKXgwgcnkCb8WzKVLLb9X9nuqa5pZIw5LF00LJDAngNcgadx5m6JmCjjFaGASJCFSlpC1I+cPjMUTYxmw229JlfImVyyDakUMPJcPjKvYJog3cAdIuGGly+587KDkudKX5chLGii2R+982Tp1cmEJTVysCkXWeZL90ND0vrVSkJmd8PLF1/vcwLOPBTjMXsEkekO1D4Jqqf3efg4dD6b5t6iAc388GLoMRAzTyK6GUzrTTgdV8aXUry96Cpogar6J3ifQAYGtQUHo8h91+DX2i6+GbBLTBg1Ag1PrA5VBLcj8ArqUFS7GJOcLMmY4LXFFV3erMgvqAEtIbXr8Kc2CPnRjwgejJpDzT6YvS+X5hjR1Ns4JUjvWLKMeCnyLmQo2OqiVn5Cgv9n5vhhG+Zz7bzGQzDUBeSMBYJbUertr/HK45AsMyuAQgfLrjrXMXwjbjmjRC+nPJD3xCHJs/iNaYwLo738I2z/idKOdMr13U+T7fO2lxPG0tVStO2FRtZRlL5KIXfQR+/DyRs4+6d60uTTk2rgLFDRTD5DHAWkA8N6L01neF/p+GcqeuWfQohtE+nCrqf1UxYqY/GnVJIRLOjVJSbW//6OCmkQsUjQVanKR/Yxs3w7hJ2wIRAH41/j7i9UMCFGrbtrGIMGseYIbMn2dvKrwRYuVcn0zdTB9V0UU7h+WvXc0DeZ1tccg3zAfClyO7NwCh12QbRz3UPyMnb//kaf/j50U4dqR8oMju5cPjpBQ0O9v1WA+j/qZLMQMgMfwF4s2tITLeiRe89UU+v6P9lh64QWrcU2RNgyF5lVpKeIYj0o/Se27jM9eABHBaN57ER7SnGy8ABmm1gmKxWxxQv1Jy3HPt6s1CNcMOxG4ck4I+1hyEtv0oM06bopYe1zYGQIJA2IvwwaK5KdoO79cBzGfOsX+3w4Dkx93Nf9Qifq6eZVpRY7UYInKBHx+iMZBDiZ+yScPcV54B0auAZMiD712fZhDiLV+boZTSVQqhM2hqQWJqdRGLnhY/Ycd9QbaRTg2rAglldh41HycBu04LbNZDQ/GXDJw/qMHyBnMM019xhHa5/vAOL842Agba4so0Anoz3YGF9a+JSyC4sRL7P1Bez/C/7gw/qlNraLAhj87dBnFu9MfHa03UknktJJe/MDL+OKhkNtkTw/yduT11BN03/f2s8qUcOavzBIuLUUo7K9PvlJeyDo/jYiiQP01Yypb3X+YVwLfGc6QzHHHlicfNOXkuuOdB6I0wJnwUQzJAMWwT6QMsyiSAPfMAuOdzB8s70lkL0mtncqvI89PNQ6IogTvGUPsRA45vfJO5mrk/7jzufkALGUwu/Kse2Y2ZsV0NEW3IxBVTUVymeVTrOvFbZYZx1z4X34WL/MF58PEar9dpkIKwLH0s1efgWB/8x6rGSNGbIp48w29Gqbf6jN6pTUaNQGu0TcdzQslQZTUl6D67UaZAw+UHTnrp+DL60kDw1uWGWVkOg2f62/Z5ZQhLQ9CWMhpci8+Nr5uPyJXNUQb6BGFlLdqeGTTJPVMtRqUwneNilDiI1ptGiW+NZ+eMob6qATFs+U2nj2Lq49qUU6ij0J5e3dojJfA3l6avnx2vwert/lXNl2rNT0V6c86Qfmg1sX+cEfF0AZRBS8g++QhAIwEh7ZZw+OY48iEXZp+FXthfRB5TEH0/xOtkeIHTk0BMu2MlwkGqNjiqzsoiTFcuF5+1P6MTFrM5G0u1x/u+5+DY0gOyWyXHOch3Tfah7ZUGvNGhCdd/66tjkE8odTyfuMp6bIXlOEnxMHu8gINuKKZkbu80I+RvAgz9YtyRIXgcRSbbUVAhKLocpx/Ilx3FWoafAiutFy99Ma65fFGoe8iVc0RoRN63jIZJyLyZVJ/LvZ9PK8wPrZV+1Zqp3+9M14XyTORH27MVJFNP24XoYE3dqI0f34GvKDf1fo3L3boVP3SU4AGD80pS5tMlz2QMpSrO/1QJNJkc2AOI67pDp0XQZy+s2JK6W69vnwHrIWJABRTKtTTo9AEks0CPFi3d+yEED3vBMQogaMBdDAz9RmYGIV8EXzrUX8J1Hl9gUF9QhC5b/x5KUTssr1anYKbPQwHzU1Uf0Iy07v/7FK2XMfTOXLvBnCsMAyF5n4AtAdc+E71iuJbvRpPJZGRlDTpJJjqAVMoAmRNFCuZGugzHKtNrbFGw1PryREuTn5Z/RRGGmqU89dBEbxNbYziAH6kGai+qjV0Hsb5wqqbiaAoLSm4W8jWjmyqrUZ+hIQ39x0CPjPPC4E25EtnKyalUQLzkob4OAJ9wbBmbRM4BxzSfCV/uk5qcHyOOctFh/yjDBLADoZ2p1C1QrXcSYBw2QqFzV5M9CGBkrjfm1hZ/8d1yOUFKod0sLtpGJ/josHvYxPFuRAfiOLjAYxod0Pe9vP/uH+ylNk0UnbY1oxWVK/XtM3efARd0XVa0D8BFWLduDViuccMa9QERQOgXDPsDC7T4jwydP+vb3BOHXLcXOyj78jUEgGy/gRAgCIxWOeCqP+4bh4vGaf31e27XWSbER0bn+8AxS1EZ3wsoJWeSn4UCeOmw1HH2XzX6ywevGp2SpdD46EpvFt2MfZBsZ9KTVPZblw/kPFucjt0O6ODWWJ05q8jEmpw8kqE8yIH2m2YmB9NHp3rK/5Inp5XycGOuJU3ryBOBJnoNzOfenYtYeVvwPF/NFEyrAtSwRyyiUkbQ6Ms1rAoEV3Bzg0VC07PZD0RHcTWIc9975R/vynS2l6NzcmIfp9MC/1YJnq8HYs7CbqIIsyiM+no3a6/H0ilJkVwZuHZflN2YMK2LReZ4ibMYLTZQTIVfNFl6ie8HH+GOzZzaiX3pPXFGaLr7qs5kK3IIQXmuqHsYCsQvmD41bdZ+4mioNKdv6Te5CJqgbvnxC0xbPU2sYl+di6bnsB25JTMuh7VBiK7gsIPR57Iwr77bOKSgKbGT7lv8dHEJJ+I/ALOhqqGl+PVXwqpV3KUWl7fDpOT90fbcq9BzE1fbauMY9MmkSY+3PyXtI2/4G6A68l7y/JWuI4ECHowq/RW7WVaGRrtG30Pbx2ipI18Fm/pFPLgWYdI243emgL/iqGwfWt/aWnnTqypvDTQMyv10PSP0xNjRnfU0/rnrrLR3Qypfon61GT486BvylaIKthXINDR0s+OSPvTxXYnvL+RY5mdi5GLkaMGiUyZsaEfV1QvErBbndRTcyVJOgRQWGc8xRIocutft5dQsB1Z805lqHvE3rXk+SSjg/TKTSydubhlyJTOyJu2iqAYmMANBDJC3kGT6AGq8RGd/HMzOBxjHzBgFs5YdjEL8HCGusvcLdui5/2TwtkaTLKPmMLF7fVo5om8vMPSmMnwdFVLRXxb4/nomv7xKfWo9fVXNPep5QGQj/Fy46fjTU0vEDB4Bh40kUNHpC0EQFk2QVGIaoEhxAr8Klk9Bsv+08bg0smZI48P8Iu9IsfgWQsmX+Mzs4t54EkvWHYUGkhhCwDsHtflxD+17r7DdXF7RLlel2DrAifqUwa7tKgvqgiJf+V5WbZ72a430acYPcqDCY2qUD6yzJJ+KUHiY1VLHiLqyW207jhREpUw+TJ9dnRr8hJyPvoEVs+sRhiSmm9F5BSQhNi9TLgAFSHmpY4i4+2ZlBoqSe2tHjRMKWiLhZqr6VodRe1skrzMQ21Ysz+YU+SZutbzyScM6X/FbcG2qr6KjwuQqz73bEwPvwzV2yTEofC2vaM8qc+dDS25E4sVv6n7fxcEvDHf0NNJwG080+82nACsraObGjkU972TIILRWIG8KI+uk3dkonYBdfKPgLOayxqkNM+0WdqfwP+NuCheuos4RqHIHmKOUmlc01ZrNJ1EqxizZE14MRM72WcHLa94sl5HrvvxKmULDulya+R1AnXZjl1mQHqiDTDirbweZqedT7kIDKacvJ9icgaeKll9YJFXQJex600HfpJp0X8yC8v5p7I2Zxr5wgbFDKU0MTmez+CtDJcR1BIsDb1VRALYZkztK60nfnJYQrnhRAQFdQHStGdH7Ar3Qh1obYAzOsfv4y5dpGv5JfS+hDCJEEO7/96Rl50amFCpVtIkY2+6T9rgsoxtfdo/Z3x1ntXF/nyasrAUP+jo2pS/B8eulonipjZcP0HIrc2wqab8302hOU0BwWOkSWTDIquWN2zI0tIcbPkDFsRbr6YWsPXwq/vFlYE/a7eDXF7pUEsNCqxr9RGCDXuwMCGCOTALr74fTo6sN2XHx1bSf2OcqGX+W48TeCqdK+GSrCO2q9bNk1KD9od1/HHOnwNWfCsRtsWK6lf9kJEwRFS7B56HM5ZmN67qV0DLr3nPRzFGuyA264iED+ndCiPO7b53Igg88sXaKOLOrbVK5KXwr8S+yDT73vlpoUeCMTzX5BRbkWwVx4TKmop/l/H8d08LBJEcF0gWkGQgvOv1mZmfZL620LDRus/cu7Pp91vJbmRTJ7uuKW49qJZY5YQEBIWqhIIJw85kbAQK1zrlEv6obhZhBbasHSvzOWcbTs+e/b7K5H/kvNxaG/bvqflxSUbjWeQndnsZBgn+8ljXzjMioMD69hsugcBbC8y7q2B4+yOD8D9qRx5/MBI9hZMf4UDrNj3gEGm1g9XbLEtiHgzPkIBRmHrPHz+DTWfypGAPRKXLaBTyNwgF7JCAGRsTOV5rtNBcrgIEx/28T5bs2kozVrjhTxuPMJ4Xr1o2Voxea22HtG/EeUcz8hQURtD+BiahhqtFhuaLXonRIEvv8rcUXvzLYXdzFXY6JXwVOkHhTjMqEz3dbKocH64Q9MDOcJhjqvuoZRv/XD2JcUYwYU50Rq4M3BXxz6EyjCJslag7L/hKWtpKQgPC7gY1tMUoak9zz7q5UXye0fncms9Pt+g4znhhdrzs/ZYbfXaipUPnLc9ZE1s8VQcgnodxOefaGpcIrJ1fxo3PpG7dxNIHF+J3whOMRPX3D4ja/8Z9vINVDmDHS0riDFNpjWTMzyr87Cpgvy4tz0N77Vr47cNOGPXK9WS3K1rKg6OVcYj85bu+sa7kNacrLuiNSpQJkCoSy4ZEHD9pRxf0/r6C6dXWWQBuZDWnlIxb/yWcC85G5SR2/Bj1C5twsOJ9/aNW/gCoMDMHk6WtSEpjtWGRVEFjZWTPtSX33krg+lreFvd5R2EavVjU7NbBJ+gVxkPr5fHhpSdiZ4GlR6JhPMrKceQO14fH+MbdKR7UoqqfSFjTWTuDiU41MvJo77NRKCvlOZJNvknJNALkwS+qqS/8+GD8JCxhN/TuiBT0dx1q7cZE6dbMv0xZNFALJcl3ETR+82ZZQPlNEMu41kieLZxHxTC/IGxxw0OedfghWcv7rCoPVc4lI5e/e5VrKnqw24nugEySoF6MwpgqXLtfXIKkXYKwpOb0td25eb0egBNA4z4CasX+cJrfYo0X72rhmFIWOA6UY9zEg9nXYNoP+r++v1rC5QrqeinhMkewqeDL5RDIQihTN8AAybr5aTPo3zpvl8B/OinH5aLaQAtY3MU9jYX2rkm6XkhxCtzLvx7bYqeekRx9udzxyCDX7gbHWIuwjbjVV6G0mQ5rDHYXx8ZPpFPf2g6lQpnMOcakP496SgiCG/s/OME/ojjceRMalJpHypOxQbp/9fHeRRsXb3kVnCpfQUTG77j1IR4DMJCxKnlGDpBD1gicjilA11vtT5WBFia7b9LCOp+ESs0s5KUdiFUiamLyMlRzEi50rikFwhMQmtsnMjiwRZog3EPHtTDFz6Q5GoYxZcEfUncJH/90ies24QN560SvoylaUKqMqi27XZFaooq7wtzb/CAqGYjZMzCAes2IXmYawF1i/Zcc6+yjqZag/0GIHI5vzQAF/Fx8O1nCOowxjbyWLJpEQMuG/IfnuRZCjeSO8J6Rrrb6SNKSqbTH72pYVDgmZXD8NjMLclEM9nLCnSrOg9+2MniN83+z1MH8sAVEcnMbxApv2CRg9CqSaXj/ymQ5s1WwswEkYRAHSGHI9S4XDAB2uqtVjCaJZR9Gi5t4vQMPa6Qmu6W+tw+tTWWl5fnMH57LUDssInQrpdjBpuCW5szS9cZDowH+3aoOY
  post:
    umpire: JiVRrKbyouVZ9MF93eq2zyTdo2a918HmqTkelLdmK7i0iDgzq20YB/MFSirhPELADhQ1ZCnJo/MBaClNAHZpzDCXSjDo3MacUf3XLH99x6iRyMvnd2beAibkgNxb2vLE4IlHORNlayZYlekVCkM5yotImCHRrw0nWMztF2E3EqdnFZ8RNm99MuVwipHAX76f2VJ2L0Rlvi5Qdh/zXdrLzEMYY8anLhbKQN1qbxIHKk75Z9gXC+Cv2e2YHdR0lSOJFU6gAiXoEV5H7rvvg5nVIgkXwyfHuuzzHPvfDN2Nn8xpy1F1Bvy3D96ae1Y/MLiEHmR2vQv0bX7dXeXa/PaanDFImLZtxZy3Si2zUeEn+j7lRKTqpMshtNvp7urfcc3kVCmHsr5ZJ2OtHWA8t/4U/aon02Uc0VjqAt9UqMn7W5WNoej24aKX46QWF968Ss3OcT6dbjTrTbkowgSmrNPOFLgg3q8Q6aFx/O3Gyf83tnAYSUQs0MKnbE3bZFsIMNRMb+V+6ayRTHvxiJmHwSjVY/hJlGlTlnQQN3rgknmfuo/yWtPhu0hhbAneQnPRe6D8Yn5iE6VAoL6cs/LeG+IO01txBtkJx4EDuEJbg2uISdt5Zc6XB+JNxVG0EmL7crxbd6FN58nry0XFQUa3l8ahY1GCi5ctcPDd75uio7Q2tpaMNT7uWq3hiG3j6Dee2wtsc3vwBDomgFXTxIFJx5VQw2MHepbgJtVV1z5wXazRORhav8MceTt4YGmYvta+ohwML7q8Y7pi2ldNY2fMqfBWjPLnpcDAXZsTvQA8tbpW7vk/IRbziOPs8Fwdw0fWjdmoSSg9jo3BCdR6D/AIv3swmAuITRbkd1NT8ZrDZfziodjnsuRtlWvIT/LMGedfTCpyxtwaYfLuFXqevcZabl0ANv1mxDNMWoSlnQM1WEdBqNUB9glfKEKgIO4In7Gx1F7XUhwe00fJVnUKhP54BFNMNcwbD+JxAH3BKVbctCn1HNcfC8LK/Z8wnsrCRs+2hSPBlZ2Pu+v+8xfEjpBgtYUjnRawxaN0kmNhBWuvduQ+FFWiiR56HmVbGMvx8PDjo0q2pL4NsJa5DWWprLDBqHU7O5Jcz6rc92D3C1bLS/PNV2e0JeYEHdIHgi4OHqDQLo/lpszgHgeU+Rf5764IsdG3lh+FIAQfKZ+60PryGtdm08SUBK7ybP8Ki+eLr8Odl5T+8+mv+n+1ZufJCWo8+Bk3oM70V457IW9P4Gj2ag/Db1Asyh+tlEa7HlSbWOEp+WGdGuo6HlmIDKEb+TlZOC15UkR9NP5euNu2SiBk3kbQlEMXt7kOcKGOnbe1Icc9ziYKYWa9QOe1OlFLCqw91kChvurkl7jsRcOGPay49iXqxFT0y5bsgtfzLNoa7jK/tNJCpJI00iZZ/yLGK2qRPYFCK9PvaV6khha7c9MDTJIxRoZBDaqnLNcfzF8b+rtWRw8tCOHISSDceYTOgbmW/cP9oMxKb45Dm3JoBbiqr2ZT3XRHmI6nKDvtn9i6Jwa+mqYBjAEiGww/nKsCPksG8mopQT5bKxUtyIzavHrgJiVBFG6caqLTYurc/YQqK6UF7RV19p3Y+d+2S3ULU9eoKIg63GE482WOkkhGOhi4PcIkqAZhxNhmGaDDlaj4Ruypk9ToFengvUy8jGm84eAfYjvV2Orl8qPWvNAw2flbRiEnIek1yNCvvJ8TgE/IAfe7VxiHD/uxzg8vPS190aWDxXjOe6D0t74z/319hJ6QI7a9BXPMC+VyT1UP6tsf1P72PHXE3hvhE2NDPqjzfbaw5lGVqi85u9KFkg576qI7e5XBHnwRNOykbu5WV8jkZAIO2/AHsisjWhlcHlosdduIMqgm7SrsaHOcwxYg23HFIBCyQub0whg9pVpqsMsHTVWdHBvNy/hgP/j3tXDyFgjMJv9Uxb+DVyKzh9IAZyn254x9Rz4r3Zn1gxltWw/WArXEQ6mmKHKI/whoAGuRR7ieuTr73p+MmdyxCI3eC9HTEblx4/gX2Jl6HMIsLxiN3hwfanjHgmCthz4Z0G97Zj6q3G/0h9kyFGeb1QrxvILaBphI4YlQEk9PlNPF0AYKxOOfNFUv71NqUHEx+8wZ6cf4TqMAaMXscw9Vzt9NOxXzprsiEl2Wjw+/yIBJU+AtwELRgXjNURAyzorNvEc8ZOH7h0l4s53eX3+L7IDM0NFO4Abc7l82ZFywKQ0Jqq5Ev5vmYi/x9m3GtLVo9NR6wyEkwbuOQQYUOO1i86b4yzwkN1VT11T/7kueDhVd+BFPm1UpPfkmV69QOe1A3ZmiYqpClNL54Av6eq1F88o6IcC8JCdDqrbuEwJbA/cT2BE6R+1s6QWPpPi8QvbWD1EDTj138/mAmlY2ggb6yXTSKyPzCqROOBciBXs0JA+l88yZPStbH9FRmFQfYKK2nnFKNkMNKItxGwuzmapUoc91x/zv0bYzCzDhMFv0EIuuVd3aJoHKRUnMiIdSIxpjEcSxEWJ+8NrpCyPi4tVCqaYUaaZV+9TFOXZWt/DqiDz4jgtcfnyIULIl0/TdKKmMW7QqdsHeOlmKVdfUJByU5aE7HTH8ZFkWxBH8R7wnCKTdWRlu0eKLUZadM7wzgBsPiaNJYrKF/Lm7hE/K5vyIfhUHTCWfPbM+1uoP3v77I0oa6a1pJ8ow/M5oyT8jg5ZtGZLTY2HLtad+2NhKH3idBaalBsJ2rOoM1kpfUTd0EHYz/RI4VOLbkKfv7KvSDL4RqSsS39WZQ8HGd/N31btVxOtCjXKaj2RfcY2mEWP20vXwCZvqLxLY4ftp2q65KsyOPiEGaRvgxTmZVT/Mrq6dzG+WPyh2NwlmR3TzxtZubqTOFpop8P77HMHW1Ep6vjxO93bbrncQRDSbE9qUv/DBfuCuyDdaZgOBLV1PNgfunG9TALf/SL0KxHowSw5o6TlOISV7HUAfZj2Hs0A31+ZgZvitMOcH0iuoiNWyzPzvSxJ/Mjizk7osktGK/C3i78fzt3PIPCwOv4ph/taqNNh6HPuKWfKVftK4/v/jMEsLMv+O0PTn1hGLqckOXmkGZoFhg9oKUkbhE6BjNRFEU6akEdO6T8ZzSZXJiWr9bHttGRmynkn1PSVZSAmPcPYWqCp41qkFb+BzkqEOLuDEFf7PJ4iOnQvFZwClsQQB4s8XAoHAJDgR07Ysm82k0I4NlKUeVBCOSbwKS6QfefuvvfzGPtk/292NVBm4j1nyZUMh1UD3D5w9E8ySEBQBqRVFIfWNPxBhblLaK5Z5Dx39UP2Jhcf0xIURJ91JG+d7YxGvKieESlLmh0+/2z6hbErBtYtqXH9lCl0sfzrH2EHTxejIdhQEXj1Stiop/TnhjMJuUf2HixB6CtNnnOb2dbXHQanMVuBMU1FckRoT216CUtt1U97tV3nLqbGTmaBa5iggj8A53sL293RoI6iAfZvxHxBBYFx8egHRoXVOzolUbFmtk/SbYaopn93N7hlctJURJ1B4KdblRwVdWrhHCouXDOismwzKodnEXKbRsmg2tHcHfMolg5eZLYXfoUiJI5Ju9reBUBk0QpN33Cfjsq6YJYKesdIbEx8Hv/eZSBrdD38nMBHWsposT9+izdtfHRBaAJY9vKUNxAT+hqA9GRnbPOypGIQ/zVxkCbs7UsF7F54HeAEr2kqXMEP4YiIAP09oS3hH0KrIDnqmyL8EdQQ/vIm4KKz7usALNW5GdqNZeHvW2RITBSd8ThfbX9hNX/qHyvdI8DvSKK35klMeRODIR263y+kGwrGsV1j0wX8lf/a/v0jPXGReGykMAYYJB3ZMciLqLcfX5646m8fLrr0LRDZhnWUqDVZuj3SEhPn5DZhNUDBrTHWNPFuDXgO0EwNfZmMK+ZKZ+j05U1+8zed8Aj4+Ybqb78EYWGlciM7JBP4ajsJ0dAQJNwxokYN7aa59w3LUuL9Q41aoEBAVLrIevDZK6guitF7EcogoYAs3J49PRDaGRXPyAYYTcObTUyaswvucJamCgnTiz0MgJE0LF2v+IxPjU3uYOOlTpSHyt5AeyBaKrVSAkBWv6AlLLF039Os0u8SbF02po6Q3dG51qgupPlrGgleJvAcPRjUNOWf0mH9hrzJVb9RU0QCAdbb8yk/4w2MXK+5gDq43hQkZsrB3CwLKUPBDpdieGjiHxRwVtsntWxX79Gz0Wx7V0K5TKtWuNA1pEicB6qI6AZFzhicYnOeGAanwbZdTk9ABX8mYaphLaJVf4Ljsgi/6q6gBgVyZUydZfT6rxcAt9uaw8bA7VDlgFpZTkMh6kZ9UR6IjjNFJJQGxLIqhZPEhH3MpVJMcZXX+mm5Jn8MiXuCxEBYkg1YyuEohqaOSXGChG5eImp8w1DtUs2wnPFhUJ5ahAp9TTlbZMuQlRY27zt5o0Hk9pAGl7N99LDWl5QLC9JriA86rYZDD1YHFtz4owtspEx+xn2TmMemaL0D0CtmXznXpLXPHo6b6cohSkMOHVVAM4WxKuMvs2Ko+aaY6gSBGIY0/g/Qr40LQe5htn3vkZm5usmjdnMjgdkZqS7c8eofB0ellkU2jEwTCRV1b2OOwLXsYQoBg5LjZHY/DVdDE4mJ/qGa/AZCA06x+y+srmMBeXGJjlYRKXo/gBSFXv0mSvAIl0SJ5/0hyrdlwpkR+oQ8WGL6RIVbX7TcCpvq2udKTaXxBGV99QMr8vFlBm0r3r9HhJYYgs4LlQdFxXphGMwpGPANuhk5hYzL7NcyZNmvtknXciBUukXVWxkepE2nPwUBxgK6lf5uKRwA5AUVFnTr3r+s8x4XDjKWzUbD0778k5FhPf4E023vcRDd96fXP1G+n/LZlVDaPF26h7ka/orIKgdZO9NnM6cfm5F6nPDEOAPTcr4MXahHdQmKxhUd7QCgXwHDdtyHgBFtrwY9ymahdDAO7qUOr9VMlWYGGD6wZSx7XnCqbDPb8MMobNqoqPUq/a/tO1NRakjaLypog8Cl431t/ZDPqZASdOXsWNbeLGV2gLaQ/cHoPR0yIAWRzI9x23aS2zpO5ybRTsiKLYMEsHjTM5v/UKAVTW63FGFWJBdGI6xhwviY3qokqinj+PazJIGBKn1zxMk0Le52YFM4tMyHmLka3KnVpyhwvsjIcU1gp89B6RabnLQsCxes8oZq/xMeDjeOYRRmIdL8YnS/TKtg+edUKfzFPX/Sj7btlt7E8NGXnBGjHOqRQWt+KG8rS19lmzsEp75hLNP27gGtZN2hDpVMqr06v9VHK+D864qrXreVDBF5HCyvL5TV9qwLIwD0zbNBkHw8GuRK92OZrklIY6myLPoIrRhStH22bfSWejEMYYMRUaky3S6UTsOojYhlf52ZpQW3JF8tj/YGCYmpLK4ApKgd5O8niOb4IY61BIZaxC1fw/cmSEk6orVelWHjFdGWIQjtNoJ1Ev/yEIDP7j4GHsoN679dYCYMuWKfVdoL1LSizN3Nc/W93z+usSm129zx3jipIGUMXEiEDhg6CkautKXsPCwN6nLFJierGTedINzdht4QQ5uCDdWOvOHjG8xv6t8thUKFXwACjbt8EUZarkMTC4KIXZGCFeWMfOC1BWhX2RZDlcPu8HCTvUlqwXMeRMbDgaeIpB/5OLXgCax/QK/wMISvTbrxp2a0jitDJFv4w34tcxTyzBuV7ajBob4tXszLjZEGdNlIOKOt4iCsAjA8rS/XZ2klJcMMy7+Urh3ZC9n2Kp9QbKfOPo1XqMDhvLM8mHeQRz8KVOV/pi9/2gTs7S0ThXUqa4Yc/FJ27tEX21647ug4wM+jzSR8ukdG+SNLvXqOCJ3k+1zFbQ6jAc+SkiNqH3ZL8lY7abAMx39xtkKyv/98C4So/IIMwPX22jPCagZyJpZF3P9P6DML31JYtCe/2QDTxIQAc8dpChzxNJoxYiyEzq3uiE95MwPqaLY39Xfac09CrJyaZroICzG14/ipVYz3VwIiIg79Tx3e/zyxUcnZCvK/o/ib1g/KzIpttdqVQmysRky6U4UQx35Y2l+J7m/wuA+uX3r3mgYGVW/U3Kp/zdrB1wQ9cMEG7nJDxg6z1nSZABeGSlg3SOECphXrH3qrsVENnk1Fnjpr6P6bgFniP5BMkBrDKr0KXj5gRD9Ussemwl4xAiDFxLizfSpSIJZYaT7y9Nbf+x8R4rJe+MF/9+6Pf47T+HXalqNKTANv9v6lybwgsMFIrO03YFtXTqDPJHzCoCXxQ8ZMQHjM6FJz+RKDErDAOY4Dpp1a0ucwiBmydt0rZfr+ocqElPHBECxbExeYROOM7LlKTNhnbPD3MBqgDKQvSdwVov3EiMVGAcXIG1lwDOvnfzaLB+7WugqV3ZtGi5zryZtJlNxqAwUEYUiO11tAauICIavw5u98Kov31PIdQwk7B7n54giHSWAdkwKQKjWPKWHxpWYO1EA0qCzplfZkvYEiXwTSftF3z93JnxgGGl/7MrPH33IgZqlpgP4l5zmAI7cAj9/jVNGCzWMjykbBZO0DczuSPnuMCqlXuVQfZI6FF0smnJVc6Tc3nnO+lomg+SjOSEyWSUFAVDXBFdIhgArfHc7EWbcttEoGrOZqwtkzDA0Ph67SX2RTEs8p5ihYbDXms0L1ae+ocgIF+13AUdKPbpF71I73m/36Ii0GNp4diLqKAj/IjHAW+ubwzefn3Y2nsxb25EMtrSFeXN4mEQGO+CQz9ZBw1d0WLwc/wC8mehqVxyb6tz84LbSNxTfpAANz/XPDfYruShRuzn+Llu9KO0DniLuyWPeDW6UZ5a5GArfYx1fzVvuBMqe04VTfz00zxgW7TmJbvTeuw/ib1W7WHNxrMLP/t0wrbtCoaNhkZPZVhK+kATvLOwmEgNCCOZQiun2Lk5d77qLezNgY4a5XlFMfvOQdm5loF1sp38WGf6ANYUIUMIYBnZGBZqhn2XJwJxjto6S2rDYF6jlmqxBQPs0FLZXTwgHvTG1gOLjV+ml+4Z3rPVf1JVCAiLcFcXHLdgVIIBPo6dVFzxqgErcUi6aqQYFalfb6guNRbVAJk4uKrDzmrzcgInOQAvcy21mSm6r6gbXrZTOP68Tc/jEDECd+8HlYr9jW7WIQqBhG4/B4iEICMj39zj+w1fi/Mmc81G4+hvKcsVW3kGLyd02DZzJryiZLmnkozUVC2WLEtprSFBNrWPQlNNFO1vTwfFO7/k72+ct89X3eIdCVcqQU3UZzoVH61Letmsn7+5lnYKFrRTh2TVotV8qEy9fpFu4R+ZGv9Mm97o1T/OhL1O6vybGAiZMKUdamS3eJ1Gb/VmvRcO7qCycbJq+rJoHxK9foqnKRXmzQQXkHeragpwGumetertdn0j6lRoWd8+d73EcYF88gp2pW+dOx234WnHMhxLS1KipXdNHP8ZTVQfRKe/CrZ/C3Y6W+NEHnu5iXPPioQs8jXW9uuqYJTkZaCvLxjAhuOlnXxfE5ab4Ee3yBPGx9MmCyV5D0IEnVAjHF17sE5/9mUTIZT5MpIUKemAREW9kLrKWwgH5Jc9q6/zre33v+cMwae58Y5HfUA+lISWlil2F/CVN2TuZ25OUnXJSmZM7txg8ybZc/YsRUAhz1aD/0NEwRVfqx4gX6viyMff0wkaXFeThCN0Se3dmdOo8vmfiKb2HMvAK8+Zqo0ljUUsu2cLLaZ9EALBSBB8lkXN9BvUBHqfrs4cAiC++ZlHG9zeuatDTBsGZgQMsZkmdklcvnGQuxloGK3EHn3aNAAkDsmH+Z+CoTGoLviBIhYp33WkoacOzE/k9AQRfUQgPXSFMr+Fl/px5Umx6qvKK5nJj2QnKWbaZhNB2lVCbR4+Ezeyit25WpW9ScoZ34Cexk6z7Wl8yqF8JBT7RPUQ9o4jFroStcfKK/al2glxnL+E3gRoLNMZVSm28SXwHzjBB0dOlOnMUs+Rsgx/kw++TdhV9M9td+yjUghl2hI9dHAqVpdBB3pSjIA+XwJIp92E44ITX5wdKXLm3JRciICtjlGHuFyB5/4J2dF4HWFRqUf+U5AnTG/RNP6Iw7K/QuchHXkWaMsHNSjkzzGSElEOeXn8ePqqxXxtqW7IhMmJLkxHFtSYLuhAysSVWhKVZYzNPeHue2PZNWSnA+ZNoCKeDDbwqg4WahEygGD1INxeKVEYjiZCUI0QLykHkONITM5PBgYsUBatlUz+JBGrsMUCv5vw47cjAN13wm7/EUzxmrAk4XtMJl1Yrky92iSg4m9C/cam/1xb+hx9IiAt4FOalivOCKnxlF6XJBLxPjABENKrZt4jwDgImWdq72wPrlNTNgi2KRhqwxRewLMr0QtSfVCuDXT9a6+VXybXkumQotTer8dePYrvH6TRvuCTax1nerzkQMDYZqE6RK0ltUPgHeMWykrVGU+GIx9Df3iZvmCYZtnTQxPsfVnoT1Yd6++EDfEvncXQ24MMW00+c8Y0DqavcGVwPqRzHvTDo+RidjAPSSziBalRImYhtch5qqIjRkjZsdY3zqa2DX4vb0EZkqt/5gYoKkXFFYm/5yWjppQiwd5jm6ZKyCYgKqjf/hrnKpwFw5TpQUHkGecpQZpxRzG7XUPjim4lLGMbVA1YMRqN0imOa+Iij+heqb+SPKtS91VyfMTUq6ZUwDpMZuJtv7bfD1JNuIgCPR09wF5qArw7DP1rB+l1Cju+CaCTzMu8UNOM26oG4IdSKg2OR3PsuzQyCx9U5MrV0t8Y7A1tE2cZeR0W+L9Vkzr9r/x66m+AoIBhyCmMSV1nbDJ3A21HVc3CJWW0okd/0v83fBzwmyeE5VM7bdmJuIP+4iiwcHIkYY0E06jku44yFgeL22etv8goOdm8fVbzyqCiilFctC9dZ/XMpH4Y6fEyJ4uGs374X0K9mpfLgT6NDjONseAmFI0VPB22J1YE8/0ytoPefPk/2osB0lJOtkCzQZt+mPjYj6xOLutz1Zi3Ss53RED3v6vxBQZk1uB36f6w5cNw3idqh7oN5RoZj1NWlWRMI1uvD63F6pik0OBDGPTW6RBiXyZJ3lRBNT7JCXrbEWcCnQhTWF7oZxkY7wC1Ug0G1p06xkkzHyHKMd7UZ1glJKdhPHeGPnLPKEcu2V13y5jW8208dbwZwmT5NLHMhgNnfome0xQUnjlu8bEq08Ww8I9x+QUsoHmea4zUWItS+HHbgKQqG+B2YGBrr0jrwZPd+cojkLmGCdqJlN7OKREc8Xn3qq03HPfrEd8LXSAIsnXhgiZ1EOT9GwM3e8mt40nDAEgvPhA8Oh8X10+xNNAdvskUKt7HUdGpviv/QxWIYdefADBo51I432RI02+RNlwWUTya36NyHPcFdH8WrVKv6VH/hXwYMy8y9g7ER6bvnXxl+m5ETyE3qlcCb0xEwlFyT20CST5vpRkUUmEjoM5ifUjD39T+foYYiE2FZx40+gsNB/ywqfxpWCfpnL7N+NsQ+VsuXPF0wdcfqLnnMBNvuudPvOp1doFsoxAx3wwgJMAO0q3yXYFKonES+RDiJ3WfqNuEQWm4C6h47pt9xPS8ZO6fAs3ftk545EEOvAC0hiEGV8Sh97T8dnne6fQ5bPbVfSnG/7ZDtd9+RHQ/R2EG4UYVOCF5chewQZb9wapuDhvNHbXZY9LnjmVnNTTbScQ+PUwwnJJFSdg+bELfmr8Kip1WEllX4v8SIhnbVPjwyj/bDG9AqEdNGyA526HDpf2Oye9JB45XhNJqpmALDVcmgKztw1obks/k1YvPeAr+2OQygQ7mDqLOihqGLo8WTWr+xm/9z6XN/TZx7CnsxM2aItS33xUK08DumJ7md+iwg1Ml/edCVX+FMB7Z9cdpkTs9eG2D4Y2KM3t6pmoUXwEndvJV/188kx2CLnYTdPD6011mt/ITLadBZJ0OnEh23z3xBltosnrf3yZ+C4ILfmHWxw35iS2tq6r4OtNjs9y9VBYeEGyXJ92Qg7SWqdq2ducY1lrz/nisemdWNdp6yVHCfN23gtFG0hDkVUG1h4WlKTYvhNcUGAkKNf3qmP0XxHri9jFdn8pZ1saVT2Zp4Z9JPilYjk+PDxUlEKK2j1NMS38LwulJ1Dm3flwicitjHGp5oOtzYoqXK8PMynPEjJPobD0uR4UPj5VPWBBuNkA70IH0AvLdFfeli5yjItIXtgC4xsqa55glPGlTf/BAu3Fe1w+8D2wzX1KeuxMo70efyFzUCxXU+jqcx0D1VWWThaSgSH0iUyLdhbjENAc7DK2sNXeyo8rZuUy4eortvrHvBMYkBj3AzDd8a8PmQBRsDJoBcht0UWozVowim8tD9QYPTdjFZ7PcngfIKpBCJelX22pQdgV+7nR29OvN0hMz9v4FualdSoxT32yDGyQQXLGoPpZrCMSMthcPbA88FkKq0lgDS9BL79maDyRdlvKobaohL5FJFOPbCfgOZ4UFc6n33l4wFKQmi80GOQ5eLmfpgYocn3a0Tz6e/+obuKoMOsQ2FsWCppGl1qQ3E7djGo3nGoqAgLbwJgyr6lN96gDghzoeMMU2ez0oRS/hQl8/Mc/7MvRlByH+RQROjPcwZ3kPyMPQbpfx81JAUQ2/GJ4UoYsAfGX4AhZtAYM2NUtiDyCEnRH9lDL9yTFQAtGqXjgZfVM4lhyE9ZMhZ4Js9E42AXKL5SGOYul2pcIwkmjMVMl2Xj5Iv2ucQHr64QOGhnjpvuTgQ6346dmKyWAlxh9yi2CYoxNO7zD4VUIk6x1EtGjm23980YafeSUm7nIiEHVkbUO7K2ak2JkhrrXkgECnkHr/ybNVyLL1W11PEbG6Qse0xUfZck5ptpKZEStmhkPeulsBymCjyLcAPGHrjqVddiJbM1a1uxtZ5gOdAib/CwGaKEu/6BmyjfhpMU14qy99DEPlGNIVaMYqk4O/j8QDyBcjZX0ZgtgxYkn2FIrEUyi223eFV0ciBvq
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: "//4Criz8VfU9PAMrXD1c/xPFjwmO1W5N7FF4K0R1yZ5yKL5ex1qGnHxhFytgeVjmeGrVuLgCnntIAaZ1hGgmCg=="
