format: herald/2
game: hellenes
id: 16ecd926797de2aa33386e3c9e719332
turn: 2
previous: 84e314089794bae0b1a0060a57181f10e3d27d355541182cad790b6e28db62fe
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
  athens: {digest: c6117f59e749893aab1387636dc317cf41dbe8cead5f877d910468fb3fc5a4a5, by_hand: true}
  sparta: {digest: b519f0fca5df9deba4af2f4a6de1f38503f406229608de85864b849d4fe8acd6, by_hand: true}
amendments: {}
dice:
  seeds: {umpire: 39afc7c9b7186b0543022f015952c62a10cf94de278d92ae0a5b9bdbe3342865}
  after: 88693269e25b532efd3ac5d241ccc149bd8e22a1cd865a4341c011d2a6665d72
  words: {}
  next: {umpire: 4d1c848c4ecf45d7457824c9324ecb63f87e4bd2c17539ef4bdc06892de024b7}
  rolls:
    - {sides: 6, value: 1, for: the weather on Athens's voyage to Leucas}
press: []
events:
  - {shown: {athens: {card: 26, purpose: actions}, sparta: {card: 31, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 9, through: [57, 58], to: 48, blocks: 4, by_sea: true, forced: false}}}
  - {moved: {side: sparta, trek: {from: 13, through: [14], to: 19, blocks: 2, by_sea: false, forced: false}}}
  - {fortified: {side: athens, area: 19, blocks: 2}}
  - {siege-laid: {side: sparta, area: 19}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: athens, trek: {from: 26, through: [60, 59], to: 3, blocks: 3, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 11, through: [57], to: 58, blocks: 1, by_sea: true, forced: false}}}
  - {mustered: {side: athens, area: 12, blocks: 1}}
  - {moved: {side: athens, trek: {from: 11, through: [57, 58, 59, 60], to: 23, blocks: 6, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 19, through: [61], to: 60, blocks: 1, by_sea: true, forced: false}}}
  - {storm: {side: athens, to: 23, die: 1, limit: 1}}
  - {siege-laid: {side: athens, area: 3}}
  - {siege-laid: {side: athens, area: 23}}
  - {season: {year: 431, season: early-summer}}
position:
  year: 431
  season: early-summer
  era: war
  prestige: 0
  expedition: false
  favours:
    athens: {zeus: 1}
    sparta: {}
  in-play: [34, 35]
  played: [8, 3, 26, 31]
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
    Cythera:
      holder: sparta
      field: {athens: 3, sparta: 0}
      besieger: athens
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
      field: {athens: 0, sparta: 1}
    Megara:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Athens:
      holder: athens
      field: {athens: 3, sparta: 0}
    Plataea:
      holder: athens
      field: {athens: 2, sparta: 0}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Delphi: {holder: sparta}
    Locris: {holder: sparta}
    Macedon:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Naupactus:
      holder: athens
      field: {athens: 0, sparta: 2}
      inside: 1
      besieger: sparta
    Acarnania:
      holder: athens
      field: {athens: 1, sparta: 0}
    Zacynthus: {holder: athens}
    Leucas:
      holder: sparta
      field: {athens: 6, sparta: 0}
      besieger: athens
    Ambracia:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Corcyra: {holder: athens}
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
    Melos:
      holder: sparta
      field: {athens: 0, sparta: 4}
    Lydia: {holder: sparta}
    Phrygia: {holder: sparta}
    Syracuse: {holder: sparta}
    Gela: {holder: sparta}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana: {holder: athens}
    Segesta: {holder: athens}
    Myrtoan Sea:
      field: {athens: 1, sparta: 0}
    Ionian Sea:
      field: {athens: 1, sparta: 0}
annals:
  events:
    - {turn: 1, event: {city-taken: {side: sparta, area: 38, by: revolt}}}
    - {turn: 2, event: {siege-laid: {side: sparta, area: 19}}}
    - {turn: 2, event: {siege-laid: {side: athens, area: 3}}}
    - {turn: 2, event: {siege-laid: {side: athens, area: 23}}}
  rules:
    athens: {actions: 1, battles: 1, movement: 1, sieges: 2}
    sparta: {actions: 1, battles: 1, movement: 1, sieges: 2}
