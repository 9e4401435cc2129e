format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 5
previous: de706c43f5cd369553d964c3b05007382f52b7fd8af18e3a050bad83e5069fa1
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
  greeks: {digest: 189ca8f70bb1919c2a0fcf8ff0777c37251a619536bdee83bf05aa12859e8a8a}
amendments: {}
dice:
  seeds: {umpire: 7464ea8f692c7a225cf0bd3f69eaacab936f6e555643f78abe20a62383db749a}
  after: f66a0e26da987560485b592f2b48d0dc1fb868a0ca965fef072eee65eaa2050a
  words: {greeks: wine dark sea}
  next: {umpire: 8c535312f92411714991bc0534ded631fd7f03bb0b65e2627b593dc79c0e75cb}
  rolls:
    - {sides: 6, value: 2, for: Diomedes attacks Deiphobus}
    - {sides: 6, value: 2, for: Deiphobus counterattacks Diomedes}
    - {sides: 6, value: 5, for: Diomedes attacks Deiphobus}
    - {sides: 6, value: 3, for: Deiphobus counterattacks Diomedes}
    - {sides: 6, value: 1, for: Diomedes attacks Pylaemenes}
    - {sides: 6, value: 5, for: Pylaemenes counterattacks Diomedes}
    - {sides: 6, value: 5, for: Odysseus attacks Glaucus}
    - {sides: 6, value: 2, for: Glaucus counterattacks Odysseus}
    - {sides: 6, value: 1, for: Idomeneus attacks Asius}
    - {sides: 6, value: 2, for: Asius counterattacks Idomeneus}
    - {sides: 6, value: 5, for: Idomeneus attacks Asius}
    - {sides: 6, value: 2, for: Asius counterattacks Idomeneus}
    - {sides: 6, value: 1, for: Teucer shoots at Archelochus}
    - {sides: 6, value: 5, for: Glaucus rallies}
    - {sides: 6, value: 5, for: Asius rallies}
press: []
choices:
  - 1
  - {choice: move, hero: Diomedes, path: [L8, M9, N8], chariot: true}
  - {choice: move, hero: Odysseus, path: [L6, L5, M5, N4], chariot: true}
  - {choice: move, hero: Agamemnon, path: [L9, M10, N9], chariot: true}
  - {choice: move, hero: Idomeneus, path: [L10, M11, N11], chariot: true}
  - {choice: move, hero: Ajax, path: [J8, K9, L8, M8, N7], chariot: true}
  - {choice: move, hero: Menelaus, path: [L5, L6, L7, M8, M9, N9, N10], chariot: true}
  - {choice: play, god: strength-and-courage, hero: Diomedes}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O9, P9]}
  - {choice: advance, path: [O9]}
  - 2
  - {choice: attack, attacker: Diomedes, defender: Deiphobus, weapon: spear}
  - {choice: defend, hero: Pylaemenes}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Odysseus, defender: Glaucus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O4, P4, Q5]}
  - 3
  - {choice: attack, attacker: Idomeneus, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 4
  - {choice: attack, attacker: Idomeneus, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O12, P12, Q13]}
  - 3
  - {choice: attack, attacker: Teucer, defender: Archelochus, weapon: bow}
  - 6
events:
  - {event: moved, side: greeks, hero: Diomedes, path: [L8, M9, N8], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [L6, L5, M5, N4], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [L9, M10, N9], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [L10, M11, N11], chariot: true}
  - {event: moved, side: greeks, hero: Ajax, path: [J8, K9, L8, M8, N7], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [L5, L6, L7, M8, M9, N9, N10], chariot: true}
  - {event: intervened, side: greeks, god: strength-and-courage, hero: Diomedes, gift: true}
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: N8, at: O9, weapon: spear, contest: {attack: 8, defence: 7, strength: true}, roll: 2, result: chariot-hit}
  - {event: chariot_wrecked, hero: Deiphobus, at: O9}
  - {event: counterattack, attacker: Deiphobus, defender: Diomedes, contest: {attack: 7, defence: 8, courage: true}, roll: 2, result: miss}
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: N8, at: O9, weapon: spear, contest: {attack: 8, defence: 7, strength: true}, roll: 5, result: panic}
  - {event: suffered, hero: Deiphobus, blow: panic, was: normal, now: panicked, by: Diomedes}
  - {event: counterattack, attacker: Deiphobus, defender: Diomedes, contest: {attack: 7, defence: 8, courage: true}, roll: 3, result: miss}
  - {event: retreated, hero: Deiphobus, path: [O9, P9]}
  - {event: advanced, hero: Diomedes, path: [N8, O9]}
  - {event: attack, attacker: Diomedes, defender: Pylaemenes, from: O9, at: P9, weapon: spear, contest: {attack: 8, defence: 5, strength: true}, roll: 1, result: chariot-hit}
  - {event: counterattack, attacker: Pylaemenes, defender: Diomedes, contest: {attack: 5, defence: 8, courage: true}, roll: 5, result: miss}
  - {event: attack, attacker: Odysseus, defender: Glaucus, from: N4, at: O4, weapon: spear, contest: {attack: 6, defence: 6}, roll: 5, result: panic}
  - {event: suffered, hero: Glaucus, blow: panic, was: normal, now: panicked, by: Odysseus}
  - {event: counterattack, attacker: Glaucus, defender: Odysseus, contest: {attack: 6, defence: 7}, roll: 2, result: miss}
  - {event: retreated, hero: Glaucus, path: [O4, P4, Q5]}
  - {event: attack, attacker: Idomeneus, defender: Asius, from: N11, at: O12, weapon: spear, contest: {attack: 7, defence: 5}, roll: 1, result: miss}
  - {event: counterattack, attacker: Asius, defender: Idomeneus, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: attack, attacker: Idomeneus, defender: Asius, from: N11, at: O12, weapon: spear, contest: {attack: 7, defence: 5}, roll: 5, result: panic}
  - {event: suffered, hero: Asius, blow: panic, was: normal, now: panicked, by: Idomeneus}
  - {event: counterattack, attacker: Asius, defender: Idomeneus, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: retreated, hero: Asius, path: [O12, P12, Q13]}
  - {event: attack, attacker: Teucer, defender: Archelochus, from: L14, at: O15, weapon: bow, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: turn_begins, game_turn: 2, side: trojans}
  - {event: rally, hero: Glaucus, state: panicked, roll: 5, bonus: 0, needs: 5, rallied: true}
  - {event: rally_barred, hero: Deiphobus, rule: null}
  - {event: rally, hero: Asius, state: panicked, roll: 5, bonus: 0, needs: 5, rallied: true}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 0, trojans: 0}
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
    greeks: {rolls: 7, pips: 20}
    trojans: {rolls: 8, pips: 26}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: O9, strength: true}
    Agamemnon: {at: N9}
    Odysseus: {at: N4}
    Idomeneus: {at: N11}
    Menelaus: {at: N10}
    Ajax the Lesser: {at: L4}
    Antilochus: {at: L11}
    Meriones: {at: L12}
    Thoas: {at: L3}
    Eurypylus of Thessaly: {at: L2}
    Teucer: {at: L14}
    Nestor: {at: G1}
    Polypoetes: {at: L15}
    Tlepolemus: {at: K7}
    Meges: {at: K8}
    Euryalus: {at: K10}
    Leonteus: {at: K6}
    Peneleos: {at: K9}
    Podarces: {at: L13}
    Sthenelus: {at: K11}
    Thrasymedes: {at: K5}
    Ascalaphus: {at: K4}
    Elephenor: {at: K13}
    Menestheus: {at: K12}
    Agapenor: {at: K3}
    Leitus: {at: K14}
    Machaon: {at: F1}
    Schedius: {at: K15}
    Nireus: {at: J15}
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
    Sarpedon: {at: O6}
    Aeneas: {at: O8}
    Asteropaeus: {at: O3}
    Glaucus: {at: Q5}
    Agenor: {at: O10}
    Deiphobus: {at: P9, state: panicked, blame: Diomedes}
    Polydamas: {at: O11}
    Acamas: {at: O5}
    Asius: {at: Q13}
    Euphorbus: {at: O2}
    Paris: {at: O13}
    Helenus: {at: O1}
    Pandarus: {at: P13}
    Alcathous: {at: O14}
    Archelochus: {at: O15}
    Cebriones: {at: P7}
    Coon: {at: P6}
    Hippothous: {at: P8}
    Iphidamas: {at: P5}
    Pylaemenes: {at: P9}
    Socus: {at: P4}
    Pirus: {at: P10}
    Phorcys: {at: P3}
    Ascanius: {at: P11}
    Mesthles: {at: P2}
    Polites: {at: P12}
    Pyraechmes: {at: P1}
    Othryoneus: {at: Q1}
    Ennomus: {at: P14}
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
    - {side: greeks, at: N9}
    - {side: greeks, at: N4}
    - {side: greeks, at: N11}
    - {side: greeks, at: N10}
    - {side: greeks, at: L11}
    - {side: greeks, at: L4}
    - {side: greeks, at: L12}
    - {side: greeks, at: L3}
    - {side: greeks, at: L13}
    - {side: greeks, at: L2}
    - {side: greeks, at: L14}
    - {side: greeks, at: G1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: O6}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: Q5}
    - {side: trojans, at: O11}
    - {side: trojans, at: O3}
    - {side: trojans, at: Q13}
    - {side: trojans, at: O2}
    - {side: trojans, at: O13}
    - {side: trojans, at: O1}
    - {side: trojans, at: O14}
    - {side: trojans, at: O15}
  wrecks: {greeks: 0, trojans: 1}
annals:
  events: []
  rules:
    greeks: {bows: 4, combat: 4, stacks: 4, zones: 4}
    trojans: {bows: 5, combat: 3, harm: 5, stacks: 3, zones: 3}
