format: herald/2
game: g
id: 434f2b39c56acf6bc32c6b41c6adf58c
turn: 4
previous: d357a12588b519d0b718cfbc3e4a71faacd752f0105654691f11cc88f3618747
kind: play
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders:
  trojans:
    digest: aa0a0c13f83f881292e3da3aee848b993d4eb025c395658d70a4ec66c3ac63b0
    signature: {number: 0, value: yUVPTWIjbzSYL1pSUr1oUSqeLFu1/xnhrk0UF+RM532KNntXj0lr8TXuL4r17tRP7MTH5qBzCyon5VqaGPH+CA==}
    disclosed:
      salt: tower moth loom apple cliff marble
      orders:
        - play A God Fights on Hector
        - move Hector to R7
        - move Aeneas to Q12
        - move Sarpedon to P5
        - move Deiphobus to R9
        - move Acamas to R10
        - move Asteropaeus to S13
        - move Glaucus to L1
        - move Agenor to R14
        - move Euphorbus to S12
        - move Helenus to L2
        - move Alcathous to R13
        - move Archelochus to R15
        - move Cebriones to R6
        - move Coon to R5
        - move Hippothous to S14
        - move Iphidamas to S6
        - move Pylaemenes to S15
        - move Socus to N2
        - move Pirus to S11
        - move Phorcys to S9
        - move Pandarus to S10
        - move Ascanius to R12
        - move Mesthles to S5
        - move Polites to R11
        - move Pyraechmes to N4
        - move Othryoneus to O5
        - move Ennomus to T13
        - move Polydamas to T12
        - move Asius to T11
        - move Paris to S8
        - attack Diomedes with Hector until killed, advance
        - attack Teucer with Aeneas until killed, advance
        - attack Agamemnon with Helenus until killed
        - attack Nestor with Sarpedon until killed, advance
        - attack Ajax the Lesser with Deiphobus until killed, advance
        - attack Meriones with Acamas until killed, advance
        - attack Idomeneus with Agenor until killed, advance
        - attack Polypoetes with Alcathous, advance
        - attack Menelaus with Pandarus
        - attack Ascalaphus with Pyraechmes
        - attack Thoas with Cebriones, advance
        - attack anyone with everyone
      shown: [a-god-fights]
amendments: {}
dice:
  seeds: {greeks: 868a28a725e092525fba583d12be427c7534746458148b0f854c96192c97fab3, trojans: ac20aa1600bb4c2a864b1adc82faa1d1c795df526c7d5195e521054c3149e2b8}
  after: 4cba1af139c6fe475b5d99e5f9d296a96dd27b7637dab0155d1f0a372b0debb3
  words: {trojans: tower moth loom apple cliff marble}
  next: {greeks: 6818d813181694e7b5eda7c8f9e85ea1cfe078c069ccdafa6542c66c558f8398, trojans: 805b73c9e166750a2ce5e6b748106aa0bc2c5ddae88ca738ce5682cfa732709f}
  rolls:
    - {sides: 6, value: 5, for: Hector attacks Diomedes}
    - {sides: 6, value: 1, for: Diomedes counterattacks Hector}
    - {sides: 6, value: 3, for: Aeneas attacks Teucer}
    - {sides: 6, value: 6, for: Teucer counterattacks Aeneas}
    - {sides: 6, value: 4, for: Helenus shoots at Agamemnon}
    - {sides: 6, value: 3, for: Sarpedon attacks Nestor}
    - {sides: 6, value: 6, for: Nestor counterattacks Sarpedon}
    - {sides: 6, value: 1, for: Deiphobus attacks Ajax the Lesser}
    - {sides: 6, value: 1, for: Ajax the Lesser counterattacks Deiphobus}
    - {sides: 6, value: 5, for: Acamas attacks Meriones}
    - {sides: 6, value: 1, for: Meriones counterattacks Acamas}
    - {sides: 6, value: 1, for: Acamas attacks Meriones}
    - {sides: 6, value: 6, for: Agenor attacks Idomeneus}
    - {sides: 6, value: 2, for: Idomeneus counterattacks Agenor}
    - {sides: 6, value: 1, for: Agenor attacks Idomeneus}
    - {sides: 6, value: 4, for: Alcathous attacks Polypoetes}
    - {sides: 6, value: 6, for: Polypoetes counterattacks Alcathous}
    - {sides: 6, value: 5, for: Pandarus shoots at Menelaus}
    - {sides: 6, value: 6, for: Pyraechmes shoots at Ascalaphus}
    - {sides: 6, value: 1, for: Cebriones attacks Thoas}
    - {sides: 6, value: 5, for: Thoas counterattacks Cebriones}
    - {sides: 6, value: 4, for: Hector attacks Eurypylus of Thessaly}
    - {sides: 6, value: 1, for: Eurypylus of Thessaly counterattacks Hector}
    - {sides: 6, value: 6, for: Hector attacks Ajax}
    - {sides: 6, value: 2, for: Ajax counterattacks Hector}
    - {sides: 6, value: 3, for: Deiphobus attacks Podarces}
    - {sides: 6, value: 4, for: Podarces counterattacks Deiphobus}
    - {sides: 6, value: 1, for: Ajax rallies}
    - {sides: 6, value: 6, for: Diomedes rallies}
    - {sides: 6, value: 6, for: Agamemnon rallies}
    - {sides: 6, value: 4, for: Nestor rallies}
    - {sides: 6, value: 2, for: Polypoetes rallies}
    - {sides: 6, value: 1, for: Ascalaphus rallies}
  dealt: dc512dac49a0057f83d69d727ac554dfefff95b72ca5ddcb43430e03fba184dd
press: []
choices:
  - 1
  - {choice: play, god: a-god-fights, hero: Hector}
  - {choice: move, hero: Hector, path: [T7, S7, R7], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, T9, T10, S11, R11, Q12], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, S6, R5, Q5, P5], chariot: true}
  - {choice: move, hero: Deiphobus, path: [U10, T9, S9, R9]}
  - {choice: move, hero: Acamas, path: [T5, T6, T7, T8, T9, S10, R10], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, S13], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, S4, R3, Q3, P2, O2, N1, M1, L1], chariot: true}
  - {choice: move, hero: Agenor, path: [T10, T11, T12, T13, S14, R14], chariot: true}
  - {choice: move, hero: Euphorbus, path: [T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, S12], chariot: true}
  - {choice: move, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M2, L2], chariot: true}
  - {choice: move, hero: Alcathous, path: [T14, S14, R13], chariot: true}
  - {choice: move, hero: Archelochus, path: [T15, S15, R15], chariot: true}
  - {choice: move, hero: Cebriones, path: [U8, T7, S7, R6]}
  - {choice: move, hero: Coon, path: [U7, T6, S6, R5]}
  - {choice: move, hero: Hippothous, path: [U9, T9, T10, T11, T12, T13, S14]}
  - {choice: move, hero: Iphidamas, path: [U6, T5, S6]}
  - {choice: move, hero: Pylaemenes, path: [U10, T10, T11, T12, T13, S14, S15]}
  - {choice: move, hero: Socus, path: [U5, T4, S4, R3, Q3, P2, O2, N2]}
  - {choice: move, hero: Pirus, path: [U11, T10, S11]}
  - {choice: move, hero: Phorcys, path: [U4, T4, T5, T6, T7, T8, S9]}
  - {choice: move, hero: Pandarus, path: [U14, T13, T12, T11, T10, S10]}
  - {choice: move, hero: Ascanius, path: [U12, T11, S12, R12]}
  - {choice: move, hero: Mesthles, path: [U3, T3, S4, S5]}
  - {choice: move, hero: Polites, path: [U13, T12, S12, R11]}
  - {choice: move, hero: Pyraechmes, path: [U2, T1, S2, R2, Q3, P3, O4, N4]}
  - {choice: move, hero: Othryoneus, path: [U1, T1, S2, R2, Q3, P3, O4, O5]}
  - {choice: move, hero: Ennomus, path: [U15, T14, T13]}
  - {choice: move, hero: Polydamas, path: [V12, U12, T12], chariot: true}
  - {choice: move, hero: Asius, path: [V13, U13, T12, T11], chariot: true}
  - {choice: move, hero: Paris, path: [V14, U14, T13, T12, T11, T10, T9, T8, S8], chariot: true}
  - 2
  - {choice: attack, attacker: Hector, defender: Diomedes, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q8, P7, O7]}
  - {choice: advance, path: [Q8]}
  - 2
  - {choice: attack, attacker: Aeneas, defender: Teucer, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q13, P13, O14]}
  - {choice: retreat, path: [Q12, P12]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Agamemnon, weapon: bow}
  - 1
  - {choice: retreat, path: [I1, H1, G1]}
  - 2
  - {choice: attack, attacker: Sarpedon, defender: Nestor, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [P6, O7, N7]}
  - {choice: retreat, path: [P5, P4, Q4]}
  - 2
  - {choice: attack, attacker: Deiphobus, defender: Ajax the Lesser, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q9, P9, O9]}
  - {choice: advance, path: [Q9]}
  - 2
  - {choice: attack, attacker: Acamas, defender: Meriones, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q11, P10, O10]}
  - {choice: advance, path: [Q11, P10]}
  - 2
  - {choice: attack, attacker: Acamas, defender: Meriones, weapon: spear}
  - 1
  - {choice: retreat, path: [O10, N9, N8]}
  - {choice: advance, path: [O10, N9]}
  - 2
  - {choice: attack, attacker: Agenor, defender: Idomeneus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q15, P14, O15]}
  - {choice: advance, path: [Q15, P14]}
  - 2
  - {choice: attack, attacker: Agenor, defender: Idomeneus, weapon: spear}
  - 1
  - {choice: retreat, path: [O15, N14]}
  - {choice: advance, path: [O15]}
  - 2
  - {choice: attack, attacker: Alcathous, defender: Polypoetes, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [R13, S14, T14]}
  - 2
  - {choice: attack, attacker: Pandarus, defender: Menelaus, weapon: bow}
  - 1
  - {choice: retreat, path: [Q10, P10]}
  - 2
  - {choice: attack, attacker: Pyraechmes, defender: Ascalaphus, weapon: bow}
  - 1
  - {choice: retreat, path: [M6, L6]}
  - 2
  - {choice: attack, attacker: Cebriones, defender: Thoas, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q6, P6]}
  - {choice: retreat, path: [R6, S7]}
  - 2
  - {choice: attack, attacker: Hector, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [P7, O7, N6]}
  - 3
  - {choice: attack, attacker: Hector, defender: Ajax, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q7, P6, O7]}
  - 3
  - {choice: attack, attacker: Deiphobus, defender: Podarces, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [P9, P10]}
  - 5
