format: herald/2
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 1
previous: 5825400f1d55523d5d04e96001f95200c2aacf3e18f6038496870511434b11c6
kind: play
rules: hellenes
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders:
  athens: {digest: b422057e27854733352131e8b605fec91a7b2281259fbaec3773b051f291c973}
  sparta: {digest: c83b6098d7d645386ebd2bc51be73469d2cf577584a2a33edfb928f2f052e6d2}
amendments: {}
dice:
  seeds: {umpire: ad6ac3b51986c46fef14aa54c6903b320d32ca1d1bb66a0431dc7f15feb0cf8e}
  after: 5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720
  words: {athens: piraeus, sparta: eurotas}
  next: {umpire: 29468bbaa2fd1c921ba8b1c520aada67d93462428cbe1ea6288714af444b43c2}
  rolls:
    - {sides: 6, value: 2, for: the weather on Athens's voyage to Corcyra}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
press: []
events:
  - {shown: {athens: {card: 5, purpose: {sacrifice: poseidon}}, sparta: {card: 16, purpose: {sacrifice: ares}}, first: sparta}}
  - {favoured: {side: sparta, god: ares, favours: 1}}
  - {favoured: {side: athens, god: poseidon, favours: 1}}
  - {season: {year: 415, season: spring}}
  - {shown: {athens: {card: 26, purpose: actions}, sparta: {card: 17, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 13, blocks: 1}}
  - {mustered: {side: sparta, area: 9, blocks: 1}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 1, setback: 0}}}
  - {moved: {side: athens, trek: {from: 11, through: [57, 58, 59, 60], to: 26, blocks: 11, by_sea: true, forced: false}}}
  - {storm: {side: athens, to: 26, die: 2, limit: 1}}
  - {season: {year: 415, season: early-summer}}
  - {shown: {athens: {card: 15, purpose: actions}, sparta: {card: 22, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 1, setback: 0}}}
  - {moved: {side: athens, trek: {from: 26, through: [62, 63], to: 55, blocks: 14, by_sea: true, forced: false}}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {season: {year: 415, season: late-summer}}
  - {shown: {athens: {card: 31, purpose: actions}, sparta: {card: 51, purpose: actions}, first: athens}}
  - expedition-landed
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: athens, trek: {from: 55, through: [], to: 51, blocks: 6, by_sea: false, forced: false}}}
  - {moved: {side: athens, trek: {from: 55, through: [], to: 63, blocks: 9, by_sea: true, forced: false}}}
  - {fortified: {side: sparta, area: 51, blocks: 6}}
  - {siege-laid: {side: athens, area: 51}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 13, blocks: 1}}
  - {season: {year: 415, season: fall}}
  - {shown: {athens: {card: 55, purpose: actions}, sparta: {card: 10, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 52, blocks: 1}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 51}, track: 0}}
  - {attrition: {area: 51, dice: [4, 4, 6, 2, 4, 6], limit: 1, garrison: false}}
  - {season: {year: 415, season: winter}}
  - {shown: {athens: {card: 11, purpose: actions}, sparta: {card: 14, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 1, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {supplied: {side: athens, area: 51}}
  - {supplied: {side: athens, area: 63}}
  - {attrition: {area: 51, dice: [2, 6, 5, 5, 2, 4], limit: 3, garrison: false}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 9, blocks: 1}}
  - {season: {year: 414, season: new-year}}
  - {dealt: {side: athens, cards: 6}}
  - {dealt: {side: sparta, cards: 6}}
position:
  year: 414
  season: new-year
  era: peace
  prestige: 0
  expedition: true
  favours:
    athens: {poseidon: 1}
    sparta: {ares: 1}
  in-play: [50, 49]
  played: []
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 0, pillage: 1, tribute: 0, events: 0, prices: 0, scored: 0, expected-sixths: 0}
    sparta: {victories: 0, pillage: 0, tribute: 0, events: 0, prices: 0, scored: 0, expected-sixths: 0}
  areas:
    Sparta:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Messenia: {holder: sparta}
    Pylos: {holder: sparta}
    Cythera: {holder: sparta}
    Tegea:
      holder: sparta
      field: {athens: 0, sparta: 2}
    Elis:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Achaea: {holder: sparta}
    Argos:
      holder: athens
      field: {athens: 2, sparta: 0}
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Megara: {holder: sparta}
    Athens:
      holder: athens
      field: {athens: 3, sparta: 0}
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
    Corcyra: {holder: athens}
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
      field: {athens: 6, sparta: 0}
      inside: 6
      besieger: athens
    Gela:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana: {holder: athens}
    Segesta: {holder: athens}
    Sicilian Sea:
      field: {athens: 9, sparta: 0}
seats:
  athens: {codes_used: 1}
  sparta: {codes_used: 1}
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
    athens: 5KSz0CuWlBSUeONXVZsKd0nUMV2Sl2ZAv946zNCuxSWbtL5DL7EZ+C/dm0H60Dh2yLsaV1DHU5Oms1HqL/pBWDDuIBbP2UUDkTtSPPZDAtnAlaHFm9wDKg7fTqQOQEtSHfosx22qQ3Xa6qYub0eQTkP5O/48RSeCvgm/4pDnDEWl5iBfm+2umGlayKGdNfpf+T5jraOE9DiiR9Ykrb1I6tXE7QFlejYRYImU7V0yUlWu7OsB/wix6Bk+qTTLVMJTe/s6d8Zz3EnDym3HgXYGtW3pOWPPVzc6ERyCpRNOu4bI/DHySn9qw58J2PwUuAIEWMXynWTLqSaCjUgkM3u3GGNS9wDk/rfLnzp/ozstvE2HOssyIKsH1LmIu5bwtGl/ImK4Q6F54GtdQj7L3IVkATQd2hkvtv8ly5sPk3G1hhlUMc7/XkaGULOtJr6EjSu9jiuRbSzO/1uICa9Zq4sPI2zNENRIZj+i5LHNUT+rdQb0ZfhscmNhojqqOSm9L1prc8gI2Iy6AmD+MoxfSDV5uPh6yyliAmOUvZBzheRaAODm/0OxTfGgXqvZxcL6sAqPgci8+vXF4i3ErdVJZrnvc8kXG5zj8/zv76axa7CynbFQECAUI9pa4CTJo9D1NDSBmQ6Kj45yu1M5UQ5fWglHwcjagKK6ayRPPxPTT5evCSmhHazxHzYg/K420OWey0iGmE3CEsBO9YZhZ8ibmrq2K4bVRXqMNgSN/BsAcgBBfAG+V3PHJFBD0Jh1FajswScLNLfQ2mjQSZTzorBpNgJH0AfGYO7TDrGMsrVi4/glbpr/if3Gg+y4IGB1PNPooEaQMZ0fLZigQ0bP03fs4KHdFVy903GqnnOIQU6g9NuWaHA33rlYLUamUcbEFnRVBlL3OtLYJy2LOtOEWio88G5k8NA2YFQ5UR6jFzs5WvlQLtWkUbgoM/k0fQsGh8pkCF80Lk45TlqEp5rBz8ZWgNj7aHOEkxyt4bXWv/jauEnnqbKNiRCNBJcHFLmn0ZIwCSa00//biLcNtJgzMr+3xJxIZVkU2xbJcex1XC+HWb4xbvMimthRm8l/SOiJqsZErI6BAdWGJAvVUkWtnwshtqdHr1t0848ukPbqTdVgeQMwquO5BGdtVgWpcnOzrygOgm4Ti7tOujpdfWR0ecGewOefnN83zhuKsodY8Tg6CcOKPl6l61bFbPNYskz3vHpETsm2yiOY2mgM3EQh53fU+L4zS1qesehzBSO6BbD8z3pz+VtBE02gnVYiPtm4tBOTwCrrhhpCSFEBS/wgdGlUnU+2txzupIFvELR4vzeUN4QqSRXps6BTwFG5ddT6NibVg1fmu+6hB4WzwTG4TnS3ntnXtZIZ9TWrkeimyebROt/UYf12z7IKrtrVPzZ/B40Jm3//Mi9s9ECPziA4Bf+hfknXwSnd2q4Owko9LnNZ5LknnHtWj/e/CW2Ewy9ft5bQV+EqegBzsJY0lvjjyeZZFQ8JySaOEhscSvEyHJ3Z/GhzOC5HukGta44sm42tORQDjBAj7MwN1gMZLJG14smnpBgLDKqnaaaO/rRXVb8tlMWg+5zhqX3T1sfM5RDra8k+K76/hL8jw4MtATnmqVA0gFgirzeQKzEiC90e0HzPHfPW04kOHrLZw8pVKzbOjdQ2PqHM8efWt9kIXUPmo0dqi/TMhj4Xv7r4zpLuGbxLY5rwuahaJPh94KgCgWGV8Sin6XyjBzEX6f/6vHmNoAEjBh8k2GST3BY8nT4CFQ8PdFtJ6Vht3VDp/SWJTsnpfBnYf7/fPPW1YakunuPGk4ArgxsKYtBWlLJuB4znOl3o9C7gbTL68FT6FYzh2it6avUgcYv4HCTibYzXBDKsBCXSmzGjtgVLW5WjdsTz9HEitiqpK+lpTbgMDHxWBqXYemf/ugjSL/5+1W8OfxeGoVDpG6XE9y9nE2+VKqg7VAUSBulosBELwYngbyFtuaDbU/IN2gKNpmj3ytBJM9LrusxE1J2+9imLDh+hnfvntk98WyEqECkBPsexD94/cPBvyKATC2dEo6lEVlAgN3rcxI5Nd+e7bwwsmnXhQJS1jVmgp2ACKC5NdWUfHSRRSAjgHNWelCeV7I2W6Fe6tbpgbSzrxmAL3VnzjM/4eP7zhlp97i3KEzN5jZyjPCuzQoTPEfHul0TDoRUlMULvyMn2nPorPTyKN7yCgE7Vmnm79SOCkK2vxsfQfXx+f9tHkQjZx/Gsr5xu0WbrF2Au9ltumM5hQg3Fr5lzn0lOd8VDgrVPAUSYONz+qefKnT59qMt8vac61fYwfUD4pWfTAN7tjCdd+txEPGrfCvZoxZmX2orfjUhPPe++TvtSJLW9QMjCAnqtS6ty6XmscVrZyfbYim4Arehz1ERrsRQ5qTVmb4owy9HpkMgk9n+P+urM3h9ZgbatLRGPQROyyHRtuNGTQiICLYDFEPQW9T/1QxRiY7Okz0g/IyYagqBgXAUXSsjvDlAea5/pTF4qmHy+bnR4vxrGFXsHfSoGX5B7B6G9CwFIsf7IS3Tl7Z5LiFdhcUf86c0jPnEq23yIH4sWprHw3KRTR4ybLc6UkYllcgydVRfd3MwcItudQ0IK9tPWFvUskwOPYJz7hYWqXWj74i9GtoVJJLct8399zdWWf2dEOcE0yOMnOOjULPsKjp13DUAMuNgNcDTtRLIaOlvuJokiL/xpKnxcBOUXpKZgQQTUIim3cgUCVct9ErNExEgh26hlVC8FvpIGkoy4dfxbZNGTH2qTgTBhyjzocQzEXCJ19EoPi+qi+9KARNOh9yogtJu4p/wQX3BsKkD4d/KrhKJSA8jecpMeWO9qCoOdaeq8cd2Vllyq7uo2Au2M+OMtjqk7loqH+rCW7Ipb1v3DiyAgRudorgSmr6YPtAaUSiAfaVCDHgIbPxwIztS1os3XhXOjRBpIARMxblA1r6GMrWUGJ7afiUo+jfa3JxhSw0v03fQGxdHaPhH0C91gisKBkVCIjZ51eQjNHT0thHkJcej6X1uLkhqXCUCA9vBNRpct8v0gj2wPGkjI10DLJCXHOhbOLmqw+OmW8pUS/xx9omL9x/RJW4dnp8T0HIDy1Y1rx3ZuQyhvdng9SYngmHwXFjF5SS3kYyqPrP+za4ayzcG96PVZySkUqaj22S191mthwjsGG7Fofxj0Em/RTPpVVrUQ32EXFIIfkWAqvXfjAT6ZQQkamG1KViOQ6J6Bo4uO3st8oKeiMS2ICpwuxkxHnB56gnJVmzl4eLwgnfcsNjBulNLCyW3+jCYsC9uyMtIXcim2iOD7z3smtaxa6xEIAeim9dffRYNc4x8cyWPINaDR74I/7t1uYiklrCeLwq6cVmcY3gw0zge/TM+h+Y4sY17Lo59xZ/C2UtTZFyAOv/yxaLoX67h7rvXSnUNTcqpTAUCJAZdRyiKZhHKOz7BWY8Kmld7jr9Luj7RoxKR2Wd0mX5H5Pqa6k4qUG3FoSn53PiGT3MOYKZSi8AHzpD5tDAlyvPwmWDOi+aoBO3urjNhBG6kNQbk9PibZZlz/SR05ubmKiFuzA1OLBh+EWY1nbQwrIT4AO0tBfW6GyrjbXEq2ukFVd9UFFZpmwnofOYYReg7nKvWIuPRNvg5omvyvpu2c3cWKpd2yjCxFlJIWFBplrKqQKltTlNJD91H3z1zQ8lCwk1YK68CtkqhGqHyL8Q97QI24q+H9ec8QdJRe0EMadhhptf5G8Fnc4Ur2otfMof5+/CJvac44Do4g/n7eGiedfnWkIYa8LEGKomcFMWF1Da5dfTGfsdwZdAp7EWcYSq+vY6EMGqmaA4K1SpNMsHBlZkmaRUI+VaWRWzNAokhIz6gEYoPS7k3ItDxDm+7Kg48RkbnWfwq82Rqi9qK/FODXplvINhF9QXnU2ZvDgs8dmasNUPJBq7SR4Eqo/7akJLBX9G959g1ZRHTlQONpfoERwh/CKI6LiEUNnoJZJa10v9ytjBOKus71xfzkD9kvr2NvmJZQY2h7/afabko+swLBco6iwPaxWaTVgjYIYOQytE1F5PVyVbvTVuoc+k+dWop9U4reNqT/pqbhWT1rgsjfuiIbjZvVwhRxtekWHhqqFZ5KPCgybyC3qwmN1TabflWmi8elBwS1lVhf9pAq+K31C0hXpeHpXRQl4M4Uh6PJ1YGtdhnmiPWDRHZ3ehfAFTMLiY9DzMESsmuxbTRIyWc5EK9gM4V6FAW4b/J5GHW53QoWjX+HbdqilHmUwsQz1vqgFqmGKYNRb/e3kVx4B7RutFzkiIcqKY/iu88HTeKtHTRONlBqYH26StJZZ6+/qO6IBnLZjXHnEBXKTEUCatT1Wx5CctSvwlnf/6P2aNj5v0BvIthUTjD67uG4FdwOkemLRdPg4MtGdIz8rsPHEQaNW5tEkEpogScaAQGJZTMtIMBxjuN4trgVGSqdCMi1GjaGvnO0QK+J7HBobcHdluyGUpw1cF9/01GRiZcmtURl5rxx4ci22g45dHqIfG+yEXzvSRrZa5G2SaAey3Rlse28tAgJE41TkKEwIYvaNzfxCbMhqnPL2j0SsgrwyI6zmmnqf+keEN3v7jSb1f7WywiRXPx2b/zmNEr1EdzXnHEgWWAowctrWhXUniLPFpMBF4FDc84xyBdARpT3zDpjjZ/LumHMpHpyCpD5M3NipKwj4qOTSATISyXpM0cRPNUelPtK5QdY38rC/Kaf7r310dDEahj53U3hm1feurfF58xEUPfAIXSTswPEWLhlcJPhGPS6dAZ/GpMdZ5ZFoOA8YewBMQmfZFnc/QXchtKcDoVZOKKaG1D72OqCQZiHtPmVG1g0JDs9NFVQIZgbVTPuRDbmTwWMmsSmOrT+4230pNQthggv9UGppR9G8wxnG2qUK2H7iY3ym4EZK0MMui9Xfdhw13O5T7xJ2TK8hh48bJtrHj8PXJShdfhWmPppKAgG7NnMyBTFTolH11sK56EQIfX0Vei0Ocn5f5LtT9FIpoPuCCZu6QI1IM2+UHGHlxHTHNDaorrExPS6ESO/PpL30PQkR3ncJPppKb+Lk54AcocQqr41JWu7buEhzxINnhqtTTZilp953iTrEMzkk9WfJF9A5Kgo1gXgJaNpUNKNB5lRuvFdmhMk36xgewJVTqIB8XUpQb1EW6FCOXQIF/FIlPWrEtOXkZIP/J9MXpnaA2bKZPC8JOQ0BnY6Zgk5lX8YUwVL7v7/bcRsuh4XfbDRP1V0zHq3e5xxrshDLRwg1DEul6HqHk4oKkD+Ev9MfaIxzOPFLISHPR1o1TtwsBSHR8B+T5FBJEIJsyjlM4ujVAroBtuNXrjMutAxYHNgXqxyJNxqGSQS72eru2tgsjmZ3kUI7y6j8k2SByie74o2TqNX1FkSMXwlLGOKE3zKVBmorWE0zRw+ef7Dtysb48GhO2oPteI7Y0dOmIbk+FA7SDPLvQLx64lKZaNgdl5C2C5FfhUjOIz/hNXLZUv1d7FaO/+Jl8JLH8KX38UBZBUaZM+72ofW2O7/5RdCyRXFBWZw/ufdmZrlArloqToK0B42c5P45c5xIlX3vwVjUNGFpMD/XIwyMfMZLCGNJBYZgYLfnikuvNiEWH996k4aaonjTfpgTxIQwpt6ahr2XUGL/jV9NCRba6Tr7mJKHQ4UvaXNbSetU7rT+lSsqNX9lnKhlsZZfXN7NkDjTVyQ1TX9ouUB/bvizAlkCe1vwMVYURL0eqfOngPaD7GktbKNZ92umxtcyMxcqXKr8Q0sGDoLL/7JjirMsniSEM1Eo4AP2FFZ4IDGGARz4Dh77tERp7cF5jxAp6e1qxZBtS34NGaIP8sJaDkyUacFR41bD2uvARY/FvKF8G3hVgkIZ/yW3CfzmBNVXX6ZKYovNRkEuD4I+S5CTG6o9n+LI4njLikLbEr3DD+GM/aCHpgwBGlquq65PQokqtRPNIJMkjyMBu17go1GYnBE5J2qO2ihNb5CG0kJfz/pYT5Vq0hAXvpfBiTJ5ddOX8jLB52K7dvrUAh/UNJCcVe08vnbJuuruDmbdgy7Fu6xUZ9vJzuLNzLBPQ3JCnfTJyQNzwF5/n69/xYqU3Z2/uP3DzAeH6SKgwu2uMwYBeIM0FqZdRjWc/bMT74tbN38SmGv0f+5ulQSlQE3SuFpzfIa13k18Klr8Il0NBOtDVcVK15keTCRKV38ApyCZUkwxTl9XK1YtFOtTNlw83rsO3d/lMtswcjbilbU2pi4XYsMBce0s7Q+dY6PcDlohUWj/LK1mJFMYDULrtUrmZTKOA+K1f23Dsh094kt+fMGj6IyXbA/Huo4a/wbAi+AUMt9ycqWzA4u9ToudTjgc7Wtyik5C8vCJwBafngHPZfgLLMNSa9uXT7w8VtdpeDQJaDrTaYPP+f3qTxdFUHqI4SvIHX8TwgfmvLzqhw4tdVWR/5nj1aex6mhDBKjtFsa49wGa4TbQdZ5tnMSQ+ckgOBUH8WmCGYYPD0aRlcIB0m1EtJTU1yzKUH5mvS2/E04qA5Cu/A0vcnOKKMp0LyvG7BU32Rsxe21enVxKMlO/SljNDMvK/j9GdP8MvuSih1ZVoTT6/fLktUv7q8NUxdi6ngLtGzDXY2M7JGv0FUaKf8B0XhuOys3MZjZK99atQKlE3jUZFkHCo4k8rwJOnmjgLOA168am2Jal+8idDcxvAxhUyz90h1cG8D9udwZ1Rb87r7KScXVxyZa1ozPbUcuYNBj85nnmJeYH5I6kXvkzEINypp89aO7ux6AUYZXYZ/vYCPKISwpBfbQ0YxKoJcqGguKC6RNqZ1hgL9LzSGkrFU6/U76xhTsRicxCjoxZzWO4rD7wG2WXwqdJtz3CrqJPaSakKOKiVvvqR0UYe+oB2hTdvNgfWgb/iNr+luUERmjRNc8YS50UrUua12ahWRJ7w3qyZa/C/GE5SDiUnqxO3VozWqLmyt5XK5bqzhVsuEp/Uniy/Nt4v9sCR0SEEO+DmWro4ogQSlIPQJA2Sm3iHyvWwbybwm2dOui6BCxdsdC8+bgYNh/cQEpASs46JO7b8LAX8yySRvyqPZ+3RoWqpILGJhcIZexG3H27sJHGsuT5rMrkYqx+wRh61+H8kIIjK+jqUnMu8OsxkCJ/mEsh6SYChuPEV0yHs3p8c8Bg2RyjUzAOSiluQzE+NwmJmPVlWnK3ckz3g4PCabwfcLm34M7eTHHhHzYC76Wz6BAj9nAPEzmIBurL7OraL0I3Mdr7dTMzECSbIPEREryyk/PdfgJVe/8BojLnlzSZpWRRQb3aCauR/c7PMa9cEWPzNs/GFYuQRMsFw7BGrq18L30zS3E49X+8EQK+Iu/Q+clcgeT0sSA48vsw1eZALcnTJjrX9QbDAS6j4f9ucRexU4khIZ6O7pvEVmhfiaUq6w3D5rfkiWShtw+LYvjNR+6uVJB9k0XDMcN7VCdLqudGogZk4X6asVCDcSsXpLnJQAlf/I9l0h4Dfvi61AElYvq/21X9CF6/mIUFjWxAtAxzf4yHvdIXUtJEh3yRwX56g0qhmji42gl8fn9Ry+iRTqy/JtIAdiQZkAN1xEXli5GRDqDq9EvVZ/HDtgQmXzm+7ED4DIyODFA6weImzVE0skoRG7OfWhccCLe8K7059DbqRsdeIMcUV1xqX6zVZWSDLDk2YK0XrSJlluJjOIr2YZURZXxdkLK7Jm6xocsJSSLWaPpjZUsL7mQyDV2uKEI2xBiyMJ/K9fh11wRVmQAwtyLG3cVrzYOvINnmlLifPJ7YgHJ7MNhFi+WqHzim9k0516RMJD3R0bDNnfbdFidugaFW/CtGBFRhHRrlW1gnbGF/NifdjV20LMQhW45zhYFEE1m9/g4IXQQoAoPlSx4wcTpd3hagrvwHlvgrNz9vaIEqNPeMzP46JdV5sUxLUJYYQgJxJH0u/2gCnoU5FuR9ETE7jHQiTAhi7TDUzT/cUxdgaMGrLXkEaad0DeK5n+QdeLn8q0GO4cLsJW66q0zqb0P+pazyVEYCHALff6n5FyPWTO89WfZV4B1mfXp9hd/rsqzGeSucybrxp61oUqEI3kKCBSl076l0u+wZ/sTm3axWwM8eqqyiRpo+PtcVQPs4HyZ46uW3SYwR5CsC7aicm/MGfqnG3bip7WOBI8eS9ell7g5ba1tIun73EA4ZAHaLoP9QuYjXuwMooWDi4NtuDN5bqmEqzP5UH9156t5Q9LMSH983RGv87WDF7W09oNTh0DbFUCIuoWMv5mg+q0v3aoU8U27Dxtj1QvvDSxQoeA6zsEE5+RBzcKHekrN0dUCmzZpgOJ+1y9Lej7ZvCPYQE3Tg0+WosDNZyflgZfmgKylHhdSZFLyKiBT/98D7O72hWi+PZDU1FokMKIJeqtE28Z5MABYvTt4FokKxsSJGPC7tY0OXjX/WBdgZrJvOai1f8aqVAzC6dfUL5S7d/UFpPnK3L1HErceSaBNR8WIMAY9MB6q6+g0A+vxz/Av0ixG4Qja/GpABSIiR7f5RPL/KQ1AgStQoBVhXpLsPpFdhb0trmXeU44sUOqstxygUr9J9ht10SbigEDYWKAZOy5aZl5aNxL6lTQeeIfV+zCqjag2Bw3rVq+J9CihW1sIXJBnONkFvKKR+vhINgPDquOXhW0MQNtDfP2um36PZKRolhdUnG/Rq5a1Q2Jf/9EcwwkvwkciFgQG7PDhuymiYSutZo3h27Itrnl1hnFatU/DiadXTTZIkSJIQoLmc9DUMVU/GPZcdgOJVNBzjZTL8a7fKq5a2MAugVVZfBRuYv8WjhTzEUzY0N1ei2zVIxPj3xjJIZljJ611b2S+k9redtr66/dtXWQ4yJlu4Vnw2H6GC1mgVacpxgzh376dgGR0skDbTjRniagSf0tJXl5Bq09K7fVWV4OpixB4opoF4vpVm6kPksrJgR1IAWr2mC2fz7n/zo9ntYODfEkIb99E7L54/gyK6cGxyGkl4Xr1zzMrW1h5/K20ZTmEFderiGBHPDrZYIkK/9VOtIl9b057LII+pxB2la1icKSvYy87dKaigJwcaXnJEsLPEOzuXL9Cs50VBvDScaxwFW92nSei5FAiXHMTRrwgipDK7rCHRlAx36wknxC7CaBxXESmtWkwQYe02dA8SUrqb9kLELjk01IvCFpxQSAFFjBLwrJa2uTeNiu+AQCz3Xjo3imjgmipMVJAkFZa3WuqtrsuMw3FfCDvcLu87Ne9w56eoysVi7mKd/UnUQBkT8nzNuOj6se+ne0jHrirkZ4sQavqDFr0yBPdQLN96lkm6XPrXBDUT+iCrk0fOgA4cfeWIstP+zfAK/n9pNoJwqSDFHEHle2vzt09OQPO1i+CLxgtprvGxo6F/WRqQrcaPcr8VQk58VNXT4FjerhgrQ1K6sFQ0E93aSkPyimbAnPeuXV7TndGXaCg1D3KA+Etv9uSKUEgzZDu7sMw7QjfjlJA6UzK2n2w4kMD9vMbfwuEdmlkNmGWXqX0YtUQ85PDfAk5sGidmkT4+HUXQ255K8IFZCzhFaJuIddWZlJRowbFd/01avqgz2BQhV1JuIKKacUdsj+P3JJRh7Kty4/voB/sbbuPDW0ffN2jSaUZn5joJCVTsyy31c9bzVizomOKKSP/GFY8S7XBljIZyU1acpJN4CQPYkweIH/IkP60CyGJqfQablS/kjlv9E2VuXFVmIQqigrfP0FUcv/vIoDBK7ssW28bgxZoFIjAnbjkaJnGLZ5wOBSkV3m9VQEQuSPoPDMFDGEyT7h0ytrVb42LxtkkyOUkfErqkNRi/ZvzlpiBaHLclkF+GKrojMlRwblz4UZ4jU57gSTZ2itMrcf3XwQ3tKXrh6J8LcOXRDCztqjAN+vibfGRnPxA3VqtAZO/j/z98UggnIsePlX84zOgwBTe5ZIS6Vj9XHqGmVDMmCRR8CfT1WVnHiMu0zO4uZl0/Kx85GySfvGcpCBgnkolAOEI9GPx74ANmPudPDWxJT6pxP4r4/hoerI+1wVQ63Aiw13FnwsSKGMK5UJ2H3KevhCx46Ly/u9xDCetKeErRPiwt37dBeUanuSFJoOKPnM7Bs4Cq4FcFuL49kc+LrIdeOJ7whJvYw4eQMIztRv+YypHEjKrFpPMeHBu4zaH8swmGSSz8uv6oLOCmWyoAR1RT2UzDnYSjqZeqZJG3D97ebreEfw1kcKDCkVbtjUbdGUahIaUudqAlHSXDRC8j+/DXuXYkJ9HYGoDPQw9Y5FJg+rUQXItQvUbAbfyBqwd2g63jIhCzbkVsLj1GzbrY3sHCcwr/pI27fktiSFLgPicgG9Ypr6LFtXmWSrpiil15eSC6H7cb+oU9314zRnyb7mR84s9Uuk7e+BOLkXlC9x/247a4PxM2Jwk72Z4Dg9HVTlDsqlHZZwGPp2XSbC3uAbtOkdn172gIdtgVcYnPfN3qXH4sg8lRYYzD4GO8vN4i31SRDUSOTSYKuvePb6NKpYAY6SFnrFwVGhKoAp/HGklqt67FKYvmKXAqzwIc3BFyaXizLvKn0vNCpStUfYGThMyySDY1Gr4e0YmHwBXyj/ElXll/3HVSnyVARkXnW5oi9dmrCbLa8FkJ7Ba5zPSYftu9JvWPgDYKJKVsdqzuvMlpQ0GoLB+JOwB195uQ8a8A34xrC2+RsijNOfMS061toRwwcODDHlqRnjANlPefNdH3o7t6jbehzzSr/1WwgA+oD5ccK+w6W125ZphmMv8XF4PHskj7f2KFMCt+8GeEjbgvAoFG2dbbe4IE9PBOX7cB7A5e6iHK6L0lToeb4SXMVS7Cm7oXETrT0vztLcLbxFacoqoBFsITVMmQrTv6Tf6H738Bk4GWcN/M2S/S+KQtjaHvV8f+n7pZssrqDGmmlFbIjyyefohQLeypSvS8AKr4G1FQcgzs5z+ffVkaN5VV71Ne/viDoDQ7leM6SGe
    sparta: lS32eeTYS+8UP3b+ubYrS3KAy5s9VG5oWrKct0C0dcuiotr327xVItiJ/o8qbV8NN3ht9kzwupqcTvPIR/y7IKHETulRaS6bLEXVfDbpAK10UnnxGKd44z4LbIxlSObyx/ZoaQRjO2TjoFx+7kIDvfpqRaDsJlOpy0amgTsDK5s5E/Jg9WWMqz0HdTwupKVpjxCyVK/2bryLXFyaEuj/zzhMb82Ic+TVZQlvbK+exfrXbope9NBv3laDgevP8UQlaP+WNrDwFYCU4FHBd4aqj1B+daObfq38tQ/w1xhQC2voTTaFBlRYEWDIoy8kotXFj+TIcULrFK7wVZS1NgVVsrA1xO4v61M5Jf+wrtmiC7C00uILuCdAzNdfRdTVNlEI5RvpyXfv6JkCj+H0XPg8bbz092Oo3fIWAWtf74LqknhT9+Dd+M2f9+0+dFSd7JeQ3P9NIWtfY/jg/pY++TMFCvRFoxEzxM3437oEkUBBBA2PrvXrpFxEwl2pLk18QqvYW4QOx5GmMLLVnBiSV2L5jo3Ew2jOatXP3ECYXg4bh/q8CCUHPLN9O7wzhD8nzGuYsHKrYG7KMwLPSxAYViZtIoO2rUF40bl7Vd0bHLL6uJCoHAcQEv1AwQxNI0Bwv6C+3ySlVSwrpAjHTGvD8OLrF6V2A6wLWDpuvGe7VnRKrTXH6IB4YrmGSNJwnIKKLSZ/0PxM8y3w38ciq8ew4tUpfeb2RYiLae3NIRMd3a7T5wEd39tKKD7+ZFNqkN1iwy/aE6SvTSUKkWfJAH1n73MChi40l7c0C4IB1IkhzpQ/h2JXg/FHfo0Qk1dntiFqRis1+e4Tnn2v/huBSj/+XvpYa+xPr+ZwaxXwZ9UwOtnVtZAjyoGg7iongagJR9k48p6y0uDM4jke44A1uPIb2w0+3W8bFqTwzwxFrlAO2oAWQgMCYSEQy9L62bAb/tvNZo8T91/nT0Ci/NY9rgWZW+8G/S27tBWGMPKboodWyQPbzNX87jjFogqMzyfg+APF9IDnXfruLc+8OonAT2DyjBcpJ63OxtqnTnYajqIWnjWk6tEvXQvbAo5Tiqpu3LTw+VXdT92ZvneGo5vrtkwhM9VY3jGyOUZ5ULtL9wKq9HlC0fWL7TOwqhLDvmFt+Pu1s6eftQw3kT0BhfaC9Jm5dXEzE7nP5FFfgQXqqjMp6eeGbaxEaqFf7iqnFSdVtX78llWwJo01rW1YvHl6KfjAIzyzkKy75g4K6aPw61pc87S8bA5wqvlAp8RQeKjuGF7+dWf0Taex2p+87UVLXbzn7mq/JqrovVKak10RThOgtI4Rnxzm6fRpEsIYgMZ1lM06/Ck9tpEk3UJFpZvM2ACMZhFFihE2QclhOAKh6Lvwf48NoEYd+Bppe+4uYP9WcGVnBRD1S9LefIHeV3QPiF31Oj9AuIgEFe3muvIJtaKD6gugiERyBivwwpgO1GH5otSn4IFV83Hcf+arouYqpQDnOE4kajHBpZmAPFcUBuRvwmRYNGT4gBqGppiotYCwTzIACakqV7LZiOINLUmmPSs2Qd9/BcqJE1CUHtw4whYeZX9qc4Z27EooB0hEkEtDOX2b9idVBSMxC7VPMUgUvpNQuJ5ZF3oum9cn9k4PqB0ItPu4hpBVDZUq0HonFkBzs1zuUM5gWNxXgoUUcAGgRbizoBQln1Smu6E3X/932uO4wskSj6kTHOPT2SGvqgil05IswZajPcHh03vdetSCTWRlD+2SAp4p0atjJkm38ypi4LamaeooMGrG5PJTODSiTN5SKV3ChtxGzwoy9MVbzM6TPgOWBvNNkyfTf01n65nHQFuDmgq9MilpRKpB5rPfWOryNmsIv9cxGsFVg25U6isnhkuQSNjd6bC/XzSAWB0ec8C5o8ufUhW5CpOfMreIvhA6AcYuz0zg/K34NOqKyL2KdRsEMEGBnUcIAaV9BW1xqb5XEMjNCqby8YngYLBrLHh4ywpIYKjnkCZWCvAkzZlSH6kRJ9TjVkrXxNhH2ZFfAhAPSVmV4HRgQMsiZTIxofWO98mi613ZfQhW4Hs9L6uCV1VBfM3N25pmySPH3MnTJLly7p7MK/4CwmwDugYNsuEdTH8aGdTfPuWd7vHs/5LdpMbQyJ6D6ppDdDGmkkflWgpA1YxdRMz5CNQJgqilGb3A20PIUTN0GHfkH5EWwxRpa8yY6vWGUxphOQEhAfEg1QZsfAN5BdCEazyvOWXShEWH7heTvDrdW2OG0V1lb8aAofko7N8Ekx7/8PdcpU+aBiGy+g4QNPlJFsTVrnpu1TfoVU/UGknwuOWqpUWiRhJAFdWOL41DtYXEctcmjL3jdbhUD7ouY80kELGnf27kxoOuETCoRWNIfPUkfN2yxpl9f/6NWnxPgSUVyHvltF7GzMf1jk9z85IfBxiGc/DbTWkk+DW5hCyzhiaA1tI+VHicPGvPmcqYJ7I7sbFdd9NrZliO8l5c2BHgrMVlQr4b1s2GVMbK92RWIK921cReiuLOPc7TNzqXNC93Nj5376hEF1F+8PIVsdjMDUMzm7EKfc9qG88YOH8PUHeSOLJfex6rEa1ESDf/VK55HB+UvZ5j2q9T5bFqKOTnYRa+JCUo+/db/zWwhVKg2lKXgSY8A3tygcCzCgabPSXVLxJ3zYYvwI36fs9XTuGJEtZndQwjfKaBmqt5D0mIQC5YGZzK6HaHkgOGp5/MIuXsia0dsIOVjU1c6l/NVc6XLP+UnvqgKhbLgbEuwMFaMlBv3Plnbi1lzaI601cp/GAgY7ccH9ye+ZM6klMri0s+N6Vs0drSXcaUI8CmpL0H/fY2w1A4Yc2cNP7WoBNIjTGVPbM8GH2qydMuGvSs1dkGmYBuJFdsL3YlChacnk9kSFHtYDNZrkWVyRBqErL0u8gGvxXuhQsuK5AfMXU5WOdJYO7dmO53StoVx6GFGzRfwHNSNk0bnbzVF4Q/9qpsnymJ9TvpLxomXt9q8JqID6hw+x+nAKAAlNt08ngN5k270GaRS++F5ujCtc9twL4eOPz0j3WtrA3LT9rbqnuiOomzNhkp8/U5ZQA1paWeSBtQawJVMEZN31ivUZ35POuAH1GWysiQlQH/u+k7lSViJlVVbZX0WB2I537v0A6ROqpu/WFFACVxE5oYcC4B3bTj6i7d4PAlln1BtkfifkKD6zYOx+jXvDR4aa9RTHXrV4aj9blLulPkmEY5RVM9A0ZiWqhb+FeBmJjZYh3MXkGGjWcsTzFCvThqHYXQfxyar0R+oChOTAaUUQNRLZmbFUQYbuYuF2IiOID10Qk5okoj0B5qz59U+J8+OCMp4/pJxTYHyQUcToON/WNnSYy647CCONzMEEPJQsBKr2OREXcWvUNODPUlTYy81RfiqfVmTbvAsgX0DIjBMzJjSXcHH/lywfZGqHuQjekPPqS9/jJ0xYoF2mvYYrJJByLZaDIthWiNwl322uAYgelzsV84Hez95QmRyJGzoT+Xpqwd5u3OxPVp5ITz8fERYi2Fh3ZKhW17Eq+5pqE5iu2yVy7XoN6nzF8/CwnJ2po/sFW1ICoxwCb29inYe47JLyyfsTzQ+Yo6IL76EGTMGZnoOjHEzv7X0cTthPpEofeZKlXsdu1aBfshprv9v/VeVRiuoEnoeWKfCvv7Ewbaxl7mi1OmDcwv9mfLlE0UGmvNTCT+7tPWeHQG7g1rw1J4n4teV4WStfufpO7cU+lQooj7bfqvSf/KrsSqemmYQ6ygWLRdDqYpkzgf6018pP1x86FrI85v/JARQxK8+OTNxMHeITj9cbuPAiBDXkB80aDcYFTq0Hj4U6gMZ11O42KujtMlM5CFzuWaYaLdI8zgKuXSNhlE5yM6ONS2MoiZK1POJnVoni79p+nIO/85PbZ6zlP3n0ervZurID4LKNwMmSPqcdJdi9uQLcvSxhVTLa8HV8vWqq6kT4K+t/vhAQCWweqybOOFUOXHqhzdNS0XE7dHnONeP39/XYffchUDGN/VFF2zACoWMs2q47qnyw4AzUQqggzf5u2fD0jz2HVcZlQN3AL3+nRJ99g/cNJ9bZpZOJkJEgPNxAShmjVlbJJ/NvVBspQJDqNL7ghNzoDGM/47Idtp9GgoowsY1XxyV2pBuOaBovOzMd69mX/ZIlLkX8UuCd5IVPrQfi7YqTLu/qc4r9fvXtG0D1vAR6DcXXolWPPR8Ol22ybaH7oIhXBlTz8oCd5cdQ0J2KeDzQxlOFLPlEXyNhZLOgksa2W+Oz1jf9p0LnFNcG2+b01/nKUkJSvOi8sfDqmAnes1Nj6IW2uW1x2k65kFyNbWZyBhSEuGGwIuq34vSKkAIwUG38q83pBmWzMirSSXr4GOyPHoPwIWM8Vga9mvQ56P4hermnkwiqnr0cZ4mofaSF5KwwgBWr4JRfJ2fpFOp8sN3oNf4f1oFMa2P/zh7E5k2ZrWg1sZ2odDwQq3w5OfkPl89lyl7ntFhp0wcJ07CpSqPPM894K9lcBcU+/JruIfCq2BNtZYhL9wJG1Qv8W0EDqiaqdfvBAAdgTJdPL+xGBLUGmwRV3NKKRODNoUcWfwwyP9kQYBlYzVEvtlovniRoqPbXa7IW37RyIWN2QC+pYxRJ2PCgQQwPW05KYfzmtYH3CyAWEDnIICqWzAu5moC0SSVykLt06KXUJF5N+qbOxrljk41FzapAfvhOGLIDtLDn/kqz90Sxi8zbIpZGVRMkPbhRy+y/mTPtAEl7kiQ8XHHdkZWNMf7xZcR0120DBQYfI7zxO18YtWbn1OhD6pVkWn/4eAiDUsWmeIxHMF74Cotv2u5DlWvmcS3iTPKiO0HbOxaL1O0oQj5izURbWoYdSDWSoak1JByXn93/nweSZJonrzXmnTYpkRq7pK20Usbzyf86yBycKEBfVB01GL9a8/XC2Md89gwCs0xLzjv/MKzWQEV1P0KzsZqPDZTpu/fSjBRs284K24588VYEpuBNj6odMlu151Qq7SzcHtkfa1HMQLjdAkbgIiBUNWUCw1Jwt/g/O8CDAou/1gdzDeBENV0GP+DsjzfSsyTPeYotIUvBrndeetlCvqsBLEvX5Kf88OYaTuTJp1P8gjDJAzAEKcu3ZTMGg+Hw6ry9F3sGRjEL2ClaeLExgiwdkL/oHNp3QOvg4/yG3bcyhKHlkFkQhifCjnIwakejSPQV24reB6i0Jc6FvzWFROg5UcK5OqcQYOJnZIwXOBzUfkXW/65G/Fd67LYpux+49G++A2HaEGemd2zY0GOUxzAuKN1g1nnBxOTyPE9YofQplJoYHee03UE0eqOC+2MNclS3E4PCqzogEbl2fmOFgxnZRK5TnxAV3qHsRRvXYqwFoi7Kujer/s+5xNZpVk9o9tngM1eMfZ08cBWZ5CjM65kCQQUb9466Givi/d7LOrhAV22x/nqxdirch5q/mYVRc28fFzCW41xyGpm5pyUIlumjGQYLK0zADMpqFc9JER2kwfqYmGieEAdYRUtP/k6VMmcRlkFhfeC5Jincl19XiaKNl9XzYin8Ac/LzakXT4SEMeidXuEQsN59MwmO832a5MHBzFNAwrvXwRVSSePKyRhqW7U0/JJMKQ0ltByte/JyamgPETt/eKLoUj5Svh2j9wQqT3gLx9fjE+A6CKB6gDqH7TJkFkZ+YE92siFNfmWmCMm+4kD1PAxrWUkk65oEGB/oYVUuAkQEACaVv5aWYLF6WsyFSWyoAg/yn7GhwUx8ZcCDCbAwV1SzF4dmZJ+xyy9dGhbPToHMJ79H4A5Cw1XDLy2lzK4g36twqLfnzCElrXkTNY9LH60Uquiqi+/lae6ga7q9KNJr7WgxlE+nj0WNrtZcSj8/inTaTzGu37Ox/0n7AAHzLg3zM/oe2Yiu0NrCtN9jHdbVNc6hubO8NLDwT57yz185HzUdUTC1nsjqgONoqDIKgmtAH2qTl2u+zUCg1fv55nr2mOjGFdx0tHd3g2Tl9BN4s4WLRCBzeWRE49HJpmpb8hkD6oJTNz5pRLkwyQ9CgDDjZs+nCSRYTbIqgkgW25HI+L7Ahhq12t1tqxHYTVTfFIxhM1jW/tx2Aum5ugTyKZHN/LBfuZ5kc1ZsQM/5IipNGxL6oLKIAKh4OvgmIr/6nIe33eAKavitfs6gkoH6bYOl2o4On+qjdLlTkRukSo4MSb2isyutPM0LTb8xMfi/kb1TARJ0B1tC0KpqCNyUvBQml4YwP9atEX+6I9jr607+ErttXzlaJL5F7BBtrZiWiIjDYo/O9G5EsnODr+Cr1le8hjfI8iz9agwCNPuohb7UrVi9vGDqASDNAv0m7ihpSTviifPEtgKRLd56242ozseQoWZCHSFcXV3izrvFXtkkeLh+8crkU1oUmZIKKO74L72LrBiQ4hOJawkc+7+CMPQkQ+RAyH85O8DLh2P0uPw5b/l27LMcQ4Uly0DrKCz+2N1IFgwd609i/DSocJ1jo7ro2oHBIcH3znkeqDFGUnqialOXZpsm7SRrzZMjsCDNJYYVTVBiC2rdqipImsUL5JhkI98nAPVtr1p6GUlyvL2VLhHfyXHxBAmv87goXjBwFdJJD/ZGUuIreoggWBdtdCfPKoH7sHliSCxhUrtdi/cMlvw3m8a1x7eTQYMpa30k/HQqrorQY3cWAAX2WINQA6kZdnsGJNgssputyd+Z1OegoIbVao2RtvFGtzeK/I59owvkat8S5+5Yh5PdIFYPBkCEBkXVSIg/zCFSut16UU4ztxm86Vt8+YliSTbKNO7pI8Tz0tl4S8cnfao43GWKSVYV1AyinvDxNGYi9Ozm0IxImYHOc5ih62nVzu1TvmvkGp1LmFxPAQcUMhHASpm89eFGVFSHnvEjBMorLFEURrXD+6f3EOAYo8E52GkOexMjjjGFHeqmj2pE7fZxGZlnPMGI4FwCqI4zii8D3W7dgRmsmoRtJfj8g+KVAMZzEq6gaSBsh0//vSZT8Ko1jFZXE4kJ1t4ykrYyZWL4f+0E0mpAtQNdlrx22fcHfSW5FtxlRRkLaHMp/ChsKyy50U3ylNJ7zxDFDrc99232vQ8W7sXAwpYUTX5rcx75HmwSJD8YHD/P08EzD+xm19+G50bj+JPuVhCSkETsREvdpQWvxF1z0P9/qCGZ/WU4GLoz+XXzVo/7gSRBwnMOrSq3ybjJ9AQO9wyQ2hiWxALwE2HVgM7xvMT0oDAOKEGTaaYktRmaPDhQwyMZic9Ri3fXL7N7zIYjNWlIPFSLJouP8uBRBV9rRbUhyNlkGchTo6mW7fQ1i1bz6azDYNOLOzUBDsv86WwZI5lC45BaOVIvBcYJVaOBGHkf6IRMbtujkWusQeG5A/6tzV81MXLCcgtOTVg4qf+HyGk9jLC8oL8mMLmbClHg7zDg2KPmkg6BpjWFnqa/TWcPH6LvIf1zfo6HfPkHewOzRxhOOKmY5hRgPd6/66lwdVF3RaMeZ9CqbVxTqf8p+nTYS1qhn2CUNoGqBTwq6nORYxTDYaeFC/DQPDUmCzjx1Gp5xtc+KhqLmhRo7sXPjdHJPVaJPPKfoVJa/vu+q3owlNpsQKE0ifwSSVmopCQTYWNm+udntLbnAI3Ufieac0WbC24Rl/dwYxBT8mWwNioyXfnZCQSRkIzamvuMhyzGq62VsrfP43tzfrgfhoTqXf+ExPt3hv7oaGUBf7cYuFEIrDcQs2ibPIbNOCu8Rm9R0J+nzfJ2M1njiMmN6kQuh+zA1L2AfDBnTwuZjfx8/wodkgEYyD53yLOrWYKovNiiwzFFNhN809jW1tTK+rLqNbU7xizkkdB7t5MuXWYRX5bmRNgu69TxSLN2HEPzhvBO6iFwhpBWcApX6GgRdMn+c8zAohuwdUpExut5F/v2Yk3GDG3+mJYRaOALlWirdLbpM65B+4oWj5nsF5edRJFFB4kkxvT707nOYQCa/33NRxMTHoktF/3Zk7DLP4WXZZvMq4bkuvlEARDpQCcLfy1mk4fZTt/ymkkXmx2YstMVReXGGM++VUCrd9I/GZUrs5/aFD91VksnNsidXrrhSLJjBAROKLGXWuVJs2vB1ipqLhaRexwD31NpFl9tZ4jEdptGgEEnVlA2caOysAefYKIgyenMVeM//h6tbgifb+WHQK8K8iyuWwUnSME1ggsoRwpIXBhkR2hIT7pb/8IsFPxl7wLzg5kkGVI7UHyzyxM2Xp7sl5sRuXSB+2UvtfQPn38FOFiwAvwCglaVGCwvbtl8/m/8pkzRZC1CkHJZ4Vnr8P3qcal+wluqEn3txSDR2cF6kTaP+0b5mKc1YjCkmeiYfCUSrH6cJTuhp++CaGYOtyCa7NYnNqdVaFz61boo3U7kq80pammvGW/OmNOpKaQi2kQG2x6hEjzd5e3c/dMSDNmXX7NV7Rci809EoYXJxs7Hxyy/MM7rqSi9vBSEkRJVU5V6XWwxSTt6iepWC85zTHk7eFzSTFhhcNb8JryaPRzngS670Y196YMe0wqL4FmJsJ/XI3FCb6VziQujqTB7marNrtsI/WTHekt9+2HlPx3NcpSD789/vPdgeklV5s0DSRSh73qh8VF6ml43P8nBmXjIj78APIlN2KhyfUzGNIyu+cmnvjWKIFA4OFAnpcQmww0XChTCncIfi2js1a5RIR2wL5LE49MwEXO+5/eEUIilkZOYJMd4XulYKPuX+ZLEdf9/q4Ct23obtinhvXtSM9wvnH5Gx2O9W8NXFyuXfiMzRLBeMu8aIgOYT0ZTaqtYJFCUU4LGM3A/NoFcwZnDwsPVHZn/kEftoOHE0U3TCcu/yvZRXtBbdcKvuvDoTVBs+0cKTggE6sLu4TA3HPQYocj7Rgemj8JTTEK9636oc9LRyD24wqi0iAPJLIpomzquxyR8PSN7Sz1cVFyoLIq0muTJCUlY18tZAr+4Vo93AEuGmyVgGYowAOUvnqGAlxAD4BNJyEiJPpLrug8b7xdEx1iLlYVwaC/BSIsQUe00zmC7eXOkPYbY2WDYWDkitwLNVqkgQDUOx+1L2vKx9WUA79yxXmz27643oaxfvx95kPvswWQgjVkpI6k0DMx1sMUnLbyHdyPXjq8fXdD3J2r4RBecMrGlr5ob7D/+3KYoWh9pInXESyjDFqkr4SQHusZ0Umrt5JPhb5quI8lnC6lCVuRBDXYRpJiPktDcz/vUfBtoLq69yqA7LMNM9Ob6GHXF8iv+cYi/uMDT69qnteUxamM9uwQi05TaLnzhC5T1Aiimap/Sdky6Qzlhz3J1ZIX4cLHK1gut4VjObctPYrfHpLJyj9bJ3hQF8K+mPSRnpaVvFUcz4Yni3O0cAu2K27gbelwn4T4MMwyL0WVpd28fd02uBL71zAWMzrMcrxK2+pL57mNBi2OaxAcqrYgpqGxYskJdWxXGqVyKkzyjqr2iGopN6rTywHoVbe0TeGP9W8bX0x+ju2jIFkq0hAToSXgl6bP5lqLW1nxoMLuammgGQVrTAnrGx/hrLyfZIIn49UHd1iYe8iyL7wsXK6dUVwOQxBlGxVFCPmHxZvuBKlq9umqQzRbIdOIZowb0Te7ml/1urGgtlv9NE1GsbM6h0g1/ZWB7cXjeVxEBck+0FAzaAFz8hqvbALOrjYKhSbIFYVu+paVA18bLC8HHPpSZJxXKtg+wNGqhf2TMsMrAfaOq7RpzLVdWSWpyLgaLtoaDhilE91d5hZAy2mhw5EdHgarL2+l1odm2jnuYX3wAPM/mMFYv7do17hBjvaDfiw6llf+xTcSDQy5C93Fg868XrrGpzMPahoHgb9BOxL6QUGQ+40acWtFGhPrFsqgmIuANoO2aGOdYv0Ce69irAKsn0T7AhjQzivxe0ZdXihYV4grYtuO0q+c3DDY52GN2mk9M0XScqQ60gW1x4Llt3YR4RKpV3hGbSHjgYWkndsXE21TKNtrMsoJLb8ObJ/q4Y5PWaLNTgIAM/jnuQ5s2C4j1UWJS3XhdCGLBlG5QYpelknf6wAprJvh2UWQhqtbWmMWCvycVm5oG4WqU1ZKhR0zT6d2WuXsGIrM+LEDKboKmQerSud0hcpOGDwwZsbRGO2OhW/bBQjZBcZOnqop6Q9mRfBUITt906vjL1pdOB1y/7lVweRm5lh71UPZWmr0AehmS/cxK/WferAE7LizRg/DpCVaq3quBcXzdKfrmEqt5peu6wOYihfLTzXrjz7gu2Lg54X8tP3SMsX7nfXmgm4HU1C/9lNoPVEXdllT8/GOHgdLayo3NFZAnaoOg8fl4aV0aw1a5UReYN5hN4t+g0vTjKh/Bb+Hg2Q1VkwFEoX64Zv+qas3I6fDlmS5qcPwwWq5Dfm9ho9Ee3YT4ffAcXTV02IBjg804FCHfI+JZQIKv0jNaq63HJgZpejIEydPEuz2Uq/tMDkiAMU1gobn8AUy1XTrGvAtBbOLTwxGk4ZqN90AEpQEEndsXrLs/090PbyXd56jDZ7FnMvm/4Olm74p5x413YqJkwXLyPds4OOLeJtvYcInuk0qpDp3JJaJt5ihGWCXIQFO8b6sVt/EX/B2RGo2pS9XEpRhwZCVB8J9HYQwdBk+LpZFc1QOvKGBTJ0GBfs81/HlLRcjVd63DNb19iSVboNpjk13AiGKPpcvzovU4/0uu6PwpAE8pB6FwT2Hsgg0YP97l6493RvG5wk+2faX8I8PVxFOAh/UIYAziYLLg5VCAKPCJ/WsPbkWDxA/cwjMLXxbP5xjGxal0SIw7kQo4FeWA9uB8siahCsXN9yJfoo1O5+2KbmyoIrPjTupB/njdR622EYb+o4e1x43T9GZSqGPwtQt7WRbU41gzfcAkbcSV6Y1yANIjN+UEf2tKYRfFL4+SlZ2E8pYsm52/O7JCrJTllUR2o+49oT3Zs+GQxNA7BoDpX5RwQQ79Gxi3Xpsci+0Z6y63lU38Bhu2kGL83SlQ/MvHvJh54Y
  orders:
    athens: 87uC1MlQFBf0xyJvLfekcgoYZMzuX7/Fud50A/Er4to4o9dwhNBxBMPkqJoCThusW9cJFtNUXfywGMiVSDtGU7bhvdoMoyOE4XbqXvrxYLmixR8u77Sz5qyzNn0zxG840+1BubWN6t93CHRKVomhr9oT1OvjtsIg1nM2iq1rqwb5KucG7LJzDx3zf+MzouSdCJUdEZqv3oZgTROi06PwN0OYRtOgdlyTuOTKoP7CkY0RWaPuDxhUKbtNK/pRDa3ffFR6dTfW8sypImTcISbzJFNnUiEDz9g8EqRxq1Sb12svPIck2Kbr2xbx7K5qx5OBCjRqVJbB6MDW/dkzj3xecTDVAEu7qR4IucvjA2Q9TPUFOyHczzpUyYuL3K65HS6D1jFC7U+KFlp+nLjcQ6gVZ+eJJXpcndLjSRTcEGut/sEL5vcHwUPmAjTD2jqn1hgiLVAHKnHlyRvBHm9N8eVQ/CsiMZaKDhX3e6TD8vY/+00J17gE0WrzpIg4dPSva3Lc6mojr6k8QBgg1M+/A6SujGpHggbGRq+/srHEBknHzGC9dEbyJkkVDQZfgL4nCkw2IOMYf62lfJImgowTISfMzjR06Hwe7rZUsAp5why7Nn+o2xxOU8npUDDZpiOdJSylTVlGrPrmKk/3XyGunLR5pHe2Si03uki/7fOQMVlrrluRzKqc98Nzv+hSKy5gER9tgu12sYCBaU7r+FP/AyDpDCVPihssXjNTFxLyhiIXpR+RuhwGcW5dlfcaK0RmCO+tV4X88uvyCS6ztWYz3N2B1cwFq8909A9V8KpmN6BT1dmTDWoa+Hz0CvGdIvxktNhGWX8zOWOEhT+5KWsGpkkNNSXKxPuh2jrbZkDhVyXiS1r28MEZyBag66oUao2W6wTwK/TUYYu29ktUZ73TJsHexpyqY+mu8Hcfa714HHETubgEqDPg+LVbzM9H+pef5/gEavONfC1PN/EucdZg5H2uc2snNeOZYj9/eaGcTCY0+rACRgnwqwoptSFM/WlCYHtYkFgkOIUNssoIn/1GsRmMjWAcUMviE50pshPbkcGOHUbddVu0Pq4RZAcTUzbDng6YI33jjJD6x9y6d3RzoWEDRMFmoRmJkb0pv3f/Q5vjVXrxNGak0uQUALsMViz0CCn+q1TWq+1nkfRqXcRtfiw4LUlDTZoP4ZkrRBP5GAC9x99dHFeRtrLu+/5l5WQrorR1TxL+tjks1gMEPXyPhdtPQ0fuiNa/ZF8Ospj48hiRXNZjPsKDrTPNH83ZZluHe2aWb6aO/lew/U7z36fZox3iO77ZYj9rD1nUvtSZT6N6VdXjTnqQsdglTlr1pVTi0u0YTFfJaVTmyL3pHKWboygFqziAHlbuCkuM8KlrDtuc7IUebDNBhP6DlEH61ZwL1kIZHt6MgyKZWf2uvxcyTnjoRNNMzlzcd1nzalnIQVEqi/7vQU3CkTBFIB+TkiAmmKrOHKKAsA2ndLJSI5HWy9+14PRd7hEFVCSOpBhSgNwqNUlmV3iuivwnlFEjvDgZpaInpoZF5RIlF0ROocl+TWT4ts32/c0C/tM1AJ4A3hmF7RSxmaJTiA6nrqTQ6oKnPP/d24K1FDuhSi9Qpc05PHLH3aSPRcoS6QLqVKaXKuQ2cLH+fhgB5/7L+BEL2H6QA/2d7RlsbrQUFydh0gk9Zx27R/aQnYZ7OAvKAsjTIXMAgfwXjmlm9btvMWCVDk8UOceazoC6FJ3ztPJYQJSUykoefgwj87k5yW8Z4jf6OM45y+rKh30N8h0g+n5TH5HPvSXwZq+VXg2XHSuHTh/9G2jVLQmqdqrOVOzNPiwK6dWhRVPnY05o7O+MIHOabgInST0uANjSx0BkAPuqqRwGM2OjDesyXKQOFu/Dc6cXkHTUlZ0JRfQF264FMZygmq2NinSfgz2ssjPgj2PG1dRWlqJsH59IVo9N6jK1R5sznHNMYr3tudEvAIVz5ALWQu4x6eNLwynTBFUwBXIWjQXAkkGuwJCptj6+iFhDUbA64lXD0DiU65n8IvjHawQthMjKMn0d1OKJq2Db6KOSmc9Z5z3rY7b9DPyMJPVZ0GcWWMdxwXY3qJs3Fnt39LjjpMScfll8sZyVd57Pc6idAyBecx95cbaVR+f6hrlOSrGqSjc8T7aopYhqbC4YVj+ySHKzRN/44r75MwcR/ldf1860eJ2MMC4vegMCAkcBuVcoRr/kr0s+B0LiK6fggzocYjn9RXxDpykvCQxPw7PzxgqPjSH5jOeDc7zbaT/TMKToj/qYDjUxD6dU5Q4QtrkuZRnvrzwhAt3O+vB0FvkupbVuq/6o1RKQOJ8dQVfHHAJFvTe9gYZ2NHjHioBMgXTDRZs6Nt+20iuiwK+kGJ17+++dbFBy3tz+ewC/+dmGOwGNW2qc91LCWnTMTiHUz5dm4FYspWwlLd29ZxjTCa836ZK3LQLrks+Jg7qA5Rkgl1aGcFoKk11O36FBgpIX3uVHNB+TK6rcXoIS1NDyTXmXx7GrZZDbJ//b+mpDVgJM0oFav1qH5wuu9+Bvk154KostwjLOiAU3jY+zG49lEKPrSfKSi2B1cKRNQR1FXStFR5obw2AVsAWRsSJOOm4DixCC1YDtWzqrnLrrm/z1Mhd+uAGC8uMXsj7vhkTIXTqPQIn4QncCDUO5jpVxJBclr70pEPaJSC43EhbnajMqny0Qx4tb/eQ0X2pNk/BYx2+9jIcHttPMVyOXQhep27g18q9FsOMoJ6uuUjlDJVeoxT6lY0FuZ+5PgoE/0pT5evIBY854HciIitS3JbJPUOueZlMsyRp4jviNmf4pfjSIiZCGN8lELN0LbGQY9NMeWnBruMZsZ/TBfMnIVkmPUqTIOxlqWBQx2NfQRkNMEpfJCPflbwh4pePWxlp5V4R8gWuZbyi4KY/z8Oukpgk0Djnh8idmFu+5TGMSAQDWUv+0suLoM79fMW/l7rIYiPV/mZwaGyup49dkOut9kPKK2aCBfL/I05MSoD5YhT1W0xXGEHdJty6tEjBuj/h0FkrKnfpgLAOoqmx0gjYecPqfDwtOmy4nSXyQY1pZ19Ztg65cr6huttGhikb+xw5DdFKCnKK5I428HKPPbAowfHvqwm1GoFOsYB9ljjUehZruMUlhPrO8PHQ8tbtJOJsWnu1cp+2j5rZWoAo3zJwaYZwlaZClDmEVd/13wF54dejwxQY1icURix7AfrUD46H+tqvfJCQ3KJMP83afW8fUSZVS9TnmPUda5PBjwOCICu9YcAG17pzBQQTgrQ9Ul3l8kkR/kAYvbaGC50yQfRWpqDv+stmwHuzJ+jOC7mjCHL9BWPdeZYqnlWrYAChmAp2aVRdsxMa4sz4jA2fChGyQtprSKWdE7VZx699iBjgSwkhJ4xTfiQ1S8bOa2vKRBdsaO03844vtE0H0Gv7HZeLeiNjcCbyWQbOO+QPb5hoxvWdgLQL3axqcICND2z1iKkW9GGQDxmkwzSpU3nqqtgDC2r/Io6DaPAzh0XlG1bdNLWbwsMXPKekSvY+Q4c3bdR5MYgnnWABogm2YF6qHon1D+4A9I59d1vw46LMJCINTHlv+8ZIObbPT0tq54psV+3w0NsNOVW0gv8h1NoZTPtBbGdHGZAxMxS0kERzVj91PNRhM3Rmquz4kMmi88kuFyBkjWXvomb8CeFy15qfLBef35OC0rSlTEq+/sCvnTrerPb+3+60kD7e7RPpdBkA0MfA6sYlLM4mZwclvCg1Rh5/kFgrF97TVnq2kbQSbj6XsxwGCTu57y2L/3v0vrbTAIebk6QTZas94JI0P6yH5stzQ83Yci/873umPSBU0rQ5lutvp7i8AdVOvGZUXZC6ZSyJ15oc3MnZtRPWlysfr56A2v3yU1y6W+DlI7fgU4PZDonsKMIxSFyMc+UIyuIfb8Y0qhJNlRfS6kxDGX8zmc2hLeWQ6jO5wIiI55cSMYMr7Us1uOwui+W2ZXArDvjpQbQRgpHCGwvJGYjcMDI0blx8Bi245T5heXO5+kPA/66WSGgGczER8Odsdfc3XZr15pJ+aXHPDYGS5MDP4QAzZE0ess3u6RG9sx8vjf5oPmq3ypjLOKHOM7JntGR036dzjWep5BxHK8brI7QjoLINsHyeB8YgWLjpXDWof79QPbDFO8OPE8tzYdqm4ju6mIlyWQbru6Z3Fo2C2dabUNHEjaLLmDXprMtRwhB2uS27uEa/HaCJvwFUgQp/sf6YQo80WF++cqptr5aKAvkU7qPgnt44vXe/4q0XAh7ehqqJfEOlxrpo8VtY7fl/GbU2srGZ3COMxFf+Nf/GjMtO1X6U5B6ZZbtf201zaBT6PJVCQf6gBn5QuCqTWPv0Zf7VyzbyD44TO+Dr1yyCgOiafKIWBOUSax2n1unr1YAeMYQwNPHOIEXNGb1Y6AzA4mrWuv7afqaCcP83hWIHssBFXeHxhnvEqFH6UV0gjzqC0bXo2ehj7Sx/IO0QrKJg54IxiK4i5X+QmgOt+a/YIULXVShktvljU6iWnHlD4y9f032vczPzEhG+QLAtrWADGlKDu+xaLmCcKAalJdUcMY8w1KVAch8Dq0Vw8AQrbZtQsFy9IU30zKWf8vC5j/mfDvrhISySfJipPUIlEWqPR67IZmstpIzqj6hr/JJ8id7T/xZSG21EJjekLfCJN+Auc+IolhNMod0436VJDHEIKTWHP7Hkrr/h/Duh3UtaazDHEeFrMAOfhpxAZd5fzsDX9+kzRJlNwsCiP0D7Ri2d5SZ8PyQKN2zBugPRsdhRmF7ViCMlKGwPnfc55I2xQgRgII2x+OFhe+gneU5H6sy8Zh1ONk0luQslQrAqYIAgSKCMDHl3Qwfl/5domwty4JP1DJ0EnVSWHLvtty3lWRet0n04aEs5LEC21A82oFAzoer4z4YtmU7lpknBFn7bHxA3QFjeGf+acYW1QJ+gx31F9Zw4WlatKkW0aaRScF6WI8RhCYK2KphuZOHerNxpQJeVBZ0b1REti6ZXPuvwQbtddgyEUaHCBcQtfPtKadW9oON7SUuNmMSesqcxBMuR8mqumAOgv/ragPIsbWNP1X5UUQOgxQloKh3032e5XUxK6FmeXm0348JJwPmZYYH7c6SkQOK3NAVu3mXGv5oyzCn5gaVOLomd7Ry23aGdrPHmBhRPcTJkQVdMumlG2n6gAytF0UaLF71y86KEI7lRKo+U+7dFLY56BPhy3VbZwunvBiTB4AZTIGPScYQQfLGadrxy0bcYjf9Vvn/qA4V3U5t5alcQF3j0s5mQhi+F+JfyOO0nl9qZ7P/1Al2CSKaPvkMbFUGteBCOG6ZZFnpcaxbGf1t0FR+JRwlX2yunaQsn+xMK0iGI2Kyhti7nCt22Q+CBqpE2y/FjnN/xdYDa4WmvQqIiu7f4liX1QywwD8LsmAjC0rsYB+tOq77GuZvDAl1hpMZsJtbazhEtnd6xuwFXFNF/mGJTyI+b5ogoozwfFT6Hx4p4ITJY4mfBgPyosaDvm4ke1YGCuv2ehDFHrWnXiWcSplKLDBmGukXnuVeBw3J0Ke191UKjdIOamQ/5kHgW+w5AD8NjFbqSCCbK9yUaLPKYVgkQfsRq6VlXD+LzeHpvQRfsHB/XSkvRDwuKdOJmIShfwyL+X7md8IYIsWnTtr2PrDNOAo3WW8ArZdpWO5Rfo/QsAHJpYxo8qjYNeyBeAmczlPRfV4OPrPDe/7KMd73jSF8QRj/k45hlbgVZRu3P78yzoqLZ3RX90jsF6RofLJCMOPArGOuXoWXnBmUNLDkV23l9uQZefCotIXgoDH1Ojxu1900CEWOee51EFNbVIR6gnpHWA7Ha+jVBReVGxfJcP0XJEGvsj0VP1f8SqKXxNSqvq382bA8pnTp4IrKh25KnKwHjXOhwLI1K0rSL78hCATS2m/w60TaF1vdC5gAI1cSobqtZDC7n+z9ziOlw1ANNQEgJb/DiOUYpaVwNr8r6RfkityEtPxKZ+8Z3Hbuqk1vQkakWb+CQyP/2FRP1jm3BfJs7hTkLAlFXX0Qc5R53X/scbRECP2NyHLYZ+ZUp9CHMrjcJZ0Tw23Ck7gfKkMpstDpA8Ks1YOOwrQ0zWonLHapA6xtGBiZqrLZER+ko6vKc1V8Ds/Uf9oBOp1p6YJjXR1ttoK4UmXXQoHvV1nRcRHCPHODfiDhzG5tHn2PRK1GmRw68YhZViw9/YTyuVMFqCdmUko+D0luWIdv/Bp+rmd9A2Tp9wWjunhGJ6H9s205VrvSCOAVONWFyY3R54WCQs5Yf9cgV33pc9XtBNKOhwSu/Lalnzc7kpZEAaDNxwaLapPLZjaJu+uudj4mQvne9zkt9Nw7mGC0oBeYofS5ylth4+D4qfLnp3jHZxhX4HN5rN+umu33LDYvdj6pkl+z0IlI4vr0IHC97pq45f6TFd0B7m/L4rohQi0I7sS043txiacttecrJH0AV3SU1xt/kN0xTqc92tWB0D/7FisLGSvJNFuIikrcdoUjENy4BP4NRFkPvlHnpEG29UHf9+6X+M8H9yI6T/FwSg2FkQizbMheGv4qQ931FqRtfgVO6Yz58BPN4ivBflxRxB8w4rsgxDNKVlww5+Erfl4fpxSugDZbdv2O2GGDA+tmPfSNYkTy/UsbT3s+rO2o45onS8DFMGVBlmIAUvVgZLtr4FP3MICrm4gr1zARESGDbdmU5GouK/ZirZmZGgXoaea3P/d0BWzNdQyMJCUy6J+y+fNSdAas7dj2njvKThjmoyeDgu+0GWzqhw4rSulSr2RKdI6bIIHchwssW3U/VapZL0di2o/MP4YrDkGMj72Gn9o0fJjn8YUnrReOeYdvoSbui2gTiOsyxmjtWF1Isqvqa0I1+y0gII8A45JxHN885zcst5YL/nzDAAynx8TQLuJPQxxUH7V6TUTYxQIUsUaPbLoau75N1i6Av00fh3m5f0V1W97v0Fz3t6TU8silYU3RRIm2ZOdLCBqGAjP+5Uk4TIoE6zi7dIv1uSq5AhhjViRNrwLRU2E9enAxR53ocoKijrTvm5PeeBLKQ6JAGcZPLcUrJnO3WhmH8N2evkId459ph45iDqs/RjycpW3FxgcfpI5c0VVK9BwRc4ClVESJtnchBIh8lTQ1G9V9+ett970vW7Exau62U8YNyj5sLwiu0koV5yy7qC0sXq1WRggnvEdm77QIT3aBwGxzK7grxIfk8q5j51ZPF6Xbspu6tCSi17/umeaXvQiVdx6Wz9MB1R0MolUXVFdPhjK+QHBEILKY8L8D/oOunW67En0qKTUL13yNiEcoqb7UKVf50NnSdvWT2MrjvGq3aeu6aovVIQQqkN/AF6nTZM724XYz+oaXZslcH7g1AqSUi8pPx7uQR5eiQofYTnRGw6sJS6zeO7qXQcqCB6CAREKD2cPjEFS2Z4qC+wd0H4pHc0lonwuOQ7T3B8IDVKpOzJqgVaxI/6dfoUslz3EarKKRuuiNkGgUhyYx0ZoIBSprITHluk4wtXg/STZNM22ASsh7QST1P+aHsTLCJ/MapB5QTWQmBQsz8N3JOmAxqdohVXdCBahEK0wC26icLv8Z9BdQuEwpYWDNh/dt6ZM5EotsZoahb75ZnCdQfIxi8tLNexr05DWKVMGrDnwwDDzfI45aXnxEFn4z7guP1C09ACNLvsOMhjFO22ggJxAb2A0HI6ybjdX+vdhQUUACeODmU2gDhTjbiZiSU1Xm5r49mibNyaP4yI1GibZVPlQP0PrEFpvk9Dg/elkkSJbgu4slvsj/xKVDrs4QvosddSC7tQEWrlckXA/1dREZl5IKzNJ9S9S41LgN5UYQz6X9cw7F9kCX4fcR3SrAK/FZGg99/WuQI/zSx5bg6AARI4vd1byKNtROs4TGiE7dUs3O3gkQkOoXcAJLgXK3EMxui5T7QENKPGFsgrWAE1sCAuUL4QusJ/jvS9gHga2qZBVrdBo/c45TEXZ1XCEbH6zy4BNODVZB31XQAqJr5N841Lyqxe/0x+Q20YG30gkN4vPK/Vf++NZgjBE1UAvEtgJM3OLRt+REo39sYqVK2LDunASGxa4++jRXDLFztKT89ima4vf3uyhv9KWZDW9oRlAd7zqKsY72xrMnWKBOXzlX/ndS2I7aEICgatlepQmOof4iZSf2Kqr1TVUQtYYI6/afm0JO0X2TdnxcxIcMQnIf9mfb4R3K8rChO9pIziGzXK4TkJzzweTLuA9LLnm2ixnAlWMYke//XBt93nF5hiBJ7W92jCHDujXweOG6XdhBCJLxmyQ0a3mQHecCE7EKv20fgoyopZZglSdNphbopMmOrt4ZZsZrJWJsmj+9DOuSM7ReZcYDbpixHO+Hn0KUuldaSVpXmARJjNHn8VMOmTgQpuIieuijYVkULH03tJgl+fKwFONLC2J5p+FIpuEZ8lTM6LnFimdmRZ6yeYO7aINmWsZFzaHc1n8rDf5yM8uH1aZ6jVWySdhrs9mVKcaYJHkpRFhnWJ0BBOTajuiaLD2ZbYpr8VP6v4TKM8VgCL0Q6Cy6acmD3I0K3/SjmPOmJffYxugYwuYBX+dUop86knUBhOE+W8ivYA573XR8Md4cXSEFqJpIqYZLYADV4TUApQKSyiA+BT53HnUF9xdbGaMwiD5VyEtpI8jpkZpbvIil1+nxjdVRdc9UhCFOixh3y/Xbt4ERKowdBYIuTJcXl0dKAb4J8+LcC8JVIsWUiNp2lKLHPWtUf24qGlCV2h8jCtVujwt0QNGNbarJfpGqzsY8Z0zj7l7jBmkJ3JsuQPDfXeBsYCC/+Efg8nKjOS0YiOHJe57A3NWXvCfmjteaUWcHHYPn2TsxuoDRn9I5vYoNh9NA6e03pwyB6hf7xwff5DaOAgTbizpvRgE/wTYcpZ6OukhpAt3LM/+yy3PkRw7ehSMrXD77i9qhgiBe5GvbqdjHdfO7DCGN+lpN1wI8ifhykf0PmXWSjGduGySbTAwnIjI3Q4WYoxKpN3The98il2sSj+IQY7BAwQ6pAQJgyv4S+v6pxCSR0GswQyCPbMsARg06ys3jMdRbQsXrEcYcyUzLQNnJhyMwLNcs4Hi7PgQwB6JX4t9KCriPorow4/GsVlCbaVtQjcfKPQ1XaKU3K41eU8ibRqCwZSfg5VJy8ynSO+y529jXaeHRyKi4rAhoHTio2Ha6q8U3NFSJdszuJ088rmB8dxxSiOGRXZYtVcNqRTwxAsaPh8ToPbVSSbWc5bYnJzxPls3lHYsYMNEQ5ClxsKk5Hkv60pB6MfGKedS6Zn6Zj3TAyyDX8QHsVFayiRFQlKDBzi9GyA4D8e+iXKs5BUQMs5GIILSMdcETseEMp50bpVWYtzoOXR521S+vUseBviDiCqXtz9ktwHm0of0MQCxwOB3XO+Vn8m+c4PgD/rlo3+uRWEncUdMD9XFWbQ4/kReVWx9KGSMpf7ouq4B5t2nEjqYGSRZ7ON/QQKqjbZWsQ1Qt/SO32vAbNaWUFW7rl93gbbf+4k4k86HDVdReHMi4HQ6qCa2dDBxm+npTWyUM83S6gLnUMLpHPSvpcZW62A1+UXJNkTSPf4Z5DDTpduglMS4F+0xQQh59Rz9btKfZSvRpC5qdJd4BIq3U7sDErCg6fxA9TpTdOg5JLM+P8CnG1XmPx/TJhWFevdFYO3NItYhMb4RcTATluCsRyuqmZ8AxBaXbH41aAC28CmSYWWCykEV+nWmcIJcDuu/p01IYkTv45vwX1Rz/bglw5CbNo9e90i7g0LZM0KwAsIgsxi26ACch24TJOrWC7mSZxINHXejAnPghSSc5Q8EDu9EJ1f6rcERPMePj6AORdC3uJlymG8q0rWw/e4DV9rn68rFvK881m/a0WTRngRtg86kio+6zIXqRV/ktqATXgs27vLmov0uJ82TdXfR14SV53AU166bfy0iuM2rr2fv5qkMmeALzG5Jk0R4MXgCkpxgt/MqbmEW3319p0NzV25cYNW0wyEKiWGt5x1q838MVXfoOn0l0SZK2no6BVJd1HNFrHyA7moh/v5WJObavr2F/CjFq9wcbPkuvxeNbEtERDGxyCMBnn2b0XMslAo4c24djhacm4rE/PwN3QzvbZLhFz7SgY+Yxur+IJEMAWa3iP8kH4oFyUrA8Wq4wq0NhJVdR6tmfVSMcfjJ6/X2iGLODV5Dh/E+EXfdLjfomZex9nY4cRVlnkfvAoMxB3lefqOD1VsffNaHnQzlpuZwTWEQ3PIbl1cwSSI5dD5vgqeF7cIKWWCaufGT4P93j6/kD7qczPJnwWKark9Z5WDJNoabcD+ZK142tYSw60bnytSBC51FDMkzr3HUWlNTv9sh62BwhT6NAgTL+znsjWkiRUHa4Hh6pjJThxKk/4LZsRgjJgERF4bTHQpWv7zUx4nWbnYsRphpoLvD/B9P4aUXFVmGDiK3Gn2GK/w95PftSAkc+6pMhoJmCkwqT+4ocPGMNxobjGB6VpMyn0KgxorQYgcQWOSrxNi+7urGXUFc6cXnVvUbr9tVX23B+1lR3ZL6D+H+FfxHWunnuzuLjowxm/zRg6PTbl9+yRyYuasJ+Qtcv62uBkWlkjYeK3l3iFmfH0i5SLb1gw7mFPTekdIyxeKxRbquQcQw/3xgmonGv437GJcSO4qTeS71zKgHsESkJmqbV13EPYDd1FcjZHd1EeuTK10doCjR1OX2Hfveu1X8b062Iu5+0lCZqP+0beOxjlaQ5pWBijJt1A5UBlvZu4FqJdiJRgjzH5VmyhZ6OehjnEM85SKgVB4ahuYNJGQWtN0sCnTKAKlwZw92GLYfvTkjQtSUq7HeFwd7B8I3zP6AjN1j8uW+nQTohrmndX3J74VG9zq3iRwTuHXcDDJbkKj5p6TWb5Sx2Lx9T97qGY73zUPoW10UBskSIOXRLIwlFU2vhfkBPVY
    sparta: 9BNUkfqajfwuron7p5agwbiwdaDRHA4Rv4ca8l1YjvWrfBSSDLtWtKmr0/IiGbwZ9u3K97B4+gf9bAYtKXNN/wE6JAVuZ60FwkdnS18heQN8BYC5ScK63msLq9GfkubKqlPLWB6x0fBqUREUJlfFTvbK0S9kcSBAyHj9DvEF0hZnUuWAbixs98qaCsVnrF8lqWR7VPDHVj2xSnoNQ4NQEz/3y1NspOAtyZkxwHutdY+Kvu1WSppM7y4bqqPcmrW7IhWnh6YgKbNwEUyDvU2IYgjKl+jD9dXeMXxDN0QoQ7/Df3SYx8O0ngGpipRulvJ+edPNc9SrT8qSKzfVbpSSxXDkoErsajfVDTPaletQjIkhE3w0BiF16LhBVR6raExVD3m82lXHcrdO+fUv4WapF2NW5h/rYzWB/KCBgcUHhWGPnRdpTm5g0Zr7GzyXAxdq3WBzxwPhb98y/kqCWEXzLzM9jtW/iN/qMswNMlJL34+ymLAgziuvjPyOVq9yUnDSV7GNnoMYH/nxfKhx7Yu1GBJtMQpV//XQcZFJKfFB4hNz7X0LsI3ujF6ZujJri+xkctnBUQ1KH9j28lh+yLzwAJiRqx9UOh83EBlWFEfutpCLCRwf1X+HPVnnYURSQjT2biw8wtLvLiSJu8hvCeAZmxJblONxGpW+4EVRenFuvaU4iVaFHup50OHz9nCmGSWwj1soDU8E/u2Oz1eJeFSL2G9aIKRffjD83h7VMyhLoT/lFxeiS9sQBUwbms8Fj2GpINnH6O5h1sakmRzMR7Iaepr7IS7gtf6dVFfvZgXei0S8AZ+ddQkNQKWg23iU+B0N9xtd8Thh5JXA3dWx8xknzSOfNUv4aaV39RO5mMnKHx07HwyZobfyJXf4Ud6bQL3JNSf3JY0TooKjLgq8vfQ6wpGSXw2tn1iLNehlajHNMHw9H0SoSDUmTratWimK81areMb0MzG0mDVPavsTa2ZmlG+e7hWMD9DcOIY7b2xYYxoeZM6Vix/33Xb89fWb87mRPfRK8D06iAV5w4mk/UHEP+IcctTgh7JkZHtCVAd8lojW8kHDlOdB2LROrfA3iqg/QNZbY5DDJ18SSvETm3B3uS8+TtnHl4ekbZeGL+8yhRd9tDnfn1pDspkS4EzXOJFTJnemr8Qxduczw/kob8AD8FTcuNMjJE3Eeis5JRQQ+63GmY+bwUr9H0dsjUpL2VYtU+Iq7IT1LaNjtANXFw0e3dX8gbIRGtN1pXojVAhIuANVBpuQ2q0Q6sxwwca3vpa1Xe9MTp/dJCWxDU5nOwQV2xiqGf0nx2DfcB15bTtLzALGouIpQetBNNrYrTnQj+mJEW8MZXhd0DbXIHVT4mXQnHYqZQtEFhXsclNwmdjimkLsuQEKQfzSFSi9j93+XC+OE8HUC6NTFaGVoSEMK0bfRI6ZPTYk/99D53mDYk4LVbNpZbNHMlagH3fxM2pfU7ILypqiXsz7sFuXBEr17mg2pQcCJx/e6oPFeELHa2KI61fdi+j3u5yybnj+qwxAO4Q8sesr+kaOfs6MNSaqCz0d4L358wAmzGoJxtNp7eGBE6MQ2KB07Z26q2aLvVtHUnVDm8bUYJmuB+T+VSY709eKR+WG69PDsEiUHayDfc+t+w/gqytGTQV6X6YQnN/XJT/wIan91ODE4HSgcYU0JdgSmU9hLfvDPf/SXsBLBRWNwMr8McOm2+ngLn70KUN6wFUwy4g/3OjB3ezYKJuKOei6m/zYZdG3JAnBRTWMzogc9mvphfIuk8jZzZOOKfmeRN4jPbJI25lC38p9xHZTXV5e9fdkaEdosd74Lj1FSzbdjYJG80eH1Fugc6ls3YecZnTOOcAkIfP7BXBAHHljKcfPddTbe0ILjax4LtMyAYhhbl56D9Hk6Z5+AAb+3/cPuV7pRG1uKm0nsafP4CGAvh7+UbbVuuW8IqSbT+crOCo5WTSec4bQ/IuWn+hOv4+gFn9tV0gjRVJ1cu4AFOS3N6f6ZkfZ7XaVIUR94pfnGWJRj5rLAHrEQM5DEFy/eeSaqoEylgjeZZs9d1oxdgWAW+G2jA0h9Moya52HJQ82OLdRFiSjcY6OH+4FfDxhCr8OzoFuD3QMzK1p1nWsXilMave3yLyqqICHhvWZjXPormo0dwWBP3jHDPVBY0xbPA6sITuf2NmQ3OBgxG2iDjG3BPwhkDcMlpwgAi0k4VQNJJRINDwJyoi8j8NGdS+B6YfiCqlaGFviA5nXAR0G3QfJh+Uk+sYQoiRhcrwJtLbgt8hn516pJxQsqUqGqqxUxHrK2+XUdQEePS2hgdgDRQ+CB/qLEFJ/IkiiWin8Ff/dQpzFHiKxorIWFIZ2uGdtkp4+1q/NYYtHp6fxbHpPJABz9DblsTd+IosDfHYerAeBeHBfxgctCXSGKgZBmVAevg3TYGLrhnXdgbXcv9lfyhLjN7i3jBZSj3vVPgrngpxf2CRhdjTLMfSpE0vuqZpd48SdSyEPL2lvy/pQvMXXE0Q9fJ9EGpDXLia/fDwyzAPcRJhdJa3yNwjSBfGyKqHo5ztNiit65i06mTIsbNWrRKxr0HOuRoLXi9yEkMcg1cmfiCGmqNtEUDlXteGQfu0MRkKP3qNksWVrFMl6ZLPcKTix2sY/UrgzgdXTktTLNwD8aKazFuVBNBYNp3YvV5TvcNb1ob0wKVNLq7WpGqZGidbdsxSn7AKFZCTcmEwBlcGAr+mhmdMUC9DG8CHlKw6yyj5czrq0yynl6AJ539MWC7jNBfYY/DGos+d/bZKhny9ndrI1UZGIyhBdNir6GHL/OtpSGF/0nyjJdd59tR1xgfteFToo/DpgrRyYckapDvnCH1xPTTdU8rE4mZMJVs3+rPm4+FT/cp0jXp38PTXYzJWmz6GQm5MTsfGM9KBwodpO6PfgovhYQtJkkx8szLNH6peLdsCfxqo6Hq6pLGfuKOuCBYcDkqrtRLApTJM+tNP4xUrOM/RFxh8e3qLo02BdQnDdBOWoKNnBUvftq0XlcsrjxyY0k5+NIOXr/eXXMC1P1loUYRxlNLVVKD82Px7n/3ECaHNvNwddXlQdJY2ias/hoccBp+7NRFx9hGTTaZa7PPKYcXTbk6eOHFomq/nDuz7LPogpTm+t3HXyUMJ3tJZSVCMJsV7re83tQBBtgSeVX1ery31wlUHGvw6EXpODNDxhOL4qFyK2bOWYy5BaiDot29rYpPnS1VB7QV5PlOUL1xPx2rbKrnmeScxXMDSOftN75va+1EHm8FP1QSzTv/KFcMO+jNl898Rr+kSVGLNL8/oylv/l9Fugn+2YG/uV8lfdSMX0QRYuKBoTLVdm8zcrs6Ah0AcHpXaAY37rM3DQJLp6RvQz2rzfdt3BxaF0LUUXz3iD3uKNgVfwSoxD2AHKmXzqUJNjNuxZmx/mph2n9ysRr3c7X/W8ws6iuC9Rc5ZeT3I+Os3LIXFYiO6vy+zXotbVUo3QY30Z/rjY6QpQq/tl/xWZ9owMPjMxgXWSi7w2gvr+5nh7GaBhmsZrW5jRVKu8iJBR8msOEFWWXLDqnHgCKk8/6r3wSiHvE9iP9nJ6UGg+/3R3r87KWUDYGS0ur61ypH900fgBuqumATAPd8+l8mNSeDKeDX9mK+bZ6cu9NzqPsYfruKmwUDFZMa8JRTDDtCuybrpTxHdIL2c7c8zosZr1a4ki7yusThuKRcRFP/hI4VTeBLnamZHStKtVqU3D9OuW2hzxSTGbOKHWJU0L2XlrWybsfBB4y0KK42Yoe1MB1y4U0AdgUb4lUFY2z4Nnf2zuopkRc/YUT2lDUPPClGbSg7rI+zbveSqF5m4yJeYp6BzA/HqqoWmOhPbDPymKqgg/PDwBZVm2tmHymgUgDdc9waolsGIssk1VND8XXHClKfs8y1qN/xbRIBp5xJDJG0uvpInJFhVvuWjDFbZMcK3NyNT6eaWxtanArUoNZMnZnbHXnKkkb1jQWnCbWxUIGGBEXCUZ8A/mKoxEDB8l+VmJJW/2yK9EmFzYmJy/RpjyD/lfhHsVjJBSYIIobkR3C21h78mpUSWDdKMU2h4jtqegoSYcengH2EVhy9M6c/UBnyIblIx/O1faU1vWGWJnle8UXWHpD0EHq+5P8xCvyIHgOTq3zCjwprySeqYG7gmnR3qLbPh8oN9loBGxCq/YhyUa5Szlg5OK+1qim3keVRqQmsXy8zboAF/C/Y0SpKB9YLo7VFFEodiQzn/YYlY7i/Xd8Jn6CjupRegzNPzQXwkua4On6a+qlgPAljJ56NTCgKahNLMibRIrVoLgOEVV+PYd8OVpS3Nha6JahKBbb2tWFsFKYFuIbh/o+O9ju58WiYJ9guvpSvyAIcF2+fl2TbfYwuHYKjql2Sxrv/NC+lNsJ8Sk9uV/0SAOT30CymdoNiNn4PjBQPHs9EpJnq0chDOFVAb1Qv/tFg7NIBYarsapAAmUxlC55TRL1lLaBXdFrmHMG2zDKU0syjN5GCcU/7IaLXsUrEm6oeHyncLRs/bYubiFlI7RpEUqEad8NAX1O+edDc7iTPSBV04SI+ydw09Xc55ZFLUJPPLSyqW80PWQD+3ND9feYL/jmCLcSIFn8EyAgjwD8f1JximewrK6woIvEtsMCg68Dwz/TwSUoM4dV67RdxCsYPU+v9iETUK7JGxJa9YzxcPhU+5bKeJo/OiJvwmZcDjOVeOeeFMtplHI/cYp2WVp0spWb0YZIGmhPqDaLjRtvLBdZwymWdHqNUjBrvYzFhUetfaEDmzbFWiK0ydnCCueIA0EwDYiX+vcjNPwyiET5aO01QTuAaFe1+qW2DWDVxVc0Uafip5BAbB3IyFXTzyfj96DvBRT5ValBkmjWSf6lvyMhXDSJVyuRThUeJTKjFnmdo5XMKZgzzztV8yST4nydVeGqhymjI4Qh55oNX+8UwpbQJflFaC/X7oFpY9FP44IuPRbYcf/WmKbAmvj7zBt42xoeX/mHkNVQwj+qaSO5Efw6sAp3C8+wrZiiAoUwpuczGgTJKDTsWH4Q6SuKGkDCLcpUhEyl5Dg5RUXJWAHmjOumnIy4CciWvaw630Z+SdchsUuvtCJFKgG+3Q1fSLsnl51lZ/LNtIdptEdvOHbRVkJUCsEKpW3gjNWTqMpxCoXcrPxTD+Qr2+/bNx4klDr+EinjO+WVnbqtPhVoeolTyUK3t1eenNO+6QqV9LDIZV8riw7mJUuZVT2cklo4gpSgSO2a72pAQl3Orc1KKINRH/y88NSEystkeQBi9UKTSX6ozW59/1NWqnykDCMlUIWd/R+qS1kM/uqJrcXQl7D/2KYj5wac653gG9zkTU0g5MSnW/LqT30nH1KiFf+jGT/qTzf2HH/yM5NbIbtQJS0Jc5uziQ8MmDGDCRkllk6r25f4QPB1P9c1n+L9gDCEBs91m95AJTRshWSsQvqmHP3KQVfx0cUO+Xg8qCyBKfPuS3edA14UPgYpXxjgF07CorTCQ9eV7GKSJNtQVV2oI5lkf2bFIXtlHnHfLCrsEj+PrNz41cr+YE661ErP7mvnJIj0ac3dt95mpJ6ziCUPvdZF1c7pu3tCi1/VHBLtKKfr9gZGb6O0lhZfFTnxLJXxHYh1+AynjQJ9fOcqpV/KZxpw/Ora5KplXpL+MtoNgra5CPncWyA9QiaMGpNdFZ6szLRCjeX8W57uCnaOxynI98SAhjsspLasDJqV4vJ+ZNjUFiT0mdRi4nt6cXHRm2mDGZ1W9fkicMfdSUldnmIbEAcHucFtDMeWhw6k2muL8Yqb4pgy1CJ5rWOhwkz0KCW8VHsIgb34GpGvcjLfetMUHis2oFybM8QmSRIfougonyHOvCjTShgT8ldygJvHYKMsJtzJllZxn+619ytMRP8WROIo+BpBlFgkEQucaYxJn/8iY+3hrXn5LahtE2JFp4+TT8/t70AHR7QReRc2TsXYY6OO1D1vnrHpU/mh/5f9yAB9kAMvJs6HrW0/lB9QJdcoOHGlR98YQx4IsoBBd0irXprd2XAjHvv1W7bhuBk6q1Ob+WzQ/a0z0d2q1Il/DJloBVzWFNr7WkUceLBpTh32riUN1frelTlxL9gDKdSLFRAB6/f8xaw3AH5X7r/5kq6HTLNlvIDGLNA2ChIrUPEu+fvScazX9V04n+VjsIi2I2aPicOqNAHYSsQE4J0PoqARbDS5Hj10p7Ag9Mc66dZNwuY0jDJNHuF/4BXR4kDrg3J6qD8gy5Q82fC0gb3xrImvnObUKPxmD/Xv2Fi4D+yMmw9K3yVODC+X+SiClEjF3copUTJkphlKPnTEAbF1QYHDKc6NFCDPEci76+8oWLGSujD5OT7THpHTOVYgxsgH/U31RQ2DiGVc1VCoxx9/pBf2fKxeClmbbpwSnrBZx5J7FgKs09RU0pHa4Ku/sAxRJtZvE/Nt0i9YdNtqgN1cH+rU2fMHiWw61DQv0nA2lyZpgrvEFo2Or9BRMwZpY8ktDuv7ZJKZQtpPKEx1C5ibWjLnuTAPnVgfMI9a9Pl/ISXB40LxGicUrzkwJV32ZRYuIeeA1IIhsZrsVzRusrE40+IlxGOOiUja/RgKwZHEUwiwX5nI++c/llgNERiMirigTXtHkkmnHB04GgnWoqRg2uwU8WI+e7R8zNI2DYwGM6qr8tA/RqWONBr4lxscv8vkucjZxBnXox5avVK1njhvNLXtYSmzZ5TWL3CuUplu8OvI4+vba1gQB2+9VELKCCdrSXBuoonH6mI3EL1gnFlNCt7KMsyZNrLfty4U7dlTHk+GwJLe3HmVbJiem69f7cqFeYlyCgBbLv+eZpJXg1xcuiTYYDtT512XIoy9L6G2Pqk8K6zxHRnQyv8Ti94kchEHCWcXM7SZ9io66LB28s12VHQ7dS3GY0kKc5qBT/TRIdtKhw/TvFTtX9sH7wLuMfQFlueZt1ZTFlQerg+kCsrrHcxUtbL/PHNIlTi97VfeU0zCza/QsuLKl6bCYQD2l5I8GQZmki5n4GrDntKZqKOByXtBuSzgXOEh7vTTzzQEqsA5pAHNEqPdJkDuU1dTb7yONlO+ljr+LKR6PUBm2H8ce+pUCkZgTsZlLGMXbGFpcUPov5oLDuJWzd7F29KDFSB3j02rXNQLXxdybtWPB/LtXSOvyIudpqaHdyVh1k+UOlz7nIxxAJypo9qrpbWCo0lhGGbMGTXTqTDdq8R2Pj89NtrDO3E1kR4wJLjASIOJxNXzeFTw7Rk5RrV31bTRCRxoyuGJU9RLxXxsH/BJgfi5F+5SyizN09DYAedbJ7X0p+s89qibf8zvo401tjkz7Vz6ny/A1r0EXE5NCn/bm6YSu+8hnLbw6LvPmV/il6wzhX1V5TjpTPolP2Ch0VUYTgS8lZniPtNbkcdKhsKsIb44mXzWZ9P5TaJyrkayAwJA3e868YE3pPvsuHIQVM1L6iGxoBpWRCBk/LhRHx39T3N5XLKqwS/vRrKMISL6UIkxL+mUYuVTAG6aX6Oxp6By8vfFgk5ZFTqU4z+TIeSKVySatXNbAw+4yrUFdRoJLHVI5rIOzluiLDJlKJkBDqBkNNL0YR02zmD9iRABuxz5hu/zmRyGTi5rqZmHEMOahKL23ZY/DBYMLDnQd+L/IFaOF6rf63j2u9wIehILR/W9Lrw4UhyCs+mVma/j21YcUP6g6+oOWShA0vOd1tTNZPmFxidW5/V5omxN0JT36HT0+oMKzESAHWwbQBlLymarpZ4rLzYiA4zqHxk6CLx21cBD/u1j3Ruh860NdxZ0I4wlG4Go0BnZ//OnUNcyBgE4cbaxzqBpboLKQCyIIiHnTEcL8ssgFfCUlk6C8VYfyRMvmj1oDx/FD8x5COSJMvoDm/xHwy0Os5xMrmmSlLU23mac0V4cDcDiJnG0ksvCqJFnv5YRFv+vK43qPYDyeKNRCyOUETzwIafBtmKi/rOHjHtUOskb7ofksD3qTIrkZeRJeFbd03hfpZCl2Fm4gOTqIKZdfufISoR+w/bh1MXS1pS5tBjl/bQvejyjLify7cBrG6Nf8fKMW2tcB1HAaMs9XL1+PgYQxq+kEz/d6gie/AKbDT4Fml+zxexIS3vtl+7E0+9Ottosnu/SAEOtZWGUyYwskEN5dhJ7bEvtSJkwN5ZGvoVPaInPLDGNYS1fzouYTXCy8cLtPzQL+jlC2NdhpKp96khDVkKtpyC1QV1ncBuNjaOLJqtwT5dA8jPTTO1PozKDVnXLYHTZtanYr27yYg4jzZ9NavJ7zCEOCSqJ7yEndRVmdrz2/Ty1GeEiQIRur/6GPImZTl6TmaLc9yT/pJHtFrwSNRkPErJWkESWX+1GuWy6UEROZROGEHouWAmS9iO80Y0osKWurGeMhPHhxhCKrTHI4nVqnQf2FazEmPfRP0ybyp6MhDs/qlmkxztqv+gAlsDHSOq1W7BxutPcLVl0wEMlN5OEwsE8j0p3ibDQQhUoafiZb0T32LlUXP0RC4t0rwNvOD4aP+5rPfYsJS7dmATcAOKRqay4jeZNaJmUsnlGciZ6o5Cqkdb9NOhMEl1GMgcm/SQJC2/5GvpujBHUBSoIBKtkUhF2e+rbM/FQZjVkpJ0vy7EHSlI78+F5tOlZi72h+DPAF/06ysKMy6hd+RByPNmicSY2KeC6T+Y0GJ+asgHcfskfmv6AZewU7s1Loy/Mz8ol6fzE4xxtxIIp5LCE9CecyRftG/EgBbxdUUP+IT61h+/FIcrLjyAIqIODFe6WAaSk9sbOcahBNMTkab0u3Eq32pSIBzBqCxNuVhhbNT5GBEvrGGDOIpv9PnMnqOcwOaU2294QNrs7euHb7l6FKl2N1mCI7oiPkfZcMk+0qPNf3HXN1i3LxGpJULzzuYjsxjVb8CofEjaju+ze5E8LQlhO8ghDP6gp6CpvxfPNNEWZg1aqGRyoK23iZDc64ik9zrMImpxJLiYuXcjpxLRVNLbRoF9LzEdo6rD+yglYNTQacZ4ZRVzKH2StsQ0fhOGSWFQkqV26d+IfNiGdClcqKmn7BMWDSnhhsGunTtAHIgORXMHxAhTNpNf3zx89uFOeHZruAUUA6ejuqboxRseKDJtbvahowgbmmK2QmyEM5VgY9q1NRnqyv6pMPJffDCRv1kH7hzPgyA6VgenBWk17HOWPMal7qbpvQFpf33SjZ+JNY9tM7KJGt/eIfUq1gtra/siAhbQf2crTkEmDVKJz5RWrAoLuuLtEXG7p9TtCgN6f81qGem4QRoHGTJOq5I+/2Kxn0UggFSASEmYZv1a4S3ju/+Zq36EJ0yNMDTtwQzFgHmD85Fjv5B/MQdsnwZEztUL6Q5dRJdNYbKZReHLsL3Q/LIkzIYsFXj7+TpQI5XZeyHBELwWi6moUoqCSlTRRWtVmHzMtHxeEkUPpTDsNLRI/iM/9+qfbdG666sQ4udSOYmZwIoB57rdTOmr0dKE8h93gDNgJ3xkyNxao+i/dLkdj+v3eN+uP8RRvWv069Anv9JoILYhgy/mp9zxtUuM1byAs0rJFBvIf8tEGX6vnFnypcvp3ZzqEpxt21lvQt+P20C6AN/9WjMTRpIe3cSnL2T1AxIh/7KZ/7ViJq1brUu8nyvJWFjhsKVtzjJVnPyFK4z152b8JF4N5GhPbtuhptODRK/VtobD5eGbkzoG4BMxYXhgEAJalNgDfGBOhQwMas6vXE46AFZGwjruWEgfLPYHXXIdUNkia3YsU54vMQubVGrPwarVa0pT7alEoxCsC7ASKIb+orf12Is/VcmfmFGvsYsi53G9jSoCdlZY4Csa3T3Podw1acX/KR21MsVjJb1xPrjn1dYQmS2lLIXtoyx8rIas8bmtScxG4yycLf2jb0v2vbTWQYltKOXBrKkoZ138YiHYFL3ufijlLfOGNtjnDVXp4ySS/VUgkrOttQDNi7qeXY8QZCfe0EXoMDJW2J5PTYATLmTdNjAV+r163IqBNYi9ivuuMeO+fD5nazINTCoOm7TmgJepAe5LYpcO4F/aKrFQDuFFYY+48cSN+St+0bKYmk5okV0SDz2CctR2DmBfQnA7g4yZ4j/UAytyXNnBtkwctfMqcqP6y/CQ71l7JX/PVtWfftoqlsbo9ZwkBGnDONn9Ztz0Cgy3oaO8dqt/jraxJUj9vjKz79mtLFwbzALgEwpLJzrZEXGvfwJ3NeJRvEL1xUq/Ts+H6gl9+pkCFvjeN665a/jJ7372XeO2UwcMLN9kW/BdCReKrTjrGcc2nBqslusj4RXAIsBPSqxHVFLsAZGQy+wYmPhbkXPuWSD1mzEyVbUp4njNtjHXyE+Sti4Q9LqUZwlO2qvK6eSXkcSXRYt49W7zolqscr7NROKIoeUYLAMC+fiD0zr3I+n9QQavRWhBdGhpnh2pDhlD6AzsUZ6xV5vUYXmn2Uf6w+iE/sWFcjnduCBZARZ4gsJoHR5TFWbPmD4a/oN/EOmg39gsTupu36rwKwpF1f/HmBlM3Q1ITHR28sKZFStYvk9fD3TRY6jOh5K9orRPJE4lgAUwptVFTyBSzC6dEaVimS0B77+4sh7f+LsZwcijfyLD+zdfRRz8cv1wbdJ9MKz2m8KyWZc65KiAvmjUe1U7WbF3yA2XdobfyN0DXXYu15MXZHxKBTXzgn4SxKr4JrLTb6j4zb/gq48RL9UX92GZ2CoOqeivfEdvz5/2vp+RB9fWFUGUSI6P3FW+GMh6ouhVWUIFZJ1EB3Us4opuJPnxETAlTYcukNJsLuC7aAdL5DXRtNHY8eY1x4Y8eC3w8vEX90oLg6XO/wMEu16SMgLBeUj0qDH2xN37NG6ue/3QPIAZGIqFx7RHUK/cg/Imj7G08iXO3BS7YuGZr7OcTAH0SqFXQC4SF1PICZm9rZY+kOYlZ5WAm7zc+URLV8lNTkrIaCqfIjCpN0dpNxpJOj5WfCBHM6feCc/m
  post:
    umpire: HLrR/81Vg9sUkVVsaBBlxF7tyLNS73DWI/qcgYfFDHGVfYXZM/Pnt97qqtDGrk+aEGiwisG6oSAKsv3hqMiDeUZKvwShe5/dAjOWUQdt4o81bTUQYmsSV3sSAvnaoM4E9Bx3b0IPfCEVY85vHLLogI8jK48UZk3cotPOFa24OQzwSz4tFNUg6yZqEcdtkcTc/BMiDu5X6557HszcFsTgttEaaAZkjG/BPXLq+HwYhT21jteasIgSl8WA5R4JTudtmx7NAHlSfzlI5YA+jFQaa95uma240zocWHsCDTRmaeyonrK16ej5CiWDUe/x7apR6D4anq9O2oJypT9fszSDyiySG9kBM4NNRjd1jBYSUUXCM11PREfkwlMEfAuLkOyQigGhsXAD2wi781B9JoCcox1KFf2SxUWzPv3uhQCrr/MSKC0pB7yDHQbnzzh6IyZcfcrdvULup1AZ2gt6Km62rAUySJdq/Le1/dwBkuL87uQpd7gagGD3bdiCADrfibfYdTYmHGSJVfVLam5kTOTV7nVCzzxVsKSbV0fW/xBjQOkp2KLS1ZCKRi5AYTgsecQUGBJD+xZn2KVQ+ty+Nydd4jQR22gZTQOPFfSFeyEmkDMJL14Wfz/++vtGPrlsM3j7IvLQNuBEOvwlBoROQLc1+ncLs3MpL2s9ReQDpCJQEpvEOrTvv3evQvqw2EODJ17RhoclyweaG5pizEF2I8lMFaEdpt2GdQi3sxKNrZjsPvOg04GXg7JwfHDI9eIz5RHPuG7jtAymUQ4ySWYupRk+Lw6PMeRF+2uo2A0+UQSFI5DS8hbXiMaUGviNw1HgeYO3IpnQz35O3tN2Ff0AU59+/0DRarTTgkP/2twxg9+OHoaZwLwC8Y6IHu3FU/FRSIAN51n/QbyA2n91cXmRU56+4hCoRDs+rBTNFLrJqzeaqL2hEMZII5Baq+IzdI2ko2QoTzqe4ls2z/vldnrC7Q+gLDYZpZ9mVDcWP3p1J65HrkyHXbIoq3K2r9T/KkrC7wtqYoa3J4xUusc5xPT1U/cb5Fp5HzTQQe9Pzfp661bUlORaUOeRWc1F1WxAvnUeiLVUZocBW49Ay+jbm040z7okHx7iiUHE0ImIz6p+jhdRhlXKCGTpkcfz2BVSLNdz1BtjSZooC84RvkyzptuIshPQyo2Ak2Pl1NjMspeaTJm0XQc81HkWxlz1rAsSzevocbpT9l5/FuuBv9//X+2oTV4nPsIv6f4fZgSUeRGfvarS0fLBhYs7y2vEjKvuMbpGWJ3+AjGJnaN5Au87TasaLPFRX5DDe/aRkiGt9ogIvNw/rNcWpTOXrE5WsbDxqkx5InBHzZgGEhbKI0/o8pIjMbnu8PmgfLmNicQ2y4Hccrlb3bqSK5eYWikSCUWeg8ZyNUiYsNe/Q6jrjNIEl3FkU0ScBBn4GqhzyVmYaPXTtkDNWNO+6NYFPr9up0F2UlipPW9lum2l2OJ7U2UfXxzF57SEYUuVdoUb+RzzZMc7LT1sF6V2rQrQacMTV0pjDw0NAqVPRllGVRPn+dolEAClS9ANL0xsPjUSgEtfbYvj6m1suQvpObYstx49mZwxJvr+zzZyjsTTNIZPtoIBag4dD9qfMtnZGCZugsZK8OXOeOPxBKj7gTA68MR5otmKG4WapW1ShK+24BR+LeWs6ia3x3/ehKIZF2o6mVo4Cb88GxM+psLgr0Q91DtvmcENpfI+Ev3ZwzVMholR9rn9gBsqx35noPzuW6DAH8F4vU9Imk+mkTrbR2EYIwlUce7fcpmRMA2+0JTDuYG1wz94cHPYXZYRJnNfJnV0j5iqeW88VNIew0pJwFqOxUvB6fPIBerlztGbNKFHtPoyVYvDE3Sy3fcHikXOL4wcmVe49CeCFZsQpxtGB+dm0UmylpadLfmGs7dXeeuZTxXeTq86hnwICDwRnr2l+3HecJdj0UH3N/bdqTymRlZwCRkSZsEONCkSzY5FEV5ewkPrWJ96zXnSsWdh4jjBwjdsCG2lQk3/8IdV1zYLGdlIWd4lchpqf9IAiq5lzf6eXjdDwGtEAPUze3G6g2t3LruIWFdHgv+HFk5T1Dnpoq3HXQ4RxvmGsSiprjGlPGskFnXJClW2Zp0h0+Hfl3vL37zGm9NNghxLQ8hE5lVwICkSdRcRPpQrgkUZoRVpX1P+acUJ69cFhMoH7wdwJSYgJIdHPhVfVD2YerOvlVqriwxKE9sXiSVltrl1Pg4mS2N2BBYosh5rUixT7SceIKyHZ/3Yqsft2DNEJmav34PyFSp8YWg+ANtW6modKjjHUngzb11sZZwSXNZKrxUxU/RbYvFxlpyhIg/7t7gbuwrqbpcptM5KlinRMARqyiH/NquR1sdjQJnvmaxHwCi+2L3PD7CopSga0d79sZDrGKfNInOoBBbt8LW6c8CLjDJqzISVvOFJRhKfTK6/YwI/2iP4M8NRqcK/q5KQT9EVeVFFfeXmzTnKL+Edv5JW/JTJxZ1jTpx30uRyoL/RXxbbkN9hJC3wTbLK1qFfIMNim9gEahxYA9LJspfLAO+xWQU17w8uV28pJ0FyhiX5vQJQR8VemJKE9lGrHjN4BVdzyp6WA4HREYXYYBAP2Z0c6m8Q/FCAI7FcF0noVfQLIW3RD6CgDgdKoO9W4OiBK8FJji4U/RGqxmUqhTekBIN/zgKzIyrf1W5Iwzc/AsytvWgJ59TPXYNwV8f/iNvtmgJg26oDHfJuYbUujhg9y7hyhYbG7NmYZ5EJkZIac7T/E52QZEmMr2yNRKSXBA9/IZ6eAbtgL/gJy79KfEMvIfppZ0Io1wJ1rjFBamBU5lAU4zcnny551LN2S0FmmV23mDPJixVmyfa9uYqUUgKJhmRmumu8sY/tqCpYgROGPcjeqvsse1LXEr2bCi5AQbIf5xmg4Inoe1khGx674ddX3MvfIRz4gvBv/Gxsx9306W+A5+cyjXRjtu1dAJboHPJzVQqfy6OeMjloMMbIWGzEJW42ydO699TgYvsY0A0hVyDEVuLg3+/ykwlxPB3WfSIZL6CsbVGjsYdH9fHguiRkvsKqc3wQsVX29DE4eLA/REBKZCcE+JSct15jwmk6Zn3AnTMpJWoxkud73qMXwbKUCEeTREpc9CdbZxP5XoZEiF/QdNrwOOHHN/IzxDB85fdWYHizObPgynHHpGOuu6CFAy+sgqpMWyt/mtI0gaOQw6wktsZUHCfNC6VV6b1yW8ivpn9snvRyq9cdxxL/79RQ8sPV1oFwGuwHQ6+9ze8F+mVF8Dpc0JqNAPppGO7mGtBQHSLY7XgIx1FrlJClln0Xs8e8YWmrQYz2t+qJvl0Z1AxMmstJXbBMrhPtCoS9XqmkEXJ7owQP0HEdsNalgqqqtUqe9lRnlIoSib+cNRM0psqi5/Qr1udtVGfEjxsRW17le23Rthq6vl8a/nq1Q5SIc8qe1iKUOwrgsYo/rUwTCRpDw6jnC/o3QlTtEZlXu4i/JlSKKP9XJwFBchyunXOq5rhlRyR8DRFXun38i4axMJzaGklB9uJeHKnvkhnuN21HJZeo8GmZY8mYODMM3pBRu6Qa8CcaKYg0lz8E5VKyUSZswjNREwGDVbzNrjUgTfjAOIEdFji0Yi3Rpl5PJnayNhwAfxLYrwLX02PGrpitzqf4PkPW7hMVt2+JctWefD3CjtDzUB2BPn83QNu4lX76EpVE4soHmj0XrI1+OACplMTnYxp3uHJFR5TQVNxPzxrqwwZXNUFWuF1lxPPv/STh4uYLefpwpLsdhMn9xrnPBCFlzTnP/ayRxc5ZFBeW45dQh7Pw1PoeFxScCHubVuzYZMH0FX9wDJURGtneBj0KUfwmt/b5J6QdcUljGGinZvUrD4AQ9Zi3RcUNGjhjkMznSDTmSC1Empzlt7L3lajUx1iXMXu1DSdinCqUED0ubFcJzWVhITCzjtqXJxJrnbDu/SQsfZWMotIIXYMmYwdwnPLixnrHaey55f9s1dLkinLM9sGdT0ewwYdYLgFXtbVmAFL/pczAwiOGBcS0lBLhMV7fw9cGltVwD/sMD0lO86tFRGQPXmCHuq4Mmx+VjrZArIPDbkp0FS4MinACwp8kmEO+gBmFTGFmFl+oUjYixsJrnqU5mK0vJLNoXx2MsnvrRwofRQ0sjDo2hc4zAxyB+jRq5aNgHLfG9msNVV/OyWaplL2sWDT6u2XVtQ/IBhx/oWQNi0mGJ4XwGjQzuW1/CKsDwNjXTGaBKfqsJJc1tZ7k8nm7+ZZhVUy4yF8oIaVNn/eBfsXvMMHx2dO/ELh/l1WeAbjWsKKJr5hBLpuVvjLW4jKEN/3pSq4V+onrDGdbRuHlbyjlXrubUW14nlWpU1LPquUAqv4Z7LCBMWfUNTfkHAD09I0QSsJHb479Z6RFjfm9AbmnxtFNO8l9PxIQ+kHmiQLvdK4Xlm7XwJ2OkbxQkN3iAiv8TZF3jZCeYNnpCHLJqTL2ink51GcEq6Q9vdvwviIe4dljolTgy7osILw3mXJ1fLgdFv3JlpY2VmNW63ToKfh7qTxcmb6ArS8v2S09V4IUS57lnwyalfDDGfDfiWcRWDdb8aw/0BsNqpACMnENwTQJgoVGdFERDb5KnBi5Wz6bcxnrXmtjcJiWWHA0fZrTbm4zxQ7t+MXQwa3idoOAD7yXcZi/vqlQZSY0oRwwttkyQAc2sdpMzgrqigU2BfrXs38+fsc/qgYlOw+4oZusnp+BZXwUpoUGVkxA/f1wpDCH6OQ2BbzSd5zYDyth9J9E1Qp34ERoUdUXZ8OHswhiGpbfRYITD0JpI15fvJTChjx94UnHifph4ixfaqQnx7G5RCgcegRifG/yDxU/xqOywrw7RpjC0G5r8XC64WDFOu7bM3CXfjSlQeUazT3mOsaVIO3hLP0GfmaLsmLQ8sokLWQ4ELj3HOmYI1du2ySiKU5t1rvRdEwdC3LVtdt93+l2tVAFq2cRxAfd5rvNWpjXm3SYtMJzipTNXjePDmtw7k9tMbMAJulU0UP1hB5tzy1kwaVxI+fY53BPOzBRVvIDdr+cMff/DNRU+qUSYRToxE5BxvpgGTuJsfNkMkaBdVdmaWyIUIdKYjzJgMou02UdYl1B0nQMXZnJHATGnbB/32DqHKbs9yQzf9jLEEmKMsIHJrHxQWYEOpZlc4BJ36D8pH2VJFp5ct7MwwqUt1p5hGsVRlQ3bdJihAIM3Sl1X8gVKx9KIvsbQmR5flKBNKcbNFuTIulhJR4eKM/M5m5ylrMmTqw1GKAA+cGUocjpv5U1CHYxPWte8nBqteiCxaSX0uI+4I75h7k66gDCjrJ7jZhJeieLSOW12I23Nr04GO4QJZYSSdKwTJkh7sXwQa7QfcCwIYIj41YeenRticqb4iFSRxkJosm/MwUGR7SRNyFMSdMF8NkXmOZXEwIinfuS2x+2Y2ky+7xD9Cfwqjz0n9LhYJcG1icjbIYTH2vmDIRSo9kzcqT7kP+/5zoPuMuO+x/eTwnE7MfeyMAXflitigs/6iimlwPYC31doDG13g87tR4uGHqoYI/k1l8ba34P7nSrE44376Dv+u8tiGCYxLNe7qZIgjZ2o7B2JaXfYgRK4ywwbi33hNnrBv4DjOMjpNyeQ66SclK/7wc6vjUHzlAIdeRH+3veII3quGs8NmL8KyG/l3QyPZUfNcsn5KaVloEooSdHhAz/HzAabPGZ8nzg7QA8JdJx0FQWJiQpFfkW4v2XW2qzwvH0BV5RFk6DC+VGpHosTpgeoFBWoGnepuwdIJGs02ImIbu6M0BsfRlYhcyk2QMuYdsxPYP2lOSOkvX/m88h9hmDcE9LmoXl1IDKIh+lC2+QCdNwGrJHdHPCPiZvovvfbyGm0z3zmwaXtSmAHpgyTxaidHytYMTU+6hj1jt/xg8sNozaBDkfPkAmGVyYhYOqYMkXhyApjL8n/4G73ewET+h5gXxGf5ngEB/vfvfQiES0qlkmphZa8y1I5w/YNepDvXHylzmP+cPUs+MhwDJLoPQF+beFa4hH3pXML9zY8AfwN1IsKhw59RG19h/kRlfxHYhiTYwvH3ziSgs7t6TnLOFJBFE/M5P5w8LnyQgTE3yeu3OJIXi55UVp+8IhXbAhDWy/1SzBWvBuw4uPvn533GwxXWtTwVGDBHCQHYqIvp4YKqRDRvhjnBm51sMMTd/YOKH9ZmfXXzskrsuiJo2jbryAdBTRxcRsy2wMlbAUdhMfPmUL+sj0a7SJJa+5rtZd7r9OyElcktfne5i32USWf1Mca0KO8spUjKcVJX1dGyZXJSkdxTwjs2GfzHKrdw8ouSBG/GREJfSUNNubHnUWB81ng4eLZW4gMIrKF5GnAdPhH6aE5140uGoydmHB97Wf8V8/dmq9Ns6tZrCsA7ovcIneI3JzfL8zy0FT4SBVKDkPGrvPkJsj4pKmSZWKC/a2oORLmnaXO7WCFykzTVZ1iZ3hNTvBklpf/4q0DYrANnNH8z7anDpDxhBS3H0oTVS9qpVEW+/a9GFj5UTFORpQ1WGT+9cAHX0p1r8vOw6kHZF1fZO6O87GmMCkSsVu/Oh3W5s8Q70ON/e5liza42H1f2Tw5uiXrc8cq4O0ScNaASrB0VecLGgKpfRDNnFoxLYrZAdkIxeCQynbKHsAGCA1SrAMmSSsOH50qXXG+vkXp7c26H1Xc85OwAlPMV3jlHZv73ZmuDFOdzVxcaNk9Oh1w0W+co7oI/aiO3SauT+n8dkj5ecuDr34KBcMx+7vgmvuOmkxn8chcuxlAJLXY2RRhvLXRywA0KiKwrKsPIITxQ7rrRpcrphhdTSANfFHxE7EM5uAB0G8j7dfA6dSnsXGbetUHpwvBwm4HksLkvj7waOWkdDcylFoP0Z/Lsq/Nq5bG0sIUmZi+CbdyoIAVo2FuBCbLPw8V9dru7R3P30vbZMERVEc57EfASQ6JaAezaEGALYpoNFh7YOuiDCe+3hu0dv3mO04EoAzRW33OU4vKrbdT07LgYyqjQ9LngBOosS4IqdIfeyyUxnK9GVR/3Hvid4us6n5nUIFpPvix7NmqG0X5E/sLgVc+E69W5SwJ9bKj/FJScNega5fVZL+kSxNUrFwiHjdNzyasF4oOfFzIt/F7yIyftqfJN8MHYibrcL/pICFACGakH81+ESZ4EECHznMAvDBvdwPxAwQQPncZv7vcmHVV5e+MqRzxM70c8y5C2riClNW9XDh/c0MVm9z2aVI5ZbX/dDyD7MCtk7rV/7BJzcbsv2QGy18P4CCvdUBIl04dXNlPcnN3IImyWa1SbSsl7UfmJCzeSG/idZ5I5Rw4ErOuJWB/QB+6hF7onqINso9IuF6s/RRTS0azoxPIXiVXqZj4CXmtjdgDqo7B4VQ7XBvaE50nvCJVmmDI4hdyfSB8+w/eLfAI6/VxQOCk2XTBZQp8uL3i7nn2uUQE1dU0dBoCui/r299kpkee6WcK5/j4l92p303yEm8D7bkgb7JyT2FTqJCIaaHZWWWuSELC8cWMOzTswAm8d3UCpokRLZqKXAI0iBBv7dw9AcbvjJkaF0krWHm9F4uRqEIxjzG51d1oe1n8IQH4ZtW2uTZV7T0VPGOqWfb2X1zevJ5HmRWN+HA+E9reBQfygpzhgztHSA0bdAHvCQ1JlJynRFUKvlnplzQ7dtfiPhNY25QouWNi47dw69zd8qgEXjvAQotCllgegeNXnUXipD508xqwpkTbZ/iNZLlAyFa0o1q0tY3u4I95fRfUaoCXAGDwPQOTsRat7eMhXP029Rbe4w5b2FR4/oIGSvuI/tZDCEpKPL04vLMnGnESbNFHLVT+4bLk6mGVm9tZg7Fm/txvusY3ORwviLki59MdFY/4VIXwPOi2VzDrSE1NFejosCym9JwzBHR15+Yf25UscelXyi201nH+Eyb0LYFhcfGdOHuIqsgEBej80Kt0Wkw5AF/TffoMxWzUFk7iDhykt9ZUISfTwLBhtff/h5vd2Yk8ZDJVnDdvvfJSDF7JdKljULZyoX5+qE9+uteARseN59gC95aGidnxphhAK+3SpM0X+uLbjSGi8TzlA5l/bIbkkr4z96ha5EaT1AbEtSE+cMJc9NnYUcRS2NrkDTll/EEejUX6JPn5gVuIAkTq+g7jZECyJXukrhfniewGnxeynO3IqXBG20BqS+ITq6Wp+hJSOgNDg8ZIqlpBDc3mqGGrSFS6fKoQEBf2cZFFCRR6CoswnrkmDy2Pzec/EoBixf3/VdKOTapE2s8Xg5bA1twS1py2YOMzB2S+93byiw4ESyOYn320xgG6/f1WRmyJcO7rHsLdjO7b81f2gVxQFiJW7jWHClohV2mLOWv+GDBg52++ZkI05Qjzb3yBZeeA1m8DgmwT4gqZrpgaKhxWAq2QOEjdhqQChSghUs12xGzme2EW7cbcLBA+9s+AC8YpEdtc3KLJDVPnq3d7aeuqoWB9Dhb7Q84XGs6lbEymSC0+XjCUdKkxY3QjnceehT/MxziltD/7w43MGm6AXvbU0igBhKK3+bgL6XQT4rAnqcgQnYMQawrg875yB0xXz8rGc3JS59Vc6dUYKoHSkRpQEsCPP/3w01ajPziBx/a1wVcBTmmMVTfHhVz+Ty0so1cPuAV0FLEouzY7JpaQe1u+6w68rQG3IqxyPCtL0u9w0FBrKKxwLn9fT+IfMVcayQTliOLDrgtjL9LuCnxK5f6ZD7yYPnaVntxt7skIks1butyxuo4uSUQFWDeMf8fbXkl+pLrDWFi++vi/8FdWWrri3rQHg+1YVezM5tee8Val9YYbiBLQM6D0yFnaXn7KB8X6cL7jhEjfGv5rp2dnUBIsD5OHnyMj/FfnZiGtGvc/33sCwAdH1ZTXTunPdOTHXfxnsW5FZOlvwZ18ycFqNbz3Flv+aufAQvFkNjufb1XTdCF4+GGImQ3xtZfG2tLgy+XwQO9noW1a4rfBpk+NC3uNB/WE6pzD/SgV2Ao3JJ3K6K+KpaUcXdR/jVlr9RJncyQfnrZ4p5EaZcQdN+xyTSlETIT4Ww3Ysg+fcM+IWgUVrRw291HA4x/UPOOgW8m760RvZyQQGqvCesfa1FgJpLZ2kQT1nZP+8Sd13sYVavEUpghZ9oQzrCs2lExPfn4WjKhbuPMSgcXdh2wWxEqzXQxnAVzgTS4ZQfJFQEr3fsMBQHZW/dN+La2FOA7RvKAo8hE2mIGatHh5EcyfSRmJXlNZ8flEFh52gwIIQ2xZdWQ00O2RHb1J6d+suCyWZ92KpT6yV1FQNTAvlscumXHUeG0pBdF+4a7hpQQwhgUSVSlHDb0XnwRSxWffkmYk/8kfljS6vMefM08N/zbio5PABNSt5HmRzbOzCyckv52uuYgAik74QfmaGl5X11Xzx03a4Wxobls5thCs74gBJ9N9llptjQFeqDPDLhiWEw87Zq/URABh/4SCxEQfJuYW4SQvDBE78uin/OTqHVoXISIcoSy3tjrTARZ00jy6BRTNXyxS1LXzppbc5mkh5p5E99zeL1TyoI/j3BblVsdSXcUjmDt6hdVzr5UlKIEqwMEgBhY36/a7ZJCNpQuyxq+FINGpNU5e2duzOgKV8rQM+Zj7PO2WqyKQ3wV8xO7XvPRgaYgr5ZguTbMx0r6f8wYgNxieEPWxAM3iEiQSV1tsfCZls5MLRJzahhJjAIxQejssGItlYSH8NBPJnYmlcigzGC2lo5/fcSjq0/Qm3ISPddVUAWnk6qDS4cc+OCsovHBXLZ3FvMAiZgsZIHWThmZVAOxpDODV74aJEqFF5Ou1oME88X6HLuxtUYO8v1SGjjQxjDFHsL7DDnMPlAXbJh+n6NBXTOSbz5FQoaV02mtp4XLS35y5lw5IdoughL3IrXIug8Q8lUYdC0nC6xWD2ofsECos9TwhfQG3e+Me8QasBx8VRnYLE0WF85uiJ9UOnGr+rR3MyNwW1F8BEcaoWeVMpifSVUtKKBeqkpN8IwQh8DUq5/o4iZvKOx3/N1rqv3xWytCrK7okXjomNwnpfNO9COLrUMxHW0YyNZOYLMwTe0Rl/3CKhoaJkRbQYVv+kwSpwXTdcbWUZZBG5wmj4XSeKrYosc4H+IFxq+pe6NgCWCljzYFqdyM9072f0zS4RA9G1mAsTtJ1A7WNjBCyifQNGqZc/kPO2I31y6fzSASk6MyHjLTwpRC48qPncmyVt8C/gztOqIcgPCoDOtuFFpaacy/UEM/nVc1kYquZpMVEIuIDPl0BaaxBJZyGPJiid+P5rytCayo9WeWDHCglc6F0Z7o3KiZSlV1RrMYWTffxrA/MFHw9JsuVgKorxJt0OluGgrtppXCuLBSIAl8phHSY+hsNVe0voJOdU3R4HB4wZVXe+sNu1BMiBbkMXIAvTLk8A9j3olp5/BgEDLmpxLPkH8ZNecRiwBU9rRONniVaVfDu/oHJ++xCp2J56K1mYGem2L3//XQy5eBCigGbDGKK4h3g0st3dewzTsWMRfOHnZQOsRDcV3D+HLfP8+FbJFCste2j0rVf+0nlMDnVivxAveV+eGVOkwEc3fDcK89649NfIF+muKV8DIsTz2pdg5uhvFy5AAnzkVy/Bf4KB5036b3/av72by918VkXIBEmbUevBpsiS2AzttHNLHMBK6EpWLk42PtgqeP3c5o+4CeRgwETnt4JvpZ6TguDWyR0qjb1tmdtvLsZa0IOLP6v6CAyP60aU/9M7C1z1RzsM3Dr0m/lfQLD9OIWuZBtCxkL2RY2g431bAEtxhRDWEOecX2SNeNaPqqgvNWHMCN5qkSzToHGCn/gNMDCp7QzNpTpdvMYpkEH3IHkC8Hv1jO8ywjL28qr9HJBKPBEpS1LrwuL4bF/IvNoIgD9Zp8TVY4JiMlfoTpik9d48uzYW1V9MEcqDYh5moB3NUcMhX5n90GM0VEZYaT37cI
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: r0rlkeDb1/0bxJC74juD9V/Qb9nCb3f3FKdKjoPggxDh3CmitD80rRGEwVTkB8YOpl7C5LO6+xN4Pr2w6g72Dg==
