format: herald/1
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 0
previous: null
kind: start
rules: hellenes
revision: 1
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
  prestige: -4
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
    athens: OLDc2jwiQbgivWL0HrtImPMZXEZOL0lb6IV4lOxaFkJh69FpPsjfXvnuFQt5XrRXEoSFD/nY3IxR6owJI/ytRmuVrNEYF8Z6amw2ps3woVszU7MDGIkLuxqqHAzyEXyIC34swadZf6aw/DTbKEcBm0Oh0ZJvQLG4odddWZfA4fwgnViQLM2YSpOWQ9jvLt7uYMaoF5yAlVvH4dLGWl1lXDSV3qo+syOh+k3Z/Grq75OeaBeXffDEXSdF/DD3j2fOQZbCU2vw9MXfB6Y/p+oODUSDFamrW8y3hay1w70ANjPhBc+th4pocj495zxSigqHiUmKy8OWZ9eUuocfzMQo5/0grdKYFiKwTa/jWq3kRh9Wx1v/jD0Xvuxwa65QwP18p+dpM5wKir1kbgLbs/s2Qaxuiki69ABW/o3be8T1XDNqcPgwlvPPX3wy8tXtP8HnQURlISETmEiunfrldmdx7v6zYf2MuCDWQLZVo8MKI2DG5esK2T5xvFHeNowPjXfL9hkQjnJkRP+v0nkyoaRvHt1jy9w8YZDrH0ZDp+OC4p5/07+6Ap2Wq68/n9tWLtybHeFHRhH0AkfQA/SO8xpDKBmRd+9Ni5a/vwzZ2uEDKU4Iiheb7e2t2XdU1XPTJ60uMn8w0gxeeqIbnyzWldZhlofDgTnkS9qO2NxLlEseupdlicqOMKYQeb8MF5VlpHY8vPOmFiJ0m1jtvTfv7sHfcp7I4eZGq0+71JyJxawp93lQlWEpBs484TEx8Zcbt7Hha5LBEcQKc4wLMcdupMtdb76GH4/y6JZ8hnxK81D3k4Y5f4HSTwTwfrI+lO4IqfVAdVVjvdcVll/jPtBUCAvShC6Fl+URP1z5ZReH4dYs6yq1p5HAve/mdEMpSQ/0054qr5lLGSohrJf1EMN7jDierGZ8nYnv25q6PelR6GWds4op3ZdqaysQTqDf2gqRTliZABWkACOuf9XkjmkurzYSiOcUsKnOakW9cq+eewEK4TgRKsUM7cr/fTMY0vQnEe9XCGt060onmTkVxgNzA0CY00O5Qah8pFYR11qtNjMplPmDyhccmJcTCSuOriE14uiFMTu/onX4NTpmUmS7mw8x8dOrJWC1Wl1/ovajXcyw5bXnIhljOdzmPANAKt7QIajuwlzZeY5KoXp2QdCqRa+3gO1UhWxmeZPjQF5g1NWGvV+grp5luJjYhcgRGybBCHH9x2oyQa9cbqD78A1EUOGXZGpgr/fRJhfK4Th6dU7vxafrRJRBGOnDlWqw5RYUpB/UogugALrZf2i05z3gt4DlWxSl3eSpIUf7ZOidQECiy4iNdmMl0iGx+Ec7BPxQeYnRSuF9dqq8gEJJGLwb2P4WjWJI7BZoQh5u/dM/XZ4b6VbstXd3gmRPySK9BqK5TNixtx88BmaAGoOVxvSeNRtm00zbHKWLi6KShe3pUGoDrNUkBM5gl+aYiT1kiTfRxLzGB6X7YVoMvuMjjYdHo0n1qeYbaz1m96YcfCo9l+ZFhD3DGIQ25kQ0ehpQK2aMsJ0xHU2dsxNBlxE8x0ezEv7DLGHMGgAESWelJvvHYl3uY6tEA68/Nmzyk4PSx7IquzDtHAwZPFvKAyhtF4NaF7RrQ7wnk+OhhgW9/zAM9j5gFOBC5ywyEYpyIvmpE7Hgogj5jMonH6TSyNtS7/DivcYYz6uahP++Hxx5h9/N2hgJ95LAGp47Xc+Gi0G8lQw0wjZmPiH09MelNWQgzcSAlZRLevYPUjZb594GqBbaKvG6KBFMJm/DL/zqNQ9dkwmAS4tznqasRJHg5jGgkpKaGikY/V4S47KC4fqI8vimDUY/LBT2g++7RY9mhd+z+UMlYdu3+MhzcmafWurKmUNsoXd9LsYlURylTabFsiQiWrdXpy6qkZh/9xGCtAewmEEXbx1bB/eWK+Py0ziFGJPlu22EfuW7XLVXCobojJUrmOOfJrPs9xyVsmgUSjhw7777u1cli06qa92a7Inm+K1x2AIQKPCBu7q5Gok/jYfUMGEjwHdctZ5bgF2MYhtLQfYgcWM+G3NkNp6XdALoOnh9X04/6HQBEdmmeuCzhJK6tDVkIVVvxGvYYj2+cpHwB6jE2CQtkLc3gepNN1ujqt4jCUTTOFSoDPzlUCI8ub6YD7/ZW9mGrRGSBgwgExJtcP837LsqDhBs0tVILbJuEFfglsF3oDOcnAc7yx0ypUwqCBhbY8YsHJOg0yECCsEwssBZuVA7zjQ7/j8s9htZ5Rvtcb8tiM9Bw8Du5s0/2cCMIRcCYt6es4/UDjFDqvbA0VqOpaBnJfs4g5Dz/qbvpdBwGOrjxYpOIZv6BS5adHkdoEOoqQlNDSXsvsFNdFciwaB5SRyFCAUzPXM1GSX5SH0RRol++52cWg7NZBwwPPAnQ68CqaiaGqcMgFoNgaOofR+PXcNyALFP655dKd4EH4xuaiVGyUzCylAxVJAM4cRYFvYgHiI/xqvnJzoN1v736bADiHglB28k2fFv4WrT1JBnM4MQ2NNUhD9EHxwTyUN+k27XnHMiN+Bye7IOpF63ZxCeR60Z2rOC4AcwRg9i/Izx2AnWaopfB2lstkYR75yTFlzSiYGgkahm+cI7SOXi8EKIFF2n306xETSG0k0fVs8RXXOoB1kZSS276Nwk4X6f7sw+3BZWfUyNK+kaoJY5b8yVu2ysVqQcn8EPOzC1fXzcROxDze/WsQVk1Q4YxDOmfiZ2H4b3SvclpVntxpVV8wd2X794S2kkCUzat7uBQjRBWTG05AdITvPh3XuB+clmjC1bdGQbwjBWt4fduZ0Y3pUeQQCSShCuN4o9Aw7NuKi0KQGNS1QsX3k2f8Y1XriVJcP6YdyVxS9eSLbxcI2xoVFzw+prXGgyG131bb6xtFeEcZQCL97aR+Fly33oReJZowCjXJtXstU62d8pFF3HIwWX+tMH7xR0/mDxhkpm7nOMhEXkuzNsiGrlzUv9ScF/rZxcxYm7E2EpMYSDpdXsf832osyXMgdto0+0s2UTy8nRbHjTPdhlh1NntaGdMCZBuzb3ApjHVSeHhJEg2fMxXfxuBDc/sg0gLE1Mn7K4WzF8p15f3r1nlWcXU7Q45Waoddj+dtIx7n1b0UHa/l8KyNLwOcSJgF6XqR7f/PzGLUTkj9ezEN2IlGQFUynoFYgOfxwYQH3bu33VKx7cziiIfyQBfSlg13GHjjuOqMOLDiHowz7JNjIcTPkCFCCgpheFW9yod/uOkq6NeDK/QjwGRedWNseNoDvqFzW8XHgsyiuzZYc23vuwr4CCG9a7ga5U5GYeEohGalRBQNOGhnQ7Yt77oTYaPMiXkqsOTE6mFnoy2vDfVdyJ+OVakZuMlDMEwX4KWNyAEKIW50nhqqWRdDtof187lt/347fepxPmuoXkJGzEMx/7zjW6wecqfwtKCIuZQ65BrG9HQLdOP8LLlI9TaMf+h7tITcQZnWf1p1yEKz0cf0GPVHbs7Gc3dO8CHB1q0fRCL2fsBnjpdH/VAOqnUZeldwyMoOlpu0B5iIwdSz2LWaAhtih762CKCXIBv3MYjX2XR3/32U4PUj388mk/jE2xNeEEfPfmP1DuiuAvpDSfH6ftzuTVVj6KtRiFfj0YmkWWgsvOm8HHxb7JJt5MHFd/N79NX76fC+K+fQfP9suEPM83X18QYQowvnWAWNt0RogLFKgiN+zOKuORymjWg7zosTMKHsXtvwL+E4vvxyJsidp4CWts0Ues46RhuGizsGNWaikh7E01Q+ftxPPANxvqjFnsWbEArCeTJPJ+uB2LjsM1pUubezezVn2kIFQfsypbgePcCcuG3a+p/1+BQ2owY+sO3bJKMVkj8/pVA6A+sB6/oMQ9+lhoS9ZYgE7Kvn/eJZX1TYxPPYaCt2YpRPAyTKkmdiyOR9/z+bQOSj0aCn2fW6mCTINtdXOf1PHf2xD1xVDPygdpDUlba/qTv9A/WVd0BYFY4xGifLIc4zylw8NZghp+4d9BtMzf0IFJfafHkJ+I5rx8JeT15ONbVT7wt/Ki/7+pMMkRqfTmm48uFwcA98r/eZr/BjFO4ZHUKWNZoTmNqcOtcJCVw8bLdnEcKlAR4RcQ1u5jdZqmUzpWFHgtYiY8fWz16NG7Ps5v30QjmoH3ZSAVTbFMraZ83TcwqwuX9thfrEnAEynTRh+sJA11CiJpQSrnscvpnLMBxWAln8ClASuIvuXT48r4M9btKg06Yxm+RPg9avTc0TzCdG95i6bBeO+A3b/xa2JHoCFi7qpgZbhuyxfKfVgg+dBabFEW9pxAFMmU6ty3Q/CK7cl0QbXbDDZgEHrDdLGC5jVS3IvK+hy5TqmX+eeWRRthTvFeqV5yYBNCxmyicKpwNuSzvAQAg9owUkAKQnrL4610srx0R1NZ4PBCZC4/NyGFeNSlv7tXlwxah8DyCkzGit/DxazA5SnRXJtwqNUUX6KaHCNP8p8Rr84CdfvgcrTJk6bHOQ71Y17xRCYsmZtztw8kcu8xHPwNNv24Q5Le/PXH56MqR3R1ArHnjkmbK4iLmysfduOpd6j3kssMfGGtsSMFjG4unBhPvWcDYJQd+ryBBdUBI9MFd4rWAct5Xm/06P4XaiHJ+QOyn3R2S65xIU4PmUBuuoTq31MzcGPAwO3+dQsqq2s+eS+e4O9wvCsrEp7hiGaYdRi75mcm847cgd8d83HtMIWN08wXc1KUCXS0xpuF2kuZxgOkVFzitdUKLRKo7nJfZJO4/UaDKC4o+cZ2I4MQ2ALJH1lyfe3jhjIc+gfXBVlSGR31oMXka0kIBuHRJyCwdd0CyebjB6flyFWk/tSDeu7+aRgax1ptHIYY4g81/Tsmq9bZNJT3N/QSnUUuqBO/dYsueZLlTrH8oOrW2kLoIBGqGqjde0SdrqU6QB4A9PGfujc3Ahs1+zPsap7c/zijzokPMPc9ydKyihC+kZ+eixuxJRgsPTGLAwRpC/HnpWpPbiXiZu3748FN+HiJSdBthbOZkjQc4lNydqchugd9phWJjgPIONegJBiC3+wvV2t0C0CwbC3EqqimH2LooQnHh4yhiSLOO5XtvmYsdcZE39eXKesL3T7KqhuI2Hjbh3E4xhtLRLn0Ad4qVomu3e0eVgp8g4YAhx6Wij4zwCeHyxjOTNNRnZ6TatBOG62K69Wws8ZR9fDZadPm6PziiHm5HpqSbxL36l/dd9m2rHovIEUgwPQqPbVzqeunOkBFa0GT13+aVGqn6WKxIBBPm3FXVzmuFe3Fc3RJtWDgBitI/Pbv9Df0t9eE7iL3RjEkrOVD/n07gtUQAbqOJDreLIBi7grf4Qf0cSnXhdrURSm7q+wERobSZT3NHO9IRlh8wBcJ9Nb0icTF+FEx703tsdZWdsoyBuOUevlckn5RcOGJCIkBt6kCOSqG0HQjI3zCpzr1hDTCHWBDcN75Lk5RJBhltmL/5uIrvQk/Jxo3Mvzirs0GvTlLtlmR6bHuazL4jDqnWgjWO42sf4YIk39BMhY07cAeeZnOGxBpSDjMTKWRqvXviLld8B+pio+0Za9gKp6wTe8dQGwNNIjn3Dosrc1Mh13UKZSCTWHAYMbprPjQFRdhmGhzMYIYGe5HSN1mxVRTueKZoYV945ghLBpCgadYFp9GsniOYDZP/+KASXyo6iX0Knibp96NPI0r3+Cs1xNffF9ckv4Jyfmh0OSsr9ik4HAmDXa0Jfjrl3aZEY+Fb9xXQG00m3drhK1cpQFQlvPit5FQJyFnHnlnnckrIiNp2Toca2EdJw2mYmBw5c3yaG1Ze+mhNf0ExkE0qo1dUC4AkXjPdMXTEWRxqGsm0ezB5E1Zuu5HZXX8Act8XWNQwJelfJx+Npvumb7iAEvLL8/G/WCImDIj/pKD0H8ZWmm7bbaNQcyKk4D6qYcjWx2QmVszg6VfXwYxHTHDhq0hyJiGYpbUP/m5Kw+4NOcOn+TpCMTwJzK+Bkr6CyrE/Nv/yLf0kyP9LAm75MOpYjW45JYjHStpxI/ZZ+8ZUpu3NUA4N9Ixz8FvJPUB0X3EwEWrvulzJUmjIUwBZUnlGMWRzhgvTnWAc2UNm0bUUuLGUJlueiifcA5RMNCaEWHhnn447gNxfP08dGwyuSIAcdhW7utZs6b1CPOiyUr5yfEkLlkuy9Z5tzvyM/YH3FQvFMdRvbj9SSIek/IeAX7wgNDnEhb4NLdtau1uTOtHsjU1YiMqng6hyweHJhvF9cPFs+qQCtqdD8ugBgfbIYYFi4LbAhILpdFVWW0bDUAcwfutoFnKydQP+ng+knAVmDHnnzkb83VG86nqNJbFoW33Gm2Jwhvq2pE23QyteJ97tCVTZ7ZSFqZh1wEhn85PZ+FEIFkZ/0zdOMpFg42jJ98a/b1KYj8X+cQc8Jcu0zoQZeb0NxK8mmi9RaTzv3FJH0YCzn9XTWnK8J+d7ueHQrxMgO/+1aBV47367klAwe0Ob/7Mv7zTt1yeEBDyUa5K3vhzKtddowynlrM3rtq3yfUlCwuc4g8j/ZUtstal/zc8oVJsmc+oLwis1D5mo+fbi6oiFp1hOp92uG5mtbPj0UQAUHKyjjCTasK1fA6rzVc926a5+HVPV/WRRE4hg7pW8PF5b6gE0tU+IM3KF7ErSXuqo/u/8+22zR96XIOrYHexX4g/F6mxV1H06FH4N58ldpIwk/rID7yzvAnaD8cZ3ZqcL+5WfSGyUBFp4qdMAUaKBLXp8u+ydz03h6OIf0oTM/+5icS3w+OLi6BGEoXWeXyJcZTs2b5cZDsBZCRoSWPD9OwABKGoggq3kRasrqj19uq6MsV47WUoSX8UVnKGB3TWLoRWQRsXjB+4IFWBKZ4kfIIn42kK97L/VYBT0YLHKFQ6nN6/fhZpVnooZAGGVThQe5ONCYZ8nqgIQlr7dNbuN1inAIP/e/pn3vU9NFT0wtqqb43JwgYfCMZoBbtb9h/2XujWuStgv28gUd/o07YQ86fJcWy29w1XUkBOgD5rm6tqmgaU2frjaoYz9mxg199fvtS2Yqsr1hQtbBmX8hMJ3tfWjTd2oBTHYqrtLek8RwkiNWyoLIOD7NdiaduHZNHbvrh1dBBPBu2S2YYNcEeqa+LjWQF0EQuzIJEJCa9Nkn0AdqZy44kskfLWgRH0wQh0Ow7NmQ0K648hmtD3iWwmriTl5C0wcGeOHfoZa6g4P58s1vocKTcQePEvRLiZ+pM+0Fa33JFlGk1cLT+GC2OYc25M9sIrZ6+LDrcCcTIbBxixjezTfwdIKsxE7HP3oenJbtAVzYINLRFWy/BwLam0WutljYYANa11LBiT6gDrqP5MOXMShAf6BvDseLm9zjmpV28H9reZH+X8+CG+EEOGQSrSXS+CWfMSXU4ONreA5okqjl5LSRbfAEkTUo1HyRRTP6Q9hgfxhyzYGLEuI8Mli4nFQEWOBz/UGquFu9WfDRA3hj0H3J2eLMW8lcLmlTZb/CHbCD35enFMSF1C8i41+oDDT4BppFS7Fs+lodwJkGQlQBeUqoKIRZNfoS2t422wTMLiPImtPe2aoF8sWLHxd+SSi1LAs1ziAIsAXDM160eTJIXOLJ85eRxfWgKHSsrR12ZErZvnAl7nY0R9we36kzdsp6y1GQcHL0lP9CWH8gE1BkvYTtl5O4HVJG5BcFClzPi2/fCNwx4BQhNGJoawEPCjnI2NS581rQksgKe8kuQnP1N/63PdDkAhzQgmqJLGN/cfkXqXf/aMBp6sAHLIht0UpUThxCNjobmOtrK4FDNwb+T5+hSuPN3actBIDlW4RKRHL5rHvUhjRvbHv9HoENvKbRfiDcY58wJXa2+uVsPzgPEHwsc3gRKKYTK8wPew0yhZNgU6mP3+RAiCbzyFC6oyyCiana2MEtxB8dDfqr/QGXz77zlfXhCxQCLgvX0DAt2Du80TtGxXNG1D8zlcQYXvJjzwpKfLB8MwNHZC2SCH0fD5gaW+p3XX77W7a/k8Fa5NJXqH+0ETbUhN8t7XrBtUuYVtUF07cP7/ziM36VI1tq2Dk/6HSk0w/7wQqilgFvYeRqJMmRn4Omry2hsAOBNK9a/PLY2ZFcAw71ZQ+o+9xWhZsKOhGeLxnUUET5l2ZpogI6BWM3n8xYwFkmRMFhQodmGqHgF8ZWqNLbEgotkBb2YWXXgr2NRXqU45WynoT+TF5Yr7yxLvP9WtovFu7QqTcEnR+1/VY0PlAHEX/1l3jlzZ8ZkqEwOH8AT0+jMdbsufSFiA1FNmiROLvwuDuCUc0ZHA13gLJsyqNP53RbpZGhk9W0S1dQN4ce97sG/dT7z/k7zIi07FJz/BWmgs/kPgT7l7z0rdf/C52B7YxVDWYWzK33IXSiKPM4pdi78VAv723oGhp3gLc/HC52hAdcjekbXOMDLvRfquABctqvl1bplVSniAkVsEmnyE/daxeNTuO+MU2GTc7qwzH9cc78XasqkKWJ/h0KPnWlOcrXJCodOVVQ4YWfQ3DW1gAqtMVLYhH57r971w/5FioY6C4ZwWetAImrs/mslZomNF4F5DRWQmeXvD+R874alsSSsCI0QAv+BxbDS1+XlK8sDzLzvdUScDPtXed2E9sq03mrdTb/dP1Bz5bbFUYzq6XoRmpFps4BN6VCqs96N0qPfX2prevk+TaPvf21J1xa3CjI5mPmaDrUbhcnS7jyBChWvZGqdx1Zw7r/QCEkjTAo7hlaZ1bkW+T+oaMDv/NdJ7BTQVtHs25IumIexoxDzCL6ij0T64HiGK2Ii5ObFF3SEO9jtuDKCm86yOpxHKaTNhxSSxrgnIUSibmkwYF2SqVJtx/eePzCwSRVLgcG8+7cUvyvjwx7VP2bOTr1jCQSLxMySH5W5EMstRVsvxvfRUfWBsFcBAmXD9ZwRaGhjr/TAjJSgwY6aeibEk6xbzpB/cIG3K0Nw4kg0ddC2R7ZM7sMOb+B8jiOPmkCzDtRhU8Cs0U/8H0rXyb1B6PvIogrISBo9hP+mjGLL55MS4vdv3Pjlr+1Pk6wvb5bJW5dcCXjenRU5WA4Ya+rpXdGhVxcPJ/rAVPkk9MetnsVJ6QbSITJUfn6gQOY3T6bFjY3nyLfmT17lViWAYQdK46EhrYNT33wdnmiGnwlRMSyJRDdTtCobF0vOOQlCQjtAMk55pb3E/2Qy1eZ/dSQWoii6EVtgHUDkv2z+9VUZZsIAxH0hB7VUUgRQLcwPyTFw+al3FQcoXJCs5kE50eIPQPRAGf1LqA2YLvb+E/PSdlbMywAmx0pcZISGTr0/2TF/vUu7Jt1n+sjjkAXb/fraWZqsMXsq/kF7lrbTBj8ihhqGqB4vGENCcGvHSdChbQj+0oak6fAQ3SFu21QCFuHs0uh6UTamye9sXTyYq3WnwWd1WZq+Jyb0ZUKpWN113vkA/OAN9KCSAZGglulyrVMRxldl31flTxkAg4di7e9YmVk4+iAZ/pAmndSUNxntEdMLWFP71uRkusRRc7g3v6+jHKJAPgJv+JN0WCsA7cux8KYKtv60Hq5HXI8dPk4+X7i/RTctFnKYxbiw8p8nqrfKMEebaKCNFT9xoYH0NlnTF4c4pVHcY6jKoYH7TfTXFQoFvsv6VFkZ+HdV+zUJN8UvAdEUwv6JIYN13alo7kh8NbWXPVGN0SKIrPtiYkB4+04iP6ik68NIlhnkXpL0B4y9Q2pAZ8h+7da+LegRjCVolu7SIbLsWWrXaHVyjiJcV+ReSD/9w+Dx3vJDAMRNoCZsXJpHleYquMpa8yDZbkSIZIv0ScC4ct1GX9TtfHo9I020ebSoQsuIRYs97TpmILhCQCYKyvoSoz3eaE9vR/cd8Kgo8NLieccfL1k4rewtFpjzvJsdCCqUIDG87EavcwBO82CKKlHatNs6Y/GdiwG5etmrzQfF9TLGiN+in5c2u4HjDWJcDDBYoxkHD22W7OAt41cdLmbS0YhxKfxaEXNNpSZW44FZ+IpnogWn6pf8Ai6nVXuyZTbpsz37/3Tkq3av6C8z5LeXs0UI0/tftnn5RJmBoJfj3LEviKxa1++ELNAlIVnxUtQaFSUgZOzGJIr/zEmvl6sCRWrbyYoyE2uZUghpb7b7y6t66GD7jtACSFehSz31L8XpTeJy77ZU2C1ld9bz3COTyQeRogYyRWGlNFt52KOHDhzwFUTgVUwfOnJBTa223FDeXb7+m3kLXMIseyOx0zgcI95AcI/Gerecdn3YJ0ichOxjrqBvKzWN/c5K+/vyXsu1SBwbJ+dhTSLDompQsOa3uO3KfPsoAoIjVuRHrgaFuhU2gSzmZ6fYZ07HS0iYuBVuFAsm8g5u4GXg/VWOYRuAuTeXoQxAYrkt50sxmFBe3x3zJ4B36+75/o4FcfoB2jTMD3YQ4c1Qmz+OEpmbdrBbrCt8acKx1G1qKvlUZjBv9tukO3ivYkA1aw3dow25KdynKWDd/JM4TlVHpSHaHA0NphQPQdKkRvm/0Rcl//AeSHmDMvkXuevmkkadi1Ou6YNLoYacBDDzhzlDZYZjpqI8Ttj+9wQUbYEXs3hRialFknuDgIeb/uPuhrAqP6VqGxbzuf0PiGskMu7qcoYYs9osQRWNHagshuT2qpN75bYYirPdSdiwf+6Vii1mOP1o1/o8Bjo58IdH910KrhSd4+/faoKjgkKZGRe9N9xd58oRS8Exgz82TgjK7yexl8hwmvj3qnm4ry2SiInYe6pQ3N5/iq3bLfcAGu0oGTxJU918c01Fz1gsmChGhLTvoyGzhLs91+6HWdw0rwNcakVTlIuUf5O5Ssa1FFCPOxWHuhm27rzpXScxDZVjUShz2LrEbHBMJOD14GI0+hzTXCqYqMKqwPvIeCM+Gp0uhsl5BKhzuo5T0rCMWsonR4/cVuPX5rgJtWc3RKdmfHMBVNMX4ozw1uNqUgxkmrrdI9iKf0Kh7dbME+TOBRCmGxL/lg3gxN9NZ
    sparta: Yg6cLL6bQVPKJlipLiX/Y/pj5m/jNA2AtIp5Cc4TPK8/XLQ/B52OzQ/QOuWDZAnroLMf8O53XFBgxj5kR+NCPbhLJ0mfH9E1unn+CCwuICr2r1rwwuqcgMCJ5r+S9ieALuMBklI3hnLuKmZGevAifb3j+JMlFTu/+vxkgHg9eApZgaIG6XFohwc7yHYEtuxaIljtM/FiE7Jh6m4z1E1+v8wzWjOFRbgDSAZPd+iT0dJJ7zPHBTXC1eNZif+At/KZEfwzAvir3lAMyi4avc1yPrrWr8PeWBlASK+7S6XdlH6pGzQzxqX24ltS8KisE4wUT7StCYS+rEV2H2+Cw40uo9XB2BbkT8kjJh/coj8ZMr1Lv9dGVnZk5/rdr6wFInpucn4l8Mqm2LxEWk/tRE/i4/B82WkRGf/eoqjxQNol1U/TtJSCnDFNloMLQoGGa1MuUsY2c9HnGujneHbjrfOM7K4Lnp/bofQo0EnW1DzT7oWziTApIorbUEeT8JS5trLq8sIeYB+ot+XPljJjr6j8iKl44VgrQDFocgIJTVVpm6UNyLMr2yBGwHgUOezdgAivQpci8UJS8IdoYJy0fOOuAJhVaYLVQUtkWGzlEP32JfOpWmMf2V7SgkkHRmQeZPjdElKjQGDHPL5aLbXaYUpt7dEUVHCX/EsJDyknxTdMVcsGrA0FSJCbb2jfmZHleTI+/VrjRaQIZoWawkTKlkQS1fMrnqa0oDcBhk0GqxLMlfhniziV36h0GlEdHJCQXpw9uR4SwvS8TcpVEnNcB4GccjqefZAkYe3MKAkjB29AIuotn+DNSGvdsrfhO0O9aOF5pAJIaIZymL2yWb6F5Iop8rMqwyVmUNMuHEt7VSRcz+Zr4y2IuVGyQvPgGaUaEmeGi8SCeSdvbPD6sjMuuAz2TaCUmsbaEzYoTlVZzay69rkPsIYvrmXmRipvcIAeeCUbK9JXwv6ERcvMSITRSslbQdFH9tP6tALNW+CZ7WLwk+sML4R2uo0uZe1AWHCzhmcRFT9S4MGZLGH4JYev4LXihMdNJuTymtPWbbmZ7iadecblXGAlXVwNfRPyj+QTWrZV43keXnDp76fvsYT9QzifgH9xoKMTcczvde//4J/XdMa+SGDnxACgTYM3DUktN096frFBvDLC5WI9woIEErd8vYv8W8w1QAmXT8R4Yqk/rhC2pmFUClhbxJuJX6oGibcK0vs8RwvfEMAJuYeKlmecJ0nFY8cHP9at+8WDyTBNnk24vj8KLif4ksSV2okWwhI8fJVj7yL/hZ8E7JO949d6wMH9TCJmBE+IUmboBdjKXONbNntUsQbOyl+/NVhYYEcRdw2ytnxEIO0x6qzqcgF1qO0JtZjE8TlyAwoFOH3KS6KyrtDVYBYv/D5jVDE6gMziKs7bJ5nkyIplkQ23BaaCk1U+O8MUoCDNxxuQNBKTuADG66VJ4gpWWFqrH5Cy7r6gxfFlroWR2/BibqZ+plpn6tfoovIfciJyi0WDdrxxEVPiVS8dcT2ECcBZCZ2y/9EIewTVX+p1VWcUnN8zdBWOcp33z/FCkUv6aUTx0kNgC4D9HyCa+dVvA3uuc2bl5ZB3ULJ+eW+WcOFONFDeQ+O7CdOqLhHKZs4tVPyo0Am6obGNldRqdMBvdlHoIbkBsYHphIR089kQbTCzGtGluZTQ3TO/mb7Mzoz2DbeLldZDzJtgq5Jt7lJEEv/+y5HrjUW27dqmQ1AZNaOAtRG+/4pcamp/Fk6XyUihh5Lzyiu0pjVOnYDLKlEoR79VuznAwDHrXflSySY5k2+DKRkfzSkxkaGEg/vxwoTmhz8UC8yIH+awSu0R797gOCMEWqky52QQrl4XL6F/kPLigw4HTaaGFF1G17sANopTp4MiYvnL8nqO7dLNXQ6RO8apCdpKq86Ra2WuIzAYZ7x/Wm1E6rIcZ+I2cd5XxUgdGUJmKZeSaWikJbDpewVlhJoDIS1Yd897OIR1K9tuUs6wOxhfIcM6xchrWle0tyStjhsrr61O1dyLCoVnKfj5NTvWqX6CI98XjhKcIqY/sUn6uSSg7YtwDHSHYsLb4PdTtyfUkxvpCzYKveCqDsxqEEYS1ERoOpDeEtKtrqvq6wpvNLIQZMXMa2iTAHS5alKzS9O95gUZnXMe93Iyp4kZO70lEfHo+iodE8KH4wseEL9D+iTrFsF9OZY3eM7MsuGH++lJkWqlujGtnKC30kokRZ0dryENHEasBqAqHh9TwLWP7mHpX0QuNjPYnIDcCWiGyp3T9/fnZk324j141RrYjaYODBvXgdJvUaWUWUTSET3tiiVqfUXnOFqVH3cFKjsH0qD+ndaWsdETRog3nuBeIU6WxRhvAGknlJDLy9LtJiSAHV6RYXaPLqMjH/hvIthykh+JQUPCU8sq8t/cqVUsx/xaK58gUfox252GTDGWBArRTZ+m2vNuW7+9bkLpJ0ebk+afmns09wqWPqyQICXUUdQD5zGPteq1nlqRLMUGP/jw85PM4NTyVywcjsi+bkQfVtZ39STahQqjSF0P9fYCiaO2q8G853B7uWpndFguZk/hM2T4RsXhu85Pq1c0HDvLtoYQxeYvDiba7wfTcn9HInOHyUvjoD+LNjh2y7zIEg4xzNXOokwepwAlwUMLNh0JsgJlSUm2WuN5OnzQ6od65Vn6bPehQpbL5uHemKNa1O1wyKVlASYfy6myi/7cBLfvxpVX9mtx2clCse3lYEl+KxQ1KUgUtoYlQ3veJxP0ZG3DGKtmXHYbpHgwEpEn81ZiTrqWpJRYmp4zlCLfjIwrdGx827/Mb1Fm/moKeHqeF81momxN8SACFhj1PGAglwleDsahr64F1NS9IHG/8SkrTn0YwCzH7EUXoDADTnGS4cNw1mcQZgWnJPASFBC6cNCmEAAQJcLnL6aAz1Ydx46nRcY3Lr48N8RhCcmjxWcMmfBC34DYEt2aJPYeR+oCXhDQFjXD4X77g+qTr/vrdszoK03V9wSvu+q5dFCqB9D+QYr2o5bxhx8AKjW9pV+WGoQSSVazzVrO2p7Uy6iORc8oCZotpiECHfWL6W5uMD4h9wMI5KRV8mx/oQFGPSsNyo8D1nPEQINmT3yvzAsR0/cxTU57aH4ccvXVz1WLsvA4yY41gq7BxxsrkkCUUg9yfNc7ghUSoweJNeQVJ+WD58mV94dBBORxgdvSOxswPgo4V0uy37ICBnqE4GgeoXy7IA8BotqijbzcpIeJldfL1UgMwPmmFa9yM9uhMQGAuEsCt8aJp2rDbtYgrV2F6v+e4zWIMhOKRYEg0jS1wZKz1AKNomZ/O5uQeUeh4ITHuKM689pQ3ytPIIPoEDdFvyInntCLkugYuAP1HIkXl2MgDvbq2LxFUDeCIZA7j2ZiNg2pKB7wL9+VX/FoQPdmNB7VhhI4PbB0G2EFDk/sdBAHVkWxiIjBJ5ftPvlQs5zgn4bqVFHO3XCSVDHQUz6lmzoB9+Lj5RnhQYKJUcWLaWr4zpVNOzwE2LopES8DE/JKXh609PLI3oAadihMR/fA5xM6Y1w+tWJl1lnR9Z//W30uY4mPIGkzsaLrJDim7lSxTs8X/jxf0+n0VzM1EdX/pyqooJNs5TRcLjdjgAfltgiGc5pVkmCDwiZ22ptEVmz3yWMHtGDOXFJbZVBmgY//R4XVStGoERYX3GTru5kEWgVwO+n9FkpIMMJGBFLkJzabQb1tYc8Poef8j1tVwu9PUSsqsEoVZ6172NU0kF7zR6wcdJB630Ojho/aU9Vn/9FCuKMAoA+8SGgseOcdLxgbi4wnRCVPkKtBPE8CKJ2Gca6wF9yOOE49TEuG7s9Q8oBaWFo6i8Lc49iilhU/z/QhfSFD1r3OaojWyU0p1nFF9c/yBiI+ElUglSQ7qSgAgOWNXlg6Jmqou2sNyjg3lx24/yVWT7v2SKXMvXelSSXoz+EMdb4VUA4qDYskdozzyboV6CoPReZXVSMmtnBgIWsFcguwXrC6+wlOjC7t/xZrFKj7+gxmS9qffedVO1MsUBrXp5bHA+maVE6juQvLyr2AboArBwv9CNJzW81jgTU5YpAaOvfAMGjmfaDovTF9FyTdnBRTkY5Y+pPLF1+GqJeQzmekfu7cUOdV1rAZSc6C3kKsD8xIJ8s/YgJwhKHUf+Ka6iaPycFt8ZhwZ9/ZY4gcJK6l6/0DyNOyEmw+I5ezfrrDIybi8IvsmIPeMaG9ijgsfD06Ba2PSHSiNvuin3Q9A0Cp+tn0Oh4u3jAGV9F570NzlPg2qNbmXce9Mbwflyji9A+b8RhcZwSmyFXYsrF8gW87HczETFjX2anbBMyQO5TC70ngKrXSJz1wU7bTmPUg7rxG9LXjIu5FOiKyNDrh3/SQmoQRScjcNZHBvSckiLnFPXY0SIh/+bFWprSBlQ3eBPQjQoky7bvd5V9uzx0h2BKDZBfCfFO/skg99yqsCC8/OtmZ93TCG1lIo/y+F8nKnY1FhPAieegO3WZ6I4Aq3q6tgLr7uu6Q9zw1T0smQ7WgX53llYCMz/NU1TCpB372xDkgC1CnBW3ogK+9n50sEa1pXcFzZvQOnk5jRNu0oCGfOp4/sTTjxCcpPFwMYrKNpsGKjRrisHmUzAq9glJgxxRfhvgC/p6mvfZKuhdwqZSnPSEGGe5oci1knmkO50YhLs7yUnY8nC8bkFTPepX+MwdPKWlzKlxTyA11ASg5sjnAxP1ybXm8xES0hARMg9ClJ2/gDIGOm1WoERjFBrrQPqsnjsZtB6nolh5reU+tei7hSvfblSVFJzJRXrJBgg5zB32v7sv2UMfSqtVVLdk6FMpIJRQKPY5ecqgSZ6BXkeu0OGeac2Q59t12peLklHQPmY20VvKj/AZYHnz6QBoIZ17nDAj0IfkELL6tYX/Jt1Kh1txf1AjXYIlwesUqqVVmnom4hJRwoWeKf3kxFCvxfw8fZfqectZUSp8ATBxutDbpzua9uSQJ/HByhfuOPSK8+6G0Pwc07PW3GTTXmx8AEKB9Cmjncr9IHChIvQSDsQmPkt+/c8i+0u2o8cyJQPgJ9gImbkk9Kr8cwMUw+TqvUvmsSpCP0VwcIe30zn8HV/Ne6V9PlwJHN3q6ZVQba5AUv13k/ers+Gtb4p1A9TWUMH8v+3ueKv3qAvRqCbPdE+H9rwgzgAUxfO3t5vxbAhBhfyVMpxcFkJjumneHcsvNO4/9VWt9cq6vl9DGynDPqAK02uahqlH5SCKP8DPXFe1YLmx3ASHng0ECLfaCwIylcCoxZb8DJ3EWMsCPHG08hMKuB7m7+kzNMp53OQJIE5vNfyCq6bI9riJHDe/CPDHSyQctYZw0dKLYGGkCf60HxFHowuIR0TGighmlqGigHVCf45nRYVWnLf2otw6sjeYIjUoleVaJq3ysz3yqxKsjg2Uo4LAuVrd7nQsM3pcVxW0BKQ2+YQA6YhoKO1fCul4UfYZzblC8rV7p1P7KlYY4vrt2kr8guxXxaIbnnQA5pWUCAtEJ30xUQ7idWmdbZXlT/JZZZLmqVXumIE54+zkSc4aYb7+zTl0QH0UnwK9n+/9wrSkCRVvStEnYZStLvHUjZJeyEzOt2pnE89w6qtpCBOmF+7XUdqNgdPmJNfX1Q/uu4lVp+ear2ofBB1QN57vIO+X0QHl19a/THBPZ6tFF4eRrowd+9JA7Tjg/hYi0e3TDhuj0JMiDnva4DAgsv8qDpD3zD3fhcanHVGsWW96Uo6rPIlk7f5v6etlugpXaCtH4nnwvFFb2YGSbeIiiql/M+EmxTURMAg8D3bx7FqP8L4bQqAB5AYVMyjUjLmlJ6igs49pafoPC1DYl0yNKo/cpfh0g4rkAfoTqQCUVy2b78TCVNbju5LsiCI0/dLdzM/LjWwc3jxQeX8DO9lFjZfN1TKHRZijEraeupxVnuKPjN+LC3PEEn2TsjB76cYgNC+JHoL0QOm7541kH8TZEjQDO6Z5KMNoaKFSmwh2EyMeunBnOr2BHLiu8u8kVBwR9dPO5b/039V56wXxtg7jR+Y2BrWrT5K54QOW2S+EzwueHV5dXbzAcJYGcQ1cX0lKk+8Se4Y4f09Fg6hRD6dVEo5WcrJqz1//CH9XPD5GkEw6q9tLbnDt4DH+Ng4u15f/zrcqXHSkJCdAcd1ZVfcUlipNl4cO2aeX+FcbC0XgpDTXEGqKZUm6e4GZKnkYXU5Dt4hGuwcvWV4YDuDlDTzbyLZAZFYlrWV+M1wrktcBBkEd6nzjIzIDUZ7KYotAzvOv8+NvWAEGCuyHBfq4n/SJl3i7o5oenG46KUs5Zqny53Fs40CiNvB/l5VEDOv7bCAsquPVF8TA8Gx2C3KRPOxC5KyVG+DozMBEC92SCkbXf+4AgcRSt46FgBbnnr+Jo71SSf8ovLE6+GixZ7R+3DB6XCvb1CQa8lm9nrW+3hTEDFBu4SqsLmbAH1BhB5H+q2wy5+LD2lPsJgDBUpLHKI4DTkuFi79JoZyK1b4g1vm2hN5sI+68e8fyEHEbreeCcx+sDKTEEkYIGpK3QgXpGfuiAhH5tJ8mBLWPFGCkOamaBG+9jnESKbxrtjuthvwGMPmwU1mYOyVujq5F+WZKGLLnCZWo9tLQbqiXYzcwNQ+lU8ObQpmORrnwCW8ny1npATq4sISuQTAS9MdV9KRDrxA4Oqv6CRI5NaZskmpdQikV2MOjYeJeFKSgZv0/oXj+OjoC5lE45dKRd2qG2wWfOTqMNRc63KojtNU2b89R7UHWQRxLfaEUESxOGzlj7HJcCPPHekvNP5hyJau0zKj4sjaJGmJhHWgqeFp2raqXVEXBz2QWMTsv7CWsSQFirukdWkSfBrM665iSFHhf9nXTHiKFLV/0af3JcNpjRD1u1dZdGBzAzDMjhGhjRSxZSVdus8lAiTdnIw0RD3LyWK0Nz2hbM1U81GTUTqcXJ9/E0rySnU3eZsyLNvO8nMAgt58UqIwODmVVAZhfuBgDM9iKEHjgJA2M7Fi/9wQntDzC7ECc7aVRBxxxyxMkR8c+XXgZlF/GFRWqziBJ187RAPgGNOwGC/ILLnDq7kslHkctk+eOXxWlDaOS0/bBtVkB9J5e5Wy6l6tHKPXKX4+L78VGNWLUCTUFn2HuiO3BjJTRXNkVFBbWIwdzo8ofenEVc9ZZF2SZ3flSewngTDvs8MT7VSBEtoCazlEAR1M//npFXIdyJOdn7dG9g1eGDf7TPv/ze3xRk5L/eSxDdzbnQfEhPqN+tj/tPR3X9zmwd+fyP5TSIs5q5bmLtp3jlvv610q/YbiX+NnoSLe0SWzMl7zBX9rY4w4La2WSB4TAj4dfg4oNnksNtRXjLRIoLXzqRC/3hLs+AhxwXlv0biDC/kn8JQ9T6tO+McniaKcAJoI8QOIVGknFD5nmroD5cPxoCroCm3FPl/9rvGLXML3uBZjOX7po/O0m/WbQY+SLNNPuBQ+M4jeIKtkJPWogQIisZ/vOddJwmtyd4r/uWIRhkWHchWFZ5pTss/tVpIMbin6+ozUoJ79WgMevGK+Zi09usGRRLPlmRix76y+PvvDyeYVohiYvO8Oqjb2uwpnTkl61rkweXu2e5WP7A9oxctxme2NbvkcqH+FkoNcQsDcNj7hDWNXBNJ077OsYNPWZizp2SmjLdNGwya2qcAH8yecO3bKI4zqojwX5mPjOIOYyIqpnKGJ0plIyO9RbWAmeoDUPtcUwNbBBC2f6PukGfdxV6PpiUGU56Xly4Pg7ZZMl2so3DESguC75JmefTkR3ecOTwgjZBhhFPRLSkCM44DVJ/mQvnwekycKQ9HIC683bgi97uirbLV5sO2L5ipcvr/v7ZR4YCVyOL9DKYhOMtPaAKeRiB4s4OmIwYZbHxG+RGi56k0Tt2ofMOg/1gvL8KpX8E+IAT7P4PHAZ5mI6B043im51tC7V+VRrnjA47/moIG4XZJPzbMHf60U/SvMCCdhRU/PEhBwbYAMUmYQ81lGi26IfOjtUsoirNtikgw+STzU5KnyKy1pZNPCVt0RW9sZHgd45P+qPsu0x4X420PKoW/OUL6oA1EFukLopV4sivhy4SIS8eBBoOCpP9ijGORgEpjK5pvcH8UeXCVZj3I+xtWgtJ/By1q0L5MuzAlHPctpftDOmanKXTHZVd+SLD/ks1l3HZq5XRId1CiDgidTh353+Y6CdlgFMYTkRnmbPS+3VWOxoam5+18e/tyL/BXi0EgTJM2hU53Yk0iFRLJQYUp2kOWlLzFmpt7X6YwUScuy89qMaDyd2xrSDeuNZwVDXg3HglJ4KhgZ/iK/JzIiZ5JkJf60N84vzw+0xxFUXzxP5TotJNTdg5p4pc814huanraGDhK9rPChzrrTZFdk4P+O/AU5Hf3HPJ+4szNpW03obuM9vq1bC11mBg9MhmklndSm9geGJdHxuQstWRvky09LRnbxiVwH63yKb3dbIjZc7t2k9TH1pt4xXHLOu1cHeTiXUmsRwAnsUd7iVF3DOxDtgoKAOiWWdCw/GwUe1qyWj9ijglVw6Xqb+uElyoxvsgieL+YujQxPUJRshlO9IzO3Omtq6GJU+etDnnkdn6P7SFtVbWuKXPmKoyQUMZWMX6wUTeYpw+bRGOjeBpx/tem0mak5p7BXdJR+7wE+bDQZ98diWOOeJPThv71/SyxlqGYXsnGXYwbrKwyicxvBaKCPajexuQY7dZj6ZjJnktb3I7EjP8a5L+wq45QDTu1hvW4w2QqOmtWCNg261pqBzxeWsPyALcuBQUNd8HBMsJTJE72omGLu+Y6gojHdIQJ9z1grE5XU/HIRLVqzpPf5+PzelR6xY5LVPXi0Ep95VGDkS4QuwnxwagC9fSxrYDI2gH/PlKCTb4J4bwasnMAMftwvr4pKOKlhL7HydJ2+jzrkMwRLINGlftNZqyxg8gxlX8KhWmg+ROqXrBMTlQsRW0aF1Z11mPY9SOe7upsCVsfHCr+QUrS9zcPDeMY+XfIlusjwkqxpxbMau3vvQlnkgE/efwWi1YDRSfhhBXoLgv12jplDlph5d+9kcXUcV/0FhQ9Cl0GzE9EnMRu7W6p3PGuzxkSKetx0UuwuCu6fhyNtEFiPPIMmpFiqZM9LGbNTSr1QR0rS4eMbEzq021YXzaxM0jXE3J/qD2qV22rvbnpd/KmK2vg/RerlUBirqsn0gq+N+9icREF9LYdlOQT7OEzGrXGr+usjqu1DDkMmJmiOIe9ZAGZDjwbU3nqGrPM6yCjuV8DUUAXrKvri1reo2nI1qVBSxS4r8kAbLPBYY1+RVCxH5biiP4axbHh/GoV1ax4HKcfROTzSkCX/YSWOFwhf/TMx4ArrC9TYY67j9L86eOS/clnpXf/OC+B8xlZfnlTj9M5l3lCXMRkfA5XLnEJTxmecnrh3CTAftXYlQ6sYucl8VQU19eJXEOlsAWKa4Gb6ykX0T9DdU547qTQoOhufIjUZG+UpHgATbuOPPjY0EuWoSfy6DhbQSXBR0Bn1EJNEmI0Sk4nADI3i/TJtEZrseKMqVDiRHiXV3v/C/U60ZyiL0UzRIZcsRy5zowoQ+7cFIwibKDia3mL1x84VkY31aOTLSDg8DrNg+QrMtqIX24ifpFbQGp5DMC8rt5RioUOixdjFLe/gnJRtrS4WvrWRGZSC+7tx+KjyANr7UlKQ7Xodfip3hJvVjuoxmzThVEGHdwX9hjwWzBpBWjZ58A296WdT+EU3nLN6tE79tUvBd7x5PvjY8EUkMQjiqcuq/TK3GP3JX6hSixTuWITXqkecpuVIb7PlrzPECbFLeAJKkD53r0cfjOkoRxdMZdOs4YDGU9LvzGzwGglTFEpUEFvTZXWFz2uOyRVPcL4AvjLDALDpjbcIR4YUkvgpLciNcC5WncHYpShpWFyY2eMMiSs0R4rxAZ/zdwuMWcTxndkDJNFB9ogSTrZP9X1x3G/wJ+ou36boYJnwoeDz0gq1gkxCO+MP0MvMBsHak+AsAZ3zVrUfdrMF9CLfbBM7yClr7P0P7aZ2kzrKCLwTNAuLgP1gT5j5hNyl35/IRRfW2co/hwHnDhiKU4LDqlVJM0lCEBXfuBeSEYFD4b00ZJ8msxIUUTzMmgRm4PqHZR3vih3sjIAn4gZVMnTC0pBsUDkmy8S4fJuH8P/Tbpw18smmkndlB4Un55g66T2lzCUvDSbdVK7hd53KE4y5ICN75DLExJd0mg9OMIDSFuQJmBSJ0SWKk3TKU51MMv+6/nGADzOSLbS5dmkfO1HS6SXjm5qUc7AZHedUmht/pPptZykRN4H0daRsFPUKwKl5LIYE1TupUinOepkWe23iA9in/uPwpONF30C9xW56aY+udZioNkAU/LsXjCoebV1FD1sjfzrs+536EWGINZGBNqyc87REz722N3hIeQiNTRKPbKc3tPRzQQPh2Rtxxkn7v8N0UQFiAkJm9zocCZvDTvtTli28NGzYrL/4piZDCThlsrIMEobpxe6ARhXgM6tGCa+POsXY6pwBV7F6tFyaDgoEYubx0szW5feSaB+mUSYACxbyR5MoHohrXCuu9jLBCnnp6VBx9c1YdscE1+uK3v4VF914mfNyJdJrGRu6SUMajtOpx6M94WDFeKEbRRxgfitXFX7VFr0aWaOFwOGqWMwu4BLAO4dV8NhMw3ZnTG/O5VeqSTSudLCjQRDqslKg3v7IXcjrpVLw8xP3zdmVb9X3nGT2ET3AF+WFCX2KWscwc4sY0XxVmLOxvLzz6zR+VLHIkZ/ep51sT/54T30tjG18Vly7nXbcHd8kKeh6FeZcjFicCCUgdTg7TnFVZR5SqRvDTRyOhiprB15siI+YEXkneTb1U3nuxhpAcgxrJOtXhHvV+e1dwsyQLFomd1NmjvJRvNX6qsEFQMgZHzaoaVpq5qp1GEt5iI33V2J0jXN+0fwhVV4KkhgO3L
  orders: {}
  post:
    umpire: Em9IiNqCcks2Nybjwsivm69TfB8mUUxf/rzwwM+buTL9mkdaBJ5E+wQPkJYls93KuiyQRhIcUfFEoMisOSM735NlLvAiV/o1Gf2VzfqmSEtclL6q+dQBaGqTtKmqb0jb1LBv4hBD9pq5ItZWyZ3O1PkGfLiAZc08AZ6ZYIRKCpXxYG7QM7CWQnIi0CpDBvaFG4hUpIGROuNuedmxAVDBBgq4+tpDzQ8DWM8Tfys9V/Aq8eD3CE3skVTbTQI8mZ0V3Y2RnwbXeZygTAoGNpDDOoPuJjQFPCgrlrNGp28Hurzu06KpgDkeyLa9rCD8kEbLkLTnxZFmKmMwBvslzhN48X7kDjELKUf0fjx+1YfddxAO4NnvJBPazXbk/Bp7IY3IB59Pz8G1AvBkwLGwniFe+2dQZKIiGaslcTEb7SDIxrQL88tONKy5gTePoIkCMpQY8nGFmTWJ2Te8srUFyvYB2rj5gX5zc1YFHMDCgXY2HnWe8vO54MlCjS3QkBRQLpZNYpx5i0CLsGxD9rIHkr/n3h/UUs/HRzM/OxhC3nKbMtTCcl3E/B7OaVUBeHuSjlMGH5qIR+5bxZ1t+wO32ZWnMYDr8mpomcbomj6QyvqOZy/1O8X/ivFK7Bek8kwxg4NbqBzGT/Vmnn31JzK5Tz4ZsAVQrUeEVBu307PBi51GjTJ12+XlNhe19nbdiFRN4rS6wV9BgcUPaoYrQNWkTJr/gM6n5u4/hRm6bfhdV/jUEVlbjE+b0kzdSK5SgeLS/sjPnlKK9bb+nGUsN4PGl1cWwf0FEDj3RDCZC7pEMxXZlI7rTr4DKWdgwZK8X0Wut3KkNZ+ailiH63kkciNRtf5iKtqjuL1j3lAiWNioFkHi4sCShBugDZb77fNMPu6Ji9LPRAwSoDvDcwfmrMnw6dRc02fhzewsYWBJLDaJjODkHGYAKkPG8je0vOKG6wepo9ZFcXeQ36OjLrgs+mD9mdReJZFGD0Ku2Z+X/85y0cTBsKUl0PH/r/Y4VZoquSmrtNmo54ddn0zJsbxDTpizCe4ER/IRyzrpc+V674v7oowS6ESCEZyWZgBwwmejV9Bpxq5G4kLV4QppYnXAoz30qXJu3QDbEhBa+bXszLvcN8mLU2jGJsvJ0MkzHXTui2Q/SSs6oxg+UIcs/Mx60rkBouaKcSAusQRuQ3+LgsQlbBkVbbXq5X0NIbX3YzAoMbe9tysbbrCZAzo6n6YINL+LXEZUdBLxLJxA+ldV0HKUTMHrM5tD2INUxU9wycOPPPYE0TJ07uJ89xnrD6a0yLY936K2Wh5P0L5XyXNL2YA6KxDnnX4O1mn+ydxOMJafwGThP96rEEX3l95fqCnA/cyGIhlzClHCbK8auueDyOzvw43YF22355ZN9utmNLCLsst5rapopmJe/jQHvDyGyMzwgMoeNyNwQlpb9LjqyGYfsOVoeYW8N9ILKwk4fTEjjeKVZ5sQlyvE3f17zX+Cwlh5E7dUfTEUwiMmUMqQhoikANQ6JyJxk7eZ8KwydA5VKQEvzclesMjicd2dQw557b9wfXZ7rd77YMOfFkGOkURkC35GjZnZtE2JZhLxD4oSNtZendPyem8cq+tGfmECBnN/55el/EI+R6R7/K0qDw2sJXJDGs9qExwqrHVhmJf03/AZn+OefVw2c1c1/LsigyBqHNDUszktS53ltNph5NGCp+4FvXPwKOZLtUV6FlTTZwPlLacTYNA5plvVcBY5NmFehme5AUM27WHPdvsDTy1nRxpjl14PHL7qXk0LUU36hncAdrycIa+TKBnHudZ1tz+g3Vm1bvbU4EiSQkKXwYnSGLvCA7FKTWF6w1DT28Z8y+l/y9ns9L+55LJw12XnbmSYTmj2etKS5PRydCWukTd64TIuWtHiRwplfTf++a8XIwBDUX7OL8TgEGBL4gB0QxdsdjMrhM2DzriwRrimPtRyx5DnvT+4qZbtz2P90VbvOD4RvYJCm1OGE/sVUPkB4YIeIqZvVGa2FL6MCCBnC87Umnu2jJic2N/CJ3NxDLUuzD7Kx6ZHrplG1YYIFDt6cTo7DTJIR6oPvVAwm9wDwLCyMCuYuLXSe0YULmM0IHkv7IWt6li+ASH5Oj6eZiYtmbPLx8rmyh/YszgdhabUy3y50aYuWmgDRE6OgaAEkgB2Eaz6L4GNRLGTXX2z9l/lG4acS2jO6ISNAaEZasm/zd0eVZdxKuA4YQQJQhTBWr2eABJnf48b4gHwtvYVHGbvLtinMNHEnGlqQSgeX9WYQqUbaQbS2x9d1J0dfZqxITaVPzPa7VW0ns0qY2iEoVSTbw1he4x20gEToKR2UYjHzbbSAc4hR0mFyRCFBWOLR74vZnW9Zw4mVO6UbBbyOrw2jULCt6f1Knbrw4ESTdn3/Mjv+zFz5Y8lyxTVB26NUMljY018psuxc4asdLnP1e3O7T1q9kXPdacSD3068y6XGbo/cq6ev/nQb2zzHyG2e2kzNoyUSq79G9K+q4d+9Uv7D+LxU56CIbxMC9kUyy0zIZ37dpXnY3ifj5/Owc05Ukn+536C1Tj3J5LTj9GW4/qgjAn/qTes9oVRoU9xNdrB8iWn0YGZl1wNS4Ylw/NL0Jrg+o8e19zCmkOZfRDxQK/bS2Lmtas+eaOAMPKDfCD3uN8Avy9nRE1c28CaQF0XeauFpdcoF5SoDIJlMRiSHThblCuRUh8nehJY4PH0DVjizLJhZCr4JJh8iWPNu1bvFrfZiV7o3c0XVcAFs91/Jf3UxnOXx7uUyvE6T5Pa+484gDosHn5qH8i816ysUxWfMUWnm4H6pqxkpxk/mTsTGmlgTsZ5QXocu08DACgFEp5ExmrOoXoKTbUurGbJQeJPXFDWKW0NFnN9YUzTFr8OYiOuFulvKv4wSMrV+F1kkZYRmQUbJ5//dDUq/bB0K/YF8x3HhtOlpYTVhSfB6GhOl+kHdREwDpRhXOvHwyzEvMjrHbc/3mGz1GUQ1QNla9rwBHQ8zOUvCrBsy9bmSUkZBwsvQsVPJUIC7DsuMBODcGNCEsDrveXl/APsQ5Y7vzdVgHZ8JgONrRZXo7Xgnrd0JaVt5o5zw30tKSklIlnng1My+eFMmp4E50QfjvH/CbY/CKlbldNUcpzFrU4hnJRj4LPHB+OUu5T08gctA0yOGcWuRZG8gs0h84RB+ebEyhzf1FMC45afLOam4ice5XZCAECVdy5rUBBYVn4shKdKzqiNo6fC2DyNFkD6rbcr4P2gOiTSUQ45ax8j5vo/UibCiFeL1LoGny0iSKJ4wVmrPJR6Br9Et9t77+c0o6RNmPZgumNm6azu0E30vVJIlLeSTlCS1rhrhelE+DAqflTeofWHSY5eLsAyF4dmBa7CD+a2CTStV5G56Y8UbZU+zwCl2ZrdUAAP0pjXVPfZ58s8+fXRwgf6SgIqFTGxNUZ+mFFWh5QhlwYfo6bmy/RusEFnP41CNxc5NGgBtzU0zYohcsJr+beF5Ov995/QiIWRJpjcWDfNu3SbM7a0NZOr39CeZtOzD+XjACblehmGPvjlnGe1jmgNafXaLCf7P/ze7a8ajdPZCEsiKQeADYxJhX3QV7Zhf2MBsio+8BmOLKxjlCG+VOWzzuLr+0d29MUjofM7Vo+rK9Msh14kA6ORAksfdgkZ7Z99aSF9ITc8BN45lcVGaVHL4KDI6iOpmitemmF7s61K8lCKyuJPHVbrSRO9Y8d9ytKiyMpaYI+Qe4m3AU988cuqKwI2I5ia6BADOvhgmW9Bzj/hZHkh+HcyJhLzmjdsSCO3FMAW/QeZfsPrJnsbtyqGiGMgTH1CKO3zoMLNjtjzGZpEzOFMv3tiGsDxHih1QnH4lJ9zbsSJ5icPcginXU6k+WfL7pAvEkUke1vEnlb0el/nvYura0rkO4wgDwYhhVOnJWlIjcRbfPfZU61SqYhyNurLdkVZZYFRSEcOxTXB9a+dAULsd0FY96vwA/4d0a2pyOfMiruybyVguLPaDGTN6WIZMSbAAwW/VI+qV9w539WNz+OpL3yVUlHcrlLNBjMZL54Ixc1rA1PBaRYsDHn/VwKh9wbGidcZEO0PA15bXFxJe5Os/HqoSVsUBOkQGoybzuZM9pdI6tWpgSQKwuhIxRl57NElwjAnvRxJl1bvnA852hsQWkLqwGIGsS87RJpWD+z06qdCDNTBza34/P0WJdTQ1Iw/KBlRFKGr7p/Y0q/7Ty/YmcvhK0vG8ycN8JWTD2nFMF2AXFLok6omwI4HXUnvFXfNNVRPuSy6dKGeNyp+fdYtyp9W0ZzUyPBO37xV+op0FMghlYwIP7VKgu4S/oaeRvzPnH3sYkAOAJttCzQRV84NtSoNk6CuvIWSNfTC8d9TY3uuuvGGhit0GF4LttuphUjcshVtV9tsMse+xMj4/aTd/7iZyu8+EoR0W2I5yLLCpXffsL/z+OxrJM9UcsHPOXew7khZUB5pVPvcyHtzfE2mahR9OzIuaLWFrzym0z7xPcE4hx+my6uydqC+nWHSzGMf4nfLRksvN0cSKCxkosowE4+yT8jos3o0CfTAk21rlyne2u+F4SJzGUFQaOA5MMo3eUZLiJasQyiwB7cawL5eYAXrhP6KNM1QD2/EEfV50B0bYT39SpB0dqN6RpQUacJnhVbeCIKGMvKlYqzxUwS/3fpQFl/9wxQSwzwFbN19LGhyFPpeAXjIp0DJ7Gq7kxjf6fxR4nj5JCv4/mqE5qWdx0t69zQkig6Fd0evbBKvoD80yQs60/RAU+TmFwPy0m90fpFBuNPksZ9gaOJ9fxSjRcuvGwRM9/5UrNdFa1QAoXFKTFG7foMvaxLxB0uVPZfWugSPCr2OgWfkQ5+ZA6FXHV130XB2oRHH/Uo02dB60qMc9xYGsInpcWDY2y4qXJRAUfOyAqtmByd5QKL25YFqedZ9hCX3YYmIJxgyuWT46NvVEpDzeQZgBW7GwEWiOOXoT0epZ0N+zN+1ZzV6e2AfTHkejPnIlNzT/iAzNwsrDinTOF7Zv5iU7s2u70ulUyX+VBAsbMgQsl/N+sUL+V/L1xiFrWwFoWwkpkdwcKdgoEXf/BOWBKHpJAkwBxG1TKbaM2lrNgNNYy6m7lA74dpcRzeuyDhbpzLFHmUhOFYOTkbESv865YrKYYHf4VTan4YnfOb81fhULUKO1Dgk0eT5UDGLz43MFNeXirXQzSSZwVLcYmCyjZxv8r3Tk8V/MbUcQI84DcW4WMSFusWF9CqLmHhO0O/5eDW6GFed/GoGbZPBiZSGZokMqypJNqYa+yiQVFY4AP7FIvhMRWoSamWzNVE6WYwOPoMIC947oiospfF2wyDVp9NSOm+VfYhZWFNfxMgZay0YmDKdR2WeafLprcdzDYaZajR6YTfzayUoZvYsQSHH3uHDgVZ2bINZsXbYzhcFFz/+yM78toS/FyG0AidjE6a2lkdfy4fpj5+z7tedqkv1bnI5Njg0caNuNcDp4UFPTWZ+o63bsvtqZr6Yxe1cnRy8eGgei6P7+lZiV/QeQfdifBj90BfOwQfOFO/rOlXLOZfz+0QCobds+ER+LpeK32I6Wz1dY+7f7tiilFyqZCXGFXWqGJ3vh00dVTRQNxEHHQK7hh+JZdPU8QbxtgNxKnfrwZ+Qm1RuaYSRN9t3mV16sXXzuw7gLaGLVo6vRvE5y+0inuHgS4TwGHmSH7JkqihNL/g75uJX8LOa6LJMoDqWasaCLtwSd3MP7phWEqw+YWftgJqt3PJ35o7K6lek6vO33iOG+VhagIk7hgnZhHjL8fARBZ4ITKcva9kJMLb1ueMlkC+3tT6fv6KPlTQ1nzFlc2n0XX5ofWxk4BnzJxSQLhH5r8a3y+x6FiJKh1wM2fLGq0jrtQf/P2ab2OLVUw5z7spxouNIz16vHCtQc16uEmUSFWpENT/H0Pygp/Oz9gvRNeL+BDnIu5y5FSwT9rhF9g89+M1+LFvfHqFAm0OIpIUxQ7t2r/HxPrD/bI86POFfVPl6Ll+BlVT++UCGmfhYcHBNy/HKSYHFO9+Z9tRL5U5gQ2KDvMrFtf7MBopaCuUG1eQ2HaloDiAJryHAhPk09T7zZR4tZ3irunmFsHyCVEQq9I0/1L8wgqbnWAnesjvtJVRZ0ZnG57JsSDvo7QGx0BQvtOXUKyN98B1mUBFMfVXP1JoEAj1iSUwelyc3kwhx0CEhJ6S5sI2DCsb47wwv8kzmeTgGWhOVNIcXLNOva47L0JZMUNW0O+npdB8YoSaBWuqbWRuq2L1Sm9UFxI8YLfGZ1XEeJvRZRCnG7MjB2WBqkCBVVTEeqqX016+70vGx6iQZ3B4fT2UqtAJR64uMESaV6K6V8aGHKlBZyiSPcuoWytO1hfbYFromba3m1ble/UYgTlAn+rlmU91TIx1ayEEoB4TTTFmKlOBoYw9qfDp3jDoV+paY544hPQBCPpAopX4uVHjLi+wgrMBDEUud2284t4IzsQuP9HV3jseP9h5ihUwTl238lJqjK5OVqdRntaBxDdjpGqFdSw8EPihTGEC0yn/pXCjACaxxeCD4Q4s8eiQ9fOO3Lakkm6wU5p1llgZi2pJ+/mGmDdIV/kFg6XWtsxZxK4GoOLRiORFj4feH7qB/6U2aObosCWrROJR0GCJMX5J/NefR8EJiL+jr71JwNQPDOuY3XZlSh9ihhM2OtcJSy0Go/XCYOy290aNW/v1RqlmuLXzLxkFjuSMMcR1YBYYHI8Vro7305OoMX76ccJL+aIqhOFTiY9ZvVSni1Fi6jiXcKqIDdQyfy1M66ATyFmL5G0gnEpofTua1R1yNHXWLGd828YZwcsgd58bRhismmWcBNO8vv8B2Dbjvl8W/yOz+pn2xWGhk7C3r+fD7zC4b3hVmaSpLhSZjcwn8Qrpdz7Y+jhCsZpgNVTLNqrwOEnil60tUJr0SwtCsKeR+E8pmo2f+XtvvA6xL2ipw+no6txWSTGTFlRc1p+8L2fmSYBmgckrmROtDsKG1vZogVAagwNtbjj7dJYrGPNM9ysHj1usgsf8nH5NfB/4Td1IfPD7BNtcj9Y2Ayl6x0jw9/DbCXh6iZDIUdz4PsNsalTQ63ke4FjbkI+7gzj+zmxP5R9sbHZ0t4TKyRcQDtS44HUQLkWbhvd04spaC+z6OiskdBuFZMpURTCbNRP1D1wPb2y1IZq7Kjqyx+vqRK7e38Mth1kpD32kdVJmyYNQoAbADwwx9clPn5ZZLxxGqfO+z9Z7n6+47Nsw++e+jEz1eOIZ61LeyhvH/Y+Qoa91GNUkT38gEWy4gOnbgToOyR4K3SEzV/FBXOmD/q4I51p66mxoxnI4+YZIGLSVw0xOf50q2jJjPdHdFWgwKJCLFn/PNnRWOH3GD08zd92HRV9A+y7byEbUhrGGCpOhxzUF41+9l6W8S6qS86loozsHTAM8Z+owTqVGxUQ3yfy4Ch4Riz5JDD7gaS8khackktSucU+lyzx3D3fNHMtj3T//+CGNFXXWV82n3AJs2bGtiexmAjxQHhqWckvN3ciI04rITeIQpb3Cu6EfsCkjL5yLc/aXZQgWAF02kQLwT0j2ZREQchmQ+LOKRZWLoygQFlkIr3erAGjHoFOa8KYfGsgfGLI076lovjTX13gn4Q/bXlYdXAAMzvsN+NYQ0JwCWr23uZbPhf0/Go5uhrTlpsVEkfH95rrF1KkR+KG9MlkscUjA0kqAkAzK6KduxI8iVzc3r0jwIg+wbx4Eeh/YFUYNGaKiYQD/VoBlbtnTRd22B0yWcfy/0yNELvExZ7yNPMeiNOOQ4qoCuO8E1IFpLLoEnHQU5Ex+d1R4GTs+l6xH68yHiRDT/q+bfeM8QwfrcE+VASSJzLjPai3BuMdONcT17jQ9woNRsTKW4qgzxX4t57jth9nS1509HhgH92qSUeMC9s6CFaOcKQL/7oh57qJ1E9UXFSExQhqfqEEQhO20UUSMdogoR6xQJJ82YSli2hfvbL0KLVyX/XUOLXIZUR5gZ4nPWT7s6wctSdQ3+MyD/bxosdd7tWPYQpWrZxGS8AVEBVCCSlFr1zTqrvQH7rFxU0dJQN0YSS9dzKP+WC/gRF+FYbsdUKXcLTP791RiVWUOACFoJaJhX9rU6R2hcU/lzVetpdpaArzKreHGkJRrvmLCaGaN40wy9ZP+n9JrCYx6Mu42qVCGXnO8caW8gqQ/jry/3Lvi0C31a7Ck9Pc9eFZacj/85Amq7G8GtRCg/8T9Bz5LaIC8qUqZV6Qhg+8nl/7kyyp9E2oeZ89ifbcBQM/XWHlEGZG6T9eyXbio3MH1IlmoKDoczi42rN3HPoBUaOa67AtUqGTx1LAQsUiDGDNbr2vC8rmmdiCpD+XrELtrECw8L5TmNaBb7+2jG4D4UvDlC0G1uRHeU8dwcS0Ca7jD7MSv76Bn9Te6S143WEPqLWa8KT2vDZCETMbwgXPhCQpJBq701nDQ3v9jXtNk/3ngV1fGPcd3PykC/nC1EENd7UiNGwXRfqqZd36Tv+xeh3z0ySaU/V2JLFpb4Jf098blrvVnGCFV0rle3qchbi6IadSVCDd+Uv6dHNkeZ5KiyyU2TDBwwoLayo//Ox7wPJ9PsTK775HAHJ+iacQD9rGw97qQI5Vfh1UA4yGiYDagsdV2tlekABChcKD1hNYu9J8vThcv1+b8qaFX5CpriNDtP8+7h4M4ENzloeQz4m5oGBu3rLHYE9Nty7KqBnyLJsxuHyTshGSnSR8AOTfKzljq8ZIAZYv9ttX6WnRtWuABxrgxUV0MjZOBr+DmSfaxNQFaqXkbdLJVhTwquR3XA8zhyaqHqCJP5OQUQv4H/1zuOa7P1Xum/BYjtP9FwBB0aY2Uk6crc00MFPvwoiAvxuNLvJBaJ38KZVLFpZ5ac/5x8eDt7J4Tleoqk1TY6ILIcqrjkL3Tzmmh1xgDzv/QRkNJYmHmESK7zxrVVLz6wZLSMCr6/mCJ4GaHtk28S2JSHeb0e64pfZfY0kf2x+zuWNnGw0EK/JiseS4uJWE/2xLKKaL7ZBImIibGH+18dTnuQOMtJzne/Kx9PcfL03rj87EZSfyxmgL77qi0kt2tCYbNrzXEoi244HbCAOW1gTJsNgY1hOalOfIx3FcF8tyXqyRS8t6tpEqWPDgNojpoPCcJeOa9SpuPqOqrZ1tqBJrLvakfcx81yywYRenEXx0NDHDZpEDD5GGDlu19aYQAFmqk4yJfaKTGismZquH4/DkHFINeaTUIwlXtfTW9wiqNjbReEDbHr/+qOZqzTrNFaCsNndr1F/8fvDXqc1QZln+hQ3CRBxY2pNUnDDgyCfdyj21bJXRIxh0Pb6gaHH8O0wpAVmvj5BoKie5qMQ21zkHWQ6vhfBXwfVmWaZipxGBNNWR5nwZeeugH9FzJWdiJKC5nEvWv29oJOB61WWL/5bJOWnEHFt8dGC19iWYF0haIoj+CbVVx8SIgY8Lq/F+cE+l1IOE7jYhI7InIlDCUCwjC8yTa3QsBSminrnUoJJdqWaNTurt6hMwDXjDOPRCu9Qdzzc31c8xpTT2yv8hcX6vwR1w/6hD2o2JIzuNVKKfCDgjtwSiFC4GCc69iMfyu0O+WNnSt25DI9ZEuDlut9upxikHhI8g5pyhfmlazQlAVtegyMcLQmLUuTRTbDSa8WhyHXAdAasL6qPVDMkO0D4T3vyKH1lT2o8YLUOyMe8GofihUyspxiA5m6l77Kz5EeRBUptqisREzfk/7dk3oXQgUfKVy12Alhvu2cPo0iploPI9AAixVYHTyCwGm1l/M5nnQWZdDf9AUxj655QnoBLySFmdnWzfBoln5W/KtD9D5bfm3vXi3BbLM8+fvb62oisftDtxGzoBHj5lIn5tCf58Z/RzdT2wig+pBtdOx0EeVjXEjhz34kMVxEcsnjj+okJJqBgnNyTPYpqzZzQJeqM54mQvkxTehIbu/6M4xlV63JsS39i8pOR/vOre31fx8qZeeqVpW3YqAtxS466cYlTvwhRaUeiHZREcTmGpZPPBQktxfkVxIxST/wOW+65MO5K9Cs0Fiwb405P8cIUnNHMbGvTc9rZPENr9GkHlk1lQv6jXNw2/SwChgjJGGa4KZ8EnRoaNpz13bGovs+26TC0TeZ65F0P23ZxhoR8J4wMzNXrFHzietoaLbXqWPpfjQ/jcUizqAUIqSRoHFO7iM3HdM7dvhBR1zG5Pn9soczX/oOOPbjMDDC8OOFd0Q84xJfTMUh+IinDGuJe27BV19rNSAnMi4OUEBmvETgZDic5xwWcfkEg00WwcDH2iDEbX6lnchDmuwFmKngMJZvrXtADSXpGm+OGtnAc+il5HC1sstZLizWtbEgKBHG848eO/6GbaRmBEEdtlcCBXq2PFvMCM+kLTj/Phsk1gRkNZP68HaPTj2aQqasRuA7OFpXL+0eCCErU4r29B734Lr7H4TV6JBuIbKj0OA/tnEkMHwscGSsq1BWnVcnXJ7mn6vMrP4x3RBEDP+ylyn6a5H3BNu6/VaB5tQ+5hSDya/s4p2W8WcPQQ++S7pwYon+ukMujjwYDYad2PwnbqzcU4kHyQpmTzezaTJQydOEBF5NmwOnlAIw9hz0cOKe4yG3cnaYjLpqMRS0uhBv3RYOvAPEDagc9ChKhwvx+JAFOIHxMMDuFS9wwLoxBF+gBB+92EEkdF2uAweXDGYJrmZg//F020isGA2dvfIdkCnYZbuEddwWXSJW0yGoEk6Wlyz23AP1eaNgSUCe7OMhOxMl8uf2PvF1TVB41vD3H6crELTxJslKroxupcXDI0BuafVXOd6tPgJ1Lte82VOP2sPKd8+yiM1WAa/wL26xKech0BAZ4wQa+wevnPUgEjhtpGwBTC5Hs/KueweZmOVj2iAsqJM2QSNjGMNnq+ycUI0EYN5wCT6M2thJau6WLOma3t6rE8Db
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: hOef+E1u3Tn1W89bXd9YcgNIKEFF5EWW8cu/WZbL59ELWlQIYWJd3/hlrmiSrhoKqCDRnUL4mK4ncKEf2ITjBQ==
