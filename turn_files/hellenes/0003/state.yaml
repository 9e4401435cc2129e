format: herald/2
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 3
previous: e3d3d6e41abba016403af7a43243f633597947ab7f325ede0ed7536c34757955
kind: play
rules: hellenes
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: []
deadline: null
pace_hours: null
outcome:
  winners: []
orders:
  athens: {digest: ea8bfea4f8a10d1153e9eba0047d19b7afcccd1c4671f2266ff31e95ed7026f8}
  sparta: {digest: 92d352128ba8724e0443dbd14a34cdde5b31cd25f440048ea098b98456d3bb0a}
amendments: {}
dice:
  seeds: {umpire: 7d5373a9731e9147146238fb1fbfc9cd6a64795f37c5139d291f9792df7c87ce}
  after: 4557815e331d5c0b3bef43d3b80f7fc85f6db150a6c417a2ee1929bb6329eb86
  words: {athens: assinarus, sparta: gylippus}
  next: {umpire: 6f9f125cad668e7c0a0df226183d0cc2cbf7dc3d7491c874b1f03c56eecd3893}
  rolls:
    - {sides: 6, value: 1, for: Athens's A1 at Athens}
    - {sides: 6, value: 2, for: Athens's A1 at Athens}
    - {sides: 6, value: 6, for: Athens's B1 at Athens}
    - {sides: 6, value: 2, for: Athens's B1 at Athens}
    - {sides: 6, value: 5, for: Athens's B1 at Athens}
    - {sides: 6, value: 4, for: Athens's B1 at Athens}
    - {sides: 6, value: 3, for: Sparta's A1 at Megara}
    - {sides: 6, value: 4, for: Sparta's A1 at Megara}
    - {sides: 6, value: 2, for: Sparta's A1 at Megara}
    - {sides: 6, value: 4, for: "Sparta's A1 at Megara, rerolled by Ares"}
    - {sides: 6, value: 2, for: "Sparta's A1 at Megara, rerolled by Ares"}
    - {sides: 6, value: 4, for: "Sparta's A1 at Megara, rerolled by Ares"}
    - {sides: 6, value: 1, for: Athens's A1 at Megara}
    - {sides: 6, value: 3, for: Athens's A1 at Megara}
    - {sides: 6, value: 5, for: Athens's B1 at Megara}
    - {sides: 6, value: 1, for: Athens's B1 at Megara}
    - {sides: 6, value: 2, for: Athens's B1 at Megara}
    - {sides: 6, value: 1, for: Athens's B1 at Megara}
    - {sides: 6, value: 3, for: Sparta's C2 at Megara}
    - {sides: 6, value: 6, for: Sparta's C2 at Megara}
    - {sides: 6, value: 4, for: Sparta's C2 at Megara}
    - {sides: 6, value: 3, for: Sparta's C2 at Megara}
    - {sides: 6, value: 5, for: Sparta's C2 at Megara}
    - {sides: 6, value: 2, for: Sparta's C2 at Megara}
    - {sides: 6, value: 3, for: Sparta's C2 at Megara}
    - {sides: 6, value: 4, for: Sparta's C2 at Megara}
    - {sides: 6, value: 4, for: Athens's C2 at Megara}
    - {sides: 6, value: 4, for: Athens's C2 at Megara}
    - {sides: 6, value: 5, for: Athens's C2 at Megara}
    - {sides: 6, value: 2, for: Sparta's C2 at Megara}
    - {sides: 6, value: 5, for: Sparta's C2 at Megara}
press: []
events:
  - {shown: {athens: {card: 23, purpose: {sacrifice: hera}}, sparta: {card: 5, purpose: {sacrifice: ares}}, first: sparta}}
  - {favoured: {side: sparta, god: ares, favours: 1}}
  - {favoured: {side: athens, god: hera, favours: 2}}
  - {season: {year: 413, season: spring}}
  - {shown: {athens: {card: 13, purpose: actions}, sparta: {card: 1, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 13, through: [], to: 11, blocks: 1, by_sea: false, forced: false}}}
  - {prestige: {side: sparta, points: 1, deed: {pillage: 7}, track: 1}}
  - {battle: {area: 11, attacker: sparta, assault: false, armies: {athens: [{block: 6, steps: 2}, {block: 3, steps: 4}, {block: 0, steps: 4}], sparta: [{block: 53, steps: 2}]}}}
  - {round: {number: 1}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [1, 2], hits: 1, routs: 0}}
  - {hit: {side: sparta, face: {block: 53, steps: 2}}}
  - {fire: {side: athens, face: {block: 3, steps: 4}, rating: B1, dice: [6, 2, 5, 4], hits: 0, routs: 1}}
  - {routed: {side: sparta, face: {block: 53, steps: 1}}}
  - {retreated: {side: sparta, from: 11, to: 13, blocks: 1}}
  - {battle-ended: {area: 11, winner: athens}}
  - {prestige: {side: athens, points: 2, deed: {triumph: 11}, track: 3}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 51}, track: 4}}
  - {provisioned: {area: 51}}
  - {season: {year: 413, season: early-summer}}
  - {shown: {athens: {card: 22, purpose: actions}, sparta: {card: 2, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 52, blocks: 1}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: athens, trek: {from: 11, through: [], to: 10, blocks: 3, by_sea: false, forced: false}}}
  - battle:
      area: 10
      attacker: athens
      assault: false
      armies:
        athens:
          - {block: 6, steps: 2}
          - {block: 3, steps: 4}
          - {block: 0, steps: 4}
        sparta:
          - {block: 54, steps: 3}
          - {block: 51, steps: 4}
          - {block: 52, steps: 3}
          - {block: 52, steps: 3}
  - {round: {number: 1}}
  - {appeal: {side: sparta, god: ares, first: [3, 4, 2], second: [4, 2, 4], cancelled: false}}
  - {fire: {side: sparta, face: {block: 54, steps: 3}, rating: A1, dice: [4, 2, 4], hits: 0, routs: 0}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [1, 3], hits: 1, routs: 0}}
  - {hit: {side: sparta, face: {block: 51, steps: 4}}}
  - {fire: {side: athens, face: {block: 3, steps: 4}, rating: B1, dice: [5, 1, 2, 1], hits: 2, routs: 0}}
  - {hit: {side: sparta, face: {block: 54, steps: 3}}}
  - {hit: {side: sparta, face: {block: 51, steps: 3}}}
  - {fire: {side: sparta, face: {block: 51, steps: 2}, rating: C2, dice: [3, 6], hits: 0, routs: 1}}
  - {routed: {side: athens, face: {block: 6, steps: 2}}}
  - {fire: {side: sparta, face: {block: 52, steps: 3}, rating: C2, dice: [4, 3, 5], hits: 0, routs: 1}}
  - {routed: {side: athens, face: {block: 3, steps: 4}}}
  - {fire: {side: sparta, face: {block: 52, steps: 3}, rating: C2, dice: [2, 3, 4], hits: 1, routs: 0}}
  - {hit: {side: athens, face: {block: 0, steps: 4}}}
  - {fire: {side: athens, face: {block: 0, steps: 3}, rating: C2, dice: [4, 4, 5], hits: 0, routs: 1}}
  - {routed: {side: sparta, face: {block: 54, steps: 2}}}
  - {round: {number: 2}}
  - {fire: {side: sparta, face: {block: 51, steps: 2}, rating: C2, dice: [2, 5], hits: 1, routs: 1}}
  - {hit: {side: athens, face: {block: 0, steps: 3}}}
  - {routed: {side: athens, face: {block: 0, steps: 2}}}
  - {retreated: {side: athens, from: 10, to: 11, blocks: 3}}
  - {battle-ended: {area: 10, winner: sparta}}
  - {prestige: {side: sparta, points: 2, deed: {triumph: 10}, track: 2}}
  - {provisioned: {area: 51}}
  - {season: {year: 413, season: late-summer}}
  - {shown: {athens: {card: 28, purpose: actions}, sparta: {card: 18, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 9, through: [], to: 10, blocks: 3, by_sea: false, forced: false}}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {provisioned: {area: 51}}
  - {season: {year: 413, season: fall}}
  - {shown: {athens: {card: 53, purpose: actions}, sparta: {card: 54, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 0, blocks: 1}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {provisioned: {area: 51}}
  - {season: {year: 413, season: winter}}
  - {shown: {athens: {card: 55, purpose: actions}, sparta: {card: 8, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 1, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 0, blocks: 1}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {supplied: {side: athens, area: 51}}
  - {provisioned: {area: 51}}
  - {wintered: {side: sparta, from: 7, to: 0, blocks: 3}}
  - {wintered: {side: sparta, from: 7, to: 4, blocks: 2}}
  - {siege-lifted: {side: sparta, area: 7}}
  - {wintered: {side: sparta, from: 10, to: 9, blocks: 3}}
  - {ended: {finish: exhaustion, level: draw, winner: null}}
position:
  year: 413
  season: winter
  era: resumed
  prestige: 2
  expedition: true
  favours:
    athens: {hera: 2, ares: 2, poseidon: 1}
    sparta: {ares: 1}
  in-play: [50, 49]
  played: [23, 5, 13, 1, 22, 2, 28, 18, 53, 54, 55, 8]
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step:
    over: {finish: exhaustion, level: draw, winner: null}
  annals:
    athens: {victories: 2, pillage: 3, tribute: 0, events: 0, prices: 0, scored: 6, expected-sixths: 36}
    sparta: {victories: 2, pillage: 4, tribute: 0, events: 0, prices: -4, scored: 5, expected-sixths: 46}
  areas:
    Sparta:
      holder: sparta
      field: {athens: 0, sparta: 8}
    Messenia: {holder: sparta}
    Pylos: {holder: sparta}
    Cythera: {holder: sparta}
    Tegea:
      holder: sparta
      field: {athens: 0, sparta: 3}
    Elis:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Achaea: {holder: sparta}
    Argos:
      holder: athens
      field: {athens: 2, sparta: 0}
      pillaged: true
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Megara:
      holder: sparta
      field: {athens: 0, sparta: 4}
    Athens:
      holder: athens
      field: {athens: 6, sparta: 0}
    Plataea: {holder: sparta}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Delphi: {holder: sparta}
    Locris: {holder: sparta}
    Macedon: {holder: sparta}
    Naupactus:
      holder: athens
      field: {athens: 1, sparta: 0}
    Acarnania:
      holder: athens
      field: {athens: 1, sparta: 0}
    Zacynthus: {holder: athens}
    Leucas: {holder: sparta}
    Ambracia: {holder: sparta}
    Corcyra:
      holder: athens
      field: {athens: 4, sparta: 0}
    Potidaea: {holder: athens}
    Olynthus: {holder: athens}
    Amphipolis: {holder: athens}
    Thasos: {holder: athens}
    Abdera: {holder: athens}
    Aenus: {holder: athens}
    Sestos: {holder: athens}
    Abydos: {holder: athens}
    Cyzicus: {holder: athens}
    Byzantium: {holder: athens}
    Lesbos:
      holder: athens
      field: {athens: 2, sparta: 0}
    Cyme: {holder: athens}
    Chios: {holder: athens}
    Ephesus: {holder: athens}
    Samos:
      holder: athens
      field: {athens: 1, sparta: 0}
    Miletus: {holder: athens}
    Cnidus: {holder: athens}
    Rhodes: {holder: athens}
    Euboea: {holder: athens}
    Naxos: {holder: athens}
    Lemnos: {holder: athens}
    Melos: {holder: athens}
    Lydia: {holder: sparta}
    Phrygia: {holder: sparta}
    Syracuse:
      holder: sparta
      field: {athens: 6, sparta: 0}
      inside: 5
      besieger: athens
      pillaged: true
      supplied: {athens: true, sparta: false}
    Gela:
      holder: sparta
      field: {athens: 0, sparta: 2}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana:
      holder: athens
      field: {athens: 4, sparta: 0}
    Segesta:
      holder: athens
      field: {athens: 1, sparta: 0}
seats:
  athens: {codes_used: 3}
  sparta: {codes_used: 3}
keepers:
  umpire: {key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=, commitment: 7f714f57058c912c9ebaef8b3f7117d7378d3221ea467fb70bf336647af2bd0e, secret: af1a2899c81eeaff826f6d479fbcac23d6c71317aefbfccf90fd8abb63692460}
scenario:
  id: hellenes/sicily
  rules: hellenes
  title: The Sicilian Expedition, 415 to 413 BC
  first-year: 415
  last-year: 413
  era: peace
  deck: late
  sicily: true
  prestige: -1
  tribute-rate: 3
  in-play: [Alcibiades, Agis]
  allies: {athens: [Argos, Melos], sparta: [Plataea]}
  forces:
    athens:
      Athens:
        - 4 Athenian hoplites
        - 2 Athenian infantry
        - 1 Athenian archers
        - 7 Athenian fleets
      Argos: [2 Argive hoplites]
      Naupactus: [1 Acarnanian hoplites]
      Corcyra: [1 Corcyraean hoplites, 2 Corcyraean fleets]
      Samos: [1 Ionian fleet]
      Catana: [1 Sicel infantry]
    sparta:
      Sparta: [4 Spartan hoplites, 1 Spartan infantry, 1 Spartan fleet]
      Tegea: [2 Arcadian hoplites]
      Corinth: [2 Corinthian hoplites, 2 Corinthian fleets]
      Thebes: [2 Boeotian hoplites, 1 Boeotian cavalry]
      Elis: [1 Elean hoplites]
      Syracuse:
        - 2 Syracusan hoplites
        - 1 Syracusan cavalry
        - 1 Syracusan archers
        - 2 Syracusan fleets
  map:
    provinces:
      - {name: Sparta, city: 4, port: Myrtoan Sea, home: Spartan, side: sparta, borders: [Messenia, Tegea, Argos, Myrtoan Sea], also: [Laconia, Lacedaemon, Lakonia, Gytheum]}
      - {name: Messenia, home: Spartan, side: sparta, borders: [Sparta, Pylos, Tegea, Elis, Messenian Sea], also: [Messene, Ithome, Methone]}
      - {name: Pylos, city: 1, port: Messenian Sea, home: Spartan, side: sparta, borders: [Messenia, Messenian Sea], also: [Pylus, Sphacteria]}
      - {name: Cythera, city: 1, port: Myrtoan Sea, home: Spartan, side: sparta, borders: [Myrtoan Sea, Messenian Sea], also: [Kythera]}
      - {name: Tegea, city: 2, home: Arcadian, side: sparta, borders: [Sparta, Messenia, Elis, Achaea, Argos, Corinth], also: [Arcadia, Arkadia, Mantinea]}
      - {name: Elis, city: 2, port: Messenian Sea, home: Elean, side: sparta, borders: [Messenia, Tegea, Achaea, Messenian Sea, Ionian Sea], also: [Olympia, Cyllene]}
      - {name: Achaea, city: 1, port: Corinthian Gulf, home: Elean, side: sparta, borders: [Tegea, Elis, Corinth, Corinthian Gulf], also: [Achaia, Patrae]}
      - {name: Argos, city: 3, port: Myrtoan Sea, home: Argive, borders: [Sparta, Tegea, Corinth, Epidaurus, Myrtoan Sea], also: [Argolis, Argolid]}
      - {name: Epidaurus, city: 1, port: Saronic Gulf, home: Corinthian, side: sparta, borders: [Argos, Corinth, Saronic Gulf, Myrtoan Sea], also: [Epidauros, Troezen]}
      - {name: Corinth, city: 3, port: Corinthian Gulf, home: Corinthian, side: sparta, borders: [Tegea, Achaea, Argos, Epidaurus, Megara, Corinthian Gulf, Saronic Gulf], also: [Korinth, Korinthos, Isthmus]}
      - {name: Megara, city: 2, port: Saronic Gulf, home: Corinthian, side: sparta, borders: [Corinth, Athens, Plataea, Thebes, Saronic Gulf, Corinthian Gulf], also: [Megaris, Nisaea]}
      - {name: Athens, city: 5, port: Saronic Gulf, home: Athenian, side: athens, borders: [Megara, Plataea, Thebes, Saronic Gulf, Euboean Gulf], also: [Attica, Attika, Athenai, Piraeus]}
      - {name: Plataea, city: 1, home: Athenian, side: athens, borders: [Megara, Athens, Thebes], also: [Plataia, Cithaeron]}
      - {name: Thebes, city: 4, home: Boeotian, side: sparta, borders: [Megara, Athens, Plataea, Delphi, Locris, Euboean Gulf], also: [Boeotia, Boiotia, Thebai, Decelea]}
      - {name: Delphi, city: 1, home: Boeotian, side: sparta, borders: [Thebes, Locris, Malis, Naupactus, Corinthian Gulf], also: [Phocis, Phokis]}
      - {name: Locris, city: 1, port: Euboean Gulf, home: Boeotian, side: sparta, borders: [Thebes, Delphi, Malis, Euboean Gulf], also: [Lokris, Opus]}
      - {name: Malis, borders: [Delphi, Locris, Thessaly, Aetolia, Euboean Gulf], also: [Heraclea, Trachis, Thermopylae]}
      - {name: Thessaly, borders: [Malis, Macedon, Epirus, Thermaic Gulf], also: [Thessalia, Larissa, Pharsalus]}
      - {name: Macedon, city: 2, port: Thermaic Gulf, home: Macedonian, side: sparta, borders: [Thessaly, Olynthus, Amphipolis, Thermaic Gulf], also: [Macedonia, Makedonia, Pella]}
      - {name: Naupactus, city: 1, port: Corinthian Gulf, home: Acarnanian, side: athens, borders: [Delphi, Aetolia, Corinthian Gulf], also: [Naupaktos]}
      - {name: Aetolia, borders: [Malis, Naupactus, Acarnania, Ambracia], also: [Aitolia]}
      - {name: Acarnania, city: 2, port: Ionian Sea, home: Acarnanian, side: athens, borders: [Aetolia, Ambracia, Leucas, Ionian Sea], also: [Akarnania, Stratus]}
      - {name: Zacynthus, city: 1, port: Ionian Sea, home: Acarnanian, side: athens, borders: [Ionian Sea, Messenian Sea], also: [Zakynthos]}
      - {name: Leucas, city: 1, port: Ionian Sea, home: Corinthian, side: sparta, borders: [Acarnania, Ionian Sea], also: [Leukas]}
      - {name: Ambracia, city: 2, port: Ionian Sea, home: Corinthian, side: sparta, borders: [Aetolia, Acarnania, Epirus, Ionian Sea], also: [Ambrakia]}
      - {name: Epirus, borders: [Thessaly, Ambracia, Ionian Sea], also: [Epeiros]}
      - {name: Corcyra, city: 2, port: Ionian Sea, home: Corcyraean, side: athens, borders: [Ionian Sea, Gulf of Taras], also: [Kerkyra, Korkyra, Corfu]}
      - {name: Potidaea, city: 2, port: Thermaic Gulf, home: Thracian, side: athens, region: Thrace, borders: [Olynthus, Thermaic Gulf], also: [Poteidaia, Potidea, Pallene]}
      - {name: Olynthus, city: 1, port: Thracian Sea, home: Thracian, side: athens, region: Thrace, borders: [Macedon, Potidaea, Amphipolis, Thracian Sea], also: [Olynthos, Chalcidice, Chalkidike]}
      - {name: Amphipolis, city: 2, port: Thracian Sea, home: Thracian, side: athens, region: Thrace, borders: [Macedon, Olynthus, Abdera, Thracian Sea], also: [Eion, Strymon]}
      - {name: Thasos, city: 1, port: Thracian Sea, home: Thracian, side: athens, region: Thrace, borders: [Thracian Sea], also: [Thasus]}
      - {name: Abdera, city: 1, port: Thracian Sea, home: Thracian, side: athens, region: Thrace, borders: [Amphipolis, Aenus, Thracian Sea]}
      - {name: Aenus, city: 1, port: Thracian Sea, home: Thracian, side: athens, region: Thrace, borders: [Abdera, Sestos, Byzantium, Thracian Sea], also: [Ainos]}
      - {name: Sestos, city: 2, port: Hellespont, home: Hellespontine, side: athens, region: Hellespont, borders: [Aenus, Hellespont], also: [Sestus, Chersonese]}
      - {name: Abydos, city: 1, port: Hellespont, home: Hellespontine, side: athens, region: Hellespont, borders: [Cyzicus, Phrygia, Cyme, Hellespont], also: [Abydus, Troad]}
      - {name: Cyzicus, city: 1, port: Propontis, home: Hellespontine, side: athens, region: Hellespont, borders: [Abydos, Phrygia, Propontis], also: [Kyzikos]}
      - {name: Byzantium, city: 2, port: Propontis, home: Hellespontine, side: athens, region: Hellespont, borders: [Aenus, Propontis], also: [Byzantion, Bosporus]}
      - {name: Lesbos, city: 2, port: Aegean Sea, home: Ionian, side: athens, region: Ionia, borders: [Aegean Sea], also: [Mytilene]}
      - {name: Cyme, city: 1, port: Aegean Sea, home: Ionian, side: athens, region: Ionia, borders: [Abydos, Lydia, Ephesus, Aegean Sea], also: [Kyme, Aeolis]}
      - {name: Chios, city: 2, port: Aegean Sea, home: Ionian, side: athens, region: Ionia, borders: [Aegean Sea, Icarian Sea], also: [Khios]}
      - {name: Ephesus, city: 1, port: Icarian Sea, home: Ionian, side: athens, region: Ionia, borders: [Cyme, Lydia, Miletus, Icarian Sea], also: [Ephesos, Notium]}
      - {name: Samos, city: 2, port: Icarian Sea, home: Ionian, side: athens, region: Ionia, borders: [Icarian Sea]}
      - {name: Miletus, city: 2, port: Icarian Sea, home: Carian, side: athens, region: Caria, borders: [Ephesus, Lydia, Cnidus, Icarian Sea], also: [Miletos]}
      - {name: Cnidus, city: 1, port: Carpathian Sea, home: Carian, side: athens, region: Caria, borders: [Miletus, Carpathian Sea], also: [Knidos, Halicarnassus]}
      - {name: Rhodes, city: 2, port: Carpathian Sea, home: Carian, side: athens, region: Caria, borders: [Carpathian Sea], also: [Rhodos]}
      - {name: Euboea, city: 2, port: Euboean Gulf, home: Islander, side: athens, region: Islands, borders: [Euboean Gulf], also: [Euboia, Chalcis, Eretria]}
      - {name: Naxos, city: 1, port: Cyclades, home: Islander, side: athens, region: Islands, borders: [Cyclades], also: [Paros, Delos]}
      - {name: Lemnos, city: 1, port: Aegean Sea, home: Islander, side: athens, region: Islands, borders: [Aegean Sea, Thracian Sea], also: [Limnos, Imbros]}
      - {name: Melos, city: 1, port: Cyclades, home: Melian, side: sparta, borders: [Cyclades, Myrtoan Sea], also: [Milos]}
      - {name: Lydia, city: 2, home: Persian, side: sparta, theatre: persia, borders: [Phrygia, Cyme, Ephesus, Miletus], also: [Sardis]}
      - {name: Phrygia, city: 1, home: Persian, side: sparta, theatre: persia, borders: [Abydos, Cyzicus, Lydia], also: [Dascylium, Daskyleion]}
      - {name: Syracuse, city: 4, port: Sicilian Sea, home: Syracusan, side: sparta, theatre: sicily, borders: [Catana, Gela, Sicilian Sea], also: [Syrakousai, Siracusa]}
      - {name: Gela, city: 2, port: Libyan Sea, home: Syracusan, side: sparta, theatre: sicily, borders: [Syracuse, Catana, Selinus, Libyan Sea], also: [Camarina]}
      - {name: Selinus, city: 2, port: Libyan Sea, home: Syracusan, side: sparta, theatre: sicily, borders: [Gela, Segesta, Libyan Sea], also: [Selinous]}
      - {name: Messana, city: 2, port: Sicilian Sea, home: Syracusan, side: sparta, theatre: sicily, borders: [Catana, Segesta, Sicilian Sea], also: [Messina, Zancle]}
      - {name: Catana, city: 2, port: Sicilian Sea, home: Sicel, side: athens, theatre: sicily, borders: [Syracuse, Gela, Messana, Sicilian Sea], also: [Katane, Catania, Leontini]}
      - {name: Segesta, city: 2, port: Libyan Sea, home: Sicel, side: athens, theatre: sicily, borders: [Selinus, Messana, Libyan Sea], also: [Egesta]}
    seas:
      - {name: Saronic Gulf, borders: [Myrtoan Sea, Cyclades, Euboean Gulf]}
      - {name: Myrtoan Sea, borders: [Saronic Gulf, Messenian Sea, Cyclades], also: [Laconian Gulf]}
      - {name: Messenian Sea, borders: [Myrtoan Sea, Ionian Sea], also: [Messenian Gulf]}
      - {name: Ionian Sea, borders: [Messenian Sea, Corinthian Gulf, Gulf of Taras]}
      - {name: Corinthian Gulf, borders: [Ionian Sea], also: [Gulf of Corinth]}
      - {name: Gulf of Taras, theatre: sicily, borders: [Ionian Sea, Sicilian Sea], also: [Taras, Tarentum, Gulf of Tarentum]}
      - {name: Sicilian Sea, theatre: sicily, borders: [Gulf of Taras, Libyan Sea]}
      - {name: Libyan Sea, theatre: sicily, borders: [Sicilian Sea]}
      - {name: Euboean Gulf, borders: [Saronic Gulf, Thermaic Gulf, Cyclades], also: [Euripus, Gulf of Euboea]}
      - {name: Cyclades, borders: [Saronic Gulf, Myrtoan Sea, Euboean Gulf, Aegean Sea, Icarian Sea, Carpathian Sea], also: [Kyklades, Cycladic Sea]}
      - {name: Thermaic Gulf, borders: [Euboean Gulf, Thracian Sea, Aegean Sea]}
      - {name: Thracian Sea, borders: [Thermaic Gulf, Aegean Sea]}
      - {name: Hellespont, borders: [Aegean Sea, Propontis], also: [Dardanelles]}
      - {name: Propontis, borders: [Hellespont], also: [Sea of Marmara]}
      - {name: Aegean Sea, borders: [Cyclades, Thermaic Gulf, Thracian Sea, Hellespont, Icarian Sea]}
      - {name: Icarian Sea, borders: [Cyclades, Aegean Sea, Carpathian Sea], also: [Ikarian Sea]}
      - {name: Carpathian Sea, borders: [Cyclades, Icarian Sea]}
  chart:
    size: [1960, 1900]
    key: [750, 1520]
    places:
      Sparta: [700, 1225]
      Messenia: [520, 1130]
      Pylos: [480, 1235]
      Cythera: [820, 1410]
      Tegea: [560, 1010]
      Elis: [385, 950]
      Achaea: [490, 868]
      Argos: [740, 1055]
      Epidaurus: [915, 1085]
      Corinth: [700, 915]
      Megara: [875, 895]
      Athens: [1060, 870]
      Plataea: [915, 790]
      Thebes: [820, 690]
      Delphi: [640, 690]
      Locris: [745, 605]
      Malis: [575, 545]
      Thessaly: [620, 395]
      Macedon: [660, 135]
      Naupactus: [470, 735]
      Aetolia: [435, 628]
      Acarnania: [295, 710]
      Zacynthus: [200, 975]
      Leucas: [165, 620]
      Ambracia: [315, 510]
      Epirus: [295, 375]
      Corcyra: [110, 420]
      Potidaea: [870, 270]
      Olynthus: [880, 175]
      Amphipolis: [970, 70]
      Thasos: [1140, 165]
      Abdera: [1220, 75]
      Aenus: [1430, 160]
      Sestos: [1460, 270]
      Abydos: [1570, 420]
      Cyzicus: [1730, 330]
      Byzantium: [1835, 130]
      Lesbos: [1480, 565]
      Cyme: [1625, 665]
      Chios: [1455, 780]
      Ephesus: [1705, 865]
      Samos: [1535, 930]
      Miletus: [1705, 1040]
      Cnidus: [1710, 1200]
      Rhodes: [1750, 1325]
      Euboea: [1075, 690]
      Naxos: [1395, 1190]
      Lemnos: [1215, 370]
      Melos: [1135, 1290]
      Lydia: [1815, 750]
      Phrygia: [1820, 475]
      Syracuse: [455, 1760]
      Gela: [280, 1750]
      Selinus: [108, 1668]
      Messana: [420, 1550]
      Catana: [385, 1655]
      Segesta: [130, 1575]
      Saronic Gulf: [1085, 1030]
      Myrtoan Sea: [950, 1250]
      Messenian Sea: [290, 1215]
      Ionian Sea: [120, 800]
      Corinthian Gulf: [665, 795]
      Gulf of Taras: [625, 1545]
      Sicilian Sea: [620, 1680]
      Libyan Sea: [105, 1800]
      Euboean Gulf: [935, 600]
      Cyclades: [1225, 1120]
      Thermaic Gulf: [840, 385]
      Thracian Sea: [1150, 265]
      Hellespont: [1390, 385]
      Propontis: [1720, 220]
      Aegean Sea: [1275, 615]
      Icarian Sea: [1465, 1070]
      Carpathian Sea: [1520, 1350]
    bends:
      - {from: Thebes, to: Athens, via: [[990, 750], [1040, 800]]}
      - {from: Thebes, to: Megara, via: [[805, 790]]}
      - {from: Euboean Gulf, to: Saronic Gulf, via: [[975, 720], [1130, 820], [1185, 910], [1180, 980]]}
      - {from: Euboean Gulf, to: Cyclades, via: [[975, 720], [1130, 820], [1185, 910]]}
      - {from: Euboean Gulf, to: Athens, via: [[975, 720], [1075, 785]]}
      - {from: Euboean Gulf, to: Malis, via: [[790, 555]]}
      - {from: Euboean Gulf, to: Thermaic Gulf, via: [[820, 550], [880, 490]]}
      - {from: Myrtoan Sea, to: Messenian Sea, via: [[890, 1340], [780, 1370], [650, 1410], [400, 1370]]}
      - {from: Cythera, to: Messenian Sea, via: [[650, 1430], [380, 1395]]}
      - {from: Myrtoan Sea, to: Argos, via: [[810, 1160]]}
      - {from: Myrtoan Sea, to: Saronic Gulf, via: [[1060, 1160]]}
      - {from: Ionian Sea, to: Messenian Sea, via: [[85, 960], [110, 1090]]}
      - {from: Ionian Sea, to: Gulf of Taras, via: [[40, 900], [40, 1320], [160, 1400], [490, 1460]]}
      - {from: Ionian Sea, to: Corinthian Gulf, via: [[340, 825], [470, 810]]}
      - {from: Ionian Sea, to: Corcyra, via: [[45, 680], [50, 540]]}
      - {from: Ionian Sea, to: Epirus, via: [[60, 680], [100, 560]]}
      - {from: Ionian Sea, to: Ambracia, via: [[250, 690], [265, 610]]}
      - {from: Hellespont, to: Propontis, via: [[1510, 345], [1610, 265]]}
      - {from: Sicilian Sea, to: Libyan Sea, via: [[590, 1820], [480, 1865], [260, 1855]]}
      - {from: Miletus, to: Lydia, via: [[1820, 930]]}
      - {from: Ephesus, to: Icarian Sea, via: [[1660, 980], [1600, 1040]]}
      - {from: Cyclades, to: Carpathian Sea, via: [[1290, 1290]]}
      - {from: Amphipolis, to: Thracian Sea, via: [[1020, 200]]}
      - {from: Abdera, to: Thracian Sea, via: [[1260, 190]]}
      - {from: Macedon, to: Thermaic Gulf, via: [[740, 300]]}
      - {from: Olynthus, to: Thracian Sea, via: [[1000, 235]]}
      - {from: Aegean Sea, to: Thracian Sea, via: [[1120, 460], [1105, 350]]}
      - {from: Segesta, to: Libyan Sea, via: [[15, 1640], [15, 1750]]}
      - {from: Abydos, to: Cyme, via: [[1620, 530]]}
      - {from: Aegean Sea, to: Icarian Sea, via: [[1340, 850]]}
      - {from: Messenia, to: Elis, via: [[450, 1060]]}
      - {from: Corcyra, to: Gulf of Taras, via: [[14, 520], [14, 900], [14, 1350], [140, 1425], [470, 1490]]}
    inset:
      title: Sicily
      corner: [10, 1450]
      size: [720, 440]
      coasts:
        - "51,1630 10,23 10,2 11,15 38,-1 8,6 2,7 21,1 14,16 24,16 16,4 19,18 16,5 8,7 31,-2 21,11 15,17 13,26 13,2 26,14 13,-5 14,7 4,-2 11,8 6,-6 -6,-19 9,-21 15,-9 1,-5 7,-1 -2,-5 -4,-1 2,-9 -7,-3 -2,-4 2,-3 -5,0 -4,-8 3,-7 2,5 3,-4 3,1 -2,-4 -20,-14 -1,-26 10,-13 7,-23 -1,-10 39,-54 10,-20 -1,-5 11,-8 -16,-4 -18,11 -14,5 -7,-2 1,-6 -1,-2 -1,0 1,4 -9,14 -11,5 -25,-10 -23,5 -13,13 -17,6 -11,0 -21,5 -26,-1 -8,-4 -31,13 -19,-5 -13,-9 -1,-7 -4,-3 -17,1 -2,-11 -7,-8 -11,2 -4,5 -14,-2 -7,8 1,10 -21,9 -12,-8 -7,-18 -4,-2 -3,14 -6,-1 -7,9 -5,-1 -11,8 1,5 -5,14 1,9 -1,7"
        - "480,1580 5,8 -3,3 1,7 12,10 36,2 12,-5 11,-34 22,-26 18,-8 12,-12 2,-19 -5,-30 5,-14 16,-12 -64,0 -2,14 -9,9 -18,0 -21,11 -1,5 11,13 -2,14 -12,29 -4,4 -18,6 -2,4 1,12"
    coasts:
      - "48,271 9,10 4,17 14,17 39,18 8,11 2,-3 2,4 12,1 10,23 -7,9 17,8 -9,27 3,2 -4,15 17,1 15,10 -12,25 9,-2 6,5 2,-4 5,3 -2,4 -6,1 7,10 -9,3 2,10 8,8 -1,8 5,7 27,3 -2,14 18,24 14,12 4,15 -4,5 5,13 7,-9 11,2 -14,-13 8,-10 1,-11 9,-8 2,6 -3,6 3,-2 2,5 -3,6 8,-1 -3,-4 7,-8 6,3 3,8 19,4 -3,-4 8,-5 2,-7 12,15 -6,21 6,12 -2,3 -6,-7 -6,-1 -6,12 -9,-6 1,-10 -9,-3 -10,-1 -5,8 -5,2 -2,-10 -9,13 -6,-3 -1,-7 -5,16 8,9 -11,5 -5,14 -6,-10 -5,3 -13,18 -15,57 0,7 11,-17 7,11 1,-7 6,0 7,-7 6,-52 8,11 6,-1 11,-14 6,34 12,3 7,18 -2,30 13,-7 -4,14 5,3 0,10 -2,5 -3,-3 -1,7 2,5 6,-3 3,4 -5,8 -2,-3 -3,7 3,1 -5,6 11,1 3,11 8,-7 -2,-6 10,3 7,-13 4,1 1,-5 9,-6 4,-13 -8,-17 3,-3 7,9 3,22 9,4 -1,8 10,-2 3,17 -12,-5 19,12 17,-20 27,-5 10,9 19,-24 11,6 20,-14 7,1 7,6 9,-3 22,8 15,18 10,-14 45,5 5,-13 -7,-6 10,-9 0,-13 18,10 20,31 -3,4 5,10 6,4 7,0 4,-4 2,-8 -5,-3 1,-5 6,-8 11,1 -5,-5 5,-6 11,10 -3,8 7,10 31,13 -10,14 13,9 21,-6 3,6 4,-6 5,19 19,0 -5,-6 -8,-1 8,-6 22,4 8,8 -5,4 11,2 17,-11 8,9 -6,6 29,6 -14,5 0,5 13,11 -14,10 -33,8 -40,-9 -9,9 -9,3 -9,7 7,1 23,13 7,11 -9,11 -25,3 -21,-14 -6,-11 -31,-26 -52,-25 -24,-6 -6,2 -24,-16 -6,2 -26,-5 -16,-10 -6,-15 -7,-5 -7,2 -10,-4 -7,-14 -16,-8 -18,1 -29,16 -16,33 -18,19 -22,-4 -11,-10 -14,-6 -1,8 -5,-10 -2,33 -15,35 5,-5 2,5 -23,24 -8,5 -6,-5 -5,22 2,11 35,22 9,49 5,-10 12,5 36,35 33,56 8,26 -7,15 -13,10 -2,18 12,33 15,16 3,10 5,0 6,6 -3,13 8,20 14,8 12,-1 16,22 3,0 10,-8 1,-6 5,0 -10,-8 -3,-12 0,-34 24,-8 26,6 0,28 10,8 6,-3 6,3 20,21 4,12 15,19 7,1 -2,24 4,1 -2,4 4,6 -7,10 7,7 6,-1 16,9 6,14 4,-17 -6,-9 -3,-24 4,-3 3,5 4,-2 0,-5 -5,-4 2,-5 8,5 -1,-7 -6,-3 12,-12 0,-10 27,-6 27,5 9,19 0,13 6,-5 11,7 -2,6 14,8 10,18 20,-1 10,18 25,1 2,-5 -16,-11 5,-8 -18,-8 -11,-17 0,-6 6,-5 -5,0 -3,-6 7,-6 9,3 7,-13 -7,-2 2,-7 -12,-12 -8,-18 0,-10 -6,-2 6,-2 -12,-24 4,-2 -6,-3 -1,-9 -16,1 -1,-11 5,-7 -28,-41 0,-8 -18,-18 2,-12 -11,-21 -2,-25 16,-11 7,13 7,4 -2,5 11,7 9,-6 12,2 0,-5 17,11 8,17 11,-9 4,6 -3,3 15,-1 10,4 2,11 -8,-3 -5,12 -7,-4 0,15 14,3 0,7 10,0 -5,4 8,3 10,-1 -4,-12 26,-5 -7,-2 2,-4 -9,-1 11,-9 51,-7 23,-10 0,-7 -22,-15 -11,-2 7,-7 -13,-6 9,-16 -1,-13 -15,2 -10,6 12,14 0,10 -7,4 -48,-25 3,-39 -16,-8 2,-7 17,-6 0,-14 -21,-15 -12,3 -20,-2 -5,-13 7,-17 12,-1 12,6 41,-25 56,-2 6,-2 -8,-4 14,-12 13,-3 5,-5 19,-2 5,10 -13,16 2,2 21,9 -2,6 13,-5 5,2 20,50 8,-2 2,-8 12,7 5,12 4,-1 4,19 4,-1 1,16 19,7 10,-14 -1,-15 5,-7 2,-17 -7,-8 4,-14 -12,-9 8,-6 -8,-8 0,-13 5,-15 -10,-41 12,-9 5,4 5,-12 -3,-14 -29,-32 -43,-21 -18,1 -11,-8 -14,-22 -9,-5 -1,-9 6,-2 11,20 16,-2 52,11 32,0 6,17 -10,6 23,9 -4,12 3,1 -2,6 5,0 6,-8 -6,22 5,2 2,-6 7,4 6,18 -7,11 7,4 -2,13 10,-3 8,4 8,14 -2,6 11,19 7,-3 -3,-6 8,-8 13,20 16,-10 5,-25 -2,-32 -21,7 -18,-9 -10,1 -3,-9 -17,-15 -1,-24 -8,-14 -2,-14 -6,-9 4,-6 -6,-8 4,-22 5,-5 -26,-28 -1,-12 6,-5 -20,-11 -20,-4 -8,4 -23,-7 -23,-10 -14,-19 -16,0 -18,-6 -1,-6 -32,-19 -9,-12 -9,-26 -12,-5 -4,-12 -19,-10 -9,-1 -20,8 -20,1 -9,4 -3,10 -11,2 -3,7 -58,22 -1,10 44,-7 3,-6 -11,-5 5,-3 18,5 11,9 21,-1 18,8 72,55 2,6 14,11 6,15 24,8 10,16 1,10 -11,17 -5,-3 7,-5 -17,-15 -6,8 -54,-8 0,-5 13,-6 -26,-13 12,-17 -5,-10 -10,-5 -30,-11 -5,2 7,5 -3,4 -23,5 -20,-38 -24,-3 -13,-7 -15,6 -11,-9 -18,0 -18,-21 -18,7 -13,1 0,-5 -6,4 -6,-3 5,-7 -14,2 1,-7 26,-11 21,10 7,-3 5,5 18,-2 13,-6 3,-9 14,2 13,-5 4,-6 8,0 13,-18 12,-6 -9,-2 -22,9 -1,-5 11,-6 0,-6 -10,-15 -12,-1 -3,-11 -7,-8 -9,9 -7,-17 0,-13 5,-5 26,-4 -3,-5 3,-9 15,0 6,11 31,6 9,8 3,9 12,15 -3,7 -8,0 -1,5 -17,7 1,-14 -9,3 -7,14 17,3 24,-4 7,-3 -3,-5 22,-4 11,-6 -22,-40 -40,-35 -8,-13 -40,-19 -23,-48 -29,-20 -4,-16 -26,-12 -6,-8 -3,-24 26,-43 -11,-9 -5,-12 14,0 6,-5 -4,-3 4,-4 14,3 5,-11 12,-1 8,-5 2,-9 11,-1 16,18 -9,8 -26,3 15,17 -1,7 17,1 15,11 62,21 7,13 -4,15 19,23 -4,8 20,-1 41,14 21,4 9,-3 -12,-3 -7,-11 -41,-15 -24,-24 -9,-2 -6,-16 6,-7 15,-3 55,17 29,29 -2,5 12,14 -1,-3 4,0 19,13 0,4 16,2 -5,-3 6,-1 -2,-5 5,-4 -3,-6 -5,-1 3,-3 -6,-8 2,-6 -23,-13 -26,-9 -15,-12 -6,-12 6,-10 43,1 21,14 33,11 32,36 13,1 6,-4 -2,-6 -36,-34 -6,-1 -7,-8 -20,-5 -18,-19 -4,0 4,13 -9,0 -21,-9 -10,-10 -1,-10 18,-5 -6,-6 -11,-1 -9,-5 -10,-13 -12,-6 -2,-5 4,-8 26,-8 31,13 26,3 45,-18 -7,-3 4,-2 -2,-6 13,-10 22,-3 12,3 15,21 6,-3 10,6 18,2 16,-13 18,-2 9,-13 18,1 4,3 -3,7 9,5 17,6 6,-5 46,23 71,13 16,10 9,-2 0,3 -8,2 4,2 9,31 8,13 55,7 7,-2 11,6 17,-7 31,-1 8,14 -6,8 -10,-1 -7,10 -20,1 -57,33 14,23 -15,36 4,5 10,-4 19,-14 -4,-15 43,-35 8,-17 37,-17 13,-1 8,-10 22,-3 17,-14 6,-12 14,-15 5,-24 8,-9 42,-1 29,12 11,-15 23,-8 13,1 33,13 14,12 5,1 3,-7 4,0 2,11 5,2 20,-1 13,5 18,-9 7,3 10,-31 -3,-5 10,-15 -7,-5 -7,2 -19,-7 -90,-47 -27,-19 -25,-25 -4,-8 2,-3 -12,-17 -1591,0 -10,8 -15,0 11,11 -1,9 -14,11 -3,9 -6,-2 3,19 12,3 3,6 -16,30 -3,27 5,10 -6,12 10,-14 3,13 -15,10 -3,-2 4,-12 -12,10 5,7 -4,7 1,5 -6,5 -6,25 -10,10 12,22 6,-8 6,5 -5,12 -7,-7 0,5 13,14 -4,24 -10,5 -9,-22 -6,-1"
      - "1443,484 8,11 23,1 6,-5 12,4 16,-8 56,-6 5,4 9,-6 9,7 -1,18 -12,5 0,6 -8,0 3,10 -23,22 -3,-1 2,-3 -4,-1 -2,10 17,5 7,20 11,8 12,18 1,6 -13,11 3,1 0,17 10,10 8,-5 7,0 4,6 9,-5 0,12 4,2 -4,6 -4,-3 -8,6 1,10 -4,-6 -7,3 7,10 -5,11 -13,-6 -16,8 6,14 -5,4 6,5 0,4 7,2 -1,4 9,0 -1,13 8,11 -12,-9 14,13 6,16 14,-7 22,5 -11,11 -12,-3 -14,9 -19,4 -6,-3 -7,-17 -3,1 -5,7 5,21 -4,4 -10,-29 -4,-2 0,-11 8,-1 -2,-13 -22,-37 -16,-8 -8,4 -1,11 11,36 -3,9 9,-4 11,12 -2,6 -7,-5 4,16 -9,8 -5,-2 0,7 -11,-5 1,-12 -5,2 3,12 -12,12 20,15 5,-6 5,14 2,-4 9,11 4,-1 2,8 11,12 6,-27 20,-3 2,13 3,-1 7,10 5,26 4,-5 13,-3 12,5 10,14 19,2 5,14 -6,22 4,8 -2,18 -7,8 -13,7 -17,1 -1,6 30,17 -6,33 7,-2 0,16 -7,14 9,4 13,-4 7,-14 7,-2 4,5 -7,7 0,10 7,4 5,-8 3,3 -6,19 8,-4 0,9 7,-11 10,-1 -5,11 2,8 -12,2 3,16 -13,10 -5,-1 0,-7 -9,-1 0,-5 -5,3 -4,-4 -1,9 -11,0 6,3 -11,13 4,24 7,1 6,-15 6,-2 1,7 7,-9 7,8 14,4 2,-6 10,4 8,-7 15,2 33,-12 20,3 2,-5 29,-5 4,3 -14,8 0,4 -5,-2 -5,14 -25,6 3,12 -8,5 3,4 -3,3 7,3 -4,6 -21,-4 -16,2 -12,7 -12,-5 -9,12 -24,4 -6,11 -10,0 1,7 18,7 12,-9 20,4 2,-17 7,-7 14,-3 7,5 10,-1 21,-7 12,-10 1,7 -7,6 5,7 -12,0 -13,9 10,4 3,-5 0,12 6,-2 -9,11 -12,1 2,9 9,-1 5,-8 8,-2 9,-18 16,-14 6,2 -7,-12 -1,-10 4,-9 9,5 -7,7 7,0 0,-4 12,5 5,-10 -7,-5 12,-6 1,13 6,1 -3,3 7,3 0,-6 7,-2 7,8 -1,19 5,-3 3,5 13,-2 5,11 9,3 -3,8 5,0 6,-10 -1,-7 -1,9 -3,-1 0,-11 13,-15 24,18 3,9 -3,0 0,-4 -8,5 -6,18 11,-3 5,3 1,12 -5,5 5,8 -6,11 7,4 0,6 14,5 10,13 0,-1043 -13,5 -48,1 -30,19 -2,7 24,13 9,3 6,-4 9,0 11,9 2,4 -8,1 -4,11 -5,2 -12,0 -30,-12 -19,7 -18,-7 -13,1 3,-4 -22,-3 -39,-1 -27,4 -5,-3 -1,-6 19,-15 -11,-7 -31,-6 -4,-5 -12,8 12,10 8,15 14,4 -17,14 -25,-6 -15,4 -12,-5 -26,-20 4,-3 -9,-14 -12,4 -20,-3 -16,12 -33,-7 -14,4 -32,34 -13,5 -2,25 -14,13 -8,4 -6,-3 -8,6 -1,32 4,3 -2,15 7,29 -6,12"
      - "1412,559 10,12 31,18 5,-3 11,-22 15,1 5,6 -10,11 -6,0 -4,7 -12,3 13,17 45,19 20,-3 -1,-7 8,1 2,-2 0,-7 -16,-28 2,-3 -29,-32 5,-13 -11,-7 -3,-8 -30,-2 2,13 -17,7 -2,-4 -3,5 -15,0 -4,-6 -9,8"
      - "1698,1342 11,17 -11,31 3,8 7,6 39,-44 15,0 2,-11 -5,-4 8,-15 5,-3 20,-44 0,-18 -8,6 -11,1 -36,23 -16,17 -8,19"
      - "171,832 8,14 9,-12 2,-25 10,50 10,6 2,-8 7,-1 17,17 14,0 0,-21 -15,-30 -2,-11 -3,-5 -8,7 -6,-13 6,-15 -8,-37 -6,1 -1,35 -9,14 -7,-5 -3,-10 -3,5 -2,-5"
      - "1900,182 21,19 20,12 5,6 -5,7 10,-2 9,15 0,-102 -30,-8 -14,3"
      - "1426,735 8,18 11,9 2,14 7,7 -4,21 -12,6 -4,11 19,22 7,2 3,-11 11,-6 0,-17 8,-5 -5,-33 3,-11 -5,-7 5,-16 -3,-6 -7,4 -7,-12 -11,-5 -23,5"
      - "87,424 4,1 0,7 3,-1 0,8 7,2 3,12 12,10 5,29 7,0 -2,5 32,12 2,-2 -3,-19 -10,4 -15,-7 -2,-30 5,-8 -12,-4 -2,-8 4,-7 15,-10 5,-12 -16,-6 -11,7 -22,5"
      - "220,934 1,13 37,55 6,0 -2,-14 9,-10 11,4 9,8 -3,-9 -13,-13 -7,-15 -14,-12 -6,1 -6,-6 -7,-20 -4,-1"
      - "1230,917 7,11 -1,6 4,-4 7,9 4,14 4,-2 7,15 5,2 4,14 8,10 6,-26 -6,-2 6,-13 -7,-8 4,-17 -21,-4 -3,-16 -9,-12 -15,10"
      - "1237,333 10,19 -1,19 13,-2 4,5 5,-4 -2,9 13,5 -8,-13 7,-6 -3,-4 7,-3 6,8 -6,6 23,20 3,-6 -8,-16 4,-4 -2,-3 6,-2 0,-10 8,-4 -1,-12 -12,1 -5,10 -10,4 -15,-15"
      - "1548,956 1,19 18,-10 8,6 4,11 13,0 7,-9 14,-8 9,0 2,-6 -6,-6 6,-6 -11,-2 0,-3 -8,2 2,8 -18,-13 -11,-1 -18,6"
      - "1328,1160 14,40 19,-15 7,-15 5,-23 -1,-20 -6,-6 -7,4"
      - "1112,169 2,5 14,6 13,12 7,-4 19,-2 -4,-12 3,-8 -6,-4 5,-2 -13,-12 -17,-6 -14,9"
      - "770,1409 6,31 16,10 14,-1 0,-13 13,-8 -2,-3 -24,-15 -12,-15"
      - "1164,604 16,16 12,2 3,10 -7,3 8,12 4,-9 7,8 11,-3 -6,-13 -18,-17 -3,-18 -19,-17 -6,3 3,17"
      - "1350,318 20,11 43,-5 -1,-5 -8,1 -1,-15 -9,-6 -29,4"
      - "1585,1220 8,8 4,-19 10,-6 13,2 15,-17 23,-12 -2,-4 -9,-6 -19,6 -18,15 -13,18 -4,-3 -6,5"
      - "1447,1020 0,6 14,-2 12,-11 17,-6 22,-32 -13,3 -14,13 -20,0"
      - "925,938 5,6 14,2 10,-8 4,2 7,-16 10,-5 -8,0 -4,-16 -13,-3 -5,8 -11,-2 6,6 -8,5 10,3 11,-4 -8,11 -13,1"
      - "1282,996 1,10 9,6 11,16 9,5 10,-1 7,-16 -2,-10 -13,-5 -4,3 -4,-4 -6,1 -5,-9"
      - "1283,1181 8,9 10,-2 8,-8 7,-11 -1,-10 7,-19 -5,1 -2,8 -6,-1 3,-6 -12,8"
      - "930,993 2,11 9,6 -3,8 8,5 11,-6 13,-28"
      - "1139,1056 8,-3 20,-31 2,-10 -5,-9 -9,1 -3,9 -8,5"
      - "1116,1288 -3,17 41,-12 6,-5 3,-17 -2,-3 -13,8 -10,-5 -3,5 4,6 5,-1 -1,7 -11,0 -1,-7 -8,-3"
      - "1582,1486 7,5 -1,9 19,0 -3,-4 4,-4 -9,-18 12,-23 3,-24 -11,8 -3,19"
      - "1298,232 26,21 22,-4 -5,-13 -19,-8"
      - "953,485 24,27 0,7 20,6 12,-9 -17,-6 0,-4 -35,-22"
      - "1150,1123 9,-6 12,-20 5,-3 2,-6 -9,-10 3,-12 -16,17 -2,8 5,0 1,11"
      - "1389,1224 2,6 22,-9 24,-28 12,-3 -12,-9 -8,6 3,5 -23,15 -1,11"
      - "221,750 14,44 10,-2 -3,-18 -4,-3 -1,7 -6,-2 7,-21 -8,-5 2,-10 -3,-1"
      - "1299,1255 20,15 9,-15 -12,-10 -4,-9 -9,9"
      - "1588,1126 4,13 5,1 -9,22 10,4 4,-7 7,1 1,-16 -9,-4 1,-6"
      - "906,1153 34,-8 4,-9 10,-2 11,-7 -33,7"
      - "1195,1195 5,6 -2,6 5,19 13,-14 -1,-9 -8,-12 -11,-2"
      - "1333,1067 17,-4 1,-5 9,-4 1,-7 -11,-6 -4,6 -4,-9 -8,11 4,3"
      - "1251,1082 6,0 -3,9 17,-13 -3,-31 -6,0 -2,19 -6,6"
      - "1662,236 0,13 12,7 20,-9 -5,-7 -12,-4"
      - "1153,1175 13,-3 3,4 5,-8 3,2 1,-21 -8,0 -11,8"
      - "1472,1265 0,9 7,9 6,-3 5,-14 16,-5 -5,-8 -11,-3 5,12 -5,-1 -5,6 -7,-6"
      - "1017,509 7,2 12,-12 9,-15 -4,-10"
      - "1305,1345 15,2 10,-11 -1,-11 -9,-10 -9,3 8,2 1,14 -5,8"
      - "905,498 12,0 6,5 6,-9 5,3 2,-6 -13,-11 -17,13"
      - "1719,1241 12,5 -2,5 8,-3 1,-19 -6,4 -3,-3 7,-7 -13,7"
      - "1640,1282 3,5 7,-4 2,10 7,0 5,-6 -1,-3 -7,2 1,-7 -6,-9 -7,6 -2,-4"
      - "1570,1103 9,19 8,0 -5,-15 1,-6 -8,-2"
      - "1374,716 8,19 7,0 2,-14 -6,-8"
      - "1261,1284 13,-7 12,-17 -15,7"
      - "1244,444 5,18 2,0 7,-18 -9,-6"
      - "1161,1256 2,8 7,0 9,-16 -9,-1"
      - "929,1079 12,4 12,-7 -7,-1 -5,-8 -2,6"
      - "827,1166 10,9 8,-1 -1,-8 -8,-5"
      - "1417,398 4,5 14,9 -2,-14"
      - "1533,1076 6,7 0,-18 7,0 -3,-8 -7,0"
      - "1219,1284 13,14 8,0 -3,-7"
      - "1268,1193 8,8 -2,-5 7,-19 -10,7"
      - "1373,1331 8,3 7,-3 5,2 1,-3 -14,-7"
      - "1615,1249 8,5 6,-8 -1,-4 -5,-2"
      - "277,692 -8,18 15,-15 1,-8"
      - "1059,466 6,9 4,-1 1,-11 -7,-5"
  blocks:
    athens:
      - {home: Athenian, kind: hoplites, rating: C2, steps: [4, 3, 3, 2, 2, 2]}
      - {home: Athenian, kind: infantry, rating: B1, steps: [4, 3, 2, 2, 2]}
      - {home: Athenian, kind: archers, rating: A1, steps: [2]}
      - {home: Athenian, kind: cavalry, rating: A1, steps: [2]}
      - {home: Athenian, kind: fleet, rating: E2, steps: [4, 4, 3, 3, 2, 2, 2, 2]}
      - {home: Athenian, kind: fleet, rating: F2, steps: [4, 3, 2, 2]}
      - {home: Argive, kind: hoplites, rating: C2, steps: [3, 3, 2]}
      - {home: Argive, kind: infantry, rating: B1, steps: [2]}
      - {home: Acarnanian, kind: hoplites, rating: C2, steps: [2]}
      - {home: Acarnanian, kind: infantry, rating: B1, steps: [3, 2]}
      - {home: Acarnanian, kind: fleet, rating: F1, steps: [2]}
      - {home: Corcyraean, kind: hoplites, rating: C2, steps: [2]}
      - {home: Corcyraean, kind: fleet, rating: F1, steps: [3, 3, 2]}
      - {home: Ionian, kind: hoplites, rating: C2, steps: [2]}
      - {home: Ionian, kind: fleet, rating: F2, steps: [3, 2]}
      - {home: Thracian, kind: infantry, rating: B1, steps: [3, 2]}
      - {home: Thracian, kind: cavalry, rating: A1, steps: [2]}
      - {home: Hellespontine, kind: infantry, rating: B1, steps: [2]}
      - {home: Carian, kind: infantry, rating: B1, steps: [2]}
      - {home: Islander, kind: archers, rating: A1, steps: [2]}
      - {home: Sicel, kind: infantry, rating: B1, steps: [2]}
      - {home: Sicel, kind: cavalry, rating: A1, steps: [2]}
      - {home: Spartan, kind: helots, rating: B1, steps: [3, 2], pool: rebel}
    sparta:
      - {home: Spartan, kind: hoplites, rating: B2, steps: [4, 3, 2, 2]}
      - {home: Arcadian, kind: hoplites, rating: C2, steps: [3, 2, 2]}
      - {home: Spartan, kind: infantry, rating: B1, steps: [3, 2]}
      - {home: Spartan, kind: cavalry, rating: A1, steps: [1]}
      - {home: Spartan, kind: fleet, rating: F1, steps: [2, 2]}
      - {home: Corinthian, kind: hoplites, rating: C2, steps: [3, 3, 2]}
      - {home: Corinthian, kind: infantry, rating: B1, steps: [2]}
      - {home: Corinthian, kind: fleet, rating: F1, steps: [3, 2, 2, 2, 2]}
      - {home: Boeotian, kind: hoplites, rating: C2, steps: [4, 3, 3, 2]}
      - {home: Boeotian, kind: cavalry, rating: A1, steps: [3, 2]}
      - {home: Boeotian, kind: infantry, rating: B1, steps: [2]}
      - {home: Elean, kind: hoplites, rating: C2, steps: [2]}
      - {home: Elean, kind: infantry, rating: B1, steps: [2]}
      - {home: Elean, kind: fleet, rating: F1, steps: [2]}
      - {home: Macedonian, kind: cavalry, rating: A1, steps: [2]}
      - {home: Macedonian, kind: infantry, rating: B1, steps: [2]}
      - {home: Syracusan, kind: hoplites, rating: C2, steps: [3, 2]}
      - {home: Syracusan, kind: cavalry, rating: A1, steps: [3]}
      - {home: Syracusan, kind: archers, rating: A1, steps: [2]}
      - {home: Syracusan, kind: fleet, rating: F2, steps: [3, 3, 2]}
      - {home: Persian, kind: infantry, rating: B1, steps: [3], pool: persian}
      - {home: Persian, kind: archers, rating: A1, steps: [3], pool: persian}
      - {home: Persian, kind: cavalry, rating: A1, steps: [3], pool: persian}
      - {home: Spartan, kind: fleet, rating: E1, steps: [4, 4, 3], pool: persian}
      - {home: Thracian, kind: hoplites, rating: C2, steps: [2], pool: rebel}
      - {home: Thracian, kind: infantry, rating: B1, steps: [3], pool: rebel}
      - {home: Hellespontine, kind: hoplites, rating: C2, steps: [2], pool: rebel}
      - {home: Hellespontine, kind: infantry, rating: B1, steps: [2], pool: rebel}
      - {home: Ionian, kind: hoplites, rating: C2, steps: [2], pool: rebel}
      - {home: Ionian, kind: fleet, rating: F2, steps: [3], pool: rebel}
      - {home: Carian, kind: infantry, rating: B1, steps: [2], pool: rebel}
      - {home: Carian, kind: fleet, rating: F1, steps: [2], pool: rebel}
      - {home: Islander, kind: hoplites, rating: C2, steps: [2], pool: rebel}
      - {home: Islander, kind: infantry, rating: B1, steps: [2], pool: rebel}
  cards:
    - {name: Revolt, value: 2, for: sparta, event: {revolt: Thrace}}
    - {name: Revolt, value: 2, for: sparta, event: {revolt: Hellespont}}
    - {name: Revolt, value: 2, for: sparta, event: {revolt: Ionia}}
    - {name: Revolt, value: 1, for: sparta, event: {revolt: Caria}}
    - {name: Revolt, value: 1, for: sparta, event: {revolt: Islands}}
    - {name: Helot Revolt, value: 2, for: athens, when: season, event: {helot-revolt: Messenia}}
    - {name: Athens Raises Taxes, value: 2, for: athens, when: new-year, event: taxes}
    - {name: Athens Raises Taxes, value: 1, for: athens, when: new-year, event: taxes}
    - {name: Civil War, value: 3, event: civil-war}
    - {name: Civil War, value: 2, event: civil-war}
    - {name: Civil War, value: 1, event: civil-war}
    - {name: Peace Faction Ascendant, value: 2, event: peace-faction}
    - {name: Earthquake, value: 3, when: season, event: {setback: 3}}
    - {name: Eclipse, value: 2, when: season, event: {setback: 2}}
    - {name: Ill Omens, value: 2, when: season, event: {setback: 2}}
    - {name: Sacred Month, value: 1, when: season, event: {setback: 1}}
    - {name: Olympic Games, value: 3, when: new-year, event: {prestige: 1}}
    - {name: Delphic Oracle, value: 2, for: sparta, event: {prestige: 1}}
    - {name: Great Dionysia, value: 2, for: athens, event: {prestige: 1}}
    - {name: Night March, value: 3, when: season, event: {surprise: 2}}
    - {name: Fire Signals, value: 3, when: season, event: {surprise: 2}}
    - {name: Stratagem, value: 3, when: season, event: {surprise: 2}}
    - {name: Mercenaries, value: 2, event: {levy: 6}}
    - {name: Temple Treasure, value: 3, event: {levy: 8}}
    - {name: Ostracism, value: 3, for: sparta, when: new-year, event: exile}
    - {name: Jealous Ephors, value: 3, for: athens, when: new-year, event: exile}
    - {name: Peltasts, value: 2, for: athens, event: {rally: {place: Amphipolis, blocks: 2}}}
    - {name: Corcyraean Alliance, value: 2, for: athens, event: {rally: {place: Corcyra, blocks: 2}}}
    - {name: Perdiccas, value: 2, for: sparta, event: {rally: {place: Macedon, blocks: 2}}}
    - {name: Boeotian League, value: 3, for: sparta, event: {rally: {place: Thebes, blocks: 2}}}
    - {name: Hecatomb, value: 2, event: {favour: {god: ares, favours: 3}}}
    - {name: Mysteries, value: 1, event: {favour: {god: demeter, favours: 3}}}
    - {name: Camp Fever, value: 3, when: season, event: plague}
    - {name: Pericles, value: 3, for: athens, deck: early, when: new-year, event: {leader: 1}}
    - {name: Archidamos, value: 3, for: sparta, deck: early, when: new-year, event: {leader: 0}}
    - {name: Demosthenes, value: 2, for: athens, deck: early, event: {leader: 1}}
    - {name: Brasidas, value: 2, for: sparta, deck: early, event: {leader: 1}}
    - {name: Plague, value: 3, for: sparta, deck: early, when: season, event: plague}
    - {name: Plague, value: 2, for: sparta, deck: early, when: season, event: plague}
    - {name: Revolt, value: 2, for: sparta, deck: early, event: {revolt: Thrace}}
    - {name: Revolt, value: 1, for: sparta, deck: early, event: {revolt: Ionia}}
    - {name: Helot Revolt, value: 2, for: athens, deck: early, when: season, event: {helot-revolt: Messenia}}
    - {name: Argive Alliance, value: 3, for: athens, deck: early, event: {rally: {place: Argos, blocks: 3}}}
    - {name: Funeral Oration, value: 2, for: athens, deck: early, when: new-year, event: {prestige: 1}}
    - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}
    - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}
    - {name: Persian Aid, value: 2, for: sparta, deck: late, event: persian-aid}
    - {name: Nicias, value: 3, for: athens, deck: late, when: new-year, event: {leader: 0}}
    - {name: Agis, value: 3, for: sparta, deck: late, when: new-year, event: {leader: 0}}
    - {name: Alcibiades, value: 3, for: athens, deck: late, event: {leader: 1}}
    - {name: Lysander, value: 3, for: sparta, deck: late, event: {leader: 1}}
    - {name: Gylippus, value: 2, for: sparta, deck: late, event: {rally: {place: Syracuse, blocks: 2}}}
    - {name: Sicel Allies, value: 2, for: athens, deck: late, event: {rally: {place: Catana, blocks: 2}}}
    - {name: Tissaphernes Wavers, value: 2, for: athens, deck: late, event: repeal}
    - {name: Revolt, value: 2, for: sparta, deck: late, event: {revolt: Ionia}}
  capitals: {athens: Athens, sparta: Sparta}
  tables:
    hand: 6
    zeus-cards: 2
    moves: {foot: 2, cavalry: 3, fleet: 5}
    forced-march: 4
    long-voyage: 4
    storm: 1
    build-steps: 2
    pillagers: 2
    fleet-ashore: D1
    fortified: A2
    rounds: 8
    assault-rounds: 1
    attrition: 1
    winter-attrition: 3
    capitulation: 3
    revolts: {regional: 2, spreading: 3, tax: 4}
    civil-war: 3
    civil-war-siege: 2
    plague: 2
    expedition: 6
    price-of-war:
      - {year: 415, athens: 10, sparta: 5}
      - {year: 414, athens: 8, sparta: 4}
      - {year: 413, athens: 6, sparta: 3}
      - {year: 412, athens: 4, sparta: 2}
      - {year: 411, athens: 2, sparta: 1}
  staging: Corcyra
  decelea: Thebes
sealed:
  views:
    athens: lVv5epEnDTVA8f3BNSFHjtVgtzHlkkRvuSDuHzGpbrw8NknY3s24xFVfay6DYJrcD0Q838olzB5epSK/7m7gq627Sr3oSB0SSXPa607AvU0HjREuWLJubSjRYJ1wgmlWVvT+J6qV4u907toVp7SCXXfZVMfDmFJulu8eaHAjAxXZnu4ILrUoKAYmI1+Vt4y2BzxsxLOSaaOgw5IK1Z31db7ffmYBf1xpzGtbwz2pIZMiM4buaOTT6s//RLJ3VNbNJY9iwTPFAXBd88qfZKUCiZHCz7C+AZuOhCaQS/fWTypSqWc6FeUw+mqQSpE3wbZbrKoehFHJlCmvT8AXxCYKnW8eXk9me1YQhnaea0ov8sU/zirdKnkNc/Nw8Qj8V/Tk+gVWe16LqYlOm9itnhSox8gsTneGm7JhKOXkYajyv+j7k3GJ9aKOFgJZ2uLH531/80kv1HKXglCn+JbLmgeM4jlOwYtGkyOrtNkxP/baV/+pCt4rnvL62DWvUcbD7t35XY0wFFYXZsIMtoCzxPEQorJ2kRc5x4cURT5EwyM+0xzpong+MgGfpzpW3duH3R4587Hohjwu/XQyTONidjuoaYyWFme4/FdIYsLoWXghAuj+V5/6v5qdVe5eUTZWc6m1wxyQj+cIk1WyO/7CyzlctrfAp8VozPGFWgZL6GWjQ6EOZur06eDHMtprxPBOPM/aMh0VG5IjL+yIwcvdEsSLK2QJeNKf6cAymmWTWecLsa/FPTiTZBFn3YberjgPe09xkPIR5py3wSIYofVsEyhTJWhWXpFyYMMZLR2RwDkarkfct0LW1VCJyaq9QAqZ/QDihbzRmMmQTgUjLYtuo2/cTynjZhwFVPN1zby5+dJwFdVlwXinAzPbpkeEY2Cze/+c+s+aa4UJA8FMCHKR6ytckTqPLh0HPvLjcug8j373ijr9YJuXyTfxW8U1fS58QA0zo7sx1NN4AVsMmSSYuwpKa3wwq+nWRvLqUgLCRYGXWtwi9AFBbz/aD9RWDruinRrdc37rCHcIujHl/QEROiWRkVKlZALeiErp7PwMpnU2nTy3LjquLNObcE+0RYq64FlPg5QSz6S8pOYz+//rj+CoodAlFPF2+NMVX36+wRPYwYskMiqCZAYCtbFzPBwduZBtEcUFqkns4roskTO3H6ngQaVXxukD/XmP1ApUSnn/pEveXvmRyWWjulytys4iPZar07wtysNsEI4pIIVqN+CRIqTMsKydgstAS0eGlDpjQ001l36gH3F7QeUHXPRKnGrXZj71qtCSHuU+BFcHsitn3f2ulPuDRyFSBb42MQgzQ0SOqDbRr2W+cphIe1xjvG87a4gu3KkrN0lm4jroQkI9R6ZEW6g7sdGMHNJPvyPV/M6ZJpCjyVlTbHAzcrBjMvvLeiHW9TY5wIaIVFCPNV7+ghqG16S74gdMfykaRQ+Js7rxen6rbAtVMKvOiWBAETsH99Yqat+alTJ36YXvbYGSZTgQ0QJk4ObPBoG2/HHzFpMa5uabCk2fTLCzEmKhvEwe31osXFYgzCootLQT+z+sUidR7ckCEqYoEaJWwqZhI/GwltPQqKq83JE1eMC+w4OrFTiQw/8g8QPPEKWLFl3E7V3Jb5J4ax1YRBQ+W3OGiP0kpQx5dlbet2D2boRI3zpn+e5P548VzvujgYoRrBVYQQF52GfstTu8Xu/2oyyNctHUIV5TpFFNuQu7N12/UiJFRJoZLxBXVvCdfRU1FxOmhcilv8e4YvHTV0eoNZVFSdfv3IRI5eCMQtq49XJgJUAtvSiHH0VAoQyCOZryuONkit1IfAxra5y3koWFfBRo0QgQUf4mOGR9vTDHPAzM87p38aS2uCyNKhekkQCnUm90axt8e+z+c9I/FbwOBlPjeedmSdD0VghLmIoiz9fiiOiS/LqwXK5htXiTfqiX4ZeadQ7URKBaBAtLiHqWC44FECVuZu690I4JJA4pk5gWs0XYfZUE6bjncFSXpMQ3sqMIZExwwYG8xh3h6OgxaFp1jfGdB0zWMQVtonRsxc/ynbRDsvpM35i5vqNKdAzDHlXuVhUmaflK1PEFE7YakbkIBeH+REJ1Dvcs1qyuxv30e+FZ5f1nh0F5ffG+HMo++8btGticEzeLAPH1giv/4RIWm8xL/PPyW8QMd4pK36gJTquKQewHeXLzy9/nml3doLclNZtuiNKceJhyj6R3fMoo1p8I3gw2DgmMkD5LbEFscFqFiJyA4nod0C3LuBi7d/RHYYs7J16t7N11f+8b5gUMPcdVx1HBUKjDb8l0hLMtZHsUW1oxdyuuUyY3cNeuZzer5SKQNg1JwR4YGDsAwpdM/rp3uMdiENeP6DsgfkLtKZOVU0vrU6X4Mjdt0/TOiQWKiN+t/9TUP8+XCRyKN888Vb5+DnUtGYLYOMe9iYe92lt4v8MDe6NP9H2QJpFVgwjegRTxORnEzkg9gmiTYi5bBhQDO2URgBid6b4nXGGA/TIBid/3NWv8puJzItKEk6rYH8Jnlxeboy+7LmU0FdCEbd76l1KGHe+vi0thPLjDPcZfjaRNAgHMStPb8tpXlB+SrnPWqerDPvUtfuT88RgYj3Rr8ixAsi5b8dRJOxPIvz5SPYExWDQQeszyzrD81WytHsm8/13KLzPFlQ+K00NhLW+Vt7T8CH+vrD/NqHDbLC8VAXm/8metNsBLoAaTwanelSAN1ELfQi7hiqaYVpnDh3uzlUUhXDKInSiil4mef13fFEGtLF7OH7d1H236AC1SXLwICir88qMCQyJn797YV4EJqHi6eEVdjR3JKXhUhswRquhLjTKZplL3nKCT7UyHEFrGTD5p4BjN2PjyZ0qsrPqGVZK13JEn2WfIjfJ6oje8usPV7dlnMzQKdodDu5nqen7YnBwixRW+9SjcYCSCqEgY7WYe1+p6liG0OQvoa8biJc81+BGkkbRT1nM8wXGMYwN6DgFVGCF++CMdg5PHbEqye5CqIe9NzF08gzf4ALdGG5PgUqoMy0/afx1i8zbwyF6qd6CJLkd73pQcq5MHNxhQ895lvRQ4tZ0Tg6WSb0kreLuVTCASc9CEZuuuk+oIhr5rzxU3jqyuQaGGdMkeSfJi611cerM/AdtTr+fysvEw/eZwBmNhBVlocpkUa6Nlf2qdxpVD+OvMN5wt/BWTBfh3CFuuucbGQYTm3RTl+o300VQ8n+HNLp28wl5XgnCGWp1VuwBKb9YmJZeV0u+ZdHqN4bWQB5Kd20DG9nBA2bm7x8tBq6ZFEzQLGc/hC+0nta2dywUK95+BdiMOdPo7HKrlObTwJupTvmk6e1JK5CcaUiLwfe0fap3eB6gWku1NfePHV2wH2dGAbbP3Lt/1WWP8z7/sZse+kFxrQeN1Hh376+ldyB2Cwtd0H2bcRjjy8U3M2brzSaXuGNuVoBunlx9QuCY0SYBLqlLRUpk/jhh2IQbem70X9BFaja6HS3TT5Zdk0Pr5aOdZllVomMYcN3glJgxlWcSLjQk6iNP9J+ySRE/Wi5nWcJDp4Vdftd03ldzm/1Rfm/nJW5h0z8WCNQTgYwlEipqoGB3CgkQmsrmDSLD/AONBP5qd8q9sxKCrG38VmsauKiJ0vSmPvtgnZQFqbV9iMcLwpPZRIwLisihFIeRf7w6+XwsRk1npz1m/sGceCyCghMhJ+0oZXUpOv3QG6H7RkYEVrnW2ay+E2O3mlTxAKJ1BubMwBGXj1QmqFHk+2Q1ILNlmyfb1nSGXtAoT7BPYYchqzMmqz6VYRqt5Nlz0HMKBXH++8XiqYXkVdBJuUlltK25bOUmK8Nv91GzAcRMQnSGh5MhXjMHDmdrLndLUiosX9RU4tW4VJk1s1095hLBvT30zhv6vgdveIDVF5oaCKrPnbi+VlxZwe3wfjh+M/GhkJwCbZowQVsO/jD63JjDeoikacmczlyMpkLWkNxGtMQCmoIiwp9aMU3yVxVfgcBm1Ay6lBQC0WOe1RB/djYUrWrnY9NpCC1rArYontjbYDED/FaoazFcUzo2pr5tD/uecxEG+QucDBjIFK9Wm1e4gqNaKy3AWEqIY01qTR6RrVPI5ZQ/Bk1MThccKbD//ryYi4/epLRmLr3Q838pfaBwJurozT+AfagiBFy873Myrpqt6BQ1PvmxOaIHzyAjEBKjop+7yw7YLEDMsBrg2HhzwEMzbrk6uLKwrUU5jH3NXCvhzELMDYvA4tnYzq652a6ydleNVUF4ovLVUtFRqIXpcKrVoNO9bkv264AOmgzyL7o/BO1pKCUt1krMzhJANY/7QQdtvuA5PvRmlYEj3sE9AaVeuIZho3BPG87CbtNunpj2UdkiZMZ4Tc0KYrlrJb6i4S+9U1DnGqZfz62KhLwkH/e1Ovwmrf9lO+UvKfsyBauxqxC5OJT71uxnAiLeY6bFOlJKu46f/tXyoEVduvG+wTuOQtFcrBHMiJRRi15787HXF0LT6Q6fmbcn5JQV1KMMSyYKY5NSj0sSrCGmhTkFdrJhN8vAEoGxeYFFHioQijjRzXob0CEBs1k+DGcC6yeKv1PRiFRfl+JYcAIEalKfL+1+qlpqFGMj/dc2tFWUpSTIgM4uXYxuAo9HBSbJPEv4UdWWMJQV69e7rwxCFVVtxYI1dtoPdZ7uTyvgVMgk+evF8AW8zHHweaYEA4sYye1YQmidRd3abbaPQy99CelnCddjSxEjFvGVDzwd01h1+w7mP+w0YLG3ZI3vNhOaFLYhiqDTuT68C/gxKIjkJg2ZH9o9s1x4EvjOJOovRT+7s4YeEivW+Ntt+MDA2knGWx1hGoQ0DceXY/HXFglpMErAjWAa9DB6WiSK1lqEIwqKAGSBI0/J5iW62Xodr566kMBp+0FPzhyqFnzKx4FhT9knUmZLk3QTaFfu8u9dv4xmaNw2EUy0q7iGOOVYYrb1l0chy/NwYrP500DKJtYpac8MkWX7xK3jllF1JCxZLTV9egOxmEQQ4Om9punyP/J3mnXxS/pWWjNdRf7EGljmvzIhGJS9QHlFpj81/KBL7XkPv1onsOrroUm3ib+2osh9fNXOxfGQMMsvujRh5gLa/cjy0/4I2O0XJ3owpO/jpJ2OQaaVo3n0MxqXo44tfpAALVku1ymCCzcKkMGIkReR+139+K530b9czNgm+VZSx+pOkhRSrwxTgNEBzGKWdMwiyx+K3e1pZ7l0d3n9U5+QZVZwsePUZpCSSoTyt0rSTKfT1wRe+BI1wbokQRB6HGiO3oCbWVbn9cQP/C4NOilCcBnM5OiXosA3uZtDEYwHTHIe0UJWZW6u1wBX6Npf//2e1jtdecUBC6wBYPGk2V+YQxOLctYTxlsf9+qU/Ff4Wz9fZUVXYbqd+l83d8G1IDrdeaU9s6kypyzLItIJdrdQZahH+0gUiMBXf9tekeLNYGdukwWJJxwIHV2DHDnAPKieB7l5bEjsQOoPipvbfBc7OA/vYmhiimNT7EmNx4lNe+Y5aSS+FBAlRDoXCvB8nq8RPrKFAzscjXPUt6VBYI+LPLqM5XQ9AZyTDf7F2H0/f3lL7GPnK++gLcUBrk5Lh84s1kwiBpvu8Ptc13kx/sm5Nt+LJb3I1lYqE3pGA+KFxSq0mfQ48AEnu20IfAI5KYua4U33FQvo6bzSb9c6Fssz9fOdIP/vQ2vEjU0noUmMzdmdnd5KHV3zJ+AOcC8g0LBC1yyfSoUAPDaqMUnHXigUdIa+PemkCLo2xN1ClxZLX/TAKa0HSyamn2sh3WLomsXGZrKph48PRdsS10rFQIN8Qvemhqg/iYLHUmbJ81sByE3nDYGffU1Yf/Cm7dg+af2MI8X2/xl5sUTQN/6w6bNGoNT24UAuX0VeWJYUnMvQFWSKGpUoHTeI5Y2bgRWh3/SYwp+6PJM+jn0HgmYGdD78hjGyuFF76vp4LTgzmK/XUn1O7QFUndxUefFI+W7k+8Oeuni6ew9Oyr696yhikrcAJ8vj728oRMZCOzbovYWaSCh68oazu8/EjZdlUmkbHlxoYhuDNLmJpWt+ngue9+SJqlF0drg0xHNYW0T+KcZ4baZibRUduFLOMqTyYL+wOitJ7jMnE8Mncdv2sAbLgqrDVV0TZcZ3pTe9oUr4dV1jFyjBZxy/wJ/Nj00aVJOFAKtGZZUEKpNq9fF9YZF9M5hJVz/gy3ZVwxk/srC802R8chI43sDf12ZVpC0TMdHScJNmRD/kjuNjtRzn984+QtoQFbW9HmzmKh73tbfXa3X/Jjn4YEn27sIiv+F4SCfdt6Xlur+56Qruyidr9UZZFyBISRff2CoIMd3u3sSHEuImdb8b3bM7g1eW05v4yQRpBPJOPVWZ9bE3x7ovtLHsBnmEumuI0lDYchAeF3Cq17lJAK/3o9ZhMi5g+zEdEzADHGqfHxZ+yFBZgD1lSGRBPuor1TZDTigD9Q6apDHm/H5J21TauMjc+HfQhP1iRq5cOsX1t+JRdQaQknln3QDfa+ytLzhZM2LAZ16XjByqfGUh8qm/pao8Lt3mQjOeXT8YqxmADNT5hAJBZxkj62DT+4wIiGGc5N+i2p88TH+ZGWgzJpLcL0ZZTPMNXzmrk/iONVpEmxVd5c+393/2t/jlmDndlPqIHQRnxW1t1dGTkrs8sGwZHC92yctn4zNJmeCMH5Qcm740/HtXqlfZjpoOt5uls6flf01Rsnmpw3VRQ3OL072na9fTXjk1toGDdL3MfjB7YXExsINWpxZePACy7BLJR3HoUS7o60YS7G9ayxwQikf/TkRMUvYxl2Mi3gfoTfDH32eX3fHQ9zuuaaF2AGBSfJ70vPBD+zT0shhnk8KJ7zJeaLg7rKifOH5IKDzhcSLavARU0kylOKDCfDEvJJM3MfKKLx7revoxcsAEY+NqomF6jSf+qD8eoKNKbDQJi25U0mDoiBiowtmVa8k9Wn8/+Dyv+b2A/1v/NCKWj9JTR4jM+mFNo5lbq8z8rGZwKrRgKiZPAT5+LjTkt9QLnYA4g2Z0hESWztYXgKteO9/LzelAciX1+fR4ImdOCM8uMHBZp3ZLvNpWzw+T0mJbp7Uhruj57WfE2O5PLrp3/RYqnirHidBMgM7M3htOsHgU+M4WylBZcWAddTe/LP7aDyO6Sn4cmYEgAIGKGghevvrhfju2MhxuOm2cTrfUuAOZit1BkGmORA4wWwEH2pRXLJ2HqEjA+FwLLZI8hDdixi6oMmggeq3iKh4sMD1vL1iy+YsyeNXuIfrcNmEruhbDv7sJUq4p4oJ4G7WNbtfYj/OZMzsV8efKwOT+pWnQ78u14o+d1Sstj/zyHIt/Vi+crOx/RWrnoxnIlqP1j/UuLVZtHKnGg2j5JB6BOgmRktpv/UYXx7chIFRcnsNSKromDEDVrDZhaLjvepOJn91B6SARwLVfQkwdwu0kkK/Jps/+tmX0oh0jf133oMp6wl6dkr4iB+R867gxfpVmkghN413mBKFhqYOMzccK3LN9oV61N1/juOaM9mPjVy9IZ7QnF1BuS7Kh/mxLvuk34Y6URAhLyLebqqMl7svwj4UvlOlTGy8V50iBibrCne5PwgGy4xaCXQikjGesDd8cBAHJF1Q5haSCif9wn2sFOzrZbI1W4N9bL15T0N+sdAr0NYCZQnkNKxA9Vj9OrHkq4ft2hi8NyBeT2lxImape+JNJzizyY8SRw8KANQxQrwHr9eXONBkjYEGZ757UESnBqeckwV14Z9SQCgAEmfXCrRS+reJS2b+RNIVuQSy35DxwpoCV6S1GPM2KcBMeU2XuxBM2eJpBG/9CJ24gWxOBN6cHHP9k058vvNZBQ6Bm2GNGHYWUu+lz4OIdM1rRPSdMwzjJH0kzGyqcuSpLao73liyHrYgoAz9hjOAIiVJMIImlMtPsUOd9G/uC9UT6Fddvt85c+EcnDM6lnGLTNnLsOmuCpEJUz++lxMhNx3wlndacivsI40AGQ3JQcxyYIFkqtqWqEVKC7dJKZ40r0zhSUyFcX5KIlvrPzZUbLpKh+abBbmrfQSLD2VtFJS8BGqkndlUudrOT8yLWC0p9tEBbXR1mSNOGd1KTiM5+Z6QBLAHnSuo+wfzxE/otspxhxyD+K2VcmR4Sct2vUX0TSYbgP8+0nOAygatPO4gJcdf+UeKwYAJTz/iG5UkmmMwPm4eAcfAp2Rgf1Y9MBTezQ+MpS2LadiHEeBGbmyWVx0B5kReh7aMjjb7bXaI7FNsXbuQ7pSas4Ng4zx8iiCzZqMnH7pGCM3NcZENG8jOptIVvHTmS6oz8pmDKFu/7IXasNntoA9taFgj9ShVL9XNlmMLckqZSsTFM9VoHhFYwE5+P58pOSsekdzETZ5W9Vzf68i9FOzLmhBLWCUfACGLYboo7lbjIeqxZs48Od0biuy0wOcYja4IHIL/2FjPcSZeZspQKTwNvYw9MtTNdL/xb0AOXfCWssdpxTt/vgL5NmKP+DinT3Q+in3+ZZFnE5heUsJIyjmvgI3D9nTo5hiewpQETvH2hajT0eYQkcSl5xOECrigJVXt8cJysglbdO/ojJXKy9d45rHKRGzoYW2u08w70qAKO9m9e0287nXH0enXr8rioCDk1XFbBagcrZh5WZb4nTBET9ZomxVO6FEUcATZt016Zgh2gKTyisbVmoYdVjjDghTEiMiA1JdpOfcxFH0g4oskkdaKTwQSc9j5NUbHIQ2BkO/Od2t65wkSbgAw6DB16KtgNG/cuh81KxBlvgJY6awcAquzfB8/7AH9XsI5SLD0Kk+WNG+3iCLUq0Cn85bauD8KoiEXja29oqAWtWn8eIPA235ayHOiPAXPXddfxl001r8azWDLoXScikSzeOPDONuwQQbt4UfZtPMlxCErUbJacvz/H5kfRZ4cLdvhJ+NEXLst6gj26El9gF2i0/QrvOPLiZFNrYFVVjI4zyZZ9UMl2y3GEh519bPJbZFmnqw7Gtk2njDEBZTWjAsyBzrihDFifEFPFNeLNrLhP/xBTiS4O/nfmQ1/Cxj6G6P6gyWjwjFenqE4U5xTuKi+OsLfSxcEKZUedcqaeQm6TPTzSteHDznfCVW7KRtiCuKYb8k7+GIVKTmHbC8Pcf/z1AGVBxocRVJh+UdpTueYf1MPQ4+Xfss9nQcWXlBN566G3uMixnSSrp/gpxlbyFxRyQQCdiCW03py2OO/i48SxKgm2q1rziujg0rtnu0asxKTsLtUFV17LfBcybnI+25uOjTofm+FZfwUm7Lat84+Jdb/FnAVpTIVpByCtq796j07S6v2wQUjIHwxRUEKMhpenDJHbfVm8DizSc2w+P3WaIkEZtwQnMvTM6s9Y2yRZmMrbA68Akdeq18KzdDpjvp2EnDYoiUl7xb07KJDD/vXwAZlQakQgcpoUzHGLdFKViNB6hGruhx3oAFPOQuC1ApOp8jsLi1yoWGq71jG81MBLRIfwJJQfyIGqo/8V/sCBOiA6VgXOiC5gAcyPZLnqCndrVCvGgWT/secIwjTcBll791Efm3ZzntQ4WkXjyXCP2JQFGM2e6DKPqCN93GY5Mxffz37B9MG/DlUwMmOuv9CDGbdnLw7BdjBCBfNJs3nHqg0bovahMLwD7iWCAFJ+RTrz7MmqH42u3eZRbMebkXPT3wYD+mu8k/r0Xn8RrUQCEM4+qDKBEaUKr+eanZLptjgLleuKNQ74VFY7ByLItgSlE7jxAC2g0QvG8DTXvwfhqfsoQL/OofWDz/9YlB9Q+jBdTZX3VhXCzlVYdBNP0Pzmk0vhqXDmKir1kuDZe4jvNbVSb6i92csQtH0kLnjXCj3NLS6OoWgui3NxCRyvWZzRXpiY+lrh7j7bq+OUvjAFLPuH5QLyx8l1uhnwOKwmu/ERjWIYtNx70LMOXPctWlF3TR1ukTf+kZrlXgC3GbYy0aTIvdTDkwrxhqP6XR7tW3UH9g90ssaP8/N2mE0ZXqwN5f1/bApGm92NMvpnez7pB1Iu/flc2pCOzm8rq2o5tCssWkpGBARGolESDHpKD6AvHT7MWW/mllLlst88ryJ+oi51sfAxvOOQPwHWhMKk+qz9USnB64VDlPwKmtKYSJMO1LE4tgyD1VtHNt35cWvIvU9047DE7hH3Xgto3H0/nLJGkPNS3GQzj3cWNL05zDgGQk2eNSEV1jBYKjjh62xRSqwZmBepIqKpsvH6CCcQ8cb2gXaUSOm3naLwKH/HgV2irmU819Kd1U4HzkpC2szwkZ8SP3QgSNoutkzxeRL8N6imbFRqO2+flawcZMKnZBFRsNTVSKMeAajIDy1kjRksgmccpn+asvgL/gDdq//MaldSdzDTIHeGNChsr9ZpuM1/5PeRbdeAddfG1G/3zoFXUzE8AZrxyEqxl+VS12KtHeQuGacMogNRSeqavW0/woemlZ6Naaw8Hfc6shVjsf5YY4r/v41hXDN7Ya5Rw/dnaSDqaF1GnZHd5/lf6w9WcQKShQlFUptHBgbrAwhdXc6PHf3F+wE804Y4+O0SR5IHX90nxkg873/rxHl91og9yT8WgXoIJjb/nfVwZfhUE80gCMnaxtihOJh0Tx6EJ513/uzfLkaVWCKzfoaAhxLfXE99hW1Uv1gMbmY+NlAeDc3j/y7o9mONXfGYay763ks+RQG0wPRBHHhCVDKe3MljWbZBAXwWRD/M+TxL3TswlrWnOx/YHts6EXtnDyiaJh1HvyIjyuDFC+hMmOfO3lP310fFgwXHgLtfK4e/o8Bk9hJhtzUpCwBIEXFYEdCSiFvA/KU/h05gTL0Ldd9ggn1okEqaWb2Lo+W7uJ6Dq1jojlabK59/h3smr6+YfHmZFT0KMZgofiXDv/hGKj3/Ar2jfilM6umqugmB1H6fp+UbpX+sKcrO7sxbQ3NbrsJgE9SPf8EynizOVhC64QJgN8vcLU4PwkXj6kHQCgQo1QsG8IEsI/0YU5uJ1nI9E
    sparta: qSVufvUyzftSNCN4tRaKj5MMpKiRmHUSfzjs6lxccxuAWUPQXwAjfbRKpNONNzU6/mlmHrOJFpDgIp/iZElB1nKqHDCx/aNecIU2Gj3tXXRtsI89rGozX+yiOZIcwnPkgyA8XrF3RBvoPN/NZaeZgw8C7EbS8cLOwD3A42bEhhLAo1HNQKjMtAmd+pT4+lmyQYqOxyRv252zIKOLgKO7mpnRGEgWxZI65htO9lTaxg1ov+Qs9vo5N8Ko+6LETRjs2wC8GAuSxSioKM7b70L1G03+fnKVsPEKf68R8MSo5rHnfSyqJFYP1AywGm5IXUV9a5zZ52BLlHY/kUHfJI8NM+Z/sqHpSoeKv+yHxSuF/AtcUqC/z2U7IHEyVy9cbB3boH5yAUm0eAbnSVEEczQpDd7Tem8NdF8rmn5g2abzucwM0Qz89ef6ozx4Ppb5b0W89nPM3ee3mQJU3hcCQNEFOmnk3ecr+KQx8AEvfA8aIp0K3zu09G6Zarr3w8VxumgbFEAF7Nx9x95qVCMdHB7OP4MDF5nc0nqOfuJObLwPZziWRnRJ62b+hJEg3kr5W+sunhEJnlCoq1UZoO5A9aerrcQrtzbn9tpzMUZQkPeeVoMBu7gVepm+F0cknqmomr8td38VfQ9+QwtL3+rS5QyXrXdk64DUCM5xfVhxQ3GGZmobVd88jXz+wRhju3OKlOS5d/rAXOOYfJFr3EGvd/gZUab+H7Pr7TJin/pwA+F9SncwWjbbyfb4VKXJqZ/oAc71uXxrCZLGo4mM+Y0y7tunJ6QwXdxIHax1JAIXQCA4AhDDslwkuQtdRlwqNv8NWTkXQhjo8SI/kaxm7ueqBtLjCO5VFbPKIRTQ7avcbXO9FRHJeUqzwnr+rk2cM4XHyBxCu5rwLk8vGvmbQI/iNP2QMQXbWa+UrdxYewkww48GYJ45U07rpUAXso8vpRGwy7quA+MaMnEE1E0szxi5yWZRduPfsAqw8+IW+w6Bd4dOYFBPHJjgJ1GlCOYZ5KLgbYwQDx+PpwWwI9cNKDV2L4jYOnSbxbqzQCtDCx2OKjEwAtpnA4eHjj+NGWtii4IfT5Iw46SHe4GM1ET5Q4Q3jl9mX4dI+HzwDBa2m52buSKSY9WQxrlNmIy8ZGl0vTjqW7TbDZjA93jOPhLvORIGbL8WEhu7KLBBMehixCC6CRZ9qbE43zSCXGDUzPOCeTP7PFcep0yxlj+TD+SLvjiq3jNN7iTB4rDCluobeuIkyuG8RoH7T3WHLEp0SPz0lhwstV2EFHchsvx9FNvvu01v8tjOGGEsB3Lf7hMw5KWUapO17LG5TTmRzBihuDpUIQKqKJgUrJM0N4CAXTnm6kwGuq96rqG0MnOSeEn6b0rrsLqwt6v0T5LbwyCk9azUJJWqS5N0Enrgg+xhNlPp/h/piLRItyG8Pe0+PuCwWwXDZcdi5b35qZjach+pnhO0I9rlK+mWwBvjF2twR45J6+OIaI4zwiB10jLl0+T8SXNpM3OhP3iMslRtwcCsJaVdYUiWtos7xfPjJTN5qZ4yWarbyz3fIDvHODvsk8z0Z1hbvRROyFWv035Upe+QNOMILH0W8cbT6vlqwyffgCW3aJresfSzFZrDo54FmrAbl7CilKT91rrTaLJMnGGjjKcCmqg/Xk8akfFOO0rKuFoJDKyLcVtYZ2uPPCydT2zSJwPL+WBmhPGxWqRsoicJFqKlYpd32R6ZfCx6G3OsAbi8pFVEjL6x/SwuCJSIh8Nd60cJ1LoIUC8mwUqawEiRztTNoSXurlG7nOxGlLAdgOSVJL3OJqmtw/lElXrWXQawX8My2XltOiZZFzqjU7Xnj3gr9DKl1Jd9E3Xp9bi163A0fgruib7Rzip5KFEHU8jUYUPyRw99cZMBbHqp85WTH7QmZTgQmvX7EK2I7MJfoBwVYyI/tROUVguxe0YLNYoj6IO6kO4ryePbkPg+5sSbCnzweOmRgKEaHPAWRQ8v8ZxImMWMNXEPVTHsROa40A2CimHLbSZsy+YI/K7WWK8DR2yFhro6uEk4vek2xliYlhHvHBvT0Euae1oiGiAakngdDRtHXpW0EGLfyF3y5kmmyWxqx3eB8QNcmK+fFj1RjGGT+RmhPifVqXrAp7//a8O8haswcpb093RawH661uUqiBaFEes8Eqzrd7HimAnDVXt9HDghchkF+z7KOHHwtc7II6+FEvRxgNAoHOydO2CJ+9QCbdyO+ufPqZ12wFz0iFD88bQUN3FzzvyEbc1LV1FNbkv9JoZD+eANAaLZ1qJi/1RukK0WGJ6JrrO5rGqa5O/3xREwy2kp+G3rzDANpcwhvwcAAD1IIQK5eHeUdOI4oK4TTzDAr2HrIpzBe2TuqloYa11c00L8076bmUwqLbQStaoYQrh8o4L/grXCrAiMPTIUJ0NrC64UuuPx1S4Gcp5PHevsWQhZo50uTjKf8EiOsfATJ6XdreF+hwM8yltX4UgHJEohLUCFpfnDuZ//6J72blMd3BLBgdLpPpGgBsJhPseyqvU4qEC6Jbk/HpDsYuFfBiRTkkF8aKVjs/vsh+AqkvI0dMWEJCCfIbGZpyXcWWwh5NUmZzSCQgplqWS98MGutd96p+kJi9H+9v/jyjDQYNJ3MA14mV86YJxTSJ/udhPvQXmRC1+L3zoZOtZPh7BMdyQvCJbOz52BzAE9XES2apyXHZ7jNfxwRzy4lVqx7TShbA9eUXMvIt7KegQtnN+be6CGQPZvT8/opZfx31bs678Ja8evSce7uewifYnZxim5FlJqt3akOrEfrgHll7Z+jaIVWGnKKmEw5a+CYPBS8drhk5tne0XBueVSgU/PNGvTjPuCcCqtmUhDzXwQZGrl3ldgn4nxyF+GLJA1fcdWy5ZeuE5q7tDajbFRLdlsJJc40xbecAkdCi7mHXIUmVqFRt4hzwVw1Ov04evJ5MtHrkLLHSLVBDijPQBGvVJyA91MeDhlt2jqbVXMsdzNIDiheGAlV7UvszjYXpmHO0zt/Ss6hbYeycTQXY5ljbM/57tDwNfTXZWPrux+yctrMXsy+dweIGT9CNpkvlaz6wmu9mSS4aQlxS7+oWXoP0iE2jbEwxk7uFtQlsBozh96fs3Jt4x8hMUK6Kjyy9BIFfWAqDIhxkgako1wajU8Hkhk4OK+6kQmSXnfxwMdskTBRgX+7o33W/+hPgILL89a0mQ65z57CsUDovhjHPXwh+oRc0CLQBbAAHjbMronNfS4olIDCOq7v1M+T5iMNQy35cW+pbsH9H0OHc42CbGM2Mopm1gSS8sn+FCVH1QYlzho4GdRhSwMBw6G5Jvrdrpr9H9zVtQhutJfn9ZMgyimzljKUhEm1GS6Uf6F0lgwJhrCl4zihSkFx/j7C3wgd7N75DfuRnNQxtiBSO6VPCgrF1/xRkiSuKuhwm3mBDq8YDJTyqDso7ajx3ToLwHe/mPnkmt8oeW10pYGwVSsSv2pXzKKnEPmFv0+64kq0JZSvGVs/tFcrlQcateKLKGMM5TD7U3HEsQQLyq0gvX0YCdEY8OUiCpzZkv1z9i885Fm53n+G3IrjEdWr7CVWhKp55q/j4tDUOZkDVT5qd5Ldh9MESfgiRwC7edXkL2Ece/XPXl2QeRNqHTf13R1yFkMTLgyaWyskxXpn/1YEfgjVK+aE8JX1zDNK/TD/dnwmfc2YzCgUs/pwFxg6uuONdPH2+/ZiyUimESlPoDhvhv2yD0T9st22z+LI6sw7Z6XPCAkmbwGxEDjuqBl5UCbVb3sF3HgkBi+ajBmgosg+JJThi4WI3iaLNbW+uSX3efJJaMiYVJEzmtypjtOxJ0MTZkHn/DrNxr5MLCysb1vDbp1nFtCugQCfB0pppE2eN20D4qLU8JcLFZ6OhX7qdr14z5jmK7v2wu8bVuz/Qye7NenmlFhQiA7uVImBv4jOF3KSPnuX8RjJo6CPr4Sq3xmMZkmi80zqySGq7xaIciK0+YfD7Kb9DRLPTzgraDopYYANouJv8TYse8/REF3TUuGYEWEsWQgXnyF7IKhnO98J3595L1qf6LGMKvmOJXeoIQNTtCgxF6d/SsKykMYQg2H4O4zZqYOEJj5FigjunTYg4tvn1bmYDgV3Vbn9esdIAHgC+lSBRjhdmSynw3UvkuOUFamFpTrV+a4rQ58a7iZmUtmVksNU+4gbiooXPvKcOkXHhIfi63GXIVe4fD7Mha/rp2Tx1TqGGeKUwZuPYvJ1TF+HrK8FGFwIPC5bOeE1xQpZkAHfgO50BB+pCjJt+mOOdffQ3qDngLWVqClOlFG53HAGS6u2FDHl23KJAiGnzL3+BF6487BmS8yoyHUrbWSy9tVTR46we/vaNqz4Wv3DPZ38LcEU51TjfzNwBb4inmJysnN+6mtKpuZjhUfhgUNQihf74h9zMiYzLXm47wb/Mi7Ue27CLAhCvnorHAC7HZYo+ck1xPBKUjIt6pLpd5PpdiVtVQry8mLyBSYQ6SO0thggwB8pbVYc3hOJpMFDvGBjxFpwSSmNgDtu3XkCEXl6djLL4KrWDqy1yc4QO4KTkYfnR0U7YjJKTb3XZiTj1jTRmA5kN4rcnLq4VbxzkaS1pVNOVTkDYKCHBKoKonCnTeiQwjjB/oDsLH3ecGV0NeBGPhWF87cTPq6NM60ZtRBCPTnzbu6OebGiCZjkpIZ9KNP2Nxr3GknlaQOXRn7qMypltBCTxE6c8BLsPG9Yv/pTMlsOXpgmE91AleC6VPbSEmR7cvuYFXGlxwqDhXUo81kpjEV5Ad4A6vOWyDQ/niQGf7V4Ay2ZkgTEu1aSH+Mm5GoNeUneKLA22qbomdTPoWrd/NoAHuajRfzWDInbAB6gH0KsD5GGvpJqTUfaWLL0p4FVYx/ylAMxrh90F8e02Z1ExxTDF+MDOW6MCoiPGlpgpamk9/ChdAwRCgOfUBg3ua3jHIhDse43SL7lDKc0qAV2c7wCbT3MPdTGJmFpY98puORzy0NP60I/c3gACaoSolMWwFFmWnHVXSlpisWfbsFJXAWsj5jXdyU6mcLoJRH+0cq0FP364OKSCjCQ9XHEMw+OZYUzy6jvfzBmpfJLGdWyXhSbkNnrGA7wo5HQ/O+r10ZnwkrRo7MGUZg34NtF4hRhuJcKPQ+K24Hg/RyNw0QPbXg3GA19O/sya16GkFkYZ4Ol5o0QJYPrFlVnxs6urTJ6imuaLrPplz1U7ZOoLfGgGJrsjQ1v884ak7hpQBOM+cc7oR84HLv2Rzn2pMu+eEHtAkU+sBL0yTknYYqKTkyVbYcWBYdlVNqmrJcvlCr7UbgzWZ+lVxUji2tFmodCk4FioYF47JUGnbe6mwryJf7PZrc5DwwJ2mEU+eW+DSpDsZjVQxva2b1nYuZUNTCKk5IHsip+33kXwJTaZjhYkuTStnwtZQG0Hr28BgQ1V3zZFzCz/K7P6W2yDvAUabtVkbK1eaiIj9IWltoTzIOnmLL3/EhnoWxwvWn+EzIxqhbhTW7M+cz5qmHWhTxuWDume2I2JsxKggolxzUkEPHI/jHkqCCHSAEuEYtNN/NwtTHpoud4UI7NHi35WXIX9khBCHRn2oWzllXNK1V+NI+TVSPkV9LWtpI4SiI4jxW9LJpPDHQC/KE+/co7UsKrujOJdbwQ7XdSUtDR1MdYREeC7Sw4BSscLi7cI0tiViptz6JbVk/u/iKQSXAm7Gboc4Oa+aLRwuZxWEt+m/NyjpUko0NvHDmuujhW3dzBl4Wb5YnqbUGthJOmCPOJlAWNoJtBAw+mHyjpvOy822qh7oAQ/LlqdcnQWp5pxNhAdUbCLk4SVo8rqF35bUBnQljIlSqcKRXdWxIRvKbrznd83lPdVsvZEMocZvCxnDjPvJJ3J2Hq5TQ2YTvftpA5r/UUQq2OaeZ7NgFhH/HMrWx/8QGcgP0doTpVUYn0/aXUhuJ4q3ev9YbHTka9OKP0lXHQqIM8tpZnjT8eVaAPByZbXQWZyXVWXQGIhLbCVu9ajKpIQhDP+dD/Hmx2MhT3z1uKd89pkNfR773fkGbz/SYoK0IsEMO09Jm9iTqGDXESbzC9Il6ybBPcp1z8ETYYCHI8CXjmuizl2d6KanJ24imnna+ICjgLeM0NX+vF8xiZFk8CE/Eprlruy7wmQXPpevMuLZLCk5X4IqgxHkgwRQXFaLW9KhY0e0v+k4Kn8bgC1nVG4WAd4HwLkl7mmrDMz945L1h0ABzfPNSzzJRx43xigdxgUtDW1GtRUn4ppTbFtU3yYLPZMer00W9XPGnBSnxLpVjdvpNKGaoG58LIMwszf/gt7eA2HL7HU4Jn7YL8aWxU05qLAF4Zactonowc8SLQe4Ufm0hxo/X0hhT0lDCdoM8Mpd5G/EXNTc970s25TjTmSv/0Jk7v2HIMXGE17Ut8Exz7Y4XUzw44j9QEjFlREyIROUlJq29dQgyrJkM4S/eJa16lgWaMuLlSAPxthzube0ZYHewDOMZ4VGtfXWUeTCHkYtkixTbAc9YCjO50N3KGtILz3T2LIhwQQMJz1oIGb9P4AiG3LMG5P4YQOvBSUAIcV97dbokXGuvJTC1d5bmQ5iNwlaYT9ZdlxcSlaoul+OSE0JPcU8MVAkMq7w7g8mQCJxRMuY3uWRueGn1l5wgpxGiuFJxcn+0dAqQjOU6CgLzNY2q9jRHMvLCR02S5i0d6TMRGLyJtXBdp/l4Zuqq01mqtNTjs0npDNbtMPkvk1c5utBkWBgP0m44m53dlusa75XFfLqeDHnu6iFNR65Af2FsTHrIDRUAbN0kraogE0HeDs4JyOoRmVpMrRhZjN9xacDciCQZFRtO1PZMSJoHQB3rGh5l2DPF98zd677gB9VYQnE3fJAntHOx+e7+HscNcgO/2N90vIbCVKzK7FdPhDwgPwXLcckRMGFoI/Gati5RTRx7ZPBrkDA437pa4xrIBywJZIiVMDIDXzEtRVawpvJEE2Dnz559EIeyTpCHPdakj5/a5sNsRzJR/RJ+MANBCCme+t7W4XSFeCWE5Wy0m+yRHF6no2/DOiwBx1oTnXrOhtD71w3mUyo7yrJhTh5Dc67DqYyTXOFDa/j+rtbkGxEh1IFqsu/vrPvxL4siFtfMPEkyUbjDHWoPz62pm0wVypNe/ckmXsWTXHSzRZiP2PWQrnJU5+s1z7ZU9O/fXbzB8X6gLIIjzwYoVAicKP7XCCuQlzdTzXbvILDEXlb/RNS/BoHbpmSb8EbuKD7oleP/PKBHHjv5NI+807lK4WWHTrPy88MarpqKa/GtI4VA8oIgzYX6Sguu0/9HCLfGxPLZhuGca3cJ11OcSmU4GcgjJ/6xeKKHc6peILjP29O6hlaRcWFQdRxkoK4IKbRAbeuKq/BK7ZgyXXUfBavQnDac/D+VcvWtjP1ekJJ6m/a5EeEYmItS6JWDC5qG8noBqv9+E7d5D3Ru2zjn5BEIYz4qmFWQfbiqsGPZeHy9FfBwu0Xb4/3aoF2nCi/4tLV3FwbNPD2WpH8K8o+B0YhUie3WqDBWHvc/UmBbrqW4/OsrL80w0HKGOFCDQ37XB97C6KuEzKayrjVY3M4WXdkNVSynlqkEZpiLHSr24YAK/VlChm4z9rzsDfX03NAsq9RRyPbImELz1RdiKJboCu6b9mQnaYYfMVx4fRL0EPVGKptdN9UIa3YTVOVqgmYQEZOJwvYjzwNYA6S+HrzbsH4kGagKcSc1zGx0L6UBN4LPlRYg0GFcd32svUteoo0JC+HJwIB/CTMib5NBmg2DrONlFhELiCxdCpUKTE2mI7vQkkYLFkwwBFpLjRkGrKVsFZuVHMX/s/8gfL3HvuUH6XxC6+VGPru6TqY/SFt48maRhI4j5jyROteO9sOjBLyUXcPDFcq4+U5gXQDpkM4idPzQTn59YPJaqsDktE0YpLtYLB/bipC/vYm5mKPL40dhu/dVOa1AkpRXywsAIPsiY3/x8i05vcY02xuKhzs+fa7SAqHxOY4RHKxARi70SkPDKMIOZwOMP8tw2mZeF4NXrLeFmPv66WOovjFivtUGUMU/IjVeZ7mgfONk6R9l5/T3kzbbZJOloTjT66nhGP4VKxREFz8HXprL3vPsAxBR2JikUBrWmbvzt+u4DqDU1sfDp4eT/DP9pu+hd4wp/Mmyc1ZDDmZBR//9y3EkeGweh1yB5BhSx5rVymhGL3Espr+0VHSgjxYqT++Ttzp0oVWprVLm1MROGkkormn5ZAm8wxRNzhTCTrk8Ww608LDkE4pSRw7yB8uKZWv7egpi8Ygk1daexDz4Y17VPKo/OfAIaGbhVSE5stc221XEDR+79jXRzQ3H66ik9rGJG+9SK3h6XkgVSRBBFpCoNXLkc9Nr+deBibtXMNdQCTrQhOm/r0pNgIEDNA2csqge3fR89Lgt3HdmdpGshlodkD+5oyNC3WAzpi2PuoHbUrH2zmsODof2opQwNNDd1ZDTbxzYSNajywXoKzgRyDQ9cPridDhxzxHrLbVaM0Wgq2Jaf+mDPdv5tqL4mSutyfd3eoGCTw9OMUqUoYD/c+0K5xAeL68cQ/FRKoRQ04YR5knCcQqfqzrxFsjlKmPQ6d4q3sYaaM2VrzI9tyyfEkcYXSnkMKj4raG7scle8wWgC8y0wIAfI6bDU8Pc6Ft3ffjF3HLD+VQ0Xr+kIeb+Z/03b1osYzM+GCvKC5H0CtJRQBoDDZk8DbRFDSjwOsIyZgNJD6v9cAHMIuHKk2vRmtC4Dl4+NDZDB+hgWX5hFg2Idq2DpwkIkzHOwF6Oapgr7C94n4lllcIallC8uxeV/TLJDGweTNsjdmGaQkYZLjTwtY67Nr6AeeqNQFXH3mcRANj7q0bxXatkH575vM9qRGo4wr8AMsLDJz0QpdtxhiUB/wl9++PQIiE+uxm1zsTe48dBKl2aTViUduA2Cj2b5Fp83u1PbNf4Y6esfsTx3RJhlhaq+8LCyXQc6UYSYoIoW3dDiu3RzZmiX1QMYNPrIIRUMNLnyuqbWZHzYQqH8ij1nK86vL8LXbD3x8jJKJeM/fHWkmCoJSPc5xqjLb2LfiESDXPM520FNCSjMYF/jhPgailHr9UzxVkimRr11UDlCzH3PI7Ls8w5sihRus0lqIeU5kTss2D9oLRHnagMy7FhIP+YsYgIJjAhaw3QQLACIgahyGKxS/QvkutjKTI8pD2CXHzKf9bWZHTuK++BeYdvk67SoPzurbtgk0tYOAP0UdhluwayC8Zf85FMVs/mCRGPXCD3V1P/LtQoBWqf+NSiGnE6ktYRWkBz7TY6cDobBaXiYY5uLHPvaT8GocJp/Wr1RvXElVSOXsWDDCOLw/QnxTxn5iwX9c1P/RXDuHfLrxvvtk8JonYcWpN3yeHN09zKmOVyICrhTrwlHWbb+DgSxKF6kazuEAKgvFToHAZwTYXYU/3lAd2/js2YNYl3MWfy8K5hr0f/xhLPgfddNMWSio20ODYo8WSWjjTn7DRVcLxi6GBEzRezX/88PQOBGze6RAHZoONh+LP1DCsShNIa3gIItAxXsnaFNavC2XhOutthW7cjwJI3545+TUThEbbncevShI5joL5YeSVdXsVl2hMqiCX2XK+I9uJGeURZuLtrW3Se+33WAYmcg+PxDXVXRAqNHwNJaKGPsNI6yGgtP1SW4dQiyIymK4eYbsxcZShbIsDaHsFIqFx8YogkZ+uMYgq8pfa6Dpy3azt5K7Vvx2zEzqvCYYmEk0J5EppeppHEQoaOR0k5SkHy62MD9xMhKb+a2gAx5iMCz7bTJRGKjIQ5IQabm9OPGYybQbG7OIkV5e2tZa3J6Dx6/mKn7YZcexl8qTAuxyt4tmkt/Ujmx4JV99V6d2qX7wX61GEHTCKoKwQAhaqLvCZS2ismw2wLV0oVwckpVL8J8VDbNDApRbsONT0BngxITbe+cYB3iGvX96OD8ZIRWhM7KuLw+JEi2fU8TKGSVfNwPbdWLywZd2tE6QbOk/2EW5RnWhyknt1YkbV7uPKd2bFa/6CaObUU2dIpM+A/AnAzWW7O95SVhALpn6lDomwrhdZheVSkPpHimU9f/PIo+8pPbPzCjtWEEvbyw/oDrE5jrQDpSWhlD2hv8HOM5o5Or5wt7Bge7qZ61g08FaZrq9CtXktppzqizHdWDbG3u5p41OniWoMXLnt90L/XlsoumYJeq0WXTviSpdtt27bJCXNdeugflMjyGAawEhlRISWsaWvLzg41ngaleky4pC9qbCIiuVAiZLobLd/yGG61D+84Zz5KrRviFwQBBttjus3QkBkzZHuH7MxoiLe0Nxf5/UlszYvcvtt18sN8ahvcqLmROzYg3F1QBfr/UWGHVa9Q1YDC7P1dzaHXgHhL1q93/owZxDIHj0qJ6tWObdXjvHj31MLwELtf5O+CymEO+FlwElc0ESF6UPhWwzk0rOi9NDOl0krHZlkmgQd96k+v0ZZAD90wUS3IlttGfh9dO8I70Lcc9vHyAG4uVPW9IPlMrqKf6sKWHYduwOoCIwmI/Ow6+kPUb8NJ5rv6H0Dr6xsN1ykFlqGhOjn0WGCbaoV3A+xyQoDdH9S4O/9zEZktoWO+mNa2ZZ6vns+NKgiSRtXmhTE7B+QT22ZF3UXlfuyGWAROVTZAgBw4/fn0U/ILZbN9f2X/Z6L+3LIiZ2ArYUDjxtWCnjb9O1Vz2zt8RWvKHn3ET+MDibAYxjXksp3mOcBV0leO6WGLh4Z6u0q+OQLH6FBKLOpyffPEPu/YBU1MAh7oNH6yKqpDnQGHW1H7bu9MP21CIxco9pscUvoVFSvGsDNdwsOOiwFk7shCim3IHIDgi2amWsNOMqEPExoWnHBwMkU9+LOZmgCA9b6xN/7161ePhmat4N33zWyN1ZBMjKUGpQ+XG9EBZS2IlzzDdFzOrn8qt80aBWAtB5J+24jjC/aP8dc1
  orders:
    athens: Z10Y3LjGBpTkiAabjSlQlnoNIm6kUcCcPSRhT5DZMk4Gay6nyZW3hmP/v4PA3hQ9oLpcXwKifzuaHQz7K1rsTfHPCwSYG56FoAnz11bC/Nf1/uMyL4EDylP6N1U/GAxQLBP7ub1HOS8PuS8pcxRtd2aKFGbv+ITZ1gjLbcXh4Tj8RwQWWqs96OlCpsQoUyNBX47yiBZMukg6rnlysY7f1mnPwp/FhHX0uWcCuHOXuRi0yb1gybrTXa9KNi6mJtrJKMwZHrBrMhlPutoyAD+1mn5o9emgm3ZEnDlj00L/zuKN/+IZ0bgLFEf9CuCdW7jQBT5+B6PoXCnQSVaYdVIaMldjrlDxePUOXiwjZR7BToF5/ZE1/pqYG8SfhE2XcEQXmaQJMdVd+qou7u4UMFbMCCPp/MwbrwTstzYCduz4DrqLBICY8oeOYMjqohEpO3HybVhgJkAaOOoOjFLlcyqQjD0G4FeFK0bhpWZJjSSBvY/2GM+v7If6mDIlfn67dqUtDH97YBMcy2VIj/Hs42yp3pz/YnSnTjivp4IFIM6YAVIohzFIivCHMNJvypp/QAr86mFM2q4FAaw9lKwzH1fpUcsSG6s0Zo2xwid1Icn/ORF+GDCO7yTzgsgEKoy2F9LKiR7eDrNCGAA5X2w+s3VzAWr8KHFyH00KNMw72vzkWBCngytNsT5QEepxNQFreBBbEPQOoHa28/HIhFacWdXtX79y3JmpB6fYRgJQ/k7Qw8NT4rMDy/n1h3HVgcTp4x2r0kOZQAwyt4IAOFoI1b5GL+fxbI9RbNkakiuBasoN4FkOjS9ZXuj8QvCX+uC/0BAN3WyE+5oiobNNzadkIV9VJBA7Uvbn3w/G7EUBi5i0aRP7vQTlBNQZa+5a96oSiLWNCXgW6S5KLYWQOTYXXkIzuA/f/Pc6halOIkEDYl7tg2hVnjrvAh/k4GTgLm3bhjjnxdcD5p9mnywgNvuaQrxVUEQUBo+VNKuF99B0pqzyc3ArFZ4P/hCvDM8f1KwTQkxzaDPCn1kEWQON9ASLLbYpip9Ewr6buxjER0O4bAoOwVBk5iyc37cTesGGZqYTqbvk9rg230Yoq/iUM8sILjpn8fJTdHfl4GlTEj5osJzEtw6egPFrfXa7rX6RzntVO0fpd/n3G6bRtt9oTuOXrR+zTIxoayzqVzk4fQ4jaEO4je9qEQlQWZ/lo/b0+NLjoknmOI+4W+x6mLJU443dDrBHNdwzrx/M7v83VVKxiRLej4QE8HrykVJj/gQQVHxpngj1QfnZ/gRpWptSxSVAagpwd2LIgWuNXg7QmqswmE6qX9+COsr2Qw6ZE+7W3pTR8JMtKHAmnwz1QgJ7f+7IgQw3j3LIu1T82RCRld6cId0cmLH0ZcDppoPeL5mj1lCd8Pkb1k/f78wgYF1lZyrQz4SCf3Qi2pmNXRIuZDdBDzHYa6wL2lVTmYf72ETauARtkI8u0hgnhYIMAQtKHaNi2L5cfR8HNiCp+Sob7jVcmOvOmvBC505C5/MyboRZEqCyzhOEm5b22tPAhkNtcvz5vUnzLe/N8Zfqp2s7mL/BkLdh4SrANeRrWEUQOk3nTkA8o4Gm6ymHghLsh2UxurkSxoWt0fjiH22bfqQCTZevek2Gx79qTGzYHDlX5vPhaKiahinZt6f4uSunUemgu4v60aRde3phP8VBoX9K6rDmXafGI5YdYRSdJy4Gx+mgqF/Mvstv1pToQtYsRkn5VaWVWqRgbqopT2zjK1vQgt5I5dS7q9vSITrBhScgo15MQEKVWYva9THkwtfiOpgRUPhSilxZBZa1u1boPEiqoUJoDOEckDiK8tGu3ux6F8AJRZTQpERZqp3reCIecyCKAvEE3Ak2so6HcUGS4TB+co9IYsuXNiCx5zB9xSSeP147el8+Ik6ihpd5tfL5BTEUFHBOc/t9YMGMvxi0zDZCVW34h9kJRFG0Xp2UOXttDPCbkKAedmB9AXklurCPKcYPtivEY5PtoKRmUUrfGlwMiIpG0aw/Wx1dkm6LzaFZ1RAMYEtCUgEjoNoNBrMMy4eOHbAJQDpnlc0fSRiK80ixypnuW96pkvj/sGBKsz79pF4uDYitPtaUp73FN8ldMkKcw+baH5S0u0rSS1OFGYBrb9Z0aVYBmLFDpaJhVDvk/aYbSMdZbAboNUfCTyMTMSm3JRe+AOtnrkUD1vzFi+tPHgLEgan8M9pSOCO25M80WiZjd06dxKFEPUebPcfoUzskxsL628IR2Qp0CfqspuET6MBxD+vPFVBiUAT1NRj8UzBh3ZcuZEAwoMjIU73U9SaHvx7ruxtgw29H1QXh3/cNC1I3PaooMQC9hqBi7jnhAKQ85cXXhOt1z6+/sFWDyrmd0nflcFjqfJvlp+e5IUY1eEOO3BEpeSOop+b7hPzWQ+cFNbk20qNOePFEQ2qPOP6jBmqB5nKhm5r5bLfjh56rJcX2sJnErrqChQFeuGZrkkuCAQeUN+ugM0OSOrI5ekwPYLWu8I4WhpQik2zSd/MW4gS5POQaY/o41m7MpuADazmdUS3Eh0O760pdnz49YC+ANbvNa2wT8Indvggz4S8OY6yW1evzC/zRiQuRcm5m034nJ2fEZ68SGcYNczk9/C+jqtnE085k8iXFXCQy8BQesCl4Oaj/0g4JDnjv/7wgrb3X+e9Oq2tbufD12L9t3VgjTBgpUHDI7jFxQKXODyfV3rlXXdFj23jEl5LFdyF+amd232oWaedSpI+O9t3iv8gxtJEZGsOEl7WSi3kG0jwjdIOgJa0MeOIh7TUme/zJlnLBwSY9wpcW7bzlS/LwOo3bO4G5KzH/fAIm2plnzKS2mAXjPigWEbTIvQn4eTA/VeVVaeOwEnl99iqdN6/nP0+lAxKCzSFrUlFdTcAJaYHIxXq+pKWHN71e4/XPdAJJwE3Cf9s6d8NrE6vlMvz9RZp13f684IsONzv81mGTgYWFSBk1QF7cI378iRohkmG5CkTud6kQLjEg0XzSQRhQ0ZU01BHHGrkN29iU1cmdYmuP3o8Bzr20g3Bez51Hd16sQrh6x6TLe8QGQnUrg7B7eYNnWJSv3n34D0cydO4sehjnFKmzuwj1oRXaZPRyGDmIhKWzMaN+Nh4rsRXCHOgJD8eypIY2xn5KolPIQ5tEuj5i43YLAbPF59DUtZmgWUSOUhoA+zP5cnU3tHUeJ1zAn7+WYfPAC9COC4KaGVg6GDt9GAuNW2YvNJWLoGV9JlL/52v+jF41F8kBE7WRGNTpIp4u9tmYMkn4Hgjma5prJQ8Y1AAAHxPGt5fdKA+i8WKqLH5Js3+xqFuVF5doRAYVIoCqu88LJhQII1W6bYUrMrX12fPfhpsV+dXyGNXreHwg2wsw1Dj3hepl1VUB05M2VoHndmOSDaDIp4/Xf+TsrWN7TH5klifeCuqqS3hA4mKo7YpzMzY7Urx1qQ1HTXgfVBtP2GWq2bntjHCSNAdA0vMe5Ffqth0d+Gp25mwoIqpLLQPRil0Le4lC7LGAZN32F8fbD7JXGVCX3+hCwR4Z9I6c7wC3lqTjPRBJ7VnYKm/rIjuVC/wAF495dnoq7jskATKwqy2ciOFj2GB2Pb9TUROsLl8d3hOii6UgGdybeRGPskVysFa1SijKsExqQ3OvolrwqGzOJwsYK9XvgseN5ee38Ryq8y+n8VG4fZ3AB85h9lRmMSbysbJhYm+KFPXqXR1WuO0W1CzgcxOEYMbksAgjbFKPle1xkk8ZskkpJyzbYGzpm5JsE8lpQG0K5u8iIjg+gMREB8gWRrUXdub8w8H0SQpYyD4utkjX2OmGCRQtt8AbzK0rqmv7iuyKN/Lkt+/qd8ZTZZJX9S8ENpcbFUZub2JBlC+3eIg+V4oA9VigsG75shaadmLnPwS72ogO8A961AHzjeS2sp13HKJgCn7uUllHuzZ+Z6/yNdb9ex646frMkJ0IQy3VAbMFuLt9YksE1m71+gtoLQqq/1/D7HFUZj5F+EE0z2SoDqId60ImVspnw5l6hNB3yR0k/Q1C+qwt0LojaLKF0/F/l+Imq3Uc+v09ymhCypXEXFtuxO7+Ff+iZirNVnGv9XFUJstVJQdN72DGBQoK1tdI/Hp4wwYQLZS/2iXJnfSzPvrbCsYbxzAzyMYkpu7HxyePcR1ZnlQU9SpI8HfrlrDQLiTONA9+rZLOJN6TlnTuYAuoEhOmo1L7JcBp+A2ACPSUEyduLOECAsdxAfIRZaaM+ldhhhKyO5Yksg0B7SBDApgBNO0xY7rsRxZZdQfgCKkteAu1ieS/Pc3q2F4gqKWQf9An5/7c+3suDlh/5v+BbIEXM4b55qQrcSHJTsuNdV2gbzgxJ/bTw/De04lyh1EtFLwFm9dpJByi8Ck8rBNBNnWketcZI4mJuB3oG5fMweAQ4t7RpV2976iYiRMc5HcYjDg2n46GuwlX/Xo1b2/kexyRu4OPCwxZ+EzUwQLIkgDeSVgDg5fJ6lZYlNA/DIsJ4YHnMIKKeASItRJTsRiFapkxCGhR5k7l1fIeN0MVR+5i2f3chTRD7P7jYK0EU1HQ3itcd+83S9VAgODjYDxcteDGFR2cLe2p03N4znu5gRhowmPGl3Y3og/ODVP09VaTSotIAKLdb0a5aPALlcQ504yUh0ZiMSDNxKa2wwJr/rwsfu1TD7iPPZVzN3a3JmswlWHA/Eqlu9nUNvVOkfGQHeYuZsKaTdrOWTiPMq1SVCI5cIwByptBWVZ1v41vBn8VRVeMSohVvPGmg8WqRzkzGsl4MnsxnOyv0trOa/cfpL4TW+sKBkgZVlTLrqXLT937lJ0NKc4GW/iv2637NrVJ8yXY/Bf0WE+7nOtP8azyQ8o1oYasKwh6P0/pIdFAXmmJ4UZJErbmjXHYbbqB79hoHK6t9/wOUVpCXF295eSo4D1pl/WxcveXiFqWO+HbKvbQ5I77UPt4TUTTX4Spfc/n/EDDxYNm+8nAEDfJd0uKTzsCls6J2TEMDHsuRKe16GEF4w6tkI+2fN1oorc2vzHW8tf9Que0B7queqW6wzDTOyqwiODhK93TTmlA1tIJleDuzH89Q1wTFo0RXiKDSsut+aJd/BRxsoisQB4sGrS0UUI6VwDGYYu0ZYXSOA1SdyVZ91Snw6vrs6Bj6sq/Wzgx0faXRxWVrrkt0a0YT7uxpqra1DB0GtXLy5yibSO2ZM6uWnGnN5klo9BgTybWduiGNBMNTA6ZPtpwBjA8rJwwinoqqribXy8tQQ2F1zXG5hD5NIZauJS/iMcC3Dh/u+kZF+eLLJNWS60oc9adct44CD3O1036QTBqxh1QSMAxX95JqiQc615ttwKRCkHo0Fg9VUTYKlPiOzW9P80kxSz6F4i/z74tC5DryThiruil+z/vK6vNxlojWfer+FuAeI2MogRROZZpQLJM5SFAtljJkfWPU5pObwMGFmjIXsv5nhtb2O+pBAHRMvOMuCBPE4EwcywSpier+etv6H8oxjF1999sWBf5nRTeG50FaZsrAk9FNZQ3yea8vh0/VuuI3Q+PO00D1pHMrUNTkTQf6ruta0qj8cF8+NGa16y7jB59zGJquXPH0/4oCXKhoK+mgxYJPeniURptgmC3rIOGoRMJgUww+kKUiv0s5/NQq4WWW9TZ/ckEtc5r/nHwBvblraMCM7YACaPBs5TvE2cC5Ho4WmWhWNZ+1OlGdQfKq1IjP2du9Ai+2SD3wfY3xhz+XXfcjBaQhGEQdK4TvbxLNjFddRjNpNTaK/Tf/9am494jpEStnl1BaSbyp3o0q8rMko8REaF878uCkjuEJpAfbP/31E3UusG+JNKRQ123Y3Y3SqnJlK3o+5QGlYjYUh7IW0ED/cv2hNLpBBGhke5LbdQWGj1MRyo/mR9yiujlCxMLOX+vlef9+aEkhb9YBFWlI7rF3wUceGS3Cj0h3mbuJ5fqRtsKZfcezyTpuT6mWgpLckgnMdX8YssmVXG9g1I2+5Q4gXugBW1HtHPR/iFAMIkQfEo+JK0weFWJWN32BoAaYU6KHMujDolt39vsuYVuXbuxnFOyLm93Gxxh25vbtG3PHB6pFWDwWONL+r2q3rbyullTXRWAfElc0DTcxyRgutLaPD7siEF/sqta//zf+gXCVNW7YepobLK0cy1SXsOxSwcXoU6zXYx03cs0Wv/JTdz3vTlR5eo/67Hhz5I2iJpe7UaIJxCCFPSa5AIEGCUlv3Mb1N9rIJM4NaoOYhM+yqxyrJ/FRtF2O6vwykJ3xYhqKHCI6dbPMeLj4VcrUyKKTZqPvwKVglw0Btb29ReajI6r9grZnsfUQ4WxWbOuVeFZHWmvGtTMT7M3R/7VJF90MP4LWiYmTUrD2Dv8fFupFLWkDJMn5Odwel3anjHlt+heW3SRWowXuOXemoYBMXfMuQN62YlmEDoDsAeWxa9/1DD8NjlWgo20K1v/D1ZohbLKCJrPsLyBEK+XsrqyMf6xxPaHZtmoAMhzy1p+c7h6jHJMONd0VElc40ipuzt2w+BswM+dlTkYJ0yMGkAdmJMtxyUqBOMZkTx354565L72Hz88UUPuDMOx/FaB/3YIlOQVCfrh7BBB4sCbvNI7jAFstczStWiUaB177UO5IJ7u14g0eTnq/U0Uu2G2yAJaRqGyL1QNYRw2MCkJuRzAxX4bBQtZwNIa9oKH2jZHO+VErsTSxyjFxhkE2BegJXlvBKifv+x4QhWxWNfh4Q4ZipUjmqFpkhsifn/TIil2xgT3HDt5HCIUmP/fIEy+YntAM3p52h64/WQ1+sfb/hx8xp9k9rNUrJY43tGJDSCQ8RZHB9INSJZFhocxUx1Umfask1uMFmU2z7Keuingdra7vW5gipu/bnqjQoYHenACMt2skxVjt3iCyqQR58TQVsNab5PirQf3P3mhr+6ioUheoCjroNOpQ3QQSTWWkJyles0LYicOohR+pibdB4hjPHEqTqNqzstCMOiXV2zl/OBzp3TMWrYnTrvr9EYNlOY0GLTeS+zOj3Seti9xiZGxLeMJqp7I9CAkY4XEWmjlf2tmcUq3wP39lC0j5jfuBot7V7xSerjBttX4wUbXcMGx+49z7CQoHS2JhA34xUO2+m0hDJ8dgBaZO5VmCgfFps+CJFCbEmSDYcSaIZZMdO6kxGgJWg/Iz64TZPIwEHUoJfCVVl4WyIeOQ7SMx7gPbaWvj984MVBX/PSkw9DcK6mnEasL45000XLWavm16MvNzU/LrbzS5E+jjolz8MSqmU+AFpthioOw4e/yi/jZBlntctvxFvuCXgEuf1RXFmdb1+AI90/gJDNMNR9q3+jNZzbGRi5jfjotA+j+iCfQcA30aB6u8lrfkwBkDa3J7je+AL/hxvj9rkTuhzbo9N/NPD2Xlxkm9Gh9ov1sXR+Pb4rPi3vmWg0il3To057r2ZyqX1/q6qUuGgRcAqhZ/HxcHH1j5JVKDRbdDYGYC0fYzCvkXlL0ZZ1YpVyoONn+FZ4kzXCl8DVggFGZ3NlzBX8tMI79FNMVywRBhO0TOW82cIHPnfAK3LFDkxBW3lV8i7/0mhBGWgI0Y5BAApYP1mzm9UixLF6l2tK7Oh7mf2kkXEma7TeBDt4pA5pHPaT0IxZqSsCA6nuBzzoyF/oMLebIwhB+v7meY6hWWX4YYrHLyDPQJu6h1tmL2DgMOlsV0f3m8qNVwSpxWuwF0krSPFMYbSETuMBtwBAsBRX+rAN/wkLzZqLlr07/80f20TgXc4WvKERI6OWY0MtAV+I3SucK3gMaBHo+fTUQKHW2L/yejTsY2HGnuY+yC4VMye8rvoo1k4IcWcvOsw8KnqPNj0DmIYbXgKeef4zGdz+BjlR6amqVvT0sgRnZsSCILJ9hCuuhX9+OH/bqc6j6icfwkufEln8ASVZ57jM17BKTEqYquya+ZcRQSduDSA7jP5p5xgWoUHfrR5ppMpRSnWiTjFXSQVeC76RtrPeKXcmDiHX8JzZgGOtVgeyYI7xRMYw/6prX+1ad79ut5gDzcOITf/4NIUZE7SxiCvg1xaGawH8zn8ZlQc/v1fOY9fldIHAqKdLq3DVGfQaWVefaQZ2XZatBrqUai1zHMqe3xx6Lv1SIEJvcVOkqkRg2m72yFuTF/zMm5y7n0tk7Rjld2Z4YA2Lh7OXAzjNjO8VSIoy90vsfKuKen0ULtQcAA/OYxN8IJqilR5bzp0rHEpVkfFBOO8ZAdbvqmAaYX76zwsmSwY1vAWElqAGHvV6fFNXHCQmP9sTi78VDXDwGODbxFSc/PZgcu8g7emGIbvZP6LndSaTVPyJGS+kTRW4GnUX6Xz64VYwCipfb/BPMDTr/cp7L8xKa2WPKSUKjcYQ7TD2KkCqJB3O6H9PmN0VJ/niYdm3e7DJW0FKPe9HnwvWXWxirw5reOlG3Fiy2c4VzhXxKbthybYnT3XJLA35VpmjQRf2WxNWatqfWGikw3ONVnhAog6N+bpBq9R2vjBOygV2aLysHjbnCjTr5WRY8X1QZKpQz7GEdp+DNPQ/pYykhUwbe82CKVEmPibZzn3UAV8rUCMdCU2g2Y3E6krbzGAofRjbJUbvC038bbFv/4PmJr20jAor0pgAhMCes/eJFt5N9YQSBdDJbbavj3KWYwuFzNKaj67+A62hKN2RqPOluD43BkJMssKFRMMLhVRaDFUR63UzDJLummmG6I1Ai5s5hDoUEg5EBGELsydt7COuJg6RCrtjfpp9ZerElnsqSHsp2/VIxFIzqKU7AF19CndmevwD6G66oxEqPCI06H4tRQWozM6rUn2I66kUz4rpNgWXXd+kdQdLAe/0D8J/OoIIYqfnbz4UL6i6breE2CHfwySP8V7I34R4dH6cLzK/Y0XfA4jFVqGVO4j9EEDFjtiquf78CXM3ZQKY9gMDbp11yA19G6aqs3HrRMloG1pDrguEzZjiV/qZLiaYh0ejoGHkoHVFCmSJboaFLk+3fBHgLx5S5IcmmbAaLQVCh13D3YoH0J0NlsElmQHswTBIamIFexCIdFvZ+xfHgM2PsYJ0qoR5ujdfJ/I7RiDpP56zIo5NZbB+goUiwbVBMuFj1jV/KV3nocDbZswRjgxJVUqGC9eiy0a9R9eEHyf96frHCjQN3hapJYUw9f+S8q7IekTgOXir0/+IzBaJge6w4YjgDiCIgZGm/Oi8Gtr9itbFBfoz9BRLTnexWTdNbMnMBtpzY/U8UL8UB80YLOEw7tDY74tDL1n1PxGulBCJnaKhdddpyuN+0OXfjQ9NkgAfuAUoxZqn4P9t3RRZKinwjSePyQRnCVggOmFVrXDVguHAHn4NsezEZ5EKFqKunZqphkz5RZ0swPi5v5cZLUBi9JU2Rbvdh0eJ2AklNk5/scBRWQhAuThyUT9uA/5JKBAk8OKTdAWinxf8VuHYgPbc4G48rbM4J5c0PYGDHph0WdrY29/FpwmOF7VwNhBJujLsAqYZTgniF/4xqJzlOSiinTOwYI7qVLgPfiMVQneGhkVAKzmBFtJxn42ZhQXYW/ERLovsmg0VGo827UEZYMsExZHBRPl1d0w5k8V/M5bgLUVLaDncB3q6Xo3Yk9hoUl15ulu5uPRt9TDh9EvyuBWoP3kIH0VuhMtmemeBiDjHOZMVxzzLD3brtfAnAwVKYLBB+THG6vBJNVl2tNNpJGndWkPJosADx7UHTfNGmFikohIqVoTroHXYfQMe3LpbZTume9CFHTdUFt0EC0IpM01erbDtWB8kj4fK4Xj9UH/qlS7eAb2NTMmrTOq0LDI/Ghm6NNkp9PlTkQ3CNlHf0MyMdbJxU3odukqbb+WgcnXO3s0eB3mC3MDNMnROLmnmF0YYtq909bUaDlydofE2uSu1EWulGjxeWFXogbQ1wTUAE/ntJf66eR+k1pPc/jGZcxmB0kUy9xY4XkhR3G2zaetcyjhxFmUJI2rUIOyVkxlwuNny06ZgkyxAj+7n7WHcExu/MrkjMc0ous7luvBtMp6CV513f5pLG+kPFUog9SdXFQW50yXo63hwl7j0CzmNBekJ1O2qUZLzBygl25HhvFPfCDUn8PdezX8UdLB8YnjobgZxnbGObrKz0/V2kZQPtsGPc6TmQ5JkOLZXJq07571nisii7cUSJJKdakxtu554G/L5cai9WbUbqLXyZ4Pt0NUbOaOkIdSa6GV+G66LthoDGuEnEwMJLBppJN29p3L0K0waeHplkWMrbGhpEKePbRinPR6RaaMD8/geOtrnv0RRtEZ+TRn/CGWhHbeP9WZPnVTaz22ukMfm/fd4HancZeBrZNFkBV4cdGSx5g9LeZ4JIutRhqX7obdNTQzcNGfs/Ik8/RczUxDzo8GsBQpLqTsJXbCVXdfJnxQK+99OP4X27T2lAcoF2RIOS4rjRA+qYfBOJPSvz5aR08mdGt3M5eSGI/WYsf3WTJL17Mb4MnzCBCAb9OyDeS2LwTYynPWU1LeAPTpDxthxgcT37AOJizTFlT7IZLVBBWN74idsg9D6YqbcXqunwj22ycnDVcEUp3vENa/w2pfGSfT/27kZ9mmaBq85lha4R0rqogIAqvhzwXLTA2rJcVxU5Dn0n/jwYBQ3IEri2E11iS/3K2T0FZGYmZylseWj358NHBpxiR8Gp3n2MJjQRs2ORB0Cu5XiiEYcVMhR1xiKlhT6rv6TWWENAM+QEbovjaQZV0W5XipoJYoWLmBJh9FNw+wtXuwyiklrcSkG5gNXJwlvlZQDraWU2DfSyZDvzCVB/Fh4qFn1uxaQqtw/4YfLn4Hkp2vlry8Ok4swZg7y37frospIISrRSOoik8ShtjddTGCTGpG5bE8qypQ/Rdui8x+sNUe8akLWkYD0CnIveac+YJ/l8BLszIDmA2hIgjkhXSBGsCcnqW3EloLx11N56PrgWlpM8ieYPxusU1J1Ykl8K/LbiORhg
    sparta: B3QufhSoGnaIhRZNECYUwdUNS3c/8Px/iIzdyQwa+XHGmNkJlOULJ44eGk2rE0sOInOHz/+e9MJaO0qW3h2rUBw0/JPYjuzNR4E6dp36Uv1V174nllz16fiIl3qjuKq6P3jhX1pZGu9O5OG8by9Cr/hsLVyPLqrAsaQNM9WbNMANtPe6jfhQyBY9ZHB13KtQyWh92arDIZphra28V6kNg8VxJ87BWNWQ3vg+TOs3gJmLUjWk7aWF35cdGgE1pbIndfo3eooLaO0GCMSt3pTafx1bAg/i8xvc9mudVb2HbywosqxFJiKlycn4Ka4Q5H5iOFOzm/gFiRXYRXeclvS3MPXdp6w88d6fLGo8WkmFB7BrJSP9jIh6avOG+XDK2ZvAmVllF5DXOxvu31wwi6Evhf7o7sGeenje7kDxqRmOtsouQGFmFFoCLCR00+noSHp3XYhKJp2zTvF2LQUnP7mgX+OULj53b4koJH7bqc4blGmWAJAkr3aKoJPHozolYlOUt7yMcLI/+D9SyMbGPa41IB/SO7ANRLr7doUrYnLy7U0IezCCssE1FOVgpaY0AQXuVh4h7FLejOhQ96Ejwn6hkr5fAWcD89Y29IP/cTOp9qc3RgTPfdaFsF4T9o7SyPugIJP8grphpPGYdaloVjrCp4J/61wLc5tBph6yjUdizhxPXyfIpuLsslUGrJsXzYV1AJjDQsKLq09pZomYRNC27bE0vY8/a2jNNxtbwU/fmmW7BQZbgGwUrblM+8UMm2uXUdKWNxLEAcB4uGI3sMWcUEbh/fakz+jvEaFAy65AO5usVqkpt0MNycQ1Acy5OZfMaBXuIyAYow07rBWWNydysprhDNBEzJT6JQoxCG1XtfLerEB0pWtvGwETqosBjBtVzz/fmdypbvhse/4HGEhR59bPTnR4Y0HtYYbz0J1PEj2qhwCAfKVMfsYBX+bh7o8OgSI+Tzlf4RFhBs+Jqv9X2hQpTbOzpw1D4PH9GW81ldxnkbQNTJ06AV/5bXPmX/rCwiwkaWqPJ1MJiymJbmU66qusdd1zUZJpKd13xB9suK75zLIHT/yreD5u7zAHv8DQ5GlR38FWT662fuUkaxZaSoO5fq0aYEl3jZ+Y9jK2UCzGkc7g2AgIZblCTc0690gCkBYcBbGrL9mp+CvB7mzbYXdVCj6pUcJuJEDYmlsFvQAWMwVoAcp+NwKUNO0Cpy1KshvKTPyzpZoWJ8cT7HX/RKxDhopyMYspThkKFVOhQDDn+dQfoKvmBfLrURHb5HQYfW6SduxJm2K/TkThgozeqJH6whJbquAbGCAvzKUyozaFDpn5KoOumFrkJD5hzrK4jqYtmmB9H+Ldg90y+rrL9pOlKgCy6S4CqW4RIo8xK43Bk/vHQ120EIxiXJ+ECgGaJotwdTgSy+GK/tBqRFaoEK7gJO+9t7vz7VUe0GUiUs+2XzhtOU/apmTuaL++VXpe0pgC/mjVM4KD705Y4Kk8FakxbArd/xFtLzxupdKQrRY6IT+R3+ZTrp/W5/Y1Gti551Nu3E1OCgw/UJ8ucaWbYWQIjU0ni9mo7GmTztCwbettnSe7ZF2NvWgqZ42ccFgPhHuFbpQ8MlaQrE4JUpKl29AZzPX6v63+rmHbb0tncoc0RnZs92Dp2YJ5FXvHUEv9OIxQKuNgfgNrCg0QQhYbHHuyycVe5I4W61uW2yFQJYNfZivj0jkgtE+eI/Q3PsyiM1WbRNXUPs0v9vIkI5h5GNr8sYgfHO0eG6zC+gOvV1AGvBnKAD03PRH5DcYnglJ7mC4pXAEPl2AKSN/Gjb4886Y0O04i/2JPJGZLovHSZrlb6LcizsLjW5fqjNwCawLZC8V+rcv4JsSvUE4qGLpdLbBP8Vwh0dnkCVxE5AllLJwqdDFo7fDIQEjldyiHUfyB9NgMUAOmNDbaezWhwF2OzNU580nj/Q8Fmv3h3CIJHXZpPQFfHN4tmbBvYdzm2FLmVfPGLrhPhE4wUcCvAKpR+rmh5JHub2fBjzY0QkQY9XcOLqmm3WPhLWIN8+mei3yTKTzgNTzBscZAsnrfTQMjWktLZgbmdqyYPVMe5bVic9eIWxmy8MP1lCOEJHVv5Kg8GPu8NPTiEzZ31DaSdZ5QqLPI+NzpDcWiFHa6camgE7CVNf4V58Yzq9OLl0EwocODS8XTv3LR4wVqH6tsK0I09iVuPH1eDUxPAD12krdZZznGhHEUIdOHPVWgW+fKsCpAjNbsE18qdEHlIS9GJd5YTw9FgqKer02pM/Z5uh/70cJvSoNVYiqqBPw7sm7AzaAl1VwNQiOCAaGCMKmOglzLLMhO0H95MwmNkSOEHF+tQfdGIj8ybOJhkjJvfH5+jl20NvN3Mn0JV8WIudpREnjJpVeB+9BHbJ+KmJvwn7S5ijzNSeEipwjCtCRdQ5tMVFCbZiVRv8JdfpQT+3/ifV8a6xT36ML9VJHyNvxNXAKV+/B/TqI6t5/zZlgVS7mlL5HtMwePLhDUIz/9jB6TE8S0O70DF4LjCV+a5du7pR+iZ+SSFkZ97fJQ7yeUm/oaxDp+h/zDVlgilt1/H4oY01jgTlomxULNG33v7BYWoozS7QaglGUgFHAVWaay3cpmqQ8zDF1IyL738oy+eQbo/O9vtJRzH9MiwkuOVPXe3nGUucba+cXKj+70fo5UhGhsye1k8F5uV9AtMAm7hU2siDpBbJ2lFFvdDI0K7REfNkVdDyG9Mz7fwr9MkCm8eS0Zb+K4xFNLM89G7XgIs2IkRrJAjzXl7J/z7twvX5znGrgxFpdHpitS6H/YLy+3sIu+fgOvDIaIgtT6J5VzA9DDxYNBHa1s6t/N4OAX2YFZecQ6rXNGTmiZIv2dFp0odWJnpnoD7flG1kWaAU4CxgvpQd2lOoEjQ0TJOHQCd6q4DXKpvP9UC4Fpp4JSdpX9vxGQzH1vX8fmGNwcvRFIY/EzQTB8tSpGRmQhuOcU4Q4PBxM42hZWQpQZ4j4yt1cjhKizI0Dcyz9vEBezEq2Syy6K68Vujc4aIYzcR6ZTSRQ6n7VkovxfCR9V5bcYuAOpPoFfNnJSxjXz9sJb2bkCO2gugZO21vqd0z8u+WLdN1exqujGxypdEGIlLZ2hGtzRmHlZXOscBCL7yTUNriqWgmZBAR9lwCcjBrVU+pqptEdueGLvPrE9Dy81KL9zquYRGS/zZTojhI4tGhUdpg+wFQSxSiorgyDtLNzfnFsYWjWZSOs7IYNxrbXTHMnZjb5eryH35TQSagHDSk3hzD7ctenZag4c6WJoJ2YcXK641nT+MfsTnMz2EBQNTPDWINpltKymvrZx6mqi7pWMfxvyWrVZ1O0LETuE7EbZgiQPvPueXFhUov3zfKfy7Re2THz0apgwaM1TA3iAIzqZyNZKe7oB3zcUmwoCI8ESs+VFzuqzfZ8qr5SSv6gNUh/qqFBWYvl/ODupnL7+EROAMq90AtOJK2DuJXTZmrShdPJK4zZOk7SZ/7/5dBlHUVdIpJXEiFPCbbYjI3Dyz5jPjcBPOPsslrWBay5sFdESs5pqdMY9JGsoGcf9RF1HkGM8NC02o1iwx4oyf5ghjkatzFTI3Pk+DuTCiOsX91RlOEgCCzpAJp2l1B6iQzgJwIoqgo4CTDvhCDyhxbZj78nrlXbR0ajV1xb6zaAXKkehcf45TnxE8nVMvUhydWeyeBsQBJ7llI1kpiAeZyJBAyuYtwEfUNw54HjPVmlDahQLH96Zjv1TXCDLrX/Z7jkzYWzKTuqGspwqjyrb7zBSFVvzT8QsUPGKbDFhCLC5w64K3dMe1zhRuHA/b9vGbrEhzMYQ6bD0ud4pnOK6ltF+ezbvfZtWZxvA2UDUy9L/J1re5V3NunJ4jCZjYa7OC/Brr7romCMjNAPhU1f3a9tEX9fYzLEqREwQwaf6nThx6NjHog4KMoHZsVGigBrF+GhYQ3g2isn73UUTNQBPO8rQ08h4GMcgpaIPaRRGNJ7jvL7o3fBvn9Q+gXLvZGT11HM25bbM+qPTACU6+vbJe5sbwDXsFaRtANsib5rJ8zC5fdzs/57TkX60hg1wFJPIwLV6sW/DIOXu2KulEcpN4A6/3mrQBC0KPUM+t90qOkaTz+/XOqFCDjETBOdmT4uFtuTPXDw4CHs5+eGbDB59oylD2IsqtXbztqHE2BKmOV/BfbOjoiMgKZ+YDT1VM1B+hcZX9foF7GP1xSyGC8Qle+DDNwazkVuNamg7azBLfRE0iR05jUCC17xsXIdjf4Il0TZ5ZS23ZthuqDONXDNsYyXdB36OOQuAHG+Nk5pZpmC7iR5VNAhIbv41gE/s3eCby0YlMw71OFUMPiiv/4MFOfGSZGVBrr6AAAn6vtoNfb2nCZnZ7GR0vamLWEWwFgKvkIfNz0dskw6Ye4qTnEvaOJ3vhD9m4XrLdUdtMu/NjxsjzDJG/cdHdLMfJ0lhI2lV4n71Y3/w/28e+bwSCgKFlxm/I1vffUxVJf5OcTn2x7u6MqRUa309ED0ivkOsVv8DGH6CIsSTLB5Y0cUAM221ouoeJvTbGltTSDtQDQkzEVdMWednvatI//wnPO2T2hu7fF/pp33phurEMakh68bTgnMh/vDUmuYvPe1E5qoU6PirHJIjpF+QfuVEFld6vm15ZB/NSXeIaTP6DSDD9V3W2UbYBMKurbsGfFagTfmp+YwX/9UMYbRAHburHZejlG+g9u68+wx8ztAOFRuJEjCA7teTpJcHokcB8cAaIicTwrlSv74uIH/R/LX7eMcTLbrrGvbJfSEggsMs8l73vRfAHEYkQXGvS9iYSTESSmYzdAO7ITWvnYXhdYAN1vNyyCEDRF4K2q2OKiK35gXOC5BKkYfQwtbUHBmHeIz5KMmz8OQK8rxBpMAz9Wt/aSWr9MGiIdNlDypyChUQwXVVnYnXErzLJBi9pJs3HsfFUh62nSbzrMLuv1brxjwEZNsnbJAhhyKcsxhMleg3sYXTIJyNcDMjN8eK8G3+Hzzy2TX89RRs+7uxJQ2gFqqLI+muEO96mH84q0yzqi1uiV5Acdrjrq8CElzKKwXJ33uAX7tCJT+8rC6/nPfTvkyauA2zN8pmyaH+a5QpoL9CKkxypz2djzhd5hk1ayMUje91aMnRRA0K52Ii+1+q9DoNR8mLcmmEo/JN23ASpF3QBezPI4d3JfLcSJ/5MaA6r6OpMcdLGAzeC7+xayz01SpiO9DV2ctUyM/VwAxIMAqzpd9viCjurnUIZUEQYhrZ/tQgHG2lwvPoSCrc9NrNQQqmpyVrj9ArCYZiK19YR95hUyjlPYmSLPExhy6m4CgBhCx/LnjFfS9snNplDnUx+4IipADgXOa/pNyRHy/I9aO5FfQwS7KB1sfEZPX91gYg2kmsGIh0jpaUbFz0wDC0j61X8sau+4SVOVm1UgaqjK8mZlKZfJO7srowgBtLAwaYZbUeavmrmIxUWtGIELalkRWSQBaJ9vIXqyqoQ7W0tkQh5XzXd70xePaU0kPCNKYxWDWMCvM0UIk15/MNI7cZ2uGxcA3rTlwitvLO9R5vKevdzQYJ07BZzKrAOt6+FF8Ergk9zeIyHr9k/40oIgPlT+gnGK7NYzsl6fTkeHaJQ9aVRT5zf4ZJjmdZZMYrVWWEqaEhuQb5kNSTxorXX8nKsbx/MElMTtNrCpsvsiRTdIY3AunEQ2W0WeNrNa0OUpzl77a0XxAgf/POe80HJLlump9TwdJe7OMorLP7QiWvSzjxsV2k2VjnrVJCxTKfTmL2z0+V6XShcykai/b2S0PE0wtghb60bG4au9ABzsZZAWYGCW4pYxdZGPW9wdDFxMgysFFnhnSw4ipc+I2UgTTgxKcYFHn7qRtFTb0cC+GBcJvrnlqEZR9pIbk3SkfFbgKnC04cR+I895iHPHkjkpRyAMgvpJEvUsYgSGLfnvgrzNPi8689P5RNqWXBKfsYJqWp5gTUktZahq/3ryHw+gGHcVDESYyz/9gcO5LBkretW1Acj7vOa43bqm1EJKI0x95UQSpuEyI4idL4OTqWrpdE4nF+lOKQzaZgYaM0NOVr2S4Ws+c0qqFK0xqkxwWpmrJ2qsZR4esTrGqzs0g8yIc+0LkN5PKwP4Xpyxjj7x+yV8k1JmpNZOu6546aHwIrQD4287v77IW3dLrav8yoVt/mjVJDE2o9e90oMSe+0FnsKD0Lg1frdqqidgHTXksVjJmhnhEeuoUGmeH2tBfspI0MPH2Euu4xPUQTm9VljaDJkhzBHPEEXKuzZ0U6SyhYEZRXW4uYorn5k1s2GV6aE+Ac2gbtfU8dnxG7f3HAqNKfkT4UgPgu0t5p1+mhqqheYiLP5SIEwRzXOT70x4Vibit+DFbYUJjCGvLjKO77jdbvquLjBqo92HW2dj5a7ix9cwUV33rNJEovAKC5MqvQzHeg6jPT9XvaJ3sIdCKHJ/aEk5nQmz/OABXN/aON1IB5Cb8MTDP0NqcPpdmvd21zN22BqiQnzNedGFRnGLyWfcYOFc1/8/TzIzdE6d2IXCxKCF83sTFKurA6qrjpL5YjPjHu6bBfSigx0HgGClxaYeMW7QT9viPJFUaGQG+x/tCsSe+qRw8Vi3dRIcNd2nTIp5vaAVeppQEBmcsXlv0+k2EHTVSYNdMdCSaEPXhPxVpJD/prKi83JxTn7Jszi76kkqFlSDdZZW4kah2mffsXJG9d1lvxol94gGx68uFtKhXQ96JmMs6ujzFUfJjtlgpZMfcwtVWHi3F+3EOSE773EdZpfWY1YC+ud/ZTG8WCB733x7CzkdPAGQGKTAP1yCB9ik1mOVklO4Fv7DhpvLx4B1G4tp1Hs/MNTTc60g+sfcHdvRCUJvAW0HisRgX6JevqWomLqbf7O/iyG8Ir1VacYw1twT5FfQtSNkw3tako+EchA1hJe5j+D+J7kO1i3CRhr6853K87ql/NHBvUFOrUTCqnatlYfKTa/CWi3YpwbX8md0OwON1nLJP1rZwXe/KGB4f7u6vH48Kk91G3Gdxz9yZJc5EE9KOj1O2EuDnNZuLq+bOGaNujDkIQ66+ijFs0c1Zu+lGU4mJ4ib2WlP4TG5GcVdk/8QffwLKZm6ShLUF1uHv6urnWtyD6Qy/6RtEP4Ns0ViTf0G6WZqX+EKtUDE5LP8ZjdrRAVqmZ0v4mNuwmHcshboYo5zyZtZEdTkERnL/eZqzxQPKjzazb12U12ZkI25Lx0C1yObzRnEq3mLraiGLyxiWrzCrS3rpaPmXxYZxxtcgnA8rF4zWA/Vtn4DrL+I7dmMcxwtkVmOzLYIpN/AmnvFH6IfoUKiVxRGHqkK2GHopMbRH+vXZJh0nZDa+NIhqqSA/CIn4FBd8VCiXSFikL75DW8it4b1iVR3hprWIZufuJikHpUjbg5iOVBZUleW8wylb4AMiXijrTdwpl+QE1w6/Rv45TgVvqJA3mt3UPO4/ox6SsDDSeIK+PJKiJHYCd2mg4fyzUbjQ7Wl36CrHN3mcPX+8WBmTihxHJsY/30eSrKil5FE5O5+bxufqMM9ZEyBIXvi8QLLzd6R0ELKSTf0M+REwIU5bWJ/2V2Qx1Ph7Uyp9ig71zUQDlL85xUZdoEoZ6uzqAKjpWi4rrUVVoQ2n/aVdswp33zul7H2WvAhLBT/ECj7EqJD7Iqs373RzIruKtdYsQGbMnsh2fwAEDZYhYbSEA2OnyExrX9/MaQPCvPcOpSsUwNxagZjm6CQQ4aRxL8RS/hmuP52VjPJvJc2HP/7JgqALytnNif9otQMP2mh034Qm0nvguj3mmdSpZw7Crq25AKGEiOeuXEpNZfw1e2ISrNhs4ZXOb2pC4LSEMXw60xxZx/r5P4bpT2e2Low9GvSd1KSnNL29c0wv3h0nfmV/P/0SEUIGf5vOfsSdshCPl2RBauyOagPNRWC9xCh7nVUmdsoD4Uj3gPoDfBaxHMKVsY60wYW6uUeEkRyfjkVQ7LdlrxbhI7DqRvlxGrq0yjiC0tNsuuyQSIxagSB/m3LOudzc3LGkRCyRhKzzBJb7LFqbK0scFx7484fqgNqRt5mtyNsQOwzYcThflgI8dfvQo2tMupYIF5gyftUQLi7qF8/HpipdlgdADjL9GjKDp5zms4yD6FiSPaWWcNvE4nrGKiNgkX23XOtFtOQi1DJWR2Q+aXVesAzAa2K1F4sRdHjuugHa3U40ejQr5wSgx59s1KJtoSuQi4zEHddFg7zoz2SmxO9Z5ooua3CRz/8HzDt3mK3XwLFN2PJ2j5gnOnJmWIJU8/u5a0OmK3h+Ln5HTRYpA/8C7/p0ppXGw/JYwIJexrISUG5FsOiLAOTiYCJ+E8pObW8pp+23IS0lyM9x2GnIRu/j9dTobYUrpxab6//rKl+EW3QpBEEJlPML8oqKH5eZyMtiU8HfIqmjHDUanfFoD8/L4eJO/iR3wF+Pn1OdNcC3jJrCWl7Ebza7aBVjYsv08WrVr5S0+vpwpipHOZLGl9WRAHLuJP3lcDjL3sNrZmjBaVWmrRKypu718Jpxv9Rz3CY//KArAvFG+idasMPyG8q7050HFUoSVbfkRDifcxFcKemHE1nJ8HFCIbgNCN6/+yZmesM9IqGu8nLzZpLi/sIoG3FzuQVDxPGfLaSuw68tBTsmwdy58gqSKjvNg2tEc9D7pOfpalhwQS463bDsyr1DOq4CC35Ub3NxpIfCp4yn1gKOaWYxDssxUNn8bN110tWkvzIpBLpQhFqXutQ/Co4QLV2eyigywQznFxErOsOZZ6acYqzWWOSDBdgYuet5Nz1ZTFG42nyN+E+aqLgH9h8kvmPLo0A9F+yATc07/pxfCcU2OjrIk8eCHMUb9eAvVn5gL32rZoaFlcG1UXgbWQImS4vSiODzK+urOaVVNMrhsP3RCCEBZetZRXuufbaHkJ19hNObSk9m/RCrVM4gA/CEPblKYkgKX96vYOw4cCqzlrY2ohr5Uh+mhxqZTGoTteu5Ie2CiX6XnIAvLe+rzriCmkLkOgZjWLN+Ctc8O7/VH/m//u69ctB1ROzlFH5NxhSh1tX8uEAWq6K3dPVQP1fcMa1yVqT6/O8R3DgMsFuhL1dgWYhLUmUAoY/SMqlJr9vfDAieYeuRYktIj+DJ9KTmOjPGYRjFPmSTqiFY/29au83xiz/WnfxcXn3N92BQkRp3YPiqUKBMF9c9/TtrKR/7+cYaV51M9PDZa+SQ6gL5aGWMnSXd8bdl0K6oC2YZUoeVYjVTcqEbNPqrdeuxC6naB8UGgvQ9wlk8sNLUoNLq5aI2tCVk2Aa2haKVQxbsYn2hgfzXbIspPug/bplhd0hmZgeHgV85DYnbGwJJ5GHEwVcik6MU1qQ9tdMV5LkodmG7KH59O63NgqWGnxeqW58TdTt8Vvw/TTW/+W/SUtTWMA+g4dgI1+3IfVKKjwt3syNULn1C8Ypm1Kvu2pAjEVV/o+NQUfigr/cC20DUrEyF5T9p4NLL/IA1zcbv2vCRkN2CAs76Fh0AVPdcuMQqkH7uuhrik33/+rCTTfMLwa0Ov7fPkptOza6mmb9XII1HYkYIxfvsY4tk85LTbuGQVxm3y3GBCNO90YZI9wtacX+5I+8CKdGhJT0/fhpBFiXA0y8FGhxKQecn2eVS8EdIWZx+QuKx+sz87bSlUYrjiS6BwVqngcjwojOwvvybrW+z+tvDpcyUpSDATbgHoPIIKgdYDleLNl+yNUx9dJCbTlvb/rgQ93L9ka4dBh/GQP3YvACTVrI+exucNMHptf92dO04xlqhWHlU/fSx21tR46Gk/BZ467U10Mg82xWa2GY/KxLoOvmKdtNML1gwdJJUDFzgSYBOGc/GN2bpgEtRzE87Hj3V+AuZLKEmPQJoLMCa1NfOoPq957PpD6F6F5rjWSq8wall88JgQVHKmip/dnmlfmN7yTJX+3VrSd0fcPbnO4aXoTkWwgAPIG2JxiOE39fgVqjRklK7WkrptXSuIlFpY9U4wmMvbEH6ENKy3TdV5m0q5in3YuI0DmcyDpIh1soeZL40iIp6+eVxqo+kbhWXOKCFbdxrrBfJsZgRJu/P3AbdyHP9EuA7XeqrNqsBm3iIE3hZpmtT4tu5SKn0s5oeuI9Gm5D3/e7cAgDySczEF0C+sTzG1i24q61WHKbudmDPfipUwLY9j7ZIB5zzDAo6zZJE7UMYPpo0tjmvrYLYJMjy5qQiwNTTrmcFnoXwW0NpXn2FbesZnVR+lh7lS5du/Imj/8D8S1qCZRoIRIHFWMGCUIxcx0djSyJpDVyqduBqnmcgXmBTS3WTKzBFNc/NNhzyTDIuU6aeqetdcKj5OfwaKXU17BVj6cfjF0g6nG7Sf58MIGARvgnZyDdGH1uD+vln6igeXkcbSI9Qd6kXAxepmzW20vp/p9GyLlw28YZsJykC6+22MtOmFdD3wL01KI7+iRNubHDpAarwbkuar+ViVzDYaXfZMgh5o/9j1C7N+pj5/I9geGx074RHliihgIxJ0NRE9SxUsZwO/RBsWKZtZxxan48+NShGQXS0g8SFUQZNeP4BCNfqXPhYDKSshAShzdA6RhMTleEUDyYhgB2y0BB+QdMy/r+xrWtiFzcL+2izJtjBqXD2YWP49ciuRRe81C1XYMhjXk1V6YtA5W7LlWZOxoCYQ5d5eENBedIOj04rjFoTMxQzRACc/cZYR68Fl/lX9XgLI7lYxjdLJYv11hJeUu9z+s9yBC/eE0zK0EHN8WaLhWlfjdLggLvYQkchWycZ1Nr8yLpT9sOpmJnJ0gW49rxs34Wi1+Xq9JAO5gcuJPhtjWhcFchoJlIx9QeYs8FX8zJEwYkvnkIsy3nPamO2ve00SjfQBO8w9WWc+T1+qNNo4kWoq2KqOBl7ruJCWBynHT3YWFaCMC3Nntnn30g10nxhP0r1kMpUGJAy5JiOOXCfmODuErmhT
  post:
    umpire: 4Mgd3HUanO14A7W4a4Da+9siLWr5h8XNYouXN7FjLxnAmymgsIvVDG6Zg6yEJbnP05cv7zsLCFoLCbii3p9ASlTNn8suDfD2Va/gPI3Y5ShXsEGv9Rpe40zeB5VwosLTKuLdWZHL2FR5FROwnMDxm+d4d81qUIew6t+10W8DEV1xrIjCJjEOcSQwanAD0tqudpxo5Qnz+236Jp0l30BRIGCWHTut7H6CtjNIOyRA4slPlULVNFhmVTQVqBdj+SGxRee/ayIvQ20hRqsQovi6TbSHDTToLgCPcZVqS7dFWgbyFev78HlvqCTBMxU1k+qYgh5e09XhymC3q7ELNWG35+5u1pPKtpVEIvYiX2DDMqevRgMc1NFUwuyRJoJg1s+EBB5qc0VvB8vdD0DTlNZGazYs0ZIF4LcDbNtAmqk9lEyY8PKf7AW8MXGLahkoZfE3q1tCM0txCi24aTQn+lodg5Pn3yNTSUzx0GqPnUMt8n4QuV0hBoaD3yYA8WT+weBItqj7b44L4/UPsOBAFHxoQg8L2Yg/XsAo69aVGh50HADQFoht3vyI9moncaK5YjfJT61N79TlLeWqPzScCHb/CPJJbl7o1o3v3mPwMb/YKeuvTOrhDoUZ+FuKF8UDQoroUmV+F/nxiHnLBiBKrEkVfNxQFL+hmQliJrRVxyav+FgRPFtPdIJSruvRcRwE/NdsN8c0V1gMjpj/u8HBUlCJiodHj5ry9oLhwTlnEkYPeK+1VqwgQXRPIMR1ED13NSiHV0c6pJUD2Xue3w+/wV++7QYaUW6FeDpG264MbvQ4rmGWwHAQRwxoiWWH6kQ4DUkJvOloj2HnTUmo5yXgjhn09Bcay/zIwgRlJNh+UI7aJ0IrcEftFWn8QQ/ahEY2t8W0jHRIR0J5pi3Ao7zOxlW2kKmmqb7PiHYWQ+A/el/lFSrobaTIS3tUZKqGmaLs/Yc4FwsL9QTu23K4jth4rbJo95ZadlaIFHkwrxS3KJuk5B8mlUM+/Q2QTuIK4KdxmNtR0QUmrtFtaeujFgJ/8i1VtNIr/xG0aFYW5XxI5HmfNm38VkUjoWIrdDv5crz6LZ3MoZXQcc+2EvYBvEcNe8iLDBCEgFBjI7kRhJGY2xeH6E5Z8pmOFxlpHFyZMpFHEG+/ERTtivMva3BGAoH+og6KZxsCrMih+Nu3Qd/YiVjsIp82FLqa4760FOOhFox096vXfLRGWNwWc3SLSFV7vWYSHE4AHg1Vc2cxpkdknKTj90T9p0DSyY94YYxCK4fLo366N/K9r/hNAojK0PISNce37W22OouUrAmvSgT6SeoAcZhmMBI1QAxutDMEFm3+ewAtpnRc95ii8kBaQESx8WDMDtAzRx9NB8ZFteyWgxOBADvO7TYPOII1mt4EYLNgpZFg0yq7pWbkzEoVJmaMiECnuuagY9DWv6Zh1VR7T95MUUQH4nOjvmSJiMQZpckKPecE1arHn3zNA+h/HfmqnLg2m3UTre4KgO+wQ/YO52V8hQ2gBsEjoJ0JGNLN3LCO6hWQafa9gk3FtmNmB1ystXqxx0fDHs4Nk6jDoXPH9rZSvYnhdIoyym9+xUIRcCyuFEnFjJarxeYj9WT3CAVRgYETZCdmvqk+qlO2KY1QXq9mTTd7efIlnCWr9l2jas3AlnZ75CiEmcS6oA8hOy3GhV6jhzqqACeC/ku8f6say742Y3GAnIpfDLf7X3nau9W8QVcPYVEFJ+9HCGyPgy+xDUn2LPYVydSWnuS/m9GNF/NuXOzD4LbcOd9byCGWIWyYPO0kRdwpLJaplVKK8ptdzrDetMmaQqgGGVRkAaWTaASPTp20OxH9eFTAec9WwIKizpbmGNeuFCSRm2O/sK2Z6RzrCmqL3bBdmBKi4og9fPWp9NHb4ZGZ16jBzN+JeQ696AnqLDv8G7b3WJHP0V3Cm6LuMLGZE56i/L001MBSbWLT+ssXxVr4VctOHXbSv3OcUrHsK6sTdF0EY6Ie09oEBfKcUkHjrHLlcgHYD8HjfbQP8VU1zy+a/N3xh2ardqGLYEhZn0iCjaYlBUVduiS/5Yk/W98dOt4/eSvuK40uCnDqguZRa7Xbb6CthX7gee5pEbOCtLIRL80sPawS3m5+15zGFCwddKfbcnI3zQ3/R+K7t/TDwt7iAvsVPSoA/PGeJirHD0VpkmTqd8nee/lKmc5hF4PZr/7Ridh0H6Ai070LMg8txRG9JOXrdUjgtyrgIkNQwoC/TYtZbCZyH3bE/p9B13+gJaFXVlo12h5llDX86jyojB91+Uny8rUKpfmx0+htLQhfd96TY8PQvi5yBNQLBVCHfvmOd93ZJbGKQjuEgLHIftHebzclhypPaSMJpgNDAlGAjPi+ttnlNay8mXJVX09aP9bmCgWe+3y59hPlBj7a0s4We9DRem9P8CHbrCxmjl/Q9Y9fCBX9ZHJlHO6hsSmVi9TsHo5EIaSb+4KNOzWUpmiwyH4IrZ/WrL1JgxPyd9PN2h0OpDZqaRl+rDNHuzxkWqOXNE2ELXFsC506EXJ86h1MTDQXDaJ+dA1En6t1Xru6zpBlMPMkzs6rQIriF+yMcz5VfZ9IQgzabJEkWNV3f530lSg9Rl/DF3hnqoxYdGxGqbi+uQkYF5iEgyoHyAGDlxVJGTfRwlYBqwg/1TLadW6+N3i4LeCq+Vi+5z6VDStutbYl4VisOalI5uEX+MjXaCRuHOZU/MNO2t6O6wzIUU4Keuil9Bls46w/jAxPx9ixNuxnT4Kj5y8lmRqYEywv/zW1owWr6maLLL7vjgpekEbrph3iU5GRgpMTv428FQqlinqCf6oDVvhFTUYgMm1bYQzv0i1CZ83F+/Fb3GY1neqptdRZh6UUCN22EjFxX1pYckIOaPqe/Xgd2xXZB4xGhRuEPyUsfFl1rPV6b6+jQPULJXWKNQ7oo2rusL2mib9IQzmozdpZBzS1fcEbZQh/YdeWxzFfGz4+2WhTibsqJG86xpz5UuFbdLVT2psG9eO9IqncmguqaMpKLaIhpMY8liGLsEUI9VAHqxUaiSnfW14sOHFd0AEMsgd9j14McmIq1YB0p2kcmiCkTR29w4z4MYue7MMsEi7yjB3NZrEZN6Lq15DfEv1dDfcrEfeN7B5emDj/ddW3bpaTNmbdkaFqyr9U849/qvGyFmKyUbJrlfUf3eSD1rMa6fPYFxg5HjrojhuyAIuApHtHXG/idtv5oZkua7JtPWzCTpcpMQfVLaI7AMd/59B6RybMo96Bs0JqUGsglMTHU9dvh/H1HIUF/sHVYR/rQtaiexFLbiNSi6/ehsMLZKZSa9mwI4pDzbxb6TAdFVr1F8g10Dj3pY8xV6CI3rv2xmQd2u0+4bFnTPI9T/mbne111nzBbc2CU9P/m/X1bpbGzQYbEGFgU1hosAOGe5YvuwgvQLXD01R2IMa6UnJHl5hKwVLCMLW6BHVj/+XfIOl65nztvKE716goAzpOyla+W1ieQ2Gwy8OrdJU39uytPQywcRtPdYq4L54FAoMqnQL+y8sj/l7D1B5oQfIWek+PmuqsSckb/KLJiKx2aKcjo+G/1+VOf7dYVVgfeCH0JnUWHLhgjEF2LvA0GujTUuTksT8Oqq4Ww3OjnveSp1Gf+0Zc5XA6v5WV7C4ffUXQZkgGzUZCshVYwNrWDGZE0j31Yfs8TaM+gnE+htYKDowSbCS/EdGGdslCK2PV5dcB41/GkE1RHSSfjucM8xS8SK6nHuM3j9frSGeGvLduuygiBNBZKG+Sau6cT7H6mVJo7M4SAdGVso0Eh6P7LmLUt5wIFvtYOdi+CnT1vMU8u7I/leJQ735yBkF4wsvCKUQ+lkKV56V9zTpy68YsdzkQV96wknvbOGr++i3E79UUnEsJADLbxHgzpvVrjGMIdZZrcKfXzQDpVVE+D7DkU8Ytx4Y/zAighp0S4DTvZaoFbdSwYpj25RXts7M1o6HjRUwF3ZaD8eqtiVLhzHq7dD7CcJdomCkGFoIolGpgAjWW2po4dOZmBX8F7Cf6OxinILUZNay+LtIoLZrX+trzSrd7sjKs6Eqx3Q4s9Ml637fEEo586y6/h578YYfmNcd+Knglf22rzZB+C8M2KWDA0tfJy6ZLREH+/kaHigAgGYV3pFtJZ1gb1qAxDPM29dZ9okqS1Cb0ndew2lErwD8Oxj0sclT/ugw2rVT+4zIBhwiMlnDOeRoIok5ajjiuMUDdsPKaHzqN5fU0zWi659i4naOQoVl2kCYpEOFoeKzxCbbRmp1mJMfwzhnhU0sd22LKROJtE1Rl4PcuNnGoxw4MLjAUp8UP6DBAyDDj/FwbYu/1bbs/JY/CDc/5cufO0mHCg1AIw4xXRooYEII34ht7yRwj/P5owtTiPMfFWl+UuBCQTPj46dREQohqbQGsn1ElmgcuTZU2dxS12U36BjzWI/VEJ/w7Q3AiCxWeveP2HrTIS8NmGeFFQlfU1VpWC6E/q2cm+dYHm5CEg0SFYoC9rJm/AJ/ujrD1ppLb1f3iXieuCOvHA6ZO6MOlMa2tPSO3G+GHQ91bs5+kl+kfJO3aGKMiuv1BBjCp/jI74All6ZJuybmt6XnDel+gawwfUGaH+Ip0ZAN1fHgY9asa0T0sahj0edhlRyaJawojKonJRHb7uaRv3LFnTJdACORUdApW4Tnlai47gnd1vrzcZBjnJYAQH/AAUEXaOyQ4Efn6ERqANX9iLr5+daKycJ2r5GUJqx2tVJGI+Qym0lMolW23uduEF5Egq1ifNDi4TP3pmR/W3yi8eLkEmkX3cedbD4Gr8Jh+KRZLYJPwlNb/tOebr+xjKDQink3aL3XkSM1rtnUD4GRsf9YV1Ms7bOQJSa4lMUvcaDtGsN0UIcuXoCSZ/izR1h2agv2B8SSb3UAL4KADWYAh2zQ3q9XVi3SsXLdYscWCN1mVSw06+UzB8BmI2vNpHqDwfA82FtyJaFOvKfMY8+hhGKlPoy7SeQ8lBxPLkYkcZdjQ7G1SsGvGlbNfy4X59+kqTmQY9EXzMRYnqlSHJXmdxq6O9KipoOZSJTvaEGGV/KOrggeDeglWwcXhW30eZT6ZUgprGlH+y6J7bv1XUDb+sne886MPIOcj3TccR5cJwSqQvTuZOFc4SowDZ881u0glyfVkAWS9ZA5IkNmc30bcFiUoSgpnX7j5Rt/gf/m0YmYs1rWrdqacPpb6cOh/GlP0/+WYIyKjX3aW0TsvwCcodYnlTHay6MKpaj+Xz9gHHC4FmcyRJ9AlAZKM3bqme3EWyhUmtJHX5dFIUPjWLMn9svn9GMliTcuzMTLcw/ILt3rKNWGSC5qqId2nr9KQuj4FSHWcKody4+uplWMmgwL0Y/6QEQHf/HihWcauKxgePM7+Jv0NuFZJLBmmtiinzoM/6jmoC7tJlXVWNkaZRskScWtNMcK4YvrD/qXRsJBzrlYtN6KfOHpz4XdptrSjAemoQM1ShcV/K6NEzYMObBuDvG73CWUoUvZiapYzjXdAH6qcv2lUqyvL7BNyLuJw0HQu2p7f2owKMnLSuef+VY1PmR1PoqxTV0KZtjlGcDj+JugUG3r5llLhX5XdxNHAJf39GjNym2BFkKsYb+QSK+6nQbd4J6bIZ7BzaqllrotfHhOQbt32xI0MHoXFH5SSSK3IQVc4zZL3SOcURNu3S0b3mpUQLr6YXtb/Aols+SJAOh4JuRux7CAJhEG+uUCTu9/HH7DohuqLvYeeH/tJPwiuqzSNLXDvX96VbqDN2FMZ52X7NVAiFwB2Ig8klCjUiktAySaSdfRHyjbT4fJKc3ih9RFtoh/spXCetYh6+bFjdQT8nE3UhPi1fqRi3cjAz9zzjUFcefzdZ9Hn/xCVHhu2c89sUQHtLUzcdbmMWdfu3CrO4Y0NGvuwcF7/65M7e0ZPqXEN9ZcmLYwq0gdcTuBaCHffxFh50/11q3Fof6tqhW2oT8AEzfU+gRFVt696vxFhEKfqoYfe5Iu3RXWBl4uo37keuOSetoiiVh+tXqbn0WbTDpIhZmKgH4e0rvBMnDQg+YOA23QsdyDjWpMEc5pg6Od64x4bf8MyyU+84E4VHY9uEKz9Dv9XGs1erunXeqPfo5cjsIwYHfLI4cPAsAyU2D2jviL7JZtevyqYKsTQQtOqyRfhsDfL6r1ewqzh7s/07MfBhQdT6zM/JT+8nU9ymO69oeoruAkMJ2pRtZUJWeFOR1vr8OoxwqEze//3lCoL3EHRnUazLW+DMGAKXMSZSwySV0oVaCk7yM6Uviisd5cqef5v2q/ns8cd8nQr32Cta12T+A/w0T45GtKWZRJ9mVblWiuGtv3+d9clwY57IqMxbG9lF0quuZvBIEwD/TZqFY6yaYssNOgL7RJN7Zcq4Dpd0QXEg53skWf/VjaY9ETPSZZoSFdM33U6uxNotSF/MvTmG3bIdD1EEOu7OFKrYNiKOy9HlmA6/EqHG1zvxj3UMQRdwKaKh/E9paPbjhwFFOl/NTOI3G8wDS+1Ehc6xEoPxVn6B/5JBUWcbmaY4btRxBGLyolchJV6kgkRUAjz267qRtcFOh7Is3dCqcRSr+Ix4xUxcWdIBgrKQ+WXVC/MOVoC3kqwRDyaOEq+51vPUyjETqF56Xv0Ys0hgGENR1etsxIe4b39OVTE3VJObYtcirVNnSkJ+k/d03Ikx9RMeGGiuMCwJHlupm0ObRYQxO3gozknb/aUecc4GY8dYqkZjirUYg1xc/7jChiDNI8OcNps9i/9/Sp60M5iaJ+umY7hAHRe8AZx+OspWDr/dfyaC/CvMBXuLtKSxbuejUHKMKaoxTc+b1JsgXTCouq9LPW1OJuBD2T3chvCe+MJozToPgHttSg5mkr9gV24d1vTImFqzf+iFes6iYJIqBusbKUK8c1xTT0pUpTm1jTYaWDIKA+XIATnm7Pf3Vi7nXryHtIWw7p7JWcj4HrtSMyfclOhHWghsvGFZu65geqAOuX633Gb3BlKfaO6Rw+5+noUER4rbHRKeaTsDVgJxAHqvAq4+jNMETLSUdaf+rY6c4otN5SxNDaQ1KrO3VxT9mHnNHSvgjNz/ZGgPyPq98Sj5MpouQx1ZRMwDVG394NED4GraECUAl4Z0ok4tGs7D4SBCpKqupnE+69vqGhwqj9JLcO3WgNXnZwa9l7vYVdWGwZm83d0O4xei9Trm4DpUkf61LdwuTy/vv6vFrfV9RfB4+2lgVY7N8wX9Xpp3XobLjNl65lijbwEqB4vr3pgaVwv4BCzzNlsmjZuB5Hch4+kTbi+PF66P/Tv/jEy7NeHEgnHYWjj7gXRffJVWi4hpzVk/PkIhKb0Fv/+ii/tHHPIGzaYGPZA00u4kToOpaF7umHpz+p1vDBSuKk/ICt2HQde5jJTk9dP3XSiPPeDvyePTyHFV25yrB0EGN5pXGstCXnfceClOLjmDu08H8Ga8lDF9SCvnV9J07LhV7wKyTGte2PkR9qPvKTTl1aTYZzZEATzqoFRBEVmNzF8EsoU0YgD37s2kD+0Hc96a9ZlUZ0136lJztQIjX/B3NxggQfY91g5+/ktssqMYSQ4GU2QL9Kq8UNbthpCHAFZNfYlmwf54LmK6Pi81Rrj+OahK7JFF0RdGVRXNbEjz+hOzO58hmuaxE8jcf6shEcpy74hVAXaw5A5Y0pj+I3qXu4ultr4ukQNLb+caLQWcuAmG+MgmXrj7bo+W8pocgyozUJs6t3pBjn7iyEiKxGNbNYMPEdLBgfhJoXdgP1ThcoWCYE5Ac4UGsc66hMcTR1z9NUQnQA3sMnK96iKc107nGUUk74/9uQUqH6cGK75M9NbPcjMlaRjnP9M8ncmScqV1j0HBayq9hbJpXa6xkJo+ACt5Ej7R2O33hfPljuco/mt9Qd4O3Zq3tiN2EINOoj/GEAQFVmjMo7lR7uI+qdpS0YcQyk1GgAeKAqaEndfRtwsdmkDH4t8wne9qfbG6TEu0/1vWa2IKpASlKVDJqSmijyNVvcWacbpl8rFpu74t2tesfDl3+HaNEaDHXUmzG2Z5f4HmxdffXVfsvAOeB6cg73ptT5l64zPf68gImyL17qXvxdfD1OTQS/9odfw4Q8ts2ZBFtvt4lSfG+ciFIgK/RspuSpR3S4mDC84PNW/TIZSXv4LLURwsQ8glfuHsT5Rh0/Uxewq+z8ADMlYC8ygSBbTLBrdjPusDNhcTk6vn6Z9T5NakuIdcNiv3Dm1vd+3Vp/hXIntHG/h744kIRKv62HP86aFNcReTZywufz4eTSVJe2nZDm/HxS6DMJAJ2hD9mi6KexhNmDQCcrL/+1pHn5kO2KwQNUTWS956CBQsgheDCJTdyzLcRwWKp2wth1rv9ZjhCMLGtl8J/VtM2zvkZztAQFgelAenpa+QFBbnTNCj4psJDO4qUCTp73+PdYi6eMm3CL9E6v+MHY4CLZ5Ik8g6OUrUiVu7wT/kpk6VkWhKsxpwPIW5gBC/snCyYFv3+fsg2zLPHHmh+Z6W+/1GDX87zDHcJ3u5VF+EYd3PdYmI5Y5/x5VnZgd8Jnd/i+axe5BUeWhmnWlEgY3gBJFNFQ86xjm9090TnRZTm9unzTBlhtoFGYC+Zbr9rtN6JxRfK9dLcuwP1IMgr49cLSRZn2/e3CgwUNIz9rwxVIA8xCALLORnncuJhbw4ll6T279mmAT02DoJL2T/53ySP7Gtbg7mPfqLlBm86iN1YnHL1Eg6u9WgXGY05zs7fFDpSWu8gwigSvwpWxpFuhQ6FzCRpjiSDDIdH/5J1kj8w598LbBNHFauOsaBRetIwSJcoe/Vt8o/hGdWD+qY38+OQ41RuZ9qdmY0zbxlVKxqZxe7clZepGYHZL7PguKcaHf5MUuIbZi7boTBOrnaD8c88jlvNhzi7bHx7MKmxfdr2KsS3lBtxaSI4nawEJiSsv8pkBJyod0gJKqVdtYq5HF5YCO8wgQQkKxjUu613yIA1CCMVuDiKkW6lZVnxXncfF8jzfWNY8K8T+r550GzE0jHvW0agYQ37xNudzgLGghMYssDwmiThyJ2T65vvG9+MCwgP16Yz4xhn2wnvbSlePNohb/Fpd015t7IrYTRkCN2UWViB97t02zgHo3kPqF1u6fqp24Kt5wAcJaSgI7Fc/v6MyREIf01qHotwc1ZnUbJCXj0u0crzijm3OcnHkN085Asl8BNpXxXbgOXUSanrfo032GNB6NebdR83jfG/IvsRHI5ta0GR1lZD8KSXOBeFPW1UzvSpgI0Fyc8QrQUeHHj4QP4BigrPIp048z5F1b65l46xgvkNzgef1eDO51NNqDaWhoEzUmLeV1Xmnh+ehyBztoAqpHcLG2xpUQYJRE1NEeUKH9OQg0pgfxoCzat/Vel7m9dyZaQmEZJtFGyEKCtpD604Ys1wQiWep5G5l3bqM9ZhACBYFqzWFfgEaY5/8Lb8Y+qki1xgRhLO678rgMQqTPviEhu31MrADT4hYnJxe5QRdzrV55IISvV5djReS8dwwFvcUzgeydxxtnd4tqGcDTdpNc6RgthqHEvaBtZ3+GW5wpitk58lvlqOhZSg9EE8GSjsrOrwaKIl8Upg+S/xqIO7Zj4SzFXAXiacKrUKIjmlVg3ghAklSJjQ1W6ZvO8Bq5StXI+OSSS1SU7O0xpgFQe0FCtStLVVrY+lGGlx0eTSx9wnf8m+S2DlPBFKNwJZvoXQ4ym8BficecR6bHBS0u4GJhD+E9/mZ1b+EKVX0K52ANt3rCJLxs4oXYwpe0+CNdrrpGaY1MNOspiZcVMvXFHf3G3izadGePuLhQbFTaxDkAXVkZwhWfY/8STNJAaMiyYqLCg5pj/tDzvAmPsxOiddmvcP+hB20YHP5qy+9Qwnl0EvGeYr0SaUG2kBmy5D+s88RiUn0jAwqefb3428tMQdBI2+E/52YlX3TLLSISnMbBEnjxYc46Fa99fd9Pzu24xJfb1f8GsgJxzSwtUZmVpGZh6FQ0lFQmmIGStLkCCVoXGvkSw3gbsI6I4BkAxqlyfdyAvSFZSZdSpYB86gXiOsYFvn4k0puRtIgtw415xRCF95LKxPCNSioJyXJ8hb3pH0J4/3IkIUy9oZhcvJgpvMUXAPWERxaYJlWtp7McAlKXVO3KnLHrDqy8SO8lLiKoMaKDv/F+llRdZFbnmSF4LZ3xUJPLHON14Bhp3FfNkud2H/r04FlkVJkxXNcyCp7t0ncWdfEtCGtUNyoLdP9vHyB5ChQ6a3TW5y3Ddwz2sh55NjOHW3zBuoQbmQOFRcmCdQCC6tI+30LLatwJRSZUqGY0hBrgzQLqfi4BTp8ai1Od/+Bmu0GwhekVQCmZ4enjCvipHi8YjPCGX2DrGL5OX6fLHqfoAreFWj1XIR6VwG3SCyrwYpg+aegeyu1m8WFTFUQXC+2CPmnvaSR9hHdqFthPCzQR0qVIvZs2SOXIunbhMtGKecIVPwBsN4AMUrPJA2KjdEaV+dR21ij6/8w61Sc+sgSYYDOor+ONBVKIhbIZWLLXDC1x/YUXJxHCPuwrllF3NBIje2ND5uZV5tVwJl3anpRnA86hR34x1NzYM1+PAb5gO0BHAWWqzlmiBey7dCQCzhVR8/rHLebmWaiQJQWnbVLy8FqHDRUYNBlbUVxyz52ZWn+7c3hwuT96/zZ0SjAUmJlGsoBSFh4FQbGD6ysH9vOayApaHiMALVei+DcYbFRA89BPHwqJGV7Zh4/QqKm00DaPgu7xVRKw4gsGivUXaTVL4gxbKDviVmwm1gUmqmQHNozqOPwQRb4eLDOIG5/JqYzHqrEyu3JusV6hqvpo9NQHIYJXKj/GIRUbyFJhHBlUP0Q9Awj32SzMk/PbN6lwlp2fC4mSrRBjb66iZVcZ5/lIKqHmQqWxhDz3mMooANVIiXDGoc6S2Tx6ayvnq8ZS0Jy4/zIFHy+6s096
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: QfUFIZ0qJ18t7cm/BtCV7TVlt+P3smJ0Gz0Z9TJ6MNKj3kf+glMXvbTZPWwFJHcemiTzG/eRIiTwYCajKEbEAQ==
