format: herald/2
game: trojan-war
id: 02924607380670ffd37f215df3f9bc8c
turn: 4
previous: edcbb76811ef2e31ea8483b250643c01b07f1368790aab7d6e468be3e4b9a829
kind: forced
reason: late
was_due: "2027-01-03T12:00:00Z"
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [trojans]
deadline: "2027-01-03T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  greeks: {digest: 36b075f7cfdc01979526ed909431298b18aa836763759ed6dbf3f0e4055849ec, stand_in: bot}
amendments: {}
dice:
  seeds: {umpire: 4f0474e161116582d116f3bb650b304faab460334e84427f50b99c852a5afbf4}
  after: bc1a555da8223433cbbbbca26c100493c410fe0e685f6d389b874a85da59b878
  words: {}
  next: {umpire: 3c8cf775253bc9d2c1db855d6aec1be499cc6915fdfc586c593c27a8daecef61}
  rolls:
    - {sides: 6, value: 6, for: Diomedes attacks Hector}
    - {sides: 6, value: 1, for: Hector counterattacks Diomedes}
    - {sides: 6, value: 5, for: Diomedes attacks Hector}
    - {sides: 6, value: 2, for: Diomedes attacks Hector}
    - {sides: 6, value: 3, for: Antilochus attacks Paris}
    - {sides: 6, value: 2, for: Paris counterattacks Antilochus}
    - {sides: 6, value: 4, for: Antilochus attacks Paris}
    - {sides: 6, value: 5, for: Paris counterattacks Antilochus}
    - {sides: 6, value: 6, for: Meriones shoots at Agenor}
    - {sides: 6, value: 2, for: Menelaus attacks Helenus}
    - {sides: 6, value: 2, for: Helenus counterattacks Menelaus}
    - {sides: 6, value: 3, for: Menelaus attacks Helenus}
    - {sides: 6, value: 2, for: Helenus counterattacks Menelaus}
    - {sides: 6, value: 1, for: Polypoetes attacks Asius}
    - {sides: 6, value: 2, for: Asius counterattacks Polypoetes}
    - {sides: 6, value: 2, for: Ajax the Lesser attacks Othryoneus}
    - {sides: 6, value: 4, for: Othryoneus counterattacks Ajax the Lesser}
    - {sides: 6, value: 6, for: Ajax the Lesser attacks Othryoneus}
    - {sides: 6, value: 6, for: Othryoneus counterattacks Ajax the Lesser}
    - {sides: 6, value: 1, for: Othryoneus rallies}
press: []
choices:
  - 1
  - {choice: play, god: a-god-fights, hero: Diomedes}
  - {choice: play, god: strength-and-courage, hero: Diomedes}
  - {choice: move, hero: Diomedes, path: [G7, G8, G9, G10, H10, I11, J11], chariot: true}
  - {choice: move, hero: Odysseus, path: [G6, F6, E7, D7, C8, C9, C10, C11, C12, C13], chariot: true}
  - {choice: move, hero: Antilochus, path: [G11, H11, I12, J11, K11], chariot: true}
  - {choice: move, hero: Menelaus, path: [G5, G4, G3, G2, H1, I1], chariot: true}
  - {choice: move, hero: Ajax the Lesser, path: [G4, H4, I5, J4, K4, L3, M3], chariot: true}
  - {choice: move, hero: Meriones, path: [G12, G13, H13, I14], chariot: true}
  - {choice: move, hero: Thoas, path: [E2, D2, C3, C4, C5, C6, C7, C8, C9], chariot: true}
  - {choice: move, hero: Eurypylus of Thessaly, path: [F1, G2, G3, H3, I3, J2]}
  - {choice: move, hero: Podarces, path: [G13, G12, G11, G10, G9, H8, I8], chariot: true}
  - {choice: move, hero: Teucer, path: [G14, G13, G12, G11, G10, G9, H8], chariot: true}
  - {choice: move, hero: Nestor, path: [G1, H1], chariot: true}
  - {choice: move, hero: Polypoetes, path: [G15, H14, I14, J13, K14], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [F6, G7, G8, G9, H9, I10]}
  - {choice: move, hero: Peneleos, path: [F8, G9, G10, H10, I11]}
  - {choice: move, hero: Meges, path: [F7, G7, G6, H5, I5, J4, K5, L4]}
  - {choice: move, hero: Euryalus, path: [F9, G10, H9, I9]}
  - {choice: move, hero: Leonteus, path: [F5, G5, H4, H3, H2]}
  - {choice: move, hero: Sthenelus, path: [F10, G10, H9, H8, I8, I7]}
  - {choice: move, hero: Thrasymedes, path: [F4, G4, H3, I3, I2]}
  - {choice: move, hero: Ascalaphus, path: [F3, G4, H4, I5, J4, K5, L5]}
  - {choice: move, hero: Elephenor, path: [F12, G12, G11, H10, H9, H8, H7]}
  - {choice: move, hero: Menestheus, path: [F11, E11, D10, C10, C9, C8, C7]}
  - {choice: move, hero: Agapenor, path: [F2, E3, D3, C4]}
  - {choice: move, hero: Leitus, path: [F13, E13, D12, C12, C11, C10]}
  - {choice: move, hero: Machaon, path: [F1, G2, H2, I3]}
  - {choice: move, hero: Schedius, path: [F14, G14, G13, H12, I12]}
  - {choice: move, hero: Nireus, path: [F15, E15, D14, C15]}
  - {choice: move, hero: Ajax, path: [G8, F8, E9, D9, D10, D11, D12, D13], chariot: true}
  - {choice: move, hero: Agamemnon, path: [E8, D8, D9, D10, D11, D12], chariot: true}
  - {choice: move, hero: Idomeneus, path: [E9, D9, C10, C11, C12, C13, C14], chariot: true}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Hector, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Diomedes, defender: Hector, weapon: spear}
  - 4
  - {choice: attack, attacker: Diomedes, defender: Hector, weapon: spear}
  - 4
  - {choice: attack, attacker: Antilochus, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Antilochus, defender: Paris, weapon: spear}
  - 1
  - {choice: counterattack}
  - 5
  - {choice: attack, attacker: Meriones, defender: Agenor, weapon: bow}
  - 1
  - {choice: retreat, path: [K13, L12, M13]}
  - 2
  - {choice: attack, attacker: Menelaus, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [J1, K1, L1]}
  - {choice: advance, path: [J1, K1]}
  - 2
  - {choice: attack, attacker: Menelaus, defender: Helenus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [L1, M1]}
  - {choice: advance, path: [L1]}
  - 2
  - {choice: attack, attacker: Polypoetes, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [L13, M14, N14]}
  - {choice: advance, path: [L13, M14]}
  - 2
  - {choice: attack, attacker: Ajax the Lesser, defender: Othryoneus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [N2, O3]}
  - {choice: advance, path: [N2]}
  - 2
  - {choice: attack, attacker: Ajax the Lesser, defender: Othryoneus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O3, P3]}
  - {choice: retreat, path: [N2, M3, L2]}
  - 4
