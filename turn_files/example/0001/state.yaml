format: herald/1
game: example
id: 486572616c642773206578616d706c65
turn: 1
previous: 47b0e0dcae68abb150918add71dbd3f9451e34e6ead6a24840a476463c3f213b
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
  greeks: {digest: bdd50478d8ba416b6465e399f6dbe73e7537ba18c2252d656d651c6430ef6c88}
amendments: {}
dice:
  seeds: {umpire: 2844df64e052a8f6f03522438d587b87bbdbe4683f37189a4e26b7cece9db8cb}
  next: {umpire: 3e72e0e127aa0ce7349715881f3fb69e4005b4a3b307aaabf587101029667f59}
  rolls: []
press:
  - {from: greeks, text: Give back Helen and we all go home.}
choices:
  - {choice: deploy, postings: [{hero: Diomedes, at: G8, chariot: true}]}
events:
  - {event: deployed, side: greeks, heroes: 30, chariots: 15}
position:
  battle: 1
  game_turn: 0
  first: greeks
  mover: greeks
  step: {deploy: trojans}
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
    Ajax: {at: E8}
    Diomedes: {at: G8}
    Agamemnon: {at: G9}
    Odysseus: {at: G6}
    Idomeneus: {at: G10}
    Menelaus: {at: G5}
    Ajax the Lesser: {at: G4}
    Antilochus: {at: G11}
    Meriones: {at: G12}
    Thoas: {at: G3}
    Eurypylus of Thessaly: {at: G13}
    Teucer: {at: G2}
    Nestor: {at: G14}
    Polypoetes: {at: G1}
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
    Hector: {at: due}
    Sarpedon: {at: due}
    Aeneas: {at: due}
    Asteropaeus: {at: due}
    Glaucus: {at: due}
    Agenor: {at: due}
    Deiphobus: {at: due}
    Polydamas: {at: due}
    Acamas: {at: due}
    Asius: {at: due}
    Euphorbus: {at: due}
    Paris: {at: due}
    Helenus: {at: due}
    Pandarus: {at: due}
    Alcathous: {at: due}
    Archelochus: {at: due}
    Cebriones: {at: due}
    Coon: {at: due}
    Hippothous: {at: due}
    Iphidamas: {at: due}
    Pylaemenes: {at: due}
    Socus: {at: due}
    Pirus: {at: due}
    Phorcys: {at: due}
    Ascanius: {at: due}
    Mesthles: {at: due}
    Polites: {at: due}
    Pyraechmes: {at: due}
    Othryoneus: {at: due}
    Ennomus: {at: due}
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
    - {side: greeks, at: G8}
    - {side: greeks, at: E8}
    - {side: greeks, at: G9}
    - {side: greeks, at: G6}
    - {side: greeks, at: G10}
    - {side: greeks, at: G5}
    - {side: greeks, at: G11}
    - {side: greeks, at: G4}
    - {side: greeks, at: G12}
    - {side: greeks, at: G3}
    - {side: greeks, at: G13}
    - {side: greeks, at: G2}
    - {side: greeks, at: G14}
    - {side: greeks, at: G1}
    - {side: greeks, at: G15}
  wrecks: {greeks: 0, trojans: 0}
