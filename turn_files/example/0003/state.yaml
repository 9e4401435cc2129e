format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 3
previous: 236cf463789cfcd4baee21196bebf26bd870a555fee7c08756028093e877689b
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
  greeks: {digest: 39ba5ecebb7be5c4ce04362d87f048f9e840649c643557c43484008d191a5d3d}
amendments: {}
dice:
  seeds: {umpire: 2e76cef6ee29789cb90513c0551835d9bc353aa450107c7b009fcd79736feaf8}
  next: {umpire: a28c10a25536e180374e5a6d289fb069bb8c9c21e0288246a9ec082ae175b4ff}
  rolls: []
press: []
choices:
  - {choice: move, hero: Diomedes, path: [G8, H8, I9, J9, K9, L8], chariot: true}
  - {choice: move, hero: Agamemnon, path: [G9, H9, I10, J10, K10, L9], chariot: true}
  - {choice: move, hero: Odysseus, path: [G6, H6, I7, J7, K7, L6], chariot: true}
  - {choice: move, hero: Idomeneus, path: [G10, H10, I11, J11, K11, L10], chariot: true}
  - {choice: move, hero: Menelaus, path: [G5, H5, I6, J6, K6, L5], chariot: true}
  - {choice: move, hero: Ajax the Lesser, path: [G4, H4, I5, J5, K5, L4], chariot: true}
  - {choice: move, hero: Antilochus, path: [G11, H11, I12, J12, K12, L11], chariot: true}
  - {choice: move, hero: Meriones, path: [G12, H12, I13, J13, K13, L12], chariot: true}
  - {choice: move, hero: Thoas, path: [G3, H3, I4, J4, K4, L3], chariot: true}
  - {choice: move, hero: Eurypylus of Thessaly, path: [G13, H13, I14, J14, K14, L13], chariot: true}
  - {choice: move, hero: Teucer, path: [G2, H2, I3, J3, K3, L2], chariot: true}
  - {choice: move, hero: Polypoetes, path: [G1, H1, I2, J2, K2, L1], chariot: true}
  - {choice: move, hero: Meges, path: [G15, H15, I15, J15, K15, L15], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [F6, G7, H7, I8, J7, K7]}
  - {choice: move, hero: Euryalus, path: [F9, G10, H10, I11, J10, K10]}
  - {choice: move, hero: Leonteus, path: [F5, G6, H6, I7, J6, K6]}
  - {choice: move, hero: Peneleos, path: [F7, G8, H8, I9, J8, K8]}
  - {choice: move, hero: Podarces, path: [F8, G9, H9, I10, J9, K9]}
  - {choice: move, hero: Sthenelus, path: [F10, G11, H11, I12, J11, K11]}
  - {choice: move, hero: Thrasymedes, path: [F4, G5, H5, I6, J5, K5]}
  - {choice: move, hero: Ascalaphus, path: [F3, G4, H4, I5, J4, K4]}
  - {choice: move, hero: Elephenor, path: [F12, G13, H13, I14, J13, K13]}
  - {choice: move, hero: Menestheus, path: [F11, G12, H12, I13, J12, K12]}
  - {choice: move, hero: Agapenor, path: [F2, G3, H3, I4, J3, K3]}
  - {choice: move, hero: Leitus, path: [F13, G14, H14, I15, J14, K14]}
  - {choice: move, hero: Schedius, path: [F14, G15, H15, I15, J15, K15]}
  - {choice: move, hero: Nireus, path: [F15, G15, H15, I15, J15]}
  - {choice: move, hero: Ajax, path: [E8, F8, G9, H9, I9, J8], chariot: true}
  - 4
events:
  - {event: moved, side: greeks, hero: Diomedes, path: [G8, H8, I9, J9, K9, L8], chariot: true}
  - {event: moved, side: greeks, hero: Agamemnon, path: [G9, H9, I10, J10, K10, L9], chariot: true}
  - {event: moved, side: greeks, hero: Odysseus, path: [G6, H6, I7, J7, K7, L6], chariot: true}
  - {event: moved, side: greeks, hero: Idomeneus, path: [G10, H10, I11, J11, K11, L10], chariot: true}
  - {event: moved, side: greeks, hero: Menelaus, path: [G5, H5, I6, J6, K6, L5], chariot: true}
  - {event: moved, side: greeks, hero: Ajax the Lesser, path: [G4, H4, I5, J5, K5, L4], chariot: true}
  - {event: moved, side: greeks, hero: Antilochus, path: [G11, H11, I12, J12, K12, L11], chariot: true}
  - {event: moved, side: greeks, hero: Meriones, path: [G12, H12, I13, J13, K13, L12], chariot: true}
  - {event: moved, side: greeks, hero: Thoas, path: [G3, H3, I4, J4, K4, L3], chariot: true}
  - {event: moved, side: greeks, hero: Eurypylus of Thessaly, path: [G13, H13, I14, J14, K14, L13], chariot: true}
  - {event: moved, side: greeks, hero: Teucer, path: [G2, H2, I3, J3, K3, L2], chariot: true}
  - {event: moved, side: greeks, hero: Polypoetes, path: [G1, H1, I2, J2, K2, L1], chariot: true}
  - {event: moved, side: greeks, hero: Meges, path: [G15, H15, I15, J15, K15, L15], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [F6, G7, H7, I8, J7, K7]}
  - {event: moved, side: greeks, hero: Euryalus, path: [F9, G10, H10, I11, J10, K10]}
  - {event: moved, side: greeks, hero: Leonteus, path: [F5, G6, H6, I7, J6, K6]}
  - {event: moved, side: greeks, hero: Peneleos, path: [F7, G8, H8, I9, J8, K8]}
  - {event: moved, side: greeks, hero: Podarces, path: [F8, G9, H9, I10, J9, K9]}
  - {event: moved, side: greeks, hero: Sthenelus, path: [F10, G11, H11, I12, J11, K11]}
  - {event: moved, side: greeks, hero: Thrasymedes, path: [F4, G5, H5, I6, J5, K5]}
  - {event: moved, side: greeks, hero: Ascalaphus, path: [F3, G4, H4, I5, J4, K4]}
  - {event: moved, side: greeks, hero: Elephenor, path: [F12, G13, H13, I14, J13, K13]}
  - {event: moved, side: greeks, hero: Menestheus, path: [F11, G12, H12, I13, J12, K12]}
  - {event: moved, side: greeks, hero: Agapenor, path: [F2, G3, H3, I4, J3, K3]}
  - {event: moved, side: greeks, hero: Leitus, path: [F13, G14, H14, I15, J14, K14]}
  - {event: moved, side: greeks, hero: Schedius, path: [F14, G15, H15, I15, J15, K15]}
  - {event: moved, side: greeks, hero: Nireus, path: [F15, G15, H15, I15, J15]}
  - {event: moved, side: greeks, hero: Ajax, path: [E8, F8, G9, H9, I9, J8], chariot: true}
  - {event: turn_begins, game_turn: 1, side: trojans}
