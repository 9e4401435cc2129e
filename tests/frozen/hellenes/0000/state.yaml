format: herald/1
game: hellenes
id: 31432929286b105ed71e08a468cdce91
turn: 0
previous: null
kind: start
rules: hellenes
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders: {}
amendments: {}
dice:
  seeds: {}
  next: {umpire: ae111ccd622fe3ed9e931d6475cf35c60570484c3a1e1982e08b03b27bda925c}
  rolls: []
press: []
events:
  - {season: {year: 415, season: new-year}}
  - {dealt: {side: athens, cards: 6}}
  - {dealt: {side: sparta, cards: 6}}
position:
  year: 415
  season: new-year
  era: peace
  prestige: 0
  expedition: false
  favours: {athens: {}, sparta: {}}
  in-play: [50, 49]
  played: []
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 0, pillage: 0, tribute: 0, events: 0, prices: 0, scored: 0, expected-sixths: 0}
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
      field: {athens: 0, sparta: 4}
    Megara: {holder: sparta}
    Athens:
      holder: athens
      field: {athens: 14, sparta: 0}
    Plataea: {holder: sparta}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 3}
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
      field: {athens: 3, sparta: 0}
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
      field: {athens: 0, sparta: 3}
    Gela: {holder: sparta}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana:
      holder: athens
      field: {athens: 1, sparta: 0}
    Segesta: {holder: athens}
seats:
  athens: {codes_used: 0}
  sparta: {codes_used: 0}
keepers:
  umpire: {key: 9gP8RCdyoOtgRBuKU38niX2TmjtYGX8IKq0OaJhG2F4=, commitment: e3c63c957a191e41b37c4a4e2556e615c7ddaf5196a25c6b03f873ff9e9fdb29}
