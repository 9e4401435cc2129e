format: herald/2
game: trojan-war
id: 02924607380670ffd37f215df3f9bc8c
turn: 3
previous: 810be045a85bcbf7f8ac5d4c8e0a615d414cc3aa777825fcde08b05e88a45bc0
kind: play
rules: trojan-war
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [greeks]
deadline: "2027-01-03T12:00:00Z"
pace_hours: 72
policy:
  remind_minutes: 1080
  grace_minutes: 720
  missed: wait
outcome: null
orders:
  trojans: {digest: fcd2267e82644f2027c88d8236a4bf18b34e6b3c5f8abbf74c4d1a9f56bddbcf, by_hand: true}
amendments: {}
dice:
  seeds: {umpire: c6e88de7600ccd20bbf4693b04e99f345a01362810c235801757b2cba7d16f47}
  after: 6790121e16c1df6b4eab9594889cf1807b74c3807981702a065080a26d3d5a9e
  words: {}
  next: {umpire: 9741ffe212f5bdef5b2116613f511e5c57f2a57c65ff1ab085e62daf886274bc}
  rolls:
    - {sides: 6, value: 6, for: Paris shoots at Agamemnon}
    - {sides: 6, value: 3, for: Helenus shoots at Eurypylus of Thessaly}
    - {sides: 6, value: 6, for: Paris shoots at Idomeneus}
    - {sides: 6, value: 1, for: Helenus shoots at Thoas}
press: []
choices:
  - {choice: move, hero: Hector, path: [T7, S8, R8, Q9, P9, O10, N10, M11, L11, K12, J12], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, S9, R9, Q10, P10, P11, P12, P13, P14, P15], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, S7, R7, Q8, Q9, Q10, Q11, Q12, Q13, Q14, Q15], chariot: true}
  - {choice: move, hero: Deiphobus, path: [T9, S9, R8, Q8, P7, O7, N6, M6, L6, K7, J7], chariot: true}
  - {choice: move, hero: Acamas, path: [T5, S5, R5, Q6, P6, O7, N7, M8, L8, K9, J9], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T3, S4, R4, Q5, P5, O6, N6, N7, N8, N9, N10], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, S5, R5, Q6, P6, O7, N7, M8, L8, L9, L10], chariot: true}
  - {choice: move, hero: Agenor, path: [T10, S10, R9, Q10, P10, O11, N11, M12, L12, K13], chariot: true}
  - {choice: move, hero: Polydamas, path: [T11, S11, R10, Q10, P9, O10, N10, M11, L11], chariot: true}
  - {choice: move, hero: Asius, path: [T12, S12, R11, Q11, P11, O12, N12, M13, L13], chariot: true}
  - {choice: move, hero: Euphorbus, path: [T2, S3, R3, Q4, P4, O5, O6, O7, O8, O9, O10], chariot: true}
  - {choice: move, hero: Paris, path: [T13, S13, R12, Q12, P11, O11, N10, M10, L9, K10, J10], chariot: true}
  - {choice: move, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M1, L1, K1, J1], chariot: true}
  - {choice: move, hero: Alcathous, path: [T14, S14, R13, Q13, P12, O12, N12, M13, L13, K14, J14], chariot: true}
  - {choice: move, hero: Archelochus, path: [T15, S15, R14, Q14, P13, O13, N13, M14, L14, K15, J15], chariot: true}
  - {choice: move, hero: Cebriones, path: [U8, T8, S9, R9, Q10, P10, O11, N11]}
  - {choice: move, hero: Coon, path: [U7, T6, S6, R6, Q7, P7, O8, N8]}
  - {choice: move, hero: Hippothous, path: [U9, T8, S9, R9, Q10, P10, O11]}
  - {choice: move, hero: Iphidamas, path: [U6, T6, S7, R7, Q8, P8, O9, N9]}
  - {choice: move, hero: Pylaemenes, path: [U10, T9, S10, R10, Q11, P11, O12]}
  - {choice: move, hero: Socus, path: [U5, T4, S4, R3, Q3, P3, O4, N4]}
  - {choice: move, hero: Pirus, path: [U11, T10, S11, R11, Q12, P12, O13, N13]}
  - {choice: move, hero: Phorcys, path: [U4, T3, S3, R2, Q2, P1, O1, N1]}
  - {choice: move, hero: Pandarus, path: [U14, V13, W13, W12]}
  - {choice: move, hero: Ascanius, path: [U12, V11, W11]}
  - {choice: move, hero: Mesthles, path: [U3, V3, W4, W5]}
  - {choice: move, hero: Polites, path: [U13, V12, W12, W11, W10, W9, W8]}
  - {choice: move, hero: Pyraechmes, path: [U2, V2, W3]}
  - {choice: move, hero: Othryoneus, path: [U1, T1, S1, R1, Q1, P1, O2, N2]}
  - {choice: move, hero: Ennomus, path: [U15, T14, S14, R13, Q13, P13, O14]}
  - 2
  - {choice: attack, attacker: Paris, defender: Agamemnon, weapon: bow}
  - 1
  - {choice: retreat, path: [G9, F8, E8]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Eurypylus of Thessaly, weapon: bow}
  - 1
  - {choice: retreat, path: [G2, F1]}
  - 2
  - {choice: attack, attacker: Paris, defender: Idomeneus, weapon: bow}
  - 1
  - {choice: retreat, path: [G10, F9, E9]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Thoas, weapon: bow}
  - 1
  - {choice: retreat, path: [G3, F2, E2]}
  - 2
  - {choice: play, god: render-an-enemy-helpless, hero: Ajax}
  - {choice: invoke, rule: 16}
  - 1