position:
  battle: 1
  game_turn: 1
  first: greeks
  mover: trojans
  step: after_rally
  half_points: {greeks: 0, trojans: 0}
  sea_wall_fallen: false
  burnt: []
  gods:
    greeks: {held: 5, played: [], spent: false}
    trojans: {held: 6, played: [], spent: false}
  owed: {greeks: [], trojans: []}
  special:
    - {in_force: 0}
  luck:
    greeks: {rolls: 0, pips: 0}
    trojans: {rolls: 0, pips: 0}
  heroes:
    Ajax: {at: J8}
    Diomedes: {at: L8}
    Agamemnon: {at: L9}
    Odysseus: {at: L6}
    Idomeneus: {at: L10}
    Menelaus: {at: L5}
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
    Hector: {at: T7}
    Sarpedon: {at: T6}
    Aeneas: {at: T8}
    Asteropaeus: {at: T10}
    Glaucus: {at: T4}
    Agenor: {at: T5}
    Deiphobus: {at: T9}
    Polydamas: {at: T11}
    Acamas: {at: T3}
    Asius: {at: T12}
    Euphorbus: {at: T2}
    Paris: {at: T13}
    Helenus: {at: T1}
    Pandarus: {at: U14}
    Alcathous: {at: T14}
    Archelochus: {at: T15}
    Cebriones: {at: U8}
    Coon: {at: U7}
    Hippothous: {at: U9}
    Iphidamas: {at: U6}
    Pylaemenes: {at: U10}
    Socus: {at: U5}
    Pirus: {at: U11}
    Phorcys: {at: U4}
    Ascanius: {at: U12}
    Mesthles: {at: U3}
    Polites: {at: U13}
    Pyraechmes: {at: U2}
    Othryoneus: {at: U1}
    Ennomus: {at: U15}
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
    - {side: greeks, at: L8}
    - {side: greeks, at: J8}
    - {side: greeks, at: L9}
    - {side: greeks, at: L6}
    - {side: greeks, at: L10}
    - {side: greeks, at: L5}
    - {side: greeks, at: L11}
    - {side: greeks, at: L4}
    - {side: greeks, at: L12}
    - {side: greeks, at: L3}
    - {side: greeks, at: L13}
    - {side: greeks, at: L2}
    - {side: greeks, at: G14}
    - {side: greeks, at: L1}
    - {side: greeks, at: L15}
    - {side: trojans, at: T7}
    - {side: trojans, at: T8}
    - {side: trojans, at: T6}
    - {side: trojans, at: T9}
    - {side: trojans, at: T5}
    - {side: trojans, at: T10}
    - {side: trojans, at: T4}
    - {side: trojans, at: T11}
    - {side: trojans, at: T3}
    - {side: trojans, at: T12}
    - {side: trojans, at: T2}
    - {side: trojans, at: T13}
    - {side: trojans, at: T1}
    - {side: trojans, at: T14}
    - {side: trojans, at: T15}
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 2}
  trojans: {codes_used: 1}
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
    greeks: 7KrAnxwcpnmQ3gjYfWqILHNgRsckVbCVR8Z2lIj/CnEAdKwhFcfoZ+NAPBnQAY5d3dSXXa6+T5YduhCkhsdfNtbOIXj9yZV12jFEpEQTfwvuRAG4m0nHhIvi8JqM3y4qOG6kYsOn/obDdo/cjMUQ+MIjRU+E2xVtGg5EF/tX5ifdoOHuPzhIP/RFAyiqXfxzwwzGVyqLFIo/1YviXqHZjY6jYbAJghJzoXgN9Uc1F7KROb5ZdR/QF5rjISofaXNlahrwhYTnOlplcGOQFS6cnVCI8nGm1Rj0kVWHDlvRkBj6wFZXfuC8mxV493nko5lHBvyYcCmtQM6QxJVDt5qHBZwmjtRkFoiZbArZA2lr9XIERX3I5n25cHLw4GQJzLeN44VN7dDM47vQadicZkUhQobE0cuarC9AJFYdNm2yyz2+Uwt8aZlddG5neVHCBjAueWQ5wfBmegSqScelzP6NPkosumJSWN7siTyml0MPK1dgXReMb7SVUknDx6dzE7aDLpFpzxJkDABEE/Kk1lDZ4Tk+QX5wEVSXsQCMYb3ztrp2y4EAkMnx75GCOj6CdCwuCPNkhTjYqGQpa8/Vr0O/1nfbhF4Ks5ot5GWl8ZIb884uAVyiu04BvvUKBsYoDgg0u8kLUwx2mtdM55ZYhQguSgELpbP73VxYW/B3EwIzIODK1D3EASk6626fTtF821zMUVooz3bjS/vgshRpf2dK9aB1HzihBF0jXB6ljJGi9I+XQ8XjIWqjUc38Qdxyjn/IobnhhrWpingBC6ksZ9DMbGsC4qaihzHfAsKdT1/e/tfOaplOXVjH+yNSttntkPki3/7jbDuFG/VHWoaGXySAx54rA0Ccwg7wKSGcpd/Tr1AbJEtK05UFScr3StDgqSG0WlDMlHBZ3gDxJljsJmbK7EjujUqw8ZvtZmRdWMPrGqaNZOPFrIiEzF/aS3Jx4obcZc3KeU/feofVbY9JHQCscC7C0Uz2Y5cKDrrqe9n4d8U1QWpdbkawqpd89o346nYlVtt7Cd/l0UkGj1RgcpJE8vZavpGRI2Zsxya0qpcgAOSAeMw+CwAJuL7DSr7rJ5se1Q6coO9cKf1q8BDSPPVPi/FppjsFeEjeLKseud7RQF7AbnIm3bVkcf0/t/VeFyDnTxwymOS2/5kGfYXvQJ7Mg3lTAl20dVwoSrKrsX2c8gHBQMDg20Eu6XOnIrCxHlGWp1RoLUdaIKpP4TGXW2WRxgSBtulzGBZCTTCxNHoUYVDCedLWz/v/cxWV3N1H7+VzUb25oP46ZTi+TO1ZY9+fjP/QTd20zwR4qT9N40FduNRx0dt97P8TirFua9QDlUoPHv321WTr82itTC8hs8lly4pkf7JL78lA+/Du8f99/tTWdwujxoRuk1YojCfjWjsd+CgfBDzBJC/HLUVmjCWXwoyaFAvtjnxkiVEt2I5aV7qfmuhVMQdpfdva0eBuNU5HI+k9fBlz5qYcqoh1LiCLH26e9DlW7BX33Q0mHJGwlOrFtwVSjN1uwRkjJcodkfA6SwdQfpjw6InvWq7LH1xue3+JoaGRoonYnZKBYe0242IyeTp1fcheqQVKZuoo2yRwz9tZhWLAXiHwPTBJtLxD2Zg4LuStcPluJXLaxXvujX17euUdCS79BdA45sdRg1v7kFQb8sJvP5GpP6STz9lVBuTAxsbCS1nINugtaH5YYqFCYnICwIAR1OCCfNiX0aWM8Qy45JJYUyt5W5PcifWnda3rG55CYcX45VNgoTr6zuJR5TXs6Ev1yOIsJDY5/xOYMqxB23SP3lov1zL5r+KHRHJvIT5SZy0UpLMIBf1f0h47k4Q5YfgzO71egwPLgeSf0OTthm38O3GOa28zECbLcmFbLIHnCLMpGYrGbLjoVFKWXICoNd7N1k2iBOuVthrjcCv97a4DbSDcSGWvJKuSInMJmnFRANG2gtIrUkKAl5G2/NlAjoCgoZmrUbR913JAxnxPapj3smHjReHzwuyORr+QClOwM9zp8iC8Jwo682XZdS5/N+7s4FLsDLAUaUSbt1IlFgLZiWZzCfRpeW0GBxE5BTft16VG0WeHHim5aIILuRpofXh60CXo8OKLCwhMzCLRjixcPBc6uMtn/nQI+ngLsvc+ITlF1u5vjtPg0KKW4Giipzj4eY3V0l6I6Sm9Vgj6Mm5iTs+c5o51MexExF4756GdQYmkAnbUDjOxJ8/tokiAOw27aCUSe2/oFTuFBOAijUAXx1w61MFerxShSQXjYdhY+FDUOfvKNkb6Hw01bTWMP2EqdWHWKQaInvjuenq+qYMLffcUG9//axBmuBYPMSEWxiEXOkpLB7yxodWqka5FKHWBm5FWriGIS9fxW4ujJP2bOFKYJ466QJlU35McjY8k5pR3GzYGiYlBUE4E+7oLiLa1heWFQzolnWLcnRTrYvhP+N39UVDzYzZJMcSYdV0UJaIrXibWom/vozvmn2HfTVezXb3dyIrnSjNWWj81qIecBTXRfz3jWQZA2rYkqj+EJ/mPdwu941s8xhcKx9450kJumxVB1B/SX7CamE5wjeYfECFxbm1AM3D3pdPgMf7MGbCaBw0aCI7wUcA16lNFjs3CcE0AZl/31KbVmTH75oa1vzMtFVbSBk+uUaAM6YjTWgJU2j1nyYGhKVO/CDg6Rn7zM+GR9I22zLEXfihMhcSRUfz8cRCJmH0p1M0EDyMrPHc1J3KKsOtC81vBGPmrUqYiH9iZtNE2Hbr6iKd7Z9PNQblcTgjB87/GlcyXFKtbyMiiXg5thDiHMmgLR+3mGbLuOuiPUPg96Tbc5r54Dx2zenimFtL1kXDorGSj6rzU09C9z+NEQe9o91ERPLF+PyBI5k9E8CDdQC05Dor9UNJ5S4+hZa5Zu6UiwWwnb8InMBwV5IBL0zpIHUPZ5p1Mr/+i5cxdWx1xzKFebLKkAJdOVDAV6OjJZlXllZ5NeBitm6hhkDdm6CybhNB4WzoKDmBAkel1ZCUCkq77SXIYRRbWpXwuB6xF6R53xBYqpCrdWIsj2VKvLUINOB5TR7u1PIapuUOyqKy1YgHJy0N7vIuyf8oPWaNtf6YeBKmmqjSAabv/TeL+AnszmXTW2amVodYgUi3BArBJX/O6+71jh57ryYU+XQlC7vXXSPaT6UR5/cYNCkpIzTBwMQQ/ZGn/lwNV8Ikfj0Hkky0HKr3guMX+iiFOMAg15szZtLZfKzIpRdmLsqIqRg/MN56f67ZKZWqqp0tTWAudo0g8dmvgXuT8PLbYv3a4h+/ZIFluLKSlrgCp+LAFuG9chDG64IJCwekaaBlujfJrIv8XdbzFfD8tGIgH9wV/w1wM5cYry9Dv0hj3ifawKahXa84db8zjLpY4Y4yyab3sgOIC0jXnqEDDyxHdZI5qEkUvvGyyI/UkFqXkLt5Fl5gJuNBRbg+O2It99iUpL109b+frz+vsmAJXe8OU0+a4WI0fAilTlHhu2IGAoqKwazKq6EN5H238AWfEXlWkjLILtm10H8T5ObllzjODLnwyvomUgGtSUkrvNtcLXBVmZGBbh0Z58UsQLD3JFq88ODrsdoN105y5YTy+9lbFa+/yfTNMZt+u7Xcd6hAhfiNtOykNvkBcWZO83zx+QmzsapIHQiS08Li58w2kjfLBApgGPjG3V5n4bcWi8dhHPUmkebjEBnOwrBqBoS2N02UgbjNk4ohyeYQI9925hdCsce37m5AbyPtWd3D6H0m/uhVgvMAHjDg6uU/mQvSVCbhAww03S18VRiQ2UJwfET5CzglB9ghIfB2I3pwa8/FHk5Y32RJgM9giXIGpIvREoQzI0p3vV5B572sRBjTGRNqsuEIUkvpxZe5bNG1YWx2nFq+kOieT1j0ZugLzMKDUmGLUcHdVKCnYTpvMNghQrUDDOF9qyTtGFuFHxB3BUv7AYZ6i98rKosB5h4gAcKBVisHVpKzCXv/eEn7+a6oIMlOIQpcOAvzL5TvLKbC3y85siXWw0fyNVmnvgEgNeBYPGvQsHeeOHu3SFH6DkKyexOaRbNKb3x4DBVg9rW+I97FShZdI13+18+E1e/nY12eOofOPmbdrLNj6slACKwZFwonVFLewe/2Xb/efWleG1qWs1/WxRHNfYK1WSK5epQXEXGfl5YemH+pYhWXB0AEwgkN6rHY94Uri0uL9QXwZM9GReRPkCaB5e0v8quiKqIHMLeol+argLWhvh1W0WyzDLFoiisTMqsTH4QCcIWnN2PTfT4BllTjVC2CbbroInPmssWk1cg4AwUbw1JClDBDdBdhlQ6gZnbGEbVLOOHA7CeMBuPjYeaVsKo4tCqacgl/f/KtaST2paRVji0xdlhZhzsHKqI0rHKTBbK53TJ3Ys6TYFYWuw8FQNTCkyG6WbgQbnp7qpT0dxryxP/VA56KG+5BFT8YBF8ZO3fgCGq2rgriKbaWW2boKugowWuij7w8SoGV449O7L2ajeU9/h7AzE7kTJ07t0ZcbaA/AMoZF4BX7uwsfo0IJYXeFEvhvJoGJBGc81hKbItQT0f3iEqQkM8/UBhWXWWUl3Dn2wcEPCvoUGgQEhvFyes8TPXXfHR80Vald70URgVsvtmgOuf1RoprJSOc9rR42VX1Ua9K50lE2SqfrtpigiWyywF4iQ6XojH6aNy7sQdorD23ez1AX74/DX/X5Me2mp2yhR6j0aWUx8Jd4w7YhwMWJStC01LR6uu4oVDlqOzfdhehb1s4mRvuupdqpgb/jOWjHTTkU9SCF936eMPCwzy7atH4vTENaaBz80SzWCAp+netTDbBgyCvMtq/F+yXbXZmTkwlt0p3fHYsN6dBytC66gDoLTmJ4usTSx6nF52vU0wiSIqoJMUk6eipEYqy4Nf6qK7oQAR03ZzfX4ujdVz5LmBrY+Zxwo6vW4qGvX6ROCg4hO4szitXVXUJeIHbrltrTbFGykfwGj1PkURwAdYwG30sXsu1mPrGfJvpmzpdzX3Xr1QYUctmhsvY2xZ7ze1dFfI3LI5SIjCA9gRBHJHFCbDYYGumOpVYNnDFin6+22ulv0Sk3YxVorRix7qRPXDYdrH6ppXjxUJGmwoBHDkJ8+gXOoFjq9HdBjgZlCQD8lRp5+FxbZuQ0R0Bv0cESKOP78Kuf0AGaRumPiSbsoZ6F4Ro4IM7fkZyr7vBjc1GTCdrX0BvysSdbc0uwu7e3XuCuti/k2HGqTU4/0UOzSzNc3qkXILG9w05mRkWelhO3G7PmhpmHNVl5Uqsj0a2SQokeysZyflGFvVqxRzs+EqnKWEQf92NBPIRy7Jni7uMrCX7cU5hcR24kay0f0ALefctDF65ChdRA7QyYk1A/8Bva9Abrt+r1npLpHvXrSSLVkSsCj2tL265eUrpYihX+fJc6gyDMMaVb4e9OoSL811q739VXG6IfO/tWBLfOvAPp+XQN7ItltSL0FkSP5v++ZIH9tYgsGG1nOG6RUr03Xb4Uv5eCGVBQ49AZmSqu5jioHGA8mX/dCpWKTxXKq6+vNvS65A9L+XPGyD4mxla4loitdzvjif7HEk4048ASbCutO6ptfUPe0pQmXbZKfKCK+sjxDJ6JUyaA4OlpkXY3mDtnvjPCkYabD/jDQRFWKBhj6d/pedbhsAlm6MQF6J8IDBF47sBF2mKTdFYO8BSJwhdAlW2XH4DdMJR0qey7CTC6rHNIhY51ve/x1kjZsAUDWlGDjX8DL3EVKbxf++wros4sIzxtMYOkU71LO1kCW/Qhbx+3JsYcYRltUIWEuZO8dmOXwK24TsmIyCweAqOQe2ovx/csT0DmwIlewmTckkiJ6wzRcR3ot7IbR0Ipb4pHzyzrLHfK/ZWw9gPwYgNDBOpeSxpbd6eZFbB7XK25Bj32AN1w7JOyWUITFp551tT0pALaiJfFK+CQSgP4eLHvKzcFbGRBN7vXVcuzg/5ZtL+VDo8KGUx3aK76ZypUnMBkmanJiwk/892JRJS+i7oPkhdmkjBJHjO8jrA+/8q+iwhlz2GzsGAjRb8+eUY79FQZYAti+qborksZ48/ak61mjAkcwxfUuksI2PjI7lSztkbsVlac1SG5G4BtdOCy6jjOd6R7eVF+B4gKfV/RJRC9jfIiM8smkosxmJGmB2ZqKw3SvOG1bzoeyw0NJS6qaHuHHXZHCUssAZXzZPcFXCnrJPnceY0u38bc5CRbhSXtZjWFvMPGUeE3s+IRS8ZGhmWK1lHX78Uy2wvQ3H9860RGnNnv6syBQ2ohojh6Zw84FbtPn53U4MzvaKWHkZD1vKXio3PBagSjTcQes3dqxIhbthgMaDer4jqoYGgFETWF+UTn2ZnQSIR54jxFlgZWmE44qAJ9dCoLRdingRHjaKdPrQd3UHaJD1dhgHhCzL6eo0EWvhLrY/GYCa8PYrtscEjiHCxdKk6s+ye+/n5O988t3YRfjospKxdUdcKJIGwmOreMpffyoNjRmtInYAIcOyhJEIGl+vFTNpJB8X4RoiSglp/xquEn0vg3rNUGw4DhpAxNzzWINlThb6WWVEGQnJubklOyttdYXUIMLOBHaJuQZzKw6DsvdWelfe/UhrWqM5WJ/d0dIaCXycDCsqD3B58FbtMH2DLJQZKZEB72Af2kmeAXV9VvOY9pTo36j217RPPR8GPm8kTZ9N8I8OcpgGYL4wBXYrmZmXw+TsNNno/eBWANfmYr1KlJq2Yj9lIftbAneVoo5dvr9MdRQwlvhJPT6SZLvTGNJ63SWjF9Oe4MRjreDCBP/QRSwx9oFcqIosXqRiPHsorYrQ60CF19lS8n/uLOHfHXvkf6VDytdVESaKRK3jw/ku34/JSsUr8y40ZMjPA3XEVUjUma9XxpCJBzmdySQEb48wUyIzD2TbwZeH1QXrTiYpCvSktj2M1fVM8gYYDURgS3zW0rMzVCnBtq2pwYgEKWao31haIh1wIj76337GlkGhMqx0/91ruMySecdDTrPJhValw3BqM8knauKtHm0YKfWsVVRR2vhGMXnWJ6DrA+JkVoNJS3oID0QzoM/AkisK8Vp6T6ZAPyndIqD+yfz5vqbP/c6Kw7YGRCasQVzmYCXZwhyQ/LtyNt3HUfcehqDJTHGx86C6ZZUgTl7aPnfX9r65ZANdxp0zSAr3d+lZtc+RGen2CQAGofrrC2BFNf+0+4ffWw1lOAcG04EYlp9TA+UCs7Wj/SMklsMhncUJQMUEmhuQW3XSvVy4PLc0wNiBjVds/o4wpSHKDE9I8Cq0MhoH7SGL65jDKpC7UNnMhydRnV+mlQouRGOEmxKobEDewgKEDnkAtzCL/NtGwiOpONKZdYbPyANcpf/GNv9wdrDRgpcqNIGwQj8V9crRWJlSuw1dhqxiLy7vDQth+X+gq8UxxbOgQBjcX/8RLwWJIxqeVFVI0j3e1ckfxNlKBYys0Ya0tMg16L3nJj87RJ9XkEJlkPblfxM9m1X0ixnKohx7T+0UweV/Xfija2O+TtReV1IjKS7Q2/xMecTtxcSBcPkdcOLZEVCiuLEZKMhe267FXaJqNsc7F+erqXQ1kv7uoGcZIdb5R3+8WwSbyaBLtvkwvABzGzNVuL3QN9iEs7vUI4Wbl5YxUOlqsamVMadLJP1htm9oSJogjdnL+ZJ+wxzTHegm08JRlM6vtVlnyhbGCo30yFEzX0j4NXioMQZxn7df6pScHYvLL8ITEJah4Hu2AXI+2NYKszowTfJCWwe26IFJpaRziEXm4mkXqMKoZve2Io+qJrg06Q3xzgQPNrounCyJC/uxScd9lCyoQQwtJSbdefWyz3dbaaTo8H8ezU8rSMgVCRon4KYl0mhKgMRSMzGftyQA49S83+sn/8aRn6YgyGbvnwCXW+a7DgsuaFEqBnSimxyygJ3BRBg78jVVr9+vFcy7PwZFL9n/JZRhAunFbux4Q0jZmdKQ0I1F6pp5o4m/4Es981vXOpsPw4ZOA1JsEmuDtp/y1QVfEdg8aIVRWADM6mCxitPzNteXUA3gqkS9C2nBfaTtvzNmCfT7+bsE/u1mNJDIprRhZJXyFGTYmbFZncFtS5UhEKU1HHrS2M7Nd+7B3t2AiAaMb8VIVD7+6PhVMyp0kZfbMbbBhqt7u00ICxGTbG9VIIb0CQ1bph4KSXAmKfsndveg5keooYTOecgetxycB+Hr/a6wMQDOmRFnZ51Ezi+3zMYpotfCxnKL+OVqJLJPwjewBPva9RqWRYxQAmRhdkXa68bWoMZcZqMmuo29IhXXpQ3D12pPC3vdDl7JGEcJu99GmKPz0lEmQ+MxlY8WdjmLX++vFPStiiE8HPgsol0sTYKKngEl6Jj1sLqdNGIYtLODcR41/uUNyqm0hXVGzK2jeB5271zkyRR8s/XUlqK8kCkdiv45a4wJGflMisKB+NA30zAczZn7tyygXl3hogDKJ4YHht29cEDgCdzNj9/H4AdK8tQtKWroCrBu34DkaQ8IB6r2MzzCeWImQxxPeKhmrZAb2qjzUqpsEkmxcZIkXWSwCxHVb+hGizW30kGOW3ax7AQdbh1knUeVfqw13sPfYFNrMHZzkPCqV1gYLZxETQSzcggGN6qUnfiV5lU+1B0et2oRqasj6AM4zDhiOyz0f2qq9coRo0aptSPuSOBvZk3RpUyUVEkmN9C/qp7rjTyPvsN1WnLGg5c5KRtriOVvPAho4yklgN+0dtPAA+uvKpyE8uF9BVt4UXKrtqGCaGjCubSLIZhUkEzlS+kf7v5YOPPiQsda/6zEnUrUshVtSITV08IH1yqqeTjclChAPcr9OnMqtKtxfmPp4XorOwaHjSwNNQASNu+ErgkgM+VIJe3JT00l0jtPkrfT2g7aRVjfbFI9ljLBLiJBSo85QuKNg9rZIjN0T5jjJ7UCkonJvbUVqeNl8McuSvELBdjFSMow8er1GPLviAzGf9koQth3MfOlquCgjpySheAQ98nFew1XT+JQ38d/XFgQsLECcr1eoeAWIPPOiVl0YKF7psjdsW5afc4I9Qj2QMUIbodMMXjJ9Rphk0XyBZsXwIxQ92miuS092OIi6Bi0RZuKP/9OPrZcx4OKZUQWMZKYEfSx+RCzhkUjUE+j3Qbi80qdjpx5+WevyVW31HwDKJFGbgZdb6H7bCjTpIORcyHT8eJxFAE/CwsB1mfxC/NFjEdlTQhqD2hHWF6jGREPr3xWlWrrqEAJYci92UCsEKUSilrOIXTWK6ySC0AeWNGQtYjd3KBA96jsTC5ycReXRClv9iPFIyOILs9sKs4FLZXVYYJ4qojgE4X/7+k8993hmaZDmxgqRDQOEUkckN5s9OhozYnUxs4dTGFRP80OCFdko1DwwCAgqW84EGm3A1aVJootysr6ZVK4MtLmzXfQNG3+1TL18ie3mLQR93YDDZPNUlbwfTR+0PzRsrQBPeybEAbiejV3NubpWYS5I8mXPiN391jE/kvk5h6gaZN4vGnPksrs6F6dYig451VLYo7TGAK0tsZdV5qNYAABrc8MORky/xc8e/xIj3jw+i/0bh3l+Lne0fjjn79MWGo5IagVELc0wzC4M7oJBUbUDWm59zvaJjkMY/0ms92oUly221X/c7+Kqm+2A7YrzVeoevY+ObQGiMrVplkhOcT5AyV/3Nd0yN1FgekfzgeF9g6qX1NGkh0/ufhXtjD9LseQz9qu6YJKNgKabQalmlR1oyx+kVzhPTe3+VxrcEPVFMfKkTrBAtZNGX7B7X3CGJQnV98e4egQfWT5hX5mNnsWmJS58E+xcvx0aHOvKbk45LL7HisYq//h0/Plq3J4wnvUaFCGb+Hi5Mqf/2swsWl/+WwnM5BjPPb/SK8p1tEsgqbdIRgdpmFb1/U8m0NOWGMCx/LJuRM/S4S/BYlu9mnEO2ZxK8P2oLlAx6XGyi1ZwUEpHpnDX4PKpvRyWEd8DdkKlfWYdNuhDrCM/F8s3Y84abU5dIawJZoUIIyAsbVrSyM87V3lebB+SBLAbk2pBzaPfLzxYqH1GaAfKnoFvkasRkmBwPPHVSeXY76JefKCs1ahTu/nhX0xYIdWZpdYlwVgAjoB+l7d1wQdU40i56spenbQ17mqvYKiqtwLZgVU79OJmlLcBk6DT2s2qGzSnzVlM4WfuR3cKjLuU/1mV8UgvpNMJk375pIObPzdTxxTxiO13l8ZcRKnPegKALt0INGN5OFXXobv3l4hcSPgqUoTzp/eYt7EvigJDbbfQ4MsiGTHB0fH0lhKfEtL2XnEzxIilEl67zJ2Ms5f4PPIGwXuv789h0xAPYZiG2B4ZQsduLfwcyYgF4NiQbDUaxVWbh18kQu3EQAXRnEKuL4SnUuD6JYLb0Es0Q20EBAPp72QL+ks7ynV223JOZAtGR4xJ8raFfqOdZSMAkHnFzA+4Bb7YoW+XGS/hmZwvyI7Ox2jNeFW0nANfCQ7mhlX08rIH6OCg8OYdTaqdKFcPUq2gYiHYIXjpZ+xuxxDtMlIurCA8M4kizwaDXyh0EAzEo1Pp0LrP/WRX7+recyaCurM8l/PJXGmrvznbm/nOF2JwHoTgb1O6LLAcFpKn2yNb8tb7DwZQeuJciafuwRqPXCRQnaBrU+nfu/q0ERbAXkQVfqX7pIXGJrt6X0I7EWf16qw2Q0qKhlxJjt0R/aEocxaoM09qpXpp2S0FEeebMjLuyOREaHszXuu77npKfxehZ+wNIswIsABgY7+zpv81yZmNb7X/+i9T4VLk3jL7Agxpkt+Q1rAW3O3gk2heogvUCrBss9hoB9YaBd7FZdPLFCA1zYYXabLTaC/04DfCCcWRQz7liUSLGd5Pezb86KZebFuBopI8UZvqAKYWbaB9DPT/udYOKoCCE2M6PCemgnbDLo/3ArkGVQ6h2t/8TLIeU4v8QKLTWBggcvZfkyznxq7+DjM/GApqQSc0oPp8uMChj2sAoJ2MUX12k
    trojans: SigEX6RpAHdSNwS5lWNSsZNWnp5Dj9PPI77utCgVt2Ewvuthkg96VPaio/2bQtmv+SLpFm5MzimeaDUg0MxszrQzC/McixjiRvaXiWci3aFY1y4rIPXgeC87LOi1WvRmC3/W97t/XCHqPigM/fNLeauODIu+GVNxVRwGZgGBVArkHIv/GA1O/eYGP3ERr5xoUjMjNh1ofGO+lO447RhnPuPDfdu1uamPaxEnJgVUXbKdxNA+n0INXYrwfJfTxCC8uEf2cn/Xnhop+kqDhgsQaLLI2iau9dn/j7/agY3OJF2qccP7h1EEuBQhFqPjR/diRJtPe3HOpQMhzLAwx0FBtQE8/2m3JA3BmkAPvD7JWlX34n7wk11npcDhoEtepM3AnWFY0iMfaSdp31AHS/PmkWuxQy1K2K2gST8dnIfe6H2NyRnJP2271WvugHZelKur2t0XRQZj6gK2cdxdSAnf+7IE6spU2OeQ80Z/0eLUFh4PuoW3GHiC5EOeLBNf6ftfwEqE6wz9Xe3vvgdXQWYWpdcIph+tP8OVPDegI/9aPb/0Hl/mIwvw3cOizn1nM6qh0hPSFWB4gZPax/lL65KyPh0ldB0udVRCAzdoMVmqdjGvwLBWlATCQdkWwJpvsabus95k+KLsbWJ2Ro2U9oeNbWxg+f5xHXZct7LedeL4jPLr1OxwWyQgpJoxIJrwAWIu16zywZNMMOMt8N4znUzlZhJF7jvJTaGgnoOVzMvclY5vpaF7UgcO9IB04nLGs0mL/tnEpE6rPGgPFiLSxD80wgp17DbbK4Fd7dgYRB0sDc1mNFIFwxzFGq8maSKTyxd8AcgyihAJKvxVJmGRASeyRzugFPgUOTBMzgi4ALyZu/ll9Vq2HTC1ba5qLF64TBp55GG4dVZrVVx1kz4NV0zRo1nG7aQvEYA6tLtskc77/Yqv59SOIXZLaK4oxaCD8tOxAM8966vGHLNiVO+QXLn2ZB5NJO2Dsfy1KkLpIp/JcgxLlTCf6bN0yd34rB7SAl94ju+zOuE67LIqumkqilKLzZ8aWHOdbq6yEmN/Zi7oDm9/CYzMvDryiNtWxCv1/Vrxd+r+UNq8vGU8FkUoXQFFL51Z2qXfmpk40Vm7TkpNrykiQDFI+2Gf0kyncXfYeqRYD+LSy5uvbKm+MkftDlVVYfypQPBBWUfUnmaKtbDIxZ9B70/oxmt7H8WtMo56eWIJhaxMyHrOEKV+4jMN0TLTqTrt1WASAYE1j4mhk6CKswhl4baB+5bPKDZ3jpdgoxF0STpz6swAYJyGfTKHpw56ZRhoa9XV0pSuCApSn6eCVPkBBqoRAy0pQgjRBP/5yddTVgCUjXaZ/xamBfbe36N37iwRfu2T8flC46U2T1M3A4CqHjVZD+CQcDpXQd+K96asuQ7lZNCbKkugLU666FaVA6+N2oU6wIJ+uMvNmNv2vEsiXPtONsiALUR7BvDLhb8HHFWe4pVR+FHFchb+xny+iW2kV+A+f2OhY8QDvn/fsKuCHAwUOBQtPbrbF3qeVSRM7gyhFdnZrnzS8AfNe+L/QQEgL5N56hOgj5/9OY7atSfNfrwj+hGxhZfVXYwaj/HV6NPGNEdtq2Hq9ctRdVDr0YLrrIUYoeZovMK6+ws7FjNvbOI9XFSJ6NcTwI2BwioGLhfLas1dp1VaHfOI8/SDDUnt2sY+ncGO6nj3z07Ns2CmEI42HbKOSrpa8gK15oekni7x6Ar+w99Uvax2b+tSkzkwEiC5p8fuWkO1ReQcgC8hQrWih6esl3es8Fh35Bwqpu41prlopS37qYVVkNbKWeP8foUtgBWkVDDVcvjsRm6scezfKNFy/CqdMBmljSAtGX+G2f+k3Vqs0NpJ64JQB84stzxjemN8n4Rtw7QHLi3odG3oVJ4LvxOunq2gB27EBlls02Wo8IWp8Iqx2pmoiKMeg/mgCYaISjNwQd3MErcD+YVZILDN+jMphIkIFsl6IudZiexjl1hHLt/h5avuiN7JFV5K9eu99pTemnbgjp+Pn0sgG8JqNKohEqKuCfih/kJqRIJqg819WZgn3vHDA/2i3DA5oPnz+YPeCvlVgI2+NC8R5ZAjSEIWwpyucefHKBlrI8Ge/ZOhEOJzYSdw6gA2yZAOCzPdXRSavnbTARoAf3CMtPyAqIdTZEqELHVcfdKGZV1TU5jJtV9uGhWMiXLi9h3A9S1WonyPfBEBAgljmMdVRN6r1z/i1gv/dHtt3m/5l+mwtlTBAKeCfwyatp38yARFE9K0U560+y7jCAX5xDrNzwfm/4qkGwaC4Y73cC+rMRR1wpWkns37GCwCqmz4XA56bvxjyiCqo8Y0ms5SFT8VGHP1HumGMWbKliJtK771F+b9aJx88+reRTSayVNoNs8IIi5GmnfgvQCBFgI+b2hNhFWj7E6OOgG6Zs7irCYlnia9StBvSN2M9OTGsxrmwCMQreHlNX49GRMn/mgem7MOiyYpDfQffK2NKPXRMBVvlHXQd0386Ff3M2lTOa/Dmx2b6kvGBWGX50i69Qig3pz1mqfjaNnyN4o4k7OeWp33z9TAD1yjeVGcvh6OTrlrHVFg09yYWkJcEXUDsVsNduxitJROI2aJgoWquANBk6LmSTuHHJ2ktvAhuI1o1n1MZ4ulnu5FnXGnPTqTdj6dEG+t29LnbP9dBPeYvVfLNX/Oo1NrmDggrcn1ykX+aa/lykiDUjqju/z91v1H07AsJmGscWYDS8OxPe6VBqxCg/dC6zr87DhSbnle5Lh2QuXiXhP7LkV0Nzkla/fNNEHZQ/jBRjtuWaz1ZOQkiM3RRGU1LuluBhSzRuwbNxx7jSAIZdRdGIHxlHqcN9ePVRXC3rGLIEfx3L6CnIDtaEBrVgdW/9n2OFeqlBRH77tmFEyGX20xcUkXBZQXnm0E7nNOmT02aDfWrN8hreJULHZmJnYtL16t8yJ0DfMa4OOXV593pZhhHwF6RO1bNs+F6BuD0BCPPDLBlWguWs30Rnp197P6DZsaeFoTzpBDd/Lb36U6vkkZQSdChAq+6JaaNQJSDyIGdgtISGDdMq8kS3bOR9qJQqgWnp2oGidFSG/nSht6wecKN7YO3q2Ed0p+wRYXI4aF69/HMEtZx0QrfMGzcJVEXafjQk0Kf2Wkk++qzxNSGMuVO9PSU54f6Rnk1QFsdB0ESNBwnBVSKTWRBap9eoC+qGpXkt4qqiA5TM15c7CLXxL8u6P42hPnIqbjZHo1+48hgTgzdjDyh57XuMAokNetZl4NTugUM3VXOf7eMxedBwHtiEuG1+4iyFwuS2VJNtj9kJ+97Saml+20Ry2KCEEAvD5Knx/96P/uPSlcyLNWtmdi7rrlCR8wCGcecYrHMJdrbejUQx0YGAigksWdZTwZq2sgkgBCnsbMyqiQrIptnS53oyxMgnbxlWqLUhMKAls9/YlCHTNgIXzxPDHvCBRMJknKhar2U/TdPt8CRLzRBmobsiy1rJhnHUlXizOTl6DjyJr5A6Xn0Zg22ZXl+HeHfXmt5VjYAon1qW3ZSUo+NZOQ3B7kpMT7BXG194aiyYsKhSVOeVABF/MrO9sEbw5bxuexa7wmZPrkAMYT57OvJPGhMzp7AWZZFYDDao4TAKe74i6g1TcdWlG86gyq0R+/a5PEKmo8EuyMdTkXq/xOC/SWLt+cEQKHmKspImU8Dyi+D7iesX4wSW+vu4+7w7EvjsGJF1PK8uYRU8qpdGVYDbxpLvGbWGK3lDQs9A3Lq6qQTNipPeVIGjuOkCLD4ccTkgyk0yQta4UDwLX9dsFNLgELfuil9jF95o8ZY7Z/Qm4ynRzlwh9LiHR0TEF8cUZ1oyfkHvWEoWj2L7+zEv/Qkmcu8FAIfb97SiZ7kJjYP2o3aRHtFW2eQkoKK/9UgicMTWaTz9WvvDkGHcSAelwPNCRWPlbxmHQcthuVJAKRyI88IfEloofwmJp5apn6LlkXY49JsgaS63DbQ0s46ESM3W0VIELJBPiLIY4+F5idNtn2ICcrCiTjbn25MKqpZgj5RV551DV/zn+PO2RGZEGMtb+QbJWohqfJcD6x7/8bwqqzcNTNnd9cRNwNrmEk4I0qp513syp9b9xWsRIdtzPcnlZ6Me5A3MNSGhjzDapuh6/GY6nqbRbCblFA6CwMLBlSAw+Q9pc3pmg3P8CbgJIMjo44ERQkyueZg46W96RI9k/A0NPkBYGhYEza8oAINrcM1VuHRpkncN1thoSfb93CU4nt/uP1VUtEIP/eHrJxfkHmqPneEvVYQon6foh/sPKCwsoJMtx1UegJm1dXG3qvDFcz+/emcI0ta9Or4IqyG+ylovwX2WZhnUK5tLToe/6J8RQ6tP/CfOVHuzC76y/D1hZKS324MrNVoBD8BifiMF67xpFBttsYNpbTKR3NiX1G+qpiP23tbF19wdB8voYcWYy3sUL6g0IfBLt3JimCso1i9gnTVQfxTPsiwgahzdteab3NqbWwrNJJXHDxIHarXc6XPIHsIANLH2K/5ixDlFEyFcMFdT72vCY/l79XXBUCCAmns7sqB30tNdaRk9Y794Y0rm+zuIdEURYxEGFZepttf/gQPwSb8rZ/nngMDay51DX6rQ1Y3K87hqKOMXUH1HPYjBH30/R3eG/thLuUJCx0hUaRCL5C5qUcXP01sgsTfufoOD87m8ZcAh7bRzPP/H8v25tO2+8I2vEtzLtjKbSicoKYVdXe40wSijb0QAa1IWJA5rLgCKeD+X7nkk7Vn+KxpHKK7af3+zCaMOG+bx1ZHefiE0UdR6RaQUnCcAWG0YnPgyB6tMchPNUOgigSPhMyP2Bf0EujmTeBGefmJfinDavlBqgeEmQRnI40uTdd4E8XIKcsmGSzfrR7sEsMDEq0b8FsNRF/QmXV4rLFRz6udYRZBVaO/CvUc2YLsDvrZm0p7a3d3xasH1l/ki8K/P3lUa12xlMFKGMEi5v+5agcs6yZy8gOlhN2GmZi6DwzhRG4mrP5gCrEvep1STLZFE5Mri6CJeqreer6u6HYxvQ5n+6mv/ZAKorc8tNxCmcD508cMtN6FO63Flidnog6O+jxSl6PrPOxCX+8a5m9YH2B6TTiosjB6f+gq2pMvrNc0hprXfy2Z/wVzOmCXPl2QdkpwQ07fbyZyE7A3AGxXtVSN2H3I941YLzSrwMdZVwVMXVFbIDPVovOaYijPFchJWI/DdbqxXjRF6DF16HzAns1KhZ36zT1lwXOUQ++C94w029xwyHPGqW9x6fM2i1ux2xmZ30Wk66Ti6eBVVIh4lKkCbGG2I2I+5JkC9/VmYBWkXC/bcPQf9Cqs3aTlT8vaqg65uLWGbrTwmg3Ry4yJLQOD8VoUcqdh2sy0aLKPufPWy9brEdcV+6W0ywuHSeqf0mC/+OxVbOxVqFViWWmM3HGdwgFmJn9pPH2Bqqf0GOXNksRRYZ1TmmCrhH6/ohexGDyF6agqQNm/Zr2sXBCBOqMwvtDOVHu05hOd1mKINDyNpfNKZzllHA8sPMROklLSItUJEDCZ4I+VYHc2ZBOhlNOJMJ48wcOHvhql96rWHnY6gmLTdhPOcelld3dIwCjq+A+5Z4LNber10pen4N6Yb8fsCo7wkQAexsmw1UGJVMJeCgMapyWIegf9A5/zRFLqe/fHYlPqtysxN6gC0dPtxiNlV722U8aQ+DGuKJzEjHA36gE9qQ0ugZKnHto7oe0DlQ8CCfG5Y6jLaFrvOFW+AuJl/lzHdfepvKQ4eqvNytHJSQT910cD0OAlXpmMQpQ6CcWjh03NGtJJWJ11YshevZz9iCW6631UZOzc7rSMylEIfOd9RfykVWdQSNq9UJkTUfu+MJkWIoU9/fgXpOJ8Jb4qpTilVScneEDM419WUpITUsrUsOAGb5mft3Iwpt2Dl32vQMcWSt+Y0h3Ue50a5uinllLPe5JCAz+mPfuGELUH9yEZngQiAS9Y8dwD4wzchDQS7c4FO+nSaIS5/RZOksPfD09LhpM3hk/XAH7OyeLcWsXiE7WwtoiccslL6LF/TLJnUDwmeuzd67fgKveObXfIKOB5Mub8GbNrD1lejhcsklQsUKUfxLF0g3/WQD2/AkgzJobP83YfCws9/dZjjDOoLOvt4NHMT6gVW0J6LQR1vC6symofDcw8DktS12nC3YwrNvAWLSvjszf8JRme59DbppDu0ysajGUJGXnvBQVfM8dsklNyraH0wvKjmNSAc2SE+OBk45ZP7ioQfYLJUIqAkQPaKQfDLBpwlx4B1F1nKnF7fp1wO+ltHzGGotS3vtcc/c9XgrJ8KzMSQ+W07fWU9UIW9LrsJPXwHagtRycin3W1vJ42dDrGEyy1uJn2psgVR/6ihFqLqjO6rY3QyalRveMyWWfEY8M+HOzoZifMyTJrfUEjf7zStO0rXVVq/CG28BwIxtEfUWgL1I4SUeR9EXHlZ2B9CynQxOiG1VH7PJgGmMNRDU2CV+Sct4x7FqWK03VfISSpbnRhXIVMGW+1EJyA5DitqVxrn+Sgv0yE0dYlc5ef3BgJ6gU7JAdI82tZpxnlXj5m2vYGteT0IXGVOk8MEKGO//vCIWSlxGF0ew9GtO8GTvPP+hjIVyWvW//YPK9HaBXASBDvvcruIiVXxPR7rMq3QZZZgqOazDQLbeJEdVuNIKHi1G40q/thILakPEQT95Bi8IHoqlT9y/QyCHpNUpMvM1Ot3Z0JaRL/OBq52xjoxIrNnFzV4skVCn/wSqB4HoqCSs9+w/EgvvVf8TTJsEzhNCdIMbKFEiNqbsYxePWA1Yb2VZ6nUEEbTv3tTqHRE24KYrRu2EHffPVVmQx55sepaRfZlBB/4ZXGxLIRTnuwSNvdfb3StbnPjRHaWmSwZAFZeOkZKvIlncoxBgeQscjel7jeXYz/CwCVnGQPqoT13bLXFr2ngQMOxKd4B/K7KwGUHAoxG3TuX53vgSmCASudwBXhBl2tke9iKk4i46ml+UhhcOvqetMxN9t8qJKogSr2MR/1eWuaRA1vx8WTZBKgkwONLm3Ckzza9/gKlEUAyjDElgW4Dmd5FSBIWgEAkKIonvn+1sYjErjYO61pRQVXgHesLEha8FkxdFuplnSvkq7q9uizyObJks9eumOtYSD+rbZmVa9g7bJiSJ4cZuY1uqLYxf/veYeiFOvOnhGnXeKFhVi9X/k7B+pVJoGOJFInZoLlhLwpJd4ZuGObDXR+xG6S3501UqgBIX48y0af0gIK6jZouiP9xlYxP09fFSlOKDn5A8jc3Qp/sbcMxWjElk3XFMbUTS5dXrI+FOayHY9OyUVBM/BsWdz7ISxMEb0C3pT0qNxvXkO3Lh2dw+SsnsKpCXTrcYvBRtcHXfvPRExci6cSCoW6PwwXRAMgC9tZb4nIsXMLa4puZ8z+DcuLhJumRn5X4/ahd6M75hKzjLnqXANddt1lSPclqIjH1MlAXXXsqGszo/rfiT7LY0YAxk+T9TFzQkw9pCuZlWxCIcNay2B9qOm7YkbRvs1TZC7b1dVIV6V/LmfzHTb/Ubc50DyBpGLL0EQFQXaML0ExOTVcZbutMJ7NLJu8Ex09pIosxAocrYG+P7iNPWDYR1zwh5QzowPrzlEvB9IoUZLqhUdZyOt8uCqJAVqb6UG7G1RCMmVZKVM619g/AxwKw5pSTHg0H65XQXhp+SotJ4XRKmrmT2b6iqmE/KMl9nAIKpkCNxEhTXTRAaJ1OWm/Vh2HrkMzZH+OkHPFldh/b306n3LtNV55Rc7FcqjIHKhySbKNn0AQ5Zl3n6sFiXJElHzGNRmAIsNd3mUWufXwcj9MHtR2yHAB42HaL4utuTkkqTLUuWtT+tM28fhfA15V7ZeCM6eg/h5mw+xGXE2J/EkPROxpjRqxxZ5icSTG+00ztHZ7cygqfaJHGwm/QnHaCD55OqLHyGU9/QY1RzRX/XOODv83SgOuUUbWPmFkMw9O1dnRzezZRho3bYCRkBZddPWsBs8VA/rD5hdHBRkyvl5KidGgJJxl2Q+Cw/Rlj+4wNkipsWbmq8eiwj38HCBBqFQWfr7bm4PjSy3cv0JpbfokJzJUsDjon6PGmdWiSB/9/B0HKMTqJ8hS/YIvMDL1LEvx/+w3AjqaHS43HMAEQ9NutAY4UAdRinHTw+3rU2olRw6dCiMBnVlyZV3xERS+LGprpvJktnkafJ3ZVSdUoABDjrYrDDWpLbGi5YkpABKizTWXHNKV0TaFe/WF/MyXQC7mkFdB/lT6w4EIjKeQbt9j7sP2NKNlJ2/p6DuH3qcGR50nBwZkZnNd63r9zCfV0CwSqc3o+Gd6HbPoZUncau2PwjXLCesBnfayh7vWaMFyOiqvMDmluj6SHjVTDxhlkL4cX5c/tAvMROlgivO94G+/xrqYNlEPIm+eFY8hzz5HCGiUbD6FYkEny5tLwqw4b7YNUutYY8NFoETOkOr9KZkcvqB2bzoCKr2lmeU+kPeZ406MUGajMTCYMqE3Zh93YRq39Vvj7W8tNDaM5MPkkWdo73KPm6yMZI8C+/IcWegGmYKGkm7xk053uMWa7ywL6Vyww7Jjgblzo/Tj5LMzdMtxpS38JysZyzHgtrP1VAzxIrgy+UHkWnLflUP8eE5D9cnN5slq7G4YA3PZZGnYHZsNxiTlQatug4Ajh6xXlalNQC6maZx2J7GOZ31K2jcc5dUujJ865pdPEhMJ8gdNntOCjVxbUUlo/+fxN98M9EYFyb1HlTM7K/pLvSZCsBurVQ/FCJV2bnAB0/jcMdhL8PliPOgYxutvW8+K7ZJua0Es2WR4wAj/D2ZAyEKE1SisuTO1EJVmAYUDEKgN14dE3Yy0D7cqWXxNhajTtYukbLYhqwsYLEHuvhxZdqbAF8W3urfmPfoFrSk2Bpkjw88AicaOYFRHCnZ9PJ2+AYkx4u3e+qSpE6Z0CPYN9otWGTNu+JAx3yO9Qef6aTPpZbYIOPzqt7MzvqnuQkf5fOERgAe3lB9247WuoBejk7CZNPiMfQvXaMr3Q6aZLgfOzdC/6W55PiI8Eih1/IbpoiJ6+sL7KbbVlIRO6o2s1Q6G3AQio0vFi++nDzvwdA/oc1HO/41j67cXukAsNiRrT6pEiPONsbjcdpEpQdnA3c/OJ1VvjgS38kbzr/T4iqG4BMfh45MdqdZE/URbK+ZXETrt+1ReOv5uS7NHPkrkz38n9LKMcjN7mynuteX7RAGi/W3QMeRIcQb+3W9zGjT+4cKRdjqCYNlM8MLr5k+iFTySf/Edcs7t+7O7ZJJ5DGIk/uq7pdnr1JQGnKjNuJ55AwDp4LkAJkkQVvjkTywc0UU3RU3Crsl3h4wWrRTpp7BbYNRQUDR+lw5z6aocwG+oUD/eXMKjWSOEnHiAgHFY+kBKFOC3/9ELNo7Pxcuf+cga3tsii5tkuWmjL+zfUiY7djKmOOy/6ng9Vc6kfYj9QSCgCmLyAfmTOwhtAmJKSied1wSY6WJxcD55w5bFi1dHB2/OecM287P80Cv8pVEzeWv3vlYcmVhKsTSj1h6s57cYVJZo2IcyO+rNQaBKLDudnnQgqcyAXeLn60WCJC37Uv6SBFWKo96jdWulh0nwdU5vK+91pt+j16wD8vW9mA9TKl61RTRj7mpdL5H3XsrCAgrt1EFELmCopSxRSOqsAPSAqGhlhx35aRTIVgJOCTF33C3/ZGyobUgjT7DcLIZI2IgsIcnbuETlQIvQH2IcCECuPVx15DINHcsORdGfAjjcVHG8bGkblwdXyTvWSZfCHwYv//qdopP4xpft2I1FAfP2YAgr6KY75TH1orHqeW2Ew4lsgXZuq25ToNVqn4DDH3PSCvy3rdJE+SJsBkqE7DlPtecN9oo3ITDKF5c87Cwlw2uffTDDjG4oJS6nC79AXAaHpwrgtJy0ifD8ntzE6eHhvHAjq3aGRoddQGARJtk7ml4LP5SgOz3QYSKT6u+3tRt9qsR3RSgEBLfnbDlvT4rvczKfHn+oYf7iP2EIjhw6OfTGVNhEAoFd0Tm8UHBZsbNtNpbuX4/mSApIwQIdJ8HP8cuzezllDIBvol05VKGu0JOlFIHoH85UjEKZ5LhFaAZi6p5VTB2H8Lo7o5jp6MDk7sByAGGpiXHkNfYo8+Pg5SbXAnM1El480/jEp71KlPt5wx0Yoz4HkrNvQ8USgkV1s/79KupeOGBtVlR0pQXHePanQgOeCVvSzqc/vXmmM+r9c3tTL2ZEcbxVpEc7azsbHHjfj+0ihq2pd3Eqbp+VYM5vGErutIr5kWUZXLFiWAqS/d2q2hL0VAiyb447GVIZkeojfn8+7Ty9JBNmnUU87xLKLiaIYlhKQVaIG1Cfa03ykZk8+FxgPnibAQ+cFBKKHNVY5k04bZ+j720O1SnftJ2rlNssf429j5X15nwkOsJ+lk/0ha/Wmxb0ALSKeV0OSaSWZ+voUHfskllj3SJQ5EfBUMcE39J6A8tDA4Wg2sQ2GQUYP4K1sVJW1joY1+1FiY3ZlLRHjEqf/nUNpRAAbequE2LyHUvn+4ej5RekKbLQLIThKtL7AUaKMVE2c89nb8rquPLqDJFB1I0L/8JPidA9Fsca36pL1b/rfG9+ENvHC8btGYW7K7duZHq2ULjma0J0pos/h6x1CxXgJ3DKIDJ+3xO/7EUL+TR6QEmWjUUh618Soh+NjjNvujoTqafn/nopIe+uJu5/gGFIZ5aPEWAzl4wCb5Z2NKYkzqf1bWeGm0bAj/oN2uXDakwers+MVDH6yV4fdVo+bPelD3qdev0oXUSX0YoBGosQsBMHHxdFBvJI+iiOdn27XdN4d3EC+n8/5UgZ4VDhTqZz2Bt+mvKuLkp+IX7C9lXhua72IfqD+Ct6/+GO4ti8VX71gtll/hllI2eCJf81ZxTMbqeg9A1rfVrYKoRQlW3m6rbC/bE0GxHn4OwtR520v1Y
  orders:
    greeks: Tzltfs89YrKnsRzq2FsLyhlqEy3eCSh03plk61HTNTEc9BB4oH5JPvZU/AXQwU6Rv1PCDi86Tu75NRgFvg9cDNrUr6GnOmTpgJ2YoHfjvliiCOBwObX0UqyGVXhmCjfU9ua2WFaKAJJuaiZ8MWNv1puz33ifG16TCMg5b9PRD2/ZKyZh4MCeuzvjWooqHodVj3ghlI8peXCkTgOevoFZGqzG4Fll7PMaVoukgrRdzfnAbFy08ES9xGrqSuZvinGKLIp1C/K6u/kYqM085SVfOcregsJaCz2xfv04J2I66I7mgFg9ONV3xw94tietBHOrlzFFzxkoYOAqGk4iUKQeOIdbf/eFampkAfAF7YveScIfPH7RYPlah7S/ELk3I4BDXYz13chQSDIOPF1pJcOlYQ+sfId80hdw3RjzT5fbrF6XI6n86iK5DcNxEDEYy8NuJZqjvOwcOsQtV3b1rm1M8wJYBuxrGC8o1cHNWUMruck/rIuC/h1z+nuiELTlZw+HZEtWDAQkx1TQ6hVA97EthsUgcOpMyq5r03GN533CQjbYa8EAVCyXv2MoSm0B//LEk5AVtuLYr9PeqhTABn+T9QBZtK4a6kCXWdAQcTURSDusN/pUtlaJatbIvELZVO9PkiJmubsAjs49hXJVElLzVqT+glrCm7U79MtmJOolraEpn4YoX7ydydQbogdCy0jNLg/c+sMhf76JrLDPMFs/+yDl+jxjevU/w0FMvaS43YZ4GwG++MZsHJSbagkrzwcgUpGp11rqQ2OQ+4evDh5d12Bldt3bDNcnq/K1oCsZPB8LeDrmk3HziaipMjzCAD5dMBcqPWHr3xD7yI7ataXrP/qZClUUp5IG20ucIfrckit/TS9vLxKgtby6REkqyuxWCMlPbcdHy41HZOEkIaEjTB8w7hdiOVsPL3VNApiZL7ygZq4BkGnDHJ6Oss9bzEQ1AC2IyST6/bCnz34XrRv5Px6vgr0nRe3UGdinTPt3RbFU/Ma0H+zQRKDDEP/Su6gF33zC33JLHoqTn9w36vkmpYtnyfaVGmmYweousUhgCFtzWKPDP4S6ukg/8tYWmxV3SxwlmPOzHOhzLwowsW0oxYsA20izm5+mq3ethtomP8jebQExxS2V+T1x+7POUaxOPZMdtrMUu+eExrhIvecly+6MpPI8ARgwyUlldzN09BI3sFQjmG6SJfVpbnyIC4+nmC6PN890N/pkDGcBs1hTTBrwi1Z6JjFjbuBsZrzRhQ5jBodkyo3xrc0W1uOx53JHAORugwxA8ycToI978LNGjc4JML/LGyQJJTazwsfpdxvsBKVMzlHK6XhWjpMQ8ys8B1WXqsrwqJahH9ca0IuHOwMb93wzJABOi4VUtcwo1c2XCmyyBQX6nyucTnj4reqf1k6H+Fw/i2QYFa7zfOU4np/5RTRm1C++WAJ0foUYaruHwB1KL4Yaq1Nbk6s21dR3zexWGScxQ56H0HisjjyASgN5niboYa9uSUYueHuO9nPWVgYQkmdWMOMdk3e44yqp2/rmlCQYIHb+6butr5fTI3IXm5jes9+N8kL/vdFkh4AXvF71goNkXaP7wWIdmLVvQ1SEz0I5KwC3VFjl+SCA8PTRuM/omTbdCiZjwKrPlqu29swb6Cs2o43U4BmYcQSVsz+YsUJfZRW49lDUdJM8v6HBL8hcvqqSNfyOf/Hs3UsOUJYdJfpFjRZAKhry/8j53a6t+pxV4MoQioVhpnxzqRxkzYDd22iZUiZv6HGh9bDojUTcw3mJ4ZllBe4KLXkO8knmA4orEhwBwenNvnK1tYbLJ4v2fiaAvL9touDsiBjdNM2u/8JCKmmdQNNkf5vFkT4gDvKK3oBBpR9Xxc0nVIMFHZFdHotKbaI5gm9AOV2yB6AJ/n6Je0NzshVglwXT+kahmMqnOrVyWdgZZs2y81/xX83v6K0repgdm36d+x3bTiL751a0PV/YTZlTVMi6Fp1Qwpkl6F+5EEVfJHJrbcOV3rsNNtVINRfqdwdpaMCBOOMeIVawBiTQm6WVqhgJhXSz1FZ/DtkjryESOZteGjUWqta9HQ1BmZGEAcWySfOHolJMaC/r8DBHu2wx4L6pRhCRVFRJyf498owSyifpomKsQ2BXTf5lOYWhLHrmjL5dplHshgbbxrzZ0ma1+lL163Kx38nvuUWueYEN2ZCL3Zsf8932v3NZyuKubYoNZ+ak2WPkSPUQM0dh539gra5Z2DluysRsPWsVxJ0Lva733+fusCZTaoWwBh38LHjcVdFGgHxuNQGfjUdvRNGN9L6eAeMNbFQ0gJojmL3xykaiTvW97LcrwSlF5uER4DDbQJlu05Ns0xOzP+Bkjgrv1dv9hdkxnsPTpV9BFQVVqv8Wk7bn8mPNATDYRg9K72kfFVOgRVxt1SpRwG9f+7J/1Wvo3ros7TfkWVLrU9iaotRfIKuO9Muexk89Ms9hU75u9EywY+18nmoHVB5qEj/yAN6ZuIvIT5hhU+TqBuo8FyL2nK4+S+6iqc73h0hc6Vz5kW+trgxzwC0eTLFboAteOjvWYio4zbwRhOWHJD8XRX22kNnzFweWZ24LkmTPVap9EIRloF/1+Xep2fXa+nbI5WS1+zvWuCRt1x0Tz43AKdEMpIB64R7ASSnSYuTbdXZnESp8oQ9ILaUyv7UdYw5+LENOizbIyaMAfqp9ngV0b/oQ2Q9kGO2edVfqbQ0UyDaOVJ7T9izrJPqM09ic1cbSjnwYCiDjGQG4z1Gd3IRy5hB5lKuHbNRxeydd6Gw7+qcWNe6bzl39x5P6ejkiUSrATEfuQc2C4dwxMw2njj7MtALMH0Kf9CdjygONu+HCp5i0Z7NBWdYtdI8MM5JPWQZKhsBXYDCpNFlhCEtlfEuPVNH+GcCc+k0LslPhLdX25PS2tdqmI8kaeu83HsALeTlUT3Q8rtmQiGjzxROHk1GVEO2+6+nQQeLWlIMssm3ynRTNLNbz6fZXxB2Myd9SirRwKPRA3fBYTxzgShMaDSuqvZsJZA15j0lBoWms0CPfydgqO7cfWtMA7Yuvr5r9CCG6WS9GM0qCyVoyYnZ/XNWhE5L+ZwlvmV64F/SY2+AggpjrACIbjvTdpQg+nFxi5JNTneg8ZyOSRa1lv1vhIC4U3MxO4Q9jmhH1iOu1Ioztt7QeUHA5IgPjV6wM4JvWshYzuZceP9Q0xXFEoF4tvHNigWxe0vGBVQUj2qooycmwfkV3Z4P44mzf0RzY2gQ6Zc/WKQYi0OAsXFTtlyYaGgxTVE3FOBtOf4urT95GS+s2nyiS3lrfmJc+gbYAvqg/YeeqxXwmpun4EDKcK7sfJsXkhsREBsDrjPnb6Wu6SNgnYrisSdyIvt8qdv/x1LfHSB+103s2Kf+yCaTdeiVFYvlkQYhvfrUS736fhAY2R6ULiv1JA+7+1GNYNhuJPGfnFYVhWb66WphjZHOihRh6FnnJXqQj2g1DwGffyY78jhIFvLy43fLTpASatW8g+d69IW0/m/izv1O/jcf+0L2U1jy2ec+LjcyQt96mccn85pgQuFnnsdvpOxHG7Vr/8RwxMSPcn1257+bDhiXVf25czf4g95WX6HO5/E5uFZVbYm9ApBfEEt1NfK3u4AauVUfSmkvcJpR4wtucAtg5I310EhCU7n4AiAjSTFHg73JJ4RGGqjtwx7tTRAdCzxBbbPdFSBsqpk0JnUGsbp7kTdHesm+I94EajQwmY85c8JOMMdjy1YwgBQ8WBEU+ClhTwPk0FHff8EO3XhvHzdjvU1m3xVPpZoUiCKECsqld/XA0kx/qhhYN4dmjY3t0T3eHwXIuE1cal4a2V5To4Cn1RPdRPVCPUmsTFfV6gkB2rNSM7RjME7twXPpmr4IA9UbIVps3FxRSZGlE4Yj1o0jVY2qoHykeNUDShwIjINmC3ekSgbRkM9J/ol57mPpUdkV486kSEnnAx3zFvLM5Sg5/UCADEWs17gGlqr/TyuiD7OjXiNC31+7K4M9nt39nYbttcNLUqniV3fK5YMZs4IpMRc7csMDYYqtTwDT36ICZhoemwyt6DeAKOxgGoftVkViwp1zirD5CRllEGdLd3Vq4GAqOhcjn7oN+vDbx72l3P+Z+pAcBIIb869wo474+lYq8UuHMeV02ZOt4io1MCAixJuVbAhdeU72MmhUDvMTGpU/J7HWr55z9QGPzRxnXlXwwaBPxWCw7scSxSlSQYgRmQHdO4wH4SQlIioWqyhwru2NgkW7z0Uspy3C6eSa09P9UqFpxqrFeyS8jsZ4GzHRGuRslDQFzfc5HnJJ8q7Shf4cM2umO2G6+s2qVbeCxOGWF50IsnQhwVBqT+FbMgGWbYejVRuyDaXQWfw/tRxHBOXKM2WohvVv7Bj0EkiT7FOyxalfvb/H6KvRDSNNUD42WISQojB7BLnRlvUiRk9b28cs0MxZJmMKSw7nnnxKCdaFny5Bbq9ChH+IGQ5wCGgVHfBTJXlm+lnu9H26qXLBHvoaTvnjFYpA63oeJQBhZ0S2rHmm/kbZBOSHW+OwPCnYEWi2aqUCbiPZmuOYnGxiGaAkjOpHRhHOXYZT1zTCSKw/3xhudKJEw10fvqLCOEmHjFQ0sbTnuT34vq6JFPcgI5DAJNTkmHkTMgiJsH5WdlJ1Iavl2S02dM2BZ/QnWtB9grJ3NulP5ZiW/yV45+XANfW+6K4ctBoK2bpgXje+7XExdATbFw+0yLxIDrXBzOnpn4Px3ss/Y5LDEEe8GcnjaM/Tl9qW4QuTzcI1bKYr0tEBvAZhh7Kk6CuQSRNT/LTxL3esdAqTUYst5PbW0YMCL4ckYxw9MVSIgq6wE9C435uAK4bfxxqfcizSheLcoaXl3pZWyLvtlBYup3TXMK15+5pgh+HuWlarO1HH4TLfvILyLJnDZ0pBoGdOpWFY+6SKmhPq5QEJ7CoOfIHuC425udF1h3E6lUgXcz8UvJoGTSxWratnYEO8wLkzEwMdFo50qK3HLPDY4J2o3382cPlO0I7y2wXbQo+OmPv5R5Z+AyZOg+RW22ZWSuXpeAa/Q25lj9hRLmfbZvAyPfvaofJ9DyB9E+ZAsyztP53duj9fvG+BAlT5wB7+YM0DxWXO/qSYhLW0j4W6GOXr+MAB5kc1DKER19/+fotT5esiZDuxrR1Fj152aRoWi8v0bVV83R9zd3LHVfRVaw1YIpHq2iubuApQz+14AqpIy3+S7MOD14o5eopIdJJ5KpVNYn0ZIv1YTvQAYu9CNReAkpYxuynoayajlK9/O+0VzFzdTQZu+yy0NxYp+yt9ryNWNaVETMk4AK+ovR9Uo/sJFLCBnuqpDwnSBeD1KIIpCNRztvC89oSvaJELBwSbZ8pyCVdhfniD5cSKGst6y4y7+djlTEO5Znpbm6p29O8VHdEPUHdi54tw1jEn6FldMMDCcB1CZbvmPrrjhZLYE46mFsaSa6YOfCeG0dfKp3ob+XcOzFk+bYw2omlFGwR2/gU3H0ksa5/MeD5pInpE9C+l+GxyoFuvbYLGWEoAad5pf5BSodwsisvyT624EPGycb1fKZqe8ZLIzsvkjmhSxlu3kWlTUhSpzqwM0MYlmweERbUUQu668RPsjEVoWe6SC5ktzgHCE4iraqYqY65PftPHw9rdO2Da8MBnFUHTeif8EhR2xvsem0tALZdT7NpscXwB1IaW0cQYKDgsea1P3qAwyF+5HgjOWbzw2CeOmTejmr/exwJh1HsekamqDexylEXuCXgd16acDooYUBeDkYmDs3yc6KI9SswFonC305XLpRxT0gmnwKKhTbQlNz++ZDlJzqbWB2clnWLyqUmJUKmn2WxjgCoPmwfUWPC3DUauVU0+i9zDLD0MtNLEW+oizZCslm4q/vw75/pKibvFMRY8TIp/sWjhxt0sgCg9MA7NCFk/NysWQuQaMfVQMyjepXCamDky9O4u8ffOlIVCqkrwjZ4+oC4Cs69rdIcQaGKB2/3tehGKE/EuS50ur26vKe+ZvbmZXLE32rZHfsBp+e7q8GbRkPCyE4/STrdUIAIEn66m0DPDDFNx+xA31ZjorJ0JvKxvSTIgPAOyLaMS0Q2YRKu7kvBYbYbkDYURHtyhiYK7q/T06i66Xb9kmcGKC85LhBjL/mVrtZkHODn2jYjIIv2waNqBEoYtLPQTiKbtHpQH9X/UYT5NfDzZhtnr/5eb8VgVl43tDuBMiGGn0F1DFSoPxsQM0fmm6U7Tq6cmkF18D1EqlXqsvufUf3dg+nnxidOjBAKvfhPVfv8bimvTa8aeEhCxfq7DJv33W5EbRuY7W3NkLseah2iR9eHZTrB6Xp9GpRGwJzK9IPCPI46Nud7Ccz2vCYtTTs1LCeMVCWqu2DkDzcuGxLAD3cldpQkeB2/SfoGkcuh/R5887jyEDfciIbSAr01l5Nw1H/gPzOOWSp2wCZ/gYtmWiEws9h8VNY9FILPprKN7hvyMJacjLu650yOJ3TnkuoJEZQJ4ZA92YI29eJZXkD51WH1rTcbTuaT90dPe2njX2ZdKeTEDMG3E/kBFLU3bxZj1r8VHGrg1dj/qGzs/Nui5ktEkxjZXqCjLnF/PTdWOGYYLaWKSliK49pwY/t2UqZHnXluc4wXYtMkUAj6hYJJYQzfyuUQ9R6MGnclxeZBTFuqAOP9Sojy1kZBFR67cbVkFerZoW6GLjoo+JHVN7DySz9Ovczv2vIRlz9lBrjDUTIbg/n4eV5o8z8cxgG9WlekWrOt6LM2rCJq8ni6kE7s6J5v8BCEo4J+tQADXwSMVkXhXwPKlPdG9N/jmXQNFPBvvjaWH3eW6Hxq4LzF42TgsIx9NwEebz/6NEJCkKNxpRjxzPrX2Y8cfwhhNf9jfii0umF3Nkn218UWvrMv5o3CM4e0kxF9O60Tt84jbX76EW2crr15fFYv685tFKKmg/7OaT5EAkKqfxqkayYMs6gaIiUw0cdbuc7aF/VL3dXTeC1YIJRuRC5VODenCm9aRfr52Tugk1e/bnPUo26eK1gUVGApK6n7ooKwo3nGynjqTcDkzp7kZgr8/UusC8kE7fT03w09qgrN+BjH2L59BJw2J1OSAWIMAufBuHLz2LKX23VbFZpdUJklKxh/ItuK2Vw1QAawD92rGVwxAH3Lijzls4TJ/UGF0iao69/LbLoCX3/gPo3TAXVjI0mR2I59fpnfAhRAs1bMdvyZnsf9oJPnUGn3ys7dkMFr3+/C/RIFADqZN9hbTZxWAtQiaLXpuKnMTqBsch7/V2V9udK1dVDD7IjmK5Yh3YywTOwCBk+/nNDjWUkHB8m7RodhK43HhGiTZXOwFwDJIDtTBoVwyIhI3+67xa0eLU0ABipQsva1lU3Ex6LMvTEUF4wIc5EhviYqkPW3G0EehrogBhLI8YkjMSP+Aw4yr4/qC57roTKcdhKfp24H9g7UjjpQ0+fBvF2XeFblP5byo+zTRGoSB1z3H4PXwgIAg9nBT/uT+rq76XoMdEag2/0Mu14e792MdNXYBPjq9n5A9z6oHBGGA+ZJz8FJQMmGyzTgBSV1eWWYN1lP+qiVaBAuiQX2CzNdfPGNVJjUPMkyLi74TmsCHTdT5W8dyyOcI9JsoxfTIK8EkWrdfIfQbS8JB3H+VMCrZ8La7kVH9+F4Sim6sAu/rgHtkdFx1hBb8Fvzt37wn35nPSQ3eM/mPUuw+GMxBATB1smPh6TyoUmu1utiLn5+xj6XUJX96P8bSx1D4AcJnOsaLMfuSyzABDvNsSLIGAOQt5Q7mO9ZS9yfcaM+aJWOMIY1r00meGmRjwymh/MFn2R/lwJ8NeSQMpBFf7VXwrXOhOLbNo6am2Qga9OwPfpjoJpT+AYIfCdkMjYZKFyOQhskXIK4DcJbhKVK2ypLFxcxV+butxEa5P9D/FnOLmQFcdM5Emx+n+Xpsy4SY688urJndHDEAoBvKor0nFb4dSpVfjWxvpcjL3F+tNH65FdKT+5EDCU2Ktvh3hnuJ/EUf2zj35wYqmzWZN19/V5/Jk92JEEhodwPSxhE3Wg8jhDXrlq2lGqRycm6cBIC97epP7yS9H2M+4HCQ4pDCr4+DJplAfqnKCTOJScsO6e++SWgewBa0tzeFnEZjIC9qvdxxB+FCDErQOKkXGp/bTp3No5M/fOS/ol3tZA16dgBVeWt+WP3bwtCnoNJDJj0juuTwLRm5YMGkEXdRSGpTn1l0pprbPgXlpLYHFbMDsSBmmV1MUJ1dYngQWBSVu2fJnZRChssnL3aJGHBOyC+eAhJtOPxD4g3GVMr4GGgTaUkV5JgTIYwGrnQ6OB/3xFCXK59pbkpadXej1mpjaQEGt91O5VyJr3V/yELLq+J2oBnAJWFvBlJCyN4eKaWKhc9VockNqHY7dcUginJJItQ6qaVinB6AGpEXdPsFMhswT5u4HmodRNabm7hWUmFNZcTxQxVjSinp2JLydbyS/kLUmEQA5VriHHTNbxv/33MiikRMZT1V23a4r5pf7SoYCEm9BZPYcR1oKzVESqNpe7NYf214hvVDOM145TwmiAUA3bvmIYjXuIOtx7/kYly61s4vy0LjCqtMXO/3KBdHpiqCTOMQVNF3kmRoXTqSv+g9ctHEfOC9V+g/91Agmkn1b/GbXGGn/3934FMHdRQPmK9of4pP4dCU+TnhQTqtA65Bn/oDRtNSMwx4oem1Mob4yA6hcipOrkbfqWxZtPzdrlYSLrKr7V2lDpoCEMikgoBE4hJ+QmC8o6/b4qqWdJPAlzGh6KqLfx/W2l2IcqPuheYLUwWngyUK1I7CS0k7DJi895IK84TNqmfMfoVBEzS9LK+3Fr0aOKPrg9kI+HFeCdsz/arI9O1c7Iyw8DzqEWZpz2+PblDL0VCVyRTKmNe00XGawg/oMl9U2i762+UuBhO9qsHYbJj4HG+W8EhuNWIOlIWMaVQUUFkqQVUJ+X/Ywk1OaiWd2njY3SUJUbflAR1TonGCVBkl86DURYPh8K87PliBU92jlFGR1IWOMUDvS3LGYAKuFVxwAQh9PwFereg4bjxzPc12XCHbEO0Kx5sIPTzLlHTjn2FphI0WdM6HvBnnkXbLMXx55Xc4jnUZtKaGIV974MEBVH1Z+ik8RDeSMoJbFKlyRxyg/8hniYu5QceehW4FE7NVlNMrID/FTy+U0S4Qn7+fkY7yUY0iskgwrd8FLWWyYOP7H+KU+XIsb3mqRzYdU/TV84gT2GPy2m/09xrjizGx0DHCGTzhKuz7xha6obxJ0L+YQZ+BbGbpmT6Ty3evML8OOnitGz2ShwKSqD1+02q5qWPoXcDNJnoQI4lFtfR8m1jV7JuvAR+8vbUYQINJhBYTCvdUATPVorPPboKBrRU3eOCnLHHuCOd8lH5WrhDpvJGRISQdF8rAgMrorgxt5pA/hwizPj988ud5K0dIsOxK6CaqZ01EYzmePPo+hCNhdvd+PuVyrX1PR9WfG3oP7XePgXaVA/LshRGN0WoD4dW+8ALcjOmsBbhlyS32sY0/l1ouKIIJeuCq9qM7RqvCPBLSaS92RTLspFrqmHGxAep2drm2zkq/J6XA3r1h67Z1G+mUHTNTnfvzsPiT/DaeSp5YaNhuh2B0CMpHRgb+kI/9Pyk4JOvgDyWmfRyPJWJHlLCtIF96rztmgajFOpGbfxf/LwSkq+UdPJUOax5H5by4mGRGCEnC0U3vA2hlUM2LO8shdqDWs7TE5RyJtslK9wZbrnLZeJWUPk0Clon1LUZr8hc5E5E/CKpeN8nKGhPkbh0bmAMn8JBHi8a9UFASIZiOn7NzqZYUXr6wpXIBNg72xK+wbIXblMF3j2x54CHqp/qfZEGdmMkD+J0zdLklU32MWa69oQozLOb8EGsUJSKm0YyjYA+FygE/05a4KyR0yBDd7eCq3gHTkARkxOWM7pk2G2bW/jcX4nXQNaAeLhUyMdrsSEt7glhEiFWgvl4sb2V4SgUzYhKJMq7pXzmNz5SsqwRfZu2Uz975wOmUdwePVLSORxaPKNyP+pBrqQpMIT9oU/tv1udsdowrWAtDGofo8+Rg3eaHhdbpKXXZKTaqxyLjK/e2aMG4Rou7MziSdQdlcmOopfET3xgMfdjp6wEZ7JWh7ak80a7GUz07CiliRQDiUzsLUom2W+O30huJWAtx9fc+yEPWYbjpxDC4a4XxGDfs7/lST5f2xFmXhOWr8yWSVtsgfXHP0YlCqFI6NRzSpTPHm/8vfqlWqzMpWRtpkieTtwWHMcUBWwgtt8WB1/EeElkUNEw6Z02JKXaWHh5Zk8JnNZlWHoyro0MbGljiz20TjG69+P+z+ku20gGCujqyFN2hyhEVes6CjPBgQT6i+tGOGRfNc47Huyo/v/FKVVVCNe4NXdDPfiJChTafe3yn86gQQAmpPTlPbahDf5IaXkifiukVgiLgtHlk2/jxNn45+k48owh+x5b6Dta4Hwg95TsfLyBxMQ7USpvGWNDpSxOoOm5WLUFoxyIpHNv4oSiDxB4ua1ZCENz4r8C4WrGV2SRIoy8FyuZswGnQUEyQNFKXzrVIr+n0n3PrK7ed3tfE0PMSna27ua48EEKabpBYnU1+fiMx26BQRt4dgQoQfrm2ZtL4U50x+9u5qd192cjpP75ipKaCLo8+GCUEccNPofaZC7Uyu0KoHPCj+pnwNzAiJkBb9riS6us/xGnW6Tp0MjgvyDaPz+pFLcQwaLOpvSj6m3g1pe0sg+JPCZ/ObrNrkH5opYlLV1aoVG82xuXlEh88iIgSwdUjPnhY103SudoeHiuQFH1TOYp/ayCGLMEobtTHJXKYk0P90vAGWwFSqNmrm0pA9PhAWjbPQqLTJHyR/m3zrckCM4xQYVeBOL/vbV4aU0eoqUErdywTZLyZox9oP/UtiyIJQcIefspnqr8hVNgkBh3kvvnJP/gxWsyDyXFy3
  post:
    umpire: fZ8Jsy7h/kC7p8XZdGufcpttTx4G3gd+ziPSJ2Gy/zbGP9HGnR29bSxMQZ5hIMzU7Oefgax7uv33F60QPQ/tdZgUAypI+C2kjvbx1zAWNDV/4DEVDC7rKgeAL6R4F10iO+/p+MYgMBbwTpLsf/A6Zz7Ynnggf0jy1x8zDe+h/zgBaVJzg/wp546wys1tc+vntN4vS9cq5aHerQZ1HBGO1i7mVb4B4Eyo1yaT300ZDhBXaK2Dqp4t/P8A4v382767gIXl6f36bc5ExFBhyGKKm7sKeAQJS30LLNuzL9HL0QRxzhwG5+ryFWmNLBxm674nFoQC0Gt6bxzmjYeeqHjEuekM9jJ8U2GA9RMq9wGNoLevn4LgWpOn/H3dS8xlbDKsxMCaU5TWhbqpUoXvUbL0BpLw5PMfDMe80zgy6XI8Nz69r/FVNPvzlIF4uESVlBAdppUiU5aTcwMHiGd8hg6LJR4qELxcEiHJrUL3ykzLF3h2rSfJM/HYSoNvkWadnUeBPXGVKPFvGxqNfaWFQWaOQPWYFbEnlul6IwalexeORYZYefDw7D64IqEFksoEestetHIzhf1IDsuQYuamh1hzkaRUWile8nS1zkMh/xCHdkAaLdFUh9SI6HKK1JsRf0PUUhNbAtqlQ42ypPsyQyhSEz4T6w8FdO6ZxlxTOV2rvKMJBtaov+01lBy57Px7C3VYs3k5E/zyYOKx74QUirPlZCXUJjTHwQe9GY65H7v8GPqYx4agEWxjqq6Zw4ISqdP21bHRIYOGR6lWqkraS+9vYUUV/ow6zqFWYkRfCAhK1mkcNID3D0D1lapOqEika2Qxl0B5A1BPTilk5Ynhz6au8AhRv9KXnjOAwqHXOrFHY+B8+w3Ua+Mvcq6J3XuoUtWrmostC+/mWFEu3MlHl2fNi6MoWdovu66GL5WcnTek8DT5JTwCwKCCINTrwaTT4aeGZ4qnGFGlnwfXeaP8H0uamOBsZcjGsNc0OVgGiENf54dFhtQgxqp5UbayAiuBVZgM1xr92iqjJYf/x8Q0U+Jx2X3qEUxGwOmVcOzKIpOOZE12f8rW2rlGt1D8JubJ5buAgP/a0QH43/piBL3FiRzCfRoLVy3IY/rswY8RVrDVuLs4fFZYWwUrPqSituB39H3bD7cc7nCl6E6LVNRtFgOcpmDkcfvObwzxO2Wo0Cm55G/JnBd4hunrt/Z2tvLmDNKzilAiBnu027yQqyHIBtKjcitwD7gEj22ERKbVjY7d69WUJhyECTYLuz9DRzRuxGoNT/6rHye+YlczceKCMD3GF7PZ93yPTiBhNrGgV1yGe9vv8T2KJwEhhIISk/zJoYhkrH/vXz9/OzFlGnNC4JRtOtchATN69Wtx+7a1wKNmzxLiXoPSAHHpsvoAvLmEev4yRiifT02TvIhjTgLkv6OqcZnKNXAdq5ATTvHGVL/SsBOJ16rrqExr+14LaNwo+KKpAFzcMNtXojWDv3UiuG/P+X5thOJLQQwTJjHLPAZ8sDhEd4OBpR/Muwk2FWE5qJjezIlE6fAVKbxqqvczQeQtJtQtzkOYDtF6wCdhQxWZLor50OymXCsWqvRtWChhH04iRFLiJ0gEc2FZ17YgE50DYYW1bLnRWwhE1gTV0N2dTwYjSEn9Xgqk8PtXadWDPSsljdGePJheNM3BDMbm3l8+F8y50P6M2rkQnDinT12/TuNMu+JXJUWrGEemrvbcwN3SA4C1+VeCXm079It3FZLE1ggBnAS7idIKQY8qNoFMe6giztndZN3Hmwk94j6n7Tl5JUBZpX/Fa9OGG9KIqwQpehdJHP0gLyMgzUcT9Um9Tz8rSaplS1wRwCoaL1/UV6Rw289AIZVm9w+jOISmU1UrvRsPfVZ/UGVWQoPtlPck6EoksGA/fK2cdiWbC7XNj4fcLuAueF4PH8VPBH3/FXY4XJvvVbleQt9TCHCuqqrQwRfR8kkW/c53KZSYsZli8PTi4ERDelYOom3mpqgoZvx8/GGEyBME+fAiQInQBa6cKIaV5HLNY0fbeqhhF/VrSGoHyGwwxd/Jph4xH38MQONLQzwBwoBnz8YlWk9w375Be/sB2CmJ3lY/LOa+bWVou+ASExbY2VdnUafoiRrI7zWJdZLPZkwNJx6teiThXUI5Tqa6t5ePlDkhO+pqN12CLgwn8/bZN9mYhOYF8JAIgJ60ob2MdcYMso8qOz9E6eB4Hoe0hA9LeYssARN/AIGFyFfA8RlZH27mmmpC495yfwF/6Zi9qvhq+TOIVuYVjbqn271eCIp95yLeb8pF2vpHODOnE/zW1ZyHPU4dVquXJtdczd4vozOoCVr3n/JdC+BeQT2ZiTb0ifhETD7stn0DRidbQYd+1eiG1xrgQIy0V8AAqWRUH358mMZOuzXF4Yfh4Be0LecJ7fRuiLUbSBm/woirWBIgAdbl1QnpAX2q0e86xW3BlO+WevXnxiUHXREbJ2c/8p3ECzyslCgem6KNoFWigPdnXlfX0XPpML89Fuyhs3xX5+IB3WEYmq8A/GrKQAu8T6EpxtcpltM5/BfCAOqAqaeYVu6GRgRfXVIRznXOD7OmoArFdDXdxs4A/ugrgsCGcmonU+WZ2s/Sb4o3Y63PMGbauG+/sb3FG/kppEi6OTeXEuFqz3t9J5rDfpVbAGl88uU8ezbxqRF2OX+O6MW09bbx6C1416g2WPiClQ2kqGJ7QVOnJXxAzLgt1Y/2wz5gp6fvAsSUzL6anyxaRSNaiBVnuhrJlW1AQeh0IQHLyncmEp7jVTk78zFSmUC1w0udOkpNg0kcA7Xvqu6kRy9PcnzxDr6Dljfth530zE0eVogUkuKKbdzr1fT/fZjhO3lNUHyPFrNmNstM/iNqLWGT7isDpmL+XVp8CUhSrYE7OZFc664IxRwjKcgpuTX8zo7carCEFNQ/C/KwwGElGluuSZlixFqojt8+d30jMzhzSw4ZkxIkWtWZR93bcGXe6sqpQwu6tcaTFWV2t4m3+DAtcg5ECn/TxYDNTp7SOPzRxJCcq8OO+MSIhr34A5q6A6XT4PHrbZzln3mGhgzVMXsqhkr6m4CR0d+ZAAZBdFTOxIEmsN5uWxXpngqCpS4xXMp07MhISASbVTE/EpKPxVugGG7R8H1CTQ5yR+VHNGjBg4Gr5WrE0YDXetVw6PJcYtfT4OdF78kuQeW5GU4RjJCGwGuSC2e3Rpz8cWr1Rmf9pz4Z/2bB0//4luJtZE07Sk/negHX8+Utw0m95j2tOjPM1qjTUoIoGv+NlGV3nueAgCHmpceTtHj0cZRiK2KdCIZj5VgQv7fxhn7KohmfK9tTCxVXaepbwvzstv8HQm/TWOBKYRX+8zdrjyAt+O6d3ZcsMdJVhjdjQQkBAhSob1TPJW25IDteTjIn5Y7q3RKWzDX9L+FNEm+M8GntKjjU4aqb42mAMBF1lM9gVEoTASmKB9XJ42qDPyOcz1GNjiQzAZGHTzCX/ULsY4keOwy+CwT3tLeiEp87BN01+vUHbYjz3v30xJhVheR6xsdnAEwb4sJOPPMwiza7xFLWrebZlfBoCheK3HhSxNSCHkYREc1uRkXVFoGNsDeGwzETkHywrvq08E8aZltWWclzXzEZoftkSoOzzLPpxV0vym4lOQ7xH8m6bqHH004q3tNBgGCd9oSHNAM+8RfJxKrL3RGcNCvrpOeLe0gLAcQjy8mrzynaUA7Xhi9DGPtcbt0J5xw6D+dAm5rbw9b0ueFGRxp7p0SyKpP82YgZ1N6Ub7zSTTHFiG61PRvVVyHmHorjSDaeGyLkI7b1G/T9N2BS/flYUmzk2eT8Q5HCz+XlidU48PXJy/K0BqgpadALEZtAiuFRAmxVs1PcUHw/dXPVEtS2CruCv7NIGs866y1DgvwJXIcsHK2o8JpPzgmak8Anuvmt0giq96l5FtDMFNBjEAp8ZlvQH8qFfvPK/45/YQtSPprBlbnau3cTRNmmPfg5QpFwFNPkk6XJY5SJ7/lsd4Y/G4riBRO7Ucxv6uGRLuJeyDk/PMjGbgAlvuYT5a/SBpRU54C/tkuRhStI80YZ7LlGl/uCwPCIGuE6+mzSPf9s2fyPg1ZN7XBLdKm1F3lbeAEsQfF6XnrXOATW65EY3LaC4+Swka4cwf3/TyWXFr2L7EMxNI5htcQke9Y/Kk8yfwqhmJqA1RhPC8toI7IeQoIV6J75rXk40l2Ng5PsZ2p7HJRVAg049x3mYsVmfWuK4O+6cFYmYCjIleL4euWKWW/Y/DBST+UGaY2hUxNLwUHU8wW8ACL1LiRjCbe5ltYdnVgu4SAadyzFOM1Atuk74QqCdNvav1QH0leT+MHqkAx2MZijfbP6kWL4mL4DkPeccgMIEWgP8QioFJamBdXZUHpoIUaH08zX1FH3a4QdZVlarmRLUe0KMapuOaecciC2BPk/zF1Rbgfo3zlqciy/HrgCf5wjToUMOkwqPtvvhaXM9gYFv/jnDuTqXpcu8l7C5GzVStUIRkfeWylr/MBXPIgVZ5spZF34I3YpHPgs/IL7XdHPWKF6b7LpOEJmU6bT2e34gfmWglkUuK7mO0Xc3bTpJV6OvrBjnPZnH7cZprsfAZINx43DlsK9RyU6Ggw6OxRVYzTd6pDzKV/7Rx7X9gN4eDbFEKNzKPpOTraIa5YhkDDEtdkC3ZcRYpTy6Z6YiCQwCVwnRYdTDiMlmp1nV9if9ok8HVH0LS1ZJx9Sw0UEK17yNCLV+PlAhuhtvgnP9rsmVbVEx7RzYMUkPwttCihkhbcdIoDeWsvJt9nARC03YJHYq8rJdRwVAInw+Oj38olrWDUCoXuOvYWGV9lh90V4QnEFATNsMs81jIm6L+sWDBwiUKSaTHLTe6ut+j+M1+Mt4B/9f+okt7JbPw2Sx0OKKMHtN+hjSbZz4+I783LkdT0cSSO9LZPzjjbYAlCqXU5c56SqDjGxa3JXlypK1oxnpiMb7Pj0OvoIPeLmWzgt7lATtXcwvNtvn67E7IsXlj1vsEwhyPiVCvmfmZpPkun/7IV0fL9u+LOgkxlssaqmtVdrZ6/cixiJ2pPgml0apvUr6aWTJvGIWki0Qf5HBWWJY+RFlhz8UvT6ZXz4rpoTxYB8Om89XovlT1A1H91GBbZ+Um6W0AcoFckgCY4NzI4dH9pkyXHcO+998SFUopa44+m/bCO/vFG49RdEEsUt9tAp6lsfUp221E6APIJwemWToRs4KvigoVQ4MNRctRJlXMbNKJ+fQ5pCT+DXH5Pgc050xsIrE0fMNHRowA6OBHy4sjFBkGuQ8NlpV2EQ89kAo8nmaVQFyPJDy+l2fbNWL7j1teyXu+KGSWV85vVrT3TgPnEizI0v/qKORVe0jAU4cPxx3+tkpzmrUt3paJ4bgK3DSZKazSYhux8Y7RWbh+h//P6jmwgRebPRGnJ2RSPrfhxNhemyIPVIxs1m50I8vSDQTCKsug2xEtXi71llu45HrpDFNCnhgRmMEtTKxNIx0Gwr0leBl/kr/BrKu4H+mo6ZMyhTOtM7BADwfG+NE9LrBnIBf/mmkR8TrL9LE92KlMnxHWQGh+/QHEyO+wijDyce0dJpyQW9nK3s13zDM6gw9pGXVS3TyMs6o5QYENtI1Tue18ypApBXSoku0dOP7dTOEW7qeuV1nJ8o0r7glMVpdPVoFfI2LPkLUioM4NFNlzjefRI7vEqZaeHSlBg6YstR/DniFv6ADWn+SZQpud3UQe26axgAJZfcjStWV31MFMtGGWaR6aIp9qvnItAAtNFvO6qtjM3zkfIiBL0yGd5LdTKDFoY3mW2OnzK6k29dwi3Eusbj6huHA4kp0xvXDf7jMi0h035t1OuDQCsM5xhRbhFh1zn6uLzY0weSTgWgfWW6OzEz1KwDTEOkkmv7cehVr40T7nSqXtbT+zb3cNI1cBsf++qLfbK+WR6HE9GmvvatxfM9JzuisRN6/cvgsj1WmZ2veOy0yKbr4hbAOCh9LYg2LDDuSLpM543GyxECvF5n4BYgJdtTVUwEL2CJXRHlXEZE5REVCrVAF+5V2RhE32Fo/8cfdzdTBgEBJesReQkRFrsA6H159+ggk8L+MkgKtLjlL2vIxrqx+HTJPZXwVPH9/EkaAj4OX67AGG9RZz2AaeovVcKr9L+l0o85+JKgcIHpYuq/FEm7VyDdWUGRp+dj6osb/6sYveZlmjcLsE4YZcnR98ZKSyfSS3DBFShk+X+k7jlGXKqKXC/UVPg0cKZtRxdkjOzg0tCLgfgTFSTSctePv+WsFnB0nBR4OS+iEU5n8qwSxdTwAnf8rEY+1FXWaqVy+7z+Vscl6LT01LykJrSmQFNhcH0W0bD7a3XalUtjtFjlPFxNTBh6vuyri0LhpDRjLOvXCUEPwuqVY7SgYcQ8r9eppHHivBZqGLs6Ii0m8wbPtbmtNPeSzMXDH8a2lFQMjZmE4n+Hvsurz++qrtuKjE2mi8LY5451y4J5BBIsHJxDjE/fdZc7QS6Wej0IdGnOA2eFRownCYfpIzmTlgh2pXia9vaahjAWRFsT1YXJl3RJGZtDkHARFO/npGiA3Gy19EV4V3e6cp3cfEVR/iS9rkDa4LwrpWMG9dKzSCUy8xvzRXYTTyOpaKnr4gtFzh1rZqmCDbRGgGDFbLZ+D175pAVUoKvcct3g/VVc2eMqIw41KkcF7nvk1FG272qTwRM5lxDHG6o5Xd4IsHRSUSA31sIbM8IXixMIxhwR+9kbAbe61PFkiP4pYZNUQpwh6TbMeIFGw0c6HFyEYHtqa1ThdlT8BJG2FXnALaagCj1NYExaXcmL8SmUeRSSMqBJoOaf52jjsjd6sxRfz0//MfPqOcjg9Z+cpg+LxlJvnIo+RENHvEm2MDn2ZEH9FbLCf6NAQDHG1v+CZ0WGG7eDaTWICixuwW9TpnPGAeRWhv7Qx9rLsqz/RTN/U4jYg590j0UbxNO0JT39l4UmndDp3eju14DKQ8UEHdByymzlBBLWatqLEci13US1ohl0A4pqZz+eiBQkxuyB+tKkVPdmX0cqHOnFHCMPqbPWDkCG111ORL6/FHLixnQ3/uR2G290rjzCbjzF6epD+QyaD8pHEA9LQYlkLvzwQ8vXdF/qF6B4kpqD9iccw6lWP2FgPrcOR+SKL6gI72iF7wawAWOSlzh8pMNXIVwqC9RQB+wNx3jXjemkbjmNRggSyuiO0dLweYKcHYzkLwIrf1028HzwOhy5AMvr5PA54QHfQAr+2txRtWmWADobQin5N3PqgWkrlFfcEu1shYBHWbPH922Mb9UedFEGUhZ34LvjcXzRbiueaVusVZMCHgcVJkzHV43VC31NQ8MP/jpnVklsSsmpfbm9xk2d27HtryoRhMqmTPV3nwJVPDinpwdsjz4vzP52Y3U2G55EDsqAGl7jTlcYfcBFnOINkZJhWi2KnR8i7Wr8pb1ZQcBR85LR2s7VOf2/kflFqRll+/EvhYZRF46BjjFMnMaK+5R+Sq3CfYmnBjcQoAbwdJGoQ6PRqklZIHPWinO4tRht/Q/Vv4hj036P1rcn8IjLfxfG7dRJ6cXlpwkHSpHU353HxrJWlI+5GGmxl9ilvF5gKoXFoMVqUxTzFSegq+ojluytrBbQnNBwYR7KKAfcmnWS2w95REjQc7XuEXKbyIjSVUNM92w/FbtwY2dIov83T6Zgdl5BYONm5Agh1I1ILFO79SYfkWO9STNDgIvP5Y5tc9eVvKwQUwNf3ri7f5TgsH7FQBPzaeF6/nB3IzG/Px9wC7ncL5EywIuhmsCZYUNdIhSGa93U0pTYB1NKUUp4Odn5wbPSxhgAZ2n70ZhPCw4Lhtzn6fHLJpqCWJm3I2Y3THyXetrJJIIrHaf+OMIiMeYhrOjZa1cPfbO5DC+1viSzxqG7YsYkaWq4ydBvAIoEkBx3RJwzyH051ZWfzXiscSU83xNASUh3venVCQosHBeL+/X+wQCRWQd0gUJQRfRwLw36VtSVNrBxp075gmRr5YFTJXTwDnP9rkyZKsfYgav5scbRt/kg7i7aeB8KDNXc61n3fQ734qXLipAGe7KpflRSbaziOqsG2sdW23cYUGF/QKqcYIBnPKoDA8PifcXIusK/m1fKZ2QYhAen1fthdE6RcxV2Xuq6Yw/4oah5/sh4qC9rvU+X8FFhtL85aTnQbF/NhnM/GlZ/Z7emoQ249sxVLWaXYD+P89Pzk+Fem2pO6ZW75SxizXDRM3x09nh//scZjfGkiKHFw9oAVkyhrIh4ZPy46nRnZwu+1am3121i4raRnvNh/uzPi3hDYZhduxM/m7h2WemwdL2BPQ3dZP0CQUsrlNknxBifxvOcGleKx0l5PcihSgAzi3XH5umn3eWs9YnZC0fL/przKI6cvMOr4BlzY+Wd1XIUT7+WTjqdvvzeX3gmRTqNk/fETuEoFVwfGBxWubaR1hj5popitIylKulTxbHAgWhY8S4KQYcGxLJ26Mq6hWpJ8DMx4c1UG3ZcvKD+Aa9tB42D3vFjSC44qXOfmWs87vr+cSAOVbUeNHWHJGg+i6AxFP71WcYvM3VoH9cIbnRjAfC5VCR3J24YRw3CGNkrYmzYzEWR+YOQrpQ9B5uWgPz2H7y/Ga++V5cL5FSgPIQvgm1gBX2muddRLyqcvek8FpUieoqGtMzRKj1g+4qjsLYJ/2yN1K9wzJtfr/X0a+cpouY/n2xqnGHoaaolhfp+jfuiU8FHLXbNEuRwOHr9kuUzeLC+zSM2vDGH+5YwqqopMwyQVmyKk2MdzXUoOLXd4RD5tTIK41velesdV0Is3tF2QOJbTy+WuVwH/hZfKQQV5O/P18kQVtk+ygXmcaooLA6G2/Uivbe4xRdZM93yJ8zOZz/UESCLzbhndud3+YYKXSOH1BhesAr0SjljQfqwChXLVK/kHpy8v5cY1zbtbo9yvjWHRv5Z/NL8BST3FiWVKvyaqRIazDCMwaYgBoE9UHig1Un1E+TcbkMgesXSkexjRS5K8g+ISfScsZV1JmZ92jhZ2uPHo8CHkPLjPsEWqZ7y/BGKlyMQeEwV0PGwi2Jq7XON7+11Y0Jln/kzC8jcg8Dq9aWxeg8NtC4HcnvYSk+xzDdRhsgz89Lr7KdHEi+LtqIGmPKOyqgD9WntA2oZRPaeQ6nwt2iC3ZpwDpxs700yLAgnYQ+uQJPf3ycgdd6WCUDNeWv6WY+xNuVaZSEtFZtpOB1jigyH9jhTeFQfq68dBoGDNqLmCfDM3bnacQLMIniHn2L0fhCJvLDBMfLdDVk94vrftSvI+EOo5OC9OjUcB1dzpERj3n+cFZPn/P3FgLRR4WfVefSeagsrHdcD4SINK3k09tZvKe/+dLanymsMh9uZzdR2H8e8LVGkeTf1JZeK9t/u61zInFcrVdVHN+ru1UCad0BQk6Ds2vArg7lgHb5I5WAJDPTXgJXEY0I0TfrJayBulqrablFNXQFTmC2X5F+T42Df31QPTLbPo1emZq/Kio+6RR0i3EztiqHKIZ4OLGOuFxFOa0nkx2tQW+PYPvl9OF1Mulz2eFfA1RYjgr2o0JeywvcXvZb6EfrBw9U+qztRU77DW4n4csIcA16XtfRPIpuS5lKr0OU/KyOFVcB+7NMTugjLvoXdM34qXqUBpS0eGHV9Ks6EUYonMZHzcO/Zie/xNxL2CA7mfJcb7qZ3dyLrAbvChiLIcKVu4mQDPJeL1VlOaSE5Y236/QLoyVwS560LKjaBBCPI/KiP/av2dlh0tb29xAQ68FQqfVVkPrbBcmm3T/ApMfA1aKkesJOiG6daw5eQSnGSw1NY+hL7dbkUYIeOitgnkGXjPObvS328kt1TQfa1G9rhyEmhyuvgDtptTcnKZS7tgrcGdwKkYSlRmKMJ5GSeyx0ZMFSiui90n1PkRsdWeICPHJsBrGc6gKfdOTlwI6O3YNcyaCgPlV5zs0BcCPTMiLrg/DF5e1kK1SJktUExDA7bJJ4e73QTTP6Ac9AUS1tA+l5etJzSUwuMnex06YbLQsCohJOJ2ExXmZVnasGFjOKxIkvF8D/7hpzGBD4S5amH0F74VHuZcylZU3giBgn80MvLGVxIbvvdH2R7g/ZTRLy+kN0gY0FMB5Hnph3HgnaFlKIGocFqOiFgIbYnXPshfjlTcGlDGG+hTOsL9Q06BW080CRAMfzZtFHDzFYP8R8gTLmn/azL1Tjar/IKCVuK9+Tf/sRD0gCxG1RSkH0yUQp39p4fCrReT1DvwjfOY8rGaK7wiP175ibHH2uAYb0cq7fR89w2LAXt+WtfKrX0Fi+QaK1A3R9zcQDNrCJ/9SdlBNkHTivMf4TXAhC+yh3w/YxdDjQx4+9AdMRjR5jMw7MX+Ta387XEACkrhfjMuXG/+ugo/HRbjDDlNl0Yaq4jlvMCTby1owT9BLH9RE9aVXtG+7de5sHOP5yeWBPqbM3l2pyiMJTfv5wp/m/hVf6CPIfQAOp/7flhTlT8NbWaShxBK//Qsaqti6sehVIvVQi+xYh1cPumzT2zvx6pFaep/l5GiKtyQ5e+RjstfaT1nkHJCKkSt+iLjFiVONpDSkT1kJjsmagKvGAsjjNKx4GzXCbdYEnw9nJIpJtMKFR224oCeA44lIuU8iRy2/JD9UjqNGmLAVBYRxlCPKH/oYGyks42hqHQ8cbK2nCoL4Md+uNUeJIyFpKRhUrMavlemoZZ/KXSmsriN32ZuvaFZt18m/IXVJgwRlh8Ul0inO/RI+5wtO1REaJaPrcpXprQtIBAABugHjYaV4lx8PritXDgdh5t1suTKKtgtL5QnLEqkM8NqSX7QwjP5UEsesFzP1QWVzNr7EYYQ3UzBQv/MSExlsc1Uu/ckfyFamRuiERZJkCYTvhJ2vjK+wyslWKr5GROcX5ojtc9oJEdZc7jk92zbb+YgWkLetmZKwgt1TaMw9LW
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: T/hxKH6QxSgPmJDzJnYxisODeTgaO61uY9sORO+Vbp/yOUCq58X3rtFAGbd1MKWo19guBxxKaPF0uJQ5DoY4Dg==