seats:
  greeks: {codes_used: 1}
  trojans: {codes_used: 0}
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
    greeks: XufZEp8weH4gNNeFklJrIaQTuSASIkA9SwuBO5KlPPiIy50v/CJNkXNsWVq2V7MiELSjeO8tAENa5yYVnGuK9ksFMlomGlUXptU2Flmraof1yzzlTkXRPxprVGSSwuGQORZoqCmEwTXAkhC+quxI3rz0InUF8T7Weo6f5sO21QNC9W1xZFEyrbRop47Ge+F0Ko264Ec9Oz2vjscfzX6kJx8FcMwYUt3kzoJLczcKdNUnvSgXYM3qiZiGA3GqkLjwZ8Sv5D4qj0L9968l3BW42o16ZiXCMYSCjWriZ6zkf3ZvYqBDuciuusYUfZp2oB8NxC4ugweGIRC/DuVXtWPSIGtNpjalnOFMphyptqH+UXEy0UZCY/ViGuO4nQg5iG+Nt/zcZxtA5RMQuVJowmOst/LaYnDt16IagzDbgBydex0BvGR/BChYkJcbhq5Oiz20FfSthguG7RoA47+E/EWUd/BCuZjYsx2BuMC4gWAGO0tNYTn3JPLTWoY2YhZCDih0EdWUTBgqGi6UhqPFQIsRIkAbazV4bm4MJLJVlTZGk0ZfbSOZKyRi3qZfwIHzL6WzWP7rY/cK6ye9apnLXrU/TRzUfZFMzmFV6S6FoeGvH4ZACsyO1niRZeiQgvhmarbQxkkcDICVzcySFs4/+9bI0NcS1G5imbcgw68W0cdToRz+GwUcnpk+qB9bxGgs/PDH7eRamxOzp9pPk78KRJ7YjE06qr/BZli8Ae6DS9G2srQPJdd0UBSJgG6iv61rpEj2wrtZitLfmWVN3SSsiQW5Vd/4e/xlwVJ4csa5IFQZrMzxaNemEk/fjGpb2qnu5AZmsHhUg+5SoRYT3wHoqv8FQ8yK81tmLcUDphxhPv+/NIl1OkgoiBy8+z+eBohGj84XdRs5uIkQH4tpOvPHIVteL03Y+S+CpYAhb/GCnyoXxMV/DYnN3X3tVY9RlEzTdi9YK4eV4vJFqfuF34kBiQAkttAyxx7w63So2aZfRz4SYox3Su2UtvsJWMp39dlgRU8VHJmpMnu20S+Iz6Dfy9SZMDKwAhgT5G/JX/8lMbYipIgMm36dUKdcQV4/MJ8DPhZkxN7f0HzhvaOCLrpJFReCD/iUMOs1giy1ZLyNW9QlngnCsJAirjyaWrJhx76+vTPwZx+fNFh1WrOJUnBJI6Yje5CCAeyqVoJDBoKQHMgjiTOqxYVdISImlnSYDilCcDYlFX7Nk2Z2heNV20VdVYUJAkkEGP41kpz676pGU2Wj0GDEWqd+HZlhVs4y2QzQ+pZAgDGhxug/fvXFN3CHXgHR/reuiq+gwiSTrjvqIexOu0fvvA5kw4OPp230X+w86yjLMiPjE5CxGHDyp2TMFDNKDbhyjBJvmscClzyikCRe/LvYsu2rYI36OGTSUXai9C1yqJNCxdZAraTTP1wAEVxx9OjFknZTxbG5FrpLwzx0rRt4wijGYPEiIapcfcvkzV4F3w3GQ+wuAuzoJEn4XGI16pKHiK/aD8m1oAfxrG5zTD+4au+vdkq5Ykh5PAGpF2LRNTtobgxuuDQ2gV2PboqmmqguQQcuN6kz34CfYXsd33EP/cT8v3Cenc60HGXNhLCF9tx1/bIS4kJx95iSkcFDU2KnrJLOKdWZaru3POmBVRGgXmBFrMQmGKtR84mbGm2Pzwsf57aBGYcjFBiI/7NAPrIHTXI7LusGyp3Z3KYejTceDxlGsUv8Kq9oGU15GEigzIUPRi9868HqKsPHJK6GXXHEvjbVNwRbWApbR+i6+P8cJ57A6cooswXterzmN78BAV7Sur0KCsGAzHHbSDiGEH/PX+qSfST5+CjYBCLMeg2TH1gaw7Pg7uK4gP/2CtchZ35WHPXRPxb0bjqoWJXQhM97OCG96vgpjknIDmas9GRzMeqY0NyWT51Bu2ushvvcIrJLY238IP4VJPMO0tIC1jYMvPVP9WnFU9yFNyvcQyrn4wa239MyV4uB53rZpefhLA214PAfLdQT74mvt+52teUg++GjBgq+90pKsIJ4P8P/8/b4jNH6uVqwCsqJXORZfQV4jwTDyLcp3hfNG788oWQlneon1AAKWSLij3tGL1D1qT3RDoCFyyUX9u1z/tiaPr09H9O4/iXn5iKB5OdRZ/+HG7tkI8hmvoX3Od/uSNmBo4SycVm00uJj/mrMKezi33D1GoSdq8wGrquju5Sz7mw85/V67feXSa4ec3T4T3V7ABTlm2+it6nDJs5xHrHKAtOFm0VjOC5Fd1rQq0T1QceNTFlLOlDK50LBfkX/FCakYARD022Fhw8u6HeDCYVxXsMJQ5aGCFrOQy/dNxfi6RHSOTccdEYMFrzyMiuDOUHIaGVM7mbfahJJ3VN8k/z+J6BJjC4u+UyHFUQpdVoH2O6KevlcCdQq+Uo4GLfWuSKEZx37uugwnsEHH5A8lEGxBazn9DHfUQEMPobVXgL88r4R116Les0xC037e25orL5XX5wWe21nPEwcdeAwEheLDAU8a1MmZrgr/ncHhw6n6V68dZHo+BkNAxgfCPJkGmqGuVMN2cy2aYuvkd0y6ZOu2XA+Cpwjn3+wKr+YcJh2b47cb5afExMvBjR5jrcCVyxoxO32hD87YgxBLHfNAgQYRgWF3TK0gSqEj/aHNYCzB7UPYJJk5RmBUegwYhE1uP9VUjeiV40x8LPgs17oppbnpIJqu9+1a3AZ5OIWrNieyYK/k5CRlAw7SHHzYSqGxrQs8ktuuL5RANnksy+QIpWi9Iqxlp4yaYG4b0Xu42wLBKOhNt7XTRoPUGPJj/4k5tY/qthEGsL8/LfYr2wmafD7IjhFiQyK8f0UrAXQTPVNQWvQ/1RxxACZKn50cZRVKpc/9Q/2fGB/x8CEXc1WXFOxtmSuMRbSnCQ9BxOjJ9kIhXHWmi+vpZdoQYDcDH/Hb/QbLk0j8lgHPHQh+SJ3H+JRbuEj1paK7JCMPDPuaj3V3bBceNuuM1Z6AKOWq0Z27oFNHD8QhWtoVFSLfiTQ8iYQQZyhMW30qnAAJfaQBMSuPYc224EfvO6eXYv69W6do1nsnXTDUBPNAl6iEuJFJ/3Q7BKpkYghmn/YEU0lxtp8VqJDj+7WGfuqxUHaRW5LfbXIHxm7SOcwhUqxTf0ZyeGo09tWEYc1LJ/wRTdwO4qVxOd3eXU67xnJ8wPyHIRE1G5PWzlXUVsBWfU/o8R6/J+GNOMTnggpsNnIZIWTbmggQ36OK4NpFuR5AMs6F9MFAVIRbrDqMh57+gM/U2fdPwPf3389byU+0zebSDxJVybQcArGc/ts5qO6AHTnesNwJd8DMkrl1+4Z1+cCOHRZ+GVJVDo88kABWoPEKWisVDGpho1+Zs95O+sMxZdQRg+CxahfJfJZtZlA/NJyHqHUkMAW1MJthIA7TEpsiUFXH9aKnsQ0u52UpuEu5Ba+yvrduCy/7RWJk26eG5oEq+jOMlvSeGgCAsRi4RuommQKfYJQBQt4sBF58zaGyS8zPbSrNULAtC8R6owGPAVPMS2qgfTvUFdEvjtFaRr9TRhXyBERSHEH/6J3JZJoad/wuXH/2GQE4PmpN69zI5+7PBwpbAcNU3AhqLofktA3GaOas+yP7t6rnkpXdIoJ7fsZvQ2lxUV1vQQ1S6Q5A1Viprp8ZaTh1sManSvU0/YMTHvGC3j5qY7gPoyYHa4zb1CBUwskQafERv/j4dtVnpMhaLwpIh7I7F/0d+k4diaJlEQvyi19cw8G9KkZatzsGSu45Fw0k1Cm4Gl4elvhLdixMGqPEF8OKDxGH1DeJFf8podXy5yKSKf/xk3RUlY5AtdTHJbtUv3mVFwPw5Op10+FgfQNA3/QH9GpM/cnOpbePz79yursOT2V/xrJcVo9KXzohEqEQQdKWOTXynmz7Hxpf6qB5A6S4QTJEgGfK5jSYXATL4zZ3cHB6Hbv4l+jAJSFvpl76Bzx5ZNVPS/3BncvDCsxn4+NGvMJSD656NN81kYmFoDNLkO/AWaeK+FMZxi16MICtjWdsjZ4UBagNCT4WtqrWWRn75EwJ0+IjkrqI7Q2X2cYwolRs+6g9L3LO49FK/afdw6bOr7AAmSEzTY8bo83Ymnh2/vgpTzsEhjmJnHuYCqgrMQmnxrxErMOBjEvJc57dqMkcv6hE/ctsezwVRkWyKPInKey8zS7wT5+Fse1Xt9kGY9mRaxvP6y1O1bqVXk5+ulKqGux4Bx5CkO1TgCZjHfELy3RsvFzTmKO0OMf8uPVMKc9u5ujaIGj6HCeZIf0E2fFC7g/T7cbF744dUeK0WfTvNC7bqT4EwI/5LPS4yx264vbtgmdJVWRlqyWkWECWcNqxUzwZcA9lZxpyXjI3Spi+Zi2leWi9gqTQ3i0vp9oC2mVVwyqcPWtLBpxNEcJHW9AYxYpu18aDH5+GDBfr5HqrZn0m7Uq6yu4RJEZfOxzyc9BFtonpfcM8DUXvXG2EYw/N9Q/wNQ+nhfOSaXAnv9X+YgQ+l6g9UGNgEZFaMfHw7T4Nul4RT27VUOKEQ5zMgkY99s2SijfuWM8Hwz7rTl4ZjMItWOpc317UFCp/dvtWTOPa8ehdMn01r5kOSJmmu2jy34F6Y7sW+UfgceqsUDUnHXILoX15LzmmyvRRKlkXCteU14SGK0RQ44i7Ju933VMqp6KAVHE34BaUkaP+oxSrQvEnSErYfdIS8xvalmAUufoDRFGaltG+fuWtVmt6guAqghnEGk74OGPoFQ5ku8qywCVRLquQFVHUwsAFubUKTBWsdI6SclQC5LDGeXsVJCmkodtdTJasqYX2NJSPZ1RyTGVXV+6RPeF3oIaDUfX0g4axrEowNietWW8UKQclVCYi2eagRX21r+olXKFZsf1Cc8DlCU2EbPNx7s/ehNkOE0dJjYSAW+FK7PdxEgHdQPcn0gkGh2jElMnPk9fEj+b7GXQlL7ZyL0j1cq+wCsDDEzOsHo9So9fXhAG89G8xfM8nbQfiaCD8U5boV16F5TGIVcmYx5PTRa73GvG3wu0IB+NeSTsW2z3ic3gwuGeKTR3+rcuYnEXXEem2fMyOWHDOz3XUVdFYIvlImgV0Azlww/ihDPxU+uICWa8bzZ1oh+suPkpHJuPHk8KTOMADo0aYLaomz9Laf+y3M1HVEF5luo5601aX6mSIIyAwFo4YT2yi6jdPQb2npnMLNbw/m5tupzX0NX/HutddnAze/A8HgLn4Z/ljuuW/6GoVIiggBsROmgdSEVuHPdGn/O7LDN043+doTOjDM310YWuovdPVcvLyJBJRAH0+RL4TFF7f6jm8HPsi7X8nQGzEG8QwSpFuWRQ2yKPak7r+hO4txflq+i9q3tAIdU7eCTlBZz/+PVHm6mMur2vy2th1BRK7vPnMsWqYq8YLI0lXHAItV/pwNimhtv/Itz4DdY9Yb2SZ0QFL5nfGbm7qCeaYEOZJaQNYwVfJMZI4VbqdTDgtZPp+XNXqIPlmT7MsEJ4CyprkXr8StCne8hoy0auBkVvsYWDq5RCZZtI4a9h9tU1uZ8S5wDee6irDswHAh7cfc+xjACawRVMldLny5/USPxgHCVsWMMZvm7J6mEZKglNhL4bqKYEFy543Vd76fQNYF7mHOguxUHw85u1CbcsxUjb6Z4pPjgTHzOO97rNkRjPldR6qzyQqYrIH5eu7o/Lw8RlWFrHHILYwiEIn0D1imY2yojySs9+dQRcBPTHHIwy4f/Iz9bzIM1eJsz+yoYcfCLE28ItTl0Sxq7SwK6RyWumz4hI373qAVgY2FL+rJkI7H5xvEJtPeDBvZaSedwRrxLV5FQURvW1qG1yKK4tOeTpItHZp+WYLSgDDoOQs9SLWfTTQFx9JHQ3iGQzACoQz8WN04vO3LOkg+6l7fhJClaWkIPKG5MXr5VoE/r16W3w3jaMtHYSKjcLs4n1M5BEON10lN/R0TAVrE9IaQqOwvy+y86z4su9hxulLOZaQDZJWyqnpLBvwC9+Dddhu1pTOqADZepYrieFJ/5j9wbZgkV1UzUKuewI8T5h4SXdHuv7y3zxxmrIkNEuNQovxcrZxHWd1J29sFL11ZHWTw3guE/A0hRNMpChLqCsZTFAv5wuW+touJQgJpV6OZQE+x2Jum2fPFSAbxg6/JCJ/2IR7+cw2adbMKgrll/h90aJ6Ms3EbpeyNhPqU8vuJRDCb0eHSjMkHpbeCADEtADidRTJ4tT5eiEcu81Lhz9BrH1i03IdzCGQXAEw1+c/lbLzOzUdbV3sP4Dkobjb3V7qW8zL2FzwwVTBf7FZrVIgeO0N4BgFw8ZTHAK3UlihVsqQfi7fQ0PU1Zh2WzkRT9gtAV50bou91YoON7qIOa1/S1UIVv0GtbAep4qsOvgcnydvszuiJBTSLn9TQj7sY8rcmB9hxKijxvT8GLBw8fvR0yyR0PX4VT4cPcle80M/5OhGX02gWNjUuyRdWSrFcMRPVxnqOeFvECM+C7VxAIY1nbGavE973NmjsGJvG13LTsyhkJWd/MUXLJFOr6na90YIEhWug70qb3pfgHAniWSvSHLofiHqRO4xqMcMMLSVfbX69VOQ54OG4dYA/1cpFTJHhCsNxLH8k+iQvPpOGH3cQzm3K9Lgh3jWyROu+xmhZwI2W/qZ+0KyB8wwnSlMyuDSpfqaTGKuvYKdYGruzfozt9Y5d/iTsOwrKw6I0Kk5oA9dnlIQDXyYoE+p+n+zfzDcMfTjgcwQXrzdJlHBLsFKM3vTgClLyQSUlkBRLyZXlq/4OIITi9hwWQ3YyGPLGHLsmsHeGlkvT5nEa4tMLl0+idZkYtjzmP/CNI+fXwXiQXuJmbD26OIehGmFaa1pMO7y1zUb55B11mfxA9x9kBcS2ofLU2jSbVPTwXdYKz+FYaQfN4o5cB4Tp+f/9TWlw9IQd20qmc3UbLwAVwGPrJ//871j94kM+kLcnY/wa4CxL0q4jhIJ4WHaJYXBuing/N5VYMUO7OLeWNju/QNDCfOuOM4qk0lgq3D7Hwf+0Q9zSE+6Azhhk5qFcIsC6gAVQzoBON2aH9f31oOlDya/ozsFTMCv+28oxjgZ9a0Sg+G3d+ulGDX/FrxesAqDphJ7NA20Qi8x/3mzEiN3hYc3EP90Hz0ApInUn/Rb5hhsHr3Zvz9ylG+X6XE3cb+eQZVFPSYdtRKiUtxdvaKPzFzIthCy7H2wrmZsvfaWNP8rJnFXDNYjQpiwfNW4tDV1/Ozbmph/kx1OEf2L7LhGoCmHysFBMx6UmeRApDKwy6SYxZT7rfhVuL80tRcLEpS0GXl9QN+IFvwgJQlIpXgWCe4ZwOo1FHY1u9XZoAN5zy0QdzHIm5x27LOKH+HnM1XibJc2+OEZlMxutfJW7j/dgFkyu+aP1EkkMRhx2OZxogF+wU/oTx5VNhXAAJGdTeaccrFG599x/UjMzyA5dQMyqRsA0XOTfPjZT2aJ3mNKnSqSgGFDAu/1CnLiXZt/Dzs2F85Vw9/L8bvV+U0O/TcgPJK8LkDqmr9Fh4O50wn3BSJI2rUOxblWbPSYOKCr9pyidjehyjDiXgJHH5dJtXPc82VGcwR6lT+iu8oWb6wTWKOsVSgffoGDRFAyoKjPvCLb3GDOzRJpEiPajDmY/3SrjIqNnguwiIRuGm2Fmg7OFVGudBubp7cib2jfsWbLOhK/1ZOOi/ChWjhp+PH+oeaI+Ctv0UaFhtKuGuGUPAE7TgLDJYXNf5+61aTAkTjzWKyGG2X+SdJaiEptkM+JWTuzc+0gjJnZY1Bw7+w1BEN5ShifdazQEFmBg0c+Lb7JD2RTjdDQz42GxH0y+irwxSQ8y7Y9nSc+x3IEOmQi1KsyJmUxNe0NPrg9AvwIlqMnAQ98OfbvhN/Q3um5Mng6Zpx3XOH64Au7pCWMF7E8i8mplwE7lVwGeb7SiKsJJ2yupFrtfkpdc7N4HXb25AYdnJLgV48lHCsemlpmErkZ4/nDAg4OsgOaqRKW7GaVPPeCsNdZ1AwzyTLF7lO4eEfztvKSjCPyEnrgzcEfavaJonn0N1g0S/xuiJhDAR6j2EhWSuWc9mo3/krd2XjxCfG31HBousa8ln1k7DO/a9jOKTy0KaCTwNGdogPfyXJ1GLMeNlZh8V8Vz77Yx1YeUmlYrQJ1PrKSTUcIM62awQKlozo6rnHzH9asxdkVFIoypghIN7/mMAxf7+KStqHS6S5JQ8adHDmzIt/UDU5L+AqloOCA3OEhurdFWswlBMq9YUDUYth+n4NRjeasOpR1ksFQhdlYZjI2kkNaMv17f14YY+Fovm8L2E2qJb4AEtzkYgsZ8E/9PNZ4MLkQ0Dr0idX7ihrYNyR9JcmnaDlxekpH1rsZEgAXKlotd7biSd4Lx3THHmPuN017IilqFTFqNA2jL6kgRiUf4D/BgzVLM4tyKWC/n1khI37PD1VaP9ETIEInTvbJ1SZNIcGfknGleZg0t1FLfy93eHnuuB5kjoJHEhCJN6YyvlhJWXO+cIOCz7lSgGC9DHz/2gi7X3WZfsGL9xaY8w7bxZhzqBNxzZARihdTmBgJw+3Qp6dvf+eCVJxevWdEjeYN4EutUtDdSW2mYI9LLvXHn8KiEpa01LUmjyCbu9E8TOQW+e2mSP6UhHs+poXhKtlYdtsrdnTwhCK7NNpHZccgwYDshO5pBwbBKcwuFx1sjMnEQg3MdzlWlr+lqetMgKQC/Grm+joDFoMXgXOQBRI6hV1qm75ntsDlQZb4OGyXsDbSNJIiPRi/lr+zcDHj78vCZRp4C9NikOYL/5LSbTFLOvAxjWO4ckbG3I+6hqKkRGwpF2uCztPNDXGTCT1dgdoLW+0XmFe2hzrLOWQoaQPikPXmMo2G2jqRbE3GhHD5cdjcnNkYGsqOp1Xt97BQr0JEdikiEkwWZH94LnFLPBLywtahzx2WQMfUT1ODWV+b4w6u4hrgVftxmSgxsfxskAKD33i3Nn99VVZaAn2WINoFOrIKIqkbcJu8vqvp2a0R6OwKD4E5jPuO+P0FSXM/XfeFCWOUm7MoT3n4p0Z6CTOBkROitUhNYty4ZZKn6mJpNnrM1ViTFa404LPMpu+0EUoXS5Y3lXtT2epYjuYJIolsfZBt9ibP2Q4T/D/Kmzs8VaQJyuaUTj7KmVkDEatPqQ924xYTQZc72j3p7X0nTcn5t65MpURlbqSK5VW9N9XNBCcHpyy7AwKlYMo/qSFlP5oz/E8XR/FSC4JkjvFIvrtuGzgtdtdctic9kDATL1B4addTeA578DIXD8WzEHRmWmqpE+XHLhMdjWffXmNDC+x3E1YmJLrXJ6jnrq56xRfvwN9fxquZwAcJXYq3DhhGqbKQDViunLucy9HtTO3PKGqpAn6eGQpUFfevYteI4PA9cqMGrXmY0OV45aayJERZnf337/X8N0YQVO5xlvzSspG358O3/vuKHtUPV2jgkppZCbYeyXXjS55g/uMYJR7Stro2ci+zSgtpMZ6ecuxFq1SodmBqWCFmV01L2KEVmGbEz6RaBHmTP8eeo+zTY5PasuQUGHhsAmfgt0ZNsqsraspjMGnsth2J5d1QMq4YhPp0vKxl8xQp/kn5/QkDmL9NHWqEdN6SF8l02axbObP0EgPLtQpnb+G0hPGUP6JXp44fA34U+8exJOuFMhQT6BXNO/34iLo7nR/Ajwv2aM/fzy3EHNQJti/TkLjcXHvbCuKOq2L8/GVAq1wnundGfIYombKxE0mWTOj3U0pGwLa6Kc9LmlFpAaI2E/a7Hzls8BV7qfoB68JSOnjhAJxk9NeDSpqZ7cWODQt6pbCniA0GhSyvSySqssSWgFcL7E7eKc2hSCHgYCoqSEfvEDoNAgPBq7PsocM2mDajLmU9e+7S2cmJ4yFHs57fjx7AiZVhwgcfonyVKIgXwELfrE4PtKhlmnLlRhJh8AZA185Uy80XbHvcNNp2FEUMqFZNMYXtHE7fNW55lkKUDontR7zOYxHTyi5cbmCznSrtF9F4sTd5ktG5945cPOnmSzYqn4aHXRyhjQ9OOEOiVLuE5W2yMIfcZ9fj4bIBHF2hdGkZoyLnuC1EkQEg2PAakDcASS9e0tohgs3PL5xlG1LvV9mhfVCSOf9bgkWU6Y4AFdMk8vvpw9k3e1newnojpoixGJKuKLD/NX9uNhdKO+KUxIAAcvUbbzPdREyjPsJ2D+PuARCHcMFPzrTjeVlxh5GF9znZW0b5Np/bJyTDnE+o6UKLAMf7Hk9Oh+eRoHMniUn+3w/r3u/Ch3rN2oBQc8Mw/P9mYy3YJ8x8uInRBmgUC/XQaswy4lHlGsTYNjFbzU9YzaWxx/OP6hHGBFjqOdN/lXiMOLjabCxwoesrx1pClSAIFEHW3SHPIE6Qe2jq2Qz0WCwvUejrr4oBSkId9hLkwhMfRTMzfDiDNZG85uWfgjL+fvJzh0OZbDAxGya4mO66EcomzlmWbGxKV0OVJYnmJ5jLNS3TmKFGCjn5v4Km+k4SnTdAYerFt1ExRYaqOJtmmT/NDO/ofbDxT8LcfknE+/08IQnx5/8xVIw0cFiBah2Gb2G+3DEeVNxCB0RN12AMj2YHtVkzod0xsnQCy2SoA2ehGhGGHLz7DzF0TkK13saaaQQN+gtEyFIRJb3Kzhu2owxcmLBf/YmqQQJX6unC1QGHa9ATAOdlXZyKFY2rH46Nzc4BHp4clECB0mUQ6BhZOPxthppa9Jc4Ui2fxiRaL4PBpBixSbIBNiyj/Qd0a5VaYs2TCsY0Rx6P1FY5WTaRqQs9HgSShKsyJcEQnYnAFA0x57I+gADotFhc8CAd/6B0fXRJ1/eOYFQMF7uBYsNmpLtYEN79pQs41r4+ddgZZscx5mVDg/aQkVwUDxYa556UnsjMCKtLrFFaDgH9Dye8wo66rQx2s9bB1xFMtK0vKiddaN3Gni2sZbqDXV60UugB9m6KtsLql8MxMoWhO8FgCUi
    trojans: I6SrmQnK3O/2+TJGpyYKNsugacFUXtCZMpoijlnnp7urMeO/SY08C/JkGJwPGRB9nt0CdyfRKrBHnhGS4k/Y7NFwW/FO7/Rqn8V6jUq1XbnSQNzToNAQq3Xkn8/5Avd8PSA9SJNxmbzQJA7G8xwQeEpOOeun5j5j+TP4AoNXOu6C4omWOUWkyyN61gjLIad9wc4shJO+m9tGFNuF5DG8b9TZKTDnIM4RwJK92/sb+/pC/RnrJ3ibKdm4vQ78T3Xxj2A0ZN4zM5ePR58pwZaFzeoqTL1J9vGZSrlwGIjlhbpyhpPPzzfMgaaiKOVqrDhpkyYXykQ6ilZEM6NwziwYuaeE9/K6voZ5lAoLdwBxId2VgoBJ4sbiccnDpzlmuwKNJ8HP8R3H6C5cpMekfNNLn6cS/wilUzxpcbBuCZrdNHbF/Ir6OI7UdOv9tOWxkjuDCxRDyL+usoCinlpZ2hG4mUUhoQZs+oxJzRuTyq6IIc6Kh+7SZ0h6lj8cXSHPz8I6+/2XkcbUfoo6Bb5zFUG9RUWnEfiHmrP/Osq1MPs4IxJQcDzOvxpHChKBnWanoyi8gZe2l476ovVvcyFdxa4R8VoqbO/hHovmF1o03pwQKt9iS6AjWxEO97spQqUv8/spvJIkrCfx3KBGGAmvO8HtQ6od5AyBYxl5DD7qaJbmaqGzhq0747O2kN7uDnVxN6bJWaNUUKVjU5nsjTEpWP9zGjRsbB+g+X+RF4/CB9fF2m2Jbi2eGGXH8J0zm586RRfdHDD9c6nddW8nloW+2O7ggfKVU8gbvrLqeqJpZ6NKibtb7fj1DVENONktcEQ8phvnmbuUb7o7kxnPW+xqWBSCQ1r6RzeZMgMLOhIKbpTsbhzi8y7vjqHhhvXvHpQiExYGEiqHwNa34rUtjcF2008Q5kVvzztRhkyj+CGxL4eKFlutaSBYL36YulTyF7K8ftB4uFnAsiS6eSWTNwPSLtX82Llg1uj7Ig5jjCUkg3u6iWEzf5fILYZ1dVw9j71uh5ojogUAI7JCYh8kv44gdL6OqpWotBOawKEnA/y90vu1Nail83HkRivhWvAqxCBME1lzNEihPYAJuAAfSETIVnY8n7PMrPijxudx+jPGlmHuq0/0hf9a3412ZodQa2GRSwVB3tljdmmfJosHTEcaIw6TvCujQvHeiJAh7dmRD0uPm/7uH3GStG2yP0NkZI3g1EPtP4QBQ7t4kGGQgNDeVgSHntbISl8Xo6DnRunWzC4mNtUbJ/9950o6nVD9xzItp3wezzaAqxdSN+qxxcyhJ8fU+P/SqnyRpffEdFa+7dEXT2M1jmdTXRXGiO0Th86WFDbBdTXGubhDDJgb2q9tgo+OPgTxvZIDV/upHAYU8S0Wm542+COW8KEEiyjFjaZGQ+XHLuAZEb7m7i8TdIaCnoNFoSy4to0gsQlWE8F+SX+HPWVBiGuAjPT7bVGyCI/2dlbfKG7NMx5rUmjWBA6IFGdG9hpQkCPtz0xfUtftf9nkXdwpmfG8d8ilpQZL9uWyuMsuOUc9wlca1sHR+R0nz4vLUpNQ734/8gkTSvjkxnndsaZCmkt4UNyplayqmrIWCageHfQ5LhOConvq7CVZ/SR9FLLjiS7pkQ3tuoWhC1sVpYdfIbYAEAtX6YwkwHDCBc24R23ir9qxuebfhebaD5qcMCoNhp3ZMQIBbB7mofoQciYCjuJlE3dBjUmIw5l5PPTpguqeC0TDCOKTABWDHoYCJcn2lqaKa0IlcgBbx7RlcWZQDPRs08MTFidmYuA7tz80x5QcThtnU4yzGU+u8/Aab9XaN+2376zmcwh7cOf5n6sqWrp0XAeLUzymN2xl+tQMwc/Guez00QYuC1kkvs7HsWZlh9eixTPK6ZvTdKK0KYjkenIaHaS0ti4TDWqtO4S1EC95bTkJ9o/RaCrazRcRpEUoOgcEUvq8uyRgu4Smf0Xal1GDnYj/qJv4UltmC2/bPWJdkvAjg9QZ1BSp3/AAkc0t+NP0LVao00yXwNTL3+ZEfQ5ESUcxk1VYb2Ix7A/3abUq88jLCVfemfN+wBFgHEtH0RT2FhJllHFdLdsF41SJmUxsYoaCveAZ0Kt93nCVLfLF0rl93+r0TkPzDzfn4LrOSU7TW/rEzNznYwlyO4Z6gtrenXyMm6JNgQfNN2lKHM4vjZOeYQM3jxgdTBCbMrY0WWXN/Nwpi1Ch6QICatyVRqV+PVxKlfveNPBZsiyYzu3r9pSPQHV6TJXh1isum+9NaD7QgSllh+6r55So/4M6SA85rDqjk9Tvs8lLFoa/llr+2jH4lI9PgF5gct9bkSf9FnBRae5ZYnn0gV4uo3+D7iRcki4NGv442nGymFGU2sPynSDh2TS39DKI7GwipjYXlCV9scPk+3VFmpbyxLaKasTcVnm49G+5h3GwD4soNSSoK4cxrC2vHYJZyp8chuc6wfB39UVSQPmJ7nI7c05leQaCfmc1uSnVDraX904+5vrGJCXUW+E1M/zsJN9HbFpnYviaruocTfhtb3t4OHEXkiMdnHanSQziKJkL1v7KTcA0Kul3v6HySbWxeKbONS68Kg3k/daNmSvPx1kSmN37ZLgsv9pvRgi/yhTHBNLm3vHEJEk/BFxugi7DykEHO5S3Cwjontn5gkgli4JorlOXEFAANZHXDfqCBeqngGWRvzCTQR/WD2Wjqs8lKyqiMoGfPDajrjKjcCAqn9UlME0a5BCRbB+8ZRtrnqmhcRvBsCpOINIvkpGKZ+j1jBa9EsLU3j4YsBU1HsqopW/sotGCVcK+zYaSVmjUbWk3qIJHTzz22PPTg6txq2PT5Iw2/0UAW2bMtwJvG0XtS8vm6KYaf1x27XMSc2Bs7op319vbVg8bak1EDLszRm/Q2G9GMzvafob/wmUkOa4xaNHN02UpuY7excKPfh0IxBEU1gqAREJwq8HuzDoj6O29WRwnsREHUyhVjK551GIRDLZXHbNH69K13jyhWaIzTBS0w+LGwWay31mNiLQTT9jun6CCH3/78IBT1O4rDCGlTGxckdHXulyA8AMZLVjLGKAMnvBZNc+lgXpdvfVqpGQX/vuFIgd/PEhr2sG0DTFmPhGRsm8J/W6Z+33hQMZ4P3rqXcBDqcmu6VXh56iD68NcG49Mgo+kFRF7P+l1X9kZru4fdlRmy9dwXOqkRm7uk+tx+I8esrQqi7Rl1h7HLF7VHqgjOG+tNUn9D5UL78bc2NrqOmIZn0uhU3S64ZJQM3V6dzuIZ1Djh7swEvMyz0NF3i8C1d5Bb0ppkMkuEqWvDUNLFUJtuhXnOf1VLaq99xMDhhAhrcx0CcBmFbnW31YBvQWNwACZQWvntapcjqK+vHGWtL/n5FRkbzz1x6ks6LgHc2T0whxOgPMUQOr+U+L7E/yBTrqMGhuoYk4gn3neMH2hPeUZ5pXHGn9QdHA15BLWBpbLAGQMKkRP9s6si1UxMRlGa0QVJSse8VwdIm4Vl9FM1BY4u1SHSIm5qIvSwfx0j3dHYShgra87sU8z5Jy378qRhiBFMbk/CCojt643tg+en+/q+UX8iZ4MHmEaRxzJcCKgYqkeUMkf5ODS2BO4a0no80gxvYnJK+/7MBIoznKhchiOn+yNHgECP7ICAUWWK2gFeLjZVSUpoTf+FlelwjKMeaPhNlDhAkq/FJ5/ex/ewlviCP8n0NdhUiQffXMbGCuQxPek/RragYZx3qXyN+b5M5Re9DsM13k48CuI4sge/brQjDZYiY2ktuNX4dCQMXgUGIecbs+iOReKrDP2/PcoLWSPQJzksF+fy/5m/eGqhLPtGBuyM6E6Am9fGpIRTHrkuSYH7DY34qbbfAS8jvRtZRdYnZPqVoy/JHNCf0D824oqpmH1mAFYO4+LtoYxkcLvd8jfCP/3xmfC1saF3cGQQTxP5FkA3KGAx6pdfdl2uzL/pUP0PH0R/KZOIMaRXTW6WkMKOTKxU5SUv5Tm87IbjzbM1gMxrZjN9iUkdLp/JlWlJWW5tm9ZKAQhTBBEy0yW3zRwnzVsAxHPCGoHx1TnlnkFM5LSq5vgDgrrsNscVBHVDZTK1HG7CM4Trq7mLtkavjhkqPJ1LsGjqLxeSI8upHCC0/9CyO99qSMvD4TEk++XWnkuP2rCz52L8FGA6ko8/HEEadA04BheJ32XQFF4SK8UyVhIu4kWtlg3xVXJyZKf7DUCWrMwVn3Ik65JheKt5AgeBPHiLD5bbM6Y8vk5PVC0mB3kKJTSfFw80ucz6T7mwLquEqbM7tHBgm2V/AdsibPyf/TEnNH0jq3i3di3VHh/UWQqULsEax86yBgE6F+JkjQ5BSGpbwpGm5+Px7HdCFxY4wHqsoUnB1jQk2mZeoEpMoIIlSDAEbrqsKPd0R803f4bvp7Wixb5DhBnMl7nyR2KGwDi+QKh5THIQow9NzmPLPk0B/QZiY5DIrVM5GqbsYkbmgvfcRTtdh9jddB1uRqtBmJFVITwOtMPmZL98scgF5NNjGrBiu7F6eGoEySUxvKuNjbsmFOXWLkO6tCH/4Z7h0FbgJaUMhGFu18pa5uCo8z5RAD83hOkESDa9fJ9RW/RgJ6v2ZoRtGp13TsEB8xOMWeP1YsDVPxU3JcUNT2aG/idnvHuPwTYT+wdwgjx5Kru1rLnXSvp6IeJvF6gTIqRPe1Y0cCR1XOiOk0uqK5fe+SEJBWjb15wSN1QgjXjGMYSODxqyu9rRmuQc3/2ooiG6hhqFqwNEk5V53rUrvGtusMxdmzMNnD2fkBslnFnCp5KV78GKymstJ2IBjiF+V6yawFocaif4MaAQUCZhAdkuftH34zn3HxRz+lAzkQHkr3zwT7BACYMVqnKZRTGcoTwwGNoX0+VsOwR98WlH9EWqCNnS1Kx+RCB4/GdL/RSh/3lX/QVATObIVoXU1QmJ9V5IOfZSNLuxQLVXXCmRUL2dc/3iPqJzpYJAHXImHlDJHJx8V911OQ7cooR9EHvwOxF8fCBO3NP0H6Km5eRyTEcpfETQc0E6E3g8s4H0LA7OcYf2j2fF0u1UdHn9jwx35vLt+RIhgvVtRisPpQIfOinU+sp0qBCd2VHheGeJ2+t1sgLKPsBvgAQK9wYEPDyYydTXj059vWBiefy/h3JdQc2V8IFa/JhF574vVFnA+rUXwft9TC9tJQuy/JKVtgrAU7lTFFTWeWyNmNz3UKuBjHAGLpRIzD0VQoxrl1ZJmpqiwZxhfb6g19ewTumKOwlaDbdn8ndgs7GVxtrkSV0Rra/Ok4sUTPjpcvCVjzfXx4nOc2X07WbBGYEvVEZzjNTtUbQ4RBqjpR/Iugpu36GV84roHI66mDdtnzAx5robt4245fkbwnXagACzI/7nBQb9bEIDoGou7i65knh0jZW2UQVkhd+dhC4KTuC63iE7aVWm90ApIlI3S2kj6gj5EGJY3B0Qub/xqUcFZZ+IsuSw0DmvRvJoGE9JKGE561zlIiSMjkGZxPRl4rUMws+aJk7trO++01H42t10rjA12mJ7A0OdI/FMfthUJN2V2INgrjujKpPy5laoO3s5xqi5iMOahVlYwsmKgo0+Dx91MV6ZIloKNUU6GxzO5TbDeIRfdjrLFReLX+YNrTnU+Pm3izC8o9F/hch1WzNcEAugQcOoqSOo7rRP4JbzT6mCkbgwH3+X/5vcdz3FLVf5j6pEMDSILpuYxIrXajn0Az5fGCFMqZNNnwLNbxktsvYBGMn5df/ijqWsFc9I17k3m/8P76col7VUhMMnoy0m0CNqEFJJU45h++O2RYoV5SOhKRBd8PCKyeu0Nzy62vh+U8uiQ7WBT1UutOl1uQyRJGpOAFNr5TQYd7qckcu8pKLEFBtrH0OW41GBkingh6Sojq3nUBTQFuYuXxfvttTztbavzmd7VGz4aie4WU3shcADweGBvzhV1LPCcftMB43OREF9qvJEFEZfWTfUxp8+T7pBOMmMqU/7m+dYcWkaYjAHbq+4/rbzgjIIEYPn6TuFN0hBbXAmooeL8rsnVrK8ZDCyzvRBSYCj+Ni2ui5Q703ft6uFW3ao3x12uuxbsRN7iQsUpSn7EVt2tyvXBZqtmY8ifBUZwjQJiEsVGG1I+b+iCLoWbO/IFwPDhVw6wfplMwZZkl4paYqZqI4TCmclpCb1MswK2apqlBGXYveIVuoo8QQEE2ro0qj0nIN2aJsaBqfdZcNDbGeFX5x36bIR3SpSqXSvFpOXww7kBU6fOfAkUs1Lb0rPPT9n255aQyVzBb2o3ioGqC/4IjycYMCmEii9Y2hIGxmGzxCktMPtNRg6ooA6EapIC1p2f8xH29VX+6jAUqdG+7txv6CY+Xgw2R+LxyFiX9IDLpWw/PAUUjFVfW0xE5R9+E3Kf3KI57FYV+WGbpIQWYpNPGH+ihiy4dtTgKIbnNd/LiMMVpTzhBTDEn87rUpanuqc3kgh4t8UCm7s8MSwMRpDGLVyatTNtd/A0gPSjNnhnr0vKVEk9XvjlBncbYGO4wezT20+ET5oKs69YVgIncz6+Z94evKfktu2xWHFcagAYSrh7egCbrqhXU3J/GxHW7yOck3S5zK+KMltoCeK5HhBsjj4F8VTC+rLiYMwhojIz0zJcHinK6aWGZpFwGhGHFViJRa0HU//8e2fqRUTrZNQnyCJMSHPV6qRFUgJnyu0CdwVc7Ye3MOSJqi8dCs6MtFXJDE4JYSBprfnZBV1WjgdWDUv0aJtPbTMPEdURXd4wToze0fTn0Hj9KMhkspoKzkwFklDQdsNN7hHOoxEMdwTS2QDImLZV1K156uZBlTptoxY2Kd9rysc14WPovT4a9zPzvx14mo6jw2nueZBQcHfq8//Guqd8/Ca89OJLBRftcdO8MJCJGWbZcDHziFC0fef9PhEaRrHtp4SKNyGM40fgwcNLslQ67JSm0RAXtsbUdfSNcVe20eBKgz7p1pGboEdJrumcnLtltH4SdIkuKT01eUISV1HZWj7kmOQvZlUO0JQ2PfzUcMCN2gqhKG3IHbqY5Yyklf+Z1wPg4Tnbgbjj9hS1NnhbmQp55yMOY3gLTJ5V+9je4ftQciOseycwseUj34yMej2CNwZ2GQDqC9nbnsl5aY4r5WWZXnbWsglmHlAao+IW+jqbgoO+zOmxf1QhORh8ethCHYWsq5Q0HQguMPIGS8WUG5CA7uxHtV25KDANaykAoZUi1QRR6zRrfRrPWI2FEdwbnxbFNlUJeosePrEPgGSXE4+L4CUJBRYpSTpRn3OWrav1xP1E6s2zxeJM1mhkHCnFvrou/0e0i9yDKElj11ZRImcs61JqvMw7F6iF8a6rtfO3wmmgDoNt/0q13eyB4Cb5Y4qVV2zOJpUR0+AuOEh3HrJEtgKQJxVxm99kGOS4oy86sFtpZinzphrZWmSspWn696sfEItBaCq6N/FcQyfSnLiHb1bm7vYCuirH3scPdBI2m87eHj8RwyM5FCPQGfh3PDc86fnJZ1qcvnzdP2JRxZIw3FEa1N411ogl1IIZNwvKEFxEjHSuynwFrUx0cKsO5YoXZQdHnz+sv7vGLi6R4mPMkgP+Mh6x54Tn0HT2G9/VpHSFqYnjWOeqQRUuAC4pLGXb3KUzNeDCUXKZXQOkfKRDFfCT3WmFeZtdUHRD92CmlD5OmWxwBTT9vUqP460d7s9AA/piEyl5wzxQGTN6ksvWkvBHnahFCdZJ8toketO+8L1Jg7t68VyKDeG//kyLYsWm4oQtkEGNGxLFT9CQUkxFmwp0HSqdGiiUtwQ7zMmpzAkMIvcR4yBu8CbPCYi89JSpjrEyUlmMDegpShltwfLgLtNQrF+5dLoHVgRTFO4kzsYvXHUr1mEoqtKhif5zSs/0RRLvvPgbUjJOGb5leeahHIBiR91iksUqFtzq3lvO2Omq1IIYcxQffUSniFkVnmWuq+0k9jI5fSFz+5sZhfd7rI1VrbYNqkf/6sOKz70Ig08G8qELK/D10v2FTvz26QziQUFNfnIrybOProV6IbjdfbCTPFPrqg/L1CXz26RNtiXkQscrVYGb7bZNM2DzFF97XCtESlRg0h9WXvQLA4LpfRx5YfLMJ4lDICYdKjkRRpLkEKxFglbc/wrqIhTQ8CysBRWoYosw8r0kWXNyZl8hPtVNa/xz44qwdeUCmS4N3aKrfoUmFS2g3kSSc/ExFYA6ECCzU6hW4CVKBKLHhs0ZNqs2L5UJ7XN+lGykpN+3vmrFehTbFNcSgNyoEdWaOMldR11XyZIo8tsyY510NpFfGTTw2/SyMrxDlcpwoWgCIwRvll0Mh3RYgjxgxFkhYjbtWU4pr6qLs9FUZAm37p0iciv5K6aLb+vyVCE9VDfrTVi57Z0v79U5pipvAeL/ClAuJhyiC8KAG8MutrILV3s6vmY8WIOgbw3lfINdkpgrDkefuLRgaJI40t7s6pC+eMjeOsnk6k2r6n0EYOB0PxHKN19e86tKQMyc0poXb+VYh7phb3v8/bKRkxN2BMiAG5GmdWcJ12kjEKIG8t3t0EaYTWwl0/nAUIojxHoS0MSfkJoV2iqTCUuWsTejG5eSWOWll1SQQRMio4EHxJhdHvRWYNVAK+6ZzC7JV0ocKUqysjPyVQKGkmFTf58RF/SOO7udHxH0vHReIPpZtj1Tge4B+uC0Yj3pExAyhWbM/U3qbM/kq1sIh4bAwIhMKOrjLy+Ll7/Vwc+Tu5Qmk3NGnkMszvmSzvjqX0zvd0Mlq3Pv1dZmLpXAoQDt4lc/mTpNivM5ta1N2o2KYlBM5MCCz7wtgLadXYJw7xn+6fgmiuoCwQKuT8kq7oeamUxmAK3ODzkGPD1Tf7YWPUcDMIHeEeBcb8aro+5hhvqu/DXIM+03LvRvq2HiZcfBDrf/6cn9bvqD3aQiyY/aXWXGiHPvZtdI8fJsCQdXNWk1wteTifIecbsI7ui8fELZo+7k6TMKCgV8o18mPj5iz3MIxH76Xt1QbuKP9wfmhnJQCrZ7pIelbQvetpn3l2lXlURVrEz+s3l2Lad7d0+Y5MdrR2C7XXQr9we+0/piHeW/a7Q/OTLvkYyxu6wQrN0tEok2WKbRM5pwCizLqdavSJaa+zdDtkza3chgMaW/Xh2PkbieDhpLYlkO2KyphHlvOoVjEWzWfWkLA5Jtzii++lD7ZVdOh/xqNqlNFBUdhLGUmjvdQlQnBIQmqwjRU81khHByH88RzFVSxpLrVRprMm/QuBy4+bxcIleFod5OLOTbYnTxc0wtLyvaMa4R1ux2Tryw8+KqOSnvqCO18ZNJ63Xt2orGuHfnK8YVWEcEGCKlWYH3VZ7I2jAHxvFesLcvxBSmoE6aE08uGqNsqAXR0in6mhthV0qr6JCoTt6Vsxbyq30+8RxzEXubQeL6QBHTF6uIX4wPdPqUzRr94L3EOit1Ay6KzLLkyB7jnqAoCyTN/Jq0rGzAT8EKKSmZ6A5Q0GC0iOpoIU5w87AZ8xVQN6td5hrQGcA8s5r3qh0nNgfURP+ZTDydy65BMvedCRHut5+MpO2+VjYKWGySwi06EWBLbaMh84emfKLzLgsceC+AOpuC3WfMDjleyS1cyiLwghp2Mj74anibEsvREeYMgVdzEhbh60azxKoLtr9so0JV8U4iX3X/tqGNdPXCrs3F6QQ12y6PxZiJN1zzwKS99MNvRpmFRHzEtKLr9PgTAuLcMTWo3z2pYsi/CY8AvkjkKtbO2ASizNimiLnWwIgZuGQUICqnIOei2YS1XD+t0vjfURTnL8mAbjKuvCvM3fQFLPBgojalRWpDkqwdkcEQVIBn821NXMmB9TT+5Jm+UAnoZoHAUYQ8zsDvcWo5tPSHJftXzszyVC/Pt5u6wbfMlHHZZPQPUuDy+brN6NSdf8/l9BbOpWugw4AwpXzWMMK8z97SCbQmjLjT2UHI9NuCfg+yqk25/iUNhkSGvL1z937+uNhltK7FPogBT7YJIxRLvmuym2zvkmKVYl3k4CxyvB5zxm6QKFVnxBW01F+5rLxdAshqcgjt179BBy92PqiNx/CgwtUf7/0zCMNFSojOOHCq/l1akuuQ37V+4RDPDOReNedqonzbf6Yu5JwywsaVppJqbkNuH7SL56CSsu6v8dLhKNfyP0AjMF9LOwxiTbHzwT0wM56ND1/iqu+Ozu9tshk+QaTJNZXykXm6c3xtGxkHLqKWdL92lA3JrjpbbBUP9ZDzhivdcZ39/sYUPE3PHJ92wDg8wnr+KvuSnUMbmbdTfnAzVQk5zH6zlhm9RKkp1VgAC9wzB4EroiuPXDL6U3KPncMwhkq5VJWHQ75ExI94BvoPzi/WKN3XyfKmfflnaAw/J1CTFuRR+PnL4C7CrSPmwpMxz8/cx3tCc7PBwUEH9I4kyD1s7KVIk6GvfTLnW2JJa9g9YhDqoVhnFZ1jI6oKQ2CVlrytW6myW8dzNLnQa97iZA1t+FMatDceCJpMZYyhY/+WgdzP3Nb5KNUqVlOf3BpsaUM4lk0tmQgRKs5gHVgUgzqroO8kg2AKBIMbwKCU/bHW+FgfJYwVp4ECF9Bu8bqyFOqwgK85zhFXgMoND05QCmK3/LKvbyeqfn9FH7wRg9y89dpkQ+01Q2/VIyn7RkNsEwtMhdIYsHN41M2/s2+7uk90mN1tYy7BDo5L59M4xlagxrQkBh9UaOvEmnMmLlHBREXuFBO6jESRs/Ho730n2Gv4wZLLcV+M6iOhj78qKDmx/xEmumQCK3CupCza6mm1NbUpOQgd4hsFp1+sILicVwrDi97khwSlb4lKM/MOsguAHAOA4QrLfpKPHCDsKgn+JXS4I639pK9BqxLhjsWgM/xG7vmrhm45TMVGGXNof4nMRhfnXRgPJW0PpdumelV50gGseIOs29ZUJob8ti/cEjQCiNRSW9X1TMhyfbt8io3cdzLuNPfhyKSweDOOm5LAJhjunO
  orders:
    greeks: 4PmG/kw1o8LOLvoHSlDJaB3bEu/Dq0ZdrTAoGOUTrjUGKKSwMnbRiPoUg2Jx7H4Nlk4WKj5vanhHteMI+U9LeOhE+q2+WgM1184Ob14KS8gg2WEGxNARS+x16nSv2Do5oGQIkpcYCHU65DYD90ZhbQsJgB9dHIVaHvRrpj3NSbOp8v3HE7nEwSuZfoouggFhXjJqm2951fIKc/xl+y/PVHJGmrzed4KbwW82SmNeIu3IthR3kK7L+MCeX9zP/vDSGMjkd6Qd9c0avDD0NNoucrCpyOSzDPnr6uKyT341cabZol+vdhbnFYocHzDvpva43Nv8l+J9P9ENNTQp3S7yX573SHBznbz3n8Vtxf+cHI5GavqtIUHUPL0V1uHQ+gELH9RMbKPrP0baDDANWTVgUf3wz7Hl6X6X9ESORsY03eEhGet96C4ggSJN9r9SA1u3J7DC3lOundaoyY/BtNMVZlvaqvKqvRRuZ1G+kjxHaSsYIiMQecN0oNDZ/aNg4U2jj/KmPwpn/GuYhg7Ttz9odwriImoYxn+1tV3+IPN8mDU/+8sBP49evmyWugqo84CPLToj/KF7a2ScoTkYCB8dg8wI6j/3bvu1RKAGnAyLTAZIRMBIcm+cMbEFNj+h8+nIEWhkX8cMP/bYrfO7FpUcKqu3i2D1KRAK+vCgkcphUyqJP6FmKXmpJGKSkkdEd8M3TAkfDC6G5nImd3BNgvU8aGaLMlgs/dtJzkt2GqIUpKOrmnvkOgY8GM9/CDhvRkMSblRJqhZJBLd2MdnYCvRIVUV5SCbOvs983I7/iJBkEFa995/ns2uWccykU8Djbs7KjotSTC/InJ+k6iw3xR0v0HGh7rog+TRTviP8wKJen7qFXfhzVFR4bYT8LMVjbqpPYx/PxvVPw3rqDcBbm2kBWFJ9fmK3hg6Sltu/2AauDuDr+VHHqAh5NWoFSotk6TEpBZeJIuIZYQb0J2h3smSKRxy6dQa6W9ysLTazC1xO5KTfYp8Vq2wjv4XO5NprVfPtoIBWyUoGwLwQG9xFHJQaAC2gcXJsaJIDDDKTGCc7y8s1x+XEf5/VjOWsdmf2LufQE/bDmiqFGLslv8obwHDT3DS8GsRCSmXLO2slk94cUXS6UQh8XovJ4MOuXKB3IdW6PTW4t5ZfrKLINuZlu1MNouUPuVv7thydLf0FzFD+XSqy4Pud6gzeDK5CDwEUCL74bB/zppGFan5Spy+KB2WMEse3uerFSdaxrwMA8T6ecrVP2QlFQaokBMk4q+gf1fLGJktGzj1Mn7xdAc7gDdv6FXA6nyXTjn121bT1AMNMc9ugB97HCySlwSxH1c4KAr/c2kBSNy5cTp+MLOZ7mxWu+2o11DK2JVtxjZnGrEyhmsxStGZh44KzQ67YcENzY/ivJPLTLNy0JShxx2HAJB6IEsDjWMWPRXIyTn/41pgnmughENL/ptWULgGvH4YfgNVd9j2Q9ejh6Qs8+8FNcICc4wCZQI8HFTjDPGugOjPtked/m/K0CJKsCr1oVut0FODqRXX7Li2I+qa4u6dcq3KmX5GY09lEvYS4hLOrtG82RYpOzEGfkKSLZKVnG38H4G4Pbbu+8PkSpD8Z2xoq3TERPh1atGNcvF2J0AgVYfCEmvqVdGYShFtBCLoanCe5HWz7DD11oNSHGaNebISWkAzDz5dk1YAVmj2OKlkvX4RucWEfMFVPR8V1IPOgFefD9pi8jkCkypASfZIl/zRycwxK7H8vz/Ga/eNRY4A8X0KDD0oSlPUtoAIvEvXBNnMK7kt1AA4qvv6bqdyO8oT1dU1wmEa6XhFGTSivutDj8os9ar5VytpPWQHA70HFGRp3B8AGJHeLBBmGhch5Aj2TD270CMmsSpWb3QrxuTnXZa1XmaLxxGEkkF4dxZrI6lAcAytkLDdssVPO5UIxrfEwDxc3KUVTABCwTn/498k77Q6PiCdzlgfOeLpo+McaZF5J6Y77mTzn183ytig4p5wF6bQBiv281sMALGW/396K5JjIpMYxVCvRRTZ1MNgl6ce2HsZ++nw/Z6b+bTZ3re4A+eHUIfYa6WmE17wiqOfxzhMkiBW+O3LVR0+YFlc+vJUhlMPOU2afvPDGFMmH29mS0lVA3VdEWyogHU6Zz/6sk+UmeO+IE8ZfCQG/7KYiJrInJ86NOxPKstp0oCUfXsT+2kTe0R0b3b58XgGW+kEhfgJdwTm0O79AxdPFOXJDMKZJxThwrswyBA5a/ANu+3XwgJTXksBAgVLnxkNWdl/RlUIMCV43jNQognEDGBpERjAXos/pfrOiPAvo7+8iHUioJGqbqcVe+f1cneGfc0v/I++mpWXforpKr+QN+yiL52auF+cI+CLFRqLk6QprLuuv+RS8f/bFzDBQv5DYeffiQ9id0Kwq2CZeLQmBFolvKOcB3GC/mAp7+dj7DW2pa6mE0w/K7TPgsIyj9v/yNyjliHqzlDw5jBvH+7AxnIrbPLirNHuxo1RSuLb1GCd9AVosOEM4lI0SlOc91fUevJCzrQ2Y/0d4+PB/WobWfo3ZLtd1b7BOwmYH6goGfPMd808i69K5IAWa6vMrHr6e1EaxmGHwG++Lf66y6a+a1/ghBOhsPA4e45nZ/f/qJ1/di69ToJrwm2owI5gkBUUsoyH3uPelWxuqoE5k7Wl2ripekXP8PUci6gCSkynSTjKC8VBEZaK4JS4KTXA137C4QIbbaOFjtye/MaqlaHuM/ymj0fDQQ+Te8axbrR0q2zq5bg5HJKPJhmZqITRAT3C3/i9vkzMtqL5AUI/ztZlN0icVy18Uk3v2oj7LX1ovqTcZ1rX3HygdR+Vu+R9YGulj0ilbRUprmVuBBlcrXntvNYzIji/PgN17njreqQ8QI229qRVsyIoW4S5WCl4Kl6Wo4eRuUD9vnFJ/NkEt7p2ZOlC38/834D2bNcidXhVpDVeBvwbPp0GulLvgsLFG6nRyIGnFbJ/1kods5K28H8oGtebEE5AJ8/+kBXUqTgbi4MLL0XnJkJ84GiEuY4c9YRYEuXZ2diaVwi5S/pVlRj6NefH5qvxGCQruI/ltNrSEItfGb/BVB8aYXT7F8uh2QpeN1y3iV9s5AujihUUjeNlxLs0jPWrKZ98uR6jc/13251t6atRmBgd4Ff9miLNXeo/Gb/zM+XN+5I+OQQWynw35mOBMqKyT5/0Uu06yi3J67rP/tHOLOSpaB8xaWxjHM9mTMoeKbgv3XqOgSAFyg67PXjQerumDzn75z+07dhFGventGz95p1djtfV9vrwFqRCzq6KT5goZfdFA++R0khhmr7H/uYfKtt0Q2O9rDBcPnrYMzep0Btn+GLI6UfYzCpNsds90ZrdNJiv9i6EEMExVx2jswKzGUaFcXWaAGLmfcub5oC13TZFqLYmKnJ9WkFxMxA8JvZwOGBIYa/Jdf7VB8uWdz5yew4TrzoyMiRJWzz4cxDmn8JvmAUq/RNX0bzN8OMMhlLV0pSDhBSInfZhf9j0fj5mSZdErQ/5wsxX795SV6CGIR54m+Yr8z6pZVR3IlH7zlrNvMifirY68kRm0sNV9sk2eB6RO/fyWUE9voznLJEacdSavrwWZyXDYRR383CwwCpP480bhhpYNSIkMCXj6Gq5QAxLo+cg5qb0kRjS0bs1aD1XL5xti2z7Fvax1LBgIFsyHtnQOJamIhOna00qheZUP7vE7O4IWVxU41dvPwcaraEuQssFBAjhYuvZ3jZDv1gu5lxO++ZRXznZbaigddcKQHOCwQ8Y3MJZyFeePG1TFcKvPP2eyj6XIUvRD+XzYEuQjetEg1lnMmhVQH1ZLSq8GfiF0X0T10MJPpLWQsGfwDPlDuS4psdbLRPJ/HoonP3mf4bimiWwPGjGEUSiZNryC+iI0NaVEnW6myOCrC2okcARLQwK5p+rXF3FAHGBIUKXwXC7JTbDIv3U6xTCuNhBD697m2tP7Hfc6QHNvUAv1kKkg5dGX/pwNbOA2MmkHWSO7qByDLTDfOdoFwf+kQfxJXQ6Az5DnL4NaiDwqBecVKSH2tjVLp0dvxjzbp1fa9TAZ+59ofy4bVUSSUbObh1qm+jkX0rRRzKWfL8UyOVvpjqPscJhzXxpu5bmEEtcxQIuYjHPwmtxakRzrzoknbiDDVryt15fVf4jU9vW4YeLYv6/VSwvtj2TGbCaqQEq03nsTUHZzrr00L3sWNZBVhkglZTokYsLHnIw6T/66POYSZ/k1jzngzlGiCxbj6Kh5aMjQAJxc8X2DxdYrqulYP8rPJsKlXiQ6kdEDOvaOsYU005KluNUK25rJRjgpijcqxg9eGSvxgpXqXq+nKhFoU1btsmudB+yS67mYLf82D6liG1Xf6VzGsdFcOuIZ9IGe8PGwINeJq/gXIwDQLap+I5WeEA16bAVj0MpD/DwOhCwNc9Vz2Uw2Gw+VxUBb0efX28NfhGO6AYEqavZjL9pIUCjkgSCTvpu7LBVI3RXUnwq/mb9WG68Q/JFaUGXIuBxfO2zA+WuNSGBnRVDsLwCqunex11iwOE3OIk18nTh4BXk137FMB14w9FXR8LKMT8kj5mSpSZxLZiqQr7H5SjDzO3oEd/RLR7LhqCUE186fyM5bSUzSOHMrVCLJlqse4FAi9q4PKfOe3nYhm31IY7TcxYjjZGXSHTk1dPds8Rg/0luuk96w8uoHXUEr7JAR5R82/leDfsoJCNJobdRy+DIRCno5aAmD7QzFRsGVuuLwG76jOxL7uHZMnBIi3CnXVrFMBGv6Z7Qc8LjI/ucMj122MHtPb/lKBrDpWl0v1GCAuah4m6lvc8jbiiL/URNQoS7pUPT0y9kjeY/8+Tdn/JSLp+kD5ly7s0HgCQO3CDQHgAW+SM1hpBea/motDR58Xrj0X0vLdxVwXlBeZ9Mv2QABX1k2z9JnASB1NAjp6ONI0SbpsHS68a9D87CYNZkunUe1OfIONyw2VgXUp7Nod6Va8gLPPTXuuqEXJ4dTK/P6MToxUKww8d5NtiPwaqdW+NbJcHcUpEgTbaUdDnFrThgPw1HRPzI8J8ynsTKktssdT98tDUJ5RWpcJY6AST3c16Q+zdnhsKEFwf7LLIPblzociwLOSjI7udWk9a7r6J8dla07Nn08K/2asa5aeMcCP53DIGNQe0Xl24N/7h3+mjSogpf5Poz9TTHtoRWSDE/5cMtKDkKkPlK7jahxZcQyGL4hzl0VQ+Mtui6bnB2amdl+3QmiQJYG2qLx8T/389m85FAZLyRwr+mL2SR6UwV/n9I8fT1jbKItxftd1d2z44IQeR7PJ53Gk7hut9raQHzykGTnfTJoybt48kx0670B5C2WCaGllu16A3cehTiEZYqvUj4fx5lQP39xNpQ0GYaAs40LJh0I7dbP2rmFk+TE/EygxHpZ5IehjZPbXFiZ2U3LS3KtvUfXlvVaUSnvMw0MOnyOYjheCVzDGJCodx5JOcDLPsFgK7/naCNaSE6fx9CMQNOOtzC2b4Neenf1/CMUeYBs/CBHTh1QydqR3rVNTpC3npnvbgI/Yj04huhYYBkjzyj7nvagIc29H46DAXTGEREBonBLSO2wEWc/URsbh+moP3I85loXYlR0OSn4Z5lJmRZFA46XpDQm/RIb/hfTuxslFSp3oovHwuyYQt7Da9DxHcxAUaf2JpDflz0tFatIB0Q0zjpmZV6Y3Fzt6CUXtH0HgCdGINKT/wMYI9FkaTNI4J84vmcfOmAjFb5g57NyRBoBkFpga5oBm8kttOuIJ9j+i3AYabn1LlOASCfET0gnwPBdWDV2caA1TMVeJ7drALmPdqtIBFyzZCwghrOwk5bhvYdUy0jk+GuXBUwD4wNQRIYK8n/ZCpiqdhPvG8WmhMLVavKF+t/Tleb5hL+WsdcAvPL3N3zxxRbP+7gTPLiMDMNvO2SqsHfdszf+9Rd3jTmdycbhmcxJkjBQSizEMQzW+LIh1r3HQOfVHzi6qkEUc5E/BgxKuvMIqRVG4X95GANPVVnU/l3jUyLth/z7ddAm+pnoZlmsNl9fh040ENIs9I4p4mXe2Q+Wtgw8dEic+7zO1laI/NmVSOejL/pZGaavzmI3FwCtBFvNWlbT9273upci/b89ziVvlF0Q1AJnJxXNBxP/5N9W3GSEYr02d5CkFrCMMroK/2EEXdIb9Qeawx6s06B0RlXuCiigBatyZCs5KGwpu2oxlaBat3ETbqpevUIBYqx7aEkkXqvg1N0AHaatdU382PkcjQSzqH8HbotuEEN+KrAzWzJJld8N6aki2qXmmnRvsFl6l/cHhsaxzRbzlIVP98rELyenT7R0lwR8lD0q8g5rixzJGaP1G+bS292Az5fK2q8GX5DZFnF84XoMcJW5hgAnuwzEtV9gctJiEhkzKJhmYuVj0uFMxgYs+VK2rNafSItC/zYSKJ6xFLhj35MWV3ZAqLLWNSdAC9LBmI7K2pXAUcOH/9EOc3FhkhO6ds5kPIjW1yO71ePXpIxICK4+qpnqJOkWYLs/y/0b91qd724AdP/fBzsE4kZkuE1ypRqP8aZN/Qq68Pqa9kNSW1GKu1ctp9ErLXVekLfpOIQsn8mvmB5ruYuPV7B5TR7JTj4etwD6r1sfpfvJtowgd8CkXnoGe7BLEhhpmsNegLHNpiqzScPaNzywV2edySlkwhHt9ukTnWLTn4GHKg7a2GlBgbpy3RqNzZw8nFljSxsxJvBanHNUnZERii6UNpZDBybHFq6WNkwmRDAzjFIGnmgaBl4ruC/YtfpofzeQ4dupi04/qijcZ1QESJ7Ee8tfR3nnEmO3F+csrlJ/Sc5U4s/T4aKe63loet60KnFrD+7tnqxPGoV5SVzaCQzF9aWczRxzPCg/ls2aqu+rvJQk3fLBDhS/kuj11DuOD+379G59w1UIfCnV+TiFU+G+i8gH7/Nw88c5DhcS1+VGHKuvrufgpyKbE7Ce6RU38gzidbjpv+m3eDqwjRUrRDwJbeRC8Ld+0uNik5Gv7gsZ4WrTFtWxsFTGSWSs9OgE3jSZKHFS+hww5Y9c3q3ET11rfh3uyr6rKW/hLdVwGuO/iZuPBRGwOzVvjSQKMqKRqxgAid1kkSP8JM3xA1nOQ0QoFbyNBz8LsOSzEXpdzOZL3g1Q85qGyBWjukhTWjjX6C+2OOQe+j5BmvNCzFnrSa0NBhnFspkGCv/CF8xYKPCkB2uYKnaeUZq6kuM0uTQrlgI89BlUWevKJxVXFQ/51iARl1KwFMfAG/pb2s8zqDlJaT1F8HSTb21e7QXqT9wxSx/GlP5Etd9il9aJO6Ka2xonV3gTwnd/96zEav47YHDpialgCKd8ZQ8ppG+vofHBmdPaWPxu4BJbF/iBeWks3Am0aNSZVcQ7EgUIYmIq9G1SC2e1mIH8zmeP1OSQolbsLeQzPkhTOtbF5ApywsoBe7xNHRW2KDh4eqMsXCUvIrQi9D9nlT5qSJXHpvETgnk/+UTyADPz39wZp2Z7qsr2/ch2VmgUI1a6AUnaoi1WveJALK41s5JZaxv4qktJ1UCPguEFpkN49843ylZiL1vNFr6QADa75cM/9cx3eRuBq8dmK2VFYmUbfyWPp/BrV6m1dJUwJy8vZiWDYmMa+CEMphEd/eVExX7/+mGvJ+WCr68X2PzOJeFt8Tr+jg+hP1HI3D1yThiBP7iUkezdW+aLu+RgonGilM+3hFhd0BqCEFhcdH90rJcTigy7ixdgk6VXNHYfSGUxL+JB0eA561TwYdbxmwQnDzlOgZr2sIMk9YtGyLzz5YUYZAy6mcWL2zP+XJnjXsrPZsufSxf6ee+VTXorHRCf2U5ZazYlM4tQw5AkvIkCY/69Jzf4diHl5fXfgyMKXoQW0kfYi2ewMkZ7pWy6SfwZv8MoDCuDZneCjlli9NZC2yT65xEZ3Ted/Lkx+IpIb6iwOaLL/op0HgQ/vUgazcLEaJiK/6q8jJOfvKvWFpsKgxHU1d45tz2rpXgg9lPO23pa2RTTDawMaGR2FSUqyqjBghHygTHlb/GNcZPJgTe822Q98rWsYb3KflA8RXNqdvvf8h1O0HsqItjAOaaexbp9apKy/20sylQ3aUtCBzqVteQSrh4C1YMF5HPt0LteIdq+XqcBCYVqLIpgm4ZUJWhP/0pGM9JWGS7GcnR9rZ4pC7YrBD+68Stqz1l2AsufX6TTsBFSeHL5/UCxnOztHO1CLhJGniFCIMIh2XjknrZgBRsBIQpNs4CPfZZUwKVdUz2Do3414E4khGA9VY7EBGiMvypzLMOhPmuk0ooUNORWrtBBr0AP1Qip6GWfgSVaIjLouY5UKIRgiDEJyXtXYIWXTGIgYa3SLiMMnKXf6nLYCmuHfpnry70dXuZoUebnm3eua/NBFYrJ+ZfKN/fdQ4+Za3WKp5C4X95HERp1cuP9ecsMPLTK4DFiFG5vLBzaDsCnXF2sbrlCN0DI7AllFoCxXKqDxuSfR+Xu5ti20hLcu/iYxSPoXLXe5Wv8Ht/wP6CPHBEB2u606x2eJ5qM+c5ZzmKE5mL4CqvqV6dVySH+0ugg6y2lxs5Y8W4RLfN9iOIulAD1xmn+L3oCIY4HYd5u11CY0zcYEcrXwg8M7KsRwH1uNBwOTC4/u4MzyGh0Gi3bEpPivEZd85VP1MfXvp9dVVoAGKPHab0BCtwXMgdM+xmOjo7kKqT/rdBKehD6pgpVHV1ixlMNbBVY0cijGEhXmrRxMCNOwXQu56wQreQ3R3PEdDHETpqpI5xK2HUt/AwsnNwvdXP7n6yyRVk2SCqRXLFyuRQl94akEEcjLc7+GNUDnF81pzjUQcovnGaixcuhTdxwqfAlIK8kxgrI07hUiiqDG8DDLhXdRxut3XfYttBq4qYMlXVf5akjkR4Yk2x9KrVMib+LruY71fMdRoDixUqTV0gdLjX8ps29cL64QP3T5ynOBC6/amEpuHcIUv5fJ/mvscs+HH9C9YJbrsuasvp6LZgfSHOntLm+595avXiUyw0l5clfVgF0v1Q/4BWvwHwwDeRwGU/YLtfmHHpplV15EChXeDmCaNk1rfAn+LmgpxXS6bxm7sOhLoACebY+hcvIfcVROWbd0Ox3e6WzlbDJjoW9IyLZL8F2F68kXD9/vlk6CqOIhmt+ndHmRRThGDoSKmpe8mjruaDTTOd/DM6co6h+Yq1XpghIlvI8FS0wmyQBRFIoWB4FZNGJskDYMInzSGJI2qLUosw0v+lDwSQKFg7F7s2mm7PDxAxY85+ZCkYutP75AIh9iTydXKU15OM8YRolMX7iFRe5XTIhHA8mnDmFXJaHumorAawpxsNL3uL5rXemReKPyxfoZ/JW76GMUqFB0Zu31P2ohG1KmneJRSMnyEwB2HEPQsZm25KaiGL80XhJSGs8h9A5Gzhfk+Ev50E6NYHTDWTh38dFm4MLunJ0eHNg1ZyN5P45R4zyffHj+q0QDHnqi7PHONaqaQQ3pzlJS27rD3ypc2qT9w71IyfV2+VLyyT/zvdGMvyKzboWm0Um0iBeeZyM2DDS5eRDVF5Lz+RunwIHQfPCNz57a19NHQUOl5gUrQN8+ovbQ+mEVSM+rzs3Kzqvyi2lgvunTsR5HLhSj5w6QKnz6mWzMK/3xeYxyle8gmUdmmwtRG4CWR7PvEjNHxfwEUa3ynZDi+50G2B8xLHR6XaF5EHEFANUYlo+jIdIJMvRdi9Kdmc97qZbjUx09/+iTHsQRjShkMySVwdsf0sSrjJbB6qdVAYg14oQf2FxvsQROjw9VJ5MFa9UhLfqp7okCCoQYsuDmUf47+aqB0PzP/qyas2Lx38tSvNvNErSVPs/i7IwQkOcoR9BMtX6v2mWDDNOdL1xDh/MJtDQzEwe9Fgogr/lfwh+RBLbGQIF7FOvVc/PadTwl23BI2V41kHttcT02vTFWkLxAmuYGOYU04ubBh3/sX6zxqgOsiUhFlc+/NqD9/OXYsrVw2RkT3KfNXRpNXIts16IH8Ja1AvWhes8hpYzgSI9Hc1gljLA+Bi0j1GWScxnv6F0WsnKkffsgxjhjG0gL0nP2AkKvyQG3krPV53UlAYWmUwrHClc9AeL3w9GrGPxGrRG3NKgfr8bsB9l9obGlZTRu7ih8fhLbHtfLP3oqIpUzwVa+XiqJJ70iHiLiVNbtBznywUGNXTRCmbZj3WtzfHKF3FPs+xVCjv2bNj5622zxBD1MkOLz/4k0niqPKcsZPyAYxnjzp4n6+nRdbT2D57QNJ5K7HfgpA0FfTgCurPWkeC7ala0l9ik92XWVSVZ2qgbk+ZFxGYudzSYt1mM+nlW4lKoDtes+GE8O5CZhPPoTTKUKIkWb+oGO2J0psNdNbGi7XSei2Z19roQu1p+DunSInxItE5ConoDZ2vA2J42QYtEHsjC3RYQ5x2F6xs3/LQcAIU+hhJClMKnlGKazkYkaUonxjwWtMaDK3J5JfzR1PJeqgKwhWtWX3vX27wzJDNtlC3krflkZPjsnSPZsw5QVePy3cObU3b3tWJ68wZoLFtPKPr1hz95dlGbBtADZqTiVFaJ3xSn2TT1UQfloSUQB/0Nk6Skh5A/2YaYIct11pYhx9OUq6mA9poAf0LLejGr5r7WOpfP/VOx8CEyjbMAp3zQ2rM4YX4y43HXCkU6M+yAj3C30TfWq7/l7T5qHIiN6z41DG3NWp+N9YhFv6cdt2w6LeadxmVBVilfs0TE0rULBjTeNjd7Mq1iRXa4PtWpEVWgliPUoEAANtqnktrYAyEv8mjTzXsAcEw+VM0RZ28hoivR40Ud21ERD7OUu/Duk0LQy1OtUo00AQ7dtMYfbAsh30snFyZBRQtYaI7xVvCyt8fDA/LyHviPNBbaBbthja7zFGnAxKctqk1lxJCHs80zEIRcDYpkbVg8K/uZYvpt9tuJpeBvgn7D+dGngF8zZPM6c9/RlklI
  post:
    umpire: U8f0KQjjbJixbbsNBZr5FQTU5YXmuVDP5PGKkPWCmza8szx6ip/9DMUd5idPIDVn8LLmmn+2deggxFPYbSmUFyRmau87PRqODT3iBp74AT7OTE1AJOTvnVT5XPM2xWoUwomV8XGn+m1rVBUBUTCQKNBDz4kxyveOu+H89wfpjUSOvziVoUFhUOhwGte3B2IhuCWrBnHZ/6roNZecQo6gngiWNTUg6D3FTR5vRwzs1MJUxsrMekeQKVkl9E4irBfaljTqTpGbxnUHmwWxgTMNCVTpfHEo+41+jZu09TXjJLb6M299fXe+3Rq2Es4K4lczl82Pq2vh4uztxd+QvRxmo4k9rGfGlm0JRreyPOkr1m6azP2sNfXT0ZikVt5jBhSUCT5lgolOrQnQGWGvUwR25NOev7HLHoqg7V3TLiOt1tbqlwELmgTh4fVpKf4mznzpKO6CT45LHiP2jm6ecwh4gP6TlKBb+AJBFT6oTZiATkI4SMjVt0zU95OjXPj4tkQ/6kUoNgKYdrUhgq2ZvzX1QkfNoWNHVCnPoLuQrjZhvPq4WYDgXR/CmxoZXtnbdUSP/JfpkiJ6LrE3wCIchIm1X25K/m61reDM9BkG3jqDpZ91MRWaYQHLqPiT36wRPIHj2lwCFKwB2zuLdjbtLHGNwYCd6eItTbCZPLqrZgLdhvtc9ZNl9sRkm1iPk0ouHA+BgEpyvmmOdSaHdnIP/ym9Qs4HaBJlZ4xVjtShblJMh3cV8frrjlgLuUlvLnXrcPh0ZyxFzWzIhD0RuNP9fRyC7lf8UvhBmOUQX2QH2JhJdcwmTCebrBWsUb2YdEunfpkYlteMuMgRBPaUsZ4NYtfNnPGWa9vqRVIIY+EvLNcwWFtj60zPx8djqLt5msG450jWojuQ5Z43FehP/cv1H8kad1EJiB/VvZP6a3YEZIttYCc8VdZuKzD3TR/OLh/0RgYz6MjUVMLqxvLTolodIBdImLHFztna7VVbaLMvB2FXA/OwBTyZ5FeJPZmgo41Blwc/mKkLNM02AWng8NaI/D4xV0qKFbugV5eHm3CcWGbwXWcPGmSdzxO+oxdXOUQVlJq9guUxsG8EvMZ4fNzKf/33qn9yoWh1lQq2Vk1APZ/JC8MTdwvQK7hjsGGJg5yxK+wLFvbgpWvz6xD2b0gurah4rZr6M6ZvIVIwAAW7QzjWmiqNNqVmP6LKG0h5OzqZHzWfmAHtO2cpBeD8fuNQDgQNQegfFyDYlxVOMANM0/hSll0BbDsvasJV2hkIBuO7luhpQxw/KQCykpFucLj0dccmJpe2uGGVDGSxlHUTW9IrPwDTmgx3OQF1AVAR+AIFuZ3y9fAj3NjC8u9aN8AC1Km5LCmkN32faN7xq1zh3AGaqFKSIymzbzM5Sb/liBoy5EnhVrqbCOj1SD6M0IHzUh6L+43Md6OLiM4RBtH8A6VJ3sD6zzHFSIKJedY08ICYqiDJInTnVFqRLWNDrh1okcVDJQgR/6y08nLIncnFmqQOj72bZ+9zCgq2D9GIa6PZCLhPxz9gG4MGRAgT+HMVxTjhz1H++v9gPDXiNepEIRRMjuYxUBvebztIjpTDsmhWqgVSPpxKWNi1ret/Z5GtRgz77/Vi+KmMrBzwYMHIvWX1AUcXFcJRHxrb+HUxhdaVMDls4I7f0vcJaYxK2HrihQAaILrKY6nZfu0za6liyMTRqx7cabpq6a9O1Np8AK0DHqIFIscECHvrvjKx9/yUCCfDBxXm8r9WPE6cKkcO39hkJGVO7nAsjG6AUr2F9TlJrqg4drKPTOX4YvCgKzWalnMlvJzYaktmIbSN85zCc/ZYxNK7ADoqXOfz5huzGQFMP6Cev1yS5pw+5lZX3lw+nHGRQvsWYyJi4XrTTJFjq0S6U1p9ifdNTHOHm1bnZYItSAjiwmLlBi6NF9n8GAcRc42sFgiyXQr/oSqIK3XCL/upyO7nrjrBswhG6oSQF21sLqRl7gvy3RhgpeCvu53UKBGNmCJ5n6rbcBgt3HbLGMKGNqaPIm5yu56XcBKN1DlCl5n+DGcFtDlmn+AXKAL9UEIt7FQSQvan+CouBLbQCoTSmw7HVMERgj4ltb39DvRXt9cfFwTkotGblCR94N4yjbt61LAiHfV1uio1XSylrGcQLtNch7thI82qEgcreT9c/PF5QoJBm29TX3A4uVnYc+IsMEe53d47q168dJEp8fU1a6lU7EnueNV6BrTnM9p0eBfoditII91OqurqzWD23BEDmkELzX/cto85Hcqwg032REXc4vzCNy3kvaKFmMYGL8tTNjST+9XRvRWDDlYdXr9IHyxRIDcYyXo5rVBebPyP0YUZIOPdy9rptMFeNir9gH0i0UGN/us51/DzuiCrldx6+HBvZXr1kDfmhbIQ7V8plMm3hetdGkmUoS0EtBT2kT+cKc8cJewY0z6kgYP+LYi8NIcqaus/WI96MmRZPVauVR/Y2k8Tx/TsC9OUCUyXkxbnMwpuBDLW886BWi1TNBk3fqi9QsFxdyKebaH+LuIawGBMTI0xcyNBJzJ2gbdCWPIRcbPKK5P6t+KFtgz3Ru7dirLHUzwOB1uWJq0oTdbynOp9DacYYXNaUD1fE045WAveisHRWIM3ZZQ3sRZcX1aZ92kdo7PvvvLr+rynyMz6Be8McTb585kYo1Y8PYF2AsCuJXJjnI9sLObEQ1AOCbdPYsC6c8J8zCth6WjP/rz2N03pDSV53jAhWrkRGmhjNuUhGYL7dj35Cok6QhroXKZb/CoX0uYL8Yq8OQacEu6mruzdIgJ9QBMOsP6zMXvtxBUCW3R820vIbhzPC2VYzh6ljn1A64f7UDzxRaPQkoF09LSuPhNgxH0vbeHd7z4oud+tY1MURfXC8T4D61Fh0YCHdNUCcOa79jauwIHvn+PHYGp8mfogOlrbZL7jj2EShsI/CjLEcE+dyKdvKzcGVAHuTq0KC3DucB9xFHnHnOVStTSOVLBLQwl9XLDV5fFpYIDWIMSXuyhEqaZJFRBVXSHJL9z1qVIhHILymAvXxgF+arYPeWsvP7IRu0Smh7CvsTXCFzNx9uvkAGkS8ii5h0/1bZph9jYr9chIad5J8QQUZ1xSeV99u3rqIskWgd9gacOv3kEYodCkeBeeOz4fM5DD92HFZuxAf2RcCggbMy7PnOmZ+Kt4MSs+7CdXFgry76Bk9DquU5xLHlJe4dEZux/OnvK54vPvMfTDb1fR1eGMAm6Bka9ll9KTuOOAIbtGzsfZiJgeMnEL3G7Fk0mtHyi9a0BfAZ1+XFvCUHWM2Gw3xishS4rvYwiHnEHdw//wv9Ako0aTlMGrIL54EEnebgqGPhFV5rDrTpEeBSBpSSG3hbAs6GwXABlybTLm9J1pmT0U3ShlAE1f2ds7nhBN+VMTaeZk6pl2Br9ufy0PGvg4Zmrqaw8gh04ytuPI4/uGwEMQtR4+jGI63161auVfM7/znaHYprmISURl7B/JGlQXYJZdAloYlhhYzei5mq425DigCTCSOREZbjFFI1ZWDPuc6NadSlT2PTJZm+xU03coLmxxyVf6m5XbfHFn+QPqW22IEX7lCTEqYPi2TJuYKK8Ld1DjQYYXfmtTCDQEZp6eBRiKKZ8Ec7WTdlsefG9XKYPhh+vy/FRAci0TPNZ8ai1v6VaeKfCoxb5ekOcEHv7WqW0KteJnNnzFvSlwBB4dVdGV+hs/u/OvT0J83eSpYhrgp1T3HTkKDc4Ytu2d4qyMX5M6sX46d30SGMQ6cEjuJ66wcTeVLsdPS05X9ZZ3/urUV66KUUxBs39UhuTfgmHdMypV3PWbj4MqNqtUzR1Ud27HHQdUmaEB5eBbLIPR5UDnuvN8IzK99ypTCVsFSb1GpntiyaLTQpGa4ZtE3nEN0pkl5aYRKhoFuGPv3jyGApB08rwwBF5HhME9Sx62LerPcN+i2ua7o/r0O2Q0z9BkaU91U103kzcAF1+T6S9bBJ9ay9Un/Nw53rH+2NShgPtCw27p8jx3o92eARDm872IAWT23UXvFSueHRwC4oslkAMpQ9uHVMwpXYjRMddYNaQaKztm/1QbV+KspjrgIBn/54HBzcRLz3bwi+3Ewf8IkfDLMJ7FX8mGC0f2qT/rNKCKY5TB7r6EYRbTrGNIlc2Jlfe5BlUemXY9hAv0qDGjcvB1lXhr3W9EHScuTCmKB2h5C8Ofe7INHj9jt9MVaQSZGwjZBvlwI6ZGYlyXeSJ96WH9KjVraLIEOAc1k9ymA40JQXBeivmNESeplai25C21u3S6sskcNJbFMcBb2f8Yf3ggG9ABkqIdGu1+C2tla5dLSs7A1s9u4jU90wRtLiIUXb8BS8lkJrXSd7xM/A5QuQKeT4gDDNYZav+CFw5f6yPu/ttvbuHvSU9aO0ug84C+0DGAe1ODHMmj0CyFzvtAzGfUIXOkuSqL8sSBHwmaHMESSmV2X61NcXEosnLFp4RYayDvZZuWrIvyGT5ItGnJaDp7Ac7uMSBX19m7CSLPMqFDu33OMRVs7vTkRQu9jjxlmOA4Ml/XQQcX/xtjW3SGVUkFtRLyRpf3hj89rqOSOlDV6pYRmdWAPDW4nWyRlFxw13VEbUGA4fqLkBrs2r1R/x2MzCiEcyFUrAanAvHjelrhDoxvz9U7H457kuFx91yAMG8lV8PPi2agICmbuSotJk+Obpla4ZJ1uMN8RWCW2IL3GMVPJwB93S4CNE4fenK+sZI9e+UrlTB+QW25rTvOZIUadGMw5xBy6rnEkwgl93QarlyY9E9yQpo0wP9Xk2nKmzD7IUdzD1EIpMsOrxjllChHkjvtd7Xks87Dwr8OubrT1scvtY8auRJCoehU9IF1Wy5RjJn6trrPVySpX78tYhVbQuLxpLvFH6Qn0WadnZWnAy/zYIoNUBVfQ5A0f+seFmipMj+HWU5uXkOFLta3YZGQwJrrczICexPs9mo3lTi6JpSfUDchcR6/iPDI+jCDJxhWuBMDZVRJWXtEUqxIntpmBmGgD+lcNECFe4nQ1jw85q0njnHdT5cLj+KWH0stK5p8soSMu6WmzWRkK4pCBq6mFgWpLQkh319eSsxodVYOiD+YQBTJY8IYN6kua97J0lNS5OkzepNyjYBFxVupezZK3hczRRQ1QQz2sa/DDVYXRvGkhJuGLE6aiCiruaIoKhjNsJLPhP8D8SL/O/Yu4QwXdh0GN3NR12ELBokw78ak2uI2AE0dK9e/Wq8aTgtF+VGbv/VkrtzJm0wGcqZe1CKyqWQRLoomNK0g+ervCQYy/OrUEOSb2gHVs6M4GHpP/Udud+wb5Vj7QwfXGV3GxyFc/HFvxrf0EreBpPs4YECTH+a5caJF3OtOmXULdG+WMy9NN7+ksLJbNAEgOPnJRx//hBL/yqk/DZZRQYfftL7nYpGuOQvNbTilbOUWfWxDCHTealNq/N6faHpz9pggNG5oen7sOMJPuZHqbhFA5x1oAtXO03Iatrp/T10sxi1rUjjNBSgRLRY/TOhjlG4qqOQ9uouF1sCu1G9fjj/MUEQqtGNgrAVpt0VIMXInO/QX3v8g5KYPkbcHgAOa1rj0l+NFHBx6zzdfFH6CARiseVsmOMNN5isX1sM0Lyt5xN11x+h0yS5AGTAM8kW5KxKbID6pocBnJ/RoJsoD9FJmEODFa+s7EW3/OGo9mY8Eq4TMpotGSsBQC59/dMwXkMtmXcoP00XU3kuFbMdBELisdNnp68614Zg3n+q1u7ZGKT9WRWRDArgZRYTilE0MEIj6d6mV/Zm6Hh+lFf3LFoVAemkYeCJ/3syiABQOaVnUlsG1kmsY4swHoNd3W1hWVgAepFZdQpHIlSz79+Saf+7xbjUkjGncmnwxffKTQHmkueRnimOP4av4KLb8NEms80M5ziFd6PlaP2jwZxpu5BenO7PMMKmjEpg/kLq8u/xxp58LHT5hz5ai2fl4kvqi3hNCnl2QI4jrVCckUB5m4aOmryIQRmRw/b/csq73aJuaHNXf3Xifp8y0o42hdO3KyNegXyJ00pNZCyFSRAPqwFEDDrl/dxnSI2YiFPWkhX5bZjRKf2/Ml15WPANODJU0PmDF1t+ypsfIwLPoaM+aR22rOr7X8V9NlPlWGmRvyVXqw+yWszJPVAFhkuDlHzERY78w9IHDTj1E9sPYvZIagLX/NGn/nuadlDmIpJqrBR9qyhewZR8RFkX2kmluJ8pAyrs91/PzpGLDl0wfA8GFP8NQERXwaokd5xvnKnoXf+gCNH1jZfEEW1GpiPomY+zsEcqdxoYEddTgoCEhMlYxtVJsrdCIgaMo5logt+7U3GZGp7AqqFhgN62pgWCL3mHAIxbqzOQb5JUtphSV9cJa8UboNp0X4Q9VigSaNh8U1ctss/4NwXIQzzbsgOR+6Dq2Leet+O7XY2HOmj5v8d1Cg7cev2cJ7jPzrR39NNi0PhdqEgbQLTwvUigO9kn0sNMrIi005Z16tSaHJd2cxkVpfnN502+rSvJcHoJZ+9l8Ob897Vbuube9VJdhpkVWtYOBtn+Lzc7zBAowsqytdYmoB+EH1ZIbh0+Dndb4PYE+sxPQ12GVGsBbCkOft8iHpC+IFJ1KrajvvpdTQRPOyIvWkfYyniY1qN+2Eb5389vQ+Kno2Pf9pWZ/nOtnvvm905Uu4pDkngdc+rQtD5E4x1jPhaYuSF7fOnhtmc83EBhTF2fNSEhnRQhO/9wZUj0vjquoDyYMU6q7TywjOGro1JXTrbrTnJZeIYTTC7Vuwrd7/Nm00EE+9AYj5uM17a0FkoL68d/piZPKVZjsCu30cQyYfehZ2dYrqITbH7u8wQ6JY0KrDG7Fqcy8dw6SUQ538YAYRr/Fz5gwJ4hg72oS2mhuIZ8W7k1KtovsJC+qjmWB7Cf547i19mCCi+vB/T6n7hh9ClVcfp7JuCYlw437NrepCTOxwg5xhUAGX+vX2B7ke2wXUi32uejq1cQWYHQiSQl195kFc2Ycuiso+8GdPBfVUAjltdOsZXKCCtEZ6sZfnnaX0CBw1zUTe3Ec9olPpilsD/ED3RFZmoJqWMT6VRzPAzqltTsQJFsvJFeGgqRA1zHCK6iVXqVAoIwMNn/QKQlyM0wOXdD6JwxgGE3+XzZdVXNTL8xfX+8GSZrZuJ347cZ3cvaoTG9EMV4JDjQ06qB+pbL0401Ck3NJrxydeGvWD9P/6EgQ1pXJ5BvC/OQZGNUaXq/EnbtgM6MYvsixfYEUqY3/bcr0LyYcXMtTSUOtLrX9DqpaAzI9aRlbDuhSOFbGVbCHV7O/xKzj0m3S7/saw6crUGirtnS8DRCbe/XS8Uqe5b7UnIcT1Otm0vWyq6EAxU4A6zaOMlhowg/BLFf0Hn6ilTpDO+zCcrQCERlD/TR42oiHPwPjXwO4P29yyZk5sskcwcX9Ics+HXIWPf+uS755ZJVOpkREOZhkZij9CwWZjAJbSayXPTH9ss60gIKfq0YRA7eZaf6x5db4aPlFXAj5WDkp7cno5k2xOjC8cbwyCWvJlVyHvUXmHY3JXZvK8D+mCIAu7FqEgN4QBOuqUkCLQlVBqi9HGGWmoxiv+1nt4HDwtjcM/po5XzVln9mSOXFRkH6mtaiKmAMlQN9xhaegFDJR7z4mOhXQEOWEqCAlnzJtJ2HMJfhvxedrtAD1qXHfMTHYb6EutUJAJMNanVnHNQ5kkm+S9KBQZQSLvzkf1jVYdx3kjGoC1CocBxA44Cx1uI/bXioXkiHGqWSfaDorxcawFCOmDLAdzF9jGya2gaOvvYrF2V1qYsnpcCygrdZNbqzZhbO0fPc64c9x34dUKc6PejaqfH+5S2moWdEPfvbdZXjjHZHXlkxxvdR9d1iv9R7ukosdy7acWU5cfcG+jJjNtuacZxgkEeZ0uPVzosfkNnkEfb0dnp/qd1OzHr7+N5CkxcaHH8lSrRpnUDm1vV8Oo6kpHp+oivdSWo+LMVEBdEZdVIyBewupgqOIYMl2XvsROJjyeEO6cIzk1ZHRM5ISyhTJkq0pwlpSNMWJDU4HQnkrEbqjxlEKEfZ69Wn7TeULZ9715vOOYo0mPlSTHawxSmhDeS38t1RusphEa1q8yyCHiWnDTc3gVqnY2GpuCf35Rvi7oOD1lQfFBNh3BU9ehZr0fQXLiBOGyPaz4Xf0Eou+P3rkZ0GFP2A0DTNxovb1EKBJdvKYwrTxSfOJ07kYTectgtO8qZES1w06jqA0lF4s2SKm0vhvanJD9V/WoW3qXea6lZ3BeTLZ9Mks5ox8g56nZ94CjWPfnDzKX4ZlR8h2OHaD1StdDmqI7OaIgtOtAW4gc9erBM95CI82DtLXCKIhiA/7Yfd1C1YVgdDbHJW7qV7BFuIIuXEhoVYbqD8RhEHR5GMXYCAbKucZZBEIoUrCW56cx6us566+TBI8JSN4nVXJJiKwTzMhA83rQZgkhPxe+so58e7J+9ndBN+9VZFMfRG0vWZSlR5UclvW2txuk3loOKAldAFKOOPFU+r0S4XTACVY/pqD9HpA+7l6VeR7LPFJzT1ZOSr5Ve1HkhaN55A1QFIEmCSm+yl2RedarLLDKprZxw6Nb40+Vus80c/v7sLTzbDqN1DoyMNrDKmuBRFNdKQ8Q/7ggrUzMFsiS6L7tzNNGeoQC+Na4FPcMeoQ3KdXL6pOPtI6lDyfd3K8/z/vLE9O/bRBwsgbzaEJpBVV4Ude9cmX8BZx5EMcwqmGPRMgO7YlRW4uNnfu5a+BCOjoHgqKdcuPB3dBv/rmZao6sEdMzbNXf9fxpHCUi4EIhL3QjaKaEgamHfaY0bknvhGSyeEiWPJG/aTUKaLQjsBo8oUkmG859UlFzpV9qgYH0p8gEr54yaeCpsAsPtnsn6PBO2Nvtwf/O5JxcKKO3nU5gU0upNewmKV1HM7qCaKPlskCKNgT4jP1PWphvpqZoc42biQdpkpn982c6Z3uPLeFQi/afrEvRs3jDaTh8mtI5PZxX7J++EOi7QxUtl4dGAOeIZLoyjOwMkl1JsRDJPtwU+Qw0SrdAzEiYc3hmg5SndVgJkUVg8jX5wR+hN8iiLwCV00DiBnuKLG6baWbXvabsb8VJdLph5+wCuIJ6S+gZU9giLvDJYrWd7CcjtUdhZzBvL00bMf1Uzm67Z2WDPSruHMr0NTNOfh4aCq5JK4g7dkzNkdBUrUAaT2Cobtrp4JBE8Mw1VWk6JnvO4/WUFW767OnPb/3rWkY0TjYb1GD1TMbfkRcY3+LAhvCcw6/ZWVk3S6VWz6g5rfYAhAV4bbXF33S3oV1pYmMOQXqfHHLGB0NfhSf/qUavn1ZgdKeNTPtD/VbpBRRtNqo62a8UcHoQboU5HjOiQ4KDtGyYBAQ1Mtouj/ivmPGHtiOfh02Lc+Ibhv9F9ZZv2tdGluAoIqMNHAjM5JhhOsqnUyQoEUlj0DCAv4rZuiJi6GFfeFLDvMYoKV5UEB7QQnT9QjpZGCWr6pfE/FGZ24XxfX1dwFhXjhMsyyKhwctFlyqeHNDoy1PzOLmYlL99KAvrMXdc/25EnMbVMsYpK/hy8X42nVx2RxIn3Cpm083CtXslRTRr5ASUvmKizxbNH5kuUHT678BjOAx+rbat8pLPF4jFg7jtHuhHnSCPsIEha2IklMJ3RIMleG7gGbiuUrTBb/rVEXVAjnm7Uu9u15vfLaSRy3ak8wAeC/fID14r6Bk+CSV4ieyHX0LFb8+pGPbLM0ozd8xG7jDOjbqTrD5r2TTGLaLAzzcTr8L8gsXjbY3rKDBgyV6IyL3ju+OGhIt6noJ2h+szzs3oRerulwT8Wn8Hv1eJnQO7zOejjXfcowhG4uw0yvR0lc8I8fVj9qMe0ondIXei3A2CxtqRjlFmRsJvJDaR60Y8wGJ58LGbXl9qyjQPNEw+SOarSj4Su/mar9SWpf8lEh96NJPqOPCafXMWjs8D4JBYD18jQy9a5E3E9x+L5+9J3jKLagFNRx20p0Kexr6RgGVGk8Fu1y8pCPTn2X+w68BaDrwBeX9iv9HRvpY1Zdx+Mfdf/lAgDoFnOwYsw/vydKPrFdVcCsbnnhX7goyiDaLJtOoi1IW97AWpl4e6GCOcyeBsw7QaLhFjNajGgTQ+A5BrDhBwVI/zTM3wXFWu7NNdKPXrk9c2nTd2VmMJPjWBtR72he7GPGZnTOwunX0yOlHh2G8C4HtxYiytswWGh3kYT+Jw0Ym6MamxfluP9aA5KSylH5bxxQWTFQVpEi9rckACf6Yvg/CEdlsOEiHHVxzjm8/Ome1jfiC4wHtLzT11BdFkIuHvXuEdVIRwJoiazyL4Ol2Ms7T75cbXnIh4NZQQEJCVi7wJIDlaKFTSdCWokfKMIXbD3g+H1RPxf9SjQXITqw5gcnALW9awymk8yyUE30RWoNoy8Te0D9vzcLHkCeftY47vstbJucIU4A8mZ8VXWdDUiom8V6yZr3VJFnyt7giwYdXTLP7hOUXDyC+P1xFM1Kgp1oWB5fzV9W/ZoesPkPo3Ag+xw6PKBa9i4SyBvH1XyJbhg9E80aOMPEbf6h5kjXcN64zzo/GjKgz28O1mjf5DGo03HPJz907ZawoOI4VCnn6vz1rWunRCZLF5kXYHGrK2US5VEUacCE5AGJWTfZL6143TG50pOfLmP8O83i7JlHLm1V7hp+JSHu6ojNdXO6FIBGeUrfWtD7uptrYCp+yb+GL0slaggOgr8W2Tgp4FRxXoE6r5C+hD+s1nMvA6MS0S7RHJr6DKNkLCvT7HceHwmHjD54WqdHgPzcI7WmUyTACAOssVERPDgtlq/KomevtXdpH3+n+9/CT31P1ePwWSI43eVdxS/q1URnWqm1MAV9GLjlOuf0Sx6Y4tKUu7D4vocNOQQGo3K6/Jh+sDifszlD0WmdofHxKgneaPeez6ARXe9AoPtjyeJSzIJEcBUzf1b6LCG1Z
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: vjjxlPvrrX1zellSD2kfazxxDZmS+mxan7VOTEAYCACzYZodCn2N9r6O7l0FUySjxaH82opCSC+O07qlECQ5Cg==
