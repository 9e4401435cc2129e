format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 4
previous: 2c70ec9ad87f15a5208d7a19eb99c1085287a992ea01a7c4c0f51cffdc0c2876
kind: play
rules: trojan-war
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: "2026-12-28T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  greeks:
    digest: c4de989de3fd1435bf0cf578420e598ed1d245c7e82c00f9802b4abc142d5bcf
    signature: {number: 1798201076946, value: qq9Kkos/ZLohCeh3MTvcNGsfLnTyTds99ng/5C3HzpnWfy1hEiAfjzuHTIhTUjOCWgj93J76RTC8daiWCxH8Bg==}
amendments: {}
dice:
  seeds: {umpire: 3b204720f0854796db5e0d2e3aeac14d0513adcc29a393e4db4d78266ca457ef}
  next: {umpire: cdfcb8e5fa89e3fb6162df9df8e800f9ac77a27b53bd1ef4a11e4148df44ee75}
  rolls:
    - {sides: 6, value: 2, for: Ajax attacks Hector}
    - {sides: 6, value: 4, for: Hector counterattacks Ajax}
    - {sides: 6, value: 1, for: Ajax attacks Hector}
    - {sides: 6, value: 4, for: Ajax attacks Hector}
    - {sides: 6, value: 3, for: Diomedes attacks Paris}
    - {sides: 6, value: 5, for: Paris counterattacks Diomedes}
    - {sides: 6, value: 2, for: Diomedes attacks Paris}
    - {sides: 6, value: 1, for: Diomedes attacks Paris}
    - {sides: 6, value: 2, for: Agamemnon attacks Helenus}
    - {sides: 6, value: 3, for: Helenus counterattacks Agamemnon}
    - {sides: 6, value: 1, for: Agamemnon attacks Helenus}
    - {sides: 6, value: 4, for: Helenus counterattacks Agamemnon}
    - {sides: 6, value: 1, for: Meriones shoots at Pirus}
    - {sides: 6, value: 6, for: Menelaus attacks Phorcys}
    - {sides: 6, value: 4, for: Phorcys counterattacks Menelaus}
    - {sides: 6, value: 1, for: Odysseus attacks Mesthles}
    - {sides: 6, value: 6, for: Mesthles counterattacks Odysseus}
    - {sides: 6, value: 6, for: Idomeneus attacks Coon}
    - {sides: 6, value: 5, for: Coon counterattacks Idomeneus}
    - {sides: 6, value: 5, for: Antilochus attacks Archelochus}
    - {sides: 6, value: 2, for: Archelochus counterattacks Antilochus}
    - {sides: 6, value: 1, for: Antilochus attacks Archelochus}
    - {sides: 6, value: 1, for: Menelaus attacks Othryoneus}
    - {sides: 6, value: 5, for: Othryoneus counterattacks Menelaus}
    - {sides: 6, value: 3, for: Meriones shoots at Pandarus}
    - {sides: 6, value: 3, for: Tlepolemus attacks Helenus}
    - {sides: 6, value: 3, for: Helenus counterattacks Tlepolemus}
    - {sides: 6, value: 4, for: Thrasymedes attacks Helenus}
    - {sides: 6, value: 5, for: Helenus counterattacks Thrasymedes}
    - {sides: 6, value: 6, for: Helenus rallies}
press: []
choices:
  - 1
  - {choice: play, god: a-god-fights, hero: Ajax}
  - {choice: play, god: strength-and-courage, hero: Diomedes}
  - {choice: move, hero: Ajax, path: [G8, G9, G10, G11, H11, I12], chariot: true}
  - {choice: move, hero: Diomedes, path: [G7, G8, G9, H9, I10, J10], chariot: true}
  - {choice: move, hero: Agamemnon, path: [E8, F7, G7, G6, G5, G4, G3, H2, I2], chariot: true}
  - {choice: move, hero: Odysseus, path: [G6, H6, I6, J5, K5, L4, M4], chariot: true}
  - {choice: move, hero: Idomeneus, path: [E9, F8, G8, H7, I7, J6, K6, L5, M5], chariot: true}
  - {choice: move, hero: Antilochus, path: [G11, H11, I11], chariot: true}
  - {choice: move, hero: Menelaus, path: [G5, H5, I6, J5, K5, L4, M4, M3], chariot: true}
  - {choice: move, hero: Ajax the Lesser, path: [G4, H4, H5, H6, H7, H8], chariot: true}
  - {choice: move, hero: Meriones, path: [G12, H12, I13, J13, K14], chariot: true}
  - {choice: move, hero: Thoas, path: [G3, H3], chariot: true}
  - {choice: move, hero: Eurypylus of Thessaly, path: [G13, G12, G11, G10, G9, G8, H7, I8], chariot: true}
  - {choice: move, hero: Nestor, path: [G14, G13, G12, G11, G10, H9, I9], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [F6, G6, H5, I5, I4, I3]}
  - {choice: move, hero: Peneleos, path: [F7, G7, H6, I6, J5, J4]}
  - {choice: move, hero: Meges, path: [G15, G14, G13, G12, H11, I11, I10], chariot: true}
  - {choice: move, hero: Euryalus, path: [F9, G10, H9]}
  - {choice: move, hero: Leonteus, path: [F5, G5, H4, H3, H2]}
  - {choice: move, hero: Podarces, path: [F8, G8, H7, I7, J6, K6, K5, L4]}
  - {choice: move, hero: Sthenelus, path: [F10, G11, H11, I12, I13]}
  - {choice: move, hero: Thrasymedes, path: [F4, G4, H3, H2, I2, J1]}
  - {choice: move, hero: Ascalaphus, path: [F3, G3, H2, H1]}
  - {choice: move, hero: Elephenor, path: [F12, G12, H11, H10]}
  - {choice: move, hero: Menestheus, path: [F11, G12, H11]}
  - {choice: move, hero: Agapenor, path: [F2, G3, H3, I4, J3]}
  - {choice: move, hero: Leitus, path: [F13, G13, H12, I13, J13]}
  - {choice: move, hero: Machaon, path: [F1, G2, H2, H3, I4]}
  - {choice: move, hero: Schedius, path: [F14, G15, H15]}
  - {choice: move, hero: Nireus, path: [F15, G15, H15, I15]}
  - {choice: move, hero: Teucer, path: [E1, D1, C2, B2, A3, A4, A5, A6, A7, A8, A9], chariot: true}
  - {choice: move, hero: Polypoetes, path: [E2, F2, G2, H1, I1], chariot: true}
  - 2
  - {choice: attack, attacker: Ajax, defender: Hector, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [J12, K12, L12]}
  - {choice: advance, path: [J12, K12]}
  - 2
  - {choice: attack, attacker: Ajax, defender: Hector, weapon: spear}
  - {choice: play, god: deflect-weapon, hero: Hector}
  - {choice: retreat, path: [L12, M13, N12]}
  - {choice: advance, path: [L12, M13]}
  - 2
  - {choice: attack, attacker: Ajax, defender: Hector, weapon: spear}
  - 1
  - {choice: advance, path: [N12]}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [J9, K9, L8]}
  - {choice: advance, path: [J9, K9]}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Paris, weapon: spear}
  - 1
  - {choice: retreat, path: [L8, M8, N7]}
  - {choice: advance, path: [L8, M8]}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Paris, weapon: spear}
  - 1
  - {choice: retreat, path: [N7, O8, P8]}
  - {choice: advance, path: [N7, O8]}
  - 2
  - {choice: attack, attacker: Agamemnon, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Agamemnon, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [I2, H1]}
  - 2
  - {choice: attack, attacker: Meriones, defender: Pirus, weapon: bow}
  - 1
  - {choice: retreat, path: [N13, O14]}
  - 2
  - {choice: attack, attacker: Menelaus, defender: Phorcys, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: advance, path: [N2]}
  - 2
  - {choice: attack, attacker: Odysseus, defender: Mesthles, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [N4, O5]}
  - {choice: retreat, path: [M4, L3, K4]}
  - 2
  - {choice: attack, attacker: Idomeneus, defender: Coon, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [M5, L4, K5]}
  - 2
  - {choice: attack, attacker: Antilochus, defender: Archelochus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [J11, K12, L12]}
  - {choice: advance, path: [J11, K12]}
  - 2
  - {choice: attack, attacker: Antilochus, defender: Archelochus, weapon: spear}
  - 4
  - {choice: attack, attacker: Menelaus, defender: Othryoneus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O2, P2]}
  - 3
  - {choice: attack, attacker: Meriones, defender: Pandarus, weapon: bow}
  - 1
  - {choice: retreat, path: [N15, O15]}
  - 2
  - {choice: attack, attacker: Tlepolemus, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Thrasymedes, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [J1, K1]}
  - 4