seats:
  greeks: {codes_used: 3}
  trojans: {codes_used: 2}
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
    greeks: W8Euz5TczeyKnEBGpxKhG+4gQ++SICDG2yiCu9+hv7BENS58Y1+OxUDVeDV9Pi2AX3Q5ZX8/hgC9BOKlwAGRnWH8BYPgVNwo/NoGHF2momuivBRpxlz5poe+Nl0w/hnKGAY4Zru+uNitvfV0nW59TuLBG4x5fYSeEmowvale/2DcYW/NddRMSrr2jYW+SlBBh33R5lCCLSUzV0UIv9y4LHF1wsn/v7yGrx1LfR4nblRRfxAoNUB8tPNDklsEqX6/NZKb+gZD94w5wN84/Cy5NlYoo3SVT2j+WR1nd2A7gw2+3kGnUsshcp8yDJ6UZ7mOQQd6b7sx1/ZMFtqH7D8hUVdrb5bSpMWucnx7Ct36woEZwt0f+xsIUGIZ1RiaU5+EmO9j1FsjuqGk0SEuhqj0FkM3T44ZWHvXn12MCO75NS2iSX84medcRafqAcdPF+D7oMlkVDVAsJMA3xCQqxrB8rGBu9e8dMFZno98f4x/hl/ue60aLJXKsTdj9YfaonZLQb1rzzR9LFIX0Lin+1SMkkMGeykz2ld4MI33ndpjSupOMgId+tVteriNl7YkuLzvpORRKDf49JiEk2dtri+Unvg9k4DyRAlJopV7gx0dBu3T8ekXR2mQ1IrsmpMAMabK0wxcuCILKh1bRzNK1KOYS62UNT6PsYxqy2uqMUxvMDtGESIbj+XMIe2GWgoMWMiQ0/IF7F8492nxO8OtWuL1inCJYjaurVf6VgWZ7DLu9YZXFrAn8jihu7OyB1jPUTEjvcF9CCKatFg8M5KNDEPH/RqHC6f8/WC3o4b5Wf0jgRVhWAvCaB801W6PMdGxaMLukqqerhouhiPD+CvF3gAFPrK5OH9jaWFM/idiY1XbuHKoLp+pqDhV1iIRDTOb+hQ3awazR5AfGCQlB0kHDZy3iAkFqbVn7KOgP9O+c4g69sL8ZPQoU3E1joAw3js7f2gm1XqeXO/e1fINjxyDquxlhvRSgoI1LDMjiHhQGh9Zle65lao2pEEUtT0zoQsqgPeXt1mjxis53F0TD5S1tWDSnIWvS40kl/DyLX14OIndoTrhw+kQoWbx33RMD66DGyRCGkt2sLOfmN/lH16vb5N+YmecA1PE8oT7W9t+Rss9f30pNDPt8FpFVkHtPtAJ6WJx5wZaJm8iVpf39LtSodT6NQaWMbCCNms4uy28dAjeA42oJAKi5iHEOHDxeFV3AHG4Yu7kc8ujge00L0GQc+RRdCg/u5uGcuoKzQwtv24JZ9TxwkopY6WQN7iJLPIQm1XopIUN1eVrCiDSbjvCLFXvxI1x53yjLpCK7QEaNx1Qc7mAhSd1HwbQXfKjbmQdbqTftPhLXHUvz/sjemK1T4EGAuuZEKOwRK6d9v41aDb5JbgO4eLb1b/Y13bTLIX8yV/qqH6Xyi2FOEZF0W3CzRj7sUwpCi+Bjc5WCyfKbRKx6euyti132ujfTjhv1rNQkrHmmbXWbIYQ0KIVjw1akSWM0NrP9/8qgOaiFaawr4O9f8Kl3xmaJrHxWQQr/XmmffHuKxMNJ7SNvgOsTgb1+u0IRT54ZCqBGitogpNxkXTmbH9QWeRGbY+iquKXTewBR3xE20kWdvAgnVKk++ywvkp0CPdTMRC4bXXst1B4KQDjuyScBgw2jG8NL8+9gYbe1TM4lKoe4dO5ORTwlBKAHIn4skhHu0qwvav44LBdRoi+8KU5DIrP6zLPPVB2Uk0Qr1MrpNQHyNCzsxlHwpH507n16oRdMEnPArKeQlbIJuIlRqNaKWq3QKWC5jox7awcSiRjhinosYHGVaTx9rcAFXxFzecAGSFQdGFz4yWhFbNdTc6ECNgSovbfIplkRmGKkv+xPqNJFcWRQ7VptGyt5+Gx0Xu/7w+KYrkFaNFmNosagw2pPxhOQX7oklDPHPNhOj+ocQT+rwNHFglFBWYDWAyjXdhphR5GnoPz36amxbrMH/fHv3JHhi8+Wy1Fa/atNRKbG2PBYftYwJic0rCMDLpVGC8+M+jzajJrZi6FhwVuUO2kzC9w//oVFibz/zC0GA1aN8hn5IjLWU4mMpP/AMH1FEn2/ytgpW8kjuK6HaHjGuwUONfn+C+IKrhTJ7QvyvPq+whqDUQIYEPXD3q20Pc6xYz7+4Aec1/lmIGkrdAGOyaFYSMtipud7NNqZEhDL8CEO4s2Mlvu0U7Un8huCDkINPtPdnqe4yw5LuonXYXfMyFI/6kU/Ao6IPETe3o/yNPQzZbeyTezh+XXCpf97ByS6s6gCWWKBui29G5QW5elu7FsfHKM+Di+Dc6XzZ/l90hnoOPkx06tgRNEornZVsy2YgzcGIrbaokoUgio7DTRul5uyqHmkL638kQTdQo4vbYH4CrIUmkJF5O725IRgvdVLDiWGVLJBYRc0vR+j//cb94smKP0P5MoPxUcPlaAe3v4fdHi1/24H/pbz+0Jlsv0PnRS57VOreiFwZ7SDDpKHSfoTEh4/BRU19oPY2jzT3ROr+gayyOcNp48Gka+AAM/uVWBgsSt0jKTmdRiXKDE7+eAXgBxURpk32e54NFwKBnpI/AntS0erbCjhxM6HtwJ6UI6MsHsTorH4nc7gTp78i5wf6jB9iNxY4BaHXRhtO5aBVBYg8LjDXi1X4VZcOtRbYlGGdk2rdGzqOu97BFChGG1KquDO0DQQEmYIy0M2kuu9sJrxRosPPCwqg8Y2b4aFsxy2oPuJ5R8VpExkgqo190OvDnBqXeef9gEB23tRtiAoNwBuqwJOSPsa/qtpfHhFRInHscGikhDni6QEPu88VlU1K7K1p7n5qEGEOuLtcgVLqMDDoiahqT8AkZHyEY1WNCSvDMNd/jzm9iGO7gsTsxoMQylcSEEwHtDXSNeYBSdUeMs+tamAfdZdQCv9GHD7nCeTWSj8e7eyJ3kJxXNa2go1MmWmn3dSjmqccyH2j2YUroHJjB0KmltXY74qky0borHW/cTWOuFewOUlBD6fZNSp4O7JrB8GTNVTMlCi/QmL3uurvI1jUJ2mR6QSO3TWqpycL/xuPSZnofSEgZlpZs9/OEmAl8k0O6OIvEe0QLjJLvPB5ehSFkTUIBedrNhLhMJ30xqOIIiyc/Z/5evIAFzopGs3Aeq2YN5RuorQ96cEp8Asmn7SV2OtrpTrlT/ikXm0gy1shPsYmYVmROPxfPWc2pB37u4uSRz6uAbhE+DrTZQvcsfvNB5DYFx9OXNuDxcLNnnZzHKAfYUYrC/vWYzKGNCuBFuxAK/ZszeObEkM+TV0w/1A6NaV04eOj5wr7GCtQBRitux5wLjJnBSwb7rQv8b6+h/b17fl5XzvsYSiKGaPmGQTcpie6CIS7/JxrKFJGriA5RaoxCdOaCBGi/b3xir+/Ef/5hSR6TBBYh9MlIcW7FQNIAAkbwDhcXzb8Nji4/i1RBWenXXquUoeGsPRlCsyehEmyq2SPVaFDd22Wn0kcKEN7+12wX08jTxSQlhLW6MvnZOlPQwT9I/RfvQ8rsaqug0pW1sOZzikIZhRNeNpZrH3gq+5HeFcrAAFcfaWrXClF1RHcGGxkgFbEq+A1dmEfHaGJC/8ge89Mirc6LPNpq/MrXjmyXfzU3bqTVI1rc+eD/hbPfHfGYObh2S+uShepReWLUfbZvkf8kSrafZO93/x1skhz563nrGQKLDJVa7obIBREOrQ8NMSz+UXOBOYGyDyfEn7N5v/rHpVVvQubRAlOIXm4GGPEt0Dkwy3yughfD1MqmYjCS1ZLAWVI8sbT0UCBxbAKXjVlj9v11KF+Lirg04Pf39YAZBbmsmdqQ6ch57BVTXeHNTYVi2GyKK/CU5kXKsOAUJtcjEUSeQaEE/c4EQlTT5C1UdY6RjW6BGjyOiI6XB6iyp6Gc95r/H4efzSCuLZZiVRlAelw1Kk8lD+CNvifLw1PhnuCFKWGQb46g1xoMtXsDDBN0CoMnuZbx2qbJPLtPX+Pps414DwOULXIux60GxKq0JgoslyKeU33xYpEi4W3W2YmwGETxfKjJ1Di9hUxyK63ms5aVTwEChlnOk0goqZNcsP7KvYWnewtTpkPKB2ZoKtWcwMKTsBE6ztEipAOfPmFCBWD/kKRcXFzjeceZPHARgvs5CYWh1VgAe7e18uLJr+9CgTDfKq7e1o/4fVpGwfJPOUw95ZkdC9ZKT8iq+nV7PcikSmpmDUowVk48np0UnjnxJGCXQoGv9uZ4vUEtgMYmfjhIzIrfU7wtou9G4/nnnvyxcQQ5gD5CALUd6YQLjbWpS06rFcH1OyPvVfwYcvSojj8Xm6glZcHn1WlfuJQm1VRt8wwRULgwaR4+hDozfbPdz291U1xm7xhBeJYtnzvt1WLtyOzniLx/I7yVDS5IQ+ymJRAUyntoil9KlU01y4cn9uUHv7MElNeSuK3BZLFpzu8rG9TapOG9VEESXvYiADMsO+3GBQVrDD13EOET+3RE+agIzJinm7L8Y0NRDgmUOE9I4IKRXrcdwTY+Qi0n5eej8acUWiePrDkgGccRgplu6KmfxZYFP7jttiUpG/cBIXJ85Sqsy1qt2Up4ZUIZPkZv9dLxvp0jrjjh9n79Ph0Dg83Qv6zd2xaKONyulbws/2j6FVnq5q92L7G4eUwSqbjUpreiM4fi8VV5gMq7hGKhAOupv2/s+4auidENweY3li8Ie7OAL23SlCsNyX9F8jXMOZ285IKvthqr7YTGADFJnRU/+RmGn37dquxh0IQAVSgsxPKtK77Kwu1xXX/k0zuUI8EnKdr38+dMPX+Lhz8EyLgKr8OMeUiGQhfq8vmScXc0UHtnzGhYRDbXdZOYuBs8DqbXxeiF0dR2uJpNgQECRs32rytyV+1VzALBU1aiyB3vzxaBFBYgTxm51A8t8CKwdmHE9jjDhlzwjY2ht8u1DVndSoo+n+S7/3Ftge6Omw0cr7Pe7/Cbcp6mYPXwfNQVsivR1Acu4GnUK4absQ/HEC4luvS3uFh9OcN08TyLQSJygxsk1k/yNmbtvGe8NFTRwqfsh0Yv4IVOaDfrnuM7s5CKG6+kyX/WtXuEi7tmB2CJ2TQC6PFCsEqVAUZF6GzjRkmJgmISCc9SxyZHVtbDfJPXgRH2Ju0lLXeU9xqVLexxr6TDTuakE+RUjPBYtH/d6uFJBoAtFsvxEraXs59N8EZLtbts86IdkRhzXQwlb/dNr2kWSynQgntx/Z35YkIPsAl1jP5GMIK/xHx5t7ApSzaVnxL6bIQsE+mkpWKukBDKfN4vQ6rO+f6C7DqftfTe6DzKE/oBIUAP+GbbqA7D0TUGV9EzvMt39qZIs0HXTGPW6bwWTkRd+jGh2chz67Zn3yjIuDbph55EQCIg4G0449njjeThC8opAcIaUzLJyek+cfo8IgWxskUeWjsfgy2Ma9L3tOJwEMP9Cg/yDil5Q/L8401613OxjNvnUNEPcChwhyUv6SqMkXRGgIR3viuhD6WION7wm0XDMBP/UXwD7NzrfSFWWKUYycHZjF42W1f/3Hw3Uvs8nKzU4Hdz7VjAqKqX5OXKZF42xBR4gh2cO/SagcnlTFV8jqZTd+BTLFI8TGNcWDon/EQ7op6UhZQEgOZfwX0cx2oCyxIXVT3XCpMy0FbRO4K6VtcKndEct1NCPZ5ADe/yN7OOT7lNubtj5SgEKdGQr4tq2m05wlY2G5jlyJ+U2paVr2FRvsexCpE1tm9G75FAx4p0zrG8G32+vUL9eegOTbPBByFatwSanBHXmHL6f/g0idyC4AVm5MpVMjTTDV18fJ3POKqkPafuGS/62hV7RRqn3wOwBoac29FLpxSmpJ9rjKV7ZvTAzYeUgV83pdyTMu/AuH6JAUaE8cqdru+wGoVU70/v83wcJH++MDceeN39c/Q+dgtUdMs5Ksm0emwwe/GYHpAbNU0Q+9q4++8uCRmSIjRUVI3EpD+EdTktH6b8FukXvyFQCqmiyAf2YmVDJK9SK3RSCcB+Uqoa+S3hPyOpB0DoPKYhuuiaYhgll6dUbJjjZ0AiPM7GKU7VM3Y11tFA8Z5yVtpLr9D8etlYQSgAlebawoNv5v3Z7YA8eqBCYJo5HUxBPgHkiuOiFCjuK+uAIeF9L0V4bxJSG0+CWOZWsmnYdXAnQCx3yXaOrC1mzQCQyWPfAWsQIukiGUEUClUtAWascv6dvGwZncZ1u/tH2kh83+Z7/Pma1gcNPnMD530kNAQS8iaqf4uUy97lc/EMg9+dCgYev8Y0UuJ6xPUHLOO+0xFUyq49TrFhfHbTLc/KYn0zx9sI0X5N5KjYRCpstVNnGVZpLSjeCEddjWsH759QhAp0N+uBppRrT2wMFOCjNk1j6uD4UBBkOd/lKyvFwzs1HnAWelWBR8Vf94DK35HaVokIMhW0LmvZmIDEM7czAiFxwzWYulfrXLjTXhlMg01YB1AA3/kBJtnK5DBmNiifVRLB7Qs7a7ZxMBELiBF2jUY++/OE7cio4zv4OIaBPcO23rwxomU3cCV88NEHREa+gCbU5w0wd7syj6XIcUdtYrBDkNCevpoYjw56Vwc08rDbgRtDHhUWYVa2z7JszO7WuQSQZSFNRoCVpymSx837IK/z+6o8N2ctWOlVv7wNg29VoI9jFTZqJltTWKcglQnoAr05eq7/qe8CcNFnFXd4SZeLGeMuv7FH+HVgccc+EjSsQ/Bbr5EE6qq8a+CM3u74BLsgakrt/LykxuxP6YovN/rWPQmxAGaOTWbzWLHSqROziFoxufDvJSf9Zb1YXKZ6mk3CxP5VOU/R9J1F4ypWVoDSt41GgxNXv3iWarZDYiPVRvdygT1IFFfB15aHrtuLYNej9ep2d64r2mkO1DRfn7H35VIVu0cZ0U8q51+t90N9n1yHmwVn/vIhYsTorufOCMFeuyOfvGKOQ4I8ZJUHDzcwfiDbarNNuRuh7KtlPHcfYkn6LhbA7kmEX8RVZsvYYKvoOIbCCvHuLaoW9Ytksgv0TklAIfJeczMxN5mtFFTQF0ACbaHSSidl0onbOPPJPwTbHDZr5a7HYgxB8V/Wy+Ii5F7tMXh/q1LzXJOD+fhDeX+R9rqg5zn1EP2HtnMLEw2KIQ+XEO3HT7TswF78W6//QJePRYIAYVEsn5qpxvCz3I1W6vloiyXdK4xqsWdrXbCv3XW2QDl23UGqVxZau229RL67S+hk1k7TiZYDG20K6YN02MqQ6It2zvECOtTxDD0W2oToglD1fyle+/mEk+4OSAWkTyBrzuTKZdd7o9MITPtsXySaV8TfWGY6cGoYTbIYdmwnYhrISi7bpULv/93C/QK4k8UGZsG6eBawoKLARl974uBgJNOiA0XesNDu6QKPHWQRWhIWZAeBVsZalcgO3Td8boh7IuF5Nqf7AZ1JIOaG2gqh3op/299Wdr8vvv5qoxWlS3syp05n5txIT4taonl7dLkp/Sf7Bqf8g/+jrj2kSYKcAIP22dOC3uztmbaxWf4osMkF6jV9lf0oJa99FVJJawPdUBIp87KK5RdSHKOe4omky1eUPf/GJJJpLfWc3i5a6AtbYdG4GWbKmp3XNN38U9TACMb2qDVXwvghS7cjH8eVebOqQPUACeKsh3H4uDwXIbecrh+f3Hlfy5P5SSBVBy+1D182bn7RjyLnHt5u4V++mXtDNGU3FVpkg5yjifDTz/DF6YizGXYs2ra7X0sWJwIGD34iDdFzIqVfTpV4u9FYSWMPnsfXoXGjAh0XLIBV2r04IOh4i3zldMkvZY8bvRcEY0zG/38w9o3BlPaZSNmEYfYBqWbarZv3fNCFDq4PN1fobxqDHfDjGuAd0+ejQIPloxZBM21wlyFMfksP4Hl3D+YxIU4akUlVTL9Oh2CuS/8F096HCamiTSdAX4kkpQ2gK2CsQJwxrEdwGIw059ffo1ZTrKhCnCdcQL106sMCmVQcSGexcg1BygTZtfPNhEnr2frCvxub/Fdv/XgmeOYKp5anRwB/rw8CWt/qT1MJ67nB9NJKjX0b7dIBDWMfa4N8rU9B70yT0G8hheKGaxa+pd+UBQtEtAy0t8rRSIZU2KvRpVZWpiGeo7cqP4lS37XFsNGBcLKWbw6LcPN8koLGpK/TFAA51fTpXhFjA47y32FR/68PcZZOar7hpFN7UCG7rmQ37NhaUPm8Rr3RrNNZDQRcDDcoGMEBI5fvCPcTa6s42hd259PvfU10GoGjguwZsRuolqIP1N9N8hp6EcirW+XXBl+ZD1WjY4zJQnivk3jxym0T7IXzEof9WMScw7Ce+xmWEib4N+mFxCpnZoqkznVBsr0l545xA10K2JY3Y6g4jNVetnFIJ+EOqzUXqK+S3haXc7zlB6Aiy/7GirJgn0ntgO2MzkHLX4jRJBgW/UL40yHu0Yb4qrRnDvoYj6uP8CWV92m6q2gzYU6UwoqWvKZrHtF8BtNReZi5kQ3lfCIZ0xejApQWCKV6V//cylGpCbz9p3fD9T0PP+pjG9H6ovB4cjjIqTK6McTBnmdhpcIu+0Q+NojeWHsEjHqwz8cufPDMCp4OmQLrz4tK3B2j9w0Yw/M7Raj+XrgFAjVpRrDgZ8g2NTTYH/AwiX4CAXeglbdenQloiD8YoTV35Ad6QeNdctvyOZGvLCd0JULHl84s9HnZPGnsrmNner20PINJuQE/r3ZI/Qf0sKqzsQdL0vmTXE7nJGVrQAnLoawyGFdS140Dx5hGw4yJ9mNpoGLHRjOAKXW0//FndIeEUUWUpdKg7cko5Cc1Gb0R6+uQZaakIxKx1TDr3PL90VLNjebcS0sVTOKSapatsJ6YZxHYv58ruR8sLQnLE8IL9LQIyqqslMVILFn5ZzzlrpYfVVMcJJzUANUQG34uSWe9T57ow7sgQ78w4kL2VggmsZpdam6HQY44HPGFHyy7/hWfbk4x7f1aVkp7SgApWVQP+rhBeOebKpI8w5nOXrYpAa4oDC9y7TqSC1Agl4NwppNrbKj+HMibeZ2dYUqJecA7EOxTFVSYYuHQk/7ZcaWqFTQ5WeM9KjavmS0VmfGd8S4djta2pyBcipdeoQYbw/tlKoL1D6W3JswVT1WENJh+6+ZJoulw0OroiQS6ZoXQfBQTW7fY5P7/gW4FDs0OjgHoPMhfu+34VBHcGieR3L+UlI46uusnT2hLcgK9j7ss7O3AU2D1Z/hLBA0Cbm3Ogf4MmdETkSvsvmdXkEMtcsugBUccFnFdcLFU3Z7NWzDegfVP35YIyEaOLN/4zx8ki5TnkXy9G0Sh4NTF21ejPxqVm2QpUnQnAfgzyoVHM0DQ5v542GdCQbvkf1tNtUZMwvkp6IuO/UavL6XXBD9t6LyXlWtML6Fe+F1z2zKjaLbQv+abDCXPoLlJvK2cIF3YZIdEAkT8SQk9wkzH6le8avBfI0a5l6fUSolFt/piFnqkCSqEZaZ2NyHT06fI2iG/K+Hl4sC8BQ9l1jJsCGgS5DHaleZ8f0xP06Em2TIzKpvjf8M9hq5fHgRaspepuSfpixM/KvY3uquh6HE05ADgZLkJZ5GsS4VdbQ0NeLGbttBZwwoVT6cG7muDI7Fa/VXYVHM1xnBiIZLG2hHGHahWEHXrwAPqHb+6fH3QE+6++Iod6THIts70jECe8KXjFCPJ1YHrm7B7tbVOhWkF98/XjVdZDOtsXX86FrOx6YSpz6aV6g02OICZYvjBMJjCEEzUmfhSW1LVGoO5HgudPvPDuG/9K6ufww3GpNBaT2KCnpUjf95OcVBQcVXPT0Qp0fa5/RArfE6DSVKKb59fynIX2uEEkTccl9IFSHTlNeP9+25Vd154Ln8vBU+oLDbkxPjriPCp1FpKJ9O402POy0jgEJCfX2UrgzhBO+vN6tcKl0Tzpb/KnxA+sa41ObzQeZSQiQ64XVvapNdma5b5nPptyfVWVxZKKAaeqdszk0qSB6P0WKp2qOV3kI/GjkmgROtpATWHgTYUiAKhRgmFGJLrmbYBnCXAFITpabZjHlhagDzZWIKZIrsd36m/AVvMsDaUtwQ71jfQoX7gOkX49qE9FnH7vnvrogxiPdeVxl9gDCD+/yjKXtNH5rXGBrxUtGJ54+BZ3VP5RsHzCFGvwYYL/mO7KkhEKmBT8KpUDBwT1Vef9FYhcGWBPT94ZytAwe3uQDd2ybd6eEaNo1DVTozTxECGf+OR9oBFx33HWfq0YeaCnK4h6iAKbLoim/JYUGGinifx1qm9sKfYXIgfT9CgDIbYpFVR2SnXYvWN6Vmjqx9yKGFdAKOFr0ELlgQNm7LJCCb7+M49En0nyGmH40hfIQFRZhTtpmUzu4jTZ7RxAWwx7EGgohS74MllVEmqYnld6GMCxluFfMCxgDgJ70iSy8Ar7u3X1J91ElFQTXQ3pXHmngXkplnzlPoAc3jlz4p/LrjXAeG7HWLFQkLLpJHGzq3chPQt/rPHwZYIa8oqeMEVABRVw05VP8saGNolr3jFifGV1OCw9BzyDKvgK/XWVfCfNHDJWY86XEEw+I65phM4gtDmVoGEqLVEhoxBUlZzaTydZc+kYp5VJQ1BIf2ODcoQIjyPC4Lysav7FLVlblX3RXFuSDa8c+awxHgf5mFZ/7hybHF48eyE0T5r9z9lJ/nBnGW/Ter8aADOmAibP5efTZtDh+tWz6YebIT7lQbsj72idRZnuZ68v8mxqZ9jIAa/rGEHPxtjABp/mdJep6MgpoBBIgEGR9ekUrnwPn3VI3f8FrCoWPIop//jV+PuR2waMnYx7mUrdDaWnFYN0uqu6+H9x0vtBO5A03k4HvwG6aoNjCFJTC0m3dKMdGlR+NwEvV/De7sPXS3dbjHq3pwxq//qQcAbAzxMZIps+oYZLr7gIVEgm9CiMBeX8+4UkDLqKnjIRT9wEroYyG5v9smR5AbLDef74ZOGuWlSP8FgLtRe5gV4pnJL7l1oWCWSpyxwCiH4CsaKqHq5N+SXuowAi
    trojans: nx8Vxo/exr+9dLveLtbtbdKdPQvGwlDl/RFB5iCgj5FGajJuoy+HvbklUX8zRrsMn/BEIwa1sXjIqvHRzMxc2fNBxvmoxNyk0MRpHgPSLGy6wxVsV7wzRDhHxbIPxUgs3jo3MfqpCQ3CZdsJqhdOO+zT02Cqd88C9QBytA7VMM+qT9xM+wuQFsQYF0r5/KX8TRE8gp1at2yl14dPT8cM7oAAIn4cFPlOSWrHxM1I93onv4n/wsTBhYXz83uyL0hD7AidHEjF5CfyxeLePSN8Rr1/2mryU/NnTYDmYejP05VrO++kqfWwMki3r81yBuYMKBR+qKtajKHvEwBfbzfHzmfcIa2ntzL+98I0rnZy5bDckzNY8AhnRIrORFPls1A85XGoNCtHic9UsQRwG168Km9smAapwGjw4chnjZFECgBbS1epICNd8Hg9ZkLwL07DgcwB5oEDsHs6wIIWYQDhuvFEVvfRjHbCnVWsdXGNet5iwGxfrcJgz/F+eP7MhG2vDy5+c/kjv6YvGZoVZH/Wd6A+egXhNRDCHaLyrMxkUIQUsMG73mdlSNTZapzn/dXf0CgQ0p8JzDSnuSIU2OUNWS2PHM4TIe1vzjXeJzL5e986KBV2pJxnMb1lkZrXZXL69AFs2Bgv04ZERkKJT0i08NI0/txOVkDy4yns5k23AZ02XRX86k+ZimcN84HOuXMGBdHVxxUuoodpZ12qOcyG+pbj/G7fHG1Ip653n6BZs1ij6FgpyfVIcFZ3rJEVQYhxQ0iBnmKg+cpukTQIu03n6VWjHnqPZxGPyJlTeP/I6al5s6i4T1MALjDtXgUzm9pZ5flRyQnYW5ku1Al38ENm7UR8JXzijBN6YozSYE0LRHp5+Tjyy3UaZjfYqicxiR0zj/HR4QxAIZFFzyqzwpCzqhzEGA+T7yzkaHgXLIo0uAab5K95JuGfYik91O6s9lGuR0vd+lEsBDzqF85UjwqBaKHCtpZXsyKY05z98+C+gOwwYmmOrwTnO9G9X8u18UUvkZ8nppw5pSysxiaO4INfwj3Rdq4JCo0/oOsfRAvR2cXU5T9QNc+6zeWsSs77ht1U6uXAeIHv3z1GNNJzL0TpTqdnh5JNIuahmFdBS0tbXWRIWK1OKQGG8t2WZieu+LHo7uUG5dzqacSjDjNfxOXpSoMQRoWjOSjV+rEvIS7yHzG2XU4uhGu28ImpL2/+SO/Sbhs19lehS5p+4IRRcHh3X9aEM59IZu5PbInoJAUAxJ9NNcXlI/fS6XANaAkwErt2B5UGShfhaQjVyvZ84HAuRKKWtucn7pYJdT5oR7eft9e1H+0laWCVn2M1CkjYxQhdEVzXvv1RtvipLr83uT/LsHYLyXdKGBXO8xrvLsPc59wGFKLKWHlEjFC+2vtt3v/EuOdGu6VPdph0qX/WQP9+geeI7yTUjSHhoWv7juB74eM5qUZoyyKJHI4DlVc+T2YkPVHnJukYmQzB4aq/NfiX5WiNhECjSCZgKaJucnFXPDJBCbbb9tLWfPO6HZ7eJU0s4TvpirBV96l9gREB/OMiqZFyBNFgTcaDH5CzyLcgp1hkJrN82rQwtBqZXFhNvzyJCuto6P7R2ClHxJ0vcyUja2J8lRXWFrtjUs6Ageu15ZhNZmONJZ7z+iA/xbsJF/DCUyTRQ4NSWEkqGFM2CBi8PK5FAyMbv3DEQrJTvKMZJA84y9MhA2ALavN6e5rTrJEXWFmP4a/fAYYIA0TjFryrKeG7FfZSA18zhI4cVV4Cvcnr6WIt2kkb6rMFY9VP5zJkp+xGn26VsKSGWH1Z8z0U/BYxjJQba0bkaogARWXJ5lk7DlqdL0dP0TdAbPQnjcHPcwUNYI4kqa5n6aulBZo710uohJ9RIHMFc6eCVnvDLduWEvHd2Jd/66AHwayuiWtSn3MjJW0XQj6dHGxNh51KrDqPBHZpAWVcjEzHM+tcMlOkSo7QD7M+LQADoC5qMwEQTTqJBLlLxDgsnpzhsxIdH2qk3bNf8IsOfZS5ukiaxVOiLTFPOfb98oCrCXK67ytZG6CsWyNMMkYMidTq+M/O6wxL6PEoTOwqYlQfYRBMXVYz8ddzEPmlHE3ucXCXPO5LBY1CV/qHpFiJ7pS2FXF3FlxEIPYyP1sVtTGVpt2iKyBSbpTgJWlmazrcuHlh0klCf/tfObV4M9ZbtPW1opdtG6lj57sU9BUQVDcQV2EWb9lY4PSn1QByXNH/6fpzC/SgQg4fKQmYeqoHhpv2LXbISJU8kAAveGkd+IK0icKBYSKt77a4JJChaoFjfLjzUnN8W6GcLNCj8JaLID0sMWGDHRaixexN+S1qjRhDdsXYMFx9fInEXHo9Yp0F3PDbST3wKmBeQJz1E793bUtKtDSML0croBFncuUM/rIIRlifV5itpQbr/qGVWB5ZoaFb3gLLS9Mcv9ZpPn6WxFx8lnQ7TRW1sib35CrLlJLU0+ViOIEAiHIHE9nqj9qwSyullSQLtwD2mi/n6+2BfIyniY0haEGfrJ2NG23oQ6DAWo1KwaTRRJzG4n0mzqQaN9PmoVJgeQGqxQbJqAj/smWeLBSUeuzu4yELbZMdtA8xHaFt8TOIi35JT4RAmIOJEbJqZT4MRRBdyZUzemxqwMeYjXMmo2H7fudy1NgbV8229GXK1sOeTQcQ+lanVK+vQxSzjvnWSCuXMBy8hPjetHaARhFThcxy3n0VTHrONnuyepG5vOO1JNkP5k99IXhp5Gy+JDL9BanJv54TVtcut3Qdxdzo8+TVGloyogjwF2h21VqRgajwjtHJyb6ekIVY1aB4hg4EO5mILNsRCb6YiQqVKvfgbB2IWHhHcFuKasPKW2VakWNz8tb0hSLzWu7FZ2FgwftGWQBB7b8dy7iP4MQZaN3tSQDXHMkoqUqawsEkKtwE0OkHKbI7/iOXPEUhDde2FIOU6N+5f30wjV/1VZKn/iwYrTELfFuv8JwogdWH/5cepbea8QjpRDrHjKopnnnTt02n03aJ0MFXtcp4cVPE5QWFRnH+xDUOYXZxsOPRnE6AjJz6HWyQe6OL4qrj/wh7Ou3mQgHLC32xFGYlZFUvcaPUh06GshONIh8MDxNUN/eVgPa/eUcxd80+FDt4d5mOP8iih1+f978Flx7GuAb0aynfN47C9yaWJfC+6Dra3F+oLU/0MSnrIeaiZsG0mqUgH0gUCbggD09YxQrSzayR0WbdOMmUvNRlrvLOBi0vvm2V8qnCjBzlagAXGsaYiVAqk35n1J4/coRAzKF0EdFgNY92RFA5ixWM/IQc8Wph+h3j0ExzXtPZ+HhHrTSQjptEskbixu3wxAQVoAnlbiEsWdVyc6ks8kb0wl4XFzkgngxcYOQHM4lEJke8icJ6Oc+nmE/N3pP5YGF1UJ0bfwkjrhmSPtjbGDd4uwH0xQdp2KC+0s07ekQBykNYVbj1kQAHKsJuqeV2OUDYblBjDc2pMbmfkrEYx3UdVPk1bW59z9rf9sZvVCoO4GFLGNSQE9K/y7PkIAITG0p5Ipy/kHrGolkFJD/jHBQ88InPC7cjP2nzPXQrbznhiLI+vbVIzQsDfi+L7lH6Kv5J2EnBdMwG4pMPuhEbqCu5zz0LK9Ob/HcPKaZqnXa/oxsrPAGptG37Y+8E1BaXpj88L1QmCzlL0x9c3YzNScJxgQKQsPZWP/ibyjlMiSpV2ecdvqYeOYY/UtsxcKePp+Fib1rkoV5tIAPdvoNkEc5imk0tOL6dDR2iMky83ouYnpwCsouI8qnFH5BA233WT+Ne9t5jWb0oxPVX53evvaxoCoAGaXT0qeNwWrMlKD+yY/35KwjlzvJjPzaNHJHOnPFSKd09gPynqFx2hbiOwFwb51Wi1k5QzRsqpYg/FuHd97UPO9QSL3SqUwJBjzeCmWlTucPglE9j0/l9faVDNyMfOB44JYFh4cUkcApXpB1aFrTYvRh+iou9A5jymc16bou+lleZfdKYY9HeP2V0pyOBTQdR0FqQVcwEaTRurXDMW2M4gE4rGDZc0WJywWCP1ygkUcnZOWXwE0MG0IW0BF/okoyT3v2OFFOVOkpW51fKaj9RIXS9vBRnCA6JRMEQFUy4iNQ4xM5mUlbKSdd8RDp0BAZgPAR7AHepPNS9AFIxD3EsNMTsB1SnsCb1xhrOEHyXNBBr5tOAOdxpI6iJ7TcP9ByF1CtNVDrV7kdrWWsC9Gg+sPfuEZUJk5QQghBLST4Dbj8kPlS4wMcxo9DqGZBCDOn/PSNZSOIBLGt9HarM5gpL48W9RtYr4wzETLk4oDIAoYDRO8dVm65XGQKSUbHsgUKLCbD3N3ZeQgBJm78SiF/lVf08Wg5MSwV7gcXuc6wQLKvXx56M/0SbwO0S1TdkGqgdR9haoAsUZOd9F0VMOIgxybUhDWLlt33gKc/akVTOaKBx4UJrhxxCSfG05UeRaPlRaz6SHdGbqFe+2Frl6LdMhirDTPcMUPFkZFA8N+2DZvSg58OhaKfoql7Tc6R0PPXML9yNDinb7U9qobEwlH41bN5JCA52eauqDFCOQD6X2u2aE0N0GJvvjf4udk1vMQN5Z3yqD7pTR8NkZ2IDaXyIPkK1B+fhw/0Rb44e5BGa7Y1StcM2Omw9YD7i6uTytpgQMUfBYU0lPnwbmi9WJcHvdOat/G01m8hSPHDE786lQegDhnKWybPAqbDhN603B6ObusJNk4IkJV9JNBRZhT7GrIYndk9+P9v1ve1H6fzEv/g5E/unmBz8pfJJoaYvHFp/9w8MtP13dwyptxS2bQQ5btydnV3Cx0t59NoMYsVl+CG4n9FCj7vEd1knHVG5Pk4z2Z5UDHWBElMI/+7PvamjV/QuCbkAp+cphax6Ok5soh0Tq2qClzKsoP7GwwjyGJ9is+MUsVBfRz2/l7EJly0yChH3WNhgssLbAZrrSGjId/QUseSzgfC5Pc6iboNZCn903kxeURvvZ+d9Ynzti4IHUL8ZFcVwLYSNfmrvsFMvzsgfISGVLRBCRRUUqw//vsu5yZXNIpSn3q7im4/g9S2LynNzwLYjykFdcnZYbRkONpzu+L4c6ivNcyrh6sW0XZD61hYQIHopRik2f7r7oV0/mtubbm3uyh3N/75W+4t9TyemRDiTattM0kuQwEaWnLky2mT35AD33UeoYyGh4qIevUjBFU2TKpu9ZpZyHJa12VTmnrmpS/YvdL4LWlIuUOi/vZrRcZI6Sjj+rTK3Qo2aW4HoksWkgCNLnF1SQNxLjR6FsEqyCd9FacijX410zmbLy/pMa80HrgUrGqQIt4Sm1CZaxUlkrYYXkB4oWDLVk2QHQlZYdq/8c7qsl+30aVStGXJLaSd/zzSMMyKmwfcbsDV+tdkzeSBIp1Yx4rs0Z5BIXaIS+A53y4C7MiwEF3yXwdx2C8C6ZryGE0TdgPMO5Eveipr3dU1D2zcDPtWpz4ZsIOyatC3zU2xETybtEbyGADETz911K7bAoGtoN76uUX68mQhtBDvwrhxRSqJEI1A8gAokPiWxrxgOpn60iYnf6oRZoYECZilUhM2WD/LJrCjl3fUTPPhb5reOjFubS2uRbK5qPN2oLtUMQd/tLclcrnUyhtXfUPSA4JXHAPXyIBD45ihPjUzN5sLV8/1YPo8iOipEYC21L62z4urTjAHOhL16V/3xwTgWwuL3Lv3pNqoE7f79mgH4NB6cU77Qf4IJxn5aNMITG41MOAKEPnVlQuX6hNmJnm8+v4jvTWruy83CQI1gMwqSPfTg0ujvllg/BPaa5Lp8zhlzzSXQancBWt6vY7xmTjV+Pacm3bBLPB6mDxhYrlZMQErsjyqQ6LhCKF0u2xYmSfDLxHHhi4V7+CDEBi6fm+kjdRbSb7LOblwm4ILbnw6S4jXxluvWDqnU522JQnFdfLRrcmokPqU8zJ+4hJMFtUkwV27DRnkiedh3yOUNO/Si5Jg7e/I5om1R9P/YmGqtn7w7nc7I1YCXqH0ctsxNnyZoIp6N7qcCGjIe/MyeRv3IwrktsEgtYs6+TkjU7aNXfflCtz2QI41BRyumj/GlQNC9zDnX7FlYxiUjwa4B1axo1qC9RdNW4jcKLfeeplvHd25PEnfX6tBrumPTqi5tWOJKLRLffoiTVJTHs5YJ33/oN1nONEOfZJa003NjDjxrl2HXPgM2ab/1cUPQYiJTXjBELWxTzH31H3AxmPdtIHFsADj3wCCHzeUZAZ9NQ6Jnvsa18iTdS/RVQD4tv3Vg+SO3S6JwOZGAh61Ev1RrLhH63LVSOF9k2FAAJtZGVmI/OPMEDu2wyHY9RvdweyV3uxi04QBsMlwMaIkc4mAijqw+uSbNN1JBimY1U+2IB6WFBl0ikuIvgXm1yLlu45hZA3CE5GA4M9tMDqkeNF+0CrZqIQHaT7gVGM1PW8tzVeX0dCCvLGIONW8BnHjJs/uWtItUHivq4a7sG+1cIChLSVoj1oy8uYrjx+6xjkO5nz7fOHw0NipRmoDDWo/Q6CZzOe/QPiI3S1pA67LXDeQLXJgI14VRurb8aQqg1aqQ64x2SwaLHKKMsi/0uQ3x9WUXcWxq91NKsOcWdH+f2CXRuuPiB96ssiU52g/UNq5w6c197N2k6VAfXrAvsuKnqVJvmxG3r434oVC46zHo83bGCtpK9UKHh422m5Kf9AH8oo3xqzjqgkm1nDNtZDDgsA0M9JmAYvas7fX9SbqaYqOBa4F1BZ3kQdDWsz944ZZZrsqtBMq8KMUgUk0LM+zgcVmbRRYYMTInK0PS3HxwEUSSGeaUh19IqFGrH2JlTa5cFQ0/fmRwmPl6dx0WCycMCyVm4WR1lbC/8eGcD3yNX7ijiZpXkn6eNaQMhEa8yVETXfDHmbCBzJrBNPLbjFxz6iRP2rUnnMJsbZAYjdykV2x1OpsczdcAuOtkJ4Wn2TStRknQHJZnQA2Cilv7ZzLo9zguCehfKpwPTQ6TuETiXDv/zF3r03s0PRwW2ZIzfB5rgxSzbB94xEXX0cAvt8DHRMwfw7Fo/401yPkg+Cy2gserDQi+qkW+dExCuY7nsyVA3CwVHLP6Sxs15P5S2h2cdjygKf/ShHyVqe8bjgw34ZQpWmuKSBOm5XZQfVc6zrSqpX3zrJevFZ5ngj36Ru2kvrJMgz/fNWEj7gNGfMzIla7b8Tx/94KLAtrsZbeXshtPU5OBOePOOt2qJSXsj8M5cEYHy1F+5jcrnpjJjEar+dxNIvVygQ5Zn5IE5++YtSloxovp6GuH3F38jyJRzecQZ7HvBapuQFPpOW39h5eycjfrG+hNCEuicKpmntKCrhPMaDExJ8RJDQbDtQllTg0TG3ge0do2g+BsTVSlUeuTsrEOifGyJrWz8g/HeKn/OHwYkTG3zuSxL1vAUPxmyz7NaE1YSO3i+ckVKTIOebRJHdzj5RyZ94t04svDMG35N3knM16nvljOsLl8iIVEfIWeomRN0yfKFlu3YiSapta5r8XC8G4NW3CFSZdQ9vcCD3nh5EyfKpKsj4pr6hDodI6DtPwqhsUCiDJOSMjSaeXGjsvrjvAhd8taQAuISJZ/4OVfVi3Cmz6utbLM7JR2GdRkaTfT1wt2HMuZvQCSGSkBD4wc3u0pUOghZeVxYhYOuUc6mNBtryktVN2bNEqWxtbtl8IcrggZpg9IkNLrFw8RQPEui+lbkdJ8l+NztGjtVz+1hxBYRp42V4ymcmh9mrI7eweXu6hDOf3b+FQk7tN6OlOqGiOLqUPW7a7IO5QM9eUIRpkjQXGv0ubu487BowWPNFnF+GH3xxmyqVbBraDo7vVPg8r1RgAgIb43m+jYF078dfwyvdOpzghIcIgC4oNfuCU1N6k0y7Mg8gVNnopFUn5Vc4C2esvm/OzYkaRJTVItu6kBQ5Nftc/YXDoObQVHeCsV/sbcn65/e7mGVtBFBO+Vmc/2B2E70gaHkOsTjI0kgagVPXLKbrySkWyJjWGLEn3514Hc7CF1NpPwxVhJ0Ai/t2OOaMCy/ZBWpi4wEHTX8U+kAZrTFvJghUd6q5I/7lCVa0OAIT698TzFkmblxtHY+mfd05+6wwZ4qOv/gl8pb03BUyySB+C1zqeodTmJ+Dmj9pNSqyqU1wkZdHk8MTxW7u74rYIku9O7DYgNCp8fmfIuwhLXodCnLqIpf2YJGF2bkHEecNXpEfGnOiC8dgEIPZsAief8W5xpHcbXBEXaz5lzwG35r5i+qic1bM1nrkh5x9D1pqOITcwYBWisEjlZ5Jv4kvEH3glWPJcwinEGOiniyIljHYIs51skZem5UmPyqDC2TfGOdFSSqoXqY5fbTrp9rI/g3YFTwNHiXzzQak++aTc/utzgUWuWAResk1lOucEm5/6jJQZzhuNdjUQn9C7jY16vitah5pKDb4XM/WoxJ3jvssKfR/j8AiMuVMSVjDgRC188h98avCclTAR5Fksq5VDlWDRaEnD7oZE8DUjsE/46cBcxyJH5mEs3gwrjnJrnDPbrYZKd24tquan2eBEqormNzEtLAIQx8C2bGTqSPrHrO71IE72lvH5TBv3YU/592U1Q2h0GVo/boAgcJuYwP1A9WwWKbChYunmL1YXG5LA70L7KfgsSN9CR688fg5m3bvkeY23O2y/Kw05shwCDhpXuCQOZDCBsfZ/Jq7Hit8jjqU4c8Bj2HzbkHmr19fm7yI4LhY9sfAQpGhs2kV4xm+fylg+ydH+ACNg5VFJ7t9VSEhvigmrCfX48MRiqRac5s+tR8epwZWCEN6+mqnN3S9WxvH1SjXMsZquSw7C1g3ovJFKg/ggiTAq192zjsp442l/SuQItdIbR21UsRojnFW86KmAP7dlzy6BpV769ioir4KASfMIpieJ4f97FBnu8GP2xe8X2A9Wor0ou5ysL/KQv3BE5KyegVjmTyQ7+nTZPBG4EKayZsveNLti3iHHW+8oAbRub2SAwWeWR9M8P/5ls4A7V5IdgD7nXum1owe0mpxj2QfbZIS1uye7QWttR+gEpE9oH6kR9tbABNV0iN97f55Eyo5sJ+ACwTmfpBl4NQx94g6gYiX1FibdvNTVCq6kYgiCwxhXMhMUeSX/BH12s6T+0YD/l+NaySLAzbgpI/HVM9L/GIyg76PdHxPfsSp42hWE8yLRTXzmWCAc+Ia12Q1/OhNs5XUakheK9HYq4AoVSY0bmkQKvZMogB42Gt7SLwQ3ujFAtldA7bm3Okv/YFcsiGcelhz5LtY11RScYWIaHNPFR6snGE9O2Gq4opeiUwXf7Je79VG8d2OmEhM7gRdnxDYwWLoZ08URT33wfyruw1tmMgOS9nkojMVP68vQMtYpLJrzMPDZ7K5xeF2PGGVzVa/AAycj2plYgoTjteIjoOUudbi/nJvtBtqb0oWpSSkoL3N2R3ppaUh3gPyUt0sym7Qh3Ty3DIaSPipBh+VbaHROw3PEeJUNVDDUtsGMYzb3SKaQZqqt/kd4Q8bOFsKk1kQzIwktzSAKYNoHc5MdKyHwdef2LNI5QuvIt1MQhuvUZ7Sk3/WNCYZvwY5lx0h5nczTiUTekyyiT7LDYT9H3i2dzVh0N2aJndjkhT4MzfFYpVPTlGQshaKMzDU7VJa71qs224zr2kUKBoqbc8v9KDwFaUl8W6w2TuTUw90FjqGttR+OFal1jpjmwG8sn5sK/zFjXiS1GXIYJTQWHXpKQQexlTjCTzBMcdoPY5VjcYkq4zDZEue/20gAzKIyVPdoSUNMUot+rZW0GRy0HEBHK34HDeMkTAdKwCvU/UGDQliOc6vx8eK4Ab6qO3M3AtvSHQiX+awQ6f1lWQwZSq/jIdAdgXyuo68daO0JuEr+z0tqZ2Z6Qkp3q0QiVr2BBqWtNunoWhLzFKrMWXpP4h9YA9R/OM6H/nESVXV2WNKHykoCn3IxA/tPDreJWIXQhT/c0HJE8IbrWcCinqbJYNMvX+LLmFbC7DouPGUiiocPR68JFwfbm8Ca+SCp1tsOdCB1HNSEctBkUE3EDixbUcblFVvCGLdLYfQvKRaZg/42yrtbznMA51ykNBEckywDDf2Qyor7IwLrktRVEsQm0QVCymuFOoqDN3YCmwly85JlbpXqgrfQbfjhR1JbP/vvLAnqLLwXn2SgER+dd6K1wsubfpewzclxcMmZnu4o2Owg9I/hBCxqk/LXTpxSGWZaTZq9LCV1fBbKWgI8jylXXI9mAX6uKCNOo8VoVQ72/H0sHBtX2buTWWyjit/YHn/pMzwBLVlrWSvVx8URYz5qfz94N4OCuJ6D7/XT5EswfZNu3L70dSgyLLdQD5oHm6zx0ZlghBvwU14E4Gf9yeTVd3MHKe0OXwkiaYHPhXLqulgZyfqTXkhJ1EWTk3Yaaj1TROuilfam8w+38G9ALzRUmtN5f4ipgv1/+2ZMyzh1QzsYEmYqoDhDJ2FPIBk5c8POuvs1sDvQrzO9IIbZdfgtmrk+opilroteELIfA4zEQzR54Lz6F8AE3pxEFf4hsvbboNb2FcRDEtbSVMI323RMYKLO49FHJe8lmLmOkNfLDJXGIzIeJb0KEA9FF+FLiyMT2CueMRXbIVH4MwxjhVQ5ER0IINKCNfnmkXRm5JI9Ux/bHBsEWvER41HOB/ULGKqi3z0i7vRP0HVOU1XJrimOUPCs7YO/ZKQ52HFQjyU2y4JLWdN04hu7OWC7yXsJ5VY3fvreVNSJYzbCb3BAhza+8rq8JX/wP2X2psCkw3l1bjwMp9l2u+URCwVac7L4aqQ8c44YcpoWWb9pYvkiVg9M6gBjYUQgt53lLg9pt76X0vdgA1Fk7lG4wk2DIWVQmyNYS/I1s3o+MKksmnXDeIYYVnYfoiKYyasurmkvlUdb//2zpBAn9yIDDGwJ9L3o9me6tP4d1ines/yu+K4YhNWV6FcN2mgaF42/gtRV8ywDj8OkMhO5T4iHXYYhDVC4Y
  orders:
    greeks: A8GnUikuXjqu44zC1xjAyzZwCiElWrUfp449RuyfPMb8ONzuNAY5yNHMtwtPuQthrM/VLz8AuUOks+a+SQ17ZZCCpqiQPx/Qy1pDIwWpwrsJwbBNZqxL62J8U/M4t6Gr8M8S94cPdo6fDjMNjoe06HR+rwX+XfwlhUNfGgQvvIXlaQpYCPCwJdSbW+NYabQIY36jSfzdixrcjRw9fItCkQkG8iOBfEgZJ3ola0261rhD8pAiMOvp2LE6Qqsa6DhQk9fWfiNDnsn1Alt1zNsTEdAMXwZj5QAIabfd2gkOqDT1oTyJD//9PSO89q1bFmGC3Q4HvnnQkaXRepfkOOXwMjkG1N0ktGCaOOaDhHgd1gb3ntdarqlrISESDuI8R4oIU9RR//lG+fKXHYywEn/oIYnzwTnv+2s2kRABJvoAtN5t+6xz7Li6Xko0VGeLhHDsWvVgvJ7VbuAecGlXiblbyXLO7MsPYbFAAu2wP+ZYYqNDVZ3+D/1OwMKBesi4cKJaNvK6QOy2HLfrbr2AJZD0X+Z6DEgCTvBEoGkCvhok7SGi+Q/t1aK9K68TtK/lcNJJ5JSvBjPC0EFTidk1ocOV37qHhorcswp8NT+BPR1JiFO4+uTA0tg7jVv9IsxcVNRRysXWkGoWjOLVF7hzDXJehzFbGWNbuN7QIx5L1E3FnajWORKkmRpF9ycXuRzBvqo2Au8crSTH67UFXjUzbhP+kPyN2TRoKPY7kzPqRJe/Rq8ROyLRSegzS4qpxj7v7umP6nDpr/scK1tVPITwdMW9jVgHNhRZsYaI6+OjxT9T+P1qDLWjiINg/Mb6rT+i2EnjBcmZ6/9ISHdiDOG+4H72tuWzJRi0Pj4jEKiTN8U+VYdiWhUPqUMmpQvBo8dNF7i9thsc8Xpax91tUff6d8C9VXJ2g7AqwgKIHjhg2I3+LL0qoxmWGgBq4mm9etA4HSvxePizVO9MOuC4oJYlYgLo04nnJZsoEMVAyTNLD+PVr1KmTvWNoNRptn0uzl0aREhldK75qzpKnkz2rNPerg6HTRqJ+Lre7Xl/qTbcxUyeV2nQN3oOK4YxqNFxgwXdXZx4aIfnn1V+7d5u0rsOQaeY+XmvBALUMDojjyhG2DudK12yRhcXmGaTHjZLiy0YIpXNOP9DoCXFvXa/wAI7IEd7cV81yOxVkcD19N5nVmX+dCadKq+ne/IRNRbj8dVnPjbmTm1Ie+6NroMzOHjZ/IKV6FlDBWnwPuNPLIMp0uDay436uUFUn3ymaNruD/oZTuUah5rkrsC2gz1HoVKbAtmF63c30M6AZgY2WscQabBfqnLgmPmPHXPv0ZidVxaNfnYB9yxdyl03Wr4R7uwirmzgs78binLhddIwlm6tCrrPTpul3yENfbSlVx+FlfpCAbX0jS13PyM6ldkYYyQaz1JBTwmCCDKgp7wdw4CpZO1dDuE7iMHlQrIkcsgruD2WArrgzPE2wWuBK71s+a7AHjlMcmd0yDbFiXbd25k9q9GZsFbRsAWEJO5DUUJrO1+LsuoGNDX9na7bXCg9jMySA56UvXGth3ne4GHWCpouW+SdE6dtWnnV0loURaMBBpo4MlGUPqtJxbeOb5zMxr0xZ25b9gKGxg2j2s6Ukqnj2WHFzoatLWTgndqd2yzr7blmadKuDzpniekbWwdeusDGyilihOvLTqrnFhtFvnqIfUJ5dfr6rcFekDr2nZjtIzkKdp5aUIQpph43m9tMlvKjGWDbXFT+Qwsk0wGS8NU5dy43w40MFrYBeWvc5gDudqkSuXbCuuD5Y2f4IiV62ElzzEUqbFLZOorX/yeHCYHZYyMPJlWzE1zsJuvA+JFyv+chMbgpeegz0AnIO8sol0fGlivlQGowe2ZDXnWLaI30AH3HZOPLqKk5xlY9PcjlsPYj3FKo1L4j5MuMdl+uLtqf5+EedXTdjLtwhh+xA+xw+KjwPdD4C6oLiICkKn3xSmvggOLk4vYZ6GR+Xi571cB+AjwTIvj0gVyl3UMwAm0K+Cl0KTZMJPUJq85cZ7pNTlnoNTllFKAJXNuVheDujDM4svf2ChC4H5ifG7kqruyKExTW0dRK6342/8yjwCVqz8kmvLKQrCVh0aP2FrhkRUwggTdfNIkiEZbj0rAfh1DHQiPbSEZ+Kmc9YDZNkbqAaJRNtFYtCkrZmJ7X2f7IyTSNR/hRSay7MHIXZo/Z+2KT7xzvqkCU39Xyjj51O5WvWhLKrAdDZVEDG1R0ZJhNpxnRH+isiglQ5ou82deNdZKJ3yi/mSlPzs0caflvB3YCIbZ4jy3Bjcv2F6iKYZg/SNedoP1iEb5vfs847GIb6mr0G9k4FZFNb8AzOMEQrrFHaszG0aLlm3goMavlEw15Z/Huw/Mm2ZEVKxTjuceXm6M52msjlCgPsNB9SPtHFIZh2W2IdSBeyxu3pNuhOYjMKwzRuK+SHQQdjf3y+QetcKip5cV29j8CXhVP476KKkCcDD5HE5H2bf9J5rzxzQnKsOxUhsY6/eakZ6FGYCfaMeUzmO2Mqgjzx9HurDOoeVIM+YsRL6kbjANJnCayz9652AIfyqppmN1/HZPLPILNWwlELOkfNAuYV3ZruYMXEBngavnF2l0lFXAN0PRYjwh+0Tik5MsQlle1myfAaS5V+3fs9Pdj+WjkZK+dAaW8c1OYBzhFSAaiKnYJcoFXAHpht6JfXYNm7zwc+QTpqsObj+caKSExEmOjHSd0I84UDpmwvxkC4rQrd9+6npXlVm8C5C1Iw+CAfoQ+KbPeUF8L/ZCI9tSo0xThOkVmXz57RS5ZDEBFap0VRWi5f9E6HCdVLwExbIw6qkicXOhZ5TqaiH0Q711TTLrl7npaKOmvZ63L/HFB7/aBH8/LlfRQHLptmNCww1qNdGaJ42yHZLEt4gEgQZ+i5fIUHSJ7ncwqSv7diE5Lv54Xd0axrGZkPFZ/5ByCAJijdZhuL1d/2wlS2rP4SEYjtAslznZB2LdyyFpGIAWerOSMH7vZ2mtEr1AiMFeurXtZ2RgB7WXRWcovenTQsHnQ99mZ2bD7gM825da9/VLJOscsTAf7KAVbcRSpuY17GHR+Kp0Okg0ImwFRhMwPQVbUPdplTAL+iPq53RJMR4shmX0ZfjqQvz0n8j0bvDviputL2p++8QiIga8lLk9Xnnu/j5iOV9VqZ/myN8/n9pm63nSPKlzGTQvA/CfQmL55vdu74E9eawDO6Z54gzwR0QoZMFT+PB+0UCrEZi9vpCrh/eGe1R0f0Fy3GTR5YSXo8/hym8E5Srstqc+Wqej9a4yut+TbPjMtHhxyafvdJrjk7J7BwK1aOm5VJ9mnjciKFyOedCld83tRrLXWF2UML7yJnsGWSBDAiK8hf8ckVysgJALesCC9hjm0vN/rO1QahBvGumGPbTzu/6HXzfzMsfLvyIoNy9R35H+F76ruO/qnjqjePUUGmILhBo94ucs7TT4KDGs9n7Zd8jY3njKZYY70cOTuMcNpk5nGYTdQRDmScUwxljxraOTjzEz4+Z0zKYSNtoB5LFQaZAq1uhErhCIo7UUtgD3eOuoGY0NAkwLirAcAI6Es12levbvRhZVLwlAfDQobkWaVYHjJQ5JGd9m6tMd1vAf/uQGP+V+bh4VnwpzrEgRHCV3Vt80ZVQFde9kVv1XcdxVEVPa8fo9jrRAbhqSOVoNQC4CCmUxgynRf9KZ6fNMdWVywNqzuGrfWJYI6IDzaONWv1K4XLC4YofAJ8JAFMX5mLHUjNPhy3AK0Oke7scfjr2ERlqlmLxZaMtYRyMYX6tEjs+Sfzeruqp+0te5qY0+0gLTN0KE/6V4UnKBtSJ9dXSQ4czkEs7v1+f2z0+/67cE0SU3XahoIKdG3q5AmRjNrG53KDDsIxMHRGB5RwrdZe1HlU/XFLA9RufFKaOb4XBqcBRamL2DkrYjVnhcD9qrhp7Rqia98Q5QAKD0wpOIRs1m090ZyInw+zl9n/Y2ntLw2jC9WILivAmUGZktZWAqBAbUMR5FtjNyE6TarldQeT63dEVDDh9KOq8Np5/z7JSv5c7zVYDjVvMuL6k+pRadyKxc+Geego8Vu8x1wBvcw1Zx6X1l5gWZJ762dSHAiO+pv8iT1ildPPYxuibRKAMKCDetpl1jKFnobKlrIbICS5pvnj3XsY5B6kUCtm7FjnTq0vVMAouHGFaRxWCgrmlwiU84j8RLcewa7TbTvbxfVTxiuh/YIT4rjkTTWLDUPio/Ar6vN9xVRgwu0gXhuCXQOY1h8GzDHxe53CXCM4MJiTOozkTuWpI4o4ot02o6ri4ty9ic9nT5TVeXlNTsYVv7XeStV5xYKuM4kKadR1ThZqR5SD3OAEhs6D8Ta4sU2iaFwJ7sKl/SGCS0heRkWl1/1iHOnpiRjLqIM6dd5OZl3hKx4VQRXpuJ1dJC8U4LgsfQ0p++BrSfDh/x8r4kkz4589SBDTP99ub/h9qL/5Q7L8ZYxtqkqOkhANSMIv0w/SUS01IMmDNPpTD0OpEdEJgBZZZA5BOeIDn4WAo9LhOXaSAc1vvJ6+hnW8VzIdczJV45icBVgO6r1/ua6n1w6bTnDC/HWKsyh02/fU/90sZOuI3S7jwK3y/FEVYmgOLlkVgdfcU7FvYoF50gaDGDnYwnYyMkmQBnZap6rIkNLZYcWVHM5sJcDzBv3kV4BUNm1aUCveVHRKAQYELElsmj3noNLrgCXtZfKQgkxHz/fc+VrtAqwFEBrn/msRrlRpCuwvK7dMuzRd4qYwRg4ZlgWnMzZsGWtEfkm9RwS7YVc7A83qet7fTJNn06QaEf89DM9/uMX1mLq/bV+tFOo4Sh5pW9+7gIPujWZvP6HaeBNi495o73VzTQrKZK78yh27ZKXTjj+FpsdR+MXcEhlZI8fpFr52IH0gX4D4MC7kv91WMhylfYd5zajtU8HfzZ94r05LrSk5fEb4x9Jh93Doi3lPCy8FbUpVRtlSPsq7feih+zDaStpK7d47kUBtjIgKKOXFraUFbWOO0gxAihvQm7a+OLuPTGmZraDXm9PlnSokhPkaB+9i7vcDNDH7LFjg/5lJQ1ll1jFPZuBzQvUrY0L0OJBd9XiIwOYai4nHuGMRSPiT3JOnPFNu5Iv03I0zJK1Qyj1NhH4Hd2mrIBiwEGfLMQ17YXU+fXkTB5caP064zKkh3tZ5ZfHvr0UZcHGQ8tccefTt2TKMRzkPZcOLsy/9giQJKGWnlJ9ygG5g1jhiOf3Zb7D8K51yh9wleUCFc5X0NRwHjLTkJA9cB+c6xf2CgLUvHy7Rp1077+oqE05j1hXgk4iGev27C8o/g7B+x+mjQhYHDTHdGn6P6cDzMVdTdQRCCCw/lYe80OyBCQO14GHatjOb3oyHXbhoyA6DJCilv8jo1L/k9cMYqpxRy85B+KsVAEh5mROZKvvMdWu28NVJZStK4BKEoColP9mIwF6hX+fiRdR/WBmEsLG4wStRXn/x6GUZf/mG1l84kJ4Yh0b9XMBavUl/SQDxUA/gT6rflJN3LVVaoo2vEzRTIm4qCNFjzjS+J+4urgPoYWfaY4B7qCDcKf0F11PBlyeE2r7M9UIh8XU1rcs//HgAWLWrKAdSJPkiN2AUaDbD1U+6wND9DNrKu4PlzB0Yaxjei2hDaY1Ue8g8LMmxfP8YhcNq9s8f3x9UxtawDSiHEoE36txjn6AX1j8qXP4Pu/B/Ldz9iqBmdPHxKcR1SXChWcgKRY6eTnK5sQpy+KBFsM924dH/S2mmmkLqlutBBQsEJBL7HgxVGb1V0lNAOpZyyGPZ0TikH+sMby5ldAAW4T/7xLXHeZeQ+uZSHljifQ5xOQiDNz1AvVYHPASxC1zfMwR4TwxUWqpn1Zbzkr7ZbHnP1D8nYccKdBSe1fqeSGL8at0SbNFYQyTfZL8BH6x4dvQUwHRCcftgb6zb9m2P6BiQTdeMQD1fP7eSDB7lBs2MhumLJhEP7uu8tlVnuHRjiT4GzWlfCJjLoFcFSAW/ikUtmG3MvhrBf3+X2yY4984FBAV/LDG8TXTPH5HzfpDxyxOwmAtLNxeOaE4PrStX6R7BOaXy/RdPt0kZrnKBMf8i3v5mxpx6Kh2kGZmz9Z31O68BD2jYIG/8Rnnltd9iLlzR8TT26uNjQMARBcelsQ2Xi3A6y+4OzREEt/E69bX0maJeKS+3kqJnFXV6TtMA6XunbKpXK8MAZkPU6hQhmCGt0mI9N03g24sP0mXhlJQrLmQeubq02V+eVQB05I25RnCL+3ucNXPRKqM1Y97V//Wt3Fr/aA9sOEUNOE4mvqncYA35vG050eKblRxKFVlodgE9hELNG2ctqQJhzyRj9uUgCihWplbsKTFmPLlXjfu0YopYm+Zm8UbY+DuiTa0Rr3ZqXHhoYktvddmFNoT3fqTWADBdaDSx3KtpfBHodATx2l/ZL3iIq47VryokbPA8lmZUwj+R105t/LD16QWwP3koybQEHJSEQl4PNW8R6rlbxcWRptiJ0k1h5e+cNZuNboHBf2drqxuMIaXwrRXn8ecg80mA2tOiglNLW8ENx8Ffn3lvTwA8o3fKUr4mzLu818CYz5/8OZIAWcWZAqgYCAOfOYvdET3jml5pek4yQhgyuEx78c5kLd2eBLec4Fk4OVvAEPe2crXEAMl5+cnBAPHoIZ9oTyaokW+nFztCEJXBD1yBrSL6jRAs/1P/V3KsD5sD4XiYXVdRuJwMhUSURjkJqBTi1og6AIupavtC4djBRnCeWc/CV6Aagi8W/EeN0m/jnZFceEHiHuii4UQvlRmBFJILGFV13Aia9JLZ/RCqYFTJAGaimZRFtc4+viiG/lPbjoSjgEV893NdTDBrNSjmeZIj/M+R80okIc5PuccQyEo5zXGTeRR2rMGT8aLkuwPC3MOjBDFEjfrKSNELylOahCNWtAQgXrWij65TuciozCxQ13/ACGy30dXLpPEx/CyHJSM5wNQ+g7v0LTQyGKxs0BObGS7hoYgtgo+u1AORdIsIFxVuP1MUmwbUYqY+WTeQ3wYrhwfyaZybMblFmztu/cWiVNV1lBCGDCpfdBDl/ezFvhWleEDCp+Uc06Dzx+kxkwkndjyaRF6pOYHDDf45u7H5uPXboFvrrSLHDEmg+B8foZpeNx5WHFU/WnmSQQDZBeeUUfl+3TI2pP9z7BZye8JioxoddRDKjU7D9aSiUXkXcjniupG4TgsrAzeaz7mBVTII5Q8efBbCpEX7jwwHyEduyZOjyQxIACDB+87yN5/RR5ild1TJ10DcnqMeuo2R9AzjGNVb+4H5+TeVdv7EDf9O6q28IhdPlcjcmm1FNxrQKLzdgcjh0jmoujpUkeZIZF9Fcqp90LUV41VA14GKvlr1VTreUc9d7wA/AL9ICLxmkLg++ejFKNk44aLz7wk8ehG3qNVzxOZNmO0NPKv5P41UAnHwma+KONRdImKovKCpe+0Nnit58sIU3ZKYumCtzELgflTCm/7jJdPjz+gB8wnOIAVimw6KEumir0VPl1y5PuzsDSBJa5EiT9EEsJKyjHpjVc1/N5UpqK8XajQSlAplpUG/IHj3RgRIB6FuiCZhbtFnytLnrZCS7Je8jjvC7TpElF1aaKkVqFzcVSwkX6uv7z2IH6C5GV3cXp1bqHpRgJX3XJOxwjODDrN7QaorlFe7FPpDJJkgJ0zk6yhE50rNKQrvcYtYALdX7KwqxUBacjufyy+X9eDhXWyGx48vdEF05b6ivClvQJ0wlQWw8wWFKMeouYLkmikfaQrTtkwCLFrHzOdijO7PwTn4mcrPqaWLuLAI55JBbxbJRZf56q83qioknQ7jNPKwuvoO5sFXCUlOA0UZppvqetrofcIpGWy8NLxrFb9UaTmbQLBNaX2HJWamH7RqQQ0EY1n+WlE2N/tsot/6GFjpy+qRgcAE6IbJAkeQSdA86/qgKTSQNE4e5Ia72RppwAUFayV6wygTp3iRWiSxda3j+ZMwr+Wr7cJWPe6Ozzd6FEaZWjDMZ1Mu2Pwvz2TxTc/tDVG7y6YFMUupT7NlWOAtydcbo0bZzaBeFX8ubAT7P7eMnMPM+rsAPLDizX5+LHtvt9DacUWMbjs2v0/gjRW/9wTL0W9nsrooNjD6BBCNviz8saP5ZGBQqnN1bFARjrGFvMxEEd3Y+dtMt/JqZNBF9r6+f5N/b7owWujeQYGnX6NuibrHD8tBlM1sW1MqLWJiINMsJJ3rq7GSBvRHXBShMgw598T7AxS9EqyippDra9BfzcXgaubQqBZR1fuMJOriQlzw1iNQXlxtZCs/k1PD1S/bCouaMwXD+6JoFrb61bIKSo5pTizPCso+AxxKj1kRBufOQwB0ZHvhh3aXHTjVURUslV0YW55a3Fmd3+0FOtejJ/aQx/g/7qJDqtTe891YfzD2SfuqLHJp6GIf7bB9wdamo+saezRjiZCxtAA095WaUnMjtvhVnCFV4dFWNBkl7pS6anRjq6/udtRSXDFx6HExnYNF8zPK6GO4Yi6b2Nrw9QlzTeINQJlj4PsN7UqiJvplmR47H4/YOOg3vltl0tzMN39yWIr9q4YzOxbOmaEeqd2HPUgWiKQFRETriHftFO4sUSTaHI5hRRkJxEd5eUI686aXUOTF5sSrzo+LoJxT3NJlYy4amRuMUPiRao4Hm6o6vxBswPklYIRSGAnpXpF+VKXqSvgRmjKLDY6xNJHALrv31KPutgD6og2wlz531m0gq6KY/hzglN362+EJDBGiZX68k//wzPl3vfT8Iiaty1BtHKIJk17P76atTRT/xTnLGnbiP7osy2Q4GfEGrAmo+aNAnQ7HjMOf1mMVll8C1HNY30ky1jy3Mfb/73cTp1sY6eLdaaSzD0AZjzZ94N11oks13Mns3rUAQ/hajTDIvHFUQlJH5/pvgFB5lu3oLis6gFav3vTh4BCMrNg3nd3t9WrFDYQ4E28Xow1/hRoCAeLXfjzxwSs/btla0vyLpUFcQBkisWHABL3pwXqXW9tkJ/dR6fDHrB0fftXYDCWxdlaOQti5vDxNsQtl9w5Gdx+cPfXWrSjyGdOJaw8LYbRAQTgPO3OwVuVYwjEvf4QginB4rygXWNLPqX6wQjqCMPgiUvow2J0QocbAdpc+koZxwOJJuUj1mdro/XKkwpoqIqwCM4S/DzTq0AMWGlqfnJ2dTRAfJ2Er894BCxLlxOGspIIf80U2Uov2GjIeooYBTcmMliCIHo1/H//ynlf9z+PbdAQK72qZ/9XaAyjOR+jhPaTaMAQH5RDTo30XVgJmPlzGQLwtFVUMKSpbLgZhQ0SshM+JS7CnRoL5pQqzhtceX2TgNPHil5eGDyYxCI3S2qps1FGGSr6h5qttm4eFbo11AbuhsxJS0ke+ek7lHqRy5yk+rGDKuxWH4npDG4Fb17RRi/4qvTHlStOXKFOPC8T6FwvcN3cLOM7B4haKF6boZT65+YhShMNet79P/GVuA380GYlEeLtc4IXvI+UtsJt5Ysn+wmmT4Up5f6cK5F658gimBq2UCkwAJ9vme6pwvwf/qEWuDbnCrxdgQ2XsZisOZ+lYFP10nhvTjmXac3ApVL3heZX64w5zEO0ONgKK+vD+exYyZoj52zYtAQDrYgtLuuQUS/ENuIqQnx3VgHZ5cHDtOXaAnq3EIodNS+8Uu70yMe/P3O9e7joDxdc1kROEMhS2D4jiVhwel41Q4jrffQk1sScNkSuYbtvyAXJ/7sez9OXscHFQiSL52/VcEzNAh/GWo5/cg1aIwlLL52FzhYR15OA4TskRtodTbu8PPDflIu3A4AHJ/yauPrW2B68kA9jLFI7YLATgOfd34b16lHNS+MSqMkA1D3/MpKMVRiS1Ww0qR4gQzVS48dz7XXcnlk6D+HkH1Z3Stf6T5Zxd5UE83/MBCLcp6Z+XhSExwcJH2wLYdNRoCIxakk1PwrTLYg0yo0XAPY8xGwjgHbePW3wjqSLVpF5ceWNnZdvpdQcYjJY6lnFp4vE9hwOT4gSZy/WxzHfK7AUstIGrtbTLNoy1k3H5Y9BCjb0HxYakwh5EStiSRJvhbobaWBLk+zvrbk/zCHsBvCvvgx3SghPUeQDbtX1ypqFDRa8VXiQ/uzPVI60BxDbm/aVrgdB1jge4J9tB+s918qE8xh22ZzTcHhPzR0ycvvwHGnM5Kp5MSUjwaNGdJw7rAaIZR22F9EcSwHBIQw4xaQ/L9GSt/IMvRLVNGZ49BcJggpY6jfgtIMyKcKOWjpLKY29On4f06XqIagGIO0aAb/26oZuSylndfxj6pZ6oBAn5Pe9GMa6qnv04rCWmCL7yqp+yJpILX0Kat3A1rgisgLukDmbpX5XwuiusuPDGnSS+4qqLDy3BJSjeVOzWjROsF6+6yYtDnGKRlenRWrzSNlLrl1PtetRovStKCXYf0lGg+awgzJejgnCTQALhhEshxaUaAk8NPCQpdCXLbXl3Yc7o0Ue5xwWrL0Uj/uueXM3HRrJazh6DG1uZDyZbtWtd6UXlpMbcOAKCHrpMge/ZtuFFZjnistyOaLyYm3b6NrpRQuz7Ym9seHKt1eOZm/RX4YUb4QCtDRmheL1KZ56AIJjI/DAPeSnNVshYlGSTLsEsYeGStIa/wN8iGjxx5uAlURVL8i4f9vlntxWT45VOsQ8PClUnzGEPmjNqQ8752A3lT1Ajq6+bJYqEKUpaVFNUv1ZGN5sBe4YL/SW831wHkWuzTG8IfCpZgLwQAn9A2ZHMKsRDA+LkgPuQSQe/ZIuI9JJQD4PSZMET7Mj3m57zQ1bSeTH09ozgGEcBsEt16l/wbU9ngxE6RGOHGgvDYFiRN2ZATLysWo3j4L1g0ZjPyspt4UdukBsY1UTp2wyFsVh432kEG5jUeLd95tgijyOz57aEF9RbRbnhKvtByUKuEnkC75N2Yxwtl+0
  post:
    umpire: Rab+D/WwT06lvsybRTSGi4iEP3T1bDY/AFOXQfRAGJzhYv95sZz87iYEEgYbMEtDWlRFfPR9orW1kEnRJfMHbYPAInLgbKZaCz2arcUEt58nVvOBG4gOkRI1hGS2F9qBzDuYuD94HAKhpOqOIpZ0XI/GD4DHOdZSGN9yJqoL03PkS1WpuNpSOkkIwkcikWQ6rtqm9id+f+Wu1oQJoDLmlcW4WTf0tlgTH0AYfSPU11sZlrLRkid9WENdZ3aV+F0iC8d7WK0YLj1kftf3Vtey2+Bt+LMQR+bXbvrarOLchuTGTIDOI5VJJg3YRs8EVXFbPKKIUP1oqpX83Ir1V4edMKpivo0qUwAdkqN5eo4LCEfatMMSYa09z+Oxk0EDtCtVxnKxjCC0PnO0VDRx3lMDNJjjH4h4JcWLTaQ/5DongVDsAAqaZowjOzLNqpyz2QmCin6Cxdz/fbTX2qPWHTZ50jXxgrxbir8NRHtemHCIcKG2CcpCDLjE9zNNhMkEt7kPOO3WjGXBtaAbOcKvsFqeWmez8jRb4FPzkDaQAL26b/9Ed+WXTaR8uoN/W/nY7o1UHhS+hqX5rSdTnuOHUpV1x5cBXp+OCwBSt08pkwFldm3r0fb1vrzI/2dDvwcU6CTkzyPqP78ag/1nJVVP/622IYfuhp0BlLNct7QLuo76hLQ0rTdC8x4w1vpFJYztA8/7FmM8M9/pVP+LATnqDkqJ90FvnrwgCsGFvDQkUrMZ42nmNSxjMls/0oxyA9wAH9TXrRjfkjcGatGdlvXaQJ3+0I+/WKTQwUe1jPa83+5T6uqyRlrvQ2q/SSx8U6hBNPW4E7Yggc057evD1/kthEs8o33IwAWxx+26Uf4gvigKx2hzJiju/5LpTh8vyz/BvJ7ot+vL/vRmIJPmBfrH+ga0TRKJrV7gTHlnupGVhqa+mYOkYP3HGGix7jTZpez04RQYTGB9x6LNq5hiw60MOhoxsDe3D6/E4IMEQ1ptc17MVehXc+J31Jr2dwX/0mATy3LIUux6OnlYL10aC7Aq8WS87UiU4zWi4U1hC/6lVlRCoRSD2T0C7DBRi4/mIYF2cbHY+4i4l/LlbkDitlkF3Aj76O+UOep0ODzxtQfUTZ/a+SHfHvesfI2dhwno7yUAOVp/Lj8bMDQItlZT0K7OnTlRUSoPxhoH7spRm4Xm8UONJ5iLgXq50Fc5S64pJX13BTA4g8PGwtoKgKyG2DzM8Hd2EPb78R0+UaX98rnTL0fOPCOhszoSYFl5wjMl1CGdL8lrWqKN6vveFx2ONwgjPE080nNJB+8Mqshx1ro72nzeMKgYXGFTv2fZ52pJT7ypK8EvP87BMhDgXRMDIBHizBHn4ozIdTTb893xav54NmDYs8Yvx4y2wMQRKnVH1NUXlr9L0zL7sSXUXjzUNKwFHY1kBWcJ7oWpWlFJgqhj8chEs+Sjbh/rLtfdi6Ygrq4N2zmxoe0X/4PtuxwaFye7waBP7BT1LWm2jQwVJCv2YURGnmVBmu7TUipb0tx72HTN5ke6s//YlpwEeEgcMK/RFJWqxuv7ZYgRjj2iRANGGXIFMyLZhRNNx8em2EAd6Wq4Viw2q5uw8ZHcemoTG+2JiPTU6p0Uf+n5oXgw9Ffoy8RcOXFClzl4tkoDvMhQY9Z45M+42HHj9ZJXivp5O0YdHPVxDRBiwAjgYMy4lrtjZmhvr9FQRo8GyJgQ7m95LJV8cVOtxD99uMXFw1wqXbUhtBLR9uferfdOXYDgwAVcAG6J/UPiZml9UiW9PKVjTPxdYYl0g3cn5IMZqyhHczYbV66CsYfFl8lfp5nsUk3l0vwjmDNW5aG3vgWd1+5OFCtZY31rW5V80Rnr1cgGGFExvb1/dpIolTfmy+gP8KA32gB7xuHDlcy27RYMHh+umeqQbui4m0MlChPvGgHyFRnX22gWLh87TZJ5Q/UKZymHLqnDq8VObLHyX8+wQv9n4QqBI8d5U74yHV4/B48ryih5Oy6Mrdayr1HnZRae3zK7r33QIXvZnHPQujYFRks+K4FRgQsbt0+X5L8PpS9PkOIgySUUs0GYoSHrg18bMJMBySkNZf6uQyER7XJ1siz3gufbHTmY/3VZbdmTdLmAZ1vANd4+epAqnj+leIyE9db6eczaWy4DM9mIegGjHKc3aasOdhPJrn/tA1QZm+yhjcFA0FtgVP+8iTez1WYCUrTq+4TFajS5pBQCRdeiN1cUeg30HwtBi1oqWNKaPIJeuy+KI5TZWGUoFf1F2yzaTUIwJ4ncuzCe8shgogff624sZbeBE2UPuNfFk6U+azIcreYAZVPmc5uYV6Sp+hPxdKJa4KEil0MT2ZTy30y1alnVfB5XSKlbStJzKGMVB9DZ+wTEn/iOnuuwdNgr5aS98OOoD/IGZrn6CIm/ftsuiVLi3NrnPUzhR+/INwgEALBa6KKvUMr8bMCZJSv8vgirAfzqk4D/tKga4isEZOBoq7iwMPNmTIhUekxz0Bg4S+LkV6Atma9pR7izbwBYHmJ2iGPHZSZFFN6v6mSkL2EQj80ezVIW7Z5lqh29uEPU/1WrupSE0gX3RPaw/CV8HAB70a8Q75/7t76DyjZP5V3HfoxaXHOsoKMAuoEJNrwi6xLLifwJhD7ENjQoITil0AizQ/WTr0rJsKgrVfaJ32fU7KkJkzKj4iyMp4HCVXSQyMN8vYDwpqmUnAHBQCZa/S2n69b71F1MAtEBlAPC+qa02lPZz96lc8uM3PrBILg9/LViJoyO0a/LJ4SKgmEZjKEFtLBbyElkUK1jmRH63hIHPKK3VVijaSdlLZp4BJRuUyNuGL4PDNJ4foObbAe+8rwCZae11hsZflZXoXWbvkoGWL0wGMiecW4nZTAvCohzFve3OwDHKBgz8PbM3vsLNizru0f52hoQv9Q9sg4uKO6X+IHbPvY9ihux+ELlWeoPtINiMcXlr6cdXnX639DOPtI6vL3tRk1KTtr47weVXzGkcx9Kbv7+VI0oSB82o+mzISTwEw1OzFCuTTJPnwmyeEeedaKHkL1luQWnJEHS8DowNBHY1iDihzioQA7kcJFP8U2u4Mqaeh083mQVzwqb98S9YDqophasR1O+FZFPutMARbwjvkmKqKoHklEjDXWdASYgdyTAoxvmhpFHxqjiWPVRFQyemnHvbFTerJxemGJzqFDB5GM8uN7be3mZ2x/1m3qLoKbQ1o21GHaw6Hb6h82W2ue197ZfLKEUblo3odXEDjz9ivaGebFmnNk9504sYs87/dO22wmQLfGDQR2pvwjIIoo7+7pw5VILOAS/XVXD0GVvpxHY+Bg4vo3hOflAkOO8WE4ktVNREs5JNt4eXHVi71j+BnJDB25qHdXqWUlFsF6qkTNpS03xtrN2NCZ41AG7rXQQY9k6Ar0zBxlZacJt8I6oTCpSXhp0/bP1TIHna46wJxYgZy6ZHKi6qO1MdNEWDXbrBsCeo1y+FEo34HfTAVTo5cLxIZNTT022cPl7R8vHMQdHUPn2lq+QFeCnNZnTDYUDTgE8qADU+YdRE8vWLoG++frojrOxqdAye0/fyAx8ZHsgrg/RB69IVxCQJri3l1ZanaphSgmYXIZiwaUt3L+5NBQK5pO/3bUf32ToY4KFZ7rhljqZD3203b50E2CBpUyMt61ocjIPSch+HpcnQZYj6/L8pl2F5A4LEd0Z5SEKr/a5UTiheKOg6/VoFkZJdaZe9ye3ylirJ2So5TuW53LVeIP9InEceOn7guaeAB9hk6emFbEt5MzDnqFxobTzEMcaCTbqDyAPGWeZD3wv/WEw/Q2QNnVA0xPy/icRgVXm8vRTVJInG+1xE4nN0gwMXo0eZAexuyot/m3k/AnzgAgMdIIxaBb6XNw5JEVJL/Hz384BhKWEDejvvbtZZ85m4ya+Q0aym0FxII++irhEdfciCfmpM9/gWfPyULRJdD0sMLzBfXBqLfpOlmFgM0tSZTa+dyXLfrJUOuk5aeYndQStpxDAM6iAb8xk2lqqEyG3aLkFZF9iJrpzaraW+0M+mTCjuuFGnGt9qjiMXBYHCWaXf/Cl1Bm/hwX6Lo6VUfBgMyKkWo0b11GkK/LGA1IVRw7/yrpqsqu94RM9KkBCVhxLvkSk1XitjpbbEPfpys/nDqY4TiOEksgunJyAkpjtFa1ohs2v8LPR8W19cLwlYCUCmiOpqbrfqAkeuTR1qbIynghzzwxH3cikbWericfS/JQu1D8VB4UWgFmUyyo2tUFe/Hd/7aU2oDMA/U2oezYgGOd58uxgCdg/SNJyXfhK28+V1N5YByJ4k+/P1bo2QM6ADJhEvZ9byDqyyQqoKJfckT/dTRipNJvUMBS6kaNTR7Gy4nSB1LyYgZibFleNomejWmPEiAyWLOlZx33bUBmby/WkOg5KWelFQ5h3FdB1j9Gpb4czcFPEN5DEZPQKYB78+CkOvrZFH9ZnyLyRpBic378/qPFgVfdmXQ0p6TjrSVz1BbBCG1cvkHmdNpbW7K0ViAIWG7ZgeilczQRXZi58e3bx7NHfoYv/ZgG+IN+RrQ1h04R5t94dq7aKCgkAWs4+uaQURnYAxk+AyXPLLgbrEeHx1rXCpXkzmLQfHx/1hwCaCChDvPGYcW9esij5ETV4uMA5xYWyAU40gGlKxTYKY4z1eal43DBxWNpznlwSpi521FMmw0Egzd+YjNFxs8927jAwFuOvmLjzM2UQVylSR/b/4E2vD8peO9aNxhTuU//wRh7Ngkd/5z3KPwCn1uJ2sr8B4uXA3PUp3g5WjdKaUaVa+B1k5Z7EKuFdpfkrK40LRdVjd3aF3ohdONc7w6UUl25YjdKsK5l1E2dzYtzni+F+qKpG22eDKChsi1ueEc1mEp9/BnMiCw6OWkbWJjoZkdYI5iUgs5NBwQ1UW3uwwdBru9VGnUliBkim7iHUEbM8gfsaJAoMixQ98D6OnFodN8PZrGxt55Dow1GDmbrfg5QVnPzfPeFTy4EL+IVQjHkoKbUfNf12kmN8c+IHLbjmZfAXIm7J+SG2BEQXZfNQvgCSKfdnT3cde0N+Y87qc53J8Tlpgn86ytVQ5xiKmOmwV1MUgfwJbuui/zpew4PJCmq/52hw2SYTXSF69VoCVPsBj1h9wxNcOpkL8AJAheCafK4AlmFEG9UUP+kO8dgFVT6oBHJ1UqY1bF6e9mTcY9XN9nsFQLVEmJF5oRPHC1tsw2iteHgA5PaEd5A22VAyE5TOpxUCEajj48NwY2gKvBOvPE49FD9ok6eNHEulNjrJ5hMNH0KxDC4+IIfQ0uta8xDen7QG6XOxg5YiZ5eGfRVMUqHpGgM0IhKxJRgL1gpawYbnZBSlqJjpyEMdO78nj4LOEO1L1e0tM0QxWAvqoeCVPK0g5XIYWT+/HfYr9ygatkPvUVQ08UbtpcjRQKanUF6tElYIdM71e4ddheR3gHUouel7zQpckymxCDre+muRRcmFhpo6L9b2hup1axTRxNA20cyBHtNO6qizvBfA+JiSALtQlH5Xl+KAgglMIFMElCFnUkV9rIe+MDZvjiU4RapydkikWYDoeHH/hYxLAh9YJil7h/pbLf0Pbry5J6vvkx+cKyASnDbSebAB+VQUiMffsLU4btWIFvUyCIWi27e5FbG8jgfGj+zWq1i2fx91XBOyVAysYlIFr25ymZbWJEaCygipnHHNwvj3EevhxVFZXPYIDfznq4IOiyIxWigWUED9U7QI1qJBaVm+cyT/VrQkY5+DoKuDZfvMt//jCafe2l7dWo6SIMGvSB+xPJftqxK5wuXwN5lI7RA+nZrvKFjzA4/oG5rpGptPZ+l3ye5x/1LO3k7JD8dEl0x/XF7m4mh/kAbDalJyNeXqfAHv+CcR24sQBwsuUV3fPqMBBUfBGyGn4yJAKQZHA9DOR8DY6CpqI7y9Qf2PSOlxWYphk4EGFFriiCMzHKHDuyYOhLPbIGP+WcuVgnpiHxOtqOgMtIRMHDV1QWRSKKQLrw4WR/PEfvjhlvvpXpO8lmefFgP2jhLHwtJMC6foEbpWB7yyJVCSrTYDh4mdGBxFMVMRKOCncm7HTH9nP4l1hgxNUyUn6Ygj7YJE6nlToR56r4AR+8miQyg10uiUD34+P69j7Hy+E1HASVmJGCLpph9yRHEL1Tb3/SGvbv38OWVe2+F4hTB4Kk992JU4lFTbot0RvZl3BKQdupi716iABhDgeNR2OEXEN/nyIfJza9VdIZqQlw9nwxEu1h2Hp6z//wJDTiAdQfy+DtUXn31oSbZjIs2aPPGREjvmNSI4Gy1dpwFaRd8Smc2muw/z6Oh5ZsqP1Fcd7AmCZ/u+Pir9Z5HZ0CnEbnFR2cltp1RhjcX6caWGg7esbNwWq3SfGMkg0hVjS5ZwS7XIZD9c6yTeNGMHTrhylrVprQ4zcKYFn5lOodrxzMyAh724B7dUUfrhzsCbsG9OHz+5DT4+mGs9YSsFosApQ07T8dOG5pV6wctsUW6B0WV+0x8n6QG1SipIOG/lBY/T1E5zCGhaTIlDcS5o3FhgakaCMDKjutWygiyBBIU70K++iOk3JqCK/u+l6XECQfpM3rGOvZH6hts0vOnwQ+wCNJ2Wj/BC1cHOoSC7bm0U+tK/ipg97OSpM9NBBUMwhFsrcdcH9EWFf6PmaRJZ2pazlpd+Duf6cAGlc/tlPhavCLlTsO9nIg77sP2O/veQLM0+QZEQQVw7iXKkSyVh2Ndg8PzvxKe1hKYgtwRSOFyu+7mZqjF5z+skTp3kIDpr6uwCYRONwwhsB6lCXUU3V38jE5Eep51hO9vQYmSp5mmxvwEXgRH01oZ2DgzurU5tdWISiGS0Ve4qvCvaSSVjK0JPBLSIESC6tM5vHLIxqmLDowHnhHTCR4aPhHZnLj1MEEO9Pp6CZxuYvAPiUpB5sP5iThpUpYCZtJZ3Nammlqo4DyzQLlkcqqQjhdE5XTDTx4+FYyjx49oWiUnbh0Bqd6mipfbSfRvyI5jsReSBMTwG3396qNTqIz2ho7bTR/ODt7N3kKbBtsVnHXIi3gVghxR5KzPd1tUXoKFGex63xBjmt3lOEAGmVrozgb20njjdNqQzNbPVHSU3dAIVT52gDenkMGk+AsskOOHqKZkpi0NuOcpCpNgJ5hvgotHsuEm4ZanWyCXV0BIdj1zF09m3yjYXP6P9WF66+lY9FWxXRqI5ut2nBCqBgstsLyPNv1ah2Iry0Fa6q8MQgGMyFdCWW1OaLvsAY+TzGHdWiXobmnL1RLHPn2T/SqmP+8VdYD1dinbvpZAwbKtsmXsPkWDisftrdO9Nupl/K2v5z7kiDa2qEx4pqAcujoQ9pMsXy8OMuABGvH+6+GkuW7TI8gpxRWMAHVwIfD5TIRDq2xwRBVokGftxi+29fRIsQcMwAzvL7eCEd2e6Vick/v67ao8Btm3f+7cbJkC09HSMps5w2W+vYshSancykWe9RbCxV9AGgvVrpj9BXHxX+ItrAmNEl8xeZfHdGYpkae3tnqDGdKipOEU/0iLHtR7xw+pbi7iLr6j0Fn6vtAeG2cbYtrGucacHBFJdcK1QIk441GAq+PKSBRJLwCYdqeY/OwJtHvuCF3h0doll7XaH/rM/lNRm5UDCVhO18UjapWhNj1otaKU7vOa8c7kv3wtdyAIXczpyv/cp+aBsbLXYBYMHQ7XL+YwsFKBZBJkp4Xzb/c76tlkT/N/Kw8lXpfJTrqRfjTBCjUbhzjL4sXPWzKNmclYx7BvVAXRjn/uuzHm9b4g65iKseyN9qU3Ms33J6x0zxGpeH8KuwIfUwkyqZ1wTgvo6R3BRtvK1et/euJyi8X+fxqVfdQbuj4/UNxTPk+EVv3dlaXBnltgf218uP+n2bw8yqrZM8mOqIxsLi0HPcKhUxadIFKVIDYuXafkNrMfTOsIqcag/oQRVGQ+45auK1nn1Kl5ig/puhth4INjAeA1IOEHB12lmr42YUWQ5AB2d+llEYhbry666mVZaTB0bxycJWE4h8kNQMSJL+atL+mGHfZOP+4FXG3sZOhZCgsX31m+X1XbMSU3YgzdX4Dh6gU82pg6bzESWQDwSj/VdErXMdzvfsbjC+paL3rFn1bHCpQS2GlHEhnvnD7Ed2Jw7MrLP8nxADIb0HE22/Iw/gZUrublBZVhFHIkV1v5x8LplxjTAD//h/Z4aGGslwOc8fXORKoMdgvjFwrN4357a+hx0N2kMkph0AbrOveU1hB8QkgJ7j+HYVgCJQxlqa6dU8C78QK76kBf16LuUYZcaljOS79WbuEjEZxJHfe1ciPSqBiig4ISOJuvF5VxtpC3lF3PgwLbKcV72VX5vrMKKAcNaZmgXi60sIVtDQG/ZlC3okd4S7co1NEwNC5q8bSBAWLICbP+hLtfApgQbkeiAuCvydLFIfnHJ5c2RMf3sUtjn8ZgRXFGtFEXw3mGgXFH7B7jgRZFNLb5HMkQd6QbBrRvWLDYwJAKTa/0B1b63OwlN7x0T7XcVmrRIKz61UxfXtaVSd7njZoxhlbLx0T4RJSjbMKZfBKlDTT3RtyYgdU2DZQnZBGtzLjXEuiGy9AfUsvoC9t2Kj0WAbOoO+UKNEv+drbmUlwPrzEdlfONuRtoQougxP2Mqsb606LqMy/KFhtc55QN+bdAj0pthi1VxLSkX9tYL6DW0jGZgk5o/P8W22osM5KNQXvwq92xHlmwV/BepO58aY5w84AL0S3epIv8SC+dQN0KJbeNoSHh+lJuaasPuRyi5Jwqau9YedfQbwV4DNVxKnoSfoWEFvaVinvz1yiE5k5a7x8/g4GQN6fy9helKm6wBev4vd+kaQS20fNtat8b1DsczeVrRtsUEmt1wQBU+nM5I5hcbk5u2G9B6P5gryD8buX55uDgT58vxBtLiIsc40YtQTM746TDMEC0mmPiKUj9wGmnaEjnw0g+NCUw1xbpcNedMCFSQsUJPeQp//TsgGJy2jTZRQC7OIdzNAmtyHRxLoFObHkrWnjuGWz4Mj+ajB5prxbwpndNnGUX53zaPHxnveMMtza/nVpSkqILZdO1xGLiP49gneJqhxeamMwxAv3qEvLH9OxG4/6R4bbBp4OnnZrMyNFkQBd/9RXJquQc8QxqwmJ9vXCUenOVxJ4uNlAqhiryzu6itV0+0grV0ChZgPDvVX9RcYR+7ZTAHthnKr5ecxzZIGHPB45X1uqvPCzh0DY6lSZ4uEp7LNrPnafudOSd+jKf8KTB/dHTQR15jFaqHJ7+QAePWQICFxrP+ROA7cu+5KSnWA7syVkP5CQko0UaXIVx4opwhMR9AbKxuvJmmK59w4uoTgW9s6ODQ2rYLsBZNo41Y2obj0D/OkZEwx9F6C56yuSt8PpqaG8uZoFaSWe0mMHlBpuIEF3Qt5s+8R/AYfqS/ufHQ6W/40pHE7VYuxmSuf/khjm3hi7Qrz/1XuvZ22Ng1tpX/mzjacbmtGOKFEHCfD9aeHxSSSLS94WW9rhnTpL4t1q4k8pj1bneMOX868zaUZBqoggkYHwUzVEPrK4C5ekmP04KqM3PK87uAs3k7O82la7EVImR3l1TLXbV0R7rY1pRGP2itbaKaNu7drhHq6mC7oXo58C+1oXPGKUHzOZ4bvVAEbfQexVq8Avt5TG9uHz935Dhh4k2Oby86HNjf9sBb4wbtRQCuamT/HnuEEUBINUk4TF/8AYbeosJ7uIKL3J8SifpCwDiIgi9rB7EbeJsCJwgess+Q9FJumpye9TYe1iePf4J83qWTyPsrAQSXJGfsfYRVZMPFkjI660W1uM/+mx1cSsBQNiA86L9yIDoBKgClrOyWHnol4AlMSb8HZK6/VeG1415asUurIBPuraSF6F9nAWLd3PHpGF8xmiVHsmEih791jIr7XrEkS3/F96amEoJstF+Uu85daCuA25dw5kLAV/4wZhtfS1werH/90tnGnb+vl7R3VdNalF3otAlrl6ZHt13kSGW6Jj9mTTNJNAqS10UCeRkQ0HUPzGLJTn1Rq94zm3tekKCuZ4dO7FESO34dfJxj+GXZPnfHg6a7tmwkzNTXOZzIuoCH9pn1iVrm8ZmObUax4Bj8xll4jViuN+mT/QzHJJA/kknJfjDMpkZ791DdUQwrKmghFQelKOdoSbBSVN7gLq539nubbrRAz2BX1kPEPzkpMWUBc2lOnOe7ym5y0lvfAse2eiAa88RDVxdxp/Rd9s+qOaQs8HEfxM29IayHsK0F0KclpejZefu6qkDz3OMRDbbLeH5T6Tj7rdJcukwEXHM3CTjPRloEJd+HtJI6/AqX/mYGp6SSwv0ZZq8aeYh1xCE4KtqLVIUilu/pZPaK2qnFj3Sycq4jrcDMb4r1msRChOHlQVO1okG6xK52RE2FTLCOmWxJsy4y4necxvHqd+7nCwS6+klo9Mdmk4tTeIJA7pUiI/K56G8z6861MRIRYzQHKWo+qrnECVHNTS41HKc0TEcfxqu3VQoGC6Dsyymgnd6UdtWqD77rrRf1K5QEc70GZqEfoxEs4jkyk8YddvNwqyn5zbptj59KTHjJxrcVpr/SWArJTp3P1+w/OOvBBhgJEUCvFBwkg7Ftea46RA4b2SmtgqYqT5p+yVdYhepWLh8qGSR4n6hzGS+L0rMrEKvH5mexlRYgpbw3m599psc/v9pAybXXKttPAYUJ2xt+Me+tVXuB57spgXghejjkLsh169rG1LKMYaxQsrjKTQP0IbHsEVS5K9sSyrU0RxKWso+0wLp4M2dl0jqN4JbIF453kZRXR5sBmm05BGVXScqgAaoemlsAQVK6FAf0G7BtgVY7fszVRg5XEZhDbNA94hrpENtU6FZFGjXYCzKavvNX/DkMwPA5NnwWcJA07djVi0Fa9PDCjZQhs7twaBmZXwse9uEL2qpjuAEbX929cbK0dyQHdbX5Nz6yYNUT
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: "+DOahhq7SFpGwChHXO1QKX2L+vQaJTnG136T3xgp9lfbEm1Vn8zh70UH796Jq1STEIrV5bY6usFD5NhDEglzDQ=="
