format: herald/1
game: trojan-war
id: 4cd483fe53827c08f291b66ebe7189f4
turn: 3
previous: 6f2dc2af8f1af4a787ba22bc342f14799e611ad4620d549655934d3caa76661d
kind: play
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
  trojans: {digest: 6eac8b8b620b0fac64ca556ad6312702516ffdd49f14b05f22cdc50e3780134c}
amendments: {}
dice:
  seeds: {umpire: 76584936381103c15154a9118041e8d7a5af472b4e45f623f18cd121aea896f8}
  next: {umpire: e72e1600bf813a0b97088de2993f396c5066ff80ffa49ff9d5a5e512c28473cb}
  rolls:
    - {sides: 6, value: 1, for: Paris shoots at Agamemnon}
    - {sides: 6, value: 6, for: Helenus shoots at Teucer}
    - {sides: 6, value: 2, for: Paris shoots at Idomeneus}
    - {sides: 6, value: 5, for: Helenus shoots at Polypoetes}
    - {sides: 6, value: 6, for: Ajax rallies}
    - {sides: 6, value: 3, for: Polypoetes rallies}
press: []
choices:
  - {choice: move, hero: Hector, path: [T7, S8, R8, Q9, P9, O10, N10, M11, L11, K12, J12], chariot: true}
  - {choice: move, hero: Aeneas, path: [T8, S9, R9, Q10, P10, P11, P12, P13, P14, P15], chariot: true}
  - {choice: move, hero: Sarpedon, path: [T6, S7, R7, Q8, Q9, Q10, Q11, Q12, Q13, Q14, Q15], chariot: true}
  - {choice: move, hero: Deiphobus, path: [T9, S9, R8, Q8, Q7, Q6, Q5, Q4, Q3, Q2, Q1], chariot: true}
  - {choice: move, hero: Asteropaeus, path: [T10, S11, R11, R12, R13, R14, R15], chariot: true}
  - {choice: move, hero: Glaucus, path: [T4, S4, R3, R2, R1], chariot: true}
  - {choice: move, hero: Agenor, path: [T5, S6, R6, R7, R8, R9, R10, R11, R12, R13, R14], chariot: true}
  - {choice: move, hero: Polydamas, path: [T11, S11, S10, S9, S8, S7, S6, S5, S4, S3, S2], chariot: true}
  - {choice: move, hero: Acamas, path: [T3, S4, S5, S6, S7, S8, S9, S10], chariot: true}
  - {choice: move, hero: Asius, path: [T12, S12, S11, S10, S9, S8, S7], chariot: true}
  - {choice: move, hero: Euphorbus, path: [T2, S3, S4, S5, S6], chariot: true}
  - {choice: move, hero: Paris, path: [T13, S13, R12, Q12, P11, O11, N10, M10, L9, K9, J9], chariot: true}
  - {choice: move, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M1, L1, K2, J2], chariot: true}
  - {choice: move, hero: Alcathous, path: [T14, S14, R13, Q13, P12, O12, N12, M13, L13, K14, J14], chariot: true}
  - {choice: move, hero: Archelochus, path: [T15, S15, R14, Q14, P13, O13, N12, M12, L11, K11, J11], chariot: true}
  - {choice: move, hero: Cebriones, path: [U8, T7, S7, R6, Q7, P7, O8, N8]}
  - {choice: move, hero: Coon, path: [U7, T6, S6, R5, Q5, P4, O5, N5]}
  - {choice: move, hero: Hippothous, path: [U9, T8, S9, R9, Q10, P10, O11]}
  - {choice: move, hero: Iphidamas, path: [U6, T6, S7, R7, Q8, P8, O9, N9]}
  - {choice: move, hero: Pylaemenes, path: [U10, T10, S11, R11, Q12, P12, O13]}
  - {choice: move, hero: Socus, path: [U5, T4, S4, R3, Q3, P2, O2, N1]}
  - {choice: move, hero: Pirus, path: [U11, T10, S11, R11, Q12, P12, O13, N13]}
  - {choice: move, hero: Phorcys, path: [U4, T3, S3, R2, Q2, P1, O2, N2]}
  - {choice: move, hero: Pandarus, path: [U14, T13, S13, R13, Q14, P14, O15, N15]}
  - {choice: move, hero: Ascanius, path: [U12, T11, S11, R10, Q10, P10, O11, N11]}
  - {choice: move, hero: Mesthles, path: [U3, T2, S2, R2, Q3, P3, O4, N4]}
  - {choice: move, hero: Polites, path: [U13, T12, S12, R11, Q11, P10, O10, N10, M11]}
  - {choice: move, hero: Pyraechmes, path: [U2, T1, S1, R1, Q2, P2, O3, N3]}
  - {choice: move, hero: Othryoneus, path: [U1, T1, S1, R1, Q1, P1, O2]}
  - {choice: move, hero: Ennomus, path: [U15, T14, S14, R13, Q14, P14, O15]}
  - 2
  - {choice: attack, attacker: Paris, defender: Agamemnon, weapon: bow}
  - 1
  - {choice: retreat, path: [G9, F8, E8]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Teucer, weapon: bow}
  - 1
  - {choice: retreat, path: [G2, F1, E1]}
  - 2
  - {choice: attack, attacker: Paris, defender: Idomeneus, weapon: bow}
  - 1
  - {choice: retreat, path: [G10, F9, E9]}
  - 2
  - {choice: attack, attacker: Helenus, defender: Polypoetes, weapon: bow}
  - 1
  - {choice: retreat, path: [G1, F1, E2]}
  - 2
  - {choice: play, god: render-an-enemy-helpless, hero: Ajax}
  - 2
