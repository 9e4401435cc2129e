format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 7
previous: bdf91f1b139b475b6145cdb199bc3c9dac5f2bd600818f535b62bfbb25783e64
kind: play
rules: trojan-war
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [trojans]
deadline: null
pace_hours: null
outcome: null
orders:
  greeks: {digest: 668535938b9dbf71917dbdb46883ee71679a1e094fd435f5e2f99aebc571633e}
amendments: {}
dice:
  seeds: {umpire: b3a9ed0ecbeda66be9e0a69fbe2fc0a8b0a2c75ed8b8366ec4daf80a93f7b814}
  after: cec7efb8ab8d9bb1ef1c17d6cb58881096565b92d6c06f1b78172312e9875a2c
  words: {greeks: as leaves on the wind}
  next: {umpire: 6503c5cb479af64520a0217ea451c5217cb5f9ecba66395f5232d36b7f041dc0}
  rolls:
    - {sides: 6, value: 5, for: Ajax attacks Cebriones}
    - {sides: 6, value: 1, for: Cebriones counterattacks Ajax}
    - {sides: 6, value: 1, for: Ajax attacks Coon}
    - {sides: 6, value: 4, for: Coon counterattacks Ajax}
    - {sides: 6, value: 1, for: Ajax attacks Coon}
    - {sides: 6, value: 4, for: Coon counterattacks Ajax}
    - {sides: 6, value: 1, for: Diomedes attacks Pylaemenes}
    - {sides: 6, value: 2, for: Pylaemenes counterattacks Diomedes}
    - {sides: 6, value: 2, for: Diomedes attacks Pylaemenes}
    - {sides: 6, value: 3, for: Pylaemenes counterattacks Diomedes}
    - {sides: 6, value: 1, for: Diomedes attacks Deiphobus}
    - {sides: 6, value: 4, for: Idomeneus attacks Pirus}
    - {sides: 6, value: 5, for: Pirus counterattacks Idomeneus}
    - {sides: 6, value: 1, for: Menelaus attacks Polydamas}
    - {sides: 6, value: 4, for: Polydamas counterattacks Menelaus}
    - {sides: 6, value: 4, for: Menelaus attacks Polydamas}
    - {sides: 6, value: 2, for: Polydamas counterattacks Menelaus}
    - {sides: 6, value: 4, for: Polypoetes attacks Pandarus}
    - {sides: 6, value: 4, for: Podarces attacks Asius}
    - {sides: 6, value: 5, for: Asius counterattacks Podarces}
    - {sides: 6, value: 6, for: Teucer shoots at Archelochus}
    - {sides: 6, value: 3, for: Teucer shoots at Ennomus}
    - {sides: 6, value: 2, for: Meges attacks Coon}
    - {sides: 6, value: 4, for: Coon counterattacks Meges}
    - {sides: 6, value: 3, for: Sthenelus attacks Ascanius}
    - {sides: 6, value: 1, for: Ascanius counterattacks Sthenelus}
    - {sides: 6, value: 1, for: Thrasymedes attacks Glaucus}
    - {sides: 6, value: 4, for: Glaucus counterattacks Thrasymedes}
    - {sides: 6, value: 4, for: Ascalaphus attacks Glaucus}
    - {sides: 6, value: 6, for: Glaucus counterattacks Ascalaphus}
    - {sides: 6, value: 3, for: Agenor rallies}
    - {sides: 6, value: 1, for: Deiphobus rallies}
    - {sides: 6, value: 6, for: Polydamas rallies}
    - {sides: 6, value: 4, for: Asius rallies}
    - {sides: 6, value: 6, for: Archelochus rallies}
    - {sides: 6, value: 1, for: Cebriones rallies}
    - {sides: 6, value: 3, for: Pylaemenes rallies}
    - {sides: 6, value: 6, for: Pirus rallies}
    - {sides: 6, value: 1, for: Phorcys rallies}
    - {sides: 6, value: 1, for: Ennomus rallies}
press: []
choices:
  - 1
  - {choice: move, hero: Agamemnon, path: [N9, O10], chariot: true}
  - {choice: move, hero: Ajax the Lesser, path: [J3, J2], chariot: true}
  - {choice: move, hero: Polypoetes, path: [L15, M15], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [K7, L7]}
  - {choice: move, hero: Meges, path: [K8, L8, M8]}
  - {choice: move, hero: Euryalus, path: [K10, L10]}
  - {choice: move, hero: Leonteus, path: [K6, L6]}
  - {choice: move, hero: Sthenelus, path: [K11, L11, L12]}
  - {choice: move, hero: Thrasymedes, path: [K5, L5]}
  - {choice: move, hero: Ascalaphus, path: [K4, L4]}
  - {choice: move, hero: Elephenor, path: [K13, K12, K11, L10, M10]}
  - {choice: move, hero: Thoas, path: [J4, K4, L3], chariot: true}
  - {choice: move, hero: Peneleos, path: [K9, L9, M9, N8]}
  - {choice: move, hero: Nireus, path: [J15, K15, L15]}
  - {choice: move, hero: Nestor, path: [G1, H1, I2, J1], chariot: true}
  - {choice: move, hero: Machaon, path: [F1, G2, H2, I2]}
  - 2
  - {choice: attack, attacker: Ajax, defender: Cebriones, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [N6, O6]}
  - 3
  - {choice: attack, attacker: Ajax, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Ajax, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - {choice: defend, hero: Pylaemenes}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - {choice: defend, hero: Pylaemenes}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [P9, Q10]}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - 1
  - {choice: retreat, path: [P9, Q9]}
  - 3
  - {choice: attack, attacker: Idomeneus, defender: Pirus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O12, P12]}
  - 3
  - {choice: attack, attacker: Menelaus, defender: Polydamas, weapon: spear}
  - 1
  - {choice: counterattack}
  - 5
  - {choice: attack, attacker: Menelaus, defender: Polydamas, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O11, P11, Q12]}
  - 3
  - {choice: attack, attacker: Polypoetes, defender: Pandarus, weapon: spear}
  - 1
  - {choice: retreat, path: [N15, O15]}
  - 3
  - {choice: attack, attacker: Podarces, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M14, N13, O14]}
  - {choice: retreat, path: [L13, K13, J12]}
  - 2
  - {choice: attack, attacker: Teucer, defender: Archelochus, weapon: bow}
  - 1
  - {choice: retreat, path: [N14, O15, P15]}
  - 2
  - {choice: attack, attacker: Teucer, defender: Ennomus, weapon: bow}
  - 1
  - {choice: retreat, path: [O13, P13]}
  - 2
  - {choice: attack, attacker: Meges, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Sthenelus, defender: Ascanius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Thrasymedes, defender: Glaucus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [L5, K5]}
  - 2
  - {choice: attack, attacker: Ascalaphus, defender: Glaucus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [L4, K4]}
  - 4
events:
  - {event: moved, side: greeks, hero: Agamemnon, path: [N9, O10], chariot: true}
  - {event: moved, side: greeks, hero: Ajax the Lesser, path: [J3, J2], chariot: true}
  - {event: moved, side: greeks, hero: Polypoetes, path: [L15, M15], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [K7, L7]}
  - {event: moved, side: greeks, hero: Meges, path: [K8, L8, M8]}
  - {event: moved, side: greeks, hero: Euryalus, path: [K10, L10]}
  - {event: moved, side: greeks, hero: Leonteus, path: [K6, L6]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [K11, L11, L12]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [K5, L5]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [K4, L4]}
  - {event: moved, side: greeks, hero: Elephenor, path: [K13, K12, K11, L10, M10]}
  - {event: moved, side: greeks, hero: Thoas, path: [J4, K4, L3], chariot: true}
  - {event: moved, side: greeks, hero: Peneleos, path: [K9, L9, M9, N8]}
  - {event: moved, side: greeks, hero: Nireus, path: [J15, K15, L15]}
  - {event: moved, side: greeks, hero: Nestor, path: [G1, H1, I2, J1], chariot: true}
  - {event: moved, side: greeks, hero: Machaon, path: [F1, G2, H2, I2]}
  - {event: attack, attacker: Ajax, defender: Cebriones, from: N7, at: N6, weapon: spear, contest: {attack: 9, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Cebriones, blow: panic, was: normal, now: panicked, by: Ajax}
  - {event: counterattack, attacker: Cebriones, defender: Ajax, contest: {attack: 5, defence: 9}, roll: 1, result: miss}
  - {event: retreated, hero: Cebriones, path: [N6, O6]}
  - {event: attack, attacker: Ajax, defender: Coon, from: N7, at: M7, weapon: spear, contest: {attack: 9, defence: 5}, roll: 1, result: chariot-hit}
  - {event: counterattack, attacker: Coon, defender: Ajax, contest: {attack: 5, defence: 9}, roll: 4, result: miss}
  - {event: attack, attacker: Ajax, defender: Coon, from: N7, at: M7, weapon: spear, contest: {attack: 9, defence: 5}, roll: 1, result: chariot-hit}
  - {event: counterattack, attacker: Coon, defender: Ajax, contest: {attack: 5, defence: 9}, roll: 4, result: miss}
  - {event: attack, attacker: Diomedes, defender: Pylaemenes, from: O9, at: P9, weapon: spear, contest: {attack: 8, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Pylaemenes, defender: Diomedes, contest: {attack: 5, defence: 8}, roll: 2, result: miss}
  - {event: attack, attacker: Diomedes, defender: Pylaemenes, from: O9, at: P9, weapon: spear, contest: {attack: 8, defence: 5}, roll: 2, result: stun}
  - {event: suffered, hero: Pylaemenes, blow: stun, was: normal, now: stunned, by: Diomedes}
  - {event: counterattack, attacker: Pylaemenes, defender: Diomedes, contest: {attack: 5, defence: 8}, roll: 3, result: miss}
  - {event: retreated, hero: Pylaemenes, path: [P9, Q10]}
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: O9, at: P9, weapon: spear, contest: {attack: 8, defence: 7, state: panicked}, roll: 1, result: miss}
  - {event: retreated, hero: Deiphobus, path: [P9, Q9]}
  - {event: attack, attacker: Idomeneus, defender: Pirus, from: N11, at: O12, weapon: spear, contest: {attack: 7, defence: 4}, roll: 4, result: panic}
  - {event: suffered, hero: Pirus, blow: panic, was: normal, now: panicked, by: Idomeneus}
  - {event: counterattack, attacker: Pirus, defender: Idomeneus, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Idomeneus, blow: stun, was: normal, now: stunned, by: Pirus}
  - {event: retreated, hero: Pirus, path: [O12, P12]}
  - {event: attack, attacker: Menelaus, defender: Polydamas, from: N10, at: O11, weapon: spear, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Polydamas, defender: Menelaus, contest: {attack: 6, defence: 7}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Menelaus, at: N10}
  - {event: attack, attacker: Menelaus, defender: Polydamas, from: N10, at: O11, weapon: spear, contest: {attack: 6, defence: 6}, roll: 4, result: stun}
  - {event: suffered, hero: Polydamas, blow: stun, was: normal, now: stunned, by: Menelaus}
  - {event: counterattack, attacker: Polydamas, defender: Menelaus, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: retreated, hero: Polydamas, path: [O11, P11, Q12]}
  - {event: attack, attacker: Polypoetes, defender: Pandarus, from: M15, at: N15, weapon: spear, contest: {attack: 6, defence: 4, state: panicked}, roll: 4, result: panic}
  - {event: suffered, hero: Pandarus, blow: panic, was: panicked, now: wounded, by: Polypoetes}
  - {event: scored, side: greeks, half_points: 4, deed: wound, hero: Pandarus}
  - {event: retreated, hero: Pandarus, path: [N15, O15]}
  - {event: attack, attacker: Podarces, defender: Asius, from: L13, at: M14, weapon: spear, contest: {attack: 6, defence: 5}, roll: 4, result: panic}
  - {event: suffered, hero: Asius, blow: panic, was: normal, now: panicked, by: Podarces}
  - {event: counterattack, attacker: Asius, defender: Podarces, contest: {attack: 6, defence: 6}, roll: 5, result: panic}
  - {event: suffered, hero: Podarces, blow: panic, was: normal, now: panicked, by: Asius}
  - {event: retreated, hero: Asius, path: [M14, N13, O14]}
  - {event: retreated, hero: Podarces, path: [L13, K13, J12]}
  - {event: attack, attacker: Teucer, defender: Archelochus, from: L14, at: N14, weapon: bow, contest: {attack: 6, defence: 5}, roll: 6, result: panic}
  - {event: suffered, hero: Archelochus, blow: panic, was: normal, now: panicked, by: Teucer}
  - {event: retreated, hero: Archelochus, path: [N14, O15, P15]}
  - {event: attack, attacker: Teucer, defender: Ennomus, from: L14, at: O13, weapon: bow, contest: {attack: 6, defence: 4}, roll: 3, result: stun}
  - {event: suffered, hero: Ennomus, blow: stun, was: normal, now: stunned, by: Teucer}
  - {event: retreated, hero: Ennomus, path: [O13, P13]}
  - {event: attack, attacker: Meges, defender: Coon, from: M8, at: M7, weapon: spear, contest: {attack: 5, defence: 5}, roll: 2, result: miss}
  - {event: counterattack, attacker: Coon, defender: Meges, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: attack, attacker: Sthenelus, defender: Ascanius, from: L12, at: M12, weapon: spear, contest: {attack: 5, defence: 5}, roll: 3, result: miss}
  - {event: counterattack, attacker: Ascanius, defender: Sthenelus, contest: {attack: 4, defence: 5}, roll: 1, result: miss}
  - {event: attack, attacker: Thrasymedes, defender: Glaucus, from: L5, at: M5, weapon: spear, contest: {attack: 5, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Glaucus, defender: Thrasymedes, contest: {attack: 6, defence: 5}, roll: 4, result: panic}
  - {event: suffered, hero: Thrasymedes, blow: panic, was: normal, now: panicked, by: Glaucus}
  - {event: retreated, hero: Thrasymedes, path: [L5, K5]}
  - {event: attack, attacker: Ascalaphus, defender: Glaucus, from: L4, at: M5, weapon: spear, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Glaucus, at: M5}
  - {event: counterattack, attacker: Glaucus, defender: Ascalaphus, contest: {attack: 6, defence: 4}, roll: 6, result: panic}
  - {event: suffered, hero: Ascalaphus, blow: panic, was: normal, now: panicked, by: Glaucus}
  - {event: retreated, hero: Ascalaphus, path: [L4, K4]}
  - {event: turn_begins, game_turn: 3, side: trojans}
  - {event: rally, hero: Agenor, state: stunned, roll: 3, bonus: 0, needs: 4, rallied: false}
  - {event: rally, hero: Deiphobus, state: panicked, roll: 1, bonus: 0, needs: 5, rallied: false}
  - {event: rally, hero: Polydamas, state: stunned, roll: 6, bonus: 0, needs: 4, rallied: true}
  - {event: rally, hero: Asius, state: panicked, roll: 4, bonus: 0, needs: 5, rallied: false}
  - {event: rally, hero: Archelochus, state: panicked, roll: 6, bonus: 0, needs: 5, rallied: true}
  - {event: rally, hero: Cebriones, state: panicked, roll: 1, helper: Hector, bonus: 2, needs: 5, rallied: false}
  - {event: rally, hero: Pylaemenes, state: stunned, roll: 3, bonus: 0, needs: 4, rallied: false}
  - {event: rally, hero: Pirus, state: panicked, roll: 6, helper: Polydamas, bonus: 1, needs: 5, rallied: true}
  - {event: rally, hero: Phorcys, state: panicked, roll: 1, helper: Asteropaeus, bonus: 1, needs: 5, rallied: false}
  - {event: rally, hero: Ennomus, state: stunned, roll: 1, bonus: 0, needs: 4, rallied: false}
position:
  battle: 1
  game_turn: 3
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 4, trojans: 0}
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
    greeks: {rolls: 35, pips: 104}
    trojans: {rolls: 41, pips: 140}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: O9}
    Agamemnon: {at: O10}
    Odysseus: {at: N4, state: panicked, blame: Acamas}
    Idomeneus: {at: N11, state: stunned, blame: Pirus}
    Menelaus: {at: N10}
    Ajax the Lesser: {at: J2}
    Antilochus: {at: L11}
    Meriones: {at: J11, state: panicked, blame: Paris}
    Thoas: {at: L3}
    Eurypylus of Thessaly: {at: L2, state: panicked, blame: Helenus}
    Teucer: {at: L14}
    Nestor: {at: J1}
    Polypoetes: {at: M15}
    Tlepolemus: {at: L7}
    Meges: {at: M8}
    Euryalus: {at: L10}
    Leonteus: {at: L6}
    Peneleos: {at: N8}
    Podarces: {at: J12, state: panicked, blame: Asius}
    Sthenelus: {at: L12}
    Thrasymedes: {at: K5, state: panicked, blame: Glaucus}
    Ascalaphus: {at: K4, state: panicked, blame: Glaucus}
    Elephenor: {at: M10}
    Menestheus: {at: K12}
    Agapenor: {at: K3}
    Leitus: {at: K14}
    Machaon: {at: I2}
    Schedius: {at: K15}
    Nireus: {at: L15}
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
    Deiphobus: {at: Q9, state: panicked, blame: Diomedes}
    Polydamas: {at: Q12}
    Acamas: {at: O5}
    Asius: {at: O14, state: panicked, blame: Podarces}
    Euphorbus: {at: M2}
    Paris: {at: N12}
    Helenus: {at: L1}
    Pandarus: {at: O15, state: wounded, blame: shared}
    Alcathous: {at: M11}
    Archelochus: {at: P15}
    Cebriones: {at: O6, state: panicked, blame: Ajax}
    Coon: {at: M7}
    Hippothous: {at: P8}
    Iphidamas: {at: O4}
    Pylaemenes: {at: Q10, state: stunned, blame: Diomedes}
    Socus: {at: M4}
    Pirus: {at: P12}
    Phorcys: {at: N2, state: panicked, blame: Thoas}
    Ascanius: {at: M12}
    Mesthles: {at: K2}
    Polites: {at: M13}
    Pyraechmes: {at: N1}
    Othryoneus: {at: O3}
    Ennomus: {at: P13, state: stunned, blame: Teucer}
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
    - {side: greeks, at: O10}
    - {side: greeks, at: L11}
    - {side: greeks, at: J2}
    - {side: greeks, at: J11}
    - {side: greeks, at: L3}
    - {side: greeks, at: J12}
    - {side: greeks, at: L2}
    - {side: greeks, at: J1}
    - {side: greeks, at: M15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: N5}
    - {side: trojans, at: O5}
    - {side: trojans, at: Q11}
    - {side: trojans, at: Q12}
    - {side: trojans, at: N3}
    - {side: trojans, at: O14}
    - {side: trojans, at: M2}
    - {side: trojans, at: N12}
    - {side: trojans, at: L1}
    - {side: trojans, at: M11}
    - {side: trojans, at: P15}
  wrecks: {greeks: 4, trojans: 2}
