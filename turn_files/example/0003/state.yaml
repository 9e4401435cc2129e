format: herald/2
game: example
id: 486572616c642773206578616d706c65
turn: 3
previous: c268e887dfa7b19da52ba01ff36cc789c38feb4b6b67083272357114b08729db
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
  greeks: {digest: 39ba5ecebb7be5c4ce04362d87f048f9e840649c643557c43484008d191a5d3d}
amendments: {}
dice:
  seeds: {umpire: 2e76cef6ee29789cb90513c0551835d9bc353aa450107c7b009fcd79736feaf8}
  after: 1b6d74ed0d6311115e18279ff23b41ca5028b307a682fbe5ad29179ed3e9c452
  words: {greeks: rosy fingered dawn}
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
  - {choice: move, hero: Eurypylus of Thessaly, path: [G2, H2, I3, J3, K3, L2], chariot: true}
  - {choice: move, hero: Teucer, path: [G14, H14, I15, J15, K15, L14], chariot: true}
  - {choice: move, hero: Polypoetes, path: [G15, H15, I15, J15, K15, L15], chariot: true}
  - {choice: move, hero: Podarces, path: [G13, H13, I14, J14, K14, L13], chariot: true}
  - {choice: move, hero: Tlepolemus, path: [F6, G7, H7, I8, J7, K7]}
  - {choice: move, hero: Meges, path: [F7, G8, H8, I9, J8, K8]}
  - {choice: move, hero: Euryalus, path: [F9, G10, H10, I11, J10, K10]}
  - {choice: move, hero: Leonteus, path: [F5, G6, H6, I7, J6, K6]}
  - {choice: move, hero: Peneleos, path: [F8, G9, H9, I10, J9, K9]}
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
  - {event: moved, side: greeks, hero: Eurypylus of Thessaly, path: [G2, H2, I3, J3, K3, L2], chariot: true}
  - {event: moved, side: greeks, hero: Teucer, path: [G14, H14, I15, J15, K15, L14], chariot: true}
  - {event: moved, side: greeks, hero: Polypoetes, path: [G15, H15, I15, J15, K15, L15], chariot: true}
  - {event: moved, side: greeks, hero: Podarces, path: [G13, H13, I14, J14, K14, L13], chariot: true}
  - {event: moved, side: greeks, hero: Tlepolemus, path: [F6, G7, H7, I8, J7, K7]}
  - {event: moved, side: greeks, hero: Meges, path: [F7, G8, H8, I9, J8, K8]}
  - {event: moved, side: greeks, hero: Euryalus, path: [F9, G10, H10, I11, J10, K10]}
  - {event: moved, side: greeks, hero: Leonteus, path: [F5, G6, H6, I7, J6, K6]}
  - {event: moved, side: greeks, hero: Peneleos, path: [F8, G9, H9, I10, J9, K9]}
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
    Hector: {at: T7}
    Sarpedon: {at: T6}
    Aeneas: {at: T8}
    Asteropaeus: {at: T3}
    Glaucus: {at: T4}
    Agenor: {at: T10}
    Deiphobus: {at: T9}
    Polydamas: {at: T11}
    Acamas: {at: T5}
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
    - {side: greeks, at: L14}
    - {side: greeks, at: G1}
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
annals:
  events: []
  rules:
    trojans: {combat: 3, stacks: 3, zones: 3}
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
    greeks: Hf25gzUfkmIkgcYl792XYUkga+qMdnydDUtdyWQ/EuILFUUb73bn6vYTDodKR32Bj+efqf7VF2kMwrJpcqt9pVb6qqJPPZYvZd1V7SpL9yjaaVaa6xwM9bFeQ+AoNIdITJq7yTaeQ6A7VBorjL/5rejuoL34Ue/+sUzzZ4UtIPdXw8G+iMp7xfgLwufmke+9IrzpLUCJM/ea0+BzYjN/kjkWh6uYnUxwwtUqARloPhseAqKlhy8YLPXoH0FWlMRiP8NdKT5a7L3Yz7RhH01WeBIs+OEGdFzyLCGiB8QFfOygxEoxwL4KM8hHvSQ14XOvZUIpSHIi8oJzocvlghVTlo7uEs+bvsz02ToG5duUSvYjPUrUTeE70EfjUFiXtMbfqtP47PuIjeGyiRVMCe5s26X8HrrOtCviYHy30/YZJ4lFPHA4u2eMlIxatqHyJB1uckG+FXtns1g5n4uji4tuIeo8HR4rwwF5mh0i/c9wBlGxxo5e0+XkfymcL2+4sxDDgB3dBtd3KanYSWCmjOKME74SCV9nbi+OBXFVFCVOkJ1jWPxTu81E0FFWV+5saGlzb/3PtSBmJ+XEWOEZ40GhFlB0xTMeXbjO3nSkquLs3RuiihjwYrd/R9FMGU6x/6tmQrB9Jd4UWg7vBfWHeGzIXslfrNZ/mu2eMQu7R6fvr+a9Uki2BMGWn55Ime7kS+oLaJU9mS6Ks8qGJD6NIj4raOxuprUyz1HaYKO4K/Iq1MXf3UrZMozNtsZThzirLn9iCB2E/aaxcGYwwg78eHDevzBGv6w9Bql8ikM+UVVgpPMC/41nlti0MAdAYqbKT6MIyYpM2v8smHSC66BVOiflbhyZ4+541TX4eCtHoimHOvbDpDxbL11j2N0XacLQ0pR/HaGxRU9WrCDxM3uPDEkaRfQ62t/cXwMzb3uAcAMoHN8558RVigFnJqo4EoJrVaqtBt/H15ZKRfVLK06lpHllyRaJaxreDZ0ZuJxCC3fDZMlb8BJPZEqT9BLOfEH9m4/odkhVly4q3MqebWybE2Ozc7i0xJOOZEmwt15o/f5yqKQbySL821lJEQRRuuA+9zZ9gbjs9vFOuiYD1N6bvar6wVZakIzkouS/mJwL4Gs2IlEoFBRQX/mIUPcHLbxhBb7xoKMIsfhVBxq0r2NMrNBeus7WVDF+ZLkUkrFJYIqtJmqDW5G/HGETGKuqA6NcdRCbrMhP1O+1QQNPT2X9h3kRtQC8IgHivWf7Uqm5vEM8FBekDAL/vrFLuv58fh70oGEX1OfBqqX75AaLVGcVSsAMYZZV4I9R3mOvox2pz5NrdIbKLpnBsHHreOvLVDywjHm+a6vCy2ZncDG449XpWxlFbEJSPfyzbEWTDO1cRs4jTEWjDgyZx5efbaaBcq2OY6zjOSCx4szWHyfyZOqcrq/osh7B7/sYCsOuGsvic9vWtO21Z8SwKx2hq2LH0/6X6/Ku+r8Buvn7AHZqA/bMm5ets62HNNkU5g71ByqFMRP0/xEUADzZhlaM3vbOiuKlkyGtPIAU1Yvfp/V1f9l+ATUtAOkpAj4rSns/NCD0rPgEHneea1yYVfhktE2/E1Ew+alasStu3l2JLiEOiGu+KwXVLfUSppoua6smkqjhgacVrdlMdsvdkFFCALiVbIUKU9pWj8TdFiAnjbvymWLVUkHKimDoTwdmFwxMwAPOusFB+E/iqsm8PDfnkdzadv3I6ANPuab9cupsx+rCP2Kh+Cv1t6qHMug6ncsMivR9U15cE5V+6jTcWpcFF8OOV+4wSJdtRAn85N1YzUgLydK/LW5lBbgw4Sl6aENgkWlW4c78IKcl4YtfpOJ8J041MSBvOjFf020xo4LIYSmnEaWMdWMxDpDIcZv9rX9rvHVgas2ySTbmonVmPMu1lVgwOIy3HRqwHZCqlA/4h7UlfrdRNb2+UVJ50FoX5zRLZNVpHCEoEDfnwuQ/c+sJaV0j7jAQmU+uuzP6i6a+tP8vfiMKAu/DIwU9m5YI9EtOQZ+2si6lHPtPX56j0nxEVLGS167Zme+S391iC3PJ9hV0PKlKI3DrMSzsWORqWkWK2Zj3gaSqWIsGYP+d6onmUVYAhThWUmXoupXFLJn62E5UzH6HHz2MO6k3NEChjchdef90/+OQBeVRs8+UvhztyBLs897k1Bou684KfieSG8LHQoCqGROKs1rDNChSkeu9TejBgFlyWCr3BJsDrP84CMOw8+rTyK99iQh21F8qzqpKDjKqNRaaGQ0w3LiQ677yhX5qazcvchtisiCggbOG7t0E2WxPZ7vnzQuoN7MFslmEbmYs8vo2cOxqWOve7aa6Yej3tU1RXxK3GiybWBFIs+k0oY6S/AfCKxypasx3EABEES4IFHfMe9Pq0OSJ9+9gZkQJWfNoiK6HqOykP7bXkAvIfonD2xTrJPJ0hzIfG5Fr+Oml69G1ddhpqio7c3XlDt+vCr7N5khKCxFtpctNfySJxFTavqy2PGii2yNIbp1LweomEBpmUNbi5op9z8KgsaO7c2kvBflMBNP8ldpaibyRSGzMqMOQqdEI3GuerXBjlI+fauSOEDxwSo6YNRwNFlzfyEBbPy6Ryli3WfbXIEco417dGr2NvXL5FMWFlxt80k3Rb6S46Z7VtAlX3pTbhCH9ePzt17XWycVSHf3KvSI/OFPTNzZlAVZLtLd208rBXnEH/VYx5lHvnJxl/+kGnxo8TFMWyo82UJ25OBGgfD5Y1bRosewzGFkB9hoZJNTZKTb4g2SzmTlfyYKww/ZHBib3IvLYRjvUDLmV0mK9Cvbo8xK3ihcDda6pL2AFH+HTDFu0i1mSmrZPD+qzxWAuVZ4qtUnVQxhwcHgY/BnUGsRMRpZwRWbXIYHI2LNK1Efq4WOM9Ngd/g+lAAextSxYJs7Q0HT3cnUZmdpSWm0Ska/IPhfhmvUxaIhCdGBm3zelEwqkvVkUKAlFQ59PHjoDGuYop9iB5/RNZRvLaGzU7ury6waRqj75OUpiOJlM8Fi9DSzKPFhjxCp9yYtvLwfzybaA6Wjalh3gwkTf2R6wR/9/QBtf1bP0MUigevVx/gPH8OosAn2DEZPOxl91YrFSZcYLDSIlcSXL/MZ7YggRpxg3n9UXiq8SkSrXCh11sulxa8/RwmzzkmRfzSc/S9yueaiPLv5ukJJGZ1kyeKLI5Thd8B5kikTt73+yavw1c39gWombzYmqQas4nPxCkaTvDNZ5inC9xTHSpF2EIwETH4rPbRgYWNT5Y+uq7a4efLsornhHTxlmKI4JmhFRdzh2QgyoIdosFjMErDmutrVvgri5l8I5B8jXEtEgjpS5SW2dFqMKD4heJmg1dqF13T0HoKXsgtCahBCrhEQGJTeANYqAwJGmgp9BXcB7L4wfv6auYJNqNB6P5MdtsAqc9UqBpylysWMJF65OP0/Rgf1349Hk41n/SiY9jbfta5FBVPxaC0icOGqY43JFL2eassL7m5PlAQtdVjnGOEak74h4koQW1DllapeCLrhtxyPR8dEAKM5vD5XC1QGf6PHWyenvTzatklF518CsIJE5/oNzfLkOHbQWGtrjZWW5Z9H9NCi+Rgtluluf2bpcUV/ERxwsyvEX32cnptQ+DA0FEt28jMtnDWwLU7KC01ywUEf3P4uin0NI00PS9u+B9cmwWEaYNw16OvTUCbSEtOnSoFNTKw52aLR0xCv/BlS9nLckueG87e7b17sFZZnHXsFckWZKOTLHVh4T9+0vS15SRG9tY5xIwOrhRYmi3rVra764+rV2o+GCaWm40KLfyd9sQ0PcdUKxL5jLZfaD8nr+NkqOsAFNMckY3eZlmjm1AX460mGGzGTdPMWznb7bWb+ZfETpLYDVMdJgdslBTFc/2kebPIpKdajwc3SdcFvQRk6Xv+qGT+PKa++/OSi32l+l6qu6p1jIp/JkHD3j/qmMrTsM7vhPzlZ9EKghjz/q3ZfcC4P2wIyvmoRBwZjOF1HL5sepuKpnp7hCDzyU/BL3LnH91AjTROCEaFA0gcx7Hq0pDPKXQVNStc1INQXYAoVcB6ETOgeKCQ3/h6maq/XUREBfakAuL6jg2GnUFxbb4yy8Ajx9i08091JQ6MpanycibaA8DxfZYWNccgxiteYOaV2on0QTi8Nl09xdrpKooZjdGHxgD5vrm5e55L0hzDfyIhEaXfrpcx70x8oMIr/8TuquDWsCY9NJ59IHXSAAJoFvnQmRGVrPj9Iok8/0A8Gnh/dbDl5M1FF/5OnDx2XcC2HOBdwMyP8Di1HdxWaZDBS7aexomTKodlM6tJokf3V44F7KaOJETpihEUgCeLFUYKW08rUfgx8YgC3/K1vjywLz/A9xI5+tn1Xcm+ZIL4XwMKvoMLn5F0GLmqECSBDSFcQzKv80pYW202VbhnMUnaRaomJnHMNFcI94Wo/OoRb64bhbf0j2JpjDtSRQzyFfduZsa3LYKW0FM61yMkDctaY8jVKUkrgBo406r3aBhqtnUoKu1nUrPc10DrDe5Ak3R95xeXynHlHvftnZnv1ekpSC1aIVmFuCRTRWu40PlRInDg+mGOXsBjzjZHV1XSr+are5T1G+gALo2Dp4jInSZ03P+vrbr3TdSCH1YLUlG/+NWvvspSenXWbwCx55Eo3fCzzMGjeTYarRkK6da5w8vJHIaWfxEkrCF5Su5NVqQW+I2nwK6JhSxErcsRBQwtmi5PURmgQ11VSE+0a2qvMiCPo14TAhTeKqfoasDSo4/tVgM491XnnDmIGdX+ymRDOzUnvGB8Swf9Nhfc0h1eFUx8lGz+ZwJMToiXvgB+Qpq0g0BcoTy/1hdqAUPNFi0p4NhXP6VNSn10X50ZDEtozPWt6XSkfmM3gjXRfOw8OjR1LtKNL5cG+JCVWDbnhwyIQufnrYe37KNSdjs5DivQFMrtf7w1e/iK18aemH4+ciq8ejSJeEOR8NODP7fzR/4Cr2LIyTQtSrWAezIu4kESg4/GDlb+8K/Ki8b/v0cVr9iJlYHM7tMrlTWrLnIgN9BSCayPDYi7tCfH/3H/0EfBdw2QhI03JlGoX2RYbct9BuzCnLwswyZtGLc1+CY/ujmPB4xcoaoE6n9oIfjOvkAfBHxVuAHhkCjMsRvZh4cHviSAaaCWHhek+ohSh20ii6/jgcqDLGNhJCbnYPlkHGmE7HU1sTLT2S/TiRFMFQvTcSUR8Xt+pRvTZ2r8gXvNi047IxjQkKz/eV8WU4EfB6LoIglW+KBb6FWh/PBFerZpjp6ZNudtDIO5G6tWJeyGTYw7zGepGG/rI/aiZw4LpINXMyGLyHTGiTgeq/YkWccJfaLOvguHpIT5D1eOEVCAk+uQHEH0SqZp8k33WeqevJ1+SYoozWfkr/xhLlOF/JFGgeJ3gmL1Co2BHxhiM08zti+ugT/HNPSiN0UMrfJD+3fSuEnH6cfD8jovx08RliiajiKfrHqP7ZjsObmWkc9DgvWcOdyLzstifrgyhDIAyBTiCycWkldKRM8LqpAkVRIecI3v9y3RxCGV5C0929c+ripqPsd5UneKpx0eO70Hll9USsbdrvjmNZeRpb5fQMFSlqIpA3FwSVG05qG4y8v8vnMhOckDwTtLQ/bQE1JGR4nh5ewb6eoyUk9PwJTYZKRq6tiu7p9vj8Ik/vRdOaATO0mFCFIn48oDPrYq0JrofWeNwsL7s/bSj7CAWsK2hskus/G/ZaG3cRDez0BSnPs+7Q0eFu8FAnNmEDh1+JHPGhbIu/OpJJrQ6ul/7aFQ55mfA4kaWiQHjcRw2MSRii6+lXlUpH6nUI8T81/xjeye2HPlyyB9cAnBRc/3ki3p9V1DPq7L9luvR240gMxAo1yxO39YqXUIQ0Fut2mUtN6KrYhPaLsjCSjnRL/DcIKt2gUMKwDDw1Q3epHh4Aji5oVX9Rol2v0zDY41h69n3PHWYBNFcpQkVS9kEjzWp7pXEZvHhSdeSi5DnoBRL7Nz+znOhvVEgsBntFaItNnmjZmikCzG1fEAEHVcM+gQ8+IAc5Vv1KDukxO7vqStcp9vHVcPNP6OZsUpSmGiJ9/lovnsKbqWt9r6XEejtzGIh3w507HARK8/RdJUAy6stM/F2iuoCzZw5T2NoCFv0lKaOt/B/7OMwIJwIyrJiaqsbhiIbZeYDOiirzXTOQXpo7UPvoukYhJDpc9eFv8SYHQNBNWUw/4zIfDs57iUIrq6hIVv8VsraYrKHa/TU4urUWy2pYDst+/G2Q7imNDDV1nPBpvUQuWoQGDHC0u73v/HG8ReZ99BRTDvmXqM5Dd0t41SaQL9cdhLwr9kN2sf0O9E3cXknp2Yab8nMI2wGalpRDR1gDFX9GJK2X9Jc+aRyM/KAnSDnhQdttWd5Ka+MJOZSEnB5YSLkJmsCmsSDMJQIJfb34aq188s9sN027Y1Xv7I8XpeCeJHrksQWmF8zLKlBD0Vl4SmvNw3DrZJ9Ucrg0uC72BZnpoCNYmMNIFxlOfBTHUCOO4tc8PhWSbH4heHrvHgNQhCgCKDfwu7/ryjRxInvNbibEvbmP0fuqV8V8mo26PbOC44znAJVLp8watnk2ZU4U2Pr7/Phul7IhsS7X8m7ILmaOZ2/ovcp6A9qqTb/pfaGRKqm8IsaETmbBB4RQBY6mNXyxiby7SsNAxVmKGmejGRwT1+Y/IfnxjMxJfcs7OuUksC50eKr4gJPGd2XBt/d2JKJ9j0GJ4QtivmBPTESlV/1lQh7ZqQuMMobT7mK/3vt3m1A9WiQoXYysyFGEXxzgjA1fn89433aH1AOV8hU8qg3PTAkEDNwcwsIrLz7bZz6gH7VB8yC5m+yKnQoZWtvrgt43Aks/zUcZQEEdbdIJneB4S/n1rDR33LSfjeKFs1GskzpiInEgEqR4Bxjbilt4KtgRS4GK3Dv+DMa1oDV392AALYzjCv8FSckgzU2ojMx7p5eztm6ktIvEfeemQH71cuM/2z9O3/yNd02ieHFADfyB+hOkJQq3TD+PazTls6Usb/bcbUBp/x/lS8IX5FB7VTXJzpRect4X2XC90gXIcsZNO3N12M7Q3NM3BPZbjPwzpLxepgiHkKWqyiVkLHBVi0zRhTQrm5r25PjcNIh2ipvrjh3CwutEYjyL2hCDs+Kt1pT1SdRMYjU8AtPg1uWaFyrhCnKt8xlTySZGVWY+DIORzmr3B+5k9zopPFDRJQBCVSCLNmSLBWX+9rg9JndXLtwvE5IUgcJiCvm7Azx8dQ9i5wUnuJuAAm0Mo7HBqAtaMeuKnHNxcZHi9VQ6RQbc0yEQhGOzSmGdhnVjZUUNffQOMZLk3hN4iGRamq4ubVjXe7KXfOyG0JNJKD/cZ3kEj5ZwNeoIpkUm/8wIX2v5j3VHtuYT8rHICPPzjffcGxG37rBu9HP6UZ1RUoq10G1fxGAPeYCLRuIUP8sm65WyUtiAT4En1mnZRRtF/vewSV9RPZK9MbBPXLFETFYzTZ4yjl0cu8iD9N60VbAqxn9/Vh/ku/d2K2E/JUUnwpgbgCXJjoiafDJhZ+L9qByXJ3LxvsvuYIAnMkRBRJmUjWqI7HrR13vUS9oFgKxlfnGNnBNhXzR0b0o/gK2nfzy5hc0wtBJMaH873Uwuvb4hsIS5JajTWCDxARwp4xvxyans8lhiHuYslu5+QwJEKv5WoqL8beNBzflSpYeh1fFN7VE8nTFg4vdSWq4MKgFaaVlyOUiCZH3GbTOiXulNXvofGd4APKlSXUYLomOw1ZPri8Ob4Q6TW2I5RXABfU6UWJYnHlrtzPWTW7sNt8pTUNXRtU3bPKZa5wMOzHQo6kLC+fXW9coqGMLKiSUsaCHQP5ANVPqasFaQXEaPkDEX1mDzhi1sJ9tfhaPBJ3sAh7Rauz169wnZXc/CscnhPk1OlZbpa/+JUxU4TGkhRer8XZAvKIqzlJ9JzQJ2ek1mRqlTf8FZ4rF6BAhdn9jPEboDbHcjJLDPav9HaVcFhq2IbYnglEQpiJucx2AvIbK/CH7njY5cfp3miFQG7W5BrsMsGUwjSKagnhvQUQ1cnnaBCVof4P/KVcd/kX37jCbXIl9TFgFxa+Z0dGzYcB3wfHlmvp7N99RIoyqztSvaPEi6ei/askIe4K+QN4AQXTCN8IU+Wg1ojxM59nM9OCPbvjPa8RfZ8o2MAGPFWy3CGSHWTxrS9PnyzS7ZkoyJ780bL2fRmW7/7fqcSBIJd4eixm7ZVpbbOCTs1Q5O2Jf7nMeDWYzVF3UHxXmysYicGgXbRMAQllXcSMV1T98Ap/Lddtvj3vYWcwGnhgbAh8biLAenp+tPn3kP91i5azFgDVpUyv1uh+8on0AMQBiuEDLuh46oFfei7PDf2DDdiLwUfzE422ol3EoIjK1rS/mi2I+OwWGlNnWXf2DCdr+xup3d02Q0PfaWmGWFnZE/tpEiSPX5E5tw0E0EZ8FqeVslpqv3ZACVlcQvOZC2xfY4BOKZLU/If94RXhm1mAjYkczqWb1Sklh6j1N9myKhIzg8ExZgBEX/UI6hOM97l96U9U/CuEN5EVJtMzw7kB9NUuawBiAiblNK+M7CcyVoWiMahud7i0BMRD8OJFJJvnxByvU6NgMXXG64aqZMbeSouM9q+p8ju4RkRgrwEc2Y6vHCrmnKa69neSbSSR0yQZRmNGIu7WQUKrB85AbYRWyYevKMA/k6qhfByq5RpuvQ3Xnf7kQh4YyetfRXUnqqHMLzozP3kDNhowh3Vnw2CrJbdChkIGkhEtKW+moXqzBiV4citSB6C2TgPuygVD2Vy8LVL+cOniG6kql8aNcDBtj51FdjHvNxgl+B6Xt2Xq+yrckN1WZVI9P7Mjf0UfNT1NmyoyPb8c041hnc98wPKXQqWW/XwD71C9C4aDbSr84GBlCGmoCQpvzSbKObJnHsXYxiE86F6ynD+93M6Ue1B+RgR0LW3ZEmoaPH/DBgjt4RLYJgznaxIl2DqvyTp/MP2WBeMFbivaontU/pq1UzNpl/XBMtr84M51qpqZJ6eGz6n58aREkg7nSovQLYKda2B/xWy9/MbAK1Q2owGGrzCAvtW6T9sEW/b+KTO4yTvdf/GEqL/l7u37S0PTsli1PkedvhUSS8V/4GwaAy+4DmWPPucLUGajCj55g4UIOrZvw1eA3OLmpA+CCWC+MLOcQdmBCBpONfdYFxQgeU5gcWDuVIqIWjLkzFAY9xyaYJF3rw3t1TVMLL//JiOv+6RqUPOpNGgL0jKn953DtxHtjAz8LdyYifYFj7YrpDUhKz5crFd5lfQPWUTLWj5B+q36wQSm6tvo0o0/nAnZJ7vNCzgeUMeb5tGH304oGYzL37fIrdj8O8NCMCDoa6mzcGxMX0Oi+2q8a6PPo8gIxt0H+NRwk+iP1S19yc7AMuQ2YJQuFLgqvCyNfa9Jg+jY/wvMqOAYCtZqncCii6AVMcVeOalY4z75dcPVhMc7/8fAGU3VYBhEdwT6nIX/8JRASv6pg1gZofpI9IHLCcsgkrtgzPgjNrjXsg8ruTC5J0LMLYsRwuVebTbMcxHj8dgdgrYuVwlqdxetdda3/ao98GOgKJynYaneqQKmp6teffJif4yi+/BJJWP71bsqv4tjZ/sdq5Vyzx3XrZe10DiskZbyNDkDHbN/ktSmmH2BM5BRNQhb0kNuoerIiyLXyrg5ud3XOqCdtdAm3mF/AACXZZAWiXvzfLMFTcqhVnnYZeFvDdsO7J8YcRW7uxDOxi7W4JIh4lrXQDLSQYy8WLn30Cd2GI2svJsEMn2ymrZ2ZY+w6ylhATqGtJtoYQ6zl9+v66sUymJVC77qpkE3XrGu4uCwjJOvk3mT/0bikt6tBbR6meNO9Lc/0JDyYqYC5lxI78/3rN/FUcc5Zdc7E9qe5EmvhJTIKcPfHUK1fLc8HBpzyK99LJLUBzyayGgL2nT8vgpMDS3hOoIwOavKsHY9hSba6PvWx17qHoiv974O5lLes9ijKuamsR/JmguwI8yr0dDG23E7yaJThztAQwykKsyj64JOYODWaXYbO4TKcIjv8VPU04uQodykijfmv4VPpZbm37QlUdVI2bh1j8DSTDRdtFLJJFaObkAWl+iPIUHV9VvOqzfHnaxuaThhTBTG2P3Hj+2OIkah98Jt5Gvmzzl4BZfCRkt0cFq32+cIYOdx5dlkPhL3Yp+BSbGrTQ4cTTr7JJwmLflniHUd3Px7Icz0vRpK7HNu5AP3Ztz9IAOeU8snoNkllN7F42qMohkvK1HDYlZ9e4YEzFVTIQ6AHD9md7YJJmlcm643e8EiCQ6nuHKIxYiGGsnADxSjmjm4Y4yFy8m19bpduC2Z7fn2SKJqt+3CbbFEZ/Lod/PLO9JGLmepc7gKwr1p3Q4P347ANuPWsQHTWH2pSLC/wIBVHFrvOuIIVI7eUe/eUbOUCj3oF4V5usYCzY4foY81jhVE0BCHctaPz+TPQFnnvRMuB7NEkNlRxfIzGoCDUxbBG0qg6ohQ2bSbGVdFnSbZTmcT0PSgzIjIPlETKrxyXjO6J5Kd3yACoJOgGOAxJvqcC92bHVA+Tnu6jZMDGA1HiQKlP0YDmIr6OdTM3/OHREO8HxresGI36cH8aKmqORKKM01TD21/SYgAoe40aU/yMQdDRwO7XIUXcgj94hNvYHMc0u0mJavpdu55kPboOoDkO1xcPjVqp4Tak+QGMKtDhzOQ21l+XkgwTkGEQpwywRGm9HmchjYtEmeilm02JZIJnFrKccO0dMI/5j+im/Op1/h7M1d4mEQnXh8EcnYWnM3/wbPw0oTgJ3uAa8N9xdzb6qR6XJhsfPd9S9VJX3rMN+uafNO3wzJDDxPJ3vKBTFnl4GmyifZW4KnrMUZ3Edv+1baZtiBrWeiGAgjmgJ2IhcsODQdMG5zro/cfhxmlk2NYW9O5NEZF9i0iN1L/LLTw9+QDGp
    trojans: owYm1j/Wv7Is6ptU+mHtvX1Bw+IJOtxEcx5ibkVjZCc+L8i9xJbYErAS8jFmQouYaZHPlhr2/xGMYhzlUwd8ebYbpGpDwVPtwdMcgYZYv7l/fh3lijt5dszxpJWi7IKZh56FK2Q3hAReJSdbuWrhSs96ZN77WuXuCT3ZwzopfGCvMLmjOuP/iUDzS9yr8lLEKUB2A3cFYlzFrxuXGep2smzb4YQW8s0FWCWV6gmpNU/bCvJUN5q6JHd6/g2mmXZ/CPZ7sz8x9wkdKnq3/4ADNX6U9/lyaj6Bls0dsNP4giZghqV062geqfz9npht8GMjz6m8VQZQE6fRGgbZLfnoLxO2qlGcfR4FcGAhW6lCnMBzmB5IcFAmHA9JUQUIsNEFMsaJHyOqbgGhWvrsMsV7YE33kHY2dWOEXIi/zuVnUMzsx3OCddi+AWkJEZMas+OYIRfa1OOMFdMsKak6U+BMjdm6uU4pG60JboGQjqTo+XLvLp77ZJ3Q/t6jqxKNaM279ocJOZJUQuWuDIDviRTC8amq1HIOFXhmhEz8c4FlRHZsHmrcDMRK9TjrRZHaINpkPh0u8FbVZVBpycjasEYS1vt9kutKKoZLsjcm51g11f2wsS6/avxTYeh/Yn84Fnp6LOvkP0s46bvuIBnE3X4nA+0kSr50XbSQyEBNumb9iWtLoYsthnkncvfVWxSIKOg7Nuyxhc5ASCMZtKZURI880aAoW6xGP2eHpx91E9N5mdvKisF9NkjwUPZ1aiszQctVJC/eTMfJF2gKT0JU7nWgdqTm4yYNM3IEGOAK4GlfiiEQ4zEphT+jPof2XwF6K6oxM6BCvLe4ZsgAQ7WnpkdgfZ2u3+Dd89HsPu5qJdGRYZeFYgy2nj7PN3615RfkhDnXfPTzJk62A0niKLk+2rSi+ud09cwyShajXbHQTzdrSHC8Sqf2whvwSCNDuoDWq6d6HuQiQ3Oj+iDIMLkHlFDFdcXZCo9E3Q3o9y1GLKQwHSxiBj9Dai9YVs6C98mOIVwcAGGPf0tlfW/W4ryqHRafx3tttQRPwuMdEn/Sx7pYHETJrIkI4M/38YqivZepeVNc7UcNrg3ENBeW3iCjBSYsxRIMg4EWu9t+3m306//MDE81KDgLxhboOrHOQOcOLDgFhoonaGiGMPhFQyqJ5yL7jfft87ECdC6T4HvUXMR9dKMVwsIQAVZnwGjMEFUQErzEVnXkrSJ6hAwPzSiDkmiNWS+DPIAfgeGOnPiDQ8ul1xb8FYLiVWT8svuP6D1CEXlE6y9rVkf5OsQ6c/JTeMjWqSwpLv1+45arFK+QS4mpnwM//2ixuKRhBOwTWN2D7eks/AQFqhcopPCjmDpNLe9w4Z1XoogU/ua1PqTIXhGRvePEn1rWW4h0e6Qk07dHBwVsZ8lqebxPoOxMXLx4sEiR397SVMAd9vIAfjPJgbeX5TacDld1nXeup9T3dy+c0DoUA1SW73YrD9aR5nQF5folxekkkH/SbUF4n3JzmigshkA/Sk7QXg1YMP9D+VDkd/qbqcap61GZ57LWQSm+iz79bosChNTm4X25U3vt2jUyo4S9+Dw0DntHMVJTSqSkL+/Esoo1/W7AdZ/GxjXHJ36tYD2ESRqpa/+3JK9IYaNmwyTwpTBlqQjZrRkQv0m4R8scYxz8ZcdBUobCjY+MV2Bn280cZPkBwpaZHsgkXtNdaV/OqH52FhHUHynEoKc5a3N7ExzC17RC0q95bh0fc3k2lfiBrP//4M9mSZkZ4ZHL5BJOaclxiCQH8QJkFo3U19Wvp2ejpHvL1/PfnV3lDk4yB2LG6eA92Lkku+Egi/mzOMbngCERC7frx3slS40dwEf2hm4ztAS7Bap+6KCWTqPVH8/898BjeXe8KwiBmToT+L0KypGWqDS1FaP9t/KecehC3NTxcDnMu8apZeyKZyuqSr+ZEGq5VC6ulNT1AYS2VXB/I4J7nEj1xj4m4X+disZRyA1OrdymXpvbMuCdhwDaQzxamC2mdG0uEEGUDD1M9PsbbaAXclBtIZtTRpxbntx1Z5UtFzxP2gQOJUx7B4Ej+4I6K201ykW3m/h5D3D729zB7hrqHAs4v8OgWPE7AtJccmiupo2y0RUA4LPI/NZE0ADUVEqJeJjZnWP3aaTCS/OEJHtUJ8+mA/pEvBg1clvsrEuMqOb2XOPcDdpkQYUYWbONgOWsg66maNejeWZ5huemu0Fs5quUNsSOOhgxsTHkNsXINDqfToJ5nSlCjkhesvMEbCTQ026C6kP/FYIsvBeJd4oVmfRPFVVgDcYsdOkNZei8Vf3ZDnylpuMQdXjqfXC7kaW5J1KL8vkbxLyb4i5v8aQJ1LgPtaaSH3Fpn5+1mUAZNfJUTepxVinmtpeTi4mHYfnmMHplM+v6Kd8gHxtWKbBU+1CK/dAMAqfIFwMDznFtqzGILU5yh6CIUZLkPFzgTLKJY5kEOZE7T6NON0SjS/cPwWIVFgD4ccGkAFvbk578+yzcQGCEM8MYjk1OmloM5zuDgQ/g9rh2fm0/ZQ0dQMl1hWGkJaxVOBzJlqKw4R/E6EFGHAksXLHymaxVxt4X1kiE/tFR11ZcpIsCDovkxn8Zmpcev8Iv/0yF2y6wnBgKQk4fKKtiTeQDR5SbkQDAniYxk+CX6sEYfXw81sAM+4TFcx+KMdBDI4p71X7UUfZ59UYDBzMhd/UuFzbpsAGb41ezptVdgP4p2G/gWjNVkghtukVm+A43r8M+JqhTyAhyEbpqVGmbs/2qcIt2QjB4wKird9xIr37JmOAE/hZ9z3Lf3iKwBPvXKIripj0DjgGyDbsTYXsxb2cgyGKJyqX8WhQJrToIVR6NaT8E7IX5C6xAadCmVkMiRq3jFZFS1x3X6jZI0tEqxYBwJZGZSGrUl+tbXwr7XeaRrVT19F6QetaOzxjncVEm4XaDui81lSightaLwzj2c3AlzPnNCMZiGy3k5hvb+3XjOrZsorYxnDePthzbS9vqpLxZ6rVQQruq5gPTdGPostsxjtm5wuQgKKrSEvnkcY+sscjH2YRQksI7Sih/crpMYv/0IZIJu8tIJDtrCs8tKt8QuuKSVjmVzEyfYvk+gNZW1Dp6GnzyzV0Hahe7EybZEnig7ykRJaVu8e2hFqs25V0fdd/oMzJofBGR2YcFIUpLi2NLLhUK2aXacKRv0v0xjxqXd21jpdTgfPGLGh2wyBZmkWbYXcm/20plstmJX1vh88RcgiFgPYHFEgAxn5KqOj4xFcggM44LNt0QblRw5YEGDyjI8pJDc6K3T4Lgym0T3ZFchRU3sjdl46p6uNqtDGL4pM/oZ8sfeJrJ/YnsIxXnpu4eAThzHOrYR4lbvdY9Q2BydyvFvZuFBhjFzqnd6CSs2MZVJZS5t7kdRbfl4114EoQopTmCT6ibWnwnq2QflJ0pwswZDjMjJQofZL/byWPpNLLwUuQBjT6eHwGRZpv5NcHc0mEgGXiBnUNiothsWN94ew3yce8uqnrRR8/36UWpv/pnwR19uQ6bnVtFZf3tfeQ4E5kG3Pltrm6niDcHsFev72zKXzW2YQKPOupaPhKNci7aRkaeX13r8uFJ92+dRPPzP4pGqDIOgw/BvaMe7d49YR6T2N2fjVlrtH4WI30WAZYJ43PKpUFvJDilkXgp2KW4vOoZooSce9vWOpZA0cD4xE9xf9TgeMtFkPHA7eIamo3Xy62KQ/0pQ5VC3q0rdKdhCTL7zprvaLSXWkNeEgSMRdCW4TLlN14HuZiqq6ZkIRu16ZXibfLZ93vx59D26aF5aO8EHuWzuP1bKiU6yxAMzq7GBCoCG1ZOQkht9Ei8uym2t/1FYHhRIRjwHlDRpZNgfUafGCaZs/QWZLVZGd+j/Kz6ZxYwW1AqNgvU1vrVGG0V7QPCQtedvmZQDrHLlSMYlOqb8AXfgrBoqugTI092yqPhR7fw96z0h2AEd0YTWTB8VDrtzhHrtP8l1XRR93be1i1Wnqf8UwkGSgiaf2rsEIosKMr5VQILAbNsT7GuSTXOPr/snCxaC0Jt8HN0yKgN0TR5HszgAUadnz1YjERZOMp3mTUpJc6acAb9IGQ/lczuSqTTHchTvpTMVqAxDnqCIv1jOzH5vFd4XVcsSVc+9YfzqwACRy6tPwOWdSt2LDDnb+iPvlhXLo2Q+6buPII/YwZtHZv++2FNH+kymzEoHNEDhBuT+QlrEK4I2Rv6c0vQz3bGYtsegL1zg8osJTMJiqurtoRTVtRgfXlIOMFD980htR4UQOPgWKHZzdRnhipx/FA66dRzIIL/nw74gafpVWVMavQ4RIYSH2WJBpjA4R8/MyUV4ncg6ZB2ecbUb4/ZyoZa3XlCKWI5L2DPWS6rSmPhnbdbr2D+0JSSgG7l7UEt98wtADDuEJ1o5/RvIKqOphDVmYm2ztxDLbj4ZylIsLTbyOZ9YZuuXwylfZI/ZTl1+O6pulS21g5LLZStkrlcxi3Ay5O36AOl2X+N/YZXGGafSu/IHmWqty9MHyPAGemm3pQM80XTCgiZBIFZqEkcPdmwcAmeu3a2QxHXdyysEJhq/XNVUDPGv0wV4tj0sDTVb9Wf+JFj8LBa+uy3ZKHJBhaxGOZ3LpJe2FZaPPpH+n8cNQGEuAI5SHq66zmhNeeM7Q/aXtFRIghdFqmwwQLtBbGbD9tgpKswDkx7cdHFPPlshg0yqQc2KY4v1ih5ogSJka/VUNWoc15gDZRCvOJvP5eX7EQG4kgRHQiwiKHby0jd7Xc0rtMZx6VagcVDyKKucM9V6TCVPujTX4Z0xpEX1AnBtqaxgldx1jrPa+XvdV7Pwn3b2GxQpXiToOPNY5+d95OBfhbWsHJIcLXT3vwJWMxYfePIyrY1RfsqoFmZPvwonjB3pwLvy8n4qXQ/Fa3d1WfykM6C9w43B4owCvz2Lkl15WshoTOnwl1/tpmB3yQVbZDQxrBAiWj+gLR9Fo9yNW3p6rmo3i9wRIXZ9y8t1qy/cKZQ1HxLX0aoUtl0zuBL85wsOlz2XdOSy0nohAX08vAvGjOvn5+Ubvp/LhziB+c79lSFbf08TTNedNF9mM/+rVG3bb6J3QrgcpFnobw8U0O7h86nuiYUPOQUgRZ32Oms0Yy6HEHWiZIMbkD/i+zx2WPWgFkAq+9/oDmY9lZ0qp36pW0zwlajIidjMwN/7bsZajAiAmowNnNv9DO+Zr3QLQ0knALXTzry/cO5c5sLy3BwkU9dVjERwHtqEtCHR93OwyIqQVH3YekV3oZkYEmvyQy68KmRi1Ir8wx8I96Q6b9HcTSHsIFl4kZlq4KKbC9Mrpq0kjRq5fQf22QQgJSWcsMO4T36YHHUoXzluxxQio4Sl4+oKgPbyOVnCtmDL1XvFdPYgetsmfErIwPY7ok62PeDd6defp/tnxpgiiP0CDp4jQPVZLqt4byInaQnzcL2DTErHkbNmm+kHMIPdk3SY4dGHFdvEQRB9mxyc/DCM+oTAAioHnuNYpaZIhC4aii2nILW2KinOqMQ+Qesb7H/XaW9XGUhy0MnwvzlivjYIPqUre03TZ9gT8mXmf/64foilZ7cmAMtGe+kOCsbXztzesiKGumKAi6EDdAtCjojuWLWcMO6I5Gc2qP1VJjEjtK8jtpjpy3TeulGvfIzb3CQkcYxFU18Phtdj/HU8mJ7dzzOFFyVBxsxALKg3Fny3v4HkJ4jffzpi7o3pmJxYl6NcAqZu/UZJ9ZznvC4+/vmxzOipsN411jtOFC6tWeakOcFCyPDgUp3FyL6zIoEp6bgSevIVnRiPI88iOYbU7qtazLtX+k3yWReoumbcJ1wy/eivKmUSWVMg10uox1ccGvwhEdX3VWH8nDTK3sBbD2jSqzBE0Q08MJ2qmKVBKfYKtCAFl+GtryQ26uBaaF9HNoEqdwH9lLLqJYvMVgC5KAg3slBoFQrNi8kd9FSUQcJ0PNfviA7JqNofVHvC11Z3PHES5G9Jj9fo7ub0JS21u1Vq1wXFtS5uT1a7i2OI1/Y0dz0b7Hd0QzgM2lceVqSuGoeIWwprtCfXuuD1kt4N/Gd18tq+318D3b2PHUgieXaaPvdozWI/6tWSCKk3JU4Qg/z+748d6yWoe0fdaTM3pl1QocyDapq7INIGf9LXRHPf1qvrKklGZoOmBA2diyeB64Ju6z3FcWnncfTHKd1gwEF3zOC0u6bNZpq5z1SgcMqXNRP97nuBx5WDetRaOj7NdVH/7ZQ6aCiyFdY+SGyaACfbAmjCzceBM8POOa+6avsefVZJmKf5m2FD4kHXN88lYUYmfa0wlgArQdvp3jDCt01Mli3j363DktVnGGIM7zEAVrhwRhaPeEEiiG188LyBQ98VH1KwnSv5ozltP37kRcJkfTOSd/kX24gfotI/9MQrGAAOTcl+miSyPtlvvJb7shg/dsAORGNd9S7YulLr7kE6NyuIFXBpvB2eCz5qbOJk07FGY39aZpvRO9QaW3Amu6jpoDaeB4emnPputIfLS+pjXGHP3g5pIdHRmpnK3P0CQqy5fkuhpHmntrR9iI4jbhqUgurQe37REHi+/XWT3slcrsjpo8pQraPbjpDc6WZv+yiIdKZqcx/6Ic+KhF1jzA39rVrKddYsYSKqXZhRJi+KOAEFNjmScYbf/e7m0G5tBDzBZICqItEcWDF7//tY7+1/t+93NhTk+fJkwbexX5aJwnkCATybbRV5Z13tD7Y64Wyg30VSj80orBhpU1/PKvc8MQJFAJpfeXVns1RdVMRT6zSg7QObPins5zNZFBpfMCBQr5X3LBJxSlNl8Q/warjif0TqpLbqp8aAGmMY1JkFS4JDV0ATXxL5+e4Ft0jWeMzOM2+OWWMWevDQykHdgGjqMeibCTUmCFV9HoJ20SaZEI562gbuSy8IIXygYCWQrW/SjyvQmMlBX/S3gc8pdBejmGzDoX4cHR3bsEb1GK6bXB9F3i8tUZlTC0lBBlzneqLDPmJB4M6RnAvKC7gKY2r5RtvEaw6tfmMkLXk9ebJ47y6Q5fEf06C1LvXD+6aNjsLqmX3MGyhWc6JWIpCATy/qwh6VV60hjEbL/uPrOMJ3UynXriAytoKmE31i9/vD6W3qBujmQRFvt8xF/eraduBl4aQ6wMj623lxqrF11R9IkOU1vWOjRKgcJwzLe1GfM9nRn8Qjc+ePKq1guXOiMrBJuo6E1MxqgTko/4ir8L6uNVZn+R7kz+MU8c9ibGj0Izh2Gd2nfzN39wACoMB32Og9smval2EZ+t1LYyJXPUzTlxvlhjoY2IHdL6zFNx1y0E9U4ZKVjiM46IUjm1/cHR4iaqY0Zuj+GX3XPpolQnOwXTwNSn4OFgcJeM6djWjyyybZU7EP68kKvkwNNDfW6uDhPi3VyZTnK3Xm/ZiEuehCWeDlVb8UQXEUNnMc+RHBRa2AKHKxdF14j2bv6yOf69CfIsRgY9WShqUccjv5dlVFXwWLQuteVVP2fs6XDei42tmdokOAwSZnnTNanHFHRFSpWGpLmSZfr9Db8Zx2Qy6mizW9Ypc1M+np073z+p5eh2mp9wZjfKk7gjCNhYFxFDFUlr3YdYfUJnoxzcDvcpcjTB8pwZ9/IEBHkPbazjhI+KMAy7ZfkjJw9sDnXFheuFHjtym585pcWZK9hqRd0JzlV4QSUI5odOWTcMqze8+ach8JLhC25DR+xLVrJQx50U+OM4XDEVbPGgIpSoN1JhPEpnzsUnPsvK9rs2fKpeIFV88xiECoXwBIbYaPcww4WUk/iZrYKvKHirbFMQr3qiGXU3R8QIXIZKFnPqN3rIJdgzUCHxuQVpdKwpFqKpj+x9t43V6mUxoAs9m+95x5gOVNurL19MWrkR/EuAKTciLl5PoL4UTVrPGjXxgzIqFVIEtheKO7Vh6i7Cap7cLuQ3J/YC4b6tI5ONEF0Q18EEpoiYratng3x36zhoyFam67t0VuFFHTnsc/aFy4PE3LCe65zi0yTlYtYUOoaJMxgU31KxuabYU5LWGp7h25jCsm0gBe9CoCmdmRHNG2bAOW12wObWQIzj7d/xZfjBZ+Fc0e3KqMoWs+xUrupxuYIkVSGwUAgQC8QXg/UP2FUvOOXPQ17aR72AGvULOi+YwARLY4QhJAADs67EAlOb3HFOzk3ip0d1mOiLM9pLKrL3Jx9Bp5tPGXQGBVoRsvZUD0q9NStrNJTxLkHhIhSjNK9gCO7UIqbclYC+1Kgm0n7WK0v4ZkPU1uErFpLeVEDNahc45A3/XS94DIvcw78f15QrulyCCsX2jiXxX1u+KjWYzWBSuA/s4sUSvyCEV+cFKOyMCZWDwUnWbiqfgET9bdh6YDJNEuG2itEO+CU6Zx9zQoG08HxAtbfQctNRoA35sAw16Ir1cSC8dF6nHWx1rEsKP6HA4pPUQCWDuGEPNZYf8ugEdxZIJ7aZgV7j4vgS6ov8aEy2AXeE9HNT0zsnXs03C2hm5lLp2ecsYp3nEATv74FsFUduuusKSKxNifD9F0LmihhkHkvMuL7U1sz29l3+xlB1kR61uvJw+oeOsYVV3rfmj9U634StaCX57JKthCuwmw6KUPL6QCGBj7bM6CHI9w2ZFaH5X1k6iITiXCvGE/HQ7tS6PxaJN2k5TwOBZut49soXCzLi6bBdFggRth0mf4Tz5ooLoutE0MAKE0Ktmlc5f3IIC8oaXKH7vi0RSuFB5cayzheWv3728Ljcxn4IQr5aHSvvxt9gRF2IJIRem5+yV3c64E5yCiqqP1Y9BlD4o12K9UG/b3d3PVWf5JFnS+/zDgzMNKRZb/c+U4tpsyrvUaZhhALNO9FXiH4HeZb6puk+60f2A2Zyjoam0vePTLdtFmpbJSOwZQD/WIE5Qn/u+v/OkA/jATsfvIO8QtVyI+i1oe2ezmIuJ24mTJNnX1UHw6nRL3nL5qinOBBg+E6sAGH3IZ1UqZs7XrE7MK8lmhNMBHuJYutXkU6kadSJJkvzHVRujjEP4A9fPdXxsoDtsN531zjh/dz0ZdfrrWnbutveEGhJAhEABZT7giwjF1g+tiDyg4dXbQNHnb9Hq2hhzrDw+LOvmtphk54tKnZWBCV7JRZh/xEc0YaDJHiD5CgK6kGh8hwigp38sev5I0jE2NmA0MRmBJ3Y5gHI+owq/R7g4UpwcsqLT/szBw31JShr77VEtvNXYr2I+sx/AwDwHT1HzoyDnwsLCxrKPlR6zoAtZMtFCbkMS6mbtcfCCLmhXooQD3oYCYZ5MX1nyt0E0vMR10f/Y2OT78E61EQEBXIRPPJRv93jNLySKzQXlI7fkm/pePSX70qCsh5flz6dzR2D7BWGcIGOS7/pl5SWc/ZIBtuCMsQzVHMddEIh8G/XxbtbWFCNSZIfJHMqrIrKiyEB0TEtcrzM+BUeBuIw+Et3vMwhhK6QkC+Uoi2DeqnT/yRYwpzhPh9nJb6P6lwjx3LcwHZHrfZ3nCKlhmSBmJg2EuYf+2/mXMJaQZpWLA8rabI4dnDRso+M0ZM1nTncA05g8JqLMGnps5wF0Cqe6C66AWvrxVz7XqW6sNDRfkTNpxTKpyh6PK5fyUfLQB9arZGeq5SASeGmiP3UkpR3rLhAhC70jKtYVYpFhXwiLX7YhrhCTRFdyk7JFXbBdkJdBKeuKy/yQCTKlLg8XsNvqoY8vN7MUNYq2ydisqV6D0LxbVxx1qIomr9/V0iOBjpDsYCRVhkUIexDmMzsO0WCy3xiYxtZQ/cTJhc0NfzR2HzcbawmAWBFDPc6tJukZjOfNZdo3s5LjO6y9qv85u9gGAtx66Lnh4KifEZpn0AdMzwAoAgLEONA65/NZwQEFkgZUeuIleE7LQ086ZrE4n97baXakMOJx/4QeU/BrAtWJT/5aTyzHiL6ws/DvR3alZVqp1sydzlTPf4uu1T3H01R9MEZ0O36FRc1QziRM0NPvUnydtna1bD3ZBwiJXuHyboRDBQMbfjDKlKS/z808q+S+ptOjeh/CQ9oBl7D5nGXm8fnzxvkvBsAcmuedbhLDBVHwl2sicRWT0n8jolKzAJPh3dkcFqFwKhDfcJnTuHAV/RHNm5Awj66/jbg/wDHY2qVWhnSZeyUAmlukYCopwdf7Uo6ZVRlmf6IVoHI4bxSkXbJac+2dMu2Vh/7DeHVTN/qas6jokBkhbqx4l0mWCeWizxWlLBrZ88KmJ74YWDhlvuXl18/zvvnBw668rA0Yl8e+r7m0uzL4/txw/dkTFoQkJxelHVvVKugbXg5R8WAmikxDD61iuaDDBPzKJwSv2zOCXImTeda+6BxBErP0Fa7uxxk6TGhYaP2nMxTuf2lQCtVz2rJVLvrdWLI0lyjBGrskgalw0W9qIEAiH87Ug6HUaOC/EYVDoU+pTKcLN2Y16cPjbD2A628APFCK9srpAEiJl6XbZeiZE881632Kl3UIggC636PRoo3QLl1Akh2cCl7PG4iQ91+3SqvAWYZAkb7mS8qbig21oRw0yOscZgdZgDPPiEB8wV1ZRQMMYqFkeggyRasUeLNDgnafZ8sg000c4BcRcO9KyY6an+OrDL9k9qLjoERJqoioPM1nCkK7iHwgICqBbD3r++Me1FsDMWbIKZmjSP2TEljFhObxZSfEIE2K8dsLY4Lq43G4C1gJv0FzCs50J8qnfx6rOcAYDvRT/wXMK8/weUGPi16v/HKADVzKeQAx4krkoMpcBL4171fE6awOKa4OBQmsfpA90eRf1elKGwihX5sHHKyafiY7tB3CLIYZYXh8rTyA61XXl1SK+90UZ1/Pjmv1nRVWtGUljEkOnBT1qMotT/bieJroGRXVBVm48gaqTMG3iH3QIExkIjF7bcPIXSwL77Th6IMDaZoWSxVQOtQS5l3Gjn4EsUBlc1l/1OSJCxWEERR/7VjS8NggJQqW7QuHQemmHRwySagIEDefHTcvo0Wpjop2
  orders:
    greeks: Tzltfs89YrKnsRzq2FsLyhlqEy3eCSh03plk61HTNTEc9BB4oH5JPvZU/AXQwU6Rv1PCDi86Tu75NRgFvg9cDNrUr6GnOmTpgJ2YoHfjvliiCOBwObX0UqyGVXhmCjfU9ua2WFaKAJJuaiZ8MWNv1puz33ifG16TCMg5b9PRD2/ZKyZh4MCeuzvjWooqHodVj3ghlI8peXCkTgOevoFZGqzG4Fll7PMaVoukgrRdzfnAbFy08ES9xGrqSuZvinGKLIp1C/K6u/kYqM085SVfOcregsJaCz2xfv04J2I66I7mgFg9ONV3xw94tietBHOrlzFFzxkoYOAqGk4iUKQeOIdbf/eFampkAfAF7YveScIfPH7RYPlah7S/ELk3I4BDXYz13chQSDIOPF1pJcOlYQ+sfId80hdw3RjzT5fbrF6XI6n86iK5DcNxEDEYy8NuJZqjvOwcOsQtV3b1rm1M8wJYBuxrGC8o1cHNWUMruck/rIuC/h1z+nuiELTlZw+HZEtWDAQkx1TQ6hVA97EthsUgcOpMyq5r03GN533CQjbYa8EAVCyXv2MoSm0B//LEk5AVtuLYr9PeqhTABn+T9QBZtK4a6kCXWdAQcTURSDusN/pUtlaJatbIvELZVO9PkiJmubsAjs49hXJVElLzVqT+glrCm7U79MtmJOolraEpn4YoX7ydydQbogdCy0jNLg/c+sMhf76JrLDPMFs/+yDl+jxjevU/w0FMvaS43YZ4GwG++MZsHJSbagkrzwcgUpGp11rqQ2OQ+4evDh5d12Bldt3bDNcnq/K1oCsZPB8LeDrmk3HziaipMjzCAD5dMBcqPWHr3xD7yI7ataXrP/qZClUUp5IG20ucIfrckit/TS9vLxKgtby6REkqyuxWCMlPbcdHy41HZOEkIaEjTB8w7hdiOVsPL3VNApiZL7ygZq4BkGnDHJ6Oss9bzEQ1AC2IyST6/bCnz34XrRv5Px6vgr0nRe3UGdinTPt3RbFU/Ma0H+zQRKDDEP/Su6gF33zC33JLHoqTn9w36vkmpYtnyfaVGmmYweousUhgCFtzWKPDP4S6ukg/8tYWmxV3SxwlmPOzHOhzLwowsW0oxYsA20izm5+mq3ethtomP8jebQExxS2V+T1x+7POUaxOPZMdtrMUu+eExrhIvecly+6MpPI8ARgwyUlldzN09BI3sFQjmG6SJfVpbnyIC4+nmC6PN890N/pkDGcBs1hTTBrwi1Z6JjFjbuBsZrzRhQ5jBodkyo3xrc0W1uOx53JHAORugwxA8ycToI978LNGjc4JML/LGyQJJTazwsfpdxvsBKVMzlHK6XhWjpMQ8ys8B1WXqsrwqJahH9ca0IuHOwMb93wzJABOi4VUtcwo1c2XCmyyBQX6nyucTnj4reqf1k6H+Fw/i2QYFa7zfOU4np/5RTRm1C++WAJ0foUYaruHwB1KL4Yaq1Nbk6s21dR3zexWGScxQ56H0HisjjyASgN5niboYa9uSUYueHuO9nPWVgYQkmdWMOMdk3e44yqp2/rmlCQYIHb+6butr5fTI3IXm5jes9+N8kL/vdFkh4AXvF71goNkXaP7wWIdmLVvQ1SEz0I5KwC3VFjl+SCA8PTRuM/omTbdCiZjwKrPlqu29swb6Cs2o43U4BmYcQSVsz+YsUJfZRW49lDUdJM8v6HBL8hcvqqSNfyOf/Hs3UsOUJYdJfpFjRZAKhry/8j53a6t+pxV4MoQioVhpnxzqRxkzYDd22iZUiZv6HGh9bDojUTcw3mJ4ZllBe4KLXkO8knmA4orEhwBwenNvnK1tYbLJ4v2fiaAvL9touDsiBjdNM2u/8JCKmmdQNNkf5vFkT4gDvKK3oBBpR9Xxc0nVIMFHZFdHotKbaI5gm9AOV2yB6AJ/n6Je0NzshVglwXT+kahmMqnOrVyWdgZZs2y81/xX83v6K0repgdm36d+x3bTiL751a0PV/YTZlTVMi6Fp1Qwpkl6F+5EEVfJHJrbcOV3rsNNtVINRfqdwdpaMCBOOMeIVawBiTQm6WVqhgJhXSz1FZ/DtkjryESOZteGjUWqta9HQ1BmZGEAcWySfOHolJMaC/r8DBHu2wx4L6pRhCRVFRJyf498owSyifpomKsQ2BXTf5lOYWhLHrmjL5dplHshgbbxrzZ0ma1+lL163Kx38nvuUWueYEN2ZCL3Zsf8932v3NZyuKubYoNZ+ak2WPkSPUQM0dh539gra5Z2DluysRsPWsVxJ0Lva733+fusCZTaoWwBh38LHjcVdFGgHxuNQGfjUdvRNGN9L6eAeMNbFQ0gJojmL3xykaiTvW97LcrwSlF5uER4DDbQJlu05Ns0xOzP+Bkjgrv1dv9hdkxnsPTpV9BFQVVqv8Wk7bn8mPNATDYRg9K72kfFVOgRVxt1SpRwG9f+7J/1Wvo3ros7TfkWVLrU9iaotRfIKuO9Muexk89Ms9hU75u9EywY+18nmoHVB5qEj/yAN6ZuIvIT5hhU+TqBuo8FyL2nK4+S+6iqc73h0hc6Vz5kW+trgxzwC0eTLFboAteOjvWYio4zbwRhOWHJD8XRX22kNnzFweWZ24LkmTPVap9EIRloF/1+Xep2fXa+nbI5WS1+zvWuCRt1x0Tz43AKdEMpIB64R7ASSnSYuTbdXZnESp8oQ9ILaUyv7UdYw5+LENOizbIyaMAfqp9ngV0b/oQ2Q9kGO2edVfqbQ0UyDaOVJ7T9izrJPqM09ic1cbSjnwYCiDjGQG4z1Gd3IRy5hB5lKuHbNRxeydd6Gw7+qcWNe6bzl39x5P6ejkiUSrATEfuQc2C4dwxMw2njj7MtALMH0Kf9CdjygONu+HCp5i0Z7NBWdYtdI8MM5JPWQZKhsBXYDCpNFlhCEtlfEuPVNH+GcCc+k0LslPhLdX25PS2tdqmI8kaeu83HsALeTlUT3Q8rtmQiGjzxROHk1GVEO2+6+nQQeLWlIMssm3ynRTNLNbz6fZXxB2Myd9SirRwKPRA3fBYTxzgShMaDSuqvZsJZA15j0lBoWms0CPfydgqO7cfWtMA7Yuvr5r9CCG6WS9GM0qCyVoyYnZ/XNWhE5L+ZwlvmV64F/SY2+AggpjrACIbjvTdpQg+nFxi5JNTneg8ZyOSRa1lv1vhIC4U3MxO4Q9jmhH1iOu1Ioztt7QeUHA5IgPjV6wM4JvWshYzuZceP9Q0xXFEoF4tvHNigWxe0vGBVQUj2qooycmwfkV3Z4P44mzf0RzY2gQ6Zc/WKQYi0OAsXFTtlyYaGgxTVE3FOBtOf4urT95GS+s2nyiS3lrfmJc+gbYAvqg/YeeqxXwmpun4EDKcK7sfJsXkhsREBsDrjPnb6Wu6SNgnYrisSdyIvt8qdv/x1LfHSB+103s2Kf+yCaTdeiVFYvlkQYhvfrUS736fhAY2R6ULiv1JA+7+1GNYNhuJPGfnFYVhWb66WphjZHOihRh6FnnJXqQj2g1DwGffyY78jhIFvLy43fLTpASatW8g+d69IW0/m/izv1O/jcf+0L2U1jy2ec+LjcyQt96mccn85pgQuFnnsdvpOxHG7Vr/8RwxMSPcn1257+bDhiXVf25czf4g95WX6HO5/E5uFZVbYm9ApBfEEt1NfK3u4AauVUfSmkvcJpR4wtucAtg5I310EhCU7n4AiAjSTFHg73JJ4RGGqjtwx7tTRAdCzxBbbPdFSBsqpk0JnUGsbp7kTdHesm+I94EajQwmY85c8JOMMdjy1YwgBQ8WBEU+ClhTwPk0FHff8EO3XhvHzdjvU1m3xVPpZoUiCKECsqld/XA0kx/qhhYN4dmjY3t0T3eHwXIuE1cal4a2V5To4Cn1RPdRPVCPUmsTFfV6gkB2rNSM7RjME7twXPpmr4IA9UbIVps3FxRSZGlE4Yj1o0jVY2qoHykeNUDShwIjINmC3ekSgbRkM9J/ol57mPpUdkV486kSEnnAx3zFvLM5Sg5/UCADEWs17gGlqr/TyuiD7OjXiNC31+7K4M9nt39nYbttcNLUqniV3fK5YMZs4IpMRc7csMDYYqtTwDT36ICZhoemwyt6DeAKOxgGoftVkViwp1zirD5CRllEGdLd3Vq4GAqOhcjn7oN+vDbx72l3P+Z+pAcBIIb869wo474+lYq8UuHMeV02ZOt4io1MCAixJuVbAhdeU72MmhUDvMTGpU/J7HWr55z9QGPzRxnXlXwwaBPxWCw7scSxSlSQYgRmQHdO4wH4SQlIioWqyhwru2NgkW7z0Uspy3C6eSa09P9UqFpxqrFeyS8jsZ4GzHRGuRslDQFzfc5HnJJ8q7Shf4cM2umO2G6+s2qVbeCxOGWF50IsnQhwVBqT+FbMgGWbYejVRuyDaXQWfw/tRxHBOXKM2WohvVv7Bj0EkiT7FOyxalfvb/H6KvRDSNNUD42WISQojB7BLnRlvUiRk9b28cs0MxZJmMKSw7nnnxKCdaFny5Bbq9ChH+IGQ5wCGgVHfBTJXlm+lnu9H26qXLBHvoaTvnjFYpA63oeJQBhZ0S2rHmm/kbZBOSHW+OwPCnYEWi2aqUCbiPZmuOYnGxiGaAkjOpHRhHOXYZT1zTCSKw/3xhudKJEw10fvqLCOEmHjFQ0sbTnuT34vq6JFPcgI5DAJNTkmHkTMgiJsH5WdlJ1Iavl2S02dM2BZ/QnWtB9grJ3NulP5ZiW/yV45+XANfW+6K4ctBoK2bpgXje+7XExdATbFw+0yLxIDrXBzOnpn4Px3ss/Y5LDEEe8GcnjaM/Tl9qW4QuTzcI1bKYr0tEBvAZhh7Kk6CuQSRNT/LTxL3esdAqTUYst5PbW0YMCL4ckYxw9MVSIgq6wE9C435uAK4bfxxqfcizSheLcoaXl3pZWyLvtlBYup3TXMK15+5pgh+HuWlarO1HH4TLfvILyLJnDZ0pBoGdOpWFY+6SKmhPq5QEJ7CoOfIHuC425udF1h3E6lUgXcz8UvJoGTSxWratnYEO8wLkzEwMdFo50qK3HLPDY4J2o3382cPlO0I7y2wXbQo+OmPv5R5Z+AyZOg+RW22ZWSuXpeAa/Q25lj9hRLmfbZvAyPfvaofJ9DyB9E+ZAsyztP53duj9fvG+BAlT5wB7+YM0DxWXO/qSYhLW0j4W6GOXr+MAB5kc1DKER19/+fotT5esiZDuxrR1Fj152aRoWi8v0bVV83R9zd3LHVfRVaw1YIpHq2iubuApQz+14AqpIy3+S7MOD14o5eopIdJJ5KpVNYn0ZIv1YTvQAYu9CNReAkpYxuynoayajlK9/O+0VzFzdTQZu+yy0NxYp+yt9ryNWNaVETMk4AK+ovR9Uo/sJFLCBnuqpDwnSBeD1KIIpCNRztvC89oSvaJELBwSbZ8pyCVdhfniD5cSKGst6y4y7+djlTEO5Znpbm6p29O8VHdEPUHdi54tw1jEn6FldMMDCcB1CZbvmPrrjhZLYE46mFsaSa6YOfCeG0dfKp3ob+XcOzFk+bYw2omlFGwR2/gU3H0ksa5/MeD5pInpE9C+l+GxyoFuvbYLGWEoAad5pf5BSodwsisvyT624EPGycb1fKZqe8ZLIzsvkjmhSxlu3kWlTUhSpzqwM0MYlmweERbUUQu668RPsjEVoWe6SC5ktzgHCE4iraqYqY65PftPHw9rdO2Da8MBnFUHTeif8EhR2xvsem0tALZdT7NpscXwB1IaW0cQYKDgsea1P3qAwyF+5HgjOWbzw2CeOmTejmr/exwJh1HsekamqDexylEXuCXgd16acDooYUBeDkYmDs3yc6KI9SswFonC305XLpRxT0gmnwKKhTbQlNz++ZDlJzqbWB2clnWLyqUmJUKmn2WxjgCoPmwfUWPC3DUauVU0+i9zDLD0MtNLEW+oizZCslm4q/vw75/pKibvFMRY8TIp/sWjhxt0sgCg9MA7NCFk/NysWQuQaMfVQMyjepXCamDky9O4u8ffOlIVCqkrwjZ4+oC4Cs69rdIcQaGKB2/3tehGKE/EuS50ur26vKe+ZvbmZXLE32rZHfsBp+e7q8GbRkPCyE4/STrdUIAIEn66m0DPDDFNx+xA31ZjorJ0JvKxvSTIgPAOyLaMS0Q2YRKu7kvBYbYbkDYURHtyhiYK7q/T06i66Xb9kmcGKC85LhBjL/mVrtZkHODn2jYjIIv2waNqBEoYtLPQTiKbtHpQH9X/UYT5NfDzZhtnr/5eb8VgVl43tDuBMiGGn0F1DFSoPxsQM0fmm6U7Tq6cmkF18D1EqlXqsvufUf3dg+nnxidOjBAKvfhPVfv8bimvTa8aeEhCxfq7DJv33W5EbRuY7W3NkLseah2iR9eHZTrB6Xp9GpRGwJzK9IPCPI46Nud7Ccz2vCYtTTs1LCeMVCWqu2DkDzcuGxLAD3cldpQkeB2/SfoGkcuh/R5887jyEDfciIbSAr01l5Nw1H/gPzOOWSp2wCZ/gYtmWiEws9h8VNY9FILPprKN7hvyMJacjLu650yOJ3TnkuoJEZQJ4ZA92YI29eJZXkD51WH1rTcbTuaT90dPe2njX2ZdKeTEDMG3E/kBFLU3bxZj1r8VHGrg1dj/qGzs/Nui5ktEkxjZXqCjLnF/PTdWOGYYLaWKSliK49pwY/t2UqZHnXluc4wXYtMkUAj6hYJJYQzfyuUQ9R6MGnclxeZBTFuqAOP9Sojy1kZBFR67cbVkFerZoW6GLjoo+JHVN7DySz9Ovczv2vIRlz9lBrjDUTIbg/n4eV5o8z8cxgG9WlekWrOt6LM2rCJq8ni6kE7s6J5v8BCEo4J+tQADXwSMVkXhXwPKlPdG9N/jmXQNFPBvvjaWH3eW6Hxq4LzF42TgsIx9NwEebz/6NEJCkKNxpRjxzPrX2Y8cfwhhNf9jfii0umF3Nkn218UWvrMv5o3CM4e0kxF9O60Tt84jbX76EW2crr15fFYv685tFKKmg/7OaT5EAkKqfxqkayYMs6gaIiUw0cdbuc7aF/VL3dXTeC1YIJRuRC5VODenCm9aRfr52Tugk1e/bnPUo26eK1gUVGApK6n7ooKwo3nGynjqTcDkzp7kZgr8/UusC8kE7fT03w09qgrN+BjH2L59BJw2J1OSAWIMAufBuHLz2LKX23VbFZpdUJklKxh/ItuK2Vw1QAawD92rGVwxAH3Lijzls4TJ/UGF0iao69/LbLoCX3/gPo3TAXVjI0mR2I59fpnfAhRAs1bMdvyZnsf9oJPnUGn3ys7dkMFr3+/C/RIFADqZN9hbTZxWAtQiaLXpuKnMTqBsch7/V2V9udK1dVDD7IjmK5Yh3YywTOwCBk+/nNDjWUkHB8m7RodhK43HhGiTZXOwFwDJIDtTBoVwyIhI3+67xa0eLU0ABipQsva1lU3Ex6LMvTEUF4wIc5EhviYqkPW3G0EehrogBhLI8YkjMSP+Aw4yr4/qC57roTKcdhKfp24H9g7UjjpQ0+fBvF2XeFblP5byo+zTRGoSB1z3H4PXwgIAg9nBT/uT+rq76XoMdEag2/0Mu14e792MdNXYBPjq9n5A9z6oHBGGA+ZJz8FJQMmGyzTgBSV1eWWYN1lP+qiVaBAuiQX2CzNdfPGNVJjUPMkyLi74TmsCHTdT5W8dyyOcI9JsoxfTIK8EkWrdfIfQbS8JB3H+VMCrZ8La7kVH9+F4Sim6sAu/rgHtkdFx1hBb8Fvzt37wn35nPSQ3eM/mPUuw+GMxBATB1smPh6TyoUmu1utiLn5+xj6XUJX96P8bSx1D4AcJnOsaLMfuSyzABDvNsSLIGAOQt5Q7mO9ZS9yfcaM+aJWOMIY1r00meGmRjwymh/MFn2R/lwJ8NeSQMpBFf7VXwrXOhOLbNo6am2Qga9OwPfpjoJpT+AYIfCdkMjYZKFyOQhskXIK4DcJbhKVK2ypLFxcxV+butxEa5P9D/FnOLmQFcdM5Emx+n+Xpsy4SY688urJndHDEAoBvKor0nFb4dSpVfjWxvpcjL3F+tNH65FdKT+5EDCU2Ktvh3hnuJ/EUf2zj35wYqmzWZN19/V5/Jk92JEEhodwPSxhE3Wg8jhDXrlq2lGqRycm6cBIC97epP7yS9H2M+4HCQ4pDCr4+DJplAfqnKCTOJScsO6e++SWgewBa0tzeFnEZjIC9qvdxxB+FCDErQOKkXGp/bTp3No5M/fOS/ol3tZA16dgBVeWt+WP3bwtCnoNJDJj0juuTwLRm5YMGkEXdRSGpTn1l0pprbPgXlpLYHFbMDsSBmmV1MUJ1dYngQWBSVu2fJnZRChssnL3aJGHBOyC+eAhJtOPxD4g3GVMr4GGgTaUkV5JgTIYwGrnQ6OB/3xFCXK59pbkpadXej1mpjaQEGt91O5VyJr3V/yELLq+J2oBnAJWFvBlJCyN4eKaWKhc9VockNqHY7dcUginJJItQ6qaVinB6AGpEXdPsFMhswT5u4HmodRNabm7hWUmFNZcTxQxVjSinp2JLydbyS/kLUmEQA5VriHHTNbxv/33MiikRMZT1V23a4r5pf7SoYCEm9BZPYcR1oKzVESqNpe7NYf214hvVDOM145TwmiAUA3bvmIYjXuIOtx7/kYly61s4vy0LjCqtMXO/3KBdHpiqCTOMQVNF3kmRoXTqSv+g9ctHEfOC9V+g/91Agmkn1b/GbXGGn/3934FMHdRQPmK9of4pP4dCU+TnhQTqtA65Bn/oDRtNSMwx4oem1Mob4yA6hcipOrkbfqWxZtPzdrlYSLrKr7V2lDpoCEMikgoBE4hJ+QmC8o6/b4qqWdJPAlzGh6KqLfx/W2l2IcqPuheYLUwWngyUK1I7CS0k7DJi895IK84TNqmfMfoVBEzS9LK+3Fr0aOKPrg9kI+HFeCdsz/arI9O1c7Iyw8DzqEWZpz2+PblDL0VCVyRTKmNe00XGawg/oMl9U2i762+UuBhO9qsHYbJj4HG+W8EhuNWIOlIWMaVQUUFkqQVUJ+X/Ywk1OaiWd2njY3SUJUbflAR1TonGCVBkl86DURYPh8K87PliBU92jlFGR1IWOMUDvS3LGYAKuFVxwAQh9PwFereg4bjxzPc12XCHbEO0Kx5sIPTzLlHTjn2FphI0WdM6HvBnnkXbLMXx55Xc4jnUZtKaGIV974MEBVH1Z+ik8RDeSMoJbFKlyRxyg/8hniYu5QceehW4FE7NVlNMrID/FTy+U0S4Qn7+fkY7yUY0iskgwrd8FLWWyYOP7H+KU+XIsb3mqRzYdU/TV84gT2GPy2m/09xrjizGx0DHCGTzhKuz7xha6obxJ0L+YQZ+BbGbpmT6Ty3evML8OOnitGz2ShwKSqD1+02q5qWPoXcDNJnoQI4lFtfR8m1jV7JuvAR+8vbUYQINJhBYTCvdUATPVorPPboKBrRU3eOCnLHHuCOd8lH5WrhDpvJGRISQdF8rAgMrorgxt5pA/hwizPj988ud5K0dIsOxK6CaqZ01EYzmePPo+hCNhdvd+PuVyrX1PR9WfG3oP7XePgXaVA/LshRGN0WoD4dW+8ALcjOmsBbhlyS32sY0/l1ouKIIJeuCq9qM7RqvCPBLSaS92RTLspFrqmHGxAep2drm2zkq/J6XA3r1h67Z1G+mUHTNTnfvzsPiT/DaeSp5YaNhuh2B0CMpHRgb+kI/9Pyk4JOvgDyWmfRyPJWJHlLCtIF96rztmgajFOpGbfxf/LwSkq+UdPJUOax5H5by4mGRGCEnC0U3vA2hlUM2LO8shdqDWs7TE5RyJtslK9wZbrnLZeJWUPk0Clon1LUZr8hc5E5E/CKpeN8nKGhPkbh0bmAMn8JBHi8a9UFASIZiOn7NzqZYUXr6wpXIBNg72xK+wbIXblMF3j2x54CHqp/qfZEGdmMkD+J0zdLklU32MWa69oQozLOb8EGsUJSKm0YyjYA+FygE/05a4KyR0yBDd7eCq3gHTkARkxOWM7pk2G2bW/jcX4nXQNaAeLhUyMdrsSEt7glhEiFWgvl4sb2V4SgUzYhKJMq7pXzmNz5SsqwRfZu2Uz975wOmUdwePVLSORxaPKNyP+pBrqQpMIT9oU/tv1udsdowrWAtDGofo8+Rg3eaHhdbpKXXZKTaqxyLjK/e2aMG4Rou7MziSdQdlcmOopfET3xgMfdjp6wEZ7JWh7ak80a7GUz07CiliRQDiUzsLUom2W+O30huJWAtx9fc+yEPWYbjpxDC4a4XxGDfs7/lST5f2xFmXhOWr8yWSVtsgfXHP0YlCqFI6NRzSpTPHm/8vfqlWqzMpWRtpkieTtwWHMcUBWwgtt8WB1/EeElkUNEw6Z02JKXaWHh5Zk8JnNZlWHoyro0MbGljiz20TjG69+P+z+ku20gGCujqyFN2hyhEVes6CjPBgQT6i+tGOGRfNc47Huyo/v/FKVVVCNe4NXdDPfiJChTafe3yn86gQQAmpPTlPbahDf5IaXkifiukVgiLgtHlk2/jxNn45+k48owh+x5b6Dta4Hwg95TsfLyBxMQ7USpvGWNDpSxOoOm5WLUFoxyIpHNv4oSiDxB4ua1ZCENz4r8C4WrGV2SRIoy8FyuZswGnQUEyQNFKXzrVIr+n0n3PrK7ed3tfE0PMSna27ua48EEKabpBYnU1+fiMx26BQRt4dgQoQfrm2ZtL4U50x+9u5qd192cjpP75ipKaCLo8+GCUEccNPofaZC7Uyu0KoHPCj+pnwNzAiJkBb9riS6us/xGnW6Tp0MjgvyDaPz+pFLcQwaLOpvSj6m3g1pe0sg+JPCZ/ObrNrkH5opYlLV1aoVG82xuXlEh88iIgSwdUjPnhY103SudoeHiuQFH1TOYp/ayCGLMEobtTHJXKYk0P90vAGWwFSqNmrm0pA9PhAWjbPQqLTJHyR/m3zrckCM4xQYVeBOL/vbV4aU0eoqUErdywTZLyZox9oP/UtiyIJQcIefspnqr8hVNgkBh3kvvnJP/gxWsyDyXFy3
  post:
    umpire: fZ8Jsy7h/kC7p8XZdGufcpttTx4G3gd+ziPSJ2Gy/zbGP9HGnR29bSxMQZ5hIMzU7Oefgax7uv33F60QPQ/tdZgUAypI+C2kjvbx1zAWNDV/4DEVDC7rKgeAL6R4F10iO+/p+MYgMBbwTpLsf/A6Zz7Ynnggf0jy1x8zDe+h/zgBaVJzg/wp546wys1tc+vntN4vS9cq5aHerQZ1HBGO1i7mVb4B4Eyo1yaT300ZDhBXaK2Dqp4t/P8A4v382767gIXl6f36bc5ExFBhyGKKm7sKeAQJS30LLNuzL9HL0QRxzhwG5+ryFWmNLBxm674nFoQC0Gt6bxzmjYeeqHjEuekM9jJ8U2GA9RMq9wGNoLevn4LgWpOn/H3dS8xlbDKsxMCaU5TWhbqpUoXvUbL0BpLw5PMfDMe80zgy6XI8Nz69r/FVNPvzlIF4uESVlBAdppUiU5aTcwMHiGd8hg6LJR4qELxcEiHJrUL3ykzLF3h2rSfJM/HYSoNvkWadnUeBPXGVKPFvGxqNfaWFQWaOQPWYFbEnlul6IwalexeORYZYefDw7D64IqEFksoEestetHIzhf1IDsuQYuamh1hzkaRUWile8nS1zkMh/xCHdkAaLdFUh9SI6HKK1JsRf0PUUhNbAtqlQ42ypPsyQyhSEz4T6w8FdO6ZxlxTOV2rvKMJBtaov+01lBy57Px7C3VYs3k5E/zyYOKx74QUirPlZCXUJjTHwQe9GY65H7v8GPqYx4agEWxjqq6Zw4ISqdP21bHRIYOGR6lWqkraS+9vYUUV/ow6zqFWYkRfCAhK1mkcNID3D0D1lapOqEika2Qxl0B5A1BPTilk5Ynhz6au8AhRv9KXnjOAwqHXOrFHY+B8+w3Ua+Mvcq6J3XuoUtWrmostC+/mWFEu3MlHl2fNi6MoWdovu66GL5WcnTek8DT5JTwCwKCCINTrwaTT4aeGZ4qnGFGlnwfXeaP8H0uamOBsZcjGsNc0OVgGiENf54dFhtQgxqp5UbayAiuBVZgM1xr92iqjJYf/x8Q0U+Jx2X3qEUxGwOmVcOzKIpOOZE12f8rW2rlGt1D8JubJ5buAgP/a0QH43/piBL3FiRzCfRoLVy3IY/rswY8RVrDVuLs4fFZYWwUrPqSituB39H3bD7cc7nCl6E6LVNRtFgOcpmDkcfvObwzxO2Wo0Cm55G/JnBd4hunrt/Z2tvLmDNKzilAiBnu027yQqyHIBtKjcitwD7gEj22ERKbVjY7d69WUJhyECTYLuz9DRzRuxGoNT/6rHye+YlczceKCMD3GF7PZ93yPTiBhNrGgV1yGe9vv8T2KJwEhhIISk/zJoYhkrH/vXz9/OzFlGnNC4JRtOtchATN69Wtx+7a1wKNmzxLiXoPSAHHpsvoAvLmEev4yRiifT02TvIhjTgLkv6OqcZnKNXAdq5ATTvHGVL/SsBOJ16rrqExr+14LaNwo+KKpAFzcMNtXojWDv3UiuG/P+X5thOJLQQwTJjHLPAZ8sDhEd4OBpR/Muwk2FWE5qJjezIlE6fAVKbxqqvczQeQtJtQtzkOYDtF6wCdhQxWZLor50OymXCsWqvRtWChhH04iRFLiJ0gEc2FZ17YgE50DYYW1bLnRWwhE1gTV0N2dTwYjSEn9Xgqk8PtXadWDPSsljdGePJheNM3BDMbm3l8+F8y50P6M2rkQnDinT12/TuNMu+JXJUWrGEemrvbcwN3SA4C1+VeCXm079It3FZLE1ggBnAS7idIKQY8qNoFMe6giztndZN3Hmwk94j6n7Tl5JUBZpX/Fa9OGG9KIqwQpehdJHP0gLyMgzUcT9Um9Tz8rSaplS1wRwCoaL1/UV6Rw289AIZVm9w+jOISmU1UrvRsPfVZ/UGVWQoPtlPck6EoksGA/fK2cdiWbC7XNj4fcLuAueF4PH8VPBH3/FXY4XJvvVbleQt9TCHCuqqrQwRfR8kkW/c53KZSYsZli8PTi4ERDelYOom3mpqgoZvx8/GGEyBME+fAiQInQBa6cKIaV5HLNY0fbeqhhF/VrSGoHyGwwxd/Jph4xH38MQONLQzwBwoBnz8YlWk9w375Be/sB2CmJ3lY/LOa+bWVou+ASExbY2VdnUafoiRrI7zWJdZLPZkwNJx6teiThXUI5Tqa6t5ePlDkhO+pqN12CLgwn8/bZN9mYhOYF8JAIgJ60ob2MdcYMso8qOz9E6eB4Hoe0hA9LeYssARN/AIGFyFfA8RlZH27mmmpC495yfwF/6Zi9qvhq+TOIVuYVjbqn271eCIp95yLeb8pF2vpHODOnE/zW1ZyHPU4dVquXJtdczd4vozOoCVr3n/JdC+BeQT2ZiTb0ifhETD7stn0DRidbQYd+1eiG1xrgQIy0V8AAqWRUH358mMZOuzXF4Yfh4Be0LecJ7fRuiLUbSBm/woirWBIgAdbl1QnpAX2q0e86xW3BlO+WevXnxiUHXREbJ2c/8p3ECzyslCgem6KNoFWigPdnXlfX0XPpML89Fuyhs3xX5+IB3WEYmq8A/GrKQAu8T6EpxtcpltM5/BfCAOqAqaeYVu6GRgRfXVIRznXOD7OmoArFdDXdxs4A/ugrgsCGcmonU+WZ2s/Sb4o3Y63PMGbauG+/sb3FG/kppEi6OTeXEuFqz3t9J5rDfpVbAGl88uU8ezbxqRF2OX+O6MW09bbx6C1416g2WPiClQ2kqGJ7QVOnJXxAzLgt1Y/2wz5gp6fvAsSUzL6anyxaRSNaiBVnuhrJlW1AQeh0IQHLyncmEp7jVTk78zFSmUC1w0udOkpNg0kcA7Xvqu6kRy9PcnzxDr6Dljfth530zE0eVogUkuKKbdzr1fT/fZjhO3lNUHyPFrNmNstM/iNqLWGT7isDpmL+XVp8CUhSrYE7OZFc664IxRwjKcgpuTX8zo7carCEFNQ/C/KwwGElGluuSZlixFqojt8+d30jMzhzSw4ZkxIkWtWZR93bcGXe6sqpQwu6tcaTFWV2t4m3+DAtcg5ECn/TxYDNTp7SOPzRxJCcq8OO+MSIhr34A5q6A6XT4PHrbZzln3mGhgzVMXsqhkr6m4CR0d+ZAAZBdFTOxIEmsN5uWxXpngqCpS4xXMp07MhISASbVTE/EpKPxVugGG7R8H1CTQ5yR+VHNGjBg4Gr5WrE0YDXetVw6PJcYtfT4OdF78kuQeW5GU4RjJCGwGuSC2e3Rpz8cWr1Rmf9pz4Z/2bB0//4luJtZE07Sk/negHX8+Utw0m95j2tOjPM1qjTUoIoGv+NlGV3nueAgCHmpceTtHj0cZRiK2KdCIZj5VgQv7fxhn7KohmfK9tTCxVXaepbwvzstv8HQm/TWOBKYRX+8zdrjyAt+O6d3ZcsMdJVhjdjQQkBAhSob1TPJW25IDteTjIn5Y7q3RKWzDX9L+FNEm+M8GntKjjU4aqb42mAMBF1lM9gVEoTASmKB9XJ42qDPyOcz1GNjiQzAZGHTzCX/ULsY4keOwy+CwT3tLeiEp87BN01+vUHbYjz3v30xJhVheR6xsdnAEwb4sJOPPMwiza7xFLWrebZlfBoCheK3HhSxNSCHkYREc1uRkXVFoGNsDeGwzETkHywrvq08E8aZltWWclzXzEZoftkSoOzzLPpxV0vym4lOQ7xH8m6bqHH004q3tNBgGCd9oSHNAM+8RfJxKrL3RGcNCvrpOeLe0gLAcQjy8mrzynaUA7Xhi9DGPtcbt0J5xw6D+dAm5rbw9b0ueFGRxp7p0SyKpP82YgZ1N6Ub7zSTTHFiG61PRvVVyHmHorjSDaeGyLkI7b1G/T9N2BS/flYUmzk2eT8Q5HCz+XlidU48PXJy/K0BqgpadALEZtAiuFRAmxVs1PcUHw/dXPVEtS2CruCv7NIGs866y1DgvwJXIcsHK2o8JpPzgmak8Anuvmt0giq96l5FtDMFNBjEAp8ZlvQH8qFfvPK/45/YQtSPprBlbnau3cTRNmmPfg5QpFwFNPkk6XJY5SJ7/lsd4Y/G4riBRO7Ucxv6uGRLuJeyDk/PMjGbgAlvuYT5a/SBpRU54C/tkuRhStI80YZ7LlGl/uCwPCIGuE6+mzSPf9s2fyPg1ZN7XBLdKm1F3lbeAEsQfF6XnrXOATW65EY3LaC4+Swka4cwf3/TyWXFr2L7EMxNI5htcQke9Y/Kk8yfwqhmJqA1RhPC8toI7IeQoIV6J75rXk40l2Ng5PsZ2p7HJRVAg049x3mYsVmfWuK4O+6cFYmYCjIleL4euWKWW/Y/DBST+UGaY2hUxNLwUHU8wW8ACL1LiRjCbe5ltYdnVgu4SAadyzFOM1Atuk74QqCdNvav1QH0leT+MHqkAx2MZijfbP6kWL4mL4DkPeccgMIEWgP8QioFJamBdXZUHpoIUaH08zX1FH3a4QdZVlarmRLUe0KMapuOaecciC2BPk/zF1Rbgfo3zlqciy/HrgCf5wjToUMOkwqPtvvhaXM9gYFv/jnDuTqXpcu8l7C5GzVStUIRkfeWylr/MBXPIgVZ5spZF34I3YpHPgs/IL7XdHPWKF6b7LpOEJmU6bT2e34gfmWglkUuK7mO0Xc3bTpJV6OvrBjnPZnH7cZprsfAZINx43DlsK9RyU6Ggw6OxRVYzTd6pDzKV/7Rx7X9gN4eDbFEKNzKPpOTraIa5YhkDDEtdkC3ZcRYpTy6Z6YiCQwCVwnRYdTDiMlmp1nV9if9ok8HVH0LS1ZJx9Sw0UEK17yNCLV+PlAhuhtvgnP9rsmVbVEx7RzYMUkPwttCihkhbcdIoDeWsvJt9nARC03YJHYq8rJdRwVAInw+Oj38olrWDUCoXuOvYWGV9lh90V4QnEFATNsMs81jIm6L+sWDBwiUKSaTHLTe6ut+j+M1+Mt4B/9f+okt7JbPw2Sx0OKKMHtN+hjSbZz4+I783LkdT0cSSO9LZPzjjbYAlCqXU5c56SqDjGxa3JXlypK1oxnpiMb7Pj0OvoIPeLmWzgt7lATtXcwvNtvn67E7IsXlj1vsEwhyPiVCvmfmZpPkun/7IV0fL9u+LOgkxlssaqmtVdrZ6/cixiJ2pPgml0apvUr6aWTJvGIWki0Qf5HBWWJY+RFlhz8UvT6ZXz4rpoTxYB8Om89XovlT1A1H91GBbZ+Um6W0AcoFckgCY4NzI4dH9pkyXHcO+998SFUopa44+m/bCO/vFG49RdEEsUt9tAp6lsfUp221E6APIJwemWToRs4KvigoVQ4MNRctRJlXMbNKJ+fQ5pCT+DXH5Pgc050xsIrE0fMNHRowA6OBHy4sjFBkGuQ8NlpV2EQ89kAo8nmaVQFyPJDy+l2fbNWL7j1teyXu+KGSWV85vVrT3TgPnEizI0v/qKORVe0jAU4cPxx3+tkpzmrUt3paJ4bgK3DSZKazSYhux8Y7RWbh+h//P6jmwgRebPRGnJ2RSPrfhxNhemyIPVIxs1m50I8vSDQTCKsug2xEtXi71llu45HrpDFNCnhgRmMEtTKxNIx0Gwr0leBl/kr/BrKu4H+mo6ZMyhTOtM7BADwfG+NE9LrBnIBf/mmkR8TrL9LE92KlMnxHWQGh+/QHEyO+wijDyce0dJpyQW9nK3s13zDM6gw9pGXVS3TyMs6o5QYENtI1Tue18ypApBXSoku0dOP7dTOEW7qeuV1nJ8o0r7glMVpdPVoFfI2LPkLUioM4NFNlzjefRI7vEqZaeHSlBg6YstR/DniFv6ADWn+SZQpud3UQe26axgAJZfcjStWV31MFMtGGWaR6aIp9qvnItAAtNFvO6qtjM3zkfIiBL0yGd5LdTKDFoY3mW2OnzK6k29dwi3Eusbj6huHA4kp0xvXDf7jMi0h035t1OuDQCsM5xhRbhFh1zn6uLzY0weSTgWgfWW6OzEz1KwDTEOkkmv7cehVr40T7nSqXtbT+zb3cNI1cBsf++qLfbK+WR6HE9GmvvatxfM9JzuisRN6/cvgsj1WmZ2veOy0yKbr4hbAOCh9LYg2LDDuSLpM543GyxECvF5n4BYgJdtTVUwEL2CJXRHlXEZE5REVCrVAF+5V2RhE32Fo/8cfdzdTBgEBJesReQkRFrsA6H159+ggk8L+MkgKtLjlL2vIxrqx+HTJPZXwVPH9/EkaAj4OX67AGG9RZz2AaeovVcKr9L+l0o85+JKgcIHpYuq/FEm7VyDdWUGRp+dj6osb/6sYveZlmjcLsE4YZcnR98ZKSyfSS3DBFShk+X+k7jlGXKqKXC/UVPg0cKZtRxdkjOzg0tCLgfgTFSTSctePv+WsFnB0nBR4OS+iEU5n8qwSxdTwAnf8rEY+1FXWaqVy+7z+Vscl6LT01LykJrSmQFNhcH0W0bD7a3XalUtjtFjlPFxNTBh6vuyri0LhpDRjLOvXCUEPwuqVY7SgYcQ8r9eppHHivBZqGLs6Ii0m8wbPtbmtNPeSzMXDH8a2lFQMjZmE4n+Hvsurz++qrtuKjE2mi8LY5451y4J5BBIsHJxDjE/fdZc7QS6Wej0IdGnOA2eFRownCYfpIzmTlgh2pXia9vaahjAWRFsT1YXJl3RJGZtDkHARFO/npGiA3Gy19EV4V3e6cp3cfEVR/iS9rkDa4LwrpWMG9dKzSCUy8xvzRXYTTyOpaKnr4gtFzh1rZqmCDbRGgGDFbLZ+D175pAVUoKvcct3g/VVc2eMqIw41KkcF7nvk1FG272qTwRM5lxDHG6o5Xd4IsHRSUSA31sIbM8IXixMIxhwR+9kbAbe61PFkiP4pYZNUQpwh6TbMeIFGw0c6HFyEYHtqa1ThdlT8BJG2FXnALaagCj1NYExaXcmL8SmUeRSSMqBJoOaf52jjsjd6sxRfz0//MfPqOcjg9Z+cpg+LxlJvnIo+RENHvEm2MDn2ZEH9FbLCf6NAQDHG1v+CZ0WGG7eDaTWICixuwW9TpnPGAeRWhv7Qx9rLsqz/RTN/U4jYg590j0UbxNO0JT39l4UmndDp3eju14DKQ8UEHdByymzlBBLWatqLEci13US1ohl0A4pqZz+eiBQkxuyB+tKkVPdmX0cqHOnFHCMPqbPWDkCG111ORL6/FHLixnQ3/uR2G290rjzCbjzF6epD+QyaD8pHEA9LQYlkLvzwQ8vXdF/qF6B4kpqD9iccw6lWP2FgPrcOR+SKL6gI72iF7wawAWOSlzh8pMNXIVwqC9RQB+wNx3jXjemkbjmNRggSyuiO0dLweYKcHYzkLwIrf1028HzwOhy5AMvr5PA54QHfQAr+2txRtWmWADobQin5N3PqgWkrlFfcEu1shYBHWbPH922Mb9UedFEGUhZ34LvjcXzRbiueaVusVZMCHgcVJkzHV43VC31NQ8MP/jpnVklsSsmpfbm9xk2d27HtryoRhMqmTPV3nwJVPDinpwdsjz4vzP52Y3U2G55EDsqAGl7jTlcYfcBFnOINkZJhWi2KnR8i7Wr8pb1ZQcBR85LR2s7VOf2/kflFqRll+/EvhYZRF46BjjFMnMaK+5R+Sq3CfYmnBjcQoAbwdJGoQ6PRqklZIHPWinO4tRht/Q/Vv4hj036P1rcn8IjLfxfG7dRJ6cXlpwkHSpHU353HxrJWlI+5GGmxl9ilvF5gKoXFoMVqUxTzFSegq+ojluytrBbQnNBwYR7KKAfcmnWS2w95REjQc7XuEXKbyIjSVUNM92w/FbtwY2dIov83T6Zgdl5BYONm5Agh1I1ILFO79SYfkWO9STNDgIvP5Y5tc9eVvKwQUwNf3ri7f5TgsH7FQBPzaeF6/nB3IzG/Px9wC7ncL5EywIuhmsCZYUNdIhSGa93U0pTYB1NKUUp4Odn5wbPSxhgAZ2n70ZhPCw4Lhtzn6fHLJpqCWJm3I2Y3THyXetrJJIIrHaf+OMIiMeYhrOjZa1cPfbO5DC+1viSzxqG7YsYkaWq4ydBvAIoEkBx3RJwzyH051ZWfzXiscSU83xNASUh3venVCQosHBeL+/X+wQCRWQd0gUJQRfRwLw36VtSVNrBxp075gmRr5YFTJXTwDnP9rkyZKsfYgav5scbRt/kg7i7aeB8KDNXc61n3fQ734qXLipAGe7KpflRSbaziOqsG2sdW23cYUGF/QKqcYIBnPKoDA8PifcXIusK/m1fKZ2QYhAen1fthdE6RcxV2Xuq6Yw/4oah5/sh4qC9rvU+X8FFhtL85aTnQbF/NhnM/GlZ/Z7emoQ249sxVLWaXYD+P89Pzk+Fem2pO6ZW75SxizXDRM3x09nh//scZjfGkiKHFw9oAVkyhrIh4ZPy46nRnZwu+1am3121i4raRnvNh/uzPi3hDYZhduxM/m7h2WemwdL2BPQ3dZP0CQUsrlNknxBifxvOcGleKx0l5PcihSgAzi3XH5umn3eWs9YnZC0fL/przKI6cvMOr4BlzY+Wd1XIUT7+WTjqdvvzeX3gmRTqNk/fETuEoFVwfGBxWubaR1hj5popitIylKulTxbHAgWhY8S4KQYcGxLJ26Mq6hWpJ8DMx4c1UG3ZcvKD+Aa9tB42D3vFjSC44qXOfmWs87vr+cSAOVbUeNHWHJGg+i6AxFP71WcYvM3VoH9cIbnRjAfC5VCR3J24YRw3CGNkrYmzYzEWR+YOQrpQ9B5uWgPz2H7y/Ga++V5cL5FSgPIQvgm1gBX2muddRLyqcvek8FpUieoqGtMzRKj1g+4qjsLYJ/2yN1K9wzJtfr/X0a+cpouY/n2xqnGHoaaolhfp+jfuiU8FHLXbNEuRwOHr9kuUzeLC+zSM2vDGH+5YwqqopMwyQVmyKk2MdzXUoOLXd4RD5tTIK41velesdV0Is3tF2QOJbTy+WuVwH/hZfKQQV5O/P18kQVtk+ygXmcaooLA6G2/Uivbe4xRdZM93yJ8zOZz/UESCLzbhndud3+YYKXSOH1BhesAr0SjljQfqwChXLVK/kHpy8v5cY1zbtbo9yvjWHRv5Z/NL8BST3FiWVKvyaqRIazDCMwaYgBoE9UHig1Un1E+TcbkMgesXSkexjRS5K8g+ISfScsZV1JmZ92jhZ2uPHo8CHkPLjPsEWqZ7y/BGKlyMQeEwV0PGwi2Jq7XON7+11Y0Jln/kzC8jcg8Dq9aWxeg8NtC4HcnvYSk+xzDdRhsgz89Lr7KdHEi+LtqIGmPKOyqgD9WntA2oZRPaeQ6nwt2iC3ZpwDpxs700yLAgnYQ+uQJPf3ycgdd6WCUDNeWv6WY+xNuVaZSEtFZtpOB1jigyH9jhTeFQfq68dBoGDNqLmCfDM3bnacQLMIniHn2L0fhCJvLDBMfLdDVk94vrftSvI+EOo5OC9OjUcB1dzpERj3n+cFZPn/P3FgLRR4WfVefSeagsrHdcD4SINK3k09tZvKe/+dLanymsMh9uZzdR2H8e8LVGkeTf1JZeK9t/u61zInFcrVdVHN+ru1UCad0BQk6Ds2vArg7lgHb5I5WAJDPTXgJXEY0I0TfrJayBulqrablFNXQFTmC2X5F+T42Df31QPTLbPo1emZq/Kio+6RR0i3EztiqHKIZ4OLGOuFxFOa0nkx2tQW+PYPvl9OF1Mulz2eFfA1RYjgr2o0JeywvcXvZb6EfrBw9U+qztRU77DW4n4csIcA16XtfRPIpuS5lKr0OU/KyOFVcB+7NMTugjLvoXdM34qXqUBpS0eGHV9Ks6EUYonMZHzcO/Zie/xNxL2CA7mfJcb7qZ3dyLrAbvChiLIcKVu4mQDPJeL1VlOaSE5Y236/QLoyVwS560LKjaBBCPI/KiP/av2dlh0tb29xAQ68FQqfVVkPrbBcmm3T/ApMfA1aKkesJOiG6daw5eQSnGSw1NY+hL7dbkUYIeOitgnkGXjPObvS328kt1TQfa1G9rhyEmhyuvgDtptTcnKZS7tgrcGdwKkYSlRmKMJ5GSeyx0ZMFSiui90n1PkRsdWeICPHJsBrGc6gKfdOTlwI6O3YNcyaCgPlV5zs0BcCPTMiLrg/DF5e1kK1SJktUExDA7bJJ4e73QTTP6Ac9AUS1tA+l5etJzSUwuMnex06YbLQsCohJOJ2ExXmZVnasGFjOKxIkvF8D/7hpzGBD4S5amH0F74VHuZcylZU3giBgn80MvLGVxIbvvdH2R7g/ZTRLy+kN0gY0FMB5Hnph3HgnaFlKIGocFqOiFgIbYnXPshfjlTcGlDGG+hTOsL9Q06BW080CRAMfzZtFHDzFYP8R8gTLmn/azL1Tjar/IKCVuK9+Tf/sRD0gCxG1RSkH0yUQp39p4fCrReT1DvwjfOY8rGaK7wiP175ibHH2uAYb0cq7fR89w2LAXt+WtfKrX0Fi+QaK1A3R9zcQDNrCJ/9SdlBNkHTivMf4TXAhC+yh3w/YxdDjQx4+9AdMRjR5jMw7MX+Ta387XEACkrhfjMuXG/+ugo/HRbjDDlNl0Yaq4jlvMCTby1owT9BLH9RE9aVXtG+7de5sHOP5yeWBPqbM3l2pyiMJTfv5wp/m/hVf6CPIfQAOp/7flhTlT8NbWaShxBK//Qsaqti6sehVIvVQi+xYh1cPumzT2zvx6pFaep/l5GiKtyQ5e+RjstfaT1nkHJCKkSt+iLjFiVONpDSkT1kJjsmagKvGAsjjNKx4GzXCbdYEnw9nJIpJtMKFR224oCeA44lIuU8iRy2/JD9UjqNGmLAVBYRxlCPKH/oYGyks42hqHQ8cbK2nCoL4Md+uNUeJIyFpKRhUrMavlemoZZ/KXSmsriN32ZuvaFZt18m/IXVJgwRlh8Ul0inO/RI+5wtO1REaJaPrcpXprQtIBAABugHjYaV4lx8PritXDgdh5t1suTKKtgtL5QnLEqkM8NqSX7QwjP5UEsesFzP1QWVzNr7EYYQ3UzBQv/MSExlsc1Uu/ckfyFamRuiERZJkCYTvhJ2vjK+wyslWKr5GROcX5ojtc9oJEdZc7jk92zbb+YgWkLetmZKwgt1TaMw9LW
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: "+6nk3AwQFmJ2sS64GQaHQn2dPwmPWLefXY0Zqu/yfn1XlCFunAoMgK0CwQuooM6deztfDnyQDvLiAj9zTRxWBg=="