events:
  - {event: intervened, side: greeks, god: a-god-fights, hero: Ajax, gift: false}
  - {event: intervened, side: greeks, god: strength-and-courage, hero: Diomedes, gift: true}
  - {event: moved, side: greeks, hero: Ajax, path: [G8, G9, G10, G11, H11, I12], chariot: true}
  - {event: moved, side: greeks, hero: Diomedes, path: [G7, G8, G9, H9, I10, J10], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [E8, F7, G7, G6, G5, G4, G3, H2, I2], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [G6, H6, I6, J5, K5, L4, M4], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [E9, F8, G8, H7, I7, J6, K6, L5, M5], chariot: true}
  - {event: moved, side: greeks, hero: Antilochus, path: [G11, H11, I11], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [G5, H5, I6, J5, K5, L4, M4, M3], chariot: true}
  - {event: moved, side: greeks, hero: Ajax the Lesser, path: [G4, H4, H5, H6, H7, H8], chariot: true}
  - {event: moved, side: greeks, hero: Meriones, path: [G12, H12, I13, J13, K14], chariot: true}
  - {event: moved, side: greeks, hero: Thoas, path: [G3, H3], chariot: true}
  - {event: moved, side: greeks, hero: Eurypylus of Thessaly, path: [G13, G12, G11, G10, G9, G8, H7, I8], chariot: true}
  - {event: moved, side: greeks, hero: Nestor, path: [G14, G13, G12, G11, G10, H9, I9], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [F6, G6, H5, I5, I4, I3]}
  - {event: moved, side: greeks, hero: Peneleos, path: [F7, G7, H6, I6, J5, J4]}
  - {event: moved, side: greeks, hero: Meges, path: [G15, G14, G13, G12, H11, I11, I10], chariot: true}
  - {event: moved, side: greeks, hero: Euryalus, path: [F9, G10, H9]}
  - {event: moved, side: greeks, hero: Leonteus, path: [F5, G5, H4, H3, H2]}
  - {event: moved, side: greeks, hero: Podarces, path: [F8, G8, H7, I7, J6, K6, K5, L4]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [F10, G11, H11, I12, I13]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [F4, G4, H3, H2, I2, J1]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [F3, G3, H2, H1]}
  - {event: moved, side: greeks, hero: Elephenor, path: [F12, G12, H11, H10]}
  - {event: moved, side: greeks, hero: Menestheus, path: [F11, G12, H11]}
  - {event: moved, side: greeks, hero: Agapenor, path: [F2, G3, H3, I4, J3]}
  - {event: moved, side: greeks, hero: Leitus, path: [F13, G13, H12, I13, J13]}
  - {event: moved, side: greeks, hero: Machaon, path: [F1, G2, H2, H3, I4]}
  - {event: moved, side: greeks, hero: Schedius, path: [F14, G15, H15]}
  - {event: moved, side: greeks, hero: Nireus, path: [F15, G15, H15, I15]}
  - {event: moved, side: greeks, hero: Teucer, path: [E1, D1, C2, B2, A3, A4, A5, A6, A7, A8, A9], chariot: true}
  - {event: evacuated, hero: Teucer, state: wounded}
  - {event: moved, side: greeks, hero: Polypoetes, path: [E2, F2, G2, H1, I1], chariot: true}
  - {event: attack, attacker: Ajax, defender: Hector, from: I12, at: J12, weapon: spear, contest: {attack: 9, defence: 8, god_strikes: true}, roll: 2, result: panic}
  - {event: suffered, hero: Hector, blow: panic, was: normal, now: panicked, by: Ajax}
  - {event: counterattack, attacker: Hector, defender: Ajax, contest: {attack: 9, defence: 9, god_shields: true}, roll: 4, result: miss}
  - {event: retreated, hero: Hector, path: [J12, K12, L12]}
  - {event: advanced, hero: Ajax, path: [I12, J12, K12]}
  - {event: attack, attacker: Ajax, defender: Hector, from: K12, at: L12, weapon: spear, contest: {attack: 9, defence: 8, state: panicked, god_strikes: true}, roll: 1, result: panic}
  - {event: intervened, side: trojans, god: deflect-weapon, hero: Hector, gift: false}
  - {event: suffered, hero: Hector, blow: stun, was: panicked, now: panicked, by: Ajax}
  - {event: retreated, hero: Hector, path: [L12, M13, N12]}
  - {event: advanced, hero: Ajax, path: [K12, L12, M13]}
  - {event: attack, attacker: Ajax, defender: Hector, from: M13, at: N12, weapon: spear, contest: {attack: 9, defence: 8, state: panicked, god_strikes: true}, roll: 4, result: kill}
  - {event: suffered, hero: Hector, blow: kill, was: panicked, now: killed, by: Ajax}
  - {event: scored, side: greeks, half_points: 54, deed: kill, hero: Hector}
  - {event: advanced, hero: Ajax, path: [M13, N12]}
  - {event: attack, attacker: Diomedes, defender: Paris, from: J10, at: J9, weapon: spear, contest: {attack: 8, defence: 5, strength: true}, roll: 3, result: panic}
  - {event: suffered, hero: Paris, blow: panic, was: normal, now: panicked, by: Diomedes}
  - {event: counterattack, attacker: Paris, defender: Diomedes, contest: {attack: 5, defence: 7, courage: true}, roll: 5, result: miss}
  - {event: retreated, hero: Paris, path: [J9, K9, L8]}
  - {event: advanced, hero: Diomedes, path: [J10, J9, K9]}
  - {event: attack, attacker: Diomedes, defender: Paris, from: K9, at: L8, weapon: spear, contest: {attack: 8, defence: 5, strength: true, state: panicked}, roll: 2, result: wound}
  - {event: suffered, hero: Paris, blow: wound, was: panicked, now: wounded, by: Diomedes}
  - {event: scored, side: greeks, half_points: 10, deed: wound, hero: Paris}
  - {event: retreated, hero: Paris, path: [L8, M8, N7]}
  - {event: advanced, hero: Diomedes, path: [K9, L8, M8]}
  - {event: attack, attacker: Diomedes, defender: Paris, from: M8, at: N7, weapon: spear, contest: {attack: 8, defence: 5, strength: true, state: wounded}, roll: 1, result: panic}
  - {event: suffered, hero: Paris, blow: panic, was: wounded, now: wounded, by: Diomedes}
  - {event: retreated, hero: Paris, path: [N7, O8, P8]}
  - {event: advanced, hero: Diomedes, path: [M8, N7, O8]}
  - {event: attack, attacker: Agamemnon, defender: Helenus, from: I2, at: J2, weapon: spear, contest: {attack: 7, defence: 5}, roll: 2, result: chariot-hit}
  - {event: chariot_wrecked, hero: Helenus, at: J2}
  - {event: counterattack, attacker: Helenus, defender: Agamemnon, contest: {attack: 5, defence: 6}, roll: 3, result: miss}
  - {event: attack, attacker: Agamemnon, defender: Helenus, from: I2, at: J2, weapon: spear, contest: {attack: 7, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Helenus, defender: Agamemnon, contest: {attack: 5, defence: 6}, roll: 4, result: chariot-hit}
  - {event: chariot_wrecked, hero: Agamemnon, at: I2}
  - {event: retreated, hero: Agamemnon, path: [I2, H1]}
  - {event: attack, attacker: Meriones, defender: Pirus, from: K14, at: N13, weapon: bow, contest: {attack: 5, defence: 4}, roll: 1, result: miss}
  - {event: retreated, hero: Pirus, path: [N13, O14]}
  - {event: attack, attacker: Menelaus, defender: Phorcys, from: M3, at: N2, weapon: spear, contest: {attack: 6, defence: 4}, roll: 6, result: kill}
  - {event: suffered, hero: Phorcys, blow: kill, was: normal, now: killed, by: Menelaus}
  - {event: scored, side: greeks, half_points: 10, deed: kill, hero: Phorcys}
  - {event: counterattack, attacker: Phorcys, defender: Menelaus, contest: {attack: 5, defence: 7}, roll: 4, result: miss}
  - {event: advanced, hero: Menelaus, path: [M3, N2]}
  - {event: attack, attacker: Odysseus, defender: Mesthles, from: M4, at: N4, weapon: spear, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Mesthles, defender: Odysseus, contest: {attack: 4, defence: 7}, roll: 6, result: stun}
  - {event: suffered, hero: Odysseus, blow: stun, was: normal, now: stunned, by: Mesthles}
  - {event: retreated, hero: Mesthles, path: [N4, O5]}
  - {event: retreated, hero: Odysseus, path: [M4, L3, K4]}
  - {event: attack, attacker: Idomeneus, defender: Coon, from: M5, at: N5, weapon: spear, contest: {attack: 7, defence: 5}, roll: 6, result: kill}
  - {event: suffered, hero: Coon, blow: kill, was: normal, now: killed, by: Idomeneus}
  - {event: scored, side: greeks, half_points: 10, deed: kill, hero: Coon}
  - {event: counterattack, attacker: Coon, defender: Idomeneus, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Idomeneus, blow: stun, was: normal, now: stunned, by: Coon}
  - {event: retreated, hero: Idomeneus, path: [M5, L4, K5]}
  - {event: attack, attacker: Antilochus, defender: Archelochus, from: I11, at: J11, weapon: spear, contest: {attack: 7, defence: 5}, roll: 5, result: wound}
  - {event: suffered, hero: Archelochus, blow: wound, was: normal, now: wounded, by: Antilochus}
  - {event: scored, side: greeks, half_points: 5, deed: wound, hero: Archelochus}
  - {event: counterattack, attacker: Archelochus, defender: Antilochus, contest: {attack: 5, defence: 6}, roll: 2, result: miss}
  - {event: retreated, hero: Archelochus, path: [J11, K12, L12]}
  - {event: advanced, hero: Antilochus, path: [I11, J11, K12]}
  - {event: attack, attacker: Antilochus, defender: Archelochus, from: K12, at: L12, weapon: spear, contest: {attack: 7, defence: 5, state: wounded}, roll: 1, result: stun}
  - {event: suffered, hero: Archelochus, blow: stun, was: wounded, now: wounded, by: Antilochus}
  - {event: attack, attacker: Menelaus, defender: Othryoneus, from: N2, at: O2, weapon: spear, contest: {attack: 6, defence: 4}, roll: 1, result: miss}
  - {event: counterattack, attacker: Othryoneus, defender: Menelaus, contest: {attack: 4, defence: 7}, roll: 5, result: miss}
  - {event: retreated, hero: Othryoneus, path: [O2, P2]}
  - {event: attack, attacker: Meriones, defender: Pandarus, from: K14, at: N15, weapon: bow, contest: {attack: 5, defence: 4}, roll: 3, result: chariot-hit}
  - {event: retreated, hero: Pandarus, path: [N15, O15]}
  - {event: attack, attacker: Tlepolemus, defender: Helenus, from: I3, at: J2, weapon: spear, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: counterattack, attacker: Helenus, defender: Tlepolemus, contest: {attack: 5, defence: 4}, roll: 3, result: chariot-hit}
  - {event: attack, attacker: Thrasymedes, defender: Helenus, from: J1, at: J2, weapon: spear, contest: {attack: 5, defence: 5}, roll: 4, result: stun}
  - {event: suffered, hero: Helenus, blow: stun, was: normal, now: stunned, by: Thrasymedes}
  - {event: counterattack, attacker: Helenus, defender: Thrasymedes, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Thrasymedes, blow: panic, was: normal, now: panicked, by: Helenus}
  - {event: retreated, hero: Thrasymedes, path: [J1, K1]}
  - {event: chariot_captured, hero: Ajax, at: N12}
  - {event: turn_begins, game_turn: 2, side: trojans}
  - {event: rally, hero: Helenus, state: stunned, roll: 6, bonus: 0, needs: 4, rallied: true}
position:
  battle: 1
  game_turn: 2
  first: trojans
  mover: trojans
  step: after_rally
  half_points: {greeks: 89, trojans: 10}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks:
      held: 4
      played: [a-god-fights]
      spent: false
      gifts_used:
        - [Diomedes, strength-and-courage]
    trojans: {held: 4, played: [render-an-enemy-helpless, deflect-weapon], spent: false}
  owed: {greeks: [1], trojans: [1, 1, 1]}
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
    - waiting
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
  luck:
    greeks: {rolls: 20, pips: 56}
    trojans: {rolls: 16, pips: 66}
  heroes:
    Ajax: {at: N12, kills: 1, god_fights: true}
    Diomedes: {at: O8, strength: true}
    Agamemnon: {at: H1}
    Odysseus: {at: K4, state: stunned, blame: Mesthles}
    Idomeneus: {at: K5, state: stunned, blame: Coon, kills: 1}
    Menelaus: {at: N2, kills: 1}
    Ajax the Lesser: {at: H8}
    Antilochus: {at: K12}
    Meriones: {at: K14}
    Thoas: {at: H3}
    Eurypylus of Thessaly: {at: I8}
    Teucer: {at: evacuated, state: wounded, blame: Helenus}
    Nestor: {at: I9}
    Polypoetes: {at: I1, state: panicked, blame: Helenus}
    Tlepolemus: {at: I3}
    Meges: {at: I10}
    Euryalus: {at: H9}
    Leonteus: {at: H2}
    Peneleos: {at: J4}
    Podarces: {at: L4}
    Sthenelus: {at: I13}
    Thrasymedes: {at: K1, state: panicked, blame: Helenus}
    Ascalaphus: {at: H1}
    Elephenor: {at: H10}
    Menestheus: {at: H11}
    Agapenor: {at: J3}
    Leitus: {at: J13}
    Machaon: {at: I4}
    Schedius: {at: H15}
    Nireus: {at: I15}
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
    Hector: {at: N12, state: killed, blame: Ajax, slayer: Ajax}
    Sarpedon: {at: Q15}
    Aeneas: {at: P15}
    Asteropaeus: {at: R15}
    Glaucus: {at: R1}
    Agenor: {at: R14}
    Deiphobus: {at: Q1}
    Polydamas: {at: S2}
    Acamas: {at: S10}
    Asius: {at: S7}
    Euphorbus: {at: S6}
    Paris: {at: P8, state: wounded, blame: Diomedes}
    Helenus: {at: J2}
    Pandarus: {at: O15}
    Alcathous: {at: J14}
    Archelochus: {at: L12, state: wounded, blame: Antilochus}
    Cebriones: {at: N8}
    Coon: {at: N5, state: killed, blame: Idomeneus, slayer: Idomeneus}
    Hippothous: {at: O11}
    Iphidamas: {at: N9}
    Pylaemenes: {at: O13}
    Socus: {at: N1}
    Pirus: {at: O14}
    Phorcys: {at: N2, state: killed, blame: Menelaus, slayer: Menelaus}
    Ascanius: {at: N11}
    Mesthles: {at: O5}
    Polites: {at: M11}
    Pyraechmes: {at: N3}
    Othryoneus: {at: P2}
    Ennomus: {at: O15}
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
    - {side: greeks, at: N12}
    - {side: trojans, at: P15}
    - {side: trojans, at: Q15}
    - {side: trojans, at: Q1}
    - {side: trojans, at: R14}
    - {side: trojans, at: R15}
    - {side: trojans, at: R1}
    - {side: trojans, at: S2}
    - {side: trojans, at: S10}
    - {side: trojans, at: S7}
    - {side: trojans, at: S6}
    - {side: trojans, at: P8}
    - {side: trojans, at: J14}
    - {side: trojans, at: L12}
    - {side: greeks, at: N12}
    - {side: greeks, at: O8}
    - {side: greeks, at: K4}
    - {side: greeks, at: K5}
    - {side: greeks, at: N2}
    - {side: greeks, at: K12}
    - {side: greeks, at: H8}
    - {side: greeks, at: K14}
    - {side: greeks, at: H3}
    - {side: greeks, at: I8}
    - {side: greeks, at: A9}
    - {side: greeks, at: I9}
    - {side: greeks, at: I1}
    - {side: greeks, at: I10}
  wrecks: {greeks: 1, trojans: 1}
seats:
  greeks: {name: Greek player, key: ljtPey8PkhjVGpBAHbODTxqPBakN8efYXLMhnJrH+eE=, codes_used: 2}
  trojans: {name: Trojan player, codes_used: 2}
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
    greeks: "/2lq3tTH+7/a41G3YIDZHSRGd8iRDw4np2keUOm7PWvpmHk4gZpREr83uBmiHjld4QkwOjYlIJKwzR5G93RPxNosiDJFX3Ufvk0QXz5PiCjtilm7DnG+s3KARPTpmBtCkdk51F5A26U44NGlMnJre1Ulh+QZiVEpUWGo0USp+v0BbJaFziotVfCUSm9vrc/yv/J0nyV2voUc2R6zuQl8j//oEwLlw8MVZHgkRjK8tWnoB4X0IPqwSe5vK2wLbDwbD8kamh6EQEbZ4KvpcJPu3da9lVMP02AVAtoe40vQUwzywLA7HsUv9mLZE7VQN37dXZHrehS9kHZ6/a2dAt6Z8VEaAgdFLTHKXTVnkoyF57mupFO70xFz7vaQyAgm6Jj0Sr/lFb9fAjYScIjCevs8xwL2SZqzCqX0OoxuJAEmfCUPfz5p2guJqvCLR1leuCDKGyGs8H9fpaohqAo+r2j9ljDXSf+P7zuK+UPQbursnlXlHneqzpKFdhIXGa+L6VYXY2pO+UhhHCOXsNoQj1WJxszJbtR4YeWr7YJEl7apDY5dHLIadIDY0KTY3wZ/As2ckZX6TQ7RN3UTB7gHtCH1uG/kcotVHklzMS8USjZRly0JSh4lwaWYwmdKzjYrjQvjf7+Wp0lnhdeeeHtLgFBQkdlK+VRsX6xtC1miMjZl21KWBHIPHbOn4qpIcD9IYg5dcMIGMvmAQefDUFNbz3nXgzNmrqhLgtDKsBPH+i56W80sc/+Pdnx9EaaFHHLysiXAqbS3Zu3zHCEp3Cn0t86BYLU/Di8huHX9SFeV+7VvG+U16LTKzeYqEGNJYePtbn+1f8ghYePE7WbsbxPXvSi0ah4uVn1WSkCmmbphceOBYB+kQ5tQXx197+jJf0QqtccpgkwPuT9wUxRz3FUjt4mnjrmMJBx/htW0rNcN7Vlo61A0VXrBn8eSKiv+WBdZfYHlPK3/2jRwps5LRlVl/C2xhXwYOX6xB6/GKbWfcS/ZvBDBkxf9ohoYrgcX54BoyAxbBuIlo2QUtOKepPEXPP6XsP7fSNfqUhVI9Jih/qMWJuWycr490+YHO9uAbE7+u2B85/5fA8mjWININWcIJb3Vu/+tBzkYSPd22SVEGra50rxgZrIwl2t1LATaKKNj2Dm8hcn+KLuyPZ8LdMLwO/Zq+RsasjqppMACnbTHwIq3WNkjvXO8SnCnbTfIoY55mffUGLcuJT6VMMlqNo/rXP+HC/aL80Rgq2lonhpkbWd6gv47jLqeHde9gcmTj2WsP246xeHeMO+UJXEZwzC2xTNYsiB6gPQEsNVfx9JWP/coxHtB7iXpTelnww7qycr6kfYlFess/b5DYFG4iV/gur+V59SnyFjjIGtUAMNgn87G8ZRg18Eyhj7hUnQ7MbezipVbnJC4o2pbXAnm0W1BD0mgFB8G5rlGMcz39COJq8IIcjFvwlEgLa2LLeB6JRCFR7Z3V+trujzRhSayc9sZ2fKKwklbGhfBPwCI+HY2sU2ABFw4oQTgHdpozujhz4HgWkMpLDYT+8GuzXFCqrfclUykQOYlFddZhSiE35wDTfvnt8uu1pGPmAsK1MSNODIF9tsDicvtVOpQqwdpth0AU6SdTyBJ0vTtYLq9GEDoxpw7W9SCVKHwOmFd2UR6cTpFwLoh1ccG7fNUlBNBFIx5CMKTkSJG6RTZ4L2kVh9IpHqKUrsH7la61/OS7Edv5KLk00QnL4J1lL4FyZD+ROJyvPDAzsKkuTEqG2LxcLQuyz6K9etxeAqmTbovC7Rrpocnoyx1NuUTJvk8hgcp/IGddo35vpYfrask9YltYI9Cdi0WzHDs9cmodANyQ43hQ+fQ+thvujQjBphCVFP1yVJ/pW4FCImfzVYasELB/nUmqT7Fc0nmCkiq8aMHFCBia80vxYdx9UyMO8Y4tovg/J0a4yrHzZq1x09GcYXprmGS2MvJcLKoaM5VivPB5eaNP/ZVmZujBNboJGhg2IxeLYOnCO5nOw+3ufC8YZY8Yg1btZvTmtBYTjr/J3FMK9/7o8UZkl2fZu4OcDgynOdsbV3TyQsk75o45qzUtOK2Y6e2xi28sUO6zn+J95hs/VUvcloq6LJhc5LXnjT+K0AomfCSI9qtdDKB6cBul3DilhBdWRZR97dnRXeNrVm0Z2/clIwY5K1YMfFBFRzqgR56ET6X2ACTnR8x0v5r4tLJH7jc727VNQVdiqYC5NtDxpQjJ2sjrBeILc3QFUAKR1fOEAc40rHFOjPudYoQYv45TzFySMaEpTWwAEq75ta0cMRg8MbO2GfFtWhvkyA6iMQc1Dba5hFmeuw7iuZtRTNeTurVq4g4mjddtf+pSAOxr9KlnuWizGiRYQS+K4nvM8oWcSMVMDPPYBBYEa/CIwU/NK3WSIn9KEyTJgQPtxA76qb1x6BqmA/Gt61X0ytFPdIcqJzCWyB53L5MguLIKnDuFak94NMLJXeYGKRLw0kzDozaBxN10VJvGoyaa0U2UFeBBoSmKQ+uFMdWx7CY2f6EL9YMFnsfGx0eUiAgrRrgjGRUCTTMzVoTsTfYugq+K5oZgCpqvNrtzryXf6BI6oqpHy/WJ8dtbhSCOL/YFDJy0+kNgiEuRtk+299y6rrCL2hHWpR4Uvpt0KXl8ujeSemCyLZ8F4zF22sRkdONdNeVkFAYZdO2s1WFW1rX0UjZmhhu15JLvNiF0xuZmJ+oK6KFG7H7djRHgC6Bx9ulPtWaAg2rakHcExE/stcuJhmDLS0wOiWsjEbxAvFrmN9Z3rMXpcW9eCL6wHxyL88YpuMna/ziQU9rG4oKEo7cIkviZym3Y+qxtABq6FtNsfD32QM4dHmirp+ljzO5e7KQpCgZZE3DixEWivlQrtp20NYn0IICARUBKaEq2X2EntTsofdf6dVf8Oy5FVsPChFYyGKAf3KG0HeRXbNMxdezUb+dfdJ4rhvXdRl4kuV3ILJe+VveU0t7aXJKvFinblxrZ7Q2gxAjMyMcce58yi5ScHRvvpJ2f04lK7C65NCK6TavuIIs9rN7/EEGU3WhTsl8U3q2f3vV4z6AYaFEylUHqi2/sTk3gYmpVnpjiECdPkWfDbKvMDgCIADBGdI3q/jJqU7cmOr4ZCyAOcCGQkS27pLqDT6W+QHmNr3bzEi7NS+jPqbly95uPUSPVpo2O+3KsISbGgGDXPEEPPZ1XyaLQiVz4TKC7K3cC9G/ZDQ+JLxm8m2CswzbSBeWd3nc1INXi0Nlv/JOK9BMghNHn2BznDbKa1bEL6Q4KeChR1u7GvHn2/2ubTyd6GPP6kiIiRPbAjeRdPSAia1Do/oXIqEsSYxHTkUf4zRdOiHhDT22eHoCH/FP+Hq3V+oFQQGwKFYQUAtO7/DPTon3c2MCiq5tJtqd02n3YyNMFU99n5DeY/0Kbd/CvAxMDOLXzxdBgWjWTYf4EXzkhx9HUHWV3q46BEDZxP/R0FIcjU5pWz3QE1VHxn8UBQbLphuJtdX3QBM4mMdnhrHNXiew+wUEY61F3M3uGmyhz6q+Ib2C3CzX4/PZtplNsgx6uLqJv/Qnxz9d7Xc1UHiB7hgfpLYvJMEP2LXHh73YJMD2Czfm6AH3fxs7pHR430lpsYTL7PbCjHRCZUr36XuMJ+8LZuFltZOgnViCMGrqREwbQ8ccbLjAkgnknqHRxMTXFXb6wnM2B7aCOP/+1P6W1Q9weE8u2pbV3OH3nC5ROPikTdfqi8NC+enGtAw+TEQjlUrDbT4jrBBDK3tSorOgwZdgQuoFji232xfqZkrGvllp0FoiS31WAPKCSzoBKgGbNwWZBD6NoC5VI9Ths2ChoeNBJTh8xBZ+BfbkI23EOb9ePC0mPPpbmBYkwFbTF4e2qr4aXPy0/PJ15XUMvYZEGR4FtKNvJMDeAVAUyqLUTjvIDfNVS5tRcdkMjQmx40PpZeWqcieDeMNIgqS4PQYVKSXZpSW65v+NFsKdT0zdTiWC0AEad/AySG4Feu0xx4VsePH2Ua3kHRFpBFLkNWWynGyyq2yG9EzK1LaWiQ20p9IwukYUFjX/dCJAdTO8JpJ4Ei0NFer+GsMvu7hLEUDuJQOIfTGhJ2ljdbGkmXPDyi+h93wZEaODJ9fDdVpIuAXYc6s6f9qh8AnOnMFd3FO3521gxgBvkc1lPGhLHJDHYKKmIQPhicjs877iBjzOzoArp4CfPIowaLfVcdMZnClWs+xrGy1WV8eMZ8eNPmmoc1gtWc+yjCtjen7NNyqwI9RV4ZnVq8utlk9Y7P6iRXmHXoDg3sV4JOeEeeavwxFNTB67furwvgDIVIK17FlQUgGpQVWo7fc8zuh0ebzZqATeg0sAjB9Us8XB+iehdx4mrU4x9TU0sypEqYRBcZN/2OnMBvb84u2fcmLqvqUgVuPoPk2NWAieR6++gQpXMoqH5QZYPLKeU2fpe366eaQQ836Ye7s1JgEMsYKN4Z0S1OEorYDdjQLF+18b0BruKBvFm4YgTK60y4az/FvUQmYXOHRCeCWP84B7nPXjNChw2vOwt54xpD3MKFV/oLf9RMTjQ66sX+Ct22DLGrGo8BzbCXwZrgyXyGzp3/6g043LBOHVIJXJy+ljLKCnQr11Ia9Dt3+giE3/uu7+N6CCtilY8+BHb8vnWavQY8WWfAVW8dh/rxHjgas2PbFvz1fyk47NqQsoxS1pXQaVX8aIdxiO/JV/5+7wBR/jiYzMITPjswfs54iqoE4beRKm/kXo0/qq32Nxv1cLHTZyHZhsbtxbfsK0PXhJeVy+Gt4tewvt2MIqF3lJodV+zUp2D0VQDEaN9tGmUS8z3aH2aKLE7IqgV+bm2Rd5OeevMwha39aVZkVrfJWyF8bJWtEvPG5RWsLRMYNcfCfUEQTGlUKAjvjyzcaJ5dDK7bxCgUAgTqPQdxsnkAhFi2a+wIyv0oSI92E+CZi0I7hyjDlBJMc5QU0dD9HyvbynjETqJAzJCZMb+64pGhaRAq/YJ3liPJuxz5mRmVmtyWtpGI9tHNqz9Z8ggBYqqbaOMF/JFREDOMblCEWtHcB6pITugmptpwLI0zvm0reSQ1DHCtYl8UeF0zOq9DxO/fHymUiDAtwoQbfQlqJO3d8fLaXvhjrbCizQ3Gweh4mltIVneMXRTircWzwSP10UJcFnx5ISI6ADtbiItXkTZo00Be1/C+0Mg8zQr1K5GonEBejVlhjdUoydnnye05gshK1vFQ3ZMHcpEclpNPoi/oI53uOcT6bwb6ZUOjTgRb54FoDApGzrJjDmt+DHQKQkevTFpiHKDfwgeWcDZlMpLKy86ADF+ZIK1ef9If7qBKIwrvN2JEIhhkGHWL8kvRSoet1qdPB/I0vEkJN5lPzLoCaaAtoJek342VI/fdeZP/TjkWW0SQD46kOOuMbENJ4RPn+axMp2AoNCI5Xcgaa1WYwRmqpUksAoHJmI/rAJtOzbyevAKFoqVa39GjslLCE7jYnjD4TxUiQWsEkWcAWIP/bEvPFvdgx+2vvo5EBaIRH4LHamWYCwiBoMZ22lbvsz1zb8xoRiN+AxnfC32Q9OY0wgVWHx+P1htKjOHAMJVOGqcjE0HgknAjOBcdYSIk9+zk4FceRFZOtrilmiGs4QaK5R2prwe0sjdAHUZO/ov0kKwwzb4O131uUY3GQq24ut9yDozfa2aRJ8rO2YULNX42DINt/HAisaqJYzMGIa1/GLDbXbimxtnOFHs+FIpAssK+Z1Qt5MiWgkbcOr/0xthvRqtcjILYAyF6sRKIS285Wh/IFv6pSF9dLjmoq8PcpnLNkrxYznwGt/VkdyOg1jt5rKgUfivMDWf5+MIXaIFWpwokdjOT0PeuOMuYDUsU+wbhp/tGQ5k1CpK7RBhSMsAlouoN8RfNVWEKaw/lblZPqg8OAksr3qyHs39ytOD1lIv3RA/hwZ7jwbuFDs2NPBds7EJwH4nMs11hT2/bxH2eVPQJUCAwzX3w/b59o0tEqWNFxa2M1sI1ufwx0uaj1DTJL+814/DPMS0AlClcaKiVkKp6DMLsSpGmVHRj5SJRelHtgrAGuPfUiyDFMbTXgzzybk4h5PQ1r1nDsUsaz6YYSkO9jEwoM+9usCF/aIdDzbWiWLhLoa7YvoD+A5sGm2i4qntQep7qdMK5mowNC8j/5A5gYyVa0sbJl3anm7qjXfMx63+E823Rbk/iDDW/Mlv1kwp92BITpMjSFJ/3yu6XwiD/qWpUo/0c4nuGpNQ+/AuXcihzFV7AMO+WJ9D+ZGWGOJJ127/FgPKWUpy4x3EqDFh+8R8Q25GuwANoc7NQH4GtFnzJrzgpMIYF8mINCOlcRKtU+Ce2M0bP4jqfZ3PXpSdQU154rN5CfkLhdwdKFi9AFYkgxnUEwbD8flUvsZQsqhz+E/TzuiTSteiMHdbyMB68bC2g2Td60yV2OYUGoZ4RP3NgRZacdMzTVWdNGcZJ/pIPtBPKpio79Q4iTYXUO0kS2gKdk+dj+YHv5Hc1myBAgmC4o6fpXUL7qOYav3QX87QXsKbviV+tDmgVp/IAGo2CRWlQVujdjI9jTZ8Jb8Oyn0JRtuWwdUD+1apHYnfAEvqPT9gV89xFAxY1OfJNxODozACS+gurGNEOlydaTGaJeq5TDVSppQZ/PR7xlFzPsfiVEBUhppAhYcc+sNfC60uGwKBpph35wiqHvuOFIISnD0erGn4EDTQSTZ6fOHdJ3xODO6aU1ox8KWKT/Jq405/ZYo0hengNNyNFMM26+3sC6bXFDX5db3yqP6aUfWtqEBS/Scfp0kfHWwcvidek4+TQ1El9aX3AStjm6lhVbV4/uKTzg2zrlv2/doV2//+yqTt/UaTNOSHj8EmBLVI/NQYEwoXAhnyKUE80E4YLJNTy2bta/4xpaq3QhilxasVEhy4zAvvMoB/LM62vTrw1MR3rtMyNx97H/C2v0yBFEFLUIK0eYc5rd9rIeVh9wQulmwQ4WMjXe1WPgvKlencVJj1TffiX9OgfDobXUEJw4uZBr0c7jpO4MjiCsgWxlkB+bq+CQQKwMXPL1sCSLvMwTzbT/lIV4InSNeclndu2eCsbQJ1iDn7eXdczckOkMc2GEWSLTDeOAeYU7PMGZUq7GtME5387b6a6iQMuhm7YEWFiZ9cRaUJPqvJsU4DJBam8O6DsKpBvA2t8niZwdX+ht6ivmBmmJKl4yr+3jdgrgByj9pS/+OttL6CmwR/7OBV6I8+Gy+UiTUVjTx/X/a9k+KrvH54cS/Kh3SPTx+WltYyXHlXyHZmpiWAW5NVchkFIgFBvX6FNc01qEAzZJtj3Qd1xh++cOMUu+b3L1dneeDqQ3wc/6msMGM//fklKdSk4c+jErIn8AMod6AyT+SCam4EzIxu7NKblFXH1rTCbBcyDxqQpgjKCiGQE8QPVng6OLxQFBRKI2SM+GYICCNrmFkygguEo7D7ikCuS3T6bv6nwzkrTquCCg+q+doLt04PU5SzbD4YrVThXKgoqzMxlEdaZeK3MF2H/EUIxFU3eD5QqwixRfyoiFy/+7hwXunThZ5SeaCydbvB7lXfCUNd6jWs2s9bXpP1bmEQNmS0ouGjqWXavknrkm8fmD9kJdtIQmlL9ld9QMPjopNieWycCFvNBAJTdFmdyesKLG7m+oRYGQ79c2qmE3hYNowLZUUx7R50dR3xH3SNPDFXnQw8aC+jsHDUDln1NzaLdOtkQ30viuS20dYlf6IvBUBWDkET46E93gFgHLWtTE/3W9phb3kdX7+CxmLNCiMIf065vTW7Ys+Kq2q208Xe1HRql+46QuV1VHhGOKIZ235a0lmK1eeNLV4l8DXcy1VFtMTj4JVkT84Q6OEJYYIsSEpx+dDzVUXZP3ScFRwwB/6Qs5Wqb5JX4omA5iF4ds+R4oYBgEcFG4QaCpYnMaipCEP3uX4xGA7hWaZa46gEt7YLIk1BjYrFjwUcOOFbclTRN/sMCQoO1bZCfmGgOFhiFNMb5thuXt/xSIwnvwEycxsJRCZn0XLH0svYdi0tHWk4IufcwNTVeAJPGbhRLpzwlEzbL9E2HihK1pGPSPSWbgbsjr7tRE8bAo4GDwWCbFyx2SekVgBc+eF/wbDR2fO7wguhABbR2FOue6WOgB13lw63EMtETxcpIQ7EBIsPYpKBlh5ZoY4ysAuOJOd6pBl8FbIHFsZQg9VUGfXeTgwhe5tA+lBJ3aUhi/1RUchuiIFlpLsrpZeWqA/vOVzeqgHLbEAa7+0KmQWTHC3glMtOkhLvaindUkrAUQiKAMCIABC9qC64cMW7o7zsrVxQYsMk30IgoEHWz5zmsqYTFnqt59ZW+in4VpEer8s+lB0phPJuefZaYWP1buMhbL132bqMUgHd69Zii3X9NLqEaodgZsZTi4nQhl6ihFHuBwdol/34VYxdYxglPVe6lnMkC/LpV3QYpdd3+PgTFc06SrnuaerQBx/jWhowjwqtg9UE+oHc0ZasAUxCRvScYcYKwRAsvLBJVhJqmZzKriAeSIa02Wha3jjXgrQU9j/qGGEQADy7+JgzMq+V5SJG046EaAaX1MgZuV7VUDCPOI5RcCtju7RlnhlsXF8UaWvI1zg8CpkBPy8oBd81NNcmtXTr2m6FnausR2sW6T30zVbANHmQsytUmcOTFZYLcP4xya9+sPbVXIpvSoiul7ZPFPYos7ZXcqqQ1rITurxj5o0X0GDNmI/ArSOFPLCIDOz2WmFHrS1ewn/r9q0sdE4eiGuCa21PzRNuG4Jp4tku7qZYtCtDbCIz+LDK8Xyse7NkFKtl4p/FrRMSMSPCQESTqf6OaDFbubG9xJNRVxKcjwrfW7gt780VMD1+Gtl7mIiL9c0zMLpEqWdGH1uCIB4aqdFSuPiluQ7Op2A3nfBI4t9cOnxvZYXJjsIJE43J8EK7vGpndvDGV+7UNsHfhDfrE7OmwvVbMvBdDp6VW7eKp2Suxe4I7JmIJYXCH3ZXzP+RdiCpwv1+MiPacZKfpY33cLHCMQ9ZWsELBGLDw94UV9Wyyc7vamGltfOIyn+Iy+EYzkekhudH0SmiQiBOHWwXslhR4Ulw6veWPlVbD6Ah1qbp53wkNkJb/RhUwGc0YrVCmNxFbhomZoRCcE9nqnoptPaToeZ9Bi6bkUdf+PUmkjkJtuOnnLXEb8X4HUQFQdYzbVjDQ2yl4Lz/NmaZA6620STYKCzJ2xeajcAkB0/2vp7TZcrSlK3MnjnJOhrQzeRUfnvWWPuhyeaI3FaK/NBbxB9qKD8rY4cxgUiSaorZsebCf3AIU9Sj9EBa4tcUd5MpeWOLtAoqenrav34m+yUppzyV2qHiqRxKGA5KPH2/AN4mRcEojwfJyADUl8Be9d1KgrSzl/590GTAgEsBbY/FhKZUMEsJ7wDeXPRtu0+UBHl0ko8ENDAw9rGEzHcXqnWZYgMjXv4qfu/5H/Qf73czmITl55RYR7myOp/ycWD1KgCo+YZmO6Ep87RXEbh58Px1v9aynC2xNmmlOc7n84jA07Z0YvBq0dwQNE4i2coZYKnTNGyDTwxEey1y0VuVfGzLwFskSFLwGF/3wC8Q5BbDG5GXNQJ0H55zOYGcI8AtJnRVtEXteAIJRoS9NUFGMZK1xWLOXFc9JMCLoEHu+V0LahyfGbos6sE/X+vjanF1HRq9FHPz8zFM1JN9T+CyFvjE3kylbXbVB9Kp/qEaWQc7xKTLJFSkKfo12utynBjXf/DAcect4FYF4f6YMnN9jaBa/D1iuAcYxsPbH9cD9ior/1PnTX6VP0ZluWbONxsU6FMsipO3FL+6hDSxTOLUu0mh0AgVHGurfjxWyVzbftxAs02rIhOMeqxZdPmLs7XW+4LXeBmnwuSd9QwDSsRizeel7qIL4PVTlYW2Bz9H1PNtbN0aEnfWLpfiiYFzlpkMb9bbSIU8s5VKjnbc2iMFqTwfSl6FfGXESGu0EDzE1koHG0nblEhfK2yJwILP/uYbvC1z0AeH5HsMz1DMDz9pvck3CeJersV2VtXkKAbxntIqmVH89+rEc0eboA1USxd9N2GZGz60vA/8xRUa+YJOjemK5s9mQW1vLVSU/rbt9C0sHgRHL26jE37W1fGg8+EEU/RmqWSlQJf79zG3q2wx0nQMKo5S+GHG0/d/EjyKCdzHhB3B7J4gOD5UgCLSFM4b5B3VIAasnUT05w8QNJOJvZM7ovJS4T1pQVGy/WkOShmwaVnM0L5nGKs+ZTvFO5K4dRnHs8aCCIH8drgGAE768WRFQx1nNeXYN1wPCVRdxhqTAumGV6dBJF/fSGjWFupy+wN15dC08FjMWqKhx716ICFPm+3uR1+7BU/P6ogo0xRRcYg8NL6WG2HJpp2a28ivLE2PX0St0jqpfC1Nd1PU/NmaIv8lZdPuDg/ItqNAvp9o3d2Gt/vR7BOuUY/F8Qv3Cd6sX6k32fjYr+Fkb8DNhEReu1bcD/GmyxNl3Z5QYXnCJuEHeypphjit8mKb5YqiEiwEivonrxpGkpOX48Ho885giQK6jcNcVZUDgIERgL6SihI9XoFXO3HCOjKnjXQlxFE7XXUankrMLM4daDPRDXWxDUnqI0AS0UDYVfvH2gzJbhxLtOxKeB1y81Wn3PKTpa45ftTcgjoRiWOXNgEZfyiTjwqIW5otA7KSpf3J9Pe/EeLOoj++UmMtxFztsVJT/ijs6kDZ+cqbK8MYJC8MtTaTNsjMRkDbQ+DFCMvLpBfEBi5AC0M+erPxDw8fmQEQEVbXivDPwNmrdx77pyNLuIb6IGCfmol8JFfwmABc5D0rA/alJ6pVmM8/C1C30PfdVFawsOb6/35eF3XjJvaPjkqp9YESPV21EG+NbKMdp5YrzXzaU1tM+nkUgkbyepFsyg02h3EvnIG0iolAk7mr2GOUhIt2CUHAoxI1h1jzHXMorwC2NOgSXfu1QcY45ra/wEk"
    trojans: FlYkLvKbsN2LMKcwt51Ha4lqBeG7CIYFbPg6yI44YgKFbbY0eB6T5ckgQ+T+TOrq/u3LbZxMzVV5fzQv+hsWKxeABirsl8HWl27O/AhkBkCByGz9Kt1Nn8hZ7eNfPc1t709KJPRm5zv/Ts3PYeg6Wsbllbts8vpjH9uXEC404uFfPAY5QXS+MEPraT7GtoEWnRrNhHoBqEB3c2Bk43jBxPygtNeJU8mtyByMfrCGNgJaDLcDGcLxYw4BrkCjTgdb+84b8iGtr+rMzaTLE3/eey+xQ9y2RL/Po/QXHQrMFpRaVSWSILalpPcZOsKA1DxNmVU11uxsqRBH/m+cfNBJtR8YqNWzsA7efyZ5B++yFshSt53Z93PjGGkz85M2413AeXKBQnEoZONEnfdtD6EBe2v53xpOMuExBXsn1g5AtGEpjseXJsY5+R7jF44QLZy5qF1rpAq3k5GqHkUH12cr8X4Xs+sYmcPMmKMf4vSwaGPTzIrpmVlZ4K4rjwRm6Sx/1gCocKURRco1gg8hzW2WiLjA+5U6kCyNH1KtL+8t28ao5vwTJH0W4VJUZpEitvS40m7/nZ2QIzDcOfXKWsuNq+mVMTCXH/CN9iq/LEuyBWgItr6krjgVt3EVbwbtuH9kxxduq/7lKuwHGESvdLwntsA/gtB7LgXvU4Yi1kes9K+pQKkXGQs68c9M5sWVyd0e0fWnFF3Ga72rlBbg8ho+IbgeODaeqr8go6cnOibFeHWY4fhfbkRla9POW2KIdRhrwSvQmsYKO5ADlf2ge9noCuY92fS70LjLyuwuQ40njSf/wQQrgtB42NGZlY6mQ67lF7tIHiR/B3sz2e93IqXC1nZpYZE0vsRdFABcKxKoa+N/UhvzFhjVTzh8v5T0qHLVyPkffbBI672tmyRTeJ2DIhhPHJius/9Ss6VA+bhHYP97TpIJl49GXWXoj7WKjtNh68W206YgSn9rajNM4RD7/Xql/mlOpr6mTrln3nv6jqigydSSenkut3hM5fY7Zk6MbO7Sq6dFoNsdkU0s7hlHQbDxKd3Mvc+xbAJmkGOKRoG95hmVeyY3d8Z+tFikedYLA5FN4Iv2E5sPwfOgdc2TcoSPqDNjLLzhnMdra9EIN8b5WRbTz0BUyfngVpgN7NujEA50T6gOAOljKqnw2wRw7cNKDy+8nDrF+vF41i7GT0hxT/F8SnVTVrml5be4O9zvn1IL7pSR8rCMspCMn9qbLSewqLS+4NsB3HtHjlbtQahpBKMZYEpqmhWPJaZoEFNRZ7lcjj8cX0IP3IEpIXxjtzU8PD5j+CzzDPt6cHd8VDeSMZRQ5BCqJPQcZWj/GxMa+5fzkc45KMmtcEm8Wk7V6DTNoNxavMULnyag83HMCn2Z+APAs8FjoOnTDJil5h0pzVfmP0cUspGXM3ffuhT3qccIyjqSyVrECYBL+DyHxOqO+MjXGZoq9URQzVk5RpS3s9Ma1XEM2dvTF5b/y97EKbejxWx5CZ/tdleXCiYm5+gPYp3IkD1pO0ASzgfy+l4GKtFg/pSq8A+XAimCtLJkH1t4ZAZsMGmkUuH9N9V4podVvRzGW19ikcgNX2OGvoSuO+J5h/891TWkRDyTi3iZ+kAg6fZK/0KHgXoKf5bkNam6fKQPVrhtsM0TZwCansaljBthmm+B9HiAfE9Y4NBDaY4pqdNcfSXeNx1/R84pmLP3feb/WjN5aOrby4gWLtDxJpoP8UOOHf+Gk6QiJJSuDOzoezvd8TjzANC0lb/ZNKbb4TImW+uC26SN62DzJ9xNM1vqnvrnUEshTBtYdPPY926NzsDUVX31IBDkFTbZO7JtHIjWH//KFFCu2yST1aOjtQFVJ5WXBTkWfzuwJpoTQXV++rZrJLIeHZO7+WElKC1j3bKcNnrd/+zRTnVkASZ1a9BPmJQBIEBcFpJMvaszAxQdAo5mH+Yj4lof5tOiAHNVlBq1X7MCCs89MEb3aAWYJJqW6SR2qY1bVH4wv34nrVoz3o2qDB5VBwlwdCHExgxyPkgz5n6Pod4K3UOkYh8XhDvRXSrIwI2TsKz7ieoH94A6yudx+h1R24U/pUyWX09yQyxGOz0RRRHMNr249iNKyhJy1Duc8p/Uy8ZDY3BqnCebNCnTlp2ZCnP+pU4/Mkr02hgz1X+ZEa6S8DuJnmj17HLawl+BoyVQDhx2AX83Cu1rtxa50XrarNN8bHzlYaN0YREcE3GlqDoMVsYw1p0Ua6Xb+aUqRpGjZGpXAdOZFdDc+WkVY/yddb+0qE7qcUCpvRmnpMVtlhUJjKY7jUpOTYVvHVyDs1hegELw5jfijfIp06+JqMmKpkcmEwuYZYUhEUHDc7Nek5fJCo57og/ojY15NurKOW0tfd2XE1M3t1SKMpXWLIpXS5cNkPh3PGbQKmlzRKZTlhyuY8BaD1LSWAriC/JEkdkC7vV7DOuzgrKHQPuStYU6D5JY5gp9U0QrfVfmuAJQmrvvdjgJrw91zdeCnEdYRX4BAiS1Yh5bnuV3G9xkdoA0X/YM1iVfd9M33GjDlGoo0+oZgaX2NGhrkrx+F6XJu0ad8tqK1YRsClJnUoNnPbaekyhyWhbxm380uGuiJN58BYfo7FrWqaS4aL3LxqK2dl/17q4jE25CcWnhB24jZsNTgFb0jImFgmzS6uPQuflF30G9CKV/VxPybyPgqI97ChvP7N5Onfxw4ogp4u2aysbPt3J9mzTgAyRqa5iXWrcGltausBfjy7s1YMw2ZH5bBdNZoLaI/FSITBlf+5wBdp9CVOq+yfvNG4F/dOCbHop8Zy2gxpDloZEzCIkysaMwnwj+lN99G38v7/6+JJZAQT7vrsHLKAn6MsZbDq/hXz0GjEIfblRQK62xRHLwJE2tvOYLniHahw4hjQ8bAZiY8q1EYSPzklroKh6CwEtqrQD75wO9S14jFWA4pp4YZIlZF74ZLnpDtaqXuXULS6Wz5+M2lBAgeNEfEwi2qQ3y4AiUv/peD615SOR/CmxP2CQoF3fEqacbRYdcDr8x9yJQiyg3QFc8WMtW+F7ENaq6WfsDop964MIjM7/+MMqV89HJrJ9h60O6Z0Kxw8Jv/cjEb7ZfA4s0YEbE1B/WXxLyGyPijW4UeextIYylIt939p/uePmYtsmRFy9puy79xCUZ3OyJoYe3pFhlnFwUMZ7f4UezbmWJx04STuvPGylD9ulMThxeVCE1DRH04StuqkBl22d49P6fpEVTodrAvxhjZjEp4ZUH/uZoinyMZ3Muieff6dajTGbPWmFVZU5NzxrG4gzfz3Nlgg3/lKM/mDpQaDuSuUiDhn0y7pCm+MasMbZfwiNuWayorPeNYSejptFleGUi7LhxJslH2+yzvjakW7brXyOtS2df+OPFvGMthozYcl85luM7v5tsiUjSndAwZ0pVQAaC0OFlxx10rll1OEHGb+t4N3Ay3v4Y2aTHBp7yB2VdBF/dcYDC88zNZ4PvEn46s5ELqcqgMN1oOOoBvc455A38wTP+PCm/w79JOYhSXiA8q99vviUJ2S3Frv8YHXBNOxYl5V0+th8n6udYkHacZzFIEoKhzOCBlqQI4lcjlJXN+zuu+Nlg9PzaMyy5iqSW/6+PQ2YmpwdApn8Ljezwc3Gc5+dXrJ6s7kmIHelkS3Lm5ctey/fTKTIRPmk9tTXn3knNGsASIttFhEkN7ZgtDWaXuPSMFW28CSBI9ppVYFIksy8KjEizlXMNTJnmyEalQjv8VKgDWaWarHs/yLzj1Q/DzfMfNBRoGxm5zqmqAqD6+MKlotVedKGX/WGPonzQGoDq9s9b54NDj4FF+BwUbAtQ7e+XnEwtIsXWabpD9pKSDaLr+a+b6ss2fVQ1lD4q4EXMkdCnASD2b8E5shkvrxBhvbc7Efr8kaAobG1Sz1I3vVCmj2kIXsuhrVGJi5UoGrxcTv/TOocIUbq5iLLmzeNW07DQCwN6AJPESwhjllx1bcbpwwiQOmWv08AkqU70T47keZfNMF8L6WiMnMKUl5DClLVjPsQzS7mqxuEYF1USoPScnMryTcObjKr9Uim0S3xrMlIEaYnfaKMO3w9Vob2bt4iMr0zo6z8bHq2zdJtZ1FinAc8rhgLjhjgKaBDlmdPSH955+7k6ZnR99qgwndoMKoSesr9S7DmNT26qm488VcRvkGu1ZA/kuAbORkSzcDMdDSmiKBrJUdzkwuCBhvLkMZUEdjWA0mqYQVH8qalZS5VCFhXpCmHjz3Y2ilwtVDyN5LB327IXIiyN8lRKBHy7TbZz6J8eeai19emKzNykK1Nl71XYNP5J96XP07oWwBMXSOUobUx+bneKDm4VC1iSxFQu1dHYaPwIt4JKLzrhb+kkOnUyxDFktN7Lg0lxh5+lJEej75ZrplCBbaS8oeAK24PlSet8ooXED/yYD2I72rsq8v+XCrgEAZM12fvTHZ2AVyODaoUDo1Yl1uO6LQXzq1nw5oqX7DyJU39Ty+xOuiXHRRedrmlmQ2niqrnOnQp+HhZp/QYc4tXUfmPGkc35kIxo6EIO/cACfhL/1Ws27f3UVrLX+WF+FET+9X6+5OESO5Zjccre59zWXxBX0R1GU8Uv52bGigeDw9OhakdegnG7kBUwRDc42QHfAWzoiejf3rGNk53H8McJwD0DFEVqVGSqEZcRWDKwyVuDxYQu4xneuhZQYDxb2XXahF9XqGsR+CVc2m7Hs+g7z08Y9LFyKZfX3Tr9q9jKlKn/S4JT466mZNW4CIPjebGFktJvnGsJZsCbApDYLWgY0WLUCxFQGGxEjEQ7RkqbMWkOs0+XOGiKAKOB5YKJmP24BRdOef9RcrQZJDg4yOU1/jS8fkFxYnOpJfNUDISpZOTqqMLMsxax9wQ3czZo6yd2TMRWy8xhLysIB3b3Himf+y2as88Zx1Yz1tC0zG6ioqVSsVmFoqClr+eUdp/Joi7/Hxp/fqVLd6YL1dZnn3BPRHwVfghyvL7HPZQRUMO+miuWGIcOLWxvyQcg2tSleK+kpq+DRmPyjUP3y0PDT/iYzPq6aPogTU8MVxeK/m5GET1IadyyCt+2G2tk5Reqxf70O53oq8FAaT5ui4nq7XAiItNFTQ7HSui5rKKfC+hjtvFzSXEH1bvF5B7e8a73Wjxlai+JDZtfwUkcJhDOV8+w/BGZX2f2xFIkt4mWRWJQo4YV2nvtjG6nr3Zt7G7mDjhthsJgfnmbkMo6ME7vD2f4DkR7cNfrZrd0NU4WDtkoIZOXYWXnHDxAYJU/BeMuzOYa0+Cl/G2MquaLTXjiEE7j5OQ1r7jpWr9379Uamg4yJPf8AGuHHLvYXQPUnZlglaAxQmSTyoZ8gdJyGebRj8ml+lkr3UAYamTktCM+38bwnYBLmcwGdSWODYHBm704Fxj/b7+4CuM5Vh5CJLzRKT5mmPjnq9NZdsYwUpTmOZg9LQSIh8igd1yqYB1ec52GciUmjMsDGZ+L25y4GWUOtzErv4sLX+pZo+rx27+EW28rdtNBQM5ZZUzx2BRR0lYCctnm5VeUZlhPWacnib/XdlO1XSK9iVQ+Y4EyG1BJIWFJw1NFkB2ychaRVsVynjNroQ/WG3/AkCUoTORIFKae8ITKv2sd8BJAzS7/HZkyDBANB67wGLJ8tiCxAnrupZhadMVl+DP2H1VaKD3d+nIGdR0L7cswiEjhB6Je9AtXw4p3QDs1fjsM+qxJCEg9U7BJESS6rGJ7E1F4Xq6ukfnWLARZxQ6h8CFOgrKGgEnTXX/IgrI09E9u5L9+LnW8j7pZhY9zPFgmceYR3xa2pgX4BP0aoGrgwhgpaIhZrs3v76Rg17hzWTexFNk6Pm1YnmZlbrQyP5uZqAY65SMGMw9bU5aKC3q4DW5ZZVgKvDgjpnD5zWVFT91EwXS6xXJwzRhuxcLQ+Czal8iGd/E0rVRcAiXC0Xk7DwBjMBbVCSq/d1+64rVrZ6VJHzdGyyqLL0kcIh9xbhU52KJUWxxezxqjTuy6p7UWsN3HgUf1WBSdFI+RQpxPrGSOhjnuG14ffwgwnoHKOvi8CIyQbqPHX0pbYc4bdWEj+LtWQiQ2BRo3qK9McZRWoXzPhoburWzRgyLSIjFV4tB//CZ/Alh9lvMTPt2vX5IqXzdAaTBQurwx/mkhpoR20nJrdyuXJSWdokamZOavvfdcbJaHa6Tah1NtkLRlXxGRRUrOmDpN/lQkx3NOEGwzQpPr49rqbPKbi+utxH7HqEvBs4VYaGufNY+JdRua4ZtGp45p/jYhRVmN0+gCKOyXqK6OSy1re9wY3BRqYulbWXZ2HxOc4OMhO+Fvdh/mpAgzumh+EJaaaqDoZlwS9Hd1TYnXN5gGa2qMaspOaCI7zCxQerRSCtxJb5REyv4JR9A0YE2WMFwi34GLhgvA/Rl+XlG/Oso57KxdVQdoTxQJMcMqJvkZ6kRhunkpKmnJqyvQ2nDz9kGyK9KL3Xk5Zy1AlJgJuaV/np2Ao673LERMSvNCNm6owdTTWFjxLpCMxSQ/T/fZedAXO8AXliB0p2wXQzN6rSru17d3JWFYWrzvZDjFchjtRkn5u+kmQjjG80p8XGgvJkNaZHviacoDA07uvhE9+vfTrZVzxmqBTJ3SPXm3wsQ1dxuDsM3WeHlZOWJCMNZqe81KUpE2WiB8ehbfTDcPfR63cT6euHfgNC7LsShGHheSCTBG/tH52clTkEiimepCq7zYjNB1nI2Yj3ha6o6x2JZSH3hkv/vZHM5/1tNOaLjG7NptL5SGKhM/95ygsI3KLZXvWWkh85438wVTwAMssEdFd8oGutkyyw7BWI1WMQkUhM9PMVYKdn6A1dSBiftrGIcHYxMty1TxovgbCO0863gX+V9ORwzJLJHYodtehQxIihkI4CF32+ZUsp9iPAu1Twf5q/74dPK1d0TJ88b1NrtuyB409NjbBys1UxZgCvt/c+/cFptfreKjspG/F6Uvlhe3X2jKwcaistIE5UGxNnYkTiO9TewyyIh0x0bxnmq2PioyIp029HDySGcX9kbwlcUGLboZ9n8DLWxharjYxloV7ohUBCfjOuxet1sMmqhmC9w7ltAgz1v6/tuJvJZnQF5b1/qREuwEJS9bxXLjkQD5aWoRq+yHv4HQcpNwGCmsJuqBsdIsHx8hOU1E036yVYchSwwhHGsBbmcbl3rXL/Y4LtfJuxKD1a5RUQFYJvaVG9z7faK26Nz5Ub2hrL/kMyMRDVLdUNr5TmZlq+QRU0aCDCChtasjEIO22nkOwhnbLPTUiJIWiT49EOSt0+3bqTS4LzgW60eTovVvzCfK+0nJM4rQfbEPPRvkFSZlMLEIhMW0DJ1vhnt+1D30DCkMpSie/NbM47yLPUOEk9YR15h4mQBJ6EyGCAamjFv7HG3vrjbqdf+vnqhkVqHpePfobfxJP92Fp3IL6VQ6CRShmeEkucKQ4/ADaqAEtohv3+dH2mQkdPfmXHdk0jNJIk/5OwPvFwMG1nEmOuTi5CoxsUSI8QWz1/CpKXZXb97eh3QXrVKo1zJDYGy4NVbsn9jG3q2s1aA64y8KjRSaImEZ90Jall36Qk1Et9qwBZM8fdESB4AIOpJ+EOuubp7Wmp1ml1sN0SsDqlTBmFhahhqDerd7ikFT5dadxeVigpuj0H5jTLjE/Dak0FgrCeIrtIPOhFYt3zDPew5ZFl+Yrxu6aqvcXv4hmU9bmtoVhEm38ZZlfHxy2W93fdeaoVO4hF1aCCHF/LzTQL0LyzVHVHTqvrgkheNW2Lqy4c45C3vDyQ5Yr3Z1G1eKfxpV0KdJvf4ePN/740QXXRsELG+oxFr9GG3Ea3bMjo/+WPc09PyIgHuPfm+jGZ1bl2Ez6yVeS9i1683TFeA1F6dlowXthcGPi07Pqa3QdPmUm16z3HuTJxf0lfNZlU56EGwfqYSaBO7+Iv3UEClC8PxTGhamgHBb9ZQTzkhEReWb2/whFf9R+jxbpYdNockxLUVc0UErU7aLaC3KE0EJApSgGGVkVbBkcnn9oTbR3qwIJLsQz3nXAgn7aC81kPwFDDzbbhwu3+dpMuNU9L6LWPXTWTlVmFLVP+n6Gn/vwjG6kB1DFsfvjTLGbSoqqWwB0slOSIHCAw6rBUcLqiJnMQW7tW3Z60iNOTcxnp1dpwq9JMNA+GvwEggZ4H6xRNB8n1HVbytrQ+8OJBeD7bZdYUUXvjynWIBIqyUtCOcmFKHjAzFBnnzhcOLOVHWHU73FEvPEVkU421cr4Fg4/OOxPs5PhpRQKFdpO04A4vmNcmaSdZww+OVLTVXd6n8o2CxA6gUaPSrawmr9Rye8onCpeG4Vr+O0/A0E5IC/NHxVOuNyFlI8sBL5sC8LcihRUkofYMCmxjn5sz4IPSPzHfb8wJPF1NztM/SwwXzq6ybBKMnFA/itlIuICdF5vvklbUpWV68se1QXIzhh3A0D6AZ+rdUnbZsZ3PkTn/aQPeXqwhUVCNVk9/HkmuFrGaSs0iBdUHiPrnCf3YAWXUbMhYS6PsW4eAAdT1dwXtXWjQ0sDIErnrBARrRzOH1fLwQavgAv5x/Qu6Nt8KnXAw60Uh5WhxTkMWpy3uYTAfgelui7T1TbE2FUJSTuhwnUIy7Tg7pa9nP0zEM8ydpN5PekXpxfiGNbrO+HOuqYf1mPR+LaMJX2kdfmIMNG/O5WB7FEr1TPSsfXoV9pnpFiCFOqv/CCVVie2PSHiUOG3xgsT76rKt/1D/uzmizliq3XUm1nvxzE3eqzoXAWv3ZSVME09Bx70xSa/LvWaZA3wXEHgDTDBm5J9J8/+VC8jQBASr+vmBjJkeSb1NANCxKy1L+7ZE1Xt5lbyiaWukhPo1FUXXxGNMT5/vo1FAopv5+ClwZ0IskRQAsOQ3xsKEd/repeM4+7lepJjbUviyIFwlqpH3iANOKV4p64/MdCX3wQQH24RM1nU5L+bXyFcSccTLwIRLVq7C1hrpQn0H4G/1mKdr9junv9mnbFn2ZK5f7lCV/NNrizmkcMIAqB5+tag/ahZ6Wd+ld1o45BycwujTYPLa9jCAk/noIQD0KZsObkYG5ked7waUVWwoNvOJ/i8SyL34+DfZApieFfJzTfqap95gkjQcOSjxj1ZMr/2AdjhO+99mkd6KZcpvNeyNJsuMSXSMP4WQTLw2smzOB7LNOJTn2NbvO0c0tpVIXtGpFdvxogH3Zu7HDnZf5eGP23/Tmq/VU6/QVunIvmRC/EhJmRKZ272S0jrZacn4scSeNm0WJnfsuoyTntFnJZHv/Nq8qo8JtCo+4qV7rtpo1XRTzsPHCSEstaUrWglgTEqfJeRTYGWWVicjvhzTUL+MEcNabiyMP0iwwTQv/czdC/pX0vA0SuVh8i1bB5ockLZQ8qd4xWsmUIytQ1R0HptVXYwxHgusmuInl7rjg0F/EwcWyOrysR0cvLspFZIWWgebz8HiKx3LnaVb36ZQI/zkcZm1lZVOBaX22WqoZltgvsatQkCHl+Rv3ZKy3Z1T9mPQbu5WD3USPTlTq2/MHWyjE8VzyCNKRIGh3ihcl5QWuW2GXnoOGyv/W6XTBh13FWPeg4tJLqtvNY/KMvtRj/HdXRocp5o5xRPcKnxCXlBLh5PZ1kxnjcP78MmjVIV928jgVhNXnG1bVlE5n+JQmDJOXkdYbwqtxvI34GadoxI8lWhqRM2aUM9cti7oI1hlOoRPTgQdfHhD02K7EUirQqAi8BdksjMyEpyd2qj+6PCnb53ePX93VbfSHSZZnAUMOiOu2zI/xnXfd7XXSmAUmXWRf5cOJfXCvIaz6hpjBq6abIhCYjOPdfEwE93cm8Bxty06aIgOi+AChXIz+HQf8Pr9VlvQF0+kxOnkjrcFku76X/UWbn2I3sYHZIn5zCOtelsbe9mvb8cUpWkXAGTpI4j0MNiELnviQ0Fw1aLUsIekLpJolQ87U4vBgPCcl+8olc4SgVLbEAmE0Lxgc8waWFQLHFDWpSWuv7fJHffi9xMeIwtw62rlwWoh1/ELHD1OEcla92H7IwRQRIxY5wMjDhSoczjkpJ1vpKzV7+7hMJfPKToP5/32adhtckrouBx9hs0KlPVkGkyyewuhBwCcpZ0MECJHATNmMHP3fCp+nQ7b5QFNLVlHj1dtymsyHC4SZsXEZrS6qdC/YZKK3f/nwwATKQV51Gj96h3SxBhnwWEbo0xgXjUnRYMDFtD+BFgum7/4gs2fvLa5fFu0J4+OMKViUD1PpGo+PY4UnunNDQnngDqZLCRNnDMrVilT1zxjSO/i3taERs5UYEvTSqBO7XxMBOnJpnVYjs7rCFSLcGdF407Hnmaq9aI00lS5UBQ7UioohaDaBAoas7qBZlf4FEF+DM/EQ4E+Y1wmB/BqWtHnkbA5xY1psaa5vlB4QEqcsUTwOcayx+lNCofxeMzyB7WUOPs/fzomhDAy7doWNkLUDVdWUDxa+nXBA1IM0QVmUihbS4PbJhLzvBMt0nuKbdK8GKAsmb980hEU1w8bqW+Ek60K6hM+B14wFR/noT1Et+caqoIY/xn2Fc828EWZ6/FVF+s9vyaqau7VppdnlCkMp8e1hVjIN3hsVlbAW/Kev4w+vxnxmW7bAtoOxV3qTVFwDqRaP6artx9iSQRzs4CwGNkESnjLoo4rqTSFaZO9cfVxgrIPu7X0+b8FcVgw4vFRgE86fqEsSJMXpvftDhkWe5ghbT6Tok7ujAkbBtxw6InhV7/3FtibMBo/e43MuF16vFvgiKjyGdwRB13JS2UDqrUHApsKvhu2cSp9H9WllpfB5iwdMfw5kADFcfCOeRT4Hnx0T0jM4HcHPq94fuwb2BWLJV+bgGvVSHARDC4jNrnKz63WGyLGT+hH+IcuJi1ntdGWB74p3rBGUUahLd/fkvPMlz8J5CjW8ivnYCSS1MXpCw/4i+PhDE8JSXkJzC8X6yuOC+RJ33
  orders:
    greeks: JM+fvdsSo9e96Yi0sdsM2hIeG3WgTvYQVxLBWd6oGkIy3vGWLNnukqGLvIPjWGrBCOL2tQuUBvVW2D1hCSqqjzeRYw+SOBJ7qsbCR3WDyTinGZiy+sbbyK0dlwq2XFSdspfFvd0PoEeNPKdcLTU7oJ6svO/+oksUJcV4i/CUXIMGKy73LxrlXzeTaFYiWw/p9JMEyKn4mVX1A5Ua498BzHiZk+pw9Sa+uFDwqfTm7M85/xoh90Wvj/WT9SFi3e7H+m3jo4gTlRIyoKlm+meMKYCqZIKX6nXKaDo9GAuF36Kg2mBmw8EebO6wgiWe7qaBfOUxcLFqCxJEevSyO5CJhkB9TC1ZYcTzIwo4pnH7QRGA+WKcEiVOEUFsjGKYakhuLeToKjLc/IDJT4rfz+zY5htG5tIvgNtq7rfbb74EGQBuCrybiNIXrFs7z2DsmQyUDgVGb5VICoL3UY280UxnhWQLrlqZ3FkPztvn7mlKsJJ6sMwq02YRjsVJgvPTtWP72/d/k4f7F4aSb5FCyNjyBI/+fHgIKEHtezKMlqYTyAEXoWGnRw9nzbb6102JP6k7hNA+WmjmbTBW7X7x+dpFjeInoxK5FSBPnhjdIbWLls90KdagXZX7lliqUCtDszzGgXtQR7JgoZDve9mmR+FNtf5ItPZE2kxeweiQnmVGJD24VKLsx7FGI6Oe1wIAM3U3cv1aNzUFel2j+dKuGalQpFS6D0tXpCYyDwQGbdFXLgv+zemGVpjYP08O+kvrSZN3XK+xAQuk3L3hObMwu3SphrKoGzhHpq31EEflfpkQvfco0CJIO87qUp04Bf9V+Y07QogGPXQRrvVtKrm8f56eqlJofP6q6/BN3ZvxzDQ0TouTBCat3zEvkIEOsQMrECyREA2pc539ua4qCiU4icd04+FsPhEW72nx33NN1nE+JbTQsgXZzn1pDaiwZhUPBN/WqIazwTAdmbsTorWh/DLeYMdhYp3b2z7LgHwlO0/C6xDvbJgzLjOXIXWtYkmpMxCMXzRkEaIkfqu8M8U6F6FnrK/TYf+x96mxUR0pA6pygoJ5i2ThUlGiGt8FesMq5RjmmrT6BB2aZ35my0lZ7Bds4VQACKZ5jyLzjDly8ZRCLSE570Yrzn7cE4iEcWkQqhe2roIMiJaoi2PD01dv9YENkhZoGkdYbUis/KfDuCSZBQ5B36u1H/cVoNSFuXTB7bi3oBIyQKmXQy818Oq3JMUmQOOffhDINZFeRU7eKX38byaIWyLFMA50DGDuupu8HSliDwrLhCons6zUmyyoNPKjXNdBWYopDCmKtOnLJGhiihJFPJN6H2UcqNtNUj2hlJElWC4ib4g1l8PGXXInQEdDj/EGlnFhB+L2mqJ/oX4UX1amb/Pqi+Lenz1tZ9DD/ZWmeFv2w65xcI31r2jw3vyrYmHaauNBqQC5hTX0IMom0wum1WRWj2SkWI8YKRmdd9sFUQWYuuyFwdwc82hKXKPmTBvB3r+4RCzX21BGBIFk7ErIoFIjvVu7lqveojATmOiNGSPFIJ9LxZJ6QweBDt+8jPmXuskMseUyM3UE4XBu/ws+G5lPWMU4+alE4yK254Lp6qctW0Js7Su43a5nEj8xlzKKNssg+nx+HmyNvpRSRp4Hv3wiiJneFZ5TyWdAeVJlJwM4liWhxTEE/URGy9sBg13jvc3732KInMsFAQLV3V7shoq68/Jrql9z9UzpznRUG87d0ot/VSfPxUyy3bIoYjF5G+OyCUOqglY/ERz+YhwOGnVpV1SuAgY0oNAqPASwlCyVmjjLeQ92eQHGpPtpTdRhynau6VetA4f2mZviJCnsnF+nNIWP+zGtUlcMlHA3fPdbDyMYZW8trl1fLuCCdDSE2hDPhzf6bWn5pZWmGGujsqbeab4oF4+cYFpNTdUUfW5XRSNb4fBH1U0co8DQZHCPPcM+sw0PA3d37HvHQWRAYNdR9dQdnaEcbMiWAZdKaUxk54nBGqQuSQE5gtfTqovrJ+h3AQWgQq6AOvgHL3w9U0C/zvEF7VZeeQDJdWkFHqWMAOd0H3v1NUGpruTtSFQQVX9oJar/Zb8UpPG0pJzx7Jm40cVYtPEfTr+GfU3o9B0EEqiDaiqcsrnveVCVgcyhve4kBEt3mIQ6epz6NRrBo+EtyTR9NTB2CcQl20DsGWnNYhptT56RiMu/JB1JpJYU20nnjnkNfkaFoTrkChb5RCR+jpLWUx8WllN/78jzejufQHkccfo7NoKCbIR6FjrkctaHFPYEpzIlaTFIcnHP0mWUhjy3d5bjz9eRGc3Q+Sa6BwyE1zp+hNaRVFNj0fcdJ9JZ2S06MLcm+F/IRvhP1J7Q1pnawVb3u2IsBD17BLKoU5saSH//vPUaCSKPX7ok7Uo1JyVxwg1fsmtN9fH8riJwCKwDK+WPUZj/d+IqPJ87KrIwiRFIdL+klkQanq5md82Fmjkb2rsj82lO/O91U/ZXeq0XzD4x+NX0zZsvCq3x9g2SjW0HVZiZn5fdEhnTJg+FdujoP8a3f4af+WC7NWd+C6wOYOEyszRk2MziMag6x51iXaVjLlTfY3YoQqf7avw/rvkyCPW7rO3/n7zZxjnm6MwH8Aqwr5bgqE2K4itlwPzyTAoDU6Xczzox8tzOxA9FHQlPGTDvw6Gy44XYCp0G1FVKuiCWW+1Ce9cGCUXVlOzwHHlF8/y8Jg++/GwjQ2D+EHOuxuYLi8KbQX3cn2zoylzgpMs9d2GoHFJfGlZWxeJZq0kotv7noVokPyObMqhCmW46aResuLHz0HME8Bq7VqX2XfijN0ouOKiv51pYCz+iyhlUuJi7CRmCzeQmINi8sNSWkIfrkcgWbi53KwWm6FZc/4Y7xs6rEK+4JPLUY3h2WXNyUfz0Tvncrqdp411WBLdQq+bC+sNdBhykv6RveAuto4QG5xfv0L3sCz81l8TO3X/yNiGGq49rcuOyO1r54kqSxe+W90gPdruyc994eIG8aIJAaMoGGZKrZxfO0VKKT4Vf0rTYq8yHnFlMIUSqNGkiGVOGitKzPcOFCGIB5m8nqHr5zq5aU4akYzD328RYY0DMyh9CPg6fhihwpfmK2SvI60sdEz3Y7Lbqv91mH1HpgJJHBe/gFNx2TLx0VqEHMXfAQM0W8KOuArW+zKtKka5quWdnKoF8PM9r0HVbV6ZKf1BuxQsBV5I553NzBQsY1oPRuA1lk2sTsSxhMmb2vKVNGXNfKme7/WkuM24Wp2Nwix1xAda/atY/haoWa+XM7M/JIal/p/hNhvlSW8ZFeoAReMe/4hBllKreO/0Kli6NGolfGBKy6EEY1dY2ZpRGaefWHk5EbKNAcs6jqmM39BzPb1mYkWSpabSkXe/eLkp2VD0gtTSePFi7ioNEyao2sW7G8LNuGK2FTScY+fNhwwpKzUpB5WY/2cgptv2tfJm5eV/9x6AWCKgJQQud36NgNqsWJ/+nDliG0oT2rK77lxx80KM+TH6A9ONM8z4bVExxdlYz2Yc30C30yhu8FVfVZNz4mi88D7X9t7hpTBFlcDZAPYsxYOeumpHtqTw/8LfjH6x3fjmEUGPq9d7QTk3LXI0QBHS7SEuvbnYM9tWXeVhjvM4GQbgQ3JvV4dTgQ7Mu2LLAQaSlcgRDNx7k+SRB2yqjmP6YvWQ2WTwIPa//bP7XuKcM1jATAvjkPw+V9JHLFqfwlYdP45UV/F8GRua8HuSAz7I//lRgjSpmc+1bGD80y0k71cVPZbpJEPjqUB2DyDWQd/nnkd3Z9Ym499XasscpTllqmyS8O+4/xPpS61ydMDtdilFWO+qvbcKAHFCyt9lxlyoth+wCBpfuUvz5l0R6/uAxA5LRyZ89IySxxYzyleS1TwQiqFl1JNnEQi6cGnAG1huxfVJmfcd3dX+3k4bqD5LjZe36ilWBBTVll/Tdzq7TRKGLsKqdSNCd4EwlAHI8AprkD3DTg9dNHgoiSN6iBeuE1Tq8jh6H56IK5ycL/4mrduPV1+Sg4/yT6rlvKljcqN33p9hbaxQqEYRZl+NqoHVUviDjTQKAU8mmW8XSXiT72JgNLfkEyC8RV28KlySSXl262z/rSQWL4SMDIqtRG+MSdDKvMJXnXwSaOgAvzSMVhjqxd/6CA1LnLuOK0XBd9dO6OxzDi/QHk0RQbKU8uMPUfH3JN+9GSN14cqP6ud4JEfOSEj64g1YsOZ9NLw03ygJz149QW9I+bE96P6wYhLWt1vN6IP9VFsvPnzLQNfYnEGOuGJ44VUAq9lU9aYK+6hAO4ifpO+1mY0H0QJsDlaBsKSg4OieTNE7R5jl2lqeazpbfkhWNy8e41mXG/VKFvQyQ9IbSDoHe1vtjMB2doM6WEYuRVQpWbtcdp0YBxTF9F1PcbREqKw8JhruRbfQDTMCO9SID0wIVxyfdfZMUKktc/LpjFypas/dyMs4xpTkzq/8tKs5xNucTZUJxFkh23MMkbN+tXNMdRe8JGBSQispG4LFd3pZkql8cBUyolUDFCDQLcE1pKyM3qrpa6FF9MFLe361O5cNs5Xakv+r8feRuc6emWr8AZaTAkGe93RA5IUqXG2RULECk4O51rXfr9LYkxC6Ufp68L/fC6RKMGcBPymjHPuj94AmUaV/+a4skBGjxIYtZYIM2RsL/l6fZelzlemYECqMhCwnxu8LJSv6VG3Gq/FcpYUcXFH0Qiur5PHWnDtRbQ3WdfE9YfVSoa7Qktetjr+afERgY78RMEpZW9yVe2myOZd4wwly6mwMIvv/eIC7FZz88qyME9QWmd5aCYTkyYYSXbW85avWWavfSa1P4+bItY60im9KuIbFE/ks+B2EHkVuFJ7++/ofSqZCSWei/VQYceNXQfSOJzQdxbeZkJqCJK6WtTFaQWU7kcJUom6DXh5kvvvGOg9htOQSBIdMCU1WvakZPUiEkp49vIukEBrS5YHUURMRMkEol12YXLrpbMZgfr9PPivOP/NI6xbaNbvK02383JeN4f064aRzR/Tw8gEQ1FBFoQiQSkA/Y2MQpLfICzAgswTKVJjhSZw0TUXULqeeeCbh9lgifBUBpyeMqdksMlG/mRD+elGdT2VXHOH4MBtba6AEcc43rMzvKB7x5a1iT4d+LoH9s/mj26YmM6qgY2bhfSxZRN2xt6Exsw7KGhTKjduqXRrQyExz//bnC8cc2mJCbtkS6RoI5d3+hPYhh4JzNKXjusVNyeHX1Wn6wZSiZJbVm3OocCmogvQ+c2ZuFa6cAC5INaSvHgBlNPHa9oAxPHpGTe9z2t1XIBrzUY1UOxjyjLR8A/tJpxYKhsSx4TA23pCb/57olQAZ2W2rZrtA4JGjl1+fYdedz0/5UFvP9Tf3ig1SmZ2uQHQB4QlmUPBz86wYIu+VLFYtqI2WvPYXepE0NecgeKCbWwOpkkYquRPhyLKf3czAEcjeRC7NIXLUwUaB/2oNOO32fFh6LRMKVni6yuXOSwkqTopdk6RWkA7YLfiD0+V0Hswf5YFl6XnaJNnJwSBGcUBjS3R8pGTPoevzH8Q8fjlhA5OVTFL6vCo+ZfG90xR2D58JuxOjvgbYmwDffItKQDXsGM/8zjqIGmhDMUvFWQVMXQqxcy3WOpkadQdXT1KTqWAdEykfN5rOP7lhx5MciAV/aUQHxZE/Q777jXj3i/FJRS+C0ATMxnHw9fleHE60nQ4G9e/yqWsN6Cq72SqYerH6k/3cDZozvBRpGmkaXch3T2KYH42pMRyxsAihqgM1IDcp/U8i+CmLS/Ev4wqZvkGn8ZWfAn674gZQ4xyUlrnIHHkGKw0I2WBEf6f2aamduHsRsyLSe67g4zfLkM7xDTRippxmOUZklvz0yG2MGF4Qy4j5xegRGnqlaYwu+QSIiF3ZRDesGQcbfGttqI279zK0qbTZZS83smPosiV6wQ/lEArthilubefI/CP7oyMN6aSZ2SmBYT/WmPLscAeb8P4yN7x9JgmDzSbMObOL1LstAHjlJ8DabmmFZSQlMNboN1Rw1Hm5I5x5UaDN1qTc/UYCnx3qB2B1AY0BzrkcMx06dgr6CwiaKVv6Q/WHCFqv8giNVHjmIVvvxM5COlce/7t7xfz57M7NKEIRKbZ9ZHKks7zw2LQo/mpadAv9NpbB2ge2tHtfmDBaKWM/lzXm/VJlh6chO2+oaJdYTFoncmW97Z9C3aGvUuwxnpKfTJadlwQ3/De5bxoj69PZxvpqDI0aUP5oS6ugphwhaWdGM8nCfVw88KmI9PsELuuVY76iX0Eu89NbiV97apzil0IucNBcDhF7hOj+UotH+ajy9xW/pat7HJEhtohtpAgXuEqRYVjOSoRhl7dRU9Nq5Yr+6ClSdrplrBBDNH5+VZs4Cj6mBUx0h2RMR35s/yLycU31svSpD6Gfdl/n7Pm86305DWy/F+LYshUIgvgyJ9nNHggHc6BPR3VjiDni475iE7LvyuKZaoZWoBhVmKQPojztvxuR8WJnJad/LOiSiR4wSrQm89RgXh3OsE86W8wHLmSN7NcHG7ttJ9NzoHzzsOLUgRxiRw/6/fSb8uD8IAuNwE86m3c0HorKmhlOXDZEY6db5D1y/ai64aqTpyHX70f3etkg9Ogh6Ns27rp7tmqKsocQzmBy7vIS2taYeRHyuaxoNAit4IJexzXbLnI3TTI5G9fAApr8D/Jo4KF1jfEh/ltX8LKWxk7ltvLlvr5tnLi4u3Q8jCxERnIVFQALnCUpJWIKlxx8aKwlU1K20U/+U0c2hSZBan9SojbjKo77PaZOTkTDTkHqirKvxQs2Tr+2DDw4dvuDkt5o7UNHxYlCWOVLnhIoq74kCgfbkHfQF0xOe/tsub/59kO5osrJvPi49J4ntfxmgvKwOdYSZbkueF7tBb/mx17mthqcLad3ETlu05af8PoECcWB1EUT4f1QsmXfJEtrs9LXBEUOivykC8XZ3FgNez09VG6lJ08sSOqeCA2IZKP+QD/NJvjf/WlPzRYcquv+trMPWq8XMqa5bMQRRtzL4qqzQQ7i4q+ejnyK4CrbRbUvHHViKJyw7ysMXm3MUj+n2onzsgmxEgZ7lcCyRwaCBOHl6QnD5kFW8/XqrzX7BhIhOJsKqTWRkpBULiaH+1kr+6sIOtbraQ+eNQhwO9XYTIC1EDcS8H6SlRUoWNXGY+fyvG2KJm0YnRvAhaRMRR6eAX6YuHwkru5zLoGRF7G2pT6+71K5r5PkMMs9vbjx3E+iWGQfj7CYiT9bdVmHBfbUGlkqCpsSU0CfA/dI9wjjXXIR8dZc1nT0Efy7mlyFCEz2kdsmILIQCyNkPS++JRNnRq72nQEY5K87/PIqXExqnaSw2W9AiB7kJZXtm+L9NDi0oEf2DkIf06XjBzdORifxzfS/Svigc5DoUfZFb+8sjkJ5n2/ldo6X1WLuWy60iv0kFGlFn4hg70yYNoMG/68Zx5wn8vfTHZQWcXXeooQfXgGYasOIHbM1h6MJPDkg97aj9VTjs5d0L0ye9sWE2YuwhHepPf3p8U9Me/HQFmTldgeTTxM1HWiViu3FtJigTHygsdNLwDrV0O+0drgEymQPVcjtOjRDp2QFQPV+dhhUh08cRvYSYfExja7YVG/oZIn14VDoz4xMX++5qJpr8Qu3iJitaZqciEu9PCU6WuExx1wJI+jIYEEfxdxBgYh5dntU2rDyFQM3Crbn6H09534M9NHzSGhZwBnX41WfDznHqIleWrbTiM8vSOrKLlzKu9biwYaMLsIEkHjux8f2tUTkp3HLjXcZqJ9zu8fS44Z28a+8yW1t6Y6XPdRaa8FzkEKXxEwS0L4g9eWKp4VmwK+75QiEIM5zArp2qh65/yIeQYbccxdG9V33rmJguW+1c7uz4/ps3wNT2MaCpi91VWFy2WLEnqL0N9WsjED8K09BLbwIebhQ487la9n8smp7vHF664PmV3q2SD4QknvDldkkcW5KMbcetT3bamXRTRnFzPZ1n28/UGRrL3ee+Dzjabp4/cTilqCTaiJh68hYWjTVZ5sQRxeA2qYoyKpB1OVivedp6BnSY8qsXoN1ykL0OAbq7P4GEyM5rYfvcVTUzvkfUs/fosc88qg13M+iAypVcsqd3S9PYHvn3gadxHpR4NSsHs6xf+qjDZfDIiaWvxopI7ORylgznRvDIg80JVvlr4e6KWFo7ztYTBEdRIszoNHFEkUx9VXF7CDAGY50ttKrtXkwBbilNJk1ozawQNsJBAjLLG2gSGx+a6PYXIiYu/9ADoyZDBjYtLi8fCeuXx18e9QVD/wa3KU0kW0bGJF2e+3k/D9a1MKWHa9G5vBfqWoMyxZ430Sz2ToHF8jmQ2OZ27b3LyKgMnNVHqtbjKfg7Dad/0YKqRLGG0ifF9z/wuCwfDZzszoVu615NEwdTfjrR7I0DZ6RoMGaS4s7NE+x0VwEfIni2FOemhjB8CWNL+ymoGfnMRMgQfwed5S5KXXL+dM+qPRvolxrR0Zb49wUayg/pG8ZswM/u64bmKgd73s4CJBrd5TCq7hc7mlJ1j03Qk30sONh1anFfgIc9jCy0Xk1sN0s+Yofv09kD4JzvejTLKrZi+3U1ErYrG9VzAVhaCEAlyciZDXPQ400cKuTmPELf4kaKwBouO+r5RYvRdKwWNzGxC7wkiJPbgmeLMEhb/HZI/9V/DgRQcZSpPyBPgGvqnJ3HhWXLvicBJlp2BwRijK/hawM+rQnYgTa5tUOb5FlVg+jYZPhiFNG8wYGTLyd3VvTgR+rC1oHJBg0OoRjE8fAjCRELWHKvkETekrhekrwm3tJbg1uOFS9Pis5HYPG3IO0kMWFHvyN0lpSLPnt+22klD1dvJGr797YIP150afbhjfxaASWM0LdJAYN5+NYaHJlsK41ZbUGxMEwOrh7qKCKmQ30WZtp0Hdhqsi9Cyr1Bm4sFfuHegELg63wJBUDmssWmKcAFGsbvkF4w2+JIFz7rSB/g+cEgqx3CMgOQOPFYifPob1QuQVqhY87fZTzA6Us7euD7xZ88tV9bmig9tlHgnQAcZ+MCVqbPaJ01ZBvw2wl/7xe1T3lhIsI2xkEMn+PWXqP4w8JzpSCDulOtoKPE/cyYd8mzR4jOWKfdrDgy7KqHCe4TdahL4bRrYvYvq54uBhajtAgworALVYMX5Za/r1zDhVG0c2G9BgVuWGLGNsbNWz8HJD3AdY9E7JhBajhRMghhlCpxpK4B2o2qkisqLAvJrCbMv/+UiGDPBLzXTF9QWCbFLZngCzj6GazlQ5N2kdHb9qMtGt054RpE7KVRhXHm747wGECymJ7ZxOJTVwR/6pcxem3XnKp+b6UQFHuzUUyKo8Vesr9iqVb6TSZRwhYXKVvtVUOn6OoTN+VN/Rbz9xs/ykH3beGIbpKvOMn+8oQGDBAmVW2wnCpodJPpuBZ0DCOWjRIfOdkMpWXKKX2ECIz729Cbmq9nKiX7QG2C+O4NHM/zenfR+Vba4ajVx61N4Gwe4De9XKEppCDeEkVRtCAF9HYcbMRMsuccgqhqOot8depuGbX3tKJDqv0NtdbvpMMYz2hvgSD43JzojoCD5KDzlbz+zFvyCZPnvNabTHf+IrWv4N2OQoBgURaq6ltwxgQiE7rLlvTC19iGM0tCyyJGI3DaP32PeGmb6GG2wiXuGRUFmiHkpOyxYEVBFLqGXJG7vtH9SAnBlHv4HeK7tAJ5YgMaHgnAxsMQj0+KHrpzIbuK8bfkxByKOQELuRT3tc33gf+wL98moehOhMNC+RTEcLCi9vKM1wAW7cXr/2RwUbFmttMLGPVw8hMgU8pta3eS4cuvc4QQwMq4eRO3bwk55MCI0GInJjsmkTQ6oD4mbaFl/Q45DlRnc2VFoFXN4lal7iKVWQEk/S/F0Mohbw2vhPJjbcfZkgZecMXwEaYIhzcLFzB6b/AIfWUAlN8QWjxg38rPRJk5IQohSOLX80EOsHzJaOk/f0YkOuQhb5R2lmDtlCpxur95pHmXlvO52eFr+bD+Acf7BGLvlpWh0ZV4FHtRHrj2fY2DryikIdBbLPx4i5SRG2rhkmFqrZ5kVL8GGvlUe7DS6sZC9q4Lgnkpbx8ZT4Ont5F7/BCorES6W5ovcQRi85MTBvlSfImDCrafMVEJ4cdoKYhDgcZ2i1Yu1qsdcUje9Xu+gUhkj+lVarWQ627K5hGnh6SN+EuMjk8fRs/qUzTul3UrIVFX3sixGi11sdL+XaRhjBz478FhBbGiJ+KA7oqe68fO/OTEcE7luDbBZRouW6KM1viNS4sE8Y+bVOFqsfIQb/DSNf5uVNVXogi9Ux/Hn528dC8DQlBWknK23hlCwdLYlTUGhXnx4gge19X7HSeN4M6HN8BbDu0V6iS66jnf1X7eysPOgdUWMbJlIGCCBLbQ3SYvz937uLECVZPJJHywjT7sOb12qXw0nuhQvvv1i2WbJAtlMZZ+a5OwJBcGWutjIi+o/sKPFk0DcihL09RRm6NN6sM9jhyEvyQk9IHHvTZfh7iGi5fZB7CxwcyRFWAW9A+eLg8oy0UXNXJxAUh7FgnN88fEms7uvSqcQfvvIE1r7wqPz5Uli7d/Xen48d8KZ81OhQ3ZInNvyqIbNrW4C3TeY8NRCzxy+vjMIf7WxwPn/SAiI1+mJ9WEo8h/ajtGxhNZTVPgKIlHRC+aQVNhrm2rrx714ZqplLEJpB8CjwYpvc1PVGC/kcgrfOXrd9/WY9xKHwXgjjGUyD3KQrioHPWC0Zoe0J3D4JbKfqJbmgEn/NblJwxKRYqAh0S4mt8O5DSKA8LnukLR7EUhCBLK/sumeCIH77y3Ze0IK9gf3xrIz68j6ehSY51eNP9rIS89bOuGsnri0x5Zeoj1ehdEB138uaM+SMG19pi+wV/6JZIlYCZLYw8hMJ2wn2WTfGE2FTQ/Z5MT92qRrLyVYgcQLj/vBNfhGiPZ
  post:
    umpire: Z/GRNSX47KKs5MUqWy9MyAS+NR0LFYUUgO40JBHUm5x6HH+4xEQ7hZIuk9/OjHd71Tdv/8Y3fAUQPSGsIUqb6Oj7Ux3cKvkRQpHeLvNEAkcpT4pO7BGdgX+s7vaY9kWB0xMRqJSGSctsVPCTFAyJFMaDHLfo26jZVLkgEsdL7YgaJPtbPdDQo23JhUCj6iQBGZXv1lzeJjReckd6qOJUr8Ap77G881Tq59ENvcXZ3is3CA57N4qqKEp5clLmTX7d9JHE1Mdkir7hiRrc/QoBAjDtw5KXLvHU5sgObMO/m3KY67/RH5SNhs3nxsImwMnm2ETbs3SrUDiC0FDo8d9uztpHBKn2lY1dTbihtXNz+W4s0NoNviFm/GrXUAEZWZ94zgjrtXIRRGAyO5ZdFq/XhQYuvGe7MDQ4cgcLtORpaOHLmVg11yzZrjv/HehpLAWaD+6nd1mqrlbKxwJeD5IE4QoyqYk6YNP+3bloqfUW4ww1PY3YsdwrNPZQjQNVrT731viRJgtGqqBySpCQt96bZvSEAP4eDxKcgnbGFdrqWQm2X5ILCRAAlaVN+cMU6N0X6ADYzbU2ULE+kBtVPTnv+hrzU94myEoYLG47bPvVJl7wwHyfYfq2vyTAd92zgv6g+NcjC6js4o6JzaaN60+J5BGpUkzuXSWrp5ht1p8zBycH5U4hr1+SmvXihn5GujsOSNiWaYLOVrfrax57z6IAxgEHz8/jTAUklRUuhBC5u2kwBcrHzhEYPoELthseX9+olVTisKVSTpQV7Wvz25JBEpe2unedyOWEIGTnJaVlA1y8JOBR1fFR2xZahq0ZP48cQNNjA7Nug/0Z8FT53Wt2O6rNo5Y847PNRIoCFJ6cxQyLj/VI/PpsCYCylfjIOSTbDFZvoENxB+6aTcpVGECQwuRXZKvHgp5i5eGqMixkm+N+xYGYuQZxIPWBh1pKz0I+i3nFRRO9a4/s9iJe6ypA2m0rIW874T7xiZIyfKvjpLeV6sKCqb/SizIn0duW46PAkuRv9juUI77m2GQu4stYYWmWiE3HfP+0eQx+u73pNSxUP01nhyUkAoxStOq/hE2xSQwkKVKr8fKI9Bjy6bVAcSc1wFmiPW+s20NqGWkYBLpTX36d9M/7AVbqvtMY+prbMuPuJwov9bqtwBzM4Y6Y1ywVHW1v1uY+45CeZMu+YeISDJ7237QFLvGCXPNIwk5iybmcHNE21RKmP0ZzrFMhQZtbRtmdh5nMhPhk3xt0UeUy7sPmFGRbEsaDFeimrwPhXjqwJexY7KF9WAY6UGvUDzkyMnGPjY9rIpHvxF+jyv5y0CJdNoAwmSHw1k7/V5XEHvQTGjUMdHpmM/RkbPFX1OGAkqTfYQQmEUq5q0tUj9kBdcR4yaINHBJs1d8N5NCvkNBt8RJyWcsWsC6+zuTlZ7iNpFZDX8Fd5szILb6QC3btCaVb30ZGRYg0vSj86er+miFmgE11qQYGG+WUdY7tqJz7Z5HQFaNzpQqU7cth1Xq4v8kN7FhLMoEl2igDUfPJ8OIJJeYWk5QjHBmJZCTXrKPhR6YbeiDX92E9FdBgKd1Y5UE7pdMRfFtniERJslKgsIvLWB8k7NufR1pAls17r5D8b7+oc2JWtVdNQkSH6WCLuTAAyBGsujSoS9WrYHMamCoWzs8WBARLGVKgUEHdRQhhkZtSv28/Dk5HLyFiI3v41YOGVNARDGhL/obxds1QfcN/eIcJqLvSEDI+UWXBoeV9LqPs5ecyC7oHRpGFP9oQ9AzJwvTfuIMtWaUuBw2R5YicQe+1znTGjBaLGlE0uTuYtpfA9yB7IXTmDrK8XDqyn+hIHTZJDcZVf/o4qKiLEiqsPMqhixpjhYnHX93lfMg04wpWhx9qZlO5et08EnTZrIDNubzjngvz90/MiRJ4zD4kvD/30CLFxzsW1yDBIkwEC77vTRkEMV+Cfoo+aw+clhAIwnaclDf+Cme0VjvteXH39lBc9jLmnFw+0cjmPy2IZIipMOLH3UUKceUB5L1PDONnrq9LIxWTdOxBlyt5mmpn2Jy9Ly7kSbJKmSlQXmhrA9Hv6/LaxsPfOCrMHVdFz9WPcuHpak7upMr6RHYwNNpDXsdfLbgmb93H5He6hMXX7IkjfeYQBZNqUvLd3zlCXxxHiJZ6ejP6DNaYcJ1p5AAaM5RMHf5b9DGJcYffupb+kPTm1uNQDk/1YaG1ML5UehhOA5gvI1kmhv2aqvstXYs8hel6KN4VtkQv3RUV660d2ZdJ6QWpzrzMBvu1vg2kkbk64pkIhqfkgDtgluvhdUTIaW4C8QK39Zn0ZC/7eUbsuTVtoIH0y3Ucj1eMEifiA8mSvmHqCEXWeHzmYDQj0UubJpLw2ZXcJJG+ku3kPgM7DI836z+L4gXZj4Jhuuw18uGifzQVQqfaOu87CctfZguJOSkHDnf7skks+S+lQuu2YEUUSpAmw5w9lPZGjpi1f8IUn42J1DBPEtxV/9JnrfCvjFHYGoSSNaL7hCVes84oQuxBJJtEk9WbF04gjpj9o+AgUouHCz5PP/zY7CK4aWlmeAmSGMarm9s6EPkN4DbBdTIGlXo3mjAtpZ52HPiYcNFko8nmuqaPCj0du4rvQHYqu9BHh5s8lgIBFNe3YKW6iYq6f393jQh3mUuhwFOWGHj/EIM3Zxjqs0BBK0+1Gk5mTDLLeiKKonkhRwx00CJQ/iuuUqkK1DDiaqeAOw5/AZwXXAiqo8G+lqSMGNDXD7aepDNgb5RC0UQvw90uCU0SynFJw4WZfzJ6F0hXhEDmq0J6BmoE6WFf/9Zb3hABHF9HbNu0SbakMgK0vkttqPW1ShIdsTihyavJbjfVJ19ct0GSwbkwP78XCd2UkdIzBT6Ot1Lc9EB5gUF9PGuTbUhIjd7Mrli5E+iwitKza4G6vFMTvrf0VevulJFL8ZWFZr3ZZiTOTVjO/gYzUEq7wB6y+QH876wqLbBQu56sH5/+lPqH4cgOcmABr9FXxpVhPC3ImuQ20cGJ/rVEZ5EcanPlkShKgzFejrcPWVz4kH7qNJ+ePFDn/MV4Nq+whTOSafvvbRqdT969N/68YO/IS1TGPCzv29xR/2q/q7fzbL0UNXHaR88Oxj/j0DomdnpiJnwmybN+EUFzk3uhCLdoMs4DoeuQa44vQu3p/XmzUZnegoMbAvlHIm7B+5pRr2DGxjYup2Y1ITWLy2ENpzfL5DIx0y8w0N9yvE9WWTkgs/0K5kmWkJYTwt4+QrjIEu5BNg+9YgDS1Cr4AF1n+vzn4+nubNJwWrVi/1vrVtjSLI66tj9RRYfe2AVI0+e74BKf95YEfYMwzgqYgtqlSR8e9tWd5Lak+U0wCwELIxiXwwB85HkWJMcwO9DYRMvrR/We8F4VL9eWCR0RCDnyWl3BuvHlOz9cyOpF+mR55wNXH1cuiOKddfv4JJPbn39j48SmgJHEdf1j78n98p1cfioVVDL5ix1v7wbmds+J48BYle/TVRa3NkcHc685Is1TrsXUdXAaOD4FG2nqvAAKek/20ZR7p7S6Dm0qUgU9AWBDuuUzgkAUHCN2G2Hbrl+k7BFSPVrbktHFez7fT/FKP7VQ1dZmdL8w9aPF0HIM3MrwaJ0bxaZKcrMiqmotElllGxa15ZfbTNGb3a8jhbgbd0uwdARPQkal7hW9VK68/snzMEU/hPHp1jlxu5rLPeb8TnVASSSmaGWfpYotJz7vRmHuVkNfaKy6EYZIC0S2X3kM4tiuYj3tWjEK6UaWclZx87wsbiKa4PL2pnZWBg3G1NrfWpPYkbYlsf9PfjDvjsoH7bRfTxS4FDFyDVqmDlYuPlPAtWlJmUEXwYsz1iXtHlzoiHYbS+v1kASWKJCa0dDiSov0uSjulkdIeDJyZrJ62Ualsu9b+VkaFNYz3WS1jl2MGF7lKLI+Vti15VMoLynErO4XuD8l8E2EXlZ1aPBA1z16nRJ4b3wY+YBKvydpAoikWBjryW7g9R/UJ3laBASei6AWTBI5u4KtN5SiEikptBRXyPqD+yGpwRzudM8TRwVyVrZEE6j77hmTOJxkhKZIV/X0skAdadnW6Q/VNTPwzoTe0pCKc08eoZFuj0iTFFjQDFo0zIddYz3vFk+UaMARJOYiuPzcUCPMfnkoYASaG3AOPCpbbnhYQVDskWrlD919H3dre//lWvQSsVMCcu2PtmpET7NJdiJ+8nrjZNKIq4sKdUSSvNb6lTfzW1umLRIvpNIfAUPaP69S10hCRAsvB0YZ9XP5U0fGVJGETGx8fKvR8hnAbXyrWBKSDYGu2Vn6imMMFM2X0Qp286gSEeZsBExdcwBXtVLp6TBYwMdsQNlYerXAYxwPZoWIJF7jNKYaU4Kf9M4sBTRpK16fSRPVfipYjaL4o5JInZhqn1H14rKqv1OcY+FlgcsyJIxuCYSKA+ycB3rVNeknXkKvDicOUG4cH/7hVhXk1Z8P2cxSH56J92xM77oncHPGNkJ4ds1H6U/Ctf/Vyc1vROmS2ut3LcEotA5lGHhln74TdlQr3YLiLD49k9Fdf8T+ZM2bNn+yPqiOoO9jkNX6x4DYg5zkvsv1FGXQpXBtio0hOoLSmJEE10SLnxtgVsuyCcZl6e229IqSQcLnnG0zxBgQQUwhEOOI2piThw8aPWRm82KkVGOekPjScjO7dwEd0+c6JnA3uV6NtFOkIReycpXfUcl3UuCLAaHWJMqkF+joDZd898Gd5NW2buY+ERJ4V8VBg+GrRCSXNb7JBhL8VY4TMJ//uOY8vxEkm9fmPReGWAo1ysP5Zug24lCcZ2k//xNLjEyI1lukMTSC9RSOkfS4KcQG7e6HjN/r2BdUc6mHwse5Nl2SPzp9ha0REJ2KlyvggA6bgXW2H2xTVlwUTlasFq8RDZg9ExE+OVLz6fuqU4zbZOqE5fdg8GlLHTI3E0arog3Uo2dcVBOcN6PDrsP0JIe/0blrL6jx5v7HNUWEQ0YVc2QC6iJBiG8fPO7vXtYgXuTfbFs99LPTzgCwXPG5rCZk/X28rAhtxYEVW0drEf/1GkaRD3VYIwikhC27su/qWm8+vX/ey8JVwAwHNco15ZR22xW4P9Ye8K4G4z99g5GtdJ4nx/h0ff0cBZC9IL7RZ3MWC6cRIib+LUftd/xHTi5ZK4syV/Vyb4ixLUiSYqHprzcpPj1Y24MKh5WeMxmjG2HMaYDCrhBv/xnle69/D96hU1tvDJzt16siPhM2rrY+PTMXpSutu+2RvBAddKLOZV6jOoL8l4/RsDETnyyFSjbQs37eBPO/jhoQFJMXpGsLV5t3rjOFWB4Xq1wI7+Cd/sjU3XRKCi3qwLs1Ib3i+lk0X2f7EMPS3k57IcMGq/RTbzo4fGNeHrtBvRPhhnoO6Ekrh2CY0EZhmzegPHD3W2XE88i0EXzi/G3WlOKWTIfmzroFSTpH2BLXex5ZRze6S3TVCUhJf/wl5gNjLz3H0kS6lYHQUZzG33wIcOZRgyEPZyUR5vQX4aWbafmTzTthmJRSmiqOAj0vKH++9X+ykENNHQ9Yy9OGpdPTz8bxvCbw6NuceJ0Y+k4F39/4VJQMJQbagq48ZK+yJjUJ5/xnDMD8Zr9rXLTuqBhdWRxC0q1Dfvr57um+de/xSaaZ++ZMPeWRDCL7Tlpug6rtl93SmsHT/MckUr91tW5oingPUZepWsQ5c17aHhanCjpykAyYPl/M5E7GyE2JQ79Aa/3ZTd8ffJnHBkxVfkp/WlOaXhuFtmrijZ3df4uP+Mb5llBp5vkyh68VZ9kb6VYbt8WUopkW8wzag+EIAkQeepvIS+c5l9HQpzNDhT4KeWz3pbr0BAF1TDtlBqcgleDUCfSi7Mz4z3oR1wlrDSsCjDVEmAjS9VbJFqAj5aSV9M6Ycqb+2NSGn6nNTV+hiQlh8hgGjEmzLmJ9VVMbFLEyBfQXUHiB3N2UP3PzHzl3vAOWo51achPR5VdpmX9R/l0V145WgQ1Z/Yo51vuwvYxnJKlR3lzX8czpxMoIglK2oXZVtH1ueWillvmNqRFJVsUKA3t3pKvGC0kETrHb+lRxCkCDcfwG7vESNSJ7ApFWR2N7Bbk20pmd2wNkACB159xbemq4WnR2cj8jbjz+QlR4avTci5+KJGwUgGFZ3rdZD1HVTS7buAfg3hG8kmCwl2oXxFrRJFJvuImbD89AyZC+/Dhla+jH1KOKlnfL+t9kxrpVHrKsLTRYRw+96gH8cd7pmdQrfDdHPtWpDI+flFHsI1zES1Bnns9pqm9PpuLVpG9SAgWDrR065U24Uvuc8XeMLXCwnmBkBj2Q9tOY9nCHs+Vtyd0eXXcTUCkYDhpEP0X2jSnIYhk5m5/mexYZeh2QOiS2X/YQI76WCZbgkinQvryVk9iy+/GTnJEYw70Dd7513+x9y30dGpVbINQGKty7CZbA5RBDHSWAerRAmz4wR3mFPPQtpkBIArgYPzT2u0KVTaxj4iiwf8WB9EGI+JBLEbeU3HAM+Ng3qnwVz/ai7siUrnmzydWq+xNX1uf9d+J647kKQGQHCjxCLgBysxI+qBjWj/Os16dro8X2uqm1uYRJiiuEhkPSuezcBjB06vaEBjyvXLEWcDMpv4K0W18EV+XhinRVqWtvp0Rm/M4tCu6mcoHHD/BcoTpdNRSaFp7TSrlAw21C01TRWuNYDFy76ta2CyfAig1Ebz72a/+ava40kbtnm6QB+fyQBAL4IYjW2nxxKKGtwHS8Z+PMRlaOzDurZzDcvvycOUYEWHwYoWLU81hzYDyxK58gTUHv0UirAeYXux2qbvQmMfAjhXcfNiPcu+AwqWwU7kM2h4nLZ7IuGqdUz287APLOlPzr4SY5d9TkQqyxPy+gWuutVw7a3b0CQgGKEVu+tmofiQM+ODxSziuZf8WMk7+/5XGoV32gK14XfVv+0Lqxufw6PBGHcnQ323Lhze0of0+djR66Jz2Ufh+BJHWWbVSBxpK6hrAxTrJSsqrm14XKwzRyrt3Rlilhogoh6nixgcHK9JU/cVM30UhOUHzyZgGyTD5HlZU9G5lqJe9qALBxPdnwnMEO0JfGfIS6TFeubDjorPLjHsVAzEjE2ZREtkl1zJlgx/c5nGbo0EN+F1Msusk9eyITLRhMoHb/zsoGo0ZWdvPyXapZBEWdWA0rO6lOgyXu20GHSe3e6VulyM9aQ23sGcwl9wVMN+PAV/tqS86KJHMtSEXmXLQTu7xuH0rkNNHG6NfvExCwr2ttg1tXjymqg8BT1zh+BxxsGkvRPvOj3GRnMDDTVJUl9k6HLWGr8stJq8RF0K4RMyTWWbXb1a+vIT5omz46bE9TpYHOIvVJbEptRXkgSKzmBkxxkmzp0IJ8odwgu/yYWU0grHI2xjYKLzT6AI2W0+wuC+j37XGBb45uvj13d2RhpZ9k/SLEi75UHCJ6T7Qzkky6GZ1BWrEDp9NYBrFHHBOf0v2u+KasdJlaD16/paSTrWtJMXiQHvUQAYfmsxLA3pFoNOvvG7yCCIid7aJTR9NuGfwf/gfTjjQg5TtyddhydWwmOCgtGEy8JpdkA2H6MCPQZuaa+1j2oU10At0pJf1P+HMNhPuPS+nKC0EUHAlc53KWddwkEoYvP2fPqh5gr9KOPrmM1sxAgE0yQeoGN2Ff/cGA9/43krRNIgw5WV/alZyqT+IgKJ48eBcIk2iwfbsAuKlOHT2Gk9vJVEVVLjFeixr10VFYizwzJBqXIpa1lHfnbxN20MVIgFZZh9K8XOFA8AskAhAgjThl2AZYSpsZNCLHSlMZx961k+Mr8qrlEyyUsDCN7pBG0pNMGQJYaSPRzDPF4ZKeUCwKz/A8Jg89x67RY7HA9G2Mz0QRagv9HYQEVl3em8gD4kH8ObvXPBe+WnLE0gz53cVjGGOcOCBv2U/q3EvCA5Xy1Lwffcu+JN31nN4EGdIrXIY6aP7muCaV8W3K/nbmXgeVioveBnyYcD4vyRPfEtzgDsAyVntfzea6l5I9A8flm7qeN9sMKr+uQbhpnaP23ygLZXUFNut9xGHOtHXGQvn7ujdT2KLryjuWrgEYFWxhzPRs7UaWLvPmsHYX2jKEQqViRpfpLDWRtoWLrHiDoLFvHcSuydkXZdN1g+7iqgn/bJDu90PFMKaWibEh/qT3KiTCkuA/eiFNI/qVEdf0Cyvw5Z33b6RSWz4judktZJ43n4RrIar+YIDA5FSx7P8mrzg8ZzFsHv7yrtSagDLLdg3tf9jZt4+gT4ZSI7cRm/gKA6eHOH7ZbQpkcfNZ3Z4hszn6xWVpiOEsOdTvMgmBs09OSJGeEjiutPKBJ441Jt+vGay4mUqpxusG+WUUCLr7qLTRJL9KTIhiAe7ej3gFg0r6iM7q9B1/isZMdg3Tuw6eeLAndDKpMSX1eW1EGCEzgOfczxI7ryzVLdjuc366kwwaYyvY8RK5S9hXS81EesFTOgNOxfobxEXAULDD3FxHRYljVCZ6Mhv5F+LGYOMm8vIVdCpTlqK1VzilGX4mc5QZIHEbGO6NqDsiyAIa7fPfnqEGnJnMeMfSBtRnZXoI0+IzHx/IJqT7Bwxnlue01IbUHuxEDhqA/B7K1lttVp/92v9XlGTya8Ebp79BL4bT4OqCeBplTdTZ12GZsq5pelKmxGmD3JNcJ47eNMjvuYwsuAZfxT7nM4AAYPfIV8y/PzifREQaLdJAhS5urI2glIr+VoeqwdLdPFG7RWMFyzY6VwFzPGGy674e8GoQjGPIXjIE6N1KjE/eV4qlMqMBGGYth7dv5cqqqiGJMAhLH4veDEWOaJVZxTav/0x16IEQItEOZT1jtul2gVieqVZ+VfAezIqqojk0G6xqNsUj7sO0l9mWaqAlDb24zqWpltoJxZALbx/lBc+VCnEK4oShvw6Mld7qGxtTlPHn/h7tS0+Hrg6TpcWqTlsck/JIDeyTB6TuKeB9hmA8mQp6CgzF+UpNHObTbXXXMCLUGoFwKAlOz+YaONVDJO3y5qPv3Wt27WzfLGaAHzN1/yc6v883MYviuI28xzBIkRBM1To6T5zqfCBE9dW3Gy7Mf76GcKgC27iXcLPw5RGIWKd3ORw5aXT4A0x64hh7BkjQRFx1t0jndGiix4yQrzlp6jW+nuoYpe8mqxBn6A2j1oRd/CMSCsSSOwTNwtNm+N/kkbc2wg/Avjz0Dz7ZGERDAGzMDH/8cHd4TNpTStVeDWjhTyvC1NehbbUWyfV/6uT698BI/TiFl9zN0/wmh91cTz/Dy1HXVeOQaPA1rKhr6DvcEbZrRPU/iJSmHiMYHp6Y06jy8gCkMJpGXS0ZavWQLoKFbaF+ajRQs2ily84d6kjatKUCTxtrSfnA9b3HcBrZ5JhDZPQjFuTjPGoHjVDcikJ8psdaIP3yoDtTeimGciH+cEvCvGWkIZDutN65x6pZdcjthSn6cKz5FWcnbjdwR4gA6FIqxgS2csbG2ZduRSRFj9i9CA6XYC/uAdtyT8TcqSqzNH7kpYiWdgXrg+qvKuDbWlzwpK6rjUOy0NwtQARQlfPl6KMA9Puv5qBAJYTC1dvj80rVxKjrHLRtNz/Ux+ho5ttdT7K/VJIbCYw7DsEncn0jmW12ZYWsQ7sbfYLTqBwilR5pnp2DLCSiTuTlAM1BeNcV82mFXAYd4QoV/UNsLkoYZZr1c3TS5q7uIan9mf9Y9GiduOuPuDmzju+rq7vt7nXd2gM+x+oc68Yy43/s9K5P/rhBmIsGQj24DEQZr6a6GvywXWLiF353T9aVl4A3oN/6NRPDIGAw/2EbyNUdIajLlFGltvASXsnk8xhpy5o7TQ2X8yDpIDNub5lHHn2Q6mDA7cQhXIJSbLuR9MJlXp0qBA2nRQWUsuZkJ+vrB817J3SrlNM4yFbNFKQAYYc/bBTHEKSRKL61rVvziz8HQCqiF9maXWCigkeDSwEoCdm9/p0aKjIbTHMwlEcD9Qjy1mqgMFEIMbLS0Q2W/aOwp2e/sbVprllDLmnKL3zhAOwd9p2QQ2y04o0Ohy3N/okMlcNhS9MzvPe5od8S4KAMPWgMXnL8C9N/TNtK9Ssfyt614lWanEszl+zvWkUpA7t0UzNcvfUNktUZVElnaMN7hkSD0L97S7S+Dtnd/aIjCzJLSRF2YydKr7eEU/9TtjPhOAu0isIpYyYB7+U7wghyppYaDQbK9XnO/vodSqJ0iBQBU9NNF6p6swgGcBsTnvWklU4yZxGSWt2UiwIRmdN9nNhd3a00EvW2dayrwV/Y8dHKNOfCDTMBmFhxKY8zDUHSFj0hajwiuxnLBn4r/3K561OTOcR09lci29J1GknzRi87F5sBH/PX3LIDthgzMAAzN4P8kQBxANOFFKC2ubVMYLqTsvSvVf+Uyk13zhbav0PiiTJQK1KobRhyDMWcWx1umZpPI9xc/Nj/6v9jYBx+7u7AVWTvbgqJRzn/I49zE4iKrAgTr8XKFvmWuhQHROLnUH5rflzsmXVgxX1oVyUOQapVa8SXxwEAUWFS1IlqlmS/5Wuhdd+1WyCb+g1ikMnzpGu8JpW2wIcjbkavhxFOQjEoL45a/PqkL83yEHUMCTUYkXMIz25fno2884LDUfnwCqglMVC0io3jfSE7I96OLKFpFyAaz+judITkJO+H4GfnUsW/wPaIY0cKNNMqUzBQ8IxWnnIncCf0IdSV0SFalah+26jc8yLHeXXxeZ1dCVSL7xCV06l8BbZ0mUkiykISi4TBaeq+egqufacu3XPUsqLlnoAMlEr6PDCduGFHfEhWNebegEcpbed/gh7K+NmSopnc9wcr14Ns4Wl2jol3i+fWVnMq1IjlOJtHsyOp2gOZzmYWO4ANEL6dLIZ8wdxGbHoxhqKHuXIgouA1Ojl3ZuRcT882ePCvPLdm4QroLdSAxJdNhcAuPRtLUh35XVVuMxRul5yXDvvyvbLhYc/F
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: TEg+B3G/4nDnSMoRo6NNtBKJ2ZQQkk1+DPFVyEZ1yEYtkc5lhLvy4U7T72IKgturz/eJmoEeQZatGfp6UX0JDw==
