format: herald/1
game: no-umpire
id: 1e583a6706004db8297036253469a2b3
turn: 4
previous: 85fdefaa689807bae616a0aef3887cae6500a7c0a1e1575fcfb1397292b89cc3
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: null
pace_hours: null
outcome: null
orders:
  trojans:
    digest: b56acc3d8838af419308a74321814383cc20160d6b90d9887c7caa55ad1961b8
    signature: {number: 0, value: j4iDBtMxmgSP+nN6FOCpd9BHF28m8IxGR8ZiNDW8+6kZTMN1iTg9M7JRKb30q2lHoegK8OzmnngOmDcQfDSfDA==}
    disclosed:
      salt: ""
      orders:
        - play A God Fights on Hector
        - move Hector to Q8
        - move Aeneas to Q4
        - move Sarpedon to R13
        - move Deiphobus to R8
        - move Asteropaeus to Q15
        - move Glaucus to Q1
        - move Agenor to R12
        - move Polydamas to S2
        - move Acamas to R1
        - move Asius to S14
        - move Paris to P13
        - move Helenus to P1
        - move Alcathous to P14
        - move Archelochus to S13
        - move Cebriones to S11
        - move Coon to S12
        - move Hippothous to R10
        - move Iphidamas to S7
        - move Pylaemenes to S15
        - move Socus to S5
        - move Pirus to R14
        - move Phorcys to S3
        - move Pandarus to R15
        - move Ascanius to R11
        - move Mesthles to R2
        - move Polites to S10
        - move Pyraechmes to S4
        - move Othryoneus to Q2
        - move Ennomus to Q13
        - move Euphorbus to T2
        - attack Ajax with Hector until killed, advance
        - attack Teucer with Aeneas until killed, advance
        - attack Tlepolemus with Helenus until killed
        - attack Meriones with Sarpedon until killed, advance
        - attack Nestor with Paris until killed
        - attack Eurypylus of Thessaly with Pandarus
        - attack Menelaus with Deiphobus until killed, advance
        - attack Polypoetes with Pyraechmes
        - attack Meges with Agenor until killed, advance
        - attack anyone with everyone
      shown: [a-god-fights]
amendments: {}
dice:
  seeds: {greeks: b521c2738d25332ee464fa0d443b487c11197f74bce26c489f4b38e2c232ad95, trojans: c12dffe6faf52ccb5d14b1bed3247883720d7ab773f22d43749e09d3535897dc}
  next: {greeks: 3dae68af1e391b5d6a40794b379f3c1d24f9c79f6d595ff1ff50319affaf8f7c, trojans: 4394d7cf9ac9c24172687b0c7fd35bd64b6fa592d225f2a03c58c7f492f17610}
  rolls:
    - {sides: 6, value: 6, for: Hector attacks Ajax}
    - {sides: 6, value: 5, for: Ajax counterattacks Hector}
    - {sides: 6, value: 5, for: Aeneas attacks Teucer}
    - {sides: 6, value: 1, for: Teucer counterattacks Aeneas}
    - {sides: 6, value: 4, for: Aeneas attacks Teucer}
    - {sides: 6, value: 1, for: Helenus shoots at Tlepolemus}
    - {sides: 6, value: 4, for: Paris shoots at Nestor}
    - {sides: 6, value: 5, for: Paris shoots at Nestor}
    - {sides: 6, value: 2, for: Pandarus shoots at Eurypylus of Thessaly}
    - {sides: 6, value: 5, for: Deiphobus attacks Menelaus}
    - {sides: 6, value: 1, for: Menelaus counterattacks Deiphobus}
    - {sides: 6, value: 4, for: Deiphobus attacks Menelaus}
    - {sides: 6, value: 1, for: Pyraechmes shoots at Polypoetes}
    - {sides: 6, value: 4, for: Agenor attacks Meges}
    - {sides: 6, value: 5, for: Meges counterattacks Agenor}
    - {sides: 6, value: 1, for: Asteropaeus attacks Eurypylus of Thessaly}
    - {sides: 6, value: 6, for: Eurypylus of Thessaly counterattacks Asteropaeus}
    - {sides: 6, value: 6, for: Helenus shoots at Polypoetes}
    - {sides: 6, value: 5, for: Alcathous attacks Eurypylus of Thessaly}
    - {sides: 6, value: 3, for: Eurypylus of Thessaly counterattacks Alcathous}
    - {sides: 6, value: 5, for: Meges rallies}
  dealt: 91419d4542809cae5d80c4cebe50e0e100318834e03f12de2502e94e51aa5f78
press: []
choices:
  - 1
  - {choice: play, god: a-god-fights, hero: Hector}
  - {choice: move, hero: Hector, path: [T7, S7, R7, Q8], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, T7, T6, T5, S5, R4, Q4], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, T7, T8, T9, T10, T11, T12, S13, R13], chariot: true}
  - {choice: move, hero: Deiphobus, path: [T9, S9, R8], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T10, T11, T12, T13, S14, R14, Q15], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, T3, T2, T1, S1, R1, Q1], chariot: true}
  - {choice: move, hero: Agenor, path: [T5, T6, T7, T8, T9, T10, T11, S12, R12], chariot: true}
  - {choice: move, hero: Polydamas, path: [T11, T10, T9, T8, T7, T6, T5, T4, T3, T2, S2], chariot: true}
  - {choice: move, hero: Acamas, path: [U4, T3, T2, T1, S1, R1]}
  - {choice: move, hero: Asius, path: [V13, U13, T13, S14], chariot: true}
  - {choice: move, hero: Paris, path: [V14, U14, T13, S13, R12, Q13, P13], chariot: true}
  - {choice: move, hero: Helenus, path: [T1, S1, R1, Q1, P1], chariot: true}
  - {choice: move, hero: Alcathous, path: [T14, S14, R14, Q15, P14], chariot: true}
  - {choice: move, hero: Archelochus, path: [T15, T14, T13, S13], chariot: true}
  - {choice: move, hero: Cebriones, path: [U8, T8, T9, T10, S11]}
  - {choice: move, hero: Coon, path: [U7, T7, T8, T9, T10, T11, S12]}
  - {choice: move, hero: Hippothous, path: [U9, T9, S10, R10]}
  - {choice: move, hero: Iphidamas, path: [U6, T6, S7]}
  - {choice: move, hero: Pylaemenes, path: [U10, T10, T11, T12, T13, T14, S15]}
  - {choice: move, hero: Socus, path: [U5, T4, S5]}
  - {choice: move, hero: Pirus, path: [U11, T11, T12, S13, R13, R14]}
  - {choice: move, hero: Phorcys, path: [U4, T3, S3]}
  - {choice: move, hero: Pandarus, path: [U14, T14, S15, R15]}
  - {choice: move, hero: Ascanius, path: [U12, T11, S11, R11]}
  - {choice: move, hero: Mesthles, path: [U3, T2, S2, R2]}
  - {choice: move, hero: Polites, path: [U13, T12, S12, S11, S10]}
  - {choice: move, hero: Pyraechmes, path: [U2, T2, T3, S4]}
  - {choice: move, hero: Othryoneus, path: [U1, T1, S1, R1, Q2]}
  - {choice: move, hero: Ennomus, path: [U15, T14, S14, R13, Q13]}
  - {choice: move, hero: Euphorbus, path: [V3, U3, T2], chariot: true}
  - 1
  - {choice: play, god: stop-weapon, hero: Meriones}
  - 1
  - {choice: attack, attacker: Hector, defender: Ajax, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q7, P6, O6]}
  - {choice: retreat, path: [Q8, R7, S8]}
  - 2
  - {choice: attack, attacker: Aeneas, defender: Teucer, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Aeneas, defender: Teucer, weapon: spear}
  - 1
  - {choice: advance, path: [Q3]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Tlepolemus, weapon: bow}
  - 1
  - {choice: retreat, path: [M3, L2]}
  - 2
  - {choice: attack, attacker: Paris, defender: Nestor, weapon: bow}
  - 1
  - {choice: retreat, path: [O15, N15]}
  - 2
  - {choice: attack, attacker: Paris, defender: Nestor, weapon: bow}
  - 4
  - {choice: attack, attacker: Pandarus, defender: Eurypylus of Thessaly, weapon: bow}
  - 4
  - {choice: attack, attacker: Deiphobus, defender: Menelaus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q9, P8, O8]}
  - {choice: advance, path: [Q9, P8]}
  - 2
  - {choice: attack, attacker: Deiphobus, defender: Menelaus, weapon: spear}
  - 1
  - {choice: retreat, path: [O8, N8, M9]}
  - {choice: advance, path: [O8, N8]}
  - 2
  - {choice: attack, attacker: Pyraechmes, defender: Polypoetes, weapon: bow}
  - 1
  - {choice: retreat, path: [Q5, P4, O4]}
  - 2
  - {choice: attack, attacker: Agenor, defender: Meges, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [Q12, P11, O11]}
  - 1
  - {choice: advance, path: [Q12]}
  - 2
  - {choice: attack, attacker: Asteropaeus, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [Q15, R15, S15]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Polypoetes, weapon: bow}
  - 1
  - {choice: retreat, path: [O4, N4, M5]}
  - 2
  - {choice: attack, attacker: Alcathous, defender: Eurypylus of Thessaly, weapon: spear}
  - 1
  - {choice: counterattack}
  - 6
