format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 5
previous: 13bc98e82978e0238c6d8b036811c1d00c1c0be98cbb7c0a8affa6343abbaceb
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
  greeks: {digest: 7efdb4b2a2e77c883127861db105a2fbb4cfd181cd6a23ec82c5170792cda5cb}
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
    - {sides: 6, value: 1, for: Odysseus attacks Glaucus}
    - {sides: 6, value: 5, for: Glaucus counterattacks Odysseus}
    - {sides: 6, value: 5, for: Idomeneus attacks Asius}
    - {sides: 6, value: 2, for: Asius counterattacks Idomeneus}
    - {sides: 6, value: 1, for: Teucer shoots at Euphorbus}
press: []
choices:
  - 1
  - {choice: move, hero: Diomedes, path: [L8, M9, N8], chariot: true}
  - {choice: move, hero: Odysseus, path: [L6, L5, M5, N4], chariot: true}
  - {choice: move, hero: Agamemnon, path: [L9, M10, N9], chariot: true}
  - {choice: move, hero: Idomeneus, path: [L10, M11, N11], chariot: true}
  - {choice: move, hero: Ajax, path: [J8, K9, L8, M8, N7], chariot: true}
  - {choice: move, hero: Menelaus, path: [L5, M6, N5], chariot: true}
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
  - 3
  - {choice: attack, attacker: Odysseus, defender: Glaucus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 2
  - {choice: retreat, path: [N4, M5, L5]}
  - 2
  - {choice: attack, attacker: Idomeneus, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O12, P12, Q13]}
  - 3
  - {choice: attack, attacker: Teucer, defender: Euphorbus, weapon: bow}
  - 6
