format: herald/1
game: hellenes
id: 31432929286b105ed71e08a468cdce91
turn: 2
previous: b43e7a15128330d43d2cebcac958d2e7917148d8d9e0f8e2bdc640bf72d4305b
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
  athens: {digest: d32f69bde57468284ab2c185454f6c05e2eefc921838f1ec002bc52ddc82cccb}
  sparta: {digest: 4fec75158c483c37df24c5ec7163599076fc37e121b8bc569a0be9cb892a6cc0}
amendments: {}
dice:
  seeds: {umpire: a8e6a0e567ee982abd99afc2b58f7ff2803296aec19c2da1d327224ca0dfdfec}
  next: {umpire: c1283f3af3b1f864a34f284407f5a9cfe9928803730cdd1fea633efefe6cd384}
  rolls:
    - {sides: 6, value: 5, for: the weather on Athens's voyage to Corcyra}
    - {sides: 6, value: 3, for: the weather on Athens's voyage to Corcyra}
    - {sides: 6, value: 6, for: the weather on Sparta's voyage to Syracuse}
press: []
events:
  - {shown: {athens: {card: 45, purpose: actions}, sparta: {card: 20, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 1, setback: 0}}}
  - {moved: {side: athens, trek: {from: 26, through: [62, 63], to: 54, blocks: 3, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 11, through: [57, 58, 59, 60], to: 26, blocks: 6, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 11, through: [57, 58, 59, 60], to: 26, blocks: 5, by_sea: true, forced: false}}}
  - {storm: {side: athens, to: 26, die: 5, limit: 1}}
  - {storm: {side: athens, to: 26, die: 3, limit: 1}}
  - {siege-laid: {side: athens, area: 54}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 9, through: [61, 60, 62, 63], to: 51, blocks: 3, by_sea: true, forced: false}}}
  - {moved: {side: sparta, trek: {from: 51, through: [63, 64], to: 56, blocks: 2, by_sea: true, forced: false}}}
  - {moved: {side: sparta, trek: {from: 51, through: [52, 53], to: 56, blocks: 1, by_sea: false, forced: false}}}
  - {mustered: {side: sparta, area: 13, blocks: 1}}
  - {storm: {side: sparta, to: 51, die: 6, limit: 1}}
  - {siege-laid: {side: sparta, area: 56}}
  - {season: {year: 415, season: early-summer}}
position:
  year: 415
  season: early-summer
  era: peace
  prestige: -1
  expedition: false
  favours:
    athens: {zeus: 2}
    sparta: {}
  in-play: [50, 49]
  played: [47, 18, 45, 20]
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
      field: {athens: 0, sparta: 1}
    Megara: {holder: sparta}
    Athens:
      holder: athens
      field: {athens: 3, sparta: 0}
    Plataea: {holder: sparta}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 4}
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
      field: {athens: 11, sparta: 0}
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
    Messana:
      holder: sparta
      field: {athens: 3, sparta: 0}
      besieger: athens
    Catana:
      holder: athens
      field: {athens: 1, sparta: 0}
    Segesta:
      holder: athens
      field: {athens: 0, sparta: 3}
      besieger: sparta
