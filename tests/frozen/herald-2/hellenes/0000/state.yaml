format: herald/2
game: hellenes
id: 16ecd926797de2aa33386e3c9e719332
turn: 0
previous: null
kind: start
rules: hellenes
revision: 2
made: "2026-12-31T12:00:00Z"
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
  after: 55604b9acc59e571c97c17e04c1f02badb7020b52a3749bb8377efebe4eac77f
  words: {}
  next: {umpire: 78d2c8cf9261ef416752f7b3c05256d00cc4c32084a33f6e99c2822c7f854aaf}
  rolls: []
press: []
events:
  - {season: {year: 431, season: new-year}}
  - {dealt: {side: athens, cards: 6}}
  - {dealt: {side: sparta, cards: 6}}
position:
  year: 431
  season: new-year
  era: war
  prestige: 0
  expedition: false
  favours: {athens: {}, sparta: {}}
  in-play: [34, 35]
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
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 5}
    Megara:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Athens:
      holder: athens
      field: {athens: 10, sparta: 0}
    Plataea:
      holder: athens
      field: {athens: 1, sparta: 0}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 3}
    Delphi: {holder: sparta}
    Locris: {holder: sparta}
    Macedon:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Naupactus:
      holder: athens
      field: {athens: 2, sparta: 0}
    Acarnania:
      holder: athens
      field: {athens: 1, sparta: 0}
    Zacynthus: {holder: athens}
    Leucas: {holder: sparta}
    Ambracia:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Corcyra:
      holder: athens
      field: {athens: 3, sparta: 0}
    Potidaea:
      holder: athens
      field: {athens: 2, sparta: 0}
    Olynthus: {holder: athens}
    Amphipolis:
      holder: athens
      field: {athens: 1, sparta: 0}
    Thasos: {holder: athens}
    Abdera: {holder: athens}
    Aenus: {holder: athens}
    Sestos:
      holder: athens
      field: {athens: 1, sparta: 0}
    Abydos: {holder: athens}
    Cyzicus: {holder: athens}
    Byzantium: {holder: athens}
    Lesbos:
      holder: athens
      field: {athens: 1, sparta: 0}
    Cyme: {holder: athens}
    Chios:
      holder: athens
      field: {athens: 1, sparta: 0}
    Ephesus: {holder: athens}
    Samos:
      holder: athens
      field: {athens: 1, sparta: 0}
    Miletus:
      holder: athens
      field: {athens: 1, sparta: 0}
    Cnidus: {holder: athens}
    Rhodes: {holder: athens}
    Euboea:
      holder: athens
      field: {athens: 2, sparta: 0}
    Naxos: {holder: athens}
    Lemnos: {holder: athens}
    Melos: {holder: sparta}
    Lydia: {holder: sparta}
    Phrygia: {holder: sparta}
    Syracuse: {holder: sparta}
    Gela: {holder: sparta}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana: {holder: athens}
    Segesta: {holder: athens}
seats:
  athens: {codes_used: 0}
  sparta: {codes_used: 0}
keepers:
  umpire: {key: CblklrXxdA51aljItG5C0rhYT+BAi8TcefE2PHsAfQc=, commitment: a2d85507bb0f586f64e703a34534d90d733090043a02dd7af7e752eaef98dcca}