events:
  - {event: intervened, side: trojans, god: a-god-fights, hero: Hector, gift: false}
  - {event: moved, side: trojans, hero: Hector, path: [T7, S7, R7], chariot: true}
  - {event: moved, side: trojans, hero: Aeneas, path: [T8, T9, T10, S11, R11, Q12], chariot: true}
  - {event: moved, side: trojans, hero: Sarpedon, path: [T6, S6, R5, Q5, P5], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [U10, T9, S9, R9]}
  - {event: moved, side: trojans, hero: Acamas, path: [T5, T6, T7, T8, T9, S10, R10], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, S13], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, S4, R3, Q3, P2, O2, N1, M1, L1], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T10, T11, T12, T13, S14, R14], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, S12], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M2, L2], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [T14, S14, R13], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [T15, S15, R15], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [U8, T7, S7, R6]}
  - {event: moved, side: trojans, hero: Coon, path: [U7, T6, S6, R5]}
  - {event: moved, side: trojans, hero: Hippothous, path: [U9, T9, T10, T11, T12, T13, S14]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [U6, T5, S6]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [U10, T10, T11, T12, T13, S14, S15]}
  - {event: moved, side: trojans, hero: Socus, path: [U5, T4, S4, R3, Q3, P2, O2, N2]}
  - {event: moved, side: trojans, hero: Pirus, path: [U11, T10, S11]}
  - {event: moved, side: trojans, hero: Phorcys, path: [U4, T4, T5, T6, T7, T8, S9]}
  - {event: moved, side: trojans, hero: Pandarus, path: [U14, T13, T12, T11, T10, S10]}
  - {event: moved, side: trojans, hero: Ascanius, path: [U12, T11, S12, R12]}
  - {event: moved, side: trojans, hero: Mesthles, path: [U3, T3, S4, S5]}
  - {event: moved, side: trojans, hero: Polites, path: [U13, T12, S12, R11]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [U2, T1, S2, R2, Q3, P3, O4, N4]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [U1, T1, S2, R2, Q3, P3, O4, O5]}
  - {event: moved, side: trojans, hero: Ennomus, path: [U15, T14, T13]}
  - {event: moved, side: trojans, hero: Polydamas, path: [V12, U12, T12], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [V13, U13, T12, T11], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [V14, U14, T13, T12, T11, T10, T9, T8, S8], chariot: true}
  - {event: attack, attacker: Hector, defender: Diomedes, from: R7, at: Q8, weapon: spear, contest: {attack: 9, defence: 8, god_strikes: true}, roll: 5, result: panic}
  - {event: suffered, hero: Diomedes, blow: panic, was: normal, now: panicked, by: Hector}
  - {event: counterattack, attacker: Diomedes, defender: Hector, contest: {attack: 8, defence: 8, god_shields: true}, roll: 1, result: miss}
  - {event: retreated, hero: Diomedes, path: [Q8, P7, O7]}
  - {event: advanced, hero: Hector, path: [R7, Q8]}
  - {event: attack, attacker: Aeneas, defender: Teucer, from: Q12, at: Q13, weapon: spear, contest: {attack: 8, defence: 5}, roll: 3, result: panic}
  - {event: suffered, hero: Teucer, blow: panic, was: normal, now: panicked, by: Aeneas}
  - {event: counterattack, attacker: Teucer, defender: Aeneas, contest: {attack: 5, defence: 8}, roll: 6, result: stun}
  - {event: suffered, hero: Aeneas, blow: stun, was: normal, now: stunned, by: Teucer}
  - {event: retreated, hero: Teucer, path: [Q13, P13, O14]}
  - {event: retreated, hero: Aeneas, path: [Q12, P12]}
  - {event: attack, attacker: Helenus, defender: Agamemnon, from: L2, at: I1, weapon: bow, contest: {attack: 6, defence: 6}, roll: 4, result: stun}
  - {event: suffered, hero: Agamemnon, blow: stun, was: normal, now: stunned, by: Helenus}
  - {event: retreated, hero: Agamemnon, path: [I1, H1, G1]}
  - {event: attack, attacker: Sarpedon, defender: Nestor, from: P5, at: P6, weapon: spear, contest: {attack: 7, defence: 5}, roll: 3, result: stun}
  - {event: suffered, hero: Nestor, blow: stun, was: normal, now: stunned, by: Sarpedon}
  - {event: counterattack, attacker: Nestor, defender: Sarpedon, contest: {attack: 3, defence: 6}, roll: 6, result: stun}
  - {event: suffered, hero: Sarpedon, blow: stun, was: normal, now: stunned, by: Nestor}
  - {event: retreated, hero: Nestor, path: [P6, O7, N7]}
  - {event: retreated, hero: Sarpedon, path: [P5, P4, Q4]}
  - {event: attack, attacker: Deiphobus, defender: Ajax the Lesser, from: R9, at: Q9, weapon: spear, contest: {attack: 7, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Ajax the Lesser, defender: Deiphobus, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: retreated, hero: Ajax the Lesser, path: [Q9, P9, O9]}
  - {event: advanced, hero: Deiphobus, path: [R9, Q9]}
  - {event: attack, attacker: Acamas, defender: Meriones, from: R10, at: Q11, weapon: spear, contest: {attack: 7, defence: 6}, roll: 5, result: panic}
  - {event: suffered, hero: Meriones, blow: panic, was: normal, now: panicked, by: Acamas}
  - {event: counterattack, attacker: Meriones, defender: Acamas, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: retreated, hero: Meriones, path: [Q11, P10, O10]}
  - {event: advanced, hero: Acamas, path: [R10, Q11, P10]}
  - {event: attack, attacker: Acamas, defender: Meriones, from: P10, at: O10, weapon: spear, contest: {attack: 7, defence: 6, state: panicked}, roll: 1, result: miss}
  - {event: retreated, hero: Meriones, path: [O10, N9, N8]}
  - {event: advanced, hero: Acamas, path: [P10, O10, N9]}
  - {event: attack, attacker: Agenor, defender: Idomeneus, from: R14, at: Q15, weapon: spear, contest: {attack: 6, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Idomeneus, blow: panic, was: normal, now: panicked, by: Agenor}
  - {event: counterattack, attacker: Idomeneus, defender: Agenor, contest: {attack: 7, defence: 7}, roll: 2, result: miss}
  - {event: retreated, hero: Idomeneus, path: [Q15, P14, O15]}
  - {event: advanced, hero: Agenor, path: [R14, Q15, P14]}
  - {event: attack, attacker: Agenor, defender: Idomeneus, from: P14, at: O15, weapon: spear, contest: {attack: 6, defence: 6, state: panicked}, roll: 1, result: miss}
  - {event: retreated, hero: Idomeneus, path: [O15, N14]}
  - {event: advanced, hero: Agenor, path: [P14, O15]}
  - {event: attack, attacker: Alcathous, defender: Polypoetes, from: R13, at: Q14, weapon: spear, contest: {attack: 5, defence: 5}, roll: 4, result: stun}
  - {event: suffered, hero: Polypoetes, blow: stun, was: normal, now: stunned, by: Alcathous}
  - {event: counterattack, attacker: Polypoetes, defender: Alcathous, contest: {attack: 6, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Alcathous, blow: panic, was: normal, now: panicked, by: Polypoetes}
  - {event: retreated, hero: Alcathous, path: [R13, S14, T14]}
  - {event: attack, attacker: Pandarus, defender: Menelaus, from: S10, at: Q10, weapon: bow, contest: {attack: 5, defence: 7}, roll: 5, result: chariot-hit}
  - {event: chariot_wrecked, hero: Menelaus, at: Q10}
  - {event: retreated, hero: Menelaus, path: [Q10, P10]}
  - {event: attack, attacker: Pyraechmes, defender: Ascalaphus, from: N4, at: M6, weapon: bow, contest: {attack: 4, defence: 4}, roll: 6, result: panic}
  - {event: suffered, hero: Ascalaphus, blow: panic, was: normal, now: panicked, by: Pyraechmes}
  - {event: retreated, hero: Ascalaphus, path: [M6, L6]}
  - {event: attack, attacker: Cebriones, defender: Thoas, from: R6, at: Q6, weapon: spear, contest: {attack: 5, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Thoas, defender: Cebriones, contest: {attack: 6, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Cebriones, blow: panic, was: normal, now: panicked, by: Thoas}
  - {event: retreated, hero: Thoas, path: [Q6, P6]}
  - {event: retreated, hero: Cebriones, path: [R6, S7]}
  - {event: attack, attacker: Hector, defender: Eurypylus of Thessaly, from: Q8, at: P7, weapon: spear, contest: {attack: 9, defence: 5, god_strikes: true}, roll: 4, result: wound}
  - {event: suffered, hero: Eurypylus of Thessaly, blow: wound, was: normal, now: wounded, by: Hector}
  - {event: scored, side: trojans, half_points: 12, deed: wound, hero: Eurypylus of Thessaly}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Hector, contest: {attack: 6, defence: 8, god_shields: true}, roll: 1, result: miss}
  - {event: retreated, hero: Eurypylus of Thessaly, path: [P7, O7, N6]}
  - {event: attack, attacker: Hector, defender: Ajax, from: Q8, at: Q7, weapon: spear, contest: {attack: 9, defence: 9, god_strikes: true}, roll: 6, result: panic}
  - {event: suffered, hero: Ajax, blow: panic, was: normal, now: panicked, by: Hector}
  - {event: counterattack, attacker: Ajax, defender: Hector, contest: {attack: 9, defence: 8, god_shields: true}, roll: 2, result: miss}
  - {event: retreated, hero: Ajax, path: [Q7, P6, O7]}
  - {event: attack, attacker: Deiphobus, defender: Podarces, from: Q9, at: P9, weapon: spear, contest: {attack: 7, defence: 6}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Podarces, at: P9}
  - {event: counterattack, attacker: Podarces, defender: Deiphobus, contest: {attack: 6, defence: 7}, roll: 4, result: chariot-hit}
  - {event: retreated, hero: Podarces, path: [P9, P10]}
  - {event: turn_begins, game_turn: 2, side: greeks}
  - {event: rally, hero: Ajax, state: panicked, roll: 1, helper: Thoas, bonus: 1, needs: 5, rallied: false}
  - {event: rally, hero: Diomedes, state: panicked, roll: 6, helper: Thoas, bonus: 1, needs: 5, rallied: true}
  - {event: rally, hero: Agamemnon, state: stunned, roll: 6, bonus: 0, needs: 4, rallied: true}
  - {event: rally_barred, hero: Idomeneus, rule: null}
  - {event: rally_barred, hero: Meriones, rule: null}
  - {event: rally_barred, hero: Teucer, rule: null}
  - {event: rally, hero: Nestor, state: stunned, roll: 4, helper: Diomedes, bonus: 2, needs: 4, rallied: true}
  - {event: rally, hero: Polypoetes, state: stunned, roll: 2, bonus: 0, needs: 4, rallied: false}
  - {event: rally, hero: Ascalaphus, state: panicked, roll: 1, bonus: 0, needs: 5, rallied: false}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: greeks
  step: after_rally
  half_points: {greeks: 0, trojans: 12}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 5, played: [], spent: false}
    trojans: {held: 5, played: [a-god-fights], spent: false}
  owed: {greeks: [], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 21, pips: 76}
    trojans: {rolls: 19, pips: 61}
  heroes:
    Ajax: {at: O7, state: panicked, blame: Hector}
    Diomedes: {at: O7}
    Agamemnon: {at: G1}
    Odysseus: {at: H2}
    Idomeneus: {at: N14, state: panicked, blame: Agenor}
    Menelaus: {at: P10}
    Ajax the Lesser: {at: O9}
    Antilochus: {at: P15}
    Meriones: {at: N8, state: panicked, blame: Acamas}
    Thoas: {at: P6}
    Eurypylus of Thessaly: {at: N6, state: wounded, blame: Hector}
    Teucer: {at: O14, state: panicked, blame: Aeneas}
    Nestor: {at: N7}
    Polypoetes: {at: Q14, state: stunned, blame: Alcathous}
    Tlepolemus: {at: M9}
    Meges: {at: M11}
    Euryalus: {at: M13}
    Leonteus: {at: L7}
    Peneleos: {at: M10}
    Podarces: {at: P10}
    Sthenelus: {at: M8}
    Thrasymedes: {at: M7}
    Ascalaphus: {at: L6, state: panicked, blame: Pyraechmes}
    Elephenor: {at: M14}
    Menestheus: {at: L10}
    Agapenor: {at: L5}
    Leitus: {at: M12}
    Machaon: {at: L3}
    Schedius: {at: M15}
    Nireus: {at: L14}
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
    Hector: {at: Q8, god_fights: true}
    Sarpedon: {at: Q4, state: stunned, blame: Nestor}
    Aeneas: {at: P12, state: stunned, blame: Teucer}
    Asteropaeus: {at: S13}
    Glaucus: {at: L1}
    Agenor: {at: O15}
    Deiphobus: {at: Q9}
    Polydamas: {at: T12, state: stunned, blame: Meriones}
    Acamas: {at: N9}
    Asius: {at: T11, state: panicked, blame: Teucer}
    Euphorbus: {at: S12}
    Paris: {at: S8, state: panicked, blame: Teucer}
    Helenus: {at: L2}
    Pandarus: {at: S10}
    Alcathous: {at: T14, state: panicked, blame: Polypoetes}
    Archelochus: {at: R15}
    Cebriones: {at: S7, state: panicked, blame: Thoas}
    Coon: {at: R5}
    Hippothous: {at: S14}
    Iphidamas: {at: S6}
    Pylaemenes: {at: S15}
    Socus: {at: N2}
    Pirus: {at: S11}
    Phorcys: {at: S9}
    Ascanius: {at: R12}
    Mesthles: {at: S5}
    Polites: {at: R11}
    Pyraechmes: {at: N4}
    Othryoneus: {at: O5}
    Ennomus: {at: T13}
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
    - {side: greeks, at: O7}
    - {side: greeks, at: O7}
    - {side: greeks, at: G1}
    - {side: greeks, at: H2}
    - {side: greeks, at: N14}
    - {side: greeks, at: P15}
    - {side: greeks, at: O9}
    - {side: greeks, at: N8}
    - {side: greeks, at: P6}
    - {side: greeks, at: N6}
    - {side: greeks, at: O14}
    - {side: greeks, at: N7}
    - {side: greeks, at: Q14}
    - {side: trojans, at: Q8}
    - {side: trojans, at: P12}
    - {side: trojans, at: Q4}
    - {side: trojans, at: N9}
    - {side: trojans, at: O15}
    - {side: trojans, at: L1}
    - {side: trojans, at: T12}
    - {side: trojans, at: S13}
    - {side: trojans, at: T11}
    - {side: trojans, at: S12}
    - {side: trojans, at: S8}
    - {side: trojans, at: L2}
    - {side: trojans, at: T14}
    - {side: trojans, at: R15}
  wrecks: {greeks: 2, trojans: 1}
annals:
  events:
    - {turn: 4, event: {event: suffered, hero: Diomedes, blow: panic, was: normal, now: panicked, by: Hector}}
    - {turn: 4, event: {event: suffered, hero: Eurypylus of Thessaly, blow: wound, was: normal, now: wounded, by: Hector}}
    - {turn: 4, event: {event: suffered, hero: Ajax, blow: panic, was: normal, now: panicked, by: Hector}}
  rules:
    greeks: {bows: 4, combat: 4, harm: 4, points: 4, stacks: 4, wounds: 4, zones: 4}
    trojans: {combat: 3, harm: 3, stacks: 3, zones: 3}
seats:
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, codes_used: 2}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, codes_used: 2}
keepers:
  greeks: {key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=, commitment: 65c545aca4fa33544509837480fa5c35be4bce6e3875308bd5eab662c753c5d3}
  trojans: {key: qroGEd9zhdV43Db1Fr72/tLvZTg3F6+yoWRzAJfKpus=, commitment: c214e69bba9c677a12460aeec255908be2cfcc23f96363e42f4b80a48fa0fe12}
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
    greeks: jcaOIml9G74RT6RfsffXRYNQ5ts+7g+avDqxKbcrXEzSHG0k65PlMBtqG0rPhDpXIyUx2WVNL/i9ukFJrCbi22FFVCA5rZ9UbptcqPS6kZX4HUE8mljjzIvjW2qw2ouPWlQTJ9Rfn7jWmP8oGqKWqNR53lrQdHZ5dGjPdruf4izXUTvjzg26O88eHjDkszKOpbtLJ80SmAuaEMKd/7iA57SCLz1PuZiM9w0K3iK6e214mvheSdO0Kr7rLVtZN6M2c5/CP2381jneeelM/CFbUwNsiSvdg26SV5uRy5HPXQQayZMOq93HRjwtCU12JkEvZ7j3mfcJHyo3k6BDhSgk+VhfdAB3eGBTSDwBPfrJ27K02Qn1Kpk54HYgO9BM1MO6iiaeWDhovCd3U85pWlkQ9awbr9QkiZMuqvwECfUmgIMen7MgxCW6WdZOFD46jQBfktHsX8BO7EeH1tQ65hV51b4y6CBdMnDJ09aKEte9Pg+m3+gm3Qu2ehOfSgjiTCnVBA4Hgf+5xnWCAdkQMXRUPOTtDbJk1dizEHT7pkySENi+Kqt8U8poFynyBdx9FNxd7WTDqML/GFw/pw40AxdX0GuKdy5KATqbS7Jkx3ZydsE9bUA3nNlzFKem3HfJkbW/2MyLnrcnkfvQnJCji7namWWq55ApX+YfKghTw80kMDcxYpf/gCsHJAk1WD0MzcIV85ldT9hwa+pgAs7ihJ1ghww/InKm2dFZHOpQd0Y8mkAnOrLkiCiVc6yq9k+byunOE2waBck0GvKTsUpzNrT4pEfqpCRYBjb7XKdiZI35xYzlgP3Z04/PElC42siz7wt+Hiux9R5y5co27EGwkbo/7RLSMZ0f1NHUBQeoBiuRxFvqFsTTFDseRUDpo6I0ahUfFYmho+WAsQEjVofKxbUxoXZ3i5m8Yus0RarGgs53VQd7YrgN11LAM2DaHHeTjNw+xIu3Xm9M4UEngO2xLeMtsgpcR86s5THGnvxZNyFpa1yh0N+bdPcEvhFsDe7hUQDwMpfar0oZxYZwdo4FMXR2u/0amr+VkfJNmGGcwlNaUsPzNThQ0qsQDvYczyarKM8pIZGg19wTkYp7UgTqg5y8Ld7OIXVZ17lyi8cuXhfYMWJP/XAXRA64MGiqpvErDBGJlfjaltjhk1NXD/1mLKQkwYoxRe+/P60Axbfv9SMu6gtbbUMS9CQsvtx5H8wouM8l2ewnQEFYFov42hWXIKHCmM15VeUxVJ1UUeVnTA0RuecKUSY19UxMEBUVs8uL2XN2lS34HgPKTMVw33sa1Z/JaQqizQT+h+LtHzuURBqpMu8958zM6Ulj8ghkkOokd4zdOi/WCkGl79DcdQEAHUGtAZtImCRRYxn+r97K1rlT6rVxOM+3ZnNdkvmnswcehWAWyaUnTL5vIdCGFt3tlbJDhKGMF6urkNVTJwhGwtnUb6Cx/Sm0fihZYrX3zvGenb+eUuTR/LwvV+Ortr2sa4PGWaDLv3YhvPfQD5iIMKDKVkW3WVVyTahNDnn+AMbIvjIlpuA2rvMwtPPoLEOSS6c+lM65RCONgqhj+Hxs6WcKYU1SAd7UvdUsf2SGpgrX2sxgRBG7rLhYrD4JfizhXh7uG7Aekuc35ugDQZPGqqgB+2m574TRPSSkiHTcYA0oSvGG4Bf8/qB8KAOk92lMlgCiFCkxWsa170iNwzZkGm3Nvl2q5zDZBFUBMiNYiTYtJXr2tWiYijjSBt84+3v6WZcouqYEV5WEFVGPcz0ZCqhk6H4pHH9mS4S4CJxozqQ4X8/H44dbqhzNpBctHaQTAmAvtbW/qATmPpoeQzoBwU024G2FUGUeHwod74ZBhyM9eQgg2DnAaGJ3LHCk6CqopaVHN3TUmslKM2Wu40qltDfcWumyCVmNEqO9x3UQ0EnepMwkAaLWTqAI+U5pmj2hxz0wMQB8iNT6uNuUcJ0gy8nQr9rb1M82Y7eJq3JDTclVOlvjI874TqAqMdfIstaii4GOrFJYxLUKaPltRWDAgMJdoEpldsxTzZPvl5//baX8efi06myB3wFqlBe9zT8YO9+C/zXCNxKEev+tP0RJp8lZxzyhSWrO6AjAklIQmwKdbaNgifjceLoRZBs+i+GlKQxrwYSj4JdvRM3VJPs/RTMIFnJwCw5qdNMoeaH9KHX4pU2x36xNbGovg9oishRz7T/nE42ipH1C3s1Rf73qDh9PLTwiiRndAU1N1dby2jwR7QH/cAC8MtK5u03ayZFUbScA6qFakzPWUcPgxsMTY677ZpNeviwFFTsyOIfPeNGmx1bypc/a7Tadnc3Bcax/C306Tr6O8DTLXbaV8xq63PmnmCGSJoPd/WsI11uMrmflUh0EgQ4N8mffeWXrgiQ8pFZSTB/sS0HVwue0bFI7WtqwzuB611bufHoYAqaMz4Be0pPtEWCDTm7u4dRYi5wdrKYnxwHGO5V5kRSSBZTj8Pbr+F6h/QEjAITQFXsYNmte6krE5rZnftYqZT3pEr+kiwt0BKLoG2N3M5wulzsiY/DEFxjtr1lpx0SIqper31ZI/+wewNhTy/Pnv7HKt5Z2M6mhUEqpSFdlmGPvmRj/m27N+J6waovZ67ePR37R3GhtopSzVtWzPBdaiFMIww2fIo0L0yJ9rbtu192s7Rc8UHEN87rULjOEcUSsLynCsG1eHlSJwgCi2QPzWfdY05lrt5guS1NuZ4L27j6zf5HWd5Jpz8Iir4q6cop7tLoSRfUMjsdiyCwKQwYuA9MPOIHSJZ4FcSoOF321RaA5fcixIhHYtXQCs548aeA1FcajPgADoz7BXbfunNnvJH8JT9AyL/y+hUbH4ZZVslC/k0stcByo7as5gZU6NRcNkQP0GFxyxWqjlUz5EmotWwEp6ZwH0kRIGUO+9kKg5NYQVFsNRH5dx5AMkdFZB2XHVWPjHM65FsjliZX5Jjszzcpn2CoxBW7u0ET3iD2Uqdgpn0x1lXUmk5FUk63dEpE4nQZUw/BbS4HLjjPams2y8AcMkFPorexQYXWLZmUaHhpy8KvbjTJaQLMZ/KdnyiA5JDMXH03VNJwfw4F+gkz7mf9LfhVdZKDAsr0J7HcCU72f6Ess70FHb6hmku8+8wsGFtAoBhD6N4O2bXi9Mm++4FqhPnFCXhaZvm0UQiW8VAOKJz5XrfICpuunt0Va8fb/+IMDrZH9lwIfr7VVcHMrFdMfT4Xxiuyd8fg8VFTdWf3Ufz9ao+pmWsmogZndckIWNZYa/tlDMCuVWtv2Lq+0ZpftPL/TuXG6z6rvJUvaeMlNpBTAsl8RmB8tkp1ZyRA2ZjzB/OFq34zRa7RgMIw5ABO/1+iwOg4S1ymoLY1Y8EwilWHPGtbiAGr0IMz6ADsMfjEG5elb5ACkc55qJkVgJOUNfVyFj9DQ4UjEoh+Z4BecakoDNEflE+IeilBnmaAl+FDpGoHooQ31bqHEFDfucgj2zes9SjLSExc+td3qRW+550GnrNH0b4GWjMDsfT4xG3u4hXDf9jekVcZ5xDJq5s1s+9jAyQCaJv8nXLKvBkoIC3SsKDiYT+jDcUk6Q18Oer5bTC0egDk511l6zGvUJlkWLTqkw1jpmuhXAh0vFbZsEjbgBwcg5SY7nhnghabVFqnrHbYeWF17US/ywcvTWkER63O2WqzO56Exa78xrleEgXN8R9xeMZ5CxZYrjbSBtRtt5IHNqkJ7HQ9TMTQNh3WnIDk8JthoeejgaOqNX0RLtaI/A8NauQo8gQg2g8VFxu2H1fz3am95Bzmvv+lJa0ggUKpVKSkvLca0sMJ58tEfMjSbOL5QysjRIN6d/8uGCVXxr30HducxZyRYeCu9g+ytpftN19ZqjrpMzO9OBtcECK3dxdbtPFBp1Gp7zlW4X9PztrVLQqpL2Z0zWwhaItulvVCoCfK6GpNaYMBV+QGICQ7VtOcdSVfjfC66MJoLVwE1ZqV5EGU2XylHgxTJCdvINpRwvpv+2slLPe2K14mjn+h/51frMXJn4J03HmMbOv8gB5Sfp1jtguFBsVxOpxo2kKjKDPH4vL3C7LVLus/++GDjr5C+CiQ34B7glEpsgxqazykAdes4fo2wC/H6zuSFqDlJFtJcjqRo4hBKG4Yhd+K0jeYTfJonkOEpuuYtWO6Btio4HdhUHK0CLn39mEJPSCPF5C19ynK7a8NyhNGHN+fB0qqjAxZoZunMXdbRKqWK0+DhFrsza2oZP27WZbhggkliCCl/G5frKhImm7uaYEYo7yIghiCtyCvuzn060dBYPZmp4j4BQCTCdjBsV4OZKxF/zrPD4wdbtCBWvLpoYeQCjo8y2k/ASotCNRqZGhzHmmbz6BzJ4i90/JmP1z75hRUQ5ib35C57rFDAIQiznzzRKqFK21ZqWr509N2JFQPO5re/wvzggO32C9J7DPfX129TgwjpfVjJPBhXEh+kQnlPWTygjm+rhXEwsN3ITOpz4yTumd+JKJUsgMYzKDoX3PDA6Oaq0Z98uvT1pulNbi5ktISW5ZAOlSuujbCEmUru+5CNMzV70QLdOdYsXT3/odms2gvczG5Bm2SiGjAxWv6I4hPwg0l3ISudJAr+l6FC6hfnn8aolZPaGoS4X4fd2081aMEf2SkCiyHgXGzRH0KcTlZhUY8Hl3Pxxw53xCRw9C8z8EFmwz7Ap7LACbhWH53Eeq5oiik3DUph3IItO1+dBucpvovWdiQBPvkrQtajK/WeF+9I59t0d9pru/mvY1KFXQgEueDVaVesSz/+5NaEKwtxs9igaEkqyvByKyCo5duoqvBJDnJ6cxYoPLDTEYyJm8N+7w1A71+HYzd2EqQuTZw51ED/vHm+60Wn8sh5lF2xJehwKHS4xpkbbUDaZZnc1timjy3apfFT7rLPq1nzhhj6WHfylM7oiE8cRtBRUw5MfSD9PH5mPeB0OHSYAoi6zK5UeHkPRruunq1rlx126yP9dXFnB+Rz9LAkg1cpQdwWaPsH7dZSDZE3H1zUL5jDoE1ZBwGxdKlkFvuQikJ4iJqHxZxQYV1ftRj3eb2A1lvsodcVD6rQ0K/nBt8WDcnKvybAGXZsc3Z6ntG7mWi8HZHkYdmGgsUA9cJZvahKusnHTtC0T74w8phli1IWWUtN5u0LlFrnU/Da0iPHzqBJkS8uCVkUCT30xicBkmklWDd+SrpSKcosYzOE6G57kAG6SmBh23K7fFcDiqx66gWiXRE6Esi2qCFyZEUa29+9ZxlIMVZSPYHb1tVIWXLSFAoyK1NX//48Ru83FxB9xFdu1HVxnTlE1a/YaVjJaQr1YPdaxa07WrSyPlsIJqiRdCP3Z7sScgw0oTHvof6FFAtY741z/VHTtHx5fzC3dPGOcvw9KD4YrfQwS7MajvlDQ/W+A+b/rcMeDUFS1DRl+rYiLe8DjfI5YIYQLBt8Htxl8TnBWuQAO5ZjAZPA0RHj3XkaNIKSTQtMOycq729Y+zdvm9h5pIcmty9INHHKnn8rE1VEQtU0A5Dsb3vI6Ot3Y0I17tTT+hItbhCeuKIvZQCClBG26fVbMFubdcPg5VQzryk3E5wY3kaE6kMscQj98xNEyBBHhWbkLPdDv5BwvF6bSK9KKvp2Q10YAvdy0rzw9d3dPiB0YrRrLeRzRhRmYcVpmdH982435W6hZmxtWgfg+OAgLUx8jbBwlft8XZz24yHl+TdykScMDDGvF5oxe4YkQAlVNheYQhE+cZrSLR7GzFWrXe2wnBSKQezuXaiSKr8aC3680z15VzheKrf/xZSJitarCJRyy9eT6Za9pXRGewzVwIws+0tJ4q8vacjPmaRlLTHKbDM/RFjDY4C6vKQbfLuEIcUqkuhxSifBQqa3NnXv988HrjNR25xcVLzJQ3slI9hB2bktk3IMciGLA1KFCG1nlJZwQrLhBaN/Kkqa8M1YEf+pdv8UtoHwKaqYlFKL61chkfRAcVuMUbAUsw5T0sIKqaVnQBLPUjcdNjyKqrJ7fZYWhQDd/ROSbd95U+lKpmxxGTgKO/mkRLLSPHNB4gjjy2FHC2nARXOsGcio3eD7TlYtlqkFPX0xQKBKYCZquWuBLiArKOdr6WJPIh0MUvCgIWEgWuLhFkqrgMVDVj5P/ZSF+QVY5lgrty198IYLaqwOc8rrA9cte3eFGV/TM551rFbfXwEnH4Ebz1qpHmOtDTjHarV3bw7zpemHPQkg3rdpchdlV3DONEuJcFZzRfCbptc1FksqtQR+itOKKTkFg61Z1ZazgcTmimeUpWH4oz/+ho7RVkcxUzn+R/eAS8DbQXlsLBcsCg0KB0GAha1Uj3oUqp+TP3nMWB+TU5WrvcK50Jw9Zek5RAt0kx75zIGRz8bRqb+f75GIz58EfmTzByqxSYcAzTHMoUnOSRYiaiabK9+qZrMUwGRTZzuRlwv9O85LKHiU/pes0G0XaQEiQwdJuFUWQXwz6dJ2Fb/i7kB7FEf4IcGW20Z1cClFl1yFav1b7Ahl8C577lMDo4mutD7Mfkdkc9XDNWPKu8jOT3b9eL3KPSvZAzJvbzu+8XuDq3L/xEzNO70FQfvB+jp3SMbTo91xtGshl5uNCc0eU0Fo+zIYcJpv4EeFhXKxHU9XYBKjiS6yj95fD2YO7yFeI4mfocphVof//oe6UeF52Wd4fD2nrMqdcdYIwrA4XvLQtzZLuXHgBSWc/XT7kas6SmWnWIogj2zwpQpG/3E+fJT+lRSQ9QdvbNdKn7P029ZXExpEgG2A0rmAAWVGINOrfywmIbez+mxeXbY6LxM6upFzXyqTPUMRyeoEOIlATY0XIydpMmze9U5O2MPFPzN8OqRX/MVN6lozwif+dT9Z1+2THHiI8LzoZXHq/pXylSxH239M1ZXJ1TdTTVDCJhH//xEAppzyCvHVMuKTMqM1Qqdi9wmDi3j560FNVyHJ/mxMMTPKUAHg7RLRy+qVok3J4yYQw42K8hohIVyEJ0YcYouQ6XJ5r3v0gs3VEGZN5kSEUifp3CDJFY4LTosa4fZi9CmM4aTKqAW9QOnnfPjwiOSTz48uuZYPTnzRv9IjBkl/pXMvyRw32J6EMcMcB+X/DvmeppUmHYHC0ecPKS3b6Sheo9EiChc6BVw1fVsvC9hDquWaAn8pcC9mhrLInpWlJY23BG7HMgr3tizjLTUH+ChDG+pjW6E7Er2XLq60nbnkyaKOE5wwCxQLfC2qcPaCofokF2i69rzC2lCWjON2gE+P+Gg6v4PRlqAJarKPVIAMLnbLVUe4Pr5k5rQju7ODfCLISiQq7T20sxEPrwel/yXetKEMfMLpbJ0dPt8bqnG9Nb43/zRtwHqwcumZz/C9CeeuK15+ztyFOGCiYo1ToVWSR3yZrGhjRkSHTg2S3PBin0fdCoTD3NwqVGnrBlWxm6J6XERBSZXhVhpNSgsaZMNBhSeuQFKtbYZiKSeOubsHR3uXO840IJ0Vv/dhmhODROruXGEmsDMCVjJgfvty/aWuQ/kaHmeDSwirZPkFgQc+1PcknlE8BCGgzD+aBZlleT6H4r96KakDV9MOQZJM+DpTXxrnDUekZW9l6ID4LC2BWQOsRCCV7L2gDGN1egsIlU/Zb8lehZXIf1jD4MNWM4VMvIPAWIQ2j3OwBAaZcJvwjj6C5irltSenSRdyodmzmAy6dxOB3QUegN1TD3UNwriP7cvGSNT3Tmc5k/mtkirXoz99U32Vs/HZKWcvNDC4mJ/K04QjmPlkbWTtbkrFOq+WK6WD0aoV8lNF7jPTk2DnqEYORHXT+0NILXl3idDuZ1QU2w+8SxY4kfblhAQlHTI1j7IXvYAiSU7YUurrjURB5TkqMIKVMAr/s/5oZuV6Q+WoA8+e7awpt9vzW7LT9aDQXzYBkeJoVbqu2VRxvJ6ZFH+1zPIzcppblUwXl54UjhCb4QJk4wa7iaXE+Q6FC2Zww4hOpVar7HUdC964dbF7f7V9fzlyCSrpQMXb9ztqyl/ZinF7rxgFHyIgH8nsu5yPDHY6pxVFi389sopp0Oks3oJaDLo0ulEn57hDxDXoYxePrMXCJdXdRcbu1i9ftETAsPwZAbtCeu2gMg52u0xiVpZ5LIU/GPUFtIBtj49lT6tmgqIAOUoUtRMQEq0aY4msDSMcc0MDDrpWErfO3ihc0EwGD8ZKK6y3k/yLnnJzz6p4W1+GxJTaEMgpSnydOzbr4XciHfvkWm0h8G/pVA6bzQMBOAnCKYxfnPzQ1HrPzDoNAS9G87EUeB+1KvQH8H5bscR/Dx7PoNIUT+HFN0gPLSRhffpioyqRNieFspbwF5deOHH3VrBpg4/FMZldtjzGV13Fmn0YmfRtSsUFd7hirT1zJfiCRfioBDIwH0OcMElR8G8pLPgEFDqKzBDIM1vW0odv+nzB0y0BwFQdTWceDscLMTlglhmI8Au0AsdHJ0t6uze69dDmY0b6MKRuzQf4rzuNjn++AV5jWpDrSHYKVxUXUiJibG69mAbqLQtTdVYrsamcgzz0MSmXVxxpfFJ1tLMmbMYVe/fuUObrpA6ulk27VredKUgCprKHLgyUqDpBhgSSi0z442FJqEhw/5oN09WsPdVyMjX2gz1tlG77Oofi5tnkDKxRMJ39HXbqdfayYsEoKohjN7JZoACL7kacf66JrFCJhBC7QYJ6cdNQRwecVmcYAHcAzhNHMRLzrt+b6dm0M5/yVPxGl3uSTBOb77RwTGVq62fC/HT6IRAbxrPrqIcFrCo0FzcA+NXOLNkwmh3jIUPkynAGSdxDFYe/Aw3ellMS8ohNHa3qc1hzPWRaEKMx6laFSrKhG+Nly5A3vA5f+w/KeeagxhWPICS9F+or2qHNMnRLIvAbpcirFY0e8WRBoW9KzQQlTUEpKJEt3YJNIYq0L04lnz6wpUgkcGbPyI5h66Va6oZH+eLb9S0+mIUPPIrxPdJCE7Ab0oYalnNlTFb2c2IEn1ecrQRv59ihtMPQ5nz57xti8C821HJIqLBQye/1aV6t8tkUFsdmjAZR/Qm9jfKsHxv+ifLZntGgeEDWCqfDj7zA3RYEzL/LRnRrhoTqqf1nRbSAY3lCTZfQ2Wi78WJlON83PSVgPD3UCQnIsxilq8T/XH/I4EfudjXcFSBYIckMuORroTmkb+b8Xch0Ma57YqjU3uqyRyv113Y8DxlM9W0DUye6JC16SpGOkayFvOgrwaNOWu55lxaHWbd4Wqn7V3M7VldI5VcZtGfIxpiFQVnmwWvphRP4v84DKLP2dE6AJxGGLH38YQCoYx0UsClOcy5XI3qCD8owrsfd4+UOSf7zXNP8Zp9+l4dHOWgbIr7x2C7UOevAL1DIfR1tndf3+tNajDp8pByb7F/JpK0zKKtO5ZYO6GXmPC+HpSENvAFXmOFS7GbmXXyFuUfJ+Qy83/nslJ5hD/kRcHVf9iWdThWcmZu525Oye31hRJcrL4pmbzTMpWSsJdjW3o2IWa/3vDlXbiLHWTgIzimqFyvlNyUXpa0ZZNXlPVd204z+USs/LeUA7j54qKMKey4kIoZykc+M1bfppkMMbLwxFKUK7aF2Ix/6DG/LIuawGkQtKlPIcCtrTQm+qidBUu1zSJlWO3+jQyjM3HHX7QBd4EhgCBdyQjGL8+u0BsnwgF+Z1tM7/u31tEU1dn9Y/L+X7p5sVk+tAkaxkdKt18tZwXugawa1c+vNjoNfDaB6CYoL6rEJSroxVbWbrfRFKIvlvJyosnqIYLzqSi4pyiVNeN0NFfZdLFnBMAk8R9do5VVu5eYCzqcP96DnzezV8lF+8Z8uBGGwzsmvqzWUzH9i4jmj3OLlyQRK+xcH0KE0MNaJ9imWx9ULJ+TdqQLnpRb04BCj58n/sMzDszTQljjeudlmUiJaz39Yu7StofLu5leFe6HC+ANDHDwXV0EHubvLlt7F0VrLtZtNq99CsWM4Er4RxBttVg69pS1fEY/Hy9+yD5+s5jpn553HKj56hzUqhCPyWPgaq6i76ML6RrZGmRmhSnVHGuyP44QhWqty9HZhlfAPGJAntnYquF37JOZ3vqj8W/uejp+aOQi/NC33wc5Rdoro1Cl6zkpcvtoowCt4fdHZa6p5LvT4XqKQJfHEo0P9hAKebiIMa/UTVfXpJ+/7fmNEKmgcufdpWv/mt9xYx9Jq7W0OdTOcxcUlot8rSfekOgynLLUyAz2LKuUKHe6YpxbG77vxYVVSi/PQ4JepXeihpl1ZuV1QTBg1p2NOnUQlxu8YUlgVVn1YyJ1NAmD9t6vfZHy8Q3VNQRhrEUMWsMycFyCEN/GG6BZelZ3lqybNaSOFlsTClf1hvsV0YcLIXU1ornrxb5TNrrwTuX0Hurk6OUdBV8KgztSZTn+BgoaOhqh2/cM8PChMVEdLA8BpQleUbMqPop+eFBdZCO5/eScA+Nvf0ZKwNihZdcz/yGYu8C3u2FD4vDI1O99UUlvU6RGzyaU2N3V/eZtqC+nO+fglHp2pYlsJyJKiigFZ+uzOlHN68u0FzHQKZxssub3HNpOlHWuAF9DDkg3rAEseSNqK4RuaxpcaFIRCt1xTCI9X1ZaVzlKkT6KfrzBPPY6/V4z3PT/6Sz0JsRAU4DcP0jmRf/EGEfuml4beUNUyMlRy1QJPXZEveuiJJHqm8CcJT6PucDmOZHqzrO97ew6WksPD3FZ+NywJ8wU6Q/71moijggiEZle18CaYxNbxtWrjfQfd0RFilNmrT2b3JFEj6kl60SjGrBJxaNsNyeQOgxl3LLqaR2cOyQRhJNAafB3FHkbtayqzExZ0+mtuhwRA+81svsRyx1M2XJlJ58cD0qQgkC0x09kOFXd9iFP4+HX1axTb+IqymFoxG1GUgKGgMDCtGMGv8wFCgJjYECXdd7Ukszi7vOshKYJAJFpjmkLGKR8C9wk6cYE8Z+zuyMkHlnU0iRQOfHEfO4FV4gKN3/HgeObW2vXu
    trojans: CgD+yOJicyv6MWP6wcol5lrga7n+4CzM0HXdshpxyR9NEiDTewANnVXq49UmGV7J2FFJm3Vu2LMotBrvV56PoFwIFVFRSMXYmnrlCBbbZ5/O+VQXJ8hkez87PbjTaK1NZJfkDo/DGAzrBvmMkEZOxHgUjWYEr9b3ZdXbvi91GAltaarQqCWK69cCw8EgFqpQ/tLngozYspYyL73k/70kVAnL5Nef3IsGlMWQYtTB7H5jqmiC5esPtkM/p6P0ilS3JHTR0TsFGSYWptdYKgk05AW96UpjKxGoAZpKaBltv7WugMOhe2PKD9OKKl05Z016MhReCW7VMWU8p9nHVLTsy7rqABoVVwhk64CLCVoaQ8bswjMbnYjvc3DmZgcOMUqkzDjlb0ykRFjCz+FoazFp6RLU7cQXSeWRAkwe2dVzAZagaB5FzK1r3mmlFbD4ssxo/BoND1bcSkniGtxfzy25t/SLy2v9Lh6de0G/m3bLNGnQa9JIH319s+OdXteHbXjXPcoVgZgPEIrhpj/yWceYekqKObi3Y/wZGafapK4Cn7hVL942UN3KfIFdi0flMTfzRjowgExT7eCvhwVy+LP3nqr8tqHeLHJNiznao0/xRD+gtZdp90zf3BkrOVYnzQlB656NVaPpfuRhfZUmAiBv1AIw6/l6ORg0VP+eMsoKNTQUkxx8Zoz71MiNakswp4xhC1DAoj2dw/r49JWbfhx2JTIi+Y0EjAKOlwr7hyPTkhgYONoqI1CEpL5xDqKGuTkGi7RQeska8fCc7OkEN37acPp5rJcnXVCTZiQIiXKwKhY/GskVGpLlW3dhoYz3BlRNg0sgbSbxYaACnkcZ000XmC8ytJKBwENJNNNzP1VFn1CPb5HCS9FJOaXZnv0BT6tfNCwML30pHewflZ4W5IleetUbFMtQvDoEsa3e24q94vy/y+I6uPtIhgoT4szxlpQfcsZBI+rgtle0fOQY9VohYcYZtHgs7H38KC9/hgaq1+8CTyTWN0ODSlORHdZdWanuhfSidh+HEA6uRd+GFoB3Yp6NT3GuLfZxj26vyzKOLAeK32NOC39jE48Iuv6yAY7OMuznlHi6B0C1wdImaaoBBuJmXjErRoPdsrk3ooRd5kwSvLGZaEbhpXpbyBIrZ19r9q1F1VC0WBkUNxXqZC/P4jm8n+Kdrd1tEG9E6Eau+HTNyLwUftnlabP3JwxM27J4tBFFNw7ythnagB0BAhDatXxqH4Wus8xo8qUHRt1cVx7VVE9nPh6qw5jDTZ8a9US/060/sH6kUbft3EKHwtQP2GQIypb9uK8wgQFo+8OQyng4yeXOUHHC1uj07EpNTZeeSqWECjYrG517fNwIL9NVKdryDRnrWbJ2Hjekl1EbLx5ELeNYd6Es8G5hQt594C/vuD0+tO3ygN1Hb3XpxhhQisWT6xLqQCmpxqmdxqDk270DEv2+sS5k87lU/ly3Ex14K56p/SqT4rVzLm1EgKtW3NfOt2Gi4c3upgLBeifC7zVb0zckBL6SSMndqQas4QQsveszLF2v+4znhRko7iMIl086g0Lzv9Rdl5WqmIAecD2wZkB6ETTHkJTS+COA2tHKTFT7hNR6kRUNuqYi2hdKPQKS/7nthc8EA35FEXGB022e0HcuPdtVbseaabezKsU8rRAb1VeNZC6jcOBE4Ncu0UJnUWkFvGEKGAawuOaiJkaS4EtOELfTi7+WhMx5d/IvDce+JzwPcUMCc4HZcFGPj+YD17QgDlgUCaTbQ3El20rwZec1nWkZSPzbPNCFGtAPsKRsAtRhCH+GM6HF3CydVS7eOzLRhFzQ6JReKl0y5zXieaCe3NCCEZNFWLIxEacmm0gWCn/TEY3HVRL3uMhXNtidTTf/MeVUS27RlAfgv80wT3Xa/UOa4t5nhx5Z1KKaCcj+KJrEpH2DNwgD0CiU4JFT8qCWEhY37H/j91EVXF2Z7aTUmVq+eH5G+D/UY0MM/74BES8/RcHYZX82tC/7fLQnZVcrI3tGTJgXmglDqVxSFy1A0ii9Ru/OOBg1vuVEHgACNk/ET1TmndV4qC++vo2Imz7jDZNUqT73L4v7cfkjYot6LO9s7mCKKg0WhP0VSEnefl+VGZ6Aab4kT0fnW3qTQRunobn0UVRD2N5QmJR6uDm9vExUWGvdefdzQGgxdNWVD2wSP1EF4xH54UKSM9IRLrzEyBa3IaU5XWDve/4XEjesx7OIHmWeQH84kIqNYRXlUQNEQJtmapz1hFGjDD8MItJrjxBAFJ+Fuh/biwM4psm+NkUFbsSx3t2yAuNHTePz7WH3/lgy3CAg8oETbwlEOwF619oC1GjIBghgjLMPLqEnQ+bmOL5Xr4rSCZSJiSPbd3ErKikVmfn3IqAqcS47ULoAwjNfWbZBrH3x58DN4f00F97MZMnxaDdEYYPZq2pRFxSkrJIXhrTfEDHgqloJM8NfAromSE85wJNC8weCoyLMf+I3AUHD751eCClKjmWYxg4HUyE90T2Jvfn6iD8WPH4gi/uBlmyI4zn8oR1pEFV+f7xi0M/9c1tcpGZI0kVeoDoSIp8I+3h6ytMeAqc3lPnSYiMQ+K+QsJ79qWELq7ZjkL0L0SdOC4F0AqFTKg1KGWN7136KBawpPvyhI/NDQBVMZ1yXrEI8W9StRG0Ec3kQTxZhUdI++WTrzhbs+QdYyjny52z+di/pBrv/z8XZ38f+59rd+0pjZgD9BJ+3LThKZX5MRA6pEhQI47UEuwFa6KQxG+Yfr9jCe4ksyCxp+VrrMJV5/qJckeZcsbUG/t3d2/bQfpPzqgHx+SwkX2VmSa+X2IyJZFVl1XUiZm2Rxtzv5xfIathfPIUnfnvl0nWhAeeLT1V5OSGTBT4IfSogPZfLsZSdOXiLVEwdJMv5Ytqa4OLDLNOlQpN1bGya6lxOP7aTga1meV02qixrM0x9L77VVlBdgDaCMAPDhB7MSt38PeYjFWLD9FPiA8WXdCGviaSLkX4B1hRUm195m1RFMXwOw4F8avqCjsOdZd4/fxuJXrNFvDSaqOvEPW7jUk6pa7FH5xhmmQXnHnmovCT507yCpU5bktGQBYjm3LsNFTaPtPlVXd7K2wFyVGjlQq6QgpGX2+B2PrLR49oVuSqakSaW4kLahXtfQEA9bO+iSIwCE01RVqRkMIakqTi5wJTMI8T9spddLTYIzdKWaWqvIFBLtPIXsJKPeDbE2EjMrqYC/MatuOkxZb9VUMNHxXJH/jozGP3ejbheJc8EGWgAgN0SpTnrrlVRyTypNwTXSRDJrxa7fKg8pdO+Hoj49gKAYbkwdYYu4KWS+/VhrfkIiz8QpgMaL+2q8OhaDDdEhxUerP2r/PouNhxTMBfa0A230HUube1MyYTrF6fjmLQPPEaERQfkGOzvNW3YrJNuJe7zbGm2mjrpqgnoi62uOrqpiApD9clyq7vnkbU0m50WCw14+oYkB8Yn8el/NmOUkQWa3jeHzTxcobTCW3mxm7syFhi4n6XQzrSi4MR9DwvlBcfDcQz/F+4iamQ9r/DM0H4Za7o5m/UPj4Wl2kWcoLvtKMYQLxxE9nYt75HNQ50zILqk4sTCHupOUuf/gSW1KdmKsVujol8K4H5s9od4wiCGckInjogTJMy9/wky/Ji3bG10uDCyPDStr6Xyw/ifQL+xXjqxPRDj9mbJ26vVmSYV5wYwbPAnm4gC7tP+2ioBGB3gaYPLsCpikWrwCmNOF1BQ7Ls398LdQVDDAOrmc/Rs4BXxK406neEReuUOHPo00EdzDuWAy66/C1xgv57weFCs9M1MNQILlO5B8SCq7eNHvsvtBj6V+k7sCgLfkLEsARbQs84HWRRwQ2gY7rg+gq24K2lXNOcLkASOSuyJ6Ybm9eqJsUy5TEjIfcrUECUO39h9bcydExik9bAOlvubc70tPOTQ0mC2K6iWvx+0YCfgXdoZ+adVykWypL60dsY40XBdc9zffDHMsrBFa5o8uhKIqOEyWhzCjSJGOsuQdXPL/ELWMVtnX7noHE/dotewq0TWsJRZy3CahspKhPONXe7+dKrqMRryUpbJTPpA3+hloWtz7Yb/NFLvCxbILlmhKt8a1W3Vz0rWAzzO7G2B1BLBiwk/4ZSQibbymdd2gBlX/NNcmei1rcS9Mwi8ONoFdk1+nR01/P4HHJQ9PGDWU1QuuSVZlwxt+2LZzqZ6jBw6dgMqZzJgEOZcYF8iwVkWl4hWH8a/ux+ZtGm2/MwXFDTxy8ABEOXdWPkTN2iCpVdlfABcjXWNm/0PaSTRb/ongR0RRLv4Yj5iWQw0aJ1W6cEUXGJdVjOsEZKGsV/o4epUM8oBJHCBV3FSrHx2qaKfazJDEBDfZ+ymJO9GWMEi65/b0dFGQG5m5NCwyMzehBs5QS+3Z9FCJmPI+XMXjt1/2wv0fySaNIYe5WtjCh7vwU6uXv6wcRYEH+0N/oJQRcQSMjm6Jw3Z76OdLqg6vf/2cYOVFXwxQdzLzEj2t0+hnuaLNOPsnBqbm7hR/W+3ViKIZeoPKa7LJ6mm4RcIiz1mNH3RB69+t7Q2BakAzi6731LUsSC37iD6JG1C1XUcZ6kOPadSyxOkOs7DQ37Iy/bDRcQ9YALSmsFLh2L71hnuzVyEyRYnYCsuEv+tHBE/Cpo96m2FwttPMj/hVSekadF7UNKTAPqFioVBIoiFqgYRgNRiG6DDL15vOrUUuFbChNy0h1LTyaGl/8gPz8uTntkKd2ULcxOziocBVrgLE8XpMC3gqJDF+cYiQ5FmZOHq1m88UXtaAmQiPunoGfO4wG/UvSgSZLa8CU+vERoMPvMd2wvIrSTfdWJz5oKz18YnQiR0cTzbrGVn9bvLNnpDVrLc3yP96/Op7vikmkWODfEbHmZr8krbOigs5A/nZk8OogmPi/QdNznBvnT6EWEuZzlkvMhBFM+Ql36RfiU1GmxqEt/WtlbO8V649BoXSbSMyMPA7K8QQIj3tcXEV96ks6owQrQGGPGVroTIlZm3x55ZmqEHqGfCkZ0rBYFdpFJ1quc0HRhKhIIeeSLsebT5pv1r/MUQIGJdI7yrm1L56B7QfuRADR40xWFoJ13VM23iaG3b1Ch4YoKPKt8tK2oKpQP4FGCwQU7rJEfDXaQkG9tN6EUr+nPe43PdSm+AJkKjEjC/aMq15CNoH5cVnbByETEPrLVBTdJsd5tmyznFDpGoJNjwyyW71We2AXoaJgtTcvj3V23OpKI+rnWkPtNsxvGZGa9LaC35HcRENncZw3N55OFXJZ0rRDcmGz2Ob0uy0WjJcRH8IwXIqZ9QVBUcShdQPcHCv+39SOn5RSlCfz0WzQBp1MHeiqmQo7ufsVFR/bSv0Zg+gQV6zkqayM7BSyjkyXO/YF/jKX906huDU/ANa6gwj9LVKwVAlFVDl/1npl47h1Al9rj4Swf3wtOD/S9O7NfP/rXBZpWxnBlF8FORbvKybCBu9em/iJbkvcq/UeQrkBBvsrzlSjSdQu3BoXJwOvgBc5WzbSDylb/fiDQ8ewsAhVsxSk2yQ5frZKtcihc+WNotXad0gBSDOyOHdohymJ9gJHVLNyyRW5yOoAYSDC7h4SeqinAKpMN3n6KoLYNgRjKheCdLzVPAZ7YvUWOdSKcznAFxFIH+HLnxv2qUFfHEn35WLw5vNl3s0i3kUmNGzAclMfdvJQNeo7+Chm8Go8Fe93KvU90r/J725zlAAKcYQH4ZYMsDiYop8Yfxq+p+T+G4ajQN+i7P6frTrpP7aNw+dAAuoG7K/71gpkIbdRSJanwOoUAmE7Wj/hinh2C94TZAOK9mJpXD4HFuw0G4FhHOkj5/pR5N/CAyGRJdA6qATuyvcfJz5tO8Y2jqyAM2xiAiZxh45GL2q1VnAxHM8+7OXEnCR+Ijonybm3aQPvQodF9vGKQVCrcGxF6vmupL+B/vpSBgRe3eUKgkw6D2S3/66lKoCvKdsRrZqaT4TazmJFJPgt8e5UJiPSWkKL3IOmf4hR6SPHF4Rxf6Fqv1SI1TWw6Jx3Q9d46yYkG620HnEInhb2DHFraVOZEcQ1bumeO8hUc9v1YxOup1dctSi2+3wcuNRHmRhrmZPxzyxjZNPkGY/1i15fARkvL7C8kyFjF+REV+NTNEUo19kVEXGqT1m++0pqZxKn3pQkAY36ItOhBswsVBS6FEfB8wRNNGa4BDVNatW1mM14Iaqpcv5EyDpAOqvRI5ERx6ZVvDyFFZ67xy7a7bFNlcwKhPzXqV/rcEYWImH91XrkewtbovH9/VgJ+uRt3g00uiITetB01BoW2ZB5E2rSlpwHquTkuVS7jh/IY7EbCHvIeOJP+y7EHCfkAv1n/oTYi4bH85LWLa9VQb9xCBEnuKEl78Ogj28UR4jCCk8LueXB6MBP0hZtD2dCwx5p/bZdcwNoxap43XwYd9fuFSzGiwRE5V29EXd2uJmYy8wFE7P62woIp+2OWLEZhPqpshfH/ZbISgaYFxiwaAiRMrfmFy47LEWN+TypaACprF/io4GkNYVKlnzW5BHyKlvQ2tsXQGyz26V66urWicvy8aAnJbq0nkAkiCZyqFMMzuUvtJadllprlgJkpjivzOOAXiNhip403kUDnqJ40f2IzF+q08P9uycCpWrLxzEjxSRquEblsUv077sGFgg8BBBKFRM/E3Wv8Br/BCclYjObmJqqRU+MhoR4657F6uHPc+ATbOZa0j3jD2l5jfmLvTylsxmkDmcSKLNGgV+6Fn8/TcaRQ3ZuE8N6fCvyPfCSBhyyUqMHIWQlXhmZeuIAzpDZATiVUWAfY16R51nIQfhPVosBM1GnuzvYpOVQfST0Ug4iCAAw5+WTb+xh5MbOxnJy3sUurUioXYPjnmOHBbb/PnAKB9lv5rYfSHdsD7B9Vh4y1wBy1f4y+7Dx367Vz16YchSYt2wpbX2eTU6u0okrzZTf8EiH1nDJvTZiWVM321WjRv77ahXd2zTrXlRJywmFQTM4yXO/xGuo69B9/fs2PWezvvp8Om0vyHkTTNmoMnwEyMfNtGd7BE0IDK8ANR1AglBuxKRDgjLsw1a3QGD6+Vk7Ml622RYQ5j2w4dVPSi1urOReLa3q1CDXUudhDDpqr2GIXiOV3/2Fwuvq0NqFU8Z63pX9ucScqBunfRw1iWyWTMEcPDPJ8Uro3dR0fU86EkMjKmFj/e3GHl/x0bhAEOh8kfyIekG0Y9e1q558f3Uk/GQozZOj/MRyUzPexNsARYxLAdoiQQSZ+ouDiKu3hYNvTd/4nnWNDPlGoJrsnbx/+vJ3ZBln9FqpAToHvgZm1APfq9+g9PItztE0m7hAn1z32r/LUch7Uoxk6A0TggAFyUb3MATbgexZJ+YqVUC7Q7DYQS9DYoHGE4QJCFsR1yTo7fHHcm/9aN6Z3RVn41i5BOC1q8zG4Rf2ZbTmrP+OjKepid3q+Cjf/z6I31sLW+KWm3IMAtqV8t5qLa56DfdDsFolG2QxidDUSw+4h73RXibWf87cDz4D5wiwYi6Y+d715ZBZ/h539gOmFCVv5dbhqIRqyCzjpFOw0caOU7mxiL8Elyaodk5eMrYJd8HV1lSug9W+J/QkxJGRqv+VgWPEQ212Q3HakopbCv9QME7ATImRJgnZouhiSk0bimMnTMiLbogo1bqJwuJubM7sXLc1Hg9LdzYUBGwwWdSDW6NCv3l717sD8MG5dBkVmxuJSlm1xEthIhDR0LtU6xC4gR1AgEzV/mem+39mSWRQvcR/WsRMe07jZAEjOYbEMAmjLKMX/Oc2bdsTO7YKsgtgjEqI1ctzfGpbeqMbSPGX5qewhBOx57C6VUp0nOw/PbV+PL2aUki+sIKzN/hRJmbxJXq6Pqja7bw3YvjLM98UBUFaEx4N1Tds/fE2Kzx9ZLoLk0BX7Af36yhkoGR46HQxWF9pladv2/6ORBsPT5OW++0vq91VH4+3VgSxD9jhZ3q9xciTRMIDkYQ8bnDtuKI7INqvIaup7Dau4YFYy+USnkTNYwPkk5j4sTbbnaXQkPsgoWB4/GRxEPKi74s0870gV1+G83BVbzvbeT0NSEI8UXdwwBTd+TIKc1cYZXUiFy1qDejJPvjS6YpM+Pwszphv6nHj/svg+oZ3JJXv1B8UfjkC85m1K484g5S5cDSoJh+bDrhd65j48sV2uBsgQkLMyYss3A1XnbPXK8nNx5HjfWqPEwZ/Xn948Gk1Nn7fz1M32dI+OKPscyQBFquyX+KAofYS0qNucB7oL1b1vB0bG7pRaIN86TtBiw9ColWKocdCZDNKVUuZDPV7hUzXx+flWSDgu0M/d4ZtHsqL+a0w+CaGEZ35u7Vj2Egug2dskN37UwTRJM/vAr5vaLFQltR1nhKBgB4+ZWxw30FdOg9YfPFUgWVmQI9UCq+Kn2jhDXrqesyeMgwRz4CT2m9+z0DabMaMHN6d0asK15PCMcvNmOe8e6tmZz9+0Cwklr8riwFAwfVH1jcWqj/2PI6NXeeaesD1JEw3IISEZgewwy/n2yRHaMw4MG9WkA9jZk8mqrafCYH4DbD9FWKQ+3tPU+RFsJICflcKzjGtzT3tyqAgRImKqOwjnzZAtov0cvM5ikrM4PjoGXnjQOiRB0cETokjGpU706p4D8osfXAuw0sl25h3EMjyDFCqEXNLKbVoccmpew4H+A/e/6lvVzzajznyaEikcSjedKNE6mUHeGMTIstwBYeTf8sJi+C0rjrQDXX8O/Kg5D4Uex8xdr2ig4YP0F1yUYVawiCMLf7VFYUXrbz8xKGt924bdWUADxfXjfEnqfCrEcHyN+6zYYLZ/0ECX1YGKV6JJ1mJRa0fbpsBA/NbN8cBlaVFj+x8NKdvQo6044fH9YixkU9NWet6RspDq+x313BycyatIxLkkbU/oERk7nn+0CMxtqukF9VbhaaYDfJw7dwghou+pAYqpnoRBho5I9M6DblicJ8du1eoFRoNuRTVpbRypp9TKiKO/556iiuYTZmVsfef+8cug4zoN/InqedfuoTJsPjGiuEeej3Ztru+EC2eWLLNUBjo58VR33h0Re8d8es2UNevVHNAPKpoFCAKxFhK7GXYZXRrT/BvBvKmZZLljIatBxmlbkx6tOpolgxS/ZsUHvTbw9W7ZJE2QI9NfY2kU4WA26OszXhnR7YB7zr3wahNe+P+4cWeaOt9/10plwhdLhc4TcFpI/1+XxieReQLtf1PNEy+jaAkymKWTBZulL1toZBKNH5HqwJfqQKIFuBTscL99EDipx/8Fr/CKt7qekNWj71NUFbdS9g5JwyxBJzjRIYymKfOIgZ/YA3xDWDE0PaoWQKnS+RGG82w4EoaurPRAAdYK6pDO5EOHH0ysuoEme6ot9mFGRG2nj5+WmupH6a22IBYV6wpR3pwONDOwOu1IRgjWZq8hIfq+ScAaU3T8/w7YkDNjHf4MARe7hkaEDq7mveZ3rcS/3X/iw/W4cgFas6VcWKWPcZyTc6en8QWuSbNIQelGNC5Ix0Hmo30Pkkk4zNJlj21zwzBziIetspk3GhkZ/ZpmOF8V1IXEVFK2qyc1cgFp9ZvKMKUxioQLAzKtFdOADM20cKdFrAm5PpSEBvR1HpUPvo6NAJAjGKA7K6qU51gZxpKMeVqVV/jN+0I3UTqIRWlQFMyEES7O8a6Khr0ASQOUXJgCqf362Gt6deKhyHovUg2f8SWSLVRZlic3gLwlljUX+0UTH1WMdF/kLWjrUr6BaljGjkx1L9tJvwwCjj6uJdGGQTGKCk5UuiDz/Hvp5d0noU4FhzVoo22Dk589kS0kcFoQmLjsS2xAvruYt/+VA/6MbRaXLH8J3CJR5BsBLr6XqH1LFrDaxKZ8I5HAF1pHxsLqwRU2/jEWEMkUe7LZCefMz26vp6iYrvruhKkF0b2ZFNtcEXUiLV0jG2OAbdI09Rwl4zYZ/dIE1XvnKEZrAJqHMi0xTh3Yhl8EWD7q076/FXkzWjMB6iHcj7iKcEmhOC4jaB74G4Kd1tveUekp+oBI/us4Fsiqf7Q8lN64bVIN11UD1AW/7Zl26w7PvxoxbZILppdlMC0s+8PT7xG27SDTkfvzuJnX4+TqZ67Xhjl9WrmtZ/r4Jmouhflwp7ZgAOXlZg3voYDpKMWyhAqqSIMVrT97CNFYeHuTqQC6lBh3TYYziMQVt/u0Nbo9JgwsOlShrbySDTx2rI4yT5/3Jqyah38T3qdT3qWW7qz8iZLMK9NUcsYI+FhvhWjKyXD4CWGNXjyU7urY24ptkQr28NKvQA/rkIRHkbyMGGLcN7hTfHdvGrkGPDM68FjKvPBeDSzbPUpXvmIKPNyejGohySyRa9ndeUDzMmN/NaUboRU5yqrKhDjaQ/gBnkX8jrCfhD4M7vFCgXTfgotNmcgAqivbyl+6L+9VWQlEvSvd5Mzc6gBEylQHPJ2pkXVZ8V2jzIQVQwqOdEpvb82wtGuSPyuRSGsuR03N3xRrDqXSZYsNROsEbhlUoxmIK/57fkj0toSPZwnGygQDilrI2fiymRpXxvFqQRL5RscUVn92/b8Lz3z49YmHDjdGQ4GR7eAgwRlYMyDMO+RMWfdZRRL1y7z7QtlOHH6Mb++DGuSkarC2Lp4LEoWvjjnbdCCjIMyoHG9PQYzspO57qHpQGSkcOslO9DIwWzR7MRaZZTJAYHUyDP5a4Jcspwer61ojUbxYZ1oDi6PCEddIE392pIhRi7n80OnESOMfb4t46tqUXxvmwzqztVB1JUZww4ErP7kyxZo/lq+zIBJ3WxxGJ9BTU5w849MFaECZK3AlMvKJwQ6QGE0BrmLoDhaJolsXAMPgh6sWbegXtOmwYixpFjp/p/Gldwemmq59cV8kTSRCxYsggA5s3tr/66n/qiuCHGfnlt/540wW4tiHt+F14RzRh105Rc012TGXyKVEhbjxg0HMKQVLc
  orders: {}
  post:
    greeks: IxfXxOywFVkzMm3d4pnttGMpsyI4f1PZBY9kXa48BdevTtQTF0L8iBCku+Y16cjbcE6DU/QUvqNlA38ylr0q64ARSZ0bkuqb0z+5wsFwfYKPnOWMxYdGcqkEGQAqS6kuGU1N2UzEAyXPQY2VOcmnvziKX3VdaYsalp4YhwOkwgLFwO7e55ysX0RQPODr0YdHSxzCHBp9bJ3Qz127kgwTJfOahI3Yy1Tl5dtAFBRwJyR7RboCsXrvWxU9xqjc6P6hm9vhl+SFjptIdJgOP6mDnchtLA7sbbZtKNcFuK2s17D0Ph2XmgcrheSLg+5cCLuN9NKH+wCni5NU4L6RS/KJmaPqYntDRcE4s1uHcML8AhurhPYs9KWuvI1gAoWEDfj3rRkhyzESS3nXHizH2rMuZJUkx3VqraJU6bIxav+BxicekvJ6bDKuLAhrhmhzws4zDaRJKPU/YfT++qeIbvslIDjt3Vd+GCdpeLJBWuuQoHn5zsIDKm3Nu3SePT1Co09uuz8Y2FC5/dFJFQtE7CUuC6aBSizISVELmPqJmbAfGdp1xcqjue105ZzbiM9BbvnF26VmAGmZAGntw1g5xGhGaT5AoFjCM+WY/a/5WeURxmRGjZza9nIBHoaQefMYNZV51kSrVsjK3JYdHc4/zKQ5JlBy8E97/YMEJw+aEcAZ7NYIKcpOoOMeaGT2CHSNKaMq/hQw/mcd0ZF+zgz/NGROf3p99UJiAPJEErUUdqD5DCqTBFE9dPoNwWGrqW7rBlR+M365vvp7vagVc11Rnhb4JXiJ8waKfWm3C1vb4U8UKcNBYE598tOcAQKgIsEsXxIPxFBPqxHPSLRdgju7iqMdgipo+0gOEe0Dy2LgAv1uj1cYAdNmq93shNSpprMFSY2P9UTIpkyw5nbS/evhcVATH2XUZ7Hn15RJ+W0ZEmbHCyh8K2/p0QZqeW3oja+f7tBtde2zPKnvwij1jw6F/vv6mrFuvCpBg6N8m87nsL9qJwByNABh31WUGnQzq+1vUNj8p6fmg+ik8PjB5N96jNOQOExpajZKRqT6Hi4ntpSYWyW2G4zahQ2DfaOiHOBXXuXKv6SUWZhHx6kZl8uX8We+RyaKcMAShWZVM2Zljg4pdV9AvAV4DI5lU6VeLBPPjkozFq64dTJSA5dodNSTbqI60hg4mHpxv8mYdZC7dFA5J+YrfWAnm8vMa+nYAjtmH21bcR9hAVyqnhHYupwhPjl3vYZ33OGf7+knQibbKLXFQAGID3GiFuTZYB4x2lfnRCabDL+NjYyskBvhXIeBZK5t+tmbl7UEbM2KUzSg7tq7w2syM+i0iQWz6OwcHac4wxneVKB7JrJpFoEN5q/yMC++Eyy8yC8FQEFvjbNVFo38899KAD4+yY/Ou7oddT9uGnjcfCJBSGqLZCz0V/W+H+oGQpXD38P1gVbxNlVGcxUi22zmpJAxRDyOxVeZJoQrmc472eG2gqR+7g0SICezsPD+Q5MSPWP0KmksG8WBPZ73ybugaMidbSFL7sPG9GS7mAOFj4cbL0Z54E6HFnuVpQTTovReXlFLvR5XbP2dgNbZLue98TV8KkZYU4fLkKUGFWPtH3dpMG6b7W9DSfCEqkRwVey+21j/Y7zqDhs3Gb09YjimAxo9rZu/1YtTD8ORo7tNJMjQzDScfalx2ENELW5JmEkccGLjg2dm8zTr2Fdw374/SoOqJnw+9rqg600dKcLW+zMcRxZcA+4ceF2bT+aPOWxcOdSSOTs9uRnTGwiQYxybSUHjt/0RyY9+DEMViJvtaNio5qXnvmyIxFpp1HwN1k87AhaMjbrzfTbKTGjahiJEj2a7xrtjVqKlqHDfsnr2kT9f34b5+vVOibWAgeg2BO/z3bQVVODNqco99Wms5nhAKgi07SddMiqIB78RQm9aSj5VRlHVyKAvwgDypy2dnGKGFuyiV87MxV4x97MO18UQdImcHWpgaSLZosM2mzXIzn3tq8tKpGKva/D5biZaM+q/uWcl6325jusUkaSmZNtqvyEse9M13L9CU5zRe04t01dEFM6vdG0Z+I9Kgd+9fdjmpIQ0uGxme5H/jOV5/gq0fYXhh5aCFEf6iAXmyHwP4lujOBYH96s4Whz7iUf6m4lOYDqrSWQsXRA5CSC+u26dAipSRxnHIvYwmO88RLkF8A5u+vuWIYtHxKbhJ4wl6tiVXp2LeXjf7o3Z8vACwTCQydy4mBjw2GMGSE7vXrZQIVEXJkXzhz1Li6Lp4nOqsJS1lhpLrB8Cmnp6Ffqi3eDV+bHSdY8z/1ujDYYbG5DHO1p+IYDC+IvyAcokG/haG2qBit5butZ12p4AcweVtzQ8DGA31qtgnwanXiwdgggsBuOBPYoO3x71u2butliHc6pr2f1Egi4rysl8XPzcevB+e8Pvr1ooNV24YsFjHlBYPZC7jJjaUCoocOzr0KPOwqJc9NaymspkqFAEdZKAUTCNJAMjATqFuATDMotqD9baJsfUILh1JWm1SwPsz4Vv7BJBFxvLb7vRB557MshzD5LOjdh1lrA/nQW/YtfJzvD1/qya3+NdkAhOfTpgrFP8KBfS7tMsTImAiCsWX0Ns43g+vlSrPaE+ngD4TGxRQQeDz0GGoLdhBDequJ+m6KhgH+JbyYeZ9EhMnllTtcf4SwQAkYWhXjwkTYMrfTN6XN3036+tNy9sz/0jnjHfLJhX1wQv49QfYIKnjWAYzwH0Ixdddn6FjKg1ADxVNCM2DK1XZd13Xu2z9AqkPzeUEmMCMhtv3E/CoF/NQlt9qEYLbIueriwj96/4nnP6xt7THDGghgpvVDOUCLP/Zwk1wxS/imkgH6CYTGcrIOfBgCxYMiLLBHvMxT+/3lhpz9Or5fsF16b3n0qXiWpjgMZCVcDv+oOJpfk4W/cXXlnXyl/W57VbC3qtlpb725thlIAIXfoPRQ6TKjHihpD3q+DIhXm9v3FZvJ/472GVpU4wutraM9swAJ6DaxeRlWlXVPf6LmquzfK4DFGL7akqeTmPAryi9Tv9iQVunWSDT7Mw8U8dV2HcsKZRdlCMvPfmZFc29n4mqY77LdfY3NVGSAf/tP1uYIq6fkMnnHYtREmglemDNwuNBQWvA9Qk2KqT77ZOigYfBPtbexqTFzqUBqU7f7cS9q/gmeu7x9xS+7MfXK89mi3L7iZNrsCXrwH8Abqu1KaCSwaQbeGHjRaRTNV6U9OKzPhHqc9hs2Uyl10LUn3xVkASx7fNqpJx88Yzb5bk7zrVhQmQtvwWI9CFlZvoZmZDu/QvMPxHnNFSG8fMF9afz5rA2WNyaNBgG+k+jhQ2cXveWMxTIwHrIIJTz/RH0DjpFBNSk5aLSYBl621tVDzG+2tOCsIXdsScTfFsU0l7QWYnR7qCenZS0PzkssAn2783as9fZIWvipOhClcJi8timUHVORO3e2tuucot6ZvfbtOK7msT7qTFkxKVL5mORCJCGZKQZ/q+ZGsBUsSe9KXArWgqkcl3PxeY9BIWJrZSUT5ORK3aOITziCuJIwvgXVA4A2AnY708yJsG3evQ5Uu6xJBhg9qVPk4/HzGst37WZuFKTpuehXw37Wg8U1Fy0KZMeJA3eECoGgs5NyY0pzZ5ASylPCCQiZKIvlSx1QMmgsjBMLTIWplj9X8iwcK89XLGmbQrhOZvNzWaSXvYnvHBMhb7SuZPA5diyCtzzZ3DDg0u0SobcZN9t+C+2JFFjkxK1iWi84Yi+bTB73FDmAqFc0IBrDg03QNU/D91uX5Uxu4P8jqABb4qjqgMPsPDkWuzUr3P1D3UVWvUPs3NdCZdm416owJ7VanH6DeOHMB3EmQKEWdYVrSc/xIGTOyXzm5zZnHM/juVkcb1fSzNpSYRJVw8k/Nlvloz2wAHfD8ggZU0rtWh9EyFlPIOz6oaiB9NuKCZuakND3WXKD3BOkVVU2J69EjzXFD4T9OAYLbXC7T/E0kV0xK99venSzTuJFi0J46jCmeY8gB1WsoqIoGBiY28ilcRQHLRMm3yB2MHzj35q6pCACzJmgM3qaJ5iwtEoigTTXk3gks7zvQbWj0klz8EFjpxwPoNWGW+gyjf0sNEjgr6pwtbvmkn3VNAbZqiBE/8z28mIGF4tzyzr495c4Dv60itpN15K6k/pndSAkmGnQy+kmWNQHcaVxZit06ZMY1aYsd3ISCCc/66ub2bBSGatSJm1wljierHjQ+ryS7QniOrR+acJNJgXxNsn8/WjBZdi0BvwSDVR8hZfuIdExpTfuJxdj9GZTBD26mMvzUk9nYDpDOBTmOr3c7wxYKl6aI3gu7R52GnZhR196eIAoc+JURzvmTdJM3dtG/ldAqiD7aUloi2O8GS9ENXqDCWjQLax8Zmrk1c6XUnAyX6AxkVzlWnk3MmzKBeYODGg0cYkaOb0xRKo/CDQdqhb0O9NoL6yQ3hibBY6couC2BilJAhOpseRQKRDZxK3pyRMm6gV0scphTa5j/vPpSdbQBF7d2W/4PgMb4odUH3Bx2DBVpPZQC8AmSahLuvowUg1eEORsI+6+toYoslJMDAdFD2L6hK53eE19TJtHE6MSD4vQ5Y/V/tCU018U8oFc3oQb6Gch73mPvPbkL/eXUcivQKRBWkoq9dXl/YQkbgakusH5ZVn9lEx+QEnwizhwOBIj+F1cNy98m0EJH+2z7pHkMXuDPH15IRqpFwnyOREbgEj3TLkn3TEvnk8xQwMDYRI7rvRJnlvt8Xpe0XrEarYit8gH7c30whyd7tISPsLELlp+ECm4eTsmNXlrOviU9zR9S03gehHC5O+BxqDKEm/cEjkBP2abojNCZCx/lqocciWul1Pus9PgVk7DuZoTQtaQV3HXj3XL72yl2Vf9SI7qsPtaeEqavM/3h+pWrnxxB+c1xPROo2sGw4qV7BoPmi76dNz9V3nR3DQlYeAAbYasGQy2dIGgvLCTFL3C+XQ1qsR9WvJDlACaWKfD44tLBdX3pUrRq0/Drkpkj3xu8fKVo95yp007QTv0gc6OERoDhH++j3lmsL+ov2Ssy7BSSCE4xNJCXUnBNtS5tUYfSDJxSchc66sxqYU9LMbcyGZhNG2OysP5op0hzs5wmuXLvQXEm2Q+ZRNy0exMOWnaQG1c78e7pc3y+nz2Rx+Sbuhd30liY1vsC7i77P5J2QFxVc5cEvnNNhxqZks6a89qvftzsfVoWtj03R4A/lzgyQcLdHlevpwdX7Qg9wxShKfsNkSroA4VodOQEs1Sr82+IoPWeTIONc38iEPGWp8HAFfUUtmJJBQy9c+SxBWSyIXayHCFjrvqomLp0uqqDW4W3WwItiXktKhaqnv0JzPmOQO0L1mh1HbQ827iXOha1iMERavANRrujf+f1NdaUFvX0iqrxHWhapDp/boMISCbfit7h0kPMWL6FWg3Qc7LchqBqrt85rBbTNDrnsXJ0I4HobVPCYvxaz/ZzUDOYCYYaZzEsxq3DSnmSvyopmujzkzFNLrff8QDpxJu8kKZ3TlUCPXjiHTiyUwqdVq3qrgabO/x4ctH5Yx0YrH4TuH+lGcz/uhrvllu14zGI5jGYJ3SFM1NF0s5Kqv/Ctst2JB9IQVTiUQLVuNGjMTb43A4ety4Dp9mYVBNiEdj5Bo5bcNQnn/ruxk5SarSRRdVQvYiamHFNaWRYH5djb9oJICQtnVbC/YXPyToanFS2JvKKl0AK2SaM04E66RRtEXHA3Lr+dQOsL+z4IOd26roc6rwkD9hI5baFdd/GXtRA7KIK8GR9AOKqaRyNGHd0+Dv1eGPaxzFJNihS6TOBJQqwVCcDfpOoXCJu9iWLX/PNO3pQ3vG3+QMKG9DUshQVQXzo+ZWhFpMUQmNu4eTuH7oFINymDT6b/x4tv1dPEg7lOA3MBjDZ3VGY6Fm0EW2+g3P3B0NmefiRS6a23+DTpfhR27P3VxDbxbFD+u4ZG2108eedc7zYVaB2zwsgGtU9DkrPp71RHkZWio/cUNRj3JU+ykNeboy/N9Wakd3hJU8UbiW7i7l30Rd7YhTcbBU8OB5QBX/xInLcXyoS1aKnuA9rUQUNtFcpZjz2yzLFJ//WXoMFS111WlHdyyCQKoNw23qWQcdq1+fii8EhiQN5DaWSp6VY3/9F+kZoHnHI0Ff1au7IMkR+y86UCBcEYFISIR+C2i7TiEXy9mAWi8wLNS2IwRVGjQA3a35BfUqCHiLycWKmqZid1osVlT3D3w++pEelkEowQOmbuFaHymZNd7qPJFyuL+XpO2HSblO0EFzRVau+xdOlUBD0j/WAQR70fjV4T2D8XyQEpGbVYt2SGlmZ0uZYpUT8026NlnFV25GmRx9SNH46K3v3RIZAAUYincSDeiw4WHqYHIbuzGt7w16NHcMEGThdWSgwxRkHNYfki5syNqmvTB35Elr9vvTVpg7w4KQyHKR/gc32+qNekrWU5dIrWjsWjbCH922CXMSvSjqTEF1WFtDbmznLp/HD1Ll3fhveHeM8dFfPcHkyAVVhEnzlJDd5bTL7cwqOdlGj6vPu/N80pHRyO0DZ4SX6LsjOK+BM0cfwT+YeQIezpZ7vXyoG35yUkFAJBkmpYRR7XpNDY3zkmwlDLg9TZyAeaEnP5dCfMawIV3DwmUYEOMDOYquYblgKgpTgwRIXh9lY5HSCUeoP2Z/bFJmG6F0SxrNdETBeUdJDCtO5/T8q/g2U5drG/y8K0VPwZPdK5x2hv8+6Z9XkxRrZBW/BPx4EqKwhHi6DsBRpPvQoZxuBgdVw2D03fNGc3eii+dna6T+PCqOrc0SwD80CsH+PKcIBnDb1O0s0rhiKYCQm9hIwz2Ivvv22QOQy2TXp7vDu11h6EnMhV0MItBqaXT4nHe8+8bKXkIhl8EBu9aEw0xDBEs6oLpE6sETdyTTmLdl4Liq4WEuSLirwPAOGNoY/sMjAOilsSxks8a16+uxDRdOjBUebjPi3oG24WgwhEqO/MmSFb6Q9PaWRhGn7KMcBBaYI4yWihQcWgMwRQx1+4NWiTEoAtBeBPK3LzBk5xpyphDEf77R9u5Nu06uR5W9sSOGL7oqGLWiEaRMfYXYZe2XqkoagQreNqbsKY5u50Tb5QVXJPgtwN+8Rea2WlDmVgOetb/oxtJ3XZxG/YEQP0FTFqkNaGYtewwupBflM4ilwyjuqRn3jv2cbmDUvoWuOoFqvpu9Ezulz92oO61RHJFrCZZRGRG9/u4cWaa+18Wbqgytc9JHnioylxof0lq5dGd0SWA905G87DkGH2l7AfrIKHUPABOf6vr0sjrdEpXqTEpUM/K3BDjyP3xKdb8mm6zNoA2sPtHswRpEhjEJjYXZxcZx8FYd+c4+SGlC/pATbJqUwlW6KQ+IdQc2rhBl5iULWQ5TnVeeqyHwWyXIFHe5YArzRhhVgZAy80JiXp2vuQUuy1safOCrtKJh1Bn4LPhg2CA0m0Ccv6zYyMq8gyaDOBOfWfXIP4BeicMmoCA/+kUNANmiQwy+p9/nWxjpZjQDRHXZJOpF6OczjbxHSsqazeUN+7y/EaublTsr4a+YDB6dZ6GKDUxDKk2L5WlG8fUgz8OM8G1lw+z1nP+XNsnNSiJtj2XrDcH0Yj3pXh75c3OCw0rChGNa2u4gT3LQ1JDqGQaV4029yiLf1DgM00fo8YE2vvjr4WdXS6G39GGQbXppF9OCc1HLcf6y/6Hrt6l+bXwWv1DsOUyDxBlHNHt0yoEsDHO04FLO4q+/XNttjnq76bIknvDw8CPLYdPpaPcUS5YshBzVuVk8bTJNyBqcY4K5ymxQoLNaWG5vsCYVmqsfoxtVzBD/u7k7yQ6bYa3TNZ4Bgv8uEYQlZR4U6eN8VBxHZHZ66yoUKe5vliOo7X2ZWRyH/f53rEDxcmX2MJdBplPe/PHh9xD3sjCgGG6ztte+60FxEiIBy0uYHadV5GzXpGRmQR/ekdyvyOda7mVpgfnvspI+kBMRHo55HR0V2DAs7m5vgq0jefLnsHyLwfb2pq3/4GOtnrulrsfGIlL8CUsOiy+UDLlkxNYzd2m1EFJbSlZqE8WyVM3EIGmcxe1MgqjD8PJG/ilsliYYompfmXZS29aSLBHD8oK68Rbw3Tk6Du5ofg2AHC++/Nhf+qghShiBDlruPRCUYeevIp7JuX1qDM8/yZ0QxGMADU+TDPoCgslBvgA3BWtAgo9PFix9Y5JN7U0evlcUjGKm0WDsTb3G2HSdNXvNxITt486ZEA02/V0IPYLrrKVnoUlWcY4ugprK5xY988YycC2g1RsCXU+qCBqxNH0WmDniytNioqbxLrFs3/s6hDFP8sRfqE5aZqAMNPU0GLVi5Rk5x61HtUbSUtzdKy/fXHV+tvR7+5bnMAuZOhjFh7pSqjdIYWBhwyLUT4cY/xRGl20D+7RX6IPalfgSOZslrE5vcI/KECQj+NwZ/5f9nY0O3eispp9Lxx2JrK/GzekOi26EJYtvhMNDp/hCD1nzYcf0HD8NSRUCp7fzi/ZDEA9sxIv9lN/3ek4gHnNKjFmaI645Ml0WnRjkM/cc2AY6npXmZqSj+pki2S4HXC+ZdgbPVrkCP3OZcryTU1g1N7emTO+qqR31AV25DIKELyjMgVge+F7LSeEJuKZ3nASZ5+rxNlGfylzqdF8RYexbIxp8sYwrpG/8fjqmpu+g0ttU3ysxtFkEILu09GX/aBt5NrBRU2Aj/dgohy4UXk/Tm4/HD4wLIqCjYMnCB/lAOZ+oJTvNSBP3zVcJKNDO0jNdDaRsCiMQcAQYL5u+Rye5gT0fZTdyQEfMisxKqHifhYLyFrEaNZctA0A+TkrQwgX/YxTRT5GyjjpP8rUtJTRPSpPvS3Vey7261eUoqPn9i5oB1SBQB45s/CqQxG+9wDpboNTC07eE3sG7jLZYi6tSETMVK4K1+D3jrwxZzbZMXOhauRMqbZXc1fHhbacNT471tPcq/rdtyRaagjh+GhYNqOJUy9M300UyPFqmlo/RmMBgR+mthcHo1LgXx7D5K20YCQhmUlbWRPCJ8nGgVXZLiSpuL4CgrxnVp1wC362721V0dvWFdPZlPTwpic1W5EJB5zdFf/t1br8cNep+ro31ihb5ipwhqXgh4IIzWNMuPzxltnv305wfrvxRll1Fuh38QbfDvnHoTkf+HBaT726oVYo7CeWz1R0I5Jiv8t0plOKMG/9rcdWELqizYJFiTzfqs/Q9yjb3exLWJyJWSnK8VfeOKc//9s4wPRNQpzlA8swTYH7MODrw41PEO+11hZvaWKvpaResr7mm47Sm1V0kQj6P4ZhACBF9/iAoTYsV8Qc90PksKAY7D72JkrXrLXbaCqd8uv/ODOM9lBzXOXmApGjg5J0IkkKl8VDxTtBptHTL0FTzmnq8nYhnhTK6tuw3IMnsdpKA1VE8f3MrBIJpbp0by17RxbjIAtRoyskEtcsm4P36uCmPGoNYA1+1zi834MkU5GwSdMFBlp55GQV3ECF//5O7+cu6uyIJNjJV9cHXdAV62dQF9by8cjqALg9JCQBk/M1oe4QBKNfPuujo5gZ6pGgj5dM28gLSMLSsxaP6L4RXQPZYIkCbE2o4d6kD4GiSRY0dE+1jxz2eNzFCKqNyw/tUJGu/30gv1GYvMkv7SR8AT1LIVFUpWhaEcGjFBa7ZyVyJwYhXzBOfbYk9kVboHqMaD4KatgmhKH2rxLlVAnIcj06EwCsD1fEhhbyvpQyjCkk6MYuglfRCZJbiL9FQdynmQTo/EgKm/F0yJbPjpJBbNnBhZJqZXLqNXrPvulJ5OdhhkRTT3BEMPS08RBCpItpCnQtVt0aqUtsVVQ6PWdQYS2vdB5tfKoLwQoBL7gR+hrFaNbmUwli7chb/yhQptp9cLYnMu0X3xA4ntNEBSxBZia3iikUiyA5wjjZu2CopwT+d8PUPY75DDnv4ZrXBAM1ovv+mpUMApxmAduE40e/stPlxgyHOhTLjLXBqLM1/dYg/Pn1Y1pmsb4eyE7n2Tf0rFWSUpAu+1hPV53HrEtNpbJSbIBUzkuwjhFlj9pYA8yWQvrgtYnmXwpGbj9MOyIpt4zut/voKoTAIvj6zR/TKztlmGOJuWxHlWutVlOgBjZm/Qim8yX/h66AoyGCGIqCt/shV64styu8kCCvxbYc1gqJQ8yNTKBO2Ba28/iboXl0PtvdzOYwQyYhTDoDG9ErGXbcCJifEuST00ud1nIQjQGQLnFIEvy8JAqv4zoem0Ggx91f4knFTCf/Acxg81cmss4dlT0Gbtlh1OKSYqjXp9EV6e+aljV5CsdZNF0JBk8nt83ip5L3Bqs3vd1E7MQunzhXe0Ean30HGnho5xABwDqE7Yr32Hv+UBRemHXM4q4QplyrDcWd3E96CNpoRwCzCFS9API7/BxZxkTv8PpoVSveDUwq/LYl3aptP5rQRQuUcctPlDCYPKADPmObaYmlQfmWcolwRJuxM2OwJpll+WhOujqkiXu7N+yCfHvfliH5M1jz+/FFl/6C/cf+HblQrmQLzZ0ybsZDdFrekkpcwEl9OEh5CKTP+l4jLtQCQYBGR126HKjCjYq/EY7ksY7oQRDF8rXYHt0Y9puOH/W9J+4ZRDYF0Vy1OYKNX2xCv9yjpsPhdar6FoXYHUFltJXySoU58RfVGSkImRwNIEGtVOFZSGFYuHucIuyitf3y9mgc9ky+Fw+/zplsuTnArtHI8rEjcnZhkk8vUvpOJwU0aM23TGzqNfaGyth9HtWRQfllct4uMFY4X76j+8Kzn78owxFQqPnm8gqbRJym31v7YZnqcNeY5tJHD0yxyVPM2V7zR9k59MxM/Mr02lpPWjm601T8hHjuFwl1wL/4yCtXpX6e1ELdsHqpVuPyXscJ3+AX3AqFHcQiOlDt/PN2RKTYYa5XI98SYVDSOeJpc8PlJb0Fz+U+ANZqSJdSIFnWxGL
    trojans: "+AsBl5cZXRP3rx3Q3h7GFx0K0MN8QYI08wy9A10+iWc/LAS02bcloEyrrEBZgkSzPfJ++akh50fPEkvBLdxwVwEZFP+0t9AsYfbG2SNr33xt3e6nc/NCMgciMuZcnw6yOpse0mcA9xfkKnWP6S+199tH2m/CxCuxSWdB4SZkBEA3CmnIQXKHUzYhe6wdruY2lLaGh+AnBt9iKRsE3dQIz7ePoxeIPtJ81HmKCF0E8HaWWP3B7eelBilqX1ct8yZsKmoOj/b68w2cjtqe0IoqI27Kr95Q9/WzZvWA57x1ku/y3WcwGj8vdHZEIkyT0oLV5R8o+3lKU1uOoIGzIyQKetxlWhoGLdxyxMlgdYgPel/pmaJ3qwaILrfOlEUpYhZRedABnFUsCxN1n354MH/s7h49PLyy/ZGej3RPU0SuVLZJ/vKiAFypTbA4o0iR65UwolvLK0VtCz+VO0T9tw9Jh76aUDnHyIrAypfr9Vsr9W/ttWay3YTkZXMsQBDEHbO+VXZIc0pLxUdmywQ4MCRIsp5UB/fOGzrCIZ/Qp6V6yUox0GAwAL8maeCt0Kb9ABmNFjNUyRIdoQtVVDD5dv2sPki6qkZ0Cin/k8yQF5bbCeX7J7++tDrbyFl0fxM4b3hUaxzuT4GJGH+eIreS2sdCnVbzQYTK1urfTYxdCARl32CWynzluhGRP0On0lvhxoXp517nw4e4BYd135NKovNH1apdag2gwuHpC8eRbGsYaJAa5sXN1H1eYgCNijyyMERPHph4vsFhtzWeR/RYbEDQfhA5jO5dL27gIxxK73b0ryEDuRZci9FjfJEE/JY/rP2gJiKw0jWgZ1hw4Z6NQ47LFTdRzZxsu5yHTu7EAX/KObWz5c1Hge7I3swxHD8fwVVlu7aFFZ8sDXcAMWmQVndnVrmuZksBrDyqOuu+ecNBQcIH2m9iXrGEmfAYMmt1zdsgumwcdfS3GIzGyM9GpufCKwT5lUNqTGbMLWcGoKvCl4eihZQzoifJ3DQVHsiKIAJhfCzjmJWRFuiSZOucrNzGderAs7C7KHwEWzWiohZaeR8SGcFk/ruYvqCKzKRwxJ1dBJuMAZtaj9/pMa0S5H+hUmrVC6mcOsBIC4XNbgl3hy1iet4mwNXai7tKVhFPC9hqv8ZZUOTAIPDh8KXqGs6EE5eujXxx2cwpd4IILuBsD2jHs3ffoJ2iJbghmrE4vs6geNf93welQZCxXOUXOnGeciVqjV2GXIiwdko/o0FPyPJguXc0EETiCcMkgAyPYS2izl7WSctGCSCMnP5TABgT/dqqNpJZ61CX0fggiAnqRM9u+6oDwRHueSz9G1l72cvpFmVlRMs84+qQsU5Na1ptUCuESXsQrevat4WePBfyKEu8CYtqSVBQPymVwtJFoneGzora45vHnoHIKMG1XU5ZOhdrR+qwYMJ1SWn2hRiG4K1k7lp5IczlUOE3zNjGIhIb/oR/8MuKo2+XIBrg8oP34l7pcxZtSoj8wgT9eFjbKqpXwh6xQWdvAd0LkW42A3e17RpgFgu39hLxJ+vrw0xNXQdLeaXh1UcwcBUaC8AyY6cCy53FmKdHxQsTgKYGuKBY7yepRYkfep32RACq/6fxOBDWREc3q4BC6F+pKsWHY3fQ8ES4LrJfmThECliBdKexR7uXbpTEcy03dtJPKH+mm2tKGK+8pPCwdSLJwA+qhWUIZ8yhoMWfFoCxfU1KVBuOfNQPoh89jPs54mGX8c1KA/YJ7cm37JobsPpckUI0hCzf03VQkqGp4rv+tN5s4X1I9L43hLHKc7EmilNd5qmjdL3qc1s5mzh/mP2OXktuqkvzb/YYkm50G7+l4B0OoTknSefuqzAJGGzNROLQyKiXWKWFyCJEae4S+DI8Q6Ve5B2jkA+VBOUNATYSSUjrGTBjrhWwXLfmiFDH425AB3ELbKynEjJNbrIq9p1yYug86Sh8p7YRZcJzU4Wj9Hj5BJtuCLGie/cN+O4nrKlb5XBZwe+7RpFAy2Pmgf7v/mT+ynKdA2Dw/zQSlt3zBzc328iUmS1Vgkzgon1yQ/9Y1Z+x8gHh+EnrJDnVQyT8QsdhwIZtA/Xhy1nW+6TC8AR5n4N8t0YWr5TqNIulPx4hGR7YauRxIKr8YSxH2mf+HA9sfWIO/gw6zLn1tY/m0qxb/0U15N9LkXE5wpX78l4xyqe7JSjbhkrYHWUmisi8/Wu81bOVPBTBZI0XDAlIWk1vFQYG3q89B74QC+zijIyxFceio6crx/uUykWiPlalg0UuwBxB9JuMsyVH3D1lLudbzNJhexODJgIz9SrC616PG8bdu6iY7uxrxnkWhun4bUDJGTFUfqx6Cgzm+DDeo2wYym+TxfbZkTOSm+gEfF/YlkWJ91wZQaAbQQS25UO6EYKWhJ4tyYLAYcqUu4r7usZVrVHQpUboMZsBlS44bbuw6faSbEmocJxAVwznp7Qhm/I8/tAPlB8AMkOJqhyZ9Z8kqeNbnkqFhJ8WZeONZ7BO6JtLIunTr94oWUuu3r+eynuOtKa/60BBeWy9NgZapWl6k+h3Kk0pLRdFUanXhHCxQMgFmkjbXJLufUJJDBLMIeDciQLSE1T4LmoAgUyPnClGKQkeKF1CKg30kvVl5U7LDiNzuKk+TMMQu2ADUe9DahTBxR5TIhPrVSgtvALweHIAz7s5q8jWsODmtSXnARoaae444mbAVTdE2KROPhPnkppjX9jUGxUQVdCmMTNLq7iWyBdyXwyHvdOKCT6SjLdQCX3G61sC95C4q42DhlxAP2y+/xyMqAe5TN/UOkYGStFfbCrFjsm7bvmVNn68lNQSbV5sdgirjKQtUk9wAUNDHY5iqMg4A187w7tg1Ubzzg1oWTrDgGZY8RoSJrUScq1hJIIsoEn7+2gPKL0KuDTvXdEXuwDEmGDw2p7gHuavDZ7iDtsNKepdHrsAwcyq1ilmIMlT9q7M51u/KzI7q6Fs806rsIX/HtuZ7CCb8ht5h6FE6fwkufIvJNnziQHnBKg8xSoFbxVWSfcqevTCOCMyWS9vmJ/8oCjodVdOAhJGW25C+4rv1S7WdH0nuBZlpD44c9GzlrFdTBhQlTEWn+0w+PIUKYceEtyPce/IN4Brrx81NlCtKVGIIOlptFjDfs6Tr58ifIDkNrCC3grT5Iuk82Na5JPzfXtEslKGn+tROC8Z9xdlwhyYw2yJrQkO8Ygn9Cwi5eMNoVecMSGt79nCRQbUhw/7OVCAZOa4L6UcpLW1/VA/0GoHusQpiN6fMxi5Wu7E5FEd+x0oWf7nW57of1diQSiU2z9Zo/oSqlAApn9bTsrYpgbIhzavf0uXb+uizE5HP0gbJlh1KR9UqyvLW/8RquL5C1jdLCkzvhCGrVYRnPpj0Gbf+72cGu4xoP0kV4ghoYUYLWitlSVkytK4Bmi/ezFH6LAIVElv1wsUjoOv+RvamOq15YuMHpPWRJInkcqmg4TlGpsxGlENk3CpIWz/jSqXnmXOZ884k+srth3mDOTkdt4Px1ot1bf+3ln3rpYf47B8QLwxQI9EC2Lf9FfyPLGE0yBeUThKMTU1zJZyuFUW+GeBzPwbTwkLMQDXYzlmtaoHd8IwOaQ36e1eLonaf7jnlSKKJF5/96UJlv96MtAAbbymAdhWXWVmNA2G8WrAKrgCMlGHB9J8SC8aAtSRU1bwD5F97pCm3NzDdkpA4OmTfzr/lUBIaZO+2WohSG++rYmV4iihvRqGiT7tn6GiIUT6vMsH2pL3xYaFofJvGZsLzmkonBsk9XFiU3gODGTe1K3gw0zk1U9nZK0p+3UBYxEDe0KLM/lfEF8wi10Rfct4EUtuHBBjsU9SOCjF/OuXoh4behpOHycxnfob1BTlGkcLIvp9W0bHQ3xPEwQJPFR86fwcq/IJ4palJIZ6YOcC1cLFicKiRYmA60j1b7QqJs2JA1RzEU9h5UIl6CsKDzVUdh9v79lhT64H6jFBSxKAUTBzT+Gd2MSEcknn81uoyXqm8PXl3IvmdLuW9PbiqlnSs+BeMegzUnoPigVRAw/x6ou9K0lQh0MqGv2KHzF3sfurzwT8jh9WQF7W6AZMNxkZrqS0j/1/Q6PIRhJs6r3eX6twPoDsh7Q5y0AEB+8OMzRVCuUlY81p1eDSb/yfj3g1TIyCI74YwqiPm9XKdQaEeU1L9oOPma6uvRhardn3T42P4wUdQbU14HNlEP5e+Z+vicVUHqmZOn+ezoiTB5ulKhcoWmsRxbvlSPcJPPoX/C/MecwlOlNT3g4cQWtlv1Kgqpx/wE2M618X4bFmF4WkmNH0ojLSVD5om03AQquHRb8W2JcNqgBkE5i2xDtuILBJXWS3EVoPCYhWAvkb3svCkhC0Gqry6MWAK6nwA3k8B/3acYnaUaEwnibKMVDNex9bqtu1q7dAG5cY0FpkK91SQn71zr4MYG6yNL2m/KVHpBfTtfIpXZ9fxyxJJtEfXjzppvKyas9My5aQEAF/aVBqKuOrC9VNfVNQDp/N3H00Z7AZniVryBppr9l0ITFeNB88N7GuvojENWdOdgsUtf4J7oN6g0Wm1Z1dQL+ibiOhCNwhUiUxXcIxAqlZNaLZ2X9E+8tTAnJmF12l2YWxzti4lsUQQc/WY8ryk/OeRx4OlDDw/NFZMX4sDbv+dnIPzwkuspskJBsRUg/qLFxG+uyYEzdczj5P+/wNmN4q2GG+OvthcCQ5RwPQjj5moZphmhbdto2vJAnL1v25J+/j2K/7jQu3r/pxMj7U2r4ski22N9k8+lKp7pWvj9O5johyu+/ZYdkMQY8YQHL5SEL2Rf53jOylL2ZTYKrerBl8Z3Nf0g2Eme07BTDyznV8G1dUXUFCnSVGnPPANPrVlFB6JLPXBDFGzVlcftm5ZLDR5QlpOYeMIxBu5fvTquHyicPGvx8PEzcI6TzY1ehhm9PpzSxWxy5HMuaTdnuFwBi7fYEYAfZwt7TcVRgC2t0WhkReq55UvEY464yYW2CBQASYAabAOavDFCUJEBhZ0HnGqwV7ouNCWkeyqZaa/OlED79WELSIn4U8fOjTzhQDE9zo0b7yMEMIYc4+lCqihE0biszUHCvpL5y1EMdgl0nKPh7VT9nXgYsSlqDa5Wselq3kI613EjHnli1bE0m3C7cSmXk7pPCoOF0eh3h25NU4U2M+RnkbnyY//buO7CUPUS8qgdHZ/qf0075KZZmcF+FklVeeHokmfZqTKOiVuABpFlyVDdNIASRtfBzE0zBUNVewq0TVFYm0oWoAo7Qps0OHQfhw1WaN5+tYAWbeHlptHSVcq4WvybrLpxXIGc8cAvDxceGZrUJnNPXMQUWBfqtK4dIOlLoEaTYge95mt7WzE4MI8ze7GezQlW3S4k0GOHJH3sdEYsNksEcIQ3dY1NCtsWKYi7ztO1f6mNK/wkTvh2aP6UhwJg+cZpOSxf6dDKBEMaCfx4ujmSD6GxvcEhWyxZ/kNYiTABViwdJzM6rfyxmaUcbz0ilrhCDl7GaDpvHWWQkH5evdJOkgmtk6llZytVuDL/VvdKSCHNCPNNC6ZkQxLtXFOaet/8o+vxhgEMzhpN3dki6l3BH3UXdNNP1V82N3mmPN37P/coSnKlyeUASwPOrzDCd76RFFK615EFI4j0zYngRLCX7qw3uA/9JgaEHO8IIwhAisF9n9XUO+aVsuiPdUnaWppeIMJpaGV1bH+KMKHELcDJ7g8x05IRXesrM7TbMLgNzAi2ccZD3FcNv4nsDUcY8adzRK/uF7VgaGyZ77nVr56PAUTcruBcDVcVmOKG52RqqPhBG5dA38v33M1sasN9s48uCduUgtWl8f3YrtlQ6HcQzixzZm2zuqXofgDYHY1Jg8zMC86bAG+brd2OthL6ILli6BHOD3WWELfRqyNz0HUqLuyxc7MZIK0RAcE5rbK2xme5lfWJndC2ojy3o67dfUNZCfhsIj078hDQZj0z6AHw9ztepPD30AuZQFg//6yNtqjTwBFOyFX41GRXb7Xie2UEUsZI1J7u20tV3959oFRJwkr6QQL/i75sVoQl5GehCDZRjsCVkEdkyC3sVc/ylbqpt5TSoROQwtGihQ3VLoTti6pj4YaFm3FxzNXj2juAsqFw7krc5rhNTa3OcZrLYZtTP+heEwyXtkwRyGedYDR16E45phk4x671ped6f+PLg3Zt4+33FCZcTY0YRsR8kbB69ttO/egPUYrVQHRO7RKHeMS68lNxOA+iCbWtizBvj+5siFoVUrQhwjOKOC/BQpRNUCpYlT+PWWLgFJ0hHKHBsVNIx6q9cPPi2hIUSc23pkM27t35hgcv6I67HSDMAPnYoCMBqA2o4DVQ/7JUk0BtNNeeQOyhuk1HZ5H8ZlxkN9JatIQfOkkT25B31tKQyTaVunM3N/7SBzviTykLWaf3AQDcX78NrNvq7/6YjA19+sMahNyBN/wqHnhvBoiJnt2etaW8s5vTUG9M7AfgIA7CS5ZteAXFTp1DfqIdDXM+WOzhg8oZhSe+C5HSsSAb7lrM4gR7rKyuPNlIKrf7TryNMMsLuKJlqlLmveAtfHbu5pYJoDbUVnMISqW6KNCuDh28xArXkuECyr3W39A4jc0LFBu5C/uv/vqOs8G9GissQTVX8P98GaDFJ8IDXevGoCFuYiqTtxbrV5w3saBh6VTPfS8X5WkrBVF6m4rberTU3eCOPrwCfYUlJZTznVv+HygcbrYt+uzoI+wt7g0fKprJxI2JtevdnLUReXtb1YwzA6iY5q9HKFPFeW8StYQ5ov7Jm6EHkcR4j3009iHCJgHxLrpku6wCN1qLk96Pnu/jqOAkyvC/jJKtOGU2HMEfm69sciwVf/vaPXK/sROwxwLDNkO0JfuxiUaomqqT1fr0qRsg2CBwuxYus+4njJZxG7L9mmKYdHNvKQTygzg6lXcMieiAZgSdcTbh7IUD7sdrlzCB/v3BJinkh3mhgP2eHW2Ocay/t4KBYLFj9HeCr4icmgphb4OEqjuOnzLdVUTRoRw8qewaRNOfkRBl0fPRKKXHfaqLNJukeQgLL4Llv79n3/cG0lyq34Eu+nd239hB5dqAeARKUnaXiRvLvRLD8RDIklAmzFt7CQLgoWrz1pDTMccahFyjxYQhwg5JygQadLKkrOGjLM2dQIzCJybak6V64lr3WugYXNqpk9pPB+IDJSXsZ3hmTmg6ylxo4ruqd6Wv/t/h2KKGG462f8n5603Jc2cOxTg4PL8BsQGWiNW0RVEMc/TVoh7Eap/j5R6wWl+5ahMhLHbDdBd549mP+/7A/ThtTRSHo2u3k24i43b241oiHOFyamiCWIC2k8VKzKl8aX0E9aUfE7XC1AyJte0A/WoMn2NvlA6L+ljKhSBUF4wKPRmir2KTVPNiY6zSqYkQdlX9iOb6Pk8VBZ6pNwf4PxE9DJodFsyOG1+5F+YA5fRIxNHh1ozqGNMkvLcD+q18PSDPSx5/LkwsAkIHjSHgzUFSo9TJ88Xfptb3Yua2Bt+QOOju1/QTdOHazMEDz7DmxYTRBDRGOki1ILzDSIbSnIxhcYWvAlKpm+0bAzstKJ7xBUbMNVFY7JB8PIJH+tOlrKexldCYX1G1n9tF+y2KQ53EuvZ8EqQojVaB4VLOw1/p/qiica3BD9NUryb700B9lDlcMheYemwruPZfYWk40djrDxVcpQtMX88BKHuayodDxYC4uYj/Hv8W5edNUqF/vxV4Jv7JlC8Y0x7R83XyRyd4AYD7YbluwCF+dt1E7AHuXYbT3/fs81GupKIdVzhEfkRWOXWOtaBIDZZTKdoxeYLdy5X9Ra+c0Jwplfm1uBM5a8qIQdiyL8chlhae7HwMUQZFfPuYs0iHue2FSuRjX5K6g7zKzoxIPRUGe73LyvWQlQtCvWxKxMNXNR2E5Cq17GjZqR4VOng/dGKvOQ5tYneBfN1oE6IqI/mYbX55AC5qimQgYmnFyRbK/vyJpByZ7OubuvLAlnFEDklsxiTqVNCcA4mCJESFSdK6P7zXQXJpF+7egBaNufwJa0TUbzXRBfd+IQZDRoRzWF55w/ag92fpr1Upu/VpUs0tKXxCUVXxBquwFSAIkCD8w1hvsa4PheG70GOxkIzn3Cu6FyASU8KuSnk451BJNN9zYrcmdVU5OI6xfRJAhbSIU1iIrTsEKeT57jeyjSsxeWrbweKVHD3Qzd5F93Ow0Z74uC3N/A6ghK+F5LPTpE0bKylJx6jXvYgp8OOk76eNQMe+p1JRJp7W9z/aAPCSvfT9XpPxwqbR42Or0XydjBCtoVefGv4iIvZBxbZEptqP4Tn3RuRQHwsN6c6DTuUWo7uhv230Vtp2UKiIxDM0EzLdDAJ1P2RwH8MpmbKJUQj23l+JUuiVOv07FjUKD87eTmIEri2kNw942Bzgtz+tItljUeu9lbrqvsB85t3eqhtutSxHfJTxwrMfsnZyBfK0ZcFkgHK45Vzbf5dhRothoHjia41ZiGYIdy0t+T4fL23IhiOesvpUm6NT0jngGnGFERCj7y/+UUzaRVUrgo518DL51aBSrP+LBtdPXFcnyFLX/e9//0Pdti5LuRZsFNqolrYmgT+oUyZTcelmVWxrVVjuOUZL7pKdGZIJqNoSgFJSqjK7D+XF7q8FCEOsS9/HbTzs3dURVA/qY5JAZe3NnZvqZyNpKgxt1dUZSYBew3nST25flKpwyYzA/AvyIiK+H0+FREJjwVu8BjyFNLAlDcGVA0sEEp9CKfTFwJWdWciu7048/N212WrU1ESJs59mVi4cDBEDrBLR9lEjo0jAm9yrxEOTJvKHyNgA9Yo9tt11QVSQtRkiI3GeYpDQnTn+RTpQCTKuBx6pKpKv6gO25Wmm4L9ZNnbSDKoqV4dy7FBbTYEiUXUbq5nYBasf13bYZE9O4Y4UoiUTll4E1rXfmet6vWfVdPhFQlWlwLb1Bz9jk1s9tQ+Yre0HqvTQ2k0yYWUP7lfsDn8cUwOTeNZ41xFb+cmmYmnbG4nDp1XiRRpMcP+K0TZ54WqgkF5GGS6F1vjsmuV5pIQzTXt3SpvMlGLAM3k+xhe+6uZoxSWHfADSjXaOBHq+QfoF9n5bFV3N0j0PV+lYDKDNUXwEIGWqSQ3xTH3xnOC94jaCgjXF+fmiVlFUdIWez41yyMlrSBGUFGmVos8ySwondARVNw/3POn9gM/AXCQNBY8q0SPeqqlLMIcgmWZ+X0Dgs5EPsa24Khp8MBx5iuN4aZtdVdvh3L68Gv/eUQWPmup+iYlDFpeeaPRwC31hXvXWspV0DnracoThjL814EMuBY1nBHHmZf/G2bHIIISkgrSv8tNArG32CPr1DJh+eXkXAJJ8NzabM0bO4v5oFYtgQLnlEV1bjS4AtKKxXIB5QCLAIRHgREb7AQfpVRa9IBqFHv9gvail+lPxI8VJZcdqvCbw8zhBLkZhT5B0zHYgRMYiUM/KveQti8eI6v3LPV4FPNB/ElaMhksTKaIobtE89SWs/ZPLJ6vLCUDVPqOUZehznVyShzJya4xP2Hht+k7Fu2UyNtNKuec+FCn18gik6U+VLYkpAJfKKo16UW4SqkCB/1HkPf2VkHvgQSPLro2qQeEuct86/jTTW3r9WwOTaHMm+yV34tBZ2r3jCqiWuBYCkVcnunK9Iy0vpg2f7hesTV1oRcZ58KYElEXhurxCmbwx6x0h2wBvuLv3CPjJhXdJIgTfwwMsy41loPmVkoRqGs6Bevi5H8cb46+Zgj0ZjyuOqKRHrfuT19vn+DOi/2P8izg7j5LCp2YY0fr1etKmDmTdCldenpiXWG5o7y3Svu8M72MyjB10/fCXnP4S2JNPCoQtRUByH8+ZckDv0BkiHuq+lkAcVgukxa+XLWNrVPJu7OPVFJ+vpxekU2FOT0pKI/Vio6xuz9CGViJ+3DDp0R+sqkB0TCKuTpn6jgidWX2bjo3ZKBz1qjOO2QB0lVbCVvk7TkWIJbQk09124nnXrcSCwvjFMnYQmQWJ97cKGy9B3GRmxJ8KyL9LRGNg2VWFcw3l0mhsEZObHac/abc4nUV6ROdETqB0TfXP7QRwSnX76iZLfU0RaQwicMjP5K6NWzByZ14nWA5z6f1pU0JcgcGO2GYS1gNVIL2w239ysHEdyg2fa8492AFnksnPDufZLM4VZr+/+CTnV5eyRNwRjWTzJd7LVPXX4QQvUMz/k17MbAQBkuJTX0aenO6m8y1jec5QmJ9A/mExqnCG0Si7WJWR6oS/uJwznlxMtG3IQwjOA4VL4rBsStLBt2CqJa9vkZMx/k+g6KaDeAHkkCmM7betAYyDaRIIIw5Fvp3sVBUle9Yv9qMxaiB5fu6jXv7E2SN8CpEg1U1YCG63goONRBEZprnRuCtwxXpmgPa3w+fXQ6KzMYvuS5QoJ7ObBFYuCrAKvReNjmIec7OkNLOMurByfKOGfBXdMW9zrCOtpXK9R/bvPCxrX41xnhvkm7+zG6mpWj3SxKIePpHIOhYtfPc6X34ZREU9YZcxrlGGxFOU3hhUwckWuoDF4VksnNesOIN0us+E3EhqLqOLwtp49Frzd9GdSHHZ1cS+Obvaw1Q712qeygBNSYYlihV285mMa52PRQyL6+/VXcAy8J9HBLrzySaSsP4bWm+OUsDynh7ELHnTii5Smv64cL4wMZiB8GTrt95Vu4VlsBlBbiTc2BG3z65lMrR+zg+bpmf0HkFrGjvs5on7bJPLOoeZ9Xn3U+ItY1h5cFxpxQ0xyl/4a6FutkQY+FHpJhLNij/3Bk9bPjKLaTfQQYtQP6eCRL66Kh0uOQV/ZoYP7wvL472jRCZFda7o+XBEVzvYFrGcF2pS6NeJzk11maj1V9LFkhrerGLz/4knoiPHKgLEDBydFEi83UaFYjUE+h5Nv+8R9YpMD4AJIAG0pTn0R2khPKRmjkpFMTGTH5"
signature:
  by: greeks
  key: aF3A2yr3eWpZJ0iy/TqxPvorxLI/eiEFktzkAI8faKM=
  value: vEQslTr0tTTkU4HWbjCR2+/aOBuQkVa8bFdQpRRiIpFStvtkRJNIko8uQmicYPOgClHOoblCgCNdHZaCpUvsBA==