seats:
  athens: {codes_used: 2}
  sparta: {codes_used: 2}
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
    athens: MTagfKus1tUCHOF4N7MoiygVqveA71BJUjQL5Q2UodKvAG/Y8NRjm1jncSI8vFzCUoSJfZELJ4TJPFRaIvXlIjif+jhUbXHznrtM7s+bzRUMBH/doOdh+heMowwtqtbJgq5iNEru7nGnjK3/Ih4lz0SRW4kcK0iFcfcqWDK2GCUuB6BxH0SwGN9mfCGVjPMxRh9eOn0T2PoR0CP0DZj5LT/EZtaIIOYENAVRkv+FRSfdM+RglXuH2SZON3XI1soaKrzqiycZ8pmPx7zlDv+vVP3AynGFKbRHdNPdPIQWgaFk+MhN8Pz1q0NGlRhSFejhcAbK5V2qoDYz0f2x+I/Fs146FhKOllwws4BXXekthY2QTpn8THDsOz128U8jJWZkeUID/PUt2AaiqB6o8y0QM+bi3IUHM9saZoWVHIlPsC7a4RbJTnEHZawv2Ye3XmHTyBwGPMkSnV8jLSlr2MrvRkGYjJNxlQIJZHJ8391AOdVAWRhV+jP4jkrP0WoYqZBl11BjVQDsCyJOYeNuHTWQ5PG2Bk6Mp7OG0qSw/ShfXhJKJ/CaUvSHRutJ+vKl8Zb/qpJ3BCcb1cBxIkJ4gBcy/ZKViJxlwMUpU+jJO3NYqqDfWnmpWcEmubGS4BuUxKctDyXt2iNAb2q8fR8IglbU84Ik04sB8ynRG/iKiPg7NXCEazlHmItRc3sGbXYgqdYaZf5aANbkwTPV3SpKNJA/1SZj+RBn9BC8AJAUA/JmH/js4JLg6igbOpqNZuGt18MH+7ky7VlPLp7wkY8K19+VdqyRGdj4tlhzeo0YshZA2HeWC/Ld8VtTlrDy2Ij/yVR6X5GtlomNpTK6nmopZkOm2jJdzsLOVEt8kujBZDpFmNv2jto7grH3kuuQNVV3SZRSYRRPs06z2s6ABRrwD/FRbFAfTKYu5BOuUKAShCRyzo2BSzMzrblP/1iKVSIrceCZZXLqmaJolrRmtchwimrA5LMyJViJTYmPcj8GUQtnmGtWC4BbDTnrHbrKv4zONmshF2pSM4xeREtqYWrcT+FxgIqVLf1QoUhRyCTtI2vO77CRdBbr+S1Xl8p5ALu1yCPYuxk0Zr9zXTnwoS7j2LyGETmE11Zd/k4yuwxVLeL90NJFRP6yuCxBRsGkyVmHisiTBMMyVsLspLrC1+rTe8V/lA8VmXhQpU8iCcuRh0WDqCC1PMJLq1Ui5fzWTrzXxSeSxeD8Oh14Q7BNCYi5HCHuR0jo3rgonBCINI6o/vfWagh5g7UqkPdfjkxAxqLpaCQg2fw31g1SgvV3z4kN92uHGrE1lr9wKxF/vdMgMc35maNRr31tJYwQUXVtwCaubKMGNiaGZHamHkfdSLiw7SloyyTKu1W9aiElgUzyKoJXRyO5naIndiu35En3kdeHPGlfK1jTO63Wwdy54rwlG/Wi2B2y6CmuT2hzCrCj5Z3hngiE6kjQTBl3cfDyi6J4A/QU/BS+ncVrP7vGJid7ZSzwx3CBH4lBnMNp6DGnqz4Ligl7OaF8iAzK5Ugm1wLe6W+DWqJLRfK/+2OZGBTKT2fyMc1CZ2S7F5ekZf2WNZrIUi8oz6x4m50ZKdKJgLYoyoy4wHskkY2UmPSpiYS/q55wYox4V/gdBSu/nVIAjQ+BfIlhgANeqagmLUavXX5Bb83I7MBCN/67vwiFI18isfYqooX+T2fzFlqaA4UfThj2YFtbC0UjIhyZmdKJaVviUGqrpgS+yBPC7i/hyO/7WACVNhaBQHYrlMjC+Q4I2eWPMB49lEMT2W1eY8iJu/BGNZFhO1OlMg2EcE5VfXfXQD7Apbdmr/y8K/OFIrOIr5619eXSGud254Cmq9EbEegIA9nQ2ek54n3CQM8py1jA85S5UmfUkCXBcsXYDRAPdeFpCTal+GLoE62vcGUKkNMTdPdAnG927m1RBvE1Oc6E2ZK8TteTAUSU+yBIougTzFg1TKqNtA8eHNu20Mb6jxfC8IKPBEm/K7CRnjOS3RwlTRbpqNAmA5w6o1pTn18mOJFFVAeDAaTtC9IrVJ+EWGv5K7BF8o8qqGcSyawGjeu09D2iuLB8BkiSAFhxw0dHFurlVGL75YFJggmL/1jEZs5HCrZjK3x2dLfelvdvIFGM1b6uTa/PbemME0Xm5OxbnuT9fPe4wxbiU1o7K05LFBJBUZ/BQSuJzw/E63tCYybuxCf1vCqoUfQQxauxbVpaCtABDiF66NCWtL73wqXP8V8zkrw35wdHH2kpwsu+wgbLLQpizyXvsHTkYRNBkI8axoHMf2Qfz1aNz03lEA1PEY5ZCsBj6PBlrSWzz1+gCCZWuf3uwvWS8tLVR/PMxXaFV1vd7nzvv2ltrkchWD0T7IWq0kRWN1z3ja+m6no5t6+kj0slSFoPhF+FjlhoExZgQn1pnn37+QPA98gw9twQ9P0ZBi8twy4WxJhGpSVf6nzQkCGHE7D8rFNOecbbDg9LzILLmB9riflk4/W2o7pAtMJyuLx4ewnsonWhcGJidt7Lh109X+/eYhoMRKsF8wd5GyQKlCyMjcEYMjBNKSDpbOGljT6es1Shq038iOcAJEdjwbghkFozqL1XI1J9qN89LYbOIOa6+ZNhpzl0LLVREdlQzY3EmZ9wMy0TzSr99i+6BqiYEbkabfpnlBm2L5TxFIdwRW0GyD1bdWSo1nCJ5W3xAa2oldbrrR+vhXkJEOFlhaxjM4zH+LunhfvfAwvZ2UiPDsE1fCGKv6HW/SpeVS17RExNbCpXQdebiFJN6So4PeUp666rl6TtVs/D5nwrV7zqaXghkmxBAZMcy00eD+cH36CtaYk5uwoVe82F3A1g70OTDBZ0vrElpu7OSFdaa4cCFpfbSK/QEDyTl2XFmNnuH/1NcZEz6WeuKhtn3no7KJ+7yYWie4IQzh76GY78Di4zieTSB3v+4/jSfdgaXfQrxKpPpR3nqLLMXgvK5FP5Khly9l0kTsLVcQkcicJbfanR5fqa4qvYMKykz8dbRc6bmlNhyOIWUwf6Lkp2Hi35lmlfBlizInAemYMspLKe9Zq8pu0Qnz9AVOqzA6BqGPSaQiSegXfrcN3uL/bmdatWkFvQ6Vz4l0dW01ItjuB/vCEqwJ2HMJngxsvZnl1EpNnNAVlmLfSVCWR3FQQ/cPndiDaeGmFgswBfxRBzgri+U6MbfFFUlIqdVlsBZDxo2oXfmHF6jx5PaP0fqqQ1GeFg//nuf5M1tcxBG+wvOEYSGil5bd8/MQjErZpSWnff5iI9DWoNsotPCjh/0zSEhYeyFQlZMultomugdlS4B7jvyjNtjogsSku+UB0oRza2GR2nfxZZvEOydcWNNalhF75pXvFHDbIuz5s0KgoL+reMhTe46HTss7+hrguHO3Kmd7iuLz5460vgYTZ8XLuaDPQzv99uBFuxAzqaHHMRVZO/lUGr6y8d/DKxFkByqLkLOcBPThx9EE67dETQrAcbdlwCbYqRVuZLaYfCLSjf17grAKb4MMwQt/G8l4zGPReMcdJsM4mENX2WxkXG9idAth8przliGLgW0CK0GJKqSewHZciQEI+isNj+JP5jMLyH0tB1RVKR+20n2R2pUFu2gOYt1G7lUZwCy6M9XwmAqfKWJJ6uU+v84xaw0qf6CZhmOGMBZys2kF0+spep72AMfwsmi1saLUTNdSu8EuvE2GM/60kxlJCigPbX0hcch5+ugvDJkokGp9GwYS3bpZ157cyQTADApWg6QFmQQzZg+J3lnv4fY4Do6Y88qEl0NbzgZ84V/KigNeXwqxj8A78a83UeAhF11orw3S9tKd6TWgOxNDSHOutOD18i5FmAF0WGuFnZjITQod5UkzFY37y3NdorYGL/Cal/PLltMuydipHBrbfFL/tw0FU1Zy0kjT1iMdf8jKfnL5vlOdF1hbB0bEo6kw25RV7Z4ej+ebpxAWLW8kufiR0onl0YWZQNb6l98f0d4yMtDEA/lWMaGgRaLE0r9/wgzYryVJQfJqd0BoDnZFnhrn+QUEJfs5hDL69scSisWzBY725oLK5WX6OUIgAgm+CWDcM9IwG9LAZEHNRcmjj+O70LSSgb9z33qX3La/OPRKcRDv/8iAcZF6CmHvlwmMJpNN9YI1ixHOVNSdblObzKfA+8iDjge878IfZCsXrwKBOHWUoI9wmrN25Eb/WI46VR/BBdRByOPp/5+3M4MJh8TRhufY1x9hn/dhfz1ZckhFWI2PoasbB4AZ3uDKt/UiRrMhck1IHSDhkvk38MW9MwDNd1pka2dNo7+UvjwcyhbJEYeepBJ4K4YBiOhuKvoHAfQtlUD1p2nqvkITPe4PUyYQmMEmU9ZtMglyr9mGQ4B9iawiTfXqBijXdJwB/4QrDnB88MY4Tu6tvmBgo+rKcbm6F338g2wnFb/8/MmhhYsL3gvWgRqvM7cNYARweJEHSNAw/BdEt+drBtv0+glCLfY1PedEGXH/hWEWT3PrOrVedMmxkh5VrzQ/KgqYR/ivywXRnH6s43qq2h4AVmSlwmbd1U0XUrE775CRcDWm0x989SpDSvlD6TvGIUNabgARRuxOI9kUNR5Sq6E7m4skCD8Hyj1Q5PVfJoOUCcw1Y8Tvld3tiYGvyp2PfCHUUOTfKCWYNk7+ZxmltpYAIojYzru9Zfd9uQN83aM7DzRB+ke5s2iUQn8xdt0EBwJ0hPGMnkyNExPsX+8FMrPglKFCjN0fUObx+7sfk/5qc28L/sPQx2NzjLycJFZQfqiJrd6cUPaDBUTUsehyKY2r8VxPnPOlim0XSYurA7xHJLeVhxSeCRE1C6u+mUaf5eDyLt6ZR6zSFuLromhq1xPWcn/bnKhqYZE35H+iR3j7joVysMsGZvyfOATyAeSrAm8wE5bYmZ/sMRkxUg2XbH8xtxAaPE0bB5cWiWr0Bh7yEnyfOmIw5BHSte17Gb85fMaUnwyv00lppOIzrCjjZVuA0N5kurOwgfzE8qKl/Sdr07NV1cHVcu+ac3dnI+EIrzVC3p9sGEWLB2DJhPFpWgDlsK2ifHHcpyQzoQV7KokgSdkz70eu1P827dFXqt19vkra9+gRC50zWppFvnx1yfdLBlhOcVV3MGvMpmNbGMXg94VPAKBPENGMQX1vpnaZXqOqwxS0/B6kg9DuvPPlk4NjEFSz7Z0m17Mu+fwiG0MfmWF5xi51fcW+sdgCbNNTkAlCMyPhVrlkPJsjMeSS/kTvG/j35D+dYwmMytRVlg04IVsIRWGZJJqg6FT1wA3QlRt9r5V6mLZ08JVFnZ9o/SDP642rl2DHVvE+DJHRUM51MGD0V/Jlfy7E/39IqxHONzC9cHCqnoj9GeTXP2r4CzX0Ye1xuUdmmjd8/c48XsMBtTujCGKv2Ms3eA8zvCvpjIAn0RrbqJ20a4yj3wAL8kPXG/xHB8a2xMjjgwsEZuUKdJS8bbqlsEeETCTt18/tUuskwJETgFcFwtwDQmyCRZy4PZlkHiNNqE0UYDB2dnegxKm21yPAaqdd+qYOQUD1AZovV0tZN7PGBIrqpKhpZodmDsQdPnHnJmK1QjPrMfDNj/fIJkUSDoiw0hocMZ/ovNtavzvuQoFiI25yMHTGUsTKsn2BNoB3O4IVGGRacIc4ir4DMy6ANtfrIy3Na5nS7o7Mg/NzL/3TIFreLS2cdMz5vAsvGu21AWDKamEA0jj7ktsY5hP0HBcPldXVzhGJ/7lgYUCzluHxt3HNOkxdmBHg9dO8OrcFovDfZEZoUuHmWIPsCRhJKpj+emSjfy5/WgIYQXv+wRxxaetKUllLvQ2b1G1tIIb2oLxsD6j879j5/rYomJkPNxmLefr7eGrXahoubXUthg6CjYBtnsQjuhR3JnUV22XoATQRMan/0mMUJvv8GZ7ZGpPf0ssLPyLFtef2X6ubw/mOMgeoOzjp6AOf66M4nMGKN5mfld00GMsz3w9zRZs840OASXA84/AOH/up05r4aSFrVsTzAkA6s17CSNAXCb1kjAo2Mdt/k7s2L4MAkH7NLy/oQ8MeSodl1rXqYevtlJFfXDLf+n9gGfMHWnLfIzAY3yx+L4MaArQ4bXqBq4ZUBCaEGWIxdIJpxF1N5+iALU53lxZepy8sg5kedjrum4F5/fkSiJRZTKOuAsLhwgy5m401xjFwq4j6UOUPLsDEHoqAlyCOcIbG4yIMKlalpbR5aGqmFR+rAySMa571zG7bv3YQsYCYjcjVJOSfhlIiyJbiHMCX0TUmqTbCdkcHb8GN/mbJQKkdA2qa6l26qdC0UwBrWTA2aYOcFfmlAtC6DFsI0z+6JIfDgqT4z753G4TVjEtLfsn6zr+an/08qKl7+j4bbgRvzbsysT14Qy5G4tYlum4pLancIrWtdRziLIV+ozyqrAuZft0V6SBUrJAKLliuGqQpcDcuc5sMOhW6uklygtIhHqU3ScNN+K7fUAXkzBKH9RYVzLD5tmUq55q4cLPdq/gOoENzmATmlRR0uAhA3nFJq0ghTu0/Xe5kz0py7XhRHGfXfV1cZH6qA0lq2tEkh/l8z5ylqCpGnHxxdYDl2i3eajcTE2HC2w+7atzUpml1D55lM3URpTR1Y8UVd2yDJt+vM/Gwto6MpwLirrXTOrvHpcFMTGEEpxDInGaGeJ5sMqBlc73B85Lutu3YmerjyiWet9k31DyEEuAxq7b8DA5/9iX2SJZX7gJfKgcghhBjfMjX1+kAahUbHgqL2Iusqk1RTAkfD952cDvOzlyJouAGjYLr2295WMqommSExhqBMvqBtZSGW6U1fjUHRhqQR/7uhjU9aZOMIdPOxwG+XCQB27Jqn1CDldt+bDUGEmNiqsCfAMZ1CGzvNwjuXqILpDy8GQngUMxloMrr+44WLYeuEIcY2ZMbDk0H1TKQTohmqQcNyyBQTqdjlKQpXeHty7W++3l67a1zK83POUp2Y/kP2GpXQ5cvpmFBRiMS7O1NkrAtuPHYU32+MYcGEN1/y3DAf3EMpo5yo1+cwMDaP2ZOw8Etb7FMQWRYXUuBl1zTi+5ho3a2cnz6n1BSaMvWJ8/MkJW8eEA2dSwhvyT4Fygbpv/j0/+CT33VGt2cnWwyuzY9y3GcI5m7lUFuW1k0YPTn4p6CBnXNrt9CtGisfqOyA4wXTJyH/XodCBXzVW5f2UCAc7GvDtqIjpRfBJuT2N4jdkfgEprK50Krg2s8kK+9PaOkmbRGC9/giI1Gjbhkd8kqWIxDmy3/mSLFDPRzszRYZq6Au+rv5BkFx7Lw0C97EK/0eFH1/sQE0W1+TvdEC42qqxMPpSAkQ3JMhZ/M03Lw787++XkeMdP6mttYxPf+Gs/IwMf+1CC7H1FvavzVO0LBX3nJ+R0eW774GCoqARMUMLeVgStxxvAod39FMTiyX6KvxOU95QzU3orUItVWv/v6Loa2W+Trgqdi9QFBipFBlKgxIZSTZ31kVxluM5V7i1FiMB9RjjpcNOWemrnEnGEYl/7k7CE8eeFf6OEeDqdA0Yg5kgQ9LO6IVyZ7942qJFS4U9Om0BmbfrmvkCYmn+v3eZV3rFe7qAgVuDn/yYGspnINXMc6yR0zoMVi7HuxNBo60tDZz6XB3tnC3j+vxKPP+LwWpV6i1GRByTimw5/Og1pEMYZiEKebAZp8JKUqs3vtbXz8uJQFf/ZVk12epI/3mDkIBcoMG+j3sb8eWz3wevkgmwW/DPSXn8YyiTyk7zndebamcvaDiY5kOv1cDHFctsEaQcoSyFs/TBLdZ4xxlgB7KCsaePpjwYmjtpyrtu17p/ZyFqIf4vgoHGSth/tjZgo8jrCBViZKkh2kzCky0DqTbejzyepEYf9wtcFxGXAbxDfZ3OHNeVcPLLmkmRq48Grv5BPxB4EK0wpOdxJmFA2r8k2J3ssbVPjc8W/vd6mOwbVlxUpfP8qUjpGLLoGuaVLQUO+AsgBfguOaVGLSA16CDzKGqx8tIckunk8mpF0M4oRP2BSYZmsrDjQT6+up66DcRPZlOD3fFqOB26/thBsQGLL3VMOQXQKV5i6ycD9SB76+vt+n0PcBeRWlAZLreYIod8GlM0OUzD5A/JTqPVpwXy24QpLNmkcEl3XFwaFmwHsF10siD/OTcZzM/+iXkGEYCQFICkR5QO7svSXz9SIQo4UR8g3qAfVbpGzjTkP3C3v2OjsxE/0ruEDOVujc1CYeClDVSxtlHFmTJEQPKXBsSKcSHHgXkO9tAuvTqWeyZpfMZ4ca5losp7ZMVuSmBDYwqBBvZVzoF0gCuktkmlFeP/ukmupOOpfiRv/B6CvflRi7pzkHyq7fv7oRfOnuTIMSRpaZaEohf5YCMiHNMPgoz57Gy3Z14TShLbbbABff60T6UA51f5WDjgRG8LJgjsl52e1qiuECjPxV23Rwvd6NuROTeQI/eDfOrQaKPo64fOQ6WBn386SkfOX63QkZH6xgMMcWNArHkwdQ2hPT0rq/nDuHnUZ2K53WfmwsxtDoR2FToPLfy7xE7XJKlUdLvaQ/J8YiH41eRcpHH/4gSy5hAAGs0YTo41DzVa+WZvUENL//J+MyOOAiDnFQytkY3VabLQrvvtBaSI6M+cO0zVX6y5pclwen6Ojhi1vG72dpCBEEI72J5GQTtWKcu0lP1d4BSRo8e982iZTC9mLw94aVvuE/mH/CU/Hb26h5EZh1t8eaCRhKMpQmAsVM5jVUhj3Iksg6U7FWioXZzW+y4ha96ZHhiOID+xUT2it1SYvQyNSIBDyzSDwzpTOK6scSnq/DVQhM7RbYp+v3fA99fi3xNEmq0SabGNFn9/rz9fDgzRgK0SQoTO0UGeVHJFQxjnPgpQJqnDMO7NGXP2McdtjYO+nhJaBxl1W7ymVhgortHosRyRgXo95i9N3tigeS6xeGXFpa0El5zi4w/aapmULUNWsQcd2y9NMnRNZ5YRtxh88M73DsmsKkRMLhJvInbyuGyetl2qoHiQQ0QikcO7AJgS9NdvwhdDopnaEwCdHvc16dlT00cJQvwkj+Fg5bd2/8oz52ZEyl8CA3AU5+Zsu4jbzggOUv3a8nH7PeK1YVWDXKpJQBOyZ6QfXlCBp13v7oTno+Xo0Ybr5BjMLO+rtwrWRWz5F4RsEhbeFiJfTc5l6M+ZaKAvrflRNWeC4Tkhr0P0BnArzq+iqbDB4qgSvuIbjeODdyQ7gNmbmbVPM5IEQ1REIvOwWdhpTA8OXPgQ67ew1/iNWS55bpGrc67I62nOkkxtnukX6Gsxg/NyL/j7p53ndr7eqa5NnYULUYPicHXIJqf3WUocdR7YSRXbyIhGewXykwCFbCEgNTwZZrDvdCQuyegfUJISMbJYBCWnbB293Xj7Enao4RSmdEd8czWBJ4tiI746q1UD/s0iHGv8nXSPOneS/4cWjxfEGHHR7Rwou1tPq1t5y9CF1QcbjKcT33amJR6xTDnbGv5zNcv9VjJzdCX2Lvdy1Z+f65svTKjoIIDi3ZVfyCv5sfBYgu3Ebgiw0z0ujoedOYi+6L9ZCgJFmx4eBv+lzc2l/PkeSnTmVeQ1UHIsgDbk7PA8sN1wFej7WS/1quR1wkpSUMP4Y8Bc3rqfI0eNufoQfVk8UUdJgdfX1LBiNbW2tGIkUuxQqZTTomUOHZ5++gOxlPlE/IM2STkmRoYCgzsF5LPvF8xhpBivD+hyQv/1zaYn2Mtum9KOal9/SZDjb4ic5CGQP9knCvyNqrxtZFmz6gzg4TpCCNPdesuYD6OiDO9UDEJdxGO4zCBjjbtKywvozMD9WP5QFOSl+k+U28i33HHxKNHMfOcjzklQgEY82yJqQEHNJr50C/LfH5q8nW4WPNP62aUY2EmXKAZqlp+t78Ds00W7qivairM+TOjh7AuT8HBJqCxHT1ptmMm2uIYvrU4784sM+uOlqFFFycgQNPRxKHSEYo63ZXbDr7diUZ0y+DHeHxAM8Pg5VUmVj7zAj/Cwvuyc1wrzDN2qUQzWzqgHs6G0rYQkQzim9HJD/6t6t3Y5COy/mLvzaZ6EKkd/TostMmcC7mcaducRsK2DH3re9WI1Xe3Ou1icBS8g8z8miz+z+5EZJ35GIwQAqgdCpW3ZZN3o/hZuzOu/Jg96Wc6hicos7zTR4ofoVKBdtsV1WW1R8TMajV8MgzRcrQUDjuYDf3qX0qHIfWrz1gZjvTT3R22qHrw3LSDmqih+zVmX0N0nvTVa+JUp2vkto6uK/WMJWKStqVzQaTLV+znY5DaBCMRE9BR5VAFEzADvJnlZCMxAQJ5dMQbVmNb60f2ApdtOygK/BtarSFSWtBV2JhPXid3KLQySzVyPHb68cTGTQ/i/iUlMbOeiPiuXQn3JcsmZo9m5+ky7sTPah7mPrr6KhevoFLgBcbWOb6FNwfD6dGsStsfitTMCSUzjGR6Xckb7PD4XC/oaOyTUpL2crFw4YUsml05eudMXLc3lfV9fvbVzrnxdzYIZRg1edF+hYKnXvZ6Eqkwws5GQo5smO31omxQGE/04T9qpskYx8kaG004/Blu68whcfoBSqHK9Y+vteTDqEwOY0ivHPX3L+iW+DvCygTq2fjZ80j2mz1HsIvrplHRefc1bXfPcq9f8A+y+c4tMJqnQHKub6Bc0DLMsdW843fnE7ooMLnm8O+XqTdopNBYgTv+G5OViYHqWmGRrPBYYU/zS8NAK4cTxa4Bs5fTGGr/v4EWVjjD852Lv/TOvXW51x7usQUnwd1zQMiIJYjlyE2TqEoTA3wo+cixaMkQb1h8SZi0uucVM6FgNgYZ19Co2Da+F0hohcYlVQCtGYZwYWnkekCBPKOPH3iO24PF4WUlhILrpxy36qXuP8WZkC38v2j9DQ6C+NyikC2qIPLHeLdfFzWx8x3KkfI96otW5jqrDXcnKc+U/lYN5O5Tqd1wWcceyM5BtY/XsmfTcUV1UFAc+p/+0P+LrSLRTWyiNX/KD4ZWU
    sparta: pAkDqrEcdRAQ3IcmsUx94N2LuEv3zdLWxfXZn/MgdjooxOl4IKYl8Zb1hs0DlhoztCmVZHt7iFqVVcStYOVE0lGZDvVDudNsGjTuNyThI0ovVYzAjUHGQQa9J3/J217oL3m0Dy5Uea2MxiG4OATD4S0M4b6L99OWpIvDlO4+IlKEVTFzXL7b8IZ5ZcR6WHTPqJFSfoNn6lJiguPdO982BSGQfxGWKU+K5ni/5bIXwGWXtpL+eYm3VXWiCH+IwzGVL2ep05AFPG+bQ0WTtXYPBFt69aBQYuEIWKqUYRByfpZEDh6ikJYWEwO6UhJbybU2YtfPBklBDTqICzsMKufaW/1bkg645TsJW+L5UktJX5x+B1X2ey8C7FVAUo9joOOfK1HNS4UPWzuvUj+/DcZNRUENUk20n3QeQD+88X27S80mjoyL02YZu20/P3DMdq91kvL8U6JRDQ7Io1n7aurnX7O+CoErYDkCm8G5lf95pGh8GTiBIVpoB5JPYuNO+0KdJbzXJuQCWy5uJu/ww4L80anIWBM5zQd3iS8AIwKHQ0a7D27hYJGhQSO+xUjdVK0psoAXLSwT/EErAA36i+CojDZyEcliYHFK/yzEIFuWGMp8t9C2/Nzg0ChuZirBfYh2o7QhY7jJ+w+VgcU9AzW+lp7Ztx7lVE/YGz9FFX9AqJjI3AOoxLwDSay5tbHH1wvJm8DBC3hMYR0jRO0I2UMGdSXOyCamkwCNV6l983VCKXPqdU2R7o01kujxdz40uaNmc8x3unAQzOacxF0Cd5RwqBMGpDSMpkRT50qo4yqG6CcPBIJZaBWU84GDvyU/rUqWracN3ICrgxFkhkpJNXL0QyKrewaERggrhpZA0jCzmWDjuS33vXXBoXMG4/m+0AMFvQnEjQLpuAVonLuedEsj9ksQDVqv7vx7RxmluAyyHsLHgh4331wt5mZ/oax6CAlQ8a//czKf3DMusmxdiiLBsfuSuAyAKvm2j56fQRUeQJB9STo5qgj82lSkuzxF5Vzts6khjwN91AgG3XqhZAzO8QP6HxuTzyL4gkBFTjMQroGIWNRUie4eJlRkHVIPQbTZ9OVO4EdDkhUQPCrEA5KHRidz8L0CGCZBjzyVmZEGj7vd4zXayfZJ7KtrdwkdcjoEhePXCIbSqDNUfR7s2lKiMF7yTsCmpzy1BYiv5RHpDaP3jKY26Y/EjOrDxUFTiOlLVxKuCr8ZBthffV6pUPVdOnuq6fHiz31g9Qk0Vf+Hqxx+LZhEAwHwgzFdmncBDrh+rcsRg2lOF4YcqcO6OrnsTgCO2E2yt+fejRQ6bqFw8RVPQlRhevHZmhebJb6syaZmsxd/VymQBSOnoFbfeAC6Ox+SxsXUVIM8JajkTOyt23h1P8iKC7HcP4zYVFBbmvZRpgrisQm69PvqxduvpVIZNzppKEh8kekmaCItLK1lW0tVn2OFSbFCBSSreAPLG1SBkRT/KvbpAiuHJhFQp7GoFzUAQ7O4JpdcD56UGtKpAUUxchCmuarkx3n9RT9n1B7GKRD/hyKTKFbnqi9JX1eYDHtQLYOGZYULogZOnYu1M750VYK3nFDv1NJ1x89gw/cs+PKtWTK50vzYpTuWSu2wmus1j2U7TnutAKi8j/C234NZvhDZkCv7/yZDYM05CH8QiigqUCQeBCctLKUqMubR8UZFK8eGHpYMQUWMRGO0INtqgF4nBRMVU3RE45Lc8DtxO1dsp85KkLCLKK2SeJ4gRJ9NehB3KIuZv3MGeSdLOJVMN7Ifn4odJUQOnVmNzbGEgDNySEcB13IcBpaPtmEGX06jQZQg8bcA7Ibdn7VjNSNSpsdFQMbFOEw1TYwwkqvA5/XlKHYnCGFyU+WjiEi3QyZ4HE3ZRN7/CZwpy+nuq5AZaC24DrGr1tPACvxQ7/QQPMxhx7xl7gRffBmR8K5a+tFDVS8kngTnlzXvhJbVEWPksjf72H91C1zSiVRJKVanW45FyrlVyG0fPshWyebDiRAgJ6RKoyWCe/vZuEQOvc54Unz4iK69CF4xbLmcXBXbvDvESRREVuhFB7irl6HwSi0nPooLCvmkGjMhePp2Q6kQkphOdBBTuXUbszToeKJp+dbHE7ddYPR5dYxabf1OeXmnJ+jPL0MhvLLThqremcBljX3AbyGZyv60eciviIwASK8p1uvZYlz+mH6ngvnJNc8H2qI6QptLbULSspxoX/3MQNHwc2sRHJ2x55bLe6qNM5kd1IVEyHEtqS5B17kjzFt7RBX7aW7bbI+EmFkJrfgOhgmItMT6kK9x2pVEKvo/slHf43qS+jAVJKYF3lr6o+bfht10gXJd2fzZZdKzM6SvFOb8h9pk+p4DpkGzzE1XmWWaj4jHSmvsKKOUTOHUF8n8ccvgdLpkQPHxaEfgLWP9Uzw1GOSxiyRDWlUhqlPDof2N/oHijyO4QQsH36olM0jJT/6dgsKxteZELXmA2bL+T4U+XWXTBdIcHIDZJptr0TK7PF+agbdfcCeNMiUDvAdAEjtWinP/kyZNcZY3zwpDZFGiiL6JAaxT6qh926CtBAGBHahIc+30MQG7JvPxRg5YzcPBr1ZeHMoAIGtDzRlhiq/bFXReSp7C+stsx9niQwKLZUWm1Ti24kaYs0xt9ARQrFiFYUnmu3wBGDacRfd4lCC5q7DVNrBd58YXBOTRcjXIQjt/AoCvwf87DziESiImGv0phFj+UNPcnA3qGOAQDRSpK9CubkAnW2NdR9mbe7SZJC91DpP+JbTlWPPvNKTsP9DlK5enXUd1WaglbcA+8aTyHnSeJoxRLrRAq57pTJSisL5UGD111S1A++VN+QX6vRpBnSh5HLaKt54lzgWyXaSUgpSa4XkQY1jScqmzD2McVEPVXmYTt7mjrwp5vqU/C/3GrzGyhvQ/Hi6MI0ct3Hi+AWq5wZtNWoiMBwIhcx6o+KnD1Yvit8thAXGyRTveSCvHF5zoTdOIEuSZwH6537mU7wtoIhpp+rkLbe46gkTZ72RgKCjejFyDvCjYijGYZS6u0VMTi/WP5SIg8q0lraNb7VvhG7jllimtmJRrIvHJMzwNn4zyvC4YuTpHBjTyvSnJT0KPqZnt48mQhdveUA91PS6xTG4gUOtaUluEQ65ai8/tw8mm41GP25PnKeOGepXr0ixhuAg6dKwBBbguhgZuhcmPkj0Jw7Rjf/uenA3ZZLUSXZftESxVUNMgWakZfcz9R8XCTyZOyR3aXsM7ugsZg6P5qhustURqUeyV9KZ3LIt65ieogYRlnJ9VbzszOwZ5XnwIo5RyULn+hmbB/xv0Tx+9fWisV8zFTuwVi5opu0fujJzpCr4yQMzQNjH4zQGSSFTMhSD67EgNstC2eYNgnARi7j400Bj9gPDJ5Cekj81u/A50IeRqL2gG8POUbIo97EMilZx81ESySasS98S0UGl1TDOiNSC+QrDHSrFtUx7BbAlJha282lrE2fFTM34h16E6T06TbwsCFztg6rsupI9YBPFWJrnvCMWujo6PAf3Ht5savPtFNBo2kl9TYfHFqKgxVTgCfSTLI4T1zifa7SwhWM5rWb7uHY2ufGWzybXDx66hfjmssfU+TOGg2jKJf580+Bgml9dV0o1ArFMb3xRxtWy0E9/sP0AmjcRVx30TyJbB6oPiOuVibDKRJTImi3BQoB6+3inndDuNOtZdywy2AMkOhCX3bTsADCTVZGRLnqsfOT2I9g/NUHrEY5BZvU0fnvQfyfrcmMaz2PI/Ma67XDgXDvj7/mMUULHIOsMFVxCNg9KZpRBWnnasOwFr8DP+XkF8egxbqNb7ijYiRFnzped66gdkkc2c/rNQYvE2Zpr5mgyZazJn+3pULn8ulsTQkVi8vdkCyWHEknuziuSde+oKgYSNwQ7gOVCmNI1xoLRY73+M/QL+fDIstQxoqu9fKWxJ1e3sF9hvyiKL8EZMNrn8aX43B8mGUJTiK2O3P4qOHVd+v3LDq/Mtb0ENmXArdyWPcnsnLNRWoip8NnKc5+1tmRssZ2jXbBmKS+KxpSrR9i1pTWL+OGT0FGNodQzwX/0bHo6hx4yBVoEOxjVOW402pZcCv+E5kU5XxQkpBUxy/CDisNNmzNXWMptf0G5polKMzqp3TTTEEKxZgvAyGPO1xttmwI7Hth2j7el3CzZKGEOaVvDmNdG5rCfQOwUlwQwhdPE6sU9r0P8LeTrSGaewNASW4prfRg4NUadRhGrCrLageabOTg6rFjPHUr+qBHuCTqmNLlxSttqdKbW3SNaC0/HYJW08k4iZXTGU7pNGmCtMVJCwsiPiAWdXwC/yKhNvUtbr1UkOHOXCfE6YXucq60UFeqAtZWRJealNoOw2d/EHImq+F6yjaAYyiXYF0OMvEoS7eoMEVk8TkL/Z27QundDXajmoT6OHcX+yD23ppEGJvpTxqM+rhB5Uwjxhtvf1DxRSswhL7rZ2ek3/BhQjbn24l9bXVpa8m6kbwov+0nUZb42dGubz/kt6/7YN+uck6i7OXfPeYXc/e/T7XKiBvbxIqvwOFPypkiwuSBo8bOfETLENG6nMe2ZLnrbVKYz833IdQTEpenP2neIi364/kGERMijD0WDl+9NFco9XXX5BWvhTIYdRrhZ/SIXq1yFgFfgL4S1LY/s3rqI68L4vtJevncUL6VQSWFd0HnVUtc6xcjIav22xG/o8dGf5wJC8oODPyiMlE5JKyuBbV4ruPYkWJ5JT3Ee69JjdlnXUQQ3d2Pu2DVZbvrYo7nK8d7a6/rFxDh4BczEBWLJYRa29xFGKRIh2M6IPywOm8OAMH+tB55pPeHi60VdYaqk3N/Mv1JLR9OdOE6PbB0/o9qKzRVcfGY1fNgmEZsfzpgQZkzWCiHD8Du38YPfEa02LfeOKT1CyOJvzuRPzjzxeUNG8noVAWwCpSjE2vf1x1ibz7swvmwjfIHxz5BU0YZJXAACXdZ57nEA/9JcO4lVDGHQdCnJlTmFLYXZreStDKGptXdnC+Wn1S2mLUs+G31ByI7D/0VPNsGuAW7Yh94kelR14WksMfxCMJTP4Uiz0gm4h6k0ushO6LqLEiwJxViVreWWDLWmiYdu10BwROKaCtBd1zxwZ4TtrN+d+Ltl0Gw0OwG8lOcJT2K237axka92S0Tfzc/kAJ8nG4isPo52poybuzAD653lgO8dL0jJqVoC4rtqlM/4jdSybSMyKJUduvw7xbZtkBkziHJyg/CXaLhmx8FMuuiDBI/CD9uvyxHK9YxDCzfdoT69nEUqPh0p9Wt5wZtABFesEvvv1zCrTz3YHGzcdK175lVWqwtdBkNm8j46fFdIN5DGnccd/Ez96Z6d1IyyhKak+/3YD9BO6KbLmLimGD5XjLTPv/6e9sywLL/CyBsU4j3v+BAFID1fHz3xHgeKa72pTNbfXit6jUTenyogEeZPwEivR/0CmeGkq+folJXZgvls5bu2b0ZHKlcJ0j/ow3LL3NHhNSSVPSoeTtgQA1uDVz+WArUSpiB9dksAJBvUHcA4hLKcuzrUXSit7uFA6rMFfKoMwHXOIkWmNt/OK2LMyYaDeF0K+aBK+KZIJ1yBm+U45e+5Wr9j17YKDbc+uPsCMROsLWDDEDhDhNcRnXqpuPZobowZ+oIseUOmbppnga3N/BSuElgESvr1gVMUU8ArJn3DhK64r2Obx+qf36r35bWrgJyKNoDzhJ2xynP2Q8OKTm4escUB8mFwYutcFzksJRyMmLS1zh6eoU5sDguGCCZeQIpEhCUtTQajjpmH7bcxpz63fXT8336nf5p9nc7CJFN5OTLxh9vEbwK2c0gpAAhFXZYeYP8h1PhShdQFZnd15dPbl9sCyVWLnSSsGM0XA1/BDMhsyCwFOyO67bK1112v2JyNlvjC0efnNhFea39iU8rOCFqzZ/BkqpS2ggWa6JKaPkWYPRfrVUlgg6hy1gbqidANt1+lBYdVCuSpDdZgb7WvUoPx4Ye4DGnREtNYd4sXs7SS4bOqsiEvRcNJtJeSE5yzLPYubkIsmMlWTJTMKRkC9yKA3jHoD0pVl2dg/tW65a0NtIBt1dMdJTHx+/jCK68Pkbap4r/sTmaSgk4ceUmPpnAZvvSs0dkCZb1T2fPSpHpfH/7EIGH2OSdoiJw11R1kvth8v2S0UHEw9EbJYAiyg3SPbvqWTN9eq279ExkIC9RCkiFQqsPvyFnUCPT1fL69QoxnbffUUiFJfUauNh0EWwmp5VFYrRpTlQM2GckrESoJoCwUVzSlmxDibcuu89MulIIfTFWGfNF2OzRDjOIih6lqad+1bHMrtgiYOFNJoq0BJMPRan5RP6pVAr8P1CGLwqr2XpaCk+QwQE9jZ9QXjKI72VMI0Kv80Rhvl191A9PPhcJI6KfVFzCD8FlPCVLYFetfZ34OAciFmbtHrG7XtMPc6Pm7+d/hod1QWpVn9AtYJ7Xr48l1pmkrLGn9XTkqvFMHcPjuGal2GXX3YRnfDRIfbXge8CnUKliekWYDpTge1Vq+Z/9CqYFNJ7rpTcakwGbPbWE7ku4kEjIazD18Cms9GYw0S/nqHTNd7gsj9sSQchdx8aDU78w13wFzV8B++M4mwhq5oWHkIbxjvhBOniJv/rOtyQtjXenaFNUfSDy2l5TAJdz7WReP+Ineax8zXJFmeoXtrSjYJ+ITP2YJp1E+DMqDWuaBDVsH0YYq0MAYOBIUBPzfUlVEnT//lwTpS5CA7OPOVfLBNsmnxU4s6D4fmu9XpGAx8mjGYE/fhAPQLZrUy8/l7Ddl7xDnSoLXfR23EU98bAqqQd8JRT4o3+rK2Qr8NwAcbkL3JeyBZIi3vJKfTnuEIrfNPhqaP2NHzyEVYiAnEiJZOuaphCOxEV+8vTdf+O1FYCgalnwyqz1TILiJLkmOZzq8oWPEWZMt8FtJrsivbLkMxxsbG419szyNkIjMoC6HXoK0f/N41zKcEX9vrKQmxKTMmYF15GHUHBC+WJ5vN09jEEnyaALuRh2M3YsO51KWIHHYQ5lfRQozVEp2NflG+xH1Hjr8C+2LSx79HPqb8HLlBvKmDWFfcLAQEqwg+W/XdX+zCtqWe8Ea3dGquATBot7ZEFOyT9VuKTcQ5A70+y3u3CKAiDWRq7Y16YPN0mJPp33atxFUlo2Opor5pnkqtIlWwRwl5+pmdYARSnuzA5tN91Ye8x7Pwce0Xu0aqBVOXvI/+emMMsI9nJQa6fNM3cFslrFSXAYRgbce2nEH+eiNhKfObchICOZVD+m7Ez9BUNlA/4UWs0uEDJJNqiAOtlDrU44RFv2VDnfkkbauNOF4QIOzPgHpXYWniB90H/8s/kGEK+UnUvndXOsxsdnXxsmvpA9y+/T37MKscDQm6LdofG9KV+1FqGC3Kt+lDbJPxe4u/6AjlZe23+QKZhlDnsijZaZQ3FNOHPL4VLlbGH328enagQdrZVRPWONYw24CTAhHqFo8RAFPyj2XZnKSGmNT/L3NjUYIQgCKmlaxF8Twx9ie34jbZUEfhlSnCHggdoTPfyGAub7f5eFu3q4hENvi6QCZ/VmaPft4CkgOGkFF/4MIbOf8Qsb88ehemkS25PfX8fQCw1Ujil0JfgzpOaX+0p1SbpdsVmQy7P0Etsw+GOX7tfhsownUJR8LEV1e0xFOBFJ7q29GAM1DW+BcEfXKLOH2cHRVOVPtBN2hi+qlKgvorEJNNE1EHIkjp9ZKwSdHsCEfOHYw6ATb8XJSS2qWnU6llAurxLjjfJ7EEQXusijlHzobDheTfq+DQ1GfA98N0Pox1/J85PVp1Yffrcae4VYzcBhFHk9Kkua5EBok23TsUtRgcKcXoD4Bsl3qwN+ioBzgM5lvrVYrpbp1c2/SjHyDYgWliButvm9J+r4/lk54YuGKER35qPZ4d/TTsx496LfwmB7twkthMXLhZ33WwQSQB7YD+HvmUy2Hy/9XNCsoMaWU9Lax49R8rGwK89yVaGpiiRV/hBs0llNYwRyB6366XtmxLNXbFxq5LiSFnl5GobjXnFeZ4KYiDeeNwcsefj6ITiKhmjrGT4CqJyWKtmCTqxH//Lw3z/X5MCB3n/YbHnQbafJ/zdwfsZOxk2+jg564bHpntMEg9KrO7BOFi/TDLJC4d3yYPkph7tLQgx2BfFtn0l/ISfgMYzMBqF4CHMGHD6YTTTlJbJU83ib9Eh7wRzFor0/36l47MxLcGs6Q/2bkJ3iJyNd/tK0FM8LhGVa284WMPpaJzevlXIImNfltxoT+heuNXmYMOMYiwhzp4BA5LJzt9LoFegddFosPlS/RTBxz8pTds0XBzp7C7zAubLvT9RFjWvYbThlunC+PnNv18pr+KZNE3h6PRiqRVGYeS3ckjntIp0sP6zc+wKJZz55Wzcf9FhRuIhQUITCWGQNkXxbEffmdC6jZgbr5jMgcdzM2fHCOx/J9C6z2R69lJgEV+2EGxfhS1sKkrEER3XklKdKsJgrfMiy8mdFI4MRTJ5aWR6aI4K2b+ypPSU1xlGVviQduBSVRSaZSA1lP0vnx0ECKjCfvTLpSO5DGUJq5WHXuA0MVoOE+xnAlYaxSbCQsu5qNIJHob53SQP/4CtokVBtpWPeiMjJfdJA+3GMvT1UCxcNwiuEwfWASFzW6//FqHklRhchg05DssWDv7PGFby6+uDkL3A5gLZsWbWAjggFDJOvlaN710rzakVqGRTVQ7RtCM8rsriy+boPfYIQxK4186YfKp6TXigpptN+B0bgW1pdPx1lmC5waNSbKkSGXXKEO7GeKe0JgzTfWIOn53InZM7VTqZYOjHkIOvnOFJd3Lw+jJgU/r8eFpGauUr/Kcte0SPLHWEIZttZe9biBcf2nALECAOjyedoAQZDte/L3NhSXvHzKUsdjLYvwgQ8Gw0wCe/6P9Fm8HG57Jl3bCXNqfO0oQ8nNHpHy5V8JCRmMJwuatZ0gKAsdllgaXJ4hcXa0JnT9X9o9qRXTV2Z0SZSYyqPpdQeI6TAvQMhTWG+AEd3RD3M/xm1d5G8VFvXDrISI2m8IJb+w96mEE6gPj5tJatgDa4xfuMdnz7RwkGwjc8nu+tGUACATh0frEiU9XamVkPW622KmMYanKt7k87KMEmSA/6RJc/axo1IOh3W3sdZjXx/jcMOViHFaFGO7kB2q0BAcAkqeBSC7VuoxonxN0Z5JNYnGy4HsbBnHjhPsU4YqhFXZnT6gevj4TmOT9d3v1ZCL7OnnjlgOO+lO+O2Imy4XCNoT8dwC+URIRVzkveegVYvshrqASQrHF2fxREMSkdCdkh+AhNjR4d3DfFgOK+MUvgeNF0g20PgXbVnAtRsaeh3E//3RSAnz43WMzlcnLAytDeg3XnUBW5krynmdrfZ5s6OVs/E2xcCOliiegq4vy8sB/DZeEC2hjfD4lwP3du2jnMtQHWwWxlLDDU00Gac/WWMEy/Yc/lLKOK1r7Sck8KmaIXZ+fxgUn/AicM8+5/Ep3JNBk01qbmq4lHSsdl3lDjnV3YdeRZVHh42b4HKdx8ZZQsVuRudI2Hc7czZSiqIXjkEonIO5oS3kOn9tfpnEWFYbPRcFOI9LzUpXZ0ujxN+PiPwrE0UBNZedEZKqUIUklDyisNPvILT3biNvXogloDeWP/MepgX7dqgW8DD5vx9Tb2LpNpgFFxu1zdorhcxm6bF0dsUJkv99IBllLRrK7GvjcyGx+wQo+O4sapht+0P2SWAxVgH9tEGN/BjQOnoHkdfngoQtX/fOmYNW9OdcV9Mkgw2jGuN0rk7F3YRkzDba0+R4a50VA+bhUb3kDfFWf8RPOSTQm/Hf3gc2Xcsch0EsaxdfEKy0Q21uWAYAgcdr0d4RAO7GtbI59aR3EmGEobIJOFhw4JoGCzaV3qN+zTvs4JF+4T5Kd0aYQVhWEbt80+Xzz9i/cywM6I2nx9PlOwKM68tNZsyzsc7YFyF/adBB8CtKeVTVoy5rCx9wIg3cMakC3i6c3Nd3HJNtAOiMGGYxL8SZF09lGYoUglyGrPBuBns7cGhvy4crv3/ljyAE2UPfUQlcYgvTW9Ri0ReC4TkG9aYKgpRPk3LO8aE6fy72UJbaClkCy/Zjen3WosiKM5oMu4JcZX69GDDF3+fkiXCmIhFZqTZVDQsEtoYG5cEk3f9QAMSWZBFCJ4hdOMhN3Vs4du2vSHpbr12BqZFcEOUmyattHRj71ArP8zz8JMq7hsYtzYF9Pb97OgihFAp4YerRlnq61ihbbjKcEOiNX2FvQAZ/C9+yofW5276onEp54JU2hCkWTgV6JmFtyujrDGXVD/rY2HPy4pxeT6ArU6wlzeFM3B39YcLdiWQwYpzl1oh0uoFAHCRkUQ02EhCUbwoJvKkodEhi0HvsKx6vAhg8rM9/o4qCTiW/LSgpIx+Hs3gqX929bBS3A2PKRnfkL6JzM3A/Cr5HXimKwj3bty9heSTIolvMXyKZYB/eT6I83E/D02Aok9SoYO58+bW2WCKEG6Z2y6B24qFKyVSvgRA7t8ZQxnyebxHVhoROyDKem1oMe4PbpvR+nEnuFMuX9A1jcCp5lFwpYBU5axxlpX3kUwPFFcYviovtTzI9f4bA9B/Ew9/u4xJTtlg4lOG3PLeK5MnVP6byC77IEBcOaZ+LgkF9fi8/zoBTS1pK2WAXe3iTk7v5duKYDgx1nWEZ4Yh6J3rVTAQX1VGQhbkCC2VS+viYH1Y+A9WuuclPTGZdmdCfXbCFfjqIHgDbl7T5vzFt2EgDZUKEAq+vU0N0Ov4SSG8BLh/6Gw32d9kCE1MHHVoNQRZDmQj+74kBTR9P5VOL487T++UJ1IzTf/aLDXxFhc8P7ACqEbi8OuhiTi6i4lepdqWdlzIOQWT2dVgMshd3UeM2c2q4bxRwFFnmk2Cso+T3xiQdlbO4eSOO7V2n9wYCXDHbeSIUq9uToBKihC7/3
  orders:
    athens: HUwaH75i0y/lYqY5ANgjZxjJwN5jpBDR65U1BkYQ49tpTvtds8C7vuC4keAjmSEHQpTnIfiAed1vHIO6NrSOi/yiYmtrfsmRAJwChPW6gllBKIJe/eaQU1DpNBkN8ccMMXNfUbNk+PpxzShGwALtgRt8SD03EnbeIoyoau8uZK/mICnmOSsTcdWm4VEAc9VYNqR+OYCVCcc9mOCk1MeWQUvd39DHhoI1Gz4dW9CwkGWnJ0DYBKmg1N+oz/gRA8Gv4ENCyhSqewaFUco1tFl/2jKYX+ivQq5Iq0hrom/yZeDE9H8nzxKUFih1mTsLo6tcxEYB1gpLHjeLZspLqaH+cMj5EXoDN1tqaaRS6gT0oIT7V2B0wEvfybPxoL3SdnQCa1xscohegdtoQgoOYIHEeyf80/vcJFcFFntkukduzbheUJruPWeq+dE3CGyP77tJf4LoW04h9kDWlt/3TyLmTuSE2XXiLx1D4ntfNZYXfN2xtjl2fMFa9JqZiLKoiFsRlX1yidw05QPJw6Tkca9TBWaMKEros7d2BZkUbTIsW2/sB3Ta5lg+/moxqLKX30+LLjJx+hkXBMU99m6JeaOTl1x4bBD2KZgNskUNJVrX8bIxm4VnRGa9fdppE8CqK2gJ2Ht2lteO+xPzG55m7loJZDdLd4PG4yvnau2XP7M6EYZfClAvrVtO402NITzGwGEDXDZ2xqzh5nqOhiYRrhd1nC2d4hD0bzZfY1xESfnVYijJ+S2HCU6TzmBlec9UWrBVEvQdLEzRf2QqF0TZH//L3MzTYZuEfFhXWR9Q0YKJy24vxvsBOdFOQ8WiACZfF7hdeSCT9djrE9C23MqN4UT1WWOaaXr9reE2mEP3ZWtNyBgN/7xu6ZCG1LFPk2XHHtlOhywe/7GcKa+awRv8WFP+oFDaEKdBqSboULPW0xz/BJg49wBLMEl216uH3lPCXCBhlA8/QS3VfYI85F6q7XHngUOb0yGLg3EedhJmMXODkZ1vhR7W0jgTiJkgz9F6470f+1idnJ7y7W9N+ReDS2Gkz9zorzM7Y1X009+8fxV1702Sfq2PiW4WroaHzmOtPQQ52yMxJBl2BHky5Hg4TJqlMZEsi9KieyD60QYBCmHbmemQ32WNfGSfZ47OvD098rh41c+8aK1ECFdKT96npeNc1ydamt4VIknsxxvXp7SiGFNoCS7SCcU8LfxaHed+fXk258NkvMH1N4JsDP9xkUrsrCWRIeOk/poqqpO3ePFaxj+yu41/9XxomxPXStX+Lpi/w8hy2xvkrJsrfOXVHYxLuhh8IHOuX2GPxJlXYFvVQWz7XhdFRz/v8IXUdEx7R06KQE/KUN0FA8CsZ5CSOkySlnWQJHoF3NMzapmEVXGQn6rTqptV/nfR1HI6+PHfi9MUCz5Vd/znjWj62SWIYzYh2pWinQIpeej4bpK0voAadWrg6uwl7oLtjyp9udKx6dZZHtlcYVZ/lkLsP1lJqXtvM0x9Ax4YYKcdKdBQRkWf/lat/OikRCaFy1hKIG043iOv/z9xAKbaP40RaGB2qOqWtZSGtupxnXAUNe2+bd513FFGqAet591VlGRi6im8MoLngleroSgl8HS8x6rYsh4Gtmfl0Xu+wSiRgjpuOO8B2GqYOuFWgGxiBHYwIKB619l4LQnVQohDKFu3IJXABA2pf/1VxO9+lU50ktnxOyXpiEzRbslgr0YhvTV+9ernBOYVYEOMt+wqmC3TIR34hksfgplspUqYbb+L+3AlmzdjiQASCV84LXMW6H8ZfgrV2XcAn0tCqr7p8DAZrO4pxe7MT4RNL3g+aPJcpCc9enm+HkwcQwOr906tKxmjd/LwmcJ3F9ILXVVVGjYe7PrvrrfZtfLeN8mCB0L88twgyYmxpFHHhz8fe2KmmNKACDr2DvWyuK82SqCOPX7QIEkW0fPdqaSc25XENXy48xgfgLowZYFTKffJ99mhT+Y2eEO4+RsFyiTyIjVwPocUfY73nJuHLt3G3jwWQI5SglAewRAEgQGW51pDoZqZeIzmDy6fBmDu1ae94t8iGjtmDFRv0q+zpmmCgOqNfVz6s4p9nGNibAaaITeNB2Jx8pdyhfFfVANvBcSkqWPbxGn/QvHfZd5Uimskew/GcQfR4+1Pj7o8J11a9o9+RUeHewbnUr4rfOuJfmhh7Bt35iltbDBKWuPOwjimm3HO3TU5EVhdlBXWyKDrRvLAaJV4Lz31KZpPOCR+1y3ysO3yaQerKclKrcwWoWDKe14hIgRw05kfRKYzV/XtHTkW9zIcxZit9nj5IXdWooFG2nShX3qogYNkKDyYMjaiZdTZerr9iV0U4syZIcdKZKXPfoIG33O3/uRtVwLE1ClEaIuTCgp1nbW9LV9B6KdX/kKp79OKrYMXDUiVcLQAGq0+pvQqpw4oL6AsCU4rHvOX9hSLAzyuC184yuYIxOJBuhBeKTP+B50I3g/mCk1nORbtwCB8eygYwFD/KmvuHTHtKJFBvPCEky0wxX5CBKdQ8MiPjLl4L4GuUWnufvKTXWysQYeWJbgP5v06KjkB0SHvGp4f+ZqUmU9k2HzhSDE4ny8SeUb+6EIChkbwU2QWAYP7QQftfcRApdxU+qesAfrCVevO9UdZW/Rra+B7GJGXcF6Nmy/P+Nw+jL5eH864sQRTWqJ5SwSYSRglgVllK2ypbvdfPBZWuis2e+YdTBSJ/EmowNMRBHJq+Tc19kEHOhYcT1tAur0iIh2W5FO4WJIDe68bTcxmNn2EKScMSmOY7RpOMWlCE7S5X6Z81H9cfLggkrQ/to9mxV14t0yVWyfh1Gd6JAowLQb+0lwLvYRJE3dGIhQO0KetjIAsB6qfHDfOlIGlClugIAXxgd4xA4L6WOXnX+O9YdpKa0LBxYkZkzjSs60GcnxDj6EAZTDCvUGUVYvEaf/SNWHjg+oisOJK7J5qPOLAl03CaBy3rbkLrxOjtBm0Xox+vygglBlwKOH3elVd2JPGq70A87ztzaMMJMWIt2sDiY6RYMk/oDugCcP7AGqUU2oVqhs7T9mm7tUvahZbbuj1P9qj+3v1FHJhSr6GFntgt8Okv5q3t/Ay/il8jpjlzHgKHmS7f6UUiaff4spDLIYXtmn1ZS3hakyqRfq2g60We3Typgssut9MNjs7jIJL+qCJ1Gnt4OQ69cPZ0lu+hKgR9MibV9bnMCR2dsoTN7w2Ieek6T4ydtIhC2LAmyEpSaL8dS2nZ+EB9HIFpIhR391b4Y5TGuCmj4PnKzjmaSUgLPxKIMbGxf7WP0T642PI43Tl5h/B/GYBvl1jDfrLWmUtPId//eck+58aUjRkBrmMcFBDxrtNSfLW0RUL0gNzboYhkIDSRuotCHvyqiGnA02TayGJth0Ow4m4fXlCnQosNgWPXObwFqEmcBPJthXS6cDwzb6QLhPeS5V1jO0aquVSu7tPeS3XZ8/k1rYm5RZn+mxUGYcOObWwG08qkMv6WX+cr5LKre8s9ejI/JEQwdDf8tVbC4RMLqt0l6bdHXAqCvO/jDpfj6883K3fHFsJIh5ZBmOeTdA0jgNaO4d86iXzL3AkaaWbDvyFQ6lrwbArUsebi4v/78o8FSvk2Bl1H4mkVzPryQVpSqOIUdUs1LJhyxdre49Y6X3CE+ufAPyIT9lo/84G/smO29l8v0PErJXzFlJIL6RZiJt7cPNU6mv0k7hUeZSRuYzgEHbVFqqek0k7hDHdheo3paQM6c30qHdbZqbJAdcTvNXlqxsZqstNwAT3z+D5LqTmaLGXNoN2B3Moz8KB36GNaQlSPWcOHfZO4GrYINw5VYqfTIvLyMF2/4vSq2W89yC/0IIE22rTd18c3enFskmyxATn37UH33HLJPmvVZCO1sYZsEc8mtCK3WkfwFBztaZirg9YNluvtvCiLyVK3qvul6pOEXtVUkuprzTK66CRoTpMHEajzJzkTBDqiZt9raAnZX6k903/XwZyMqoHt+WX/gm4x67eFp7EelSBOCeD+O1bFYcBm7Jm+TpOjDKlHDpAVlSuN3XZ7GRbIeiMKmqXcwzyYTnFSdfm8k0ZqnYXSfA0qp9+u8GSIrFxIBNNe0bpnT0ENyfFkc19KG6f61Yq9j6EAlklrqooD2HWaQMT77vF//Dk5uvjyGTZbrh7K58n0dBOjzqDi0JfWplIieSf+YHHnSJdmE5I5rNWUHXHcSv4B1ErZOMEJRfJ7g+tn+rVuSaBKlHIPSt6CnFbQ6bmy+voziQffmizmXL/ZJ22yoXjpu6tuL11cAP81YyckljbPXlg63lU4M8IMTyiLMGEERhaHZ1s8erW0zcEWbVf6xyQ5f8KUKsCR+A6iKck07CxM+h/RAg9rlCNqcxZhWIAuc5+HdURNMNl3vhhR/WtHBUAhgtXbGjsDEPWU9YilK5YdutVEftVmXMe1+KLi4qMc573DG8A6zvh/nZ8eww+at3UsMSKvlxgbWhhPeWyDGyISH7R1z2bSRqULasdBLFJwkyUYE6KHjlbaBf6Fxl+3REY4YB625/85f1g8jnrHeGVe9A7HXHKEFwSZ7XG5uVe4ARwqTA7qKTQxqwh1dfHUVc+JknXEjyNMw8iZn3ZP6xjSj7cxOjzNRq47R3xmVkaGcVgpUCloqZ24quhtQGeCRHkHWlqIJcQrP4uLvkVJc+rTF09WdaaUsIy/pDwdeZkcd/W7dK+FEzvzERWpWrzmoEjbP6Wwfu3xzCOjNbrtdXdWyB12QstkVpxUBIP+XBMztR2y9A/C3hayNT1RKxwLpzzHgOhqJob0WdzH4zclwhyELeqLsiXgzJqRaSwrip8XxyzkMOctr+jBYdqAGglf8uxDUwJtxl81767h9KIskXICI01cjshMkIPEUAayal8wMAnmPziY1WCddDj8WWZclrpEZ/MdGWA0OYxRK92Am6QfQPrKtYWhiUfGEcBiBvBhEk91yXBA5FXwdIamiYN+steUf4H7fpeqEVnUfRxtXNTRzXfUB6EAbk2IoBXYH6+Ka8/11l0AN8hc0wHWEpfn36OhAWAdq9THmlsGsXEobTIirRGyPxPsNlRRGmLqpXkx5FSvuxkj9Ikv1y1B5ak++HRSSliaKoQYyMrOPa6pfF578dwEusb0efooFh9ATwymca2dDADqfpKSOGY+9OsIUNOgTH8my9PxVlT62oRtoNrwgLF+Rgqj3KuYpJByfetnP6Sz8gnaEFwamxmAnR0nqdzAUkj+gKhcyNvmKGUIZhVgL3b29vkG6sejVP/TIbM0ZgzKntzpLMjG337yCILxus2Po3i5JhOy9OqrrzeiQgtFgp8GC+U/iCbJCD0ijfJdSWEpRAjVnJeHn1vUnKobLwfWpPOOTiL9ApW6iuj8uSjLctouYAU9BMX1+i9U3TtMRRwkZV3x+odZYr5laxlVtMbFdLEdt88U4LKQL/GwsOAG77WBuK/6nDe8OjdNOEtghhAesVuVHMvQKgRiAuSzTMrWb8/Opz6NVY5zxtQ0Y6BGe9UCsfYF9hHi+HxUc7BE506dQhDZa/awERFhmggzaCMWhcU7Q+mRk/N+EykzfYfhjAvV/nTgmTN2HInuCeWxWdrMzOBdwNJde81Mn1FudrCUpIOxSANv0mHfAUcXitu8khFQUXYUtQRHYPXWggzkYZTxGCodYtwwbKsA/ZANBmmCIzi2q76utSMhCQtMgAy5RTzoAhhvVqNW3sRdHm7hf6dq7FfrNyn/CPwhi3epPlqgYSTrh3C4EhSNNj+6YXnvvmDrsaFemLTNNXCBOob2wnylReOeO2zIdl5MvBzKje4YBXQJqTC00r0KuXQnz01NhMZH3vNksqdi/H9FJIMdZnx00vKd+kos5vAg1s9irVAZZMtjdFt+D+0BowJq1ClWi4pYfSCMkeUY4BVLq7PyYghw3DnRKU2AFmC9mnLlvb7ljLMaxEFBycsV65g2yG7/HoRvImawQMjiVrlil0MOqm1SvdoH5qd19WDzNLGX1wTuBQSs54gnzjgbUyVDFmnuM5iQOOKY7zc+kpJhj53cqozO3Z2ltRMHT8pcxZPCOzfNdaTPBoPvHhS7ZUpUnkvTuXAE78DPGEC13wG2Uez20W/QoLKPJlz9JLkLuux5dQVzr4xy4SA/PCc9vsMbhAi8TXxa/x16zy81d2QPkB3jcqkWm6KBHo01JVcZar4UZKNSqIJilbwaHASMvDKx40emCU5sdTu9+il6jwjkckghNnbcI/eCkboPSS0PEBabxFWxsO3M05DDBJhBQ5aoZL3QNLW/Ew+xYtyzjprCk4dPJLCTq3BIxDvP29Z/HvcjATaZGXnPkGrg6Ugez5j4iixp9IZvow7y4pz5qRGbmh/B1nZxVO6dCZXnx9FyV8IHboPmjBrV6yG7PN1jhVqnf6ep2oIJZ4goQ8byzOR/tkDe9SF3HRU5Ge8nHpH9LJ7DpM2EK0GyhyVfL8Jxxs9Y0O/GUMwyefs2RAPcvtfdIe/Io3yqQjizAvjk19jbSmWJ1WwpOAv2VKjXKkSiX6Y29Ta3y3FwMCDBpfE9MZLp+/mYN+sFd8xdRm+heMbdPXEbSo8ZwFQONgzQT952T9H73Zka/Fh+fPJvJeplCLREE5VIC8NgH9SP0GBlRo78FwAE2GGUsKmxdxQsJFe+buvjrijfrhLEYzb0ZqrCg14AcKdDWtSxJ7EQEJLrzYRw6TIB6endyHIH8VAuj1fOiFgT3Nr60rNb4kXZ9D0u8JlEftx8W62JV1vggTkVYc3u3+o45ZPpMCdV0zgqgdX4ALHiHiw1WbsCxn6eYszZYNPzykaba0SHChcA4APRKskpIS4qvWlc9G47iwU+EB78m03K0JQRdbmaUSUhrU27oS8JG1NzBQYIOa9ATsCKoqjveRSzkXw2DxilHcKod0R1S6i4ttwYMu0Oy9GOY0mHYhQyn5T7A6FhkdtGTt/9k4RVxUrBDF7H9NPzi4jnlP0vmXldH8/dhgKuZ+LBzeWcU1Uw2imYPAzxs3B+sMcgyqTZ7tumhzNQqGHrkC3uzVYAWAH/TDQGGhpzB0CNBPSebgJ/NZXOSqrK9kE/ZQ1EeD3kG2kmzCWyueqcJRUzpyHqC3WgEMzoGRYn4yrQH/8s0cyLGiWt0eFtsvM5uLEQnUAcarjLqMCgPq8ULyQgiL1ccNTDavebEIDlcrbDRYcsAJGqv9l7dGmmfaTsFK7Gl1ibQDYrx55/lhT3sMuxEhXQeoo6YD7eMCskTeyptNVmzWnXkD752hDSZqH2pR9HuDn8gAV2zaAAM/fDHEeogHtsnwdeAIU4zvoqSAPvduA/Qs7+EP7AFv7JcH7xyIAE0cIlMRv8NBCfqltgJ9DtYAQR6xAii7FJubF7y7aEx1O5avzNGGBBkOAR9tCWsqosV+UNPR497peoR883nEalJvJx0xSUGcw7hlv5dUz5PmQ4aKCdU+RY4e7OLY27APWB4FhvAu/lv39QXTL4A5oUl42rtxuuWwQeyR1h7nrRKnuV524jmkklfdZxb0inG46Y/oeTUoyJGM7BUubwXftM0DXxprgRCyhRdPCMKk9gXQkJ0dioQVy3RhC1PKMMvNs2dEB0bG4f5TbcPije5m0esobXlVCnuj6e5FKUQLYeaYQZx9CvKsTXkN5XVdSsxzCfAg5DUz/UDhast9fiDHQn8NjpiWJBA+a6sbJm1KTiFrdluK1GMnpDqtQAt/r+fHWgh9jjcB7RQ3riTonBvaOsJlW802tW8N1IxmDNkvzhEmOFSk7Grb2Sj4Rd+uyU/2usdEV0Zs+xG6sretq81ns0MzGbkmmMeU5UVtKjXDvL7mCy8I10hkhjZAYR8rJFRNLBcArMQQuJ7ONt8Z+jl1ZR8rByegZW/btk1SzQK/KnwOKxuHMFU4H1PFGw3sFHK5qRGzwnV5TBZDCos2VI0zVDR9kt2TusVaJXRMbK3O+b6BMu8aw1AGBKW878FmuyrhvW+BgKfswroITQsJf4giut+jGAQHKGR56px8jCWzdRkQGvTc1aJSl5rnRSvMjAz9ZOATxK/KhLo79ZlbyuoH2IBCYshwjnVsVr88WV/E/4UwgdHOsV+qsNZdfvZA6PakqnMCqnFIU4dOBVXDcZE/nVHMDbs++A3xfM9hU6YLbK4SkG9/o2MKYTkVjnnPwJtNAGtBybkqxkwrcHc654nD37yzvBpF3W5djzc56p/1D+PqnZ5qAsirPBcxWBnfJEB4tTqyTXU+l1h0t4mku3rsQlsKG3KDn7mgwRcM7+dRBWaoeG2EPuq/ScwgsLZyyp95TvLO0qpGsAFWUerTOg3L2KJF96JIq/11POKYL3cVSO4mDVf0Bem/TaF1qjFHfoHWyI/o/UNNy/yr5R7756WdreownSjJaix6wUNBLn3vfwJQCe+36qvsKtDNBsw56dFLq3vScG7lGUynGE1xYAew1gb4n9AX/pYDk9J/cWq7BxmTBknA6DISmCh7gmlmIcwIEQmE8Zh4Kq6+dRNKrviSRaHvKBHCOtBfNwTsqSI5Lj2pnb3NGc2ZtxHOp27p+CdRhrew4aHtbk8n/o+dxpy+dDk4gn6a4SMf4voJSK9vNFSlW4eILDJ3/qe9AQAG20iW2frC+FVTRwSKpXqh+vZYTa+c5Wv5H9c3TeYkR3g5wQvviAbGZwLeoaR6YIbGFM+1t9t7gUreFbExwhOZflr1GTb0dOBcAXwmD1tbftE4igS/A2jrNrSygo4fttSVS+engq3xUYGuDPQN+A75B2vo/Z+uEhwIOWy0KBhEiNY+gJpgXjz20oVr23bl9UJuy/IAdvRpBhduu2790bVtSlLecllLUG8+/LZps2d9sD8BFdXO0m59jqUEziEQOrG0YFysinNjM7frfiRb/hg6F7eiUm8tbwEuPq3EOuREmFjknGJMuBmOdCcsH+y0EpyXnTp6YQpLstjTkcNJ7eBbT3czoCbCLVLcIp0lgjLsmRKQ6riVcPTidjVI+TWn/mcYKS9EjBZ8Ko4eMjXipLCjZUdaXdag3QxS0QRQehkHnh1h6BH2hTdRlytZLgGzluGE/xAi9r5Gszlwzri4o58cYKyeuxgCzlJfj4d1vtV5rlORTZ17cVB5YE2ATBmSiaX1M0T4d3KZktK1T1biEEYoOmYC4tIvc5ip19Tw9ui+zo6Nrym4nkccvCuZppwVvdbpF/gIZ/o8D6vh9GSOxmlKgYk1rMiranMJMrIIfLFy6SInGBbA2u8g33zhaAA5ZCVrmOuCl/QRXIFiZ6igVrcxCyp64se05zjc3TEAfdYJdYaNOlO1dixAWyGzH23MlyxWOaJQmFdAi4TxdMgdBvbd1SQGsZxpmECY5N0S3nIY2HSlPzBXT/1GNs7K2+/Eh9Sy46EeNCRtzUx/Yz51l7PXZH8+rUFB963z/BsnKKcSa8FBiCTL/ssgXD/rbp6V6qpEYYM9AwybB2WIvPuOL7kP8h+4tDWgv/2NfWRWyFNCyzSkKoKMX5WWlh5qauSvOPsUTfoHQ1p1wDaDoOjUODUh3RpBNsaFO0HwONOe1BAUDuiZxKGESUJWMje9MuM678M7kXTuGLhTwfMMfA5BfcdAGebvNOf0QatvOLgFOa0pk5mT1ERtYZbq8Ryf44D0P6EKaz0wwydlldWpDTv0x3L5WOnuC7dNF6wz14SoQfUnW6wA2AmA1FuSl3LYQYJ4fqAj8S/4BJbiY2K7sI45jffuCwr+GPwooJqjI0eeY8kQdY5O5Stgk6whU2mviMbUVjDLxMyJrrg28l0Rm5HZp6QUJpMBuyEHMzpz0iccozHyr8VbHH9dE0xY8q6y4TIFk3TzqunkL//deqayWYLiR8z9ZwbT406GvetjPW3zof9QrNyvu1HOrKgCZY8ceFWWJT0YiN0wxffe48hzlE7RtAFjOrXQMXlr1NfjrsecSzYV93T0+ufCV3dF5tYa/55dCXD6wo5lO1goMcFmpsgCwPZI7U6Ly8cDFAeoiH37WK31k+ggOXvwXBPkM8pPCfuofsyzALQQ+AzLKzLxCviPMSxqm69KGfzbFG1wl4qLbDv53k6y2EIe1MNIp/4ie9/ufMMpm+8V4c3ipRcWI2j/lGBj9+wsRecZeFvia4KSDu1P3ATHqPXVSOuj95g+eGxBqB1WV7koFlz2ugYZ5syos1/s0B6SFEnB/BJUqqY1pkRgrw3MZPBAICA4Sl7ZKsMdEUKMkdkixa1dMDUSVPMBkjsMJnl+3SznozTvmXFe9/HLUQx+X6nm3ouigRD8KZ/+2QdbbSToFuvv8L+l/4SqVt5PJ3ezGTzMso0FY/eufHro+mGhUJ8iKQ+Oil12vL+MGHT23VxUBK+4t+HNOx/VUMfXyUHyv7V7p+qEHFavtsw9V9Epfasj9ad9+dh2z7SEwJQtTWmmzbS8Y7eoODVdwFpoMGQFtISRx5z5NUDX+bKUq3l2t0y62F3ONqo0FtQOq6dPdwyCzIqv0wJ8HHWmkVtF96h8XTf7No4iY2s3atQleIrBkzQUrVybrtJxc3bJkHCUUQF3VVnnmd0Nn/dm4jSPZvTfmVnayTuGWn2b30xeEJ4mPTqspKPl5f56Sdiw53O3WmslcuBtGLJRP+PDfd2kyNcZmHmwJ+GJ+a42G2/AbtixQZa7wJ0WfmkLeowfNTnl7RjIHZfpTqOARXSq+dQaKDDykHekgUU8oz7gR4dKPcjNAGzNwYz0tiC8280nfGmoFrcpYfK0AWusR2ZaC3aNGNsmIaHTV5pOPw32DU9XCDKeNjCMOOGK3DvM0Hnqjsdf2HL9L1Cx96qfps3ObGMRF7n0rLLYGoWbfIZ2zxwrjzMaCy9yOZPYs6h7Jbe6d4KWU2JscIz6IzMQaG5le7zQOcf9blvsFVpGASxgtIr29R5gC60a+8PvwbWHUD8ZvvBWVWh3ugJCo7FXz2VunYH/o7DfOTHKWmFfh
    sparta: cZVv4dDib2XQKBUC9zPsXGIi0+VIyxneEoAIX93irLVuQCbkiVW5QEUF3X2gOWp/9jm3HOgLYpPGuHLHB63X/XdUMTn2zcSoqOqXL4ByTIxvlWkAFGZF9Ttj/hAWeQi/cXSvwLwyikiT/IkXLwRFe7Mge8jNyoLSztBXCo/zv9ZT0if7LGCAmkHK6t3ezO2PYxqcV1TT2GFrMUgc8e/487znc72sdVbMbZ43+UG7s4gVGxBcaLOSj5wIhsPsxxIBYZbRiYgHbHhVssXOK7MG05ZcqgCifPOiw7YdHsumViKiHTnTyWLXmk1zLMBVNhBMT8RrSlqx69p5pW03A31yqzz8oNATmSt4PxwS9KmvUPPvhH7zAWG3PU2YCV/GrjkS9T2Re5b+JvJe6OnNr8yWxOzO/kVSHRDNlpTG+wPxZ3hfeWGssPC4soNvfzAqbx1PI48GrDJpflP+2iei2yq8MgV7jLFXp7y6oDEv4pUg3qqUjZQUkF60hBD7ZQuPuO4QO8iXKllxOHy2WngjSqLr+zf1FYvhFdoY60w51RNLs3IsABhQa0U58QRLrzEMZzHnRWFN/LJwU3NnQIZj62Vs34Tnn1gtN/CF1j7vVI6obdZ+xirnv5X1ka4NGcgx8YGYUJR0xfE2AAB2UC5+yYdBChErORcq8W4W/ZrA3GpQt3Q7A3IIKitVYf4cbs4WCDRskE3vbRrfpWwHnjVq+ljMsNF/53m5Je6Y4D188RTdDquN0CHFB6KWlPV+L6YeT6wkDlPYaINWx5rNm8rxYtmOSJb+24PBYrqByKfbqTNrGtf6/kkz1VEnD2YzcRPQg/V3q4oC2S8wEvCPjLOEMt1OX+b5y2+khX5OTpxyO8uny+bPK/1fj6Pq2Y/Qwto70c/cBpJMMQAlnbiFQIBAko+91FLrsTLU0EiOhNF9PuA69PooUMQpoCN1fcCfflCPL3yzs56RAHzIxcmuqNPbzkpj0Ths7/CcaMRvYZr+bbc7PUTE5nrhzhqSqDksmJuZoSdTEUxo4s1pQnTnG9rKIii5Jx+fbt+cGqJvUykoH+dgM0l9AjB5rzGo2AqC2y6/XJffrEJygpphU4Xy72Me6SEWSs9YgKxpSCWq37r2LxGa8kyWR18wIaRk55b16zcMAZBeIRsN/wyed7tga9xEwJZbt9Y/nJ7BNq4VMrbhOGF/+WlXGrAhQ9Y7tspx4Q+lpejILxma37IhBvepPLLkxBk7YS73qtzFVMAFxNSAzn4thCGtjP/IR/V1wWvGZ8RIc0kuDPicNK0ILNypbOy3t3JiOpurLfd3rCgw5Llcpu0+00b6yQjNRDOqj1TrQLU8l+rf4njPeLUuwRxtgfYyDwxjinTx8mFpKjCRKTjs+NohTan5peOLVAgoIJ17rPY4DpLy23GL3Gk2qfVNYfMiuFvbAwM0FEJE820JXkc6Ly5Cwr9xh9I/29issUpgVYjAR2WB8C1cow8qD+sUvJLhe2lomv6s2PjAZRSqyGEu/gaQksLpkNgR3EamT9EmAGzG5Le2l5JtBIkoFWnc0yKCM67qqNfxmTunT0JGAIMr0eVlS0N5S5ptJtJ10+dM0jZzZ5/IKPyRQ3FWLm3/aWK38Jip5XD1EpdEKUT/1WVXZ3vxDDKnBgQ2/GNlwRPwwIxHQNZl0khEVFs7bhxC2OcrJNXbDlTQU7ZEjEKJ3M5kXo5GSuWeWm0nk+Svb03kswl7fZpxDSIhF6jsF6IM/0+sJS1dJLda3JeOGuPSLyqGpBShp1HBgmH7NNUeNiI9T/Q34iCN/dyZYyW3w80AZhSzbfXR1oM78AK11oIhMcnQabZ4EMD5S1EGMh81vSZxDeCHqg41EKgAkjemlbpCIc6qi1BOjVyiiv9sHobdNjsAH9rTNW/7PtUW83i5HRLdJPLfd+XSV6YBLrZ2zi7AriK9sQaL/3CB0GT4U8EbEvjRpzaNqusr+7cCr49WCCiiq0yZ2866+yZikDxdKW5tjQM4gHsRzuERaaKavYJus0RIV9tq4i4UjvshRkROf+BXuneyt0bZupduXwvzjCJ0ypiHsqZ9iLwf8xzfeZNYcYi9cAYbxGynbz5yjo3F4CC54MEWKNJREyLC21YPYlGAWnwmq4BfI/HXBbxxHcJXDi2NPHjZ1PATb9zK9txe3eaQ/y8irkJSKohw+RyNUNyVbP6TT964zMKh98PSywAJ0dKDTuWd4jJsCc09EciE+l/EXF4xw7s4e1wG61KfitXeMk+INhiogNmEoAIyXMhLof7tYUIhSmNzCzLj5rJ2/AmjPAzOdjepeFI9FTZmvDcF+3y06rFxLf0wOXrJRAefdCreX0VK7fi4qbrU7+xhMzmb5UeuKRcVUOjyGvecbhA1dB2FNQJ88vFzgNthOdUCfKxg4ciKA+6dzheCOkiPluz5pMp3LDj542ESmf+IvzzOjx1fJsFcFnZ0OXMhxegJEa8pKrnR3OYDYaEoW1J+4JSETANrIfVuYeoKNZb55a1mCiOCDFR+owA6qAeF86nXibHymoaA9kazYLq+Y6ZzKJRHwyIbA72cez8oU2/lqsi4BVgTl2M8lLn8QDmfUKgt68TAVqzOLClp5ufXrNmALm/jNly5+A7eX6YBPO9pW8jaYxQaAaJDqyx//F2ef4afpjTdhQ5Rf1o4oe5uUM4KpNOvIXQP2mqrlZq5ud/EP3zlthujS6twJRqutJSvh2SEgryCFRSSNF8L0sknaHZlSuFgVKNR6flujn5YkjoQdfCzwEeM1K99yl8PRWdiy0tzO65nHhWL0itUgQ5DvBFiuGWgxQCJ04yF291G5EyBNlsae9QRA24bbJM8wP4WcxO4nbbO4VJAWfje0BCex/qJzyLMg38Rj/z7Ru1zs4bQ+oQEjVgGih9j/HT1JyHhxZbo5RZQWqvHM/cvsqEJyunBDB1cjqQDpSNju6lmR/ZzVRv0Xux7M+PByHUJA8/tqt0oBIL/PvA6q7CgZ2vVztGx1Fzmsu55Xkje/zJp7kcGBahZKwlSr5aF5MYH9JEVd6WkI5lIMEw+lkvnRo5AHB7iCWexet3MfyDQ6UQIPYTJRJIpP9okkMWTa2UpLdGXJyVbf4sv1vdfDcMlnJtxucc69IN0t2/euXDIWI0zThc4ybqher5i0ncp3KG5SfkyPv9atyEYXHwXHlTFgCAZeEUXXIT8qcJwFgIRZo0Py42+8rQsCaze8jrWuWYlJbxEgV5o/15Kobsk98K6ldiOGLJztNySeCQyQuKiu2j7W6FkbAgYfuPV7YJzmMH06YWfobK69hWjKnLKbpjtc6eBNvtZZ3jfLy0IYdlvwXbdwpxRFJwerPjcDZBfxMpe1I2pCmgthnTQHHlxFo0VRPEjE8ddjTnWFS0bxwXPHU4qdi5Ktc2xay823i2i6A0XIkERiG/Me/2UFoV4BWvFPgNBUYhff8mml1/Y4BtDuJZP7ME2SCetzhWtMSCRa7y+pbWQ25u6JbYlrNaTN+6auYGkBcuJQSAfTIWcm3jwMu4RQ2QoH9+xve4xy2akjBrbZSlZbt+aqq8Josmitca0mvT9bkgde7316NJBqgKvNXAYvOud41TXN1I+LD6QoX4tAi1q6a7WlSQOdhgA1LbTvktTGYfH2snPTu2I6q7GnfDEYO2d56xP4IdPExyQEsH2Azv3NncKHkurYb+fMVZOeS7clit+VZJQ4GvRb4EZs9XvOYFCGlQJyWzrffzYbCfcEUyc0f89d0ahu0cQ2F10ybbPfkH44L58oG4PN1xVygZNxhTADLj4+H96ZlIfsv+vNBVw/abP5sLbaSPxEA5Haalhjo/DDNY96GgyZNWw0FTEbdN8h4SihBMdTKl5yNZYZABubK5DhmKL67CF5757iz1oTHvQmfe9wNuSifh2gLVxDDb865h6A0EB0fMDl1C30LN32abZ6zI76sOalM04Z4qbtvfCGU7gpt4PbMiAATrakoZf2cfoebXqIqKPvjZAldOq3Q8ZHI9Hx+N61eL2HsKWcQ1PEkLAcDD/gMPZ3jRw6J242Yg9w2C8QR95bzriS0vZgB4pAzwGGrLdApNR1J2gEAw8rMVF7w2OqbdY7AcZYumI1wIGIiqICoslBHf5Od4LjmMjKD0Hhinw7n47jRKRIRGf4zkS3APAg4RqiULwfm4pGUznOB862Xinrbm/TiCtBhsVjeBXDfC8tYXBLoXN6UAtYxbbw8Ej0Q+XOfC90PgA7IdnT+3RiLWI/ZqAOeSLv31HU8fleCm33Mp9JZrSI8vWN1QGdOrsBFA9ptXoMZrRmKvyyQQBdS5Uthrf2qP8KsPDackunxRGbZvT9jJ9cuk/fXUwJ/Wo52RsuGIzJpKSGE6QA9VLAZ7i+ovw0CkKYB/v4Ki13xAB6w48or6KR8pZbyAXb4NuehC1qtteCDX20F3LCZQKUCqAKckA9QO9wjMZUcy2ZaWrHC/aCNGKkUMt3Krtwnt9JhK8raCquX6A7aKJX5fkuI6mfSGeWZk8Xr3tbYV0Uy7Zxn8GsyiA+pFiqYPYpTSsOdwBk8Q8+jxgN0mvHSaToTBIrFzen22JhWwxaSAN/vwoA0F1m2ajngIjVzo0fF00Zox5JVdRNGkc5P61gbdeavubMCDrq6JJjzE6gj6pTWdaBC6voycNLOqaiykujPwokrhW5PIIBzcF0A2QSRxvZsKU0PW6bryljV+q6GvwifP0terlXUFksO3qk8cpdJMEtVg0rdrszKgGgER7lncYguexPr+JP/bmu9We1/1Lp3ToVZaPpJuCArMFBQjKd4BEL57EHk0WiY3i0QzdV0A3YWuK3XBo2GIfU45ka40SR3cKiX8Mn+9EFP2I71O5BRdp7PPUZocv6aIoUEw2UZX0PVoWBqEBJSoHAAxLYcKr+jycrW2n75O3uhgl8LPCBZf8pHmIqllBZXrvfc/UptEePGMV6T0zodNGUsO2Pq2oADvAG5IO2JpWnCiZAXQnWQN1vf7s1rSMl7qjjX94hg1uJEfeQGGS7fZ+CjzgCebSY0nJexLR8Xuq8uZLHcPJMGhKwRPn3Yx7RUbFjKHNnFI3ogrYairO4gXkiF8fJVop0tX8L2elvSnn3dj6gqMTekCGkHV48u/wxgNVt4kA+EDSgZc9VPZWssOtVwswyFMQT7avsStFGE8yW4+I8Z4bSTroamdomeEKvRsBXE2SFJtcQG4XR67oApVoAY/fWoJjKYo7PjUiDqFYXTz82XmTYx+imm94BrLlGeBL9ftZKFOwr0HhXJiD/aF9wrUQgwi17i5yZuMGfxPrMkp8/hQ7PwE3LmzWH39IAdvEZxGe560YKeqUvrO+9rRe4I1haq8tnUf7wq7iXq8fTg2oo7TQKB6VdA/Cv+wpVvqhvKbbr57n16pci4VEhcTl91t0ZQmni6cZObRXQfEVGxBaqUHKDxfAfQowZha/x5UVekrojQ9XVssEQ6bDtTOnpyQrEr+dhag418yYjFq0dg1V0vARnHdI6BQ6V00qNZoKBmO6dhke5jYvjjFrNpweYkOAdie+xozfrWFm1w6O2q4/gQsIi48umCN5Zm3sQTKyXJSXG+ZMQ9nrAKEifsnOO7H26Srii+NXk0faCcR+MyLz2R0D/+Rc6SiWhDC/epQcbVDS3CELwD9HneZ7dTDw86bAVQAT2sSoNhmXQzBnoTllL5XqAK+LdMsMX2NWa2RGYCPsCdWWuWtuLQA9vjUeXPVj7HFAnnHSLPkBVmZBPq1kF2+OS1G6oaUGtbCJOZt3XljPjR5eVDp3UvXjrwIoIlU5X2CMP8xoFBHRnUuhtCRhtJgFxDFY8tV47JlRI7TOjuifL8JC6h3nsEUCqhTlAKGH5STSRVDsDoInx2mML+PNgc/2tzcDrwzjwqGKLQOWhUxOjqHNDeozZQ3tIzKYN20StgPLRFIeFGmx5HvCft2Bl5LpSqIuupuiWkweM5XCemqh9VpspqJQZaLVDOdYB+s2JAV20QQ3StVohZW/+g26j47tVnzsZUTpjjXH/ff2T0EQb4yTzj0G9tF4laCSQHaGPFp1UvAEwnv6r3lc83xdu8HXDnEnEjhYhnEU7e0XBV4LJH4qvV7OZKWa1RVrl/7onBiyx5tZIfMccyEarS2ZfHezSGKp/c3VKCAfXwivZwLZKfErVh5IzP6tKbAaXlkgmlq3+7UwrrRRHBqPASati6fnZEq97pGYEXweZC3IqRf041uxGKxeqcTEUSILT7FBp2FvgGTdMA2GFMXNWDc0KKDUbRbYETrp9O7ZjRc6tev4P7MrcMhl79mrGXUe3vR3PONniyeilqHEy+q2nH6oxCGZffkgRY9+rSG/5TE40FTnRr2x70A+bCNsrsh8nGNkGu4PJx066Kg0XEWKZ+Rh9Yb+nOWxtMTTVXJppksIFO0ebjXrXYNvh9y056stp+RVbZdGCshpKZlxO8IuFjJJJJsCMXSiIwzMNF40pIhXY/6OMJDhzYMQj6kagHrIgSGi9722hOmiTgSYEAo6k2i/bOVI/Efy2N9BsiP66b0kGhv2RgKSo3bEnfP9T/mnqszIAnUhESpvmbGSI4uDAqBjRT7RHo6sHKAY+V42vJ0EwKQTl4D2qTuOi6wi5pCuiVTM2Hd2zmi3Bp809nnUCLZnInb6KfFGQFSLrofmqJYFyRyd+J0SdzTojM45BaHSnr+q+1srwec9XGp/0cf2P3lz1cqUnlrEQLvwKvWMwiU6tesUmrDKd/xw1AlkzyulM24med7vPqbamSFjq6tjmP9U3fuoRfr64GmVGKHs4L+g4WSr95+RJirFEbsVZjBB7i4SXNCxhivW61YUtSMGVLFvcd5fo7tDKUKsAj7okiro7Q6lCRVGr+lTBTjqRz16s1u9HbfgdFMvcINL2EUza4krmkFL0rRZxThsY1+B8WHVg81bpkcZo3cLg/ge8yDhqcNx9BHnHeSsgLBUxCSNceDOIB4HQzn6+AFnsWj9dNsnOfuxKVolMhKbeUbTPcaytE0s9rpumzwZiM8XhOnTdPTVtsYrK6pMjfPfQEZB+rpiSUIF847ib6C2BN0oKgn/9r+afv1bq6LEPCTlpfSTbElMD2OZzac1GStMC7nn2kI9iuEPguwzNYaKgbb88+aaePvYLsJCOxN1hC+KOyrq6u+hr1SnwFVT8fMhYr8aCX9d7uenH/qn9IqczXdzPKkvOKKKCXTYYid+BoPiBrQ1ZAqLbHaBJXx3rxW7cTD4KBRs+cx6GjuCh6io6CjoUyB8ulHQQhvMuY25Tthf5UFUoWpertWOJh3T0e0O9GzqW60w7VKUMOXT5QIPet6LwVd57cWLcLQGjXpb8kOO4jPNihBqkrg2nU3xHP9qVJcO6Rh/zjvUlSTWqICltiTKLIwGZ0om6Uv5XHfhgA/cW6aUvDHHnAnJ9NCJUB0OO9IYJ0fDrNzKtg5/nFU5Mjk0k/68kTOsoZglOgyT1tnHvmInbJ68DVoUdV9lrMxSmaeTrVohD4LkdJxDt8EaeX7FBc4hwk4PTlFgzTTIzsoPt3hZ0fMdaHgA2ocFQq0jo1ykPnGZAUWUCu7RlhSk8/wWJcRx18dxP+Rbod1jt30STfgZD8g8yz8TNOE1LMW+g3k2ZsmpaDHplsroYcPUfLNT0yFXxv4KNwMQZXHkDF8UhvRhJE8oBRB/B//Gb8GMzbG2btBdLKl815YjQdgHZTTG6PjWzWtm0BIwzMl76v5a+C2h5Mw/HCTrnsN3jW8EXZ08aCnDIkhc5Zg3N8AHudQ73sqLLZyqL/v+2vp3XFrQLTJ1zqcS/oiBu4IrLKPRT13/hR4H2YmdqJB9OWFLblY8LnA2bRRC+VpdCE3ds2i007Uvq33p9lNpTCpqmimzNZw0AvM19pq5IyAjmDNNWPJACTPHa+ku+2SFUNZvo1MeCvjWqwON4Ec2e+tUvsinxM/1SMkNoGfiTGmcDLkJ5LncmIHIJUyy+JRJHDkZC+ZY1B7uWreVJkCYpnn+LkCC8r1jDNPpgpTjAjpZsDx194aKGkFbX755AxgcaDBjUktKAAPqVFn9ai5DlnpA20Sv+ymZ/zF2HWlMDbliYqptCqvkvE0cRWZwS0FhDDoAwzyKuCdVxWm9pLhhz/AHlNtI6gNySrbhREdFcSLGVWhEPS9VsBQBeVxQWzgkFsatQH2LksQfCDod24d9Z78h160vErIlhkS1tj+/v1ysGJh9p5wigwPkyL7VaRhG0kQLH16RthByiZq51DHjxeZAsE43UwAxZ5kFAks+Kll2T629MpdbbHcLY9/fhdL28pSXYoJeDfcS2WglK/JgQ4SnjiQsNQZLeIiUp7/oYwEyv2cxoHBm6jDx8KaqwTUvUUlQaN4zsEAu+/WkOx4sM/91tPzDTeGMyi/dN9284SfzbMO643U1lbzmoEmzmAQLPl/KbNUcUZVwYhQud/ajZb97jEg0iEpZhc2eu23kesAvXeJBVoZULnnliQKHYm1ADQzOBW4VK8MmnbReO1p1vfHEQ1V3pjddWK/rXYOZwPhYPq13eAUfy+8gjoS5oj5uFe3nn62j/jWECeeGzEfEj3ND3lVo7/tA1ly5US9n2TQ+Kea7Tj1mQXAeHm1z5+QLdKKw9njwXiUh4fMP/EW7SzBD29zKv1bhS09W5IoxrHcZEIdhRtuaPWoJjsqSdmYYvT2xU//PLNfsMLgkEIIFzE4ySSGHuRgE6z0oiRzch3Fqlr5MRrCjLITJ8o7BZQGJGYtZS+VDa6W+vxWeLJmNQnqJjnJw26EiCQeeAhxhohOyWy35yHU16uA+qO5T+kuk/gdn/ESZHSq+HoaAmLjoaXx/sU8O/9ryqjn0GHkqRZFyVoZTMROODSSkMOXP8hfhi+MAegwtE04c5QfgbZAMzF1QN0vTivDQLR0rrJAMxUBJbn85Rvpg0qHAyJ5DNSfrarZg3EsUhZJQlobu8HsIfEtYGXS/QUQztoCfmef7nZkSsKL5K5CHNscPyVs1EtPV8D4NHrKnStE8uSCvclpzZr7cHPzxxovFNcOkyWMfyLX0RZhJYLawBUKB9zfQThBATllCqS7QPFKw31Q2kmY9C+VjcJpI0ZT8QlMLKY1VrNE9Qk46V24Ki+XtdM1LiziImT7B5aCGwagogowe8PdaddyDxFbZ0yjY+FJP7siSPU3AY5IR1EG49BvNS68hxNEvpUwJA55FTh/JBmE2f//SHHDU05m1gKfU/6sbKUkRVt2jJfwIaicm3MGVZ3yO7yvPNEpCTE8qEeT73KpbRofArEFQwVgxjcumwdpbx0KZZ5VaPLNoKAW+S1tx7PJXnVy6N6htV8LBZyDmu7+rF3HQRX+D/h7RU75uo+N2mP1lyggNkMJDrKXH+4njyQl22QV4Az9LPOrY+K20iaGLfNeBl2Ej86FZfBvv0UCtOYPmxvOG5U3fpFtMjbrJQpvHSDDGGiEu/2ZoEnGGbxMDA/8MfvSIAk5SR4z/Ho806ey+nO0vtOoe2P8P6gk/AzW/9abnOcqNFka02EsKt9l9m9shNJHAxDDntjzgnT0qxzp93FQYrw0z2Tdf16rJWabtamJS0KBZxixgkhLklnOkRz1blDm9sP2L2hPj6VTr3tROLEKzsr0P90vKsja9/2l7M6BTcIAu32B2DJTWazxBEF5r+au0wG39XEdsKa4pkr9qjYOLFGsnZvhzC8J5Auo42NawAgFhuD2O2546ICRiu5qb0OcBMkaBYqW0x8hf+imWil4uJyVC1iO6dqkH5oK2Y7YKAy7ulK0lVpuca07KSgGRtSWKjTtRnbXA81pP0YHaKFSN7CfH35ZrCdhnJUmgHllcI8F0WiDYSXxE/dXv8nRGTaf0WSUT7ExeSO+0yeTQWPlpk5MsXrx+H437s6LkoRMkBrFILjkrDWX6L4lt+ZuzasLdY+TWwAV54fjC5LVJXxkPzCC3FPozTwp47MYhX5+1AHJrAIU8JnxYR+TvYhDyiuoi7k9u8ip/3rlZQafr9z7CU0w9pzrPVT2biYeIBCh4Qc6YvfK7T7R1Uo1EDvLKcSeb8Gkq1EatMNJIifolLE3FKQHnk/8U3BWkPHRmPfFCibE9+W/pTdckCRzQYWuu7kAgVefDTvs4NdaqRysiXQoHMkQugwNp+UWAlbQizMrmBaO+k1nQGBSnnMcokecZC6d6CAmbfAw7ZufbBjFfmyNZYE84l7BRCDJJfCLg/DDq10XhdcsbrF24/yqmrk/fWiY6dKLXvtG6legrtROJQXSxiUy8tgXq57oQ63QrIFmh8Q2ItYSMDwnznrLq50dhxKlkssN7tdFPoKYXCH5kdbahjcPZuVJhGQRGRNoyA5b0pMzNTEfQW1t3SZl5U/8nX4KhIxpQtikv+liKlSHd7srRalWI27gFtevjIa3X64nzAYDlUzIoxZAEfvocyHYrdDm9jrn0QKr484YKL/XRygCsq0Pg9Xb1P++UFROJPFrXzr7VHrGbzu7yoPiJpB+YrjOZE66n87NkdTVHvX/Kgwlxgf4PM+wTUjqU74aLF6O7tXNnshD5O13BzK6GeQ/z6gelZMb4yyWglRWzSEYL9UbEkmH9bGCulCYd0vW9inBsKZZ86HoF4J8q15RkgYn7HfexFPiwPfndObH9RiBEdV4E5I8HVhhrSXysqBfjDAHH5+5FoBRSIKd0xsfPNXpCuZrOa91k7M8kXl0Swkiwm+r2spmdtJ6UlFuKS768zUwuZgEu9FBSZGEHWh3iC0Wjx6uBmdswEvTBho8zMsp9Qotv3i19vtaCCSKodIg8RSbVL0OBz6fQSTXLnwfGbJ/hAHucN7AeBqmgBPdHwNksZq/NxrFxIFmxPYqPiOImU6mQWw337OOax/lrU+Qfbc70rQPR3/xCbj/yuanlSduj8mvfDZHbnSjYPic+GYYi9sUCpQR6zELcEqZqBWLjT8Cwh6ChgoGI
  post:
    umpire: bTkLmL1cyJy7SJ06DCdK+cM9IXJpyLyQ3Eu0cxCGq0eQASkmI166cIIo/O3aNBVFq2Ac/eY9m21Sd7c0RpGW8E8KY9Px3wuG8h6Ru6bSEb+wRKccINMAcTN18I+2VdEChTj2ZzI6MUNAPrQPlpz2zOpq09MXavAEY8FUcX4Gi8ngmcQChqkVbWXE9mP+4xey2eOZQCb/lGcWyf6IxKI5wweC1dBKpaGYM/Uxeu58pTMruz+Wjb1EO5MBtVe20OXGL+gYL2tJF0MH+U04zeut+Exx3tptNBkFjCzLw0/QjCFEobrEc7okJgno2PQTf4kmP8l46uBu7Xc+0gHktuFo1GR6GC6fBHdENPWhfXid+/bQ5JhRj++LjAY0hjhwqy0pSYnO9/T6pVd8kzj+q8q26ZHjqN3cqTgqwP4SfN5d12rf4ex28TyLIshb3tDblPTTcWoO7bpCUFyAt49TFJKcLpNlbdJ77WUTK4K3tZRNQgMBNvLSk9H5zsUvhkCfZXPZX40mzsCL7tUXJoVhocUvVpGY7XHYBB7CLJUBQiqZrD6QBH5JkzqEq3Qdb8pOqyre42aTcMXGmghQoxvCQ8HyWrzGkhv8t4wAM2ctgI2c5hoqj8V4Les+e/M0lDOO04FG8E0OxgwJSkdYoDTCkoldsIrf1VAJqVlNX0LzlUmokB072ahzJb/2+EDaKENpaFhiS7ha7Dx5LaSub1DLEnfe9xNDcpT7m1ccDrGJ+wDnxJjpOBdMzmNKditlapbNYBn/42OAndO23jyJMEuqFR4ReMzTSF2dqai3MYc6QGCacCUmJBynm1ZX1nPq/3T471ge0JoUUYwMiLk1hKpqEVUb5nNJ9qaJTOQskHZzj0zonlFbfq1mZ3V7WXMzGYdFlHznmFo6bIlvslbNAMPN4ZSZ5V/Pq5DiTvnAuJGtugehPqUVQ2mGhtMb2dDrLe3H8wOAdP1Mw4W75qXRGcxELuRhKLPNDiGR5egqDCEpapxHc1YOowRgN7lFP0GFlgai02kudVlf44gjZVSfUyuGYKgcV9xGX+g1DJaNEWjXmTjXuW6FrrK5T+JYRIIekX9KiWhPzRiYveNc0Trrd+Lc2xYyM0KR6Rt7S8Oa+w0RO8k4thlpP3eedKnobW0DVQhyfu/fbHEXa1RB7umTtPhuomwCwxA/mN7S5PbEmDID8drZrEe/XBqlZN4a7r4ZgU0QPqxIFipZuA6941ZhPVvE/UuvKjGtmcFb3lHKNO+LGI/7nWrydmqiLcFqbb3bYYJogE0iTHGmHo4OR7xMNLvBLf7ECjAOJSCG5K08jSdVjN3Y6oJVI/en5DE9UKbMtGiuzoZ+87fpz4xRuJhY1JEmCKvRSwEvbMli4auvF+YZRiuZfNZlA018mUMZPlOX88MsoJZRFdLOvrPxmDlVz9jwK2tusoLN6TZaP7AK+L9AaOjTfbVZJROB4T/9wgKQQ8hkeTFoEDMgClJqdfM+dpSUvMeNcllZxlxWUbz7jCsYJkeFM5e7f4ki2lce2+5xRxAEMyAzkFuqzxAOX5NlRBNEiOGtD7VTxmDUVs81lwbXHq7OXisHzbaysAGorNas57mNyHBeFM4n4y4pPbre2PcyuM1V/I4+3r1HA27N1Y0dzFxtsLS/AucZ9F67y6aww0zdhynDue8riHle/wNmFFf4qoLlSJoh/hc+ugAmc1oETRBDqRp3GapDTc0laaArLBHN60B0ulFzDNJ4KrEzjFlEUfo0QpHOcEvGtVCnDAfVqZ0x8/kxRNWNInW36UswDjMMEaESlBC7lni9g4huJx5REMVnVHBQvB0bGCcM6vhUMMKVy++9tKBqMRbqsEGs6HxZzTOMx8RZSuWI6rfn20shUtmeKNA0/f/muvkWFAEZEXOutsyPbmiIsoy3yn0F5fwN20j99es69WvVBaMrC/49zRKFXCQW6V8j+tOLxuZPkb9/bVlNB4euRs+6RRIaw4/S2M9yKf1qAWpdLEoxovdfuGBpFNHwjb7mkNL6PmkeAdvDnNzry7tPlQhxYxVZ7z2c6aahb9M6JQdAY5hzQcuDh0uVeZzl3ycGGlDJPVO5KptScPrfdWx8W2Bpx6NFBZprW2rzdBbgIrjDHE8rCkqxKrvFyrdiH/0X/ELykJsBLCKP6UulRglY3ZIidYa86n3c3Joea5m4U2xrFvVQaeok/X26ldgkjweQVkmjVkBZfGnS8JMZQ6OLj3htTdvmhNEdtMH5wc9QRjSF3OY4AtA5ARtnAUlRhMg7k9kOHKl6TT1XnaZCgqGhXUgWBkg4wX66PkDKpMsLlwapugW8eSdlpJ6euRMuH1o+0agOHKcNpDa2x41ztQ3bDja2K1BtWWSk98wZzApZSPc1oXTBcOskAv01RYMG+rnTbWOr3Av/5dwc0QANaoVJr1ldx0fJs0+vLtS/UANUP/C53DG4NwxXJtdikFvVRFCWf8Uu8pShpm+2u4B/R8YhswKP7IBylC6YMvHwci/GQxDaDbaCPgByo59+VbZpBH+sek2phcda2EPKmQ0VWzX9qjjzExGZpmtdqeavHQCmYhme1ye6wcPw9vJT8aaQ+uk61WSs4DxvPUJLjGDYTps75PJZ728zQ9iaQLhNatPxCKxV92QfgENVulRzW/d7kZ221uJKWXTBWpuKShgyaESZFGe+vdCkjw62yXE+NBEiHRCbSq0U7RTBDsc3GAvCJzer9JsQ72sG0vQoCG8EBi9JFqxjXmAa7vjlJLHHXYR2BEyfHk5Ec3mCOJ6IUEZSIlQu6DUdigG+oAGyWsJtI0QUINmI6joivi/ovvsE2SCBpimI5AqsJNi1ugnTTOnagXbyIUFRCbiMiTSZbrAcJI62/vMPdAEn7olKgMRu9i4hiZJs0SdnaXkl2sCRN9cQCoywDgwgcci+M1BS73V0vebqi9Qvl9epGJUAVN0bVPFuV6YFJK93t+e014LjU7N9HjKNDuiz/R/pt0TwoPzW5st6CZjqQssZ57h5w5o91WlHd5mNcoID29FFHmaNaXBEwEaIPTw41RrAadSSC60S0uk+SH8CZsZxZ0hfWzmisGKzwwH6Edy2YigZfgs2o3hJ+x+CuxINwNxBEpeVTQ/tk8AlIfdmyh995vMJT4HUpLH5IjgJT0/a+2VKDpkKbPMoXDRGTM+oFkV4IyY9J/G2Bb6TtFPBRvlchKVp0L8K3yf0DdQGYDQgIc2tRnlVj6OVpHpHE1S07DEvwILzDf/d7nNN/zHdHt8HW+AEfQJ9HesH9rgpjBLmIHlFqkCD6sVH3aWaDRX1dzXVeWyBmayCUsDxbaCxQecIQS8++BztxxMyDBqUAyL3YF+Ry6yGkIllhwZFw7lhc2DtFk63RTkOvWsBY/YcHvH96ikIkRts2RpGdI+/naLp0ZO3neaII5L+1jHh5wiHxR+Ue0awLr8AhXql7RkIAjbNHoUu7N21RlZN8t/BXDq30omegV2CSNz/CnCK6bn2ZiXmmYk8Qjq4FUFxBRomOrfKcJX3pMhPMxG/X+jv3g1QS8sSXteIY6v8qvSduWbWDV0aYdmvGDNTPWpmZ8HkQ4gnDNT7euvaaHSEHbO3ixlmjwzNr7snoWuXzbNinXLpbWnf2vFHqEaoqAGdZPvXcC8JD4/ccBKCEq/6b27WvmoMxev0we6yDQe/q2GtdmaF3kNHa2GZUeNUd3hbB17txysOnvrM0ttzUT0zeFxoQfq+mGpxQXho8n0D118ODL8zdTKu8XBIR2lLX9rbP6t0+8JwfT2gR2ykps59vGNl3j2HFLyG/TTKrE6jzvalSSKNOtfWzzOEJRqlaj+9EMgw7bMEZSNe7v57pM0nqv/+rni2gWgs0imvAhRDiT/l/CnO+g5TqEWoKGo8s8/Mk+kCHv5Sxmnzv6BX3hnfPvGWGX5Bx6FkOqPEfTJZzoXBYmzZU9rra8zEVuP04yi3/OP8GXiPJ8MY0g6/PMmjTQ1ZkMuYKVdIJebxVMfRkwL7F+RdQy0GP6RP6ljLgDgkvOvJbqxuluxIDGHiALhSfeUfRu+gxyNRF7NDMxDEsmHz9OaER6Jm/rqVhxIZDX8iDbaNApTWMxm/3XtfM/ImwkkTDmVPH0AK09Q6DaO3wpxLwOacGZWB2c52xELE7xOXWDL/DwT31MbighWoBgo1bcKyKiq/TDTpDE2mn7V3Q2sRZiQ5OhwLDFWtbRzkj2gs2YXV2dfshuFqG4TrdLcPvjFICLCX0n+MTicaNmj4ecr9AQYdtvvxIf/vLZ2CdB+XtQD9YKadL/CXUsebxQA7TTAXCUn2kdEDQofhvXOqn3CfV3yzP2zIQn7t4IFTsUSJTzPIQqIj8ik/7ESXRYREl/SM555Xwg+mhpBdQRvds2clu4m/BROd2kga95n94BrFUEor1JNM+67t5eYCidBto0JSFPfossMWFywGl0/6TEST2EE761fwQwFIxtIydS/Cefd931nmQarkeX7RBkDtT/zTslD0U8mX92BFLE3H462bGk2mtXwsF0kqqOxXKoTH05+cWqN5QZG7rSJXo2XUj7AgIpe8bus42loUfpp+UFtx/hOvjCo9WyDHfmhsxNLUPReRIXWSBcAJErDCMPKDbpkQCH7wcXslhek5sxRvlfgBm8xwhg6vrzs8SRPgwadA29dOn83FOM5wDu6DOglWhuxhPNZpTAjfPw6w9Ju9AZt0XArZr4xCol5U9Ekfl3WXBnED5Aat606n3bgYjhD9FwmhoPHuTz07OUoBAVzdsOCJt1Ptt46wpPRR7zenh/zEI6hF+DbFBOvhU1OlZyoxWVNDRMqd425uh3y1M9RcIl5qjAEQ9xj8FRFNcTGZKQ9kwrYNb7VqE60jxqN7WjlvB3PsznLs/QEhjWgCskn+L3onefips2U/sJUu22cgzEh4Ma86FQERySbwgQmlCWI0AdVK9v1lHur80lpMi+B0K7kVXcaNFrDald573C8IkMsC7zE/a6Par8kkw0K2NgNfqsvENfJkBNX3SjSZdzwkfSHR8VKmq09Y5u5C8qZ8fay/cYmIR7+H9E0kUPXe+WvDruu9HrCAfjZAco81hksJHuhYucaLO+ATGekZt6c6VCdAdRn+9ajpq0Z/C/SapX8Q+D4h+pnE3IBCv/dMq2rNQDxjqli7Upo/JxZRcuqjWGIeNGswAqT90BJ2fUdrVw/q9mTXw2YcmuKsj0fdrbKEifnOHLe1cmCc2jKiIquGWRV364H+w/HTMfyF04zNzgor4odD7Jom06NtUd/8Wz5BTSqTus5KitAVao4UQYsFnPonNVVOLBtCcQIh8LyBwJL+8QpgmVsGlVMfX6HY1+XE6AJF5s+QWTEfz2aDruuM6CLABMLwBjMADcwUJzvDjaphAYgKD9TW3Zvpm82GmZRfez7wm4HUTXuFhe39yXD+B+Kv7keE6AZdcM9V71+giesYQgyPzAjC0DMabjBz9kxIMeImfrxO/5K8zUTqaw+NSB+ihFjsvEnShDTSXngfnR4xw33ViIETqG3B2PPPnh19yyMKVuOGSGYX81sFtP7a4h58VaNjLQEJ7p/2j9yq9fm45xyZ1jy449DczzBbkpPcFwG+DYBNxkR3Fc6WqtRUsUS2HEJXFh10C9qiWyfC5yiltYioUSaN3yumRf3kPEznWNffoieS6uQo8OqSFWDhLgmhkYnKSxH2+c3Dwpb5oNfeCFr3q5wLf1yKODBZFCQ9vaV+Q+3Lv2CtzCZo55WQ6/PzoJ2C02qc+tFjIk6++OeaospCQu7CE2Q0WXU+tDXZOKg/tqRGffJf8ymz+Q3NKBBqCecOQwBK2GVNcqtEHSQNPawz4KvAhweNbi3uSxXgfEHELJJU33bF0nC2QcBcZ79GS59dtxNeyRm5f5Oa6P1c8cmtZHFLnHgxMt8eHuuGb+C1phIbtVSQxU5q/zWs7aU8gKIGBZpjAoJAMClexPjc41BKZ3lBvAvBRM1IBYupZsVhYCjGouE46w0S03SBROl2TYoU4glfQJ9ZuQXBGJEzhgpCJc9ho/fVKnZlkWP5BD07TvcrgkC+EFS8XIMKxBHlH9jWD5G/2vNcw/lnQwv8sH7rotJSYRr12sQld4Zcf2X3x7Px8MFF8ptexMeLL7TkBeIvGeE4nO+6C5WOyDAAqfBhgvnXTta737MgyhAq1hs3eyC2ttAUNsdqxCktL3jKROENING+FiEPAe91cHL0PCwBFMuX9dWSlE7iArm402liFxELiMTUzlr5waC5f9jb4opUb1H7Vwq9AQm0wq4lEe6QRBGkCPd1Kjls3zR55Kc3IwT2s7m2O8sqmOUz8fenwQkczLFjsykRldXetioT+bmiZhSt101h9TLg9rg9Mhbb/X6I4dzKtndVyJaVF31359fYSpZn4cXegfaZ2u9is0SeXyvFD3ns0HEBSIpIVXZkSZWZOfWu0FAeJMSV+tWg6CMpNGHei0aZuPJcV2T0r0FfKcIl7ITETBMiq+6V7VEIw7CxzjCu7X2n5No40WUmVrFpD2eeusH7va0TO0gODWb3KU+MDCzbyE4ZWldi5GIWdm81rFL/wk/jPeRTxFXdiG7OSAsQC+kHbJoly3Lp3LgS5eg4fWYYs6EZXTNDrvPGt6tWsUPeC9b0yV8tWnFOIJB5ZB8u5nUwcFCrGXbGvNWgGpjSt7lVx/SsUzgpvqNka8Fh8gF60NjoXErxp+FFqMDyGpq/RPkL1TNJ7dGq9jSldfhMLYiIYrkcHhqzXaeUfSKgfpX9LHpj11ipLnwO7/QF18fMuf52aQb4TV8i28SGPWVMABDLwR9qB1iqJephKnQ6FplRq4WxPXBR90o39xHrFlnnGjVV+6FBo3AbUgdNwhSwtcQYSFoJYUuWcDoz1kOATKNg6cffLOtoLoMy4RYkUV8Do4F8oPB6b9zNrlir1m5Ku4i06EI8hV0hr3PKmnkl5QxAtRJe2ogfX1alTguov2v0h6AkMBREMsTmMntSF+K2mgwK1S+2k/Zux5kk4lKT77HRpSIo7Bk2yZxanDY9L1Ba/Oo5nm4Lw9l6F9xoaH34i+Oo5W+cxhTkEuF/hGdsxWLlvE7dN+L4gHMEggZC5AMhcaRuJKCHCvYAg2sy+ZLif/06mUs7ZoN4ZeN3TtsTMz48mqAyASTXngq6Va+C07Z6HrbigzJoP3QTMgqov7bEkfprzkCM6J9BOH6LOec3wrXz/xUAXpnzwQa8q+ZCMVt1F1HkoceKmzd3AInnZiEGYc421wyLnqBKiDeqsS8l+xn3qsY8v9bZfSyRLAY//8/QFDHO/4kMu5DPiE2MQA8PEwkhSOTE6KUGxAWZPZZM3SOv+QjPO7PQds+/PzMF9ds4qa+9V1gqGd+LGBhuh96k6TvOwYEqbi0Mq0DlLsX3c8kBnbyv4xe2vdtA9WofQ8LycdWKkZdpVt0BDvL/MbwRe0d8nwIxGr6rQtvWZM2avt7LedshWbcfABxxNlzi8gT2q/PSnmTN2QgMIwCw/yLnmEWGJeusARVOxG3yEKvILWfZFneg1/tvBMYFyWmwWcmkDYtxqrgm5fj75GfKbUuhleAEScsXAZCbe2t5Z35OcQNwbhJqNasu0cb8nQgsdQvW9kQ5OzkWWeeWhfq9X/fCD2oX0ztNaKEDY4CxZBFJQlwX3XoyVi1/O+tcTWFYIOoOhFHk1xMu099XHZwJfSEVhO/HbLbOPIFTF3lnixvodGw8n3hIjL7E/d2UipVcWifdaCLoM48CgQNEfd6K+pFt14dkVw7V6/mR9qgqRXpYOmZn1Z5lD3/tHmzZ+FumsmIOShMr/V//eq/1+AEcdyF7XtsPNRE2CUhvBVrcAC5ixET2qTat4YTDAo6jxoU00qiclbNhb7/B8gnBsHbmLUpflB7avLmaWDGGE0i7kI6VnsKR/ZVWaRFZ4esTyWLgVrGkwt1PBmSeHBPFsDiTLpMdPu6Xq/wqQMWXqyZy3agZSJGYgqdDoFLOxM0gRhspZlsDyW8S3hwvcbpQ5/VmFpfjXUIdcggSLJHJJ2xJBs4Dgpn+dlBJx+ykvmXly820U1r9FmiW/K8NuJcEbBnotnZlnTDNDHp5xcMRp+qfcY+4/4auWRp7ecvKoT4EbM/9/J1d3QZASl5LeQNX1wL13D21RXw+lJOis8Fhs7oUsNI+gmpnrfuIohWeSVeaHs941nhqiflFKZ1/4SUelhq8yxJFi/bof+m2rtJJtqWu3jAVJMBynY40FxP154M3mBMgTFlycQM5FAMOhbpzFWwddKLbbX1wI1c1+vsnAbpFPjeMtFJo2DoQu8O4f7V9Xl5M7wuPXrxEaHGwtmwE05xLy3ycuf5uBJqt39fXKLwIC0EpFxFy7YxVDFQO0ntTpDMdydJsTlK1LHM8SgdDFOGX3boBVhN4Ej8zKnuRx8i9lwVQnLjvodvE23TW8mu4ENUvodgzOPLPSK3ID6lLJlVAxPykEdEo1ugZmdsU1z9K1snjla/hUAqeRdWN0/UGBhe6iFaDMWeCZh16PwJcjBr4OTYiTw/C4hmbfQsfZOOp4aWv4MYIx9/N54NT6jmZ0XHlEE/G7FzbbSM4E/U5tlwThe8OL2loKtGomeQGg5DJ0T9x40HA4w9hldQVZh8k+mQEZ6fY7MzXvtge3FFoZQiOr7gt5mSG1e/FVy7tcFEdkfVr1orC0jJSViTSHieGrCIO/AhCot50s+IoyE0WWB99JfAI/9FzOMApyXsE8dXS0ftSygzX6f7RLF6rQ5hcb+Zc8RvdNrdHfPuZMzTQAJ4eCQlQbzaEM6vnUMgBhF4tm6XdmAFCQi5/C+6IwqG4sE1M8NBE+ZMzrvFv64MrmfILrhKtcpvCwAyuVlLNUOdztTmxOKvPkC//QtTxZ8hZNcOwbN5Gh/kjWrRM92uTqXfDXP8jUzQuA9lQpRZfREhanq2bmDxsjfJh/TLnSczT/pD0rKrirbNzKoMEMFGSvjVa6GcwlqDltLi3KzQBsuuXpxpgCHAulxpd7TCz+ARd4w4QDW3/UKtreng4T9z6hDweFjQKVOFVP5obX4xQBYbPsR16fsa6stxL5nIK9h796VKgVbFKh0qFbULKAdESWshrP+Q77Xn4EoLlMs323yFgoy7mrtE2mGF2dk+QRy1IPm1R0xPYJ9UAjXt3zStmtuIoWMj/HZzyN1nj3aEPHhNn0FwWm9gpz/qDv8EetyJocv4ZXamLD+qqpXeexKhtAiRIVhwUo7exaXkTavn/MQFMGOrc0UhKrAmi4ju41uZ+Oq2fNkG/AIIO7YQmVseWxZSv97+mUqHvDaDtwOE1viz9sNSQi1xcMaSQM830pYE54SEhWuHvVIGM3IMyi62A1yw4CuUghlxt1/5LPhHIHfKMGVf5h/tcKA7SIBSetbmTU8YfR5AVdfAU+D7Y6K44OqUhb7IdCOnhRzuEJT/KwsiyTAFc8HUABMP8kDAm+VJnwSywkT3dqdFikS5vQqR16Fmbi3ePXNnVrzoEuMYDruEkNjLRaMi5zhEnLPU5Kqav96AEI52XFD+ZNEW4NkAWJSNaG07ZcKJCxlyBC1C5oSB1PvbKe6/6yXPNRRH0z/uwc0uUwtnBMoPUOo7PCK+LCvMcvJ1Xvk2IyJl2KwcYHF+2lBo2ieE+hVl+t7b23obN7UPnWFmTRhrMY6iidTeA3GfQQ3DmtLSSHQvRMlP2VEB8McwXjXQYGIO2Wx2tcpa4UsvS8JNgkTi5AIDfFEXyK67yXwHxulrtiyRGU3lN2+2BJ5wH9sLO1irIA48xCXIJQY2XrQDRBoYegYxHGySNIj3MZumrmyOEg/DduSH2tU6j9VzkxUioKs9jSytAs+EcEyq6JT5uQHEjhASRSQU1u7FXB9C61o+T8sph6C/tiK4+8fTaObLECQaKnkiLI7AOWg+RqtPushctqwpz5s8ibMOeQY1Jh6iOqKRvZhDQevjws0lyOUyXoAtsFOSAytd/sAUElKVVtI0SFTImLd1qm63RXbejexNjG7az3z0WyHg2SUGkznAcN20U/w0jhSaCpLyFcLWZ7Qunia0nygswOdPK4GH9xVJFkLifNYg4l8wl14n2lgCGj90tTyEJ0asBm+EqFzmRFJn+Yx6AlCvlCNmcygV0mI6AUxBfAPAF2uvJJjjPhodtiQAlSk5CuLMJJ1ftd6yLDPysF5FUBJktqHt7wkv7RtiKXoJXrkeKf71sdt6REepcjcmbtSASEOljhBJ7Ao76dpaaAj4W/acp4eAnwTnBiPfJfz5a6um+6qnGFKTGUd/l9bONKMn7PL310w39ctduO2e2T22+3SbzDR7fw1bvhQY4vaJh+MEgBg2DJvFteERcVZjKgGqFFUF/9K1PQr5v4cJKoibMIx33MUPmQdGUYNo7PpWDt/AkhA2oqoslMq7dLuQ52n6PBM+Xejtp3gXSWtritiBnb6tngEGx/AyepxC//FUHPNX1CTOns9Ae33eUudO0rVuSH7p8iUmY23ZkKDASesg73ib62Oto8FzpKR8u8UlETyajXQHhLwbbAdQNCzEZuRgo0hi4Bh6ccAqLoOsaUR57N4PQIwAX+fYIng/1ZEuGoKFV77PBdpR/tq22X/oX3kUfa8/tlfbsGXlE3IybqSeF5cuRjjNgGILrnp6xrllcjVUiTZwgpmy7Dxgd1axCM0NVGt4/y84sMLKnENXuPZNFCz6NYaK7Z0XfemLuSODXDfSGgGjibp2mwAxyau0yFnF9h4qd3w18SVPxRQQeFmUwAMsmkghpRkaI4jjA2ScseodBJONHmADQmJ9fYKKC4oRH0ibjSSarGmJGlXV/uTEW8L3hwfTmNNZcM0csCVeEURnL138ZjeTiIVxc5ECM5HvKeTw/Kg/B5xMe3g/honGN5uJnc9/QoyMmUm4LVlGz5h9Adjqa7OjrH3ZWOOb2CUj2WAv21RxP1vz4L92sJPaY
signature:
  by: umpire
  key: 9gP8RCdyoOtgRBuKU38niX2TmjtYGX8IKq0OaJhG2F4=
  value: 43JeOPPcXDejsKIsfktfz/0P/9NehbzrHBsXH5ohlj0SOwKYQUeLslYNaXtOp3/Y2EaGEL2NEZP98ZbhYDZIDg==
