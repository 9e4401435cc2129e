format: herald/1
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 3
previous: b89ef5c86e3988911a56fd6e936c0ac87f22f1318e02ad8683bcc77c44802a38
kind: play
rules: hellenes
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: []
deadline: null
pace_hours: null
outcome:
  winners: [athens]
orders:
  athens: {digest: ea8bfea4f8a10d1153e9eba0047d19b7afcccd1c4671f2266ff31e95ed7026f8}
  sparta: {digest: 92d352128ba8724e0443dbd14a34cdde5b31cd25f440048ea098b98456d3bb0a}
amendments: {}
dice:
  seeds: {umpire: 7d5373a9731e9147146238fb1fbfc9cd6a64795f37c5139d291f9792df7c87ce}
  next: {umpire: 6f9f125cad668e7c0a0df226183d0cc2cbf7dc3d7491c874b1f03c56eecd3893}
  rolls:
    - {sides: 6, value: 2, for: Athens's A1 at Athens}
    - {sides: 6, value: 4, for: Athens's A1 at Athens}
    - {sides: 6, value: 2, for: Sparta's A1 at Athens}
    - {sides: 6, value: 6, for: Sparta's A1 at Athens}
    - {sides: 6, value: 6, for: Sparta's A1 at Athens}
    - {sides: 6, value: 6, for: "Sparta's A1 at Athens, rerolled by Ares"}
    - {sides: 6, value: 4, for: "Sparta's A1 at Athens, rerolled by Ares"}
    - {sides: 6, value: 6, for: "Sparta's A1 at Athens, rerolled by Ares"}
    - {sides: 6, value: 5, for: Athens's C2 at Athens}
    - {sides: 6, value: 2, for: Athens's C2 at Athens}
    - {sides: 6, value: 6, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Athens's C2 at Athens}
    - {sides: 6, value: 3, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Athens's C2 at Athens}
    - {sides: 6, value: 6, for: Athens's C2 at Athens}
    - {sides: 6, value: 6, for: Sparta's C2 at Athens}
    - {sides: 6, value: 6, for: Sparta's C2 at Athens}
    - {sides: 6, value: 5, for: Sparta's C2 at Athens}
    - {sides: 6, value: 4, for: Sparta's C2 at Athens}
    - {sides: 6, value: 4, for: Athens's D1 at Athens}
    - {sides: 6, value: 2, for: Athens's D1 at Athens}
    - {sides: 6, value: 2, for: Athens's D1 at Athens}
    - {sides: 6, value: 1, for: Athens's D1 at Athens}
    - {sides: 6, value: 6, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Athens's C2 at Athens}
    - {sides: 6, value: 4, for: Athens's C2 at Athens}
    - {sides: 6, value: 4, for: Athens's C2 at Athens}
    - {sides: 6, value: 1, for: Sparta's A2 at Megara}
    - {sides: 6, value: 1, for: Athens's A1 at Megara}
    - {sides: 6, value: 1, for: Athens's A1 at Megara}
    - {sides: 6, value: 4, for: "Athens's A1 at Megara, rerolled by Ares"}
    - {sides: 6, value: 6, for: "Athens's A1 at Megara, rerolled by Ares"}
    - {sides: 6, value: 5, for: Athens's A1 at Megara}
    - {sides: 6, value: 6, for: Athens's A1 at Megara}
    - {sides: 6, value: 3, for: Athens's B1 at Megara}
    - {sides: 6, value: 5, for: Athens's B1 at Megara}
    - {sides: 6, value: 1, for: Athens's C2 at Megara}
    - {sides: 6, value: 1, for: Athens's C2 at Megara}
    - {sides: 6, value: 4, for: Athens's C2 at Megara}
    - {sides: 6, value: 1, for: Athens's C2 at Megara}
    - {sides: 6, value: 2, for: Athens's C2 at Megara}
    - {sides: 6, value: 5, for: Athens's C2 at Megara}
    - {sides: 6, value: 1, for: "Athens's C2 at Megara, rerolled by Ares"}
    - {sides: 6, value: 1, for: "Athens's C2 at Megara, rerolled by Ares"}
    - {sides: 6, value: 5, for: "Athens's C2 at Megara, rerolled by Ares"}
    - {sides: 6, value: 4, for: Athens's C2 at Megara}
    - {sides: 6, value: 4, for: Athens's C2 at Megara}
    - {sides: 6, value: 2, for: Sparta's C2 at Megara}
    - {sides: 6, value: 2, for: Athens's A1 at Megara}
    - {sides: 6, value: 2, for: Athens's A1 at Megara}
    - {sides: 6, value: 5, for: Athens's B1 at Megara}
    - {sides: 6, value: 4, for: Athens's B1 at Megara}
    - {sides: 6, value: 1, for: Athens's C2 at Megara}
    - {sides: 6, value: 2, for: Athens's C2 at Megara}
press: []
events:
  - {shown: {athens: {card: 16, purpose: {sacrifice: hera}}, sparta: {card: 32, purpose: {sacrifice: ares}}, first: sparta}}
  - {favoured: {side: sparta, god: ares, favours: 1}}
  - {favoured: {side: athens, god: hera, favours: 1}}
  - {season: {year: 413, season: spring}}
  - {shown: {athens: {card: 7, purpose: actions}, sparta: {card: 9, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 51}, track: 4}}
  - {provisioned: {area: 51}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 13, through: [], to: 11, blocks: 5, by_sea: false, forced: false}}}
  - {prestige: {side: sparta, points: 1, deed: {pillage: 7}, track: 3}}
  - {provisioned: {area: 7}}
  - battle:
      area: 11
      attacker: sparta
      assault: false
      armies:
        athens:
          - {block: 6, steps: 2}
          - {block: 5, steps: 2}
          - {block: 0, steps: 4}
          - {block: 1, steps: 3}
          - {block: 2, steps: 2}
          - {block: 8, steps: 4}
          - {block: 9, steps: 3}
        sparta:
          - {block: 54, steps: 3}
          - {block: 51, steps: 4}
          - {block: 52, steps: 3}
          - {block: 52, steps: 3}
          - {block: 53, steps: 2}
  - {round: {number: 1}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [2, 4], hits: 0, routs: 0}}
  - {appeal: {side: athens, god: ares, first: [2, 6, 6], second: [6, 4, 6], cancelled: false}}
  - {fire: {side: sparta, face: {block: 54, steps: 3}, rating: A1, dice: [6, 4, 6], hits: 0, routs: 2}}
  - {routed: {side: athens, face: {block: 5, steps: 2}}}
  - {routed: {side: athens, face: {block: 6, steps: 2}}}
  - {fire: {side: athens, face: {block: 0, steps: 4}, rating: C2, dice: [5, 2, 6, 1], hits: 2, routs: 2}}
  - {hit: {side: sparta, face: {block: 51, steps: 4}}}
  - {hit: {side: sparta, face: {block: 54, steps: 3}}}
  - {routed: {side: sparta, face: {block: 54, steps: 2}}}
  - {routed: {side: sparta, face: {block: 53, steps: 2}}}
  - {fire: {side: athens, face: {block: 1, steps: 3}, rating: C2, dice: [1, 3, 1], hits: 2, routs: 0}}
  - {hit: {side: sparta, face: {block: 51, steps: 3}}}
  - {hit: {side: sparta, face: {block: 52, steps: 3}}}
  - {fire: {side: athens, face: {block: 2, steps: 2}, rating: C2, dice: [1, 6], hits: 1, routs: 1}}
  - {hit: {side: sparta, face: {block: 52, steps: 3}}}
  - {routed: {side: sparta, face: {block: 51, steps: 2}}}
  - {fire: {side: sparta, face: {block: 52, steps: 2}, rating: C2, dice: [6, 6], hits: 0, routs: 2}}
  - {routed: {side: athens, face: {block: 2, steps: 2}}}
  - {routed: {side: athens, face: {block: 9, steps: 3}}}
  - {fire: {side: sparta, face: {block: 52, steps: 2}, rating: C2, dice: [5, 4], hits: 0, routs: 1}}
  - {routed: {side: athens, face: {block: 1, steps: 3}}}
  - {fire: {side: athens, face: {block: 8, steps: 4}, rating: D1, dice: [4, 2, 2, 1], hits: 1, routs: 0}}
  - {hit: {side: sparta, face: {block: 52, steps: 2}}}
  - {round: {number: 2}}
  - {fire: {side: athens, face: {block: 0, steps: 4}, rating: C2, dice: [6, 1, 4, 4], hits: 1, routs: 1}}
  - {hit: {side: sparta, face: {block: 52, steps: 2}}}
  - {routed: {side: sparta, face: {block: 52, steps: 1}}}
  - {retreated: {side: sparta, from: 11, to: 13, blocks: 5}}
  - {battle-ended: {area: 11, winner: athens}}
  - {prestige: {side: athens, points: 1, deed: {trophy: 11}, track: 4}}
  - {season: {year: 413, season: early-summer}}
  - {shown: {athens: {card: 15, purpose: actions}, sparta: {card: 24, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: athens, trek: {from: 11, through: [], to: 10, blocks: 5, by_sea: false, forced: false}}}
  - {provisioned: {area: 51}}
  - {siege-laid: {side: athens, area: 10}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 52, blocks: 1}}
  - {provisioned: {area: 7}}
  - {season: {year: 413, season: late-summer}}
  - {shown: {athens: {card: 27, purpose: actions}, sparta: {card: 26, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 10}, track: 5}}
  - {battle: {area: 10, attacker: athens, assault: true, armies: {athens: [{block: 6, steps: 2}, {block: 5, steps: 2}, {block: 0, steps: 4}, {block: 1, steps: 3}, {block: 2, steps: 2}], sparta: []}}}
  - {round: {number: 1}}
  - {fire: {side: sparta, face: null, rating: A2, dice: [1], hits: 1, routs: 0}}
  - {hit: {side: athens, face: {block: 0, steps: 4}}}
  - {appeal: {side: sparta, god: ares, first: [1, 1], second: [4, 6], cancelled: true}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [1, 1], hits: 2, routs: 0}}
  - {hit: {side: sparta, face: null}}
  - {battle-ended: {area: 10, winner: athens}}
  - {city-taken: {side: athens, area: 10, by: assault}}
  - {prestige: {side: athens, points: 2, deed: {triumph: 10}, track: 7}}
  - {provisioned: {area: 51}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 9, through: [], to: 10, blocks: 3, by_sea: false, forced: false}}}
  - {provisioned: {area: 7}}
  - battle:
      area: 10
      attacker: sparta
      assault: false
      armies:
        athens:
          - {block: 6, steps: 2}
          - {block: 5, steps: 2}
          - {block: 0, steps: 3}
          - {block: 1, steps: 3}
          - {block: 2, steps: 2}
        sparta:
          - {block: 46, steps: 3}
          - {block: 46, steps: 3}
          - {block: 47, steps: 2}
  - {round: {number: 1}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [5, 6], hits: 0, routs: 1}}
  - {routed: {side: sparta, face: {block: 47, steps: 2}}}
  - {fire: {side: athens, face: {block: 5, steps: 2}, rating: B1, dice: [3, 5], hits: 0, routs: 0}}
  - {fire: {side: athens, face: {block: 0, steps: 3}, rating: C2, dice: [1, 1, 4], hits: 2, routs: 0}}
  - {hit: {side: sparta, face: {block: 46, steps: 3}}}
  - {hit: {side: sparta, face: {block: 46, steps: 3}}}
  - {appeal: {side: sparta, god: ares, first: [1, 2, 5], second: [1, 1, 5], cancelled: false}}
  - {fire: {side: athens, face: {block: 1, steps: 3}, rating: C2, dice: [1, 1, 5], hits: 2, routs: 1}}
  - {hit: {side: sparta, face: {block: 46, steps: 2}}}
  - {hit: {side: sparta, face: {block: 46, steps: 2}}}
  - {routed: {side: sparta, face: {block: 46, steps: 1}}}
  - {fire: {side: athens, face: {block: 2, steps: 2}, rating: C2, dice: [4, 4], hits: 0, routs: 0}}
  - {fire: {side: sparta, face: {block: 46, steps: 1}, rating: C2, dice: [2], hits: 1, routs: 0}}
  - {hit: {side: athens, face: {block: 0, steps: 3}}}
  - {round: {number: 2}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [2, 2], hits: 0, routs: 0}}
  - {fire: {side: athens, face: {block: 5, steps: 2}, rating: B1, dice: [5, 4], hits: 0, routs: 0}}
  - {fire: {side: athens, face: {block: 0, steps: 2}, rating: C2, dice: [1, 2], hits: 2, routs: 0}}
  - {hit: {side: sparta, face: {block: 46, steps: 1}}}
  - {retreated: {side: sparta, from: 10, to: 9, blocks: 2}}
  - {battle-ended: {area: 10, winner: athens}}
  - {prestige: {side: athens, points: 2, deed: {triumph: 10}, track: 9}}
  - {season: {year: 413, season: fall}}
  - {shown: {athens: {card: 46, purpose: actions}, sparta: {card: 14, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {provisioned: {area: 51}}
  - {season: {year: 413, season: winter}}
  - {shown: {athens: {card: 54, purpose: actions}, sparta: {card: 52, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 9, blocks: 1}}
  - {supplied: {side: sparta, area: 7}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {supplied: {side: athens, area: 51}}
  - {provisioned: {area: 51}}
  - {wintered: {side: athens, from: 10, to: 11, blocks: 1}}
  - {ended: {finish: exhaustion, level: minor, winner: athens}}
position:
  year: 413
  season: winter
  era: resumed
  prestige: 9
  expedition: true
  favours:
    athens: {poseidon: 1}
    sparta: {}
  in-play: [50, 49]
  played: [16, 32, 7, 9, 15, 24, 27, 26, 46, 14, 54, 52]
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step:
    over: {finish: exhaustion, level: minor, winner: athens}
  annals:
    athens: {victories: 7, pillage: 4, tribute: 0, events: 0, prices: 0, scored: 25, expected-sixths: 146}
    sparta: {victories: 0, pillage: 2, tribute: 0, events: 0, prices: -4, scored: 7, expected-sixths: 30}
  areas:
    Sparta:
      holder: sparta
      field: {athens: 0, sparta: 3}
    Messenia: {holder: sparta}
    Pylos: {holder: sparta}
    Cythera: {holder: sparta}
    Tegea: {holder: sparta}
    Elis:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Achaea: {holder: sparta}
    Argos:
      holder: athens
      field: {athens: 0, sparta: 6}
      inside: 2
      besieger: sparta
      pillaged: true
      supplied: {athens: false, sparta: true}
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Megara:
      holder: athens
      field: {athens: 4, sparta: 0}
      pillaged: true
    Athens:
      holder: athens
      field: {athens: 5, sparta: 0}
    Plataea: {holder: sparta}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 5}
    Delphi: {holder: sparta}
    Locris: {holder: sparta}
    Macedon: {holder: sparta}
    Naupactus:
      holder: athens
      field: {athens: 1, sparta: 0}
    Acarnania: {holder: athens}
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
    Lesbos: {holder: athens}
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
      field: {athens: 5, sparta: 0}
      inside: 3
      besieger: athens
      pillaged: true
      supplied: {athens: true, sparta: false}
    Gela:
      holder: sparta
      field: {athens: 0, sparta: 3}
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
  prestige: -4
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
    athens: pmPDmEpJs+1HH3jwlhwg2I/hiS+eAuT/v2AVyZp9uXHHj2e9Zxk3YMdOoYed13p4ul3pxcBCB6QaL+s0BKHqoDd78qFHBlsCBgZwNaqfom3LnLW3qFxmkAnkMhQIs19olUVbeQUrYZMqEGIm6N6uSJr6W+Nkv8qeLMDgEHL+Nm4kDHG7kLCHKF4WWO07l9LLx6bjLh1DZhldw3rW3Np0XYQf8EpVZAK5Qw0LV6AijdjM36hyi/MQUlNdn208KgV4YiXAl2TeNqT57qyGLlMuwzoeNJt+GMG9QLaxgs4asrJ+B7DBR//XrMkvMYEVmwPQORCG954FNehObYvlSg2wi/APcXLGTnvZVc2JccnjfT6vu40KaBFgSfjOFtUTAbsOyKtdBsYz6a7E090JhFhzIy0e1Au5KYZyWqNMUuvYfZd6hey1yPpTJD8MSrOJZm2OxEAKwKS4NIpfv4Vci5UOIzP9gSWRjC86baV2V4Ege4lHaYGklEtHzVuCeQfsp5bsw4vYFf7CC8lMjepDg7qHCy0SIln5/32YK6d2YOevXnMq4ZtBlqUxk5kBpyIIvn1x7AWNUGCqAqtbfRHnwiz9tUAx++uNs94m2P1N1dD//V7xVdP/7C5DUtdnm00GeTEyA8cX99jYRonpLb5rZXD7CpG8yPJ6O0A7argEwMXOD3rhHGPDEjH4gkSCjHHXh6Q4Yw02EqSfnp+G+8/J5ngOttOMosnz6aPdC8Ycvwpbq7LNv8rIUq69MyQSsmr/hMD5W47H6qa8dcswdQdfyOlcVEPeluzRJfOj7SbmTXa8z8bLXaEg9B5TAxY1FhWImvwvWvBVLLkQKAp/XZv4hItjmD2jrFxDGPOR9F/K+JknN7bSLQeBbCz6/8K/WNB88EeHs3qbTBqEn2xtQFNt/v1qf/YmzVnvChawSKJA40PZsE/zWtjcGpAKAn5tVILM9wFAvRbSFk/inw8vHRgBUET4dvsTM+Qm7IzJevhCtoEqPnZsqUSeQpdvfzgdWO6L+jWjhrs5cdnMuIJKClPnA+BL3OKaDth4JVMaO6O+yQukjGG/qQxZMM7gfI+WpGIy2t5bM/8LbSKyXU70NZVueNrApa5TCvY4Oz/IxhAF4VREEOhKFDRY2o+7LvWibzEvhSOg1n7d+MvS8cjurZEegm6NMiyuLXhiqeU253xtDJL57mRF6vo07V6lm03B3ZqN/K8ZWZ5Wo5oNv6ssCglaXF7TQet04ykSw5cLnlvQKgUGsXe0VzZ4PJxyVdha2X+6USUSf3mnfvXK3D4SijZRK8M5IFEnkRQkj/CDaZNi19AD3X/YqzaSyZmMmJPZs8YJDfmr0SuV5RamIPE9arKcGeifo/G61FXKNcuezIGpfD2YB5S+Tk9sCKu4Tx6NlkGuDOYmS+8rVYVIA4vqkvXtUAtA2D6xLYl6ycN+RlCvXFP6WB+n3Qy/Dza3dQr6+JlPjdFSOh42mwJy5IU+NhydulRGmyrID85FUbSMhqHPHcGAT0bomHf3C3pZSQLpd5n2eVNH/9w081QaUFkaQIRbWaNQr5uxu30QqIBiT9esRAr7SOG3ptZXNy+W+8VqPT5k6tZLfxl57Sp4lCkW8Ck1te7VWFCSYFg8TSDOb9LJEsCCbdVLRfnHA7h6vvZecTh6cs+Nog+u0BgbK+zc/VUbSiQes1BC1wNR9/spzP0r1XKMwyAG7MZDD3VTn1N7A2dSZjEHnYoENUt74E1jNqwkEC9oB/nJKfjoqCdixilN+emlRUpm9VY3HBKAxZj/QnpgvH16tuDWGKk0tEH6qydBSZSKQBLkJWOgOftqo8gDqhuOj+9ifr6b8IQrBVZh6Amy4ofvij3dvoN18jPRI5vviDvqtCT9GZ/p9O5YY1rjeuPjcCtYoPzrFsvlkfWD8mIYlCFylj/n76FU0RlKUOHUV3G9iX1Y7RCGcB7OroC6UqmLRufgfye2CaEE1AuS25qPbWFK17vQmlgwQsmro2knYtTkFcOWwi37rmRiALlns4r5Lbh1ZxxxWoXLfshqXZ+ub0gLbQjAIpNByEPGcRUOL07H5y//hP7c6NykfsobVyeu9vpl9BDndLpUHhQzMfEgryI97BPEEioW46mjILYjl43+ijEhEf3jXw4K2B6lYb6m7cDeliNTWq3Iuq7YJYvY2X1vsvo9iUm7C7Zw6KequumQftOQ9DONTQLaKADNmasdkTWjKyUoGwZ0BixRFjo6rCWZ6ZFbWi3BzfEZMzmirzxAsf7TfzjQKOE6OQnSu/j9PyRc8p7a4J4gBbr8EFKvaLHuPhaDNRt17syyNXj0rmFu2qzjv0k103xei+duLaQwoxjfB6G2X/C08OTWHEne8xBiN/jDzn3sUfU2mDHMflAaFxSkMtz4/gSKT0KSttMxtOW8eEtsfo/5X8BVEjy1e1RmpjD/7nwnEztezC17HgBATmo2ZP83yNdTC2iO4ozcJb1MIZAOb6UUCP7yAdaSHd9h8Sb4SJElF/elJrW9YSCGwGCsgRK+POi5B3kZZ0Hem4syLB9ef4gaSfpoPVzrtfNqBKrGLUTCBYtWQ3ddTBS9BSiXTYiH2Lb3MHP6uEA1Vx1dE3zhLsX8UOy+CJigKTXTI/l9wvO86WvRtibQvKajZtJcjqwHGd7kGsclMXHWQ6qidN23eIjTvrv698KR4+14iv+Ku8nvTejnApRKuochGHxkM86cuBYdLmsAgQuPwMr3EkhY0tfkUdCO3CZHDNHXPMT4Bg+Dr2GR9sgkXeIIefLHCSfEqFOJtDV6ZBAL15FXiUHzkWF+fNxD4u/KVo5k9nurxcG+CAYPwF7XEc+L6z6C9UTyR2LHVe2DGnNt8KxjjKDUIxf6mc/+mlUQDFETo8yCOoPL4RBL09IxJd2hJU4HZdNsgR4hNnaAcUT61xdPTw1JkiKtaXKrMhRTRk7cu9dGY0hKcJZIitlEreMpbHxvC0Lv9TpyglyKXMKw3WrnuUqmVdPil5S+UyHmP6gtKTcF9NfCpZvO+aj+dB7lDCYcUljRYFvc3W+d7ug6UPLi5/o0E3nQ2rF/trcEutk2PAYVT9Ih/xyxEtiqBvOw5DtbJuSPu7p7TeVbAi7IMwdyACPSuQxUyAjN3psEnAmoOHtLRQgTwDUvz3fSTp064Gb4ZR02jL7b1ZUOF21lSUqLJvWeQP3FwmZj8Kof0SOJskIVx/xs/FTF29OevimwkXZO52U/tZ0tTIYDHX61V5e8KCnWwfdYzXkFR1L3Kwxg2W+tzWjKdVsdiQ5RL+OyMApLEQeAsw/QnyZFPjdhfznfE5fq/cMo5S6PnkFItf9NHsr7dSaTbH0CpKQdTKLnjL0vD+i/1ZSVszaO/11+2adrxh1t8AHCkOl4R7Q2Yn8lnPMio/3VqxiCKtRRwuQxFJpdZyI/uIRymechJhs1kcLEkC+t7pOBOjFol8fbB5rQNEWS3WKkk9HULH6wy6I51ff0YMI1l7dm7GhQscLAM98Wm6FSnJLsmOQfn5dRR8mz65eHtdnyMOaYMHkcm4E1GNODApSAKxSWCKkygcChyZ4/pkuHtz6+5ZottUv4aT9UEm6uu3D8n5awUmE+LFrZHzcuti4YuuQ4UR89fvAJ8mF8nrbCjjhFymYmO0pAqw2wlBo7hyDp3w/emC/HRYqU295a2XyHwy/M6WRrswSWrQvyVueR4kTLTaSVFd2GfWC4poaE3gZpacgJpCQDARKs0NVXaS13gbjTsB2nx54gcS5y+XUk7quMpsKgsjdr5ftoSi9DcVAXr6RKLiwN7VvKVFZBGNKDCTHNaowlQHPkTN9keaSgzu9P0p0xQfBsZ49OXWBhDGsbHjavFMRHuVw/TirEVeAI9/uWHzq1oy/YckdEA+C7fkmsYO7Mu5ctDCML9z+/5l95ZwGj31esEGIv1uyfjFOeGyx0nCCveUJyvGZaWatCYJxtyYXTLNVZvDqYfwtJgsKWYG2Z0vxsXL/sdQmsiQMq0kZkT1CEDpx+XloQ+HxoZsIacg+wDuNQjgkhJ13PPz91dLK9A8A5ATK/na3kNsRoZYA3Ef7aMDJa3LwwCMERHZEUIpeb7YHCEWMoCmcxIFLFqLwJa7eqvOy69Nz+IEL47ialtADJO48HpAgc/pvJLAGI5ZFasi7OawOVuAv7YwPTvBc6RHX0rZ1umcaCpCyJHLrQi+z6zTyILm9OZVjehgOF404Plfsezx9DGQFGRfMX9ZyiFYbc2Fbkzigf+dHIcXtBazhZ88dV43U98qfgVQ8fKNgw8+6cI1mkp3ddskP7y6kqqvrB00sNl/PjqaDLLbW/EPbfcrjZjs7kao3b5BVnwtw414sSTOxQKpYoHz06Y0YLvNo2iPeno4jzVlIZnNuUbysPuYFc2OY4Xhli4yygHlLPg8u7qndOHo5Vz2ZL2g8Fg6rU1zB/1a/kR2UdOymVNgWDIlaV59mUiGGgilxklxN/dDUwuU+BE8MGayDtE2xCPiVruBfKIirEbKhdDKY412wk/rs10rH8iarK86XE0M9CrOb69lFyryH3QWUb9T8TjXH8jqyFg617TghwQ+GfnGVN51RYVQqw934zSTJlz9tg2yM1sXDVlj/a6zUBXRDtUqc1p32qCYERMe2CMzGho/S9jzV+88Pn2kzz3JcxB3Me3UVFryEWuKXZQegAeOpW353uJIKvB9tXu5ivqhcsiwf+S8K+TtdQ4mwy4tC8w8LujPVQRm6967k/0O8UY+MPLfUpx2pCPPrjG4LIBrf3RfABntOOOeBGyJ6jLAqwh6yVdtaHRDPBWBtVUaUC3oTMWiwaqoZ2WYjwkuk96IBaEC9q01IgqHhUzk6ChWvQF9SLLK2c+/cUGMjSS7ZLG96y8bG7OPTSaMxb9ofes8mLqvB3hL1pIuAxjbszkWT3dQ6cOKH6+HaMe6I9fL/99ckGi7iPoEtL+GAtv6Fry+OfUdG3w8FbkmH3U466XYpYZ55stqy1e5ZBKfAD/MLKgQTbQ0JIezY4yilyMwZG2j94zLOYbDsjeKGuj7VFhL6Z2+fDg6Cg0TQEpoXfqM1soasjXLtxP9ctYsPBB6nnA23LGyfRdJ0teNMdNsLAA58uau93gsU0y2mAAtox4aYFvIb4bLmTAL0ToYqvRpRDMHaXAVP2dHjc3rNc7+lMDYtRK6eeUoasE0GfCZ580UMJsMfv/d/O6LJI6XuwNE0dWjUYenPWpcOkgWYSSuqJoyGUpj6LnMX0UJL3H4mXMmwfXD/pV7PvQjgWuacBTwp7ENlgP8l88iIzj13nHkASup1dqTbCVZj6urSBFscYomRwfDdAA2DxRhtVe8LMFgYbrD+5LHfWT2Pf+np02650DORtRGw9z74LiFUczddQ6mCxIT42MTyIWRfT0DwoIxDGOQiNDMIVGJkLuz2nC65E0334peNcs2RDfNrXeC46TDW7MvyfF/G7YfAo8uckoobgnc8FvdVzRaWzPxy+xngPw2ro+JFR27Ew0c1nPtwnQ1gMeiruhraPmDT0EYXmuvbJWzQwoPw4dGr/AMQ829b5T5fQYqad3YA64RMrjxfqSvlNRMrZ7TgAjDWZp/QWh0e4WRavpcDyuOC65jGS+rvpVFHYe/gGgF46XEc0viwQeXecjMIjkeLgxNr0ECj5lOHNg1M5JyXRDMJyEBm1iO6IK5GI/hPqcHeDVioHjCEX6O+3AZdJrY+r7zYEXkIoBQ0vbCMTu5h2QQVHWelUbrcsTXDV9rmdun4lKGPQ+Eljx7dUSwAmKLnbwHsHsJujPy5bo98gxvFycOiCVfPrrQrF/ocmLQRrM1eFUhX6kUnBdROKopOAW3PKehp6hNJ+uP+tfPoIYtN3OX98zBuE+IPgG+49nnZIECe6JuQR1mdlop+nnH8QpESmoO1EPiXZ94pHF1hRgi+CTBL/aHsbz8RsVqn2OO2tX6BhNpQpG56S0QSXt+Idesvivz2jtG0fuek8safoQTpib5h4JeoZb63wbXzY8dE3ttSK8j7SIBM/sROEMX2yTqsr4dHSu+RZh8LHYJf+ZPIBo1BDUrK6l+OyRveICDldXNU/diuyR28KzpXgLDSaJbNjXqjidTQbmZQ0ssbMm4W0CqOKLwJ7yuex5FoBjvtAaC1FbtB77MFFxTemV1OCv1cDI8ruvHwIlE4gflUe8knkzftyrE0rq/aSozHJjCyZ587fgNPknha6HnA+Wfhw2ThWxXlxg+cEqFGPIFDT+xO/FDwv8FL4lavT5a34IAqVV7wzkPIpXMCoqfSwn96+GJKMntCfYLOhj4sBJhxdE5my5/JKktBvyGSslTn/aviafwvY2dLPmBVDqUQzRCk1da5Q4eRD9ZK4WF7CATXoVYGCzYZ3QYii0JkatIGD1iroOZEhb0L8OPk2YIcvERG9Uh61cM8e2ZMqf+YHHd6GPFZp2HkuoYjxK/JgH2Y0GAoQefvtCYvTzCjdelo/77NowDEoQtqrDxVjenhQyijpSHJ7k1y0RMpGxkRKYtGlxNZA7Af48GABzABB+jymxqhG/SCk0v1U20kAOJMz+PCUiUyQ3sOdPfMEMkFLJ0y6cWOOoVpWXilqWvA4Obmo2Nfo9ikyN1XnPJ5A8a919iXZPAvm4RWrb0PH2BB55GbXMEfawXmn/7CrDl19etbDHYMr4/uItT+5C6DKcbi53TmKPIi7MVk/ZlRpV4Ogsu0vgBY8kftZx4kpY6XLeLtt7zrqAtxPdbDhGyPu1M1FegyTAHEpwxwrlUgvuS7miUtgy/RpaCQrX+Skhp/AicfSsXq/jxFksHLGrv1kBgnX3nTW+utBuXZrh/mioW0SQCqt8PPfP3aOu/K3zycPKTuRW68mBrid5QAKrlPQq5yjplEyQTplrPn6XLf3kyPoI4bjCIEaLEVCbcbm/teftdAX4PbuX0C/2alapoCIXBHxSVNNn4krxH98dMCUg1kyUKf5CumyAQkoE6qS3m1J9OH9CFNidmWtrPE8DPBkOpzGMpasVSDdVCKw8uP/jH5SGtyrIpUxukbiFZlb1YpCZTOqYCVlDSlorSSpE8OvMzTKp3xp429Lzr5Y0+lIcqy2VeKA/49UY3BSDWeJjZxf6lsUYpum8TRmeHZBMURj4Hx+xS1OqxuPkvs2NSrZAIohNEJ3K7gyh2eI2RLMS6jX40Zewd7I7KMujLOC63V9kyqNqdCeFpb0dKIjzkuxhoxOQaQEms7FlmDY9i29GLJa1/mwrenKMg+2byJmb3UKEBeLrhgBCx/awS/GX0RAv+01EOBLf81LBpEiX3cvEk5uqyjCU3AmkC/iK1DxYVwERb8US3nV4LzqwxEuU0S4hmg/qzFCsmx/PolEoiV6pCnY9WhiiVP2PuBlszfNUEZyilU++BXbx2RcECIZN2pqpJ16WMK/atlM4DrMw0UB0T0P8Y/9a6erfybe9Z8Q3xm06CiACCh8Jee7V6c8ynQA9Mn0g88+Dp8CF9gPUfiGFIVKTueOaFvLI4sQGkm61iVYw0jUQgi/dsahxKm3pRu1woxnH2XqHu6B6csCp+e3wSHZL1nbE2oVOKJACLp8T9KyGXTIh9X8NJ0POstKv8+vmJZSXgTUAQ/WPwRbd+R7j9D8K90zeK6HyWi2Ns4Uk0SBBdB2VWYk7/YEIVYKf/FqqW/JDXSeJ9YL2sHS+GIFbcOZduzAjHAjmeyucjoiOCilFrxOlHzClnprbBDcg345zMMifHQQNiBfQpy0H+riYrnkjAmJRVCzZvFKkmccUfl7zHyWi3N0B0ndST0OHhG5+fxyEm7csY45nY7FfEtFQGhcfVU13z0tpSyAJ1G+2dyxluUhsU2AjcZ6YMWjyN3HHAJEZKV5tTBsvHsB+TbziHXL0dCjwjWxkh5EeEyYEQDrXjVfQQCheCO9z9nrQvYJ24YrKoUZ9eJzoOgBOTnuLOBuNxydTEhXe7PaR7IS4aE3b8U1Z/yuqboOG5VcL41IPr0b/pF6rN/a4RwJON/25z79ruakrrgqmxiB1YSTbH2Nw1t8xUbDV/z2xkJcDmibbHm7HNgVMGQU4BvV+EhphN5Aor2Gn7kZZDdWIFofXEB8EGur7NAljT7fGFGzYSgBDsfL8O8eCXHFmcxOQbnV7SbXMUF9YFptZ6BPM8o5IZUzlzYfUPg3BIHYH2WZMK6gXtSZM8TBDryx4r3W3om9+kVzYzta5/RAPfrj4+RPFZByf5TdrEXHCe87LTM029uekiuIAFsUmcGTdYt+EQLcD+9Ig+neMBgT7NHtCOVeDvDa5/5Tt/p98hgt2gsRDfLig4CX7+do3V/Qrw6RqHDFn6FzHTMTrF14Cm2KvmKyoZKuFAFzLGrMhbQnrvRPy4zXEj7fBkWCzPWqmBiNoJT/Nnh4n1lEVBGFXEiVC+u5Dd245yjGjyb1g9Zcmof6p9bECaNA+VQe8e+uGNfuySGWl5VbZHv7U3R5h7Fkp6p6UO1hSmSD826gtR6RCSJwu6wRnO0XCTzMtfGjdz60MGKJHt8TJKOY6aCQFn1LAPGPAe3w7ya5EYlyy3y0QZCJV5P3Cs9dg2PM39skV4DbiSBFlTMLLJH3oaVBU199DM4OWgJe9rLuM4fQNXSx15Ku+sTMK/UYV/9fChU9FfOHo45iAFOEyv1R8DOzjXJh1b6tK36nNkSsG4A1hV0qsAnGce9thA43N3m2pUXazeuo6OOTzkSx78oJjY0xG0WaKtGxySAvKlynMkzuJZ5GAYUd5nnpL1ah/G01+PRtFNHpsWaFYJba4WZM0koHdINpfPFTRR+kqAyjIXD23qFyr88KalFIC4XWHp8tWHUHRP4DMydxkTl/eCNtKHDyfAaX8GMLdzFC9lIHPRzuhU+HbvWxxC2Frkf05Zd9y5IMi+8fxfiyBT9DaZmvpepEw5qSweXCbG0Om4wVNfzQ0w3i5HcQYopQ8jqrfHea7vUGoUYFvjrzvKo3dTt+oM+RBme6VlwMYc+x6lkCMDbIsyIqsNl8RGs43ZirgIaXlvBn6zoriuDYQqtQB+6pX6ulKjXiZWRxitpk/gi1N85ABrQgH8a/89lB4GHP64YXtay2ni44toX3PcxRENyp5/6YGPvPvDTbvFaDwpVn+4Cc5Xs9ru8ncCWvlqlupnUpu/ofgYlvfM//Pu9kB5qg4cuVvpiRohpcUleZLY6XcdXkACZyAFqIOw7VyrefhnbKkZp34e9pshEAmJSrsfcDdrvuUFsAw6746WP6wRqQ2aWZMb/hWM6VC2HS4s+Gi0Xita1hfsqGqHauBsizFmCusCJQUam5+F0it5RQs0MjlXZ005kdK6ooPM01rts22j3dMxch4giI14mkrnkBGt6DwyDkLpcBfJYJiv3hg5vCsCL3hgX65203Chqd0i7LNu5FbUphQtF27v28L6wqJINCpi4oQgEexzv7RY6mfRbCLcOMmKkndm+NgrHBDGmgrErVwDAei0tlwxfM2LKS9dcl4mpWBO79+WXJ9gqJB997iH5jk+6A9DvaQdcDk3jD1lXe3obb3BZVRPzCfMWTXdZYEnVU76c/+ZptV90iMXruNdyGaFsLNdS8wGwaVAgx52DvJFwsWnAgWrCZvQRWSbRo4QzUp6fEjWUpRfs2ioetcxz4FIED0vn2QWCwwj28mtTA455AgCVudGP+LeXaGhVIIVOuZUxv9onMM0TV6Jj6yT2gPyg84yXgUftvn8W0r8uavqdi4Q24UwYO5qOuf5ypAHQO5kf47dmDl23olrrMpHDSMBDc9MZkWVL8jdiTXaVt4bI52O+nqlJFhGGjctEU8PIHs4N2nrTSIvePFQ8FvW5v+aSei1Po427bMZABc4M/ltNY+DEGOPg7tm+UBy/Wh+0lBndvHrLDC0qBYRfmY+dVLlG30fwckG/VFYBCZTg4NZP9IuKI7sWaWunAQ0MKpl6kDgJCRrxj+rDwZbJuhf3P+UVtwPLcQ2XAEhz6fWEYnLAyJ0w6esH1e4FrFE01ILHdz9+g5n68TrvdBJEWr89A82+HKFWNVwwdO6czJq/vKVKV4B9LEupftJTqwP4Zenn/LyP8jeUH7TcQhpXzeEo0BVJct5xDr+rrU89dhZSUQ1wSIDJI6qfD7tTYftdzFWie1+WcIs9NI28COtf/G4eautKxVr4oXR3/UgKsod0n46JhZM7sGgl88n6byjM5MHi6vXvkT7KLdJL7a5FIFssQcK0IM+xbQSlSzItNdq3+nRMBGYUOO8NgsnK2jW0ra5MRzICEf+aaHiKZyW8Dj6D5To1KgOvT5U79twh1IltNDyGOxce/BF4tbAuj5uP1ROHXeg+ueS9Sruxo7HmzQLtQl+zKJxnMK90FIqokmPoGOQtZdV2+ukDpiUrrAadHSBpoFAt2HKTtbUNbQodcnwmw5apL3ORlTAYfAX+YUO1LVOtwNy7ihZQYeLmt813jPVzl1wIdgl92jXXskd6dgNolTaX0zXgQyZNfaCz+DYmTYnKb8nAPOQHBzM3gfzYq6OVKqH+VHfzdnvyt0qE6lV0stgmIxmAGuCqbQKI7ySlroixVCc81kZpDrLy1hv6+4hld0V0uTI7WzidavUu+zssx4MObSJiIHvb4QwO/+7kGoY/pIWIDmNjusDgcV01ECAw3jq7J7SbQMbVcvZVN+F/8e6sm3iTTGnROjRNtkL1PLG4iyGsiPGrhdQe7jOwpJ5IhtPbahavBobrnvL2SmY5GjKhZFk+pTXErADloaY8kRuoCCwqT/L0Wy022gQ9upO+/ZJdO6VEVBy1sNVFS73QJGLb+FdXd3f05Xbq2I3FM5ExatHgRdQukkIzzMPJJ15uBiITdpN7yN6VmKhErZStaVedbeeIQ0wSNmijJBt8N9wMUK1WBHt00MyxKFBvAHnqM34hGRlRy7vEQAGOpYL9z4RKP4KlSZc7mIvrHGL1QB2ZZ7OxSHv5i
    sparta: gasDAr3QTRkOURts2n5GApsuBYiW4Z7uH3QNml67HLhX8pHG0o8uiyL2wVMHw6BbQz00UNXLFUP5vru/dQL3RV/ErUzZKg0XDfQTbNVgzLl7nUpdut0vGYOfmNIyroEQYdHXZyGZKTneFfouJuiQzD9d1mB+nXriGQcXmeHDmrqp/khStulpzRC5rgYsFpQpghxwncMPSjzSOD8Eq9NZj4kmia1ygrcZK3IGyT6zEVMiN8l2B/Ki1MALvc4cGgC+YZWshdvYRCz7jV4xoymHe4Zx4ZROguJmdXWTeUZS0VqIJuXepKbK5uxL4/R8yIkuO8CD/+8N9gVp6S+Bn6tIXjezP2Fjr3v0pXfMH7WohgeZ0vcEXvn1BO2gcDndUiReJbso+oOQE2Lx2+jOU6LuK9nnef4eLsy5Tbi5+q9PokTXM/xAPrcQIa5YnNjzvFFl0hcaGR93MhVD5nIU1QRWS9Zr85vnU8jwwc4QVz1fttp5A2vFwkR0S0h9S2EapL0klDnwWUb6mYqGOoZZcvcrbTl/s1J5EgyvjhZp5/img7bAIsJvvKM5Zu+u57kfIboRyZDN3gPbf/7gyOrHDZXT89FmW1yZ19yzEEoF93wvIv8LcSeJMOG96L/odyG5n1C/pcCpbosLeqwD+U6CcrlywTWS20WjfOwHAi798DBP9aWG36/i2HKNc2QetheXk+eWKyKguLpgVM1CmRyx6YUYr75gNLdZXgwno6bGdQ1NVIeUC//Fh9CvtXF72wpJOTvwzTc7+eyexRA2e0i9RVG3U541xAuNCGTU3nFDEFeIcZArGIOB/XQ5ktsxlVj+1hK4B3PKeFDLvBRmBjNAT6FYXJL6QRf1vsqNXU+gmZe1b1UCs48d5XyD8xCbZARl+4gFFs91B5CZaZyimmoVtFNMdJhODqWmDSZhJdQbrXLMCyfqvDcMNbM1V9aKyUZZ4SraZM4IjcRpJxRult9qVDGgjxmj0Zq3fLFVT5g0LdcX5HqoC2/6BRsF/XB0oLvizcs9fxWJD1At491R3UVIJYDNwGnbQRIpjh8Wu0LCzPKX6jCiyLTYTRPLjnA9ZhkVHHEfzvFOUsQkB6eTT2e0ngFo4OT1/a0swcE0RAP+AjIY8dFm4m0ANlgt0aEH9qjmjlY5plbY80/n61AbBa40LM1gFje2WqxMmgodS39Bd1Y54iIdXYtdwzMovdBwDwJFIhJFx56hB9vVpD0LR/7ICS8PJPs+YHGqxriDAEC7Qf57+XxckF7UpVVz4kc+yIbO47pXLOlhZi8wMqOBBNuV3G0iggvCwAzH5BKSX9E1xMnQeVm9lZXUVpn3WlmEnKb9KvOuZATsCBHYUXP9B//yrTQFKdC3LEhJjM0DsKGGrGy24i78HMLp7GlPre/70CZsPoltoj0zW5ZjMxE9YuCOgibX06NYES/1QlEA7n31KPUBDtWDcR1CjUfgbma7gJvk+UzcHOs2M1QksC55D/v+a2c4xCFbSC8ZFLOSZSyCAooALb5FI2I3RiXeh30w1bJK/i5jD6hUTz3TGYmrNUh2W2Ku8zzXYBP8w/hA6R7VrDoKuafi0Oo5RV+c8vgC085c4HfyWh3AVwPrmRsdRcqfni65M2UpY8ljPmP72Tb3DeIdqdkJIzIMeyDVyP8ycnIDLisP29KRGbA4CamUbxBI5C7yOrVvByKHcuhl2A7e+4MvwxENxggSRVL5SgodWklv7juReH5oYwODTxvTPjeU5VpJGWHRQ4qyEG2jg/xzntLGi20WWmeXyaUprsVMX4bPoKSKehihVGRBptZe6BRnwMcEPIi9bzlKGcaTjFDT4UHeQ01K39bVvSEE1zYf+gXO0TrRZc7FhgTL+gWF5RIh1VcYLH2HwlF6OlICUHCIZ1fSocS5xYmp48aFJePcMr11OiOjTcbxtfqzaoPR23+05EsAQorOlce4zYTnwO9H6HUmeNnHFlLZf+4+QvCEjZUMAaPcWADud/MOyQ1VJ0H63SDHPvEyG7VXlilupOYMfpJUjYYFqwBpICS9TRX4J5hbcjAKEl6uMCxJi94VmYjPZwA+wgB2x6milmmTrAm6snI+9JGcweMbK9RuceCr4iYHG4m7YAg8O5ZwvIgzhvlRE2Dw0wIxOhlKg73iD7rUKKZc5LNyaTIcf+O1ebHn1G7A5b2DOpAmHZvPpmB4IGdGYrCT4eWOsz5qPsDUQsCh7xu9jPMrpWJS5E8/sqiDb1K4Db8SFxEQbn9LAqMhodhDTiq09mhhBai8yzaVfvAkIAow8eKyX4FCW0mBGuUb9rSM6bCQmyQ9beBOKLdQBPuxaofAEXJipKS8fNTM8ZNrm7KoXBeqr0EkyyMERs+bhoDK4R4h9mr8rmYygz3XO++BeFfYALaNGPWxOgMe6FLZPQ/t2BzBSXZZDHya57Ys/W+/aphwzJHzcBY5GaXzhT3V9JK6yqJeGq1TyvDaZOq9lT9D+qzG7PLeqjltS2nUEJ0UxLlKASrG57yfyzkULSZXO1YrPwN/15QtD+9zMVhKcvLldvQjlDSW3cYd35c/DTEdV3F3k3YDNHmp+6J4HbcwWgjkLH/g5o38dpBSDXkj5E14/IwFl052WXT5JYdKMYe+uVK7Fp8JtruWjV8qAme5bVg6ilOcAPPo9v/VRH39/3ul6ulNwRs47fpr2D3VUjR16a9wArWs+BNjM5IolJb+CX+lZ9nBa3M/XgSrfvQa77bLQCDMIbu8yXROMQfpbuFVjyDvgg9VXcFbVDu8kPLUiJ5bQGlisYcKOIjxFIjv2YLOhAtwwC/1VlSeEgRZgdAvNG+ffd+L8PDRWE012zwGRW4TQMaeD68ASDf2VwVm28hqgt1ecIKM1HvUB5+5maFHQxR4NiuuKOwKAoqJq5MsTME32KqhcggBN2U8MACldJPEnGuLTsGWkTaXQRhIr66AvzYqpMd2m9BSbmMghkRFRttknZ8iDcbtjQj4vGCiCAUCDtjE+z2+A+a5yuatj2EI20lonzPuS/JtUl+ZKEexTmUlN6YZ/rnk/9oisY6ZidIABi4nQi9/1OnZBC0/SkzUEeIralJueXEscPhbG7ZRrXobXwzRSH/ccyL9wv6hApcWiB3Nl5WvZGT69MG6T2TmsVaxUgFCp6GHOFEIIM9UIMd0hxpZ2TkvswGt63hDglH6ErSIr9cwFTuBsiKPENO6Zml9APjSaqLDFnQ0Gi8CB4yp0A0bGWhujnIYtdXI6aU0oVifaDPzzzrfPFMT/LTDdZizdlIEcv/ahXaW7vqJ3x6WTDHbvvJbI7ccBzI5iREDHsbKpspqE1J/cAOYhkWTpzAg/Dvyb4BGMXiuyXcZkS4rQIhq+H3zkP40NmgrW1Q143fFU3cnfEhTcBIR6i1xPQcus5swny09Q0kdyWAiEpVPKadHhBdhm+sqPw1L3w8AS4vOHdlOJlOSiltK+PUCb/dhqz39fEGfLJ3WNCyUueqoAaeVM3UpGEECeOZUogIjyN+xcwAlbfADe6pNfjM6eqZBX+rjV61SgOXaZjlf58eXIuSneuwTqbFoB38K51iY7ydxcsUlcYz4GjOhe+VQUS0ZwBL2zMOQSapa0XiD9xn5HMWtdeRJjaxxNwgOc+N6Zu5U/2XH1oKam54TA2b//MzW+7C7ioChShq36X8ksjcNHT275HE6gYuQ5xm59qV3hOXFawCmbbHrLlS8naKXQVaEJjGL6xseardf5V1VtgS0tUqOwmNlk7r73v4N31HlygekdJ7T5e5jDOGKfP+VE9qm4444h41aEtd14m+rwGQ3Oi+alpW5D9K5iGFZXrmNLl3gijpEPMF9aK8hXIllChCfs2CIyt04PY/ui3aQLF1TaUl6EReR9OLLqikWB/3H17W2oLhFXqHgjIOrsxhwIJaNbVjlgFMNYyTMYUDiI/cfFyBPdk94u8V7S5AWy0aQ9MH1C4T4KI1UpazyzJR6i7vqXlGctR2qCVJiJcVkW9MeR7i/f28uy0toxZ5FqceFgjCdq05ZYb/ka7UUUFnP4fjs/W758nXqOIFvmwraLcZHUr6Ehx7jlDg128H1CfB7801oI5j8q7qVl8l6zpKJNOX0ZN/0KlA8ikiwEvOFvnj+BHw8uJZL2P2TXmMn/y63gM7s4fLF6PWcw1UiHnc96pevocqnTAE3KP7+ECeULWbURqi6r3S5BZeiGrq/K+M9vtd/O9I3/XLIM6MoTcIgei3fRi/vwOudvUVIwxcH+ueAgpQsqkhgDhN4T9sZunFcbx5UzBEdGVUnsZPDVDq/9yVYMhGthCuboVCNWFkUffuJql3Bm4I2N5czzpZaeRGwVdh3pD7QuvDRlQzvYB1UjohNUcg5Rnzogy0bcZjxtz5Trajdkv6ayRw2uNfiXQ65MTWV0nsDALunJdS9ZxSAur1VGNwogEUn7QCYco/+Rwk2gisxvGSXdd0DWiIxTSO6UYUMdHRZqJ7LayLknJhPume7tUfOAvIieFShqPcXoxv2GTcdzZx+Xo/bogX7JsZx+GTrmh/uPYWfcMO0RLh9SyJ8oeAzF9vaQ6AxUrqPFRx4DPfB/Iw2Ze8PfToUfz1zz0OVsGWedOh4nrP4OHPUZAjjNMjepUueaMEYo3ytFJQJaIp+DB3sxI3loDJAZWJijTYekHXxhw+3cVwpO+7ZAPUdsrF7pwKm1f5PJlvN0iJpQ7mjx2wI14rxvXiLcuKQmqJFnpCXeujBWPcbHVVwFL9mcfBNPRjMrS0ly+t6J90lP9ewIbhnoje9fnJtYxgNGUgsvsAcBs7Lm+z3QG0YAjhqS628hdxHVTvqIzX7hgdbfLI1vsiVC0Ye0K/Z/SmgI+0cZThMXz7UCPnhxjbfTeHqQKp2gyYAnew1gf9LtMKwhqGw4t1TbtccjHxKwUpiWU44sKDWIn1+3BTaerXnT8NDCxoTLhhxiHim78qZBKo0pHtadig0GNPHr6QBJMsXqloUDrsQcehlgHipH/wYzJcFAYpaBHk/5PLLbQiqb8fpzW5UobinYJYqjIO3K2xp9YdOY5f6Dh8jYFfiUH6eug2yx1Fw33iyuKN7tgUDwPaihkKFBIm6hT0ag1dNUEefQFEcS7mx/Gm9QRGo/la3EDVQ3sc6uUZ0PsFLw1Uscdiq7FVaxpwsMhvVuVgAhzaqfp5FrwN5d3R/n4SwakiC0ZUCmPnSe1Wa0kts5AyZ5Zg/TItCQQTEvdJ7oWvrlCh51SaS9Y590p8jKBvj50UjaXU5lqkGslW26h98+IF4oL3NNbwafuNwHO/RL2+WVU844UrzriOuw/KoLi8NH9MxurxPoaxd43Rt9/BMLxj52fJui86Tg/S+BKYc9omG8mVe5aWIJNkCLg0wOjQNh8fdAXoXot1JXAbipr64TQOaE/t/yLyl9aFN64ng0WHvYNbBVfrcSnpn8TeZPBKHhbko2gQfUOXkLGK7rz5eRlAxrxOXTOvUUPXc+Z1M6SuQ5Ubc635Wpk7Z5GGkBEhALB2yjH42P0YtvaYgXi8xHRKB6cr9E9F7S5bXM/hT3fkyuSwYpwACxVTC584WsoS8liSNJ/19k5QEm5amI8+MFO/D0NDTEBTvZIcjLxEBCR+3h3XYrn6SuRG/OgWUF7lzaH7so6NtJCtbdp1kA7vE+LuRbCx64VCCvjnSW7RWMbj/nnkhaRUQxl9H33ax+p0U9ddUDyXaqBKyL+VvXI0I78ihMVdTqx/BAtcnBhdn4t49PbrY2Lujjs5H0v33WaWM/PnLY1mZBwHKY8jaS6/8gbaFCCUaFliHJ3jjVh/C5Czm3iZNG/ooQVCLOxhPQ+PAy/CgmSnslrSxIRhP4y25VaSU2z4bK3VQ/btBpGC3q6S13ZXwRQtoyAu7Bq8U4qqlnMh6X8q+Ve9ZRVBMUSZcuXZCJNK+sjLHA5W+Pk/gbkbarEfJYpCjyaKb7HF3h1n0KlZqvI56Dv6Qo+naCHhtu8HfQUt5HYHfE4Uakx3ELNJFehqxMrVp+0GP+8YC2ooK1ACeCtSdGMG8xFfov8cCZioj0VkZmiD7L35G6tz/AteCYm6UOilDH3cdQgQQL0cdBdKqrzvD9zxYZLcdzE0K3gXl+xjTNdLclooonC/8+DrbhaiICn35r12+fwbqYwqSRr/WtIW+HT89vc14+ZByboS1ln4/098rYF4DLFa1i8eTG7CvxlDAQZFPrlCwx5JUpxr1jq8QLgBjCsvjEpRPAzBx5D3iOD3ZaqDsK2hqhhrx65xiZXjDT+RAwRv6OYOiOziaJZgeBwaiZiyyyqD8fAmqWJJH5zgLZkW74WyvYUr5HVf86aApm7RemsSD5T+Q5EhLY8ucI+CHRK5ffiIGCO1riT4kekYLwjmFg4KtwFMu+zp+8EOZ51qDw7LbUvhjSfDb/G6/D2NS6fEty6fSvhiCWCak66vJ7OW1CmDQyN1E8oi8WVAf1HQLMtbLVT0k0TQJde56j02JCgZdgRzsmHagOKvJrnFyNb50sKw20tbnwr+D/UPsJEeYli229uasq98Ig5dw4Ai2rsEsPT59jGzHNz4FGSKxkEQJUchsvbyhg+W0bElM4kKKjSOwNrDBmdnjRcX2koeTpbTp8z3cmJCKlbn1kZdMOW9vhG4RX7XF3nG1ErREzHd1723/e/+8ygFuRQbEaTSSUxFIjsUkr9s2OlU7CiIZdyt5bl5jyhpGv+4oCIi8aw6Pytj71YS77UIYh4pSAVWlyloOndqUhOJ2kEVZCnhv14PXmGH/850UNjBKW+PZHpYp4leIW95MxkI8+pmQD89hKQupjzqRyKBFGfNQ0hMF5kyKsMi6CbYI0FRvQn0Fl3LnwkCRJCizdlAZC+rvzHO7spiPtYWPlHfdFzqavLqIs6k+X8fhjjQ8JJ0vxk6BMEsRtXfPuv7Td9BL1kQ3xx6ONQBL+HBH6c3KI1bi4yT38OqxKzoLAQziIr5zmhzRpI+3rhVhq5UdzYQ0p27g1T/spMCtqg/qaC2NqOYzVLVLf4iGsT+ICiSzCsSwccpmTbxs83i5kSmxKhVLUsNsQZmU3IVfDw+dHXAyEo3V4MssO6r5JjdONNZHwXKZi0HtvnnEx2wDty2i9XvbO7lMFrEi0185OP1w9NmBbToBkjmZllvhiM0SUkR2geE8BpMTaGDdTrW9HZoYKjgIxzZTdX3Oiq4oW9S31g6SBA3IQAFaRXg1jPI6+YvMwxpxvrfktzzCHflZSoDGuFxqkDuKylTZH4AGSdAKU+zLdnPFQr+uccwTo6OoCEeyyiL+vPyOrexE2kTL3O7VTjH3daA/VyeonVTexpKPZ39t2wtKtTmZELsR5SkGtAoKSQ/QGUK/IJBcO5GBEbqqJuxhGrxoXWBOoMOLe5vOmTmHNK7n2NOyjOPHZ/y+esS4PTmUZRvwcQcfPQLAop9S77YnTpNIXQsdeHnwflghtn/F2ieoFHEPOZyE+PYsYpgNCji/Ev/k4bUjkQZjjU2qCr9Z0YLkR9dr1QxD+4uyRFEgEDZUaidNUqnhKpxNaQ1kY8M9SNtV8XxCRP/RM43r0Kr85TjYTbFx3QMi1utSHhlcly+ZMCyJ4QA0uBmhqqQAZiH22Mz8hWJIXuUvGPv+4scv8/EvZlpdm1Uq4QStiFnAkb3x/qshkR9LwR04nMWkt4ZKDJx2zpjIfxedijQ3oT5s31JMPLvoYha/BbemCMVdyexRF34F6D6+lGoxsVW5j0nCIrSjUhyyHWDBMPThVWG1Fhix9JTtO/3wu8kRr7TuGFLKOHOSNfzBKPAot0bY4MS93XLqundaDk3Ixfd+CcPXDwMyS31xRMqauhah1H88KSgXO8cQYeNDl/NQrcjgm1r4Zfzhx+LDbg2bPcyCGzi7tOBciacPQEkrqiDN0+iwrHu16YrDfk9FbTE0gmr+9obCGoaUA3lEvRwW4vRFGla/9VV9J4kbsuR8wzAYzy3EYbRioIA4k19szuwvTNEUGPHYbdXGMZL3Sr0SvQaTtW3eI9XtN1SKr9VFLrn2TcKRnBELTzfO/GvYDfdzgYXDVFIckz/D9q3zqYSASQRB/tcOrk5zidyoBUq/7Er9qP6qGhvbEZ6Ri3Z3uI4UcSdLOugQHeL9p4QxBGVGfuFlGSJmStu4vukWxE7HqoUCnJmK99Rc7WLXppyw5j0thzLWCTQwjRZURD+StA0hU+H5uM68wsLlcENLZO/3F/inBi/YGZh/CeTZ0Euyu4WRC8LjLpKP61lXYFZWZMgKlUMvVVc89paIN91tsV3MfgOGkpjPoyjDkT28yt8WxgtjAP0brp9pqdhA7c6kRYlBoDnHnsI4We3xlx+IbWMP0gVp2Ne4HhEwod8Ss6Lo6MjV/HhbjzGf9MsKBf/s/rAGnrLOB87VBjkVhVNX7Sh/Vo/45nnIrXFyUvjaYcl4CBDT1QO0dsUbBWo1adH31g8XYyxNs4zMw8szWukByXL/x1cOblxXP3QzDPs9x7IADlQv80MajHMkUKwYrs8ojGQJ313TMgGlVhwa8GhQHK7deK51iOzSfKJ5YAoVC3HjNLpIIAte8v3nvRkDCUx5k8//Ds8uyXc0owwka2etcm4hfmYs2i7vUPOZPMr8oXn8hzOKAwDPsJqTSEhFoklMXZ1ELNFkC2iF3BUGVo/DI4KF+yQcegp9pNEw35ecYBBbrQn6o+Yexir9pMYG0cQuR4VDPufL625rEG9eQnbJTM+6yKlqxeIpoZAF86ZDA37tCElmO9ZIZ6mIzggAslfxZfR0PIFvxyjHXtZCMgjyeIFEIX+CdiXXiMRaqnH51nSUA2MvhOKPqinBU4aIxWsq9kPawBeIzexq/V6cCb5yTro48wS06hO788S+OCIpDdN5W0vDkbOhOlqon5mPXv73PyoXJ/rDrbjNiaEBHTN3Bo2kyh07sGiJon5AizaubWd11KpkLNnSWUQqJVjagWeYAWWNZdDQQyrTmuZuondfI8i17vn7HYEv9juzxn0oaxJ3B8SWXwdklpuQDDDzYIUaucSfRYfY7xCbkfVUuSrrfy2nMNxeXXeJd90FbCc6JAkznyiaNf5edUWZSZ9OqlorTLge36n/bmv2XfX1AjviTwhw+ezWc7WkB2w+u1ZxH1GkCtQJy0eQkxN2TfYaPxpw+gNrlqGVnPapkjc32NnOLEXjRpCbZn+DzwVW3z2k04ayfH6rAmS8HMnpcDrDiET94OfjIxUWBLZLaL70+slovaDpL6az3QoihBZib+iJ9n9+k6SK0qfSPb6kdyXMQ2SE667qx7ignEyX1AN1nQ/w1f6dIkGrEI68KKONbxF+vBNwUwRzqFngVjAjcB+q9HgYJwCOa6XSn1T79CI9tc46R+xCSrolqxkXSY4/gloAilFP86iU3I1jkf8CxkcJwxKKPkU8ckpnih8Av06bMwTbIM28ETBXBi/V+/dOxG6Zm26aTgDawolyPSLT0QLRm9weaq3XwMtwhFQSM9dItlobb+kxqiEcNqr9kRL3PBzh0zHE2Sng70OCRkph+9Vh78gt3EouT68LYYLrdj5Tk/TuAuWZfJxjXmAXBO5HAz000YkOToy/OZLp2VzJI3v1zizM3SssIK17eCEIg/sYT08XYRkLL3YzJPFNw54czySyzIVC0HNRvx/GS3fxT4GfVFt061yo4s8p05VwP0Lln64Z3RRcalsPeHAcHcdqLO/qbgFYv4hkU6YBu9PBFxmBDOZRFGJ7e5TSON/kMDHjdzDGIXu/lmfOaJm5gHFZUGgnaaRQNyjNMm8IpR39A85gzpy23vbHBytgfKzK+747/MogN5UhOJLxDRdI7Q3Tw3jr3jJt8qnggm6SdxisuGRM82gHPRvsBLKNfkltcEWxrNQy/+7o1ibwBLBjZOxZLAg+MRH+8IzmJSsIHXWReJ56YcOxBtvYzLGVGn7bl6tTg1fm/wyknv1x7u8AlteH6bV4D14tJN87LR7CwkCYfruFVc5/tFctxizRxAgsHVe+LxGch0fu9A3COnK6IdYJ7+CMjtXDlU1XvvxgKGS6b3uvRqXSngFFqDuew30iW6AKaXxmMWgYTsJn33WU1zmJoL36KlVu83Gtb9uOuvm2OpzygAaLkb5YCocdWK4M0/QzMGUmq9H6GpZ7my6uOeFiY8Y1g4xxa83S+XjahauV1aLUvWt/tyIlU8/Oi5noSav/+rHGuMyOXurmCpcQGQAhip3alieTJMqtFo8aHMlvpYgkwx6cvclwDT9rupvfKEOaKgWZoSoGj5m7CY4ZeZCJobPywX35eiYgSONvEmUDjz2llZlAD5DBjHd9orcHv9Hll1SCJnLJEQuY13HC9acWNx5+5Mfvxe2q6W/N6iyh1y9RETGY6S/Y2AGbF5MuCwz822ePf67iO7B3Q3IzQ/s+mI54YII8/Rd8E5YCTMtXVjrtF0QShlRETcXOqR1iv60hfXzSf3hiipj9G1Us47DMqCPI30pDjtfasn3ayFEIdiruHy/gUAaGueb/JK2PcorY+dNoWW7GP2uLowZJV8eSXSsPhydkcLJVgMCeSatjiknleNW+TtWiI02KGtmqdG/CDT7sK76B+Xq94GTTw+zkK2Bf5cSpDr/7tlDX4f38zVyuLSnnbsg2R2xuoR/Qouwkn/kH8KdtwdZFSxXgwS8QvgGvyiVuxz3vOYKGH7qI1CIdKlS6989fgYy+qQEkFxlGL4CmjwKwCEmPFkZ2qp3aSHGJ5uoIsBdu9OLxb9fWrV63imKrNBUtbb4C3NdVWP3bDe6rcS3s/gUgg1OUwvw9nOqtaC2K0H/dl7gvIlz5B11esxbW2pJuq99sEUybzfB5cQLInVV+edjcCDwrVv/W/vQqSIgOR5FJJ67QsMRxXypvXCe95SLdexzRTXRvUmeDcLcDGwnK3qf/ROay+5c0un56lrI6DLxBPDcTAdlEcG4hrVT6OB3jaBqORdeuLmS/
  orders:
    athens: Z10Y3LjGBpTkiAabjSlQlnoNIm6kUcCcPSRhT5DZMk4Gay6nyZW3hmP/v4PA3hQ9oLpcXwKifzuaHQz7K1rsTfHPCwSYG56FoAnz11bC/Nf1/uMyL4EDylP6N1U/GAxQLBP7ub1HOS8PuS8pcxRtd2aKFGbv+ITZ1gjLbcXh4Tj8RwQWWqs96OlCpsQoUyNBX47yiBZMukg6rnlysY7f1mnPwp/FhHX0uWcCuHOXuRi0yb1gybrTXa9KNi6mJtrJKMwZHrBrMhlPutoyAD+1mn5o9emgm3ZEnDlj00L/zuKN/+IZ0bgLFEf9CuCdW7jQBT5+B6PoXCnQSVaYdVIaMldjrlDxePUOXiwjZR7BToF5/ZE1/pqYG8SfhE2XcEQXmaQJMdVd+qou7u4UMFbMCCPp/MwbrwTstzYCduz4DrqLBICY8oeOYMjqohEpO3HybVhgJkAaOOoOjFLlcyqQjD0G4FeFK0bhpWZJjSSBvY/2GM+v7If6mDIlfn67dqUtDH97YBMcy2VIj/Hs42yp3pz/YnSnTjivp4IFIM6YAVIohzFIivCHMNJvypp/QAr86mFM2q4FAaw9lKwzH1fpUcsSG6s0Zo2xwid1Icn/ORF+GDCO7yTzgsgEKoy2F9LKiR7eDrNCGAA5X2w+s3VzAWr8KHFyH00KNMw72vzkWBCngytNsT5QEepxNQFreBBbEPQOoHa28/HIhFacWdXtX79y3JmpB6fYRgJQ/k7Qw8NT4rMDy/n1h3HVgcTp4x2r0kOZQAwyt4IAOFoI1b5GL+fxbI9RbNkakiuBasoN4FkOjS9ZXuj8QvCX+uC/0BAN3WyE+5oiobNNzadkIV9VJBA7Uvbn3w/G7EUBi5i0aRP7vQTlBNQZa+5a96oSiLWNCXgW6S5KLYWQOTYXXkIzuA/f/Pc6halOIkEDYl7tg2hVnjrvAh/k4GTgLm3bhjjnxdcD5p9mnywgNvuaQrxVUEQUBo+VNKuF99B0pqzyc3ArFZ4P/hCvDM8f1KwTQkxzaDPCn1kEWQON9ASLLbYpip9Ewr6buxjER0O4bAoOwVBk5iyc37cTesGGZqYTqbvk9rg230Yoq/iUM8sILjpn8fJTdHfl4GlTEj5osJzEtw6egPFrfXa7rX6RzntVO0fpd/n3G6bRtt9oTuOXrR+zTIxoayzqVzk4fQ4jaEO4je9qEQlQWZ/lo/b0+NLjoknmOI+4W+x6mLJU443dDrBHNdwzrx/M7v83VVKxiRLej4QE8HrykVJj/gQQVHxpngj1QfnZ/gRpWptSxSVAagpwd2LIgWuNXg7QmqswmE6qX9+COsr2Qw6ZE+7W3pTR8JMtKHAmnwz1QgJ7f+7IgQw3j3LIu1T82RCRld6cId0cmLH0ZcDppoPeL5mj1lCd8Pkb1k/f78wgYF1lZyrQz4SCf3Qi2pmNXRIuZDdBDzHYa6wL2lVTmYf72ETauARtkI8u0hgnhYIMAQtKHaNi2L5cfR8HNiCp+Sob7jVcmOvOmvBC505C5/MyboRZEqCyzhOEm5b22tPAhkNtcvz5vUnzLe/N8Zfqp2s7mL/BkLdh4SrANeRrWEUQOk3nTkA8o4Gm6ymHghLsh2UxurkSxoWt0fjiH22bfqQCTZevek2Gx79qTGzYHDlX5vPhaKiahinZt6f4uSunUemgu4v60aRde3phP8VBoX9K6rDmXafGI5YdYRSdJy4Gx+mgqF/Mvstv1pToQtYsRkn5VaWVWqRgbqopT2zjK1vQgt5I5dS7q9vSITrBhScgo15MQEKVWYva9THkwtfiOpgRUPhSilxZBZa1u1boPEiqoUJoDOEckDiK8tGu3ux6F8AJRZTQpERZqp3reCIecyCKAvEE3Ak2so6HcUGS4TB+co9IYsuXNiCx5zB9xSSeP147el8+Ik6ihpd5tfL5BTEUFHBOc/t9YMGMvxi0zDZCVW34h9kJRFG0Xp2UOXttDPCbkKAedmB9AXklurCPKcYPtivEY5PtoKRmUUrfGlwMiIpG0aw/Wx1dkm6LzaFZ1RAMYEtCUgEjoNoNBrMMy4eOHbAJQDpnlc0fSRiK80ixypnuW96pkvj/sGBKsz79pF4uDYitPtaUp73FN8ldMkKcw+baH5S0u0rSS1OFGYBrb9Z0aVYBmLFDpaJhVDvk/aYbSMdZbAboNUfCTyMTMSm3JRe+AOtnrkUD1vzFi+tPHgLEgan8M9pSOCO25M80WiZjd06dxKFEPUebPcfoUzskxsL628IR2Qp0CfqspuET6MBxD+vPFVBiUAT1NRj8UzBh3ZcuZEAwoMjIU73U9SaHvx7ruxtgw29H1QXh3/cNC1I3PaooMQC9hqBi7jnhAKQ85cXXhOt1z6+/sFWDyrmd0nflcFjqfJvlp+e5IUY1eEOO3BEpeSOop+b7hPzWQ+cFNbk20qNOePFEQ2qPOP6jBmqB5nKhm5r5bLfjh56rJcX2sJnErrqChQFeuGZrkkuCAQeUN+ugM0OSOrI5ekwPYLWu8I4WhpQik2zSd/MW4gS5POQaY/o41m7MpuADazmdUS3Eh0O760pdnz49YC+ANbvNa2wT8Indvggz4S8OY6yW1evzC/zRiQuRcm5m034nJ2fEZ68SGcYNczk9/C+jqtnE085k8iXFXCQy8BQesCl4Oaj/0g4JDnjv/7wgrb3X+e9Oq2tbufD12L9t3VgjTBgpUHDI7jFxQKXODyfV3rlXXdFj23jEl5LFdyF+amd232oWaedSpI+O9t3iv8gxtJEZGsOEl7WSi3kG0jwjdIOgJa0MeOIh7TUme/zJlnLBwSY9wpcW7bzlS/LwOo3bO4G5KzH/fAIm2plnzKS2mAXjPigWEbTIvQn4eTA/VeVVaeOwEnl99iqdN6/nP0+lAxKCzSFrUlFdTcAJaYHIxXq+pKWHN71e4/XPdAJJwE3Cf9s6d8NrE6vlMvz9RZp13f684IsONzv81mGTgYWFSBk1QF7cI378iRohkmG5CkTud6kQLjEg0XzSQRhQ0ZU01BHHGrkN29iU1cmdYmuP3o8Bzr20g3Bez51Hd16sQrh6x6TLe8QGQnUrg7B7eYNnWJSv3n34D0cydO4sehjnFKmzuwj1oRXaZPRyGDmIhKWzMaN+Nh4rsRXCHOgJD8eypIY2xn5KolPIQ5tEuj5i43YLAbPF59DUtZmgWUSOUhoA+zP5cnU3tHUeJ1zAn7+WYfPAC9COC4KaGVg6GDt9GAuNW2YvNJWLoGV9JlL/52v+jF41F8kBE7WRGNTpIp4u9tmYMkn4Hgjma5prJQ8Y1AAAHxPGt5fdKA+i8WKqLH5Js3+xqFuVF5doRAYVIoCqu88LJhQII1W6bYUrMrX12fPfhpsV+dXyGNXreHwg2wsw1Dj3hepl1VUB05M2VoHndmOSDaDIp4/Xf+TsrWN7TH5klifeCuqqS3hA4mKo7YpzMzY7Urx1qQ1HTXgfVBtP2GWq2bntjHCSNAdA0vMe5Ffqth0d+Gp25mwoIqpLLQPRil0Le4lC7LGAZN32F8fbD7JXGVCX3+hCwR4Z9I6c7wC3lqTjPRBJ7VnYKm/rIjuVC/wAF495dnoq7jskATKwqy2ciOFj2GB2Pb9TUROsLl8d3hOii6UgGdybeRGPskVysFa1SijKsExqQ3OvolrwqGzOJwsYK9XvgseN5ee38Ryq8y+n8VG4fZ3AB85h9lRmMSbysbJhYm+KFPXqXR1WuO0W1CzgcxOEYMbksAgjbFKPle1xkk8ZskkpJyzbYGzpm5JsE8lpQG0K5u8iIjg+gMREB8gWRrUXdub8w8H0SQpYyD4utkjX2OmGCRQtt8AbzK0rqmv7iuyKN/Lkt+/qd8ZTZZJX9S8ENpcbFUZub2JBlC+3eIg+V4oA9VigsG75shaadmLnPwS72ogO8A961AHzjeS2sp13HKJgCn7uUllHuzZ+Z6/yNdb9ex646frMkJ0IQy3VAbMFuLt9YksE1m71+gtoLQqq/1/D7HFUZj5F+EE0z2SoDqId60ImVspnw5l6hNB3yR0k/Q1C+qwt0LojaLKF0/F/l+Imq3Uc+v09ymhCypXEXFtuxO7+Ff+iZirNVnGv9XFUJstVJQdN72DGBQoK1tdI/Hp4wwYQLZS/2iXJnfSzPvrbCsYbxzAzyMYkpu7HxyePcR1ZnlQU9SpI8HfrlrDQLiTONA9+rZLOJN6TlnTuYAuoEhOmo1L7JcBp+A2ACPSUEyduLOECAsdxAfIRZaaM+ldhhhKyO5Yksg0B7SBDApgBNO0xY7rsRxZZdQfgCKkteAu1ieS/Pc3q2F4gqKWQf9An5/7c+3suDlh/5v+BbIEXM4b55qQrcSHJTsuNdV2gbzgxJ/bTw/De04lyh1EtFLwFm9dpJByi8Ck8rBNBNnWketcZI4mJuB3oG5fMweAQ4t7RpV2976iYiRMc5HcYjDg2n46GuwlX/Xo1b2/kexyRu4OPCwxZ+EzUwQLIkgDeSVgDg5fJ6lZYlNA/DIsJ4YHnMIKKeASItRJTsRiFapkxCGhR5k7l1fIeN0MVR+5i2f3chTRD7P7jYK0EU1HQ3itcd+83S9VAgODjYDxcteDGFR2cLe2p03N4znu5gRhowmPGl3Y3og/ODVP09VaTSotIAKLdb0a5aPALlcQ504yUh0ZiMSDNxKa2wwJr/rwsfu1TD7iPPZVzN3a3JmswlWHA/Eqlu9nUNvVOkfGQHeYuZsKaTdrOWTiPMq1SVCI5cIwByptBWVZ1v41vBn8VRVeMSohVvPGmg8WqRzkzGsl4MnsxnOyv0trOa/cfpL4TW+sKBkgZVlTLrqXLT937lJ0NKc4GW/iv2637NrVJ8yXY/Bf0WE+7nOtP8azyQ8o1oYasKwh6P0/pIdFAXmmJ4UZJErbmjXHYbbqB79hoHK6t9/wOUVpCXF295eSo4D1pl/WxcveXiFqWO+HbKvbQ5I77UPt4TUTTX4Spfc/n/EDDxYNm+8nAEDfJd0uKTzsCls6J2TEMDHsuRKe16GEF4w6tkI+2fN1oorc2vzHW8tf9Que0B7queqW6wzDTOyqwiODhK93TTmlA1tIJleDuzH89Q1wTFo0RXiKDSsut+aJd/BRxsoisQB4sGrS0UUI6VwDGYYu0ZYXSOA1SdyVZ91Snw6vrs6Bj6sq/Wzgx0faXRxWVrrkt0a0YT7uxpqra1DB0GtXLy5yibSO2ZM6uWnGnN5klo9BgTybWduiGNBMNTA6ZPtpwBjA8rJwwinoqqribXy8tQQ2F1zXG5hD5NIZauJS/iMcC3Dh/u+kZF+eLLJNWS60oc9adct44CD3O1036QTBqxh1QSMAxX95JqiQc615ttwKRCkHo0Fg9VUTYKlPiOzW9P80kxSz6F4i/z74tC5DryThiruil+z/vK6vNxlojWfer+FuAeI2MogRROZZpQLJM5SFAtljJkfWPU5pObwMGFmjIXsv5nhtb2O+pBAHRMvOMuCBPE4EwcywSpier+etv6H8oxjF1999sWBf5nRTeG50FaZsrAk9FNZQ3yea8vh0/VuuI3Q+PO00D1pHMrUNTkTQf6ruta0qj8cF8+NGa16y7jB59zGJquXPH0/4oCXKhoK+mgxYJPeniURptgmC3rIOGoRMJgUww+kKUiv0s5/NQq4WWW9TZ/ckEtc5r/nHwBvblraMCM7YACaPBs5TvE2cC5Ho4WmWhWNZ+1OlGdQfKq1IjP2du9Ai+2SD3wfY3xhz+XXfcjBaQhGEQdK4TvbxLNjFddRjNpNTaK/Tf/9am494jpEStnl1BaSbyp3o0q8rMko8REaF878uCkjuEJpAfbP/31E3UusG+JNKRQ123Y3Y3SqnJlK3o+5QGlYjYUh7IW0ED/cv2hNLpBBGhke5LbdQWGj1MRyo/mR9yiujlCxMLOX+vlef9+aEkhb9YBFWlI7rF3wUceGS3Cj0h3mbuJ5fqRtsKZfcezyTpuT6mWgpLckgnMdX8YssmVXG9g1I2+5Q4gXugBW1HtHPR/iFAMIkQfEo+JK0weFWJWN32BoAaYU6KHMujDolt39vsuYVuXbuxnFOyLm93Gxxh25vbtG3PHB6pFWDwWONL+r2q3rbyullTXRWAfElc0DTcxyRgutLaPD7siEF/sqta//zf+gXCVNW7YepobLK0cy1SXsOxSwcXoU6zXYx03cs0Wv/JTdz3vTlR5eo/67Hhz5I2iJpe7UaIJxCCFPSa5AIEGCUlv3Mb1N9rIJM4NaoOYhM+yqxyrJ/FRtF2O6vwykJ3xYhqKHCI6dbPMeLj4VcrUyKKTZqPvwKVglw0Btb29ReajI6r9grZnsfUQ4WxWbOuVeFZHWmvGtTMT7M3R/7VJF90MP4LWiYmTUrD2Dv8fFupFLWkDJMn5Odwel3anjHlt+heW3SRWowXuOXemoYBMXfMuQN62YlmEDoDsAeWxa9/1DD8NjlWgo20K1v/D1ZohbLKCJrPsLyBEK+XsrqyMf6xxPaHZtmoAMhzy1p+c7h6jHJMONd0VElc40ipuzt2w+BswM+dlTkYJ0yMGkAdmJMtxyUqBOMZkTx354565L72Hz88UUPuDMOx/FaB/3YIlOQVCfrh7BBB4sCbvNI7jAFstczStWiUaB177UO5IJ7u14g0eTnq/U0Uu2G2yAJaRqGyL1QNYRw2MCkJuRzAxX4bBQtZwNIa9oKH2jZHO+VErsTSxyjFxhkE2BegJXlvBKifv+x4QhWxWNfh4Q4ZipUjmqFpkhsifn/TIil2xgT3HDt5HCIUmP/fIEy+YntAM3p52h64/WQ1+sfb/hx8xp9k9rNUrJY43tGJDSCQ8RZHB9INSJZFhocxUx1Umfask1uMFmU2z7Keuingdra7vW5gipu/bnqjQoYHenACMt2skxVjt3iCyqQR58TQVsNab5PirQf3P3mhr+6ioUheoCjroNOpQ3QQSTWWkJyles0LYicOohR+pibdB4hjPHEqTqNqzstCMOiXV2zl/OBzp3TMWrYnTrvr9EYNlOY0GLTeS+zOj3Seti9xiZGxLeMJqp7I9CAkY4XEWmjlf2tmcUq3wP39lC0j5jfuBot7V7xSerjBttX4wUbXcMGx+49z7CQoHS2JhA34xUO2+m0hDJ8dgBaZO5VmCgfFps+CJFCbEmSDYcSaIZZMdO6kxGgJWg/Iz64TZPIwEHUoJfCVVl4WyIeOQ7SMx7gPbaWvj984MVBX/PSkw9DcK6mnEasL45000XLWavm16MvNzU/LrbzS5E+jjolz8MSqmU+AFpthioOw4e/yi/jZBlntctvxFvuCXgEuf1RXFmdb1+AI90/gJDNMNR9q3+jNZzbGRi5jfjotA+j+iCfQcA30aB6u8lrfkwBkDa3J7je+AL/hxvj9rkTuhzbo9N/NPD2Xlxkm9Gh9ov1sXR+Pb4rPi3vmWg0il3To057r2ZyqX1/q6qUuGgRcAqhZ/HxcHH1j5JVKDRbdDYGYC0fYzCvkXlL0ZZ1YpVyoONn+FZ4kzXCl8DVggFGZ3NlzBX8tMI79FNMVywRBhO0TOW82cIHPnfAK3LFDkxBW3lV8i7/0mhBGWgI0Y5BAApYP1mzm9UixLF6l2tK7Oh7mf2kkXEma7TeBDt4pA5pHPaT0IxZqSsCA6nuBzzoyF/oMLebIwhB+v7meY6hWWX4YYrHLyDPQJu6h1tmL2DgMOlsV0f3m8qNVwSpxWuwF0krSPFMYbSETuMBtwBAsBRX+rAN/wkLzZqLlr07/80f20TgXc4WvKERI6OWY0MtAV+I3SucK3gMaBHo+fTUQKHW2L/yejTsY2HGnuY+yC4VMye8rvoo1k4IcWcvOsw8KnqPNj0DmIYbXgKeef4zGdz+BjlR6amqVvT0sgRnZsSCILJ9hCuuhX9+OH/bqc6j6icfwkufEln8ASVZ57jM17BKTEqYquya+ZcRQSduDSA7jP5p5xgWoUHfrR5ppMpRSnWiTjFXSQVeC76RtrPeKXcmDiHX8JzZgGOtVgeyYI7xRMYw/6prX+1ad79ut5gDzcOITf/4NIUZE7SxiCvg1xaGawH8zn8ZlQc/v1fOY9fldIHAqKdLq3DVGfQaWVefaQZ2XZatBrqUai1zHMqe3xx6Lv1SIEJvcVOkqkRg2m72yFuTF/zMm5y7n0tk7Rjld2Z4YA2Lh7OXAzjNjO8VSIoy90vsfKuKen0ULtQcAA/OYxN8IJqilR5bzp0rHEpVkfFBOO8ZAdbvqmAaYX76zwsmSwY1vAWElqAGHvV6fFNXHCQmP9sTi78VDXDwGODbxFSc/PZgcu8g7emGIbvZP6LndSaTVPyJGS+kTRW4GnUX6Xz64VYwCipfb/BPMDTr/cp7L8xKa2WPKSUKjcYQ7TD2KkCqJB3O6H9PmN0VJ/niYdm3e7DJW0FKPe9HnwvWXWxirw5reOlG3Fiy2c4VzhXxKbthybYnT3XJLA35VpmjQRf2WxNWatqfWGikw3ONVnhAog6N+bpBq9R2vjBOygV2aLysHjbnCjTr5WRY8X1QZKpQz7GEdp+DNPQ/pYykhUwbe82CKVEmPibZzn3UAV8rUCMdCU2g2Y3E6krbzGAofRjbJUbvC038bbFv/4PmJr20jAor0pgAhMCes/eJFt5N9YQSBdDJbbavj3KWYwuFzNKaj67+A62hKN2RqPOluD43BkJMssKFRMMLhVRaDFUR63UzDJLummmG6I1Ai5s5hDoUEg5EBGELsydt7COuJg6RCrtjfpp9ZerElnsqSHsp2/VIxFIzqKU7AF19CndmevwD6G66oxEqPCI06H4tRQWozM6rUn2I66kUz4rpNgWXXd+kdQdLAe/0D8J/OoIIYqfnbz4UL6i6breE2CHfwySP8V7I34R4dH6cLzK/Y0XfA4jFVqGVO4j9EEDFjtiquf78CXM3ZQKY9gMDbp11yA19G6aqs3HrRMloG1pDrguEzZjiV/qZLiaYh0ejoGHkoHVFCmSJboaFLk+3fBHgLx5S5IcmmbAaLQVCh13D3YoH0J0NlsElmQHswTBIamIFexCIdFvZ+xfHgM2PsYJ0qoR5ujdfJ/I7RiDpP56zIo5NZbB+goUiwbVBMuFj1jV/KV3nocDbZswRjgxJVUqGC9eiy0a9R9eEHyf96frHCjQN3hapJYUw9f+S8q7IekTgOXir0/+IzBaJge6w4YjgDiCIgZGm/Oi8Gtr9itbFBfoz9BRLTnexWTdNbMnMBtpzY/U8UL8UB80YLOEw7tDY74tDL1n1PxGulBCJnaKhdddpyuN+0OXfjQ9NkgAfuAUoxZqn4P9t3RRZKinwjSePyQRnCVggOmFVrXDVguHAHn4NsezEZ5EKFqKunZqphkz5RZ0swPi5v5cZLUBi9JU2Rbvdh0eJ2AklNk5/scBRWQhAuThyUT9uA/5JKBAk8OKTdAWinxf8VuHYgPbc4G48rbM4J5c0PYGDHph0WdrY29/FpwmOF7VwNhBJujLsAqYZTgniF/4xqJzlOSiinTOwYI7qVLgPfiMVQneGhkVAKzmBFtJxn42ZhQXYW/ERLovsmg0VGo827UEZYMsExZHBRPl1d0w5k8V/M5bgLUVLaDncB3q6Xo3Yk9hoUl15ulu5uPRt9TDh9EvyuBWoP3kIH0VuhMtmemeBiDjHOZMVxzzLD3brtfAnAwVKYLBB+THG6vBJNVl2tNNpJGndWkPJosADx7UHTfNGmFikohIqVoTroHXYfQMe3LpbZTume9CFHTdUFt0EC0IpM01erbDtWB8kj4fK4Xj9UH/qlS7eAb2NTMmrTOq0LDI/Ghm6NNkp9PlTkQ3CNlHf0MyMdbJxU3odukqbb+WgcnXO3s0eB3mC3MDNMnROLmnmF0YYtq909bUaDlydofE2uSu1EWulGjxeWFXogbQ1wTUAE/ntJf66eR+k1pPc/jGZcxmB0kUy9xY4XkhR3G2zaetcyjhxFmUJI2rUIOyVkxlwuNny06ZgkyxAj+7n7WHcExu/MrkjMc0ous7luvBtMp6CV513f5pLG+kPFUog9SdXFQW50yXo63hwl7j0CzmNBekJ1O2qUZLzBygl25HhvFPfCDUn8PdezX8UdLB8YnjobgZxnbGObrKz0/V2kZQPtsGPc6TmQ5JkOLZXJq07571nisii7cUSJJKdakxtu554G/L5cai9WbUbqLXyZ4Pt0NUbOaOkIdSa6GV+G66LthoDGuEnEwMJLBppJN29p3L0K0waeHplkWMrbGhpEKePbRinPR6RaaMD8/geOtrnv0RRtEZ+TRn/CGWhHbeP9WZPnVTaz22ukMfm/fd4HancZeBrZNFkBV4cdGSx5g9LeZ4JIutRhqX7obdNTQzcNGfs/Ik8/RczUxDzo8GsBQpLqTsJXbCVXdfJnxQK+99OP4X27T2lAcoF2RIOS4rjRA+qYfBOJPSvz5aR08mdGt3M5eSGI/WYsf3WTJL17Mb4MnzCBCAb9OyDeS2LwTYynPWU1LeAPTpDxthxgcT37AOJizTFlT7IZLVBBWN74idsg9D6YqbcXqunwj22ycnDVcEUp3vENa/w2pfGSfT/27kZ9mmaBq85lha4R0rqogIAqvhzwXLTA2rJcVxU5Dn0n/jwYBQ3IEri2E11iS/3K2T0FZGYmZylseWj358NHBpxiR8Gp3n2MJjQRs2ORB0Cu5XiiEYcVMhR1xiKlhT6rv6TWWENAM+QEbovjaQZV0W5XipoJYoWLmBJh9FNw+wtXuwyiklrcSkG5gNXJwlvlZQDraWU2DfSyZDvzCVB/Fh4qFn1uxaQqtw/4YfLn4Hkp2vlry8Ok4swZg7y37frospIISrRSOoik8ShtjddTGCTGpG5bE8qypQ/Rdui8x+sNUe8akLWkYD0CnIveac+YJ/l8BLszIDmA2hIgjkhXSBGsCcnqW3EloLx11N56PrgWlpM8ieYPxusU1J1Ykl8K/LbiORhg
    sparta: B3QufhSoGnaIhRZNECYUwdUNS3c/8Px/iIzdyQwa+XHGmNkJlOULJ44eGk2rE0sOInOHz/+e9MJaO0qW3h2rUBw0/JPYjuzNR4E6dp36Uv1V174nllz16fiIl3qjuKq6P3jhX1pZGu9O5OG8by9Cr/hsLVyPLqrAsaQNM9WbNMANtPe6jfhQyBY9ZHB13KtQyWh92arDIZphra28V6kNg8VxJ87BWNWQ3vg+TOs3gJmLUjWk7aWF35cdGgE1pbIndfo3eooLaO0GCMSt3pTafx1bAg/i8xvc9mudVb2HbywosqxFJiKlycn4Ka4Q5H5iOFOzm/gFiRXYRXeclvS3MPXdp6w88d6fLGo8WkmFB7BrJSP9jIh6avOG+XDK2ZvAmVllF5DXOxvu31wwi6Evhf7o7sGeenje7kDxqRmOtsouQGFmFFoCLCR00+noSHp3XYhKJp2zTvF2LQUnP7mgX+OULj53b4koJH7bqc4blGmWAJAkr3aKoJPHozolYlOUt7yMcLI/+D9SyMbGPa41IB/SO7ANRLr7doUrYnLy7U0IezCCssE1FOVgpaY0AQXuVh4h7FLejOhQ96Ejwn6hkr5fAWcD89Y29IP/cTOp9qc3RgTPfdaFsF4T9o7SyPugIJP8grphpPGYdaloVjrCp4J/61wLc5tBph6yjUdizhxPXyfIpuLsslUGrJsXzYV1AJjDQsKLq09pZomYRNC27bE0vY8/a2jNNxtbwU/fmmW7BQZbgGwUrblM+8UMm2uXUdKWNxLEAcB4uGI3sMWcUEbh/fakz+jvEaFAy65AO5usVqkpt0MNycQ1Acy5OZfMaBXuIyAYow07rBWWNydysprhDNBEzJT6JQoxCG1XtfLerEB0pWtvGwETqosBjBtVzz/fmdypbvhse/4HGEhR59bPTnR4Y0HtYYbz0J1PEj2qhwCAfKVMfsYBX+bh7o8OgSI+Tzlf4RFhBs+Jqv9X2hQpTbOzpw1D4PH9GW81ldxnkbQNTJ06AV/5bXPmX/rCwiwkaWqPJ1MJiymJbmU66qusdd1zUZJpKd13xB9suK75zLIHT/yreD5u7zAHv8DQ5GlR38FWT662fuUkaxZaSoO5fq0aYEl3jZ+Y9jK2UCzGkc7g2AgIZblCTc0690gCkBYcBbGrL9mp+CvB7mzbYXdVCj6pUcJuJEDYmlsFvQAWMwVoAcp+NwKUNO0Cpy1KshvKTPyzpZoWJ8cT7HX/RKxDhopyMYspThkKFVOhQDDn+dQfoKvmBfLrURHb5HQYfW6SduxJm2K/TkThgozeqJH6whJbquAbGCAvzKUyozaFDpn5KoOumFrkJD5hzrK4jqYtmmB9H+Ldg90y+rrL9pOlKgCy6S4CqW4RIo8xK43Bk/vHQ120EIxiXJ+ECgGaJotwdTgSy+GK/tBqRFaoEK7gJO+9t7vz7VUe0GUiUs+2XzhtOU/apmTuaL++VXpe0pgC/mjVM4KD705Y4Kk8FakxbArd/xFtLzxupdKQrRY6IT+R3+ZTrp/W5/Y1Gti551Nu3E1OCgw/UJ8ucaWbYWQIjU0ni9mo7GmTztCwbettnSe7ZF2NvWgqZ42ccFgPhHuFbpQ8MlaQrE4JUpKl29AZzPX6v63+rmHbb0tncoc0RnZs92Dp2YJ5FXvHUEv9OIxQKuNgfgNrCg0QQhYbHHuyycVe5I4W61uW2yFQJYNfZivj0jkgtE+eI/Q3PsyiM1WbRNXUPs0v9vIkI5h5GNr8sYgfHO0eG6zC+gOvV1AGvBnKAD03PRH5DcYnglJ7mC4pXAEPl2AKSN/Gjb4886Y0O04i/2JPJGZLovHSZrlb6LcizsLjW5fqjNwCawLZC8V+rcv4JsSvUE4qGLpdLbBP8Vwh0dnkCVxE5AllLJwqdDFo7fDIQEjldyiHUfyB9NgMUAOmNDbaezWhwF2OzNU580nj/Q8Fmv3h3CIJHXZpPQFfHN4tmbBvYdzm2FLmVfPGLrhPhE4wUcCvAKpR+rmh5JHub2fBjzY0QkQY9XcOLqmm3WPhLWIN8+mei3yTKTzgNTzBscZAsnrfTQMjWktLZgbmdqyYPVMe5bVic9eIWxmy8MP1lCOEJHVv5Kg8GPu8NPTiEzZ31DaSdZ5QqLPI+NzpDcWiFHa6camgE7CVNf4V58Yzq9OLl0EwocODS8XTv3LR4wVqH6tsK0I09iVuPH1eDUxPAD12krdZZznGhHEUIdOHPVWgW+fKsCpAjNbsE18qdEHlIS9GJd5YTw9FgqKer02pM/Z5uh/70cJvSoNVYiqqBPw7sm7AzaAl1VwNQiOCAaGCMKmOglzLLMhO0H95MwmNkSOEHF+tQfdGIj8ybOJhkjJvfH5+jl20NvN3Mn0JV8WIudpREnjJpVeB+9BHbJ+KmJvwn7S5ijzNSeEipwjCtCRdQ5tMVFCbZiVRv8JdfpQT+3/ifV8a6xT36ML9VJHyNvxNXAKV+/B/TqI6t5/zZlgVS7mlL5HtMwePLhDUIz/9jB6TE8S0O70DF4LjCV+a5du7pR+iZ+SSFkZ97fJQ7yeUm/oaxDp+h/zDVlgilt1/H4oY01jgTlomxULNG33v7BYWoozS7QaglGUgFHAVWaay3cpmqQ8zDF1IyL738oy+eQbo/O9vtJRzH9MiwkuOVPXe3nGUucba+cXKj+70fo5UhGhsye1k8F5uV9AtMAm7hU2siDpBbJ2lFFvdDI0K7REfNkVdDyG9Mz7fwr9MkCm8eS0Zb+K4xFNLM89G7XgIs2IkRrJAjzXl7J/z7twvX5znGrgxFpdHpitS6H/YLy+3sIu+fgOvDIaIgtT6J5VzA9DDxYNBHa1s6t/N4OAX2YFZecQ6rXNGTmiZIv2dFp0odWJnpnoD7flG1kWaAU4CxgvpQd2lOoEjQ0TJOHQCd6q4DXKpvP9UC4Fpp4JSdpX9vxGQzH1vX8fmGNwcvRFIY/EzQTB8tSpGRmQhuOcU4Q4PBxM42hZWQpQZ4j4yt1cjhKizI0Dcyz9vEBezEq2Syy6K68Vujc4aIYzcR6ZTSRQ6n7VkovxfCR9V5bcYuAOpPoFfNnJSxjXz9sJb2bkCO2gugZO21vqd0z8u+WLdN1exqujGxypdEGIlLZ2hGtzRmHlZXOscBCL7yTUNriqWgmZBAR9lwCcjBrVU+pqptEdueGLvPrE9Dy81KL9zquYRGS/zZTojhI4tGhUdpg+wFQSxSiorgyDtLNzfnFsYWjWZSOs7IYNxrbXTHMnZjb5eryH35TQSagHDSk3hzD7ctenZag4c6WJoJ2YcXK641nT+MfsTnMz2EBQNTPDWINpltKymvrZx6mqi7pWMfxvyWrVZ1O0LETuE7EbZgiQPvPueXFhUov3zfKfy7Re2THz0apgwaM1TA3iAIzqZyNZKe7oB3zcUmwoCI8ESs+VFzuqzfZ8qr5SSv6gNUh/qqFBWYvl/ODupnL7+EROAMq90AtOJK2DuJXTZmrShdPJK4zZOk7SZ/7/5dBlHUVdIpJXEiFPCbbYjI3Dyz5jPjcBPOPsslrWBay5sFdESs5pqdMY9JGsoGcf9RF1HkGM8NC02o1iwx4oyf5ghjkatzFTI3Pk+DuTCiOsX91RlOEgCCzpAJp2l1B6iQzgJwIoqgo4CTDvhCDyhxbZj78nrlXbR0ajV1xb6zaAXKkehcf45TnxE8nVMvUhydWeyeBsQBJ7llI1kpiAeZyJBAyuYtwEfUNw54HjPVmlDahQLH96Zjv1TXCDLrX/Z7jkzYWzKTuqGspwqjyrb7zBSFVvzT8QsUPGKbDFhCLC5w64K3dMe1zhRuHA/b9vGbrEhzMYQ6bD0ud4pnOK6ltF+ezbvfZtWZxvA2UDUy9L/J1re5V3NunJ4jCZjYa7OC/Brr7romCMjNAPhU1f3a9tEX9fYzLEqREwQwaf6nThx6NjHog4KMoHZsVGigBrF+GhYQ3g2isn73UUTNQBPO8rQ08h4GMcgpaIPaRRGNJ7jvL7o3fBvn9Q+gXLvZGT11HM25bbM+qPTACU6+vbJe5sbwDXsFaRtANsib5rJ8zC5fdzs/57TkX60hg1wFJPIwLV6sW/DIOXu2KulEcpN4A6/3mrQBC0KPUM+t90qOkaTz+/XOqFCDjETBOdmT4uFtuTPXDw4CHs5+eGbDB59oylD2IsqtXbztqHE2BKmOV/BfbOjoiMgKZ+YDT1VM1B+hcZX9foF7GP1xSyGC8Qle+DDNwazkVuNamg7azBLfRE0iR05jUCC17xsXIdjf4Il0TZ5ZS23ZthuqDONXDNsYyXdB36OOQuAHG+Nk5pZpmC7iR5VNAhIbv41gE/s3eCby0YlMw71OFUMPiiv/4MFOfGSZGVBrr6AAAn6vtoNfb2nCZnZ7GR0vamLWEWwFgKvkIfNz0dskw6Ye4qTnEvaOJ3vhD9m4XrLdUdtMu/NjxsjzDJG/cdHdLMfJ0lhI2lV4n71Y3/w/28e+bwSCgKFlxm/I1vffUxVJf5OcTn2x7u6MqRUa309ED0ivkOsVv8DGH6CIsSTLB5Y0cUAM221ouoeJvTbGltTSDtQDQkzEVdMWednvatI//wnPO2T2hu7fF/pp33phurEMakh68bTgnMh/vDUmuYvPe1E5qoU6PirHJIjpF+QfuVEFld6vm15ZB/NSXeIaTP6DSDD9V3W2UbYBMKurbsGfFagTfmp+YwX/9UMYbRAHburHZejlG+g9u68+wx8ztAOFRuJEjCA7teTpJcHokcB8cAaIicTwrlSv74uIH/R/LX7eMcTLbrrGvbJfSEggsMs8l73vRfAHEYkQXGvS9iYSTESSmYzdAO7ITWvnYXhdYAN1vNyyCEDRF4K2q2OKiK35gXOC5BKkYfQwtbUHBmHeIz5KMmz8OQK8rxBpMAz9Wt/aSWr9MGiIdNlDypyChUQwXVVnYnXErzLJBi9pJs3HsfFUh62nSbzrMLuv1brxjwEZNsnbJAhhyKcsxhMleg3sYXTIJyNcDMjN8eK8G3+Hzzy2TX89RRs+7uxJQ2gFqqLI+muEO96mH84q0yzqi1uiV5Acdrjrq8CElzKKwXJ33uAX7tCJT+8rC6/nPfTvkyauA2zN8pmyaH+a5QpoL9CKkxypz2djzhd5hk1ayMUje91aMnRRA0K52Ii+1+q9DoNR8mLcmmEo/JN23ASpF3QBezPI4d3JfLcSJ/5MaA6r6OpMcdLGAzeC7+xayz01SpiO9DV2ctUyM/VwAxIMAqzpd9viCjurnUIZUEQYhrZ/tQgHG2lwvPoSCrc9NrNQQqmpyVrj9ArCYZiK19YR95hUyjlPYmSLPExhy6m4CgBhCx/LnjFfS9snNplDnUx+4IipADgXOa/pNyRHy/I9aO5FfQwS7KB1sfEZPX91gYg2kmsGIh0jpaUbFz0wDC0j61X8sau+4SVOVm1UgaqjK8mZlKZfJO7srowgBtLAwaYZbUeavmrmIxUWtGIELalkRWSQBaJ9vIXqyqoQ7W0tkQh5XzXd70xePaU0kPCNKYxWDWMCvM0UIk15/MNI7cZ2uGxcA3rTlwitvLO9R5vKevdzQYJ07BZzKrAOt6+FF8Ergk9zeIyHr9k/40oIgPlT+gnGK7NYzsl6fTkeHaJQ9aVRT5zf4ZJjmdZZMYrVWWEqaEhuQb5kNSTxorXX8nKsbx/MElMTtNrCpsvsiRTdIY3AunEQ2W0WeNrNa0OUpzl77a0XxAgf/POe80HJLlump9TwdJe7OMorLP7QiWvSzjxsV2k2VjnrVJCxTKfTmL2z0+V6XShcykai/b2S0PE0wtghb60bG4au9ABzsZZAWYGCW4pYxdZGPW9wdDFxMgysFFnhnSw4ipc+I2UgTTgxKcYFHn7qRtFTb0cC+GBcJvrnlqEZR9pIbk3SkfFbgKnC04cR+I895iHPHkjkpRyAMgvpJEvUsYgSGLfnvgrzNPi8689P5RNqWXBKfsYJqWp5gTUktZahq/3ryHw+gGHcVDESYyz/9gcO5LBkretW1Acj7vOa43bqm1EJKI0x95UQSpuEyI4idL4OTqWrpdE4nF+lOKQzaZgYaM0NOVr2S4Ws+c0qqFK0xqkxwWpmrJ2qsZR4esTrGqzs0g8yIc+0LkN5PKwP4Xpyxjj7x+yV8k1JmpNZOu6546aHwIrQD4287v77IW3dLrav8yoVt/mjVJDE2o9e90oMSe+0FnsKD0Lg1frdqqidgHTXksVjJmhnhEeuoUGmeH2tBfspI0MPH2Euu4xPUQTm9VljaDJkhzBHPEEXKuzZ0U6SyhYEZRXW4uYorn5k1s2GV6aE+Ac2gbtfU8dnxG7f3HAqNKfkT4UgPgu0t5p1+mhqqheYiLP5SIEwRzXOT70x4Vibit+DFbYUJjCGvLjKO77jdbvquLjBqo92HW2dj5a7ix9cwUV33rNJEovAKC5MqvQzHeg6jPT9XvaJ3sIdCKHJ/aEk5nQmz/OABXN/aON1IB5Cb8MTDP0NqcPpdmvd21zN22BqiQnzNedGFRnGLyWfcYOFc1/8/TzIzdE6d2IXCxKCF83sTFKurA6qrjpL5YjPjHu6bBfSigx0HgGClxaYeMW7QT9viPJFUaGQG+x/tCsSe+qRw8Vi3dRIcNd2nTIp5vaAVeppQEBmcsXlv0+k2EHTVSYNdMdCSaEPXhPxVpJD/prKi83JxTn7Jszi76kkqFlSDdZZW4kah2mffsXJG9d1lvxol94gGx68uFtKhXQ96JmMs6ujzFUfJjtlgpZMfcwtVWHi3F+3EOSE773EdZpfWY1YC+ud/ZTG8WCB733x7CzkdPAGQGKTAP1yCB9ik1mOVklO4Fv7DhpvLx4B1G4tp1Hs/MNTTc60g+sfcHdvRCUJvAW0HisRgX6JevqWomLqbf7O/iyG8Ir1VacYw1twT5FfQtSNkw3tako+EchA1hJe5j+D+J7kO1i3CRhr6853K87ql/NHBvUFOrUTCqnatlYfKTa/CWi3YpwbX8md0OwON1nLJP1rZwXe/KGB4f7u6vH48Kk91G3Gdxz9yZJc5EE9KOj1O2EuDnNZuLq+bOGaNujDkIQ66+ijFs0c1Zu+lGU4mJ4ib2WlP4TG5GcVdk/8QffwLKZm6ShLUF1uHv6urnWtyD6Qy/6RtEP4Ns0ViTf0G6WZqX+EKtUDE5LP8ZjdrRAVqmZ0v4mNuwmHcshboYo5zyZtZEdTkERnL/eZqzxQPKjzazb12U12ZkI25Lx0C1yObzRnEq3mLraiGLyxiWrzCrS3rpaPmXxYZxxtcgnA8rF4zWA/Vtn4DrL+I7dmMcxwtkVmOzLYIpN/AmnvFH6IfoUKiVxRGHqkK2GHopMbRH+vXZJh0nZDa+NIhqqSA/CIn4FBd8VCiXSFikL75DW8it4b1iVR3hprWIZufuJikHpUjbg5iOVBZUleW8wylb4AMiXijrTdwpl+QE1w6/Rv45TgVvqJA3mt3UPO4/ox6SsDDSeIK+PJKiJHYCd2mg4fyzUbjQ7Wl36CrHN3mcPX+8WBmTihxHJsY/30eSrKil5FE5O5+bxufqMM9ZEyBIXvi8QLLzd6R0ELKSTf0M+REwIU5bWJ/2V2Qx1Ph7Uyp9ig71zUQDlL85xUZdoEoZ6uzqAKjpWi4rrUVVoQ2n/aVdswp33zul7H2WvAhLBT/ECj7EqJD7Iqs373RzIruKtdYsQGbMnsh2fwAEDZYhYbSEA2OnyExrX9/MaQPCvPcOpSsUwNxagZjm6CQQ4aRxL8RS/hmuP52VjPJvJc2HP/7JgqALytnNif9otQMP2mh034Qm0nvguj3mmdSpZw7Crq25AKGEiOeuXEpNZfw1e2ISrNhs4ZXOb2pC4LSEMXw60xxZx/r5P4bpT2e2Low9GvSd1KSnNL29c0wv3h0nfmV/P/0SEUIGf5vOfsSdshCPl2RBauyOagPNRWC9xCh7nVUmdsoD4Uj3gPoDfBaxHMKVsY60wYW6uUeEkRyfjkVQ7LdlrxbhI7DqRvlxGrq0yjiC0tNsuuyQSIxagSB/m3LOudzc3LGkRCyRhKzzBJb7LFqbK0scFx7484fqgNqRt5mtyNsQOwzYcThflgI8dfvQo2tMupYIF5gyftUQLi7qF8/HpipdlgdADjL9GjKDp5zms4yD6FiSPaWWcNvE4nrGKiNgkX23XOtFtOQi1DJWR2Q+aXVesAzAa2K1F4sRdHjuugHa3U40ejQr5wSgx59s1KJtoSuQi4zEHddFg7zoz2SmxO9Z5ooua3CRz/8HzDt3mK3XwLFN2PJ2j5gnOnJmWIJU8/u5a0OmK3h+Ln5HTRYpA/8C7/p0ppXGw/JYwIJexrISUG5FsOiLAOTiYCJ+E8pObW8pp+23IS0lyM9x2GnIRu/j9dTobYUrpxab6//rKl+EW3QpBEEJlPML8oqKH5eZyMtiU8HfIqmjHDUanfFoD8/L4eJO/iR3wF+Pn1OdNcC3jJrCWl7Ebza7aBVjYsv08WrVr5S0+vpwpipHOZLGl9WRAHLuJP3lcDjL3sNrZmjBaVWmrRKypu718Jpxv9Rz3CY//KArAvFG+idasMPyG8q7050HFUoSVbfkRDifcxFcKemHE1nJ8HFCIbgNCN6/+yZmesM9IqGu8nLzZpLi/sIoG3FzuQVDxPGfLaSuw68tBTsmwdy58gqSKjvNg2tEc9D7pOfpalhwQS463bDsyr1DOq4CC35Ub3NxpIfCp4yn1gKOaWYxDssxUNn8bN110tWkvzIpBLpQhFqXutQ/Co4QLV2eyigywQznFxErOsOZZ6acYqzWWOSDBdgYuet5Nz1ZTFG42nyN+E+aqLgH9h8kvmPLo0A9F+yATc07/pxfCcU2OjrIk8eCHMUb9eAvVn5gL32rZoaFlcG1UXgbWQImS4vSiODzK+urOaVVNMrhsP3RCCEBZetZRXuufbaHkJ19hNObSk9m/RCrVM4gA/CEPblKYkgKX96vYOw4cCqzlrY2ohr5Uh+mhxqZTGoTteu5Ie2CiX6XnIAvLe+rzriCmkLkOgZjWLN+Ctc8O7/VH/m//u69ctB1ROzlFH5NxhSh1tX8uEAWq6K3dPVQP1fcMa1yVqT6/O8R3DgMsFuhL1dgWYhLUmUAoY/SMqlJr9vfDAieYeuRYktIj+DJ9KTmOjPGYRjFPmSTqiFY/29au83xiz/WnfxcXn3N92BQkRp3YPiqUKBMF9c9/TtrKR/7+cYaV51M9PDZa+SQ6gL5aGWMnSXd8bdl0K6oC2YZUoeVYjVTcqEbNPqrdeuxC6naB8UGgvQ9wlk8sNLUoNLq5aI2tCVk2Aa2haKVQxbsYn2hgfzXbIspPug/bplhd0hmZgeHgV85DYnbGwJJ5GHEwVcik6MU1qQ9tdMV5LkodmG7KH59O63NgqWGnxeqW58TdTt8Vvw/TTW/+W/SUtTWMA+g4dgI1+3IfVKKjwt3syNULn1C8Ypm1Kvu2pAjEVV/o+NQUfigr/cC20DUrEyF5T9p4NLL/IA1zcbv2vCRkN2CAs76Fh0AVPdcuMQqkH7uuhrik33/+rCTTfMLwa0Ov7fPkptOza6mmb9XII1HYkYIxfvsY4tk85LTbuGQVxm3y3GBCNO90YZI9wtacX+5I+8CKdGhJT0/fhpBFiXA0y8FGhxKQecn2eVS8EdIWZx+QuKx+sz87bSlUYrjiS6BwVqngcjwojOwvvybrW+z+tvDpcyUpSDATbgHoPIIKgdYDleLNl+yNUx9dJCbTlvb/rgQ93L9ka4dBh/GQP3YvACTVrI+exucNMHptf92dO04xlqhWHlU/fSx21tR46Gk/BZ467U10Mg82xWa2GY/KxLoOvmKdtNML1gwdJJUDFzgSYBOGc/GN2bpgEtRzE87Hj3V+AuZLKEmPQJoLMCa1NfOoPq957PpD6F6F5rjWSq8wall88JgQVHKmip/dnmlfmN7yTJX+3VrSd0fcPbnO4aXoTkWwgAPIG2JxiOE39fgVqjRklK7WkrptXSuIlFpY9U4wmMvbEH6ENKy3TdV5m0q5in3YuI0DmcyDpIh1soeZL40iIp6+eVxqo+kbhWXOKCFbdxrrBfJsZgRJu/P3AbdyHP9EuA7XeqrNqsBm3iIE3hZpmtT4tu5SKn0s5oeuI9Gm5D3/e7cAgDySczEF0C+sTzG1i24q61WHKbudmDPfipUwLY9j7ZIB5zzDAo6zZJE7UMYPpo0tjmvrYLYJMjy5qQiwNTTrmcFnoXwW0NpXn2FbesZnVR+lh7lS5du/Imj/8D8S1qCZRoIRIHFWMGCUIxcx0djSyJpDVyqduBqnmcgXmBTS3WTKzBFNc/NNhzyTDIuU6aeqetdcKj5OfwaKXU17BVj6cfjF0g6nG7Sf58MIGARvgnZyDdGH1uD+vln6igeXkcbSI9Qd6kXAxepmzW20vp/p9GyLlw28YZsJykC6+22MtOmFdD3wL01KI7+iRNubHDpAarwbkuar+ViVzDYaXfZMgh5o/9j1C7N+pj5/I9geGx074RHliihgIxJ0NRE9SxUsZwO/RBsWKZtZxxan48+NShGQXS0g8SFUQZNeP4BCNfqXPhYDKSshAShzdA6RhMTleEUDyYhgB2y0BB+QdMy/r+xrWtiFzcL+2izJtjBqXD2YWP49ciuRRe81C1XYMhjXk1V6YtA5W7LlWZOxoCYQ5d5eENBedIOj04rjFoTMxQzRACc/cZYR68Fl/lX9XgLI7lYxjdLJYv11hJeUu9z+s9yBC/eE0zK0EHN8WaLhWlfjdLggLvYQkchWycZ1Nr8yLpT9sOpmJnJ0gW49rxs34Wi1+Xq9JAO5gcuJPhtjWhcFchoJlIx9QeYs8FX8zJEwYkvnkIsy3nPamO2ve00SjfQBO8w9WWc+T1+qNNo4kWoq2KqOBl7ruJCWBynHT3YWFaCMC3Nntnn30g10nxhP0r1kMpUGJAy5JiOOXCfmODuErmhT
  post:
    umpire: 4Mgd3HUanO14A7W4a4Da+9siLWr5h8XNYouXN7FjLxnAmymgsIvVDG6Zg6yEJbnP05cv7zsLCFoLCbii3p9ASlTNn8suDfD2Va/gPI3Y5ShXsEGv9Rpe40zeB5VwosLTKuLdWZHL2FR5FROwnMDxm+d4d81qUIew6t+10W8DEV1xrIjCJjEOcSQwanAD0tqudpxo5Qnz+236Jp0l30BRIGCWHTut7H6CtjNIOyRA4slPlULVNFhmVTQVqBdj+SGxRee/ayIvQ20hRqsQovi6TbSHDTToLgCPcZVqS7dFWgbyFev78HlvqCTBMxU1k+qYgh5e09XhymC3q7ELNWG35+5u1pPKtpVEIvYiX2DDMqevRgMc1NFUwuyRJoJg1s+EBB5qc0VvB8vdD0DTlNZGazYs0ZIF4LcDbNtAmqk9lEyY8PKf7AW8MXGLahkoZfE3q1tCM0txCi24aTQn+lodg5Pn3yNTSUzx0GqPnUMt8n4QuV0hBoaD3yYA8WT+weBItqj7b44L4/UPsOBAFHxoQg8L2Yg/XsAo69aVGh50HADQFoht3vyI9moncaK5YjfJT61N79TlLeWqPzScCHb/CPJJbl7o1o3v3mPwMb/YKeuvTOrhDoUZ+FuKF8UDQoroUmV+F/nxiHnLBiBKrEkVfNxQFL+hmQliJrRVxyav+FgRPFtPdIJSruvRcRwE/NdsN8c0V1gMjpj/u8HBUlCJiodHj5ry9oLhwTlnEkYPeK+1VqwgQXRPIMR1ED13NSiHV0c6pJUD2Xue3w+/wV++7QYaUW6FeDpG264MbvQ4rmGWwHAQRwxoiWWH6kQ4DUkJvOloj2HnTUmo5yXgjhn09Bcay/zIwgRlJNh+UI7aJ0IrcEftFWn8QQ/ahEY2t8W0jHRIR0J5pi3Ao7zOxlW2kKmmqb7PiHYWQ+A/el/lFSrobaTIS3tUZKqGmaLs/Yc4FwsL9QTu23K4jth4rbJo95ZadlaIFHkwrxS3KJuk5B8mlUM+/Q2QTuIK4KdxmNtR0QUmrtFtaeujFgJ/8i1VtNIr/xG0aFYW5XxI5HmfNm38VkUjoWIrdDv5crz6LZ3MoZXQcc+2EvYBvEcNe8iLDBCEgFBjI7kRhJGY2xeH6E5Z8pmOFxlpHFyZMpFHEG+/ERTtivMva3BGAoH+og6KZxsCrMih+Nu3Qd/YiVjsIp82FLqa4760FOOhFox096vXfLRGWNwWc3SLSFV7vWYSHE4AHg1Vc2cxpkdknKTj90T9p0DSyY94YYxCK4fLo366N/K9r/hNAojK0PISNce37W22OouUrAmvSgT6SeoAcZhmMBI1QAxutDMEFm3+ewAtpnRc95ii8kBaQESx8WDMDtAzRx9NB8ZFteyWgxOBADvO7TYPOII1mt4EYLNgpZFg0yq7pWbkzEoVJmaMiECnuuagY9DWv6Zh1VR7T95MUUQH4nOjvmSJiMQZpckKPecE1arHn3zNA+h/HfmqnLg2m3UTre4KgO+wQ/YO52V8hQ2gBsEjoJ0JGNLN3LCO6hWQafa9gk3FtmNmB1ystXqxx0fDHs4Nk6jDoXPH9rZSvYnhdIoyym9+xUIRcCyuFEnFjJarxeYj9WT3CAVRgYETZCdmvqk+qlO2KY1QXq9mTTd7efIlnCWr9l2jas3AlnZ75CiEmcS6oA8hOy3GhV6jhzqqACeC/ku8f6say742Y3GAnIpfDLf7X3nau9W8QVcPYVEFJ+9HCGyPgy+xDUn2LPYVydSWnuS/m9GNF/NuXOzD4LbcOd9byCGWIWyYPO0kRdwpLJaplVKK8ptdzrDetMmaQqgGGVRkAaWTaASPTp20OxH9eFTAec9WwIKizpbmGNeuFCSRm2O/sK2Z6RzrCmqL3bBdmBKi4og9fPWp9NHb4ZGZ16jBzN+JeQ696AnqLDv8G7b3WJHP0V3Cm6LuMLGZE56i/L001MBSbWLT+ssXxVr4VctOHXbSv3OcUrHsK6sTdF0EY6Ie09oEBfKcUkHjrHLlcgHYD8HjfbQP8VU1zy+a/N3xh2ardqGLYEhZn0iCjaYlBUVduiS/5Yk/W98dOt4/eSvuK40uCnDqguZRa7Xbb6CthX7gee5pEbOCtLIRL80sPawS3m5+15zGFCwddKfbcnI3zQ3/R+K7t/TDwt7iAvsVPSoA/PGeJirHD0VpkmTqd8nee/lKmc5hF4PZr/7Ridh0H6Ai070LMg8txRG9JOXrdUjgtyrgIkNQwoC/TYtZbCZyH3bE/p9B13+gJaFXVlo12h5llDX86jyojB91+Uny8rUKpfmx0+htLQhfd96TY8PQvi5yBNQLBVCHfvmOd93ZJbGKQjuEgLHIftHebzclhypPaSMJpgNDAlGAjPi+ttnlNay8mXJVX09aP9bmCgWe+3y59hPlBj7a0s4We9DRem9P8CHbrCxmjl/Q9Y9fCBX9ZHJlHO6hsSmVi9TsHo5EIaSb+4KNOzWUpmiwyH4IrZ/WrL1JgxPyd9PN2h0OpDZqaRl+rDNHuzxkWqOXNE2ELXFsC506EXJ86h1MTDQXDaJ+dA1En6t1Xru6zpBlMPMkzs6rQIriF+yMcz5VfZ9IQgzabJEkWNV3f530lSg9Rl/DF3hnqoxYdGxGqbi+uQkYF5iEgyoHyAGDlxVJGTfRwlYBqwg/1TLadW6+N3i4LeCq+Vi+5z6VDStutbYl4VisOalI5uEX+MjXaCRuHOZU/MNO2t6O6wzIUU4Keuil9Bls46w/jAxPx9ixNuxnT4Kj5y8lmRqYEywv/zW1owWr6maLLL7vjgpekEbrph3iU5GRgpMTv428FQqlinqCf6oDVvhFTUYgMm1bYQzv0i1CZ83F+/Fb3GY1neqptdRZh6UUCN22EjFxX1pYckIOaPqe/Xgd2xXZB4xGhRuEPyUsfFl1rPV6b6+jQPULJXWKNQ7oo2rusL2mib9IQzmozdpZBzS1fcEbZQh/YdeWxzFfGz4+2WhTibsqJG86xpz5UuFbdLVT2psG9eO9IqncmguqaMpKLaIhpMY8liGLsEUI9VAHqxUaiSnfW14sOHFd0AEMsgd9j14McmIq1YB0p2kcmiCkTR29w4z4MYue7MMsEi7yjB3NZrEZN6Lq15DfEv1dDfcrEfeN7B5emDj/ddW3bpaTNmbdkaFqyr9U849/qvGyFmKyUbJrlfUf3eSD1rMa6fPYFxg5HjrojhuyAIuApHtHXG/idtv5oZkua7JtPWzCTpcpMQfVLaI7AMd/59B6RybMo96Bs0JqUGsglMTHU9dvh/H1HIUF/sHVYR/rQtaiexFLbiNSi6/ehsMLZKZSa9mwI4pDzbxb6TAdFVr1F8g10Dj3pY8xV6CI3rv2xmQd2u0+4bFnTPI9T/mbne111nzBbc2CU9P/m/X1bpbGzQYbEGFgU1hosAOGe5YvuwgvQLXD01R2IMa6UnJHl5hKwVLCMLW6BHVj/+XfIOl65nztvKE716goAzpOyla+W1ieQ2Gwy8OrdJU39uytPQywcRtPdYq4L54FAoMqnQL+y8sj/l7D1B5oQfIWek+PmuqsSckb/KLJiKx2aKcjo+G/1+VOf7dYVVgfeCH0JnUWHLhgjEF2LvA0GujTUuTksT8Oqq4Ww3OjnveSp1Gf+0Zc5XA6v5WV7C4ffUXQZkgGzUZCshVYwNrWDGZE0j31Yfs8TaM+gnE+htYKDowSbCS/EdGGdslCK2PV5dcB41/GkE1RHSSfjucM8xS8SK6nHuM3j9frSGeGvLduuygiBNBZKG+Sau6cT7H6mVJo7M4SAdGVso0Eh6P7LmLUt5wIFvtYOdi+CnT1vMU8u7I/leJQ735yBkF4wsvCKUQ+lkKV56V9zTpy68YsdzkQV96wknvbOGr++i3E79UUnEsJADLbxHgzpvVrjGMIdZZrcKfXzQDpVVE+D7DkU8Ytx4Y/zAighp0S4DTvZaoFbdSwYpj25RXts7M1o6HjRUwF3ZaD8eqtiVLhzHq7dD7CcJdomCkGFoIolGpgAjWW2po4dOZmBX8F7Cf6OxinILUZNay+LtIoLZrX+trzSrd7sjKs6Eqx3Q4s9Ml637fEEo586y6/h578YYfmNcd+Knglf22rzZB+C8M2KWDA0tfJy6ZLREH+/kaHigAgGYV3pFtJZ1gb1qAxDPM29dZ9okqS1Cb0ndew2lErwD8Oxj0sclT/ugw2rVT+4zIBhwiMlnDOeRoIok5ajjiuMUDdsPKaHzqN5fU0zWi659i4naOQoVl2kCYpEOFoeKzxCbbRmp1mJMfwzhnhU0sd22LKROJtE1Rl4PcuNnGoxw4MLjAUp8UP6DBAyDDj/FwbYu/1bbs/JY/CDc/5cufO0mHCg1AIw4xXRooYEII34ht7yRwj/P5owtTiPMfFWl+UuBCQTPj46dREQohqbQGsn1ElmgcuTZU2dxS12U36BjzWI/VEJ/w7Q3AiCxWeveP2HrTIS8NmGeFFQlfU1VpWC6E/q2cm+dYHm5CEg0SFYoC9rJm/AJ/ujrD1ppLb1f3iXieuCOvHA6ZO6MOlMa2tPSO3G+GHQ91bs5+kl+kfJO3aGKMiuv1BBjCp/jI74All6ZJuybmt6XnDel+gawwfUGaH+Ip0ZAN1fHgY9asa0T0sahj0edhlRyaJawojKonJRHb7uaRv3LFnTJdACORUdApW4Tnlai47gnd1vrzcZBjnJYAQH/AAUEXaOyQ4Efn6ERqANX9iLr5+daKycJ2r5GUJqx2tVJGI+Qym0lMolW23uduEF5Egq1ifNDi4TP3pmR/W3yi8eLkEmkX3cedbD4Gr8Jh+KRZLYJPwlNb/tOebr+xjKDQink3aL3XkSM1rtnUD4GRsf9YV1Ms7bOQJSa4lMUvcaDtGsN0UIcuXoCSZ/izR1h2agv2B8SSb3UAL4KADWYAh2zQ3q9XVi3SsXLdYscWCN1mVSw06+UzB8BmI2vNpHqDwfA82FtyJaFOvKfMY8+hhGKlPoy7SeQ8lBxPLkYkcZdjQ7G1SsGvGlbNfy4X59+kqTmQY9EXzMRYnqlSHJXmdxq6O9KipoOZSJTvaEGGV/KOrggeDeglWwcXhW30eZT6ZUgprGlH+y6J7bv1XUDb+sne886MPIOcj3TccR5cJwSqQvTuZOFc4SowDZ881u0glyfVkAWS9ZA5IkNmc30bcFiUoSgpnX7j5Rt/gf/m0YmYs1rWrdqacPpb6cOh/GlP0/+WYIyKjX3aW0TsvwCcodYnlTHay6MKpaj+Xz9gHHC4FmcyRJ9AlAZKM3bqme3EWyhUmtJHX5dFIUPjWLMn9svn9GMliTcuzMTLcw/ILt3rKNWGSC5qqId2nr9KQuj4FSHWcKody4+uplWMmgwL0Y/6QEQHf/HihWcauKxgePM7+Jv0NuFZJLBmmtiinzoM/6jmoC7tJlXVWNkaZRskScWtNMcK4YvrD/qXRsJBzrlYtN6KfOHpz4XdptrSjAemoQM1ShcV/K6NEzYMObBuDvG73CWUoUvZiapYzjXdAH6qcv2lUqyvL7BNyLuJw0HQu2p7f2owKMnLSuef+VY1PmR1PoqxTV0KZtjlGcDj+JugUG3r5llLhX5XdxNHAJf39GjNym2BFkKsYb+QSK+6nQbd4J6bIZ7BzaqllrotfHhOQbt32xI0MHoXFH5SSSK3IQVc4zZL3SOcURNu3S0b3mpUQLr6YXtb/Aols+SJAOh4JuRux7CAJhEG+uUCTu9/HH7DohuqLvYeeH/tJPwiuqzSNLXDvX96VbqDN2FMZ52X7NVAiFwB2Ig8klCjUiktAySaSdfRHyjbT4fJKc3ih9RFtoh/spXCetYh6+bFjdQT8nE3UhPi1fqRi3cjAz9zzjUFcefzdZ9Hn/xCVHhu2c89sUQHtLUzcdbmMWdfu3CrO4Y0NGvuwcF7/65M7e0ZPqXEN9ZcmLYwq0gdcTuBaCHffxFh50/11q3Fof6tqhW2oT8AEzfU+gRFVt696vxFhEKfqoYfe5Iu3RXWBl4uo37keuOSetoiiVh+tXqbn0WbTDpIhZmKgH4e0rvBMnDQg+YOA23QsdyDjWpMEc5pg6Od64x4bf8MyyU+84E4VHY9uEKz9Dv9XGs1erunXeqPfo5cjsIwYHfLI4cPAsAyU2D2jviL7JZtevyqYKsTQQtOqyRfhsDfL6r1ewqzh7s/07MfBhQdT6zM/JT+8nU9ymO69oeoruAkMJ2pRtZUJWeFOR1vr8OoxwqEze//3lCoL3EHRnUazLW+DMGAKXMSZSwySV0oVaCk7yM6Uviisd5cqef5v2q/ns8cd8nQr32Cta12T+A/w0T45GtKWZRJ9mVblWiuGtv3+d9clwY57IqMxbG9lF0quuZvBIEwD/TZqFY6yaYssNOgL7RJN7Zcq4Dpd0QXEg53skWf/VjaY9ETPSZZoSFdM33U6uxNotSF/MvTmG3bIdD1EEOu7OFKrYNiKOy9HlmA6/EqHG1zvxj3UMQRdwKaKh/E9paPbjhwFFOl/NTOI3G8wDS+1Ehc6xEoPxVn6B/5JBUWcbmaY4btRxBGLyolchJV6kgkRUAjz267qRtcFOh7Is3dCqcRSr+Ix4xUxcWdIBgrKQ+WXVC/MOVoC3kqwRDyaOEq+51vPUyjETqF56Xv0Ys0hgGENR1etsxIe4b39OVTE3VJObYtcirVNnSkJ+k/d03Ikx9RMeGGiuMCwJHlupm0ObRYQxO3gozknb/aUecc4GY8dYqkZjirUYg1xc/7jChiDNI8OcNps9i/9/Sp60M5iaJ+umY7hAHRe8AZx+OspWDr/dfyaC/CvMBXuLtKSxbuejUHKMKaoxTc+b1JsgXTCouq9LPW1OJuBD2T3chvCe+MJozToPgHttSg5mkr9gV24d1vTImFqzf+iFes6iYJIqBusbKUK8c1xTT0pUpTm1jTYaWDIKA+XIATnm7Pf3Vi7nXryHtIWw7p7JWcj4HrtSMyfclOhHWghsvGFZu65geqAOuX633Gb3BlKfaO6Rw+5+noUER4rbHRKeaTsDVgJxAHqvAq4+jNMETLSUdaf+rY6c4otN5SxNDaQ1KrO3VxT9mHnNHSvgjNz/ZGgPyPq98Sj5MpouQx1ZRMwDVG394NED4GraECUAl4Z0ok4tGs7D4SBCpKqupnE+69vqGhwqj9JLcO3WgNXnZwa9l7vYVdWGwZm83d0O4xei9Trm4DpUkf61LdwuTy/vv6vFrfV9RfB4+2lgVY7N8wX9Xpp3XobLjNl65lijbwEqB4vr3pgaVwv4BCzzNlsmjZuB5Hch4+kTbi+PF66P/Tv/jEy7NeHEgnHYWjj7gXRffJVWi4hpzVk/PkIhKb0Fv/+ii/tHHPIGzaYGPZA00u4kToOpaF7umHpz+p1vDBSuKk/ICt2HQde5jJTk9dP3XSiPPeDvyePTyHFV25yrB0EGN5pXGstCXnfceClOLjmDu08H8Ga8lDF9SCvnV9J07LhV7wKyTGte2PkR9qPvKTTl1aTYZzZEATzqoFRBEVmNzF8EsoU0YgD37s2kD+0Hc96a9ZlUZ0136lJztQIjX/B3NxggQfY91g5+/ktssqMYSQ4GU2QL9Kq8UNbthpCHAFZNfYlmwf54LmK6Pi81Rrj+OahK7JFF0RdGVRXNbEjz+hOzO58hmuaxE8jcf6shEcpy74hVAXaw5A5Y0pj+I3qXu4ultr4ukQNLb+caLQWcuAmG+MgmXrj7bo+W8pocgyozUJs6t3pBjn7iyEiKxGNbNYMPEdLBgfhJoXdgP1ThcoWCYE5Ac4UGsc66hMcTR1z9NUQnQA3sMnK96iKc107nGUUk74/9uQUqH6cGK75M9NbPcjMlaRjnP9M8ncmScqV1j0HBayq9hbJpXa6xkJo+ACt5Ej7R2O33hfPljuco/mt9Qd4O3Zq3tiN2EINOoj/GEAQFVmjMo7lR7uI+qdpS0YcQyk1GgAeKAqaEndfRtwsdmkDH4t8wne9qfbG6TEu0/1vWa2IKpASlKVDJqSmijyNVvcWacbpl8rFpu74t2tesfDl3+HaNEaDHXUmzG2Z5f4HmxdffXVfsvAOeB6cg73ptT5l64zPf68gImyL17qXvxdfD1OTQS/9odfw4Q8ts2ZBFtvt4lSfG+ciFIgK/RspuSpR3S4mDC84PNW/TIZSXv4LLURwsQ8glfuHsT5Rh0/Uxewq+z8ADMlYC8ygSBbTLBrdjPusDNhcTk6vn6Z9T5NakuIdcNiv3Dm1vd+3Vp/hXIntHG/h744kIRKv62HP86aFNcReTZywufz4eTSVJe2nZDm/HxS6DMJAJ2hD9mi6KexhNmDQCcrL/+1pHn5kO2KwQNUTWS956CBQsgheDCJTdyzLcRwWKp2wth1rv9ZjhCMLGtl8J/VtM2zvkZztAQFgelAenpa+QFBbnTNCj4psJDO4qUCTp73+PdYi6eMm3CL9E6v+MHY4CLZ5Ik8g6OUrUiVu7wT/kpk6VkWhKsxpwPIW5gBC/snCyYFv3+fsg2zLPHHmh+Z6W+/1GDX87zDHcJ3u5VF+EYd3PdYmI5Y5/x5VnZgd8Jnd/i+axe5BUeWhmnWlEgY3gBJFNFQ86xjm9090TnRZTm9unzTBlhtoFGYC+Zbr9rtN6JxRfK9dLcuwP1IMgr49cLSRZn2/e3CgwUNIz9rwxVIA8xCALLORnncuJhbw4ll6T279mmAT02DoJL2T/53ySP7Gtbg7mPfqLlBm86iN1YnHL1Eg6u9WgXGY05zs7fFDpSWu8gwigSvwpWxpFuhQ6FzCRpjiSDDIdH/5J1kj8w598LbBNHFauOsaBRetIwSJcoe/Vt8o/hGdWD+qY38+OQ41RuZ9qdmY0zbxlVKxqZxe7clZepGYHZL7PguKcaHf5MUuIbZi7boTBOrnaD8c88jlvNhzi7bHx7MKmxfdr2KsS3lBtxaSI4nawEJiSsv8pkBJyod0gJKqVdtYq5HF5YCO8wgQQkKxjUu613yIA1CCMVuDiKkW6lZVnxXncfF8jzfWNY8K8T+r550GzE0jHvW0agYQ37xNudzgLGghMYssDwmiThyJ2T65vvG9+MCwgP16Yz4xhn2wnvbSlePNohb/Fpd015t7IrYTRkCN2UWViB97t02zgHo3kPqF1u6fqp24Kt5wAcJaSgI7Fc/v6MyREIf01qHotwc1ZnUbJCXj0u0crzijm3OcnHkN085Asl8BNpXxXbgOXUSanrfo032GNB6NebdR83jfG/IvsRHI5ta0GR1lZD8KSXOBeFPW1UzvSpgI0Fyc8QrQUeHHj4QP4BigrPIp048z5F1b65l46xgvkNzgef1eDO51NNqDaWhoEzUmLeV1Xmnh+ehyBztoAqpHcLG2xpUQYJRE1NEeUKH9OQg0pgfxoCzat/Vel7m9dyZaQmEZJtFGyEKCtpD604Ys1wQiWep5G5l3bqM9ZhACBYFqzWFfgEaY5/8Lb8Y+qki1xgRhLO678rgMQqTPviEhu31MrADT4hYnJxe5QRdzrV55IISvV5djReS8dwwFvcUzgeydxxtnd4tqGcDTdpNc6RgthqHEvaBtZ3+GW5wpitk58lvlqOhZSg9EE8GSjsrOrwaKIl8Upg+S/xqIO7Zj4SzFXAXiacKrUKIjmlVg3ghAklSJjQ1W6ZvO8Bq5StXI+OSSS1SU7O0xpgFQe0FCtStLVVrY+lGGlx0eTSx9wnf8m+S2DlPBFKNwJZvoXQ4ym8BficecR6bHBS0u4GJhD+E9/mZ1b+EKVX0K52ANt3rCJLxs4oXYwpe0+CNdrrpGaY1MNOspiZcVMvXFHf3G3izadGePuLhQbFTaxDkAXVkZwhWfY/8STNJAaMiyYqLCg5pj/tDzvAmPsxOiddmvcP+hB20YHP5qy+9Qwnl0EvGeYr0SaUG2kBmy5D+s88RiUn0jAwqefb3428tMQdBI2+E/52YlX3TLLSISnMbBEnjxYc46Fa99fd9Pzu24xJfb1f8GsgJxzSwtUZmVpGZh6FQ0lFQmmIGStLkCCVoXGvkSw3gbsI6I4BkAxqlyfdyAvSFZSZdSpYB86gXiOsYFvn4k0puRtIgtw415xRCF95LKxPCNSioJyXJ8hb3pH0J4/3IkIUy9oZhcvJgpvMUXAPWERxaYJlWtp7McAlKXVO3KnLHrDqy8SO8lLiKoMaKDv/F+llRdZFbnmSF4LZ3xUJPLHON14Bhp3FfNkud2H/r04FlkVJkxXNcyCp7t0ncWdfEtCGtUNyoLdP9vHyB5ChQ6a3TW5y3Ddwz2sh55NjOHW3zBuoQbmQOFRcmCdQCC6tI+30LLatwJRSZUqGY0hBrgzQLqfi4BTp8ai1Od/+Bmu0GwhekVQCmZ4enjCvipHi8YjPCGX2DrGL5OX6fLHqfoAreFWj1XIR6VwG3SCyrwYpg+aegeyu1m8WFTFUQXC+2CPmnvaSR9hHdqFthPCzQR0qVIvZs2SOXIunbhMtGKecIVPwBsN4AMUrPJA2KjdEaV+dR21ij6/8w61Sc+sgSYYDOor+ONBVKIhbIZWLLXDC1x/YUXJxHCPuwrllF3NBIje2ND5uZV5tVwJl3anpRnA86hR34x1NzYM1+PAb5gO0BHAWWqzlmiBey7dCQCzhVR8/rHLebmWaiQJQWnbVLy8FqHDRUYNBlbUVxyz52ZWn+7c3hwuT96/zZ0SjAUmJlGsoBSFh4FQbGD6ysH9vOayApaHiMALVei+DcYbFRA89BPHwqJGV7Zh4/QqKm00DaPgu7xVRKw4gsGivUXaTVL4gxbKDviVmwm1gUmqmQHNozqOPwQRb4eLDOIG5/JqYzHqrEyu3JusV6hqvpo9NQHIYJXKj/GIRUbyFJhHBlUP0Q9Awj32SzMk/PbN6lwlp2fC4mSrRBjb66iZVcZ5/lIKqHmQqWxhDz3mMooANVIiXDGoc6S2Tx6ayvnq8ZS0Jy4/zIFHy+6s096
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: c7iRAw8P59Op0HrHDaqUo/s/7TQKtlI0vUNDdhp4KyPq1bx2y5Lq1pEqEpw/mBs4P+3owsiMw/f59VSQ+2g2Aw==