scenario:
  id: hellenes/415
  rules: hellenes
  title: From the Peace of Nicias, 415 to 404 BC
  first-year: 415
  last-year: 404
  era: peace
  deck: late
  sicily: true
  prestige: 0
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
      Syracuse: [1 Syracusan hoplites, 1 Syracusan cavalry, 1 Syracusan fleet]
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
    athens: wzYz3DxVXBS2g3T2Im3jhsv46KMSd+YCoRXjIOHsFXb8Zoxc/FtTP7MDtlpDfCHYCAdz1ZbFJ8WacvNmBFlF3U++fjTpL2P1rrnxPc7OgQZ+vvSipev3oQaydnU33PkQaMeJWbpam90viW0Sisst5r8NuEBR1Q5Tu1hCl9fRYrFE1RJNWFoyywDqmTRHv4qyMj7HtVtuki9rr5nA0/KS7F88Epjfs8wa2kkc4bc/7wLy6betmL7kpODkFAEg1I6z1KLPKvLzisnkDVEIfqDEjmaZlonSIkK6zCLLEYsEbPNxIhaodQjpbKnz+V6hAZBQDXr70WDamrddoddKH94WTNcoaAG87JvMZjqjCbDheySxXSTGsvTS1j5YUwYgJ6wrtGMZBQ4lL/4llh2nCGuTF3fXsQzYs8/NfXj6+G5xokE25SMToCRN5TAOgYOYA5SsU7TPYuGR93QypG9wEm5oaObEE+/FVv+1Gd2Q6EBwoiZ2oinvBZAdui/okPRt2w2LHsVlxkdage39O8HaqfkBjYfGhvvnz1Bm9TCGoq9pIwv11HK74plvsXl0HNRw3Y/B/U9w4wCbM5KhcK4XuWWZEaH+ctp9rmfw6C3BB/MxThU+nyicfAuLdhfmkit2zXEYcWmX5X1oBiTlm5Kd8eol0PswG+1PfLCQPfwF0dyIX77Nz3c5FuuNT1WdNPlR+ZxYjNN5dWLDv/HHyx8+3ftmTtf65sk8cXfi4NftPFsB2gKpOYJ+R5A9N7fLWGxUteemLyugzXGNQdaafJowSH96A69DgIytMSxrcZZyTI596nlUnzcG5NdRueFAKTxCs7VU5iuARifQL9CVmBjkivpJsxYMSCD5yvSffgos7k1Vxo9ZlbB88wBchb1ThAAcICXhs0BOMT0s/1cZRU/jf2Te5QKOWcNSmL0+g19jhfDPFDL5q2KtJNAa0O4GQcqT8/xLgdrWDvo+xJYpLIENYuGKd0eFTspRA6FuIK4YllysKNziykCJD/vpCCSF45hTVJZ1/jjn2aYkBW/hNMHIqOhTTpUZb47LtBjhi5AZkFrg7A5bGVez4eMEsjKFCVCwF5u+M2O8cZokahMkYXjHoUigmhwhAoidcAGxNF61X/DzsFIZhT9pP2r++ew+yXtB0P/pRYUr/LoiA6lHpg1Xp8Ql0bUMbIBbiFSt1cJkERxvvomVMN/XzSNevfms6Q4viUu0/vseAydNOwiONY1sllM/adfNXqAaLmQYonsm32T4f3oHG7ICYV/hoqhWiqWMN6MyWYM22hNd+txQ7eYKQ6hwxHomTnQPxtceshc0LyY90ZGP2fQwBHzwVdqA4NTM3mPhWVzQKKkFPOef8XpfUO5PyitLe97tv8olF2zGwK5tMKzwsuEJoN23zWqEQYfswUxWMmriBzzzsxFRh8T/vorKrPL4zwJ9BeIVfVhueTsCmVQNgHXFxsBnNK21gh8brXLxGipVTVT3GMmo3uuKjoduR2jB5OcYLF9dpOruN4axCw11bY2KIjA4GKt2Tph33Arv1Qz/bqqpZQQ55zchOzf9CuuIktHW9slxX6yzVW4kszWjvBGOEAzgmD+JwsR7l5xp+vfWMWPNhiBpu45L6JIWum3SDsaorXOdr67bWMGTBaowo0nz9Bjj+Jf5OATEbpXbz+AZ+poXF2euUao5Ini60dPOpKbv2J5rE3hSzOWESTl8PUmOcG4mJh+v90peST5CD34xLnKOXRuHcF5BpPQpLks3N3kxol4YLlceLG8q/kltO6YWK6dsPHPOQ5ShL+JZbHJ5Emumq2MRzLIEmpW7LFN0Z5w86ZutAKd7fZ5rLlUq8Q7vCofyIWcSNBeEIdIjUv9ar+GALIfeQAaQeAFH+n0oob3Qy53+VdUGi5wZCl+B5ogIkVfQu6g6ESh7Fubu93VxklUfcFCzQs6uT0pqotSFp8aFIsIC8a06Ab7TEO/PvI7mUuFDpeOT6KHufnVLz6YJG7syRcSTU5kQtLERKlnIZx+AOmEQkeXRMUoLimeNaYeq5+9elP7wqKbylXvIj3IxZPuVoMc5Bh/O4som3U46txhSx7JdXvx8MaWbWmWrewbqvGB1oNk989tKjzCOTsdUFu+K8BJx7kLsyaqkcXObyFkPbpM7OaY2hgiM6UmqgA1kukCci+dWOXjzZaNASse8OzvmTDy7IHiZeyJWy1orhoNxPe8IPApdmSNo3I7adEAnXfO39BZIERBCO4owou0Djx0Z/11/Nxu670RY17In3x5+yJrGub+mPypylPE0stiwN4zst2gnFqXHoC+qtlFW3gLebWzoFoc2g5ZY+q5/ayBO5KGzyvzinqafVZYNBm+LYO3Dt9I3BFtbxf9Y6uBep5e4WFGIDnRkU0JKkMLlspdhF+onfFzqDcCGNODsUI/aLS2Pd4hPOIZ4TRGpHzFcb2xJrzKu1guSfQyq9hb8zkuQnPNheXVE7+5y6SVvVniNhf3poxeybjmPHqT6G71hGHnTO6WRxe81lD2aMvKCuQt5vArxCTd4QMa3tzFGqxALDzIiuIuHiP7jWahq7Ds1AHWxP/yWSjO+mDGR1xV3VkIFxdYfTCQqOoxkzHakAvSlFup6mR0z6WDxDK4tc52vYbnMBf4lcdw6swLM9mCI+oFE/1F7EX8OK55zIri9cSbdT6qmTITEHRN4mRoIbSTWc+0KLpQrhTgmG2KPoxqvkEswre5bKHTxC/Ico2Kv/GKClAhmcJhsOWCHNNrZLadLEEkTcNVY96VdVFs5wZSUYHCm7vhjW1onbhEEq6fJQ6AHJz0JSjOkfbgzs1r5SvsghU545neS7IJW9kRyS8rBrmU88XKbiLcfE8uE2LnyAWfe5U4BlA6OIghLrfJPVl8KNejPK/48ifjbrb1s5PlL+t45z/IJcWi62mNu/oE6NA6kDM8kabhJb0Fwf4IsRWQcF4vGAkgYldP9QrExnQRiaY8lZ2ECszSda3/HrxMw2KpVrnwdGA3wHhFKtbEqGVIvRfm7CBsLmUN4+WpHHcj/8Xj3Dh8RQwGVpsiJRR85gww72GcPKpmViZ3aUuo2a2hSWYTvrEiKvJY5k+Qsy149DKC2gRIh1KtXtuAorG3NLpncYLauGfVt/ZEpZkp65RY/+q/A1TghCzBf5MkUoW59MoDsrSHqwJ90a/Tk4oGktLlPyLvJKs7inLcYmvh0CmIzYYbEcDfd/HbZ89ntut9rPuVmT33Q0wRpeiRUbGLDY/3n4H0IFAKlgfVSTGMUI/OFR1r1Qu7KYKkvYX1SwiQsxASeQGwEu9tkng8hsV1cCjD9aELXMnbRHmyPDl9mXGZamcWa16vYRkZ48uVBQLGWVqvxc5U5fc5iaqbkiy22JoWl/+hZs1gv6ipHsUp+9PZ+3NltP6sBX3aiWo99CY4ePOQpT4SVjyLooPd2HgwpZLielq23VUWynt7dvInQrFKjbuR3WnAXdSWO59M+is1Q/eNc9aSUhbhfDkQ2ulMGY1zCjCCC5LG389Xq2069Szh04Q2oyWsKATrh+RF7Lwt/tm+uiYV542BTPXWGa3wlJrxvj2bdP8aoBx8Jszi3DjKG9/X96UYQNlCr7fDTtQPiEe7lAV/fGFD3XENz/luyRzTyevJNpEN4Pvq4pZPdPig6Ras/1hm1GzysXYrIzZp/xr2QMLSATHhU0RoUyypIB0jL1k9As7X4os2BeipRci4s0EyuJpdEoUlROu519yxoA3gJtcXdIKgtNGwtwPdmh6qAymIExZ9LLac75VMA2zRHy+r/gkJ3kcr5BellDErkEI78f5jcGP447OXcDUwf2WxqDUIktTpb1Im4HtKZBZsB7yejXqvWmBmDQCy3hyQ2K1NFRBGGUmNFyB9J5oPzpG5MPsxVGusZrscS+jibOwIz8FV4K0TLLwng073J0h/BwDTsM+Txr0Zt5GIeLPeeiPU4V8PEOZFC+Bt37T+n2ErdwWvxqyB6insbPeVmP7+N+CpUt4buIm4xQK80B5/JNcXF+ebeAoXaUPqM8oV4In7haRAlj7bEIFCCs3ts8JgxtGg82xmkpSkWploHwze0AqTK5KX2daKZmtE2V9udaTxXZ39xB3/wV0gh47TvAbpAEjdttUVadT2VrK1fKPX0uY1/D7R2Drabhnhu70FSiq898PtpwpjY3kRJyxhGeIhJ7NbU+54DA+CJbyl30f9PqW1yxwMVIyWNdUk0DYgvjUS1vP29/JYZwoz5A1+Th0kfDbztbsayChCfufwN4xq+ApAyzaorsVby3mzdcWCzMuUZobs9oihnUw4Fqf0u3qHXk7n41WPVwzjtsgvwtkbEF45uZBfB2Ms1J1cL6RfGcO95TtapWECniMKO3tZoOQnK7wR07J/hQi4W9ZnPT27jcuIpZRDxnKeRNbpxw5fguOE1sPQiZpQXzZYYDoprmwo79TsUVjktpd8BOVhER0omIIE79K4HMocoxqL7uyTt+xVFDiL95QnyFEWrvIuNDCQNjn2oKOzpk0S5Xz19HbSL+8PKYY4QEJHBHCf4zii60V1G4DnoZ66XSCCxRsxElr+Xx8cZMyygc9n5N95l9QKVgvrzN929F4x9YO3my/sVN3TG+rAqo6H2rTyQN0tQQhIkYR+RFwk1zQtwLfHP2HqFwqR/Q/gm6B4sTewaQoN/9U4PN35CDGN9MqWBpSXemLx53r9/cxXHpRIk5zIZ7saj11S0QXAl+J59Fqf2PrdU467CZDQzYG7jlNsavbmn2gZX5T4RjNlL6skd2MqlWPjWnltddFugWNgdsZtL/wwhCfK8nwPzH7a13B3+sh3IIja8TuYeeIkZ9q46UoQjdChl09fxpPyx78j0NndLxnFzWA5XY6DwL36Wa1aEK4W8SDB7lFnJiZ4hQzIVGucdCpNz++Qxt3beLPr8lsL3lyTjxOcQ8fonOWQujsfyqAPgCkFKYSc9xRvrOBKHRALd5PRN6P8LgBu+KbN7rwlVIczSWlNGV+GOgAvazzBqPD0hq3ka3C7yk6t2xK53yjQD3Fsq9mRVnbIps4T3Cpf+vDuchj4O2yI4KIur01Bp8Y9zFuG/Zu3aMwF9rvfbdQT+Ct0Tef3lcQeKwFHmY/cSbG5LrrZVffvwZC1hkL7If6O4bp3iGyeT26gsvGZMwFO5vW/bVOM6nytvKBrIRYYrsxqnmP8AS8nqxHDD2BNzLjPjPVCr330bdzFyKomPY+DeDiBEh5vim0EBRU8zNLODJw7TklvLaaztwUn3hePsSCxjN69LZI9KupeDTnR8B9J4+nRdP7qk/Myr+vrsfqKBvYM5rC6XFuKSmVB7EvFnxkie3qG2dJ+b0LYe0z13jj+Bq8v4aK7Ei42aoVrZYpYy9yP3STyOZ46kiseEgSEjfarWxIQ8hYYC9HRpl5olIidPlgNiYj0oX5XPREyTligetYhXODmTWlom/eEjuK4tF9Eoi4mQJ3BnYV1dCo8HhkXND0o6G+oznnrANkwvtMXvApbqM5jZIRg+Jzlxjy2YUJTxV+ACt5/tQkb90f7OVzJcV3OR/4qNko/SjkRN9alYdSBLmM/JKfx+KiC4hp9Su2QRBnU1RUYSqmOApmEcbu+LE5jMkxKJR9OfPCdIDbyY05htCO1Y1Gq8qE3w/ntcOgvU0KH2BDr+EC6WUO+1+/Efa/mUtPr+rCmXOhuZpm17ERetMF68dIYPM33i1WnweFx9ifKMrsTrfbaetL81HOGKnakveviEl1WANQ81gEKov/w231t8+ghU9hhOLNP0Bp4PAkz2z2Ylr5NezOA0Gx+L9d7WOOr78MlJKKQKrQgZgQK5ASL8eIphA/il2ajWUpAPtj9f5PeUTpYFKpvwy0rRJvRb2UbQPsAh9/0W5RdXtuU19u4Og95fZW54Y+gnjLFHZ2vDZIyn/I7aMwdxX0xocqDbL/zh1INub5cwotGrd0P0qIFx+AAJgAsOCDRaAtAgtItrUrfEWeK6fIc0xmC/puCmWf2ucXvfafkG00oc+GTcajpLasaBEb/Obbj7A5Q5hOKGz0z4EMO4Mw9m/thj1II+kCDMsM0p4/bkZO5Mjj549HQxvKHXeSM/OOz8+Z/MZkErclqOYT5GQdssEmglXGF5IuPhE7vSMymsKAGY6YOCFB2rklDo8k0sUH/FS6VqnFT5nZH2nnatI72orXXL7AKvz/HKcteaqrmhotMSm1PBQYPBd8m74U8RgmO4GGjV4bmz1b1XunOo986QJG5WIAvPH2rhjZz+KupumUsLlSJlNuZmLXxDEfTZw8Z9kQ7zsycgeetjC1261ljGTbXDEHpeu3TI/cbWdjvEVe23iBFA1KBOgF8T7AAWgH2b4xPTK05YKUyQOi53ZftmSgoNTHYwvxv1dKYIIcRtCwTTnp7UpUFcKBJlYyoAAIoojaAhhWetalNqeMJFtJj+SztscFhN0TrKX5iRJejEUBDwEZmaty42YUwvIWnlUnYRgbJ0ABKsSTF4WHk1VgfL94iuPRoVZGHhNO+FwKyOrF84ctK4ITZwL7iaqH7K+64s26UTx03SZy/i0YEdKI8ldAcDTmNGCbPIgHhMc36NJfrz1Jxr8H51dEM0vIqXCzhoHlecZpTBCZAZVspm8HL7el74PcAV1G2yLdnW7uO6RbgXSchCgovwUvSLtRjS3nWRe/dLXgEBJEM+pUnc8jM7yHq+HZeJoo0Iie8kRHHVJ9jmjaOo+VjGddqgp34RlLsWFljCtJsCA3uCPbu/vbocFNYVXh+Nid7KNIeLtDkb0R3Lp1ywSSAUFXRB0XOvz020Mfk7WHYQWfkRSKrmlXUWucQKotQFwFGACtGM+eo65JtuBGBVzcFuc2QJQIvo1LncYJIZlgjPNMhQ4NIlyQ+yLRxNhTmOnGiuNhrEG3fMJWX+ezryS221m0RW3n/FsBaPSHoHgu/wpu+dhoL5v4QpxrUtUSJ3RRMZhH5bhbXicFDiext5mMyZeQZvF4jm0lI2JQlDbjmbJzHNJ2N27m9XyWACsaRKZCRbEp9qqpJCN/w6zFE5VMVP6aPEI0KBfsNLpwB961uy0CzECjUmy440xGNGTF+cOQ2bPfGatpOB+U8Sc9gQEQDdQNuX1cHQNkO1RskIGgV3hf2Dni/hd8+xP0+6XXzSvJAAVAptuIccDUU/749wD2f11DeIdmIm1/4Wsd7CC4oQK+qjReWEDWlo6UM2oOYGLV8nn8NYNQbOAFzzn3WzVhH2d6qwfuesBI+MOQC4sTJWUPu+4HNiuJ7f3pfAPVsma7oyVKIRMob9PkUUsmfzlpado92sQTKCFiRn/v/ndaQ5zQ/LCeUtxJljP44MmIk4j0XhVhbAbOTq3RkoZ40Ql2+PP/t0HL7LvvCuYT9cNbXcSyon6s0+jJvxWoZ+lAjTtoC2RdmoV1fY0JrrqSxWRmWhT/q6MEw9BkRyX5PYkkLpUoZU1eqOe1puqbTU/N+0Twv7dbSX8jBkceebdVZsOH2AcPF4YT3oOWi5WW0GMAJ32rXznM2AN6Q6i4GF0tXTcJqD8v5idM1HPhla7uAmyYzpaRRen5hSrmayEqeViMYJiO0QNV8/WyCDLZfKO5j43XLwY735R3vBGHEz5hnD3pdqpxhEN9IyaMXRCitjZkwDm5nzq7Mshoc3VipPGT581XckG9tOYglzDfla6ijxR1KKtQ4mAa4rvGrhEqOWToFKWsOEdt2Oy1F5eSmBxAZRhE3eCTkPY1Z4LJYQwCm5MYj2wCYD66ay8tA1HIjklo2f2VFS2qr4oYsQWEXBTsqm501o6/EXVz3aKfilVXN4wd/aUu9kL/tsPGlyoTCSGcPQqHxcTCHTk6FYcixC0q2USSHyPzVxJQhWbV01t1FOvH29whzDznY147xuD6M9v5y6ghF7pyPzZXoGKkU82mZLVUMkb4E3Y8hw5BlDPQ+zSZo5KmnxsDpnE/Ul9R9zWm5z0lK2+F29rxCIwt658hExcgcAZte5RvLcYRXfAaTNB6IBFkswjs05F5KdRuMMZd7B3JR9wtYXCIbh6W1Xum2SZGadkMZ1QGl8GaCKokSo/vMwHWIhG2yR+ocQkUXbAaFH8VzpTDxLIsrb+Vx1FslA2d2yeEdewzZNwfA7GtGA4EJfNGKuss39eMFgub5qbgpOMWotfVZaf9xVh4ufHKPJHizziuEZ0sHKJJmgOdFL5mtt6b45QtL9F26ElxF/y5mw9/r1673vh1/0IGwwHS6rByR9k4hKgP0c27C3vIWgM/qcCSC8DmYBed4fTbs7bP9tGi+NoOBuNy2bOlN0mpxAKHo+aHUnVUYXW+yKPj8zk8d/jkxFL3LWklD4OxUltrDuq6uA1uJ4anFhPTnFHduQJb+Ltyu2+tg8bK7vY4lPtGbmp3uDUXBfJV8qi6+VOgexE4xZSL2A79pTzYxMSBBXLpMFBLaWqiYpI1835venAS17KtEwPsRlHBQGAXIIgYilE371+Q7O/qSyv+6zj80MUVPewYbgZ2ZkyMnsrkMNP+dd7e7hM1tvVmwY/2d0P3B1s2ejUoua2M4xwqsL0WFd4TMxsUByUtc4umN29T8GmbhKJMJEtW2/Mz1hoK/csJkpbF9Tbddgix36EAV1rkMRXIUGgMVamt6R6ec4MY/vyoo8CxAoXfGzExkXUbwAvn9Hxrv9GOa1EMcRZ0jzvqCt6yY6sWSLhuaWCXF3PG4UQmZv4Xx8ZJu66u1P8nlgVaVaIOBBDjHpVAfdO3+Nr+xKan/vG/cppy4STZfDW5SnumQ/lhqVUDWJ2rLY0QcLALkI5AdJOmP0Z1g7eepsbd9ODolw1EbNdaTA5m8NtUccrPcSNNtfrPj8f9idJpccf2KBnGJYRkVWrTKGDTn0EFGCv/kozcB/dGo2LHtk97WKGeePug/umifSgYX2xslheUC5EDWup1D1SbZoGrTQ5F8jrwPuO9HDZvCk4gUfQSgSBxJTOqkmD/LQpk0Pbpc9yty/QRxo1LZLpPQyIil39HoIQ6y3nbsjxUOB4aZ5XKeCkWgBLw0LsNB22YoNux4vL1L0j88xcSTomrTp94AFDEG1RsXQHPXLmn7boBVgRtBQmo1ZPupft+LuvKpCPHAUg7fN1ZnnjR73Hewq6q1GI/fMbdJk6skN40T1NiKrQ1CDRyooYUbl+f9Rha8Par73nhOKC/P6hW9gLKLS9+UvZp0Shs6FuW4o0iuABkcmwCWf9ohs6STdoE/2C2hnjRYbk9kN0y8dk796elUUL1n0yfO9UUsASchiKaW2+arr6hxf2RthTsCkf/f4gCqISCqg2FfIH83b3muBguekGTwWlmFtKBN5+c16oe5h24MsPd4wLvOPy2rMD55Eu7F+7To0EdYXgnwni9JjA6VmFHCWEpfzGHXN8pG7+kZmtNjNUvG1WpPwJps5qRwErjDk08kCo4r0Nv52Yj8aX2OQNppEEHID3hsdhsb4livYHiQyYlh3OiDo1LXXZmR031ZEfueF4Ux9vz76Jpzf4LLMFb38v974DKM+GZxJrguhRgHUM2yaOEEVPMmWzsz4PpEstP8owYsStjyQctf7/iagcXAliX12vWQzp+JFJemg/uITqx563/Zc65Pj4NyMPv7jmwhTXKw0Pqi0ZrG8RII6ySubj8M0icuo9ZEngOZ+2QoF4uDz/OXW0xmCpVg8OKeoUIcCZ0EZO7wN0sroO4aCGkWtkJcjTC0kC4jM5fUFjpZH2vg7KHQBYOdfxNsB4fvSM8cClgLEsb2vdaJEUunrkZ2BGNx24eEZCJILiw8/0Lzy2hugSrJt0vQ0p9cx7Q1YYPNRVG1qEBAub+fgIzx/VnaWt030UsRwMOPOuqNvQx58nWPUe8eTe5sDoxaPc2GVmFHhoUg5qK7h+DbCuCViyoXVG5exOcnUAu6EfojSMeL1o/RHexMNXM2hxlQP5i+u7dSiDQTIMP3w96lmv58A0nlVznP85xYzZtgyMmhjl6j+1Tt4oiQvnBIvijJvcq8wgO7Ng3qlGhltwwujLfF01RcquF9Sn51UMFc/2FQ7VsY/sr/8BtlgT5PTpABuQ7CyTnC42yG7OERD0mjhtVQb/paEuHckTzvOLBtd3WQTcd/pdQJKNRAgy4rhgAkWl7riOje4C4wjrHCPcQU/ghDORGx5iSLSi4beziK4ZwBtqVl2q2lWbMPxeL2lwCqQnOQcuW/cya8ckyqh85Zt7KvB8HChvC+qcLyOTAshVgVQd6j1RoA+AfhEifHCBAv0UDxINjPZi+giodqPvrd8dMaF/vY4eU2Th9K/hvft90txq0F9Ehb53DhIHzSlic+afpU464+pBg34sbB0jbtyfXjnqvS4gZDpdpSdbNTqZPmX3HtLGTwz8Az9/uCEZRkP06uYEogePGgX387MPpc4Hc7VFycr+wBc8VT5stSFS2MGj2X29Xu9m1QlEdLLko+CqqCk3w637fvePcn0wCnRE/2XQ+cZ2IEAMcO1SscsmvahIILvQZzLPXwJ6iGRn7shfHw7AYjVLqvXZXOHajRpIWZ7W4edGGxcctkBzZ/m6vd906RKUgvNGGayCsAym5cXQGxXsc1EaYPVF/NmVlvYvBBNN3+XKmaSQ0ai/HBV+yc+oYOR1ICuSM/S6ty5dIUJebRaL3QqaEmp7Yg/xdVSWsUobTXm2FKTUqOM9uhvBGyJVnqS/IbXgyOwESmf6N/MW1mOGeIZiQmM05NhcAQR1OFDKBfhg6s8golMJeNfFxHOp6g4jbnRrqiJDxpFUx1E4zMgdd/usC6BFRcPOLBPPHJdy/A+oRDYKUkWIlZ9kxiRUnKDjgCRVWFNLCiv+PRPIyYM5VuJje3+8XOVSh4Na4P+RG2RdmY9KGW/gNDwj/M3b2iz9DpNSaYe8KUAop4nrQswuWfBIyA165nCcRzpipv2nhQAde4SthnXJTApoG/dtSoC6gV0
    sparta: 1wgB43Hp9TE4ajPpk0zjUqRVhbLWvIeI/NXyyqDMIMsAvDurwcBCwnJA/lnsAMb/7zyyqG0KUX93Ue3hObKsZLBIu8uu5XKQTZov6iZr817tcdl0V1wY7ueTuRlnYXxwDVtKX7DNrBLeWkJehiiYzlaq48XvQiOejgVnzv6Q5YjjpZzIRS2Baue3VciHK7aSBuXVfZq+2GZiPFCgC8V5dWqJ+m2ZobQzuKILR6lAa0u/Q+WF1aBzI1Nb+Igd0XgS2QpdhPsvo3S1eQ8Wven3GZZZenzaHAZvRuKDCV2XnvQZqk3gjHrSdIJEq4xrZ1XHWCfLJ1KMKOOrxex2Zb5ZTrHqsaBahrnx/eM8pG9Z7bJAWfJHc0HUsiLFdd2VPMDQUEYl6nFa7SyOoC4oqXbkpIIXJ81L29NH8wqNdJ525VAU94Hsz6Fi54f4xBDCHq/iKp3WN7s8rNG2xxqQm9JmODHS76R5QD1n8WtWKZ1cIX39CHCOSNmWt+QnnzKZU5B0oZWhwz6aCw0mi8H4Juh+p3YCszSc9tUwEr6Im0M+kGm2hutvDvkvVtY7GMjCeYegnMBQM51ZNuasf6SaNYemR9R+Z11wixxnJArvmuH2CNyJcE3+CSCvQxS9s+rhbpJ2ahlRMF6XoAlyx5mslR9+QFvoSc8LoRdTzGqi1MgWeCeCvpTIR+eXJxT+wWmdZRd2LtgUoTkX+4MN1363cIr3APVfmst3lxG3eOYmS4jLsrSv4OGOjVL+WHAYapq2xiH9Waa3T3j+SEOQqRlHB+s+atoJJ+LlVUuqG/s3B5BWQOisTSV23dplth7EGuTRtZnxZSQ0LFYNMFlk1I+d7evXfKFqp9/llz668erFbq+Ip5H5lt4bgz4mvdsu+vjoPT+tPzfuzq7nv3/VFMtLw8excHxTxYIpu2vRkpzKrEfIf2cV3YZhM0NORDmLCm6qqXF3CAcNFFwBbIp7Zv8Eu1iEvX8wObwcIj5OLhRcN1qWzEXQMrtbPY3enEfEc6G4KP3zl5Ite7ihpoYCa9daiW8IRgPhoiAa0JSe4rBMELHYz7+IsDJ4xUh0kqkvqx4YOFwoTvBG2JIp7lYmwBqJdY0FG7h4orjHMSV6u7m2pMBVI6NyRMKbA7ljrv7GmTFqIMeIdxFEqFI8OQW193uVnwg3PeNH816Kbw8mqNRVMpnBZiw82BI79BUB6IA5jqQ5Ij6wn4zpIASaAxIks+Hgu+SQddLTQHUlBqA9h397ARHs3UuWRbnge7cOWoEChJGW4mWuG97uyi0zgFUw5jOFFquELxctj4dRbgLeiJXrRLSvBi5PrgjZ3eQYBm3R38otKZkaVaozUOauJhd4df2pR9q5hdympY2jcW3Exuc/pled/1pv42DEJfUjU7XM71NmgRd7TegNYY7zqPJscKkae6TJvVyv71of6/s6rv2fJpqQaEQOhhiwFABizbqu2zbT29O3DXQTMeKXgrO435juu1jrEl4g4Y1ET5WNIrBycpFwlo+thSMbipQIPjFaLwcAJQsfkHmV2zcc4z59841hrwUT8CZbmzE5PT9DzVH1KGJBEzebuxVgFsorvJIAH0JNQQNZJuCSQix0VM06W+jmxGuG0FTd5s4uy6jJVZqfqUPbtyUGYxUDmHJuoHDIgrI4rS4NLAq4MynrN+gISuJx9y3MW8g2DEq2NsMqSiD2C0idKERsRIaaxd4DRfT4Tck6Gd3mWxjJAGXfDLu5ZLFsjGfTAq/nyvIUUeUj7cOQT9YeDvGjZMxKQMgDZnscDoCcLKHXnht9+EoABvd6SDA9xbdD/om7qxIioRLa/d/XrYlsDJxHTaKqowJOuuA0WdJ3kmV4e0GkpZbjkuI4c62jfRT+ihSe4ChxZhlyOTW0kx18SgsIjxSvI7jaoIkJJpprTZiWfH88FPTwDVfsRWUn7iGySSISASKpIcNUGuf9HMBmutxrK0vF5kihPR6E0cEOqvNBOEb5J9sSvQYwwN07FiPYVFrqly8/bCrfK8vgaoGo4GeuR3KuTQsECZzM/7QuZ4+HIxgQISmhiHGuGrDJ0POb+KWbMx8zixBpCftS/kK7OP4lIdTca05Yy+hwC62qyJooqDODit7EjsTcyMDeS3bVR5Y2EP0FE8XYR7UtPw9JEzsbvwxP1vG07Uwp+xrLgD2hnjSOKAzDwcU67uEP1TWFNAtma23Eg1ItRuaMmW7Cm7oLVyRwGz9XD7mHzluhlvp/i97ym+yg3sPV9whhikb02jI2UcCSAwbxx0tTr4LHQxomGzikWg3xRrcbJTvRdOtwu216CcmgJNB8bskY8aJ16tvea7FuAKYtgNOh+GKfUbWrA3BHVo63C7TV2dBmBWreklnbB4CPQK4/PyzcBejcChPjOZ0qIkf/I029UWsU3VEDhu0/yGuWlKO2jn447uC9l+MnivV7pi0RVhL8zIfMBSA4VTwm6Cj9P0sE8aruu+D+LBrw42GyS1XnTifVJVuPYz+QwUTwtwyd7HSTw23Z1qQqAsPnZZkitVo963bcsLe2ch3wNmLkVwOo6vbrqJwaaFTnMUd7qrTR27aDkgDGiZ5RXQyl2DOXnnuflzt7XZaivLyOEONSMLAIgcNdtNxpn8Okgwk6Gn+u/IEfoOuwqinisqbWEDGfgEwA7F3IIJXvYTPMZB03opLV8EUSBTE4zp2ejfyOMaCWQTGSbbHhzzNEeUUWFilzmIEX2HqL/8Eu8iHBhsNNrkVy+n/t0tUI7d4GD04oIbOOuyFPqvv3uBrL5ftHCFgsKL/ylM9qwxSvdNIJNCh2GCNm65dT0qUB4pW5iHSMsAeW0CrkUSAJ6D1k+m1PuUkNMD81vkKuU0/hnfoGDzoKIDdzVG/ZD9RONdRm+L5+YZ0vfNXMniAjGwcd3AG/5i7Xgl8KKcpkGWX3t0k75BLbxO7Dk3l5y38mdV1LAvH/gM8D0E1StSJ4M79KpCw/SOeolK761SXhjc4rrHKqIv28S8x6kXk/34MSwafN1Peg4QDjVID8/iRJp//2g4b3FUycr4ot3Z8JkpLp2q/BwNP0SNS3SFgwDamabibjxs9jv/0IdIF0L/3TNjqpOjT85pwnczbGEL2FDaiNVfs0mGxgBejtpRE1Xo8fbrt3tm6MxoS/UGk+Fo2OQNqZWqklpxx3d4Acnf59/wcsTYtOq8iUQkYfBt1VKLz+qEJ3ygaY/P08tFs1RE4WMWAj42qyhU2VU3rdwqaYEuvqVLcAMlMOvGrcEnDlWEWlhSWoTeNdVQiRrL1d6XCzwD5qKpvnOm/HdgPiApMskEyvd4vhWL28JUXpJz1KsrshrEe04e1ROD1ioouJ7LFokXbqDahGtTiWEUAjH7VAC4dwKyxpuUPAvr3hySecI5mRrCVe5WOqDvF7OSLMmTfpweDDZ2q46Z1U/DBla4RM23jsf1pHmXiQRi7epD3KbPUWrSGeMbnoQH84+KKOsr4+Tnk0XEvQnNmaaobkn/Dn8eH0Bvs6fOVbKryzY+Krvy2kJGLIAsY9Pmn/YhQnwWurDozN5j7vI5Fg6SJlvbEo1ODVPHOY8VQq28eTcXvG2Uvd4HtN0CzvECX3Fx4jbJReZCBL6MQkGKUqTKEaw+yvU0tFZKgMvjYX6FUCIq7jvE0FV8Gnx65kmg7RCsabfY1yaqnGJ1TsxCun0plzncD1i6oNPkEaWBTwClvBFjrvk1BaBKCiggs7AZTw2Uj4+PfyGtmdTLCPXeKCC2UfMKWAafFuM1BR1pY+9BMLIAGzUySGDNfMWedaLr6QJjiwaakyNEgnGGNseCzBxD9ajEC/xv1EjPIANLqzboF3j2xllb0DWVtNxHzSNz9VOYKjoaOd//ayHwvwpVQi4gGPXAd9SK5ebu25RflmuhZT5zjqIbVuNjaQ9Xv8t6l944R2UKflKqhHzvD6LLExbcbMGz9NHrRonO/oqGRer1VjOfrqCSB6Nm3Lndtb56x028cT1yBkjxH+ATAtU1eLS/2NXMeCmVrOLqysdrVqnvBcH7H4tcsMl62IxipZPIHqFfiCH/G+dgD9pN9D1F0Cf4hpIp8b061p+wYbrAxHf24p+uN4UVQ4XOV7y1WrSg5hKgd5G5m0AoIrGjiGJKKxk+6iZ8gxd2jElACasKDlbycFJHIm7l3NjbCDyt1bKVk+iaw5dS4uz6ML8lpHf0sSApb7HB2yhRCvVbkOWbQuY93yWGJqXjXIn4dNc8/6C+XzSfTXJz6gXXguCViqEVY/37odL7bW7tCxBDftjub9Mh3DwcS3MS9kdZ8rQSaqe2RO5IfduG2IMhWxiYVfnOOwNSHW+2m24fQyy8zAl5i0wsdkB+SZdW7xxOZAXybgP/9SV5IMNhPpET7ORB2V1JGp/Q/iDuRoVG+VRC3MZIlnIHVplvRiKCn71Q73annbhFggw3UVkV9cL9p8FTfKjogwfX+d6/67dTw62UfCN/6UPHs4ejPfrAzJ1CfEBNc2/1lWt9wFjZMm54nQSxiVId1M6M4HRFEyV9NTkX17CRKdiKWEHRe+k3EBUn3gX5fhWNNpeet5hC2fqZb8oeq4P0gu8c0JeopMAe3epntj3c5WAJtIoQssfTQKRluNf0pjSVPUrYXGHA6btmwxX+XioDbyzHJ9jQTCQhvcRfMOO6tu4bYXFoByS/n5f10VN4VJirUu7LW7KgDPRW/j32CJGyS5Ksh40jF/Z18NoyvE5VDnsTKbkS2+3lgXxrvCZvjKOSQ0ijX1GxWQIkcF0p4OEdScKB3Q3wjBme2yOt+0ds5MBZ7VU1FVChU9WMK2bBNQSNPXJccgu8r34zHTJUEoo3VrsL7GWJGecMk1h3oWJx9OpDW6zThYAau4DbbTyExkLMi9Q2PfiA69CfsFt49khRmOkHMuUA/B4f5c7YFT4GJRtaSVRkxOpv7ovSrdLdp6Y6i+CVQOcnmd9/4GmpKVKtJ5i4jU8pCohRSYom/AMp6562dEmEmWUZ18gAN7cYe2w+MorvbP2DvJp5pywFIzVB/OkTtQbHtndikiQRILZ1o10EGtB/5Wi5xqm85/ADsYJpDQgCn7oxrx7D5araLs+HIWQuW6WLAmZxNAX8lMhWPnfY3HUQInjrEBTuPG03EJ+1hLRl2M9JJpS/KXXcnaj4fX66jmANvkPEPlLEsdl4uRf9Nd3lcSAbwXAVAvk9APb/Vri/y8jk73hs/scFJW8IyhfmwWdAuJatyluHTT39C7obLqbnVPummZAtuv6XV71D7iw9FsL6HUcVZpl6kvg1e5VxNI8jyGIzQvnKTGiOS1yAK/EkIkFka9KsbWEu2bdCAdaLZn6aEkiGo01EaCZDPxc5Xiyd7hfbKvblM4n4/jWP6jGiNbzWnP8cka/ZkkUHE3p1P7hAsIRWsSi6qjt1yTign8IYlVB8F4GV5IuwgBmd4mJLKEUOLSjRum1pbBV7lXtq9VGHDnLDQCIxxm411a3Loo4SxhQgSx5nph+NPBdalcZxRg3bg+HeVaB96QpdHM1HBdUrVle25dGX66E8+Wk2NNZVGjSIcqJpEe/pogohyr++q5w+/cGl0TsOgeW9Yp1TjUdLrbzx3F1J6LDhflUaTKHvCRV2psPy2ZIww4g7MLKYbHPrnBzlr+z8SCXNemvu3yDFI6KyaV1PilB7I+U2KQ6Z13v3zvJXButQAuf1wqKAfoVd82N34MSZVfCw0xm33LLsOWTBkhr1ZIMORuYDPWhxQq8vglPHiDBEvdYIG4G5mNSenxCiowHaZ6eofK+HjZojfDuKbm+/7TVT6j9qJNwgIUaRgKgwy0ZOyg42KWsiF6Ad5ei6NkzOPiOKgqPWnyXiA7FY/B862IDJ+Kzh/G1wwOijD4RTYq8z+g/tigZvf4slnNK3cUXxzp2sZIMXB0MX7SiAC8WMwfS1gJsD5PTPq9GH87nRXiIvkDUOaLdJuZ1sCFeB2FANBRaqaYzVMSCVhLvHW61TdkcRZOytn2q339HUWMpcOeg+HHQ5YD3mKb95xtN4rjSdXZ9N6utHoHe1be76776WsGvjAxInvfod9mabAJiER/CPt5I2Wms3rGuKVRLW1O7p1C0hptTOS5qHOwlFKJh5o8uWvSufF22EXT9PODzhdAWlgZjULYs/uLXnpK54Wgq6y6/rsXNLRSm3doK9X7lPBiOGPy5vBl68Pe3lHPVMrUwl0GXz4Mc4ObzqX3ukDQFBtrKOailVr8inSWtEY7YMlJ6xeZdxAtkxBC8SK7v5Pjj8ZpC72nhb1784Y+RTloAguGOeHD1jSFqWW4HRMPIkmEx89ksDRR6qUtm0z1GA2PUv2Sh80vuIoslQdlKdad40vo4iYKosktHjWXFYcletaLw0p82g4J5pth/fcNcBJHRC9VGFqrm+4mWnTeL+ZCg+VD12/8joOzss7KzTid59zCx11umiA1pKpeqX5ptOEYM34Ef8sHfRvQU2uaXImV4I/cV+cuWO2QAdtu6Tnq+H5Ww1jpR/U7BoPCW+IdZUfacVRLSZ+unfVZ9HxPSb6Ce+DuqFyW3bY408HHOsvgcDYU/pXmrfeg8mi5ywR4DK0jP/wseUbWa8qLrogo0Y9N9TOE1CTdAsPp5Kl/EMEiZ4wmfKGZjphwn1J35gfBMMsAhnlGQJInUBxbBGS8Yf7YYF8RmJRJqc1+Oon8sKBn8B90Oxq07AwN0AoInkDhhHRAh6T/gBMD8TgA47RbQz7Uq15/o/HoiwOjgAvLvwIJMFwx2C2W9hja4kEAsi36QwW+LFz8pMYhsIiQvg0TJ/EVc9FPMsarrCSS6O40/6zKjwrD8HFdU2LOwpmIENRQDaa/nv+if6sof28K42v+G3+ccHKxXaTnHElxmiAwBcJScGjUbJn8/RVl37TnDY6H2xDggvyYEDwPYROkz6y8OFevB+TcG/hWvcxis2FEBGGMG/rMTlJx+P0BiXiI8f4MioUzcyuAcYE4tUzEnA6ili7S6UNIpnaAEr9GE9gCS5L0MzYNUVeGEqzP1wc3EgXY+V3lb/zjQXBP3gf/bV4+AziRaSGuYeE/AIoAyAp0tmiOXMUxYoYS7VAbSxMIanG4oVhuEjli1q/PiDYJ5QY7nchUnGmq+Q5p8WqeHYYdG1or+z3SgFLfl4UsttQ9cxavJxAG3LhIM6CDsUPlAGoDD2s4Sk7lzVWGaJAFm/eIR3dWFkWMTqEcPqCo6nTmI1RrR+WgkFVnwOxwbEzda2lRgqgoEtGwUT9tnYk2qagP3vKbOKl4nqYMZRe+9XwKCZ7DulCRUs4t+d5NWLCHMhWV0HY0lEZxr4XIsdZBVAdMPyOi3H5glvjJWl0PW9jUSwulLSlsD1rYJbKiJQ16A+/7YGukoy3hWZyI3ZHmCf9tu5y5i1OvIUrBU6avo4YQ+lhbUk9r04LIWxDhIo+Y+gGc2WmocK9/0ETbA+Ty1bHCdW8fxHYtAOwaptbNpdCEZgNrbZ2mNo9rHbeJGNo6xm6XgeCu3utSVwmQc509VGv+6CDSbgvi9o5ioGQCH93OD5Oy8yzARg77u51STE03oKMCR1Kj7ou0sYKXiCBjZ+pO6MDcYk7IHI2QYYb1hB6WaLmrIZPxwsFBWBEscUm4cE7TYmWCzOfFecQZCts/gVdTTcW8s2K/rUzVO8LMhEfIa85qqjVxUuXHgGDWIGX1XIyxOWl4x0/UXpqPZGNJEAvEi2sHfBlGVPfAwhCfbuuPTJmO7xICk5QFxsNuKf9P6cm/oJ+EMFVDlcgs627hwF8Odnb1LriupUHI4ddJRcGGDO3jwsvSFkjnGR+mgMhETKDImq08ZBM3nQpuLPgkP4Eprv9+RZav4nkek2WNn6eV0kDSTLlwRIm0/Qs33T1OPBWCe2RHv/rsoLPxB2sQkbEKPpyCsS4g6qHeqCK9aIUtpn5xBw1ssRIe9YSQTfbbhycOgkgL3HaGiX/gFjqpcBl5wGFTQy2FmSjD8+U7Mftx99w7qZg2MEdZFjvMKcYPcbMT67fx3al1RpN2BioTJhUpkgEj/olyB/YIdFn4BCAISHtlw1MbO9ZCS+sO7PiSHwHFQTsx1KL7KLU2tOFK5j9alQ1dryKX3+/j6wkgDEFPq+zVATIW1TZoffm5ewysqOxkN9HbaHl4YSzren9gZ5WPAsR8S6j331nqf0VnsRGVzTsOJ6cs/koLHWO/XLSakYbGifby3Xd6Y1VDjfOu6yophManrL8DM5AUyXFa0ryc1XH+snU2hgSusicep9BixlMcEf7hVX1g2YZ0oXVfzeGiomE92H8nKGRXc42ObwkrmY0WPJpNknqrezGW3TOnxUjEA4UiWDpvtlVaGk35Zm7yNq3ZgJM2R1gHZp4Qs2pfI9mrFQ62Co792rBSilC9HlWOt4MlZc9bCyoRwDVTz+vn0TLD834kX1jMW3e0TaMR1WpX93G1lxBb9YVfnV7oau0TEVBEBDi5llePKO4VwbWOKuerDIVnEDniUAMeM2fxlNhunkpGhQo+sQY7cfRYr9MmEitQqMz/miXVXcsAj0yEkBPH9PVS3G4hM15s92hbWLPXR7wVYNXIBBVFAgBZWHs07kaTj00zYX9tXf+6adIBqNRrzbd4OyU/ppXnt9lho2YOVfyuQx2FX5soEDwFTcrDZn4fUg5oVLXmeqkQrjZSzXqEwzIfoT1u2vlTL17+TY7KH3wFVMOURg4s0XYf3k3RSvTM2qzXGeG5j7OypNITivzFiDGAc3eOm1I8IjFhFDc2DDwIR7QJ5ZzCGHQdJM/zd0xqxFi7UJGbGFVhBmAHufCP2RT/HygZeu2gmWgpQtls2EGq3gYjgRf2e2NCplCg1EPMmFSdap+2jPem70zAF1HB1ixQ8JXs5l+JkUxgYhZzaDuM/YCQC8l8RpAX5LrkoIBzyMBs4XMlCfOMcJQadY2//PbxzkieJvDbSZ/C3o79gH6tTAACs4RRAyrHyPXJur/F63eD2SVltKdgQUxST2deNrXIIVeiVFe0k8JT5GA0Xvz6H19HH3FuIzcafd63hTA0CVrpJXgSDL07Xk3r9dozSXQn/SEY+/tkmgGycuax2L1/42TYn+9dkHgpj1TlFKRiEbkXshHxRPAq9e75IYYEfaBsrL+IxHExxekQbj/5wHSo0RoPte1QaUlMWtxyq9m6vE+HjiNOPygk0icZnyUUUg7mc/FwZMdPHYAFKE6k1pawYY2G0qs/YnTyr1Mmhvn6kw48hCHYCFIR00rL5sK6u6MsPsCAg9xlOc/mDEVu4MCB3VeEtReuUnTuvDcHSRCZh5AqxmdkEJfsZDYKM8y5ammg7zFLjkxeobCDJsbKPeoddd6bx9WTK6yflUSAcVteQH8F+yrnaQKsxTcd+x3y1drtA2sVD21fa9fz3JNFj5YgrOZYk+JY/sqwLud+3hrGplewoY3NhUrFWbsN9Yo3vOqJqnI56nhussFqk17aSs+HonNbN11dIXqTRHtEOmPrDg2tjXccTpcZPx3RbDpwvRJm7pCwgSCscHFEyEPfzzs2ILR/1vshglEDwNLxh+qvxYkEHbG2WuHl5P+FEG0SYf+8iZ2m8Qvv1eAJSr+3qeq2ephw+ll8gHxkBHREj29PUpRSAXic2Ubw+5l6U3V8Qbq078UQMeRQ1yj9hi7khAgiSGfvs7eX6ERXii+AzVghJy5i8VlN2V2o9X7FZRcLMy+bb5XLs4UA+0/R/KweMMH5rFm3x6klSjbIKDp7Bo1scf61/2VEm36DjJCd5+tOsaIUMoGdcExVGNK2ulEe8gizDcMM/qBsdU3D1C2bBYDk00Zye8CeuXLPTSp30y7pOHsv1fDDd0V9PzZEITaE6c8szot56Rkf3SgDEHL4i2CXewLZaqO++H5iyFFU4BVYn+UmZB9EkhWekotFJzDw2JiPHwFuogK/jdelFEyN8GoiEDYImD6WnXGQczcVOJtpxiJGICfJOwx1r1JG3xi9JDRO34Bqm2It24//OngNZfFExv5K5sKz96VnUNBjrkTccxuwT903x1VEoFA89VGFRCBz/mnw6CpcxfwxRolzOUzFeIpmIMH9weT0tPiS5PufyoZret7xrLX6noDjn6wKN8B9wC9scxhOxViUhYIMDnubPLifTPFz4Qme79LFAaN7dikMgo4xY6rWt0xkUrgZONw5ZbvyM5ygaRdyWmaLzwHT1hPJjF8HlKOE6rwtB7IYdZVGhEgacrg8675WX0eVjHvIzSkJKTmbcnD1ZbtEQNuelbC13TOp5UlhhGRjAAyiy9c6rrRtNjkyVGn+4OKVf5a0ehianiNzcFj0xuUGYwnT5AtygP+U/g9/MaTigHBQIRBv5rKqKjTsB+yepWmt64c9PHqfLfFLk+agU33U4dQxfB5bcrrLhqnb+IlhfBihvrV0+pIT38/Cy4beM3uaAuaGXU6LJiQwCHM7hT4t5MV2O/jZwtbgDcIoSnzUOCSVll3/A7Oi5bI3YjBUm8yFYNQntckqxzsBkgOuz79LPAduXBCtgMSey5QfjqLJA97ddDdeW2XZ9xVdbJIOtYpPdsp80GYNrmR6cnzpYsdRkDXCe53M0WpG6ulod9eg3QOSL6FqeY0otto2rdC4We7TqN0ULHilyMUbHTeikyIsxWnUtLcoeXb2owAPBMJZXZUf4JZaaCbDn9Naytv7w7QcMV7WSCTl8lCKcQ+IEREC4gG8G9unKclQXhYD8CrYgYRDhbwsaNGdHPH8QBAzH2oNtEt0Wobxi4IZ92pN3yH9YpRWi+KM+RiipdIHRv9p55d3vZpZj4kPeNdm9/iwXugWjWj0e5NduyDhqDGWDoAbk/fFCC3A8YrThmW8+b8wj+3CkxX4Q0Bxma3GkBZmWsgg44GdoM1wkKboWG6ipnx1+/ZZzVBvjjIr9iBokAZooJ8Jn4cXIDnAmcoe5lZgNwiEOb0x0avriQJRu+7LYULq
  orders: {}
  post:
    umpire: yEOKw6VD/DM4I4T2HyxYd1IN5AZ4TzJ9Ezo08vNtE65BlsuMjhCuG1EQJPgD10bjgJKDIBmPrPHTCJlsKVAyBsEzPoUYfS6NO6t/GLtoiwfGD4dvbMqWwNgTbzpTgXyGpfaHKW2BzlRyTInkkioz/CAY94pMOcBBLwcvvHTPr/tP8YDNhIJgBJAd8x04Vup19uEsvb/mbIySDFkl/qPk/rzF7rc0Yh/wDL5YcTeUJs87K6R/1QeKtm+N9j19UDwPgMkxO1CEPQmmhcKaIvtqUOXg9B+E41fArc243ubCNB1vZjJUgTTaDDInJScENbb82yHdgsHaRVbzyBsZch/B6DNzDFtmLBc4PRyvXj4OQDhSIJDILykj8vcVrAnFG9L4LCgRfmsHeeQorchFTwdjDXx7GVDWcIaD0E5oZfUjMPX42d3VpAipgJv5KCtbLi++b17gcIGsLBEtBrLHHUxbir6T9HvN4M3sd3mDvWjoJ3z3YJVsKPirA8erYIPhGHbswQtP+Z2VYtm2wfi2gKLcDdioQjggKb7wUHFqGlwVV/J0/OqQHqly/OnNTBetdP8gQT8RO9UC+axC0ASF9SPhwfZHh7+cCfmewVQr4VJ3YtG//eRCLWDbxRQDkx2MbvMte2nLPRH11CnI3pU2dKS8sSvKlVJ6Hjl5QqYKQNvRHC6pLkc92cGPt/2ZupRhGHbvUrQsaHLwMF8pzi21ipzXbCCwpssohAQpizp9ofWHI7RJKujU1sy6HrQKqaVlVffHPbGXoe/tPNOXTjqUiMImqTydv35nZZ3L9w4wDJ/P4HvI7epPtBZUxoVVt7Y9QhqnxpXkX3k4ioI3wNQS6J/BJASj4afcBSAUzGzgq4EGUp0mHcKafQDF/RczwZK62m8Kps05ZrErrm+l0Zb2UxskEraGs7N+e4QXCHFXSZwWZtcgkMgUMj5c1hgxFBnY/6S8tNRyI7qKZdnpgEW32ezi/SQ3vZeUm1Fmhc6PS4aFLHJSFGrdZstQwBGHnLQMtmJcuDmORKj9JJGOLObWxv0xDnMaeiADoL5L3luN/xmNxv6jCrYvS9sDS6uF2HjV9X+BosAbCnNFIgITmG2e7Qz8FY5Zd9QbcGXxTyyYOqveMmZmast6EGKoHashV9a3jykPm/gKQur0p/nN++dsY7ZO+yBlQIxlzrD1a2YrfbH1dbGXPDNZddJZf+D4LZhYnxdM6CaPC80k3kmpSC7/LK0DkZ5iZ3SaLOrpC5ltTsXFgmjyekx37JnCAX1eGOpdpHw7QCd8rbbX/et72vBaKGDyUohfOuNQt9Otoa6TP4VznK8M/NbQwmzLV4x8l7XrVD1otdj7yhYtHUnaI/PSajYCQ6+OwFZ5z6nzrBE8rzet7qtqel9+5t5TRtztJ6e6aK0KD9dD1vqwHLR7p3FHckW4Wu1elx91QcHPSQaSL9JSa91oQm4POiLcaLhP0Kg4Rlu/H9I3F/9gpYSOKBiQs8u5ODifp0l56IIK/7cYuX3liVH8s4bbNEXhsOOvuo9ONNxSJh4C0LxXHWZFK8AlLf9fdzfuuwic3S02j03L4QVPJZyTp5NJvwYUi7eWpmFcCR8IbMJSyEQyMxLQNi5H4W2nXKrz46sUU8bzX7hS+JzO2C8rfzD3SooPFlKC19PFFAfQdllmzAUuq3vrRXiC/5NaMK7DBbaC7TxYivXJ6Gsw6APtcyL4ff7QWf7w6VLpWicP5CjBknAZZBGwklFHT+D0rMaKY4b2twyKEMcVVV7dJZqbq8/UdD5A+kHWzZHN/aQUMOkU4wfg7Jc5unWOCS5rDK8xN4ggtGwdJ+jJi/Z/BY6pSX/wOVKpz2DVr3HzaLyTqBQDhSnKVXcP3qscsDIJ3fCKZjGLvqD6rQMxTXcWVrunzysSGMveghOusUtn3H9xX8x1UeNx/e4lZyaVgvsZD1uZWdQkcSnZpnOjvx1ZJoUKu5nvLdfH8ulCIGSW3GG0zwSWj1MPC5i4wNtgnhse872k5IEig3JqKXSO+yzTV7Sn24i/i6mhyIQ4mbNBk5gYw3VCSBySUBS2mL5ryb4raR3vEXlfZCL5X4Ong66mU2SXV5V+xfEB7nzAGSAlXiruvPFdnHnynfZeqq8NOqJbMVwYreV0fNTuuGRr0XvJ5rD5pkCLWY4W1IdzhYjQYpJMCABg5eL02XZZyLII2dD2efc0NxOWV1mgUUv8dYSAO16AwZCFvYwOdpLaCEzsy8QTKtYaZDnY8au5oRf1X8X3yvrsOvjfwG+75x6Rn5XM69/LSnktq1hVkiGT74Q3GCWdXvlcmIztibdP4IbIHs1zsNwbg4fILpBotY0DX0F2xLgMdK3To55+hNWS+PZDyR1mCsg1jr0qrNJUob+KGsFVHsiFPG9oJ9rVOJVDYcZkOWXibREbeRBuWgKwIlo6jEn6QjMO9o2NbikMhsiuckiZvCFsOq3B8aWS/Zcdv07Vc4vYukCk2YSMssgpzCiTgG2d+WZBFNKApqXzizmXeZXXJFbsvdq0NfjxWKw75Qv0C1O8USnfjgpO7CTARCtcKrVG88aAQrtNTYt2D3M8BHRDM7g5v54jx6cSL+8ImwSyJIoiEngfHUT5magDd8sRG519UJiEZYx/BEd7BMlXEPly1vFZNBwzyD1hXYWdEgcS24n8Flh9vNEIrPiap+DH5VKtz8jhxShvwdRCG5QdOEo0OAmn0FF0CMCWzBnSbP/sb3jmUZXHLBFJy+jJMGlgv8MNBD5H4lB425KiBpS4/qx/K+N73nheeIKq3PSb2LpUllKCxC8mzpyWhV+DCqnvplE/BxF+aRo9ituZPA5U3cWV4WpzMq0g9VQEWlGvSNU5MHksT3XzJYrQgyU/qwk1sbGcvHh9lRxKA5HRR7a0Tx1eiBUajUjG/y4H9AEEKQqzvfnLPiBVkL3qLLvFbW+oPlh7Ho1hEN9pBT0WpWTqUwDGJO3DEoAKj5lQzwI4iNjL1Ru5I662+0Bg4YC6m8rlEt0lXdXFJ5Obnk7SznlMneHkOhFtpXdo8zQBXEuUXiHjTgV7vWQXX3UEgyCMNd/+1zuoSes+AhQEuKYnKBlE1oQIpydZxXDXw+uiShjtyehZnBHQpNHf4jCGjT5g7lRUwTLzbqFiaNDvMl8UGttfP5PM9J5pqEj2KMqpUUvQ2OLIw6SU0vQ0eW7+nxhp3UiP/yFxn9xVmQpCeERXmUrSW+v+1eqSzpu9tApIneVWF+AI97RNBV8cOpjcZB5aRHW/gtkdyfcnC0jdZmeIoQnXsKolaNikrQa7F6f3eBNwhQKogwDOLmAtCgr/W0qqbHVswzenaUD4VA6oa0jPtfKRB7AEbmg0Sh1eUZ+L0h5YgggtI8X/D0b97L576cv+Eq+KUSqqbixUKeXKgcCg3/0job+vrrn6dcM9xbg2DcVztJ9ltbpZooHipc2P5TAfA7MO5Kpxe/pl/qTGzwcrcHVCySJeTSu6NgkU4GnZjqyBALEzPiFi/M4d9dSojyqC4JqcBWwbwnVyoQqdBTQHw4j/BaO+FOZFQoZ5foTFAtqgsNBSmu+4bNv9jxi1yKj9ueVaprJ2Ly1AQGA2d/ofOD/e86457tXk9t3Q9HtS7e0yH9Xe/ZWa1GAvhjhK/QuVzPAQgVN9vpIPcRRw3B1ERjxZoJQ0DFxZPh4R1W0dn4+vYm7JRDd7b649tuY3uVgQGSpCVTL/6YYRvu7ZNhYNICjAGOfp8bFTgTHTJYOY84GETFhaNFLArD6QgyRpJ00QYDLqfKddTV2mpV/sEfYEjnWm/dgnIbgQYsP/vWbX+mpQSIZM0p4AO7ZuSVGsQEJ3aZiaw/usyoUgAMQ6psOMzoC30UvufiPH3YAAhdiaB8G+6cPjTV/roFCVhwUSdi1Pggeri5rZwb3HMqW4v7EUKxOPNpe2sQiYLZmxI95FbQgZ31eRAJMvAN5+s9DUUNoyRh537ys8A6f4mVwJd6xerwS3PQPbE1Go35luDnEzbja86iveLCkX6sK9TzMqPxpdvcvDUnfjwmko/6EG/oMNxwa8UtQ4roKhz3RYUYy+6kEUKWq/nklfkNDcQUcSOk+czLDYo3wCzxOdolDF4pkIcd+6pKqPP3SDDvzsAOY5fGXinuXDqe5Gzj1LjieniIpLdEEPjZ/GTvFZ53IZlZibHzvImT+CfalbnOiR4uxNAmuA5dF9R1/jqodvcyPDUMRXDnPqPA5cr2NVrWtpPhfGdK28FbCRiaml/0aHm8MhIku0Wy8J/4P4bJO1RkAdoDBbCjFmBtgu7Fzlxunypwv5GJKG4rjqwQXAnU8+SDYvzUbKvmvSkshXRxpVJRfUxen6Nqve5XxcLSPg80dVU82bRL33vY2OCIHo0tdQVqbnSUqgBt+/89ksFzCF7QS5jrOLGoCnN+k4V7CyUXjWbxI6akkiC1XZYL9A/J5JA4nIQ0Ok9EhOTtuabcL7VemF2kDJvXXtMLpqcSYNLKoSb0jBIwVNKe6W9yEC3FWBnkCsIM/+pMStMw1KkyeNt913TW51sBhDuCZ2Svd+JJDA68JVY4PlflBvwp6RJ2FV7Px6IOQVtHm0QbOhR+3ESsbs6Cq0hrojhNDnz8czlhhfMBN6ka8sCjGbzinjhORgPHgYN7eakc6RUXFIYC9PD6cKoJ6dnXnVpw9jwagV7z/zCK4ZpAuHlWSfRnPWF10agQTNtnT99qa+hOOH4IpeyoXp3gNzQWes8nguuqCAeDSj7L+cxJ6EuAfQ5k2V7tnHASKH01W+QgzvCyIyNYGT6OsG4MMGInQFi2vQyejdB4A0Cf1ZOhmV2HUiUHq0oGLL7AnU/P0bt3D2Fu5d/QU5lWwbtSoCYRK80xCO/IsO4YwITpXc6XYAfxgdWhBh9At7YQzxVO2YbUsno3KbPKgz2vSL+6H09Bxs8uqgZbrNfnW5IXLXrZE7dM07Mz8RJjQZSYSYdlLFLVY1bvnJVHQqrPaF5XfMDkQEmlbHMn8bJJVvDC1lUBdp5ACNf22iTTS5ahuZwYP9hkua2ESk4NLMgIaslYavh+GFwP1Dju0MBTj5CgxOCwikHXTCl9BA80I7VE40EGCnaT5SfIebsCWgGQtDWFlL5TrW5bzjs/fzI+WIbhVndH87YbULJiHj5w6QOVrAw2i3I2Gs/fTKyriJHpk+CVU+lqkEWP4L16mHMQnBtqYTUR7TnG4f74gaUgXyOsoWWhCJ1Yj+7CBjEgm17g3lUZShNi3chjomEQBEhdAbgxFquhio8E/uJtIMsKLq2z7GDEFTCmlc+QTf9mf5+UXUI5hdaHjxK5iM3YNR4TAwfqpvbbxCVCvH1LyF4OgyIIrhtWMofihC1DmhdI+dJ4y3UZRSs1ZpyDtfLftfZxTNEBb4rX5yOtXAp6Jnc7QEUVk+cz6G0IBtnOCt9QxODDo62Rx1K/fwrLGzPdqYnrJQKDTjBcIX0CctDihr0PlpgV87YQeSpWBZbEnggI10S0rOBE+STwqb852zQuykgSGYIfUuT+ZDDLFKc5MC1NtUNqoJBxMWlCG97sCKOClE6JVjLgr40ZxV5bSkOc2kucT3khM8ke5U1eck2Yn1d+1XMakfXQ6JoqKFw2zJtA2h8TP6SqrMP6W9c+qA7w/VS7H391kUyZPVdzjQ47HvjBKwIZztjyEPyfH3OlWoWvc5TXM35c911vEaKkyg8vS2equxahc9qYzRkkcrYYtDzeR/RYc+VJqZnDVlQmmTt7ZoN8Lkrn7SdKUWGEfx9ovaBhvGIUtqlFwjpYWKiahC8zxDfIZBitMVxanLOlv7xgeHc8qCEflSBGlH+w2Ma291Zw09PxHcQJivxpO8lqWHdwJ6CpJu0JRLW9q4nctAdXAkvbrFDwZksoSc+dyY3q9SRUEpdvPUOy17bbWe7I43pS62oWGGEqUG7X7WF8KwhNXq6Yld097ZznhTCN3s/U31QOajravnD1PAB9fngX6bJBTOLv1h3FK4Zq2arDbrD/RGaYODSALVivOEi0iUZ5XdRurlpSqT/3JsyAONZM2DJtvDaDeiSsYUgAEQfgHhpv2YQFTzvdGY8y1MDDkj2CUamkylRE0xhEmj7vAHtM4T8DYaCTidH/Vkiz71FoNV60K7GfPF68wVu+7Wi4A0g8EcfuKTxF26mgZ1ukLxo/A7FfgIc/eijc8XU99yedtP1K7p56e8w6DzXKPz7FpeDR0UhijkJ2HJgOZukaBocvMI+MVkYNeaDg5i/1LHnKVzpOaEN3mkGFdpUV1ZJFRzgJ9RO8kvLjrJlCEQGvPTrae83LyF18yxYpmBqfFeYqn7U6AEIf9tBGSXPS3nNYSwOnuSRry97vfq5g8RkP09aHMFzl1z+C/xFT7Q93Lx3HyZYcz0lKWJsPi+GBBh8MFH/Us8j9s0cb8oyt/uifAhh+N5GPw+/RBtQ1huGYn2R+O4MiueuPyEI6YONrny2uqyscsQAYkiQxFKiZ4Lss3gviqmXlH7uqX9+gGdQShuN/EjGLuPLviPBESwuTjw1lVrVk34k5ykJkGD5Y1kmlBzTok23ZWjoUF7C6RE2RybBw7yp0W6XlN04YjWtJOjmeRCfM27Om8AqoInWrok9U2S7rkwSUJ+DKIRuD9f+oUGxJkYtH3Qi8wHgWc1SiXykKom29MWqsXyMFIfRj0+trua8cBvPcTg+i1C0wZcoGc/N0CeRpiCKiAX9b2nkBG2NZsJyQfGpmbWhYqw6Bho7Zt/hRTAY9/C74wr5mr0rNOg0I3E2zWwKEsoVljRu6MivG2uzADNRU2kFpplmTISbx2vRcL1mVCKl8/lu8G4ze/Htgluu7H3RZd/NKOS1vU9RsaPx/BMUW9voOESWIM+5Bebs5IHALY8UY1Au6WEom0HpXMrav8LNP/S9EeXOQ+eL1X2pR1MKLHLejwgGuWem1a+sop5ptgBEwU2jS9ECtc08Drkf7J4m6IkeDlwYFPv/FbiPtsxHteGV1Qj/6EDOEhk+ZiLO0q5OgZFY7SxYMzJojnocf7R5CMjcpFTnPwhIZmIerJ3DNZQwA1OGHwor8GLNgJXHQ+CNtOX6o3YjWSmcvSYxIc4vbKE0t3IucWcyCwAnPeeqNaNh4lB0RbwcOWU5Q3KovJFtE//EIPsHjSzb6CODKZ95C5KKLUkXZjABLxQ7maFR9OA+tQpl0c3cdq/RiV1t5HolnOg77yzADOTqU+WU8G03nxz6mx6lUoNh77w1liaRF10GxxZtI6nBSVZw9J/6ALtrt29g2pzxyV9WFSYXACPlU73b0QGMrtss7bzLldQdul7SOg3n3r4xMBMtk7YPoA5hDSfRug7sREWTnaWpIB8CwrRVXCH9ijqforIoOqnj7y7VLWmADqPdhzh+jOOOhA6qa3ewzl/xnurXkTf7lcJPy1iRDPeZBYbVbJfyeTXnBcN/z27jJpVeO0RX3pg7VrmpXd7yZYBvO9tyMU4ueLnqEXiLfSEDBj+h8Jw8+rpi2U8cwhepGFEUkfS1pi7re/MZPwBdmq3Oo9g9onKGHqDo9C+vg9uyZoUo6F6AgugoRqmMucJpFEAqxl9rfp/+zsW8H2DjmnxjqATiJdh2lgei0wDxwmMcrirZdXoK+OoelPWJPKt6wBl4AlUWzAr6Fhvyu0GfRvN3O+k8AdBKTWTV7DXHXKiZawy12KG+0SxjpS+uKsjwoaVLbdp/XpJ4n50DvSR5bsNH8+7+A5byFWzmTX49qjsFPEHdVtEDo2QEMZ60G/Bl2S4aR3sxvo9hKxy5c9PYwhvtjarVXcKiyIHB5w4/5TG7i/1qKH5blNRqEUPQAlke68mWUAIp+DkQn+BS9wo6+1VDhyN8dXi73IFJco3C+C//JFrIg/pzKRHGeuzYRtIk6v56Cgmh1838DqfBAf6r1JRxfvNAEcESuQs7rhWYawrL6mAMIA13wGeklKq5yX4J7mejoykzdIg2rr7XNYZoXOFqaAoqPkoq8ZRM/L4x0h0RWoh0kB02KQyXALquVamVw5j2uwJy0+kWLfbpN0Z6hWo7zn5VogT7lDr52di5QriRf7xzM2u6lQ2PQBAYMd6s8njKd1b62c+07uFZhIvXCQfpiVCiPFtXu2x+WUf8z1VwbOF6FMboaUz0yyo0Hl0av0PHfuU6YdBUDTTiilKzAU6Ij1rigU9kiojzzN4Ll10Mmr1GpkLhLh+l6xzMUUqsCnmhn9lBz0Wp7FYNij/kB1nPHGhVFOiPfCGFbrdQfbA1qpxgAGxsTvLsMfTydivLSOb0eRThdsf9FYgZrV98A27zegmgsXl7PMa4Gm3/eGiy3D/W/Lr/6O0CXpI3N9GeCfhKagbfFtV8Py6VFle+DPW/qKHa2HpTSBP8uW5z+YcEBu53QAOR+Gx8x/o8BxE7vlRqy+R6UQPNjgYeRtvFo0vQvnVOSVGA8RJJhCV4I51STQSH0/cDv5YDxd6xR+pI1yq14/lHqXIevFQn0NTuZex5s+082FbsR0k2zfOFlWmtNTlKIJFiRqK+OTvLAdXYzTvvAwSjW89/5oIjEV1gqVuHDYVwzvi3k8Nv7v7oOAEUBP/yHr2+xC+YYK5anHRPGDmE5oeAi31tQjWjSjx8fAw8Ne0DKu5yd5pnt/V1qBtt6imcWzcl6fCm72lJKKIvDuFpVGPmV0braqtZwoY3uX8rKZ90kxnIEn6PA4cZaMO7a76wOAQXpGKz7zpWlGM4Av4EyuJSRkjTkkBMrAQowq+GPAZVWnqPmQG9DImFKiL1062f0XxF+5KbTIaBT9gRotpXccVmIQ243J3lPCPnQQMCOPh0dwcLgc8VH8eIt5XP4Uly9zaJ9+MLys0HRDSJvzzbirB/63s66jUQMbLYGaK6u7ocV2HnugOLSq/XBJ9ixPPk8eW2P3KgzVXKt8NW/t9Nn8faRHubXkGWI9otFKuDNPFZcj3BoE4GjbZvU5KpXa3TZgpwkusUwbGWOSgOCeIY97HIAwFEDYAbPintPJjWrK8qjykrY4xRtBmmuL0v+gZsP/nFXgOvTkrGNqh3hTJIDMmlGV2yltyiGzR546DjB9Rcp4OA9RhNuHNqQWWW5kRTzGqFCF0z+9YTD3YJ3623+Ix3bkTsaK9S1pC1p8vBCBSkx3l/sLw7bNqU/wZ90khU83edQ0tPUnyhiMPHk0XhcEVujUFVv9RLY4WuEQuFs43t1HpORe0fI8F+EPq8yZoamNakLTrj3/bbbuwC6XfSNk5aZgf4CN+FEMfFun/zTBJIiTARVsMvxD5FCehLulLy4+vIRuFQ5z9SQ5V5u/fY5c32nlcEj8jJXrTKK0vKXzb/UFyAL4zEeNmhmGwRztsvLDNxHQqXcHSWI+NROTYvP5qhgyzNgdAJysi6N7jP4JZhl7kYLA7hjkDClsbpPGlxfkL4AUiGABEnoC7bbPnn/Iq3AzsBStQ89ZhsHywQcm2xvGQpL6asymLYByoL5Xh2C0nDc+yj/Hdr6dvaO3n7/cPNguXv64tmZDb+oznjiaCfQRlktIqhfGLOXLriHTv8ypjk8zv5VW4AHO18LfWotrABgEP5pqx2F7Wl++OhJFgoCxIHvlkF6s3eAonq/A5kbUM5KxrVrhBX457tMZ+JfltAy50+p8ZSTz55dqgROBRG0V6BWH7H40o94/UjAxp/7Z5KOLiRpImc/Wz0WXKyoAh2xi7YEW1b7fg73ZiuNZjGw7/W+lZP/Rn7t/ehgBRj15Z8rtDQZNYLRp0bkDYosRRB8LfVvSLlKPf5eA89Jm1HtCG7ks3Kezg/30JIO25dJvTwSCsub+E1YEMyMQ3fdkoQXBcddDPtMj99ZcSx9NKmAMhBVJLvQJN0lAWGKIiZiMB+4MnwlLGmCNMl7BWVxz1a4lwMhqzubkFRj/C4HIeoRReoOkiElllK/wXU1qA6Nvm2lUe50P6iYwicM2N7RPwnMDI6CeKWFnCyFVGznNHUkgs/atm8XNvXNn40xRl+z1WKdaLnIgRyUR4sYWqOWz9Y6Z9ggt/5SmBws5Zqbsi6oSobV+IYqcTuU/EvGmCVAxLqpGKrsI4WCXSoJAEZvSRbSZE+pMhQfZI/55rJImtCgtEVHFndyXhMjch9K1SHIVg2Z1CwjY8O26yuqUL+Nj03Xjju+DymlJiV7+UMivzaVOKwr/31l5+VPIKnvvPc+62ch+0XQX9+MNhIbNNW7muS0oIYEWv3eKuf5j8M0ZE3sjscq1dcCq6Np0T4AL9UUGrkfe+YEXX3l3GQzW3SVLoXDa+by7bn7/n7BjDjWaT2PL/s6RP+LWjX3fuau6+NXah9U2eUMcC9FGnMFtG0B4zPmt+ASQOrCqEkiMTd8ji66CuWPCQrh+yFnHrRxv6ex0hCkASzJc8usru9Hm6a22yYpjXdF3E5dqjxflcinFQEjpHt1Wc5aoZyUIge48JsRiUxEQeKhVLDYwJZVf+lJs7tO8+XDLgP2/D+/bW0ZCs8jJp7w4OIqNjTblEZliEjPWbmWXSDtdqzIktgLAEKrmG2Giwm7b5puJrCXo0FF9YVd9HjuwnDyalLgZybcXYDWpvBExUL6XGaSdV5Vzz+gOd93viRftuWUoEgUYzolv9fYda70912hBiC1K6uGOOgQRNDZ3odeXEB1vSh3f6wLEglDMnUHSUD6/T7kft2L9lVPME8wpJ2Slbi1YuGgBccs6jqlVrkerY5XS7hxCDbCmwA2OiQfUJXHGPneCCI9no0xY/CNbi1TpAunugrCWbF6nvtVB6Lq3DP84Yx4/CnVfVvOXbCo9VrwIG+owtASJz/+NnfZcn8MCFAqkFjlmIvJc5T7RJTt14CtuSaBnmiBkLZCZ5Hjy6zctDcJHYIe9IWN4cygC0Zb7au4g1vPd16dikQrPYnDSBZHJCQnTOyKi+s+T9WnIyPRGnP6BFQlrthMATgz2f7YVpnSNcBJ50kQmp
signature:
  by: umpire
  key: 9gP8RCdyoOtgRBuKU38niX2TmjtYGX8IKq0OaJhG2F4=
  value: 9J8iant2iu1EqINPeObdiFTRKDbFScSa/ZV3Ji66vVTU8cCzgiWeZuPqWetcRabdY2L67tNACLtHYW/XAN7pBw==