scenario:
  id: hellenes/431
  rules: hellenes
  title: The Archidamian War, 431 to 422 BC
  first-year: 431
  last-year: 422
  era: war
  deck: early
  sicily: false
  prestige: 0
  in-play: [Pericles, Archidamos]
  forces:
    athens:
      Athens:
        - 3 Athenian hoplites
        - 1 Athenian infantry
        - 1 Athenian cavalry
        - 5 Athenian fleets
      Plataea: [1 Athenian hoplites]
      Euboea: [1 Athenian infantry, 1 Athenian fleet]
      Amphipolis: [1 Thracian infantry]
      Sestos: [1 Hellespontine infantry]
      Lesbos: [1 Ionian fleet]
      Miletus: [1 Carian infantry]
      Naupactus: [1 Athenian fleet, 1 Acarnanian hoplites]
      Acarnania: [1 Acarnanian infantry]
      Corcyra: [1 Corcyraean hoplites, 2 Corcyraean fleets]
      Potidaea: [1 Athenian hoplites, 1 Athenian fleet]
      Samos: [1 Athenian fleet]
      Chios: [1 Ionian fleet]
    sparta:
      Sparta: [4 Spartan hoplites, 1 Spartan infantry, 1 Spartan fleet]
      Tegea: [2 Arcadian hoplites]
      Corinth: [2 Corinthian hoplites, 3 Corinthian fleets]
      Megara: [1 Corinthian infantry]
      Thebes: [2 Boeotian hoplites, 1 Boeotian cavalry]
      Elis: [1 Elean hoplites]
      Ambracia: [1 Corinthian hoplites]
      Macedon: [1 Macedonian cavalry]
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
    athens: L0e4K23We4sfXJpv/kjLmmH8wzCIWlx8a0JqZnRVC5Ybn//2DEnbo52WXPyVXxkRqdxLnWZe4wHhrKpOfmLfrEkAxgtdLcczx1lrmW3hDoioOTqqO2jq55mtGvfYPzyze/UBLqIBeuUYG0sIpju8TH6K2llKhELVtFCu1YzAkDLfaei4c4aVYaj4FUqK7qd/nOOAHlZV9Q+LIYxTcD/VkOUi1tugpgsffa+vWBJ9m+PTXfFwAoTPKCixLgwGrz9zx5XWQChfYnwvymmhdoLAEkNrP4m+JIieOA9m00+xyKjEvlGIOXAPy6qiggS3EPWRJkzpPtft/pkoc3cUmH68b7t5qW8seH2rXdV3RlQJ53WYlV+5VNehbZ3r1nk4niJtiG9MSHLSKN57B202+cHm1pNie9fRBpFdR5DEDnTE3hjsb1PB/EyCiXK1ghDykKy/rG3M5MnIXGiyCseXro3SAhiXFqoJ5IYT6NhplibTi0R0AfNPN7OPKGUjTFRIPHeRUhS/9q/k0WWij8y2mDmMWIz1xc3HxTD746onjas7IlvuDxwC+bFk26HKaPhCp2qjdULW0tMgn5QyvH6djDV/k5ZL0YIj5kt3LYdikHq27X7sOzecbJMKuD4ts7ZrRY4x6RfsEqS6NzXZ8Up3D8Y9IeUz5IRpkJ5W1RJqZBZripGLeomhQvDarzAhUdmF6tbAXdUlt3aH0I1+BnW7YNdjqi2NzguuKl0ErMohOvFkEbLs6jcjB2j3Fad6cYsuNX05QNl185Ymi92PcX6fq8tCCFcAVk4Wa94GihlEK2iAr1YEvRacuSe2JC2FkQiPQAPQwNS6YR9UXnVHdAIpU2oTbmotH+de0yYB7IWDca/3RucVOaW+74q80PRhCt6/vk0fqqcAYQ8iEsh0ruMEC7XxaoSrYmF1idlFT94mvOaZKG3VCjXIS2lyCyDLWoVKTu88+YpFjeiXqKVZwx1uFTqrToZaiuutq7TRxxZ5F/w+IyIea/dZcwlC09R0eS/yZZi6UQDUj26XfnfK6BZjsysUWpgUBpozcqZIeXiSD7OZs8XEhZl6iFmAlqzCR4owp39p+dMPZYBFsm0zlElRqXcoashNILiLsAsFrYqrKNZLWe9qaCFgf3igqrCjtujo3cY7ki4AtCL5JGQFWgKuX0GUNQct5iP0eRgkcy/1BGFlj7sJn4WjL6E44lOwzjkmV7bbyQaYtac4dlID/zGVNSm3TsaKGhqtY/L81PIEm1T0/O5vBvx0cSBS7i5SuKynagFLflDTCUc66RqCvQJbW3AnzVQnUmtzf7IvunJ84eX9X6fk6iXjwGIIu8gBdAyTbXETbGfgU+F+3fR2NeKmjdJ31VQzMJaG+OTOULHatRqCbEuEtCJD8bJ7A3BUWXnE/XvIAN4YAizarJLXHkibL3+oVE9vEM04lDUlvlC0HVJsLuMZl/sN1BEzLg23rM0nZ2zzaivzrdIHWz7KvrKNxzauJq+fU7GuIcoHLVdVQ/HqHKpI1nT8ew7IF5duneld1ph8wNt7ygI9eJWpujt32Y7nG57BrH5b4wreMWLwOFxH1SGlNda0FNBcAD6Lg8RFe/beaDMQb8zWduEdBBzq5qyRoS2t46QpW9RHqtq1Le9Gf54biVLO0c8x0vlI2LI6EJPOd8gm08oQmXXD0MWNntGxDJAEQ8OqfCENSlg9gBZ/oHX/Ab5YyUY1CD+pp6pw/r0lChqRSZ8sqtSiW4sKBihvKpr6nw1wJsqd3bu+qTpkiibGDAqG7ud/NsJx6u9/bwG78Nt0R+oKVpB1Dv7hlBU8QMyTw/KO/ArCt6DL9HdbcoyRkDNbD92bHW1Drq5OTGFgGtvxHUfaj57m6/xmDRT99s3RqzgoSAueb39i4q+vqy4crOjqvI5aFa9as1XcvfDsA9+3KbF+r8NnAFERqLdp2z1KILkE1IvciPMeeXR1OCOp2mje5SXD/gHB9BH+m2TE0ZE2+4YtR5jWraBAXnW/Cl6QKDp92yc6jqpDvVIF7YD8g/6y+oOWPuA7sRodyCrGKEdLpiKEZl7y2R6uQ0gyLc2gQIEwOhBR0jgMnmUEkZ/HJR31UZSL0ivyQcTnu2jZfLVGtUzhpkmqwRKxEB03+IYx8KG6MjS+TL2BXUpZv3BogQSITaj5xjLgjixpFdpylPRsi+MEPhI+47DW/dStVeqMyRQ0/3Ma8/PmEEN7ZYUz6FBRLlySXlP0esT7fSiycJ2t66ODchU6sGotiEvBoCruCC2LjbXa6VGZn1en0VtDueZCXtQ7V+k9MbItUQERFeY3EF+YStg0hBHUY4+3CJfhiH49k0D3KZTtRr0ERXGxyWaMZxiVlY2oC5JakXg6abbEjmmLyYZmFdohRFWfIwrPEuADDy5y5M5CaD4DAfipG1pvOMc6t2Enw3wFhvhml6BTFccKh5ty6wTjKan3uKFYqxl259cdTrVuNNqr5s+2w0FCmZi9U1DoXExNqY6k0O9htA6AecVxrHyxojfxuQBaF7oyi0HBMOR5AL8aH6eXKdGkxPmmPe5kE9Uw6ylAVB49camMuRLV0/F7j2aGy/V7oIOOwbYRKfHDA9poBS4FL3N0pyt3ctNI5RbZ9rUdOFtpM804r7hy1TPsrU6lW9bVju+txOk9aoGgoKMuyeDUozxLORn2idZUQtz3Ygure/R5zFgoIbuOaQucEdTXSj9R7skIB0RrvZBFIt9IXZI1dDQvzJyBVC09zwTWdMKndTuQUPhieAZSXfgLvktBHR8gT+ISb3dPTr+/8wZM1dO754Xkqg9wHZm3EJXtWyPThGpKATvKHfvhtJ0anW/mphUJsMzKluI3aaQbAJVFAVU+odB7Z/lYI5UyGluLV93kaio77cfWJxVUw+JYZOM6QVGW8K9QlgaBwCtppdanFAbHntT51qzbo+LAwPHQsgumHo0WS925UYNYOiImLT9xylBahZm2VCnVm/RZtJnp2VPibSUnw1AH5+yJdyvWVYFuaH4LD8cb8uu78wr0lH7rm/TqHnxAarPELRBKSYzg2xxums4CPT0govbag1ATaqyXi4hvq13XS55dnMghz1zU9APy1+ytaPis4u7jMIilCxs8RGkEILcUY58WARWUWsDXklFYVAg8rOk95/+6is7pwBv9p4YqxIq1JO6w/FIVB8ZhR1bVqkNuvMDd94eKsljzKjbWAZH0LE/lv+7d1BB/MnJbysEqx23P5ER7qya2lRRP1ke5yTVKlAPgWXnVmxNJmI4b0aNJ/Z4NhiumiCV7SCKYhw9D3kpFheGyJ8KJA9B0OdIdanH5wxAMMZ2EXbiKqrUPp/rPAcK9F3Og9j9wPVkujDrbrf1i5E7C7R6SpexNNIhfzfM8NJTEXMAB+U4RUCO+lSlF4TZJT1LdXjeX8nw2n3nEpH9lKw3vgK/ZQvSbwXclob9/oU/lP+5aLYZiM6It1pPFU6a8veb0u6lZwEzXU6nm9WrgUvQA3Jy40xkwSjtculTvJLBLDvWuiJA+gPK+1cDwz9I6Iyz6eceEh2ZI548CV9Jyir1xFW3e+zAiR71UTUibPnrFMYnYpFi06r4//7orBI82lGf1msirEf4AKah5QZ0nBrlr6zxsqjusG5hPV321omfJDV5w85cssAX3UgQxxanBM4mVtNnv6y7yHiRCZCdi6cdPFLxcG97Hi4+cOp6AHw4y5nM7jUXd7ym6F+Kej4JMsTVUieEqSJZWDeFOmKo0WQsaon8sH4QDsXD2xxHYjvpa5lkvG1nr9c6n9cUtx4G9xkOeBtXLUPzN/z7RA00nqUsY86JhzEpV/kHrHhSjKAP0WcRIGbawDT1W/8BX2wXr5271VGbp8nIzTdVVRm8wE9mJgLfj+24Mz8vlTxR8X9rgsuuTcMqat/DloDPZpWSJV1/APl2zUb0GdX8RO0OKBbMiyrHFCOgxtwhLxUolxUPkPqLLmyVqkmGVK800L17DRYCxtJwE0c8rgqEYxHzmrt9lJL0MPrGsNVfcqJcjOe5foyqJYzZN+n7nO9PR8265NajpQkMvf6I3coVvxGKL/rOyXeZZRCe02ckk63fyms8Iy+wLJfS8bcH1yxlSwnTFdQ0J20qRxLgL4A2q1rdmo/lDcBb2ZfiD+x/Xl8ES0t/3ljNX0buo6opQOVexh8Lb/XeDaFrPwbxSu5Cqj5NG2LLNtrkem1x2Xe/HADHyNd/XUvUkbOqNJ2h1vKg3l1q+CROEBeHDBCtQ2SDswrRfox//8SWlBC3FObP8FPtVir97LeIp9zSRH6ChjJ1NAa6gJ5AZGXO2j/nNZ19Oy3tl23VNA6O4uQvHyon7cVrtvHF5DwJq/cYFEzR1NSPQxRgQZTw8g9UDd1VWdsH42VXG3XzFa/m3EoeWoS/X8kty73/CSMnAdKHZC4I2unIndt+u9UyWhapCjpM579R116J5v6i2ihsCyAvyoZETyRvSScatx0sppFEPbM5Gpx19m5mc05i1C3+hJE0wZBcXKSDhWN2FTRsyzKiMqwS8OYB7E6IxeVxRaE2jC2IxrG1tjmlKBE0/j2PXZgUUvOqeudCB0pzmnB34feomzidiBXOkCvUATxkIe9+OfI+JIowz7A3pQkj5tX19rsMqmOr0ko5PWqOMW9udvMv8hQTAgjyRJEBOy9pbVCUs9ax74vq9OvR/6l7GRzripEQ1AsY8YZgZl/LxbC4uTInfxxzesZQdkcuCW0Sc6FH1fVhK5CULYlqNQkhsOnHoeJEssQEUWAyQP8JaOT2kfD+LiufrnWkng4n3orff7edfHKcydFjFB39QuCjSVJsyHva17B6Dc0R8CA6bPd7aaKRia/VN2eaMEw85/UBgGoHtd2KMhVeMLlGW+E6L+DcoCAztOv4IorrXyluNuSQIG0WVDW4CQaG/A+v8lBHiPWIRuqW16WsLyc/J2HlELSuFCJXdVQOxoSZ6rGk6XevKe1p/grYo4NNV6Gf3AJa8Uk6wH/XIqLEUhyxlN5kCXWLghQzAxHuAEPLVO+qyZMw7/j4vCjLo79pbWqEqjGss+7i/aTR0Qx/0f8ZOG+CrABqA/LWqfu/9fLMqm3h/8coyLyCGRfeOE6uxw3jyU9gfRHj4lV0WTcyDV70LEzrWPp1mJP3xjd7ZTCddJMnumrQkVBZF/dxAw5DkPUJ6ezvidqJyT1M3V/mbUbmq7r3Im0K8TFqjDCH9Q39o1xxdj4mHPcsYLlxi1aHdbj0z8BrRIHAoCFkmW1yyP1Kq9o7i1reCN8DFFE0+5KrScWL57WN3E53vWjPd0joeXrLGgkQz9oPtVyriew1rvhSnPOu8+UVCrDnWRD5PdKxN2bz1N4BMRiBeRWfYXUx2L8X1nVzR4U3rpATjHTiy+9Y0+aus9yIggsb+akvLCLh4NBSbwLvNnWcwbzvv/sb379TiP9qugXeDdHUj0ZmVL1QidEoM1FJiGU4UIfm9uVZENF0PYEZWfOkfVSlR9PdbPn/fKiFanxXEgGFTE2kQZeQpTbFJEL9lISTSPxOPnyeeXZkrNaPLTQrHXMbaINp2ZdmZqtuSDCeMZ/0U3g8HGgUOYvnKeJ8h80IjbSDzGDsUR1KaprYLX76tUTXKzX5nGMpEGmS8Xf/iIzswtYbrpOrS51RcfX6LEogCHKTyBYUl0xoi/A7x+jmJXi9xeGXr+dJEqSpJ6uLdlioq+69LwlSGGv8NAtrHIBrdyYUjI1zVti4myZLcrTI6DBEQg4s4RQT1XgLRuKISWYkg8sOUAaSsmKnemkxYK4ZGGbJyDV4ETiXUwUlCPQ6i14aCB9KzjteUyCbiykze4Mb3Y90C2A8SFabNt+wmIKMQI378IO5brgRTvSyhrdYOdBByscoCuhxF9d5ZCSWFChb/fvpGbwKb5zDXRUBYDsSbqr9ELrqx9VxCcuiPBIbMu42B1n2U6B9+y8EC+Zczh0+M9jYdX7HDLvwEWUNn5DbycCt7BzmCGaijpwWMP1e3qRywtuhGlL0vqGszm5yGAeKIfb22ydgwFP7Qfa2Xy43dj3JJGh52NKZ6ApjLNfMYFbZ/0S4SnkL7IZhND3+7NNinEs0MbiigejDcYiztBM/3cNLxIWv9mvBFU7NHoHs5SR/HLqGx+MGYzrk3RwFTrKRJjdzXt5QfgjrWW7Hb6Arzsyat1nPn4UmFHqAKuQHNJZbRrxVhiq9wIUw6L8gsnp+RBQ5sBF8CnZuZ4a98XKe5Z0fBUVxjLHX14F2vkP1scg1L7KNidRxKZ3tC7+1rAiFkF2SXJjtpB1/QXtcoyuwbm4UkQyYdHLAiMfnVuwFXI1XwNBFwkHIszbxuev0YfZQzSQAxw5L0EEwzNlTD/bFI9cuJBN7ajWyXDQhWSyYwlRhTQxE/5dGmbmz03FSxDUkIiPbenDEXkaaf+o2p4D29diY+SlSAp4HM8/PUtE1u4cq9Hl0NKb2unfyvJ6ZYfy0QcIE61gpiqlSiCebCqns1l9v7HuY3i82saBFb6XIL/KURMyJcxqbDVlkO/KG6MJCe2OcpbK5OuVlvmXbro7cG3XXUdmUYsGqReBG7PV2iUGDPvewOcFxVodShbbJN6eZhrAhWTcgQaPPh4sswC/uyL8TapO4QV9mk61fC3gzGncPsNGuHqD3TF5JmlNHkkcw3NVmAGcJC4as9jU5/i5X8bIO6/7PbFaNIWBJRtHqE+9rJ3YFse7GwhJgLKw+kyGrgqooj83m9FJiu4pEtvpV28CtezMVupAFzThdnn5XT2HS5kQ9KggZRs53+VdRr9a1sgMlfJrqhukHTrNhNH2T9dJVtlO+GZU540wjO5t4T8c2etDjVGPEs5HoreqI4oi/RcZYwdIPKuniEusSmYiJkbMbBq5OUprJ+UWmBoWx3bGP+3U6UqiBFBE09EKIZK2U4sH4rv103PCCVvP4eyVPxAsCbE+lZyDOam99wTWzlB8y3ZbyB39dLvXRfgMvFYMdWS9wXpi/zYmufoZ5ilgExojtVLbL0N4tkZYfMRX2jPRvT/8wIHiOw5s3DqfumN3f8WTnH674SElJq+opTlBsZamQyEDqbshQS54VcygG0NmGhx4ASydwk1TKWZYE9kBM0G5tSwh7Fx+Z1SU8kW8ueaS3wklnQvAU/DQLrKZDlvDtL71J3PXR2Hvjk8dptTYiCzZL+px7mkt2t+uvofUTt8ceVKSc8MSZW6qFdGWnovy2YuCLAbD4dSyadz50hru3OppllZEWggGDQBY8hExN2lDc/nn3Jg/CymH4i7Qo/Nugh0OVEqPLQeJi1Xyrnm6LaDQYTDipqi5TOFNhHl4ttNmDgqx5XN5GZbEvY7UJ1yG8JsP14T8o9SCpfDnQ8Kp+I6u9eWty3zKoiK5/7HfvRcsFYPvgMc6CBJbEE1N+3McpSKPIEgcbuhVBl+SklAb5rhJ9FUaY1p86kE9ydfQwZK3yeWXQ5dV6J8xfmLK5Vdl2SVMp4P0pR8dfAonWycUrAJPtkeaPhsXuB4QaPfzx6os7SkWf4ZKsnu7k7x+fFa/shte9VTXGF+eWovs184ofWOqVDShIN2C13fBBAw8NpKmni6ZzkR0HBnRUb6Hx2vLSPspANSpL6IfC+F6+7KIv8xWI5YHxI34SSADzCOwMmqIa9XBoksP9hCQy2iBOpfcJMbqPEUmmklb+7HnirTtbGqS8qibSFvh7Fk7tDy3im6heGdSnB7s5aJRIJy1/11//6DgzkMll6dTS2jeY46m0qWUyG5/thgOrFeV/fk3b1nw99KuzDms5pIV4thvXvpxghfSATvk0D4ZkUg48VqbB020E4u79XSWY/5z8AuDpSPMF9xfZ2fwkfyqiM8U3Q7bGyAzfikuNsLE8HZVoUbhdRdoCuGJaO0LMEZWdiyExsWg8ZLxcF0NQdhAhYTP1lqKrt9FVMpvkC04Et8Rf9Lpm1Bg7gFCrRO8bPfNMMV/qtY3OvABveSWHBKP7SN8l53LfKvSLfw6W5Zc3O6q25FQn+AFTuIY5hi43RlqstkfkALS5uihy0GY+RpE3Pt3V7ICGqUz49Z0BobxonCiTDz6zu0oSoVKNp9vknq0KEuvHAUvv4dJxjtDGrESCcQoEx5/P/0u1Yxy1iS1pB1+PV95a0PNPTdJY5fl6xxg4vd7Se9dnGopfsQX77ZnnWk/7KuuYR2XZAiWpKOedI5VzfBAyB/wCaKMoK61FK0vkOIe/SynqOm0ByQjPPuWSlnXyaCGJe9s+/EM4r+euy75RTejBHT3bhICbSW+9wy5PxuP+nfURYlkegOKGhH19P0HdFmtNBqQhATG+7m/kmTVUIEqVjfKHtVXtur7UNTPSZwCrZcYqnopkrKxAZh4IEJmRDOWp5kxo8suZviEoAbaYisqoDa4z0/1dJeDIMv55tcp6SN7r7gnwkdNcVWcp9zILrRG3KlImiNMwXEtNY/1HQNIljXZXwGxYToI2tsM7JjQkzSybjuP/u/hvXLLIerkK+JWvjxSGMMEmbIxr0/d6+NaHQ1aYCg/0oOGCflpAM4wHBN7xO+pjqjmpHHTfzItI/PZCCRhfyMsnv1Te5jVrt1UIjsJ62H91P2pBIIuhdWEVfwVg2gLtIhZCjNTEtKbnar7SeAN9qxKHqHQ3WmD7/16K7AMHl/2ID4j8LJ5vXLJqCWvgt/2DirB7l6VKgp8+fYi9+K4SR42ZzhUxycAWg4JEL9Qk5k37+e9WCWeiC68NLR7hmKqaErbgl5J+wHgiLZH33iLE9CvqHi+xYppArcWySIujvhZgTHkGznmDZV6/5TzRrotuHNWV17BVjEn5u4cIJK9SiDQOTR6EIkQV/uK9rMLrEqDtLgDSBJTe0ykZdtIbdRtThFyUsIL5gwKAH2G8wb8UF+2Jq7F7T+wxqs+BGemQ7R+i9j3sicMCv7F8AunnIA2qqBBE/6y9rnmepUxdw7Vjp7Yanjy8M4fXS71bnTr+KhKVtmioPVUAcd3XTOyZZ+CjfCIdSPNoX7EY5yr87xQf0FR2dV1lnCkmLMQg8jLdrWHUQgAvYuGAArObVje0YAm++T2pajf1knPSUbNprgVOCBbCsmX8B/NdULktx44T9l5YeNrtJ6my7Jkx3XtYcaqVYbtH58JCXqZRziWb+UaZ5acrG4UEbdzTdCrbDdraLtslVzGLax04tGOap2QAj0AxKYfX1gmz13ERGcvWLInry4u6dpkyFIU5DQiKI031nXvwxrehLwo2FtYosIwJ+xERldGwp2IHLG8PbWQjqdtZug9yi7VT+cnDLGaCZsAsn2sbIEAqK1TknSHIgUMaLTdDw64cBHn5RV1iYxX5iOWiQM9NybQmRt1FTaMpvZXUEcm6BSVYIyQ4mznKZvnBYuNyGa7n3nVjKStFxbIkl1s4FQv/vpEmewaGhDtmU6i4Y9KnT7LyyXRoABp2/vZ9t7TXyXsmw4wJzpSBRgGSnPsA99eWyVHUQUqCg+nYlEUST27m8/BYaqFI1zh93mexJ+bCc9rEO8rgpRBZC83cEkUGD1R0o820fVlMHD139KZEZI9Ucsl5wMYoDx2LzU1hPBwIrHUwHfiH+4fXVc1fVmNlhmRYfcalE8Df0/W5s3qwjTYF/NSgiMd6w+WZbjaBHZIbfuho0GU+vgTnzXNDkm5pLXUXQfqPZh4Z17hYJelsq7fO+xEiAPS7YHpywzgWvOAgHnQS7j0RpSB4vSW+RUjVRxk/Mlr5rMJbun2iaGNoSSNN0zi2B0ALJvcaOA0q7Zn0QZrR+tWzg09UxOMayh2l1R9DhKeKLcuOOJ6EqrOzit2Kf5XAIXPm86hn4bjX5BoLSdmPvQnv1V0IpSh35yTWCvnUoFzlkhaAlsEh9ayrXK+n+qmNhrO7C418G61NzdqcGmLx7fGAE3zlJLlzd9LdjwLQ+5mg4Cy5o1VhOUGiVvBh8cJfHIAMrJULng4F40I12lo/bsbgH93/+PltwguolUaesBGoue7WNy9q1L9HkIVya+/iS8EcTXJil43oQobPRsIO1uE7e9z+r4nVOwFcx10xaPdrliUIPKJK0EG9St0rc64y2TTJnbA5MkawXpcX6cN4UOdOipL67kxz0OnD69nO2M0PJwl4P7FVYd0Gn5xXdJOqw8G0vVv4thOi6VT3cVoZxKzv/f+DMhKeP7xQM33w9q3d52uMfqz+VsstJr4Z6Cx6+gDcVgovugFidYxIEE1YyH2EE7e/WNCaLu7+cvP0EQc4JcLhVbx3BwWiHvSrdVVG/BCHfeCxTazroV2WwgLYnnU624tecrZqaNUAGQOVL3MQ10a2wYK2QrZa4rR1CCnOae8GIjn6lQzKRsRnGn5MmMpixHo3DVR0SSSkCJM1S6ngafI7M5TfopHG/EcfBQoRM58cQ/W4GiWv8xzW36WdzCyK2Y6ZJsKrJbPIDVSdcXeBAHTqJmzNxD/QiHrWEpCOYEHxN1v6hHLXXCQ5I8YEOk1yqI7WC84+zV4KHyn/VyxEiSYuPeNdAUTqXhvECkE113uRld0qIY+PB6XD+D1WTlnpAYm+wh+lKXbE1BlJy07zKSWIaerzdudc3EgQt6Y/iSyH8HyQ4aXCcMVmg1TgE4mPOJb5iRBxK6guLp1fvU67xD1ihbM/PoTWzvLfEyAu9xz2BscSM+sHLVG1u+1nHny+Mej3hrzc5Sze7r0I2/miOYw08Ndnys0e7aSrTx00YaBsJVRICJIlumiCH2wVidpxxWpQ2ZMdPFpfRAmA2Ts8N3s7qxpXLaqVUcI5iB/cBTpTiAhtU2wnUUE3etDUWlVHOrcg6kVArLEJO0r2VaK7eKtCFMl47ZWZRzPVmXhfT5vIweScl1Y7qqq7+qER33sbETm06POrwcjthghKhsm/dHwTC3l4QfQEDD4I4oz3cRBxH1iKqEDmECHZqk9ky5d9glNOeec4BIMR9PWVGbM4Zd1DJ
    sparta: BCCLhTCeIVpAsK1q3SzlUbl1q8GfVE65dxgX0tMen3YnXxYZUQVTpW6seB1z8RJu+mnFGQx6XIHzSvctwsjJceFSEz5++S+G0bRJpBFREhGzFz7IsqRW2HYUetZeQaGH1EnzMzPnI32LXyPs0FYHOqPJgYHgX8w+TT4lKUEtVEb93oktDkcuKlZVy70a3ZeyU+8s/Y41gS4YHHQbjTi0DwqasklGw7qLnwNFXM1fyg5CL5/lhEJNGhriEn0xh42Kf4cnd4JLY4KEF5nKuheO1Qi8pNc8bxphDxrWcfn4Ryfau8c0nLudlbCPrdpYn3aTgywuhhyZ6sRmgGtBmGEAkc2grdttWnKkEixvtl/g74Uh9lT5B/Q6FprO4LNMpOYLQq9R6Z2UIiliZxyChe8dP6KPdz9NoGLYIopOPxTxxHeUUO3SoTgAdz/DFrLGq5J1wlqfL/9M5w6HNIwHLiWJSNXls3L/OLTi5EUx6TjOKILbyE+307NgjTrX7vGEA5/RjTv/Ri9xRa+KMLf+rSd7tXkPyq5FvMgjyVNTXUWBixIBi9K5a0ZbleHOsdQ9qgSnQnV9RSdPXPPFO2DkMEkbUSk0W6Dep0ogaZy+GlkDsdwjK3bwyoCSpK/wtvGuoBx0d5nsYJYSNFI4uI2BVYLXOYm60r87QuNFu8jhVSLZYLHqt7A3JN+b+Xr6YxSoFRPh5VoznwFEpG/NVqdIg2ioSY7CEsXYrR61ZIDSHzixyrJ4u2clEt7OhDOyiui34Tg9Y4/tLPicT9UMol6+zkGO5RYS1V0zvmberWsiw6HWNF06odAcfQkBzTAlRlQzFvaJDXugW5Imo3n4r79imgb5vZUIdXfq+hz2KT2v33YdUsiFQB2VLvaabYDVdxZSOAgBRjWqatl9obqf2ydCWi18Z2Uf72gnBjYXwUwhN8/4CQzDGoai1nL5YFUD+97b0bSL9cMFY0b3cyx4D5GxPs2O3MSl+U+UP9uOF/BILwmAT57vFA8LlaT2blFjF2gaF8QFc793ENgSbI8zJM9S/mQHpl1g7ieqhfOmArKjQzCIxST9jE5Rx57+vlWU6XgXw5Us7BhY87KoZLL/BXrDxTlC8f+GxqpJS7JCeE9RMWvedHJnpwZ+RNsYG7Lhi/b8S26W3DkUzZPBISHzafS3Etl8KJMdijRP21As4qLQVFnS+jzDDS8b2EsD/ycQfEH6PaHvacXRns1Msse0ApJ2UnN7AqmRwnEWIb8b/CBB/hsi8/J0a7bIXZRluW72Yr9JabBxOGL4iufuYBBjdSWNDMXcsOYJPFyUx5b0NDuFArU8b6F59b0PBawOjDyziFCbYtqlv9Ngi7B+/D7RwG+d2M2BmrUw8bJr5QZOQCMFroS2UvSu4UiMMtJo03prg/QKFxoXuWvyXH30jJdtKldzwEBsDtQiunpLywJ34Sh08gQcRWwq41QC5sZOoAUEdFBd7k3YU62Rdee7RP3epuNhl7Sn0M2SviFYxotnAUFWCPFGsLtj/hGIZ99jVU6gqu1liplyEsfaBfoArRXv7h0dY3s92bwsOyxChbIsz4wqEY8HBY4pnOihyWixnFxyJ/o1N1P3oxEDtN0khpUdhPkB2O9f5Fvfdbk3StsUZrqMCkD7KoZbTWLtAmj0VE/32xg39zCIx34y8zVNcc3+xf9sNY+8SlaUSgq8xLXs7xKVcGB/Deg5Wfxyo5JVjwpifZyYZxNAnknX3yDl9WmMML5sQeHR8y9AQq/nAzPP4AemDL2w2gVYuIefcEU4rwuN6uGWuf1dk8cSzXCuoPhmfL2APvk8C4ORG8N1xoepVZT7VMMhN+HMuzFOpMzIrh7gVyIOtJtX+dpdtlGRcKCcZ3Z/YMGCbc+1BBSbuhYL6ovWgSqvLJab0Bb4mEGNCbVbBk1zpMCcN858Sp7g8tTdmO7XfXeAQys6hmgOexfcXR9QG9B6cJ9H6dgEi/Zw5WrS9ucLMVrXbPN5SuTzpEir4S2vqLLAlsE7/G4uxkgHzcui+NMl8iA7g/HR23fmAIWk6JdHLxK8fpKn4MYhIhGmd3fFYpjwYaXbahJnAO9WORMJTE43KaJqFV9IO6rKCg+02AA7OBSIqpwLODPxtMauXW6tqrkdwJ+sfZj/VgPtx3U0/2ILjoaXBvuXZKbcD7GKh4Efstjr8zp5JHS0RDauR2MLh9vtCFAMmgaAeILufl6HsYpwrwEmJxxn8usW70apu6LTwl8Ipd3rKi19tThxl4DI0Yn7+40eBvyyKE5RxlgWplG0L0Vg2+wN5nnuU377E5ZgfW3qlywm1cEQ/7eAqdpVmpq3zRGKhpAKmLEMxtJ60KMbaMWbW45zdIpvpkhqAaAKzoqlpHoBWI8Me/ydZj0WrQz8t7GSYYcl1Khe3mhBrkFQWeJ6D3L0zUyk0urQs5v9+rvHKtXErDWuoSVRxExUxtua2tx5mZB6X4omsENO9EdBaZm0jaDVSecJdfA/W9djRiMyLbYtzHIUT9Ljlcdx+iTsPzc2YPSNAlRtzk4QxCRIW92ZDD1nQjBWamph7vH8ZRoKuXR2Gfxs0tMQAT5LBSVvkOYEIgg7WRC6CLTl/pSrQJpTqb5FYQXdrbOSoOcZLYFAcpCk6UQX0G1scnVtgVw1rNz7KCtNJt2o6Dug7PGGjbzMMIG+yKi9Vwz6ptRD8ph4StnR2sdM6NFk7Za/n0ltCK2b56GKJf3hagp2TNqm50YiWvF5fLIhqEGraaSAkQikrjwKFdRexuy4mbKMF8eoa8y4/pgrmHK0YTwvPyFR3PyXqms/4WpnXfg0BnjDsLOqI1sfIOrPGc91ePRakfFhNzMLz1Vjb9xWoyI0CZjye5wrXm+yMBUapVZ44ckZU/d3ybGLUgbmmH5HWJYkS/PL8sQXtJqWH4nDPAfYN/vcYN3e2WkgLVEe8PmJ/W99vGczJq9FHlGYWvPbIt4y0uM8SI8/yPjH8G9M6gohKk5mivbPmfTLlkS2vp4sPLKDYrW7ezdd2oXv6iJ4ll9ZToseDw1eXrZBOAvkvri/gpzGU9vb3arjFPqi3Hg01SzGPTun/xYtWAUdB64Bn1sRLKd1Mf/rAjoGKQSPtL550IKRGAybTAgpByR7BuJZhdvcxD6Qm5FpkAAfTk4P6Rru6QGnx7DaROO9vy2cV6JHGzUsYLx5X8IX5r4dDO7pBCkBJp02/0u2VKwG3DmuxzvBknNtho5Xn6nIeESnsZpmK7FluRWAZ4WXhLsGmltQIDjlYbNTMW2gqGhj9xuYPUlCqYuPuQNfZPPXCnJAEulmQt0W/LhIZhFWM8v5klnp/ok+cYAoZr/HKAFBXOYlMhDOil9blPuPcnZz+MrfxEvq16gdk/kwn2Q3i0a8+a21BAkIFwIgJIkiWMadL5E4bJ/HPQtzf8gYDdPyAeQedsXdHnnr2ghpLEdisepQGxWF/3dPvOSwLVr+OT/0+EXGoQ33dzUxrtiohr+NWpeFfeJZ8FQFq7Vncj/FORBZq7rDGgrf+ioVDPoUCkyPuubFfGDdjvPXw4cutSyJ7nj98D7BEdz36PS9QPTuyg6bbQKcsCwK3jT9NbftOsbTBnfdlBpApd5uoc/5hptfgED4FWqzKzlqQ9WjrPdgOAei76+8Cm0hMQc2dJJZ9Ks6jS9mGc+/L53ebiLMlDbliRed7273Ugi+Zo/x61ZqvEeMzcVBTSuUNMl2yf9cSU7H/dj2jTRA8qliBVhAGMiR4oFaLD9JpzRUhxatDCFEaX0EY4A4846Uo37ajVoC3Ri2OO3RCONEEvAxPmbexufzXPxbAp6gobYNAaRZDvp3aogJOyjwRLp8PY5fC29tsJOIVfBCTUvzJXiJovwE7clmSL42idZ+P1dPJHjn/APH0jmXqqzGCR744ri2dyRzjEhdeBojBUZACYZkuWqv1/4bPYBO1f/ELjZKR/LiFq3E/c39Li2bFweQuOtF7XgqN0YFPKyjPb1qBifEneKo/XOzsT3ZZwCAmZ7YHoAFysOQdIrWBMNPG848ENRElJFutr8NlWpqWn9ZixYmNwoOmxfSkRFsl5EPQtk03RbEoirbWLaWEYLiV0gsvUt4GYyEeVCAZi/PB7fvpUozF8SnD8SFaf4zZk81wtZEthsPA6htYDW3vttlGo86Y7r78CGvNcqEeeQ6VG/CWkicT6VO9W2BLB7YMren4mSgBsccjRhiIB4yRDrJ3jOGzDHxgVc98wGqI8Y7jPP769CxkhSj2C41H/KYA4AAOz9QQrXO8G6Ey73yE2QdpUMFKoMu9XKxNZJePILzdslXrAldXnViI/L7qdsiYt2xRzFX95bVpZjmAsn4c2lpebYuGRzOjqwm+AUeNUp1p66vi1b4Hm1qZovcrM3rt/Y5gNRkAaVYxC2oeaC2RXHEzMbdgScdvxgqBNlgR76xK6YmaTXGV6eczmumys+jIr9QsdMB6acQz4RIM+lMqtzP+0gn4RAMvXUUIYNVmKhqEesjPQWOeVgw9ZLztrPEM+T9lSu/2jV5ULeTueCTFfiBnFSNk7tNcTXHiVfZnTOekmPY9CSpmykCk3kr8WyMsxWt1LmxZjdOJngtGJYtotRdcFq2GeHvvPvxrM74a+NGmAdtzGkz5v7IJvk8J6m+Sdjhp+Oyc7i9UEnod/W1ni6paG+nli/vD1GvGd4zBuRj6V93yn8t4nE7BPExkCPbevd0UlPhBTJbOrsTvuKmPh1Z5e4x1uKVwVl3clutYPLC7xTp4omZta7zfWppK6ycip++W18W/ZEvUVYw5pq0FrIHAc80HxCLve1iDx583p2e+WnbCTmrKHvtCuNdEuJ1pEVzeWkh7vQDnFySKr1p+qbExWHJHiJrk+5xbfkT7RCG3FQPPC98uyi7DBmMEK2hgJTomcxvu/hodu8II6UlG9xqbCApc0lNImCxs4u6kdGkFwOx37n2NKgR7jrbvo2QY7VGm+xx0SQxrdU6VYDCdieoK1YwLdLhV8GhVsam9J+aNp3UgxAFNGeQ/JgmTtbCVgX9JSvYBe+cdubigOb9saXjYhnjuWi60dV7aoKbn6S9sgxuyH+OQ7W8fi4Ca95jU/iFAd7ikCd11/jmJ02FV/X+eTMH2OJj5XGR84W8gvMsbw4aWRbwvM5XDzGSQCGta+tCwCvIxzHZhhxsIgswQZBQtSWzetAD6GuxXuLDvl0CKjCdeOaqAtYWiW2yTPtWN9aJyLwe78t7S7Dh+5kKJVa1gKYxCMPfMU9jjGFd2Y+aipSOetws0g13ur7NKYPsN9VffTPwEG0mbmaluFl8XrN7OZQoKnYfUWlB3DGeZaHVtuEN6xudty1/k8vzk8cxOpbf2Djvdg4FWE663+uW0MmP4xgsEZxcwLgG2QOnudXjanMMwDopnqwxZ5t/CacG0ffx0DnyfwB55jsxhLCw3ldg5dKJ6bwnlku6hv56c7vG7UNkYUIkNe0CjZtZUJ+04vkG7jyf2SlbDUFSTFnrPiywynZ13Hl6viCJ2Vt46Uznu0C81llUFXcnmIJ4FeM7vDd7sEMTKNUq1fcGk9aCtb7mU38f5RcHecYq3cB+SP6gTZbBB6KMFB/RKAzFYIlE79EygB70c+0s0Frp2CnVEIcXKKvT68v4PlhTlctHrtnhTMWSOh49SCTvxZGBeHe/mRT99pwDZMfvzE2GISHxSRUMlXUUH45N6rXm682YGyVtMn0xkWc2sF2LuzLp4xu+oxpRrMJ2e7GeVEBB5IiHheb1RFbf1wcn4c2QRd4py+N3S1lzulBmBO6QOh7/I0HxXUM6NtnPasYRu00QteFXtKL9CcgBAwL3RXag/eN0NQH/iVuzJwSINekcEPf7gFLseH0mWSsHHUG2ShlwYzOlOaOY4Cm2dae7YTSZEmD/XW01vo68l2gQI1O5zmYW4W+k/E5rRFzVhn87BTjtDbBpWGitErCYBoTdFr71ekaktRRwfEn4iBfxS73cOFSxP4pTMIqIpZLT7hDPs6x2NT9PjOeU94Sc+8uAk190TClLAq15Y/l8e5ISFQaHP+KvGBz2qJhLZh6XJKUPDWd2TfdPTWBRkBaNep35VmFOtHidbJwSq+CUWDmTvZ8c3THQN6DWJlXCG86scTKd5orSUH+pSe7+NMgDWvW42OHuRZByhHxbTkRKWkGUrsanwkhjyD52R7uMgbS9/kfuKUnKeondQ74ip/afp+v/BYp0FBn3unEe7ijE3CtCKEZDtqZtF3mwvs19cL8xtFmV1+YyoqHQagGw1N4QxNblI9M3/0DRboYPwqdAum4u0hbXXlrVpGRtFVzLtrpB0sPsMtanml7FaTz/DoFP2XF1RVzV5D24JJrvOVtaS8dXJB5sudIWqfpaYBAJdz0rTUGsubwET1dXs1PQoDpVxGo4ivCyNOzYZc81vQnFEC6QzcX+7MfLQCtRyHGQAn0v+0r+otJP2cqmU/LdqAC/iEevDJTJtecP5vbi0YiGCET2XjNCLyGeD14E7U3CGT3DbVzWHotDpNn81SLJxdBK7Sku0eGFhuW8d7abq8BKc84xw74aLH9rRt+IU8HUI07DjCEPDvvZjI/iJcFv11Xr654EsFNiviRJIEe9X+QL0Btr4gGSk0F7r2bdgjWzYT+D4i1yZ7o8kvzCQL8QuojLChJwadVIGbOLvMwHCY44Xn30ygwD8kY8EFJxm2iV2RgcT7ILCyjg+qGynB4/k28Zrw5eaXHTo5/OTc5wJuluKChcmNPlM7JxkLdgruZrMWKFcE9kccuqW6QCNS3aXed3rtVb8xFC3LbKzKs946uWf6HD7Sd65yjEHtqUKX+G/MxEaIphP1+hMoMO4voO1yfzHgWtSImQNrXZcPMB1CTvP9dRFucfMUYg62ENQTrE15ukSEWLKOYwfWCSpMuePH16ZeJzaw843fRYp17nOl/pWE7qZ8YHFhJgUxrPnSnL+u4ooI9TaIng4dOiiW0GCTUt2sIJ6mKIGakCiWzGzD5X8t23MeDndufbrSodreWYrfBNe3xbh6y+nD5WgcLfWqbczj4Te1Z5EXfK01BlSKKVjIp9cw4t6Z2LrRAXudnEb7tgMJXW/IvFqv6pGBzvxS0rV2e+MQ/lZM+ZZp+I9CvC/zfq5wt8iqsDrsqw3evta0frkmY/bncIN+/xdK2N31Df0AteRJWfT1oQMqPbWUDd0ujIPmeOgw1OF97FvouKJfm8OxIV+h5MMvjDJNSXc/E8zLEMsO7R4D3morP0CWaBi8TxznC58AM0oMUrPr3hkaqvupAY22QjYqEXjeICzdR4zS5c8GQFMsuu0vWjcBOGfoKbiPvAoe5pT0m09is51DlaegkPGYxKCCGqIEPIWxQSw3/c4b3x36dCYt1NwzREMcSWjrSTHipvqoWp1PN9oXiovpN9dGSOyZZnIRWSKHzlxLUwza6HV95cnUNh61aQlLqsB9pX+2Hs2ab778ZKRO/IcLjxn/fuI93rMlhta7imfCrN3SvJGTjZp9z7EG9AxkzN7fgFY8DbSKX2wlDnMlvdL0yXCiyBMawiq8z/JdPwNMuYYcWeL7fNOqSYau43f39e/zGql4UnBnWnd1Yi0iXTCyI6jXRfwo+XYwHNSRCWl8FH/jPaTfH+wdBHPq4QPxHOBar8PY0YZnWMPg2kVug2C51Di8nDIA4Ry9EJEEZeXL6gRzO4rQW34uVm4QfhZwj8m7NZQAhGyBnnyjmB1JiipQiLQSzmwv9F99YBWfz0NKHUdS1Zvif1pg7VbJQhR/BKVdUlMnzUlInoE76t3z24MAMefWlOdEn2ONth4cRRrJED9A/ueUPGKCzi8Go1tHchzl5eNYFvu0VlF3eC/UHwv0bf3+SDw1UGN6yXTrmHh3T4Ei7RjRIz6M9iHPZqK+KrZZnia3t+9gaeJ3Y5wnyPW2IYUd+nU5kz76LUhcKm0Iqzfb8pWc5vC964RgTKanh9KSIbv4Lf7Jw3jFirP6UJE/eN6zCmx3rF2WaFyO/UK4CKBcA8wQq+Sk1W8aRyZDIWOP3S2dxXUrhz3425ctrV67AwFjACSkb3hJZlyTtl+m9LFAzk1vfEwPVUXtA5EBUhUePCmeElMK7mfrwo42yWdueW64HxYfSTO6CfuQBNUuhSZhHPSqqMqepHoLcKQsulSuZbI1LgKz+YIjJKy2Koejg3RjtYt2N1ZYc+KlpqhN+B8lVUdzsRAzqdi3FvirOIMmICkoNu9G5+OraZmnpqhS8ShPGifZiwbCgKsYfwFyYLv+R86dCWEAqT8o5UJh8tP4ZLwO9BbnUY53Lh3Yo07IveX2Y84QntD8zGY91Xq8tCdi4GXF0c6veopjOf6rBe6wrcsWN6l+GR7mVha3MXS2DyGwB5Nx777ZpHL5BRVHxIma4jpIWpO1Swzbm3qq31sBVTNyQdpNXRx4INFBVPXqTbByu26kKJWaQFcG206+vIp/rrS5b2X4GEhmEyeNtYvuLQJjio5uY0Tz1MI/Pi/UkJ+ueUP0Pi97/hfao6GYiUiKT+UNHfGnOYdxBifVsInZVINeXwuJUjGe6povW2jqrP4kzMzv8kF7zQxMcYnXDylpc3+MN7DBFQnA07vtj31MVqngIc57DXjLpSTzgWaqayPhfL9Cp/1+kJ+mb3uIHPm8O3GwweZg5OsMwqkW/Jg20aPkXok0w62zjGqAYWf/62rsE175Ht0WLvHRnJIuyzCtV3B7ET16OAzT7JKVNM1E8AvcoAJC2jVxmVmNmBzBDRK6vGEvMi+CbG/g85Fe+Y6iTDDEkBA9fzP0KFfvIeba0C3sgiDzgH9gTqpVvug8k7kEw7OEKK2AJRmLs8KuNErIgbAH0zgceN9cAXewWY5KdUXKP+UKSQloPF/3gvaF6zl1meQiSJRuRWJfTpV/G7RhT587MwPKmzcoMaSsMiOU8zZq6k2rZBTFsonL3GYnollLOrrHAJVsJVz6eHyCnCC2/PWU6MnNtKHNx0rQ/fYXSxDc39IrZh/xgyxc9NlUKg7LY5wD+K+dpQ/MD0eKDo6RUhohiw4q5pcO1IhNVb5oLqO6R3JxoJQA5fU8uOa0bCkC43xTar4Y3Vr3kqfq454klOLp/EFQLAf/7eu1LlGUGr0myT6erpCXYiDRw9UMkXKNSnl8igvm46bv8fEsh1ddQAEFiDvAbyMp2q6POp14daLxg2LMZgTH/jN7DkY09W3f7jut6y2c8GTPLPp9+i9m3reDa86gQSkMDtXrQodV4Q4Aat2kj0Ap8uRjCoQYplR299GUYuuDnWOjdiPvQHKtATXBZ+ad7lbwKjcDKh1VDBxn6CWrdZvseIyQGa1CtgpTo4MSFbpqytt6JtBaiu+VgQhAMyWf0P2Y4m7Or30ttXD2ftzSoWvPYifMuMz6twCfYEyKywnSPPxwBVB70/pk+wYD/dHzckYfW/isTdgGjoGuQ3MLd+ZGlKF0X7JARHkN0Rc6HfSwqwjPM9aCgsPAvZzmafYsWSOa7OTzRA9cfZplNtFx+KH/m8ncA0ov1CXuugojyUeeBxQVRKG/Glfxd9it/Q1tydMVfR/sC95BSLgJ8EJB0e+N7jKazJHJ0X0sz2jV88yv+Q3zWWLpKNWCIlYKfOYisowIZTayD5FQbarRZQ9MaAsMZDRX6Wwo04J86xLJXQWEww1xlH5BBA85cgU1QRcL0cf7BNeFjRDXiY4qLTqrgE+hmZ9TyvIKCV9EUYUUYYY7MOjCmIYNDTjCawVh8GPXazoaOrkKcWYvhxjmg/cRBbAY6/j+P7OYv2ZYBU0Zz2w4WIFa4hWVvHRI/MOS7DcPfQK2JS7mvrQcdJBypEmLjwtB2/gTNl47INYq1Jch3MOd4HtBnZLyca8e8qrTZq2JJzvmC2yHPqwaynoo8fQLiIShVImZFx1Hfwgs/bHWA5bTv6Vf8WF29KVwK3dQ7rffm9WsFQ4TKQPOwUjZ/MaC4g1pCZ5XZrZaXN04kIGBRFy0N5wwO6apEmeHMY6RYE00Pg2EP15wlVs4mhrKnP0lZrben6qz29GkfzF86aqU9vZVINZl/ky0LcQpuToVFHUVx9VZtZycu5QPuvBX/G2H3YRjwpeUIgB7ouS+k2YVS/GkuDQac720BLfmQRj9n6t+ozsm4HQ1hjHfkBZwK71tycaOUohk/EtRVnCGdsp7yVN95z/xMI12xAZgGeptfK+qZUnzG2/w1X4pGCV5SS6zZF80jvringWYhexwMzhEZDiFigYieIFwH0gv8XrGjAMprNGFZIW40yK2lOR2ZBJHZzazmgSYZrFoexvPBZggzbegTxLiGDIsPPAnws9Vi4yQT516rEZS8h28lKNcctzzKoQABf5/WkADFLogUJNJO/G2RGZbq/0NcwTkW3LMopVKOvFNDiT2EQdaZ+COYIPjXvTp87DYKgopq1R2psOCsr4are3nWiCWEM/6o4hadm29IE3cymMXX7+ZM+/9XgolMZQXPqaNO0o02g/8V5p36+XYezt0rpJqsoVY6xHPqiraIFIg/hqpiMs892QSCYpfT4mxQBEbB0s8eg7fJ1ZPF614YZCjn3dDl5Zakxe7RQa44SYGT99W3nsUFUdFBA5JI0X9NBIFEecryfxUJf4GcB+crJlCbHQRvQsKuHK8ghR9I3dfjbmTffDUtyVygin86+CQ+/azylZE+OZo5He9fgb5yKx9V5+jaIfiqKVxLhcWLx9YJTyLoG8acxcCzxMSxLh/A4oQ16Y76mEUjFiLTlsSlH/GTMv1UCezXbI1iQZgJkmIZHE6Nrv6sskxTgCtYoqpG+x+zb/vVOlu8e8P0oYmdDVpfQL2EGYtdFQe1T6pPkA0Bt6RcJzO4wMxqUQofel/d0a3FDBQJ2toYg1ike8cMvHGM9N7pXpVvRO8NsWWxde4rdS+NitzHFP9+SIY2rgyLQ5vimQ+JWvew7g1/nMMD/JUjAF1bs
  orders: {}
  post:
    umpire: vNtlAZ8lRKPJns49WR24TLHFCD4d+eKI+bRtbgUuA7ODzgvVqYffsyzzXj8fMlqHJk2z607cRKETfo/xWVtz30xkTDk9vZ1gJseCsIqwM9biDZy4ZXbWY6Rp1xi3xCiXuwsVX2GsmxWJflo2NeGGBJCfAuZPVcDNAT3QSeLPM4nD+qVhun2NqKUEzzFTXe0kTR63hqTNptRoUl+/TTlCieO1GLLbUfdbpPARnFcWmPFHJvuYA3Bv8dS0CL4bmTjc3Bz8uWUXe2ujthTmOwpP/OFWvAAbdn00gg7/tBTo3CBr3fR12lBPty7BesvlXaIv8dIMfYNCVDY5c33ZTDxyyo/dPW0uUgV9thdcQ2GLoqmAB0hGKjI+UR9pQxupaIf5mRpDJG7ulriBQQg5VLIA+sL+6SLNCDbsUztUOOrhAuffIW1SYUGf+OldP6laN6t/LHtfpchrkznrpOihqT/dGzOMjXKey3GkKnHkbz38eoTravbb6PHvkX+5fP+P2eNezoBe6fPl+EenTXiHX/bQ6zeotegHYabaTAVSg/tH/Ju8f8NxWAw41cVKNYLXs3pQPGl30x1BSqPHhYkXjMckj+GZ9heu45lcuJ/6S+KNGy3MrfKUVG0R9RCM4PaAAqiSG3VDCh4/Q0jN2denysrRRiRtIeLHuFltqM9N1DABxmjL+e5lxo7I+k6IqafRpQctkJkg4uj/3nlc/8an1CJNB/qnYtq6Sky/UN2tNk4uwpXYGnip31EBVnJDIpWaZXzZmCQud+wjJO+rkZ8ierBlP9QUvLF7xcseqWuQVq0vIZkrVQtE4HgBl/mW0KlJ6ac3/SFVIAF+rIk//MrXXJLPJpcncAOZN+umMI2UgTiYR1R00YchvBFDB3eeHGiag/53rD13DZaYIN6Nn0z+L/RNaEh+Aa+hebyezxiz/xrRYamHnGnh3a+uL9MCzs/oO5IzhwNsc2MkGWHeezj0MX19ndO1cj5ZQ5flm4A8oVEuWW2lzZdc7Eeigtl8q72bSaYc9PwijDGuPWO1A3x/gLUAfRI0PXZ7vEGoEOqVGRW/pFrIhQJ5cenob9MrEyhpd6trlexgk75xQ1CfGstOKaUfNW3DPhOpuDjoRhXnPOWnSnHtlHgrss/rlfGIErQZE5tZjUKb+n5dogGiWg/ogycZgVOlsZBz1F+vv5QLZrkRCGvRPpyVW7OYpHaivww4C0EYuXRXFbstx657zbvNnXKj27z/a6RpWMcc2RemOh1+4JXNq8l08JvVZxLoZKgsrX9KiN7L11qRIUoFToKOGdWMAfESfLfliahLmFa08eHE3/8HvvvlU2MAF9sk64/vzDPJB9eieE95t2MtW+70emvhZAXqOHirLDWXjVbyJdyQusO/ZvSJvMwEPNN8nPPU4c7g6pQK4B57D0mhaKvsYPZd9JVs3E8Q9WXboZE2f/yGMSYuDsLvhxty/GE1iC88IEBB/1tgg1dypxknb+X6o6WkqOAxIygmoheYaM4pKP5K9bmlE3ggyjM1nx8tDzeqGb1ISDuCx/8rhK4N633PC1JJZtQfmfPmOgQ73KO2CFlUkJx+temnUThuiBC4L/iSVADeW8Ztt80o1EEHW3iUDv3sOl+gizp/TZnEvDotCsa2hedGomh4HLamxbFiAdTMWxTq+udMbXPiE8hNo5PsVp6mvTwbBtRdqKC5Tx1GSAIZtbvvmuICec+sM5TWg/tZBsdOy94yssUZb7rRKPEuPJGKUbPDyjiJtyS8Q8e1A147BEcrlKYvKTU+HZz474MttPJfSOtGYg88TFk8v3dMhdRHpbkUV8ouS/kK9DIkM/K2MNxLWdBio0eQZCdpUY/Tcu1Hr8x2B5m0rx81Xtb8a0x5E98dqwmF0rX+TXZMu5HuD9sPaYyAH8lJOKTtUA2mP+PAf/7JktdR3TJWC9r/iszbRIN2RMN/SDKcEqR81GstUJ7kxZALaGhTygqjS+J56M3UhB5D4Lch15JdqV5EsZAirxR7s/kJux6jpfq+QmbMq+/Dt3FS4cbRDHD13TQrvNqH6J6zXpGw0CFb9LnvSD6INk5LBDHFGBRvGiUUne0xz1ZyHWFU9R4NseTcDNXCD6hwiUYIOLT149NTrgSfJ0UYzBVFT1hDAPkKWkcXalF0abvl2b/WjlZpiLFDEKbAX2N4hh0CU5aPviPB1fkOALOjQwNuY/1Haxxi3hcPt3W4+5IoTgdsgb8aVt/IYoWw3OCZF5YP9OTIWhBZlGwM5AazhQCYc+9nUzuPaOWW6or+hLhqcZdoiddk+5bhQgQb204aX/ID08cvVKai6Ijgvo3VwDduC0wK54LWYiCVmBa0amP8FEPbGYJ8I/DH0LIyqJAe0oaINXNb1ohO9VUhN0VUjybttuY/CLjpEHPgNnJvYwaOjCRh4/42ags3Qsf315dfnVUSUNxPYbQTD6e2/AqhkCl1qqYT414FliM0bBE6DW6rCPssxGOOjaoG41GCaqFOOCRIXM4VEKFzjpToJqSSNmTgU52n0bxRDwxfdotSkbPOISJBGhKKdBTWiuTcYyDgeAB0zTVj83GzBBt+327gI3DYOMilU5LcGl1huo8V5EdvctAX13SvM/HDNTs9oJwvBcobKBtM96jXMzqHGn22XJaUXgW62PoPaqFgzEuuBTH1cTHopie9W1j4pSW3ZqkfzDKmUcUo3bKnx/xxsPvRKq0e07g6nziM/gbBe+6bDbBFUCm+QMuZ5sFdYB/zhhc9NbWvQKBiYfjsdswrVP5zbeTY6PMPM1QJk9fiLS+PoekFCaVqrSi7V3Q/aM4l8KA7/yk3tZrZS46viDqcAywJXzRDp5VGAMAjKbrmoqSkwcKUgukV3wuNYwwk6kqe0hlTdX88XWXcjLJuLtRF/yh9CWksCfKgNZUkbHudtqyp2NlWbub0EyrR1P2TzMpWrt2KQjXZwNIjWTU5vSd1JVzJ9Jw+IQ8fzTGewgq5MR6R7rKVeg9bcijU7h5B91HS8Di3f0E1na+64GZZEEwSRaSDCuE2uRDa1sHwtjvY1MIIkqF+4tOlQ1wOxFlaSET/9P2TJTlPvOMYqtAaYlxn3DyDhQdPMiLQMNlYEuKzGpIPdeVh4nJCdCOWu+jz4OTMaIGeDkNkWCnOZ4HUbzLw6qbUFmXD/TxwcJnNfFE3v/cAbX0orHcFdwkcWShtaLx2VG913v3C40kNNgi4pyUWunP5Dyqe1L5v+owZBkA5FlGqByTMkXXbwi1gjsGRWnrPtCRJfoeNCrK0bFoBVLCGovIAEWE1xjsrhkm6Jv7KfGWiYcOEq4uE32NBPZGKPGXjAIjgGndhIsvDCRNEqOB26QunrpUH4Q0O38+Z7nWQlUw1Jirk7LaB9ouKmZ/S0konbLxg19AlL0IoJ8PYkET8q3l4LJ/hpY8cRN6XuQN/oUjF1hJHiPf0JxOqcZHyyG5P0eHxx4DFv4XuXKklq8kD5zrkMEX0lCpAqd3pTrfuHB0gxF9cLek0RoyQCUd+I9LkQlARZtE60DUpbt1k1gR/SqsMYFz+tWGuq/aKBQGNicJZR3+kFZ/HZ9Cr1jxBeOH914mdXSt8CYIhqBPUUsRROrENn754EmVUhS6oyeoQk8GimdsBAsd1N2KEJ43F0poi6EXpPkphUL92/HQG7t0k0Y0PFRXs3GayrWhBfPHah8sNlDYbK7ZevsR95ZKhcjLGcP3nrTCCBflJT+4UAN+O0eWvHwR3DT6hlsaw/WqgGUUv9SZW+SswyI7TfefHs5Fhcglo2a76CTPnxmcFFS/rIQYArUh/MUyhrhosv2U3Oyh8E+YZ6x1RIkTMrlnQJ99hzBNHr3hZw+6PWJNmfb9p5dCznQTmHiZS6RwX20X83bIcu+pgfJKUOvbQLBGFpA7xM1bkwEQ3Ll2TV68O0ePCDUYeEyJhJEbfEfuyXTRcxEdfe/h2t8UJ0fc4vbQe6e+lTMD2Pq2fZdMtGjp6TireZ/I2hbILKkv5NrBlHzCL8tM+zpeMIhuEmemMxVzMyw5DNJK5jMi74OGnlt2P6BqanRWEToH6A1MiZlQm2Z8939TeM6A3Ia7TP1f/urbMviESNdz8hNghiGtG0i6iu7wWEXgx1Se4GG6sNSvIOnzCY9EoEagaDro5fRH31CrNiIkG4xtatqsm8PwFMQ0PwIBpC2qIDXLaKjHiiEus2JVrcec6O8VvFtdfvXFIeXcHnZ17PzmEH8IE71t1FAi3Xjy+1+qRwiDBmZfEZZRSpTXGCXJAkF6MSFLMZRIMnnoCBGE/F8GLHLFMeRIfxvhB3Sam55PLNN4IhOGgvdq6VwRHJKw5qJid2tej0iTApecZr/iVo7kLhXGb4UgJnWr1IQqe2WsL2YgMW2KppxBz5DLpBUFUwZV0NZEdfnQ2LFh26u1+sW1vvqfsuUdqpzhLm07yvmaT5PsJ999tfKWTbgLv2XFTvprIStEZeu+/7lCNA+NTFu/Ab/CaXGF0DFZN3032Ab+DD5ItukId9di11dJaUqp9E1ykYtD/EAfNJUqxESWKddvJQvfeUlhpOSo0mUujJ1SHsDjne/O1enCKBHluQAhaLY8cKbpDXHpxfBSnj5jGvP/JT91ImFvAbobqu1xSLqyzkPVIRc7Lr5tPqDGa7Qun43+H6xhaj6bs9kotjI2CTxYGhbmQgHoxre0yBx8y3LM4ROp5lYjIc0ByIw7j+kaOd2j1/ScisxWu20vhe7kwo9u/Ba1lMjqr5Cdyg5ueLGFUtviyrQQsM5Q4Mes5t7cZAoU5GreHCuckVZDRpuwbIg/n2WGqjAKYV8LEKUrjH0yOyPwqw1sUaCr19GdAo8+2KrBi5NlJGoNSLrMyfxMLoEU0AYxrV1yDcIjGydI91MXitSOa6FKdS4iHkBXv1JwUuBue3LkrnYS1STVe0du6McQfeipXAxjuA/AHVT4JK/usmzdtHTB71IDCKcCk1ffFVi24jf71bnUYQt+c+Q8sQpj62GtxHlrWJVDNhxjNv7JQjrfq6Wn2Vnf0hSm2l4lUj+rYnG1CtLOKD2Bn+4uKa707jZj0iuPz/MV1316vz2Le4RWADDBzharDKLswQk01swcPhynYRnbihb5F/hTjwk+6y3swCW3zGdxLaAnvQIcdpBY1kDGbZE7b+9VR0JTj//479mEjI5rYQOlLsUAnWTYRy/BovHT6c8N72yN+3sejkDi5E28CQlNjKvHLsGJqqhK6wCv179MPzFp5NjOdohdBnq/U01fgBW15c1NuftyEnyfpfCt+6/SPA0QN6y3gt02AoQITgG46X9mUfNrl/VRBvHa+CS4iM/Ta76jY5EWyRsXeRX0XLPRtPsmFqlhSEYlvnUQ3dCzAtYlpXPuqIfzRj10DwCT6iG63s8abqHtPVb2IA7AvMOtP3zvkq3Srgibxgb558jCqpXb1hfXYZkOyD5sSoOXuVIjIjLfVl5gagVKoDJ9UNCrua+GjRh5w/8d0/S8sqH20HzcVAVbl0oJC3aAQj+of3vcBnkBrJy98K+M9od0HXP/l4Q4xUoNOkElT0Z0umzjfli3j4mH8I6RSDP/2UbfHCTjlImEp6JtSSs8dX9/YQw98EkdmMJU/Xwrmghkvd4uRtONPZe2exFFYJSsSZXDA7G5pB3ivjvntHdeua8x7/ML2rHLMbTTb2f93Ef+pD4BndrqSaCvcw6iRSI+uELnxpZnsOp7Rxj2Xp1OIUJIVVSxZD4smG6p2qgsJTe6HJqMwOxZoo9J50nyLacC149GiALPx6eY26/N+fG3rBbYUMcml0kkX/7e+5wClAxx3LYEltcM1qCBm3skIQcEGbr2mK0MG57afYGxEuZ55Y611xHWXjtiPAmjn2yw68crxnrw5SMpyPqACJXHSslpDvlDuUoDcPx2zBiR8L9L/Q+DdD/Vny/3FsXmo26i+NpFFD/NsllVbM5Wesgm0+cGczBSQHWuMERHlSegSeSP2y5xEgJIAkckkXibhYn4JGXdUBFee+hgoOkEBlfeRDOcV4KzU14QspdHqvkDL2kkgepUiUxhfwaFV3kMmxLLvWf/eadxYZ1bZARYrDa/RLN2pojPkNvRrh4BLcHXRwXjcc+kOA5IUmAqNB/+DD9TQblQx7DGNcL4GbDt8X83qXBkAsUHF3c+UHDBmJafMaKQ/yVvDqxfPVEXib8M2Z/NQnfsC5uIzQfIgS6JsATioDJDX0zLuvmUKSkdrBUtVmwQq+w/kcMiJlH64ZVe93X/A6Hx6y9RWh2uxqjC0MLiZH4KD+ob1j1OQCvxJOoJEbe+xoL1P9qtwRecwyuFNgwaH/1C2hyS4xgm7htCb+GbNS/aH/7AkwWnC2WGtF5B0bJub8RXR/UNyGjBCF+FBn/D/Q57zwXMB9qN3YWHULUjYaglzoHmTrCsw57GMdzz7LxHq9PL2dyIf6kBZaE8K2WlZ+KNiQfIlkad1m/mktcQrEYBs9ENl+s+gyq8ZjSteuOxQzAg9JgDewWx+XyVy/51BOuPhyol2FZh4N+mKgc23pv1ycN7nwLPU6ZSpYHtEcMZz9PnddhjJVfNUjx8BwpaJ7vV3UzZNhW6d1Kx9G0fI+PLZy3AT76b9fWiidTNN1mtizrpSKx+BQfk4tN5aczRsLs5bUqrHjKwu/L7Ov2FE8is4C1QDgVckYwVKr0OOjUkFsO6aOc1OtvIIGGPhYZcwhk/ytPuWgamWoGFZhgp4UPu5hTW/Q7IXoIf5iX3ol6pUHTKcfL6122vS+L/PWs3oeOyN+aUR6QlV8XOgGzBgdfd1v/I6G9mRNcm7i/1jGzVEC0i1rcbpyeJCbnHPcd5kCmGHCjXvH5cA28iRQ9wLmZw0HFnVE4Ou4PR9NiQotXPfzYyGEp4W85ZSOzdU97BUipmxXRRgNitgfRMWMPC89nxX69r730w9eOPG3j4AgK6Pm6Y1YgyAea6uMCgHK+OkkmZEBHqTkjUDyZcMh/3WVOGZ+6LiCjddoon9vGYgI8ERVY/vPiOt9P8w9FwWL3uk/LU7vLXNC5ebk+gBkupNqEYZaO2Ls0lXBQefCBIfUwv/OBtZcU8IT0kuBwUNvCaM+CcAcppXZyz9isVLBM8hnPvv5L2vXiDMu6+Jj6NYmzeypuHtsKFWCs72zXYphoMqgaYgbo9pz/3GTx4tBGMqMKRHl1xWFy2sH8ts9suy2bw2DiFoBMKHLUJp26tYN0tq1EXncPdGpD/zMOs7EQb97vFBu3B4dWy1aUeHLlGii3MW4auYJwzff6QaHYFd9a1jsftrs8jVtMLwHl7FBa6XHH9/SGaXS18D+c8Qmk9g3FJB6eTbKm7HBXDlnU2bgB8EsM2eD/jR5zrU/jsnDwQah0SNpNS9gkp2UomVWOadgrEC2bO+GaPX4dsFbvpoHhfDWD5HX4SEfZyrHYkQWnaJ7XJNb7yaiNg7Z1ls/rOnpzsQOXg1WSavI4sWL/ONPJ1QNq7QlmNRKY/QFWDf6ztsMm4mxPOPDpPbKrCM710T6sidCPukLRft7LRoEgLp5VElFvWhJDmn5dnEVPZsZUetZOGjiAAmZESbWPR5NjHF8Pq01q2rLkobi4jL/vKx7kCqq3/J4PBaxjCkd6rpTgA2YSyC7Y7vpX0H/Q/FRQgLXBrfOiHUGkCAtEl3t4nSQT8QsYD38S7WwVt+BG56LfvJB464loNdMNEE1dq+IFjCtRpj0xghM+N5IHYmPWj4O6jsdOqRyF5G9FjHe/yca6x4xAVHoc1FQAXYkwgZd1BUjTWy2rWWMADbXGEzuOk0wI3y3JHlFM4yfb6KuW8QePyGwzMwkehsAnmd/DTz06/evnFRwGJkDGGCRUz9E7TEe0qEXTWFKw9Ejmax1Bx4Bu/SeTRVX1/RAx4aIdut/l+FeO7vQWvqA30PCuY8teYBS+xuCPEv39sA7iUO3ie4dLw8iawaqiZqSL42ZcwfEVFOC0KeNNlKIxAD4/OtQiWW3kDndaRawDCMJY50N844YW0QVM9k1X40YPWbTyd/g4xWuF8n2IBwLkAQwKjUiD979l+tS6ztsvEAGeIA+n2VEhUSq5AnjMtPX5izUei5rkw6wIeT+NBM0hHahmpVO3kVhJ/aid9VP/Wnj8GwyLZcg1Zw7Vw07qbk7EshpjAyDERyKsG4TrMzXsHIN/Fqds8pn1CnOq4mpcqmTq5TDvPg+RrFRiR2jI/QuWBGMG/fSqZsWOVHd2dHwTdq16NgGLRxI+cBQnyjHLTEUr4E4Bb4lfIRazpDGukX85MBmGHvRC6U9GVaOkaRsZeX5ISILVSN/DQ9ORvGuMHh9jUxLX/EUbsl8UBWXZabNZLceq1pqCE4z1Wb+iDGDGk21xUzP20Eiyfjbk2LJHnUTGC0fTlN/bhw+i4uAp/wj+lAtdw+2imWaeczNA7gV8xWY8QSElsIFAkOhbiCWup9ma1a85Mnl/n8ccRQ9XHhb+Qk6305YE7Yj7WX13XD3O+6dX2i9NNGGDlD9DD0ahgyDK4j3SIgK4efg57oKpLtHtCOtCfbMQQY95YZuDOAID7lTWMT+yySvCdE0f+y4YVKeIrDRaOP4XejshTsEYm3myw1nGckO7Q7j74BE/22L1r3fiSfSr9FTXm/E6bnbQR6QeotyjIZJV0m9UU1RkyA3FMUr4dUH8HJNBGysarHTnOHebith7PqI1MjCqMwMebMApm4bk/x4zG+S0835pHegxV4HnPkywnnYxYsE1AFkr94FprMrKjKJnNl+Qk0TC+B8nQ+cEKXD8J3Jt/ewQNiJ/+RKIR7a+i2le2Gb5kpHWEYCvjLruB0t//pDkSpnL8waKk6LBZZXLuVJsvumNO5ta0xQ/uqt1w3ZADGXXZk4wdVQteDjDYbWt/HjqbosuydUYFnG98OfznTZPk9TwXxToC+UsHUrwJ1zwm+hQ+mHN9H/JDNlQDCU2GdwU5lHz9aXq5HutfyqVoKpXU6I+p9iaYsjVPnAEeL2NC6ThAy966omjEv7OiO9pf6AhyUdrwRqEABc87NuZ5wzAosNLbutqwusI0v+NNI2jDJ2TykEBHSJE32YvSFjiOP8Xz0wf+YxuwCxk4DD4PYMxhwM/eUQzvi/coPEjgygy3+zZ+UnZCwdCm1mM2RejR+7+VBHGLfsweYjIfjHW2pSWGBJtvXNgLV+73FnwmftFYMdVElSuvl1q7NsMpl/KJEBpSfOOOvebZXoMkoa9Be9lEhzC1D3HlxAupvHwC41Xc5sPdvDU756eU1mUFSMAC0dDS5ZcFdpOPmqWubkWCwKryM1PkJTV2jSwUirHbfdTXNjlTWCVTAx4AxQIq+34S6+drgM3D+mpMqXF3Fh7JjZGA9IHJ2oZLx6diZ+y3lOQE2PpqyDl/xRWacWl2G38tB8Sspyb7sRCgRHTAAVzasec0Y1Ag8i5Hu9mdjuqAixVrQRgbElkCZ5r4mGmR+fadGXSHK/YcfynWiXQ0s6slhBpkrJFDYv9OaOf0rPAY+JX5VdRjoTMb4JbX47Ovn1RtqYUgn0x1B6v7hDSTJFcKXcCQ+TzhcyfXkKIYrnTUpGmnRdR9FEU/q6/QC+R7PW7CUf7v6OeqELxVi0gWEXWP19eaPSmjZSnWtcwfHQrppqkSQ8ESx7wY2DgiB5/4MTMPKTT6zlMKGx/8YPVSyoZGUiDKaWp9MVLf9YtWEoFG1+DEyW5E64b0q1fe+Cuwup7Z7IFy9s6SwZUcMkmUJlJR6jLt0ovgsOcJtz3DoR3JTfYLGcSWZyUTdCFfx+UMOYGD0AV4RVsyMzJ52jEmGJBDceJteqc43j0nbn8RjXWbG1mL3YxlByIdnSEElmDPNiV1mWFaBmJhkHOvIpRygLubK1gn4uG3ZqzgkO5d0e/RrwNHZ1xEkM4aqAm5w8ifBJYImDoDJXKuFdpr1SRm1eK78gXZUqD/IAQO3rx9GGwMG23il7nxbyUxWN+0uDKqGggCHwd68FUvKXzNPvP6lBxz78OEEVyxxoUE9p9GW/KTtglsgvaRl5VFia2ofysFybUOJA5Tw4wYxjU5jKizH9qbOLsFg9hBCfqLh2Vkh1zfna0gPz3FYcTuDVzXyzmq2Mgx771n39HLza6YCBhKgpWd0h+92kYcuYNi+Etwm6Tc9KJxiwu4oG6Q2m+nKH2DCN0ludjBC4elZVXQLvkTduTzU37b/tcHUjaOHM3LeUBDzZcNnVQKg0VHs9QrJRGdPHXsPd0AamNXMLgeGBpTNQvHolsZ9BNf0i4hQeUFES+abyYwTfSSWtvisA1K7L1Q9DAwLqf7hUIqsTTqnEPVWNQCTkPtx0NVwAktWb7rIgruqP3UyyPqOwtMq/RGp7Q6HfPt3kKm0BkOMjvH/lOrTC72zN6yYuDdCIlVwfS8cpKQpHNmYFPj4M4xXyydGr7aOAXXdq/2rXL+G+XXj5uBwhtFuYWWxZWLRTCq5G96vi8ETNzNMZ43Gr1g0M2JUwJytxmZQIWkZxI8YX7Tv2wt0DC10sO2sMgxtY5ZPOUYdRp+05W9tVuejCL2CSsiKsegVVKFjZaJJdxW/fYdgaV8vzTwWU5MyC0WzS2aBOFAj/X1RWsZXHGtcbjFR9Aas+NkfdikfBqSA0O7LnMPfQPI8exIjqYO8Sd8yYRTnz8wmCBO5dDL/ZyyKEL/ipKr2qSi8uuj520Yrs2iMBpVLGt4IDVVaZAswMlBAgex60uPvB9xKnRhAB3QnRar3N7aT8Kh3HOyl0sqyNIXG1aNNugQvSZzeGiyklDTmrcR2C85569F8+A/15KJ+z0XqbxZ+xO10rjgj+EztuXNdhwTg0WRQZKUKBIZWR0sthQmNWd4TgUh3mSze4mrvLaKr3qnt6jROb/lIvJGXMfEGZtljM1/a9Z2gJwbirRdFWF+6jv8a/4fxj60WiOB7cdfCat382S+kstZB2DjXoYjw7jGP6up9xmOj
signature:
  by: umpire
  key: CblklrXxdA51aljItG5C0rhYT+BAi8TcefE2PHsAfQc=
  value: FBGkTaVlFPAaFwELigiYUM6xz7Dq1wcHWhLmerduUaxXUwZStq3iP8Edzv7Fsqb2IpqYxrZoN6oO7vCYlNQRAA==
