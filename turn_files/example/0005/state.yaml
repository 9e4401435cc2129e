format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 5
previous: b774e648c18d33716348d34eac84d936d619423f71e823ad70e3669160f161fe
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
  next: {umpire: 8c535312f92411714991bc0534ded631fd7f03bb0b65e2627b593dc79c0e75cb}
  rolls:
    - {sides: 6, value: 4, for: Diomedes attacks Deiphobus}
    - {sides: 6, value: 5, for: Deiphobus counterattacks Diomedes}
    - {sides: 6, value: 6, for: Odysseus attacks Glaucus}
    - {sides: 6, value: 1, for: Glaucus counterattacks Odysseus}
    - {sides: 6, value: 3, for: Idomeneus attacks Asius}
    - {sides: 6, value: 4, for: Asius counterattacks Idomeneus}
    - {sides: 6, value: 3, for: Teucer shoots at Euphorbus}
    - {sides: 6, value: 4, for: Deiphobus rallies}
    - {sides: 6, value: 2, for: Asius rallies}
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
  - 1
  - {choice: retreat, path: [O9, P9, Q10]}
  - {choice: retreat, path: [N8, M8, L7]}
  - 2
  - {choice: attack, attacker: Odysseus, defender: Glaucus, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O4, P4, Q5]}
  - 3
  - {choice: attack, attacker: Idomeneus, defender: Asius, weapon: spear}
  - 1
  - {choice: counterattack}
  - 1
  - {choice: retreat, path: [O12, P12, Q13]}
  - {choice: retreat, path: [N11, M11, L10]}
  - 2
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
  - {event: attack, attacker: Diomedes, defender: Deiphobus, from: N8, at: O9, weapon: spear, contest: {attack: 8, defence: 7, strength: true}, roll: 4, result: panic}
  - {event: suffered, hero: Deiphobus, blow: panic, was: normal, now: panicked, by: Diomedes}
  - {event: counterattack, attacker: Deiphobus, defender: Diomedes, contest: {attack: 7, defence: 7, courage: true}, roll: 5, result: stun}
  - {event: suffered, hero: Diomedes, blow: stun, was: normal, now: stunned, by: Deiphobus}
  - {event: retreated, hero: Deiphobus, path: [O9, P9, Q10]}
  - {event: retreated, hero: Diomedes, path: [N8, M8, L7]}
  - {event: attack, attacker: Odysseus, defender: Glaucus, from: N4, at: O4, weapon: spear, contest: {attack: 6, defence: 6}, roll: 6, result: wound}
  - {event: suffered, hero: Glaucus, blow: wound, was: normal, now: wounded, by: Odysseus}
  - {event: scored, side: greeks, half_points: 12, deed: wound, hero: Glaucus}
  - {event: counterattack, attacker: Glaucus, defender: Odysseus, contest: {attack: 6, defence: 7}, roll: 1, result: miss}
  - {event: retreated, hero: Glaucus, path: [O4, P4, Q5]}
  - {event: attack, attacker: Idomeneus, defender: Asius, from: N11, at: O12, weapon: spear, contest: {attack: 7, defence: 5}, roll: 3, result: stun}
  - {event: suffered, hero: Asius, blow: stun, was: normal, now: stunned, by: Idomeneus}
  - {event: counterattack, attacker: Asius, defender: Idomeneus, contest: {attack: 6, defence: 6}, roll: 4, result: stun}
  - {event: suffered, hero: Idomeneus, blow: stun, was: normal, now: stunned, by: Asius}
  - {event: retreated, hero: Asius, path: [O12, P12, Q13]}
  - {event: retreated, hero: Idomeneus, path: [N11, M11, L10]}
  - {event: attack, attacker: Teucer, defender: Euphorbus, from: L2, at: O2, weapon: bow, contest: {attack: 6, defence: 5}, roll: 3, result: chariot-hit}
  - {event: chariot_wrecked, hero: Euphorbus, at: O2}
  - {event: turn_begins, game_turn: 2, side: trojans}
  - {event: rally, hero: Deiphobus, state: panicked, roll: 4, bonus: 0, needs: 5, rallied: false}
  - {event: rally, hero: Asius, state: stunned, roll: 2, bonus: 0, needs: 4, rallied: false}