events:
  - {event: intervened, side: greeks, god: a-god-fights, hero: Diomedes, gift: false}
  - {event: intervened, side: greeks, god: strength-and-courage, hero: Diomedes, gift: true}
  - {event: moved, side: greeks, hero: Diomedes, path: [G7, G8, G9, G10, H10, I11, J11], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [G6, F6, E7, D7, C8, C9, C10, C11, C12, C13], chariot: true}
  - {event: moved, side: greeks, hero: Antilochus, path: [G11, H11, I12, J11, K11], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [G5, G4, G3, G2, H1, I1], chariot: true}
  - {event: moved, side: greeks, hero: Ajax the Lesser, path: [G4, H4, I5, J4, K4, L3, M3], chariot: true}
  - {event: moved, side: greeks, hero: Meriones, path: [G12, G13, H13, I14], chariot: true}
  - {event: moved, side: greeks, hero: Thoas, path: [E2, D2, C3, C4, C5, C6, C7, C8, C9], chariot: true}
  - {event: moved, side: greeks, hero: Eurypylus of Thessaly, path: [F1, G2, G3, H3, I3, J2]}
  - {event: moved, side: greeks, hero: Podarces, path: [G13, G12, G11, G10, G9, H8, I8], chariot: true}
  - {event: moved, side: greeks, hero: Teucer, path: [G14, G13, G12, G11, G10, G9, H8], chariot: true}
  - {event: moved, side: greeks, hero: Nestor, path: [G1, H1], chariot: true}
  - {event: moved, side: greeks, hero: Polypoetes, path: [G15, H14, I14, J13, K14], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [F6, G7, G8, G9, H9, I10]}
  - {event: moved, side: greeks, hero: Peneleos, path: [F8, G9, G10, H10, I11]}
  - {event: moved, side: greeks, hero: Meges, path: [F7, G7, G6, H5, I5, J4, K5, L4]}
  - {event: moved, side: greeks, hero: Euryalus, path: [F9, G10, H9, I9]}
  - {event: moved, side: greeks, hero: Leonteus, path: [F5, G5, H4, H3, H2]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [F10, G10, H9, H8, I8, I7]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [F4, G4, H3, I3, I2]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [F3, G4, H4, I5, J4, K5, L5]}
  - {event: moved, side: greeks, hero: Elephenor, path: [F12, G12, G11, H10, H9, H8, H7]}
  - {event: moved, side: greeks, hero: Menestheus, path: [F11, E11, D10, C10, C9, C8, C7]}
  - {event: moved, side: greeks, hero: Agapenor, path: [F2, E3, D3, C4]}
  - {event: moved, side: greeks, hero: Leitus, path: [F13, E13, D12, C12, C11, C10]}
  - {event: moved, side: greeks, hero: Machaon, path: [F1, G2, H2, I3]}
  - {event: moved, side: greeks, hero: Schedius, path: [F14, G14, G13, H12, I12]}
  - {event: moved, side: greeks, hero: Nireus, path: [F15, E15, D14, C15]}
  - {event: moved, side: greeks, hero: Ajax, path: [G8, F8, E9, D9, D10, D11, D12, D13], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [E8, D8, D9, D10, D11, D12], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [E9, D9, C10, C11, C12, C13, C14], chariot: true}
  - {event: attack, attacker: Diomedes, defender: Hector, from: J11, at: J12, weapon: spear, contest: {attack: 8, defence: 8, strength: true, god_strikes: true}, roll: 6, result: panic}
  - {event: suffered, hero: Hector, blow: panic, was: normal, now: panicked, by: Diomedes}
  - {event: counterattack, attacker: Hector, defender: Diomedes, contest: {attack: 9, defence: 8, courage: true, god_shields: true}, roll: 1, result: miss}
  - {event: cornered, hero: Hector}
  - {event: attack, attacker: Diomedes, defender: Hector, from: J11, at: J12, weapon: spear, contest: {attack: 8, defence: 8, strength: true, state: panicked, god_strikes: true}, roll: 5, result: wound}
  - {event: suffered, hero: Hector, blow: wound, was: panicked, now: wounded, by: Diomedes}
  - {event: scored, side: greeks, half_points: 27, deed: wound, hero: Hector}
  - {event: cornered, hero: Hector}
  - {event: attack, attacker: Diomedes, defender: Hector, from: J11, at: J12, weapon: spear, contest: {attack: 8, defence: 8, strength: true, state: wounded, god_strikes: true}, roll: 2, result: panic}
  - {event: suffered, hero: Hector, blow: panic, was: wounded, now: wounded, by: Diomedes}
  - {event: attack, attacker: Antilochus, defender: Paris, from: K11, at: J10, weapon: spear, contest: {attack: 7, defence: 6}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Paris, at: J10}
  - {event: counterattack, attacker: Paris, defender: Antilochus, contest: {attack: 5, defence: 6}, roll: 2, result: miss}
  - {event: attack, attacker: Antilochus, defender: Paris, from: K11, at: J10, weapon: spear, contest: {attack: 7, defence: 6}, roll: 4, result: panic}
  - {event: suffered, hero: Paris, blow: panic, was: normal, now: panicked, by: Antilochus}
  - {event: counterattack, attacker: Paris, defender: Antilochus, contest: {attack: 5, defence: 6}, roll: 5, result: stun}
  - {event: suffered, hero: Antilochus, blow: stun, was: normal, now: stunned, by: Paris}
  - {event: cornered, hero: Paris}
  - {event: attack, attacker: Meriones, defender: Agenor, from: I14, at: K13, weapon: bow, contest: {attack: 5, defence: 7}, roll: 6, result: panic}
  - {event: suffered, hero: Agenor, blow: panic, was: normal, now: panicked, by: Meriones}
  - {event: retreated, hero: Agenor, path: [K13, L12, M13]}
  - {event: attack, attacker: Menelaus, defender: Helenus, from: I1, at: J1, weapon: spear, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: counterattack, attacker: Helenus, defender: Menelaus, contest: {attack: 5, defence: 7}, roll: 2, result: miss}
  - {event: retreated, hero: Helenus, path: [J1, K1, L1]}
  - {event: advanced, hero: Menelaus, path: [I1, J1, K1]}
  - {event: attack, attacker: Menelaus, defender: Helenus, from: K1, at: L1, weapon: spear, contest: {attack: 6, defence: 6}, roll: 3, result: miss}
  - {event: counterattack, attacker: Helenus, defender: Menelaus, contest: {attack: 5, defence: 7}, roll: 2, result: miss}
  - {event: retreated, hero: Helenus, path: [L1, M1]}
  - {event: advanced, hero: Menelaus, path: [K1, L1]}
  - {event: attack, attacker: Polypoetes, defender: Asius, from: K14, at: L13, weapon: spear, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Asius, defender: Polypoetes, contest: {attack: 6, defence: 5}, roll: 2, result: miss}
  - {event: retreated, hero: Asius, path: [L13, M14, N14]}
  - {event: advanced, hero: Polypoetes, path: [K14, L13, M14]}
  - {event: attack, attacker: Ajax the Lesser, defender: Othryoneus, from: M3, at: N2, weapon: spear, contest: {attack: 6, defence: 4}, roll: 2, result: chariot-hit}
  - {event: counterattack, attacker: Othryoneus, defender: Ajax the Lesser, contest: {attack: 4, defence: 6}, roll: 4, result: miss}
  - {event: retreated, hero: Othryoneus, path: [N2, O3]}
  - {event: advanced, hero: Ajax the Lesser, path: [M3, N2]}
  - {event: attack, attacker: Ajax the Lesser, defender: Othryoneus, from: N2, at: O3, weapon: spear, contest: {attack: 6, defence: 4}, roll: 6, result: panic}
  - {event: suffered, hero: Othryoneus, blow: panic, was: normal, now: panicked, by: Ajax the Lesser}
  - {event: counterattack, attacker: Othryoneus, defender: Ajax the Lesser, contest: {attack: 4, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Ajax the Lesser, blow: panic, was: normal, now: panicked, by: Othryoneus}
  - {event: retreated, hero: Othryoneus, path: [O3, P3]}
  - {event: retreated, hero: Ajax the Lesser, path: [N2, M3, L2]}
  - {event: turn_begins, game_turn: 2, side: trojans}
  - {event: rally_barred, hero: Agenor, rule: null}
  - {event: rally_barred, hero: Paris, rule: null}
  - {event: rally, hero: Othryoneus, state: panicked, roll: 1, bonus: 0, needs: 5, rallied: false}
position:
  battle: 1
  game_turn: 2
  first: trojans
  mover: trojans
  step: after_rally
  half_points: {greeks: 27, trojans: 0}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks:
      held: 4
      played: [a-god-fights]
      spent: false
      gifts_used:
        - [Diomedes, strength-and-courage]
    trojans: {held: 5, played: [render-an-enemy-helpless], spent: false}
  owed: {greeks: [], trojans: []}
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
    - {in_force: 2}
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
  luck:
    greeks: {rolls: 11, pips: 40}
    trojans: {rolls: 13, pips: 41}
  heroes:
    Ajax: {at: D13, state: panicked, blame: shared}
    Diomedes: {at: J11, god_fights: true, strength: true}
    Agamemnon: {at: D12, state: panicked, blame: Paris}
    Odysseus: {at: C13}
    Idomeneus: {at: C14, state: panicked, blame: Paris}
    Menelaus: {at: L1}
    Ajax the Lesser: {at: L2, state: panicked, blame: Othryoneus}
    Antilochus: {at: K11, state: stunned, blame: Paris}
    Meriones: {at: I14}
    Thoas: {at: C9}
    Eurypylus of Thessaly: {at: J2}
    Teucer: {at: H8}
    Nestor: {at: H1}
    Polypoetes: {at: M14}
    Tlepolemus: {at: I10}
    Meges: {at: L4}
    Euryalus: {at: I9}
    Leonteus: {at: H2}
    Peneleos: {at: I11}
    Podarces: {at: I8}
    Sthenelus: {at: I7}
    Thrasymedes: {at: I2}
    Ascalaphus: {at: L5}
    Elephenor: {at: H7}
    Menestheus: {at: C7}
    Agapenor: {at: C4}
    Leitus: {at: C10}
    Machaon: {at: I3}
    Schedius: {at: I12}
    Nireus: {at: C15}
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
    Hector: {at: J12, state: wounded, blame: Diomedes}
    Sarpedon: {at: Q15}
    Aeneas: {at: P15}
    Asteropaeus: {at: N10}
    Glaucus: {at: L10}
    Agenor: {at: M13, state: panicked, blame: Meriones}
    Deiphobus: {at: J7}
    Polydamas: {at: L11}
    Acamas: {at: J9}
    Asius: {at: N14}
    Euphorbus: {at: O10}
    Paris: {at: J10, state: panicked, blame: Antilochus}
    Helenus: {at: M1}
    Pandarus: {at: W12}
    Alcathous: {at: J14}
    Archelochus: {at: J15}
    Cebriones: {at: N11}
    Coon: {at: N8}
    Hippothous: {at: O11}
    Iphidamas: {at: N9}
    Pylaemenes: {at: O12}
    Socus: {at: N4}
    Pirus: {at: N13}
    Phorcys: {at: N1}
    Ascanius: {at: W11}
    Mesthles: {at: W5}
    Polites: {at: W8}
    Pyraechmes: {at: W3}
    Othryoneus: {at: P3, state: panicked, blame: Ajax the Lesser}
    Ennomus: {at: O14}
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
    - {side: trojans, at: J12}
    - {side: trojans, at: P15}
    - {side: trojans, at: Q15}
    - {side: trojans, at: J7}
    - {side: trojans, at: J9}
    - {side: trojans, at: M13}
    - {side: trojans, at: L10}
    - {side: trojans, at: L11}
    - {side: trojans, at: N10}
    - {side: trojans, at: N14}
    - {side: trojans, at: O10}
    - {side: trojans, at: M1}
    - {side: trojans, at: J14}
    - {side: trojans, at: J15}
    - {side: greeks, at: D13}
    - {side: greeks, at: J11}
    - {side: greeks, at: D12}
    - {side: greeks, at: C13}
    - {side: greeks, at: C14}
    - {side: greeks, at: L1}
    - {side: greeks, at: K11}
    - {side: greeks, at: L2}
    - {side: greeks, at: I14}
    - {side: greeks, at: C9}
    - {side: greeks, at: I8}
    - {side: greeks, at: H8}
    - {side: greeks, at: H1}
    - {side: greeks, at: M14}
  wrecks: {greeks: 1, trojans: 1}
  legacy:
    dead: []
    wounded: []
    starts: {greeks: line, trojans: line}
    spent: [16]
    palladium_stolen: false
    horse_inside: null
    chronicle: []
annals:
  events:
    - {turn: 3, event: {event: suffered, hero: Agamemnon, blow: panic, was: normal, now: panicked, by: Paris}}
    - {turn: 3, event: {event: suffered, hero: Ajax, blow: panic, was: normal, now: panicked, by: null}}
    - {turn: 4, event: {event: suffered, hero: Hector, blow: panic, was: normal, now: panicked, by: Diomedes}}
    - {turn: 4, event: {event: suffered, hero: Hector, blow: wound, was: panicked, now: wounded, by: Diomedes}}
  rules:
    greeks: {bows: 3, combat: 3, harm: 3, stacks: 3, zones: 3}
    trojans: {bows: 4, combat: 4, harm: 4, points: 4, stacks: 4, wounds: 4, zones: 4}
seats:
  greeks: {codes_used: 2}
  trojans: {codes_used: 2}
keepers:
  umpire: {key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=, commitment: 2c482870a77fd53188533c1f8d55b8d126bb65a819bc89ffc7cefd9c6508be98}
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
    greeks: NoZiqvFus0rJ0FcNRpSuqYd/wMVawkI/eQSs5YUncVfzdmYx4TB0RDPteZvEYuRtazXNdX/1CQ5F25opI3R3ZtAVO940e4Ah9o2eFBil1vZP67+PuAQ7RbaUpjgvfM2GfKpHxx3qC564bpjqs6awhyHdh6ddJfrHo0UzzRjTjoWnY9Lu9062kFChoryEMsKIW4RAL1PIz0/yLh73a1YOK/ifPBDnErribh1CH9Rkansr2PycAUmwaM+3ca2ogcrOsVCORg3Wji5FM6UGkJrfhl86WR0juJvo9qhGNo8/OcFonznn7L6PgELKiJ68yE9WjNMVdDVoqTX2bhU8aYgIXYo9xkNzx3hBSyOWpGaJNqUJsvtC/5W7FOQKqtmHIxNn0aHkMFO7hzlkzhkNfmRyHzGyZNcsBMdA1OSa7682aK1x9Wbr6/MtmzGJiodkZEkpc8rQYu1iuylVkJGpZpbz8fEZpxEHRL2SHn8bH/MfYxOzlXHwpGLyccKsb3onwzH4KTcFo1Lu3kMgKeTQy1APdkd5Asc2EWB969g3BKwKpmP2u277ku9lO1Um28zSlOPsYh4fePWxoqfEkMnghomR41SL8xVJEI6dOUKVmgQ2/D9AEexEANJ4N/K0EB6KKw/AHxeAKeR2wd6zZV0s3y+lltzI+ETin/x9pvpxKq8D5pLtvCnWHATDLqzVTvpUptNyTYtb16AB6NuaN9w4jmFGrz68gDI2/J4dkVMOTOQacI4BE7obX0lhU0gRQeaLjo26ptYGiT6g5e1pwxsj3JNxDoT3GtgfAQxWSeeSEAmWqJNvFWkLQgsi1Ktl7ZJaaRwKvf3z36XaRwgYGysCCNMVj+w1Y49JKUf66yfNYHbuMMeGKSAD8+AYcasakE7Y4UwqBHIF/CjMJzEogI4mO03COgVwCsS2c1i4dQbC1Kgx4rmDyFb5ElwEkoUPMNgo2GcWzWVe3EsBrSDSqmgAw8b9/6bbm75ZDlhve/pSQ7IMhrhBB+mE/Ql7DPeHVHhrhT7UAYfVdGCae2tVYB37HoCSqREwPjMhc9wEw/TVVl/VAO0Eu50KsDM/lSidhmLCIbL3XVKsbfvyAh3vklFxOXQYdKLCHKbkvCAhPNKOFJTmRY+ON76PiU+njAxBdsi4w5Qad+BvXcNd8iB5Hz1xh8GWldH04OmBfO0+jWmchItkrD55zp2PRb31cNyeThVEPMOQhsVPXjOcH3EkFkLYg4OqCP0vc7bqGjr0k1pMOy/CZN7umVhj35CUAt3VUg1gR7akb6dtPQlOA+5Wlo/VAH4KOc3YTCgveuUbGZzQ2K92w2SRE+o913n/t1Oz7tVQZGeJyG4CGXN3dUhn8Ih9/nx02G9+jumO18NotqPY2nni4Az6mWrGl0U3g9iHooUF88ZVtHmETDba5uPjjyP32Kj5/tsOURW6p7elMlPVgEId26VAqDAhkJum0YwR1yGHFNhr0gtyHlvIZiHJdyb5/mSwTuwq+nXcNkUcU5jFXfcR88QOtS536uX2mAqcEeHOEP8teIL8BSMRdvKvrrXfhB54MZtjWjUHixJoTGTIHzJWznzGsJD86bqPDlqD5w9tb6kN3OsAoMOrVUWTwtoVzTVIlGo+Atd7VGVFsQOqXf2LMTAZlgnSNb3HDe46wICc3lNFhLGsKVhlmfLS/pAQVxhlLvxWQq3kQDu6nfoMwgVhfBRBgPwkDGOsDKMJgFTbfg1qU5MIjvg8hGMUf22o87z0xKfVrjWHPreDuEODpELHaLSyXrOSmkQqab8LjJQZTqhjhPRqHMBtyVrvY4O0BuhEXgB1CbEG9dqyfmDdTVLvHwneSlJQcIhYy9cX6NOH8JNDkrVocWAPb81n65XfJdJSUOaBOyZQX3mrUwNxrKMQCgJQVWU850EFOCof6j4/6isqf9VUWlaBR5Aygp+1EClCQtJMpfiNO3f0n8nhSZuhZ0Qbu984TLtF7kKPurenF49CzLY/vnmsfI88Mt9BRh+MRDVnxw2VGOF5Lr614FfzLTZWq8XHauCLZQoN79jBXQ1CbWbi+Ov6tOM0zQeT55w3PwNc4hG6V0H/gfsVwtQSVt716ZPW2bpvHqjpkvbFRrFUa8RBBdXyp1XO74FW4xKFgjAUV9cHltPbC2qnOKxPNfXlB0NPR0Gs+RqMpq6Jj/PkBOpC611lpfswfdSUSrZXeKQ3xJHk8K4X5OGJMKxUXMIzisvRr1tcNqIdc6Nk3m/pENx+ptUwEw98TS505ZvhTN8o+KCAmgZC7q7bqrvM28lq8fnxt0o3S2/coBB24Pv8k5zLVVlAy51QXpySlHo8KgTXrEirdrHILZMEDUp7jKyrgSgkEGOVp4yIIsznKuoijOCtLOiEwUn3eMVi2mMhEXvTjRbogUyCfvYDNUxMqtxQ6FRcpnAD5Ukr/gQDtqQcCUZpcr8bVZZYAjNYDS3e9ewWXnCrqL7ymtpvdvDyUAyOAWvXc40CkWseJmlxiecKOpo6VBk1WmnDkU9aD+q0SJoHezVAY4SXS3k4qEX1IWg4Fi9IE0iM9z98DRewp7yARqlalvLStxJHn4POvmkXBv8kRHr8MjBEnzWb0iG7Mm/pUVMsWAdhTelE0kd3ayE2hICKH46NI77aqmfb/rVIdNtySLOaDJIv7SZbfNcW/EBs2zQYq/uUNoadJq362U1irq6XDO9T2d9+mKEpf1+hGBQnvgjjPJMimDI0fXanfXaBRGXHoecAUQRKJbQ3JKpStcQegtN+TGxtWMjDryrWKiw/DwWnXDmF2GDVKqy8QCyVmkqcJZyVT4y0NZJe1RjIZdOOqjEZlaoJAhYxuRH5Y0/boEb+zYM5nSUV0n65Quo+JFknPvjX5jpZQY8YDxt2MMU92kckiNaYZJMPTdhEJSu7runcUGpB9HFfdSGVBFXUmv+FKxIoMY939bvg+4gm/ITGmcWMv5vIubYFnaygrmuIvAodQxOB2pHDw1Z2nwNoiU5MFnYUfxx2uPhbaX++VC6TSGCaXib3b6Z0J0sypJ6hto5yvSm0lXAS09bIqsnW1QlhiGL7z6t07XrIXYbU8dX6Y0P26aZuMZ44+QUGoFkHOTMDCHSyMJF1nPI0YyBxxZcxORkHB8BpJYv2jJlkmAw9dhV/kesaqtFCwNs/cuUhIizzaj//RFEI6C1W00TiHCGXogHuGE7dL4oKKhmRKrk1XGYC18PdjinNiMPUwHjIA0gkxYHv3CGqVuB+nCii+tXunuCn1zh0VpjRXW84wHLuqMcPj5rNO7qyHIi/qLrLGweF6K5UcNP9aFyU7hE2367/ptRuuSy3PG/FMjdlPYWgD0NiuTC7VQQy9ZXrcqCrSqmJmwl1kn01NKoiM2YMTFkmvJ8lTG4vlSAQbiuiaVM8A2qtzBxsgowoCNVPn5ksd3Bkv9nYKUlaQDRIIMb5MSzMCMOMWvm+vsiJV0WjCeoS43hjU5jeCK00nyhWSzjasS628EU0+5PYQmGH57nhUG8cW0o9F+mGUO8MB8jAdKGxjLutIov0Goa+1meu3T02DccfcatXlUC2BejcIg/jsPH5KBo4gq7PlwGXD3LrXS9MYCtUplTdpBZ3uvaJG40OCrRFrw2S9mmbCOujYKmFX/saFnPipIf0nsYRq3kCrLUt29ZfLDIkSG418/eAfq5ihgZjNz2Z5TbpDY6mS0ty+geVl4x2AfzkQVfS6Ucibc+7ovqkb2Reh1FMMhtzRjZZ1/QdJdmKJtln2BAkCUAAj0AVslbK3AQvMhYSBnAqyL04eeYUJo0V68yvVX4njHtfJkvsJJBElkHY3Nqiq1XXB+iDLAY1bDDlvaCxs27nzg0D/D3LxZaXxRlBfiuqkcQpVKyvvNYikEfl1yKrIKcOG89f0GKFsJuKIQAMAsTNnI3Vkoh7wRs1UThrPY8c+WoNBaSlMfH9towRf+Vulz3Dh9jefS3ZES1dTEE5E5fgZMMUs0gYVdl0/VpFJO/SJOxkDbFS4REFFBDTc/F2dTZz387K9OoAaIBbvJcqTakcTU7OOhOrDue1XIjJGjt55k+dIQmK7Cr1hvRgDABBKi7NnaSX0oAFUAe068Nl0j0EXf2DM8MS6brBvxx7KSptHTb6LAvsVkMjWBLt8A9dFTUAA3kSwE8R4JZtcQWeVoEIJ6uVPh9Bnxt2dhnm6PByd4J5u+KyJZa4P6qy+U56BLbzeMZOr/PMidDfM93XBoUrIfDoJt9+AFbqc5/53APKpmnqKJdBbrO9DzkInYWHqyzB0yYY49pGlGXvxdyX1A3hr0M9GT5EFcphf6mepIj4aqchD8nAeeYB0d6xS7dHqjx3JP87uIVSYO4duVXSoMnksAKhWPgan28Nacf/8oL+dnkHtKkZBIy4cYc3Bud6se3BBaHSiV8/v1eA0LA8qaHoII9Ijkf0pIDMEdVy7lIGP7FNBxZcy/8b17x2et1y0y5V4deUgrwPpMUxCCqWVhUNuVxnNzXe88y9CVANo0KK3bZ5g1oDJdrwPq18btLtGgDWoogpZS5h4bT26K0gfKKG/SW4DCUNu+dYchPwsKdVAOx4GAlUM8kbRGdrFtwf3TZpMQIxUxO5K6BQaNm9jZzASdJxKMVhcExDdMQqft6cgv6HADmxS0a+9en35SN131RYCj7IZgX3iKPMc3z4olMl5qPMjCpC71i4VTu/75hbNByWymxxQgzw83YRLkf9qwFSEcX7tYqA+vk1tEd+aFrQgOEVOSwpOTJQHZDoNk94bDu5R6W8PthP3IKmVWjNn9Gts/q9P/JSKngnbWwX+XDX8y9a0ZJAAv52Lp9v8if0l2d8c7I6mjxBxHu2QmbYwYMm21XJWG0UXvivm/1C+/9HURhWq6oPK7x4pTnUFyHeEOCb1eut4N2F3/g0N7IToExS6v+Txq5a0Ye7PWKK7rSEiioD3GAq7WVZEUWLNtxDPoVHpVV9vbQMtMGw6qu8SAcC0REray0+0biLRbar4H6eAupbYFHyTHPfy7ZVZKGQwcDJ9IxSIpEN990KPirhrjchwkZQKOVAP6KofhSn79HRVTS84rNFvzuJjfWEI46LM/7XcXYgihgZYKi25TeLw2p02QZ1U1xcDRnfNBD9em60y7/3j57CmCBlJGQl8oG0iE3Gyan9uOoJhdpyQ5ZsZKVuTHrqsP9bsmJEdohAr1th9+t81x+zFHWGyQzXNDBX41sWv2jnJ8CvWZixdcRUPtB6v9L4diU1jk9498SJztQ57joo8+oR37997rak9arh91JGhEAAM5NGZICEBDhDhPCl28il7huImok5NIsG1N4qd5RnXe2SygKN3jtQ+tygJfwMQRwf5WowDC/wvvX88Xgzl7jkLQUJ2uL3wWjWw0e0hrNpn+i77RBCrlcT8AYMn6JlUrBTiVgoYf0F/jdxzXncLfcx5AsDnY4xy34USYodyYYpMy0tgSZ2KT3M9l4vlWnt1roI39WmRbSg1jYB72bFLE2vnjzFYS4O1W2TEHLtvT1L+n+YfsxKUrz3r6gO3Gi/0MFLXAwr1/Dz0e1zJTVsoJjzA8jirbruh1iKSnu0Sb40FGlNNpalql28cLIMh9gg5oU/f4q6ONHNi7AEcbwv8fTh5lI8qrQgCJTjMzXUGtQbyuE6bqFnMougWwyID8vOnU5vrLFPgu18D5r3yj55QTSJqfld2nbLgNUoE/SaPriqEAaR34h88dDTVMg6TjvUQE6ZnN7Esd3Q+TzONYIqLIgngkGM4gN2OvmFi1sWobsbc48f3H1RVGbgtomnzohEgHIxq2l4dXZcoC0hxeVloz2bRt86tB3LmMX02wDpQKQJFNjyRscMj6GX7pap6ppT0ggHFDA9FN1tt+4DrWeNdvBjMbtypquMN1WCo3AHJxRpPoiFzM6FoH+9ZKF3fooJXkScG57ro2sPlvZjrUysKvGKPT2cRg3Ra9sgzjDK+GQnBN5WQ7Tz95uKPvWgW/0sV1jHQQDvwVRaJeW4GUrFU8IgVXs2QB2dEz7K1S7f7wQRuTyGQwPk9qexG+bw4AJDtf8UhenfjnN4NLdVlrs6mzkLXXykw0KWddsDKF8zUq0GXTIdSXDA0Mul+q4yd4dHZSNvaPWejiar2KsUuDvATiPVWYB0WmveSYetdNBzx9mdzIx4FoDPZKrOs6Zux/lY3CRKgSL//yF/+xCpX0+7ayv3A8D8QgyjBcFySDXsoweTjqXIR+MymT+rIvYsgPyF/Wl6DNvyYG+0kTkd9py1Qw5Z2rJAOttB/P9NJnPpUih2XcyFWMKNnIUPmhhBLTjAj2gOCrwy2Li6oINCoK9rpIDmx3If2xk/aMt4cwxDBZ5+AiF6v01oGLSYH6vgf7G1FLKVvvrzoUanoL4X7JHSc6pEQtnQPm75/DfK58KNiuxTvYKPAHP3THmqahstFg8Q0SR9lcWT3QfpmMr4MX2udA44FO0Nu8a2sqcr8e/Nnk+texgJE7MJmx+asGESLA+Uk3gv+X/3v7W7CS33aQ16y1I1uus76nbdr2j7GSO4XS1NyzPJ7ub6pUd4nsVuTM4Uz01dwSSoroTUmQksIfc1edktDB311uHwaVZQG5WXG90AFCSy3289VMNOgm6dwJO5Ou8VbC93AsjF4hEgA+/WmelQROwzdcaxvWgyeFG+1jZKtIcZy0uanGZtt7fQ3lyeLNq7JlqGmB2OcfXBGKfV3FEdESfWwahSIlDuajaIgqCwzIZnJyvgUMjSOTPp8SLkAKYOWSc+EM3n6wrWZPabV+bap6RjSzh8V2eXXhMZiCb8OZZury+FiIal446toMyPotpf9Xv+PLkuclPxv+8hbEY+xCQrrcfw9E4gCwX5UDCtsQQclhBu1XElBKi2lBeJctg/fgfpG8e1XhNpQ4z9u2XYquJ5ii2uHetuzV+Dskj0uHJJZVjjEkXb3jvMI3NBwFDNvryFAheHoQoaw4laL3CYxuivPrYdrs7G3QB/zIZ7Kalau5+pU3Vf/rl8G2uMncn92Bsh5KRTcBfsB+llethqAY9pLXTRG4dtS5ghMXSGVICRQ1LCqZfclgmc4fOa8yMOiP6cp4p+Htdd82K9A6rWcoO0uM2SgedIvNas9FlDTdxj8K+ef5FA3ZibPKsZd8hRkWrrQmlHCwwgXva2DbbFFczkPZRgFgpq318zRnYsmuM8HTWGSInrf7AwaITMsTfyZRHd5l5kNBRJGi25Z+Dl0wE77R4ep/inzi0rG5qpaHyq2o87TchtSBdzAjX5XeeXjH5GZNwbLmp8XdiCAs+6EoOClmQ8Z96yiWBL6vrhV2l7GjORBC8sonj74WRoHkZ5zX9apkErVPfPkdjeQZ1zzP2ZfoVeIZZzftT4gm0GawRQhuFpz2wOkSd5mktJ1HPWuRmgLiFRsITBG+aJ90zM/SfY0OcefW7b6d5I1sJGrnPqxzeIqDkonacL0REY097gueWEQUvIhesxF+Vunrw8z9hHzqWg5LcK1FS9ffETXDn5Vo70pDLGBpvJuVE1/AFBAbAB2W/z0tqZac3MKlC8/zRcs6dvwsdUkfiOw4E9/BCasB1OqIksRTA4lIeWQXYVaNdzUNo7ASD+WHDVssvuAeRsxykEZF9JtN0tU/2fzYK2Ogl/yjZ5qKOv7mHPBAmSIKUIGlbD2LrpfqdUULeovdzWhKl3zI0pYzKeYmyuHb+959riPNieWlhN0OO9sA4FkjmnlZkI1GXFbfCoU0O+eT4XfF8iEMW/WtzrOyd+SBQ6ae+4W791hfPvwPWNLgv/mrWpssA9jXiUvId5tAdAeGfG/2+FR94vWzwg6BXWTr9v+7baedfkaY4P1DZn0z3pogbSzsLDcrud24CUJHMtbr2fbckGlk3kKHjzztd8EWU5yfMMhQUiS5WM5mhY/76xAjHo/6VK/zZhj4M/7a27+F+zrzAwA4at5L7R7c5sIHsTjJ3n+AxTcLBbwqSujItSEYz8bBoKr2O39jRKOzFwwaEc0tG51X6DcHRZQeOBVMvziJV1wxFvdzioL1BuIKMrrndW2CQMt8A0z4sbyqc7jOZCgbTRxejidF+cU6zJY9lacKW+Atl8+a/GYf2UCVBmT9HjO7VB38IQY/GyFzWvg/oTzkwu7l0VRCrsA+GB8hwAaaSP6fshe7y8VWo/sZu9goDv87AK64Sn+vG84tIuPUIXa2XX5zaXjUSQfmAefiORyCxD2SB8LmAWi5pEYkmZzeeBNfjWlY03QmFGTz4PbaUauV4R+8DA7+O6qFelSgjphoJLsuw/0XyaHsHYlCU01s3dQfGT0PuPir+1KM5fchm5eDAla7dCSgy1SMd0s1pDbWVmpV8u0D8h+z1U09Xd9VZbPBzZGslgfSdGXaO1QNd3pdAaMK+3Csj45r8VV9wXiB2WsB2SMMoyupNicD5lqgAUSlEsVeZ1vyus9paxMwKbS/WYj/rRcfkZFp9YoW66LTKXwj3uWD1FX+favLlaWsrfRUhgXwXoxd9TtH5jL5cQWhGb52IIHRg0Pat75EALyoCjnO+zh+zhPbVHa/HqbScwrSGCG+UwN2JU+wtern1HUegoRqGIl6RDigiAENLaDST7wMc71p2NVpzugiOc0UXedegeo4wVwMgnn/aqCFQAyzHjzkQKptrL1sqeAIbH8kXvAdVE5Ny9Mb+IUxn5ub+nCFZfYgci7tAMZinRAO561ltMs+hF4KXMcBCJrRdloVtgWSLcJwUSJujEFJhiFx/5p+rAuMpw2Rn2yBZnzMDMZB3TOL/a+WcSbxFWFkndeSd7zzICWp4LXrbU/omkpYx2dPRNmlaGKZlMLEjhb5FgDSJR25JUTspoMMAL3bKMBYGIknsDmSPq7k71L7vjB20TYZoWyFbW+fZupjA3C8mPA9uRtDkINGUhP5zoTQQazu9FjThnovwqQvhmNsFJD+6tk4abHzPE+7athTN+5tg7c7W/DEMl2E0PNU3r2/ti7KgRsV9+oIzJRBzUCj2uRHgEGwesZmLSphFhgETtGfIWx2B48kzfPkzp3vFXFRhXD6Iogbvakzayi8aLYuvACweql7b8+Gno448Wqaq8bl4F1C0NiMAFuFa9iW3vr0nHuyC+s0W80e9xFVvHeWagBHkt8bPsmAGJdZzSDQ3lSdsY/qWIMz7OwCe7TqeDuiRt5LOgNhsI/kmVLjRSCc09EY6HbOD2YLpmKn39DdrL/U8Cc32L441+oEq5o7tl4ZrW0doyV8B5RGXYUoWmvLzD0GG14M6gVEKJVeiuFLovhPpd+Y6h0ZvjO2G2O3nZo6ebtAIAymUi8qTWV9qmyfTwDHieYqOIkZ4Y6k+NVGW3K6U2k5BvRdmHkXYPGB35z/+a6fV/MSD9dVsgGrhdWWz1EnDPV1/+Z2g0B80Bz9y4iQPPYT7M4K+Bjt/fxhB/JquaDP5DBVq2WdP4a9G84HjLsQjvtPjnWGJJE06CuloTBQA6CpvcZauWI3oP3XojHd2c+nffhJCHBV/d4U47xq3vLbQbgcVsNo2At9XZnAakZ+ZHcEDSp3pFpAQNq907ZTTDXq1zVmE+7kPMNR6wKJ8cYiYlXqbqEDwEhzmMpdaPsqDevZRCqOm3N91Xf4se08MZk2DzKoap0IfuVkf0iwVcTrcLX8BA/eQhEomFR0q43oKc1ZdfvjswVhLspvUMD94ZBkzXtal2U8ZfRMrXbC2Nx6A9tdeMXt+gF6QIwbAOhFGaRP7BUzQDNj/cUPk0PY0aZAWbQnEGd4BCTMko7nyyJ3gf5q9D80rErE+nBAmGWMmvtpKL1933CCrPi9RXwTV/05tcjJaczKkOcXnb9kD7mQpDLi1prLtsLafGargnF9F0TjPbXsSBQ/5IyI4l4cQ4kkLMeOUEAl/4cQIyl+NRXTZWY31ilbb8GjSeRshRlztBe3mM6HPVyalhwbOftHr6Wi4xjat2q+udH5roDRDigc8qBMXtvOngXylwEYwHLvnenjbUw9iwk6HefaE0znllmh63W5gjRmlKP3UBpwoic9UCVO2+NK8xtz86QmhT1DWGf4b+J7ZGcvJBnDtqKaVd7xLhPUm0y7ziU9cpDAXdpJ/qlFJMl3Dq4vQASpKINy9DaZeVN40HD8MKhm0/vdkjyYl04s8wsc3oq3PFw+hmHMDnIqZ/4vo8Ssln4kaP9jmXvzh4etccpZfyhFUSlfgEuni8lpIs265sGirNPs6SEHxU6V2VihOZQ8p6gWsTIHhD+1eM1GuxK9xfg6pAZMrjK5ahfOurWgIDt5D7wwT7+/EXa9OFiYR+arOXvkEFShVhUUnpmWUryNQjTIWPBBNsgl1gnrCyqzXgw+/qU7nGPItPOp6PWEa6RO63EmbA6ZQjW/DeVeRas1oAOk/8U97qoubpjhIdUCUMxt6bQzS+KpFGfRIQYLCRhdU7GbgflUi+Oyye8dXv+Lu7xEGfmByaWfEKS8lKhyUofpYH/wpmaDE72zDWbEvCgSvvhWq7E0XQ5T4wo0sXdxjgOXrOl3AufcBq7mBspxslaY02sjti+IURtxEKSDa5K+GUsftljxhC1Kc84XWNuzaA+aAX5ETXY817iyljxiQOVFuO27DMVYKtejb2TCpRqtXAO5FI0410WmDHETFtc+Lv5zsfnePLSTnmQmOxsbBOo8V2/8SvIq+JHVSZjOPM2iUyu+GA3wCBw13oL6fEbvq56AYkMBBz+aNNkBBQhAziicbKTatzPgywAZW7Vys+C7wmbmRnNGO1RCB5HPN6cbmR0yoHop2TSnmpM8c2H7KBHKVGKaE4YDkcp2m2RDYWHEfLiqwXde5/sWgsbeSmTLlZshrEqPXsNyKJ68P3i1n5aWlXz4bPypSVUDGl35uSBxFMY/B7Z9F4Pw75kp/cJxYiJiUH+GEF2lyOsZi/Jkg6iA18CKbPbtnURkc4Q1KDCzzhyPosVR9gN3szJi5CgRAw
    trojans: LN+/4JcXHss+RCuRT1X9u/mPkkw6KieybNleUYDAEoXpSQ7JuNn4m6XGE/GAksLaFQ3q8Juzjn0zIe2V0K91ddXm4BsGojmvWWr+vh2qlGqPRl6Hag2ktCNzR9cr6yLPK2vDwMkNniq30hRmT2OyI9BaJ96EUdaDAY1UgpzAHwkwv4c89S8qMQdQ/CapQy+F4GpC3SHqlaaiCzpY3dki+7bMw5aUxtKhPghfz0owm7j/Uap10TlhWNzcW+a+3cBymifVDwfYoZriaX+hDjgspPR3gIbzb/1W19ApQyhcR3OGEhWZCEb4azwDVggrA/cBxiYvYnOsYbme3ecbsZ+P/kClPGK+V764IACLKjp6Q0ABpphfcdO6hYV37UDMCB9th4WaMCjErO3IaZsr8l6BeQfIm3ZEtoEFRx59DN31TB6H+VZyUG9/KAwVyJkJ4MP+6/QnLlDpWbglZQF5jurYlnW9/O/87trL2fwLuGfqqQ8bAmHuz/z7p3J0a3+Jg8tJ9lwGNvS0nhpIqnW9KfYOWsVs8WaDcr1oK/+cMdjm2ov6qPUVYsElObq0Uv8CnJDW6eBbTUTGXpbJ9csCB5ixqus3XF7vOtuIEFFDZ7wTKkldi6hhHDmrK3L8yCFVeXN5X78EtrsemHpgYb/iqeVc79XAgjffJmFsYu6xsLYD04YGX4NgLaq0uWfBYjcIXPdUHCyhHORG9aiI7ynNEZdA0C4eyraGLTMAHecMRkc1ADCtpzxNmiC7BBX2JS3zjeAZD4qZIggkKUnXhB3WHPNi6h7hbTsQQitR2QoJJtli4nqMYSTAmJ+DGfWQfPB+gl5dpTn+nxlAiospHrrWEoO2RPygVbWYOh9bnR5KbVJg+8CjnalDDH1dq9Wj6cwekOfoWm8eRzF+sOQqvhtVZbJ3fwMYYdnz81AvK2/+nfh4PIPrRj17mCo8pk9findQVZrHv2fcyeaHf8Fa4OpYqdtapxsibF290koTSLFjawfnxg75+iX5PR6W1JVfE/5WtGRaOZ2PI5eLbS0rfBFZ34vVxHsjzcEW3751i9Gh76OSKER5uu4WgsfhAZ8ThFgyk2E8FuKkXaHmkQ5vUg57SwEvVWc3oZ2zvJ8Uuu7GlSLboycW8Ud6U1WAA51pnjO8Hdm9SlS6TIumwTKRVZGQApkjjji6BRa+JNYh/s5i9itNQ1riknOkqI2UbVKU4HjyCbnwDrDGA7XF807+vt3eqLI8tsZMIJSz1v4kqBurAUQPiHEwRpXPByQ+Llu8HA8NLa+R+kL8uokicPluvYCL0JVoFu12ZWmJRdIlYuEkA+w8+Qkt3UV3NT1SFjlEgk099hFAGV31w0H16ve1c3KRqxe7YxTIS5aT3Pte4TGZdVG71/cxSWIf/03pyl/x9ypUU4eb+DzhOLNobLysKFyTo4vceh3avNo8035srjkp8Poy7AiilsQ6wlD9/YW+nCE3KZ9argiWA//oAWIkfzwOCI20sTWty9c7FsZYDtlGPTyGpZQBFkkgmw1fa5tSfO9nnRYgNDTFuC8WdNpWS3sbHNN/e5YBkp7XoPNlXyB9oIk8Qah1UWxo4pLv3/i+Or+FoTEcmHCVuqyXWlKHf2/colx/axTVp+8CkctLaETlbiho3jeHXUpv0niu0KPrpCwic37YPCpTLrImAe+x4K1RhqDeRhizV3F3PGbGxSIy8hf/jrgnxNHPOStvcjNisEIvHOQYiBa7j9UXd1srJWqLW9AelI7xZe/JRmhRBrvJU/lhovT4a5ExTyZig9qdZbWRRlu8V7jrnM5NTkAaPbibyLdn9XTUSwvrgAGz0p9xl6RsxvJBXexlI48W/IXO59eMoaay2LXLjKB9WgDimGreWukV7CgCCExEof1EJCnDzLRQaDXLAA+w77yKvaWLxBirtbSJEhFTWKLN5JR+YX20+t6iGOq8mII6PXA6U8R/119yGo4VsTxScxXRXaLBwKyuxD9kDV2HgQ9oxl0rlEETToeFKpjMy9PtRHMYR4vmv8wu3MdSnrti7FSjVY7cuzYk+f8xHFXKR8noFIzHPURSMCMTvdrDO6nnj/E58XlaQ7UYTAMUD9fbaKK21GdjZBauCb5EZ/17WXwVFOxJ4/P0JsUWIKYkik1O1J82beaERzQASMSUnWwXIISF2XViTKPKVi2RAjnGscCT6suRSQYZQaNJ7X5atrhPiNdHYNVZy2PnsSwlREFSGtQiNl/GhwLodiaUIKy2KtzONP4h2wFq88FpdMLIyy94liSx7yNN0PBZSkGb9UEIPFH5ALer79iLm/rRQ+HqsiCuNxDoZah03PEh3k8wswMybwKtZKUpHIilKhhqj2/W7bgaTGL+HESLF/Y9hk82Y3Cy7QkQl9AXHtd5JAh9O40SxjsdBKgCw8+VTXs42NyFWOlllZ4v2Anv84QAcRyR3gpH2mU4PVlt5U/hzC0PSxXCTJiygS3nkW082dauVCgRo6YnTHPnEYTgEpB+yD9FB5F0uU7uzl9+wNdl05bV40zT9MSN1opCrvkO89/gI0nDz9e7lXZIDq53eGab/pgrkbsVrtEKMWf2tclQ9JT5IvhWrp/NzK/DlxfDPDB18vd7dTrpv844BAvMgG+VKUKxMEAkhWPL3oGvXEEe7vHfuATl5rkUgo+osW7owotc2SC3ZDbAt0M4Gf0QzC0o6r+MRpzp48nLK83Ah2fYsK0WESpw+m6Z5qvllzJvVhd2CkJuWU4egC3g0OQXxafwKUCF/B+WpCLPWJw2daGpn599NXwIvU7U5quM2mffUiV91jny9O9HGCRoCbJ7hcGkuEV8TttJT9Ij8DfUBF8nESu/lSthjETs9lC9WZbHeOzKqgqzcmsLDZNe4YFUmViSWhYaItY5aKX0ze2Mq6d34GTj9ooSN20VuZoBau0EA+3VApNGZOuKNr9Tpr4zdyLwd0C2DJs+kpse/kTVy/I0gFzamTx7AX5bel4il3wqjs6jmRP9GNE4+UAPBueguMPwbLcwsQT3WTSDeM/zdmvadl31b90Y1fhv9MnNAna0LlrhdwUbYDUOYYfAqq+Bo0pjNdFq5j9NPugdqXe8HzJRHsElZMyzf/6u6iph72gH83NwUtrZjrolMtjgHXcOrCeL548dVyBDf0bC5yqoUA/pcKu/i9XFLVZDi6IKRFzxlhSr4s309v8+VBPIpP9OmwySufFHXjBd2CcxCjFp7hYk4sSRgKVw5YVN/HP0/JZtyfWvhqXRH1MZ3GyYDAHwAL5fW7EcmWLy9tA+J5XbUKGXp32crXEjHyio//G9AKW0e8DHUE2/q4rvHEsTlWBYnzZS9hwk7s+R/xdgmxpqj/qnfwgnL/idLzRVLbDT2OFxF9C2uyYwTQ7BjCnm1NZl35rSdQG/Z0GXyaLxz3h1DJC59lq0R4nmLHFSIOAoipdbcyXGUo43DXgw0eXHfYYEpketE21DTjeiQjQQnklN1M1b1F52eixdIaNbKivpwOTwA7BXsQOCqd4J6Q7Y/PTFWZwUikcZggO4XYRdSA/aVjuUxr4/v7XqZJF7Ws5gJmH/SaliQysgDI3ClBaITwBdzndyiwXsMrbjZU9tNvgh1vlBlg8bNu/s7m40kLwb8sX4V8ozrrDWlryiQGEPB+InbLZTNbavo0keTSVxdO2yceon+jZ4nXP8vpBJs+MAu0yLxxMhFhco/DzXdyTfEYgf2ctd5GhBDxY/pj+ks5In2h3/TO4Tf9eh1KvNGXvBPifSkfeuMv+sm/UKItBFklSd/sD/LjQaArjVS5ynKwfKBN7G/7zJ4NeUGq2QUvpoxvWPKnSkuyOab2cPXeFjlxSWIXlvXKBBGukeUQeItuGyDubnZWUrGgW6S5lJlTTjln2TewxBKyKLCsauzLUwPsWNqONjh5/2Sq/F0MNCkjNCpdBmYe0VDD7BwbOoOSNNrMULDN4K2y/DJSH1pno2ZtNpSJ+fVOsvkevTgzrLm/Wqu8QpY6Y+MmERkabsn7/qOmCS/LD4MJ5WJ7Pmj0eYxvNsO6BjJUj2F7YnlwTOoC9PEjFuFzBr+hqXR6xGSNmjQ5qkIS6uifaqCudXPPYD33yD3fBo3+yj+8UPsstGaZvc4CklgIwmvYfY/eJQm8bbtgQkwpg+0YzAuFifVE/l7iB+7hTkRDaJWzV3Es3qQkC1pMYXfezY8bDYc7S+NjaymXUzdNWF8qV6pG7dI0iFMdLYvTbJAPQMDE53tOU/DB63nJcbkzeFtm+IGpVgQQUIVbFe/bqbdvYC0uuo+3SqVZcWWOy+CTp9ON4TRREYim8z+rdUvCVKLjGC5yk4ewOas8x1dBe/AYR3HwZM4AkyqvJmWS1WLD0S6LeJuhceov+HpXoIF4Tn5F2wrFRf77Bxv1ko/8NTdVSzHnPLTbKxgPgs7PGta8I+P5EXqr2pHV445+pfXtljIO0Qs7hZuxWFHsxqeBOHTevi48pHVbe12jNoYmsEkj3shuyJcl+xD1B+8cbdg7DqwW31li4o/Jk3okTxj8cZzSZ13pAevYrNaw31fWl3ytfYysYt8hPSeCdupnfag/KKUMkxMkXzCYnN6CG7M/AnCFdLDZCp9u2+5umQ4qEVY7ju5BWvm2AxNPR1Zy07jbcZyZ90e4Gz4ar+u68EOO2iNEzYqXslTDd32zS4sSYXQ3QY7pPYyOB1tDEN/w+J+t6eYQ+AfZD6PfqlKUanNxHmyaJVDCeGmdi6wqppHUnxnhGvtE5UHhu96ZGgFId16QUSIKFnULf/Aqi6lPWb3UhGKD28IHmxQVWgD5JSyDLcFD0paXAwdtvWhlZDybqMiSksx6SFSpaJqptfZU+OOsUIkMxgkEtFhb6tzP65BWY/h3x3DuuhEN1C4evZmkvQ3chOTgny2ODM/b1z7h1sinYncnir2NPHYt3e/Z+FiqEx53JHBxRJKNpyNh4EJUbxnk/w4vZg/yQ4bbbC9gnBS9/eBYU9zCjh+2rWx8KwuMKI3E5CXFit0wNFde5aeaCqde9zBZG1/VgcrO0FxmGD0zVTEDb25se5oPyIjP5OyVDJkkECihKeokUj7/qYDSgEwxgsY0N+zcDMNOjZKhwq9KtJcz5otRfgJtg4UZ40Qg3tcBVzOs8lR57T/xqhf8P3ZcLCAXrLo/NI4vXw20E3WROsNmhr0gx4pieS/SaDkVtAjcWMOheH7mTlkETYQKRhVCqrGR+0F4IGWCxKbD/NGOgmJIpGxXAoLCcc0e+TtjamsDHXq+l/IFDU0TAaAiHIEGtULiz3I2C9BpIXF2DPZY5M8shx26kcP4cpPSLzst3ASBNilV+zz3fgt0DTHaRl1ic31oKGSUTF8qwJa3zzIRjo2KkIxj3HrXM3kzXmMJt6x/2DsYEohKPAUsD+DGygKlPYjbbluw1I7v2j6kLLwnhQT8UrwhVJnlj2qnz+VEjjp5WGuGELqiskEvFMEGf8NI5bM677pYVM49quuU61i7YdgxznuvB1XQ8ibVDyiUDUav5k9L6bdC8o66KbuF48IerLCrRrDYk+Pp9QZH8M2I0wbxhwCVsf1CPDNl5/FyP04XzINJ+dQ1JZCr7fy4+nGTFzyn/hknpqygn0y6eJnAG5LhSzHgS5EZZ3C2bNqHn4h+YWKFSxwv/wFwI/EXU3TtTACawOe3sCUrvJV6DaV2/5bV0LmB8+GlNi9vl+OciRFtXRFgfSYhSkTyl8/BXuHuTqsBiEV1ykbSRKSnJCHh5Gh3No8tusxxFWGeLeCPbEN71GpzDRa8j1l3A0IDV0Lps40leS3dWzvniiLTb3hIH5iTxSpdE5WRQ4mgW4BacJVAQFbtyxrCBVO+cQ59PC5U2IGMTGDhpeUI9oajUYq4UPiW4Zrazc9PKYP7bfYmFOicZryRijhXA4D80Iu9vOm4uqOhLU1e0McwtdwOuuwU/NiYjt1cJmU3kS8fomUy6MkbD0J/e7qvJppQvtVtSLFdW8RjDp4eFI9eonmNL316Mvsq8TFfWhwzuefsoJpNIkyK954lQJ+3P0tIO0f7bnvay2hGHaWzwJv4Opzu25/bcEOw3jSy+SLFHfje2J4xq/zyk9FCgtpr/829Knn7zDz77bZtf7d1T9Nd/tQuVrZ9Y1+/nmdM/wuy3MM6cJ5UsHG4akOSlmTBX9lukqWrthha2mJbRcXsUEnJayLvfS68OLJ+quW3ij1gYwth5V2F3bPrNihGs6uEcuV601c4MtPtOvIbDOFEwpHRThMoOi7IcrNonF13dJV2xK0wnM2FSOIVxKli3o4bGcW8ozlIodsRj9FOgMU+QQ0gp29MOWZOs+K/lTU4uMxuVRC6Bd803rGa3T5AQm9oqFtLJAEdN8UyHLyBKDfuvpf7mOcBuY712Cwjz00PJcaCFymj8q/5dgppSNiqu4Uw3x7q37QGfq89nMNqBZXAZXdAgzrGng1y+ODQTzE2LFdrjgj4f6/fAbkTy4zzvNIJgoTofoVZ56PM5tNsJiQjz9idzHbgdEBSUvmZQYSTGNXSoUl9+vBMzJEoK2JPUc4cnT6CHX4+g5zHwrBHnFXJxX5kwsG6ImtlTWc6uWdTvwjikUc50PUlSAzr1kpp8Sq2JF73R4ezj1h8++cUeVVBagkXKsk95IRgAG0j7ZHBnSQT/vrsN6Vmoo3xvo2w76/BgXih6GAG29JcSncXzedSz9hJ+GrAbYJGtqcfDbjbXDoUhOTlJU32GT6IUYKbudPuVnR4z14TIc/F7DjRnVJQBsJdgfW/I+aokd/XWAvCB/Jg9u6ZBMf4NJmdkwgKqOFFZZOYYs7n6bkLAko9+oinPJ3/ngz4ZDy8BZ2hdTls5yqEH+CZFSNGTb6cmQW/tW8+8Ft4aeDXjl/PY6lPmXgdZAYEo0DEoU6341uDwtF6eLTO8GhmCGkhPpQlvGuDDxVjWYVq8fFXeudR/LRpkODLs9UN6z3MqzG3D1pqxOQi62jHOg3KE2HvDMzDR5VMXhdksKtewHxsM2o6jVx6hYOvpKxCXF83DtMNO8T8gbwAccdtFXgatBBKOYl+2tKu/JrjeV8zbFxJSxChu8yxC8+KDaIgpw9Rb6/sr0AlGct0N+EeP5GSLeDt4kD7mwSGthZBq1QzJe5rooFOe2GHPhg9JyLg/3/fCTXeosORF8SQbWqZ3m5emMcmCbjVsyRbRfOOF9Cc6i4tq7mO/HU7ZuHxib7tADk8Kv3jVx3NXaL0M6eMUT3jVPaxGoEX6tGdr7P05O3zv7J7fb7POjagTkg0zJBoTvPa/Jv1Oy9O/S+GOUx4SrHBjJiYJQIHs0hJk9ew99T+HNupmnniFadZao8YpGzOtD+79l/g7MCA7rSDCEshfQcpEbByo/XfFdsm1DjWTDSLkBsclHcoTtYa+8GWKaUpdiXHpTposyHg7pAXB3cBd0C7PlZFGIlaIZqWZc9IsRT4RdsEApT67C0GteJsIwOQu2YgGpXtSA5fJoUqlJb4SEQSFyjSsTZGlECI5KXB4+ItotSox2t72uXC1ygR6k3QOlXYVANUjtbU9CzGHx+Cr1w1uuswduvBeinCfNLYmL9hWdp/t382X1lqLGbt9UjfN7oFfpv74ViYRpTyQrcQyVO/z5EMQESVFMQj6IzfUU6UgZeIuQdbQCst3qqP7vleRyQ/51fMywOjivfg/N0OPhkt9AuLhUVf7ooHM3Fhsa3zwp/qoPx2+6ePepL5Epur4fj70+jefBAizPqeOg/6wei45NvzQJGgTFpSc0rkSb+56MFqXTgIxTPYPFWt+WfP8rG7sQiMbPHL1TlXA2myx0bCzcwEuPeEBPQLXgqM5+b/JTnHlGJrlcNlg8M0RuINvF+c93rUIHt4z7xACiOFMPYa0THJfJ8RNIIWWeNATxwa0N1ExBjKU9Rk7LP+RF9nZXtSfgyG+VDEULTn77IyVzf2tIlfb8WcepRG93aWYYaKjUg1DMfJypeEMaVEFFmYDtyfrSw30aUhrVBDj6+/hQPlqoodP4HffOY+HvO0xnSxpRqdTWQNzB9uwh6bAGLGHW15Cjgb9pMCkIXwlldQChdKAHtrGddHJo16ZNd3Zc3VOecJjIoElCEAX5vEc4SdkuAwKV9MbGxw47GBk2+qk1FEL/f8EHFiuJGUdxDlckHh0lthaUvDGMSf6kmMU6LiiuJu4mm5BiBB7RdXQ/2H+Xl+Ip98NUDU0BbRLNRfRQF5jpQF3pgXX5gulGQBNXRrDYQCrRAgm5S/B4wWmsIS+9ZupPNigQs5bKH/XvyZMZyMcsEf8NkOulaQyZkzKOm0m789Z//6Ui4Sv5GFf2BO+nDvHD8RdkIN5EhBCLu8fkhmgyaq/B9K41Z2pO9kot9cyul2Yu6qLZ4AOGpyo+n90Ed6h0bDzPx9J+2i4paL9VN9qDN8vEMx49jO0l8mDORbO69Pc17BN67msprpp4ECVj5wxn3nIov6VROj31euNHK0fiXfX6uP+OeMriSecUQhieSfhw5bj9qAp/vvxEI4hMLzooxD+v9vtVpi/xKs8wXcXtpIErHuXvpV161EehprmaAqEQbYjl8Me3f6Dc8zPdF7QvdZ/JmkMBBNm9EaUVS0s6NeTvVbcSp68MANcuLYqFKojIDgT9avKO/12VbsSaRCLiMP83o8bnZvPB5uWGm1SGJv1vmbZeAJp1LZ7Lf53OANzj0d/Ghoh/fQ1++ciaX0fRt/5chpFvqL8IpMjTHvw17hqYWEnu1mP5DMOmfm/jjKQKT9CtiGDVi0gj3Ku7qGJ6+hka4jqj6HUOPRuYY0JgARgnsH43T2SNS0HYQNw6R5yj10uMw8NDerZkgnnuO1QIrCY2CIeSTtTYLEaBxHgQkFzrOtCO9eIxGnhWrxHErTVP2fruEgithxoGyC4nxLSMUvmbe/UDuUbKZa9lFPUV+8IYsvgMcKW5H2nsoOPvmPCrLAoDCoN4HMK82GWhvyPryOZcaHoke5c5+iUuh/Ft/JXpD5udMgMHVdX8AM+cmOVTM8NvVuzaVRBH7mIYJlppSy1+D7lT00daXwsdfc9tj2b26AAnEpxLilBB6WD1L+7P95OyPJHsUo98akZWH5+NL2V0tZ2PTU50AWbd5ZHVdLMEMl+NsQ90qgiTeyuv/HXb2tiDMYqPBjICLjg08eMM6EeJ8v6CpHXes5IxjtWeq/MSe4KIoq/7l9x6j45Et1d82UgXCpzWH/NWHZg6BmOcsv1nSLJp61ipAmKQXGwnn37v9xKUPP0et1V07l8FzekdI0w/VqJPgwAe7Fam+S/jqRZA69UhGcrISJ82WYyqKF3K5BZM4GQ83gWWar253hI3gMDuymU2lNBtZykdG7J0UjqYP1BlKmlnZN1HTvxe0KJII3eC50PvmYmb8rb7eNCGK6JpasmpSB/Xi/tvYe9F7z3sf2wCF5CubuIDSYsJEm06XpgamSBFUZgkibcvKT+auLaCqJqp7ZTpqFP7JnfRcOeduqTTqQOtYLLMKUZ7Oi6rhOaD0BOB2HOZKO3E9hWmMYuu6ekPjTN99tYG4hpkeH4+jYfnLAFuAP96L8WGwS1flKTTLc51bAFF/nRDcFgtwJzzPCXlzRtAgiEAVFdmvWFkPObcUUdCBrFeFfBT8ey4ZbU8GYXwQTZcMf4zbWGrRx842aXKHCeksXT1jzbIg3m505I/IuPq1WvDRKTAeyedS3Iorua9zXWaQYm/6IAzhumIqWuiZQLNEpgX1nY8EU03cGCW+LFa5gEc6F+gvO0A444rfc3+rPmtNuk7XM18x7O0a6K9H7qjzp0W12aYxzyUG8arVaiKijoAO0DsAvD84YT0r+QBss42TKPRXAjJ71Q03Rb+hhfpRB4kPh4XxwGDIKKWeZ9QW1O/p8o2saanRLQrZP/4NzKQ7VpPvsYmsY4maqXV4KdnUvWtO1TQz2Dg2xnd+QzZX8Tq/6Chy5bSt1ZsNgeUjjgIdD92wHW4c9i3e8Hi5UICL7kL8/iV3YWzrhXcSZQsrO7GS+MogYUIjZmP719uP8suHmHm53QXIQvKCZi2rym1nWYX578IlZCDhAgQUiggMNfbApB6CbdzsLJoBkLWT+uI+sYZsnBYwo/zTBeAh1m3lj5Ls1HAOlS+dh//eW5ngxRa+n8iiOLZzkuYG8h5Lt+v7+fB+K2mmFonpmY8D7Rn8kTm84uf3HtpKMtWNeQ61R6Pr2QPqwvJSL9wAmANyrQ1KX1O66sax56y/DriJ8U4ZAjpCN3tI3YChxh15dG/vJEdPwVG1pgBKbuzrG30rz9JluZbtl6JXvTAhECxUiIt3c0zBqdQf3eA72VQ6AXtxUH9UVMi8E0BKsCg7zCqp6cW0aSQVx9PhIPOYKP+BcCqPNFzDjSRZcAHoD+0eJ9V609/sHv8PUFfabNZN4odI34UpmdElkGl2GL/tIcmMe2JduC5dhOC4DtbVR1ApfSpCHk+/+JMHhPvNJjumZDB9VALhQejlV5wU5zwnZqmNJi6PAJwfWJeitucwYTQ1eoClC/kXxtSXUYiaKPyNLcKLaDvo0mh36vbnmkQ4ynYbqM+SoikPm0avN0X78jtJgYKkMicuJ/Q8mNzV+zslsqaKryegOYb51Hjfe1aIzhYGfGtmFqcfnZwRbrN4oZxwezHzlunjFrLHgNDEg6Xjg21iFQtKzGEm05jKVQTegFjZ6FABAO9B5hcOqcnk6u4X/gjFjiJrZGp4cVgJO0CNdTvH116dv/q2MOw/I8+lcjnhr0MQbF7R6IKirQzkeJ47XtJ+BHWcamBTINqIVq8rrWzPdxy08Oj3jf+HW6fTxXQP8bJbJ6LipJqCIFHS3Ctl4C7MQCWgl+B//uWY/TtyPXpiccN5rgALu7H+LAABXqfZKq1TAKevJicnyjXYKBYR7EKp86jt0pl3KRizzaD3BslQwrpk10Qy1DNMEtBaf8lgA6DIlwGUJkHaLNY
  orders:
    greeks: N1umT+s21F06NL6mbOuDNvTU0kZ2ALiZv8t/Q+xFlHjA88T4b95T3XnmffsjO56UJhfV0amFZd5egY0j/0Hyn2NkIQ/n5nDONWIM6GnGrC9xC+/dd+zOLrAUmr10+CCOgv7twreufd+fcdslxUCbn/mjH/EI9dFK5J6+7c1CNyzX68atY+ZI+g2X9r5WVosMIciXIMxQsRT5ru15TUG/EBGR+6W5+bnMAmRdZmfqsWJ+Mk+6aP0+XcVkE7+bi03Wv4AZ4NzCsrn+OtFZmT3VpnvSbF05KDRS+ULcYP71ZlSvyvM3+1Gy+QX/DnKNn1mU7lg3JNqtSR0ulIF+4UKCF7gxZ+lO0AeKBQKuw/2J9XsvUfjsWlS7znj09lYADVlfCIWZ/ouUBlIEmVb2zoIrjyAoD/VvB2KJ0BqZm9qpYYdEYjv3rummRO6u6uA2KtXcLb4vR8cBHkR/2XUJF3ex2d3jWID1KuUILnD5lvSwAKDcM9+XfiIVua2Vp59C7gEynuLEtTvIyOCkUV5hwOuz1VDi+PYkf3GzEC3u+ZtXT76EbUVvCA+TOqAJlWzv/RpMl2BTDH3ONcQ/vXFhX6yvfp9FlgZQI/HdgZYt0jKrI54rP+gIdr5+D/nVOnIjA7GxRMo01DBXRhEIfPqudvOAguh1xa3/FfhaxePfg0dgEXEj4CCGCXNRvMN/mob6pzf1Q9hssGCUWrcBGTlj60xPYADm0e8dPrXDiq3sf/67A3ZFyAJL9VC+vnsHgEhFQiV+FmClmiN2QYHQCOPLgRqPS0uW3MMlSUFNaAlEeWKZJ2aN+IRgcU2gpz3AYi4HLHYClWsiy9mKRfPTsxbFPobEFPLpGOd46SLXGHwCxzWyyB8732OZup1uGkldUMmdSXMhamwNCceNPGQGkZX0h2Qq/1Kaqp9kQp+/NUsRXQqBbxupe2cQgy/xMXJhoNCysGoIxxh85PliiS74DjWjUwXMh5jdj/wm/xN3cFpWgEoFoXOaa6Ormp+xuXQHMDlFgs0AGyCa0R7zbMBBoyiJWiyi6Nj/sTq8LFmyKbHVr59wldrUIttIsnwEA744urx+xHQg7R38JQV5L87petBBR/G6MrG/GaiExpTlMJOxlFaAhzoffYeznqmvk7O+novo8OXgu/SlhYhY7Da9QiDYBxRsvZvK76C+E/+K1RJsxUTPODO4QNRBbSsoBNGQPtz3m3+t3tNClodc0rD0up0AWfuxrVqIjY62N/mSkV9KK/RQ1tCwUoZUCQWTZ4t5SCu5iHnVMVLDmEjXmdkZ1FAPcvtC0O1xBmyZAMglruVbNyJVTj9G4loC9FmHr4nysbDdH4BwRkGMSKeWnpyuDezhbGHfwclqLGveXL/qLf9IB0twd7RTZdYgg8RcyltLO84lotNayWGx0QeKROrMUkp5CMRGx01hWMoJTI+eM5KQVc5I+DlRTZouE/t8xty1qlTmlsxDWoTXZZK8FocoJv+JUXFBlURln3ukUvdaBbBLnricbMVVfjPxMAXtBEoExTAhbl5sWq3aarKuQ83xe1LH4kXvNpOtCGKh16E5743mZipDKUMq62vm2720kl9Fdcy+YqodZtZDj4de3cux0GDPtQ2JxlxR03VZwJSUVB1XYvXi0vefnELan7Zt58MCryPZL1o17xH9+FICHTnYtq4EbeocWVVhksq125OSbXkM4GjKdHsXoy20pbVHiuXZT89YsoFuPwmM9d4zMk/y1c9Wsy1kj+JQrP+p9dZLKyqrApZGa4CtVJAVVOD4Isz7Lc8ncOyEunNlZ2wMhMxxbSxo+x9mhcJ+QukRoxzPK1M36/C8asxcr+CoQR7lAr70Nv9Web9UkSj5zWHdo+HIFuNEjW/EtHD8j3rT99nvx/C8+vRaeEhCVezGdYyqJ9tJyyhBDPjj7lBk06muhUBhSv1FhtJmvfHQuWaEEeRx9cT56YhDFPLd4FIW+o6FV8xL/YRtsXneLMJ7TpMR33x9PD4R0spSfEDMP1v4MnKHzaeWsIJKStCt0Ig+x44+oi0NH0Ghew0Ew1EWA3ESaXKkBDPh5NjwmyV7puLdTZuOmFSHV5tVZbrNfiBZTBu95nT4KpLzpNNJsPiBICLCcga9CNPoCN/hYIKqoz82frmd8kq76VfJjVEV35j+sTmzv0PnvTCXqsgQfNOkJk9anPBrRU1VjatCJRZhlVV1qgqkqQLvQnPLEQBSU930l0PXXpRndUfodd52UqohF7IYfSPfMzjIsdNdr2PlGeo52qzQGIi1uRXSsZTaOgDpw058BGbpgfrwXPT3XEXbOzTKp8ZRbbgZ9LmKbqvmtlJQJbHgfMa53oOqzTaJhd+YWF6XVowXAtbckQg5farj0G4XWvT88XPmCHNQNVZhyS320MLQZB60s7HYtRLvkPdnm42mnVR1D7TBBNPSMHG0fkAaz5fRYANCC57Wjrd+EfRnZaV4d6GCNqvov5tig0ApJLPvOAAx8PIvSVqaWgkzX3nAN7+rUwn4wEU7V/r1jmO1nRg12xZ4TAZzq6xBmM7GU9lFDZFHUaDH64YKznTWE1LfM9HFoAASDAuVmivYtPaPlsrF71j72ZTNSYtTNg4c0jpHBJKp3icGYBvYFANmtxuvoN+d3a2h12HMPFlrefisawaz11Rs7c1hmtEMXekwZXO4j8xLTpw8AO3zqLxUPhFnsjbz9tGwJik0UfITnJdwVGs2tpeqstB8M2UNKzvNuOSCQ8IR1LddBfLYga7lBY7UOriE5WtWA1rSX1JxZdXhZBKv49jqFI/IFKlwgiPbwBH8P3+AKJzuSNjD4yBwnf1ymly48KjtxrjE9ILd0/WdpbiAA+wAUBT3x6D400zFSdYnSEJZOz+BaSzfg9mF1KdqdzaDe8a2u3ilFk4y/i1TaujuMBikN1d7hZK+VGdjLHMwKNEETGmTLMwPcQes3PVZLqKT0DzqL+nfKES4bDLJLoeyappHCdSHjLXhikLYvICgk7GgoXAsAl2YJMzeeFWz0EorK8rhBuI8pw1Ia5ZKxXhs9JUnoM6ggKRPRJAe3IwyPiZG8MWQmWrFHNpx62UoyD0xJk4WAVJYZWQabSlbuIa/rfk9myEtDVjw96SfSCB2XmDbE584rSHdkym1wZkGD0xTAQbRF47HrMgmjUo6l/epr9IN3oicwrYQFnueqGQhwSc0WZM6frQ5tn3pT9XL1mVuGwlYsPWU3dp/Vrqsj57bSl3iwBnOECvRa3S+fTtZWFzstp71RTQ3BGEX4NqNHWFhjpeTYdAu1oorxR7CXlDiETRfdYA6elLP3iOzVZB9/Gd9Rfh/RJaxonas5PahZaWP9m0tuwG43Y/TjTYT6j+O7STz7kGOrGwjzWlqJD+bWEMH3eGuDaodmSWKWhXQ7zdwQhrUHm+Lo4hTU+2ce2YTgEATfGhHrCbGTtgGipB76jtyFRa71pKpbdPVtBodh5jkmFPEsSK0Nt5w3ddw17oHG1d2PibAxb+25qad2E9xUjKTcUeLfIWp2ypMVeTBndI0L0jM2jbelr3wsWSTBQAgSdLZyELIbg1iEyImkyqRklUIEaaqIbJY2Z1qdEC6lwJkIzYKwm5Qy22DG3UOgzn1pX0JxuVNGZ0jCU6muEhTW7QuJByM8UgIGA+d3L0Uob14eVqMf50mddq0nSfy8w5D9x4koXkj7kcMFRPzICljIyXYaTlGiQRR8IclnlsNQJre54O11EsMXwFALgao3yu93NSQ6jN3XGLlQAXTqwsuCIXl9WVZzrwUAne1eGDeV0TDQJOYM6HDHZ1vo7bVKrgGv+9spvSxQJWpSfFUywj5sf9YEnEvCWupmP7Z/V/ZD2V+fE8dwTRNsDLi/NKaUiWgXjEuJmVKDoccmyX8a5Gz+p8I8oOEE1TS/3Xe1+Cp8mWTDrv00ckaUAVYH/RJlylg5nccHH98Q+s4HoMNZkNGgmcJ+I36lVgcu30ccBIcszuC5rv68HaREwCEdtF+cEIxsUhc92x7ycRjYcHk9Y8MG0iJprD9l5eS8PxmcMTn41VNcQnlTA0EjT/RKmoLQ8quWwpEU6+1eVCKh/UoBOvK/wxJsoPI/nWKGNSmIe7I6SnEaXfgBsTZ7Re/UlJkSKfHGx06ikh2VrPb3Dnv8CnUsQuUmqf5MSUTYQobcE1RlYNb5v8kzG6N9B/2c2CG9AWMThk78p3wPrCx6VmO5LOFcSQfoSxWj9/NSxClH57DIMmhQ4OM163dtaOLHNwk9jITHRnAARMcf5Ddj23gC8RcKxeC+h0s/j9U+obEOFko2BkFfY2Pmi+R8rq3TDQimWjcVpdF8I49UT4ZhOOpN8GE4CPWpBoxRk5KCtsfaLkV7W0OdGSt/zOqC8WCPKiK1q0RKn4nnIvh5YABm4jhyEUAFpU8hEqsdakkjPVR9fWGEmHiet4YbEDGrjKRUy7LiscDIHeOwFBrNs8Lpnsew3soWnEhjYHpANsGzeJE0ehbJ5HJT1iqTOFksEo5G0CfIENTMo3AuHuTL/RMI7FeiESr6s9JuiVkZUEUziPTCiq6OaY3k5O6AUybB1A/Ltk/aJ35QSD5Wvnz4NpOi4yjyM3HLgY74v+lGXNZM/lYCaxCM3nIJ39VlYNKXc4vOD0DNbzW1KQ/qXbBHjK1qqemZhYDwgnOAvNuOM9OCQo/5DvbNh8oVOxFTNeieDilhctNoeN46YW0R6K1iRUIQ2Ti+70dhEpE/nIJh9r2FPIED/MgBIG0560a7E99wTrWXwbFwB7eto1gCm4oIMpEPxTZwVkJ/1x30GCERXhaH/m7rncFukDwpkuTM+FD/pD3b10bcYqeJ/Jbvsc6bQyPWeEYn5t0cyKjT3OlAFFNk3xG9vEqjf1QoDrKYvlqZBu2pyLkRiuNsytV3cNR0N/+os7axRQ4flBEpKx7zvy6Klpno7HQSaV1Wxh1kn4ZWHBgGXQjCILvLdcpk0/Yw7PSq0Ql/ddq8Op//QvexZ47i4n4m1M3VXU7++I3tgPbc/LpQVlScSvJzFADC7BCg08aq1Sb6cIH/kAyWlMV/eW500AYwmWGI9vhuFmbLC0Xqc0OopWqwmKNM8fcUHeKbMua95nUX/9sO21gZWWzTB1AeIC6KTPHWm2/1WooUuXmkX63/uAd3VoSrR+Ijpwd5u6lsUNzqN6746/VO9pS7//hYY34GC0iQKlIY10+EsT2ms9l0EHaLTyTUFnIj6c6wpZjf+gpdCO8DLsZmLsgwrXtnnl5DccdhY7HBAeviH8l2IP+rvJgmAtdc5Xym6/zC4xZsZjf1lUXifb8sCK3zVjXIMf9/dfV38roYQcgKa6JNvCejdseNIox0AgUHyNN2PQsBEiho2bhzD1cjVVNSWJQUbL/5YD6wU29Cf6zj+aE3XXV+M+Cf2QRKTzlGDim9zNe3R6Qap4ISKQB+P629T7rFgEUpoWk6sGuuftbwH39RkQZm9UE8rhcUy/rriJaJ4n+RNaUqlJw36nrKmoHhiRosPMOWKFZezUscCUlFPtwdpCOc+sxXFLTFxZDNfb5F8FQwS7RXBA0grdkNPJT6u8zb1zaKBROtNGfsqHJ9j2tEVGDqXGhKX7jCsW2h+fTrUzyEm65FA+Q/o052N/PDlUrRLMMoYriqr41Jk4zpXy/RQgU7X1vl6MHtp/tZDWsNvS4/QqenUcH2mDtSP+S79E4SDqWv0/AJ9vV53mBT1v9+6J+ykbv2UtX8LPePovsX4aGInUwCLCepT/6mmdqiPKFDUWgGOdDGVNuzXvcoIN6SKnDpjpf7ymLrP1DRstrqrihmf6E5CP+odFr9xdwLiUlyoqtsTQwNXQ1/EmZxsQf0AktR2/FEunJ5u/YnbMxEiSU5uUZjRKNXpn/pvgLxqB14jOEwbKtls/psbuUeqiQk+ba0OBxLjBHiID7L2akVo7kX/ipBVtlvddfoVW1MBP/mYCkktiJ0Ptm43v9E2JRxzJuyhfwoCvm8bvwzNi5Asdsf5X4Jc1UMS3dAUpzqCj4Gr0zE+0hQ9fLz2jjVg18TcRId6e0/I5I82LpgGWq8ZI8H1RcAdAvMisGdf9dEZKqTm7kxWc+wyewfPsZGu6ab4OX4PQ49WGLfECW7h3rpPdWyncGRwpAwyD8SlA24Rrp8xZQ/VFnNTm6XS9TL7tGkvl9CtyDTUMrQKTwgc5wZ6GVcmCA/fgiG60zCqvKczm8htOW1avHWc6hSg+nsDVxlZ20z9K/oKudFz3dI+MaRDsz9vRDRW8FFodqFiPgyeJ1oQw5YKTIuBoUuOYo2uhTNMXo2gdfgdf7R6DytCX+trJj5YgPE3Y0C76agjSFT9lDqFuEeYqaI32l3Q8swaV2WbDwpPSPWRBpQA8quY5MDaTDT6xX0HPW1Zz/ad7SUiso9a4znAG8keQb4ZaIzrkuRVGu7iwv+HGzL/GV4lrNAaoyGeYyYGCZAXC/Dd3qPNW1j+c4JA5vkKBMHcmVG5FPZ3VG/86qmWPtG9ZvMJuu3e10tDwsn9MEtmsgDA+/vbth/F9G7Sz4IMbOJblZOJnCV2Juu6f15Ces9NYxkNTIQCweyt/rOWlcwfKxtxPVMykFlDq2us0Gysoo5WLYPxGHpL0xAjFZRYe/msS22dTMi8EiMt4FOFlJ/F/l1wo8EHGW+yt8BIsRqXCCSTrue7Ky1MB8lLM5nBz9L5arBxhTtJTMYV1O8KZ/yCKBqDwEBJjSXd+6lIfptgDLInNmo0yjAtPTX8cBpd1S1kis1DwC0psG85ogarsaHbETS5l7fX5ziP5wLUEkjfwVOWpws+Q5t3941kwFgvfpVpHQXJs4mohppj3uVEi5bWacNkLbHtU69tQk8/ywzuyzmFqLqEzbVQAO68XdMkeSieNLLo17GmX8fXdjnXd5RESYY71NgG219ybwBfYCah/dbBZjXEWn7vbBrRJbNFhyuBnBYOSgP7dnacBgNGhdp2U2kcBlwcoJvWD7ZketZomom35aZIGYxAJqNsOEND2iuXNc3aF0DcA5S3Qe2FErDfQ1FlRthScfQaC+/I58XE/F/myjVpNl0gJD64PbtbWedoixpBGTY05VbRAukx8YL0kORBM5kcqO3thUEU8i6f61A8PxP1EJXkaNReQF8XxHZ6cq+8VyDNiyrlXC8E8HuECZpxxzCJsQ/hS7cvrxRHE9aqH1nOO68EW6Cy0nPEfbt7GOJFTVCkUe0vVi/SinqvAdJQ/PySYgxs+PnEFmkBHNRG6dPTS+VjQhq2PPY6InPDUbjYbhRFIxqVSi/wsfzoeaH9xTrt3DRgDFg2qdVrYI/weHNMG/aURkmUgNNpRU5nZt/koC8bpcwNfY9VUQUh1JaqNUkJ+YZS/nZVPhwZDdxfKr9phQCRwHHLMbrKr+mZKTRiimp8nOInU+b65KibedlHH8otO1S6Bc3AvnmorOfnaIg+dBlgOV1m54xx6XEQSdToHGMqyPCzeBpgLkQ4dbw/B4scGGVD2qSnfbAkutgYxUj2vxjmLQXXVl8yiKZ2pqhcvgbuI/HcyLjXWi+tRxhg5rf0/QaaV4C5MndwWyuDrzvRE1I849RmZn/563Ex/vjpEL3H9xuClUgYBsou+vC784zudIiz2YG5/Px1DMRhHB0E6k5gIbDCLMcH+Xo7PoNzvMDEIfv7wWNaMw1exRT6+MBR/kUY1rfHzZexz8wmsl0uJHPRSNsQCgFmQuviChLLVwSOPOPI9vEWKJRpBSLxj+4MXxEgy9AfcFv/VCWolGCAv/FH5ecgAnkd8Kf/MS9w/sv4cvsreHqa1fWylsGcl9nX6C3fYr+SNyAfX62H7sVR5G5ccL5pqLETP4AUQdJoYer8gV6I0KvlvQ0FZtGTxZFGEBE6RR88pjVvb2uA7eBPx5FWArNM6JHWXxP23b+UpRCTJlC1oePZQAqpRctlOxTvmGBssOY2znKJbWH2Dhr1voCTzGwet+ioPoE6KgPZSXkO4k0tdZ0xhrLzZA43P7YW5YqeBgllyStDZrvWHrLorugDnNAkoN4kntR8aGrx3sYXZl46v2pjV6f/sfkBMiG5hcfXEjc1oGWqTkB3d1BBmLYIHyXpX5cWaFdaNbBqXYG7FEheQOsu+kgvdJdEFKPVBtS/CDL8Z6bpLlZjhDZp0wmygUUK4N9EXZsWhJHxjZ/oXdodSzgU5U/e5DxcSaFLMVFwKg6fcAKH//G2K+smok6nhsxr45H9X/HT10eYuaGm/ix8pbsQEh5mP3cmnG45hYDiRZprGz4avk9/U7lihMTZzk2Ex0Xf4s55mHnrEMjtHr2HvGIg3rgcwWez10f0E7ffWOiVXpzvcxoyxkoiPebq6pV0RTqw+1xVPmHYv+6klosqqeCzke+VwXduJIWxXvPG7U47ukpL3/aqeooM6NwNqot80pq6F6KcwC+i/znGmjpq3Mlr0/tB/B5qXh3JV3R5e0TbRtbhYE0no8mPU8Vb8cnacWrSa0haMlb4oTp39uRW9L8DSVH59ygM5mn6Qk0oxzaKin8hz4zMGuW1bcaGvIHIc3tChloDCwlz3y40W02Z1xtPtLDtaz26Wdcrv5zfmI3i46XLXmoQWco9EtWw7x2DI3+d5yBAO8rpBf59sNzk45X778sTkl3IfCtNncJq6G8thcGnQ8lMkiuk3OT57nHYsgYvmUkPsoszDWtWiwgvIgQ6S5Iw0G/yG0bPJb/i4dI3Gq45VFA0YIGHkM10MEUI99X+hj+OdTzaxiFGas/EyRTso7kLZqhGDRUdhZTNuwyR3jE30aSF5Mr3BDBHAI1ZaCEEd+9oX8KKskzpIn/i00iVgXfWV2mtRGyfUh75YaVqYC18NBWwRbzo/+6wxkWDxE3A1knR9/+nsvKY7CWVlTUZwVKE+FfZvzBDBBGkG70hPAnmQTCGwliwPzEj7oe3yticM4T7ydMgrwsSq9p/oY6Quq9du128Hxh4zVVbnGhSHxpkNhNZhbdnFGMlvemRM0O/jJK/X0yIVwYiURupsiJHbyS7hLmIKoS91dHopb44cUK3REejQo3QOjj1xX5msL1WzgPWlN46Ug+yBLnXvY6fp5+Z+L+IvdzGa+YzZ2JAqmzC0O9G5MLo8TFIrL+BV9pz3C3GML8v+Y+ECn6USK+Nk28ql9vUVZ2oow+8cXxOnrzOJjJpyBeHSh560T+DCaY6E5P0Eu6iQBMz1xf3odop69e8DlsIPGtflqAiOOo2nkNv9ztDcRCUKwaBgaIFLOC3DXR4V1wojRKFFW4ATikdXbPEB0ak70nYg/RrT1Hz8qtfS0lNmVzvaKJfGUD7AXqPomjGSlCV7yz8Ds1AkqWU2wkEmi5hWROHZFUCnmPHuFVDTqlj5K3M3WpwBF6JsuPTiD6BFd2l3iYbm8qr78ebGyWnZgsJ+9slUns4QA5O8YnYP4pQ2J2bFHgRJnpg6vhslhqN7u4QrP4k1HuZSX7IS3M9WA+1qTnddpuYYKkZH6uNplUrGS1hW68Wsfw8Gm2WfhDLJT5fLdDn81JLNw7EYZiS1Qrogq3TDdnjAZEwYUUixeTGHheD3xlxU9AQnCJHFlujg4xohMwSPMRN+IZUfxLfO1DGKLbZ8DRchmWD3Z3cLSFUjvj0YEQ0/jS/q1Gr7NaYtT/S6xBmvWsAYpEuNK/GHFI87yqvTf9a0TmlOZc1vuCgBbggLf/6ggULm90ELvRytbrMbDWBrD93dJzDUeNMkCmUbo3t+ihYEIvG56n1eapJRrgxItY72mViZYiknqh+sRp6yEoYytULRy7ZlvE1Id78OU1IhRCsrz0jph9PSx5TTCfkY8lIMQ8oT1pgk3IGyS3ZNQSWi/Pz0o2lr8qmGiPSOJU869DkGx0uORTr678BQEGK8qgvOiGddpnYIb3w2JWC1ilzMj4qqMwfA5teQ0Nh27gSvLonex1kDjZG1QyCi4yLssEjz3/OpJNHhVLd4ZUnweYeEFJoo0UuNmevo+gp/b46ZqW3cowMAInTwqoIi11AGEvRYSvlIkCXpRqVqB9yPl2o8fAdmHDLKOM3oUOi61fstE3Vc4pNFr2VWslgqHtcbGZIDxdz8NsCzpp8/L/jhFG44CvH7xxlFUZ8IVLfFkISPcKct56bWrTf6UC6OHgCtaMVq+9kVVWuZIIqWHTDz0CstQl/vDznxjHoXW2uGpbp5HKOk371lIRgbkUYSiS4DncoigjXTX2b9r9WQid5hQhnzcu1GF6v6gdX7c1OmVoUXYyE590w3XHZBq7gqk2gz8/econpsj01CBT9VoKCQh9q/9UKLp8id83RWjDJ2PlFlC4xeFrmp0DDKNA5RjaY1QgLLazhG6avvmWK+ZOlRWtLhQSqpIiqNz5t7HS8o+8D16DEcXmSg28W7m8pzH4rPIWxEX7zCadVBrKSuVVyYDM6vkWyOaE+3LC+157EyglYazFDbk2g7QZ175eDGZsY8iVO/FXwXbkZyx7/3rpqsAGoACCkHd4Et+CQOVA6aUvmmZ9y8Bg5ovtUyRzeLvsm1vw2fAXn0YFcye64H8+XaPkrD3JjDllc7ZAEs0dptLZHojs2eWLArjnktbOaBaY+nmDHgub9QZqiZUQ3cdD56/exW7pInhD4I/CaeeYX2vkgcqTU+3w9hfXmwYi4EeDZs6loOM5bwd1XLaD/xG1HlxgM42oYnK5K+gOnhsIbiNVbQB8cGc9D88cS8V0BWdz5w1fpvLqnzkKsQdqgiSbG2D2UB9Icf6iLKs6bq50OUTXWzvkZqqm/NtAwBwNFMPEV+k09/JLmk3iyOwUp+MnywEbVsbrYV7x2DPDQB/uKsA8mAs9i70OxVsJTocMWGJlgCbcNh5R32mdDBODQxzLheefLZ7h7uJzisDYnOqIzUJvplU9JZg2YJqq+j6Bowqbc8NzmBkXUR+nbXvzlwuvibO4Fzc63sA2scb7/U50dnAshGd
  post:
    umpire: dniWNqTb1PFazUeqK6xFuEOW0GjrJpmSDjy0kIMNbpwCz4ipBNgC+6u0LgKVS6+Ep8ElcWTt11p7DEW9QB1nYFUyImaRJMwrrfa0DezxOjkJWS9gewXtzVkyC8IVZuLsCj6gX6uVUgrZ+7ghOS+DnOl4ouve9YGN7akcuJ0b3DMkvYKhrovxacR+qBNZDzhdGq6M6R/80sbeSoSCAsUvBtGrkzj8YRwmmaTjILJN+JUh6B5Kxyc3PhHzOXfv65C+aVCtfZDdcKL9hEyA2vqyVzrnUNb5UVZTKa6U4FX5fYcFFRN2hIyC9D9H6vpbotvh2s3bQaTRZHqFDLHhyiCuilhDXGgrI8740UHKTSM7zLVK6zHXLRT5NJUJj/zmmfvqflAvsxWIKVSZ/rEmv11auwjc97PsSlXsDOXPVcHz+uUAQGdOOFaVqu1QQ9VL6L8I/ctpy+yNmVT4W/+3imX8N97K2IBswewQ5vIoJpBkfT0/kFye8kFkdAfxv+uQxNOpBhcckI/9UmZWAO3u1dOfpzj2tcztHEBgXH9NjjQV/lMKt9obWtVpGJGsDIOWB/z0Vh6FtC+CDZMfp5ozUWRC7TTbbTPciht3P2roxakvbe1/Gn3YF6wuGF48QvA6bIRKQGmA5k2hYjH5+gXUNq++KI1SXbZwsNIhwhCeiOZVX8F/aq6VSW7IVrsV44+6++LBm67m6pzOEt6cI188gBAxKmGXVre0dlTFxfTXK/zFlQfFH0srZndOZLZZYiXvSO/ZDHnL0/uskDuyUGpp2vIhiXklP8IKdNu874kM9/SNY3oZXRM4UGxmS+wSYV2hqNNjXYcJ0k6XTdqLwSiQMzn19Oto61Z+8j7I1cIzR890aMdPDm1es9fDDYJhM7yG5gzLGWoBVaQvYuVW+igKW2BskkGerLHvtkGLby9aDp8GL1J7ExJRoH5uTiFbZUggazVgm7I2wmx1ZLsUkOrE2OLIe8fXOC7wz4HgiEN9wzEXCavV4886dIFpalUYjoXCWPHcDDcCSHwnLFLu3s+PuCCu5cyYyA2xFxB9Pi1oYlTKCGCaGKVud/M87mN3CPxQdrrWF0fHtaXy1Ml984yfOf97QXz4hhOeXxT7/aHBa6pMgLn0aUVrFnGLp6GpA7N6QVtr98+XLoI+ENjpeKw59qVHqKfewhvt1FrzP7uwyyAXjULGKPfobksOARgp1oIYbWV0KBA9IjcpcfvBgtXirR5zcUEE6eq4MZlvdQk/1Es3ewuANZL1LkK+z+pzXLIXdkXo5DX+zrAqu4zcljp4rf6nAqqNwbCqcAUMhaLP7FBbsrAe65QigrFR3MIceSPDdiKGBqGH0llyjDDZs9izCaU4I9rKw5EaCMHqDsdMVXUgicu2zGNYlkbqkPx7l9uJmsogP7IewSbvSIyEoPC6rmbaSatCx0XKLwppbHP/RwXXMgNmPotUa2KfiZs1iOWxNuJwcYYSZj3BsDoQVdbeIQDYMfSXuU1s+JFFXg16mcT25le473UQ5WuSbcDoDMucCrETEzK3G8hRrIKKwO5NrxHZ1kOa2Sjbx5O0F/sLMS9IyMX1kr3olLFJ9e6KhLwpnMMH5VJa/4ThGuRtHBIM9T5+7y1tshGw4trfwO0C9DWsFf5KFOK9s12jLDbboluHTTDwkQbjGRWlgQPKHUDE0Z9wU8kVVulebaTZ0s161T8tej6HJgx2ryKAKkR2W40/Yls3FjoPYWl0AqguUFQebCA8jHHxi0zGeBrrbcdB5wd8QrIdBfgHc0p0sHPpI3XMSkYWu+9m1XWTnB8D+/Q/xfDFppZcIxsSsOsYrkmY1KQHFRS/18MuWcKz9mAghvDhVRZi3mNJ2rszfW0U+EX2BvWF9fefDrNSSdM0SUdnSI7eBu760WNVz4FEAOmrzOhhK+MiztrsUsm8Ib9ypU9SgrsrbzK7Aeee2FWPyKyNnbfYrBwipDqyFfGcTEsJ0Ek1LUvR3EiTx76HbuiDCEmcYOjyf3Npxr8SpjUeuwvsKH/oz2fwEMDEztKhnxMhWku9PLGVQoOvGUntoHzpZZ3X6A54IdqWgLpQC3rhp8B3oNUrbGn1SY3I9NZMfksXz7l/dArLIeSJeZDLpbf+y7p+FloLblZhnHgLl0j5eVQf104yoMCefG+CG0j6E1Khej7YpOn/t1oc7ZN+RHFjw4RCqfrt0BWGvUudzDqsT3Oe4FtxblS63jsGFFMajsQSzBVv+zvDanNKrcNOoYqygF+zcS3CqK0EftYZSeZNMyFqwFmaYdSSEosBWN6f/0ppgTccQi1ZqNkKiY8msKglkP0WNrigUyfr0tAs+bvwDjTnVup/WepY8wohXotT1y8L9u73rhvqpI/H7AQWyXQA+zzAS88AS/uaW8t6/o8wlSTIKW3LHFbYd8LMDkHggvuGf3bLrRcHn+97b/QocXwbuzCWyqfxqhWPKrv4+nROTPW7LlEmHlK6NsVkpS3VeeLmfNVQJ2HJ/0D2x5Vjj6chCAjpzxEpkZK7F3YUxI6/d4Eqiyy277SHRpghIpWwEteYXTgXE5lsO1hVF8AFxEBIeoFEblR7+j9UPNM//XdYY6CpkFKiS1NJ8kmoP7nZVW3oIeD2cKD8dPiT31GMqGvGkPKTCXSmt2wfvj1NmMsBWCvuAMBJ8V9t72Df+uh3tV8PtIHEXZEH8ID0pLGKiobdgS5SJs/G0MKg69hy3Wk2MrxVu76g9mNjvpQ7gG2kOh2kjXH7sk7RKVIEh0iod6EbJJq0DpEcx8lVYrEjvstqrYlf3zjJYX3WegvUupFDPF1rJlYJDQ1zDjzTOl9PmwaTwO6yztvWh/fUIYpTDdg2vrmAK5Ss21SL9W5QtLOydM0JKxe/OXv9ZU0+D53uOk7BVzPhjysC94Jj2i5PjR30FqdKnrGnXEctD3EV3aTjx8GLvigjygdLw7kyHa3H8qVbSRkgnFob5HsSY8izxVWApUFSbIEzV9qBxi5ELBx6WBUy5zIW21l9uCXv0DLW2lrbB4H73Bkoq27nWJRmye51VPUMg3nLhVUpX6EjMmGgt9XYwpTBaFXaIKBR92xWeZiy47kNQJuwciNV3ObSRSQ1VeVuSDuFseshHOucjlZsXIQ6zF3IFAbDuI3oahHkKehgojWHYYmGa/gUTDVr1U4ozLiLE8qegTVZM7+a6NRTNseRZWsAr8F3zSbNSx44TYgVEGXZcP+BJL47MvXH0d5c49qKrqCEpAn4PKPasRXtk2/IGf9nzjXITRaAvAH1qZzSr4pKU1MA6fbw+mJlL3r9czXaFyiXBNsLmL979aE1W218huofN17Po6/aeCmdoYpyz0XuEPk31zywKfKou82k6Idso4DtHgQTpRcHJvqZEXhPNHxsyqwUB8EgKTk275ECDlFiEWKaqCIgX0pimIGoqGKitAme76PAGY0GsMs2orxC2q/YFjnyMIYqnDen0TPBk3ekhRV9S9tAIQwGbDfefYCvZfVIhtWyW8CRT2UWZwueMDVPVN6QAlIojEM0u1FXxe7BpY9xkprRuQsEFNyWoNyUGIf12u+INFBQA8NdwaOQA6mlyCWx7+wO81W9u1rlz4oND6ZXMw1tHXpPH2JAiMAYAjf17X7Ky/w1lBl8xVphx636Is8Cxa++I/5xBf4MK378TZ2rDJLgpT3Pdl1tqHqAL5KJOS9P9XeUhAmtnrZW90KHtgx8l3isZQyFsBZbfNyoCVKbUznuGZZkw+ZFRekLBekdxQkN2g0Tsolh/qlvpj7iY0j9oAuHOcR1bIP13iMb9GnxlvKYRS/WEmuI6GRVqwX9ySD6uHcklNXp++AHNgW9CEqmjKNhck28qbRiFAm2y3nzUSQnvLRX6jQjBl3smOBVaoDRT8fgYuhsn/B32eUWe4sNxoHahidmIpobOFPRG77MDgrz4gRSa9s63mo84QbwyAcOUPMPW8NOFSNwW6sKNMmMGYjBUcobHVfbtMI0iciJZ0ZYvN6nkRKm8WiovaGa9iFZNMT0DBmBQH8NUzgqxfJMHMbD/VE/Xqt07fZDyYYOu08cb3ZN+SRBuImTLu2tU8Dvlm9gRkXRCMLR/gsAw8r8Qi+LiKlhniz7cEH/dv90CNaA/tHIUhjC/d3uEBiTDEuUgV4ckCuxsBKTqAqBoBFDAy73qf3by2rO7TWirkqzuG4hIaIdXDir5IK6vQireRaBP+bO5of5/QeInKrncGJOWIUT/kpTaZ+HKvdiZmCvtINAZdY9qVZ+pFCTTsQiT2lAiXDSuI0/mFCO9YQEM3EoSJNRZkzn8cdlGsb6tWRUjt9r44KKfmkzWvtUD1iHciIJMGtQn31/lao6A+BeWaOWZLpAgn7Y7uPVQ6ONKMqfQCXXZL9Dr2jG6YEzDalClG8U0Yh3sLBob1dDvnFAhkJuOr60DBdcmlpLvD9h067zwFgqs8pKISoF/f96fhXLX+9xBLaq5BCmpb3fL3ts0uMe7mwIMZCuEB+o3ZXhwODdJX4Xac5ZZ6BOcC7nQ8EJoMjaaRT+wlaoOgRqMjFNYpysqQU2MxwrQKJRhzmwXuhK8CtlKwIu9FDIYHZjgI5PQPpId8JHPQSVRcCg8Gab4YwsU2UuWwf9I/Rt70MMYic9LK/WYYj0L4f+Zkv5RtynCXA0zdAke8Pu4+Hw3uPakmS1YkJbRjdYV/wCqLptGtMPutkUPkcIruQrc1a77DmGoPiHOCHNLgmRaEZ0iCgcJGBU6JrDufZCxTdkgNK+vKRxiB84xMo4rSLibZmSucQuARii4JaJDBxuNByrrBnijNLf9IZYp+308E2bTtH72i8Dlp65d6dDr7BNlHAdGgxEUF4MOm9LnuemPky+yi38KtNcuTR/taChP7W4LCMvTHEz7EgPxwK7yPebNENneZBbloK11izfzJVLTb3LAfSWSZ8UUlb8XD0Lsfvg8vHQg7UM8kQ9pEzWVGY3K6VBNCtI2Tf4PtLiq1ViWLDzrAvl30XKajOZ0fLW9lxTu1lnrEvBrfGdPdg2xLrqifLmKDHFVyqzon3mqtN/9FYac0LVNh5stZeOtmFfnKov8Y/TmATCuq7peXRYAt5xPsKcpxe/AcwD9C6ZxgCLd+X0Q4xyI5rJZJHF1F62h+hJWm+mliRW3ti+58BH21G/fnMAGwNK/26oGzVXxXFomUnouVM+sQ+7gdEeRPKTzfflIiIsqKxf3c6X9OeE2ui8uDp2yr1HjhFEZs/kAlgxafCke3a1nCXk4xBDk9TH8jdzGWQ5qVViCArQLr3Y8vlUVXTsd+DOODH9GAT7kPX0PO24Ge+zVm1wSSjoTCKYm6FSJQKxM2lGtKvKhShCeUQ2rX0UKahMzdvmU3la0vTaZjF8RUu4njIMltNR87LuMRmIGaFU8jqnUKYerTs+JT5ugRPbhGyKgAVdLHFS7CMdMjhF0FcebuYdYqcYnx0CzYb5rDyM4GVwpb3ATOYkbKrbh+DzbT1RZczwMaSxN4zX4BzdZlZw8BhR4D1/TVeGkW7qRc4mhe4fGPOrbbMZPhkkfJcbmykTmqdqWeyKSip9zOvkuG6af8A8w36SsBQWM7jCFTXJiM5+LuVXVaVwbGOIttInaG/4YWJvTxI16MyeLNg53R0d9M7YwizaKwwCGvu3hessE0COga4Wdbo2rWeKXsTptwUnu0Bq4WqJ9isp0X6eDweagwpucWzubYq6DvL6c3WtnJL+MdbYinsAPtsc3TRYx8wl4dvpC062p4KNa0PEMuMQb8kt/XRDPb19K6dfncMfGCb4pNdGIrKafTmGeGPvYo+6goF9GqQia3WBJTtboOpU32wPsr564ze+SBntB2jbHqJvYNl0Rh2RgSt2Um1RNrOd84halisD0ibcfGsXIKXKk9CQ0rPGMkbORBK9zYplmHGShHNBN8ZOk4CwQNIqHB6OtlBTdO1CXt38yDm8uN8VHRKk7oYaEDRe73BzCDZbrKM5SjVa4rEGaf/qvvId9CzK6MvpmLbHK+HOPpITlRjoFiJ94cV+WG9DTAK+Y947O5Cm77OY5n+fVr2vZhtOFs4TZ4I+xBWzWpe6miYgdsj8FfHyys37D0yWIKpICDR+haKQsaQfoH1pvqNnUOdvjIKGhI5YPChGztzqSzQXsqfvl8JGFnO2j8FPff8LxmFZncnD7g3d+JQuZ/C558Hh40GJE1+a1pYVlRjfLKxELUuYMboyPhqvxdh3krm8neup8uYoj20XlknXzjmtaECzZfE7QjD1T2MDDvXQ2VsTFm+gayaJ/gyxuQ82Ha+K+NvDvN/7rI6YOMyGNR3pr1BR5WABcqwvJ2ezHyQD/S04gbnkx8T5BN2L/uIFs9OcZ6nwG0op6rCXXgZMioDfNIU7a0DZJ5fp02+wiXKV5K4rS8DikkE7LD6B8e4WXMAFm/+esufKpdiT9r0G+QZcNUM2GKw4iT5LhEHg9FxunG0YB7aiHx/4jihw4fFZlMHqK1VVKUN8XMIoT45tPp+a/GNBG9VWnIVMc/rLkoJbeLPTEK8/5INKhW4mGsW/qSdckuJ7qbbeE6GwVLGA/BSjxYe1S6pD7LMjiDAay/o445Nsa3SALi3qdYMMfono3+kprlv6RUFir1HbnpEddchP1h3JeMHokH/ZjUNPkQw0zC0Ey4YvSfO34t6WtlVQTvw/fd/XzgDupHUF1ycFD73oZU3uKwJZtxcKzot1oCt4rbACq6K9gyF9g3WP7PSLRhTtAGV2vOTA2ZdRRfT4DgMRGB34UHfC3TtMdPF/TNnlB8B7UAqmJCm84Kwf6BqzgWj8NyiFsfLLqzJiASkCaHLEEML71gZ6iMpaWkI4Evg3uyAfivYJO3teinB8rJVBRxcH5V0/OewxaXYHBxnYeVNgIY1hZPStm6GGRl3ImGMTI8G9xJZvxPAWOWy903QrEZNCI/w1/KDPEtCeHL2Nk/F1hPWj8HKqAZwLG2Zh0/WuwHmFdqO1knrUFipXv8kogrcfOhUNTanmbhDT/jkcC8U+9JDKoH9EEsgcQTwzR+VHtbLayBGRzLb0ZZFD49zv5HJF60vcXcvUNU0+eVKbEQNRLuqdLKpqh6PIK3W3H9EvngpqtIDc6KFoQb0Pe9OZN+4WLQmswVTKc5/vTV52VH0B2BfZhxeK5eNXywREvyAXGOAhuqBEsqQNQ55QrRGSmi9BvSrKbR88rUlpTSUuua3NDS6YxWTb2Pe/hOczaeUU7VKaMJyQyaVOIWdAgoUcG+mvBmaGpvUugRjbljmrXf9sC51YrJG6mQDybRp3GKr81n0XzBs2VOZYovoJfacvMvl3ngtDbs2WcGP5TKpuxAjYYLs9Cy4NIM/q1I+yIniwQRILDD81LOVdkyjHWlvjASQRXJruJmjOTULAlKQ5+gwCj8fKtkkdNXt5DYAqJAg6g3WzFAVfaCZIi3xKJf4EVS28pjkw2a3MDxx+p+n8X4tHYfymPH5UM+v3tPW5Zun+p/8A+zWhmaH/Cu61olA0w3pshH38H/xnqjg8RJwp94QBVhLf9Krh9hzrDL2a9l01rEr7FgFAao75/uRG95/mPpa/a/rLWlnWCNgjLnOOD74yCY3HnUCV0NP0/fbc/tBUsscEt501fC0c4dW9vp0/DyVXSQJpmcYKAn1ebKxLC7snmYXXepRnmowbFvBq/HA3hXp30Adyjo7J6p9bfgdVYgKL5Vw7d+jqUO/CSC0rhRTwgog2CXnEUacqObCMrhHkgGyORkatCGrQrO79gjHrPIJeElnDvCrP5blxzXVYHHF7tx6SGbP1spGbgFTmCCC5iCwXTYXzWSps1XZUNB7ftQqiRONDhlzz73id7WsLr+kwPNIbmbCdZnE5P9JmuTTgotDO4JTq6SZmbSUOX2KNiMqUFVkv96/Tx/NCEMqrb1s0Mn2UHXOnQGaLaobhF0X+O51uDxGdAgZAYteluhTTHRmSLtCGHYJ2tibi8rNRrnNbLFK2C/A2KfhySrVu3B2bOrYfky7IKiqHrjifCuGVTY2IWRUnPmjvuQGoMsodNw/zlL3CmtV530S87hA5gyyowox/iOZvuFG/njcIz6zbUqIZkGRajjuJUoSFWdG8+EydLXP9T/6eFosHSwKLLbuGnLMxRCyBDJ/RbHjgSs8aopi9p7jrr6Xa0fBHRQQz4m+FbBecCXmOwTFjrbeU+QPFVhtcA3pYg8tTCxPY+CAU9jTr1BLe5VgWKvPxRcrNg/AZkzbh6Dbdd8QB684nyxqRODZXnOytHd4O5PB/mOVUDd93tt397ZkHn2/p1awFItyphZD/OGg6zanO8kqEEcDrjpUyKhWyiFc7gEEl9r0nKhCJkI75AhWlIXDE4npse3I8HYBoj01BTdiScnAAThFK5Vk9c585fJqeku8D/OmXGHRygr54puVaw+TQU7k5dOECO7e8KKkRmMawVy8M+Q640X+P2zHdMVQV4dDlznlEh3ElNBQjhU4OD+zxVDsrXYO7cUKaM1VplGqexJ/Pzd/TnKJ4r84pBHb8n2Vls8zOgMsD4+79ce85LvyBbJHNiT5kW+AbXjPZqVR0zSUENP6Kt9C3k+MCjXk1TUWfwon1kX+fWShvqPNaOBoa6MClqVtzuK6r1mjZ87qIB/MtrN/fopMT03rTjIo0MFI3dZHsbZcTAv3JeSJcVjimyxmSAOn7MM7KWs7ckE7e3M08NceLAS22qdf2dIufSHZATD4cF3DIdMXzDBh5kf0kZFtZPk7A9fIXa7TutbcM/UrnZmk7nlK1rMWtFw1+Wzqv4r8AHMkFCSIrJl4gzVArCdaiPCLD+uBMo7ARpPYHKYCTTv8h3FzcARcLE3lW011aB5Asy57CGnIFX5KKzqndqPu2xq72JfcBX7GsChQqZ838kUQIhfSQmVrycMXcLS/DN1p7rPUXrqP4e8oOBh0e+qh5FYR35yLmb41AlZKdrAtYPmrEdiPv8QQ3JENE+xvoYAcPTIKryqOecuw77W2NxOwmrcfMB8UF4Hd6lSLSPLVXgRRhxjzYTp0keWSxzHj4bLtJ0S85tlKK8feXO4iPXUMxsAWJQyqbd8imlFlLu+ZYXxhmy72WpXO5X8q8ufwkbuEccHg02gU8qzavkZp0xLiSe7wU+vWgi8unPSLg3+Tbr3fJrJznCrJDP8YEZ6E3DPbBHbpz/zz8JSLrra1gayy/s1oDoN1xJBxvVZnbinSBT1/G3S1IMymv9/W1GIDCGQ6lLQRj6Vvi/TfI/0HFBMn9CtSZ7nPpVcN2yUh+bTy71UXa+Obf8lMQMA6Pve4r9SWT6w/v+JXkSYC/7Z0Qpc7DUjXehnn7WX5ggNXEho1x7NYF9uQGnyFuYl9wz1A2nUgm5XhwEgfJRuQH6oXJz5NccdLDy2V4Fc0k7pxAkqtTaFOCWAGMSN07LiJCmgeWi5s1g3qjowVD4zWFaCn6bl5E6E7w5enqka8YHsUcSeHE79XpABxpJG/kZ+z1MHlNgTI/1krrVgcs5OcsJWUzdRM0kbtXOEPD/rDAp3qzcfjMBevWEvfpu4X1ZLCdNWa6ZNO30816Zimu0nXwjG0be5zxn+Jh1hVGoxj4yuRTowoYBvx7cCG/5pZZJVAsxU3FNJ9nlu3mCuZJPt2ODOKOfJnG4lxgb6btiGZ9v1917iPA172A3K1VmQ94Nfk2YRKf34lCSuUnshc21eleYcf6OgqlQudg5eGPgHrEEiCwvV4M5YDW6pD5IBn/vcX8B7wbjbrPnFIiyXrqw+wZEqTxXsxN7hPnov3lOirA/NKg6ZOgE8c1c2lx5ZGQZx3JEA3ZVEt8OsR30c9JgGzlHeP6FbnbKd2yxstFPYnfizhSfv/V+LvmZqL54tL9F60555e+jHchyhffPWBIH72p+K0VyzpL3i5b81Z9cG2D0I/TxKgr9U69POPeSIBvAx5SVpx8o1ksyQ3mKdhO0wPRYGEKpu3csG4wCurJgVuCbziuhqGU0KZZX1uYoSgkMM+NEqCb8JUedhxvjkZACZwXwlUeQYczJWEuEkSN6iwNNMH0faInILLlFmg6NX391nm0//Q6HfA4HYZeTbR/X26xdyLdXQ9Qd/QwHYfezLLBVd1iplEuAAcdWX+mfNJEd2QcpjLcoc01ZtykC90SpeqrVFhDcOfs+8/17JzaZx/lxGecNDtbVe+YftLsyCWXJmmmFO1hsAo2WO8kX4mMx4RdZJ/kT/tt1aDmjiFgIgIaGLth1ksfEEk1nXevy5KXXlC9GbCVFH/93v6YJxRQRMPdxt1PWNSKeAp4uQPGzepe4Wpc2lk4RXj+dUNCzSbe2PViNWkzIMFXb71TCcG6mo2+A1Zf5ywXR6od5QjVXtGzi47nhbZP9faArUDdwdo0AiNlre26Wk7bTQFmrgrqCPMqzR5f6hcOHAYfL3vmMloZu0gqiILzbddwNos6EQLO+8oXVhHAT6qxCVLUghQRAX0GPRoQuGZfquu22I5jTmQeeVbDLAwa8snCEJyMeToKTzAPLTPq08vQIh0don+Yq5fopEx7H9nhO/2giqZYe0bWUrnzXpRqvvmpeiU4j7aHQokfZUSziaXUvO7Pu9RVaYXCfmeKPvw6g7Z4QFb/jd+GL2ZzyE99Hw0a/A4ccBcTtIdPw9mTd26qjqpElkdEqXBbx6eRZP74uJWxg1AIiffdmbTReTiuf5gbYVPlMOfPvOyjY4dKXp35206lzlU6N1l+w9gq8kPd2hOSMxKQlTB87AcCYdZYuP359zos0kbE0sjATd/ySU4291TudbmNVw54hkPfjVPp4Lg9lqb1KaziWoiiKydQd+H4hB3Kz7ooW9QveMUsnQiedW77i1dH3gaWJfEOu1XP4PcCFZgqOUdwEzKDkCb/yGLeOJEfwaZR2K/WVvDXoYRNYNl1gHmFeBBP+oA0nuy9Rz/RtM5muLRswaKchRf1vpk027PML7aTrYit
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: sEACMkXbYX/D7hN66Zaa+qv7aJdYCQbXZH3e2KFiSL/eO9fuCAeE8WJi9ZvhxrXS37iPGsC7ppPIxGswzmImAQ==
