format: herald/2
game: hellenes
id: 16ecd926797de2aa33386e3c9e719332
turn: 1
previous: 7ac32770d082cca10ed6dec3ebd45a6c65c2350942cef12df2371eb07b02d208
kind: play
rules: hellenes
revision: 2
made: "2026-12-31T12:00:00Z"
reproducible: false
invitation: false
awaiting: [athens, sparta]
deadline: null
pace_hours: null
outcome: null
orders:
  athens: {digest: d77d5262b1ee666b3b6882f50cfd077d44c4aabd2d8b7e3271286e26fd596400, by_hand: true}
  sparta: {digest: 23b61fcfd8fa89bb78cdd71214de8d65ee87215ffa1f9b00444ee3177aa733bd, by_hand: true}
amendments: {}
dice:
  seeds: {umpire: 3f504e79853de587cfe1a1dfff61e44166d5467cf5f9c9b0a68a5f4625ee094e}
  after: 55604b9acc59e571c97c17e04c1f02badb7020b52a3749bb8377efebe4eac77f
  words: {}
  next: {umpire: 65779fda45f48a140563b40f658777259b0d21cf82d9bb2899ffb24182d156b4}
  rolls:
    - {sides: 6, value: 3, for: the revolt of Cyme}
press: []
events:
  - {shown: {athens: {card: 8, purpose: {sacrifice: zeus}}, sparta: {card: 3, purpose: event}, first: sparta}}
  - {invoked: {side: sparta, card: 3}}
  - {revolt: {area: 38, kind: regional, die: 3, needs: 2}}
  - {city-taken: {side: sparta, area: 38, by: revolt}}
  - {mustered: {side: sparta, area: 38, blocks: 1}}
  - {favoured: {side: athens, god: zeus, favours: 1}}
  - {season: {year: 431, season: spring}}
position:
  year: 431
  season: spring
  era: war
  prestige: 0
  expedition: false
  favours:
    athens: {zeus: 1}
    sparta: {}
  in-play: [34, 35]
  played: [8, 3]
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
    Cyme:
      holder: sparta
      field: {athens: 0, sparta: 1}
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
annals:
  events:
    - {turn: 1, event: {city-taken: {side: sparta, area: 38, by: revolt}}}
  rules:
    athens: {actions: 1, battles: 1, movement: 1}
    sparta: {actions: 1, battles: 1, movement: 1}
