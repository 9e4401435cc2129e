format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 5
previous: 004662f85d1d1cc1532e7198154963d423ab33a21406f7c4ba59fc05a53ef559
kind: forced
reason: no orders came
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: "2026-12-28T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  trojans: {digest: 4d2259afe86de9682456c887f507d06b7b008e1965a7d8d2725507e2f92c80ca, stand_in: bot}
amendments: {}
dice:
  seeds: {umpire: 7429de4906f8db60c0902c732b9df22f6599255d2f8d464650ff6028c49cfc0f}
  next: {umpire: a1fb7eebfbf3af4cdd07ad3899e1b07a5156250bc61259755fb65d3bb3074cb0}
  rolls:
    - {sides: 6, value: 6, for: Aeneas attacks Diomedes}
    - {sides: 6, value: 6, for: Diomedes counterattacks Aeneas}
    - {sides: 6, value: 1, for: Helenus shoots at Odysseus}
    - {sides: 6, value: 1, for: Pandarus shoots at Antilochus}
    - {sides: 6, value: 1, for: Deiphobus attacks Menelaus}
    - {sides: 6, value: 1, for: Menelaus counterattacks Deiphobus}
    - {sides: 6, value: 4, for: Deiphobus attacks Menelaus}
    - {sides: 6, value: 2, for: Menelaus counterattacks Deiphobus}
    - {sides: 6, value: 4, for: Glaucus attacks Thrasymedes}
    - {sides: 6, value: 4, for: Glaucus attacks Thrasymedes}
    - {sides: 6, value: 3, for: Mesthles attacks Idomeneus}
    - {sides: 6, value: 4, for: Alcathous attacks Nireus}
    - {sides: 6, value: 6, for: Nireus counterattacks Alcathous}
    - {sides: 6, value: 6, for: Polydamas attacks Podarces}
    - {sides: 6, value: 3, for: Podarces counterattacks Polydamas}
    - {sides: 6, value: 1, for: Polydamas attacks Podarces}
    - {sides: 6, value: 4, for: Helenus shoots at Tlepolemus}
    - {sides: 6, value: 4, for: Pyraechmes shoots at Peneleos}
    - {sides: 6, value: 5, for: Ajax keeps A God Fights}
    - {sides: 6, value: 3, for: Odysseus rallies}
    - {sides: 6, value: 5, for: Idomeneus rallies}
    - {sides: 6, value: 1, for: Menelaus rallies}
press: []
choices:
  - 1
  - {choice: play, god: a-god-fights, hero: Aeneas}
  - {choice: move, hero: Aeneas, path: [P15, Q15, Q14, Q13, Q12, Q11, P10, O10, O9], chariot: true}
  - {choice: move, hero: Deiphobus, path: [Q1, P1, O2], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [R15, Q15, P15], chariot: true}
  - {choice: move, hero: Glaucus, path: [R1, Q1, P1, O1, N1, M1, L1], chariot: true}
  - {choice: move, hero: Agenor, path: [R14, Q14, Q13, Q12, Q11, P10, O10, N10], chariot: true}
  - {choice: move, hero: Polydamas, path: [S2, R2, Q3, Q4, P4, O5, N4, M4], chariot: true}
  - {choice: move, hero: Acamas, path: [S10, R9, R8, R7, R6, Q6, Q5, Q4, Q3, Q2, P1], chariot: true}
  - {choice: move, hero: Asius, path: [S7, R6, Q6, Q5, Q4, Q3, Q2, P1, O1], chariot: true}
  - {choice: move, hero: Euphorbus, path: [S6, R5, Q5, Q4, Q3, Q2, Q1], chariot: true}
  - {choice: move, hero: Helenus, path: [J2, K3, L2]}
  - {choice: move, hero: Alcathous, path: [J14, I14, H14], chariot: true}
  - {choice: move, hero: Cebriones, path: [N8, M8, L8, K9]}
  - {choice: move, hero: Hippothous, path: [O11, P10, Q10, Q9, Q8]}
  - {choice: move, hero: Iphidamas, path: [N9, M9]}
  - {choice: move, hero: Socus, path: [N1, M1]}
  - {choice: move, hero: Pirus, path: [O14, P13, P12]}
  - {choice: move, hero: Pandarus, path: [O15, N15, M15, L14]}
  - {choice: move, hero: Ascanius, path: [N11, M12]}
  - {choice: move, hero: Mesthles, path: [O5, N4, M5, L5]}
  - {choice: move, hero: Polites, path: [M11, M10, L9, L8, L7, L6, K6]}
  - {choice: move, hero: Pyraechmes, path: [N3, M3, L3]}
  - {choice: move, hero: Othryoneus, path: [P2, O3, N3]}
  - {choice: move, hero: Ennomus, path: [O15, N15, M15, M14, M13]}
  - {choice: move, hero: Paris, path: [P8, Q9, R9, S10, T10, U11, V11], chariot: true}
  - 2
  - {choice: attack, attacker: Aeneas, defender: Diomedes, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O8, N7, M7]}
  - {choice: retreat, path: [O9, P9, Q10]}
  - {choice: play, god: rescue-a-hero, hero: Diomedes}
  - 2
  - {choice: attack, attacker: Helenus, defender: Odysseus, weapon: bow}
  - 1
  - {choice: retreat, path: [K4, J4, I5]}
  - 2
  - {choice: attack, attacker: Pandarus, defender: Antilochus, weapon: bow}
  - 1
  - {choice: retreat, path: [K12, J11, I11]}
  - 2
  - {choice: attack, attacker: Deiphobus, defender: Menelaus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Deiphobus, defender: Menelaus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Glaucus, defender: Thrasymedes, weapon: spear}
  - 1
  - {choice: retreat, path: [K1, J1]}
  - {choice: advance, path: [K1]}
  - 2
  - {choice: attack, attacker: Glaucus, defender: Thrasymedes, weapon: spear}
  - 1
  - {choice: advance, path: [J1]}
  - 2
  - {choice: attack, attacker: Mesthles, defender: Idomeneus, weapon: spear}
  - 1
  - {choice: retreat, path: [K5, J4, I4]}
  - {choice: advance, path: [K5]}
  - 2
  - {choice: attack, attacker: Alcathous, defender: Nireus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [I15, J15]}
  - {choice: retreat, path: [H14, G14, G13]}
  - 2
  - {choice: attack, attacker: Polydamas, defender: Podarces, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Polydamas, defender: Podarces, weapon: spear}
  - 4
  - {choice: attack, attacker: Helenus, defender: Tlepolemus, weapon: bow}
  - 1
  - {choice: retreat, path: [I3, H2]}
  - 2
  - {choice: attack, attacker: Pyraechmes, defender: Peneleos, weapon: bow}
  - 1
  - {choice: retreat, path: [J4, I4]}
  - 3
  - {choice: enter, hero: Diomedes, at: A8}
  - {choice: enter, hero: Automedon, at: A8}
  - {choice: enter, hero: Dolops, at: Z7}
  - {choice: enter, hero: Melanippus, at: Z8}
  - {choice: enter, hero: Imbrius, at: Z6}
  - {choice: invoke, rule: 16}
  - 1