events:
  - {event: intervened, side: trojans, god: a-god-fights, hero: Hector, gift: false}
  - {event: moved, side: trojans, hero: Hector, path: [T7, S7, R7, Q8], chariot: true}
  - {event: moved, side: trojans, hero: Aeneas, path: [T8, T7, T6, T5, S5, R4, Q4], chariot: true}
  - {event: moved, side: trojans, hero: Sarpedon, path: [T6, T7, T8, T9, T10, T11, T12, S13, R13], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [T9, S9, R8], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T10, T11, T12, T13, S14, R14, Q15], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, T3, T2, T1, S1, R1, Q1], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T5, T6, T7, T8, T9, T10, T11, S12, R12], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [T11, T10, T9, T8, T7, T6, T5, T4, T3, T2, S2], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [U4, T3, T2, T1, S1, R1]}
  - {event: moved, side: trojans, hero: Asius, path: [V13, U13, T13, S14], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [V14, U14, T13, S13, R12, Q13, P13], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [T1, S1, R1, Q1, P1], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [T14, S14, R14, Q15, P14], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [T15, T14, T13, S13], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [U8, T8, T9, T10, S11]}
  - {event: moved, side: trojans, hero: Coon, path: [U7, T7, T8, T9, T10, T11, S12]}
  - {event: moved, side: trojans, hero: Hippothous, path: [U9, T9, S10, R10]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [U6, T6, S7]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [U10, T10, T11, T12, T13, T14, S15]}
  - {event: moved, side: trojans, hero: Socus, path: [U5, T4, S5]}
  - {event: moved, side: trojans, hero: Pirus, path: [U11, T11, T12, S13, R13, R14]}
  - {event: moved, side: trojans, hero: Phorcys, path: [U4, T3, S3]}
  - {event: moved, side: trojans, hero: Pandarus, path: [U14, T14, S15, R15]}
  - {event: moved, side: trojans, hero: Ascanius, path: [U12, T11, S11, R11]}
  - {event: moved, side: trojans, hero: Mesthles, path: [U3, T2, S2, R2]}
  - {event: moved, side: trojans, hero: Polites, path: [U13, T12, S12, S11, S10]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [U2, T2, T3, S4]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [U1, T1, S1, R1, Q2]}
  - {event: moved, side: trojans, hero: Ennomus, path: [U15, T14, S14, R13, Q13]}
  - {event: moved, side: trojans, hero: Euphorbus, path: [V3, U3, T2], chariot: true}
  - {event: intervened, side: greeks, god: stop-weapon, hero: Meriones, gift: false}
  - {event: attack, attacker: Hector, defender: Ajax, from: Q8, at: Q7, weapon: spear, contest: {attack: 9, defence: 9, god_strikes: true}, roll: 6, result: wound}
  - {event: suffered, hero: Ajax, blow: wound, was: normal, now: wounded, by: Hector}
  - {event: scored, side: trojans, half_points: 27, deed: wound, hero: Ajax}
  - {event: counterattack, attacker: Ajax, defender: Hector, contest: {attack: 9, defence: 8, god_shields: true}, roll: 5, result: stun}
  - {event: suffered, hero: Hector, blow: stun, was: normal, now: stunned, by: Ajax}
  - {event: retreated, hero: Ajax, path: [Q7, P6, O6]}
  - {event: retreated, hero: Hector, path: [Q8, R7, S8]}
  - {event: attack, attacker: Aeneas, defender: Teucer, from: Q4, at: Q3, weapon: spear, contest: {attack: 8, defence: 5}, roll: 5, result: wound}
  - {event: suffered, hero: Teucer, blow: wound, was: normal, now: wounded, by: Aeneas}
  - {event: scored, side: trojans, half_points: 10, deed: wound, hero: Teucer}
  - {event: counterattack, attacker: Teucer, defender: Aeneas, contest: {attack: 5, defence: 8}, roll: 1, result: miss}
  - {event: cornered, hero: Teucer}
  - {event: attack, attacker: Aeneas, defender: Teucer, from: Q4, at: Q3, weapon: spear, contest: {attack: 8, defence: 5, state: wounded}, roll: 4, result: kill}
  - {event: suffered, hero: Teucer, blow: kill, was: wounded, now: killed, by: Aeneas}
  - {event: scored, side: trojans, half_points: 10, deed: finish, hero: Teucer}
  - {event: advanced, hero: Aeneas, path: [Q4, Q3]}
  - {event: attack, attacker: Helenus, defender: Tlepolemus, from: P1, at: M3, weapon: bow, contest: {attack: 5, defence: 4}, roll: 1, result: miss}
  - {event: retreated, hero: Tlepolemus, path: [M3, L2]}
  - {event: attack, attacker: Paris, defender: Nestor, from: P13, at: O15, weapon: bow, contest: {attack: 6, defence: 5}, roll: 4, result: panic}
  - {event: suffered, hero: Nestor, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Nestor, path: [O15, N15]}
  - {event: attack, attacker: Paris, defender: Nestor, from: P13, at: N15, weapon: bow, contest: {attack: 6, defence: 5, state: panicked}, roll: 5, result: wound}
  - {event: suffered, hero: Nestor, blow: wound, was: panicked, now: wounded, by: Paris}
  - {event: scored, side: trojans, half_points: 6, deed: wound, hero: Nestor}
  - {event: cornered, hero: Nestor}
  - {event: attack, attacker: Pandarus, defender: Eurypylus of Thessaly, from: R15, at: P15, weapon: bow, contest: {attack: 6, defence: 5}, roll: 2, result: miss}
  - {event: attack, attacker: Deiphobus, defender: Menelaus, from: R8, at: Q9, weapon: spear, contest: {attack: 7, defence: 7}, roll: 5, result: panic}
  - {event: suffered, hero: Menelaus, blow: panic, was: normal, now: panicked, by: Deiphobus}
  - {event: counterattack, attacker: Menelaus, defender: Deiphobus, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: retreated, hero: Menelaus, path: [Q9, P8, O8]}
  - {event: advanced, hero: Deiphobus, path: [R8, Q9, P8]}
  - {event: attack, attacker: Deiphobus, defender: Menelaus, from: P8, at: O8, weapon: spear, contest: {attack: 7, defence: 7, state: panicked}, roll: 4, result: panic}
  - {event: suffered, hero: Menelaus, blow: panic, was: panicked, now: wounded, by: Deiphobus}
  - {event: scored, side: trojans, half_points: 12, deed: wound, hero: Menelaus}
  - {event: retreated, hero: Menelaus, path: [O8, N8, M9]}
  - {event: advanced, hero: Deiphobus, path: [P8, O8, N8]}
  - {event: attack, attacker: Pyraechmes, defender: Polypoetes, from: S4, at: Q5, weapon: bow, contest: {attack: 4, defence: 5}, roll: 1, result: miss}
  - {event: retreated, hero: Polypoetes, path: [Q5, P4, O4]}
  - {event: attack, attacker: Agenor, defender: Meges, from: R12, at: Q12, weapon: spear, contest: {attack: 6, defence: 6}, roll: 4, result: stun}
  - {event: suffered, hero: Meges, blow: stun, was: normal, now: stunned, by: Agenor}
  - {event: counterattack, attacker: Meges, defender: Agenor, contest: {attack: 5, defence: 7}, roll: 5, result: chariot-hit}
  - {event: chariot_wrecked, hero: Agenor, at: R12}
  - {event: retreated, hero: Meges, path: [Q12, P11, O11]}
  - {event: advanced, hero: Agenor, path: [R12, Q12]}
  - {event: attack, attacker: Asteropaeus, defender: Eurypylus of Thessaly, from: Q15, at: P15, weapon: spear, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Asteropaeus, contest: {attack: 6, defence: 6}, roll: 6, result: wound}
  - {event: suffered, hero: Asteropaeus, blow: wound, was: normal, now: wounded, by: Eurypylus of Thessaly}
  - {event: scored, side: greeks, half_points: 12, deed: wound, hero: Asteropaeus}
  - {event: retreated, hero: Asteropaeus, path: [Q15, R15, S15]}
  - {event: attack, attacker: Helenus, defender: Polypoetes, from: P1, at: O4, weapon: bow, contest: {attack: 5, defence: 5}, roll: 6, result: wound}
  - {event: suffered, hero: Polypoetes, blow: wound, was: normal, now: wounded, by: Helenus}
  - {event: scored, side: trojans, half_points: 6, deed: wound, hero: Polypoetes}
  - {event: retreated, hero: Polypoetes, path: [O4, N4, M5]}
  - {event: attack, attacker: Alcathous, defender: Eurypylus of Thessaly, from: P14, at: P15, weapon: spear, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Eurypylus of Thessaly, blow: panic, was: normal, now: panicked, by: Alcathous}
  - {event: counterattack, attacker: Eurypylus of Thessaly, defender: Alcathous, contest: {attack: 6, defence: 6}, roll: 3, result: miss}
  - {event: cornered, hero: Eurypylus of Thessaly}
  - {event: chariot_captured, hero: Aeneas, at: Q3}
  - {event: god_left, hero: Meriones, god: stop-weapon}
  - {event: turn_begins, game_turn: 2, side: greeks}
  - {event: rally_barred, hero: Eurypylus of Thessaly, rule: null}
  - {event: rally, hero: Meges, state: stunned, roll: 5, bonus: 0, needs: 4, rallied: true}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: greeks
  step: after_rally
  half_points: {greeks: 12, trojans: 71}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 4, played: [stop-weapon], spent: false}
    trojans: {held: 5, played: [a-god-fights], spent: false}
  owed: {greeks: [1], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 11, pips: 38}
    trojans: {rolls: 15, pips: 55}
  heroes:
    Ajax: {at: O6, state: wounded, blame: Hector}
    Diomedes: {at: K15}
    Agamemnon: {at: I1}
    Odysseus: {at: H15}
    Idomeneus: {at: J15}
    Menelaus: {at: M9, state: wounded, blame: Deiphobus}
    Ajax the Lesser: {at: J4}
    Antilochus: {at: J14}
    Meriones: {at: Q14}
    Thoas: {at: J2}
    Eurypylus of Thessaly: {at: P15, state: panicked, blame: Alcathous}
    Teucer: {at: Q3, state: killed, blame: Aeneas, slayer: Aeneas}
    Nestor: {at: N15, state: wounded, blame: Paris}
    Polypoetes: {at: M5, state: wounded, blame: Helenus}
    Tlepolemus: {at: L2}
    Meges: {at: O11}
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
    Hector: {at: S8, state: stunned, blame: Ajax, god_fights: true}
    Sarpedon: {at: R13}
    Aeneas: {at: Q3, kills: 1}
    Asteropaeus: {at: S15, state: wounded, blame: Eurypylus of Thessaly}
    Glaucus: {at: Q1}
    Agenor: {at: Q12}
    Deiphobus: {at: N8}
    Polydamas: {at: S2}
    Acamas: {at: R1}
    Asius: {at: S14}
    Euphorbus: {at: T2, state: panicked, blame: Teucer}
    Paris: {at: P13}
    Helenus: {at: P1}
    Pandarus: {at: R15}
    Alcathous: {at: P14}
    Archelochus: {at: S13}
    Cebriones: {at: S11}
    Coon: {at: S12}
    Hippothous: {at: R10}
    Iphidamas: {at: S7}
    Pylaemenes: {at: S15}
    Socus: {at: S5}
    Pirus: {at: R14}
    Phorcys: {at: S3}
    Ascanius: {at: R11}
    Mesthles: {at: R2}
    Polites: {at: S10}
    Pyraechmes: {at: S4}
    Othryoneus: {at: Q2}
    Ennomus: {at: Q13}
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
    - {side: greeks, at: O6}
    - {side: greeks, at: K15}
    - {side: greeks, at: I1}
    - {side: greeks, at: H15}
    - {side: greeks, at: J15}
    - {side: greeks, at: M9}
    - {side: greeks, at: J14}
    - {side: greeks, at: J4}
    - {side: greeks, at: Q14}
    - {side: greeks, at: J2}
    - {side: greeks, at: P15}
    - {side: trojans, at: Q3}
    - {side: greeks, at: N15}
    - {side: greeks, at: M5}
    - {side: greeks, at: O11}
    - {side: trojans, at: S8}
    - {side: trojans, at: Q3}
    - {side: trojans, at: R13}
    - {side: trojans, at: N8}
    - {side: trojans, at: S15}
    - {side: trojans, at: Q1}
    - {side: trojans, at: S2}
    - {side: trojans, at: S14}
    - {side: trojans, at: T2}
    - {side: trojans, at: P13}
    - {side: trojans, at: P1}
    - {side: trojans, at: P14}
    - {side: trojans, at: S13}
  wrecks: {greeks: 0, trojans: 2}