seats:
  greeks: {codes_used: 4}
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
    greeks: UnSJx7zlF9JMqwoEJU/hc40Q8hYkj9hrsTF/mRqZKb5tyqJGkfDD6WuAViTNqe8kvhxH1yiy/sLAXRhWy0IfEO+7VNG05uRdjRkip2F1dQk9FZwb7muMNPokicMdVSw5pIn5qBAcb7WXQtYDs9sJxZiDpPLUs56Q0ufU0w6+r1HroC7xDaqFDDdBqw4btKimMsfeepvwHsWaVnBdMv4uGuQJ6y5Ulaqs88fpOyxgPXE8Nds12QLZdbZ2yxHA1ThS1HiucmP2E8YqWDVjIBpQAfO8xoFEOIcIxoOYbWkivq9sx4/51GRqH/YdfFb+oz2yDrvH9AjtwgDxazFK6uhCPuafXkqNHqbaBsGs/8CSZ6l21t34ujwLWm5tRs7iGfJMpT/WW7Gvz7eHXg+irOZz+OFmeZ6FbFIML4FRErUhxa23kb/gdIjPBsc5IV/BYsA9LhIW9ZiTJj3hCumYyP/WPEVEAw/TEkCQdKiQWE2to1R5cOCn+8odVzGyoJjd1UynoyCFgtKQ7NcViI3hNPWIaAqa2UXZguhamoPLQ0ms9pn8YbbqtavxKGZNIJ+9Hnb6wBNNFRchaecpxk1cOXUXq2Wvn2sxA5R0vKR9R3ETjuiD3CFvVxAMWUR05D8HiCAl6NxTdeI60VpAtRjRcQ9jo1iFIGdTg31+PCKJDEZIGD465+X+o3pMDOxtZvRLeukbSfiftoqTWfOgdw6ms6J41U8siv7rxqhfLYo2EKpPiiTdAH8ZnCN7FV0oYTxU80gtAXXVVXvRFt+RRf3enrUzCcL/XSN8yUnbvhN+HXvkwCXtTiGBrNRxa7dsEgdYyN23Cu2kcECAslOsav32t6K/EHizTdlvVmroar8bL43aYGOPRnzCioxAF3ZvFwdhNiyXNTj5Zp7lqslm6VvoICL4KIXinB/aSMEvZK29TuLreES/9c0pJ+Bc3sTu3tuf7xW9o7PPaD2qpcsIWjZhRNx4qoLU+rWFqAfuaczW5syM/djgjakwIoOwMuEW6vPD97b4TVoIwuiZkPneUpI0/uULdS8VEyTUB2992gDHgtLpWznhcPXcM9TZzvvD01NMyECvICLbNg/HuyeOlnxIXQW6ZCE3o0UQC70kzu4KDCmuRuHPJc2eyssOUbAIHo/NUM/Rc6IIMghDmlACpeQFADPDi//CRtUm3hr4P9Tv55RUaIgDLB3uQQC7N19Lb5+0KYcJWUX91+Cj//V5GprVg4YBgCizhnl+PL61jYfJO3+pE02LTRCP4TCcRQfKuWlPoME4b8TbbTm3gg9m04wC6YO+wiGpgS/3u8twHVnREoxpcKjtaFWk2GWMMljZNszinlkF56z7uKFpZS4u/46c6B9cXoH5FfINubqqTh9U5QsGpbKKbY/OboFsY7c3hWf5nJ2FqbdQrxP8xGZ+JS0vIiqSnHAmTV8qY6RmtbnXEz5YyYwrkZsZAi6+Hel8+EpW628ZQFSpWS7ruNe7kt9eLLbeR9qNPGwZNjYTA4LU0TC5Oai/92ptsyg62oUt4m33+LLiRFziAZZAgd6OkoPUOFfYiUHUoCcRGIEYn01BIvGJ7DXUU/mpzmX/lx1zaYCy3M2xI81GuaqFvYTHqvR+y5i3cymW9b7L2J7Zbya8vhvBW4sFP4cUJ50rNshevbmvl5E85JJQcZhuIb/QCrRsk+x9V6AkScKn5j6+z/K7AOOP4Ngn3ZWyV4/chAVcLf8MQPbPcP4dlA1uWGMc0ja87M8gI2NRctRfwzSDiJpLNlHTwaTO09KPCDMs5sMTZQJQqA8zZuLjkiodwDLMj5+SPeR3eWDDZuEOG3ZAkAuZqcHNoAtIFYP5YWTbWkyO6EHkJtpgEVwIC2JC5EWSRc2lTXjY+dow+OQM+MDGliIGmmx//tAsadSxgn+aI41UsOqVWxw5yvocELQ7fDXPL3n8OaL7E2gvqsLpheGspWb3OjSVvC83QJrAosFzNip5ugViLhtl/Bc4l+D6Drogjzx/Cm+5AXA6HPxwMBpHwOEsmieGO8xaItHbnuJNJzl8bnho3cZ4xUJ9uoS1Xs/HjKQ7OVA2G794RvJDpkeeLJFLJsr5xSlW6WNV8Sc1ij5VIOPzhyHGLB3vMZ7rM4Dg9UYWKQbaiIVk4FHk7HigbY7JpUyD6bI1Mtzgz7rW/vd4muppJDKgScsVmtmFIqhi82s5pg1BnbXWLflSox3Czn2jWvGRr69kdQWtdSDfOMUlCPamWr7lLUuNtCxDOwsDJgqRLKSCNuzDkdamJKffPQYlCx+LP4JZWgryvaCEmC0bvVXDlKtJDhFBmLqAbAf7DDZBfXrEAfLLs/QrHTCV4fZvRiSxHW8KbRVDGzthu8BP7/VjYSfxPVeRYazOpfRgWnrsMTEv2ZDZXuu9E3kXoaeWFgPJ42htbVl0Gq5e8GOKtRBaKSzDPYbUSr7JDI9CcVl5AHmI3YxylVPqYvydAwUc72fla9bSzThC3aYfRTZLaYjvyZKpgqCfUtPcr9LEyT99m9/BhTNRws/tN+qTThc5pfSQ7Q7Yb2h0kBypeLHfDGYWZiBC4wcPVNrXOEnm7inrMtNbrWk94CsQF4Uz7SxUPoGFRUxwzxAFP7tIIP58zpePsg4i8plfEIgTNVYjmWbBHHvYz9y9moB1IW4Kw9KU6zGEkqhmonjK2BN+gHiEX4RZ1biwUlycEWdkgno8VVaI12RYS8Kb5eMcjTkC9AWsbUs1GZ6nhO8jCD+2SE4xRb7O4vykguqs8Eqvqcu0H9snnUGWAyIFHN/qSj3O00AV7GyP4qqfR/VumBxzIQGTmVvUzbGxe7jYTWImBceuuPrXOKbvrUdn9IhnF3hsXq6O3OO6cRBLgfDwDtjP5sjACotTGklVC93j3G6GZxkS3/3yHM464FeYgrxO6vtIgLo4vlgEeoekcNDHCHh1V2quIsGHJw/3mslevV3zoAXWO81i/Z+6iu9RFC1UKfUjY5Ac74xCeQE+Lu57q45vUKubLM7gOeZrjQXs98HouKtY6nAkJdvwsjEn1U1POoXUE1ngD/ZZWHaxKG0M270k16oPpIHmX4e1p1t1Jth1ZPBaYfjMhYiX3S2k0wJoAPn9hdM9pUmWmJHKs67yuAlXrAVFnlab6KLehaJzCh9JfrLWqsIf+C6gOGqIkhf9VEiVMS8D9gt1NOa+MQoFQBiaq8RAok5K6BPxTIMig66VpqRcfBCkk2LG+YLaekBL/EzVzApTzIKqv6NN/0dt4A7F0iCYUcHdZfmS7nqRpUM7q5bVoglY9mT6YlIqIv4O7eNXUmU8DKuzyyQ8P0WcXeu6IsVxQq2GQHxXBWXyFftMoH3HMQshssMVIp5XSLKU+zqVr/Pnht/H7VLxoatyUMmTSCWrhzKEJTzFo6UlFPeCB6jHyYBLo4IbZjQ7/qPnqmcR7Em6s1biN+m/3EfroEO3tSpoJQk9zdkhONZczdEcaKbJp/VBuGs85Alx6VZPV2CMAxLQCcbNa5ktkZMX08Jwnve3F+MthMccQaoz6pHRw8smLT/cnsD+SY1X2ss+oESWh3tiqMyr1QX0sZnit2qqiDUybp5AzzhamrJoZ1ZX4QwY7Ainkccj0inIaJhdgnIwK2FOhREcK4OVo67B63he0TcyEfZ5RtujcQTlL+5sF7BqfORL7WdztlgxNFbpv2U6Oa4k59YSPZIiCP1C45ckbzc8Dn4C5ZiF3uj0wlS8z8ghk9fNFlv5RSo3Fyd4iiKfD9NnFm2OeojPqcVtM1hBSLJ0iQij13E/EGz3wcWOTPYTK1bbYP9ZpEJQfcxzNlnXfcA6xB6eBGrG/ClW2AmvvknJBjZkrfyoCNJuqI43OhRB5tJk7+/y01uN9Din421WrVbGwHIZxHYtF4xv8IjqCsSFD5DExq9/yil7M6/oM5vLRo19xK+8U7QvcAgMQB/VrrMaj0h5s62Wr6aO+TbAQioYJ0JTNRccZN8iE7wtpSF1NhtC9AU4N/YOPjSiEOlSXq9HfD+IYVm5CtGOs86M8zwXKdSzNmYeTmuK1z4q2n2CG71C6TQyY+QRfJHDwU1TJTvkwqzjbA4TyCj+Cr3Ibp1cLEb+BfukkUi0YaeoNTwEC8w6Qbt5SaxW3JdLZaKK/8Yp26dM1IvFMMGOaOyWcBL5ru7Jhrq8bsCukVEgzQEO+T1pzT63G2S7IGoSoeJzR10pf35lpYLJQOtTcB/6Q6h0bkbuN29QsweVb1bXjUKrFyGHAoUTdEuc6pQ3mLzNzKAjANCt8EsmVIIxr+qQgbGAf/dpq98e/uIM5BjR153R6nWmbpP+7HcZfbrOhWww22t3iRbcK680HaDd0APYVIVBT35sSC3qt2Hu8eQyKQeoF0joD/i39cPXCpfswOoyrZWRtDXILeJcQWQoYKSWoDc9C6RNPLgexxUZ/WLuzFGYNKTlaN26XUP0aoA9a7aFzjV9YCcYGVPcRjQWvPwCpLNMn0ER317YuMI9fhh5uZJbdJj+swv78DO7TXm2thjtlyPdX4+BXJhlcvqyG8WGH89sjqiVXmKGzepg+1m+R6sYlytIrvnWitgZxji+kPxaiIcb9QDn8cDHwTP1RjBEa34vBL3iCmUPRwHTMFUfqRjCQpcU5ajebWJZDX+Za3c/XMIMWThAkAFteidmlLBRWEsllTFxuPKPiMQVg3EHmZc385XK9UENxAYct+EdERGOa4S9K5JBL325rjFsctRoXxPeJhAljKF16zhSRuvedvxTyXb8hyXG1/2zGUxcirDJMVKX87Masx0nm8auNKnGqohFwAVeH09Y8vvXNrfYhObQPof0JXmzREyvhr/jU2+bORQpw0lXDu42NQkhEZ7c9H/Y5pbAszZPyGh1tx5ineMvgyxlUKqeHgvU/yFB47gsxSBPMTi/plQMryvMsW5VQOOkMFtp8BQj60u0q2ct296d8cFrhVIp+lrtUZXDwQ0EHrg6mOqcANxMm5PfV7a69o0q+VAgmTO10sgaUWNGAmcc9vs2ugh/FhArjWgd07ydp1y7m7mUsz7CC6lM0Zusm+NL4XoJw8zegNdfgxWEfx3nsiR8Xk/9dX9mH+po3hOuimuu6kvDtvRKGC5ZtzRAW4HKpxCk9hJrHGNm3QasF+VHnZugBxrm5kl4DHd8BPrQEKOE9zri5tPIxJiMC70+eSaJidGBa3r+oT4rfZ8DPGNOyF8KPmWZO7h9KlyhZLKF158/aSBTtypO/ODGBLTC5dvGKchSO3tiTFVAPyL3yLYTC04GbTD/EUkQxNExZdcKhsoGJosolPBwMAw0XkiPe2T89/v0Ee19bBUBeTZ2q8sOtnJv5pP2gWfJ28+pq7mTch/Mq0bBDftYHI7j9jFxK4m3Hc5MCN/Z+r1sc/GUpzxJOFx0toVTnPWbJW9yVfmZygM5mEf95+Xs7xaCZAcWnJTGxo7Z3n+8tX5kPbOMCAzqWx8Jlep/g+GPIM7b8XmgInk9ksf4eqUnkKAiY7jKIMyHBr9GiqFjwQLNGaBzjYV/+aAf3YdnyXoyDS+FrjtH+OeReYKCU+1yoTmxeobAAoMCsZDgmP22ShHdcuUzHhY/2wMj1Ki9XvkVAVA1q9U58+lv4BEesGoE+9Q2ygk8hGpG/Zvh05+hW0gM6ueiRXu0rIq2MNQMQsBiqzDaK24bJzphQaX0AEWHII8R0fbpuC+ScXz77CClrY02xsUx58jdymA2kSn/V/R4FSqxpvcSFjzTa9yICeWfcnO2MAdiJrCf2jK6iE0R2wffqb30w9yjUibNgZ9MxIQfnBgJw50Dz22+/Dhz6Ou7PXhflzCDkMvqbfCQFQe2f9iN78zY3nkCM2K6n5l4AQuvQG/fRb+2BmYSvb5zOk1aHXPlD/oAXfWTmTxVfMzM2GvtqORdJ6qLINyLua+Z3Z3yk5LYMOG5TDUQonI8Svm3IaNbh4/mNckbtiv1s8WTjZf7xtgZZQg5JNt5nUfm2qNmbPx6+XWkUki6xZmYwDKZGYdpbXYLYNqYD+gW6pPa/eRh/CGN1M3t/JqVUWMKTzFB0obwOj7v/dM4mgatOaOVlOI5DqXykerQICUXPibvrjcMUFkwaAn26Zkaj7HYaWoHR/1izEXTXqM3HKw4n5V25D+0iGJwwkFOjUtQrGCn0xfAibeJB0ZA3esJQAbVw3yfVbJor8QygP8W8lMg4QI2KE5O5O5R+ltvh+gztDI3Av0J9twtoPyRxhOkRTZ+6NxgQu/ClLSTS6scqyiMnm3uGDYZntZMuz6C5ooltIz88wS89JYb7FWLL5ju0PFdKjfXPosA2xYmafXozyZHsoOR2WYtkwTdZDvrNQAA+1J2oT0FEdi9k2LmpAFG3fCQGNzM2VoDHZRDyzfSiY9oZ51H3ML0oyBAqO7BYku30aCLii7hD3mZ7ASdOrQXt+Kc9Qdep1j2/0TSBchqEqJSCMEUxoC2m8DS2wj3gDqoYI73Vkp2dZUT31sBkaIIKBWRvDeKjlaP9fsAYyjBtqyLroujtVjBB1NC9VCyrCZ8tMTo0NcaFPcCEZCmpLzdTKDcoVo1oThdbyW2Kdmy2tyVO426UPTS7VXSW6aqhUg1+G7WBZsVDsurQNaAavq9b0IcdJhgRjVqEp/Se2TgqsCgSUPrll5YFneaoWePWmT7AKOsGyOCIs6j2prb4BKzhDnqaKWHfoOMm9vqUyeaOOLvhdVwfVK0XRvHg1qjhXNpX8IvU0T+ceiFI8+WG/1dsIfDOGhmm4PZgf+mRuAcmKXwchnCUNoFwsB8S/yxiMmXo0qU29lBZ4N6RLHHDFJYO++JZoVkZKxdZvd4kbAK7OHgKPfyPL333Sw2u5EEpo8fti+xBpVJ6Y9uedk1uG9vA4ScCXr3waw6vgi2hWX2ltdAkeGAbzP7ckcRS4FrWENJpIdlgEyqYkyLx923dydl5OOlpm/rbzPvxYzP/BV2/6LNeUE56xnRL36a9A/6vNrddWm7S1AGlstJYtpxaA4VPXV1A5jSbU9g5hT/akk7WtaZy5fYhHXFYwA+jDZtnO+DHTVFY0C03zCuVnk4MDzSpk8kv8gwXYyrhrpbeHXpwquObsnb5zPFZ1qkgtC1t8Z+tGO9CgQnfgrR+hGj98KEKvp6rN7NKk35bfdaIuyJzMEj/ouyGQ8ln++8CyGPcnMKSc5Or0kSf8YOtdT57Qc7HL8dB2E3JmfFPvKclxMZYAnvKgPjeJdw/3s8DlvGLyPAqsIjSHmqbr8mis9TAZ5vPSHx4fekFjurIwJYvkacUdq1BE9iGgK9KN/XMxpSHbEjfyIwgYEtpzRrWMVNwajKLbqKWGWWVfg0wiKf6Lk8ZQeN4tZeo3lMlY0Zv8/4EodbyhPwaCmauQK8NS32ompEeIh55/QCcnR9EUW/Ds0DP/mY/RAAlrkFxpsET9KO8y3dvl38KXeE8mbldsddEPpLOZ285pktbUDiVpTLEVwsspPwOusWMUxby/pKlEoIxTF1EPJLuCr1cSsr54X+30G8lr1NYcmb1Urp3Ql8XVQgOI8KVnM1YW6nqjthsKl5UGnEJ525FlGgES6xAmIm45HxpamrELEeib2rhiBtY47lr9cXJNo0qdCA65YiCBV9LhBPehxwv9uJfP6+uvY5RSJ0iX+CHDf8beaO/GB6Mj6yaX3yuPkwRoR+be8TlyNgrsVeDSFjb8koB9GT8t/So+zIeDomC0qJpQcT5EIzNAp9OAkbNutA7JAzFfuNqtXOCCTDana9Za3bPR94ap/rMjRh7QuPlDTzgcqeohfm6x7o0HwOxhKOHe+eyEN+UOsumWm1kf0B4E2SKb9sBrkPEx6WYpuov0IzEGECZyZt+xDFR9K3u24f2sHOpT1db1ITtK5RLE52GEaKvuEYmyvsxFfHR+HzHi2ZtXIvA5LJh8Ax+2ny3iZhjvfOCErtAt0OkmTq7rJXnw9kHfgnH4cQ7+DsZu6lefb98FQKjSdJCn6el/PCcXdrWZLbLhYSWc35zur/BkcO993Pm7Vx6lL2XmBUqcB7SLIejI/zMlK1H5i6v6tCqiw9186IXpDt3NcS2YrGI2uN/ZxVPvaT4rF4Nsps2cTB8gUaUYl3XRzt2pO6N4CdrxE2yOt0LlasHDsDTlHguVnxvl5nt7NSEY/o6UHFby3Hft4QzyDhxIE7uZ4Dz91mTm68v0vMrwI4zwThO+UjMJVU2MBB4rvdfQ9Gnj9wPEh2ff2ARn4d1ht4eTXUCik7Lyqns1nsp84vKCBhIaTs2X6v5w0kvcd7QyTcTg2skc+qUVhCLeSQ6gmEEPqLBrD1Cz7YQl8XwfQeWfMBOgHSeVaNRJPc0D1kNSzb/ZzW1t7YSRfyRT55XOdj5eF9Bf8Kgfwv0phtMEDfR4av8gc2GVqokd3GHymgVvd84AVTSN5oEfQfIaf/COpuR8Kt2ku/WUugSYmRkUKErciMEiJIdizY6w1wyVSpgxoepQ/D+zCDnHtfCv7k/Oyrnd+sgISX4MPY54rJeSRdA0i997YUZhmCRJQZnzN6l8GtoGPltJDDAZ+LTbp6GySOD5jWRkSqpZ40x4RPbo3QZJZLe66mSwMGOlSJwQv8CHWq+QTVb2JYPvk1dak4H9a1AExrcBAWcKBtoSmJKehv4CwIyQ9I2U3c0UPD3tYy5mcinC4e6hOSrC0MKzjIEXgFWE49D8k5n9EFqeCdyVibupci//K9V9Ks5A/OY7G0q4lmeFWg6xe+oogDoB84STa8bSqDjM8gsGgVULmJmXn7yOqCJH+i6b2KDaqbbl/IiWOoCmVNmUeTvWim7pf5sKg4MbuttbzYok8DyQppNpDKwbItGS1GqXmZpd60PMDDH48QSspaQ3BbuQbttCMBKEO+wVePM0603Uc2JGnrR6MtqG3LwpUxYpdl1fSgYv0DYujcQgJEiuiB6kMrq7NvqKP10vhR6Sn2WZgr6SdUbCDiuDugQ70Zkpb4iLGRWlj4sFPCfMJ9YJTiTTUaDa33a56K9yH7+NyFUM7oTkLYrf9qI3Y7DHgfdaBc1/46Y8gka6aOJVDydBecWL8A+qq0WnX/bcB2UPavU+XFKQ41mSxeyILjxNd7Y+i3g8YOsDn1u7QE4LWvWU1i9ed6P9a2lGp8isLcqpjM9zYFTU52pD8GU8TGYXQ85p1FzsnfTkHv5sr8k09Dubyx5MZoSc2zZj39gC9+j4K/EYP5FcjQy9MLw/uP/YoebgTwozaCllFFAr6CZVoZkHNa5ni2h+TIBk7vj9QSrs8zgFQ0m1s7SKGyVctrDG5w89ZE+KpSGG2a4Ga6WBSvWcfJhySU7bRpgoGcyq9slXZsnlBAtwQqUfmxTJAKpb/TxM1a+JcUUw0JFe7IcAcw4u65Q1rDvYqHk8WlzUTUVI1jsPVMDtRGl7BRcoXXv1ckhDUM0//KKAFidqcnm9huJGF3hKzNP41A+9Tw2+lbbbeCUYa0JhL970kPJPzKx67yzG0f3c4Pmgg7wIol06EjRqTmjRqocLfEja0cf14EiTazSOTh99oPjUaOLAkfDvdQNzCHCpIXKnNPzcoQCWd8Spj0mwAdjeZS4mwSp1wHMWYRvpqW1dOjEv2pHX//UjP2AZHJWiRg/AbRUQeYCZb5VOYgN6HUaC6YaCdaGJWScQ3mZ+1jPgEwN6EClBhXUcAfr7YYwmtsRHL4/leI6rjvPr9UTUQhQZlzpRMBNnM3+8pvNH4ZOP0/qOU5sTTj+/S5H3b25YYDo7/r15p3+i/TG8vWgJefgemSvevD07RKf+FywvNn+GslLPKWJLzlic9IXdJW+S0WTstEoioptoh7+Ymkqm18vuz72QsQIWoxxfXP1SoCIxZa44iy7Wps9p/pBLDsnxTAWkeOxIdjRZKDtY/HF7ZTPO1q0VHJSr/Q5mWLUWi4rPs46IA1+M4O/nHOQ0WuTT0aFRlmqqrEgwcCk9VHH4S7rLyMz9OuyyrimhOkHqGbEk7ed+SBE298MoAIUNnTL10AYKgEfeW19J5uM4nCLs/hLyu2waSU0AyubHaNqLm3cPWN3pRy8ImCoNJZICzHy4F4LBRiy+KOKoloI8ggziIrtULVd/Czld4yxzyiflJArWsuvRcodbkO4ROn5u1cpOIuaBqBtcb873uNuMgQziL6o4chZjyTSMWbHmwVH9qTDmz5lXuuxXXQ0dbhLhsRQAAhkZd2jHQLckQohaq4P8aOBXifwhCRLjv973pRDcjxKoVwArzmKAHRTt3vne7FkypfMQSmnUk3YID9C3LLyH2NarRYdiWp5yVZyPx1jXR9FrhyfsGnAbqr80QhXDeZktov3Mzfe2ZDHrBB6rTwyXTyjdai5wtQASmGmINKX5YSu3608xfkvqN8SoB2wXtxv9QVIPTZQGcXYbt6gEHCJSOm8JKxCuDzRTMGFpHgney9bNTmyRlc4xsK+JDRsWONHf9EVefgalwJXvtlzhM69XJbqy1anX9wCm1Zy0BbBkCCfCr+1xttNf+YaxL05kFs7ief/lQe9SgDGDOENrvgAsToHV+t9RZPJ19FMM71X/fhi4KjXfcwnIA4ljDXeAJaKvcd4GbWfJ3rlEpHSV4ka9HI50g3EHfoJwAQXzWICttf9HgluEx5Gb+P6a/AUbflGEq12pvE4X2RWLT+oU47On7sKTlyvvUgeWEUFQg6Ouj/Ri7UWxs3bNUlrpGTSmCcdmMtyPGH1XAPNxgp8gvCrCwLd41tcNy/mGY7fOPxUtBCpD5c+Qr88v3wdNxDcn8bCda+6+fdB1svHo2IRN+ZWedWyKxjWhxNpneT+T51SFIWi9FAIj7xaaNGKHtTnJZj3xetwX+8uAt7Aia2Y5kew+SsqmzWd3gL+LXCmGmCTtiRgeaVNsZ6BZQCZ0OZzxttMwJn/9DYYaP16ujqn3qn/ZjRmiS+SQfVwaC/A7+7l5t0y8/9v7f47MuW1gncK2Qs
    trojans: GrnUXw71pYuV+h9YkbYIMYrHm90iOUcN/bW/+axxy85+jfxz1E6wP2qKZIbT2asmBrt+LPhTIs3cTC8sEECu771z0Sb2DISHCc/yxvlXd1gLbAN9u5Ovgo9/zmEZ2YxFFLeu36Ryehf3Lcao2yNbjdUCGZE0mnRf9+3rK1+Wjj1RTw65xrpKtJM9rgpzFQX+JWDRgy+UtK4OOoNnSBQrYaUc/6/NbtqTbyUg+YiyAbO3idR6uWst2rPG8utE3X2P+Q1hA7QwQuNo3gsb5IVwAUkYDmwxxfyamIZ5PHOzjm6wOEYXcnwVcOaG5wi0MrKpU+dpWlku4V6DCHi/midSxflOvFSbWXi/tfRLZ5X07xvOr3TPc5cXmM64ZkPNOsj9dTV+jUTI2C/ZatjYhIN7Lyx/6B2ym3Ebo5gFgS1mG9M9258QSuKnCac8YECwEtyqmam8DveSPeWae+k+2an1U9bIKztUi50e2LToS2bIed+B38OqHlZDIpYBkVc7rYfGk0ANMKHm7fESUXWdM+l64CEMDZq7lc4E11x9zQ14eOmBQrEvZwWOjAKuXiILqb8sjVmeOTJ33MO2eCCFVY1c4MX+vavglzkPfLRujg5N2CZcE3xB+xnv4mtrjMxUW/15yrD74ziOO5wGCGo60LFmlS2KGq3C0/jDB1vA4+TMAflEYxBjrFpuJTo5yiEY9CaxJIuzsMIpCXl7BR6l0H1iTNDCqgfSWcMLQvDwUKaK+vVuXqDHiYOq6lL06n8EtPkd8fBAjC8aguOGvLtSIjUAJup0rDR8J2g4QgGMaR5QjYv+2n2yatQw1FAHrItrslFfIUJ5tS1HuYm+wt285Sz+xiL6Nw6GLC3EOCzn6zOwmszO8qYhTtfuFF2zRsojdarXjcvOC2W4p5vxMGwny/wtgn8P2e3wxSYOU802qVXsQVhTrokC/FSXhErmmrYcAvsEY748w+CpiqtWUZpDyijfIvJF/z1Q0/BXpZ4n7pLhUFBNwYctkIqfgkWlC0VR/4rbmOb+4sWn8nbCr+k1l+yTI4VNBkSvSz5HRfKrWdIr1Cmy+33+xIsWQPd5mwgqX8DQfprDwkB+tjOo6t/WBiIWVX5fE3CM/6jo0UjTNQLrfkasb8hh6ME5QLB2kNOE2mFpXqdYa2nUWeMxlxGxB9QgcTGVBKcae9ZTYj4RRrb2hssQ/nwduYhAFC60kyts7GPbYcOdyun3B166G8ECq7PGvfb8MsBDLi7+6iW89mLDuTAVoee6xUcJbP39YfXY1GmRprPEG4aMQCn4h9SjVG/ZT6/cH0iL3ojPHGfkJbbSUujSlpgRt0YhPtNUAFhrVrEHU5pVYhfRsRPnXTwW1BX+uKGs6P4xO7jUP3+ZQ0Ms+2jL7luVZFCu8RIsOc2yPPFuIEkDEIaAgoxrYiYplywlt/DmFUppTOFq49q9FyN3A01JNzRA6QtRbC7ssn4jxl+5HLY+WGoGzXzFRdEsDPvy35xJ4QLceoRJvYWnWCLvIaxs+GHv7nZV1jptxnpw/o7Q8K0/Lslgm1V5aFJwnKhCIzfo/RyvNDnoMy3ohacKD8o6gf9x4vKinMckbkoiWgRb+FM3HiYKwLUsYuuN8HbrIVPIBQe9zr0bgWr593zkc4vwjeNeZEXkd/DxEDW39dacWGgJJ0a0GTuA0hYaU19rWLEZ42uE4hv/3s5t/sCFKg+UHMiI61Pl3ziHZDLN8tTY78Sbv5pasLrP3ld3hf2Yapjl6KPYDLt6ukr8l43Pp77iQX2LJb4/DnERlWrgQF0mIIQnvK2gg8zLA2z6NBMGKPq8AAD/GzEp4Tm3adSwIJ0DIhVARPxWtqOhWBtOkV0T6QzEMvfoKY9Enn/e2f/uFvByXdgri0cvwM7x5IHT9AHfnH/JajdGz4NoU3iaNcC9/5DcyVqsItwGQvuwQNvkSu7oTnmDRoav3ziu6O0km4AVMN2mFFDSzac5zpZJWr7ebqHsBQ78abVLct7stB3Je+1IUIgnYl6Aq96j6EawxwWAUerf5NJ2NMRNZqK7DjthevnRrlPBzKc0Nubda/9YOJXuPPyJqYq1e0N/Ou/Ip18ajY05MfpmEVxsO9nx6J1+nxVDUwj47CDigNzP7+4206GOvQbuY3dEm0bCkeEfiYJ84m/mRs/CSakTlrxjndR5P7duEdj8XsnMVFfWMdkBKDccowjUSr/2Xq3tSTCxUCcbwEOvqmMeLHrckM9A442MfrOLlmgQPFqZi1a6CHY/dNFjQnRJM4nuNyCfblCNUeoKMxwB8wogUFmICqaOJ9dmMLDb5HJ8f8e/GxwubQ6jD6ymKfKjYAD1covHh6BP/4UwXkOiFav/gvk/7TSsn6rL3SuL6xmVNC71GSzucb6pgf84+I+7jUk/Bsx7h+5p+TTsKLXkwJdTZ2BdbAiEAZ/jpusQA6uIwy+D2EzrZq8mwiQ4OG6MC5Q8U4t3jM0Axwr938/0iZF6j4PajENHNmTjEFXSBHklwbYJDvw3F5pIlKAK98R/ZIgY5fHvFCNM2Ezhs+zNaCnuKhDsM+FgISM9Z5HHckmuI0hIAELkLNr8FYzkPQt2Da7y5EeeC0XyjyOv76lb8OBzPY6RcFzWqDschF9xL49mlHJuM8L7Pwv+8PIyv9HCLTy/1BMVZMRwAL0/Eh+q7E60u9bS6wF3gRwv8Cs7bKbfjYDd8saqVzJYgParp5EM/CnPTWgcc5UWnHY0DF9Ci7K9RSotuyXaPgyZweoQwA8NvuQbePXqShVSRaUiDKEgj+Yw+8a7dfLg3Z1R8c2NAXATlvM1yXkksStdUVojWRldc/YXVvjptdzudMoo1TUSG74QJG/oQG/2kNttNWPMvr/SHFaac/iqfmzhJ1+1xQrxl70oZtsTQFj7yKwtoiLg4oTMbk2bd1rfNS1G+6d3erQp1vrH8r+2dhGCWVy9D7cY32OnrDhzE6XyaSQ/xWdcsW1K056LvyYueuIFiJEnAAM98ouTOmimtFcbv3Pf+Mi8rADgZwku7O2zBze5ajynph8WmHNujwlFdWXhuM74kvtqzSJC7owl1XpjbneUTsgllvzxsFIhbOE9hjqvP9uKm99isOatSARRZZUpPscc5fWMshQ9XbyMrDsfoPSNtqy49/c4gIOvhja6n0SMWgC+KFeiwBvgjpjBNbJKbNqT4F1Ig3Xw6uogfVnA9r69nYkXmzKREbYXAp7myvMJbhwvJxgozTqR1aPcWZX0gPzzdNv0ItkiMU5pQaO6p2y8EkCAz3Jr2u5/0nuZMCxyB8cG7MrrXu/+Yf9KJliLjD+oA1QjBMvpoMxMi2xjnLFUmTtKdy9Es3HWbIpkAOrum9iThZTeE00Jkb5wfVQBNqs4gd8T72urlUHUYi1UIXIOOWyr/uBJAhCPy7v4tRd/RYQp/m6pglkr6ZbJrTaGy5HBpMkYI7QDrZm5X2nz4ynVoMyX1rTjhU6hc29Ibt0BMLTzXAIhhE6RgriglLgvh4HvdKYW4IQ2hVw6/jWX8Vba1sEqIRXaeTq0C2MVbfClfVEwVrPjZX0yNdfSJLBv/dt/o1yLY7oNvVfMdW4iPhLcXuIn5xpo+CfsCbjqCxz8koQXwr8HC//jYXLbv3dxYQgEKh4QC7yhWhUcyqHHKhjJ6fiVRVeCiOphumhKwndeTlf4QqoGB2heTxF/5CbbTE7gR/tuAsw+g5qBmNscZGwpAxxGr3UsV6Xi5LHAqL0W6Bnt9eUyxWxDosU1hw0UG1TdCzOg3KBYwrQLGBFJGxPkd9z1zEMOH/vzeozMTI9ejdZdOEcHg/O8cJWTFzw40OVYr5fczrk/I/d8hlpk5XVX7IJF2uzRnU58YI6yzESIobOz3dpl2XjkQ62VZ3UTlhwQ5D1peFpAqCzQLfe82uup4l0ygKP/jRbHOXtrROtIHQBBx+56qYKlX2p5dnDjcMZEVvD9zTgJqI35l/AWUguiMInhLAcELOLHBqz9BUYVVHY53C9ywrCs4H+NeHpZsgWBmVonUYeH/+bSYMXNFbenC7lBNiaTQQZ/nKUez+JoGQaT1CEK6VHBWKFm8O66azAL/Rq5UcEaVQ2+2TgJSMuOqHNHQ/MRKCYHH3LJ3xjYOLpoLyr19ejnRmNX5T5c0K2d/Aub0Y+qh3gXmEn5TrBKHUtzqK+ALFXcwhB73NUHff7wesUNnqAuCr4elH9ns0foaNeaMsfAJfHlXjwM2TSoiSEUa8CJvp/o66Yyrkpf2Hecjoc+G2Lu+FcQR19JqWIZLfOUOFTt4mDqXo9uyfsfCQNFhv6M3a8BzW/Qmenguu7D6cdbJ7n/cwijrpwv+WqKA7+ecBBhve7gVN0qJd85vb1QNS+uDgOa+iifFvyl49HCclB2ggDV9ZvuqT8K1AbDqIYqYJoE9tw6wCkketRIYCs79EH0cccJWXBSRASfDRPN1H6k6Z4u/3ywlCeGE7WZz/fTAMz3+yMGOV/OAHxTzJkdEgg4hARqSBPivNvyQ0ehyXnGNwTbO5PR/sbvzixCx1m/+r4eCDpfbMH9BVeeagItrcogI/N3EIoO+HTRhHp5G0abeUwNpYHKETRVOYJq6Ny6cjWvTD/cPtd2r1DOJj9AvSJw4JERPgJEeW7LBsnkYJeZCoklisl36iFqODSyqtJG3FoYOWZptYHbaH3RRVrzTel8O7X4zATvp+o8t3LvaaqMIbSrRRq/4jyrG7rVpWxghwoPlq/qKArSkX3D4x/wWv2ph8bcw/979CpFsXJRgCtyTKA9Y1ZwySELsiq4ASO50Mtb0vhk2nkE15QRdEUUMWokF0PZ2sdTGW6elrKU9VDx0FaVj7vgNK7USWutZaH+MgNNuo5KrCEtYBRpz+AZreCXMBL/+v2R+JTMwM1cfO2eF2jEauaCC4G/JGQ+Rq1Y/l3auktv6BuCCTMjJpDemfTt1prYAWCGnIUtCm4UsCZhg2I8KhehHRCoR46r+W32wH81wP+3N5E/y7doK4KIrB1YrvgKdMP+bftevHixyJewGuQnaxPh3PdYibZzZg4MgAeBnX/613ENCwuGr7Sz6e0JOSJ7EAxEWoCH9y/ffWqmFkRsLIcPvXuQqemHTqqMVVFCpy70j1pSszKCyJ9msxfUDDXfw4BLD+ISgrbS9ZyJNWW5Y7d/MqskBKSpwG3qS3MdjPSTIWT7O/j5clgSlfxlxxntpXsWGZ5fbE2n2UVjVcC2plHEWr0lhCsiqHFQONN1co+aq7JpQVqnpgucNtqCw0ey1tRXSRhPJmyYuYbpLqcBRh5CAv0P3rg/KoFBY5ZC41mgCtO4wOMTtBxgk8mtRr6LbN95co7TBCEBpKUjKgyD8pbXrsL4/Q0Bz51kROePVpW9dEroGZzIgOiG1+1tbTUZR5YTPlg9aMQtQUxTV25ACcDxPUSkqhGXdJ7iakEy2oekHaQXTG+ZA4KFi5798MNrRy3L2umxaop90pv40fjzaoBw2s7k7ebjzw51qMBhdeYiuAqkIMO61sgyNOiscBwQGHFt0pqUtQXQsauGrdc7LZSh99zE9vGbUNKuJ2VmnCUDfNwWJINOzxMe+OMFVJ9MZFoLFbT+s2M516FYR2hwp6KQDQSZXKjotnOwbhq4pcvStBJ4i+eH5+LNUsb/Fbk7BIbpluoH5mVDu1aWPnDUb3vsZIg6mwpZ8ZWfKTtahCFCRdfLP4EjOIVEZdUV1m9mmCVr93dAA5hV7qNs7xnZDF/migEyV1ukdjK9Iz9cDROCTAwe8cSRKtYaqLjy2xyEx5DmN23+WbXSkAZBRiAuP5E1zw7lcIWyoRyr3ddLw5BmC6iajyHhEzIqNkfyB4xIj5U6Hf4NbKl8RrqjlkLRWkBrT7tSNAgyAH/28jssh8NuRUv68hWCYHrNcztOP8lWIkrdC3T+PQXEZHGvU6iBJIOXB+VOJ7BJi9jOnP1OZCaw/CLlI+JN/Rgmq1+LKMg9/AzPQ7dUHR5QbYZSTTf0ntFpKZrckx3FiOCaLRgg4gS1Ugmej+6dO7oPhnnz6f3RoOl6/yo864iZV8J+9kLQjX4MRl15NW8yy4K0/La9v7qOcz0DoKHuLoruFeCaZ4xsdO35djYVzWkJnH1m7InCqly4oFWYut2pJMx7rjGI+fqG9NFGA2aAC32Epokxf0v8In30kPNA8af4+XeI87H3PLzHQKObxpbU3HzpI06Qv6tROgPdj5mmM91jndkneSGjZ/2ZXklyWPs4aunX2qgcve2Hjw3jwMy+h66akIXPJGZjK++MlSkrt4JbTAz6WcEGIC4PXlQCjl2oKpITwnyVvpph6cIDpOMnicO7eoxoOTQYZ9DhacUQXTZwg3uZh3ihkEfTsHgix5Oq+Efm7d27pMhENmGgv0u3862InwRDf7z78ELAz9q9gp6+bZTtWCPeRqqBymsmUD7+x1i1MCbqA8Cl2Ev5vTyStn3WtP52LrKUfs5Zx7dFwhh1xbvVhNC6dacNXtQCD1jPWB7e08QO2Bm5RFJHlpl+wqna3dtQOTxLJmCtRwdqWGfUnOzb3DpSSJyDB1awXVLDeQB2/Kx6QX+jfogAUeznxH/8AEFbiWrsPVjSccs1RN5YeByKA1lBfsbY3ckpl8g+aw7ZGThL9OjZowLyGpUgPeVjtlSD7WTBiuA4X99E2Ofh0HkfqMj63lvsrVSVtB1gu4D5bDMzl8QF9ic+YuIBIleme1gsmnhe5Sk7DKFcm3TtGkZFIT3CPJg4lMg6KqBnpzq0+dW4LCDXFFks8ULLtg/YtT5+EMdCtwtvPwefRiUJZxqEiNRQl52i7FrFxLMfxTlCrObZ2VRNOmNZf69+NNadgQ9w+FFt/rF+lbULAUIoEVjQ2wLrdJ4ZrU3ASAV7xYsf/NFUmYGwSssrhrbJzWErJlx6dqgINGWbUzJ3Vp7Wj1ZsBNtfileWU5WYv8d1VD48Jyty8azcJefNmGOyJO9eMRbqrg5LPGrH3H8CGWcLz+EshitipZyBmLAleHqFv4BktcnRP/NTCmOPcBNk94ss9CCCcbKQg8dfxvpTF/NXjILsPj40+t14LvJprYQcTcEo3B0EgS1ms0MdghHxs43qRHJ6SOWNjE6m6deSjsRW5N99hxYPMHSuKYmoSdsX2JsxQmFhKpiuHg2dbj40Wf/mdJa9wHQbEjzOzYxx1K3nD/fy+Ms+llIdnS9yeXWxh/MLiAOB6TRmlmJ12Wmli/+kLDEFY3XawiP+E9+Qjehdz5XHLhpk+bGYEWnYHPkYA5djx1TX/LuTXEyUla28s9CTTWCfw6pNfTqurpYW0p5oCsyLhfxH/jOClTrq9/X+LpdjpLYovhldkbRn4c+Lj6be4/fXfCtEsGiINA9lOlmrswbca7lWeCx/mFuLVSrwSi6eaedV7+RujXlgGipQPyhyzVllppjWzyPCzgOpu3NUOaBNqNDZr8SJNZlVEEo1mlOhnxRtUxhBI7aN1NyDRSki0jrqeBZfiLEF74Clbt3XU3dbwcnMCy0aa9CUWlWYrEOyAlbeXvLbk+rmM95pfy5mlsL3QjzgKfeS1Yfz6IPJZDnHSUenhciItXQEy9DLO1gzHPuSmBX8tSVnx3sDXsRng0s5PDsBEMw90p//EiF2CID7PpJt+cgtSXb4tT6I4qClt55lH5ybc/th3vJoJJTXUZnjzGCjm/RVkfdVbZfIQLMXpAe9Ja+kqd5wh/l3gCW2Fd7tjV211boaEA5WhJ7Qvq3FXYid+irN2AQyxtktcWcZXnYtZYOJeUJvCStL0mOGf3o6xxgFlemsd8D6vKGVU8IKAXub3tYziGSZ77r6FruPrgvw+K+z5tAD/edRevZJSr67e+cEhPGOXMywb/7EFuGHdpbUJGzeiU2n3fkpJMN7iwj1zNF/KKX77T4DfyXId+qUdY8kk40i+e7ioN5sKtQggMjxBKaxpWAT070cYbOUPU3WjhZfviHElGHsIaTHyQbGR21kdjMYtlBG051PPMK5dHX5RfgWsUgEIh1NMrLLeh2UTTq8PGDJbHvWxOX+kK8IYbdhdcXVtlCf/dBAh0mR6pUWOID5idqcI6CygnbiMq82KgnzUUdQkvLHEwI6ZuCTUSU56Z6oVULtDHzoLwlsnYtGwlEtCCi+RVtyPF4N9/euJ2AuD7Bvq03a5CK8SHXVXLpuKxb8SJgv3CoFzezZ2BNyDEp+AesQDVL6NfAnH0h3eXIcR+gYeVg7YqUXCZ3YWS98cGq30o3dxPx0DWgeDVw85DZlvtTUt4pwMoEykdf+rOo9HU/le5WjV9orgP/QOs1UJDa4D579s2Jd2IAx66TH0bhB3Ds8U6vkDCBeY706PSHFHrTB5DLfBZjISNWlunPDc1szMgMzN2cK6GylWk9bl28raL8ktcoviJ/qyFC9tep78Yg4nIys7ytfResn7njTNJ/TTZNywfQhc7eDbqPGSiPkaEc2WxfoWq5vzg0AioOn/UHSAEC1QyQIjcBw6L9NgvVR8TAUz0Y4aWU6/oFs8f+O9XOAZZpbdlJeW9nHM9LkWC7RtdVO/6zDshgTFcLYZGdLujVTNG5e1b0x1ZHyF5hMQcdkFFy76w709vCTMCVg9t7Jddz6YCb/Qiy7RvYvzb6h0xJsAtIKg5Ix/ZM4BG+iWPhL8ZIcHczNLC9Dn1BcxUlOIwZBXWX7t162QAblBiOdF8u+mSJXXwmN8srCS9Hv8+Cge9ebR6sTkoiuE8P3L0YJnPFLOqSIExIhmndipa5xlEUb0KXHoR8n30KPspn3rZbUsJr0MlBxtQfJ6qYhAs6SbTF/FLv/r2X0zRf1DAAY0JE1nPUG0dzNqxBHGe/58hux4EUZ7rCvKfQVS1o1u+NT6qVCWlBqt26Qx0eyQxJF784luhFiRjIPoPU6x5tayeBwuGekXN9EdFIWzKJM7NpujjeZ6RIYQMwzP8jSfVL3We2d0iIslZ2bMmaRly6b8OTLSCPd0V63hBG0Ev3XstbMs8P+fryiCeG24L73IhMP5BWZhCHuw5WSGRiQkgZZYycreAbmBvIaBZD4JwJN+A8W59Kl1Iw6DqEY7wA8ux0EaplxuqpMmTOgr9r5XnYEevtHMCrhfBnlVtynXJqz6f17qN8wvE3LmcAOH1UeYFqhMfgDe2BH50V1w2+OP1y4bV5+tOH0BKOg4mOHDTwtkHZCuGdmyd42KeaHj2R3Qe0ofFZ9BF8W28xiZ5i+kY6Pxox3PHqggU2D4kL7RoLPxEJzLBQQRT9ifbxG1pzKFy6kX1J23HCGKOz6CFRiynLCMtFlvXwXygyalsthPL8+EeHkK2jqsoeMWsyim/Oz5j4GATLu3z3oqMO7LCDiybdyZbsHSPKtj/Bgfyh3iasq3/15bCrUC09V1NTX7MS0KC4hSv6tHY+7V8F9UUUc04pzMA2gPvgGfD1Ha273vN7nbtnylD0WZucdfHQLS4CNSbiEGTRHuNxNv+MAIhXKFwy6MHoxzQ7pChAdTt6O7xg5MPY6cmrajOx2jlid9kbJlF9R49w5ez4r6f4wuyEbM+FBRuWlLO0H6uFAleRbFvFg9Er7ZyMlgW0HbWaGw/piBxuQjNyyg3HyNSbVBi+qyQmb4VYjOj2/VBudKVbI5f2DHu0TQKk47trmyA0usSZ2j2t9rjFSyjoRUyAJdnO8QxXdbbtK4D/j2ZgOGO/jPvSrkQ7j6qxu+nqay/QBmZmUCS2DYVwCsvwuNvb1xaXROcxd0vYRfXGZ6qxa9M0KefoGFx6zrCCxVNyY2xc0UwtjKMXufN8Fuk6ufV7W7CcqO5hXe2wO+Iys1C5e1aHjNIJom30JeLDASs/aOJ6KgNZ7fp1L2On5wSYj6vu41EfbOBmelrSLMYutzSAFDnxQx5JggC1PAJXdiJF9RaBI6jR+SOPyn155xzZwLol556a6QSoPhnRRR1BPK4YSY6mjsEC9V9kfZkLZjrUQlf7+WgH+WEa6MUatD5EK40B3X6HAmmEsVywQHAtmueenFA/NqHuMztsCCJsoej2DGQ1Af1+PsIkz209jwUyCxjhJUzWFCMX7oIe9MpkFHESlqpiErZROKMi5g+3qQoO6bRj+PCXtn5yrhLYJg7huZrmVy3QE68STx3bhRF8GYgG4Ff6K278+f+DlzmzlZPVvHS/ctpBZcw1ek3xSRz3pzPxLhuNBcpSEvuDV9LTdsCyeyZuXa0DjL6si/TGSA/0cEG2oPQ3lVsP+z7SoGrer5ABi3G97KaXp8J1nOIDoNeXvoQkZWLC+tBW8wCOpeY9SsaNwiYPU1z+EzrJzLikwFvPebTqkAK9Vm7mATJWc3NVdZaW3+H47my3/ax/nUeymP2LRBucGz4zQdDc3RywGZyi8Ns/el7GGASaY9WtDJ8vXPn+O8BNk0uJ8XFw9FMjUxRGoq5dcCS8jajp3yUyPan8ByXR6mO02VbpL5x5tlLGsSjPlOA23VVLfsTAx0WvHtpzi/6VO1a4VbWodFtYO5dzDuWH26ZAzhkfQwIzF924YDL2Kbs52CCLRBFaYB4LFHOpdTuVYah+qcHIXjNrws2J3/veVdatHYTu1+ttxXBre/2+cwMK8/gB2igK5O0i7WoMy+8w9ono7vfUITQxMcj2clq9PBZN8/3W+cexG8qwySD0O5ZM425CrhTfqiRb2EY5mGSkTbJln1HnErtMa9sD0I6ACIVUgdwS3CFp1B7lvWlkG2W2sey9Wx497FdVEVeS3F9pnT4kmadf58GL/mx57Tm7fwhdNq+BqXjMUt98AXO2u29sje19bWvBbZozaooTuh+9iI85OTJEmQHajfb3jR4IL5XBu0qXCQLKnGY1NdxL2YIxlQ0HrbhObxZDn4vYwJNXHnLVluQjITgSWbBFsb+QK4kBvWFEInTiHlFdCvwiJyEJ7VOYZIEdTqxs1Y0nhu4WkuXfP3ay3RxtWhxCXdJw0psbz
  orders:
    greeks: 9IHVrggLJrN6lXMiyfO7oXTQIaEhJm0sis4On3+kE8h/IGVJkhmWBtOoFhusTWJGnYxp2Ll5503DwiIhtZAdI5ezw/N2rQ//iFFRboXPxqJIU8I9DtRy+zIQLbJocVhgnIMgHqPD1PDl+0a6gmeSiwKKfBPrMgBeV3bd/5KYd/wZCmaWaj0fX13GGQdY3kkYfHgRDqCyHV4oqa8FhHI2ez45Ws1lV/1hQBrLlQ8K1xE2Kh2T58br69vzHdDjf/LC2CbjFbd4QFAP7vsednE3UoKonA6wK/o9WHmuMLQuMeyKVPhj4FwmOMg7FvfP1aSWRuT2Qg2ffVqaxyZTlgd4z39yZNaGdoRGlzJfUCtKeLUBYDhIepQc/PAjdW8Czk0A6xlyVDafpFZYK40Uf0L/+WdxvVFWdnmRQR3GltX5Hmtr0bXhyaWILFbYHj75W3sO0QiJNKTFRlOUVKZrhleXOIWAXatx5IOLxGutFw001sTq9B4QrL8/npl9nbDcck1kTmzNGaKYcxQRbw1npQ7Cwbhy7Jw+sd94wJEhq3wuXUC4KvVpQIxqiIbE8gR/nFuHhIVGQpLKf++KheUFi8TSSgNaFoBl7XYsu94P8YQEp5sQqDp4wyvlnRJT+1tE/lAF4E4aWTVBkcjCbxtKeuzg9rNSL1bSofsxDUmKyRPMB2O3yRMJgCesR6+MFjQeOi3qgfa4pTleVSFRA+QFm8DC/CMOzFGo9VqRwwDGWHTWKHzEIoobjc2+jfcAF8h4X3UBGINu14ZI38ehM2wrGLvwUZdYIB/PrBIFCKbPGpM8AbZ3iErwPiptk9jFr6Q/cQgXf5GwEm/401935a0GF6iESlZJ85yAHLh+bBB/n8ZX8Nm0JhazxOIsFvLF9+zfdBgPH3pEgiFRsiPu9+jKFInoWCFwPC4pyPq4tNPX07+f6mxyQ6QJg/CgpPuxLrroByEua8OGMF1Z+0wBbn1VN4s+fHf5pFihgq6VoyG1W2QmcaldEJlKXi+VWO6Zbkp9lp3D6DPMANTEoOFjsRV+ftFN1aFbbn9JskdQmH4JTwX/8WnPH8w7K3MlmJGbPRgoyctpzxYhntNb8rJx4TTj82E3Gae1nN1t+xaCR9MrdFGz9t02S/ygTcq5apOcQtnuUngJxAhFsPn9shIOfd5Asn2hd4zZ1A2w6nWu9eHfPCwq1bpUl87fC+9ucYBhY3CQQL06wum7NyejCXft/jlWZALj1caqSrD7BeUpROaIc63X/IsrIi+gVorN00GrdMNhO3vkbw6ytY6JYaOvLT+StFH9IEaRECaGl82M1qTUz56ssc+WNzLLpxdJS6KM9LbqdGK9qmNgeuLoIaxAj+v7uNNIQ6r9YNmq0XOGll6kWLhZKokO+d5ddbIa9FnCm/p+YzUdQU3GVpsnkQ0rTd4MkHJyjjfFeBtzyYEBH8v06PUnP6O12VB+zx1Vt7vsbHb117RpprfLEl3TSXsN8rcPOwIeBGH/81Xm5WDs/Mq683eqArSqvJOT3g0VCNrMXWJLKGuxcaMcZ/VD2Y3PtWTwIfOoPI1X9IKmqvQmuA/BQ1rHRR1uU+p+D+4b7GgVG+/S0ijMNfJrkqy/NO6YrkYSlE+dfCQrWeu3iJdABaiUxmm+PgofWqq1URuSyQ/Jhs5eDiUPD2MiCEbhDLPGH4Qga7yqZRxzXB7oEPzkGwalTuFzKrfUI1LQ62fBnD75Sa1a9RVZmpIWDBF7A8nojees7/uyh+4zU1z/VIpmRKQyOPlFFKonE7zg64WmHbgHAyw2tdxW7CIO3aWfNtf85yhBwXUmiMn7ZEtZCedmUsvpP410cJ3I53f2P7HS/nuAxBL6Ab3iThVeCQIAa089cH0MTxUdJ+GJXrL/8RX60dtt29DAsgQutixFiwVCm98pzfVmHc++HJgwmPjlRQsU9B4sx4af1sq3i7bkNxtx44xffYLFrJfbYG57uiN4fAszscWnwTn9GTu5kDwbGGEgMawPsaJCYlRjMYlpnvvPwB0w3cXZOzw2TsemSZ4O3NZk2j49j2nts4Aju/DV4L9SD1lv5Nq0QwoMgU0uwVtF1syc5X0eLBe0N/CiDkspzAIJWX1aMnjA5OjGFQyganTSrOmQ5fmyyv+9uFDBjGV3lyoLJNzZAqBbo79NEKXRBqRVZXiMxHSuAzbnXOJgoD7l3GMJWLsdI4AW/Y9+7P8aSYfjnjP9JYzHOhgqNqJ9bgNvtDg5ngvlRg13MxBSm5wrfRitlXeFb5avCowmSYWBgOOxIi0cIjrG7xSmKWR513H5lhtwoDmiuEvMwftSmjg1g5GRXp91tihQr/h6RSoRNtTaZh0c0wRgYcIkdTtNQUsZ7/RKrBkx+E8DzH7/iKvtwQ2vzCdJdNU1vsjOKMQ9otO92q+aulycP7iSPc3gwr8UEsK1Y47BwS5gDQTZtyKF44ZERMTB1eOfRWRdHkP5+GUX4OLNTqHqub/1v9WJjGr5q4s5AKPdJ+Hx6zSQPVug42XRS26CgB3HHyrmURw0Qubi6K+PpjaAsC5kcnJzA2PcuLNkAZl5cmkY6/j0dvXhJQ4A0s2uWFeaaaq447mb0Y+7Xl0sXUlMwncpoGdq31quaPwZrT9zxjWIpnPHMmPXmvYr2fZq2zqdgMdGt7cMXnz2A68TgPK9Ju3TIX/hqQ5/V5Lf16P+GcOi1SFBL7bgeqMx6u8mqT8WeUxBekh7yLlq4I9pF7d+zY6psNHGfPM7Dkxo9a/7SMoRpVtdac1JKGqcLccvarolb/npqmllNlRjoNNsQoT+dDiQ4dsnSaNHXlKGsRxWwvAP1+HLaCiNw3ty/cBeBaxdQL/4Ol6CxXB2LpB76As++6F6boYwk8hN1KDQe4ePABvYtGa4/e8AcJd57XD4haxw1iGhSNMH+Pg7kmZ7Y5umz0605GjCcWd7XwhOiPnYIwD+Z9FtEjDGTxXcuCxSqlWcaEBXACC6sDYuEi2U3/goyiW+opF0GtOAQ/g9LGWcA7es2o6NSFRqYAdLbevDj7AmcoljfV2RT/N/HocyCpNDgyJqshrPXpEXQCC9xlIabZW7J/7M5o/vuxjqLUFqldkbt2Ha04W2r4l9st6pybD0eiciFNEI6xnPow1SvYgxpmBImNTbhpIhPJt2R4tn/EmqNxfPOif21rSgwg6wJdPvFaIeHQp5EhcxWefHGcjn/7Ozr4Udc/pTnrMm/8mtivisvnh0uIV9fapSu+aMlJtdIXDPKl+JOL3D1sHzHXoJ773UrDO5yM9i4T3FFSkeoHy0iAYwaMt7eua1CvW3aic28cXvAn7gaeU58X3ykUCvh25+d84D6tVGq+qf3qBwasCSugfFS+y6gErQp3/RYpjbd5AygDUQNz11lpHFUXwBNnR77PE9mytBB0E5Eygmr0X0vcs8m4IPfOfXnfVXGjdoQirlWBLJGspt6sNQZagZR/4fY/ZcvWKpfwNC55sxIC1u4c6ERQqyKp1fc9IZ2LpjhRef+MNcAZREcjlgaZYskVoYYxlijFiaG9XuR7FRAvb2WDrXpYGjukH/MFghg2HoZcxZleUmG74illpDRR6yyarWjB4MWkbf5F4bNZiMRuCuti0XuXcStcA/wSkGyj9+XxEvkDmUwYE6M7uYVe32SdiwF0Gm07NQ70qwk2V7J6LK7y9ki8Ax5rn3OaK653zw9v8Yqs9YMNwdaF9iZ00JMQAEbzILTJ+Z0VSe5wOfNSITNeGPayGCJdoqSfwK3tWuTB2ZvTxXgNMajAjzfPa+RmmI/+w72Z0RQBa8zs02s9hZfM/UdFRh/zUbTrgjuEK1wOki7By/prCxZucX0SVVoHaYZ0eK/ojSyGKXprQBKOewCqIojbwo9Pwo5dGI5zpS6sJjImeTVN7B0aqXWJOEhFk0jiKESterCJoiH1RFJE0y0GltnV/Ju3H1RGjDWeghu7V6UZaoaYwx2ZSeTYJhJwoR86zKHUYymwi9vgcDOT18Z5SiXmmTyTFcDhgCKZ+U7RrlaS3x4buGcHQyOkiC8MMI+7STL1NBIh+umN1kN5kjSR0Z1YVqy83iHjIeiNw9B8LbBj1I/EorEqe0xUVQ19hCt3eYW6cBFGXmboDjWP4n6lxeOV0yvHWRcVQihqPa3Iy2VfJ1Ax1wrRsJ1CCBIVkGymhxwGS3dryyLoDDl1q8o8CmjRXLWaGA5XlOnOb+O3Iu92RHdg1yW8DvfFJAve/yst37aECndBhZrUxx4bbF7LwBapsTtlX4uoD8VrnjvhXx1QFL1auulrUxkxadowDrPFVkDPgqpb10XWyEVSdQhVt81qGTgIZPfPBw/ss8Y6ZoDAVI2vk9oiChw8XyGbGi2YVH3TT4+rlzh039ZPpH4RxFO7i8EqI+NjaQqnI9Y8UV8r6oAcKKfrekz96c2PLNcVcQyewASL39mwbzc512KC6Lsu+pGZ7QFGdVn4aIuAhgUKmUFbt0AXPZLS3NWfUQR7jTtOo9N9rpBjvhN7Sef3fShq++QAo8kkaXIfTO8qilvPrNeIELt92L1N2HkLynfpVlme0Cts7ms/D7RrfYjkzkyc9KZ3pWd4892BhJbyuByJLnP6TDyzoeFKqAhWe2CfwFWgxlWTk73bXx8kCWYsu8kbtAiSKhiJvUBuFogZUFydFaI1KhS5M6z5HOoKIxG+wTI/1s7y0l3zcejx5iYL3ZLDkYrvToFr5cWEgPNxuakpmyRX85SR6Q4vCcYfAf5xf7frSAvTaB7My9zAGivcOnsUtaYl+pCqkDN3LmElQOBpBusO+6fd2w633if2GMvU9SIiZtkNPPlX5jXwS1VteJH6iue18pW5Qg2TSxx4IumxkxUWgJdCA9bgflTTAhhZlsPrqSG/Sjdednrc9Mrdrh4RS/rB3A2MSUbNjIsptOSSqkVwH827iHnC3UVmc6JEjbx4qK//2Z5lIjIkq+ogcp0xq6Ih8Sp5IJ/6h9jfIxbNrqqLFxGqpT06gmSiwCCX6PUEnXySi3y9+9GWOy2ybpoVSdRUCWK01Bs813XaD8mRmWW5O8lwPlhoaEoSdmO44ygCmMy7eUqZAMhe0zFEGaK9oheAt9kkBOJvWC4FSqU+JDeNY8k+qjnO+Q6nj6mCElA8ck45ybzAxWp4VEiMhN9dAUvWnClMYOOn4PCNTysjEBQN4sZdqB6jcKd5ZzXTTtuF49YmQdxFHtuqVAjqh90lTuEuKhnZLrLLeC6JMyTQBWtvIoGF+DKOiUJ5T+Zm04zM/aINy3XsnXr6sC2ol/ca0PcWrXUgyzJD7WsBMNbhFvBb6tMtqpbvAhA1STAj/ZHVWhaxZ5HwVcdzDd2517H82AGK/oUKLeKRPQ/zbQek4jHcDpMay/yn+g0OtguYJN+o4dPZL4x+l6biIu5bDHWy4otTYffnq3b/6Xe662sMTT5EhEiEKuuppVTYqz2leFUkIU6taf9jEWpU7JLtv2cOeKIxS0FKwGR/bjo3CRFLplHVimXPdtax89BztMgMGdzGxfsIs8RfQ/mFaFy+J5BwO1xKdySKSzyRN1uNBZSBev1XbQDbsWN5ij57uuVF4EDoKR3Ff9+rM0FvHPAaB3NDMPihNWIPYi5bymQoLG3jcRS4Tij3OCFwYMd0EGMhF5WQV9sdzg+qqJskX4dKHNsIEHwqhADXQ6VFWeYwMfiQ8hKnagxUYnPdxQrwReq8PFWe8TDctqv1Ss1uxlsHoYXz6lNaoG2EFV4Y/JYrso/e8fHdhKR+g42X0RfoGbKQhAuji+QP+3NOXUbMl9CibXk2QohX2mRRh8UZGN8b7+8gWKfibGAwEj02dFXcXgf3wuZax4FV27uWcrZjFusXt6WoGOYDfhFqFTeb9wWpuIRdVD7z93DSR/4sAkMr6hulK/iWxxf5EXux6p8w9uimFQartkvLNHI9kxxE+wyu9qNJiiNOnYRUU4ajSohPfHSnZQB82T7EiH1ATREAjZXfXC1maW/uzakoczM9dXClY4OTgK4wAyxYU7P0ZryiXY2G+MK1gIOKNpTk60BaPzLOLWcMH5bTioFMlv6KWchgFPFsIiUNhyA9UrFl/z/27sSyPCt+LWE9zTbNY5kldwPJa2g3slEPcz8U64KWv90c15ESxggz/ea7HBzAmAWoonmUMmkoac5xtuUUlhAD/F91k0psnjHZTwSgljm06wkMghkorYNcDBrYiCkABzAQtCPz7iYU7LpHmMPD1yZfvqpFHIWOlUZvqwEjeqJztx5JXyPx84OiiRIeifO6i5WscAdwp/cTFiVCpJSvl0pokcAmD+8vggpi1oGfTTWuXBcEsBDMyrQlfxodEVTaDp0iysZp16XHZCMAg6j38GHZrKjC8d0aNCJ83r3OvT0Dbnxlhn/C8Uek7qvsm9PUnuCuaE447gyVIKparUz1RDh+kNThyP4A8Fdn6uisOgLMMvPgwMH2Wd2Z9ltHRZtrdg46nZQl5RYACcTee5UiH5h9cHO3q+aD9DvKKgC5v99eXhP5Ehya/K+KmXW1ifo+6q2qSSnl5s7lDOoVq7uOWtKs8Yfj6Z+O3bfx1zshI9VJHuZgmwkj+ML7qBU3R/XMQpfHegFKuLz293XephuYaAhuJKS8mBDKFJea/sJnJqwwkFGmTmBj95DnUYTftIc7wSlQst+w9C/zpUcIIjvAxWxY8hGwjXRbzPoyO7SZN6xkUqRbRgV0nKJeSym8Vp3ZD41S7RwsPVy6BqOJowAc8WeV+n8XY9zHhPu4P7TW/EbnjavGnmUirLbNYf26aGQx/qNGy7YzTFkhpIQXgfLKLp4bKPJY0GKRxZTx7fm3Db1L6yBKuHVxNl93sJRf30APRN3u8UgVg5Ndsm8ZSR7laL33UVvTe6WrdAeAR31RUNsHJO/pZ38ILVNY0i7rwi7FWwUwTzNirj1OnaqG79Ws+MQlAT0Q5b2Bf/He5Ow5YiWLfoKl7Vpb5qgD9wM7wgtjKG1fpyJzpYvmeqrBqJ6TksoOmX/OnFmzZYQefS+HwWpPUB8QI4X3DIfTZGh1h5pcBaT2CickzZgo6zxKQqWNDi8drR5RFJ0cnFFyvqtVxkAzdgDxAcfi4XHRIpMtv5+DUnFEX0D+IHRcmxHiGa6Pq8mrZObzn7TzcyjP38cPrN3Z/3f/cWGS/GoFVyhuFb0GGu8MmVFrMowwAXZNS/HhpArqeNZRwRq0ToufySY3PKa/QZF2bgPRx5XiHF+y2UgdhHNGmY91BgGJikvqmR26cyGp4YfrtQINYcmq/iPpXNvJZqdGA+hG4yY7zTB1xB0KrBRhre/plJaW2H0xl/LMG1RTbYeI3QE5lzjl/hol/U1YyE7cGwwprOf2P5eUFke9FHxPzrwX5/fsztVcXIrkyrZYzSvxT5aoKjEcnK0jZ3zWMGxuiL5o8eiLgvrMX8cSfAK9wSUle6R1C/G/IBvpaRxXxvg9Z6PO0BxEzFSTMLwioL3yFWzYdcAwFQn7qzrrT1IeDsr7FyuRDQHL1FDHqMTKgujbkpkcPCpJqUjpKr/0nA0peiO0BC3q4OWgcFrx9xszK0G8NdcL4AqIvY6+E00T2SBh+A2qNbSkRFX/OOyQH4Loz3170Y6dlBl2pBmjrbRAHjssZ8v+BpQy66cMg8WNAothVpWoz9nB6srsmdYRTIH9wEIiQG1iH+GrjOzghA9VukWM06QKMh/pmb8I4D/dGVZVkmqB6OqSNSW+wh2dYn5qYloiYYsO0JA5MxnytJuMRAhPFXJqsqO/bZAv5h+SxGUkmD4L1H2y1Uy4+TJo3tokv9BI8hQ0MsCaYPpH6bLnJoMbXJ5+GEn0MRKADHFR0FyYml8MFeLQeG9ABxEMASoQFe+XCje2mL1EevXZ6u+Tj+43WqWyKOR7CajUYXmU6hEMRex4g25p7MstwIEeuMu5mCCLZqNscFKuncNTCyQBhF6NrwNPfyJ6ylpUZ91UUtnX8w9QVuT+xtG1hy/KA9zEyCpheF1kolPd7teyEHCo1bbOkKzGicCnhK1Zkek/Im2jxtgYb31YoxkeEgLBYFX/oTrygN0p5RqfyN4YcJWtBCj0RiSqfXmIE6nbb9a/hvOwAfFJ+zql/L+OyJktKsrHc1yLjJW8uoHylWEn02TIn8NRYj17amtGbByhkoTHTOr1WP9TwlOS89b6NwzM+/OBaafR/mf3DhrBlGIywNLf30O3MwhJg5OrmFSChetDSPfPX8uvjaB1fOfjhvRwQlljWNmmDoKPEeHHN/MbFKjElBY6Jw9CdkJkXmWaz6bs189FIztJ1pupXvXVwImwPv4KxdHLMpBRyKdocnyvqiIZVFNHw7ECDnehJm227KDJ+TA0SoA2Qz55R4Xsk4qPkUI9rY/fdfS2MPqq6mgu0fIcEwzMpNFyixcHTBID9oYi4JuGr/hDVuNCixQIsRy0o1/AYv4GWLdBoEUOKWE82l9adNxNmW+sJsWowaca75QeuBjWr9JXv0DXbEYXxwPsXuG5qCcq0EdvewATDQVrHISK3hKqhrWKCzHfAxOcZgVcFCbRKnVMIh7BPOJhVoC1LUaKgqvw8ER8PlwJ6XGEOT22ttSjpfh/YYZGaSxQq9gciNgtJ1/5qQ9Wd1RcOX5+tRQfXa9GEsMfhUSpyuerVqZ5u4juxuO8nswlrfXUaXLhAFNiVe+4L1SHwsbw0iC7e9iAzVouBSAUbveRiK/5/0VlijWs+YOqRDq7sC1qT+xVDLu8ptYE3306IHhgnDVLKjBM1YTTCwSbgelKrwSipmt6HSoAT+TLjZ7M1xXIe3mIHqFZkMiDIydgJQshn2n7/vVeQR9nd1kNvAjjXmL9RBTK0WUrHNFM6DaIJxz3mf05RdY4Ea2fjA+PnemONdS8tnBgk5NWeyJCD1OKqnBUz1TU5DzxvlwMIxEgcfrD+Yag9ZzzOidMX18iGbv3QWDBbbCv8f13IwQXd2pUcfjgsvdAbjoTJCcdzHiu4uQ6A7+/BH8RDDBJ7LDlLK00h2FZJ15vsOEHsL2S9KLe0Cs81wDHCCRf+v9Ap6yx/GOE+1qruou5SLccWL0sC+sUeaK13C5yGCXLV8Bu/hQnEnG7xwrgUU4H5uu6FEk9IT/p6gPAKC4KJdMZNkIKDsTjTph08YthHpqex72yymD4FV5cJa7AKc8F3rIZfjLC04F17E/e8PZY6XxStqqrorStPu0FSfoFS3fshw9rjdq7infTQ95CsyWJQf6yFOLC1cnwI+0PzC7K0u2OO24kDEs9q2H2LYq/FJLMrhM0zKw6CXkXfdxNPGEOJ9REtG195iRqZ4NbA30iy365zoz44Yev3zmajfGeAcX0YofQgqySmoCsnehFVESBc0MFTTDL09Nmplfwm4iHrx2nwLGZrVoh2muAEj5EtEF4Jvm4UNN9TyrFKO3uZxUKqKx+nhxRRioiL7b45/1bI0cZLOHPNhlUh7sm7l+l429f/Jd2WWB7j4m7IEJW4vUal0jM89rkddBBYBa7V8c2ezJ9SsQTnHjFyB2XpXMWuG59m6nH0jugHwFHcUis3MAX0qO/p2dykxces7HfJZju8j0l+CcPX404Z4LJmKuyFb9mTt/m5L4W4IqmWuLd+zTXhZAPYIl7/cpqH1ZH9VawEFRRpAv29KNupCWva59UBDWLh8ZZa5RwOyAG7NWCacnFzP68/uVbKQ+jFVulBcw7aLlUfVndUV0hD0D8BkaKmnKc0//MK5AL76wBK7J/TGFW7rPWfGUDtaYIK1K2Cn+NIX2khhCnwxyJUJ7jsS7qMgxJwvpNXl5WODp4qPkm7a5abNqqGLdfPKaSYOm78Hx3v+ZT6/3jIpKLroU11MJKpof9Joqc0SSSchpFSVMBSY8PSudDbl6X6thZpGcH85jDVhxV9MauhdBr5gpgZZwdK7TaObLW/M4bBfeOql61afpAWJVulafS5aTKlF1dTQBdkEqyH9wU7jHdeoiYzVj9VMDsf2Vasm/oFo7Hu1q5Dvr8jU0yhBFKhYUAiKjZ3R0O8/f0GPE00x9hj57WK+JvTbPIfNVEkg7Bt1QtiAcZ4gOCPBvdVRDxOJFjhIqVEUSD3DWNGqcq/UAxUQTvIhbRXkJRalYLm79rXsVI1NL30oa3VG0I8rDz3+DSkSleXkJeuC5ZCgV14p926/qJHAdFBOEO/ygOv6GzdXHd+sFJZELx+acGnxEEmGmMfY4K0osSZZl7Rj4zN5BlZ+9TYkZDC3D/9p3qZNKf5p+p+UvIgO02xOedu4p5LSfOabKCRqs6Jz4/76u5eLlx3WTtmJ4aL5f9z+QYTXjuGp5UOY7FcF/X1/5ooBhx6wpbVhUzmb//hFtA6CRpYMaoLlxch1Pa7uceREnIxir9VYDwMmJtei/RJOt6iZ3b+al2r/Adz81M/5b3MRvAmIYDIQbYtco10ImbE+33gBAzZy+HUFiqrDAnQgj6XuE9/8mjYV6pAuvu9xinGFynA+Kurkkwuhv0S/CJh3QFOb+tKPPq8yY0OnSAyYY1XWy+Ss8J3GK28O9HURld63b7ZsZE00MJdzAgwtAGoTLQjthFObl3ZnMTqAOZFQXv9FyW8YcRPfL+dwiImfsJHCnYiB/r25Ah4/sHFqkOSMCr7/ek0B9JgLB4zwM+Dj14EirqizVdixRkr7+e9krYGS/4kZEEECR8uIiIjOGDAvBDzX+VQ+Z55oHXr/Vs7q0dKJaSxAR5NaACgy67zWjUU72H4g2olrE6G3lmYZ3b4AdQrWkQPvsHmM3e1rS5KcNJ+lWC0EIyQrP6YZG79KP9HgibJ1Ws33XCVC/Gq57jop+aOOkbK0F8d9snowXtSyQexEAGHCaIvN/uAZdmUZaNL/w47KlqvZmAkuTHVmpxunPa5awaftL4kdAngzum13Zl6WdI7Uiep+sdMJ+qZYNyUqIXqUV1SuFFZjUmbUsc9M6FtIqCBEkB/X
  post:
    umpire: vnxCMnIn2iblMU4lKB7Cy8mtKIsRIufvsW5F8+oxdMYJgzOM93gCJCHA21jLTC53IWXm+BsEAQoPIK5UvGwKNLGdE9kmrwaXj8U5IImWQpbLMEeXmrgTRyrgmsbTOzp4+PGdAvACmsYcC7T3j17RaYn/VIjFhVPMVhTDewYI5ZfHu6FNDyKqf4WmrTCxvk5r1z4yJjnSz8dzgva3TobH1CarHHNtGbpwdqbayRbdwNA/qlJA+b+5rM6g2aLKCYn9PrX+v/UY1eNUbgHM7yOPjk4iOs9Z4FBxRB8Hi18nauSO4N9wsG5XQewFrekEMiNCa7cS0Wp78XcxMvS/A1rOyOJWkI24KLdduNmF3gITW1DKltM1+ZW/+c5aI7vC18lRLld5fmQvh/b2QhMPWcSnxVXG+9ODPFB6PPNCfO9Ze5NMju5hvnBlZLwbcgv7fT5CYdFtuzBf0u9yhCmQh36Zu4Aps2hC9njUXDiBsfMDf3VbhBwhtAflCnBxChOr148EX7uiXFU17Dlf2V6cE2V9KjVVF6WJQ8Q3zXlI4NTccnArqAWJp6xObXILid40NZptxWV9QUdtPb2Vlj7fz196HSis3JWs7RWrfEnB25F+CsZGZzaVG4xX46hUrVBogtqO1mvrHgKbrpzsDiEyMq7EWeRQGajEVdCAjH4qBlmceoWCbH2vvRBiVltJGcw1GSmuhYrHQXWXVlOSR0MhAZ4/ntK3lHfKZsfxygzzJvCjJoAU240oo0BNX7XeIyPwZCrDeameVxptXKQxTtlMt93uhfj793Ta+JCJdPOXxaflVfokgXBTrcFIw50/aTxlM35t29pz5A42moVZuZsSdBb1K2I1dW71Q8bVBms3wEsdZnmxI1zm46Va2hn8UtFoDVNWv94NTGtinu+0Saf/JGbXN1OD/0gKHnSJPW/tCATfYIX+NQ/0CnBk0fEkHM/4lOcoItOdbJPDhYvM43vVRM3KcNcTyqf6fCWFzP3RZu5+wTOds7wWvyfSlAKI/3bJ94H4qGI6ZoXokGZh0UcZMg0+5RPlSXsKEB0B+2Z/RIH6pUnZ1ZMeRIj1oFqQ6UzrLXSAPVMk6bItnSWzcyTt8xd1SBVxqjj5nDcujaa6LINt/qj32L5VJShzshdc/fa+ce8t7wOmaEEOVg+L6A8dHvD1ZmxPjsL8B9Am+9dSqIJ4/MK4JbjegORaH9pmaLim65uqiEieAvbkxbiMpQal6sx+9/6y3ebkLaw4pdIct/7wBTZ/w6QM+Wr24z5PHPRh0Q7MWrB2AXCaZYbnUif7+kRfR5+U0iJ5mFYBBrbtUbXUqqDIL6W9gAvIFtWxKqTfr0R1IZebGtnEZEBDTpV/eNYctMfyga2IW/ehaascg91+MGe0qs3pMIAt+0XdHXyjW7cNc4qMYj+wQPJGZD3hEt7y7nq9S/TAaRkMl4MGhJsiSoBlkyrJy3oJ7U1XELYJJIFJAt0WbkmLvDvHlyAip9JfalKu6g3Fe91wG0RIAxHKtsg0LsSJn++rebO2vjkICIajJ86aQxOSuqA4mZ0O1O24Ogvw0a+vv6S1SqHvTtn7B5Ibevo1qVaA8meUG7rQ4yH/kkloCvY4tT5ltt+hRikSI/B3oqab2qi8mblptCXI4/svv1zxdegVbz9xR3ZK63TYH2DejCJkf7ALJGCvXFFwDFUnvQY2k0K/AUAQQh+gxqaOYcogbYrbmiCvAAFMbwwzAxk2YDPOYesDZyNoyRj1ZyJtbVGG6MrTA1v5LMnCFUyiFtFP+RZZM/TrJ3cKtEfAIG+rajnhS+smt79nYSjGh2mkleRyB+lFxWZdHxCFMIXvKmW+MhVJkMU4v9r/WHXb6EQ2QthumWuj4fo4GedtFdEw38oPi6HMl9q/nYh9NEb+KhL+usnXW9ZKV3p+v9jHWR+055eBybKo7kEDDRDzcxD42mm1pS4eiBlaLAuO4uTQ2S3CNfjPWahDZJRE5FEbV5RfyhRyvzDPJg83mYb3E6IThxLIGJMuo5J8B0KUA+/fk32E0TLrxVV+iAsL4HMmj2VY0pPhJTy0dviSj5Rp6C0EjV9kLGSUWi8M8hAUFJqpCnDXCMf2bCYV8mz5SaM2NvDC31KhAGmelysLEQvD5ryfJXX41+71xLpDymEl+TAfTbNUbjDsFvo/QhbtJiquCpN09W9vzJU7NE7VYUJP83tjwV4qI48Y9y53JBcUBlDKcJRfzQmcbodJVSQ0JVDu4yNtAYewGEWeYXGrLNPmSRdzZNrbazpGVJhKn9x8huYFw+z9ywMpmqukUpk4zfXmgr3r+X18hqm5mqR4HveZHMBrvzWcPDhH9yFkGRFbdfCaGG6tTz8yVA9xzQnXBH36HgCwGWcpVz8US2FSMAxIlagvIV+4nFVhmTwrhRwQQjs3c70tpKjH7GL42C0vxFc0BRiZ4nntY3KocdhbESMp6DmehVojzXdOfWZpeErs8E2wvD7jpV3awPrgaa4Gow3kWTjCHBZJiQOMsstvFmMGoR7IMODidRyOaZ57X7Jzi51ytAX4GqyFFlBI/BadKRMObh5Uc6Secl/O31UpddQBVkiQx7HbN5uWO9SpLFSvhNSl7dUkq14COkdeCCv3p9DvvpSwOpoVMkEIdlQ3oZcivRAsnZ2BOz7uLqN9LSl1MQMybDcSEJWvqwbJCn0XdSx+eFf+mk+IZ01j1LecnUfH8MN/ldIR+hx8PgKlZzXQ1/XN1/7lbkXed8As6vfs+pbNt7+n/CP1/cjo7/JAidXraPYi0YWqNBX0/0RkIbKoCAQniKuVyv0XdvnGUSfMuXlXNaDfKcjg4XYQb9OmGvaEMiupKQgGp5D2pMZrdEfekXj7aYs350xK1Owup/o6SsjtoyAwCT5uAk5FYVcw0eDFVKaz+kLRg/nwR2KMdd1z2FX79AOSc62gx2xmUwoF/xJRkkXuIsOWek1Id4DY4RjMX/ZRY7BJViQ7QBz+B+rvntgAb3jXSSgmexV8u6WKH5ZIjW7NiFTCrpVmOe0YZ+zy2yok9aa042j5LHC0teuMwxH5sN3rOUSOJReEVCj6LmeL987+PQ0zeFXefT0b5BWTuVWsLO0RXdONjqlT26B/buFy3f9l47iC2RsZZmMB4qfklgbbEXZdovHKNw2lS2rTjp7IA2MqtF3R7UhyxyxTQRayplAxVR9s2ez89vYTnZCHqhLiFOlrLO7qO17g2pMfWiA38OvC7YXuAcSjONQbQv6CCYp8YhDyqCgp9bQ24heAhha3/2QKHcDn1/mVSHkjDFYSEnLQQHdyhDe41vX1GI18L56KxKKQhqPV5Ms66KmmWSzuexIiZRT7/FEd3ft4ZSRGaM+R8B0Ef1824ES/ojkOdR8FORui0LnA7qV1iYUwdsCbS8Oejn/2uEbOyBw9omLYVU7rY4MkAczqjklQ4d1MXbpg4S+Bz8/8f6lGy9YaYjDJvg8x3dtMXlenCZiGa9KSiKpm20HETtDqpRkgQUPAeAJz+hj5XXZ1mBRG/jtJuFW/Js6uhJnC0LiSE7x0JGkBfhHOj14nkXqK7bGjHJmEfOJWFTTuBK2ILoOBZzRvjMyXz64pxqd1cI5EgkWnyJ48NvL6DaiR/qpNGoKYh3uVPRhHCq4XXF5HwAJ9xmBWg2hMxaUKxg/Bl+bwAz0/AENWR6PgxXt2Z8/n1oT0vTyFc/TCQxlKFhmoe5z5ciL80bM5kiUWM5BeVlw+31Am/H1GTtkl5buR8pJ5f853GGNlvj0erSfjRTPRABnDIXjmcPcX5ZOikHIlICO+5Mfydx5Fgz5r+nMBjV0J64glTshN84PrgoR9asUXSHaSbjEhUsPRD2sweeu1QFqUqbitDVWOFX/VEib3hvobv5Jt64ZJcXvcfYrYKBemjCubYY6h/rD8MuQS2eE5+CpPBwvVPF3VvEllSUkJdAjuQGmJJNeuPPzbl3uTNGBQDpDhtxSqDwOWazYb/pfb6rRMRFqL7KcYT8mQG9/Rjzg46YIs6bSdSZRcavIKM+486fk0wBPEgatWAAVhy8hfb9SbnkI+OLZY1rE2yXem8upOjB/Pzfjsc9h7uxMLPnDzJfNRMD7EZd7TGlYUbd2HE+Q5UUKhar0IUpq8UIVWSNUHjP0XUYX9Au/5/tVXEYfuegC8AWD11IF/Gi2AhPO0MVLJJ/FmHlxQqAW6SI/eZaJhPa4UyJOvnBw5FVts+K34vksRZlEanvKxxBLRR15fBxzzi23CMOlMbnBTb8KhZ41BQSEJqHPS89ToJg8IXOUCIQ8JnYlstgF1ht2+TnioO5xtiHgjhpgIiB6SmYSK1ur97aUGnyFmCGpQFUiLWuFDXMZIfKl0/wvWyM7zmfFE3Dj7t0uVysQ4U/+i62VLZJ3f/rMd5WfFVZz6IKNhhRWNvLQtye9lXreZbpj9C8FG/dBzW4iwEQ/zHZiMXlgyfaJQwXj8EkoHvhGOuq9xdlv1s/xeot3vZOwq9RcDiJS/2Tb1c4o0CqSeIbNUgbcb3HNgGHF4rSTVW/yEko5SPENGTy150bII9kB+ajIwUvJGtGy6HLUwRbjPKF2JAmcqy6jfJwKTRbEAsPWe6qPPt+3CbCucDO+Neu05WSF4G1eSPUQWXBp+4/+cndLb91cWPXxG3NSGrYHHFbY02W5vAoY7xvrk4jA0PNNlzO2cMR1BOH1z/XjTK8NNWFUdQd9hO4Z3Q9vs9LKAY3zQ84O+9Mce9Itbk8b6dH5tHQBercP0ebKFWkKf1bRXwLtCW+1EmrJs1tGwzPepcE52SopbRweJ/FKRRnpBDCx0a1foVlNy7Kurgl+8UWdqeVHFUb6CkE15HUaxpLN0lr9Hh7FPM1Dmij34ZYvkLm9GlcAqbl7+ol5Mgcxdv4s00j3aP5NzICQ2jOlR+gkgurjKK13yfw44Y2C6FOugPdHqm3AHjVyBprfn7H2vYSxywVnqdbp7/bCQQC0vsqVYo6da7CA24RpOBGxW8HCZMi8ghEOEITGn1oCTg7ssqhmeuHn+Baqi2mHS9JaMzQM9uuE572JBB3sf6VroF0WnGjPlRVgTwkdNhGPWjjNJyqnI2wi+SPWyaQKjTztH6zmBf55J8bM+MotAzm45joyOyNkXWJ6JZpGIAClXpalWEZPlx1VZDtKwSgyxW8zxgebzpjXVhNRcgp1HwtHEYx/o4a/zFhx/8gle3koL6aod1koRNpn//YrVUEylkCSj/v8DajndYpPDgyUjPw7MmSrybTIBPjsoijeSeiiiZQGdFneFe1CMuC+sIV5711VXLQ89rWaJhyn8G1JlF+PDBSz3aUAyZf29bl6TLCchtiKpIuGD/5YtNlo8CdDGqOBcxLHrOPFds/3bD4l/u2vNsZtxc9gQBEkubOUfBrvfb940899PP4zXkSMK+mGPTIhR7uSag9ZhgcRqB1PpKfmuHsmg1VyWPaoFOB0TAowK1rQEAwDFtIINmxc4LtoJiugHbJhd4+eEhb8Aax+9+6RrlbhSMx9vkAbTLIZYEbWZQnJNoDXw3WkDnmT2vKYGIzpUxa/GQGeobzBwrqq9qehNHFx62uSYisb5XP4CZ9btXxdmB1MqPbu4vwOBIySpDoUuX6araE+GlB7aNLGeTbweEyVdGth7ZjyvEdRETJV+etKcsUH9433l3n8Rqts2lhWThVMBAQBE3uMMoauLyFjy6EgHG7BdW4GEPikitp/TN0iYCQGNv2Daix3z4et5UFzn4NMcKl/goFRRou0uRpMFYINHxAN9d1zLNpBFim5hv9SCl00HP9b9AkgIhYqdQHZMZbA5U1/LQWCGTpWf7K77tRDlX4vhAOTjF/0WtjbGnORw70DHv4aZv1TmFOuNWTKxu1XSijf30VI8qoGB9K7nSI8YPfUJbb8ODMoSyhcmYdqHAJwvT+pYlIfwUH0ck1gwtbOhPMrVrK6+T2XRMCrOc1mP3MLjB0QmzhMuwBhLR5bF1ocL5YWAx0p3Ev0q5o1Xj1T/QVUTK/HB48RmW5ubZ3VMgPpGMCvarzFrqK3dtRTbd6XLUxF3Zy8d93gL2taBKiGYwpu7hn3GlRsjyTXwGSv8LEqx7s20I8JPItUWENVfiB0cpqILnOS97HStpy+Yor8WHQHN4M/lzwAfqxrStSVkIxQJvwQgsuWfU+usbcDrh4zkzwLJEVUolIzLPagcB6u1PdqeZs2LiE1bBp68EkRJHE5TELbvsk6nxd4c0MtnEkiT5CY4NQIxmQNChe3XYBKc9lzyx18UuonlxfQYAN9uGjEogQb+pGKS4EwUJzt8WdT8brcD3fIl+/zG6+bbhMBGWEUpaxhcyOCEgu54OOmSHA3RSyQ87scjej39zYUaqkOvBBqt6Om/ktMW4T0O83X6z9Q+uwrs6D4e++sQ2er3kKr0cfQI1eNzDF8trpo6buLlQC7Zp1o8s35SznYQV+BKZwQ6OFVgn0FqIh5sGKOz/0dvf4bk666szCUfIyB8jiQMXw+XehgPCNSAsQ1S3n6HNPP9M4WLhKmUijyoR5ng3x4A8CV94NlFol648tVpoYgwdj9WTYmV7C3m7JkvIdnBpGcHHc9esX03lQIV1WyllvRgDS5sSdOuSwJ33oZcQHyD3FA4aq5OVPgM6v2v/gy8HbAgOyBk9TNesd4DNTqRdQM90WFb25XHTOAOecUIQwV+TFD38pqNzhDIWyJhnwKNFABxMqRF4l3s1QStpYBdgeCxkLSmnpNMifWXGrKT13d6B5BREkw4t5YIfnzkSb2Gl0YmUyIxGSNl5UjWPErQosCRnh43KlJpsbR2eSXFef1I9FiO7bF/6qI9urcNkys/ciwVh+FDB5oWFXXbPHij+XUvNEeZaHaRCQuj4GeGprqof5NEaFCSsPoQeeSiIbxKXXhyyw4N1/HgCO4Z2h9ZLU1jF1KoNsNQJh7LiWXmY1+NMQhdLkqS+SVUl73NYYqOJGkwaYGh61FMypyT43OlcBDpdkD60gMlcEuUsF+df8THlYLThTrRp2N6B6TH1a3M4bNotp66QErl7SEWgLHyhVDGNa4MQcTvlN7z2OH0B24UfG3WLP3r0/iUJFHcXoRQ11lYwXgzmE8q1DytMB9JzrxOAOkuvNTvcne+Pcu02OAJRZgzkmDQB3XbZJKQr/w6gThjpJW18QZM+s5tU0z7F8s10oGs7EN/drudCc12FzpFqEmHkGmoosezsgvjRGawq2fMhEKHQvKJXM/uVWE9yuwmdwhpS2LPGjYPX6/83yWyHnq5s33Vn2NNiDQG4saCLLPRozByJDbyDfI4Wg7GuTLrWMHujV4NE0rNk07Ueu44gOk01GkCK32EXet+AhDkL5Mmh+NsJKi7LAyGYqp/lwYYezlcrTOgDDuaMTwtVO4rR6Q3TU0oBox6Hi/wR8n8lwf5N4AV0iSjAhVAyqvevu9t4GWOYF8fBlbvKyZ9/r28divEjQ1FXE3wQ05CTnEBLEV0Xxb9FnWNjQzIz0UuOw5H0uFJqWqzTXFalRZJNMQPl1VjFdjxL1LLRgDktzFzLGnOmnx9MAzXbxPnEC2UETUllZxla5Ye+bMj4jS643t/4EuijTQAyYCAlncPcY6NsM1+vPkUzfpjSt0eDD8heua+nqY6HcACAeKGg3aD1cr1DpSFUvFmfNtkKCaumgT4SJWANxLeFj0qqYwVTDpWu4xpdYXm4iviz9MkfCKBcpwiI8BWPx6m+nTsihhvsac3d2GEnf8FShCp7cuFEE9GacENnUb9/YL9+ZhdIvvpltb3MGVJXpw7gH1ArheV3Mzgbx88vXsrl0yS7/jcg6u145bPqmemV6xQlz48x2HjLM6FWdXKg9wxjc26W67yHhOWta5POEz9wbv32DOC9l8K1mhMEVaYfAZVuB2RtqLnCyXq+iSMkpKiHCpsB4bFmbiEl5QWwuLrpNQsmRXh9D8GdqSYsIFuRaLnJ2voOZiSYL6cMSoHCeCRhoUiIiHcFxdWXlt28nuJ/MKjzSDjCvncxZQhsKTCXym8R0SPz7iYnfqAWdVoikWxsncuZ5W1cy2J8Ng6mmL3FSeRreXE1wnjWKcfptkIktIQN2M8QOFseEoDU4oKEUkIg5BceY+xnTMZq9PdG+Mo0+GCsRr7Uis4W2jyrUB2j6PN/WukrUTNsaf+6UnBRo7VnxqDaLWPcErLnTORSmemCYs7sczQRT0/2aH/NhemOkBvo5rNTE9ptDPMPA9bWtSzyXje4u0OLgIL7IOes6jGK92rO5zNcKMjk6Dv/RUUYY+ZUt1WIASuS/TzhuLa5Is/jyomb8A9UCAqI383QmpagvGpe2Sy6+9UY/yEE1MaKAzmElavXccXw5KDEEPFcTGTmUWYMYL5pF4ihnODzpz3l1DvISIRR1ipRA0Yc/zxLDHE4QnPXmiKmmOXYH8QZYBCsSy8er+33awV3SxHmU5Cwtn6ByrVhkDDtjrJdXBEKqNEAC2VxsTAsIsUrLKvWN8JtcL2+ISy7Z1IDQh3qJO6+gq2QczkiDOa09Wthlvo4mYcFYzvo8vwCqwuwGcuesOas03iuqDT2Yef6o5wAfCyIchfNzgTJMkRPONmLpWZcekcMRKn8sK7dBEEZdikPV8Ouj1xzh4K4ihtKLQRTtfVoKJqXRgEg9hVcyPP4CTNq9to8NXMeoPXnzHArgrzoQexkgBTxmOBZ6aAND4GJn0zqvC2yxKLZNXj+t+FVfYnnp4/CIIXb8bNFyJ3zeJUfK+Megz/iFEGtMfpNIrnVkSuqp4SVzPnkz5+XBSvC3Kh9TsgMadcDHIZOr9Xkob4r1CV42bCfdoqx9i6y+4IB04Aj2HfZT1R+VNJ4D9DEg98qxGM7x93kBPtGbttaE3gOp2OZ3ZB4nH6eTlo7OqmUheZUCFNOZE9cwZ+oa3EojT0QmEp18DkuQydgL8Qdj9DhXBZvBLNCbPCC5yhLg7/wcs2mpHurIjKaMISpia0mDUcLJSpMIodLCr7a/mJZBLZwK/FgSSTBEnJPtvDkSBQ+3b2YPG5tSb+puYVAzTt8+UZGwhJbGpEeXTMQwgcO5sB7JdUNGRflmoluW2Bib0wnjP54Mc4CT2Rc6+XsiCZbs5xgzL5qqvFxsFNY/TyqjA9moqb6RfIMN5dNg7oBXvAohrxIApzqt4ZL88/H0cpbs/ntBnxMsfgz4CsTyeJuZHmLBE6Y+2ls1cCNECXp1icp1uK8ruWVU4Rfy6a4OrjyD3hx6Gaqf7EX+zPX1hBfz4Y630iJwUoNodwZiaXEDIJKKXl9GkUeDWTPtJH36r7vrxHbh4CJrKHQWECi5iSZTCkt4dmsPixpdua0YuoJlsg/kslxq5NCIPVmSzBlNbVA1SN2n/lkaerEyqKfL8P9iD4OWIxuBGpR9aDnmjOte/ZgrJ99LqLd/hMMf/rDdu6iHnlxlDiMLUWjDBijdEpPTRoSroeVg4L3HS45rC0t2tT6bk9q2GbxQM8ylgKPnOU1Y79mRrw4GPQkf0334xaxO7h8Wmzyo5NfG0Vw2vSf+HPDIXFM2zo+qxW6AKtem6SYIQjaEoJuUnR75T2uRWtQkKOhdTnSkTme52B11kV3KtR0abKrlS0uVwljxDeB3A7NIyGWZ//OzfKng0b9RphagN1S7GFZFXY2eF4ir6OgF+poOMJUSxTPJb7bfVd1occVOU1c0D2IyqjtA+NUFO7WKsfg/nuSEaePomtnP3X3qzltwgcfID9wu/Vyh1IzYlI8C9Ij+E+6OQD1ZfhF0/vr41jj7VpGYf4Fx5bdQ0YcnFfx0+zhvF9dwa/85DM5uloVyDwM0NBXJPPtjOgs1tjwUQxtSKqnVG1rWElxkZ89Kf3EZQWmZ0DJRV6OXUMKw5kSZQTOK+4dijP5DXyTgIL0tco5WJSPcA0FT3XdJ8ghcT2P6C4+sPpM6mDGB0N/Ifw4Jpy+Ff64pY/vsg00ks2AocIvXPjiXmHI34v9tpjnOZ22vbviaCThnr9c+IfK9TCuisCJFtYBNbxWjOZpeYO42tEPEfg+wHCUg2Yn4ipSufUGgKsQsmoAz0k7xPHsQgWt1v10ns9rzNAnKcAtKMGRLw1dSyozTG2MNshHkNd/7vyYgJT/KeeIiv618WCfPWW7EOtDkR8/eXku0MjBJW9NHQ6vpyFoFqdNh6f3I0ru5LDjCVBunOnK7x+nEU27qyq3JBgIjIqsbymRuICBj6R390pV8hWkeF/rVYyCYb42unv8YOBUG+feZQZGefgeUQncsT7BmacDFJMiJ5Hk/1G9+w74e+HQSHECKhjEVmkEjzwLmYCzRKDI4TbM/iPrJ2UDNQPVrPpzQn9qncB3URWC1CYFB12HQsa8NHPTSQE1idAml4imxsjLX90BiDIsUOT9iY63l74kFKYvmZpkmkYtEo7HCfTuMcrcjLrzAVXoXRkL5+VCqYdgdelMsxax0WpJT7oj0/VhG+88OBQfJVe9fZCr/xyZ0pI99aJhSG9oGouGfpNja1+F+nFq3C3Iw69X+RQMg0HElr2lzlWf7LBnd9WgTTGmkficwuG3AAY6Xs1U8ESLbADusrOgtQitEWmnfcUh2yfjuH+rN0b+PRmIttAKTsUNiKys860n+0AaFlRhkkn4fhnov+Z7d1b28ap7KGwg/mHJmP+lU0xx/A2aJYTSDPXSQ2uNdJ61KGeKu6oLy7CvP9Sk6P1eIlVSSWKgs9vlgkJGaw41WezCG8j/ImZgB2Y+ayacmRyu8wZVTGRBte0Uc8vL1C6ZKdmK25fpmfbjXyavDK7W1fbM8TIxe/J20GIzNbnHRBnWu6DtxmX9sFDESzMVHj3Axj9GdLfHxY33qiA2c2Vx8x4f1F6djUjq7lFyt0NNxO9rlG58OC6mAfIPsOBuM++AO3+QPzW+EbSOPRjJwsMkbqvJD/elg3lm/5aE4r5Hgkz4o8rzigv5qg14t6mpd4N+kTc
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: 9CtBznqs0PLtoRzVp7juoBeZycXIMsjuOs1fvivjK/yzefblGUEe3MfEyuam9CZiUtpej/l0linh/V48B84SCg==