events:
  - {event: moved, side: trojans, hero: Hector, path: [T7, S8, R8, Q9, P9, O10, N10, M11, L11, K12, J12], chariot: true}
  - {event: moved, side: trojans, hero: Aeneas, path: [T8, S9, R9, Q10, P10, P11, P12, P13, P14, P15], chariot: true}
  - {event: moved, side: trojans, hero: Sarpedon, path: [T6, S7, R7, Q8, Q9, Q10, Q11, Q12, Q13, Q14, Q15], chariot: true}
  - {event: moved, side: trojans, hero: Deiphobus, path: [T9, S9, R8, Q8, Q7, Q6, Q5, Q4, Q3, Q2, Q1], chariot: true}
  - {event: moved, side: trojans, hero: Asteropaeus, path: [T10, S11, R11, R12, R13, R14, R15], chariot: true}
  - {event: moved, side: trojans, hero: Glaucus, path: [T4, S4, R3, R2, R1], chariot: true}
  - {event: moved, side: trojans, hero: Agenor, path: [T5, S6, R6, R7, R8, R9, R10, R11, R12, R13, R14], chariot: true}
  - {event: moved, side: trojans, hero: Polydamas, path: [T11, S11, S10, S9, S8, S7, S6, S5, S4, S3, S2], chariot: true}
  - {event: moved, side: trojans, hero: Acamas, path: [T3, S4, S5, S6, S7, S8, S9, S10], chariot: true}
  - {event: moved, side: trojans, hero: Asius, path: [T12, S12, S11, S10, S9, S8, S7], chariot: true}
  - {event: moved, side: trojans, hero: Euphorbus, path: [T2, S3, S4, S5, S6], chariot: true}
  - {event: moved, side: trojans, hero: Paris, path: [T13, S13, R12, Q12, P11, O11, N10, M10, L9, K9, J9], chariot: true}
  - {event: moved, side: trojans, hero: Helenus, path: [T1, S1, R1, Q1, P1, O1, N1, M1, L1, K2, J2], chariot: true}
  - {event: moved, side: trojans, hero: Alcathous, path: [T14, S14, R13, Q13, P12, O12, N12, M13, L13, K14, J14], chariot: true}
  - {event: moved, side: trojans, hero: Archelochus, path: [T15, S15, R14, Q14, P13, O13, N12, M12, L11, K11, J11], chariot: true}
  - {event: moved, side: trojans, hero: Cebriones, path: [U8, T7, S7, R6, Q7, P7, O8, N8]}
  - {event: moved, side: trojans, hero: Coon, path: [U7, T6, S6, R5, Q5, P4, O5, N5]}
  - {event: moved, side: trojans, hero: Hippothous, path: [U9, T8, S9, R9, Q10, P10, O11]}
  - {event: moved, side: trojans, hero: Iphidamas, path: [U6, T6, S7, R7, Q8, P8, O9, N9]}
  - {event: moved, side: trojans, hero: Pylaemenes, path: [U10, T10, S11, R11, Q12, P12, O13]}
  - {event: moved, side: trojans, hero: Socus, path: [U5, T4, S4, R3, Q3, P2, O2, N1]}
  - {event: moved, side: trojans, hero: Pirus, path: [U11, T10, S11, R11, Q12, P12, O13, N13]}
  - {event: moved, side: trojans, hero: Phorcys, path: [U4, T3, S3, R2, Q2, P1, O2, N2]}
  - {event: moved, side: trojans, hero: Pandarus, path: [U14, T13, S13, R13, Q14, P14, O15, N15]}
  - {event: moved, side: trojans, hero: Ascanius, path: [U12, T11, S11, R10, Q10, P10, O11, N11]}
  - {event: moved, side: trojans, hero: Mesthles, path: [U3, T2, S2, R2, Q3, P3, O4, N4]}
  - {event: moved, side: trojans, hero: Polites, path: [U13, T12, S12, R11, Q11, P10, O10, N10, M11]}
  - {event: moved, side: trojans, hero: Pyraechmes, path: [U2, T1, S1, R1, Q2, P2, O3, N3]}
  - {event: moved, side: trojans, hero: Othryoneus, path: [U1, T1, S1, R1, Q1, P1, O2]}
  - {event: moved, side: trojans, hero: Ennomus, path: [U15, T14, S14, R13, Q14, P14, O15]}
  - {event: attack, attacker: Paris, defender: Agamemnon, from: J9, at: G9, weapon: bow, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: retreated, hero: Agamemnon, path: [G9, F8, E8]}
  - {event: attack, attacker: Helenus, defender: Teucer, from: J2, at: G2, weapon: bow, contest: {attack: 5, defence: 5}, roll: 6, result: wound}
  - {event: suffered, hero: Teucer, blow: wound, was: normal, now: wounded, by: Helenus}
  - {event: scored, side: trojans, half_points: 10, deed: wound, hero: Teucer}
  - {event: retreated, hero: Teucer, path: [G2, F1, E1]}
  - {event: attack, attacker: Paris, defender: Idomeneus, from: J9, at: G10, weapon: bow, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: retreated, hero: Idomeneus, path: [G10, F9, E9]}
  - {event: attack, attacker: Helenus, defender: Polypoetes, from: J2, at: G1, weapon: bow, contest: {attack: 5, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Polypoetes, blow: panic, was: normal, now: panicked, by: Helenus}
  - {event: retreated, hero: Polypoetes, path: [G1, F1, E2]}
  - {event: intervened, side: trojans, god: render-an-enemy-helpless, hero: Ajax, gift: false}
  - {event: suffered, hero: Ajax, blow: panic, was: normal, now: panicked, by: null}
  - {event: turn_begins, game_turn: 1, side: greeks}
  - {event: rally, hero: Ajax, state: panicked, roll: 6, helper: Diomedes, bonus: 2, needs: 5, rallied: true}
  - {event: rally, hero: Polypoetes, state: panicked, roll: 3, bonus: 0, needs: 5, rallied: false}
position:
  battle: 1
  game_turn: 1
  first: trojans
  mover: greeks
  step: after_rally
  half_points: {greeks: 0, trojans: 10}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 5, played: [], spent: false}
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
    - waiting
    - {in_force: 0}
    - waiting
    - waiting
    - waiting
  luck:
    greeks: {rolls: 2, pips: 9}
    trojans: {rolls: 4, pips: 14}
  heroes:
    Ajax: {at: G8}
    Diomedes: {at: G7}
    Agamemnon: {at: E8}
    Odysseus: {at: G6}
    Idomeneus: {at: E9}
    Menelaus: {at: G5}
    Ajax the Lesser: {at: G4}
    Antilochus: {at: G11}
    Meriones: {at: G12}
    Thoas: {at: G3}
    Eurypylus of Thessaly: {at: G13}
    Teucer: {at: E1, state: wounded, blame: Helenus}
    Nestor: {at: G14}
    Polypoetes: {at: E2, state: panicked, blame: Helenus}
    Tlepolemus: {at: F6}
    Meges: {at: G15}
    Euryalus: {at: F9}
    Leonteus: {at: F5}
    Peneleos: {at: F7}
    Podarces: {at: F8}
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
    Asteropaeus: {at: R15}
    Glaucus: {at: R1}
    Agenor: {at: R14}
    Deiphobus: {at: Q1}
    Polydamas: {at: S2}
    Acamas: {at: S10}
    Asius: {at: S7}
    Euphorbus: {at: S6}
    Paris: {at: J9}
    Helenus: {at: J2}
    Pandarus: {at: N15}
    Alcathous: {at: J14}
    Archelochus: {at: J11}
    Cebriones: {at: N8}
    Coon: {at: N5}
    Hippothous: {at: O11}
    Iphidamas: {at: N9}
    Pylaemenes: {at: O13}
    Socus: {at: N1}
    Pirus: {at: N13}
    Phorcys: {at: N2}
    Ascanius: {at: N11}
    Mesthles: {at: N4}
    Polites: {at: M11}
    Pyraechmes: {at: N3}
    Othryoneus: {at: O2}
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
    - {side: trojans, at: J12}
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
    - {side: trojans, at: J9}
    - {side: trojans, at: J2}
    - {side: trojans, at: J14}
    - {side: trojans, at: J11}
    - {side: greeks, at: G8}
    - {side: greeks, at: G7}
    - {side: greeks, at: E8}
    - {side: greeks, at: G6}
    - {side: greeks, at: E9}
    - {side: greeks, at: G5}
    - {side: greeks, at: G11}
    - {side: greeks, at: G4}
    - {side: greeks, at: G12}
    - {side: greeks, at: G3}
    - {side: greeks, at: G13}
    - {side: greeks, at: E1}
    - {side: greeks, at: G14}
    - {side: greeks, at: E2}
    - {side: greeks, at: G15}
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {name: Greek player, codes_used: 1}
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
    greeks: PwaQvg0PfSwgv7ZJSmQzbC20jSW0l4CCPy0BLjHd2kDFzOwEX3LU26PzjtXb2YAVHA0VdT0wZGX4mARbaN+B7QB1orudWYD2mEemTmpneOgF4SwIih7bqfFHkC02q9thXDbVWxX1Y30hunE97I1lBtiIOPALZ+cEHJfJRqx9t10N4gDz5p8QsqUnl3SOk2JHFsxbmf/8pbzqK4qQ0qetNOLSOVS+FBXqF6sFOwTmCCCjO6DP4gQWBnrjz9tts9ksyrrd/fAry7eyxJYnH2orN0V5fZBzcRTenS8ZWxJ3SNT0hQtVEmCObsMDd+joO/J8eFeVfOQpBCqoV/61Q4WXqqLSB1ykIyqqxBRPIgklXIR7VxVU0w2HcMhTcDm4keOK0dwlbifb9Zls5rYrPYiIVr4Xiza7qkmqZUQTeAs2CoOazhaf06DYGxYftDG5E54FCN5U0qXgB/0hX7MesVl7hA0GIWQrh+YwElQoloJ9ptikPc44f+4nloQ1h0BUwb7mC5fMJfhMFDB/ThR6+sR1m+a3uFGa6UasYu08FnKUeHVH3HkTbGH7kQW9sVIME1eI6Ru5d5WM0OhTA1pEbI9rLz2LypjWGTf5TSocutyNNeU4skMy+3K6O6DVYBt+MYhWb+f+RUXNe9KO+4fQTwFb94fg/QCCBgabbOWDhPN/HBDNBXe2FtRwTf/rERMChovSsQCx/zAZp95dzJFTEQZWsuvzwBRs6Cm3ggpzvfPAE+MG32lL0CGp6OwvH87eT50WFNpsN2TkXWwWV8cPe0lFICoRSx/1Zc0vEadf5RfvY2w1BXFqcfoMMpURhLcJH7il68AHPzyVoOfZGZZUE/raEnQWgOT0NtUF8UKXy7VdrXFOEqzqXCowUp+zNwowaI8h3QDncYC4IULXNVgCOdL+GgcIVi9WwCAQUHjIjdvFdn7fqRFaPOPF9E5slBYNMP5IH2N24qcbiQ43tfV0sCu3rzgCc0Z7VMf1hbfDnSXSj9InT7/IQz+nTuINvWxmzUpoM1iQKX/k3ItlqRH7gIRfYbn6foCmJusPM6pUiTG1QdXMZ2zfNwfEoAkjcTRUqeCVC4a2/HpvL4ge2wXTAZ21F8ImB/ZMqoHMLi7T4PMohqUtkJ9bz9THroMqr9fvU2fOr0JdmDDl4Je+nGPP4awjQkpgI+Mk1NIEPkAVrefIiKmlBNWvwq23bdVD+ZR3AGYRqUGE5knyB/LYtVId1jZRNFaCY/154qwWDT1nO9KWS7YUphlnedlA30JT3oDZDFfp4UbXBesjlJV8ekD7NU5Liir7iWnsWcvOAUchAAlux1flWDPlbGeQZGDUv+kkV7w9nMAx/HdcNSdHjJUzdHK8ifOiON6XAx69N9CwTwVTeTDMmkjO4VU9TGY8+BS/51FjuNZDsdKqWPd0/sWsDZLjJwK1bbslNfY1JyQzfJSrvCmu9zKIrQq/owD0Hm8jlr3qucZWxwreoDJzh8LcHkcYf9vPDS8p16W2+e3oVdzwu7/Ey+V5OB4wSnJjDbDQ1Lwr0Ck5fxR5M2GSvDnT8LUSuXyEl+qnkbT8ly4rgTGMEMzCuz+KrYK6Fe3tsmyax4EdRC7d7tetHYFzhlyG3Vz/wOxg33oz6qIJeX6QYbwVoUsJR3WZklRnTojmeppw2lF63aRy3Yb8H0h8//E1NgtGSKhl+AhWjW924TwrSzC7+qmM1Nf1ZiTfn+4htUiD8Mv35bkv2Ioeq8l/WtTHeYbN6Pi+u+Plxu5+Bn3vn3jJmVAhE7DZmKNgEqngv9Z9ut1BMBjN0W69X0bm+nFXDpeBkxV16qyAlbSf35R/H1DW3yRQjexcfct3AUCKG7lx46MzdgzumG4HnKwLwVeJ4t+AXoy3gbyoBDA4bHoMj5BT49nzBv1umtM8dlmHUcJWIDMEaCYMXuOXupoPJbSXn+xg1fksCHnkqbMJ0hvN0UETPGaeShUzluWKtWb2hXjl5HxJmTFQB6qGTjeoXNeYZkfaisRPLgYCpJz0c56QOzqLI2uhRBEErE3lQMFtdiT9hXA6MDlpi3XvQC5wmoJiz86Bo2wLW9dpl3IC48RJa/MoxMZe8BrD05dSZs7F2hczT8GF70qCF1qcjN5Myjw06IhM8tYOIEV9KBsKKc159OiCOfbDt7oOD1fGrDkWtFhxshH/DxTb9nCFbiyGTFBbc9FEJJLAkmSuhSbpCcd3SOUuDiHRCgKW9bYww4qr8T4QkzzxwForro1/3mjKWwM1pjOC0ruljGe7ImjQ0+V7O7HkbXv+QcSolXOuhXxfRfWLNBWwYmgFXqlGOHTGanSL/LxlQqlSvTJUkBWjy/JWmIq9GhlNDzd2yCvDwIp6FkyVAHkrcD6qCRXk97mTQrhFNhMpzRgc0N56JtnfmNsKQ/WecUdFu/thuq3jm7Ivtv5dRJyWjpJSTo6JNI6SkdZm7nNw/VCw8PtwJpoB4f4P22Q9VMnyJ+PJFnjvJvhVvoadu0lbK9fT5AEZ1MQj2jWeORSI+eSoO4qzl/mYUhF60SVi8k3/IrhpjmP6TdCfZBrjKTAxNrYE2KCLPPSAeDxyVjBoG4fo0Q9c3Q9xxcFa7MF2qRq0bsnbH9TZLMb5QEq4/WzYBm5f0THA9jx5gS7UxjboE+ZoWvl8oUjhf3+f5R5pq89W/AHC5aIuXuSw86wFNp1tPM2QwFq3pGbTrzkqejsoh6F1/UmZKDHcZUP+1QQR2CGvvSEhQW/KIMClhcQ7OcOHpy6VebySFxA2tvW3S44lXdJ0am1t3IT04GhCZPJlf9CWw2Je2330vdWhuV/5LF91YjW0Dq+R521osExUWh5u/XcsGKpwrV9Jhtnng3SFhPfscUM3I9SIaRRh/8C3nYrsIgt/hw2ljw4HzBchn9g1XbqfmTxPS6KaaNQ0P4Qu8ouu8hLfjPArkIQnz35VvVzLXVyVY5h6rEh/mtfaQtze2aF45yC9OjbtG5J82bGp9KixNeDrozFIpFNXy8lZWtmnr2efvD1ezuMfSRfpjXhAdM9TCiIIry3TiZWDZIcqMxRXo9TaDkBFZC2Lw1BW9VUjQl8MR/WgLnTzlzQB+tr28zDMYxVz4Jp51sFQXtES2qrFhRh3K9daAyRpqAxerYvNvYfPPc3P5KC4bZPVdzliIgHuhM2E5+IBoPcy/jU+JW1T8RUbRNzZTpTPMk2VA0BnwoxVzRK8Rotzcl+Dyb/Ue+MaEPFkXeSwFLB6tKUF2MnUMBRhCCuzdVuQ8eBkIjB4kZHL2SfuusZRL9AONO8qy0LU9ol0wTvy/MWy32Ic+ri3AY9q7sordEySNvTMr9IcklQIZqyKUsfMye3domezT5NH4JbzqbeGtl4XygMB4baNbvQjUUUl+0H6wdH+ZzX45JQZ+RtZQhgilmVFKzUOnchtcpcRHIjn4YsiYyW95MbuIRjRi2WDV5iqbbKtrpJjUD5W9m9z17Ihf57BbQikd3O39pXdTrA6IleCkFdDCU213JXkIA34oMfaPMmLlFOZcV2JQrpRaFiu86D67sc50o6REhk8lobEwS84jdgykDukSFfqGcA/8Y0cD/1O5S+7waO+6GQ1e4jAZ1N2mGC3gDE0c3g9X7d7iWJyBUMEvz4UWsNOegSS5ldFCGTyAQ5ysWXp3XKihdzAt2SGSniz4wto/1K2iNrVWlAIJlgdpTO6Ak0sNNhDnVrQHb0aBxdsoqUUiQ7CziwI9s928A9OFaeI1fEn2H9aFbFru/Bj7EJSsmM/bwuHvI9rf3VB9J19Th41dUh081dJg5U/MlxBrhzKabqQGAQ8tmgrKAdwKEtg4cxfcIcE4T8dVj6wHr3WH6W3GpLblmJTqr8yqLFLB20Esjig2sZLgkP+jK316Hi1RY0rP6cERObIele5+I1z8+NgpZiFPE6SYfNvtynVFB7dQHXpmg3qfebyPTs7gUsh5Wc9Sb+82Z/KqT2Bfqy7c3BCcm3bnUTMqQgyPUOnqFXMjJP2Ar42RxXIPQLDwGwSdLN6eWPrFL6Dx7A5Y4mdI1HvDwfVxIslMYkKDpfJ0hMaJTnF1L/1hbkq4Hozme2bvXIh7neZLEYj3DbW/oEpjrDvFKxkINyt407WmUQ7efO8KnHAUsqQLgb6BaGXeFk8mG5f5/M3b4zR8dQ6HSGVqlZNOUzLcmw7YB7zH0YVQZbS5U6H6O3TpSZ4MKxyEtyqIGdHL8/+ZBHjebVd7YTFEOQiL2Fkn9D4f4iNlm3EUrU70rnxMYqjTKWyU/T0caEY+VO6vXyRwbIY5J/ogPUPrmW7l03dnmZNOkdzFfZrmT3t24LrL3KNo/O+PraL756UyBLeVw3dcE7k5Yo0G/7VRULL9mTTGHWDKEp6CytKrJqpd7zLl4O7rku/NupKCj3f5Og0in6pOKFIFJ32WzYzyxTuYTFlCd2kDoHo65I2IaLzLs18V5R1Kem/Suwl7MQ+EbSDh+QveHMKOIC/YQ+ei5uDvX43bIjScIECVYnjUYLBgzMNTBVXfo156V4GHiCsnABg1Qkawm8vFK5E/x4lWtM48E5idFaycIiMHvOzeEzL/lH8MyFLPqGWZSX30u7T8D27ewgzPvKz1bWrUdMqiZsCNycFN+/GvdjjVNYJePOrMmVGylu1HuG2Qk8LpKsNBKqakiqOQs6dhtlKgsbd83RzTyh2pm4Dn0tcWOSwpi15ys3O443Uvk0feyn5nUmTl1wtmEq8OoXDrKd9NrN9zkwuYIPCEP1bgq1lgUwkTYbb06d0+J7/nU1CxxbTwfuj929nj1hPykg9j5smJYSSuHEaTdtM4N4N4PxkCu5XuR/F7PkdaUWp4+Y646Iok0h0vtw24SCMbACgL4Id+BO7DRv3/dhfOacZFI8x8leHydIaw+Iwgg4ouO90lboyRessYVy8r6w7CdIEIvJ38qzz9Uyg7wOqZGE8aYHzjbzy2PVKFaWjEKghhfNkpM6V2B20mskkHzDrhYRt9oRkRENp5rt+3w7kdxV3GLBeh6N9QK6soFEOHIGly3gPjyGMDOzXgHLaQg/D1eO3GChwpTg10pkSW3Z7efT+ukKPqLBxlrapzvE0tFpoZfnBX21lOwQi1PoQZ9BDk1+QHqiGAJXAIWvC1L/6YYpv1GHm8Xkx3XAXDXMwZ8rNLfBj1bN2EVXCT8gbfkPkrV1C2LexaCaZf5Y0nBoa8mA8gYIoCDe1LQ8GM3cnNGadX7Ms5mgGGA+1PbhIUK8rNGD+vt8BrAKrhZG1I9KNzhAnWXD8ZZjSFhIV2xdRQwkYDsP8UEIfk/ecl+6a5VPi9ryYmqjLhI+gi088mNEm0WEHFM+Z/Tezv42O7tUM1dfChbr28NTVMODexnLqY8GNVfraUE2xVEmWzzr9myCNy0SQjVelZH1KoFg6k08vKb/XhTOb+K1ni2zTEgceDw3sU9D90klGMEsVHhBjpu0Szf4C+/McdjebvinGfyc7hk4j5DIbV446Jd2lHkODQRILrZ+Cb8jvqn0uFfQzsWx+su/qu5FstNIoQ5xBwx7yqgaVtTH2/FrdFEsXFdj0QaIQIhc30ZxA/NbC9e3ZcHi80wx2vtHSHOwO1V4rDCNBUq15KJuS9xDFFssEUHcHZgHBg0+b6kGzrKF48in4kEr+Wc6ihlqwaWe3zh7hNbgG7JEzLAkc1YkibO9kL3I1UR4iYxNq3SNqm3Qu/bHFbdzSJ9Q528JvWkuBLg6hXbRHEZF9VxTYT/Hl9ta7bF4CNPD3n2c+k/hii53zYXCCkvAY5CFzW3ssmv1b9GHhCfqCxeIWr3l5IOcoxuYCFp5RMtYLuWNqMZTL6GXM3HgoMp6ZNinDBiS+xPts6/UpYtQVPrE5poEIt+7pCDEkIcwtB6jd3KHIPObL+erQBUdWTwINsbG/ns60DMm0Wyl4+nAUbPv5BWWFgpnhyz1ciJfJVjWfPeQ15Tpx8+sinu+H5YVvxwluPCJsdFhmBfqh7TheTakxMmY3lJ5OZfjTUZizbNK92cI3DzTy03gvPjtA9gvmF44t2TGsxcYM0lzPE5tfzNsV3SHiqW7Nqw1jdTIQg+PqoiGFL88gflyvp8qdumziaj1Z6OGhNP8lQSeCUKPoQvlcZB5jkluKs5M+vsunaxcYjlxTxTYsy1Us7RsGPXpcLTc5akvl/ICPKq8TotCC+2Pw52l1rRrmLbt0m1LuImBzr1vhXvyIHe+57VzexGSPDNUMhxShxQsJF2SytEupgtNPxdrJIYMx/uF9KtQjg2rlGNrA9sshI2vL/YyRoBu1UlUFyAMZUgikd0Fx4TFS8wBIMOZ13pofbVX8hmuaILXlrEg2PoYpjPyju1t+NJEVOHSp+Me3gxCbl0fSStVuAdK6r5dqOHcsC4CCtKr6GBbvhN0pw+7mBjpZICNXDoJYHC4nNntLFaVsXKd6hL1CyOflW4huGrordq7LSbjePRWg2v8LEJiO5iY7urFXYXuJYjx3Hhy4NlKlNGMrkIscWLb+bd2Lk1j8S5TVZ/TVBUQJR4a0Lwa5f/HkgPipmNaUG1r0Z4FvJg8fy7mfgl2dc8exh2g3AN7K1HEu+aiXupZ3+jV7vr4n+gmXtl6V1v3zvD/lmSrv/aQU0Um2iDX4dZph2/nlCzryubtyXqIjVXEws6oUvOD3dnvhbbP/KFpLbbti/geWr+ZjezCkthYnaRdVEpYbJmXaq2cllhh+0QJ82oPCSyTsakBbNafB0a/hZi2ziGS+AqVRy3sTauJbUJk5d/y3xqutEjEtfWpRju7v+Qjbx9RispX7LHD+dVRDlHavbcu806MziPmVX13YwppJti/XpJ1yAsbWlTtToU+zfS8CSrzkv1+toct0ESD7ygX/PcLDqpDikhCrCQk2L+ryjT07lPZuNJFY2HcYxDECOC6ztjIV9C8AvDb1A9hmO2J8T9sFhzVDtk2Sf4erXBMyzBnS/uDmq/QOr6NgkmmVrASZubKX3T+HgCdUhB0dRS2Hn/Oo27e8NAYp96A8MXmv6Z6R2TzU0QpyH0LRGHhidGrDOjdAj1G2mo3CdNrPWEO+MvanYVWmVCtWT0Goouhlb3OM3QE3qX13Yr0Iaz8dat6cyyos8V6eEcxf033p1VMJvwJgdKM6o3SF9dQHNLTKBoj9QwwGGP0uQZ7ZdWjyueQqtbGT6/sBBsuy5BJvkXUGNghxxJcfq+ePTAOkQHMBlfeCGOTNVkgZmx79MQnchsZHl9YpzdJKPTUr3uxFVR5YFqt0jjknR+xCUuKsVDi6M9IFdO/a5/8k7jh55NklFx19L2HxbTrACM0Z5DKu9w7Ce8QQKchJv63YHi8NrEYovKknTaFwX8dg2d0EfuQ6DGsrl69D4kWAxKHqjgAZpORl+aSAyyvadcd4vQfX7p2baMOI0YyNjC915QzejaTgJX0V6NKTiuSK6BjL1YNLcWhtpckVlcibRKbT9ZFa4BWMXjrTm0S0HKExLTDaKM/g4Hrlirl86lx4NNlxZvwCdXAIePJPZAcnf0x/TNmNkSaUv1J18tFVnb8esFPLfnpGL0f0P6ZHBaSMSdcDPe03CjuvLYtzsiLk9C47jPo325GHPjlmYK2Pwc7IkhRitMnT76DJ2l7qYqmEQ9j0PjPB6XZMMLdJTwiMXJKymZF/4QBFNCqU8Scwa94lGE7qnM350K9ayDLPgNNfrpbp/y7tBeYg/DlK5ZUBe3EoL+TER7l5cYVmGisjpnSm5MuBSfC6MYicr510a5OmIhL2WlgoFUJaBTmhXYEZzm8Z1U22ubn8ApZkaHrbCXjStyJxB62YmN5JzFXPlYaVmyWhxZkCJ1VUlg9q/9HsrvfqQ1MCPf5zahCICV35dKw6R39NFnafPVwjbgoGiaEC0QtGen8amMCOpEaDUQsqa+AdqgoIDPjBBaso8lUgd1J2jmn9Sgof0YMj6U5LaWJDBG3q+94iDpbLdHG1qYtD8g1m8qUVvfWnPvY71UeU2oPzlQjd9G81ZWcZAA324d4yGrYu2yVo7WDIhgS4i5lXjINAqkSUzK8/AYCH1y4LIznYQlqWrrj3hTmSy3/07J7H6ALiUhkX86orBRqUC1FAR5UX6sz1aO/iVnmPDjlsBh/IEl0Rk5ATddvYDsr+B3N0/Lz78IW4S4vaHmohrOCYfNm8HkKo39re0TR0EUsNq27AeOk0aJ7dOFSg6eVI0KyOkVFqqteheqJyPF5rt4kXhp6DlubMoOzZWUpd1KLzBhPElKoC+YEAsGWVQ/I8osptt5KmHnGuiGL52A7PC8YPq3DzQpzTcv4uUJrFfaMN6Yv2iksKUxEROQg/CUfWubMXwZQDRQUp/uKizcPNMYuSynowP5Ci7aUDJKJyi3m9rGW5hegBBdxjW1MV9keJF8IVNa6PRnRq49wSr4R9L4bWY7wuOwSDYC4vNXRKdls67YGYpFS+/mBxDe0FhnyYELLseqr8EeTo6ycejxxt82igOXpEZr+tnAJ5UsNEO8KsRuVnQuKz3/aqGxp0SQm1HepIXC4Ym5lDSklnhCic2l/aCGXDE06afVoGue1y156m9p6Dyi28JauMrJXSvAnR26b+S2/2u9oN//qNm8gzRkft8JOg5+89Y7GQndY4hE5XB8FUFhD+VyQdX30pWEqOyZ4kRHMr26wGe8NY/lE/1v1d/G+8iwoAeYLEs1uVvRdvG3ncAH3V578XEXq1S0j6w9oid0XPIbDAACmkoqf51XYY9XiIqsZSwue6HI5Sb8j5n8jYMt97771EsJBiTrrIg+haqGDI7/mUGBQKy/s6QiNq5lGFHF6pmJHs0A99oVCWOTU5iPEpJ8cmpBeVrDlJRjialogI6SwHg28cNJ9Ic7tOTYAn1y0ctDm/wH7kAq9IuFTeChC2pX0wzpa/htkkaFyBjJw6csazzh8CL88gZ0LwDef1Ibdk2k22urbiRaVyZzPi2a89bLyaVPioVsbLW+0n86hwbxzbvsqQeu9HWKAbmklAhdzaUwWcgjX8KVOxLssmaO0CZbYJAIironcnx6YcCm9vn+X4CWGgnndnUFUxrt0n1i/J1Xa0mDC0i0Ucshl9xOQo2RbHRQDTHdy0t6UHVLscJFqwAoy5GiTSoVhXBERshA5Sbb/kHNhMIHYFEIzR/Uj/BG9twAjo47ZVeYei+Lfs7wJ2FkhS41RhvMnp9ZuDRSjSj4rU43DjfdcRbBC92W3JqOPdrKGkLh5qVNKjhxTTt+bBfH7SBzhvMuEWlqVmB6Hra+HfQ1oU7hhMZNEutdPQ7H8yOjv3NS3bg8hi0KAnBUiObJmmE9BbXDolUUfbWH+8ETrcUhw6V3RpKHTKvgIVLfYkJPonBW+TQxACmr4haTh6qCP1yu2/PAoHnQjJpoW2Dmgf5EFGD/MPY4myD6lJb0uBxwaG1AuFheMIcmpSU1u8nn8Y28h5Sx2bbuz1DHwkx65jD3tfq392XgKvRxcIUcW0abX5ztxpQUC0HPgNQS15VsXGU5eQ1LK2BFY95tpniTRP2zsIAlQI+2mmU+VpOpF6nK3Mtf259zMVIfsItHjj8YEddVhv5EKn7F956YO8BNo8nz/PAL8iH9Xu+CGZqTXHLoyatSu7VZuTEFltf59qyD0gFmlvpP80q6Ctv1ncXDtRXk+x51d/X1HwAm/UsKAcGuZjBkT7aB+0rSnNvgkqwj3BFYJvXMe/aDg2v9he1I6bH21GdjeYtEtagL6Q828i+yjFsHoKsO2+jFrLIc/X4Yk+afoOmT6kcMEU+bXVQubd/RjJBHLpzoE7tzKnn2J0K3UgHiIFKDGUofsKVk893TPKfs5mD/bqn5g1vGu4+LsIh/Z4qrHwEp8VupY6XCdYPR9tn//Y1VevVK4cItHEpc9fmGzQprAckDsRK3tRXrJT27m8ZinGadRNdWqXDp0iH+neXHn+cJHBUvPwkSNJI/BXt+dP4FcO3ICcc7FZMieesovsSH0Yx3fs4xsigVEfcVZ5pE4QTzR6+kprIVblXHlTfatYRtftnHxYnyFtSjFIvHNkuhOrICZXw8LrUIYYQAjx9/vB2CJkAy9HzMmVEOO+DyDHKrgXkQbBYffxolYkoehbLYgx1AXfGtHfvXuzujqjW67s3yosVj6Jmq6VMoX8Ze7u2GKeHkehBc8xO1Wlg/J72v7qwYvPIoFg2mYO2JJpjUckgpesxlKH0l9FPIerB7KcyL53xjBO9hYIbZoOgsUwWNvDEnis2kQTx3lLq9ZSi4we+uw/n/xG1JgUrJD9JYHJ5PINZ8xmLFt9h3iS654JAb+JIBTWDfTK9kpwsXB2N4HaUZpo3WNlKVWrVL3Cfi4Mbtt5u86CQRTruvCTQQnxATj6kA3KvSlzIovhns0na0BVGs/DxJ/MNp20cECnpvO4twsrbIc3X9re1R1JTaWMcC0GJU7RtgnC1a3XAUw1BbEBjsu4g2KgYYHBRI9CbaXH9yE8AWxqh5tYYyCMpIKILEy/S2Nz/ap3wI6bSwvIf6K2zvm/2CHLWMZ//vArRLUlPeQT5eFbFT48wL2/TnB5wn9r3PRnLDcc02CRr6bZBhXQAd04y5H133wLz3rhHSZqH4FxfiqmJH+YhT3REW/xVpXbINE01q7Nx1XbAQ3JOfpRQZLwpCaMskdhKI5vWhPhvj+xB71GWGJ6seAMmN7BYLWuIKHiFxBwrDNE+HBSQwa/sHNwj/eF62+gLy9hlwLp0I+mCIlJ+YLLT+NRl2h0/8LvzNxWdIGoYyvfT8bXfWhUqWiOeUFDyzr2WWmazNN651DJydwueeOk7/GBYw/1ULM0MC/tzaO3c91fGu0iBlYQW9gJnFu4ENkF2TZHkXgd2/cQE41PqROhGTPd9KuK/4S3eCV8dEo7kotDVcJ83oW19VTii34vWeGpNwpQyhFuR/t7kIWddWQiRue4xd6T2S13BqR608hcmh23RuRAzQf3zCim
    trojans: 7+b/MjwiCpf7gge1Jnt2JvI6cVavnR5G2ZhVa4MOTEGSOhMdAQLIUw+DsfzdzdGyHFY1TkoUOatASVKQgvyUVZgn7XRV7M5lCrMYbule5hCBMHLVh8m99o+JbmQ7fu0++yaEkUVQY6qJv/2xGTi76lblqMTPIikQ0DhLsTh7c50VlxBC/XBWvH+j74hel2a6LozquDNEdQTu7WP5NgmtUMJocT/WGlWls7GAthxfRwFP505U++1w3SCYHvfxG5/GTiW/lI0+MDPt1FnhBUaSUTZg51FjFE5bHtMB50ShVuxXqcl/S37zKBJls1ggypVw1PQtu/Ba2luoTb2PIC99qJqBZHv1/C8dOBxXBTTu+nIdIJUiIBOFYFAjD+fRPQCCeHz6lm98+UeI3HvGoG7q8fOYLy1Pswa7K2r44KtxtTWyPTCgh0qGp9TYFeOdM3pqhMRhNxPjnS34U0Kc7LAIXHtyfrAPAmLHE2k+dpv9EFbQ5NFgT90/QQu52ZVvITpywXZ10lHhonaFaRKbfNn/wf4AgvFybtzU6ySGuZPbk1+18lmkkC01BPUc/sI1jJfYtcJ4vK471+5jcoQrYeXUYE9yh8mrIEl8nUCMkRTgOMcsckdX5g5bZzder192ahy5NvreYUD0T9xcOqI37mT//AONvQT7b8TK2MQtvXnmicEfEA4ngRpnPKCmCaDBAlOrfGsExcsVpkjr2/t5n1aVgzpyAPQHvT3NW5+yYe0gcE064YtaD3O7JYU5C/bO4TrZ/RuKy8oAnBALiK7S65FJ6DO8z7EdOmQJMABHKHJ4dKjZ+sM/YdejRWI3UWJgaKmcdTGN5JF3SXODgih4IcvR5C6SazYiBCrCf7vfIjYH26hAYwn1pltQnpEggGc52/uUBeuwOoFcvWaK3mZ7j2yv2SIubFcy091U/VgeYPWQsA5qdeGMtHJk7Uqjhyzw+rYw3q52BwTz3eKBTrh+EI2unYlDOKVRj7O2uxj5qMef5DCt/KAzYgj/TENyrrLHiya08TXjlOruntMVKWZfkEhRnene9Tzx1RBSePeLPwSPbZGIiel0P69yAwyTj7NufEW9t/Mq6B8kcrKMIKzBHQY5DiIUXJ6E3eaZRFlkb2ukIGryN4DYR20MEosFS3FgyA+xS4fUHTTPGuVTBpVG2kl6omsaPJDlQhbN8J06io8nqXEDLu6Rm+BSVBgXcRUTKuUcX6+yb9AsF8FTCPbSSboqn6XcrtK4LK07gDt2hmr+b5p2O59Q+jiynJOeJPLX61ssJyqbD9yTbrnZEHbKFmbdaNd13SDapAfTX61CwkdeeXXcKJKTH7vFW8h0E8owV16RBNphpIPn/uFMVm1pEwDKGatlarbVR7Wwien4rm34oDkC+/2qLTB9c5NBb68q2Ur2DIN3V1dLLCSQW9MaYYD1r9zE+nuIRWV4TANqEORgjJMpOoH6Io/mGUbYCebW+LZprJe9EDldzKzQm2+ruHTdcSApObhQNTNhJMlS7A4JUQZHJHIXiOJ7qHAeIOYcufBBztX3W2TXPxQrLQmoQnKK1cqr8YQOQ1Xefdiy1NQ2/Cb82P7AjJAXdZeZf2S4ahsYC4n3u4mvVXwLbgzr97xahVtsnJ9mtj70R+0MldZg5mXhWG7SKi/rQPK9T6Cmjfjqj/pSycWGwgpmUdDQaPTmIBUTviwYfeGL+wLUCNzawI+9aoFrnlpDYBaRaA5+8a0JgMJcumu6HCD/n2gm86CW4CdcBZQPUTJb2v/wGVLksm8Cru7neMv3pCIPcgkcj+th0+s+6JxZ5VwZ485G3HbNpxYrjtGnZbmBvmThNFT1DwtlGHLa9erSsr14Ytvl17UgAndew7YtFJhmX5gwFMfw5uYfiZ9yLY1wAh0P3JR3CDutiWUen76DO1hfSk4KbjF4fre0EyaRNDlV+3pSfyQw1trvaD+R5CXt512Lrr0nYF8pTHd+Z4d3MGXCgxXOnP+l/77LmpdR4v3CXqWAq7P+KuR/ACOjEKKORnD0V/HDVncxB0djpo8oG04TOFkNdEBONRPvv+jNy8rHOnEARtUgsA25AJh9is/DS/E3fIUXhiIREOpwpu2Y4uIt7DQRVKsTogPNk2EpfhbiX9oZABMZeFUQYBqxzrb3myZPMz+w8Ga8bgtk72gq/qY4vuY8zPtTLIDBtdn7p87YAGEfTCywEqLH+4gSxYnjchQ1mLQpEAj/XxGc1Sd/TYbNptvPL6moqVEgl9uNTyMAeBDtrL4dwT0I1/C+2IKk71d+cR/RkXv9CZLdUHQZSIo8FMCsvLSGOgezNQRDl88i6Ow7DCc1UgRcyoe5ZNQQ9j7PI1y6tMVZKckpPtzrBdU5303GbotkzpvKK8fqz9Pj9LCR1TvYRxsGF0o0LtdYkEGrExHBw1lUhpVchL+y+Z+NxtP51aLB1fzFarzpWxN5VVS/R2f34QOAC3+Ihffc9uOuQe7eW37R+/TQ0kKOg74FWHX/5Yai1GwUc09d5B4Za7mhUPY4cXjI89WBNOOsSHlN5dwd2FpR+ZVU5WnAZHoYWYAzszRQbg1uM5KC2HBu4liR3D/xzNVwKuT8z89BOVR8rd+/oIYnNCND4T7ha0IeoBq7Bgo+3Xs1iWwlgp9TD118fGGc1wz0Hbmg28d2RYZNJ37+etnnf62bz3M5huysTlkIsDecgj7pu6HmmkQI8zEdBJvIC9SI50++PxWO44q/aQU4MfCFBd9YAwcbX+JdaZk3b8ZQfucg+a5UrWFynsheqytt7/tctap4KGcu7c3jb47R2iksa8XKcRSn3w2XiHqPOorn7SCBqJAC8cJaPKjrBmugcVoTrJrCmp5disneVNVjm5HaI9C7oSlKBrhyzEFvGjg1LWXfkclBei0IzbKoliNkzHycuZ8iwmzTBj9zbcrL/5km74G6ERCfVyQn0DxCp8IRi7fLLwn4NbYaQKlUfg+xBrokU0Np39UAk+zrk0+XoEYYBgi31Gwy8wO19o/Dz7cmiqQ0eZXQLZUHnpwT0d847paHo1UQUg2BB3NGjp46EmbUKSxVPJvnxvER94HNxVaaw/x1CkPWUH4CVz1aHrQiUfC04FJFuAic+5rHCDkRO5A7eqpiPVSBwqdjgPQzgCsmm3OiyaZnaalcllr42PYTgXcEosLuAVfr9oFa9XTW/O2jULwnNIOQk4tPkWiTbLFP5wOwhWHXnQFwn9qa8izhcIvkfbk20oxOunn1Mv/41Zs2pmISCDKqBgYXZ9IfJIuFEO0bFrs/eAF7ZEPEx3ZA9UVaQ3o5TJSsS0iHLAGFVkN8HzOI1PQzhulrnp7rL6qP2VkBxGhFnMUGnaO1z0n1ds+g1KkJeU2pa1NSG8Ax8ex3DzClTXB+z4CuyxCM5Aob78Z5owT/zJgqLdlMyePOygumKIawcDW6yriH9MlYKKo4dS/ydvI5X3giL4YiIbX5voNFgM6x15hkew6hPjb+pyIq9giLGJJq0zviKa5LEZV5G/N0PLIQIvZRMw/rpkbZN/pDk6R4yRVWEPBitMjgeZeIYIB7t0Rv7jKHrmtT2e0PaDLv4rHXg3LhD+vQ1YZy6UTxGmMSkFe2bFdLiXB6v4lRFoSSn9YcAWpcTeNeVKFCU6AO6b2C15KTktoTEBwOuy6BsLXy7KYSCkZFSR4aZVSwV0Qb8Wx9S62tW4+A8SFZDnGiNnJxT+xKjDko9inok6WmIxdn1YYRZgIwFYELmRq22B3T5RqIwGCGzrLA3bUz4SdRyeqXLwOezXT/5ycCA55WX84A1YlBdlZYvn4n2Cv8hNXjKjEMYRuNDW6ESV1YLqZGzBPu4wpo+1Y+1abKPg4Et6Iyw0z6cb7koFGEsOz6fFvxygC6mT8LjXgpL5pKjiSWm5Zbz0DGD1FkKMicL5JGYynde30w1o7sCftwnf6gLlVcNHTNK+Ri1yJHRDmnFjDgMV5ZyFrb27d4OIvlO8bx7FbtJADXOGo1Xw2xQoPEgfFWOswIbYdtvMsq7FTkxKTY7vCTcCwMJ7ll6HlrMdGVhFDcHSEv46TGsF+XCFozLoXZgfUVP15b/3NCq/4qOIqpV61j0nUmc+l3CHCao21wmMcltU/syqjE4Ca7mOnELzkrHlaN2zQ2Eh9ImcVRL+O96lQBGH2VP6uJMAPV0XU9RYTkAn7q3h7K//7bVF55cKxicufMxaY7nW2Hrh6bEdC9BH43jc9wWx9YrL58knE6KJR5IsMdnkZqR9FErhgrLauDX+xAyEPb+7T6RHnDUoPxSMU2rJdet9FirV97HxKVFy+3U9eA6NPEsF4/lFSin9aLncyCEKxgBBZCQOnzhjht0cZ6zB0QiNE68eie64xI4qfwTqv23ZVtHwuTjr5ExFhEMTVVDRtpjfek/xCR47PsNNEzm8j1AMWdGTmiRDEb/WmkgEnaFR52TZYS/MtBYcUpPxucxiczhJvBPzqQnIpfLNdxoavmKs8nB3cjP5VKewU4M02x3M5n5bvrPC9PIcI+eInyv5im0N+LK79n62GFkD18dJbEiVhyXuTI84SWqPaNwQcn/ilrn/ex4wLsuokwmw8E2SWt4Jp9ezDWYcp/wyunn4LN2RT/SYU52W0yUPcBPcwpJEM1Jq8VgqIb9NGgLEKxp+bWMPvjsag4FxBFf03uPWz3GKiPjnbSDOtnVwcxnIzH8B/uqIg0Fa6F7o1hzTE5IkSs2DqIPzYoDFGuPvS6828bWP1A+IS919NeExgWDNjBwBIEA+lTuuClN0tkWAqSR3knOU9aGH92eIlahTCMv/HxDoHw/SOyb6gDwSg31SMdx3cx9zK8MUYTXFe7eVwVwVzPJraRv34w2wIC6eBdWEjOThFIAyHlCEz0fL3Y1b7gUD27xfXUQ2dCX9K7OiU5f5y48jdC9yhDLeLW9LuF0J2T9SX3KJV18CvXlpzzK05Fi24utrire8PtjllErcUfzRQoD9N7AA/KBy1V64JeEcrKLqfh+WtTcjzVIub68kXMXgSl9QlVkV3j7cAwu88gmQUDXaouio5/Bd+Qhl5t61Dr0dpzPT3+w31G7XgNgo8HidX8UFGKc9CxO0dU9n5VwHU41e3mK0XbhSDb/3ByNnura57hSHvTEP+ku0fjaa2lYkwbtjbWcCRYjylhHEwspWb072h3I+TkbPaCRBRZbpTiPlm7HDyqPo1K4KPQx5dpfp7ySYURM9ngZ9G6qC+sYj7wNpQZfxdJZB/h+g1S2BUcQKEElCKf7Jga/3iHe7PNnt3nuyRPBcrghobcNrPYSOw/1S66yKSMjwZamsIambCo+iJt25loVqjcU89tz910SF4vMZ4oGkYYgYJXcZXz6QIwpyrU9Ebl+jKcUHdd1S1SFa7OdZGqsZblbAf5jcEixpUL9uAcnyd+9u9GOKmHksPQiZfTQN9QJHP7kkXJSq9imjkAliTwgxs3NTPApy1fI3Me7zwPS2hMzA6qlbE+EN1REt2G3CHtK44wAyV4aMJ0ehoMWwfqPwofPCrGyz8WWvkckynUWBFs2VJdx32obleGGWhwfoT7E5jUfe5XIoj9nB52/Uf3RWP6J8lacI0s0EUrFLGmDnqduamuYii7w78KDrSB0HHYcUUuw+IK2PUWHQeyKGvAnpetv+/mkvSjLIep4BKe9icIz9lhB9c5p2qzuogkm2Zy4SCGX7N8oo5a6ogi0Yy+x9exm3TvunVP+/Q3GBaUrpt9SVjgf6DD3uDYFfL4b3REBUKTJmf0YSCRtttdDLNCgobI/L8e3aBD6xew86zTTyRLiZVYsEhClAihcp5w+16RRBqD3zPy9ziiQ6ea4zzvbEcc+k6Uy2ZzUt7N/AuIhUtstp2/Mq5BV0OokTvZb6KdgxxTRsoKQgrAC4fmfQF02spOt0Q2CGWeHwa3XBvN9YBq9P2//5pPxpqbzYgyAqar3jziJFN1TqBa6F0o/G7RO7RFh5zuDgNSfayVAT65On8ve3d/N/5YFTMOD0eQ7Xk5BvpDZDFzY5VNWE5rmUgenhGnWAsSRsBPBh5wNkNR6wMWluaRaVUkT69l7aJs9pLOAlnwnxtBD+BBchZEatq2WegCk69iWggU3hpViJG7yksTopxG9dRGc2IgDn3u8lufQogtnaaS/VlLYBa67B/0tYMAL333PcVKqT7pJSR5oHPfWp8NORj3WT7vmB/Ubo7+iGNAyUXDfb4FmPdBRHTo7FFrMVWQ3iXOaYd7kL7+367d8wGYQcYCjzxq2zvzdz+VAzxufnoTg9c6Ww15avUgJj8MlHYEriXU7XxrG+XFWPR/Dbuj7QAHylN6M8uMrpUwJwqM5235rXmvbTlJd+g4QVr919/jh56nznz8dPkVwalPiqk/ttvlTm74Q0oqI0XoGTQkDk8Ay4NZ/88c4IX2rj7r3ZHRZ96VOAwxUvnBeM0lXfwwjbQtst7Wle1kuzfA1afy2+PXJBelBWTx46qkFJQoW4LB6JsMGZuqrMC1y7CJu5hK22hwQxY9TtNYlPuYqo9jRmUNjrlOHAJA3b8u7XQI1j6m+rmVrsBE/vw6cIyYdxRAmPzv+dcmgOuY6HFKZ4c9j19KZvR4yfkRC10kFFOlyWEXu1yhQkkhspMfctXCzAsZfK5zZQtLPRsYiMnbz0uz8szoEjq0c56/RRJ35J7lMJgx3RkSc4kyEh7yunwr8RbWZchxaxiKMMzhwgySxH5hQPEhHZTx0yXT5HYfbyAitCp7sFpwGdVrzxzFRM7TPZD2H/1KT7iRX1F56x5Ehh2PDcP9FnVXTVXrq1YVUrrtylQvOXXLMLargn9VahYZGLOlpS7sZ9v4I27VCypZP6vu6/vNKzdp7ZDirww2q6VCJx2Q5ieSbS0liEFWjxqdVwg9uOdo1kTCk+YEiu3a7q7GnQMgV8/3UmRSJxW0AeCs/yXufsb1GjhjTEc4eNnNE1yIzMrUwzVy1o5P5eiDHSQIczkbaHYltLXvg3Etmhy5n2QnSQX3AiNxABUu8xA4wxitqFY69tpNXFbhiFeTNYYirq1ARUkaa6KNf6P0wLxQEBEPPuUVIO39siu55ovx53W/n8pkvq+V/B1sQIrTIh7LsTJzqjGd76BI/xT2gtebn/4KnwPRocnnB8bX4hGZLZUlGH2Evy7yET7HuYzUNHfgSBgWGT0MaZe3tWhkAtNaCUZ8yEon9s/Vr7jKUN09USFZyTx+WQoFWzMe/ckkPjqp1SzjntIewHns49XdIwiPeAuAMSmclymXtFoV3mypHfVFk2/qnxVj/3cAabE96hNJE5eLC96ckIinDfanXqzlnT+pb3hzTFzGZTW3RoOmTKPRtFl5Jq7Ei3Oj4hAgyBERyw8kSJzRW1qiY5LNTAnc6h/1rOmQUnr91aNEdWX0uLa5bLyK24BwHoUH3gWHT8o8/2NhQTOOAHEO1muRe4LWonPeZDjlrh/Hk1ImTrgWBLw0auAVGRwQIYTJvvFiItXf87/L2a2eezbx3aKsV5nSmRzbt4D/Uq0kr87SKkhbRl0vehVFLPQrsGN55y3OfRRkghLe8869ksSmO8iLZ2B4qxsYET14HuZCf7HRFl8iDNQFrzjCq8nyIS7psv7yOAts/qPJlXLZDS0ZzkRiqJHIP4g+KLegXKK49TiSAMtmUz+uwt85KW85ecqWveuWHH6h+9tMHbqSyHpwHs+Yccfb64PTudwFPKb3WUCAyDUvc0Fln9QAFzWmSeKgzV/id9BPtMNCTGZqEzyFbYcLv2o3WJ0I+FSUiqkJdCbLMRyPGntJpSu5Lej96+pTtDiEsonolqKaCf8XLjW40bCY6QblNzUtjYvskKpB6d6svjBC6BSK/DVpY4lSd3yo5WaKMywHFCsUQD1cFEwHOoyzUhc93gBeggYEo1Es+s0hiku0HuRSi5aD7GZ384lZ+Dx4Kzr/pwCxkd+llrwDSPuTVL4DeqJ74f/EOhRzCrIl9wzSyUXPCwkYMsWStITeRd+OSS5ojFg206YTs5BIamYWRL0xgPVV2c4pk4a9OBz/CxSzL/tam5lCMjt4HFTnkTQp2b2h4SpMuu4jh/v9J5OaR143bG6qKl4Bj+gbJFSQ9XJUVD8OIdAresGzNWRqrqZ4yaDkJ0dyWyBwRLAtBFBKkbp5WKQaMV9M5zRmZ7knMQQJd55e4nbONseqhfvQyiQSKStwl4fSD2TKzN8yr1fkIgp7OQu3a4rlZ6Detwe3AJM0uYWee5MXr89VpklShVyfblgonqzUtvhp3yAPpFBeXqmj3aAa4B3MqEJyPcne/hUlKyDvJxn2d3q467BhfdFKhOwBMmcfQg9zv9dm6SbmUa9iLouZkDb56HtHZKA4kFQMWfgHTucNnzvK5eQHDKQRW2jfhUBH/Mw2/o5ABKVKN4X+cOT8ISBLZdp4WDkdN5ti/iGIx4G6MXNufEBWVDhuJadCCEnBqw2ZCj9TGKHm4BvIpg/npLirtOH2d05v3a7S7EY15NFXPJMRauiVsO+V/86AMrZOip+HxyyrW0DvCIDFEXOTlpG06I9wE0uvoXBVXNu/chilcL+3Je9OMbAT0NntLzO/VzsCyjCXP9d6KOG4WosSQWUGf3Ji3KAhWUIvxBPm8pE+hVGOMnZU0WDTWPfp/F5MEWUITexvgtMva8Tbkmos7abcZCjD59DxVorrQ96h7UuTFHbbqnOWoJHgJmXLOtmIWMle5r0vuO5EIo+TWXDIJUOVM+1V/61ySiI5a3lyDCNYUoi9xt2cSa/Bst04khjj64ok9jhZJ+AleIM5OCEN3VP4NZPJUYCABTo/6f4qczUlUaoOuOyT8mt/n/K1GW4ZPJgXqnY4/KxRImkHsIhDHFySzwF5h2Mrd5Ln4ahJ99R5y8K2nqq+w3zb40kWoYsql/9yGevGNJF2nb7el5Dif6UzntChY3YobupZSHqEVXt+rKEaDtctnRUgddABoaf71EFuoQNbEZmeOwshVMHOJFKrawyjYODCu75vrAHOQ4nvJ2S3JiwdJiuRbaLyBigewG6uEVL1YhHLDzLgnGPZX4FPsReU+P1ecTLa8IaBReB2gpKsiVpMYQji5GO7ujxACVd3e/s4EHTzanaahB2MRgM6QO3lrfPfhdBrUyQK/6eSIuXJ7mtKehhHztZRDJX0WF8rRuqZTDY2XalRtq/ea9E/9b6utQ3X66uFvplcDABCDln4iRNzVYQ0+5lpU3hZ8aV4Lt/k+81mH/UxSwtAHV/63LJWJXbHeW3dZqw5LN3yb4Os/uJieXkPFWZTcI/jvFjvPwcjC31U+VsPDJ19Gzn0lBK5hRmGUacRSmlTCFYC3cjJHr4T1wV7vhozLGRwqpQ8LctgHbazvpWhkNWYwGJtuHDzhDKnRwSm8PbNVqBbb2ShBauZHMMydSof9qjn9PdZpruh4vNFaaVO5qH6o0/Hcscs3f+dcCez9tQZf2a1hUFYe2LZ/6VISfKQuVAENiHExZJdO4Mz7NLtaKx9C+h1kcR1/7/4VBvtf3R08P6t30x+TKvk4f91NTQdIrRP3NssgNjPmFTKR3Cs0I5KS8+U9friBnLcPFEMBygQF9hvWRVmM8s9hzaS0YmsczCZcW9u4CGf5PjcfLZ7tE9ddK1G7sdK8NzZk5+HejtsZ9iyPtevn0ph+SYmMhHZCJZCxryFQuz8fbX+kK8ldJGSjAmYq9htEzu5OTEPaqIay9lc2c3BrsDBnIr1iJ7E4S3sqTmfKesign24gHWqm5DSPnIfLSXaI6AAAGItWW0wAfp7QwlAODij57V+TGqW0N3evA4R3iExKJcW7OC1+FBJ0u9dXSl4o1ZHPDmy+CaVdMlEBrSeAT4+1wwC4FkTYdOYHu5hYCPSIdxzCuYEdfrB0lSJKEJqCk0XSyTYj5eB9iDq6l4XWC9WZ7LgW3onlMl1EswLcwnbgeafl4gv9REvjeMuaaD4x3/ZmCKvjizFAPbgbci/4qalSbrNrpXKJC47M79hr9I7aqbtp+Vi8hoV+vewXOCJXO7BXWdHIMO9L6r1TGiuXdIEvlIHx2xsyO47uHY/WZxGiaK0Z/jRo8+9tKJAXDMkUp7U9w2Ztt0mhpwUUZsmxrr4RyGryRnlKMUzLcOPhkDHeHTsRsyLlUH2iq9Ja0CQ9he3TOEhP0OUlrtQwkAIektWWwc6Kx/5g8tIyflOvzVMcuA5mPl5/3Nbsh/coL+pFTB2/ct2uIgx4QbfrQ8uK1YeEoIkfSMn9lVCrSGttejSuXXeBsyBNXTJn0508qwfgF2otKrS4Ua/0qS2uQGUTlBMZ8cyxLZcp+wwtonOHdSCRytk9LCKBNMo2FwlYMrOOylVyumQv34pvLXCbgBZppefzx6M+iqCg8W0b4OP61ZVUvxzqFqzJsnVhgxRlSPw20Wf6YXEI2cqXAL7FBjKfE8RSopcL/kppMhABkf16RzgKs3+7m406gNVLhj4nKFYMXK/EnxW4TTogPYdnIwZ/4bRVtupBi/drfcyZ9oHh7M3TTkKsIcx14B3U3UmJhRRYOuejHGtw8U1Ib5bfpkjs557QmSx7moAxGrkAxrDUre7rmVcn/9NILckXfYv1slbpsuvZeuU4nNcMK9C+x7hsaVuWd43SEaGRhk5XV44jj5rDzPX7jmmY7XcH4DZ7DMbGcrz84PTn2jlEnhHMAlpZE1VaxKJcPZwDNE6Z4WZM00wOZ5/k5WjoDLTlWgDkczJVNaXw1170ohBJfn9qugHLwtrZjLRleT7d3f+N6F+kx7lXl+X5ELViA/QaVEeim3NzwD5p4UVLkm+F4MXWje5JL/F4i0K+Y+SmvwKyt391zrmghHY6FX5rHlFB5KLFC2Z++HOx4UBTsET3IN604+12DZ05tBV+kDrHA8chJGmPB7LTqtCoTleMgpoafm8BPTGWvmkB6/6sR9YyTFgZDQrsAPY8gaXQc1ApFJliuyitY0gX5Ok
  orders:
    trojans: qW47bWjV9zO/LAlORcQ7BJj7DNgpb33vTw+PO57KIehCyOt4Fk4w0O7OXEt2w8IrrG7g2WIbawyVboGPRoB4Bhs+h83OsaO9SWOcpd6ARKhDTIMSBUMgSS6yS3KE/deIrQV6O1aeMQ4RVWihSwh/fziyrAgVYaoC2PBsd8K9iIdVSHCSYMLCUlqCord6/Lp+q58AKQ8Ayn030zFb4dCsKdH3gHOF+qUpx2M8EyMpFMrXBhOem+ybBTOfftDzP9zRhLAtGXcFggCO4C7XMH6k6uiwBXBMptmRYiTjSF8cae0bn1rfugkpl20bztQrVXbbiwmAVTyRkLOUtGG52cn6+/9+4jtIg/KAyC9ZKg8S2kQHTP5eroe776ctcjRf0AvA9/RP44jN9geIxCrTHL/VP5JQRm+6Xfh3yjYNzfbc7D/Bgb3/FVFd3ESy8C2ghKrVkKpRzgTz8vthbx+r8f2CGvnXl/8svaE09ay5Yo5PeU+b/uotbzJK2589WCI6FFRC4G+PJSW/9/npmCO4ZCpxF1eNgqB6ZrS6AcakYFsxKvbcTme2NJRM6Yud77sxxieW/1YJRujpIhBOvCFJ/mcdlHCoiRO7RhEQqorY1FbDDRugVuhokU5Fejtz6x6zS7KrzWaluH36guOW3nfIv7AE2ekI4zCcqwZri1ZYNz24PuGnaTveo9n955AJN2nlUFyDtzj6scoEViCLXgFsqsAi0T/XCI53zwja9GZioLSK4B0DjvSxG+FIbdGa0aCgeEyfaNft0eiIqKQyJ6FI0ejQ6g0PjtrOqktZyxB0hHngJuChcnsauEkKefO7VkbJntfkz9sq8KP7asbJmNiO91NriJP3hArMtf6v1XQo+GGPHErcrZ8tfxMYM7l0XJYbZiTJwd8Oeh12FZmXd60oYZucr+2HXwilspU7L79gUSISfvik5B7CnYhVG98FirG8xjYrEkcvtqYQbQNlb5qsw6X1wdCA0MTmKrBCenmqRc+xESEckU/5yCA5L7bvv5OjQ0oRwNBvOti5fzCOtR/ATO6WqVtSdWT6OcTcWf040/dcusooPXuuCAV052nmmC1d1gvjzIV3pj2RNw9nJcRad0D85eARdm9cxR6eIfb2EMU7MNctPRULCfcRRk1lW4hLfxGsx3vR584zd+FMPPrdQZojib+H8dZ4O6+iGVM51zv73sYHsBLaMplJFJ5vtTiVqCrNEKrkcu8ER0a8dircyC/Dhn12xXW0Vw40bEfdzNd49lbT7bZFpPE0C7ZkYrFsdVOUGBG5uKzs4jO9+lM/NPaSqnJaunCvcxfS6KrexYuXoEo7ZFPMxiebtRQfyEYnRyejiUwv/PgyF8toGcc+Wo+uOSGx5UavEy3YPkhbHUGhHbI1SALkD0t+SISxs+JhWSd7SPEy0cZqIWw2KHcN4rBa4+l1TShVfASLCPUmRE51UjiV9VGtkLcwE+yLaNW6VgVbeYrZMdIv2/zKRN4CCQhInTAQCI5h4zSxXwvXosWKBCSDNs5Yl9pTKvnrBjTP2pbzF56hau6xhr9Ji9R57oorWCbABezub3/UEsghdcTMvFoECjLQzzI3edwIGjGUG6lm3Al/YJdHjwE23T1o5Yrgmt/SU71jjTf4w42SbH/QP/cg5GOazjs1j7yD6CElD0j3JcxJh9q36r6OPcv57Ip4NnReXT0oycPuoNZaIs16vndiaP/raaZ/tjiz8QFBGnZRdkr2qqdxvCxNhYgmPt1W9JyxSKfNRLaQsqSNsxV5e2w1JIhWWmEaLFlGFKybUEKymwwdDTCZ7hQ8/CjOa2Jpg5IZXD9OANWLZC9KmyBeb/kih/rIYV8/7ARBdyfhKnJfgGLrK3T1UlnBa6RThq9R7BrTCGzwqgW6qHZBkV6JwyWtM5dVJbL8buLZznflsQxWlGIyWJublkK2p4k/1xFhtHv/hdbVgfBGJkoXBHU9jxky5D+6mWBVBIjrobyVqV7weC56FNCGFdqZvFm3y6UR9cJ3bawPNE3PVbD23mVrf5MQgeIa72WT5QdzT5ReNSQobEE3d+nBv7EQSFYCaY4JYRgGZwFngfq/7E2NcwWfsq1iyGFoKclIEzxUPn3r19ZlsYDSNWJW81QbqP8aL6Jc7dxykVNHahtqV7Akrg6/1htrpOJmjYb3cKzC5lZweZ0FhbRup3CHXaDAK78NGO0u7gVD65Ta9g3bOXJa5C14dDPdRxey4g4/DtVmpUs+fcH4ngY2dc6bQdBJJsT6J83rdMMq1Ico/Gy7DeOypx8RO9g2yWUrUuoYQRTZVgkH08hlcel8jJX9UDgx85aiVos9h9QjcL2USete3QqNAaEqLqNH3RVgEVPuFRVkLtY94QVSEtiDVdHdMFiMgTnLwnOsITxGJ/JhqL7douMmh1VEknZW3jV7IV5e0aw6EQXVxLSvd6sb6Aot3v7zZ0DuNrRukUcdprLC5sMQD6IMG5j11bZ+kT/kcj+xH4izgaeijYJ9iTLLhRhnD+zEl5u+VcCO+oCbfUchOMfGqVpzX1lc304ofdjq2HlqaXLMK7F1M6n10MIinJ5N9brXQfM/OIDeIt9BNj/ymOpVvUrOXL/bwNv1/GbMDpHidwE/JVv0eFRG7x22kcbFJ7LFwXcw7L3h6QtqqfRwxpRdECHUF97FX5jx/pwv8un6RCEWZWRiaYXVqX2QURks5H9PrucFbkYZlehX6slhf4U9wu14MvXVT1lpGkXfxZkPltmZKM6IDMJMwRXQ+B7NaQf7eeILYnqqYP++yJh7qioQ9NpPpvoxt9bXRKuUTvF2FxULuVkq3FPD5L3xt+Gk0g9Hd5uisJCpEE7yhMasgAvBN3WaDK+PtvAVnqKa4Mcd7y9TKGlvz89BnaRv0l5h8YUFLGwNZcwV8x0BoKF1qfk95g4HQCz1dj8Yhe9WDqX8qP8ap5eHaw68zgYHF+60PQiplTZ8ziYpJdoX8TbfQW2LkRoBTAz3a686yhClIx4pGx99ll7zSmfULB1oeerJJwEeOzNbQ2rPRMHz7fieJuHycr5PgJDH2SP9JyHbIqM6zbKpMjhNRqNOk+USQr/n+fhcc6KdK69zuL3PU09Puz2d1zA6dzzIlczO6txyqVbxj13db9yMJzAaMkKNhrcboGRbM1LLvhgHmO6RVNmhLevR4cfTyYY5OABusA+VfeZFahHXJjGZ4L+pA28Nu0mJPOyN/cXwOBgtON/FuisPPiE1Gk0veoj0VtSALLqrRBwjN+QTEIq21lHVEXsPdUlADy0ywQzvqgkJiDzL0cSd3/d3s0xZ3+WC9bPH6SNV/1KqX0icoLNR9Go2zpMt3bGLHkq2xNYjJgt84wx3xX3glWd/YCVUVwCJjBV7gISmMaS2k/Ipawq8HgShpCy0mZYo3D1HwtfjuPUQ3SwZ7twxJIE70sn4SHwJb3kLp9qZXmSDWJ0rPVDp0ZLT2goE38/QGSjbadb24lzsiWDoTCuuUcD0fdCePZ1ql+tNNRje0rdDXnv6RnHd9PaG4h1bZTJU1CDk2wssTAFVDJjcAtdfSY1+5NpZHgM9eyQk0SfTI3QKLEImMIFNIhN9dXRt9ACfVzR+uApJCMsePPlNZ/SLdbMihWV85uguAT/5uMzJi74LcnQCqlgLXYtVTA87IfRfWNdfAd/kMB/6tOH5YbxJxSpcQxwy4WO+q6UHqbYVO9H2+ZZr5yR6wKdIfBaHEMx85sECRtlVCrmJT/DvBeFAjjo+AD3qtpc8u3XNwqrxpsPayZI5s4wbCTwsVEUvgdyVocwQ+Q/2AYka0r37+BrgkIHmJM2buI2/NL6DT7rW3UFhRER75Wjorx3miVD2rUl5AmUjsWLQKgmzwySIH/tLAmUb4KPqhg01XdXae6T1qPv2wHkzSzEGSrSO8o5XSyZ3pzjF/yEip6KqOY40QL1vjrlZ8d0U1jMTIARIgMCje1qHTbqswd3EDWp+L5Ps49Lw2MH5RLw/pS7T7fTfbrHpomCipTcx/WN0I+ueaNkFV7sNKkuq8TDx2iHyXzZkr7LZyYFkW6kN9Uw9wifZXJkpxl+nX71VxwgWiTMvWHHerI1smnbu+EaYLtdMGjZgKNZkk3mfrrfRzsHEdLcrS5SrX6wDbAm0jk2gfEDXRwwhQW6/glxZwsM++bHXkGtivUIbWGuYmtlSRSVt/YrUpWsIbT3aliwAe0ToTGPoNXTuKg0i3KA5/fOLn5IoNPz0ILiMb3ONcawQw0+NSDEXj69MWcbRK29E6dC8knzHzuEHsSObhX3JiPixBdr6/M5Zk9Vv7nC2g9ksXKG7FWdoT6aVUweka0SZNaCgFiqK7UEVl1wkUH0hvjmDN9iyCxqdXYKrljFaMJfnUSP+JDt8lqGmcnhk+fMIXysi5H2qGzgr8iZWN4r6YdRNKpTf8ga74tsFfUT2LeJWpVwQVVQx+yZACTk8HLg4cLa3CRCDvVfMvhJVsj4cVtSixgsD3tTICn1Zay+/9xuIJoLE5gnZyI70M3VFWNfztRDEc7vKIdXcqRaSH/PomjOZKTfqaK8vqxM2vKlullvjPBgXvT1rkhNZy66kXv6pPzSbghhkN74gw5ljLHrJs2pgzgkqdqdpcvRJFCTabcbzqf56RdXV4SvN/QJw02W+j9zXfeEmWvG3r2O1uDCv18ohZ7vu1Q1czqABIppsM0e02YYOViv0hfVNXz9d3e+QLF7/TwaP+9bcY6r8mll8QSgxk1GENXwIeQjpHjE9a36ZEea6BOtqj44rxdI7XLkiOIdpKkOL5sxk00VcPOlPlpx8hF0bTJOxx+iDpQeTGAb5fiZJc71SAmbcEXTOax9N0d7wh5IlgSQa7o0poOLfHdhGY4/F693GfCj3Sc7mosJjWc9hZIyKwMdgHhLODe8VOwswcf5iUF7BPJQFoJS+Qc1ccNo9LzV82LsT9cp5h0nCQAVz5j28z0Vcaf1zN26W976wJG3/3vDkhCnZrr+Pr6BZUkGR7AuDtnA2QUl+YASUjfjWF/4eF2F1it/XRalpiVg+jXKBFBDY3RIu+IO+dxJRrzY80hihw+XFKfzFneDwQVhrvOwF/6eSOM7qFPtmFFum9yBTJVKipkVMKBlvv4G/di5q4fvrNkSR41eY7YYc4tSw+kDpugLq9/XB/fXjRVpxNnagxXqmX3lKnG7sfHMI0F07gpfb0onPrDSkERUrca8zp0CCY2LkCE57n74HuULYgAUjBlW3VQFvPtG/UtbyD1zGIudzSDvcvdzVnRIfpIPLXaucTFKTgI5Tdq8gwyK99tbIFUwWbjKYvqq4OJrQp9COE9Dc41hnzYvfXC2gDOXunOtInOOXFnTJsfNpr7u7ZI2BJFOHgztB8WDevaMNz3GZ72cFxkDIxhQ6MdOZkZ75/i2jZAwcxwvS8Hg8fMXjvzgDYMnx6bikdQ8VI0QQONZuUNj2qvvUoNhc5k6autw+82m/Gs2xqnPPzPwZh/HeSwkAdtYy7NjecmvLsdLKplr2H5u5yxzP98cIGeOuZdL0RmT/kJpfWhmJbzZll1DlwCmO/Yos7HnEo6itHVf3VARhXohndkKfXpmPAy1TxtFLSGzJASqBNQG/QwHS2etvTIvgiZ6jSY5VUPTLoW558s63h8G77pbKUF6VpLVpVwfS/9KsW0Vv6K1ehgv6VUWiYcJeF/SMlx77MiDC1pl5GWLe9Vudg16ogJ4TBPQuMkSNmXeWHEpRvvey5s7Mps7tPVlWNzoK+AsiVNVdnGunQUu6VqDxbkFCsWVhLjpySB8zqDTsT+q35dhUBbvYotPQtqLKayv58ExAKilAqHls0Ln3877S65ra/WXKwF+mh18SFv8/TpSXudoRKcxeDD3bt1vaRENOc8jsueFO70EduqYrZ9Lko8y94eVRbzvTxwmdPePnG9AmMEdT0oVkU7c4oXajz456y0pV0WqpAz0JzIwX8Z8N9XCF8j35mEqRoI0ojLoinIancxD6iLn2WjW46ZslzA10hzD60IilFEhVv7K/luKW2Mdr4ItuKEvKADFpy+CttOUZ4U0F6RaKjdypbVdtM8br4R/7DmBVS5vDObLE9hPiSfGqTHWQcX6r6PNC+vY8uLP6JShkj6B5tTtmpmw+lW/6BJOkccnypWylreb+Pd/j1i4sR4nzf/kKxxI6xkp3nAEOZB3o71yGwtYWZJfpk2qswpSgXuk6nqMQ9aaqck457QZ/Ndpr7axGkzzYyw7v3wXqOWozIGUVq8zNr5jI+7JtuZxCy5diLGZpNE+8EBjqfdxBf31RiJ2fUQogRef7hPYYPyh8p6ZDfXBv/2VU+uTF/tdAILT52UdIvWfJ3yyEZ0PD0U/HKqXvdKVv+sLTcxXJXJ60hxMBd5YGvstEub8b6NmzMnGNmjUU4hNBdC2HRWPrj0YGDMmh+3RJBV+YT4gCr+J1LgznitWskzCN5Ajr8TSxy9uRISAqkC2GNmOAOaPxEFWXbyJVz3I1MfTJ1KFiSRkgfct5mx4QCNHGJxmLZfWTb8ZBNP+i18bvINeC27sWnEY3mV9A+AP2o2Hjh8xNO5d3f1uPo4rji/ECQRDOk7VNBcnrR80CILgFD0pT9MLwOpuJLRZ/m5slvdg8JaxLldCBoIyysz0nVkwOumM9pqU+YpFdKKeD6/ENBhBmOmrDBhhBKxZZ0HavQKsUaI0RaN+KkHYrrH0wn5R2FcvE6xQbYx0Ij6RxmQV15SupQl3rsgwscaXbOFpHbpuil1zkDkXGtwkGAEqGXFiq8KNA0sK8VajYk5vJ6ItF6J89Yd+3ebGlDrtGax/zH5DUECxpJDHL/kcmHWtBvYWdV4BqD3xpisRXx2yMbPjSVaMcTgY/p5AI7pBaL3or76NmkLRXbSagYpYZB7Po83Ln8AD2p4KX5+ZDmAAWq8sOl0nJWQR9Q2Tz2aBu/nYIC3Prfum7+QjEy2dhu2R16rV9QowX2JvTIpgPPEmAWkXXFQKda5B7XavoYXwDYcSRwiW1N32/1RbTligP5uvj/bFD9Oh1OkRlB+wNUGPu7HpmHsK0NcOzNDdZDh15YXmet68aDNPXSEVXurdqPpQvqCXJHeuD4U53RKDYqapPDd+dYcXYs6I133QxN0xLVp1Rv3YbCtjhq+z+rG06Q8mTOxLBGiAnCGlpooOoIhNpF8L4F7VexfQlz2vFFbAqfILCvry31X5UJ7VvY2ciR8DHeDBSH0nhkH83a8d1ju0yT6Yg5jIjQwUm7eCOOpMRp2BQqchgCvCfudAkr0z3kaWLUsoeXa9fpHgCkTnjQ91NvpMTHbKBwT/KZHAtwX4dW2dhoiCPw1PUBf6FgFnuzJXwFp3wWEfj9IItqAzzx8ToaGx1CSwfKAsBY9zUxDClbHk8V/BNaLgGNQ8rsN1Yx9NPFnO8oc8MF/VrkTk0UVXKF03OCvBgqHeqoNduUzh3DWai1PCeiZ3/kfFE01lJOO/1vHovIk3gV0dBIJaGyNW5VDNtxU2lIRraS5JCItxrMHSHmvQ89BgWYjuj5xV01Cuyrs8TFl6RrDrfsGOTtmGrO3crNd8zPjX2RbePrSzUr7RUXm4tKyQll6kgHHrUoVZpzdzs1HMnbgR73o52wqY9AhblEf0MQSKxaBGCzx/61YyOeMOFYMnu1nm+q+edWeDyU1cuhzpyYsyXG6GfZQqBDIvDQkthT/JlfvC2Y8fThZjIQ1C4K4Z1sno/qPhgszn6dnWY7oV+33RDjuK4wP6NjCPpv/HM9nGv3ajN4SeOpIB+WvZwcNIfX4fafB45L4Lw+jDQxO7hhDA3iT4p3H2jcwlk9PjY/KJsK7pGAdufd4oJBMcO+1Ina+/0NLgvbDwmk+g1/z6N8ZzjHCzq9QzbuVPOJkAYI1Gd45jUQmeW10JUzu7gBI7OJYCTXKZBVVYzHLDEovqjmlrIE+RjEeeGLQlsVkAoYWJsif3rXNNzFQonMCoXR5yjC8/rM9KoMo8qLa9Yfu1Kuf/BDmD2uoZnPNKs2lbI8I8kYIzkGE0da0REzt7UOZe6NRlNSiAqnMPs/SDfiHb3LyNdstixHdvBShZwbJk+3575a5H9rSUfrBCOnWh29LWgyivuRwOs76PwZocdWj7f27guZBN2FKHlv2AlXt6pYeUxfrEWNP9ByOCXPjzi0v0uiu2+lWWczeaufDBHbvuylZFij2wouNAFBq/fhf7KKR1eTXoaV0NaYfIvTBclA4idAvqlGXtckZOn9KTWCzgvYEwpnPPyYvEk/ewTCSdZzn8LaG7ayzTIEQCrmqMHgHPYSu9cvdg1rhLbLjo5ULE7sntUmnvSf4VukLY9z4VVVn/thDmnTEwcWAFABI14g+CQTsmlIwpoQx5S5w4sX6W6mzwUny6ueK+klqP7aTBe6sJjF2nz7MQLFVG+7TUTkiVTbSKVLhLY17r98J9BvqADpEASiHruMHmG4eenn/cbBlqLu0+YnD9G5W4WKvphzLa7mcJWrvNzfgoFJO3zF6YMGUz5WH/noHJ0XwtOHkdwIEuZEwXPCWNNlWOWLf+xJZIKUKU2gXnj3XtpoRsOK2WmE6oJ95l/jI4N8JzQi9ji7R2ekeJQIx6thLEaxHnwblAVsQ+D2uvkmVHWNqNAX4YfkklrApZ+ka5AcI+gfJ9cJVWDYWhOb23PBgOVWpsNv6ysk6RfJaGT40EHrs+mcaRiESRGj3aae6tR0PmUrhxHEXsANGj3mbu95SgD623nWZxN4O8x52OJumX51xc+njbFQV5mZG6Q/un2EyI5fUBFFCFSA9EyJ61O5Ko1uXpiDh3qJpOh2jqfHkGuIpiLTOvXqfYXtcYthjj6JhEy0AE3Sz+CmnQouLS40GpqHd01VugNYSYbaGYxpKMsmWHtBSH8jrdc150EETgFAYd2vi9zedhzb4oRojEUz2N5smC8ilOrI7G1VQ7ZLgohIgD2g99PtQXUy6dKJcwmYnVmNJ1d+KM4gwoUId5qskH+7SZlak8BmW/HeiVkfp/QeLKGZBDcdBs+ZLSiUks7U38J70ge/6fQ/ZkVXT7Aiy40vzpPgRzLhY++aYi6kUzwPfNuHfiD+AXqAePWaRXoWvaomUjJT2QPL1D/muNm2V/PV6HMtgdgpRsEllnmibE4G26I+FY8qsR6G7hz9kZ896Jejv+qgbLvfCYjA++ZpUnVYN9J0KTHPjesBm0w86aB0CtCxfhql36N5AilHhSun39scPv3p4vS5YSteIfNZPyB5+GS1/G4vqdGLOqsu9LyNo03bwabff+Mhx2K3GESGN7XWTVbHK8VlRj75deCCPVJBVkXFpZAvB2R2Jok7et8qQzyx7agPdcDS4aFZwF8RbULxmaTyEcrmLqj8P78lsrfvUDxKSCYTteRbDkvDYvxwGGv9CbmwREwJm+6NlAosGLJQxFeJJi1hYNSTujz/6hw0F+BJ/MEnScoXpfUS68UzuTTZRlN+NcUXAjfPFA96c4G+lIMWBmhcIWmAEuPVeBmiD/vF81c1KcReRPXd9/6n23J9ewR60rhvWsj5yPD+TnPct5eORsJMcfipEiT7i43IWFPYx7+p2JqJ/dO9GiXN2Rw46+236r+NpfhMiLnkTWZVeqZc8zPuRcOUDBvoUvd+AE4RGENq3qFm8LfOZy+VcO19O2tA+BOuPgko5co8e9Emu0In1NMMMNMdahLcAltomzao9CWLfuBpgoWL9EsOVhbKYHbvtcXuwMgXBu2sOGjV7SOA51+YQh3F/TxqPTV2g58p0HTUJYt0gZACf6Je8SvV1HZ2Y9cjSYuVGkk2YRx6B7jY3YhjjhaWRr5QpPCzXHHmH6UVw6/Cwsw0LYn+MKFuk/lAU8f4577XNDrZz6tVspuOm/JkHBtnK8TKgsrGGVa7Bgp73z5bs3XKnc4QVUo8e4pidyJhMTYLKeyaKnvcS2CN/ApQzmyClTs40K1BLzP2+igzBUzdOdJHbOQMQ+XS9oDeKPEAiwFRb1I39Yu+D9FFIyuHiklSybtPZuJKn+C5FyWTuDzLEwg3t6QMqSS8yZdkAncWPDyxr7076/E7Djg1t3b2YT7gzER/ZM1zERXcMSLDYGxejhLNQVkNh5Zt+xu24FBMNuy1zsb6s/YeKCF8WCF/aLM74N/h8puMhiCyyRHftxW++AUeU5/vDXRBjBQ8HGmHgu3emaFBOQzl44360w2lRJGG0Jak5Nr8a/WtxTGJKGagNlClKfSR2bi9gLg0VUSyTfINi4E36bQCc0tboNVr9CnbBcqnOgrWemn338rWBMmqQXq9qZAylFb0dzaBj3bbXSxV5clmbnn7vbk52kdPjJ5g1W4HxicMMCRleDAsssKInD52+q7NF6xJar9E+YSevmlX3ImicK3NU0bPRoTQcJn6qRQJvCrVZD0QjJjVlpXAzQ6fkG2aoN4iuFo8Y5FGA00eezguPuUOdcM3BeEzc94Peq+eOBZxryTB5buNvTTAX58epy4Cz7i6G7aYFuSFKY4qMWCRXaytPBVGd2yTEkSOWXJL7pjZmQQpn9z6Nc6dU/GZ/dgSHEYUCw6bOhHEJEz2NQHgK33PUH1hx9lycRsG2cpej/vSRZTuJUoop197XjfDpMAeLwY8BwM073whL+FpwwBaKadTlfq5TDV7t62g0Bgxyt6goPTH5p3Z8EyJV/URlV3GSuftJuJ14WlsGze2dQ+uChaD5nPKH0O1oN7c8hAefMde1rKqNpk0Ml4fDY/F4VYdPyrgsarH/Jb+/TZR5C71IjSPnQI85hyul8s9g9Q7gy8aLMOkbv5bjdrcTrVRrPGGhnVCi54kk76c8nT2fAfukpAaMaiQVYUjEokAn4Pbsze6BaVmcE7br1EkPIWN9m66izG64p+qGZn9xwjOvNnJDzwpR2zvXuIzQbeSKbyYqvjR2RvvL56Zu0g59x4ZgEZhgBF5Bx2egDd/KdXpDmH6HEq
  post:
    umpire: dMoyHID0gZKHLdg0klUFOFVQbWfeUcoq0KfqfZhbjSOtU6ftf/em9+GpGClwyumOGyJwpo5D+F2LBDRbTz2XVfRIUp2t34mNZ7IbEK3/iOqB6MaB6lUHTdxo/9nlzS1EpaBXBfSVcSYqDGF3EnbS6M6z3pQ1di4od6z9nvrS3axoiiXATy9DJpwP7pETWweYnp2R7q74juuIBXHqS8TXbCEgNCNnFQ65UGHJD8tjMMPrrT1PXnVeKm1/El2Rx3nZqNszm/W7DQrZ1g7b6HhoVBVP1ZoD/raHOERbAmOy+R/YFoNwOXdqX1pvSNMCt11tuD14Ii+dlqkJ9LSRjxOUGHZs9Fsaqmicb7HsHtqdXAVP1NJ2CZLcM03m/c2n6xzjDy/ULJgMkjKDfabTSuj+WToB0g/pfzuqNEj+7SoMSVAwWucWVhV3GhhcGRfnRnR+U7hDLMkxNbBH119H9bLrWbGHqalLednlLavRNHY9aPaZawWxmF7UjRQsn1DHu4dF1bvXyAL30XpQwisebFt+X1Wf3Byy+fnGmN0/3wqKC6bwKOO1KNEHmCOKYS12EYVAhpQVapkdpq3FActGnVR547QN/tp++zC77iFl8SnGPAB7UXKa2nh2FBNSW8C2FS8jF3t2upIAAg1XeWdmn51m4SMk/xkNWzIFaeQawvZC5eCPPZJc9nCwSbKdA93KUS5HvWeU3e/VCp6tkjCi5sZMiD3kDw70wShwSNX4+5etP9ttyZvotZf8q7TGUBJSF3r5OlQtw9oUL8n1xxoXf00xG19qbPzzjS41fC4u2TWJKUU2izqxCrXdcsUOsjGt4UE/8aPCk4VGPvmP2blCdFEvbQrrzDKoycZ5/Z8INhXuT0BgkKiXJDYmCr1h+cnrWVTTIEuOCTM/GAz7MJ4f5/+lfOXDaDVroK+o7/0deFO4jwqYuAsaHMXG/uYM2jmQDSiikTOaEbxrsxzymxx8u0QUPUmacJuJfDvwEaUcRjCLiqrqgoT/nnaPl1XMMTbxZ9H+P6ZPsrUs5blqnlxU9k/ogX6jbCQZtiT0uIEyUF1UOkDl5JIaybvKVwkzpDeccaEV1i1LA9VAXdweMtKheMTZSRk10JPW3sr7JdjwdPnhZ+yuxruCa6uLRnkKGjI93mp89qGPVfG62+o9ZA2sXN2x+IxLyKNpm9ToQ8F0J3WHe84h0DHC7zhepVustEsuNNMJZPBTDbCyCx6jTd0BCWR77j5BlpYOriK0R7ZdB53+NeOLwdHDR+kpS35qyFtyKxQyBvG6qaF4V8heYPCf4lTRtf0vbHhgIZdXc9uTsKZYdNdx4ls7FJqLguuOaAB6isQMFe3aDgFl6nt6K7hO0qDL4HZj5CttmfMJNa5aOp2Z83/XK4mhScQlKanQHS44P8hlH29NSbDa36qlX+RfaH5aHDxoha7HHPFI9THn5MV+gzquypauodw7etDp8j2z/cF14xFLyoUcy3B8MHfVVpMQO6Gi/MBdAeM/qsYTNgRhgjQR6VnxVnFUsX09JDN7WmLM47bAuF6MoihW/t+GcAN0iO2UhAsKDs+F1n2k3LAmmQeK4Zzg2R3IPZMdk5gu/vmBZCaD/AjQK5t9jN1e/Xxyy4c1rN+/YlX+2OHKQtYeKJhYXiiplt7WWe0jCCWvXQF2RG7tlPRlVOKLOPIYSFc6bQ4axix+WkGXNuNw9zmh3zZrXfD1/rz1vbFYwupCLBX3Yn0XSHgzzTz+L2mUAeX5YNdCPHu2ljPHrnk3H2Odu+QcnzE7OK3ZDk/RuaIYQNmPUJezGjRmrAw0p+lfL+kRrJ0D6Kcoyhf4SAa7LPoO0NFSUwoyurnHgBIdmJhy2JY9mqRujYpkk0imy7dr9cSi21wZzFJtGzE+hYgkhgVHVkS6TUguNis3EgIK99KcFBgxfVSvUW1sazIM2HHo1KoTHs6FuCKXkcn6THOReE6DcNe1YSEFxVoUVJqsAN19p+UZzJyYkPBZlgsRSMrcjOq+aAui7Q6r2m+/lEvG5rmL1QdD/10ed9sfMYgUSqDgAHm9+TyT5AO/RFWUP6hamACvMG0QfHg3wIk8lvzveR5vh9tokHUAhOBBWapv0v512AT60XTpwRaVd++Wivpg5Wi49peMShXbvwpZddx7AxigNQFSxO90p5G3/HIGZrvDIAwOfKGvZZGrODkKh88y/RjDrhV1WQKalzYwTdZcrJ87gOpaN2x8kGhOrsZcAKQTySRWgX25o7KhKmSocBsAZZzLN8uhU/g2rIspiCmYKt6/uy6ccMfoDcNJMZZAEzBnb5gWIqUAiAjlTYIfwFJ3o8tYT3DdIJBqBpZYtcRtKMuMudBlWwmKpeKWb8jNRn0LPI2I5DQdwQr2ETBXTMr0B8jY4i12PtTECLRHioenUxo84Oy05NHYtf/mg0/H+Sh1B2tYEsMhHvStxpqFj9MK97Zuqskv5eQurQKJkJUr9c0gHrogOjT2yk6vb39533Ma7NhPDz0PY7TLgylTaDHmDVZHaN88b9bqUmVa2W5x5pz+Rq33hIozzzc6TT1iQLJJq9hsQqTEuBdSTd4tAM1uFNJwa3qv4jz6h/Vn18NZbmo0lgRlBBWVGXilIt2R+DWQG77V69tcNwD2Shol7wqpnCGIkfsoGN/R/nexWjEx75uQGBC9mNxu5VIR+lD6+CNsJ9wpC8MUB7OSzWzAtXBTz53VDf5b9WIoN3e/ufip6+j41YAXXYHZMhG0+IUQJWBgCpLHrd3gUx1CL7FuBsmSk7hoawuU/WqsAZvovEEtr5TVwttp6+N05WgZKrloDTuJH9DHd73KgsknvOBXpQtfzZl6YQVONCUriEigjWV9f0UaWOVP0R2VgWvnWZNkthy59MWzD0+BSIIpahjLenqRD087im+zYMc24PKoJGmNvgOxXT+JWf9cyj/epEfZYGyNFDecvVt31ZCOLg5RAkBGU8WoOTyfiJtFL9GG5oM63novgHxtr7A/xSlc56j9UjeFlqJcUiVyG1ThCfwQNjdJEWUvk6+HWdhdwDS0pxVTd3hxtN6r0oLOSQnOde2/I/FK/Kc0ty9rwVmYwyfwJnUvSI+bw0Ncm5LuexvaW1mCK+Qq6Xj/PjELm2NvTUvDPpcMtZiD6+dZEC2CC3+ZAFzKaZdW/4NkqlLzPduIqJCI9EvKI+D/I+78z0mzZIFv34ENjLfZuhWymY8kLHZ1SdF8pqXAMpfRsJsoEsujMTE0wZiYNcx7eRlr6Fu81FDPvQGnA2PrStO9E3upcMK3UlhTMlukHhKSddeorGVbwZXlasyDvU6LYlyP6wKw/0aY+ehFsJslKUv47ykhZsX12oE2w1yy+HFTUHGk1zx8l+qNnhNXbeFrFLpjl83Gjk8KzCxyZrQGfw4XMt8StWAIV0ujLaWxIQTTZStWpkQgmzArvo6S3l1go1cT20T0JIejh7Lsyyy8qMe0+KP4Kc1hU5CoqnurYRH3cCtgdIPPKDsV58ENN8oJ8Xv6CYYMbLxpZ97iplHP1fSDH3/7XdRECxD3dL0oiHW7B8bSORbBevsLqdMOZ4id4F4niHSkXvO2IZb7XITh9iobRRaEx0dOUqS7lo/hSV5l0YdtCcGXL9iCftclK+vzdnE6p7TvUlLsh8LmVFTKlMW0+3wT1z2jXgy/rytY1L3oHQglcLev1UFY5Aw7P0JkCYsLuUDXAEpo4Fh6Xm3J/fLmMJ0GS7Ma25F0JlG/0oyj+l/EqJkncROqDg+KDC5ak4m8SOWXEqHf5/rMuXm83xChhJvWpHC/Q2VczSMRaLMPI174XSC8aiwe8SUfYXDP2TJAiMeOFZnUuT5w8PIVdLC3VfOXpAoHbVBqIGYlskYe8Nu9pcqMigFXLf0glxZtVNZEQ3xs2N9/wdlcioIHMDUw/00Nndf2FYSI7L0ECOTa06ZydWPLUJpArKfSm6FPE8UJZa1GlzSOZpHlZZhJyjrAGezBqI84+1q6fzqGiEj4YYnWwTQmi2eFSRklLaTF9i9WrjLipZeoxG9+eflVPc8Y+efs9PsCSgT049h+CJ6EpxfabL7q+n4gsHST7srk6UjuHGI2AAyTFot7aEX3JdB+Vm/+cN0nhAUhzGQ9UA+NljKZr73+RXbt6CP6LziphtobxP1HNqZkftzuUWioPO59Vfm74uitg0w8Wpou7SId6iuSYLDM9NC8hNaOHVYZsjN4em1eiGgLPVSDNAK7nEVySfFFXCcDKai0XJof3U1zoPfOVmeyeTXWrtRR5rwZthmdAa1xlPaOGyYzQylbb2+ERTgp6O9CdacgDwSfPnO1dlNvWbL982uLMpIZwjlX1oLKIP5SkuEVv5v8XeTnnA+OTs8evRyN4D49tAgP2PQf+D4+BBrgKsk3UTF0ztIhPp7zBZYkpHWnAcSoTNmErKUemr/TDFul95o0FuYwOlvxVXLOrMgNR1yx3b1qPDjrgqPWNZgop1xZgK0KVW/ffB9viQeIB6iq/1XVcHJsQk7/cInaMZ51tajcWKyElmN0z8Q62ja6BQ8e0IRMR1mEWKRZgIqnT99XAFDCG0pofEpme4eF6l8z1TfXqHzmC9UblEmjpAw3eZ0ptLPkPe/011ZDCzf0JtAGXaoLTYSrW9CGGM6mARUsuKi2cVlHm0WFgXZPJVgm8Gmy7CBZp2ZUl5MUbAEgNMJ6XOBhK+VM/uHmySdB2u+sWSERUMbdRnE7j3M0yPsRRMN/qsNBjXqZMG0pBFSEHtL8smahYfVjOi08qSI7LJ/aRn0a39PI9i/eFCFp5iLo75NUs3I7TiTJHZkMTKimuTfd5YphoGUU6wrZJPQhjNFM3w9b0H0qAXhGQKWKFEb5Zu3nNCUycbSV5i0t5xbL02W9y8y6ZW72wFKysq9sTzxXcL0dEYIi7lJXlNuOhqIcu/4qpHupCPASjnVVt/SkkcajFORDLAVLQ6iJwIvhH2l/J1sakoXM7OpNocWnjjlaSlRRgeYgb1Vqcg4GB3xI8JMS1GArEn+QrYc0Sq9/xjtA/r8BS3wEVeazO+3L7HeINcAk0ITp9tc5BwOYl2+ZaUihKb/WkYJpiDRKFPiHwzg3czfleUKBz6Efhgn8YKSQ6A37gjuNFshX+nn77O9MEbB0jnfJz2bSYaeoSbHoCVBtvyqlsgj34aOsl36PiAy9kxXQFLZCcf9wB1ia9nf1QRR2dVZeRYgqtQbA91DZ3JalOh94Z/1YAnxiZvS+WXrF0W5kyb6QGrV4bQ8hKZlfObsQru6gUtwMyDME6D/N0sGed1QEW/JvG045JtmLZ5V1UGcfmm4Z76iXr1GjeDnNIujAUTCedfumMwU1/S68H+ZSOkfpWsFEOSoU33PEyuWzgIkTVcbv/D0LBm8NPGec95dGICWFeH1zSVM478GYfDPCif51cdUZT0vUGrfPVTk3NT71Livpth2o9LHneRo3nCz190iCgKcLxVV8lAzw1sYIP47Dl5WWtKRxNbixWld1TIA8nsZDgAYSX9Z5hKaEjm6KhKuJaIXXc3mDAWFZ3Qepwmd+tjlw8v4/0gObT4bEW9wDXMFYq3dUTErT7T4b3f2bWWYQV2+ZEeHzsKimyRqgokJuBmgN0K2/bZUKw5vLu+sXjoGeKT7pC8+C6tr72FhDwHb+uDOmLIJnOZd9I6FjOAkfc0mCMe4elDs9kcZfg68NEg/T6DCJk89LooAG1+2yWcpb6pfMMKUVQslMFFEAYI2cuMNqyQB2Si0KYUUVeoltphpPvJFuq3DOYcFpJF1cMkgqm3gsjuYPcQ8lTwEe1IXz/3d4xCLN6mYUvJu4e69rrZCh/rmIu5s+fr7jygZTa/hVoEG6CC+Xv9ZpsdY8Jh3eht53zHtVyHc7vJDxBpWOnYkqAyCkR32iMi+bUyNF+LTM/ga0z0M7yJ1BRgVOA45koQZUdQIqUjPryDYU8r66cF+ZhpwWIrJ3kJ7UTkQVpBxCJHFSXqENXrzIARAwOkiWmV5UjwP/OtC9M0X0lJC+bOcZBg7oPhdY/cWh6sbasDoJTmDIs+Rp8EhKdVAGeNheYeRBjtxzPxHyVqygONdzPfxyDljqFk0bSgrp4vqqhWdWNu7MN4Y794pQzko8w+xbHTIhTitravbbZQa2wXxiY9hCS9oos6b5IXTpYVUonOZtN1LkedFXIkbhe3FbF57oCa/hDUI85DJVZMnljuGpgGnxvuyGnhoDPyjcoL/AwTyg/4IghZ7f+t+HWkBHciKydKu8cpDxqtl7wDblrRTAFwFxEUzrJgyRs47K7gTZBOcL2tUFIL0QC6SptWxbzzOL0R2RTS9BuFYn6Bz5Ad179rfFfpag63fLo8BHZFqfZ72qYxjhXm4C2ZFeKoAUmpmydqgyVm8uWTog1/o6tdf5CcNznWpl/q09EfRYd1g9kIigZBsayQQTiCASP1ZMBCewmt96xpLmTYDuggNrlmGohkHA2M9txrQnPTG1w/YpHyu8cFXurFNta6L+JiWYnT3sAIOTY2JSAPIe1biQikXU3n/aXWJcg/WPNf8VGvNdOdpjfmwk+K+bi4KI2baj2IglDtkc1TMDDehShYotbp3fj0dtPmObmFQmRVLoDmbfidb0ww8vIsjEMlqvhLIwHxPvYM/qyFlEWcf4pq2v1qYDTz2tc86oa9dKvwdPBrG8nz/mbZf2WQ1s5KynpxzdVi4LUUezT2nOsPQ1YoYk/wzr37huFJVqzcLBpyC4ZWD8AbpuYwQA+gCGkL+Y5x9N+99TkJA2VNN9bl+psRUScI22Ri4vfifJluGZfjuIxgM3yEwRJg3VkPUhh6klRigDYrl1vNNe9TYBrikTVDQIBd1UV1270F6Zoitm2rYSpTx4uxCjZ6djJ2czneAvkm+pGM1JoToyx9asm1NnUXj1kuEoizmfQRwu2qMsc1blm0r35fWc4XdR0OR+5tXTMiuB+DPxkw3qP2aT0CSd/FOMQSM07AUNPFrm2MOADHDyGBleKUAu1ByKsuoxNOMzXfec2kmh1VH0FVnsSfy/GRU2uOz+8qQLQPBZ2vf3JaN0r77LVRzBTBVm2XoUohvE7sfKjbnZaIryigM45IgRNTAGxuqox3E7AHfMTdnOmR3juezI1S5qJmpEfDuUFtVNES99FfUI6lsDPs7C08wKaJTnsWmWcwv9YDAUxyPkrqTBQeE+fyeW9XYUhgbITh1hUID3JourHnmGpWEy9asJc9OO3eRdm0GXlGBL2BkozRhCUyHU17l8SMS0ixo7Lbh+YpuAeYSnc2QuKZCZk1Kjg5fNqlAtic2he+wc78+aFE5JYN0JpCsp3YvJ+SMJUs0aL3RWR4WQOoEDzYAO4X67zSZoda3lyzn5NTMgWRXfdIKAZOC3pgChvnRKgQSEERuJx/9pyUKlms9UfES66BB/rXPM1OpO1/68yjmwuh2aGXeX7L9wsdPklWwaWcV5JTvglfizhSk5DXRt8w/fMeg6mYLvMXRsWeLkW2mwem7SMl2sGcBxjTXnKFi/yD639awGtabCbo2gyFuvuLRIjFtPidBiHWqh+lrzsQJvmITYxV7IAVQ8SMCwbe2FXn765eyIFbNDdFQQK/FLphehdSyODBqH9l0smZTH6cAVXvVo9rLLiIcTK0r4MvHYoQ+gf8VLKnaXeLby9XbQGv5tKMpRCsCpV67h4wXO/tD01euLx3JdRx6M2XJyu4LPhoJzjJuslkysVEZbbh29TO4Ufy60XlLXrasKKiXoqNC0hJ7XyAuKwqvo6wd2qp/xt9JOGWrPh1j3j3ytshIyqMP/ezW40sngtmJZb7c3RKTpsA9TRk8PFajrgO4yK1j055FuKd08hly2VTG9vY4MUqnqEm6mcG46UT+P6xq2bwx7V4pFJZrGbRFsbSQeJ1AIF+8yWiYQhsHYA5y744yAI8204O1N0sWX6eK8wt7kFJk15OXUU6gerklXGuiCBRoFRTCO3FECvgJoP1N1qwkADnBi7HVWIHBtgZ6q4kqmW5KL56pIbO+f5Re93r4MwdzxsG0sS6Bq/TpBP6EV38jCkOytKTukM5ZhlgcMJA4XLchfk6GkCKSGKoLj6E9uf0KsEvNhxSrj4WQUw5UIbXhAT6RgkZgZaXU7AXFLBnyD1caWag6TYt5AoxscQ4wSLqqs63UXzjLp88T6VOSKVrT9rzY3xQfLdvRvilm83uB94luKhGdW9Ht+j/yyccOqO3CyYOzIISAPJcohV4gMwDoPz83E/UHbsKbwQXQSVTCkMeaPxmKRrjEtBsCPHlbAZY9USLH6w0wFbY588jif1iZtlMPQLzcgNNE56kINIn0//6jwfYYfDRfyQBOQJtc83kjaBxvEErbXpL1yRBLGXgFqyQ87Uz3cWiy11xwFlvbWBFJEgRP3dqllSVC97XQ4V8NumCAnvp7Ul1ZxLOIwbJrYPibhEXsutLtl6JtDynplNoJXXhR0L04AhTxqv2zJ89OVSwugywE7u9mhnNIuWa5ypwJuQfdCPvbWdahOemXbelJdu0ijkfrLJNyrd1QwTAQ+pOVRz/1akk85WwoGyZH+hnf+B874IazAvdi4rAzMNiVC1aFmF2WMi+KHdAtamE2FwgwolAVrjM7XBwqmC8bKGuCowYVmWEY7zX8L0pHqAA8WgjRtZXcLxyFypSZyG9lA87NL8xYA6hDuSrLBxoxQLVhLA/00YdCaWBHpimPztimvoVPHXP9B+qhxAgxwTJ+FjZvnJScG1G7SOLIJHXLpZgKngzhju95iSa4E7m70pAQPeRjiHLLFrEtABMQU3b5FC5qJHEQ5XzuMzcvRflmh+n+VO0TV63gTOJxY+3TAdzkVwTqxKdMSW4h0bMIw4xgyQgQhskaluI/5BE8QCNHn/geORd1EhpLlGhyA9JfIp1Vg2GaD8eiGMkRo4eOlKFyfMxMRr3x5SAIsN38mR4IGJLxw8ViGL0W0qtLmiYxJnmz2enZ0k37S3MZtxmrjj4K0OzlSljDhNKEfsOd3USr9GFsTq2fTQCK/9DewBY7O/9KKqo8VGF7+u7xkG9ZyYYw0DStdKK5p01LYFoG0bGev9150h7UfrKQ7LKZ2SMJizmgXjnWxR1KvHYXldBMgORhKregZN7LmRd6T/to+zMCS8/rtVDTmVTOJDZCSMaKkK4uqPMMUEPx9A+4n7klTo1CoZeTitzsN68CoR9hmbtb9Ff21/MI6/aqHBpECk7gDySaGQ3UtvngB+SgzmcUJos39DwkmVfe3FOBCu7ziyFH49n0v6Y9KmMs/5gpxYL/nb20ArculVj2EgtAyMxaCoU4Uy1y9knBbX4YL2Q7qBKg5UJJ7B17ug6YLgyRmPEm3J7LudgegyRD3zHBVKDO1xa+ffirAonxx2mf4NrgsDSw6DrTtwnNEfFOZLxN990W56pi4ZW5OrADIJVrEELXCjmVAl5fuRWlTagY8NYv7hh76ZT6LaYnL6TIFuz3fGvkL7HARZgpznAz72/S/4K+v/E6z/a9gCUvJ0LdJnzly04EsEHBbZc0d5UPcyid4ppjU28j88wKEVCKEJtoNBCfY79dgZAY0g3xH+LRrzYLpRnaItJBfEl9JrmM5tLqeww4ULYSj5BKrDypux1Ms8cyepzNHEHhzP2dd4n6rqCwBB47fhPe7fKlTLPl7iZzs27DlIJPpewJGt+1JrG4sSlbBfE+BxtmhArjCJlB3dXRJv7Dquiw2QSHk+Qyh1FxSAXii3/7vRz8naKjzFRvv/OUeLnwpW25knIQFnUMPU3pBEST/ffwzXVJv2L2GOTpWMxonzNjov0M68Q+eDY5Nl+3kJI+U4PwoEnNAEiycYwXAIJ8AnKRw/OleCpksTfM5yd/qEoHNYEYmEUqrtuCv/1cMcvDqYia48UayD0mLhLdPN9Zk4R+te64+GdBjU26DSYqzui/vUGD8yZafoM+TwpF1rtT4rAxjAQThzt3ZCM4hUkSb6661AiBvC2gR+2xzTUaFSQMOIvrq1rjXd/vNgTMcupBpFNPGJ4otrpX4D6XKqStnQoVWfOTWT1BI3ItdhC7r78nkfgNvPLJtNp75v+jWBPtVW0d+0TtI2pTnABH2oePian5pGU1a7M2S3SdR5ppdGIwE2C9iQvOFE167pOgTnFWhVuEhLF81KBEqevSEMqlfPpNMtq5Z4zVJxIt6jd7FuEKVhzfJvBDEjodH3Tg/2vjrz4iRUOU8XvIu9uFt9gEWMX1Lg7Scuz+IQVYrwgJvr1nmeyhQ8J8swkzmtD00+oa0QFmnPpnOiFEvs/VDn2HlX+TLmmav+XjveH+bKz7o4R85GeEWSFeePAqKNn/MDxteuSaX0BToshHwRUuX74k6rwCWbG7EfgECmvgQVB1AnyVGVEGrwJEVOLytEOltKzLdy3KHNYRbbt61UfdV1VghoJK8rH99GzNXDzQMb2tFz65N2cQdsHCxkX7TBVLHEBD3ZxMWADEPjgiy5nUERmdZ4PLiKolpaO2winIAb23MSnpymbk5SzLN9uk2Oa58aGm44Fg5ZFg2pFXgkM/1n4Fag6i/O3eYo/ac6nOQsx5oAs61uzX+CAdmYdCDnWy+3FpQndxYJHBC+N/4GH4/WUQ5ei4PujqrWCk9ssgpwMLNbgrWpO++DfN/N1h6/nCnRFAUfYAxR8NvLDQ0Exnd/dJiDCQx/jaOpihYUaj5VjCAwf1/m3xyqqZw2kvBIAq1HeP8acdeern+3p05YbFQQj2DiVjkxqIVyXrU2ZVrlTXiJB18NqY5ksDzxpVUZmwtuvWI8F3ZdV2cvjBS/SjQG/Y7J4ffKIN6vjDZj7bTsY9MDmVVJ+4SvRMbOZ7r7znypvfomCwao+ojo2q7GMy2t4zTwN/AEu5/7nFaldsX4wcJaSjlttmeFiSQjmyZW9GgcuOTnhSLPtgmAob259VHGXL0shZ5FbtNLEb3yMxbVtBO9ZB6
signature:
  by: umpire
  key: BsdB6jl5nAoqawdgeUzNOC8vREdEjVaKi/NuP3p1uto=
  value: Ca0m9+IBrRQWsoeaauYd4tuR1PXULE41+yvEe/dcLbDMY2irIDWGGYf2kWQj0sTznVf6ng16Tu2zHrY/ipP/Dg==
