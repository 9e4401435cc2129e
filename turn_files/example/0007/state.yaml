format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 7
previous: 3153722fcce78d9a064f4c78ca318c3cbcbadb2adcb07981b7e325804db21a1e
kind: play
rules: trojan-war
revision: 1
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
  next: {umpire: 6503c5cb479af64520a0217ea451c5217cb5f9ecba66395f5232d36b7f041dc0}
  rolls:
    - {sides: 6, value: 4, for: Ajax attacks Aeneas}
    - {sides: 6, value: 3, for: Aeneas counterattacks Ajax}
    - {sides: 6, value: 1, for: Ajax attacks Coon}
    - {sides: 6, value: 6, for: Coon counterattacks Ajax}
    - {sides: 6, value: 2, for: Ajax attacks Coon}
    - {sides: 6, value: 1, for: Coon counterattacks Ajax}
    - {sides: 6, value: 6, for: Idomeneus attacks Hippothous}
    - {sides: 6, value: 1, for: Hippothous counterattacks Idomeneus}
    - {sides: 6, value: 2, for: Antilochus attacks Pirus}
    - {sides: 6, value: 4, for: Pirus counterattacks Antilochus}
    - {sides: 6, value: 3, for: Antilochus attacks Ascanius}
    - {sides: 6, value: 6, for: Ascanius counterattacks Antilochus}
    - {sides: 6, value: 5, for: Ajax the Lesser attacks Socus}
    - {sides: 6, value: 1, for: Socus counterattacks Ajax the Lesser}
    - {sides: 6, value: 1, for: Ajax the Lesser attacks Socus}
    - {sides: 6, value: 3, for: Meriones attacks Paris}
    - {sides: 6, value: 4, for: Paris counterattacks Meriones}
    - {sides: 6, value: 3, for: Meriones attacks Paris}
    - {sides: 6, value: 6, for: Paris counterattacks Meriones}
    - {sides: 6, value: 4, for: Thoas attacks Phorcys}
    - {sides: 6, value: 5, for: Phorcys counterattacks Thoas}
    - {sides: 6, value: 6, for: Polypoetes attacks Euphorbus}
    - {sides: 6, value: 4, for: Euphorbus counterattacks Polypoetes}
    - {sides: 6, value: 2, for: Teucer shoots at Acamas}
    - {sides: 6, value: 1, for: Teucer shoots at Acamas}
    - {sides: 6, value: 6, for: Meges attacks Pandarus}
    - {sides: 6, value: 4, for: Pandarus counterattacks Meges}
    - {sides: 6, value: 2, for: Podarces attacks Pylaemenes}
    - {sides: 6, value: 5, for: Pylaemenes counterattacks Podarces}
    - {sides: 6, value: 5, for: Elephenor attacks Paris}
    - {sides: 6, value: 5, for: Paris counterattacks Elephenor}
    - {sides: 6, value: 6, for: Aeneas rallies}
    - {sides: 6, value: 1, for: Deiphobus rallies}
    - {sides: 6, value: 3, for: Asius rallies}
    - {sides: 6, value: 6, for: Paris rallies}
    - {sides: 6, value: 4, for: Pirus rallies}
    - {sides: 6, value: 3, for: Phorcys rallies}
    - {sides: 6, value: 6, for: Ascanius rallies}
press: []
choices:
  - 1
  - {choice: move, hero: Euryalus, path: [K10, L10]}
  - {choice: move, hero: Podarces, path: [K9, L9]}
  - {choice: move, hero: Sthenelus, path: [K11, K10, L9, M9]}
  - {choice: move, hero: Thrasymedes, path: [K5, L5, M5]}
  - {choice: move, hero: Ascalaphus, path: [K4, K5, L5, M6]}
  - {choice: move, hero: Elephenor, path: [K13, L13]}
  - {choice: move, hero: Idomeneus, path: [J9, K9, L8, M8], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [K7, L7, M7]}
  - {choice: move, hero: Leonteus, path: [K6, L6, M6, N5]}
  - {choice: move, hero: Peneleos, path: [K8, L8]}
  - {choice: move, hero: Nestor, path: [G14, H14, I15, J14], chariot: true}
  - {choice: move, hero: Machaon, path: [F1, G2, H2, I3, J2, K2]}
  - 2
  - {choice: attack, attacker: Ajax, defender: Aeneas, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O8, P8, Q9]}
  - 3
  - {choice: attack, attacker: Ajax, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 5
  - {choice: attack, attacker: Ajax, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Idomeneus, defender: Hippothous, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Antilochus, defender: Pirus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M11, N11]}
  - 4
  - {choice: attack, attacker: Antilochus, defender: Ascanius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M12, N12]}
  - {choice: retreat, path: [L11, K11]}
  - 2
  - {choice: attack, attacker: Ajax the Lesser, defender: Socus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Ajax the Lesser, defender: Socus, weapon: spear}
  - 4
  - {choice: attack, attacker: Meriones, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 5
  - {choice: attack, attacker: Meriones, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [L12, K13]}
  - 2
  - {choice: attack, attacker: Thoas, defender: Phorcys, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M3, N2]}
  - {choice: retreat, path: [L3, K3, J2]}
  - 2
  - {choice: attack, attacker: Polypoetes, defender: Euphorbus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M2, N2]}
  - {choice: retreat, path: [L1, K1, J1]}
  - 2
  - {choice: attack, attacker: Teucer, defender: Acamas, weapon: bow}
  - 4
  - {choice: attack, attacker: Teucer, defender: Acamas, weapon: bow}
  - 4
  - {choice: attack, attacker: Meges, defender: Pandarus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Podarces, defender: Pylaemenes, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [L9, K9]}
  - 2
  - {choice: attack, attacker: Elephenor, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M13, N13]}
  - {choice: retreat, path: [L13, L12]}
  - 3
  - {choice: enter, hero: Automedon, at: A8}
  - 1