events:
  - {event: intervened, side: trojans, god: a-god-fights, hero: Aeneas, gift: false}
  - {event: moved, side: trojans, hero: Aeneas, path: [P15, Q15, Q14, Q13, Q12, Q11, P10, O10, O9], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [Q1, P1, O2], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [R15, Q15, P15], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [R1, Q1, P1, O1, N1, M1, L1], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [R14, Q14, Q13, Q12, Q11, P10, O10, N10], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [S2, R2, Q3, Q4, P4, O5, N4, M4], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [S10, R9, R8, R7, R6, Q6, Q5, Q4, Q3, Q2, P1], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [S7, R6, Q6, Q5, Q4, Q3, Q2, P1, O1], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [S6, R5, Q5, Q4, Q3, Q2, Q1], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [J2, K3, L2]}
  - {event: moved, side: trojans, hero: Alcathous, path: [J14, I14, H14], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [N8, M8, L8, K9]}
  - {event: moved, side: trojans, hero: Hippothous, path: [O11, P10, Q10, Q9, Q8]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [N9, M9]}
  - {event: moved, side: trojans, hero: Socus, path: [N1, M1]}
  - {event: moved, side: trojans, hero: Pirus, path: [O14, P13, P12]}
  - {event: moved, side: trojans, hero: Pandarus, path: [O15, N15, M15, L14]}
  - {event: moved, side: trojans, hero: Ascanius, path: [N11, M12]}
  - {event: moved, side: trojans, hero: Mesthles, path: [O5, N4, M5, L5]}
  - {event: moved, side: trojans, hero: Polites, path: [M11, M10, L9, L8, L7, L6, K6]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [N3, M3, L3]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [P2, O3, N3]}
  - {event: moved, side: trojans, hero: Ennomus, path: [O15, N15, M15, M14, M13]}
  - {event: moved, side: trojans, hero: Paris, path: [P8, Q9, R9, S10, T10, U11, V11], chariot: true}
  - {event: attack, attacker: Aeneas, defender: Diomedes, from: O9, at: O8, weapon: spear, contest: {attack: 8, defence: 7, courage: true, god_strikes: true}, roll: 6, result: wound}
  - {event: suffered, hero: Diomedes, blow: wound, was: normal, now: wounded, by: Aeneas}
  - {event: god_left, hero: Diomedes, god: strength-and-courage}
  - {event: scored, side: trojans, half_points: 24, deed: wound, hero: Diomedes}
  - {event: counterattack, attacker: Diomedes, defender: Aeneas, contest: {attack: 8, defence: 8, strength: true, god_shields: true}, roll: 6, result: panic}
  - {event: suffered, hero: Aeneas, blow: panic, was: normal, now: panicked, by: Diomedes}
  - {event: retreated, hero: Diomedes, path: [O8, N7, M7]}
  - {event: retreated, hero: Aeneas, path: [O9, P9, Q10]}
  - {event: intervened, side: greeks, god: rescue-a-hero, hero: Diomedes, gift: false}
  - {event: attack, attacker: Helenus, defender: Odysseus, from: L2, at: K4, weapon: bow, contest: {attack: 5, defence: 7, state: stunned}, roll: 1, result: miss}
  - {event: retreated, hero: Odysseus, path: [K4, J4, I5]}
  - {event: attack, attacker: Pandarus, defender: Antilochus, from: L14, at: K12, weapon: bow, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: retreated, hero: Antilochus, path: [K12, J11, I11]}
  - {event: attack, attacker: Deiphobus, defender: Menelaus, from: O2, at: N2, weapon: spear, contest: {attack: 7, defence: 7}, roll: 1, result: miss}
  - {event: counterattack, attacker: Menelaus, defender: Deiphobus, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: attack, attacker: Deiphobus, defender: Menelaus, from: O2, at: N2, weapon: spear, contest: {attack: 7, defence: 7}, roll: 4, result: stun}
  - {event: suffered, hero: Menelaus, blow: stun, was: normal, now: stunned, by: Deiphobus}
  - {event: counterattack, attacker: Menelaus, defender: Deiphobus, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: attack, attacker: Glaucus, defender: Thrasymedes, from: L1, at: K1, weapon: spear, contest: {attack: 6, defence: 5, state: panicked}, roll: 4, result: wound}
  - {event: suffered, hero: Thrasymedes, blow: wound, was: panicked, now: wounded, by: Glaucus}
  - {event: scored, side: trojans, half_points: 5, deed: wound, hero: Thrasymedes}
  - {event: retreated, hero: Thrasymedes, path: [K1, J1]}
  - {event: advanced, hero: Glaucus, path: [L1, K1]}
  - {event: attack, attacker: Glaucus, defender: Thrasymedes, from: K1, at: J1, weapon: spear, contest: {attack: 6, defence: 5, state: wounded}, roll: 4, result: wound}
  - {event: suffered, hero: Thrasymedes, blow: wound, was: wounded, now: killed, by: Glaucus}
  - {event: scored, side: trojans, half_points: 5, deed: finish, hero: Thrasymedes}
  - {event: advanced, hero: Glaucus, path: [K1, J1]}
  - {event: attack, attacker: Mesthles, defender: Idomeneus, from: L5, at: K5, weapon: spear, contest: {attack: 4, defence: 6, state: stunned}, roll: 3, result: miss}
  - {event: retreated, hero: Idomeneus, path: [K5, J4, I4]}
  - {event: advanced, hero: Mesthles, path: [L5, K5]}
  - {event: attack, attacker: Alcathous, defender: Nireus, from: H14, at: I15, weapon: spear, contest: {attack: 5, defence: 4}, roll: 4, result: panic}
  - {event: suffered, hero: Nireus, blow: panic, was: normal, now: panicked, by: Alcathous}
  - {event: counterattack, attacker: Nireus, defender: Alcathous, contest: {attack: 3, defence: 6}, roll: 6, result: stun}
  - {event: suffered, hero: Alcathous, blow: stun, was: normal, now: stunned, by: Nireus}
  - {event: retreated, hero: Nireus, path: [I15, J15]}
  - {event: retreated, hero: Alcathous, path: [H14, G14, G13]}
  - {event: attack, attacker: Polydamas, defender: Podarces, from: M4, at: L4, weapon: spear, contest: {attack: 6, defence: 6}, roll: 6, result: wound}
  - {event: suffered, hero: Podarces, blow: wound, was: normal, now: wounded, by: Polydamas}
  - {event: scored, side: trojans, half_points: 5, deed: wound, hero: Podarces}
  - {event: counterattack, attacker: Podarces, defender: Polydamas, contest: {attack: 5, defence: 6}, roll: 3, result: miss}
  - {event: cornered, hero: Podarces}
  - {event: attack, attacker: Polydamas, defender: Podarces, from: M4, at: L4, weapon: spear, contest: {attack: 6, defence: 6, state: wounded}, roll: 1, result: miss}
  - {event: attack, attacker: Helenus, defender: Tlepolemus, from: L2, at: I3, weapon: bow, contest: {attack: 5, defence: 4}, roll: 4, result: panic}
  - {event: suffered, hero: Tlepolemus, blow: panic, was: normal, now: panicked, by: Helenus}
  - {event: retreated, hero: Tlepolemus, path: [I3, H2]}
  - {event: attack, attacker: Pyraechmes, defender: Peneleos, from: L3, at: J4, weapon: bow, contest: {attack: 4, defence: 5}, roll: 4, result: chariot-hit}
  - {event: retreated, hero: Peneleos, path: [J4, I4]}
  - {event: entered, hero: Diomedes, at: A8}
  - {event: evacuated, hero: Diomedes, state: wounded}
  - {event: entered, hero: Automedon, at: A8}
  - {event: entered, hero: Dolops, at: Z7}
  - {event: entered, hero: Melanippus, at: Z8}
  - {event: entered, hero: Imbrius, at: Z6}
  - {event: rule_began, rule: Zeus's Thunderbolt}
  - {event: turn_begins, game_turn: 2, side: greeks}
  - {event: god_roll, hero: Ajax, god: a-god-fights, roll: 5, stays: true}
  - {event: rally, hero: Odysseus, state: stunned, roll: 3, bonus: 0, needs: 4, rallied: false}
  - {event: rally, hero: Idomeneus, state: stunned, roll: 5, helper: Thoas, bonus: 1, needs: 4, rallied: true}
  - {event: rally, hero: Menelaus, state: stunned, roll: 1, bonus: 0, needs: 4, rallied: false}
  - {event: rally_barred, hero: Polypoetes, rule: Zeus's Thunderbolt}
  - {event: rally_barred, hero: Tlepolemus, rule: Zeus's Thunderbolt}
  - {event: rally_barred, hero: Nireus, rule: Zeus's Thunderbolt}
position:
  battle: 1
  game_turn: 2
  first: trojans
  mover: greeks
  step: after_rally
  half_points: {greeks: 89, trojans: 49}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks:
      held: 3
      played: [a-god-fights, rescue-a-hero]
      spent: false
      gifts_used:
        - [Diomedes, strength-and-courage]
    trojans: {held: 3, played: [render-an-enemy-helpless, deflect-weapon, a-god-fights], spent: false}
  owed: {greeks: [2, 2], trojans: []}
  special:
    - {in_force: 0}
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - over
    - waiting
    - waiting
    - waiting
    - {in_force: 4}
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
  luck:
    greeks: {rolls: 28, pips: 83}
    trojans: {rolls: 29, pips: 109}
  heroes:
    Ajax: {at: N12, kills: 1, god_fights: true}
    Diomedes: {at: evacuated, state: wounded, blame: Aeneas}
    Agamemnon: {at: H1}
    Odysseus: {at: I5, state: stunned, blame: Mesthles}
    Idomeneus: {at: I4, kills: 1}
    Menelaus: {at: N2, state: stunned, blame: Deiphobus, kills: 1}
    Ajax the Lesser: {at: H8}
    Antilochus: {at: I11}
    Meriones: {at: K14}
    Thoas: {at: H3}
    Eurypylus of Thessaly: {at: I8}
    Teucer: {at: evacuated, state: wounded, blame: Helenus}
    Nestor: {at: I9}
    Polypoetes: {at: I1, state: panicked, blame: Helenus}
    Tlepolemus: {at: H2, state: panicked, blame: Helenus}
    Meges: {at: I10}
    Euryalus: {at: H9}
    Leonteus: {at: H2}
    Peneleos: {at: I4}
    Podarces: {at: L4, state: wounded, blame: Polydamas}
    Sthenelus: {at: I13}
    Thrasymedes: {at: J1, state: killed, blame: shared, slayer: Glaucus}
    Ascalaphus: {at: H1}
    Elephenor: {at: H10}
    Menestheus: {at: H11}
    Agapenor: {at: J3}
    Leitus: {at: J13}
    Machaon: {at: I4}
    Schedius: {at: H15}
    Nireus: {at: J15, state: panicked, blame: Alcathous}
    Automedon: {at: A8}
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
    Hector: {at: N12, state: killed, blame: Ajax, slayer: Ajax}
    Sarpedon: {at: Q15}
    Aeneas: {at: Q10, state: panicked, blame: Diomedes, god_fights: true}
    Asteropaeus: {at: P15}
    Glaucus: {at: J1, kills: 1}
    Agenor: {at: N10}
    Deiphobus: {at: O2}
    Polydamas: {at: M4}
    Acamas: {at: P1}
    Asius: {at: O1}
    Euphorbus: {at: Q1}
    Paris: {at: V11, state: wounded, blame: Diomedes}
    Helenus: {at: L2}
    Pandarus: {at: L14}
    Alcathous: {at: G13, state: stunned, blame: Nireus}
    Archelochus: {at: L12, state: wounded, blame: Antilochus}
    Cebriones: {at: K9}
    Coon: {at: N5, state: killed, blame: Idomeneus, slayer: Idomeneus}
    Hippothous: {at: Q8}
    Iphidamas: {at: M9}
    Pylaemenes: {at: O13}
    Socus: {at: M1}
    Pirus: {at: P12}
    Phorcys: {at: N2, state: killed, blame: Menelaus, slayer: Menelaus}
    Ascanius: {at: M12}
    Mesthles: {at: K5}
    Polites: {at: K6}
    Pyraechmes: {at: L3}
    Othryoneus: {at: N3}
    Ennomus: {at: M13}
    Dolops: {at: Z7}
    Melanippus: {at: Z8}
    Imbrius: {at: Z6}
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
    - {side: greeks, at: N12}
    - {side: trojans, at: Q10}
    - {side: trojans, at: Q15}
    - {side: trojans, at: O2}
    - {side: trojans, at: N10}
    - {side: trojans, at: P15}
    - {side: trojans, at: J1}
    - {side: trojans, at: M4}
    - {side: trojans, at: P1}
    - {side: trojans, at: O1}
    - {side: trojans, at: Q1}
    - {side: trojans, at: V11}
    - {side: trojans, at: G13}
    - {side: trojans, at: L12}
    - {side: greeks, at: N12}
    - {side: greeks, at: M7}
    - {side: greeks, at: I5}
    - {side: greeks, at: I4}
    - {side: greeks, at: N2}
    - {side: greeks, at: I11}
    - {side: greeks, at: H8}
    - {side: greeks, at: K14}
    - {side: greeks, at: H3}
    - {side: greeks, at: I8}
    - {side: greeks, at: A9}
    - {side: greeks, at: I9}
    - {side: greeks, at: I1}
    - {side: greeks, at: I10}
  wrecks: {greeks: 1, trojans: 1}
  legacy:
    dead: []
    wounded: []
    starts: {greeks: line, trojans: line}
    spent: [16]
    palladium_stolen: false
    horse_inside: null
    chronicle: []
seats:
  greeks: {name: Greek player, key: ljtPey8PkhjVGpBAHbODTxqPBakN8efYXLMhnJrH+eE=, codes_used: 2}
  trojans: {name: Trojan player, codes_used: 3}
keepers:
  umpire: {key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=, commitment: eb9d0bed9adfa9911000a6f116e7012afd4538e19f2e78a4f6446cd5a24fa852}
scenario:
  id: trojan-war/campaign
  rules: trojan-war
  title: The Siege of Troy
  source: Homer and Quintus Smyrnaeus
  story: The last year of the war, in up to twelve battles. The dead stay dead and burnt ships stay burnt, until Troy is stormed or the fleet is lost.
  battles:
    - {title: The Deeds of Diomedes, turns: 10, greeks: {start: line, chariots: 15, counters: 5}, trojans: {start: line, chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: The Short Battle, turns: 10, greeks: {chariots: 15, counters: 0}, trojans: {chariots: 15, counters: 0, plus: [Pandarus]}}
    - {title: The Battle at the Ships, turns: 10, greeks: {chariots: 15, counters: 0, plus: [Patroclus]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: The Vengeance of Achilles, turns: 10, wounded-absent: true, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus]}}
    - {title: Then Came the Amazons, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea]}}
    - {title: The Death of Achilles, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon]}}
    - {title: Hercules' Grandson, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Second Battle at the Ships, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Triumph of Neoptolemus, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Bow of Philoctetes, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Topless Towers, turns: 10, greeks: {chariots: 15, counters: 6, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 6, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
    - {title: The Trojan Horse, turns: 10, first: greeks, greeks: {chariots: 15, counters: 0, plus: [Achilles, Philoctetes]}, trojans: {chariots: 15, counters: 0, plus: [Pandarus, Penthesilea, Memnon, Eurypylus of Mysia]}}
  special:
    - {name: Athena's Favour, battles: [1], effects: [{gift: {hero: Diomedes, counter: strength-and-courage, count: 2}}]}
    - {name: Poseidon's Aid, battles: [3], effects: [{gift: {hero: Ajax, counter: strength-and-courage, count: 1}}, {gift: {hero: Ajax the Lesser, counter: strength-and-courage, count: 1}}]}
    - {name: Agamemnon's Recklessness, battles: [3], from: [{time: {turn: 3}}], effects: [{must-attack: {hero: Agamemnon, or: wound}}]}
    - {name: Loss of Agamemnon, battles: [3], from: [{wounded: Agamemnon}], lasts: 2, effects: [{no-rally: {side: greeks}}]}
    - {name: Terror of Achilles, battles: [4], from: [{kills: Achilles}], until: [{wounded: Achilles}], effects: [{no-rally: {side: trojans, up-to-class: 2}}]}
    - {name: Hector's Stubbornness, battles: [4], effects: [{no-shelter: Hector}]}
    - {name: Hector's Fate, battles: [4], effects: [{no-counters: {hero: Hector, except: [rescue-a-hero, rescue-a-slain-hero]}}]}
    - {name: Aid for Penthesilea, battles: [5], effects: [{gift: {hero: Penthesilea, counter: strength-and-courage, count: 2}}]}
    - {name: Lateness of Ajax and Achilles, battles: [5], until: [{roll: 6}], effects: [{absent: [Ajax, Achilles]}]}
    - {name: Achilles' Aggressiveness, battles: [6], from: [{time: {turn: 2}}], effects: [{must-attack: {hero: Achilles, or: {concede: 10}}}]}
    - {name: Achilles' Fate, battles: [6], effects: [{no-counters: {hero: Achilles, except: [rescue-a-slain-hero]}}]}
    - {name: Value of Ships, battles: [8], effects: [{ship-bounty: [20, 40]}]}
    - {name: Maturity of Deiphobus, battles: [10, 11], effects: [{class: {hero: Deiphobus, class: 3}}]}
    - {name: Greek Demoralisation, from: [{after-death: {hero: Achilles, battles: 1}}], effects: [{die-modifier: {side: greeks, by: -1}}, {absent: [Ajax, Odysseus, Diomedes]}]}
    - {name: Lingering Demoralisation, from: [{after-death: {hero: Achilles, battles: 2}}], until: [{roll: 6}], effects: [{die-modifier: {side: greeks, by: -1}}, {absent: [Ajax, Odysseus, Diomedes, Neoptolemus]}]}
    - {name: The Son of Achilles, from: [{after-death: {hero: Achilles, battles: 2, or-more: true}}], effects: [{joins: [Neoptolemus]}]}
    - {name: Zeus's Thunderbolt, from: [{declared: trojans}], lasts: 2, once: true, effects: [{no-rally: {side: greeks}}]}
    - {name: Zeus's Decree, once: true, effects: [{decree: {side: trojans, needs: 5}}]}
    - {name: Apollo's Aid, from: [{time: {battle: 6, turn: 5}}], once: true, effects: [{guided-arrow: {archer: Paris, target: Achilles, column: 7}}]}
    - {name: Theft of the Palladium, from: [palladium-stolen], effects: [{wall-bonus: {side: trojans, bonus: 2}}]}
    - {name: The Horse Discovered, from: [horse-failed], effects: [{die-modifier: {side: greeks, by: -1}}]}
  victory:
    greeks:
      - {needs: [{inside: 6}], at-once: true}
    trojans:
      - {needs: [{ships: 6}], at-once: true}
    otherwise: trojans
  campaign:
    quarrel:
      after: Achilles
      deaths:
        - [Ajax]
        - [Ajax]
        - [Odysseus]
        - [Ajax, Odysseus]
        - [Ajax, Odysseus]
        - []
    palladium: {after: Achilles, master: Odysseus}
    horse: {builder: Odysseus, holds: 6}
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
    greeks: vrpGmVkHXvsM4sMseHDLf5+10cD6SEbS1tRp0dEWOnddNFu3hHvIrITzy5ahEkZ5FQoalYjyI5Iw2aRKvCx7qsWXoEmyeeSNI1fEYBPZxBaDUEa1DeRWpDaHRhNiXucB7893TjTyn8/kSItX0q680Wrrdhm+XgvLLeEUvdaT02xeCLn44oSiXFP2WzrLJCKbDmYef5j/pEoVJhCV7vd8btzmVoZMSCbvxwOCEx9KLdEwL9OaZYzxcmdYipnm2IVKEbKrvnPUwjx48YooeHUOqDcOmnUCvTecH7htsJMRNa0R3fCntfYec87HiL6cICmVJU+DHc99EAadJdHFl+/m75CHfsbS/tLRLjAw3yLuhELTP0MChgUvTKlk9pvuRzGbueqCWcTQ0huF3X4MKnO70J9Vhr+gV/pb1u9jmdStQ8UI3rzUpkZDUWIGWaiuCQyTE0GMRrZbMqigLP4zfctUPIsSNKfKyxn2x4luWggEHWVIcSqDTkdjSIvt2cvz7SBFNyzNSuXXluhJk/dme6eOXvikW92vzNBVVrJVRRN1bK7hjbhhbPL/WOts0a7nqE4NEIYnVvQBNFogLpANbtnz2MHHMewzthsoQRzjfztL2FtuBkoY+nm5quujKuiKe2ZzDSw9Ngj0NTiCLwcMn+Uy2D0WC56yvpb7orw1eDCNIgj1rYb/OZ1E2fYnNCZeWaQSVWTOpQh2+oCUuRaAeqYz2R7JIaNGqEaehdCxXxSg8qjAmtGhqKVRgPeE1YBcbA0b7LzbLUkAhG8KNo9YA3aihFc3d5+vB7zx7BWMpb9HJ2J7n8A5TG9vYizLO3IyFUsvhvBtZLg4JaG3gLPABPWoXXWxYufD7ReUAdaqUHH7zHVGWfoFzVxIkqEhhFMY32zGhXyKteXlvME/m80TUSrBhiYKFEaVNE+RruNSIYvAsNlgjEvjt1CmjVFppFKqy0wGXIlecNLm+oSd43+rw0w+pXegnA8LKYSyGdi+HgSfrZcG6SmsQDiaYDbmY0/bTu3MQ6SIozRw2eP2S20WYWNHnKi1jh/AwhPM1lhTiPqU1U2pg3Avbji9G2iRZ/TUVaANhjnk24C3aKtrTuzecn02hju8IGLHNDPyKtuDPyVyVlEgvgkyrV08kCvb8m0ZziAGD9/7taOGZ550KgizDE6QWXietTv/wqYGGTMtOzirikRAX18FP2zhuRUzps0Gfn0nBb+dfUel6atuPLXOH7VKOTkkHiRxvyIgLULNTXm+b/MsO5pXBMdS9oLe76ZX4Ls/epXvgtQVKHWrfdhUg8j8DXOFgbQOZ/UgDgwYJebMEbBHpZN/rUIsDuSr5CiQR6AzkCQ14YNpemibBCQ8uGZE5bGgkLVNVuS6KpKrq4ZmmnfLRT2UPq+hjV/2iycHCbM2zTrRTwDfKogO4/y1TAO40/oOBk9hyYQT5W+Jd6siDOnqTrAgZU04QnYnKn+Gi3BAZCl5E42PyCEpuSg4flLVIfFTgDoPVoMX27KOI9KB0dKn2EdcGoAw3JBg43aRdRFNtnvjqzeMpGzL/Q3psFoR5ZP/4QqWT1isTMLqxNPVZbsG8rLQS+/LZ1RqB0+Hq6slZlF9v1IQcW7kbsPhem0EG+Fg4IQRwZT8fHJTTBgptrcI3h/sU9wz0BiPGOsMDHbE4J3YDnnZOsxggu/p6H8Uz7vlXzkkdswbxvoS7UMrMdkOoS65i3denURgO9DFSOOhD3Snx5Q6UZtrMIWwIJGvuoH46voOC4xREhoHTHusjkZTHMy0J3/e5NchLBapKedJOs6fiNerxcLKivnZiq84AY6Zvqocl55bcsIKgW2PTmbmjVd/0CaC9OSs8ZtuZJJXS4/ln0202pRqAVyWPfFDrli8w+IalqVyUgxQ6rN+hVle5H0554lbrvVk8V/6+LKHwsahgEV2tZy7KgdXTw/NubKfp5+vW+WLZ+YExhcyy6Sl/s5Vt7yEZeDdKQXN4TuH+V2KmpSKV1wAT/f3EvPXRB3PgitHmVxQ8Wm1gLS5yWdE1uIMD8gxQQd/mQ75mJkVEyhnhZP3Z9hK99m0JpYKyQUtezLLPvKJMZfssQO/B0MqWsR4hw/zMBFGG3nILixukrUqf4ga5GAXXJmyAOh89mv5j+YZbNxA8AnV5/VjdhfWDYpS3fu9RpZDKxuvdFO3017562CYl8sTnWn5zFv6fp431qT7RvZH/6IuRNGa59OTiSzKWfmK6zP4kgYOGgQLEng7eDv0eLrHEkrLdPOn+D7qbDQiZ9j1h9lyTOppBIHgAqdyDAI6epQm0y4jRenFOEM33N2VQvUbsjnAB2sbhJD50tzsoTuM8HAYFy+etfSr+KtZJwEaMFIenJJXlVJo/nEcqQxswG46SlDY7OcpzsZPy98p3tT/3muuqqipZZ57EPjUFYeV//jAscX3CEdIq9VOSQiV/p2HZqUu97IckQ7LVzMzk1XNFAxHeggSqi6BpvrYhO0QjgxKAZLuh1JkET2QFm7ezhO5ntH0fw3Lhzf9Wjun6b7ht3CMjDPA96y6V4LphjtS8Q/cgiOCelnOFmkZ4TUZk+ckdYNlXvZoL0/tgK1wyFz2+7TiewLtStjTB62SM5DFD0M2A2DXdhNYc+L1JVsgvm5QUBtyV/tIvsZHKiDSin3AyoTgpK1SRLvn2n/oLLJQrW3RenE+tTc9sWbhEnSs8TaIA+rLZNI74q5dFRDGoS4i8w1Re3FCED/PlImepu93E3F1srRxNZdXKX8op4bpUHuI1jHYquT4yTiFgarEkXyE9KJQNdqKYdao7Eg0owI5JBwpnnBatrb8bVViOJ1Jf7mNGTT0MOt/TFEVQvmKQdSdZW12cz+tfHsNWAPeM30sHAWLf3IPldlgSk0N8TeEyHOieeczTlSZWkE66YiCJkGv9XOcIfhXzeZ6x1ezhwXDN5WnrF3pcpJCKuITpJCqqcJjY17r3Jw+9aNHVHv/JQqbnSTz5xWkSOUSVstqpGD5C/nCEJt1HllHsbMIBul/Qgk/c1z8MgYgFipkDug6WxQFMFpAted6838tWkCV6wjk6YOluxt9ztWVTkPbWjw20d+WZMru3Yzk/2y9RzR0p4amxyhHDhXvVEFtQJOQpChEXHUNV/yPfpivrZHmdyIicIo/FBsok0vHHvDV5FL94mqiWzs8rTth8xoWWSugwHhSkyO4/qqcbNRGEpUXv8jrkJNMhCXIzhGMy52C3y8sRUZiqrGLcKHlGgEKZ6+/MNkLyElBPJv1PQzUewk/X7DnHrW6sMg9F6Cq8vroy0CUfoMDjdM36Qx+S//wsHh5QmUBhgxr65/igPIrlqJOyiKptiTOEPrwcG5BjHXAJQ37Z9rxVm1mz1KFMPDggRdQFD87OiwlPcQKn1PlVbs42G0gXbQ2YW9HGr+v35LyqpkdZ36BwV38Lq+sEJx0ELUAodC6s02Qn7ZsFMkjXyJ3N7EGaM5BSgrPCgBwMQzAOWhWtR0RCXDvSF4TZSIAaJtJTReFlxa3AzzHf/37QGUkDVAO3XATCbxCLxCh4to/24yS3ymcfZfxEsZWRUtgswX+uVxr1Yy15gUbgWMpyN2k/X8rMXKkTmDTPf3Dr/28m871UZUg75lrOwlXjRy6rIZ4W635lm8lnzm6HzWfVUBTcU7UkwI9/OgSdHQ5lFdnXYkRsKyLYX4Q5aSQLYHMfFDVvVl1JEfaNZ1Apfr+8JGmXuutQVcjLo8oMRN0KH4DInmU2LmpULjVJpuYa+D8Y/w6BGcVYqh8X26wkfdVFIaJPMnNauJ6lsHxGhqMdbPdv62d8K2VETZOk3fo5/j/YnkfOounBnEM7cakcXJxMMAW9HDuGNt0eoPa/dkjdo3WcuhInFWGmkZaN/mHm5qPQ25e3ml9N1P+AHMAaiRuiCn+0hvViYvYk0roa3XgU/dTDWrRws4+y+OltPIsVmdrI6G8beEvRxrVAzRHrkpko7G/5kr35Nc9lCd63yRCdec+O4xEfdoE3BjYnI/JW5fEU/g+k/pgSiu03nzpOjNYM/aJlj8MOEDV3tHgNAAkP62CCkXT9Vo56qiNWu6noKc/xgikfJYQ5yczbcYyVVLhqpeNttmd+VEzmOLUCswAWU6qau7qssKUea+bs7LTR95HJYSuvlQ76eTe4V3ptgmUwX8NvahUyETmJlAiwUeYio6WfX0Nb1tUQ3gBOJXOJmoZxgsfbGlDpYxavOzWnpkuSlH//F/EAScVATTZgaa41ANd+5kAyt+qMUanDm8n3V1kqdjDFX8T1g1x8oz3cFMGpRhSU93A7XqTo+16enBUcVDA3MYFV5HRlntZAvhL0VkVFGvG7WpKbrspMStouYUj/N6c8gm21AIWC8vJINAJ+++rcF7qwDE16uy7ovXY+YCmUC8GpuagmMf7jCfeTdda2SAVhykOOH5vKW4fhX3JJo1QWO/8/NNVft7A+b3cFcskOekBi7ClPagkS0AHvassNUBYSVRADUKe/bzkfd4kxLr9GvghyJU06jygUQGO/B2XwWVOZ4z0mnL8+33f1s8GOjaSrywFnvaNdRIhFmrwXOGZw2TL2GhhDKymbX37i/VeNbeJ7XEw+lG6YGbaExUym06HE/WPra9T+gpUabBCYVRqz9oO61IXaLF305b6dtkjKtuUZXBBWScgriPN3FdM/u/4qafxnMVn0swmeyXJDsOsYyioupWM0OIg0kCj17ml0roB4wvAjbHiUsy5tHQNRtIYiPGaok0+0NzbRTYwINHtRkes9nyHtHjp4Mw64ezLepAyxlMUw0H9rmlXct0onYtOAz35Kup0Y54kb4LUUfYySCNwCGFj6QY1eOpIrZzMD3UoUoxP42U5pmcfTy/xj4cAsx8diq5kpfnoULNV6UU8FUtahRNyyAa5ccUw35IU47QLDHQsbearesjSDPuHfRVZeRdnY0v9R6KnpW3afdnYUTKoRdBFc2hVY9eEYbotHzlIMVgjER+7JnJ6EZ0GDKBsZmCSCZUD6cvEn3Exg0w9rbeMB6OYK8YwiAByg+jOIa0NCRyX5Sik4NDxDVuGoVrqdvxew0n+/TtjIF8qllaMLGO47FgZz3Oa4TrnQLZvJ0oasFHEM4Ux/2OWxP0z31sYVziuEcom5t28ZXmYFjpfCJvDmZlL0yv9+XC7xn0weLVGa6JcujJJXguDQO9jQSM/uD8hJQDH3H44csCgxu4j5DS4/g0myTkfT8ltYI9KoEHwgJgskaccltxpXVK0XvSAiX6fyAFKoeuVYOTBuDnu5glvgqYuqvv9Ez08jWpoUfXAdxxZExkSN2BnnCFSweV0JXokeauBN/Z49S1/B7ybVCdMVBrkz3Jcp9r3wkcl5Dlg34Xf7RmQYHDEHuNkelzc1oGWluMtZNdUR3oLhZymIvArb2w6XeWRcbvHDBSVi2sdXlLEJIiL1Eo7Lnh3OtUjwEUo9ExSYCWnLHytqe95KPl1xdbAnWaJqa7tNTfohWEL/myxGrXZGX7EgEAEU2Mu3EM1Tw0Fo2taJw95yCsQRaX9nG7P2cZnopuziKMeBlS0Md6N5SRCEfUAAaWtG+nDimqNCkPe9oT4fHxjc0xSMJuIQecPwmYD0pNe55nbcVvwNDmneA/bLMXamAVveHIYvJXfPpbZWEAP1X/XuIBO+qawQuect8c3QZP0jg4hklmypADdgKLjdfPa9CINfCuz8kbBzc8hq9yRu8zv2Oka4utqlQAyfepTcE6380J90NY4Bts5HIxalfKhGbUW5sjF8SZRk4o2kQ0n3pvfJ7A7KP0lCfsIY/9kPZFTl9hxjAfUrtaDLDbcmhD/Ph3CEw1nPYxkwc3qVTqMhgqxGi9X572174/Q83uGNUjLF8EsK2E+aJrQbmbFsXOqBYOnHGc7IlAfG76EhfALV8en+FetDSQHMyUFDf2zWyHBaZs9JueKyGtTXPfTJ4Twz+JZ2IzLrcIgoD677TFkLWX6noWzajMlZo6yYW3ENySx6+0MnQyEUeJSx8jHSHUFXOrXaYyG7JYUeoXjmtkADWa3JsJxn6eF3JSMlolPgJFz8G8hA1iWX9hxqQmcz0emblPUjw9QezZIoQmbySOpTKEK0umGGYtwYFQggsPLCVbnzuPaMcEcq/lubeo7HYlbwKZV+Mo3ho1w6q0ZJzA5Z9wRZn9pXb5STnuNeXP97SKCxU7qoPL1dk2wfFTJZvCLPlnigaynC8WcO51MA1HI8wimdzpCexf6py+o+pejk03ed/ndj+IAq6uqWqFYXsyFudzjMYLLx3jHCp8ODOiYl/QicIa0qZ98oYnxtY26+HVFb+2KI2VkhBLlL+AJawidr0CPqorW3Qu4HjhoCr5+e0lEdWkFCKLag4WeNu652CMvNpKZ3F4GOhaIH1YA/7EP0ZC2pmCeaei5ohdDzy4TyNNS+gDeNcvE2tc1bbisLOokUBxxhwmT6EdB9Y1PuM2jOALLXdVe9YHDE0Hdjj+DyG30HcKlaPaHSlxvxzw+1ffpu2NxRHPsuO2/5mOmkNhVXfo3aGsZ5neKlnk7pkxHmGfzFS2OyXUrgowa9+pHAKOVcIUuK8ErHQTc45OjD/v5eOddnD06KmoveOkE8zCEUS7xStrEqgCOb4QNQQZtawtl0BchLsuNlRpGZ00VO8sjk4qEkHjG9X8VMLNJ1jz4DzElVjCko1JshmW+bypVzXHXdP7UQndDE8+Lcko/1PJIrPn6f4dy/mlyLAlssLmjCx1aZm19L0YxPV2xY3WjXkzIz5p9bLGUihXwqwziVHcaONCQ1dE5oDvgRLWP0N5PaE+6xl1TCkR7773P9a0uni890Ud5xmMh23gXpwDa8fmxrd04rFa63zUYwLbMM/1wrqRMfABFm3hhpUmQicboQd04ZFkZHpM4HUhMI8T6ETHn55/JyX3/KlpW6rxUskM05pDu2Dg53XRck6mFxup9BB4wiQLnssJm8hpvRs2b69BLKKywqFyBmcCH2wHsHaP7WYSKFtWtVQOfGcyKaShuKVft+QMe7kAWUjy8NBsoFwm4QZbovr/qtJgAlth1VvgdFdaNxt9crIlimbe94P1pkaLxfrGVBMwK8Vf2PZNwyFBwqSw9J5sJmLdQqcjYvBvH0PyGWMi5lsLERPAXaZSNrLzaG0PRI09k8ngXxoAI8RJe/CoLg/KUZ8VQh/chHg3WLk6TrnCfflzRykpTWjwS+QzqKCWExYt1ruXK4NuQYf+TJxbZxD5LE8DG5niIiXeW+sbAJwgplstXTedXii0g3YDmJepr4CV2JZTjfJ7WVPedxmW9wf5oTkBo08anvePcpvTias5h1br4T03J9DWvo67Zac/OubWMQ++QFrOIXSQVMbEJL1BWToc436eEwg6m2I4NG/6YrHu2ayHgLCmnfTYpi0ZwF+gD2NsqXgUXI1PtMl1fBwOinw2slOigZdcmG1JeREkbf3RTnOrAOUeuoLMOyUde/P6liRrMSe32ipkqVRi3ZM2nwgLmwjoUFeG1fBN84GN+Ea+qigGN1eLxBA7LNfkWpmuul/z0qcMWvviYvHAXlnmgEAByZKzBNBd63ZJ56fjdXC1Pe0Lc4HDGQ/1sMaT8dWPqywuoihr35625eCPSekgH6pbkGv/IeweQCiui1/LofpwSa4KBu1r4sC9WUdQ8w1nDau1ye1JDEZXg0gIFoZKJzJwGs+RfxNL5VKlUYrwyh9fxvjc4Ent+e0tpLLodqm5dA7O1wrqZVyI0ktLKra/ddkwHam8d87zYC1RaSkPHn4xpOPM7eAdbDU9a01XReDFpAtJlPRAZ8MDAHSX6VUdWE+Caels/IWrfS/MVX40gnOts7qqBMvaLm/s6akhY2kIjYX6GxLj/vhvt8MRm9BThgkyk4YSUlavv62q8LLMcKKQaNEyI3De7dDoF5P9iu3tunbzfeu8KP7PR4QygDZyws1ezr2GqXLXTXP5s7TckIL5IO+4m8AwSwPC7RZLTyVPCCzd4GQJwXzmfruiviGLVpDimM6rp5gdtoPEp7mhXPfvLXkynsDVVUAJH/8shqCRgPfkR3SMBXpbiipzsRZICRXxs+zBS0yIP4Gjs5OGuocpHiM14j06veNNZn+6bsCAocKSMDs+k+cnGky3JNawMVBlgEkReflZlZ91ueKVi5FwtRtFg+GE24oc5PRfygxbgNiesIkgrtkaXuy5LuB819kEKVdMSxQcLhMHfucMlwQJUPimHSP/l68knDijHed8Uz5hc+x7edvE+eiTOTVv5n2wp48jtqWSnV63hvRURP19Brt2Py91HO0AawjP+9Ui4z+l4i984hizvxtn1nbJ5i0SBWtZ9FT8F7KuEmkVkGLKHx9/d93jArErm8195ZlV7ppkhC6mDcNPfS6KvEHtt9smfgU9gt8fZHdgpob6RGr4t6Vyy6bZg+w5layRlv/F597eRJkzFBC91cHnBv4sp7KoF+je+0/MoN2OSf3Nfy6iVO6Yhtp1moacc8v8cjJbi//mQbnb0vA34Ihvc9qMMzcn1E24h+c7NpLcHJYyWvpCzKtArNNw1FJ6Ssp6b9x0m4rQhjd4YbuLwJc1bOhFk7AAiCe8IICkychAwn/3d46yhYtcVkTG0Sg81TFlsEG3a2NVSCfMhr3sIiPwuiISgGL6lLycOXoMTIhhXRoDxDFWOmmrE4KnY6GZF5FBGtQHG2m94X40QOTayyP5PpJjQpZXX41JpcZm6iyCKPQ2aTLkIL4iD5i0/a51JEtPpQ2CPohC2yy/0lVWAcQlVA3sX6v71QtLHUrIbIjnPbNBRSS3icbsJ1v3zSkVk1ZOYJq6e/LbL1CpbZSkVbSffoA8Kb/y418E1jAyqw0PwQNQUn/ZTQRhMWMBnw1ED75srB49RFSNvyc/xtii6nybNYi72+idpr5zIumkguytUxqsPZk5KinQXinGCF/JoJiHA5IOMx3nAVRQXlKpHpTKnWc866jrR4iXe4OMSX9rGdDi5i/rHaqkW9BRNftyToz8rWZCX+XtVANvNU7p5GFjeh++1o28LjwKTDOV8XpJ9Nfqa9rh+/4X7pvM32ZkOkfjiQIEcXKcQPhYK/N+TSiL5DBo+ug+z1aR/MOUqACKBXFXiyDZLUq2Kf1jHTsEpAz+alg+Jomy9fNENxh3E6JDHEmLKmZH1a6yfz1eKZ4PYUoBCwu3Qw9pxJ+e3FfVgYfpfqi/+QBjuOmeTpv6W4d7RsTNcSFvOxl9OPMCsAi3x9dHAfOigQRYkrpRN3LL04aZcSaV5Mt6S8BByzqrja1kOieqib3z5egjDVxd1oZii5GvIiL6mSNxO2Be5Mg83kSnW0kRhrwJkY86y8Js3++0JmoPRPB2PIpcYaER7+sG2B1m76W5Z7+whgcNnWJ7Ly9bEQpGPslOED7Ih27pTPY1nhybDitpCvD1gd+eoeVUGeHiOeNCA8xVtFDFGJpWcr8HNxcqBM/IAXMkD3/Qn8yPz79GYUDBmqBw9VMATCz5yJrHl+ldIRm0zgVtAxvND7rN0MKYpPRJQqGMHnLG8PKsRjGLHS6MXbHQPWzhio30zo/hS5E6PEXOEwszhZAAhU3aVx//HE8LI2UB4kPY6YCvpuMyNz8T68o8/P+8XJr7Umy06vij1w6qZTDwgvJ759xI0Y32QBEg1oZIDuggXs++3x/Bax5ikOzv3Hk5BgCszWcFFeGfk+jdSMYxdDfv9XTGq5yFQdUvl2CNc6q9fcYMUqbTHvAH7tzXoNUWAFyYFT2Qaov9IFlsIsyOKgZpGfc6vH+lKLAn9pZR/FYFcDIdcKdcxeTcz7EcjoTgobwL4GxCZA4QIGk9+a/FKuLHMaW0uzkMHboXlr6xZfk2xtUBN0h/OT9NGhsjrken2Yhqw3sONiOXYn3MeIKMXawXQQhnHRu+qcfDwjND0alRriv7criY4AadcWhaOwZIwRVantiZhIZWzEVL60xwNppUMna9D9ONZIfxuPYMNyH84OW9C7bHmmyuNkBl7l8ztrO1eJQ4ewwkSJcY+n+YeNPh3kHlmpwz+tXAv1krjRIf+H9CzEMjnB8IFDW2JT8MoHW9dohyilU/guc22I4xepElRR6BClusj5TYTHu9KOqIr7qwk1joB95rjvPFGTErKTdkd1bMO41iSwCKKwPipcv9EkNfn+zxKa2e0BIxv12AcSjRmhynTdj+0Vhy1ZIdSRuiZ1rSxtyWjQ0u6yt8E3Mw12fDKpG1ZRwy0LSl4dB5JyhM4Ps3V9GNx5SohrezWi98B9RJVAW1ySFp05uGTmkHfNMfmxDswTiJ5Vpe9xyRvKUEuBpJMfUTQ33H3MTC+nskQHlNQ4QpzfmK8lAUzeG78Zdf4rvytD8a04CK2JfzJ2o+e/TI5E5p0Ulx6mIHTBqnj6ydtfLp1DOO5hQ5Cad5X/Kd5i8eSvEShXzDljwRFvfjSHPomD0tbYiJIuhqcMV/1D5VyUl8hsI03l44wSWYJlq0sbME5K8THgufnm/jkDyf/PPslmsL/Gcza9GT/9BYj2lfmeiynLItFY9hC7I8QjhuHA447Up71W6/Ly7Q0EDwS/OmALrq/l5XYVD1l33dwfIep5bUQ19NYxBO5C97pDi4PduBT4/Qz7DIsLJwVjeupERMHlaAOaCnq3apTeENr+n2IU3lrzGbR2m53mXF3Ekp3Bl/qjiG7/cgyZuvCRwNZb5NQ9LkekfgXfzZQkhmnxdWHYilikZx+oKrdqqbO/at6/9duiE/BuTxd7eQavZQTgFM0DIKjoGX7VBFjlsJI2NXOagwErSTxWm8enyIhNSgeeDMsEow39FFOxwgrWIcgUQ+1iCVK/XOn1obVHUvvplRSF3RAdYfjAGjmiVOerIRHLtX65p6jKGrOM8vt3HGpchqdxtVaCMigzl/1f8W5hn3YpdJAcacwiyWa7Zd1OQaCrOpLkp/rQfDCmj0zq2Sw
    trojans: xosel8KIaJxQ12d1RMNbrLpI/rm4ef8vPieAaIOzqGr10AmQcpO0O1IPWS7XqldO9xIwstt5Yv3AXp8EoTuCcvlNYuHao2X+PmWql19qGcyMoL+5qLbUitqnFyhVqq0IKjbvCUxK37LF6pf1Zmh4PaKk9teNCt/rEItefSBLgux4pzNq4oc9/pfLU0ZMUjw3M2AUw6I6EDfXQqPET3+sqQiLqBPSCoBL23HfC92MaQ4/oqzxXYBmFmq6Ans6M5LwmVVC0/um/WUmt7TtNgRG326DqGxm4SXnArQBROLEBT+u6nM9JZeAUSMkq5z5SiXXSv7Az9+U7BX+sOVQsmPa0jIayh2yJAqPMWq/vRcXp7EVYyIBbTB8ODwvJUmSynWNZf4ElJtUKLE7MoKFaeoBN7LVuDJ7UDNAzr4Us6UCtW6qVgNedN+JzWL3z0DHS60jq/YXLim80UqnmBDjo6xcdfX4oMpjpuMPrBQ15mJdbJCp3Tbm3RfVvo677xlMESSfwIF2wdoIl5toqojpP8gp21h+T+1LbbOeH6e3Sm0LqcuHdtY9gSgcxJhtFLz+0AlY9HOSZAXNUgJgtOZTuzAX0XeIAououlG4YLmIaILVj0U43ZvKz5pCTq4j2BFr2G/S/EOeTQ7TrCojhYco3l+4nnRRh8cC9G4+YL6iKuUUwKi1xSS1uKQ+RVJmzeGe/vSFFMt8pruh8ovrHjZ0z0xbaSFih8sOpB+zR+zmz6oDbK7dMbUDySoHR1wXqiD9k/wBPHL5bya0LdOcRy+v5+9whlQH7BOfVdN2EA1J9SxNXJ2EaYTUx9o0sZjhWbYlau+EHboRkgBf9tk+uCQox6jOYZjAb7o+iVnaqzyrww2AcxSvzfpDJd8BueMb/oAOcJT4/Ef8ZH/ZE3GNepb9Zs5cfigQ7CX83ElSvqLv1DQ+u3ef8qIw54mFw9zMYVg62RGZhAcDx0bSMUwpE2txnGIUEnh+HSIck6uDOAZgLn8mhKX03iSxkA9EyCNVmHOerDKl6h73TKhOAnt9m2C+Iv3Fqf4IanENZCuJznSmPTEG2vEgm1V7pTS5EDR9OIMPR+vI+0E5csome+a7QW5Ww1CoXjxUkZ152ov0/ggF8rxtjixExPYytChd63n46ArhH/ayr9jZQSsK4SPHOb71K6HIZZ1qADU/29azixTyroLX4lMdunrht+n/mReMytxFkogL7c6pyK8w5tBKt9kMbWnDpCwct9AFKX/LWcg3WIIvkQAYSXSiD3slm1rHlCkOmrB/4lStmsM5F/Z+2GS/TNwG1XT1A8pzzSbQDA9Bjt2fS3kGPKyFbh7CfZJ6LRSqPQBCN3FNhRUjoOST0g9SZQgpracZdSu7szO37msQ7w6Pg4OdiJmLVh4f8HFY++N809iRG6SU97SyoIrvKgUiDPskXcbQeucfmLRmuZYa//Z6UD+DaksSFe9DsaADp02kQikyrq651ZuMjyIrsNA+P4LesHVoEX49Lh3W/pRYwFrjRySjy4/2VzeWj4bEQvuop/V4hQI30lkGYyP4kCfqN9ynhjYS5W90MtnyDz2naJ4HOK/RfwLy/qP6zwUmoxxRfRElGQ5OjSBh24m8lEYvNqupuilU6bq0eN2IG38CegKoykY+fPI/uOyypvyYxBBwELBGFmZubwPl5sPu11AYUklES3E7ZHjGKryLq3USwd5iyA7mfZQAwD+I9UMkd17Sj53rf+zA1tHzbAV27b/3PJ2B8jSejds7ZaJNPHDJzIezgKsBodqDhHqVaVeMh3tR1LShLa1fFDtS1d+LMyiQ5Mu2tMp0XR+ntli/dr1T/VQSDcNmsJg02yjDhb8fY8X12RhlsS1rwaPm4yw9YkmwG+1cFKEgt96+CGzaphUPFaMx7vea+Kw1orDglBoYgNytdV1Ztf/wyGtSxWRHoHbbna0IPLEX2hZ5uCdMJr457U+D7cLhW0CzLVVc646O1if1NGhG7R94aKjrjV6ej+WsfPCAVFezzY04qza5rLG05UpeCe98hs+0cL07t3s2Xw9/g9JKHAFoovcilEMGLfh3l6Fg1n0AWELpPeAoiL3Owb9zbO78pz/nXPSlGeEyAkQUsFPta++tvDJQiH+R0OST0veeSH7+O9bKI5754CjjKi/7dHholdSKy3Ckmvq6RiPoRwgf62PloVa/oU8gDUVUaWgxnMFmBhOqN1AfyyYY5BKKsX9rM7LE8AhuMYksFa330geoN9zKgr/zSBzhWj8JxTt2R3c4QrKPs9Hkc/Nr/7rTJSE//oQz8yesmtXTJmGHVTG0c3XHo1Y6cBlz/pR/WA5Y5q5kabXdca5kT6WEdOliOkbmGEu/dae00f6c+ijloqSmn1O3Cib4q91hQUSAgqw+FgRK8gclZ7TbV0jbjjHyINTXiiWScdxmee2YQxvl1dqFB7m1BIk1VT/W4jAhGpe1bZdcVprriiw2qx9M7XFzgmofelYNEVPS2Vg3hw6BVvSuv4tGMLN7k0Py5EUK9t9PdAA/ocoH6xRe4JS2TFyaoROv4uhahTUB+9hyLFr74AGtZBpI3vvinyHVbEsPE1mDe1I19ATm8XTc9Vi6GwxWt2TXFqhaXDDYC7G2XHuHMcHRz0hNg5po3nHoybbt+ny0AAUGlQ3iS83fy4/jWtiw8mStUsnh7+DhbP4DI42jZGDdmAp7nsmYmG32Vz6oOkrZ0l4DKlPl7moFGn8CdttiG+LYDwXS1G+dlAD2DZhc2hANODLSzm3iX7fjrTXFUV1RipDrhmvtNg/1QIpeA6wLsMMZGzO6P27IwVKvZP21YM78NLLhWTZkk/tzJX3nn7EAjNbSD7tdgurR2sA0nAI1R9Gi880cPqr9bdkZwYb0cpcpWssA0e7LEOrqyral4gGliMazA1KH7RTyzkzTpUk/OOkPyMRMXO3f60TE53i1mkOCKgMk5rczlQqQKCFZpYccmDe+HcjrR4nRCvwvhDKmZ6eOQPmTspWLuA0orTYFNF1lHXrnuFCauEXOK68H65VRwE8LJvy49UUHQ3Yue9eTaP17u5a+4WzQ+ZXsq52txCOXwCfdKv99pQu7z0s8vAkcG9A73Ihr3J9rK0b7XT7j1ZRuAhP945FJoGdZoKm2fDMYkt92EBteuX5EMdII9wBz1FVt75MxCUVTHTp38fTvXvfDDwxnLYhumY7PWyGqYxHWC/IXkC3KqucgH3wa7B4GYNt2wv9W9qFlAIechYczLbVYvWTn3pOwrJ5vkAN4Jq1VgH9fYBf89XiktrvdMDR9q8jOPQiw79yOIB+FpURwgvl8gQ1+o4HKdR3EhTJ5b617YrUW2UOg8P8RW9ALZEYUMox1vP240fPNxufq++JKB9pcxvcv5ECNFgBXwny5icTbd+mxwEwRcnoTSWZQ10tr2w0Q75VkiYjcxXau9M3VjfJpnwF38/QcVaV+7fzqMiExblUzyleLz/lvsRH71FdmlvnD6LoU0AWv+AiKQCIezpEtZGd7olUrMbOUT5lWbW5P/c11GX59AFy5cerCod/ahTEAzpLBUuh1Xf1VGWkT+xW6RMLsK4Z7IH5Kw7y7t4N8hFs0GsNB6e9YztINIPG7KpSK4MK9NpLj8pkF6zyarK4XPm+JRtK+O9Mr/hsb4yaLjLSuFE4g8DjWlOFNwYsp3zjr2+T5ShPctxde5jSkQmBjM9e0giRW5aUhTE04c3D5R5M7fd0695nU7avJG+AxOd8sYgPbw41yd5OXCKHATNi7Ktd5HnKrkCZLx8B+4oXj7BU+NtOIhHMnSXgh90DsAJIEHTPytEI+RV8/8bbxW31eEnX86hBdgNHMc1NGwGDXv71T6kpZk9LOuTB9cwp+g7NKLGgOQlA+IkstmHsJs3WlYC1n6IyeYLuoC/fUMOEqanFHZSTvEaH2BLCWZ9BcYzAeQLomKWthBP6BYLWGuSD+LbgBBEKKoZOjzkVPDcJTfRLxaDYmD5/JlXIWIwLR6UUH9Hp3a3JnGJ8kRuEhRtW+joaBDZM1xkcQVQ/lscAUtqrdnasCMi0kGANN+yIfrbjsiw1v4UAo7pn003rYyjF8I2svxDtFZAa4l+I2OEq2GBtDQvtmm9rbY9DPPgqRyXylDzlbipESeKOd02OCh/pRyc8cNqmw5eDj1egB8ewm0lTZ9g8XjWZfyveB96DHNtP+HbHr328H3nctcdKY3OLC/edvGGBGkoMd+3dPIF8sKebSLVRoHTaxAEK63+b1X1Qix4r2PpQaRVKNXrIcQ5X3lcEzec1UdtwCRjXYCZp+w9AvvVGYhH0cJ+ZwMSKi6jaqy9hnTHWx2aNSwtb/P3OOo8EwhORpDeGYKs2oHSBdBR06IpFDPuAXoB7PDcp3HlNeQdFiA8g6hFzUCv7xNS5bfKXn6PvZWi9ylNFIP9CeWM/uhEYpuaO4Hp3Lwp7LxlrjXL6Mhr+Yjd+MBP1frSLskb48C2vGW5BltN4XwHmlVf7bQy8O6jHJPI6aYZtN6w0Qn7haAucoukO5v1a7Scas68j2MsMuZ/ekACllD+DTXp4IFKhp7su0OaNAYyL2r07UA8yGuEKOAtbdNooZKaDHqYVwMEcEXoq4z6SCWcndst5gTh2C/1bCMEO0vVEdien/lzwKLjWSh+rylSL0wcQeU5Gzz/TmIIlJUIizW7RKH7VPVgRgU3dLMO5V/kwYtPmeVEMCyBNt+B5lHwqAaT7KlOT3lZFgTEOsaboiNCZBJwVoFIw85L9iU5FWKZJIQh3CtZvjyBWcp1dWgXrtNcjAGwesBBN9HobeBd9CE6H3nllnfNMFk6TaaZakE/FTKhyav8TykO2KDugBbtK8uu5Esj9Zam8QSKPV3eaxqvXsYjsI/woZpZHYR62JYV24qLisAhHG1oR80ESDpptNrGZ4sDrvxWTS8aIw2fAmO5HJtTjVNvmGXjWYtjdiK+Ef+SkXqxM69tVCrtaWJGL/T3i/RVm7Qmk9YgBInfliTL+cVpfd+xfTIlIRJuU2qUZ7e1DEJECxSg+N/BZzCN1V3rB1DvEqsWf0ybIayA+gFZ60fnCvm/4F5So66YfIi6+aq0hjPlXz7B+f8wyBjMqSURCHy+ixjzcrwL/PPzGu7gsBYn4gRluhjUCDbdgS8l5nUKTvD1UDCPR0zfle44UHDGoNHhcfrl+Mali5fbked+xp3Fqrc1/HB71Bzbn35d6EMNdiKeE7GK/AanAcKMcSEXE3OlTUu8DA2FUkGLaoNLBMb69PMiHpFJrkaqi0FBLcQn5uNmm+Rm4Dh3MLfD9m1lZgd6iCzMG06zVaDXxqEgUklSZMS+Zyl/nFDwffWBSNqMXL0TftpnWv8IjMoS0l/5IL6B94hdG1lZGe6M8NX/7zUKlEwoBbArC9g8zgY2J5XikXCvHhCb0truOxWDcj7HsScwK2zuMLRvQ4KczD0R4uU7iLAx98GmOzj8RsQ5Frv81Ql6WlDolMOMXUdn+oH23Cr6d+ZZ7zBoq2S0fVn8MrnUQcqm+ULga2kZnjUFUlIYicX96v1ovWTJIagF4Y/BJFcB8tH4h/UTjIkzcjmTX2XNgygYal0ZlENnQdy/tNuC2A9CWJWEQyeuc2ba3qASSLkXz41p7BVdEQ/5Vyxnge2VHE/kXi9C5mpYatyMcLGV0CrNapCqQJ8dGOG7BkrYRKAfbEmP7tcjoCcg3yZ3DkQQsp5LupXkTlSVFW9Pru0hqA9TBm8zKzcQawZkM9HJwGyeRxzNHgcfuyw6MqeJoxc4buRGoN1Qwxg2IRTSfoZxzt3UdWYi+f7y716nQl8fejbDLOZuv9YwuW+naEcdXq6rlRZ4qkODemP19FV79afzB+UI5JVYc7/B0JzNKL7EWhl3M8AS/JT5euIn4hJwgnHeJur8NpCaKGiou2P5sqcv3S0AA2bn3YT75aW93J4Nu3Hfqb/ogUwTHiXf3cIM0vqzwl2iAF4fJTHpd53ZRbjKGBVqNG+ujfFqNUJ5lSEsSWVy3d/YQCd1T7ls+8o/MBgJMqLtfwsMB3NIs2I9dA5Sw7+pBzBhozrHnD72uD09XkPGnRKYhfTO64M+DB2YCDyGTiT1jJhDkw/H5G2/1i+cbZn/E16d6Mw2Y1nUeCn7SEUFDuaE/GjtB317OvqYnBjLvVVTKph3L41Z73VmA8jhilFrvBmI6k0fw7ZKG5lbfkULTmnaAvvUatJEXc0QliyR6zZ517oX8dHz3MOxsqgT0n3vOF+QJegHHi9f90tX/jL58d47h6kICxEBZCaIW/11+0TwGUTiZUrJxf2oZA7L49JiQsEZ3X1rZk9ZegQOjlb0sSMVQY87dn1PwYkWV+lifwJgkpawmxAppfVvPAPVVBuaQuehhnh9BUcsuc5RjvmSQyQfgbULAzNKbTM+mBkXVosntofBHwJJ34Dy2gDPMGt2d77hBVW0awqKhf/rtk51fpJhAgaosIMALeL2ZiIkQfz45MCzZ0se8rKc47q1tcDeHQ2fl4nmBtF9Z/nMIwQlZgnzofEgquR5zi8yf3ZKBe3uYuB6ftwYPs39MB3vvOnzKvn3YZd1PQ7g4yYxi2jdLWyqmPxItsGyJEHUCwiIwwHwmVaz1p3ASM7STRxi7WHTqk2Dz206kMOOjIu5yhoVjNxCNpPMgBY/x08VGJTqA95vz1ch+94cU7xgldx8vq62N9QHYwQ9qZrh7V+6suU/43f+Wg+mb8t0ESAQeMNS/7iWrBzCh2QqNB+nWcCZ9j15BVawX0WOu0KqHsZxgxkGbjjIu8sDev2vsNmupGpWVCnf0oo+LpHKG5FHDmaJW2s+YaNjeWGbdFFbS6/ss2g9GSBk1bbN3yKhVto9ROlK5IXr/I7jAp+Chh1P7JLzw6fgHpWZXokzAn0qPmSTCIY+LDHJQagpajqjd5pLGF5adIFWkX1L+Z+rhiIik0Ja7CYHa/rXFijaTfZT06oBD/eus9dFKkG1MvTsOHcYSElxEMN6ztg6bSYmb7czY6ZQZRm3WBHx4kxLJFFk92xx/PGRqB5c76J2fw1UVR6NBvbALaLMx6JAPnnx+U7FJ4YDSiUBdlwzLWherc1r2JD5AH4RD0+wFn5EdUjY6aJDD0FAHGFL0yr4YB2MFfGUPfzBHGTUULHrcfjhVd6r5VfonN3PgeT4dqDAsYVTyaFblBsMJoZNE4bOAPGhtkqjvijeHe4ab0LVtIXvlw+mLEoJ/BKBEfiuXc9rV4m98pwBxYl3qsZFuThD+AmCLUotxG2SFL4QkcjfhbA2RfaE10FaPaOt6mV9qDqcuBK7DdkrQtwUuGxUlgn/cnFDmeivQ4525gGeY044qmS6Z6GKa4GhXzyq7iVetDZsgVOlYPThvycwN31CgM2WIF5BhZUJi92Appr2qBMXedNdI0KRKZ+2ZSZZV4kOBQ5h+S/rHrq4n9miuaATWBmPVSsAZQ7EucKOWg32B1aaqcVgJU7lEVu2HmLhgd+3CKBK0gd46OeMaEojewmhv+XzW3NAQPCwrFCmNBz1IKm6nY0SHalmFKwO+4S2MvHo2TWae3QLsBLpVBNHlmcbJncErsDjdPhJCdyFFzR7Ca16kUXiuMLLL4wTQrua6ZsNbBVMJo9yLtd3Qku/zhrZzTCXEy4fnavKfoNobkXtqqwRnLNav8u+q6IFMaPk0C1LlDL/nElrlsgPuo5cwinCGWJnSJjrhFsBiXx2stUx1sXHjzCPqo3l8Smaymz8BAdQNAcMLAQTKVGWJR1OcK8VRXHilySSjsTwbX7CbYY9YHm3xeYQvxU18hIn3tG3bLAETsYd1ktJuQEKXFxZf07b9Sm304RGr62ffsS33m1u58dPeOgfDv/pEj9C9kybTkuilaUtpm1lOc9iOV7/2HaX9MPurwJfg0m8a2NK78GHfjjQHOUHShgrjQV0qck4sGqr8PtP+d3zcon5Asow7vKVZcOw2YeBKB/sLqC4rMRnilmKrof93Mtzn7U0bpU4d1T/A98cs07tgmrbEuFH6NT1V/HFZ+WTiMayz4+vX0J1Bv+M7uaxqd3qJF1S2nilw3yDiW3X9uQlRleQhKhGYKPDSdZ1ItNquPhMUDGAiHh16deNZuVq0K56c0uD4kJP8455wEjgO3+kk3RapytSg2IFiOnEZgBNhHPM4xbPH5xTjsVT4M5WNIUVjRNXGb2lRdsAtclUnDCs6mEGqkdo729wDdJQt4KBYpZ+2r1jynvzCdixOD3td52h+2hgFRTJ906PBbtZzMY0c6Phm1k8S3ylnykSK7uFVcVkWXqZZ9iiygem+8nkHW0DGnDOR5X7PUWTVksSh+D8UqarbtRL0TxK2LNZB45uODc3pfXbDyC3Qf4SAGtAbbEi5P3p+tIijhBdBjfsHcdTVH+AFy0lFoyd3ict0Jj/LVXhAhDjRVPkOUPPgrRlQOfAwGVIgDKqyMPJ6P7HcRjm6hjAvdDPEy4gmr6lRQoQ08uLlrJjFRrNCMBfj1Ly722pSKi/jrW1Pi2ENEVkHg7RvxFh7gappvzh+kj52EzoesERNXGKRCY0xN53BO/BXauXFxbWhh2XN1dMApmOvD9CRRk3hBm5KDKfS1fbSTyWqJQI5ZTPP21NHLmQEOQcFL+rKsbCk+E4TiRNrcG8BYP3JVQoF3Z3S3oLVVllwIHmNvwccloTlvdF3Rf1fStjXvE9ouUq5Dgcc6WlVJaj+S0+BrfmzpNr0kAM0CBdxpDtw2VM0n+mvSNU62F8XG3KBDFKcY2GzIZHDSDkpvK4CXz3YGHipTTERVtpXrlxilqp7kmIT5Y/pvLNhDaZjOPmigH7nPO1IKeTH/e0+OYU6mq5D3hf6hRQ2N8tMnvLnIP76Ll5w0dXjAS67NgxR+KDJyoKCcKEluuFTEZYp2F/nMxIkeOC2GAE8ySJNvXJVtQ1+Aebtct/dQgHCWLpajPlQoWJuGkxMSMsWirNDJqqeWE14dhBiJoYXGiuM8wYirw2aWEoCzLwrMwNBq6x/Dz9HsOX4Eyuw/3tnI2dxaVfyHZ/Pp60iLjkrAd222431SzzYgNQsJAfGGIePnrRRoOLDojE6UlM5YcDnqY5JVf/jaPoXAQfNOWn/sXOVjKy16cFjOGpOfhMo1joD3754qQ/Qr3KK2fK4eMmoy187dvyxN9LXMkzyKn/z3EisQZGaeG7InUOJKzuKg0iwQruV/9AMs77t8ElLMD4icXavbc4D1j50PDibzoamb+Q/yh6jej048yL3CeAeZi/DwlS62Q2aWd7faO2h+25N/Jlk/Wi1tTa2HvVxWmCD3vcvkLV+mwZs1QaivMGQHrZyflPp93r7T754u8b3EN/53tJsM2gkO7/gRhtTMaH+Fvrv+33amFrVgx/YcCtXNp1pxRdcP+3yj1V2XL6cz4tfnW1e8iMMNHqmCSPMjNwWW6VraWxrAjfx1ulJCyZIJdXfA16i+4NlEpoADfYF27NeYKnQLGgK6L5ioL8+xIELom8+D/GxesuJAdyjY7o0vjt/npb9up7cGIyHM4bIij6FjNbhXwB3E4R7e7p0AOm9mKPZY3CcYzOT0k9PjDsAAmbseiJ1PEN0yBcvaeU4QDaGJ2l5R46jjdYP2SFQH1ZGO6wu6yYxX5gUTe6BwVCcp/Qac8jfdTFirQPaDBHRWTBbVowghVbpfv+NUCVsGRfNbx/cOM59yySofDumxmSyvYhctJ0uPpZ+BZXZHhxiXEAhvuJ84w3P2/swqa/vuOxnJu58WjCmqLSyacq5vMltIm6sKSWvWao9bMTofCMh01zfBm52IwqlH1MzglpdmcxPpEjyqX/YV45hWQm831Smqel0zwH0zSjMIIslFyG5YUD8BPWxOOKhxoD4bd2mj4zfdg0Ngz/zGgzmo7kG1A7G8w/RtuMLP2IKRQDVKvZTeagUEXBtet/iPPx/yaUo1ndtFrclb7r7HSeJFfIWHrIbWkj00wPPDmUl52s5D4i4K/JyA9pW15aPO1MN6N/NlTl3OmSAdCIFQ51C7FEkES5SavPlsSgB5Zif2GOKGGTVNy4ZZ5+CfM9DgEm9zlXmbMQYPSPS2sx6CV0rOBRg0CJgrpeopSV1OwRzBsK9rQBO3/9IfY1u672arofc/QwHTmu8JK1TNxAHhI/qKPAxwVVFSvRnLjcFj60MMIURS8b+nMMTb9+aH9ZZc1Tce5jYIWO+rr92IWZZ/26L5M+vcfWojC9xeKTM6eShCSLmIsO5q/YpGkqjxF7G/bl2BaDxf2scOn/pwuPvpqwHxJsDdAATYhAQpGgwkUfFhobz9TcsAFd7zfANs6sBZ0dhP8vCRelhDd7z7/UyfJzclCfLK0IIu4m0Nln+SV94WiwKX1hBisZbruQqPxB+tfyaxQugDatzmYuDtDT3lp1L55455bDBspLsH/VYnHVxHU+cF00aXa8885dr1Errhvm9vOX4WYiZLB5FpZEukTwt48ud2HEXJGXQY+CAlauDZ55FZ6Eg3VwTsmTNAZLLSS6vEiP9Vp8ke18WonyBwayqfP8xBrHJCgjqFH4S70ZTK+WR6YaFwM7/9tAlvOLYpYObulJNcVvTPtF/9s02bJSllqL8FcZIF/BPfn0nfgXUHwU+O+1reXzmq3hUCLRq0Bk/uNsEujTjzx5RliJBZ4mtk+9xROEDj5U5pZbf3FJOiv5gsmJlNKTJ6VQ//toS4XjQyoYvE7BYIwhtKDLCdf765NvOO7rTEic47VdZ+QJs8Biv12LqPHGkw6tYlw6x3OyY9p6M0umu35Zqsh0DH42B23BRC8Y6Q7yZ6k70M9+kgCeBcxCr/li+Cp6q0zDcttzlz+FGw4rP3mKi0Ynl/YUgaamO1Pshnh6Q1nibse+xc2MQhgwDpRbVJ4pVGenJkFs3jq+1+rf5JWajb0CaHYGC1klP+6hwslYOU6Mc9TwjB4AeMDVpduUa1ObYZOmmZECcYiWHq
  orders:
    trojans: y7QcBV3rK1meH7CnTfmf+KdllwXy76H2ki7jL63P2u14YpiXyBf4x6wQ0y+MZDPhlvz9URkLfzZrvOEkkML5fz05PF20RZDq7XEnKn18zfc/ei1z0ka09KwmjhRoBXhn4AB2K+hM/OS07MZSva+Wkv0PZZr+fkKQ8fr2kAw/UF+XyhAqgS+17hKG7y/F7rwu7+nb58hkXvwqtYg96StCAsN3x+gsMEHeAgM/ebZBIlkdPAtFinepl5Nzqe5yvRZoeaHCz8HKwLEgmLAe7xVs3YdVtrED3SHtEVcz0dUskPF3kVVWeOoEIlRCNcVOnlE/PAbFddzdg3XXMNpNiY7dhN0mT/oW8MDRNh/JvumP1dQr6dXrRq2bJRtGbc6mZqDb6+3hUw/5jf7gEpgjpg4nueoEKOOFZKkyLrAcsUY8xx5TIZbtC8PZHQCaqvzxMjd7hTYwDDz4FVNgJKZSDv7kc7QuQRvtSJsyElx9JDbgCwpQtT9k0E4VhB7SDb891xSI236rr3CurmGZyaKtDmAac3yNHfMVW1KUIZioHCD7xu/MKss1TLYFhSK8qnRG0FoFFVmyUslk1867Pl9BMVh0ilMx62jHdzeXe0OsDZd1pVlEd2aw5tEJ4hadjFzsXH8i3rhAJH1C6XnFwCIMZH//ddpothtqfjewfNxuAAxNjXZRRlSeKLF931tiYtFds9r5eyij87DEXbXEnbc+yFL+zbDdIUDYix7mlpR02xkkJQPe/Iv/y71Tw8u7eL0KKaQhepUIWC46DI1qSYKadcsXDO4r+T4ta/8QojfWCu42U+kZmSeaQoiXTTNuMYLpddif+VepywWCyZ9PKXMP8ieTNOC4XItWJID0vRY/0BBSSb7vQLiNrGO+/KlNZsxQ/X05Un2iPkE5lLLs9zZ3nR8KTqF9qseRNm1k6/9/gJAN0cQAcu5Lsudp3lYMvndb5C8W0dQPpRwo0v9bJ7QxKHOtvVwYQI3hvCU9UusM/0ip7WK8kebUO4p0szE9gFf9Q5uXgsrwOIxHSAgKU4tefJH9crQ3DHZIQf/i0yf1E8BorOpElTOcRJ+6bxSSD9cjHI4ZK8r4IfUj4geX8/AXpBeEGBzKqidxZY+Dvh5i5LicfvEqF6d42HJ1/TN1j+CEDTMayapN4eKCVBzMKKkNc+T6gQv55b8kqDnZgdTBeTdQIjh6XGyBoIB9igeHC2PQz2a8W1sojZ96NTpdMeax5kI0YMfOoAWwi2uo66nf0bn5EkEa/NheEyn1Mycqu6Yuj3ScrtgjgMdMZIRe4zOTmCvd/X+UL79w0iVCvg7DjZL0COOWnxz74S8E8SMgtrTu4lHXwE5qhGxThpcel6BW3f0zGHCELNcL1evUjoP8+aYR072ZhYKDAdUrzbbCTamh8rF/no/ZhB93/qnONqZknTpyvEcUu3Vro3E12qIIibA0VMUWHwPcTucE3IsLik4mkHq4Mb5O09sRtWbWszS9T+fRwC1PIZsy7RsQEix6Y8TNzSrzvjZuU6fPSN7xKbea+l3qR03KyAr8rDjFGobqZgmdD7MEsaQRo2DsF7Zkct4uT5v3GxgdsmJv0qiOMgHDy9GLsG6KODzp2aVeLbcwEHO58VVA5uKU5M6Up7sEbeR9//SmRI4yvr7InKJXQjGUxIbN0fmyxThPBfkjbYfqHsSQvPlZYB+quJcX/EaBzY6M0bwF4AF5zOZTwamRY+mWVI4zLpSyhw6TbCfRi7u3LNP86s1S2Pvw3bcTZ27OdhpcR23lMqA77kq08yAX4mj3jIGjqDfkofcem5+Lnycz9Uddwl8vU8F5EPk5kf6s9ELLdxTY1gOuUTblxixN5ipCYO8N+M5n8PaoPa4Fs6ugNH8gbtjpmWQmXDxkX1rt/ZLCHqg1wnPDxDAvcMOxLrG5V6WtDVL6eNs/PhKLl44h/JJ0i422KnVfvFwaILUPD/bGAMiUYn1dvqPNcn4B+DVNdPoyXXaXQGgOHyQm3bL5JDTDNOlVs8+kP6T8Ls+nH4S7QUqzwmJwXGkFR8xKw90ukXNrsqxJSV+9MstviblSgkI/W8AOQvdutCgUKwKZ8fu58q5vSzu7rD0XBaJzYoPmMyIlYWgGglclVhjVz5+kZHaX7VUsDLEVu5nT3NUOtBekExt1yRhBj4zJw4EGDn9u7GseAZcmGxjPGhzZEeSgVExO3eGGwaCEcnuoIV48VuJbj1uaqpx2ihnlmy5OwQOQ27QXQjDPDu7M2+DL5vow14c5FTuJsDSgnwYMkz91as/aBCN2L66aepqcje6TGxvVnieVTHxXgyYr86YNRBxMpjzeZt6/Ql3wld4tmLb54TecKLjoSpBcHXi080jc/Lnmy5TrA7D+zzPlZYD3tnYc+SMUXP0Ib1AWDEeDDXEEt7a+KwvlazhP74B1qaPw+Xr1q9/io56mV2mpiQH4QyIk5SzH2CX0Pw8jXTmW1e9VLwIf2Six3Z6QaadVkyLhrHJqZNruW9/oXXB2tUU1DjMww+to21RGNVbSKOh1S788uK+Ktr7f/oXQqTeqnkHVvM23pEFnr1PSEixCX/eF6yxdlC7x5aJA377nqIFQiq8AZoaoOZE0dV3KpIIwrXQPFeMP/bnKppAoGFwe5FIrVklTABewc91YqFE3bhMeRPRb5CGsMOxhXBU/F8XDFmQyB5qkvTw/gA2/3l0eOnegr2g1V+lWssvmeK6Z0uomhpWpblsXgy+31wm0YmuLJDyoGUhC5DJImwIyC0lbiUDODl871DMo+Xdfceb1L2M5s7kptUF+v/5W3TRC9rUGfcKklP2YlqJAXBY5QVZcroW55h6pPZB4mixAOQIqaPRWHys10wWV51NYfKsZ/L9rsLVx1I+jJvc0SjN/jO4uTKH1ETyWTQeXgI0BC3j5heY5CVLwiuehAyfvP5mFHZwBWcF5AbMsSES/r/17yqpZGA3VTJaQN35MbWdv7lPLHOFQ57FpnWV2htdVOkDplLitlmMD15Hn8cEwqu9X4Hfza4cRpTOsCOdQmWQw84wJYkzr2yZmW/y5Gxd03qzm8ex66rAguu6N07YOC8ZetIc0eJMeviGUgtBJH1bh1HX3YACHXPL3K9TEo9JCmcpV+bH8asE6Ne/Oct/0qPIuqYj03A8kWNz9Idzvl1yNdYr0aeaIPf8IKhSHWEY/5lolElEyorXsL2r9u8eAPwYlQjBbQpTBmARGlb/zwoTW7Lyq+Fht/GYycrAeX1HuDmpAzOkx87ULU4KoPOCQhVI42po3loJSUwdjdB0dyO9GWaor3VgmWP2YHfJC8+g9dLxTQp/OyNdXaz92zCoPu+iFTlBpwRqICCfebMnc2JQHVaMt8pztqX7+yLRmDQekC39AyMf2C/InjKJv7xutYSp+zPO+RB7dgmSYBkon30i7/0Vpri8cIoslRewqeF8GCHfekSJXuIVPfNUPGDsVmYw4oBrIUWou++ICqpXcO5TlJsgiiPXjz19T4QfE1Of446zcZhXpDhHOszWAPRPyc6h8LI/0E387ADXQ1T3Lj2r7Rc6OnvfzFL2W/HU+vP1h/FdsA7Whd51nlEnRoSGFQSwGXsbOBZ4n6lapUSf3enA92JZvbNsmcSKRbkfy2s2rSegmGgUcL0WNfxs+4bsrxfCNOgr6PK6dyxu9NL0GXVtKN3PGuNh7XFSNDRGXoD0ema67QcFpct7/KvRRDYZX3ue70MYGWgazk/UZgbF9GwbLxs+HSCOqtd0gtcD0pewDeQQfskDdxk8gSRwiDsYd1HWxE+Yia4UjnOVGyENOJvnUVKA8zSafR+fT9/DAwYYQLlrTMhmssEvwZ7bMWAATW+zKl0IGHpxApDDUQW2nWtMEcWyAxOX3AdeYFvSNTkiC1Ke3orrPoVsVNkhD9Fjak7hyL0vgjShMXPcui0JIFzJ+hkf7jUTHACqbiU4oqUD0zveVsUHbvkG40G/KH/+gu0qsjy1kfbzvFEgnB8rVMddDI/sCK5qvY6YZbNjpQ0YAFKK61dHy9ctlCXF1EP0/LmrL5Yug73R1CrgyKvTq8WdcsXBB/j5paihQcOQ+y7yOduoNRls1fOFLFbVVCQR0SCaQiqAB84ybVHLhMtts2V0U0AxijLc4jZOC1f5tZYeB0chg/J0hSqVLNH3rnRX/n79QkYjve0v195fq/qjkCpQ0BQ+Y+h1cVOuSgYQTm7OpTWN+2jrkq6xRqVSp3Dh6raH2vEFRbGjHrOrsY5WFl0br0LGnZ6EAGCUKz/J2gZJA1QsgSbym+PMpXDmxz68tX/UeITQp8xf7FyNmiaim2hz6lWsro3iIZOKY+gCtA2+xSgWQoAwVxgyUTRCdLrph9oiY5jVYaqu4w5mF46U/FHH8YyhYONtIcVFPRyfTepGK3TTVj6efhs4ZZtqZb4CJAIQ9wkXGjtUwYNJERbSHeP4u1t3vr1M+Fn7jf58KPLF+9sWCpLLBlPmYTCOE9Ns3Td+VZ5hbA5U/71cP8MmgZoSzKFjjU7TClB8UR4+6R2mwxYKz0UYd1gHdrB2rdLuKGvdsdBgkVzqw4pHOQVUCAl++NKPt5nUorIkdwWNI8k3q92I7LTdjTlULxJtWV6wAcvKRr53S0MSjtmeGoVZeLliuRzkP/u22PTR4iADrtlXOKUiqhOX0IuQ7IGgdZMhdZjm3QOT9aGS2Ai6qXmVshgtBuwvit/xeBzMvUTTnzg1AKKBE2YloLtle1oEEsRd0cOV8BBHFLsYvEhhWHtw9vLaZ8g8YXOcKEmpHjSUcwXdSxGFwexwMooIPxqlbKz7IgsQYQ4oPL6hU1olK7WIENpC3mRyloIIbPL+jCwB7/nQh1DGARRG/QQzHqzJmMmWMMoyXZxPUGPrnvPzoMyVDm+e7kkBuZ71lJoLBjkR2KSAmmWLVdndNtDQlTwhGkkDZQpVuyqhlL+4Mb97qCRrUsFQcY6iUUW24fzU+y2HfXr7oH49+uRbluMl2l/LdR57kOzCiF4uMsKtKW++dOnNlE9pH4i7ziDvQTCmHnWfVlOb3qdLa07GaseTSesxtms0j0YasEpLA6ggV0BgiLW4IwpESg1YZEMeglm553rWHR+CHQtS/JlMz8hLYxC7qhy4KbtrOy6YsKrP9s4fqUa99yOBfYR3/zBpkYvlJLMN4ITmGxSuqK3CRQjrZRobrBTLOOa+4S5ISEBZIdqtGGMluiY4ErtsY2hiR4y75aDJnDdiQzq1ba3j3oWmBsrIW0s3RbXusCiwwAom80BX6Hkjdpv5V7DiL4ofAV/9twoiTMCil8B2jS/6zr+QE7ypS94QJWGqEYyl5bS5XdswXp3AjjXc4QkpYejwvKHxwkPmB0Nkal9b3LaLcLUrNqIkjbICV3m4NlCiDd4d4E94piHaSrNbNsuIpGxDvaZA4CqAcyFenzHzDiwmiiKIpgE0YKVrQ2ZDRO5lMw7L76oI13qLuFTYEVv0E+YZrtrKQuIENVXwYik419vVN2p7vMKXcDkvUNO7onKIxu4RHtpcdf2LnfhZoCVLaqzVDi++KJO9Q/fAEfgSu0xq2SeyYoC9q/wnbFCaxu+9e8Ng/PxHT3Jtc+H75X46+nrS8SO0qsEIXJp44UyUQC7rZfwZSpODH8NIm85pCEIioabq1oqm3ndQun52aBG8X1me2VhZPH/a2yIs61QzgZvs9H9JWJ0MwBTzMEdnWN/h/RaEuNL6CQ55gpdbbyCEiEh54yuTQvMVPzYJ3JlTlRqnY1AYKauHF4H9lZsgu97+UCih2ueGXmlSp2NfceF4w+jusIpx5NQ4xpGcJ6lsqCSdh3EK2phnH9I5rm9z/Odx2ey9EOU3ns24lZbJ7nTaFnr6It4Y5YZ9TiP5V5SgIYnDYcSNMHmAtY4jUh+f4mKkfNBM3Uws9YU58X5W2/kYpjtI5WawzVmTjhMLK1F2DOZ/zSE++NMef3binW1hGqkpJpt9056v9NMtWRvvP2Ai1XaCC+Q5NaydhwN4amFQfyIHZVp8WY+YiGKHUswQCst9SHar7lndsa8h7xTTL4YLT+Nvy+HSju72uNJCkthrANWe/jIJnHLppksC/Uw+HcCcV35XW9/pJ1s+wmYWPnShlEpZEJfb9w6jD2ftdLjXdaA2yhHEa/xpTcbkLqxccGHlD+z0nB7MYuynZCR/qT7w7ZUoKAeVvHLFRHL6M3/gb4DpnOjHUC+w5OgZwFdLlfl8gfCJRHQzdNmYZnjW7by2RllTl8FymglOwOWCcZalNRelTx4Ldxg1d+ORoylUhJhohYn8J1m16LFCaD9fuL98Oqmg/Odw+l6DyW8keG56BBTxQUAQA2Pe3MRfCKhwl/vI5nklHz+HmJv5NedoGjSjdEa0GHJf4/yIzGdKWkHQrWHIiIj1eot3nLJ4d6mnFSCD/SDfzTSPJ1LY/3lVO4UCjszseiGoGD9fHkx9FaD+rApZ7IMxxhUqKM1xCdw3TN2mnWjBVTKG56rieV8ip/4xCcFBNoRNBcNTjBnEexCZxa212Q/PHGpSCDrsnzkheUHoyHohlmxHGG8vIoHFIdOz8csXb29Kpwszy21d89knejo1vgqA6Ky551OVAvWpLgG8HOw9fHXFhQ+8Y4vOH1+VgiswHEq0qNOJOcJyOIjOOQKZvuLrEYrGHVEkUAkkMzRiL/0gwBxRj9K5mDS+dxoKnvf88rXNigke5LUAEF6zTvJ/gi8lNssmHnv6QYtCyws+kMMchkVpmS0T6q78OK+ooXeprWTFgtmzj8cc/jbykrqmSMP8NGLcE7/AR3+Mq2mTwPZLA8lUMV9uytq0PIF5ePFK0j56Qe+zItXfjRnEpla8MVtMm4IByv9DH8fJqAVQjNrZWct5I3cRXrezswKosONbejQf0GcTVDXrgoZjdST7YwoGJmg/viSMi1gu8fU35Lr1amabb9eW4UP5om2WLD31omDU/JgF8fNm+v3sg/YtfzxovMP6/vjogs0CbcMUitJ232AbAqBRubx8J8lb0vG+itXzRY4m7/+8Ulcf/HC0qCEMocRLCgtxTPfZ6vufB5xRVuGF/6A9fbmUT9usjEA4nY8RjC4FOwMHqGDNnXl38xb4q10P5FvFxWEXgoX2fFmEo38ligLUuPdrpfcxZv6HDoYqHHyqTK0EFEhg5ftoIRi9cLYxBiZIeuuYpcoiCNeYhs8guRKadgg1yzZis4Q6TYbS5xy1wbefWQVQthpGIZL8xMPrF8JAPPGomsNoup2ek95Pkkawj+zSdjgQ52WFJlP1WMuvMcb7su5mll5DK9rfNXBfs5QA+w/QAzgvhCMCWdd9wXkMaWyz6vJMm3hXyjtQt6undvhKaorYpIW6WyI6a2QPw+cE9lfC7xSx2hmC259HDFsHHB7vqsYMHyBsKMqTHCMCv5T5BT54s2qn9IE+aR/yqMcGhxesba1wneDmmIwObjAhYGJ0LlaJyNrj0u/HwREDtRQ5KAeAMb1NIXxnTjwhI/ZOuKqVJjr3yDCgeERyfoil02SWmTlDMFSo6SH9dQyJ2+TSjPJPWuxOhLP2SehbEy2uNFivbxTt8qRb++dm7Qvix1WmmUJ1UtgPHrYVXG6SuB4hNpRw0BsoYnBfDmdXO9S1RQoFM66ACQoS/Mw5GL6TqqAm+bshUzaH8hQVuJ0AFkS8HgK2Yi8I9y+CIH+cBZ7XBICu6rm0RNvm+1+7AIya2l2I2CldZFq0b/j8FE6Y1xPvd0ZB0LV3rEAJFvYRB1I7EUVTi8OIQfXx1f9mtamLV2IGmFloD5qH0K1MKc8uTkT4MmwnJh4N7kcO7mK9Dc/yZ0bhZl57sNq2w5QkeV3CW/XMcMBBmGaqm1CCxRCHIyHm8YOHj5ylD3qCRCNl/dkkEFbgMsNNGuBIVbS5zl5ifgAg7Dr4HYipn9krjczuF2BibXeFDDPkaOS8NNx8TxkkC9KWBRQMoR19ignI8pTMJ/AvXlVLoiRye6LYUyc5fuUko9wdSGLawTs/dIiV8Oi8pWHFdKvPHt8pNdWn2Af6QG1DnGbfLL21oKXfBo2eD5muoFSs6izpylVr+aiOGJPw78Coo3ijlPQcO+MJJe1lDctzy4pKzl14pzfRnhxKeHLuXLYMK8mawo33CejMWBdvIkh/1vBmcNsfuaQ3Woc7OQjjXEEo1ndcw9+mrrDDJROH2SBQcdqr9EEjWOJKaVBfzOlWKVIzcPEQM2e4QjBZmqRVS39hRAnV1Za5hziLeeHUTXPgUZOMsD/VH4lDD/AH0PVvVf/gIvEDJ9fWarhuUKQWZxSjVPSVD5lInLDToLeKyWWpSMVReeP4ZQz9cGWoxQDucKLG2q14YV3YwH9wwQ5PVxS7b4gBJ8kS3RG0dAPXy+GdjWfKe3ZM3o2uOrxFfgFy0yJQAgQwZLVqifohSrpkS3AJzJx8aimTgKzQsvQmjqYvvYyNjJQfNcvT1SQU6po8b0IX/u7+CGs9z6aWJNEN/ROB+ycVepWYGG9iVeHCiQhQ0Us0fIfg4pAV24vRxTK5/BHS0cJIEJfhFz/x4mdfjN4Kdihm1hJ8Zbc2bzd2XE1Tic/l25qHhU9hdmx32xxcObPyLXDeydDLuObQFJN5Mvzly/TLxN3d66P8C+iJVKp8Z7UjQWtRYAMxUFxAG1bdtX6o4oRpqOFYqAxWSCNTl1imci8fT8ytDO0PmLO+Eu8/8IEc/TgIGB2FuoeK4i6pZHZjI4tAy5/+weqhFW4fqv6Vz7+lzy+Ta4tESRAUN8sjECTeZKImIwHDUvNcpkXwzr5bnCjW7JZsdUnHM/8jMTaUUmOlKsUVnTikqJfuUf3CP4vThqsTI+637+b50xeeW6bg+wP0TlCoJZ17vzc8G3qZqmnVYCvC9mhRlbGVWBzGmh9/fHHrurdHsepN25PInB1WLjIXNCNLnrF13i7sT50TCTl1x+XVX+cghCSE1+exGED9S+5x3ItgzUosBpsAc/2X+p9UWNFqWChgciI5h6hi9DGD60Snvj4Iqd6lbW4SHNe3kNplinCQkfVe+4Ue12q/KgIhCRduN9ahOsAnmPt9uVryQim6+OrstF5SVz5xNQr+wCcIwoU0l90ZTPI+6eEqIsN9/RUOPMf3ah2HTB0UlvUbsLyW8RXU16zBHrHUkXHzvsfEQQPG5OKTv5uEi9HYpqS8dmLRp19HE2QF+4IQLIjqH9myTOpVDPDvxdL+U/Vb9WS74gfOLU2CJJvRJVrlxMkLq3VZm/tYOS6mC6+FM8WYoh/tRNb9YsDd7aGyRH3OMVZ9eAfS20uKCQmFxfhN7TgR5/uI9sLwoN8GYy2zndUD7QTDl6o2R1wLXfSNwTngZcVgXl7QxtPgf7XjqMjmskGvGnHZg3yIsdxbGjqSIh7ACvKpIYmZWCvg/eS5pxTg0Z+c0zTobH1MXLRUiqwiZKpoDnVAwPIFiBkyOkcyhc3OpVPqw2vrWAUHkWmjUPLAhSJNqwUYJEgH8hwizjHj+g4hm6nUVGEF16VDfFiJc9qqjcr4ZpKk/EEqKAqlbyLlKvksutApPpbrs6V6Rz9vYUahLq6TkQjaO0oTU1XqiDyWHSFg6cY2cJfDT9WmqbrhKk8GZHXNqCWgwLG6+CX0s9Izb+dZMju6TOH6LtBybDtUb/wiEp8gtCtNsiAbVczdPyr0uxteULDc+yvTE6fD+k84bj/rKY170AvnZJOnFJuqGa62GYh/C3yYZWZinX8+ugQVSsuBr91j/8AM/mxfMX9Lq/0C/H74cn2PsSEFsYhXiOpCCNJYA53quT9wALUjF1LegnXmaWFY5GQMYxVIyqC9lhhqnhBf4BigXAcsGZFS8H/OJMG6nF3I+JwtOTe13UHbdyJ4HWb60zKS9+kfBj3vVlskGHfwLpUlpaCr+gdJ29hJEbwCZfobote91WPX+wY6lNK3xs3r1kt8GpMLrISThcvji6BDJRwTHa8nvLkuGaprR+kITYxC5XIROcqO1XUjATuV7MpGimCpqiFm93czM4m4CnEchBVH82cPncwp9XSFybGqHQj9fv1DFX1G5E0YXJYHa05FPJv0z1YwN60tPcaAbxJgiseZtx7olshNRujimSdK3ihLQOBgiWAqr+LLGZIhSULhuumIrqALy00OihZeSV1DLxyoey19TQOPt2Ryc1r35Xx4ZSXX4xSX0kEEG9HrAt5A/FZpRrHJ9Hd/XKZAAc5JFWiWgivZHIWdR1hPsZ3ovbxQ+IWE5aXR0SjLPxIVKGuFpzAlPefjnaAervv9NEql5EQ+YesJLgWyRmxAaooNkzcvojKwJm5THTVKD0yn78CJ8QnKrzClrLJ6TEzHrfRe2LG3TOrv9m3y/K/os9kM8zuW1VsnVrPY27xVKnEAtpf03JISyvBV24ee2VSnO5w/Qn2uHeZyubsOfdOYM3udlmRwbJE/12Gn0eVxt1mkEW7YoQ8xOsVtyB/EY3zY0DzA6CTmuk+B8jDPdLxfW0vTHMkzqQEnf2og5m1pV/lkpH+iBaF6NMyuR9JawS9Yq+XreAAKZIv5hOevnprhemz3OlEO5JZWz51dRxKoFi3vnJ3h4aCzl4nxFHpSqXuvMd7kD5HVta5X92Dwxe076n4AAnZHXw3K02pdyNIhwDmMh7w1zyraCN1GrXdJKE+g6I4IoI9JKeeHuISQhj+T2a5duIruRjwz5t7NwM/uKR6GOunrJYN47J6v0MBQuEn8u9K7NNs6Gya9t2N9tzhYAmZdcYnVaNuCCzwypeZFNaioiyYuasbvn7Q9e1K7iE9WLW4T3cqppMhZSvuGlaW+iXp6Bcrw+P/+HyjduhWgGCKMY1rEFeI/8hrarmxDsQtKzncWk9ZgBoNmOgSDkcuqiGRl3M4dUwqoYIfIV6IAKJW23BjU5vxb0IzmHfSD3gHgPfPTkvVGkHgTWq/UKnB3sw5XYN+QusaZ5SAyPUW5Hwgjl6VHX
  post:
    umpire: 67UHI2fsK4udOiL9RImQsiQ3E+NS49cS3ekLDUUhSPxR2ObIX4zSs7CTxQocWR6wQx6X42P0zkOtbygQJ57EEWsxjG7ZTDEFKOj55s25v0zq/NqNmODNlTjX8OKJFpIrlMqtIfs/JWQD0yOiU4F2lif/VuWcyHoEyaYrcaWbO93IMFTEP8OoQ35q7EyGu463lUUYJmTdDj1c2IB5jXNA2cFfGcx+VNCON/ydUn0hSsXna7vb3QnnuO5D3+XAfnN1ItTRCn/XpDZRpKnD1G7ENTBLC/i1zEvuBR4dWw6xO0P1OcfFA/v7KWlBQJq5kml7IYszUTBoA2UWpyOOfqd+4yvP0bJy83X9W6lAIAoTK6TgErU6UQlRmOKXm/gzJPg24suynip040fRdNfNoCEgVeOqDbDhf0ML2pjQoiQd+2DoGStPkT19t4VDawoz+hUKYp2bFaO9BOrEf+f5qddQd+ZcREmK8G4KRC5xWtF7SuoqeCkc0bfLMqCiQnW0EMQNEDQmDVLBWskPpSDeJCkFsii2RdH2gimV40hrMVIJPz+76rT+tzkmeJLjfqKYRCvq4r2ggwGXTf8HSDQP7mCRSDRU/JH2CVcwfu9ik9JwQ3uD3VEK2ttE0ZonbYacWUbTtFwFLcRg5dW6Vz7fDM0wa+JtD7rL9MmSg1eN/BBZvOaysoYgZjX93Vg6f3nT/siRt2vhZoFCGQP6TvpcUu+aU0HaO6PHNuJo40jfDAHT4CdBJxoJOCYrLV+1DnHuagVplaUH4ECZdN60tPaDqqymEvhEzKEfCp3x/l36+kLkB9CYT6swF8gXq46utv+xl9GyIKQq3ELckruCnHbwK7bxSY3T6MNfm/iyvuwWtY7D3xMecOEcMx6RqoqGeqVFwgbbY4BnyOmMdni7Z0LyUWicKUAAsxGWa16JKNB/sB/r5S2b67wp+rYvvkBFr+IfjgT+Ns7YRVe/r99EY9fk+skbcn9JzyOpdfilBEECe0I5AQfl2xkiTTNFvluws8X0XPI5l6vD6OTUtuO7GA+ejytmYIpCRCG5GP8P8K2eyWH70rKNaxriRO9KW267GnLlaDOad1qkzGIotLeFI5rG2SfyeXEYauTWxsV/K5LnmO16NroqTXqQ0c1iXo6iPgca/MhUHE9Wgapgn6d6mKtNE1ecOxPnQED/Uv1+T5LX+OnAPSMoOhDWRA+S6cJmuIbv3cqp50XVakzY/lC3TAUa7VMeabgv9o3I1gn2TCStcVRHGFh9ynrpGGzbbK7EyMb1TyCoxYpJbB3ImFoYCM0v/9NETpMqif1v4vQKexUAYqFNrrWFRLx+NEBRhK4rCIVlk773umryUQFK+Xx3/GHQcwD0uTRdE+3g9a5UZSzaOxk8Ca547oW56o4o2eqXwazY+b0ome5GJckHwSfp6FwAFsKvSeWz9aFy9FKTPMSBNzWcutu41zGyGzMg2rZwQvsQNYRunCkX4KPUYh3Bnw93QiXdzEoXLZercTYOLsohLK2XlAlz620N/y/ZETEJUf5LKqneiZ8htWv0lujpkHJ6fMwx30vZJiuykb2Uo/vZtdGwzuujxtsqKouoz8IV9I9xhCnlkv7na6fS1E1x4BWVfTfAS+DwSTXnfCC9g9qh9/59AJvrXX1e4AR6VVlx4l4P9+iN6aNGIrXgoggjI+vRpTmjXWdAIO/A89tAWmRkekmMX7Ja3mVj4jmobm+DxXoqNOvfqj0mJFP4RUgUhD+dHYLLh/dansf8XN7JTvKLyYQS6UbxKWhwpFkdhe3INjFvMzfrQxi5YcHgagafSJtTyJ5FkSUJXAIzaNnKdpj68Qfn4JriTuXVWchO8b9GpP86yT0JoKkF/RP6aUif+h06PSqTKEi0psgmgASJkxvmGdGXppMteXOdxcVMez/I8vMhY4YpbcZXUk13MHa7cTFVSqN5kOyftWohh3YsHA4h/aoy4izyEqmAuavmnt2aiKgl57b6hsQjDUq28usJ5+MPyYiONuHzpSNLhDVM8dKUrAQb9bNNn96baaHwmo0CvCpxZML28fXUcD0mQW7iDnWkIiiuvSnwQ2d6EA9NZ8uZTPUBOoUdwnESkov7JnRFaE/1n4xF6OpVgnvrGV1N6nnUgfHapaej/PCdwtydt0T1xN+XYyQqZ7O2HXRLdKBNrelKUYMq9PVfX3gYVa0GKT5mJ4ZPNlYeHal/YeuB8rhQ/cRo9QeK8s+99Dhl5LyLdgo9GhE+zV3MJ6ArFi5hRVIzp+J7kuvXH4PapO7YTZC3gsj35rbTBV1d84ypZKlvRKok6HV0jf6aZguJhEYHs12oJhZNr7XsPEcwAAjfHWtZHNHnN5ZfitfbQbNNVipedLJn9v1nKSQBuN+k3rXjHHZkNH9ZSjDBU3q2aPLX/AMXSeiIC6zH1+iUaYLhsfbalSlLkbEvFWi/ycMEPp3a+Adq2ru/B8DjSAR1VklccB/CuVVdcr2UmzJg+pzBTujaQobAzt2a6hyAd2+2KdI061YZzaWm1FFNJFcXS/BdboP7xxmkABERdOkwUkanwwhXFHLtl/ncwgqNGRUO8aoJzrH6d7WmVtfZhJnwUv7IF22BpOq+de50wS94GHoGay3GDidZC7NgPSXGxH+HuRFrKbipLfEM44f0RuDKlYUYrC5L9qKQ4qBPIikzDpZZfmP1OgF2rs/Qh6r5Da07nllPrXIi5fD+kKJNv9aIKsB8as/u8nQuYkF0w2B+SO+e0vOtFCFg5CF7SM8FX/yVaV/jYkrs13IYBT1q9gMU5pD5VnPvdSZNpvyRe2dNWaCrKIh3tRnigys/XFjaHtpYsD84OOmnsb3sYTm4KyzFRQS7PIzLex9XDptt4hPglI3MRRr6PqhKV9G62/0slP0xKivmZXAuTSF8nkUA8Ouu0R8GXvyTh4qHaC3/bAGAZ99YPKYduPkmLXBQ//TNTfUCr1HTgtaAr85ppx0AFcfjS37uiaveIK2qYYw9OmRnOxJIE9KjpfGNwTFDWJ5BA3LqbWcqfj3Vsf63Osz7K46qIIdcykXIF1H+08O7SRQdxqFj2P+rEwGGVJgS10yyQTzcg/XM7iaoXJ6bTxNQDvky4lUzz1ukP0kTdiT5gw8J+Cd0pfBf410GgX0yUFIqqO2tl+b/+8cZ00+Vbhh9bqZLJjhrUG4o0JdrRQ+7IHRj0e0+61mkbQv209ONra+Wnr9OW0HA/GgSSb/+vLmpxvwi3u6qTMbGSPMPrtD80/G4I3hSpsyUfmt6haB/YAyhBaj9zc7Zh1sLddHtzvYTjJ3jBK/hgN21M4T4b54cEPBvPBT019IwUHAm1HD4KQvGYa7bceVtQEgRW74yYvoJiNGLgQDQe6MOlXvtcwFrBpuw8H9Pj+8NbAtPywwKV298s/GL7PEbujoe4aqf5EERWwCX/5CtQSU+7B3o77ULkSt4RPIAv9m0mU5RBb8lsXBu00tI3/1WtQLSXEn/0Lcv/6ttJ+dH3djiIQhcsZ3PL0+cROgli4gr1J2STts5TjHXwTkMyYQnsppUHhiv7BA8y6s/6Fo5t8VqQkHdZirGK60sBAwgAY5pDvQ3DdDihNi400hi5iuDiqaU81wOI3M8YhVOXPSWmrbFoImGXDwP8MntMtoGDCDSOYz5gXHhkEhRsiofHot+JHGMAjTfiL67bQvPwXrmrb3xcCt504aVUwqqp6+R9j+/yc2JAQbTmGakFkBMwTQqhIcGJAFqpubbZO0fUEGvhdQUFJF0P2nvqn8kONfFLMj4OS1SCHZtP9vnIOa1n0dtWrPKJmds1LU3SwnEK+A/+AP3G6IuG9KK7Va55nnq4+ccfuM2zwqy5X9jdjuVVzYpp0lF59N9J2GUkaqKl6De50wKYGt+fa4QPaR6JTFI5BbBGmLPgwtEXB1RLHBla+aFlM8CR4RL9SBqOZFhKXHY7ZvrmcDcjJNmY++AOeD18HOGkFAP1YaQFuZD7ec3XMFoapJM3g2svKNFLnUDJj+vfqDLdTi4q83I+5T7TH3fsUgJLZsLiIEEK9BaMEfOPmB2iUnQ2QCDK7fkzq8ePk5Yy30Vy+yZ9CgTmZ0Vt3YZQJeBbOmFNr3gDbaLWW4hPol1tsn2ao5KEiovomVbqku+VVt/eUhkDz9ITS2owHZ/lolAnZKkdJxIOnxxzbp2XXPohHGCgOi12qZcxn0699q09sptHkRT3fUoGT5koCQI4+9NgQ8skOjtdXMZ68CCGS3klLjYOg0aCjZpqZ4jjVn3UqmsVIB+7JbYN7tFFkgqrVgdje+V1cQDoHuegbo/qs7ebeZFHiVEwpVK115Gj9y9A2Glp13kd88fxF7cVC+tbwL90zdQnzEirAohGzVNrdYYcj2HEO9hajV44wuqcQ+PtZ52M4u3YAz3tv4asLCgup9o7tTY9C0rTtz6hQ/EIPjFYyNl7kLx4IFtVhTpsdBTLAfeUmRC2bxJG4xYQNsWJYANeV0qFowVf2QJe4R8j38HAx7Dn48vH6p8nS0evnf49iVMKEp1JUP5bwPXXfTXV52L2O9UnqEyl7wGSYz+WdN3drIMfXr6HhNQi1s6ndxEFltVbttyYlpBb906Wk7vKo7qdFPO1B1Gip6WjyfJfSijUZj1yU3In33cHtnN/dRvEQqHHCoRflY532UT8lbnRiyatd9plPhSclUgF1vS1rBix1FgL/VBKG5PDzkkNpOXYCGPh6MkruhTyH4AL9dzf8hh23HHMqLlNKZNpLCtonkGBIwPs2BCBqODpGCSMIl5jS4dn5KErCCNeIC1GasBMtf3UAlAw6UeDL4NSFNHmdDJOJQr2O0BFnuEWbQRHbbzA0O+tfb1E/rUTi3fOM8JLeAHaBg1DCtTejYYBQLqMQ/bqLidsxvT64ZYHNXQpCORPh3R4V71qh8dOVsqZxSGEdRbN2p9JTNIyvjB+yPio5HrqCeBFwZdjryl79EFhf5MpnhJ1rsMKuTKfsJzNWicC734R+R/tRaTJ6jk9DyyLitph4NA1x29tPTiH4KFnwcQrcp9xEd910W6k/SoY/bnrNeeZxxt76WWirMkSo5sZHjhBnUt1yRaKGRBJfxfj7miWX5tko+DPwXc0rJEVqMmiXWSyUYXWL/3ia/Oc42k82wUen+w3nXteNqMihJnxDCksL6BOOtgBHYUkJRZvrbFGXP0hrpz32cbdL1uYxJ30Z/hxbbANNUtkPEqERobwsU6BDkjiU4Q3ZX7FX37ETZ3fsXStr53cCZTH3bfnUV99UbGKlfFVj2b2gP5zpiQWdX7h4cmoBDmMYD4OccUse5d+NNw0yr00t2MUwwljm5U+xWm1oIYDPcssUugUSpsMCP1RXcFTZtS1xb1Li1hNnFBbX3MoOlU10orn980RwUoyiiUfAURS5XNGpXiBIR4qqt2wuZH/W7RFLyNqCsvn+0au2ugvN4kxxyGkgXoJjg0/Z/s1vx9/QB6H75si5AnWnieeRvftfdJ2AzA5odwnBxQwTknEeiCOZZOnlxgwS5ReBnbtZ8nxkJIseL2hN4Y+ebzMI892nMt9QW44iUrzvRKVkqsrpD2DB8Cf/3JWUfdcGTOoA3iRrCqKPJ+KJ18hpETI9OWgYulJmJ7b5q+miXdUcxQ3XLHq+3XY/ISotSwAGeFYdSDEOWghoiSY4gLZ8qs5WNGWYgjXE5to7ubYyIXozulzf6vyNl6X4gWR46aNUMlSIAzykFPEItwrno0VeBZRR0G3/8B4KV2CURCTojJxSdizuK6Sfu58NqSDSoPBERkhZN573MZGrXKHwAiuKqdWpcHHy2CtlNbvf0kkFN2tpFuGDF73PeFe/B+4b253CPT8vyboaTV459WMG5x1o/RgHg7QBjlHtF4z8s2rgdHcu66EjtAzExzYGObfrAK8LRKDCeG8yLssPNiCQltJolqRKH47WnXBT06718ReP2+TG6g1SeDCl3oDdS0iveBM1twO6Qxsp603ybDqyFOnssjwt4Orx6hUQxqNEP+BbZzR1bX8HbZUdc6C8lRpO6R3yIt2D78TOESYexgjnLFBTdhlZoN3CBSM63iAaHvxfwrOUOrdYq9gvyudMNmj2QKe6Ppv9JN+OSgfcNfG9Rw5s/pPrfVJ/EbKpKnOTVNkBVCobBXuIYce4k0oWu5i4YcRXhxfP5/4ifJExA+4Q4CpB9PXVxhl/HsTHV3nEtCTi1WswK9dfqu8rRGITss4t0WzLHIbRM5TUYmn4G1ZaWfr/wSVUNRKc/RZHke5yUbQIOuCzBp1xYp4RJviS/hvlbrPk6MimiLZELtOGl85KWuphCkCZ0N4Tx8S3lVrsLdjZ+831mmYe3Az2TujgsyvKOrh1RwE7J6TnqKFkupFzRGrRO+hrAT8j3UhSMbYRdlehOcksPFtKycOUMuMENACpPwVEW/giVUZw5R2I69djfHe2n8tcDeManLkPbcydecAKqCQpN08kFe2z8TgQEhktWqbM1rGF+IcoSs83oCj025jBwn7w2upo2Oua3cwUDQ/OYb2+cbpk8XzSjqxFTAje4wxaiN3A3qZiVLF5/YIHI2ePLlGvphtBZ273ahnRTQ1nNcTnzb85bENyp5xqyZkSH5xaTAiCSJLEssn3PN/ozV3BQ6jsQhaZdOI9MhGli3PceSLEFEnhB9y946WRA6Xt1VqrrbCD8ux2LVnduHKfmOVIsIqflppKnxD0tl28Q+zoxH124xcI2eV+jFHXnjnhWIeFDVFwnjw4l/EDZJivaNlGoKCX/a4pXVSq0IEbfGAbd30ecK8iUnq+dkUNbofDwO02KGRXNl7BtEWKKta56Y/NyxWULKPJHb/JmL8N7FG3W9TX/di6qPcocKUneHwX3ZWKkcxLWyVN8Ec7hZROaA/qRmeJX0wTP3QGKdxjMaaQQ4KOCpsDI/JN41HXo9r/r7PiGkafOQG5YV9heMX/h3QCw9mZIOBWDCzdBa775huTlou9NA9XMn1PhnxTXZ/2rb4rTxNb5RxJ8vMZrvS3TQEuKkh6HWqFa3E9IrYJE1C13VQu3ksmq1F59EN3DF9MzfMKCI7ipybnV3bqxQUvabgyPz5948QPDCkDtmXY+zsXDbaLgl4IiYjB8YF/cLA+opcOBl1Cz7CHBEXiwsv8mg+1LtEDTHDyXCuYW+JMM8VfdggB8oKHWpSf6afdcAN06zHEmGG35R3icpXaYmZOWDs7Asm5AVDun7rgktFOvgzbeAPG2MrkDgUyrxUoixCu/3U0AMGLLkwcrOFCSVJhQ9W/L5ImIxwUup6sfoDe2sScRev/sys3ERLP9R4rI77xys1ushHfS88AseCw3TaHBOOpo93tnvdpqePPThY1rbQp/nE1J0djFeSvYvAfz7HGc84SMAdIVzCugzVRWgSd0ngk6mFRKFhjgpLYPGP82xtpT0uMElAD0mUiyQ7ldmq7JxwA8obQ/eWkQAUvM40RkBNC+LuuQf/3EqUbd1tihAi1kIYsINbai05NxhnXBIRQnQ5yvAHC4T6ARxjxxrCEFmwfEEpHQFV0KMWa7LAoF0WMKLOqoJScG/Yc5fAtAum+Rg9zd0060R2om90yRcw4hafpl4cdCvM0yjm9Vg5gmWYa8OoMk/Vp+8KeW1n0cANsIkcTrZjihClk6NjumbvvNRHrK7Vu9baLBKcCorQo3L4JEITFexZ3z/Oz9h7YeAQlsGP3kCS/zmgG81bhXwCR/VYkVqOBKUR0ZtwWhQ9PC4V1+sKOvr11rVG8sGe9dUm8tyDZPl4A4FYrQxr1F8oe06BlLix0C+Wk1ViE0bH3oFbVwVMTzb8ocvzVXme6UaR6j/C/NfThv9s1HqEkug86ds5DHveJpRA/unJdLqMbPoF4UMoQXi5Xg1DRq3LTW1XR83SFtMyljPEYGz3al38DWDuL4u8obGMpPJLNp4xyrRnON6GuePp/nzwd0TbbohfqYtJ3jXXBQwxfI1Fu1Da+oFDoVs3Wc494KrXHjwAIGhVJ4E7ynEdaHa1dUZBpoW4vnc2Lmcc+Qlo43AEQegVfbAy59hTZXk78VG2Ma1oLEXGUhzO6/EtkUsJtskgeVS90bVRP63H0xWQP/erbg433thS6kkAMg8W91p8a9JMHm6ppwKXoPbeA80rStv5fBSfL4NERrnKrExHoyRz9uOuDoEWryRKAoRivkqDcJi559t3UKGagepMJmV6oJ+OdyL9GttjMKIER3HEVmVSufUUD2dMOCdqPbSkM8nJlZc7/kj1sWJ9yTVmU59Qr/tHasM+FwFtvYWyBjgTgcXXtHS//FzCOOELNKgFWSLgJFpDuAznrtqZqSgzMkctmpTWMkqjFJYnBdtjyfaGO4h+SzKUO+6GtXwPvDby2oNZYBrdszJnAHpMkRITCJaLWL407HG6gZxgvSKj7/WNzXYB9noC0MeLLZHWN5NM102Z4L2Ul2DufJh33y3+IBgWyEU8R48oxe4bp3kDs0OQjVK/c6/lTOStW1QXzuvOEz/FMv/EfnTcucKd2xkSP8j2V+FcLG/YgXxUTjbVuKlTIuPannU8KyF/AOv+Gq+Mt/0vN5EskGaQ/sIM7z+i2ceK9tgPkHPcJyFId6ldYMUfRRnkuSVL5pyzewHyyhFreZKs/ueEGnC4T+IAwggMIvY9t6Dluret/kofMmAkpMFvEqYgi7ilz86jE5riOHNZi/wgqs6FewCVvRKHmsYGg2yK6P0dcQSeFVu43qnw4wCtolPg+3AcSBPW9i8zFbIER1lctE3LCfk1p80lmo6gH6L9wwRcGlhfQftefsBY6tPBUK1U+ZbORL4N483xv4MNYYJoaipIY4Rll/hOvUoCXE6X9sMw9BrKMljbp/kQvf8EAywS2BCq+zwzejXUtayr8ZEwsjbwdYrPeKazNmqUDlMC7hyWfj2bgC2vqhxkR8xQtJcBtRpKj6Vv/CvaW+B23EZMsNMV1k1PwUcogjr5AmUeV2dOo2eDlMbcZvztQEUXEEPvvPtnbkjib/4J3HWmqUIcKfeceiUtih+RMgQLIWvQdwu6K9np/Zl+8W1QvmhYfqDYQNNXkN9A6u/LrNajAt7cqiWmxzbuELLUSyni6pNsK+VGeVFkBSxc9ZyodE715l8BNNfl9qzzRFc65000o42BdLkb8viu9DMc6yqHRfIGjj2sLMikH8/dD4ne9dZqp1ldqUNBdorW+h/YvxdKLEs1ovNAnnnpmiZTW6RkNJgYwPTsFGYBsyyUps4JhvV0PcfC38xz0Bx2ehv7ejZnHptHXhnzgVCrTyXnpWJQPFWuTmuEMS+OFwK8o4ZHW8IuK8JGZxGOZUC4a0Q44Duv3BojO/P0Cbqn7u3f1uYsMtqcHD2Lbq6pZdLfL1vmo5m0h8QN9LqL55r/keFsQKEa/IJX/hu4K9xsWdjzxrgSzKdMLp2saJUg8JiEw1Dpwh/7fl9aH9pkRjR87o/lnI4SwCUX8KtR7rbsXVira90b0vXPlpjdAce7LhXRCqnQ0HPNZ+kXbKc/9+hWrBOhY+5LvW5B7btX/0XxpSBw2Aj0oIzr6SJ2gY0nPh1QCEW+ImttcMtz0RoFWsrVG92mzNLmbSSdCasUOIQSmoEjMR1UcIElECIMJEM0TlhpDhYnFSTh1R8kzIo10W0lNbw/94BBezn4K4CnLridzUAXcU1mMIjflhrwVxGMn0wRCMfvTANlmMKeuYpFDF7wzRdAk32ctVp3br1gmQiSJvx8s/nl9R3YbtZ5gQrBr7jg75IfhwYTWWoD1PzG1vnWNHKLSvCVOpOIuMFyFH47V4OSaR8W+U/dJXWP/eMXHuifXasmG/XOV9ICjHxme8kDGTTa5uI76jLWt444T06sNKjL0FvtIqVC75pbUvQ38oWEvqcDaaUl3l106BlTn5FuOyEBN1WSLM/PDy704c+pcnUFj+zbVwfRv3IFeC5BS87iF5QQwQqgdqg5stFRJaH37G4waRSHI03pbGI2OsrCWkTZHfvIZcgvjd76y8nT5vnvnt7sfuZZYMTikjiUORw8oZygXafn2dsgpDiIrDds7N7HNoJNZsLz6FXyxsVjGwyMhAngNalH30TQZA883YhT1+e9LEJeu3aYzQM/XruWXHV1nn13em65PnMlaQsz/OJBBw9HVasYIofnF/dmMvl1mDUvj7ro4b/uZkWRcbVPUE7Gr9vmOwssN2I82+cU5gWFoTUlUlTEoaQMAg1od4KH0ipVmsuyUCpwvawaa2X5b8s87vKTG/+PIOJLuXGHz7vNQ2syTITwAi7cGEClWVc6UO+EQQvHgJlF46w4kJzRCnHl8aYeQBlfCjbMMuQtX6liW4PlVd95gIuBbTUhWaAcDKJ7S3ZlhV7ryCWMOhd59MACpG0Vl5+p8zSvmWcgJwOx9tt9Yw/xJfXKBo08Z3NDmsAkL2EqPUnzGHqP5A1IyT2f99e50ITirUea2eoiKnF49ajnjBAHr71HWxnxtOhItVGqsQwIFVcE04yQRjH+VTlPlyUerW5hjV/Efct2SvU7WPBj4nWQYX/1j+nZluHXyM+/3tytwNYXOUo2RY5Pe6tEAQXQ3kvmZdRshBpVrMntI3m2dbVMR6rY40Rc4xQ9U30LGLnslL9nw/ELUWWAoc+UABTg3S5wOlAaMmwA5y9NNEL+xz+f0df3xgrMymBrxbeAkFDWRscg55/3pPv8M3ppVineSMfbXlrCoAvcv/4rl0AwbR5317KYrYBGmfz/a7hXgOpaGbPMX4oq2TOAjViYnz+cFBVQyyKhg9CcJHCebv+6jGUeClN82qcG1T8DPcB7eyzbbEVZDGCysHN1zF3qUbhMWdSpo5T52yPNfniyJJ0wRPDaVIuuoqHQ4APzBp1dhnGeJ0NCnIo5oHA8xxG4W/FiYcv+r/H8KynhX6kJOIi4mm+WRTed0lGlqqczJmWOQNrgmiHp9bc3Qe5TAJMt1cCr+lkyTLj
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: 7dB73ouTDmTrw2/gyMZeF2mA7xSIObDfRCY6ZrS2XneMKICoc8SdAXB1plw4+BqMsl8HdZuLgq1F+R1Q/vq5AA==
