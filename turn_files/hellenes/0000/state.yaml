format: herald/2
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 0
previous: null
kind: start
rules: hellenes
revision: 2
made: "2026-12-25T12:00:00Z"
reproducible: true
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders: {}
amendments: {}
dice:
  seeds: {}
  after: 5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720
  words: {}
  next: {umpire: 52127d784e1680847787b91c6cb14f15873e9ae025ee0c0e898e36b01d1e83f4}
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
  prestige: -1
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
      field: {athens: 0, sparta: 6}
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
    athens: QWAm5hHRar5MDKboCEepqm7QkYyW0oFODq1SZ5IyUJ55rkjSYfAN+ZHh/U9Ym0gRT4BisD/gpsRtd3pd8AX2R2ZSGgc/qhUEPxp7R4QbGsNHSIPb0k8tp9XohOrV8/q9kQzzBs1vZoPeMxyNppDWLuDWsNWfCAzW3Zmtn4Tkbd+4Y5363hCQDS8xuTr8N570kP3t/cSGnWuTR0fr+nSDRP3ThJAzFun1G0N90A//eMlLCNDizXpToclYJyL82BeArEXfuAR7xFpYyoF3ovmHddzmalYkO2f5tKl815U6COMwoF1/NRVaKeTpaPKKSz9g9xBLXJyUOxwlCW1jQpnQaYcM1Mdo/WB8LURCgOAhmu8sKz+YqADcd0Qp/gAxIRvPgQMotmdzIP9tLBgoRgmLkiaH+qj6GxXpCEHoecdEiVVk8YuaeV7NM33pL1zt7EVPgVRZc9TQA6BceOn39OY8Z/XMN4oO1vDUPKhq2ab82c7DuqnwJewrgxuXu5bRk+en2kEaClmn2X7EJl7/qgqJJfjJDvisGmIkvOyouvKPD90yDjZgMtryIQPwF6/3Uu1pzs9dud34rgnAUQ1cFQInmxvIFImkOA9jaODY/UsWc8fwVotWxY4g8m7uPQUawjCHiZ/6MrS32lLw/nUui4KxFMjp6TUfjNfAOvG4F7GC66fUqSfE1hg9B3JMCvj7RZkHIk8F1wAz/UzI4qRa/o3EEB3LEPne3/FE99JhdOVWkuVmToft2S1JsCZdisRA5Bn353VuFo6eYmrG+N+IJZbE6mMXU1GmCJ8r8WbjPf54qQIyGvLpELbBsTJL1Bd/cSN7tsR5WI6Pd9sThv5qFVt2Yn5/Gc1e6ZOlUgZsn9BbjLo5e/q40XBXdPd+XwrS6mkFF8WlzZEWPJxJClerAaZKOl44F8P6mH0qVh3UOYJt2GvuATbVaU5V3wsxtBsqNocntvOummTcTRIBnc+VPanK5pjcej9g08imhZGD42/AGxNCOfYjsRkCU7V9VgqXRK65uN08hK0SB+fjPdTmsjRs9FJlrMEJrAjU/gwTQRMXrx2HKwFzSAXgGRbDcpKsWmbWr5losSyeSXlq7il5OrpQdrIa3NWNhR5QpRCJvGmmOPtbXoPNwBGaJKhVGpsIgU+Pyv6uurAQgWddXRAFLqcxQP/Moaol0zDZejszqkmSdP600ekfNSpeo2m/NALSQLgdsuMVkLRhyQHjf5G+gxENoxWRFYeo7aHpU564bSN62GRT3xXIumjQTCu32P97rKPAdY2cUKHhmILrvqNAky64vctNdeL5SkFzOBQPqys8iAqdcV7ii7GF3F2fvWlOaSNkTmSee+UI3oVdO3HJ/Y2ASO0zp92xrGfksQDSKeX7baj+uccUA+lBp5bFMiP3RKcQDpn9JVx/w80MMefhmLhl6pLsGDXVkZNZ9ObDaotBoxZUQeFD0lnO0Z8rnYQSy1fmjr+6VRw15jqvhCTybf1E20uzHK2hA9yQU7AqwtXxHAlqY9BNXLmOewZMGFkDia0q/hVYy1D0EzPCK0baCZNx4yvaIG5Z5d32Zr5NjBGJ/YTU5yjklG4kz57tTXGfB+D+50QAAHR3tgYWtuJfqJ2BJBH/WySY1ANVc0pAE3tXHVoI8lYTP9zpfZGV+RateImeu3N0Bpcxmfq10Gmox/4jQeDdrGD6SPZDFnm/AftHPlGLCiqqBH9fRfpvS/JmBJz3LtnVDLT8I1mGi2iEwyKC3NNfQYIGea/mgxdOW4RBw9D/1dy6krlUI+Wf6ISj/E4HwilDNznhN/zZ/7uHOrvQwEJL1npJQte55qpQU63alNXI7L1TEuytAq4vfwXM33uOfJZQ20SAl1zDlBBwLDWgMIx+N8BlixmgZk6Tf5VfXkeplulsN7S8DY8f57Ok5+YpWFiAZLl8KbcUZO+SVi+daoukIu3vA1rJjmsLEhYlGVZ5Sc3kp4If0wVeXrRcMptXikZl5AkyUXRlQRB4TZQX973KdiTnTY7LLE4IhJatLGQfvCZF0IRPYpqhurv975PtQeVQFOpUztg4+1O6bDBfmoPLhnbZa48WXPSOJK7yaIMW1+c0PyxGwFYP8Lprm/AoLP2QEU116GA6JApWmhQYeJQQgkPuuahGktEf3j5VPSe0NpXyaPwQw/4wUe+TLoPR3HP80wiRAdgfkxlGIt0CxzxV5i8IEcEtbLM7QEU4G5rMxOHgl6AwXhYj4JRJHqNuf+M/1fA5mkD4w+LYk3hNKqtKBVM7QxreQl3FPN/oBlXeV9sCSsFL6bCsgoTcrhsJbHzP/6POaNFbC/eyKRh1cKQDexjbeIM6kqgwUoF/02BpwI5c2V9yPgUKkXpYDz/LcRutILf373HxudPS6Mn3zzkmvEeeLnZWXBzeSCzrL+JuPsrAx2MVnHzbEWvdE5YEsC5UpCWScym7/xoh2rVt40OPbAwYvTJGZO1z4rGYp1km8C9crVjcRDef/18LJJS4Ug2xJrNaQHbXJb1DzFFs0Mixo808IcMAjQrvBWtkiXNI9LVWdZ4gcMKvsVCqAHH0MN36ZvjasDPuhke5odscjMTbtGqXhVYjvjUPKKA6CsIJjYMsf2NvGYC6DVLoS6znWnezJ+W2qHNGcKg9DYGafHC2bpZwE3e5h0CH4Tl+HxC3k5N6QHBMVkPZp4GZaGDWlFEWrPH2ps2ErE/M23npgOMn07G3HYXSXP/d4mg1O/7fxW03CHrPgO8hGIMD8RFVXijd6TSgibA8LCB0ceu3o52u5uJzlIIZPX8WdHr9IUcdxoDbv4mCyjkWuE/p14VPJfn9EPWNiw1RYV+yEHLUopVU9+0iB3sTEXZVktfHXpP162wVJeBHm9S4nfPO3NLAHY9/ib+f7O2V4LCbf6j3Igf6g4SbcgTp44VKss67F9sEFVLc9llfz38zV0nJcmKe9a/TjZiCHlO4NoJTmRGe8aYvxry7DIsMxid9hkD4UuWIzDVnE4lX6afpPeCIbIcyBwwqjLsu+83LlPYy5hM2QCjWYWiiySJ7rauQGFNUp1G5j3kM4kLxwKeSBOS2Om4oN8itVqLmw2yZNSziBAde21W8dUaq19BM7LCeqa/pf3ioUvvmZhurNGQSz/UKqIBjSIMEC4JN8bQtMj0FxxQCKYSLktOtkzxIwwYBk1Yr5DUZLvd0Phf9yqrZsOO62KsY5SIgi85hy4sQvkSaU16b73TKTPsRtOgtMljNMV3qaaMX168HMQ0QSYkLMGhKoNEFbXceUJsNObKlmM6RQZJXWCTKTIdlBZa8DIq0FlzK3jN3oDu/YhY40syCKCwsR9Ap58T+gEm9Za4beHrqD88EO2YmMrqvQanAPIXwohHnUaF8VKLZCRP8VsD5x0U62lpXeCkbQob5j+y2htrp5OWVph4T3vMk9zsRO2M/sFn4paTqd+BPQjRk3IA/b9FAKmwQQAiErfELlQ+oGPa3R4FScKbxJtNDEwJL/oowTWaSfn5GHqyTT1KULb733csHoTgZvNKg2QjU0UskEnXwHA213lIUIZgqMsrI24qPeGLs6tv8KXGb0KexHUq86aXFecX95lEX/SfJ3XfOXiltD/mISAie52TjwZs3L/Y51UDgikPDaYwLMeVQ6RIZARnFG5Y+hIcbGHICojyNeTBJ1K59ua+yymoGslYTInERAd67lQTep3TZcKXp2oTkN3vN+IcseKbIzfewgPaEl3VcQsrmlC2orYGc4kNkXY8RzQLewWLvmvHJLs1am7VxosavMg1Y7kbzBa07y6+9kK3OJGYPqUCBnixrxX66l6bXE1LivuVTD8D20c+Sy10uXyEzd2/bPQ9LgCDCFXjt6tyPyhRz0EpXc8Z3QihCnraA8tyybAURhqjVoKGiHliNyp6Y3G+Rjp8t8AqGxLBv7x7bCJYQo1bWdarim24b3epXuoUZK2SAaagHbvMFOayZdJRTP8ddd+91laqzYa2s8g10MYXD1RhLq0GOotYJOlzVPFTgaox8s2gaJumRTmVxh6CmxqfnbO8ppVhRy3olZPnrJ3UglnCjCpI0fay8e3ATrIitGRDvlYUsKIIVpUSa8EKy1x9Di8537f27OTRlO2yy43pS75rqJtYqQMxw9Or5y93cvxtDQxpOGv4mZYJvlDxEiHU+IyeYdv2vGkCBs4bOW/npbS3ZLuk2GAzTh809G+7atmf9RvErkkY1zJzfz/l1pgA+3r0a/46IHwPcJQvbFJy5yz7JdmJD0jt0wzAPxMIC1CpLHfHXOlYa5KPBsFMqGR6xGXp1UYglBMcIcLZKdnh2GvKF90TrIvG1uITGlIcDezocIeANJXObPRYkaCa9RL1wyJNPv9fzTfPJEB3DGRcSC3bXdnPhtrHd3XKl6KllGOabL33RlOsojoC3yzF0u9hlaogPi2mLfPqPB22kew7mah+H9UWWmYBXssMflt3w0sjS0iPYuSOhIMA03ZOEt4MfRxgtQC0GMvzC2PQk0Uj837VdqQYHmp/I1tL8tJPB3B2dqYbWPQbAnh+/D/oCXMmY8oONUsgiH8Cd4bdDX38ZJM7tcUXg+FznDBxQTHGx4Y2wx4KYhrK6mzYWxwlfOUP0upSQsBAYg9ZMSPOBKP0+hJS5lAulVNGnM3hCczdC3RJ4n18Pa28+p1NkaWJ76KN1Qxnpfqr4rMCKLERhMdhZigX1Ev5UO6D8htft3/JCBCMAqooP+fNLmpuJCBIDkJ7JmQYFlKOGXWPNgExuzL9+/LenU8N3X4F6vbCOb1l2s9Mth1x1MnMyf+THhNPRC1doIO/6yWYE755l8pGu+nv+v/FhwWcX0iQYNWYbI4uYca8V8Ff9i2kaYcjZCeF0vn+ZFynbkmg0ZLZK5NOr2GzCFjn52TEgQMUzQQaGDJOn+RyHH0GP0oYWNgEd9P3y2AYRE64nPSXKrBecM0po2STcHrRED7llcUaTB1E68vhn747aa5y/YALzgB11qKcHNGH0RB13oHxRIhlyWDGlDfM0enI2TUsLiKB6cxBD6CI0uIPu2AJP3KS1P9ctXtYqvyRVm0dOfAUN/OmFrKnCBbSltX8SG3B3CRPqXLJY/m6lPKkaWX23Qznu+sVydhoDpjUz7DuAYNsi1V8rInPQcNeIk/fP5vFOApdTvuDS9pD9OXAv8f2ytM7v3i85HJNzpeInBHGRKR50WnjBS+cfLxuC/lt4lha5LE2o/p/IbiMqQmqLfluyB/Uu03NWO/FaCEMlqOsyA+vxEHt1Vp3ko9ouCp7JFL7hdfGFVDbCvF5nZCPqW6lih0Uy0qXF2qiA4SOeus0h4DTUzDWyXmL/gnU4kclrZNOHPEK8tUQSY3We9F/Rx0W7UmNvMsRWfPYWNrLvB5UloAYj2vF80aKYcTQXs+2W7ERnqwmsjUITxSqcabvShkOWjf0/ED0YYxuWEDYXnc/URvv0MjtpHWXYHvdJE59GYM4DEhobsvEPdlaTNqOBJzfE8CtBD5iDTN6YY+bnw0nfvuThWNPIM7fy4iXSUb+67chtdWT623yOUsyBU65cs0OVsyMd9ukNMF/8ExFF8mvYmLNSijGc1r+7Dc/QA4XQd/VnXb+ZYqLF1lUG1kBRo3ZBJNHKLhZNLTubk1pnzfwf3t4eFqrUtM85sw4N1yz3a5d17v6tpIJxH7Auzto3hQqxb12U+/KOa5c5jYWApB4502MmdljcAmB5Nj+0JHR/VNaZgNfdVyo5/m1bRmIop8Xt3bwDmVDU8PsvKlHQpdOUVckV+mGVffH6LHTdao1uXh2be2fyxTORln8c5fn1KLsrNClb8mdHBnrRn6HcAwNhMuRkeZZwy2TGi2cUY0X7kA3vHsvNOiZh8LvPa6lqxdb/Q8hQGxin/wih20+7YlD0jrMyMFCW0nYqu47Q1yg3JLYIaOK2I9REwawgrfz35KyMfI7fU+OPtgxnjND2VskPIrq9GqSX2Qlk1ZieM9wQdRZnmidkmxqwyE98+D9pKXii5kJ4DgCQRL/YIXp7zElUPIGDzBGwC5U+8Pre8tWIuYIiubMt4Gtz32gaOb6TYR/7s3MfYOy38fqPnhrOG6q6WeM0R0ZaOL7R5XDQdT3rZyhErI/RGbsRw7der0Ty0CxR9nD74/OjMUtxFGBOpXLVYTI3TDKjElswmXDsBod7qKlFEvsSvFnxYVuwsn+MN5vCLdBciuHJtgmMxUTdWkQHvg5905uKFKx2uiKUD/TeoMufCPzsTeUrSnaeI7p6QsBPuld2AVmcoWcC/D9NQrrHi3x00b54nH/tCyzSXb4siZ9WoDaXW3nL2sm2u2A3+3CNh5dsqlU9t7jy6PZxg4ZcMEg17f1pDgP6TnPQqJaMTrpsxpwosN6lBOeCiyUYJeHlqiTK8eAgF8rReGeuNo2pVjV+tPteMyoB63pzpzbj+j1P9AleGvbisiPqIjTi7UWmck00wCGLQLhlu2iL6BWEH54kFY7IXxNSD4B7jUSdbczrc8jh5d2b37HOlQbfkccfeqBhBlhnKbuoW1Wf/CRc51qVO58oT9ONKN+HeR8kOey0zxeTPCLVAYtpTexW68BYobVNKPk4pGXlPwnrSssSyGJ4QOhAaEqABemh/wp5LF6kLzzJakcWlAmPZkLJV0PrMdz2UsXIhZ7uiTKPNXUf5NuSyR/W0T4qCPZwTtEdQWMCJG7cxK4D/vja0hukTA+ORN1NS4Ypy3N6SkFzfwdRPRWgDSEyFRUURMaOvXXCfWOzNa5ot4NMIwiXFiqxP9hKSG+u4BAvbXEkx5JKZIbymU9bD6Xq2a1lIgPLoU8rzaRLPsE5XFg5pSAggBy3TFvJN8CV1N0FLi2vyqubRgAbI0GrbDQEhYIO+qUw27/o8vbt876daPkajPtwQ9twDZQolXAx/FfHe4OlEHTlJOhYQw9vZzhW6C2KKU7ArPItGUjisR2qxftvg8tquEmH6huQ+j0/yOgVtrMXbuGNgOICX7pwL+veDq/4x229u8N8PD6kuoWEOQ0PvmQeCKTqV9i2dhkJDMUptOqdyxZ/mkR88eJnnpk9xCkpTyjT30IW/FIuoDR+O9S3x9VZ3yRIbXr/15Cy8XmcL3fwk6RPPvSlyAtHpEyu1Qx/B6WYXWe2vQkG1jYsxKpNiZD7uwRl2blUhL6oXVYz1MddBC7wqhnm4hvR+IUXiAAd3Fa1fZt98/GB9a6VCK9qaC99F3wY/H/XZ8J0AZyBHKvHQ6000NjgBdtQuNkB8euSL6LpTs4JZv/+bSzDrTPyg2vucmpbVe/kgscmUC9dDHxtBNGWIvWaPMXWjIYR7cX6Gs/Zlt95woBh45RfHmQD1dVoVx1CrnDLOK2RJ+bVESFdqu0NrDp+gp4ccJ5+FDuRWSKbg+rHEMcGJAKjsdoVqiIKIeXM5rr1ignWjHkNVKjtm7BJaHGA/zIUdDFM5Yqblw+a0YlBzopirPtBOCu1u5eb/VZvlfik0gz1/KvQgd/m2ULJ6yMbmmd0UBAC+tWDuNjaquonoCYhDWActM//RDxAJ0Sow++i2vJEaKDdo3lODOD9T6L8YG8uj7yxJmp/UULpO5mgSTZxmW3NDna+CpPTkfQdJpWNt2b7oB3r72+n4XgG1Zf6KCM1pORnGy2HiJ9oNaO15YgdDTTKr5zenamp0zdQAzeN6zQulG9ZFXHp31vMrYq0etoSYE76aeIEWNxyNGSb1l5mpVSkPaAqebLqBpAIdRrt7UOYDfNFtb/yQmfvxwjONJkH3mYMZ5MAwgKt4GuuOzNpJCuamwj21T8Ho95horT8TdTEx9/w6CSAeY7ltleT3LrcfLp4I8wu8Tj8qBf99M/5wa+9ZKKXE+Z5NMTo5rRT2Fx6Ej123YHdJl9nddV+4tBC0eLirr5uMbXAO+XG4dzeqTEi96QxdNb4g/yXipURhwwgU3QccTmZdWmBwkcMKp/jTFEBn58mZMTQmljoi0FDbCYpNrQf5L7s92vBeNKs3FCiAhOjcMeTXNuS8yozEQ9Vp9f7HiTdt8DfFScYs4GnbMi0G6QL8ZMGaxM1SR+DFn8mxkgGAMUM7XMWqhpmAzdevtZ895cMyrdhMFEcjo2B/Sz+xrzWDB1sFBYLdzjHtlj0+r3geriPhPVuWxsq7MYA9OGd1Wvk3nQ1BSd7CFdU39FG4lYZlsM9j0vbjtoaC2G5pmag2M+nswm2gfYmFV1tGtEElMAoLziNea7sr7aoq6t4z6BU0CZLSUwl+ZJdajNFRtvd0LlGhTlNniUgt4RSbzk3/4E+nvtjP+KqyG6D8NyuMFIEPS/r/rHUso//+4Q+5D2KFP79WCxdkWsCtXzfCLdOnwefdZkocMZvDZgFyqEKaHCg5HEQJzeuuV1zv2R570DS/nqp7H93EU992/0LLiG1tfzrW66eXU8znEUVUT/IS3nvxfbcTa26gbCk3VJrbPtwr5gTRnZp8r7Kem4kAZub0MULgKkvF7qHn+m5a+IwhuMS3+uLJKZ+tlkXQeelst5vTIyDlAFD8HT1XcZWHgYVaIGJeqqjL7aD75SwROig81RamMgzGufG1dpX/hBFqPgmduGehZ7VSHfVR2ophU8xJwNbL5U73/DfzsiKn3R26qIxJuCOP3AiB8oodRCUBgPNE9/1Vkej6rE3S81A4uYYsj6AEYUlRGAUW2M/+CJShXpcnidMiI9d0v2wZBOlo8nc08rzq54iiXBP1ICtNsJey0RsEiJ31LNZeASTo8IYDVqIkzlCfRe6/+eCPYsqaOLrgcvO8b58sxDZMxfq/yKDPFLx4G1v16jjAMEm3+xI07bKllOBXCnl3C9Da9z8QqIHbzKX/vtAIaO0p4o2oH9jzQhbHxdfVk1DtFiBe3C3+LPCpYkmXVNWNx8I9boDed1RsiVDzM1SGc4j52KmhUJBKPBwGzeBp5SvY+yMMuzIMrait/IxL/Y0XFe7jHlE2VYTY6fVZCC9a+NMLkXWUbFgqtmRTQxAJ17PVitLsqHdkUH3J/US/+DO79qXtezZIiHkZ21ye0azISEzIOJ+d6OsEh9e8NmcMExJdgxTQ+ZRAAkFZL1BhrJYKia80fsOO04NjvwRnWUdFKhtUqXVBKbUKnSm4Sv9hNc4G/LgS0TaPVkwNPX/mn8DXtSTF+kQotvjUMdt4eNbnDmuYRMaCoJbB3MQCTEBsdqR6xRZi/R4g9HXJeoHGrSOxwFmouS4BK69jp1NhES1a42x6nD+f4RGrAwyR0V7qhs/aDsVlwuW4jF9PCuuvm6knkHd4FeAA29rPRIUY0c3zyUba+0RH2KqRamdzKcbnPLLkjhgABJ3hWOuBzhbfbI5CP1Jr7wceE3ayzp2HEMv5EHsw/rYmV37X6ycH+i5EzWCYIwgb4zIayg02FIZuMckNk2KYoJLZgyl/S0KNP+OSpRPTG4wwIGff1bvFiHiqdtAkl6eJ1prk+uYdoL61tABCa7NbyJ9CelvQ7bmAaH3rAZ5P4sQ+tkdZCMiG2C8WEXGoLcfhmqGV7ySmEy14q+NnE6EwNaKQqFFUh7UW5h5uJWt0yi9uwOXKfe1qrYTfXw8K/nofBK3rzH33NBqmjzDktNPyVhwEEDQsnxTH/7/cIfzbAyp9sKYV/nBF1+m+tiATZiPpSmy1+axToDuO3SyYgYu0MJRUjaT6xQ95dF1ewfvGzWpwQ+0SMCKbHdOPK8rq9g6liE/mio3Axg5GjjpxNNrKzKt7pQYeju+ymHQWfBq/sxESxOhq4G1+AxZyuSifj16sSl9fFdUSv9e7KLcW4uYzqX0OZONCh9R3U0Emms0WyPjt94Hla92xZFQSrLyAgP5PtGlRiudN85ZuBRsMsUE2arL64LVmTllWhseciqOwwIRB2m30clbdIKx5V0ihHfPxMQKhFJXuVvpOFbTdy81hYcUjhn6XLggv9iNO2lf6qc1tOoBJFo/OqEbIWN92RcsDDOUH4TJRSed6tjW/He1Jrq2FtQb7PwSQHqLpjRRuQkDlOxpJg7ZnzDE92yXRF7lZ1wbG6zQyHDK4gYhWVRdWjCwn1Qn8hdhY0Pc3TpsFPDWwRKDB5/OYua7td6Z2XsM7ARCsTW9NvkEy86AXm3N73CB71XgPUDZJgwlHMjlwpyqAUMc4yiiLbViSI/TfH5QySSCbhx7YLBHrIOfDypS4oCDKzeTKZIY7B6gb1zYkiyYp9krTqMvr9qDG0tqM1E9GahqQCMaRozEHNE/iGGpTHc0AlS4oD/3dE3DtyV3nq11CPV1HS7Z+NOZ2cDMYUKyTW8GD3EX4a4noeAhzqCAF0Gyq/0Gbx+5++zHYzn3jgyclECy6+2oC4GMXluY7zkk+7VYUredohsylPKq9LKB8ho2ypeflVTNfO0AXH+osdwrll4HRHVFhf8ftfiPo2tRrUzw8BKSwTht0UO6YM9AIY/earc5x736MbHjW/qsaCRGw+xMej0as3DdC6TAsPZld/U2rFAp+BRBX7EW6YyHHCQXAlStXvrIdjVWUwe+HdDdE4AMOWT0751Ana46n871giqhCEpePtmAzR++e55tmz0eccCLVZkb5v3+UsX8Pytp4f0VYdAM5rOaGyCG6I0zccqJvM74kgnv+RJUDuBGfYN0YxdqyqQPJe64IephCiLYxDWNZxG8UtzwHjkZtLKYlta5/oxsd4ELGd/8uJxbhEnDvS06ml3zjqMO36iy/f1BpabC5nv4tzZ6exgk9fj4EudeSiWv4Mauths9lOxD0DVXE5L+mP8w5rtqwx6MfzIc3p6Wq3aq6655jWwNQ08/dv/ivJouFvpB3Iz3dwb6bZDakPAPoXKLPdOtvbE/kPk9zMHO+qiLaHH3COCe4zQtAoP8nCZU5lSzjE69W52Ve7PhrXE8+PL9v7RtJO4049/nEI2iZRY3zNlc+X9vA/1EOQi3ZQasm+XQPYkTp/kPxsGiG++jCxOQv2w3
    sparta: BWl4bt1UiXyDAlLUC20Kddv18rDXNt5yAeVuhKKfER/gW9UfGlI1LPy0BbrOYbEuHcnGSy3b/vph/EnsR53oVWUpnAm6CeBbdmeYJxiQ5JMHG4B4EYQ5lwplV4if/mHoRClXfg3pfqKGsY9OVshIQGllRAxNff4Fbe7+O9ljEELTEIdqmJhTauNhvjy6D2iyM+YgMxx8kb2b8ufRJnSb5qBnANeI/Nr1qLSb2MlxtoN1r4XQIHU41jOfAFOwJCVKykYK4+HDyiiXm40SFhBpRPzBI7b/GblPjP2vE8laeGMXd+sL/XmhfBA0Gm/XEYwwQfv69GTzbouCYIYZbO8vKJIyr5SiHc6vPOOURjTlM+cd6eB1lHm7uW9IdTaIgO2oZ6CM+ReIJQv0KYRqyAn/dGc6kntz7gSBuqMrEK3PwgtYVICQrQynfMMzs6JCYcAA7GVOUnabMWbix3eoHNixGHL8uxqjN7BqWhHtGflYfw4zhxdKrgaBCON59iz9VC7v/U8vsoMrS4+BG6GmE1wCUGoNKBcihygTcRRWFk40h1EbSTalzp4M7qcvYW9GMwyQ3QZxIq64/Yu3pINtlU46h/Yk++GOSH07wlqiediK4b4Nks9pteR+KmBkYeIuJhfSxN8u4qACCfzUm+wuJ90Ce9s6wal3BU95QYuNSHHdWVfcEWEJ36+p9JPQo+/KVJiUDunmlaxav2++zJAkURzAvlpN0kTUJYljIKX68a7YpcdL4mMK/cpPXOxIiTExopg0iJ1qZvEmB2MyTVvzcMk7x+t3e9vMCI7bOYge8F93FH7Sdswiik6vXjT0ZEr1aBo7/kXYd0c2Lg8LnrXxYH5hrKQBIwO93mavI6N2N9k0mX3E4xx3seh2f2+4cRPdbPC36ybb7HTQ5xCeJPAAxwmo6G8yAfR5evIrhsnykoGXWFA1wWcXPNExv38Y2K0sGYETUCgXzPzluyM2wjqcej1VDqw9nApXriJN3MJZqp6ifqA7EqUHx2Ok1FtBtXmM2XG75kMV+kA3DudsVmIx2QcKnzhhHvXhCy8jQGL0yXbZmtXL1T/2C9sBFsbLTYdLIC/+o1EnDhY8biHkQC/C0wkOczSUk+vblFuK2mLl5NU6KEhFyoglhrWww/4+OhB6qpEwDC3OIaYQRhx5hlnwowBtOmOk6Qr3NAJz7TcDa0NSinYcSMTB4c1vkyPMRdzogYCHeVDj8R/2FEnhMZnBbRWgyNCtl2xfJcX8dKUfB6EibVYneqWkgIPbVeqhsVHqJbwonxcBr3CI0iTXRYVatK77ZQRgXGiJq6B47LiaWS+9DoUSaXPw2uLhqcxCrksS918Xvt0ECwEoT1G2wCyoHdKRDBZDKSY62lyVGfuUPj55t574u4lBgwskMbRSYcDwRRNKHthCuR8aC9ULf8htaPBB4auidIUvpdmJ5TJB46FE/GIfaN78bK0C+TZibfaHU+toyaVwDpK5A05h1jLOwA66ziGo/a8WoEzH7A6HsmY4MF4Web/3/WwO01lbeR7H76o7PaYhEa2jrmqVs5RC2/vgdOTb7wWT+vt27Uc9fy7QDaFsP5aJxC9MDBfnSl1OM3N0VEYm1nIfQRrqXjNjX2Kf5rd7ueSI0BbjwVQLQoKDdFJPYXqkXMv0v736vBKI/3ZIfrEoRlg4Y54v6P+wwi69yaJTegudzReHGo3tRYjojtPHpnxWUZZ1RJhd89TSPoaD5+mM5L0v/BupqO8T+KL1VTO06HhuaWxXojnTWsko3HEMgL3RCWLJUA6cGUC8l37RvFOumWy8HgsXDiZmitaEWwJ4g8BZvRa+lz5ukkIyV3fWa6O8cKtnnVWWUUaNVRnPfNch06WlNR6uf+81fKw/ufG3R3UQDVwAL2yDeE1klAV21+DisIW9LIKGh6xGZvQqAt0RMh0+wN7iGmURSba9pdANb+8MPR8+ph52RDbeCNSpSWcHU67+KWNCJCOHyjtk10g7OOCY5B+vJkBJHgg+pGqvIsaGPRpzwbbF2VIK7ZOwxJ90TLVVMRtavRlfYDy9KI6o9ZS4mlsy72go2rSWt9Z/F9MTXcYkPm8EFhe11ix5WT9EMyT0ab6mgtsGfD2nUhKTEKbSFhs+8ow6tFGh1ZM+7wRIVYtKGR4BrFBYqQ6yNvjvqGtgNMyONSHjVOIb8ikEyOpq2s8k7oMwap3WLrvNRz0ZcTpIENb6MjtqLgfSpHKtLB8TyuIEz6DQBh110tEUZUPrwVyRLODaTv7nU3qaWGkstxoxR5iZpSU5Ma/XnmY03z3YOwuYJ0Ae22Rc0D0BFQPPyGamshI12bjzty/2FcN2Tfoj/3yTgYazUvgxG/U3F0Blt9J//m6BbBHjDtgKUulTDpKZOZZrHzj4HJtwhdlnTKlzBjnb4yFRVjLrh6FdD5IpIHIvXl5/uXlvkkUZMMeG970+j6HNit4S3zEq6jEHRvH1Pf0snk04YLL8+ErW5Hp9SmMHLpbtO1AhlrN0CFwOYjXy863JcuLTnEWHJOvausmvk8If9hCIlIazse/NXdwajkB4EFnq91VmaY3aRaVmypobRu/4cP+C3YG/yQJlwJccUiT/AyJ+oGk8G+yFF3z9TmjdcM5pP39ZmHlZbYUSaBCnaM8WPTXcVARyg4xwDbGXK6DWDB5Lx9cKN9hJQMbmlZMV7cYBZg8tBsxsG7SBMlJmc4yZ4ASnjnzhD3Tr0CJ8qiWU433GH/NI3E/scp96GFXiI4ogEX8ebwSF3We75zvBEQXpM4NyTTGQDZEFOvwuiFVQiJT5STaVxiuY0Negd11XzuPgB9Mi9wkbQTuw30RFh2WirhA0l3m9zicB1YZp8cwuchzK79f1GZ5U04tR5vizjR5m2kEKRfs6tqPau4m/zweJ9qwfTMkR83J8YgmHgPwFYOsov//NcX/7bBUuY40ptITY4/pwcfbp8viM5yUv8Qy7pSs9sriqHv6BQFXO/JcsMpvoaHWKOmcozoS5eXWgUBEVI7k3zNrOZT04qp2wsAobnqp6d6k1J8rfF1APmyJgfTh9JgnVGSgGkv36WLi677HJ0qgPPHtgmkjfBINOhZayMUhZG525aykZC4Bbnx40I4g1ZEmVEFCBw12aHOELS2qNQ5uMrv+b9w7mSLesBw0aig7ADnBIWPlwY82E7QZ79O1hHzgbRh/NRaFzKJxC7mophhWhU3+pIka87EGy9n8HIq5uXsYgEYLf18/fKEP3qHaekmPt6xO+6ZtaZi3mDgFy9qblWiMtaaIvyCuTMpUk9JyJkdN1HeWX9EBrTaplFbXjrKU0rKyDP+4bk1Wp4RUtu/5tdiM8sfA3Dio82YfMzgw/7sKEYpKw+eDY3/aDEnTW+dnnp3zZl9MDFY47mYA38G8hKw+n+vyuaOyj4PGSa3JszYKESHsycaVT5/LMZXnmC/i3GStz7qws2JkyMdcU9AacW0y6EZxN4N85qfIlZg7yAGnx7qo9eYeSv2ZX46SBkoL3urviXGoWo1gL2Rf9Z9lreXgBErvPEG2px6WPVfje5L4B+mJwva1w3/yBF46lPFT9qnujUT5D0NX+IQVnK3OlL8GoEJxwulDTj2D/Bla+qmPrx93srqyr1kFi9qm9CbCNQrvYG3wAt152OoTjITPEHP5cqOGKraBXGXWmaMgevc4l6bG2qv8hTqAEnUQ5D1obc1M7aetIvBLtE0c63/8p51WjcohEDwXeaLJI+bV+iT3xfh//d/splR5lLtQnr7yLkdG4RABCuh9EZK01FsqhN9J/gxgTLdRqqw+ySzkSKdPH4ONIWLP4KlSQLkx6AykPJOdyp/EC6NBp8tOIpwhvAF8dtFQ//D8ozjhtApslc//eJ4/cyjb1ExvbcuL1ATMcjd2x/TpVw3C1fYsN7iUwcUE1vIfJ4KMurszDGyAh4x12xz4bUbeqmggazlSxHjW93Y6YCvS8mWt0uOkIRkbHGOOIw124eVqiRQILg/qAA3Jz9sw59fOIMdOy9uboGWvdKfiBePGX3XFMNMhwpbN8Naqvvx7GMe85yEPpxFlHpknPqtgC+09me/aOcRij+rmb+zFn+rk7KnmsI2vxgoG3u3Aa5hVn1hZw6WJMSLnabI2OB7J4jkwhkTTHL6wWbuZK7gkfWsY9iNX5LrK7WFiKTdquIfULisvGbNjuSu6rbeHoGQARr3pTiUr9+14yhJ6EHuKUlI5w2bMHc+u9fP0ri6fumEqPk9NitOnez01jjkQ0L00cBe+42m8S91lGRfkacd2+XOKZMIwRubVLWcKt6GesSUS4E70yEF1R9wCiydeHgJJczf6iJ9p/LNMlss7eBUQA+H3itYD3QsYQ05qCsufS1dytynumFIh56sGG1p3E0PUe+L0LzS6Ezn4+ritQ+QkWLBA6FDxdeSM5Xr4P+shR+FdKvP49jzqTlZqhYaMSPvx1e3fs+l/jWYd+HLVtc5x2Mt/yvXpIZCRgb8LsqBTFrx1M4g4QXMFX4Yvd5znHc4zRUF2QooUCuw2WIBKNvaruPNfIq5pwY0n8PfJuE8e3t0vEsTC/VfDjRZ9LVKszBAaPgLHoSwsqTxfElOhHWEBqQ6OzqLEt+iqk6fxtchk5lzfgIGvrVEU8bgqysAwa1U0a1FvTnFKVsjAxceJCq8xN2ykLt4ZjY50jP/v4/797g/StncVTZSfkfgXBJ2L71GiGb8X/eBgZaLw800GVpCwnrtvpp+WTL5ybhfgS8wBtK8ec9UiY05/gy93TqQP9XTmaym/J07spIjv7wBAE4qrAKzrNQY4eqXqto4SKpZ6AmfWZkE6OaqglwJ6KIwgIgJaF+dVix0lI2f2uw7bdX8+gKits5C9c+LN7sd1ZdOEdd6YraghLeovUcR8ElDrbHiJm/2Wm2zwP3e8ABy4yaRaIXoBZAZjneRtEC/H8l5EHh2cfB13R809Nwwn8ZnNV+bNrrs291pcPPa1JdvSeLTClMAxTOj5+ysViUK+lWtm3tBCD9A7KQqcEJ7G+h0IM6C0prn7Y+Rt3ewdtoatI36TaxdlRB7lpbGvVqoh/DYuHfggTnYX8kih3YU1EaMJPrs6HATgNROJnxo4Ae5E1K9ID1+wHQny14COtUVat2Kfhbpb/Ci2kiuzz0pCwktwbfsIjFC2cxRRdcdIjOvW7nkiJyg/V4OxYT69UC7LDTZqUMHdeHpqzlpxcFhIlRtWueiTLcduy4+wj3ObI4HWV/kJ8CtuVQRjlC7tNXYLSQD010ALaQsan5I7865cc+rD6qpcBEmB7nRDFjtOFvhr9FnJRwAF7F0d1uJDR+zKvpg+CFU6+os4Yt2GByBrx9L3bw1+A49Nf+p2Ig4wUF0LIZ0ub8Vo7KC4JAVFdH/sqcisAlbff+VtxiPCtQDUUESbZvA2seG9rmkkj3K01SqzqvtEaq7hXazb10E5XY+zL0UiFM89NJaWNvxuqPmrd4jytUSh52it7GkJQiACjvGSnPDhX+5tK9hWCNEGVbCFMD6qOGj9QrCMj+7dOgluRYi8TZoxLlgsLvKMoJtNSeVBsoml3ERTF04DRoTUua57LK+WAgky9d4X0OhPvqIOcP2PRKdPCsLc/wLWPiOvnxLT3ptYoOW+FdFiZTE348+j3EYgFxtpO8m/SLt8h+tfQu4wTEN6wspffKQbjVcsL4pk5MDLKEk8BCXmE5qdU9YTRUUtcv3Cedodw3Dh05B1rLEUx+LVK7CjvS51QX5n2GI/gxiozsYmHd6CNnraID5kjGBahb7xBgelTqw03/jYlEHT7ybjmyFIEX3cubsCtx+yScLAplD7P/remFJjlWA/DkaHjcztD9FADJyzbvXy+rfXNJpIR3MpDgJr3MKEiqEi5OxdG5v86Te4OmsfMRTz3Rm0u79ToVeK3YLQm43I4yPExR/0+t/aJciPWrRPIgOVBahdOjSil8jnJbmu1uBMw1zfTND38Lzl/SttBcH9FiSpZe+TonznpPRB5M0PJFYmtD41MEjqftvqfowZn9urgcVTDs/sOb2v6sTFcK1Nu/vHHuBa7PDrk13RWAYXYorq8T93hu+/6t/33wsDzALUMPYjBMbJnHLNDmI6qUrmM3Ryf9VuWp6HIIN6e1h20kZsqYRpa1X5HnWS9UU9/NmQ2yz5OdhPoJHIHBThrYXEP8Va1Zn+Povmw9cCtMRsNyyT44kuMiAc1UsfSAikpvlQrMEqiMjSmBEhLzTGXnirAwLjHRGr2MkdWKoKnWH71z5sx6yUBaOX0dIqoVE4Eg+Y+PT85DyUXmd4Xgwr0xovYzjSqb11Lk3neE7Fz5+EDKBk6Mbf/9ettcWRuKAk0HAQFPlWjpWnWIuiaL40liVlJ00NWhyTBA5Br4ygKgzvqfOiapDntPsnGE1K5zfFWof9LMtl/CJ8qzy4Olj+74UnLovLSrtWkKEJqtCEWgqIyQs6rkQ6jaILvYi2rfYM8B4pTHHb2/kLGhLUWyxkGYSJHNAAgNtNAK0M18fDsixY87aoRW5QAwdH0gwauBURCCOh67tNkHEh469S2Zmj78WPjOrTmxqQ/qg+6wkJAo1IDFmmaID8e/mfep1m4YsYDaOM4MJhNk9Yxqa3VxSX/61Ch2gD6Kig1QFG+EfYuNvwhx1LV1bz++c1BfUR/l30J1px/sqcT0nr2o6UPmZqiNIkWh3qjMzAyq5ezdAVWQQ7cYElLNyew0ZMqntRfznlfy03jSyv4goT6p9Qtak2Zh3CVns0E+/qZsnJC0N6L76h1M1JntR2/XP8BMJAHXw8jVJ/frUse5Rl6hUQI7cnuQ/SIcdFO0hidDFM7C2Gk+qQMiWRZ2B6VhzRnZzkjrgpYM3THcOFQU8f+h/MaAkr9XkkY8hA4Mpz4U5OlD+DmVLxmumpge/Lp4Cu5NW83klRL+uh5yjd8L4fADnI+NJ/6uXwTqrcb8k7kUrowjnnN9F3pe3CVWUa6xeYpbLKT0MhFOVGDt3nV4iBUYnxBUP5kxRD4VFJ9OZl1B/GsBO04ymfrdrzAoPxKPSJY6r6CpolLNmR8CGplyQ2gueQ3q4wbFZ7WpS/Smud+cwvenNhS0M7W9G6yXLTm4F+cmKp3GDayFjfYj+oei6T+wjVa3M/1/+K65fXThw3s++ire9bThKye5U+zAUc8iGHp8XYtkmpv7paQTzWHVSsCSflw5kRTcHjqQFCou+PdaAcpXtcPuHdy0c9WkQ0lEI9YmPzPkarWFultGTRBV1rfSHPCv9o0vdBkiJe6s0ZNUXalCmpQNO+k3uZLd9X1bNqA/XaA9W5Ajp1G8qf8Ii82sZ4hqQSdF1D+KOALmbkgTs9bV0oTzX/F7Sr3V6zlqJ6XyAKic9jZK7oHVf+dkOVVwThsYZTsjGQNXutXSrKOfK8Xfe49oTjYWArIqSeNGMRH5p87R2k0UZl93YSatZX2HLMhm6TTndkO4Tg76wVI7dKkY1xpGjBQaDdO1BZvuvA6KLzfRslb45HLkfaj6uc2qsfyG9LSkAouHDKNpII94nEAPxpjF4e8GKOZEVSBBYhTA9JWDf+2pYHNM2f/c6MJvjENZjMsfD35LU3PLzTiNE9pb9fJwf3ja4X+dPNhhu/ESBXp1v93t8XszbpA5VhRq7KlLZu8w5U3IcMKDyMSW3SEBAnrdgkX+8tNYH65875bqwKvDyGQ86Mv4Uer17RR/PJLUscYXndc4HzdX6xYgxSvtQ45FsgZw4x99EIObON2tt/CAP00MlSBjqn3CBlDa07623s47ksBykgC0RluM5Whv2juikYGuI+BD8G60dZhdY/Mgx1c0UUSuCQoP65eIlXQaX5rW4sQgYUUcK3ip7Qdm+DTE9UBjEEjwrx3ZBSqnuxTQSUTb51eSv9dhS3nKmfXfeAILPqHUGkEKKXiYnkk0SKuwvC3kKtqKL9X4pFbcrB0jtw0dgc5Imb4YVpvDJZDf6Gtwgco/kBBKeOAd4+TVLi8OPWG501jXanEVqsnWu3Z7i/pUbaYGEYQE13dgX24b20SL25WsmmxSOq+wvdUO+D4kJoIP3IhN7wmnV/G27LkwSExJxr4bjk0ozKVzPilCD9FZVrmGpEdiayxnJYqZLkjjtRJgtYV9HwBLezHQPgmtWBK2iH6eztMN75n/vniIpveJHXKaA6F2wJXf/1iCFA0bgeQBGgLiElbLimX1j9tEBbk1gIhwbJfobrpfEtZfssDr3N8PLnXVQazPuk6+UJJV8hUGhUhR05GO+cO2Tqq4w9KpLzW8ytFRhGJEjH5YcIlDrYtR2ex334tkYnDXcs/IFkio+S24hjr9DSHIoa1cRXcn9TW2dJG5Tpzxy7Pc41Y3bcup/u+7DagjJXhhLtXkDXpoCBcK2+hohmro5cmien7T76nHt0IAo3Qd3Ww8+phCrDbTP7IonVZd6z8siptkq6qmDkwvH22GovMxPV/CMi9NV9y/1CvJW28JQxgD1nUFNPnnXrM4joccqO79udympSzJH4kBotny04U0R4zUc9EmOj+j0eDgdRGsgj03rAp1f/heGSm+GJkyYVZwfqFAmJIA5BGOqF11QArV2NR3DSSm8o5uK+3VlGaVtLX/fxldLkqniVlMI6hhg3WQHwImq1D92bRGP9S+hivTuRWKV4daVsW1VpTIVZ9XWvJ5CNRG7CH06E+VFxicSdxX5TLOWCeePRlILlKxRla5PthhzrcShYbFT7Z9px/2GbY8xbIrT2pJ2IIpVrjRNoAO7of8kZz9fL4GkR5bJ1lC7PgQwxppPeETAQLVOn4vzc84GaKUHuFS9546DWauGNvngnjLhYBfPd2AqLjv4lwsUhuRWzigvmCCZQ2wsnGFDMvGavqZqDTyFLSJESbWZjAFCOkDm5xDontmGwa/Eq57sXSlXvTB/9HevdlZt0e0MTGIJ6ldWSu/7JtD2e2FTg31YVR8Dy0rgT3eIKlvw7g/H6oFRhWBnxMP8bNMGqXPdeHvz8swnOY+HkLodcmPVY/UUgo7mx3FF8W5vcxO6uDfBYApHvvgQJCJsOqUEGzWnqbBvUGdSRg2HIPoJdeLU0hTFLgEA4nJJE2BBg1aJBvxE6e3rY2BKdE9jPV6kKBsmXKDXdRCokQnua760cPW9yb8A0G0pvIUYFoHtAC/gO0GKWfnFCNF9hF7caosJgmQliQGdI9/yA8W3Dhu9AHIU3j9oPcYRDNLzq9R8471IHbZFe2ZhtV99MpEJX/Ny6VXsI4XXh/TfX252GSild4rjMculVZqu2Vclv9WgzBkgfYMIpVI7+o1DFQil4W+SK//G2Wh4rqvLHP4VOEKThHXWlaclsghl7rsngD07FYucZqDyfNTO88/CuH6qQHg8M2eXRYRgb/PK30ekE7AaXJBNPIwmKq2t8giOY5niJMjp/P9rZM5MRLlLg5cmyrZvK9yqoL7VJfTynWtiuMpQCMfff/W9dnnq6/dNLF8uWEilOQV4PGVg6t/pyEGC36VXYlOc17EvjvP51I6XJ7zLsB+C1BaJCE/HYOBb+0ycBgdYBvtgIeHxUJ4oIA6nCGYoZLC6Y3W/QgKHAyCJJSdIZYhquPTU1TnkhLKHddW/ZQ54AQu2YyQ72sxhamzdzfrKAGmjPjwLjkox4lhqwh4OjQ2THPuVRQkltHwKg5D9sa1xrg8nIQaiV5vSZabvStuwnSKUFMVE8gncGdc3HTxlMVolT5/bD1+xJjGW1TLxwGVkh4gxLd0vShaFfX+bAHihYxWHwKQmWmdIrM0g0WQHZwVbqDrXlquMOa1dkRaRl7crzlqMcLy068YXX+Vf6zpXetuCBNKMqToxQ5LR3YmZo/ikHaK3xM11Os5IQmAQheN/2NXtRb845PsOSAh3gf+IGrx4nF535cx5hLwUoHPoe4q8KWEZxCQneYAXZeYdr1jAsuSKps7kI/iEHmqKuEopKJ2Z7E8u0cXX3TZmXmEBLCkvWW9VezSXEfWrwzgfSlFHYKsAOqrTa3Kh3uTntXt3K3PwCYFjqtkjwmPPZtu0K91nO4zAacz1sHACzuZnJbdXCKD9oQuOMcGpiTUxdjJ5V/JWBPfMIX/BQmTR4TJmX41/w3b9oIq5H0tR6uFMn7DPh/kEhiPp0QssnBQJY+e4R8j05thOf473bjAPjkxHkZktF6sju4NuIwnA0GJUylfwsK5sEeo3hBshJtu8sZe+iP9yucuod9b1EXOZG+0YQwqgnny8hq4nElwWJ3dXGw1FyBVFAEjB9RwJPRnKJTHPqsetmAxzISMvrQ75iJLW4aeMFV9pq1EpjuN6J33AaFrYF15BppFccc4iaabCoC/sT50u6TqWL7HKjIUXUm4J3DwIwN3mYsS44T0L8Gyo76jBuvbA9mhMi/CTuzolUuYpegZIAbPq1NRI1BPAWIwUCeoCe9LiKq7S4L7R7K36hqbRoW44ch4whdbFJmFNX6zp9+J+P4D6Zy73nfY4HR4xTyMh4qTMzGM2jr60OaKXXYEAVmoxiCYxXnpzUhP1C0zg1uY+vjOSDXKcGkeCO5du4YWLSelRZyQfO6TiPfz8Jwt6TV9tc99CjxAHP4hkmopXXrLO3Id0WcbVx72IgCrdSjwv2Im44iLlU0r1Q6lpY4Am1vKdwIN/avGia8TYSRIDjal044Olh38qWgYUBp0UP44E2qGzpqjgTsbu//JzcEabngECR1wcwQWoQyhJpkeZA3+2o8Wfg77IKKKLh+QFNhd5Xvyh20dBN63/VB9qIrRrePYBi8uaeqZP/oAH1dHu4eI7Xwrp75HBevyKCbDZm+QUEYgwtR4BgUYWGGnZQUFoaMB8ayjK2F6HyC6ezwVJK2fz7lCnp76NJRGaQ8bsD6+g6aSlkN4A8czeZG+Y0KTCdM5DHgI/g2ETlblwuoPLcMQbPtnNPURRYOpAzfKaYbcZJ1E6vJxWbAwuHLOIckSlFOT63cylRggaM1
  orders: {}
  post:
    umpire: Em9IiNqCcks2Nybjwsivm69TfB8mUUxf/rzwwM+buTL9mkdaBJ5E+wQPkJYls93KuiyQRhIcUfFEoMisOSM735NlLvAiV/o1Gf2VzfqmSEtclL6q+dQBaGqTtKmqb0jb1LBv4hBD9pq5ItZWyZ3O1PkGfLiAZc08AZ6ZYIRKCpXxYG7QM7CWQnIi0CpDBvaFG4hUpIGROuNuedmxAVDBBgq4+tpDzQ8DWM8Tfys9V/Aq8eD3CE3skVTbTQI8mZ0V3Y2RnwbXeZygTAoGNpDDOoPuJjQFPCgrlrNGp28Hurzu06KpgDkeyLa9rCD8kEbLkLTnxZFmKmMwBvslzhN48X7kDjELKUf0fjx+1YfddxAO4NnvJBPazXbk/Bp7IY3IB59Pz8G1AvBkwLGwniFe+2dQZKIiGaslcTEb7SDIxrQL88tONKy5gTePoIkCMpQY8nGFmTWJ2Te8srUFyvYB2rj5gX5zc1YFHMDCgXY2HnWe8vO54MlCjS3QkBRQLpZNYpx5i0CLsGxD9rIHkr/n3h/UUs/HRzM/OxhC3nKbMtTCcl3E/B7OaVUBeHuSjlMGH5qIR+5bxZ1t+wO32ZWnMYDr8mpomcbomj6QyvqOZy/1O8X/ivFK7Bek8kwxg4NbqBzGT/Vmnn31JzK5Tz4ZsAVQrUeEVBu307PBi51GjTJ12+XlNhe19nbdiFRN4rS6wV9BgcUPaoYrQNWkTJr/gM6n5u4/hRm6bfhdV/jUEVlbjE+b0kzdSK5SgeLS/sjPnlKK9bb+nGUsN4PGl1cWwf0FEDj3RDCZC7pEMxXZlI7rTr4DKWdgwZK8X0Wut3KkNZ+ailiH63kkciNRtf5iKtqjuL1j3lAiWNioFkHi4sCShBugDZb77fNMPu6Ji9LPRAwSoDvDcwfmrMnw6dRc02fhzewsYWBJLDaJjODkHGYAKkPG8je0vOKG6wepo9ZFcXeQ36OjLrgs+mD9mdReJZFGD0Ku2Z+X/85y0cTBsKUl0PH/r/Y4VZoquSmrtNmo54ddn0zJsbxDTpizCe4ER/IRyzrpc+V674v7oowS6ESCEZyWZgBwwmejV9Bpxq5G4kLV4QppYnXAoz30qXJu3QDbEhBa+bXszLvcN8mLU2jGJsvJ0MkzHXTui2Q/SSs6oxg+UIcs/Mx60rkBouaKcSAusQRuQ3+LgsQlbBkVbbXq5X0NIbX3YzAoMbe9tysbbrCZAzo6n6YINL+LXEZUdBLxLJxA+ldV0HKUTMHrM5tD2INUxU9wycOPPPYE0TJ07uJ89xnrD6a0yLY936K2Wh5P0L5XyXNL2YA6KxDnnX4O1mn+ydxOMJafwGThP96rEEX3l95fqCnA/cyGIhlzClHCbK8auueDyOzvw43YF22355ZN9utmNLCLsst5rapopmJe/jQHvDyGyMzwgMoeNyNwQlpb9LjqyGYfsOVoeYW8N9ILKwk4fTEjjeKVZ5sQlyvE3f17zX+Cwlh5E7dUfTEUwiMmUMqQhoikANQ6JyJxk7eZ8KwydA5VKQEvzclesMjicd2dQw557b9wfXZ7rd77YMOfFkGOkURkC35GjZnZtE2JZhLxD4oSNtZendPyem8cq+tGfmECBnN/55el/EI+R6R7/K0qDw2sJXJDGs9qExwqrHVhmJf03/AZn+OefVw2c1c1/LsigyBqHNDUszktS53ltNph5NGCp+4FvXPwKOZLtUV6FlTTZwPlLacTYNA5plvVcBY5NmFehme5AUM27WHPdvsDTy1nRxpjl14PHL7qXk0LUU36hncAdrycIa+TKBnHudZ1tz+g3Vm1bvbU4EiSQkKXwYnSGLvCA7FKTWF6w1DT28Z8y+l/y9ns9L+55LJw12XnbmSYTmj2etKS5PRydCWukTd64TIuWtHiRwplfTf++a8XIwBDUX7OL8TgEGBL4gB0QxdsdjMrhM2DzriwRrimPtRyx5DnvT+4qZbtz2P90VbvOD4RvYJCm1OGE/sVUPkB4YIeIqZvVGa2FL6MCCBnC87Umnu2jJic2N/CJ3NxDLUuzD7Kx6ZHrplG1YYIFDt6cTo7DTJIR6oPvVAwm9wDwLCyMCuYuLXSe0YULmM0IHkv7IWt6li+ASH5Oj6eZiYtmbPLx8rmyh/YszgdhabUy3y50aYuWmgDRE6OgaAEkgB2Eaz6L4GNRLGTXX2z9l/lG4acS2jO6ISNAaEZasm/zd0eVZdxKuA4YQQJQhTBWr2eABJnf48b4gHwtvYVHGbvLtinMNHEnGlqQSgeX9WYQqUbaQbS2x9d1J0dfZqxITaVPzPa7VW0ns0qY2iEoVSTbw1he4x20gEToKR2UYjHzbbSAc4hR0mFyRCFBWOLR74vZnW9Zw4mVO6UbBbyOrw2jULCt6f1Knbrw4ESTdn3/Mjv+zFz5Y8lyxTVB26NUMljY018psuxc4asdLnP1e3O7T1q9kXPdacSD3068y6XGbo/cq6ev/nQb2zzHyG2e2kzNoyUSq79G9K+q4d+9Uv7D+LxU56CIbxMC9kUyy0zIZ37dpXnY3ifj5/Owc05Ukn+536C1Tj3J5LTj9GW4/qgjAn/qTes9oVRoU9xNdrB8iWn0YGZl1wNS4Ylw/NL0Jrg+o8e19zCmkOZfRDxQK/bS2Lmtas+eaOAMPKDfCD3uN8Avy9nRE1c28CaQF0XeauFpdcoF5SoDIJlMRiSHThblCuRUh8nehJY4PH0DVjizLJhZCr4JJh8iWPNu1bvFrfZiV7o3c0XVcAFs91/Jf3UxnOXx7uUyvE6T5Pa+484gDosHn5qH8i816ysUxWfMUWnm4H6pqxkpxk/mTsTGmlgTsZ5QXocu08DACgFEp5ExmrOoXoKTbUurGbJQeJPXFDWKW0NFnN9YUzTFr8OYiOuFulvKv4wSMrV+F1kkZYRmQUbJ5//dDUq/bB0K/YF8x3HhtOlpYTVhSfB6GhOl+kHdREwDpRhXOvHwyzEvMjrHbc/3mGz1GUQ1QNla9rwBHQ8zOUvCrBsy9bmSUkZBwsvQsVPJUIC7DsuMBODcGNCEsDrveXl/APsQ5Y7vzdVgHZ8JgONrRZXo7Xgnrd0JaVt5o5zw30tKSklIlnng1My+eFMmp4E50QfjvH/CbY/CKlbldNUcpzFrU4hnJRj4LPHB+OUu5T08gctA0yOGcWuRZG8gs0h84RB+ebEyhzf1FMC45afLOam4ice5XZCAECVdy5rUBBYVn4shKdKzqiNo6fC2DyNFkD6rbcr4P2gOiTSUQ45ax8j5vo/UibCiFeL1LoGny0iSKJ4wVmrPJR6Br9Et9t77+c0o6RNmPZgumNm6azu0E30vVJIlLeSTlCS1rhrhelE+DAqflTeofWHSY5eLsAyF4dmBa7CD+a2CTStV5G56Y8UbZU+zwCl2ZrdUAAP0pjXVPfZ58s8+fXRwgf6SgIqFTGxNUZ+mFFWh5QhlwYfo6bmy/RusEFnP41CNxc5NGgBtzU0zYohcsJr+beF5Ov995/QiIWRJpjcWDfNu3SbM7a0NZOr39CeZtOzD+XjACblehmGPvjlnGe1jmgNafXaLCf7P/ze7a8ajdPZCEsiKQeADYxJhX3QV7Zhf2MBsio+8BmOLKxjlCG+VOWzzuLr+0d29MUjofM7Vo+rK9Msh14kA6ORAksfdgkZ7Z99aSF9ITc8BN45lcVGaVHL4KDI6iOpmitemmF7s61K8lCKyuJPHVbrSRO9Y8d9ytKiyMpaYI+Qe4m3AU988cuqKwI2I5ia6BADOvhgmW9Bzj/hZHkh+HcyJhLzmjdsSCO3FMAW/QeZfsPrJnsbtyqGiGMgTH1CKO3zoMLNjtjzGZpEzOFMv3tiGsDxHih1QnH4lJ9zbsSJ5icPcginXU6k+WfL7pAvEkUke1vEnlb0el/nvYura0rkO4wgDwYhhVOnJWlIjcRbfPfZU61SqYhyNurLdkVZZYFRSEcOxTXB9a+dAULsd0FY96vwA/4d0a2pyOfMiruybyVguLPaDGTN6WIZMSbAAwW/VI+qV9w539WNz+OpL3yVUlHcrlLNBjMZL54Ixc1rA1PBaRYsDHn/VwKh9wbGidcZEO0PA15bXFxJe5Os/HqoSVsUBOkQGoybzuZM9pdI6tWpgSQKwuhIxRl57NElwjAnvRxJl1bvnA852hsQWkLqwGIGsS87RJpWD+z06qdCDNTBza34/P0WJdTQ1Iw/KBlRFKGr7p/Y0q/7Ty/YmcvhK0vG8ycN8JWTD2nFMF2AXFLok6omwI4HXUnvFXfNNVRPuSy6dKGeNyp+fdYtyp9W0ZzUyPBO37xV+op0FMghlYwIP7VKgu4S/oaeRvzPnH3sYkAOAJttCzQRV84NtSoNk6CuvIWSNfTC8d9TY3uuuvGGhit0GF4LttuphUjcshVtV9tsMse+xMj4/aTd/7iZyu8+EoR0W2I5yLLCpXffsL/z+OxrJM9UcsHPOXew7khZUB5pVPvcyHtzfE2mahR9OzIuaLWFrzym0z7xPcE4hx+my6uydqC+nWHSzGMf4nfLRksvN0cSKCxkosowE4+yT8jos3o0CfTAk21rlyne2u+F4SJzGUFQaOA5MMo3eUZLiJasQyiwB7cawL5eYAXrhP6KNM1QD2/EEfV50B0bYT39SpB0dqN6RpQUacJnhVbeCIKGMvKlYqzxUwS/3fpQFl/9wxQSwzwFbN19LGhyFPpeAXjIp0DJ7Gq7kxjf6fxR4nj5JCv4/mqE5qWdx0t69zQkig6Fd0evbBKvoD80yQs60/RAU+TmFwPy0m90fpFBuNPksZ9gaOJ9fxSjRcuvGwRM9/5UrNdFa1QAoXFKTFG7foMvaxLxB0uVPZfWugSPCr2OgWfkQ5+ZA6FXHV130XB2oRHH/Uo02dB60qMc9xYGsInpcWDY2y4qXJRAUfOyAqtmByd5QKL25YFqedZ9hCX3YYmIJxgyuWT46NvVEpDzeQZgBW7GwEWiOOXoT0epZ0N+zN+1ZzV6e2AfTHkejPnIlNzT/iAzNwsrDinTOF7Zv5iU7s2u70ulUyX+VBAsbMgQsl/N+sUL+V/L1xiFrWwFoWwkpkdwcKdgoEXf/BOWBKHpJAkwBxG1TKbaM2lrNgNNYy6m7lA74dpcRzeuyDhbpzLFHmUhOFYOTkbESv865YrKYYHf4VTan4YnfOb81fhULUKO1Dgk0eT5UDGLz43MFNeXirXQzSSZwVLcYmCyjZxv8r3Tk8V/MbUcQI84DcW4WMSFusWF9CqLmHhO0O/5eDW6GFed/GoGbZPBiZSGZokMqypJNqYa+yiQVFY4AP7FIvhMRWoSamWzNVE6WYwOPoMIC947oiospfF2wyDVp9NSOm+VfYhZWFNfxMgZay0YmDKdR2WeafLprcdzDYaZajR6YTfzayUoZvYsQSHH3uHDgVZ2bINZsXbYzhcFFz/+yM78toS/FyG0AidjE6a2lkdfy4fpj5+z7tedqkv1bnI5Njg0caNuNcDp4UFPTWZ+o63bsvtqZr6Yxe1cnRy8eGgei6P7+lZiV/QeQfdifBj90BfOwQfOFO/rOlXLOZfz+0QCobds+ER+LpeK32I6Wz1dY+7f7tiilFyqZCXGFXWqGJ3vh00dVTRQNxEHHQK7hh+JZdPU8QbxtgNxKnfrwZ+Qm1RuaYSRN9t3mV16sXXzuw7gLaGLVo6vRvE5y+0inuHgS4TwGHmSH7JkqihNL/g75uJX8LOa6LJMoDqWasaCLtwSd3MP7phWEqw+YWftgJqt3PJ35o7K6lek6vO33iOG+VhagIk7hgnZhHjL8fARBZ4ITKcva9kJMLb1ueMlkC+3tT6fv6KPlTQ1nzFlc2n0XX5ofWxk4BnzJxSQLhH5r8a3y+x6FiJKh1wM2fLGq0jrtQf/P2ab2OLVUw5z7spxouNIz16vHCtQc16uEmUSFWpENT/H0Pygp/Oz9gvRNeL+BDnIu5y5FSwT9rhF9g89+M1+LFvfHqFAm0OIpIUxQ7t2r/HxPrD/bI86POFfVPl6Ll+BlVT++UCGmfhYcHBNy/HKSYHFO9+Z9tRL5U5gQ2KDvMrFtf7MBopaCuUG1eQ2HaloDiAJryHAhPk09T7zZR4tZ3irunmFsHyCVEQq9I0/1L8wgqbnWAnesjvtJVRZ0ZnG57JsSDvo7QGx0BQvtOXUKyN98B1mUBFMfVXP1JoEAj1iSUwelyc3kwhx0CEhJ6S5sI2DCsb47wwv8kzmeTgGWhOVNIcXLNOva47L0JZMUNW0O+npdB8YoSaBWuqbWRuq2L1Sm9UFxI8YLfGZ1XEeJvRZRCnG7MjB2WBqkCBVVTEeqqX016+70vGx6iQZ3B4fT2UqtAJR64uMESaV6K6V8aGHKlBZyiSPcuoWytO1hfbYFromba3m1ble/UYgTlAn+rlmU91TIx1ayEEoB4TTTFmKlOBoYw9qfDp3jDoV+paY544hPQBCPpAopX4uVHjLi+wgrMBDEUud2284t4IzsQuP9HV3jseP9h5ihUwTl238lJqjK5OVqdRntaBxDdjpGqFdSw8EPihTGEC0yn/pXCjACaxxeCD4Q4s8eiQ9fOO3Lakkm6wU5p1llgZi2pJ+/mGmDdIV/kFg6XWtsxZxK4GoOLRiORFj4feH7qB/6U2aObosCWrROJR0GCJMX5J/NefR8EJiL+jr71JwNQPDOuY3XZlSh9ihhM2OtcJSy0Go/XCYOy290aNW/v1RqlmuLXzLxkFjuSMMcR1YBYYHI8Vro7305OoMX76ccJL+aIqhOFTiY9ZvVSni1Fi6jiXcKqIDdQyfy1M66ATyFmL5G0gnEpofTua1R1yNHXWLGd828YZwcsgd58bRhismmWcBNO8vv8B2Dbjvl8W/yOz+pn2xWGhk7C3r+fD7zC4b3hVmaSpLhSZjcwn8Qrpdz7Y+jhCsZpgNVTLNqrwOEnil60tUJr0SwtCsKeR+E8pmo2f+XtvvA6xL2ipw+no6txWSTGTFlRc1p+8L2fmSYBmgckrmROtDsKG1vZogVAagwNtbjj7dJYrGPNM9ysHj1usgsf8nH5NfB/4Td1IfPD7BNtcj9Y2Ayl6x0jw9/DbCXh6iZDIUdz4PsNsalTQ63ke4FjbkI+7gzj+zmxP5R9sbHZ0t4TKyRcQDtS44HUQLkWbhvd04spaC+z6OiskdBuFZMpURTCbNRP1D1wPb2y1IZq7Kjqyx+vqRK7e38Mth1kpD32kdVJmyYNQoAbADwwx9clPn5ZZLxxGqfO+z9Z7n6+47Nsw++e+jEz1eOIZ61LeyhvH/Y+Qoa91GNUkT38gEWy4gOnbgToOyR4K3SEzV/FBXOmD/q4I51p66mxoxnI4+YZIGLSVw0xOf50q2jJjPdHdFWgwKJCLFn/PNnRWOH3GD08zd92HRV9A+y7byEbUhrGGCpOhxzUF41+9l6W8S6qS86loozsHTAM8Z+owTqVGxUQ3yfy4Ch4Riz5JDD7gaS8khackktSucU+lyzx3D3fNHMtj3T//+CGNFXXWV82n3AJs2bGtiexmAjxQHhqWckvN3ciI04rITeIQpb3Cu6EfsCkjL5yLc/aXZQgWAF02kQLwT0j2ZREQchmQ+LOKRZWLoygQFlkIr3erAGjHoFOa8KYfGsgfGLI076lovjTX13gn4Q/bXlYdXAAMzvsN+NYQ0JwCWr23uZbPhf0/Go5uhrTlpsVEkfH95rrF1KkR+KG9MlkscUjA0kqAkAzK6KduxI8iVzc3r0jwIg+wbx4Eeh/YFUYNGaKiYQD/VoBlbtnTRd22B0yWcfy/0yNELvExZ7yNPMeiNOOQ4qoCuO8E1IFpLLoEnHQU5Ex+d1R4GTs+l6xH68yHiRDT/q+bfeM8QwfrcE+VASSJzLjPai3BuMdONcT17jQ9woNRsTKW4qgzxX4t57jth9nS1509HhgH92qSUeMC9s6CFaOcKQL/7oh57qJ1E9UXFSExQhqfqEEQhO20UUSMdogoR6xQJJ82YSli2hfvbL0KLVyX/XUOLXIZUR5gZ4nPWT7s6wctSdQ3+MyD/bxosdd7tWPYQpWrZxGS8AVEBVCCSlFr1zTqrvQH7rFxU0dJQN0YSS9dzKP+WC/gRF+FYbsdUKXcLTP791RiVWUOACFoJaJhX9rU6R2hcU/lzVetpdpaArzKreHGkJRrvmLCaGaN40wy9ZP+n9JrCYx6Mu42qVCGXnO8caW8gqQ/jry/3Lvi0C31a7Ck9Pc9eFZacj/85Amq7G8GtRCg/8T9Bz5LaIC8qUqZV6Qhg+8nl/7kyyp9E2oeZ89ifbcBQM/XWHlEGZG6T9eyXbio3MH1IlmoKDoczi42rN3HPoBUaOa67AtUqGTx1LAQsUiDGDNbr2vC8rmmdiCpD+XrELtrECw8L5TmNaBb7+2jG4D4UvDlC0G1uRHeU8dwcS0Ca7jD7MSv76Bn9Te6S143WEPqLWa8KT2vDZCETMbwgXPhCQpJBq701nDQ3v9jXtNk/3ngV1fGPcd3PykC/nC1EENd7UiNGwXRfqqZd36Tv+xeh3z0ySaU/V2JLFpb4Jf098blrvVnGCFV0rle3qchbi6IadSVCDd+Uv6dHNkeZ5KiyyU2TDBwwoLayo//Ox7wPJ9PsTK775HAHJ+iacQD9rGw97qQI5Vfh1UA4yGiYDagsdV2tlekABChcKD1hNYu9J8vThcv1+b8qaFX5CpriNDtP8+7h4M4ENzloeQz4m5oGBu3rLHYE9Nty7KqBnyLJsxuHyTshGSnSR8AOTfKzljq8ZIAZYv9ttX6WnRtWuABxrgxUV0MjZOBr+DmSfaxNQFaqXkbdLJVhTwquR3XA8zhyaqHqCJP5OQUQv4H/1zuOa7P1Xum/BYjtP9FwBB0aY2Uk6crc00MFPvwoiAvxuNLvJBaJ38KZVLFpZ5ac/5x8eDt7J4Tleoqk1TY6ILIcqrjkL3Tzmmh1xgDzv/QRkNJYmHmESK7zxrVVLz6wZLSMCr6/mCJ4GaHtk28S2JSHeb0e64pfZfY0kf2x+zuWNnGw0EK/JiseS4uJWE/2xLKKaL7ZBImIibGH+18dTnuQOMtJzne/Kx9PcfL03rj87EZSfyxmgL77qi0kt2tCYbNrzXEoi244HbCAOW1gTJsNgY1hOalOfIx3FcF8tyXqyRS8t6tpEqWPDgNojpoPCcJeOa9SpuPqOqrZ1tqBJrLvakfcx81yywYRenEXx0NDHDZpEDD5GGDlu19aYQAFmqk4yJfaKTGismZquH4/DkHFINeaTUIwlXtfTW9wiqNjbReEDbHr/+qOZqzTrNFaCsNndr1F/8fvDXqc1QZln+hQ3CRBxY2pNUnDDgyCfdyj21bJXRIxh0Pb6gaHH8O0wpAVmvj5BoKie5qMQ21zkHWQ6vhfBXwfVmWaZipxGBNNWR5nwZeeugH9FzJWdiJKC5nEvWv29oJOB61WWL/5bJOWnEHFt8dGC19iWYF0haIoj+CbVVx8SIgY8Lq/F+cE+l1IOE7jYhI7InIlDCUCwjC8yTa3QsBSminrnUoJJdqWaNTurt6hMwDXjDOPRCu9Qdzzc31c8xpTT2yv8hcX6vwR1w/6hD2o2JIzuNVKKfCDgjtwSiFC4GCc69iMfyu0O+WNnSt25DI9ZEuDlut9upxikHhI8g5pyhfmlazQlAVtegyMcLQmLUuTRTbDSa8WhyHXAdAasL6qPVDMkO0D4T3vyKH1lT2o8YLUOyMe8GofihUyspxiA5m6l77Kz5EeRBUptqisREzfk/7dk3oXQgUfKVy12Alhvu2cPo0iploPI9AAixVYHTyCwGm1l/M5nnQWZdDf9AUxj655QnoBLySFmdnWzfBoln5W/KtD9D5bfm3vXi3BbLM8+fvb62oisftDtxGzoBHj5lIn5tCf58Z/RzdT2wig+pBtdOx0EeVjXEjhz34kMVxEcsnjj+okJJqBgnNyTPYpqzZzQJeqM54mQvkxTehIbu/6M4xlV63JsS39i8pOR/vOre31fx8qZeeqVpW3YqAtxS466cYlTvwhRaUeiHZREcTmGpZPPBQktxfkVxIxST/wOW+65MO5K9Cs0Fiwb405P8cIUnNHMbGvTc9rZPENr9GkHlk1lQv6jXNw2/SwChgjJGGa4KZ8EnRoaNpz13bGovs+26TC0TeZ65F0P23ZxhoR8J4wMzNXrFHzietoaLbXqWPpfjQ/jcUizqAUIqSRoHFO7iM3HdM7dvhBR1zG5Pn9soczX/oOOPbjMDDC8OOFd0Q84xJfTMUh+IinDGuJe27BV19rNSAnMi4OUEBmvETgZDic5xwWcfkEg00WwcDH2iDEbX6lnchDmuwFmKngMJZvrXtADSXpGm+OGtnAc+il5HC1sstZLizWtbEgKBHG848eO/6GbaRmBEEdtlcCBXq2PFvMCM+kLTj/Phsk1gRkNZP68HaPTj2aQqasRuA7OFpXL+0eCCErU4r29B734Lr7H4TV6JBuIbKj0OA/tnEkMHwscGSsq1BWnVcnXJ7mn6vMrP4x3RBEDP+ylyn6a5H3BNu6/VaB5tQ+5hSDya/s4p2W8WcPQQ++S7pwYon+ukMujjwYDYad2PwnbqzcU4kHyQpmTzezaTJQydOEBF5NmwOnlAIw9hz0cOKe4yG3cnaYjLpqMRS0uhBv3RYOvAPEDagc9ChKhwvx+JAFOIHxMMDuFS9wwLoxBF+gBB+92EEkdF2uAweXDGYJrmZg//F020isGA2dvfIdkCnYZbuEddwWXSJW0yGoEk6Wlyz23AP1eaNgSUCe7OMhOxMl8uf2PvF1TVB41vD3H6crELTxJslKroxupcXDI0BuafVXOd6tPgJ1Lte82VOP2sPKd8+yiM1WAa/wL26xKech0BAZ4wQa+wevnPUgEjhtpGwBTC5Hs/KueweZmOVj2iAsqJM2QSNjGMNnq+ycUI0EYN5wCT6M2thJau6WLOma3t6rE8Db
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: Ds8jdQNU8hAv0F+hqcc9ljxV+wMljrVCoJXn4q2ZnLjmCcNzIgUJQ3PwiDpdqCMlBJz7l4QKtNZYmxXEkvAjDA==
