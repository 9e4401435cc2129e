format: herald/1
game: hellenes
id: 31432929286b105ed71e08a468cdce91
turn: 1
previous: b5a7b4fbf80dbcaa1da05cd64f15aac88a1219a4812132dc7e1acf197cdb513f
kind: play
rules: hellenes
revision: 1
made: "2026-12-25T12:00:00Z"
reproducible: false
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders:
  athens: {digest: 0dc30e4e71bd3a149122b53f3b81d2bb4e6475bea61125ce3bbd8ac8764eac76}
  sparta: {digest: 79b7d4258b2aaca9ba2a3b88b874d04895f79ede434fe914c0dd569a1c5bd515}
amendments: {}
dice:
  seeds: {umpire: 0180e35b861cc1a7cd043f4de81444acd1f8b08c04e1fb4331e6f1bb4f95f30c}
  next: {umpire: ee52e56764595cc513a7971a56c643986e158ad08ac4df01da7b993883db0224}
  rolls: []
press: []
events:
  - {shown: {athens: {card: 47, purpose: {sacrifice: zeus}}, sparta: {card: 18, purpose: event}, first: sparta}}
  - {invoked: {side: sparta, card: 18}}
  - {prestige: {side: sparta, points: 1, deed: {card: 18}, track: -1}}
  - {favoured: {side: athens, god: zeus, favours: 2}}
  - {season: {year: 415, season: spring}}
