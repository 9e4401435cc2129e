format: herald/1
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 2
previous: f43af4147ddedb5c8f8304c2920bc357d3084ca1e5c38d010beddab8ef22aba3
kind: play
rules: hellenes
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders:
  athens: {digest: ff33cbe07025c587aa6b2ea3494ea40f0b783526731d6ff16bfa320f1e49a4ea}
  sparta: {digest: d622e1b24ad8e054a15c2dd645d04a359a95ce42c8a239766523197885acd5be}
amendments: {}
dice:
  seeds: {umpire: 2793d493551566aad747c52d0584758521952e043de373457622fe216c3dd525}
  next: {umpire: 9ab382389a4489ddd28dc0f6096f002ae115fc33eb4ca8d2228526344562af18}
  rolls:
    - {sides: 6, value: 6, for: Athens's A1 at Athens}
    - {sides: 6, value: 2, for: Athens's A1 at Athens}
    - {sides: 6, value: 6, for: Athens's B1 at Athens}
    - {sides: 6, value: 3, for: Athens's B1 at Athens}
    - {sides: 6, value: 5, for: Athens's C2 at Athens}
    - {sides: 6, value: 4, for: Athens's C2 at Athens}
    - {sides: 6, value: 3, for: Athens's C2 at Athens}
    - {sides: 6, value: 5, for: Athens's C2 at Athens}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 1, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 2, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 2, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 5, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 2, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
press: []
events:
  - {shown: {athens: {card: 5, purpose: {sacrifice: ares}}, sparta: {card: 11, purpose: {sacrifice: demeter}}, first: sparta}}
  - {favoured: {side: sparta, god: demeter, favours: 1}}
  - {favoured: {side: athens, god: ares, favours: 1}}
  - {season: {year: 414, season: spring}}
  - {shown: {athens: {card: 20, purpose: actions}, sparta: {card: 25, purpose: actions}, first: sparta}}
  - {war-resumed: {side: sparta}}
  - {prestige: {side: sparta, points: -4, deed: broken-peace, track: 1}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 13, through: [], to: 11, blocks: 4, by_sea: false, forced: false}}}
  - {moved: {side: sparta, trek: {from: 0, through: [], to: 7, blocks: 3, by_sea: false, forced: false}}}
  - {fortified: {side: athens, area: 7, blocks: 2}}
  - battle:
      area: 11
      attacker: sparta
      assault: false
      armies:
        athens:
          - {block: 6, steps: 2}
          - {block: 5, steps: 2}
          - {block: 0, steps: 4}
          - {block: 2, steps: 2}
        sparta:
          - {block: 54, steps: 3}
          - {block: 51, steps: 4}
          - {block: 52, steps: 3}
          - {block: 52, steps: 3}
  - {round: {number: 1}}
  - {fire: {side: athens, face: {block: 6, steps: 2}, rating: A1, dice: [6, 2], hits: 0, routs: 1}}
  - {routed: {side: sparta, face: {block: 54, steps: 3}}}
  - {fire: {side: athens, face: {block: 5, steps: 2}, rating: B1, dice: [6, 3], hits: 0, routs: 1}}
  - {routed: {side: sparta, face: {block: 52, steps: 3}}}
  - {fire: {side: athens, face: {block: 0, steps: 4}, rating: C2, dice: [5, 4, 3, 5], hits: 0, routs: 2}}
  - {routed: {side: sparta, face: {block: 52, steps: 3}}}
  - {routed: {side: sparta, face: {block: 51, steps: 4}}}
  - {retreated: {side: sparta, from: 11, to: 13, blocks: 4}}
  - {battle-ended: {area: 11, winner: athens}}
  - {prestige: {side: athens, points: 2, deed: {triumph: 11}, track: 3}}
  - {siege-laid: {side: sparta, area: 7}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 51}, track: 4}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {attrition: {area: 51, dice: [2, 3, 5, 4, 6, 1], limit: 1, garrison: false}}
  - {season: {year: 414, season: early-summer}}
  - {shown: {athens: {card: 30, purpose: actions}, sparta: {card: 33, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 52, blocks: 1}}
  - {prestige: {side: sparta, points: 1, deed: {pillage: 7}, track: 3}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {appeal: {side: sparta, god: demeter, first: [2, 1, 5, 6, 2, 1], second: [3, 1, 2, 2, 5, 2], cancelled: false}}
  - {attrition: {area: 51, dice: [3, 1, 2, 2, 5, 2], limit: 1, garrison: false}}
  - {season: {year: 414, season: late-summer}}
  - {shown: {athens: {card: 3, purpose: actions}, sparta: {card: 27, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 4, through: [], to: 7, blocks: 3, by_sea: false, forced: false}}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {attrition: {area: 51, dice: [3, 2, 5, 4, 4, 1], limit: 1, garrison: false}}
  - {lost: {side: sparta, area: 51, blocks: 1, cause: attrition}}
  - {season: {year: 414, season: fall}}
  - {shown: {athens: {card: 28, purpose: actions}, sparta: {card: 53, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 52, blocks: 1}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 11, blocks: 1}}
  - {attrition: {area: 51, dice: [4, 5, 4, 5, 5], limit: 1, garrison: false}}
  - {season: {year: 414, season: winter}}
  - {shown: {athens: {card: 55, purpose: actions}, sparta: {card: 32, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 1, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {supplied: {side: sparta, area: 7}}
  - {provisioned: {area: 7}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {supplied: {side: athens, area: 51}}
  - {attrition: {area: 51, dice: [3, 5, 3, 1, 1], limit: 3, garrison: false}}
  - {lost: {side: sparta, area: 51, blocks: 2, cause: attrition}}
  - {wintered: {side: athens, from: 63, to: 26, blocks: 4}}
  - {wintered: {side: athens, from: 63, to: 55, blocks: 4}}
  - {wintered: {side: athens, from: 63, to: 56, blocks: 1}}
  - {season: {year: 413, season: new-year}}
  - {dealt: {side: athens, cards: 6}}
  - {dealt: {side: sparta, cards: 6}}
position:
  year: 413
  season: new-year
  era: resumed
  prestige: 3
  expedition: true
  favours:
    athens: {ares: 1, poseidon: 1}
    sparta: {ares: 1}
  in-play: [50, 49]
  played: []
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 2, pillage: 2, tribute: 0, events: 0, prices: 0, scored: 4, expected-sixths: 24}
    sparta: {victories: 0, pillage: 1, tribute: 0, events: 0, prices: -4, scored: 0, expected-sixths: 0}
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
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Megara: {holder: sparta}
    Athens:
      holder: athens
      field: {athens: 7, sparta: 0}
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
  athens: {codes_used: 2}
  sparta: {codes_used: 2}
keepers:
  umpire: {key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=, commitment: 7f714f57058c912c9ebaef8b3f7117d7378d3221ea467fb70bf336647af2bd0e}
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
    athens: 7OvO5LZKCpErHic7fGj+hfE2KSrs7q0Ksh525qHzl0NT04u2U0IF/sJMmOw5FTrLMB5i7ojDuEDBTZPZOlKlsy5sBrk04KH/7IEE4SULe7jnvb2xtdgnF1I3lpIPOkF0lpUHUeRL7HGymZs0Uq4uk2141/HDeAUlk0cGLoqCY3j23u29bvfdPKxSPYChueullBKep0CGZk3iPoynp/pvd7NV5Sq9+WbVHkRNULICe7Wl/Ofmp7cLzDGH84HxqgZB9yJPb4gCOuzrcXtF8xiGiSbs0mFRiT2djhHjQpi0xk19APXWuCU7fa4jRA75L8ekhjTVNX7f6F+gaoMu7Z3uuhwUFm2eIgDL1HOdsqCnle3JvZLSBpkowsPvh9SaGtJHx6C0/os2eqstKvm6gu4X6OX3CdFYQFv0+EHdRbS2yMv4Hfo21rNiGf8K5c1FVA+pvmyyaXd8LU6yNQ7i2vQ1kPWqxg1wX6xw8/iaaxDymYHCrygWa7WtgsvgpF20V/aPIyUbfRrhDJuKQKcgtuJX+4liXo1G4bgVsEARkU6+4hJ7pPQo9gnlDYs2jFLtJYxa8rE2/5uMyD3o7qrAKkBPY1dgv1TZR/gB2fxrcqe86KHZVg/Yqauh1dkiyxdWXkI4e9TUFtSv+DkXQqQR0wBBVZYfyfvGpwwIMPFz0tN+ZCo1B9QIKaT+JyXeVsR0laXhDs7yvKFUkmKsWpxpKIojB+ZNqxlR8ErECNolQIJpCkWExjGVDxWT4+RzTXAkEaOPcoNA90IU5Et3ULU9Z9EVfGcRz6XsyrpjnTVzY9BwN47/5i61Uf+Rzzl0WActToOrtB8s2iXC1YyMXyl/gh9U53do7zsbo80zZWowckFx3DVR6aKSMlkwqqFE9eaY4fmTMXzrxaQQuBr6sEOFaOFDChcmwmAqLcKpEweIk3rQ/PSCwATsdTRg20nywxZVm8DEZRPqMKvV4nxEXRUMRTwHQDbQpj3W++W+4+8xqS3jiNxLi53sK59eqc0HT8cseyCEPWJcrzbTtN8dUQdwHx1JkfuTTnDn585lBiZWHM2b9hcExr/iWaGyj4Og+DhWu5MVXzDfGt3r1OMmbBwEu1krxMaL3/GAsfFg+PSgFqQmBAk2GGMgLdvZweAZzgSCGLgRsgrekocrDow3D/mhWH1jqQJvTa5Gn4N2uVrY7ycxOrEG5tBig5/Li4BgXydg0m4avQpuId4HBIpl533Yr1hhwjl8LWwh4aicgfEOmfFvJdSuwFkuuifgf+nWsclfJXh1hGn094p2IlG76ONmJD4ZETuG1+STQc7SPDQPmR5tCxxEPSCgG9JXJtIiHrUTFfVKJ9hL0cnB3IOMdkh/o3N2qrSXeDSTg2e6vn81w96cE3dRydPwteDl5UuE5sk7nCOdsn3R8GbGsUNV5auN08L+OHRFwFeyqOkfmtYmxrHvzaadR0hFKCjC7gGrNSG27JJVVK9EizLMXTjlgZo5N1j50k2Jp3J0lnQn8I/wUJ1XNJdTYII4YDF48KQl4K1ETLUM1SVrnY7SuYBWtg3BOCdgMHtVpW9inDyX2X9XGcWddM8zVJLan1Mt8rdPIQTs3IMyurUp39MAis9fMIpxlqGkfB/Y6bm3dXJJVW9ySmB/SRGvgf01D+MQVR0x7lidPZdw3RgopkxQrEqFEDaq/QI9bIUlio0CpohH/XXhfpSgf0Hshck9A1Vy9q3kmrSUjnp301SWYU+SztX2kNQ288Aq38oWKbUO5SVbtKZdPkRnv6qZxnDunyi/XUv23rQaCnyL7gaSN6RufDY87LZsVvbBNtoz8OhnXND0B3oA0DGzmY7vI+XzdQgbohRG0yW3LH1Ymn/fw0pwE0CnGoTKY2BjHkwCz/Mr6jMBs2fG6IdovN+0PIZ1oIlp24XsktJiBaFrcDG+jYt8RqG2lCxk0ROw/YpY9fXcFH/EPp5LOpdKQoUOaJDKVx9f2roixsi6+YcVUcAss+8Nr+dEEBrhzCiS1xd4dUXFYIKxurj/7IkJ+q3i919egZQzOCHgcoo13hOO/w3yaXT7fRjltvEBwk+dokhfhMs1rRd2uJhxxqqe3mlwl2gJY5cQwfyBxOT6aBKkk/5xMQyTfAcCRSFk/7zL5Iltaz030k8zmITn4msDYKJ064X6zDivnRcs6XvoC0ak2r8a0SAukLJETlAwYZlaNaS4UrsgJ0UfwgNHKrV8w6+TOtfjQrS+O4PJ0fJDhTG/2tE12kyzYHd4gKd8GM4zDvVsaUD3dMwF++x7Nhhz6RLEIDrSKxpNr9qQZiLzHTc2TZucIlNfjEL4S/xp1KclcLvMpqRoEBeNURoKjtPWdb+WIP12TiGY31OBrCWFO1ShqADBciv04Jfi9T8ag+kKoRMgr8EamtN8PHPwHmkHd6KcQnIh571jT6Y26hIaGfqk3uWqnMxjprnJVb8aqOBU799FxjjRxfVi62hpN2GAbWsf53SLJFGwOBu6HdaEwjder54QhFnZXi3d5cq316mlCpZVVAaBXUmkOqD4JLWkH6Isb9a5DQcCh/wY4aAoGdGn2IJ4zv0lslWhbN45BukzVBiqCUnx/Ma8rS7fXfKunDNTW8jAKgT4ijNQ3zj9zExO52uUvTeTRkrrzl/A/AniFDzTFCtZf/g7oOSaeR1Isrr4sFc5XxeQ0qlf1/+xJsDl2JU3K8395nX0ghldsRinuzuj8fBuXz1AMIRB4rquyAxQn/dssWSuTRU9huMRQ62qgxW2mTUDRmaf38fKKxc3SA0W+75ADtxS06j47KpBvgRW8tbBeMF5FrqnwkPp4H9OVJJIk+peeMgn+SyWWiYAHV5UqBx8FKnxXDuAqup6BAwQ6UHjZru/r/YTm2Me3Iq1qbDmmsJ7UhlH1rAXTvx+pkiLOxbGg2UMWv6WwNKcoQ2Ox3mPGu7ifRnwe+za6pw/B/cDUWkzggsHXIkIitcQWvLImH7As4alrXjxlt6Y8qa2IYrOt5nBJQKEUeqUXp6TSy/55D8XmT2BbC0swIMX9v2cnOWw+9VPLzQdN5rfURCIy7ZIFWcUxEuVABK2G6zGu7R3fXtbXIev5so7WtdIRRDDqob/ZA0wQhLPhlP93i5ScU9Z9hUrrmmC137zhdWakXrBay/V9d5E1LeaQ52A3DqkXvGVJQHdc5QzkCWvy1KRyDAXWd5MCh8GKFlfiFmDTE1ebfyCNYEOZ6nliL+X2oU5Y9IoHyZ2WjBXyfTB7netUsmZYZRHv9o3JTD+tpNY0X13HLMYIAyJAC8fiOoDZUiasGwvnZCSVhpNBdrCZ7blTcqEyI8f5ywoJATkDHsL8q8IFXgi3GF4Mz+ZZxxa+68Sp9zUKW1bJwGXCDDHOgoMo4QGFJ497GUw30AsEYATJCZO3sl3AYIeSpTdguJUwybxMNRDoOq7rNtbDbWRgrN9cO510lQsEuICtBAbqoFQdk0avhz4RUU7dDE7J+h9aih+emjkj7WyVuqpDgMOthWJWF6ujWAAduf7yoAkdS+gkxtNwvASlMeDSHNG4jvEWpiKULZ3MziMMpmz16Xd61YFLChJ1L9u0cpnzrA7hdmh4VrW5Nmoe5wfdE1Y6phD+RmUwNy6/i1VStLGFnm4wlrghC74zrVxUCW1muCQA/mXG+q8jzPjnkoSQhJqtEqrV8DowILh7ON3gzoD7DYg1CP/BjWpgnEhDSYZ7mshL6PDgTjNe+mSqiRfkAif8sARd7ISklUeuzwVzm5E+SzLk6E6lDe0glTC2/fNKaNlczzJz4+z4bsOqs+3ZwthUaIRd3Pe1nPNZrQBEnkmbHsrC8AwLSVf0uFcDqafAxDD1EhoInm+g/HiMKP336T3bcSdyOCYt4VL1NqU8vyl6EmULzNnOjP0JykA+yUez8AOBmIMFPw20K3TinDOZqz027QSINhwpFZ3jN5yDMYPLA2Dm4Aup2we8q1cT9vSSu3cNJs72aEM+Qlu/1/PmhxZ4ploMKAR+VTsSqb5kIzllP7RPrmkYBakW9My/7Tqr6ZmX6RvBRytWHSOQ/IDwGXmVf0Pxk/G9HyVcWPzzX7Iw2XHbQGllEgJwBA2vFpCV1AXloiAnXNizcEWgja7Wk8w7RFOSCs9DGDFpWlUTqRpb1ybIUThwp4Atf7dmXOnpQfRhr07xxZSiuxpo0ne/BurtL3QNdtHj/UYfFtP/W9kNDZWM0+WLKp49x49eaEjA2QRdS8JUiOpvPufyyPJAjWFKFu6HRHBl93+TYoPoJJUE+QpyDoB5iltALGbwVsnuOd/uUPJghXKGNyDocJzgSGrFYXxdG6zkoPC+px63nMSDOl8n6h67jAAY/CQD1hauGx3urTZQZuWKJQixxRgknxy625fLFKi2pZXpSSHgLs2sKWIF5MWi0yvSk0wMWX/eCXguQvL1f2sT2+85bvtFn8yMtpKyZ0jP+hbpeZAJ84icZAykzfe07rfy1MLWUx/3Oiu8eY2AMprNjR52k5kAJr1SQwcIiyFZn2pNCG5CQDw3KE+01VDGLvUh3xXKUdaASQi80IwflOj8gis40avEtaCPOuUpQ02oeW08q5GbWgU8i6SIt1EPiL/6ILG90w1chRno16C9hqXvFhVB46pLwBcN5apZLMArg8YaJmW0t+B3PYLQnpwHjcp42JogfHsjxxnA3DAPZv32w4mmRRYfGT6YB1C+DS2u6nWkiNyZV8/kaTh+zEwq5D1RLnOqTBZvmq3J3zCAXMKIoXlK6YaVQgkzXecvMUIXpBBf3jpsZpFPGCUUW2+Z5tS0PZ9psJbgkCOGBgOnL4B3oUgwOq92plP911Trzd1hBIaWBZGkT/xpmUC8RH/Meut0Ql79xUDCewW8ZoFmbO4DU4UHgQNk5jWATOpx38hoBNbi9o23hNC3utP3YnOBwQDVca/CttlP2wr/8y1tnvHCRhNjH/nKg2fa9LjoN3tr36PybMOKZB3Vuc4usXo/flYwccgb4CLpYN4moc8Zie/QvHpt5BHw2209H/zIkxcNemlwvwW7Hw0yCLbJ+QyBDnP+iPAFwx/RMxERBnqTujWBCdpTTml10QGtNeXIL1j5Z/G0OleCO5t/eGa1IturJUM2QE1mt3HxpEUmiXyt+Rn7MheKmrZt96HY/xeXxoGCPyU+sAHBleKKbHKVLYk1T5fDF6qss+wxciJ3UbVFbDEGHH4BRQWVJ+zsMso5OvptAtuIGDd7NRzpTS7sXMTfQ/4VGieJ6vjZQ8cTNZi1bDFhGhMiFYnwQq/KtqkbCT+eZGWllLSrYbNgp+x7q4umQvNiIHKAGBYIYa3toTQc0dhNoPJSw1vQDyI/7eGqRl2JmdKBxoLJwL6V9gogoLpLsyNycEdJxY68/8ZgYFOqX+7kls4TfKwAhZES7mq4GuHG0tx2MUrlWFg1OvwBskvCz2wFdGXv6r/BY1O7DNKnez5nt2sdj4t+OujLwSITx5+qStQIVNPPxnqvOLpbGLAOA8nKxq04AID+1H8Y9Sw4/dKcHJSEQNgPRVGnw71Ya4b3GX1gQcuNEAxnXE49ouyLzSYYt6piBIXXYo6lon1iY1h2jo/e/qeA+ETV+1WmD1h1Zhf3A5YklizVZWsnEJSFeBbxK/P5Bamytx3oe0hVvOwNOTIk38rADxZ/Pl7MatxQLGZpVVNvlNapAgui2J/VqI9h48TItt9sD4UX9Fq0LPgBbg6u32Tm35tsmXMKnAt8YMGRtdwpFVhLEplPJ4HY6mC9maPkRIhC/TX3nVWx96nX3ChhOhq2JpF+FPU1w+OuEV3S4mUHWLrolW6UIopZzhEGJec8lrXaYbRvsiAT5WXiKh5V9OAbZwOiQpZ6pVutdgWxmbgzZUM0Oqzp7FhfSaCJ7rWVt5UNLgMF2eCr9XJ6xKzM6E7vYlbaA4DwyeGIGIIqVIaCdW5rHCUunfCj3uqsmlBYVxff2Zf7iBvpU4MFme5/h2ep2xTwkejPtSFCXb8Z5SEQb8lvwiU6jQvk+0O3Zggfq7iWnQ9f5YNfY/kg/0aUhaJEmlw2qBo1lSf8n9AOmOSIUXACJCjMct5rxwQNBAepQu/grWnS5dFjI9fmvsOTlts52bDd+gqeQl4mgpQ333WHjB3k6TTmqPHy527EoeLcblSdGrB7YJY28zXHopT7qTAeeNrHqMNvaqyKScId38OmM0yUntcrClzNXxJqkmHshV1ESrmawBUY5vyBdtW9hRVRCPEtJT0UiONvgOD47hzqrN7piFLkMq2UkVvrn4ykCv8OF8mUwcjUXIgxjPze5u56MuAHC+JHS1dctrrYWR53aH9ZmAs18FopSWJ4bwXSUGrYKUfzYA9mLAdUXwtr9OJusHd1ophU5K4uF8CuSCq7SeseMCx2haQ/6WZDHYLyEG9x4jIfSTAwlQ/mUO4Tp0UAnjhHDgWWzYenBcC1u38BSDxSel7fcs6FxtVCoUNUQoCy3JXrzMBHfX8RE9Sk+8eCCCBVxJl/A903ADW9FXG1uhJCz3yzoH6ImGtIjlMgUaeFfs+lOXs6CM4rDyDG4BEcRdQx3WK5Bx0ibx3TQrkwOFbaR5PH+CidUW0PIx75dhcPclY2sQQoPBMNeVR3ZQRTajeXfI65PF3NjGJNBZCUiYVJhtzSERsl91O43jRS3yu+DWxu1I6VK367BalQT8C31Rv328N6VfQaHcsvvt5bcL9uDpo81UyC9SHTBiKwxl+wDqEvT8J8EdJqtSweYASXlQuNZhmqJ7tqwzEi6GfAPqNEFGYlL46uXa9vdj4No4k0pPpVQdodUH3hUVsTLU9AQDtPeq2/CQS02JjfOJonWKbo8uNphDYenhPMi8Fmkcl3fIQCJiHQtWF1dZuXPVHL7rwkRUztXGOXlR2ZOc8gOfKMovziO+vYGMg1wLMG/PlQ4Vxfv7AR7Y6u7nwnTCGDTvfFo4I2Bj9iMNhjsqUYERCvd5B4U7cyYXeXSGmd0xj54uBvaj3RcPEx9/s80bSPMk+3A3QOLrSgFhioi6nW1EN7RlygblGjiSc5W+AtgHqWYLYQc5bQEsA9RH+f9SEJZqZao7u6s6ZE/OIOzCqhCJhh/OTRxM/Zp4NmopUSX1nASts0DYEAmqDXX/+m4ZyqVJJoAogDjP/TG7JHfE4Gj9J7YCJ3IxPElh44BJkelGl0HInXSUfJ1W8v1mhMIbFrtIyDpnJULvqmEqx2DBpMifOmjBz4DJsFvvKEvyKpYOZFz1LTlXJ74gkY1Pf45u5pKIpKfwLY1nLqLoE+A7TxS/u0Tsr3rGKs/gkHKLt2jBbAr0m792hNJXvQ7F2cbPNPELlkxctzynPjTOIlEoMSlUlfSz9XiBypnwSgDzXir8lZZiwviocL6UMOxIOpbmg3cmd/fdVLmivgVMe722bzDgSJFSALXqv0Fppgjoyi67fEy1pUa7FXjNBtlE/OS2ffFyGDfqC6oW8vSzPDbuTHfPcKVawNOdtRPp7Qj+HPUUw1aDIoMfLQeoT8uoOdvU7a7VsEcseBz6V4aGFCKhD29Ee6zR7zj/0xYk+bG12aRItEOZpSPZdqZRyYJP+t4x9UYd6grqY+ntSerta1gPPkvW85cnv7egBsve0STytUNxehAWMod9uzpGdBiVYa4JE0wWyvYvl+pPLfd/HiGQTp9LzI5/CFgMFu90vh8lwU1YCkQNyUk/NKBsdsXeoquQlSUGzVX3p9VH5tMGd1ynvA+xnN5apPR4+Hsao9bloBohZzGuokJSLNN1As7tPPMCHSQ/HYprFvC/GGkoKDVAaHAsZV7e8KQoHKjZJUD4vDsqgX5VSaxepKMb6o5ZQySOAACKcLinwO6ihW3dQuGvnVQYssTtGb7N7yZmrtu9XNqpsuZUFINsZpzDASJDchLKQLYhNfRcHRocltFIU2K6IWhJb7m3EbB1Mq6i16PfBS/Da4fp3nvI/YNlzK0RS5JaXXtCFiWbNzt8EcRVFpbtSmZZR2lzbf5q7Ed5ULFuQp8hpbVX1aVljJsojlqMPdYRQMxuY69tDnmVgXtKejd4CVA8uZQ+1PI7saj55e4a8VmOcn2eDml7AwbjEmLcuq7qp5CN55STHUIdaNZIGF9H7PVSpHXxJabEextFUnfMN01XPYhGxcvSPV7VStrvYlRJJhEOyPoW23KdhNh6lrHc6Ux6eJmTUconekMoFjEXJFX6voTI+5wYW8/xPFw3PXq+C174mhwQmTNPAEEOT3QDAac7e1XMaRsNPNCrsmUwUvuubvZ21KYAoAyooUSZ0GTqh8zJx+7zNCQLTq14uO4cG3PEgpablgFppbq/Kiv6gnh8kYhWzfVWXmuO4oDOq5AELiwyCP3I/HJlKakJirkdXmpc6wkDMqUtaH9A85k3Ap5dihYOZTABbWOX/ixmJV/x6A0SbIrUbpF7itYWcQhJTt+y3m+x1zpHq+BRnjtMinn6NsqkTbArFkmS6xkyrEk3CN5p+zfMLNv4kmPB6yJaM9s0jId9xKQ/JBa5OS4Mv94Dk5T1c3BT+/zah4ve1lZH7MHnv6MDF02L5nbKAb0aF0PFzoJ4aJayq1jQJP2+EuV6oFUmpyLQl4ni3HgTVl1Aczel0AvJmoOnzHcefZ4yySspKwiCexznOD7FgLC/Y+4mnsrl4dZV8DAYaHmULd4lIuBK8pXc3t5HEvebpzC5QgVo5TLfdrseW6Ktvv3WBTzagmOhHQtbg/88qhXXQ3VC8jUfCsk0VRZB1swbPRP30olzryF1T89z4zxOppwPDcPreK1yqpifGHkoREe1ncBvm26UvkZ3tC5KoYe05CIuOl6Nz17skNZby1cef1U1hfI5bWL7sWQEc3XzapGPPdpug6eBYjTmaCC8snGT1ga6XbIQShIwHF4N165bxDdPEBzbubU943duck2VcPfei4JoXLRvU0GU8aii68u0Ncf3GXbwAf8hQ16IpZL9KydWmIh1V4TVBDAa5K82Og/t57UsRn9IpYAyDBnaYxOCyDUXDCSQX3w9/9zsb+pqBX8xvNMF07WsjNT75aswrkMVy+8BB1ALZSiFS023whHOGi26z4S9fluQBWVD6Hcfn1uIBCI33jLNR9TIzw5kcuXnQYQB2LK9JvOAscyyMxiKoA9A5YzWWzayQsKN4qR4vGEKORehg0P1Ns0OBBffDwtwUC89bis4RieYPVm1GpZq1HiyBRs4oBWWJVw7AlyhIgIqXEoLLxcWkubNr3MLBTKWWtcxXQCsyQ3SYcBsaqoQrP5qhLsCcSlF+gXiSAU0NuMo2hzBq4UUZXkRD4okodgxvin52GjqaOGFFsPw0jMUkOIZqy7oIYq2bo+lM1Qq+hucLZMZeC4pMDJ6qi1+8NWXbhGkdRKwLANVrmLM7b39qX6loj1NnYyN4+8A0oHs7vtqMZU84/SgcEpA8MtrPocJZZRNT/w9kN5BPjGGAOiPy4OuurjDkl+j30G7LzJhruBKAT7GuH3zXRp4lc2iB/k8iBssADaanIDYtLHLB83BxEDzR0hzC1fmmzKyy7uCoAak6sd6efGJM/5JkR9XZvdNz3JmnbeGwxNBgal1M3lekPnou76Z3jox8D5rrgIKhYK/yGoL9oDzR3lz4T9rkDPWtOD8GYBErz99+nM9agW760llIwCDG7p0DPh5CVDzFXztFKevbaCF/OcEL/rxT2eZWTJ7thy2o/Gu+sy24oCwmFr2hnALMyTFsX7c+XYhk8ytGzrgAC3Po9vJ9NTg4+q05I1igZXYSDtC28CeWVGhmKJ0dyp6eN4ZcVLTP4yr45DZFZnBBfE2uT6zHxHDmkDZpmoPgNUtX+XNL03IGuywJVTi8+QTNMCZtiKlm/AIY3bdoB9BIod1AvzdTT+1K4cu8MXMmeGhPmO+3MISdyKk3Gt30l0mn6AfH7fWB5NzzrNnpJL0p6+TK1xM2Wuh1fTNad/pzOkBJtWkXRTTQTsc9Px1W1avTKYX9PfI1WRJyvrcjXLCl+CF6ux0w9s8vcvetPneYf0587tsknFFk20r/edtgcXC2EgMyr3xpc8T/quB5645a7z0+1T0ZhNaRRWucuhtmm6HuE9WKEMoycgiUeFZxIQl4rQzfQmuUBUf0CHb1z6LLR0YZRnb4MJZxpBOFqnol2TGc7BGKEBtwoue1C70TB4qopAtEs3ye48XnC0HQ+FkCWgv7TNDkxilKa/dtqdBE+oB3I0NwbsA7oGzc9EpKOZBSfOvcofZ3Xc45Fuwmsrs7aCfYI7pb61g/zSks3bYfMA0ugv/h5V8Hb9ZDEt3+XGFtlJlxLtvfVJuJ7ImWohYSs86NB7zynE2NBZRVnHYy2TZ8ZLoTTKQ6kI74XQpKKoKmk5oHU3JMY06tSyka4UUNFcje0ikwE0ICXjBB23HyJ9h96LYcg4/lMkle4qklnAhDxwaHgkieoHvU8CerLYi6b22zaxUCPpx7FhaSQG5qioKFKxS+6/Mi5dIliQIDxVWjtOgQZG9CJKo4D+n50sL4m20WOW5rrhSYZPFNADgsQO5+brwSLt9b4Xiy2EBd5IKfmviimh3s8BrgW4UEsJKIi/vgQ08hRuQBZ4hYUeslHG53a+fL3lrnjzP/FC86kMN6wpqaBrzs4kx7psBBXm5kQZNG/gmNv8CLJeLxP3EX2wMpVMQ5Ex25fcUCntNwoNWgD1v9UwbqMiVkIq5YbALfvkCF6wEmwyVhoZ5QoU2gyiU6u6Px7YD/rLO0LPZtmMcvLjBNAaufabg0KP0+y7mMFITcXhiXJvzDtOsOVQoTjlhV4v672/egMdyNCR1UKcCkBIFHf1cERuXJ23oEG2nf8V+RQXKITNKwE1zCKecwJ51bP3EtYX41hCkHwfvWCHxP5Fn7aA0uMF/5iSnvuZa9k+sp9Faujv/vPJXtcqkozF5AMJ3M7I1E560BWxbOPV3zwl0C8xG8HwJ/z7YseBstWIeDy2OB
    sparta: "+JDxHrnzaKuzEhj62mLB78uc+rZJCSjllt5tK1L0SbWppZGIy82joVOKIhW381smkrMh+u+QAUe+GXcUwb/8AdNnjE0j/m14KOrhASDKkXiCmBVHklAnogiRZHF7hUf2tlTju5FFd939elEzYURuMV+slrm60np4Qp6/xRv2ahW1q4MrFOQqGkYQHPcDXIPSJjEx5JQIJKNqG1TC2a4T+o/AzyOhgs0bL4v081OWEXAt6XjyWp6/w7bJwE2/JQFcEiWgBPFjmJSP4ZiLYaXG8Dhy5jpUojFz16PfcJrLn9BTbrQQwOE7bvr+zWzvW5KJm+imrusOFlNgPtcCmQu+XpWkEUrPe4PGnOBWlVMhSh9ppmW/SdNQtExOHF4TUjoQNTlvUDsl0Wzrazg8kNsx8WT1TxvdZ2Fz8R5/YnP5/FvFJsGHmJxO3cfZg18KrSMQeu/EpICMqXzRl0/LJ7AxNFfIZWhw7y7/oxATM/6qi6S3Nkz+lAallaTcZ7N0WrR68oPC37oMZUd4MHcaf9D+1wD92aJqmQuXh95qKod6Ieav/EKJW0258xVuaMZrF/+yimLNB8JeLUvfIgtyzrLiQorqXbgypoyl2hboKGbO410eJrsKewxA4Yhtu5QY75T3ju2Nygew3PQIHinctZ27ei89PZK5Z6yKR9M5jpNrQ4b2JhyMA2kD3lJOlbigIBhMxxnKFaGc7LKwqCxKtvbDUjajvOC4kdZ87Cp3C0Za/cj6Sh12C0/2XBoPeMwHNbAFJfI10dKIyTelgsVwomJMtLAdayTHA5G2EjWC2dKzK2eAoRXOiUn1zMYeU+84CoVp2QjT8lOHdOT69Lt9EWoElIRoVwFvp1x5TBbO7fszo+Gr1OePqR5VZBpkjZbHbrzwsTD98ESPMFNMtFzkh6mTkP0Paw+OMZLAZw1Bk1qucXCtp71iv5OGcGmCKYXNqoptLE9sHsx7BKPD/VDb2AMQntRkHD0zDg6V9/wV5F/My5jv49w61i7MK+sbKSlvbWLNb/DlOHjgDN4MI/sxhdMi/kOLHEdgqKar8zvTqvmza0CmsAWDQ/sSiwH+UmepaXffeehvQ/PmZgRnhCEo7Vu4do97KQvzyZ4Qj+8cIPhBV38k8IhsU349KLcSxDLeDVGnsRGpEiaKt9m9X5Musgbw4hoYZNAx+QyrNm8+E5zXpK3qGMILwRgYeWI9iHke20LA0KVpzVIFv/2XtfTDTBb6Yf1UXn/c3fealWwuHYHD6AeCRXoOu3qlO3o6pm/S4UAuZ5XndZIOfCoq+k5XRCOO/PPZrSkhgMXqdEOIhOZFTrqyoyTPEsohorTDtdm3fACL0nKDqE7BUWoSy7FO57gAXBEtwqzE/No6LHYzohrs42U6ctxCSfRVohudMb43ZK7fwmZHicnaMamWmV/gSF5mDxu/i754J67AqC0pt98fqgVGrEOF/GoALN9QOCH/3iBm0yTpy5BDrDhPm+URdU5z1xw2vIXkrCtjr9E/xU+wyWT54j4KIZmnpftPGVJzYPJXeF+CFJ541dDTiwt3hQYi7bzKvALVe2K4odfb2kMNlHKYUXzbGHeug1h80SgBYjwS0y4NS3i0dxVfR6Cgr8o73B8F53/zG6hh8H6Y2C4wlvefADcDUcL1fBBN+R70RFOR6ZZRv6mquYCHoFzvE7XHr5o0AEW74PeWLLYVY4Ug9InFAP6ZBZtHKB+Mm0Z20+2MwAkEBvSlzOMWWslCujwnDs5DlRwHexpXypqbe9FkS1zJ5r7hTt5eWkUXsdTBhGnVisjK+mvi0u79PQhVLh9gXeMxP9oTdiI1xgbregatso3mIK2kmFizPPwnWE91BTWUUMo7VhKenhM6F/vYphTPzYXprKppvxXJYY9MueBjvcXe9oHwbqMNYzOwVAYe4nT3qM4Geo5sa5e1CEVDQCfiXD2BelSF5ajxe4C+xURTWcwpMPgYsW1rzGwH3qfpkt92orgjxffY0gio/j9af0v2MJA/uFRQm3Ta5/6DPuK0koxuz0+dm4uvb0mKJdECvtiERuq0RHYfUpDZ+1ZwRPighghza2D6wGDh7g184vR9nswVkafiQfzxCICaWyAFdaGzxn74p9OWww9DRGf8ff+Q8X7P9p/60JzaWBrHU/J0ghNfFW41UdNRpMkjKw6xBORUAz8K4OI+lWMDXHp1WfbRRC0g523P2DVztyhF+k170C645qG5JUU0SZxScTgZ/+6HuO79K1tiP8wZPsLvq6I4Pt3s40yrhzRRWTcSe/7hYQ3AeAcziAdd2fdSuybAacmEpp7mdwLdkDsBVt4SfTUO7yaQPvjTlsL5gs4PFj+CeTbCjOqvaTf6KS9h9c1QDkPoLMSFPJK0u+AGpVJBQmaSkNj81VOAdd52IWDK6TUYVhqnm1df+xAYfSHoBmFCHt9prqMBnAHDxOiasf3HJPTnWgqWjUgdbpXPLfjdSBvDi5QYt2BbuTMbqC2ayggtzx1OGF5bF/TuUWVeHvnPfodMJXMPc6qMswBYUh8jHYQBBlD31HcT9zSkXp+Sd0dKFsnwSdlMjxds1PZubemADf4yupPVR8ogHOX0vo75J/CN0Lt/8zDmM0CWMO+kal0uQtWR0eg+hog8wDgyDKgtDuZ+5HETjGZWRqilS7A7J1CjxrEXtxsk/DsFd/WFetcqMrgRsdGLY8fSL8jiVUidWKeVfhRqNvN6Dde9begs/qbQPjnQpKdI8dPONH1VouiR8/wecmCTtDKdNezLwitsokeSE5Mp1oP9lRb4awtjArAJybNBKrq+/WDoh59ZZLTXufiNJY+T8unfjlU8vbWhA7zCsge2Agcxw9fzPFsYCrzz2V6iWXb8qrxPRzUp2avrnKlC8m9EXUiLfkMjlS1kxlcLjnV6iq4UM8vcHm1n4E5+yxo2VmG+Vn0kM2Nx46wd+A7VVwZZRMld41tSd2Et1Y35oTWrYjbwNplFv8IpvqDE+NHBx8+UsX6yJ/2+ghJ1P8J3PNlz+ua8wtvQrSGA5rCysvkuj4pGfU/rpzKUvUUKthUumfF74ihfCfnsC7By6BGqNXFtu0RnQOBPSuFumttAhd7qQdBjQeDghEfUcjiy4BFn7mOUIOCps7QKZvWtyHqLuGcI3+nxVcl3B8BceWVVExbcdHMLzHXYVnUDwO9MBlbaZR1hjsSvwVC9NMbi4KT4300RQaIMYkAl2ky91URfR4+AkHUi9LdtHXQ3KPwYtCh3ykp8rJIoXWCqNRq5RmEtpFS0nYzn05QOvBIJq3HeeNF2CTmc6eiirNPG0Q69h5DI+M++VzwYPwGGLgrlo1iw/gG2ZfDds046y4HdChKCKSG5p2jqgIJXy/HEPEOjuE4Lxjx90VBFKpIR7F1OBnASm2GV/cTTscK6akj6sVr0/deByG7OcQcN/Cko0hpGqPXuoPtZdcKkhMLLFgYxUtzdJkhcKkAQfpGkr5SVm7MtEkVDZ0l410Aaol/IYbA9fGPK+N/iVJ6qbVMD6LVskktaW1PEm3v27APSuV8vDkcUFlZiTPsvBu1/ZsadnMNAjqx4oYXlG3GcHaxsrXUA/JIX0Dq9ZgkP2hEn5uWhnQajlC5TtkTYegou8R5pLlZKV+X3BzXPUJwvOMGIg3/qqMhjh+03NFSnGa09FGMHIX8/ysE4xAtqVnm29pYyKFwBpU5Pfhd9U1AIugq/FapFk0pu2+LkUefXGX0ZW8VwY1g/cwpaeHN47T6e9S744NQOTpTh8v858ew7uuIDtnHrYzO6ebQoU7MlpEo9pQsRIwuY8oRcUdNG4cP/7AZ/oyMHYRG/dRxTwcG4Pwb6GSJJOTpXmRGmCg5FYNZyRR+5UocfBcKaqGKNVnR4uiBd2t437m1ppp3bgwdTx/loEJqhArFfFjLcBJO44ZK5JtXKpu/HRPz2bi+FHaM6TiArYPeNdS/0IOd5f/e84OGcfqskM9jcG4jQ+CaWecd2oeB43NUdVZ0+I6FUCw2op4sp0hBe0k8EA0dJ95WSe6QN0VvnvuBXbIEgbtfK+E4k/+ALumE/gI/fwk+zH4u610VOKXL23QA8ht/t0IjQDQWxcfaGPagahGM7+W5qHap12y4y0YqwOflyHVXb3btja9HZ3callfhGEV3CSxi7ExP9WrXVxeHvKUzY4esInV8am5KaBM7RyNM4INnWy8gjTH+cypf5ICBB/Us1404o8p+5z3JPUKZAK0NJANeFKeGgxEMl4sDIHsyL8sbnKNK3sPH++foo2dWQEM6qSfsjBurYsAOwbI2gPs3TFVrGm9AEupqV4i2G3UEcfzKUT1YFQZIRNfSfO6F82M86apz+bblqracPQycDV99yojwpsM5Tb/mhwEC05BbKa7xg+2RN/ZsfP9nXthjvlwf2ilGiSQJia90+QmI5czEYWa8xvAEyvdquoDpfd30XCLXI2leDhw0qvRmbjficggITQV61SkslYDcd/573smVzxDCuNI4f+A0FbEVI25qp26XRTSOvZej2gUanQOa/uBVM0H9GAi1j0tDj8ngQs3TfCFuZnUZ6bpMJSP3zr3i4aTEoH7O59omeX20jEJDTeuBma544SxCs7+vkfRDrodROXPT5lYzkAHZTxdZhQMfuY9NTFCe0jnNnx5cBVy3eJcnZo3wGvEWFH0KL0B07X/Z8L2B6V75LzlpEyWRjcGACcKy2Z7wFOMMOpjrBXtMpvhTO0oCmcLxfjzvSUuP+wXIsvRLZzCsTjxqnYPLUq3MusWQt0pMv7VYOSENhdpqRZIBqMT+vwjrF/vdIqnpCQXvc+xM3Wg1Bpfdx/cfjhqzVdrUiDNz2KUyGd8P9E7+hTYhOTO9rHZ7f31t4o9xXFbudNfI3MDf2TQHoo1nwkTH1BrHQ725m0Um8Vkh67F8B4x5ckE7JQvMBvfZl5XSzJ5vdMqkD/n+jPP6pJVWM5K1V+wcHfuBesD9QgB6M6txOsHsmKjiIlBRs5p8l7pRGv0MpcMoQ79OlmH63LVOLwk9KKOr0SBUhTXWNocybUR/2dAWqFm5KP4SIBtYSAYdS0LwjjxpgnBzAWEf+dAshQe0GaCuMORKSlt8E+JtNgyfiwinyadah5f7JdKYgZVi1CwuJ9TCSW8ZJzCTdgStjhoArQ33i0fdT5OLDKu4katcQ7MQ94ezmbnBQh3wwv3MLFFMD2hmgs4oNQ3Uu3BHQFEyw1jAx2bDXFHe2bZjQWpubWwSzJdwVg+dmeCxk0diWuKZCM44xPw2PMExZd1VRi3tE4Ci96mua0s7xx3Hdywone62RxHD56Hb/iMRgGvu8I/nh58/aFIisar4Ta553N3ouWYhQr8sC+uOXBwKozZ0FvENAEKYeOUEIfjriZnTDpVDhf6DhooCZquoP5qQArc82g8JwW2MR0QhT1dfA2bTXSVWFoOqqnb0lSr6NnFA4kCyLOCvhSvEgYdVSWvPRKUB8Q4PBDqO7FtMOSzMksodz7s8ezKOtw8t53YC6biqBwsWz7cvFMwrAF6SBdUcG83TIlG6BYToEiPhF5TcW7671JMxqupRRH4OUbQCYvTlz7OBuAPb2JTo6AlWTOBfc1p8s5DVJNo8HWw2MYIqUdgN9Kz7PoY1Njzr7tT6FP7DTHZ3oxMRT/uiABqSrrW74Bzchq9DNwOY2Oo7KI6RwPQA7lSEoQDtARMgKFyU8WbDE8vK5JCagrheE0hLS1XeBpELcAeNXS3/kjpOaOYPa4PTBmKD3oYfEnAT6ERtJqY3zkAuBMPFtTjt8I4bc4TtXLL+LCwOHZz9ULX/RnyG6glEv6KLO/7uTfEJj97C+U17Ne9XMVd2fVcWM3WEk5tp2D7AtFFVqdG3ZV/Ifav/4B2be68IqEeGukt25rhc1KEmJiD2FU09quCyo86aXA5dJdTROII/xbdLsotNUVLRjMh0BTkB8T8nq0Q8+114QA6juHNLHMT6adTtc8ZeXDAJl/q5dzaPF09uu/ac15IOu5Jihm1vihhSiyYJl56SV2OJJLj42Ri2mu9za8lojzdEcMk3RJao2HfoPqld/bdT0jNM3avosZpsO6FOu9cfYpH/bp2bv/lzJMTRbGN+4ycDJpYdn1qsRkrE6TYbP+54gnS2ugP9a9ndrXMjGTPq8xCGhdBFjxewXZiMaP0+pMsRtNfZtad8luhtIeMUGfh+xoQcIa3xOg0V5HhJOIUT8feIFECWoYBhF8VjYMqwMEn4NUUFl7xurHebIFW2j49vWAnKkjwmhGLgxxHFTnI7+aHFM8VZJRT1loIFvOKM3fVPmGydvzf94LC1s1LHVL0lE/Hx9Ek+Dx5fE8xJ7jGmj0Zm0CaNuA5s4ZCkRbByZfqwTAVg8DreqB3iUOMauVUZ7H+BYwzprOqRfONSbOeYk9yflwRgfEC9Al6BaBn5Bsoh0Qq6RSRK/7YKfLJOZXHXKPGIydhXkJARFdvM5uQVX4/Bg5gCLzqAbdO2F5ec1d5PM/3ifNVjwPiBSwj+MBP0aonK72W+0z4NwGXHnuMNVZmrB23gVN4X+AK9owaxg3GxNulf9gg9ldSk4Znwnn+dcSFpgqMHhfM/ZEgpdr2zXSZ1QyfzmqTXoNn/UpIuvEwqYTjCB3KpYC9A3wvqttOk15W0kHhwi07P/V5c4X1OfLjYdZYTy00lByGc5hcSwA5iNEx3Uc60va54z/OsxK3swN/HImX+WXymT2YFhvCN0z3Jppr68se6W+QBwJmgW6STHyDAUtHyKm7HaW1lRA4LJSKqexG1LEiAhg9OxBgVBENqEnWF3LtG9gRHcSdrpsOYB/LU+49LBBwM0gvMV7mqt30nrO7j10ZbY9Nojw7vqWibC60tnO7VQB07LXS2KH2gtWCx3SxM21u5GMa5KvK/NELSuRvQ8pgsr1O2XQSyo7tr2SgBxENcngY6+GR3lhsG7/wp/5lBL3IHC2+9plVDTMwXHn+dr4YaoBk+tF6a6sPLHLOIX3Cs7d+PnjB3ozUxUqJ0aBoIxFDHDRIgV/ICKl4xVIFDBJ7naiKMP3sQky7m/WEf4tg5rl0DVN74JssUEwhgrCnztHFXA508ZApoTf83v0T/LgxG3EYwr6ziIPF0VXf1H7CB05r8yH0JNjAU1AVJzhMK/dzriEbMMlnIsxau9LMBmJAoweoW5LTWD+F4IBkL3x8Yie8ct87zdXY/YjY1JYXfudyAQcA7knUYbXsMINAc0yHD2Yg5YioaaZOJoEjEYyfLqKtXFSFVHalH8hm32caX0b3x8DMXdetHtm6j+jDarS5tSQCeie8l9/ot6jMp6AeMg46CI0Nh2O3ia0M9FUS2HPcZ4IsZsLbMN9t1MfF5tzHsBKtsg82gGKgysGqDoNVOXT3h6bNH529QN/H6f6w9gc6cISM+hZp13j6/xxsMgmou9bYAWWl75exgYeT57IhQnZW7u9L2d/Mpoa7Vjkpyw90x1pdlLtXYQ8YSIpvNOW3m5c73esqTUUOZ1VCYQtaRTfNM9oeNreJsS+y0sXUGZBbZX+lOGxwwAUHNsS605A0ItdXcgYqaFaLAs2hVzK96GJ/RE6Djkuiqr+XY3ivo6DsrXri/WC4YtJA8arRsppXAiPvCWFpc0pXAbAYGN3Tz4kYtMzFggBA67o5fwo1BeTm6OgbrhDOJQdSB+5wKnvmdOKA7wp9Fw8Xk9CGwTMS6A30KQa4jfBGUYVUpZOvRBcbfHRGMVMWlLhwchq6+/zbnaVZI579xW0F7KYFoTEfBHVw/WSwmUbZwclzIC1bDIMe69qdSKMLI5k8qOKbil9Dwp5NqHr1ZLMtgSVblf3BL5keGKwPnPJ5eWCDBeax9XA/SVvyFtRrGqhGf2/hlMwFKAexJ0p4ForXpLsWGHMLFEUL6mFmkLw+xxZnAo5TkG+vqwrYb4QKSF2/MUeR1z9QnBh381fclBWref+3Ia7ltOSmM+J0KHrJSmhJxj1QLmFarn/2t3UUC7j0TXe97JqIpwQ5dG/iq7AR4/VO4tZSH9wAMVkrupNmSuFIXb3pEKPwWksTBOScaopXGP9hQjUZC1maBwEuTKxNnCbZZmMK/kCayqXZmqVGECb8o5xeBtpUYS/vknpEmyLR5G29wYK5ook7Se7OdvdXkndQsc8b1WJsy6UH8m66u9Ck6eQ/mSc6TKmRJF03x92XtWIc35gBnRHgSMWVOXhkNOFC7gbcaTzdKj89Bnntp1MV+rob5Rr1Bb7GxUOmWVIX8YKl+VCwxCL1f2U05q5IdWqSHzAzr2dtyjSPycsdgL3LGbHcMzEjfsqIsihKiJ6yUQkbT8uzPHf8fpsETMVOB1zXmnVtVQ6++/TD74N+K5ju7KzO8WnT6s7oeSyLbv/cven5mfqt7fCu+1oUcXL7mtZRZ5NQhT9Zl8OKDVWqT3yprcwIFC/b2tSuZxhSifdpaDEOZAXJfPOg+lhU4n+h9zB5qZV3TpPt1mlTJPv0bpksk980Ppil6bDqbJKwquP2BIx/H3yo2kzx4+uBbE+MamlTVwtyVixr7Yu16s4W41jk3n1P7yoz/fOhJUb6IDiLom4vvoS8/ML5b7KON6aawdHHBDmOCEsMUJ1ZRN/L+inyWwSVHAf4SUoxpou8GLfGbgSabQr2kW8dLnIFG0kJKjOkHtb980p2RjDA4id0knhKnz9/o2XuP9Jmc3wAEK+19yfvmTNlu9v7Jw8y6HrOHTi7uM2YZVAJ+ia1ypjHV1VMIHs1MduQ2GE3VDlJUaIKhgNNUbzM5kAmIL9JHV0rhHpR6bD6wRvnJp2xxMusVa/gwjhFa2t8fPSptccXDaFNMiBm4HGbTuIanuufw777ojcw9eXWrSksflIuROYFgSZbCJ7pU1B1AYMRENMGblzzRHcD0A1cw38N5Bwv2CUZqpcLprbTT9B+qbQyDb0UOLhT97cIEM8OWIUXPhWXhAcEvsCahGNweCbS64SN3nujlmzDFJ3nrw6RrJjjoWULr6sqpAHZrwOZq5SArH94bTjuAxzIATH5n3MIRo4qNy+E/eRQGpjEcqf/1GU4BvpFUjYVSYtD+gAMI19Pr09ZM4aA/FYRgp8fA6S2jl0cYwP2vun7mNLN0FtIG69LjS0wwXI4zOIkk/v4UfzTPH0mbdCpATcn/DyEv23/gAAZHSMyEACd/BXIwQYg+POdLg4Em4FXdEyVT4mUGr2r6mGXIX5QjHYD0WkJWoXOspSVjlyWDoZZX7ZNHvctMiGeSIcl7szeShYEO+Tr88D5B2L92/lOCdnGyDl0CoFZDKTiCxot0QgDLW9DF8e3dBrbgCNep3BzVDZx8EPeYknoo29yvsLWZJUHv3MwkFsRzs9Sh7sPg29rp8upyKC8hEQM7bf2Newf6r6J15GRsB6HobCGvx8nlzrHimW82YJrpjjWCWRbyW4nrunh3UFdXcjD2M2RDwC5uCE0VxcJmrXEbDJ/Eln09CyCXvLhUAbVUZzDLSKZ5RK1URk79uxAOobxJ0F26rFPqCYm5TXCo40x49oChOKoNCG5oEmTSIyqD5cji7eLXzlzD2FTYMQuXrgJZU6a8jhj7VZfLgVo2Z9c+LSZQvjH0NdHI8n87enfErRvtyrbex2ozaEBpN8bMMncfb7r9DSVQIxT8BV1zSVEwQMgOryNEeR1czjllCuF23drZNQijd07t2PF+zDZVOoRUPU/Rq4xNB4EIfDBuVWU0jWTYCzkJIaQKB/BHhrCLThz43lzld+sXyGRFKIpKZMcOwZJMqY6E7WPAVg+LR7sRdvkD7h3Ao6FuPrww3HmveRBCpnk5MEQxoNTKgS/BldO9UdizspoEq//vDXNhasiTw2DLP3bl8RzeceMXgKXWeWIiXeuez/aqGCR2z6aAKcanLNMK+lEqfp2rBLVA/uFWFJw6lstd9DHjYykSGgfAZ6R1XucKwIDx1zh0gELx2oQG9mt0Oyehk0lYLfMb4eAdOnJQ7+mK6osgnHPtGpjblueLvTUFvnIfbRQngjj4UNpe1shwfLlRAww7ImttzvojN0fcbfpw6fn07Ybauc4vySgIrX+L3q2INGWtkVV/4rZ+nK6WnhBrLceoCDRkJ0xjpCvzBfYZsOcwrunOcM0AXLYAGZfyTqRgsduBNkHKTQAMcg0NJ5jw+eZXXJJPV859mo1TX04lkFW3iOrEi86jrmgd2UUwM5xCA7D9F9ASIQ8tWjDvfd2RA+EzuTXX5dyDdYS3VpHLDP6b9dBN6tc8yM3lQSeYP3ZJ4OgztGCbsamFAlmt3XMMsg1iAwKXlmmh6HYWS7FgbnCWj8JR4eT6H7qmLZYN5VchydQn6V4LIfq7CAdSkpoDZwSZe9B1iQxv2GONIbiucM71Umsx/X/ZtwjwUi4Smb/jjpKPODQOJkec26gVdh5oaYh8ftgdg0m4vlsmQpdKDAzS0JjB+Wk+dQurJDayNPjTYdHCmmf7nUwMRxnkeU5XI5xY2437hyVCXtODUzHmtjuvMClbSnsaSa+lOaS+WwZjhqIz5kT6MlP5mjswz0he4E/FKWVMhXrJgdWI5Ud5KjMGY+cIDfC2buiWfUXVUd6Uky5ApdB7VZrYkCQgKoqCYW7plJPr0X7Ym/BphbW1ctDgppyU6rmUm/cShknDUKxSq2mv5Zi1fptfIue3Y5meKG6JhLp22SYs4+EpphISXutpJqI6Fd3FmIt4OPlCt/CgBoOgOUL4GzfyPTZNx9/g8tu6+t9d7Is8fSmBBXDTDSlS0RjmKlOsqMnoHipqw5Qsyfg+39d+XXwBGWTHvuMK0kNVY7Ir/hrw1I/qdI51j3fnNGcGmQAOR2WtdlI17+nal5Eo+ia7oTwAzpi2u10w4EOSJmmqrpKWu0unp11xQlSSE/t5Fwpxz5OLe1oOC+DWPHhyE9RtBjAWcT54q31h+Jzl67Qe4yC0rEBjEQcHvWFWV4qe4Ms1nKl/Us0xJ"
  orders:
    athens: yIeWm70OCMS+xuUzBea/ozqtoFNvTI0UJ41euKejrUuF84fjZbOLLFAzBixb0xAQQ5yGv5dZ46d/8Rkc4MJAes1fkGHdWCdVYti2f83Fm4GraQK5ZTzPJYxupSczntayPWRGdhD7zWL+h+36HGRWcacoIS+apg0dkkZ/2E6cDLfZJHp5DftlQTUeyj6q9OnyK09k4BmirfHM8AQXFlFvG3esNrfjx39xs3zChG6IsIPMZwVsahL+1toAXJBFPRnMvu4wSVay6Ne47QvhvD93urW/a5QpKwr9VxBeYqL2FRyBIl6CSWUL3JKmXnXcscEuQYjiKHT1PO0D1ITW8Pdu10QjtKOM+Sl/oWkpmkgHBozKqJUMdxGt38mUAJjMiOywXZfq+okmvxstFKQhpxlQxwwr94kpXWQc0V2YQt66GoOApnlLA3HAl3ISgU/Ww+ku43Sxp9Ce2dxl8xsnWrHjvU4H5TFbLIxK981u2TQAcCN1qAOg7+zTgNFumUBjxPawUUPev4swSWWq+8zBmUEMHwZtk+q47WVvQb1YiFmpMdro+zZ1mcata/a2Vy+MSZzq8+Locf+wvYtVCDT7Rqwe5zA603yxEsZnqmzhuLwPFpk3kPZt/eTmzOYaHsdFnUICsPbzAWGASHTnvwhwkxgqB7JDIunhsGusLRIm7msuj5MnlAfaMv52pSfdIDgUndwulbQogTM0ts6FFFkomN8SBvHBrNFZNC3DfIT+gIGXneauaOaPVpmoZb5VjH8tKPrVr47SReEbY/3HeSp41+ApdCm+ZjHlKP7zfBUOyyAo0Glo+pnnNF0U2b4ylIC9VvAlhm1Wl5LAOYNK9rRo6Iky5M9a5uc0PGA3faqB1EP4EKAV1kX2VqggcDJaaT/VMMDH1S6E+KSNpuGYRhhPnhhafyTc4GYJ38ktxQkkW4e2VE6LGPTFdeRrqloexp1f52qGHy+yPJ+5s/OUKurk80VsiOaMx8a9xuM3KyREgjtjBfihWl+Zbsl2w1oFh0a7j+noqhBR+yHWuDh3OzRnZ7Of0GUJJM8Oy3bIneV8dGHGpYyoO1b1w69tcXEHNhNfQ5w3PFEq6aDGy0lH1pNFyA1BoPphqTwnuFj/h5HngkyFg6tiFSTr2z/9xOL8s79nQULWYoEyTW+u5H85hjqbnCBjQKCNsiUt28qKtkURoXze4zMWuP/RqcWSjWiqUJGvX87xBJBeq8jftQEoDB2V2EGryI9Mankqt65dKFbyp2sCrX+4Y3otb3zw9/zN5a3zKT5RsjAW5i3PmtmDP3bzpYlQuJRB8C3ZzDChhmTpdn3w/nSqS3iTNVwh/8q1zM3h3VI1lmnQrZhZ2RG9TtxFrkP9/ps80mT+nmRI7UOBXFOxOfyv2YPFlIxjAXRb0yX/msPxLKRAtm2wYp0R9ZXuOAjOMn31wsaI4KXiFz3WgDRW3UuVKKQt4jVxxpYI8bcBVwx+g149L9W3dPB8y0wBXPEHChrGl9sVNtXB8zTiHC0UBT9kCif2hZpytzrUsYoWjZMZ4bTnsRVbbOqDxhvzO6R57j7MK2V68V9kzBSjYhJYd+F9YcYywrdVw2PcMEP9fhss308ZGy31suNeXayxgzr6/qpAc2jIKpzYwABvr2xJy/nz+cGgWW65qDwpBhyeRmir0H664Bmx4B9+q9QizQPS+4ltDXX+lj/jZ4SCs5JyJ+yoSbPu5I3RAcl6Vwed6IBXkcYPXI5e5K38wv9ujOHfvhJDCWtjQNIjMn5ZmFtJdBeg221AfF/VlF2MkKn2D7gPpfuA6CfeOkYJxTxgv59yeAo3H1dLWwNQK1DohVbGE8AIeYVa038UpzXZTb32/zdHvdQluyM4IJoH51lX5mUDLsEzPT2pCngMgZceQ/P3b0E2yT5jCYAjkx/ZpJ/Q768/vGLn42W06tWrFkuFfGx1T2RPBVZoI927OYeO3ae3DQcBL+mI8KuF9aPXHHS8lI1OwYVdG8JskQ3Y/SUC4139f6PMTnwYZzssJfxmUWY3aRaRnv1r13/HpiKS5tdl5bLGERamrEF9po/coqyqGtSnNZCSsqenCg07Pz57cYCfcgp6ur6GoFq8nVzXtqjtOQ/byOoEVGYDswKKSR/k+AJCdbNEZsc8ckqB+g80K+WFISNnnAawqPHYAGwC3DuLavfsav4dWQVcPZ4XDVrcuK8riZ0MDRX0uRCjU6cbAgCNUg4PPWvM0R2WVIrgMPCT7SEiHb8CvWR6FntaTCaomZn8JrgiOEusXnsMrKQVY7zCWgojmdp5YuOFX/AnUO/RLRxHBOV4mf6b7lnwnHmNEyKZ/XFoqNbk9VhSvDr5lnRMktBuW7L2+iyHGghgma8ak5mbwO/BAVffoQwPoqhkJ5yGG1gR5nkrFqBrtb4WhG8iRMgQKkxImZQ5E6R2C3LS6yfelRgrA/e2c1+bdfUgP49hWgAlrHVSI0KKmrb4RxzpBlbosUxnWpJI6qGjMGlbmGgHxQsFtKHIWHVjg5tncKHj29Od18XbbKwjl1HX2V8N6W91seOhOuJNH0cWnyQupXYdFPc1UN1POqPpNUKGuHUtBNM33mAxjQiX4q9Ya1trRwSEeIP/2Vfpqs7ykhMUGGcF6CY9XK4pk9MzBtKPSdAFxDUqBs3XQSK23s6oEG8How9RHyd1F6MQhbYbY1gFAaB7ZP2Spjzd9JJ/wQGCwDz1mfu57P8GUcWL+o2uqviiQ898HhTwBpEiVzJRXHvwlBaRhQBt+gLkMnDo46Ftq0UVgFOIfm6ojED7Vk92DKvzgTzKotgEqj7T1fy0utzgfrq/wxaN3KsB4mtF3E3mrXTm2ZTMP/ez+Q95ts+TFwS6MiU/7JYO+XUU7oKXYlEWwX6xHDbYvWE9d60UH2eJJZsA0IRIAvOv4Vn02yyJvd6SdbhHUmV0TxtMxHtclu5rqxJea/8udWT1bAdnRZToCz2AF1mxgIsdCHVapInYipPG9vFfp970PJxbdP6xYSfAO7IWSuK+0yRGYMiwJXrtbjNbiUHUZiZe5f652RtSoj3YgDPUKFvXwGLU40DrJG9QEGlimBVLuUfI0J4cFXqQj7uyy12rLOVirpBysEF+ydgf/UijErxJAY2ODH91IHTfDVMvamD8JxB0a53TV8e+NEs8XuoUT0M2PwEJhlNkibB0Kbz0xYTbnv1atHAE8w2gdyUQuuxsO6LmXPR18venwI8qE0MaBQXUJvj1q5lBvPft7xizJhnR9lyWyzfO0U8QBxiuEEIpNF8qPdFEEf+3YQjlEeS950QRzIGVxfnt9S6i9bFt2cvCbuiRVfCfn9kDaQ/MCyP4hiR4r/LB7eNrpio8Z28X70V51SydRi5NJG2ulfR1reoveDTMMnbll+MEhey4ziMfg6NDmamlKmv+PXSod4yVBWc4xdOuyAdVoz3cRV9IT3eoOstZVdiSnwWxaNlTArZb7M6W3WC0rSyTQSbk1ICUdS6eaTr9k1I/PXAjNBTkc3BmtLRIXj/b6083q20ffoYbbbWkbNgrEReqczRRKbxhFrrYHSOxvZLaUOqSqrTSrV/8KkWbiCExZLn/MEWUaXB/RgkhXElVt6vtmSx1nggzXCjYjbhW8Yx0rJfqNXt6GWx7+lBG1C5sLFOZjGrC0QMQDt9Aolnr49DtJZkLYocXP1MmR+L+LLrs+ipnDAQ8STmzZfgHmShmdrptsXDlWLTtBLLi9R7mmF4GApt40vvwpZpyD3GC41Ri7HX9uWpssYscIrxTpi6t7vr+mkm27lwq+t/p7Bq/VznY6QBfrpWc5SIkB1/3nKXUXfFyIXlaaXhE8s4lkIcoxQ9DAVan6RkP/5P5GLADCqjUKEe+2xwRoBRYLxszR0couYceXlVYVBWkjK4TZFeGZk5c1Qx+TfMcGm6DE2QJraPkVYayetSKrf59O5nX4eyfmyVFPlYfOwQ8rH9HEFEdR8n/Bw6QsXlK0ta0BrEYm2GJqWc+x4DBvpv5vGcuR9lAhaOwYtMnaiME6TiDJzm36qcXsNL79vZ/AE++2bV386M8+AH+jFDl7BRszXSE3iyDTmp0lnHoqKbAc2V5FSziQitWzFqqNnn6CKLb35hA7rOWU6YikjuZsnCYgNz9E438e5Nn6VdoETiocJdS5JjgteEQ7Qc5kyX6HBdWDy610C5zI96qmp9oCYU02Dnb0Dr+z+N0Pu7NDnWQPe1aAG8kd2cSu+o6+dUzvZH5b/hQGdtOEzgBlygms/AE/e3/3f+h3dS5tlv17nb1ZpkeMOW5cJc6hCVq62IPmeyXrS9wpF/X+KDSDP0lDek9APVSYgFFRpeEaBDLHGq/gNxi3TqBO/dCCEyWGQcTgde4SWAgcIqTaSr8tUt01j+HQi103oAko++Sl+6rIGK0bhIT1S5buiotGqBAwzLSLe9ZPKq20GWTQ9VSGtjZvf/TIVlaASQs1Ns9oe45qkd2YDFJeNbFr/fjAuoHf+UmnTcQ40Cfvfil+0MikrysaBDBASxAPTSsLN/KRYt+1rWRTdfdu6CnkyPDNWxH5HbAAC00MxWksDWR0QHtdNZXBjzLEjVUVchZPpLEwyJIrkox3HPlcM6PhEg4R8+XK5t8uD9zgXz+gWSHQewO2vqA4Z/pvJSIg+CKXJ8fOETr2cxQ7G2V2leqcFY7CZVvaGzY7zvgtRI8CwQBPK854uWhwpyXrT1OOGsLCU07dn3EFFpdKsvVQqqlRIrOI8Ulnjx21bj26UHI1gDAgGw0mKP8m11xFG10r07IZNM4HCeX+Uj6OCzDncPSRsmBnPBWU1sTrrdYMzhRG9qFLiqsCrIeMn1Hm/lEL89WlYFRhOz0stguzU8kXh/+SXryxTB2Fp5CN1/l96boJBd8Fw1/42HrYz1XpDlbU1fMc0mFmPnvFC+BPF3zDhpBg+se3hwo2jDvUqu4MYvBHli/gair36BlexPAGzYH0ZWAvK0bUxEZ55Zd378rgw73ODjiN6fqYKSsy6gc8Z5Ja0sz2wKTgLeMFnDLA2NnflKsG3CCTJhm5ynd/uQDuU4W1nXia69TEW15i5z2B3v8H6XKnV4Dyivb32lQ3i1hm65DPGqOtyQBFqhIfjxv1jywFV5fmmYTyg1QV37UEMglWaz34eaep16Wk0l5UXuBquBD0LIz8cjUEvDhXfYbZG6koQiicAtnaunS42XzN61a16r2jUWQMpjFeG8kFghcuH9Ux4LSTRvDXFJwZtCyHVuG1CC3HLbtjWxwf+BkMGxZxdHfUmPT3nvEwHU9K9aqPsP1i6bLb+PuRU/oxirRmT85VIZv7hI9EVzH80BTXZnT8khTvxWjOu9D79z1la/XUj8IBTXsvDfFkNbx9uJmkaiZmOYcYnNszGYAzncZQj0IK4+5xiThehky+pjJyfLpHqvvDVAaduVzV1926nGp9qlctJErGW1SfHSBcMBhepUiOMFYMNX9xPPKaQAV0dDnOW1uVJDzMb62a0u0qXUGp12/CTenoOVzG3WbCGwgzXOnAV+q0BlqlAHpnTVQWi6EeUWmP00KJOOOnV6dyGHcN4npKDk/PuFQUxrgAHnNKnfinshnVvafBLEKtIH7njo3GUdNxSJIRA8RBcWm7WNuGkhMbzzJUn9dy7gaEaubUAfQO05/6gyL/VHeZfrN2YvLkPqyaVW68Xm3OGgcNfeiASHWe2+7pgDf5HN0oyyid6egpcq6sl0/ImO+pG84pzcxqtmmJjIY5iSoXQQqt/0+L722HZYGjJndW+BltxsUAx2E0/BDETqjZwepsl6WNoNjoVZEtKFVSIUOLzrJDdfVQflVVCNKFMUp5UDQLyvrc4SlQvLvPUtH3m4+1d43qkf9j0MTb69Qr1lKnfr+jhUSLhw3vqUgg3d5488FwMzs08LfGkuq+vE8cXEqLgMZnoFzYuOGd56lwmDkre/cmAhTpV1eyPhwwxlFsvSkEg9+iqJwpEYqdTpZ2ULzpxdUKfNfmID1IxhWlZ968HQ8XbqEsRzzEZgutopuYqLWC5SrY+JMKItBavl1dWwGJZjTYnJIsrl27NrpUNoNjrLUrsQsOssBNHC0bwm6NXFXbhHLv8/TJopWdFz0EK7+xIpw4NE7NNvOh63VVwkllMqj4m8R5Tw7EGUClYIxke5wXQmjys/d58+ldOFGVYCcp3yzYmykTekU/Dg50aKTfyRWlFxTqjIUSUknoeQzkWgrKhRdv0UU+9Nn3FQq+5hGP1IG4a28yaHWPET4uYtwJaQDbsr3lB1Iqr6Y2qFGbmhGEqNAPnxHQHed2pJqdvXK5ug56bE31l2udUeEasQAE5Glim6ohia/JsjWXHKiDcXs5pf+D/RqzDMdZI4tOyroHwtkmYwfORv7LrknRNAmCqnr7me4UhUaocGmOc3sHPgMdZB6dp612ZLVqIO3ILMuo4Vnv8xE/UL5LcnPtbSQ9FK54LSsDJwWKLDdowxVZjlGy4qVXbln0kBcFDGMszE/+Zixnq/BNYOj2KTF7N+6G+ojAkB1nZy6q/AVe5DO8lu4MXg3mCXDOxm7zZaEB4SDbWN7pLw8blD0/fIyX6EzCZ1IJ0UEVxZVv5vE50TqrwNjJExF850B2rpm1ASRfPsvvfvwn+Cq5Gfie2KhA5cG7GJyEuSOCrljejkQpGBfa6oOXathporMTyWGupYlJ5aTmWyRQpzDkasmz3jppLV03yRYetWJ5O84e66wdLFqTKCO6Pyk3ryTCm32cCDxgXyFEV1UwhVfMdeWViurennubQdIqmFRh3NAvOYav+NCEHcLi4qvBJhpKdBr45ginp0pN9gZ9vx2ieC4zWNRicMaI0vO4xyUGHoR3uEmrHZ4LwUBZJhpto0vqWtt0CO+tR8FcL0qzLi6FwttbRe8Is2gKJLfuvxeGlzcxTyHzNyvkq9nq2r/r9MD6NKhJAZRIpCyi2ojktrxx+0B8tapSlL2HAxtt1G1EiN3UPWjkHdU55JJ6Qh/QJn4rC/XLCHOwfJxEZLOWwl+NFsnqrozyvuY+/FiE/zKjg5UldgHa7j08+0Sriutfb6bDBcpt5wLhpAweePIaaF6+W1kuZZAU2E2tGLnCiF8G7VPQd5dxlZMdRW8BsVxERUFE+KTqqkZ1dLu/+2RJ0OP5UJKqY7dMdKEt+zhrAv3HujaJjQJEPUNtw6y1GUNlfXhNYWxUpx0IntXFSLVX08P34dD70eXPvXa53Ig1d2r6o12RacH8Rxh9bNLlapkkJ9F2Qb5q55+04bFH7DmVWWDz9h2B8kiuEiziVMPF0yMw/MilfyxoCX0cZ1j13Zqm209FPEjRflYuJFG7h5ElZyjYJFY7LJc5VydS5Ce4T4I850gzKgaLyqVAFOEj/FTGktoGoQ1lit6t8faulo0wxw+T6le5MKUNIqm3HZQfPMSfwBmormgfhJ35jb28hiwkQlMwJ5OS0nEb94umwMHMDDntNfKZajWfWPxD/jgeCXWa+ddecx6XiwmRUOPYUKH9jWC332lIXB0PbFiOhMMD6It1Q5TNcQGzcGsetiNCCEm6KXGDun33n5RrG0WCT+8edONFitLcCx8SAqEITf12FxNI//DnVW3ivuWHDAzMMxEXpCX2PmuD+9lrGOhc5+M7hu9ElBYuNGGb8k7gVKMkHjmrqjdnddUjZkjBz6HE7ZsLEzzwZ+QHt9RNbPSZYMxGrPG9bGRE7Ln7t60D3zASUuUkqTx9GPfYfLx1JVEDgHIPY7Q6HgXoHT+CDjj69FMu22SRI5aLwNjKVZ77/GX0X/TReUyreInQhC7/M5SJ3ITD3KI6WJrG1tG0BztESyHLcQwDjYpC9PklvozoxsA6JXjNtljFt3qVOBEeTP9+NcUVLrlYbO9tU8iiWud6lfb9rbhxxbbeq5zZR56Yy98+k1YxcuklueQXXl1Db6CdUYX0p1lxCqNhbsKMDr4rgsg/bewJcxqfe799K0+hg07jEREMWwNWusRSitp8otL1Ex59/twsbkJ3vFKM4m9RLI6DuQYja9elbfKsjT23exBkehwrP/hYwff+BwQiFtSkR4CVzLZ8WQ66ipl6WJl0UOewXielhTrGlMYde22iy6yy8g9Gxx8+Wfh7HTK8ZqAgT/nONlcKwK2K80/7xsS3KWoRF7MS3msdIwctSL4+MAPKhtSV90P0s4AqzLCS2PZXnxlIngw2RZtMz3rzLONq+0alhDj05Ksvs7aluyZOMIasQcdeaZrHLGv8Wkd8VOJqx15pcG4mmhH0kJ/fK+n38F7wzgcV1FDlzNb8iXbQO6NGFboyBgTPe8ffE2x26HXqfQm27LvqkHr5Y5dfkj8xkfCCTakka7K0jzVqB4ny8c56gVvSnIsUsJuu7K4tvoPeW3/9ZH2z7zGIoJJTQ4Xr5u8SIrZPx4FGeolDQIarKVpzvaTXCYHTmvU9EQEgkl9ztYI4Bu+p3Ms6UGsLBiGgLcKwXVjB4zTDOil9KYR3WSk6b4T8IonCrHQwD4Ttv29IsSIeslVBMQY6oQx9q2J3vqkteboA/K1Qf2urA+OtyQ80X1R6FgIqyopily3NL/7T4URfmGkrEWZcSw3nu4T1WBkuAn6FIr5+wIlOXIXWJb+2MvpMbsNz5NNxBv8dTq/OFXO3bievnQ0hFiWnurtoTK1W6+NiRX1RYRin/6ERoTpGfQabaW4l6grr+kJyrtUPRuHOxvTbuzRkKdp6btb+HdPXClP+uXvL4nk05TmTrx37MQrpHAXv1NByphERK+tYKjNA8UOsoHkEYkXT4d3BxP1NdRgR/A3fWiekmrSlJ2q3sVQxAq6CUMJlWsSseFGW6kEkHMS3MrpsXRS5AUW9ESrI6PN+cLA064Cv2gmOhVhXX/puGKtKzrtlChEz/RnLojy3rI8pz0ycZmb0CDLTV/BO6zLK8/U9vsUovj0AFBiN780fwt7w+GOLWb0+ZLzIuOIonoqLYu+i8qpmzwKKO59QULpXqDZ2TZjBJ772Mek+JolDRGeE37TmrvDY/yO4Uqiznsq7IZg7q9Zrq14EnP8e+GWREXYdHiBxXe7mMB6rBnQeHYJm+eb/ZL5IQrY1NFLFxrxLB3TsfF7XdvrxCR4AZeG1ABscMulLTg2emDDQQlqjIi9yUpbhF/q75NH6IRxGbvMfAuq0M9hruqhkkFXs1hd5+QMuZd7hdVIQ+jXLCIpNxyyilWoOHkGQKAQszfOlVS8KNr+A5SLwIH9Q/p9tvckY7ezH4Jnp+05vqXp6WDht5npVPySl2Tt5uPTWfHCxDv0e0d9MiOQ7VIf/QX3iUi7r4Eu5FadE7T3ynOdsXHH2BFqPphuiz95YVoYCJLt4hE8uNvxtOsTsVo/H5ughU0LMIE4LEWzxdPDG7L1S80LZnXTVMKyPf4WhrAO3KdnmdusSsIJrJRknKzcscveQhSn3gEXGSH59sF4Hxlxkct3spHNEZFePUElnLT+1EPrlrnX07l37ZSn9pIilvqfFForuSM7HQCvvRdPqNfD9wp8cg7Xy0+pJMU4GXLWDPQrFgzaSYFobLd/ZLfWDh5Hoa3CzaokfqcwxPhGcMpP/+WyxDg8zW5z77wEDfV8JEjx4kNskWxCvRXvJ2uBs+9c9bbrvtrdULZ1mWSEZ5dp5zdaw1lrguBES5IRk0+FoaXuek7O4pv8corag4xsHDI0SUQ8bi6R3HiQE5C16EuzmzixsJ3iNTdQjX+a2UMwLdLQwNZQOtTyyVBn1v6g6BPgOfQZysbvWhwnAe+34Hv1yI3WzPx3PM8JuVjGu1uoEeLv2G4iec3w2Swl2Q76yubhCkJEsHWUilzkZa2sJhSz9YJXdMf+6KGqIys/EJlpIFrcoUaxlg7S0pheKDTQvVGmkBK3amkb4HxKgfPFsUClFMmRlkwWxvY9GrwfZAMLioT/WU0tuTzt0MwB5pykghqO+/xHt7zpJcK5s9ltGkouK3Sj/D94oD+7dry7KCts7wAE1HhnU4TKeBsDd/g1a9RLc7qdql2JJh1xN4mjEGLygG0EXzDyGw5SiU0fVRfj1xqOdAuNXkNPBL1+ig5Ec7VoZGEwPVflUVg7iOvgxCEL2wCv8CZBuRCyR3x8Goi3MyKL6MKkr0VxUcPz/AwcBYu59HRSrGSG+tp+L1nSai8VbX+gKkyPkJn+srDmu0FqJuE9ydiUycMD35sUYgvjsY6Or8rzNLRtbp5DDki/E/dvVGMc8Ajh1tNL8BDYTbqkQcWgpWgnuMRWItmOUqqgCeOHRGB0Runh8mPf5VEnUe87NrQTFNYncoUOlrGpcp/NCTdg0AvzUFDj99kUV4JYW84RiUD8p1drkaEngsj54JZtvggXdgCb2X5T5bscsOgekARTsdq9D5nvNADJh8CUuXuT/XWKoPchXlRY1fO7Iak4NvtpTMGFVRr5mD5KN/Mt3wdb4JlYd9/W3rvwpq685MjBqiygboCG062cU5tPi357GCNAZ4xQL/PQtv8Ni1FWX0oOhHyY8nEIsf3u80sh4HxS+GYfRtvkCUqzkJMHg/SteMQmMRWBFN2JOom6qcchyVOfm4ijG+hwgzeqxAxec79sIJZMueNR5091vxstIZXH1ak5x7oBDPh2IeNNJ6XuUTQF0rCXtLj7Xj8jMAhgh5kxQa39mVKRHdohRV8AnSzIqDXzwm88tgAyIEDHKQFp54c8hWKz82XnQos9HbJtnMWSD9goBW6o6GyXZGLfIYwxyawr3W1QdRzzCkKoeJVmYMPDIMKNVHZIefGfHylKOx5xcflwxXfdrWWqGoMACUVgxAK9bmR52Sf+4Y1AT1KuDJ4BlzLZxXQ9t5bNdZVYlHQ/79b9unNHH21XT/FFEfN1KPiT6UJKYcNtlJ/RuUCa3tHX1rCFTH7YTrGja4NAukMyVphvojhSJbHvKN4YK7wfB4+FfOFCbZho8tuFLYKViJP0WqLc6TGSxsjG
    sparta: drxXfg82bCGe0Fia0IDtEHBrdx9ejLPZ5xHfPTiTQ9hXuD+bFCQg9+/js+aEVso2po5z4wFcXg0qUB2xXTwVL5jiIZxhUyfdR8JpLrwDd9iBNc3A+vpM7APG5okVLkG//NRO+BlhYAhwlIUZ3w7nVdcwI4At5yp+AsPn+tMN7RsZZsmygb1/Fc6naffIW3gvg4S/076F7Qg52akQ9N7fH5gIk1l6oDgz7XML37ippZF1WLxdfyo5abjxPbQ/+74ZkRQ4VMuTMMWNH07Q0PMq/5ajIdtt5eYGS2EWkaXduzJsLrV8bKuVz6WIigrVDjzG/a1CSLiYug1rKYn/Dn3Nnck+o19S2qehNdSYoaX62/of3Ttm5qmwdRvu63XJTuQQTcXixm2WB9g1z/rIZ12g1YWMsFCiJlh/jcMFQhPsX/qiV/OaC+mBDoKvuWjYkX6imQ4fLDi5xN+zMTvli4vg/5WHw6dmGX5Ci43x8dAuaUcoy+vlCfBUuHuHhZREzE1P2eE56OkHsmlWJ2hoXm2xw90MbOmjxKYJDG/LnZfOPV8WGTQFYpA1PfC7VkE7bK+HptCyoNuimQICydc9OFttSO+5XJwMYOMuQe2+j/hg41SBjZUGt4Sil74XOtUUJTFrUAYjXqMEu555DoFqvhR1FWK1OB8BHCWJ66di1vkz7+UUzXAjLnJJkN41gG24dEzECotPrQOVSMlJxlMEhsG40841ZXmycvPM16H6GFK9v6Uya2vEgTDI58cOKvvBa9CNuw4wG0Cps9cpolVY1ZNRiZrV/EOZsrvd8fj5eckbtzDgQ1AXtjTqeGpEQosIex9SVpp7S2ykc+6ly00ewhhL/VpMeaw0SrrD7E4ZwB5Fcscpy7gxod52PC3DILPdrCyTdDvcxAaJ/vMpLoBzwY99qY7m7uevkOLsDB0aoKKG3zCDcnQ3ORyLzgC+koORSJm3GXMbxdWMw9MH+qtw56BYYITuGK5PBxZK5vXW/fv6sqrJlTEzKCRllnIgxEX+MK5neoIIk5/ngBGd+z2BBD+IImQCpgsc79xQNZWkhbFVcp0flyALdPHEXmcfSP4oMqI1QrKE3ptnNY7DYkpLJbuZKygNN40rTpnXPUaWjqWvfmZDzTL3h37Jkb9gRVlVk63hiWYTxHXjgcQspr1b0F65KhKD7sROMu+FGxeGW1icpbc2EbemprnWZ8z1054JA92bkTWHBS6f8wG39x8lt5hCyWzbVzQ3okzsX+JJhsqryUvLRQ9yk0jPPAwD93H7cqMn6kmvuwnQMoxhRTEScUv4+kLkFMs4Uz91HKG5MtdrpsLD7+pNv3NWQAakqIz2BuxqFzct03m0FQ8OyTJMKRZh2+E+i5rIkPpKgAUHZ1/NgnMy+o2hjhAJF6Gc2ECV40WE0AigGcQ8mZfS1AUR1gFQwUiPkTJXQRmkDUxpjLOz43xMkWq4BNCttMQmRGT1bH6lbIZGh7q9uS59oMfL4CPDywLkKlnFCPLKmXHF6P0ghvJp3OWwKVyRQseOO4U0V3ipvHLt2pGR8FOXgzrPwujusc01O9iQ2wpI3yVXA4fb+W9ca44pQBgGIiMkQoqpmQSjt7UsjD8eejj8HWaVNAveWBrKIza4SVzgQ/XYPBbFBYErnTASEot+d297u0iCavrIg31+jgFyXXrYU0k+cs/J1yEMqIVWXUy3G8HkV9tRfr/hi9ErHaHHdvkUt8YUYG9ZB+QnipRAFCU+TS6fsaes/IbqsU38ZMXLbp9XqMy8bMgnuyTisI8dJ6jzxSmdmC3ZwXlg0wFKw/zgrcM53N6ibOvNvzvnVhVAnddbRPcQCLcead7NxZYtQmzWvARjpqlPJlGOoaUj0/+NkHt+cMS8H5Cd0Ytq2ZlnCYAkpoXpPLE0IX5FNDhStrp74bSLzr9cP2jZOkQuSDOMpgTqaxgCwVrldXZoKhGwuyGaEjNvgFkHyCGnixyKsABWKyptjNtvc9vhndJCyBhdS0rZnGoHQoAo+q/hiIm+0brHXMw5qTN400jBG9yS4ZsYALKgH6ct44lQMiHt641MDyXoCtfYROE9JXbudoZu6ajtbSVx28XKRBx4NuwA6u82zVP/4ep+rtz65NkktdrTBzB6TBENd85YdXtlzy8Vz9Om0KY0ibNAgpFp4RjZ9Qn7rM5VBT5/OZBHiJ8qbntiMEmiqjjrCbqSUf4JI+NCBzaiCLKUls4spQvb4hssxgewmeq48qBlH1Pbwd3pDmNIcvHAbPBAdLg5Ri/PONfYQjddGZhuEuKR9qo0s09PPT2zYld2+IJhWNGGaJN1HEObi3P6EDMs2cNHaDwX2eK22ldurhPS1NPQUwUDXFkCBRmqyOGk6ed5k5xvgmWCQVD6DS4ACdYIH9A9oEomuBhRYQpvoJH7rXXKx2X4K0Vt33aTm6XAVd3Zakr1ceI5DW+LM9ZbpiDUiRnjN7xryGxwp+dkAMNOmak3KWBwHsX/AfDVJ5d9Jrn7sFfC9ZLvVRlYJFd3RKQ+MUmol9VrOlOrPMNme9qPVsaLq15nJGIISiA7N/Y9k8f4iIRMrzqpxV1RvK1h/orY8QPcVIs9lervBWRHLg+yNmVjMK8Hqx6MIx32cJqFtvyZyR+c4XAoqx3XL6RrCacaC5aHU5dRLEgLoT9EKojwGnceCRadbPnjPwYFaoO1kZm6JQmcEAirF8Og6wXR6l+Vl6AmByvwrNZCSMsKhr9qO0ODC4cKgikMIS3NuEO3QmafEo3/xGkZYgMys7wtjeKnJjozDP2bZ3R7ALesQSp5BZNZxp7ZtUw1lzC+zYLZRSnFX2J69wO7u+zMC223GGidSQvDz/c1/cymicUYwIgfNUrrxPeIYVk47gew83rWTDjsOvkgCYwObRl3fIptWPfiQIe4QhVu6T7L/4iLeS6gxMEFYiQO1OZxOXNG7FYMDcFID0Ucpv25YhwgGdR0kwUET7HxVad4qa05gNMc3NzqSMqblAKOx/eHugW5nUCh+BbCxofpadtZZ979aqzxBcaSGfwAX2OGLWGe6kRKurT3tNFH7xAe9jF4ET3gcUxQuMIOPoofKJ2x1/UOFwImZC5CXZsNqzZ1GE7kjxaqAFtqw5FMkX3/RwM/16qYXSQldUWfSjIMHXfFQYmPgY1mHmj0TICYObejvPNGaA2MuBo94K8XIiulJPisvxMgIL9U3shN04r1znqItE+6Sl/BlE+pZr74SebTbalvYZ4s9a3hiZld5SDxiWk+zThLMAm7yjl7j8jHf/CZ8VZuMOPRw61uRggCA7733tcZIWMjXd4eO/LzRyAQ2z7tt8NQJyYZmNUgjBzucmSI+HoG62KOUQzuB7Z1c9zJoK5Y00UX2lN5ByFeFF9P1d/nwnAf+hlwXiLaEPDwVyksgIU1ECrOT67wMCB/uxIHXrqHKxnXi1bMxd6oei8odu6P/ICWPRYjIzadii/bsRcYt1E41R8YNNSOunZ83G48fiT5k0n8KqaTCUqHL2zoneR4L/HkAwzUTCBASvHk9PxnVcP3UvsE6XnBu6iero9JsyvCapChBmmpN67CxBdHmM0AEbXCZhMwQ2GvM5NDoo4E26/mj/Sqz3vT8WSu37k7S5Jxy7WAZc8gfsxpvQ8BJOW58hcgLQ+Gmc7+Abm3muy50i7AUvXi9T6uyZo4iWdiBU4R6gppOyQIJlAjZqpjyWiNrEDmCvgI9BPXFwrlVQ1rL65tA10K998hQf2UIOf0S1nuPcYIUmIygB6gbheVjrkzGZuu9fvi/i6aYq1As6FQZ8cPzsFO5/lNvQgv1JxlWM8wZH9+xjTubzJgE/Xn97msyBi5UcEdUgLeTyUe6dZOlUmWepqwWI9puVjutFscS0FFXLPbQFFteEe6ujP/4YhRscnnC2QZkcuzsNJVGoDE4SIzi8njgn8KtJen5ODIE/mLKn3fMG/LxRv/0Nb0H3uviqpEyyK+eUM+i2utvnFoWeR03OR5oIQ8zldw21AuIGR+D9UmXZ4ywlp+mXph9SKbjDIPznkqKiOycDyN7Xts1WGtFyPC+uOwz0W2BBjr3Q9hdMeQ/wOsS1Jrk4c47VTsbm1POBQpZmOBcv6rlnCsl+sGwZ8g7Cc59un9PBPZ9zJWYIq6nbNWJBbxZz+WNWQYJLbVCPaoOKb6ai3gQ76NhtkEytcyTdiDyfNPqaYVWHVXfBQsrUZDri/Y48p292RJOQ7L9C5CeMbsxeUqH0LCxYbUAOj5WPNaBbDGcOmrCdrWWDXsCgVJNE/xMd33kXnYMtNGke6+NmOdEr7WLMs3dduscBDdgAamzz2oByiX/OYpXyCPtiyj4K5S7QmBtGTWHlQfFKlz4bp2gK1KJ4Fs0JNhtvNKp13g7KwODhE5VcWESTh/JTZ8ygYvIOM4aijN+6/7XYNvcYnzDgWOAuZKHU2OdWm4FXDbzT8IC1LCqbZwz+D4upaTCkqgjQMoXFBo95B7UYVmrc+O4p9g9nmdIIgfA4wUAkGQpipbyNYPwoeR30OpbImX6m1SO1CW+jN4xY2Buc2NPZoo5jXBfSsNjosBUB+4ZTJ41K2za3LrP+WjjA/o1aFLFzntOv9cctVwVKUV+fF6cZ3KVKn2hXj3+cOP/u6R+xBnEssanePxVhg50yvpRqAXJR4QYoFxD6GPMeycnBEhPr6m8m/PN/c6Wo3InpKtXdabzYnIEiaB7kv2BLXIl+Bg7G+Ext2/QmG7Ef2e9pwY/RzG90Ba6IrgDkY13365w8AMTnJseUqFgL2dLseaCoMtGOnKCqiHFMy73/bgLs/94GFNlMR/ID783wyhg+hi9yszJM41KvXveOzRSQZGqypR9qqH03Po1DXQaAdH6F4AJ1aXgF91Ngh8qozTLnTQNvEs2HKKSCbDFNQAkp2qCay0FESLJm9FfUoJgNL0damZMB1URgWFBoQ9zYxy1bEMHkFn0Bt6puLJNsIEyyJ8fhIeuGx/+tFPWD8r8ZTrLKMdzSorPJ9O6UUliccczxMhCoJFITjZ+dsGXhvtiUqopfhSTfIbCgsNm7jjNGNP8ApTqQOHlUOZlKtjfCUjOnPGSW9u0hesqkte8zFxWBBqwtubZvfXy1AVSzlhyxYLeZQHKQsxnz0m38ID47T7lGUGsu5hJA2Xcva5/TNcUmST1rlTcLomts9aYiA8Fd/TjCEu67H2QyPOlKWQCrx135fSEQTHblwW6YEbnpJ99qBelPmS9melRJX/3jd92AeiD0bw1olRej9r+BSZGQflMdNXvp5Fg648IO18E5k9VCKKcW517DlHnVDGgbMqR0wbTrBqw2SJAAAuYmKE+iXy3f6TtoXNuE8XD2M/tTyDDsa6a7W0YY294UNl7GMgFWGMtamD+3rKYnuby09uarPesz1vfqpq0NBsowh/9jWGqjmsUKtyAIaw+/JnfW9g/2UGQXn/Si29uFpJrvR7QgdZhOf2yB8lLIZeFpHApzrYknIgy67dXh3D/Tq6jPWtDI6qV/PKJ9kQIyG6zmR399vpece2CYJAoFp74MGw7W59YR4BQm9MmcPZFrf7/JH6zzAO9A6wOaOSGLGjSRVAVHp8bqt8NlHa271NTaJIdBBtAa3Y/EYWofMuKgQBFdKLeyTQt1jJU+RKHd22nTG4q6MN7Yq4i5mIA4R/J7eXCPGBbnInwRcCk+WmdK2MBwK/AZWoNdu15PoFeZQji4homgnTs+2c9iAipe2AJQq0SUfXFFYSW/ASiTJ2mHKyxVvIX93bmAa80jPcYRPHT7R3zkZGJlP78RuRiSwoCvgqgccZYsV/daktiONf++XUM1A0bMZcVsZyrzEB8ykgHgkfBw2TOk4Xf+U8KGeob9b8yjDLbybK5nWd42afPBKAdL6xXL6iyZzHSyLaR/WzHoxLjOJmzmDhr3btegwy+IeyPkYfgKVc0ZvuaRVhexfN5uoGHWcyfTBJ98p0s1f6z5ylapp0lE0HJYKtnvAGzFpEbRjT33hwV0eVqK79vvLgvnqnyBdI2RdgL1HhmFkZtkj+RbfuKOez5JFcB6CbRpqmIyATtojIBF7E4DewkeIKOl2SGJmJYhyem6AZXnhs6nt5I6iqLaYOc7xUBEvfMYTzigW/QKh+MkKRMv5gmr62zWL0+pfSDxqI6/ZSWNxpGfsExxG1Vkf5jbdF9x00T1qk01x4M1JJkiOW95Sy81CZk/SIDspQQJejwe0NzewDLiN9bN+UvcTOZKU2ewRkgxgOuK39MLLyHFDLjDfK+cZysqGcpoOQTYsKQjbYtbpiDowewZggEmVBiF2Xb4V/wP9XQCLtk+3elTUZDdcNTDQ7fFybPE2wOjXz6Fmna7buxhPWeRo4XViY2mk6aBe+2W6FNv8RbXdMm102uWzFDSYDaL5z0Hg/FgBzg15CiH3PsPSgpyCUQlUy1GHMdabsZu73iU3Yu+rMNh1iWMkJKpomZbUVvjmmt2BFwGY5eDem2xr/9bjL1+ivJIMBX2rHufAH34gRhPorgr6MtgM2Ofi0sivlfxMwnbQLOJOuEzI/1BlWZ1NE+mZwUqdAQNdrU16xrrnzaFXa62DRLySYatyuAZSs9Dzs3bjQgJ3MW+NHHqguSNQc8eM9zoxCRIoEhWWUuglmo8bhIoMdV4XWIYMt0di7VJhcCSSb2il706LCKB5ifNR3q8xi/z3yAl8u0YgQs+GxLGX1FpOAy8zuaf74L4qZ4QnZfoJz40gVgOIKI7p37iQkXEUiGumXLSSZW3UaSSwTKS0+sjMzqPZT3j0gS/A9eHZJMKgoqZGnN3mZnGgIT93T8bTW4Qq22/Bx+oOF8jjpnuF+aX+SP5+JYNcZJL0jATraZiWuDP27gLc8m70ci0/xHHRm7sr6LdhZyY5cgRuqQoXyUaCjp03o8VOTMwRb/Npp+DuTUZQMFJtnVBSNan6SzDMrF7eBo5/xYLJ0a/lzhQbp1OtNbDMzkkGMN2nCkdO00fKH2gyxG6GERvGdq8EhQEZzM1r6K5e2A4NqqeMkjf2s8vDCk8nFTHgWsOub94z4ZbDqaRSqUNCrrykbhR20uSvXUkW1pyxXvSt+vNCans281nBKu8uQSCv353D9yHQpGxb5Lqf/UlITxAdY5RUlUqfXggpGbrV1mHfk0YvWVotUnisGahsjaCs1R2gyBKRF8lF+acGa56P0/YLVXVW0Gr0ydeL1n73W/x9IiJwyg02ag6LRoP3zZO2qhV6dh5OIfIg6x2xAzeRPwLvXMsQUWjSL43qaeyavthouXRT8KscQzM+FxppRF9SRyjkzMmtA5OLTk6dP2bete4gR8M0jOLMwa88Lj5hOZq4w3cHwHdj8QB8IokhI413ZJ01Kzvs9Wjuhq9d12c/xeShOxeZe2qCvjFklBL1H4KgrL6EUveconOUDWOswZlrIhKj0apOIjLT485DMwzxkLzEb7uU1g0QkcrScqEyrXLCyUdBJhS64XJ3tZPQ98pJzg9cp/FsttJpkySx3prSEFwXVTWIDoHdsUbEPtWTi6hiXQz4jWp/ASmh6qJzC9eYtTB2gZmLXTROUiWjXWExJ2UlRM5qY0S4tEbr+P6IsBIKwn4EQS2aAGAOt1QrUF3SOntxi+FBZKC9JQ6XWiWgdylZF2jVFUGoI+ceB/HYRID41lH8il8I9x4lkHHSsJq4UU91EmaRpCbgEdrtYncuJCCjj9jc7UigEKr8JfZrlzMFt+wjZLyDeS/cnd0Nm1jg9CXlKNTSOqgEh2JMp143a741j3bwJbngZMWMEdeFs9oW3s1Q4aoNkhSkcgqLbXchSg2A56gdieD3Z0YArytQjr/hjXDIaTSjqBmGXfjdQpcIskIBQIOrbo0q7FbEdwHQE+Xyr/GwxiIfVUzJeuxBPOgS+9RYHKC6Z428VPbYyYsqIWAe4oAX1CT8k8J1OFlOSLmC11hKFm1qicNvtUUv+tOLSlT2ui6Q9kmTJ2zbPjWXukGPn9ep34ttzdu06zUMqY92UDumOC45nkhdFw03/e/Fh1vJGLsOBYJ7n8ylGVoIfP2/e0ccrzHtvTuxR3J8c/AWYTKWp+4ed/KdKOpg6HjKmoh6vqouj3zjzJp/RcZrg6QjXcmq2jmlZmcKp3rMTtNyCJllNAa3jMlsLVlE110YguoOLdvb3ve1YnVzwwNy818ZRd4N4ihwvwjnL+yBPp333iDQqWL2NK3kL/nabh6J2ftrKoIiPo5Vke3Yjzzj6ubmn7W1yH7B7Hy85wljkE+kqJURiKz1w/Yp3QT6vaZmc7mwmlcrEd2nq3fPUFW56qn9qmq1zZYpcqrQ7ttwxb27tLBqPb4G1fKM+S4zGpOF+1WOhUlid033TCW/owwIpjucB6cMnP3AAZIpVgZgwOMMT9eiToNOjEGnCuj4ova/El+zftzuwaeFWrpORixtil3uR0pqGifrMlagbPXJ9CCQeZJm9MxBFSjkLMKWIlbihAdhgEK0xTgXi8SnoGiUPzKW3ttpvu/clntMFYDgR7k/JnCKuRM5dN4rn44Sxt5Z1bvBFoKYwGKY+nUoCMQB24hyv69mgrxbCgcXKSmAqEg5gqi4xs+AEhbf65mmGsCmfc6qAqz2tGQwYs3bcfVoCTZuSp04E7lKHFtGlFLmEwW+jTM9BY27vwPYOXCkPdDRtyXq8ZsGWhtY37CZAQ30lgm9wCmKNFce3lgUDPaJkHDIqdtMbdC/l782pLpULEvQs1X4OhSTVlKiXYdVuez7P+B5R9aUoW8CVTDDuhX6Ta9jLMgdo+J7lMoGUf8Bh5nQEHiGDCV09z+yPW3hIm1VOoqxDA1B0orx3uN+NO33VXx97anGjPF29iWnxtQZsX+cTVQ9FuU1KQ+2N0Vu8c5jNURBzXnJ1gGAUQ3fVaJ+I6+mcgihv5AUv9G8HcncwAA6zjhxyirw9PdEbeEu/on4ZZ5B8d/GrMo3JZFUqbWOq9nlmDr22dyyr3z87JjWriATmoMN4m4u9KQljR8ztWSjw4y7itOHNAxOfYEb/pC7sfcXzqnQBFWKrdkMu06bySYW1Jr30OHEijwLFmr9qGwbNq3vwvc/ZRThHTSzy7r6PQWrwnc6ReFtCZ/mTzBaHsoumy+jTix8yA4TksUN5WUJiSUF7kZp1+th4uoGO8o99mxxd3SQHu0/CWMlk88F6+0dtOvqhPlQAVBkpcLKUbyIIiEwbp7HFJIowwSSyT8edvF6cc5LRho16mBOB9/kE90vpjByVdPMnqagS+s3Ak9Goqea8Bnou1HT07pue+6AfWlqzMbpTREbWH0JFWiLqIBQEd+UQDf9FYyNRS5PpZi/rMI/oZcQNewEFSEZrwLz62P9sCvFDGHU0uPKSEAWW5SwKKoxBzfrvbJfqs7pF6HUq+b4h6Hib45Ps5Hh8gAwK2RPz64DMoRUKV7KmOL3ntQoeVuoE7YkxiRmBMEii6/icSDZXkdLyxSGyOFERMjjdNtxKrgaOB50r0To5hcXkl9kkt/FkzaTlaxRZkLIOXz3KOcSxWmqxsOTCpJQDqjspxYYJaRvOS2HWs7XYuKqQ4oa9unFbCwbeWand5iq2GFnUJqVeykzdAv1imfVZw7J+0e+/WlcvxUPKd2zUhLQfs6gKiSQcHTQOECCoR1kPVdzB09m3YCgPS2WiCEd6g+i6mgRtXrfX1YDesEin3bXflbrxDdwvPeiTwTdMAhZaXAyLZt24LCCrsgVrUt5IlgIJn+clLwdUXKr3QNcdlsTYV70xs1xacoz7xGJT8ZLaH+MBSakUr813Fp05jZpDjnN1JSawJLixZfCLlvbgN4d8JrgbdrQ9IlRbjn6qHLErt5Y+ejymzj2pxziyFZ+S19gNUk9GK6EULhmIjpMuO5mGsPhChTZNXwB+XEI8rMOC2NdO+Za2mnMLs9kI3ZAqOW18YTH5Ka114UVzA9AT352gb9MNXp2G+C9E+oAJFP+MOKDNAireGtUXaQmpP6/ouudk0wmIMaqT8C/ihQ/QxUn2WtRW8Sd7N6k4jnEAj+feMazvIxsSZcyB2FvVXQ2sI/uB0bgv8F0CeTvxJilQ7Cq/3kP3QfjFN79JjfVA+PPqVYvLQjH1dVurlhXxpokPmAwy2ujq3pHoJbbPu5qoKVahIQk07tGLnl3xPpam1BrzUl/maZEq5txiuw1z34HWNsAthL1bO3LruKLzKlI7Jrym/tsNZVzqEDusAgqRuG4UAgFfvCTMQ4Oi+E4eipD8gMcIvlG9p9e/NXD+iuIP+zLsVEWvCLhA8E0q9A0Pw5W4i/P48AzwMt00+2ZKP5npvME1ZGzANFrzrS+Mxm0QXSRI0UdM0SHD8o0Bp7x/UJpeL+QegpYzZ3xyL28v9LOi4U6WIhEl+dpO+c6K8WAFZU/7ahfX8onRtGdgsmHB8/dJ4EQ7iS6tDR8kXS+QVw7nnza60gmJKv9dIqVlwThqD8ui7DgNiiUYfSnKP8Jh0VSYYPTPp/RrN9vIFvFW1PUy974pW49jBHcuvAi5YQXgMxUmydgcgVPEcPn9sh4xJn6iK0dBw2mfWuB0tOqFUMdAw3SOBDRPsJPlplh2mwBX7olfKhCzapLF7hFRe921qEuzz+ZppJ+RhxtUEzyorV6DgyID9pFgwer2wXysWl2z3gq8jHx8CN6nV/9+pw1Y/fhi61R4Kl8tim4MaE5RqNldNsEuEzYUhmFNfEEL7NKKP4XlfQPhp1xf1qsgNUd6fKXUCRa2sbwFQ7MkG3Aq1JsLIZtx15AUJfubmg/YEQI8MG+c03K5HTgQKjlF0a8ix5cEb4Q8M/YbfpspL2vR6yOl8ijnII0BNm+M3rjoUtr0Sgo7U6PmWfeb5MJln4NmO+g44i+WNMGH1dE38gV90DrqWPxtXdfipfVglEJxPyrqFrn0DQOquDNhqQYrbHZD6DqH+p7qNf/RayDvNGSZJ2czNl0k8lFfLYVriQfCGItn
  post:
    umpire: Pu/MoglFyAiLj2D7UEF9lLoBEslFyv/cCmcnmhN7UKj425KtIwwQiUxoC9ZQwSUsLbtog/q5RXqF2AqarnEE+mIe/voMXx+2LYbLw1srB8KcWkTkWZy2PN6mJh1cScFz/yBLsSsvQCKgiIP9FqwnkOaVSkPaF1XeOJwoxif7P2B3/sbvWV36v4LkvQ76j+AWdOtOsZiVY2dkKqz58vtU2hfPpsZ85IkCquAb9u9az398OCD5I2CW40aDaUu5d+JGaOLpIZi4XWgw99LU5d9mAI2nf/6mTTwOMzTYpru/s8VUqVN/77/IvO1fEHOcDFOq+fjvWu6GzW6ayfHLDdrfnadC3gOfbq26vr6B/rLg3tYpuX33McVz84reqeX3WpgYdfhSEK2wcbnQRiOxC9V3zh7VeMFrH4mVeilDtcu4FY+esLF2zUyvl/ZJCDVfUiE5DNBQgFScntrfJn41xB/ZEG/BTQU7O3wvq7UBOsZ+hlD24J/bEbMh4tHTHve6clTYYOimEfDQrXJpad7dJQDY0QhRgA/jKyY+F72VsTXOFWrm6HfGuSR5lXeHIWfgoFfSRvY/9tsIbe8hmoJ3CjcsE19F20TaDEjlsvwfHNc/wabBBU9elhmgaVF0NSewaApSDam7TbLygdkS1VS+Cx3QLTBYbaD7EOBkLB+TBuvMQc7HM3XFn2Ny2XAQsaE5Tqc1rwhs55D/izy0dazH383HumdTuIwPGT8Zax7oZXljOK557AHq4FNYqoVH0OBKaU3jDYu+usTVF1wV7F6vOz6sGG6y9BH6M1+Q0zRpmFQIhl1dAajnl/YsODN/UBdCV4gykCb+1220CgGola9dvYO22xpnE5bHmkznY492MuWupB3OgA5GdyANw32fybE9Tz0+D1lIwSIdehqAuL8FbMN69xh/XFneIoIquNDcD3a5jtxEdX4frCKIoBauBSxZQx/VFbeW57e892SLrnxXbAT7v0hqEvauLVG/GkSu2kvGr/pvhcvtE+sHjFdVM0l5ZMxL9SFrD0p0dvxjIgIxDyRxDDDJUnv1anWx3FtpXV6D/QDl92tOIFMbDtO/sjslZNJDKRfF38Hva+tWHjcltuU770O/5eewVSG+0P+85hN+IbaQztIsuij0ruoW1+JDAvzWQEQUVM8LY9ESQYcs2qW/ewOItZuFuVbV/3FW0GoFU/R1CY7mr+GHLyZdjWvlw7RdEEfGUwTyKvCl5nE6o6R0mZJ3S3VVa9oTJrUNUjKnuo2sZsOtgQFzwdg3dTZaCZNkF5Fk+K+MmSMNcCQlyuBXCxnFnZWA0lL5bLWCKr6rzKnBNkbZq/erwElX+MXKSHhqN/q0A0TG8u0Ol0aVBXbwL/pbKkTeF/7YpJpmRDAGQVFS+aNWm1PDQV0+3k3jqSb+NEVRURdbxGIvc8PQYBclYfKzVDHGDHC8DUOjDkqWOVI0meh87rY1pCG54pqoNzYnGj0G4UO5t3t0SBK2O7tvv41qpWebR4Lv1tLeILtxfHJZL9m5Bca8hwW05BHtPDme2JAfvhuzQpFV6vTYlUz/JPzKzwLenxVRDzQBBO3OzpV6KofOO95VAQ5cyGkKE143L9bm1bZWFZMk9K2buKhlMuWS1MFXnhCHRhr0YmFTRpuVXDBxAMP/twVjElp3FN/9LZ9OmnlB+P+qlb2mnOPXpKmxWzCHqP2SJvVAQtm1hDjq24xQvuSgfsh/bR8f5O3Y2054muHt8WzRn3BO9yyjLpfkqW7YlsJdfKcGDttQreiHDEb7tPEGA6Je4h93QNdSRE7m9d4EWPw5pBUkP2sKdgDCUM6OZfBLEW6sVV5o+gV4PdA2Wur1j7EBWJPT+zDB/JgJ70dC0pH48b8yo+hAP39p77WcpjxFDiib12Krv+tG/TjD02+uN8qsJRqVJ6+BNg0ibHeUiHbeUWX3vtHeWsmOLXpXkgS78+IndnbDtBxTPbB6+lxlU28yPedIeStP1AXI8rI8xgRJ02b1/d5cUlJZh/XB3c7AAC9MXe7ZCFOqjsrV10X6PZtw0QI69FS+fPw2I8cXVgFwuR1cCKBBXt3l74HdW4nkaeTy+zghUvu9ddKIUYhUPqno250MgXL5N1xVbCbJe5zzP5E44zxp1bGedX/mzqk+3FYHJ2rEjf4YukXSksJidFDxBZqtItzPXGPNQ9cYBKBx/MxJbSWFB4/5wucBDyDsV2nnoScrhH9dss880oJTtLHj/PAWjsMSFkXCFafk0Um2SpO1khJ0jmPPY8RyVYdY5gf9PVmUAWqg0ZistmulHuUAV7RmUbC3JnC7kUy4n+/9t4eKB7nqfnJidSqVyKxl/kTCBzvGrJZVmmwJk4ZZ318H2WFQWBhi5GnLX4kskfycu6qzDk0Jlb26RSesuJZcLD9oOmwNUusJ/XVNht0ZIMdehmg/GKp/THUkHE6FT/KOW5HiMWvKAxzB6GPvvXUTNTwCdnhh5S/EN228Kyds+BuK+YKMYQdU74iBQK1mmxsa+aFeQ1rlEJBtF0BW6PIKgaGiq4qkRlsgeDLfnX/yqMfHJ4WmyvCoSgGD2SdV7nokpC+WZsxFBCxF0NuWz3DGLhUhxpWWRkDQbwjJo1mXBFpzwZib8+5G24l/jq9X5QHYC6aRsFlXUw3cu/KGz4QkwFzZ2augx4iE1jo8/RCbW5C21/68abeFtlTtv7IKxzd8vopcJBDOwVjhMgv/B0Q+CjEAY8STtE0wYQ0WfTl00Od0iLe28zC0gupCxUfS9D9lZ38Usz3z+cDVI1sgvNJhewFG7WlfamqdCi0ZYDDaHaKsE3No1sg9h6o6Z43HAZYulhJWx+52rUj8T0l/lY/L8vqtSqCHM1wEIqatTNx00ymsiYg+vTSD5xsgsqP8lk85tMN0OHAqTPUgxRW6dFjfAxqpvJPmaKDgGputtzv/Mj8oh77ClQi3zfYjD1gG0AfpKThU6cTbLDjs0xGKxVTEJfyDbG7k9QlkEiLSyMvrcWsWlQh5aaSC0fjRb0e2foSt/iNkklDuTOumAIK7GJNk5cm6/bXB/ISEHLLvqRHICphrWYx0uJk70gPEBFoI6uBpH4W3xXg2SEQX5bGqvDrdgxe8Kz/h9lApAisCwDv7QVKokDtu7XSj7Czx0JbP+kD+X1y7JUppUbAbfQTa8cF5pJAoCCkqkbgckEPGkAo9vASRW3yIegsGJXDUetnu3dvW30qiWyLCTY5D8W6mHfrWXhftZhzumyVQgV1gfYGtuNbUSaO0zB9f6PFfhAuvMtQi0oo1W/GJ3vuSa0OBcGDgaYrV1eAm4Bn1GX4fJmihfTXAy4QHBwQ9u6+XzS3/66xvK5IGi+avgO93bCsutkmfPkmIKAiSVE8+bUlZeRa9poAj9alccHiTzIvqptFsgE0SEOTK9CR9Ivg0H69QI3CzxjSTzV7+X62St/piZEk/XNT08Dm8empyI1h1RFgP/acJIssGSfREgRw1pxQxTShSHmsv05/j/OnQ7pRq4xrFwq6V1W2JnafCxPVVkmqY6vVAwDIvB/8FrwXy/07gvq7mci4PIYDj6zyGpOOBcE6WFjtWgJ+zc3ab5DDAe08/Y5bBwz7+JGglBPt9QCCWtBYRBxbQa4bPx557EDfBNvRQTYF1/m/E3vB6Yoi7+Gh33cW5KEAILVQNXlJCvj4qOaB+MJTjDSgpTw9N4whW7sAxy2+Hjlp5yfIHCfvW4nZHPUPw+08/bm67uVKcyJACGjy9kJRNdWTciwL/gQVOiMAB9GCVsLXSi9H02Z11p/boZzM7aqgi0odBZ2ald3UbfRJ9flL6aCPk1pojCDDhCVUGO2ZfQ7fepThH5Rmue+1KeHXLCciHZJOmg/P3u9ArqFmF/YvpYQ9r7au0KzrYIBWZetsdSYrwWekvm7xWd5rDLrOtLkPdZ9TSRN96v8G+oIjxah4V4C6hDiC6fdzm8pG7jFle4nEAJnO5fGOj6imRYR7epU9JbxXflhxzSGSjriyAjqWdXoE/Dx4yTAEe4fdtX7za7hl6yU8iVoW29jK/X1cwwJJ3oeLQRdLnvoJNJRExTctTC9JA4drInutWTQOITB6uCZHCEc5RJP5pnAQ3g4cFvKJWoV8g5A39N1ZghlTQIvsFJWfGUfEqDJ14zj6rM141ihaMVbH+ed3dqM0yH4qKm1zjJUpJJjNORggvXkq832cEZMWLPckvLowuB4YefuvC34v3fIE8hu8sF26YE3NV2cG1KLPwK1tp8O7YNWnYTy6SebkisTnHsyfF7MTvbvewr0XxvW6nuJCNbiyA/EPytRZPZu8I1PHVQkVvVk7CURb/4NeN843SLuS/S2hszofPGXnmUv1yyWwI3CXJ5NOpUZktKqh1E8s0S4w0TWfjKNmGwltSm8HCZM9IKlkIyjdVEQ+SolL6umJgaHxAanjHFXMrtJkS0B/xjffAoXJrBLFK9WrBd977D4hDn+psVMPSlcaP3aG+EtsmnRgWPltYwI4f6AQcvgmwxvkYr+vz16zufeD5ZYULsIbLin0gN+o8w3sEUBx+YL+Ea6KU3SmNELTMu1A6IdbKU0HxxWuAASBy14GJgUSe0WYT02NhuW1FfVAJqggxEtN/F4yrBO3IIkLKz5liSWjBePySs3cOSr3S5P6VLXN6TyS/4yB4TETx/p/Gv6WIinnwfXkTuIo3zPJ2mZxYfpmr4C/IiTPD8GEMFqitfiwfW0oaOfSDRBwOiJGH059ShipHVBHaJS0AVzsXRDaPqacfUHwqs5oe1jjaqbYZJD5KfZsFXfvMB1LlymFbVN55ZKpsYRXflW6r+swB6FcuryVvMM1dW1W+LSSOpzJjUNsO9Ikj5NMYT9W1NaGWaDSWFMaY4wqZrtgmeL/4jJDakQZgcmZDCRKigNeR0WdK/5jNadL4gfZTTTUJpYVIP6C3lIyxj+Ypdq2XDsxKGMilbvhzHZ8fD8Mr+Ur6FYntt9tT8CxI0oJB1optIC7oQkJF7OETdF0l5sb0i45XblDU5qkfpc8ok2wwHXp0lQg+t7qzg9PqP32YSSApM/ueyCOHlOTRkeQipCHJIbWVJbCiKbStq30YdCUIIUUjdeubDXPEGjVWAvJHYZlBHE53FeAWhrJU8qw+qmJJMe+8t9jNsKkRoxuuZh34vjtQCC7ADhAHBIQlqK8DtR+iS/Z0P0hGWTmbzKiNQj3f2Mkv31ch2IwLkhVh1NoS8MBYe8EdVycP3exCn4V5njGYuMeLHr+xOI5ICAhkTM9mLDm7d1TeRo/sadJljv8Jdnia3rLbBaYHGX6YhZJ+gGTakCv6VzLgSP/lUw05hh0GEIc5bqCTkBHBqdyPk+qj2ne4uW6dHEnqb+8a3AjoAVksLYlVSLldlr2fU0YsP5YPnq224sgjvcw2/CF+d5LHA4QtB3UjYcvFxCGzMNvMMEU4vGMTZ5B9kNmGdwsjy2UlCw0e01t5eaNYLHQh+BroYptDEMYyQn+WT7z9/6GZCuf5vSEKPdm6vgaVdz5dZUpXvrauERLwUYGytm7cjn4jiKT7nJSw7iEiXQ/rfaDAEe0PnvFka4gfRIDR4m8YSTE9CsvHbXxXuTrCEMWI+ehtiUBgoVCwaxWqCs9kx5w9qrnhkpVlpRnSddrFGk+vbZjGAcX7dfphKJEGAqHr1fgqvfs16pEdUX666pqodQer+8m/j0NJIJjTqfn/63t0QAcs0ftgiZnXNHzIPKjiF9xXOg2bPaslUXYLM2qjQLV4GSbwnHYYLxUahEQSQkvARyfCFHXcsvVZJ8unC6HIZCfxmYWSel7U4kmr4QWVOXpYSQX+DBcFsyGcG3ZhZb6cEe2fo6Wvs0528R4abpGlDHbOw6evrS5Lf9Z+PNnSSNeAWmeHYPuOjVtKdEutajHdP7JOayojL0SR9WU+uktsNVCdcr2nWaLgcAx68OrQKF4K5qREA3ddgmlNngWbBzoqJoILr20cBMKb2Oco/aVJRLPyKv4oyWPR96gIi+2gca202c5EqWBQ2DX8tSxbhb+vQMlWztj4LCcQaCtUiEtxjFCeuHFSVd4j0vctboT4ouh/Fn+fOECYGzgCu7D3cCE+BtxJHJHtWDv9CC4m6ZE8sU9UBjyx9dEO2schSk4JEw8bZ6+czw5F1mYTOTObTK8Uwds+cNXR0gX3ZcEHjSieskzhy3PKXQveb7RaxV2kZzBL9dm4gj0f+aDqpCgonRZ3Uzh5lOzDpHotCGJmuPPsDrHOEUNlyhfltff8SAlntW0T3U/u96ll/R7KEb17hcd5yH01zYTp9bVuSgxV0hAYafy7jaat2b1S3cO1RxJevD0+fw94gcbE7f4m/6LtiUL+FA4ErO0a6XMci8MTiy91aDwqq45IuRwq0GwdI1oaC9U2Vi5Lev5XS/7J6Gf5cErjwnuj8VW7qvhT4GMEVEG4klq4drjjufNrqU280Z+Sn3RK6XAtxTPWwgLP5fJ9HSn121e/j72ld2kps2WA3zzCUbQhtlskw271gU3SxNkEiGCjQCmirj/0iH82XZoUv26HdZ1k7t/LBWMLmBuvCOfk6qltJrcVLtgRSqUIkKnioy6gvtWi8kvA2B3ZrSc+dfmIvNcBGXcQOc5BEudznikBpb4HjwVK37ihf45XxitikZVMrvrH0DTTW9tC9f5U2ijb7MlwGiZg78Q53QhvCXFZ3jC14qWTVs3UQjpqftz4c210pJkoUTX78yf94k8iELSxTnFCYSMTXRXsCnXNrd60SjjYCGiaVUrISXair1TlFnlaozHVLSS/al6Q4+3KsfMyL6KP4Ba054cFvctbLbwU3arpJNwoYR2uJbBIoHwYJvGoKk1cHHQXoUfLX1/oyqOnALnCgVNJUUUxHGjlolb7JUjYSV7K8nuPV/wiMKFeE6cVWFCuL6CN3akynT4C8IeQ2PgSaekYwYQj2aLqZGeMUIRhQLG/ure5bkLp4dRMMKegh3ZUBgtCsdBsq7UWFfB1O3XDy/PymDJ21MyCv21bYTqHCGIUDDY5OaY+xPYWQT46bzYedrVNEXZ0Z+yF5xu3m1tIquQ60t+UErV2j80S5hHvzIr4JSRtn+dsrlyakfRuCo7AIbDXWrhGdlCrxjm93FSaG/6duExQCPAKZcCRnwsl3wZNwuklithnDtL1j7G+ATfRQRKJ2JhVcNfiN+0UHKboVEcID6LArJeVZ6VvxKxoHQTT98l3x4tU8l34BqtL1RBtgZ5WpxKQPdzUvV7yuVmQNyR7FSEzliW3WOPDrxb32U7A5liXMeUkGcU+FzwIAH3TtyJqUqbl77o5UG303YLsEl56ja4fCQqIQfcEJhoUrn9bn7tRdWXIXqHiPVz0r0nNytm7DySqO10CE+321gTc+wgAAjUz7M0QmHFwKqsbS4cLf7kLHzDCkl7dkmAOMbQMvwJU6UQ3GzOhEy/VsHNfdqrB1KeqAvNWRH3hqytFuUhv83QD9gMrz74UODSHGqOS8jQiTDDAjtSpgn0Zsjqd66v58Xj/yPVL77A9p/2XYrVxwjSYLAx0PiVGkXnrlSVHaN7GVXzp0FfczqBLsU3XnCQI2INR9/Xg+Jdb+JyAZz/9RNw1zEvoD1YZ3JqjzawdXyoDSfM0kQp5sjo0af0hmAq1oLHLBV5xXWpFNgF0mSsMMsvzvMMXGRWrG+kr22+WJsd53JGbnPQerYvyZnlefuX88ocUfVk8o3rWSlTWZnIGWsytyobu5rDjLhpKAQqLyrSujfzSorZYeB5ErLdoSLa4Ydw8+zW0qBOmo0zr4OkEtUO2x5OIL+cDAcaZo+N1ROC22Fwr5NcSIppOLlCztyixKi1Kv/F45jN5AqHGM2zbeFTiOuyAbmmUHHD4kF0XM2AhIYagXyCOm8VBEpA/IXB2MgPAWLqWIjyCWasbqdqe/CQxSGcp5Sx1UiRR1R0MVOcTD/GPjNz1H1HfX23Np9nTNBf/RYzPHD2VbaDgcC762NYkR0Po+GxttnPvSHFoQ2IrHWV0xYXIZAsyiCS2q8WdBl8/5yIZm/lMaJxCF/w7LnHl2yEfJWC4ZfRP8HHwgNuW4XQXM/Okh+ju/G/eFNmHgHBIpLaNMsMHkWFBErPAA3dhZpEfiuWIpovX1gal3R82yXD00PmLOvqRSg8YxQWlUUqGt/xzPo3V1IqcM2yb14cPFyEBAUdsNwTrO7lXxxt3R7dR87BYDJ2uNZpeJqhG7QvNT6AczO/h52i/JlDLCpQyqzvuNjxoP+kOQ00Bxr2dKWE2DTyMkA9asl0mj4NKIOEgNHODt9KVGXGQSTIPr8soqF0vyqyi82VIAEgklZ+beAYOuqs9HkY5xXWrm+xG8ZF4CbsiahkE7xIhS1v0ooT9ODm2yjMgww/yjAk0/P7jk25UJROCtuxp3FoyQZjwGI7hV+RZzi9+L3jbc9dEq1VY3ImeMWi6DMlVrtmg4gU30fhI6wyIVNBHNeDPZb579lZ3VsU0mpk6qC9TGmBXRJbgJKBAI4VIGMjHAkvckYjBxbdXceQYpMisceclFdEnzp9jtw/az+okzWgDuo8WoSvMmZqs+2OFsacZBNFGVqxJbLYf6sEyzCKLmKJJcAqqGLf/JHFsQOSMAjXjxxRo64eDaeOiLypFe5q3/Mvv6v+hFolF6lAccKlSB50gyA+dWnn2InD3eAeoDkGDeEoG5iOQ24bU7eWAsjeTuDVL+P5ZnHrfn3IDUocW1tqYl9pqVjuC1NWS27s0Rejn2cRQM82GBjzRCrZ18lXzVtLZzZuDK/XWxZCasihkiMvl9YQ5drTv28P6j+DpwOl9Mt48uYmYJ8sSyVIe7fsBupa7oIrx9aHn/Rhr0ZjhzESQQE7+9ovENjpR17FX4cEXnapa/lkGaYTACf4YsK8rlZqhLN3UI1VlxuJqPaTpkXwWO1kwM5h1jWvP38+OQuGwhufJ9bA6kSVEefXoDMyKjERWe8T3xdZJfO4o9WnHFokvNWqzM/97Mw13KhTQEIBlr264MUIDnRnaC9cpJyFzvwoLPga/Q7eOKKI/79hxiLnIUcAGecXvVNe7N0HEYk5ufh3jqjIt0wBZhPZoHKLHh1mfcjBBje39pAvfIkIlPuG3AG+vnZTqGuhyNmecuoPOa7fVaNLU8EfLRnMvQxEJ8Q2dKFNj/1QcO5FjE8zK2l4hvNc0/SE3BCdaezjqDTbvvrC3+L+du8DxAirllwQM0XdcSAtdxUChRFwmsft75V/AyKF/Y2cZTQHE15r74a8v6L5HW4+xQMgTnQ7wUN1DjdB3XjLhgFdrGV2bR/WppYfuRcT9Rx1XL1XFux2rBS7PyUDjg0zaVs6B+A0bFDjGiK1is9b4XMWcbnB53UGddSl7RHaj3+Nu7kICuvUhFzSmVUEP92PY2d7qzpW3kyiO9HRVLZhvA7+eLvpF1/1mCtG2ixxKmFLrjiIlRUXFag/3sI1N0rCtkxQ6UlNtUGZ7M0eMjpPMDyvCBKiU4PtDd8azo3j1/k38apGrkXOxgOFP7rdwj0r/xSppaEkN/bihMcHeVzRzb1MmsJhkDAeC+z7znOPKgYaHXxNrK/VXsbPvLzVk+kmWGm0g5Trp/sBXRbdPiO72vxz5u1ZIUNOP2369r2wqb38esLxU1lRYksve7W+fxoysmBa4LT4vrYYdxKg8sBOusrwWdh+gbELfQzUmy5EMFphQ4njlGQr6LJNGERS6GwvJQY0eN2UJaGZ49K85O5UhtgopUwqiQQ0Q5ObM2zblezdF2RismhFy+Jyw1wnMOZt+rS+YvznpnKudGHRnWTX+tNK1CCk9kg/ZTXTWS7HDB+lantjJzYEiODoYhJoW8MUsZw1WVsgQjZZNWsk+AH0XlRGjxuX2mvGCFUpZ1fbbCSrz0VF1kNCCNXV35TguNfR2G023IBVE/e8fSdNHlM6k4zJyylrFi94EqLfkJlB1l6OF9hASXCAGLTJlJ+6jW94neiT/j9WXz+rUALL43W6QiFwqecFVpH6vHV4xcjHINn/CYKrlxwNIP39MaHbzeFclKmLlrATbLfC0kPgF/vn4v1Q6EdFOnhvVTbKa4kj0ofmqrIcTzZL16rnJ1oPuc+mpp8llU4uVTzziitbdg63wvBCJp1cYP2yKVpoPxfJUzXw1mLaZFwd3uWn34bQdZeLBhklMtJ3ZDUkKkuvXz6CwkjtRxfhas6HjrKIbZVPqUSK4hBkjt7AqswdOKgkPJK0UK2mJWnLTTSkoB3vtei1T8jiw8uFS1Kfr985Lw9zJE9jos/VlNQOo30qZxmUfNW9uC9O1AtAgfPx564PduoY+ZTdjbzCDXAnNHYK8fnAK1tcWTCizxiTbSSgjUtVrzrXIOZXJgYKdsbmRmjTc0v6UkZ11uolZ4T1311VwD3W2jtF3EUAIM/6mCitLEB9ABjV2mYxrd3RPamK9Fk7RRhJBEIg0V0gc02UzHOQq9NhQUHoqLLjrI1CoG3c651r0febFyq+VXp1wHopgfcJg310iw5jgQHI8bdNS58ASCYSCy/NoIKdPf/fzl8m8H9r3fa5nnMAF7N1DIgdYiTP2rUqyoywybLD5wlgP7V1RtM4SLv6DTklSjoAodoBjSr/CT0eX4crV2JbkXgJkxLHJL1PWq4rmU3BL+jbyHxJIdnf8mCf6AXzB5Cnz+iXFu6RswSy5LpsU6U4Z2VU00DZsk5YfzO4eok+EVwpA22CIHSVP4fj8qlY0ZJpwd+XnSff4YaEA7AJnAwjPzcICxul5N2rS0evKlWw8fvM3QDfOi+7A0fgERHfx4kzLUi8tuvGbaLBUBuPbizaE/RWDvaPHweNCgPUksTlN+0ijKPaoaqIKntvd52doqZoQuCz9gaW+5vAU8Hshdz/vE74zPktNiBsD66IQGcWylhRe4lVeWNOgVWBddWQZJYEPj0TOOcaa189VShoj9Q1NTKtwh/PjOy4xIDkE
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: RxH+OBee6ICsVTgYtV0WEjgClAuiK8elh2JCHvhpAG8wX1RK2FVTWNd9AXCWFEs8Q3EeMlq7xEpbW3+fYpRUBw==