seats:
  athens: {codes_used: 2}
  sparta: {codes_used: 2}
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
    athens: vc9KtUuk4yhcRqLPXJbG5xqNRxNsRui0YMAwrL8byq9R7zjsqa/LPbnmbXMBkJYfvV0HI9fl703afblge7mvzB0nkSfeJ8k21MBswpvYCasCMAr1DGdm5QyhBgzzRdI/c6psxteeGnWsICb6lU1w3mq85GuCFAo8nzStmsrbqyEaxY5Se9jhEdYfvulDy7F98KjVcEyDdTKQoyW3e9Vnm9VWcyJS3PyCcJJnXxreLaIXVXM7d5MMuZZViH1dCFODOKoDgGZCHja8a62/83E2PgLPy+ORajxWo3lxuBw4FZ3oZU3ahNuhXlwOmdmeTXm7rf7kXQJGqblLSe8Wf8U8cbKf6pnb3+zvQ7/EF62KSazxN+rtJQRxXGyX53+plRn5gJaSwzum7zG2Q/sHGJkS3IG4eOGEh7IErKGXjlzSgjbPB6bAEKL+iWLsvAcrscF8N1jPF2doAnUPCArDyEZ/U3eIo89SzlCXEoAFczj82PrqDPcNKEizc+VimSL1/FRQos88eflMRqghf3v8Ev20nF/BP6nOO9bxzSUDrMsgW7qdWrupwI1O2QMsqwV7gGH4n9XM0XYUDOm+/bm/jNJqpZuuzbHU8YX8wtKj/nUrwPdiL0Nc+vqZem/OaZ+xXB7Rf3jP9IsKxBqqed9fYaECQK7VQ4GmzI2qHFDp6yiVH5uwZdFU+CGqyymk3vLryAeA8DX9IgQ+W6e490IQPylsnxuswNgyJg9Erz1odhycmEatIX5lAHqQpTLPGVpp9V9pTXV/9S8VFnBDEK7pxj4GsoL/rm4jpKcPlH5dIIQbPl7bhf1A5orV9mM8fB4ML22i4UNepKLrVhsFLeKK9Db9CNYeRvnTj7Mkpa2gIBaaqDUPvIlgUO5r235SFeVQjGNVuqPbQg4hzlf+RoIH+JDcKq0kKNCvi5seoXeIX+HDr+N+ztJBafGkY2cv45tQ6l+2SfN9cMSUxsurmM9wz0NYBt8zc6enS7aAZxA8AiVttormAhd6OtN8NtyfphRBdojZu1P+7f/iWBDyO9oP1rgGEmDsL0pRatsKWsHTew6KsGF4yDVgmtOTR40Gt+yBZzsf+KprGef4fVZT/q+n4I8EMONq2PmDTKrP3CQUn916xfzTxI/gmwt6gK7Gug9CND+Qs4r/e/LzUXVyONr5lFBdIehar6SPSeaLjnBfs71bXhXyuNx5FfDJLM2Xk8gN7utquIFHDHtxQTgj20uZnkjN1E0rISE8ENJYqSVMzmRDIm2hil0z6VjAK6HbHvRI79b1Yt95XiOxRNbteYlFdoHp5ahUgE3wpxLAtOZ18gLvziDTxd1qRWtANYoPy2MxJzOeV5RrIEVguqrHCykOhMJBcGvVt2qUCPsc6xBA5m6IdLYuochsDZ4cSg7ShebA75h1iLaIfFy8Sh2I3kF/bc7G4XGwe8cf0dtF6ouS7ONgr2TdsfRDojqDeZCDUEEzFX57zGcADELE0W03B+ZfARI6zSV64F2UrSl5KXwibtpSzdLj6sEI2sshpG8afBKxj+KS0H8wd75kDAmhUMkb3VbpZAVctrTFClAbnhwWUSx5StOh4VmNHXAhpTmpsVhWlsY2bWgMWqdBSuJTVFjstRt+1CZMiQmAZV75IpKQNMnTtPBX/88mo57C7OD7I3H6McRPR0W9e9BQ7PL+8VPsAHGlkHtpTy1ZUwZNJn5u4Wf+zkZ1koxcHD9CKZqaluxWxCeXx/KfQytCiAydVm4MJ+WYw755e0cLLruW1VVipxdIexGO0EKH4zX+Lio7Figw3bpZjm6BgQsc9zTdHrm0FEwK6HAiaMMG5Stp6hYd3yhqtrDZZOrB5CmnnZSMAxUr6hyAH1+VEgoxTQqObfOG4RqPqbGQPAAUUc3VaSWdmNvkESdMa+Ph8v8y29xRFFEi8srYlXLL4ySY1aoKNgzCzBUYhZ+RAyFR3LMr/egv+3PcjUDATHDrdpll4xoO2gRLBF0sfGKElzBt5hhzNY6pbSh+f6pgTBQatBdI8wosUFBx9yk0zuVgf/pk5riedzBZZV1f2s7ghepCUqLRkPJ3QOWwePv3DU4Etxl3KQ+p7cEnrUZSxyJi8t3iTXQ1U4ZvEs8IDZYK3F5gQYxh4abQyrRiKNVugJa/KTC/8bNSOuiPKuf/f9EWU6NZJTQ0scINzh/9MtfFHiPPUwsc/6FXQ5qAJOYvb+FBE1US34yiO9a4g2d59aGuuariqRYa+lqmR9LifOlV1D5WuhI6mMGmKR5gXLuMSXSd2NJpWpHT4+uyxrwmzWkiBfuP4c/90JROyKcUzbvGh/55iiKBjo7vTfYm99CLzvDjevU+gE4aZ3EbKnui/QggguQ3AK4v8+Edp1MosgXwp+3ni167cXvbgA0kHoalP1IDL9sqxEAZUwW46W3jNZrdB7QzUesqZhD3/5UK1Fj4Bzg7h6n2ZLt4zY4DMxMH7mqozYUiMcA9Gz+KOOYCDU2sS8H7/a1uHq8Cb8uj+KwJmhJXttmYd0wEG2Za5A4HXBLV9goq4VCxp3dMl31tUAxc+D4lcAzli35rKShgER3pQOIai22yClKI6sDX4F0S7y+pEGR8xFS//Au9oQjJHg33N+iMpMFEtOlr+nf1Q2iqH+oNiiDWbNO+NdrWjt3BMpj4y3A0GeW1YZ4PrC0J2U9MjYnkNzYNaAdlOO5gZ0cTyr9PVIyEv+aBx+HL+86g8fuPQUvJZGnOR/CeY/PmsLILl/69CG9FkvfhMs1M7SLSZZYGGVkuYHiWT3L/kbuYROe+MklE3r/+aom+V+MYz7pHNXiAImT4RFOqFerT4ra48+/sp9HrD+Xg40nfDQ7AJWcDP9HPIEJcNRTtWe4WTzJf16MZqHD9AvdJCJCgKEBPMVDLhS9LIW+DEy9BIpd93/3t2eY5XZHrNWmR++nI4Kfmr71xg7M8RVbw/pqyWc5BAWS7Q6OSDhjREXDkMaS8AeZT+dQnbib+zjCvmduGcim+bx9eboDoJt8gJKr6Kkusm5Zgdnv481P2PNwUYeZbvX9zWcGhUYjge72MlKxJQqot+x0LnhGGho4idBie0FmGqabTvG5QKQjUoRPP3oBNhfKn4m2znJPqixJWl9Aj+judaxrGft+hZwaUpGqhMn2RvdH/9F71KKHwrNZd3ZGN+sBIjmxTa2wMMJYYXLuR0iwwDQY7PSjbdNeCO8EkhsD4s/x068G4egOvjehk/YPyqW9Ue2yEzOAQY24KHJ6DXUVlGj/3Si6TKcsxI+0z0jW6zLSmQUSfT4UORntNAX48CL/Zn+t5ERm1hZ6WwYPMwuOt0fNApvDj+kpiYWOBKcLODmfsGl27N7aiPy7nIIqK2gFxNQbhneKxY+J39/IffgpkNMkbuPAZ54+SS372in347dmaa5WKITUxUErWfgr9nFmXg4mWQlYqRzyhNCJrCCWdGu/U0S7ZrxGgGA6PUJdc+0i9XorF1odCO5dfNjGn4luG7n3Qnf5Cv71MsFU7PiBp9Cp7Jw+XVJ+QF5NDOSvqoIrRWLjcw0lB5DbPyZ3OovvunMIuuaqM3chBMgGQ+jA2zdkHoufwCl2yCDw94xJPB4AdCRCd3fN2uThGp5yEFQc+dlfQ1l6i9aJOD2/pW/ffhWJGs7wcxsl6+fOJbRikKipDx1HFFcHNhqGq0YgmROo7F1IcbXxEHCdMghwdTe8zgjo1w13C7HDl1/y9RfzlAHLje/8T1WV+wgtkuy4QD4vCQP8PzzFBVRMD607L0Y3QCjIVKamc6oltsgLoAoYgK5oDKVRPM3aWujw04XRa7Ai2fWs9CQV0Y+YwzmXbC1zflwonM02eV4fXmAIe+JqVviObiEQLLFt+yJitUBxkg2U8J5Na92J8eRacxKNoruReuZ5GessyDquD08KA+4kfOqVGpvOxxRC5MfQjJby+th0O6df7SflqnE0ampeioBH8QvRr2xz1ARsO/xhBvFs3h37MS8VaZOTetJzlOPa9S3/LC7s1QoziY6nMha737WSzayksB+DqOk+zYJJhj/nrOIoiJ9RYUq7uzI+h6iAT/qSyKuawPU/vPJTCA9YViXNG3a/012X3bfI1UA8Kw17isMXMic1JRDvHh/UQKQuz1uq1pCKfhJLPdEfOW5zuBOZd6mxrAN0d1O7LwZRJ41wzDFRz+AbTXKYnCjwsAjMrvyokqu0G44pDstoklIwrSCWVIMBjpwv+VUZ++bwXhxJKpRAd7RKgc0505lDRwT8NBpPCKWdhefISGcxgo5iTDSK+DTS6GLVm3uaF9Cj5IE5gwW6fgTPHvbhphO6KhOMIRpemrn0dEvzaAjXD6mZjQTebNTjhXh0G2TVJSiHqQctgjcLtAf5otOmP8PiwedHpndqLug9uncf0IJsPqzsAZf8wBUVfEliOYOD7vXvlwDXnzkT+ZDWiI+valAtmdpzenwclFcFAxw+Sq8YZ3fR1WJGLJJbEHqL9jaMu3uM3fwDjTzU0pshrvxFtAzxzCsyGsUILOB8YbROHxbbhHspyP7Zl9EcbE2jyHy0gUUqtPmCNfRJuvqKRhfrfv59LIO7AvQQ3xjNFkD8tjh/ZpzYrxFi3x4jXukiX3jPZ2xiiAX0K6KTpvHRyUpw/UlBOoAocnT0zr9ZN8sWYxKwpanfwU2/05WwIrahNhkSb8rRaDRs0RWW6T1uPy/2+H077xghNDe4RXapiBFtajP6nXFdTqcRP7hggwibZ0w+TOkxLXpHiQG3vF2Xd1hhmUfkNTnQWMah9BfkY1gB7vxFaw+IX4GpinohzE8OU+bgiUDv0fSFPg4DYxNdMiELyzW0LTGzKIEVNyDp5CobmoE79GNgq6PWAQlf5u9wUGkz/QGBievde96rPv1QpAtgHd+i8VJT90C0B3wnC/HxXxPJsAJMIaOWOc9Kx5WJqfUr/uc2saZZSeBwEU9xyHp1XRzWOWETQXaj+mzTgHw/j1H12ugMVFMPjl7XzJmZDo1oG+IEvZc5hDnsQtZIEQe0gDE+mEQSk6WRZWPiaAD5q4dbc+0d25p6tOzcCIPZtSfn8z3hdPONNFzENkfEmzSHYCgItV8WIhlMCWBe8/8QRro9TuGa6lQOA3udSOtKEP8uVzclLUMiKbksD3nQ5aXJBeTl2l0wZ33ZLGMNpY5zhHQHstwuVtJg4eshBDlsxjEmsAGzMzveJHUP/Fn57e0QGH71wjrVZomtA+x5vplikmqBKIVfR5N1t5aPbiJDWjsTMxiM9rrA4xRATsffAhy2DurC/pbctF3NWdHF5i67fdRHHOoP1kmNm0gkcCJqaAq2BWTdlUVkbruHGyQ5uGV7g+J2soPb3U8MwGk5lbhXrMAWHdUDClEc1k9D9LfTcihoBuKqcYv15K+ggwHT/fqSChATiPqqUlDEHtf29BCWVnu7ak9Tsa/JA/4tZbAo4d6PzdZ2n58G9o3srCSVWXrAh+ZKUXEHJ9di1EvT5bgYyuUQnrQmZVYE2dKuSmWnJYfqFgVpm5dEWVcoYujCwCiYXeya6iz19hYUU0zeoaU7JvcnPTECLucKF0u9dBK8iOhpelhmeYrIaWfrtiEy0AQVqfIwY1j1Jak4WBjT6tLBBzGVeZ7aThzrsGKQ4CbEI0hLDMZkWkaG4obpk5aOK3mXSDzdZ86HlLnQIT1yQr9hvmgYLAKaEPwKpacnQr/hZTsTkO6dx9sJuSUhLd5lYNndPzI3nRiym6BlNRM7T3vWTHfzRFcgoJM17o7j0mGNPGIz2Y97VhXG0+C/7mc6DMln4ALvUJgTS5YzQC/yrUAp8n6kgV2tLxhmjNUNTlTjP2JS8njl/aADwAD+Lju9AZUh17KAbBpBCh2ZaX2rEpMn8hMizF+AoHZbBmFpGgsVnT9zz9YWbxLpAqrPu3oDkT5gQcM6uNZV5m+ESpbX57dzt+vUcgGddJbMeLHA9zKAG8x5oWkNe/ORkN6SgyUrsnsxI/B+Tlw+jDXwX+Oys2f7lEXYBvFu/e5GswaeAO2anKfoWw2GMwLD1CfLd0WnTY7lHbFMLObffBNWgrfIfyeQwTf3a1Kz/YkPzVz5g14h7RTWK9XT8UZwFr/0S1wHYKHle2qxxNtdrDvK8yWANr6jSy51xeeGzwcJrPxUju9RW00TWcq8kMcL4kHqKumkzVFSUlhd/cBuCjp42rTmDJlKyPdvNOQycahF4Ctt2R1xeDdOXtNl34eF1/g+1FSOuj+gIIAM2NHkDhAY2HBBu8MwTzybGGiLrru7baz9wOzZDn9q72kGe2HeRfTpt2ZCIRni8ACUqwPEGebyZeZuETdVUoOotbqwSEHYtKZNcwr2xtHw+xVHpXuBltOFOUzX8TokCI+nkIWfqvYfCGEjqNXWg31bqEqEzLl1cHvn6QOIdyfGuRIQzYE0EWHFk/cnUqokqZHmVgdtGLloso/oPrHlkUzRPJf3XJlcXFfIdDBjIqppZO0c6hm9LYhZBJum4/XUGw62s/XmUnUyTUr6OF4obziltwBWhGMisXuUrXdHp1I3osZEjo3P8O83Rrv4Cp0ucyrgpuVPQhgRGxv5BaOpH4721zXpE/aHEe4hiUa0odMPtx0FeBZWvZT5YJ5TotiUkF/19AcS3IFYTsDOUu0Th1DjkNZeXM3Pp6UUmqO9LEcSl1ik2dNqmq34H2f5305CcXDUPbV6TyNTyyMZzt2siqeT5RFLbk2oC9OBIaXG89NtN68QA0pQxDPUOAMs732KlZ/7vSDuKSefL0RpDZjzlUHoKPyHqrm+qXlLDw7FEBFevzXp5llTyp50MtqHVM9b55Ywk+wfSzlOr52HtjGFtlMwtN/S5zKNZqwddoCr9Ei+kg8KQ9IWOiY3hPhH2q9CfEPNoCkSc1GP+l60R53qfcSWKQz0PSu5tqrV+jX/LZjOtYbXI5T9tXNs7cmGzleRmprl8jl47tt9/xo2DVF5I9NquiUCYE68o7mg94/wzThqSTRHURuvLQy+alIKQGO3ZBQlxXn/z5+NkAp8Rb7p3G7ZUwVKqm1ZcThQx2csi/ERBvvEC8ra7dKWRzqUQn5J8o/QMFm3/LFBybTnf6HEzWEiovOTVkp6VIUMwbqIcdb/OVDWOhxuHKqdBFi39qvGgBXq2cPNkqqd7UnY+x1OSUhtGh0lnqW9pXY3CWnA99SJ9LT3q18/Z6+KwsQhUTc7mMnCfEkFHBn8dySMkNv47MEEaCjugwMNcbMsxzEh3egfU4H5kVRK+9e5LynE4P2u9FEkK+51YqXvG5J3xy67QXA5KxSaaM/vf0JqnfGf6uNvJnSzTiKJN9O5PD9Rzb78m4Hhb10U+TCscLM+QRY8EFYLrDN5WWXSMhF0BqUKj1/RskEj0ofEvm2L33itxCI8FOSkGIdz8tCvqHNmXAkQPw/2Kg3XricyXO9UMhMic6Jv+Xu0jT/604aAOYEOAae5xzNXtFLIGr1hKdgtVamVZobwnUKCA9b+9XR/jSjiKFuNp9Is0KpNbVLl2GbMdw1XK0uT66XRYkwjsWUcBCnCQv0SUgQoc5x4ITLMeTlz5MuisIETBEaP3tH6NBHCQbde1ScqYlPCvtheKa87jUnKfGMv+uc3Q3bDJg6a7ko8wkKdaPb7xkUx/cwTCUzbEA8xreOycSGkYihxk5QdFkMNOvYYS5aLmspGdv+pnghJQSEowf25GeqImNtGRhuTxjPghyTtFAQwEoZYWuEkvJ34q2YoOMdOMjkO1YkQK06OleLGNLLfGtn+lYNhgbt0grTJlbV70TBNknwhBX3pB53h57E1V1Cwh90p3ZNVJKK+Culu+gJGql4jCwxXw36fJbtV3xy3Mli72XCZOthjhzNMKIvWCLBnXDnDpYBAq/JSt6LpLd5A1I/NIoPkkAAv9Rl6VU5Jm8BG7tDl7QtQRV3auusJRDVBa67N+VS/nZKFXZYNBCYKPPJhW+KdKYQKYVQy8q3sC4XovyCCCA3ejk4IY8UfEXU0k7bgk60LgHsj/z8OWeFBrXsMOmgR6ljdasmoYtm89M3UxwqlR1to/cOUc8bGzvxzny6Uou1Q3Rq63XUD4lgmZzj4dDv6XmxgL6vGPWMXvu5YiuJJr9c7L+/zlWD7ADDVvKFICPa1ChHqvbA132n/ekphIVN8lnMfWK7iKbqwlm0jRM3yHf4iuIS3VLUg2UMzvtFDyPAC2PIA0Rvps5zoasX1m0WCJ+krHPaI/+3cA4I1nclWuY+2i0tBlwFUdyfoD1waQUu6nF49muP0o5Wq7bP0Swu1plp0EWkCQ/mf6dqM+B9UWHPYsWXPDVNCoQx2Ne//DBUMrW9PALBtk2vvJOnFerZUjVaEWaH70XS9dPUa+897JN9sR1aplV1vAU5pR9yWDL2CzVtuTyTf8l19IDrDCCnyASzly+3ToGdTnU+j67mwzxoof+GWg57CLE1BswbIgHhGHBC+axFKazpYlgs9o7MiYPuggW8MO/7Pajvc4hmgJ+YWU8lHUGJl0x9lPe71g56ZHTiCatfRtQOPLUS7KqKplS7YRP5/UwyNjbN2tTnS8ItyPwnnEZpqvnHRo+QMzQYrLd0xjPsMypItyJ8ox4tFKzQhvll6j0LDy/tsWLW6MNKxb7cvBDx+DA721m0Pvk82yCU7BhstwZpRmaNBzetSVnl7xH75NjNETbZ1OBq1uS2ZckvncyOGBf71E2buJGhsCadWoM+qiXteAHov5xirDFzOnqbzfcwA5P4FzYog410KjpHm2yELlFWgWRF742nvjLbxR31ZrgIRN8OnLitNATwVjEXeX22oWy4nymTUveKfibjSFH51lh1Cmo7Pygvbq1xFrHvV7xpB/GvgCTIFYv6tyryITpkEQslVTi0JyZoqaUCgKNlteNpbDYWJhK6IenBNXHmRMzIICIF9U1i0DZY2jRkXQqBgpNYgw1xFffS+TnVLY2yuATnlqpL74eSjaTMF2hAs5jvpbF5moZDGS9UhQWhJRHImfP8KNIuCVOgvT6BHLAiWfCTAfEJWbql8tf3xsXZ6pj2Fiu6OLE7j0DUTc6/jd+c3OWEwJccpDFFcH2kxpKldiJG8aE/LnS3tJeQFCGdWBjRsn4xoxzf9gk7YeNPTlSb348wOmWwE5fPvo09WbFQ9qwg7IvjXNGAI8vH4f+n6JiPQW/EroE3rld5WlYfpQ4zvucYtsZlvBOrrtLs8AGBTsjDAgkTsGrBWQOyVBeyBxD6v5WtmoXri7jSSz0M64hVPRuE3bMTY32DVJRcTTr/im80hiJIRrGXOkvSaLlSR7uwojQx/UgUUcZ8fjSEBPoS+foxR5wjTBuZAVEhPmszSVsPL/K1aeba7fIl/iMjmfhfeLvJBm42E7lTrl46elVLAyHVzZp9ByTUh+baQ6yux7QEFjHdiEXnSRzz/vWqSCMV9isJtZXbA30lq7+cwHv35amKa+R9CGpcHGhaSNCJ9lWaze7EqSummjfCN07QRcrQ2kLWexl1XZ0AYmQyFfMUI/8GsYtO6ozI6Pp8QhSc77RF1QXkstgYxRcb9+B3mPAi/jf6K0NmVY8s8qFRDvJaQGuCzaa1G1wmJKuis0C9rSupNqD+pY++iMYIEP5O1rm6vg/mKaxuJl0s9lnXFGELR17MfvDYTIImn5SIUZ7lUk+W3q1qAm1XUMG+uRDRWws7Dq7DMVPpj+XnGDSrId8B9IwBs9R18GhP0mm8ALFbD25PoXwkO5jRvF6mnL+NSjYOyrCYdkMZlZqzx6x5xQ+o2axXjLE3AzM1ficB0h6IqgXerAxfeVlir2WB/q/4nlf4yulkz5DvAXRLSGWTi4zYTEcZsQ7VHi/ztGK5/6l+IDSwRO9Dg2VYMukBbfUU8CJJXun5pzRaialS+jt2/BzwL5qN9D5cYVeqkxW1zE7WkI1ld3JAHdQod3u1JV+Eb16AckilMSWRr9rTjF9XsrsvNypqeLkzM6sdLmWKBZqR36u94OVqYj2SjdNZZUeAJM9mazQEPIs5dQFUyei4teK3EtLxenxXLF+76rLgcuXHD2OrYnoa2Wl1sbjzdqXT9znHOlVWH91i7z3bQr18GJvEaloliRBOg7GtEhrxDcx94DN0VRbsAsXds8r4gDwsI64a5qQpQyPJEiYXRe4O1ix8AIVT9TNb1ES+Hza832OL8/FVrRcd1TWiWv+uRJkAypoaziD7oDfcmXERaQiWDsnD1i4Skh3neh6bDg9Oda/6kWteyn+amUzpdZhhHrf2cvkHElTjMz8KrKPidixfYH+Uz2ciTAiszy0OF9byT1uNBjawz9pW/qcvHsQb+c/GBziZPri21K+zwyO9wR2pGRZN2itApYg3Y3E/kWytVzGjzXjOBn2qbtPQT6CeiOhazJcfZ8nOFHGosb0n5JfBDQD45KXBJ9+nqIHdQgeLgwdoS0c8rhlpySAe3A2FUm6hSVXTUXBtnVwfofFlZAuNh/uNIQ7TfXw+InVZimGkxwUP4uLW2ErzOF1WKhwVDCn3SDjJdYZ8iz/qf0+h3oWgiTRveW29Lc5e3wWVffJUD3al9FrxRYvqE6cxnL501MxeEEmbWC55hk5AjVZdKuNepN9j20PkQ+d1nnVQ5Hix+Nwp4DlyxZ7XTIpD9gc2HUCxRyR0VvF3lQ4OlII3iZ8mN5diJIc46svaFxcnmyqdAx1GiF7+uOeG9VTlEHoOjnTDKE8enAJKgIWnrniu5ge5Hh/Hy3fhZt1yTwiYWwbiLFHpyqXraNVdeURsihoy2P9At9TYrFlzYyt/hoO6MomquSSu0K1+zjVn/kAhGFbJrVydCN2NjRDCy3aq85/V/1Ey5eg0qf5VT4wi9frIsiDwut3+DGXpwfYTKpohXd+z0wQtDISSmVhcLgjQOocEMziBEjY686VRUCZah5aY7TcZA+RWmMfpUEpKFdvf8GA74DrKmq3mz0eRh6DXagqEyBMwJilAO3
    sparta: Ey8fGl5YqTFeHqQRVOK2AqFlA01GNvqfPZn+7sg5y7LTABV0Enz5xpCI1qOcZxYGcz+aMQw0MA0biWqWd9Jp4cMKUtmcGIUYbVPqfb1q2S16aBpI5orJUZmPhPdp9JrRQ9h1C0GCdT9pVkQ4BJztaiWrKT9nfmh0lzZ9qoqNyS4odkAQ2rs3yoGWyox7P778NLIcZiISHKOb89UTID6Optsk8wUcl5YNeVx05pBB+EqdL4/+T35KvIfq7eKFBiikSWbrHKKjl1/qjjVH2PIJuxDwwJUqxxJob84MbAYoDeE1fqTnz2KYFBAZse1/ZEn3wSzge3iinuoO3T9aftyEJRwrSCGouGzHbP8IJZ0zQtTmuxplVBgHmJ8H8EhAxtDK9g9ptpMO7/CUkZKW6X9nl5N2CPcsd74HLZwC5XcUKCfK2vGkZsXVZ3zMh0/b5D6WB47O7TqtyVcuGYMlnTK1hVG06Sn2deqqRRI+UHVla4LBXSDzp7xqwhw5Rc5yCs6Zq++csKPJ9r57rVxGzbsh97zz1PVza8LDiCx+wDjcdXgCeh2vGRLUeWqXCsgYLUVpxH896GRWAYGN36CYUoqguDOmUMOUNHMmw+rN/ArzfJzC04/T8ZThNcgS/ZksdPI7E4rwMtrw4h7fK1EPnVQACqokSs2f6yc7NUy9kSrd5XfLxHrYY8n+GHQU0wcEzyBT3T3OWPA5XeGAc5SypV/JlEzMYnExMPWRh0MJG4hxkrvNEwYWTo0EaVs0iQv/iIbtRpShqFIYx62EaIci6fxiem/oZ81/NlVuwe9S5Uyeh9r9W/igjJcoysTIe0u3GEdk/PR1Wo/4MAoyf6rr7+xC6N0mZenhSWVVsmcgdRIHI3SZ4bMgZXsPfPdfkBMxEwiadzBIgCqlfpSyq9OeuNWmQtM59x43bW1aA9MtkBhugoJoxchb7i44VFfzvmj0OWf3/djSb197O6ZUx3p+1lr6A9ADTUS305iRCrkLfBpZiabRSVZ/2xA8vFWaN4AqNz3n8MTrwg8ZyV7YuuC595qdwHan6/zRlPrCks9j1J/M6XMlwddmozPIDPT9+MgNswb7N4mgFqAajsTPa35jplsB0tdAKF/h8c88CjwJuFPgZG+ZlPJLmeevLq6Vt4ItYW/kmcNuyGZxdGDO9DKSm7mt2e7OkQxDU9C6gq3rFmSRrvMRwo/CiKJcqUMDTM9Bp0FBBZ5EfPCZwc5cO5oohMN4cTVbEMqyplmw5Zi0G4gG8hXICIxkkHC7oO+Tzy/tNRpPwG0qvD4wikFPRjtBgQg2eo9YF9i0cTpUcN1v9EhcvEgVeniD0AQ1ew+KNNlBJBl1ikBTffm40JZaQxM7LEzf6MG1bLetdQ4wOCxyge+0leqQ9YmIYrq6PrKNyFXNvYQVgdqRdEMTDmGf7DUI38FQLoaor7DdhRBBXN9Psry7hJkeUrRih+avqDlgm1qvxjGKhJpoBUt8OHGQmRjmJwTYOQPNyB2ubPUN14wO8VmZyixYBdtiDSac6+dbP5aYV5Jr6lC0wtqKfZYVERSh9LI5/xo/L/hfo8jhehnZQln0Kzs/99+KYLI7ekhFmzeRO9HjowrgOaQtTdHR0FxFbiOjyvpQxPZtd7s3rG7vqZzsk+Nhf2BtiivSKgHIBXsHSCFJdzISyk4kNgQIq/ZjwqHXEy+IO+iYVWJ3x/ICJoy0VRIP7J9T+NBjzs9VEc93xHplR1hINBO0Tr4CyhSYb+dRwoGGZD7qgBwX7xvgq7yq63BkOeiDF58jLKU6PRuOmfb1xKBH/VuhrHKo7WkK+o9Zc23g1NWg1KvFk4a8zv3hV4nPxgWsx/NpEB8Xh0nQi/my7+hFOwP0INQvR1Na7ycOEE2Rw9Pq150EAXGbYxJZ4BW/uPPIoWUfa8qP3w8vC6W3JxJWvjbYxm9zP6Ow/6P0pHrf+MM4rdP9Jd0OFhG6DtoBdEx35DybybHfdo7cd6p1SoSumEptGa+LxOtBga4xURgKtjq3ZOs3OjApECieDMGNF9/REbtUgKTeJLbrQ9NWOIRK+FUhqJ2rjZsJ5qeq3ybH9mY2ttYwn2kd7Vg1yVouVx3EeGUxgO/4drM0zdbn7wXNRHiFXbOCh4q9VevnNbZW/ogabByq9FgRbb3OWPAhaL2htvRZXtoGd8H447zBIGlkUBp0X62v7oLvonSyDXXLUwdhGZol5DsO/HsO02PYuYGMh1NeXwEDDPjhjorvjJZyonpaeuVCHyaEdJ73XD/Wfc4UWOfGdz7ZkQyqby5ji9pFC7jOJzkuFX6tA16STYa9TFZmewOz3zCkjPSopFiXoavIcKyLMH2BYgd2YqwFDCdSWDT86KW+WAdSPJ7Fx9kLJr4fXX9G2NConVouuxRmykMhoT7mqO/AZqehP+cu0WE/g1+/A8Esa3mGrClYI8h/q6uMRj3clq0rDHVXHsc3MGAzfQsOq5SA2VElMEFXzdY2bvcd4/tUwGRkLi+Nq2c57nvlldK3mwg4W9D4TFEwLIU9NSt85XxvEqCgRnATEAKWQ6kJrjh63jYf+Zx/dtsd2bwPOwBQUTCze4WTyHQAc3WVo00Vpgrp9dfIMl5ygjuHmVFVac/qaVTEdtosenM1wTg3YTK/eshzCsPW+ZEFM9ACMMLPB978mp7pCaLgL8lexiz/X4cgP+dZVRn7ft5/B8hrUYjHsP0l58FJCi64L42izsIWvkjdcreUajcff5W7OFxPYRrr0WqhH07vRJBkNCZHRT7p/CgPedEdg4NhCzwnrjl6Rcxcr23yd7We15oTuQmgHi64OwWDnbgJHNTS27JApdJwuH0F6/KtVtOU9KhiymLFEu3SE1YNQuMeRasosC1LOowiEoy9IVx4twJiNgEshcyxveFty5m/kNf7Cxpc9hoV8LiI2Hz23N1+v/HTqviAKXefqEZ1h+PMYv4gi7NpSatbR1tY0BJltu2QGxsJ+CYADb52RI5Y06yrxsIajClwc5cCIHRXIM9sIZHcatqgd8442cX81aY95WFsN+7fEReEH5h9SzT4KBCZrqaPutzNJU1EDjYP+Wb0x9HDCwlVuCjTLDwPcz8FF9Ysq2f2PoEbvyltFYOaauqw1hhsJ926Vij6QJF5DTwTeuGb7aFCM/FkqEtMahOeDA3Snu+HMf6btOWIUefk3zAr9UWIwGj9gPo2yuQWNfXP2ms7p3jbO7OPJnPYo54c5Vs+ydjGoiEH01Yjfr21auw22sLuPWdHIsERJ0yhaXRr7XQV7vtqa2gcl35R9xC2yjWQ8HWJA0jVrz7lGYNfZQhjAZazi7F5tvl7IPsgbokUY3/XRcstFvH01GHFODmYeyKI0lXDDxITcOZmlaFsHTQg1RBPilMo0kzWeVYgfKy43dKopEaO4wo5aKj8Rb34hoyP4qlpgF6KtmDUuER9wFiqQRAnMsLkoGPLGqwRXe65E+dfkIW6oZvXg9P6LIwsamCcSrYLt4FhTuY7ekUhoaUq4sCh3W9P+P8GcV6fVFpLmVtHV+18j5rSRL6lhdVHLqLCBJzfQNq+9BSev+SyWjFFuheQ54skgJJLQKcBXOOsAlXPxYxYOix5LkFJwz4njJKt1aD9RZMKXwhbsLcKeNeC2qhtlv3QAuUMZvCYjY1LlyPuRfYbBTWlEwoAzLbsZ1lEETbUqEOtso3ttqKZ9dsJVoXhd0Tdy4FiWMXtitah8UqMMfqlbtEBD7MDjFRXMWZbJR0ZaBmu9Q/Vj4DnVs/dlrBJJ5cYAPY7q9vcgu3LKYq9GWV96aLgtm/GQ87lOkUl5Rwes2tLUmsJQbEMdj/XRdt2QXkzFP3Rb+o94UjJTuW7/m4fa0pCdXwkonT9Th4VdhKLE8Kmrz8xNC5jggi155ViNPGr5W0tlZ85bDdbpECqvjBZiSTpjNI15zIGHDgKWiddkz4XlLZ7qfvcJ1Yh9udX72srKTDajfmpdGExIDw2EeX/cs2NiqMGPrWkJ5N+2IxH/RlikEIdJ+JAXbwmgSn3eDINXH7lzciLWdUhfHQ7qBAcJlEiRcvmu6Y1LWOYZtOUYbQaxxDpEtn4YrydCY0lNVid3OUcDy60+Ja3iL6KaTYqQzDqUAK42ju92BqJvIdqWRRo4zzTKdn18cDtoinQt32VSRooWw9Sr4kyikElm12/pytANYxcUdX6Dy/Gp/xbXUPkgjtbkv1Jwi9cdDfXr3LxtUc5FXRJFEHTOUslHNDbFBK6Xf5+e8xOenxaIpVCS+YJf0b99f2ZP4RTqAybhs4CaXiYVho/6RO/jTMUktyEksu3Q3TbVYBkqR/C1gYY6MzKsFCRWeiiZGhMAMuCaoBEIvRan3KCaJT97UbyTZd3cM7m+MktCYjtl2S3s9tNX4kBAahVk5g/7nlYZPzs4MKpGNjrZcHdxKx3D5mYUEwgBjMPNCTu35fBBpciJj+wYXG9ZJt97GF1EIYwzZ2VBNTcw2WNB3EMiaNBsecwMTqaskbIrwzQiPG9d/N2drl1j7Adm+4XLZI/JK3DfJ3o1EWefv9cRP4LACGqE3f8IpXUazTD7/5pA73qTtaUzAx5sVAZVOekrqJ/V+2IDSYnQ5LqOUrAW6t3VPV6Sn0u+dvX0yXTuafPcW0N0zQk70zsxDbYURGkZsDuL/pTqRzGQ99HVU15+D9CXu30xiaLz5AdO07lDqj02azaAY4bK6LIzv5EAksATpl6Dwm/mcx4eWxYYfik/8rSEtAoXw6y3g/C+JBt6S5FS7Vz8nPojgdnhJs/FT2QFHsHy0AtbK+XivlKrfvC0vjCHay4GWaw2n5pURvmJGCLLVFILH5ivRYq7ex4MHCE17J+A9Qi9Bi96l9dwolrjFrEocLyQSvSYhJGJDQRsrwPIGbQLnlO2QlGm1xNX8F6CUh1CzldGdc5/kb7jhgRKfF3ThNyZSEX/0lszU5xDI2+Lem8EuIxFQ0UfdL+Lyng5K4jRgO2NVDGLUG8n8xvtj4ie1CNswZUtbTlNgcWQZMZ7wTH8wnqHWt3CQaFJirNDieASGWAd38fKcNk9yaY1OmfVYSgJdv/4c39mQ7/DLejcaMaVwwR7VBBpApDNjaLIaTvg2kHRdpMV3F4dwlSY+50UQ3KTWCj9lU5zO+QaXPtRMW89cEn6JbWYIDQbjjOF7RASRmOV0jkmGQ6ztZnhU8mkG+xt9UXdxWvfpbe1i1g4i6b5yW+4OTMdReoNdk+WU0QdjL29FR8aQzYiIn3yIoLkOixApfjp5d+eNvw8trR0IRMLm0MwujaXpjcgILUga9zBr21lizYGZ76Wqorc1rNPYwPwY64OC3FnDD5Q3e8C0eT85AuHGZPtDb3b5PoiugbC3xldTzAbc46FkSLzp2+9C01dUdjdWHxpZnRbB808vacLpJhVTuPz4KrlVZVXZfFKgccvd/3B0IedqRuyNH+RVUTwtCaH5e0E/s/SNOuqtzqfgCLUJxhT1W63zCB1EUXKWpR7giOyDS0RGaAhDuyB1r5Q5KzAPYbYlmyx1s3p5GXgz0G6QXJRmYE8Iyf65hqpa0BMp1XVVtdd0wgYT4qdwQSw+N0j7U+yGvxNR6xzwL3xrXKomahHbifpg06P/BYJ7kmUVrN6zlkl+8hzXP2GFQqb1M2kRDdfEUyVp/JRJ9trlPpEmewEFa/chFf3GhoooIunhQ2kuGGYlsNatyJHkqU97Ib07SfofqJ5/KprOSdZTUF2fkJBwaiWvXxWfAVtF6IP5cXtdMUjanB1rSg3kZk19nQ9NpgrU2xsv2VfesmtD+Iyn0uYp+dwCZaRgjumL7ZjG5sotwTL8cGw7LjfvWfD8Yz3XWH6T/H7Ju2Vz8RWb1+kPX23vxj2wszOjLzqLYyoU4C2+DZPTPo7vyKKPl4snKO+vJZTeThJFuvgQYPwI79vSoFRLaVLzuQ0d7Tt0bUnkBEpvn2Q80krSPPiO7OrNiTII2ILW8W8GxKPxxW5uTYxVGATmPtBpfG2FWvT19ROsjFvMGd28IteUBYFXGchsTgYEGNJHqZJmjjLIDgUi/ieCdDriMUZn9YJ/XZREAo5yJmYVZAtESsSaHFzW9GNsSfIy7TNjeShu3STJfveCAlILZ/PmTctQg71hG8rkGGuRiZdjb04WPfS+DN5VklFcz7hu0O3sDP63mHZEkCyk1uM9LwT8CjN4Fw2PPsfO1qqW/9YeGEfJzT94S3j/i6PENjaEjXyrRCuAYHeEtz62V6rlxL6TYGUtGe6PmodkLMnRtySliKS23A00JI8lAwu5OQ8krPydKj3+Svd4VfCFtd4/0MxX/KgZCOiD9T9HhHuAVce7Ou52ezAJ1PFIu0Vi5xo/bdv5+8jvJEViyBwtsvkODp2Knad4VNsDHgCupJkGiyfsjc0LwWibKbepgNtdIWSuwegFGUPaZKXWNm8DjOFne/0EakFpTBsZgIdW6GJIyMDBaMbozsmiHSkFHXH3RmH+3vLAlRUr9QS2F/5h+PQGqzbU1mLCpfvo5q2aiS5pjQhOHBHL6i8F6YfDpNcKpdOSxJa5x+8wOLDDEenyRYdFDpRNDhpjtX1EV+zGjGTOs3mVKgAcU74bq/6pufR4iQV6nGgf1Gb96445lrEuZQQjLCqFUdr7tePMH0Uvrwox2UDlVfSdjwlMMkbVNZryYSZmP8PGPoJB03ZOVSIatP+fTeWgeOgLPx0fJCLeWQd+Mel/n4PuyXnOon0rPMd13yd1UC4uka9U4aayJvTKHEwZB0Km8mgKm71SPPYG2tuD7WtUBmkdByH5T06ZqjID5O+U8PulXEgFEng7sM1+3iSa3/F41hEL/1O4JH/Ci9nXVRR5wfA+GIC6NySf86ne2O/JEamfICApawI1tT0wPajTfdPZrmi2NNANbMK8UqKQx+x1LRRElIvbtmjs1vDYAV9kEI98skHIphvbfPYZ5wOHvfihN1FbApJ+w0EEEvz5qsgA5TtawrWaEofOd9w6MJmKXW70P46eZE/iJ/8WLS1I2tSOE96qvwXNDNwZ21GrcpT9hgQedV5S2ibo8WGTmG2w7Ev0ZS5asQEY6+ncXcIW4+eypk6TxHljR6xhui91JOQo3X22xkhXLVs9Md2NMHtlrK4dEG6KFdm7swGnBietpiOmwv17NjZ1oBaBTR+y8Kjb7Dk+Y4uaLdoqIbKVMjrFgF275sklSYw3HcEjhWulhi7By/k3ER2sTEx1UbyDYiPKM5aK6j+Dr++yu86I0sfFXTFGKd+b8qHmkbE6smy2v1SBy/zvMwd18fWVhZW46inX3B7/buwBvk/u/MUcPcQmGB0Sot/MWQFzza3fLvw1vs3s8x2/90AYhAhjqtYAVKHK8acR6xxeMjN9xgIuIujlAdi/uUZ3GBfbSQaVuWOh9hD97s3otCJmG7b8iDjAGLUuDN5mTnk6Drzn8HjEPiXjt108vTZTys7LEf+Xq9PidXsboVp7uIVHsWdVOdJXfTGwvgDEiliKyYgPCoVmWp8fQ0kYkvvDfQpGzb7uKwOttOnK5b8yh1j2pCNGXRjBOQJpxfMt0RTzv9iVT9z3wDmxBZ/3mxnyQ2FmALTCMOmoMjA52DJ+RNvJOi/qYWQgvhSPM0J+JrvfJVepGpdBZ8ZFhM4DQrT/U3Yd5awBrnIW06w/qdSMX7vDPFbnriSg/S7e1obT4HlBJ937RlTYnpZe97+QJBauGhwsLQZJmDgQ0nWEiGKKJZx4knUmq5YvTP+MDC9TenM2EmOKNDraSqvRfs3KamcLotPug5WA19QNSN+4eURruYiyiFAiP/R/LLlO00E3+DLoZeJn17wYhBeQcDGjjXOdNbgDMmvaJY4PNqYdbY17Uyv3efEFf34mXxL1umQKZDhLOINJRRBqGJ8QbOEkL6m0eudJFxZYb39fm7msYHqXAtMYSRYZIYw9S0UL6mS217DkZ86nvfcYOPp35VXCj2Vt7D0R0LLdWh5qqiHyvQ3cUrXa4MCOGPTOL5FDsYOCnbaD7EBBb1ihaOSpc51NwTaqLAmybP9EbdYDZJ3ZKLniOhGvNpb5DRxj804htVMXRvIghCv45RD8qEjk26YZUc5fjwxVHvSLGf2UvsMvc3qnGoPbjabBKlXzIitqRxn7uJlIS/WerZHbTP6ZkLQscqrpsgdpwsJ2AzVhsQcHmcDa2Ngc/2Doxgv0aRZp+ubFE7cFUgkPIHReboJTo2JK30/ac9yG8OXYpnGiSOahKhlor6yuyvXf7m9+mNiOgEljjaXDmPLORVSNZNhva4J9JNBnp2k8iMdnHRY7ldaAB/wXMAqj3xcvlnWF/8b45lvA+ESQRjXHYUxUgNI/e1zVqyBelpS/27lye+9rLQK+qpXLCwaZxORc1cPsLmY6exgoA7j39T0VmCajxaY12b2x69DKSeDDRaeu0xOKNA8Yx1ke9FHhUgGr6nXPHAuKynSP8RyesT9DlV6dhDoXZ8TGtNiPXZX5b+wdRchvdR32eI0M+gJbNcYbc+Y7r99Nh93x+q3XO5AsQBmGCn1G7Lz3hBTfu6WVAeMURwEF+gT3pW6wln3yFotmHRc2mjsKZwqSavncKpZBKyxn3eOHRJQrMWQ7ch2WcSlHpLDUv7hOHSM3LYy/iLsmMLC3krNcmYiX+26s5zQUIq4+LmHBJQT0nV2KKsXWhWV3Eg1LZPJSMzf1Ht72F8iJ34RbtA5qEYTO6jumnLw7HGfNmpoNELDTr0GPNBCL5+bPIBpQLQbIBJQQm7IUSOCLmMZsOxf9C6eB+hE5QpkRoopYTn1BJ82EaYZ0klOcZATbNKTbxtmy2/HoDrtRIDlxgzSQRa8JgchqOrkS7uxg4uAYBVGnw9OL6Vk1WLe+sPZrNEnOK5O8SbXPXOw+Xxbs8EqVFGU/Tq9gUCA0hCAtgM+wRW67zH4aK90D1iYJtseUdZ6+QwG1nMgBb67Bgb1QIPAcj/3zUa6qBfeTDayKPeE7Qyk8S8Yr7vF3HrIo66vXkKLSUHqZ2Pk/7AqNChYTDqBIn0bJ5KUCOrNQBexUCxAuFfBNcP6PRx8LK7QQRX5IS6Y6rxn7Y/ZQDEtYma4jl0LNR7YUe2uSQLJdTMi6pK92KgB1Unzf0HMtGwvKMGrHUCfwivW/Nt07eD7ryiq0w9Y/dk4MVqvfyEIyOhSDZgPSN2EoauxAQZKeZEGMDcNDucmQHKuV8y6lMKTRut0cnw7SGSQDpFsxpnhxgMjqCbGD7sKmTq13vvChvg23OUGKh9zNJX/KfHFQ44oTvokd/lWlUyHpwaRXmufrtvWHvgvIomHLx6PI/RaFHhbdkbQNEN2A3ktfkRb4wjPytS37ZEy0Sm2MW+gc9ML8Mz1d3yQoNRdnxfBYvateRa+cxcfJnyjVtlUdvuZfDi8IABL8/Ox5iKI6rjAs4uIks7kU8hYnyWYnX5BUFJjg+qzmQNQl0vNhbW8BFID47MEnf01RhSKlNiSR2DIED2WDYbCJcroTFZv1qctxQvtWMIqfKzN2DlPiujozPLJdYYA3no3K5OwNIhtihrPlWPaifG9mglYtW3vh4/s19gt02x2APIxsTzb+ERKQP8Su3jmjfpH8My+ps0+cfnWRWvpQB1FrZRgMrm5OlT46A3KtMtF4EIawdu5oeDoAAZdgiKLLfSbVOt/KAPp3NV4ULk5e6QVt0qIWaqRO9q7xJ/h1JQ3z6GqPdU3FVXswXQzxe76nZb/L2kPhp83XTM7ugViLEQZWqdlUD3JLpw2BWXMHhzYKNEMV1rY5J4JP4d4CfjO+RWzhnwXe405mAJ59gB2Ms12HuktqXVv7+T+cVJ2ZDuLJFPNVTu7b3HpFd5wmqE7sLQZrHodQMD4fYLWEukGDyj1yRzOAecfxGLcYgzWz1P6r0y6iN3frMWzybCHrFyIw2IccVHXhe9WbDLkJJN93MWdecYe2LbTRejKtklixDSgQDvN2bAezAll6gpBpvDM7/UCT/MOAq8tFjxvuTtoIFrLigm8uNxdG8UCAhaqYY/DehM70sKHoCL7w9+Kooxl3ya9LSzJHouiddVQ5A0fbZRdZxKCZ1xT7wyt/n+cYqIUZONaMZfzVPbC5mLZ9/mGkPkwchnt5R0xxTJXq7IWr/W84EsXmuinDpu/7NbYPkPXvkR7GutQV9EkIGK1qKSnY9FFY959Iu9yQ0O3XHuPMIvX4LtgItA8BD4fJCqd1MzIs532U6mi0bRI9iKKW3DHviLlTJj1hF7TCsIYTD5r/nhrAsO8E4wTrnu6p/3rXqcq8iwAOAgE2FJUlk1Un1y7X6HNrdykUiyU4eh9igzuI2XL0r7tDtNKGUZD/PQcGTt9zzxca1E4nbe7IfkVbsutK4X6kkF+XPhDSkncX0msXqfMbOqgLJZLoQ3RqrJ6fHKCUdXiyEtiQO8lGB1+HeX2aqd1IPFokIXKIB2Uw4Xj6+YKAt1UQUQnTkXzuiUMZlUd1JRc2tYnMm4dG6yZ3m6WxZw5Yr5/3czxC78lq5LxgMcTro9wusp00OFTOPvtDOOpPE9uD/9QU98PcmfT33VO90Ix9+iNumMqxlK0cdaBKYOSG6YAVuqF5IyJJyNcApUzanaS1V8JnnUC92purqohVaHNp0mGUyU59ylalJNbME41KMT6r5OEx33fmlp4iCYULG8uGbnM7SGqv4C5yRFxRbaVZDkoho60A4sAxg0wX17ckWLJALlmjY05ckptQSank8Qdg31T/wQ0hDyBQUI6f7B0RBZV0JKLL1HC/evzUgcYV2zSqkgDFLy+wJz5obs36DkSZUfyaDx1fdAq6B6AUMRylWCrbZXbikJDAcJAz77PiNDwLN9oW7/UlnZVIGOTGkaQSusgDKiNgTleZsSJss9pSslPPzO014kBS6g3bH2+zHOiB3quDfLWvQg7YJgTqRaicDUYd1m6u9sPOk0FzPDayCJafWrc01NoEBkabPJVyys
  orders:
    athens: iyUNDzAnirjEUmlzg94RBluIIydmq8sPViC9VXVWUtBvsK7lbId2hN6dLeEBAjt4QyHic1t1LvS/GKBzAOQyjO1jodz4ulfF75yW+HBLH+JN3nFC1idYit/uCBzCjPmpKG54xTxx4gQ56BRg/vIrUB+VVmw58Llq1xq6m+dnoq7Qm97RrAnzvW7GGu2HHDq9ImGat66uGm/+3qlzSvOi0YtVjPuj91gULpI/IIcOfpSeUVuNg07Ak1TUaVk2vZAFjKTHIYBJOQt6zEfPFneLDmO1keCQ5/sLSojUdpYcDwvdfddKi1nk83u3SDefa8rTNI29+kmmsxFG/W/SqxftLEeyN/TcVphnAZZvBiuNmu5/e+yMoqPZg5ENyEKrV8VRi1NMBittajzN3gRAzfy0qzxtoyK9xQY65htYemS3yk19Y/9W+Lo7wwcAewJUWoX5a1ItpFV6oCW14gb91NLrlCCbFU6HNSlHunP6YHAGSE9/VZfGujafvSNTkmTupc6kRT5bdxlCaPSm7/aFjuRir3sb96NkRGVxW0DGw0R+JBYD3PkfQ8vfcj51VFDvHMtvEeuqFJcpqius7X5m9RZfL+Qju02DHKrfeO/tNiC7jx58pcVcJKH+PxVX5VAnQUQcSbaGE6vlAOUWJ5H+325JSzgzbc7vlqGF5HhQodClya33nBMDyxRwcj0XnHYubnyFugHVVhU9cVf+2zmFj2QAekNP/AbzYtj74/8c74pNZAF4j1XPf8WAkL1W7Qj1F24T1RiIF/0+Bg2fQz9ei32V6IS1x5Pvqw9H0mc0eOZqKqxln2X6vTaf8gezHu4AleXmG4Bqa0FV1uP4q8bcSvsHJF/A6FAypHyG7v4tQ5Iv+Tpvkx08xmRWUjtKV4prCtLaWI+afxazMcVc60YXB+o83fLjDr2TLktgr+Pg/FKdd0O35oxz+dDmTyLJBYvAwtK/McHuYPDmYu0kUFD38e1C+TNb/T1PU88WYg79UNPUUTWHvGGxQL1eDZWsvuTG8ylr+nofN0XV483xrcq1Gf9li/b+Mp3iZNIYWEr+vgYSAfd51bQA3Btr/uzow7DgW+Tr1oL8C5606cO67P3S23qCuPb4djuIkf31HjGkZdUGmgaG1RBPAotS+tXa5I59GRbZXL5gsIsGKZhLkXlULjlOqz6OZxlejCUvX1p2RporA9K7LDn7g6wljtTaunl+DU+s9p0w6wJQlAIYxPgMRf7Lm0TpiE2r4VvLdpkHpxIIVYBl/Hy1RGqpV0YcF6MGhqHuiwDdIzsRKCo3CNnqTqR9vYIX2WTeI3htBrkjio2yWnUz7X+rpQb4THdITTCzRYhdQng8hdEt4+rMU8XgVC6fFvLxVR3186uDyhfiF1674sWv9s8nnCxRHdRhG94HxeIMscDkO6JMtaUCaT3piagUCgwjbFGXyJFDJUfgs0pvgkEa/vTl5s1EXSejhQRZTFLzNjBkO8AvxYp1scBJcj+LrTkqW+3h0aB3+J+QCZlmlwu4aIyXCqmLpVTn9C+/ZvyhwMp5DalWpIZCC7v5lEeVszOp14CmWG+6RomUGCAvu0Oj4X5dxjLbcGdamIZ0pI50dmlkERWcZWeb15zvZevWHn8J3dlGfOvm8ziiVvm4UrdWD1MqR5pQQNPBpFMWo7iDs3J8JWtBbsacAShHDzY1uvd962wyVOEy0F+kFJPg6H4Efwi0o+2FiikEioR8DGL8I8a2J5lgfYEs2UPEKgln28zJdUG/wui8gfJdvqW/3U+V+7l1TLTfsNxCLB1BtRtN8ikyX3oE0BrCjdoY0jXgzjtz3qGCTdWCYxhhXglP8iP4q55gELVJbnt/ywvUQdnQm4kYLL0RZRbMfT6g26q8skC66uCCuZKg8fMhpQZAQcx+XzINAphi7njXpzTr6eyzMRWz7C1EOWn3ZhY2ta29XSy3sJ+DSLS3Bzl4FbB5dUMqQRvEDdzvvknB0mtMqXM2Dd5eiYrIz0Zp/P+UZeqPDr2K5ed5/muknVXkMYDpnIpSiXMTy1Resj1lybdYgTZtLAEi5kGZ8btJ/8/i1mqDsAqjVRkFhMgFLmd3vqoDUmfkT7oZD9s8iKzg7h5lKthgOjGQc4gzFRYTizIkbFWk2VbWOfU9m9+77gYXOxqEXdU57GE/SIt2GIjSJGU0+VAS4pPci0rYyNBTYl3WXnXSbz8TqPteUZcVuVJ3F70Y7fAKOobwcRqrE9T1Ci4ElJKdKEQSecL41gomEWwUj++pt8sddu1MtimlmKA+yEW3ViqDDZ8upFGrb+gO16euFbmDxykB0v4a6cGpZuEHc5NVoXiM62cU7WSOqW9hOM5XVDLK89rnT1h3M+wICcjwWObhVwZnIpJH1h7/oMXOz5nwLUTSokx74Jw/QoabAyDU3+FDZqnjSi/1Ik2h07Q17hfXhtcKEqJ+4PMs42sbodZAzbO52U0IY+cLNYjG0AjiPccST3t156nBzM+8qf/iMvE6CnO+qH1kM8bor25VAyggHCnNxJ6GWMMzS95sxJ07vnTclGNy8VKXh+96Ol6G2O20/xXmR7JiwGoSxWmO8UVC8kqRAuUa419gn9UJGidx3TsGOc3O7KaKj/NPW73TEn9AweB7PtSL/M4tp53/QHqlToTEkFHidAwNBx7vZRPAVdqsObtjieH2DS0NRlyl5GVn3sBuBFM5JRZnB/f/M87RwkfDrURQksjEQ9qp8dhABis02x3DTcvvYw2OnqZoQ0iHMe0Cfb5i0RgK7oVOJxEHzlsInPSDSSplTrqlR5/vza0v/HcpSZDgqGpT+QyN0W3TBRRmXT5mXH/8Ikk4qY+hOHk/FmyOlvKm2ZsefoJd5gwr/HYZ8NBUab7u7/50x64Wa4vFPP+tFT/5m+gpLzc2t+ssShbkMgqKFqaqO3/R48DGBvg124BiPbcXCR+mN2m8/gMeDqpwTqRvY78hmHK3eBakKL3VEXuottTyOl4X/1Hs9+fkU5N5rJru35G+p72mL6uLp+etPnbMbibR8DdIp5vgHCszW3V2BcO5JtlA6R0E/e5eUqDDtvwKIF4tx0ttAafqdnbssDJl9wbvlV1rToQh6mkX0LBzvVEgQRz1j0Jj9jlfEYOzbhapXgUJ57nyPUZIeDOO3l0maMVxQ7Qwkz2rNGaV5l5bsez8GBoPJ1fFP64wYoXPU8h35tWQoDta8nZMQGh62b2HnSevRmrY9HiueEm42KLN7UwJ/sVtR5b6jDyM6qTrrlpGhK1gOpYyTMBII/WqT07CKMG+oMg9EeHDXowCYL8Zatw13MXoqBBbkpeyjpyd8dxpPIa1CmBXW6DJB++ALOHzqaz1+ytMWQLxlIHmo/XO3FaEg1Oyq1wf1duo/sDUNnw/6FMWUCCi+BwbYHKATdrjSwNNkgsv9NdV/cQgU5vuHTj4kuxDTY70wpTtFxijKPojlLDNEfnwNHGuedKXFCtCw2DglXdmbpoxXQPOdE1MgRqRnI68xpshr9E3opPwy+pFXnW4O13bp9zXcWeX/oBxTJ7yhvs2DjuPbqHyPXMPglsz16LfTHGOgOELL9yxX9hXx3bn2QhZQFrhe4ZQBsXI2EqLWIuYPZX52FnAx48nWuVSApOVZdx7ZdicskA6vz5vop/uMFce4QbhhoIBrRz0MluKDf6Y05zWSVnhhInf9vityxpfHRSiTX1KH3qUK8/B3yH10pFCik2CZZexm6FNNfJgd9BQAqJJXWJVqDmgvq3rsAqdUBjnfznlObX3K34dcomAEOb8SjacRds/LOtY/dpzcxenfYXV6r3yHatWLfPetu231ug7OhrQURtaJjGegwsb22gTZaelYDgx3ESh+Gotw0/Yo3CSvqPS0bYuuFswyU3E/zzsYloWy7VW85nCD5x2gckWCiAnv0shUaUKvcI9UVfSmUnHHYJ6VyOP/N8TA/pAjZaOsqOcZNMSdGsl0Y0LRKBtjod4/+UT7RVNmzwEejjlgkA9lug3gLtumjx6ghsZlWp/D9E1mq3WRms2hzo11WFqAhIblVLRmBAKuv+KV89RgtZ13FFxOyHjrEAWhtXVBzRGi3a+SPuFAGXGGnXFtecBYtj5aJM0etkRov4uvljm2uid/Zhlyl5ZYThZFU9t2iOOVAYCaqazREPyCEifutoxIARUJWLdjh8rFl5DOZoH+Msukx6Bvp1QIiXSHTzhPXUSj1Fpa8AQwSppGnZ5fpIqslO6znGwAXYotPkdXmccQfcQfGzeV2XGgc1NMDERvHQvhnk6WFqCyh7Q1ufABr7BI1H6XLBgw4R1qPhyvUyLYP6aAMeJVDEOI9Rj7nbDstloYj9DOYdwP2V0lMc+3Z4cBCm0tRLFSY2ozepIKWlj5E6OYFYBofsmtAgY3qNC2iIPsTGk5txquce5IPQFyy5XSAr+wJgiqkto8XQMO59LIlQ+hEYnY1fbLZQQOg36elrfi41olD9ZI32sp2lViZDHtGnCLta5Zbtime3cNqYw1RDBebQCWKFO4d0pAeSLPIP0iCFnOF4p5P83vdwDSU7XZDL6cRO1Hir+CgoyEvnMjNKMiVvoIjx6G2vhLH4eMYasZTtvUs4yJNZHTi1B/VMHqVrre59SXBJjsmWWxBaTHjM8zJJBSvVgjNd4mGimUd5jzAIaPz5knSKKTIs4hLlJFkW2OOI3oj2maNF9cZLE8LYbtcEyYjiW6JxdOhXiJ+vLO3dlJSecJeCBKr5WASFNYOG/rdARAEhN1YGpZipEcNC8G2G0lBPm+jzq4ovbEIixhD30/fxFdMq+phMMrIqU42nFX+xdZ7WNeVUZ6RDd3lRZr+koCgERxYypdwo0qIyh6PO74Cy5OpnUweQ0hyHCQxmuLNWWGJuDTCsMDeDMqqd/ackEs4AkAdDlvrCueK4bHmWvLC5FmgQlpzVKHYt9mBkG1wjXy9dxG3XpCxiDrptym38RxxY17GJgI2p9NRlPYG85fqwLw75h2iO6fXsnIac0xmy39zKNewJCJbrNuLYO4eGjHyEBPYsekQaywGmDELsLMLDHnwuFuW+mmMiASrKTLBWyL5F8zy2oiWZCEHYp0Y0dF3DQSrKqWVmxdodTjjxA3BKLMXEC/MV4rXmxT0Jiwe3aYetde4lZiLxGsomurs3VToObd3+Kwl+FdSDOVEZ4+cGpHBPUvlKarV66l8JP/kVaYWLaAWniUCrm/5oJbSkCFrh0Phg2itVilI9aoMm1NzHaYx9Msf1STCdII3aOZig/iI3RdlvDCzGVJJQ1hLZHoMUhO2MJLMAYIHsQ8MLNCl2pEY9eg2zylAZQAJckRNj7A7VyPKxgDKlCJWOL9yXUkTJSH2KqeHNJjKo32WxFa3Xnki7h5DlubqCEJQtL521e/hngAB8QyX+YunUXhccrLZmyLNAnAV3Vz4BoB+Bm1F0K0uHTFV5isgi0yhUynfAbss+anbPLxOMBUdUsfnx3ynmvilZpV0+eEG4oxY7hW6LKm1ZfJDki0yvMnrbXQK+o3DvFOIh9a2b9hfe+kgf9XApDkUS4z/LQINapUpOPDMFJaG7MGOYqPZC21LhfM7adQptNsyrhYGiq6Xc7Gc0FV7bXt3idnMXZl1Cv4wv55hog+RcCSixP9sGoxs5hRFJE8I1ck6bcc4kLOUe1PVwtdVPkponrJEybGhY7F188gSk74uO/U7B433VM/EKU41ct3mSK1uwgT2AWZ5qyVAJaDtQVPtDKnSLYqBtI2U2QjwfXFzVvo4C5KAuXTD6Sv5lYLrhnYQD7aAuzejtYGYiAHqbx6W9h4F5ZbFeVt/0c3JNizThLhJsrbWS8GId77lIWFLso2aZG6zdTBSK0BxdFRqx/mhWRNZjEXru//6ycdSEldMncIqv3I5O3OdvXFuvOZrqctqm3v1s8WEDw8I5zennlmf6FGNdrEQ1JDQDTtQptieho7yUfYojdk22jccoh6gG0LX3M2PynrYEIQ7jyMquPI+sceoNo2yOgkzTkDAk0jFJoZxzUvhnISaqqejrHPLJw0Zlr4erbM0dvb+966E+7QIO/G7T92sP82S1KQTlZnoYHyn3ffBShiGAImrDcLr5j8ruQJi8mXcTFLTlmjIB3bk7IlmAw55eM3xaPQ8hZPEQlbD2sE05yWWdEklFdVGajBpeviGbM/7laPnMFeTs2hJ259NGpegWpKac6TL206lD0e5o4qpRJkXYoY8EioaCxa3z6ZtkzqXvgI0lbM+5OTPYbGku5ZKDmqd5nMqslhjXcKnNxPQFgEV5wTEkhT/OSewSH8KzJDvPTDEsgppoiY4w4K7beTw/gOmp0ZsTO/DwuGORsYsFrfzxvS6L/o16Sh0G5qOGRjdIVY2b2L+QDGRDFfRacznJxYZeuWWQ5JVjejRWJlpGW2jtmcIpQMjPKU79M9GRRwmVetR1SPk6XoJE3AAOiDjIS6OcbFGO9ywRFPf5UStHMMZUzxxjKAqIrbWreroErE2NpRDXvAXR230cqWM4g1DORAfq6dlgcH1653eHonIWke6wtALOElUURuKcrQe/aRvdK1et/BynvgrNgaHrmdHb0bGKIJvPsSkMozigSM2OZr6L9WTemK0ujtdtH9G9ax8v69jVSZ9ZyPagRTrA5gxbhAuGWqo30MmYbkpHrAkoZqikfUifg7Qxy3YW6cT/EU7ZXnDIbAhvG9duajZxhF2avE8rIFtV3HyvwL9le9DiPrFHmZcFh+jqqAr5tbU/PBZ5hH1RDRSrHzyF6bNOwSCiQaWbo5n19QfaOBn03mvYsxXzmikutmdyRzSiRTPIXvYEmm+eDJVmmlihn2nQewrYQlrnTRf+U6CgB2VAA+SBWr6zdqQ4uj9AZpqwhcSME7VyvPZx30xz2ojL+bF0F4wgrhI4ElD/Oyz2UYf50NZF4C9oXNBVptKCNrPu6xgyhr+BjSg/731s7fChbI9xSIs6m5/TMsZ1dT+8G5poRWITNipDAumff7DkDRjqghrJn+rCh7ioucan8X7PcFGTPjJ61x600gaYW/XIQI684wqE0kqvDSDvvEwWV1S4Gs0pWBuUrnv947SKszvMCCfmWq4A6LSMj1Qea2xGG2m9KvaeeHJZwpaVRelEysOzNrNnnZmzS4alR1P1jhz/iR/g6uSzcPILBPdrfea7DCsu2kZaBf+K800VE4OcnSRzrYGUCqp3UKZjOOXCpNf4NPTe3+qRQFwHFqSVyRVbH8VwPLwl1qOBFEhNkgLmrglxGde772KiFdluwUwziHqv+KilViZgA8qe6oHxBTAVk/4hELrpVuE5llTG0C2ro5dzjBJerKedKzopF9D9pTtNPeye+ovhBP3dapLfrSNDSnXZywiGNpy4fceUNh8LYwa3NCUIYcLNdmpIRvOnaLM9kXXGhQOexdeAa5GEzcrDV78WIG6GSk/O80RqyLAFFVYDxA1MVdBU6gGM6kpNP6ZhCZhhu1QqtJEahkQTSQ6fGKUWFaUgFSsKQnpwEhgwGzAX0xJ9lRDRyQksttihVvRs55/QDyK8GWZ+r+Fi1W67sTIiRQApvwWeKOLpo2wdK/5K7fxxWV0DiPzRt2VYgSMaHyz25LAtyqBXwpylmgt+nbyjKmRWfD6jFt4zVpjfgXfwQSFnSiU/2DRdd7nOsMFDW9U9xcZAw+JPRP0fS6GwSNnbxpEPAl32v4DSFzXEwKk5FQlaj/HSQ+/G0kmnczTK660t1uHO1dngzRqUsvKIHh0wg2DMTbM3g3S5v+t5B/9JtzVpUaQPT5jjN41rTR5tpO0FTZmfsq9kq1tIxgj0px2IOnYfszJ/axB9u6x0DY1510uruNv0tJ7tgLJLM+zFJU8IdgkQmKND/rTvektI5ts72lDq7VFffIA6pzWSAx3UZH+vbwKV/8rNo8tfKGEpFuYovvrdoxbHQW9pkDdIaSbINKikwEGAKZ7wWTRmD75uVQnc3vu1OSsJD1QAfbYJXCBN11MDz7ABrdiItTea/xpmNFQ1GGbL/QeX1VDsUtrpGGwmIGG8wXX+hVk3dIuPjANWjEwIgCfPrEYaZkvcIewFoShMzaHjaDM75JFrkw1XloGEcnuTnu14AWT29Y5zKAKsnMSevoSpAqO7UARdYgoQtBPE71M0bA6KVrFels1QIu6SJ44ncpMEARDgkORWfQtKO9WY77+wZ6Wwd1m58DnFJrydXAZ8WvV/D+qoHEQs5HPNfBzHKvOHO5el94BGBJ7x5houOF/byt7E8C4u2kAAzFJDq1rndaiaLHGuLuopVZVnmTAD/kznDtJSQHrRg/anNkzkMFpOiCzsq8ZcgCBQtQ9xSrRgbc5loCytmXez+EoyYyNKAc4jSm1LFIKwslP3wjGQiB0fPnqRIT1f3TlZiTzf3LfzFqeNra8jSTWriOSMbi1kUcr35J0RbIqQ+SHIwyrQ8NrFR6nIYca+TsKrNezhRtna25LmYtz1ZrAmleBP/rKh6/QH2VtRZ0oa8P09iG1wWkX/fwm1hZDnbilIsEKw82AJCL+L+xQ8qy/GPFsrF5HLFeBbk+izR0fa2L8KDNHastNORMemZolpvA8dRqBV8qNOoaB/yuwmjol1J2AvWt0fBRAaQFDbjKJkn5CymDuaXapUiqT9KZuInxOgTti9eeTab0GK1WYSmBAMuD94ZfMQeCDP9ufz3YtwJNKyDTv+SoDN44XxicCm/+81h35L7Tner5JS8rcUy6YI4+5vewZNOexv75ef/4XPY+GDoPOVZh0X0CMWPTig7FumzRwFZVsHARBW0Gy4+kqhVIAUc5KiwO33TY9M+45BGEkgBMTIrCVXMQ2TDBDNwxwSp1PXoK8A6xhcHAY70inhKMXcZ7lZhKVWWA7RKvD9UrqyJzYuYoJ5tToqHdyfuFjaIyZTrLYqLCtd1v67T/I5m8Yo92T2BSwQphKHGm0ZjwHNMUZ5/QEj/Pyztzle6MUNb/60mKYpeD//FMpk5Boc4hDn0YII9CzsCy36/4AtQpJGhIF0RJhLxpkMLT4qRdiBNyD6XiwKf4i5swOSBTAUuL2sLBy46GfV2xbA0RcIUtKeVn4jxAKzTewW5PE6e448Jjhg5juN/yI8y1UF73fRPnnhZornna8l+SUmlj/4lOz+Z+4MN+FPR68wE9ds0V5HkqFhSLZa/dmGXZjTQafVqDf4UVRhpUbJgdpAIfAk6MMa1n4VQ4xvQRcaxAgm2mZSSZsFMP2+I7ekfLyOYRCf3X9c9pCCRB1ppf029mXSwrSOkQFJcnetLn2gFNsYFVT0z0JqACwlYCZ3fFhxNoZVhV2CMKd1M+6WH64nTwg7A3o+F4WIrsiTisDX5btHFj3T74AkCJaPd66fKr0nKo/5+elGSjO65DxWpXqOy4mHnObcDqFzzasviQGzVxRq0O+5/XjqQXHUBPj/U9P3xPM3j4FHOGrCBjbWmYsKwsVC75SuJoijVZ5cbySQL5C9aKbjvG4rF4DzScKz76IUIathufDawSROHeiGXfsAKkQ5X0bG5B1e3M55R87aEbiPISsQ2HrCP1FBkbJF1mqCMN2/zmeUvosKR/EkSeZrtDPsg0wugBRGI4uY/r8ugLiwb5V/xffnZ2oeeHAtvRAP0O7b2/T774KcUCd6j9kMheBpEwKsu/mKn+wNy2cO5LLst3R+LDlPeqLNvrfPyBNJ4vIQTDkpl56mtiZPlR0JevOwCMg7pyf2tijMIhIKZf5h7AUcslmIWlQZwvOL5A5PWr8/DMxgIQ/OiI4ZtLqD7QrkfwxUIm9L8T53vKZovYVbLmIkNfrw0b2rnozfjWk+b+61N32R1lfdXjqo5Ius0ZuCMiPa7Z4ydvzlxWTSf00f97kntTnKQHgJXgsb8JiW/ap8n3rTraLn0hSN5Z+/e0Ba97AyYonfi1Ognr5lRkaerEbdmxM+n1gKAt0DuiNJUlGYM+2eLUu33MMWEoOTj3nMzxyDtkE1ZeML3CY0NhDwAKEm2BnwYJltv2XjGxOOcDwewii1vnmEzlQdcOc79GEN62BggH8Kk9camAyjsBwZdi2p/vyU3JebM+PWxO5oC5ejStTYisJnbBkzbc9YFb5bo+thEFTJRd24hiTKK6ECAPuIrdF8Ji5bWfYm4Fji4LTObtpvdexgZ9hHIOQZ2BWEPDvSsB7FpV51m/EHR9KfhdQjnVRllHAg7GM7Ve6VFOcn6sOqh0WwwL2xBnpRzWBE8MAf4LASDLMtXtbaPukCbETPfuccomGRQimuhrZfOuThDnoZAE5lde0+aAi9OemjLtdmQzfLwbGth/A4LEMScIMcdqOjtuEu4DLa1OsfyW2vwkpVv2Is98gyHJuEpVFWQh8T5cFGIQa76mOdRoref/hkjPHEwM+NX2agSlT451zbKpnneEdgrBAb1O2nVLkHqYLBa0KiZ2jPmH3fS/urwvIfqLREhZCvBXQcrjFFC9tksfVZrYlZ8VXzDOrr0XFTWMpOgGlljyWjEHpBpUml2tNu0vOBj6jRTg9ajc4ixJUeanszp0w1H7s1lc55WTtFIWAjNjGqMqZ5UCaupZnWtnPfNxmy7dqoizxCmIuid7SMlMATV9bXodpGE3aNa76VsXpCWdUZABmlbzd7fgONs5t7C0fhR/gQckIiRMFhzyerXFdbR9cr/USycHCm32PnkEqfLHOY2+rUpbXgo3EEZMtHLmGFO7Ji07lJ1SiXZYC9otT8x8Qo2QCWI3a3Hxi9P+8/FO5W2VE+fP+YxVzmtGPgfx676OXKAbFeHxmxzPMZrNqckf904tjhs6C2Dr3bzj9W1WjRRrsuPpQqdjeo6rYqQOlpTJBeVKMfgY2skL8cXAwFzEXO3VI4ZGnr2iUNE+npq5EA4uB3o3A6oLU2jwhUA9syIp2u30YgXwdG3thzft8uuEOOry1hjvptQnvtdlpW/pGv2XQNSyy3+mzYmuhLYI5A+
    sparta: NLnRYXKQd1SSZBmFtxs9c9nyLBVD/Bj8iRauLjN4BMMTtxWpdPOF4ctrKdxX05bSS6230izdPZXv/44K3SWmPEupoj/Vwh5wascnC6hk2pSGf6y2rAx6EVsPMKp9ylYQQTAt4OuwF8+N1snvuUAEGV5TATycPoxMTdr6blWMwS4YzNmaPMUrperLIs0n0ibS3uL+Scwyb4dPVSb/sOGv8iUFeI67SsV7IDdxQWY/Ya+4dzeHMP8/41xn7P3sahvD1UHlp5mxGCyrFfFsNuP6n8fs2kM1Em56cRFo9hlgCpCodUxbPvwNZ72FGgHIZ15c7U2/we/ZtqxJPoUaKURBzRyCFCXiV8JU4xIxKuAedRDSfB3j9moORFld0qugZeNk8zwWw+EIw5wlMp84aZSQpsfzMz0l8BNjRC56Eu9EgvWVRMfSuTfsYbNptVR6fe0w2cK1e2S3CheKLDYuXkV4JdK6mzhmyOzU3mgKkUcqnHZi+ODkqNb/Nh8++Ak6NPUhLp0Jn1jPHrJ5SPC0HxcHAC3Gy3mrBABSgs5gz9SsnxTTQUhQ822jS47BFMkVIzEsZLVSopobdadnRLU9CeTjvka+i3pa3lslSrP0oQcKqjjVDbCFDgQjdEzrwmVHIORm14sh+FctEdvkFYdAU9n0ONa5M+BR1nzu6DKGQhmhTGJ3Iz7rjsyQwqjgbSekPmbiW73Ux6Kv9SrMwspFYdkriBmt/697HQmO4YgDBAaIAGMLPVAKfuN6PEiTA3P6s+FbxqhdOWrIfnLFFiEIAbdcJoWKR+gageGaSXc+kvLl/BDVTx8q+1glsPdRFHnKD5PD4/Wcrz/8h7pEV7h1RYD7zi8zM/8vnBQtEQCZyv+ASWcGnc//lMuIT6zulmER9WhWc7f17kgeSbvgZ3mRT7TynlxQ+qeNODbkU6Upna0rb5b9I4F8FNrkKrXm5XjZQcdqihHQRADFEpRsx1cdf+V/EVOf4/x38llugFx3UGWgfoZ6GfA0EjZjM5ca0vubM4j+5Ym7Akg91R7Ito5tazV7BK6YnZVJWt/NR6IOpgq6rmcOuRMM1G6l0vty2rOLxc+STxaz7fK26BNg9ozpJUIBzmI9OteG7S+73H7NbDqxLdIIuQKcPIwuftoQZ9OWEhUQGaMfSJ+qhv80PGGvGFOBzl0G3ralxu5Z0DaA3m+6pccZze0gn/oP1HL7DoCxnFF/4xGjEQBmhTf8Q1QZjmBcGpvTgfkL3QHj0DCmgzlt+ZVr8MLZ6OfrKOYebpmHt+G++P3Ft3MhfwFjeFqmUEbJr6d1d0MOBGhpmrjBEhntzED3ltcZKTXaQ4dZW3ZScxMsb9WObHujD0Sb/DnUDtC3jYAf32ZIqxou8kN8TzS5NWcqNa5YIGaek36GyBhYO+5piW50DAy6WWTGvuXtSo7Hf1aP3ff6vfVs9lyrVhn47ipy2X6v9QKi6AljFleuc5uutBq5zf6YckJUzJDB0QyZusIWNHBpXtXDjntZUcDyTy4yxv83Mq5Y5CNjyZdFCY9S9i2Ax0g4bT1INjdqoYY+4GHLkV4eyA6ypsVRhbs3SM0xWpL2Qj9HXSw0OOkT89FK+OkAA7m4rL+fSkaYnfuM2u9beEQDop+ydCZOC8/WsIP1ep1M8yUGPjuQA5EY0X6HPtds6t4J9bfHEsJHRSxDr251uy6d9mLSRh8+Edf1qkPsHWk94UdMU5MHyx1Sr6YTuiDa6et53Cixp3Nzd7RZ3u6aRKIq3+gcAhs5HY03+bEI9iLnkR2+ZTQwRPIVhKeobaMYkSkF83X/WUnN2FmcQmqwxDvH+BCe8Rr12XrmUuPfC9KiWCaySHtycAhbnK4IsFMysGCUPVYEqq7HUf3zXuPt1il9/HNIb44yl/QhWBiik8kLZ/rUcwCta/C5HIHbVIneLQBYKe8Ii5h2VQfDN9hAM8q+WEVTUwPSCydmxgnxHAG9h4kCTmnPuKof9Qjtq8b51mCdEwRFBMzsdEvpUwuN99D2/xAsj7JOOxjBI+KSHrdNyHtJ1FWJ7zgE/9PqHr7OuqAnKXGrh7kkhFzHgsTHr8Y71kABIVY6Ukm+T6p0Nc6djC3gMEM1jxgdaad/8zaf8QtETXjPkZK1sFAtNaQ4t7pv8W0GDIDAIEHdB9kg3j/QUyd27+mMKqatZdRa62N6rhOjxE8wy6ETQFdyFmyPzwYWCZmIkqmZu/J5NFZS6oIJCA7wiEkER2ELeraXlc8aE0ky2axt8aiWAwMPq2IzKcvotbsdCNiRmLBgNgFBg6y3C63cnlJsIWe/jk+q73TvlqTtWlfFK+NJx5x+fSKNSGKV+Dmq3bBjbLD0jb56BHVPqzCcKdyJwIy0OJ2qLPhg7rdaUuDKT2fCRBDsjLgyi3qk0HhUw+00lwzt056oNVxwxXeSK7lXxRawVwDA7Q01FbiGrORzpYIC55JLqhKRS5kNThLqVKZjkEQSSrkSuoE452q7IohsSYqBFbNy+DOq1R5fLO3mzsPIYezsZyVCfRCTpULhZElK311XFqnsExXv6OrhDxWocRdcm1v+JLOs/xxJVSJmd1WvIyNbpNK673FrlYOTjpPvtUcpYie4TSRtAaz6+hLxDkyDnYMgettseKQj6xHDJ5CFQBVIdR1UFA1jDlFNKqglpenE9tLLp/EdSH1E44PLjD/QisqVNXtg3kP9i323WCkFS4KzTbo2WtTc3/ktZz6aAgmPAb+EDInRki9hcoXCRuiHtNNdUS7RMmSMG0u2vG0YDbYBOfA+OOsL6EoW4Or4Vo5kogOVXLlHSwF/GNpo6bIcAxTbI1Ax+PEjy1Ylz9tXw6ELtUVY0NJGuq1KZVpA1sEpYODf3HrDGif30Tm4XYpTSiBbANdf8jeCxosCVYFTIXllNaHZ+FLUsw+u6hDOblMQOwYi5xv4nXNUoDqyw3WRfyfQrgkoeBM6vHVOCeiATT1p4lgT/mhVJzWWzGzSQEUC70qE1/whjSd9svBANLQNEN835t6mnCLmJGCWNapSZtPUJFgD3yTwvDErppDe/6CMhXNg/43az7l1n5VoiWwTXcXYUUSOM7BBigtqLD7qNvOY69m8G6u2Szge7g6V2u7aHWcnfktMD40Fj/qIezivzC1prxSxgS4IOdOLzhuUDi4DvjDgyeIDP43yMUx18Hdf6893ertYYc6QgMMC7fpGgB9A+QyVcBEY3XrhT9yEVqHImHUjF6YwLN9GotpUzlBbX139VbMewyMwZvb3aelG8PU2woZyULEJfuky6r05FOr9qMydzMKVZnwNXRT3taV28GxAzTHqAK1WydringxRPN3FAaOsLMR7+Nxe7CFbiIZY+CiXTpVDQ/wQEoUBZtoB4sn/+tVG9KOdWdsM60tvabDT7t5OYQ2tJ2qU4e9VKYwJoTtDDo+wxZXX057qqvy3wXhS08JWNywtbng6oV1D70UfZZkno/2EEyVNTxByBey7kqdc4W4HwPE/LlhW2xEwbhDgT0DguBqmEPuWekxGhcmD9XEnZgLmXKCoE3a8ClQkq03BRMrBf3MPIrmTMFK9Fzpf51JYVKCZNc5BT7rNjLLUSGbc7Hh4kWMw/Utvuwo2znISY8lIcaaj9ZMocC+FtXWf8OorngEBo5FaTgpDk4Cf5yBjvPJRtlsqF+YIsuT6G4quaEFWoXk/pIk6XyWIZD09S3Is4IIc18oHLs+Am0OR0/bL+Xnc+q0EqwSOlLK4mRiwUUaDQoYrDsaoQOh3XeOpcJQ3SKCC+fbacFCMBy8hO/hx3UHoaGazyq6HtGs48Cy8mOaWGMIEqrurQXmkd4dUb1bug1OupuGioR1KQ6h7L2Qf6V8zuwty15E8U8T+eSOIiEZN36taR29spxkmc6Q28rOJOoRMeq0dfepVPYAYB+CLQBvaZ1Z4gNk77TBHtYyWek+0IFjTuPEUgX+kKo7bY/aRKvd3+1WJoTRr1Aj+bbcXhBVg8OlZahUACMNKQmg227q4WM2L1+gbYaNuDHqhdfAdY0GXXJOjVBuIdYufPzaUJLd8GCTq27Vjq88QuK0S+Cyp/FttXon0GcKKzmVI1/ZhTf5Op5Pi1HnTmM2euWGglZES7M4VrLdEBfbNBttbqEVFAo0GDMopGqzNyN8AxRJvBsQmcOjCUeiIO7Xp0RmIwCxDTdi9UzAcLKQ5NuzS3XNbzx3PU88IGXXgJR3aqNku0Ig0S2pFMV9+fmJhBgEJTjxotugEHql7fFezamEqeEiOXdid8pdLuv46eUbphm0i+iGojbWzL6mpDfihU8jdfThb6xnId3YvieK1FElRGoTw9qnemzsVlZr/+SxhHrb3yW+TsCLUWyrHrBtwmmvjztW0TWbxpkhXb2WX0zj92utoF6G4LgA4H79sFGN5yM7rJM7Ddzzh78b2IU9lAIIs8xnPvfAMHlEXOHacdnX6bpba1U3TCkZzTMMYN3BAXTbXsEbT8qnr6ib7LZDp8Xly5vJ1e4EaONeBDB39kD7AuN1mwIMvaEkLsJuRc2RTHDTgqF14S1QWuAd5SmjW5gA/RMcf69wm1NZBdCGxCTd07wZSWG2XNj0OUDA2sAUKXgPR5zNznqC8pFM6wWlf2XAyu/j2vlCZWz6+GIbtTvv+NpiG6W1g77o+6Hg4zKiZHN4PtWw/x4b8ByB7nQgjGYGQ0OoFERNjgzAsK0GwC4PZ7TBM3STkVtHxJNhxsoUNXKlizkReECkpoB2I/2e0haT3XE8ise6hk6VFs2gqQHRd+CBGSUwOfgdHAMKomBdS7sYzrLzBzPG7zjVxFUYnsFHSZYP2KXWStp8WjjgYiP5QFL34rRXX8YjyjuRZ3sL+AZ/RHtXlhZD6/yVonMzilsdIP3tU72SUwD/DlSOpi8wPkizaRzZ5+/ovALK8cN3yBLqO21k9utUHLb1t3/aGdKEx8HwLskjsVgpXQ4RB/z7d+CPaxIaz8wPinanVvMMSzOglXE39fYMBiYh2vfRlxk6tZRyjSb9wj9vx1LZV3nEUfpCKSPYrUy00WR7xEsXM6t0nKnwdotZczCboPllAoxADj5rM1KAfQ77aB12dbm4COOJ8S3Y5njugqQpmISWAi8iveCmGxrZmfpk6Xo+1Sq+Jy9o7BWTdo8lMP8R0C+NHlhm3GcT5Mp1vpFPUzc9VFLeaE3kFo1tejnNSeTYATWL+eQyX1aTp8JyRt/YtI1VeD6xZSVmguBd5gFUkRLzPsKhc0aWOVaniZZBBbw3STkTQZ4zMGSk4O/RtdX2ygqZGhOs3F7s3bAREwuuGGnnVXogMxo6yL3q46YgCq7LM0jBqyP2CjNASa7E8c4bg9jefpuovAcWPfdj0bHB53rWtosie+KeSL9UuzdEW/iTLp4VKXEs9ZdOgSSVjRVyIpBKFZV4PwdKLMNIaHVPadv/yey0HcjhWDiQLQOSnyZkG/Mdkd+WsKXr37T53u6ySZA7/j/B245ew+L0ZMLD9UB34GpX/VkCG4TGqY7ro1Gda5IGI3JP0SVfbxIzk6wWusksgNRq91wBhXC3hmT4NGVIfd+AEZqSS9xp7cB8QVlLnA/Tg+YrCznpGyLuNl6dnihGeLmtzXrnssIZPyuooSh08tWBNxSz8v8oUR/Rdl3c7qpRuBJfwwrRqGd9rzGuNzdjBWn2ZnGUyMLjOo3g7wwL5tlTOkkFmx2mku4k2Wpl6+CPM3Dpny6Oj7rJpGHYSirOCSjZljloHVZAgcjMQKPPLWLNGTFot4s+Hc+W8OEHT2nrzh0HLrQS4T+ORCYuMCbbhZsZdhdetNxfRwa/mwSdQfQbrzYpnYaZNGa2eGHvDrxSD1NFuvezkkiGnLMtIE9v/htCubbBVjxKynmtr/+cX+anVP62zrUDi7q+rWLhQZujxpxAsUfybknJponaljPNyNunDtuwErtaa9P9xLy4fZpWJ+wJZF329A2W+kqn2RBhNYiYE3lbTyu7iCvft4q/4mwihRE2joBDh96sfNljP9onSctlBzzF3HPLROsKVMjMZZz/qmNZOrcWHXqeyDQeeSXiOsuzMV60n1wQOopGCAgJIGA+T/EnU3DVxnMAyIzgBaWm/HzbZWE5WTHLWLBSmR8rqMdJ52mTHdUtd2wWtzJJ++Cmi/bqHOzLdyTs1DrEwQgrqQGT4e0QfeHiCeaAY6/X8eQTqtptimyIFLlKNtVMWXiEU1kQHGqCNQ+X3ry34EaQrKKCD1jiEOJRfUYmU/6Q2qXgdUdU2qXNMO3VePqicg8q5O+QUIeQqFaq9FOA5AwkRDJnVO515d5w7MDzkV+GzplHBttdxiHTVdtbIjauiReTW/TUp/01PIgaTr2rAlKiVqlcSbHmF2KMXNVXvgz8+MujqNBAGNKLDSflRHL5W4o1h67Lk5+GcFxcf6tfYFNOp+wALtJmA0B7697o8W2rjrkcuDy9n3PNT4mklRvWmFHeclYNqzTEone4uYV2bZ7aPqdT3VlAT4UIAqhv/2/r39xB4TwaaDnC1xxcZSI2vpqcrar1WBjD8OspN6zbx54la0JkB2y3sUpPP0SGq+MCpWBUOW56oyrZPITvNyxt2LqmBePKqgrzVyvbj1X7CtsdCAtw9N6XeTonwNFskL9zFJLRlZzF9WgERKMqu9699XNGzS2vvSWp56D5Bu/GvcG0pcAmQUO6jgi6Zr6j7Djjvz1vyVRalLadYwQvFLIAogEam4xy+7In7Sow5ZnxKkAcAz8hktiWSF5ibKZi8BmiNC+B2h+kyJLSI5PmLnRbGE1T5wiN0w8omcJlYPzfeGijHk9mAbQX38h39pmjzPeg00iOOThfpv1KrgY+X5piKCZ96pppoNXdPR0RhcBmAAHwYe7grgoJqnYrkTdPwV/lRRKQix6OLZm8xqF5dwUZy6zYnS5hhfL8XR25CqO7OHKiyD9IU3whU7GUa6DAW4XlPJUETiCvJIgITtSyD7+UEG1kb6vLP+7aKgR38kt1uF+LDtd9D04jnz+35jbk7uxCvJmdnDbFsAeaAvPVEERAunhAoxuoAhxQy9XaVQkOu0+hezFpnas1gDspuS1C1yI2m2TQn8lFbisXhZ7xP4+cs0aoJ5jw9gP6gDcOgf0Nd3OrQTVP39T7k3mmSKNS0U4EveoLPEAKxyoXtV/bx2wvR4ytPzuB/1uG8pN6e/YYx2kFjCCrrs+HuxaE+HiDyB1HOd5yWGROL1FU0ihZmSvoWAkpb6oXMiUV5gVMG1gKoxRtSxwynHlyutC/yoE2kpq99L0O9zB+ch5uYVIRptMV9Kqy+x9Dx/dtn2vevDkSH5JQLO4QiDaYXw4Qz7fQOSGPZUb7dc1Cc7/BFf58v9uvoH2l8b3KuGlBEUDXy+ktsUepWVxNZMzeVYsXahueNz3T4Nzg1bc5P8tIqSB6JL+76KEjq1XJCwrNlIS33BrEUbve7ve6g24upkrNEQ4rX00wOGGIBPwW/bk9XLNZoDTUb7DoTIn95LycthmrPNqHltToRY1NuMwLxTOPG4gLfaoXEH31vee2zohau11Subq1luwF8M9WeZEKnq7YFj5w/IgRTtLcH6HcM5hvhzle/paJOYbCGiq+W8+04yas95h0GiwIxKP3pvCwAqlXghSF1ynLPyV6L6KmEyvIRW/e3d1Q3zbNlt6f5U8IopSCHe76SnPiMppLT5tA3ZkIogMA1onPkbVgBqhStFZMRWLm5qH5YjlZq5m5bRart24oxdmkWD7gS5h7h5+jMKsAmYujttUBaW3X4oRz0+CgFWgrYbMb1QLIOlKLnWUmwNggf4YmMESFqhifLjitWnlFOj0ChU/gwWi8+A2bV0YHLxazW5P51T29EWAt3p6FMO93TJj4YjCZHRGW+7siYrBCLLIp8LMMun2YJhL3qiNKqkGRAoUAIYRkmIVc0vcx5SmztGBjGWz3ymul//BOZ3lmzgjsCRMraSwo1VRYoxTkATMhEPXNydPKOU7/VVV2vLHXAr6ddPZovkLlLu3RXpPaA7Bvh5nk9PZPh0QQXpOXxSMpjhN0/2Z449CDOLI6a2CX729dprswLhLSJvr4lhP/AT3sPZXYKjVYJOWJBD1lii1Kp64EJ1qajhUa5FRwe8VGEnm3b2qgfYCXg/W8CuSzhtjQzvraVjS3cyw+NR4iQWTophB6o1BOw/Z7rOKpb72fm981hy0T2nwiTnI5ClRpyLS+wFhgLJMKhwleHvIN9V+Ljx2I2UZ2V/E7aCiKmloMpWBSddSRdp2P7mPLEw6bBF+qNtV4TvLn/wJsAnc0n0F4SvQvjoCOEhnkGTTylQxUH1QdWM1NU5vZL3whH334hKsycD+SjiGksBoH9nJU7ThvpbFESLdpQ6+vBu6qUEGNSKsKkkLrB6pBFrcejX/6HYXxiCW8A+A2YbcwxPbCVK9L5WtFA5Vi/iUmzrydWE+XjILwdsIVE5NwMdPXROLjFvGsJEd57aRrr9sS4zuhMlyKaiTDC+CsxxYVeSAN3dghIHz0XBfz0kVdpBgWfBsKy0umFMR5HlnxdUAKdrR6KErDJnjesid90tB68dSmj3Pfw99q6jh0TU2BgAQYrduQzFAtUScpAE+c5MtaTMARGIRoF69O4TzZpFpmRZx1KwpYHVrWXk+DmAl26yGbw1ap0oEQIQsxRhZuT9yzwgJOXUvYGO7gyoUgfJldGVlMUIiwhVGF+08cmPQwU/dJwYwQwVG+luCvoJTcj8Gr0erUXMcsmOE0yTCCkY3NMc+DjhBl7gYs6mmutZTl/o5DTXJTIHBPJfXfmBiZ2XQdJTI/eqliqshHcSntvLdhpRlsqbbVhgTUvUjJymJIofEnfIaMWqpVJr8J4G+mKtWjfNlILhZvLBvxINpdQOc2PdApRl57doQ8ZOt9sB5vnsZj05gGO6XyEtZAz8NjfZjUzqWtya4dNuWE2/8oGZYRFByWcNEq7iCFNWDSC3SH8PWTakwSs4jN3DOt1yysHmyrKVZ3J5Cs/h30kdnrbfKVuEFgoxxjpKdrfKn3kaMrDn5UdPdZEXU2DNq2VOIajbDJsUBbKaGbUTe30h6+UKeNQDUX5gJHsLhz6p92DYN9w0M+lOXU+kRPHgR94Bl3sfW7QOKjfFwEsZeI0AKD+6iyy1Og3vfAk9pgntyO4qnTmKFBp+v2bv5lNjiQd+SQDQUB94i9soaZLGWxK0ihJ8u40A9cT3246sGJLYU+RTyfHwEsdPJwnI4qI9EEGkL/ujBpN1Sr+1mz2Z+9l4t8BAeufDZyLHYMUonGJUmu9FLY5flUg0Rrt4p7o4SOvVXjI7CjrpfXFY5TsFZ1OmjlAGa9SFcNQUid+rrJSMBHUGFPMh4wTP5OmMZVDw6H8JsTm+8Bj2f2V8zWxSJurdRMsaTiAW5dLG4uzdhPUssS/sxcqpmnEcGh1EIlT3M0pqtvmwRdpyTPe7oYGXZQpCv4nHjkyfLZB17Zs0OyALzqIbJiAlEyIj5dJyLR+Vf/9GeDYQWtRla1L6Z73fWvegxQ4sF5KG28r8Vl/N9lUwY3fTJgrRV2hk7UvPfm1lHIs/LB2oK3VGcgVWb/3miwbdBQW7fzf0K2GadRiiOq7o2YnHf7J+pT1/fZ2hINHIBXIYBBwBN2t/tWViM4gRySGxUMVbw4MUxjWyLrz1bITt4AkyH2M2G05wj/o5sSMY9vfibzLWqeyifQ5ur3yXyA464uF3bgkwkvrH+W7467qh7vbkkQFb4PTrz69v8X0sNQBCPdqOguVKyNmRHpHE5JP8dhCu3t8AiraTR2yPDJpjSLvws1A1+/Tvp4bKOLkhIYNR+a2WGquhHObQMJYgx1i+QEkFPbdolxbxTi4pziKLmWms5bQwWUicFxrE6l8bh88Z9ozZrgeDnfFAYIDx78uOsggLdqzo55HQsmM+2pI6JuhqJ/FFphx7baE5FPanwuFvE/hN3TbfbJ7hyT8WvIaQiit7tHuiGzAulK7sWjk9T8/QrGY3HXTCjVQNT5kt8z4zz0qzpZSkO5gKdQSNhpiMCEab566MFJ8f4bBoo99vTJNP6sUWBWTWHxLBfkjt3+Jkd68lWs52xV+xE3q93uGu6xAV9p4Wp7orJshuifr+hiEXbJrzNQYruItMVGNadQEPAvHcpumsOB4qP9jGjr98i+/PSBylmHIm5T2yFZS/zwahSliAUIazYguS86vJoO5Zu0QVpewYHIhLvo7sjnF4x/Hhz33ehEkBpRe6nf4XiusUYX6DkPhbKLbFhCfxYooS+ztKWczQMnIVy2u8r95fKO6dkY7Y2UCt/3F/5SmlmDfQm5uX2LOKqAj5QF5OX8lphAVkUubPV5ca8A7zTFgxMdgha6EMf/79sitspcpYHA34lVyD2+inQQSJdr7f2O+3bjTBhvHxtfeO7SfA4+6ahmRz+5gIzhCtjKc2a2XfT/XGJZrHEJ/gep3I8cksh3RGyMHmu6msTkUs+6sy0BylhIecFfH3IYtahfhzK+kRBzuT+/asVFhm1+1G6X2CvWcE9NrOZAog5nRNzUvpDlqfTG2LkPZLqGre7t7leiv+QznPNrrPT3nJMOd2cSHj+TokHSxIWUOTkPKo1P4xLJ9uAhuK9wHCEkx7teKSfz6vG2lVrMz/6LiFCKbsgpwJE2cWYWWjeS702SdQSuDOl+bKES0YNF6Hgau80fdh/ZXPaUVzcKbKeB0/cO6GEO+l7TdUkhwMrhPmP2sXErLxs0fwytvvn0dh+Poobchs/gQEqndhN+aUbsui40cVogUJCGc2SmwdW3qIwkAxWRTGeYFKeUwv/y062GON8NdjBVwUO5tlLlXeIC3fXAAjA5A7Q8+iHW+1xDiNwAe5tVkfdbgzRYdi5BwOYtDpWKHmEaiUi5XO/TagO3nsjgsrIhYdfG8EJBiihenKORRJHL/YEkHm3BYWgKci9DlSDzZqG7znEkSAzFqWDeEtsl1
  post:
    umpire: b16ilL2UUXVxf2mhuqYhvXiAdfEXXCeZej7JYqXmSM0NetaZsdEsHIhHraedENWTmIE+m3hyf+MnEvp3kn9K98qz7kWcJMrDGMLXxdp/TzaI80rkbO1vGMyG3xiMcqDAyhIhaxBeaemHYYkXPwRzc5g0bj4lb4oIph9HUJ+yqiO+QsNJ10aUaCVgK16o5fwBhj5nV5biZJwvQ021inVWSLITLXasFnhCGi3naLeT0E19O6TukPaEUmHLcrQUJW6WoW2RcF9YSyhdGvOG/oLOtXaQmHSA0CzfbQfNjifbkTqrTwDo5q2fxHG/TOKx9yCYbOWLmsZLsJvN3xgQPk+4fF0iDyVNPyoVq0l8XVfvGgjp4c0DNtAjlL959LsfvpbR7XM4nyAdWXnML0+DJV5vDiEJ8A0jwKlzHwdSIdyAe7/XZFctas66bQytVmuvZ8zn49+tRJnPsijZIogommJeWuku6R/qh0SwSQoJuJ5it/JVh4F9VLGZN6htoaHdWGqT0EQckLyY8gE6noQy6eFbW7MFycsazl+puJdlJZ34G2jJ3EBuo3L3Ituckl4meE7Q0SIiEpOBgKi0DGgZFDDKJ/avus6vDOo7+vNLsK5IaZUArlqvigKSEoR+6ZWzCDw50IB10VJiWfkEknOBsxAYhtiSdiz7s+SbuQ0+oxvXbU5hgH66O/lpASUDOjTyOOkY3rlC4j3NMp6pkIFvM9Snwcabod+pMOgYyGMKeZzvhWhrGT3ci8T8MMWP6ot04x60unGDcILzBlfU7WoFGQPMM1cXxJ1AI51WpC+rlPEwDOjCE2zJngBDJK3uq6VLvx2b1WcQosgj81Gz4clgRNauKpZ39poRCfH9/nHV5b//CaIxeJEDh5JkgMI7Tv8/e01XoebMb9DOCzxQGx/soBeYIxnoDP26EufBmBB7e2OM8OxO0XaWoli/0SjK913362heqvPf0PlttB3S1Qda+pa3auLYZBCSfeGMhip/Oobw2fCuW+oLJlAeD7Pn1dzdQjNF61+OzJji9rLizJTD37ucYid1OkaPV3hm+NnYL09lyg8i/KE4g5ffuLTUgedMALQVhc1ZjY9TgAa2wU+ReUJf8qFb5KgNV2E1vXwfCaoA8QGpfCqFhwGh8+cE60ehUyS4yythaUI1zUnWJBG1DkZEPNmXrjFtLAZ5m/ZfknLLVgaHKottPxTMv0NFDivOfZlrmh9+Xa1mKvLqfAga4UybIdvipUJwbsB6SJKB5kISUYSIQAlSLB3cI86IVlI1KX+GoRrM6P6KsPatTcA7hlvmSJ7TrgBLOhVy2Ar8l+12M9Fxtz7WCR+UM+DK9d93kPTzXTnSVow4XjW8KPDws37aLEFjcEyzC6OgU/2Lkiu9oxgWThtWWjHvpzDUPt7Mp/1DmgesHkLDAEgpgQvjtzvmk9d5a3lQzQ2x5EfMU1R9SaF/A7jt3FYQLSCgkf34A4GH+orrjqVNUh4MYmdWzMcVkkqZ4mPIDGcFtS5xjjftoG3dvWbSvwWiE2BT9s2R37I66xG87ngnYb7o61g+H1bbIA4M94VP+2/k57iMZxlboICLI80PVod0jHHAYjTD2svWHYbXodKZhpJovrww7+FyTY+MTsx7ek22CFnm7lNzzSgI8RAAGGFXx86imDCP+wllgc2+nh6O8k81SPx2Xj4syHX0stmypouS9CIEuA+phih6IM97uhwwWwNX4l2P3fDXfjrKKWxr2NkZYH5SfoEx/U7IEhzfjs9zNDCmiofw7os+4RDoYesYY2aTt4T9H4wsCQDx3FXwXSa8nmmYdA7NN/c9vgPXwgo9apmfJr2/aWq8lCshNl8GbLU3OjhOLo3PXlM7JGc4Ns4qNOmZcm6gZqjKJ/pSSjt1aRK5Iy1ikssjYemt7hWz4fLK4oAkG3OmoCQI4M8J+F86DJxS4mdnLiCasVzSpkRW0SVSMt0JaMuftGzN9aH57H0aMi7EASQnRUsHJCEVsN1ZllE1CzYYXtgYTQiMG0jGiwohjCs8/7VOwpw8OD9aRpy1clsEopV2IMqGtavaHKXYM7Hb8pMHV9x42lZeDazloButwFPEucwzCcBL8BuHHrbM/M5lBh7V9lwIu+Mj9qpP5v7Tf9/lrnCl3M6ijJF4RopM/qzz4cWXYLP409+xHaX0jlZTbkVxQ/Z1LeV45IsFNYMrPzGQPQalFRp7Z193xJVLxvk7orbOwkI3VEEDYllTwAdxrTVwak6YyLoDEOJP/s7+HMPxnoFb/YrPiF7eIz4WShid8rDr9jcKfDiKtpBjvYRdMQLkPKxo48mx5az5pt3+OHgxbkH0MFB2nqDQyw/9hjf1YZTzOVn8gj+2e1zAa4wLCg8uYywsO40Jb3dOIFZONAMEtqLHnKS0ojK6eZSPaWWuQ44jhHaE5iCiyAsVrXZdKPiozMyQT/qCry01HhxZsHzK8uXKPC3Twydy8gxDA0RSsBeXO7xHbadoomUfRzDMaeTEdd+0WGQTpWZsN/7sDRi4pql2i4DM7v9rzVbpcWb/L4syqNAsFyM6FA1I+rXzswmYv4tCN2/XLbrhOd9I6w7IXOdhSm942M4owAnCaLORKZwg/Sz5bQDAq0bELmLY+elPNBLKIPY7NVb3dz4inOh51DlF/fI0pHMaVRPrx6Y7pygoUFh3cFx93EAg27LqOdZjxF/IFHVNajFkuMjb5UCLqqA1Mzpd4lvC4Axbcxda7Hkcw1Lm0alagUkU6TMnhWZZw375ggKMm06Q2pKxcAGr8vzQ0EGXgJqBRRQf4tTkfJPkKvB+nn91OmGNKSYtlHIuqJXNW2BYSNErJN5uE7x6jyMY0+dZsrcC/nUfDl1cxWeIC3WlcZX/R6Jpy8q5WV5ZmUHi4NWuA/TYK49g2MZ7NOwudmBa49IvohhIDfbc5rTbN1VYbHQ5Pc4aCfcWgI8IDNxQbeMlkPkfDhCVNW0ySuB2Gfjyf2VyEGo4NuHPQ+Ec2VrE6YBPxi0YYiL8Cy0wq19N/sO9Kfy/wH6/8zqhy/vQxBIRZzJ4SM1WcufbuvOtCZnrKfgwOdnxSwWugL2H9I0VPkKhmKJieY54DBeT7Ae3UDOAKqNbVeCWVOEcDekgRxDeytYc/d+0PUWrkVvaTzv/2dmDKENOEJcafCbccafCU7/jR5P7C7o4hML23a2IY7sxSujwUfeHRKYYxPgueTDG1src43UkK22MukxV9xD2TsxMWdM8J/pmlr6HZk9bmNUtgF61bJ70rfGGTnyWt/yWp+/yEWDTitw3u1RhwUiWzyhY4bqZUWV5TtcWC5hrI4Tljeqlp6p3vSXdBDcYDWUheHaiS8jswPbn4vktJNXPaP3at9ICoI/Rq5SXCHhhWe5Rzf29FXFvfw7XQn4gzhX5gDmIvATj1sVBGIwmOEX2WzpdEo8Z3OpW1xOcEHoFqOWOBLU3q7mtWx2+ho4APh4B2Vo12DcTdi8nIB4fc0hNyRLwwyDQ9OoZhXwd+eP8UVQ6LXRIwuPyiT9J53f6q96GhfsDBshZnmCeg7DGwVJf2GUhzkZWaaSvMoEnSnozRO1/x9jErYcn1Y0rlU0DrEz0F999BbA6FL6w5BEhmDOKNeKJ+DWELRlQkhTDrlnXB2M767nHbW9U1moTJSYEC8NTEJnaQBZ2EoqtpRk/F6xK9BkgQ+uUrxMNfueSGFYWiW3wFfyI+W8zruaxPz7ru9agg0KtY2GSIRPhf7cOehQgJqc6druCEx6mKhYGK6ZdwY9sqFttovuNxZUvOuOfVJ93ZpeJCVzHbaAVMYCP1vHDj2oS5SADnl17S9YcyfW8a8FuAahnuTqdnUYPsBXktzYn9722zw4QyK6+uJuwCpy9cXeKRrnceIAkfxWoFB8kZVdAjkHcH+f/00DRa4HlOjFjGIhLhDkvFRVu7nJBAUFz4bdduUd5LbZz4H9jEFeUNFCLB4npp2FJwV3Pl3fFqS1eX3YsHXnbf0juu5VeRmieN3S1wmqbtkb1ybqhsyd1IVBR+WHtxCY4EAPqmBGr/RwsrvudoehE5qNIlamD0kw6AC+M0I+lsvm5vwFWhc7Xab+cDUZktZZGcJBifao72am7vWZpNocMh+qVS+5B6sy5up07MFYt4iusfioWVmz1Wp+hf080M7mk5Dp57wJYjiwOKO3+cVQ1xxjPV7Lc4OhhLmBfUxZAKbpDxYBpFUA1LOQlfGUSjVjkJPpWJLRNyqTRDd2Atlv6mwvWGEEQuIa/2xtUOY54SUOgVAtsyx4wwDMkbUyxGpp5e1ndHIrf+iyAYXXKfnFi27HuHW2eQMt9ohUyfaeaoIqn8jXBXvvFmJBYk65wCYfe7fNRx6m9kScxTWHeBL1vRQsynij1Y3ziYmppRqOklcKlyHobYlNPj7iC4EF7ZDYS4UaK4jPS6l/KwiomnZ1IUPHIn6nuQkfoI4ga8r0g6hcFjDvTMl1e5jrNBcMmN7UMYasVKFafIv1PgYVBICdkpMhlyYATYqEWM+h3wdFwJBMsZEYNFHO0R9+P/Ne//vT5/D0BSEGkMApoUoYFxSdImftaDfjpaqceqmLI59WmD6ac9XlH8y4W38OTLm8LS9VKVZ2vZTZ3otCjCXTNiDRtDdOR3Hb9KInoe8N2n9GKFI4OZsvCdmeJXb8tViVemBmPumucMC2JlzpznWwkaQEXA0M6Pf3qjmY2OOj5eyVnp8NP+zyJnrAlbp7ojr8be2bDnPkJvaSDsifpL2vrzcHJMU/R58JrNluOBRx6frmDIrKomi/4rkSmAYePymwawnAcFbRE+CKMVlWGVUJwR2JAdS0RYeZzSMRWBjYtgQKNoUHiPZZTKkzGDPBQJKWpDdBIMqCwLtPlSJb9bMspZaq6tjKsVQ6K/YLQ+1XVyEPzggllhPmNijJmr2PxbQvKygpe4FAaegI37YKJaLPTiVGjknCJEMTj07C76F2RLvNsj6V4Nob505tRwF1/YO4IUvCdYQvTrQFlFVjV/x/vU1n4B1sI6bI7/Heg/KHrbMGldyHXv+sbFCT8XegOcAIei1ZX2H3WIbL+Szo/96vTDi49YRQtipuntiHDKjOPeXoaqUWihA8opzrBa0q4/io1K4HumXvSshtEYtZ1Br9YvJ9l/SODGUSSXup5s/kOSrd8vIBDR6mcxIohJ8FMk5GWPlWRLbLKSrz5SHCRLSsPn34QmxZpzlE9MCdcA83qn7pubHSL7pjbev1CP3dsaRDJnlRnH6DEndXL16TIINB4F0qkXqLIaJuLD/2gQ00T95Hr9FUAdMau2I+vgn2Y1NoAy5f22H3gq7OwyxC4LOgQnR2PuIbAhj4cTxEm5cv6IbYWfDgLvmkDVpocZ7h1OyxumUHRhWPly1BwV4BKKygHoM7mgESXFdP38Q+jz43z6ILmj4hEPq/T06JxxprPZvWq2sFBKa4lOQ+PNNgYbKWxA1B5geoGiTpP2DbHotM/vA4QGBvqeoWNkvYeNWqFC0QiOtr3HbaTHeCvCTCvgL4ow3pjJEohhECiAV3o2WJdMjUaMgTnX0GdKFRRtLNvVFOeu1asJArwsWP9y7QvBL3CfClN3ZxNC0BeQoAstjXRYi1ZW39efLLDDMpY5Dgrg+FavZP0VsbN1znIWT6OTVQyeGbnu7rNCoa7fvtnuXQ7yQ56zN9Ks/dh7RpT0h+f2TdpuSUHNDQ80pKLTRr1sqNMgzeqG2RxBCQW0HZ6eLr1oqw4XgbGXXfhG8KtlQP2ov+PjYGKGdrCEBsS/+zQp6Zi5ducjKfjBMQggmOwGkBYQJdFsyMumKXuAkC5f195lfjhFPaR76/XrPm5urdvu7lOycC8XM4xd5d7kx/VrG72ttmbxjL6mRtPjh/jrv+cYOz57tvofrGBC9XFdqbg/xopaKlzuD4QJ9XlzyAt+DmBWUXtyn1/MyMOYWHL1sltn1a7LikHWlIffArxINNNSVjGrtn8xmkM0VEdkWQymvgUYp46vCGJpWj7Uk+lHKjxCtwfqDVwjUou8Jf1keID2or+kVgATVJde42f0iKQWxe8uYKz7pY6ftYSxZ6hn2pwESi54UIRdJP7WJeF/WG3yHlPsH3/YRVquqLUGyF8UwniKULTv6zL/8gsc5K3JQXVrzbwNviwAHaCKSw+a7H/NncGG8d1YSDbVfnwEi3HYsBY7y/3pjrxFfBtTL2lwyhSyNVhUpZIwBqmqpP6X6r0Qg871BAZQzqh9XjUeSPx19ygXfhVvjCDcSlEoqx3V3QRP9C5l0bOWfQtIYmOIFd79J6EBLQcSE5RyfZDWsGuz9qkZOTsy/EsFuJdw7Lj0OQVJE8IG5EpBebLtoWTFtJWnbe6JMTEs3zh9kRjz1ZOpZdNzW3CJRCAQB8LWKvyb4P8Fmw+O+mp7WUnL51R5hPLPdaQccOJoTH159Ri+J0oQs0K3FtXb8xLL94lnwwUQkUVS7mPDqnVaaeli0F+VfL9vqOclcUkcISExU/Za/NajGY3BEZTmrJmTuAukjnl3yLEA+OAsBsKcC70z1D4YyLyIUWyiGBZWY4a8R5iHXY52GYC9GJNiSkelLERifBhP906SYKwPHz9QJNuoWGvJgqV9VaBFz4ZgY0qZmpOPb6IDy34Om2m4nEWEhkba4PCIqwtXW6r/N42N/oSC/QMn+Jvzsi3EtZDlSiL2ItlBzr1jvDHddhhAGaokdmZfMtnHKupneKRrvwcpHE87vEu8DRpHLv5JrA2/baJR17XEcD/L5PoVkOZy0u6QW0uFPj1RXercQORcoGy3DAQ9inKjg8G30x6ccfDRdrNzDpr9e8yz+fnf3StD7/IlCQJAOX8OpRju55qplUrtSGhC07Lv1Hyb8uJe2oh6TsrukyFZJ/GZ3xizEWNLWUIIfYTIRcQ5OIn+YoWtHlC6UnOLP2TSa4cqddnKav06Bazac9/GDZ/XsIcO7XfZn+JDlEmPbGbOyykyER8FACsnxP0tMggKb6SBrm87FrY2iAl82jhVEduApt1G6zUlWP/tz/R5KQ63QOxHi0wejOQ26hsAOr/ZEQh0fyOL7YXXYUsPPR29YhRmb0vo85Za0rOR56+I8bP1RzHXZ1J9E+ID9Y9EcU5igQB3NPHmDJSwPRDR74qKN0UzWtdifrwX9Ph/MEd9Ur8NHqrVxLdRROejV6FWjQJATIyv7kih0M3eLZIHf05JENU/8ReeUsPk4gnrJ+JJ5rB5nsOtBfIA9xLiVKZJnne1F8MKdy1hbD6BPTF5kNi+fa8Y5s0YN5UJ4fDl94tIidgsyt1REyh7BBkM5gwluj/6OqkSf+HWmk7zbF5TOTd2ZCLaHmvUs+htfpgcKe//yZs9zENpbbUOVcI//p/E4s66qlhSWgZEH8szO9MJx+QEkvZLwKefg4NXKFpt10WpEk6cfo1JFWK9ppN8ttMzbyPNSWTl4IRjscSsovJADnEFqSL2ertUAajlcY1RBFtHmcttcVMzph0jjOT5vnYW7AXpHYQrZE8BBy0Ulv1yi5EOGdIb3/iLNy6FbkljeGgfIUW31HHt6DZMuepEm/q7eyCAhHkdsHPrkunEY8y0x/vZ/uH76qUJlODNMC9EaERnOfG4rSiY7aMBF6aH9wnegeRm1Rcp5tMAsz7PZ7uDjHlGI3lrZddTv3bri2KNj6txhqhIS+e2xdJL+nvQJXv4wewC4P/R+zOE/26aiyTyOYneU20TqizyAFrnWSBI2PRHR9EPiE03DQm0sGzwGBDnHWd/9yK2pctvtIy1SlObVtwYXEMrxcRq9zeEmdd+kRLsnebT49SgtSPUQcuYSKmDpibeOsZHQ7bCX9EUYmdxbw3kybJMZwicRhfBtYAM3KkpQCkFurkW1E4bwoX71oNI0fqe229xmMKr9f3mmNRGfUGt5xRU1t2R0dqRotr5riWauJkbCLVAZsuwOqv/m8+VdyAHiViHZf2LVUq6uxjXveT65FTrU4kzb/WYq8Bv45+cn7p89I3ISNaLxry7+kyAW/qfFUQLTtbD28PXhVGmQnNni/nqSJuLz4hFIdpnMdzMwbbmE5vA1z+bXLyYHeR2pb1yGzGSRAAu2jT9sQLQsToaB/wKfXuA7Kpwag8ReJupMF6nQYEZnSl9uIDe9AVAaDPocMQXFnAFCs+02BhBjfI/DlE524uAf1Ax65cthp1dMyRWcCU8S3YNVZ/pCkivKgv1sdFybIX+NgagNvjHDSkN8Dgi/cSsNw/6gUT0Uvt0szVV6/78fuQxns/RM4e888vYytBgXUsOAjx8zUH1aiTwY33KENzp51VnNL6YT5mrhgmfYpx6Mvlqc2NjpaTGVu256IphYjuiK+Pu7Pi6v2RhlcDOTmt3k38lNl6HWyKasPYbDx77eukJUXe6c5RhPuXg6vwl9VOu7bfjqaOyvbaYvbr0t7+V0DiXLrj/xAijq/9jAg5S0v8pBeKFtfGjQOBnLhmtOfbtnwyIGiSZ0tMyGAk3YAxMyGUO+tMGGavNa7TcLY/ozUmtlPsW339Qlr9qDWv8s+vxnCCasdOoe7WuwY6msEf8c3f1pJRT94H9NpOPRc7gqUnbIPKOKQrBzXzqKv3oxJcKxyB5L4B2eFeNCdz1xpFVV0HShHvWvtf7B3YXnHfAR7cit25pGzSchoI4cGVp/c8RG9GDHJ10yvtkYUl+lM07vasBNUi9t7ov//Q+w5zIZoOgIaULBo0nzEv8UUSC/cnnihzl/K95TkkWJjTTJ/03zZq0b1gGZz0VuVWc3BtjKWJ+6QrymyOxHDfBgRch0lKT6jn+IBDrxXYtsre79LV3jAvLPTmWTfwc62/wKLc71E3P4L1G+jy9w+qbIvdoivTmbs2pJeLGsyncQ4vEFuYNWHgAwg+/Kch8KWRmfWFmpDQ3lowrjZRnALZpivLFpfZ2k8eIo8GVxHjdrgm+xBErVz+rtfCHDz3+Fh+IsI0RFI4UOvlgX1fnf4ZB8y/5X0ChR3ugwuQgyuctBVU/s+2g5I5XcVGqM1e4g5JEm4fxD3ENR+uHebyhWZsHABmtDmwNhJZJ/UPLUJw8JkVcdx/ZQjro4H8ov4HPVARBJsywU3beSrelKXh8vlWrFWd27lGjW2pALs5tyzG+PROQHnP/6BXnHapu5h1IuJ69Z1ZBMp+MlZtvKqBbiHJo0je5fRba+7PlBErl1QhUbeuJkAQpO0q3pWrEott7FfNVn8TBL8f5RKvaQYhqTijgGASx6ws1VM8SlTGd3nq43HJXa7i1UFDIETHr+hofPm4iKAqAqPLheolm8DECbSzW1qOuaW38Vl3a96thkRdq7Yd4F4X96oPrYJ3gnDTESIzizcAB8JD2kMr+pkbGi+0OjCeXv2CsZF7y9pu+I5sBQqVUlmwdtKDY7IjecOR/D/ML+L4Y4abQ6AdRGeJWLrhThcpQfdF3srL/KTBjlaoW4r+/wDHHFTdj2FfCCW7E+DeTMdq9/YI/GDPqeAIozx61TwTFoznzMi6sgk8Y2G3i1X9AeVWYrA+VIQRvAXtSLjQRq527dRoqZo4GeAKtFG1S2DdTXPjE0+YZMh89WhIj76VTQna+rqJ6hnzKiU3yOrKfRRSa9X2WUj9Phbg1QYS7dSvH8dymsOcOah1oe8JUSIOpObLoDuLJ7BaRNQyimLCO9XsssXKG9gF5xHouGc1fKBdwvi7BKe4EACcoFm+s6P5Or1Bs0xggOFihBSDI65QDi/Ul/L8XZCxVE9zQFgpmkbhTUc7gWLqquixulWN3g9T69y4+ZT+RWw6KxcOp9KQDT7l/7NBqAGkcH+V7w2BWk5b6MrPX+YyxS8RfBZbN6T8GvolcAjzXDkg5+RyRQJthH1pXE4GwzE1HjwRltQVqFZwsAMy3pzPJcGOf5lWfl3hLCMG+mpYQzyp0/skThRbBXdln18XgGkX3zgTpAIT0Sj0yvZkz3E/W+J+d6WYMbHDMjUEBEN3UKWgTZ4Yc3y5zzxUzEHMdfEntCoI9fjoCIcve5jHuJUlrVKCg5WarQoxr/FwKCxMqAg+7wkwiEceF6NOpAW/yRl6stIuwEvDF24ECxgKyZD8KqMVP04WPK8GUKDh1cX4rz55CzEWmFmMDUFsyokLt5hmtataCsnBM+58y9G0ZkiMd6QWmYGwDk37/EN0NQAiDsygNX12z0iLf3ybdI/8p1xR21HcExLA2+Tye0y/xRHegGiqcrmuyjVKxT9QE3ql7P/JB+PoalYYifJPSBQi16ogyHPrsN8l9cPcRIiwc8XmG25z0jNR4qaHUI6ha3tE9IxFknXXJaOyPls+LONp0p8bLMGfV2IJxHmF/aczEfNRmvEIAMCpgD1nIuaU8QNliP9WQ8lVkLedZJ2Io3zxIGvDPXnRdts3A0sx0m2xlXrMBdE1DCSa5Dsy95SwQup6ZxOkhDUB8UwD5XHds86btD2tyjXDWgYxgZoGMFdCS0KqHvH9NBEQvdhJcBUrSIt9M3m8MoMdVdC8iaxjFYiuOY0k3Qa4hQiZ98ATNZog1Jgc2JV28pDza3YKE2Q0lliiFzQXAku9metisVfHrkX6OrI1s1L8B/A8y1f0fk2ldStMitxgFcOYpxy3snim9f8trA9ZbXBOxrkYyIpzL2dK1aEl5K18nni0SNK76P2iygARuZ0bIhQP3I6KiliqDhMFjHDJLDXQ0sExq9pTDkOUHI51rEfwDWOg3+7Tn+MQDv0rY3f25NzcMbFKKKFBkfU4/HpGn1TtYXaczlHq/s2A35v+PlbVDohgBW5n7454FOLpZNDTz72c+k+Nzh2vid5/0j+1IXl5skeru44QJVSlX59kS5N0S4brQPBtzw5p2Tn6xipWMG80SneHi6PabaIuVO5Df9vNb/aWbNv7dqRTjoOfh3kDpbigm3MsFgJw+fFVYDV4BfNzBUGwRNzE2bGzphdQYOFZ/kC3s5oKJtt1/+mmD0wf3aF6
signature:
  by: umpire
  key: CblklrXxdA51aljItG5C0rhYT+BAi8TcefE2PHsAfQc=
  value: KD5jUQ+zClZmG19FUw5+aDIW9IoRF0OtdFE75gsPVdlkXW8ji3IeJmkcJiwT7MM31auGsBSHyCqccABybfnpDQ==