position:
  year: 415
  season: spring
  era: peace
  prestige: -1
  expedition: false
  favours:
    athens: {zeus: 2}
    sparta: {}
  in-play: [50, 49]
  played: [47, 18]
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 0, pillage: 0, tribute: 0, events: 0, prices: 0, scored: 0, expected-sixths: 0}
    sparta: {victories: 0, pillage: 0, tribute: 0, events: 1, prices: 0, scored: 0, expected-sixths: 0}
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
  athens: {codes_used: 1}
  sparta: {codes_used: 1}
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
    athens: FCs8CMAMKm/H9+bxKvRxkhhkPSOrq+bxYlr7MzvNkw8ENsNRlwRj5l2bYXI3XoRHWSBprGFLDLfkcJWfxTV+n3G67YKT8JmDFSjx5oNVYcJNVYbSpSo1i9wqb3ZVVP72jc5jqrjdRYpjK45jJMrvkMAwHnTDY9IkVbb97jFRJ5FsALCbItLgLs4UR5YUr5FJApEnSkKV4Ew/gNi6ebUfB+pH+RqkwuLkVPLaAm6YFffuF6x3lytNTL8JWMYryF/Vc32jMbbb9loCeGPUNw7vQ/Ctoq2w9xxSy1Rkht3RYarPXmqsknFmwwj+gxo7i0LLRiCEq61SdMlJuDUi3buaO/+EBXtjMa9HhotGPDJo5L9gKwH78/VQgQlqSWx837pVLAO1tAqUkd8zGA2cnj4g2ajcjFvATTMWmL616j9bOzKVzcP6ylm+snlsJvcJXGTPSk6BSCtg3hBaBvkml7mk9DJPYvH3YkvjT2Q7TL72ueLHVPQpyowIEVdZ83KNReEUyNCfpGpPDoO89jLIjzvRcoz8jHtKq1dSNZ0GeyTdVQg/ZPyA+Y3SuxaCIuFJx65PJ1rvh6XoHJuHZUX9RAF/BC5h7eCd0J36oWRVvQXfbBicZjHEFEC7zAAt09WkKdwKcPK3x7xCnAteLg6XOObursVKQDUr/XDkyPia0SRPcsxcf0mFWzuoVBAJNBTSQUtULLhHGZEb+X+zckqJT0PRMIJ2Znb1GchXlFP1piRgp6FDhiCIkBhEe+N7ukKpyZ8O9pSbqAeTZos94rcQYYvZRKAtUGDk6YZuEISA4LSykQKHWVbfi4HtSwLIGT4dRR5ryWJPPxBrckGWoP3LHdvFkZMy1Je/Y6zIIVyeJdLRSa5kqyhKNKSUWyt+LN9F12Cnp02nlT4ARq911vODjVrm32w+Ywg+FGuozgFdlD1j39++hN2KwIXR2SbdZHCgKPsK6tO9iXy9CT9XWZtnFXk3aXRsY0fpZ/o0g572UQ4H7hxrVh3DiN9KRLPjtjRs89i1sImyHeujPWkB9HrWP2GvmwciB4EuZKAa/KSat6uKjhV9g7mS877Z7R71vV/vTUAYSuXVjTtMU6oIfkSIHDmiE8i3tSA+8Z1f5hNQ9RM8A3ReJWGmG5uhTBCiMRmBR77UtUQktfhgfAAbxEsKZqB7sNOGUzNcLeSd9uGm4Ghs5Va/L1iT7cEWJQQqan/Zlk+ovJoQB00QNJtB3FRs+SmjGRzU9FDzkQ23xg4gk+vqlDAWX4UW5xzvm03L4b8qDGVl/tpTMuFdtDqzIGwG3h+egDLQWt6edexpTNGGwNDVX+rJm17Xz8cC73Z/j7JdFkv9K9zNZfX2kxLUDxe0CPEHGieU1dm/nec/4s4e2d+WLAlbr00M/4Ook4Va8qhL0jB5rLmeXPD/NLWxUrhy89G2Z3pNWsGChpGG5Mc2J5jYFx5NeUK6UEPS8qDsgUBabMdi1DMc7sfHnKhKL1h+5VNnxFVWuke6CzDOA8Of0d+uTyuYe/WoMmuznxCtgarVGdpnpJrOaaxqJ2BpglSLF41YgjKADFJEgZs1vRYrpgdKVwjiqpNiJ3b2YP3jaCGVL3JLsT9PAp6VLjWFof4uXgtjV+0EHFJmJAHqDcAY/EWSKAAQ1tpLAKFbGz/1ShArz64WdBipABMpDjbmNvnYL4icNqOKCqOZaK7A7w/lTsmdRRl381Si/AD7WaW1s6sRRSo6PPDuKlEiULtozpczcOq8KcPvZqa4zn5b2uTzml/V3EQMn8q84iAu5wbNC9GMc0tk0B2ekq11ltPLOrgiAbdK8EiXVOSEml3RH77NkzTAv5oa8gtSm6bLKaUDkZLjfqGdPmipy/7eZDnyIq91qoeTWie1VxeTq4n8epBT21IMuxTkT53MSuUizUB+x0m7HVeYIi3S7imAY3tLXp+5gE5e6e4iGO4aLBI6IaZSVCrW0xMuHzlutsPpESe0Hf7M+mez2aDg74lVqJ85NrA8RokiSEvzzlYX/QBoBZsEpvoZSmIdrWRfceJVtRf83dg4W0UdOX6U3uAXDVxtOtErc9Qgu2p0nAIxAtKr9nUG/Cab2ZB7lFrZhgD82ttOdgcIyGVtkkuaRePi0ij15+4uCvazCewVsCF30wUd7WEiBgJUieay9SUSAevJtO/7Jtp7X35Lnw2/KeXKaM24o0pqorVCGbBLx9sX9a8N9idHbtr/fE3GzuwumZ8UThOcCaIXYddMyw2Fnx/nUvEuNqwZl8SBShJQMZMFeTKYBQYXdYU34ofPXB9DWtC8zwhG/VkFSz6rUaGFCZNjBGRZKxOYJIRAFMi/rOOQhFgnrxPs4hgsnWsQDkFF7J3olmUO+0EQ0DkdePrYUXui01p9ev3QlxFYwoVmWFUyvUibaWzOpiqk0vRKbfDKakbmoPEQ2t9Kn6vpCbfoiurGMJ51V1nPLidX+2InZ9jITMzas2nxBfUGYOMtpL0pgOWrTt19R8l6oxf4W8q6qX9QXzBOVwSlRNp/BIj8zjx5IF/cGnP3Ord8xc9oqzPFmgA3tW/66fi3Hi1H2E4XiBBEut0TX1KMYOozhFrLFd60LQB2V23OEz4vFiULVzXR9F8/lM2DHV0DqvXY36Kpd7kcvIr2BAMjT8Rn9M2PSEudiY4x294cMJjfnRmKE9af1J/x9N3ykPLRSO5tVzzo/+9T/K9+qloCM0kpWEbGbRLlTcEO4M7Vc50wYz9HU3VCD8o5AysktBIdiNJUBfz2lejT37St1L1AEFO5qmI790QVzMOLi3T8qAgk/2CkgI50WquqTZtP2DWn9aGVduSmXmLHNPwMQLXcj3CX4HrTq205AoO3uMA1gbG8ZVRH8gCji60z9FGqducP21kIxvv+TMwIJ+tMViNDhfpiZFZvGoNmrlW93lMf0IFGJ8qIYUTWTmY2o+iBeC0HfeYxpa+eqnIugWr92mgeLeEZWlH7ECi1cZJ0igG4wchP3kcgl2SZYvVJyM2YtjHubi3HtT5+xhI/3te9CVOf6Pmtig9c+ooVfn2i+urHp/fFC/cz8V1vv6ZbY/Ij+3+kmaKEpkTwTqS+8lkyBP/zd/+D9s26f+e34Wo/zZKWnc/6XatKvm+cOKy55gzYqxrB38R2lFYFLXCHvDwpuqcQmRPluWMms4RmrtInRwgSrVR22E45v8WJE4JNDW6hN2othXDATtseUB+GvOBJl6WNpgqFUYy/ZCngfKC04Nq0Afmoq51d+76vqtY5LQNNbYP1UcKhlrlvsZ9oWOxfbLIRk7x/ExaLK55jFyTFGeykamymdILXWiZT0pvn40dRfMxc1SkkC10JlzAVDxz3x4HjtsVLZcJXVuH2QIvd2/psM4uEFwgbFoHwzbYDYaKo897Qf1wfxy3b46Xj+iCNKkGBD2N25mROs0tmRFKEGci4mpHKqAEAWgP4msOxjhW0C2C3yhmFbbBiuC8e5KsJMOTlWpMDOQs8SpN1XOXcQ6v72GRVHd1fsaEjCeqiACIwDAdlXzxbgYCLq1dGHwvSbG92czRPPkCP7Gyv+pfij/uN9y+cH7RaC6QMk5KPxdoAevHkNGkjG//qcxkklAGK9srhOfrEmAijGW+2Psi6xvjAfxNLl9YwGUyG2CClFhLjVM/YQ08mhsc920ts1DHCJ58KIwpJUkjwCnEYKu3kHtwc65jhaBhMJK5aRzLwdvPscXSZA7EBD04J4BFti0VwMA83e3i6APk3OPbrAmTBTRUUd0UaMHxt4qpemhT95nnxZVO1PB5rwC6N/7zFY8SWz1lkW90xGKFoB6rOFvkrA2Ju9cr1ncHmYuoFioA8b/FEOnVmP0DkZnqnwf6+NMTdQ+Watl/xb1Dvxv2LU508up7Kv5+XlYiU1YUmp51oEQUqxNaCF8WZ5NjewSp4yFDZOq3czKGUi3xqJg1sovyp3MasLEg3XxwAvovYK72n+7Kx/Xq7KDKTYj6JBifNEGte+ek+8yWYz4kr1LLBsI3tKUFROcxTTbk2SvloozzxGmjLkiSC3rh76ihaTr5c2x6qjwL15RKD/S6B0UViOR7no0ZxmshCTZciWw8TtDTNi1tovFqWLmYoUCnB54J7dvxUZcEgYE9r0z30Rpu7Z/kufU/63tzsf4pfKgEdcBQdVKBxu7TAcHqs+UApf01jxwFrTT0jQYm0ARyZU3zXwMlgIWBq+NrBsr7/M0l9wKUbMnukTrULs+ggwZFqmBp9VWi4MWqQ3+mOy2xKJmC+s0p9folM1otbSkMwDU3P7FDW3hy5JwPRV38lfM/kPoV9+VF3RE6B8qvDLAAEYKPxNzJ6TiBOr5lPSeM6HUPyroAlsutRLPKTzPJl0g1WGqwFIWuCUY9hKORrueFfds2ok3yCCd44rqdS3tMFyZQXTgpvHKY0Rw1lsa7PPMWHEshA1t9NrxLB6pEQGMiZbq72eg0AIlI40962MtqCbEmvo96uqK5JeFfiH7tktBpcdoA5RGPrC5hCTpa2PXfsNczwoDrprkdecg8KXjOe4H5HQV524nOHaBBzMrRjh1YUdtd71WK4FwdjDGmXSgnhry9ao2sfm7WU6C3e0mjwb9RkmLnXJQkZf2kiQfxbKQnh0JIBb3pxT6PyoIRFXj9AO58G3BWuZeNRkj8eReqHRY0SBfM8WrMGMYTQAVlnJerplFiPR9sozMYj5cjr5p1GID798T/dnnBRTOcSKxz1ZqA8mP4cOXeYXjqw+d5Jrru05IIhSPhyq+fhKH8GPgRzduTsUSHRrABfa/9he8TDm47rwPxnoyD+cpYpo3Lp7jbKP4UNAEz0gHfdTwNZHL7uut+Zs/BQydJlxO6oojpJo0Jb/NLg6VjBq7UhB7bEOTGimKwWV4j0ykHkNE2FMYdELrrrP6X1x+kb1+hMhVEfikW2fsb5/Ih8eQ618sm7DkLChTEUWbswpHrWNFh857uZLghaThlg1hzEQD4cgsh+LhsVYcNdDEMW3jtBpYJ+KYgUKVtHD2eq+7foLafuNpnsSf/PgCdbTVFhAodtVYSeIb8fzQdrGpz04k+HRP7R2z4gIv3fm/0Pkdfsk8eBfktcienRGKqCUgUT33i4U1fVQkY4ljaXlKSmvq7mANVFg2Ad7aqTyXEeRltUOmTtAOz5klXQQEMVExC6+uhM9yLmfrRH9u91za01MdvdcHjhjaW1aCudd3v0pfygTqo+0yXmPkqpcM/nRvSadl1gIrcdq6/8kX4DEK9RUvcCp0gzMI9n8xvBWP2VcDTooK04HbVzmjAb9HLhTdGyHcaZiI5uBjlw8nSmGOKweJO0IYmWQDddSMXD2S35A1urVk4+vAsV1aSsHhSzDNsy/kgLxV0g91p+6Q9pmFPa9CHpyumt5BgJkrFgQMi3ELEAIk7nbXHXD3ZEfnCRv0L5yIT4r1Ijb2mfZTC2WuxXb0hRgIkYki1OSz8ovCP9dJeITXRPb4tQ1nx8BkLVW/zVpHAb8M6wiFf3J48fqYk0eNX+sEkVTCeVNCdu9eA5QYbgerEqXxCGM7WoxBMr4pbP166XuKy0eDOqsK0+ULa6swujlMfOinv8yE+hmf43Ei27HYb6225cuW1c7irt1zOwLMR5NQK3wmu7SzcBmZpzufQkQPYuu/31aSNzMr7amFB4HnX+edEVvG+h/kvLs/2Zl7/Ka9n8oL0cHq1UVIXrlqrDI+rmSlP29UGAX+NkvULaQAwp+pRy0Sq9tTqVcC0uucFOsgGjIocWa5D3a28tpaSySuBEMtyrscMppRnYKlcBv+vpcqkOIEHtcP7X9iOr1VaFP3B/G/KNLxmUhMx82Fd/XVzT7ORGCX+OktOHtpIJxDao950By8/u0CcOdmpolTVt676VAgFOU7jRnUWt4x72JQ1LB6Bhkd4tLeOWi7pwxlc4M3EiX7WvUmEPeQuP1PbtAPnYyqERe8Ai5VXT8yKeBOL3r7bfsRLjQPlW6QbCpIwTZintaI9U88sWuXDkyHZi7y+wHOvwH4bNP85Ea94um4ijqRT1s/c1Jh7AApTp+NO7mw2azbaFxJpSKqOj0PRHyjLTJcop5d3m4bSqwu00hTi6mc7clEpoxKRaXks1IEVFPR7HWtu4NS/5ScrmPyLxVtukmUTS5A/gEbCmlZK09RKZ0/qYRdV3tI0QlPYutm+Svlsx2RbQhmMbPK8m7FVrYCrIH8ZWvEdjR048Loyc2o3tZtfqjkKrrgbNtugoThBFtP6s/CQF8fw545hRIiNHjEnyAQidclt+My/r/jCEJqJ0eraX2FKyuHvsXeIbF7oD60/Bm+XCMfljawrc648o4RGKmnkCvAvF7dgaOnws9BxapG4XwkYs1gtbpe9KqRNb5xzu3Omvl9W3hg9JiccZXdBjpwZ9a9APQdiUWpZr7pyF8EFVwpxiaFftzWlvzoiAQaZKReNFrjRhbsDEy5G7ZhAKC02nI4tZ36l9yu04X0b2qH75UgW7rTeJgEeHMfwmUuVBNUiGWnjYBVBX55L3Nybhuv5Vw+avf0DA8nukG9y0uD55qfJKrb5coS3EYc4pbat6niET7Ws/OO2wjTOUen1HJ8cYeU3UxhTypmq4u4aRN2T8ewBsgjyL1z/k9N5vkqb5CKUIYym7xx0HGD8y+FxFiaPNwQEZLQeTclu1nkKZOoDlGz64NbhOVvCO+2b9R+3laf4mPLKvQQgEmb8jtvOqkj2DXGjXAz0TSyrTjX/YDg6B4V+/zF0ZFribXl9rxNJ1kUydnV2foONhHj862GJNNwx45RTJsd4yDG2+84qbEkiuyKPEHSV1xNjNn71dx7i6zxE2RmvNa3C2hPrC/8ZRbEwARFreYFnV01u7jNbKnb7FP+UCLLjcT7sJLi+ziWgi9ihgnXWy8YPA0WffH5sDs5+3NjvMb+pzaM1xg/4HXxXNuvL38fizcAlC91kVp2cQHtm6frum5hq8Mn96O7zojDq6Ppwh94g+KIzRcRaSkCK3SylW/droeIEpdufAZzgaPNbjN/lUxKKIj7vy494t4IjnGjktUgnQhGQk1jcAdIZxNVnG5ADFwLmvHiuFtfczYjBwcn2pFhM2Li7zm5W/lped3f1AYx1QcZ91HD6h/isMYWO1fuFxiHh8+bJQM/Q7XDwrP3vgExhdOI0jUPWuxqx8ZuleF5rWqVZNVQ7Pi5M9+AbioZ5if6fIK9PLFRU+W0v9eJ7PvqiK0aIdynftSwtTqri3pWWZd6wv088EoKCpL8h/ZAuG3y+TbyMG16DStf+LxqBm09I45RoukFxnhWSVmCBuKdXIfmWy5ABQ5aDC52sFfjd5xqv4Xm0oVY3VDRxKIetjmJe/Ea1GOL4qRk0s+NPXg9us7/+6j6J9CfMhStzKEI960CfuJfX+SI5aaip0Nh64EZueYdsUGA+r9jjolalCqz4CJvZmAwqDx/RlTJ+MWQ8MIuf3g6cRRLMM8HSsQyi4eXUJGzQeaT4QWFhNRjQ+PsVLpZHFb0RvAxeuRENeEJILCiV5/j7KGqfCwt1gdIDyfMarzZ2818vUtiScCVkP5nnVtCQcqW7BdyI5Tod4AWcTKF53ewAc0r+BchteYdXDtIuKFOQTM/YD7FzcKh4XwpY9W4Zr+MjL5jhwZZvf4DILr0qA0S1RUUbGPBk885AXntwhqRg/lFQx3sLJfOw+nlMYQ7qSsyis5Al+COdkz4SukF4qy9usBncXvZrmMlnY9hntBYVPqRAoBvgtL1aVJ7LPX0j1/ZVXMK5Hne4UC8QDoDEGkpIQASWVX4ZVzj6oISdoCDHYGJTdYtgWmmPLPiu+MqVP5PkhhGqrPeZ5Ir93owvJbEQb2qEI57iKKXAdb7XwrAn5JaqvnFSG/jyP4m90EzQNHuena9gLAy/z0v0WWpzqQUMPhgG8aPOUV9nJM53AG5lo8d99J/r7imYQnOo2vjVETbgosl+m3z3I9DjzM3xzzFYLtgJDDfKBcSerLD8OfysAnSieYCbOShDne1VxROqocC45032BukkUSTpifUjdE6/uzm8aHxn++9ACf+GwGVajZrxA5Sbg3sgB1kKsdXYVYXfKQLxSNb0Sdci6jPjKOTAKwBTyHRcjH3aorbgQxccTNxirPgtIudVpnZHcvjvvqxdLSUltH3ErjbKGbxwf69tJfgJ6lgGlIgtjqt3Kd89hP3FA7Fgxe4sgGbWzGtfAUERHCo+GT1W1kXZ+cHITCAYrG4gtMcepMqHwC2+HCMhe7wEDhY7sVHVTxn906H43nt4aqeT37U06Natmn+RECQdvU6CplkrNLHN5VC25io4+h3YucCs9mgmWToH8CnvgInuoVVSM95MgT7AEYj9uYCK1HMW0/D2E19mp5R0L2wfrs5qiNd8o5rr+tn+ZSMe7vmti+GM4gXL4Glb3YOMWWUikBc6uGZFv3RxpLA+AW8/euY2uuQQSxnRaC64tRTBCAQsiD2JPCzIhXy6NF8gVy00yu90Y41EnaVaLRuuWGqFANbMQacqurfvrbPMb5lDx+D/EQSp6t0Hz4NNl/7K5sESdtSE1OojtMXo+DOerCk7n84VVI5r9Gx+zniYrZmrduhOZSPS4Mv1cJEfu1ih+ZP67UTSwfhQHMI0P75AWqX0zdlHi8tVe8NOJ0hAKgZup77JE/jZFc/Xli/zWtwcz0CQVgwu/DwhU4mwUpSbllA3iBZm96/zCXC5Q435D+q9OoFjHZLUYoQCBvJP+JKl9lWbwe5Uk/NRgmQolM4LWG2MgMgCLhbAGG1MCvrdeV9h7YUGTbQkWHf6oWoZF9cELeD76EVVlK3Rn92i7klA9SjGGOlkAWqhXCWEw+vrQ9V8RdTEw5hsA0Tk69HUhgGiQf1Kn8aF3rZwkrETFJaLJ0/olKye60d+ezfvGU9NEok37RLTGWRkyM6CDHQVVK92WJN9iz9sFrud8GDlol8uGdMWKMljrsoTjhpN3krASTihBtBHzDRDBqFYmTxkjcAF7KQDhGS/QOBo2Q1bQSnDOxFydVjbtZwsl1A0qb2hXf2I9AwRIj9a9VfDK8GcNqA/ucOqDUSS5/szV7Mqs1dxsfSOLuSEmG3K9OgfPfEZ2dS+5tfXhOtW4vWLVshJu81qnlIDfA6Y2qItALZkvVFl7XlRIOJqrWxyB8ZtLlGlzKRYoaJsLBY2sSKVctq7UPEb44VYJnnC4s8IMKmNT2K8gw9hBMz+zxP9cinYAfemaXeT1D7rz9jxCEHCNRnQMfeqdQCqVY5++p1BwVC2xQSvWCnE2yWXrVTxqz09GkDyXbEX1xo0GOcOLyKAuLlHYKWxFRkRmiD/5nc61MIJvHjsJBPdTgKBFoLtG1IDjSuVHrRaiMx9tCj0hkuODbn7vPIq+oHPanN7b0M1MtGAv4RmKkJ6aZgAgtrbhGxtq2fsdnebWxUfBQP9us1V4v0/uAewhQ6jaR7JEOY7INP1rne1r1EU0+dmjHh3DiIAdtHOFrwx61i3MwUOvmEzeZsSBTFQoFpD20i8jiP97XUMWADf151yqlsnMfoUMjjDkc03R3Ol5lngiVv5Uu9ZvsVPlTZdZMr1M2LwBjUKPKTkMg0shcSDJuhK270+PJCQCAV0FZISfNlJaCcIu6rEgO6DWXiPDvGR0ItFqJU0EjuEk7/glYJ4+Pehk6MwR7LOj2CpdblDlZ7gE/3aloN9IvvqR3WplDOWLEFT+VmwHKSJWSHMwgXP0DjYcI+9NeUAU+00QrI8sl2MEMNVT2unmMFQurOCkNWWKmcIyD0SYgn1z6I+UTzMeZF8jTVxxeR3i62cHBx1/EapQprF91Zee0GbYbXUqgP9P5ZrQ4cHtTDBvQoH/3FOf145ImRj3DOv+UIpsak0T9lqCxvuP0ftOkDMZtI0LO8f23EAfON5Dc+6mDe52f0LhfJCz99pW/VK/tlhcAKtjJ6+5feMooERYNkrcGH/Fq8aM+OS0zF43+JEnbfL9RCmj1YsN4Bn26oFTJSMiOihK0bSHdLYdjSpj9xqCCIXrKSohmrzdRkF5ielM0kqq27IYHEjhmLu/UD7tW0FiVsVF1VBwHfTJAjn6+5EydRkZUddaW5fVTmandCK9zfjo2okc1uiONTwwEKGG1Mj7D0NMxfG4zJpjzvWYI3GwMc5xe0UOi4FTqb2nmP99kYuCpV33oz8ljkJXTHno2ZlSuFcYoMNat6UqKhb1HDPpUlJod/8G+urLdhkXGjSFUxB8Hh28S8iCVscAVVfiy6L4WartOQzNwIDk+LJUyCeHdys9E+kpDKA4G2v6TKxWlhzzRYoobFODnwo2IbnLAbwRgOKf101ef007TUr9640nvHrta/MztyouXxoycpG0qbMYm3QMzozDnStGlfA7rxWlCgWW+EL9DtqXS7YOoVZQV/n8GL7hUIJfkbGiMlfTZ6RAtyFngKOofbtoWiuuQX5XB/3Q2m95OVRF3k3lbuwSwSV57uchziY9y2N8/ILgd+Mt0/Pux5dBCLqJei3dlL2wBvpVy4K5YakF4yddUjhLCsXdApyhX9aF1yV20S53fmZzQc1cAFESDcwKo3QNAEQsA5Z+XJY5WKkQFn69xmWy2yPW7cpy6aCvhqwtal8gL8I0ln0kw9AE3Pgnai31OaffSlQCc3HIFYGnwn95tzzsHAPlyQR6mMnNHS3wHbr2Xxr064Nl5tX220Rb3cII/kKlL4XeszHwhbdNrWVm6qE+A2iaQfFNHoQUsTogBw5dSjHxp4CvBV6lfDFU9KO2OUm1tuEdseg2fhEWxQ8ESZtX8gFXt89m5a+vVBAtcIwNZvXTl3H1UBYanCNEccGsUVwOx+EQ9w/ZXQBcsCwOKQntk3blsQFeKmEl5Tv8tSd+xIsJjrHruHktlFcfKubTivCwKyQykhGgHUQG7j2Ah6ea7BiXXfGMMwdG0m4/6djjkZXaZgWmdlazxD03kgFQ2oJwrfGABnLt
    sparta: 57M9ANw7pOiwmuvXPTiCAspDaSdb+99mNou/6d68hN6Lh2ZT/Ca4Qna916q/IB2WkI6UEgHkKbmydzdGiNChMiuTEbbhe47iw47JEuN1sfbPJgyfo2mUGA5LD32mT1u2iJI0XeH8xDBHSZPh8OJtYaXsmlgsjJE9YIpLE4QYATWQAFPyu87mhapwQB0z696JewWp68d4d41PM2/zx0yAIVD7jj/wQFsNXuXyomrRB1ZEQ+ItGpyqFfXIdk+q2QUFYGVBo92wb7beR8SSlEr4qamNQZws54zTx5ACU4bcXnGR8W8dn2W+Dqu+ad5MbzfUFWZUNpgstdl1g0ejshzKL/ynPXgcT7Sg0d4PkzTk4XSyw3zdkQdbIJHvR5REgljMvdGmsk/Zh9IBN/6a6Ys+0KFJCdZCXACA8Hr0nKJ5HFEvW72fCY1203XnZbHG5mjnZyS84YDIS+LpDyw/x0kqz4Rhd8CK7e05M0JItX2CKSCeM91bvNa6wpL1yS3U0dOct1F9tfx7Nflzw5g/xNT7Na3t/19fhTrMfYeeewM3hlAYNjIH4zcW25+8Okz7u+g0O5IeC1wIYyxvAVz5OzzSUbyNmNR+YBw6ttHObRkaeAHVMxywvzruokd+5s6s3Qy5BMOOYSg5vAliRNV2nII9NH4CJQVdV8yQp9vGh9nQlAS02XGXmX1Ekyy/xySEkbLMPqRcyw7ch2D2xlIByiIzDnD7PWLf1+IIPxw+I5na8c49e/R5+6zOdKsevK5WkBBR1DuY+clu3/SNOYZ+zD9o/an6HVcwHUbcHpPjiApaWYTwK8ZUiMvQ9BBOtOYAgiQIUWXRGFEVsymEQmeJ278U7fpu4aRsRFP0yq7n3iQDoWQXktxnm17FxaH2EtQCdrI/aI/EZCv8joTYw4wCOaCUC0s5MKzEbNsODuJ30OYEipNeJgJoQMHkHU5dj3/0R8aGVVz4PmbuWM1hhbOzCJ60GAOnHqZ5FkMNuZKEQ8X3b68V1K6sDwH/CwIwN9d47nJTwLFQ9IQlNMo+36tkzfzIRzQueW9P/sWw2KYBNiHSGhlhRFLTAWAYZdgkcv4uAJ/ZybfywtQ92RUAqgn2ta/1C5oszjJbH4SX7CsY2a9vjNeE4NKkyDVKCSkaQWofIhUosnz6tNwHb0t9hN/OI43DkcrfytbJCHkoQcGZ0G91Aew4C+5yXV3gDMzdIiFgzz0LqnT4sak2DMlrTFGtfFLdp3S58wfJD9J7sc1NpK6bWEFYr26mMF5bPhSoDZ+AScoRHUlCFcT0CT1I4SbsRLkVO4QwqxsVw3Xcinxoq8o2TDKBHpQHIQ2h1FbOp6ngyJhQC5YPCS8nR5nJ3BMQhaIbm/NMz2YcweKAIYejlB1YO7u3XTSJ67lCDwZkgO48fjg5OXeOY2wu6w8+TMy9038xEznAh+FB14gMq+7Lb/kefCn7rCoHfWmBWyaFspYtVNO0BawW+/dshltcZmmn2YxMyTE7Q2lheqE+uetZabR6BofdNV7quphvP3TbTzF6JxQKi7cRBuH446a2OlRGh7oWTdyKVJxLqcLu6/EXl5pXIp8vEYwOqVO1Q6VxPmyN3qOf5vJZLzo9fFVJ7hUaCbY048RzpdmsUkH2ayMvD2ZHuH1YfqL5HcWLk6J6mP5JKm5f4DQY9lSWucaQzud2hKIDEuoe5KSM016wCN0/mXob7c+iF9B6eee80sgQidLTSa9CM+5xMUEwF6RLeaerOJePc+x0DjT3Ywi+mvdpX3xRG/duLl/lEr47GCtZY6BXI+/Gu12MBG04E6jdnke9At6h8Z9q0NNDadAi9FJLBXY/mnt2Z1Wk88ovgrzaQ43yz7ywhsum4WPdrWgffrfDY/v60Dy2pGt5ESeV6xtIvnlxg7Awdg0zttydALJgNmjjUgM3uDsTdxI6sg7LHpf44aTOvxAdbXFIOISsfxvlQiEx3IPjOaINOOWpcg4hO3lIbV0K38SXRExyomM3JzjXQq1EXyrS6AdC1f65lNDaE/1m9q7CtWfCixglr76UBYlHonfW7DaM8UyrpRg4MRmDHnxAQUSvI5lGal/sTyrCIFav0Cc4Q+IW2KEVzlSe+iwaxrKpBlA2Ok6Ybj6KJQflOjrM/vSRZ98TPtScSEQxMpUeeTiThDBhXq3obKbO9PnNX/lUspY8S5qrqzmwW9hl4cPsNxR7peJSn10+PWvH/mcui1tpbo14CT4+64bJz3g9+VvWn79DUcVjHnceJexEuXtqlwDfviZS3AM3tccM2+8jwvlZkwqBYkMdka/2h1f1gV4vaWNVmd1EUmceiNhvnrg0CgwJ+IhLKYcxTTQmQpu0xXjLbt7TzACG6KwGPfpyGBoqmtz90k6ZdU9GIMNDv6QqIGaOCdL8XWeaHvvEkMGMNkY7CPKaedRYunZeGUoDZuinIFQ+F74qvrnBUDBbgOXDf92jWfSX7JZdaC5xcY832D+C3Zhbsg/9lQv/GsyiUpeaDR3jS35mW5oCd484Uyku2VaotenCd3HlNi3lPP0g00wn0APWY+ywfVsF3TOOxvNtfBkjXYLv8B79PJJZzhiUi9p+48DMXzEalNX/vMFKdh0FC4ZUcMI22f5+07FuS7hfhyo6aF72RHHx0KPbuAbAtiWnV9axbepzNT5TTOpQcasjZ9KH7e7egPuqx/s6L+r7Q/1WSxcp8UuDeWMI+R3CngwTIS+a6nvrUJiPDKlvt98qkJNE+Fchrv4Jjny2EuTHYgpmcpOVlbBJTPFjcWKUla+3NReEb4OqJYPjaN4o8mqzt/8moa9lro7MORUhqM5no+kjvUIdkFBeKOVMObWBr+qKenJZhSkTX6ERlJFLXrwDauoN8QmCJhtWM7ogcjqdZWBk5WwCMIP825/D+tXlNDcy1q4o9QKE5rkosgKzKsZLgl4S1WZ7McIRbNrcAkGY8aDS6L5c00wE/iCsDU1nXJrvqV0Pulq5/H8897bQJk3Cyu+dch3QmXhiFvbbPS8S/kTw4ttIQdGex+7IW2lvUzeMmHE3tFqnWN4VLp48EJHgwPq8F8WT5Dd3uYXJl6o4iLYFSbAmZSAKrgKdt6fNoNCaF3sVcGngLGTPdnxenf/rCu1ZUTWEFV8yVVO18MGqpCQw9gSufkrPqwxW2b143OlJEy/U7fvMVIslX7R9eBRS+x9fqECfZJUmXHatWQCaqOSoczUzNaZAaxHoBtq3V65EUQgWu3JM9J4G5qYWfpuUP5dewsX41fdM8JCfp42VDTWbOocFvC7hxp4oo8wyE0HoC762wIOfGQEhlOlbJI2Co5rqx+np6vSjyOsgPaIh2RukcsY/K3iL1ObqsbW/BbahafuB6Dk0FJJkfKiqLCMEvs7pXlyOrurZA6w7UHvs7l3ZFStsyeYVYK9IV9z3uHFM4b9J0HMyGh09KCZv/hHALcmmiIXuLwpObzfb3/wJ+ai6nwlma2LTG/75C+iJf444odhqQuuyHEL2PADbHELap3LHMHhxkqauTQjNWnXna/07QY0MEA60w3vXWbhbdGg6ADLH0VS+Atz5AbLRgPEN4spPI9KgGtR9r9W/07UKeVwpkgQ563RMH5nWziy7rqjEMV3JgTW/QNDXO8uGHFLIa/jFnwT/3zu8ML9aN2h3rH3oGEPUswA2ZxtmF4H7BQic/oF1zaGi0lAEgZyfpej8t55BIVi3C6bb2fPsBF7528e7Xso67P+VhXZ9W19IKC7W3oorSXgFGoGXCWBo8usnuy7usZHzRWJkslMGMDCv/q3xT1bR77enlFJNzTt4T22Owo+vGBUSrVBY5uzzlZdWOdsL7LDpMJunzQ8oZJCo0BoiulsLcEJALBzOjoCNnmJ6VveDSlfrBX46WExdi8XbUDlCOZa04fej1ONSeaCC9Mih1wTAZSECKiXeYQ+LS1CIN2ONmZONfEW/pHYSPOAc3qJElg+S88WoHko0en7d/qfdxPNUjasqIujCtEEuizmrx6uKMFxpIuJhnVx8Ck8yRMrnM6BfXkCecB/ZCvDki8Ij2BDwrMBLFXOVxt8ZjOdeYh1OB6cmrZKMKE8uopcxFEgUJ1zlGD28URN8K5pQ5oo4QAJW+g4+9EYt6ZwaW+Ew0StSYnlJlXTJ5wj0RVrA0o7zf/88bQpljvYc8KtvPK+0EgOFyurhGIs9ybe0DDF2pwxykLd+B9PyoD4XJ2ppkTYJ0dyMyhTztYTUtlgaHvHOiga44IHuplCNEbXU1AWS5wimG96JplLGBaShnmOftAt3o9znkWZiKe/b99NJbK6VR8pZyMkZGeHwbI6WgzNSeXZDzogSWAA7BqjVwO2rYjxIkBJINMbJ1Uadxw6U689d1Lol720HQtYpZ2aXzXUNNASp28UTuAtDtGINU9slIIxr51ngG/GjxeKVVHbgR5f+LY0G3ZpI587z0Z61zckmISCfT3XO2NyiwMchJBuiMMsSuC6/VBypeb9tDtsezdkB2P2OGpGSUJGOmwKBgs7PI1wGWkgTnKpLzBGdHI71h+PeMBnAoeXL3zULJWBXy6j+Cs5bNHUJx10zh/8iWMLyeoF5QHJQm4kHL+T/HA8xdf7zz26q1OS0CRrxWJsAc9A+FyMpps6atkxOHn+s4J1TOT/6DBncUA52/hoUsNItEjHzjr/bFhNH2ISnz36k23pOnuRqZvlvtCWpbkelNK/YSbtqZyPUxfcLp1rHBjVnAQTKMxaD9+O73gxB2gF0rW5ODkecnTXHAgPqOQib5YZs9LUla8rGE9XMyCu7ywJyw/FzUX0jbBVf395cfwYCLFd+O3Y3b7K4BZQEV7XFGzV7TMd6ef9p3WpiRF33Ph1ZMBfXnzuNvZNJl4ZCCtz+dj8jOlA6ctThAQr3h1diWw1JeIvehLq1vtbBxlL0NfBAAIkg1dPxU3nd/XgRHPJ9IqBZGDbofSmxoRiRWCtWb5UASeHZ5dSBcYybUfF07f9i9sLYousQSmDzB11+/8ibWiadY0KiNm941/Ed9g25ld2XFt1A0iYQJEd79M36ZZPFj89ARtQWPVraJcWzHHcZfmojrDBX+8P6HdBNRB7dSb99iIvVK0KzaAmjgEW4pm7kiENZG+YLS8coCnycr6YZNJqWx0iC1cSHSMU/0Ic8tscILLRTJr3cHNuIiQFYapRToirZFiPgR+Zmi+7bs2tsOo6rhHexcjjFLOiTckbbzEhmbFgKeKx9qVkcvB6qx75pDzP9SVC4Kde9urHBesulQupjIWuURc6C3uiJbXxKIwLBehP3b6KkI+sgm8Mw0C/cjczcLO0QkirNyfGfN5r5tkoPHfCFMKl7iFIjolu/qoGaR23k841D7mGG8+0/z8uKn4DnSUmzdeDkg+iti9ZL9snqejwGIcnWajKlkXGE4cy0jLNscBdO1TuTSfVE6ZzANvgPSdlyiW8c0nwOGGpJz4oioDmmdJTp0lRdVX/rk7Zx5ugD3DhdnLcrWkw5Ng4JhNsev3Vs6J/Hgay5dxp9TlEYeqYNUui8IL+Gg1GZ4wfby3UGyU0UYcgKN5JU9mZhmha8/4d5Ql3NVLOLLA5vakGOrbFrgyJS3JEAbEzouD5bvPFdvfbSKOguIEzof1kmwHHGgyGPGGu6pRH8pcnlOJPcjniTR1zM4+c3wRJKMghdE4k+Z1gX1OsMar0BtFL+ACTKWBBYlH4zgWxMcBhxNzsOqaJWA8Q63LVZ+eQCdmcml3t+el4oRYV3O90d+UkYgcd/Y42MNItyD9I3q9LOzDCKXwjzuxN1qbGpsaC3sTcctVAj3hbRFp0uTcdinK/KqsAcVCBjyamT6KahjqHsV4CTC8pXueeZbRG/ef39kb1XDkWDDNzr0xU7wVdoR10qD2c+dAvqLcIQkdRze5TNTgWE8YbeFxIvKSzmcIuWUejk9w5b54a6ov34PxzKqWMPj3siJfIPOkuuzHrNC7etyFDtLjJGg0E9X7R5S2KLN4qtT971VstIe95EXjam9oDxLHPjB6rsEuuceW/dSYfG9sP3nkmdz5/manrKa8xuJDhj973J+xRDbAxNGn69OCKdfBer64k1+MU8djn8qC2XT5U50ozfl/U7yGea5a0qWwiXCe1hx1vlVMdv/CaRrKlmsEv1M4iD9RFCjbd19QucjGWOsu7PEjNlR+NtFSyN1WC+fraEK7TZQoY0lQBMM1RZKm8YMlGTO9/qUimUGYLbJtY//EBhRxEcOsSHsyqXHocKL/v9sxUkdd5iQhq6ChaxMD9Ysy+i7+UhX5qNe99DK32XzR6IkjTeZILhXSut+DAOeBRJquXY7kSSSwxJP4zNKb3dDuLm+XwFgz5FV3J1s7wR8C4nWffEPNIrzX8cPao4Lu1LWHf50SGm/WUDggFq2w+hglOiYE5Ehn8QlFcBh/JDE+4EJwv1Wr/BTaaseavsOVafvCvGK+xpMahOHVzxEUQEsHaLiAszcRNf1amcl9BfH3TUsHcyeOjLxIU5642YrwA/Sq2rwtS9nNKUGxs5Arj6GmC3Dslhj8xrlIXm1La/qxDb3R/1/0Ymp2UHM2AoB7uyMxDBxNKmaFLt3UkxocWQ8qc8/Z/Abyv/T+VsUvdru/ZEeU8yYuHc6zrEuNZ8OZkeyHxnwapd/0Lt2PIBOgHLTZ0U0mCzEJnFFw/oeRKmo4/LSUY+iDrdsVdpn9TCLe3CoKUfWNSZrPKMKgcygW9x5UBZusAwe/9NK0BgYYeJElHMhx5pCMlWQP85B77azohwSy20x5F6kjdJT+E+wX2fKOo3SyJ4KYHj/99JLI3ih3fQZDFCXCdhOlqF2PIglbS+DXJTiwNTZTnqtxxA+LjQSsyQ4jHzNigRtESDVDJsm4Pwua1EWBKnI0RP0ZLIVN/B9bp+Ub9giaDVk9vTRt+ylLBGDLE+708XVCk4167uctUtQM9OlzScmjx1h98Jy17Ikl6x3/NhWajWjaTKmRf1o4o8LzK7jizbMCgrt32twO2EYxmQj9XXeDXeSSJcwLiMOhnamPm4eDMI5vokzbKUXpy610BO1hpRF9I7P8Rd8oL4a5j2pjdXaGRhEFh/HoC7VxIb7uFnKdSZl2QcYqZ7GzciRthOIqweWb4KGLRP7LSFu+IuAGmfKbh6/dXywNjublZ3scyepb5AihlLkMNJCrgWvxkHpFfAXtlw789Dg8CPWpatG4Yw2TWgE6BEhOljSW9H+eoGi4dzr82ijseDDyBoxHbHvcv5nmYn7fu1WfugdW5OiOd897dJXjfcAb80AbeGO799EvjOJGbfTQgMgn9AaF7R0LsCesiXMDnM94238u545zQfGd8LXCeWyLlqNl1VFIRDX8mDNDj+Ppow1InQOo9CKcXqu6OlZlCzzatdYjtA5c0+7nagzekbzL6MUQwR6405AGErRzV4H/YvfeTOHRDSRjuQoW373gBFytR4tAqeVANHHyYODeNjlKDB1mrpnr5aMp8pAUPpDD+lv8d1ocY1DYBuTUajgXmMwiekre9wWyRUWAjGqsxhj/RN6vvcty6MCUn1EiwIIcb4Im5qVppp7AfcR7Ln2xZV4AqQZOsPXrkPWBrfulLOcGwdKyyWopeHCPNP98w51EThZ/UFs9y8+jHTl33J5VJTSWobtJ11orbY9daMyYtLRjB/9azpC5dC1IlxhUDMhHFrYizbXYO0J57vKASqhE1zHKTZ8QMXDDIL1HSucp3L1kR4H2raAdzKY2hVHrBeCLMp2nfGd4B195oxngWov8WCO+POrUNte8btSn4YeaEWgSyVJq1IrcEKr5kwi47i+Z9TdCCVAdXv+2znhLo0yD68RG5lyjHFbxHT+aeseyLDafgjNh6hg899QMwHAiqoi47IPIpq4EoEAq1MmselUNl9VzFvXTdeNZ2dYUCNbNkmuQHZCxvo1corbvcSaSvjdPOIBYdPXU8uQW/rpKz0WeTlgMdSYtP9hXbxJ3aCdE6++ZdEGmuKY0jvwMhwfEwK10fDsVY8Xofl7mQ4KEA6rei/ClKlVo0DYIGrnUMQpjoEckTINedbxG75iQbUFXncyA8JeRfRqxpoBv1Qf/XWCr20MTZw4fast30w4l22qI4c924bkSxOKZdAoyIO3QW3hv73dERKe/WVVEev1Oj0LltErtwMDzS0UBfIi73udtbnf4sG60VIIvroWT/MQvpurhJHsBJepuKnnrfj9j7fTMBdQ6psYpK+Nbf6W3+vS6r5Ygr+CLV0PD57JtLEZeybxXKVOOfCTQZxoqN3Is2diiAl9MCfJZxUxXk3SPX3EdGpDtBBgog+w/0xn8JlZllCtcpr+07ZfzI1HNmZXVBRkw0mA/ML+YJsLHlWLep2hHD4Z9R1Aq9axshhL4mmIDorbCFuUraapCE5Tf+qYXPCTtbL/KNC7sAD84bSzImN7m0eAFLSOvHUSRvdqPzSdNbbKgG0gWfgpmjdRiO8dFk91hLowiWOYaunZkLhL9YCM0P8pNfoUZTjvaqOhUBlyJT95i7Kdd8iEjSBl63bZ/UTFHF3MK17jhL4twPpStBnCij2Xd3XggFZJV9o5NGSJnRVmooSn/7znPtpIM6LNP6Fznm0+5CnpGUXd8El57BoNEri5PfCGKax6I5aLK4rS+n+imWkYTns0LxjbLbNdI9WKk23j0w3QqsX4TMp8ZdRVHLMyTpaifRzGDb7ghoQJF/eCkPOma4E0mxawMPSYNqqkVs8Krb3MQrItPpZoyf4KL7KCXlz/KkOqDuE2EDVcmyuhj/2r/V0/41EXFrViwbU/huqFssIpLclWSKFZSnbsMVnWsKc4GTxW3QRzBVfWCzI+ikzvWXHWYYI3UYmVYQkCbEqd/tp3zwliNFA7iExQGGn5nb05d7Neml5pfcmaJhm8nB11bDyUeQyFsfZX+yyPY6lRZnyX7cwqIWesjItuvqhjPgVNcS8OqYfuUpqOiIERpZuMn6ihtGiF8rz3zNSaMiaMK5xXAdVF0Uyl3R5xExirUpqNEAA+uXRw/H0vQgUGYpnAoyhA0g880QfeabRvNma7A0Ffqq2KPOJAPhGnoE7hBDUa9BDrH+wkOByepbRNSFiRO6YbR5C27xAqzlH5czea3aRYTumcuIH4ZoV1Z3pR3xxa3Cl/ZEcmbdk2g3RgEzHUTWoyH8y1kfbfZ4RBm4K5Rgi1+8t6JitZFowMqlzvnG4u+JcbFMgzznyJ6Z5XU4UG2wSWmxtkWpi9aIwEgzgW0x9Yppf1IkYRvPv3y/Hcc6zg+zuCs5WOcCKc23sjOME8NOQOz9PbjBGG2fUKFgPTw81pbP8RHq7Ei7b4Pk6tPvS/FVBBA0d5YH6bFg9e45/IkB+jQCMMfETCwOSXxb9ARcdU8o0BTxsFmqHeRf/+g6ydQCnA2KhnWeZm2DabiAsF327qSJjc59ZsDpMHO0O3vKodmuSfF5pVnWkcoqMZG+iva11TU+W7Nfip3NyytYgFuJBZ2/E2wqHKsuQzwcqcJn4LeMP8XrMY7pck27v9yvoqqTdll/c1bUZOPjKOdzcJUnZ3+LYLaG+8LtR37oF+tf1JKJwNVq0QdRR4sV7e/IUJxMKSScnHsakKgqCRMLPjrQe7nW/K4YzIZifMBCAsO1+he9CS8nKhN/4iz4vQXclV9mTnG4YCCMioaLPBeQhiHsf4DWXTDOdVdan3wDBdkuKX8zxDjL8y8811DnmO8BfUq0QERDsToV5zQAMRgYne+Ywm6mmdrBrphs5k3o3smR3lzbnpsJyb8Az/DYyQiZRWoEf2A3sZxBwx0H2imQA82eHtPqPckf6HzSWXUrIzaMQ/vx+CAzJq+bmYfAObuBGt8Oe+BWDzkv5Tf7pXOVZEjJtvFjQn3W43wajJXrsBrq47v0d7DYh7vGou5/RK7j3mnJ5rrHK538/wa+8+E9fMrzw2UKsYslYCBLzuI3i5ackEsODfxzsvetI5Ny6+oUZC5oD3zXD3lNg3qy5SUdJt3QoaWq5xBNeKUc9tMiC03V4dE0p1C53wXSRvUsb8lU+jfF6p0lkPhNgTdC39JTRYLNRHlbvQnEjN1E1H064fyUdM5jpkNYv4z60EbNZ7LovFTQX6HDymCrqhjoyxmhBkKIj2alORN24r6N+iAU0/ys48e45mqc+R8KnkTyPKCp3H7j6SBJ006070+ZcN2XD1jKMiGv2cutiIMJDQWYUG/qFgmHfvlKPMd/se7xVsAM0qHq6eRLqvDDUP5nAZKrbOPW32LTlr191eb0gxzRPWuv/uLjgufCmnKP9RncM+v7qSfO8cM/GIOOUX5iujEjkNYyBMPRjF8Nngq4VNd59BaWUqt8pY8TzfvzrMl/kR/rYBAyt8Pi0ghble7Xc/vsEhab+P+OojwqQMp0VmU84YmOyZ3iUHkc28TkLBcHuyzTQD2NqX27bCC/mea9E56YPuCV7iHBO43PxW9nlcwQocK0KHX+rbwCbn5Is5Snfg1ACjCRV3KY9eH6nTcNWxa484T3EuI7ZGJap4pyGL8oF7WC/4QutXQD5665x6np/vPiCND1+arZ0CLY7N6iTh33i2b3PwvuaSAaFUeXQ56o0RPr3SCP8513aV61xAleh9KGi9gZ72rN8O6Ps3DsI1hMFgvPrF9ClWeWmhtCt0RYpWcydzNzdzF34FeKPh6zYQazhZhyKLr2uCRSHiIdrtu5YKsRwAMGx+aRSYcoKysvnG/m69khQ5Mu5Q5rrA5EgKfzTV2tlJ5GuHKlICKw+fPqVELs9B3rZPn9U1Jb4rYfZwX9qUqIwIz1JVY9trBQ6P6NlWgUQEbjtcWvH1grnezZzztPeQUkiEJ139ax6FLYva6KYYPzePZxN/2HwFKU+0OIG7/1kZmGNon1mEr5Fw+Bzhw0nKKZblv9NiHZte72Sym5isOnp7qYxbx6rUb9dcUxNmkNzKHszTf3svLXiT2P01+b1QBl4kkCOFnR1
  orders:
    athens: REPtHPnD4pvuPEIKqKuvSD4UK9uOoufXfvF5nSKrJ//8nYmb6yLRxWVOvqBNVm5cpgAineGMNGpRjoiZ2OhTiq6filsdyTJjbzjdYj3maDSfZG+yrrR8jLzJafFyWDGbNehnrMqmGrFSOlGtTPvSZU9nk/Djo77k923A26fOwEge1iYOAdLlp370xpE7DwJ/wbXXhZZsHu9239MtSRlvQp8YROPfTpu5wzngMi/g1jDs/aP+FKDqwc5xo0I/67eb7x5w+FM28dVbGQOoq4vGVXsZXZq+WgLGeXNYkfmRzssA6wRvHCgdMcC798u4wXm5PKoRHp+CUUOjTJ9Y/witnj5bxUlQnc7OkbzONEYzvoGZXIDNsbzP5ewsqM16Iwvxuzp8SDqk+P0G+dFumhZKk0wAyX1inANQrtovrc5FCRqLELHVvf7BAf6WY+RgbJYaB63rGuxz7zrGBLnreDosruXvKgRcKzsBJFFeY/+EbZa4ZLqNuyAxk596OHBxWxc6gDrInMJTS8uoHJbQdgqAjzTeyKBZH8KwdEQrerOyaA9A/KgEOSYqJZTjJsHp/bPYL2U7IxL0p3EQBM49U7H5hXXYAKaN2KsmPSX63/gdIwebXKfPtlis7+wWOVY+hV3b07lkmbIC6DG1jZf39+q6f1ohhN90TPyQxUX1B7+1UV9z7Cm7Da54mNPscBs5N9AlTZRRVNwQN8JVdtvELAbXGr5dV2QlXwy3j0AtxD4BDzyWHw6U6sER9gKKQjBxlRYH8IxwteqzQ8SEjuLTewytONOrEv0dh1Ktk7JjQCQjRpm2E88u4saEKJZuf9tynbhyfRsWQuTbYsC6RDnIkyrZ/tXlFRvY4E48dIkaBxBDC1FsGskiF834AGQ5RqThx8sl+GYs5Wm45IihITaAjI4AntEFXRuYCLaqIa1mkpuJ8R15jVxw5B255l1wGDh27GA1WzNutFP2BSbwO3iDhj4YliZe894Lfl3BVU2/oemDuYsqiGSThXsUC5Ak2LuKIWAa9U1935gYz+lClrslv6xdpT1/tZ/V4m+Vo2ph2NUYBVo9h6XS6teIJO7Lb6/HYGpLWhGb3AR9vUTvCAV80w+SP7LDMpxEj1esfhhuIFa6AhK3QSUBMrTGftWtmFs6ZAr2K8PPU+rrOTA6pm3/1GhQuZ12As/Xi80r10QnJ6sXKjOoLqCL7ImbRRqc0YcuEWSFHlgEokU38kjmMtsK7czVYclvRhY+KWPQZHc40lwZgiWVB515SYS5hspgCAd0HDQcwJaPL+h5/NKgSfU2u1Qnqtmv+LWwySVdatf48ZYat/ONrkpBrO/ToSerAzfHiiPXSo4Z7hy636AH4KHgZyl3HzobCehFX85KWn3Rmum7a30HoMtLmMQ5N05TdwUo0fgFlHqwrd0+/Cxe8WAsirN/CFI34oL2mQdnq36/r9oZ2C3crD3WcGqt6uQGK4vEiQiXVK+R4C/7l/3yHoMek5sAX4yfVtSNHRXbSqXhVtqPtdKsI7M3e4ko+wvLQooKYcBKIxTnOfmZXWmJ+mQEcTETLWqhXp/zSn4TKb/OQk8ebr/k6eUhCmeBqnjEwG/MJOvpYowOk7ysMyEg00t9/m+ELVcckzjpoxQ/vQr1wycekOp/nAFusw03NW2dJW8LJObix1HozQQTnnn8EFYWqmObxqbEMV9aPZbonwtoXvtKzfYXMFYLwJJJQxBB2wELfZbp7+Jaey9HgGzQK1i+QCJElSGj4bBUNeOHKLC6rcoicfsL6RF+QGZCE30gPBiH4lq4nGVFZR6KDzC6hctVhav2YMhHq9ZkaC5zEWbSsCsowCHJVtpTXRhB2lhA+eGTlKmMQFuGFJnvcvYsQPWMf4AYruzhNI+KlT8TU8yhkrIJ2Vm4z7flCwqaWF74v50jPXxg/yfE82zMqOEiLRH3qr3utQYMBHaFEAImX7fcyH9f14jur8T14igLXG6KlexXgV/qdPUqpMhqiEXJOJ1xFZx7RSEXxEM7AFH1shpyZPqcD7xhLXw4dm9XDVbm/CFy9GQQHL9sTxMrlLSpenHDDfExbRbJcI/j2R/gURfMXDx5m/QxHJhRlzOn8DzrrPY9/al5qfhzfc6ErqA0u926uqvckOFF3VksJee7RMei8x+QqCbE4RFg/zYu3qex29cgB9XR+1dTrS3NorZak9Ry38f8gppQF2v23on8HRTgDvhNRx+4FYjXE/T6aNPirUsScSPTyt8WML69uA3SbxYL1Bb9rZ/FauSV2N0NXY2SuguOe0z3ces2+0Wkgj5711vp9P77deFLfLdPYage4m95/acQDuSXwWeVJHPVKj+17cgZ00CHq2y6X0bNp6DuMwZg9mgKl+ZeE8yrr7fRPl/KdRS63GyrWdY4yx0LItfzKM2m0CSKgIbLbb8x7VPT55uAIIEGTTb/1eSfINo1sHLojpSb8cS99UCcFUOhOGhLJuiQ2z74Hf935Cz7qZ1y5lRFTcOcOcS5MB9dTY73Gr3SsMhYp8SAtEPxcHSzUAXh/uni7hTtDNk0w48gPZCSLIipoWydBq+zD6edMjr0aM1bAooDM9W8NIs+V1J6YULYF1K9O7ZH2O/3VclVcFE06z9JQIDPrQ/2EVHdiBCN5+y8z+FZ8sXmnyRvkWAFaD60pthQ8iX86x0SMiMUZNmFgzRXzlcmBNQ09QN4D3fSD0+XN/0jgYcmqsIQ1z3kJ5XM2BYcbSdUeMyYbhXamHY3f+GB5uXKD6U0QFzqtTQe6ZjnIUVXV7OYZlpJllZpvVnQB8pPVKQDVuY4bXrwc/YRiJcU66xnRoztuCecC5T+AB2J8LoQdhFVjLh7Q/+QuYvZ9sJICdQDyAwvLfvx+3NBZrim6wC3ycup0hYxAtLdP/u3YKMNhAIDLGSt4ITPBieTx/AAjA3DwqrMSDEO5YHPMBwAlJJcaJN57EQFgaGM59CYv9KCi+Frr1bzpbA7UUjTgo0SjBsCLzo9HKZp8GNZ4n2SLoR5MsQvIBBwOpUpLlGnOGeNovNAJjr4wN3ONyzAsEzV6yjaZmeLox/bmZBcJ5ldQQVXjBsskwyFCM3HkWt+eBmTDF/TCsENv66/i8xoC1Hd5ayHsUqQeDL1pUK1sbvUKLoS+VXfKl8xg/H1ZxeMDvQwY82+PfPc5bMZNtXyhNtIMQeMlHNXFcm6YlzfdyFPcsqyVAZmzu1AKEXLNQK0H5EwRlcgj54u5FkZ8lhWHsBlePokIuJOYVsiFwf860p3MLhTaYiJ49qHbzguTi9qjCbu0wUOYUYkeyl+xGA4i03Ndnlf1awRVKpfVPzGW+z2/3mxA9A8jXKVNQe0agCU9C4egfCvHC57YcOpwQjHLCisB8DegwvHkEsQhT5QTjp2In49SQZ/AlaZ30eREIyXhHi3sDbGaCNbe0Y/rE2czPoIU8vzqUpBa8TW5QUFTTlwQXp28AHzk8kX8I4LdSdyFMUQwtPLdrLDUMkGwKQPIMRhiMlKhYPGJlpWV2Ay7hS5TFnpvQGmP79zkuthjVOaFCa31HY1WkVPogjePP5N34paw7+7AHDq3FyFeCjSR+keoFj0AAu1ar4VFKNFj5t4pKFG8RV/XzvW20SqUYnic/po7wwX0XDw3w13Hk2YWXrtU6AZbeNM6X6PcLpCli910uUE9kDxC4g6Sv9xJbnMLLhk/tzY8B3Sk0Cz1TWNwhjuckldCwnYO+vsltV0S+qXLq8qivv2KsDofW2/H9Vwtv6sMuAbWyiEppA4nZCBxtosl7J+yfdH7fca7COiW8mtPkgl2PT4DqYxVyiuDj5HQO/fJ//+hCdwMwmPDKeHYXNNpnX6SZ2aOfJjp6tj0CMNoh00hdSYjnJBpqXtFUZmTwvY1yjyO3a7zoREo+q5Qq/9F6zi5WWlVkt777rtaQ5f1aq/fD6EVQ8ZoPQs2LI3Mqc9PAXx5ZQ29dFbhnEojd6ma/HQGzf5l+pCVMVcbaVuchR0wgHmbAcqwAea+6T61Uk+tb7hCzrHXtWR+JXYjKZ6yOt/cs0HoWoLCqnvNHBfbSDm5qVXDVfhvXw2hlk2PvwBwE+XaMWKXjHjUZUw/zmNg8FnAxAEjFubYxCQXWlM4FmRYJbUfMSx5MP9S2jms8YcyMfOgn5fvyBajqWh2OstJIpdNQidKuSOEqal3Y5uS25YdY2nLZd3welJeCSaN46Hp8NEmTMZZ/HTUB8ukfQm3P7l3VNZ3oI4+LV5GxK8/0q0T2z8EhAl0TlnRcWfpX1IUmZak/uP/5J0yWP1i4MvxS5K18tU+aZ1JlQPHyso4pXGgQ361DCZsFVPuNG7+XPjKc4/GsasrTx4yQpQrYhVKbLJ5ILLY3DljfVlO8KeSaKyoOGkulmvjzoc7HKukw/NXMyO85WoysNxucMc+DDbbc/enTYhAmugetjZW53JxA7P/XpdKC4dC7RyaX+mfrC8raLPbI+IoKuQC4LKWaJrLmoj8+8Kg3yorsIpprJrIBsHrJpEsKsOneCv6316SFJfTT90iuThAidPa1FHwGTakXEbVf2mbjN5xKwm9HbPn+gyxepNdtBr4guMg1lNLLnXHBqdLgbHIE0PZBMs/x7TgurJlsyoEPwFScsqmF7b9KFuuSHiamMQ3WDWeCJVBGkkI+JsrJcnMzXApODqY8RnEPE7hGqzgbhdtUblB9T9KMvH42ZCerSV4lqtycgJ6BMVKIJ1T74atNhBF+0w7r9vRE1za2N3phWWQj1WBEPM7eU6yuG4CGJRvXuuZsWQrEOQaDYumCm/IGL25hQJv8Hf6D+ms+TSUzCZYNUQbLobJGpre2f3LxwOvs1RHaRjuMIoJbtuNK9rMdnktns1n8PLNqIQZqZqYVCRUi3i7j53yhiY7bqKvE9PahI2j+he65qc3pOLovXv6lKxFH4EOhzXYMs09/9Tio1iGOUQr9BepewDKVDr/8vjc2WDZzxVQTq2jjdeeIwCYmNiapU5TjSoJf0KIRhUW6PoqfYFSCzJObS//OqpFOnHQXI7vqmpbOfMlW9mHmzL65OYSRrMvLusd9M/H++SujTEHbazu5q/0KxcQ3KgToxEG+35fDGQPZQj19Zqau9soKvNCM7TWR9omLuOcoLStwRsztKlha5CFu1PXtywW6DoH3K+pENRdPYB/zRilsc9FEjc950TThO+YgYDHAmel07Sw3mOtwPusuRvbF8aE+kORfkOWWM+MshxBkFDaepzh4obXtm58AT124yyshYgryZk3q4gSLAXSkolqn0celTFN3HS50f6ExO4plzmgsyDm8eOLVSTxUxhnqGf4SWRfhsN9H5xFq3X3lVrk5NGrv6tMwRHOerdf5F2GmxfODolN72zLuOPPpQ0q51ajisOZL9Q186ifnJD1M80I0s1//u0xh7ahQA+PmEXvx4kZwew0wd8jZEPtHdVmhwymS1bzXf8o2+KVvIH9YW0gYPN65W54p38+CUA4qpeBCVS/coDevLRUFSKzRLwM6JH5IBTfQRN/RFAHX8qrRezLhrdCBPX93kZVKqBLY+BUypUIvVMHODTREq6dU7HjR+oPNtPuLxXDmeaqfA1/8+NjJIwBJxGkMlwMvBIpOhSWIfd/idfiQFUaOjWZ+MXfg76vFxmW7QPp6v6kCRxJjBf5hrwbDa5K50zSXE6EBYUR4H0JRuPxlnVlEcHWUALHfpJfLDyn/joTJcEcQRXZ2XmYZCh9NXVok2vK+Ba20DvMdubf8L8JYAm1OvzjsUZkDzAQcot/ZX8brE/DFpOdzuMx/KXbJ10xJ81E7Xh962Q95a0u7/dQkXzQloB95V2BXn8H+IL4dGuLvptW3RMfoWKfJwTBcKCIt8dTdPmSz8rcOTj0VRy3gRrZuiyrUEfr4ZmrEbMs5/vHhZXXhGz7Uo06CexhToSnvXUhZQaMgfgo3bduR3o9rZgs5qAJ10GWDVor8bmnONFKrI8omhawzLDeA/+1n0CR29HstdKZNaAu6HWyAqpSvDubYbGs3B5z1rbwO+qblQv+2ZwNQZ6d0pISAz2DBj/P04E3OV6xg5kdwvUvxm5ntkbPK/oqeafsPf8riskifR+VOWAOiu/L0TkMyZibFBV6Q9dRA7u1vX89sFV2RPPhYKLMYB0EHjTIEnFH9SshkBvJY+lIX6Vlz6r/qicDmt1RrYSHDExvH1wCHAQWGi/D/CbE3ofvJnPJyw2LYxedyH4nqS3iS5QZYV8ojza2CLyNb9+C/r3m3gkClz9wFV8NppUvByHaU+9wE30x7FSs/Gl7NJyPzEGh6MeZ61sUoRfh0mV0MftMXFJayMqqnucTkYw93zhjnuHt7vErPopwXpTVHj6/jB/Q/6cCmMJTWZ1Zbw8OIrncKS3LaEb923JOYODD8JUFjk3RuEhKeq5aZFD0bPGgrwDG+QoUMa6jRa+lRjHqFNnw0DEUjiukGshMLiFseHYQvHNsC50nGw4sS/Edx80V5odhcTJ5fTIPH7aNQ5zxd8AqsUWxi/vnoorCKcB3auGOAWAKejq7uy9htYOMr6FYjRGl70R1YGJKvg44f0VPt4QuwA6F+CxhA0mSq0/sYpd1SlpK4rpAJR756LpqEI1/KFsf1o7dwf938UAEV7VvFWf5A3CAiMzdGY0FXb4Al03fzsKXlHok5mpuvckN52AZhwu+gMO9hQKLifD+CSlbjNe7U5oWkaaWU86/n1gOVOEx2iyJZpXYzGxfDCR9enhLhnkyaM1e5d2O5MvywH/dkK0nCyUBt6b6SHplO+6xn5IwuJicJ6iGvzYR2HlyWv8U4J6X2sgCjvwA7QMrhYC2DoTizAaKqAAO7fFkEbOO18fOr46388B+IPmvfSH/xWfbslqxavAFqe2m4JQiXFtpd07PGb96A52nmYXf7ckY3i8YWpHcUk1wb/0FNhZmnGtx4YXOIYrcaHDTI4Zyoo+r1575AIy8XY7r7H9oB8G29gkPqt/52264lXLBYvmNf1Nodgu+0AazWPQU/goif2MVx3zsIHI323bD/f4EMoW6qF9DGtREBCOw+omr2cBjCH0tyxrIf13cigQ2bDpbXt/6qcgdJrPaWPR9wy03RCqDmvR19/CDkUdjNImFFM8EOdU0xJDgLK7nLCN/8uPt60II9hzYAZBzl9hl3r2XiuBEMINKDBwhOYONetW/rx5SZogTLzKYxye5INfDphzhtNgtGW5MoofdqfKEBkgdAF1rOaQSO6pXKB3FvQYbP3q9E6/8GmB84Rj9/5sdyPAAStlSXsGVswm8RMA+y21dxSoOGhPo39vSOxiHruRhEU+iWSe6maSdWz3rIjSfycs32vWNmAVzoPjbSBPfutMM4kXlBPzw46rqPzQFOzfRJa7tsv8JD/NUxoIO/6+xXP8i+PhVZS/qC99yk2hIR1YHdO5mnZORThAHEoLV16XdtuS4rfnELeFaoC67y5HswSipp0qIKLTG4TYGqhWZUtkXXD5pYlunVFqhS/0Wsz3dTobfMzyX7PcbQo9JSeJk297NPhYVVv6FWzE6TVcPin00ewpW+swc9gDxYX0inhzx7pqsVZXFH9Vyl6vRAb3uzCM0y/QdI8/n5zICK7HjxCttqYy0H68PbIHP9CvcxazpVbM2GfqTyE5BWiGkamFisoaZnVwpBVmzl25PptjrCI0jcuSKYS36PmUHmBkbnZSAKJJ1fm0cVyT/StH/GLJEpZbXRufX3I8lrjxylDeTXtlLGsKAFJjidykBpuBgh/2q3RupkALyxSZaB2onmoGYlE6WRaIc6acZiXarzXxEECOI87twO5U9ktW6ee6Wl9HSZ/09m6KPJ86NAB443Tnn9GUfeGzYnog1Rxwozr+uOQE2RjKFctclNb+ohGyIp8QgX9b/1YzJ4hRuD1htF1kQUhYavrc0Jj2cgD5WLSbc9Pd5nORK9x5oRHsqDsEhplid2c/BTBV4G3CVTh8VNSjij2WhI3x7umvhblvgwixwY4LhYPxGrpNAUld6GQ8UGOjjhkKndt11sLz6SmNZVKnRBjcFzf6+M+YqSBFyNSx/gFJVr5OL/FrE7JlEOZYd322tDvqnbrNwt6rM3fWw55yvy7KASm+iLCVlYUMxZU02JAjWrfHSedp2Ger4mXxrE8NIJi84+nsm0HPwAFl97yt7dlL10EmQOdFwb5S5nb6qYJ4f7IUhK7jK32bCvcja2XlaSKnR/b1Jh2bumBzMNUtKjGD2epBiVple5hV5PF1EedVC+TAOCahfdGsGNd63KZJY2IKz6Cv9k8Iwqd0miSKV6sjXTd5ztYfFu+zZFElPdPAU4YxWB+TqeOVQDlYxhVAWFDLOowBwrGXK3IodnjTiBQX512QX3MTOkYZnPxJWgt0TREP95pLcG80+W9g7krxeErkTB6mANeHM/WvGc5HxKADkUvclOHDD3ijYs0KqR19BKg5wYi3KuC2y4Wom2EoRnUefneCGafeF2I23YwTXOTKXyKlUphzA6JpQOrOZZ4ApsFezRN+MKheL4tEhbwnE20t3h6b4TEJ1KlTQbFAc3Iu8RyIPl90ByMIQ1TonGYHNQ66CjkAQaLoPTPqg0t56uuTxRSp1/1eH7wNFGTQH1GqrSP+J7iKawsGOe2WIP2dy7zTzOI6zHWCV9/kAROtCjlOVUnHLc9sTZ65fqSQts97VhzckWHdIvpGKiD8NsLfPzBJqJ2nrJidvPYRelJVrriP+V2SjFWYZcMCwxZawJbWEZCxXQENmmEXMqHKAwJmP5RZ+hqF9VJdR2KK/bohpSEDl/bBiQe2Ps9BN4Mp4uCeWE2BTjKdv4uiHziiptMQO/hOAoqfxB6KyH1u34nDu929C0NE4KA9g5vjz6G9A7/U76pk+++zr/mS2tLWd5aJI2DUYIxvj8fXhSoStRBA4PZRm3Z7tvKdyefgA5OzCd3Sq1UaDlgGmIYu2bAopCnIJo+tFtrW4ZhJm5v7n54fW6h7STKvWXa0zJcuu6UWgkMQyzMqdKa372avZX/mBHe3vv1sC9vD2tQA6PaecMJWShyJNoV3XmxTS3jaVNjFygSIrkmvkbJF84zMcmwE0b2AAsFzmv3XHfYoTk2xr6UhzIsK+6kb4p9NNsqV5HhJWPDYe1nWMrEDX5MUpYITSU3kt/2gFOmAOhJLSIcrEXamGHG1UBwfHLM7lctRLR6AelnMfeE6E6jVxfVA4RTjChUTIz/3zZCjkZQ/eZrnl0muTnqxgXoPZ3h39WuE0ivUZEVL4D6pZG9L63yxWd01CgFfI8QzuHqC+sRhBsvOzJPI6k3R8C/oLmz336qtTngylv7UNiutYhKhAr0B4HFjDtjihKWhT+2ojpEY0ARbCHBZLr4G39kdExrLS2SXgTHhz98ONhtsJkQD7sKAg72t7t2dDeBMsDwcOGqFfoyun4QUZanoYWewXMT2QPqr8wcXXreKWRfm+ES+kE2sJlFuo5LxEkbkKLyNZauUWX6abjPOmNny0Mj9QCDNjwyaMJ+4oBCqWzYfR0Cq2sy02kbRp96yLEriA68AMHPNt/6cqz8/31MwzytEX1/xMQeRRyToQ3KCWH1M7AyGGM/lG6+PNqjetpLALEm1eu3t6xTeFNtmRugiH60XqvhAHy6hHm+T0yHGa+EGIiawqDVUunxOgnEN93UFgOZDfmaVYOArk2Zd3EFm9j4OBnTGee7Cu7qCltQOJjyWAJn+AQFg/S4YKJFyUDT8drTdPiPUKTxf9CZHs4sWkLYvz3nVcCq6uOC13iM8AD/p3/xo/NKwDtuhvXbp5gPKdE81ojZyD3AxlupVYAFqTkg+knvIQFCW6Q26zEpc7n0pOpZ3bZ3ic0zp7V+zuSJfryv/vNqdvDdNfGklLefIPigLiq0Otaj7YIgh9+NLcH4sD8HrrOy948kJAr8UFM9fqe0Ia+2H4EMmI/NHLK1nIXprGdkoRcDK0iEue6VPBUGbr1bL3A/0QWCYpDQME8N3r2P85pWYJf/EMN9cLb45givagw65fLjPmthLdRrFlfHd4TGyq+ipNscvwgFF60RlH6ScR6J7qHXG83NZfyQEMbQgf9Dvrx/LG+WytepANzNwowSxlWeTeaxUAJJwXI/xn+7LD3gHQyrsYGL8mriyZysl0DA8w7cpG3Pz7Rlr7DI8OKSxvN8NcwYaHHaQYekrugF9ULj4jHX3kqTtDrhRhweECdjpHyBkO9DOYTzIPiip+vteeu5l5MtVcNbR4rtlcNhkVh7qxA2XTRqc1/QZlPj+8YRmd+V4LEoWaoPzafT8bi8US5Eopjmc+AXp59T+AekI7r2p3BdGzPT07KXQOmYe8iuYx7VzPgbp8C8vaITljnryn2emz+V8zzOXBYTRwiV7oLr8mC8e3E1W0Dirpi6Z6J0BKksKrNqpf8k7FXJc0QU6yd+Be5vhRWnxAcSuikoz5XAu/uA4qv9K4bN9dZpdWvUPUCyPi7Zroz6GfEA97RwEmnisHErcu/e6kEmo/Y52TMUmO32vPtgJIYr+VbZc2aFvXYNg3rLITepJeBWQgTwT9PG/Oe521kYblx268N1K5zUtlJj7wg2kJiaPqM7hJpqdutRPfc2irPNU9VNfUhnY90mJVKNvt5FASGtqXPdWu52/I2o5vMpZgzVIwOJEauDrbHXMP12skTBQ2Q8uHMfS6Cmv0dH0PJbS0VzIngGL7F+KmPFZcjk8NP4gQnSU+ANO+OCja3YuJnYBZvWS37sQp5RK/FzWHPFKrkZ6cZBjG9FdFaDGBavP0MxX9slRfompQtJDa7fMsloPZnWqV2Vk1H1FTUyjFjS/goQDB5gfhQee8IwaPcrjQsMX9eWc++bpKyK27FKutL78NtkFKxrSeRCclLUiu9xmGx2re6CEI2YwtnbIcUDHaBRbnOdouMURcvs5nUSWVBXyZxWfiRZJOwxoJpLlDzQgXDPbKOT9z/xSQ4IU
    sparta: NmN03jR/NIV9yeo626RurJrqJKlWmtq50mGnI/LXz4Pr/n2TayollsWaTHXEJRwJcDaLXk4bGUDzrAIRdwSCQYUIEZjW1Ghg+fJ6NVmFz7SDojdop6FNg2nF0P4Pb0PqDJtFucI/y8oeSrAw5eXtElUA+MnVTRx/hSKaog/usnCb3gNg0mGSXyT1qAw5g6vzHHgDOaF7qEYmFcTUK20PQTQTvWq+RQCSJlESwC7+I/fNLHqZ/6pyxg91av+N3sFFFVfJoqNe/lj6hWd48K5W4K+2kYsaocTSKJKIS5H4rX+lJGRIC1q2CJOvNyO3Uwhl6LBiGl7fYGUeFeh1qkSwkf3z7sjW6GQ9ZHBOeLLEn6yK55R1LXCy3VO4+7p3mjGUUVKZAppw131vIolgo+tXAFn9SEO6BFLT7lsjhayeNnlHJwBVfRWZzMpSfPL1jZZu+FK8akje+yWtJqbECQsL1s79Zhkwaj8WklZbP7H8N780aEe0MKFE1SjDbuWsVxPQXI+6UmLhnGFCgN9DrR93BoL/sFRmcLK+4MyHCgouEsJVoHCqTenrAAfBM+2OdiwN8Ry8CmkaVnMpcR72Nnj+t01feF5zsyhPkh/8QE30BQnQlfMR5Ah8iNRbbjbEeq97uKmMldInupjETGrdLR69uomceWWHjiJVIDK0+6SN5vBC/lZsdPAZJBJyY4R5fk6QOQJBf1HIhB8HiD6qPOXA10UETrXX3pl6AlaqGHjwg0eiOkE6/mV4rfiy3IbWL94rJTbJOplEpHj9b2SD3qy4Kq5fPVIu12T28cuiB8bVu8YgbzRFjtzwins3D9g6fXS0s6X65VtIPmBkGNhSH1EGp2sDbThz99FcCf5skYe+fuGlI+Q0Dk9yFW3NNqaiDJe/0X4DG0UOBBuRkPYmdn/Ug3dgCU0dWTAinNDslhsF4/VmHshKj2rK7vx19PTc7gmAYfyWEZa9g+S2NsI5DzJZZQ4se9kwkBl6uzFfBnyHdwGnz+GF7FXDt2BFFAQGZ3R5OOQBT+P4PCUz573EkkigyADh93erThpazuT3+cD6/fFplYShCMG8S1FiOavnhxwIdlXJh8JSmQIQD5UqzUbg4vGYhYj37EAfQ1DWqzxYVTBWR8qvYJbze3RX2a6gL7Qun5rawk/j+l0IOVme3mu9Khp044s+JtwxBIdDx8sDbmH+bNP9/Kwxs0NMwNSpC7GfNprplQW8aJAOeOd1Zk3fdpnck7/JUSnIrCxwjQgrTO3jWiPkRLjXu2Sn8OkcDHAsLwlbim/yHIZsAD50A2+Nn8l6UQipUe/VxOEihthakEsflmTjVtI6NldFdzo0HhonHlfd3qem+Hh1V0vZNd38sUiLO1G+NIvP71SFpwA2x/XJlSbikxyEt7T/RF8LgKDYOJWe53Brg7DfnHVDE38Wlbs38JMaX8P+OiMQM3zCWjiw/01Vqp+m20xNy0fHUKkv39987CyxQyjmGJ/9dEiui1XxvCHtVJOMm1yyoTAaM4+ETkvHr9AsjvEOX89FBV5PIPUwPeQvwTXCIYKASVRkukctW4hT49PlgkilpI6RMm2N87wx9z7gG7+q6DQoU2kf3/1P5BgkzEV9QaGB9oV7lT+vRxeQJe5WtHatdYQ4wzkfl9/i2BSmIIDXWfZcVq2phpAoG9l7UcyYGcdbQwnYTdhJPWJKNrMlFF43LhxHuPJvAlUXYl8E4DLwZzgaN0AHnQlPg3kOvA87lbFjan8DAW4UNym5ZjfzNJ+4qrG+Yjqz71BJW+sd/a9YUmwLyPCEid5uebLSutD4kKJgmdNyWMdkiCRlRFF4VHCJi3qBSUN95lthEJD3qwWwel+jRdVgSpxiH74Q7/KqE3MVTwRpoPaqbm8TH4ogDAb4L09gHYOLjl2ru/er/QA41RyR3N/tYLJgO9apahWU7tcA0YF3OPMrmDSpDAy2r1zJrw/b9aBQgI4+Jg9WiFArJjNxQpRkYM31UdxEUqeoSdGa4jXfdl2e3X7rKsgSYTp0xjYTd6N5h/jdIKoj4v+GKuXfV1hJ3yaH+VbrKX27aTNFeflOGHYmAZ4CrQNBQwm5Tg0qAk3GM4d7YPF7xIuwpzfPzabj1pHNUcxA3Gs0ZjPrCfPK3mGWLuCEag3HznjrWHodiIpGlFEfQwyuC3UIu/YyaFmTd7+u9xbGrXlglKMRbQh2QFi7cauVJsqk1XZtYEtwNpGWmGoVRl8eBY+aZQAR6qd0Uar+TE+Twe24wP7a/BgTVVwN37WkAzfFotDmAWw4pTF09p08B13lB3OwMwOFf8KW0AwhFOnIkSFcZWeUxklHbwwDh0c3gIuCzHSDnJBc11ji3KrjXlZ3PrWAP7g4KiG16t6+CKY6mA8+v4AbTfagiFqUdwcquolThFL1pNeSh71F1ba5oFDwqjffytved6UkKC1DskdyYxt+M0Tf68TsL2R7Ws8FUDLfEIGhb+XQAtjSMrRliElzJDqAGYNf59EsnwLCiUtLOyFIpXwQj33CWbvaO7NZx1ChfFylQGpx9lSeJfPc+mXDohMvWN60YWKQUjcQ491FBeY/mpSh1SC0QG3v9GkOdOwVL+CYtAjs9XKmCSVY1DJd9KjN9Tc9fVtquMSwkbw3Ph36UP6sGt3J4+4AGxP0+9vhv5G8NoJXjVh+GQCV1RzWpYQ4us3SnaxXSAhPjoz0n60MdnQrcOOujPVLYFqPJGVAj47zeDNJxnB1GTPsaRyP/ESp0SqM+wcBpIMQ6fylWnURHjrFkGV9raEV9d0FEcLPRB9dOgsSb4vY0eyr53vl3Y4O+HU3UBhJirOsmDPcLR2S2Q0jZyY8zIcr966mOOZydSQF0QlUXI2FnDlcnAoTw9NDtHbP2q/2P9wUs54oGmnsjL+csFw5zGkyJoewhy961T/mI2XhT8TigAYxKFV8mLp07GeNcPjN+vpAPELF3opCJ3JHcUfMAgwPSyTjbx9x+tP1t38m+HzkmVjHeiDyMeWYq159YbLY84pDPotwZfNP4LkrLkJKt3KtYQok9qb4vALr1i9a7ny2HGoIuZqwNKDUiROb7Gfg9cT5qxq39AsxvQRLeCVTStqYMC+AbhEMy8Y9MCZfX6f9vI8toC5TjD+oXqPE2eX+COMIsMejLsBeVPUSsNZNbK9iVxi+RKD5RrSNsxP2L90/sY4vfSbxj+HFzjMYYFTjcafjtETdj4p2FNAl7S7OWc4BmrlXCz1LaSr31Jk6aEk721cAEl3Z8TsucepUGh2lcqTR5B7LN4Fwylx6vqsj/ppDmVClEk+lTFtZIWoPwSUqHDiG/4+wsl4AApPizk1jf+HNU0/hxWe/N+VqcjwrigByzpaT+PaAFUxKRyL1ph+hjwRBwIl+ddzOvHnqPSIeVb+CnfTZgdQzk9cVI1G51aiTelc/PNmUtE+2/a5BUB6iyaA8msTLFdkB4CBGtfxQs9alD+PgtNjDtv7IoEW2dWey8/mNSJWKNrthJyWWQbPkWuv0r4u4DZo4jVR9/zsup7moub+EIKvOyfIoEYZBxuOxhbCFptLQ5Jn6sURVrdOe4uXlIA/nDZhPx2qNnLehoSCqCtecNIK3FH7aoYSOrCJa1/wNIlaAwvNx1aKr/TmXMOCve2ti+2WJaIa0M9iNqciz4m9kQ5HxJZtJ4JnJQ0YIPsKqxfSYkaqyEpJnfqo2KuCFXz5ZM8AzCqkKM2ZOVTbcSpFqcmmids2uhBqi4Wbjm3bItHYtBwpod62VMJAlQju0yPTcvHDYf72mAsmG5vpKZIE/fUGLvUKeT3AkxfUtZUQUWwlH125CqNJJY5qpaFbtHCKTU42TXSG59eYLFh6cxPH2SwmFk+brIbVECTihfvLzkT0F93logdA5SGtDune/RVCD/XxLnuknW5nMNCkqDZ+R6VK6Fy/1YEWBP6tgtduuKz2++4KVQItIDD+OKnGwOU0HoLx9FLB/qJm9hGhpvj+oCYn/xikwnqaPaHlDAZ9U6avHolkRV+D3hAINv5GoeB/gQwZZUvfxNXmSScUmfaG5aHFRzx2SU0P7U2C7uxptpIk4DW49ILJXhU32xW31kcYFeeuJHrvPvuWxhRiZRtG35Jhk1K8M+Qq8D+CtPXxtbPzOg41uTArt2IqAY3Q0m8FyfQmaLRNlFYnV7S9EypdWVbIcEydIYkxgt2fXuhhEjhq0aWxx3rMEF33ojwFd3ENZ4EcJZ1IceJkCeB0gG2Eepg5BGaQd7g3SzsBF+LszhidMoSNC/id8zlweRDseInbi5CYTyEbVCI9Wo9/1yE/DKGFAz7TgOD/wSE4fN42VP89veUcidIEjHCjSwEcEwJAKMlgD8cNgyI+AMDdKOVNIau6mKJoX8NdkEFFhOfx+TKSds/MzGVm1As8kAQ9pmZNE/8pbg29PQZM34Gv7ZM3Do8bF4IzWhHi0DCX7rSjgvacGoGXf5PuhyL5dxN94bVbgW52xR61adBqeoBSIzBGEjny97bom51d5Czy6Ag6gr2FkSnRkOCJqIPCny0J1MvV7TMbPlD4gW7IgoYyvSc8iS2n2kqeYO2OjwgTxhrZWUthNe2hUkvkogxT4XVQQ6qLzbRlTTYjHojcFkcRqKLSCVhZ9CiQsupHstFwss3Zky9w8XrFIK5tYBe6p6VePI9EcLtwnVsavcErQENC6UxoKRquSNtSRg5YZwQiebhZAutnu9zCHDZ17g9yNdIntlk1Lvjzh4ATGPY6LB6ElZfmJAoTwzYQRLgMsIzNzTzvImz1dhT9LNWhaGbg5zuc5zB1JMxDrGouoJ3Np7z5Gxq2AKDMmYrtSNK9VPGh2c+uUBP7vywBFT4fLxqQvL+bGceXC+i39E67lOASVpp1DCO/MEuM7WHsVk0EOR6pOr5Y3mPRFSSWAYrub7d+UCq6v6Vg4m5Z6+m5pqyYW8J9oVw6/zNwbZu7GT41jSx3dMVdqRFbRoeN+MREvnAS2pkzz4U26/boNnkq3zAUyWAYJzPzIxh8QUS7auItVOlR+SjxrjSAmq/vHZLaWQJH6EJqB62IOaZfXlMN0mTMf3MSCuqf8V84S2R/VcKRR1lKmUQ8RYij5wJVaDCVYU2X8+okWRJicu+9e9J/lrsQkb7g0cMSnreoHKreFGb4YbbxN7jb5ZLErT0uSJr7zySEsjZShzNWrBYG8qryZMbmtyomdlc7xaA2KmIVpWRevQyJcQoxxnzpzqong4iVPB1jtWSuMioZ6XpjdhwXLajloxlGmkv9vBoFdVQ7Dtq+RhNhZTkNQwIxNAmQSbkRzMQyOGTtEat1y4og/QO9vLhFKo1nTOcOEE/4RfCKBRuK1BcvaQsY42C1Mh5NRI64ZsSOHPolqmlnAp1bWXzph+N1vT11wEgzkcm/9x7aYHdkrNKmbFT9C0nlEJl4tcH2057msdusKnQXFDACO7dKU6r3M6ZLUiXzjPBNRp+fhMaKcTd0I2o7CewJwyBnkKscreUrDFC2Dmlregre4ucR42LXiXjX9BJG5QC55Pl3Q99d+5tnHEsujfmQSfUdIRqJxV26HD/aHWHNsvYegxCAx2UbqEztuGIcztM4Fj2jUY+g5iGj4SV67k+CUo7kmz6H4KRsBG/uPlU1G4lf3YUENm/j+/oNjHeKfRZqutZBs8MDgRzQob7sJbG/CISZDgf3k8UUhJTedXuE7WUxR1uyZR8EbNoImtnrbp+3WNwl3PgEsULgi1bzUsDosA8rfEyqguBi9+mJ8bc5dykC7gGQWGilKL7BusV3PrkYDkAnp+BOAIg+9yb0tbGSn2ILMZdQTFFES8NlxBinaNjn85l305cSVHZPyX8WFARkfOMDml2WNhu6M1mwbuLoM+mVIfCNs8nQEkU6bKpXmwI0VvYK5CigVPD8oOKqrAUZOxBtWC1QqZfyyPM69e/PMbhQ4dgTFPL2v3YhTFfZLvEiVf9DNtQaF6tU+ftFNDE1YuFNSbH5olV68UEmCFxhNHL7kQAmQqmOYbsejhVrgf8kyLpua4QGpwb+8de7/ne4ZhZNpYuq8za3pG48mwhr8r3flweRe/G6qJDD1LJlOJcjaPLtWHnqthEafyZvjT7QPQ1frj84j4dGHOQKR3PH5O78GBoiJ4gGWTFKmFm9oyBz4xEJq823zhcD9JEBrqhwp7MV+ylYO6baylSRjGw1DORxNukDGRwhiPgIXBzuA+Yg0Rxs+COS97qNG1GeY+awD6yn7KG3nUeaONFw4l5zRggnrCwKUAqJ6am7m8zabnrVGcgne7EChBXtj1nfGVUd9vm9N/+HOQqB+uze1wYw9/lTO69ZRFGhJ6qnZ53VCFi7PmyMPT1mI1W0GbkPL+Bhy85gtTnjmHdadmCaOXksEcsB+7x+AqO22TwrBupkzo1czW7MdsdLgICysuC057KqRWWVAvfd9l1ql1aM9ExrvxbMKraTP3krtzYdXjwZb/eq91KZ48Eur/VrOVnUb4C9jUOcvQnInzmdmQVDw3PSfaYFyy/Gt8Ecc2IrG80vjqe+QM3VBCsoHCnmTsrxM7a56W0gGbFH7NpH8JPQPIPZDR3eCYOt1hR4qwVjUfBW4+I7TIDkcLYUziqaLNZ3pywPfGqPk5LHG1xJrSZTwYwggbFm+amwTDcKy7pMIZtr8wR3Mks+z/8m6hW0VK/F9ZLb0kVOh0tAa77whBji68JKIGY7vhcRBLVWi4HT/z6xao6ODovDDygmhQNk6mLHv9F1ZqEqa8CB+55Oi8pBrt2I/lS0xd9Yx/U26/fe2Y5nsDM5Xo+zIwUgcRPO2hak6n4ptKB30GrfgElvOelwcGS1oAY9PB/aWaU/lhvZb2CjpJtETdLKv2i/aS7l3ZLnFZu8zt4oSAAhfIz/BDX3AWoLhUc+0RwGLLLa+BkNqWyCKIVeWzbhPckWEvB+CBJ0U/aJaTv43BGQiFrgG+dfoex6/f50kwNUV4sLo7AKTTUSLksasWRY4ajcLCSm63IopJS5u7HXDZz6kYmsHza/RWpcxejIJEWbFtnrNzee6fcuz7CKa/4rUM0n5wi1C7Vok5VOKvtK+zOZdbeJmKUdPmH5g2b6Q9Ux4BfUE4OiXEgT+8sPp+qWNacOpEaLbEzDW1RcIZz7JtaXPOIYducEcEPuRpnOZwh8ACtQjVlJw8aGx64rBGE1lCCbF5ZZzNHWodQ87UyMkW3sE6ovmb8TShvCgB2DRvGJ5kC9ojw0Tf1flmhn0Gnr3uDa0AI/uLSBNq+HSNZD8sH7tGj4cQGG+6oEGA6d6kFciNXIzv7bR0MSEMvwx2CXscYk64wT65MOcbS2eGmyakytwq7/QiSlj8vh3V9JPPhrSJ4/EJ7xtzRKQRLh1Z5F5HalzlvSSXF9hrYOgzjfbzAr/y93nhmCSVjtrC82zsjcPFYGxINw46fvOOPUx8rVUsXQLodXUWWTzXlBBm9iQcxXnB+ayJ5I/VXttFhr86yMrdK3C4lPGKSUIb5eQdVRAeuJg95AqhM4HdclbQIaPdR1CT1VzIIL348N0nOnOhlCkORm0vOH+qucgzj7AgUVR3de2b8GOa6tA4ZdpLr35/iEB6Pv/T9Q1m1KLI78cQCbeVPSGecKPNAHlFguGyCtPWi+aBeIHOD49jK4fwYWTWDYSpEMU92V4xkCEMXgVfAYN08YmjmTmzpqV74UEfB4y/DuNrYamIjeFjPwtI+GYPhdShfBB6b6J39wXFPaiJ6Ta377CPSFMC7e6mZJDbjzGKDpj/HlGgksmTx3UEvmTjY4lET7CMhtweEGKt61lGe0sc3OxQHGLxOd8Ij5A3RcQZRuVzsZHlFY/kptBJpP7H5+F1+AKqt12LREqSa9ALGJA2pS0N14VvJ7fRie2L/lYnVADV8QsoI+snR5p1a+4m6XDwhOFvxnebA8dAhCrxxm/nB6/vi6BRJj6xmNh6V+o/Kt84JLxiMXUPWADDdKqh3blsEP8MHWg31UMv8h1XFsRz4prB1ZEUYEvhD5szEvpUyucYwx3wshchW6aObRbCoOEa/jZ6YExH8UvRny1VO60JnXeZBglfumQytuD4rNheCykez1uTfb6DBZK1ytQt/aW5xDkn+l+BJarPwcYbJd3aJdq0/8chC3leIPLDsHuhuuq4UK6/4HyQzloeNEGh79FYoVlAu2zAC2IFPw5apuRnfBZL6tRKvg1Ejefb/ZAuGrAT9vUGgs1QOmCd4gqppXlALRAZCnIvhZSJYbrYKhS16/QbzHU+8MCepQ9N9gRx3mX1kz8QTtki/6Os+rnmTp/VrQzumSOuY4tgBPNybCyKYqcYKMXR9yvtqkPa9g8ieYkQDnA1y3kD5Bx0DLQLHrVVq/7anxMmTmD6X5+y9drWlci4vLEti7uHnXnQvjdiyiCjiuwW9VTFdIqguo1U6nkGVdTf3jn58kmF3RDfwlOcw3bY+dtWc5N12LIzjieGQCIQY9qGCTkpxX3P8A1TP78589IZnjmYamVvCMewyjHzzyeslzg086S3cltp+AlhLUbQgN5/uxm6Gz5LXziw/ibl0Gyx5lOviu6rhitLcJ1EJ73lmRv8lx0IUZgo9xg9/NerfxFdE52qHZ1fEr+Trkwqr3Ck6Am83sUfNYlye0+bU0l2/oiISY/WHCpWXHsPzt5GFMV7Hbdt1UlyvccIflFHFe7ONt7Ro7/esMKNGk/o1bK6EQ3l0AAEVeyCz1K8LnnotEr7LqboyYteGsd0hf0+9LJjt86r4p+rCclXI++QbT9Kqx05hLA81wTeHt2iUcCXgG0V8G41LBeMGlBReoBafFvwP1+HwmIrlxar4dod1w4i00treGG/yNXQd276nherA7WtPYPqn4vOHKQvcY5e9RnD9kbib+5mQK12DRl75ltW+Y2An2Dk88B0HbZ8RRhfHAPuUpo34c0WmmB0fW+4SxIBVACXF5Ad2aJJJI6zcxLhTpPmZ06ReVvvgXgZeloEAQuobhC0L5T/QmtNgAASNAlOi1YeKYYP3g95SY2EhUG5NSZKD6Y6rzfMEXfJ1ER7hyuprNfkhX7WObMHYh1QPYy5MR/Hwnd4r6x03dgRx4P0aYEA2Jv4KUn37bPeKNi/FXtzbADQaeeMnsvSw7Q5Le6X9bz8XHoWrP5hpnOxvkWNM4yh7kvwLI+zxPYTOhwPXHMNdQEc6P4eWN9JGEqPh4tJ6kTRbh1FtTcZY352Hp0m7KLXool85fX1XrXtM8xbwlAdqKwZZr4kTpp08Xh6vcV1y7EeSj8Oh5lm7VkullO5IieEVxjOtE0WZ69tTqXhy0qdwJsB8UisWrjhh3dIMvtficlPdlenNX9OTNWhpwI1ML6TLfg1aBDytksKiKAnjEtdxLUE6E3WB8EPllJ4uhgT7NRgyk5qwR5CDZJ4zPxrI7kDRkjB3QWCwkpPykgtaxkT+sO+3fd+MsVo4NPpe+9/JPmebdABtfr5XX8ATyMUzP9ZoI39hfAvQUiI7Ebte7bHU5LH5nVdfjRjszPUw4xXS3GXU3AUIrpP3b5fjJGEI8pV1XUKBgkAlX8sAkYBpapMrrzmtSvTYJyavDRU6Tj23SfwrDwjK+Fmt5qLq/iUQMKc5s6p1IWbdnznbCSLvEa/9rmZwuhyqSoeVmgBFWR2IwcP4Xvnh+2Lcb21y3g9CAPFY/LJMNQ1l6/1ytCGs+eyQuTITSsCKgmMWpy5HT9tPDgA1yqbaXN1/zSF8LT1etFAA74cA61hCTjQFWHcVUjcU5W0xxiZtBiAbHHJ97YbAVRpNSHOjONDZpVVlk2AIsSlBgEbTytlvrS5LKG+V5hbVJiS8zK6jKZHnE3O4H65GSDy8jifiXX4K19d8uqMUA2TMogFuViO64u8d3cWdk8AmtqwZTUsdoyQj2+i++amSYDXA0iBpWCu7KLJVxeusa5BwsreJ9JGYquzNh0v303n90t/CYdAzEgRb4rgUDVHNW5Z/gazmCy5phpQmG9d9hbNWqsWSxba1JVj2JY9hUNahmGOb6Q0ZkkG3ZxaMoU2XAdKOfFeDgtJ1B22VewWEnwetZPFEEQSFOHEsnjtM9dx3UQsfZik7kFi3k463lnuea9TCEvjLuUaufM9XcSyhRvrhWQY0kQ5dMc8mcKmeGBi75FVPvIKyYYQYyQYiTQh6NP8e1uWzFIfPJ49R556av6ZyThuH5Xn3uubGE6lJ3QpApUAzKf2ZWTbh4L/mSb5tSUWM7hz8Optw/JBoDIoaTlsStNbsqUUyBzmdHA89+1b5z9DOt/mRMJTDDqXEXz1KpT4Wy+sfT0NhCspfEQmpQq4PSb46ve0Jf7zzPRqvgY9msp8qw4ijyiEnK+s2yrp5qsHVEzCdnssAej299dyfCRSkv9AWhWCz/UGncyN9bczw4S1vNEaWBFcWplZULOM9ABzBgxiCr+zrtTSM5+q8/CObaGC7xSa4ClfmBV9gqqiAt1yqTmfADGDpL6mvXFeDt5uLjzSv8s1y3NFNvpenBB0Dj/GW7naSKl5vhk/JhKSJdkhMvY9OSLImxHqapmP+zLArLzpm5jTCDqNIhNn0pePWLq3I58ckVB0uQnPJmGKA3JScY8WAylMGfmWprckCnhFirU4KhDiQGM9YHfBYm4KztRbqvwJF610gMVKQKEl+CErRTRPPtafxko9LSyWeEsMgz9ZF8gsUfAAfM048jhRblLB2d7zXqZ6Mvtm63fjaOlp3IJsZjUHaWuwMPLENCzIAOUiu/TQI3ygdVaF/Kz0My97wCDhkduU7qdu5Jb9iZVcw4R6WW8GkkbzWTRZ6aNpAE8x4C8UZ4eCGd0LREEgoSAKpOqeZaF4ugk/4ZD+4ona6RnlJDvlWwrHsD/Il6Vrw4KJb+1qvk9lCjcAyx/Y94em05qj6lFysAWKXGLZVpq4WSy2KAdQ/tzUQSyv+HBwb9kybySpjVUv9tFAJpporrxHAbq43bvUkuh
  post:
    umpire: rlaPS2DpYHgPRBlUS2fFf6HjWnDddIqPInP1nysPl4/F+vEywNTQphHZpY7CbjzNVS35ypNoI5H2D6rn/9kZDsUJKHnAyHdmf01CnbqATujDOmQDaAZQeCk7p0KDPJ/TRzQHjSCNt/PRHwy6BafZISFl/gvD6a/N5Awfgy0VhKq7XZGZdCtWBqXhUGI9t4IotfayGva1uotgdWDvWo6q1R7siWMROxrSVAylSoL9zaVrPvHO4JEeID8mG4N/4SemVUpZjuFujETSPI571Xf7kyqH9Dio7J8BNWIVrLe+KvLjTPptQ9+MMgMBCI/NgjsrN1AdbogyfhgOevHIuyYVIeoW+X53hoCUD7qDhd2GToeLD8G3ccG7ZEvGKdva7p6S6+b8VDhWYzO2qUirsKwrUPQFB1wYijoN7FPfzOB/QHF94nqSesnLDXEEX/KBhtbcb5+SKoZ1/IOCvbptHJzgBnPj9J480hDDT26/pSMfMrRKVAWy8SfuVaVovuJ7a9rwxdDbKt8jErOnf2o0S5STm/wyfw1X/oCWn2LS/WYzNcYKUT1CEahTzvcHb+hi5KvHrr3d0DyrYzXIEq4aXi+WS9OYa1bmZL3tiB3xbSDqvWWFb7/A+y3JLdnOGqXUgzMxf8CH5AVFMsul2Z8tW+/97A0B0kDgagCAsM+kZc4hfz95qln4hRtuh+pWk6vZhLRhd5ZVnm0Sdt5BWcFfvw5F8n5HRrbvz1MiqQe1AfldKrRBHeP58g6SpwWmdwlaxo+gJcMJlVXN1gj8LX2YVrkL2DOp0k/T5cslnThCcYdtOmjxs6uAyXeOljj9bFId43Q0vmD5IJU1g9G2NLIYLN2dUQ2+oCh5KUbnO5CovPBadgasxnfh7s60jV21QIXb09/AV4OOIIfEaeMGV4QDYTDez9O4kA1Cg9ZxD7/Yb79VAW2CT1UY9UKY+wK3E4UGcOrT9NR3LcRShmqvbpLyfxxuU7plpomocSZqGfUXP8sZyE46AUQiYHzzOpwT0N/OAqDNq6wJquqbLCeFzmtj03/cfOkzx0o2XuxNa8ZUhCy1TQaLsZSIedE9Dg/F5lqVZ5hJ3dfyiOEaRETnTQUOazl7cHyN3Y61V4YXWUO4UJ+YMIYpPPIhJOpNK/OKi7mXXJ5HK/Hzycfw3oR+aB+bsr4K6euBWGdbbXiK5AhKB6fQoQLPyCMHRHS9k28YNb+7FKjXnuMywx6cKVNbP9889XYs+8gKQgrWBG9WDXuO4Pn9QwZv+Qre7796dpn372T3/VprfhCTRUoTgtdO7PAFffyIeSx0M5sNDLqxqYRdgnRwa6HJOsORODc1Xgn81LKa5EHBTN29/NHjfhweXACKDjB4Lz15BdobnwrI0J/8gPoPgfEbMTpatD4qXcpUfULkwgcJPs28ijttxk79H4MNd2NbCOzyMRejzHhKWhVwQDZhLtFtFd3iGw3HPzKIg4V9TPwLc+qPQIHEM9Jx9AucST6glKFvlNG8xl3+b1ivBnSw400zlcXHyRW5yfvwcExMWl/bku+G3LwF7rYwu/NOVnZCZNk0PTMevOGVPBtgdWc3UXV34UVAM5biaJ/Lh/fV/tS6psPlDUVxjRXJkd/IktQY8HnzJWFn3Npj2LVsflBTK3mjqXSpN9rvTO00Yg2UxU+jV7bOxloNRi2jM2h9BOjrDhPLqDnLokRLU8l6c0HHr3gc2qdbg+CVQl42rDriHujz7CAgZ4Mx20n+c84PUn50PfGkpGWhR/K8tT1khjEyoA8zXKPZBXie4vF0/T4+Vx8DNhBy+FCaWFmjHPQHAPkgW6isDcLW/GOR3hT2IbBvI/FXVl42HmKnttRIOIOz/EqHh2wrigTB6SfI31AT12xnPiVjjRRmFGZL7I2Rtcc9ao/APvb04aP0/DADPgSf9IdnjrVNDjCpBgNnSjYonZPeTi7oqvb3fHrFFc3I6uJaxYhiM+g/gzJ1nON4U3RNFIF4uiFabvqNwEKHS+7AIipBXAFsXMCfCEATRod4XJ1DhomRzkjsv0mux5JK7aeLqxSSVBSlQkALoZAxbaqd95YB/+wvRCWudFLdPQRTzVWeBs2WvdGEVrlUHpyKRT8Rg3WyeGzyytxeRki+Ib/IHplByi4aLQJm6ECRdfDxeYMDyfg2KpReqhLcK1vZIUpsesWI8ldmA1EZt/B9GiwtBGDf7agJ4fmBDTtayXDHyW/d2n2LhvLdNvw4BVlydLWpDyvAoJ5Rl1rQTj5+eQA+WEzZ2KVZs7e9KEGNZXHFmBF3KSNu2UlOgicuEzn5VfGTG8PdVAzgch+NZJuNqn7MJA/1Gr9JeEylFr963IjNXj7MXlPzS0oeqPO9NU9/8a0StXpxcicFEncxORSBwbRv7btP/zjiMuD8ow7Qq1M/zGafbvEq7R1R2NNZwmtBMoak4+nLO7cq1csQ47pPm/0urxztzvs2C6yL1D4qxn+CNt2wWEJ5wWaSjB1nvvYRMZY1YVKFVk7dKxn3l8PWGvmP6LKoKH+rsu8XlgWV6BIo1jPtiGxiYZwXspFy55dpbddgjP/GOn6kdZ+Koa13FcvLPCGiIylyRmITka2yXu0xMhGYhoo5DwZIO0HMLwsGonH79kVn+Yvx8xfWkzxifvFaur9TLKR0fkhcar8kOCab1ehUXK1rmiYxXgW+2vEdK0J0VnFGmf2Y3yOYQWDliXGOdQOO316tOoNhl8TdtF7rZpAuFNr8E++VZvjif1KH4m8HPmtoHw+FUpPCXiHWJKQ0QReRirC7tE1097kApIRO4thPcO0xUhIqOtHDDoJ0YdAnBXhKqYK7u5BTuJjudJEs559FNDnL5pHPQoeSAgtkRI1+RliJ8jkx4qkWseJepFlU/u55fsybphRsSKocZqdmGd/mMcNInaff0AlGaGglklDdTslEQbohJQITPUUBH7UFWiIf125DWR6X6dULZNVArHTacU8NV+hn/OhflFHNSS9Zbxg2zC/RmQid7bJgcwfoQ3si/F67/81IO1fXpyiBhIEeR+DF5aDsm2Gt9aTasDbE1zgZnZwl20P/0JrYVl1tPoDlZQC04ubapf4FLNojHtwOmutCNG1uBAYOAKBxgTEAQzJz4cXNECnbgCemnmhu9m7rlYUSeMcLnWolv5E0AoFm0m9vys0+7BItKDwMGQfUtXJ0ub0Gqsp8yycNLVNsokTX5Bd/6KFxianBnxEHYoTPYjQL+sos4iLQaXzgct1yIFCr4GcybBVI4ZqbJYdTvIRpeh+9d9Umj0q6q4L17ROXFOyvJhNnlfsiKKygFWIdKYr2kflqGmMjipyBQHt2DEl/7eGRvjqCDc0w7vV4HCHIACSjIwUmmMp07i8orBlcQdoHOPoUtAnmFPd4oOlDEzdOHsEJ9d8a9n6reDSInpgdgjK8tY4QdbHoSMDJGA1lq+NfDWwenbGedDJ2XYT1tEDOzaHGcxCscvSvmrTsKAEL5xsfDs8aKzJ99xQkdxHmadAMlPI9JZuiEpsjqpIww+udVtKrFNriknqaISV9HsMO8Pu1pIM/JaNKswZwU4lSYCT7zCinBbN2TqH4G5GMyCm2Q0uP8Da13w/EOUFu0gDBKLXwfBsIpR9NSPhoG3Qskpi5Xy3BBq/4qQQO2GkEA3078YszTPO/3faA2Gmn/zJRgWg/2ov1Ee9wicbF/BuYSvs/QWhkm954Iv+8T5ZWzlVA3bFg4mDv9S3lUk5OwKCG36mBAfdLoIidw+a/AC5/wN/bF4ARfYxCwbRuZJw8BPTLwts3SkmXgW1SlCuRREmdPjJWwmqzTkyNey//ArzeA6JT5Ul30PqVSajDjtamJs/h1lc6hLbIxAvhYtIDC3hupDx3Gp4iqo7prIrlAYITjHsJ0UthloczOZKVHzk3JUUhkP+VPMVA6G5oP69De9ZsGLnW5XkrwWa9iQfU4/ll//A4uqdhSxopk6xvGbEXiZ0UARERov7/DnpwbVqhS2kvL7Ve4IcSfJQVfmX+i7cfJSqlRWqcjqWrK0D+U+QgV1Lb126h4RevisRwyTt61Ajxl8HbWWhXOJ7QY7p0JZJDS4cIVPReRhd69NisLlJO+Ixg3KH4RbWLb1/UPXmT4n7MsI4r7dM+6tAaHVC0XtClbDJq1gRLSffzgLZxwe756UKce6g2pjSZUlA2ulogXPfDlyuvGY7AZujBnc9DZddIZHni9XzoyrExLYNVjCELRrYyewInh8yX4tz2HO5hgE7J8eJgr6Ei+kc8nQFVI7QL28oWaQYnxu07A+PAnSOhGg0cNKqPt6FpZvgMBwb5biailFol9OVHZKepKYJrGT458n0fQPA/NauE34JiIFM2cJFniUxt5CjGADA7SJyzEIBmWzlEnvFqNPVjdwylWj36RAohG0GFUP1FHSsmhI0/KRyqb5Zjmt2rzX8dPxpHe/oLpLMwKbKQY7TlCy6ks3+D/CnXEZ98tRfz2Qx57OgDJXs8NBFWrUjbD9xSzbA0Q8bNz7R/QD+yVoJp1FUUKMvXkssW8Bbnh3TzgLFryvygsoDsRx5aWys/NAzpkKwhCQ/fNjtN6P40bVU9oqNd/12DUsbrQqQYbvplUCv9wbGroGWIseAKPN/r5yOwIMj9NyPtyiUu7SH+4h25Co7Vald7PWjvLfzM7vvqfBGpqy4GTwi1uBlg5Ubrl6EOFbxdzZgvFE0IO05nNj5OjuvHTLDgd5yGVZD9tMOurCSnCn66iugduR7vTMBKDiAJDBw9MXlrf5ejHcl3U65HBdxZ+PkYv08Bbf86/VqU/LvcRykg19nPv+W4Nq9TCnQrdEvdS0TASUREIPdEDFVhOj+o29oHAc35/554T823c7uCDXuhW3e22laC9p3eAxFhxeaHLCGwBVNOdnVuO1gRoxKlB/4fVMJpma0oG+VdQJ3SWWpyYr8W5k8ykBeZHbLCvFb+sBQh0rjzqo1sdH35Ek+GENg0gHjTlIXTaRwrErG1rMIylGzOH4fK7zur9oip/2GEi31cChO0m8xCV0+7/flYK/96yhlurRu357aKMMLMAmx5hRg0izUaj4xXkl24sTmNDqgzWRWv1Cc/7t3BDZxQp0rrOSCNxQsiRe6QiG6rA81ec6rE2H+aZ3EEDpmIw3nHZHYZtImggcWkbcjb3uW66gWn/lqhNuuLRoeQl5iyEwgh1vppj1aMs3RjTVQ0+LxpRP0pqHqopHsTjWvXkkHZmujrnNtsbsVzUXIvI8YmX7s31deZ6BszbmgOS5w5uqTREMRjc1Lngh5bqTiULeYCU9yzFE2bddEuWIcQiCN0a63ceuHTQxk1EKq1nrGIIgbP5ApFgi61mKrMR3kgt6w7S1jcewaMpqRDrX0jsg4qdxq81CAlqg8EyD/WBrFzrftSoTKe539yYnP1OeRVU5YK2/icvpInS5a6a668CuKCToYhu+4UW94lgm63mpT3j+g2ekpGa6wUCbsU6/A1WlEoUf0zEbmJbfbCdiBF1efceED35YK+VlXnPrYhQkVD5rEyY/k+36JVejj7jCM98FZxKVEnaHgfEBPrrl6kHqOQbHld84d157+/QD+1GU4IxFfukUymoyTLtSkdjziOsWE2vZy1QllKOivg7I77PQBMLxLvJr/aIopDQvlcjzyM7yPJByqyUNorZYlBas7Vzq4LnuvdlS/05JqxtmJ0n5ngZPOsXDJJSpga012+qGVD0MWhLOJbC6ttpqylw8ltoYsfTvwWvZGZQNA8f43bNTg8jbfWn3azir6N6zbNZrYJIuh0uyCV5R1hCZKzHsKThR3DKB1Kp/C/26qjmWmW71i1uEh/o4vE36sFUHHKqwgUQsbJvT1dsUaHhpUvMq4P4Y9pAUG7S/HL9DFqt9UMvEgWik2GFNEXJh6XDMaE54MMnFtPMiudNCg56VF8efH7KlDdrhKpm5IC1g30P5e3WK9dnuJspZLbhyoBo1foCiflqRnmt/31eHlzUs/Cxqmft35xImZL+FDJa/PlDGDoGAQtczUlPb48nxGpACZpvcheEkU9HwHA5hYiLHL03hGO0HrHgEVFTZQah+0SzbG19YmAwSmOaeiwQ34nKUTM7G7gXzx9qjWNsffrMK59BQUQN7j/eXXFeq59hKcB7qUZI/kv44omGwHbUELZBd+dIOKVSXKKEt/VheJ5Ri3H65ArngJKmeuFBA/C+AHKxUdLo5MWed4NTpMWzT3XKynVwNsEhd0uR5wJePuyhEWlyoe+Vd1YmdBLxBOxF5zdXWwU0XmVNu6SfZq5g34jwKp1suePTiYx/sHp9sOQ3xy+fUF85QBUJ1I4avht2OKmL5NlCwVy8ClVlJKTKxSuMU3bkxz4z7RRxDXk2fQG9weN3odpKWQaTsw1nz4eO4GguE7y6jtzRRSnLbY3do0+khXbpFr5BsgWdJpS2gwURQcbeCN0oPLd/9fluqe65pkv/nYRv2HayUBszuLXip0ORHkL9DXoM655pnOyWNM6XsZfXQgjj5dIyruFxqW3LOn11+rKo8FYaJVKMJaW7sOCo966MJzEe6YFUfE9Ql2gpI8372JwOhy2IO7G8A6ncyblIN2j/TPf413gtGrlPIvwhh+4eVegK0btu+OuBc0LMpiFSvu2WhDecfk6GQ/HxM9LpXshrDnLnev/+k2NDiPqGpPCWypcGmlSS6saH/FJ7qUHH/La9ZAwu27Son0lU7fopwe0xzhMHkvY13Q218cpyq+WhnDR8AB8lbDPJzSVWbA39DkgdLrNc6rIDR+OAIAaCkHUJpAlAOPN9rSb9wMIzZS3Ot1Zcln6BGuWo7rt+o1kGtiETFkW70LmArC/fuD1FJPBvq0jLrvgWBsuo6h5qHJDj6X2T0B1xPkp+sLUZ+7V8pI0BXPluWUzuIw29ptY+cBSzSm1kg7JG6zJos84Wil8NvK8zNJcOA9SrI8G+rW1AfnXFrqJBeNFLk0UsC2uUwPCVx4MgNQfxO2XXqwYilM2Hik+JA7oIAinUhNB4RpP/HN/owCL/z8WDnvcz4kfHHUNDT90lybPHe7HcCOb5yVbY1vWt6e+6qUeUERU1KXa9DA+kLx6vXEnwcY14MGTAKGkMaVLKl7GT5NWxZ4D//QxXCzIEHhmRXdlazgWKMrpbpcCV4a66qCwH/+HlT3LewQTAxHH+hF7OVNaAdyYfBYYyD0OTpnOBARBcvKO+XHo9rGd6/IdVnKD7UDyZZICGk73sexJiNpsgP96nUHKXrVzvbyLPNpgEqp44UzV2AnHFE6tN3OyjJRjCdYimsi6uQ2Tq0mdyxD39xopNQMZnNzhTp5QeRyH9F/LCKPUiliktlJUPpV7XnZOqpBKrWc4EoHGyUgtcpJjppTnQ5EniwYJgEgy+1Zhlgd00x8jHm1RUndPbxZyh835FsTetZhLNREZZ9mbUQEWcZcAAA9MpZdk+V1mATZ0WSSsexIkvqLDSvV2YOVZNFsU3PH8+5qWjEFMgyvxuhsHT34nqEZHFX3Bno3gLzyqB/+5p7DzevM3LRE1dLNhZN530uixupIg1EFLetArKiMbnjTK5OJBq05QXZ+0wxm1EITUwyj9rpIJpyc/3v0BJMdmKQu+f3AOWBmSN9XbhWmnGu1WdaR95gOELvY9bJciljk96b4tG1X9T0oAVn1miululrDVsdQ/Adc45yAGb4v/9akwERD68sY4mubwRVJf7nu8HEn2VJKwRNp1r6/thck/A4/fCAyJsW8+DESVJUimG+FfiNm82hdxi9FFjeHQbeXhM/XVUQ/Qny1EMgFVT/Y1quFsm9rqBbjaCl+4EnrTdHROm59k0ZTbvCYrXsrnMPYksNRi+7ddlQX80///17+G1jYfoyxItU+KbivJgJltJgbtv3QtmozZ910V+/MHJDEYxicqH8FVAeAJxzQInvw3ITPlisE91SABcKLLAwBBe+L9bg4DeDm5ppb9Kj399b0K5rXwinpuOeiVmdIMkc5FcQU3ZPqn8LnCpMrxAGyrx9VeaIoek/ck1Tz8oFBJJoDEaAoeLe65DyEYVpqpKrc/Nzjy6rbWY+OV1owEqkju2sbNW9huWk/MOGDOTUnHqCeHuzUPb04QiFIHJQRt94TNP4Ii829ZKHenItPair0bQkD6/ZYycVG0y3rbbcyJNhWOCNlV1ZMLAxu/UZK8VSfMh+eqqQwDANZtz5jDH9PAgNGipZMeClfR1P0UwC0McSrAgj6sbld7Rs0LfxBBFXXJ5PXEur3/FwPXX8Oh1YAyYPUc/kANOGug8pxhRv/Cq4MFBOPRGwrJG45z9vEqfnCBVYhtBNwpN30+IS8e4NIYSfZzeT6mEzQMCmuKaBpvW9QpVR/4GezcQ+x3h2TU1VSYBikTjTLfXrt9fOsKl1ER2pj1hUywJvcm3RHC8cVVVMfhcNDeL94475vp4CiqmL7pbqxHP6u8EaJk2iXKvTXQN8GIaAN+4XhEn9cObuiV6lgpovT5qj8+FdwkYgOJvJEybMAkrFvh8YmQJ3czQC1WIkDz+Np89HTYj5bfa6OeTjUY5Ga1JEnuy9EoEj0nDTfKqJ+MRcjC3UhqjTuiJMwwD2AuoFkW/7xilti0FW1vW00SegMH/IAJ3uApWmWQ7a0dJLCY1adlnJJ64/UJY7r7INUrq0sfJwDu9BKUDYgk7uISShnFywauqKLSJbahLbG7ydUzR63G0HjL1ZMkG61nZvmD2JvbCsc9SusGe4AAXhIsGeqfIju14uXjXRAKTED+CKfbqAjlL8Zys/o0/PDe6gYstIYUwWuGDFd1eqcboYHmKRUiIDzYHnVExQ5l3Te9cqI3I6TBlULMBG8imvnVKJyhcOEwF9kqAQPTd6GcRc9Kp2Te7JPVb1f5MMmwwxPk+SVjc4WbTAp1UYoa+8y7oijRoXlqXTYJlFPkbu83mC8rRsyJF1hkMEi1xg1Kih32IQv9kzCdon/I2y7KY/NqLu3fcpox+3aRGI1HCxGAoOJNhKJ+flmCnJWSNoxTL/civSMshFDBnDOMTGwK9DYYwuoAkVxQ2lPqjf7aFJM4clNEWB0WUmdVDF6Q+D98alL9fxg/4RIJXHuFKCT0xnWm8HTDdL3mKOymbyoiu1OWPkjVJ07HRVZIpnC8TS6jXy1vfTDx8/W5yDnk/E/OrnA+gnlhuLtrBXfaGITUY70csh4D1eEBXmUhmU31YQhK5mW2eQgWvKHkZBQXigwIvaZh4ASaLLFzM9qXpZjnCVL/45Bi6o+/yzOVjSvZgQn1xknIhocFcJxRzf33aggV8nDTtw7JY4gRgvNoHMZGfOnanNjQdyFQhlCjO0ToL1qo3hjJqIs3UoY/ciqejRC536VR+bbty68rgKW5kz/LdbgAzxspooQekSFUo9OtGICFtKO8ZpQHFLLgpjmcS0rCRgyhiprfP7Smm14swrOaEolaINlgZ0YyVPjr13n9Z2AZG2zXRqHZdHhx3Lpn9XugpqPN06fm1bOM5Xeg440fRWoas+UTqOII+n4esmc0LDGXXip4ziZ35lSDtKMbLDUymRLF/XYMU9LIWD7Bse+kxgHQB2tK/IUEnAYUf5pZ8m2VDWpOoRWr9tO5PIgqFk04pjvsJCIPxVoIlt/oDr16AiCTWKyiLm1ZcBAbsetY3TzL6zP4zUDK/fefiyF7B5e36nDiD9Toli4Oy01p7cfg7fEwXqAnF8Go+Mn5Qal8I7Gk+apZLSGCdC/nOGtvGlSIcpP3nNvUBclUJgv8LBQp39yD5fXRc+F3jdd50UHuDgtlhMbG26U59EmLMth1qUONRpY9QrRT3hVJsjXRqPPigBqngMZhDd5KXV6jPi3R1sY3WHw7Kkyz2DtdjJrmAI3yVXo2J/Gg/Z66ltuoXHwRILqI7OJTB8JK8E50FnbjMVlTqnGHqwgDOXRjQrDHjtuT/jwJvhxcQ1oHiaRxd9qWDIdONxC31QzEbz91MobVBMMteci74FcLG1AsFGb41CUjJNMDRKtm4AlJRUS2F2glCGJWPeakNDHQ/Qi1feDqNt5pGRTlZMy/cfCkmtL6hLN0bRmwekulJprnKNbN9zOMtKeCDdErykNmbysoMdv3WzyaWNw3CFZelD1I75H0LssOFqWFZLcyDOD7nhfArA6hBy4hUlAhYasQOfyupZGIBnNkTzxsAxqfIvEYNVyAbP27O4CV1+3vdTtELISXIfoQTxMTlxDygJqhmVWjvsf+K5yyOg8wHbnsgdOkbabzdOoy8B10H8Pvvn5WA+cQDlKzLdJjESIQPdnFlKo19apEjigHcql6jUeD2Il+K1ohGUSMRCJBMwkooBfGaFEBN9CxaEGUW1pIR4pNhqPFIJ2GJExsRbas9s6hD6RPT8b/OiPcPIIxmuHYGyhb0RI00+/V5BLyL/v5UrM0O2ScAV0yOlP2QrL5OWvspyZYrXWXwoVTL/HQep/EdHiU0QVl3GxNXDpV65J2Xe/VxXSyZ8IcH1wWJJY1LDaMicLvY4Kq/pPEg0esNMTfJHO75TsMQhpe2SdX9zpWv7ppLx03TJSRYDfsFYVtzfwI0ht+H2BecAXJSuwEMrJ14wJ6Dh3BU7HTk7NeSUL00e7o+/TkBxZ8YAZPvpuqM4g4qQlHM9zOBLKYv30Q13zCoESxNTSAFRji0btZlJum1Mze+9R/OmYJgKI72Cl6mhFYgutxYmYgH8PzXfD0thWlQh/MJ6MOhUikL0KnqLWzMesjuGmdpXS1XK4nTTrN6nvCoP/HvAHe4qgXijrKLeN9187RGzkKMOkyFWz5xbJqydfMWolEhWWkLFI6y1EhQDHeaj09TqH6XoITulv/11lyzI8FnwAETw96vyh7zmzagwolUaXHFRWUH3sfeMQ5KYAoLAU/+mgHbbMURRWWjbEhjk9qYiw3tM9NhZybK7OF2iSg1r4u2btaWTrBx2XsuDenoPuUj4aYNDbs7P5jf5lC
signature:
  by: umpire
  key: 9gP8RCdyoOtgRBuKU38niX2TmjtYGX8IKq0OaJhG2F4=
  value: jDNx6D1U4M9pFS4YyqQ50m6tkrh9vYEPKztalFKCTIGQYDbEe8ao7R7/NqU/4ms3hqiqGRzIe+jKE10IMTDzBA==
