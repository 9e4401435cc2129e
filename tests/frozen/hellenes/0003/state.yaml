format: herald/1
game: hellenes
id: 31432929286b105ed71e08a468cdce91
turn: 3
previous: 57feacafb804a45676caacc51349cd036ace6d94010911a1aa29abecd8280fb8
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
  athens: {digest: 4cb8f8f294ebf8dd2f8991b6f95df36d1f1e8e457a8a733f978dbd7933fceefe}
  sparta: {digest: b6d2cb00741fecfc8aad2fdee0f3dc0196fe4589f252d4bc80e7829e7bf1af22}
amendments: {}
dice:
  seeds: {umpire: 89bfe0ce82c41a48c43ddfda4e7e39e4e4df8c1b0f5453a33d5fd60c3bb7de42}
  next: {umpire: 64ddceba4542820b06c5c9875ef11f51650f40c17cec7f51ff53f1c5fdb4b46c}
  rolls:
    - {sides: 6, value: 5, for: Sparta's A2 at Messana}
    - {sides: 6, value: 3, for: Athens's B1 at Messana}
    - {sides: 6, value: 1, for: Athens's B1 at Messana}
    - {sides: 6, value: 3, for: Athens's C2 at Messana}
    - {sides: 6, value: 2, for: Athens's C2 at Messana}
press: []
events:
  - {shown: {athens: {card: 29, purpose: actions}, sparta: {card: 13, purpose: actions}, first: athens}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 1, setback: 0}}}
  - {moved: {side: athens, trek: {from: 26, through: [62, 63, 64], to: 53, blocks: 6, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 26, through: [62, 63, 64], to: 56, blocks: 4, by_sea: true, forced: false}}}
  - {moved: {side: athens, trek: {from: 55, through: [], to: 54, blocks: 1, by_sea: false, forced: false}}}
  - {battle: {area: 54, attacker: athens, assault: true, armies: {athens: [{block: 33, steps: 2}, {block: 21, steps: 2}, {block: 22, steps: 3}, {block: 23, steps: 2}], sparta: []}}}
  - {round: {number: 1}}
  - {fire: {side: sparta, face: null, rating: A2, dice: [5], hits: 0, routs: 1}}
  - {routed: {side: athens, face: {block: 23, steps: 2}}}
  - {fire: {side: athens, face: {block: 33, steps: 2}, rating: B1, dice: [3, 1], hits: 1, routs: 0}}
  - {fire: {side: athens, face: {block: 21, steps: 2}, rating: C2, dice: [3, 2], hits: 1, routs: 0}}
  - {hit: {side: sparta, face: null}}
  - {battle-ended: {area: 54, winner: athens}}
  - {city-taken: {side: athens, area: 54, by: assault}}
  - {prestige: {side: athens, points: 2, deed: {triumph: 54}, track: 1}}
  - {siege-laid: {side: athens, area: 53}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: sparta, points: 1, deed: {pillage: 56}, track: 0}}
  - {provisioned: {area: 56}}
  - {season: {year: 415, season: late-summer}}
position:
  year: 415
  season: late-summer
  era: peace
  prestige: 0
  expedition: false
  favours:
    athens: {zeus: 2}
    sparta: {}
  in-play: [50, 49]
  played: [47, 18, 45, 20, 29, 13]
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 2, pillage: 0, tribute: 0, events: 0, prices: 0, scored: 2, expected-sixths: 6}
    sparta: {victories: 0, pillage: 1, tribute: 0, events: 1, prices: 0, scored: 1, expected-sixths: 4}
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
      field: {athens: 1, sparta: 0}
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
    Selinus:
      holder: sparta
      field: {athens: 6, sparta: 0}
      besieger: athens
    Messana:
      holder: athens
      field: {athens: 4, sparta: 0}
    Catana: {holder: athens}
    Segesta:
      holder: athens
      field: {athens: 0, sparta: 3}
      inside: 4
      besieger: sparta
      pillaged: true
seats:
  athens: {codes_used: 3}
  sparta: {codes_used: 3}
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
    athens: y4DzHgLVPhuJ+/ALNGAZ6gvYwsIJsMEBn22LivKuaqNEfsiUGoCAw5jjxgMZc8KAH9GaRR98zGBck2wl6zGNjVobKB99ZEhZ75plPQ7I56sTpBWXd7rruOE7qHgqpxc3KGMVuohaB2euN3Trog9u6b8KFm/O/Vo0G9n2HfQGBRBw5iJwDaq+AKYLHbMDgw8kWZiNVuwO4iDxDbJ/Cuv9Wf1hDVtkxXZKwt2dQEMXPwvDAiNPT0kLoBrLWW66Ltm7LGxAgXbD73M9RS3Lt7Cz5YM5iFSdHJ3A4FLRaR0AyDv0/BBy7Gob3HpK+tsJzFjzlLluR1HN5agpZIHir5Z/BRV3QaddXMBEGLOqC8TgrlLDn7y3s/pOey15WL+wdtcyO8JpdvNbl68wOxLcI/RFc2SvT50XNgjEt+1k74/QR5OTOybZ6Tg8TXmgRUMbZFAEu2GMIYs7zVs1O0Eiywppu4uzPcN0tyiRu6ErXQpyza+Er5V0Wn5u+ZdG7paT7ESJJM8yi8lZiajNL1Ya8l4ybOMzwcNRfk8zjncJVom955NQSegq6gtK9frIazX4aaFeaBkWFvj3K4pg4fMpezccx6U5XwOJ6bA2a7jE3+5YN9eeZhipuB7Ag7w3X7gGytPCeOIuutfep25PJogk2JJPjaYFAjAnft6z3dNiG8UDQ/3b7KAR9oRgJ5jUukTmoH7f9JOZftkAuvzdqW0xM86Lk1MlttDQ8TCseoWNkANJhBkIjf+kxVKF5CkTtX2FTJZv9js3ikeuAN4xLuJiW+wwrh9kv9xkJYCOIuutzN1oQPXp9VVh2N6RkA2pKfg2/cwOrv1fk27v3F7vMp823js/vFj/D55XmG+j2gDUNwmmF2MU5d3gVj6CRcJKDa9QsnW968xYnvcdNZr31J7S/neM+LTh/c/CGeVmtnPsG9BzaTupiDD/Jygiz+X5yUIvdNJHIj1OLUQaZP6ud2NAfIhWm1adFX0EPwdbhGyPMY7GERYrMbjh+UHwg9Nblg4j8G3E01YFfH0wRBeECLvXaR3VQj4y8KiI9JaZMBzXOp7By1ezmfpUq+nfAb2UYBynhrGrU4IYGJ1ayw/sQkk1dE1ylilgw0ay9C8W3kjN6QwNbKuIyiyE1sXhY5e/Erg9XaMa5IJWuVsSis9N+fmuTyCEQxZl/SBcC7WBIEqtZDP4P59h4YDetX3dtjgpw5eTwMtejJepoQY6AQr4d9ZjKFCqbacO6o++8AB3Ia64UG+kj6EZ2vi9NNfv5wXt0UY+veBzDydnKIdsyLS1n/Z/QhwRQPhOMc/ifKquAvHMFQPPzpN8i8jPk+XWRVWOy979s8vPCnNIGEGkDHLIm+WNMI+6MHAnlRlGHV25+Z2stks4PCJ/cc6fpJiXdzYDzoUDrDYJ30TM2KjoBSZhDPvvjGMgdVHoBk0FIIs6dRBFg8RxDtHYCNGSKmdQQLcR8+izYVYEeC7hbQfpVvoj/wOztBukbDtUEDsYmXnl9beJXg5HKNIS+HFkI58VEh9qjOH9Auyy9EwPywbS0HoyUuE3D+smW+BubcTIJ5msdUjr53H+wLwIzlBsyQ2Ud5SJ78wjMmaE2q1FVZQuzjkFacTDgiiYO6d2ZJWa3OD5/vQAaklMvg9ONxBlu6NhRyOr/5ggNeVHbagDbM7hNJcN+SO9wH/ZC4trvRqFXH+/tx0az7DsRw6vYLKoSjAJ+AHO4q8yCr/yfsUJj+6O1339O/aUqzWtg/mQ//i8FFE2c0Z3KYf7S0wG1PMRQ2XhKcvCIOaxLDqp5O6aKJP2yIj7iqzlrwTNkNsgDv7BlcgmPQCpv9IhfK/rss1mA3gkIYDdnepxke4ptacvnKzQpkJfuH61IKxoYn1SLXBBlZJOjjF4HiZWS/vDGY8LIz3Iu0UZEvMK68pALYKm0WDIuY8/PBvCgmlSBzJ0H/PJ+31odlAMDhlR92gKEnFOl49jYnwCa5zxKDNZhnj0IH1CzyZIGQxetld/QXposxw+0vZ1gcJWYCrUx0hpNtgZVLdpBi5yd1ChyZfyH3xME4Cd1hTgMS1RX3azIanznlDe5pA33lNH7IS1ehlbgcUTnQRjbiFsXfJaHEGwSf5uDYJPoG76GgSfNWIDJNYXfgHG8CAqCbdW3XMjcnxSKbR08NwLvK0mXrdqnkOWs7BBVDIcDB6M3JxIokC/mQ7EiIzyZ8J2qb3gvVLWVoJuZBkooFv2ZS7PH43hw4j0zZ9QMGWKM7hEzw65gSUlp9V9CFrd3uRIkwzP6A9bzegYWPmxI8uX7WPrczcvgsUBy9cVMGX24qfhuEQcq3PBezLpoJINtWfeplmr2qwF4QcB+wzrGSXSkPmxeM89qHccLNFdCWiUn4Mj097xLrWndaHn6HnBTaFegcwQuHqEGX1+ogg0pRWN4pxUBZ0R2/N5X4e+eJXCGFEYNUBCcWn7nvm1qyD3kpVoUF2EthRTQTSZXBQjLWgqelNeVDAquhX1dWjiRPIE5NEAZNI3rRYOpFvSd0fWNoLqfb4NE2vO7M0UvFMdwWA1upoT7pZrfi5EeKiTtnApCV0pg/JFZ/XHcz1tzAhKr89W/Pf2izLUDaTFEE6Ln47JIjKbGFr/7HRhOXbXOAMdbiZf5natWg0pWxwcfcmHCx44RQJnDl5O1pJfdvF8Da3tiUxEbM9B38CCTcfy9RnIR0OkzcwmpTU9ri5fkVfg8tThsnx2eDRJV1KcVxwFemm9wcrc6wToXg9SayZyQMS9DACW7wOigBkVVisXxhMXdPzJT0cnN925le3OqQrq++/RN5YgEJ/f+JnRHNEMxXCrnRYolI/bK8uVRl493vc8rO8+BJ59726xv0e/Yv2SG69dcEmrxpVQe//+6rJLXAMEuMztWO+Rf0R2Lut0lNT68dbFfD7vwLAnopiXZ/eOErU8NEJ1XV1tPOI+1jJLPPIZQl3fMSKM3eJ1Y+JYmN2YapukUUIy4nTP35md0Yy1ul62JIwE50kEfJAe3T6sLcwRtnWjAUa1q7XfIo7sCltUjWL2vWO/b7DvAzZR0DXqG4aeOd7dGKMmACuyCI223warXKQnuJzRuAosKjt2+x9fyrHQN0AksD92uJCXHqKnxrGAreOa/HPd35LxUzBOPcEWplToy2sGpvpHMpgfa5wJoywAalVaZgEBpgDQaWq6/AcPLavVHC7nMyBbDpPkgEqJbph3rrwl+NXuE9lm4H8IUrjicPgMiXG1Hixsmiz+kovA3mLoC5j1o61pEnkFHFk8BTAdOdzggseVeHNRQPjAYM8XRmKHhjkgCBEiTvpGPNbWowCW+pS4qCOW6YXNMFjW3nTrce75QJhQ8FnzPoe9ziWVixhij5Xx2fsGkzJLADEOKBaPJMZabY+uZFmk6ujvoi6DSUImnuPHSSwg2yAQL/l8IOmLX1jgXF86jJzeZj6Ut/7Q800pB1cQok9SL7AEouZ9rbKuqd6u5k2/KeeOlDcypPI7ZXsa6HDZ3E/dqQaxyeMtiS9gpSXtPGOhHbk9I9GYf9UoO/31X5GHvC6bWMW16cWHsYZBungmTp+VQ7n0KPXjSCkSuApMTp+3QSSfZLwsoUkmVvzgYS9XpNtxmD2YwQkEKnta+khyieo7e4seFxUxjZqv1mdrdOio9WhJnaeI/LihrbexCni0QNIlgSbsozgLUv6NSQA3c+k7Kb/bfJXAL/vqgppFgNNKslZlOK4NfLnChXgTbHXYYKP5NrfcsGc0CN10O0vbT2944+QI4hd3wv2Vgp6VfPu9mbVKm9PvGgWr6hoxtlE2jTuytUqPmoan5VsXTG7/mDoVVSrbWTystPHFG/pSS9OrJ5csHKFKUMEPb6gjLa8xUJr1OYHl+494sOAh6E+6zZTheECelDuu+C0E0WEujTVsa+/J9bGp+IL5y50YC2yj7FpPCoQFaKMW2azEhA9KYVE3Tj8LnxtWZyOUszi5gwrmp58GmIQrmSP2DJQ5jLFLcyEkmQtxGoVDhISsQrWaZ9E16mMSRoT5frlvQ51229D6n4T3Lg700gWmYBN9P7Djq2CLkEsfWVgGzloVnvVrif0J7tEeDhi+XKy6rdSmAg7ggGMXU6+wJ+IrcFWWbP+nafi/KOBE9+K2PWpMrXum/ErcKgJAWURPIOCCgA9OkByF736W9JPPUY9kPCI1LJqSPCEfF92e8dJ1e9bcz68N57S0WS794tZ3pQOpMSQyG/xkKk39dgnQvEbFRph3PGYsfx4Er6NhB4VGJp4OAj1VkuQ3TBbCYap8EmQDDZwSXi/3H3kZp11z9iPPFtXu0xOz6V5n8eTLsf3591C0VZ02DAuCtDp/3qSofd+LKIAJp+L4hS/HRSt4NPm2NNLz+Nif6KGZCF8FyoEbFlEb0jHS4e0qivptIHIixKx0EmSNK/idaJ/VAThck76xWYZyhASx4DtGZx604KS/8XQJgWWVOVUnsMbNM2FdA04fhSfCYVWLv08bBHX3Ia6FAgbR2bEmCDM4ETO7b+Q+iXrExr6XtD6gBsisdt2AxZlsK86Fg5ADoktQCtz9BT3/IIhTNJ3Q50woa7TEdm2fPCi4JmXPdIX9ZK4ecYqvBiFAFCI/SWvpCdc+I1HBhZJMcLPfZ0oMfNhxuZQERclHaKxTjmewpcIZQ/umsdgNBR+vTECepGYLfGKUPYSNjCfleajw/MbwAwzCO6WVKkVrtS+6OZBZOdVdyFknrGUGdzR+L2JUc7cZB714IdNa88U8FTteCdQypZPnpFN1DCGcYCR4MXckfop8cWrt2g2y1B5Q7KJ4JC/aF2lCgJaUe1j0x27P/SYJ3kBeyfLAU+yZX2/j4lYjVOy7/HPje/+YN8oBVrs/DsLVcj6VHop2agLAUHecsGlahMUPM6HwuaCRz/3iywmb0tbXfdxBM/z8yUTaU7ia+Pxfo+LbHnniPCeW2vYJGtZfAOR9Kp3YeeGnZUas3Fv1ymB2ePL9Icw9Tsr1AEzQNaxcV8VJBUSwrVAEFNHNknxqjOVSfp5n+Rn3mbe1E8RlCQuXNN9EqF4TX5sYktFZub3f8nQwvpcGjOUGajPay1xdkJDD6zXRr6R/m248uGZsq/WQMdQqvW5DJWWnISRNZPvXEMJjeskkn/+PQdI3Oq/mpoe+VQUmPtCGV8pA/5vwanEz57I8H2kl0q1B9bW9BAnhTEB+AFICF6HEkD153jebQsksiUN3shGTrcG29w+5KJvCrvWXQRDtAK1Cb3hfdk9ZYkjt9eXYe/bO7LVSjsCxDp6Ik8AoC2/a6uMwU2gmXAt3U3Q6srDDqz0x5yrukASxiurndxccIvuxy6o+A/xAIdHWmDo3gjjVo+cf+++ZlaymOC1F0fgozYgR1ocGRCvrEU/hewBGzHRZT5pHMCqZ//VazsMMSaQVYm+mjxZf1/KMMbz2ymgKOZV9HpVVA+GeP6Z9UmNlIObEepY2VPd4QAP7e5Qbk0MFTebn0zr+/l4n6sjp242nUSaFSH7QzjdgZgZwR+mDuRgX1U3kIvpkm8A8NrTqQfHMOZlOiiP/4427P+/9aZidnRjmJC0E3y73bXFRhtVzQQBYeOwYpHHrBTpr8qQRp94IoW1g+2jWmEpd0gWCbqDn/KXLXVJPyYvOymJPgedSjbhgvPbD+/TMV8zayWMbuDM1zhDhwwXgX+wyXNEBTbTSwegyZxoouh9WDrIMdYPzIeEkeIE9kcLDaLLGmShaMfD9oV8l/ZB6gpEvsFp43c1WNJa4M07VS525w8XO0O5efhbDRSFRDSlZBaEBLGfQAz5b0cagzq6Cj3Zx5EdbflrmVautS7MoS1ql9SdpPdKKaskEB018xecpkMy6w/KENEDlDFz2DeNPfdZxgyu7oMBuU996w7g8oswvrhjc9F3faMXmP81slAD9nTQ6jOatAdCJtlfx3p5PqH7tbRuOuMKRMmAhFbLfhfjTyK0GmUOFjKMsJvdjEJ5iUw+o6RT2bnc9cs1kmpN5yOzobvwwJERIhmMFRhftdMJfuM+WNgD/VU4CBfp1r0vGiBXvw4P4RQ2IjN3HIUwHMTFG948BgW/lqYGew6BdiWvRC/NO/x5RKymMUbTeOl1gPi3bvY8s00Ai3PIvFA6waWZRwkO93j9BrOhakb9+Dz/QgVaLX2/oLPoTRLa09fwY/ZhEEQlE8Kr+WC5ZNOeris1ntAU5LJzVlpZFfQ+eH7xfa332+s3FiarU1wr7Q8tdIWFOnmB1hyC/KifxJoU6zpe8608UEcWqXK2aist6F7VIrT4h0DSWlcQoO+8tyYkJ23oHSs1rnsNjK6AT19RDa8zrErd+TqKMMx+TMN6yJqL8EKTKsc9WFKThZ8ow4DPGa5mOJiOfYdV54oOUrCYDKq8Zn6iC6GhzAOZ3Wx6oEZqZCYpNKxFoGHpstj8fNX9EPXlkFxMigcXblrtgRwTO5JEArPpwgOZ37ECVvEYUHJr+bVmFUWNrrli5xNUX+LguSD2A3BGGpLCO2MDu0uInp5/Bsv6+nhnQXjR0NrTbOw0mrvpZM7gj49vmSSxNt/v21mBI7mx3ezSQd84zrpEEUmj5kT/v+idC3foKj8zaDHWTPKv38Nno3mEgYrdohyQak6v2Q1NTPqCqLMQzWT2gcjYJE3W+Ae/1IquvTkRQXKR2NDV+MFzU01TrE//5iFqZ9o4/lhdXHuZ55PRLzURgFkOEhRrPTCRQx6+5CRnILDW7GxpgvrKLgHXp59w/DxoJl60ihR4Xe9/73T3ioa3WQWzBK3ayg6484Qm3eNRIlwtMnQfGrf3mHMHFQgXNuw/CSCEafQ/4B5+YvediWzo9r2zZ6y6iSLaOtMgGXC2q6iCRRM+/Cfm8JggeshnWgRBsJ9DZHVT7KrvoyMJNxLiWtX5p5SWr8mleTRddty4MKnD9KjIxN0lZ1RWy1Pafv/71zDCl2HNI+Yy1OxYt+TmKbpjLBwsEo69L/4Bb0h5sSP1NtzSST0QMcPPc2P9AtunaKw6vlGXo8Mh3zrKRGxI5uWt6LwkoKmj1LE+zyD1o1dhUy9LqktlVy2OKLyBBcvCdxPLE8YYqQbUm2wWWInLRTR8v9+KRG8GUC9CtT3xWGbpEmV/dKsJtfBwfZBKf31AkOOiY2dwmM+w80SCOWZxLaIsThzSlLkbU1eSt3CNFIcd63Ycevi4j4QVDcn/9+G4dk/qCwSnNCjCY3qdIGTbKRpC8NTcZac5o5fB3JsZF5khDeKJgpvLXnFoq0RZUUmNAg8h8/RaN7nOFbHQyKcnh6TuDmRXdIcWeZb3PDuJjx+OeGAc6eokKOYOAinr8Mizcg1yHf5Uku98kP1bwnujBW82oH9OjgepVv3AqQ4AAiQBkXhl/rE4sQvQL6e8ybicZz+hDmJiXN04G1/ju8vSDQe1FDpMZvI5A0BHJngV3QphrltHVe3aRWMX4jX8TcEIis8WyXn2GJNCQJI1we/TFg+GRdEkdWnJ4L7WsN9hgCDkJt1o8rwrbMrsaRhGeOVh6APApAL6D4BRGquqpT5mM8ID/JCotg3L0FK+AYmOTYVWtoRFPQH50OPA8DslbKlmWwaACV8+7OPkha6GCQ5ABqhtkGPUd/MvVw/o2zGBSA2noOeQFxYUQLgZcS8DetAQSbJG/udXLZbwDLYWplWBpcdDpyA4vUlbBwWPj0s5T8dVswAVB285UipMUFubjOfe/QGi8uBq6wLTKynq0Mb/DF1aEfy8IT4ELg5Jh7Q7KCSOk3Z7mh2S9qn1ikytq9DvFNf7RHfeJ0lEeKvXkE5fy0bOiCt2mIe2bstpnXdCCq/Ih2WT+EKwlkb0RbT/e1+rIwkBAa0VOv2MMyXRF5qSbithOBP9eAMl0X2gG9XMVeP6VyNs0bl8IjKxg7G1f9KQPw+6+cTLpngQRW11vSkJUOlpchxroY0aVXSRKuyvmsZL0r+c6jB796A0KlpwwUf/J8/Q2bqaOkR8dXbpbAZbwU4mwJveE/ObPCqbpdgCo9Z7BMXX/Mw5YwyTqEiRMBj+N8YLRdAXGE8sHHil7cPijQqhGPF4wQK4fnz15ge1eHr5hf453PI733KcdHa5KbsQcM/1wZzVyXuAdp5DiCQhV2VIyQGcDvfC+7Beysov26/KmeuEzA11+MW7xshZw8YqfBOP4dxY3LwWOaldS0WH6qkpNYu08SkVxoe1sxLZWMFkNy6y+fTv8f1FEZHFZxzdVBTIx7RqCse6tg6+0GWbaKaj+Nj2vHLOec7UFzGF9jqiDa5MAcfbT7ZnpAyqKJtpPD+t5EUsEruo8TSG0mMBTeco8opxXiHCXRH+R+5N50gVby+cYEG6VsJKqHSR7R8J0+JsgS3MkNU/XoUObL7JYD5snhN6bTLc6hQkqM0JZbeEH21aONwiHI7Ug+rm6c/RketUK1yYDKfRJ1cla1KhaBe7aFyq1/MOWgHviIENKSPuahR3HWUeoygYUclh0u98L0Vs/XS60/CNd4QIZs7+6FL6ORLHu1BicqNMXWPsKUafiaRlOKndxjc1A/Kd62W4PAk5Nup9FrsArW4rtpv/orki6CFie4RwCiegs9B5XsExAepqMVJwigNyPVpnVxx5dw36joI0K2NPw+fk2d3zw1393rX5a4KsWtjyCr/XLtPi2mg7g7V4i6N5h3lieBmVGwAUxex++vBka8NSu+mJXEfnrquKsSf06FIxAH8+mNLzzWIzmfGz4wWaHXwNfRM0yrGQ8vPBNyVNGSFDSF6eoiDEy+YtbzRecOxGC2xxjV3AR0coJlBrnatjj1aovZxJeKQynqKcbyppuy0A8bCisJW+BwkQ2aujzcRDjmet5ML+ukj8RDPaBuS9KAOhoq1t6J8HEIwYqb4nHAqXdzOm/52MwM05fEQ+PKaAG1SLe6XDp6+LLPI1EgTgI0+o/T/IY25quDMKzQdj0q1sIcZxDbSOoc3RlZAY8IokrmuAfZqkeE/V2glk4/AKOhRmAK0b1ZNzBTdjJL6q1UTxKoPhQcTLM8ZtUn3+E66ymiDmxXKz37sUwHSOj+BrKluVFXUfgXNA8PTPxFsRmPBe0zXmD3M8XFSR9S2ZY4L8By7yTbI6KEJYzY+sUHeszc5FS9lTJ9pAe2fcA4FSS9IfqPCKW9EWeokXm13j3s9/j2qCRmfuCffX9klCGJQ5G/AsUljDsutci8gmTF3QT4B/U8pwEH+cZ4ZTSypVrhJexRQFdO1WYD1OqMxrwib1/aPMrnnt6MGe1cdhXggzdsnlC+ugxLBPGfJj901Cae+BzBut3mIFbZhl46QFsYvU3Ah6c233yBcKfcascGj1wJ75clcoswPg4BSTXuVWEyrtWGvyzWGueG/GUEfrQzECETSMgoCEYr+TidcUaHldJ95oV6KxHZZA06F+BExTG4xy/znVXMHkj5QwLES4gGClhdI8rtxqvLqjzw/Kukc/p7++mXa5HbM6rRxkewv/WHqx3whCqs9uWh6QagU/mJmzs6gj4NQ5szjOLY8+VwtwLH6S7aN6+WPZLJFeYYARtUA7Td6epe1h++eKZSDEK8Tu6nPM6BqzFfo97RP0zchdgVJVHCOHL/MDI/DJgdOS5ZcECLvFYO4qTQSVHrQXmvb1ifM/D8xHf+OVqgoa3JdzKYoUiHb3EWREEBOPfRhkzSVcsSUKNK3wJInb8KtgshBTOV5ToCmMCagEdtnca82Lze+90mhjmbZXwPNL/wSH9AGVqrN8+MGKIhXyLm+tJxDeCtAnJ2WMk0cLjOvHG3OL2AnCHxkJ7uK3jGtUHoWiTVch48S3sQMp5tHFkDbeNjhRp3ABm/QHPJ3oqDM6/XvxC97cyfZWEZQy/BLXB2Vt7eMOb4w4VnDUz3eAsIg1i42ADPiWfMgV2Ghax2O9BKwumJzungjLRJ0gsCjyO1wenR7dxVU66u/WEH0e6+XH4sHJX9OXBHSDSnz6jS5FgKySSsq8YDnhuL6nc//pzYQ37CprxtPTx2Ivu56I1UNvXZttc0ohIZ4mpeS30fUYgan7sKVUbQ8NinYTjKilxnyAUUQTIPUDsUbwPtTyJ4HP5tnRNlhNU69OGzkVVXIEj9KQBViQaqTxKAdrgIssXKhJa2wzUYJJKx/nymlBL7U+6j13lNn8dR6gNbSgVrBqf21sWQa1W8fn25DESJqLjaguOAmP+3rRopwuGgn8PbQ/N82/o3IV5+u22mY0TDN6bEic7m/CiFiIcr8dx+xlpJzwnpuCViATJRPJoRzzky7PJXpRC/f8IGTnRZXg6uHsRl/zggpH/NrRTBETOfLfkhFEwJPnBzcZ/5CUBiRKBbg1nSLNYZFP08hGKaap4CTAGgrePfk/YX56RHc2hX/Pva0i2XoJCh94+fw+IT/IJaTlQHozK0pamTVh/w9rALpVyWY6vq/ts8dEX2d8KVUq2j3kMWu850A8yDbKqjNIc/TWu/HKbZn1kU192bZ3m05h9INRyx79sqVTVMG1qrXL5CElPjGu8I5fgNyaUAhG/D8ait+/AKqZDJN0m+cdL4jGRBnZs2Sd0BaagvP0pFPMVKoHdkITw6GEOopls/IjqIH3T8b683rwPczYrIFvoEFPSKDsUWv0eiRgInIwgqIiotFXlaEqNmdurknFcYIrS4kwUcGWtTcJVboytGiWxYV8VUOyQd2N4RZ/WAvVjvIEzn7o7ijwjEcohVZk94RXilKFGlUqtmWiluXvU7k4JeEWtRiBHlJpSCJ4KZI0GfFVCq+9lwHVTykrqvmlkr/HQjUzTOiLOTaHqjnJDemTUh6xaWoj8u0rlEur3VgMD+PAUmcb+155OdCphZt3oDAZiKAcQRGLWTbSP2X9t+no1Yh5fdhyYuMPq551vP8p3P2kCVak+2ArRQpXgppm0BoyzwR76i6VrZ/7Ljxq6BS8cyTBK7hsXo0+A/NzOiOcPevP46kUe4bDrK8Do
    sparta: qMdCIpgo4TUy4rLqY6C5US04NO+rXueEYiYUbi1JFmyIM4OpPF0CQmldF4tMVdSBAl2yKMxrtKSxe4+0jb5jtgS4O3RxhIMjvOUBhfcj7dvLUgxfLs/bdxHhVlczL9P631iGFJQ749WlU6I0OHV8bQTCoNnWKB8pZgSjZBPWP/qaV7K/CLg1wwKbOCQ4iLWfeHkUtZKrpc+p3V+3GTAnsaXfL+Wjn3DpnWX5Wi9mi+EYYu3pezFaDPhQIjPc2Ytpw0Nc8AghRIiQ1eD+/53ER2ZmbpArYzyM+AwtfXPXpQXA6bJ+Wx43qixDz5kmO1y189m3qmk4gmH1hj7Ug57hV+ebn2NbUytvivl+Yf+k7T84npOGqhyb14ohFkzg71nXqdbLeFiNij9Sp9Nrqr1YSK2DN33d8X/5fgoYyxiC7CEJHkI+fX0RgGdPOESO/HqyQzO08LV3caB2teoRRU2Y9tCalHCZYWI4F1tF8+dxhGlPze/L+jCbOOd0gijc9BrXd76vHrLZrKlCzu3l2CHq3lO3JlMBOxD/yRViqlhZM+8PQITamFPq+yUkFgLKC65BGjHs2YQPh2XOuDRQJw/M1S33jSicz7EkgDJurS1btNfcKg5k4xf2uDLRwhHWdjsczRm4EcHa1EOVrylOOL7MtAAgSW7X8rRitel5zcCGJWE1RjDEySwJ+jD3gpeIdHAT7UchA6/73OgGJ2tYJm7AYzHngXPFuWdD8xAN/Lhx036cZnz9uLJFga1CoJlMxaGkrjXFAC4ntBvv0RjCuwF1U0sP8VBWPgBAF/r/FKQ6wD7aJedf2sVlVtM5Ee61r5GI8LJkyHGPSeDz+F5h8l5EoSosRXE9waqgiWpMpvybANMjxXv8BJ2vBW6fJLUfs/Hr98xljPakjMm8CcsjQCkWrHdM+eXuELZeBVTBj6raSgZ+FLNw6Rc3fezT5tp5d8RJGvl7Rksl8C/Sg/HhCEvdB5vDIPghd6y7Ecgq73iSW5AAchfK2n648WUCGx0OEIZ3p1pFOtEIO0ajmvi6pHsAcc7WWofgtPGVvOOs6vuCLyW1KYd6ImeEAuOcodNssjkpC7oDARA66zm/Li+Ra2F43C3Oo7e5C7XnGe5YGsXBHfCWdmluJ99fEKkSn1rpw6js5HYA2WR6bnTkwjxdBrdo6cWCL8/IYIaxSfYxD9E5IeiqCpUBtchcxTux6CR9XVmvqHFG7FTFej/D55ZBrZEkFi32iAhHc4qqdg8kpT+2dq1NWtt+Gm0DFDk6ZlTOc5OHIeyQzxNv+kWxhnP4ehVkdRh15e7dRvKk9ZDlGNAKvsLxuMZ2BNwgmGCAQquemVu6uryNiqhR3VTK7T3svV08O033uojA3VaN6/pc71GP1uQrW0oCyOAolAuPwrbocgx5fYpZDrWrpzvdW6fS2/pqDjLJJewHpl/z0xEnpUqggYOYHZ9eiVudKfDmMIlO9fDHCdkLTAL9RRU50Uqb8UemC7AiNtHEynL9KiStDFmq/dtxu0uO68qA5M5mDVQLiufQ3AAH9TYlZPNtaiuJJdmXhhe4XlGXB1TKa3xq6JVyfo84S8/bUt24zbxV/UL/07f1IeWsd7yvu/sbfK7shmvCQtjnS/UqIfE7vCg14fOGDoe7NwhCdpxnEEye+WZL8Od4DIoZ6Wayi1O8HH8peXFqYQ/Vk/ecEtDswjvooQaQOIgy9Mw/XaXA4Kib16Fx2KAml2nevFCcUWH4lYEQcnWq7XuQ+iHvxpLb63N+z9U1wU47GcuDi9Hvx1NB1dlNF9m3AuQAy44NrzxQ3Yg2U9daxHmatDtWwnR+d1OmoljzXa5iP5QisjVjhesudPSuCzeNcObQwSN5gSN/yngKYRG/p29Lhhgs5xBJwrhGRLT0olUFuVbkWuQeaGddPK5OohReRRFlRczIXcQ2EYQo9GTHm92wQyOp8e9lVSpyeorC2mPLWeaOQetoHRe3dk78i3TDLYYxmWj4tSW9N/7tMg5dEUweDlIJpzOVZKM9HtCQ61bRn74bJ45aVFWCmSyKO2Edl7BqMqLtsW9rthEuqY2yionClfnxgMCqE+b7ieqfZKvQhwbOt4ZjzNOR0RpMz21tyd5QdKLwxEEZJcli0VCvoKhyHDv77FBSNapwVi19LB23EITg3IqtqFcqqNXsqJQe+O78u4VATAIJ3WflRW+7pP4Z8Rmcaw78vVrUlRNzjELjpyAAxbMkqIGA5cOTIrWfl2oh2PpeQnCrTAgE/ueQVrK8E1EjMzjfvMzPfOKhufD7ZpvPQpZRUkj0u5EXGbkydZgfx9CvkGthu612004BAVwrYzXye+bfQEi19v+jWqGXletAOYphgLj0obZWDRyPLJWzIq+eQcoXHv7zVIgft95hFja86zBeO3GGfpMXOyNTt9FlFulnJoBGHbczsf/cpCgWAMKuuMVb3YwlhbO6Yg91MXg2QVgg/PS1lsfPj/1KlA9+Q1jVM7lIoZ3hzV1HDhiGQeCcjc+A7upNgXDfzbrkGNHdAqMHlf/G/u0ArLJDKyhj7l7gKiJZb4HCn7F2cuL9K5yKojH1Rf2Nb7gGk4m+p2WjKRTHubXaTNm5ZTHT7PufTGgNyTcArOSBJtWfrMk+bBn585BTE43umrYQH3a7KpmLCtsTyCN7tSzy34NjHQ5LkDPWyoZxe2hdJmjMzJ1clGtArJQKgxc6IW67vitkMrbqncmpw0z3Z3F9EOhvDr68dzVbShjwMis7v5GTpUQk9OK7YzEdpNQ903qmhFEQpvNBJ1wONNwGOICuYlvlk9aDM6gr0UfPDKh69iwdskLA8Bj1CED4qNKO1nHQH3H+19u0DVO4t8sOIlvqfen00Ja5YMz4nunLC2MztGqLyy6gSkG72/i0sGDzd+tduKW3t29jgAWID5ucA+i7uL0S3Xr3ytgtdKMHWP5kEZBwjnmBo7P930Dl+k3wP8jaDIbAiPeaYDefOPPV6nPRWEWuCpHZkxbzxy48VpM4Xm5B024Bu2+e1caYY9IzB1X+Zyob3A4KB+M5D/LYtnaxnN+wMzxpOgp7okEuVmRBLGB9kVvGL48o/BC19wRStuvv4EKTiU/bxLUpjfU9va0aTYxrbeouV/SFXRr/pDF4UbcsrUQaWty997zKdrcQgati7TtTzxMue76VQ/dfV1ao5Vkeb0m9ow2Iib8LBY9CR5OmblPxC2IC4hShBO/MMZW5RUHM06jxBqGGjeK+TyqEK7xso4VPe6IIa31CKKr2ePtlUYMwGTCNYcv7TEG7Q/dWNZsvZrjAwgAT6nh0SsE6uucL0yrj+WRuC+VRuWKSnEOJitfX5oCQC6JHPBBi6y6ZRle0uSAZ0WmXijpctdtCqSWkHw3tg8i9gF+lzlJZRoCPg1tqj2b0JHVItbIVCHrypTmd1I9ACLZcdsMEhm4mF3nXVQjoQU/Rx1DVg1J1pkdHb1AQRT9FEPtk/XGQR216sbgvyIKoRX2+ta/G6+UEO22iW+zRLFZRU0B6yjINvvrhPyF9NDZvsYZNnxr6NnVbrlD5b1QdQRUgB1mtrt2kgo/x69AK5RIpKJQWQj3qqmK+dkclwuBq3DY5lXJUHHFaqM6yclfGxBG6qUt0gSbDk7Sbn4LMKSf/gUD/nkCb5ZGkIUaQvQRe8n7GKzJVAmjgs3R21wTUsXgQL1uJmxWZmn2qP1dojtJ7yqdnyCp7sSIb8MzJD+i3FfqGLI0+0zEtQaYjDgKMk/chy986cRT62aa1/Snq6o4uPHa8imdCeQIKt7Jzqn47KxUAV4Y0hr54C4GfsI3wD2GMry50oZsd+OQRi+hmeYM09mABDmxYW6MZYd8e03JLDWAAwbn0jphHt8AB8uAe1Ysps5o0ksAP6luCiLei6Nj4jtsB6GJHur9DRv+qFfOC3lyEg8/GdwIF1PDwzG+eBcmaU2E0sGSir7KF1aV057SGILd8e/Hqtgo5CAR/XRT9DV4nMoFR57qF9JOcmadRPm8/R71fDR69mmhxJSeCrbO7JmGNpLRuhAyoHA1cPe4/eTi7gSNruXg4QEyx1/fXuwCR4UdqWjazs66NnM7Xl5QguSrval8i2EjuAo+PZlW9Px5WLoEGjj/XnnV1XxntuOHoWmlVYn3aKDphDKayK8jZMb/jeH5c63C8wtihTGr6csLajkahBQN8N+hYlqoPZr7+SpX98nht1Mr40r3nCnF7PFRG3ltZhzJVcaiamV0vwIkoTaXkvsaqfSK1UaYRBXwdRQpZOlCoRyYR3Ytdikb/YnGWAcTihsppRZTzSOj4OyQQhni4W683N71kQlobDfElcn69MCJAtDhjqF6kr1Xy/u397J+20yTGi+8Y8fNebjhQ2vuBNj/yaDbD/bApndJXLnVpczXMGsXagGtCUJQwWtMcUlCSw1MD+j2Gq1UMs8oBSDLGwbtAIEXyvWZFv6LvXI/zon0j1zwt66lzmPBIMvzSZ/ZbprSkSOdYrLXDfGyu8CYeMXLar6hxtU3Eyekc/GoxNZoXvYwItzn38oXe9BqSbmHhrtCXK8wsiriihIUhpKHu4TeojESKS53BVH+15fXmUzsQO9dACRPzqelBx2k0VonU8TOU6KXatXcc4BF7mK7cC6yq5QHIvrjZ195XgQsxrWcalTlZZfJ7KILC1XK2BSUuXwXlGjwGO4mx2PqN6GnWl2x7zg0vn2mkd1vKmP1Tx9qaRrK8HhptyPteKhA1QuXCooBdPhWzIzrxxuBMDopvdufkD/PaxXgak58PwD7e8w7xCutAUSSutap8x2XBO2HRvRLOCpPrTT6E00ww07VAJCks3lglIEfgkBHLoZdxT4Ddi0P/zIB45A9UzpM5PG9pvdxfkSbWTPbuwR17/YlLiLOfv+cHbYsi3FvxwtL3Xb9hu2vmLVXc435hZhFTVadTwZr75U91Xt2pip9EQ1fw6v/OxXG/Dl7QCkfC5FCIXelLCxC57y7zzzwBGWIr3Y1LVUUTI0zEBlolLVF032jkqaJtpQENl3i7OKRAKWckat0nJA+QiDyKjqwJMQl3ubuqyXFwbZcQhmm/CacZpfXDKc7vaVhNBD9BX+VcVVeGWujfYrQiOFk/D8fCUqnni6SKkvJ3Zyl/wtc5/kUJ2aQSsWD8wuArNMqMrqS6P/xPDtht2Vyel7oxycYRSdqe2PyM2rdawl+isRzTwbro5mPFW3w4c7saZUMh2dr8IPR5rRl22ADAFMrWSiXjw+klSgwtpX0O5HtTaxr7YCqQL7PNTH9Yj6QdEzY2xwUKtiCbgTw06+WI2dha6JzNXHhaqgtZyYRbaC3OsGhSdQYUIGmz0b/emb2UejsXK87YcmLhLvpWw78AmKjrhftNkaQdI7NiE870g5OpzI4V3L+vRSn2QQvCn4q7jGBUu0zr0tpxZOoxwulu8HzRBtxdu3N1qhVdE7NPmUx88Ux2vKU3fFZX6z1zAQI9OHfQ5VAY0vppIa1XV2iaWJHlV7+olJZgCAzBkzK8ZhFiCrsIjznQmxJqxS6hOadz+V1LzcJcWeystFPttNfgxtcUVAGVzkgG7IArME2o0mEsaStbilmdVqk0SrZZziocGupPdBEI2lz01mBYqbdxhQy0SL1wW29xkeTdEq4p/DpLeOnndUSDGQu8ZAASDYG/G0RKHcGzvg3kJYY9RMZ8U4cmP9OZxFxbaYjnvQF6RK0srY2dTB1yMCpO4VrhQo6Iyhh16qxwcDbze7J37bjAsuDCbEXN9cDm9xy2GtUMfZiJPdH5o87er85YUNBU7hdHKBai5sh4z/BHvRm5IzUk+1aPq9pwbRzty7oBo1NqbWxrdO3zsQ93JE1wub8OYm2f7DvhSFIWSDtVDClfjq45X9W5ItTwUjVsa0mmfDDhRvbU8KSj3XY+42tuLBRVoMsbWezz7VaOqBAoYZB25vKST+B4PZYKA83zF1bVbmb9fTg+A0UNp5gcLGwjrcBoSxEJe4IHqHJ+Besr4PB88jLSkzjYwFN8j77f9pSOJq9OhTOe79rURoTbP9Xm5MsRHA8CQ/2bKpUpgHeWfkd1W0idnepVBuh1OeNVbwtOJdMuBjy8UQRa3YiVjTJT7tz7miYhUmn3yVHqTqVgC3xQboaF8L1Z5WeJgcRZhd+nLdFMKB70PAwZKNAHbf9NIZXH0Akcpb/F+X/EHvrYnzzIol1PluMG+qQSBlPGzJ7gtQofmmMuQdd+UShaHFl/MLNaDVkOkGaovtFjqC0ogdh4lgwTH0QODaB5fk7BcU2M0B1ncapzG5ZipEr0YPms6gN1JkgwOQ703fOctl6zVbVT2YVNPxe0hDxzv/VVDW+GcYeg8xwIWOAXKGrhuO+Ddc1PNLL2zns97AVeAy5m39GYm+CQ5TlYI8Jfmu2pNVKtryrzsjZhdl7xbFdEfpZxycm76sNJvJc4lazLN1YqcaeP/qM4QLY7QE2Af3ieG70se4rw3zCwfQYc4yZuQsbu3tsgev6ANX9S9ooMRs4ESFOmxE50dSawENW6GHrmaIBRteTetskbLsDeCJY1++QMeY4b0APh/oo6MVaP4MCdILIG/zhYVMNJfddh61XRLrxct4p1HDXMbKwoqjcbay7wBIQD7BkqXbQ3AnolMbk/6mk0tEPBhfjOsDOywkGmsL6ZO99CnPTnYiRDcD8EJAvgH3FKBxa4uqkQgtpkEaUalEjUkTc8Z68xa4i574JG8/Xuv04jRcGAKU6YCc9B9YDxRmcJt1kqsIXLvqwWmkAUm0R66/l2pxkoLJw6///pJ5MEEHzxgAJV67SeuE1tAVS9AG8LdNEk55HIDG7rrU5zZBEVTRiaxV4YRytguPPxwy3glrZfeFAR3J9mtXQh8Ue419EdrXuq/oSUNTFFPRP/ZvZrmWhHuSYBaUVk6fepuwNAgoXa0HPrJ6jvc54L2spFV+UsiixGS218nunSeLPx+CMC8YLa+cAwHDQPUkJRnBb3wPxv6JXRW4F66b94OacaAU4R2jq0oVQRpO51cVkRZq2acLPt20Wuj4rCyPAISLUbX8dRawZfBtvuGI2IP4tXFa3DYb7T9g1loxDV+mwS8n/Mc1x6xp0xWnP5GdRq7HV7A5bHjMcHzOMDvHR7+G+4nFOh+x1rMB/4GNOU36jgUdovflRLmNatJJtjH2Ligh4rP5ujDCmS3/Yb5emt0MPuQ33qw3Hdw2dARJ5O/QvBnIlggdJmkgiR6gG1uEPQ5Eyyij4yAkwDWpW1lw5SdBdEwV8zPT3H1En+utxkT9tVFja1GpjOHfguXrvq374jHHZSLxlC3KMaySpX9sVhdCZ86M+NidZlbJbIqDRjT6bg1B3vThn7wva5qG/B6CG8uwb5nXPvr/C8jX0swRpLgwy7QDQ2A2MfO2c8tVTKiBC5yNzZzq12suVgcFYxqh1w1rv2d/pe75+q1ivW+vYXc/DG9BY8NebGouVDT7YBFZzPTOOJBkCCK1+g6zFIxox7cE94Zt6KFeofyJgfrBBCDF6j3xciIoGNQk3bvfs7Gv+MOOo2/KdrfWJxMUPlB2dqpWquDTG8jqyWSiVEYE9qkwziKvYvStvEtnJwMFRd9imv7LllP2BuoDwI/UncWTPiQZUXaZaF45yMQdYeZUt11JYrNMgdDbNpsFSrzT558tVCmRKylPiXymGneGLBCLx3ddBxjGew3slEOXbvYJKfy+X5davzS73a9Ez6ozavYP8ZvUfXoWf9FthVcNSIc49GNx7ROsGCzl0kAaXyTuRWznDGj3WtJmxb2G6+qiGo0z9K+KJ2S1dwt/HWfb+lXgebUctKYS7HSq4/nN8KEISLxNZBHHqA7+5FlFmrCoSgP2jedxNsOYeM9tFfBvX3jSBTgnFscw3rmTo2V6XeYt6ayVzI0iyyDKpAJ0focxuvjzKumRfwYul467rpulm9MSpI1h3O5cKbFZUU6Vfbd00rjkCBGbl2hVue2SzlDCaI7Q9RNGtvF5QPG7TLYKkEww6jsG90o8yZkGwBbd37dZhYcQSAk7hhDwUwWwJXsrV/9RMFQWcuonMZzFeQEXDiVLj8fBukMJ6cMlqx1TT8zYFD4jHxqu72vQiglF5JM8oQLc0daDSDRyM2RCayAvkBOxtjiIApJWDi5lC5d6CoFQqErorjwwuByxKvRFLiPm1bjIkGDVNuAGXPANb79v7wkXRS7lomOJem3fTsYtUmAYNG5VmRNfrO9kiugKd3QPUkLdABb2tXF7zJSf7Ah6lvZGAodzy+66weEWJJn8gzjmkZNC2KVp78N9GOnCfxGsbKp7GQXkNV6kHhSvryKz4KmD69Tgx/x12FANj6RLOrGcKwFNplmBMh9vrHWlosJei0MzURP9qEXf+2+SdVZNg5bwKwVd7KFL1178ocMEhs7I/jLYnlMZjeoeCaAXoq/Se3C74o0128P3bfQqYjMDSxKfGQuw759DvTVNMCJQhb/gcmxM3tBL+YyO1kefWC3iwMoyvW69J/iWJ1Anf8GagJKfbDXwfa01T9ERzaa2NA7P2XXzXFXAH9t1r+/fupugRnzqSTskf1BAr3pDvKGZQP+wgQGSTAivPlESdGUjshotfIkjfeL+SNo60NjAq24TGsMqqKPLCJ4+/02zySFsLDVqUydE/Izskn7kiZttm5SEVrYyaOG+bubRe7VhwJXlpatT4ePnJs8Jv/UyT2REMqXW9pBSI0LmwkRqFQr5xPFNkEyw+4RjvAUmoUOpWyN7Qu8J9+duuibz0O+DU+eeySiCjZmjV8oPYjvgYzUtE9ryh4NhenX6ll+oY/QH/cKCwQcpyDYqNoQJWsUxtrDNEGndEIOw9/ubiA6CoB8MLyD6H7nIO5GIm5IOju/6dy7ZGf4KEaHgKWln0e27ll6DS6XuPKP6/PaPU26pvU1khKSSgw4HV7rX6Do8wr6SOdOTNeHHzG4NLFQGWEWFy0tpYMxzcraMAVX6HBvB2IUAcGrSwp/jqyuUG9GSz5oruWAxYRvI1Zw2gd1c/Dlma8iCSKvXlAu8o1HxBgnPdjp73YEX4ebKJVy4n2aXTgFWx2MdT/LoWuTcRRUNCkbSw4eLnsRIndDSKf+pEbQJ/dVtsX3yHsh4iu3sT6huwCt6n+3Pz6BAvesycCWawNjs6jbTKB6Xy6IcjUZbY7ZRt1RkARcxFUsDmMLsFkQFM+Dr8ptF4W4MEnLYWqWu5eMjd2IaBCctb9L5uCtlRcKQjLrDtTfgD0uk6tNzXPJIiKciYK705elTHYxdyktTXENu8vgFMhcUnUD2QM1hvBX48HZ1RvVPikUv8ZxwKkIYXdHCcufdZ30+sWo1URmk1sIgWYs+3FPvxpdqw/xcvGz56prTJj81EbffxJDlTbx8F8rrlaLHbudLouB35YYJkW3QiIeJvzvVgRmKbbSPBEvB1QD7t/6UwQzG8WS9Ao/I6K9LtuwzFQcd/CgRwJIz0OnEznDC4a3TyJV810YRzg5ppDSx4CJAx8ZHKW103VitlF4S5XQjkeFPJbc/2+UqBepW7f6ouTXxOZceaWrH/mnLV/ywdG64IEZfLcMl31weUytnAy/2brq5G7NFox4qOz5UM2pUjWroEAtX9X4lDgRcsGls2TPlXaFVUD53cq3hZDPb02PMkWFSyYVjopFq1s0pYh6zqHdnIFJLpTdpByhJv1tQ3+DsXrWUvLCz29gKf7yVVhEgdcM6yi8r81xIWC1VhjR1/apQoMlxs/NdsDvvr+wwD3dLDM/GA2sz8uPsXWstV9fpk3PgWCC4xr+FGpy1wTXdV+Rz1sIbMbvX9js5rPTKqK5dStWKGJ+6jJlSPBVbfzgZcWR4j+99JUEWPzwbiR0aXY9Fime4dDs511Z90WI2hDYjuutBg1M9gJpdZGFkjviIuadM/IWpAhEW92X3rB/ShtE6qkw0lIfXQUP3+tDmuXkJhKwE+g2wOC1I9f1mhzUw5lqj90389ng4g9owiFC9DK0ZD/iXGEoK2H15jtRsefjo/6RfbNqXypt4Wy5VznKP59VkdBlkkwHIKajx3V3Xpt9nWRMJq4RzC6qwaV9E6LufzN8GUFOwr8M2g3/BL9Cpb0LUZWwdx2+TUs7+UhujEvP5lqqhp+y/auGWZqMi+iEIhKQ6zUbS7gmiYEDo0vmsL6FFpqzf4q2W2lYaqhUlK5KCKKnzkoGvyf8Y46OTI9HWSeDSQOGwe2mYvYi13+P3WqLrLpeUBBHFtrZuKahgnyXH6ootv5/ecnxllrpbVoLQrWADEwPCjhI4It81shlZQMegWOM3pQGYv9oxspLVc02TiduUa0VcTdv9nNHmqUi7oc/yfec5BRmpolok7rf89EZBe/8VP8zv4a3WiM9IE5h6Wl7RGA/3FlOF6e/MJCdjCmWG22YjbhXYmk3a59CNf5YMDMwkFme/R19KieeZlkC6235ufWjnbdIGziRY5BX0ynA4v9bxMGvLXrMidsuPgVa3JAsiwqXsSW1/qoetiolnDbyfmqX+qAVjf06XAqnyGlsbYkddJszR7vlsmDnXbex+T2dRvjTYewc8+nWu9I7jFICi078yBHTpH+r2JuAIRM3kiqhC/GnbyR4u2Yz08TK7LRT8iOgTQMOxKLALFILpB3twzXoy072KgAOYfZ7ilz1bqDu74vSm3g/N/hvzaRzZXWzin3AUeZcfFZvP6FMp5Zq5PRPYSTAMJkiS5PQZhZ5W/P/lb5+0sz20NDeDYFUh2hc9wKMlBAibBEF3fytbjsMcFjwIPOc+Gb40NaxtqnAldRjNQDuB0HrFl94BUur5HgfyD8NQZUk4QNr/aQF5WA7KOKT/SFVvTLMz3iUMfYYkhFW0/pjUKtxLNW4Gp3LNEpjRQjW6kcA3rSPty9he5cyionYx0Kv9p2w40KjQfJDnzaQN35Xt5uYsglkkTnwXCg7zr3l0DMyD5UOGmzhZ7CKdX5+Kjj
  orders:
    athens: PBnlQEZVkZvjzb0cRPf5cyju7Zbj9hSbke7ir2mqLiAqbBm78iQAzPgBuPEdd37j20gdsM7Q9B+SJ5z7HbAJ39io91BsFQEBNRUCiaRSQB/OIrb5PIlpj5ACKQELJBDkEx3IHI/bzXcygsfb49j3p1p/DrY1WhlkauP8rdFuH6zSxfCkbot1AU4MAdmmI3NXGLY9bsrJYE3bDbCrTDV2+9iPEGG5XL+h/OnorMvC4SLwTWIj2IpjLMJABuviblI6F40NnDahTpqXW6G42sfLqj92UnbM76rsgzOPQ+V8jNbr5dsYZ0YEOXTkedGd9ZvWikOothj2JFneWLm9x+tLeYGFdT7cYeTRYtlSRW7i/9H9/wLYwvubsFy5hRV9K5auQgR5VcEgcdq1ynnQmjmVm6bjJI1X0VKQGMWV3A8v9/adcQDx1tebK57YX+KnrOjfQteiq9G0HpaD9JpyHjQTvPczTkJ8Kwcgm6cj1ACg5ELrn8Dq8+RaEVhNRxw3uBLDM/WzsWioMyyiAMiwIGQuk1EVQNHnMoxawy1ngY7xJ6OlWBRNzhPVYJjahzTJzJZHIqGTE7YicbIy6HWZ2pZ5yE0kbowBjgpncCAGWp5cN3AgpALXL9Z7BTS73iQzy8cLZJL9VzlJkbhBl8kAAu/IbMMXG9AcvkhMVEtpyJQS2ALV50ZSx+kr+a8pWmFaGAnTVhyBC2/qI24J90dGFWVUW/Hn2CZFfuWRpI6ZBKqiO0bsueYo7grSyzlwNwm51q15SbIpz5Yu9FVcn4qy3Lq2dCYYJxunGSKaRJwNQgIm2i4LBbCxesXTRPpqIVFVKUQ76lB/Xc4Rzi/QgtZOiSMY89qPDAEa3r+iZ8znDbz/nuBpz78nzq9UDt6jhbw3dqB9Yk8RHuVmdILOFUd/1J2o0Mxg4Vpr5Gr1dcyMFogG0X+2rfsGyo0oCoLPf+kpA/bTrij/AHLtPEZGj0fpRr3uQmCeOOyBTK8xExVwKqhqpFqkVcFcv8ihI2A37/mtpPQTcY7w87h7It2Yxat5jzn9+QZcQowWUyA+Qz3Gxv+5RGMKOnDLL/qU6zm8ZOWwANxRle53rsCDFOxUZR9q2n56KTGgSZuI5JaVb/B5W661fTlWQnfzt++UxTZD+vzTznYBKGnk/KcZxA1WYeNxpe6JYXwwQhvBPADVW5DWyjwNUJW1jKWsXj69g0vFOSgBBdkg2YKtEZlTVY3awUBlVy2lIKXxsE7WnN1AHceSXHce8xUWp8AGX5SezZz1pyKuUlU1jmh+YOLtj7eVmhpLH44mIacwNuKL1LCjUnKwB47alPuESDR+mLI0fNuNzSCCSCxmUkHtJLii76N1h40S9Mqdlv4jvOfPnZkXvS2GgI4sUu5UT91IYRNtyUb+54HYwO8GqsVITc4aOgp5+U7wQgds32CQBP/aa4ByLHWR6MJ7m7/SucJeNdGrXwCzT3hBVqg/mLX7HJisK0OBc1/g4PVZjsDHeLjjf+6O6wSXXxF71xitFiT26Xbn7W0D6/0PFhsmLVRcSc/4GSZ+KMmrJyYZyfWq9eGJZklLNMASR2MGpJxVouvKKCa5VOD0meBzy8+a3JJdYL+cLOCOazS9T5Neg3sY2HkY9HFqUhU+MbIz/3w5C83C/woovRn7aPyrzaYWlqlgPQRAK+HV92K2B9rGF4OzT0TCHrtW166pENxuuFtpVDnKU9/XDt9dGXrbnHEyW9e7roKgkniC9uLFsJsffYS8tjM3j+AlJ/d1MHuogWsvdxyHogxsFNk02JavhygnPwGRbJAcCDlKBbMPT/hzXkPvuc+rqrSRk4pQAAipYSxP88uSlZX99zX8oofh5LnDTQqdO6UXL3tl+7KaJr+0fiZycnE7kdRQZSq1J7yw+G6WT6J9BSyggOvu614vawivUkH2/yIYJI2bPcJZs4nCiYLvKKXYWibTXB/ISg36nj4vvVBEZt1NbYAjFlhk8Nk4YzCC/EvJM5Mn3FVCW3vSY3/rVKbr5yHNk+Q22hK3sHAo+Jya9gu1sbps+iAET891MUcjn9R4h6cnbNKu/foFseeBCjT8w4Pbj/j14uggjuGF3BsZrMFP/kYV0KANOIkZxFoOLLgGeXMzOQ1aJXuWE4iGfb/3EBp2dhsjIB/pZc1FW512+6ZIG6AacrlNvrXyxFkKsXvEZHqdGpdNLJTm3qXSMQ6R0EBuAuZSJhcxb2Y3TY4Xv9WL/NUfFTnnl8Zub2QgsTW3pvoPm+FcEmKqDJl4X3+bk+xrllRQ9EVCHayQ31ZAnWB4xk5fg5XYUZTrQbiFoZQF11QQOeRBNfrtWzZdF4C2ePVlmX2sm4Eoh3GBqYR4xt8WCFvMBNW24znv0fNvMQthrllfr0kNBZEhODm0FpywlRYTYfYg0npJBMDzc0IvafdeDFH1WwhoPC7Z3o4n9aQKRc8xqPvdsc7DbFiBWHEv5ebYj2FA1/DP5NIRHQ7lomv0lSSfyN6I3zotWV1DOnZJ+E7JhVSqJbAnk8YHgmOC/SBtNDpJjAoDhEnXQg5zjCPe+4sm2b4qHR+khGs9XMZNggr+fMIgWrGGAFxjaZifPP29XcBjQ3b/MdhHBw9uGn3/77Cu6VoVbHYg8slMdcRLoU2Jgb3FBh2qhH6GOJivpkBwnwGu49ZRhCtDjjI97SQ7AfTWiAPPO+ZnZn1eSOtH4Kknz+ABvyJb7KiKutqIuwmO3nVi0NIHIvI85Gf0FXNDp4GXlpgJ4EsIwlNT1UFFNAgrWB4iMgyBvYYV4qpgwnkEQ4eAIR5dDSeh3av3/nerDZoXy/uPI2q8GRm4k3UPVs9KH9VpgWF1vd59px6diB7nRFKnoA+U2NMj920ra+GwpizZ7iyiQMbF+Dv0I6xqFO58aAMl1TKDZPDrpcv6P5C+rvUvxHHPdi0nDzKQHfRc9C+/yjyVrjEaxxTHCcbxHTXAEMCNvITTeey+zG7vzJgTdwHxep/WMQKX9+9dn9ZlpbGR5uZ6LITSi+lEVnSUUtzers6DQaBza3Gbv451dR7ERsOScFgUK3jGEfIBwrrQQCezPd6UFSA43SRVwu3ZeNxIH6sWqUfqPQDxA6cVC4opjC0/quQBZor+4hvxSx8eoF17PJ1qEJCGGSL0DeTiZo23gdam1W9FnAZ6ey6lON8x/bR88DuKIlZc7NLrt3GyuYdbNWlEvxAarqDrIy8VRoIhAftsS3OjWYPupN2orVBxMhEhScvY4LI78o0Vn/WizGo0XPD2iGoANEo7y0shd0nEylajRtvOlPL/M/BmAwice+UGB1zhDy30Mq/Y4VsGqQR2l0PsJd8AQhAEmaIvlbOHsRjbnlphciDBZWj6vlNhKE7VrjQf2kifM8AGn78WqZWqY+YQHug4CovmMLO2Ya3H//W7uKrkI4AsrHEdLSHuE60xF4bhWxK9MujQYhOqsAM2aEXk7Wt6ykB5xRLl8i2Ln2S+Id2Udte+9FvYwPwIzSPpHkOkGzX6MMkHSmwQ0XnDTC/nI0qVGlw/frgNC6IEQPj95ZnikIpwmOvYo6gYKTcRwt+EKTSBdKSjlBX/6ilY7DaTdYHi6s0VZVKWnRnmn3OH0w6LttPdbVRWT8FqGSsyEnQh1cJ61hMjvZAxUh4SDxfk53On2a9dSL4Jbj3hLB93YzhePvFSQO+J1OIVKuN+vF9nz4YdE7sl/bZvqQgJuYCoBknHNRwMjbjIPrVxCVbGPFNqoMYe9ApXRRcPUOKLn72+de6Djz1pFYdekX+bQMvxC7dGjELMxYKVMSWuJlJlyURCrC88mjbb8JmlmKGT41gDYihIvrTlthH9J18FHLWwlPqeP+rH5a4Og09QPlIWcWVaB21jnyRazCiCZmYsvn/RR2XbzobUGt4LyRykdOhLci8qKVSvNs99eu8tZyC4eppvoRIm+ZBG/Pcz7U0yc3am5zdHlBBdm7ha2IcIjdcNB0TkHgARLYFRtzu6MuMBXiVJ1N1wDJmeSZYsda1KQEC5STb/riBl1Fm2CdPXd9wycFu9kFs9p5VLzpgMMQ9rp4bFG6eNG/jNZGqL0QJP7U1N4jfX3kycU/IPJy01uvRe/GWzqlcMVweFsZHd0l7WVfYz/+3UVeP1fFkxmiXhsdwsHqAwGjfWdJQC7oiWi1/vLURW+uAZ+hMzSXMDqyHsUe/DdNgF2qO9UD631Zza72GajsZkhAyGuSQtdmj4aEZI6olRc+cVMVF8lZubbVnl+zUsFivNHuRCWZ6S1nhzmR6Nr5X7p2WrL94EzNt6WV9b2R2TWepnGb9Q1EdPM8hVt2mJG0cq2uz/W9JcFqo9O7upXIDG9p/W6nerHxowGtPagkFR6lPWZ1tfQAI+jvr/9UoJm49aaDxuWCpPcYG1knhqRasFShaXrwuH+m4T9zEdGT4p4YVXmm+TmTIp+imQzxYPPac/Mq5k4CErWRldk36M4YwQ0Fbe1rnS7TfEQ2maSaBjtI3Pccqw6E3ZROjh24GiY9c2nYCp/z3VtBhQjOw6PSl/BOwJBH2Cu+yiVB2zjqcvS0ITaQqK02ymW8DfbEp8Z4FlWr5HOeZnqkYojUw2L2Zk0IUOp7M5pOjq9ihbO0icUuRLOQhf7/wpX78IykUXzUCjYS99G4ktSV+/Y0Pj92aibdOcvB+5OiZWJccvFcyGZ3sCo/yKW9iDAkxM75QEDJRt+wXLEOHLPR8+ai8kzuaLvF3B6ZrWLCc0YCh1tfyq4mD8n8jOM1E948K4ffn78kl+3ZNYsay6Q0UbHWdJkp1eiIcymkjKie2kJP4zFFpqTglzIzIqpi3v6BmFEuEc9Y3nz7Ox2E7Fc7ipxbBGzDTSfLsgl+pmN9ttzXYDQx85WlcdJ/aF1LfgSkLsUCQ+X4vmomNkat9jmfmUoDOltu85zf4t/GUAKlVyjvarlJIDQblNonJzNHqrn/gPH5eAwxPMbrZyRajrYtchVfaVGiWO1tTv9DzCAnchUwEKKgu6sGCbGefiV/Io5Dn699P61igvZ2vyytD9cwm9Wunc1EnLYc/CzQVVgKgFkGNGPLQFr45ubjQuNzzh4QUgKg/Wc5wlE8DeSzSsdIU6FzxtsOSFKfEbq03TJzsJKC07ov3WDtkJYEV59WXkTHfX+FhoNWySSnegyPSjw9EAHQ1fEpM9hnT9rmLbrElpq6Y0ITW8n9AQARv/2OKudR3Se92I65g/NV1lXXtKPsdvfi6IQ2Kg4jXWwxCG99H8vW7BA15V20r10MaM5nXeruaESO7dllspfp3/x6P6oOTXN77mmKISdsr9wVcvBiK813h4egZtsbtce0Mam9ue4rP1FZyvhLNcSqPV/S06MuA8DCFtEEpqLQ+L5QCLt7yA/GivmhpDY+S93+zV1jRcH47K678u8Q5DWrx6kwZowvP4xo7CWYcg2Ijx7x1OXkhfX/qAg6rhXaJBh8YYT3lqIUiyHErbhX0ESPA+VrV6i0sweZux91l5yCbIlP0lkkHyvxn9Fr/tX6+uVO4jbKGWrK2AtkvIp7JJoHQJyzZ/FtMXEhVBZjyA6YUKXxLu2K9ZEAGR9cEgqN/We2IZjRJO4fmQaaX6x0RNW0f/htTTHU61MyP11rywiBV5Du7kMfsfzOAhqldoA45K9a8EjiKnvHVUZhd5dcvncwWQfL4BUpatXV/bRVXScoU0PBm0KxRSGHOzSrDENPlGejhBpCKCPvLH89tpabBQUPefVhmNeOKK4riAqBfJyRtcWbC8c2FM+qxudRe8zSsmkzCxD5pnqBvY035LdXjL+wF1y6/KBlkT+r0ebzihGa+Ulyetf/UEYsHT4Sxlc8x3Ce3eFxos8Bf2LJUrZSNW2RtbXsBTHesaUxBELIXfNrNoArOKfE978auNq0fa5xVdtzOgusJodneWa66IzYx7N9nIl6i0cHde7AulIteSQE+n+qTfDPQknuFQC1gi9stO69VZ66VaE5rS3IHsWela9e/hgOm7jFlvbUT+glHWBaspGHkl7o6WKZHdxT1gAYEWS4cTo1as8126LrfXdF5RFykYqnFZ3x+UjvFnbe8iDlch5gsgSvtP5Hb+ceE6CHL2KK1+XBgY4m0yvRmWN5k/D+92lYN3Exux5hbgd8m/1jVOyGNd2a/7/TAG9et5an6F14vnW3VJ1WM/0rnetO8egQWC7Fz6YH/eIWbynl9/ihjqkQxZvn2TP7h5cdoceEnR+NwKSPbHQLuiPSK9o0xs5SgOJL+V1rUDFIvUcQGnq802DI3ghWBNjsmj1RxNhK5/pQ34ynk1GEFTNpiDaibkqICmDkyNYik3BqXDwms5A4+R0NL+EebEoDa3DQ5IuUHCdULgaLIEsSMMyaZsyiBdZbyJ5WHs7LDcf9iPXu/1M9nbnZBnu83e3M6MDZf3c20T4+dcGwj5bpnifXQ3N/9yhnIJzG948lIYNdUyEl3LjNfXD2KqBJUFeqCJJmx1HtNBsxFgrl2ZT/mYoep9fMhO33AMD881IGqqItObpJzT53unod0znB9OBsXCFkkeFQG47LW/rzJsqC92rujV6MS/V5TC26sxAcNM00HVmVW4Ha18A6YJdT8Yo3mPBM9Ir/suYccb4EdWPu4J6SD0ehEsJ5gDiXjuntK283Chl96oiXxkXA56aU8Mul6zhg4FMLxrHsRNH91UHlEDBfZJ3O99G4aly5u9xMyQ4la+jnfmPqqv+RMqjHPNXJzqA2u+t8oP3fWAaq6hWMtLPgEVvIT+0jEVd9v2q5ePtqT8RWsUIUg3aoSsxqQQTkqSoenQvfu+djFGokznRpNHkh8hUbe9ds3yAoBFkzkQhsVJPifoiGLEKBC5i/ea69xEawpfVwlqeUmJFAeVo6hW4sL5+L13eCKbB8Oz1l4KTuZRAgdPJYUkCPx1IwDHxLou2ltGBKlDJWspyQIxHwZeYh2mgKx2a2wZR36A6taL+zuiX8YAWj9BA0/0Kg2CPU7IFHQH0gUsG7jYMQaGpfbY7EY/lJ19uWLvJZxdYLMoGfzTlAvNauUnBzYgnovbIlqVuLQQjd0QzCw2821Hkws4bDBwcgWfocVw80MvMmW11x8CUMK6floC9e4wu/BYA0RzxOdysBxhETsL7SGVPdfGPmuC4CuI0i/CQLMqEJEwTH0cBlkaiyxo/sge/tUuq5Z4iZg5MW9ht/v4RF0W+bxxaAldNPYGfzC0cj2pxnVV9Qot51cuVSWgsHXnY6EtcdC9sbvf8JNTCUhaDsE8JcuxW/S7gnPnEcdS2/pfF1Rw0I2oRDiW5Zc4yFRQGHE7cuQd0FP0hl3+gszZae1azjn9JB5y2rbjjQwbyNUssPAwzNYI0yo7JQoFc5kQx+fEpVN0mL4nb3CsfxYlQjnWL/3prz54AFgdXXIU50ZNCwW9do0wB/WXfrUGeUTLfNFakECJqwitVZ5ySkhGgAL5ebDFQbovVDljH0433LA/Xm5FoWX3sjEVes/BUxbfZVh34N0jGAK0Fy4oJAkjxsZd+Q2LvJI7BBrPI3/jElEv6vXYLe5jOjKjuIU/+STdaz4ke9NHa30AB5IFnqVGVOA/ebl7qSjf5AkYTta10jlWUsaWO0WDw6YZFfXH4zWyaoM3J0b8smFlThgsT77jWIZ6idWJySiUgXTgTL4XsOJunsQ0m1nMO6HKE1zbD0hCIXdbFEHA8Y4zxJBXOoapHgIFbz6iByAWq8s/N5D5/iqp/cnTA6Haotm9FcD8VmDj0RR9JB/VyfuoOO91gBwoGfSi+EZvpYkmpGvKIYiVQSvvVYW0m0HgLeoFY1LKDMxXwPZdMvZVzj+8lCV+RvblU7SI5DAaqPbg+vnsWpGDwqeVsizAy8+RZvC7syPoUm7ZRiyLIWYWWKOgbj6SqHi0wcdhvhiBzJSz5BGlbujvTSzMK5pB/3mJCCtrH24+3636+YhV0QGRVsbxGh53abH+ij8wKneRaYqdopDKyQeA+Wpf6sKr5aqXIqI9r82G/2/YSpz7SpCHVkDXTznMrFkSz//XWmhs7MAHeoZtMz5UyrHFX4rx7BL2RCjIqCVxjqVYNnR6GT3RaJSL4sk5RWExT5yyq9AjVfEC+qBBYuK3RqEsz3KwBLTBmJwWF0pqDhD/uEnPirE8I6HRaNMwC6Wr/CS8wLhM7rLamOkhjPculdQRVjG+BAUNFii31ztQ2zBbiQa1Lq8DtibsMt6N93LeiS/M3YxF9pxYcjcNCjznvtpqloLiCOVql9ycrZQZU2Hn1ngtxEYw3u+tBwTCDVSK1Syki8sZVXLf6ZD2qAgNT9ky9KgrDgezzoG1maaRryAsDObA5B8E3qi+ttOoKe8sZMxk1wz69SZhOohqEgJ9jUCqZ9wCSP95/ACaoyxSvHvPjA30yfkOvR3bDzJ1+gwl9mHAp6RXYkrgsGpZVBTocrvy8V8uKK6q/iOsW6AkM2dLtVMgih7k70ARi4jbrafW9l7B/+gUOM790lSZdox7wC47hQo4udc2H3minEhNj/UcRTYnXxYbcvCt8foD9IAgsYBSXXzheBwRX4uql9fFTQ244K3QS8PHdikaqWZNSSp5T79z+miuzA9y7EnoetUQDlkxaITRUNbWBdbjkxXm0YBwSOyRT2rg72PmL9TGADGr/86QoT335/peYur5E3VIff0RdsXXLxTQSexhRHES1HFXxfPqS2frgM+DdjrztIRroNAV/KRWdrpZX0JSilz2mvfXY5FEsBrZe3Zu+as5c4xr1XDQZuBYoZGOHQ1d1qBV/BJIv5PA69vJrIuvmxNwDQYKaUcRLvZBFxHtyEyEiHjqPlGo5LSC9ix9aKddUVwgp9P8smMt5kzByQi5CgEcD8moZoJxTY2PO613r/B4ZOIkFXo7BNnF+dsVS2ANQRcOc7Micgmm5i+YBfhcSZshGFmho9YrHxNZ0vFyjvsORcwqvgefxIY3CtZeTpX/sfc/IhtmMI0nyRjODBJAGAf4alUg3BS7xdCMwlWZFZ55kXj/n/HQmAeGogj+28RIlrnMCDdgi1U8ohHYdGZ+8yJOC30T+wvVvrEvh/SyDURmA4qEQ3PsL4DAJLDcOx+RdpxXeK6yv0utcUUuKGf284fRBwOJoZBPoCJ6d9g1YYePgQDcscOwKOwZQ5lKl8I6ogsw9HRCm0Tp5pPJ4lOGBEQ63X2Z2CcZDJ3vKP864pP/FFPVAfdn1ruQnqtyghDgP2bk/X+z56vFxsuuRvgrwTgwMgCxzXNnWmcg6HyJ26Mk/qY2SdAnaK6FpzNg0V7hevx0elizZg/YYFnmwrwZ1KK67Kto3evFsNp9Z8VZEW7UKdm5pobhQxhaCSCiday7SQQ2bwgjDcU2r/0Ip5FBC+4OUIIWzsZwt3OawJFzIY6anv78Udb/Iws2CF1yZYebaBs5xDfm8S86bWCg1iE1JrIl3MYPaSJ8PwuaAi9h2CCv3lnE/HEN38nu6HBl7ROU5kTOB0dgiIiMk9MvR5M0hma4mJyqALvlYVA/bHjgr5lCY9tLf0CTYVD7AUSkJIQ286Q3ExW8+0ACksoJJB8ZE/OKBf751JhfLVkYkinuuoey+ojM0V2s0AFvVc5Dz2Gy0vM52SsH4Ewy6ZRm4Q8L/R0XL7J7TokZt1tjRJ5vfRSa8arOpORCsp0+FntpqEiaFSzspYbFdf9k26AkgNHDXB3oDQUN4K09Ifxxs7fzI/TpN5oiSSB/LRPbTswttwp8nS41A1ILYVud83ei/G7ixnjLL5NHIttW3U64KxMn0CPQDO7DJnl/EdPagsjtoDaWyK6OlhFxp4Pd4GzxWcfo5X3Of7uN8FlAJKUePWj7kKuCyKhSIadFMOPvDxq7vdytqMzTj+G8400qHWXattBdsNZCZ7tK8Z5Kkhl2XB67HG8S83/znFGhtm4pQa9rX91ZekuQutglQINqF8vz5/xODwnTRCZkU24A3PxUynoH0u0O98bOwUinAXxG5+tAQ/0idR4dbi0EfC6RZaTkXCAVfRpTYFr8vFPVViYlypV9te/UPHHLJ8L+kvRAEiLMowzPhjTf8f7gyX+f9iEqzHpdkc11hvdK3nRMLz+R0fNDFLNepgmWvBJIc60gjSjPuHnSXmeZhfx3Wp2zK7GMTvifVBfskqm4bIdoL6xrdLF6s9/KYUm4dBizs5tl4dDK+qHWAAf0w1JlsLsJCthhTOPfLbw97h4KPmNT51NfaLuz06Cm1bCtG2Uqie9IsskeBe3Jogi+Lv2ut+yQUIL7toGzXGcpLXAoQx5jmVlKN0wknJa5SOEEfWK5w9jBOWcfJKvtq4SlD6KC5fFy9fzHeOhMHNPEcS9l18PoBmQ46cJRXGxyXGPZ3G1h7qef7VGkyuYrK7/HYZdF8A7VVCR0OsDuC99b1tpgQNj6xCssaO1ESXMEA7woRsJ24b3u2f40+3qk1THpfkyxhB+D1wBc6NTgdhmBDSACGRrC07SWG6dZU6QHUEuEDZkQNBc9BO2YNIWHzk8DgYvokVaiyW/SLK3IGORBneU3LAjUxnrHvpLroJNypK7xjtOgKMpOvSnVzlBy5dCY3sBrnl/VNPtrpBn91qH0NCc5L+jl/lAPDwRIg9jvrTCtRHnbbYasLBzmcFXRzPor6CxgKBhWca1nt9p4syzepjdoYcsTaH0ZEfQ4IvpdHBMvlO/vI3neKKUpYCou4DcO2D0nsBMb2eNwQP5pXrnSV05XKpm51BAXSmYoufKDXxx8lMRyvdY2sO0o1estV07LL3fXACHT7lKGml5uCovmu4s5BWK80wT68sRrPcSB2y7siH5P8bhfv6LNejn+RCwd+ujb7RjyPq4YHTT+fx+1BilL9wuYUNWg4zYA4e6Vt+w7OjGIIY2G2dz48JJ0tAIteguZ+LQDxee0I6sf2DHvEgusgg+FaKvdrmUqsbPpybE9tV3GKw0cNaL3fiotwaORINnKdr0nS/CJ
    sparta: wqq6NppZlKarfpZsqxYcgmMPySmfuHrdaACnk5ChFtIkeXP9xi6yWwSAfNxN/F6+jHTWcQKN4jjCe5ujBcTgVDpLsh83I3/kYWKLAtGN38sML3JwVio/LTo2zmr2JLmm+w6Q7FMEXjBBdfy/ZNDd3FXSvNNHRtOErCTHgb2wSQWt5V4mCUppOiURNg+EQYcE+uKrIV86K2GKDj7P0DylGOE1nTrwcN3NV5yFgoWJS8/MPJcBYRBGQmQOQ5U1J/fkvBoQw3qHyiLnV99zj7Q33FdGZS71lgH07t4R4/TqxiXDcgF3ppFJQzSZyZCgCWlY8JamROQn3Y0VJvODmGprgJaGss4bY7dAsyAveOwOMxlcp9zbQUKpQZLtJMaQK7Kd2P4p4rl2kWKXLzfuIw9VprCnLNjbaJJhn6wlVtKx+g8lVtNmLVeDJEnHYmaUrzGtSKlRC47voRQX7LdHeWAqVNU14376WKniEgrPBx6jlWNtw1MTA4/TlwE3LrvyeNLRZcSAprF1KwGdXCLDQfcWcHWl3cUT8uu95ObH4ZrOznmfM5AbpM9GnJAMpV9qv3OEIaBo1yJQ/jJM+nF6//2AOO/Cqt3jqYIMZ5ptzGvoNIk7Dm7xbrVcdebFdDyx5MqYMSLZGOAz5Ggsz2yREvGmso71N9QAgPIK+ZXhZPv/kvsSycaGSARVQrFNw9bLioVRJIIpZYUzu53J5LRMGDDbFJdbciuJ0TDrpCaFOBXNb5JLS1wTtStUmcfJ4VrGISXxYwqICt87bayK6bwadhYjjcdT1Ew+xQTOQjDWmZj0/YqnpKyU+G0mW+JoTgcWTV0JeUhrTzz2gIC7aFj3dYOOpOCJ1ERAHDeRiSiFDDRL5qLpI3Q6It+CuUIF6EVTWC215arggCf7HJvl7ClF87MALTQ8utSXCtP06Pb3deGI6JflOUPBTQNT4ui/WVxnTg9seupiULLajr4C8oIWqnxkWVaXOugDXNvVFu4V3qoV99C/MCXRT1spl58wdt7rRClJCIvSGVS3iiMCnmQbPvDxZNzZ6r+OnGLetT0HLk+9gGqW7iNdoOd96Fd5dRNPsc67rtszVZqcnZc2wY+GEjF8L9KzOnBUWO6S3vcZNVKguDO/5nnSEE13nFo3l5cOofTqb39TgeIKiKIAxljvGhC8hLf7JzI0Gp6g/gV2kqVv/VPokxs0mlTXNAMwcJX8O4Xx734LGrR6kMlilNb/qYNXoXDThQkAitT2bFXVC/P9w/gyTK4j53grkMRqJI0Dqaai1oBuhFMvqQVXW3UeNlNodrItI5OFzFEFCDavXVi5rIXZ1MCAjGQbYQ8WOL2qFKIaO/HcI8g9Y6lvJPjO4Nv+v8b5jH5CSc/NhnrMQRd37F19k2RM3qQZFnYLOkBx+jW8pardwv9FheVTySQJVtR3uFpVuU5xdnvrA4p4+WNxm7334YLJfL3Zg+xqt07qdlB+VwNaaKL1cggFkaUUwbzvo3op4JqSJk1d/bqLdETTBShSAO8hsG/xcEhMTCiIC78/zhTLoBK32N4/M5LedRSJr/fLfXZ/LZm27b09wJHEJblAy3BCG1UxUmSgdwHzuexKT8vHkK6QMI2mYNafyLMGgMtoOlqhpnyjwhrbfE665lV3i65/XOK4a+lzdSCFk9+MP4ooGWiJtOtIBp3mHO3H0Ig4eZPQzr3IdYrYvpZM+xM+/733c7L9PZKosJ2Zy+7bL1nOFHqHtP0mZXIKyGXf5VrhgEDW6ptneJ7ntT2zkymabTSv4glDWxUhQF1C8azwSAg6PwfDZwDSmeccnoUXPEj6puBkUZCfDv8a3C9Hv8mJcQhRsobqKFuEOEPS9MeRlWgMXe1sPkvZGwnB4EcCp4vG3bmyCi33mN24NBGCU2XPNGJ21No+McHxBZD45ux3J+CMAQjLzI/3FU6FjI1KyeltWEci3sa0vOmSXNRNZWyAy/0MFxpSegNVozkMw4sDtgO4/Keut710f5mN9BddsRpJVHGX1ff4tBT0MQCd2gI/iu3bCC7r6cC2HH7I0dVCMdxtP56zJ3xYVFyfyku/kY7z07ugjOzcGrO4zataUOFjVoLLjqB1SBm4RzaFc19pJ09mjEc762SGGffPYUNfFa67fIcAXTyXa939JnYWePQ9v69+v8F5BagDohONtV5zclxdOJyjt+kz1znHUuj7/mY45NPIJx8lgue9JRNAAXrMlAT1nUsZeXpHA1pBedxTof3wPIDoHHFq91VwQtSYdS5uUjGQXTZR1NYE4t6b4r0oKdyrLomRUJpzGD0Ct9j1TedL509NXMX5yvbN2s0yAuP7WCrNAZ7DAAzWynV1NN8GiY4m3/18kUyfIELoQ0+R6cEctyTkQmAH/t2PDfWzmeQzQaJkm95sjdqdK//RJwYPbvYqTu7oBW7+ofmEOwmhZ50ZsaQ7V7WujShSXKiCZMiXD+Zj6lmWNI+xiaOBZ56PN7VwITXjHZYZYXlSaB3X5YMEgVaGWV6gLmVs83WlsnotmVCd2k/QPww33LMAdis4ZYOoD8itDWIwJjx+3BOgYk0R6FH2faPyv2rtiRcE+opf3LGiF9TQ4S/OHvypCUvr13/orZqIs2KXAX2ZXH6Wz+aXFHlkMzIYMlx/xDig7NaJJHnavPlS8Z1XUg6/ORgsL8I34umHR8iAnSTYRjCjGKSCJGVt+bo+kMhq8A/1wphnbvEOie7RI0CJJo6xsy5ZsK3eYoCae61JVvApLHbNXHggxIbS4rR94Wb1Jv4E985iFcnM7pA1huAna+9w2qyr5pzumvy/0ZkvY55Z5Kg2iTgPq/Io2UQGFXFRx0zaVYQnsjntvOVqI2FgCVnfv5v90/wcJ9Y7Pzet+EbNaFSN+k/Usm+sqdarccrGUF9/iF4nSqUh+46Kk7E/uC/ncDdpbGW1+KXmjrDi0iBOQdMbmNzoGMANdlFvQHta2QwXWjFUQdLJAFlPqVASlcG7fPdzGRmtFyUOXpiOPX3sEFYKPkcW4clu7vnjwUytPBFOMKTOsDaCWYPJNfvz7yCrfNuVVrmFdYP9/Gs/cx8G/oM84PJJ1YqqkkLEsVvakPgG97+SnX2aTUv6vY6SLqENuM/gHZRtrYYq3EqCFsMoaqCwDTKJA1oZ37mqPgcoY74dXBcINNlo9T37XIq5YqqkY71PYiJ4CvGdWUmCrp4hRGvYpWPI3Ugo3S0f90yxhijyDNS+A8mlg2ByqoQ8XQxq2mMJTc5W+VcOmHYyYqV5Ny8YI/upA8bwUuze5LYyvrl0y3++jegZjezCTovxUCmHGniCPoDcPCfWKr7RIU2iyjnd6R6bw2MSnqCUWaIfIm0yKsBVW05dEE0QoNDBFTdXlDrHeTN3tptlkKtpRgSKZ7waK6c5YYjEL+jZUex9Mh4Vmi/In1FYRPGtMvMNjIMiM05PQcYFvUARQjOZhSIPQW9BmmtY/LFe7bxl9TKfRx/RokgP3yVH2jHXPo5wKgh0J+Zv+/l3Z79XBGAsMIzHDcKnQiPAv4yWsyujdOoGAgKBhwl/i3S07MCVygyZWCs53N9AaaszJG0fVMg6bIDn7dHhhkHqXSNRD3/W1wScXhVIa3V9L4S5TYBIABZs1dLzUKOBuGtI1LzlTa2oujz27yg5gkedbTtS7cLJhJVhP1z8Ubu2juE3UXQDK9R0qNNaBWl8WofnTFZVn7ot7TtiHVavoYJoA1NSZolDnldz18F5xnQC39WeMjwmKHxGOSDDsrFu8QQUyztDNGHHtRl/Fnp6soE54sAUF/eUgFYTpJU5D9WV3eggq13xupjAUamyPrBlni8uxYdCrKMNJmMb/8mVaoM58h3wUqTGnSuB2B194IyyYd2b2SMhc0RJcqrfDx5VI8dQo/VfsVtObie/gJdytkkufKsJtmkpygJnCMtdC37Db0l8qAXvW3XSX/Dn76nMKqLnfEPRRol32gV3gt2ve+aotmxnY8a/VcETtxDtIkT4vDW9slAVWfamC4+0vj7dxLKYaQ0sUCiaQt4hQ4l7A7qGnsdn2qr39c/zokHQ2dob1Vpy+M/X7Pq3xdrwwo6Ty9CNyBu9MDCb6wMPBShu5kFgWEALsgQsAe4VwFDwRRqBtpbnQpopUMHnobXuDIA0Vch14APwAth49GJkQz6Q22T1FuRAfw9BKSzsNVgu9l2U1lIZ1fbecWyM3GOh1m7zy1dQVpfTZZoVHTJ8ymaIijtBk2AIBQnubsUBU4Wo3JpIASNcgN+l26kzaDIxjon/sKCSk3Wm/dQP3qGFSTr+v4AMTtgNF2ib0WUslbmTwFautv6sXwMMcKleioF4ac9IgXYcsGJHsT8jhmqtSN8vHhIs5WWsdqqeI1UqqIpn1vjvAr6FjLx35rhwYEHpAgz+h8+EGbH1ae/fP7hvdUFsLKCcpj8lDsWRP3cc9RsXZzNKUDd52/l7JOscK5guH6qlXz8rORNkRh6bmXSzmreE8k0OZ6474sKCY2vRlR7TraMQq2duDoavnMFFM1OoqKpK+HS1GvwZWHdLL99rbiBXWnPFnmq5nfN8UWsyzME9ZB2aHmq+A+gztug6Ucb5Y4jYQccApZf6oeC1lwnBpVOzGredaR1/ZsTcDnWuUIEeFotCO53vhKNfEQhDy3yL7RTfszVy0rY6WyEZUQjC0r0SZB/4d2TOyMzOeG+yFGKLTZY6jRMZmHZhx0qcjWi/6zrTAOg6JM1rLxssyCPjXvHPBtVBUCGxddq+OK1M7Qu8U1mDJ6YdlFKWW0QEfs9tHzuhuY4P5X6awDfWbQ8Lh7NFkdhLrxd8qmJWmlMbG2WZDQC2KxXJh+NH+5PKUk17m8oxQuctzIH9hUMWO7FuzsKF+VKh5DWT2dF6L4AWGQV6dLay8AaifEuGZVFFsVcnEMtGozy8L21fzg7XtAPzz1MANpsG3NCmj9cTQETFpuRwaM/YoemWVuZvhbUxn7Vgtt68noRIag6lSrH/ZlmzYd9Dux0laarkSEV6XaDPyAOzL2U7CeURVduISP97Pbgjjn17KIbw4ViimGOsMF7YfiUG8+xhfaMdmbPy6+/hTYZVog3OWnU84EhiMpO7de1nG1XUG22kdVZTPkxQX6M6paqOrIrgTzULtYt7oipT25+9mHqSp/e1B6KuAoD5uYS8TzmLhpRfmgcUmibARkZ/2oNuIN2RL9S8Pr81jNW2tUunKTFDchXTvSESVZT8MeBNg6tVz1AQsBT18VGgYgDC3tFHaV7KVjRj/kIhpgfHomjNgZscQaCzrp+LAGEXOFI0OSvWRSKRQEWdp8OoK1htwu7+Tl/SylCPwyZGBdW8lsgI2K0hYD753Ibt3QcIu5m4cQZRsjhlq6Xlj+2NxLa3Dstq+Lwbal+oWWei5YkXzsfKk3bm0NblxrzXT8rmo8jzYpeHUZBjO3jzP0oZk1DICD6mZZ0U5iO0PJCuh3WsUB230X8Xiv8/F2UK1kKBKKsqaCshBdRElX8wtXuq9QytKt+aQaWdxwQ0wed7AGTuGfDAzfxazvbwUYdJZzZmXfpiHjI600s+FN2l3Lm7oSoklvLWAUlWa3M1qG3gGWrSdWyPGHyoj6mUa5pgXNvz6K0Uqvgzx04oXEq9sWfBAGRCafghaBSQn4b3QMstu5mWI4rPxTMsK5UKNIIQLeJh+1155SxyqkwlQiEju7RtLOX8R0nHWTc2MhGIRc9IZPjYdElCRvep8HZZBX41q6SurCnVH+55oXLlxsziDJUXONRCL7wQSR+sb8sSUVsRf9ComrnjG+LffSaPlcz3K0L/bBZ55c17iRFFqUHr/c7vrUT+bCBrXLNFSBU/gQDsZxdhDu729c7CrGc70CdrEwmYxYAYhDu3+i7FwHAcJ2uxP1t3wNcDnX74Q/dXbx4BuZlmJgwi7GJPs3ejFokd0FeyThjXnPQzMk7mk6xhxwzmsov1CTes9Tgs24mBYY1845YwZ+y4tR/c4rFJbac9Un3rb9lE+1Tt5wJtHusLEbNYpH4FV3+tzagziIk6pqT1mhLh22zoA2Jb7GyU/xQORYG4b3RLCuCkawr/SC4SAB32BA+KT12bX1eSL9FMlk59EPoDV0G3aEJVCWLU/3w8H0XcQsr5NUK6M9AsEe5jsjWYN7XuCiDpWA5dHAwGVPLmP4dpUrtPMUS05VuBoktMY3GMxsKjVkQrmUkd/g7uWWJaDQIiF9ilZzJAFdhxf0UVdHmPIbOgeoi8oqAAjm7Oce0+VpwvS2fOll4NprbnoTgvcxazpLHPxvA7bbUiubrtOdhufoMUzj97yT+H5bAxXu//G3XVzezPq+84rIzvmPEWiAH7NWqEhwYT7IF2P9Zr+u3JOfkAUttcrwA4EgpDsHL/+QSdqWZuN6Xvwj7RMhMSIqB8reR8fBHd78GwlR4PQs50sWZY8ecdy6c6BoWdIL6ToLxArRdAzBqD06nwA1ys02HpCckpyqnvd5Y6NFkEFwLwPh+g2wVlNsElcoppitzHwIH+N0fCMQgV+wHxoTk2nVCYy3xfjmlKXc99diHxBHoC4nyxDFPcZ1aVqtcX+ZCw3PUTlB0iDjViFJ4SpD/VPuq0RZSfGgDO3SjV3aBEVjOwLhDurgwQS18l8OcV6i57roHXYPk1mz+371UTVjIyQUojz6YGclYAJmG+fQx54f/nvPrljpJ8nYRoRNn724FA4+H0iFgK7L4tc1BzoA7Ik7GObI05CxDOjDRq/h6NZWwfYzW5ucSUoWmednevof5zdB9AiilXQoa2DMTCz921aBqpuKWdCzlGzJTyCtI6w4wENDeGq+Dmw2IHelPA8IGxCtRUWOdFhbKSXOUAFmeyB+eW5zO/vCHUEgq+GezioNgpFFp0IiQuMbCbxkhqUtrBxECTvq6z2B3mYGoCqSSgXM03As2ScouPV4hI9tMUBcJk+FIz0rpFqivVc0l1m41/kg49KLLX8HlMHSuXcr778ka989zXhbF5x3yrncFgttcTeEAe2a+UaVnNvYZFaFzdBsnOcvdcLJEgF32gB44dTgjRKKFX1u3fu+fjF24prntRewXOqx3YVytGRaB+oqi7qSM1mzV87D6h7GTrZfRViqiHO5nWR8yOEggVXF/ADB1z5KOYXLh+4F2GAtgUPs3Vbmpobc6UIMFNO19qfK7BV3VX9mXvlOOFUBTneIJv6uRevsTP7vmHAEtE4ndezYoMm6eEqwjtJOwxxFSyUEPAEQwKX/vhOzY/yjSiyGUWlOdXNIZMw1Jux5GI52NOGWmEB7CZmU1LAr3UuLLeBthaqYRT66CtNVaeSq8gdSGsrv8fOHQ/L20dafpgLXOW67iNBNQBJjylqr9HdAX8+ooS4yMEqDhhUlx08rLC0R3+7/He+AEhqjbAJwMVsF65pcuTrlLwu44olKrWKfJNy52a4Or/EY6oPD9a/U+7xjE+n2JhwyMq8p4PIzTHfILGo1LbXqaYADKB2ijZXWB/CZUHBWMw0PEtppxUJpDz1Z1/k2ZtgsxK6uApZKph4mA02aiwJafzfOE5RzXGil8EeVEOUPBzdM0G36XBu4p9/ASlktorxqV7LyNmKKS+Ad6NSX1SDovAJ4E5Id3U4Ua0pMsf2mkodzYIdeNo1SCW6zra2wVjAcK0wyPTp6wLgGWOlLTGsVvaE5iTeO8rORUSjQlcimBbZ+P1NE7dY4O2JfsbsLxszCROxYY6jrIOQ+qSYgIL1Nd5bQmK0aybwA9tBWqPsvNjG2xe9yNlPtl/Uss15ML7V5ncW2yKjLVXpXFMc9nB69M1bd/+U/tUJAwX/scifjqUOjV0XTe0vmcw/rMJ05fbY8TUAPsFLBUOy5Wu/Y3DiJsHWWTdP8EI3l28BAovmymhzY01UTOeU5Bf6Dt9Qzd6ZqfYSpJuPr5FsMzUrdRXEdjsr4W34NEBV8eVZ23zOz0kpYo1m55q9VvUsTToxONepi9mon7meAPEfdaET076JCJ0UeO3BqNR+3ishOaWkxf+VtHsICR5DeQWT1xAW/u+i24WHlxXElmResbCHU6cSNB3G3ch6TLfV7KNjbWXWaPtrhjZaXNNHfQv1dPX28M/TeCJI/OrSLpT3mrxb9fX7ReckuQAVzni8xvouRCBn5fo9JToxAEoqqEjrEHxoqXyCdGXgSIUDL4qTySdDMjGZ5Kzi7Mk7TNgdJ498964vDxSmlA2CpaCzon6/t6FNrpbjFcu9elnt+1mV9xGaPRjCuylc3bvxfJ0exu3M25OICsX6X9aPVrBNhWz+No5nhJiuOsdjyEK7rSKOQFwESkybSfI30RlEJ53nrqq4BX9YqRG/ByddGzjXatr6Xpx26OGWEEMhVViDCscjhANzoSe0Vuq96urkyPZ6Eh+ecuyil58Yf2gd8yuvMr4RiQwqCXEJU+qEFXVN5Xtv2IgV58hNPKw+d+/7y/EDIfcKPqGZ/VDo228lgHbRSaMSWQyYCx60T5/7IUIh8wUD7gMmqBWZztbAcNQC9V/jf8PJKJIhZGMq1TMtGXJWU9cS9jyQ8RMu1Nu3agYGterpj/uaAQ3TlXIzKzrWonLPefkNmU9uHsljQdRQMl9nAS9Q1+hbWBezI2s/GDkdPYmqVAAbfzoKpR9Fa7LbpxW6xZ3c6ryUuSqIzU5d/a9a1tqmsEzPYo7XXBmmGb4L6NnYU/b7+NPx8Z1/ybCLGszNl/SMcUuDo3yAASL9hdQCfdu1mwETtE5qRcDKfhBwuESoFraDR3gAaocfKUctm2O/qma7rPGi8FrDmzJFK1Jln5U5UfEOy/KeeOW54Jzsf9QN4ow794W1tk/JF/RfoLee9QdesUcHSCwgWK9+MQQbnR/5tvvZyQ3Zu41TQBlYs/Jh1ocdxZ590+1+0yBQOQ6weLEFkum/bipdiWVPs5j/STpVKkuQtn6hSZ1AAp9DpyzGUxtU2Se0MecA7KnpykFV1YRH2T5tbNlHOWy5GhMuvDGeejjRmc8wqC2Z4sFgGXurjjgYr3rq5zMfVdcKbv/R0jYx8aZTpXhPnrMV94FyZnPQUF30unDdTKuD7DOB9wraU4Qci26XBn418clNq+gdh126JChFUcQc2p31Jxm50YFcZMLc5o2X17odaES1tdjZnxou791XzjkpCyAzSIp8XH+1G8Aj7q2K/eGQdWLtXSf0nmQPH1Vs07W14nmf3dFlHMNlDBvahGCMasWvBMDB0wqmU0zzsK310LcUJMOE73xpI+sLqZV489iSMgJfhzz1tqo4qd96bYxCo4roKAKSw8c8I4Ck09fSZoX4Vov6m2FUAhFEpqlx2B0wRZp1DQdr/gbj1RHQX8zobT/pengXfUp7zzT4HPa20q/xg++tq5dAa/5dSEJI+XxnTUFFR0JnDVc2/PkgNLIf0yXCaLEj2rbXswMrA4LMLxclh0JYNGFQgavUWSILfmSDlX9vlzThMBq38HPFknR9Td5V/m52P5+nDyAkx/R5i6DIqJIN00JfLRk3JzfuFhCSWmXzY6pfI7gPIVJbsRzzs2J1XHFKiHTyhtscbOd4R+0QoDfPTH3hXq/BewxOmtgiDN9x8A+8QmdPrYZ/q0Qeernu/lqyWJNpPQLhCWwJt/JkXcvqE0s/Rho+M6GB+EQfyuLpeICOjVKU7pL7xheaGahgNO2OG9jsUoDgrDlNh4NMzetxYnXnWsM9tn9UMoWAAaJ/XMs/6zhy/Vnu5Je+cBcRCDk68giSdXu5xC5Mxv9h6+xRNQenZVNmgq4T+XUCbCyipRduJ9QrCOWBxmJhVgT0YHXjtDHrbeBMYeFGpsHESLtoQDEF4aCLQ4H6t8bJi1bdx4ErtzkL69ne5RTFHjBivZ7kNlVT3O86N84woS5B/sglmuPIftrS4afyesHTkb2xd0bavkNGmTlKobaBa7VWd5wCv4mGky2QwML2v+je8lQOnwdDi3VCdjlWdl0fZqKGZdQ0Eu87TpJKAeytLVqeoIsgtHOziMARzQVWhNDZ3Cw4+92TNlwCvbRJY2MBrTxwrQtFVS6EHy21bzY4NVRiMLfQTROBALBCZAqP39/EbR9zawwpzK4RWUomcjpN7XQMe+DhqnZFcnvT/7XmeVQfJZ0pcYEPaogjjzygytq/i6B92qCC1eBzc+X8vaSH5k5hvZoEd4StNhNob9EkLFQZ9e5t1zGQQ4u6TU/+GK2ODev72EzeYLdPEe4iXzUYnpN5VnXEyEBageL/gTBxpPCyHiOZQEY7OUlRBK8QHHO1N8SRRNqmumPU8bIiefsd2WfDjQsYfQGSwRxvaoekiNLJD8VIilFH2VRFpSM6oQJQ1Uubuxq6U2dJdIU1JY9THei+r9C2mTm5gecg2quMKfbLDqAQ//48B4Hh0/wtynX9XnMLvDfTtlz/3T2XaEaprnXJGmBCEShj4BNELtPwE0SJeMCv7uo2eB0jw2+j0Qzpq0yyc6PKdfQblndfsHWK1L6HZ3UKyg7ow/raVcUufJhiclO09Vx+mCH5Wv+uaCyS6GindBPn2Eb7HW1AoAtZnvIdCS83pEttk36OGVHPNCpg54tHllkRL8Nzd52a4wgkNQUBfY9sQB7DaoYmnOe0xpUAgh3evY+eB3xh8RNFv13EshTPKV22xAzvHI2QSX4zIbzixOgJ5ZWMMTTEMUYVtf1y+wsWqtpCTRBn/vV3408U5IqD1A/kXrkhDQe9yvfmCwebbui3WvmzqCcio6+83xI0sRR2Ueoq343ENgyyHOny2/m9AXOB8VLhyHDZSIsgzoad+G1I2/E25+m9ZMsjdpgCwSuSncfzCNILBzCQav+7wqDnSIjuX4BfrxrMgxvtmLctBVtsRx4bLResLnvT/JSR7wkq/7xZY710JMVv2INpHm5PfeK1vLfthRu37m8sI8dnSWxu00dPtSqg/n0tARnOqhm84YR4PkSQ3bdx1Hqzj/I/4F48cD747m40yS6
  post:
    umpire: zxZYrCq0nTEsj8P8saoc656dfXIlOiKed3S0tNkJRbDE6LQx/XpY9MmWK6p4PVj7MB4Ijnksm54Ul/PEGsaxCrFLAQWnjW6ImATV8zzXwYC0LFlGmlWRGP+ZyPsJRwcbCKwbV9mbE2KFmHiAxmxu7pPSSTqlJ+ySKReTp4vmvX31E/oUPNWHUjio90VcYYFyu2OvfgtU8E86hHn0PKFhU/SOJIxWZwdBHDFK+sC4ri6bHlqpO8aTaKPggJVcF/EcABYHiTt/0uX+bwFiY0/A1sdnikOYyBf3RTuITmMwbsG6vpzMRcOl9LqAtiX3pQlHMUD9MKIqXWo5ttyElfukqgI2/2JuHyiVt2ZPmoNuNS2GeyYqnQdzu95xU0BdA8gw55wvhQATXhrQ9o1jjKCvyak17bu8zUU+u3heSyT2qxicACP3b3PpICn+iTHjSSxKjU9365+Xvgx5fSgNtljJJkwkP6LFLn3/QHSmyZsc1Ta7JpCvKdbovn4OiNs+7Tj5Ua9Y5Zp8rpWtjtFgWwWP3pZn1efHD5tDd0K/xJeMyJULCLLHo/oh9bOz1zjenHcVALxBVx5tx2EJlvyBofmyMmhVfq9rSucACpYayk2rEl2IKqMlTyERzq15azookH8M1/d5QmKqjSV/3hvcLeF5ZeIeZZmDva6tXqYXwvNdmiJkOmu7JXG7f7fGuskExmU4ao5FqDWUEStTx9IA+SgaAJdKievMZK0O7hQLv6dbkdR06cDqkJsIlVXUQ5M8+FPSsAOtXSaBZuSv76JBTNO2P7870xKDIXLbY8vafNOnpyJ161oHkwERlDGat/1LYu2rDUkdtgAEw+JCRB07YS7hVO2TFYMBq8Max2wrO0zpilK0LFYvKWGkUNUsQC9e6I2xqvXeWV4HasrYo+oPcjNbaV+GtUCOvp9NBb9/VEvFPIaZufOPRqs3435gfmHGajoxdMov9DlKF6ftdtuf4jqry02R3p6lXhMFLurf9QAHhpHn6ninCtKIXoGGI8ZdEs4hxmW2dLqybtkc5vgJ89+O4/aYB/kIkQGHRiZataHDp/eV/SjZpePoeZeQOuEuTXsWyDAdh9NA0IBX3n5SDV/5F1vfdip/aUJJ+FKJlS/AovqOnKWiatXLLYJSlS2smmLiQelStHuubGQ4Pd4/V8wUXpucvP5pXmIwafZn8NT/4CZwmH7NMJF9Kgwbtu/7ewzjmEDMufgmy0hv06ImRzzjXbG9h3L4e0jzRLqzn9j80j8Ne/XsIImPybTEuYLGtutcCo83JCixyTMvBIj6ox54+lslC4jhO6eVGld5K5WrZ5lEyGIVeoL/cwO0WvpOTybfIhgf5NYZndNxzuaD1MxBt4VhXBeUx636tS205FN8PuJ1Ryapfed6CiPkl7bFxitH9rFSivzrd4fb1VW0o9CH9ln9gjYxvQY9t1GSSpnneofXrDBl9OcteY1lmjtV78Lui2Hz0d6ijauiSPcU8p5cOCSF+1G0E25A3aVU0jnMnJzxdCJzBkaCt0zwaQkFCpj0fTMVnwOmE/syvXSZN9CQNfa+p53vOwJ8em6iokNN+uoJaWKgFAycmd/aB6vbO5LxtXdwKlSfucS0YMfOVSQsvZ+PO2lIOBUyZd7s8QPbRShqmDt9mK8QGK73Qmmw+Ja527ogBxj2OQ/w+ZDBflD/kbXezhAESUY32sSNYJyhuocjfjA8gQsQWXAz7wveQKSDGwHetI+nIQIwzOIHsKLdm8r941RUM6ixSKQQrkhbLhswqiy/dsAdstSTCDdqHaPhPRGIBfvuGVnaQed7QxQwOVa4WWZxuzwMAactfRBLhRSyvJziJXW+wbHdUDIjygpJlbftfDUBoeXEovgkKvBAplYT9PmdL6n5VqBQTSMcHvv1p65S5NgVgA1pq3Zew7rk9+mZ0Qxl9TGiNs80S2dhVQNfjZxOyHmhy+PJRB4eGkRbLw9M+xWLiUTf+YaTpzUxEsxQxgueb8xc3wssratfKDqz1hSVRQS07Gy7zZ95cvreA58QEDM/bc0KxXXUxY9m3x0j4AMuLuY8D4HD2XL/RiHpRIOHiVdbY7NvNh4DiuSIHkTJqpWbRx8vv4kbA4HBZGAm7+R8VjdV8O+25RFNITwQ6sxlVcc0Ylt5Z2fgBy6x3cuxgG6DyK+cahGKIy4zyh4riCcADG3EfIEd65RgeraoylxheuivewCOE7SBZx5cjkvq4QmrVVEpiYcCoRPNpumfvaDBisyHSTuW6u7Y2FYYPhfHK5jNvZIAzlUfn1BHQIJHipmo9CZL7cDs10ypG/Zdxg4aWLyvlyEvAFnfuvnqOvD7l44QC8DiOjOkaYfpa8NBiDd/D1OjLO9qPTjoyJA7MxZ965FYz6+aasUeDi7ZyfMe8sacpHyY2gBkOQYELJ8IqfSmJy0QQtCE45FyJ7g+oDz9WMHDzu1GZ5kZD4jo/wx0Dbb86BrSYs3lc1IpNKyYmX+dRDf7Knyb6qUjYBP4NM8w+X8kyBXwvEuAA9ZaVZxsmuzNidcO28wjOf05DjUjQsvY2LkfJDYd3M2ACydL7bFcB/4Yqpg+ePzCUOD26RCuLXgYtzhJ4FztQ+FauCZKyiUsAk8hFedf+eptQE5kcmKclnm3Idfy2smVkgBpMjkRi38wL1a+HEi8DMQoq3NHG29UPI8gOjKNTuupwNytA56wpEsCmw1XMKhEeskbOv8WZoG0pD+4U4dSbCU6nrtEDOnXAjJr/E6I/3cHWLjbDROf/jV5iEbn7ebw8dmNHJuAS7+hh+bFR3HwqDScdqGCpxVnt9JcmN7+Q5cRBSNEdD0tidsinsTTSV+85qDiXDOjO49J73/tav80xvdjGQQA59tK4l8nDOVicCFQPoi1FeFcegTqvltUVScBnKUzEPxWDKUtarm/Skel6cjuwPX+Q/at1kAxoB3+Ll2R5PsNd9pBuNNg+DJp1dhautB1izoZG00znW2WZ3VInNvCbErbHnXyy5YSGZY1PjlZZxuYTKaVR5wjYidxzp5KP2PfPtMWYp2akJCr4zQaJgapvCztdoe/M6tEhXbeQwmVF24WyYoknmm6bBngVIEjzsOzpvfw1LxAbwZ6KJCmXOfrL1FcReMDRyACMv78d0MSNjV+Kaf6SGt8KJaMA8x5/mt+BC2yiI39CY4HzCo/xRX8zt0AqhwNN7ZG66uA23l+dxbRAIQS8LIqWD3LPgdvbiNT9yBWOPZjB0pOu/FSsag9T3JKw12+DRgl34FOZ1/GbXGnDJl7ICdalTpV54xsQHQ020osue8TQnI/paRABKWdj7h5hjUDzpQiIenQWizGw4EM66qsoehzVcCGMqQj/qI1W3m4PJyxkPULvFMFwBfVj4OBzwhkZi/H5BXxrytd7yf0PG892RiJflBwlZ2Qwe7NkUC9WuoSHlvhczoTgLRrQ4kOW/VthamxfOBf94lU8bpf75NZiFZL8ZpkbKgcQjOLTIyiP5PCMeSsvFnvM6cttfztKaXwyNG5eS7FeRqIOfAvkpiINEeg6Dh9Xp5wFXp3/IWWWVLodt7OCazGxGr+jKZysW0nfijXfMIvVoc41ZyNSEaO9SvwXUDd1wHSKFfD/r0OUVHzmbf6XE9UfcDQvsUQ/DUr6AYXoUer0dfWhql9BpY6FpRJf11g+iyRFSt8/ugKW0ptIuepfrfQzosAZfDWy1KfpOKieCh84S8YUdRpPgGINKMCF3EzsTa79Zr51t+gWN7nbAnLsL/RtvoM8pheTIyHX3ZiZ0rtNT0h1U9rI8VvXT5KoHXJsQsKoyfUM02kzqE7fcgiMx974XPtbG2E6XPsimLevHNAsBSoa0wJ4Pt8mjU3rNanl3Qp72402bJy1XsxBio/NR80xboz8rclOl7xna8Hc0dSfKOqFKdY56tRNSxPSJ1VkkujZS7PhfJOc1ry6Ltz61EW/8cNU8qnxoSK+axdKmZjxB5Pri2p+38ecQB0ro4AeXuUo7vW9PuX64l1VQJWhl0EE8KcPPr9rWj/8GmYR+kJdPjAhedKajM9PRtwympxairMo/D4M9GC0mVLu7djsLOTcxTMKbVH3PuUTgA8wv2JNx97gJctmjHvT85MRSQmrHye9iG0eLErNuWN/pRX7epjEUIlHYRY/gaJkKJP6e+noIBZXNDWqLbjjOxa/2VGPZXgFMNC/MJfLzPeFBzh1XmdJhb4hM9swpdkQ0J2jvOBL/nn+vDuZ4CnB18AWJGqzvVnpHcT6+MhUE5FWxG3+ZHnC5DDIMQjoYL7GCew4eRBJk9Si5fQ2ZthRFXqFjsveLGqm7Rp10mWg7N8FkLtn/0Z7IojX9YaO+pzno3KHtJeM7ZhD9GWfHXv3LKiKpIQM1530U2fFQ9CTkr+fyYEVCMpZW+iXAFsK9L+4mIFTjjRNmF6d+yhxtfZ0O7qdctDyTUvLACVhjiYkYqKVwmZu4wzRy2GW+BdE2QONErSgnl30MzswQ3uVEcmxUjtJ8sFAFiTtuFtn39GjkgsHSX8jQrL32U4svg4r52K9IPpRGv4aTJRe8DzavWXyEJbSw8m7Kh+aSfif5YtqX/vyclHvImo+4/0aKMQIhUqyIvmvbZ974m7H4D/e1RVyKZizCa6q1QUF5Yhyz0rOJVsEbox3b4J1SqVhaaozkabOKf9NpNhtcXhWewSYCB6KCUGYfkAskRrxUh5smPVS5zNy4snh8fP54fpMgGyUCDx8314O/7ceY4f/CSZr79gDP0i+zFOVWozn/DiF5P3adTzkGcTXnXeKXG7GkdTdUl939h/6V120t3ZoKSRzzcIlf2qsZtPtm6neEVqTG20h314WHS5MrvCQqttpLaXC+m1kFDYVjEuXe/qws6EefU8l3609eMS19WDmwYc5CyhW58sWXZLhqJCeB5WRLYERc6NeLqhNrX20UGxBrQnciNxORwjk9hzhkTuuVTuh+wGwvJciXZbPRcI2APB/FVxXpfIOQPUD+bzkL3b1pg5G6OH2lrhvTZ4BTrXE+0312TjOPR/jH6Xrc6wA2qsQOUryGLt9Hn1CstjrNmIUteSGC5gT2ZF5mR0l6mpiUhkLO/bAug0OwuvH/v+BEw6cHfC1JvHdwqjfQbnybsHUpiVhHjZI4WFWkgySrg2jMltJKUsoyGYwXNZUFlOjOGhXmK1LduyxBiCwfN53ze8LQ7NavQErY+U8W1jHzcFLusJgx1WdD1NHwt1SKmn5ONwlTIWF3fg3h8qiDyMncG32CvsW4BGP7M57jF6L/aBgTL4upK4ZDe05DR2t/GIi4g8tm7VvzCfbsb1IDZGW6ocR4YS+X9bHiUZJMgK07t2US3ZA1LAjv+CO+WG20wE2MJyefXZXx8cW6OMc2FKEjpM/JODfMaoLKLkoF68XLFEX3a00/OD1h2s24rhZkFNHtmLfqpD6fXjlDvxH8kT0PTYlFyfh8nR/fqFKC8dgUjkNN4PIaW4KPEB/3FsOy72nKoxP4PKZJa7ugdZX2TxAQRSFcxK2qe25yHD7/jI1ridAnpCAUfIwLZCDMKMg3yMlIh6op1jlC2Xb1nqfIkVE2LoTJhuWAXe+rX9D1tvtwxUFdmqzYpJPd3R8jZQ6yiWqF6QawG3V4t1UdTVCO1Py9e3dWdQP4vcfXl14eTAWZ0IRhvnwQG3sAxlyMhyUx3a7Yv6kKG1hJrNhHy+YWMzvWb40XesZAQRsP3aO+iFAISSViP3C6jWRCO/ZtOmJeCW7xnKY4g9OcbVRMPwMHZROhHfOz/f0wEcGZHATaaaYfTdiAqriUTe5d5w77A44b0wuAHKhYwj4//KcGds1tY6wznIqYXDyDGwVmv5kXOPTli9ZcPZML5qXdk5gd7s0IPofUZSDNYujgzXq30QDj6gChpXwEh5aXG30EiK6m8IlyJ4rRO8bGLC4lJ0RA+i6fmoaIJiqa8txM9B8UYirJ4ogEqTdvvwSMG+iI9NdxjMtMPYzEc/bz9rXSKN/yERUFdNpCddkdlHGebE2Dnm1HAPGThk7jYNGCijusLC2BIZjoxfdjnLOVjBRxqWBCNN4HVWU1z9tPbCIjoZgRCwyDr1RPBzGzer1+iZAiL3SP5tZ6Lg2v1JpzfnqUC+Aapm6+f9BPjzqie/FQTv0NSjYPyZ4GfoTvvKEKzDDugWZGLugqjhSNbJTPUoDGa45K0bjMfjevJ/oSmu7hvAubcWMIl2/3/OgZtWI1kqQRAqVCuCSUNrDxvDyhzZ1pbnB9/4SKs8C1O2epoyNWOEB2mcIn7+4mzo9eJ/LhtFjp+fmN/w8nJECt06ANz8YZT6Z0Ce73xX6wHuvSb0D1hrw6q4fs2OSPCPAlQunocHHN408ku77JJ2T4BV17XX4dZt/OqVPLYwn/Xl7fh+8+oH4uNQz+P37Dq43Zwi+iEqltBPgteFebHHvsSJoXx1iu6TJZAK04uykobB3cG6G618zg2L8P33Kk0XII1N6pRFMiEyqSJIB43Molggom7qTiL7UOrdU9onkVYfrldFWd0voB/r/5mpBKQ1pXXi1i/KDrPZfYdIxiXd/IUWP8EwYSmQKCafiDLBjxvf8AyL+Fd3gcTwdHBtyr/LiB4FF3qoDmmW7U5kEqxHRB28owqdXlz4R6nPyO755SL0VhFzpv36XSerKWVvvZIGFM7KH3oebuJrpoJWeRJKbyXTYphXDtfYahHZ3DrRZLPIH6w5M0qWKOv9JCYdBRAqCPOplrPo1oqNz65/rt3HFETd6Lz7ffPddBPK+XCUpMMuVarYvsp4hYezNaHY7kcAdMLT/fvaynV84bfMRPlEwljICpMLIcYdzkSz2aCMbOjs+THCV7utkm1wLqKBCrXWTTRr2274fVY99IBjLj7CA9GAWwLoAQhgyjYDfktv3cZ1YWor5nJm49KC10h2YQaqBUP5GwipySG/Y7sQP4jf/wFgboQF228FK8tjJPJPCUeHoZ37w5PekkjApsCTt2tlSVWhvkyGurEuRW/8VneV4NrUY/UuGnlfqz7mWW1ijjni7VYHm+4psJiDFLhxLN//Z/pcktJ7ueXgldZKGiGadybNWjH0OtPhK3wwDgj5UM35EIilFYOugPM+F3WyCZpRJ/KAfwKAx/G6Zyo62rRmpHYbV1M73F9uvAj5oXl84GNaUOiSB6zgitr+pQ7fpwKqQkz9KvqDiBq7Su1SVdARg3qFyftVsJOXkqivmKgHjnI3E38PMLvHAYpCETI/vJ1+XVtIoMJm8qZFkPCZ2tWKIQ4djMEi4QaHAb6yTCkg3VtYta+mlw+NH9lbpvkO5a+EGc/KP8NSDhsxUFts/j8zhUhFsXQnyeY2gm52fO4rPBVKY8SQL/+WZ5a9vPDWRFoYXPbvShDtYnho7hHpVh2SH3cBvBacAHQDoDvx7tsIIqajEo5x/v1bkNAizEo8homqI1dixEmWet1zWHuLPaKVSJ99HGWvcuONJtRLsymOjdQsdGLXGHDAEGiF2XyV6tLLCwxMhS45gZ4SD1B6vpGWMtkUgh8ZTGvZgylqY9uIVMn8lDVSy16FL4aL1akKALBtcfDDu+LDgRhIMHaWIiVMOpwk89JI9JYcOYpKduUuq/Hc1w+/9WdReNumZ6n+T3rxw6hMhABvXlV/OT0I+VnbVYfJpL+2iFE665NPm2gXgpxUCNOTnBxZfmdSCAd1GjdyQWMZWnP4JlS9CnQWW03Ncq+p1tj6mDk/SBUMwwJH1PCEsdk+asIoo8ceLmC8LREdc3x+tUimlEhu163W9kwBdOT5wmTPw8GjCljGxv2PVvpFaCpRLlrfMWZ40ij4XfdH9I6T7gUgYRgf1B31XwkMkSTak4x/DxnUGwjHaNQgnLi85fj+rfgmCZ0GFJyD+Aom2ANw/oEKKLlWW1JuwztFR0/yehDbjOn12yBa6rIbESNz3/9XfSs2JAjd9lc6BWczcmY2p/SWE8z9FKQTb67cJ5HRoVhpFGcV7prN7kJJyBsuOfZtnopEMXtckQTPVmporY1ezeW9ox0LYVqgbpzrxy7JNHh6gwst8X9dbSxl33sh43Oo04ScV86/nnM44zLXWF7755Z9wFHsqt3x27btHPW3HMd/dSmlc0/YEF47y7imvHtB+PWeJpRhvu/MEZ+gDfdCH/UvmXVj51r0B6iltVVlYzrPpP1ekmmpvixmRCR9d371r+Tx/cHpTSNv6Y9a6Tez3RyKPr+SzS4DxUUfe1PpdjhldSUKoHbQDgjCKO8mgigSZ6tkY2NWFr4oP+3synGx5XoXp9tIT1JBZWo7yNCpnynRh7BPWoLicYaLaFc6hX0iqZIj9IzBoWtG0bbcwN/etPp82k7OzT+q7y4/A1aoGftgYiyU2i+6V0D6Juxvji5nMVHgojDp6c9e2nYtKdqOPxnqT7r1KCM8YM06QwkSBK+cAylPL8oiBjtA+gCRtj0Nd5qlx3FJj3dEwSlksEY+q/C0ky+BUZSgmuQypg5teU5iJWBWNohtr89ZfGh1XriUFkTqFC7MxhTwPvpo5cxw0QMkP46fDhE6OQ7GGG5V7FdGBylRhwmi1wzqxHWIdaEwxayZghl1J/NGiIJpGz4x9o+jBuuugaeSXK19u88gWuAu0nxfn75UyzEF9AckGopiUW8o50u8Lyte+obxO6iOvk7IbbAGbh9Zrz3GZ2oIacVJ/RYdM3BNVTB7gNkWGbWs2WWl1Jzo0L3XZp2v7ERKeFV5fmStDncKL65myV5a/Or+P8pwDRofCIvNIvHeHMqFLnFrN+6HWWMFns/hD2BRWvNhS+mJY8Q++rpUbnED6mlyeTyg4mpSOcmLWcj1Q3SR31Z5FJVO3t9BP+lHTqBzKLb6YxPfAV1ddSMLqVp+e1B5upLBnQNGSh8jrtBM52lFREH6d+L2ZKcIdcqOCugAL3FbGZgDAhyg9nWzTcIDZ+F2WIFsYvoHXJ5dg9aNoHKUQlWq7Qb+HTriRfv3iGv0eRgkR3H5QRhV9Mo5twDM+cYbif2yFY9lW8TK11a7mrU7nOtfkhBMUg7sUuniMMN5VM3Kul237J4pSzoa92gOuHNBVeQUb/hxlYx4kBRuCx4LADo6nK7BRZj3hWoHDIlnCukabOA5YP84SZxwwBR3yQu1JCeT/Ut/iEzjoGnzqN68p+kAubBNXobyaGfkhtGc9NFEHYHUmdcMtHewcJrwYZJse9qExnXOMLitD224lih8DDGWmLR54MpQYnFMzRGxs2EhBurmpyeegmNefewYZvrfsOazaKDRaOpXAGAtfN0w0n7LSc2YKecDASMSGU18uHrW5kHIJVofPDJbjbWaupAN118IlTyONa0FOWgitQ2c4NuY+lD0jGjv32L45v+twd4fXtqo1b2HxKcI97+2h91fjVyAuiWiVB2FVj05fn8kwY8NHAV/cKCO2OLvogodIIHczyJUP8LKUWJqSPFjKRrMDMy+nf8lWFu0+cWZ9ZwKT8Szg3rVJhahodnxqy4CvwSvV8ixcDB1s4L5PnnTGV35RjJ+iBaVlFp9eI/FFh1wg4y2AQM2uWVQnVf9ApaTCGjWG6ibuS/dPEt7ZOI+OoTl+aWCOqjFBGeY0rpAqByVyp9gv1uYcpmkDAQ5t7qgMqFj0ySMBVW4+V8pxyaSSES9ICDHPjJVY2CVG8f+z8PShc/JM7kOSM/SKnXP7TeEMO2wa14JfZIZSys8Pg+l2z3Ul+hLa3HJM6mDZ3EN6Neu/Iy8kioBcd09LI0FmU4ScmiNSH8/YNmiNbFnVcRmeJ4znN0TrDgLhwl3FJcTHcynzutBfgM11Gi1Q6k2XGKbPDe0VPYToxxmCisk8y8Yv3eqjKmYO+GArcOdgtpk0fegpj8Mso4z1j6UVDwtu/FxQVd1znbZgJEHJo/Hoa/Lrqbe6u9QrGhSI+nCEpn7wkEaK39ZkNT6J3CLCHATWU3+y6IAPPqoxD3JeUv5j8Sfk8xu2/hPbAcTrfSBruVD/7aIMciTsINOGuMB5ZnqVhHNypfvYxhmyBswS6V5NyjR+cMJtzWncfSIJeiNo5n0qmLw8MXt/KTMyZwmkLt2TwLoeHIJ5tQTqzZriga4fJskZd8aOIaa0EffeLYUvrTAWNG3AuQRX2uDcdoAD/u1MGQw0ujeDVtw8fRuRsNO2agAVXGGD7NhMTaI6r9niIebJLi7ClCt5y/2lQiYc3E7KC6grJJxFTaoc0eIn+pjRWp1Qwagx+dq0WtJTecI9wudmjtyTaI1K3SJtkuLvGnBwH5qW6WQVzkkanC5Bvd3rvQy4fGJ0VeSstJDRK56KzScRM8oUDzMXguRLY5Fd91mj6GIri4UgcUT7UVc6LK2ONZ6PABb1V3d4IAmf8Glp9WVhVorSj9qLqjXtXoNZncdA1toonNmQ7sT/ZBQ7v4ieJO+YiDLhUYtwV2hbX/Z5mg1G64vAfBh9PPa1yqJZGwWglpam1HdeTCoCJGW+/1ApjKaiSYrbRV4MfXu+WGHjZgObZ36pLm5sBjYVuKfe7mzWpPkG2B5wFxdSWoH/G+MElfvbzBFO7aIJ+25r8wClNNuiAJdAVsqSyjIpWnyHlviUn9R7pREnmVWLoJeFxvnZvzr7oR+z5N1ngS3ZdhVWb6scqxAFOUQWKh6rYTJ9iB2KlL+0arnuFEmVugjpDuvZSmeH3SGHejR8AdS5ifbtBgqkHKJ9ocOHMMYEv1P5pVGeAas9OIwzbYjFb6nlItEKivngUsQSFnwwfqewEOSw0ckL6HY4sQZ9kpfM1IK89dUEHm6oCsdyRlh3rXzumg1/h3PJCMqT06ZcpHelfdc3QTdvKXZhUMjne4594iA3kYpNb7TTpsKfrIJA8u+z3iYMTjLZy+SkNp519ee3LuXoDrCraJvKR3Hn7Nni6PUlbiQpZduc3JK992B93tsITf1IevvwiS7AhXSFYl1JNLFvPU3Rwo5jfCYLLOi7hwmr4qz
signature:
  by: umpire
  key: 9gP8RCdyoOtgRBuKU38niX2TmjtYGX8IKq0OaJhG2F4=
  value: cE7zmF2GIHTE+iK8WNLdKyqpbSsxOtOZ1VDqxe1wIUANSLuWS+NX5kIUBBTb5j/ntrDRKDK8sJVS0ili5X8YBg==