position:
  battle: 1
  game_turn: 2
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 12, trojans: 0}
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
    greeks: {rolls: 4, pips: 16}
    trojans: {rolls: 5, pips: 16}
  heroes:
    Ajax: {at: N7}
    Diomedes: {at: L7, state: stunned, blame: Deiphobus, strength: true}
    Agamemnon: {at: N9}
    Odysseus: {at: N4}
    Idomeneus: {at: L10, state: stunned, blame: Asius}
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
    Glaucus: {at: Q5, state: wounded, blame: Odysseus}
    Agenor: {at: O5}
    Deiphobus: {at: Q10, state: panicked, blame: Diomedes}
    Polydamas: {at: O11}
    Acamas: {at: O3}
    Asius: {at: Q13, state: stunned, blame: Idomeneus}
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
    - {side: greeks, at: L7}
    - {side: greeks, at: N7}
    - {side: greeks, at: N9}
    - {side: greeks, at: N4}
    - {side: greeks, at: L10}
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
    - {side: trojans, at: Q10}
    - {side: trojans, at: O5}
    - {side: trojans, at: O10}
    - {side: trojans, at: Q5}
    - {side: trojans, at: O11}
    - {side: trojans, at: O3}
    - {side: trojans, at: Q13}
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
    greeks: lOOcg55LOmBFunM9P2dT1zaVZT8fWvf5pJ9t0dpjDN2P1/cjo/AywxuGDJ55yD1gikxRAXPI3LWNvt6q3Ohnl28ykNflRTRuqmiwjrS/eYoWUforeTZ3T8U8srci4N/F0e9A5JWExDsyZxBYFHRmirpm139AO/Q6Hb2s9pNJ1RLyN1Z74xebGQLcoLS6XzRaEdY+YkX6fPWt05LQUX5tQKZPRxQY0K3Hbbw8m9WFy0sIZn1YUsVWCsFM6Yx0MhJnGvYBRSEJ6ve/Ye8B+PH2DVPDZJA13+8MZAhRuW9AZiheHPLZlokEjRuXuOk8enlKVN28havAwOIUH0wX9g8XFev3G4JJ03eNX/Znnr5msSZCDO7ClDSfROsCVsMMfLN/yhtfsRR/4Xvd4V1npLSiUPw78GLN1WdbpTPb8eaomDwMDt22fMijs6jPaCPZcWQPaPEU4ooQbEDe3TtYcR96I4Rl3LY9/8uGx0pzIxu0TPPQQry5+owY2BRHpIAdgIQZ1zEz678AuvJW7Ftsbd5d0XnbOfX2U5t80xDk3mvzJtyciGgbJPNg2YiGniDu/mLmvlN7ROyziKv//lk6g6haPooCFh8D2vbP7ZrRT7EKvHG5Diu7s2xgIYaunTOTMvkHXE9H6FC8Gk4VvTKSyQST6QU537VxMrQK29nZ0j+pdukeSJ+ByJvC/2blSzgqkvFdBVpOSUlRE6edMxVeY6cHr0WFDZGDFMFqsDJJ1qQa4e8z96UTZR76zdfMS3r3jHXaVPvXdphHlzTeXyWtY4+yI/Ud0BccWyQproElsDi3AS/yOCv5l2hi0+pXCeYVNRh5Zlrmdg1z6954WrPVq48zQTNmHaSeEaGZySLtJtFdBNWihJ5+CRylgNEBpsbps9onVX7BEmIEeixKRS6Omx+12h1/6Y2MkxIKC5iDapHKplIzwo7ezxGmYspLXfYI0HPSDmIKhCZfQ49kiVZXLJdALUHB6wUzZ9FFQWYeVJYk7z1d90P6cIh3uw8Z7zOvGC4JmDHb0ZCmPeaiDZCL3Zu/D+BVhjOT2Gmq7aYBJLVN2DnrcV5VFxYI1mb7Re69Lsrl2EwJZSJ6lA+mp3Bhil5ChsacN9R8Vlbs7e3G8qyTPcs77z7a5PG/CvFcnCYUgdPb6o60f0vaiNA8bRvVOk3By4zzODjQklGb8RjtR0H6AVVeBbhIS/krEO1jt+siyrwsbpArCfSHAP1f3zuegl13DWciJXAa9d7vo4o4lYvjv6Dx4EPz23AfzqGfq6NoFi5oFe40rPZ+SUfwtnvTxArXqI5tVCpdGhjMKfdLkJlQ7LdtzMJFW7PwZLr5A6VPkLxjxZ5KH8gwmt8+vXCszNSY+HCwV2s9uhSbOkDS/XUuLAfvXSIMryOUYmeIqfv9oTXjvl+E6KW+n9+CkXGDu96R9vxGwavmoEnhEpIZc78/VJ8TDb+WonZns+AyhhyvUjMKkM0J5od8006PC3hkxA+0IpTMT8a/FsFQDa9O5c//f2nh3ys3dw2iIB7BW3Fg8bgCqTjtIm5z6JIe78AQso2QvcGbDz6V/NZgBPHhKFVGUvCIuox5N0X9XC0xax5bm9gNdYslsCI884FgguwIrUR4DOI28i9uP+11wOoZPvu3LPp35mBz9vVqYC/zj3O3IM2F953OOn/tB4c7cyZrqJCRRdyNbuE5oUvW/HUFrtFRzlnaSkJnycNPX0BrH1kYWXwxVtMZiCoehJM3Io98+Y4EcuWcDw+jwIPOkboAEcVQ3Owu3VlGaxPDpHn0XH5dKz7HNUcWueNx14I+ipYlNhOYvumL+LFnUX7WfQtGybW8IO/wFQRg/GmRihSoKDOu4nTstmqJyy6ykyOuMpkwm+iGVVMYmy+Iotjk0Q7Sc0CozwYWnyo7pUR+s9hXpIG+QzNJLenUiOtctkuQdhcAvnISBeQD6WilH911AXnZWcwRijkcb1l2IC6IP8agvRnVNHRNMu2SV12oD4i1ZrTD7ISpsThT0EywllkEklVgn+JZp05YLO4OrQWPGcMgx+XHCeEC2QaqJun+PymSKTdli7Ak/qTCj8eA6f0BCCejHzdusG23S9ABLqdCflRFHlDPw4J1s02XRN2oE7ZdXqrDqc7Du3tkSgmhzg+YnXLHc3Xjm9L1n8Npw2GyNtpx6SUBr9O3syruCAoIUE3hzn1V++rNo8e251cXTjO3KW2efBRX3I4krvhNa4PuS3ad6wr70Pf9AEkjZpj6IHx3VxV6NDwyllFu+71N5Y2N6Tf0LIjdq8G/BA5WTtO7u1IoWITsb7kXGq+RiQMXAZJnThcsN+dbbanXuQwpXgkHPJdI9JLXIDZYAsWdS7M5QDo8WI0mXYY27ESEAtlhUOsT/UAVM3UAgHozHixwpfNSYw6o1+xcoUx8gP3oZ5ouk58GBpFMxHXVrHsEMluM3ZYmvSdhLx3qaK/XhrmGC4xhs2/pQuCrwN1E6kU8xlF817oooCtjIU3cRAcNmS5inBv7+VdPXUGvZ3eCjmEOO+JCVDu9R21PLPgXstVzxVCl7zIZbZ+f5jB1qT69vY5cS5ENFYD4Sj9S8XFCXpIdUfMgZdt50QWvpFq42o9xF3wNzi9ytPib5HnmL1zuNv8a99aFEQlcFbvF3KW5b3AlaTw73WxVk1Cnfcpz+RF/ztNpsHpRHDglBvDsxHe0n1c6beZwQFcyT0MqAeSQyiezjRzCiWr/2YQEHSHn+ZSxtliZbJyI64xn1VSr8cNp8S5iVgq5UdwymQy9m0kHL38iF+nqJVF/pVSvyvWmFhhup4X50nVPYaq36OQFIPPDsaRXhUoQjiXiae2WIq7CkeuR1ymwVW2Tn/y2K6ehsX8Uxoy7ic+ha3Ry4HBPtB0h+zqQAOcdojzBa4T+TKH5hwrqUeujMk4kC8Gch/xRqYUnVcE9t7rS4uIkeuoesEx8LQel7JT9YdbggADxF/24dVQ7qnrx5pFshPL4a7pvFws6Pz0KKtWRkTgW8RdNVPJUrrrxv63lc45dsHq+0JsahO90qPa2+DfChKShSY3bXMp7teENkMU9EOhnDe9QKEaFMCKI+peYdC2mRF+ebzbZJeqoxKu/DXpDxNgAAdAD10LSZvJ9q1qglbSDeIeiXZgImowdQ4SCIZAxvrdy0xOxY8xhcT5gCEso/jZIKBgf1imOYU6E137fXk6hznwefs3jAFKhXDn3MFprhb+c8fua9i6Smkk8lZIEXfRh0Y9pPNMTNGGWD/4HW35MFJaodJX04BWRCuPKJTilPqTg+G100Nejor/uJjqVchS+T6YMy7IW+kMoBeqCZhWseG0Cn0HMN+rYOLSjkacykdCtdeP02AlCEL4mWMDa4jPStAwZ0/KHL3B5MRniw0cSrkb7qFA6L5YSBgDshazsgpqmp4CxHn0ZlgzqIvD6ASKfDec7bD/uXSXSWcney+TTTcRRxmGWq9IYgGBLzlqcsABRp7ID385iYIE+RFPZ002yQ8Y/7S06T1ocrtIh0ueEkHMisuvJsCOSjm+VR/A3unafMEfyvWh7BO72xzWqqjp3K63H2P+gN47Ek/uamhUwXuddcCBTxtiVfZpkgGevyfj60/UtfYu+O384amJkIbcsxpUsM22mPSYxgo8JruYNb/xD+nT6R0cMDFH2MxBl2kFR7QHI5Fz/A5Ccffcz10T0/bDExz/p10ZV8BXz4fbNAwtLZVARiu51MmqLj4hIjvbG/Lm7dvPCMaK6Y5tr0Z9K8cY7KtU03b3KX01vM93JbQNrZoleGprzlWhcP3SbD838Raahb1eZosgeUlv3APA20M7Oi0y7OGo0mJrFA/Rrg+GgbYQmuV/2PlAFqydeK/e77IAHKMjnnGepTVRrRxRtwEn16tEOmHQqvMdu+8XwLpTiS1J1QITCyoIfYE+nm1UC4ZLqBDk2+9Oybqfyx9aBIu08COk9ueTLPNSEQ1kih+uWe7XZ5P994h2fTC1PevPl7e7AfUK1X5QP9c/JUHqfarfXbootwBST7ZwDRZlbWRrjJKEMu4ZICWtQFL8ZP+y1vZtiVfap9ZtUdDZstrX9KPeLVTw2w3Ay793nVC0eZEElBZTVoPD2WWE0eQygvuJm/f4ge3m7m7usJOxrPYoTkEvS+NNQdgm05f8xeCAo2MSTN+22dL9k0gzZmzGw+C5caJUrn1QaZByL8kpvCd4VmlGRpjcYvuugr9/KwDHMzbQkLxkB423xajdDrZd1adk7267Ulsw5AvC0rSeD52O8lrsusHAC0MRGPXvTL4kUrFZNAzR12OshqqX1zdSiGmU4pWvIF8ujXiIdnGTf2Wf2UPk9zQWRm7UrK84FWpVfeF7H90xxKqOGwwmDeNk7UH+AKTB6XyFCHEsJ6yGGFBEwJ2VWQduA88+OvKy/j5+8fj78+pAiqx2D2dN9TvWUjDuHk0sSiOcw52czilRHC8KE8uAGNfkcEQVyVPotNztq2/CxIoALOPthYisdW1Fgz/Ute6f04NmKjJHfYkkbO/EoB9JdzSIdsTl58rx01vvwlyecU/alHx9f8BKH9jBJP4aS8spkvI88dEoyz+nVaiVWL7QGrX7k9SvmqUPqq+bkOYSLDRfZVjS+TKev//5iSGu7Vl7XjGqai//QMn9TsABJNIKddKVlLV5T94Grrsv1GM1MVW5rjKEXo4d1ad0lOLuOsV4gPq0IZ8lHO8Yvsick33eADJiCPuwyXmyEOnzZeiqYuD9qBedFBarEATTeAcsNz9PuZmWoKO/tWhdjf6bZdwy6IL3UGfbAsNNzIy/YIP8OS9IaccI/VSopRg7wppJQ5rILbdBP9XXaVD9jR2FnM+z73cJtOkR+Q9WTlRxlMmF794sU/MeFUtnMSHG7hbFs//1ciyh3r6KNB6oQzzIPA/XXAA/6vDTv479lfuQDYIqix/Igre0QBrZ3O6taXpeGmXFWc2l1ll6Gj4g/V32hf3VGnHSjaGcClXYFMNMlwTGMIbPIBCJq+MyAAEQ94+ivdRa1ffJ1hE3EDd7Nj/2JnQXTkQFiNSwK24raCLyuPPrhXqU0wXJJz90I1hxLGe7+9pir2KKYb4iHBi04Oy7drxc8kQwctRuIA2nqpSQ9aCcDUakDkP5JvgyPt40kU6sMNtIjqwZz41oXjSlSBzm9pzKjSzXtVr4Jw6q6o2G+nydyS6AomUtkU0ACr82kwBK6zTOgOWEprrRaFw7gdtaO1ajY5+gTbC7B8X5nBX69J27dlBchcnEAHhdjso+GcP+NET1zqFEQtTsKKuL5mWbfW2gXsASx4jxYVpqxclvRNZj716r5sR/LtWrfW9urj0grgbV2qAVnrkw8h4frQjImPjLKqtRumPD5OlMHN0LH+XHBC5AawXVnNb477zmQhY7ZF38nbKgZgIA/+7EeK8SQrqJcZfnl5UxfAmg7Il2o6LCKiMX8XzpP1IxgAV44Um0VeMz9l5cmFWFcj5L6T6dyvMfMxubBeiBFKXQXyNKjHCcLPZolhvAd21tQcdHnbDBZpGlzxeaBrfhmAIlBtlNYik2GsYonLAW+2Lb03DwGGfJCSj0kfqGFvYaS5V1dI/c3ctKh/pz3nnJx6Wtj3Qo2IHq5PQ1FE7XaYIakL2h+Krh0QHp6WEZitCMaUTlz80tV7HUAK6hHHYOdoLyP3xK4OnWxwOitYQO7YLR8Y3HSr/XtiDWyOgDG84yZvrkapQcDyJNFwnM4d8K0ZqyrIqcsTr5ApEWj/mEv1gk5fu8RojKJObIepxVnP3lrXkCJN9GXF+v6N6C45sjhBN4fASBs75hUcC8n5+rqigYD+8SNr0GSvbBdiAp+vnlKry9RRQz7uer4SsfO9OcDLBQwp2FCedA0XFZkFxxKiCtTubAlOKrYLT6UfSNBIHFdBYoeUqAoek8zUQaIQxeVtroH8EgwVbnUrDBp4BOfRPlGON8ammgoI3ATnkT1K6cq5RGzRcHyY67ZDauOpxCWwNZo94tcFblAW9FXtOXL/E/r3NBjNPtxjZ+cujKbIRWgN4RLjzYJOvJk3heV6YDHNDBNnBdJ4+KPjMpJ5Xh0eJBPsOi4zEDtLUQd7oWGY4sePUbPUuIgzHhtbLtWyIL7rDNKW9xyYzcOCQSlFmCUr+JlTY2QVPlcOfPuh+cDMBGTPEWQSLgffxM3W9ktli/k+N+TO9WI57kJqRmRyjp6jhubOB1Txil0yJ4dUCbDkyacW5xelM8d7U9uQnIt0oTPS6axhrOJyHC9yApGL4ehFq8Q3hraUyhQ6NHnNwD+LDXcMHBzxqTJ7P9dz2W4VNPM8W5n9X8KviY0/qujGIpLAeEPaUfVk26hprF8xTi8jomoVp4rMcSRaO3BYMDJIjSh2/guoZ+LU+DpY+zFf04SDVN9thEHBUIvvakBmHTaP7h5QnA/qrWI4J2Tm2ytcrGfJ9tUtV6LR6pt9DRxuBKq2UwzBXx06BUPUKZUbLsJNHhRZr/mdaTwWv570zmgyTjbv9frcqq6YJKYK631Ow1W5VlOJRUb5QDfXrNbDd5oRI99uJK1NaYDDIjmKexE2y0fUg5dzV3w1Om15VQzrD3bhKbaBbnMlNxMxidXtVkmJm+a5wMXFs3VkAxjePXEkKcT6F3D1qzdCbh/EMwX9qLByUKiw7wtQlk6rGDS4iBZNf/Ku1s/0od/7MLk1TM+/HyCxhQ59LvfQfXJlA9rJ6xXREbe/xto+aaFCQc6nEXcbRe+/LKo0rFoiL79eYEUopTN0EWy1tKgYeZxjueUvsB/GoC3WcLR1dL9CkJRsXKfoPVnrfe+CelNW5zxckweietzM4NI4KvY28SynGQFl1oXDFCe/UmDpOhxRIJg+y6Rz5nKBW+mxKgD3DVqBzb2hAL2ZtbRcBsvlY+x7F++nfsEWGq1HCKXASfJU3OxHobD19kx2FltKK8dbHEQ55xqlZSP2pZDAavMzKZUwRr5D3iLyATzIPaGpLhr8SFuI/21PHw2taV5CVpm++dQ3vqf7d99RUJ02dSvIbIeI+qQ13r7DwWNDMOKBoUc8g35VaEGBWE/bjQPNQTW925+5TljhzAcBxCcT340HMk+OfIxsLuyURhxR94V0wClTvOgOME/Dv7m4SuoQjYNCpACc1M1A9Pzs+RtzuceHJu3hMtOSckrVqQ8NcU1EMQQ1moMMywWuS0hJ+EXH2nsmY0SUEcJveD2TOimVqVuCddGLpP4ghsNMhIrSgziGAVhIQeNmJXRaPqDfxsU3CVxvD8Qoq1QdbPoibjxiMnFYTEUEaTZ7mgBGvfjEOdqnOvtscRH9z96Smp6FRQycSdlufBOknt7mS5PKuuZDZhUHO3vweg9i7WrS8bE5cQlXPRbJVwfOZ0aVjEZtRV/MyEC9wPTwtEojQmFe5qgGi6B4BciAEc+qjromm3h4KSw7P8LHbZfzbOSUue3wvrorWOiJQDUx/4wo2LICUEd/fuWH2/1mLrD2cYkcot6ujiyhALLV8wvOwaFhrt31B3ixclE/3jPS9P8f23byqUh48OV+jZuaSRZWH4DXVYr8XntWUjAt1a0CCINQCvRn3OcWKeb1u2ncdteM9Mqi65fnD1teYFDvruz0v1UtNoIeme2uzcxPza3GLbZYe3aLBkG9NIea1yq0A7XYSDVHDSM8XJHm0W3wHU8ltdWJjDpX/b/pK9teY38WJuQj8UGi9V/m3BfJlg4RNNpPAePgOhjEeRs75Dbz8J+dImYk7aJKI1pU06hr/cGMtU6BO4XqyOT+ChtC9F2+uOcDga5He1YJIkFqpCbru7TApSRySpOWlFBqLrWGijf2zYQ09BVw35akyV4hgy+YE5kLrSUZ2jFXzXTVB2NtRoyDfQQiJ6kXpA4niww7lZWY61FYTDWjPL+b92krs4luCjGrdyHnKw9xTUoSM6kd+bHz6tYABo+qSZGyJF08MN4DS1wIcrCwDMKCjwpjt7z94MXxSFwF114EhL6s7ssWdbXJM1amEXnjZyID2r5UX5H7pOZvGZDa3jCO8Cev62OmkMpAj+d1mRGQemjPszR3xgcJWJ1cWapthIQA+zEkj+fLRZq3wAAZyBXP9g4J2TE5UZA7JvCAeSCVscKliUcUs+b72otw3WyCdffMcXdj/voBX5Ko7t94/cx6K7brXVkEOapbkXZ2uC3BH0BkgPF4hFIgOR3d9XMjkmGDa+uyjCG5zqVmfUJROXP2NWjPPWx64YGUWWpT9kpj3pdAwtxaV18oZBkPFzWOEolX3TSKSnJRIXlmBTs83tCNfdEhZjzlKf1ogvWj+AOZ1etHzlCj9Nz+Vna81vHWhu0z37+umUTDIXb3Tp0WN0jp97KV3IgLOmAOropCWkJLUOe0SJPgZigM7Oe5c0V8PI9pyLzwWdq46FUtfc9mqVwDzAGLqKCB8Lz91eirstxTnrQkJO4wPDhGalXsu/d50yisrFglNdwMRS452xpNEm7jcgY7QnHITyUD4hSFOTkWLsmzJwelfsmKbFEmaNZf1VoNTS7/MTT7Fn7mddkGX+D0CH+aFWmz9zu8V3xCCSbcTK0t/sR7aMzWtNyPGw6WsEuE1mszigx5qMGVkmdXNGieAjAhtEM0Asp8oCyblBG9suj7Q7RHExKEHaQJgijSt+SeHP41aSdsSMG/xRhYC6ThmycsFyTANvHPTkIhtBgpuuchNuIFr1KnU+2s5XxA4zagE9yp+mdN4fos+CV5rE/CuZDn1aDIpL8l2tmy6jeCxDXk4hQrCfV5kj1vhOw4ICMXtF9cTrxYXhViksUn3Y22hQdoHnsr/BO/Hp1sYy2Q7UaHWFUvvvssBh1PStwkU62uKlma67j7gIQl9OSRvbmY8vKVJCVHTjAoQ9YVvdVszVXWUjMkayQR49Reon2G/GmJs47biYsNXfI8NE8rfJS93F0ksPfmBnJ1FnV4KbIw/oYjTlg1GdaoiZ1Zl1T//IqI9c9i9JV1BCYPe3Z6wtx4TwqNyGSoo1EGAQLSPMLWwq2kUmL7CYnyEoKXLHtWiBBHEM0w4QHKR9dHwf8t3mq/4Wh/xrVDO/pek4k0bl3Cs7XiZbT8sQjzZ9XdFbTalDkmFeJD0x4qIfzaiTg68Yxhvq0wOiEzJu+yyr4wvrIyaLLXA0Co34Oshjd0hF53tbluj82OWSFsnERMijshdlKruD1Y6QSFx3DodXC8erVe1Gd0Og4YsDCcyhQly9HG2/jMR67SjyBR8+/ObnAw/JWjCE6ld7HuCC/649RR3f1Zq/ivIrWRXXCnXzha4w6OZTZnzQcGfKLARXGf4lNPLb6LbXe1QoUw+SnLms16pariw/AVAns9/21qOLNsxlP6KcdGJTlPoS0zsAweqEm/UPSnnMyeis29cSWzPPNiTbrlqlVr2lg9KWJ4CmXaBcNGMGgfQSm9LlAumgXD+5OfN7imEGaSvEXOdrJ4O3m899Ka7LBjrOi0Cg+Au3k5UX2l+T/9uYxPJB1pGfnLqtm8au48ROy2LsAWyhoy/nA7Olute8tCKngHO9Kmo8OIonTbIrBZ4yrhwwCPQR+WphgUqS6Y0399wqdLozig+D2IXYBE8HSXoQmfkroeCBvgTEAcKm/G2mZw6ULpYQ+Prpd1CkmpQwKMB5xrgAShbfn7kgoCIQSgMaZT04qAmjzQmNunC3Iv/0Wj2jtfNyK2PX1W/+fGiWfbpJwzjoOKIXihcUzgsr1qaIMkLrcJHDZEPq9tIjeLayp+2WckSGri/ZjVxlZj7OGxpymmXs9OGffXSUvvQlhvt9mz4GLCwabW4wpzNGlyokD2hCbBuzoJkOaSzxJGKzPhXf/hCkUtQgeOorZNs6ldQwH0TObRnNmn8SkPv0f4sxvljLOm5sdlRagr9I6JwaSDmg4uzIkdBDWCdD9pgSFG5NpfNZFM/6VfThfu0f7eX7hABmzZw2W9nwMqCMZlqtL4McNovpMHxm1O2XxqvFUUrEDuwPDwcVhkbaTz4D9sE/MkxoiVeT1xx8MgDZBWheer3QGbqQ5Cjp1axZP3zFoXQHXhbJUH4ZcISbCoIX35OXWOIgCc2ZHD7TvrkL+vigCFcgV8dB0gJ1R4OaTbMFiGFGdbDs1C1gc+1JrQNVj3V+bWzFZ/6NfiJPrJaJy30M98scOx+HsSA9iyAJG4LREIfevjPEjcjzZsPYJgpMy/lTxtq9qlZ6mLmbSW5z7RK2vfOJxaBSp5mlE7RcEGIADGQbPswJQyhQ9gLAhB3Ly9wV2/BJg+xG2Le1umg7tcvxlJWkP5x2omT4hhFoeo3f7RKZACXEPEJE+ocGZu305b1mtPuRqUL1U/+du9tSq9QILL/T7dlya5gXnSyrQU8vVSXmxQMM7PZg9zxLsdodvhGwTzv9StDOco9EVVBHr0E9M/AUHm7UKOzFiYxlfumihVCAXUQp+7U2+fnzUbm4+6aPs6Y9Hajil5U9GSucPfhG4ots/En2YThlmOayPVO9mHBYu6nU3OodWLdLp+eddif7KsZ409sUNRhIgVexhYowrz5GL0JsUzUIKWtF2mf0Ap/ooFnefzOomozbDprLn6W+rwZwlNc3bBzDccJODipjKw660un29NsZet7tiViNZSKnyKbPfs4+tIm2ZU/96yWmvu3qoTxUawwr9/o/tGiO7QzEZaXQNbYQoPRBKY0mnwHj8Aiod+Is52ChyA+kcK54RY8OHZYaj0y7AWen1RzJCAY+SswD5A6vDbwey6jYM5+SDyW16+dHl2EqYAMqXX3DoIulxypzQ6P80leyl9z5mP+Ds+6m+7nfI5O/im0ct9eS+qZMj0rDwZgrPytaPhCbYRgO/IJN+11Xv3nmUp9vJLffvbOjoAtuaxS4RoN69nkzBqBwOOq8Ra/DeIK3xJrc10cyUPQKGJkzq8mPrtwe8Snf5rdYxc1ngHJJhIFa93OUVE/L5+pkhpp+7T4NK4j6I
    trojans: AZEp9UYNRGecFJLf9WkEc8FDPcEMDaB2XCCdNMRJMBAfwwkqVAmkP1WtEMXS2oOvK4ChEPTz+GO+neG4WBqoJ2GgrYXQN+WMJ/9blEe8cbcmWa+UM1kSpk5lbGhTpq0flf4SNLzWNCx1vYY3Y4EAfsmIZQsD2YIDVwG8wPPZpdghbo9an5kdJBRsnGspa0dg6Gc5VfwmPi2kOZQswuy5qij68EGm0FM/zI7pNWksv335gCJsVfaOgvcDCu1xI7IXuxL+CCnD6bgfadXduuctY9vHce2W8xD2VxtMjUybM5dmakrYaeKALcFCzm7bNYoKQ+P5OopiFDkHq0mUTZ9sMqI5jcEPVHoAWm78Va09ULJF8ds/092h0dLgRchrY147fiyLurmaGETfJdxQPcrynGBm0xOqgu/7DSy37FzrxWNDp2XTUay1zOGyojJMEi7HWvyNjLZ0GT08lBCpR6coreAe777M1Np5pkuTYs5qqleX5XXg+3NOXpKCj4+4QWWIFSsKMyfu9Zc7pYoJiY2DEBfT38xRbe3fVcpYvCK5aiMWXNHVYUnNw90msn+QDpMWVFusudn1WO0SzFJrdURfu73ZJ/e5/GhhtJJoa3xGcnN8QCDgUKmx/vmDCX9WUDxcOGt2ONl4JJQ/+pgbsxJzak0C0Cn5BbrKzIa0KUvieeFOvdpXPkDHGs20eMbrUImYzHtsm10IShOoB5yoEySirDQngy9zft/VcykkjZhwzEr8QikV4MuXSios77ukvnVSo94fwIp2vW3cCmKYZ17WpPghdhnc639/MuJ/nYNX3NMtP2ivxcIOY1y5nyTN6H/9A3ZXUOtRbv9V07irQht39FhDjRviX/1R7WhiR/kt+As4Fg4qn6uQdxHjf4/Q7UrhX3dj9AiEz3CWCKas/57a9NqTF5ZLqiOEwLGb2nO0pBFBj+IZ8wdHwkVcqwxHmYXuzVKRCb+ZWbi09pGSi47q/ZRTtNn03f657m9hIcMPgC5pEH88ilGr+BeoNNFiUN2OnB9uectLS+/bQ/dmQxyOnlloZBUpa1j2eN8RrMmnxlvKzP8dEhTArxorRFmy2uxwpzJCh81QfRNL3F+/JWQUgJVw6fZ4EB/jzTVwFs0Ysw4O1hDqskuUkHaJ1IwjSTdl+YIiiUOx0VHdv9ohB1nSZlElWHi/l1VEMJc23HZTUrRPXFwqfaSO8lRM38h7R4WNzvad2jQh9CQq9vEVuU2ZqaPhetUvzGiINChRt6mNUELGPvcqhH/w5gHcYaOk6GleQQVVnZ3hev0XtGDeVjenc1hAWgRgAXrTXbfiRme2ms9OJtBdN/ia6D29CdUK2CjhGs439cMgw8eCAK6uyfKj8irUa+y7WeyyNAXHLaBkPNBjXZLeZofQ8+bz1ZlAXekVxTxh5yK4M61cikCmYvI3z+Rw0HuN1PkaE5PVc2P8N/JoElHdEzGxrBexffpL9UwXrG1J7Ta31of+hY7j45FavaNjXtEZIg7bup3Fkj87IJgmSyIryiH3e/v4zOvayK6jVkv/0vztJjc81gdBCgakqBqVByTb7HQiviyNdf/87xnMdTt3GRc/6jJIidtGxWT+g+Afoofva3JhnT3Cjs6qLp6L3yyXjoynKShVnUTHAAgV9xgDxaBQUMk4nD+uItx9ISdXS/voWaCaOF4TgrZCWBprFXfqlTsn08n5DN9W2W9G43aTd774VZSlKUkrhJq0LY6HxgWvVuL03Z8eL1kNEIN83NqqTEp8eUj7bd5rrGxuvj17CSrYKXJl6HDcAD6/B6oZxvb7n5DA2KG1ikMcIUm9nJyp8w4h+bB/v9Kunzbrlevl1Y5jZrDKtWpXFSZ1bbRRCdqCwYSluu8jqKGtvMw19p6wfT7B426ru1K9vMl5ti+Cbrl3akJLlXL5HAaVX5Wcu8k2selJ1pbooP2tx13pMfC8sAMyllBr49FrTJaMWCbRlK81F/CCchLXEQlNJ/lJmnF6UHY2mVwuOPDRjr8HW75u8BwNWJtTiVYp7/GQ6KksnWtl1F5eTD3NJzEBj0LCgpw9/LFCGe4c5Cioej0SWx58/XSw1FPmzywR9Xq9h3ygiMWWblsd2EvJzno+EHFyRL06BQZIEhqLX/GHnmLXncckFOUC5K8KzAtNlsqCzc+/QQCFVHpSt7KZLgsdlWUV+R2pRDSWfL/AWsZfPIzNbqnqCvrkdpnBYvUyjhMR8UOBmFWFOppNYrzMaFiSHkPzI13EDu4RJbT4ydrB+cKFidZeUqntRr5/TyMaMi2UqHulPYnucgAmVy/xVLmQlm0CbwtUg2QUWPAMlewHv+PCn5Dh7veDTKY0XMmbHuiwbnjf6QuxiPRTIkC9owDhselNzRvhaqiEP/yl9t18ql8SsvNO3OgwomTjvhWlJ9AC2TeDJfP6gcr/wBTMPBJJb2f1l/na2sGM7Vu9Zmv9yvIIcxXos92OUpgd0eX4d4LaWVoBpAnX4fek9G73rSaSsYpuvo+1rSbF1szBaM5Eh3bAJc8CmKiSJC4hMFvocXWtsVSV7kuqQTRsivigkhTn1rRzXnaYiRMYCXKglinKto7f84o1+XJpELUXvIilCtNLWUG5Q6lw5OoucV7gKqOx5BTuVJSTB3kn2taQFLclk0AAQLMeT4UAPHGOMqCY+ApzAuOR+6+WT4jgkkxhrWWFpA+vaGL+Lx2tIfbsypNzQtGLa02z8R2Ax6nulYEHWX7FI6IQ4GFwgH5F0wIrrdTz3za+nd1cpgadLqDYDFD0WuVHhYZieYFaMfHV3hVkO2risB4MY4PIUOvjNRYPLQ1s1Y1wpe0IxPzfFI+WwOH5btH+23m6kDqgaN8szQjjzuN6q1+gRispMbrtVE9vavIoyRhTRv2ts3ag5wvuTBJA6/PNWe8ZP11s3SHtMoi89Z8Q/u5hPV3EnWMw67kEbxay6YA8Ztq59PjzJ6qFEFGDrvs5/nX0Jj1U5Luutz5D7odflg6E096+kEYPEhRPh/EKDolXn+tLSbjq+DeMIO29LDJ51ibIY5LFJ10ScgMlAQUQ9XfIIwA27KPMtPK6wb1HCUFwO7GMF/FXHsCYnkFt7nzxc1f2GPLDX0MFZ3V2uE5dVgM6YwgTsC4XldAkf5O1mZAZhTPRZgKzU3HiqjZV4kKSwlV0ooxtXO+7ZeLqCr3TraaetSFkMK9ks6v+8kWZrNKgpDB6RsAA7xBrlRBiIEPuuPsCzWSnz6z17Il93MEnaNtXT964LkrS5CNLsnCyyduE5Xk3a/0xlSLfYApjxCRxlGp5RxzwNIlF7IcrVpTAwBAiVX9tNeiAeJM08xE0dtqlbXAcZZuaCJPH6+hjjGRggCYFiTsD44rMaFNOIrVMYYfC1Iar4h8NKuRCi9B9a6OiJzUkQrfO3eOiUcJZk3xxhBngCuN9dbCzyTd8A/iYBa53r7MiEt9H7o6NdemkEw31htoo4iReRqVPcSJEQXKPh1KFyDWDLnf3s+EY04OjiMFFkb/OafcsRx68otiSrHZlq199pKM/fdIz279jNYWt/I1lfOIy2tefSBMw06vpL8G0zkzQfY2viggud7hUzHIIJBEHlozdGlRLP1I9N3NqL/9Qy4JG/Q5rW2acWDDjNdWKO+QxChKYuSHQaoeOg/A+Z17dolSQ5sfajdYP3a7hGhJGu2FsNIbl9g/3/pz72WfThgbT2cRqcIN0Sjs3dX2sZK+pxexDLSSXN4m2AFMH5DS49glbGro6wPx1rwrynoiwqtKC3kqcUghL93nQDPgcXta/y1q8sGSHZTSsbQ2VKdWnzlWSe0QkMrQXJGuBFo3dZkmzZKeA2W/HwR7XQ9UBjx9KM+eaOI2uZ32q7VAZttcXUeXIB9qLa3nPA0ylfQrA6j9/duyXDztE8ZIn9ERqgGFuDfiIT+JBFu6waAKmpLZX/qwcBB3xkJsvDLYUGQexy3GNBDbcUpOHj0z7rQrau3+jo2BMTdSSkX7Dch/AxPWIkxSQFmT3Sq+Hj+u7rPvCUwQNsynx9L4VnJHJ7hKU1lE6iiEKkL1GHgvNWYHpbW/vmDIgOdpUw11Wbc2lWyvP1rlbwbSrDSDVXzafk+bPsD/moeKlaAJkNAkzxJvtaI1lYoLohLGwRxUvpnfmDVCS46t4z87hp5tQv3YOCelGOq6w9LMxQICG3xsbGuEmts4pSDpMiSW+jLCuodmQ3bZlKePe/lpvEiZQpd2cJhX7iawFRlz59hltczOv1BDLXXb+nIiinR7QI3tRIBEdmv36sJMeAM/ovKwgefm2DZFXX0qYKhl812R6rAEJLwQJcOaXa2H6vDA2dHs8H8WcVyLZcZOWWZ9geVqJVyQngKZ3VCCkbPBnr2VUL3luIezHUXtiJRQDu/gKX0PuVtGpLNgVRpE5Q9WD/71eprhY8n2j0p7cyxHRsuRfmgjlLV0thV08Q+BPe932YxoSjZk9CFBj1m99DYn7rGTNyfEzND6luM6Pg0jCy1KDhz2TInEgM6te1RHtLTgRvrVjp541FjQe7MWuv6re6MhTjU0eGwllg5N6+6VrZUzWm9F7Y/xpMSC9zyDBFk78SbuZ35iu6PE19EIpYKx+HJRb3V3z/EB9KNHNsgW0lzi0aj/UTv2il25HkXSIEdW2mWweESUy/7wRwyXUJU/1WQ48ZR98WOPs0C9BcIoOWJA41VTogl0yV/q9udvOBZM6EpIDSx8eVMsxSCelDbbyZIn7IIyxT6vYiIZNeD8C9rmYEb9bLuKBzTibm4Qu8J9zRO1P514iu6unnJLF8cAQ//iXVTCfavBux7tzTHSJUhpfwiqOM09FKcHaP69XM+0lVSIfFWOjwbQ6uyq/P6USwktxFlkcH5dUMnetpaZz2zWwTQCye7l0kWKkdeI+1a9fM5eZqzp6oP2GkI8ntyu5Ee9kFqCiDMK0hVFigXY2gG/+t5sZkTebC+6aWCeRk7VLfhxb+J77tPqg+jAnGjh3GYZWl5HhGt94Zj3BvX+3R1vA5ipGcBoklf9EoP72k+IsH1LfCkV88S9g5pG6C3zV1qj+ed+asmXnVtInSbDj4BdkjKOvtpuIZXhyTZAjntIHLhKg0v9LozcopEYlkxhAxmDpKJlOJ3WvhsEpiYVgaOL+nY1k4w74mtfv1z8qeF8fwAwxSHBdmkOa/oYYg5g131KCyWT0hKJd5ZV7eJiq3N52wN0gu+O5PmUatstThSs5KFXnvOk3L6nc640LeuKqJnH7QzWQK/pDuLMsp6NayYGYKyf6qbaqFdH8nr9l5tQUlAsmjjeXodhSqz3+DKt7yD/awBL6OtOnEAqb9RXdNXRaMTsZuWy8wgN93rtKPtXP7OKZOQCbX9Mnf8Pmtk3ugUuUJ8nkRDWJprm+RZpkGlku40JSCAkvqQH1OZf3QL84oXhzD1xfjBLDdmR7Oz54VdPpxwztoqu+H6ETkScbykLVA7Icuhc37ZGbaegeK5KrRRzUiJf5ovtThDdLCw4Ek3EJyO53cAIL9MQHwrKKjcOXJLLr9/SqVKUj93FocRWd4SYc3bXX/RElEu273W3kTtxNg5LNf7w2YxX3Uf0d92xq39uhq/hUIvnch1eTbVdFydLnhU5m/ESfT29INbsdDWX1qH/AyhuBjmo6L25K5+202weY8mDlnDXBldiSeOwUblb+XLQR4RMkg0K9SSVXbHrDP+XBhRurn4qbSak90zn67FSGuDBL5UYe+eQLMZLigmzBdGcVNRfBidy7yUh8IaTC6NWgMf+qld88PJy4/e0gYeCj33Gh70gcR/FFBmenuRcghcYuBXG2N26CKvQGlUiuoT0FpG9ITlV6rebq2O5jRwsKkIGHZ70VRYLFDW85ozkdCValVva2V3zXjDWD+rMrpoc60LVrOx5fyVQnmQES86Ff6+/VYKDfrqv1qw05fXVRJKikZ7p3xvX8bEoij2SQvIrYZLG7x5IkYIKzasyV5KKlAMkI/m3CL0KHjPaNfsz1VV3Zab0iYLn2CEWTzYqk9XnMwSAIxhxurCZ4khwdutgV38V3z6xWmQnMnjY7tP2MGRqUZS6GRMqH4EwD3AXFfI8JVv1fJ6zP9Aey9rCB/0Jsy+3ZR/hdQ+Cii5AeOA8/c6BpUqfHakoLSRgdnEoqYGpJaCXlzHzpl2dOccOYc5yIm2xyMcHiZf0EHMFiSXhDKpAnHv9tXFJO2NbsTZBkB9+z7aRy0oPYNO9d8w18delHqgytegIpxBO3BsaRQZroVTKeIwzG6N3r378U+Xv8mlvBtUF4AiNArHbb4FFeLWwg4truc22vCWAZxUcUH22H3HW+6lRFfXs3pbL1/1pl5pFKadnSQ710M9gEkhJxc6/bAhoF7EqMy9fy2LWT7SKnNjCL8hdnsfWgfjITH5X2Nlh4eL3RcSLC0NXuVHVNnD185uPFKcQYHpE5GsAv+lAYWBOVsBTzQrQ22/Xr+h7XV+UEsDyYAVU8phKNvGqcu3B08S1rjMM8mR6JlBrjhk1CZMLPRqtENz2SToqvaudA7kKsxfi4fV4SDHOEZm6PCSaprkPJx7ZXu9Qx9ds2aHk58mV6sy2Sc9qC4ujf47cGDetDJGKltM6dtjUlju6c1ZEALL25RZFroJ+V8VSxi/Y5OXTgsfzf5kysoztpAUEAapeytRLAU0vXi7gxhiCjGA8Gg1eCH5yH6Xlu8tSDsVJXYaJBGqKQPg8j8MqILoHmFZPbVRBt/b6GUlAUAkx3MsyGTx2P8bDJj9U8RJq8GkaQFc9dg/b803p9WcAjJMQleYJ66I8dCI77XIbQRMzWy7NTSFPl9BMsOH6VXPVYugAgxncvMpL98DPGju9HxugOxODJoB1DvbGqvseB2vLu9YQbWZUgL3dsPK9EDkaNCeS73QK/pdPBTcvjh3mO7ZJqn1hLF2aSxxtjKRC6QuT8MlhUoejhhUMpS2n8axek6IjgVUzDRtqyH233UpTpihatysYechwQTsQwrO76m28cPJnYmaZzIu70TmhFN6yxyZM4wzZ6Y3szsS63KX3iN9+e05tqpeaGWzOL9YJT48K20AJP5asiujKqRQ3WFgGpGNaa6bRMc3aqzKaadDn0SKmv3JXpAYGbkbkwPRRsYRcbPIJM78/53KvpvmgDefpK2UVvzr0bGsE7cHVBFpNlxWxEKWPwXEITihts0Hyk4WsZPTCb2hBWI1+Ea4/o0rT1HuBDxcU+ikYnyxe34gsKKpe5ltizWNh04UzbwxbFtmHNPm3533yP7aPtl4+8c+7Qg4FMZQMcbMgFnoy3bGcf+Dl8DOF94U3e31q9C4xIxUhQzMe6HfqHhHxsfw5sUxLcl7uQg2vSQfh4mm2/Mz+euFZRs2sWd9ooSR07oGvFmuw0dSHuDVYPYAj5Qpu7AnMO4lrx8QEvxCQOBp+cMBUfQSTjyLD/8fLnmcq9OUhbHdl6wUnWaQrB0cORlxVOOQNyqmP5SScmuRxMeV+JkS4U2ttPAyMCqv74OBDibeB0loicK9oU8arzGPyzkgNE/LyXQ8b1r54cbkUXC4hMUnVuKOgQ98ojkFOI9pM3LCyDEJSo6DlyXUTMN5JVawFcJGUsZGtZfHVE3BJraHGuvPBDVZQqcJcbC25ZbwTocHpafipKtWIcJBeC267rdXUeFdMGvwlLfNSLuz3SiIk0X26RsHbxJv3W45cyi5VY2Ly42H3PIBp2WdC7wwA0MHyMY7Lnx+fba3mYq0xGAi5B0B4ADaKAiJHsD5FFXHWLy7P9GlwkPUAgwTwJS5N51LOpBHFScXjCql7ytxGGb23VmsFhAlJTUQFufCPoIpUoM59M2hskfF4vRc0oP0siFfw2VUsCD15xtbSsGmLF2JZiTm19tVp+eryBFeQuo98xDZFQ3Mt6dX8ugvMcMuuq2U5wyiCqlHJnd/1vha36rcwl/0A52tyCpyXzY25Bjy9wu1Q3gZgGg7x3Mjv6XRwGab1g/ShJ5DCy08fnPEqcrbqcZ2Cl9yGHiTV4WKb+yuhwDhGggnfm2vGFIBgT5euVXzp+rcX1EyzhbI+n7XBaWPZNDOgw0zSU9jO+I6wIJf3rSK2RQZMysdB6LV04KBN74W1o3LC9ethSk7OpMgWh1+5ZyElHlCkr+YgxEg8YdniTgopKujT+bVBU9+AdYZgHLOIedFlc4XsJ3xgonD4wgyIzxO8/OrG2Y4csf2uVz6CPQQ8tzqiEJ49a2MOVHnwqywR6OVmvFKQJ0cfhOnLJMD71b36UDX7ShNnUeS2E2q8CgkdcRswYsejyXP4+kDyGSaUKvXuoHATauHdplpTTA8yOhCSfaiCL8dL5iWkcEwEz1QG6yK1g52ae8AbeapSzl4XRBB9GyW8m1f2Kffde8Vm8fSBeRsAWSN7EYTAOBCWI6aHFDcl2UYk7zDacqx3SFqhhD/3mUUoZSV4DcPsgbceMAa9/7K6RZqaxoUGwsWuXD7tarYRq7eznsl4r9oZaev63G38+uw6ew4eXaH+sZ8k9AqYjpDvLfaK4gMI64C1CAlkkuc1K2/LLa7oFtMZrqO0B/PtUehsqXAQseLPOHBonNbL5EX3/tzRThDhcJZ9uzTGzXkPVtgjr7b0oW5lToGRZWrJgwyXXuTRdzIvgS3U/5W8hyx1WiplQAtvDV3iTJP2oF2pb2suFZ+6D+GdJlTiCV341XJiKdciDmMGGskXOYEd3n/48XE+lQQPYPLPqjxltnwksmGRx11gwIfQQLy+7ctrkHO7CLP+wwka8plRG1X6CKwQbx1eow162HnTffk5rGkdU9xkLVkRit2le0TOBWySnEtfygtJswkttMg8y7h6d2D77OGUzWJQAssQBRu5otUUMGxPi4P4ZrQ+pUOl87hd0TOjPsLvlegiATdTMZFrlzsbGFiQusReH8fuG/mmduIZUhJY6hQONWe6UF/XYX5Zc/tav11iQ+sMtuIyUaV4yWx2inpOETXqvfB2mcdRAk/FahH4V5PboVKpwZB2VHMi2/bqNF+qslsbwrLit0lhA8fnzyQGlv4dchQ4owNSy/907ywEKnYuRXFn43pfHZsa3wqhkFEtUIHEoPfzoLyWAoaWPEOYdJF/IdnZ+0BVET3agVR5xycmfnxpenm/A9WM1O7r3bIhYMSDktkrZ0C+P6tL884+Hy9KVAQ7+JaPn+v8UlQDa7L9GpYqHYk01tVeZiPvZOuh/Wp2j0HU9oX0Kxima1JJ9ZhKeJsyeBco8dU/5Kan4AkLwiiJV4PxcuXqn1vV/jgcGFo7UBxvPsz80B/wgBK9xym4+eEHs5Ide41KDLHZlYCYxs9cUU1TfL0Kl/r2wRO9raJvxdS8sqgDGlS/vfZ87OrmRM7aULBuzRIKwMbeAXRuC4lmt82ptsqR0V1Wg1gSGJbX1K+38VbxVpLuAFAjHKu2+1pWOR7bIL74+ojBCCA4Nmvia+Ggtjb83lMl4T3GlpZKFL98EEY4atgtN2UXCarAgjvFljrQGVKXz+NGkIw1s8GunTyWXpUYTnRbchtreW0WpGl3rmyOkDsF4L0QuEDyclff8+3X+C1OFzLARz4E9mkSFjXXFMDrqP7V9dUgiOBLUiyIxnsrgpC562OmK26lnhBRE31o1R8SA/B6vXj54LZcxLnNxnw6tIHLpgUkeQHJkqFWo1sBgjeFCUjWbGgFEQIZ3wgFn4XDFPcZa8FfFuz0uwqmuSFCApZI6kUfXwhaXQ16VQVr4uKvLmnAyMkAiTAa1n8Z7LpPx1VxHHo8fup87FW5+Q+i5Tbn9rn8cdk5YD3agZNnoDFkMWXo71W2iFf4MAcFZMbQei2LLuVbW+ITvbruKi+IfO+l1auC3RWLr2wg1V3+E3WSVWczi/kh9lxLcZf+w/7v4mIjVC+oMtKncQkRj6qD6YI9q25jyF3sqkEVeeLm84koNMJY553JgeBTqB6gam2bHKzmEocKjemNwg3EycSasjpZOCcxkL8h3NxhPkexXl6IbvnoXH6o2v4zEwtf02fhPiI2/lYIKuLqb+P3HrqDgeto9u7NP1KBO1stfFUjN8vJ+EDbrAqXNaQ/30gDfXvAw8E3/jxYQHClQJQdKIF+L1GjrwPUQ5UBapAER1mbdQXBAkvicz5ACg67nT4pfAsKVYjs+5OgxMdUXgaoF4Cd6MdCP8FiIAeCvPIw/qgGMP+5wv+a1y8yMQ3AyVbbdYgYKBK1yKCbUVg/5rwR0jF8hz7sndxaWY40d8CA8QDv5bbKSUIJGN7aJTn0GDjnV+qwdBRxGuBVOmSrakxhK8FCcMZEk4Na9CQ708BTMrFzCZh4FYRL4CPSA8yrXcTSk11s+KwpLb9rxJ0SVXixT3oSj+rptRe4X+TyQ89fp/wr71wJ/mTF+xekhQejrK8sgqHYoCnYYPlRR4s/+dzh2WlXJ0gqxY97po/z8KEZ7+dygj3onLfMikJXrM2dOSBS655mb9UyV4J72u5QnGfxEKemS0Wu+uMbWX4oMxJAo+7flYLkJ/oYF3xyIFT2f6cc8j1yz06ZI/vokpfiCFFk0R43GDitygFWIcVY/LnI/DP/3BS5LR8NZFbDkc5QiaDyTuB0jAtBdXuEO215aKQUPxM9Wouq7twKTyRhwEOjlbKyiWY0KMTMBcgkrp5SLDvum4TdvFSkZ7RKt9PAeiiHEr5TjQ0b+mIItzu3HdmcHxNQpENNk+BjRoqXSQ2SGiCGEr81B0aLy8mQ/5ZR9JgCo/9xnj9/SWM2n/PprU3p9cuftGRhlx6/cN35AmFBaUxVx3s5tSVeC2DRbmSZcAwd8w9cSWX3gWfmiqRQX2M82gjsS9jwhkUM0Uy/rmf3mDpPBg7uHcKH9gNG3TFQTV9dfpnAimx6H4+HZwL3Z9nc4TTSFcVUT+GLWiwr0wV95ifwksBxf0JPoR4oxz3O0q70BB4l6y2Od6fnzcWxM5X2IhxCmnVpvHqY1
  orders:
    greeks: 0AiQeYoCmF0dTGw7gG8ecH1tRHifiCmtcay4ddqgKRti1obzxeLGvtrazbQlgE9Y2aGRPYGg/VM/+ClVdiFznoF/0tWlwU8GvgsApwDYvtQc6kHMOaKEr9zb0wGxLY2xzw8QEPZ4/Xo01lUT4F23gXzI4Kn04W6uslzRb4E6dYsj9VcgcqOt2zmosmKlyJGtsTCb6ZFRHm4SpOOGIS5TG8mUxGJ/FhvmFkPW/fpQFVlrDzZuLrGYTI8Ir07fyuVtUGUUlQTgSFaHKCZ9UNDplSBz+IYj5dazQ0tAwAAwTZ/ms8+5p3OvOjxn/DqN1QsBq9Wq8ys574qQn8ejfqErshFSFpHIbHHEQ3w6ybAVfGGswXJOz9GKzGhLnTjJTY6pZyLmx/o6cjCQokPfhqjFeaCUXJah4rzUkXC0RyFiVzRpJH6TqO5qtf5jOimAjgJQKwGcjrRvBAwEq51BrMvXvVGYk78GWgL5DECmazNUNYLftyguLq33gC2YO/BRQkDOQbJrYbYU6uKvzACQQUPoz0KoYUsL7j6xx1gEDfssDNaAEuQ0xqtpMv+f3+LkKYP3OQSPVJ1Am7WQmb2zVjTevgKoBEQMV1Uz6cl2NWVx4m89w73pIaeILalXzE6XfKMfwnXyKAUJi5x4V93KaVKtxIKKJupVH2cT4kbRGYXBz9H93JZkIkCSBtsmu/vNkjK/aaSL949ogThojCGlrzxXaEDqPSVPkILMs9HGNKIpmbGHHqfxU1Zf5S5zl4tu+SLip/kFEn02MZpg5CxW4uvnXtodX3GtxX6t0+zxZa91T0qVNhkKpHZ6GCChcqGd1BK8aO5KWFaUe/RRBo5oXJPnz+F3whYHFibCVroY6q9sNKlJVLkiSORMRit0gbZzyUwWmOkfe3fNli4yTriWn6oiZsEL+oJE/zXcuJJpTnl8/WmNM1CI07LlZPXOitf784ciDdvON9eg+U7EHttjJCDROQtOoTYF5bbhaoB/y8CTiGHctCoIfr5yy1nFhLu4jPDB1qytPSt39vR0GRKWULCs1+b8Jy8Is8oN3WEI0r5aP2WbjCzu6gfVGbxHKXsUZjpT8rwhxgptVxa63z43u/kt60ULlw75s+zPfAxoVjZv02VEsr1XJF9/So1mLKTucJLGb+dJr4mJXcCG5vL9H9oDqax0np9PeHctQl0+GYClIbO2FEO62zdPmCDXrwicx2g9M/LdQ1idZaYYePgqg1SDAGNQ8AnRCn7qFsi7+eDEzOTSprlOW1tT9IIhQXzBtS4ds47P9P8NyzMfaIWiNQNtRAxR/52PTt0vpvQoZ+Y8hJPj2WOPCjNgTvnqtDZG2l64S4vzHObwo3dBlvQKtpyy/kIEcBKuSrVdRj6EzbLlUvlGgPBJmXibVplTWgWfPWOOEKwpE1BX7ZLLmFhuTbDojsVN/o6VbJaD8Ns07gOeMcSQaclIV4yi3TWpyCyFYCwN9DoMrizFzflXeFdwMonOTDUc8mAl9ukzpLpaSW/fEzJwmwxYOTtnh3gIC5SyxdgoQ138zcI3/gS6RtT6wJoPxtMnZccGyKJF0dS3xOqfccGAxJcMZwsJY3aBeIu8skreA+F4QRWZMNTjDFW/+czGW7I/A2oJaiTMS9BAtv8HDLYntiLR6wV+zx4KeEw0+a+LuPayAi0cv376L4rdp6/uUBRKh6SjArfJuCxI3uTS6DPtEqF6K/G3pI21G5lQLYwh2iWbYK/Dboxf0XubgxYryLQAUvgprtLXczTeT0n6HdvA1kB2/d/jzCf+zlvo9ZPCn+oCUL5TsVOunaoFYMxbNFdqap1bLDYawzTVUV/jkR7rFmgNlcvWcv6kAx9NfObTboAC93dyV3ranXMiMTQmDv7nmgvU8uhE/NSt6iEaE0/ExJNqFdxlgFw85Gb9EZmMu0Y68kfo7IKzIseWG7Mo6aSeLZwf+oXTTtPIBhuTj4qc0j48oTmPgcZpXgOTaQsH1Rq4zhK2keAJ6FiCA+XKAk7GyYCQgo3j+AcaM9nBwX7VVFKtyF2l/sCiICLtNQajwhwyfX679eTPMH0rfyYuIzTJ8PcKRhXr4CKp2nvzVMvBBA1TP+2UcwNTP/HfWzyVssZbOGOA3kcCmt3sw0jgvRa8Xlq8KP9rpING0xqr8XZrREX9oX9vI+d6mSHTCxaHDZmp5d8+g1pegJ76Phful1FwiGkAWf+UmozmXrOasYCy5ilxlu9xi2hwwVBkRzFTRGHUyUBYtsO6L/iofJZ7y0hSL+bCUmc5g3jPjihOP8BZitT+sbeTAdEaPiv7nGG7uuZ+RG6IrQbF5Za5gGVyNyHIUC0Zc4aenEaYtLyl7HRJuY50GVU1Tub3mpiMVI3x/2AMrLRyhkIzxRu+AODUvxw16JDFY4AcImNe8m3hHhYjK6WXXvCDSMV7sEa7P6o3WjS4p+QKj7MCU0zod1jFDIZJwCHvIXem7gprADPPYf9hRB46UHbviXx8bdvDvsQzTMIZafRS78m9qmxgVKQq9CiAhf/0RRcl+MVQi2wA6i90oy1uEABuzIzHEQOEsqmAHXCGX/aXkdl9QdNewIWCDlGxHewsVRD3h3oYPAo3sfoP28XBFh09/BUqFAna1/v9qtFsVvrLmSqYHC+8Xrs5izT/Vi3421Al/tftzz9PnmiZRSJvqc9viRzypqFfnlbtxWvdn9g06TcUwBgzxyXrrKeE0/Xz/mimtoN60AFXVTSEF9HI4yrA14s2RwEdUJXyatx99zMt3gjFkmIs/pZ0sp6cxmU3n2PmYV/AjoXI84fw/yFNIsEy+2YDsHExWekyiuApAkEyKGWYFrTH9v8ETp5xibtJWjqgjOo7gPykdGQekHgxFFa8ab0NnemgbYMeyv+6mpzUmmY6T64pBfcpCIORSAPSz+JxVqNxqWBrRNee7LlJn1x1aSv6o4600fQKuZLUxnrm9ys5eS0hqBC9bsePl9xUFwoQozy/GiIkWv2b4Jk4xNOrudibjtYMD8uTFKagDsuszDb2qbpfnmqrzW61DBqcX8yvrAMiwZahHhmy0qoQ1/hFpXa/8iz1IhjKB8NbRNrCEmeMyI5L6qDSNfJtJGyLuC8X5iL9ZApqLIThDEH25823aoQPfoxvLgvc2IUx+vUDeVa0QgAMFY6W/Qf5vqSqpeCgfMvanPLQPLfgxlDr4JoIXpqiHA8YgU6dtIlbPUJIKp6SYOPoI9saGVaavbVcoEel/ZEVDzh6PtXpwWyst9ffhlTyrvESJ4LLWnSyScmLRX39oL0G5odAZxUykunLdg2mT2q64tmx3otP52w3jUOywQf7rWtwikNY0ta92yt9bm0vylrAHnulfYt1pB+wFGH0MuX9KqMgpXoLu+MGD7Vxn/eYlyxsqnXIthQ204VHQHcIaCbkzd8y20A5SSAd4rYVy74wj/mGAwb/O2ajw6MzmmtI2zIAeeOZ6kxUWWtYFbqX8ODHhn0+AAj/5xKkhapMgmIogu0L0D8wDPaViyIRaJG2MgoRfFIPZUyxxLICIJABc0EICD53LxYAZ5YsbwFHy1Ib052pdj7lq+MTUIEw+9A6oMkKxXfLmEaplzF3NEIvKEU10ZReSmpIE/lsroAoEx7mAsH/9xn52UlXnxgow/F0K2VwVPFW8wF//cjAT1f6T9WCBQhK8yAXifHN1lxrTTWFr4QUk1bqweFZOGtIrO5pLobdkHlgjK2EBRLalKm1OKacH+Aal26Cou956kL6vk+bGYnzGmUGFwJuRCAMuH3r+FgEE2cd3aVBbxsnFfRTuT79iPeSdMEzJEH97UK7s8la+v3C2VzXfTWP/FaEwIINdkGuHEw5yT8XQQK2rGN5vCnutCj6krybZ0jusyA572vsD0i2LLGltPi3REXudhjH9vmJ6+AYs/hh4IaUyJG5/xtYwFKUr9VQByXuFJhvklLeHwkjm9BRR5aFGd488T9IepEHY5TPJVANVZ66P/kThfLJOYoXkBjtd2OUSBrxnNVgrqYxZJaZPYpgX0U5xAvWnTCsRfxE67JqG3RQXDm6LFzeFw1MrX8WD1OAlQc+LyPSnqJ00UUrkPwLVp9Pz6pMIMIMuJUHYTctDEHzFtCuvgy3J+2PqtIAlaUPGKm6Xb/dLnvTom9JnGWBpeOwXgloVtaacxAvUWTNaUaBbJi9KtVf83JWeg0Cd2fmKFd28d/nMV7nB9YYkYhoKo4/MC+RmeS9owd/KEitF/SG0siGo0wCe86TbKs2niunP7M/6+giDb6gs+vMkIPcMN+G68sWIgAkX+D9DHvLsfb4Z7Amtk5VHprrbf3GcCvOpsVQPyhGXUqup8szy/NKVVT0qq7FwPj+tidefpAIybk+OwpXmV1ZIXAYVjxIumMW9aOy5IfdOaL1WhdqDFf3LjBZLuplrKKwUY8rvbACx8bo0zMOPxIz+yYHZvf9Vutk+2X0kro6eAM9hAtpsDoJwWcyJGgcv9N5oeHSBvpGfQoM5i7eQgx5SjRBistEQa3AE3XPtMncyFERLzoAMsUcgp+FPOTz3WlYIt59tHaHqxPX1GH5nSMRgPFZkGA8clqCQj8fzlGDybMhF37q1alr7YnKCFRs1xHn9htk7nBff4Z8oHB25Ids0TYffRkkhRbWDkgdnbgEyr2+fMM5OoZkYa7BSjg/kI7d2E5fxzVsp7royKwnNv+7scQ/PlLmZpjOHxDlc7EU/AkX5rQXel+l4GLJ8Z9FIGxZZK0g/IV+eX+zNbVgBqohVlaj33XEib2wp/tRMqg8YONacD6shPjj9zrcrH1XShQhpmaZQd9/RvwLteNr2uWQ30yolerdXn5Iwep3qFSoTszX6GWIeewd5DM22tVbEXYWCEJBbptfLFln9WUL8vNpdgGisYzwst+Nxz8IdHoL1jUYIznYd3akgz6CToOLvcSc57iAzzZonsRqh52GH1Tz3J/NOI44D5d0BAZ6gOc1Ka85h4CjI3aZpob2hWNdkjYhLlm2ZQ5iCZA5TKcpYn1ZK/MdpwIHDvdCVPWOpduIk0ExVYQ4UU4/HhV8miYtzTLujm4IPaqGwN8DWc5k+zQmU6BqLoR1VbUNdmABV1akA23aEZbtnKKQPMt2jf9ftupSprFEm605CwwPDpcUFEdgkGrL30a8BkmRthXViTPnvl5kVmuvoE3nseoOXhVMznjnp7FsBWN0e+eIQZjUOhnvVYw6HnK4em9F9CZNPcwM05k9yAZXRWW/Zk1Rf8+WG0zJIbz3mx/YthrO1yxPwCR4DF3ELUNeJingK20MU0vxp5opW3vrydr3UrU7znN1qFyUyY9YpFXqeQlw4nh1BzzSjACtvf5Tgel8HW2gb1pQDSpRYJkncUKbHQ3CihGlhgjaFMMuxq46RdzPBdiMaxc0DtCW9zcrrkUNXTUHB7ARqWsGQoxqXW1uqCxK7QgNNKsdKzEbxNJ5Zd7PHRPkYxfJya7TbsZOL4eVroo3koqT729ds8DpxE2R1oQi3c0rdnYsKbMPGktcsXMzh/CIjXTdWMGjvfySrBMR7RRy9qkWuVbFyLsPwSIpi/miIvIANyJ5iOc4AsNIpPYm92OWB6nhiNa6pDVIlS9Vckq/Xum2vz63O2wscBF27nqmcIFVfTnG8iqiWnevIE5j0/E6wp6abilwWUaOSySr14UaVt/aOQO7VRA+AY86s2eTJhpkVqGdZ4Qj8VVLe/vz+6D5IZ7riXnhgErwi/FOyl72yMQz94iypGOYq3uydJSWz/hrORv4mjSKSVGNQCqr7FVUsfVZdrDtkq4ACO4aBTWsewvxj7ex6iNpfVZa0MNt17D5bqdiSZt+BoAOKecMvGXCLC1cfvY1PdHZnLEA59p11kPvrs1pWDeDdunDFakBQ720rBdxZ/YTatP8qDE6H3VfgDwGVfw0OqLo98xyW/ED8I4K7G8rjXhHH+/0aVR5Krp1YtLtSIrQ5pKYhtPlYRA+EfE20dW2eKJ9EdcI3vXqCgou30BOrpoytsyzCcBXpjYuNBnQ2H96Uo623W+0nKr4GBDGcSUsHFRvHhD+KEautX1vSc8hOMqd3wLm5AsuGUYSULREi3RjXwZ09ersOvKQ9YZtf1hP67pBOkLdowk9Ag50NSyIZh91CAQcSkHxB0OoabrT1r+kIswhQ+fOX5muXi9eny20uPAkdDEfAxcgaD38MY02L/sr9qtHtiJY/YVwcde0EwZHEX+k+gR3Wya9bw9fpUmS5oOO+dT/iEvVARFwe+kEUF50LLrU9WJT1+MM4yRfCUL4ZZDMovdUdzRpS2MkaHIn7+TzjQUfmr7Vsfc47KACU38ebexLJTb1xxVgkOn8zUGYpgh+XBsmxCvcx7ctgqNyIZPrq7oIlPNmihWxNPut2BoBzsjHS8L5eEGazycfgq/unqEVvqu5Z9eyaWIfJNpRcrOTnt/XfUdmZLPNLn19WCFZuRIzWi5qYe+ODTOvC1FsiRi8IYMtrXAOnLiDWeh/YfT3M4RWth4VyLD6GewXItawU75TEqO506StE3WjhwjvoKxVQKYlMyRCIwIcq3flNh9Xon/l6pBFvsuMSARYyZcXiladkie5pPZmrl8HneldO5SmPp+uWreQ1eCmOkftSMZZQoET3DM8PJIk/hUGQInOfwokvVkm/2bRR3o4G4I7mavOI8qNS7JnTFue8JeAeshPpUJ3TBg6BRM+TYPp5c2zXROwzNcw0wve/kvTxj6EYztuBWqTMRilwTpz0tmJuL2CBRoyG3mcSJyMwGm6hPRToApK4iBKuRjC1Tt3v76WHrCHyU79ldFqzm3tSs56izx24fOe8yo8dll3GuZWnEw/h05oMK6OenN9XkKjcJvoZVU0qck+fO+9/6EQDCflmBNyfiBIE9a5ungTRAOAmC+yYY5hwRlKVmijp1AjtTg1m/LFVkt/sXPlQD9dkSD13vkYsTHgX1k9y8wePsTATnksiFNd1AHSwUaZBbLOavQFoJa7mt4c1cbO/k6O+0mePm/gy+U+tw6/qPWPJEZI8I/YrYGZqqLKndD3aPyPeUGZ2I7x69ra5jW33A1oaEsb0mGnqPp5dksL4pe6bH8Q5ALtcxS32vINqdFTyBgEi/5hd36hMEb5V2GrwMLcH5vK7h6PfTCsZV1MQuiEc2aPe9rTLEqEXC9VPsBFRsgYuV3/V5N7pUvusQtlAwocbRuATgN5B+BQQtI9d+u0vKrZ7VV+Da0OH+FCYlGb1jxyLjrd/lgjsdAKG6DCQVC1DF9cxFXJUuG5Ajr/F+RE8ZWC4BI7KS9UZSSOeVD4anXy268tQFDaynaxDlYYIqppqMYGa2s+Y3iC/pd/lARoJQzg5WLhxtKBcGn+JBggbQ9639FHuYNYvVQJUNszNrNFzkf6CtMzWxdDGMhCLWFTa28XIrQf288naFn3NBVZrRDpoUOPwRqxaWTgDToW0tbeDabXUGKP20HuLmUAA14b1GZ+GwioSezHfVLXphJLzr1n5OmK+jw0z84y4IfITwaidPA1e0AqkCTDL+CIdWvRiVknFHWUv6EkyhKnaKH8V+w89a7kLjV+yA40h+aSBG5PxTepFhbo34jT/+8lx+53R6HabIQgz+Zfnfr/x2dB71xW4wB8GQzEPOxkv98kfPWJkr76tG8Tn0ia/DB+mlzJkM5T/l0F3rY3aU4apS2GETqUagvUvsYJ6uJMkR9+f3JryQxKGxmfcazPs0jE363akhsjoT3rpquGnyEMhESlKpa+WGHfKZ3qtBrl3HU+OXFlEE4zDRDkQ3unV1Tx6C0yyQ1iljWs89vsh5SkwUcO7fBX/DYjjIbRGTcP+pO4JCWSuPbgLLROPhtCNR0LW5lMsAjfZMCF+Y5XbR0e4FjqbVXXYjPgeoZWvqVxbq/JeQjrYJXUZDBJPtth0DvuDkQx0TRdO9H9bOUiO/kMhKkXWx7n4djCBD4wruO+5UtkuH37m6TCSrAG5ui+hCS5MNvkJ4ob3Zkb9ZR9BJuIFMHj7oEdRCeuzYU1UXygoPcMjQldqQieVNlb8HVnlLcw2VwR2AwH22ulfGZfsr9p/sL4YXHeHy5N6Cb8vvjRwuWiRMJqfbkSLKIm8BO6fYpFsqN6ezapB5JBIs8F7JWc2To2qkdtbutC2U0gojdHA7X6qXHnf+6QFDD5kqFB2Fc8SXMf9PQCWT50vKSmwx9CHBcR4sngxrP5Xlsw+h58VTzFs5Pl02kv85zsuQ31AitGxIcB0OZS2lEFsc9YkE3LbN0gAkWfR2yuRWTkyNIjXPxNEsGNHi2CwvKcyI/0rqFzsK+mUTYDIRfM4b0OBmfkC/O1oVyc62qmNWliCM+QAVzK+PppiBZNueLIV/xSV6kbNigoF5Ow4GLTPMWz2bNw2ijIQxMqL3I2sWQWn97XEURwjsERl7/3MBCiBMgyuvpQ8AWhdImbRVKN5Ee/PyjHioYS9D8pfM8T/S7FeLMr9xRKfG6OtV/RmWiTPerfRjBS8Xo4y+Pyrrr9UgB5n9sAFO8mJjNMzg2XDHAy4OpE4bNcgE5V/py+GHFo/5SO0ZN0jswD985dr2Y7hDqSDt0NHPXnBtQ0lFjEgbtEdwrxKSirNvPibiTHzU1zbH2kD0YlGKW+nSvCLDUjdvJq7GaWco4ZdeI+VxufjbEJTzgHRjzmkIsgOa7W9PLQOLoNH6bhRkwwDQQemQjQ4T0cLRGMck53IH/p94qiIPYpv9E+pxE6Ag0Cwj2hDLKhcA4GUPrQZyYgWtopp7fJC8O/Kb3w1p4fANwxR+3c88i74Lcihk4oIWLApUDj3zv6R31+sSVj5408XTBaRNDHP4/uH27l247bzukwan2D7tYah/4CXAqxK0aPoSErZ9cR1SqcqHq8rgta6nXoxk3m/COkAwmFVD01KKjQ6hDJ69j5q6BMuvJ/qGLyYujsPhu2F91Dlt6ZhhAaDKOTRiz2WvKic8eEjeUSC7PdIsoVAG6nfeKdwnL2bnSZDKf3elxhiJ5XRKScoBaVwOk7iWhf5ENtX1IhfhVu40BnUMUe+6sAwqp2qcg06ZQXmd9mMLhxm6lx+/mn7wBhtTlcRFb7RaTnaByCBuz7FaqvL+5V8Sc8SarKGYI4Cp8Pycfih9KQceUuiFJtpxle/3WY9NZo6LtXxd8whhv3IR7BXswhkxqfu86QgZ95FxMJejGFsb4dJRvutKyX50fEy13RUsawm8aniog5Fiax0dXzAGzeWURYZKqh57jaVK7wTSfHCMOxXgWCp73RUIRaEZYHfo89mlg6bM88yrNpJLcPkKq+zUBtPdP8ukc0/UWWbcY0fN2pId6Ersf8xKNf5jT3cfGANYPqQYZrg4v/TsInCIe+8LfOw8ehS0OePrJYCx55okiD69VIQYMZlfrnxBCao6BGrMgtlexRDLt5SvSoYiQLb9/Q87tOwiRRmiUEOHfzpE8FZVoOGmRUnmMjkbWoUbPoXn8FfkGdM3Kn69Wry5Vz42F/b6K4qnfFZTJqunjWTpdF8zcjIvbYbB5OnYrqy2NhD1SF4RaqIX15qHWoT0PrLss7oGXvin/h7CwSy1hi9EcBMkFIfv/XSrPcG0iiw7Y0iD1bm+zHA9QBXA2FhaW4OWkx4hFAxuFNvoxPXBDLiTGy9J7kltOHzXZwUM03xx/VpZSzWdN8ZWRBAB4g1NLlxGTo1Pk4fh8bTvqR2Vsnw4RFLqIF91mJXeOpa0F8IeBSpWHGB/xoqkcLwza+YlJgTp8ox5ug+JvGxflCtlk9WaQ6UP0LElSZv3+O/JpF9zjBdYnSHUOdD8ML4XFyHFXyaChnK1XAvAVv+YzeHjLox3lw5mz5b2KbnCqoZiRzcOEw8Ur7vKUtTMd27oM2cjwy0PqHC8mE3Oy2p8r7mOI7RklOUV2/uM3F92zMqRCPAJ7fn2RvnjQUtPvjO9+nQgZiRqHOL/+wtzTSuwylFZjEXCbOXLaiMBptfPvRByknenCUUi9e1FXwV6DJtJbExDAD/D1NnN2jEdT+RkVc2pPUf4HlmWQqGoVToBg71tIMIVO6m70lI+izhvl+6kH4sO89EKdJyF6MaJ/bnljnBM9yYMwopBSY3e7mjaMpSQ009szGo4EvkqXQ9U/rtf5FR89oVLyqNSjyH04ilGTLTr/Rdhaod3+yaSxiKY5iKcYBA8UUvaFKfbgQzj2rPqQa9jiPXtEC3K6T5IqJ/yvUFWUBp0sLb/HvYdvZs2dQ+diO3/4h0h+HYO5NpXiNl9Ipr0j5GtgigZwCRCqYGIA0xZdhP5W03WQFZmy9CqIXPmFrv+59tJd5tkuAQZDkvYYcxO5DC5b1HvS9YQbjsuQyXpxca6aa32Muv/XoCYsG7pTDX0kxPCzB9S2Hq8t2htb0lpvvoibr2U2sBpJzJaq/+JV4JfXQgjM/UI2XlQjz6puobAPCkCbtqLJDdqKAoZmQw8crMYFbtG4JcqJzT2boBUAjc6BQq3+NMYDMdYSSNp5Igs93skZc2JT4ESSc83HHzJBp0XhsGqilySFYqvWVR2kxNQ7ZjXFZDyM6f4+veeABb9yGC0/cyExQxqemX9arxflsAgQxd1t3qiJxwwBTilxhcEz3NDHBpMw+uar21HUk2Ob3MvdXwG3OV+Y2MOc6zJoskegHoDJr0s+XqIFmI5Cgscwil13UDLKTAeC6NxdWK6A5bjCVp4TrxHctXcY1B7XPS0pSwEmnhPKjkv3tj3PS9sNKrhE+zCAubaLjJQN2sU3dvEWL3gZyoYSvQQeUMSqpjZ35a3jvMLCDESMUTfYFex7Ile/FkziSFRk5IktYoOkfS7Yc8enV2pEf2rk+Fzf95F5ezdx3nqyFfOo3MUqEcT1hjl8ggoBo1CrTsexPUwEId3SFD+crF1+vffsGFO6xyS7LbJGwIGNe4Rx+pCIJXxqElRioGKseIrcSj3eyYu2Q4AVeJb+RBkRva/PXleNk
  post:
    umpire: Rab+D/WwT06lvsybRTSGi4iEP3T1bDY/AFOXQfRAGJzhYv95sZz87iYEEgYbMEtDWlRFfPR9orW1kEnRJfMHbYPAInLgbKZaCz2arcUEt58nVvOBG4gOkRI1hGS2F9qBzDuYuD94HAKhpOqOIpZ0XI/GD4DHOdZSGN9yJqoL03PkS1WpuNpSOkkIwkcikWQ6rtqm9id+f+Wu1oQJoDLmlcW4WTf0tlgTH0AYfSPU11sZlrLRkid9WENdZ3aV+F0iC8d7WK0YLj1kftf3Vtey2+Bt+LMQR+bXbvrarOLchuTGTIDOI5VJJg3YRs8EVXFbPKKIUP1oqpX83Ir1V4edMKpivo0qUwAdkqN5eo4LCEfatMMSYa09z+Oxk0EDtCtVxnKxjCC0PnO0VDRx3lMDNJjjH4h4JcWLTaQ/5DongVDsAAqaZowjOzLNqpyz2QmCin6Cxdz/fbTX2qPWHTZ50jXxgrxbir8NRHtemHCIcKG2CcpCDLjE9zNNhMkEt7kPOO3WjGXBtaAbOcKvsFqeWmez8jRb4FPzkDaQAL26b/9Ed+WXTaR8uoN/W/nY7o1UHhS+hqX5rSdTnuOHUpV1x5cBXp+OCwBSt08pkwFldm3r0fb1vrzI/2dDvwcU6CTkzyPqP78ag/1nJVVP/622IYfuhp0BlLNct7QLuo76hLQ0rTdC8x4w1vpFJYztA8/7FmM8M9/pVP+LATnqDkqJ90FvnrwgCsGFvDQkUrMZ42nmNSxjMls/0oxyA9wAH9TXrRjfkjcGatGdlvXaQJ3+0I+/WKTQwUe1jPa83+5T6uqyRlrvQ2q/SSx8U6hBNPW4E7Yggc057evD1/kthEs8o33IwAWxx+26Uf4gvigKx2hzJiju/5LpTh8vyz/BvJ7ot+vL/vRmIJPmBfrH+ga0TRKJrV7gTHlnupGVhqa+mYOkYP3HGGix7jTZpez04RQYTGB9x6LNq5hiw60MOhoxsDe3D6/E4IMEQ1ptc17MVehXc+J31Jr2dwX/0mATy3LIUux6OnlYL10aC7Aq8WS87UiU4zWi4U1hC/6lVlRCoRSD2T0C7DBRi4/mIYF2cbHY+4i4l/LlbkDitlkF3Aj76O+UOep0ODzxtQfUTZ/a+SHfHvesfI2dhwno7yUAOVp/Lj8bMDQItlZT0K7OnTlRUSoPxhoH7spRm4Xm8UONJ5iLgXq50Fc5S64pJX13BTA4g8PGwtoKgKyG2DzM8Hd2EPb78R0+UaX98rnTL0fOPCOhszoSYFl5wjMl1CGdL8lrWqKN6vveFx2ONwgjPE080nNJB+8Mqshx1ro72nzeMKgYXGFTv2fZ52pJT7ypK8EvP87BMhDgXRMDIBHizBHn4ozIdTTb893xav54NmDYs8Yvx4y2wMQRKnVH1NUXlr9L0zL7sSXUXjzUNKwFHY1kBWcJ7oWpWlFJgqhj8chEs+Sjbh/rLtfdi6Ygrq4N2zmxoe0X/4PtuxwaFye7waBP7BT1LWm2jQwVJCv2YURGnmVBmu7TUipb0tx72HTN5ke6s//YlpwEeEgcMK/RFJWqxuv7ZYgRjj2iRANGGXIFMyLZhRNNx8em2EAd6Wq4Viw2q5uw8ZHcemoTG+2JiPTU6p0Uf+n5oXgw9Ffoy8RcOXFClzl4tkoDvMhQY9Z45M+42HHj9ZJXivp5O0YdHPVxDRBiwAjgYMy4lrtjZmhvr9FQRo8GyJgQ7m95LJV8cVOtxD99uMXFw1wqXbUhtBLR9uferfdOXYDgwAVcAG6J/UPiZml9UiW9PKVjTPxdYYl0g3cn5IMZqyhHczYbV66CsYfFl8lfp5nsUk3l0vwjmDNW5aG3vgWd1+5OFCtZY31rW5V80Rnr1cgGGFExvb1/dpIolTfmy+gP8KA32gB7xuHDlcy27RYMHh+umeqQbui4m0MlChPvGgHyFRnX22gWLh87TZJ5Q/UKZymHLqnDq8VObLHyX8+wQv9n4QqBI8d5U74yHV4/B48ryih5Oy6Mrdayr1HnZRae3zK7r33QIXvZnHPQujYFRks+K4FRgQsbt0+X5L8PpS9PkOIgySUUs0GYoSHrg18bMJMBySkNZf6uQyER7XJ1siz3gufbHTmY/3VZbdmTdLmAZ1vANd4+epAqnj+leIyE9db6eczaWy4DM9mIegGjHKc3aasOdhPJrn/tA1QZm+yhjcFA0FtgVP+8iTez1WYCUrTq+4TFajS5pBQCRdeiN1cUeg30HwtBi1oqWNKaPIJeuy+KI5TZWGUoFf1F2yzaTUIwJ4ncuzCe8shgogff624sZbeBE2UPuNfFk6U+azIcreYAZVPmc5uYV6Sp+hPxdKJa4KEil0MT2ZTy30y1alnVfB5XSKlbStJzKGMVB9DZ+wTEn/iOnuuwdNgr5aS98OOoD/IGZrn6CIm/ftsuiVLi3NrnPUzhR+/INwgEALBa6KKvUMr8bMCZJSv8vgirAfzqk4D/tKga4isEZOBoq7iwMPNmTIhUekxz0Bg4S+LkV6Atma9pR7izbwBYHmJ2iGPHZSZFFN6v6mSkL2EQj80ezVIW7Z5lqh29uEPU/1WrupSE0gX3RPaw/CV8HAB70a8Q75/7t76DyjZP5V3HfoxaXHOsoKMAuoEJNrwi6xLLifwJhD7ENjQoITil0AizQ/WTr0rJsKgrVfaJ32fU7KkJkzKj4iyMp4HCVXSQyMN8vYDwpqmUnAHBQCZa/S2n69b71F1MAtEBlAPC+qa02lPZz96lc8uM3PrBILg9/LViJoyO0a/LJ4SKgmEZjKEFtLBbyElkUK1jmRH63hIHPKK3VVijaSdlLZp4BJRuUyNuGL4PDNJ4foObbAe+8rwCZae11hsZflZXoXWbvkoGWL0wGMiecW4nZTAvCohzFve3OwDHKBgz8PbM3vsLNizru0f52hoQv9Q9sg4uKO6X+IHbPvY9ihux+ELlWeoPtINiMcXlr6cdXnX639DOPtI6vL3tRk1KTtr47weVXzGkcx9Kbv7+VI0oSB82o+mzISTwEw1OzFCuTTJPnwmyeEeedaKHkL1luQWnJEHS8DowNBHY1iDihzioQA7kcJFP8U2u4Mqaeh083mQVzwqb98S9YDqophasR1O+FZFPutMARbwjvkmKqKoHklEjDXWdASYgdyTAoxvmhpFHxqjiWPVRFQyemnHvbFTerJxemGJzqFDB5GM8uN7be3mZ2x/1m3qLoKbQ1o21GHaw6Hb6h82W2ue197ZfLKEUblo3odXEDjz9ivaGebFmnNk9504sYs87/dO22wmQLfGDQR2pvwjIIoo7+7pw5VILOAS/XVXD0GVvpxHY+Bg4vo3hOflAkOO8WE4ktVNREs5JNt4eXHVi71j+BnJDB25qHdXqWUlFsF6qkTNpS03xtrN2NCZ41AG7rXQQY9k6Ar0zBxlZacJt8I6oTCpSXhp0/bP1TIHna46wJxYgZy6ZHKi6qO1MdNEWDXbrBsCeo1y+FEo34HfTAVTo5cLxIZNTT022cPl7R8vHMQdHUPn2lq+QFeCnNZnTDYUDTgE8qADU+YdRE8vWLoG++frojrOxqdAye0/fyAx8ZHsgrg/RB69IVxCQJri3l1ZanaphSgmYXIZiwaUt3L+5NBQK5pO/3bUf32ToY4KFZ7rhljqZD3203b50E2CBpUyMt61ocjIPSch+HpcnQZYj6/L8pl2F5A4LEd0Z5SEKr/a5UTiheKOg6/VoFkZJdaZe9ye3ylirJ2So5TuW53LVeIP9InEceOn7guaeAB9hk6emFbEt5MzDnqFxobTzEMcaCTbqDyAPGWeZD3wv/WEw/Q2QNnVA0xPy/icRgVXm8vRTVJInG+1xE4nN0gwMXo0eZAexuyot/m3k/AnzgAgMdIIxaBb6XNw5JEVJL/Hz384BhKWEDejvvbtZZ85m4ya+Q0aym0FxII++irhEdfciCfmpM9/gWfPyULRJdD0sMLzBfXBqLfpOlmFgM0tSZTa+dyXLfrJUOuk5aeYndQStpxDAM6iAb8xk2lqqEyG3aLkFZF9iJrpzaraW+0M+mTCjuuFGnGt9qjiMXBYHCWaXf/Cl1Bm/hwX6Lo6VUfBgMyKkWo0b11GkK/LGA1IVRw7/yrpqsqu94RM9KkBCVhxLvkSk1XitjpbbEPfpys/nDqY4TiOEksgunJyAkpjtFa1ohs2v8LPR8W19cLwlYCUCmiOpqbrfqAkeuTR1qbIynghzzwxH3cikbWericfS/JQu1D8VB4UWgFmUyyo2tUFe/Hd/7aU2oDMA/U2oezYgGOd58uxgCdg/SNJyXfhK28+V1N5YByJ4k+/P1bo2QM6ADJhEvZ9byDqyyQqoKJfckT/dTRipNJvUMBS6kaNTR7Gy4nSB1LyYgZibFleNomejWmPEiAyWLOlZx33bUBmby/WkOg5KWelFQ5h3FdB1j9Gpb4czcFPEN5DEZPQKYB78+CkOvrZFH9ZnyLyRpBic378/qPFgVfdmXQ0p6TjrSVz1BbBCG1cvkHmdNpbW7K0ViAIWG7ZgeilczQRXZi58e3bx7NHfoYv/ZgG+IN+RrQ1h04R5t94dq7aKCgkAWs4+uaQURnYAxk+AyXPLLgbrEeHx1rXCpXkzmLQfHx/1hwCaCChDvPGYcW9esij5ETV4uMA5xYWyAU40gGlKxTYKY4z1eal43DBxWNpznlwSpi521FMmw0Egzd+YjNFxs8927jAwFuOvmLjzM2UQVylSR/b/4E2vD8peO9aNxhTuU//wRh7Ngkd/5z3KPwCn1uJ2sr8B4uXA3PUp3g5WjdKaUaVa+B1k5Z7EKuFdpfkrK40LRdVjd3aF3ohdONc7w6UUl25YjdKsK5l1E2dzYtzni+F+qKpG22eDKChsi1ueEc1mEp9/BnMiCw6OWkbWJjoZkdYI5iUgs5NBwQ1UW3uwwdBru9VGnUliBkim7iHUEbM8gfsaJAoMixQ98D6OnFodN8PZrGxt55Dow1GDmbrfg5QVnPzfPeFTy4EL+IVQjHkoKbUfNf12kmN8c+IHLbjmZfAXIm7J+SG2BEQXZfNQvgCSKfdnT3cde0N+Y87qc53J8Tlpgn86ytVQ5xiKmOmwV1MUgfwJbuui/zpew4PJCmq/52hw2SYTXSF69VoCVPsBj1h9wxNcOpkL8AJAheCafK4AlmFEG9UUP+kO8dgFVT6oBHJ1UqY1bF6e9mTcY9XN9nsFQLVEmJF5oRPHC1tsw2iteHgA5PaEd5A22VAyE5TOpxUCEajj48NwY2gKvBOvPE49FD9ok6eNHEulNjrJ5hMNH0KxDC4+IIfQ0uta8xDen7QG6XOxg5YiZ5eGfRVMUqHpGgM0IhKxJRgL1gpawYbnZBSlqJjpyEMdO78nj4LOEO1L1e0tM0QxWAvqoeCVPK0g5XIYWT+/HfYr9ygatkPvUVQ08UbtpcjRQKanUF6tElYIdM71e4ddheR3gHUouel7zQpckymxCDre+muRRcmFhpo6L9b2hup1axTRxNA20cyBHtNO6qizvBfA+JiSALtQlH5Xl+KAgglMIFMElCFnUkV9rIe+MDZvjiU4RapydkikWYDoeHH/hYxLAh9YJil7h/pbLf0Pbry5J6vvkx+cKyASnDbSebAB+VQUiMffsLU4btWIFvUyCIWi27e5FbG8jgfGj+zWq1i2fx91XBOyVAysYlIFr25ymZbWJEaCygipnHHNwvj3EevhxVFZXPYIDfznq4IOiyIxWigWUED9U7QI1qJBaVm+cyT/VrQkY5+DoKuDZfvMt//jCafe2l7dWo6SIMGvSB+xPJftqxK5wuXwN5lI7RA+nZrvKFjzA4/oG5rpGptPZ+l3ye5x/1LO3k7JD8dEl0x/XF7m4mh/kAbDalJyNeXqfAHv+CcR24sQBwsuUV3fPqMBBUfBGyGn4yJAKQZHA9DOR8DY6CpqI7y9Qf2PSOlxWYphk4EGFFriiCMzHKHDuyYOhLPbIGP+WcuVgnpiHxOtqOgMtIRMHDV1QWRSKKQLrw4WR/PEfvjhlvvpXpO8lmefFgP2jhLHwtJMC6foEbpWB7yyJVCSrTYDh4mdGBxFMVMRKOCncm7HTH9nP4l1hgxNUyUn6Ygj7YJE6nlToR56r4AR+8miQyg10uiUD34+P69j7Hy+E1HASVmJGCLpph9yRHEL1Tb3/SGvbv38OWVe2+F4hTB4Kk992JU4lFTbot0RvZl3BKQdupi716iABhDgeNR2OEXEN/nyIfJza9VdIZqQlw9nwxEu1h2Hp6z//wJDTiAdQfy+DtUXn31oSbZjIs2aPPGREjvmNSI4Gy1dpwFaRd8Smc2muw/z6Oh5ZsqP1Fcd7AmCZ/u+Pir9Z5HZ0CnEbnFR2cltp1RhjcX6caWGg7esbNwWq3SfGMkg0hVjS5ZwS7XIZD9c6yTeNGMHTrhylrVprQ4zcKYFn5lOodrxzMyAh724B7dUUfrhzsCbsG9OHz+5DT4+mGs9YSsFosApQ07T8dOG5pV6wctsUW6B0WV+0x8n6QG1SipIOG/lBY/T1E5zCGhaTIlDcS5o3FhgakaCMDKjutWygiyBBIU70K++iOk3JqCK/u+l6XECQfpM3rGOvZH6hts0vOnwQ+wCNJ2Wj/BC1cHOoSC7bm0U+tK/ipg97OSpM9NBBUMwhFsrcdcH9EWFf6PmaRJZ2pazlpd+Duf6cAGlc/tlPhavCLlTsO9nIg77sP2O/veQLM0+QZEQQVw7iXKkSyVh2Ndg8PzvxKe1hKYgtwRSOFyu+7mZqjF5z+skTp3kIDpr6uwCYRONwwhsB6lCXUU3V38jE5Eep51hO9vQYmSp5mmxvwEXgRH01oZ2DgzurU5tdWISiGS0Ve4qvCvaSSVjK0JPBLSIESC6tM5vHLIxqmLDowHnhHTCR4aPhHZnLj1MEEO9Pp6CZxuYvAPiUpB5sP5iThpUpYCZtJZ3Nammlqo4DyzQLlkcqqQjhdE5XTDTx4+FYyjx49oWiUnbh0Bqd6mipfbSfRvyI5jsReSBMTwG3396qNTqIz2ho7bTR/ODt7N3kKbBtsVnHXIi3gVghxR5KzPd1tUXoKFGex63xBjmt3lOEAGmVrozgb20njjdNqQzNbPVHSU3dAIVT52gDenkMGk+AsskOOHqKZkpi0NuOcpCpNgJ5hvgotHsuEm4ZanWyCXV0BIdj1zF09m3yjYXP6P9WF66+lY9FWxXRqI5ut2nBCqBgstsLyPNv1ah2Iry0Fa6q8MQgGMyFdCWW1OaLvsAY+TzGHdWiXobmnL1RLHPn2T/SqmP+8VdYD1dinbvpZAwbKtsmXsPkWDisftrdO9Nupl/K2v5z7kiDa2qEx4pqAcujoQ9pMsXy8OMuABGvH+6+GkuW7TI8gpxRWMAHVwIfD5TIRDq2xwRBVokGftxi+29fRIsQcMwAzvL7eCEd2e6Vick/v67ao8Btm3f+7cbJkC09HSMps5w2W+vYshSancykWe9RbCxV9AGgvVrpj9BXHxX+ItrAmNEl8xeZfHdGYpkae3tnqDGdKipOEU/0iLHtR7xw+pbi7iLr6j0Fn6vtAeG2cbYtrGucacHBFJdcK1QIk441GAq+PKSBRJLwCYdqeY/OwJtHvuCF3h0doll7XaH/rM/lNRm5UDCVhO18UjapWhNj1otaKU7vOa8c7kv3wtdyAIXczpyv/cp+aBsbLXYBYMHQ7XL+YwsFKBZBJkp4Xzb/c76tlkT/N/Kw8lXpfJTrqRfjTBCjUbhzjL4sXPWzKNmclYx7BvVAXRjn/uuzHm9b4g65iKseyN9qU3Ms33J6x0zxGpeH8KuwIfUwkyqZ1wTgvo6R3BRtvK1et/euJyi8X+fxqVfdQbuj4/UNxTPk+EVv3dlaXBnltgf218uP+n2bw8yqrZM8mOqIxsLi0HPcKhUxadIFKVIDYuXafkNrMfTOsIqcag/oQRVGQ+45auK1nn1Kl5ig/puhth4INjAeA1IOEHB12lmr42YUWQ5AB2d+llEYhbry666mVZaTB0bxycJWE4h8kNQMSJL+atL+mGHfZOP+4FXG3sZOhZCgsX31m+X1XbMSU3YgzdX4Dh6gU82pg6bzESWQDwSj/VdErXMdzvfsbjC+paL3rFn1bHCpQS2GlHEhnvnD7Ed2Jw7MrLP8nxADIb0HE22/Iw/gZUrublBZVhFHIkV1v5x8LplxjTAD//h/Z4aGGslwOc8fXORKoMdgvjFwrN4357a+hx0N2kMkph0AbrOveU1hB8QkgJ7j+HYVgCJQxlqa6dU8C78QK76kBf16LuUYZcaljOS79WbuEjEZxJHfe1ciPSqBiig4ISOJuvF5VxtpC3lF3PgwLbKcV72VX5vrMKKAcNaZmgXi60sIVtDQG/ZlC3okd4S7co1NEwNC5q8bSBAWLICbP+hLtfApgQbkeiAuCvydLFIfnHJ5c2RMf3sUtjn8ZgRXFGtFEXw3mGgXFH7B7jgRZFNLb5HMkQd6QbBrRvWLDYwJAKTa/0B1b63OwlN7x0T7XcVmrRIKz61UxfXtaVSd7njZoxhlbLx0T4RJSjbMKZfBKlDTT3RtyYgdU2DZQnZBGtzLjXEuiGy9AfUsvoC9t2Kj0WAbOoO+UKNEv+drbmUlwPrzEdlfONuRtoQougxP2Mqsb606LqMy/KFhtc55QN+bdAj0pthi1VxLSkX9tYL6DW0jGZgk5o/P8W22osM5KNQXvwq92xHlmwV/BepO58aY5w84AL0S3epIv8SC+dQN0KJbeNoSHh+lJuaasPuRyi5Jwqau9YedfQbwV4DNVxKnoSfoWEFvaVinvz1yiE5k5a7x8/g4GQN6fy9helKm6wBev4vd+kaQS20fNtat8b1DsczeVrRtsUEmt1wQBU+nM5I5hcbk5u2G9B6P5gryD8buX55uDgT58vxBtLiIsc40YtQTM746TDMEC0mmPiKUj9wGmnaEjnw0g+NCUw1xbpcNedMCFSQsUJPeQp//TsgGJy2jTZRQC7OIdzNAmtyHRxLoFObHkrWnjuGWz4Mj+ajB5prxbwpndNnGUX53zaPHxnveMMtza/nVpSkqILZdO1xGLiP49gneJqhxeamMwxAv3qEvLH9OxG4/6R4bbBp4OnnZrMyNFkQBd/9RXJquQc8QxqwmJ9vXCUenOVxJ4uNlAqhiryzu6itV0+0grV0ChZgPDvVX9RcYR+7ZTAHthnKr5ecxzZIGHPB45X1uqvPCzh0DY6lSZ4uEp7LNrPnafudOSd+jKf8KTB/dHTQR15jFaqHJ7+QAePWQICFxrP+ROA7cu+5KSnWA7syVkP5CQko0UaXIVx4opwhMR9AbKxuvJmmK59w4uoTgW9s6ODQ2rYLsBZNo41Y2obj0D/OkZEwx9F6C56yuSt8PpqaG8uZoFaSWe0mMHlBpuIEF3Qt5s+8R/AYfqS/ufHQ6W/40pHE7VYuxmSuf/khjm3hi7Qrz/1XuvZ22Ng1tpX/mzjacbmtGOKFEHCfD9aeHxSSSLS94WW9rhnTpL4t1q4k8pj1bneMOX868zaUZBqoggkYHwUzVEPrK4C5ekmP04KqM3PK87uAs3k7O82la7EVImR3l1TLXbV0R7rY1pRGP2itbaKaNu7drhHq6mC7oXo58C+1oXPGKUHzOZ4bvVAEbfQexVq8Avt5TG9uHz935Dhh4k2Oby86HNjf9sBb4wbtRQCuamT/HnuEEUBINUk4TF/8AYbeosJ7uIKL3J8SifpCwDiIgi9rB7EbeJsCJwgess+Q9FJumpye9TYe1iePf4J83qWTyPsrAQSXJGfsfYRVZMPFkjI660W1uM/+mx1cSsBQNiA86L9yIDoBKgClrOyWHnol4AlMSb8HZK6/VeG1415asUurIBPuraSF6F9nAWLd3PHpGF8xmiVHsmEih791jIr7XrEkS3/F96amEoJstF+Uu85daCuA25dw5kLAV/4wZhtfS1werH/90tnGnb+vl7R3VdNalF3otAlrl6ZHt13kSGW6Jj9mTTNJNAqS10UCeRkQ0HUPzGLJTn1Rq94zm3tekKCuZ4dO7FESO34dfJxj+GXZPnfHg6a7tmwkzNTXOZzIuoCH9pn1iVrm8ZmObUax4Bj8xll4jViuN+mT/QzHJJA/kknJfjDMpkZ791DdUQwrKmghFQelKOdoSbBSVN7gLq539nubbrRAz2BX1kPEPzkpMWUBc2lOnOe7ym5y0lvfAse2eiAa88RDVxdxp/Rd9s+qOaQs8HEfxM29IayHsK0F0KclpejZefu6qkDz3OMRDbbLeH5T6Tj7rdJcukwEXHM3CTjPRloEJd+HtJI6/AqX/mYGp6SSwv0ZZq8aeYh1xCE4KtqLVIUilu/pZPaK2qnFj3Sycq4jrcDMb4r1msRChOHlQVO1okG6xK52RE2FTLCOmWxJsy4y4necxvHqd+7nCwS6+klo9Mdmk4tTeIJA7pUiI/K56G8z6861MRIRYzQHKWo+qrnECVHNTS41HKc0TEcfxqu3VQoGC6Dsyymgnd6UdtWqD77rrRf1K5QEc70GZqEfoxEs4jkyk8YddvNwqyn5zbptj59KTHjJxrcVpr/SWArJTp3P1+w/OOvBBhgJEUCvFBwkg7Ftea46RA4b2SmtgqYqT5p+yVdYhepWLh8qGSR4n6hzGS+L0rMrEKvH5mexlRYgpbw3m599psc/v9pAybXXKttPAYUJ2xt+Me+tVXuB57spgXghejjkLsh169rG1LKMYaxQsrjKTQP0IbHsEVS5K9sSyrU0RxKWso+0wLp4M2dl0jqN4JbIF453kZRXR5sBmm05BGVXScqgAaoemlsAQVK6FAf0G7BtgVY7fszVRg5XEZhDbNA94hrpENtU6FZFGjXYCzKavvNX/DkMwPA5NnwWcJA07djVi0Fa9PDCjZQhs7twaBmZXwse9uEL2qpjuAEbX929cbK0dyQHdbX5Nz6yYNUT
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: ngPiZm0pXjAGF9+KhvYsuAEI3LSKL5I2ahnIxGgs7jmB+9yWEuif7iqGRT7B5uiUMV8PZLMYtOpB4/O9fSbkCQ==
