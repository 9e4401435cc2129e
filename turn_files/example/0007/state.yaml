format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 7
previous: c4649509358389e00548187e54ab859672cdd60a87cf2892a922de9a5301a661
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
annals:
  events:
    - {turn: 7, event: {event: suffered, hero: Pandarus, blow: panic, was: panicked, now: wounded, by: Polypoetes}}
  rules:
    greeks: {bows: 4, combat: 4, harm: 6, stacks: 4, zones: 4}
    trojans: {bows: 5, combat: 3, harm: 5, points: 7, stacks: 3, wounds: 7, zones: 3}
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
    greeks: QS4KR8ybLFB+A0oe75p7f3HCUNUcXnpd0GL2CriFHkQSyMpMrgOctqOEpKBikKVLm+SHop55LsHoeuKepkBakabHYUiEevLHBsai+/wIKnnhzY8feABhxSKlN5Ha2ob7ZQcScKdkXVHkJwkmO2Nprw2xEJdCKCscjAIwuuUjx/FO9bAkYZTq5txakQpSs76MVN4f5S3lS9ZwvbtyUB5/24FIPKklRTD19Mvz5jcKYIrPCenbGQkDT5isOE7lxJnwbciabX749mPnCjTF3Yw2C5o29MPm59mCBVKcyLjhXSvu9UUAIKk/BWpFrwAXUz+J+XpP/KH5kJ5tgdD7gLmQdxOiDKdDVU0JFttakObH2JE66kDNyiTzR7OHugR8XW7IXdbc4Scql7wZiYlqrEfL0g7Tl4wZy0Q4ZmOGqx5bqbbpQ50nS5A3q+AlHZTKRrQrvgFO+1kO9VTO0IbZLjNPrIn7JxwpMz/Y/V+IRIjSIt1yLXRe2Vg07+znGxjQqvkIKiJ5M1zJauyYqA2nhWytLgqy0Mb0TYsTGy56YHq/eNfeedxoLNXtao+SSR5Ctf4id4BwH9W6rHpbWgm4NdRrrLxsDZDwIAGm9Nce99B0NZdYzBZ7XuTKfgzpust9zQvPpe4t+Q+WrAAe28oNiseteX1rWEOM6ONFaNTUJkXZpxIsQQl+vmLErBmmglxM6PpjrKZWOtM5LBNsjd4kxt5T4lo2ZtLLRPOT/OEAp+0RRPk/ImjDNdQDR96KfAWozFm/BIxkK0upb4/lFW2sCKNrriicWnmH/J2EbQSQuhRTHvBY/pQpYR3G+yI2XTLlS+IgS7vgNPL4EgNF6IWtPgGgVTsmE5tEug1v1vEgBjsRZe9yab50IW7WT2QOhn6Egbi4E1T13x+pHq2CsQlqVD/5/JqqNvcAZNXb1VMVqVbLrmLxzeFusG1CNnFqG+L8KOfcM6eCFL2grrOmPdvZIzrv3w6UQNmQ+jWEYrhKWJg4y+e/hwfIMZjb7Ea8G35xSMQ9wrrk3b5ePh7CDzcuWWzsI9/1i5wsKuA+Yzg5BxhyPIu3/8BrVML1gpFL69KxVvFB4JUaOInFikb9X5/CrGAkWk5A19DGkdV/9OQFYTTXxiHtUBPKs6nte92uhKRSugNcgtqnul5H0ULRILESNtu3EEXBPZpl5ic2kFLUb4KZ/lGMnQQa/AywXpiHb7U8BBUzVpWIzKFgFF0YeMdcjQ/rU3XTu9MALwQJZJeoabN8+cwgdr8JHkeeYZSAvWv1GFhLRW9JmuzF7U4tyXam31XQYbnyR9D2v4jlEsuRXBEYPG+2ORwc3pIZWn7CCljJEZHUsXVDrN2XhYn+NCzw620r0bHgH9rSaMBx0SJ7JT/G25Ew3hzvEEqSB8QZstM8pDcE3hnw8nxoDLvUgcsdrtRDIkgo5+J0lwe9jS1f1NS0kZSn9iTLoi1KXFIxAwAj1LA1zvJa+F210C+nfYwaGTghTTVILdrmElNV9185uqTY7BD6GY5tJ/002KI4G0KQYcEgJyPQm6+IJng8BzsSPQfg4KV5/Cgat2OLgU1rQd8CvtgH6jLR2cuJ6EB1Kj3nZW6Ex9briEVqB1Aghg/5OUO0zzANa18xv3pWDlyLULsHAY1/Rr9l8BVo3K1VHqwf5aW8Mugacwfhatoi6gEF9kEVe6Q9eTjMW/4CI9LuNpMy5z6loDZFevl2T8fxVrX16Ei0sKhHTG+hJPEAoSa2c+j1wnsqdpQZU7wo4ZUjP6bGeNs6sKaOMCRfshCRPwSkAcHNQTG/i74G4taJ6+Lt4/4Q0j8P/FVQQdF0l/otfv/+Tzqw8A4yAJ7Ikogd8VMJOP2Wx8bU8YO3YyEvQkOqDcf73E1Cn7myFBORC0A7mxJ1v3/eO9Ozvk6iStuK3n0ohxNINUpC8VvCRnRDZ311PWJuX1k8KTrqObcfJfEex32gzILnOIgvpqZBSr3lvOuJsqJDSmL5OL/dGijZMUUEECCN6pKDLOHMdwRKRS9XSwwmZZhpyPT1Gur1VXvfPSOJ6U6+9piVSyGts/yA3eo43EbjgwLpBCAYNnsPcwiFUenYHy59IrhHtJDojxubqiW6Mo7SFRHS0euPAPYZBjzvW6e4EPQ1Yj2O/df3U0AzB8nzZ3IEsHqQz+vLDPLMCE40GRdZgni7UCwB+6jF0LaOsyz7IAVirSq5XPFst6yVV+Ya5DRLsxWPw6bLou3MSa3gB5jnda5VZzFAkbPCepe016dKQp4mwS5cOBwGMV+8uEzqcZwz5qBhuRPLj3jR6DXFQFjZ1lVLCTj4W+UCp6cey34FsZ4E2/KeFYER4u4au/LEMGMcTFTbaXlolE+Ax/50f8dGOFgD5xebQhyAtOjPmK5N/ynG2ud9ZHNwAeTEQMWBojJ0mYygCe+xmMzmNTu6zJKXJROvOb9s/xLm5eDR8Pb6h30S4Ent23weoA69TkovfGVFynpIeyLGUuN8fUC4uh9U+RgnkouH9Pp+uAcu/vRuO17YT/TbQOYp+lUNYrzSK151ggqBTzgIw3FbgUcFOw8koX+WHVi1WygNwt8iq9fmcKUy7VzCoH/+3fvmAYDRSWP5bPZWh5Ah2xqDlzTNSJWdukQgSPfV4qew19HpDWaFKtDpXRZQUDCLsD9jOtLdHMbk9IqCFf00iItqe9qxwg4vR8ZYdtHhHc1ZCD/P2x6LBSINEGitJsogHIYexYQla1Bkk2SQL7kFVXUKH9HFlxUtaXc3/BiXkhjU3M1K0ndBna6UtDa2mNP3TS38DuytzGnKMguXWGnXhKs9yrvk9U+SHfEps6L0W14bZTyQHNVz9mY1ovlmCOZ43AqQMZUW80MbZu46b7iXdrlhQ9VAvIVACYx9J0ahaNadhpYZTqDB01OKw3oOUwQfJTc5UZSxHCe3/VTYVJ0eNKWnaWQ7xRN4e2NlWtnKvqpdLyYUSSl97aIL1ecNATkN/mWA06HIM3jLU2wRzWCZIZmQ5ffXgqlwscWHg1nL2wwOoNhLelI7Ht+GJB3JneK9NczMCqp/p/kbBWNOiWA5uC3SleyEYv/3kxd+C3MzRBOkz/JVxoSssqschy2RRmpCO2aun22SjnaTMHi5gVpO7NiVkmr8TZdkNmF1FSZS+6pZQpjjVpTS/5JSQDLyZYDmSDEIIh3RU771eBg4NwO8Yx8ap6phx58qEe8lz46Cqx3Glm8nzTFBBz/wbFWY0n93EgFXB4u4g5tTWyI7T+jCA6CY+sUpkUiLajp7fks0qnLqPufJL54KVkMyG+1zsyQ6b/7UK9Dj3kcRlbD5hAcwLnqVwxY/5x7s/q6wXw8B7B93gG8GvO2VkS7vK+5Oj+Cn+PeRMz1cFN8IidY2M+RVQlbIA3+bcQfzlTgJvY5DG9xYFWm9QkImhRg73kxp84vOhsVjZYnxBoaCFq3XnX7XMf6nY4cQm4HQA1Lx6LAEp9f9EkZsS5AuSBOYUg5V6/WOcH7twz8nbwTYePY+LpNnvMpeFrsME7KZp2Ycy9fiqZ+pT13phf+xIWNsd3y4qqMTlT8qNhAGGfUGsBmc2oPbTWTyfTKI8slEfruzHCbihtUAoueTJ6pqTVahr8AW6eYJJWWpa99RYpXN9FB9zXbl7nk3TTvYLyxrqmHtzxruxwsk2bGsR9Jdm0xYphGISwF08/WxCEhBilW0u3S1GXYIe6tZh94WANf53kcqc3KT26LxepcRvzlpGL86Yqn5z3fJt6OSxELeOn7oYgn1IVQX6zAsPN/YPmytzG/6gmGP0YtzXwyl/7sL/DAhmQVa4QuUcmv61S1EENKfcmJ27V8W//ET7FUdA6n3bN/A3tm92yNkPbq3GXG+EVaBdf8zEihVL/8fjrHgVpk9aUfBPJeDg/hnge2app+w0SzNHZNzkzsNvPderK5BuXbi3LTL7Vbb2/BbgmSSz/lo719EFyDd+ejhsEuWhr7JWd/7+UupuiJeon0qNsLJEGUEOoAl9pDEvxdMetex+WUcYkx6FplwQ+gN8epbB1i56+bYx02g4Km+z3lz180ovYfEaQV3FeCvsZDf3xSWCcRK169oGSJKvqiXeNLvp/L5CTQciLaj3UeB7jsMSsHMmer02PUopIjTxmp9DRJw2JU/NOmm74noT6yTpYLxTKDfwsFvvGtPuAgrmEH3DT5z+Q671oAG+6e1p0FGEqcsa+KyV9/aX9t7wzSkMl98SB++VDdRwi23ODEFAw+Hz1MDkPqiQ0mprdeqK05XujdyDMM8HZtob5TovkI/EtOAwpgtCojaZDfgyF27mTF48FD7kU+iwDi7oFL+3Hg8/nkiXCkt0RTK0sDIEycwKg+LI6Bn7eRW6ZWrL0SA1MLy8ofdQSL2jid8HYcDpaAjv1SMRrRgR0jtqsUOyUDGfrYnyWMd9f7cjvqUZE6w1NUlOiK2W0Xc/iWRF1AbaLUlrQz+/30dRnhHZ11jhpJ6ml8tdThc6BltMAeWV2KJY1PhMlFofLnOcR4fV71WgtbA8f3wx/akFGRuRa1VySdY+3uaNxwgBlwqgMoqhomNbo2dAwRct3cUB4quLIF91l/NkXRvdQNzfsp7vj/FljpNFpjuphcgv7oL1UJ/yPwmVBkc2p0k6HS9c6b0ottROYDhJBVDHEFOvKMN7sEx0hgoOnjvKK4vMVSdMCMcJKrW05foS1K1JVED4Cxf1P84Hw60QJcD6m2TOSiXXxvI3e2JnnKIzs9lk5m5CRJN9nMcR+AsE7L+YxzLJQuwf8vksiVE6GTfzlRtJDJr3EJ5tWS7CIK1pPlaNLIoo8owhezGTDrZ9fv8IwbJOJdBo/2EJaCckEvt+KhXvATYE0i5sJZw6ji66N6et6ZpE0ppiXIs+Cvogg9Pl8p50saLpRp/sV3/PN8Xzb9r6ritMy6D1oIHPUllorp1jkVo2k8UKMZqClqkp1nNAa5xjBYucxQ/LR+UUohLL5cWcR67jzkNIAeHzD7SALKt51yQYa3SMYtbmYJR0cAOtiUxa+3uW9G06bEq+fpAexGKeugsenPJecniRh5SNWuKuAZA3KHUOewbMH8loTSNUQ1D15yVFdxnG09ZL2kl3nAGXDFI6DdpoOaRBXYODgHGprZemTm2CqlZ+9eFyktn9zUUbGsWL5Gm32pH7nyX5k6doeF4ejgen0DRSXpVpccoaXf+VrnUa2gcVP/PgIYp1AyAfEE0zYYl2/LEbBIgfNrZp22tqBSoFjG5MC4Ug2O/Ag065tB/7UH1YvmIcsweYQde9EkxTN2CE6lI8S+fMJSCEVkovi3/FbpiVEXCHMF7wYgLH4BPEklAzA/sVgeqzHbobP17iwTTNNIjkBHaCLxBE2bgZq4clRkRB6j11m8DT/nkNyLhdvdg/rtCDO84PJ5XfFVcb8GGfaGd4ivNoiQhNOtN84MSHoXQyypMXkfFNfR4fma/ih8ZCS7kWb3RrV0BzU3yRz75hE1UBWw9r2/q66DuPhTME/GJ+Ce/vZo/15hspPyAZYkces3gVMdiRuxpl7BTVg9VgG8bzm6ec6W6f54qsJa3YBGFkpAsvR/Uf6d+p5NEPXCB8z5ZBeeT7gYMFG/3g2Jb2lFuQhG0C7U0ufXVtd4TMhvjTc/Oswyf7tJBIXRxFYyIfq8OeaNfwuEjvP4DE+wCCvhSn9P3t/cJpXXum5w2bA9Ia9q4aaOu4Fb2g10FJXryUpfxLqtYVjXquXTvxqJWqFQwFFyuaYRV6fBn8sYXsLNROgqi5fjGMQ7NgF8olztrfS4MRo/lZed+tC61Qs3sIoFXgB9S5K8XW+bQPRiFNiZzyC2+jHgEYgALpwkyVIgMtf3aRWodiqqDazWD+uTzqoNd5kUjk103p29Sef53jRiD9ItzQlrn0yEbI3j4Ynf6UUrUF4MwjnaTRCvFZSDwgOfVPyX4kQznYdlP7buzaBr3OFxcYzggx8FwyIdY95vRz0DeRmA7GQAvev8CvgCDS2FOCbP++CHMCoQtknk+UfMmfiqYpUHp92QmhnxHjMdjhDmnuutC1e/X2wSzQM5Rcek3J0SE+4XyKujJ/i9gzO6YH8vL79pA2Fk1EfsCqQKpE/zEebTL5Q5UvcqsvUBPAD1RuaaTVnDyGXxlpd5VL5xJIUBw4wQ7lxslXtJEUXKPnZSpsWEYmyZZ2jE7SMYCMGNSy081gjqBJrAS/R5vDqolMP1n86uWzulSEqVUsYO1EecHkvFSBzjTeyWSBg+c0VKW6sGpdoJVB8XKK+EQyEVV/WLRkd5a7NyScSohbfLF727UBp7mk0qan3l62JDtMU6bLoBiUaebEuLqcXVPmUjJdAWSntOHWuhiScx/r445wLVHvraVRtl/wth56g0wnoRizLfLrda+Jx1dLTFSmyWLNtcSdArPyP8e1hpSA7Do9rGKdgOp1Vp5xsfSoxdC4dvQ03zuER8UINXOLyutCX0A0jcJawEpMVLqqdgZ6NX4a79WZ95DcMcym8xD7KBf5vscovcBaUbNz/P7b8q7ParOSL507pokh/tSw0TMnjiC8I93YM1xQV4jtJr21LEmOfK7R6ppB67G2pIAjldIbv4mWatwVMGs6YuIjRm7br5isLiSKYZC7Gb9Pafvk+eXw4AzSHXgsHVcxg5Dqtii74kCqoRcwb8icaZtxPh1dFKNiZSW13BQuXDR4YoYf1R4JHwoq8qyaqgRcXG/6eJUpVts8nmS2AyGGWBhuF4h31gccZD51lnfxig5mVY+H0c4OR86spQzvx4v8xDgIjTr7zUu2ih4sCpF4CqT3rbXY4Jhtln1zXAwq2ZbBTbowPksFBtRN4Dajd4j2D6j8WaadiCn9WxpxTJOqoKjajHwEfnX1C3KoPV5oUBhzBLlowSTOBIh0oaY/fPH0CkvA7vDuksGGOx83a1r0m8rzP1VQKSjPTT8vyz8gk9PwI006IYpFEeMp+eGZWectblFo65Sf9zAi0kKonY5JJXebnQWHJTExj1FXp7HChJkVf+9MXhShN52kQ3E5rbh4DGho8u4A3h08Gujl/02ZE+DaW+j96HpXgh0YZEmDFZuk7GJl71B7QL/ASxFONoo5zf1jV43xES7hpBVfejRm0ngy7qlsNDjZFDj5NdX9pVyLOH8oNVEgpwyYxMf+cpbqsNTHCKDP716Vy6qtL6bwiYtLmIn/zZAvfuyJ/vx/gkGPyZ0+RMAiRYjL4kxETB78MmlZpwCc+U1go2LmwfWuuyj7nk5dP41k7SZmorUiW82IHhw3IvrzaO3CTulmpvxG0QVIrgaO0bCxNIPrjg2hcVpzqKtzpEycJtTEyeUaxjMDx6F0rWDJCorNgqsFfLBlH5JayIZE7ay4m6twxKrJacM8cdRtAn2D7WQ9MB8hF1BWNbDPPOCEEnMN/Dw43KAVHn/VDSHApCqFx6MKqdWBgNytGEzPBshx5yN0GpcEWrDteA7cBIX7NaBkAr9adZlC+CwlAKDfHqKHbU9kSELO5adpoeArXyc6ij0a4cb4SZZgE6TbgtFOpgfI4ZDTIh6WuY7uSocuEAYkTS80YjhYRbREzOFxwUxpT90lhS7sA0dDhBs17izcSPKiyB9U7YY59YIdVu1iijya5Oo//2JIBv93iYIb913EBMZw/ziCCeJN9yoOwDoid2mR7LPbi7RFeUM7JhWe4u7FoRKBryZICC7QbQPxKG9rOkupgplM04ePqMcVt0kNGUH7dNrGBdplpuFxnUJHqFAiDBM+647FoR5ef2CM6eOZ9Es1iJjUvv8ObWep/bjN2NiIFbU/LuBwH7c9egyGQp14uajwvLz4I0uNsMkZ8KtrjDgsK/iNzzPhsZ8sGPuGiPN1P1wPmIFEcGo0ftZJOeHewjgNNF5CCpSbC/nlXByVINxs9gIh+EjTfo+rO5r5Y02WBeb8+n+/Zq/GZi0So1WCQzNvYV+HI5IPQse8KZZv4gJ8PUtwwsJiWomdPTsZM0r0m9uFPuaM4Crm4vDAg3klQGLoZKbIqmT0EjDxzeAbCkxEsRkhD7AW2znDrjkoLS9qSk2vetBbPsIo7cj47xZIVMscfCxlIKJpRYMOtVNi4/74k56+nz0r2o2ycQ822jdvQZR3l6rKd50AIDJmyNkUfPPcuFbTiWuWKMmbKUsYRD/2OBxU7rTft1l6KGm5KZzKTXjN+kFAYt8OIYS/PfaqeKcQEpwFfuqeNOldyHmN/60pAj9IizzefqmXVwJiTrkqkR8358IVL10eq6klKkKujqXQCn6YLYPv7sQXEQsN2t69tWgw78bxx1ANpnD5WGMWmBRHuXGmF97BebvGbG+cePW2s/HQRMyWD7qdZbJ+TT94dbRhDU47quPOuOJFZYpnG23dPyB8fzXHJwOzyyIOuqKgoviuP4YYdNYESbhHZKYvpIXfD1UMIoB8LS9l/irAdT0mjRS4blieKsjFWjUnzsPAux+dpODktQmtOBjOjIo6NJebzuVTyiBj3WzKueA1Ovf4b/sUehMVIrlkYb8B3X18BwDVtKSnSP6BU8kxUHks4TGgAI6op9UEq03SXmuOG+s/L6i6WQ1dobM41FOo8Ubiv6W7zh1Oso2wtIHYY1zWj/Z5V/dZRvUeDRKkVOncee7YiKjkSqWznjHxN63GSJDhnTZsJaAQxEdWMHM4KLKNpk0b6NtJswpLLrIotbjcDH4aBiINgZqFOMm2HXbYS3GuArGHSaLRcHXJbLwgCvjCWtImmPGMSEOdzH4A1u2qv+uteUnYh+7AZw64ca2TPkiGskzgEJuh+sL6K1zvj/ce1ntda5kO8fJZN+tjVvzY59wxcM9zbyrGe+U8v4AVU26uHi5spEzX9Mt/RfR7MwKO6Y3dFEVMOkXmlHZ4crypM1ssvO0GDAcVwHfnm+S1uWnz4a9+jP9wwCpzB1NGqCm3I9fEjo3+ZupK3mPWO2TUWDoN1uV+SjEkiJYMK3/Us+h4P3TBYcTjrGU1PDW7Bh+PnLNlam1RsxA8qj5rr/pbyz0Zym0D8LrAC9CB9GoBhuhfDdvlw0IpJoWe3vqr6ID9x+LaArui+Gj4oy/3HhfdyWbsxADZOeDZsZta+3UERVIAS6wlixyTnna3qN9NAvVaXOuv5POqvb2FyUrieOo39LyiaUJp5Lv+LSbz4TZYsZRGDxkjvIVX9jr4EXeGVL0PpxJeJUbOAl61B4gJgKCy6hUmPa5UqsquZ/aCp99I7U2St0aJfxcI5yxDAcYF3rp9Gg829BZzIvBSidym4WgliyZuh+l98Dgs49bJ4eJNPawtblv/BdQGdeanjQdHBnoPmW/T5F18XORuyRroNXAWLNwmd5ak8Uy9n4nThb8JXXOyBtYqonvj7914E7rOos/Tkvr5IqgQd0q1UhIqQfe16YOLl1ttx1aJivQofQ+UD+VXTEkfwFrRFTUPrDiwA4wNynUdwPpKvgOcBZyT6FGNE6bvle1kTCvwIqcBiNMvdyDSrdDVgiXmGKdna8PojEhZNvwbbBHXmb7oFrjirGLoLeyBDf1++LAmvQrn33YTQ/Hz571UounR9vQL7eB4zxx6gHuMTGcRk/8T+Mg5/+jtCD+0ZPSPFOP4SqDMepLj83xjXy4B3YWeM8e72lduEFguQ53jWh85Tv9Yp9OUcIOE3KyAfHUXxLCsBZAiwxUDZEpqMIrPu4tzxfaWbAgmsHf030EzUMbYEBh61d636s8m1ph3fusgoFKpLjAZKTL0pycueK4qMeh1Em6Xb8Nfv8vDAFqImaF0vbWdPoSEUcpN7PU6mSfQdc2bZaLjrpW11jBUxGe7YweKjMHb0N+R2JXeipKfSx6zyPw97w/zsq01T57rHFhIQvoxU/kS7beGwOLprrDHvGEP9Pxwdqq80BjF4M8AtoBmeeJjye9FGf+Jh/SJmWN3d9KZTRK9BPWg3ixIpjJgEElsJQMO6WYRwrzdtuQ7Y1uH3LSGjL817/UTzxW0IdfjXlIzJreBUFB8llhe1iIjrYbiFDy+AV4IFCTW+1sPLbaCh0NgVCNDQDVDpze9avc1kNVa6uQTlmbhqbLGz5hgH9SlUYgW6HwrVreJWdE5/KH0BTGrweZVLEVpssZNze4eCV5H/mkJ1C1vxrwE2okacdJCwi5WzItlP0qdd27BAtIFmP7wBhcaIk7JgeqGPWKtefxMmNa2Qn02ASBTMvAi+HebYq1EzEJC63bQpBbDuyUNuP35ZpRNzApC1M02C9flEYSsTkY/lu9go2VzxoTESxjqll9eKlMGHuC5u72Chv6GElBVmlabBPYK6k09xFYFEv7XFS87ZfFGsMV/L0txfC+BTpDYBzmeMzewl0sluC0qWHDmATkuskVNPveCV5xXtodPIepFPMJNJQLT1jE1seRdUVofbP9woZfAsiDGqTpA8C+/rHdoaCB/ySGFw+7+9xKGbYGHO+2p2YKMdBRYD2a/1cm03kexNfr1UuWvk5EO+CUaXsJKo07WZ1asG7WUk/wCwTjAPvnLRhVhpP6hJPGyxXMALMX/LmgUbS+5TNjjnEKLykWGEnoagAEMt+gTsYJNZ7JZIjsTHVzw4AFmcFi0JrDpVq4vJUPx/pPX1kNaG+AZAaNhL1EjM7OxkYQ+zjFNGPTbz4fln3E1yMGCFAtnv5ZT0cXCikkf+6QqX7h3dr2+gGbbhfKFuQ7ao/HOIZ9nirCK++i8KEpgiMXeUsih1vxaifswjbQLx81IP5HAWIlH2skY/qPHdtTIe3eb6QCpluOWZHNQhVMK244yDkY4rTnGsSfklVkkz8haBCGPzETU/WtmgwYPcLQRVdPKK/1raRrbozO/ZWw6NjT35GyLRXUCVnk/qxo17qLCiBQh13422JRlq19XdhKWF6ElBIiV1FaiL7V3Fr0yzP5RNoqm8gnM/XGp2FjNpvjAvGyH0aqvM8gJq77wzTVMVWEhLCfocRsdmpUE/0A2Vzh
    trojans: 1p2DPd0kKTSmi/tgfJGQ/zMFPQug965qlvO57wVNqLlQRGsB3ZSEStDar2sp0BB1nqiF0PhW1SFTe8fWvALIpxi5617GX6N0LriK/7E/CAwJ9qviI4xICsOA7Ig4LDEturYYPewtsncEYL4Lp4uLHGH+JVigyn9GlI5mEVsDL5Jj7wgYq2i6wKoZlQgnHcGr8+zReZda56IcwDweykoLMLw1LpGp+LhNW80HDY2wEhcPnlFk5apmzB5tDZNgOp2Qf7BPU+2cnEEKOWRlcxtYPlIH2WtAPxfWzsuefEeP6c/989Rblt+ExM+jAJMT/3zdyl0UNfLA4ZN1xSTw0nR8dWeqwWQfRgBGnAXXB3tuxpC6t+IBLbY3UR9MlSjb9Z0BInbZ972ZBUtjOqQuZWfJ2RHEHHE1pBwDoye9jVf16dkvU2a5MhkbU3hyijrinap5Q1wmMHWmhtOVwxLTuoE+tSpF9mxLbtTeTguoeKnvqlmjyr1y+0bcHwnCjzHedjag5N7WJtjvTZbxY+GoswnXB9kCXbwCgA/FRuMVayYhiyXVqxona4cBJr+tfOwU7UU6fv0aWWAHIW2+EcuOA74rTnhtQfII1/AxFI5ojGjOZ7sI5PNcWvAU3ZNFMoqDOGLsGVSRPawMPVypoq8UD+VHOW9sMh565xF5W6DUXwZ7baghmieHH41sU/VxlrM/DwYnVu+DVOOwkmIT2W4SfJGxOZkbHnlBTT3BPxSmnCh74WgY2xtaqaXsTAGKpGeiL15Kf8jlf8WokRztufipYA2EeM/rnCpUcSaRT49fEmDp6zpOKR3UwELokEkSnwMIydVs8HjvyPOvDeu1cbcoEDvKiFcc07Y7ZmVJ+rz/VfbmzCsN010TAUflQn93TpozoIw70UKqEJN7339U7dzXh5fGPNmbtrhBSlopHj7bssVxE1SMlNiWCbqSK7slBpfiqlQmfyBzEEG5Sz4BXMIuxfXL5romjTTHD9VBEk68bYqlf3D/VHVMDhpH/UsSK0RzayiJVoT/TxJA+Ik5iVOK8Qmtfoz3dHms/2EQch8KuRWV0BDqMmvu8YxuuhQSTAVb7j5edIP0EepxvVGnZDYcvKs7jmrWSHffZPAKWMWYzGSFqFSbvNDKA1PJV51hvbQx/NBE4D8XQqAwC0FKnzxlqItyyoa4nFMJyv96sjPtXyKHfuKDQglD4mOH0fJP2nufR+/VT9MQTxvbhEIDnIjOtsJD3XKuao9LqCLjqEnm6SMo+9BtUuUCFVJc34mFedOyA+Bodcn65vlGthR+wtmXl/79VHI32d6jSwSs4hoYqH/lRWrUEjh6O1MHt13YKT7MqoTlB8gU/4qda8UHy7mbzIc/rI7hug0ms402iGfncX48bA7NG3uIsaVxi7tzizoscm9TMbtrcpkIlK1jObFILjToxXM1s+ecMNJ3jwShzQ8I2gobElVNAfH2ZNp2XgQaijx3r81a2cYMK6MIuwBy6AjBPzy/3cREXF8EndHaTrhYAr0ZL9JdMV51NtDctTmmgFrrE5U8p6/GUY7tYajVT6aO1y67cdVzGc0eqV5x74toHqt6U9VN5TvBqc4h89BxjkEdOhn+FYOhUoMqRLQBAT0f2ajHXvDkmtBUJ7osjEjbhkLQ79MDz4c0+7cWdJXN+7/yeZYRJ0AElKaiQfM9pF47efrzKiOUvElXShIGq/rIu212oP2aw9nzzfVvxqvAY0rP+h9KMp42v4AGluGdFz6nwbZCr27gy+IWnFLUI/pFsYU507Z3R0iWu2zoeZiTinZSrLdksc1uxvMX4+jV7q9woymAEOzU9iVtATKzRcwR4ZLQaVqK0UTAn+Euh/d3pC35B2ktWESUXXwaE3lME1RyvvBbD6Ri4FMRnxRRI4SlhD0j+VbwLEZzBg1mxbUsovbikUMreaEWQSosh0MrDzm02Z/jKOu8+W/1XCooQIi7gru5fa7ZvtY7NWFj2EltB8UiSqCqRf/AgSwWMDD+yg0hDRxjoQ5dEgoh6//4nINrq4SggzP+pbWHElclZqbIkYq508QyYmb0yOU+/y4wEipgea/wOF1pv4mquG/z08c3ny3Dgfme1Lfv521+IFx0UZbTOQLKtmSckgBebO/tBQgNP4vRH/f4viWW7H3eEQXF6lrJf1CCl4SUd4Duwo/zgIasSShGjY3QvY1lNnh5QSpiz/aBvzi5RprM3YJJtY3IVpnURvBvlhjMOHtaFQGXaNPZFx5pKOGkyUIDvKSactnYsHg87DzYkVG6GuCOVe3IAtlhiNuramVjnblWV8xk7iPGX4QcmHi9r0qB652PiOdhpGaks3IjTtLO5a6cCQq63kfQHzGQlmLTcPtVLMkndZYt7yCoBr1Ib7l7h8yd3mTQbTstmkrcBvQwuUf1btsd39wEKeK8h+uyoC58D9MjjEayhOhAyOeOO7aIhH73SYKhl5OF0s1FPCo/SBbzYKoeeu2WgIrMQhSFB0AQFRMru89dxLNpHgRWSMdhSOc944xBNQj4iNp7z2zTS4Gw/vG5Qf2bI6Z834sMDRB8iemVMXftIrMwMOOJSya+hPbRoZRe/JeTKZ4LLSf990MM+Fmw7TFb9OXV1asoVvVEeT5fFYaH6zsLjNBy5e16gx/sCxnyHKQ3BmaK12ET36zLO9xhofXCrss0JVyFhfkcqjPG9JNS4uG4fEnGiRYeq2kHY23zG5MzlJOki0anx2LrHzg90CmA3noz+RiwKejd4RUtjtyf/H4VTjg7I0LkElE6DGRdzOClMgkHZ1Ytp9WhRsf/Hm9UWpPeFhic9Bct2UtOC5bd94R2qnLYfJPa4eeq0PkFaUS5/IRieuweBxpRwpAsqz2dMlNsxzypedwVDs5HMntAQNJsVeLWQ+PxzylkxBTJfcOXN8/oYbm5GCVhzkS75cKcQj99b9TDWlRqDqaUP00OBYMEgbFR9ear1dynWQ3LKyVINwJzR4UEerVoLrzaUmF3R194OdFI8GDAnSM/PlhYYBjvg1OeQqKSENUpmEFdHCZJuklW5HMtBjeklcYZKI/w4RGAg5DJAjkV4jgfriCQWEslcxp9sMUmJTRzqTxuk+R7XylyKSCDqSeO64ZSULcA9qha8qvF5K3LbS0iV+R+HPNH70RdFmd6kNOYryqzO+aD5IEUDX0hrgggK+SlGwmezfL0nFhbX95C9n9XkWiOSwMaGVhjcf6XwLUTAsD9y9HC0hcpEK0khP1+cMbAnjLCDEhaUqqPj27aOSqihJEMR4S02RXoBAPgUx39reiCLYEJRzcfRIgDbwOOSDBf3l9PzkJ4urbN7O+2bWmFYit+F9IcGDXDs+8bSA39+yPk1bqwtFRHvCNpjIMxBq/lxNuE/aDk76fHF/by/zyhahM50YVYzd4d+oC9WxaOu2p6YN26wAPk5XLj/GSg27X4z8ZVlFMMBasO66zcaQGoBsdqvYTLugXg91+9y8nZ5IY7NF2D3UM7KYOw1tAcZu5b2w0OAm6LJsLpqGmRx81bnsI4pd7xBF0yMIYw4+/vttcE6X8uktVeJiQll9xEnlOYTy8k4rTinw7NEwZWiQLaEWQVbRQZh2hP57JEGHeuG8NYaQWn1lLSXw922fUdhFfn0BrrtROx/Ekds65BAELHZFhrUSdMagCNGjkXaAQ/yiOsSWLj5PbFtdNaWdkomuyM++A8r8dtxMETfSSBHHQ1OuXzAszqs0qaO6uvYGP4kn5z7HdsIiqSK8O8YieWVu6NGk7/hTbTkNSvA5P6mSuZo2iPAN+6xYYcwgPIaZTcmxKNBWggfn3Lz01hSloQ/+vwUhIpv9cSaUwADPTR8F0jHXQxZQOOGcE+PyKH6XxBJbX4ucQtMatZnC5OvGbIw7j+E0hem0aNST4jcwbBYq7wzygcDxqJqEfw/Hp42iArZQfAqt/EZX4wpBee4BXd65/cDVwgM/JRdjyHC7/3ARTxsQ837pCI30YpaSaeRCb3WmVCQuR0CMgVhE8zR4ywQ06qDECu8O9u2TfYRMkxccy+W6HBFjVXthbMm/dFSt1baiyi1K+t7ZdiNznK3TRIBAjy9k0tQZ/2/IoteKrbtljqxKIu2ZDcmrEt+cqMsn26l6Xdv66K0nppk7dI3PbOO8s1l+TQCAqxvbaX1lh6x+FVrk4yQRfZJyk/aMkFkfKVK/UaFLtG8kFaH7TV3Bq8LM8l/hfgb1NFVPw3Gx12VR5DYicgLCPQbExE0x8nkMaS4g/Cub86IEo6RhIROSx+7QAUh2CwCbyq3y1h2F7B6nJzrTJlqyK1OU8PqKcmEMel7UOvsMIQpIsUJKM+1Y7fhBYW0So6bEfaKAkY5CPTRg3LAKk8GRokPc3qzSGiq+53wuXRXGPPTFivbmpGBeryi/AzOHQWP/IxnzHxF6N2SYoBcZfEmddG1JF9SyYUZ3FPuQ6U7HSNtsp0oPs59iK3h9EwoM1ljB3N6L/+cogmM9epy1gFqtC8QjIdtmJwft5uzGSANv/OEnB5fnzvnN2vLEPNT8g6yxwfGNqsU0xBwHru5LVIkXiIqtVFGfKT7Q3fEU6oau4/mdyHAc/XNZ0U0XhlNq4yU5BSEjEpKfHQEZEXPaAKKdkkWgve8Z0uvYJ7aO47id53iIZfwIZ0qzgQGbxO8Xwuv3Bi0SScr/gAsLR4GNFMAIFguSxrizQdUh1FDYFqkDUleC+tluofrvU6lGHKaDx4xgMIHRw6N+5m82IxxU4WMoqFvi3tjFM9CqCTXDChsKBtJks2IRemNe8fzLTtA5JWKLMrBSnRdyEmF/Lij885QJcLtEATZELDv3AgwJ4he5+en1bgTXdmP5VyqR8CJlomQvysMsoCDmQTK8ViX+Dpg+qrIqVDhYIESMPCJX2pdLZWhCimkK2hxHvo1T2FLwcRGIosItt+iX1rSHucZKQwCD6E2bN+IorxS/oWkRzYiaulkQfqdWZkHjeUdmGzgqYmYwUGhC610TEC2W5pgkHkN2QCTLDjlAb7VLC6XfP4OMC7YAI+GwPK/yQijzi3YV2CcUl1g6b5hNAKBpi3/X0MbHEHcIOK3FdIHokxpV9OQRs+EPpskFehjK25NgclQRQ8rnYAdr4KTOtl7RXFRcnU/wA1TatloGKi4K5w5Icz70voJUfFd/QDZbd4bAPyEtvT5jppf/ABphveymKq/nN8PzB6TfVIJHZ54N/Qd6t4UUZcxRHRGKIXf6tQBOmUltvuXk+AEyXgY7mS6fsTqPm49ekOBIeIKmvMpELTTF5ykXT+B6KEUXS3ug+iq9pNCc5CCayqvUVkcbPyNnwJSG1qEEBPuwzEdwOaAT6dcQEPMwNQUiPaDmBlKf/6sLaVrtQLzmxagATgdDL+sVwfbXbrEN1rjdixheBwf02wmcTzoxS7HrX9X5HkhSOtLkXpnWLkjnfxEEwuK2aNVeCcMLA2giZtaTI/+3Kk0P8H8SYVgsd4VEk/NIQ5CCp6Wt5mmRTz05bsoyta5Rw91MI5rtbtAVDe9IpdNqjxCHdUaYsTrAvJeQbF09U3gperu0IVqW9uDJsBR8+YeYFc06+Xkk1wLytr4WHL1s+H5H1wSiGwSiuXa6nTmOQpF6htJF228dXLx0TCzEWHkUQ/x2092yGJn1R3oW18wANjmj2JR1J8P4h37ScvnPpoeZs+kiq8UF5K/hVMSnk8nEsJI5W4FZkAO2h5kMXpJlTmykL1kQp7l/THhFaD8D2Y2LllLRPsRdI3lHAe7QGB7aW9OfaS/NV48HB4ubMbDh3algNlUdpZhuJY/ceUqUSELWx+v3Hprrbsd3g2K0nTUEKHibGqf5Ik/MCeYJlpSALeqyB+rNCC5/vc6Rj2B9vDxnWfiGPArEnC/eH0lojC3l0x4u5dTshOO7qJIdnS4Q7/ucxd/I6Wx6F20J2GQlhK6AxPrJQ/bGnshh7a4z7DbxMZBFDVnR5Np0Acgp7Ex2iNrBN41UCxi0VPjIpkOgxS6veBQ99X//z9eW5OiTWSF+bX9XrOG7gD41Tmut+JM2MfzGmB/S8y41H9OQgZgRp07O/vVEmc19mQ+RiVKNHxRCLgNuqsp3hx5aDfVWaoIg7f2m24OIG/1KU974/VdeimXA4MEPzrTioPrApN7MUcveNpJqDssbaloKbMHW1vRXxi+NqimIw298xHxa/ohiaI4jFjCK6BlUBlDBa40gyre/ccOw9/MNByKgKbYD59/+s9DTYOlANoE4Hen0OjzYgBqhwnYEF7dcjMd9s+k0SPlfLy4d7d0LEmzuQS4xNNy+JsLsJEov8EvsLrJTg/zZSBIzvbC4vpGljP5rR0RtVsEsdBbavpwQyhgs9csX+ElY+tZ+BMH5VKfTLhEYxvxic8D+weZtWrrkHbzne5VZiTpcILU0g1oLuiEIipksoy5amYRCrVFLUJIKUbiTbeJ2QNezgPMwazD/qjT9QnRa3UZLCrnN86Lv/DRZQrNaUX5wzoQHuOiMkSYIeMeOE8+EBNUuRGpNR34X5uTmtPZQ69jmRfocEwmOarvY5LdD9W1+IVwpfFq3K9Yi4hWtVNfJVMhAD2f0I8ldyl1lfVdoFD8Uz3i6dexaLYUnevzwVkdw68qNVE/EHPBBDok1VYeay8PT+sk8RZwDIo+RLTPtJfKFejdW5d0R/hb8qbUmwVnrQgHgeH42mAnRICw7VJLv+hNbr3aVoTFKRY9MXL/2wus4XdzItSJiQrmEeRk768iMZ1CvXMyyRuOWkWLMOu6h9zlOADLHdYWgNXfjnomgvBIjGOUvVto7zyU9R2wsVQijVvo6O1o+6Sk52IjYAHCau8N81+fNK9dfasSEwD5vYHEGiKm2cSQA1zN60Lacc4rVb5o7La3aYCb7c68Lga+9XT+aYv3drTzBit0YQi6479YKWZEF5pEn9vpv1BSc3hBwXO11q1xnH/GXY14WY0nUNMW353p1Y55HsjELH+Y0YGvKcFn4mpFQxkGacoGCi7GoZb/a6GY2W0OZxj9PvhIOCPDDWwRL3/biqpD3A7PlKol3akTTR+75dN3pqz1urRcO5bVebRYOU5ScqYwjPrfDcWHohDRpeej4h4P+JX6nnPr4wrqsHDE9dZfbtQcYh6xZutoAgSvvAcMSlQ02aplUuO6XTqcFVXJSdMQdtR7zKRSjDNN+v8Q0BhZvyr2mTbx/MoT7fh3HqKfCJqIGsN5lOJ3P1NK9ad2FYtdrKgAMENgU17lCKvh8Yxm7t6T3DQ0El2l7aKi8/ts0V6rNsZKl3TcR5KP1BntgWH4vouc2HqPJkRoSrX5KDSF96nz7DIqoo9ghO0DD6TAjpPd9aF+WLcXGMGumu2vNTDn2d9R3qZimeIervljt8xs+GBgtgb7PTdrJahRduRf550smkkuZS1ZbK09CMIdYgCHf9HRxnA/yZnLY1VcZvqVQA57LD1qv9TPn3tls2oOoMWfxO+T1I/3xwKwJp/YHtaLT/vxJTqWcjcBsGYOlyS0GtscYil2puDwIynt5sJxew8ZUwgD5qLLmYZpJHyIP6KhXl4575n/xyUQcl09r+v9IVWStDEVLKPl6DPbbDOiARxpR5Fb9ucwGF70KCl8bbkMVaTIJCsr1kwzCj5n9W/1eMJTPlMzfmcKN+GQz7/HuhJMcy1xqBH5gulUQ9yNrJZrjvpk642xfHfEXxw6hPuf+HyOgNEWlYNv5/vX/+djC2+/L4lzpRWF5qBwecy4J/R4wf6wVEC9r097j9dHa3yFpGjAG9Gnk14QDWvgkFj9BHI5OrWYxgg/0uRLzRtqvZ/KJgGy+A9vQl5hvZKgee6/pXiNkVgvw3jGVQ2X2GTSRTFFgftQBdgKAC32xv0V4YFN5Pu4+bB0nlaNqjvc+bJ6y+53+iN8+vAOwJZG8xu6a4mKOf5xjVsllEiI4SnQtoZhc7qWDhk7jij6lP4iCU95Xn001vxggn59X81/uok12PscNXPVXfoZCpyvBDTr8XvQIvu85ZwGHo2KgFDHdPrL53b5Ne75AW0qfu+JtiyeH09pPpSCjxxh5iP004EZgly7Er2Yih2uxkEvbI5oov4xwLSGzRCs8XLWPH/VHWQhFPL4uB7JgNcZ+bQLVaFPREbOKJhNxXYX50Hjwp/Lj60E44jdXFxC8Ws7t+rihptqrSrUudfBuWxRnkd7fgEAa5wx3KBCa21JRdiScUScfIODMnDYeA+aryP3Qn3TzAlQ/XkbcdPpt1DxJoi8NdWORWKW2yRT7fwRpoBj8oD8tsW9UOQGC2DnTffqfi1zTKyyOFNLwO8vgD/LBMgQWkT9LMSZ8jYHKnc4VKqWKAQ96wX2r3K6ZQbrGN8DzLng5hTPBb5eH/iVs1b/B/i5Xrs5g4NpCZLqiTLvXcP6Fkhy1t1JqomAyYD12GdgVooHcxou++1VaFGy09yLGuuFUcobOv9i56u5XslsZblL6aYDilfWZHeIwjZzDoCkXX5gr1eGSrzYrCKRjxE/i4SW2NI6NY+7w+biwYR4+yP4xpqKSMsdx/c3P2e/loGZUnHPlwFDafUN184E0n01D843AOX+cDvOVV/Am3aKK3wGvP6kUoPCqAQPgUlfKTSLgrpBjHr87+sX3RYq5iJBcvybb/SJISBXaLyfHRELQc9anrCpxZW7zdzN+2bbXvUw83uohfbwGwvVIWPpY8zFfokFH4nUA2eIV3bT2tqnG8PW1uqOvhBsGOcnmv8IKyZaYR5pLej+dbgrU/Mg+rx5zzJilotP+hiZ+FEfYemZMz9GrkK6jho/QnSNw+xwxiNI1ZqrH0zBjygP6qYKekht4Mr4QrDGIQ/tkwdHVuYSUhPy/3bVzgWNyDRmsP4Zlp5tBEjFBmFyHbV3/EsM76p+G7t1gda4Qp37NCxMwXXQM5p/nEsOX7Q2WE20X6UhHu5UlZdQ+uV6tJ1kg2i/ItP43odFJv7tEo+rZfIrRAJSXQBXC4dxZUod0zvdSgNJDQYgQPbXBraGa5KBVCZ9je98i0K8bh/3J84mYExdQXpctDUIgADPM5Rt+kHImyo5XG6K8vC8KrbwyR1HtBV5fyrjaIqKT/8U3HG3s/93Wl86veKbcw+xc8MiJjD6QQYa2wp/jXS9AUgLzOwDvGyH3AQ4AnReBlpKydUddTt/apf+9R4qZC8WuHWr1p/vSMnzMdVTQUZLoYV/2MQbw9s5bXk0gtIPgWT0YMZ/TP2ix7wdC9hs2PdmnriCVRpxJgvzsuyKbsmduZ6vP6XR8iou5Nl8r7bV+MrALu0I+xrjbJD073x7JyvRmnn6v22B39EDGocl5juj6XR44Ut33pZO6ralaW9VoiG9zgvytBDNyEnuriZsELqA9R4hC6v+9ukgviIPEtiP5HdG6VTuZl/lYLQBu+CPMjkC0c4E2J2Erz+TWqr5DQXoVvB8qSVHtSKwd23BEKM9YVIGsG75ABKdO+FsUsflOM+50pAZApJjj/KAleWxrtYijdFBuIm/fyMOKrAQHDnFbBa47dv2b6AIWEco3bjS33/3j7EONZwHNQ5WgEzTRokX/UZT3xcphEs+JognhxDbtEOngv+FJf8SNvf/7D8X+ouNVDep8AzqPHG/bPJOzXIDNpz8sH6xKDiWxQqYyzedK2dmq9W/mXLv+1uye9oDDzQKdssQ8vRz8vtiqB2TwiCwONYWSqKOjAxV30JOKGAjYKsSd0ULggQBWdHJQxBRHTTtNNv9avgOXV/6SgC/fmTGgqKMlyZV7azA/u0H5Nkamp5CvjF4HokQ9YYrd6y1EUA6/DZsUtNnQYBNaxihMdvITUvZbqgQggIV1O54Wb+1wbDSXzgkz2OC0JoBTQNdCr1pj28Yi28GpjsjbHiVdN5xK2mHL5v80ghmFD80EoWNY7PSQ3ZmWRGSJpwprZLyCsrFHLgU7DNXx3fZkKGqgfoLF9Wvbv2m9VbI2FaaoPg4VeL+JiuU8bOzl0F7YsQs0GAZ105TPWyMaCXbXH8BUi7MhDv76GZIEgUHdmXRtJEUbJj/5v20Tbwmf8la3aJOnhWBrYIOvpImCXUK10ekfFsmLFjE3pQ7cqC4/Sd78Wd7Tru14RtjAapz56/p2eSf0nFJ1rB9GvD7HZ6sv025QtLd/PFsnrdK3dMivXsgkLyH5/g/auT8v1xPRLsY5n3k+CPIlRer0EOEIJdN/j7Ill/a6FMn/dbDd/yuaqsn3YdVZ5/SiNcdtfWcAQmSJaaswR4I0U0M5ieEZelgLdH9JU6MRVHCPbxex1CO8e+hBoVwYDESoIknubQzxvGMZuGdfLRR0t8O8bXjrPwdgubJBk38kFvtI334TZpgjaUtIxlXTnpyV/EjwF3VNnjoyxA93o++ToHiHWqGe3cm1xPkO1shFxy5INRvKPlxeQit40djoxKeMxpb+6552/dO0ib0xnvReDmaCqTS96RH0wjidWbrpoZxQrKdlU3hdXNtXoIAWhucl3lVN2LVmxWfEJH7kNAth7HijcHDrjFqK7xH3cX3F9ckMSKojwYSTjEziney/2XZowzxmJ/1QxqAdyZ5n4qD/qAELwevNMqU776UXEcjckgp1+Jycv8Aga9T0Ss2Zxywuvhdd1qzj5eZiDyNcGyE1LZ2F8Ue03BGEisP7r4A/qG+t0K4jivH+tFcThXsjjDK1xAGiy7lPP0ByPXZmgAbY32OwfB7MWe8aNRnim7hh1IthP2QKSoIthOBKIZ5JpcDkx7vuAoMUeaK5SrYqmuf11qWEzmIj7u3dNINHPmMr255GPA5K9FD/wsk11n7O6kz5FJK/B1fK/adkXqMLLr9b7y1WwW44LD1n7mwmpKS0xnyl8dJ4bL7YBQcpOZPUSLWK7TK00lPvdI5Xj6YNY7tpLLGxGyKKiiW/t1JFs16muZ/anPyltNpDk5h/gMhCCubxVUY+h8iHxROFQMIUyt3aEidC7nxwKKNzdjBd6fb+DO
  orders:
    greeks: 9IHVrggLJrN6lXMiyfO7oXTQIaEhJm0sis4On3+kE8h/IGVJkhmWBtOoFhusTWJGnYxp2Ll5503DwiIhtZAdI5ezw/N2rQ//iFFRboXPxqJIU8I9DtRy+zIQLbJocVhgnIMgHqPD1PDl+0a6gmeSiwKKfBPrMgBeV3bd/5KYd/wZCmaWaj0fX13GGQdY3kkYfHgRDqCyHV4oqa8FhHI2ez45Ws1lV/1hQBrLlQ8K1xE2Kh2T58br69vzHdDjf/LC2CbjFbd4QFAP7vsednE3UoKonA6wK/o9WHmuMLQuMeyKVPhj4FwmOMg7FvfP1aSWRuT2Qg2ffVqaxyZTlgd4z39yZNaGdoRGlzJfUCtKeLUBYDhIepQc/PAjdW8Czk0A6xlyVDafpFZYK40Uf0L/+WdxvVFWdnmRQR3GltX5Hmtr0bXhyaWILFbYHj75W3sO0QiJNKTFRlOUVKZrhleXOIWAXatx5IOLxGutFw001sTq9B4QrL8/npl9nbDcck1kTmzNGaKYcxQRbw1npQ7Cwbhy7Jw+sd94wJEhq3wuXUC4KvVpQIxqiIbE8gR/nFuHhIVGQpLKf++KheUFi8TSSgNaFoBl7XYsu94P8YQEp5sQqDp4wyvlnRJT+1tE/lAF4E4aWTVBkcjCbxtKeuzg9rNSL1bSofsxDUmKyRPMB2O3yRMJgCesR6+MFjQeOi3qgfa4pTleVSFRA+QFm8DC/CMOzFGo9VqRwwDGWHTWKHzEIoobjc2+jfcAF8h4X3UBGINu14ZI38ehM2wrGLvwUZdYIB/PrBIFCKbPGpM8AbZ3iErwPiptk9jFr6Q/cQgXf5GwEm/401935a0GF6iESlZJ85yAHLh+bBB/n8ZX8Nm0JhazxOIsFvLF9+zfdBgPH3pEgiFRsiPu9+jKFInoWCFwPC4pyPq4tNPX07+f6mxyQ6QJg/CgpPuxLrroByEua8OGMF1Z+0wBbn1VN4s+fHf5pFihgq6VoyG1W2QmcaldEJlKXi+VWO6Zbkp9lp3D6DPMANTEoOFjsRV+ftFN1aFbbn9JskdQmH4JTwX/8WnPH8w7K3MlmJGbPRgoyctpzxYhntNb8rJx4TTj82E3Gae1nN1t+xaCR9MrdFGz9t02S/ygTcq5apOcQtnuUngJxAhFsPn9shIOfd5Asn2hd4zZ1A2w6nWu9eHfPCwq1bpUl87fC+9ucYBhY3CQQL06wum7NyejCXft/jlWZALj1caqSrD7BeUpROaIc63X/IsrIi+gVorN00GrdMNhO3vkbw6ytY6JYaOvLT+StFH9IEaRECaGl82M1qTUz56ssc+WNzLLpxdJS6KM9LbqdGK9qmNgeuLoIaxAj+v7uNNIQ6r9YNmq0XOGll6kWLhZKokO+d5ddbIa9FnCm/p+YzUdQU3GVpsnkQ0rTd4MkHJyjjfFeBtzyYEBH8v06PUnP6O12VB+zx1Vt7vsbHb117RpprfLEl3TSXsN8rcPOwIeBGH/81Xm5WDs/Mq683eqArSqvJOT3g0VCNrMXWJLKGuxcaMcZ/VD2Y3PtWTwIfOoPI1X9IKmqvQmuA/BQ1rHRR1uU+p+D+4b7GgVG+/S0ijMNfJrkqy/NO6YrkYSlE+dfCQrWeu3iJdABaiUxmm+PgofWqq1URuSyQ/Jhs5eDiUPD2MiCEbhDLPGH4Qga7yqZRxzXB7oEPzkGwalTuFzKrfUI1LQ62fBnD75Sa1a9RVZmpIWDBF7A8nojees7/uyh+4zU1z/VIpmRKQyOPlFFKonE7zg64WmHbgHAyw2tdxW7CIO3aWfNtf85yhBwXUmiMn7ZEtZCedmUsvpP410cJ3I53f2P7HS/nuAxBL6Ab3iThVeCQIAa089cH0MTxUdJ+GJXrL/8RX60dtt29DAsgQutixFiwVCm98pzfVmHc++HJgwmPjlRQsU9B4sx4af1sq3i7bkNxtx44xffYLFrJfbYG57uiN4fAszscWnwTn9GTu5kDwbGGEgMawPsaJCYlRjMYlpnvvPwB0w3cXZOzw2TsemSZ4O3NZk2j49j2nts4Aju/DV4L9SD1lv5Nq0QwoMgU0uwVtF1syc5X0eLBe0N/CiDkspzAIJWX1aMnjA5OjGFQyganTSrOmQ5fmyyv+9uFDBjGV3lyoLJNzZAqBbo79NEKXRBqRVZXiMxHSuAzbnXOJgoD7l3GMJWLsdI4AW/Y9+7P8aSYfjnjP9JYzHOhgqNqJ9bgNvtDg5ngvlRg13MxBSm5wrfRitlXeFb5avCowmSYWBgOOxIi0cIjrG7xSmKWR513H5lhtwoDmiuEvMwftSmjg1g5GRXp91tihQr/h6RSoRNtTaZh0c0wRgYcIkdTtNQUsZ7/RKrBkx+E8DzH7/iKvtwQ2vzCdJdNU1vsjOKMQ9otO92q+aulycP7iSPc3gwr8UEsK1Y47BwS5gDQTZtyKF44ZERMTB1eOfRWRdHkP5+GUX4OLNTqHqub/1v9WJjGr5q4s5AKPdJ+Hx6zSQPVug42XRS26CgB3HHyrmURw0Qubi6K+PpjaAsC5kcnJzA2PcuLNkAZl5cmkY6/j0dvXhJQ4A0s2uWFeaaaq447mb0Y+7Xl0sXUlMwncpoGdq31quaPwZrT9zxjWIpnPHMmPXmvYr2fZq2zqdgMdGt7cMXnz2A68TgPK9Ju3TIX/hqQ5/V5Lf16P+GcOi1SFBL7bgeqMx6u8mqT8WeUxBekh7yLlq4I9pF7d+zY6psNHGfPM7Dkxo9a/7SMoRpVtdac1JKGqcLccvarolb/npqmllNlRjoNNsQoT+dDiQ4dsnSaNHXlKGsRxWwvAP1+HLaCiNw3ty/cBeBaxdQL/4Ol6CxXB2LpB76As++6F6boYwk8hN1KDQe4ePABvYtGa4/e8AcJd57XD4haxw1iGhSNMH+Pg7kmZ7Y5umz0605GjCcWd7XwhOiPnYIwD+Z9FtEjDGTxXcuCxSqlWcaEBXACC6sDYuEi2U3/goyiW+opF0GtOAQ/g9LGWcA7es2o6NSFRqYAdLbevDj7AmcoljfV2RT/N/HocyCpNDgyJqshrPXpEXQCC9xlIabZW7J/7M5o/vuxjqLUFqldkbt2Ha04W2r4l9st6pybD0eiciFNEI6xnPow1SvYgxpmBImNTbhpIhPJt2R4tn/EmqNxfPOif21rSgwg6wJdPvFaIeHQp5EhcxWefHGcjn/7Ozr4Udc/pTnrMm/8mtivisvnh0uIV9fapSu+aMlJtdIXDPKl+JOL3D1sHzHXoJ773UrDO5yM9i4T3FFSkeoHy0iAYwaMt7eua1CvW3aic28cXvAn7gaeU58X3ykUCvh25+d84D6tVGq+qf3qBwasCSugfFS+y6gErQp3/RYpjbd5AygDUQNz11lpHFUXwBNnR77PE9mytBB0E5Eygmr0X0vcs8m4IPfOfXnfVXGjdoQirlWBLJGspt6sNQZagZR/4fY/ZcvWKpfwNC55sxIC1u4c6ERQqyKp1fc9IZ2LpjhRef+MNcAZREcjlgaZYskVoYYxlijFiaG9XuR7FRAvb2WDrXpYGjukH/MFghg2HoZcxZleUmG74illpDRR6yyarWjB4MWkbf5F4bNZiMRuCuti0XuXcStcA/wSkGyj9+XxEvkDmUwYE6M7uYVe32SdiwF0Gm07NQ70qwk2V7J6LK7y9ki8Ax5rn3OaK653zw9v8Yqs9YMNwdaF9iZ00JMQAEbzILTJ+Z0VSe5wOfNSITNeGPayGCJdoqSfwK3tWuTB2ZvTxXgNMajAjzfPa+RmmI/+w72Z0RQBa8zs02s9hZfM/UdFRh/zUbTrgjuEK1wOki7By/prCxZucX0SVVoHaYZ0eK/ojSyGKXprQBKOewCqIojbwo9Pwo5dGI5zpS6sJjImeTVN7B0aqXWJOEhFk0jiKESterCJoiH1RFJE0y0GltnV/Ju3H1RGjDWeghu7V6UZaoaYwx2ZSeTYJhJwoR86zKHUYymwi9vgcDOT18Z5SiXmmTyTFcDhgCKZ+U7RrlaS3x4buGcHQyOkiC8MMI+7STL1NBIh+umN1kN5kjSR0Z1YVqy83iHjIeiNw9B8LbBj1I/EorEqe0xUVQ19hCt3eYW6cBFGXmboDjWP4n6lxeOV0yvHWRcVQihqPa3Iy2VfJ1Ax1wrRsJ1CCBIVkGymhxwGS3dryyLoDDl1q8o8CmjRXLWaGA5XlOnOb+O3Iu92RHdg1yW8DvfFJAve/yst37aECndBhZrUxx4bbF7LwBapsTtlX4uoD8VrnjvhXx1QFL1auulrUxkxadowDrPFVkDPgqpb10XWyEVSdQhVt81qGTgIZPfPBw/ss8Y6ZoDAVI2vk9oiChw8XyGbGi2YVH3TT4+rlzh039ZPpH4RxFO7i8EqI+NjaQqnI9Y8UV8r6oAcKKfrekz96c2PLNcVcQyewASL39mwbzc512KC6Lsu+pGZ7QFGdVn4aIuAhgUKmUFbt0AXPZLS3NWfUQR7jTtOo9N9rpBjvhN7Sef3fShq++QAo8kkaXIfTO8qilvPrNeIELt92L1N2HkLynfpVlme0Cts7ms/D7RrfYjkzkyc9KZ3pWd4892BhJbyuByJLnP6TDyzoeFKqAhWe2CfwFWgxlWTk73bXx8kCWYsu8kbtAiSKhiJvUBuFogZUFydFaI1KhS5M6z5HOoKIxG+wTI/1s7y0l3zcejx5iYL3ZLDkYrvToFr5cWEgPNxuakpmyRX85SR6Q4vCcYfAf5xf7frSAvTaB7My9zAGivcOnsUtaYl+pCqkDN3LmElQOBpBusO+6fd2w633if2GMvU9SIiZtkNPPlX5jXwS1VteJH6iue18pW5Qg2TSxx4IumxkxUWgJdCA9bgflTTAhhZlsPrqSG/Sjdednrc9Mrdrh4RS/rB3A2MSUbNjIsptOSSqkVwH827iHnC3UVmc6JEjbx4qK//2Z5lIjIkq+ogcp0xq6Ih8Sp5IJ/6h9jfIxbNrqqLFxGqpT06gmSiwCCX6PUEnXySi3y9+9GWOy2ybpoVSdRUCWK01Bs813XaD8mRmWW5O8lwPlhoaEoSdmO44ygCmMy7eUqZAMhe0zFEGaK9oheAt9kkBOJvWC4FSqU+JDeNY8k+qjnO+Q6nj6mCElA8ck45ybzAxWp4VEiMhN9dAUvWnClMYOOn4PCNTysjEBQN4sZdqB6jcKd5ZzXTTtuF49YmQdxFHtuqVAjqh90lTuEuKhnZLrLLeC6JMyTQBWtvIoGF+DKOiUJ5T+Zm04zM/aINy3XsnXr6sC2ol/ca0PcWrXUgyzJD7WsBMNbhFvBb6tMtqpbvAhA1STAj/ZHVWhaxZ5HwVcdzDd2517H82AGK/oUKLeKRPQ/zbQek4jHcDpMay/yn+g0OtguYJN+o4dPZL4x+l6biIu5bDHWy4otTYffnq3b/6Xe662sMTT5EhEiEKuuppVTYqz2leFUkIU6taf9jEWpU7JLtv2cOeKIxS0FKwGR/bjo3CRFLplHVimXPdtax89BztMgMGdzGxfsIs8RfQ/mFaFy+J5BwO1xKdySKSzyRN1uNBZSBev1XbQDbsWN5ij57uuVF4EDoKR3Ff9+rM0FvHPAaB3NDMPihNWIPYi5bymQoLG3jcRS4Tij3OCFwYMd0EGMhF5WQV9sdzg+qqJskX4dKHNsIEHwqhADXQ6VFWeYwMfiQ8hKnagxUYnPdxQrwReq8PFWe8TDctqv1Ss1uxlsHoYXz6lNaoG2EFV4Y/JYrso/e8fHdhKR+g42X0RfoGbKQhAuji+QP+3NOXUbMl9CibXk2QohX2mRRh8UZGN8b7+8gWKfibGAwEj02dFXcXgf3wuZax4FV27uWcrZjFusXt6WoGOYDfhFqFTeb9wWpuIRdVD7z93DSR/4sAkMr6hulK/iWxxf5EXux6p8w9uimFQartkvLNHI9kxxE+wyu9qNJiiNOnYRUU4ajSohPfHSnZQB82T7EiH1ATREAjZXfXC1maW/uzakoczM9dXClY4OTgK4wAyxYU7P0ZryiXY2G+MK1gIOKNpTk60BaPzLOLWcMH5bTioFMlv6KWchgFPFsIiUNhyA9UrFl/z/27sSyPCt+LWE9zTbNY5kldwPJa2g3slEPcz8U64KWv90c15ESxggz/ea7HBzAmAWoonmUMmkoac5xtuUUlhAD/F91k0psnjHZTwSgljm06wkMghkorYNcDBrYiCkABzAQtCPz7iYU7LpHmMPD1yZfvqpFHIWOlUZvqwEjeqJztx5JXyPx84OiiRIeifO6i5WscAdwp/cTFiVCpJSvl0pokcAmD+8vggpi1oGfTTWuXBcEsBDMyrQlfxodEVTaDp0iysZp16XHZCMAg6j38GHZrKjC8d0aNCJ83r3OvT0Dbnxlhn/C8Uek7qvsm9PUnuCuaE447gyVIKparUz1RDh+kNThyP4A8Fdn6uisOgLMMvPgwMH2Wd2Z9ltHRZtrdg46nZQl5RYACcTee5UiH5h9cHO3q+aD9DvKKgC5v99eXhP5Ehya/K+KmXW1ifo+6q2qSSnl5s7lDOoVq7uOWtKs8Yfj6Z+O3bfx1zshI9VJHuZgmwkj+ML7qBU3R/XMQpfHegFKuLz293XephuYaAhuJKS8mBDKFJea/sJnJqwwkFGmTmBj95DnUYTftIc7wSlQst+w9C/zpUcIIjvAxWxY8hGwjXRbzPoyO7SZN6xkUqRbRgV0nKJeSym8Vp3ZD41S7RwsPVy6BqOJowAc8WeV+n8XY9zHhPu4P7TW/EbnjavGnmUirLbNYf26aGQx/qNGy7YzTFkhpIQXgfLKLp4bKPJY0GKRxZTx7fm3Db1L6yBKuHVxNl93sJRf30APRN3u8UgVg5Ndsm8ZSR7laL33UVvTe6WrdAeAR31RUNsHJO/pZ38ILVNY0i7rwi7FWwUwTzNirj1OnaqG79Ws+MQlAT0Q5b2Bf/He5Ow5YiWLfoKl7Vpb5qgD9wM7wgtjKG1fpyJzpYvmeqrBqJ6TksoOmX/OnFmzZYQefS+HwWpPUB8QI4X3DIfTZGh1h5pcBaT2CickzZgo6zxKQqWNDi8drR5RFJ0cnFFyvqtVxkAzdgDxAcfi4XHRIpMtv5+DUnFEX0D+IHRcmxHiGa6Pq8mrZObzn7TzcyjP38cPrN3Z/3f/cWGS/GoFVyhuFb0GGu8MmVFrMowwAXZNS/HhpArqeNZRwRq0ToufySY3PKa/QZF2bgPRx5XiHF+y2UgdhHNGmY91BgGJikvqmR26cyGp4YfrtQINYcmq/iPpXNvJZqdGA+hG4yY7zTB1xB0KrBRhre/plJaW2H0xl/LMG1RTbYeI3QE5lzjl/hol/U1YyE7cGwwprOf2P5eUFke9FHxPzrwX5/fsztVcXIrkyrZYzSvxT5aoKjEcnK0jZ3zWMGxuiL5o8eiLgvrMX8cSfAK9wSUle6R1C/G/IBvpaRxXxvg9Z6PO0BxEzFSTMLwioL3yFWzYdcAwFQn7qzrrT1IeDsr7FyuRDQHL1FDHqMTKgujbkpkcPCpJqUjpKr/0nA0peiO0BC3q4OWgcFrx9xszK0G8NdcL4AqIvY6+E00T2SBh+A2qNbSkRFX/OOyQH4Loz3170Y6dlBl2pBmjrbRAHjssZ8v+BpQy66cMg8WNAothVpWoz9nB6srsmdYRTIH9wEIiQG1iH+GrjOzghA9VukWM06QKMh/pmb8I4D/dGVZVkmqB6OqSNSW+wh2dYn5qYloiYYsO0JA5MxnytJuMRAhPFXJqsqO/bZAv5h+SxGUkmD4L1H2y1Uy4+TJo3tokv9BI8hQ0MsCaYPpH6bLnJoMbXJ5+GEn0MRKADHFR0FyYml8MFeLQeG9ABxEMASoQFe+XCje2mL1EevXZ6u+Tj+43WqWyKOR7CajUYXmU6hEMRex4g25p7MstwIEeuMu5mCCLZqNscFKuncNTCyQBhF6NrwNPfyJ6ylpUZ91UUtnX8w9QVuT+xtG1hy/KA9zEyCpheF1kolPd7teyEHCo1bbOkKzGicCnhK1Zkek/Im2jxtgYb31YoxkeEgLBYFX/oTrygN0p5RqfyN4YcJWtBCj0RiSqfXmIE6nbb9a/hvOwAfFJ+zql/L+OyJktKsrHc1yLjJW8uoHylWEn02TIn8NRYj17amtGbByhkoTHTOr1WP9TwlOS89b6NwzM+/OBaafR/mf3DhrBlGIywNLf30O3MwhJg5OrmFSChetDSPfPX8uvjaB1fOfjhvRwQlljWNmmDoKPEeHHN/MbFKjElBY6Jw9CdkJkXmWaz6bs189FIztJ1pupXvXVwImwPv4KxdHLMpBRyKdocnyvqiIZVFNHw7ECDnehJm227KDJ+TA0SoA2Qz55R4Xsk4qPkUI9rY/fdfS2MPqq6mgu0fIcEwzMpNFyixcHTBID9oYi4JuGr/hDVuNCixQIsRy0o1/AYv4GWLdBoEUOKWE82l9adNxNmW+sJsWowaca75QeuBjWr9JXv0DXbEYXxwPsXuG5qCcq0EdvewATDQVrHISK3hKqhrWKCzHfAxOcZgVcFCbRKnVMIh7BPOJhVoC1LUaKgqvw8ER8PlwJ6XGEOT22ttSjpfh/YYZGaSxQq9gciNgtJ1/5qQ9Wd1RcOX5+tRQfXa9GEsMfhUSpyuerVqZ5u4juxuO8nswlrfXUaXLhAFNiVe+4L1SHwsbw0iC7e9iAzVouBSAUbveRiK/5/0VlijWs+YOqRDq7sC1qT+xVDLu8ptYE3306IHhgnDVLKjBM1YTTCwSbgelKrwSipmt6HSoAT+TLjZ7M1xXIe3mIHqFZkMiDIydgJQshn2n7/vVeQR9nd1kNvAjjXmL9RBTK0WUrHNFM6DaIJxz3mf05RdY4Ea2fjA+PnemONdS8tnBgk5NWeyJCD1OKqnBUz1TU5DzxvlwMIxEgcfrD+Yag9ZzzOidMX18iGbv3QWDBbbCv8f13IwQXd2pUcfjgsvdAbjoTJCcdzHiu4uQ6A7+/BH8RDDBJ7LDlLK00h2FZJ15vsOEHsL2S9KLe0Cs81wDHCCRf+v9Ap6yx/GOE+1qruou5SLccWL0sC+sUeaK13C5yGCXLV8Bu/hQnEnG7xwrgUU4H5uu6FEk9IT/p6gPAKC4KJdMZNkIKDsTjTph08YthHpqex72yymD4FV5cJa7AKc8F3rIZfjLC04F17E/e8PZY6XxStqqrorStPu0FSfoFS3fshw9rjdq7infTQ95CsyWJQf6yFOLC1cnwI+0PzC7K0u2OO24kDEs9q2H2LYq/FJLMrhM0zKw6CXkXfdxNPGEOJ9REtG195iRqZ4NbA30iy365zoz44Yev3zmajfGeAcX0YofQgqySmoCsnehFVESBc0MFTTDL09Nmplfwm4iHrx2nwLGZrVoh2muAEj5EtEF4Jvm4UNN9TyrFKO3uZxUKqKx+nhxRRioiL7b45/1bI0cZLOHPNhlUh7sm7l+l429f/Jd2WWB7j4m7IEJW4vUal0jM89rkddBBYBa7V8c2ezJ9SsQTnHjFyB2XpXMWuG59m6nH0jugHwFHcUis3MAX0qO/p2dykxces7HfJZju8j0l+CcPX404Z4LJmKuyFb9mTt/m5L4W4IqmWuLd+zTXhZAPYIl7/cpqH1ZH9VawEFRRpAv29KNupCWva59UBDWLh8ZZa5RwOyAG7NWCacnFzP68/uVbKQ+jFVulBcw7aLlUfVndUV0hD0D8BkaKmnKc0//MK5AL76wBK7J/TGFW7rPWfGUDtaYIK1K2Cn+NIX2khhCnwxyJUJ7jsS7qMgxJwvpNXl5WODp4qPkm7a5abNqqGLdfPKaSYOm78Hx3v+ZT6/3jIpKLroU11MJKpof9Joqc0SSSchpFSVMBSY8PSudDbl6X6thZpGcH85jDVhxV9MauhdBr5gpgZZwdK7TaObLW/M4bBfeOql61afpAWJVulafS5aTKlF1dTQBdkEqyH9wU7jHdeoiYzVj9VMDsf2Vasm/oFo7Hu1q5Dvr8jU0yhBFKhYUAiKjZ3R0O8/f0GPE00x9hj57WK+JvTbPIfNVEkg7Bt1QtiAcZ4gOCPBvdVRDxOJFjhIqVEUSD3DWNGqcq/UAxUQTvIhbRXkJRalYLm79rXsVI1NL30oa3VG0I8rDz3+DSkSleXkJeuC5ZCgV14p926/qJHAdFBOEO/ygOv6GzdXHd+sFJZELx+acGnxEEmGmMfY4K0osSZZl7Rj4zN5BlZ+9TYkZDC3D/9p3qZNKf5p+p+UvIgO02xOedu4p5LSfOabKCRqs6Jz4/76u5eLlx3WTtmJ4aL5f9z+QYTXjuGp5UOY7FcF/X1/5ooBhx6wpbVhUzmb//hFtA6CRpYMaoLlxch1Pa7uceREnIxir9VYDwMmJtei/RJOt6iZ3b+al2r/Adz81M/5b3MRvAmIYDIQbYtco10ImbE+33gBAzZy+HUFiqrDAnQgj6XuE9/8mjYV6pAuvu9xinGFynA+Kurkkwuhv0S/CJh3QFOb+tKPPq8yY0OnSAyYY1XWy+Ss8J3GK28O9HURld63b7ZsZE00MJdzAgwtAGoTLQjthFObl3ZnMTqAOZFQXv9FyW8YcRPfL+dwiImfsJHCnYiB/r25Ah4/sHFqkOSMCr7/ek0B9JgLB4zwM+Dj14EirqizVdixRkr7+e9krYGS/4kZEEECR8uIiIjOGDAvBDzX+VQ+Z55oHXr/Vs7q0dKJaSxAR5NaACgy67zWjUU72H4g2olrE6G3lmYZ3b4AdQrWkQPvsHmM3e1rS5KcNJ+lWC0EIyQrP6YZG79KP9HgibJ1Ws33XCVC/Gq57jop+aOOkbK0F8d9snowXtSyQexEAGHCaIvN/uAZdmUZaNL/w47KlqvZmAkuTHVmpxunPa5awaftL4kdAngzum13Zl6WdI7Uiep+sdMJ+qZYNyUqIXqUV1SuFFZjUmbUsc9M6FtIqCBEkB/X
  post:
    umpire: vnxCMnIn2iblMU4lKB7Cy8mtKIsRIufvsW5F8+oxdMYJgzOM93gCJCHA21jLTC53IWXm+BsEAQoPIK5UvGwKNLGdE9kmrwaXj8U5IImWQpbLMEeXmrgTRyrgmsbTOzp4+PGdAvACmsYcC7T3j17RaYn/VIjFhVPMVhTDewYI5ZfHu6FNDyKqf4WmrTCxvk5r1z4yJjnSz8dzgva3TobH1CarHHNtGbpwdqbayRbdwNA/qlJA+b+5rM6g2aLKCYn9PrX+v/UY1eNUbgHM7yOPjk4iOs9Z4FBxRB8Hi18nauSO4N9wsG5XQewFrekEMiNCa7cS0Wp78XcxMvS/A1rOyOJWkI24KLdduNmF3gITW1DKltM1+ZW/+c5aI7vC18lRLld5fmQvh/b2QhMPWcSnxVXG+9ODPFB6PPNCfO9Ze5NMju5hvnBlZLwbcgv7fT5CYdFtuzBf0u9yhCmQh36Zu4Aps2hC9njUXDiBsfMDf3VbhBwhtAflCnBxChOr148EX7uiXFU17Dlf2V6cE2V9KjVVF6WJQ8Q3zXlI4NTccnArqAWJp6xObXILid40NZptxWV9QUdtPb2Vlj7fz196HSis3JWs7RWrfEnB25F+CsZGZzaVG4xX46hUrVBogtqO1mvrHgKbrpzsDiEyMq7EWeRQGajEVdCAjH4qBlmceoWCbH2vvRBiVltJGcw1GSmuhYrHQXWXVlOSR0MhAZ4/ntK3lHfKZsfxygzzJvCjJoAU240oo0BNX7XeIyPwZCrDeameVxptXKQxTtlMt93uhfj793Ta+JCJdPOXxaflVfokgXBTrcFIw50/aTxlM35t29pz5A42moVZuZsSdBb1K2I1dW71Q8bVBms3wEsdZnmxI1zm46Va2hn8UtFoDVNWv94NTGtinu+0Saf/JGbXN1OD/0gKHnSJPW/tCATfYIX+NQ/0CnBk0fEkHM/4lOcoItOdbJPDhYvM43vVRM3KcNcTyqf6fCWFzP3RZu5+wTOds7wWvyfSlAKI/3bJ94H4qGI6ZoXokGZh0UcZMg0+5RPlSXsKEB0B+2Z/RIH6pUnZ1ZMeRIj1oFqQ6UzrLXSAPVMk6bItnSWzcyTt8xd1SBVxqjj5nDcujaa6LINt/qj32L5VJShzshdc/fa+ce8t7wOmaEEOVg+L6A8dHvD1ZmxPjsL8B9Am+9dSqIJ4/MK4JbjegORaH9pmaLim65uqiEieAvbkxbiMpQal6sx+9/6y3ebkLaw4pdIct/7wBTZ/w6QM+Wr24z5PHPRh0Q7MWrB2AXCaZYbnUif7+kRfR5+U0iJ5mFYBBrbtUbXUqqDIL6W9gAvIFtWxKqTfr0R1IZebGtnEZEBDTpV/eNYctMfyga2IW/ehaascg91+MGe0qs3pMIAt+0XdHXyjW7cNc4qMYj+wQPJGZD3hEt7y7nq9S/TAaRkMl4MGhJsiSoBlkyrJy3oJ7U1XELYJJIFJAt0WbkmLvDvHlyAip9JfalKu6g3Fe91wG0RIAxHKtsg0LsSJn++rebO2vjkICIajJ86aQxOSuqA4mZ0O1O24Ogvw0a+vv6S1SqHvTtn7B5Ibevo1qVaA8meUG7rQ4yH/kkloCvY4tT5ltt+hRikSI/B3oqab2qi8mblptCXI4/svv1zxdegVbz9xR3ZK63TYH2DejCJkf7ALJGCvXFFwDFUnvQY2k0K/AUAQQh+gxqaOYcogbYrbmiCvAAFMbwwzAxk2YDPOYesDZyNoyRj1ZyJtbVGG6MrTA1v5LMnCFUyiFtFP+RZZM/TrJ3cKtEfAIG+rajnhS+smt79nYSjGh2mkleRyB+lFxWZdHxCFMIXvKmW+MhVJkMU4v9r/WHXb6EQ2QthumWuj4fo4GedtFdEw38oPi6HMl9q/nYh9NEb+KhL+usnXW9ZKV3p+v9jHWR+055eBybKo7kEDDRDzcxD42mm1pS4eiBlaLAuO4uTQ2S3CNfjPWahDZJRE5FEbV5RfyhRyvzDPJg83mYb3E6IThxLIGJMuo5J8B0KUA+/fk32E0TLrxVV+iAsL4HMmj2VY0pPhJTy0dviSj5Rp6C0EjV9kLGSUWi8M8hAUFJqpCnDXCMf2bCYV8mz5SaM2NvDC31KhAGmelysLEQvD5ryfJXX41+71xLpDymEl+TAfTbNUbjDsFvo/QhbtJiquCpN09W9vzJU7NE7VYUJP83tjwV4qI48Y9y53JBcUBlDKcJRfzQmcbodJVSQ0JVDu4yNtAYewGEWeYXGrLNPmSRdzZNrbazpGVJhKn9x8huYFw+z9ywMpmqukUpk4zfXmgr3r+X18hqm5mqR4HveZHMBrvzWcPDhH9yFkGRFbdfCaGG6tTz8yVA9xzQnXBH36HgCwGWcpVz8US2FSMAxIlagvIV+4nFVhmTwrhRwQQjs3c70tpKjH7GL42C0vxFc0BRiZ4nntY3KocdhbESMp6DmehVojzXdOfWZpeErs8E2wvD7jpV3awPrgaa4Gow3kWTjCHBZJiQOMsstvFmMGoR7IMODidRyOaZ57X7Jzi51ytAX4GqyFFlBI/BadKRMObh5Uc6Secl/O31UpddQBVkiQx7HbN5uWO9SpLFSvhNSl7dUkq14COkdeCCv3p9DvvpSwOpoVMkEIdlQ3oZcivRAsnZ2BOz7uLqN9LSl1MQMybDcSEJWvqwbJCn0XdSx+eFf+mk+IZ01j1LecnUfH8MN/ldIR+hx8PgKlZzXQ1/XN1/7lbkXed8As6vfs+pbNt7+n/CP1/cjo7/JAidXraPYi0YWqNBX0/0RkIbKoCAQniKuVyv0XdvnGUSfMuXlXNaDfKcjg4XYQb9OmGvaEMiupKQgGp5D2pMZrdEfekXj7aYs350xK1Owup/o6SsjtoyAwCT5uAk5FYVcw0eDFVKaz+kLRg/nwR2KMdd1z2FX79AOSc62gx2xmUwoF/xJRkkXuIsOWek1Id4DY4RjMX/ZRY7BJViQ7QBz+B+rvntgAb3jXSSgmexV8u6WKH5ZIjW7NiFTCrpVmOe0YZ+zy2yok9aa042j5LHC0teuMwxH5sN3rOUSOJReEVCj6LmeL987+PQ0zeFXefT0b5BWTuVWsLO0RXdONjqlT26B/buFy3f9l47iC2RsZZmMB4qfklgbbEXZdovHKNw2lS2rTjp7IA2MqtF3R7UhyxyxTQRayplAxVR9s2ez89vYTnZCHqhLiFOlrLO7qO17g2pMfWiA38OvC7YXuAcSjONQbQv6CCYp8YhDyqCgp9bQ24heAhha3/2QKHcDn1/mVSHkjDFYSEnLQQHdyhDe41vX1GI18L56KxKKQhqPV5Ms66KmmWSzuexIiZRT7/FEd3ft4ZSRGaM+R8B0Ef1824ES/ojkOdR8FORui0LnA7qV1iYUwdsCbS8Oejn/2uEbOyBw9omLYVU7rY4MkAczqjklQ4d1MXbpg4S+Bz8/8f6lGy9YaYjDJvg8x3dtMXlenCZiGa9KSiKpm20HETtDqpRkgQUPAeAJz+hj5XXZ1mBRG/jtJuFW/Js6uhJnC0LiSE7x0JGkBfhHOj14nkXqK7bGjHJmEfOJWFTTuBK2ILoOBZzRvjMyXz64pxqd1cI5EgkWnyJ48NvL6DaiR/qpNGoKYh3uVPRhHCq4XXF5HwAJ9xmBWg2hMxaUKxg/Bl+bwAz0/AENWR6PgxXt2Z8/n1oT0vTyFc/TCQxlKFhmoe5z5ciL80bM5kiUWM5BeVlw+31Am/H1GTtkl5buR8pJ5f853GGNlvj0erSfjRTPRABnDIXjmcPcX5ZOikHIlICO+5Mfydx5Fgz5r+nMBjV0J64glTshN84PrgoR9asUXSHaSbjEhUsPRD2sweeu1QFqUqbitDVWOFX/VEib3hvobv5Jt64ZJcXvcfYrYKBemjCubYY6h/rD8MuQS2eE5+CpPBwvVPF3VvEllSUkJdAjuQGmJJNeuPPzbl3uTNGBQDpDhtxSqDwOWazYb/pfb6rRMRFqL7KcYT8mQG9/Rjzg46YIs6bSdSZRcavIKM+486fk0wBPEgatWAAVhy8hfb9SbnkI+OLZY1rE2yXem8upOjB/Pzfjsc9h7uxMLPnDzJfNRMD7EZd7TGlYUbd2HE+Q5UUKhar0IUpq8UIVWSNUHjP0XUYX9Au/5/tVXEYfuegC8AWD11IF/Gi2AhPO0MVLJJ/FmHlxQqAW6SI/eZaJhPa4UyJOvnBw5FVts+K34vksRZlEanvKxxBLRR15fBxzzi23CMOlMbnBTb8KhZ41BQSEJqHPS89ToJg8IXOUCIQ8JnYlstgF1ht2+TnioO5xtiHgjhpgIiB6SmYSK1ur97aUGnyFmCGpQFUiLWuFDXMZIfKl0/wvWyM7zmfFE3Dj7t0uVysQ4U/+i62VLZJ3f/rMd5WfFVZz6IKNhhRWNvLQtye9lXreZbpj9C8FG/dBzW4iwEQ/zHZiMXlgyfaJQwXj8EkoHvhGOuq9xdlv1s/xeot3vZOwq9RcDiJS/2Tb1c4o0CqSeIbNUgbcb3HNgGHF4rSTVW/yEko5SPENGTy150bII9kB+ajIwUvJGtGy6HLUwRbjPKF2JAmcqy6jfJwKTRbEAsPWe6qPPt+3CbCucDO+Neu05WSF4G1eSPUQWXBp+4/+cndLb91cWPXxG3NSGrYHHFbY02W5vAoY7xvrk4jA0PNNlzO2cMR1BOH1z/XjTK8NNWFUdQd9hO4Z3Q9vs9LKAY3zQ84O+9Mce9Itbk8b6dH5tHQBercP0ebKFWkKf1bRXwLtCW+1EmrJs1tGwzPepcE52SopbRweJ/FKRRnpBDCx0a1foVlNy7Kurgl+8UWdqeVHFUb6CkE15HUaxpLN0lr9Hh7FPM1Dmij34ZYvkLm9GlcAqbl7+ol5Mgcxdv4s00j3aP5NzICQ2jOlR+gkgurjKK13yfw44Y2C6FOugPdHqm3AHjVyBprfn7H2vYSxywVnqdbp7/bCQQC0vsqVYo6da7CA24RpOBGxW8HCZMi8ghEOEITGn1oCTg7ssqhmeuHn+Baqi2mHS9JaMzQM9uuE572JBB3sf6VroF0WnGjPlRVgTwkdNhGPWjjNJyqnI2wi+SPWyaQKjTztH6zmBf55J8bM+MotAzm45joyOyNkXWJ6JZpGIAClXpalWEZPlx1VZDtKwSgyxW8zxgebzpjXVhNRcgp1HwtHEYx/o4a/zFhx/8gle3koL6aod1koRNpn//YrVUEylkCSj/v8DajndYpPDgyUjPw7MmSrybTIBPjsoijeSeiiiZQGdFneFe1CMuC+sIV5711VXLQ89rWaJhyn8G1JlF+PDBSz3aUAyZf29bl6TLCchtiKpIuGD/5YtNlo8CdDGqOBcxLHrOPFds/3bD4l/u2vNsZtxc9gQBEkubOUfBrvfb940899PP4zXkSMK+mGPTIhR7uSag9ZhgcRqB1PpKfmuHsmg1VyWPaoFOB0TAowK1rQEAwDFtIINmxc4LtoJiugHbJhd4+eEhb8Aax+9+6RrlbhSMx9vkAbTLIZYEbWZQnJNoDXw3WkDnmT2vKYGIzpUxa/GQGeobzBwrqq9qehNHFx62uSYisb5XP4CZ9btXxdmB1MqPbu4vwOBIySpDoUuX6araE+GlB7aNLGeTbweEyVdGth7ZjyvEdRETJV+etKcsUH9433l3n8Rqts2lhWThVMBAQBE3uMMoauLyFjy6EgHG7BdW4GEPikitp/TN0iYCQGNv2Daix3z4et5UFzn4NMcKl/goFRRou0uRpMFYINHxAN9d1zLNpBFim5hv9SCl00HP9b9AkgIhYqdQHZMZbA5U1/LQWCGTpWf7K77tRDlX4vhAOTjF/0WtjbGnORw70DHv4aZv1TmFOuNWTKxu1XSijf30VI8qoGB9K7nSI8YPfUJbb8ODMoSyhcmYdqHAJwvT+pYlIfwUH0ck1gwtbOhPMrVrK6+T2XRMCrOc1mP3MLjB0QmzhMuwBhLR5bF1ocL5YWAx0p3Ev0q5o1Xj1T/QVUTK/HB48RmW5ubZ3VMgPpGMCvarzFrqK3dtRTbd6XLUxF3Zy8d93gL2taBKiGYwpu7hn3GlRsjyTXwGSv8LEqx7s20I8JPItUWENVfiB0cpqILnOS97HStpy+Yor8WHQHN4M/lzwAfqxrStSVkIxQJvwQgsuWfU+usbcDrh4zkzwLJEVUolIzLPagcB6u1PdqeZs2LiE1bBp68EkRJHE5TELbvsk6nxd4c0MtnEkiT5CY4NQIxmQNChe3XYBKc9lzyx18UuonlxfQYAN9uGjEogQb+pGKS4EwUJzt8WdT8brcD3fIl+/zG6+bbhMBGWEUpaxhcyOCEgu54OOmSHA3RSyQ87scjej39zYUaqkOvBBqt6Om/ktMW4T0O83X6z9Q+uwrs6D4e++sQ2er3kKr0cfQI1eNzDF8trpo6buLlQC7Zp1o8s35SznYQV+BKZwQ6OFVgn0FqIh5sGKOz/0dvf4bk666szCUfIyB8jiQMXw+XehgPCNSAsQ1S3n6HNPP9M4WLhKmUijyoR5ng3x4A8CV94NlFol648tVpoYgwdj9WTYmV7C3m7JkvIdnBpGcHHc9esX03lQIV1WyllvRgDS5sSdOuSwJ33oZcQHyD3FA4aq5OVPgM6v2v/gy8HbAgOyBk9TNesd4DNTqRdQM90WFb25XHTOAOecUIQwV+TFD38pqNzhDIWyJhnwKNFABxMqRF4l3s1QStpYBdgeCxkLSmnpNMifWXGrKT13d6B5BREkw4t5YIfnzkSb2Gl0YmUyIxGSNl5UjWPErQosCRnh43KlJpsbR2eSXFef1I9FiO7bF/6qI9urcNkys/ciwVh+FDB5oWFXXbPHij+XUvNEeZaHaRCQuj4GeGprqof5NEaFCSsPoQeeSiIbxKXXhyyw4N1/HgCO4Z2h9ZLU1jF1KoNsNQJh7LiWXmY1+NMQhdLkqS+SVUl73NYYqOJGkwaYGh61FMypyT43OlcBDpdkD60gMlcEuUsF+df8THlYLThTrRp2N6B6TH1a3M4bNotp66QErl7SEWgLHyhVDGNa4MQcTvlN7z2OH0B24UfG3WLP3r0/iUJFHcXoRQ11lYwXgzmE8q1DytMB9JzrxOAOkuvNTvcne+Pcu02OAJRZgzkmDQB3XbZJKQr/w6gThjpJW18QZM+s5tU0z7F8s10oGs7EN/drudCc12FzpFqEmHkGmoosezsgvjRGawq2fMhEKHQvKJXM/uVWE9yuwmdwhpS2LPGjYPX6/83yWyHnq5s33Vn2NNiDQG4saCLLPRozByJDbyDfI4Wg7GuTLrWMHujV4NE0rNk07Ueu44gOk01GkCK32EXet+AhDkL5Mmh+NsJKi7LAyGYqp/lwYYezlcrTOgDDuaMTwtVO4rR6Q3TU0oBox6Hi/wR8n8lwf5N4AV0iSjAhVAyqvevu9t4GWOYF8fBlbvKyZ9/r28divEjQ1FXE3wQ05CTnEBLEV0Xxb9FnWNjQzIz0UuOw5H0uFJqWqzTXFalRZJNMQPl1VjFdjxL1LLRgDktzFzLGnOmnx9MAzXbxPnEC2UETUllZxla5Ye+bMj4jS643t/4EuijTQAyYCAlncPcY6NsM1+vPkUzfpjSt0eDD8heua+nqY6HcACAeKGg3aD1cr1DpSFUvFmfNtkKCaumgT4SJWANxLeFj0qqYwVTDpWu4xpdYXm4iviz9MkfCKBcpwiI8BWPx6m+nTsihhvsac3d2GEnf8FShCp7cuFEE9GacENnUb9/YL9+ZhdIvvpltb3MGVJXpw7gH1ArheV3Mzgbx88vXsrl0yS7/jcg6u145bPqmemV6xQlz48x2HjLM6FWdXKg9wxjc26W67yHhOWta5POEz9wbv32DOC9l8K1mhMEVaYfAZVuB2RtqLnCyXq+iSMkpKiHCpsB4bFmbiEl5QWwuLrpNQsmRXh9D8GdqSYsIFuRaLnJ2voOZiSYL6cMSoHCeCRhoUiIiHcFxdWXlt28nuJ/MKjzSDjCvncxZQhsKTCXym8R0SPz7iYnfqAWdVoikWxsncuZ5W1cy2J8Ng6mmL3FSeRreXE1wnjWKcfptkIktIQN2M8QOFseEoDU4oKEUkIg5BceY+xnTMZq9PdG+Mo0+GCsRr7Uis4W2jyrUB2j6PN/WukrUTNsaf+6UnBRo7VnxqDaLWPcErLnTORSmemCYs7sczQRT0/2aH/NhemOkBvo5rNTE9ptDPMPA9bWtSzyXje4u0OLgIL7IOes6jGK92rO5zNcKMjk6Dv/RUUYY+ZUt1WIASuS/TzhuLa5Is/jyomb8A9UCAqI383QmpagvGpe2Sy6+9UY/yEE1MaKAzmElavXccXw5KDEEPFcTGTmUWYMYL5pF4ihnODzpz3l1DvISIRR1ipRA0Yc/zxLDHE4QnPXmiKmmOXYH8QZYBCsSy8er+33awV3SxHmU5Cwtn6ByrVhkDDtjrJdXBEKqNEAC2VxsTAsIsUrLKvWN8JtcL2+ISy7Z1IDQh3qJO6+gq2QczkiDOa09Wthlvo4mYcFYzvo8vwCqwuwGcuesOas03iuqDT2Yef6o5wAfCyIchfNzgTJMkRPONmLpWZcekcMRKn8sK7dBEEZdikPV8Ouj1xzh4K4ihtKLQRTtfVoKJqXRgEg9hVcyPP4CTNq9to8NXMeoPXnzHArgrzoQexkgBTxmOBZ6aAND4GJn0zqvC2yxKLZNXj+t+FVfYnnp4/CIIXb8bNFyJ3zeJUfK+Megz/iFEGtMfpNIrnVkSuqp4SVzPnkz5+XBSvC3Kh9TsgMadcDHIZOr9Xkob4r1CV42bCfdoqx9i6y+4IB04Aj2HfZT1R+VNJ4D9DEg98qxGM7x93kBPtGbttaE3gOp2OZ3ZB4nH6eTlo7OqmUheZUCFNOZE9cwZ+oa3EojT0QmEp18DkuQydgL8Qdj9DhXBZvBLNCbPCC5yhLg7/wcs2mpHurIjKaMISpia0mDUcLJSpMIodLCr7a/mJZBLZwK/FgSSTBEnJPtvDkSBQ+3b2YPG5tSb+puYVAzTt8+UZGwhJbGpEeXTMQwgcO5sB7JdUNGRflmoluW2Bib0wnjP54Mc4CT2Rc6+XsiCZbs5xgzL5qqvFxsFNY/TyqjA9moqb6RfIMN5dNg7oBXvAohrxIApzqt4ZL88/H0cpbs/ntBnxMsfgz4CsTyeJuZHmLBE6Y+2ls1cCNECXp1icp1uK8ruWVU4Rfy6a4OrjyD3hx6Gaqf7EX+zPX1hBfz4Y630iJwUoNodwZiaXEDIJKKXl9GkUeDWTPtJH36r7vrxHbh4CJrKHQWECi5iSZTCkt4dmsPixpdua0YuoJlsg/kslxq5NCIPVmSzBlNbVA1SN2n/lkaerEyqKfL8P9iD4OWIxuBGpR9aDnmjOte/ZgrJ99LqLd/hMMf/rDdu6iHnlxlDiMLUWjDBijdEpPTRoSroeVg4L3HS45rC0t2tT6bk9q2GbxQM8ylgKPnOU1Y79mRrw4GPQkf0334xaxO7h8Wmzyo5NfG0Vw2vSf+HPDIXFM2zo+qxW6AKtem6SYIQjaEoJuUnR75T2uRWtQkKOhdTnSkTme52B11kV3KtR0abKrlS0uVwljxDeB3A7NIyGWZ//OzfKng0b9RphagN1S7GFZFXY2eF4ir6OgF+poOMJUSxTPJb7bfVd1occVOU1c0D2IyqjtA+NUFO7WKsfg/nuSEaePomtnP3X3qzltwgcfID9wu/Vyh1IzYlI8C9Ij+E+6OQD1ZfhF0/vr41jj7VpGYf4Fx5bdQ0YcnFfx0+zhvF9dwa/85DM5uloVyDwM0NBXJPPtjOgs1tjwUQxtSKqnVG1rWElxkZ89Kf3EZQWmZ0DJRV6OXUMKw5kSZQTOK+4dijP5DXyTgIL0tco5WJSPcA0FT3XdJ8ghcT2P6C4+sPpM6mDGB0N/Ifw4Jpy+Ff64pY/vsg00ks2AocIvXPjiXmHI34v9tpjnOZ22vbviaCThnr9c+IfK9TCuisCJFtYBNbxWjOZpeYO42tEPEfg+wHCUg2Yn4ipSufUGgKsQsmoAz0k7xPHsQgWt1v10ns9rzNAnKcAtKMGRLw1dSyozTG2MNshHkNd/7vyYgJT/KeeIiv618WCfPWW7EOtDkR8/eXku0MjBJW9NHQ6vpyFoFqdNh6f3I0ru5LDjCVBunOnK7x+nEU27qyq3JBgIjIqsbymRuICBj6R390pV8hWkeF/rVYyCYb42unv8YOBUG+feZQZGefgeUQncsT7BmacDFJMiJ5Hk/1G9+w74e+HQSHECKhjEVmkEjzwLmYCzRKDI4TbM/iPrJ2UDNQPVrPpzQn9qncB3URWC1CYFB12HQsa8NHPTSQE1idAml4imxsjLX90BiDIsUOT9iY63l74kFKYvmZpkmkYtEo7HCfTuMcrcjLrzAVXoXRkL5+VCqYdgdelMsxax0WpJT7oj0/VhG+88OBQfJVe9fZCr/xyZ0pI99aJhSG9oGouGfpNja1+F+nFq3C3Iw69X+RQMg0HElr2lzlWf7LBnd9WgTTGmkficwuG3AAY6Xs1U8ESLbADusrOgtQitEWmnfcUh2yfjuH+rN0b+PRmIttAKTsUNiKys860n+0AaFlRhkkn4fhnov+Z7d1b28ap7KGwg/mHJmP+lU0xx/A2aJYTSDPXSQ2uNdJ61KGeKu6oLy7CvP9Sk6P1eIlVSSWKgs9vlgkJGaw41WezCG8j/ImZgB2Y+ayacmRyu8wZVTGRBte0Uc8vL1C6ZKdmK25fpmfbjXyavDK7W1fbM8TIxe/J20GIzNbnHRBnWu6DtxmX9sFDESzMVHj3Axj9GdLfHxY33qiA2c2Vx8x4f1F6djUjq7lFyt0NNxO9rlG58OC6mAfIPsOBuM++AO3+QPzW+EbSOPRjJwsMkbqvJD/elg3lm/5aE4r5Hgkz4o8rzigv5qg14t6mpd4N+kTc
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: 578eyUUX//jaRdigCkVyHlzGx1QhrFQpaxgJEX4eg0f8OtF2Q9cBbPVScSidlpcxz3Xp7xpKML8nyFtQNsHBAw==