events:
  - {event: moved, side: greeks, hero: Diomedes, path: [L8, M9, N8], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [L6, L5, M5, N4], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [L9, M10, N9], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [L10, M11, N11], chariot: true}
  - {event: moved, side: greeks, hero: Ajax, path: [J8, K9, L8, M8, N7], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [L5, M6, N5], chariot: true}
  - {event: intervened, side: greeks, god: strength-and-courage, hero: Diomedes, gift: true}
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: N8, at: O9, weapon: spear, contest: {attack: 8, defence: 7, strength: true}, roll: 2, result: chariot-hit}
  - {event: chariot_wrecked, hero: Deiphobus, at: O9}
  - {event: counterattack, attacker: Deiphobus, defender: Diomedes, contest: {attack: 7, defence: 7, courage: true}, roll: 2, result: miss}
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: N8, at: O9, weapon: spear, contest: {attack: 8, defence: 7, strength: true}, roll: 5, result: wound}
  - {event: suffered, hero: Deiphobus, blow: wound, was: normal, now: wounded, by: Diomedes}
  - {event: scored, side: greeks, half_points: 14, deed: wound, hero: Deiphobus}
  - {event: counterattack, attacker: Deiphobus, defender: Diomedes, contest: {attack: 7, defence: 7, courage: true}, roll: 3, result: miss}
  - {event: retreated, hero: Deiphobus, path: [O9, P9]}
  - {event: attack, attacker: Odysseus, defender: Glaucus, from: N4, at: O4, weapon: spear, contest: {attack: 6, defence: 6}, roll: 1, result: miss}
  - {event: counterattack, attacker: Glaucus, defender: Odysseus, contest: {attack: 6, defence: 7}, roll: 5, result: stun}
  - {event: suffered, hero: Odysseus, blow: stun, was: normal, now: stunned, by: Glaucus}
  - {event: retreated, hero: Odysseus, path: [N4, M5, L5]}
  - {event: attack, attacker: Idomeneus, defender: Asius, from: N11, at: O12, weapon: spear, contest: {attack: 7, defence: 5}, roll: 5, result: wound}
  - {event: suffered, hero: Asius, blow: wound, was: normal, now: wounded, by: Idomeneus}
  - {event: scored, side: greeks, half_points: 12, deed: wound, hero: Asius}
  - {event: counterattack, attacker: Asius, defender: Idomeneus, contest: {attack: 6, defence: 6}, roll: 2, result: miss}
  - {event: retreated, hero: Asius, path: [O12, P12, Q13]}
  - {event: attack, attacker: Teucer, defender: Euphorbus, from: L2, at: O2, weapon: bow, contest: {attack: 6, defence: 5}, roll: 1, result: miss}
  - {event: turn_begins, game_turn: 2, side: trojans}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 26, trojans: 0}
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
    greeks: {rolls: 5, pips: 14}
    trojans: {rolls: 4, pips: 12}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: N8, strength: true}
    Agamemnon: {at: N9}
    Odysseus: {at: L5, state: stunned, blame: Glaucus}
    Idomeneus: {at: N11}
    Menelaus: {at: N5}
    Ajax the Lesser: {at: L4}
    Antilochus: {at: L11}
    Meriones: {at: L12}
    Thoas: {at: L3}
    Eurypylus of Thessaly: {at: L13}
    Teucer: {at: L2}
    Nestor: {at: G14}
    Polypoetes: {at: L1}
    Tlepolemus: {at: K7}
    Meges: {at: L15}
    Euryalus: {at: K10}
    Leonteus: {at: K6}
    Peneleos: {at: K8}
    Podarces: {at: K9}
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
    Asteropaeus: {at: O10}
    Glaucus: {at: O4}
    Agenor: {at: O5}
    Deiphobus: {at: P9, state: wounded, blame: Diomedes}
    Polydamas: {at: O11}
    Acamas: {at: O3}
    Asius: {at: Q13, state: wounded, blame: Idomeneus}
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
    - {side: greeks, at: N8}
    - {side: greeks, at: N7}
    - {side: greeks, at: N9}
    - {side: greeks, at: L5}
    - {side: greeks, at: N11}
    - {side: greeks, at: N5}
    - {side: greeks, at: L11}
    - {side: greeks, at: L4}
    - {side: greeks, at: L12}
    - {side: greeks, at: L3}
    - {side: greeks, at: L13}
    - {side: greeks, at: L2}
    - {side: greeks, at: G14}
    - {side: greeks, at: L1}
    - {side: greeks, at: L15}
    - {side: trojans, at: O7}
    - {side: trojans, at: O8}
    - {side: trojans, at: O6}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: O4}
    - {side: trojans, at: O11}
    - {side: trojans, at: O3}
    - {side: trojans, at: Q13}
    - {side: trojans, at: O2}
    - {side: trojans, at: O13}
    - {side: trojans, at: O1}
    - {side: trojans, at: O14}
    - {side: trojans, at: O15}
  wrecks: {greeks: 0, trojans: 1}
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
    greeks: G6jqYIM4CQUs+CtqgI3TxIfEWv24sTcN8XX7Emc7anVxLQ4yBVFZ/bW5U51CcItSO/I0jvMTOCvAeuiHxWM3ky/157jP4UsaPChnq9IuFnaZYko6yt3ap6NllbxhtYx+aJRRqazBfjZOEU82FYxwlgOjOOVA7geIb17+iL9Pd+MbIH49+Ct4bg3Mmco/pDPtqI2DWiyZ896DYT2jTyxosVSKjU2v3Z9jEMyEGe5/0nsOi6+UUudBRswbswYPWNsLpJsWxhbEl9pcAi8aGSTbSHEb9o15dFbDu734hSGhttg3oa4KCnLg0W6RUXvmhxjy33Kwqdpm0lJ500WBs1ef6daSGAZA5TKQXPwrShFgWOhRt1ark3SF9LtjuT54z5RovRK2hViMK/R8xO1LwGWbmR55UoNlg5snQuuhwQUD0qFVp264R1CxheqJxwkE+wdZx/AghOUfkSYPtrnc8TxZmbqgdTA0ETKmAdrJlVi9zfwdKUfjxXVpdAJeEVZbGZcvk09htxnLJLWzHkQ3FARrwtwL2j8qE7nCzigGjUVGYs5RjHvFfoOY3MSG/Arn0WTENlXY1L+++8U/bL4x+X10iXU/RiwVIMTr3M0OhPs6qidosCQSDv5CfPCsw6iYN86BlZobmdRLzQ8sbvT5FDFd1+wdvJgz4dxVzrjEbfI3sb5hC8H6b9+BDY+aVdQ0/zJu6gN9lqmmfbtdrdTRpSMcjWVXaBfw71c+syY0M9wx/JucMShQI1bh1WDPFzJrb9X6G2SxHaByuUSx5exuzBMIAKvM1IU2rnQvlMptGjyz86D1tXSqG7qgUrBZiYqAwB2LBASx92X1AgVrpszpht6SGU/uVd8+cM0SVsXm84wMzToW1SYG8Num4KwwWPS5eSvrPKe+B2ymIpF/lDrFscCPq9wPZ9259e2rVlyO3zamjtpQD5RjZMc+MK6/TUwY7AjJ6WeqfI9248/1ZRY9C3+oyAmYUJypa119u0itL4dNij4zg/oViF4ibhSc0bXercdKKgk4n+HKxIzohW+gZHN62VhV8F7PyXYbEbSE05roFThXzYe06HUIYS/rSsVW31hfi49GcxmsyaXsS1CQNETrKfOW8+MYJ9t0jebiZDsrj6N2nOeZTJptLUrQarWPJ0IySmBZ+lXIwm135z+TvPUy8K0OrfgZAbUSPNKV1y3stANZIOfC3I4C5TAeb/nUaCGdt4IfvhnZliIgIFZZSiFMzc4QJh8TKjh2S3nRetBq87gtZBg0bZJFjP+2iRdbORRY8JY7D/VFuXf2Awq24uJajHmvrxg6AU4am+6dvnGdUmy5AdrAW8BVldBQCeE4B2wzdoO0IQVjY+djP5sh3NchjGFiM5WblKzBw0oZsjiZcbBuHJuZZAIcIAHv1xQVVfBzFmz4/k5ZQx06j+NN8DAG+so8NLKP1MPJKZHwMrDhD543xCRUzWa6Zz+ug/BJQ9OhqEMFp1Pr8+XCRbU+gG/v4DVgn2iS4DjnpVUkttpzqFbEp673nlQk3wzLumOfnYfozSnZ16Ysc9IV3YjcJqX4thpTe5V98lAK8V3qt50fW6ndW6vlbr6OEAdk31qlgNp72tnieCOZms8DBjFYF8qB9vmlo8CLhmrUuXYRJbzQnRcTA9/QpmPDdPEzm8neydpJ5btgt35sXdH81JsUk0RvxaIKqbjY2i420WHv/R9wSokRAiizSS7c8IvNfGdzV/2mhFX7ynNLGVFzeLrrhGrFCUfeVmg6e761RoW124wL+6yvaDkTVgs9I+LMRQfpfrH8+dzAYUMVSWEIwhbnkxKuR63RDtGfld64alc8gWdi/YNCWlzfcQtSoSers2dOOKgr//FiX2JZ7f8IBTfkPyBbPYXg8oBvbX8kw5BSDLqYvJW3ALQrokIRUUP/P9+xhe8x1PsKADk/icuQYF1yVHpRfhYB1LwAfhVnO7VopdsTfRKNYzXTGEFJdo5aPdCe/ImQORwC7Wmcv99WkWaRu1/5ZNJ2F6CRIaGEp/a0fVBU7bJuNnoKN9aNiQyeFeNtr7YawHXZwH7zbe+UOYGSz2SyyKGjX8cjK0WhfglJPR76JJO0zPO3cScGTkArVCtFC6su/jjaRU/NT6BvhE1vU1X4CyQyE3PtAYlcoru1kcCRiNdRR8/upKPPpGNSyE3A2A5Jgf0XrM+ouk7J96AelNA+v2Z2wf8hzBjbWzJTV8cRsTzxyB1KUrVCX3slu/rMSIPvCXh9CXV8qzX7UXnUthiP9dCDwc+QZyVFc5OXuwBTz4Cha6lGqvtzCXABT4GnzZxh2N49t9Cs8nokx5uBNUhHDLBE38MjYGLeJ3q6e/5tvKbEfIa15AtiUn/TnvBd9B2yM0FaNjte9/c8oB0krhYrg5QiCk5CI3O0F0oXANl0JPxSBK4UjDoZLlG2JKpjeyJjLy0sG9Y+bBY8TLU3auJnORMwtIRUozRGo9fzqP7nuG6mIo8v/LM0/n03BPTGRMRC6pvtCg3hiQBV3X7z/a2/z7o+B4Qqmvw+GzmiDXPCqz140sV/5cKYj/e7OTOdpY54hrjiX6uJCUlv18MeRIG2GS6VqEnBBvOVrsb/en7WPeUkmTMNVoQEB1YIsb5MYQYxM2j8+Mr3bMlN6MZRvDoQSNzUwbLoscBoCak1gmKCrJ93TwMNwY4dKth/kc3syYCYA4EasgRsASMt+T0rpwhdm9Xx/+IgJOS5kX76/0x6kfvoh3m0AVJpx3TDrqFMe91Ud9XKCKjLQWoNIBKhKZjmPdz9edPevBEqmaO5UXmC1ApK6dhDFEjzox/M+JTftRCCyUu6fYQ9xnxcVHg5c5uWPDln6xlwmqwiFLNSy4/ATiz8Nrmdfg88CCcD/vzkrNUz36GX+9yre/9ZVzwamDNxfUw7IeuktR9boheC1X6k+6v4dW5kTeHush+AMSRzYik2Wd07g856RYtQ00y53YGnOIZlg7eBWb4YdJ8D11/N/k/QJtQtGE6a38Y8A0nq5qpbcDfGKopRy23jL9thQ1u1wBKBO0nIaIG7wXg3tftT15WmmOqP73bn+S216gLOF70q2iAPoMV5/LoJCz2CJqL7aRePo6Qegaf9kVyAXGWoBBvBqkk88JHRXmuT0Ri5oNF5kTzndQRv8yDAX71stceSiHSgYYHi5DrZ33DPvoMnvtvlxnv6+opYbEzuOB82GhvCuAHE++p3UK0iI53qgqP7WA0EcNjTtc/6pBzXYB6JlvXDOX1n6x4W/SD9CWBR+W3cSsTogeE3G4cgeDAhgCxl0NsUqvAtGxhvQyP3PFOvmnEjnkRDew/XyLHFv+ryOjsPuDwfB3gLxkvX42oc9dsFN/cRMygKJREeSDUuIqshbXGesdnFOHbBJviMNJ/S8YGIZauC4HoVtaoVcRg5ZuHIxWWJTroAhjPvE/tTE5mes5bDQuNqWV1fc8z/EDqCCG0kG1CIzS2YgQj8TtmUqRaBjSv46KEc4yl6+lnHkidqC3R9FtRuMtdR6K88XhKFKO8jz6No61JFOW0LkhlEVltnchYt3nI1h0AB04WR2mMa+w7CESIMycH5dt4ki7DLyerY/Bf4nbDbGDoWT9wZKQ5vvskKvHWP1UMIghBG1o6BWCXIXk9vwxJOkLSGxmqE2g/IYhyTWnLY4kkQEoiJj6xveM76wNdPU8QP8z9dWW0F/JykUlDuA0g1vF92lgUEE8erawnpr0ALfS/HlIwqwQXN+b5vukvROIJaxJoiw3wfz63+TSpEBSrWQLa7H9nODCxaOTx6OxZXsX8n4h2Afxjih7/i8ABU0ax+tpPCj+j5Wi3m0tVexd+fv9VN0C5f0RIzkw9kdQjedfL4Ee1cAwTRQWsWWYHZ0sRm3AV0x5uhp0BGFWMRm5rHmMNoF9HNDVREka1UfvyFHiC2teYzMN0KvpPi4lpd0omO4dN/FG87eKgikO51b1thzgpUHlQLlGST/WfPnfNNsrfha44Yba8vJU6/IPBKCCaMJJ5o5T/3oGxgOEeHKiNOVVuEuZVZBFL3wIY/gGLLFSSnT+Fu7SJyv6G5X/ZH1tbNf0y6B5Q2gUVCzmriy8/jZDfEkyCUvw0OZ6OhrmBuEPICuRykr7w36l9Kh+1GJ+brvQle7yc+LH35umJmTWxoh6/RMD5CfmDvFxr20PTuKDNPOIGn3dXJ/v94UuJtDHkGv45oz1hfMV6qxP75L/H8T90s34g+0gsZ67kCoeXyMc2Sxawve9KZ/uwujqxKUk4mT19K3GM5rsAtAK4x758QT7e1ioZNadaovsYZ+Gm6lCuaH52aYRAWZcERcphwsm+iAVJNVbpLwnBQqn7LzGV/iYJWfvKUajmsrPBAAZVVgFPPjgy2rLkeoN+BIRM8F4JXOqcsC9qTDktkSNLhehB6J+HOnRKgalQZ+q75UhfC2Ud4x97ukxqUzCl4fhbnVozJb7t1OqvCS9ubCTwifZyhaWdHY30XNxXzLETv6YeSrOMzIJZkEvZw3sKEt2XuxLB4hJBkZl7Utx1mB5ftmzZk5b0NKCNZz7ktfAprw6YnE0jerLZ4ORwguYVK+GVch6K9OQLbqcAUFENdS5pGQJAzE3QIA+mmddWvRVTxCg2VOdPep/RcNyV0T/Qcb2xAz/bo2DThWHUf8UItRcybXrJIjnfZLAupPBx1klbbYVZw+94jBPbQtX6NmZiaQpUw9o1fMWutiokZhZkxz5pwqL/XxMIPdW+xW7DQ57PiA3gBBAOnyHuJHX5WnjX/x7i0YbpuvYSP+Llj58MAfwT1gsR4MdKnmU7qiESCgtsYZNWiGA8NI0oHKNThcFiqt7++5zCvABi55Bk/JLSYtfRhAnm9Wdpp36pMJyQmffp/G7Nzf8sDr74+4iNgryTozhxqaV/RzgvBh6z9wly7ULuqM2Vy1v+N+ixEPz+NwFIH28JQ3CmJEcPpmDizqSMDuAIyNcO9A/VwITAyX2oFaFBZo+sIzrARDDG214L7k/Rg4rEF2z6gejlw1ILhwaQekpcouB5J5hy38940VZ0pZpUNKSMDLuj5t64U/4Y/CuT4V7ddOX1uV8UwtqfM822bKQan3WWpFpTY2PFijcuXfRdssNgwuEjvwphgAigOidVfB5zqGi+8GRnDSyNs8O1xA0m6NlmfVYCV/1Se0huH2yojTW6H12immjip6JsvwyF6iTUReBwZdXj9XSb7wKO2Il18t+PSqdb83AiatiGb8rouUlRlmTZAbsC0r5hBboNmbLK8sziOrHoa/hDXj+9DGQW+LJfK2yqyTalL+mKSuVFXHFTb/j2iuRnebBpOXhdrAEqtgaEZKy3iOM7RUxjHCrLZG5ihaG+N4PENJ/thjUd/zEHc2ecXPcz3R3xmLoVgqcccrPigcCZFF8WORpF4jEZYSKjn723bZuXcsU+Zv0kiAn+QEYtr3pGgG3hAs5wzIjww2ysuQNcaVFSH8EiaK+wr/+goAp0zZyc1sJT+7qJenID1AqVK/LxhKmfe9+KWe383jjJQsd/v1wgIAG2Xj7y3Jjl06bvcXafmVr1qz20j7MUIMFEW3c2SywXPle+1mUy7QSrZggYRstZaeuNC4QXRIZ01zRn9tkrzleo605zUjWWzUcbkmARUAEhObObTdpsehvTPNw97xILiGXLr5Y2rl4uiAoBKqJHkRvbwcobhufPgwx1m7U1XhaKopC7qci0FF3aEcRvrbiPecCxZu1/FU515GxaRvQ+xxGk+QhNn3Lc8UWrdPh02lnsneXlDBDO92HibBG/1GwuvipXW7oxpZ5gYk7pMlsXV4e3NBKJ3juYECwKQeTjYJd5JzNfE+OqEyOLN+u3zhykSA07AX8PZzBQgWV1klluDNAKSrp//V3HOgKTWHG82ZUowwb15yA4Zajvh0V44/d//KfS7hjHnjm+9F8Pmj3bzWgb0ZSXc3kQKlpbB7XvexvLA1qAb8VA//HQMDSTZb3bS0rfkQ70zdIYqnJd+rJIZcRuDkKXzWvVQ3fKD0yMI142iiT5WdGL7zuG8qUkSD/gzihRdcaxJqqoJQ3/I1UfbKDeWkAjva8OuRUsTLVqNennuJfYCc+p62W6iRnLEeVG9J+tCr+LtNh5jwWD7JfKnW6XZziIquBErV//l5FWOFkOqHSeyyN6L7ZX4OLXerqw0R2PF1S9tobw0eb3d+x48LaSXXwXt9a2JlXDKoLUVJPaQAqiHfwPnrjrWQvENBhmqrBGaKRDRfcA8OSsXDbk2wVUMjvnc9vdsXztzMrMbNTPqDeJJTAALCozNqOavlGV4NQBl8wk7wjiBQmrpCSPwtSgRXaCGHWn92ZDkWPeP5QPbCs7MvZFkXoK3E5E/Q/ujeB8NJtHL+DrV/msWdt8cs73z922sQm50fqPrC1OZORKoKTN23iIqMrEI97E36bW1brnDTejvgCw9ID9LmvUUKk6hNlKOjDF4CmLZMaDnbvQvl8+sPRqnEhwTJniVA/ji+TzbsLAIyd+3b40QsU28uLjK7MxilEToMAPQwBXg8P0WrsOmdnjg2qINiCGy8n5iD1q0JnQPW59iFQPPe4GCDPyBLo+WBWFcz2reMuByrlsCRqQVDUrmMBKnhevjXDpGcbvK4YWzL6dXqoxRSlwEuGqIoi3WckJ7mSD9ShKPzh62jis7ZevEdrq9eaJOr0aGObKKRTWPWNNT7wA6gIzvbzlxIcgooE7ioDS7K3tSol4aPGgPPzp4vm6JlYP6Ps1L5+MF5Yd53FtpXE35+N0F0+Y3w0fzzc3nUGHrx+3TkgH79GzQKm0gUSjI18f6oU2Ov/PMZYwv4rjwVSFR5PgvZDzuS8hpmFcS+JG3ci735gJmdYh6RJk3z4Wv6gnk8elF5VlzmWMVE/rq1MdUDtNahnugG2fV+6KJg5ZcwoXXFNDCS0h403VV/TD0WETT3vu8SAE5uuIAbCLLdYL+Rn18H1BawiBXpmAL2bRTPTkMquGUQk6bUkKzWGM6zHaq4lxdZxNX5uJ+3Q2kWMvy3BTLuZfQCjmr03cWoYKTt0r/JqoAkjYlntT3i2nSLCoiG24QTygsX1dexFrZeYA+fo9PJ+Zbd581tse7HlJ5Obm5A5BF33k2UNCDYmEdXhrNuGIwRpW6NvD+iOySl/K2bBpYsbNWXgd5ARqj3kdwjWXFHw+N5UFocNwqGKbPAoh4VxwT+OlMlrdDpUY8kWzPRLHtLvrPLACHBbCVzDsjM1AlacwIPh2tpMb1Aqt/yvVkeGEB9iRmBvavFNq0C9+pbmyyAg7tE0KFxBHs9rkxspKpVcDWLrPgV2QE1r2aYZKPKM1xG6mbEtBTxZ/NyijtMDTyWVZ0HPsGuw5hgKxUEst9lF1W/xik8cuTjq4JMGRegmbhG/GDj+iMg0y/uk2dk2YT3EmFUzGw22rSWf/yi2BhM9hx9UbvvTYd/JppcJsK3/UyvS4nk/cLGkgokys5ZqNelYEq3nn2l11fKwsUkY4KHMIpOxtmYraKLR095RQv2HiRz3BUdvesc5bFlbCsATLHlstvaISMVGIQSQrCAhuYKSw7DQ2P/Ed84b0E964NpfifSniZGwPiR8IcfsJS2V8EZ3+HwLld/s+6fSy5XOzOdAHo5277ZK7uBtQJZc+Kzq9haZ2tJ9fVCFdUr1uOYSoGIGb5yiokXjVCO1Fo2AgzEo2CV+RJlgd4yO7NaS1Y2r2Ei/9XQckCT2MfnRlIyCDMooUTjDirSarrp6Ro5jCZ2RCyq8B2UzRlDlF4T065Lfjd6XLgZ1ScCGErN9xhLJSfdKsZeEjtRcVn2VAmA3qqhkp0Isupc6Q+peKzFkRGJs8XEbz9vHBA73L/eznXn7Duz70ukvwkz3xXMcrovjmw5W4Fv6OdxjdpIeE+y7w8Xz1VNSmmkRkp750dqKQtgQVtFnBJX1V4Gz7e3fQOB3Q/QG9MdYOCa7K1emTmGVx01iuSwcRnIzTSfPebFg7r/H+pmybOR66lx1YSlgy87YO5LnFMFx/HljejMYzrQTAJjQ14fBdUnz2cBVtIiDWvgO3+f1HYUDFt/GJXguEGjwamlxp1g43eRxCtI1ygjRi0c1xyTE3f7L/aubnKDqu3gCM9z4b6W377Sy9wslCEHFYQ3OSo3rsWf/l6wLPAaO/liihnecc6vR1FdUOhbowyYlNVOFnyXIQ/QERIUufXX/M7jah/Lk6nL3o3CrYbRzqk8K705FnMDmIDClB5k+xY8jALiuVl7YMxrJvxXAZuk9trfCT/SLvwE6Ft9AxIgESyH81Gb4Muu8oMG/ifZc1lqTJARMU4f/PRVjXDM3PtvDO8nA+SVlSdGCp/r0D1MXNYjdMBhi6s2clK3SrfjCqgPLnz6dHpIkX37sMcqoVj7MiR2C2t5Zb45B+ZA27Vn98z9kBBU9+1EUtnJTN67E6rM1orzVIhm+e52vX4VWK8y9dJrMMS7z1i+SPLLcDU/WbszpzzmtOt2/GxJFmE8dGp3JR2eVeye573/8D0MG/AOKALCMLaTdqoV5csX65ttjukzvKMUb8MvsEZFywKhKXZY+POACEV5UwU41BLIHtgjvqftwVWbqvfONH8h1HfdzU6krTWcQYmfRuIbpdQWPP2IFeNXlJqUO4TknNOWpNVgE1vVQL4kmq/7BQl+SKw6hHFaQymIv1zREG87JtkBUh/ihFlEEqmSRfe3+yGwxkuSRLrHT+sFxgaZHbHVYWuw89ZeS/eVfeaWsR8VhoBLWhOx+1ozEu0ThgFWMTDCBgyGP1Jlj5Oa6M+t8pPlntlgxI2fm5ueGAK8tFdx0KbZPH+RnVzqe1c5AfXrciov/wYdWvinHkfBA4A8NjRcX8kFudBFnRTrT2NFUeVE+luegDRf1utNgHOhBD4ERcVVaHYxd12nSsel045dBmEpFRTAaVHWeFDA6sgeBT/F/nP1m/3nDy2Sb1Kx3jN2Shlpd55du+eRrIW7lfbzcnMTfN7cVh+ONuOCbKHdNfEmUCNGmfSlCNvJhOS3HvdNmm5/3DGSjG+Wc6z8pQdynouOd0s/V+RS0vHJli6dJRQSH4k13nFOpLV3Zt/d3ZVaf1yUnmIuGFKv8PTadKuCijbsjXmpfrKiQTcb7key2S+VMWL9NjDjeB2PFgYydl8qBkyV0NBNy9FfNasnVI5HMK0uPWd3CooFNsm4lK2BxeEGsIKjcPmXxlEFhUCGbXglD9XI4bZTnoc7SmRtMYOT1D9CJ8eZlhgih++FOjECJ51SkIShEjpTFRtKLdB9Ga47GLoJzb/G557a+/seJLomY+UuDARefLKv2nCcSyDtsywtSLAtUm2mTp89ZYRb8kbHSIDp27n6VOCqtBbyZ5HYM0eYFXW/RVEAU03h1FH9i5bsy3dB2/H8XtU+4jHcELQmM2RWCsMyTpf8cp+QA9uXLjvTphlf5F3SIrUcMc4YpBYwKQKesBDHVw3My92zB4P6ciuTPKFYgKX6PHc1xq8kmKE0MGb7Xe7I01PhraU+uz4jIMBBQ/cHJdgn+CDzpN5CpJbzxid4aSWQ/meoNbexv1R+6g2eJI7QAsnS0MPQ09bvqFAhzYOKa7qyvLzFsBmApxevnKXOd4TIi6hhQFeq5Rj2MbpO0lqygUNhRR7XkHBrvyRmRIJ5E9zpMU03/k+82bYy7JJTUVzrtPfJyg7bzEP/D0sfjaT4x5Gf/3KMyOMZc1L0UTkBiAqynCroiW5nWkCOStOAheJoZy7oIs2kSyPz+Mp4k9HjZ3QNC2oInRTLk8JIOeuS9wdcJ14QH9/4la7/mK3woURPeeUN6Np88EH9elGNwxL9GjhF62Xz5tE0+c6Ljnd4gFoDGs3koq3nW5dvJvIDkvjrv7eoAi2iYn9cteQ9v9J7pfrv6ioFEkmluW+Rhhy9Ds9XRYZxf6lawW25C34295WH5jomnper545QjZ8WqoRmvP9bohrGJy7of5Ao8/Ji9PUGk825EyDcy8earZXzwYMdUVAMBXaLDH4xkA8fJY09DrQ/LcASi/Mb0vH9j0Tn6sNIzIrDC5HPq9lTbDTYkMNHlWd9EGgRHsbdyn0dKX+GRAF/oZOqkbOY2zvQk3PNW/ENP1+TELfE2HVEAFk252bzUJXQc3f7EQMpZitjRY/0vqoXzccsdnaCIGSJ68wSxqyA/q4QmtQ1dDWXuffw5kzG1L5oW/D6Fdg455CHLNssMNHpbCQrTsCae7OdxbDUji0vtQQOdgphCEsZFdnsWxIoMPxdl7ImyPlOqaRV5r+/mOYR2AMl/KJg1U8TJDWP7EsWu6Kvtz6kFTTTO9cnn+cuuAoyH93HNLfCPQaQ+xXYChDh4luWfFjfteFV43rtHJx7vPs1N2sMCSqC1rYXBr6skC2XRnPMUi3A8fkFhvOlmWHx/MvTlT8rC8U8BOo9GaDc9Okx0j35ZokYS86GqUD2NPi/v69xP+biLehKivbB3rF5TrkwnRxLCsC70EbS+C62yj1bk4KigrSe1nigvFhniOX1slhrMurxOtx1GMSxdqggNU91E0e+r9mtGi5BhRb7e+w6epygKMLfM/+LAOeHa3rssi/LoHxzYF8RYcqvmtht9H+gMNwhi/sfppv06IX/+TTlafoD6nZ8Box7cJAe/39bEhr59JqoWlnsfwmjleyRwb+kyOYyIrXkZJI9c3C530EuMQeoiuqYf8DHSt4I0d4nKqfCpik/rV59vOFFyNJJBily/MA1PbfTEi3/cP0xHYTZXvEkXOfuczAlMIj3KKYJg9u91t4xEpJso7feZoZQ/OFqufE5edJ57ue3EsqquB/3Rkw3Hos0B0EXBiHHgQlb4N1Bx5JJ70YVZMTgW5qZfie5/20C6lmvIoCaZuWqzSc4gMu3HU5IcClTK47yw8P9uh3inhup6Or3VrBZ23uc03eIQ/WMdZQF3wiBGHFZ4+iOGL+IGpE002T6NHqyqMs
    trojans: IUhaE0iLRoBHnHKxylUacZNcu6pbC2AgVR6jzHSUNtgS/BKFvbBJgHFSBRXH30Q86CAWYFA61VRyWB74k3p+DqQlTPtoFEuvLir/pXVbJqNtrM4JOhWDBIg66+QNJw+UbO+7Yy69oBA0VikJA46HGY53VsnbDQC7saZiXnBvJLROS5uPct2mtHaaoajD2m7Brvu4ZEFcM6+2W+6RTGD6ujXcDyNljFcedw+NWpMSj+SmUrGLWZvHlfm4SwgEinuzuOwqFBlpzW/2H5XvacvG1F77Wnza+8NaPTe+e+VwCz3elS91G6eW8ecutqUuBh3bETyuj77aqtCXQ4VH2m7Nrcz+EGC3UpX12lqHBv/FT9wV2nIHRehPfuxWjXKtMmrGHFjOMOuIw8Z5dx3CC758/JkkyjZiROO2A28Q8BhJt/e6ZMYFilkQR38bfiurRK8H1MfvVTrcwWCYQu+NOQ4PS3kx3XS+r6NrvCygXfbxobExGn8TNMhowC+poVNdOJFdtBOdh6kHPKphhw4ARXWIXT00tbKf0141Zqdqa39M4nzoxyfDee/qbDN7wxOxVhWaXQ4hE3cZkldV1pN+H1K4GbfghxAP+K9kyNerIypLZDt/v3Kzt4dIFP+G0eFBXd+xUYndnVEVwCwCdUdsXMKCkPgUin+B9uTx1BBAFDjls5PUYYSl/Rx6a2y9HhQX3CN7P9cLQWh9TzzYRZsBpUMTeAhL1xjwDnFoBw41NIK9HC1X/xNaAlgzbRfF5VKn8G5H1r0y38GCNUA8ctPKRE7VDLXbsq3X1b6LO+xPcygRgeGJMv/vHl6uAsFEzoSnVqsn4DSHsDYgOd9B08f/N/C6C/IhvErQ4f0TPZBHAIEY51Eq8YoNy9Bk87kAPHS6uE+D/hhTjX48edXsdpOEW4CyXOSDK+ofWf2WzmqpiGyNnPdJEc34hoKZrcg7Qdq3kI7VplVIodxURtLlGJrcL/Byq4+I0ous4NYyrbfhYplzRGwuAr8YNAWRhothGuIaIZm/Rg/BmlJXJNf9UbdqYH4sjlXA+PiAuGaynka9k5uV0HXmcaAUA0VquhYK7sdIc7e8UOfHrui+ySQj8m2u79AsBGSbFoD9bvdusAIG+Ci1q5ylYLGliXPS2Co2kjBMU0YQ1oOpMFvP9IFJXCRPo9kwOrsyDuxmnocBUDsNGw/xZhq/xGacb4R5T2C7CtKtJq2ZUyF1Gn9WmbV2paw7sxPqfxK1WxsDL5BzTZPn5Ruw1Lgj98SLZgYSwKAMbsYCNxP3TYvzmQk/ZhM57+d3sKPv64VqDFPm2E5xCCTBG/nMgxNJqOUHxOpU8GmAiHssQcGIv9Bx0mveSKiaA828QffRffj0cabMOAyhZ/dlge4CefAv42+xOHtG2fh+kIeIOEWrNe4aW7Y9tsWmCXF6CpdLpt79M3kvocDWyupdt/09gznTJprQhWJveilhZivy25B098zwHVgNxEhIUaNmn5sRmulDt6eO8DQBBPrVSqO88QDBc1VtX1wQ8XNNJtMG7FEAKh10+K4WetPkp/GHATKCeGeOwEov95f0jHRo02WgU8kW2pHvDZksX3QRfhauR8jx1uROx83FNRD8CpNK2jclM9b5cLs1orggXH9flMDvWlr7o2DWetLvjwgbWmbj502lPo5WkKC7oxrimyUTQXAi2NHHWPQ2xfYGtNJtKK6LvYxc5TS4YMzOmpJzQkgzxoJxvaN1nlBtJ6/gGNf4V299xmXMALLaU+3KPvo2a3DkbcxLLVsvWvzG+ZtWjHEJjdicS+AxBJsx4CvSXx3frx+2qohQiQuiep3XNq+65Gx4H+8UUDBwhs5/qCpabA1Gss6mqHLipz2KraNFcdoGbCgIn5Xin6uwYRsA5U2/pbuOds/XuWSkM6GiVNzj0aia+szeyic6QIvyX+hj0ztjp2T7XtPidIOOFK9TThFdvrueigKNgrWCkcuBJmSWXtuunO8Ur2P2e3s13IfH+jAsY7JBP3L3eccKfpuh2UR1fdMTBgW/LRzJwRePQt35JpqQekoOD81Nmg67XEBYgwGMR7N0x9uDaLJ7qZRszN0Fyjsb+fK4SRWz/A7Vy3nHJUV8ztm1dOkPiOvrBsm4SQ0NTkqwdFhFn0EVIjOcFSr31ykmCN1rbXsRqoQSAdvqj8fNg00vHrQz5F+DaAqs2nn760zPZ67Oa32W1DYphUJ0MkplkYO0SE2pF50Le71eOqv+xL6DMQwOclWS9Wj0w3hZQH7fg+vTaOZdjdEDdiejudpebWgAO6zBS6woJ5qtcEZWwzpNLOD7Az5eMzoe1yuYW9DDX105VybiJCYYESIP8phd6TDixT4hmSaSt4FUqr32YJlC/ss+yfyQ0EAHSQaYMUEO6YDwLMcyFMh5G/blAXpQxbh0VMRSU9r/VtpYQGrsZSOnEHisf55ggwXWt554+J8z2tjQ1Dqc0xC2hv7aaa5rlddtHTVI+F2XXOLuM9HX9eqnnPGjJtBUfMeiPhJwMb4KHoEonOGMC67N3UXi1GL44YdQSHMgYlUV4S8JU5myIG5zTtc2DjuomZlZR9DWtBHhmVOVYdglIhzpRLvnwVSJHPF4zOmo5kdTi433swHQgkQ4rcaFzpNRV8ju1hmYsVybNQCh0BAUNgtaztRMUHciUWOav2llwh1NQb+OqsU62BpIlJKnkqdIg7TFFintYsYPePXj7Pbn7PHEtWO5rASyXgKFy+gfC6vztcyBOaWEXEuKOF0WnSJw8QBzHW13/ErODf6X82qe9sHfw/OmN5JjGi34efXFMx7hMaiPPWEnb2ZVLDrWuJqFC3CqZAqZC4GUOMSVTD9cDNpyMXZhmzCWphKVysX80dKR7iU6+QGHBMQbn8FIx89LiCBAw6iR6pySoROID1UVo5/+h+LHJdCY5UYwZGsg5e0ZPSSoGUbpSIkKF2FcIO8+DHdmbOEv7VAtdjKRoAgFQeKfwQ4xUq2kIRS6V91QVy0ZjjLh2rPxNW2kqLaLOK7G++Fde4EDO10I1ZbtNDT4WmEYk6MiNuE6ndf5/1vZmCev0+xavo+qNAtmEX7MKjLwHv5/O/mnjsxN3od/BPBdW5WD68YykGQGu7gz7U+6Tc7z1j+CPJhO3UNJo98gMu0Pib8S4qPL2KcZLGmYkUQcdDFCWPys1Vjk2wYODSDwTI73AsmHOV3K8UimvKhcwidN1TeaxbjgPUBsDHg8W08D1pvKM3I7iGrKH/4WRJTHHPa3m0x73nEWPd/T4GHTGYM49Ue7WSsFtRD2l6Y/aZ1qXRx83sgKQNRd1jzFmMnwoqTAUlTMYlluAECwO7KHPtYMgeF17Rz3hut1nLoQVaBQIu0b09cEXnwsIB1ATcUeYm0UNp+7PMJICzzolLJSxzIM8LbxZVMynVg+t1pukA4zQyrMIiVi+85Q3kNeRPy8eTJX8vO+EmifT1o2htsgyKIeXvDgSPJxZBFKXTVn5hkbCiBi5anrtqJuBaOINU7OSPCKnYeF+gCCveGulmXeU4rqJI4L4MZu2aqT+D3vEJPND+7W+ebA8Hf8NAhj/7L9kIETDWy0VNlcz8UwzzfPuDFLATfpXvWfXzBQoaNTkcmS6AiKJc1amDJABb0VK+BOMLtwwhl5TmuT3rAHXHHiIWFDDd3Ym5hCpUwVgXT/+XwGFIF24EujXCzzAiFJ1vqMPwUohGCLWyG5tREeRMW8q95tJyxmJXcHL8XA3ucbBTieT3bNo7CUhn1f7jW3P/nvmUloWWGsuviKs8Ed6HDaBrgCn9eoY0/RWI541/w5Xtu/fvMM01o41koW2OA7umHBcdT9s0BQbC7L6pU7HSDIrMk3H8FbEGP3E+e62yzzrTNenvRRedJTTK/mCzBh9riTuLqbhukWZCPB0jUfPX4MoHbt+4lv8z8eyZjIvx4gvenOOpWGMjZJ7IVXBmHxMvEiXyZwxes64wJ2nt9G17op1yV4xxYEhy24xSfueLRzDZ2pIzSggf3M7VQx/eXWiSLNBNWK9nMJzeyzWVQ8xk3zZPpdtXAzAwnxUWJVsXM7biQM6IZczQYAoVT/lmamseQiAcHZEANs75AhFPnkeFMQ+s2wllTuSP/YmUAdo+V8hfLstnQbIcd+em0/cA50YWxli7Xd2q3MskOhZklhpR+qPXsMpI751XjNlLqQs00/7pnCYGy3Gf5OqImrFY5g23iXu8IAY7eCmOUj9E2MPSuY1sroA+9oFtbiGyQ1K8JMb2OL2zEI9E1BqDnNN3gP6w9alW9fttbPuXPR3Yq5YBVxa1wBQRcgb8LKEo6ETc+Tv1XHjKucGSbT3D7AyEkuTsFkwtEvHQoikD0N9yJz+PMHwAqEeZNIPeeMuTJYs5hSFhK+5CtxUsBc+nhwIbKhgY0MCLoTtddV2RiKh0X5em/47UdauJWgfEwxBcP0h3MmMhQLYeACkres+OPf7NJTOnV09x/621LZCsz5YoIugeezvbqbphIOnEOLXG9tv9t9W86hH9B039IJCSU+sHU8ySL806dnKOPkpKly2/CH8nsTcMPAwT0k7lKCiiNC3fKnX+qIHraBx8cWwe+YYn0wDANouRB/385nKK0r6IjY20fpykzJvEOg2wQW82bPb+ryD8IHsTL5YTyls+CwpYtRRwHV/UYzrTngc77BeuqT1hXX+FYHFCVVHFQyisqSMjEUlhGU5AxhbEBWcCuZLxDG4mBsgXiA1HhrP2NBQqwRFN0ZmpoT+VZJ9RAyxGg0UeGvJw9TPhV97igifaOrxSpCWTtbrwxSlHi4Z0ALIulOF7Qsn5MWi5hIXN+4gQ0YS/lUea+CGgc70W0aZzmcyp3IMzhDYPwlZ8J8qcKelQf8oktpoMPABZfJ5do/7nhko6GVQzfP3aULR/5gUxpi2i5hqt74OfaUwf9cbnj8Lwj0NwrgMXFhzMuvB0M75Dvpqyk1J+YMXwtaOAHojnTakm0hnfq6q7tVdv/Re+LM0hEYGBb2zIom2d5BXYq1wJWXnfvF4UkeknuLJr7I7OEcnWPoNyrel3N036c2Pbl8p32+t8P7uJ9fkIv9G+7sy5mAKyFG8dVu6nQOIeyUX8LY6we2+zodDyDdiHYB+1vE4Hbu3+OiHbx2FnQSeRxD/YoZoP20GnSCrtJaQ8OAnswXPUixC7J/h6eemr6s24Ge5v69VWeMbc02gv7ekrJu1IhiKfmadBUkgxnT6f3gga8zoQo9cMNsv9E/xNm8t2rG+nMi5JRfVOrWQpY5LjU3g9a9J2nmt1aCCmpACCqUoGigwbtSC4aTXZuP1i2CUvaVbNAaxDS0taT+1xu9EznmbC57C4mvKzBZ8BJJJ7G6FCuf0AL4fJR4ldibGxRlkkEQx9UzUPOcWoL62ixEvHIV/OsfHPUaxZMbbD58xIIItO9V3yBJeX5tbaET+vgOlieDUvmLuv7cLApfroZPmfoEOVX6ospPT7e3eOzdvQd0qagPpFWzDBuDbtToTEXNe+qpVBnwtmTPK0g5XSCbfAH8QCpPk5o1oWMk9DE74khTLMk/+CRH92CUqR6utrWJyXe1EiNeiN1CMW4c9bJ762pN2pU/xKFFfqXhDgT9cZ3Zprzw6CUOgPqEl48USmooJy7JqupijMCYiuQKhTvg4ORT6uY6Hn773KqTKSnQC2csJ3c6Oa0iO0jxPqa31YEoTVzLNQh6LRlEXn9Diu9KntFJFuQTHoLDIjyUJBraOP+XE/iSAy5lxcFtLQ8/IK9ICqGo85HX4DN79IslBd7wCjkWdCLWnNijSKfzPedeFkD8f7nKHpK+TNlv7K1HmSFGBC3DVXEUPnbPs7PmEEoZUUHjasvYeEj6bj1/OwC4/j6x/dRqJra8pu/QBBjvfvSdM6OBSI9+/gdfoI+qxeQhaZ7lrY7vBexSuJuaItea9TysZRA5s4ZyEk9iB9ronxNkEW26qRTRzwRvkB5l6Uy1ixQHYzi9G+cKIyFer4n+tmtXaz13HGVPrMpCMSzsuHKkOujh2swakoj+JpdJSuGGsWKU1ao3w9sSTuPN8eKBCRApJGlGdHLkE2sIvC75W+dqe2w1AuDa9SWQd3HKQ1U+xXYg5sCZOLkHPNRWm8tUOVEsYvnnJZVq8Gii6kbEonDHWXrNLiL3km7LeqWSvVcrTGmU98dWW/aUXPeDHzUSfHujMn5ZVnJ9hWAKsYoIc1YmSz/jWTLRwSUdpUt3J3bOREjP2eEVXIQcIIKO0zqKgQjcNMf1uufTLKphTNJt9e69WjJwBX8yruZ+/tz/QqmOHCGFiQwrRDmcCdH5bvthrNOaIlAKAH4KNum0mhK+BqpnUIvX0dJwIeORx/xHo6YvATWL0lT74lPM14tcqHINJgzuAwwLrLvTgBjDftWkDLBwioRBlO5bfqwlHQnAm+DmosGVpFhY/kfR2HSxN0o9NHZttW+rS9upBgNgGbIGlwiT8KGw0gtiBRXJMfqqqvZ7C9DmpfhrJAeygnSvNExKzx8Ab8l3ELg/PiNy/fjt/U8JKgpfIIhaXn9mcE/nHA3oW4lENT5frkmuB/Vf+hI3f9RVteQ2158SZT+DEUiCWbOL536z3+wA+HPOZEmGWRdMSXAbzSkgz52V/LOTlrVmEuEZ2Z9Nl4rgitbxsYK/gemexdZG7/d1V2ZSowyTDsthUMiT8d9EP+Dvdhxi8I+f4JlJNtcRHybGPSCZC1JvhlwNStIVY08qmglkTiJ3yHXPdyQxYBv6ajl4XS6OTN410TLKFH5PGBI0aMcT2axcEePixxzJ2OtV7F7Hbxefaiw8xN1ZF7wT3CXwdA3CLXX8ExtfKDGf3vOidHkaRJLCGria/kI9eCO+b0I8ZbQVauWBYTp+Q0Qg/xwOwRR+OXHTJlMJWgB1nK+TvVfW9UzCrHq4pNMPg4pLmeDBpuYpGrb5UHxVMk50KBHJuTeS7HiWBRzj1EN32XXElUK4tL6Gr5+RLJofZzEoD7wnTY5PO6a/Ztkq3MV8kuUfpLv0jTK7MFfMcT4yL6fW6VghoTbiKqTkd5N1+SE9V7Z2XgNANEEYa8e3Lb82xfIqEAhwBNvZKMzGz76y5ZN0nZUK10mRdoL5sHc/aH3Ueir+xcO9n0q2VMra2slfybVJyDCwUVX0b3QlRBN8xogslwF0DJXWkweG4PKsjMhZ9XUJlSTWgdNEIw9V7m8MGnEQ+TiyOe64ENfWxALGuUrq5x3XEsCVDBigQtXmro027e9EOOKAV4C4z5SzyFfv5TH5RmTp34xw45vBodVmrwC27oO2j5c+XfbYeBI0+SA9RwzbHavyDDDvfMHIv+xl9g2KluzvzNMXVWJa9//aLdLQLrXncGbhSS1nlnwNE2wluYmh2P60NddrP0ghFEtTlJAUtsaOplqBD079qjxElXWQVwlmfvUj10ADCbWSefjnJl6SdS0RbW882ANT3VdY93HQzPBlTAPxxzM6cSkPJplgi4kr8APRdEMa7cGOs6QJjXzkLMcQSJGpuSThJcH2tWO1Ab3EZfOLKNgBI+qLVj3ZT+9YCT1IasUT8ne703s+slojX/MHMhlNl1eoSaD2tDWI2Pd9FZVlLaWinrgUeHXMWZbtNVmCy2HzeLvZnC3oBX+Z+oPol9M2F3D3xA+eSIpH1qjNZj1YNcQej1WR6NWBmY7YRdHzRRBOw8EprJM+34utGznqbEVU4iF6Rhhy5GCaPFOvQCIp3z/TdbGG8OEh/yjTNkgecLL2JP/+NbaqdqQJeAoRSkd0SHfk5sdw2DcNbrZl/aCrzI6m38QZY9lDAt52bDiFxGenT4bDScAZMgVifFz6UJerRoMCxUtjhmqXR2FPAFD69tb6f8Ml5SMRSQ700xRvRI8p397M0qprEbqE9rAKshczu/1Iom5BgS2ZpyWjw1k24aPm6z8RdxRDNQfIdvI9qqQ36lx26I/CBUJ46BOdkThkQ/Zvds8twhVr8rW+GcnRps4ItTmyBSG9OxXVumz1sWQ/Kg7jlRIeK2nT7hsdF3cDd43gfKvGJrRH++pZVEKZuciiNr7PI+/mkAxBfGFSvxfaEZruO7+Q4D4K3nXNw/sl975Bdkwf8ruvSn3S1U90+GADHH3Up2Xd+LACLRNwqKy+U3JylEinRz4NXAeGCWyNTKC+dZ3RWuRg2q1mkxSNYrFamFbXtpgYwYjO0l7PMdUaF8oWaRtPheS3EG8cJ70wUmUNoJiXrwE76DySjQhF3lVNibhEUb9ROlLfZRGstsLNe3JM0cm0I+sF2IejBLbWIpG5YofCEbRrzTfF2PsIJR1wAXSfTGoXmdQahoGV4Xc2Q5pKsH9uxHtgPsvuTtPqscCNF+F8bvj7C8H+js6PiDJi/6fCxgwAPQJh1sGg4qHNs+Xpvg2wUlYk39VxxoH5M3dIyi6orrG2bnedLc2rTyhEDK2BEi8keTf1pSMYWjgAnUbxnjWM/NjXOcsJpZALqWpk8QYOJ5b9WOaaK1BtWxe7eJM5J5KjVVkzWHELYEkquBl/a6x5RwYDTBEjyds1tZtOmKLKHhCN92C9XsNwX01TpQtgkjT0gQvJx0Xi1qhNzyAtEsjwKSTNrwhbsafBhHFhfsCjuz95ek9BT/GtnayM5Ppg4a4psNGOhVm9ZHi0Qe+YFSXERFMRC8BjUsPdhY/W5Ee4yG7km/ETXTdcixlVSLaSBDv6Y8R1w0VgBX2CG5mcyaOr6o0G1mm6gzMr3LJYykk7EOYS5InhGAq1kYQux1AyYvNoFCNlODN0OarWE7q+SAc1E1Elp9A1BgifOBGSgE8fpdCn+Pv2kr2x8ix51UoUrwZRZJTRkcbhCv+tpt3kuadoUBUexU8r5MK0oDmuxWLawi1XHjMFZvGiwEHuX0DtwXTe1l3lfEJEUqEOESQdla0DvfN8qvaa4cs1xNCm3yA2jZzmCuANQf14JCA/xkauDOzveG5OnJOZVQ8cDthbu6tojLARarpFphqrTFQum0V7DkMx6zRx4L3xC9+ts09n6KGzNpTbO884xKEO2daMZmsCWN/86viknA3Q3ZNNwKlYOdbPNB6Q03mayODVDCJWIFqavRuyiVQfig67Qmf7p5r+fNeDOrarghebciEYCRwH1+npPoH8+ltfTb0dgbAagxWSTNJ/6C1xwqTYgKwL2UZ+wFaSTsUNk7bQi8LXp7H+QswKZL+jDX8dbGjo/A2UEAf5JB2s1HD8ZdoJt6fZ7tiw4fgm0DLWr2AmE/vdGhsjnt9VFhQvHbDdt3+LLuQhVAwHf8p8DO3NcpLPqDpOTUfdafekh+qu+D9GKDkf6Z88OsyMPHczHAXh5OQ+tAaD9oyt8oqdJzjHNXMpWCzCQ+70xo/U/E1R/4xvQhvEGepU1QkYCBVRv+dy9qh7144Gi/JaGbhnYLRB4InliH/JOSGIKI0yLy1pKJJxKiAMzRD+QQWVcdCy5cLIr8E5VfQ2b4F0Q5sYRH7HwrtJjy5G2iG/YBCnv4dcqSBI/KEdmHD8RnOb/LQIsz7eq21M0kk8jDWdTs4qjMRPP/AVr1rHDqdUeEB19tzO3WdI/iH0cv1LOtTGQetmrLKTdXzvUBBQHmD4JBMVKwPbwFuAauvB9jKx0WKlenLp/FDxe4kqicTI1oKhG7TpiC191i1mOJ4djvgJlAfsdZJfMWtE97Rhadn1H0bDzEWAzD4KSeNAl0JxEE3yxB+ybrXC/IpcLjWt7jwHmqGD2HEiLi+mdzKGcMywC5sNsiGLjCV0DbrSI0BP2GTtZ4VIiK2ZnzeN2M3TkShmd5YTiJF9Tr7BsizLOnaALiHxnA1czRONtWSMSxhMg/FUd57tPMCeaMaUC5nAi5OevktOzElgQ5cIrJYnhPCGnJQDCwpEP4zHOvVHRpqQqifmNUi8SQWITU80GEME0jB5fNe8pNcbfgOtyBaJQawtFrlgtpshocUZnrq/Tjcy2ABnxxW/vv+gj4LGPFY13LdNxvDdlI1Zzwfk/kJompY2YP0rHAxNwzbStqqs8or+Pm8dyayXpChiDdSPFL0G7uHMNfQ7Ayexbbdriz/68DCRv7w76z5UsepLabaBpf1FrsF0vugYdfDofciRO2UNxKsgyxKDk4sULimnOEilLq4GvDOeH9DVH+nI3S0wCQ6ZF8PpjjyIWU7eWT1fFUgE5jVgUeOr4tysP1ZDOeFxXpO1bHnx6VmP5lSBABy3d1DJo1WdvSK0oEa6bKb5yyGIvwRyF86WCWpFfm/Yz4QesXVY5EarRE74UimFnd8/xjtuGKaz1cy4EDJrCJSVietRq2CEfkjI61HzNxP73PcO9qjzpRfxUirbNsQk1k5QU+WDeL2dycwYa4jEC00hnoHpWKO2i80mKoU3HsGpkEYZ8a1E/CQUmhhjGgHcm65Q3qbDOk+o2c/c553vQ9TPocKa6peaLR9E1s5n4Zs54WYL2mZWpjAo34BFxL0h+ZIpqOSEP8dj4YtKg1K3X3kFR08Deg+SEacPkBV5oSFdgJ3W0mmwSn+cdEXf5gFNkkqXCydpUxC5kqatejopFiIuoa+1dHVCdOMYBCNZDuiRgPxu2FxkB8LlOlwOKNAXKYeBgSu4w8FRNzFMB6VRMX2IrULmiS+JkGlHpe0bRy8TLxroFL7Meg23tI43udS8cnaT4+Zo9T7khOeGe5ou7GevBV0cCEFWJRjuSYw4cliDRFXnvWYFdn+ipGhBQcggZe7pDD3OBEcZlIc6W5eW/htojtwSyE0ClDTONzTLASP5GZPUH6liH/4AZ4wbRdH05A5pxQB+iLokSLwbfEf8cRKLOUCCYx7QsElwayRHj2vKJB1sCAiR4Ct34C/nlvE8gN5cRxzNOswyUvPmf7zHokoN+/wu4xWabZU6ydX+j770FzkxCYp0daR/crvo4FvRd/vRF3AA1+J5XW88alriXoqU7bBVJLTUpTlUCGteVV4XCTBye2YH
  orders:
    greeks: 0AiQeYoCmF0dTGw7gG8ecH1tRHifiCmtcay4ddqgKRti1obzxeLGvtrazbQlgE9Y2aGRPYGg/VM/+ClVdiFznoF/0tWlwU8GvgsApwDYvtQc6kHMOaKEr9zb0wGxLY2xzw8QEPZ4/Xo01lUT4F23gXzI4Kn04W6uslzRb4E6dYsj9VcgcqOt2zmosmKlyJGtsTCb6ZFRHm4SpOOGIS5TG8mUxGJ/FhvmFkPW/fpQFVlrDzZuLrGYTI8Ir07fyuVtUGUUlQTgSFaHKCZ9UNDplSBz+IYj5dazQ0tAwAAwTZ/ms8+5p3OvOjxn/DqN1QsBq9Wq8ys574qQn8ejfqErshFSFpHIbHHEQ3w6ybAVfGGswXJOz9GKzGhLnTjJTY6pZyLmx/o6cjCQokPfhqjFeaCUXJah4rzUkXC0RyFiVzRpJH6TqO5qtf5jOimAjgJQKwGcjrRvBAwEq51BrMvXvVGYk78GWgL5DECmazNUNYLftyguLq33gC2YO/BRQkDOQbJrYbYU6uKvzACQQUPoz0KoYUsL7j6xx1gEDfssDNaAEuQ0xqtpMv+f3+LkKYP3OQSPVJ1Am7WQmb2zVjTevgKoBEQMV1Uz6cl2NWVx4m89w73pIaeILalXzE6XfKMfwnXyKAUJi5x4V93KaVKtxIKKJupVH2cT4kbRGYXBz9H93JZkIkCSBtsmu/vNkjK/aaSL949ogThojCGlrzxXaEDqPSVPkILMs9HGNKIpmbGHHqfxU1Zf5S5zl4tu+SLip/kFEn02MZpg5CxW4uvnXtodX3GtxX6t0+zxZa91T0qVNhkKpHZ6GCChcqGd1BK8aO5KWFaUe/RRBo5oXJPnz+F3whYHFibCVroY6q9sNKlJVLkiSORMRit0gbZzyUwWmOkfe3fNli4yTriWn6oiZsEL+oJE/zXcuJJpTnl8/WmNM1CI07LlZPXOitf784ciDdvON9eg+U7EHttjJCDROQtOoTYF5bbhaoB/y8CTiGHctCoIfr5yy1nFhLu4jPDB1qytPSt39vR0GRKWULCs1+b8Jy8Is8oN3WEI0r5aP2WbjCzu6gfVGbxHKXsUZjpT8rwhxgptVxa63z43u/kt60ULlw75s+zPfAxoVjZv02VEsr1XJF9/So1mLKTucJLGb+dJr4mJXcCG5vL9H9oDqax0np9PeHctQl0+GYClIbO2FEO62zdPmCDXrwicx2g9M/LdQ1idZaYYePgqg1SDAGNQ8AnRCn7qFsi7+eDEzOTSprlOW1tT9IIhQXzBtS4ds47P9P8NyzMfaIWiNQNtRAxR/52PTt0vpvQoZ+Y8hJPj2WOPCjNgTvnqtDZG2l64S4vzHObwo3dBlvQKtpyy/kIEcBKuSrVdRj6EzbLlUvlGgPBJmXibVplTWgWfPWOOEKwpE1BX7ZLLmFhuTbDojsVN/o6VbJaD8Ns07gOeMcSQaclIV4yi3TWpyCyFYCwN9DoMrizFzflXeFdwMonOTDUc8mAl9ukzpLpaSW/fEzJwmwxYOTtnh3gIC5SyxdgoQ138zcI3/gS6RtT6wJoPxtMnZccGyKJF0dS3xOqfccGAxJcMZwsJY3aBeIu8skreA+F4QRWZMNTjDFW/+czGW7I/A2oJaiTMS9BAtv8HDLYntiLR6wV+zx4KeEw0+a+LuPayAi0cv376L4rdp6/uUBRKh6SjArfJuCxI3uTS6DPtEqF6K/G3pI21G5lQLYwh2iWbYK/Dboxf0XubgxYryLQAUvgprtLXczTeT0n6HdvA1kB2/d/jzCf+zlvo9ZPCn+oCUL5TsVOunaoFYMxbNFdqap1bLDYawzTVUV/jkR7rFmgNlcvWcv6kAx9NfObTboAC93dyV3ranXMiMTQmDv7nmgvU8uhE/NSt6iEaE0/ExJNqFdxlgFw85Gb9EZmMu0Y68kfo7IKzIseWG7Mo6aSeLZwf+oXTTtPIBhuTj4qc0j48oTmPgcZpXgOTaQsH1Rq4zhK2keAJ6FiCA+XKAk7GyYCQgo3j+AcaM9nBwX7VVFKtyF2l/sCiICLtNQajwhwyfX679eTPMH0rfyYuIzTJ8PcKRhXr4CKp2nvzVMvBBA1TP+2UcwNTP/HfWzyVssZbOGOA3kcCmt3sw0jgvRa8Xlq8KP9rpING0xqr8XZrREX9oX9vI+d6mSHTCxaHDZmp5d8+g1pegJ76Phful1FwiGkAWf+UmozmXrOasYCy5ilxlu9xi2hwwVBkRzFTRGHUyUBYtsO6L/iofJZ7y0hSL+bCUmc5g3jPjihOP8BZitT+sbeTAdEaPiv7nGG7uuZ+RG6IrQbF5Za5gGVyNyHIUC0Zc4aenEaYtLyl7HRJuY50GVU1Tub3mpiMVI3x/2AMrLRyhkIzxRu+AODUvxw16JDFY4AcImNe8m3hHhYjK6WXXvCDSMV7sEa7P6o3WjS4p+QKj7MCU0zod1jFDIZJwCHvIXem7gprADPPYf9hRB46UHbviXx8bdvDvsQzTMIZafRS78m9qmxgVKQq9CiAhf/0RRcl+MVQi2wA6i90oy1uEABuzIzHEQOEsqmAHXCGX/aXkdl9QdNewIWCDlGxHewsVRD3h3oYPAo3sfoP28XBFh09/BUqFAna1/v9qtFsVvrLmSqYHC+8Xrs5izT/Vi3421Al/tftzz9PnmiZRSJvqc9viRzypqFfnlbtxWvdn9g06TcUwBgzxyXrrKeE0/Xz/mimtoN60AFXVTSEF9HI4yrA14s2RwEdUJXyatx99zMt3gjFkmIs/pZ0sp6cxmU3n2PmYV/AjoXI84fw/yFNIsEy+2YDsHExWekyiuApAkEyKGWYFrTH9v8ETp5xibtJWjqgjOo7gPykdGQekHgxFFa8ab0NnemgbYMeyv+6mpzUmmY6T64pBfcpCIORSAPSz+JxVqNxqWBrRNee7LlJn1x1aSv6o4600fQKuZLUxnrm9ys5eS0hqBC9bsePl9xUFwoQozy/GiIkWv2b4Jk4xNOrudibjtYMD8uTFKagDsuszDb2qbpfnmqrzW61DBqcX8yvrAMiwZahHhmy0qoQ1/hFpXa/8iz1IhjKB8NbRNrCEmeMyI5L6qDSNfJtJGyLuC8X5iL9ZApqLIThDEH25823aoQPfoxvLgvc2IUx+vUDeVa0QgAMFY6W/Qf5vqSqpeCgfMvanPLQPLfgxlDr4JoIXpqiHA8YgU6dtIlbPUJIKp6SYOPoI9saGVaavbVcoEel/ZEVDzh6PtXpwWyst9ffhlTyrvESJ4LLWnSyScmLRX39oL0G5odAZxUykunLdg2mT2q64tmx3otP52w3jUOywQf7rWtwikNY0ta92yt9bm0vylrAHnulfYt1pB+wFGH0MuX9KqMgpXoLu+MGD7Vxn/eYlyxsqnXIthQ204VHQHcIaCbkzd8y20A5SSAd4rYVy74wj/mGAwb/O2ajw6MzmmtI2zIAeeOZ6kxUWWtYFbqX8ODHhn0+AAj/5xKkhapMgmIogu0L0D8wDPaViyIRaJG2MgoRfFIPZUyxxLICIJABc0EICD53LxYAZ5YsbwFHy1Ib052pdj7lq+MTUIEw+9A6oMkKxXfLmEaplzF3NEIvKEU10ZReSmpIE/lsroAoEx7mAsH/9xn52UlXnxgow/F0K2VwVPFW8wF//cjAT1f6T9WCBQhK8yAXifHN1lxrTTWFr4QUk1bqweFZOGtIrO5pLobdkHlgjK2EBRLalKm1OKacH+Aal26Cou956kL6vk+bGYnzGmUGFwJuRCAMuH3r+FgEE2cd3aVBbxsnFfRTuT79iPeSdMEzJEH97UK7s8la+v3C2VzXfTWP/FaEwIINdkGuHEw5yT8XQQK2rGN5vCnutCj6krybZ0jusyA572vsD0i2LLGltPi3REXudhjH9vmJ6+AYs/hh4IaUyJG5/xtYwFKUr9VQByXuFJhvklLeHwkjm9BRR5aFGd488T9IepEHY5TPJVANVZ66P/kThfLJOYoXkBjtd2OUSBrxnNVgrqYxZJaZPYpgX0U5xAvWnTCsRfxE67JqG3RQXDm6LFzeFw1MrX8WD1OAlQc+LyPSnqJ00UUrkPwLVp9Pz6pMIMIMuJUHYTctDEHzFtCuvgy3J+2PqtIAlaUPGKm6Xb/dLnvTom9JnGWBpeOwXgloVtaacxAvUWTNaUaBbJi9KtVf83JWeg0Cd2fmKFd28d/nMV7nB9YYkYhoKo4/MC+RmeS9owd/KEitF/SG0siGo0wCe86TbKs2niunP7M/6+giDb6gs+vMkIPcMN+G68sWIgAkX+D9DHvLsfb4Z7Amtk5VHprrbf3GcCvOpsVQPyhGXUqup8szy/NKVVT0qq7FwPj+tidefpAIybk+OwpXmV1ZIXAYVjxIumMW9aOy5IfdOaL1WhdqDFf3LjBZLuplrKKwUY8rvbACx8bo0zMOPxIz+yYHZvf9Vutk+2X0kro6eAM9hAtpsDoJwWcyJGgcv9N5oeHSBvpGfQoM5i7eQgx5SjRBistEQa3AE3XPtMncyFERLzoAMsUcgp+FPOTz3WlYIt59tHaHqxPX1GH5nSMRgPFZkGA8clqCQj8fzlGDybMhF37q1alr7YnKCFRs1xHn9htk7nBff4Z8oHB25Ids0TYffRkkhRbWDkgdnbgEyr2+fMM5OoZkYa7BSjg/kI7d2E5fxzVsp7royKwnNv+7scQ/PlLmZpjOHxDlc7EU/AkX5rQXel+l4GLJ8Z9FIGxZZK0g/IV+eX+zNbVgBqohVlaj33XEib2wp/tRMqg8YONacD6shPjj9zrcrH1XShQhpmaZQd9/RvwLteNr2uWQ30yolerdXn5Iwep3qFSoTszX6GWIeewd5DM22tVbEXYWCEJBbptfLFln9WUL8vNpdgGisYzwst+Nxz8IdHoL1jUYIznYd3akgz6CToOLvcSc57iAzzZonsRqh52GH1Tz3J/NOI44D5d0BAZ6gOc1Ka85h4CjI3aZpob2hWNdkjYhLlm2ZQ5iCZA5TKcpYn1ZK/MdpwIHDvdCVPWOpduIk0ExVYQ4UU4/HhV8miYtzTLujm4IPaqGwN8DWc5k+zQmU6BqLoR1VbUNdmABV1akA23aEZbtnKKQPMt2jf9ftupSprFEm605CwwPDpcUFEdgkGrL30a8BkmRthXViTPnvl5kVmuvoE3nseoOXhVMznjnp7FsBWN0e+eIQZjUOhnvVYw6HnK4em9F9CZNPcwM05k9yAZXRWW/Zk1Rf8+WG0zJIbz3mx/YthrO1yxPwCR4DF3ELUNeJingK20MU0vxp5opW3vrydr3UrU7znN1qFyUyY9YpFXqeQlw4nh1BzzSjACtvf5Tgel8HW2gb1pQDSpRYJkncUKbHQ3CihGlhgjaFMMuxq46RdzPBdiMaxc0DtCW9zcrrkUNXTUHB7ARqWsGQoxqXW1uqCxK7QgNNKsdKzEbxNJ5Zd7PHRPkYxfJya7TbsZOL4eVroo3koqT729ds8DpxE2R1oQi3c0rdnYsKbMPGktcsXMzh/CIjXTdWMGjvfySrBMR7RRy9qkWuVbFyLsPwSIpi/miIvIANyJ5iOc4AsNIpPYm92OWB6nhiNa6pDVIlS9Vckq/Xum2vz63O2wscBF27nqmcIFVfTnG8iqiWnevIE5j0/E6wp6abilwWUaOSySr14UaVt/aOQO7VRA+AY86s2eTJhpkVqGdZ4Qj8VVLe/vz+6D5IZ7riXnhgErwi/FOyl72yMQz94iypGOYq3uydJSWz/hrORv4mjSKSVGNQCqr7FVUsfVZdrDtkq4ACO4aBTWsewvxj7ex6iNpfVZa0MNt17D5bqdiSZt+BoAOKecMvGXCLC1cfvY1PdHZnLEA59p11kPvrs1pWDeDdunDFakBQ720rBdxZ/YTatP8qDE6H3VfgDwGVfw0OqLo98xyW/ED8I4K7G8rjXhHH+/0aVR5Krp1YtLtSIrQ5pKYhtPlYRA+EfE20dW2eKJ9EdcI3vXqCgou30BOrpoytsyzCcBXpjYuNBnQ2H96Uo623W+0nKr4GBDGcSUsHFRvHhD+KEautX1vSc8hOMqd3wLm5AsuGUYSULREi3RjXwZ09ersOvKQ9YZtf1hP67pBOkLdowk9Ag50NSyIZh91CAQcSkHxB0OoabrT1r+kIswhQ+fOX5muXi9eny20uPAkdDEfAxcgaD38MY02L/sr9qtHtiJY/YVwcde0EwZHEX+k+gR3Wya9bw9fpUmS5oOO+dT/iEvVARFwe+kEUF50LLrU9WJT1+MM4yRfCUL4ZZDMovdUdzRpS2MkaHIn7+TzjQUfmr7Vsfc47KACU38ebexLJTb1xxVgkOn8zUGYpgh+XBsmxCvcx7ctgqNyIZPrq7oIlPNmihWxNPut2BoBzsjHS8L5eEGazycfgq/unqEVvqu5Z9eyaWIfJNpRcrOTnt/XfUdmZLPNLn19WCFZuRIzWi5qYe+ODTOvC1FsiRi8IYMtrXAOnLiDWeh/YfT3M4RWth4VyLD6GewXItawU75TEqO506StE3WjhwjvoKxVQKYlMyRCIwIcq3flNh9Xon/l6pBFvsuMSARYyZcXiladkie5pPZmrl8HneldO5SmPp+uWreQ1eCmOkftSMZZQoET3DM8PJIk/hUGQInOfwokvVkm/2bRR3o4G4I7mavOI8qNS7JnTFue8JeAeshPpUJ3TBg6BRM+TYPp5c2zXROwzNcw0wve/kvTxj6EYztuBWqTMRilwTpz0tmJuL2CBRoyG3mcSJyMwGm6hPRToApK4iBKuRjC1Tt3v76WHrCHyU79ldFqzm3tSs56izx24fOe8yo8dll3GuZWnEw/h05oMK6OenN9XkKjcJvoZVU0qck+fO+9/6EQDCflmBNyfiBIE9a5ungTRAOAmC+yYY5hwRlKVmijp1AjtTg1m/LFVkt/sXPlQD9dkSD13vkYsTHgX1k9y8wePsTATnksiFNd1AHSwUaZBbLOavQFoJa7mt4c1cbO/k6O+0mePm/gy+U+tw6/qPWPJEZI8I/YrYGZqqLKndD3aPyPeUGZ2I7x69ra5jW33A1oaEsb0mGnqPp5dksL4pe6bH8Q5ALtcxS32vINqdFTyBgEi/5hd36hMEb5V2GrwMLcH5vK7h6PfTCsZV1MQuiEc2aPe9rTLEqEXC9VPsBFRsgYuV3/V5N7pUvusQtlAwocbRuATgN5B+BQQtI9d+u0vKrZ7VV+Da0OH+FCYlGb1jxyLjrd/lgjsdAKG6DCQVC1DF9cxFXJUuG5Ajr/F+RE8ZWC4BI7KS9UZSSOeVD4anXy268tQFDaynaxDlYYIqppqMYGa2s+Y3iC/pd/lARoJQzg5WLhxtKBcGn+JBggbQ9639FHuYNYvVQJUNszNrNFzkf6CtMzWxdDGMhCLWFTa28XIrQf288naFn3NBVZrRDpoUOPwRqxaWTgDToW0tbeDabXUGKP20HuLmUAA14b1GZ+GwioSezHfVLXphJLzr1n5OmK+jw0z84y4IfITwaidPA1e0AqkCTDL+CIdWvRiVknFHWUv6EkyhKnaKH8V+w89a7kLjV+yA40h+aSBG5PxTepFhbo34jT/+8lx+53R6HabIQgz+Zfnfr/x2dB71xW4wB8GQzEPOxkv98kfPWJkr76tG8Tn0ia/DB+mlzJkM5T/l0F3rY3aU4apS2GETqUagvUvsYJ6uJMkR9+f3JryQxKGxmfcazPs0jE363akhsjoT3rpquGnyEMhESlKpa+WGHfKZ3qtBrl3HU+OXFlEE4zDRDkQ3unV1Tx6C0yyQ1iljWs89vsh5SkwUcO7fBX/DYjjIbRGTcP+pO4JCWSuPbgLLROPhtCNR0LW5lMsAjfZMCF+Y5XbR0e4FjqbVXXYjPgeoZWvqVxbq/JeQjrYJXUZDBJPtth0DvuDkQx0TRdO9H9bOUiO/kMhKkXWx7n4djCBD4wruO+5UtkuH37m6TCSrAG5ui+hCS5MNvkJ4ob3Zkb9ZR9BJuIFMHj7oEdRCeuzYU1UXygoPcMjQldqQieVNlb8HVnlLcw2VwR2AwH22ulfGZfsr9p/sL4YXHeHy5N6Cb8vvjRwuWiRMJqfbkSLKIm8BO6fYpFsqN6ezapB5JBIs8F7JWc2To2qkdtbutC2U0gojdHA7X6qXHnf+6QFDD5kqFB2Fc8SXMf9PQCWT50vKSmwx9CHBcR4sngxrP5Xlsw+h58VTzFs5Pl02kv85zsuQ31AitGxIcB0OZS2lEFsc9YkE3LbN0gAkWfR2yuRWTkyNIjXPxNEsGNHi2CwvKcyI/0rqFzsK+mUTYDIRfM4b0OBmfkC/O1oVyc62qmNWliCM+QAVzK+PppiBZNueLIV/xSV6kbNigoF5Ow4GLTPMWz2bNw2ijIQxMqL3I2sWQWn97XEURwjsERl7/3MBCiBMgyuvpQ8AWhdImbRVKN5Ee/PyjHioYS9D8pfM8T/S7FeLMr9xRKfG6OtV/RmWiTPerfRjBS8Xo4y+Pyrrr9UgB5n9sAFO8mJjNMzg2XDHAy4OpE4bNcgE5V/py+GHFo/5SO0ZN0jswD985dr2Y7hDqSDt0NHPXnBtQ0lFjEgbtEdwrxKSirNvPibiTHzU1zbH2kD0YlGKW+nSvCLDUjdvJq7GaWco4ZdeI+VxufjbEJTzgHRjzmkIsgOa7W9PLQOLoNH6bhRkwwDQQemQjQ4T0cLRGMck53IH/p94qiIPYpv9E+pxE6Ag0Cwj2hDLKhcA4GUPrQZyYgWtopp7fJC8O/Kb3w1p4fANwxR+3c88i74Lcihk4oIWLApUDj3zv6R31+sSVj5408XTBaRNDHP4/uH27l247bzukwan2D7tYah/4CXAqxK0aPoSErZ9cR1SqcqHq8rgta6nXoxk3m/COkAwmFVD01KKjQ6hDJ69j5q6BMuvJ/qGLyYujsPhu2F91Dlt6ZhhAaDKOTRiz2WvKic8eEjeUSC7PdIsoVAG6nfeKdwnL2bnSZDKf3elxhiJ5XRKScoBaVwOk7iWhf5ENtX1IhfhVu40BnUMUe+6sAwqp2qcg06ZQXmd9mMLhxm6lx+/mn7wBhtTlcRFb7RaTnaByCBuz7FaqvL+5V8Sc8SarKGYI4Cp8Pycfih9KQceUuiFJtpxle/3WY9NZo6LtXxd8whhv3IR7BXswhkxqfu86QgZ95FxMJejGFsb4dJRvutKyX50fEy13RUsawm8aniog5Fiax0dXzAGzeWURYZKqh57jaVK7wTSfHCMOxXgWCp73RUIRaEZYHfo89mlg6bM88yrNpJLcPkKq+zUBtPdP8ukc0/UWWbcY0fN2pId6Ersf8xKNf5jT3cfGANYPqQYZrg4v/TsInCIe+8LfOw8ehS0OePrJYCx55okiD69VIQYMZlfrnxBCao6BGrMgtlexRDLt5SvSoYiQLb9/Q87tOwiRRmiUEOHfzpE8FZVoOGmRUnmMjkbWoUbPoXn8FfkGdM3Kn69Wry5Vz42F/b6K4qnfFZTJqunjWTpdF8zcjIvbYbB5OnYrqy2NhD1SF4RaqIX15qHWoT0PrLss7oGXvin/h7CwSy1hi9EcBMkFIfv/XSrPcG0iiw7Y0iD1bm+zHA9QBXA2FhaW4OWkx4hFAxuFNvoxPXBDLiTGy9J7kltOHzXZwUM03xx/VpZSzWdN8ZWRBAB4g1NLlxGTo1Pk4fh8bTvqR2Vsnw4RFLqIF91mJXeOpa0F8IeBSpWHGB/xoqkcLwza+YlJgTp8ox5ug+JvGxflCtlk9WaQ6UP0LElSZv3+O/JpF9zjBdYnSHUOdD8ML4XFyHFXyaChnK1XAvAVv+YzeHjLox3lw5mz5b2KbnCqoZiRzcOEw8Ur7vKUtTMd27oM2cjwy0PqHC8mE3Oy2p8r7mOI7RklOUV2/uM3F92zMqRCPAJ7fn2RvnjQUtPvjO9+nQgZiRqHOL/+wtzTSuwylFZjEXCbOXLaiMBptfPvRByknenCUUi9e1FXwV6DJtJbExDAD/D1NnN2jEdT+RkVc2pPUf4HlmWQqGoVToBg71tIMIVO6m70lI+izhvl+6kH4sO89EKdJyF6MaJ/bnljnBM9yYMwopBSY3e7mjaMpSQ009szGo4EvkqXQ9U/rtf5FR89oVLyqNSjyH04ilGTLTr/Rdhaod3+yaSxiKY5iKcYBA8UUvaFKfbgQzj2rPqQa9jiPXtEC3K6T5IqJ/yvUFWUBp0sLb/HvYdvZs2dQ+diO3/4h0h+HYO5NpXiNl9Ipr0j5GtgigZwCRCqYGIA0xZdhP5W03WQFZmy9CqIXPmFrv+59tJd5tkuAQZDkvYYcxO5DC5b1HvS9YQbjsuQyXpxca6aa32Muv/XoCYsG7pTDX0kxPCzB9S2Hq8t2htb0lpvvoibr2U2sBpJzJaq/+JV4JfXQgjM/UI2XlQjz6puobAPCkCbtqLJDdqKAoZmQw8crMYFbtG4JcqJzT2boBUAjc6BQq3+NMYDMdYSSNp5Igs93skZc2JT4ESSc83HHzJBp0XhsGqilySFYqvWVR2kxNQ7ZjXFZDyM6f4+veeABb9yGC0/cyExQxqemX9arxflsAgQxd1t3qiJxwwBTilxhcEz3NDHBpMw+uar21HUk2Ob3MvdXwG3OV+Y2MOc6zJoskegHoDJr0s+XqIFmI5Cgscwil13UDLKTAeC6NxdWK6A5bjCVp4TrxHctXcY1B7XPS0pSwEmnhPKjkv3tj3PS9sNKrhE+zCAubaLjJQN2sU3dvEWL3gZyoYSvQQeUMSqpjZ35a3jvMLCDESMUTfYFex7Ile/FkziSFRk5IktYoOkfS7Yc8enV2pEf2rk+Fzf95F5ezdx3nqyFfOo3MUqEcT1hjl8ggoBo1CrTsexPUwEId3SFD+crF1+vffsGFO6xyS7LbJGwIGNe4Rx+pCIJXxqElRioGKseIrcSj3eyYu2Q4AVeJb+RBkRva/PXleNk
  post:
    umpire: Rab+D/WwT06lvsybRTSGi4iEP3T1bDY/AFOXQfRAGJzhYv95sZz87iYEEgYbMEtDWlRFfPR9orW1kEnRJfMHbYPAInLgbKZaCz2arcUEt58nVvOBG4gOkRI1hGS2F9qBzDuYuD94HAKhpOqOIpZ0XI/GD4DHOdZSGN9yJqoL03PkS1WpuNpSOkkIwkcikWQ6rtqm9id+f+Wu1oQJoDLmlcW4WTf0tlgTH0AYfSPU11sZlrLRkid9WENdZ3aV+F0iC8d7WK0YLj1kftf3Vtey2+Bt+LMQR+bXbvrarOLchuTGTIDOI5VJJg3YRs8EVXFbPKKIUP1oqpX83Ir1V4edMKpivo0qUwAdkqN5eo4LCEfatMMSYa09z+Oxk0EDtCtVxnKxjCC0PnO0VDRx3lMDNJjjH4h4JcWLTaQ/5DongVDsAAqaZowjOzLNqpyz2QmCin6Cxdz/fbTX2qPWHTZ50jXxgrxbir8NRHtemHCIcKG2CcpCDLjE9zNNhMkEt7kPOO3WjGXBtaAbOcKvsFqeWmez8jRb4FPzkDaQAL26b/9Ed+WXTaR8uoN/W/nY7o1UHhS+hqX5rSdTnuOHUpV1x5cBXp+OCwBSt08pkwFldm3r0fb1vrzI/2dDvwcU6CTkzyPqP78ag/1nJVVP/622IYfuhp0BlLNct7QLuo76hLQ0rTdC8x4w1vpFJYztA8/7FmM8M9/pVP+LATnqDkqJ90FvnrwgCsGFvDQkUrMZ42nmNSxjMls/0oxyA9wAH9TXrRjfkjcGatGdlvXaQJ3+0I+/WKTQwUe1jPa83+5T6uqyRlrvQ2q/SSx8U6hBNPW4E7Yggc057evD1/kthEs8o33IwAWxx+26Uf4gvigKx2hzJiju/5LpTh8vyz/BvJ7ot+vL/vRmIJPmBfrH+ga0TRKJrV7gTHlnupGVhqa+mYOkYP3HGGix7jTZpez04RQYTGB9x6LNq5hiw60MOhoxsDe3D6/E4IMEQ1ptc17MVehXc+J31Jr2dwX/0mATy3LIUux6OnlYL10aC7Aq8WS87UiU4zWi4U1hC/6lVlRCoRSD2T0C7DBRi4/mIYF2cbHY+4i4l/LlbkDitlkF3Aj76O+UOep0ODzxtQfUTZ/a+SHfHvesfI2dhwno7yUAOVp/Lj8bMDQItlZT0K7OnTlRUSoPxhoH7spRm4Xm8UONJ5iLgXq50Fc5S64pJX13BTA4g8PGwtoKgKyG2DzM8Hd2EPb78R0+UaX98rnTL0fOPCOhszoSYFl5wjMl1CGdL8lrWqKN6vveFx2ONwgjPE080nNJB+8Mqshx1ro72nzeMKgYXGFTv2fZ52pJT7ypK8EvP87BMhDgXRMDIBHizBHn4ozIdTTb893xav54NmDYs8Yvx4y2wMQRKnVH1NUXlr9L0zL7sSXUXjzUNKwFHY1kBWcJ7oWpWlFJgqhj8chEs+Sjbh/rLtfdi6Ygrq4N2zmxoe0X/4PtuxwaFye7waBP7BT1LWm2jQwVJCv2YURGnmVBmu7TUipb0tx72HTN5ke6s//YlpwEeEgcMK/RFJWqxuv7ZYgRjj2iRANGGXIFMyLZhRNNx8em2EAd6Wq4Viw2q5uw8ZHcemoTG+2JiPTU6p0Uf+n5oXgw9Ffoy8RcOXFClzl4tkoDvMhQY9Z45M+42HHj9ZJXivp5O0YdHPVxDRBiwAjgYMy4lrtjZmhvr9FQRo8GyJgQ7m95LJV8cVOtxD99uMXFw1wqXbUhtBLR9uferfdOXYDgwAVcAG6J/UPiZml9UiW9PKVjTPxdYYl0g3cn5IMZqyhHczYbV66CsYfFl8lfp5nsUk3l0vwjmDNW5aG3vgWd1+5OFCtZY31rW5V80Rnr1cgGGFExvb1/dpIolTfmy+gP8KA32gB7xuHDlcy27RYMHh+umeqQbui4m0MlChPvGgHyFRnX22gWLh87TZJ5Q/UKZymHLqnDq8VObLHyX8+wQv9n4QqBI8d5U74yHV4/B48ryih5Oy6Mrdayr1HnZRae3zK7r33QIXvZnHPQujYFRks+K4FRgQsbt0+X5L8PpS9PkOIgySUUs0GYoSHrg18bMJMBySkNZf6uQyER7XJ1siz3gufbHTmY/3VZbdmTdLmAZ1vANd4+epAqnj+leIyE9db6eczaWy4DM9mIegGjHKc3aasOdhPJrn/tA1QZm+yhjcFA0FtgVP+8iTez1WYCUrTq+4TFajS5pBQCRdeiN1cUeg30HwtBi1oqWNKaPIJeuy+KI5TZWGUoFf1F2yzaTUIwJ4ncuzCe8shgogff624sZbeBE2UPuNfFk6U+azIcreYAZVPmc5uYV6Sp+hPxdKJa4KEil0MT2ZTy30y1alnVfB5XSKlbStJzKGMVB9DZ+wTEn/iOnuuwdNgr5aS98OOoD/IGZrn6CIm/ftsuiVLi3NrnPUzhR+/INwgEALBa6KKvUMr8bMCZJSv8vgirAfzqk4D/tKga4isEZOBoq7iwMPNmTIhUekxz0Bg4S+LkV6Atma9pR7izbwBYHmJ2iGPHZSZFFN6v6mSkL2EQj80ezVIW7Z5lqh29uEPU/1WrupSE0gX3RPaw/CV8HAB70a8Q75/7t76DyjZP5V3HfoxaXHOsoKMAuoEJNrwi6xLLifwJhD7ENjQoITil0AizQ/WTr0rJsKgrVfaJ32fU7KkJkzKj4iyMp4HCVXSQyMN8vYDwpqmUnAHBQCZa/S2n69b71F1MAtEBlAPC+qa02lPZz96lc8uM3PrBILg9/LViJoyO0a/LJ4SKgmEZjKEFtLBbyElkUK1jmRH63hIHPKK3VVijaSdlLZp4BJRuUyNuGL4PDNJ4foObbAe+8rwCZae11hsZflZXoXWbvkoGWL0wGMiecW4nZTAvCohzFve3OwDHKBgz8PbM3vsLNizru0f52hoQv9Q9sg4uKO6X+IHbPvY9ihux+ELlWeoPtINiMcXlr6cdXnX639DOPtI6vL3tRk1KTtr47weVXzGkcx9Kbv7+VI0oSB82o+mzISTwEw1OzFCuTTJPnwmyeEeedaKHkL1luQWnJEHS8DowNBHY1iDihzioQA7kcJFP8U2u4Mqaeh083mQVzwqb98S9YDqophasR1O+FZFPutMARbwjvkmKqKoHklEjDXWdASYgdyTAoxvmhpFHxqjiWPVRFQyemnHvbFTerJxemGJzqFDB5GM8uN7be3mZ2x/1m3qLoKbQ1o21GHaw6Hb6h82W2ue197ZfLKEUblo3odXEDjz9ivaGebFmnNk9504sYs87/dO22wmQLfGDQR2pvwjIIoo7+7pw5VILOAS/XVXD0GVvpxHY+Bg4vo3hOflAkOO8WE4ktVNREs5JNt4eXHVi71j+BnJDB25qHdXqWUlFsF6qkTNpS03xtrN2NCZ41AG7rXQQY9k6Ar0zBxlZacJt8I6oTCpSXhp0/bP1TIHna46wJxYgZy6ZHKi6qO1MdNEWDXbrBsCeo1y+FEo34HfTAVTo5cLxIZNTT022cPl7R8vHMQdHUPn2lq+QFeCnNZnTDYUDTgE8qADU+YdRE8vWLoG++frojrOxqdAye0/fyAx8ZHsgrg/RB69IVxCQJri3l1ZanaphSgmYXIZiwaUt3L+5NBQK5pO/3bUf32ToY4KFZ7rhljqZD3203b50E2CBpUyMt61ocjIPSch+HpcnQZYj6/L8pl2F5A4LEd0Z5SEKr/a5UTiheKOg6/VoFkZJdaZe9ye3ylirJ2So5TuW53LVeIP9InEceOn7guaeAB9hk6emFbEt5MzDnqFxobTzEMcaCTbqDyAPGWeZD3wv/WEw/Q2QNnVA0xPy/icRgVXm8vRTVJInG+1xE4nN0gwMXo0eZAexuyot/m3k/AnzgAgMdIIxaBb6XNw5JEVJL/Hz384BhKWEDejvvbtZZ85m4ya+Q0aym0FxII++irhEdfciCfmpM9/gWfPyULRJdD0sMLzBfXBqLfpOlmFgM0tSZTa+dyXLfrJUOuk5aeYndQStpxDAM6iAb8xk2lqqEyG3aLkFZF9iJrpzaraW+0M+mTCjuuFGnGt9qjiMXBYHCWaXf/Cl1Bm/hwX6Lo6VUfBgMyKkWo0b11GkK/LGA1IVRw7/yrpqsqu94RM9KkBCVhxLvkSk1XitjpbbEPfpys/nDqY4TiOEksgunJyAkpjtFa1ohs2v8LPR8W19cLwlYCUCmiOpqbrfqAkeuTR1qbIynghzzwxH3cikbWericfS/JQu1D8VB4UWgFmUyyo2tUFe/Hd/7aU2oDMA/U2oezYgGOd58uxgCdg/SNJyXfhK28+V1N5YByJ4k+/P1bo2QM6ADJhEvZ9byDqyyQqoKJfckT/dTRipNJvUMBS6kaNTR7Gy4nSB1LyYgZibFleNomejWmPEiAyWLOlZx33bUBmby/WkOg5KWelFQ5h3FdB1j9Gpb4czcFPEN5DEZPQKYB78+CkOvrZFH9ZnyLyRpBic378/qPFgVfdmXQ0p6TjrSVz1BbBCG1cvkHmdNpbW7K0ViAIWG7ZgeilczQRXZi58e3bx7NHfoYv/ZgG+IN+RrQ1h04R5t94dq7aKCgkAWs4+uaQURnYAxk+AyXPLLgbrEeHx1rXCpXkzmLQfHx/1hwCaCChDvPGYcW9esij5ETV4uMA5xYWyAU40gGlKxTYKY4z1eal43DBxWNpznlwSpi521FMmw0Egzd+YjNFxs8927jAwFuOvmLjzM2UQVylSR/b/4E2vD8peO9aNxhTuU//wRh7Ngkd/5z3KPwCn1uJ2sr8B4uXA3PUp3g5WjdKaUaVa+B1k5Z7EKuFdpfkrK40LRdVjd3aF3ohdONc7w6UUl25YjdKsK5l1E2dzYtzni+F+qKpG22eDKChsi1ueEc1mEp9/BnMiCw6OWkbWJjoZkdYI5iUgs5NBwQ1UW3uwwdBru9VGnUliBkim7iHUEbM8gfsaJAoMixQ98D6OnFodN8PZrGxt55Dow1GDmbrfg5QVnPzfPeFTy4EL+IVQjHkoKbUfNf12kmN8c+IHLbjmZfAXIm7J+SG2BEQXZfNQvgCSKfdnT3cde0N+Y87qc53J8Tlpgn86ytVQ5xiKmOmwV1MUgfwJbuui/zpew4PJCmq/52hw2SYTXSF69VoCVPsBj1h9wxNcOpkL8AJAheCafK4AlmFEG9UUP+kO8dgFVT6oBHJ1UqY1bF6e9mTcY9XN9nsFQLVEmJF5oRPHC1tsw2iteHgA5PaEd5A22VAyE5TOpxUCEajj48NwY2gKvBOvPE49FD9ok6eNHEulNjrJ5hMNH0KxDC4+IIfQ0uta8xDen7QG6XOxg5YiZ5eGfRVMUqHpGgM0IhKxJRgL1gpawYbnZBSlqJjpyEMdO78nj4LOEO1L1e0tM0QxWAvqoeCVPK0g5XIYWT+/HfYr9ygatkPvUVQ08UbtpcjRQKanUF6tElYIdM71e4ddheR3gHUouel7zQpckymxCDre+muRRcmFhpo6L9b2hup1axTRxNA20cyBHtNO6qizvBfA+JiSALtQlH5Xl+KAgglMIFMElCFnUkV9rIe+MDZvjiU4RapydkikWYDoeHH/hYxLAh9YJil7h/pbLf0Pbry5J6vvkx+cKyASnDbSebAB+VQUiMffsLU4btWIFvUyCIWi27e5FbG8jgfGj+zWq1i2fx91XBOyVAysYlIFr25ymZbWJEaCygipnHHNwvj3EevhxVFZXPYIDfznq4IOiyIxWigWUED9U7QI1qJBaVm+cyT/VrQkY5+DoKuDZfvMt//jCafe2l7dWo6SIMGvSB+xPJftqxK5wuXwN5lI7RA+nZrvKFjzA4/oG5rpGptPZ+l3ye5x/1LO3k7JD8dEl0x/XF7m4mh/kAbDalJyNeXqfAHv+CcR24sQBwsuUV3fPqMBBUfBGyGn4yJAKQZHA9DOR8DY6CpqI7y9Qf2PSOlxWYphk4EGFFriiCMzHKHDuyYOhLPbIGP+WcuVgnpiHxOtqOgMtIRMHDV1QWRSKKQLrw4WR/PEfvjhlvvpXpO8lmefFgP2jhLHwtJMC6foEbpWB7yyJVCSrTYDh4mdGBxFMVMRKOCncm7HTH9nP4l1hgxNUyUn6Ygj7YJE6nlToR56r4AR+8miQyg10uiUD34+P69j7Hy+E1HASVmJGCLpph9yRHEL1Tb3/SGvbv38OWVe2+F4hTB4Kk992JU4lFTbot0RvZl3BKQdupi716iABhDgeNR2OEXEN/nyIfJza9VdIZqQlw9nwxEu1h2Hp6z//wJDTiAdQfy+DtUXn31oSbZjIs2aPPGREjvmNSI4Gy1dpwFaRd8Smc2muw/z6Oh5ZsqP1Fcd7AmCZ/u+Pir9Z5HZ0CnEbnFR2cltp1RhjcX6caWGg7esbNwWq3SfGMkg0hVjS5ZwS7XIZD9c6yTeNGMHTrhylrVprQ4zcKYFn5lOodrxzMyAh724B7dUUfrhzsCbsG9OHz+5DT4+mGs9YSsFosApQ07T8dOG5pV6wctsUW6B0WV+0x8n6QG1SipIOG/lBY/T1E5zCGhaTIlDcS5o3FhgakaCMDKjutWygiyBBIU70K++iOk3JqCK/u+l6XECQfpM3rGOvZH6hts0vOnwQ+wCNJ2Wj/BC1cHOoSC7bm0U+tK/ipg97OSpM9NBBUMwhFsrcdcH9EWFf6PmaRJZ2pazlpd+Duf6cAGlc/tlPhavCLlTsO9nIg77sP2O/veQLM0+QZEQQVw7iXKkSyVh2Ndg8PzvxKe1hKYgtwRSOFyu+7mZqjF5z+skTp3kIDpr6uwCYRONwwhsB6lCXUU3V38jE5Eep51hO9vQYmSp5mmxvwEXgRH01oZ2DgzurU5tdWISiGS0Ve4qvCvaSSVjK0JPBLSIESC6tM5vHLIxqmLDowHnhHTCR4aPhHZnLj1MEEO9Pp6CZxuYvAPiUpB5sP5iThpUpYCZtJZ3Nammlqo4DyzQLlkcqqQjhdE5XTDTx4+FYyjx49oWiUnbh0Bqd6mipfbSfRvyI5jsReSBMTwG3396qNTqIz2ho7bTR/ODt7N3kKbBtsVnHXIi3gVghxR5KzPd1tUXoKFGex63xBjmt3lOEAGmVrozgb20njjdNqQzNbPVHSU3dAIVT52gDenkMGk+AsskOOHqKZkpi0NuOcpCpNgJ5hvgotHsuEm4ZanWyCXV0BIdj1zF09m3yjYXP6P9WF66+lY9FWxXRqI5ut2nBCqBgstsLyPNv1ah2Iry0Fa6q8MQgGMyFdCWW1OaLvsAY+TzGHdWiXobmnL1RLHPn2T/SqmP+8VdYD1dinbvpZAwbKtsmXsPkWDisftrdO9Nupl/K2v5z7kiDa2qEx4pqAcujoQ9pMsXy8OMuABGvH+6+GkuW7TI8gpxRWMAHVwIfD5TIRDq2xwRBVokGftxi+29fRIsQcMwAzvL7eCEd2e6Vick/v67ao8Btm3f+7cbJkC09HSMps5w2W+vYshSancykWe9RbCxV9AGgvVrpj9BXHxX+ItrAmNEl8xeZfHdGYpkae3tnqDGdKipOEU/0iLHtR7xw+pbi7iLr6j0Fn6vtAeG2cbYtrGucacHBFJdcK1QIk441GAq+PKSBRJLwCYdqeY/OwJtHvuCF3h0doll7XaH/rM/lNRm5UDCVhO18UjapWhNj1otaKU7vOa8c7kv3wtdyAIXczpyv/cp+aBsbLXYBYMHQ7XL+YwsFKBZBJkp4Xzb/c76tlkT/N/Kw8lXpfJTrqRfjTBCjUbhzjL4sXPWzKNmclYx7BvVAXRjn/uuzHm9b4g65iKseyN9qU3Ms33J6x0zxGpeH8KuwIfUwkyqZ1wTgvo6R3BRtvK1et/euJyi8X+fxqVfdQbuj4/UNxTPk+EVv3dlaXBnltgf218uP+n2bw8yqrZM8mOqIxsLi0HPcKhUxadIFKVIDYuXafkNrMfTOsIqcag/oQRVGQ+45auK1nn1Kl5ig/puhth4INjAeA1IOEHB12lmr42YUWQ5AB2d+llEYhbry666mVZaTB0bxycJWE4h8kNQMSJL+atL+mGHfZOP+4FXG3sZOhZCgsX31m+X1XbMSU3YgzdX4Dh6gU82pg6bzESWQDwSj/VdErXMdzvfsbjC+paL3rFn1bHCpQS2GlHEhnvnD7Ed2Jw7MrLP8nxADIb0HE22/Iw/gZUrublBZVhFHIkV1v5x8LplxjTAD//h/Z4aGGslwOc8fXORKoMdgvjFwrN4357a+hx0N2kMkph0AbrOveU1hB8QkgJ7j+HYVgCJQxlqa6dU8C78QK76kBf16LuUYZcaljOS79WbuEjEZxJHfe1ciPSqBiig4ISOJuvF5VxtpC3lF3PgwLbKcV72VX5vrMKKAcNaZmgXi60sIVtDQG/ZlC3okd4S7co1NEwNC5q8bSBAWLICbP+hLtfApgQbkeiAuCvydLFIfnHJ5c2RMf3sUtjn8ZgRXFGtFEXw3mGgXFH7B7jgRZFNLb5HMkQd6QbBrRvWLDYwJAKTa/0B1b63OwlN7x0T7XcVmrRIKz61UxfXtaVSd7njZoxhlbLx0T4RJSjbMKZfBKlDTT3RtyYgdU2DZQnZBGtzLjXEuiGy9AfUsvoC9t2Kj0WAbOoO+UKNEv+drbmUlwPrzEdlfONuRtoQougxP2Mqsb606LqMy/KFhtc55QN+bdAj0pthi1VxLSkX9tYL6DW0jGZgk5o/P8W22osM5KNQXvwq92xHlmwV/BepO58aY5w84AL0S3epIv8SC+dQN0KJbeNoSHh+lJuaasPuRyi5Jwqau9YedfQbwV4DNVxKnoSfoWEFvaVinvz1yiE5k5a7x8/g4GQN6fy9helKm6wBev4vd+kaQS20fNtat8b1DsczeVrRtsUEmt1wQBU+nM5I5hcbk5u2G9B6P5gryD8buX55uDgT58vxBtLiIsc40YtQTM746TDMEC0mmPiKUj9wGmnaEjnw0g+NCUw1xbpcNedMCFSQsUJPeQp//TsgGJy2jTZRQC7OIdzNAmtyHRxLoFObHkrWnjuGWz4Mj+ajB5prxbwpndNnGUX53zaPHxnveMMtza/nVpSkqILZdO1xGLiP49gneJqhxeamMwxAv3qEvLH9OxG4/6R4bbBp4OnnZrMyNFkQBd/9RXJquQc8QxqwmJ9vXCUenOVxJ4uNlAqhiryzu6itV0+0grV0ChZgPDvVX9RcYR+7ZTAHthnKr5ecxzZIGHPB45X1uqvPCzh0DY6lSZ4uEp7LNrPnafudOSd+jKf8KTB/dHTQR15jFaqHJ7+QAePWQICFxrP+ROA7cu+5KSnWA7syVkP5CQko0UaXIVx4opwhMR9AbKxuvJmmK59w4uoTgW9s6ODQ2rYLsBZNo41Y2obj0D/OkZEwx9F6C56yuSt8PpqaG8uZoFaSWe0mMHlBpuIEF3Qt5s+8R/AYfqS/ufHQ6W/40pHE7VYuxmSuf/khjm3hi7Qrz/1XuvZ22Ng1tpX/mzjacbmtGOKFEHCfD9aeHxSSSLS94WW9rhnTpL4t1q4k8pj1bneMOX868zaUZBqoggkYHwUzVEPrK4C5ekmP04KqM3PK87uAs3k7O82la7EVImR3l1TLXbV0R7rY1pRGP2itbaKaNu7drhHq6mC7oXo58C+1oXPGKUHzOZ4bvVAEbfQexVq8Avt5TG9uHz935Dhh4k2Oby86HNjf9sBb4wbtRQCuamT/HnuEEUBINUk4TF/8AYbeosJ7uIKL3J8SifpCwDiIgi9rB7EbeJsCJwgess+Q9FJumpye9TYe1iePf4J83qWTyPsrAQSXJGfsfYRVZMPFkjI660W1uM/+mx1cSsBQNiA86L9yIDoBKgClrOyWHnol4AlMSb8HZK6/VeG1415asUurIBPuraSF6F9nAWLd3PHpGF8xmiVHsmEih791jIr7XrEkS3/F96amEoJstF+Uu85daCuA25dw5kLAV/4wZhtfS1werH/90tnGnb+vl7R3VdNalF3otAlrl6ZHt13kSGW6Jj9mTTNJNAqS10UCeRkQ0HUPzGLJTn1Rq94zm3tekKCuZ4dO7FESO34dfJxj+GXZPnfHg6a7tmwkzNTXOZzIuoCH9pn1iVrm8ZmObUax4Bj8xll4jViuN+mT/QzHJJA/kknJfjDMpkZ791DdUQwrKmghFQelKOdoSbBSVN7gLq539nubbrRAz2BX1kPEPzkpMWUBc2lOnOe7ym5y0lvfAse2eiAa88RDVxdxp/Rd9s+qOaQs8HEfxM29IayHsK0F0KclpejZefu6qkDz3OMRDbbLeH5T6Tj7rdJcukwEXHM3CTjPRloEJd+HtJI6/AqX/mYGp6SSwv0ZZq8aeYh1xCE4KtqLVIUilu/pZPaK2qnFj3Sycq4jrcDMb4r1msRChOHlQVO1okG6xK52RE2FTLCOmWxJsy4y4necxvHqd+7nCwS6+klo9Mdmk4tTeIJA7pUiI/K56G8z6861MRIRYzQHKWo+qrnECVHNTS41HKc0TEcfxqu3VQoGC6Dsyymgnd6UdtWqD77rrRf1K5QEc70GZqEfoxEs4jkyk8YddvNwqyn5zbptj59KTHjJxrcVpr/SWArJTp3P1+w/OOvBBhgJEUCvFBwkg7Ftea46RA4b2SmtgqYqT5p+yVdYhepWLh8qGSR4n6hzGS+L0rMrEKvH5mexlRYgpbw3m599psc/v9pAybXXKttPAYUJ2xt+Me+tVXuB57spgXghejjkLsh169rG1LKMYaxQsrjKTQP0IbHsEVS5K9sSyrU0RxKWso+0wLp4M2dl0jqN4JbIF453kZRXR5sBmm05BGVXScqgAaoemlsAQVK6FAf0G7BtgVY7fszVRg5XEZhDbNA94hrpENtU6FZFGjXYCzKavvNX/DkMwPA5NnwWcJA07djVi0Fa9PDCjZQhs7twaBmZXwse9uEL2qpjuAEbX929cbK0dyQHdbX5Nz6yYNUT
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: u7VpHaNrCw1a+N77fuTAo+hXwYrULkDrbnqCNmtG1OUfmG/luNWLmVGGDkNugHz2IYohI69U1FKNFFxtL2VODg==