events:
  - {event: moved, side: trojans, hero: Hector, path: [T7, S8, R8, Q9, P9, O10, N10, M11, L11, K12, J12], chariot: true}
  - {event: moved, side: trojans, hero: Aeneas, path: [T8, S9, R9, Q10, P10, P11, P12, P13, P14, P15], chariot: true}
  - {event: moved, side: trojans, hero: Sarpedon, path: [T6, S7, R7, Q8, Q9, Q10, Q11, Q12, Q13, Q14, Q15], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [T9, S9, R8, Q8, P7, O7, N6, M6, L6, K7, J7], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [T5, S5, R5, Q6, P6, O7, N7, M8, L8, K9, J9], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T3, S4, R4, Q5, P5, O6, N6, N7, N8, N9, N10], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, S5, R5, Q6, P6, O7, N7, M8, L8, L9, L10], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T10, S10, R9, Q10, P10, O11, N11, M12, L12, K13], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [T11, S11, R10, Q10, P9, O10, N10, M11, L11], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [T12, S12, R11, Q11, P11, O12, N12, M13, L13], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [T2, S3, R3, Q4, P4, O5, O6, O7, O8, O9, O10], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [T13, S13, R12, Q12, P11, O11, N10, M10, L9, K10, J10], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M1, L1, K1, J1], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [T14, S14, R13, Q13, P12, O12, N12, M13, L13, K14, J14], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [T15, S15, R14, Q14, P13, O13, N13, M14, L14, K15, J15], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [U8, T8, S9, R9, Q10, P10, O11, N11]}
  - {event: moved, side: trojans, hero: Coon, path: [U7, T6, S6, R6, Q7, P7, O8, N8]}
  - {event: moved, side: trojans, hero: Hippothous, path: [U9, T8, S9, R9, Q10, P10, O11]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [U6, T6, S7, R7, Q8, P8, O9, N9]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [U10, T9, S10, R10, Q11, P11, O12]}
  - {event: moved, side: trojans, hero: Socus, path: [U5, T4, S4, R3, Q3, P3, O4, N4]}
  - {event: moved, side: trojans, hero: Pirus, path: [U11, T10, S11, R11, Q12, P12, O13, N13]}
  - {event: moved, side: trojans, hero: Phorcys, path: [U4, T3, S3, R2, Q2, P1, O1, N1]}
  - {event: moved, side: trojans, hero: Pandarus, path: [U14, V13, W13, W12]}
  - {event: moved, side: trojans, hero: Ascanius, path: [U12, V11, W11]}
  - {event: moved, side: trojans, hero: Mesthles, path: [U3, V3, W4, W5]}
  - {event: moved, side: trojans, hero: Polites, path: [U13, V12, W12, W11, W10, W9, W8]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [U2, V2, W3]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [U1, T1, S1, R1, Q1, P1, O2, N2]}
  - {event: moved, side: trojans, hero: Ennomus, path: [U15, T14, S14, R13, Q13, P13, O14]}
  - {event: attack, attacker: Paris, defender: Agamemnon, from: J10, at: G9, weapon: bow, contest: {attack: 7, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Agamemnon, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Agamemnon, path: [G9, F8, E8]}
  - {event: attack, attacker: Helenus, defender: Eurypylus of Thessaly, from: J1, at: G2, weapon: bow, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Eurypylus of Thessaly, at: G2}
  - {event: retreated, hero: Eurypylus of Thessaly, path: [G2, F1]}
  - {event: attack, attacker: Paris, defender: Idomeneus, from: J10, at: G10, weapon: bow, contest: {attack: 7, defence: 6}, roll: 6, result: panic}
  - {event: suffered, hero: Idomeneus, blow: panic, was: normal, now: panicked, by: Paris}
  - {event: retreated, hero: Idomeneus, path: [G10, F9, E9]}
  - {event: attack, attacker: Helenus, defender: Thoas, from: J1, at: G3, weapon: bow, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: retreated, hero: Thoas, path: [G3, F2, E2]}
  - {event: intervened, side: trojans, god: render-an-enemy-helpless, hero: Ajax, gift: false}
  - {event: suffered, hero: Ajax, blow: panic, was: normal, now: panicked, by: null}
  - {event: rule_began, rule: Zeus's Thunderbolt}
  - {event: turn_begins, game_turn: 1, side: greeks}
  - {event: rally_barred, hero: Ajax, rule: Zeus's Thunderbolt}
  - {event: rally_barred, hero: Agamemnon, rule: Zeus's Thunderbolt}
  - {event: rally_barred, hero: Idomeneus, rule: Zeus's Thunderbolt}
position:
  battle: 1
  game_turn: 1
  first: trojans
  mover: greeks
  step: after_rally
  half_points: {greeks: 0, trojans: 0}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 5, played: [], spent: false}
    trojans: {held: 5, played: [render-an-enemy-helpless], spent: true}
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
    greeks: {rolls: 0, pips: 0}
    trojans: {rolls: 4, pips: 16}
  heroes:
    Ajax: {at: G8, state: panicked, blame: shared}
    Diomedes: {at: G7}
    Agamemnon: {at: E8, state: panicked, blame: Paris}
    Odysseus: {at: G6}
    Idomeneus: {at: E9, state: panicked, blame: Paris}
    Menelaus: {at: G5}
    Ajax the Lesser: {at: G4}
    Antilochus: {at: G11}
    Meriones: {at: G12}
    Thoas: {at: E2}
    Eurypylus of Thessaly: {at: F1}
    Teucer: {at: G14}
    Nestor: {at: G1}
    Polypoetes: {at: G15}
    Tlepolemus: {at: F6}
    Meges: {at: F7}
    Euryalus: {at: F9}
    Leonteus: {at: F5}
    Peneleos: {at: F8}
    Podarces: {at: G13}
    Sthenelus: {at: F10}
    Thrasymedes: {at: F4}
    Ascalaphus: {at: F3}
    Elephenor: {at: F12}
    Menestheus: {at: F11}
    Agapenor: {at: F2}
    Leitus: {at: F13}
    Machaon: {at: F1}
    Schedius: {at: F14}
    Nireus: {at: F15}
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
    Hector: {at: J12}
    Sarpedon: {at: Q15}
    Aeneas: {at: P15}
    Asteropaeus: {at: N10}
    Glaucus: {at: L10}
    Agenor: {at: K13}
    Deiphobus: {at: J7}
    Polydamas: {at: L11}
    Acamas: {at: J9}
    Asius: {at: L13}
    Euphorbus: {at: O10}
    Paris: {at: J10}
    Helenus: {at: J1}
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
    Othryoneus: {at: N2}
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
    - {side: trojans, at: K13}
    - {side: trojans, at: L10}
    - {side: trojans, at: L11}
    - {side: trojans, at: N10}
    - {side: trojans, at: L13}
    - {side: trojans, at: O10}
    - {side: trojans, at: J10}
    - {side: trojans, at: J1}
    - {side: trojans, at: J14}
    - {side: trojans, at: J15}
    - {side: greeks, at: G8}
    - {side: greeks, at: G7}
    - {side: greeks, at: E8}
    - {side: greeks, at: G6}
    - {side: greeks, at: E9}
    - {side: greeks, at: G5}
    - {side: greeks, at: G11}
    - {side: greeks, at: G4}
    - {side: greeks, at: G12}
    - {side: greeks, at: E2}
    - {side: greeks, at: G13}
    - {side: greeks, at: G14}
    - {side: greeks, at: G1}
    - {side: greeks, at: G15}
  wrecks: {greeks: 1, trojans: 0}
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
  rules:
    greeks: {bows: 3, combat: 3, harm: 3, stacks: 3, zones: 3}
seats:
  greeks: {codes_used: 1}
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
    greeks: LhSfg5EKYoJash3z+vx9WP3efiAQcWAzV3pqBgDX6RIlgEwebudjkfVXz+gwCRHVDEqXNz0XIAYCDD16WlfmNEKDTZYmmwL0SOgYI01xDv+W7/o8V5d4UziwptJjRsxLwhPIPbmdDRlkfw1v66yP1L3WnvN3HskNMLvJt/JgwUW91h2uhdZB/aiudLafvxhGKWs/wBeQQZJYYVVZsURwlAttz2agqCJ6rp83E41RU0m0H//lnY67Mz9tVjXJQM0t0iyUUE7eqW3a7NEjL9YISCBcdtdP23RPosxktu2tHtvwq59IXH1QROyVMM0gOcLtEEbitRpDLE5Qqncjhc4+VyZY9zZElhr8vhecr9W0v5A1Z/EVX11oweqgMdZ7X/Tfgkjhp2N3rVZ/dnJhroXQMvcbm26IruBJqOUacO1ehtBysyIF7Sg/S9Fd/hqpYEtrxiy+qwErkNbIOcOZR0cDsgahJZByviM5MaGPWTbZeuMcxtdQAAQJDnTqVacwslOiTD4/ilfdDiVBNgnXtsOJEO8jmlDi2Iw2eyhtxcSD2d8Bn1/KjN7hVTYy18/3vQflLA2+DRZk9QrbRKdoABJD03dZREvVTlOSfAhf3qhDHfg2sdht4rcFiTdtNUMC3qn3srwoGoHKiuZZ5HnpGjCURfSktyEbh8ztlT/zMlhpvvgduHtZyKqXHls0mt8bVmL2OHZSzcOHiJMKE7deFp/MNg8BclVmOyfz1Wz+RoyJ6bf3Ps7qym9NhCx6djFlYqGO8BhJzd1ZRUfklHwvIHrLAWllWxTk6eU7NE/ZmIyux2+oiYM5MnKGMszu6Sx3ac5X9ZnOKDhiLK6irnkqN1U8SLmSf5Nbjna4wFia0A9Swp0j8UhFrYbuCt92K1ZGohy8+58/2ayGkYRRXs8aMM5NogyP/k8UR19/uAu2gnhbcJw2ZXv/09tJTbFjTCE9BmOXceV9fNqQ01+/t6Xbr65Mc5spsSCS7mcXn/rDiBLX+yBktbECUUF1lKbkEyve4VEp/FGTfp3fzsld+sIkqBijLEddwI1zSvYmKZeT4wNphhN+QM+VoTZesJT0Z50VDE8P9QUt1MzvO9dHD72OTW1mrYAW4tiN55tBQ3Eaff3sDj8VC8WD6FgIg0NkpJQvhDY4j9RNHsIber+Xl53ouYSKR4veqcpxF6YboJF5op0+UxTV9avOMvPz6HTq0V+aqEa2JONW5GX6ReKq5oGXB7sQJoRbh5JjY2Pq5sC0VY4PyNryVekDiCDFsS42K0DCfsL01vLezIcs1jWQsLX5x3Ta4QLKrcrkGdmPerY7CN0Q3/4DkyjS1nEOQprtB2pCyGBe9cmZ+NXYxl+9GhUKdj6q+pdWMlRD3fHQoz/4bvt+3N2ZNZfiBEeM5jEm+LPESNs2lEenf/5NNSfThQ+ivmChD/YWatzbbUukEvSWPx4swrNvKqymA9AgksrFcyoSuYbMfbECSiEW7cNOvv4ivWEjYZWl+mM8wuLCsT1FggXBAQZxVwMwm9rawqvou1wGykenKilX9q0VKpjZqnEchNZec+gTUhhIUID3OxhjqnduSWBEl0H867ZXUS36xRzWuPHXEWZmJJucSoinvrv/7N5kCYJGHSbzPsCJuYsBDMmhg0OImsiVkqXEz5aNKg38lMWoVJV42DUiKqw2whhrE1+tJw2ntQnagdJqhJlbM30jQ9lY4t3qBWJOAXyRZFcsuIS2CRGNkT+tx8D8MX16YDtEVE2taoWjEev0d6Nxfu97NBgZBhCnFSll+XkXvnD2vJ3IHRoFczntW/XmG0vg5AC6yUMkmNeUVVicfNymJUuVrhmpSfr+NXrVrzwsX6TIi4PMqaf7Zj7oAWPkRjpMM3VV6bKCGHw/C77hQ33hYvxJDAn2pgkeMOmnW+pGkmDPAuAHLzcg7zJD2rhBoepHDen9HmPEAsKAnab4PPgq1F1iIwpPQp1n0WoID50NpYhRo4SU5sGEDuQm8sq97ZV2K8HnRGLomFv04oB1W2jokS9DtYXbG3W8bLknV6Hzu8WEOWkuFucnmFzlQ/4E7ZN0RkVzmjHzgoArmtqyQYb38ZPqH9E4V2vce9HaiLshwNIZyLwh9n/kqzyrruraO0HteFrwJUqbaJz6IgOWCm5fV03fhb8yAq70gizSXvpqaaI7vuRYi6EqQ5Me9hMoYewoIb/3gGU4sc4zQsYW+uokP/pSHtN3rTLji18Rg958uXc6kh7xxUcUoa7RnIR07GaxnIk/NCpPAFI8tWDeWRW6AWFUhLWr71aQughtLUC/IUUJMzJ9Vhaed+QWpHybxltSwjt/1NjJfco2Ge5aPg6oD/E6JUBHp2X2UNJ8dg/DCAWlHuFgWNwQ1E7rZKZD33PHp5NdWDLv1AzG7F437Wt8Chg8x+0H505EOHQkA44u4qhXW3FEA3tFEAh9Ip091FXl6ExaP40znY2iWjjt/gLmDhRkednb/pghcb1w535uDP+rRc6N6Udkf62IImRVdEAZzm5G9mgg9xEaX/c9zutf+6ZFf6k4Bz6ZwZvtzRS/viFzH8Fgttip3pV+7TIphxzlAdlg7EIOf9PPk9K6MLFQ/9UC8hkDCW60hq1xkewCff/V94iCiE8DSaKf7mAnoWMGRs07LyRnQyhAzSxf1ZOilZLb40Osv3coeSyoYfhNd/4oJYfbGLY9bN779ADQyJPFFIMaTTGygJsvM1elhI69Mc2SJ38S+EtKI/HJRe/UXrfUH/p433uLsz0f5n5CwoPasV7S5vbzN6k3ohvH2QLKjl6yoSscWLSO5OwHLrpYm5I7bfqRMAeEBlMmex80YGbLjD+TMJ5YiS7WArL+wf8N/o71aGFUbzZ46KAFRVqSGm5DNE4b/womz0lF4e/LO+OQB8r96jm2sEHOtLVpgAbIjR3+5qvXiAZ9pddeCBfLUv/lP6o6VD5nYqKWBhtcZ44hwIeyf62KCKhamOk7cxrq40/1cmd7HFJmMm9FLjOXvSv9oBR8JgBsOhap2xrNUEMdk2gr7H/OxqP19ynR4dj3tKeqKBi6c7Arv25TDF0YEarWDF+fQ4CUF59EzzdwaBX56R3F7g2aWR1kI3x+nAX2+m1O076sljdYRrBC808zVTn58qGf8mMqTPZmA9XU3uSiKx2prSEL5m7z6OMQNU0zLQ2Hsnlj2P6ZlQqaVHjtIrUsGtb4lYSOnp/eh+MEeSaY6MijFw/70UlFLVMjEbLrhLSyTUJCKp4brgBMMXzvH4tdhOcaYdw9uSqUqsZ6A7SwK8rWjAa1n/GhLoTj8sgpzkqPZu5+P4xQUgYyVbUJ3wtceIXq9O8VzO3gp3LjYhXXeaGeRCFYJ6GfgPUx5eXFWpJytBLkPVI5IT1eekd9rzYYoUZu7LPg75IUB+8S+jO2YyVSbB31harYVUWsrvywpiN4fr65FU8PTqOtiisTxT07vZXfpvni8rGEI/lZ/cPiop2+VOMA2BmQ+H5XwbP9n1f/Drb5LpyVRKKmzMmasp0+4uWWzDYOMoW6o5/uS18wi9QjuAooiOO8zzibRsfdWewXylJB2+dMNbPGvtx3XKVzUgr0zHAFocimdtO7q7pGB2sHm2dVIDCydHxUnQP/gg0Sd4hvpAk9IcoM9yWbbjR5jsocSXxaGWIsa1su+MMgveZIpmTgHP/qEYD7p3LOG5PW8ExgS8WzhCJi/Ci7T3mg1UavgjBvRuIJMB7z6OV888ob2C77ANtiOhIEhXc28vdwj53B38/SWPY3AkimWbmLDPQgaDWWjQlrAUFPs3bPLQnF0gDpyKbLJKElbhcfGJ44rCeipPQEI7weos/5uQUjrA8JddAsTu8MsaOmYykqBPclNII4G8KeJZU/IXMCptDBH75i1/7jcmRfZAj5FKcnLdG0Q+eY1IOafTZcRDtp8wozzhdGHN54pBy2/xohn97Ji7tQ+e185gut8rJFHwhcS1tUnEHjy8fUayxKThUfD8fh4ONCgKcNOZRdTv8QmStXP7UT0TNKm/cIlO3mBSHzbOA0oS/7vlPQZKlzGPEKecGIU53Ks/nlqNMfJRCLObDNJGYAulgW2Qw38CprZfuRUssnJc4Nu8HP/GS52kY5HRFw4gjcqYJnuvX9BZlUfB+eRcXvZOS6HJaaSIsiA3iMijCOWR3ABfqmIdrdR4urg+PXpHCupGZEQq3ml02QCllVXtlReJo0puittU0u8K6MckmEeMlOdKqgvQQxn71ekNnRWandk66D7m9dogNXOlsfjiJzPhq9w2ZtR1ClYAhKpylpETg/uNQ7YIPfBT3UmVkB3pr1NnVf34SpRI2qbiRY0Sr9DkeJgX70QrE94dwWF7u7B2JHzuapwiqpxl+5Oou/FeQeF+fDO4+swlJE32fpIg6GwjXOvV522OaIcoVW2PsY6mvtqXTt0JNI29rhqWx6aSHb2kOz0GqZIjOpnhLev4mS+ACHd9xX64rd8eflg/0Wzi/Cf1XOcDcJZTuF+4aK+7oSJYxZ+EJ/2JEww+kE6fFzjgxXRYh961KqgCiU5jfwN0vmX844W1j3fMsxsq1L3R9Y0fgfRRGNqP86VTYzs1MnKyf+Euyc6pHX/xSNgd9zBTAvWlxkUCZsQNU5YxrW+Z49tTa/5WadLEcqLZM9dEzRe0tji8qDfCnV/dJ1CtcHI+gPDftXtskSB+ps1U5eCuMj9T/gI/A47D4sc3DWpqcM3f2m3geCCG9HPtB34x3X4ydccTUPCLVB1BP1q7PYbYuIXdscPzyeMQ2CY4VfcEGtLMdyLsehz8NOOGWAZovU9OLWaI9na5bSHYLpAfDHe6qb0o1KgjwoxXLau7FdR/jMo2gNFk/3KmB97wJZNiRKCqdQybmZlzgACK/H4qdGJm/nqZhc/GkdtfxH5Jx+LtadpfGxlgARY6Fn/YIKtCUHiN+HNVoHBDeLS52w7dVzKtCYC6s70/QcONjWaRdOSUZHf24CgGmtBHoTPhhAvrLIAVHs0XRDcbtw10P30Ojw4cFxBb38n6q9kWg4FLreV30mEMsdM0lXX8spuIc23i0jiPA547Htzz9TbYVySNThet098OFwBsGiI3oAFJSddnvx1lT/0JjCOG4CRUnfPs3bA0tXnGrdsFWG84GTrV5cMcwQJa/1POFLY0/+eJWxZs09/giHp7AVbC1hd4XIZtRRAnDhiglTt2Z+zTHb/EIRgON5WmOH9wU4U38bELvqNTqYFPOXK5UrS9/T/ijX934FfArmOQ9DeHyFNz1eUsK/jhrpdanA+0lCpPCPupRchAjBjJZ+/fkMkfLhiHtfKbE1YamqWRBwIy2DjYWwOMCcTGSukUzZdxXYG7kq485LXXS0X+KYAvtb3N+nIQB5wXYuv8mH6nVOuaFqTU5DzPZ8XsZUql+F2eLOnRkEkO1j22Y5JyDFm4sjjv4mTtduZ2uLJfvAp+xHYkGViSmXdasMSLLK4Sw7WYLeQwnZK2htisRUkrS8GdNfXlf0Ee7qBfQ6Fd7vx2p1Lax9eaOH73cZ8y5q7ufKUyX/ve67CxVS58Kdrr82PxEaZU3g12Qa8Om8p+14xTB/T3pPvSX/T81roOwh8g1eeBf8Ir0I1j7lg8d05hc3UYodLu4J//CH0B/tkuFwOEJBdIuM8ZvXL/A9zPT8lFrv6TvUruD6LKKB7lbXfwqe34b8BpWdnSMbdAUnE2yGODGhkuCYxe8PUU8xdU6LOpy6Hm+kPtBekBM5butjpCwLyjtLl+zepDp35WerEbUlIIJFEcmazEdKeoDe+juIRjaSqVY42as4/eiGj2GlzBk5LL+7SPd3c8fllgu+RnBtgoNWLGprKw5kV6NJlbfWdFxND/u8aMXXsKbkceA+gGWMO4MWogR1Fzo9wLm1yuk4rManYo+KbTSCdrvyqa6V3i6sazQmdqFhu3tNJpnZe8tuNBnvwM2zDzUKLMWkTET7L9YHpLfONPJZFRNzTUVgFCCU97LriTZotVe0fpkeW+sH30CoNwV3fNIUx0i4P5igDF6B0pf4m6UUzufjMc3LLAK3jxmWNVh/80m/p2tUXmNA9HESZLxP70LsNjU+HSEeQiKI4xCfE4259T1ro1KSREWdyCobj1Cnr7Ef6aBsWPrP0pT4AEx6dtrfrhYbA13Vrlutvk4yky2oXHk2NXfqQwqeRhqvxHhQJ0twogzhDvgs9NJ4QkQuFKPNMma2t/OBUbMtu1C0Hq0gL1Hu8rSuX2zsGLeJmON8Jc5HG1DmLll1e8/Upja0HqH3alqVI45hilhRAKo6/1KcN7B5XZP7vOH7iL1IYev9eBfrm/JOUKrQORFuutITuU4ugBvkvzu4aTiBYOMSZnl/azeegpcxCeozU76c9UTaaY6dZdw85vmVRtBVO+QLv/zuXysyccJqqgdrxvbosjuGmRDVzvfGgH4xsVdUsRpw0CBpkAj5qQs8BiJoLuksOHpfLfPNRBdiu02w4f62f9vjMqMWdyGAjoO1GA/tHNiHdgYOvEUitlWClI12Qx3Wzm8Wl4qo935ybRghne48wT0asXhBQYPCa/MBvnNbtTjr9dHenvzJWoz2Td2XWH0KKnyZ4nvoIEQ7tpivTwoQ1QYUx2FJk6w90EOVXgPiEbCAW0lABvEm7cxPmqkq2GRJ/fKUW+k4OXZkmvxeu2ZQYvst+vHQ5tE9687lkmeRde6Q2hwiCfpM537MK7SwggyHZIzpgG6RUmGoO3756xxE5ktMV44hRB6vlb6b4iN+/y54Ss1rqJl4VtOgyHXGL5VC6ye0CZ+7Srn8v9Bc9qRPOkx1xuO0PvK9kjOpOgNY383IXBhewK59rLQ6w/gPKvhimT6f9/MN3L/tU7rn/fM9y15tiVoSIxmnO+2BybdVCQUh3hhp7ZfvHBDJKmtBWAEE/P9V39uegcNSNOwHmEi+x09IM1LYFjh7nCzP0R0nLpjbNFqivJ+l7XepqNyM108arHifo0rElxOF0Fw57bLnnm20HVFUm/lnL2X+q7HNZRX0FSVvFVTIJWZPi2A+T29w3a8/FA8FVrgvduepnOK23xi+cNhHfKFkwJxS/PQiIr85QMwnkfiPTurRS28rmzHUw9QZP1LuacFGOfS5jXVp5jFHYNz//XukWR0DZ+wKcP+UInGz2ZJCVInKgs9V6yU7yXuvNzSxBsxfaSLp+cyMsZqCz1DBgleAzGxPtjLWJ5cZ8hcxrLB8quKJAHx8E5VIo8lSvM+U+7untNBRhOi1SnsRnCqE9ezS3+LVBTL63DP9d2BO4QzL1o9onChdaaPYQK45z2UbyvSIePAHXeyjN8YOf7hlZK7sxpNPlU4UnVDmsSCbKTP4//syoROIJsVGtVJJlJRnEyLnthJyPv6xmCBeYiFnqmJHv6hdPAtns9fN26XgeYbfKplkJdp7tupEWrD+uFWuWrSr85yMDfDyoC/WK6K3trVtRGlaELEclYJUFvHKpKiVXUPR5qgS3mfQTW4ZWHlgU1zNAvNWUXX+Zsq+VUA5jZ5Ta5kJ5TFphoI7W9mtLnFKafxvsM6HRdTd9XUxpRzxi1YBJI6KRjroUmxGp2aw6dWfFCQk4mQzaDyaETBTWjhSKtFSNDKlcc+GUbio6f3OI6v3zqs8m9gzWg4eGW6SgVgbnfg4Or8Q1Jcp2jswERC6G6WU2JX7DZwjkfh5/55npnLUmoVzSuQ+H7wTthWLXYHa20oJr85k7J9evHfU6DoZm3iWoB4lKaWC0bYCvL9zzyMz24dw/IE0AyYsaVS01h8LRUzZ8YzQ9SCPXBbMq/tE/FncCsZ472xKkT2S/mq9U78zOpUWnKydkJBxdA/lNp3Sa14k/Frh9C0+6Nce8pNLKsup76jHwJJFWZzOYfvKAxBIsZfVZ3pLiAau+4KcWyU2hfXuZHHJKm7OzPjR/tR0PCxGvrMVJ5dAGuhVDPhQszkWO0CWar8D/A4yvnJL+p1OUHYBCR0CSKTbIem9rzul3XpqSrwIJOgM2s/+RrVJSHjqKl5c+WMsz4YLqvjvMXPJW/9AKP7+fRmQs3rAh1Dm4HErdaqAFj9rQYP1GTnVQkJvZ9jddf5RKRs17ILzIQ7ofC8/ul4InutlEmIElmoFr0rBvkAE5qMPBEyOp6arWqZDrzzHYamxFFYV7EkDnkRKc3MPKJc6yb0UFrgN1MhTbod0nPN/lbxFOi4JQL2fqtyZqDKkPfF1uMQCbIbKFQGi1XlgV66yQuNZv6Ivf8A6aaqMMUBliQo5bGJge7+/FT11bJ0Y8ASnUVpVhiIWmNjUbRiVEpSeAH5R4mfsSVA1ok9C+Y58y6W5Qs9jZSxtYPnE/f7iGcK75xGY3fIQnWoXXHsOHxOv0trbJgQX404m5iOZ203KT/zq65RQi+DpGCUdRKQNNxBJaotQO5nW3uNC/3kncOvPt6PdUQ7kWmQVmWfeLNTpsyKdjAw9Pqti4CkCmdeNJWr817vNmWIk1jOslZ+hhTywDo+5x1crAyeTX+tZ6ktErhidM9bREBpTFYyafcK94jPiIEObO9r0Ekpv17rpmBgNvtfXRNKMB0DpFiNaphCKbqL1z3AoGSB6NE9+MIaknrvNRLldNCNx8d4aIqYSWtgwGqztXF+QSB7v/LqDi37sVBL7Bij5ovj/UXQIGzNexfyStIBUhLUjUNDNvsMroFG8HBPtwkSxCZvoLMslLmvwryrr9Dog0mezthd2wjMFNetdr/3wQ0Uwkvm1W1rzCARtEeAh1P3E6s711XOUNByA5dQEl8Fnph6u/b5oILR/Ky2q2/zlw2nu6w1SPf+TmteNWRx2BZaYPpr/AvLEFfMUW3EsJiaSeINGjK9TbbwkMcMFXjE42aSv6Sz0NKpA+Aki0/2WyZ8SLNQioOL3TPVwviXguqIvItfY923xeC2ttgyxeLLwMrv2QNjewqhMDQX/fQQd4hB/yamwwp27RJ85XqQoYu8c4tquuVLUv0TTgDwxGlQSKiUEAr3uZvZw3+BS8O+UfsTlIwQoMfn58zXNpxubMQrEqUt3TNDIdY/BoPMa9nrdzFXl5EoZlg4f8TsdEdHVZpGX+qoMGahGism1w1G1Du4QltFIcInpFbPYnW+LPX0ruRHUxrSyCyIU+Wv0ZFQBXXuQVNIO5YcpeCe1Y6Qf1CZto3yH7hU26XermmE5aYCnh1IxpeAyIKZIXsuy2WwlBFwEyhKTdtpdwQuPBMAAq+4hoiXc5ZGJXLV5u7OaX1Voq2FlwrRU/koin+t3MQ8+OOM4wrSv+YtJ8NcGfF/yr4jG7csz8uCokUkBDpmzxQRWu9gwTFoz9qfJVeorZLdh7IWWoMoRPypwInV52aoa0nFdx3iHvSNwj8/6LfDjTXeJetSoug+TI8XwYQJTflAgazIv+ZGrZ/OPKA3uRGWjmlKvS8RPOf8wrNsOn3TTbDwHPQ2S9AB0chITlYcxke92uTxZKiAsGh88gD03at88o+u8Hh2G7MP3rcecjJpzxImsJdIxsBIlTK1I6Wq18lyicMZY7aPCWKxY9yV7XkPLxce1mOSrOF7424CAAhaff8O9arn/N3dqfDjhzhAbJWqc5hveowfCveUcNfiLDvMwLLLd/F7sLSPuiUoQ7/ZOsGvMouW2sbqMxTSiANCNgpqhE1IQZce6L7r4PbfDgAqjGWYLZaeYmJzdTtMmZ0sCrOZUBmCinXNIKJvl1p9c+3FwECoBXH0s7uWPWlxIMLr+IVQqveeitVltE8p+RqYas8x0LHadgPSbTv/0qfokOJFq+UaEsam1Sl1Mu+mqv6fqBF2Y5IOuyExdsoexPotOWp612z5+DkomX1fH1TCmHQq5XPOtqAU+xebj6pJ6IPe0og8mOCE6Q0JHmpB0Ds70rwQGltmIhbA90dCrV+tBOePWC82xEYznnpYBFFkfkkY1hEFkrJw8buvtKsxKjKnmeJr2bE9/tIsgnmNQQiShORimwgY3rD1sGDfJmOXe1Dw0Zm3m/QxH52IXKa0itzQNsf8fOi3rnPED1GpCbBxtAUNIGnhbJLrXVeA7hb4+QykuDUps1odOa4nYd5eyAAez9q1wm2gFw1KV5++sGc2/PNe8mNZpb5Q3XjvfL99YugQToaCwcArqEU6RKq8wU4/ZpwQYB+NNrNQi1NiXaCbnxoO/gzPwBpcqHIgCRBANpKhdCYzSnJCJOcPc42212zn16ITI6FRENXICGvI5sBcw78KHq4cDFK3QhPnyxuGY+Rd0vLG4FbXOKA9wvTu6FenWxjiQcLDClje1ugGbP0Gtn9d3tYiOmpUV/5M8im0TM5VfDsd1t6DRcjus2A9GDXjM/JoIqFzTX2mQAEqqKNuV26euvanlJU1WfhBg8UaFC+ADLaOIxroxQNXAACW0NRBR2VVp2MSaeBvVVRFIIeeaihxiHqaW09R0NajVTBRGo72eu78gZWmFJ7L6q+NVutBxhD44u6LfvmOFqZYsH7SmqL1QdCArYiPsygnSLTx0j7OAxeXkwWHbeoLdq8+HCnsrecH8x3vigBtssPuJYcFufewFh/lrKbmQIWQmd5ByYttKzsFavW9ZxXFJvS+IamhsPaZGqwPNqVU2OMVZASgrgDp0LS6bY7ZtvPjI3Xv200K/vYFvn0hBGTtCynwcyts9eI79+Qli9wYEHgg5iOyK9zHP+GrDBPLlYzUKz4QNCilGgbThYnIz7YJ5mqhLx1SjWTkFdRfdzZoGKB82dnSvh+QBPXi9GAzO6C/1ZpLwMQEF7o1ztm2D3FFFNCiq0vNsU645DtzZKfACrpYP+O0XeZmwkMw2ropDZzmLLgn0FQRu6uBXtAVQ7FgPlIPp0S6wiAv/Re5TMRhbDjcyMDjxjk4OjUQJKRaw9i6DDzBkI6z3puj8UUf1lY6d93klF6rCWGZ1GQufv3VxfOmk5Mia4h3u37nfh5T6PU9hiycpO01gP65iPxet
    trojans: n1Bw/69P9iaznFlnvErm/lNVutte+Tf2zto5UoeOPJxFWV/Kli3vCDHjk4aFjnvNekEDT5jP1oOT79/rAtzqe0XtBe4cexXjJH5iuQAiHfMl72jhjMV6TBMfsdhFQsyFEbTzcLsvi5cvYAfrJiznoWdo/qcmiR71DFxH6qf3aA7+dHR4c1nnD8HvuStRUv15p83sXNx1nL2KTvPiunuCUIcqE1iZ7+IXxILCEs3SxSMIsd5FnWpz7BstSw2Ctu/b7aFE2SE+bLu/3BLcJ/P9GyQAqlpXGmKly5tdgaarL/EoxLyDExknzejP/oJu2qD4bGP/iaSgdVuM+mvj56DJY3vC5SBFmdaRSIM6i3JvmhDFOxkvclRjuTNFxkkiMUlVwEiwh0SvZQWfLGlT6A4SqBppdJBWTcM7ule/ibuWY6zpHDhwj2hOzYcASjzrsho+0ArimH4PWNL7/0yPeJ24D+dKxb6eLH04IZKdSdBtQ7vBTGxEfO1cHw5hPYRrFw79ML9WWMgNoI+WySv/TSzeaG+KbOAlXOkFHCFlvmBFXc8iFCgzYoYz+9OR1/4Djg03RFD7t+MKw6zxj0/i8uaBRGOHD/de2ps7JfBQcTbzk/icF/ie7SIfvSsF1NaM9Vs+Qdw6wXw73OK6VY87s35K1Ee3DYIBWg2fgXIImNpK2PRXSD54Vn23Yc7mivBlsd0p2W9fzmArYl5ynHV+l7Py66XoYsU8SubHw+Xg5742E9r6Lh999IoYy5NhaRxIuXnjMgTNTGdnV7gv+9nDNSeyYwYZiHB70/3WWfkgSpfcWpJD36plsocCGE0niIUkS3gtTSlXwX1cie/aZjQtVqIrVjwUEG9qQpPmAWX48m/xxtQ36VVq493lXLS2UQnOUrzpTWCINLVAjpawGiwDePkJBooiIi+NnGmmpYy8j6hcUT8Ax6k7fdv+5Jvn02ywuue8GT/5jfg5/JLHvfRRfuKAOr6ahcF7n5tDka+2ZCMiJI8pYFQAOsn4HxoMMs7JXlnFZIAcwGxx7Pz09b9Pit8nmVHTbaX97c0TFWWq+VOiM+OGNglu4+tRxn4DgShfezWCaX0SFzk6yQZR7F0TLJdkKV8bdlwFJ4u7dZtJuE+vsHFUkdPaNSamXsO4YPqUojpw5nt2lout7H6V2Xjwo6D+Zs6Hi59mFkXICfQzg3Xq8PYYcifxu66ykUJpi8C+BA6kzE+4gbmPP7WsJkJMBbj5BHEJse4/ottvx5RGdM9b2rbDxJMibsg3LGmSDSVNeaKPHhPv/gC7tBS+J3vMddX29xm3ZE2Ji/Sl6XEuVq2KzF0wBpn7QSEv/7yvn4ePrXOcPvwZxTdB5SdGsnAhTZ01gaQugAcW0ToG2u5hO5mOcFo0TCp5fWHsr7YzmUkAFusWNTZOHdCMPwKthTo3a/I3GPd/WWWzj+rsF/bQ+u5xjuTitbmJXftZnJD1sY/Dx6u29+UzNgg2RVeDhMfFA6EDxzTCeEAzs2tj7aEEEBWDqa9LBzWMJEnujkdnT7FP00dCni4AP0BJTP8abQZiQJaOxq4Fh6F/CyQHNrg5NC5+aMo+8Vtt4FiyWH0/a5zW1kMMN+nEtBLlh9aSDbGMzLOuhTVvXUHnNwp1cMbVCx75QgjQP4UMkRPrW1ulqJqeQyTSs9ttK7BYSAYJtJnC0X1blBLirIT7XjhWy8SqPr95TbXWW4CS5Ya9cq6XCh7g/r0W/tc57gZfJxXrIAOq41+apNQhKNz6HQT9e6gmOGuSauJ+Hxfb6C7zi+OaCBtQTt+NZi21SXW/xx7Qq+uYwCKBxJCKS0q2O90BH3uV/2ItpWOZOsvai89P82ZaHqPB24RqPjAMbqyzgTP46pnULDIGIHkpvjZGqzqQkh/z+RYGfHBw31YLs8f4D9iMJw545LHylxr9bT2XExYPv8ud/WbyzoiY91OM0VQGTnlGxTykSjfDEoklpb1L1DqbLnkzaG1332cdApBHdYrzhYahppiG/L3Bs2TKJB+Gu5Lpasf2tSZZn3ci4+/tDFkLMGADMvn5qoKl8DyiXYOeAcVOQBq8JbEPcZT7rjV4mC9y2Z2cWpDiIRaGs1sAYt9k4EK13HBvsenqud2qVe8+7RGaWI59uOvF2WmYRHh66wB/WmSMlm0uFd2MeA1M8VFCHPqybnLLihN2hGslis7bF3gbWw/CTrXD/qPOMm/B7FhsYUw/ApaclV9x+8vsNzSyv8ytVRZyq36dn59pn48BOdgUBo6f3mtesYaMXP4ve6Ow5/vZMP4v6JlA13mFEwjJsVE8ozY+x5FbnBcCVI1rPAOOPdgsCTukoCILXF9mMTMh2lkDiA5GIGFlZw0XNkoUYtXzL1YaseLkv0VW9s5a5tpNObQCY2wK+7DMgdE6/s/tnoEWuhfjIq7DFXJjBu2uhbBnkYDosqblqdTwy8EKv0T5lbPtKWBYO8SBM+SaeNgef7VAzuLPaTHhcCf4oM+OwevQeLWFlPqcj5UHPzhUmy3D9D8u/XumrO4m7BiR8dE6U+Px1/gQrRfzJIlRnDeMU0yrELmGcf2iMT65Az9QBpszbjYoHnjhnBO+LzEqdiW1NcDlHuTC3TZF+2w7ycvHyS//7X7r19HzgewRHAFMsQTuqnFrF51nElefjUyTs1ZIeUfwikd0yEaRISjJ5LbAY72pXoBhKyab68SuPqKBZXycK9YNz/M9I/MPoc0/cab4gNwoi0BVSQOpjnVA1qpVoZ8X2HU7S6jSk41Y9fMveq/yLj7tYrex592H0HzIUVIggN38gNxvSfPu7RAv23eHilIB9o0t5oKZi1t8+Rxo7tn5pCdv1ycd6GMmJo2G53KWN+mvSBafF3RusJywEcj2KFMTWr0HpgLcQabDv8OpzHRMoRqMT7T/nfHEqkz3TTSZXrBmbBgpYfhaQIhxpJW8DclbBpL8faCNe106plh8VCRfI+J491N1I4fk+fJxPUmlQbESn9/mkxPnTcskxmxVZbaUEb2352+tQwX8XV9JaJLbMgxhhYp3m3/zo7CGOO87zHQ0b0Exr7Oq1BcnVEEFCW+ktaCoPMHVt8JTe3nQhb8CY7thzrhcOxSmaKrLO6H2qzhyv8WuS7Dp0IMwBLVEMvSZD6q96yMvcmLMPtnjdejM6LsgvoC/N/e7GFyxZmvCZW3AuGqvO7/sK/0mOy3y/vFecL/FQ4gc97oU/LVhCEp6QATnWtBpYr1kxD02kDwcxuQ8D/mYmNrDEvpCU6Y876StV4m78sFhXffHocbftLq0gmecko2HhE3tJkgu2vZ0zL66ik3O3qspQtWrFm7kElf3vNVLvlgEzhU8tZ03SdQlaj2KlK0oyxs3Wy263mmiWLAAy6acLAeuLCKFylvpqGCD7cHAYnWfDq2TtE6NO+zC0gRb+OM6WgkYRFcbpaqdjGJc5liQDF7AlWTnETcFCAfgl561a/jLW5lpxGt/zcNIpJYjqbbKAfZitwv64pOq+JA8dKe6m+xeazi044VScDkx+p3935rgCVlH7Uach5h+f6wG6HvqYUu0iIQQcE5Iqc4AlGX1vG25gusx07IWr8u7HxbtUqRNmm0s61aKC5eFqW55lM7eaJU1pm7nAd306qn7556wSuJE+qxkb0fn2rAjSQliyqJsM8pmXKeF7uKpjKEhovj3Cc2KIs6Bfv+UCPuUpXeo8ZlcRRBZxf2pjDhfqBTou2jdILKVblgu82u/3XVcBjn7unDFSj7T4MBepwezKkHdie8C6pf362zUB58Jf1u1mqoMnoqubjgwwNf9xRYq3apMTJXFpaKsGGoHunMcuzIlfVwFmLqV8X8XEtPwbAJHcakuDwIWdHJzJegczqm2kaGOwFU1JWo3EbU7n1x0jIdaeqCnJk6wabrEEn/Pxuusvv9VTNgr2JevkjpdMj87zIOkx7P2kKn24LlP42orTrO7AA3owIN5Se9vM8FKUsoKr7tNhHGHS+Dzo3YlJ9Owh5dEcGJm64/Db7Gff34gKZ7Oq8qwl3uyomh3nd0aRRjAUuKxR3/4v9MD+ZlxQD3ylAo3n/9cgKGcteRnsCa8hGW5VyCEeqTzjuRjMi9V7nxxnGvbUCm2eIiwcrQQSrrTrbiv0SiyrnjNFA0z8FMeu0qrU7ILADgDnMsI/qaKo8ijN/9VYYl4PzNLQUxv8zZ6quHbaHUqV4VwpEHMMheIq0v2z/SNUwnVnHvg2uZJfJOhzNJ805KGWY43ij23dCP3HC2pEKutUOXLB8nZj8leTF+XfzuxANnMsydmJ66UE9YiBYb2t5ALM/9KeZ50/4F8WJbCG1OXzhSrKyMUak567TNl8CC0EpO41J4hIc3AGyUnCxtsywIniyWTTIV/tkYO/03++UixotrOb1zMOwyQbrtKMUYoVCHcWsaxLWhpWfibCyTgbWwJ7FKo++JjdqNxmEFQWgUVAI//RjKzRP29qc30q+LM2gzIMuQ5M3QlOd4VwJaBg9643k+LNKntBtYGbvPFrsgl25wT8Y/5VI/Ojx4XS0JWP/MUrNJQl5wrwJGMGWWANkKx2TL6Y+f6xFyLHQDxxbgyIr1ZYsMkb2f+OsI3PiK5mD1NuhMCrl0OMznCS2+UQ4sC4IpgnaUJoDpEyHU5dvN/TgiCsrQzt+Op971PoyJeQytAznT5nBYLf+SeHnuB2gBz0dBWTi2zWiMwRyR0KIlhVkSiB3E0amTiAr4ulQr5taZi3BEZWKNY3rzmWtRjWUKwKzz0lLpfkPuGsO2cl6UEVdY1Eppy/babcDbKNf7YH1JI11DFH+y+H0/HhLRKCFJoc/gElaNF/dPz1WdvlTkBnhpwOeOwtGrW4Dt1CJkkRoDNonbHrDQPvG8HDT2k5rBfrYjKD2rWNqA4WBRynaVyHDzZYev87gI9gTQ85Uq7MpNSmJBoHGJsoRHFNCS/3HUdR3uqaclo7TRi/hqsKk0DdgzKCqWL4aIJi/blfUl6lJqAoh+Cq8Tt4ErtaSQpoC53HszlTT9HVBRfCjz9WO7noLv5PoXJ7zrlOLQ4Vhgwy1Nzdw8Nc8wfmicQig8FEZ/G7bwxyhYSiyvQX3RMDtfxFO5TF5p+R3qz2GKNwvZT6pn/wVMMpWsNuzfuL8bRsrOxpCUK/ac1KT+5uD5fbc+xdPkpPKEppa3nRlVZTkDEXi9hX572+J+rnJIvEw5udplgwW21daCZ4vUGuOYIs0X96nHvpoxf5pOnjDcy306B4kaCPfvMPBsZFB77F+hs4umt++ELgG6C9CeZQ2Hx2p9DLLsP0eptxbITvvchl+VA4/Nhd0ftx5Ez9s5pYYUnP2fRr5ym9HdZ3/WCt3jSP0zlta48w5ovLtlmLfUwQa6UDnJZDEobr1b5lDxkQDU5/kSTFWTWWkyGJ3T0GIMmem3ou3WbsTFqAwC2EQe8fRpVtRQFAB1zY4k1d91KFszrqNw6oVQ+v88lVQNLdEtyzgaJi/7UGzAHZ7nIpDSLswk9doIM+ZqbLSUShBvn7jHX+aXeAXPKVxM8b0FoB/J7M//4n2JkswPIf8/Sfy39qp1oY2Ja1tPRrxrS7e9+8kTfk0uKHyTT/Reoj4qU0BQ2ywru5DXS3MP9T5e4okspkVqxP8hMhRpVqAbVElQzuKIZ8N19/mxUSemG5MK5NZhHA78bB2lGXIIzap/Hf52HWZehv2JIDZ13nhMkon4Hu9yZnkRjTfQnh30pFgERFEr34EP1aHAbIOsgEPcfY9TxA2zLEkYXF0FmYs+xX/GWRnFNwMReZSFdpYpSH8SuCnLpb4UEbE7xH7RTjADXzNYhAjGDry96oYwRMbwW7AQ/lcj2t5AqZxlZdclPtO33yp8DZRFdGsI5H1JFFfQjz0d/7eWMO2QxgIy+9+LqwNWtZr8LPbjlUwfCe31bejTD5JALy8e2EQOQiCs1XYOWPChRFm5VRtz3Kot5Qi6I26gL0XZnEXvG4aSBcdzIAv+qCT2btAwOhtOcZRmCy4OlyVV/fvq2Z/0w73o3R0zy22Gl0cTIZGeYoDFxaMovjTcYu2vOb1DMEOsmrpWEyauNMaoPk4EmX3xzERE/0BYaQUu7Zm1Pyonah1oFMVeY2RRG3j8rkP7d69/hAqbVIdDc1LbgD+zxYcKAHsQC4L4GOGQllJFGmHOB7QTgs9FxDX2VJw7usfMtU0KAjp38lRe2Yf9DSgYWcXmB8kWguFxlZhIDiU/uZODtaJptsVN8zRD/7J3Emt9U7jOYwUbP0I9WkNOHzBGqLqKWnJHS4sWGJn7MolsTpWqikQh9C6GtjkiyvtckmFWhZ88awGHU9b3Cp1g7kgkLHMdDp1moORnQBklPdnoagajAM3byRUohNCgHwr/aW2E2HF7A/C4wAmO59muTmgIQvY7ltbZDHY68gEv0KfnN8YF4PzkDAfCoug2z1vqFRk2z8F5zGM5U6TKs4mvGLIcQWBvreCxvqfo2dh5rXJTLMBoeTw75H5qmL0YBycTG07LM/PCJ3sC9UVs5lGg7rJ/qONGzID+s71Gp1kYiBLJUZ0y3ygvzO2VqbdCsMp44/9a4DTGwkikupTRFRmCLjFFaVJ8aTdizY+97CSiQvJYfD/O5AyClLj1Ipk4zExGw+KdhPjf8Vg3JFPlSm8N1mFLhs/tHKdyQe+Jy2AvbF5U/c80bCJC/v4GJIOe1ND9yi4l9bfmPNFdYG83cLMHz2NooRD/tOQVbleycDcoKUCTvkBN9r008n1QwSVJSSWZxqpj2p2pCCK+ZZc7Fhz/nC0ekNZkLEfnDBM/u7DRdzD6D0ZWiWxa0w78f9e6YM0qjdeOGJyvbPj+N2geUVo4jFxgeesFUyrdc66hY7JUVQJ5r+nFfy2CY/kYChyTJeTkEuSzoX7OoQzGQhrjHjX5b8WhzfqoVTnmq0hWEVlLL3ZRNNa4fjgu+xl3yJM0N3B033nRJNntsPOVcihRpg2S7lOPwG6xgVnJyVvD5mrXaxV+/EUHhXziI3FVN1IfSd5sUHgt1SSljMRWvfn8KNmhySxIo+p6gITGEYbxEmwh5brj+M9vnLzunVzKImw8aHlYJ34Ee8FnKemn9MaVxxpBWrT743mEnRTBPJP6obW9bClHgXsmuzzlOlmW0Go7jcrKoCV+pWiq/WJr9d0SuFy3ZbhLNM8L7fSOOBcuoYv6lXpKuVU5ZT3ijsYIQN3Zc0+k4GIsd3Cc/I7c3G31yZShqLYdjcrEWLQuagwB1Sxt8GX7TOue0SXvCCcCRQiGpoMctAwK2YeY/yeQmpKo7vVRHAC2vZO82R4yLQ2LuPr9XKZO8wjQsshFQo+pTQYaTu5aGe4+X1PBhbVvzu7/X4TnnAIhp9emdKTEm9iSwWkoCvZFj2v4uYWtbY6hcsp5TMYOeWOG4zqOMivLzqJSmAhuzRtLHUqb+QX50lWmALONntgAm+hus0dRFos4fvkxUkjOjJEPCttmbfMm3S1mhWWb4QgITkgHaEQRsAJW/Jx+6FTZl2KnV79+y9Esm2qzGB6cfrNx7ONDiUgykNdbNtSJ20m2dfkGwgyWGe8rXl1ZL3MnLhIXWdm9/OxfHs5Moka26wx4hTgKnQ+5fEYBm4gih8thrqQlBZKBh5jXmmQUCQ4sQgCcD3xPOs3yoXFlNnmSGNrjFj6wdcU4baJMGPVglsnOIKvoVCZuSpZP7uzXBoK/kxFzgrM8GOxKu4FsIFYHRsfqPohJ15QNR1NvllbZF8s7fcRgX8K1VwnKGEuRB2eqW9dLm9QAWKOWO39GlHRzd1oX8COW/lHxA1gNBU/8Qd1FAmIGALIBBSqrFNTqCHAe+i2tw5+l9z0hEInMsqFpujRDwQz62Xx8qdzidZlGE4GygTbJPULJ6ItkZ5wBdqb9kpBwJLlHbEHsK7k/NmFKjIpmmxo9qVFLcCKlxhXWWnICz+13fVOIdNqoqVPYpRLm6pmauCqwaP8vj9KeIBy5vnuLtv0sVZnGv+z1i8OJwa4d8pEFbyhRjGX6qM7zWJJejvED007sVnnkEhRXALBb+/olloOccuZP8dXMPF81qR0K7AbSGH2tHQXhK+mwvR1zJksnj4agqVkS7UbH085LbHqtqdl1S0wVvRVdPrGxyMrMx3kq2w1W3xbZ7ZzMRVGnf0V7SVDt3HyyCyTDHI6IpBieh8msbJVoScb4geZT95xOGBDf/h7lBUSNfw5TPoUwLhSOGwbLtd6mXevVg6d7dLkBS63dob4G75jNypLWnPDLG+YV+ihutJq33AGhp8yFOrHBZZhBBOgMBQ5dCN7v80ondiMuA3m9YnsnxVeT6+PdBlDEj9AXO/o6X+nPX5NRskU1kYAgrU4nelXK5Vbqa11OxNZPZR/Tw4rE/ZDgo8KWG0fc7UoIQU+wMikZTbQU3a25grcNCpo6+Su5yNtAOyNXtFkcyYfH4oj77gI2Eqx5DNGYJOwqVh7Oy+B+LJ2CEKdAcNSaKDSA3iWMZqXsNC33Ik897EGt4k0fwJCoNc+Io4cWZi1TAe+cq9VgnEo0So5cPPYKkURSF36p9TPi/BfYNl301yehCKu/ABk68om3dXTWZ0bDL1laEe8MyGBvjcuC85GOzuDcSCQ0jTJuFQQnT/8hBhOuCyR8ywd9EnfKEpwGG9wge+XlfLkQPo848/SkpeHJNXj76gnssQkB2wuxct6NI2hsglevk8FLxdfI1vib1wRWmxgWZ7OPJSx+m0TJxzqdkKmvjoicr2MT9v5KrNAQ9z5ZjbBNpYf5Mj51xFqKpSXCMbFA3Fu6oe6iYdnAAUF/cNwil6wvIcQGorSd5lPPe2RybMTbF++8gMtv5y3o0BzJhE/n0A8SuJifmbRALu7Z0GZzLujyL8KrXOkdojPvUlnto6waYJ6Ua1P0eL/LIDxqP1nYWdXGicQw0YzGZ1UckxkZ7c8ojKXgEGt2wyayIxhuTlluNaT5Me/jkItfRuoeChSlY84rsBg/oszi/qHMEQhlb6l4EEQmbSRc/sjCM0btoxdgM1tsPRnbLC+Yf2J6Hqwk33yzD2bG/bSwcMG8S2sbazTHo3Hy+pQuypkNgFwFLoPTWhGd4RiIK8mJ3c2NH0OLB1/nzMUsgOxBc+cbvDjKSCysZTv9AXDp77dvmh5tWP81iMMbCuA/bkn0UO9UAbT6QBSzVixX2+Q/Y5bQm9nfZMeStpxUId3iDxi9Mc9oT/JU/xl+nDld/jMZ/dqZAFedXP8EwwayFYZDSuGF9l7JyfuaUtDyliOFZ+dhMM8PbXJC91md9x8EHUIZh4W1EBNLBUnMn1obvheiXCnL8hrhJYznVcvSLU8+4UQ61eTBesxZk9wmJFoL8SFRuwEIrRT2LDL49JJaQVjjbM9L9V3wuhaUPLfSBQK2vKSyqATFl2Gsn/j44M63So+PvH13QcWijeeEe0BLe/emCQrrb4/VG0/2FGvNU2bCStMp+3P31nfk4Xp/kUhNFZR44J4v7Ew8Ec5iCJ6vjSkSN2bWQ6jpBafJ81BBDrxFoijCxHr1pJF4SAmrcMF/Yv+0qeHG2n9m6YS8r48bn4yno9/CVWsjm4j9So4QZOl26M/GyM715bpmWxTE+95UJVD8hYVMM0pijvJ8ayc8k/AQ++DhwoZDbdYTDn/idzNPzY2qJXvn5CERNT9JnYWWpWQ+jb5QrP0dPA3XjfestyKLoiGNemIUWOpeZt7vYWWsf78usfjm7TYjuB+jwxDq5mslnRLxoyMpi0CGz0HckB0I0f4PHpbW4Oi54FN5biOuiQBGH28ZUr7kJjsmU1NwKf4aPmR1n2ejmkvcxDZ7Aqq/1f03oSiJGk5bi1nnAd8YzJ16t2zSNsTskFzJFiYlxsmyAGrPLp352EG3tq6Z5u9QzazBW9xrgr2g4Gergj7HY5b7z+qOOr5tNlgSBmsxZqI2kn/71me0BoehQ7x9vDSuKiHFssPhUdcRFa6vxcnkE3WWLbfPebnIr5IWPp3lIUDqxY/qjjpei3x9dxLAwDF+sX9oKwsu7Xl9CYJAxppwf7tRQxqE0N5ziWhBPajDCJ/5rHjh6WwPB+PmsZpAl9RTl+8LrtGdu97mL1gYTFvDkQ1dOK+AgOoNJ56u0OexFIMVx3c5siSF/aXxgyd8dkKCgpGlugsBVQWSFdGI/v0b1M1ekX6pyGeeFG/zzwQMIhCOX1s3kijdCrmaquDglEd7lCsNpdtaVySmcbqfjl4CWMUTxo4+JmGU8ymB+trWZjrPGQcUMgdBiz/VuyDzFbr+7J+jcX9TKO9YmEsTiFctqBv8Rgctb5kFnu2b1xVUan/w+Xq+fil3xe+mb0f5qrHTlBjH1lACn+iVLuQxbAxYWP57RAbf36oiq/4iZbD44ZEezxZImjGv/XksQ0+QrgisSb7DdoDTvp8eLlJqoqU2J657N1dQC3Ek8VTRnj9hKaCryV8CU4R+nHvsk3nodpmlnzdTvxLJFU5xYpKRIaASLBeoOr5qlUPylgnVrENu88LRZyx4u121pH0/vWrQodn3w9H7jUjchlLSCnoZ5gGrGxZ2Lc9nqQfQPDaZT4dVumZ3P0gPPF6p3l8rNdWIliKOYUW1rZFD9P10V/Svw0URUmiVi1wYZQxgT7ML+Gt05amAZHRxTV0MfSFfGbOOnoaDHKiAr+33rkBWwFRiTVfJdqkzPgxu/0aMkoLkk60jbYsYoz3H9Pt7li53/WRrGFqrvivvt9MWfNaIxKsZ3IZFxeHebexmcabF6UWisghJ5o8P8IoPd8GQGMLmoP4ccmqa33tsIctWUJD5m9pizqvXYSd01y03/mtrCY0m/7L71GFMAjwHkA01hy5d8CB0SkqZ44U9OjdJBLmqbEyjZWS6t/8FvdfdR9qj7IzhSIAfVfgMbGpTCkDcLtlz8W0hwdJqBJmHH/RBAIJyCoGUWLMUXhMRTUuX2e4Ya0QnkqLL9eJ3DZL3UafLMnEuV
  orders:
    trojans: E9KW4K2rqO4XghSEvoM5KLrFvoRqexa4QEcYPmaKMfKD2n/drztWsEEHvZNcyi5VC+oUptB4A2S/bHMD3ecnz0/aQyjLHX/EAcbJL4QWi0lh1S4ANRgG2+98bcN/VXlgkdcdN4OpG8caTAF71L9jK3h3seZ4EHi7Fbi8JjBH1ben5YlpoPJW3eIBiAjdOx6gterSNcYNWddrYJ8+sLfg9B83luW6/7rQ+I2mJ6DIcIQWHij/DAPO3URNteSyeMBPsIRb15D45I6+S+1/A0yxjhV1GgrOW6aN5/0GxNFWPbu5z5n3Om6/w1vXIuH5T7pUpIyhVMNmOintiaBkdLeAVqHr1pkUmRkspMC1XL1TeBvvqGzOn4cn20/54JWtin6qlf65qpoRTYvin5CVOjTu0LUAznewL3aVGA/q+miNouW0CcxWv6Tgf5WLkYqA2mclcPnIUdZfFrOcYj3mAaWz5mgNEeHCwK+m2gUU1pFP/A9nlBq+hEEkHTzZGvmwQxZPlZE+fAvgraIHl+WZxEtdmAFXsbEV0dUe4dfquOztJgLJbgqGzPt+e28XVRX1AYP1/YigKPvwbBtb0bLfXcaAdvyN+YL5PMAoe1sZPt8d3Z6SBFJhSdwe/J4MP/10kXKtETUxk5aUW1NO4jTMFF2xf9HUNckFrGLdLn78ZhGlvl7ZxDF4t2R7t7YV3l7gObYBlV37+a7Gf/+539EBpkkRqkE0IxBM87/vXfP6GMOfXlbAAx/n2Z4J/CtiNM7UNFtRu9BnnQgG6uVCqvYFwxWsQXiwYd7NF/LiYGXYO9t8mPv4DI1Xa2mhLXWrCCBIO85LH/sM7JvGN/O5Sl4101PCQPf52eXu1KuhziYfXPj+Su86Dxfc/Fv4QC6BnhYJ16hV0IhzLxHz3uYvCw2uIN5sAubLnt2mqnSLxGkHQIBicN1LxHmcicpMPBsmVJ3FNm9Xzy5I0ACeIvMe2kL6x5GFJwOaHXsBLVTZMcK2FEhpGbka4QDAD/qiMQM9JcDNwu2wnNh6D3+blmzrgJQ2yhyHxQL8ppwz1jkUF1z9HHGEDBQ5b2LWCz+BJZtiNlwNWqiFDO683jT3FKOrK0W0XO/bP4IOtvJWalxjoLh6Nh8qIrUXQbz2TDt7pXMlh9z6bQpi4n/rvTlQIlB4neFsf4K82lnG/ZgktC6MQoB+hfUwi3NzUt3yYyuUbZQ+N3S4kepSM0ggA5dsqfFmar5kpeDPLjaucgIIT1j63uX3DSC43uIunf1EhABLHtaddxgH/LzH1uVaqsHeFHguPxcAHzeEbux75JrQKlnlFtDcV3XhLW3/sdnGHuIKs+4dBdZWw3T7qDgghnQf6vWh7uuKLHm7EiaNN71/eatygOrHcl1Fr2dw3qM1fBiM6o/4VZgpRJtg/8NwK2nqN08k9UTrvPFUPkMTHWIw9Hd4yTJSm9U1ABAsUb47xGA2FLBLmq79U8QZWhEeYbWakM2d8YGcmC1zL7pO7oMO84QbtIYP9lKeovpqOGYLWDjGOlqpkWMYye8wTcsSEGxpXMi3cV+Rra35PmShlepJqHZ8Ft6yPPDBohP19IM+FasMPcwglmZjm+eoAmwv1JcsHcspMWpiIWRWrz8ANyJLM/YpFxmYW/ru9PLqmrfQvU1nG4JIvufD6+WZYfKE1IBvJAnIcK4/TrrWUoAX9QXG3Wi5pU6kX03k2POePP3WYUruY8rT3IMbIohOGj+fdYbCwfnyufnSIaxiG3RVk2EZC/zWE/xFK9KuT86BvYltK0pCcEEaG6p4HHKds1Yn+N6l2ZK5mFJ80uc3H4s++RxKxzYjo7X9pUsuXnpwwlBKfVorEoxnEB8oJ9h9wgH8e3UfJmrvPtxZu3/YKK+fLsQcUYcl/Bw7GqZfDZ+2voJwcnh+Bv6BlhPpW5VGcby+PBGRjjgdiV8PQCrv73Agr+KgxE9gzD3jri8hTr3+aW6eZ2/4lPBKDdIkAs3HUp79i1K02k/v4YaMQHLhYJqwQjt2sDTN2upGSRkK6vKpv7DukeyExtlMU64YS/rSOsYUC2HIMwunvW4tn4vIs+1UcqKrvciFzj4lz5bRll+Uggq/Th7Ek0oTILcoH3YoiH/DXlEZyME70wwlpkdclPu8EvHPaNDxBNxRmQZzqlo+cKxn3fVZRDQ5cv7QXlasxjpfYADE3kJ+jsmDt+6TFBzg+tcJZGUAjDlNdULulwdF6EKHgF5zF8KXu0aHMlNoYpkin6TeRFuXdfu5lrwtLTun3tf+eonIv+iIpftIzvQRVmLzz71FwDDeQgq3NkYcpYFVFv8ruOi9JnoSjy8cMBIxI0iW8VfTCK+7w5/VdaOSkz8sKRAL2dQmyJ1n/ND21wiMIYLk+VQ6IyPKuymNjAI+l5N2JYgYFi26aOCmTZojbZ6JEVVXtQOOs+4kbtyxnyScXrhmqbLLrdxPAFqEw54/Hjr0rJ8xtUvW4FMjryhPpYi4XGGK5/ZeYs1mPBfmkZQ2khQtJ4XgaMaOR9k9KoOX/XQdwp2oav0Ts8OQ7f+O8qFkbNKsZ0wTsBe6OELUj7ot0O4NjG1vL3ojaxZwdCi9S9CG2sNChR/RdCqCBM0UfCd162/LuZbaan/oygv/se9f5i2IgbEK/Iy5xRSadOKyq+VjIBI4pAXDwBW7WA4xsq0GEEGOrT8uoxP+34m0JwwHsLrofQMzoGS1KHXP+3xBbvrLpa+vcxsXm3fsWueQzXcchxLse0YKwQmwQCFzMsZ6JbANkbLLBuQTxAf+8O+uoyNwXKGZVKb91wHP/Lg8DckcWjMLONM4mi1HN7F3WOoTJzbN83XrMhUgru19b/dLvvvZsqauhgfr0XEfoDQ7szJVukIOGcAhL7frahLURggskZzibrrFEkVSgHw8KOC3IbSCns3GgW3wpzyEBxhJwNuwHrpQ31yJlqGKRbMY9+4BEB4aVMO4RIx6QxyPTINHWwkiFQP8btJqFjDCFsJZNyo6qJItJ9R34nMagWpuaOc1qm6bsYe+Jh6Sn6YmOnmOZBM0DlwkrNE3v4unwrfS+kLBzJKx6LC9Pbbpfr/xzp0AV+nK7sLUSQMMmZ2MUn/l6UaYZ7zbR+B5wAt9gNxsl9PHyG/PzWXKV/ts13mpTbfSy0QxA/MUSSY9UjMxtcqInVMISzwxlgAOsIdqaseNkvV8ywvTfY9bs4p5M8DnP3pIMZU97qLlYp84AE+7OG2bc9iIu2XLGim2aQ2Qd3y4K8ztGgCCnBlhZfhkI1tvExTCB2cjVtttraLwH8Zbz8VKUJvwRwv/TCEM2wQICg31i5Fam7pJpj9DK+3R8OlPAtwMn0LYaIIlQPO75nM8uuID5RQWyDANqJYLd8661i0c1cuA8Sc8a+1b9cqpT63N2dgTUEyYdeXVRSxeUC5kYZMIoBm4MeJMptRaLPjZPJ2vDlbuLQY+9qnFaP9wlW61j+gW68olnV/3BfBaoBKs9U2SU4neS8erekl/Q9CF2/bUH6BcSzD5+ZluHMOsCrIedKIUmtpONO7rk00qyJIw+A/ZKrkAuEzXlkhspkZfZnmerpxPR4Bu903ODCqB0HvZr1pzx1DscNX3ay5+IYBFXBQ2T18YA56AHcoLS1w1GPxYnm4rwQSuirLjG4XFTHexkVr+lRq7VuCZku5NATu26tCbg3/tSLmZZokkHwbVCedIXJQAsARt/S03VhCX84nEh6FrhFF667JFnCcwxstRd4O6KYB14cT8NXmyu8LvV2U1PHFnjb1VRiI/je63omssPTpzbwLcUs78k3ops23bjrdWTDxhElPaS9oJMbd2SfnGTilP8c8bX63qHtWaqvXxomY8nmvE1oaU+v8hHQ6csaTWN1uk1M6yxSDgdrU1Z0dHz0xVOFwv0fXYJ8o+/iXoXUje/UdbWaMKdo1YUdF2BuIi0NTvk65pgguiy2aS/P3RITPAI/rs8GqsCO9HO5YNjzTkpk6K5pxkDfBJCZmi6TZ+wzSgt8R0wybmM4veRZZ0pdJjapBb53hLVl5hLQ+qfG3P60QCWncVEVVHa3D74JtigC2rFxDaXzzu0Bc6lEGCNOf6DJY5p5rjxQKsH9QFhIgNxs6aY4i7zrpV/Z0eQBUcwzApOXBVXXwZUEIa3/6jdZFoD0SlNcAh8cqGpvSqVXEfn3Svh/8ug9fbSspbzl/dmYop3TXJiSxoCEt4lvI6zghmvJmScXDakdOu/FLEesL41OzD7lLqmBGY/51Zp5EGQEiBPg6qho8aablDQGBGwpRYhNOR1xjlC9uiwanntVFJDGuJ1Lxvly4CLAVVwUDhOJYeIEqtqApJow9Ph4GnSOLL25ya8TkMEFuJA/vLxLj6ilUuRmeZ3b3Mb+U0XlACO/ARo/3SqHyDSKPuJkAl27wsWH9tYUsqNYqtqZrvhlUTs++r49h80EObVk9fqNGjyj3g3l3bV5Mf/QUIIwN5lrMXdEBIph8nYqYoK63VHDFE/Mk4lANcsCe9OcorzQHGPtmemBwDhDsvXkn8ShWTwENyfhTZuN2vp9+TFANWG13YGuZ7In1lXzj7tzZVvc+jCwyjIq+/raf9OQF3TBoJ6bmv6aNMXgq4J8oZo4nQwbpu1Ep8VDRBZYuGUNDB4iIOz+nGqfiaMyiOJ4xMh2JyVUjoHrqvwibU9VKr3txt9q/rT/H4kirLMjDr+joNo+6pdcxRDJgL1BQxatr7G6xmUB/nVX0+8eaC1VnhHZOn4Qo9DDHsujmmP5fotjiYhhMdn+3NRkZZYHTN7fySW78ucR5aB4BDLm9Gs1PTr7bsqe4eIHM7qdvoFby2E/+Pie25HaZRr/aK1GbV/fX/26HQLBR6XJgodOncIuPmuHiBvD6jmv2s8xXMYwgJg6cCU5Bsh+bqUH1nE6vvjo8zdMUq2f3aWQp1qA+g4s1yB1/f5BcaTKNEb+maUCfEdBMF6BytQhGiTpw7bm086axnYhJEVbuCtbVMNpzTE5F6s9eodCmimLOgZiWMmI4nFVaIhj4lI/jYdq/XDV/jPE9VkVk3l1QYytb0Tk81izF02Q2toUAWhG4ZxlJMzZcer0K03c3hV5tIAQzikPIzuhKfoT/D6B09q1fFrNhJ2d8fklamK/x1xBcGIO3W2Cbn70Dw0s5m1GDTV4U9BDpUCYEpr25rxEQpmfamjjY/MrSJDQud1MXwyuNPMLkLVdnslXAVSwucZ1eE17WF/ZKKAa8FAvnaZCmI9k0WbETbvSp3DKQT7jWE5n0YqyV0GCAU2mgRFEAjWRUvaLjuwkia9yVZKH74c26ketlTjfoNr9Aqv4qraNBKUNXFbZA7giMnHqIFU6DsAlEFpC8KZIw28Pwi2lVePra3H+bL0XSIUUw93o0c5dsHOm/GD8U9L6PB/BZdR0UUkqfWRPWKTQYqKrkh3EEEAPIpePBIG1l1K9aTV0+088Q44WiL/nn5t0VH7gQsd7FUJ6bnNqwXyqx2aD5dMIJY71Mt7zyQQtPfUW8n/d9ijNs1EeOoossU987KWeH1n2Tc2T+FT0w03qsFGHpEmJYrRex5ZMU1oL5iuCgMkDrHxX4aPW2aGc4EY3ffrGHH+vZVF4VQPuPXU/Nz/YnxxXKfk7mzOK3iREQZvBtg0U5H7VeJPUggJxI0N1enC/ZCiqPAE0yH2rhIwo3wJLUJljT+nVR9nCwoYP1Edqx9i8oSub1B0s/p0vfriIA2gpztSk68jX13/ptmXb6ed0iaregZJqsbrtAbFHa6DJsVev6wST/OIN9O7XLFVNeRB0JDMBag1lZ3kEMaIKbTBz4b3e1fVx6HaPKc9GsvZrNEw190XxTGuS4v9suWFhN6toP10FACS8pnt6NhbEgzab9Ip8Jsp+bwDaBgZUHV2F2/g/0EMMqO87T32MQexfLUZv89Nslcj1Jn/WQ/GvWqJeeu02y941AgXjQ0N6lcJypMKX2lYxYBO85TSpvxzs4vAHqD+JvrsRuLXTB9NPUE3q87nEfCkIPivMYy3BQbtG03upLcCIsNtDT/zDEbJA1DsXZ7Bop4Nrqz05/heME3K/uTfmFkxQCxUJ4ZP5jx0YhJd7QlwL4TDODOjND3lF9zZOaipqN/w3sUQ7WYXsQZqWtjX+jCqAs3cnECP08w8tpm1+iB4d74422qWYRcjHuWWYIl7UWEJMjbaGzXfCaTQr9vVGQd0Y/iXL5KE6ERGvbFDiMnLxNi0EGcgxKt9nsilxCnSz6TwSszRupJR3eM95TINf2lYByyUazdsnOmsMxfHKBgC0tjs6vSNWt3Qf8XdF//0fDr0TMepO4YDdkfWkMEeyKY7hu0nSEGduiTgltoj6LO4XgD7znZRm5DYDWDdoud5rsIFBdBC1biimShaqLXnrgtbLodZANhjv3/fQtFj9u8TrHs1s4SQGGe4CgxlxGgz58fxGGfNGg/kYXFxNO26ymjtBM+BFwGSOGG2V6VSCOynMTbGBsLfRE1n714j9ZnrQdViZn8inNAq9Pe/XnF2gpJZ7Hyss7IqdK0HMleXYQEirDc3gDkhA4Wyby3FMPfncg6AcQZSfCL1iLDoOR8UMwZlKWmgP/ry1qJiZUlhnhwU/2uTw1XXJHTh1JAjzwFoQbVDYYmQIjeDIayI3abbeYGhB2Q8gsaEbZFYVEBUfMCXVQ05fx4Yyr5g9xbmRAJ26hBzJZbDsWp4hnjdcqTmx5Xcj0g/bcYDj5QAF7VLy0hdQdwHMhhMdPtoZ2u0KwA2+wTzirUwP/vc5eJm45Iuo/psR3kmqN/k5l12cWja4Am1qqi2AwaBmZU1BNSNN41M6UYZ3ewMo58huL+r7bjAGI8IB/Za9WUq4otmXxDcEvR/pwHknXxEBxYlz39Uw7//dE0uzd4HD33WOWtdzxSgjhjpoYpz4iT0+vjF89ObN94gGgYxEkFA3yArZmH1zHDAhUhCs0wapnGFL6nfuMVOZyKBC73WiYS5YnXl/6jYqOj+1WRZeWHJLsONQ0gGrOeR2/ebAYOOb4c0/J5Yyu5Jgc1iKwVgA9uNeWZOqi5eWtjMROgxyKvuR9Z0k5/imSz7wBYWPQovbKjdREyA2dfsWXPWg4c7I1rKduNNTE6PzsP/LpLWv2+zJ6/IyAo4+y+p2rWH79ziQhGH0xMfeJvC5j268F/CQOJUQc54ekkjf+xAI6vYSr8wjmp74ckr2qDkPRo28C6d9/Ma5s/x4AHpOKQgMmkyGRMAGB8G5fEd6S1cTUXSijlyFiiTaHRX1CHRoIjAQxgAEaEegReauWRGwCGdSRAWXtH3deB8VFQwnSvZbX7jtREFWHGeC+lKMgKYRhZVvgHETSiG0DS4NpGWcZrQ4CJ/XmZMQtT3MX4NIAFhaDTxFuVWsER9lZlaugx4gl3xbgY78YcNg4oK1q2Wj5slqVFCkT6TBqxscJKxNDae6ZYVuQ2tm0hZZM0Jd8lWWNwuSgCBcvxdPUipJKH08PWfPdjJl93u7wW9nRTLK+cXDH/orXz5OlA92QU0y7cERWwEsztc8WT6luqJrw8cN1V2hvV5yMbH8K/3MHAbYV92yZwjl/dQXPHeaF85PUCjEuWnUsABeqTLnVJqrXo0pXTnsXoUTRC2I0Fv38ei2vwX484IoQbxJreB2Zdqx3dzQPOksG4RBJSenhSbCgHI6Sk+IK9bo5I4b5UWRKLtH9vGOi84EKw5dB+ZcXXgEu1K1GAsZ3LGdc6fZhq0G/c9tfh9/SOqt1hfGoGkhfa4Sxu1qOhqoes4V+pLcYnEWVetgGKBPo2IymmoIsG8laKwrgoUgakqndfTeYjvEX3JTI6oBzk5Bvzk7PzLEgsAEEVxR9g9fqQxGHLqPyOGm12B9RwUMIZMWNkpLmr6ocDCGAIiJtK93CsPqjls4bGCsg/TckZQuwHGDIbHtDX0T4sAzcJQT34ztq8yNllDunq8jyJoV/9yOFs7SRtGIQzv6kTMFfMe4a/r3JhSlXepKRkSQUu1igh5X74ikXe6bq6+Rnv3LSf69SSbEBs1dECTmnTM0Zo+uAHo5+5RxOuS4k1r8u0zcpHAI6jkALJJKuEny4CERX8oGbQ2pITLrqL4pUbQ/EWmQgH+qljyii1MPTVnzEroeN4BPGNILC+Z4ibfAb9BXu/FPfkOQXoMZ00BZLeHjUDf/QwI04bgHuYf1qkNOTJLF2UmGvYvowga0JPIREbX7IMhH09rl7fYtwgovbiNgEgEJrs7tNibzJS6+nUXRHlXg0sInKFd4OLZg5f58oMkO2OpRyCJbjdyQbtFwun6TjKlflj7hVWOUFUyHdsCFUs9Nt0Llmi4sSPZWOiAm0IPq52/zTreKM223KULPobWniz0qpogHih5COc8wDyPkB8YPi9hrlvZS9nN2yZ4GVh2Vma2D7dPSRxGkj4Nq+GupbjlOlb23oaQ5maUGmZVnuceQyuDKvfFeURNrur3pg3AJL4B//qK2VEF6+CSbfwyc/a7cbMCUtOEY45+nucFp8qKvNyAfGlbJ2+fTxi5Kz6fGxfdDntEMAGXgmH9foemaPvUGsWpWI0FQowQ+JMYkr09FR6PTFPpy91rEgqQzkDedj3JT7R7WN1M2meWJ7y0zFkVJvPlBjrDvY6FVel59t2kL6WaPdsV3vGcc3HhZHrMwdyztnIp3fqnzjbKzivjzMOqax/CqZWE3nll/hET/ziOnoXjrxe6ntrSWnPgvcFPiOxhQYaoEynqJu9JfCE0YdxDYaywEZv90bB83yiTPBF4ZYwyjDQumrfJvIWAN2kqIAPO6kkY9oua13B8NzC4jd4FUiLuoaSvfwoo5opVZC75yOBm7UpaL6eN41WatX2tc4ssQHzCu41CY4N4qzW+movRk/xuaItNd2hDrD9gUXBZWMvmseUXyyzOYg2J+Bt7OvegALc9tDWmGCA9LLtLvLExH8fvmDDv/S2u++g8Aa1WZw1uK3Rq6yFjeNXmuzVaE7knsp80WZZjgE0RDXFNz+oJPNUfDLZ9PtFxFhs4i8n9E7Kx0NZiYmr/yJPWJCw2AfupQ11tlXnDrHB9xQBebgEnQk1v9yldh7lsCEePG06pqN5zsMABeW9/KKQpPkhrxdLEfO0JhAmuKH7jJhSwTUCtihuB76qVqmqXymPVNsZMM/brPSLsCS4JeOS8qT31usiXlsG7FbCaIRA6a6Fc/1lJfoUk66l80qmbq4m8ant8HCP6G9hhgaD4j8eVkKRxTuDp3W7P/jP5mOszd+vkiIY/ca1BHLnhpmXsjfp8bkcoSyybDHocBnDSh0/IG0DDdy8030Jz3Yo85G0f0QTnWplvLSOPdyaAEfDxwPgyetdlKjhcH1FAsr+Eq0foJbWdM9QK2oteIyp28wz5Pts+u9flsCMNSWfZJyZUBERxyVuPuQ3S7jOeSIBgJrJEwJPI+js8h9TdJA/NChaFIsx12IpBogeVFXWtINgQwLSwwllK1w3T5DQCO4KI3/6668NMY8v0EwSZth8nRoiOd7+ReidVtkWHUSv949VgWnAg+tGn31BSUvLtD1tYiFI9j0IoVLvOTLdqKJ9sfL6kNWHeBQWnmKKBGiF9EBrgkjKk1exsnuL9JPG9qInzOhLkxQf7IPzdNbXRlp66echxauBPJD/rCooJz9TzqNQc+uP6Us1XKGaIkd5WLHPt610u8dbAxO8vkTvQqYQbU6o9NSLESCNqBAPQmdY+0hl0ZtWWUfoeGLA+jc7Bf9qCSRG1FONFNeoFAb3A8gMHTnTaA3nuo4JHlRhJIUy77YreUotgqAI/3vl4w/yF/dxcOQnxGNAqmot67VRsKkPkLU6dGbPsSpX8iLSb2d+jiUGTqeX0bZntbJYQNU4TzsJU5sxBsKGAMIlIDWoOsEYe5o/V8zb3bH053IA6VZvZNDvbRs8bFtrHDnR6hknv6f0xZXUtdUxU0ctPhH7lnsy+kRwlj6e/N8k42rXUNwAVmJ+bOhYEFJTz+qMTOsmV3uW9MokMvJAYW0B33y7iXTgklpB3U0f1nu8NtY7RiSXhxpA0OF6D23ABEblJo6EUOAe+8zVkqRIUFdIfk4NDE1oTJqkWENtBQqfyQnalZ7jssE67LTMpYTKt6VkraKPzUa1tFW4Cnrni9e7tLciZ06t1slAoqhj7zNROtubn4VJNrs4DwOkpZ/KUJ0EltGCefDmmj4HmS9OCrp/NjtJnevzaZhiPaSbyKWmO+/WtaSM8JB2w5a2MZpdUd9CRYn23+c5ssgSbIKfRGGu0eJrTu2CGLnBr3sTdXuWHzXEMga84Fl2h/DEobIB/g3SFg0hAPxLrql8zTNetJ95IqIdACwv7DmlHXCNeItpW/Otxs3v4T/6yS68Y0iXUPrSzb8jgGN3hO53Rd9V6xCiEO/RwqiSL7XH6s4RixFS1d85tCbFHW6I+Jm62s0dkF+YI8mTr4x9YaaqLESSoVMo2CKLH03aEKdu8vhP2BihtZLWuIs+75Vjh5j5BgFSSaF9u64rFHgFwZIs4E+04UQGTVoBD1l23uBOqYn+eb5IkoNKZqsg9iIQWYJtQj4PTIrlKD7pYtyKyF212CJN85mzfk3sRxznNUATVLmNZkZWVVjbGGj3sf2/MOEz7Mb3aTEAz9LJ6h8Xaxyaj7veUSX2B1ZyemmMXg9UPnX3U8MohXrzYVC9fqFxhCf+Vugm+xNgEPmLwjnmYlB9QQgPuQFgH8KrCdchl3eT4cUNTDB7K5wO15OggNYXoGFHU6KvfBvNJMZQ+gLjkqDbVkUewn8WhTdIw48oRPvf7t0giaoiDeZ5B0xL4OAAfp2g42qfliQjHWuK+hMuyJQoRE8AuLZoaQ1inEqHj+jLpNzeV10m1G8eC/P/8R1MVT0opXWwtJOnN7jjcE8eLuDsf1c8Z4qSkVgTTtUNNUU3bBmQtmMTIqaiJID/2fwZnNOLYBW6MUmpWNZKQTvO+BRVZ/3k
  post:
    umpire: QG7EBnCsEkFVOAHkWPjiYRyhFCV0HYLbmZB4YBEV5ZmCRvCAdFjnFcVSe3tTydYrLChwDOoAq9GGwhv1SkIHTGQl2EBVDM2Ceudl+ctz0amzaYbUeWiBZ8SgHa2W/kifHsB0vsIN5wa04jiphLO4MVdgVVkbW0DJMcY9TTKgGKXoGy0RR4kei046v+Td3q/8Sug5w51Y+fKJYe+k9IJH7FyrgqIHzD+aXVgIg0UNS8z8Jwd3MJ7sdRo2lKcEsDtqUugGNgih8MyGB5MvulOxQ3K4/GtXYotptJzHkvDzSsFa2vsja3/vobWaBiYYord4XTs/b59MSRJXGUGK5MRwoK8v2cvwsEK+evlM+wuvru+T8QmvTy5Qo3h1Z4dLcsu2rI2DWN2s8j7Kg34N2LmK490VPpHjnqOQ06/7vZx3cQWIPaB8nEEEam84OvES7ztOUTeo8FpDp5F46j9LWN0YHEkzT0yjy3OUwsLJDsoCLfR2+wwPZbL0BzWGpvGPrnzJxyE9NuEZqpJPV0pd2cXpE/Cpsz+ICdOZodDWgws4Yt7hMC2AR8cGx5K5G1OJVKS3sR58sUOJWuxBqDP/5N9SnfBz07ECy9Ijz0bpkduAHscRfV7kLr1RFOqSzh38l+Af+P8gqbLmVC8CYrpkQ7+kOpMU9H8nyTJwFfud81qTYJWUBx1Kae/tN2HPKYJFvBYray1TCTB8oE93fI0JDw3PblSr0CJBRUke+INM3oInYTeg0K0O04mEfHTbEhYm/acl0W7h/tDk8kU9u1CAsuVW6EicqUlK3z3U2dixWb0lIXDec1sQDMkoG9VkwhBWYUxoylC8A6gbmWDQP+oqEonkeQzXe2UeSHL3CuRnWhh3FWeIXHVYXMGHOr1XLkQ4aFeHKNzO57MEfmboUWYO0pjdinZpkvu52v0sXErbdaG03O7IVq6w6aAyDW2OT4RLoMMlfID+uIh6Dv6VzfHmo7DrXNwGcwehZPnTI1M7wAWv0E2Zyuyk5BdWWPyDAMFkXck/en36xbXsXgyKF8vUk8xGQ1e3T0pkfgkWDL0XgruSsWwyeZ1OkJlyIRsCQdWwXNBfejcmR71D0nrgwgnVhMsVlwiglQS83F9Yp6LgmAF2ioO2qTlH1y2rxOcvn0xTMR4pPN9yuMAej4Ox6Gk9N0OzZ8p2zDdQUkwB8tv2WsN9QWZfxArmY6vJ+sHs8VqQr262g4LihuMBYu1zbNJNizJT8JfYW+ebd4Axu2GJCytDgMM7Jn5bfUaE9fPj51gQ+EA/VO1JA47TKyl965tfN5yxej6hiJ//vumPIfi5DtTqwFg8Z1rNAvVuqM2YEYGROVXvLs2WQ/sRF54EXqkgR6OVYbIGM6d03FX0dL0ov54q9wagqXQioXYAew/tN5179MAbzzTv20zFwYbwTna+AIV12huBKbuCJQUGhv0ZhN6VI/rjnq9Qb42PVMXn5AOjyNWFhgfAS92uj4p54hhzrz+22zr24U7G/bJh7vbWldh6bFt3NpCZteBG7Ru58s79iQhVTAjTNrdOk20Fq6cG/h7kTEp5f5DMdnjw77aPCTMbMJ3VccMGJycoBiBsZ0awrVy86ie9U4FAzihIaZo8iGmVwl261vUs8XP1vmCd6P1P2vt12cm737wyC8WyRHL+KEcQCsY8n0awGKq157HbN0AetrpfXJ9QK7nVhidx41MQwn0R7n4iRKAMVetctF2ji+faTaZvqnLPQnOeSlC56V3sMw3QOY6CW4+6czwiuTTe2s6i6OhrWwNBny1tdeUOnPLbQKQxQgzueuiTkYazQQ7mIChEH2QWc3eh/VoBGFoNa1sugyJ7hvWEYWVGtbMX1SXG3fPBNtoVPI9wVTy37cn7/2M6gxHmi346Mekp+yHq9WwzhsmsFRiEQhb3u8ts9qSNpGCL+FdZt+N4xzS0QcW6e8Ky3JxXaOdmd/A4zuhvFaQADVW0b1N+KlShWqSyEJr3DYFY2kH/60P3BqVrMdSLyH4kkvQtQrzFBOiH7pQ67pMPdHWhHP+vWmCaF8IBrHNKt4wD6jnbpAZKx54WN2JcNA71BKe8D9fIos0rCyq8iTep4jjdvw8TQqN+3rPr0vPlJEewy7TK+JW0w+iQBVR8MxiaNtXQQYv0hqOBnaXQlKER+vk/dPXFGECfIhfKkXswbHNDn487RmrucLDcRhzDOQliTOJxNyE9LO4wx1e+XENOF3IrA8sE3qvKTtHrhVyOUcGWTr7GgwA/EJM7Uy13aDJhPLaEzJ640ChIGRN2l3focXVLaD0VOH+ELZeYkBzzl6Udua6dhu7CPaI6VpAqSsz6dN+mMqcNe1SSjVLWex0tODSq7xjlHygYhWNFBOKqVjC65n+XuJeGBGxqSTRsUY7nvxlkVdFigQF6pff01qQ2l+XGUU1uCvppnz+jLqPG0vgXm0gxfm1RFiajxzf0yg85jT1MU06EeLSV5aih4sI73IKv+W2532CWd4BXhghLEIAFhf5O2qaCEadV6I4dWA8zXlyeRh7yNccPnNsx7SxY4JPvfQjCjal3GQNfgfPqZjt6/qt2keRV1pJBAKlVe+rnFPT2fd3ufMK/Z8TzEfrll5NC5SOh6GaIU4nJU7r4DBPZRkgUCQsA+6qGeLGg4BI36kpcyDpO9iroHNijGTf/X/ZyA7lg7wNwrQoE+bPnB75Oh9KImbeE8Yg0fFtsk8SQQ1XmuGDxQD+1flXOOR2ZT/pOLDQYdffzbvsRG2blJL+WRctCVIfnKsP/CPT5NymS20bRkIfwracG5bMLGTSwb0xB4fP5nRN0h/xCXNtLJD/bVamVLiO9ePvErj87E9hka1oNXWF4U5r6OjFdiFkM+H2liP1OXClzHoXR8Io07ADu3w4XvR455HRgkvjIgjaluiuWcq7/mA5lw8q+A3p2I/Klm3q8P91Uoo2yP8AyK5r0D0hmoccOUr9JWxK6BzW4MGNIiqMqv4rR5TV1qECdp+9RoLoPTHB/tS1Tv+TixarGn/mlGroswKHESQ5IqNcvc5nVN1Xv7qbzswPadpjSuTUHkIBEMaofXrgoLp7m72EpWNK5dSHW1S1HfgCg0p90etbFAx2bQ4R5sSTa2bRiiSeELbDtAZ+Ay7iUmFJWrCD5b93hZjCul4iryIw/F8AY/hFCnPydEdj3/rsnghNBVuAIn4hr92ZLM/BPQiD/QWcXHeZY7QkJzouFjGzNejFDndAJMdWLe4jV1tpCE/E+rwkgPSYBq0wHxW8QifLB7kdBhc0dxKT8BLQwyMQzqLE2fQL8C/fe3OVNc1b+DBcpsV3fzeYzuLaJ5UrRJhZOpk9T2EGIwKEchvckFaYQaAF/DEHU939su1jge2LfXxnV5BACOqO/5qNa/9+Wv82DN3lGblgSRz/nurVnCwDyob8nV8CO14lydoUJ0QQWuoH4VRK9bz52tIaQjvs+QW9t1R+PqgSL3ZC1kPZNoECK9QAAwqV9VK4mstxE5dBk/XeQolePJgwknmWhyGxoJoZnV3zgFYo6BIkvL02+tXFROMHPDSbiV2V9Valn+jYv9BCV9bHRGsvove3tRdXOgqNv8VGH/Ry/g0v3FYtrw6KOZxFxXew6FbNCh4tzRBZvX2SKLHXM+CeaXSbzhKBwoXzDELYTb4auEMKrMkTNmR5GW8s8eHrturIwvhrd2AqCVeFfFB7kMaEOsRUfWBpDbLlwkcFPy8BdnaQ11wlAVPPAJsw4d09sP3bHolznJ4eictFtBkTg66FHRpglh2FC6kfbnqOGCoDbd8NRwgj3+PdUXnCD6C1Adt6G92JrLIg5ReRFF5jptJ66as6dDNaKlwLv7Wqs3DpbuI253WLrMKRJURl1FfoPQ5ke8mEOdng5lz0G4ADkh2BOFFrPhExK78cbInZkwbRsi1IQ0GGseGr/+QjGcyEpmZTqHSPNW0192fai68Hklp8ed7Eom4Mm/c+dUK9Z7n1s9MlvAP2Lvkeq/8293zeOw38xR74p7Q/d3mXkhdRKm/wf2wLSn00AtE23uWfEVsFPAxAdQzgHmz0+Axa1HYO3zY8jS/stKPx5xKb6S96Z1u91TXdZHfCME2+NG1aY4r60Qv+5FnGCJfRaxMRJQeAKwLCvDVxQj3AvmR3RDJQ0fapAZ1Cs5qgg/wrmejEETwkt5Vw3nbm7wAbOO1HT1ypbcEgBMxh0qElYElqcRf9PeYDA7CDAbuWV5tOHzObnco/jSUXipEBaAxSTFVpYWJxWztk+T0rKDdmIzR8A2kg3GPuaJugYVh8Cr/R1YlZUMGHTcwnIkoU9sdOfXu6FuhsmDxXrcaC+K50g+pJP61LNhq02pEvUlN/gzHRnwEn/cN7tIrmrrYyGo5koqM5q2YXNPi70bKQm4sKRfCYv7D729OJNyh7W/mo3sIxhiJZX6hRyPhVEGjp2Hdgy4V4i1+I3j3cZlL+loox96OJSruhMps1j+XFcevg2rIwfRpp258qbfye6hv3mJ62hWR+Or9z/QdF3jc/l0XcEd1vEUpnH/egDwwLnYKZeh9Mp8VxsHaChtd/9/70wFcCrd0D1DvLYuR5/wYRww6kiyrJO1abtKEdGp0Ocdi88JDvQ7FjQg2shi4qfTDFOK1yYB0qu9jMoafeZZpXvt1A8wCwxtjCdzF/DtI0rvYkcZ5QonTtwqQpUekFAxTWwIYnbqu5tZk60PsLonBq9JYBAtcwPp9+sRo1wJaN9HUHTDcDZmur0HL2RGl9hxADUZrj8fDQExxCpy5fJO2sE8yvy3ZWvQj090fD1KZHbdwAIQW3pdVw6mh0zoDfYjHkRSWh8B9IxEkO2OChO3Fz61LAVmDCtljxW/FgndFtELjwv/Rt4pv66H9HruuRfbYvJChtvDrfDJl96Ltqa9JMJ9QCXC/9T9zfpRrDcdX/JcCmXm+tFWmK5ez6vrYpEv127jQ4PZ/wiZkGkqADwKU5E45/F6COSvKMltzRj4jG3aOX5xVktGIICWK5CFe2PkLMV1samR66wlaDbiFHGsZ+b/OZnL6+zdNisXbJOzyp4glfq8EBoyegwMvixDtpuDCjJcY+aK12HJM/sSNOlB25bJ2ctV0co1OzRFNHObgrPtNqwL9gsClekUA6PWIWqVYjr+zVQFdhs/lNlVhl0wFJ+JRm9k4NMfEN/ztvNnwavxOTc6CsVCzWYfNRGuWz+1XhxvBXJARBTqCXeOtQDcYgglG+j6fnV4Y7KpMLf8Na/zVYIX1UsY23SBHi7k3/Z86m6yg3z1zPaXFE3q0YXrAMb45gFs4OEphhLQCowA2juhFgoquPEBKotXPTPFHxyvOEldjpkO1PgO5qg4VC1fE4UsUSlxf5y7YdX+4x7pYcoFVmCz2AxjId2M7icRxOOpL8wEnAzElDNYYMrHlLDMBogf5OfFRW2FxdnontU6BgtS6aCoJdS141bXKte8S2FYC2i0r8Zjwryv5YlEBtVk8s8gIl28OXtVWTadatfGVFJZHvd2T/6LDSNIcKEfOye9V1LOpUUO+gjCL3F48vxDD3XJ+1yAXAnh/M/4PdDqHMChUFFTv+RoecDn1WrjE8c907JFBmhPv0acpe7dq4ramAcR90ILp51849URWewNAAl/RHBJqEHjcw9bMuDrgNt16LdvFykcEr0EyWGdGrmaLvEogFQ/66Y4vMHDw+hGvgo5AND2Sd19K24UtYVvLbMtaIIJE1j+3qqT2YjFpNqAqvXwbyKLGK4bMDxAzsJoDKcPwKNwMaLnsxFYz5enA+OO0TDq3kY0HbWlKiAkY9zz6p7/Ci8gOfzrvi6woATMp0TLeRtsrHJkXJp5Pm1UcnkV5Tmi3AYsMSdP9YU3ww9o2YtLeCx/HXyyIelKSRJAW6VBSMLO9+XauFIaZGyQBZ2x45BxsialVnvZUMfwRBdZIvVXzT0MJ8pzxjtLzbhnanrT1y5BtzGGEtwhbZlqXPKLaK1T6k2Uq6mIEYop4nB/DVMFTwVZWrVYfrLiJ7AFgWqP1KDU/tYC/rvHd3UlIzhmSmpCl2YvSYMPwl+WZZNL3OlRzjrsEXnbh0ydjfI4s2YDt7jIPXHCA4pcqUfo+AkrAgHa2uiCVbNEO4wYvtQt3jva6gSLQfoJ8Gl2t0Wjidt4rhk3XSqre/dUgObSE+AcXVzIiGQzhwnOQaF/bBdTfaL/bHGmgNKrnXw9qXfiqLv5NTg5C2Zbjl8Y4yYPKuk8mr5x0+w9U/YAJIYGJ+1i0HM4l3Eovgme9L8CPpGff81YIck/bwK8MDeAwn7tcNIjHrKaeR5WaoLT2jqVRxdEHg+S4xF79A6QlhM0SgAmzaQnU0ZZ81FhU4TEOSvOAAutGSR1ZwRdVxYsmuJGy2K3bYyhwoqftfEJzSF5o7EAm9UImlOV5gWeksFPkPuiKcO75TNBLAbiQqYzk3fqQ0iacyC93YTc7Kgm3ZxORJ2CCTtd6gdh+fPVEar2G/yx05UPbbBKBnF+G+cIM0vukykOMwsvQda55oKlZ6wMrrJFsHPpjVrRxn+xSLzalqQM+a34l5csm5qagoWVx97IPgGud/6jGsqglZnvEDTI9WRqaVPjhmISxqXNNWcvkuFoydsbx7u8DR/tnsCXTPQz+0stMa6SbJzkl40a1o3+/qt+fiQ4hOl6fLgXN03cxZqZCo89VUc66Y9hfK7S4TqBd4tJpiZc6wUCki9UxSq6Bw7TeVNbDVnPwXPOOABYzgU1I162OZ10z4Fmk/oC2P4NY4yG6P5KywdWb2XTq73K64sBeIoUCB3sbrE5puVYRaYAW40wOBShEa01JgcJ03OBzfWcGOOUSg5ORp2snxqXhVt9E3esw+7WTG0XKpZblX21gdTAyHW5B1KL67WSXqF7mj4AbrISPrclf1gzj3wVna2F5VdP+5jmYFDP6bmFI2am3nnCbGOystzX9SZWvruOnpQpw1g1iRXiQ8hJtWkVG13FuyTo2jVCUlW0XYWSMSGplAZRY9GsKBNN4SmW/tTaF8RrXXMeg6ptgkSkum7bzha6smCzR48XoN5Hyvg7wYbwt3oqXYr4U4qlAIG+7St5h5DICpCJeMSDV57TG+kFM8q/NKg2rSIU5zcHaMBPQMFtDGM3F1IGr37kJ7dhpGmtXEO26x3iU7ZD3h5MYHLqtrkL7FSdgovVGhqCI++5C5t5oYolG51h8Cg7lR7G4JTKv53Cws/FG7MxTnDPIRRFeE137OFYlmuRJXn1UkqeIUQ4/oHh3/S9gwXZBCsqlI+HGgR1i581w4xhJ9WAoUj3ttCLddyV9JRvZEIQ5HfZeHm0Zn90VmZrgk/myZZPJ/k62JHCB0ttIV9nvJnbQ8y8MFrrf8R1gguJgxvqVxY1bTvG7CfsG335AGXJ8zHRSDunirP0Hww5nI6jYLkAFKmg5Sl3f1UJv0GnZMfEIUKZ4b1YOBGhPxSD6xJcRUsU1QKKEha94YftA9h58jTBwvjdbTIZRzIgLAihre8DoU55638sV8WolrgUAw49G1GI93aFfqNegr5+9Ss8YGm6estdjZ4z85obBWRGNPi6s+PmH698EEFVxR5j2XQ2cDFKze3l3Uyh/UcLFnt5054s15ttANU8cqu2ZCcxobPLWDsNXMZGq9W8cXI77OT7fvlVf83xwVhvlKSUuJa2fxB2UofsMtA8GMzGjKKnzm+u+nuvavnem2Qex0SV7Mb7vmRFn47Dc2AyHZ+1bgIbtwafGqW8ilIrqtrEBJnhxmsncrkScjQyCQCq4UFrzzaLtz6W2d6eBl/QsodEV/SCJ2Hj5qxt+wTPxZPA5ampTI+6Cop+IfPw2xHc3NnfsDe88lSSvIfv5H5OR3k8YZrV/gtYRDg4x6GoY4yP+MnUnkowlNXF80xODOXP/+l8JabplZjO4dPKnAG1gEqNiodTMregmm3VkjNlJ+C7yLbWTVe7I+UNQLlK0dNvz5to6fPGA7xRlX4dm4kZHhHPiE+EQGD0PIRZuJTiDzUMQK/QRPximMJCkt/xKOAot5gPsNkhSbpKZ/cFiRLD7KE9ZrMHubW1Gm9PKYfDSxCt/YfvuU8UtaL2lnmbUlYagXjTRN79yuq558u1q4r4pqiTMWgXP33pe95qrUE1FfFuXmz4i5isFn2oWtBlD6iKNRp7URq7uOdZ/nu8NOtuJGcTYRNbB6R/8XarKK4IWvzd9790awzri+h1/IAxRqRs4qL9I+I8eJBhHXc94Cr44jXk1syK6jw72w4uQwVQ4/xcWFl6ITaKhl98Z2lgIB5V3+U2rA9YLb0xvcqHqvGB+ehy7OF1Z0VWaw0opzj/3PXTGqUsIUByFmg2aw11LRzKAgReaO5JDXQox95DQq4Kf8jdVUN3O1tQuzQR0kPQfj34A+cXk7H6EsH8wYT7FZjfycWVB5TbxsuM1w+apraRTzs4BlkavFjJS8HmuwfQaLJVPh8DeFFaAXmFGOubxOBSejj7nNvsTynmYKNSHEUYFEb821ZLBsGwBgy3Z4v6huAb0NnqZSo9nbvumIZC3wUI5++RiU5Cc7phht4qvx6L8pD6xnJN1jeOLxtwvP4HtsQhIGPqtWLs6/LIfFD0pzlNJy6ZAMEnWnJAVLUwhr4ZfeCwqZLtrqrTtpcAgfSPb9QbURuvVD4dBFXBalchJbiZJPc0RuFOfePfpHc+bR6cs0a/ZA5UeXUYmNfexUd3awlC2C2Ofz0W2Qm23ymLXbWoZexxG/OP6dAZO5zw2MwT6y+Fl0fg67Fc6vcDu4aM9suFxqGpTRyIpEfh+65BvKKL24Q3UBCFAvdAyg0QOCjlhqCuXeRzzoIKVYAwTvKpqFyjmLJm66xCv1x6/4dqvUAUBFjDdpxOn5tDcwcpWQkS3nLv4OqJDE0NRu2VteAvWzzg5gzxX/hx0wl7hK61/oqTlbaq+g5c8XJ8UG2zQuTYJ255LdXwKTq5VB+RVNOw1kTKfiv8jycnST89tQQFBSRSK9x0hqyjFC9l/X1Idh8CvKoiimO+l7ImfztbXDTVuNL6/weuJVy2c0FRB5ZVwnL6uI/ZfSEcdTfh46NfUVQJ1LKEdKzcUyWVjNyMsyVrZeyG7PRD/J+1WrslV95QZPcprs+9brJyJ6s3wI+Bm9RH14HY8LsScbirhd9KnH6L9qaciAeABrW0nTV439byhCWM16N1xcsNfB1oEqctYsq/OFHfCgdcTkdZul9+iH8OwcCNjYvX6R8/35CtdfLD0b6+pkdt33YU5ph5wbczkXt0b26y4SRsY5sOV4XpqLXerF115wqssoAon61w22iHszWhAl3paNSiyGv2y3EJ6lTR5S3kKTAxiYRH0/0jVPZ0M6jZCOXcDzCaPRyK02oAW3wYe+ig4dQdExLasF58D7oJrk2fVjG8GnEr1yYU0m5LxkSWw2OhPrXl8umMZvQTSP4WzNlrmZlhGnVVjU7FAEeDsJtifLM+Il5BjaOsmEc8sGWmlDFvSmDVW90Ylr3cmsw7Jn093cLyr+E2ilUCAlC4FWGksEEcbJjIBzBvM3a72UfiaXjEAD3ZWiMwR8EbMgZvPxW6VXjJQVPvcGFpstrxpk78O6LIsfyLblTakmXhA+UhEMF9HHVWFl5rivTAaqLQMylLQVzk9younC996uiU4R61lMWFAYvxpwBE9FK1kOksvPT7NpwqP0w0XLOlPtk0/Y3QIZ5vfmM7owN/rE/x3oFf8CO40j+TAtW1P5b5CTJwr1TkfkmqbUehnGzC/7pNh+xgG46YiEIKrfRqXbKqDVsjYmaJUKEvjsCpuipmEj3O6r96HrVH0Xw1c/LJ/wzylvIJfIzAB1dHZKR3VO4Ch2/6yn+aYgrL5Rsr8ck9LLUVbhpBroHnnzWJd2wWgk8ENIkTBoWOc0IEr67FxtgJaYN8wZzd2aN0FcYJzU/WJmfAkZZc2hHnSCC7ptJ0Jzrk2iKPynVcGNTE9b2mdMSG/NCL6bZof6YGND3S9aJk259/HiQpSwmS+zg8tDmJrbh+eqNgkv0cJ6ApspiHSVhHIQAJFWIoZwxWkBmLrkz7rGetpnh7vDYmea7kVUdISfgi/N4e1yw4Gi+prjvuG8Wj/12X6lYTEbQUVhMlPqdYFUBBPKCWbpMPVv7ggR8Qwd6aAn0BvCbfBur++21NuABEzIWLtezUBnES/d7VZc8XFQb8Kip4wwz1pXprfeOEbcB+Zvo0/ByEalsNhYfLRJPToSfQySsUbXm8HHOxmOUXTHpSzbt3CF/B3e0fdQcIomq76AUGQydtarGlC7iJ/YZQJmbKjws8fRi0CUdNyuN4cJLCZQ1SJs7KyJetji3jNWMlxi3g1fJcXsrGa3IEJ+WjH7HN8n2T2OClR0BVWmB42VrA0HaCJ3CWVusiDD0hRlodmBII6vZzPEa2oJk4MPxhE8SJgS5Mhkf7XCoVAPvMpEbzVntPs8iBuYD9yM9PtxHGoguVpjGN2HyYZ74W6oRFAijZLVkGfz/OFyk5e78YtVsGnl+huPq52qzZTSyPENcnmDTV2x9Cgx6nHSjxWDIPb9GIIY4rms3xk2pXcQPwgmOjJWOrG5y2LzZn37cdVyUuov53HmiRt7ZhPLnt0xGBvM3tPjmji8x1Edqh8P0s8ZPZWz6+5dlZmPvKVwXUxdge1Sb5tvtdF0sk7LRKrt7lz5TYQmjwtyyVNkPNC+CzDZTTvNPP3hG8PVB5VB1PQjN/A3ODmN/i1jpOhZGsaY7myHWydZtWUwXuKtALg0DAySge5Y37u2dGfYBJAXbdtPHNktqlummH/6582oBveRmyHorPLpom1S+4ZLwcZmvacoKsujxZEXx4fEM7tL33q/mfqKYb/wQ+GskkmMl5igPxkg2UuE+DoaWDEQ1hLqFADZTGcaCZXPTqUOc0fkxMzt4LYIw69FO85XQDMVEg6fng6RBnUD/d50MyRUgzfiUayd+1RUqGddr
signature:
  by: umpire
  key: vOSNKeKMXLwYHtCHMXx+ihn1sGKu6wqAKIovKFRXWGM=
  value: wIp4ee5PAOc3kptzb1IVVjc9aOP486I7q5j0X2lqX7B272Z6LP5Ri4lxARF7QomflQ0t1KuTXn7sTzbjUMo8CQ==