seats:
  greeks: {key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=, codes_used: 2}
  trojans: {key: 1xXGfCTpnCdrqQYEmyuGmRxsj1YsQlDIOhtq27IXU9k=, codes_used: 2}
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
    trojans: QVw6BZPLR3snQckVe3EEHB4CAR/ayNKVrYTgcvOac7R66GuulDCnjIzzVxfwKs7SfydiEbqqo8YI4K4cII0iFyKCcu7brNpDNyqi+LoxnrR0UaZlwMmptVmrz/T8Zi16Df/N0w5+jvVWrOO2DIQAiu9CSCEQVt/hiaQahil6dezNKt6PMOBEgTU9VVLypLUxrVQRpBIMOCIl17kQ3mta0tORndkjXjeidr1YHH8RDasbJX79UIkyOyzsn4cwFV3OqTsBCet8a1GJQiet2S8rt7pPPwzpa0uJg3vRM9ysb1aS9cq24/hac05SamB4VZM5tUkvfUNrX4ngalClJysnJ3wTSyFbGNJc/3eUlo6w6kAcImiVtf9xRynYIFpmaM2vHERLbFaE3fmPiuFtUhB1LS6/wUGzmZn6vHm9BRRNYNZ1AFzsBnvHL7Uv1kvMDaECOvHj3TYtZqnjH/cmmBliV62C4FRqEvNBDFjWNgJNBidT6Q6zD15DWYS0xkGlXFbAeYck2qy9d1Blq+h1xevLl5Vnljc7jnZnNyOmT/wacg9OG9pq+7vzuFss5CkeqffBffRJvqTCzuAhVNg/w9B7uo/lLXO0uOqvbrkObzH2L01ySuWu7kEvQRk5zMBxrVqgJXcdcXGTd+mO1U+KkAVsUQ4i4hOPUGG4Z4UeTkEnU74r+HrsAPAHN+UrsrFCuMxkcl00LATFG4t4/Gc6KzH529wjxcCMHT7DMtEwHrtAxANKlihMjodYU9ZImSrfPgxNUHoBFUBzUk2fid/GT/9K0djxigYqAK6stKW+caEeukWs7HgUYx8xMtnPvvzdXBxsYh6jlNwnMfn6xuPQRiIS+36dv1S5z0TWXgVl1LktoN5y3b/VBrq6OCFxcs9saGKg7AcOFkyMZiS9PfHpQCaYPj+hXd94bOTePwcmGL+6/WTWC63PnVzBryLd7vM2pHcrhSCq2nlfUKgx9tZ9XWw3R527sA4lJRlB+J68G+lJeQFlYqM2nocFc+LXf68UhstYMywAp0qRoPKAj5a0stwIYcaZguDAY8RC/+9yaGx+frHayvlpQdzZi79Fd+Lt6WT5mp8iglJ+87Jvltd67K7T4aaaz0MdyDvsfBOd02mAkYUxI/53EKq3MPbJ1WKUTVVL+vhQaWfUilRUgEye1abdSFud/p2TR7ZdMruqdfvDEEHbVUPiaMJoMG3+bQ+r0MLopWyEJUV8TDScYNWPnRu7FZk4V2pD3p3kCzRR4UK+lD6MEG3Qp18Y8nz3cfoPsnT9T+xFqX/g+ygEEyzkT8hEkGgzV9jrelbVo7LqH8PnRWgQktu8BVPfNUB3yJbSyc3HwGX9XhpOQzok+K4UirYYLFOiSheWsrlWEc+nuwl41CJB5aC9OzpfEalL+iQuLC9qpPBZx5u40kaH2DrEAQu77Qi9nGVvrAp78yzR4+uxEZzsMld2utGsOSFd8jN78+APxfckju353Soy06iztFuIjjfa/rtrjdWYL8W+TcWTmQpZqMnjI3OhvKvMbVeF8b/fQFIfO7lKPy3kKrLi3s3jj2h9f33RHjEwYRqq8KmAE4piivUktgZ0Wbf1mq+jHIPO0SISCEW4JVFpPA50lvtEgojnJMEveWMCTsBp3WV/olA9M0x21IBAwQ3aHCwgXPU8pZO+hRXxayJOvdseI6ZTVjk9z+Zx09w9nxDO4y2Pz5MVSKoTX4YND6GAhZdSpjkrOzC4NaR55szbJACA84oo8MYiocq6TNThAd8MaupG2D+rqqcXGlLjxjpsrtyAT/4VP+fd5d39MFQd8O0C9ezSE3lX1KwR8mOspmgA/2th0IWY6rDa7VaXYKJebaVbaM9era22qBN1twdtFpkzPXQj18j9UXZm8gcMAKNUeys8JtPZ/6bNZS2LLwti5kByoCdLRz1y/wjGfgeC5Kxdfx1+41S+/jA/cC5vmqvleAI9f8SYHFiCWD0ueyB2pHXG8na2hB5x/L2OiJssoa11Ygm9SZuQI9sewIyuVeoaB5lOZKFBi0SlY51MZdyynpnccX76JGAaW+AAbkxjIU+QCZnEwt+1+ogM30GMn1q3CrisIBsDKpJPraxwwAWdQ7sBzMxhtJsLfArQY06cXjSyo50OD3x1DjTr6hR+q4wmKPPidzIzoJY++N4etxY5A1OLi1o8awkaYpIZotkue/fC6kPUmE2nfGg2VATYXYy01iMfuRRbJQi66roRVpjA8SuMAry+jpywI0JDG0U0klRwWBT3cSbTbnJGXBlNj1xjZEUe0NQNZ4T8Q56c4QX2liBejIwadnNZg+uX59p5zXzYmtrb5LkmyU+2+STG/NffGJie0oOjQqyj/V81KbIBJtkr25bitjT/iLJCT6t7jfyw3aptk0MOA82wn5l7AeM7hZ2tFAmQElJWzNWCmu4xVqSZHXmI1i30UnHAWQr2Vq/33bApFPmCOykUQk2EKmOVmq+oRykBTak6AUHceGRDn8u5q5RosejYEwkS2quaav+EVibwECimGPQO+kcjO5EmO711V8AF2r8Msr2GmGOhqblo8gtCgDnWrPgPiwHt8kSG1OQ/v7EHGBxZCjMLLOq3134DImT4mCeXwSY4lI/wZn7ncO0SPa5wNxU27ab6jBuox6L5MKO0ZSdmL458HRRxzUjF3/aansF3lKW7nJoNUsUf2iaSLNkwfbGVm0vuz9v8+3vgsDHh9LIIzIcpwSQlPnf9ky6SRlBaubF7LNwfhPSh1TQKaT8r7sh6zJIKzckqqHTV8z/9cFB+lddJgUpeO2cTrLMCNRfGcqjCd8Y9CEXWrLctuVAuIngjQX8Q+5YSvd8oOteQyJR9xLearpTwA+hVcqvlyu/Jh42Kr4ppVaFNQElpBMEhTUTEEuaDofOQ1KiUGaiOi4ZMK6EmhmIkwwM40m4rMOyj38L1ol6SF5ZfcgHUw7PVboZWE8vOh+F4SUbeQpi8FrhwOVSxkkj+oYPzM+ZUugs4WOqIoILmcD6eaqaOJrAzbzCrZxSMem8TD1PR4LiDbI8qn9Z2lhM9wYVzPFHDctg0KVSbs6sJ/yrJOSfB4fgJgc7mATS87KlwrFTDmqh/2EkQclbtba/vhJ6r/nezMP3HPO1A2n3IMRwUFHEeOTNWMyhEc8MEO9JhecrUdPqGLsswjC1QBI9YWr770na3Ytb8DSu9+quV+tf2pFEg6rhjYlyf7tT13qqDxMymzAPhMmAozeAS2k7zF0I7wKETBsOcZ4yIyxzpoUytzqEBzOh42dguYWZPkjFOVeMVG8cHIl4ouNaFyCz7u5yPctohey98LbR2A5tesWiiscvcWF5z8e+XpI3Tx09mDa/Tg0cq9jVsPv6d/vihb/KNoKYmPqS8qsbAR6WXzeJHbp26EsbO0OwKyRd7l9RHD+S8dm4vZTiQNTzf8nLX20hpcF8jArwKjFQSHCw3Ssc6u37otvlxBRzx3gg+aRBYqA7hzI+YUaGb+kOyt+cMiJxfe5OrGjZHYcwMzowDGyVIpjthf2I1dcB4kRd4Uq9ceu+G4bAfdGeSmIx0zMAGZVHxBzrQnNeUOstu2bNa+GvOxh0T+rL2hoTt/03c4wxqeDwuh9PJl//vzFcW7HOrGqipT3fdXGC5aS16hcHUH8XDSAKmaqH6gpo8a4eDTA/rwantUri9JHY5TrV3UUWaocddo7FKwc7uPrAuEHgAfKah6uBwAmStNaOy4yE1eIV/Cz5foplg9bVi4wMIbhQxX7Ci6NTMam8txIht4bovV6WcAQbr2WZxTqKXgEwsNmwnUDTSS94BHXCIlbe7POxIWlAXSrNSdFiZmY4URo2huQBCsMXw3EDJjfERoN7W7ane5KyS/O2hh7wGIZ0xQxwyyWF2l8xFFOH2/m+cCbBR3F6SETPXRgNNInjU/NGJAOGDKImAIBymVkAvTRd3B6cTO6VwRJGOgZXHgIzTilay07POFfxrRXTk4lrANW3wcfqRlUfFh+qJNgHJIyJVgmjDBK2gBhSGniS37ZHGY1XeLo/P3NU7+Mscp6S/cEPVIiHXz5SsEIS98Oea62TGBl7yRkxG+LvuS/6R67qkFdr9VIJLwhQShq8gsMUvV9WURQvBvELA8JV9s5+Bi/JMAd1hyRyjK3cCdyRcrhp5Kgxyi/7ADt5XY3W26jd3PJ5rkkzii5UHjObG6oPpaRNkcGLMYvn8kktr1RPfyG6lZ/Rdre6APEw9Tc8gOGMG3Yiq69cveCID1iHRz69NrJt2692wHtB7/m1KKvMhFeFwroHNynhTmt8jyPUwIhGPb0AJ1fUBCjv7EpHKCumcIwb+jlrpgCaPP0JK6F14O+B0HKSIcBzfiu1lGj3y7dhSganT9zTCcex239S0vIWbnW7tMGFiyjWynLx9oFwl/8ht5D/fmBaD2bYeW9mRtgszUjI6WMzD18oFfGT+m+PiyCJt1l7ygiMW0lnyAX9jl3coViSssc0J2vPvpTYEawuiIyfi+7suEIzZzwiTV6AzCTWguCmp3Q+mMHPRV3yV18a4xa8cYCPCi3OhUH3hd3iSbXh50ZgIG5ygLl8BeaQauS2PYIGltXCp4A2DaM6UcqWj8keI4lgDwvFpJEiDZ977ClmLVjNWl1PlkQCrsMO2uojXYBtFQIjYh9iRX5E+OJ7V2ysDGdteTmpwcd3rW4I8KNhGAZ7c8592TNrKmw4igFzSQnjfwiVuIj40avWmEx+1QircnTbteIOmDJMh7Xq1tmjG0rVzoB2OibSiEhjGm91FRyI86JggnP1P/qYLEUi0hvRi1XwQAS7HlnSQUJoNEwLb1gnHTdlpMZpS5LhEfW0n9jIH8D6DJFhzjCVx7kszVmxgWA2iUA41cCgGbT/JROyHfTWDxr/6LXj4QaZFhoFiRY4q8vL5ROBd3l0Pl0MybPlAT9xg/bQfolb2tkfiinvUjSSY1bUaI5/X5AdsRQDndIfIDCe54o/toB9XVLa/BZ5u4YS7cKImh0eoF9e1/HmthS//eoECV1EYuvxa8Hy1aYvVVFW1Rx26IihF9ZIfQBvrH+kRbjYz1t/I+zfUXM6aYlPIomO0nmKVXJfzRFG6LZi5Szivk2If+xg8pd3Ze8XlJPx2NmVE9ZCZ90mb/wIxteyPPzsRftA8Zi4zussq8kgOWUxXjGtN1nDgJiUrM5CdcIllDGk8H2yDwHMSydwQcSW0Rfw5fpcwKqlwttMSnRCV6sW8tLLDQK/g+jhdZv4NLfL7lwc9jL5SOSLcCBp8CVAWCa/JDg7lyRpRTUlUj2QCQdK9OuL3mPa95wi6U7QianBCcF5UdUYDY3AilHCHI3GVaFbVNGYa/xVqhTOYa4zBFhNbbmMFzkj3xf6yzkKlEFhRYGPuyFKCpIRys8lEnIv5wT837HRilKTDFV/EvHMQ4d0jkcB5NwUrST+XqzOujvkSLLLMWeLqXwZNelN451CPuPyzL/y8fRdX5V/Nu+qd4BkgANwAoXAyJ+x6rFjNgCNyzGCqY8gXoXcW1DwpuU7pVaN1v7bGhgarYQMHWLBmsVxK3Obr3tnqfuT3DQrhM7M1vnTioTNXDctUv0QoQl/OQCXWhVU6Cdri8OB9z/8+A5jPqcX8+qfktTmFZp6ox5OZZOKferQJIvzuNcJbwWKXQLFq9K88txDmYGpcij+x60FdMig1Al2SWx15YXV2paAz/7SY5/ctAZjhpWRSp3UyxxfLAo6Fi5+h4qnX+m3FsLFmmCeyNm8Sr0FR4R0emN7nE52lr9SaZFU2E0Msc+VXsWPRQHFh3O3b80SU0kRj/CYiYjMZe1pii7yddXrxWCrG5XEa1QDh23lxMiMhRxd0GJ0NLoHVThIP0l0/7ywHWJqDROVydyJYkegHq6KRN4kKuW8mWrVF1CXk1Oh4k3q+k5AkJHTD6TxmQ8PD/UDYpm2nSS5fjw5TCy4FjdtcMG+QWhUYXVtIsbFBoWlVpqB+RxhqDj2Jf83C/dIh1LQeWySsgrQJg1WY1ps2TRVHrhakSYusHTL9oaCi3hL9FHMQqEVUdEDypi/TXmUzzmyAECj0CZx6kP2FaAhbIFG4ugA8gF6wAoHOJwh1y7zSQvdyofcukPJUPuK8biUqR93iCHUcmVffTnqVujS3UP/Lag33ap2gdTWnKfzkve6LsZ/cUFAgVhWUBlYcQKMgGjgEYRjz+XiZPrsZOzjrvgBxXZ7trAMmwbrwmZ5+bo5WDefByNYCYHkX5XCAAWP0H61m9CXUUK23jiTO4blEC2MbwhM2oMYthu5NrDAUpwFar6m71P9c5H2nKaXAepKEjDvPFPKiMTDYlTadwMGXt+cWpukI4UZmd3qjoR1OyaNY3xINSvTjmGh4waDjtsSWwX/kBLadYGpavrIVFBKU/3YcmVXAZAlu6XiXDPabRPIzO5N+wRcDFtNTwBszwDoRUcY902kTd7zHRJrhTqErexCXuToVQ0F5cYEXKgQIJFarVVo7LuEMX6krPGi9Wgzb6oNdRwQQIXWFZKKlcxHYQOstt4198e95HE0ekZuZ7Vu9e5dl2VNb4UDvH3wMD3gt13yviplXT9SpfSxtPUQHNnCyyaaDmzy670dprU5guTX0gKavyHnuWye6iVOZLkKUmY7LJZDbhzCd0d828nwAo7HIAjwFHxvpu9CBa3SVlVKTxVmZNyXTNZrLTx2hLdKKd4KFC7RxE1jmFrK0oiVLUvXoCyZwcKbT3ZF3WnaheE5TJsBxgY3MEMNe00mW++pCJK7VkfZVpVCjym4cgprdE8H3DdB3+U9JAkAEnk1iLWiQQF+P5YlOYLHVpaIYhk1w7xadFaeJ90NGipFsIBmn1tTYZMPtWnMNJOrV+8g6QQiLBEyN8oXw9cTWdtLhjNCrwFY8gwqiisI2ExIKAqU7Rl/byp/SsORdAOuyRh1K2+Z8UZmcXghvNeM8IbNLzRe8VeYtzAx0wCqEcAMx+FU5tq40IX1oR9nZTliJCyXNPUCLfpS//hoB6oKQmwsOZ2BkzkwugaIHRu0aJynn20XjuTWo61prVa4e42K0q9HFaLbc5LQjPbxj5a1TNCV/vpKlak11mYQmq+2TRW3kSrez8qn5Z9Gxfhv8CBMPkL2M2sunQR3pd3Qb7gcdtAE4Z9G0hdY+hcwlM8HclqR4tnpMhUJBRbtWrD+Sm+Xjbz+hnP5S4vGQFPYqnWhR8PSwUJ7J+RFstm/0Hjqgyw7yW7ztS3mpLSDxmQiAaFnKkv1Gqttb6qUkOAiA11//ZZKClH2TncQaPY5oJlzOKn0ADYgYI+zePR5ASwTF9otTQ98aMpXExoLoOGmvmtHC9W8YlkLtbwOXUKrJ/tneQ1/qFLDiSGNQEcsTRiqO39InhetPLL8n1KS5LaXtkCLlv5yEsZXGJYASCC772iTMHEBAONQ7GAWwYZ5wQn6JA6WZYtgm1HUlmJkMLKbLwg9te1OQoR75e6vvT+q9F5IbwDQSDeSzw4N3pWqoZAr4oGfsmNmUDTAOjHzd15RxhsD2SooSdnozDDyXnyNbekIzY2UQmVgivXSwMy0+d9YnVJLQ808p68hh1YFTgplVmq5BjjhEV8L0w7i2APS4/Ov/bjrqL7tHz1EoDj1s39Tfu3OV0DokIasMrb//yYWsrUTm2O1t0e1BRgHsj1ZmcwJIsDlskiYxMEFik6gEQBzE8jhhiP3fM6POMAgsHVAqFxN4TXsHvB0hLNGNU86I6HkPQx0mnnOkl/TN5ZKSTpsgl9o9ooqnYQgxpLeeWINRySYlAI/RI3D4l4iXh2igxh8rvnzVRnDt+3VUyMmxAXNdarF+xy2iDZLWm9yQr3nw7RxNf1tDj8B04CdURBdsDDAmDRiYmQ5E1VODhg91Z3BdvlWlTlUVPMajCgfzcBKt5n0oMEyky7GDJp4z1tx0BdazyBHXEq8V15+GnP6dU7CodjuWbxyEJc31mwEtG9m/H+GuEvYLcNx1Fhsp7uHZ8wSnnELSZJ59zlq3K41l0TBb2huw2q27A9mIELjXPuEW8/12iPjQMGAcml14008LYodZR8hAyKHi0DLe14IVUenD3K+/e+EMTKyx1ztvgjPDLOPgWTvnIFciuCx6QzhFXFR3zh0gZe66/uHEFWRi8/1OFDE4p6yuQrWQWDD9WBfw90coH0y+8oHXh/+VaY+L3NbhZm9As4eoMhJ2Zyz/OhSj9iabu5Z1P6/yW1vhXAfgiBLr1lrMLlozTyXgzxxwH/Y6kGhBO12KDtBvOlhvu0aiYaUO413TVN3IyeQ7a6bj0PwxCTaxDHErmBy8b7/1oYnyOtW33AtxP95ukfiIgqvrQ7e2XqfVKdWIG3STcjkpPqr4IN3lFUkaV07NFVRI5oSkwlb669CIS/6lZ8PdT/p6xFnQyaGdgyIm/h9FP+i+uxY2uG6Q+PEtjA07MBWup2PiOjUEW5frR0rK7ckZRw+xCdQ69tfodD/zptKhrNVxH0uVi/f2SG99E3qgvx3fUn4Nd57iO1ZdsvKqQazbAg5jLsA2Gq76BrWKH3ojpN9JNMpq7ad9mzwkWa6sUbgAuP7y7FK1MPVyTIdaQOFvG8TXtVdI4tqh7MzUL1J8D3xcuxHJVqJZj5Cr9lnp0BrnTlVBfChfeLzWVfQIaK73k42piK1Mv4m3y+5fHEqXKpXWGAsn2vPeQAjg1Ci4/jgNbE+Rbniuk6LeQjXTcXJNuemVkA1tRPQcCjnMyhHDSC9tssbIQ/05MNyDJ74+logs3Kr07XEc36zB3nYEYkwy2rMFa5xYO0cAcrZO/turOhh4FH1X0ofMHRG8yBXz31M/hwYL8p2DYyovOXW+wZchC31NHbVyoVJoTKNRk8njak+gjWJ+nE736gPhdBPlvpqyu+pNp9K3bOuSm3Qd9isrcS0EjVgiEWqXMcJAbGJm/aLPRQqNFGire/1ZaWry5ZXKoBuLh9O9Tx87bLxaWO3cWpdBrCvQZrW1C4r6qRKPFTOc61fL+Vw/3ZHQKr4rR5jeQVSV0Btq1/pIHp7PB0vjp7+2xi4oQuSutfSX6Tu2wwpGy70+yokTNP2eIEFPfMIUWX5EnT9js4Pc9wBubAvKa16X6RWTVEQClIhQbAgkuJvy7Eh44DU4k3p4OTxrbOk0VST5RQhHZjhC+4LwniTFPxffTFrGPEVeWaejGAvDRh7gRuf6HTZMhY+PKz+MkU2GEZQtQzkoI+lrbOvUI7nHNwbZ3I9hRgJe2R8zVcNbSWE8cYLuPYWabbHOOVd33ezkNA4zY00LKj+PDXCO+Pzs5E/tdZ1pEe25SNQO8C9X1JY5NbJ/wjN+4IaoEtomJRWGfugA8QtNas0xGe8e74wmhpPodENgS5TOp42bCdv4B3hO6quj8Jx3wMEqdEfvcmyFXVa9fmuvcapD0+49p1QjKti1FFybj7VJ+3kBoZps8BiIXYCJT5NT/aKLrU8MoFWkYxlGZaXu/oG8NZBhjmJ2gk4aEt+3p9D/PevyDz78uOEQ75q0NNyEjnDgFthSnTloMVDjKmVFGN5V7Rv392xmTMXLb4BTaZvAr8aCcz1SKVZOvfQ+TxnlBSI/tbR9ofoDLZfSTba9ZlrQjAw18gff44nPPE3ApIgJtJ9nSC/Bar6WU1Wdan33asUV+qUtXWVCSsXQoZSskstIenp/UIMhZwZa3w1DA7DuyJKyW5qiW/rv4zKYeM/N7u2Kf1Z51Y2ueqIZ/PyD05B2skFYzwqOm2H5W5PRtmvkFiyca4ahF+7jjKOoBlwe9F5lISp/e9ycf2tlQn427etmIBINqLYfv1/0PPR9WQ4+5bSxMLgmOPI2DRLCH0XdiUVD1RevNsECHm2H5CpKyC2pxdQxdoy0CIte1sWJDFcHcXjLsFpQHHims2O31VDQFn6kfTn+hha7a/W+kcXjOHDQcBce1Hbf6vtvEJ87oej/5at9UKEyRNdVuMWlMjsOzdCsEAoXm9xL/FHY2HJEmI3yJrTQTX6S2fwfys90oNsHnxUbPcbgndZbWfwgUTiovjCn8Z/+2ELfa0TfJNSi5S3m53JTBAdWMDbDPrcDZTYIOGAZL8QMHFWNPEwJYOVf6Uz/0nDX6Z2jAZPSp7eETTjFCpd5Rrrr6LHyjacd2o5+IWJPOgP5Fla7O3oDz+KisYliplqDHR1BrZLYOyRyzocTqBazgEXFFPKTXY6pNglfZjKTA3cA/xvg/2zYJikOWQtaHMJmdhqnoB2dlbwD5/khQ2qnRsNng8TUxWCoq16XLl0Uc91QWvhL+7iPH+ZvJFGW9aGXY5VIarn5fXPfG2/24H9WPQisVmelZEAlF5V1SJHMJDLoEYbKlUts+bD3vH7AqJqj5NK4nSG3vYRJUumsx+Nv3hF1MPQcyPKcuJuDiHPPwEPsZ9U7e5lA8rCsuXU9WVUkt4xQ+1gk/VTH8EvErB+sM1djLghqQ9q/OVGUgKMi4jqAvpGACYhOJeP6tJLm19d0qs1oj8hzXOk75zAPhGgbqUADNP+2mbvyaAOhuA4ktJCDOnX/OxWOhuOsObk2LfajdRWj90iwWVm4wzFFOnZRs9V3gds6t6Fy6fqE87GtW45dFqR4i9LpP7p8O/ZRUsa09ixiefNOM7verbXTafVvX6jEmARFUxkyl0jtvZ+lik1KVLiXXjweCc2MnMMv2lJ+ikod3hBzAoXlPnyhI5TtmiZ+hTSBBegyWm4gGD0UjpM3J8APvznIT1kyhlI/a+SmSMc1VQRzKrilcNoS8+P2cb9w/mzyK0I4E50TCy/zLmVJFW6Fz6AWUfy4w77oz4S9Z6m+S9lwSBLUDCu9HD9iIl+sZ1VdOFB3lgE4gGsWjTqfTyrMLljgUtURAX7irK9nBHwRgL/xnb5J0hcCr0W6isx4TatZEzsRqXSX7AzKP27qlOdi4c8cjgDvkscjYVr7K5HJMW1ZZ+yhlenzzFS//hLmOODD
  orders: {}
  post:
    greeks: WkrldgG+VBxLiI0zAN3PF1T7G8R8IEsSXuDgs4mAeWgMUz36p6FsnKOKSkjXOMY4rYTL0LzKwL+y6hfWm0omC0Rxre3sgrOJJCQnudLveR/6XrvX1lpc63ejS6arJjZsjDi3boZup7hs3ZZRnJa2/9ktRM7KK+Vd8P5eVoIetafXj24vZdMFpRAfDGPyP3BldVZGN1nX3CDwjAZ4+FugewdIv5kEJB/w1/lPyDrIDyGT3x+O1njIX/3Ez38/5h9Dst5isEBciyxn46kn6D98MjQU2P3a6Kr3F/0GLqGIGY51edoDBBH847YaLM5GjigCHrEZ+J4/2HO+vn8+uqHAkL+m1RbgkfvXtXyjxFaMGlPEEOAZNUZl2QpE05qTDelkr75QyMajA5NcqtS0qE9OXnOd/Ik1vdFd1yZKbuq7G7BsAkO0M1GRaJK/GRwRkmUBtAJH73hzIG1bF75kAzhVfXMjswj75u2Eqi+FiCHWCPWkvQPb6vhjM8Ki13GXRNDKaIu5vfLlasAoE9Lv6LDrf+0mcmZs8G9j7bGbkDgwiDjoU+M3Pz6nsFtTqJD3g0yuXLpuuNQowVF36rty+S/woyLNhcXfl8mbY9ycL+3A/4Po02VCy32XMZn+zdNgpKxSMrb0KEctrY/UvVGYw1b3RCyTb+pK+TvgBfK5TG83vKmiyVQE68WpyIKhrHmM5dI4K1PJJCoMdXYEvkHMzUGYwxkPZGR0QP7xGpL2HS8LOITVt5Y6dNiuEN8rdrrY4MINDxcjThiJZ5lTYYiWiXawpXFX3JB7vK1TTF/1gV0ShxyqbGU2rG3+3j140U0m4Hpg2xuTKdxh/+CfFNviVYI6BmGW5rVE3nZZVKaz0t3KJlG6RhfXNqXn93dul7lT/3nCDck1XKLgjrVuQI6ErgQeXety7L2owGgO3ou/lymK+tD3t2/+ZX7Ia3eidiXusJfcx6JYYsvbD8UUkTvvw/g1S7XK+5GFWNMAXI36MNFID433eXtk09nBhC6QHKe1dJsjKKqngpvQbVdBKiC7ktM0W4aTCgX4SjkdbvL3nc+m7V2yixWNtmd9y6KyicAN0fIf7MfzwTVKMde9+1enaXF54vBCLq8ouGmCWdADNtE9R0v5GMPcIJ5GrhkPrbaW1c2kdAvz+VglnJlu5m+OtiAhfMRUtHpX1rWYfoAxq6Vt99KIkxrtTBy12GPEVHB79yaVQ7reeGnLg/aCnNY3tLN8R4Yu9UJ0uFDUFflTPGFrFZopR6WaHxTeTOe/N866VMVDm/uHnvYA9gw8WQHwIylp22DX7pUcFCfnWpXZWcE9f/sjh8Ua4sqctVyGMSurnLL0gNjpJxYvWxrCjRajGfVKtF1BzmX38+Hc0swsWV/+NWrs0TZMhr5Pt25bHj2sAR+xbHDPiMFkhmtzD1G3rrllnKkGMrRpuMQlaLcikRcBqJMcY1/x30D1MHFalm2x7dLu4Fddo2B0DHFtvZ6N0nV+46OgDfiMoSnRq8xXsHW3Bu9blwQIitYZXpOXEfRKNN35tzoPwgxoP1cKhpsM5Z7+HFmWR++2aJg6ij0Do1s8JMYACbZ6Ex+kSuGGWmD1LIMm5k+zGBetIfV5pSD8nbloPfT8e8LAYuu5Vvbmfg+T0raUqg7v3sx8t3FAYj0V77Bfp4B5M/AUL525puJwuwcc2LlCrge6GHBxPM0dHlacUO09W3woV3PbntXIgtd2h2sCOYdixaM7/9C5Au2ci1KONxsAeZlQKyhz9uQzAmnqLe4BW338q50AVZUkxg3wNdcG4dX2L58qZhyW6KkqZ3XIEDI0sODLdGRJPtJiZUzlcVarF6ZNG6AvkKQJe8aE99j3R9Ef0xlS9FNQ3j7KCr3KnkFU3QvNAhgMLDcQsst+ujsa+9sYzJXK8c1Q++LHfWj4NYNRd/Y7co11sL+w2qZ/1Ba64gGgCJ5GVQgd/yuiZde0G5kGrXnL3bfsbTe8ZXtVnm7tD4noqbdskkjEEin3lDkH2yiGrsPBZEGyNunDrPAjyXx+/R/dlHWzoXZKRPZdVKQ1VQt9oRw8ePO6xoyAedXKDw3dmiMqqJXtUaaN9WOgXdOAvBbC0mKZVBW/SkrSO/46Xw1y2NTBdDKd6ileFn9FCTeb0jgXEV1F0IB63/EoNQTL1PlsSoHOXspJv09FHN+F3xI2j/FVpyR/5rrZm2q61GxAgc6sSt7fQYt5mWkAhjKaePuFJrfreLOvERln93J4AsL9eHc0ELUGDRUeF+r57eH28twxWaVrxhL+lMbojN83OmOhjBJCAxkp/PghXEpf7tJFULbUQCWAkar0laGDpnnZ070CxdasqeB21aUWAJKidZHe9PfMup5lylxhEIORBhNq9X59kUyAwDFL55lC+Pu4W3fKbsIurs7I/oAHS7BcF7Kb54gh3ls9rSqjwTDHvNOl/5evI/9GQ2blTEkp2421RFPDps1S51Xje2PVTfwGZtXIaOACSeaguHOujjZx3qcPShvqz8gbD4/cAF1BMWR1i2ewgd5An6oO/S6uRHKcmAezSzRu5eitnnjmK56nX2pnHukYlfHwgIy70rjPSAXn+21WEILalE9wS4Sea/hQfB3NwhhhQNTzDA0OJ1HMn2C63IId4OQvNhQkmTLuEjKtRbTKSPDJt4fUmbTOTTH32MstPcmADiCuw5ot9K5gDdMuM8frzY3UKEIYpkF8fGeTJ2NkdE2OFRgIFCDfuml8uTMEsUSfcfz4c5LFglkDBSnGdQq635Rf80YnripD1VEq0MTn+ZUXGF4PBvtQD70/LMFf7o93lG8uBPOgqegU193AXmFHEJDUic1Ip+/OR7pL1nkeOom96JRCoHUzMU7Jk/z6nUx9lwHynqOnDoEgatYItW5eqFCGJ0X/CzYuUur82D02CjoE8T7LUcxU1frYwIYFAiDdpODdORBwp/wFnXz6SGfupOcHvFglu74DPtJQ9mO+luRnZcEnyK30bY57DYrhTg/r9tho831TFHgHb6QBNRsybnc2clxEl9+bYbAWs0aNh498yAJ3Ctm+MC4Zj87NmaYF98ITHK7bhyRlo+npmKx8uqVBDbsLeQHNfWu2s2UYGzYVLe/84rrC4C22z3fjWbolYBS6/hOSotOe9CY2h0rcW9TtpVqqblEWccTGTjDHQlUefsUrcaQ1lqmqXqC9SnXBr8VYdWpZVNwEbV0DgfrytbdEno4iReAfGL1CDMqT0jgqnuGakWGGmWDPBLsuSQTYfAAQXsr0tty3vYJsmGHj909+OoHeDhLs1gZGlT8KKCN8XoQyU11DZT6UB0WXBbIQlymcVqgSY3OcpIN2H/Tbn6al94Y3AAbteRcs+8BiYTCG7iY2hV/LeO03vKuAR7i09AID1S0JIs9rjvDben1pmQ04CpMieAZWJcxbuQh5AOyZbJq/IjXnHD/eCrgHZ4tKUlEAaEHBtXLDPIfiIfmrY8zfynpGMZB+DHMVIBOUDphceYUwKnvyEnxynRhh8Ap2DCwfCk8Q56LHZzxrchYUIMdzvTCIgrnDNTnXfLVf7IMsP3TXa4kBVxGxgjj9ov4MNnWlmcPSxMobwxoWEr9zGLJNdf96CVSCUmqPkvCX1cGqMyBmLr+TgN8LH7w6ToLsWEt+sXVheRVG1iCsS0fdu/u7BXAxYRWHRePLN1lDhLM21SivIHEQk3JNykhuBFBtvMwzo+FIWXp08VHbxUp3c2VLZirXS+4ie1pcnI3R3mIVmjMSRiFxI32Y7bsrIRZdgsAln2YHWOQcxW/BaN3sYrfxX9faHd/6C7XlqNAgIfli3xt4rjAtdLBMBBEiScBlLeYpZRjN0sU2sGADWKbPKAWvcRDz1Ny/qQrxXj0te9mzoFyqmveNcW5ljbczAgTPCu5u2YRW3IIZVJOW/rFtlJyb+mUgYJNjMunTQTUodgSp4DRRUEo33KqFwD57EFtiYgBF6mJBJ3u35Tz+WODH+L4ZoSTEfic3BaMF8XRMY+NkgZdGk+5Y/RG0Quo0qd8xkv9dYXXgZvcUKE8lAOcP7g5k+c4uICmNA1yqwGKWUVJ/DVq5+rnLxSwG6r27j1azGaBE5Us5C7zrGRzRy1a3B5AVPKFyFUcqAnb5o/qdtWLNTSfL3QMaXrwl9aAsLvT/sywrLEim5GGF7UKsvAtTuRuJi5EOVKQA57lBPh6VCN+wjoa+77HHSfykoNi+BhBPIcS0A6b74VOHz9bb4xgV45iQYkjCwDklj34UxfKxDTUgLpfGfHOVq6VSKBEdT6tNYV6OG9olDb/H/FKKTQafrOdBqWzE1J6qXzpJPjfTApEjhm3EdeQUu7D3A16h/ITNOzrlANISDwWPh0qBJSLueClh3zp2z3dqwaa90HM19elOPqTOvgApk1AXqNXP9HHT6q8QfP7ls4mPN5I9zGWWorDfKu7yMhVBV+/oYagRW3B8yPa010wRy2J+s3ShodB4EYYviM/oj7Pqa5xQq8tTRB4/ya/4ZWD+seJtO7BS2PKMGiR18GUirrMUQuk892oZrbgktN3ZC+QaoWzPMlqAGvoB+6+u3ZLyuU8Qvj2sibI9/T9eE7xEHn3ML66F3QEfCaiQ9R/6PGRY7J3l60BYuKpObg+X+yBEm9jBHH03ELRbJyxvlRN4NH/6VJ8xPJ8c4G9RTPQ0gCVLrvNFweoxuPL2lna2NtTcpZ9ReTqcZeN8qdYZWGxflxCbkdG2oZON48bGSzNzg6DearlxJt9ve9P01twKWL1JieJ9K6K0IvdXoh9jjlICAOxAdGE3NhBKPiYu7bj9TrZXeFJumTbw20mdHebGBWvPlwAXa+b/zag5pHFlckiU5rYPjey7f/E76k0Q2QyqBTCiWKI407FEPonVbAhD+VYQFAbVeuXQkZI7ZmnuSaqlFHpWvaKbVY3P/qG35xewD/YAXtm52JpXlojmOEmG/fXr8uwLAbhrFxHqTwvcTyUgMUjT/NtesbJ0LgxA8EHqo868aGab4xnRs0qM3NeTvLxNfq9j9r83/y0cJw1M5Qg7lp/fkwcYVG0NZSXVVApBLVxgAaZ/0stciWB65K15B4u3HSqO0MhnKZi71spdBZvlMDK4eoAJ4Ici/IL26foZ6XiJArZNpoHHUC0C2F2F/4ZsGBwbnMInD4IK1kNhcwUvjAoF6X23N/skIipViOC9uSfd+7Wld2F7rZsMbVAnY3m8Y6JGE2Owl3rm5SnKyI/lTiWiWMNRneNznJV7cmrovbvY6aUio+ogkjgbwBasXLOhmQetJu4/3NGmSNequekCrudveZoD609On9xyQWQWRnQRiT7M92Vr5jZdoF0Oy3PfEK1a0hlzC4spohce6VB8Is+Q1ym3nT3lvUZXjD6EUxcOZ3xFoJm7u9qysCHGSR9XedpAs9pYI1VM9hTzkYalHUTfIxb7G8i2Yw+2lGPpW2J7/kBXS4kmTvzWv/mvqsRhJnMisTdcdOIrp42AoeV+3NTW8S8YNE3JHguFkIh3mpHQyZiQAgGlAvG5ug5r0BX50hLryL+VTE8TWvyoSycgYuwnurgSDwoMBghbepcgSPxd/zNutPW9GGEYBS+NnPDMvCefZEIk2h+CP9NhYZ4TliZZrQbrmn0dD3tRw+TUO+oHeE1J7zbJq4/RcJ/uItc2Q7yh1JvnfAy7KcmD4QvgIHPK42PtzZHbtxVZo37UtJwkLOjIgxUqTmD/fN/Lrq0cPrLFO1WRqgMb5x0gx3mtv0/MyVbGElyimiO2bxqbNTdZwHw2CmhLV5TUGYD0EfxzVboctaahEfXoymIXOFvJ9XJzon8/gaegglgC3bt4XZjH70tXbMGr/7PRLGFF9PniziT7+SG5spT+TvvgO1gG7+LkanaGbVtRj9Q+iRk3Su4X0BkeVnPedeLIZlOTX3TH8TG08E0erdzd+tH1nffUnQy6kcSNIUZhoTWGhaRcB186Dag3/v9vOj0YRbdhQng1tMY7Xaco1yDLfQqb5TRVvpG+bEALl/TnXYyNbKnLoKwc5IuooSh6gTA9zvuKo77T/huf3cu2boYqtqwKtAZZiYHtcdvf1p1jhjnOmCZGV9C96S1q/MGNxfHTq5elhxlLdzputuXmewsdhZe56nYmk9IHnlypb05gMZpGUXK8shUEdFIiDuCdSGBqyMafIUPd5NS8yD8D6zIs5cSKMDKmuKhbzs7AgPoyyoeQ9cITWHONxHCUAkUqvYoenBm8AsCxqj5RZ7YE+fpq+ENH/gkB0wevKPu8REcC7U4yRuQEZr+rfUUP2X7lgUOtQqKDZ9iE/9CxQb1+UwxmET3xQDjLZVbGU9TD341HCTOsHHEjBcCxtmuxMBj+HJugknaI+TYgUfrXPHR5IJFt/MRSZJlbgfm8SKfUv98S42yWc4+pvEu2qqey4oFxRvz9cj4/+S/HRLXUw62zhTwkaseielT46moZBgUkjHzfJIh7h3G0KPYqAIwwxEXdSCuWxr9PSG7iq2Fc6fn9umIYGQ4jWABUHmVJ4jVC9n+yoIA3jJWfOFSS3NbuRm670pg8+5CbMMPcwpATWiEJPJOhnPDTWYB7VjG1LH1FwUK7+XSAE7XE7OzND/YvWptddnY8rZVWDA0UtVJBT6aVT8rdu9r7BTMWIr4j3E5Rxh9yD9yMXkxOEh5QKWb/zhybkpmwj+VcJjzBa69zbREVT7u7KlNcQvuAwq2Ab4j/KfHauVJrdTl23sfI1mSQ3gWxAHmll1ZIJFCFPtAdL4M0UshdmRb/DWEzfa4Q7d4PCCb90wSFaMXt3kqiaofBvcRwbu6FH2pGQOU7hVYlyCUz/XUiCnb3BdRM8+Vmx6JF4LrUKLixpP2c4dED25MUpLM1PT7QbKh9z1cqdLvtjXSUn6iA3hKMd/I38vKFEG4w2w2aTMuFs1W8+NkkBv2zNSKLUacDS/aWWWgdHIeuH2xJpQAb/YpGfZNPVT/MSO6KABXPaaCSqKvkqXD2hjmSoo4TCKzpz6RvVqHS8L8+C8swX8DA2lqd055xh5Nnnxq0xmHQYWJ6oKx/Bu99rkwiaFxi0BXvxif00k0xbcZXkkjz9u92ddclSqX7OoXHcc6qSPUpFFNtRr7lF+HAtb09hd0doh1bdOcCYcFwuug08pHrBdmvGzqBA/xRPEXMPF8fkGyc/coIhY5E8FnMw6lzhYy2+ZFLtks37qP4n+hikKapoPzoSVnWnkc6cSrjGyAXa5yuTB3Ldx5JXlSEX4HzBQBsSfR5EWFwvU4ZUaMVb20P65cPSqEuiwaiZFRH1ks0TFLsIGACuQWrc4I+TkxBlIbIHqLGE0ZcE7lhGhVVB4hkgo2Ecvn1xNBKUyQ0wg+U1sH/UT+/fvJaLeh9U/8Vz2cWvdR1Qi0aJze2FJw2Trnoc6jX+3xDEBrs+kO3gzBgFer/3ZUdCLAY9SRDQfKzXEcn4Yf14M+aP81fCQmMowi8O4t0PlyDCLzgDvtoAZaWjGX/H7jLK6/sFvFcfa5ogalYoinlmg34tN2FqPe/siZ90WBNBkVNCayGnh+7QtPLQRc60fRhatlto4MWZkKxyEt7DaHQCsyWj8wtVw944zvMaykRAsufplaEsfv+CM/Hq0OVJoHwWrOTYIWXGk7cAl2V+oJeC21CcqEiFRvV87ETgZJH+dJ+/YNx78iu+RzUZcwvA5zhTOiARhWNBmvZXIeMCQcLmWU9qVU9dTNsnydG/ZkxbYGiHjX8Q2okg3XtraDkn+9KdMeR1r3F/sjb0B9+wv1LfgoTbHZR3+7HyeAEJ3HQYvteuuCzvrn+LYwZ3r8tIs22nuiARXj4Ppro6XOgIV14DFytF/rHy9muptHxPeNDte3h97yR0x6e2szY1EaBT2xn4h077QmHE5UYvKcDkYqkiHYfwbdbWgLx8VIKkEgmxmrDGu88f4E7KZjhe6aEH4GHnaBo5VmW6NPO5YzEWlbYJ0RgvfEJGqhnMAqQR3QlRQ8YfazI7j1mR5qOvGZ81IPIhn97LB8AMihMqacX7fHKM1IPeHr5gmP2KxishSCgJ8QPifg09NoPPa7Q3x4GjfwDJAJ9kuBaXoA2D81EkhzL3YodRG2CZI1RGrroRJDKLQRpHGP1prD1gVJYWHRIQdu6gc+0r/grtcT5uCX6YR0Xn4Kr6AKhUCZQa+QRUIU2kmW7uxjUJlf+QqHEGaJk1V2OmXzgBV7mkaULRtDVNDpMP97jGmwN89MoozFoC6+RcP3WOEccWiVO1WzeQF3HCxFrP3AMYODhddj82iGB+LJkS3d6XqZXpxJz32BXV4G2tyIZIVC7oXbu9353uUqI8TFlPrOaxUbR0v//2kMXhiEZHoSpHQacsjGIApw1VEqaTKXRxom6CVzBD5qMVsAlb8J1N9z0WfnBI90gdXNKheY1ZgCRHBAVWIoxGTZc6ENYZpgPMIBF8C+R2r4utxG/yBZjdMC0HLIEP53DMYXCMtBKtTvqR6xz6xSFWjBYDKbYleAydN6CuEUIlGt1GJyLScH7/0cfrZxysAR9XqcJua/7aIrR61MSbIJU3SJMUILuBfOswO2MgUj0DtjLWWuEzHU9Hex3MR2sOIMN9rBySqja2s4XBxSq5XW67GHs2Za+H30Djr+i9HH2m4l7LCu8YVf4DudvWjMSYD11qLW7CGzAPMaKrwqeplMnKfQ54zF0tm3DrmbslIK8ozm+HlDftt+q8vlpAI5oRvQZfH/pzdWAWPvqKz9wPznuBoH2IofJtHysVjkFc4Vd/KN0xy91KAr1dBfU5j4ZUVv5Nw6hM0NSU60l5zots25WajxfWCkn62EZJuvWGKh9LRgIbtu/bKmvBfJYlXb+6WCRrEFh4D5dlUXm7nLY4Pid0gZyCYT2B0Q9qup1iaWsZxOlvzmn7OoOAyhEN32AwcfbQoaeXbTO5E/w6Z4WLz2/Ov/a21sAuMDe3Rl/Sw8CYQdpDPqI+KxgcexlaHfMimJfCugKcJJ79PtubL/XaQq8xbPSw/losJ7lwCWF/34vL19tkOCTfZZIsJpMjyzHF3hEoVUaFtrv10AwkobrkUUSmxXiRk2pmaG9Pngt0C4L0Trf9r2W7C68Pe1c56a+ChONT0qe1oE62zh7y6ohskSHQ2jCctV97r0InXNTBwDeXI4pif6NXIYIyGVB0fWylzeMUdRIPWckOmc3w8sWhaThIYZzfYXJBrXlD+l8kFKv0c6M8x8Hozb2V88ZxvQyk4SaUN4h8gwVIC0IwurRNl9XxbvFdN48+5Qf7K+/ysoh8zOEyZQDMUyNVXJ2/SCtMyZyTGVcr4t1SFRLyNnuWSnvWkTKtBpImWMphYJoImUg6vDzLfvraPxBlqFBdbLUdnMC82an5abTdqvHCShmzbSNAulrgaPg9bdR9NLVE3EcognH5sPEP8VBNYl54sUrTuMDe7KI/DitK/fHNI8wC0OXK/jhVUZ7bkKcNRxJoIgUDp4ilpmzJCKPWr8am+iORf0eRN+BJMMOLCM0qQFjjCoqcaeYN4Ay8OeRgQTKnn6lYJPBKmERF+G8VpctTNPTF2QDg3M8A5cLYJ3kIpbzWA5Z3gyhDJCYf+D+FDsYlfUIU+BsO7zV8ZkmHpy23ARIBi0j6SO2nFHWJa5WJBwqJtMc7C+aIqW8XeOSFIahw21Yq6fx+PWxD3hCrrNlmGHd3YwOpZNXlw67k1kcTapV2cecWCKPw067wDuqlTK23ajQmbWT1YyYgq/oBsbxbs+mj2UbbeyhSNfALwL7uTuOOqevmFO0mXt1u5DGIpq1ULIISYuKv9sIFpTiy1h4CEQujkp72ZMo+YzlF6avbe4nMNmwBg2HCHfWLA0Bf9DyqB+3nIcgBPYaR20MJveFWV4KkuwsUehLCFZhlakgHT8h8tIlW+EoRDjxdX9Z5e8WUO1PmnhScXPQdDcyF1UrIKXHnfoLYMDKXV5g6JDn3IY331HtQjEwi0E7VpGTiIx+rfYZIYDVQop7NGhoeXChB6NdrJzzcu+le6swzT1naK32r+T366gSwgrIo69Ksic6ANeMoscKhqHVOibTVtHcQW7KIMZrp2adPXpVm463tZ5CmZmFDRg1raXuhjujH4tlK6RcpSHApS9hlL+gHFTKOYclzCMaKEkO34UwXcTMNbTc0J3X50xb05noJ0TeGnSRBXMlO5qqatTscgDv1LUypdhJAvqSlxGeb1+/m4kKep2T41zegW7nKD8hQOFVZiwTtSrvszkNILpZv8aDEpdCckt3TtzTlT4LSjQX8yvR8oDgVe2cIzAfaM0OijHeihYOzdzV/CFs0rZs0hsPCKwuKcrdXSTYpU3kGp//5YBAGt1C1yoa9Hh3PRy3mZvRu8Im3vUtRt2ssUQxh7zz1joVIYhQEHstw5HSmeVp1ywSNBaBt/4jiHvPXGyMSokDyOSspmoSwrqqKVRx2/HZYHFuP5tEiHb/qclJERBO7FT9Xf+q/k/f878lQAUCs4E0Vb+yhVNWA6aWc2u7zZPsZA3a9RuPlB8Vp3HIVc2TOkC7Vxxp4nDHV/OWji8hD5eamcyWDVOTXS8Xu57mobbL/iNZJrnhDU1WfBsq37KKIreFdLik3QiNScIwzHQPteEo/FPNj64ebtk73kSdclQu4tCFQZBaZ/2zs6eDReArQKVsxLk9/LD8i419QZ7useDcMHRVKVUGPr0IdSNi2vb7mbbOoPMMp8UfZiquIAPdXbjdQ24e77jWr54QIEpwHMc9M6paPE1bHyIpvvHrSo76GGq19ThJ45j229zlgGn8GrVnUxuvTDX8jTsw4u50Fc7crPDMZx5eOCIBdjmyTyD9s3XQ+ooUepbLWO8I6EgwYgIBbukwd67vOK2ifgYg0DipOuweRxkVbiFWlcb3kyOBknQDVhnPoWU//PAbbmx0TOa3q2pDHFujBtwzi4gcGcNO7UM6qv+lCSui5o6YMywugDDF
    trojans: XdI600diyUUHWkSyp4iQhq+zbOcIOY6ifzJXlVz2IqS5X54AAjEOOOxYQ9fAX2/0/rZFCmiGlRktTG54IYiePEqx8FdtGnoA6tU5S79np3hjucGgwTdZ5rT+ljhSFj62++s+Nqvhx1ugiJbOSrNq0CfrO2Si1WCVJ+i1Nj74aVBxfN9B1D9+ZRHKa+QMokNpjeifwa8K0nhU1kfqUxxsURZpbW78f/gQSCaWABJuS3UeGdD8COUZvLFbP409WlLV9wwCot3sxbs1dhDgdz0ZmEuPAPpGghf/6HGcdr3KVqf5VmgCuj7eiHy8X0ytHtdiPyGPaNtXbgcFRuZ0XSeQncfaiBGGHngQpHVRKFCvBeqx21Y/mWrXMRvf6mguGEvWzE/GGd7k+sWW902vCQJC0Cy+7vmaB8cQwOnceC1yoriA+BYJq5fzEk9nlIVzAKj8x33P1P+XNtBOecsLeVKTBpnwTpulcu4h01x6c6ISwy6GHlHaZwX4cAji6SZ7y1r5dwLsfrPbkb7gBkbKJEgrvem267eXn3m2uf9BXmU0RegdlJaPEtvut7FZADVRHGsaSq6buY5gz/bW+8PXpwunt/irBdcH4grZ6N4z3FE1tJKAsh1siLppBzwqFugPVWx7R2JerJpV0q4EP5rZ+WTPe4iYg5TsFu6gDDwTZDCz4dPtl4XmC2zgRAzLHZv8hYNuNoHtL2YgZoLu92jwyl6O/G09yBOJoVa8bkUyqdV4B//etUJ86VwF+M4qroqJV5VeJBN8KMhG8KirqqFFEfHjeW1fkS3KkSgJye3uw+mD5nHQr5VPELW9NNql8xER+KJR/OW9bCJvcmWYVbgDFkbCXAc9R9B9w0Xzk0toIA6OqG4fuH3vTU5GT0qwgdWGeZ1sIjWiVqchxeuCPMbpazPgV7WtFBBVlV8qmWRdOosuK/jsVoSEgs5rhDp7CwgSO5JffF7ZsQ8APXA8Yt9HHeDZpaxu1NEhkzB+o/1oI+adbe0IefA3TvfSd5Kxlghn1Fnl927mc7LoZPHqAecBqjtDeguftr+UUH/MMFeBapMjm+1LSl7NenDT3uq8MrjRyZOaRVGoPdeTV7TvxrFTQVGo5CKCpW68TFpoKI4A8QCaVbcLxiGOf3g6ufgmewKTl/Dn7QIt/wghfEbSUM8aWxgh26WSVUI6mI3tSUCyKiSi+Zh4gvRQLbxCSf80tNaJwE5WOK4FmU1noPiI5jjLGaQlqqc6So7jCEU+TFZttr/9WBVPHeOEII1a+0sdGq/G3ttmM53Ekz55Uks/gRsvaIMh4Q4Prv0cGB5O61SSA8Z8kTwYM401ngz2mkZCkFUlLfKWWVYJRqaZPBXSZDNDjj2PgT8LNMoZJPD4XvL9LgLKY/0sJYkAvJSHCuQqmyGtQtcjPbcATbUTtR7PajjAWCGEEkJOCy47t8cUoYmcDYeZwLY6/UCRMZEbk01NhTwoRIKXi6+68nOpsjexQ/Tnw5YTEEtHnS7DZC0v14uBETeTM2pn3+SgKRqdkxgP4XSPeIidsNyKGe873s94ayrLQbZTImNYl+TEy26AqF6xEVUPkWgGOmPBGty42Gy5UgB6QygOIMOLStcdDOe3/26nOV0/0fL0v0p8x+Ce39qiw7xe7qIudiu2s7hp/xanQ6I3O9FT3qFVJ3KRPgMfItMV4S2phg15PEQt+ff9Qiwgi4I2Zj+GXS1A/k1xMGMPF0YVIMkpKn4gb1vL7gKjai0Bnh+s4FHEy7sPb1icXZfwBr48rAiM95APt17mo88jl4uc66EvINp8yGIY3BvGMazLKfh6TuEaaV3jS7+3VKnzzcSgbHpJRcLSAOtFRrZI7XjEVuwAAOKdbM9caXdv3FPWn13GDY6QNqqv99hj8f2gT7V8NB9fvlDMU48OAs7dZSrj0fz3y9kY3MOh3wMOVnu3Bzte1EbBM3NsYJgheH7xJ7G8Xxl1+c3rh+p4VIh38egIJXKakvfNxa8VAppUW47OaV60WHcl1j2Qsq0eBN9s4S2lqyLrwWztAOVGllzTMvLu+KHE8ccS7zZkUiWGLG6KWlP0B8BeK38dqPaahgQL3CvW9/CMvOE+wsuNX0V0TpZGHrsmgiVdX6R3bWRSU4opowAGR3hE8VNW2G+CNWfkYLZfnkkg4+Y3uKCt+5ifFAfJJ3DAfA3GeZJ6MfyDZZ6qI1I//4Yacg7SXBqCvXOEKXcMDHP8nrROmMs8lGZZDfTfWTtLZCZL1nfyaxv87+dOXYeoa/rNk1VusFPuSTjIdPou+dkJzM+VURoFwSp5n5uU586m9aFBTnZ6O1aRW/eJM6CBp6lazNO8LvmqbuOxV/XK9nynDoaG9FxYqT9qQ1FkZztqXBLDuV0vTe7/AAqKIZCwQDtyzA2S8Gt08pLV04dlYPEC3P5j8nReW4x2pRNEy/nT33zXQMtB1A6K5kA6+Rvwbk1MmJ2SMBu2fMDu7UCatyivVPdVtiIyejlFUzAR/NR4pLVaZLGbD2B6LcUXv9eEbKBtHvHl1YN6dn3Rna5e0R3tG1fC3nqpnohvgUr3vqVzYKBYHEp/yrXULAQZ1Ot9tZ2JXiAJrNXBF4GqWjy9mZ0VaAuity57qRdglth7wP0mv4fMG9xvQZsIqeH/vVhvCOvFMJxJ8QxbFbx+guxt155nhfv/bysEuGghXkXsmJmExQ5sGyVusH8AFR+MV9dndRqNDP1phYHW7Iu7k7zk9Z1TwVZHj7Bu+b8jdwT1EQmVE2fYlJl0SyYU6mPAmphOJRnxd3HUbv1xzwoUCfc2lnqoPUAxoFnhdINLHx29BD7ll1yljFslMXOlMIkp2r0CALSAmjaD8oXKo9L/UbUtD2ZLUkae6uT5tcFBFc3p1SHxoI6ZkwFM/Fq9ShJkIXJX1xYOgELBJIWnnLIpKdBMQ54xd8+ugCt1LyP2NOxF6HLPNQiNUf3L/MYzsPKCyH/DVSBx/Yf/yFdVad5w8Nb58FOkTXsXjiyXPeDZk5IICybVwM0/Rgi/RERfkVBS5A2k3jW8rL19mH7B8A1fqyy5Zk/q2pGxBjfePuOvIDlbRFy3OIlSFyNo3CMybppVAwyqXG+rNCh1Bm3/k5aFcMY8yji56Owf3Qb7dcVQhPrtYRjEK9frCxjLCsUniM1yr5WxmQYX1b8rgJ5+LDDWACs4wptDbQn/IHbkRqtNMPk4usJIgIynJgyE5k3qlo2f19MyM/iAJOSt4LLHKdUwWhzrCW/q59Qobk6fWYVsarTgqd3uppRPTTAFqNbGfnOU+4xRjToI6wko55f2lH+XejilpGUcemV3r5Q+Qw9L5rdmeYRh6b4+cgSFZYleVC7IavLNYfeYJZLt3azxRv6mgJ7I8CAk6aeO0ziHALaJnFAbJnLGPuXHVKPHVmRgzvii2plWCpPfBOUhb2ql0nzoBxiOvN+AxA0ofq1W1HJ0GspMQrO4PRjMZtQPp7ax8BG3ZuqH7uSu1mfyist/WB8JW1wv1PqTVvb7D6GGXSRRvfCFFfkABet5d7OKU09teVD51aU9c4aNpoNhDY1ocjqrozA8txLsP1geNT4waJ29RX1izsshexudi26Xgv9UF8i81ItPmAL0lDWRkVrI3IZGT4Wjdbo2CTdURaakhUcv/lphKV7WU1OUax6OvtaiLDayO6y8rVa7EuzbP+UwnMOCuBZy+loaonjX3dJn5pzrP+KS+3z2+DVGA8MEIM7kZ1ucBdEnWipuZAJz8HE2YhZFHeeI6LkLtVrM6OS6NteVVo50nCUe0HbtKPBjM+7a3yHN8fid7sof+2evI89aLycGA74U1m9kMSagmo32krmjDOri5UzgDI5H5QkTf8YeSRfqKkWrdKHxKlc74k9wUVszdMkzXqKxFfbMxNkoA6fYSdQ/B2OF48j6/ZMlzICt0MhUJsv0Tz3lLLrMCxWLxsN6ocbrpQAj1RnNlAXQh/oeGalakYBWxHOnm+fmYumK767vqQr9bLBSL6uLe9B/CvCQ6hJRH6sWhy6XcDZ1ztayx6zqrMU/e5LrFJdq4LJWJFixfB1YIciBAshblUlesv5wVasHNvzWBVIoB6R6aknTO4R30kHBcyQ/3ywc72BM9uJI8dqmsExvTI/mRXSi4PjUGpyktWIfOkga7tjuSrKdpgIluRqpKJpBbgRKqReWQ7wCyvUU1tX3RLYQFDAB0VpF2YNOOz/erlCHK7XpKcoSZfrJ95GVLWjd07cvIJRKUjwettlNqvIg2vZK1gmPLJOHPp2aCluxkss9DtzDXjzqjoK6n+WGAJLmRziagVMJeL3LhQM3tVMZyvWHnxvxz9nWM9kqRrEs5ZDXI1yze9s6r6ngrmRJFfgejh7GvRDcS2zUpE8NHRteiw6bjJRTP0OvuLW3HlQxw+aZPyMIo9om1qg+MXnTDOPWhclrzMxdWSUBJo6J/2ZLdb/K1ZXZm1FO+ADb3GuPdexlhg1gkTdZMMKePtlSUAF9ev0NtpwOLcWtI+5197tn/15Iz+bj9RfJt9pXaG3uteQZNmzOVuTZMriScjF2+ES131whwJ/83YV8CkkeIVh/POciQ9f4v02FoyvFkLoV0oymM1dqN0elnDQWnF1+oTOogFihGAMopoDmTzpDgdA3bqwFLu1WEpMSljf2VvXPkCejC//GJ3q8LYbZPhWvKHbKWBvWVU8nLmjjHZZXn8bfyb32/Bzd1rHiX94N6g0/YppBAPiwYhksbBssBjbjKv3o7mJTKTPw1wMgFBZBg7KuoZk1gFTtN18kIVcNCsKQXfW6P6WLTJENUmrzUl5viOFq8apBBQ8LcDbdQZZHqlEWkIlt/oP3xdy8VWxvRyXNRdXfk7TO7spRpIoYKyLr7uBjcHwa0rvuHWj9CRUY3moIzuq3PWv6ZOdoQeRmhlT48JQofIyXitgIQ/Xr1K/6IwjyoRB35+CMLcUP3VLI+3JyPHHliq4v/DqgTUGdZ150sv6tpv/JqPZ0UF4InaOmy0cMKVLqlxXn8gOKlu4dIxyEUAD+iaamV8miSR5eS7IBoON3oleKG1SBzpUFMKQrz8gE4mnTS/n87CvRsRpDYYOCzgEBV6vjqRssZZqx8JQkQGUBK9bon1+a7DxWfl6USV4YOePafbc+SX19OkZqhch/09XwBJTKbtGr7l6aUayInppkXXwHmAhuaKb5cyOW84zav9XUpLaq/sY0tH72FhAk2TQsF9AH/inn7NBwgLk6IkT7bHmmrtokzCYmK35zg2XYPiOWZDHQ21r9Zk0lMXvx3fKHJL4XBZ3kIqNPgVPDuXhX6QFaARCX9L61J89z9atYTBlZ09z9Wk6lmVteZkjIqKYAD8ISzQg3iu1hb5TQMoQR/xIVwbszrmYCHXCLKBA/Ux/YpPBCpUCYUPJj10kp2vPNPJF+xrszS4EUE+TOmKmzkMY72DXFRSrxsM1i5Xb6clG9CzPcw/iWD3oEyp/0eWFNdn0ex/+cn2dqvzrMrhyIz+i/q6N6t5ksDrsfJ+TNT3VFAc1jxhdKYn8QBLRRGCpfPTcWN6BS/9al3Xri0DmcGT0CFRQ1Xnr3hBcx2GTftqyh2JTWhX3lCHLFoyti5KnWdBjdpDndLljqy/zhfcZk8wJ41LRhFMmXwf4i26DAJSaAqEpxKGuZ/JFc7fb5rtn6V4IO6GgDTluhVFceyQL7WY6xAMc0dYKb5tW6QL/NvTWYNcrzOwMPpGXSCzx5kL85p5zmhsDyP6sc/KuY9tg3USEx+xzZ8/JYX19Xg/NqqkR0K1Qs7W5ma7DdNFvJ9XD85LStpF+vOv1z5sTLqdPdiiEX/RP2I43jcE/oLdTNlT7n5amVv0QrKfswgDJpzrbHX1Ftu0t2agPChWu1qN2EUP4ngbbukd9WCmdt4I+4PkWChXfzCf/wtzZe9of0bvSSqCH3LJj6Av2fQ3Ccbw4KX9vZ/QBzEFXCUtJ+YnTNWPQly1M+clQX/G0SoyIE806+0tq/tPyaRTC9ICj8nPZzzQe716uPoWVybXmy61BIy04+kaAODpCbZgZMDCezt7JeQwKazKU47gsUYqk2nfULNN61Fc/TzeYHQTSjmpuz+mNOWxo8+5Y7N3wprutzegT5UO6UusY4Nh7hrK41ExHhjf5vJRysJ2GCZIcqILHfMi6PidVq3AzrXPcGtqazDeLFPHE9sU9Fhr59xUzj6r85xi+jPPChMk+qjqxguEmT/0bt8B4EfIzmpZSeqo96TqpQ+67SOqil5r781vsPXTFdwFGojsKwVIr3UOuNnwNxEsbHT9c7bQVpSFxEp4tWdR/4AOG9n1sS45IbcjSzk9SGVo0ARIUdWC078D7oO7G19mWv0vUApUrwnQbbFGYNzxkzjYks55Suync9EHJgwGUwemBWQVcvj2yIAvm/YE9PwHo2P2ETPb1Ph6NsgzuVkB+wyaSk1cxuziHq0m0EKn/Tm82B2vAJ816N18nD0ait245wb1oNGPq/bkDs+kuvHw4JDfwbtZfXz0YaotJoaF9ZpPYEgBmAOnJMi4ZnXKY3JdcLo3H+UKoWeFVOkQASFsJSpQ0g6KW3AJflVj/Fb6sLlTuf5zPFdB4SVQRJl5d6W4CnO+7sJErWLCYTo5jboixNvCJ4ORv4VbTC6kwkxSy6AqQx1yE7K78o2M2/z/7XuT3C2RRJFy+7j12q1lvIjIrdCKJv13kX5WhkVNjF2jbnkfmWRtbxbSekZ2sSFlEgrEmlAJ7J9faDoyWhkI54ZLcjWFVBZ6Dyw/aVGZn1ZJ7NhZgjq1PnC0Iv0ZoswpLmhIc7QltkKs/H05GZS0qPDpIZ1zK6ujhp6S+qoa5eSe0uDHjifbj7zkz1lfmabsAam0S5MqJAiwnUXJmCVnG+isIqdOJ2dDuGiMcZquoUzBfFiKwhFYUboDSrVDIMCdy7o12aG3adjSf4PI6DMObmlXZNsQ7qfdKDSuMKHijxdZjpZcEHU/L2GxM7pjLOyWLOsgDM8Ls5bu1pf+UwlHcc/bCtLhjRC8E7XKIZx0VsTZVajftQF8080y12A6ZsGquO7rEjseGar+1FIuzIN8rfXipHkcdNH3dHk5gdnFc8gAkosNsiFg0gM3QHypvp7qb7Q4jRBJCKEMzr+q8WthqiJNuWwUHtOufk5fonTdNmhbgWrZyE2/Af0mS10RkIu2w78npzsLm3F1JPxrnwDuoOJtF3x824LerIR3dFw8ukpvkeHEj8GlZN9facVJlpSD9lot9rpLzfXs9p/EDrhBsb/f31oE71gkZndeTOrtylhTtU6wF3d7gQONciGpQCgNKdQ65A54+8k5jVQwaSoVR19ZRCCD5J3hDZ/YbIw9VdKiZSO9N4FnUj6bTXk+TXejscZeIeaZ0PrC0SFlyJt39UUr/ME9piF/3DeKmOSrpOlbeCXyOIMshOChbdW1bjo8DaYkYAhLBdEHPEfyWsPOSgCxk+X+d613x5/kkQHjGSJhxVOHnWeAw/vcZyP5zFCbeVexYeK2/I3AVbjxbasTCKVnni3uRUIvNpJ+VZGauJIaC+etW2fIwzgNiOBN6+x3J+oaM3Fovzy5nGWc1Rl4tSwI17Se52J0lWYwU32cGRPcJvNaRWDxlDB8hfPf6M0pr2wbp57zEhRNFbpu+p3XUOtOnPS87Z3ShCTu1ssEnzmMpT/60g+aV1k/W8z6ajSOpiWNuge6ErpxgSTkAt2Z2E/UNotzpCgNXk7X1TrSsjC9/UTz4cPLT0G95+plP/tpsww1TkjGKpBug2iyagcuBG6RtoFeoRMfRktBDPwEowVYDCCs6/tCqJPKnIzygfA5yhQDs3ZDPli+n58qO9WEpUk1mOIA0MtpN/EfxrkunS/6MqmkUwOVg1KIHgnWv3XJf7nc3Y+89qnS6iECdpZn4igYkwzG05UvjMy67/KKKI1hnH1XYxFQjOV7IW/XXDQ1jLTbtMTBkOHRGKfrVLKktCh65bzLpPsp8rEaz5Y+P4qHhsf1N6FcA7OF6wVFkpnoQ/1voPbtvwqqpUbBkD9Su7bZ2pihj1cNjqI33EtDgYQMAdXil5wGs7rRtUH06wg1XQTK8xWRgtMs4676HkMWkCbk0sLKc/o5Kdt2dnFJ4XOYMufERWpQNYxyScwK8xyn/iTG1OWoZEli47EoQ5BEgGJKJT6KMYZKee7iTKHBBhZN+cxJO9R+oSsSTAB7V64BXPaYWCmP7ndiI2sHnLA4iF6Cs8Ye06ga2TUrGzdomA+/X1dZeQn/1DIXf4Ou8lZoWkSqFb7JkAvqNxDCEro+Ln5NB5HVp79i3zCatKnQNhvmBQqBpwxmj6wMRkBmwcVuKr4Sex1STe4uuJBj5Q2xjcsQyQ1isLADFUHHAWzOnbQbKAV3aOiWqIHSzj/M9fByWIO+NI0MgTsFn4I2E1+blAUz37al3DG0b/3LIPyw9SyIrisGAi+9/Lgussh09otpY/LLIbRoY80Jqnj4DccxfDUnjYOQzZEj93TQg+/jk/QCxavJefc3b7BHiNlKH85Ju+JsIl2xwhTc77g/9DP+hiruK8VgqPkXh4K4jWYHyOECcpZuYwLN53+CRg/bwTyglN/7MFO9kaKafG6vIwiDTStILF1cgpbYyOatPugLtR92479E7VIi7dvJgKRZyvLKdrTzDB5Pli8g8jtnj67setwNOJ5KdmA7V9yfLf8GTiYenVL5gDw0kX8BnSy2zuMnkpAaEQF6J6cVCGMjKgxhPNiHHEbZyuu26B+NLdTual5yaOZVuduGwup2U366vPWlO+pHODzuE1grmpYAqfYeB3SNTEnugmv/arouzkAWISO5ef3pxIhaAbMx6V/38bUdcEztLS0TjpvJVgIBqCRrzjVNzLaz7XGgmrnUaMTEInk/lLTAHcIwU3Wgt2hhLk5e7HS1nvueu0aR3stc4abnad+oRzEck9S7ZxiV/WTdHpxzAphCbooTVXDWlhLDDzYSCg2Bb4jC4EIBr1vi8nWIceCMe9Ttx+6ngdUcwnBKuXuPgJiiszSifUDubaKFJr9VBigZ7xnWXcg+SbQJTCKJUEGGMS9ukjtgG/tRp7juFSzoxLDC+XeLWz7vbK1/Q6rF8C9NDAVEkfzW1RXaBRYoQFic9hUCnclSMFtgWjgkT0hOvu9/i7sKq37OwzNqkC/VNK29Oivz4oZLcrzZhu6D4ctIjia8v5T+AmHu2sR0c3cPEvqjY2ZybIbMxwcUZQBu6ULeSECgFrwHAZaMBB5bQrEr5EaQJmIJhMezB1fMed7BxZoljZeZwk2dcfEFmy+RU49Ef8bc6VJjWH2MeOTq5CRu5edt6a5pmbzui5kZZxd7kw4tCqS41mLpgmTcweJx6tz20nq9FKGv5T3ow6GYrSqZ+Vuvwf1DfYScqPOYy5gOCoKNJxuo22PJj7+aQ9cEHD+e6W26Gvo86/vuXvKwbSKKNOMmowp6xzVyI1r3zCMXKPmHCJrCv3zxqSKYJHj4RnFea4xWE69AlZqgmKwBKa3wIq8MzjaYKDTI4X/stFqAYEQx8zpftHxq8S98Bo1kwGMgIUbyVwxedVGyfhcYTK1iwLRX/K0OpIqDRq73a6fEyDn0xr4TJakb6LUudU4hVjSo+nd4ZI8zJzQfEKsrZx2qA3rrxzT2j9d48Lrb9LUUoBPZNp0+7Okju3HQPWUgjTl0OiSou5y1XLt4RzOg7lCPYwLG6ws73FV/oY0Wcjrzl4H7wWCnWW6u9lrHcg9jIDBr43Hijy3b7JGEnss9tx/ZktP9T2l7xFea3cKBa8qx+0kat+91NbsDfqdGgjwUUogAjhWgo6cGaW5OOli7mmwZF1iAsAm2jw/dY0gti0K/bqs7/UGXA0qZirL3gRxni/FzTZS29+4omquqb7zJdv+VPqc/lWpVZwDZ4AFWF/GJ5ecrCcMJUnxT4OYHTCKvmXINzZ41DglBRZ5Uiqe7BtLtqVClgGC3YqqxrQx9nR/16G55CVllZ62bFr+IswnBQRm6n7oyegT41qQHCCpdrsnE8efBeXwRyVUdhP4lZIUimBYTGQD2LRb9z+p7ufb6nD7G0mLWkN6mt/4kWtUoOk54TM8B34uJo6Q2sfPgnh5LIml2l0FOif1cTsNESUxLYfpvQ5pKiqBrRJpZB88FHxjhVg9BfswnNniEJwEhztaAbTlntytPxys9WWhXh89O+eSorljwuRQ6M8bKegf0aa9jrVxteIgZ/YNU4Rz4A3xwa1V4ZkzVTkqhSqJxmRSjxEu1Q35aYbJNQekv+8kNXnuY64jj00nE1svE6sL2d8dA0by9bcBsfpaUSrtqShzk0U1vjzAifI+Y2ehraxmredPc+A3oviOE5OzdDDkEySJEsHtG1KaY1DEjE1ybPH58H94FyyJeem4d9MREKCtzHTE9EFdp3W2F9tvdRMO5VfZRm/JF6AlwYiasnwFFmnn8R6Iql0RDw9A9kmjDOJmjbVgkjzeXuSLC3nTtVCpeuEJerIQQ7uWjT6h/wqKBtSseyYasVG362VvVmojaU1Z6zzRimYzWkp7zaDG5P8XdibwvRD2+F2GLyYXHx0Wh41LUQQ9pydnuzw5nfun0osvIIg7n5AHq1M7t5ChGsazcZdTMRe3zHZxuA338gPS7WyPpza9bqh8N9C/+TMO+bRIkgBNya5RXM7v8cdog1GCj4hpRaNCGOphonVEpkHddoipRjoUnc552efB2nFbOMNAaOkjoxCYLnQkrShi8v2tBIc5MBSfUVIlYaM25UgbNcVW2odxWJ9yTR9Q9hkLmNNf8tcAto/8AmiKeJ4aKXY2lwVs6ZkCHuR/DSNxJS2PwYnpnmiig0JYsn4gVM+caN8z+SZxtIar5kkqURf0y8pJWVVBYkOzsymxdEWHhCkUBGj3HoQOdvDnwQMHio7If1aYDTWj9WzxuEIeFGNXQ2wH6G2EcP/ScRmNS5I9ZYuytFY
signature:
  by: greeks
  key: loxLmfIJcA3AkeSm/pBUeeUr3/K+u0HqOSN1HKDzcqU=
  value: 0p+4unDDE4YxFVdMkJmqHK1iCA9QkHTcSJUGSbe0Aj+cScEEAEX4RZutDOOHSHRM51H6FSb6KrjSGaPWIb6WDA==