seats:
  athens: {codes_used: 1}
  sparta: {codes_used: 1}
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
    athens: lpP2p3u41aBc8vpkBZXSB+fA2m6c6wPd7q7mNk+S+J5qi5bJbUyK91W7pyRQn3DaYq87JNiMdeeVaVrFfJrbBNMIH/6TXFBJds11fROD6GeD3AVaXPKsjt/w2ESy8ZRAt1QoQ7OGzbs34Rb+GrKYwTLe2H2T/CfKVyeeFC4CQoFkaXAMQxgp8UMLxmv6vNn0S5mBFix2aYLlRnNecVd2THOQoGzK3QbYD1Ti/uhdP3vjWtt6a1m2Aycf8ICfPNqUneZb5SCHQ3nmbibJGO9Xoycco6bzs3oNmdFlpdZPpw+NAfL5eH1EHyxazLpx5zMcGAbFR4/f5cHerX0T/l/5NZE314fXicXFHBWWkp0VfI03LFcaAFay69ImZ+T3bmzt7jIwC1mET3l9o2dSJC6fU5WykfvxdItJro0i8omdd/Xj6Xuq1aqIxIXx4vuhOOMbWqdo0QhDf/7SAjscbqILIw4cNCvTuAvsW29sQl1301HVnZbp6uG04vUwAX0oRrOloczjKum6NvBjehUdyUKzhvojkVi0Tjqc4gBOybXuv/eH07Tc0FKZIQezN0HNLsNtywVYxQePO/QRDBTmNHqBmyOLzAs3X6I0Fe2EyOrKvXdjVpVMQLQTRgd1sjXBSLPmCk8jMVx7IlkBb/cILSSY2lTUQ5Uo6svOUB+CELEtCMdNxZpA2dyKeIlY7yP3EB5AqO8ex9nso7ULr6yZ+Zq7pz7fcF0iwot2kJFuOipD0owosqXQ6HBN17EEePsoJMbW76qtUmaKGg9PQiemG0GFOSw+hB6tHI7oF0RGzzyPwnR45Cja9hS34+oc9V5nNI0OcZs8q/crbEMdk/N8hq16WPO/jqTdWsgAUQp6Fb/Y2tn7NWJL7iqV9y0MBWwEm8ZeZd31hcDseN7BpGmtgawJsQ692GEA3x3Fw6JG81iIouKweyeP8xQh/sBBm/+cUgx4CYlY+cQJRn6USumfnNRknT67qfdlTqoIzwa8XfRjEInxJO1rRLkGbjDDoFA9DVHzopogTU7SZhglcxE0gNlLyAa1799hSDXmWux2RFdCdZizGs1I+CBQL3BRctWeAbd/AoZ5lbAyxUirZv6fjFoP3X8CrTVYqrZQrAByoEjiOx3h5EwnuNH2ZgDVmqvZYeOPMs/+swqOoMK4qeERglnSACy0PM1p2t2favxnMOifwFKsi/4cA3xcZ5xW27XvyJv5isYZXvWCD1T9dLfJMEDXJmfYiceI0z9FCeu+oINGW76D32Avxd6xSad4v2Vq4kvdbkxn4tWvMVwlpqd3yPcgdpj/WURrRJw/ATmtyoODaJDhSMCgBsGixiX8vmXD/Zgm/T70MX+ZpWg8qmGUOlnokuuzEZI/abG50i4GTfRbRtE01+1shBihd5CSK/ztgZC0LN+qpXPGBidWpTay5Zm5n4oVjUwEVmd/17QYSE3RcS7FvyRdnVaatDcxLGAhs+zUCAmoEUM2zBtF+6II7qc96XNv/Z8xt3sJjNoUcxx6jvwlo8U7wW4uO7wc3TzYmXl1ZNZd/mQ0wdT2VCxy5HUHjKk6Fj4P9gBkggGyZY4+RpBpEEIzaotxcAgYTy+V1Kn7YCkVUG3lGzRtXHCTTKBn9gtoEGZLkXW/X1J+qJ0Bt0uAJ2EoPiKYI55gaWlka/VeZe+JPTRB42qGqdCUzQPBux0mj6Re+UFkwyCBFipTDmiVD9n5dV2jkaLsJhHah3C/Hsx9xUfvcZe1AHmrGil9TTaHAs7UBjqSfbZAazAw0/ibtAVhs5mgiErxzxcY16Whgul9Nb+d221zXl5vilRmwhdIoqawwwSO8CRo2CZigmCO80NrMp7oQy/nyrvg4Y4cAxUqN8PBiFrohebil46v86yaFFZSb7n39Php74Uz6CuxyzrN3ND84o6ZDzgswX4Dynf6DeaRYtp5mpHo7erS9KWtxHC6fUPF27D29+n/8z7m+1qEuOpINnVnInsQHnmIKxyuA8WMNgZbwTTvSSZcOuYAXr2/vEnBL/On5Nt9xf4QCodwcqDpwrp8r744rk3SAafFrzGkWqEBZHD7hqrajwzqzycSjA7K+5JT6Fl1/lc4jCfQAMWPr7hOmkZlSnxXHoAOschLdwdQkioTOYqZMtJdkffNq576UI5j1IfUeM1vnkr7wIvlu7cEgaqhXW6O5GgH53LXHWD7mk12rkdOAAc/yA30vj6sdTXQeFaJI3LOarOofnaRG7ap1tImK1sQiaoURLepmsnKOn+9r0FE4H39orSow/fkrmpZ+bxqmR4zfdKPmiseJr/zOie8lnau1WPIeDQfQweiT/+CyW8ByTe2SPfP2tlW724d0wuvvyB2VYe2p54c195GgHQCcV/XaKvEIfhca0PHZGYd0tyRo8Q62Z9F/aeHkB/lGus1WcNIp6wOVR7oW0/ll7Fa1g36jQ+p6vrGoGMywo5DQLKLcI8C79QQc0d9l68KAjmcNu0YvOv9Msyd5ta3kUv2m64aLSfW3QS+5sEND3gUYOUrA7h7VHgyuh4/AdEVHlWBHxB05HbHEdV1QGY9p68VZdv36N9HKPG2W81lp8LlOSQ9EVrSxYw0cIl2BMtVOJQrl8cjEFTkFvB31Ur57XZd9WwuOMbuApbp3RjSLyFJEjARKaB2O+aWX1zKoiMFBaUmLbbl9MWIyZZS6ZXy7q/ZRgXmnFf2ba00XSiHwmh29Rf3Euz9d3wVUEI4FWoHZtyJzsV0Le/K/fnYI7RiHpU+6lVquuJpqW8qyjskJqrIPEGqHKLF76898EalmcvB5eXX1Q83M64MEIAFsfMivcfw+kQW//yAs8/OFW7Tu0f/SS220JHfv1i5WbIva4JO8k90hZecsWz39K27cGA9uIGnp/iIl954VZk54R9UIg14GIfZrci1x+5O32nHAXkMiZTehFQydPW5p05pLwPLej9vpSb6bjELa3B9/2RfqzCjXMEL0Neiz+4MghThUmlVDx2X7mOY7PMwkbQFt8YQmP2HVVUbc3Nb3ChXt4UxaDjQQSrWA1iWFYx1z3O1BfeH9+ZYs4KnDTOpsGrBOZPfLNVAcjnHlNRyTM+jihahplzHyIRBBAQYGWc4uCLbbYf/LHh99xO3vCH9IfQ+GhYQLfE8mKHdA0a4Ny61T7FSWZPdeyxo8PSIEL8Ss0CgY2NarPsD6mi6C197Cy6PFSkleNpcLBsyVNGQD5Kg329x5vwWAJ6/0mD0r0cKMOa3sTwGaf0SBx7oXi+ywudzEpJRD+f3ugsz3eVpJUU/GWGwpum+v79dxSnQsRAkvaz6mVGgur2JWDMB6WLvdnzpIDUqWkwQQ2YfCFViDFZpkER8QhvErKI3UprZ4wPP0DWXXU3e80HKtbKsdXcASHsADJ6QtZfaUZcaO0+d4rTFGIWomqkD3u94c1+qkIcGvzEeKLeR6gWSV9wzq9ovJgcrAMHdTaZZMEsNjPLQTFTG8ggxlFF8urtErVM8jsG/IfFRQsr7ARxVvgn5/En0c4dz6/AKCflNmiUFriCCJ119OYKkBaqEzrAOiW4nLhZ9MJ6Zy7ah2JWp/E27KcaGwt2PzQVzRUOsZRl2/BkoXWV24k3wKMQp+m17YFtdOPeQJDLi6EzD0PJ1VN3x87qK08mzSV1dsYrb7xRpspt4225MS7Mma9goKXZNyOAdXor2j3lAEWeTb1K2GOR/7F0AAG3FgchPe7fQJdV+Rf545MGS2mhPlMhYYGXTsCYkddNvwEuJ84iufyKFaQLcUdcvq2NK6/JDQ7SRGtnmT0kUWq6RAo7Nh7rPj05ekvHgGkPMFfBM2ANH8s0EG+jEGuidCr8lQcqA8tQnbC2Btwy4qExV3/NYpMlauZubzUxd2mK+F/Cc/VwGoXBij1l1LyZVbRVqP64ngULXmBfpwD95t96Fxttq9aiORbJNiqK/SP5AGf1Sq2OvzQd2HKcdo7tvnPHDx4OM1NKEmOUm1eQ5ydx77gEWq0JpatPTOWsIRYR/skF1H6ixDnQY+eWDr6QWO+QFp8gfPG3tuVxU+fuQciB5SSdTZOuijWPXoPwrs7NgrePKax45L+15kdfiHncT3QIYVHZrnf5zkxa9Nt5r/ybQQ46oUupQYeYcCjS++uI/u76h5U1Mw32Rkhj+A9YUPr7sCFeHywj65+an4rdy01VzE6oC3TKeodoq3AlH9cCjcM25bHrFKE5vM3I4SL0QjLExttLLCsOAzxu5/aU5NfWLKJJkkNrRa3tmgbCRf7gBRHN2kGJ/kS6DZLKaqHEinWDww+z6jEzGkHNAv74td3OITqPyEFKNTpUJ/cXcCaBSV8Dcp8Wr86CTaT5Ye6NqsVHdLJ+4vSiMYBijE0zpqYIsnIvgg54+wAR/ThViKqFI1wsjuAtxynAbTBQCqcMeVIY70PnMXAAEwmb0GCZxOhDpbTgJkkyZGtej5YkbRX1h03Zrvga2CTg7T1GHzXspRhWI6ir8OLYyy0zq+ndyUxrbAJtQXJ2ranNGzhzSrgEWL0LLsEcj/FFx/+aIn1lXhK9TYMdW7xauyQpybQbuhMjCgXY/35uoCnDAA19tb7Q84jiHtrBixcVOIEcyemiyQ6Vp3q3bpmUuZ7P+be9kz+TYNmZjI1bicDJenlL5WQqAtImZBq5FQ1SnQEu4tsKLpWviKnPgNzu2KVGeafpfqXd2E/3HQc5rdSiDvRl0wfCZZ1sqVHAoskDpBcBmsxO7+VFtoSRE1yK2lKF/JtQeA3bkI9pnMyrefhAfIbMHRRZ1LRWbfw4sWUOAaIxXWd2izb8z7b++Ak6kkIRbuA+Os2GEy+Vt1qu4x3muIS3bLCRqK25YapP9r1+cPKGsase/s9i267L6kxA4ZN/srF9v2ZpU07spubWJngpBJ/gXd6gV7xIYiiBUbuTPIqnhrowBKTq5+1H4Lzto12vh72zMwMNWjL3pEDoHtSiBbFwpAIGOMMtLezyPsXfMzu6TuHzlvsGa4Dklntmn6ix0Qzr4hXbjQoMEUIVSzlRWREmyL5ASDFqu0zlB/n9gYZcoy5rgJFsPjALvoFuCvXhWd57ZTsm8o5zflA8rzwUdJ8g4XD+55sbUxUs7bJy/uEGg7iMC2D2sVwltMrNeqOQSVaE8C6RZDwZAcM0lGdtO3XuZ8Mx+FFulylL90CbHAB6AuiMNPOh+GD03onNZ9gY7GtJ8d9RwG8Ck8ZKhXti3FASYWo/LVvDiDGGE4uDXaj4baH3BsCiO08knCJwSOuTQmmCpsHz9XrQAwQ5aF7Oo6BsI6pFelWoWaWYg7shCUkwuyceC6PIg4J7rzFjRlmp3j7JsKmxbtCAIZ2XS1ks52GJSzdzJ1lOZ+l8KC/Pai89/6ocYvX0rgmXKSn9m0L5k8oaWAzQxICVmMCmMnd5fO0DvC5mAQ+cbXF1Ewv2AGODxAQ0jY6mDmWa6Ca+SXCBcbbzuxxTD8Uh83zD8rXUyMz3kL3p9rxWEGGVbn7BKNhEwIsDEUGvDMj5RV4kvEEbXR6JdI2w9Z+ifYekkZHDwP7xxvRuG0W01QwCzTa8s20IRxC3cU35zkaKisGIZmaLP2n4kwEVL44m3lSWuxP8PiMkH/LeSwxMxKPW71ko/ZhO4l+89DUNukqWA2OGclmidN9RF5X5dvZPxAX0XIbzwmDsWJLBUFldtE900Fpw4pLyjM16SOtf+aTsQSQ1D2OdYMo07aDLiK+KDL6f7swZmlL8GGBCeysT14SG8Se3aOwHSQNY7YHh2P9JT9SaVccBZMJ7chbT3AOJ0tw6uD554XaLHTMNQfWaGJPJ5v2GQMMEaUOu1iIh0Xu+AUd5eXZ/lES9HjbFT6RUltVGFhuCGiaSmfVauj1LxjZmRV223XrTZkWXJ8vpstLYxUZi5qFHU7gduzedyoNvb/2arw+Q9y6U6mM4WTTj7HxhH36fIlSfRACOsjEPlk5/qDqedDnFDLYu3MPAW8tjIVa1W8y22qgz4sCrpFiv4otZ/9ncV/iExinKVac8ZXqgpJgRvitqwV1ZcXR+MUWuojc6RlgP942wix8WI84wKHpR1JN9M6vzEvF8R0ph7EPMUlvxcq1WzFhFXy0Z6ETk+8G4uKIWcHKlMefNK6iroOn5JRSX3c6PGoxDzWdqJFvD+BevMwn2RZdf49e0wfWIyYen4b8zcMzN0o4NsjMbuReqgcuHKVZDex/D/6/7iJcnKsI081OFOwztOMhu/5BIMM1B1O95LHthv44QU9Uzms1woI/UMxQaryiXys2Ccz7K7Z6fyoedOLUka+Lm3xJmgn3uuGqqRWJPCp031Bb706hkLxh8/p20bOS/6E+L3F/6fEKP8q/brW2yHCf6XjtB6guT8xBTi4/IWOeNda50kz94QYdHOITXHAazlpzY3VKzqNnZpLP8/QlD5bVDBHfyFOkC0/bdvnzhBMTjDe/rPjQlmt476w2sRtiwDHj1gtYo2Rfvfmhnx07YXFyJKB5ce+V2jnsjhdlAC+IqA1FvF6rHSDh8e4zynY3K4HSesFmcUMG671q8OmuE2v6Vn40zX6uu5taZSPXLcPuLcwaU9PVHyPki5DShcCvWVNSwPvyPxqrucL3hOwi4st0c6CweGN1iSpjdfb6mm7pgM879+cQ5g99pmZ0ktoYNlhPqKAqEiE95bPVqQgtSGx+nw0aWwdkE0gco5g9kdFfk2UOPHS9uiT5X276cEpv3+n+4U6oj1vLPsEUDdD51fLpu9Q73w1w4TDPR7P19OQf6tVdL62shTT2vl3GLljhCt0SuvzRLGyvDSFn76n2mtms0MMWXsxa/lG438u56CkGN1VnexrglhkbAtplJ3hw0bmUrNxIaPFki26noxswMMcZ5L+qFhGb3RPmb5x/loN2gvYhBKr4x/1IjrOkbT2E4Sb1EvOINMd/1//qKBeJ9ODs7uf9/yyUN32GPLXy1OLF68dzplVLNaunpkRB+RrB5QIKHVdM3JA0YjN0O03lMg4eqzbaCEKBkl5PgjzyVt47IOT6kO2Qb8CNlFC/9rV3/0UbwMj8zjaOPkzXebzRujqrrduSGdQpMLM2cOzEa8mGnu6IgkZzHCG14yATM/YPtrFrSew+AMHLZJ8uxXaFB/L+o/YhugEhhslJJ6Sp8BcuTNx9t2xNkFa+6MlYqyL+0heGFdbPuTo0+2GLwRAqegp090Ed1Tuto7KvzfCp0h7QOR87b/Xo3V+mv8Dw6tFEzHPBzRjCbxxpLaxFcU74QWLWtgtTWhlrZSuKAJhSwOkOb4pdWC//Lk3SBWHYJLul3UkAJBNkCA9nTnz1AZ7ru8Ab+4nddp8I75U9wZR/pI2sq+49AsdHnXrUlAQjlh2I00rUDryyNVkiuFBowzsHzF74sBIYAfYcRaamTb1ZZTMisS1i1qoJYiI/NpFUpiIoYm0dG1DhvuQlCEuAxRP5Q/tW1yqruMzZdURnBWG41xunimkooG3gpYRkE3oGystQuYgVMM2nBOEI02kd9dEdaLG3Lx8rZ01df5gigcBASA9VySQWsBS0+6AqMxKm0uW354+GWUL7gDtQJx0a7JNOJnz2u0CUgbaXyRREmPnjLt/9+Z/28JhiP29XthJc6xlRbzhyTQ4/W6HFZLPqeSHA+ZLaT9nw5hKca6Loyio8hzUSZVfJ0mwi7doIwGhg5TJKefLcUss3cN2ZsEcX63AN+/z1ijU2GENyXpeoWGST9WXkeazCgS++1PkWnaYm1KMeQa34nQ2iTFb935Y4mJ507zzq0cVqJXDgNTqJZitZVFNnkiRq4eSHOO6Cw/TTtVd/R7mY+R0ov72z/JEfsD4BZjTJZxcLYlwRWWEo832k+bDaRKAxdSVIE4kNGThTvQ5YX4jLxO0AdzcfThhyMlmcxaBYK9QzGoKwmBv4e63TommwZEHahSRFh/9KKRDCCI84cLK24ncT19ifZRGTvtwMwrjKbBBewF3Ox3TeOP1LxRicb+fXdvfTQshgNLkLTsd6VzuqsMhm1vDQFWWoBJ2HUf/uQUfVCeSpAeDImNO+k08tBjKeHuLb2y3OkDt8YMzPMZtb7F1bl481Q3E/Prx24Be4k2g5zgPdpDrOSf/KUf7ORA97r46795xsVfyzmYybdQhY2IHeOIWubRvksh70dfq+plD7eC9nOfxcoHKpJtBy/nxUxjZs+fLU6Td2/vKsqlHb1SZ/WQth3b9dNR+DLY8i5tPYuiERi4SY0AC1M9Eia03EkVo2K+jeu8JwPsLFWpe/nck3CUDPOQYGNsyPTnDYCkpWLywRJcnzPNk3bpg6AnTjBxBkyIJnyEcPKfL89lrTHCKAh9cc3F9qwTsYFWx87gg84x3yTrNm8ZLtAnzTWBTRXZomv6ebjAWafm9s+YVZa5uoT/INLYeXfd6w/yzd3Omcn6KFcQ407cp+qiBlVhTUEeYIzIzQ9g5kDZ143W6lZQ2tA7ZwkgrFMoVRgsVhHT5vijfrt+Mx7O3vfO670jTqmnPsJTtaWg5IMnbuwml5E/frimuLzcBRqYyjgz9QORlDzJsvEvFA6fB5Bs+gX0VOHbCykDMiI0tfrEjUipriNU5XUh3Fg6YGk9NKI+KhJjvbZtS0hT+zp7cQW5eo1Vv2Ubcs5CkiFfc4397bR64XDiBRG1ppMGMGWU5jcT9z6rTP4sr4Gt0rAL438jb4V/IWY/rDc1omKklUOf4j1j8pYcW1jPbbJAsyZDiZ3HtXJM17a10DPQsoJeJcNHYpwCY/VmbzhUoYYoAp3nGGiL1xf3XF9O5MIoTJZy2+DSAotk8QIuJxKdlse65E2owk6E/7LMPQ1eyfI/uoEecqQPK99mSiD7eL1KtYNmzIAX0V7y//3AxiHcMv5OrNb1cUa8KvKutF0TfggdeQDPUVcH0EFOvLELpruFbzTUrKQTTia/6zal/nbrgK2EuEbduUjUq86ECyk+63kW273wTY0KCBZw9Cy49vIi1+RZSdGj0lK0ZSiyrPuYK9xZPvSmryQItbLFj62xVBveamnvmjVjnKYo1FurY3QtJ40PIC3L21sfLSJR3ZGSBz7CZMUoGkhpeboRcr5euLhRNM6b2foPZrmCXCUlaJScKjyZiX4pmiMzxw8JK6tyyASVrZWqT61oWXhlrEDkeWE0kL7r39dgzAWo6QAczULJidn6WoIYTq/n2Ut0bvSSxmKrKX5BuA0KumJibW6i63vdEA2/kEU/8PdOJnR7w5/QZqox5NzozrKTHH5dxSli7J+aFBp15ejgGpHtShz5VC2RB3oLNqc16FFkEKE2AOopjtbJNjYt/e3bwMiNvbk4CWSX3qhp1/CxA8goyk1u720Vj48qS7opO4TN4h19s+pGthglaHXk4va0UooNSn0uXakhLCaBQnBb8KkO3SGCtAWtel9+CeT9VXK9qN8Po4IUEAKnElackA4BZucnRYQy7QQI9K8fVwdB//k+cMV67ZbS8VJUYDIyxfqKPJQAgWIYHTx3TiRR2Wfb1rbZC2jyIBZTsVHZ1dZdXu6OEJFobfpAe1+K/qxXLbhAvZ2aJ8wCrslLri7RtsD44Q+rFVy3KC0QsvbaITkg38A2blnx2GPLlApjvxwLR2pW2rJ/LR5nUg4E5OxNdjUAOqUxIdt4Ydjc1/+cLsOLAOHIc6Fw1vbJ/SEdgHPUOhTGTXPZ/EKXnmX+xJUwM4ZsFxSCgxI8fRIJkZQ8gZXEjsZ5eOSVLB/ogy2J883TSAvBT1ogv/p97wIhMsN67bD4ZdQORqxVqYIOJr/QdIzxw8Z3bCa/D2H63VBdAKmVm0nLYwXVZS6lqxphtyXs85RzQN6/kGEI8c/7FhopsZ1HNdYAOZhajJ72SABe63q3keb//4ajh+b8nL+PH2YKxqcLm0zd5iSbDoGDmITNLmNNWGayjgY9IV/Ot90PX9NEBcxkuGMUXCGeZ8goliZXYNF4cYABktGVkdtqSOWcnkoa3Yv6BddRcBAOoxQI8iDK2l2CxW0TPIw5hcefI3zcpQ11zrLhI6XBmBFf0q9gKw1WPySXeHYfuVpLJAIt5YXDsET7JWtUEtjtV82mIvbLCy5hNLbsG3IR838gKYFn/LjEhAzmGvCaT5JmcjmW7dsNFgsvqPhAYeEDCCu3K0D6OKJX0D6Lp8bEbIBF4SLYipBhRKyBC/zNghWnV8HW5qLVi2IBLrTRPjg6iO0WZN0TEtYx9toaIjlka3fFLMl+Bqpc6G20iQMMcAVtTc2eIW6hfIDYxDvXcsMGHAfTRYvvstDfQ5ZRRDLfdFIrOJ+M7Paa7RpuOiJux2e9Dqv71FGPVjwZFWJt+LKu+myFLs/bAXQwNz83E58yTkGzylk/HhWfsMpZgFeDguXBRYqlZiV0znPnpID7QY8jP8ZDu6iPVqysqbaYCJSkMKIlE4Tyq2G6XbBcJRnmDVHOAZQPncwcDv0UWlqepHm35u/vHQK0Z3kqgBlngsTI50OTxUsoVESNqgjgBNw23G1lHv8UWRdP7giqzF0sE22Oz6poFWWY5LJIbr1fc3iaBa81Y+mQmsEs6dElfNMk248FFCCgtHo0quPAtG8+bxPccfY/KwFdjDP9dZ5sGG0GP/8exj/YdRjZZrtYl2GEDhh30+6Ew4SevUuXCrSSmw/23OPP0zudof5CQcdDPT/bNoXS6Ywy5YMz41lN3hubyp0XHtcERWOEb0994LsiRnoS48benxIa0ZkkFJO9I8gXop6BJ1DjkQ91i7xc49mfUaS0a3heZ3O5pxnifrijLpnIswtxCFcoM0DGNsOE+RZuiDr7wL9SMdnPndrEM5eiqMF7S/keWCeGx43TbRZN3uKv5wptpRECCWOmK/S5rqsrZCxZw3xxpvkEdRmsIBvOO+6u7SeY+B6M0Buz4iSEPntwo28Xpkq8Ealc1ByBzGwGiJTyRQRTvUAbG7c4sBfgIvT7u8U9+ICt9uUKxr1PcrXx6s8W
    sparta: v3jTH5hR8NDJZ5XJbrfzcwd/ozNxmvdw5YJ059vwMoKW6uz7dZHjaw6KyqpiJmXVK3GMz0vmo6Ot4zgRupuDLaOE2VFjVBl3dxCSGoSrfh5RiAyALsA8gCuEHOLAgh/VE97tQIiS/CgLYGPola2PYlpTvfsZqXbHAcXtfIPxd5EobnC+Xv2lkMruwov5Pp3DPXH2HcMi1zb2mnNj0ShfcrXQWJM9ZBwyHawyLynl20eejWA1mxwpkXEmp38M5tOaCRVLL4evI4vEeA7LU31AMvu4euwVVcQSgt/EOa2oRcQ41YnnVxaEpAn6ZRFnGnfXy8sP+MSIMH9dYYKtTS2q/1UcIB52v+Lzz8c9rV2nDzZ/smzmXVbwIvoxaMtj6b9c+P92lF9LRLoNaRIOwpYuHx38Rs5SCyjxoq5RPK+2bQovlcyrzpEqOD9CCZCTmnLPMuG4p2iJOmO1rBlllk623kB1EaUZy4eeyRUY2Om/S96KCjzPsJF7AfDFG/3Z3lgvzqsPd7ERlUBGF88ZEb1150GIvSdWJeEBGI4B1Rsb5oVK+sHEbCjv+EYWe1WNC/J+0XoQCBMBOvc1t0a/fwABqgTRHjXv+syv+G35L5o+YmkuqcR2nLBCaR4UJPxrv+WZjdpQh05+Z/RPjx1iZj+vNRQde97kntJHcNDdJ0VosvEQd/xdYj6JcoI7aBhTkA+YMK4VZ9tmMozmEuC9qFX5Gj+W8IPo3ghuJWWKJEBzzNjQXkLhVVtaTgOdRbGWeXMOazg0wCPL4zCbfsnvy+2C9EQxGWWpvNhfXcG9F7QWt2LW2rapoOKkOL9Hps3qo6x2mI/wyjuswihTbL4QnUybmh1j3bwOBBtj84CR2qiaEtYJdfQo8tGs5iYKHFoVoBMdGgeOdTLZ/q7hi68JqgnzhXmOfLhzDw1eVbfIb2yFKALrvhXR3vmKEbYvyJavCPKdYvB/f47lGls3pnZXowGwZ7kMeVB3oqHAM8ZYboBu8KibAIdecH+uBGuQ54vDJ5KIrr3ALHVkTM/Eihpr/vj9AtLcAFGHlZwOrOMAAA8H2ecCfR4gkJkFpYIyPDjYQXpOsIUdFMPETvXdQsARLcNqEqWhEMkzioCgg2TiqC/fq5HhetbCWI2Pl1gQbzut/odEurTloyV1fXzMmAZybqmY1w6DSH8JJZL4z7B7MLz5cTIAzt6BnMqsha2B32+w032fBT2UApk//FRvTMQoLlW7GD0R4BmqwAWeUm2Ny7Z9QkXslQnx8cDdUYRkLtnvRDSP9p83PuGZZv3rIiYr3eodehjyYrz2DW+fT0v9si6xk2YF9fscqj0UNao1o95OquBEKGcnw6/1W2bEU7OwfIXThwaEFvdHLJaxBmT/CcnrdPPmYLoW8qUjxpjhsRqPCiLQ4GhuCP/o/8q+gf9XN9s2ruv+yRnuAn3dWkcOfzOtTKAbxGckqlJ0whTJrzGtwsxm/KO2K0LO1O9jZQcDSctIPdvixkexuYbil6x2Ldgi7O1mcPnnm0bm0YeYmyk/2pfnnuOguyP07jMP774AJ+h94kYgiUzg5cfuOtXZjD0FjvH1PKvJhK2B1ZZJp9qefkG8SUXlnT3yvmJ1LCKbOyvcO6DfIlj21q0ucJUwuwcutkeA1enbcUMiTdO7QxlcL/aLBVG+9otQKsHO3xICoMbKzzlWKV0yOIkmV/f0qPwnzHla2z9CFti51x/8Q5aQTBjWiYuyym9feMeRqvnXHKqHPFQuhe/P+/8RYe/tA2APEysDqjCkkKLBpLoMPWqMq27VwzZzbGUmjYL/RInhtsNklqNGp75zhiOr8b6PMDikle2NfR6nYRS1rFMP8pmEbZbE9D8yYhddPw/VD8p4fhs698KxEF+zWQIrBOH78KDU5nKV4qC5uyEmc0Cm/7pUuzLAqnhatKyj3RmOYFSrHN86t85lDjNzebPiB4nRSSWLpXQI2Nt5XbgTWcDGRxm/UTE8EFeI6vapBwesxO4IKds27gntWjcbq3cgz1ZH32DmBwyX5NrDoW5gzru3o4RYLuFEykEbwvJ3UByUxAqpX3DEx3t75gHbIFkkxR5lDE6+E0cioiQ71v9ryOXtAh0BSPM7iu65Ppo1qyaNWxZFYQAL128RZLpFmBPXQLzOm1EqlVR3E72aC+EimkPVMUjOitPcRPZ/ChNDJTiAE2uU3TjB7oFThhuqIiInBG48RsWkKqBHngIACldRaEtQKXvjS/R+6ALVKbsoWcXfZ1pQll1HajIod1idhTzFotgG6Pd3/HScd1bqtdXWr0PYqnBx0+2FMTOpxugnxFxrZ7/kUFk8dI194tI8d7uwCys3cGJWg6Pa68DygnoElNkpSsWb9u3COOx/a4NsmQItRs0mL3SJ7NZ6+5n0zXyIlpu9vTWInk9aqnMldkM7aAfGZ5N4eRIlXFi3k1O15YLEXB6xJbnfyXkKTJKEJspRHRmvqgTR14lHLqA68bu3+wfYQO9XdLYA6gS88UmRsGzDYizc6VZDWVBUAa9XeBanmnCtWjpmW4zJulE7aMXpnVTB4Caj/tXRJs9TOhTTkULvs1SBz0Uh/v+0XHJHcpGKiDRSq6lfKQkRR3VzaWo2UGQUcCgx1tFcJgpqwfl2EfQyfwzDJOtXPnhZ9P3cqW6TF5LULWxMJVgYLB/L/keCnlC9KMlnU2PZNOYJUwb3aLmy9O8lr6MZbjiF9Dsydtpwt6ZIcnpHFo3CpTqvoysGH5GjHDv05j+cKly/mJA9ZC1jRDHT2lRbRVmIRSV3+Q3nPZgcRQ9bX9HRD0pJH5uF+c1fZwM40y/wApJ14c/tSrvYHNsnqIjLf+b1vzb8HsULiwahwXpowbJQvfweHtMTm3M/R+oABAR8BbScXHmDEYxp62rh3DIqifnq8umaZyZRl7QbIWVorexoQemrZiqa1KJ06O3dvw2TFVXYZNzAhG11c/kGupdLG1a3B66evsMeSTpwsUQ3oY1JoIcFespDLbwyqvL9bmiRbZAlBB+oJ6Uox1WHL3SfCh7wbwBeOauu/kP/yLhjRh7uzX/sJQjwUPLKDAWt1Az8CzkVqCaBk/nXpJpyvDbLa+dmtT0rwdxt7tVGzsiiJc0qWtTcmSWpULAS5icKAtmu9MAlSsg80NMe1KRQiXQqhvyKrrML9qGFqvjS6gKL/BGcB0o2Wz2ulRMYdXeyKNQcQ9X4qNT6O3EPi+bHxrVRivn240AmnJ8jJKi1l6wc0V82+YgjWwRKJYxUDg4mfkGbUH5IeZSo3Wcaszr2le3XybkBAg+vP1JD9sByIiLUJXVJTw1ARrsR252fPhi/SRawUQMRWMWlKSWElZ3ef1OkUYF+qbHqCSzIlvE/5ceB1o8diMfQFozVAZht0tvt1m094TUgFMVaPuk2Ch66g5aurWZbPOl2wjCvkcV3zHQ03rsbdTilMrlqcK1sDtGOprwqS1kb+JHY3dyBuxVAt2OL1hw2n6S5oHfHdV5O9tMzA7f38LrFe0x8sqweNKKrqrh2zrgbloaGgsGGaJe04TXHwpoiKw99yHaG/b3ZLJLYOzta6P1kDN1Ulvd1m2fsI7GZ9KBx/+ByvdM1kt1EavuMe15iw+XAbasrFVjhZLVMu+eLyiOHhuqK42lHayvbFw3Mr4Q90CCLp3aCl2zzn6/zDiVubIEEN5BhsPn7PQR+2wgkahbmhni+l8mQK/ruMkoD52GTZvj+MFPHd5Gz3Zw2+X5cB+pzwqQnkvS6DquL3o/HnuCRIsRbb1arBGcp75b9x1WrHmaAHjTna9vlNj8k2XkY3JVg2RjFgqsShK5qq67YAPI2r9T4vXFrgPuwIEdVoS0xNTSMcRk6j5utkP0IPVbEjOPkvyBoTIRTdRNPjhPjveJu0DPOACrZAvbU+jHyazyTzBMNY+ySOGZhZ3++PW+5AcS1JpRxhb6uip1twp0Md451AxPTg6nTQaoBGdFVV/wlA9Lx/uxK2zVFSzcURbueYkuczScI/biGX81Bo5EYlAUfg8q79JwN900FJsWflFW/+hfRKoVvu6afVDZNSKpRWs20sxQyDTz09daI3oa07tmJH4RKE5WPWDw+eFLXiiMhIPuBk4XdK9xUQVZboXHUQcrnLAckR5fs5i+ucze58oTwvIJNNQFyY4uKd/C89APzlLD/VUPfZHH3NSg/58H4CvEdkioTWTr5cFrJDSPH48BxaQjSWMm20GUTXL1A8JybMAh10A7X12ty+n0AoWvVWWPZio8zwgj/txL4JjNbasAjHbaWgz9/iUMQnyY5kJ606Gtpi5AggsPmuNU8Qp2bAuByqachuNXkmtwZULvo9qnAKDdT7MLU5Wsp0emav+hl4sp/NqOV+VtHajcQSPyFzQbg+3QL/GcPkJQl98FeRNoRrBfNwVswCcqGmYPaCyX2ScbZ74YISzX2Or2c+RX+GFVkEEzuyzXZF1i4bX+f13jLLvzF7Dsbh9z17BN9xO4ccIYaMdHn6Iq8CBZFJuvaIr1zdUk0gI1crrfKHzP4Qv0nD5fI9Le3TvcAa4M6L3bDw+d1yyEvKpa2xdtsjvoOiWueWqZLhqVdjEvGWLgFV8v+kzJlvtFz2w2MYCatkZF3QxjGbTp2vxjoLiNlfRpzsj8vFrvPXKr/vFnrCnenppXyRTRN3xWAQXBEJedBcLluqUJzKEZea+3R2GSjUm89c22Q1G+wAGBz6uUTv8ka+4o5Zse0NiatkBItucvfFta3NV0+OOWpdMZ2lL12sgkeBgOp5JkWMRz3OqynA05e/nuSV4m95eJUPu6UAxsBDn3susjkyb3Jom9ylkAvxf1g/9rluZFvxN6b+8KI7vq2Oot82FaVvwwcWEkD2/nz+w5fsyYSmp8QcQowYNjRts+pTwsm4pbZHWagQhkFegZofxqLH73DNF1qdMPXBlmfqWIkTPhoDo4CRq1zKz46+aNd8/KulaTWRps4FE5PcNJqFgdZO4TSW/XtWI9bVK//5+oGh+ULXiM9vMSKHG5JLugvv8YGjcwJGJOvqu6RiWZwscOKOsf6xMY1FGZQWjX05TkQRgdOfRspdMZS9XEeloXp1HyFlqZZzVyUBXoo3lrgDP881KItlXr8iy3X3IMPgv2bjGgNlXCNg4kZCVw+RveEHIgr5w2unoZY/JNHGjDToPuBnsjIuyjhq8a+GtgJqlIREd0iPQbyPlDeI73mckClDay83byU9dBl/PZvu1U0EUKMATq9eMFLuUii4hyUolyIl7bn+9/0fXeRLoweBoKAsCasioRqDdJlfKgslu4FfQvho8nskab7nR1EdDqJEftE5+aSxypTNcC7LatdU9WY0eYoBMA2VNBcnLRSmeMtad3DdFxG9bBn26caeEVguvjoktJDiPs2OuLOglNVVAzMESOtTTAe429c1eIRTGGv1E27HdVBj6G3koBKYp72Sg8AxwVmGBXvLuM8PyW3ldF5FzCYS1VGQpsvoXZ8OTP7mtL3MwML8VzbJugPpCZPeV0gj9qzAk4eK3zy+BQRrNnmuC8MrRMpAHhH6jJNlCWXqbJA2VPr+AMOuAdL76jkPVPjOaVObwXWv3YeMmdE5zsqXRXcgIgZkUMQMUfToY+8t/cNSNOoLlMfMHk1+ZQw5oWpg2zu/8HHwBa+uQsWoD1BdY9NzV86V7Ubk4qE76fLILvRq5fYMA+g35mSFu+zMyDEAZDPh2RP4QPSL2XU0R3bOCJtU4VkmRHHu4nJsUt/VFuhZVi67yZc8/rsJ9dxglzhXZ7A3P37i68xfs20y5uK/8enIyCb/8zjxVMIL1XbJ9xOcAYeBmG25ArC5cnr/V9CwZ6zfW3fgxXvzRWMg9LoEsp2kBJKwkULEV8s8MuourhTpxTvIZfUjZRgBY1WN7yDbSLArXcSLOPn+AjxqLG9L+IjPXtTmXSJq8IVehFtao1Ak6asFi+U+3YU9e9ECkzWff0MCf/l/w0ACnvQ6p66i1TDiM49j9ClKp90sizvrxXVqse8s9EgcmAaUA/mvTJ6fonPWCE0awnk7uegN+hhkVxLx/Nr2kIHIXlNKy0U7crC053z1ydCIJk57GdgxibPJ9YAZfxxjVZVoeJYD2Eoqj5Ldrt24M7KRzLlwyEWNGJ90+ijROLpMFr/CsaqpJPS2CmI6tZDXUhlYAJ5pF4D3SwudXfJX12QzDNSW7SzZp9Ch46ARt1t0gxBl20JzzTlJi1Zh9CD26lTf77Ntd6fZnHSTdrq2rGWp2ckCxH7ENTvZ1jCWPga8ZOExduTTmpeSfJBKzukW0TQDmMgLyO5EIKtOYchSnFoCvFg8otqjB10Du1ni+ffmdFWxskdgx/KZVxg5oPU4OGM8yoOjKNJai7NnG0rl3yJiITF9BAFoJIKsRkaog8gwBLcerB+TDxEgSCgXr6IT68eh8TbqB6Iuw3/7MEWBFXOs71AjASTbpljAOqWbvQBxQiwhZ+CZqv+fVetBUNz4yFgwqslkkzhYNUhUwqBp4wLh8w/eeGcFJ+13YWdKpZ8fBP/K076BTUTo65KjG0dErf3Ri3AxxX3Degfb07cZ+Tutritm6anB8/CbP/TwMyzMwdcdFCAXdDxI8QfaA7qX78m4yVfJbcp+/YwnvIkJXSMaI7eaMG34n7XW7ebGuG6cFibVOVV5H6tIA3KbrbsHsudbHwuxOgqktdaHBsV1V5/5l2W1xgPGuXTcukLHZ29wAjgKscYdFLitQRMczgKBL2XwiRneCGbSBnCnmbbW98BxFYuTAsyQZOFIYKuDX1JDLI+adAz2inNk6hil0YaDaOFF2ZWEk88cL3nbIHS20YpybpcFFUrzeAZCfiku9MFyZpKWU/aXvWqmPgmXl50yp13OjYXgGOyLpP8tIpbEVIRNie08kCZuvr07zhkYqqbPjhB4Yx6ZshqHZMtRB+LI0UVA7f1QaN5kK3EvhLhx7b/UPdR7N589dpdnbovjMwrLSwzNdGNkKyN6Sod1gBEvngTADeIItaF0Oni0MV+IjeKiv8dongFWVyLyPSQDfahifbEKKf4+KI59HHHtyQ0wOMdyCXYdXiHDQQSTA3BBBKXbfDW0eeR9uZ3Jmqr3G4505D8zcObIvZrfqCi0O6g7WljZEm+AYAumbgW7rpATyVGzAAICgzIIUPJap7mFDjWDZOdDCE86/eXV/Zp/W2sySBriuAy+YGaEBHebTvF18Fhz5HN/TvJVUepntNnxocXtm2p3JqMk1YwSzCHU3oDgFuiSY+Bj54vuOnUoouDZ4NnjDVWlP/6tIvuccI1JiZsWnpKtCIj/vG4lvR1kpUxOjr1GAp9WMBMdeu66G9j/ORrgvkefbt0BUxKl44433a52IeWgAD5ZHN0zGjM2wB5Nuxn08jSJUs5ac74rnUET7FBiqlbKHGa9Q+2bJKAHps/y2c4OfSuYo4DbTPfuBMJGEPWjlh+/Y2SzZ3Z8LdRcVE3WewBU57+AQbljim0JAhnmgLAZxMf5r98On7RoPa/5zoyi2nojFzXM/XGuiEeKgEHluRFjIFeaC1Nn5aMepa/DEjimjJKfk2aSyma18qcfxWsD9TB9jNkylTSh9XrZ+CjLtQkQr7OoGzvaype18zgNr4pGZM+7ECnHnwR+1pA9XliIko2a73e0OAo1VvslSJ7e1ubAuTq7NXSHugPkwu2klG3nXee3uosbijHUTs+2/jg5iiFkg08EZLPWaQSQNzmwRRN7vAj0aZx2wd98V/8yzzuKipHK5mv9mbT8UWAIiGR/mLO7eKCvgMkDKSTIcYUNiH3kzpUGizhFUWUERfNC3BliJFhD8c1mtX0nTgoTjq8m5Vmi2g1OikENI+YLF4xhFJ0aPM41Gf8jBvjJMDiWLd2HCQ4Of1RvLq2V5nzHJgqgt+Tr1HxyDWuFCtXnykp2eBhzFLHg5ZPUhRD2ur9byQG213bdovttGEZPpQxxPvSvTXsvjOJhf6cEBEOmHsKjsOWTMA10fkixgtu0c8R0KA3tSc7SV1NTBPzt0I6gZzfkFG3tGPnO/oF+I+OKs1toXW5LgErv7WUbtcsd3vOI3zHZPxMeZW00OEEIE4rO89FByRPJljWECDsCmgmJYjYRTbfqwv+7OlcTYlrSI+PFJJcdmE4bLXA11sCZU5WUN0TdxbaLcZskTJ+fh9PLfPw1D7uIX0M8OTexF4eTscEUFA9F9QFELE+RXf2plWekH3HF1MhQvy4n2pVk1+NzYn9I51N6CtkoaPIX/RVmDoDlFGsrOJj+90I+diPcqPzIYXTGN3sb7m1KBRilE5v2LIJfsC7na8nnnbccLzhxg2J90i2MbyjhlR274iO3mlxwGUGaxN7xie/x01BdH7nP6sNr5OGowHDgIHtQhpwnArdijSMa2Lqre1FoCd+GVvc/wcXvZXffYOABCr5C709TEA2vZsvmnfBAnVi9LK/tiyQsWh5QtS9dYZWrTipGVsLEQaLb5KabdLmKdVOn/ueiiJFKwToggqZC6mISBSlmj6FHOIbt/DWYC9V2rjL9TmE+bv0EK3JiZpF0GxqAiuZG0zf6F2KY4oTei+izG/Dx4SD7gH97xw54VegreAMuIJWweRHM6pxnePu/sDjMFFh8sKv+k7sbYJGds4xQramyA6w0G+E0EFs5VeCr9Hg5y1EfIr85D2ptbLwvCtwm21o5ASlmTNAMLmUo/QT58r9tkBsOut67k5DUzOy8xJQe2JqtMjvjOoRmYbBo6YlBKCjRSFmOdEZq4Cvd+56fk17iAExN6WxdgdmCZSUpUDGkUC/hR9YzljBjIUBw84DErl/Mh1fkKW/uG7i714iVDrD0E1ERP4T9NEHHgeGrzVW0OwHow5AK4mR21gwYbQfGHX5dhdSC40ZBlzq4FM+aI9bgI8ZN58IrsxqDQyEadcA+Zplx7NiKzx7BdNN5ivQzojuWIVtrQzdvmPAuGgNNZg5iDMs4ljRlEkz+Exf8y/4uii+p2bXAh7VjXmszxCvxGeu66K/UodXipsiBLmVmVciqIB9t0AXY1AP6ijud6aAa26FNFsHc+6iEM3N+RxTQlFnTJlBnR+SlaskWiZcOP1q7BrwL1BYnRbUMnExoRYA7+UZHfb9rc4HNK8N4Hf3qxtrLGy0UisBqsQ+MfJHpkDV+J3YGx1V+hTUrpcf5NYb6+ApKphhSKBZt8kWqdBxyqlxnE/Nt3ghQ/EIeHoeDb+zlqBFhuFkp4HEZbp8AYcQzK8zZik7KN35nD0F1ZhFmoyFgLcmwx+qDxJmoikLr/HWQlm856moqomvvaqvjRD71lmjcNXGKHX6MtDV7hvg/xae8BJ8n2N0qVSKrngQx5L6X5vc9qiuZBDM1iiiA3jpogWekPnci7fRCLUp66hkGl6nFY5vzesu9R34BQuY5SvMsx1yO0aqiRaFPqpzGo0I9HFHa4vlf7OPDgu6oIwX8dkDKj/XASL8c77ugfKUw9fBTDyUA1z/2EZp9OVzknGnPVslLJIeLu+yrS7M0HMN2+99RY3rKZ5d0+/QXz7w/sraUsVZSmXeDWe8OJjPSNMJm6pha4UjQwDhvQVRiwcC5FI5fGx41U33AgI42nulYN5CtILK3Qqwksh0tgv9QqI+/uQO9Ds9zj/M7VO3oB2CApCZ+Zt9VJ24XEntBKye6jM0cbJRtgPpvSnCy/3d9rCdYSUXCC1mFX0jbLxdvKR7yWXI6BuMJmQWxhkmgk2eAaj+tMUklXC3Hg+gloyG9mtfosONwCCCB91iyyWLs9cs/Z6/wky9+WATxBpPPVdSPcJGkXZ0pUWQFrOhb2++TDpFEXawmfzICc9F2nNYMO4I7WUwwgISuTSsE8YaSgCUti+26nxhafCH+Nzn/Argi+sPHRojzf7OO26O1ljtf9pzz3P5ycku7rv/fSZGHp2xL051mPZmcET0cQkUenZg0sfiWtrbMB6vZf7beD/3SKxGGK+iA7hMgbAWX0vKAhWTLSI4txWQKXOw3vbLRRXI9JsRtwkHAPsuw9YKmepYiw0weYuOshfh49QegEB9k6PpfVeGw8COFUYspZlfwJmYLUgYinuEpjJb2MN1lI18JlOVraVNCtr5YBnjh3HiCUTDCt9alG3olGWwWkZdmYPlz4OHMkfI0HGWW+4ZL/A3l7HeTK4dMncqUqmiEHmeL5nKSsstPO9PaMwA0+5G3NyrilQCKdI+hp2uQt23s5l+el3BPTrj0/wm/3AwEAnwXmPVqd8XZZZn5AYmXqgEcmVd2AiWStLXhsmxAYq0GawPEO5nDZDeNJS5vlwq3oxeh7vDjOyJFq3KdnGcqIrupy55X6w5lF1e3HPvEl09eFMPGQeaz+V7woUNbf/ce853LQ9UR75XHWOcWQFadRgadbuLslCN86mSyZH8zUGUIwSGaH7iqqBldh53viYseP+jVA/OX4+Tqk5z2A0E/b2FOpvTT2jdEzg5J6tjQsY0Mbnlyjj+iQ5XmXm8u1N1pny8FH2fsjZltntx7+qOphseS2k2GMDZxMU4Rto6P2Ek3cTLMULRKZUc5lTJofvGHBi7sOQl2ywUX5oWNEwuySneHNVH107HirlHXspzUXdFL4vjeTBUfdfZkZcNGS8TD8+k6j3/7qGaHD396W24mtWqlzc3nQ+niv9GboBi18yoFFz2zRrhhB822LUgR6cGSvr1jeEYDtz67HFDD/sHnfiV9WJRNQkDZDmsZKCCjBa2lTmJx0HGEakpXuU6GQxGxa8mUWuXPHHXsSDpDj+XW9lMlPoSbfn4Wo0u+sNdV2O/YZEx4vRnUEvEzcRQdp26UVV10ZC20wB1VFO9Wh+OoqWYrjAKZGssxcrQB2caXC9HWvf5PL/rc6hrTCscbbUQoRJZPrQwhUGqV3XJrUdSVbtS8UGFUEGM2GCHa/1a5+ym5Xg0VUklYmA+KZy1yFMk7MTKN2bNXUA7vus3YGorbPEc
  orders:
    athens: lBg6mKDK8NJ6fhFogEnbAuR3bFmEDs8IcjEcUeTCbYsFYw4EOLksiyQF6pI9Yh7iNuXD4HHijieYAjPkM8rSzUQ11AvZNnxErfy4Ti2ZyK8rE/vGonaotKEYXflFgKcAGBlKhQAnSZMQOUSWtQ+QnKvoEbDoIkrl978v6EKK/7BNiIEpwTEMDDBLgjD1wDtIF847gFw5CEK8/AzlGheIxQ2trMnbUTCAIq9q9/5gcXkn4/NTzgHP+qwUbZJZXOM4zGt4eLKVacNFcThGnr8dHw/3rahf02pdU0Ba8VFu5xm9Qrtlx1tr37S09uezqS13eliakNydJ/zlvIhNhsT6b2a00qR7RXDZGfsja8w5VEVzmgwU3ZlnbpA+C52r42sV3nnN2VDwqOLpwNd2hY/WA+LO5jxzO0y2G6TulqEMudTF6t8A76bVDSxnolwzSM2uyJC2MFFHJtqlb83GtAETYxNwqPJd36EGVPv1ty8v9flIRqh2KY2ldsg7DvAF9S9x5DSr2wG7raVLftQ6FytN1GrWyf/E3T+sujVKnLQHZf42nC3Bn8ZRqPGz9pkdUMWdnK9xO7DCfQyl0c5XL0QwCWopUupmVOXTS6cQB7ml7HPZSIjXsNJ4Hj5DjR0PI/eFgQj3d9yDh85tD1qoKkbIjqGCaA4zXIzYt2L7kj/e9EHhvQGf1DXU4b19fkicVk2WQC26iW7G868vNZq3xvrR2nmTiPNqklBi5cdtfyZKse0obS/8x4e+UrXjDloYRxVI5aDz8celzbHyBwSC06elKI4l4JonvriJLBtEjC+5It3gpx3qXgYqe7f87/d3ag7NGJLF71pqzbsEJS+XHDq6din5a+Pcxe9vRDmyQzOmxKb7KseyMJztdXoIrcKiXsdL+zW1WAglDvfe1mGRLiyQwgySfIz8uk0YWw45gFR1Tso2Oxy2PaOFS4PzX5W2C4BpZV3uApMfgaVKKV9YPnmwJvtbgZjL7bX8xk58QNCzUJ3XKAoUZSjXNKlgDZmaEQw/yqvGag/N11Fnyzr3PMg90qqgTkEqD6HFDI2it4D+VaXC8E/Gbn+niv1PyXQyi/Bz3FK2kl80YIA/s7BC2lroGDgn/zEestYs4RdpndTq/g7YnqOnNu1qAaSfIfuGVsbdbGHhUwfrrvzMHhbFws3UQtIbai7uMetdVbpOc/+fhUBJ2G5TmNvkDxqimeomWAHUFUWldHOx8WI8sXmN8bSox06yq1FGpwY96CUlqsPpT3rGxL+jR91IcCgUB76KzcSp2uG5+xvl3LLQ+/sGsLesgBYJk/rYCQEG+azajjwK4kgrrMzOvDfIWzWDZ4Nd9UztDd3ogwhHpOjyWh4wfbX99tDK92tww8EK8kIcX9ZPCyeieV9UEBQhgKYu5U02fhxjKSk79xcHDvmEBbbMR661p0HUqC8O41QhlQ53qMi++X0l7GgttXk5rvRAfxlDPZzNKhHLduX4nZo2UfHYm6blyMmv3hP3qNH+lKpXlfg/gngPM2UyWvj8T83IZB8fFQDoubdqRsHb5CyGVezZm4wW7bJ3CY5Suj4zFAlMNHMJoVgZ8fi0voxzUuSu6jDnosha6lef9n4lqbsILLoJhjbEQOpBJ+s2bRN8Uh8peHbw+89l/Jkuet8vRoqVJfM8JwJrx7VWMvJPJiJiEHhecCno5VGmwPrrpkxPdx8EyfHWhV8VR/GdiWMkXv4H3dgSroYBi3soGELsDBiepJuqeGopFxz5aTqTiIpkQmZ6NDNV2AcW0C4vh9BU+H3McKVLr8GynbZV+W2i8frKeLIlEPiaaBBe8/Jm4sey/i9ImmmybveI8Qru+ZrDhtZPSFr3sE0pz01A7eQDlGQ4DvKXHodhWuUIV9syk8uFbR8Yq7vofI4phVWImwACoUxtxjyHAmw6mZcnDx7taK17+O0Op2QuxNV7AQDpAjg2aew/sejkQMUIBRWibYlOOogRT/IbmfMlxgveBkEKMpwkd1G47c8+jWt+uu5nOsIYVbUDSAFGXgrPsHuHodFDxoQzaw6Ccq0g/017Gv+0dnVF4AiA/0nusdJ4YlJogNxhiiqhFcrNQKgtcCMNUVzOcPeXLksW7JRFuXL57MU2012vTssSdBS+kpUJ517ylGufpjels+uCmZIdswq+0harewbu3JSmZIl31Sn9rj5OezZPh3ESJhcJ0pGzmjku1InBEVmZGU8vlzCJYgSa1hNwdwtLUk1hOF3iaX/p8BhmyN7bURPYnMZfo8Q87yl7HeCWI/Nk9rOLi1dJFagxSG7n7WYBRfDcawUBdbunirOL9mgwY6shI32xTgrNlgvdgJPUFf7x/+eVXIYUDBKWmASCNDt2N53O/NJH2mdpWWoG7j3LQyLfu0yxMAEuJLiFeQNsP7+5g4V8NnAVq6oa+AhpORMrrlUY1c1Qla4F53EjSsxgJXzCVW/9ME00gDREb2dYCgncuKGhSLALtsO1nBeAqvPP8MGnQZ98a2EmhXYN+h0YD41ffAuW/tESEwY7/1BBjTrPw3/UTGEU5zJFPWYzAGdwD3zaKuG3BDmAqISRF+f7du1zLO5Kh8VRtQSxYqmPqSE+weJ7qyVcrHZksrtDbUbHWRIH8BFnlOKNr9Yo8fZMmjpccAchYVncyb0IZ0lMJPk11qNBM/pMshJI0GKT8UrS1mz42MMQwh9048hN7v9Alog186N9Eh8p20QL4GJt3FYxFj08+xvcIbniOAxfXfMfuNaDJslcQEMpksjPVTsAkqJrwC/jLDAp0RFNPgLMzDQW9jkPppeJBGcZx7jVaIDjNZwPV8ECapJMPozxG5WARtLakFaquFqF2ezXZx7BKM+iqy/NUIgRUyaqsyMvi6WybsZqeFcMSU514vro8joNa+FhM27W28LU8IqMlyp6Hq4YrfJ5MHMLHPipeD7j/VY9lf9QNOVfmRcyAFZ+9dWiqGfyNDHwsWWfGLWbdvnFYYngBHTEIqeRlEd09B6pYfhZOPvq1ugXPuoGvb7hvBWpliFlSAq6SHNxfbV0NfpeYQexjoEToYITz2/jGhrbqi4OtbY7vWjDFb5n9woR9lhYw1u3JKUsOd4QJ2fJfW73EO7Gtz1yMMcM/ugd/7O3ZqP/OkUoR0hukC4Fi8Z3PknbqYJIAxV9fblaV2ztGHfkt+MDc/0P7aF8wFq/awOcSG+Dn/iqCDCE5SA6VggkYuupq+xghzknpCR4oEwA0PilXtN9wCxgzSuOL4vZTcE5nIYD7mZ4qWFwAdWOaAFRU7YJfSkM8kf0HavzaUaOa8uWYOzYMNxvK7v0o5iut8DM3bN5c/ahOIg6fLNBiwNnwWa5nCHdEWZ5Vya7yROP3H/rF5kl1wrWG2F6ogmhQTnw3X4IxpISZOiOefey7MhBOFtpTHKGrogdrGNF7BqhjAdAigI9tNXOrhlpHkoajBDSs0TsnpQcqZ/DA/xiKRRAzNNqB5MXsg/gscxsIoJlcfcC0q4cbDzHx4wIY62vT/f7SzBrgbd/wHPgxzqQJxEIVtoPg9osKp2jLm526rzUFHHW/TGBP40jPzaz3HnIXVBNn3Z7UGksx9KeD8BO7kqkW3Rb2En/MNVGRVVwTai/q8xRXwl9fcbOql8RkTvAmqY3FLG+2pLrqgIDQMKa5m3tXt58swF9h8PYAgvozA01y8gReSdRiaxnHAvV+qrP7IcDiiaDbN1Kq7MOJC2JexJ3kXZQEJAoH48biXP0EEVknnlOLi+YwuVV5Hx6vCGvmz8Fh/Y0acPPPEfAtsQRm2/X9eIjCuM3WIGVzIssJNV/IF5qvXaFrwyrDSwGNVmE2ZXx0luYJjI/c20wJKgX/n6/VXCSo+ffWiqZEEWIQAmOXw5LeSqvMTHRPYogdPoTjP3T376zLcIMhf1Voh9r6Go4H21m9gs6aEz2aVrnrO2H7PLVkrwvJQpx32I9aQHEbfav/Me3kY7ZZlGVURSj8ErKp1tNeQyjkudLG4XaxyDdYXIoHCoo421XIMZiU17qq0xb9wGn+fVR3fSUSGVmmquh/gwLA4d1WIJfaCxODG19T2p8S2gZPaC6jxJ4K1/gD/ff6O1hJKyuNdSxypIqgva9H2TiZw7hESNlRG1ABU2DqcobI377B+TJdhT6tCsz/TVu89n88C1vU1cPuWg/4HuFPyrce4iVZ/yLPwNjhCYBm3MGNwCKtWI63Qx5wq6DBxWx4CRnrLyb51ZH2tB5t70svNgUYI4kamr2VpedPhGflilmWQD72iebnHsOcUXSNrZHRE+UKjeMZ7jiIdVivZcl6rfesaGw0/DBVR5Pih9lxYN/babyP54Lrny4V5DUzWM+sKg5h9eE11nnYiqmmhDpF4Vyi2pIc0FeO4rTa9YxgC9jZxy/jmiK/RG1yO0+/RYSgWJNrG3+oQi2MQC0Kvo5PtJfbMpcs9jqbykapEfoUEyB7fvYTuenxQ8hO8zwUo+DGG5P11n7qUFQNI5eMlMfwgvZDrTFb67Q6zG2SoIx0b4C/WGZUPJc8nVIHwN2u1UGM/Lwa8xJwM8fFD5u1BvnbWY1RJfVIYrs49dGexn1iQNN6BWH3oIWK/Sk1KMUO4kqz+u3NYZsWXsMvCNPTccHMHE1CVBpau/ZZ8LW+9IVNSrtT4RIXJMnhZ9GOMgbucHCN+NkMYkUvU5p/r0P5bqXzNSHrci/qxDj+DE3XiXEbe/5MAQ86SxvHLSrsbXbyO57gtu0wjMSL3AfadVmoUBu6ONp0CN5uR2GrNm/vft8qjn2MpFdRh7oHy+IzlJ34bqFVhk/W2f2XI0V9YLZPzuXK+uioyZeStmXuEFcdd1hT2XlAot1dK2UxhMx3HJhsHl7u/RHrjd0dgSxtjdujmVkySt6Xd/yqRN/7lDWwTDBofJ0HvGVB1Jp6B4UBOCsz+cQd2uAxnhedLB4sRLTV+E1FdThLWsTRz1hoevF4qR2a2tuO8l0jnJFVRvgbpr43LZ7lSqvVAXbEhQipHUaQuesl3GMf0uwg50PvNbu7tP/9jqtavVPrarcQL12tQFrSvFOyOyCMqdGcu8PjXnKx8CEVIGDncfbMhxvRpM6pVjBh1xnkX0JeXLL7Yja1Sd6mu0Y3OhYNQr47DBE8lWnSZV8WwnmaryqpYF5kIOQKukXNsnC2L4Z9YiGvQUD+URv5SyAnQRh/xL/MVwCU7N1fjwVNfEry/tkUVJbLW/zJlNl3hPZshqDq93lLxIyhZnLPr8+/Di3mc9/cprg0TDveWVUOvs66ZsHbXAZJpkWNN1vhV89kp/ml4M20VjJr+Jofi0LAsyTiKIXDO9BZeTsU7ZELGbOn/bg31BkL5vVIw7sFZyihpKOh39nBBkcQfrf6eq/aUxhklnklTrrXhHECCWtV/N/yxpXoYXFD3TfHUhlO/5/F5xYKtH/TEJTqCApHDgNl69VZWkJ+9nVxv41KHU1k0HQ2dcWMTpLy9rVWNo269i2uhx188e4W7j1vb/TXEly3LXECxQhLkNealSPRWjYLh6CNA+lhA1KvqL41jLJTtTu0c7dttpq0LPkTxxt/W+X7PgIjvPJ5QfUj8Q63UUmwLctlRsA0ozLmolT/87o5IvWohZHv+1mHn8nNuMT0suEme7FP/BSsF5kmnme37EznPepQTQ4osD/SmwunVkjV21OV7EkHArmUdwNkicm7DVG67mNN58Z3wXS8wZtcrLjK8vrzrSB7tXZ8x05kFD5GQjRfwS9GtTzZSozkr9E9fDd/he64bcx2+P5UtHb8HuEiBehB13B8xUCfFAuedEpOKPyJ55RIkkU/PFzTJS6d6ydmLZvs8iXDMaShevQf6MS5AZVe33n6Q+QubVeCIupQWeA5S4ETA3ogmDZ1hMFU+20f1euB7O9HOsvFJQRxGtsaTVlBcKw/IQoG3d0agTdwJO69i4typX3/p3vmx6KSeIXgLoFVdSmQtp2FvMUcpLgnBEw6pJXxe35c+FDK0/25YUE2oL68rs08SKwGr5OfnPe+uoCOLcIFRtYf+4HJRC/L9sjp6bcS5ZQ3i5H6LTY4JRsiv0nTvisEPtANgRl64jgC6t8DrW5g+WuNE/4RKCD53xL5Bjv1hEfcNg4InrFyvovUn3pqScowX8l69YmorSk6WwU9N7DkkjxkRHiJzNwo54/oEEKYHRS0dO++QYpcOJAT0qjZGAxl/2DWFRn8Be6+vyA3s2YmK1pGHSiu9c6bSpkqk1Z3KS0EzEFTUrdW11gg/hx8RO+JJNep1AsHaAE8HrgL5HlHUyLB/8zBVSCsVoCAqJt6198ibTMqYmSd2G+oP1GQ9IQv9wT78RmoLgDdhOzNHx8HE8i5YQcu3XjXj/5l97ZFNgLsS77+HMSqIJhsrOYiuYAjbwTgpvR+tKoc9xorLBvmqcSgI4srfa1ZSTQ7vpobPg9YFK03+Mrv1V5EtCmyLjSwnAM4+7/C3g0aYmsoMYdcOReYMMuD6usMYZVx9QipP5RorfqufiyvTNguvWwAa3uFjjOZvH8HDCg5w35SXeIH2oyKR1cVsc1Q8aeRJJnap5BW6WuieORYmk4OijPG4Ym/gGDmigbzgtn+8rcnAroe7q3+lA/abmDHWTdrZZ1hIXIcV8h5jysk69x0w7Rm6pAQuLo4UX0t/oKmxaNdAzVuAzdC1ZwAhNddsd7v30Wf4GsQusPHBUScEn45PYsHE7uqorY3qrKpVsvbB0CM/PJVOuqsR/cORfykBVpnXlnMofDhO3tYsDxtmDSnPKg9Gl8uuzPP/1GEc8wsIQw5+zOdIvrcl7JU8ysTRqBQBrZXP/lemoy2W0+3hj/NQ/W7GkwNRkMoaHuXQCesVY5HHHds6LR+jlXJHkHwYHkja5rX4QlBEtYTm3Sp+hM0/0D7Dx0ywrOyrkn+7NLfxVXkOH3L1kmauvZlFwbsUCYkFxe7dsRSwkVGwMDuhHBRbxw9EfnQcV9b80YtMlcF+llkslkphtEIeSIeoMx70GNoeRlrNWoRX/u0FjpbPaBFZJw+en/XlfgSxnsc0UcaeLSI/kpOB6LwAGZmZWlN02G4T0hxGaUm0ZwWBE8sDmMI+4xHq76t7FknClR9xW9OwNd4+bx9dDO6WfNbB0ms5opfAreqkroJCY+39t0wDaNovnSHxIKQ0olh9SkLOnTvvypN4QUYJEJwqcu4rm3Yf/a9DrkWPEHMx2mLyMSlNIvq3UZm1svKf0IFnpUGGOMC1GbCzRArFE3bPoTeHTer6tSMUXi6CykbW2OJgUY2ZBVN+/QE3q6kynSHmboDx69Hag0RvF/wSYQm5qUmry4mqYlS3n3dqgW08KkXd4trsrRslYqiEqLvLbe9PC3M1W1KMXNReViPcVX3InufVW/EASWRUn5OezkLZ5XNuYwFbyfg47x+poi0mzultxadFYmr+7O/FqDDFo2cLjAAhN0oOnZHCwVHYtRuoVrl0ULrIQh6cxMpCZMIxSkEalijxGTih/8Two6Hzi3nUGZNn1WD9210OXwtk/353PLkAnVGE7Uq1rB5ya94yC66h+hA7hiYmCTzwEaFNHIMtCOBGmbdHS6fk8vyTBAiMhmsL87x1haUVboZWUhFvtMvF03lO/Z+mioJrK2+oYOfJ24xNoAkx0O4AjMBdjg7pqUrbbRlgRDPM2JbxPs6mdl9zLsqMDyT3cX+Vya5P64nh1yCtWyqAirncPYK3AyWKS6HLa5PX/B1iINtRjpEmYa54FDQOh/Sxsy8EdrC0kHnislEz4JCB6IR3bl15HHcILJH8UcfNMYnAyON1nQWjFnukUHs1c7kQEYPz/e1RyxjAGskVTkIx3EFP/JFrm3ph7BOVauND8DHabxTNQ+ANhrGvJFuD8XM9lSYcEmrnf4RGg9Rjs40fq/oyF29TToHM4abP7IqKqfwD/f1vcKcmm4ucHP52ZB7uKZknDPH07EapSEasNr8KEf3eYGL0X3HJmU0sPQzBC278X6LOrqR23SIoBMV854z6w9afAYckhGfK8Z/tyamSQ4ub4NR1JqUJUWUEFmegQ5AxfwhUntyzLsyGaM/PSNt48CARDUMSEfjkc6QdTtC94UZ7cKCuuSmqMp96isctlBMn2bINdxrKtYG1WLuGvsENQHMquDH8Oc6+a9SFRnhZIgUHTQXj4c+fsro3/+eBa1x5PH3iQ++13DZVHMf7RXcwZpAtEX7hA1seHLZaFEvXc/9knFfsA0RLPsAA6S9LHanvMHLNn0PXekDXxMCSdLuVq8QVQcuVddZwrlyi/rSuW/ClDDuPJSWrtlPnWy3yVGpNWh/WtrkqkoAEzFC1mlUqA56FTW3dupGZkT/0uVi5nACHqQQBAAZj6S6GNzEXsapZODB9lvQz7CXaxMF33u+5H+6tToau5/YoP+Kij9ov0DB1ree/fs4NJ0fV2Vmn6Qv/hnn/AU9GumDkufoaM/qsEQobbQlWQGngCTgKJD29BbOaU8xYvpCZyAx3STBgmlRR5uZZQi8twuD4lgzWN25rXt2kFE+up9qnZvWAkV6uUK+Zn+SXHjRTosKfUat5qg2yGu99K1pb0e3Lf6ZNEdKrPvZeygCV3nZ8PLHjegbmT+JbvIl52vBj7TFcUX7r4B9n96DhzE2Be0EuSJq57JxtAzZunRJnsmQ7XY5TZpdejgfMZZ6TPnAs+lyBsadw4n0BAy1JW2aFsfirwtY+Ni2Wj23cufRLplHKXW3SfiPChJFHB4dMEQw4ZiWpOgQb06gYjcOlWu1sZYpJJVMJo9avgjKBbvMrM7Z7XBB6favEh72rOwo31v75i4v5f0ZJF+TsaQfIkuB0OzoukqHpEBTLrXA4OqrvWTC5zC/rTNQG/1KyFgd23AWdDdYYNslH5p3YYwU6aDckDuHJNLdrn9huyWxrMPvCh4RsZglSYLBV3LYbjvQCVu42RZhJcYYSwreJ99YhD4NXmseG/kRmU9Fx4YLZT0SWuXC4GNN0U0bOPLK+yNBYTqJ2eAgYoAk1OTRGwoCZp+isK+3M+ZUPIfvXUV1QRrpYLm7Xpk3DAeySnkyPGn6p4rpw2avxDWwleV0LAxgl/LNgERVlRf9POVs75ma+3YPiMtgPKHpwZ7WOFcXVHwTXhhiC1t2BwBfsMuD6OcnTqv0714A7YvbNabGvfXw33Fyc2zFxmYRFc2so6D75WKDk4pgILv8NfWoXaV1dxH1BzfZTm/C/mYVsMRz/l2Q48STe6cqNrPKVe8wRySgbtlMXG/k58nHL3dN1xkplsYt82SBWRaQRZNDA8PkTVwbuTy1qjKr0wJQYxjLUo8YUfFksGCcx18wuUBcgHt71mLGPmTffcyASl5ADmh+sZgOIV7/Gw0hVy5DQ1n5YrdrOrZXWS9iHl3sChonK1dkKceWtsjYs4r0XZ+lxTYfOKHQX1eT8P5YP8qbH5+Tg3EX7czH06L3470kObUBpqcv62mGrY/2wGb6U47RaZU54mZzTOzVNbCEZaXqLMPzE6vNemTH7keGNrTKsLDPGLi80lIUlL3JV7rMqowvSD49CpeKC2cFKUmuGXkH6uFzrGlWEd1a/UIXOOdFmbWJMDTUU4N4vp1T4eBm1upKiNIx+Ls/msohsSvxeEttctV/Smz0ZY0zW0sVZn4BkHo2iedphNrbCdgiu5ergQsorO2q54SJrjSmlYdmJgZ3+UmjUm8CddCDKgbYmb9JUVZeaEfXW/oAwQoBC7SoH7U2+9bE4NhhKG87YD2f/cFyLlpivSJAo4rCBsOyHiJTjhHSqiwczyGK1MiGmwGWDXl8aHUOaSPI22KynmWhWV5H9Kdsvmf0BWeBcid7WSKvDwpSQsqmWryS9zxXr3kMQIMv/UH0ylJbLjVs+7llY0OnL1KI+tZGju170VVDQabIK9OYbgyy6+Nw+y35eoHmS++ggd7mSzUJHCh1Mvht1Q6h37zG4AaTI1nzuuM3uNRd1gueBxlJcgI5GF1zzPZUm29LRh40622FvJpAdH/98rGPRqq5e+CedQUERYNogCx5Zd2omGRBIRhbaePkX1dXbpGmUw4qJMhsm4E+eXEI/i/0L3txruxBGE9501v2LQP2jL8r2bRjo5iWLZ3qB78ln24r7azjtOV6hDJo1fTgzox6AJc3ZPx3PGZBkEAT2G2SuJPgLU8cJ6Le5iiexqbkl6/NnLMgCvx6I4/LuhGnPIacyleR7sSxrQmx2XdujwyRW1RT/ao1h1l34iCUDHpkmZSLhKnuk4wjzMik+BfQ0UBG6sFcvZejyzEM6umBJRJY96kmw5Fp5qjaC4WqoCac/UBivz6va0wfq4kcuex471iJVPQq1TqjT4Na5ApkW13qgPU8D8wr+ahQhn9KpZyU9pwAJXPvlr8mLa1ulDqDUUU97xoe/7Svua5K9MajFnEXEhui32nIV2WJF17+1ipBJQYstwKW+qP/aZj6BTCPWPKagO2lTZiEwBJ/bUaBz4fLlxAYjflbOFUzjBqW5c2hhonMMYfIa2CQDM9xlpmzyf/KpdUWvB17LuHsn6XTH0nw1g4KynowJLKDRVxHMMuXs4jbc/oslFwmgOFG8zEyia/hVsWohzFm04lTDKjJFNqb145ow4ZYd3wO6BZ6thgQn0MATyHDA9IyZxWedkyKIhPPu1ENS4diihV3UDilh4aDul8L6GRUZheNHBt3PVk0UXRBVwdgrmkLRaMQBa5jNjaXTClpu/0V8vbNeA9otZJXHTlXgfxQAnx+ev57IPV1wwkUJ8AUmni5/xaQ3N1+2Gcu/5aHw21FD+wRD5TxDyBwtUWVM3Uv6n5mMsxiPIKIHu+W/ST01T4hNGgFqrAqlTJc3grOr1A121VWPgF1M9sfUCkeYiEgT2KxlAAfwFqVfXMZszUrBnNtu6O83phxrl4neE03FWDP+5ZDpGReJLyhVMpmVB77AGX3akARmPwrUbZ0NvmXJjQRPe7YklC
    sparta: 49XQb5inmyH7V52sTHE6Cu8c0B+CEZQGQXHgtjPioepbr6kkwAVgehoGPBHpSpznkXPCvtWy85BbudePDY972Z6pLeN4Rlnv6TI96LjL8/x1rIfzFwQF+FTQhDoBu7jAHGzarmf5uDgbeqZVdmjtYic521JbDne5HMlUySzt2NomRbCjmSC/Dy8sKSQQCvXNLEMWIOV5lINX+Pf6eOUKqWYl3C64K1niuCwLHCoisHELdSdxhbnDfxsTOYmxGO8K+0u6Xa1aHwqrRasbtMnMX1bWHsALN35Bw+I6EIMEw5Tyxq4ZKRAbwtw4koXbbt9DdHTVfFr5/Px72nvWVDq8XfoXcRU31kdYLkawy/1fE3gHUK4p8GudDgc53Ikonz6I1S9QYAus/dfmN5SG1/rWnXtpExKQ2lahSFYEUqSDMrYXPe743vGsOKovUAFur9pWwiMnua6TPU+r59bA5q2laQDcDSuqFvTiEvRB9T546g1orRMzivYDb2DWrbQaCBECp20lA23JIidPTUAkBFI8Derhx7IWHI3rXiv0FEtEhf5jtsK+6IXWmQTfVpSbMI8ICDZYdCGY25dqsLneytiZYs39Lcspdiozj2JJB3revlu7zEqQ019ZF2BQERSjFCm+SfJTNWeONBDctJbnQej5MDojIqdatP4jheOU3/yUKXtAw5Mf3oQP/Vj1AxpIXQcqqEa0VdXfhcP9ts809ibhi5I5ZouQvSu2mmx0IL1Qwa6LmrTCGhZkyXFroiuRpsVZ5QB8J0gStPdoUN5hnhqjHjMkK7ZNJikY/dwH2u4VAw+tM6O9kbQi3zzykqJuTrJLPVf+txRhchgK659hreZIiRbIPBaxFHtUP0Oq8G9BtVgpFppxvReDZldEdVwVxjgeQ7eDFbe4xzwKRivkPrG/lsKzn6UmHnbe/u6gklFdiZdDfm7NfRJ6YDQAY7Dnr9hze9NoV7/e02lrZO1v4wraLfdY0wCwuRiu4knPcqZnog9LvYOjzEOjXN4Lb7kVy8PM1lJfi3JJ6yWNfOEQ9cTFutSfd67ShBJU8kB456Ks4xamB1Ud8Cvmki1Sa3uYsHCx47uH1MB0YZUmKA5OMS/hKiHIiTUsVqD3TTzWG6G8h8afpvS5Au8HD5ugvNHv4m9hGgwHiMm/gSDmSnrpcva7CNp1YIud7m8GTo6jhqlQ/ZcvibPBekF1bTQkMCQ4ttqFYpVz0Vp6jFe+jxe5lP72XjQHoL/iZXmac2cpfilIUDhkty6WojzAZqkF4c3XOvq82bUAHS7EYUraFapMQTS4v3IYVi6co7guLzC9umJ0gjND5Um98v8EoRkP8zL/b19SP+bS5jUhBEmEREaHdFOCEwrZpehdkruAugOVFwXcZeOSOEltI6TcpIppS0BUAyGdrD0lBQUK/txskyggamVQCywWlIIHruxhk8z6Vm80CrEBK+LIdriUcvyLntHAb8JrG9DKBND10t+xoxIJ4z4Sq5QD7Ponwx1qHHrhi3Imk+Hj1gocTS9v85Zgjw6Gp/vShjCgvA4/3JLhk4MSNQbQVbJLSAyIHUnDNea5GVhcy3qraafn/IC/3av4r6tVk+wY4RaOvu3DNV3KW661Wzvyw63p25bwGfqUKabrNc2egpnbwQOUzILHthPTWiLitiH9UnlQqXg5jI6fbJWefn/lJQiN7bbiakV0Eb83V2QJsKjWS8DV4VCs2JzGg11QRCU7PPkIoNYClhw9sutwhUDjkZ7I2ETyzWNI51n4hQwNFy5mDHxnqwBaisTsC2VGLtJyKeb4uVHWuHpeQPfcbRkDNbvv/Qh8za35ybkl74NNxQirsVAXBZQyy82xXcxYV8d+NA/64c45+LXRCdnlbYpLfqbQcVoiH4/WuuXyWHITB+dXleAooIJMKReK/Bqxbmi+0wlFt0QQNVXBf4eDXBqKaJw+qdRx1k1Zemoo6l8LrxaFlRZau/I87u/BTLK9tyBLcg3EW8XFOQ7FcSAMQApAEeJi/8TN9LL5oPbZkKtAi9s5+bTbIBnfG+9Hyf1+k6M4HlfLQbWD0Ah5M4lbYYxn4F4wKozZxlpwuPkX68Tsd9RI9MmUq7lNncf2zW8a2iKwj+rLtZTDyH+arAGF6t/HwWXck9FBOmCuEnEeyOQk2B+WmxkiA1K/T0yEmfsNZP9RZVmvLv2jGmADLJqFEk87EIJ0IXriN1fMmvX3bkvNL9jhyPvmFGS8Lm1U/uW4W/3bLc8RYYboMxqLkYiGpGm6TZhMzYEOkYSEcpbnp6zeOiWzWZ+2DEtr7GHLyZI6JDZRx3+2C89zOEiBYBFg4g1vDifJyTBnE6AtQRZ7SmBEHw1wjrm4MPEi6c0upRFRkO9UIvZC9vAghHHa03QaFQ5bfzbTY1G53BS8I9o0Mtf1xj2ieGf7TS96jExjYMXnGwbs9IiuB7xiIAIIZ5x+P3d8njnRQSsQ/UKi5YyorAuFSL31RgcK58zJERNLBZnyS+aKp6yiif5LYfnxT6kckgOVS3qv7jS62uHe0/hA6vvLh97TBwcgQKWXtZk22NqAAkJmIbTxaPasBPc5aw/Tqa0YDP1xlfUv7GC3pQVfdFmMzDfO2bGYwTqArsvB3FOgV0ME8d2vD6cDN5RYVCuBA0psUxp7g3E2lZtVyXsMMeLtYjH76LsL0T1HtKI/MmDD7cEZJoC/vaeKOMJVDeZx0DNJM98tAChLrEEqfUKjU9osHnx8lxXef8y4BcU7HBzPkR/YZxLqtAsByuK2lNnCdezV8w+RP7wQR/v914hrJRpvNR0t6DIgfom75avSXHLop5WDTp7BEvakWKBzr0nQKYVwQgNjhGsCqEZOfSLGtCRfS29GmfJXol4nFMsdtXAyQMDdmtbza6yqI+vYkxYBHVeiSh1+7k5IbisvTCith/3M/Rcnmb//EZUhVveaDhSI2W5Gjs9Y31QNScd1CA1oTuZr8YhK2jFjQlU3keVBdJrHeoi2MXkWzEmi3U0IjdbqJuWD9cOmhwv4mz2WtM08cZonu3kSevGgAlwm8Yq8xYErfFAUxIemCDMmOHpd8VwcxS9tRJrLiJiZVFz5AWNn3zud/BOO7YB5ZiV/4lt50hc9JsmK3V+butIiDI2fWn7nGJQaTsbcIWoMk2k9X93a0/4pqGzlWSLldy8Iwj4ZMAiQgDEVMmgy5cyk/0VxCFXRT0acj1jQpsqfetGYtSbmaiQPo3Qo/SzxFJEFFwiSiT+neMDjFPeds1ilmDHeho0TeyPbBrMDopYPsULidW8ogWc9qAyqYSTfxHuP7fJ14N6WQ5R5FneteM9xoZuoOpi8qsWYO0lrq8YSF1LVZN3eotBnprDsGKpU+5bTHBp4VKstwliEV/GRAs/iDL0al3eZF+kPXkS4iVCR50JdOd1s6zSh83Ym9adQJCFYZLCzGARP2LsmaGehUfC4eHPO4f2xdNZFY/aDr9RRDqOom4yM1wjtHITpppv8r6q8buzViwNdHW6V4jRLhaxXBJOyOK22k+D2+v+LYvL1+pcsrKNj7fequa8QNDIVSZ0n5Kf+fk/Kx6Ez128PNScSdHliFdzFaLkwlgquSOVJcPOJXsqEPPKIenTARe0XscIxtZkeuVhCINRl9vUdlkxNceAF9RWszfw7B3E7Wwua0x42j9C6JMMLb51rnNtxdN1a2Nrx+7raNNmpCBRJXseDE9p3aNoo6xa2Z8+b5/fQbIXZ81DYBdRodCS4ucYF4KtSZKKdOsKestQyZwD88eKbc335x93ttGqEreYLm8GcbxQwGyZgnhBmwpsugGxs1nElS1cmj/oyu659YV5DkoI9OZ6VjH+jZ0K7BjBC2hGX7SSUm2/NAszGnnwdUcv4JdDrKIP6ZxIQT4sgqD+M05r74aHjG+FVzDMOelTUwzSyb2ovE2e7bPDGECgsMzCk0imexnLZW8l1hukKLxSh8U37lmPLGmZgGrayID+SK+CBEbIZ02sgxlydDs6+QTi2Bua4lDFArhzkrEcfa2MVDHYOz4DMs+bI+GI1EX/+MVtebQN4J5heIRR2b7z6VBidq1vKjzyFTR9dGpjZLjMiTlAHQvRLoeter/bzCBCyMgmbsxdP7LrPLe2/5GmCxCTUyMWfXSdg9OeVoCITh51Da7Xm+Wg17wNSWqC3lR4MszIsMuHP1/TDKglzSzLajuv83bsOGfN+DPayMpPIlA36F9n1Jed1e4N0SWjlTm5tIaJEK4ujRP41OQyXyArfIeREwA3eFrvsK2twiS1xYysPKPdbo9/WZmoQnBDfFNdaQ0dfdiqYarNOyOtxHm9mNtR23guj5XCZE4VMBHTyvO52LtLGxQrg4SSdFsvjPmIAwp6Dl7W98vDX6sjBSBKXA4kak/QNLxKQNwtF9S041CFt70r6tTMCCWRG94ktAtMWtEjAiva6jTGVhymt+lilOSVEWpkrf2uGcOdno+VIS0wmizylJpWjduq8eVndyIPHBi3gDp755L7KHtM2rvyc85VsEox9sA8jPjsWApV8EM2JS48MNSHA+EVDGiN5xYNkSO/GEj+ZKFGgYPjia5/GJGeOAY7+vBsBb7thVwCd2lSyVHL5zuVO56CQQc859spAJewEswqvEZ2fU6sjM2LLfsTMqxc2ru0yrM0vlqm782dsFmj/TDT5OZ+EoDxKjdHw6tRXjBr7CSAeNoPQa0RuYgVCN4029W14NYwnudrY/4pR2siWUnAaeNQcAbsDQ0ZlmtcaGCTECC0JKG8ruZ08PmAyrjdtu6IIaHUAjaXRMkZHruQyoYZ6pBzaNBWhVmuXF9nB5Ix68IehLl9UMhnkpUYDpzPbabDOAjVEi7pMume+2N5c0D3HNJT+gAZyg5Q8Pw1oVd/2mEQb47ERwI1LqYSDYB1msfMenoEwwuGeOXi5a+I0xApiAUMmoS7/QOjOiHAH+EyYa+6MxxfAq0bAT93O1y/DEk0CwwJdPe/5vFz+w7Ent4d5zh4JgVgIYdgk1mx7Ev+wc1XahJwCQHDKoyPzCpQ0pzZB8aASC/5MmVXIAEUpGEhpRxqoR7tIj3OBo0Cg0uM0qfA1RQC+pnspGbc+ITyoe1kvB5KZ6rd8CjCKLT/DAnnenyybyNRJu9tLGBUOVkeNz6J6WGYiZCLI/pRbbsiQXiOJdC+d4asoZT2GIv+sIRDUJMC+0/b51NvEahP99G6UE5gXbTkoCQ88cKrjnr9dbRJDM1YwvIqUQQ8JxIdlEpwvN5GmjYWfLDq355c97T4mM3LfSWo5Z1rlUptzdQozCVN447eU+agEVwKs09fDY3xi23BZGQGOMRwrip2xl9SFgx0OSEcoLslSrfbBXIiQGqY51caY3lF6LlT36oRUESsx/+oHHKUV5udPLu29DaoUMvztV5APO9SxpVOaMX8dobgJ5TxgMK7IIXsViv+e4ZC8yIwu6e6HVDahDD+0ogZUPM5gjVnhk8mpcpDhB+kXpSjPgDNMaoSsfBWPMVGQhkVYgMN+sOLF9X8/+IU6PAHXeaK8aNVPOIVtJ0Xcp1FIyLzjMyz7qOqPSRTAeSZc4vejTplIuA8OVHrv4q+bf2YHY8WnlhShrijQ3jA9yAw5L7Zvs2P6KIrO/rIgTEmx6COoRzRXeb4R5xuuzctxDCKx1FkO6KiDYH2JYsH7HUD5AhGFwQMnlzE3nWAwPI9cWtHEHOkhLED43cqgvf5h5LJILtOZ9DAF4+V0LWV25GizEikpfDLIziR0MuMCaCXevY9t3q7kMAfYrm4R5nsMsZtzSTStbuoGtoW27wGu6mGnLoZrUT5ob55sX8RniPeGLWMBM2DdQYZb2CnB5ZpS+8nzUVbpMJt2DJcdJ6DyGVolOA26fWGtsMo5eQIW89yHDIzXrhkDquomDfJWAKaixRg2XdMdP/dbTwTb0OlHDRe4mcVT2oqwdyzFruyCZEP9N9ph45c6ovo39/+QZ2aPq6iCUgIdqWwNvhHuY6D6w11VQEHkw9hyhdtgLU/rdGSq23Bt91+40Nnf+HHnmXxUGc+BGz5g7vkOSVTL2qMq/k3f2DaXG+vPkyhUgdIPww/pjFbzw8ZAtbHVt6gy3SZNh+ANWC3/gQoBrKyxEiW0bfrWO7g7GoIjYa5swbIO5KSgMc2f1IjKJL9t0cYl5QFis3/HvgtjmMhOvNu3ADkzBvZbxiw7ppnyQQfk+5vh9jO206OZyON1RZlNseVAs5EEu2EsNVr43A5FRWdo3zDhgaCkiCpScBnoTfcvmrHFV7iSCnxgB/MEK5zCZgEv/lkbgYNLBzYhsTdko1JmsMWVpuKTzLRBGb6E3aAiE3b9V4g88f/uZWDO0ARVAYgEIy4hs5W/T33Mlo/i2KysNAl95OSCUDqPVNlfzhQKDnS/K53eqtGh/88KHrvR9H/YiAJwFEDYvUD/jbYkBiVoePhVFq1UGM3/ECe+ys1ab5gNlc3qprzLrupMR/pZOuE4iiK6fz3FX3YmcplCvtcyiiJczsoSxsYKuLNmmZn5zzc3ygSj2y6ZlL3YzvRPxIZSevjLLI/k27liZLwEJJwS6o34B8CkFFRCUyrxmPZtpuQF2RQw6/6KdAZh6Sm0gGdNDZlK3SWybE1MJVQZq0ZNzrxqAhF3+lo2rKHLr9+R/92D2OJmGu8lTNLgNPdv77nc59H+2BtNHuZmCWqdozBTXAUxIkKRXJPzGKlf3lXf4TLpo2S0Y5CxDAyZ0oOQex8Gf0kmavzWd/xqYSWNWZ2soyidYiWoG1iP4XT6Um6ihmF1ocr6Su0IUO9nGhCt62Xq7TMCUMpAvhrjJntS/ZprLUhQLmYDV84adt+JLo//TIxZa7yhxBUAzQgSwMw5PssV7aUhelmer8QVJko0K4ZDIp907RU8RuA73CYIqWYWrwM+Ru6O6Tfm6YtFge9SLkh7r5pkz/CARdwjeUq5II5O7Qssk8EZ/XRPzGYGTlzVTgTs2BVNfbvopwtRY4BDoqIwj1zg3/zTx8dBHYDaUuMtRJxTWRi13AsLmSu1bj+nGyFSgAKz+VS2TacIW2vtr20uWv4oPwvM+IBKW0wStZdkn+4dM/muRBHtYPgwL/3wuR4CYzEtQPov+MH4sYYl0bNznkqjvqJy0UokyNAV93RRrbN/TorLY/x3yFkB9ACNImG2zPUMRiIIUfPAfA8C8trf+eOWPaFdtcY5TnujOQT6l08VW9Wi+oZyq10x0S9E5G89A+vkHfxg+qo6A9JAaLkp0xpu7nsoHtuDmETFL0MGYBWqu7k2VBdEqcW0O1PGAUC3NUWfiWDSYK5v6whDlB6saaA6mSJr0OAkM8TzsTcvpAA0OraIbe+X2Ou4LWc6Sb0eMmJdMCRbsuqElb0IzUiUrPUfHCpIZnDncrO6VibOzAXyOu9Cn9DsJukTPQs3foUxS8TblZ9x91Kre596buhotU8k3546biAgi+NKm4tQMbFfDnrzyzz2ncDpfGjDSfegtD7NvjMl2WqXxh12LqvHcd7Qmxv21RLOTxC56oReLtw+8E0SoUOQCM5mQjMkovDJUKz/qkNqmr4cR455My0TtFPsYel3GPjXPBVsHKeNGScfivNlSmwTnYQ/+NsdXDjbL4oxugNJ1mQ6PUq5B87fUhkZpDihOx1stA9mOsPzgX/KtTZxzJ0rGIH6/wAjFd4zu1O1pXA3oGqsltMVERVtWizzfzPDdqUiLe+g7GLmUWwq5J56LE2bfyh2WqvJmWgwIv0fh+LtzmhG7FaTyx0qeqnfErEcWzDrctlZWkJYOLa7h5jp7OUFknW+1F1wf5pjJ3UBgbGzlrMS/q0uZS+r3WMMBbg2G/36CRb6prA55gu9nTvDc/2z5aZ4BBjIVZ2i2ddaB2Bhn3NVk4brSq5B3SoATvzRt/c5DfhEXZ86/tGiGTSoFtRj3lUQ1SXhEMbu1eZiKhG/8qyOllnGrgGPuz7CLh6XfdGFkRv+3PM0kF+ODdyyiGZUAosJny/FjpUH1CI1GSt4NRx/U1cr8i0gq13MJeC2c1okPW4fTVtLsxB4WsOqMpLmVk4kQN2RqpCqAzonISv8rclOLkWRmJUaHHGENGbzGJKQLZtv/xjCNu2UJpQr1BVKLr3WF51EkyhqDCRvtvO4n7cdwr9hwrov14uBhGhP/DuDysM9xxC3tG7yAzRH5g3v8xt8+TekAm+9pPmcieCXp3aLJKmveekDsB8fu7gTQurtGje94OWFIzGaNkBSPpvUMyV6z9Jn9LRsh3pZqwnk7O8MY5xqxl36yYQGc1FiPZVLgG2ip8zHtmu/V0FufMc70UGyiMQbbRyOKr6B6alE9LwT4FbUYrMmSRIO5XNLPvWrJcHaH3IdbEpXhyvbU7dr3Td49hRfINbvVnzRQEIftbGTLSJD0De2xpWUnBsvFkQlB86CfwIiZkqR9J+KtiiJa1FtUCHhdoYjcFTqRlBAn/H/OjDsj3jyw6iV/eTdQ9rOdEDJDycYLcv5MOF+zV9zATApVW2xZI1MZDzFNFFz64tt0wq6K8eUy8I8kyNt+8c+ncL/9haEAvmwQzpw2xite6YgFwz3QxG+djcFozaxbV/vhrSdH4BYzxWE7pjxyejG4faUyLFT47DArqsIrcXzb0iu4atjR2dIM4wQ9+ndMvgprV+m/BpS4Ak66ck60TLUjE/c1XnKOSivXBrtiInfHNfPatqEMC8Tmcm/M71W++jgdY/h9T/w9xpjCPm0BRpGZH3vp4dq94wzOupB/FhD3Ffk1u54XBt1kuOKcgNz5flejkzjeVLCKhadNiZ4cTmYRF/xjgDeydrQHmr1950YYVvVev2pE4SqRV0Mg6CCDL6hTTlIRgfRue6alzyizMlU6nMMomznzuGJ2S0Ma8KUU7FKYtTJvVc/YXDwubz6ilWrc74hAkJtidTuRtc8iHJhjAQvNVxijAy3aeVizZSQDMoeVfD2A9xAFD9iGaAa0ZJ9Y8W/TeCJeIART1r6pgCOfoQf8VlV5MPaRNQxNLuhPxARjUeRoVbVIGklJZL6kpcJTBUSAJhf0jjGazHgQIxGyVj9MqQb+435VIZsDRVEu3Tjb4+R6jWnasRnyZFDXBb4xMn7EkDc2zIz/CEXGfjI02iWNMP6YNFB9IUjufQBD1DjcHHIh0jkNN2ezB8M0VVJroddkcU6gJsGxxKMXcE6C6M/iqzpI257sJc+VAlFjUKZNYuzyxvU0Itw56gqngOuVqMnX2eGqq2LSDGr22Re8ycBCzIJwKThUg79Awbq3aqxMSr+aA5nTFtFKNkGoeNXJqlp/2pOyDDL8pMiKXf52IZk6TawvaJTnIVwKtFzIYyQXdE/GQooh2uS8dXcoY2uzTWifEkUX4eu6hDFGO2Vyjd+SMii9y7F/4iacfuoKKQ+d3wLNko2O2sqlPngWPqre/RMWXmPLDI96nJlJkNavngOuIO6W40L/j+9HpA4K8UfD36H10tS5hh5oWpfCXJqDv8eifkxKdDYy2AlXiiH/XE22YvbIwHWeMRNSuINpU1kvEMAwpEu7Fgd9hCqlI9T8TcX9DJIrnIXr4gv49cwNLTY/F6InVCu7goZlOyQ2Jz9PDil/apZznzFOY2XptbWk3sL6B34UYTvdeEAIN5bM3+I7PXoPLWSyZ7RIXFkXSFGahTBZTq5pPaAqr6/vGP0Cgh1FxWvZwCl6iynvmswLxAzQ+JVa18+SE91GMuZqUpZ28oEkSS2vByaEp4JbNTpbveg1tT6uc4SoNu8Ad86gyiG8F+vmDSxxBSMzC/bbxv9oSHDF4y/FW77XY7uI95EEpjSyIsLfes75wHzgX46Cm/x0u6Quuq2TMaKo0gxsqw8ooWVEY7by8xdVhuoXwXFETkiKtBSzU6JlvEcVZ0SwMOANbxFtULS6ArqmC87d5nxWxpcZ76Sa5Bw624o9vDihvucjQDEMzLOXPUm8G14WqnCJu7Uu/YUESlMWB8ZS31pUGGnLjzcz8OIOMPKt48eS8nbgZYiOVuomxb8zu9vbeBMKEZcpYwh7A1vSTxB3XoJPwFeyO3YBsCHLyTRPw4+TTgRFPK7QebaWDuOhhPIX3OBHu8l/LlGShdcYw4tX8Rv6EnskOoO7dWRLFzyklRdWQMTEFGeC3R3OEzKmG8DAxOZGX2ouclEsnNpjNnhmvxjBhoCs5GxsH++Ydg/xNdYPHoRfgXocWdBscDCYhhs5au/74a7dUG73mqZsG952sVaUvBvfoBgd7CflxZfIiV8TVznEL8taiLusGkKwWwm06KwSZpo22wGR1+JbyTqRLtUuMbuwQ6U4ir3QdazdHsaab70mgLIVaHiJDTpaQ+nTw+r/1NJv+RN+VmKiwp8MVPr4TGRVz+4xZbBCHrpRK1GKpcxEtI9/tJm5AQPDfXlquNFNxNp6Wy0Ov4yMAZoYzF2xyGIovt73rdEupeU8KSeNcm+ast+SgQsY9wR6vJ5bwXNbx6BXTmTLXbLj86uQYe7UmYY2imEt//7X0XzgWctMyIFvpeaEkwL6dxp8Q1z49ZiqOb1hhdyBDLcUBmjNEygDw5nkjt+sPqGMzadQgwlnb8OBXRLEHywG6Ejexb1vQIz/RDFZyghWxyi06aisK/e53IQ1FFNunprGFfAh3buv5NKIiXMVc1XkI9YkxSZDVbSMLJStV9HK5NkZe0M8okyKZ6B56C1v7FGbF+uw1bpi3Sok0LYuneFC7H0i48lcCQl0mgNVVz7bYjbUNGKGQjnUe6+davosfgHkoLsMo+pI68rlog6A0flxxsDv+i7kD9inUPG6ZlG3tVLOFVy+NtIfqnGjy80Lx2D3jLdhMIIq8mr/GRPg5YbXAHKTgAN3Uo+MoTEzAw/eLQ2cfcErzNR9JjvPFcAVDkUD5kBR/xNYBFcx/vcDEhiZpkXnlvkSOynwSX8sXgOybDYV65K9FbyQdPH/kftpWEPux6nBBltwKL6
  post:
    umpire: DNUzEbwbttEffXikkuxdxHnQQ8JYVJmB4vxiTPGxmJWe01G4SSYOShimPk3A2tDT2QTrmu24chaGlY5vyTcY0sMixNHY145e5PUmnRu+/CyaGOrJtVJlOWyZE0kzlSDrK7YBmjgXWkVeDBQG1gfQvg6mwhb/RwHQagK1+LBnI7B6W5ugwgwm6xrQH+WcJmd2ORwQ8ycjxa2MtZnVOS9rSZwId74uX7piqr05osg5xODuD6lfXFagB0l7x9g45ZP6FhVfReiSNoM7R+l25uOLbIFUNxBFsGmQgjR6O9W54WMgwVfF1iJSw1Yo72x9ir55pWoxDqi/bVkwgcoekGfyFSXgA19Ou13yDcGdwsOPDMZTqgm3i7hWpjY5fibcBjBSKAkt758fJrczaLbMN7zdDQBZ7zvmdrtDCI6xpxLG8W9evJSYFoglTvjfq1vHsulwJE72SLEi1uY4iZjjmSdh5v3Xewlf1zLYOcbq1r/qIYEeuoRpjrw2bzYhbAzlgLm2fLcjjRQAtzaKeSo2r/Fz2uaP0NgjL4o29ZOL0weVziOBBa3jTe3bdqKgc+hRUzCsVIjG4adtjJJp6nXx7ZZQpMube2Igi/eV0/v2fbzSHZosEU/vY3TNKlYYd/WKg2UlM19dsjCGQxdFFTt4DhsrfntLMHxE6RR0+3WjUrt5UTKqwY9Y6fELDO5xCq0TKtieWfndmgFs9PsFKqpMnrNXW3Tk/TuW5DxiCDBHrhKEsRMNFwdaYvZ1FpVTT7axGAk52qkKuUfeUT0/7GqvxI4m3jO9IpIEfoueenPm+D6KryU20WE98vUccav1vNssG2x8Lv5DNbeawUO7vDDHncxq9S42CiEAXcxMBSnA5rNP3oB4u8NYabHoBGruAVGplz4/RTN+GTi6BcnILm3HLG+sRF+5adtdRMasR9t1UWskPaxjm1v5kULuCGYDmJM3qMSt3LfOqg3UafReqJ2MQUjh5o5KSNDR8RpKusazRmjRoFbsn1Ae/ft2Cum2fSIpkvYavPZZIepAv2eBgdzz6KIL+aaTQ8I3fgcHckkzuG7w719VLoiVOxnJvj8pjWFBYTNC3PNJY4lPBAfQzfMxGTzQl/7B+xwuG8/L4tHYok84MtDnw6JCimj+WFBSZRIm6yhLfpsrOGj9MTmrITK5/SbKN/Mr2MlpsV65RT0palh1ZpTi+AHL4DaSOupF/cPXRdCGpfJF01hDkhFtIJF7IgaZyE6+Ehw5vEqZVO9wZAqN9whONn6GhG1DRRNDDFhmsaKKp0WrWebM7Umelw96u+Ig2v88LwRdSQba7ZztIaTM8Ixb+TmaNcWhFHF+8gsEmq9f9E3LOHZvKumbWE4X1FPN2bh1KsQuWGmyBDP6+5vM/evDxpySMlFXXrxJ2nescfTOg4cVn6ECGjuccVrU3iAMY3E/WKD7vwl64VpE6GZ0fUoEJ33Z0NBiz92CWUR++lFztezetz3oL/zb6smvGmMh+uRml+J/0e8SOlm98neElF5JoVSDx4/9e1wfzFvz0QNpknUOSFDxCV08gUyXTaiNn3htfI9CJL3bXoywLzjsoFQx3bTm78dOJmKN1YvjFfrIISTXAFzYcQo9AlxpuQYB1tdjAl6x5k6LJlJYbnz8fidxsciCnpMYFT8Y+9OCuV1UpaD8pL/2xwmknmE0rPQbB6efmUtrf+P6iVExihLjke98wHyDbptnE7kVQEp7fwhGNvYZ+SE6YQ/Mjdu+OyhbcC5HgQBhLBBF3/XpRT2mbesWaZNUrIAWxQmvVEw7hJXKaFo/KLuNPw4wUIN1ACohoFpXyi9XClUECATyVsgHuUA2sC/Weu+eBhiyjGMuzHfDE0Qjd9kX4A/fv3yhemguHXEa8Sqm1JgQpsqPKbsisFEqXN/aE/3Qv6SIBXuFWuT1xE5qeFFXTf3WInIMgvQ/krDXr0yxiRmt2xfB+c+F2VVxP3FS0ExJFFZKBys01A8Eao2n+E/TLtBLgOS9kLN13ID/h2H88zNxyUxHz4es2dGi4pWcYu7csKDtfzzG4Ec/Sqn0ECwwT1SiyK8SM9xpPdsNbn8tgq92W/aKh8tJeNZ/bCtqLaglWOcJhSPVYpB+V2FFSNcAnRVD/XF7DTS7todXcQb50bPywBvVjJsI2fQPyCE8dM2atTJKiEs30IwW5Ntb+TSETGCDlBf+aX/OFK3XMq4eY+IafKGMmwKU8FQSata/OGlqsbKncZWNREWesDMM2lROlXcEPeyWg2BUnWOOhMcCCCBpXKE69OK409tVBtZyTrVevecREo+ZTibfPr24nfS4Bs2HxuWAQ88QWS/PsOprpT7ABdRHwJ+hw4EPq47sG8E8nMyY0KgHdmKUCx2Sid2CJpJG7fIgzZTkIxsZ79C7qrpitoGjlEHMvdiH54VT/GZJzjC4N+HdCLI1MN0xMfE7Zjpgju4HxeMm9arMEBKzB8+V0WNGqcMKsSUska2MSQlwPEZkMqAFWd1oO/nyp8G0vZ8b7RWNHIf32z04z8f83ygJ067BbFeCOV4GdHIgYD92pnqcyCJanyXDzQdr6c9rVCWNoOxNQN2euLATqFzHaZWgjRJGSRMMJf5o6BVUY42xLV/13YYcpbI/AL6U8MCeAc4GVMxTlpP0rsh8INKpmHKu0BIbR29iUBPGZQ/iMiTasajs4YX04CGtso7UKbK0rRqh+er6YCLF4HnqfaHWo7wPKvo2Bu0lbPz02fx4G42cOGO4OmGLWfIMyvuq1Qc1FQdhMaX80sgG9NXDyO9zc8TTbItqTjp8VTbsq8VofAHWWS/wzh103QNLDIjI0w8LsdM4FI24J2lE20o3Hlo+74JeYAgC6BVmNRuc8koseLrdA5LcJgialt5lFU43R8hdr4kGx4hnSBB3JJAn/cCbd1/iJh4226iwtEFLFMtZ5vkaBBghOz7jodaOKaOifkC77bnng608bNO3ianRV9RZhYPAgHY5g2iL04YDoUAVcwvX8dglVusZa3DxlEh1Gs3ZpBLwQkxZu3+sfmVsDm51rqwCUjkemwYfBe/hqFoslz4CQD57M3h/8z6oO7BzGpIgRy6Y8LNRLjMZw7dPIr2Vn9CIkAzC+wLMwWq3oU2Rfa4wnSMXBNRlm0km1jbDaqunACSj5qeuYdF1Sn/e4wzLL228bSE6YamcUHYqZQJHndrp3DYCcGLCybyvgl8IByxeoCuCxgWGcGr4Um6T3IjleyIRr9TLrWJbR8/xAZl6fAs8Hp/aG+z3YTH2PCtEIj8WfJJk/wl+atrXTEdY6iEtqBLacu2YxGsvO2RUHaq86hWD7g/YS5PGoQorQ1O9kmPd8EW2RP5beI90EqfF6n/T1EFlcAgerrohqlQ3945bX+c32c3rF4LEv8qioJD5wQr9Udsv5zk9EKer1TKWjpAWr7CUACPhT+sUERQBCXO+YaGjNVcDWl5RDy9MT6/DPQv27J2D/9lsMa9B2jHCA8ujOS7896yx1YSLgtWAGznzlM91h/XQvOyNNuAIecc/yGlLl+wbPwaOuoJF8Wu6tfL3XG0SrroYGMFhM6dgX1fOFFfozN7NCXV6Pd6jj9ZBKlMWl/9859dVVUN7KS11DnEYCl8y/omZmpfW6+OPBSqkNONP8Phu/HLQ9AadXRcUQgejQzO0m4jMdE+o1p/ovtfCiJydYEZVJJS0TLUswjUApK7U+7Epjcn9gNOHZ6FEC9mWLZ62L+5jaMKpA4/wmobTzheJpm9gRLfVG5Do0Hw+EnVAzHvW8optbmr1FU8ur8c55jWAk0lRJWejnPEpHWt9jQV9aKUb33bi8HmlPlwaqGWw+1LNsyAYFr1Dqdorm7SoErptGfhAuEj8p+k5MZ9eDi1EvLWZq/NLNd21jk6LpH5jUZWgdySqJjRTS/0G0zlLB23D/bviTsWHyVvTRPb2emutjcjaSUDULxZ7KeDWuHPGCdg2fIUUxS1EfQ+HRXtbJE8rHQKii2dord7kJSDqBYlLzDHPiNQLooXfBJy52ns3LkojuUQwJoedASb8/5w6vGcOfgxtpEq3SzbOQj62ZX/i/21CmnqumXydIejmO0kSCjfIeFDEai2ND6hFrCfio9nQLaxcxLDru1FxZvJTA9C6bEwBy7O7zc1LQI/DDpCowLzOlEa40EHo/g0MFeyG0ESrdPfXvUIVz54GdKYWSxc/Fdno9LT4LVrIqtVrR0axJGAOuxhJNUU6bJIeGZShnVVwIUhJH/OKk7+4pBKx3Spa2qVbBKurLe53UmA1ZGaQx/24wS9w9+4jc9k7C9TjhHAO1K9xzKrhsONJR7M2wKxuA6LJH56Xb6FNjk5yKdIUCV3vlX7B5PfxhE/G/BpVlfDglkS5STZiXfBAxULmp9ijS8Xr50ObxWu4M/Ii6rZ0GNGtRix3P5Uld/4nPPdTl7GAdULjqjNjHmDZoxXf5ZNTk/Tg3A9nT6yYF5mU9+eXtnYLBZ1SWxL7rYGWYXzZt9xw2RyajzJMH2cjDNutEOwAP5yCoHi/oDbUVQIbVfVx5hRbcoh4LqVLjA1ki0bFE1GifKdn/9IUhAoohPXVehP4/heC8zG/ZDauXfjAvQW9kTf4ray3CCIfUIsVffRPvCcWqn6Xru4IptndTamDqJcxopypxtl6Xegvn4UMd/E+1lq6NevbL2X9xs3a07pGKlEJI0m3c0fW5tmyOoE65kdF1nj5qry5ERDN16cPSO5+qLTx+y8zKvMOqXQXNjlQDCMeVAds3K/GAk0+K01Cw6rBvfPoyBL5yz1FyDTxedtpILjeZ1nac/h+RYWQbtreXC858MC6+nVAcoJVQGd0UmzRzv0ljQTKU2AQ9/CIhEebAv04reWZQQ2hcjGVvLnmdMCN11ogKLwdmohG9DtCoVuRk5jSPnbIgTWF4c2oZlK0neoixJ8NdvHacP7PFwU2nab67jJ9oRCydRVe1TQ5zz1kd9Mr1Ryz+39oB/JrWaOia8YFvOcqEzRZD+Qudk+9fKWtVmwSX91AfXqjMKmX8DOPwQTQYarTgwhWPqUhpa7EwL8I1KBapDmvQ0BeTlfbjkqXYPftUPo/ig8+hUnxctm5iyb4DHmpnQML/DfJzj29AAIerYkzl2AJpAnY55QLbGyUyX/jCd817d8ERiXhYgHZ7bJZydlLhjW2tZkKYnwGqqMIhd3Ibeh9Df+lvW1VTQmlaD2ZXdnCSg/D8UgzV+T0eebCUemBxDEBrf34git7pQtj9bm4xJlZIhTp8OLOQ3jvHeTmw1/VSCVo7iYzMPJG9Baslk3E77uzkJQJMfDuJVnB2QcWy1xRWF0c7n0yAGBBt6r2g/fG/C5zMS+fsyUYZq7qB2swOzD6UTafVbyQVkcvH3G91BhsMnTh45wTMol/MMYNbi8y+dsimjErlXAieiGdWQTv6lyt2tamE1biFbwbdpGlHmEEi0lVviylTWMpGo01QfJE2yQgdgXStpim+0mtiWkC/ooFu/IPLHAJPm+cctPeeh6Z+gF+bmp79LeX9vcJJXXVXmrwNNhJdsOT1aAofsYpjL0rjwN8ogI17xrFvLkTZzNgkCtOPBBpWIgIXRHbCsCbDSqQSetUWAkqOcjmdxBFGZTttKiX3BmLBKrQ5181l8WSVDIeA5eIjgsdfvjC2rlg/KeJwO7SjDiwv6FMY7joblufncMAqbmu93gv/4B1XgfJebkm/4/WogQHLbIJQpNpl6epObHbFHQIqrspRwQhlYGKdSrv9a0WszF0cT7SH4kUOvryjYwhnPG75khoxCfbFibDfNjSLaEGMqrcz1iW6MoWVLRRNGmj5PfYUiDNKH4KX//E4We+2yhTr0TIE+6ZOgp1cXZQU3S8t11TKxYfagmREuKu3OeYnu3PEGrg4g4WDPR39jbGN7OxjO01E0X9If/D9ZulMfqsJjFdMusoXhaSPk8gbfoJhhdMu1EHT3+pDxxcPGtU05K22Axow9IzwBjiqzjaST3CAbDDv8mkYlFa4TT1/dsisII8Ah+38Avlnus3SZIO9HC1SJ6Y7kkCWjxeGbXdqqP7+dg2zw4caMMI5nuPRLqEnDJz/OqAx+WUi8L8QXHcRvSZ17HjwbmRC6jy6iqrEMC2vk+8CY10Ea0tLLEfKi1/BmyR9WJ/zUhAayT/hgYeMW+ffoEzslRcl3GcjPKLASP/BWIlCcecPSK9KlsYMSC891ftU3xvVdchLorxG6E+RSFe4sXbUcmqfyZBVxIUjL73+un2SflCkVKsPSOcA5VpbVOmTBtEYqv2I1kSBPRcsAY9ecdZkUTe/CpWtMPUHnZpEIXkU/6oh3vRy7txgIW4oR4qmtfkFI3fNLYbiiBsRv4ctg0NAJbROGvqBue4AuCdKuRCq6CD6n4+XvZ/Y2Gi0XnUpOjyP+vvviz1bZsIc0TGCXTwzIqCWoDsgAvxKwMoQZu5PKdBJACXdvXbiSyMVhF+ELU4o6QO6NWCOawCpzzcKnKMdVPbAeiFNRS7D2L1zhgmTY1GN/qDQsZlgaIrGY3TbJZeGhZXIQ9lkl5wn9sO3fe0ColWdpj2yeyC5F5DarPZ65aegpnTYM9NPiCtHaoQvnXad9J97O9DL7pMAVXuOAfltslziQ6jZK83z9fhCshofYRw4pul7LpmKIldOIM4mzR22RLIIZnnHjHb7ijfIl1UqT+WX5KlZnN07OP7FJYCpJcneaqW5gtrlITqPOEZKetKIv2YhWH2ArmGZgx1P6IhCDcwo6tajcyP5CfRa4zamXKFqZUD+OeEOQ4xa8no3x7ddyB07rbV9f9eQ6dICCWtgkOzaxXgJIcnxaU+PV0w35iEe8HbeAes+ipdKUdxp0xn4J9hjt8I9u/FUi1yuXAFiLbxeWzGZRs6MyPCP3tYgz7FZqbQwwPdwTthkbFn/MQYndRB0NyjnX2bnsqMy4kxHE4ZfH+exupFmDX1uf4ohFKFy4SCA8iCdSBR1vsjWbydXAgfqxBLVsddF2fA4ztmpgLABVyebLtuIVVthRpnim2dZbGTd1IY09A+cINoOixSBeG0s3v8gJ26BECbwVyHMdV9d57BWkKpvsbMsBdAIYcf76XTbDOWu8fxMGIRViDXwTraoOFrpRTNZmafZR4Cg1kmdWWMQg2/BYwkzxykG7s5Ov5femZdQwBbt7OtFl3+xBERBr34Xn02AHh/IApbNtj/HBXC0gueH3FtiYuZQ2z+LZLG/oQy/aU5lFOp5qcNrvf+7LrN2jF30eujHg+fTuDvOq9J70UaciV96nVkaIhVGGYgjDGGZPEpw4yjkk1Wg+nnajt2tvyH/vI0meKPqMp8ri8jTGwuqO/4JAx2S04Z24OtDmOxuXBv8oZf8tNHmQWK9gD9bHOwrOYvPr+PwyZXKmyRETkQ8JVDivKjm1UpeuFkXtLke24ars3kS32Z+i2XXo45CP8Eh22qqHwtC4AT57EM0VXD2spZKxCid5htcq4grgjVjYYMSpYvHqFLV/Wf+F17CmA6R5givsNwEimZOsrpTkIOxWr7ZRQaqEMxQaoylRhBNSEQJ17PapflSO8wMqHV9TeyMqnT0k6EiwD1eHxrZGdRqoHuaerfWmF3zUB07RmVTFswAmE6CxtLcgyzOH2ecJfEWX2bLm2lumc6b+7Ws/nmnmOVnsI1EamJ3AVnSAEWymmAuQ0LvCKgPDZTKze5v1r28YyXKndvk76Q6VaJW9FBsiCDZ+DGpQrzUy8mR7uh4VVR6q+8ixhJkoCd80WrX0l/VyW0b7868YGEMpnIN5wfh8hCc5fJYPMrEiv7Jm9um2ZfkeBVjNNq8f0R3T4dxGU5L1qeV0YLJvHeLGLB2ZSnjBGzSyMikjtgwaozDWLE3JwmHvcHGQbVa5smCBvOR1mhjkvKCClv6rciGI6r+uNo1oiV+YcyvalIHxMKDeYjL/57EpCGGt+0eM9knZU0PaaRejcHkWvFpgWYBTj6fjTleU9uQKSc3icL725ezpgkrWrQRYbaHf1VO6Ve+9OuEjumQeO1FqXf9Vfk467i/uJvOeCrElfFkP/2IsjHNkUWQRb9eR3pCSzDXgtd8NhqU3KeLXKJDp3wynjRbJ2w/OD9Uc4DRiduJJmOu6p3gixb1p78P170zMeS5cyZFZSQp3iIcfpMvrGCmRHoH9iWHqzxMIyArnrx6pdFCaJi6EWtsKA73ZXUZpCDzTbK/CoVlbAiWee6sbuzs7ZTpbqnxilmaWsyePlBpMNNZi5uOlC0Kkdq/vUJ4O5UXxSTDFD+FxXRQcGc85yeavlFgsX73ftvQtL1EIAaEZzYFRVuL67uvZxwbbP9daT0XRCPbHOnp81//m8/HL8epeLjWxLYQ3chqmebtYzv0SXFfocvaHbWGKOqOsDLjXgo0XOX6ia4r82QsxuceSF56ummD/d1IjqyaJ7UtCQdUGFNY9EYo+1Zq1Gn4NMM3d3H1akJ/PDpZRMB7mT7JSRqbHHRmL7XmNa0tG3IpTfN/Cs0TxF4N9Q325N2jNvgon8K73ZP1bD0QUd+VqyeFoB5nMK4LkIKg0NF+ajk/SczYp+vC91ZkRrlvJGXHXVQRGS2t+gBbN9sXCbzMhJzf3lz/gOtJXNZnQ+WB7oCakEi1Bpm5rOuy2r97WgZBOphzbCd/WzrCCcPS8t3zJg4oO4IqxE4B0gK2hMqxCU+JZnEQA/5vqizeROcb4knns1TgV/dDIRoHncRHD/VoftykaKbETE5dsaYGJQKc7HwdwvQQw6R5FJwOpVzn6u0hsq4Jzspvc3j3xpUIba74fvn40JtzZLDS4ddGeHIPc6Jyi0lbnbY8PW/3lEz9AVX5PJDiXXKZWEGSSUO+/41HTHnkwWx+WOwUIYHBTyOYTvBDGSp91SV1+xABBy79yWJwPE4eGCJ4KSSBpPiXROg5GzrOqZwOxIF7XwRbmorWaNp2WaBQWI/+iL0+iAQcjFKA5c/rQmP1HbOgiXqa62h3pk5UG0HxD7i/Fs/Llr4d9Fhxp4xQqd7tBwQ4fvoY4kAEj7rPunPkUcdwibIgbhPn203dlUVoh6DEK9eAo8Q4giRPdlF6W+cbqHtf8Zrqx3KLICjWoqL0Jf+rgWl1+o/lGNSZwpSjhpJYZJa8n5hpG8yj3CLwKXDIzaGyMvLui/hzA/jYMigRLI5yA+2Zj0G38oOZdwinqRMF9HpnLF7gYe1anM0O6VurHuF8bia8B8Hil9gVtd6i0zm3UBNN8SMTVOKov9pJjly+u+0wkXYZgsAb2YOTc0W1taduMfAUiQzsGzy1yGfmc0IK/XQb0l6k2F38N6PUDlB+B1ethb/qRGZtJF/LdEV3nSKN2FKM15pKxY3gf83TsRTvAMjtk1crVp7qsql4Xnpb2j+3E+pNFmJs2POncA0RNFkU6Lsy98cG5Iqkf6SdTP0EtpTevJmuMhmwdtryDDQKugZEbEHeQhBdsDkb/tzLrJLYfS63Dv120DY1EZ4zkTB2KgR9JgJGMGpOsAjtAP44fMvrgbB/sseZqOtAnB1iso8jA3QgK9KqgTW/DqOKJtj/mkBN9oZpoRsrAuh3wzSjUmRJQsMyi3IUGQCGFdtppqmSuJ8WNCyIqxKpVCnfT6R+2CuPz8l2Q+zxAQObsuVqFCVIIn9Bp/JJUT2L47iSjxeU68YxHQ3NT9Cl330qANp07c5d5x87KZ2cgnx2q2NCvxwVwTWwZOkZEF4Drd7h8hh11AL8vRLzubl9Kihll3g0vdbiYOU9DzxvH9SyHHaUxqZPbCWhI878Po4hQOv5RyimwclZBXal+LWBzQJwF5jmO4si4K1Lq2R4jjd8FtrwKqqjxloh13/NzWtUauSaqP/G3AZJub5Ts+FIwwMJb3nZWQ9V7+f8NP3lKz2ht4oopxHcRu67pcKl5NaZKxKvS3JSklQT2pIvGUpCMpT4RpjsbQv0al6xfOwLNcYtsro8G1GKYo/KnTPtwyg7XXF5iQB/7xWoSkdY/UMO/+E0Xy4Km2vZTmamSmDuKeAUTX0TDLEB5lBFabTk2udQayBx7dtotXGvp/8c6uH3ODb0hVnJ5g84KNeHX+8vuWZksiu4nAG1jhHccI+ZEaTpHpZCFyXKUUdSwMT+HhVj9lnLLhD2V99SIxgUk4x4T9/3wMIEG2gj58Py/0yDEb8d0CCtUkBYi+o5DJzR04aV+AJ3N2e9jhJAeda7sWPrBv4B/u9XAauj55V7/+0N7r0AgqKaGGGdFcnGHIqDD42a5Gz510cRhaq1udW5P+L11VR2o2m1xXKvSkdwqJTRyX0QLtONDItItDosNjY285k67WU+8RLs2w7V23A4ROhIvGDp/5JCEyN3H6Ca3eoawhkmcD7FDBc7J/nH/4K01TfYC4jvKmtLUCWDu50voJZqFdqN/t+tpEsnhAGxcASMAAjPoR6AMMAoesSQSuEIrMOBBwpbXs55J5QcZYYIiDQHWjLZPgqGpY3MPk3tDGnnoRqhTaR9A7bDZ4m7+PFXiBhemGQjzxsbDEkhTqWtOoZdIgu74v0azlQ3z8VWNwu3nbMiBuFFebtYmH9reQrhE7qgKWP/lu6eiKi9Oe6Rvvmpxm/wUSntgN0AP9efkbw6vVeNdI5mhGQ1hPNoTviU4IzuMVHkuisDyPq0zOcw9oqocWnW07YBHPiDoPqbnWPuAnE5u4w/Nyjmw8t1r0MyalHWoBBzjMl6mE/SiwXxOufUzOyPvdzKTTuZFT6G/8NVrhFcCGwkeG6jlfPMy2BQ6x/S3IDiT3vcBn/kQAfT9sJ51rJA2d5+dtZJ6cjFEz779jh84oFiKvk6ybXlEJAJZUDKYwk6o7B6hcqUial6hLaBJzDy3unZYA/k+EZHUBkje6poRynYD3yUSirdsL2u9UPkbE18mVHiTdkKdDZ74DxRHsJWipTHBZ3rD8qIzB2sLAFwQJSLPj3A+ssah89K0YB2SMl2jgA
signature:
  by: umpire
  key: CblklrXxdA51aljItG5C0rhYT+BAi8TcefE2PHsAfQc=
  value: kuLpmdD8bH/yvABgJ04gk3wcSGog5hqGcGYAT9g0fPbZS2WjBEoYEIol9xVgYEmxu00EtihvS36tjYnorqe5DA==