events:
  - {event: moved, side: greeks, hero: Euryalus, path: [K10, L10]}
  - {event: moved, side: greeks, hero: Podarces, path: [K9, L9]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [K11, K10, L9, M9]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [K5, L5, M5]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [K4, K5, L5, M6]}
  - {event: moved, side: greeks, hero: Elephenor, path: [K13, L13]}
  - {event: moved, side: greeks, hero: Idomeneus, path: [J9, K9, L8, M8], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [K7, L7, M7]}
  - {event: moved, side: greeks, hero: Leonteus, path: [K6, L6, M6, N5]}
  - {event: moved, side: greeks, hero: Peneleos, path: [K8, L8]}
  - {event: moved, side: greeks, hero: Nestor, path: [G14, H14, I15, J14], chariot: true}
  - {event: moved, side: greeks, hero: Machaon, path: [F1, G2, H2, I3, J2, K2]}
  - {event: attack, attacker: Ajax, defender: Aeneas, from: N7, at: O8, weapon: spear, contest: {attack: 9, defence: 8}, roll: 4, result: panic}
  - {event: suffered, hero: Aeneas, blow: panic, was: normal, now: panicked, by: Ajax}
  - {event: counterattack, attacker: Aeneas, defender: Ajax, contest: {attack: 8, defence: 9}, roll: 3, result: miss}
  - {event: retreated, hero: Aeneas, path: [O8, P8, Q9]}
  - {event: attack, attacker: Ajax, defender: Coon, from: N7, at: N6, weapon: spear, contest: {attack: 9, defence: 5}, roll: 1, result: chariot-hit}
  - {event: counterattack, attacker: Coon, defender: Ajax, contest: {attack: 5, defence: 9}, roll: 6, result: chariot-hit}
  - {event: chariot_wrecked, hero: Ajax, at: N7}
  - {event: attack, attacker: Ajax, defender: Coon, from: N7, at: N6, weapon: spear, contest: {attack: 9, defence: 5}, roll: 2, result: panic}
  - {event: suffered, hero: Coon, blow: panic, was: normal, now: panicked, by: Ajax}
  - {event: counterattack, attacker: Coon, defender: Ajax, contest: {attack: 5, defence: 9}, roll: 1, result: miss}
  - {event: cornered, hero: Coon}
  - {event: attack, attacker: Idomeneus, defender: Hippothous, from: M8, at: N8, weapon: spear, contest: {attack: 7, defence: 5}, roll: 6, result: kill}
  - {event: suffered, hero: Hippothous, blow: kill, was: normal, now: killed, by: Idomeneus}
  - {event: scored, side: greeks, half_points: 10, deed: kill, hero: Hippothous}
  - {event: counterattack, attacker: Hippothous, defender: Idomeneus, contest: {attack: 5, defence: 6}, roll: 1, result: miss}
  - {event: attack, attacker: Antilochus, defender: Pirus, from: L11, at: M11, weapon: spear, contest: {attack: 7, defence: 4}, roll: 2, result: stun}
  - {event: suffered, hero: Pirus, blow: stun, was: normal, now: stunned, by: Antilochus}
  - {event: counterattack, attacker: Pirus, defender: Antilochus, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Antilochus, at: L11}
  - {event: retreated, hero: Pirus, path: [M11, N11]}
  - {event: attack, attacker: Antilochus, defender: Ascanius, from: L11, at: M12, weapon: spear, contest: {attack: 7, defence: 5}, roll: 3, result: stun}
  - {event: suffered, hero: Ascanius, blow: stun, was: normal, now: stunned, by: Antilochus}
  - {event: counterattack, attacker: Ascanius, defender: Antilochus, contest: {attack: 4, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Antilochus, blow: panic, was: normal, now: panicked, by: Ascanius}
  - {event: retreated, hero: Ascanius, path: [M12, N12]}
  - {event: retreated, hero: Antilochus, path: [L11, K11]}
  - {event: attack, attacker: Ajax the Lesser, defender: Socus, from: L4, at: M4, weapon: spear, contest: {attack: 6, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Socus, blow: panic, was: normal, now: panicked, by: Ajax the Lesser}
  - {event: counterattack, attacker: Socus, defender: Ajax the Lesser, contest: {attack: 5, defence: 6}, roll: 1, result: miss}
  - {event: cornered, hero: Socus}
  - {event: attack, attacker: Ajax the Lesser, defender: Socus, from: L4, at: M4, weapon: spear, contest: {attack: 6, defence: 5, state: panicked}, roll: 1, result: miss}
  - {event: attack, attacker: Meriones, defender: Paris, from: L12, at: M13, weapon: spear, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Paris, at: M13}
  - {event: counterattack, attacker: Paris, defender: Meriones, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Meriones, at: L12}
  - {event: attack, attacker: Meriones, defender: Paris, from: L12, at: M13, weapon: spear, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: counterattack, attacker: Paris, defender: Meriones, contest: {attack: 5, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Meriones, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Meriones, path: [L12, K13]}
  - {event: attack, attacker: Thoas, defender: Phorcys, from: L3, at: M3, weapon: spear, contest: {attack: 6, defence: 4}, roll: 4, result: panic}
  - {event: suffered, hero: Phorcys, blow: panic, was: normal, now: panicked, by: Thoas}
  - {event: counterattack, attacker: Phorcys, defender: Thoas, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Thoas, blow: stun, was: normal, now: stunned, by: Phorcys}
  - {event: retreated, hero: Phorcys, path: [M3, N2]}
  - {event: retreated, hero: Thoas, path: [L3, K3, J2]}
  - {event: attack, attacker: Polypoetes, defender: Euphorbus, from: L1, at: M2, weapon: spear, contest: {attack: 6, defence: 5}, roll: 6, result: wound}
  - {event: suffered, hero: Euphorbus, blow: wound, was: normal, now: wounded, by: Polypoetes}
  - {event: scored, side: greeks, half_points: 12, deed: wound, hero: Euphorbus}
  - {event: counterattack, attacker: Euphorbus, defender: Polypoetes, contest: {attack: 6, defence: 5}, roll: 4, result: panic}
  - {event: suffered, hero: Polypoetes, blow: panic, was: normal, now: panicked, by: Euphorbus}
  - {event: retreated, hero: Euphorbus, path: [M2, N2]}
  - {event: retreated, hero: Polypoetes, path: [L1, K1, J1]}
  - {event: attack, attacker: Teucer, defender: Acamas, from: L2, at: N3, weapon: bow, contest: {attack: 6, defence: 5}, roll: 2, result: miss}
  - {event: attack, attacker: Teucer, defender: Acamas, from: L2, at: N3, weapon: bow, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: attack, attacker: Meges, defender: Pandarus, from: L15, at: L14, weapon: spear, contest: {attack: 5, defence: 4}, roll: 6, result: wound}
  - {event: suffered, hero: Pandarus, blow: wound, was: normal, now: wounded, by: Meges}
  - {event: scored, side: greeks, half_points: 4, deed: wound, hero: Pandarus}
  - {event: counterattack, attacker: Pandarus, defender: Meges, contest: {attack: 4, defence: 6}, roll: 4, result: miss}
  - {event: cornered, hero: Pandarus}
  - {event: attack, attacker: Podarces, defender: Pylaemenes, from: L9, at: M10, weapon: spear, contest: {attack: 5, defence: 5}, roll: 2, result: miss}
  - {event: counterattack, attacker: Pylaemenes, defender: Podarces, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Podarces, blow: stun, was: normal, now: stunned, by: Pylaemenes}
  - {event: retreated, hero: Podarces, path: [L9, K9]}
  - {event: attack, attacker: Elephenor, defender: Paris, from: L13, at: M13, weapon: spear, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Paris, blow: panic, was: normal, now: panicked, by: Elephenor}
  - {event: counterattack, attacker: Paris, defender: Elephenor, contest: {attack: 5, defence: 4}, roll: 5, result: panic}
  - {event: suffered, hero: Elephenor, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Paris, path: [M13, N13]}
  - {event: retreated, hero: Elephenor, path: [L13, L12]}
  - {event: entered, hero: Automedon, at: A8}
  - {event: turn_begins, game_turn: 3, side: trojans}
  - {event: rally, hero: Aeneas, state: panicked, roll: 6, bonus: 0, needs: 5, rallied: true}
  - {event: rally, hero: Deiphobus, state: panicked, roll: 1, helper: Aeneas, bonus: 2, needs: 5, rallied: false}
  - {event: rally, hero: Asius, state: stunned, roll: 3, bonus: 0, needs: 4, rallied: false}
  - {event: rally, hero: Paris, state: panicked, roll: 6, bonus: 0, needs: 5, rallied: true}
  - {event: rally_barred, hero: Coon, rule: null}
  - {event: rally_barred, hero: Socus, rule: null}
  - {event: rally, hero: Pirus, state: stunned, roll: 4, helper: Polydamas, bonus: 1, needs: 4, rallied: true}
  - {event: rally, hero: Phorcys, state: panicked, roll: 3, helper: Acamas, bonus: 1, needs: 5, rallied: false}
  - {event: rally, hero: Ascanius, state: stunned, roll: 6, helper: Paris, bonus: 1, needs: 4, rallied: true}
position:
  battle: 1
  game_turn: 3
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 38, trojans: 45}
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
  owed: {greeks: [], trojans: [3]}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 31, pips: 91}
    trojans: {rolls: 38, pips: 144}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: L7, state: stunned, blame: Deiphobus, strength: true}
    Agamemnon: {at: N9, state: wounded, blame: Asteropaeus}
    Odysseus: {at: N4, state: panicked, blame: Agenor}
    Idomeneus: {at: M8, kills: 1}
    Menelaus: {at: N5, state: killed, blame: Sarpedon, slayer: Sarpedon}
    Ajax the Lesser: {at: L4}
    Antilochus: {at: K11, state: panicked, blame: Ascanius}
    Meriones: {at: K13, state: panicked, blame: Paris}
    Thoas: {at: J2, state: stunned, blame: Phorcys}
    Eurypylus of Thessaly: {at: J12, state: panicked, blame: Paris}
    Teucer: {at: L2}
    Nestor: {at: J14}
    Polypoetes: {at: J1, state: panicked, blame: Euphorbus}
    Tlepolemus: {at: M7}
    Meges: {at: L15}
    Euryalus: {at: L10}
    Leonteus: {at: N5}
    Peneleos: {at: L8}
    Podarces: {at: K9, state: stunned, blame: Pylaemenes}
    Sthenelus: {at: M9}
    Thrasymedes: {at: M5}
    Ascalaphus: {at: M6}
    Elephenor: {at: L12, state: panicked, blame: Paris}
    Menestheus: {at: K12}
    Agapenor: {at: K3}
    Leitus: {at: K14}
    Machaon: {at: K2}
    Schedius: {at: K15}
    Nireus: {at: J15}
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
    Hector: {at: O7}
    Sarpedon: {at: O6, kills: 1}
    Aeneas: {at: Q9}
    Asteropaeus: {at: O10}
    Glaucus: {at: Q5, state: wounded, blame: Odysseus}
    Agenor: {at: O5}
    Deiphobus: {at: Q10, state: panicked, blame: Diomedes}
    Polydamas: {at: N10}
    Acamas: {at: N3}
    Asius: {at: Q13, state: stunned, blame: Idomeneus}
    Euphorbus: {at: N2, state: wounded, blame: Polypoetes}
    Paris: {at: N13}
    Helenus: {at: M1}
    Pandarus: {at: L14, state: wounded, blame: Meges}
    Alcathous: {at: M14}
    Archelochus: {at: M15}
    Cebriones: {at: O9}
    Coon: {at: N6, state: panicked, blame: Ajax}
    Hippothous: {at: N8, state: killed, blame: Idomeneus, slayer: Idomeneus}
    Iphidamas: {at: O4}
    Pylaemenes: {at: M10}
    Socus: {at: M4, state: panicked, blame: Ajax the Lesser}
    Pirus: {at: N11}
    Phorcys: {at: N2, state: panicked, blame: Thoas}
    Ascanius: {at: N12}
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
    - {side: greeks, at: N9}
    - {side: greeks, at: N4}
    - {side: greeks, at: M8}
    - {side: greeks, at: N5}
    - {side: greeks, at: L4}
    - {side: greeks, at: J2}
    - {side: greeks, at: J12}
    - {side: greeks, at: L2}
    - {side: greeks, at: J14}
    - {side: greeks, at: J1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: Q9}
    - {side: trojans, at: O6}
    - {side: trojans, at: Q10}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: Q5}
    - {side: trojans, at: N10}
    - {side: trojans, at: N3}
    - {side: trojans, at: Q13}
    - {side: trojans, at: M1}
    - {side: trojans, at: M14}
    - {side: trojans, at: M15}
  wrecks: {greeks: 3, trojans: 2}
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
    greeks: N5ZuBCJGUshmnx4spJIWnLcAklesmT+9WnHzTgkdxDe5ps6YuntCngE5SJRhE+8Q2oO6GRgVhUJvA5pNWzcjacrvOvWeY7cbDpk10WB1Wrk3/O8zPqed11RifvzXd9sZBcXdclqpq7na4svuiZBqj+DbXxm5OzLCOSw3JIvY7rc0yRYNmzIJkXErgWtSx7ke6M0xeEm1LxsYTH6HfBqmTEctfaFVep79wRknQQMtNogRwIxkuV0eV9/KltJhsnYSIrvWHcPSgDCW69Ia72BRVVHIDZvdZBnsEbonXGMq7QyN4kOHkCJo4CvUfnHvKiTiHDO1bFeZDgat1PsO/Y8QUC8So1GLE7p1Apdh0g1wOGj8aPi0wdJQL3YsvUHmTU69HAiQivZoU7LNs0Ky6RKrJuQ/Zhwmw5BA8fWCQX6yWLjoNsz2E0NMR75xtSQSeG8gQfvAQwC6yrFR7brEWRUxcX/RUkPMCKwZtiN7ofY1av4apwHHnXOp4zCjqIzzEtJeFQTKbk1Wb3159hhyUt7r8gRYEmHdwe2yxS6TXRGi22aAo7vejb98fa2OFkC3y2dGVCktl0XfeOYrOnvH/prX3/atM3IjJAn+rBBURuuw/hant76c3+KtnC/96uw/8FKGdBkCL/HSghKR+ddLJmYi20Z5/MTIPgr42cSZ2ANgu7QvY7LMShRTGH1iDgA+HRVJ7wMGoo+/cTfLokLcYYi7GLiWE79ClzTiIQbc0rSUczw8BBdAWQilNfErvSVfwtBkTzGoP+P2NeUyd8UCdrbcFESizwWsa8Y2+LWMZ4kswPrXRFrMjdFFaeq9wZDYZ8owNGnQzSyAH38pZe6gz12NtmMcKMVolqDCVFk9fkty2qUt6zZwEWTzip2jPhfUMRrLuKla8I2h7PAqvTuxa0oCwJ6i4t7qWaaecT8VyfC3rS9GpiFo9nSGR/0Q+MDprSZg/aGSju0yELPz/L2M/qzQ+U4jgeszz6AUxuss1wQUWts+OIl52E+5T6LMmrixM6/IFmtlz+fjIthzT3NaxaU3fYpLnUQ4QuUwPBE1kZBwGk5uoDT5QgjH+KCa9+Q2vPgreqKN+6YTeEe7gYPid0u/OXAtl+bT3jsgqEixS2KJlzGS14h+J8uvF8aY3uTGyFbfumD2FD+lOMeSsBkW26rOuLO6LTJ6+n9ANocM4wGPvRZD54gFfnOay9euDs9MQ2wts5lZGl6+AV68x2CutczBi0WrUs2PVJrDjIkc+YwNK/IOWBcf3FLeXgLbMdBk73441nv9EJGgAcOIdUtLrDmH2DDr0yGt7x7bmeNevln1/mmhbE0r6MBU/DSjskwxFPwUlVH/7+hO9cG8vUnZonFC3djeAeWLI+ALyjXK9s+g9fRZ2diLG6NQdisfuy8LvfZ7m55KI7V5f9a9LYjeKvZWRqs8gK9oaJWPptn+OZ7t8XRDnbCz2xyTTPEd/jP83koV2HZuPbZtFx+0akfm98YCx8n2D5Utun/ffXbWvgs/fNQ/SBLiwn/u+N4afEmZwS7555XJDUF2ETx09JOdB5EDz2m93AFXsaP6i2nqwkHSXHJQ4VIXtIUWYDc227qkvmJcnXAbYOp1/cwdVHTfVaarXs2vgEleLkyxbB1LErWjBFxsnWYtMJxjyaVWTn7FIDQzW79kDnWItZaQTCSi9/NM/FSbiE+/XjjUzbMFEKByw8Pxg/JqPicXV+Ca1TH9zEJ7ddTzm4SaY4LX1sSMLsjHIolJQRfcBJ/lNDfRpHGoa9Ggt+jIVJohWXh3Kwp+akegxnQzpkfdQMPv1Qnidt0Co/700IqfabYhsNMufwstR0HwJsBOSmLeIysMwgRcpXNrt9wJMuAfenDHalhrbIvQoYQ1KECpfkn8LPi8cMmBqccGP1zdP1nGOsmIZ2bIIH6DO0ItUlosSGhdTljTVlgmDSGyXp0+hKO00wpxZpb8/IXVTgS9pDcyWMU2V9SNXpIEmte0Sd3cr5bsKp+zk9Y8b8DuCFzmwxCva/BfqjgKHQlYcuJbxs44unWIPXZS1nXV48n+Zvsluir9B+GIc8Ww/BYwdGPCDZvYE7LemApAgQIS5gCSInr50bdx2uvP1FkPahx+tvScHpf0L5qTM5KRuUDD9UuIUZcM8b+ezWjMv2fgo4g6XxC6N4WEhqz0I7JrtXm1Ce3jT+c6SvXb04edmdk4clG73A0tVu9QPfwHIM5ghJMF8i430l3BCzCsYwSPFOTTSmW0/Gc6Dj4vFaNAbT76VMr2CuryccSWU7k5/GA3J/LYiGazybafQhWbjTk+u5RzlR8H2uyXh7bMjdduLCiP8SgRFzeftjSKqvriOtwTcBr5XKqOn+uKHDYO60do6FaejFj6RwqMJdD3OiKDxU7iRkULeGuSMiFlxVsDKcpHAHUByoBUMInR/YSFObeyMfq3crh3Re1LW5dLGEvo32ZIoetYeaVJ7cQnTru8f5fPyVz/A44OgQfFYP+lhbkzDpmgWg3/z+/T1Ed0wWPQ7jH/Ny9NSsBWBC0vPWRj4Hs1l/ETjb8UIYWqTC56IH+zFzu11G5avmcmy8IEWjSIb1wPXjYACNeQKWSsr3vRMKD3+umgExJYD0+m67/ohWSEacpnPoaC+93SNWa8VPlFWeh5DpB1KUJ9GNa9M0w05WZA5jbTx0auMNi7Y9V5DlPjGEc7wvktVyBwwQEhrf/UDI0nbLHhHfL2pcjhgWZoQ7IjqEMMR3OywEvafo+irCgnLC+TO3z0FQZwrfcqLHqv6uiOe0qD9/kKtL7w5cFVfM6QVf+Q26NDkInMmeibRPgfZBiI2i/EsdBndxi78pSgIRiuAUC8NMN3kXJyOlykRYkDChr7dpuHKIA9rz9chL1xG7tu2w/9txOesK3xQXnbqGc9FBIpJYD1MxlkA5QACQSpl7xUB4js4gQ4pZrxOh68Sfh+aLEyzJqpu5ZYhQmpmTOnHK87KGMQcklr0DDPu64EZFdsETxHA0ZR9XAY9J0stvFUBKFdKSuXb5Un2kyQlv+TG/vsSGZg8RSYIutsrq7KE3Xq1QwgTg9qwMt3JXT8meKJvivZ7+BCkfH6bDSaZGOU4wM1T0slzbIhAnOxa5l3e4/+FPWHXzLFepjbPKkRbvSrejwKk+JIFaNbeo0+gCrxtuCnNBfxa/3awOC+3dPjvFBdc+FJkZRc6hoR/of+dgt1ZqTs+EUFbm8ZA3rtVJDTxKJH0HXsY3uco2DST5AvYukKvrwgQE6A0SZ6tUONijrfTMT1Rgg6p2dJfZ9o2ZOgDPEvAsUAT9efFdYDR5Kwaf/MXKATUCcutLE7edPo781VmUdMD4f5G2BE+E3U7ev4tlv9kj4seRl7BiHXarcJxrQlNBPE4Gsgrwv8qfM7ufwOW6n8AKqihOGL9omud4WYAgQguPaTHNlgpJDY6NyNVd5xsLgqNlzoskoiX9QkPFpNjkZ/Kwwgq+BS1BA3TZqjj2B5N5PxN2sm/Tdk2XzRj8r5yYwvnDn/MqssebrRafZmAAJzJxD3wo89l0JyThHix3FkUlcd95eAECgFCdTWGKEa5hqH8vdVw3By4kBLV0TCSDb4YrPXrXi604Ku7yaJAx9Pb+LFcizMOxekKBJplugs9tRAij8T73No31Jm3OH0UpbEuUgyux6M/54QzTqaQzsjwo4WuOHBCsESEiMMM8jJsTtdVF/lhlaDkpLkxCiQwGM5dsvm97n2ueMSEJIiEBJ3G97V7d7HuTpeeGaL0tBShexrg0VLc0dO+TmWDY8ZpnTJ9h+gdIfBCFT6UvlX9V6Y9yQibNGdW48+d5bjSlI3O9aTKquYIa8zrd1beqj4t+O91q6fzwJj6NN/7aHi5IgehIGZAZU5h5wBY/cqclJMSGSU25LJYyweNY1PC5SxK/YVj7xMMbN2sk0sYqD12Pl5Nkm7Kq6y2uG6RUrHMhC5GydJqgbLpyv9lsG1e2+x8iAwan3RDpAqmwrKWwEQMde3UtSg6aBbRAUwFJVubOZoTRSEba0fjg+qy+gcSKpimmDbWPncCea6/q4KMehX8O/Yk+G2shl7r/0z8girHGRQwtebblHv/YlmZ6P67Jp3f1OIM64FTTvXmPwMIyRIRTfkRiJdc2ZZqpL9NPPdsNNOEPnaXH57LddpF3iJoSexqdJ12UrEtXyyN+UYbse/eCo5dL/l1JAJWArdhSLzwbFcJ7cJkhbOjPovLIWpB7dJVMNKnVBgqtTTgNgVrNX04gTvCSKUSl3e9tYAC1iSdvesrvdVHxcRnlrWMplpjNZFv8xXRu9r+LtmgB6K8Qf82sNK+Dc3AsC2QfrfbdlDjXEZG5Y1igMh7tq0Ik4rcHWk2shg4KN7egHmm8UsdKSADVcWBFdYywUdkvkfr8rckYzLERBBqyHioELV5NZE9p5QD2avB+XhTN8NdgUtZjZM+Fwqs82EVgLxT2dKoqPXATtQ8CnXHCHy3KC2aS37qsuv/1EWatX5oudKrnlvW2C372JjXEdoJER6fbIWFG6k1KdyWd3i8akGZajU4ZVt3/a44i6s0WGwk6c26B6j9RWNizcMHdMjHA+UNvemYACI6km1Enz29uFJMf2d8xZTBs41rqpp3kLfRiQ+NcsyKedEDeCIy94Yy24TAr/PtqMBhHEZX4X2wB9tYe8ULBkML5QHbKMej2tSLCQCZ0vi+VoObhbtq8BdL/2I4dDC2H5lzeqacCLpwwv4mOmqRdrKH/5RSktMSwTDFg8M0KLK0p7HBMZ1BWglbK3g3BIFcKUndAARGvjyrycKYqXUdBBhrw+wT+L0k/i6mqMC8LrKgzY12utr21oeTjCEjOEe1Di1wJZeBUqv07w8s2mp2l31MF37EAWF0nUS53B9GO0VJ6EpO+lqj80+AezrZLJoMsXmD7bWXl0vK2Chr6vFUmw4jo/Rba/yUtnWzsKHQQXs1bgKiUSJiWNiGk6Z91F9v3mXKiQHsxP/qgOYqzN5kIBa210t0GtLTIy+HNAxm4REVTaMfBvW/8g/o86Q0+puix9YMKdWSdRmTEgTvt3uQ2rl7MMjkaCd0u59ucDAx7+jQryXiaz1G9K0lgzGhIDiGHTS5areQ0yo5/uojnkip5nE4tpt+o8GgbSMOnYMbSo5dTOAgqMUNuAnc61R/dgs5rVA2K3AzUAWSlsNQT2Q9NjVXH1Edi0z/v21W2z+nUPQoJndFSZMboUPG495hVYNPyNitZ13COa2nu3aRagp68G3+LEleWLEx2c9leBypQT0L8dKhFRcjI1V7ybgMgRJjRFSqvTTt8BjaZk7etx+qAug8w/zjTu9B/yAqVTUu76wvad5m4DF8YYrzO5RrnvIv7BYCIaCcodQ+cFDHoNUBQHrlQe2WoPgJoOLN3rB0sJQhaxm76r/MDUl8zJLXrzW2nCN/TlgS50YBHBSYNL+3YlTCFrjv41oUZVjjoMH74mNqjLchrs5Whkg46xT8sG4Qm6NTnb8PuhjOmDQtsBJhuW3ZqTNUYA5UOrhgRem+RXoTVV8Ot2l0D7g+9+5wwlMpx/t/OAPY30e6qaKrRTwVgrd3GTHOxgYd8+it3m5/09fda+IQ02wZPYCYZYqVCauhFcNwzqg7DIM2tMefG3SRl/+8JbW7dGz2scSF2AfdfKuIDYcK8IxTVq8/xxDxqTtXzyhzGOr42niEOyvll9su79NKGqxhl2AULdefJJu0tUg4umVWNs7bwTQDY5geqYcdSoxEuUyMHhlMJ5c75avb2G3PW846YyLIugMvK5vB1pFNr15QgzMqNJ+E65pKVgPU1g+Y+656VddsZ6jZpC7Yjg6XZclNscxlLFTXjKF58DjhvbSkB1mrLVGkJFvun2JjYeVbPnFFbWt8WggPnaV8m8yUDU/En9jWtL6uc7dC2cBRpVxUQErlvXhAr/qAG8zDrrC3p5qgWIJp+PQV3lvcgZRNON16YLdD4N4USIw1R8apf4RtAd0avUTxXKcjfdmpohqKkKFFticowdYQz4siyao8rucrPci7Lde8mEK9Qtp0fIolXRcIiCdX+WHvRulgTlPCZDip56XQofwc3zZWRl27GDCH8D1GnFmdPlNLbxCd65dMbpKGNz1IKf3JpVD4M0u/qx6eDxGRR43m0rM7xG5UJYBNQNkkDeJ0WEaNUBBEZzcxnpitlHs2Nrskx6SlErGZLbaACxbw1KkD/niBdDl5AxvQWTAR/qYAZqdqx/HujVGY6NFcwwYilYUIGKy97Mvg2hSEMNFM0TZyuvFcfAAMgVNGL7gzrvNZmnZjmJgLb7ve7hGGX9Uaao6IpO+cGik9w9Oa2YFgEp4u1kTQ0U6YodYCwiwXyXh+QvqpglF+Z3t0rjn+ZSUWsFZcKi/4LKJDZOZRDw99y7CTgXZ0cfYlmnwKHGmeEOKBhKvYVpx4eKK7e0WmEYgknAxDoPtufPbLgSUT2BIaaFSPbPWBniCEv5MWvvmfRaSC+pQxZvLxqiG/oLEkEOn/d5siP3ZTvRKLZrYV5KUETSB9kZ77gfCHpE1YAXQzBGAOHodcQqEMf+ApRXBAAJ51rYNvJJTMJbHdAnC0GsbWLmR0CNRt3QDWiHTsTwjwze46EsQS1hq/3BVrDhaye6UDvD5O63R+6JcTW/UU3fUkqZaoZJpfkRK/eQ0Bk274T/oCac5sUl7zAfMyVh1y10lWVn5wBVTHbGKmoOR46AZtL9dLT9jy9euxP02S37zxCSpGSH7jN7QQK21OmVcny6xPUI6zXMnkDooCJlDtMguUs+/l40YjQMLw25P/o57V1VhfyIpWWQYsp5Tz0WvSbDyUNH5Y7qspx0Y0SNu8NniBUG4VjUwQwKVLpiDMrWmC1PameYwVEPb+a1D7iCFexCRWs6P8S/5Ew6sV+cE24I9tuTxyPLWloIwyIZfiFXcgSX5Q7Mydto0tfY+8WzO9ZsMVAucKKPm9cKrBTuwmPch8KarolbeyRehNdQ0oSmGU1ZUxn1PsJlb4JYWyuM9iehW9dxSkCQ5BNCcprh9gSxJDw+YrGHhLEffN9kDPc9M2wU6vBw69avEGyJqPiXbvIeKsuL/y8c/ecdMPuHMt7/YPcnjg4H2k8GKcXOpTJQFVrFBlEBXfX8iGAq+VEbhYKAGGhxPgqbkVufhWLVgZHdT81O0QFhTJWR+QKp1KW4q25vqc35CX6niqiGAhxNldPV18VeQID88tk3S98rvTPvd8ALELz0g7uUJwdBjbdU/UKcYJMwMGPK8a9oU8kkl6ouC1BXW6FP90cFY68Df2vCC53i6Tai+6f3cX+7OT0xtta5MhG4XauElOwrEjPouR7tBHeICKCWIN4Ota8Nns/oh0lw0bObpeIfwLYAajFM0pmckasoGIevWaua48FRYxMGAyVm3H3GdJYhHY1EzPSn4kbWSjXCMi1YBsDTXz8DPHPah9b2GRLzsc27PQ50e68dKDw9hIxZmdj1/NuPKvZntq+F4Sur1U6HLBaIZUQ9RxNIValQ8sMKNda57NlKW400WwRCbo8xFAULBO+YAf2OmzxI80V4ZVOTGF+xPLIwhnHjBNerqhpmE5uFQsnH5eeafalDXyexVHl2IuBBz2JiGYZ8shszgT7qtqKdON0Q92RLEZTImaRpaz3MeC2hgrZ2X4EvCXXrj73BwgUfsyE4qkJt8fTbB2YnXCNcUYHsd4Pfro4kpd2zGzxQ9cseSL5gYmgBkJVW/j0jvXnLuvDdWEjQhu2QBmmHzdvgn0uudTjWLGZFqZA4GwTpFW4MsEMDE+G7JSy/h85DzGCHOAIusT8sx4lLQpU8LQqoJ2V0BC5Y9jqWOzLAorMsM0rl+V/TkuqP4bhiy/CYYONp/df7zeSqeLuHAZ4rTD4pydXS+EVuSSwkOJLlHZKJUJ5jihIlY5hthEo2qLXcpepOAD5Q+K7hSNLJq2IiiiPzUn+iiZEJbyQEyo+dUzA1jWuxGM1grp7dCiaOGx6g9jZP58Vl0wECa3VTphzQ4qwaQbIpksuyTXlUbyZ0TI208eK3qgPZqSM+iChkEnWzlYqFDhCxOOEknZt6zzhr66/EBnsm6uOS/Bm4AjVqFT7zYMbfFQXg3N40QPtjUaBJBlTClpIjSXTvOOSJojNrVg+HgTCQxCd26SF07nTmyLz5tPGRiM7y9Savj9AuMQ2NaPrvIrJgSdMkapo6lOAsA79Q7RDrJJfWVe3IwgcOdvn6XcuNK3a040KRXGuTL3dbGA2ShP7gC/QISxWlTe9ttFwTHXS/0/3GNYBnOMjdfqDUXimwK0K4NThYsNPeeOkMVBcQgYaQ1XQnjYKvr/lbKAwRS8x51sZC9scB0hx5LKM9839rXhU4Uw8MxzIpSHSuD53TGZO8Ut0ae0Y99Iq3cnbaxH7HtCqjcOaOkyGPKYdopkbGHMeQN+FC32dmxsyWYN2EReDo4yelLLbf+ajXqthyHk6bFK9OyK6h6hri7sBc+sglcBJ2CnfqfADkhT7TJcx16ODp2LX3u7RzjfuzPoDPWwn44ZymW0EZFAQmTkHclqbpB82Lz83MlH0NEQ5CUGThIxRzeLA2lOZDcZ523Oeigp68TPljQ+mHBxvz6nfq6tL3w9DhWyXgn+cUiZ5Jn/ng8lTW3OCctGIx+UIfTE0qJWg6Gu4tXI4ijSD99/a8QkJHQ+d37xCaaiLNKCsVuDPsMCfiEtwW8Fiou5V+1IVNjCR1yZ2ZRwexSTlARmZgZDbg77cv9ag79JKwiZCFLV+C5AszUOqXYq1W2x/HehgFjCO3XjcjCoGewfIfltCRain1jGlNzUfH3+V0VYlrqHwF8jjnOXrrcND9woUD/3oQ9uOWebcxiyj2B4/OWlKVOLPQxjb0PW8y11iYydGiAQ9iO3Ek0UHbvoT2XLWGaVi6K6orxNepaoPAfEVUrizPpFlrD62ZhXVktv/N++8phZB1z5Vljt5TlcfCtopVkT1PsbLuNfbx3eGvH0pkJ8lnLDM2PgRJbQuc37uceoiir30Ra0gKFoS64cbXSOVSVQWv2iTvLC0oSpVF2LHJAU3Wm3igYkm/mkmVjy31Ji2MAkzB9RRA7TgUEGoCF6UG/rWXLjhhnmxQzMSF3MKKjYernn9LkRGVa0lDBUtONEo8JpcTPjCJXCglRLOvrIuhXtRL/mo+AHOnW/XdWAPVnqmS4lDCdpr2tKFF/wRdZdrPLa0x5VK0v5fr9rtSrQ2OPomoI1gasTqyRmh4xZDsyusd4lAGg6iBDIge3fCm5Jj9PBNUZECuR1xNHch/EicnMpPxeJ696d19u3tZ+iC0AzqKxQxoFv7JCWmlDE/fEb3U0+I77U70A7APjrTatQ3ILfl1QcJkXInNgwiwE+hRXC5b4iKD2yT5yzUh+mGz8f6/NP+tpQZ0RmIVN2qVsikpcxOAt9YkRfc0Ha3txTsFSJOlxkj7rqGQJopllzkzjsZtHZY0sdHH3XpnLQtJdMvsx9S4ddLXCoheuWHtxDzC4Vh7zCBHr6d8WzQQepEqzU6S+jlnofbCm0VZKRyE793WaEUgoOdWjKIp152F2YHk5Ze9hoc0ydslkV2FHYm1OcDDjtojrg0Ui5QGaZSMudawHi4kks/Nr3MNOh7kMDDvMYperouibWREGmCWl93IDke4eHzjs2RijTJSztr+u/xEKt1N//63fjR913UWrt/NEYJJfYLcit7GHWyfv9m9Z2pQzzCUdbXosYFcLE/0w5RrDv11Ttu+vDrIymJAJ8WaTJyHK5bmc+QOc6VKvpruj/BBTD0NqJzClSBxdBbaQDun8KP9HjGgY8ZxI0VGJ1SRuXRDiF7FqNUCLHxxmz6k5Os/lfsn5dtNtEBNP5atZjxps2xmoLBtMOrh2KyEjEarKbKuEw1FrfdbZ/2RahnT+ztLSuVDW8yKuJ9JaKmtxUyskHM3p1lCzZvwYd36niMHy6RmrHrwr4+R5kX6K1vK/1oL9ajN/q6KywG5xt6OPeHMcR720BMSU12+5NYeCPks48SXtiZUJv0o7SlhTwfQsLhpGiqerkYpR3ev2Qe7xVp/umZ2H8zVhmiHX0+uMlf23fpjwhS1WYX04Zs57ea124Kfbq/QnCV4cFbId/zo7AYz9Rh2HDVJPlTnukox7gKw6vDvWOPWK4VeG9orR9XWnxXpRBViLLJbSlfAfML6HI/SMg4YLe5P7rGdWs2c4deQ5Bpmk5DqQaFiHpCWFH5OZQRIKb5pf0e75Mt4/oufBytHwlk+oh0KY4EdevUS+whpkoqmSFE6PmTgfCJTbqnB/W1kcXDu5SzD40Sow8Y0vZQM4f6DLHxIpMqklVBwugC/TwmO7k2ONgEzaCXIageFophPqIDO3mdBpg+RwD52h4tSuu7I3zwGHXGwjto9bSScgFrutPuCUMsKLgq9BnBAU6VKX1NgcMyFJ9uCvAg3vGpQ1hdOPxuWXAsR6FleKvc1hmis20DpjGv82kyhyrZ/yNwW1mtmYHo0CTm8CWG7pT2cyMvPTynW+yhHQfnJtvWXbcGFt3PHvT4/Ei9fngCzZKNeKsnP6Vy1gSmCDvhk3QPIe4YtqPsxeK6XUqHa8+6JnEx0+IqMe8I8jV8FpdOWNPnfWM+n4iqTpmqn3v/ooxkH93o4IdPbV5r3bnO2bH1sYF6Y+UhSoL0TrPA68fxhl3hCs64oDDik2dfNBoocLoHnIhhNPMzHvclPVRHi1xeH5xvozQuplpqUby41sspJLNwRhFVA81KwiX8s1y+Wns24QZfBysN63ZG8FrAiFIma2X2WMUVpqepYTJAy7F1HcNCA2HVOh4jNWHZXIg5C3DbmxzE97jhE0eNM/ig91tU4tvNBbqSxCz4p0TGDXEoWG+pHKwkAoSDkv+doq3o/G+6EeuDfwpS6ja2nB5kXGUr0mvmGpCX7JU0q63mauDv6NgJWtOjJafnWUD0ch8UvdNSss
    trojans: NXej8hBRXsmdG0YfnKckfVzm7dR5NdVZPZj2rX0vXrfCNTOYg45D82LRZTgzixJSwSNZ975/l/d3xBkODMNcvRBLjJ01DT9LvB0REuZwVx+F5AxknsGUOf+ypeyokbRDQbuAOX2JJbFQ5rs6ekFh6aGLxXFNJlEBfULKYrAdy6R0SA9MCRjDWElWKXwiYfRDJis9AxHxCjrF3lT+aYaYHjMN7YSqYiZTzAlL2DEKcgRYji21mi1/4vLrz4muPoycPuq8Tt0uBrLZ+I1hEvnIv+CUBCEbXkZnEsHtRFY2nq8N2SDPFZCRC+fr37Ts8sNtLEqylFQGvWtKXiB07ZV3Szk4yHu6MuLFzqZA6lqS5MnLtZQsh47FIq7QQDePy8cjk1eVewq+J6pBrUKcOOexPznyYle4DBwiYJMyUixHNyJNQzCx8NkFtyJe4hOStC82yRZIaMZfVFd6ZTfxMzuO8xh5hxDAJPX9bKDgmkzFwzGBKBzTPMWVNnUB1Ps0dpGtwOMf6dlhjVbjnq9+JaCbFfXZQ1C9odGA9C1rZSdeArYBiXueXEdzWfAhxUtVDBb31LcqWqp9k9Tp3BWkL6Of6KlVsNeoLwMiRGr5N9fmQ1Uq7idKgcw2lkmrby+Wo4gXT0peIbCmsZK59eHzmZyqb9Osv89ya3JBbaHkgcy1u5LMBZDzJTsbnIW2rgDu0a+UDYggaOFFgGOO2q08UxRBfRGalGWfYpYiDOyqm0i7wJnanF02esR2PSgeE5qcfm2SbHuKGR1UD7ZcyeqWhcL5cwp0W6TUW2hGNDDudUaAo2df8xjikmulaiYrhUfzCLSjTlazn86u7vJ1a2LwD1C3cYvoL5MK8YyfkFSGC4c+wrgC8wBqBtiyuptKVCkwKkMiFTiEQN8AOpPletp8YfbnzDl10Re6NJq7rY3yQnKkyLJcqaf+26gr/xF6miwVSWNuZU6T/Z4wHRzNJ+tiZnZflWj1sS2dvBI56Kk+cHsvEC57W7H5DZAmrmw+cWdj9bTVpWDIim3Yh4XV70Bwja0lH+TvFS8USphla8Ajs9AyQEm94T0dvfMD2NOyTUDmQG15K9IfdkvIt7rWoTwSx+rIf5BpBNyfttzNidvC9qDMBR1+8fXG16DmbB0aGULoboEO1ljkXlIXrnAHGX6IygMgqRLIcu8Z71pFB1BxnnxYy+iP6MK1UFxG+AMzvQAkrKlisuzqt6g1dXrUSMXQEywrx/AEgMkUHcrNQNFizHjoEXXIocs1dzqeXnhUG49jNRNE6KMQHEv9PHYnnI7IRAq28pJA4D6Fi7Ebl5LEUztqy34RVbBap8VLLUoordAd49sm2U/dAYQp7Mq2tbumBvEuVWsEo9mC0L8SK/wCucOlO8IS57+2GKDbgRmVhmvSrGkVxWTaLcSF+7NHdjyvr7Ey5OrQUtFP9Xx+5RdqoHFIBYFzWELJ+b1lnzCW9HaslTYvNMsB7YBcTwhRLGg5m4JTrL/C+/ScF0q4qq24sfXTajQTLU8UQsfRTjh3tTIyDTSHFwttQdZG2g0EyZd7RhiFfh/+X7KaCvE57RbTErxt0W4CCFYex3ov/3WLLVBSSFA9S3E9CdyYtE2AenEP1iLbf1HMIJ+GAWIZWbnOAeN6F7xemc/vhR2uGiFjEKrDZuKRWZx8qIUmAjoVPAn8LF9wQf7d5Yp+XBHusRAVGmlLA9eLHi/CUdyUZGXr92v4fSPMg7ORJkqZPuUeluMU70108gqpdu3YPTf+QkLI+vzkqpU5BvP58/aHGi0Top8iOpJUb75BjrElUzHVpczXzhtc05mjkeX1yGh5rrnpJFPBa3+LKJrygYOGVS+FGlySG7jqyYwwsKOIRf1zGmsXX96MMSSAstuU/uFniwsfOJsZj9ZB56zu3F4E6217tAOR16sitshWvwtG0Qt3M4tUwYwvTE/2HrYa8kosAv/exH/kGDWjGS4dB6WcYPWIIVO4JqHOLr/JME+4AdoAb/8sGNeih7PWmy06tzNW54IvGUnaDtAFe1Itt05lNXy/mo050FGlbTmYQ9SYjE4G7c6qRp+MR9kh4JDnAql6eck85toxVKDofv0jLAc1hD+Km70tBiEyIg7TlsJKAGgfQYT4qwErP4qu1WqrFFe099wMUwqAk4WuxfgVTjEbixzBnJ57xCrCP0+ccNzIkQUZ5pcbkJ4567jgKJIeK2dGz/zClO3U2RkNBxf1A/Wlw7H9Rhfm1ujn4diIsb3Gb4Jfoh1VO1ilLESlTd3Jrlyw8qgTKz0nExOnBw+EdCZ5RcsXcxRi6sSB9AJldJi45cCIdBI9HBuQRNQ/1EwA/gb6iweWOherDAwbBv/cyZPxxMruDxHzSRDGB1vkMLSIVJ6A5uaqLzGPyq8UUX3/Kw9roR42L/ViXRPPO3vRWEVx676L/ORAj2s+UM0iwFT9ZpkXtStA4blnMlSZ1uuyTC3+Js6F4vw9iJcxHth06srVqXvUxKKov+/Q1/62jYHbNgYRSL/f8+smdQ7xEfY2N7bxvpBZN1csMA8svDKJRxbdk+lGQdyCypsTx+lkA6trK1Ed9TuRBuFll3X2+7hYw/tlkiIZvi939J7bin6V3gY6nUmIaxFEMqwpGiV08EzkgMT7Zd6NJB2D6MvSBHh7PP9FstkO85rwQfwzWSvhXE22Mf1IXCBoDPgvFhH9uFagjQ/LGqDONNRrcmo9CItZPG/2lk88x6bBTPcSVbtrMxYHlaS9k47EVQPWhhfjLttTHgIdzhZvdGLeZBiQB9WreoK3H4HvtMhn1ZfbWW1CuDSRW4tmPvPK4hUw4ZX0H1yklyDXkNLDzSVpaJXV0gIAiAd7xwp7drHPd2ZoR7psBiMc1qU5/HnusGkkfCWykvGkDLEbE73UVdt/z86W8yKQT+861LRus7EH59ykBkt1HJcwyjV9HQTIEpi8sBi67YneszZrtyop3dhkoq4luEPnHbwtOCESych9vIL1eN5OFygz8MqkCA5rxfxOk20XHTiLt3pY5EJlvtbSCv5uw0IEECY4hVckV4htmo6YLcqhP/2YVQef8zhsY5jaIi+P4xRi+Rci0nI2h+l93/cqZ4JgY8lACDLR4L8fZXdltgJK8G026+qpliwxvnaMOg1fS5Jvls9fyZgOeiMi+FTGYG6IhakAv0h2H/vpHUv2D/emIFIOc8L40P0lzhEQ1XTdFcFQthv7r8B6M7JJGD1PFm9vhgJYeincaUp5ccCQfYN98KUHoQ/4BRTFCD4APADFazMguEnqa8ajJ81uBf2SXjzJNekoiHFtc/I3+bYypofg4HP64taFJHdtlPfGErF5T82b5qo/1F3rS5+QwxUc6KNkB5s4Rrrdehct3uigR0VkB4/9vyzihUcRk4F7vNvbDPfOypA0YoTLkmmv0LlzgYbWkf5wgMy2uvsLOqGbwkF3Kqz0GexgMqfR4FcipnEsytWXogC/vguhUrp/X7CGAsjGhcOdaOmxbusLuk/Hit5zlPczaveUh9r2sQ6Uv5m/AwxnWXcjaBPyVZ9LrW/PJJA0oubbBuxbYEkxcKknm8SUnVOe4q2Zu5tUQ6MrIpRYsamHxT7xlJKGGX+NjPWTGf+wAkUh9L5GsXgDMPKjbjtfIHcL0d/iBUJ9OhcYK52rNlmMvLKHtuL5IQCiyMqemRE88nnSM7mLqh+Q1zxumCNyB9RuhELYkqyjC98y3l/WpUPSTBAlFfOeeCv7fG5nu3j1hAQl/C29pvBuVhkKXEOdgDPge0ru7Ul7YtTlZZKk0a+R7YjphSwMCEXpiqVkpEB3k5nOnfCZmsAVwquGwf729XtJdQQUF3gEmB2wl1aCenvnqk4xbNCWbXnKxupHyzsxl7jOtPHaErDpXywvFN3xHOF4mJc5lVpxGUjfclerCHCpz4DnFXbyKmBwKn0UlpScOOpVU4uo9GlhmkOwDzk1uerZxiGx80FOdGAQeBc7fMFfAVuhuWtgZNJLzIQnr+PZ/R1hzLhyVJfA3s87lCWivo+ESykEC+nhXFK+kQrmTVXZAqZWTZWtHd+LVHGfBABxn/zg0dmQcwggn9mvukRQH825bc15VqhPMEWQ4RtaSAFGxHs+VazGB+IWAQmhHumCi7rrbmI9tQBkMXEMYhdZsEUx11CqQMW5/Tv8D6rIZJMH6ywk0ZB920IIT81LphSrhhou9Sy3ZRuEKKlLWHQW87U2EWkX3uds+PAuI9IibpqPjcyw9Sab6E24BcaRGnX1h5U84y3GoHHYFol+7sS19nmA8KrWF77DjwSjtrL68wA4y9RTERM0kLbeksLD5jTS1a4vFlFYWuqPAPQag1tKgpKMIPO8EuAUR9oARiKLtG0XvdIuJUMW5HA/UmUnucC5Tglkx0ySGPvuM+tfhTdZzk3sVQ0YkZmsgkywO511aVKiepMON3vrdwGWmZiS5ATPw8nJlWM3pCXqM/7vfSIZ2jLgFaedwY9XoBFFcda2zSPU8nXls76wiOXo5TnaMpyh4omtVmfVJu/ZkoHXXixt3FDfHu0CXXTn0eV7yq9eYIYhtabEhYBNinsIynnBPhnIQTDo95VGtHwANDMa18DVYqjQxHR6tI3FlvW7hOAHSpxLyrQtp+zS+j+8A+Q0KJxJPSRUa5XtHRCE44KznyRSKUErpuhrx4AkEQNHvjloRNqV4JJXk1YSdwc2sxDUIkTBWXl6+2WhqG2ISuv/yCNKn/sm+8sVZ5kjOODSeidWVqQPOKQk7WUK6Pu26gezNmCQ6jffacN5eJlKsaisKwEzWa+BH5Q0yWi9nirqXZKoNis8wZMjsDM9vs68bwbZ1IjljSlrKb2SLIcBb/Tix64jQ7ajbYHKGeYyv+qWY07/RCQPR7StMZ/ZVp3TbMg4XzSyUPWmctPIIXyqWOGR6r2D/njBJ53ImlsRheg9hueIg+zTYIjMaonYhRk1aOy8EgLRCpLqCXvp+cwyprmRFUr1XRT0LXs4cbHokWb1BYlaFZFIictCOpDZRA27p58ZjR0mrNDAfL+K5V+7PPbhYXF3PTr371hwqGJAZ2wGSctA4/yYJqAg5BS9MorBfBNfyUPPBpsq6pPc4q9KM9SOj92Tu2UwnT3Gf/hBt5ttKwZ7sgvzcEO6Prw4PNSnLz7bzneq4eelHpJnXChlvMJbLikmxTZKKU4L7IC2MpkKTirVGqv5r+fkW5Fa28Fuv8o5COpLXYieb+JI25SPg1tek+ORINvCRcTlBfa52Xsme+1KJ9MCAsjwhZ6l7Tjjvg/gn9VszAepPpvDq7yZY1EiV8rJS7fPtmQ75lD9Uj+spl18pTOu+pVgqHneog+30lL+oy59HgF0VFz8BrMEVmaNDDmDV4lsZdIPptAJ67l1qcg70GeqIyOlq2q8wzYl0SlUK9BzGM3GgEBazvvM/TaDk+ZbpmS0RxDcQxeAATKbafn6lXOWpRJbhjzj+azN3VlXqvK70sB+T1SB+YEC95B0v2erF0YYzJTvwPZjnyWR7zW5MvDugwgHP5i7sIkt/nSZGeczBNfeE2yAbIr41Rb9/LPHzFHMNli/+iqN8WPwNk5wipK3c1Et3aPB4FIbCot8H7+I5+TGgDu8mqc0qWFO77oAwYkF9FLCVknL0nhNK1JetrBuzyVRiQAR1FvLcg7fO1bX4FYyJ984jctrXBXQ22gvboTV1YNwbuEKkb7YDO2AE9zFCPGxQlyY0m8KWmMwu+3dybLZ1d1gdyQDGaFIsaKU5YPbJ+y4riRcrmiqpFUY/P4Dcr5vZsgc4DeP/pkOsYYoD6aB48tDr6qWpE/Zmyv4nWwFATLwiwpCFq1YZG8eqYchvY3Ah3TgsYERym+dv/VHkq9seU7j6SxXLzrXCo1Rjm/1MSxzJxHb/NoUeXV41jR82AdFb964Ur5cJmiIhrWu5Y2WBt+ky8sPfpg5y+NvMHnLE8hJoAROoLL3exwyjRVMNhRl8bjntU/xyi/vPRv0jRGQ/mkFEWIj9fhG/9GrS7Uu00bOpJE6mhfIb+Jz7Bmfo1m+poWrt44jxF6eWNyFyKQCirI23Q9c8C06yooyFxFe2izpB1N2yAj5/FUc0DckLlm5AacXKMGo4/UYGWhV8QAr8vHkbaVEHFmZS/Y9j2YtR9OhKWbj9sYT9pWFEwvgYWHCDb04xqw8XZ3VJz+8JM4qmGFlpyBfp99B9V/3ZKA/VOLnbKveb/xX4Ywmoj49oIiu8BB1DLCrOKHTK/VVoX/otnaOS/Z5XvEa/4jpV15rKs4wGyKoENekfqfri3DReBxdbXBY1GTraMTVTXXMfEn+eKBWgsFEQDKQAxrk4xljYkk23FCYBwSm+kblFvXkzNFgAV/UhFjM9wNVJhOcGkndxMsYjKAOzUHgNhWuhpT8KGCpKwAvHn3Mgjht6Ra5943BkytjgaRSEWwATm1VMh+VNuB7h6DF8xClZMQ0L3bjn5ID6T1JSYbosMP9y7pK9mF13myI4n0CrqteUgHR7TpH7zGfopnl2qWf6sYeZ1zq9OgIY5NyGOWT6/S/FBgMq7o9QRmScz96VMpwAg70b+ahdUk79k66H53g5OYpEfxkxOubi6Dos5vZto6O2OMBU01HO8lEh827XH1aX+yDF1noOB2KqdzM4nFEv1DmuL963l3UiNqWVQUHYCffvZatgr3bwxuyU9K6NNrmHWP9DnHrC1XaHu2VGhKwSUWTQsGXCOIFOhSkjmiapgjJ2dSXHP8jLgOFdlnBJ/EiSZcy/ovHOGgJEAyW++w2A3ENOl/OPBlXj2ggnfGLN5Hg12I2PF2pSS4gMljWgyqveTg/oDGAWpYxR40/tl7P0PyPiIO13/PpE51fJO9RYJ2j/oQy46wpvlvMk1rjfpPCE1XcOZsdTZVTGX3+WuX5YeNa+D+o9o2DpoC6sr22XOuDv8gGUNisi+PzzaTZY32r8aRx2IJ2XRNjpVilYbWgpyiQ4QnX7P2I1hxhGCipw44FTI8zfq25vD1PpcBSooPtxZcQ0+2lo18+M+DuOxslPl/N6KxUsdsBZ/p7Q0+DfgSFhqmQ4J1/UQA4sd9gR8rbrEMT5Zwhxy4WMSorXHjyehr81LAjl7HKANDBv36p/6MBvooJYt9J4cmZrozPHg+/Vb0BB2WVUDUbXxKjDMAi9xJuF3Ijxobd9RgrzcHti9TiByQRK+J5nJx2sIi8Fyo3oePD69WUyDeRi1RJqYPMCHRAkxVw7FXubd7FHfRGSwbFqZjBqVZV51hziZ3v9TtB7GjVf5fyLD5Jq6jOzB7lJx7TMCmoOj48XxzS2T7iNXmrolYR+GS1GgJsSRiSDFShoZVXJr/iUvjj8q/KrrYicppP1yMVqdEHmGQcAyiHT3XTnkZ6Vyw4AeIptI2z6OEQx5qRgIZRsgLkjiKz7Ufjwe2qQu3AjY0Mj1OgEpwTl26rHqeKJy8+KJhEBgp1Vc0/TvMqnnil3g55Q1y93zBRpsy90S4jRXl6sEsl+fVf2GAnrwEwM1GmnceCn1OHNW9Bu5jZFa3e80xvHrgdyxyrvgyj5QV7VLi84eYdKCLDbC6OPG0LJ5x1gm/MwQFFwLFtENeMdNCnYkBpt3Mf1QKTnDBMaQ9LN07Pd2CCyMbYPRczXHWy0hOBc0B61XkcVf/nMiQnqKSeDq3AiBGU2K4FWHHiGzgarpIAXmsqn49pumoXFKG+Vc/v4OP0Kf75BzlyCTODZREQtS2YGkc1fz7WoXUWu9K1Tk4vQwThReMzgo/Ktyrnt8hSnwtMp37eXXXZr7uu7oBkotPBD4vMVVAtYmecrS9z4LHoiFz4JbntJMjMFFVZjP84MxFfyXNXc0RGscMIbbsO3joiFbouULy3+9JAhPasc/NEf5Ah58SzrwoFJxvtE4L4m+D1YSm0bpHHFHepwNBuYw51c037mgpcZvGSjI0yoONDZh2wMzMcpWjNne8t7FOzpJ5KoTnjJNbeNVExuycLVxbHd45/nXP3WLmWmRMBDg5oKwDDwWjZrlFY0+FIl6PGADzd++lGJJI93jaoTp21kOjfvEv3mEcGp4Hw0MI4yl+B1NuRfVrmiLzSYpfqn94Zr07ekMYNLy2RO8xeYUfQUeJlfnbXtNdp/do0uDRHdNNIRQ0QS5E8QREltJuxFW/2QqfKHsWYCqqMZqZfHLvUeXJfBLjg0VezN/HNUoZn1YXf6qTCHylMvtXsxUR9bJL8Wl2HES+Ml2Gm79bBSRYan+j0Uy7bo0/SBONQv/g37CAcO6azdsjyQirYfvrUnIB6Ag5rubORqEGWrk1xTFj26T8+/kT0x42Qp4h0Z342V/KIChF5E4hXP1HB2O0b6KokKxD8qlQeBFZ75bPjnMyrTXJbhhN7YXz6P8BaU7fwe/UbProHcMPpcnvAqOKZKZOTDGDdj8B+BrmDIdfOHrVePIXkAoVmocgUu+Ah8kEc4ocVMitNsHwgIfwWZjH1+FdC335XSjg4Ys8jvAZ/rvx9YNvRO2gh6LlCxRtAp5QBIn+62nS41TNXsxzug+sIw9eWVFAcMfGzcKi0t0I2kXpuFzBt0KLbMaRWDr/KH0P2glZznEXLlN/VXQDB0QGtJ7uet1VKFdoRuuRZEIN/0/tnbtaidzvuRKSoCL38CLr297P+pCrfNerT2FvrvN9+9PzjNeeU6XKFmaLFuofDRJi4umv/RPOm+7Tg/DGYWotOJpi0yqsexFJN+CT1tnXOrAlBCzDSEoYW2owEaAWkIfw0vT6jhVK08cYpzg2B06CPCGjuR2aJl22Z32BOkd0MjhqFrdeEUm4xRjCpaFXIJZnQZx+pdxLFpAQE0hzEgxhr1u6jlljS9CboOcIDO5dbMOjgxvpozofcFakAmpfjN2azlkw98d/e13HLTyLJuj0Zga6eMOtOM6oTixj6w7RO9lcV9ujoHVPqC4uU39xjWrlkqoX5vPJCmEsDKbB5Z35bn9sthkfKlj8cbXVrD07vo4Ly9bkELaNNN4DiBvJ7RxVnRBBqF9xRWGt8Y4H+sJUbHwNBc3yLwo2uakp6xijQpVg6QkLP2s0aV7fVyOkDKKmdrlmAw0Z0YM2lSBHvsqWfDqe9LsCTTydZl8qvss8tNlmabz6zrA64zWDjG6gvznomIkHq9FXHuApyCG9fyo95vlrr5nliW7AqPZzz/icpplhJQaqSFxFYWMF0reWWTApgRTIBUe9zbe6G1Q0ijpl9TTxJA4b2c7LqcZznlRgBgzuaFDX2Ah57Gzl0MvINKdEmwLqNe5f1SEw6OaLhHAOWwOdCI/gODRysSBEz0i+8eKLptPBQ/YpKN84i29WUD3/VYrTUzW2d82jLdd4SqA283B/ZYPAx58diweQNj9mM5Z/UWAOhZJ3utG/IVFUkWLzz73YxtyCoTnrFTiP/Sic1yr0fPcIg4D9WfAhuPTxi2/7mgOXLWqII/mbeY4jrJuoLHGlKydDJmyL3kzIFMCUxk3PMK+NjRQq9A2bnTNTPQyDjgfSeu+oTo3gdAoyaiKuiLslz8cpxu5pOVLzX1RQsuspUI415K8waI1tdU4nYaWzqd91MesGH1QmXsTW6blkgAqzps5l3BNrtukoYH1lWCAoDtjQbEM0YbVqk5AvKKJC+O/Kq44tZv3Uq3n5p+T3jBWWhtjL3v84uL/ul4nqtYokTDu9t2doriWRNfkCPZb9sB0MiQfTg67cpnYKBy56VNiJ+XINRs9zngQ8TVZ7pWwJ/GjfrZ10W+VnsIhYVXXeh6rahtH4Dav4TBjXxZBJlUVTcB2qFAppnX43LKzJtvHKaUKQbhMXZecbDyKaPrv7bpcOQCbzYSRCsF2uDoYG998YqmbxXQzO9r4jS4y6HoxUAehex2AjfcuIsBUSliuUyoXVvPui2SRWDP8rEQox6EnQK6HPqSecoIzlhN4JqCgHW+pxuw2SYTvb7yTUwrvisBLd72UeTenOsVJbXGqdGeB8SoWnt0q8I1UGUxuc0r58NSXpbwXAHTSJ9EDqqnE3ndfnsbZOOUFDIjLrlhdsMoNbPSh9NVCsPZU4watYJStOZxup6+2XvWtNsPp71PIQyEoL5VumVEy+MyM25gKKQbt/+ChnXWtncZWvqV3TeT14Elvl+abW8L2HungMlYLHZ0gEymOKEOSNcNXlgRGMAzDTF3bko3aEY6m/rgEQqUkN9K2UIBULiYftqJKf69CwrAXggmy6EHsRjga7GNR/wdwRJ4M/rUcdWsqi//aw/aFpt4/dfgMPnqAhG8FmbY8EIl+kXeJ6NRtQSuAyedKX+WUHZKyDJetilOZQfOYA3bZETUk3xjI07hMJzAGLqYenrBpwTz2VXemGYbw5GfH/QAydzDes1NOplEEyko/ne8IukmBy3yWFFFug9SkPxJyF5fXTMSwNPmRA9x9A2KGwqdBZxiJkFbL9KDuxMe/Wm4vVsderdTsJmBqlu4vFRLzfrWIVFnVJ8Y12zqsC8nsWP7udUy4od9s6x0MHDzfkOU5yNkwNsYtbCOwdkLYMFfRVXU1pvHYrGxzaeD25Bbma3LjaP6ox9Bl9lQ13A4kK3WeRM4icyeuyqC9AIvlTEEuvw3hJAzyVMmX+7JNsxAFUwP+UeQELRG7BVoNzUW3laeEe6lm44AxpwDLZBlOL9Du8o4/mQHl4d4BAfGxKYU0tb/2bVS+wy0YlzlHuJPAb8Rad6VtmlrogyoGtNYjeW4o8cTmO5PUaie26qYmQ1It2gfH4iBmtB18/O0jCZWpdhIdt9Cc+KV5Kn1xNrIicHQz6+Ft5aKNLdqQq/HT+ZA9/MZw1WZA4K9RTyiYwO/q66hSM3PRAhRsxM+e72keg+9NsVqfKWzYkLUQTEjt0JM/Rl2SHtMJlkT+aZ9j/on0yf6BdPikYNeyRAvOeu/cppEkoff5mOwms/UZinZHmQnGNBiz3M4IdsrjxH/Iovx2Oo73A6alfr0i2I
  orders:
    greeks: 9IHVrggLJrN6lXMiyfO7oXTQIaEhJm0sis4On3+kE8h/IGVJkhmWBtOoFhusTWJGnYxp2Ll5503DwiIhtZAdI5ezw/N2rQ//iFFRboXPxqJIU8I9DtRy+zIQLbJocVhgnIMgHqPD1PDl+0a6gmeSiwKKfBPrMgBeV3bd/5KYd/wZCmaWaj0fX13GGQdY3kkYfHgRDqCyHV4oqa8FhHI2ez45Ws1lV/1hQBrLlQ8K1xE2Kh2T58br69vzHdDjf/LC2CbjFbd4QFAP7vsednE3UoKonA6wK/o9WHmuMLQuMeyKVPhj4FwmOMg7FvfP1aSWRuT2Qg2ffVqaxyZTlgd4z39yZNaGdoRGlzJfUCtKeLUBYDhIepQc/PAjdW8Czk0A6xlyVDafpFZYK40Uf0L/+WdxvVFWdnmRQR3GltX5Hmtr0bXhyaWILFbYHj75W3sO0QiJNKTFRlOUVKZrhleXOIWAXatx5IOLxGutFw001sTq9B4QrL8/npl9nbDcck1kTmzNGaKYcxQRbw1npQ7Cwbhy7Jw+sd94wJEhq3wuXUC4KvVpQIxqiIbE8gR/nFuHhIVGQpLKf++KheUFi8TSSgNaFoBl7XYsu94P8YQEp5sQqDp4wyvlnRJT+1tE/lAF4E4aWTVBkcjCbxtKeuzg9rNSL1bSofsxDUmKyRPMB2O3yRMJgCesR6+MFjQeOi3qgfa4pTleVSFRA+QFm8DC/CMOzFGo9VqRwwDGWHTWKHzEIoobjc2+jfcAF8h4X3UBGINu14ZI38ehM2wrGLvwUZdYIB/PrBIFCKbPGpM8AbZ3iErwPiptk9jFr6Q/cQgXf5GwEm/401935a0GF6iESlZJ85yAHLh+bBB/n8ZX8Nm0JhazxOIsFvLF9+zfdBgPH3pEgiFRsiPu9+jKFInoWCFwPC4pyPq4tNPX07+f6mxyQ6QJg/CgpPuxLrroByEua8OGMF1Z+0wBbn1VN4s+fHf5pFihgq6VoyG1W2QmcaldEJlKXi+VWO6Zbkp9lp3D6DPMANTEoOFjsRV+ftFN1aFbbn9JskdQmH4JTwX/8WnPH8w7K3MlmJGbPRgoyctpzxYhntNb8rJx4TTj82E3Gae1nN1t+xaCR9MrdFGz9t02S/ygTcq5apOcQtnuUngJxAhFsPn9shIOfd5Asn2hd4zZ1A2w6nWu9eHfPCwq1bpUl87fC+9ucYBhY3CQQL06wum7NyejCXft/jlWZALj1caqSrD7BeUpROaIc63X/IsrIi+gVorN00GrdMNhO3vkbw6ytY6JYaOvLT+StFH9IEaRECaGl82M1qTUz56ssc+WNzLLpxdJS6KM9LbqdGK9qmNgeuLoIaxAj+v7uNNIQ6r9YNmq0XOGll6kWLhZKokO+d5ddbIa9FnCm/p+YzUdQU3GVpsnkQ0rTd4MkHJyjjfFeBtzyYEBH8v06PUnP6O12VB+zx1Vt7vsbHb117RpprfLEl3TSXsN8rcPOwIeBGH/81Xm5WDs/Mq683eqArSqvJOT3g0VCNrMXWJLKGuxcaMcZ/VD2Y3PtWTwIfOoPI1X9IKmqvQmuA/BQ1rHRR1uU+p+D+4b7GgVG+/S0ijMNfJrkqy/NO6YrkYSlE+dfCQrWeu3iJdABaiUxmm+PgofWqq1URuSyQ/Jhs5eDiUPD2MiCEbhDLPGH4Qga7yqZRxzXB7oEPzkGwalTuFzKrfUI1LQ62fBnD75Sa1a9RVZmpIWDBF7A8nojees7/uyh+4zU1z/VIpmRKQyOPlFFKonE7zg64WmHbgHAyw2tdxW7CIO3aWfNtf85yhBwXUmiMn7ZEtZCedmUsvpP410cJ3I53f2P7HS/nuAxBL6Ab3iThVeCQIAa089cH0MTxUdJ+GJXrL/8RX60dtt29DAsgQutixFiwVCm98pzfVmHc++HJgwmPjlRQsU9B4sx4af1sq3i7bkNxtx44xffYLFrJfbYG57uiN4fAszscWnwTn9GTu5kDwbGGEgMawPsaJCYlRjMYlpnvvPwB0w3cXZOzw2TsemSZ4O3NZk2j49j2nts4Aju/DV4L9SD1lv5Nq0QwoMgU0uwVtF1syc5X0eLBe0N/CiDkspzAIJWX1aMnjA5OjGFQyganTSrOmQ5fmyyv+9uFDBjGV3lyoLJNzZAqBbo79NEKXRBqRVZXiMxHSuAzbnXOJgoD7l3GMJWLsdI4AW/Y9+7P8aSYfjnjP9JYzHOhgqNqJ9bgNvtDg5ngvlRg13MxBSm5wrfRitlXeFb5avCowmSYWBgOOxIi0cIjrG7xSmKWR513H5lhtwoDmiuEvMwftSmjg1g5GRXp91tihQr/h6RSoRNtTaZh0c0wRgYcIkdTtNQUsZ7/RKrBkx+E8DzH7/iKvtwQ2vzCdJdNU1vsjOKMQ9otO92q+aulycP7iSPc3gwr8UEsK1Y47BwS5gDQTZtyKF44ZERMTB1eOfRWRdHkP5+GUX4OLNTqHqub/1v9WJjGr5q4s5AKPdJ+Hx6zSQPVug42XRS26CgB3HHyrmURw0Qubi6K+PpjaAsC5kcnJzA2PcuLNkAZl5cmkY6/j0dvXhJQ4A0s2uWFeaaaq447mb0Y+7Xl0sXUlMwncpoGdq31quaPwZrT9zxjWIpnPHMmPXmvYr2fZq2zqdgMdGt7cMXnz2A68TgPK9Ju3TIX/hqQ5/V5Lf16P+GcOi1SFBL7bgeqMx6u8mqT8WeUxBekh7yLlq4I9pF7d+zY6psNHGfPM7Dkxo9a/7SMoRpVtdac1JKGqcLccvarolb/npqmllNlRjoNNsQoT+dDiQ4dsnSaNHXlKGsRxWwvAP1+HLaCiNw3ty/cBeBaxdQL/4Ol6CxXB2LpB76As++6F6boYwk8hN1KDQe4ePABvYtGa4/e8AcJd57XD4haxw1iGhSNMH+Pg7kmZ7Y5umz0605GjCcWd7XwhOiPnYIwD+Z9FtEjDGTxXcuCxSqlWcaEBXACC6sDYuEi2U3/goyiW+opF0GtOAQ/g9LGWcA7es2o6NSFRqYAdLbevDj7AmcoljfV2RT/N/HocyCpNDgyJqshrPXpEXQCC9xlIabZW7J/7M5o/vuxjqLUFqldkbt2Ha04W2r4l9st6pybD0eiciFNEI6xnPow1SvYgxpmBImNTbhpIhPJt2R4tn/EmqNxfPOif21rSgwg6wJdPvFaIeHQp5EhcxWefHGcjn/7Ozr4Udc/pTnrMm/8mtivisvnh0uIV9fapSu+aMlJtdIXDPKl+JOL3D1sHzHXoJ773UrDO5yM9i4T3FFSkeoHy0iAYwaMt7eua1CvW3aic28cXvAn7gaeU58X3ykUCvh25+d84D6tVGq+qf3qBwasCSugfFS+y6gErQp3/RYpjbd5AygDUQNz11lpHFUXwBNnR77PE9mytBB0E5Eygmr0X0vcs8m4IPfOfXnfVXGjdoQirlWBLJGspt6sNQZagZR/4fY/ZcvWKpfwNC55sxIC1u4c6ERQqyKp1fc9IZ2LpjhRef+MNcAZREcjlgaZYskVoYYxlijFiaG9XuR7FRAvb2WDrXpYGjukH/MFghg2HoZcxZleUmG74illpDRR6yyarWjB4MWkbf5F4bNZiMRuCuti0XuXcStcA/wSkGyj9+XxEvkDmUwYE6M7uYVe32SdiwF0Gm07NQ70qwk2V7J6LK7y9ki8Ax5rn3OaK653zw9v8Yqs9YMNwdaF9iZ00JMQAEbzILTJ+Z0VSe5wOfNSITNeGPayGCJdoqSfwK3tWuTB2ZvTxXgNMajAjzfPa+RmmI/+w72Z0RQBa8zs02s9hZfM/UdFRh/zUbTrgjuEK1wOki7By/prCxZucX0SVVoHaYZ0eK/ojSyGKXprQBKOewCqIojbwo9Pwo5dGI5zpS6sJjImeTVN7B0aqXWJOEhFk0jiKESterCJoiH1RFJE0y0GltnV/Ju3H1RGjDWeghu7V6UZaoaYwx2ZSeTYJhJwoR86zKHUYymwi9vgcDOT18Z5SiXmmTyTFcDhgCKZ+U7RrlaS3x4buGcHQyOkiC8MMI+7STL1NBIh+umN1kN5kjSR0Z1YVqy83iHjIeiNw9B8LbBj1I/EorEqe0xUVQ19hCt3eYW6cBFGXmboDjWP4n6lxeOV0yvHWRcVQihqPa3Iy2VfJ1Ax1wrRsJ1CCBIVkGymhxwGS3dryyLoDDl1q8o8CmjRXLWaGA5XlOnOb+O3Iu92RHdg1yW8DvfFJAve/yst37aECndBhZrUxx4bbF7LwBapsTtlX4uoD8VrnjvhXx1QFL1auulrUxkxadowDrPFVkDPgqpb10XWyEVSdQhVt81qGTgIZPfPBw/ss8Y6ZoDAVI2vk9oiChw8XyGbGi2YVH3TT4+rlzh039ZPpH4RxFO7i8EqI+NjaQqnI9Y8UV8r6oAcKKfrekz96c2PLNcVcQyewASL39mwbzc512KC6Lsu+pGZ7QFGdVn4aIuAhgUKmUFbt0AXPZLS3NWfUQR7jTtOo9N9rpBjvhN7Sef3fShq++QAo8kkaXIfTO8qilvPrNeIELt92L1N2HkLynfpVlme0Cts7ms/D7RrfYjkzkyc9KZ3pWd4892BhJbyuByJLnP6TDyzoeFKqAhWe2CfwFWgxlWTk73bXx8kCWYsu8kbtAiSKhiJvUBuFogZUFydFaI1KhS5M6z5HOoKIxG+wTI/1s7y0l3zcejx5iYL3ZLDkYrvToFr5cWEgPNxuakpmyRX85SR6Q4vCcYfAf5xf7frSAvTaB7My9zAGivcOnsUtaYl+pCqkDN3LmElQOBpBusO+6fd2w633if2GMvU9SIiZtkNPPlX5jXwS1VteJH6iue18pW5Qg2TSxx4IumxkxUWgJdCA9bgflTTAhhZlsPrqSG/Sjdednrc9Mrdrh4RS/rB3A2MSUbNjIsptOSSqkVwH827iHnC3UVmc6JEjbx4qK//2Z5lIjIkq+ogcp0xq6Ih8Sp5IJ/6h9jfIxbNrqqLFxGqpT06gmSiwCCX6PUEnXySi3y9+9GWOy2ybpoVSdRUCWK01Bs813XaD8mRmWW5O8lwPlhoaEoSdmO44ygCmMy7eUqZAMhe0zFEGaK9oheAt9kkBOJvWC4FSqU+JDeNY8k+qjnO+Q6nj6mCElA8ck45ybzAxWp4VEiMhN9dAUvWnClMYOOn4PCNTysjEBQN4sZdqB6jcKd5ZzXTTtuF49YmQdxFHtuqVAjqh90lTuEuKhnZLrLLeC6JMyTQBWtvIoGF+DKOiUJ5T+Zm04zM/aINy3XsnXr6sC2ol/ca0PcWrXUgyzJD7WsBMNbhFvBb6tMtqpbvAhA1STAj/ZHVWhaxZ5HwVcdzDd2517H82AGK/oUKLeKRPQ/zbQek4jHcDpMay/yn+g0OtguYJN+o4dPZL4x+l6biIu5bDHWy4otTYffnq3b/6Xe662sMTT5EhEiEKuuppVTYqz2leFUkIU6taf9jEWpU7JLtv2cOeKIxS0FKwGR/bjo3CRFLplHVimXPdtax89BztMgMGdzGxfsIs8RfQ/mFaFy+J5BwO1xKdySKSzyRN1uNBZSBev1XbQDbsWN5ij57uuVF4EDoKR3Ff9+rM0FvHPAaB3NDMPihNWIPYi5bymQoLG3jcRS4Tij3OCFwYMd0EGMhF5WQV9sdzg+qqJskX4dKHNsIEHwqhADXQ6VFWeYwMfiQ8hKnagxUYnPdxQrwReq8PFWe8TDctqv1Ss1uxlsHoYXz6lNaoG2EFV4Y/JYrso/e8fHdhKR+g42X0RfoGbKQhAuji+QP+3NOXUbMl9CibXk2QohX2mRRh8UZGN8b7+8gWKfibGAwEj02dFXcXgf3wuZax4FV27uWcrZjFusXt6WoGOYDfhFqFTeb9wWpuIRdVD7z93DSR/4sAkMr6hulK/iWxxf5EXux6p8w9uimFQartkvLNHI9kxxE+wyu9qNJiiNOnYRUU4ajSohPfHSnZQB82T7EiH1ATREAjZXfXC1maW/uzakoczM9dXClY4OTgK4wAyxYU7P0ZryiXY2G+MK1gIOKNpTk60BaPzLOLWcMH5bTioFMlv6KWchgFPFsIiUNhyA9UrFl/z/27sSyPCt+LWE9zTbNY5kldwPJa2g3slEPcz8U64KWv90c15ESxggz/ea7HBzAmAWoonmUMmkoac5xtuUUlhAD/F91k0psnjHZTwSgljm06wkMghkorYNcDBrYiCkABzAQtCPz7iYU7LpHmMPD1yZfvqpFHIWOlUZvqwEjeqJztx5JXyPx84OiiRIeifO6i5WscAdwp/cTFiVCpJSvl0pokcAmD+8vggpi1oGfTTWuXBcEsBDMyrQlfxodEVTaDp0iysZp16XHZCMAg6j38GHZrKjC8d0aNCJ83r3OvT0Dbnxlhn/C8Uek7qvsm9PUnuCuaE447gyVIKparUz1RDh+kNThyP4A8Fdn6uisOgLMMvPgwMH2Wd2Z9ltHRZtrdg46nZQl5RYACcTee5UiH5h9cHO3q+aD9DvKKgC5v99eXhP5Ehya/K+KmXW1ifo+6q2qSSnl5s7lDOoVq7uOWtKs8Yfj6Z+O3bfx1zshI9VJHuZgmwkj+ML7qBU3R/XMQpfHegFKuLz293XephuYaAhuJKS8mBDKFJea/sJnJqwwkFGmTmBj95DnUYTftIc7wSlQst+w9C/zpUcIIjvAxWxY8hGwjXRbzPoyO7SZN6xkUqRbRgV0nKJeSym8Vp3ZD41S7RwsPVy6BqOJowAc8WeV+n8XY9zHhPu4P7TW/EbnjavGnmUirLbNYf26aGQx/qNGy7YzTFkhpIQXgfLKLp4bKPJY0GKRxZTx7fm3Db1L6yBKuHVxNl93sJRf30APRN3u8UgVg5Ndsm8ZSR7laL33UVvTe6WrdAeAR31RUNsHJO/pZ38ILVNY0i7rwi7FWwUwTzNirj1OnaqG79Ws+MQlAT0Q5b2Bf/He5Ow5YiWLfoKl7Vpb5qgD9wM7wgtjKG1fpyJzpYvmeqrBqJ6TksoOmX/OnFmzZYQefS+HwWpPUB8QI4X3DIfTZGh1h5pcBaT2CickzZgo6zxKQqWNDi8drR5RFJ0cnFFyvqtVxkAzdgDxAcfi4XHRIpMtv5+DUnFEX0D+IHRcmxHiGa6Pq8mrZObzn7TzcyjP38cPrN3Z/3f/cWGS/GoFVyhuFb0GGu8MmVFrMowwAXZNS/HhpArqeNZRwRq0ToufySY3PKa/QZF2bgPRx5XiHF+y2UgdhHNGmY91BgGJikvqmR26cyGp4YfrtQINYcmq/iPpXNvJZqdGA+hG4yY7zTB1xB0KrBRhre/plJaW2H0xl/LMG1RTbYeI3QE5lzjl/hol/U1YyE7cGwwprOf2P5eUFke9FHxPzrwX5/fsztVcXIrkyrZYzSvxT5aoKjEcnK0jZ3zWMGxuiL5o8eiLgvrMX8cSfAK9wSUle6R1C/G/IBvpaRxXxvg9Z6PO0BxEzFSTMLwioL3yFWzYdcAwFQn7qzrrT1IeDsr7FyuRDQHL1FDHqMTKgujbkpkcPCpJqUjpKr/0nA0peiO0BC3q4OWgcFrx9xszK0G8NdcL4AqIvY6+E00T2SBh+A2qNbSkRFX/OOyQH4Loz3170Y6dlBl2pBmjrbRAHjssZ8v+BpQy66cMg8WNAothVpWoz9nB6srsmdYRTIH9wEIiQG1iH+GrjOzghA9VukWM06QKMh/pmb8I4D/dGVZVkmqB6OqSNSW+wh2dYn5qYloiYYsO0JA5MxnytJuMRAhPFXJqsqO/bZAv5h+SxGUkmD4L1H2y1Uy4+TJo3tokv9BI8hQ0MsCaYPpH6bLnJoMbXJ5+GEn0MRKADHFR0FyYml8MFeLQeG9ABxEMASoQFe+XCje2mL1EevXZ6u+Tj+43WqWyKOR7CajUYXmU6hEMRex4g25p7MstwIEeuMu5mCCLZqNscFKuncNTCyQBhF6NrwNPfyJ6ylpUZ91UUtnX8w9QVuT+xtG1hy/KA9zEyCpheF1kolPd7teyEHCo1bbOkKzGicCnhK1Zkek/Im2jxtgYb31YoxkeEgLBYFX/oTrygN0p5RqfyN4YcJWtBCj0RiSqfXmIE6nbb9a/hvOwAfFJ+zql/L+OyJktKsrHc1yLjJW8uoHylWEn02TIn8NRYj17amtGbByhkoTHTOr1WP9TwlOS89b6NwzM+/OBaafR/mf3DhrBlGIywNLf30O3MwhJg5OrmFSChetDSPfPX8uvjaB1fOfjhvRwQlljWNmmDoKPEeHHN/MbFKjElBY6Jw9CdkJkXmWaz6bs189FIztJ1pupXvXVwImwPv4KxdHLMpBRyKdocnyvqiIZVFNHw7ECDnehJm227KDJ+TA0SoA2Qz55R4Xsk4qPkUI9rY/fdfS2MPqq6mgu0fIcEwzMpNFyixcHTBID9oYi4JuGr/hDVuNCixQIsRy0o1/AYv4GWLdBoEUOKWE82l9adNxNmW+sJsWowaca75QeuBjWr9JXv0DXbEYXxwPsXuG5qCcq0EdvewATDQVrHISK3hKqhrWKCzHfAxOcZgVcFCbRKnVMIh7BPOJhVoC1LUaKgqvw8ER8PlwJ6XGEOT22ttSjpfh/YYZGaSxQq9gciNgtJ1/5qQ9Wd1RcOX5+tRQfXa9GEsMfhUSpyuerVqZ5u4juxuO8nswlrfXUaXLhAFNiVe+4L1SHwsbw0iC7e9iAzVouBSAUbveRiK/5/0VlijWs+YOqRDq7sC1qT+xVDLu8ptYE3306IHhgnDVLKjBM1YTTCwSbgelKrwSipmt6HSoAT+TLjZ7M1xXIe3mIHqFZkMiDIydgJQshn2n7/vVeQR9nd1kNvAjjXmL9RBTK0WUrHNFM6DaIJxz3mf05RdY4Ea2fjA+PnemONdS8tnBgk5NWeyJCD1OKqnBUz1TU5DzxvlwMIxEgcfrD+Yag9ZzzOidMX18iGbv3QWDBbbCv8f13IwQXd2pUcfjgsvdAbjoTJCcdzHiu4uQ6A7+/BH8RDDBJ7LDlLK00h2FZJ15vsOEHsL2S9KLe0Cs81wDHCCRf+v9Ap6yx/GOE+1qruou5SLccWL0sC+sUeaK13C5yGCXLV8Bu/hQnEnG7xwrgUU4H5uu6FEk9IT/p6gPAKC4KJdMZNkIKDsTjTph08YthHpqex72yymD4FV5cJa7AKc8F3rIZfjLC04F17E/e8PZY6XxStqqrorStPu0FSfoFS3fshw9rjdq7infTQ95CsyWJQf6yFOLC1cnwI+0PzC7K0u2OO24kDEs9q2H2LYq/FJLMrhM0zKw6CXkXfdxNPGEOJ9REtG195iRqZ4NbA30iy365zoz44Yev3zmajfGeAcX0YofQgqySmoCsnehFVESBc0MFTTDL09Nmplfwm4iHrx2nwLGZrVoh2muAEj5EtEF4Jvm4UNN9TyrFKO3uZxUKqKx+nhxRRioiL7b45/1bI0cZLOHPNhlUh7sm7l+l429f/Jd2WWB7j4m7IEJW4vUal0jM89rkddBBYBa7V8c2ezJ9SsQTnHjFyB2XpXMWuG59m6nH0jugHwFHcUis3MAX0qO/p2dykxces7HfJZju8j0l+CcPX404Z4LJmKuyFb9mTt/m5L4W4IqmWuLd+zTXhZAPYIl7/cpqH1ZH9VawEFRRpAv29KNupCWva59UBDWLh8ZZa5RwOyAG7NWCacnFzP68/uVbKQ+jFVulBcw7aLlUfVndUV0hD0D8BkaKmnKc0//MK5AL76wBK7J/TGFW7rPWfGUDtaYIK1K2Cn+NIX2khhCnwxyJUJ7jsS7qMgxJwvpNXl5WODp4qPkm7a5abNqqGLdfPKaSYOm78Hx3v+ZT6/3jIpKLroU11MJKpof9Joqc0SSSchpFSVMBSY8PSudDbl6X6thZpGcH85jDVhxV9MauhdBr5gpgZZwdK7TaObLW/M4bBfeOql61afpAWJVulafS5aTKlF1dTQBdkEqyH9wU7jHdeoiYzVj9VMDsf2Vasm/oFo7Hu1q5Dvr8jU0yhBFKhYUAiKjZ3R0O8/f0GPE00x9hj57WK+JvTbPIfNVEkg7Bt1QtiAcZ4gOCPBvdVRDxOJFjhIqVEUSD3DWNGqcq/UAxUQTvIhbRXkJRalYLm79rXsVI1NL30oa3VG0I8rDz3+DSkSleXkJeuC5ZCgV14p926/qJHAdFBOEO/ygOv6GzdXHd+sFJZELx+acGnxEEmGmMfY4K0osSZZl7Rj4zN5BlZ+9TYkZDC3D/9p3qZNKf5p+p+UvIgO02xOedu4p5LSfOabKCRqs6Jz4/76u5eLlx3WTtmJ4aL5f9z+QYTXjuGp5UOY7FcF/X1/5ooBhx6wpbVhUzmb//hFtA6CRpYMaoLlxch1Pa7uceREnIxir9VYDwMmJtei/RJOt6iZ3b+al2r/Adz81M/5b3MRvAmIYDIQbYtco10ImbE+33gBAzZy+HUFiqrDAnQgj6XuE9/8mjYV6pAuvu9xinGFynA+Kurkkwuhv0S/CJh3QFOb+tKPPq8yY0OnSAyYY1XWy+Ss8J3GK28O9HURld63b7ZsZE00MJdzAgwtAGoTLQjthFObl3ZnMTqAOZFQXv9FyW8YcRPfL+dwiImfsJHCnYiB/r25Ah4/sHFqkOSMCr7/ek0B9JgLB4zwM+Dj14EirqizVdixRkr7+e9krYGS/4kZEEECR8uIiIjOGDAvBDzX+VQ+Z55oHXr/Vs7q0dKJaSxAR5NaACgy67zWjUU72H4g2olrE6G3lmYZ3b4AdQrWkQPvsHmM3e1rS5KcNJ+lWC0EIyQrP6YZG79KP9HgibJ1Ws33XCVC/Gq57jop+aOOkbK0F8d9snowXtSyQexEAGHCaIvN/uAZdmUZaNL/w47KlqvZmAkuTHVmpxunPa5awaftL4kdAngzum13Zl6WdI7Uiep+sdMJ+qZYNyUqIXqUV1SuFFZjUmbUsc9M6FtIqCBEkB/X
  post:
    umpire: vnxCMnIn2iblMU4lKB7Cy8mtKIsRIufvsW5F8+oxdMYJgzOM93gCJCHA21jLTC53IWXm+BsEAQoPIK5UvGwKNLGdE9kmrwaXj8U5IImWQpbLMEeXmrgTRyrgmsbTOzp4+PGdAvACmsYcC7T3j17RaYn/VIjFhVPMVhTDewYI5ZfHu6FNDyKqf4WmrTCxvk5r1z4yJjnSz8dzgva3TobH1CarHHNtGbpwdqbayRbdwNA/qlJA+b+5rM6g2aLKCYn9PrX+v/UY1eNUbgHM7yOPjk4iOs9Z4FBxRB8Hi18nauSO4N9wsG5XQewFrekEMiNCa7cS0Wp78XcxMvS/A1rOyOJWkI24KLdduNmF3gITW1DKltM1+ZW/+c5aI7vC18lRLld5fmQvh/b2QhMPWcSnxVXG+9ODPFB6PPNCfO9Ze5NMju5hvnBlZLwbcgv7fT5CYdFtuzBf0u9yhCmQh36Zu4Aps2hC9njUXDiBsfMDf3VbhBwhtAflCnBxChOr148EX7uiXFU17Dlf2V6cE2V9KjVVF6WJQ8Q3zXlI4NTccnArqAWJp6xObXILid40NZptxWV9QUdtPb2Vlj7fz196HSis3JWs7RWrfEnB25F+CsZGZzaVG4xX46hUrVBogtqO1mvrHgKbrpzsDiEyMq7EWeRQGajEVdCAjH4qBlmceoWCbH2vvRBiVltJGcw1GSmuhYrHQXWXVlOSR0MhAZ4/ntK3lHfKZsfxygzzJvCjJoAU240oo0BNX7XeIyPwZCrDeameVxptXKQxTtlMt93uhfj793Ta+JCJdPOXxaflVfokgXBTrcFIw50/aTxlM35t29pz5A42moVZuZsSdBb1K2I1dW71Q8bVBms3wEsdZnmxI1zm46Va2hn8UtFoDVNWv94NTGtinu+0Saf/JGbXN1OD/0gKHnSJPW/tCATfYIX+NQ/0CnBk0fEkHM/4lOcoItOdbJPDhYvM43vVRM3KcNcTyqf6fCWFzP3RZu5+wTOds7wWvyfSlAKI/3bJ94H4qGI6ZoXokGZh0UcZMg0+5RPlSXsKEB0B+2Z/RIH6pUnZ1ZMeRIj1oFqQ6UzrLXSAPVMk6bItnSWzcyTt8xd1SBVxqjj5nDcujaa6LINt/qj32L5VJShzshdc/fa+ce8t7wOmaEEOVg+L6A8dHvD1ZmxPjsL8B9Am+9dSqIJ4/MK4JbjegORaH9pmaLim65uqiEieAvbkxbiMpQal6sx+9/6y3ebkLaw4pdIct/7wBTZ/w6QM+Wr24z5PHPRh0Q7MWrB2AXCaZYbnUif7+kRfR5+U0iJ5mFYBBrbtUbXUqqDIL6W9gAvIFtWxKqTfr0R1IZebGtnEZEBDTpV/eNYctMfyga2IW/ehaascg91+MGe0qs3pMIAt+0XdHXyjW7cNc4qMYj+wQPJGZD3hEt7y7nq9S/TAaRkMl4MGhJsiSoBlkyrJy3oJ7U1XELYJJIFJAt0WbkmLvDvHlyAip9JfalKu6g3Fe91wG0RIAxHKtsg0LsSJn++rebO2vjkICIajJ86aQxOSuqA4mZ0O1O24Ogvw0a+vv6S1SqHvTtn7B5Ibevo1qVaA8meUG7rQ4yH/kkloCvY4tT5ltt+hRikSI/B3oqab2qi8mblptCXI4/svv1zxdegVbz9xR3ZK63TYH2DejCJkf7ALJGCvXFFwDFUnvQY2k0K/AUAQQh+gxqaOYcogbYrbmiCvAAFMbwwzAxk2YDPOYesDZyNoyRj1ZyJtbVGG6MrTA1v5LMnCFUyiFtFP+RZZM/TrJ3cKtEfAIG+rajnhS+smt79nYSjGh2mkleRyB+lFxWZdHxCFMIXvKmW+MhVJkMU4v9r/WHXb6EQ2QthumWuj4fo4GedtFdEw38oPi6HMl9q/nYh9NEb+KhL+usnXW9ZKV3p+v9jHWR+055eBybKo7kEDDRDzcxD42mm1pS4eiBlaLAuO4uTQ2S3CNfjPWahDZJRE5FEbV5RfyhRyvzDPJg83mYb3E6IThxLIGJMuo5J8B0KUA+/fk32E0TLrxVV+iAsL4HMmj2VY0pPhJTy0dviSj5Rp6C0EjV9kLGSUWi8M8hAUFJqpCnDXCMf2bCYV8mz5SaM2NvDC31KhAGmelysLEQvD5ryfJXX41+71xLpDymEl+TAfTbNUbjDsFvo/QhbtJiquCpN09W9vzJU7NE7VYUJP83tjwV4qI48Y9y53JBcUBlDKcJRfzQmcbodJVSQ0JVDu4yNtAYewGEWeYXGrLNPmSRdzZNrbazpGVJhKn9x8huYFw+z9ywMpmqukUpk4zfXmgr3r+X18hqm5mqR4HveZHMBrvzWcPDhH9yFkGRFbdfCaGG6tTz8yVA9xzQnXBH36HgCwGWcpVz8US2FSMAxIlagvIV+4nFVhmTwrhRwQQjs3c70tpKjH7GL42C0vxFc0BRiZ4nntY3KocdhbESMp6DmehVojzXdOfWZpeErs8E2wvD7jpV3awPrgaa4Gow3kWTjCHBZJiQOMsstvFmMGoR7IMODidRyOaZ57X7Jzi51ytAX4GqyFFlBI/BadKRMObh5Uc6Secl/O31UpddQBVkiQx7HbN5uWO9SpLFSvhNSl7dUkq14COkdeCCv3p9DvvpSwOpoVMkEIdlQ3oZcivRAsnZ2BOz7uLqN9LSl1MQMybDcSEJWvqwbJCn0XdSx+eFf+mk+IZ01j1LecnUfH8MN/ldIR+hx8PgKlZzXQ1/XN1/7lbkXed8As6vfs+pbNt7+n/CP1/cjo7/JAidXraPYi0YWqNBX0/0RkIbKoCAQniKuVyv0XdvnGUSfMuXlXNaDfKcjg4XYQb9OmGvaEMiupKQgGp5D2pMZrdEfekXj7aYs350xK1Owup/o6SsjtoyAwCT5uAk5FYVcw0eDFVKaz+kLRg/nwR2KMdd1z2FX79AOSc62gx2xmUwoF/xJRkkXuIsOWek1Id4DY4RjMX/ZRY7BJViQ7QBz+B+rvntgAb3jXSSgmexV8u6WKH5ZIjW7NiFTCrpVmOe0YZ+zy2yok9aa042j5LHC0teuMwxH5sN3rOUSOJReEVCj6LmeL987+PQ0zeFXefT0b5BWTuVWsLO0RXdONjqlT26B/buFy3f9l47iC2RsZZmMB4qfklgbbEXZdovHKNw2lS2rTjp7IA2MqtF3R7UhyxyxTQRayplAxVR9s2ez89vYTnZCHqhLiFOlrLO7qO17g2pMfWiA38OvC7YXuAcSjONQbQv6CCYp8YhDyqCgp9bQ24heAhha3/2QKHcDn1/mVSHkjDFYSEnLQQHdyhDe41vX1GI18L56KxKKQhqPV5Ms66KmmWSzuexIiZRT7/FEd3ft4ZSRGaM+R8B0Ef1824ES/ojkOdR8FORui0LnA7qV1iYUwdsCbS8Oejn/2uEbOyBw9omLYVU7rY4MkAczqjklQ4d1MXbpg4S+Bz8/8f6lGy9YaYjDJvg8x3dtMXlenCZiGa9KSiKpm20HETtDqpRkgQUPAeAJz+hj5XXZ1mBRG/jtJuFW/Js6uhJnC0LiSE7x0JGkBfhHOj14nkXqK7bGjHJmEfOJWFTTuBK2ILoOBZzRvjMyXz64pxqd1cI5EgkWnyJ48NvL6DaiR/qpNGoKYh3uVPRhHCq4XXF5HwAJ9xmBWg2hMxaUKxg/Bl+bwAz0/AENWR6PgxXt2Z8/n1oT0vTyFc/TCQxlKFhmoe5z5ciL80bM5kiUWM5BeVlw+31Am/H1GTtkl5buR8pJ5f853GGNlvj0erSfjRTPRABnDIXjmcPcX5ZOikHIlICO+5Mfydx5Fgz5r+nMBjV0J64glTshN84PrgoR9asUXSHaSbjEhUsPRD2sweeu1QFqUqbitDVWOFX/VEib3hvobv5Jt64ZJcXvcfYrYKBemjCubYY6h/rD8MuQS2eE5+CpPBwvVPF3VvEllSUkJdAjuQGmJJNeuPPzbl3uTNGBQDpDhtxSqDwOWazYb/pfb6rRMRFqL7KcYT8mQG9/Rjzg46YIs6bSdSZRcavIKM+486fk0wBPEgatWAAVhy8hfb9SbnkI+OLZY1rE2yXem8upOjB/Pzfjsc9h7uxMLPnDzJfNRMD7EZd7TGlYUbd2HE+Q5UUKhar0IUpq8UIVWSNUHjP0XUYX9Au/5/tVXEYfuegC8AWD11IF/Gi2AhPO0MVLJJ/FmHlxQqAW6SI/eZaJhPa4UyJOvnBw5FVts+K34vksRZlEanvKxxBLRR15fBxzzi23CMOlMbnBTb8KhZ41BQSEJqHPS89ToJg8IXOUCIQ8JnYlstgF1ht2+TnioO5xtiHgjhpgIiB6SmYSK1ur97aUGnyFmCGpQFUiLWuFDXMZIfKl0/wvWyM7zmfFE3Dj7t0uVysQ4U/+i62VLZJ3f/rMd5WfFVZz6IKNhhRWNvLQtye9lXreZbpj9C8FG/dBzW4iwEQ/zHZiMXlgyfaJQwXj8EkoHvhGOuq9xdlv1s/xeot3vZOwq9RcDiJS/2Tb1c4o0CqSeIbNUgbcb3HNgGHF4rSTVW/yEko5SPENGTy150bII9kB+ajIwUvJGtGy6HLUwRbjPKF2JAmcqy6jfJwKTRbEAsPWe6qPPt+3CbCucDO+Neu05WSF4G1eSPUQWXBp+4/+cndLb91cWPXxG3NSGrYHHFbY02W5vAoY7xvrk4jA0PNNlzO2cMR1BOH1z/XjTK8NNWFUdQd9hO4Z3Q9vs9LKAY3zQ84O+9Mce9Itbk8b6dH5tHQBercP0ebKFWkKf1bRXwLtCW+1EmrJs1tGwzPepcE52SopbRweJ/FKRRnpBDCx0a1foVlNy7Kurgl+8UWdqeVHFUb6CkE15HUaxpLN0lr9Hh7FPM1Dmij34ZYvkLm9GlcAqbl7+ol5Mgcxdv4s00j3aP5NzICQ2jOlR+gkgurjKK13yfw44Y2C6FOugPdHqm3AHjVyBprfn7H2vYSxywVnqdbp7/bCQQC0vsqVYo6da7CA24RpOBGxW8HCZMi8ghEOEITGn1oCTg7ssqhmeuHn+Baqi2mHS9JaMzQM9uuE572JBB3sf6VroF0WnGjPlRVgTwkdNhGPWjjNJyqnI2wi+SPWyaQKjTztH6zmBf55J8bM+MotAzm45joyOyNkXWJ6JZpGIAClXpalWEZPlx1VZDtKwSgyxW8zxgebzpjXVhNRcgp1HwtHEYx/o4a/zFhx/8gle3koL6aod1koRNpn//YrVUEylkCSj/v8DajndYpPDgyUjPw7MmSrybTIBPjsoijeSeiiiZQGdFneFe1CMuC+sIV5711VXLQ89rWaJhyn8G1JlF+PDBSz3aUAyZf29bl6TLCchtiKpIuGD/5YtNlo8CdDGqOBcxLHrOPFds/3bD4l/u2vNsZtxc9gQBEkubOUfBrvfb940899PP4zXkSMK+mGPTIhR7uSag9ZhgcRqB1PpKfmuHsmg1VyWPaoFOB0TAowK1rQEAwDFtIINmxc4LtoJiugHbJhd4+eEhb8Aax+9+6RrlbhSMx9vkAbTLIZYEbWZQnJNoDXw3WkDnmT2vKYGIzpUxa/GQGeobzBwrqq9qehNHFx62uSYisb5XP4CZ9btXxdmB1MqPbu4vwOBIySpDoUuX6araE+GlB7aNLGeTbweEyVdGth7ZjyvEdRETJV+etKcsUH9433l3n8Rqts2lhWThVMBAQBE3uMMoauLyFjy6EgHG7BdW4GEPikitp/TN0iYCQGNv2Daix3z4et5UFzn4NMcKl/goFRRou0uRpMFYINHxAN9d1zLNpBFim5hv9SCl00HP9b9AkgIhYqdQHZMZbA5U1/LQWCGTpWf7K77tRDlX4vhAOTjF/0WtjbGnORw70DHv4aZv1TmFOuNWTKxu1XSijf30VI8qoGB9K7nSI8YPfUJbb8ODMoSyhcmYdqHAJwvT+pYlIfwUH0ck1gwtbOhPMrVrK6+T2XRMCrOc1mP3MLjB0QmzhMuwBhLR5bF1ocL5YWAx0p3Ev0q5o1Xj1T/QVUTK/HB48RmW5ubZ3VMgPpGMCvarzFrqK3dtRTbd6XLUxF3Zy8d93gL2taBKiGYwpu7hn3GlRsjyTXwGSv8LEqx7s20I8JPItUWENVfiB0cpqILnOS97HStpy+Yor8WHQHN4M/lzwAfqxrStSVkIxQJvwQgsuWfU+usbcDrh4zkzwLJEVUolIzLPagcB6u1PdqeZs2LiE1bBp68EkRJHE5TELbvsk6nxd4c0MtnEkiT5CY4NQIxmQNChe3XYBKc9lzyx18UuonlxfQYAN9uGjEogQb+pGKS4EwUJzt8WdT8brcD3fIl+/zG6+bbhMBGWEUpaxhcyOCEgu54OOmSHA3RSyQ87scjej39zYUaqkOvBBqt6Om/ktMW4T0O83X6z9Q+uwrs6D4e++sQ2er3kKr0cfQI1eNzDF8trpo6buLlQC7Zp1o8s35SznYQV+BKZwQ6OFVgn0FqIh5sGKOz/0dvf4bk666szCUfIyB8jiQMXw+XehgPCNSAsQ1S3n6HNPP9M4WLhKmUijyoR5ng3x4A8CV94NlFol648tVpoYgwdj9WTYmV7C3m7JkvIdnBpGcHHc9esX03lQIV1WyllvRgDS5sSdOuSwJ33oZcQHyD3FA4aq5OVPgM6v2v/gy8HbAgOyBk9TNesd4DNTqRdQM90WFb25XHTOAOecUIQwV+TFD38pqNzhDIWyJhnwKNFABxMqRF4l3s1QStpYBdgeCxkLSmnpNMifWXGrKT13d6B5BREkw4t5YIfnzkSb2Gl0YmUyIxGSNl5UjWPErQosCRnh43KlJpsbR2eSXFef1I9FiO7bF/6qI9urcNkys/ciwVh+FDB5oWFXXbPHij+XUvNEeZaHaRCQuj4GeGprqof5NEaFCSsPoQeeSiIbxKXXhyyw4N1/HgCO4Z2h9ZLU1jF1KoNsNQJh7LiWXmY1+NMQhdLkqS+SVUl73NYYqOJGkwaYGh61FMypyT43OlcBDpdkD60gMlcEuUsF+df8THlYLThTrRp2N6B6TH1a3M4bNotp66QErl7SEWgLHyhVDGNa4MQcTvlN7z2OH0B24UfG3WLP3r0/iUJFHcXoRQ11lYwXgzmE8q1DytMB9JzrxOAOkuvNTvcne+Pcu02OAJRZgzkmDQB3XbZJKQr/w6gThjpJW18QZM+s5tU0z7F8s10oGs7EN/drudCc12FzpFqEmHkGmoosezsgvjRGawq2fMhEKHQvKJXM/uVWE9yuwmdwhpS2LPGjYPX6/83yWyHnq5s33Vn2NNiDQG4saCLLPRozByJDbyDfI4Wg7GuTLrWMHujV4NE0rNk07Ueu44gOk01GkCK32EXet+AhDkL5Mmh+NsJKi7LAyGYqp/lwYYezlcrTOgDDuaMTwtVO4rR6Q3TU0oBox6Hi/wR8n8lwf5N4AV0iSjAhVAyqvevu9t4GWOYF8fBlbvKyZ9/r28divEjQ1FXE3wQ05CTnEBLEV0Xxb9FnWNjQzIz0UuOw5H0uFJqWqzTXFalRZJNMQPl1VjFdjxL1LLRgDktzFzLGnOmnx9MAzXbxPnEC2UETUllZxla5Ye+bMj4jS643t/4EuijTQAyYCAlncPcY6NsM1+vPkUzfpjSt0eDD8heua+nqY6HcACAeKGg3aD1cr1DpSFUvFmfNtkKCaumgT4SJWANxLeFj0qqYwVTDpWu4xpdYXm4iviz9MkfCKBcpwiI8BWPx6m+nTsihhvsac3d2GEnf8FShCp7cuFEE9GacENnUb9/YL9+ZhdIvvpltb3MGVJXpw7gH1ArheV3Mzgbx88vXsrl0yS7/jcg6u145bPqmemV6xQlz48x2HjLM6FWdXKg9wxjc26W67yHhOWta5POEz9wbv32DOC9l8K1mhMEVaYfAZVuB2RtqLnCyXq+iSMkpKiHCpsB4bFmbiEl5QWwuLrpNQsmRXh9D8GdqSYsIFuRaLnJ2voOZiSYL6cMSoHCeCRhoUiIiHcFxdWXlt28nuJ/MKjzSDjCvncxZQhsKTCXym8R0SPz7iYnfqAWdVoikWxsncuZ5W1cy2J8Ng6mmL3FSeRreXE1wnjWKcfptkIktIQN2M8QOFseEoDU4oKEUkIg5BceY+xnTMZq9PdG+Mo0+GCsRr7Uis4W2jyrUB2j6PN/WukrUTNsaf+6UnBRo7VnxqDaLWPcErLnTORSmemCYs7sczQRT0/2aH/NhemOkBvo5rNTE9ptDPMPA9bWtSzyXje4u0OLgIL7IOes6jGK92rO5zNcKMjk6Dv/RUUYY+ZUt1WIASuS/TzhuLa5Is/jyomb8A9UCAqI383QmpagvGpe2Sy6+9UY/yEE1MaKAzmElavXccXw5KDEEPFcTGTmUWYMYL5pF4ihnODzpz3l1DvISIRR1ipRA0Yc/zxLDHE4QnPXmiKmmOXYH8QZYBCsSy8er+33awV3SxHmU5Cwtn6ByrVhkDDtjrJdXBEKqNEAC2VxsTAsIsUrLKvWN8JtcL2+ISy7Z1IDQh3qJO6+gq2QczkiDOa09Wthlvo4mYcFYzvo8vwCqwuwGcuesOas03iuqDT2Yef6o5wAfCyIchfNzgTJMkRPONmLpWZcekcMRKn8sK7dBEEZdikPV8Ouj1xzh4K4ihtKLQRTtfVoKJqXRgEg9hVcyPP4CTNq9to8NXMeoPXnzHArgrzoQexkgBTxmOBZ6aAND4GJn0zqvC2yxKLZNXj+t+FVfYnnp4/CIIXb8bNFyJ3zeJUfK+Megz/iFEGtMfpNIrnVkSuqp4SVzPnkz5+XBSvC3Kh9TsgMadcDHIZOr9Xkob4r1CV42bCfdoqx9i6y+4IB04Aj2HfZT1R+VNJ4D9DEg98qxGM7x93kBPtGbttaE3gOp2OZ3ZB4nH6eTlo7OqmUheZUCFNOZE9cwZ+oa3EojT0QmEp18DkuQydgL8Qdj9DhXBZvBLNCbPCC5yhLg7/wcs2mpHurIjKaMISpia0mDUcLJSpMIodLCr7a/mJZBLZwK/FgSSTBEnJPtvDkSBQ+3b2YPG5tSb+puYVAzTt8+UZGwhJbGpEeXTMQwgcO5sB7JdUNGRflmoluW2Bib0wnjP54Mc4CT2Rc6+XsiCZbs5xgzL5qqvFxsFNY/TyqjA9moqb6RfIMN5dNg7oBXvAohrxIApzqt4ZL88/H0cpbs/ntBnxMsfgz4CsTyeJuZHmLBE6Y+2ls1cCNECXp1icp1uK8ruWVU4Rfy6a4OrjyD3hx6Gaqf7EX+zPX1hBfz4Y630iJwUoNodwZiaXEDIJKKXl9GkUeDWTPtJH36r7vrxHbh4CJrKHQWECi5iSZTCkt4dmsPixpdua0YuoJlsg/kslxq5NCIPVmSzBlNbVA1SN2n/lkaerEyqKfL8P9iD4OWIxuBGpR9aDnmjOte/ZgrJ99LqLd/hMMf/rDdu6iHnlxlDiMLUWjDBijdEpPTRoSroeVg4L3HS45rC0t2tT6bk9q2GbxQM8ylgKPnOU1Y79mRrw4GPQkf0334xaxO7h8Wmzyo5NfG0Vw2vSf+HPDIXFM2zo+qxW6AKtem6SYIQjaEoJuUnR75T2uRWtQkKOhdTnSkTme52B11kV3KtR0abKrlS0uVwljxDeB3A7NIyGWZ//OzfKng0b9RphagN1S7GFZFXY2eF4ir6OgF+poOMJUSxTPJb7bfVd1occVOU1c0D2IyqjtA+NUFO7WKsfg/nuSEaePomtnP3X3qzltwgcfID9wu/Vyh1IzYlI8C9Ij+E+6OQD1ZfhF0/vr41jj7VpGYf4Fx5bdQ0YcnFfx0+zhvF9dwa/85DM5uloVyDwM0NBXJPPtjOgs1tjwUQxtSKqnVG1rWElxkZ89Kf3EZQWmZ0DJRV6OXUMKw5kSZQTOK+4dijP5DXyTgIL0tco5WJSPcA0FT3XdJ8ghcT2P6C4+sPpM6mDGB0N/Ifw4Jpy+Ff64pY/vsg00ks2AocIvXPjiXmHI34v9tpjnOZ22vbviaCThnr9c+IfK9TCuisCJFtYBNbxWjOZpeYO42tEPEfg+wHCUg2Yn4ipSufUGgKsQsmoAz0k7xPHsQgWt1v10ns9rzNAnKcAtKMGRLw1dSyozTG2MNshHkNd/7vyYgJT/KeeIiv618WCfPWW7EOtDkR8/eXku0MjBJW9NHQ6vpyFoFqdNh6f3I0ru5LDjCVBunOnK7x+nEU27qyq3JBgIjIqsbymRuICBj6R390pV8hWkeF/rVYyCYb42unv8YOBUG+feZQZGefgeUQncsT7BmacDFJMiJ5Hk/1G9+w74e+HQSHECKhjEVmkEjzwLmYCzRKDI4TbM/iPrJ2UDNQPVrPpzQn9qncB3URWC1CYFB12HQsa8NHPTSQE1idAml4imxsjLX90BiDIsUOT9iY63l74kFKYvmZpkmkYtEo7HCfTuMcrcjLrzAVXoXRkL5+VCqYdgdelMsxax0WpJT7oj0/VhG+88OBQfJVe9fZCr/xyZ0pI99aJhSG9oGouGfpNja1+F+nFq3C3Iw69X+RQMg0HElr2lzlWf7LBnd9WgTTGmkficwuG3AAY6Xs1U8ESLbADusrOgtQitEWmnfcUh2yfjuH+rN0b+PRmIttAKTsUNiKys860n+0AaFlRhkkn4fhnov+Z7d1b28ap7KGwg/mHJmP+lU0xx/A2aJYTSDPXSQ2uNdJ61KGeKu6oLy7CvP9Sk6P1eIlVSSWKgs9vlgkJGaw41WezCG8j/ImZgB2Y+ayacmRyu8wZVTGRBte0Uc8vL1C6ZKdmK25fpmfbjXyavDK7W1fbM8TIxe/J20GIzNbnHRBnWu6DtxmX9sFDESzMVHj3Axj9GdLfHxY33qiA2c2Vx8x4f1F6djUjq7lFyt0NNxO9rlG58OC6mAfIPsOBuM++AO3+QPzW+EbSOPRjJwsMkbqvJD/elg3lm/5aE4r5Hgkz4o8rzigv5qg14t6mpd4N+kTc
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: Pi2MKjElbHC0v/WOlji41E9mUm2/y3YT0ewVt2SlWCQ01wZPVNeeDGjs92pKnxhb9V6vU5ZSaO/xSkfydDWSBg==
