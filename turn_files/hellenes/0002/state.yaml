format: herald/2
game: hellenes
id: 00112233445566778899aabbccddeeff
turn: 2
previous: 7e1adb963dd04eb21caf517fb0b1785a3777e31fc0eb53101cc0d3e071f6c500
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
  athens: {digest: ff33cbe07025c587aa6b2ea3494ea40f0b783526731d6ff16bfa320f1e49a4ea}
  sparta: {digest: d622e1b24ad8e054a15c2dd645d04a359a95ce42c8a239766523197885acd5be}
amendments: {}
dice:
  seeds: {umpire: 2793d493551566aad747c52d0584758521952e043de373457622fe216c3dd525}
  after: 28cf95a2f723a6835d1df0ef0af419286d619bf5faf2606c6eb1c2ed55c5cdc7
  words: {athens: epipolae, sparta: decelea}
  next: {umpire: 9ab382389a4489ddd28dc0f6096f002ae115fc33eb4ca8d2228526344562af18}
  rolls:
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: attrition in Syracuse}
    - {sides: 6, value: 1, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 5, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 2, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 5, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 4, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 5, for: "attrition in Syracuse, rerolled by Demeter"}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 3, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 6, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 4, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
    - {sides: 6, value: 2, for: attrition in Syracuse}
    - {sides: 6, value: 5, for: attrition in Syracuse}
press: []
events:
  - {shown: {athens: {card: 3, purpose: {sacrifice: ares}}, sparta: {card: 16, purpose: {sacrifice: demeter}}, first: sparta}}
  - {favoured: {side: sparta, god: demeter, favours: 1}}
  - {favoured: {side: athens, god: ares, favours: 2}}
  - {season: {year: 414, season: spring}}
  - {shown: {athens: {card: 9, purpose: actions}, sparta: {card: 25, purpose: actions}, first: sparta}}
  - {war-resumed: {side: sparta}}
  - {prestige: {side: sparta, points: -4, deed: broken-peace, track: 4}}
  - {turn: {side: sparta, actions: {card: 3, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 13, through: [], to: 11, blocks: 4, by_sea: false, forced: false}}}
  - {moved: {side: sparta, trek: {from: 0, through: [], to: 7, blocks: 3, by_sea: false, forced: false}}}
  - {fortified: {side: athens, area: 7, blocks: 2}}
  - {fortified: {side: athens, area: 11, blocks: 3}}
  - {siege-laid: {side: sparta, area: 7}}
  - {siege-laid: {side: sparta, area: 11}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: athens, points: 1, deed: {pillage: 51}, track: 5}}
  - {mustered: {side: athens, area: 37, blocks: 1}}
  - {appeal: {side: sparta, god: demeter, first: [1, 1, 6, 4, 6, 1], second: [1, 5, 2, 5, 4, 5], cancelled: false}}
  - {attrition: {area: 51, dice: [1, 5, 2, 5, 4, 5], limit: 1, garrison: false}}
  - {season: {year: 414, season: early-summer}}
  - {shown: {athens: {card: 26, purpose: actions}, sparta: {card: 15, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {prestige: {side: sparta, points: 2, deed: {pillage: 11}, track: 3}}
  - {prestige: {side: sparta, points: 1, deed: {pillage: 7}, track: 2}}
  - {provisioned: {area: 7}}
  - {provisioned: {area: 11}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 37, blocks: 1}}
  - {attrition: {area: 51, dice: [3, 5, 5, 2, 4, 2], limit: 1, garrison: false}}
  - {season: {year: 414, season: late-summer}}
  - {shown: {athens: {card: 30, purpose: actions}, sparta: {card: 53, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {moved: {side: sparta, trek: {from: 4, through: [], to: 7, blocks: 2, by_sea: false, forced: false}}}
  - {provisioned: {area: 7}}
  - {provisioned: {area: 11}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {attrition: {area: 51, dice: [5, 3, 4, 5, 3, 4], limit: 1, garrison: false}}
  - {season: {year: 414, season: fall}}
  - {shown: {athens: {card: 48, purpose: actions}, sparta: {card: 55, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 2, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: sparta, area: 4, blocks: 1}}
  - {provisioned: {area: 7}}
  - {provisioned: {area: 11}}
  - {turn: {side: athens, actions: {card: 3, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {mustered: {side: athens, area: 21, blocks: 1}}
  - {attrition: {area: 51, dice: [5, 4, 3, 4, 2, 5], limit: 1, garrison: false}}
  - {season: {year: 414, season: winter}}
  - {shown: {athens: {card: 28, purpose: actions}, sparta: {card: 32, purpose: actions}, first: sparta}}
  - {turn: {side: sparta, actions: {card: 1, leader: 0, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {supplied: {side: sparta, area: 7}}
  - {provisioned: {area: 7}}
  - {provisioned: {area: 11}}
  - {turn: {side: athens, actions: {card: 2, leader: 1, taxes: 0, gold: 0, public-works: 0, setback: 0}}}
  - {supplied: {side: athens, area: 51}}
  - {attrition: {area: 51, dice: [6, 4, 4, 5, 2, 5], limit: 3, garrison: false}}
  - {lost: {side: sparta, area: 51, blocks: 1, cause: attrition}}
  - {wintered: {side: sparta, from: 11, to: 10, blocks: 4}}
  - {siege-lifted: {side: sparta, area: 11}}
  - {wintered: {side: athens, from: 63, to: 26, blocks: 4}}
  - {wintered: {side: athens, from: 63, to: 55, blocks: 4}}
  - {wintered: {side: athens, from: 63, to: 56, blocks: 1}}
  - {season: {year: 413, season: new-year}}
  - {dealt: {side: athens, cards: 6}}
  - {dealt: {side: sparta, cards: 6}}
position:
  year: 413
  season: new-year
  era: resumed
  prestige: 2
  expedition: true
  favours:
    athens: {ares: 2, poseidon: 1}
    sparta: {ares: 1}
  in-play: [50, 49]
  played: []
  plays: {athens: null, sparta: null}
  setbacks: {athens: 0, sparta: 0}
  consult: []
  step: {commit: [athens, sparta]}
  annals:
    athens: {victories: 0, pillage: 2, tribute: 0, events: 0, prices: 0, scored: 0, expected-sixths: 0}
    sparta: {victories: 0, pillage: 3, tribute: 0, events: 0, prices: -4, scored: 0, expected-sixths: 0}
  areas:
    Sparta:
      holder: sparta
      field: {athens: 0, sparta: 3}
    Messenia: {holder: sparta}
    Pylos: {holder: sparta}
    Cythera: {holder: sparta}
    Tegea:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Elis:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Achaea: {holder: sparta}
    Argos:
      holder: athens
      field: {athens: 0, sparta: 5}
      inside: 2
      besieger: sparta
    Epidaurus: {holder: sparta}
    Corinth:
      holder: sparta
      field: {athens: 0, sparta: 6}
    Megara:
      holder: sparta
      field: {athens: 0, sparta: 4}
    Athens:
      holder: athens
      field: {athens: 3, sparta: 0}
    Plataea: {holder: sparta}
    Thebes:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Delphi: {holder: sparta}
    Locris: {holder: sparta}
    Macedon: {holder: sparta}
    Naupactus:
      holder: athens
      field: {athens: 1, sparta: 0}
    Acarnania:
      holder: athens
      field: {athens: 1, sparta: 0}
    Zacynthus: {holder: athens}
    Leucas: {holder: sparta}
    Ambracia: {holder: sparta}
    Corcyra:
      holder: athens
      field: {athens: 4, sparta: 0}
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
    Lesbos:
      holder: athens
      field: {athens: 2, sparta: 0}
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
      inside: 5
      besieger: athens
    Gela:
      holder: sparta
      field: {athens: 0, sparta: 1}
    Selinus: {holder: sparta}
    Messana: {holder: sparta}
    Catana:
      holder: athens
      field: {athens: 4, sparta: 0}
    Segesta:
      holder: athens
      field: {athens: 1, sparta: 0}
seats:
  athens: {codes_used: 2}
  sparta: {codes_used: 2}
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
    athens: EM0Y6E5YKV/kGWby2xD+M0qKbKIZQG+zUgUJRnBDsg8Hf6rQoWhtwbsNQrm65ksfsQgon6ZXwQ0DTePIJ1buozhxXNLLAvSrSZwKcn73rkUx6yL0NwNsTU3h3ehfGa4m3LzPIQWkZGeqO9PqrM68sxDY9WslNmUqpSyhYJR02hB3Tu2A3FN1QGGB1KArdHGFzBG8O4ng4H3dZvD8skE6pBrnOYgq4mxAPF3q5ofN1wA4mosbnn+lgM2HGhujlQg9lcVLrxo+FlNwhuQZBjXuE9r013nrHtmeOJN6cc6r3ooi2GndWg6j6+QG9Z1IEC02ELKnW40T2ssNw1hUECBg57+wmdZOThCsEf6371WHWDSwZAE4jtBJcpjmjB+miaT+NiteN3A36e9Yz3GSpQvzjplWbDVaWyMpjpcuCPcKOsGduYey7AsQJX8TAfj+cFz9T6UOs1C+V21pOYptxt+zq2he4b3iZec8j0WuhqdZvqN06Fh5ZHRHtJJtne6s28NsqTKzbm20UzSDoCM9en9fzOLi7r3MTQQpLflwQ1rC8T52/yTpvRV0K7JYnNx31/2DWix0aSI85i7uVDif+qAeG9yQ6R2XvyzhAgN4VUGeRliVXbyD65j0yZwYPWXR7EOeTnlaio4P7kL+v2hSmCdxqPjsvxGbPjiP/2FrYRRkvz9khh7jomNOiHhqgiNEaQc+lape1teGyOu0mi61yS0LBjj6cDaJ9wQV+uOlRYAzHpiwp4lTR6q5PSOINnjZBF/o9W1c/OYA+spuL9zQwTYM/uPpg+GCPj1XNS4TITpV+ATcnOJTN9N5RWLPHeJzhPIiWJlQ0OSiOlQUWktnjCbup15SIGxfwjknruF7jBjpVYWFDysnZoBS+vyqRfkTA9IeM1lPyf4/3l2or5VKhPzN1NAAP4acakkwsiJiesM9qx+k6c2uv193gm8KyANP5fk8CW2z4jyRslcz4NFkBLOTdK6ymkKdv1FrJI9oPvLEg0AYsboQN+91r3+qYplrs5ovYO+td9RNIFebDYPlta1QnqlSp3xokI8Y5W+1r0w7fNV/ZTJh2cjpaAC8QY1+w6qAArkJKB3L7f6QA55mOAssKO+FlRYv/EqKjhaYHo4dbTkGACnJUx7oD5ABjdXuzlzwrXcjuEW+j2vdovj3pQiDu4xH+PqE/a9s8IAE4ns9c4/HdXGdpWrydagU3V1OpkjmSCM0yYt+3NdrUwL0uoeaETm28IKmAH3xWq4i4E3dT/IkAx2p+DqpSBOXlnY7hVEupNHfhDvnyHBlK0277/ATxHAcWsGPrRKMGw2CA28o5VnAlSZJVs5DN+AidVbBm8fw1o5c+hcj/lDoRGSRxTKjLX2QrjxajJ5gVk71e9y8eewmFLsuSvsAkW536idpljZ/OHNlaYtbyfvUbgkh9QZilVwc4XY/YDQOScPRVKkDJLNvOVzP7dhh+zJkS4hZ+Q+J8sFPpWNRleJh0VYWDK3cmLBlVepBjhBznxwIyEi8NFfu26oWyxc4sdt5ObIRhFDb+KkAZP0wSwfwV6HrBT4jspy5xcdva8eldEcEmRgGQpIgCbb7xjtcnKjvgMCri4Uf3UCqSm6Y/TlUu9CnGVbPlHlXQs2+TKQBtB0rruZIQGB3QilFi4tW6Poy1PdmmAZYeFFJCtpBcwStIWPayLsJSxd7M9aQ44WXR84hexjNmClJXltqqZs9kG4p2n8MZ6tpyMVu2yEADSdUOh1cHEC6qccHdqSDXgzbVkSH/GyfOEY370uwkUxSmLOM8quG69ds5z83sOUvABU8RoX8fUUGBK9WUjm9y2pIVPi6jT+KbH8hyIeRB1fjzu3mIw7hg5n0DkKfdoqmxGnMgKvCUsKWsxUac38aqGH8WfmgyFnb7hZ5zBK8CicG32W/zOvu7WZFdKonnrl4cFzZ6KMAScbL/MZX5tPsM4fCTH1wMMeM4vCfDkH4U/fFMr7oSOb7hjlpHGuuSPg5zaJK31m3xB9AcC4xVxG+95jOj37Wr1w8T2SFtyNRSVznDyahomcEWqP7fGjByfgB868Rx3raI+kKGOhQke+Cl1r12UicAv6fElBX2cJWZPjpdgzhjiOsRl1riB+TDH+Xxd9dD2BaKj91yCqRzQqC9TWSnvzvJUQLva++R0zd27Xz+SGKJBLSzdcb/QwkE1RdhPGthXEJc/1sTSWCWVxooS0Gb2obqsb5dYojCr61o4yMod3zq+LUN2Tldh38qPK+lhW6ahlnou3ko8VGc5kWjvPgenJ7CVWTSKTalxmzHbf8HE2sweP2I5Gx4J8tlczSUzlTIxCfjB/sD6XFXt6mCn9RBZ/sQ5lY+ZK4oNUPomq8ohjqwAGyvEQJsUyJUWlK9wEA0+m8rz6Mj/JbXRCxzBNJ9q+5sojCmvNRfU2lzv6Txi5IwOFc9q2B83iGKl5szXSbebfYgH9pXyDjUVIhx1lDtQl8efZd9MI0y33ww8W60yCAmOYPOG8DmbtxSvVh1HPTpaJOm8TSsh9ZWFd1zP1dXMeJRUoDZ0jFpptMM37EN9dt2Snnx9dUN1g4ynKvHSvyAPjKFJorglmJjdd+y8eDiFVA+VDS+1OYFxFlPOv2kkcJOFoxLLboO5+xsV6zLxpLOL/fpeo/VsfY8/I6pfcdmGKhG7p6HET6A27k28Jh+11TklhWcC7B69f9nqMqKZROyMdZ/SqsmucnO78c1Bgovgcz0LRy64RHiIWeHcuVWV7RPxyeWHqShhfOCkJ5H8woTtSzOcXB6fdrXMgJuHcQtYpLO75GRcMe3pT6kuZITEibFDPBX21kKoUBOXhr7wV8MFcdtfq7PuBn4jokBYlpij0phofSHd0Jl5gEmfqfFn/pwPtiVd5KtRSJR5PXfa4S3AYLeOKoU81KBEDJgrseXJVZgnSIX3ywZtTcL/Ag42/Rj2Qo2DUlTPtbEDsMTIFpXbCZSdXCyTMiR+zs0+24QwWS/cp4nlyTNQMbbbj/BqFKCWMtFGVc8Lq/tufj9YCJSkcK0426okS6YlSkL+JoVQTNm+aB52Kvd2jnieL4aLQaTuKpVE7OS0EYDmdtzB7ppzY0u1wN5J1mXYVCRTBl9hNoqOhnfPt/aNrYyI+CQgPtyGcuS3esZ/RgWyI11GTxSvg3fFBMMttfHYaNryH8NUQUfRpMSfnyMHcw+bGEKHHWBIG7BtshbPPn16OzWaj4ywFYVnFw1VaYoQaTFyFe0dEHBMNgABiAW4xrplf3Ag3OyQkYX9N297eLsRDftbd8V3XBjWnAyYjkjIgJvActT0Chaqk44xc8SxwQwPXOvLr2VN07NWQnk6f53RlI88So6B3SQGHdhpbjjjGv4065L594og5K+Ik6clfLV/PvHmNK/Ca/gNnoxfL8m+Gmg0W9ZZqJbRy0vFPBWEX/brcQMJpPvhGzAT3CkRztEDmhE77R2H8Gonca+yzL7+Ps8XORH2UkjVi5aNqG1Rh424akT5EtjSS1LaK6sX1EbtXK1oSc3h/or401W0Vwh1YNrv4HHSYyQEIPXAkRWFyeLUAZ0FIXMluiqedXp+3T2T0klmNpD7vc3NytUBfNhabziv1GCEzM42YbfzT+0++mq2pqiRxDrKb7Ln7ubgNXplWhnkkX30anZJZmr9+HQu5+nhOS+ACwLl0XyyFdpBZh8lG18Gce/e5rWNheOB3J96N/NqDNnfl7xg1zLyIZJGjR56gQGTvPqKGASHl9/AKyLy+WyKRBlWBUMwXGx5t2UhPaGNlJvBZdb88N5cyZ1QNUJhrkc4FXV/QSxhhDi8H+nrM60LY0HxBfhmgsphx7/zL9htRhE2ce4idk9i50l7nMYGH/R8Y8o7VdnBVMT9EmmPCM5gOglXcb6leKBHA/+HujkF76asEPQ8es1VTWnb9WWtl4wn+/UHE+kjtU7rgbsqZWTs13qcV5BAZYZHuD0FDaB3x79sdh2O0cEqMKtJ8BdhVLtK/NpmrIcm0vry/Awlw4Xs7SqHUeiFUSbt6sMNNDaDw6oWw//3Uj8XyGiyCZY7tdxghzIR2dhp5MFNP66YEqVSoNLzkyU3tiA45Vg6UE+7p79WaI7MGwTnsDKIrLQ+ki9P9VAZdn5DzwLkIaEqRxh+CazOLFa+8UfokgXNRH5tcd+tyIVkCO0iQlF04CeAqR5ZNa3LG1e4ADkIM6pcKVGTh/8RjuB9Lv/r//7fBYFQTFhfIUHVeAX/abXGwvRx/BU+zfoeioaS83MQW+7ttZZndRKQoaikhCX0fXnzKcOKbDom3+7BqyEeubXGFwETEKqHaR0Y3tFdvEyPLAHIWQAyV3X53Haa1t/S04IH0HVKF1oJMls37J/JJmqPKQHgKQiv8U/Uxnr2BOtieTw/JRLgjXpSbalz+HSzYE6s9HCCicYd2X3/V0R7JgEqDtO75FDAoPiReloyA+nhGYFVkXMfV35tA1QN1ThS3d2I+lmiNvM01zRa+7rNwppW/RhM6t8tJSKkyF+/KpqESuEHKxqvg2Hch0D1Go1+sUcVElGDbg1mxpNMF0m9UMhZV1H7uUTiUro8qxuYe763kkEjX1kMGslP9okoUVNNFpIqkbqDzJK6vtAr+nEnL/AiccXHaV+utb5TceUtuNUjpgrSihRyrhxwggrrwB6OS+eUGQGDolw10fwRJrNx3YH/3tTqeq8Il/IQRceQ60TnEEwJLnTTogRHLYMTlJVe2dn5cGZDqBYvA52I9wPGjYgFrefeBI1tkv89UH/M4VuqGbSJ81A/X3vmcsa4iA5zU9NNm2n1m9rQhYWrU37Fq60DXTKQYOwkmPffJ++40bEVpJ9R3AmgIoZxs62462jY+5TajC7LFZBW2tynDGOC0jeP0HWiBJPhmR/OE3+vQWR3hEWHyiw3qcXWVjqeMzovDuCPkbtkA3ZSQ6kMJJti3iWJvNs4bAJ+fgSCrT9CDvpatReTIZ0yWoExyyoScot2PZF5IEf6rI8C5QzpFd9X2Y/uH8By2YfRHS3eYNSKeOcDuT3jbrTHOupC2xXcUPyQ6VFQVaMnsoLrWJiT0s//suzhdpUzk1Ex2eFf0K/b9WeeN0jAzbJesWDHAJeDrPszDaV6ZQrQ1GUl3i6PW6HVLQT554lL+Tg0zYit/0nDWxZenFJ+koodpPRa2+oV+vJE6iJM45OVe9yw4jzLnwsV8wL2gai2x/nu/OSxU47yKXqR6qXyS8GqCHePJwyR2jP6Mi9aAFsF8n2rnTA/ywyTcKtA0psVz3VAiVzEEchgbd/1UfhuWInl4VWtzC0Wb9jgLungJteXW9saCpFUhLJLsKGSzlxVmF3CDmNY+NxPmB0yVHjKz1dbeLE1NzG8N77VqSeXJLJZ8l+YrcxTM4JsU9kD+IBj0BHlG9GrZfU98MiYHzLwGK5da0R3SYpwERF5/afkgLy89pJpzZpgC3fXCGVc1g1rhcWilXFgMOIiFh6ecbINJPNN4cPOVbQYP07LhtFCn4PyUvvrl/5ho7TG7XliQuryyrZ983Q5esin9fmQyFoZQW6TiM/RE78mlSl+7Ras0GMU41jmikx4bAjTRmoG/XqqbvRfm1oPy7gHbVetIeBMPTj6h6AuM+AnKmYTcXlE+IyiC+33069wumolmHmfPI+AtZDcIS9zejsYoWJ187pvi0J/iqQ4Zzl859J9g87S3sDjnmYudEkathUBYnmpj7EiZ5qcz5y1IRjLx8tDphpMoE82X6ksAvRhUWNLL//SWnnUixuQzuidJTgs/HvzwT00O2zE4IPKKRJoRJmfmsU7+zi6hIS2SdjI+lcUq9ivQ3JLRIm1wSPLMn9eZgVpNkDLfBC3UxyQf9r1xa9JkiUlwIyl6pzwksCPTfpWhzzyN5BAi1m5gPDIJkCEWqq2M7TnB8yEmuyTV2gYklwGNMK5RUZoMzyRr5FELDlvMLLjQKP6GNy//n7e9ErOjMHmdK2Nhb1+sC2MzcHReUuN4Uv732zgrqUiGPWLyJLgWKpVma/3H1S/n7zsz3ct1kL0Zvvfhg3ZkO7rRi9y/c8PAvX0p2OsJXdgQaGo8p1uCjuA1pBOXVaWkAWBhBrBCdPHrw5aAdROLMK/MYm6mPgKbsDV9uLHjKC98Qa4ADiX0bifOFttXxEXu6KueD4/jpEgdxD10AMCpHLd0/tgcVpPVlLqbH76kVBEeAN0ZCDBl7M0UUJcW7tjO+N20/Cp5DcQBCuN8bAV7ymfG48006Jv7AAgd4sVU/QcWWoq+HEFhhjiP8X3yGevqj7R7qDoDsZHeU0/niAbo/zqY5o5g1mAdz0E8wLldagOwDIj9Xa3y7IWMFx25zQwX6H/N9Mo3nGZ6dpGc+2FbRewhN16uoswZjUlQrhHsBhi9wqlwJ8XGOh0DwsPfmAuPKKvyrmQyTuh9HLlXfUlPhEXJGQnQKwEBipiq11CdYke4djEzbmc0ajx0WdRzggBhd5R+P29kFrSr10HIy95OQskl/bIsxd0pzT8YltEJmvUXXyADdJjBb6tViwX6u6XBHXzzrHYobs6a65LGuYlKS5Bi3zQcIXe5fFNuy3l03C5cBr/Uq95+OO9ki48NTs083OOUtsIa4yi6rPaA6J+GPwf0buri4+WIi23TSXzU9+OxmhnIE41dUskHMbTesNke6CltmJTUH1C/X9+y87v8gXtgLVrGIF4eBchmgWmwV9TkB+g1lSo4sKE0UO7pDtu0zJ4OxodKxYEY5DHNuRA3GvYamnOwnH8JIw4zDb9QFAy6DXJpCpEeFsafjbFu87TVo+nUdESUUEJl3MT4XjmYuMRrvMzDoRkxyaFJ/bEihEQKefASNUCQas24TPzZTIoqt+nK/pSpXlnnEM3eBSGC/rkN/1rzYRP1QoXL9Rot/fMKGRsCltxbF8J1DbGCafHEMrEEigkz+sEkcyYC81Prg4jA1666wY4AwDuLJGXvh/iHlBJ9U3p35KjhjSTtRN4GD2n6WyR4SQPXwJeHZ9o2M6RJR4ZrIuhqbcXWlmQtdr+EGP5wYWTdaQbdm+mXXsHV0jCNvdioUKWrUkSN2aT0gHbKq8c8M8kCQab5l4sGqCkOSOhVpQ9wvizfDXLPausraLAILvtvUI7FviZd5DT0+Xw3N6O75joB0zuUsjrNQ8u5ccb9HpKtO6rqZH7Hpw31kuJCtudcIC844E4odKZe5Lu3zSNwDC7n47/sbd9IrditdF0Bymb7YZUYNXg4AcffoKsmmOmAHij/Y7ZeuSCrd//rGitnIY+qQ41ttjpk5Kw/yUC/yCq7lVYZ+9GdyD41a8XrlPpbIfsqHLSmACu9yBtZWrmx/YWtVgi29oKrQ0B+jiHqFBcLycg8YfEnmDsqBQ22KA4/3w5ks0Z4m6nT788cJcMRIWthH9AHOWhNenAVfJcsNJOljR4wFmt+7xcPOR6CmWBPvtD1sJGEy+8uveGdN1czyZb0Wy3H4zqJASj15MYMUDcO5oQ/PAz3HCeukA7nz+6yRMnFMPOnhAZ5fkqdpY85pTw+4HptbJ30lnBQC51FNysGS1oberR3vXwLwr9SmBI7mZ4JR4Vn7Q3+Ry0W/aDgeeOtltNmiW+JVaFMPnsWBRogjHue/A3DAFJhDh8LkzInTObzcF8Gu1/rImdNxAm/fy3kBlAVJH7mdYVPPCgSnBIjkr5tf9FvIdcNAilPNVCHV1J9uKJow5t79H5jMNKL0s7Kxuq5F/CD1L8BZdwBSSaFH/v910sy+Ht4HwLUZOCDLLhB6MkMldKQdiOWqsmfDqNhXeGEytKZ2tRkNmFmjMubXRjEnUvrgnG3hu0yWw3NyvYVW/gDMiGQubc3Mrdr5mw70QALzDpKPOyn+eHz23vYxcDb/Ek92Dm1L9NFEEGximHahr7dow0iSNTivtkw+xvS9z/2FR7RkIPAqbrEtSysGmDzTW6k9kGPHMFl0aBggwDjy0YjBCIQJkU9BYqoKUXwgi4iPgJ85+xr4JXnRtBPLqwAqqzxBiaCsH9kBNVW/oRa4cdCTLDEP5ZmnhGfgIpp+0KRGKDWYoORTJYzXOzLPZhREs8/q6+Sn/XDJjBv7srkcoJA6uhkovnCnAk5YEo0gdPTcV88lDzEIHkR7I5GbIWIGsecTl/cF5VKffVdKm6gUZCKo+eiHAuSm7WnwrXrTp1QFN0i92Zuw2ZfNFOwks27gE6mXQis8gh4rp6fgAkZyaFMDJwRp+ySFvkMmTpWeefDMuPonb8t45+D9sfyffGekCeEoqafaxKmkFqawDGTeNWMKLkf5d1ZE+cQyfCG+7efhiEdS/XSE2NEvqHC5IBvNCENjtNsbVpZrvb7PFt0JTnsriq9g0PsH92SjGifja1eWJAKzAIJk7HmxnMKskB7EowrMlOIAg1e1sAzyan9vv+iLusB+isqd0fTAbnayZQhEC64bVwaFUF6PdyQ25w0M0AkwJ2NLjAyrmqqwdbv97eYTFgiagBNeV5N8fnFvDf3dOHOqcYMduaKevtLbfKWpT9D4dUCw+WxbGI2io+rz6BtmwQ9iXxccQCDDI29aIHsYz2zsTFUQ8unis7tS6/mfP5PamohHE3B/yPMb6heX/yOHnUjrUGnkW8Wu8UadXioa6IMIY/7ViylqgjD+OjMKfLjp6NaLiQPJcQktfpRM43oSfxhE8gvRF7SFAWQ+MRmm3chTD8LRhrI1D8sjrJyoIRPKKw1I/AHvNMVbEC6Gj/gizfYKij2iBIDfykyARSIjlMOLAfyhT4i1xal3aveyNV72dBRZettxchRBjZwzvrD6mIBO1+7bedQxeXPL/xKoo8kn/Jq02RI5wVXqamadr0lRWCjj9w6UUn/41/5oOvT3l+j70q5pr3A4aVN4NfHPkWfWOIRKw936V2V4WSrS208xesaAryaed2f5h/b0z4tm9jXAkcov8zEItZGCL4vFJJOUi9q0EP7lcvzUs84VPKCQvSCx1wwcY9IHkFj3/nyrMgTiS4f6cK0xoxp27PLZgiHf3Z1c3CimcrDyYDLL1QhGQdvdoJ5ejo4qi+CLAZEGV0/jWp21lF43NSbQcNUi3Of3tifQJf9SOChuawSUa21Gdkwz2OEwpKpH5qCtpEWtcsWS5VWL5Z1imHcAnLOVwrhhGeEVclFGX8cKY4oMSdux+0OL0XghfUauFPP48VraS+j3A8IRRKQ/pRgQWGX/atCUwM5m8Z/Fk5PIdlj1NSH3z1Tv9blpNS0wquPQd50t4XMTGE56vMrwB3DOYzVrmhe6F9cGOXinLypp0uSfqrbAUaYFt6uKzitZ4RE5LVApiaRZIYkA9dEuDWWq9ene5luNxcTLxSxs+DM+8uxFDfM3Fpg4kTMtoGXL33vUSFeNZZLrNpGpDDZ1NYD1MQTUW11wfp61LZSBRTB4/NhBsZnFVVjbD82wh7DsyTV/OMpxlLp9WzV7yRCMoMWC/zehjwFvFsxihvG7gJy0K2eBCGCaHXnks8j+9JszUK23j/xHs10hUImIVPS11D0oHEkfPj36fOoFyKdJr4alfxTiOHeUxALiQg9m0tnE+1+K9+U2LFhG2Yngj0w2h3fapnYxFpOvDmiWEJqEmEuSqqrhyqdZjRuguNmlYT1Fc2zH4umXwmpn6xbEYjcGhEfgAsgN4Aznf9Lp7OJuFsVkqTWNTsvEbrKx1i7xCpAKHODX9LUGIusVnfFOscJ8beYrKZSs02nPK1Q5L/QekbZGiezUWY2B8L5eOkDUMgJXxgC+F5o4xqM9GqqXc2jt9BtCfzR441EGuIi21Dc1ckwU3vAWZG/BemYqiiujh2osG/3DdjC3Yo4CoC8kwQhQJJUaEVG/YtstwE0/FLj3FZFYkLU/NL59iDeadOuSRdHKU+SzlByTxizzejhPx9m8igC45GviVh8jwYruAV98iqGG8jb6eTLQQYTqGjLRWlmpBzKzMPN5HH5AFHNbNYNPjz62ZnOXd5ZFZQ5k04ZRLaMlSYNl3FK4/0SwAUAbGIY6CDzHIp9lVwNd9lCxHWKRtxnGVLJoiVUImSbayuAdcqk98kry5HPzqEO4vbVLOdRqnpI1LNceEzTRai1ipljZl/Mxednsn4PJnnDjeEAJBKo6Vc02Dm48M+J8FYd9qr732ogOSCYuQeWyq3hKJReS0KRYZTKoBRNR7oCfxTLshT6v6F0msS991h89AtdqEfwArYgyGu1+1Ct3LqQDxUzqGVOve7SPVbmuSadTv3PBSVgqjKAhHo4oZ7hJW6gOChBUG/3UQyp01XkyUhUWm1XPB9oZwIZosaoXK0ayYSPrKfRCgF4+yOtyUbblixN3FljtS7/I16R5WoSIkS8yXi5FbSGlB8oOHH8RnSRjQg9o9PfmdtQ/LRKdRu1fz+3o0PV/DrsYw4qd8NyJ3mBW09a1khwPe2e0xj76r0KyLveyVDmfVS1KKUDXET2Tsc2/myfKcJ0kJVXvWkWASIiM5g+iRXXX5s6E72s3OAXG6ubkb+WADG1dY/ruIt0dYI/E5aqHip81SsN422DmqWBtOsFyFbRZTRmltcyosgKLLfnP5Q8bgpYxSLPlvp1lTC8E7kh84xUApv1Yvqfiovx5F8vd46TyXFtTmWHGjCL2yqqwOjjFbNFZkIDMz6xP21Q1JHx/6nOVPjrUJIbq4CAW4hBc4JbX1LUuNghS7Xj2PXFEbLy6kUHkV8uT8Qs1eR+2CQvf4c9zydygAYGZbntDzgCppl+pPaj+4UZ/aBIhK7VIjWszmh7lKeCgsw4Hnx1ys5+uQr/K7anygVT38Ha3OxUXJ/DqMfBr9qxb+XU+YUDCI9BAJpT5jRePLtvnC29BHMpz59l56jN7CuTiTVq9Hjtdq08WgS39Abvp3wITVeQR9SNZ2rSxsLx4a7xgGVjvt3EumK8KYXGkv0RDXhUf5W8bwFUY5w2CWlfwPQSBwc/3/LI8KUKOMhheH5SmvcOQ
    sparta: 4paj9Ijvh5CFeDv2bQru/yJjVA0Bgagldxda/P5bo3kKn/GlRSPrmK1ZQVnCnLDapMlhf1jrT3zSv4SgQE1gXwMLqgM2sDcjHa6YkA2AqB0ET8OiD3QeVGj2FrtyWPwmMeE0lfuJaxbp8RyUW81ZvN/+WMa6VJsNHj3yQRQOT8mb1Aq99q6wM3bPnI3QJVq7M7qixg5N9Q8p2DmwgohUxPuoAZLBHvlYLc8NtoMoodFN4tr1XPt4rN3tD4SGiUaiSfSKWP/jjxtghsELWwTTKkm6QZF65rf9M0+b9mrGb/jVYbjx3c5T2MDIlk6eDtZ/7fPAF84FXSDa5QHaYWVcd7OVjwsWKDb6s5LtXw3klvCgFe52QYFSq3L2npEHE/kejDpdRETe5apDtALQn3Hz5cJZyJmocBiz0HEBt3Xs5c40ChWgiKCqFCm9TEKw0lAt+ZNQpuUjJBeyy+4ytVMt7UKCLEhajXxe1GFVRzKlB7J1qJJpdEeqTyzxBQbdAJKQTyFxu6eTk/vTqEpGMf0mrOLYpMpE+1yFRyBxPz/Vir/iPU1/dCIYJbkJUc95A96mmcwPW4jsaCufPZTEqk57p5KjzX2yanLzTCgEbLZ6WmGLNyEQ8ixfmJPHrKCmslPByTpyqdNkFWMrYouzCGM8QQGCd6AMfejTws/15jtHuktyfrqF24frNow4N/486YC0NGK1hsPpX2mc/f+ZsHHX0RAPnToL5azZp6X5S1TtqdjxljdtTsCXrKXPUhBDMM+noT1djgMW689kngqIihpGpXW7LfDP6y2+gySD24WaOxWUrDXuIbHrxP+av2UVIMMcmbhhhKPNYvf/b1OegQRe0syZGMz5WvrNmWejL6ryGaOI9GMO6w6eYan0uV+Upu2SW+2rRGW2NbAaJK/Ua0IoJzxMR/jRAsqwLntO4rWFEsDqOmkyssYakG2tFVVJ2gNAlQymQrVnE5fJoGBsoBEwV6xdp+74JxIjvtCj6Pn92Yq969qS5CEJVGz8DVoD3hjaY0hZOFySqgosWuUrNSMGWziL0AENXkd25mZTkUH6YZo9vAaAk2Eqe7mISBXaQQQp/MoSmoqKKsOfF13214EQOEtQD/i6pH3E9/yxkSh/T+hVzJw84vnp2/sHe0dUZ/mDGvmnJ3FZNHrIFV/EzYN0nGmaUZsq91h04vHMCYX0iDsg+w4fkvhyveUIsvRrYiJmBATMuJhNDsxYt4bPXw7mle+ui89IdWkZ8nfEHe8nwmPgGAYYie8msdvFi9XLQP+TWST3oxRHcIiphBr+m+DUHKFJnh508UZTqCrZtqELPNFkYYkkHVM9bfSq4CC36NHAnVh3xLW+aEsYdieEnGdywYKYe6lZGvL+GcIl+/6ZCqUUZfc3kzScJFoPANz7JBdOXpWzOzE83Tm7V/jD2V+sWSJiRrMEn3PgFGTHjuV4e954ZcGRIwfsmjiOqI7P8/+hrixSY5QmnqqTnz2WHVdIHaxSCnlCWLvpuEQ3tSTX9xazOLQ3g7BTGcO2wBAUROq1NpNhP/SsvU0lTE7RCeMgjvEsaTdmosirXfJOEQSIj/GS8p1g6+R4A1ho5CuWZw/3SqQMEBEbK5mJ4WgoPSSBKWeZf+RZ2aNQsxtDYoIv/5RTmp6Ty/FLy9Szp/V5QLXwC1Z4kQ8y8pJYqLCXoltd8zRK7abXm42wiYVGzdwWRTJ3f9i8WCqU3QHvyo/ksfiT7cHpksMvwhfKp6kYsIsqvV1tt0mxNku0NFba9IifYkoXLdPowxC0vi5bgRKJhJeaoDu6TiJknfVJKXiVu9E521g4IQ08paprUz9AAEsgJzap82ebMRBkl43EYdzdX/PQG7nV5rxQoZQ6fJNTkucTPMs2zU6IoTIEBmYL2DUmLB/AxaRdVs8R2imQVOJ4H/AedjyQRZ2Ijl4MxfbqNmvaQL9WkGuoN/Xs1D0Px0dhh0PZ2EDRRtB1Bw4TGHJP6Tb+iiKP6ZVvgS3kOJUjlb1l4rmSTRZwdn1sVroxYBIF1d49Q5KEJzzEF3eeig6m6h+IyyoDSjw+R6UVBmaVsULMw2Bjby+XeXbU80KCCfChOeF6uck/GuL0viCsu65RvwOdgNnTLcpOBUAfphLLYh3VPJWGItaD/3szd8hGv2RQx3OcZAcZnh4OSqbo3jHeYCY8v4q3cMC3jwHYkZYEjfSKnr2DWPobkd7W5PrEI/bZ9M5wizJkh/qdgGra3ANQJ6Wq1Ngvd/CrUtpC4m7FOFe+tnmuTsM/uh50VocIgM0KjbH0/YcVm5M0q5x8I5j68HjtHm4R1I67BfWLpqvlAI2z/VfjGa+x/cfVPCrQfNu+mTyJkjG+igwSZHZb9/ZSUY1fyarGXnq+h18Sygg+BlzC6eqKOv0++VPXqoRxkHwKj2rnzlUEUcQcFHz5YfXQifrJR945W8axXwR0qZ0azqWdn7nweLfVZv5UYwErIvlkqNl4Om0MLbxhpgfkE7PPlGdkKpJ/4MD6RkoudJbj83cpwokjt/4Ugl8oRTtZzZE1Bt2drOBq0hIX/HHus6Kl1Sx0Gupx4LfL8IwWlnWL54gcD7vjMc7Gk3U2Q2ICTzuT+4AgZwEHFXXM/U5G7jCC8TZXfdvzjw9iZ3n+zsUNqe09cw6bGQJB2sPwpjLHewagKG51lXvkYXhG2ap3C8enAB/eH+WPS/G1BhlzunmahjleWNZNTmn94Rfr6a5RAhsFqvK4AMEYi8fP1ZTiLPr89P6Y68p80Q/5n+MVDp+/4J6mG5H6K+tUCiOQ4iQO0OOT/jSqhG4+znViXyN6OweSJ+/8UihHIpYnmjVernuIaj6jXRxl7uGIOtT/D8jQDZ4HIEWX/GL2N0b/InfDokuoid7rGhEuk/gcE/knImdfXxl0CwctAbwvFp6at7ix9i3vpy151KUP1W0cIv2I4rejhjOao7j4F948V8Mt3MBFifbvsTjYTWP5HJfEXtTtehuifCOh2RVQPBmrciOqsJcim83FxXYA1YiwyMQtZRaSNat2PMC2xF6s7cKUNKXDpCg4B2LMyKkbc/qQADfAnh582DGOC3GJT5JcviNy7OICnG7bVuWXihMOEUaY1Qeg/2vPcIS/ZoYxS85eV+m7/UgiUrXST0k8lKyWpGQLWEIWxhWK1/A4yQawt7sW7E7G/Nu4AjR95GoiOpUzn9RfJn535bf8Xm5YFfHsAE9tern5s1/V8F8H/E4Ss5x20yuhRxOl7Zvng6Sr86jbGOMeUTmvNhAlXUliKhFuaZTyyFw6akDx4AqYo1ivZeYgqr7Ny40Q/I+OKzeSsklUTi+BUu/bjgosuKoKoVfE6wYDiAAhXLIL1bxwrAA0Lns/uhnuMA3Ub8MT7XWifHwE/O91nqDJLgblzv0Z1SWjsFlmGj4U/qmZURZJQq8tLFKurJ/zhBUiJki2Q6KK0fJXN99tHqOqxCqsfS9bJa80wDGBZ9ifXN+x+tKpHM4jUBzq7P7WvDMPr5Z85l0gmedAen0mYDFJYDTlEELN0Ged+OnR8Foji1kb1KQBGaPGU5ErQ5yNQfeTxpOOp3HKDIOnXTxcL+JBERcka3oWUwQ1h0JEQbHwBHASy0EZTnHuilPofyIgw9inDUJJsIPX1HYCKG/e/B/tzWluJzdDleONAKJwBV71nnDXr80Wwkb39a6JVWg3O8U0xESQpCqfMxlkFleGMjn6xkxsp6dx/a/N6ZhNfuubq8UcMAH00nN3gMXmIuxI63gCq0Q4bw5JvCkD9hs1AIftis6r/Cp91Bg3kduGyNY3zgveFmARipRbB+18ZlnTc15TtF4XGSVeZaTj4nOWcRvCpgBt3Kvm9PZI2YfraSoeLDKVfMo5tT3Py9JVyrtgKbRlHUzxWWtxuIL6SBN8L5XlQeKBSrKqx+7q/US6b/0GIRmaHXYW1IP4EMRbhnvOSgTik1/fR9yAdFIa6PVqwpTjg/a0ekDGryGJ/qh15bS+H/UhPt0IihRS2x0jWruoJLldUQaCj/OheWZix4ZiAZDNDC8Ly5F1XEyqa45jh5pLQu+TR0809346F70xcQPci9mvvRdOGIStFzARSS26bG3O1WirqB2GBlAO/UNDsYQemQ5BBNKXNQuiqrcP9ju/+4ykdvtk0LVjrAzKhRlerEVCjcwIWnUDLU/WqBZWZZ1EuO1UT2vMeD3eSPXNbPzHdd0Zpp+O5p5yEe88lTB2c8RUjt0pXXtN3ayrea3mnj+PattgA4MdJEpyOgDOurpOB1kkEaIp0Fr68lAbwKjY3/U+vK00rdkSIN2nfQZRTMSYLQEFYOQGOIq5BUISgDxADBoGHXrEs1XCBEc4YNLTIpZTaSoQbZktqxbk+NtkRvptw4TfnDIFOK5Z+3eOW1I8S0io3Nl0P3oRnXggPLM+zwapiAlgrsV2LXrjCtlp6mrNjrpI7eRyppJxVqfH9+ZqtQHjp5JD6TkbECGpfOBJxBqODY/IHAiuLgHy1Q7v74OSuF3YGpDliSlvAZnu+LIrsGESvYkr90bHAT5ZUcc1aVBVed3vYLtWaJ+mUE/f63040m/xHU8b4CIJTdIW6BDSsYJIx8+mVfuj1KvemMlvUH7VQ1U/VoJxdZxHehEncwThs7Zf8VSOAeYT1Qs9hdxiA3pJ4YkW1fSpdJF33vS/YzOSTrHlcNlBtHBIZSC7L6OSZZ7Y1uy0S1IhnV/lA76yL2uTvDWdMia8+rYct7p3WtDJVCAfMl8v7k9Xoq67vcGpikWr4qHCSCwtHOY1z+KHylNG3jOzo0ntS2GQ6rUS4RiDGknxrXrI1oE5ZCDxZNFnzzfuozuFwtdBbOwlGEaYFal4DR5DkqJgKIhIfHhezvo31zrmCdZkd+Yqwz8z5kA8mCJjOodBGzkooycgGlHeER6SLcTty7fOHSDNuiUkRM/QKqo4RdfHPToYzATXJnn3esg3MMOQdi/AuFasiV6JyjVP7hgfSxMeI+UWeghLWZWoc0nNP1tPEew826OCxCC3sAb8pHfjgCHX7T4ihCz7De5m+C6CoFjv5pe/ES7X4srT9wKMyREPVcqFb6qdzcrf6NBO5po2yqoYbQjgQgT9+WWRXgSIy4bvTqNljLdq/y1nnTJ/I2JzBZBJ6LctVTXYRJvkewlNJ9PQT8j+hs9+W5+1HVN98hqOTvPChV/UiVL9Kdv7iACFKEhmKgWg5o2HdaTxQ8svGWP/pYSkvktgzX4WW63h62MJPi3tmok2rPwkiJ+7mkH6LDgkt4GoQsWvySTLpLQDRTCE1TSNlUDUB9hSGTrqyGk2ggOwbhdnpEbFpC+j6+ntJjZ/lBQSrb7gUq2NLTB7LXcPGgTxRCNdtfdgIVFy+b39zy0eurGC20SjI8eCRdAgWEYs3DxB3Ym7qmbfq65djVW3NAvKYYFmqrJA1KmhpfM8/48Brz3hzeqIdsjCgzw3u2wjINZPnHlJ4z91YDxN5ZVfJ9pqMvASr16BpFKpiLFkeO1a0ssT4ToBSq+5EOSyceT8Nvaw2x5XEoxX/u7XMUI44wrBXY04FlRjmXIDffKCKT9zfDa7DJvPe5CyuBCwV/8dex77hI4J8eH/Hs9Wi2zk/1hOkADOSuosYo4xUH1gOf1keCLpVQB2gBcXwDeWCJxXtCW+01QcuxY1NamI9GobPqkZfpbN9xxmsfyGJw5RWlCOXgCPf+sCnY1DOqV1u/CJNpKqlLLBGT0QOMgaeFeDGmQva29BuHTFyjlyTgv6C9UjGbP/j9hKXqcduBYkpZpUSYcKTk+3lxr1NH8knGjtuDP6mH2HbG2Du0L3MA+Gs2KM//LyHQcZhXQK+MOT4NE6ulan1VP2pOwjtAmL1Al4OoIBJqylP3R8iNDhrSEG8MhU1+3RT0Fea9d4eXGy0IXD/00jsauGoi9sZAto0A5zGHV6+A4UBa27xGPDBHh3NLD4SQDEXodwibC9bgVSpfnpvXlB0tiKojopxnftVC5bWAsDk3hJ9568VUCcNymjgMpkaEDhyTZ8p+K+JrBl5MEBfOrOdnKL+p7acsSA/ywClOEsRyAwbJnlGs3AmReBSePXtbWoIJWEz7LSxopuqIiIipwupSRRNststOadUSppuNsn4L7RT32ZkWgMsHqkVNuixKipP8jztpqnKahHXmpfbSVzZ1x4AZDwMo0638q48pPSs8Sri6i20IrsALwmpJypAS9ABVU83xkuMHDNBLUpCq0Ec9/NQXMWV7OJr5SGfoKUB8m//hjhVvMUIDGguTr56/Svvco17c1krtV5NJ0mQS13dStatacDB5iyb3FvJ4uHJsj9GePJKvX4/TYbppU/dpI82suzQ5z1DDB1BHfC8kRqy7eqZair/nsE3CvxVf98rktiyxcXIHoQ1gvTSiQeL3oaL2kU6Ad7MiVtVmJsZF6P9eT3Bkg92RCH+fhocJgQd0syeT+rq+hjlOK6Jl/SBvaVLMKUcBRCclVNac844NRqxVgPx115y0q5iw/7b0ppFsz7mHom9ZKj4VKtruDf8El28GyU4nRh7LzjBSk9WsJsUggAhtabMBPlCrzyQ6s1M5DGAIWqRgbnEh5dpEpo+1v6LPzRI9yvVeaIeuxn+er+g72UQlERJFhjil3icQXp5PMVJDf9BF+hQoS8+gELiTfhaybou17MPuQmkJp7XpIu0q/veKqeCP87AJHhR0f0a9Sn3ABYHPhbOkQzmj0DTwtBlnsgs1f66qbh12YLK54zufe3Id7sX60QeK0xa6Hh/4MjPpu6NcBj/IS40fQYLFMasXo863KSn62NEftLqnzBpSPL7YDLDOe0ubibDflhwOHeFgTYWx3GMLAfRbEARXcKIxUvQjadQJplLFTFz7f+5gNMMxv9XztOmKkQ2nS0HQSVzn69K5Qn8vWLpqQWoZnYpVcxgig9nBPaOTLtmaYpcnHQ94ie/2m5AV0hD4WgHjacblB2Ll0htbgKqgRrC2qbF4ULzloFGim399G45yEQtPPPjVtn/65StxhCRt8vh8CsnV6TNsmi7L5fDSEx6IHXdo8SjKxvWdOjPRaVErBYMxOWuBrsfqiEyVDCAFO0/b2j/IJPyA8TuhoT9B4VHR3ytjvkIt/b4/wFYtZsQugkAxZ5NDsJfWRFgMR5xbyvm1NUkohsDO2epG/aAxKt/dWfsso835NIYL4ZDr8rUmej6M+325fmrEtJMeqtY2YDC56jjWPsWTHPoU8qo8skKFsGHl2ah/mj9Y1ROJW/0cu9kO4QQ4EWXHwq42PntGRhNd08YDlhXTkWv6prnbzJhzTrNi6ktJIcmfGaPMjaiGi3uNXE2UiiSlam9svGTe0GSJ0U9uRMqiGProif0lxUNnp510rnsCYRbaxvAxCXWK7YguYobI4i543lCcteRJpC3fY+j2xxVz1Iz3qVWMglSekOqSfRHqGVPDGhyRuf+wmo3FLKii9ZTQZ/nVpniRqIF3Pkf9r36tK4faZ45oCMp4iiCQjWOeExMClhvwllIbbSTk8o2XrVZcPNTiKEs0pz5vV9c3mbLGcfTCa7rbbSHbUcHcuciERjXI4DBHCNTtQDjQol/+no0pOgoHMiIVp155RG7rEhXnTcEqJL0TsutR8BB52DKmYRK/QJYQkVGFYGaY/yWt3uo4Xw0YcFdJka6qvXvccEfN5Q+zNKWjeffbjzAjV/s3oydo3XpOa+O5glil/Sou5gy16qt8SoHCdTXUVK4wT5aBfV7xPkib0fKnl2kaF1kNyouNymnnB4wPZLj06KjStjuNOjFEe6gK8IEg5VIdcKlE6dJXRVaR0WTaZRMilFtgaxIk89QpRLvCHUYxdrFbiqeM1fACx0kalRRwR8bKHP0IhYS4rIUNn9WGAjJoituPnFes0+zXRr9gTlIkeG1JWiCCOxmT6JmA35BxBmMSK2oDnqafwQtjNXPhLo36EwXC6Pb2ZvaJIWF2Uw7aOIAHl/KWQ1at3KNZtA1Xa/FPb28j/xGEKHa1tyhNxzsawQAQCpuUvXBCeIpPIWQNsNZAJ9gQadGufqpKzzbGvl20/9birsUxngKhnDBOAqLKNrlbdOu81Euvquvxnlhy2iO3mLfsTvJx/+Eff0+516WArex6Ss63fF1n6N1qfiQI5d4tnomqWuuuU/ClduII7aPUo0YrVQrxXnIhCzlsq97Cutu33cjvbrpOq4NbbexyT5tELSALBYXlUox92Nvjg+rUGpD/J8v2kw3z+tI8nn1QaV9Fg0mOIJo/lG4G41cOlvkSnGkG80VTysYM1CQb7MWKw3EX+oPk+ScDgQqELS+lpKGewpvQkr7ebYMZhoh8d6cyPfJ3bqZy2v0b4Y6w6YtkWuf5JTwFsNqKNHF1rP6/SB9R++U0fLomQaxZsQ1HB7OuR24D9yiWHRP1uykZY6VyFM9Exz+lg1QFe6mXJSuWhAIsnkncdbQWzzmzf+wiYnw5MAF1MW1MlVcDPDuY4EsIr0IzZe6oUyMC1j9dH9lrG2oft7uW50TiX3x5+XR5shWd4ehicspjHpduh3m+Bc21VF2/Ms6mrw0gE3FU0KpTTpB91ZgnE8ATL7TVoHOWl2kfQMUCbffMUom4wJIftfufxVlTijp2OlcQMkpvMXg/SqmAVlQzQ64vJyFCpb9+7e1eDiDZ4pq/BTuVYMFIYBtMuFE4UF7aKwwWiRrXS+EZ8SpEuoTobJ8CUkFyRNhD6aTvmhTBitZ4mRG9U9kErS0ou+z1CicX75YJV7a36qYcQkFXgm6JjsTZ2yw6V20HLZLMXtaM9QQcbPNuicpWBCH9qm6O8n9NYRWbTT3SDjTop8BxFLZRfokX3w98gc7QZy/d310Nx3q1MAqlodxdb3prZK/TiFuUUh8hnSB+dNedKYrbxEVwBR7rYVL/fAkpV2xzyFzK89jvNM+4tDlbjyXv2oDuwDkLrF36NFHy9pddA1zDLIUg7jwmZH6EzIZUVeJmTRgSbQLutdx//CqLRqVQ9tBWI8laV+k/kxKTvz9Se1tp0Vg8PFr0BwnR1dfZC4PTU9oZlpGJDU3XAw37u7enDgIR7cyAGJqOlU7sxPNgdzavAFPkmwVQVEk6Av9zvx4dz0OcwOCuXwx276i2Ea+FeM0mNiY2Kaosj0935lU4h+xxMClvXIjzzksKIRtqiEiTE6CBhySquskLr9xgWTXtPjEJrpF5ZD4VU3X6oV6gp4wTOa9iEemUHtQnbuQweQZUrf5evD/R7QcD5xNsAcFpho9LzNeCwxF3+IsuwCvAR2P/78i5nG39fCQeptR3yBpCZXJdPn2noYUbWBkTPFaeakA2WGWGE+BlMF5Xqt5dwWFQ1QCkiOlC+dKLBmQDmQKPcqW0bKA08CV5NI7WNfG58O00/lZdXOKOVW2a9MMAdTLa2veUuoPgNm2V0PWn9fX2lSYJEVbHVR/hljP6uMSLXDcWH/4AJILVHakkGhOFijjUGOO4kjxs8ojC7q1nTZB9fix4nReVZny7gN/SAIbA2m/l6yXlN0WQ+FzGKHnmxmOUVPML5p6TqGXeT3cPlkrtgUuzJItce3gtMJ1GR4YLDpYnqExgGsDL2oDBj1SWz7qNt5ZZEe15tPa+GFoHkZ2fx1v42VSkW6Lycwli0k1dv55sAf7MaEjS8oRRYRJ6pnP9kDbIUlFwZJ3LvSC19IpmvJPyBTwtbKkQN7YkrKv/XKkJf+KMMQTTQE9AjJCvacB/33hWLfH9ozr4NcQ30lF2CRc5pq34gg3PGsHbvC0HvZgFInfTcJfnbFpwOazbwCT2RXvuEfasUee/Bbgu70i5wPxNZ66XDYggnbkTrw030onjY66aSGt8ZAV7QoWB9nyiN/Z1oa6SlWfOMS5FYMuPGep0JhX6YmnEgaIc5IHOUxCA2iHeUE+U1s5XiNnGSimOnkrmfVssqAgK+ynW6lj00FtJeBTxo0VEVDfLC39kfYgi4oyFkjB8BYKqH72Nu3MEytkIp46/sdNW4/Mm41Ant7+DieyH31VtP10ZNSHMR1H2/Jv8iqwlIH0XpEwI9Anoa3VQhB21WalZJO8b0jD+C6M6uv7M1kne9WP5LyZ1SaeHuR/nO8jZGwpiXYR0s7LDbqsXBOUPfqA3uYUnsHy+vVlUAVqvq28jvKFRWzdAI/fu/6H/jNPh4J4Lgcg0OftG51eyk9OfZiuYxc2d5H3u2gHHfzgljBI1KADgH6IsLQ13t5sW+SDa7OI1GPm8GL4gJbbzchTTP3LnjCNZxApk2expcL3ClAG3Djc5djqYYcCizjb3a93A0SDgw84gTzHy0tSxG0iJKcIxfUGoog2ZFLKVNFJQc81r+P1gN3N5US0BkMJ/BCAamO6EyQtpVsGRXqiKlOJH7/TBhXPUugIAYm9CYYMNfPtH+KJtLQ+td7LUdmzD07Rc2+an7RXEU0Bo2m06Oi9GXHlxMa1DnOaBk5Z9fSK9qXNnkZIPvwjo2ACtLWk80DoWH0GzcD7QOUErBpkNhCKfsj8SuDS5vJrfjiZD9xZLFysbtKp9GU070N3btMwoiq7titpkDdaHr8+irm6rS4jQu+9SMhPESlQrMuTfpvsHuW1rZ+eayEA/9WyEoISia62szHd7n76R1xlcF+6UpQ2LIFEd3hWNexnDi9P50k8V/p0FjBhkaxIbZnFvA+YTL5uHx0SNktBVZfUHxjYH9WEyLxVfyWKCyoTX1iTT4etFXl9LYQKusWiHlntbw1x9xLR65xzZ3eOQj2XVC/m6TNU5Dg/17FGYZnJi/7HnD4wBr0AUbaH+DuWx1c18G5xLg7mlpdPZSQEM0WeYQnqtYBhgdwX/sZaZJDPiCOipD8qG6toJ+TRBBxHb/yA3mmDukTYmGhYT4uBk6eLnBtnW3EJVhHr5/WvyStF8EIyec+QVenz/ZuebGrHJCNm3FOYuxfGFcxrPEbttNMSDmnnlw+c/XQviP1xUTrCdJb
  orders:
    athens: yIeWm70OCMS+xuUzBea/ozqtoFNvTI0UJ41euKejrUuF84fjZbOLLFAzBixb0xAQQ5yGv5dZ46d/8Rkc4MJAes1fkGHdWCdVYti2f83Fm4GraQK5ZTzPJYxupSczntayPWRGdhD7zWL+h+36HGRWcacoIS+apg0dkkZ/2E6cDLfZJHp5DftlQTUeyj6q9OnyK09k4BmirfHM8AQXFlFvG3esNrfjx39xs3zChG6IsIPMZwVsahL+1toAXJBFPRnMvu4wSVay6Ne47QvhvD93urW/a5QpKwr9VxBeYqL2FRyBIl6CSWUL3JKmXnXcscEuQYjiKHT1PO0D1ITW8Pdu10QjtKOM+Sl/oWkpmkgHBozKqJUMdxGt38mUAJjMiOywXZfq+okmvxstFKQhpxlQxwwr94kpXWQc0V2YQt66GoOApnlLA3HAl3ISgU/Ww+ku43Sxp9Ce2dxl8xsnWrHjvU4H5TFbLIxK981u2TQAcCN1qAOg7+zTgNFumUBjxPawUUPev4swSWWq+8zBmUEMHwZtk+q47WVvQb1YiFmpMdro+zZ1mcata/a2Vy+MSZzq8+Locf+wvYtVCDT7Rqwe5zA603yxEsZnqmzhuLwPFpk3kPZt/eTmzOYaHsdFnUICsPbzAWGASHTnvwhwkxgqB7JDIunhsGusLRIm7msuj5MnlAfaMv52pSfdIDgUndwulbQogTM0ts6FFFkomN8SBvHBrNFZNC3DfIT+gIGXneauaOaPVpmoZb5VjH8tKPrVr47SReEbY/3HeSp41+ApdCm+ZjHlKP7zfBUOyyAo0Glo+pnnNF0U2b4ylIC9VvAlhm1Wl5LAOYNK9rRo6Iky5M9a5uc0PGA3faqB1EP4EKAV1kX2VqggcDJaaT/VMMDH1S6E+KSNpuGYRhhPnhhafyTc4GYJ38ktxQkkW4e2VE6LGPTFdeRrqloexp1f52qGHy+yPJ+5s/OUKurk80VsiOaMx8a9xuM3KyREgjtjBfihWl+Zbsl2w1oFh0a7j+noqhBR+yHWuDh3OzRnZ7Of0GUJJM8Oy3bIneV8dGHGpYyoO1b1w69tcXEHNhNfQ5w3PFEq6aDGy0lH1pNFyA1BoPphqTwnuFj/h5HngkyFg6tiFSTr2z/9xOL8s79nQULWYoEyTW+u5H85hjqbnCBjQKCNsiUt28qKtkURoXze4zMWuP/RqcWSjWiqUJGvX87xBJBeq8jftQEoDB2V2EGryI9Mankqt65dKFbyp2sCrX+4Y3otb3zw9/zN5a3zKT5RsjAW5i3PmtmDP3bzpYlQuJRB8C3ZzDChhmTpdn3w/nSqS3iTNVwh/8q1zM3h3VI1lmnQrZhZ2RG9TtxFrkP9/ps80mT+nmRI7UOBXFOxOfyv2YPFlIxjAXRb0yX/msPxLKRAtm2wYp0R9ZXuOAjOMn31wsaI4KXiFz3WgDRW3UuVKKQt4jVxxpYI8bcBVwx+g149L9W3dPB8y0wBXPEHChrGl9sVNtXB8zTiHC0UBT9kCif2hZpytzrUsYoWjZMZ4bTnsRVbbOqDxhvzO6R57j7MK2V68V9kzBSjYhJYd+F9YcYywrdVw2PcMEP9fhss308ZGy31suNeXayxgzr6/qpAc2jIKpzYwABvr2xJy/nz+cGgWW65qDwpBhyeRmir0H664Bmx4B9+q9QizQPS+4ltDXX+lj/jZ4SCs5JyJ+yoSbPu5I3RAcl6Vwed6IBXkcYPXI5e5K38wv9ujOHfvhJDCWtjQNIjMn5ZmFtJdBeg221AfF/VlF2MkKn2D7gPpfuA6CfeOkYJxTxgv59yeAo3H1dLWwNQK1DohVbGE8AIeYVa038UpzXZTb32/zdHvdQluyM4IJoH51lX5mUDLsEzPT2pCngMgZceQ/P3b0E2yT5jCYAjkx/ZpJ/Q768/vGLn42W06tWrFkuFfGx1T2RPBVZoI927OYeO3ae3DQcBL+mI8KuF9aPXHHS8lI1OwYVdG8JskQ3Y/SUC4139f6PMTnwYZzssJfxmUWY3aRaRnv1r13/HpiKS5tdl5bLGERamrEF9po/coqyqGtSnNZCSsqenCg07Pz57cYCfcgp6ur6GoFq8nVzXtqjtOQ/byOoEVGYDswKKSR/k+AJCdbNEZsc8ckqB+g80K+WFISNnnAawqPHYAGwC3DuLavfsav4dWQVcPZ4XDVrcuK8riZ0MDRX0uRCjU6cbAgCNUg4PPWvM0R2WVIrgMPCT7SEiHb8CvWR6FntaTCaomZn8JrgiOEusXnsMrKQVY7zCWgojmdp5YuOFX/AnUO/RLRxHBOV4mf6b7lnwnHmNEyKZ/XFoqNbk9VhSvDr5lnRMktBuW7L2+iyHGghgma8ak5mbwO/BAVffoQwPoqhkJ5yGG1gR5nkrFqBrtb4WhG8iRMgQKkxImZQ5E6R2C3LS6yfelRgrA/e2c1+bdfUgP49hWgAlrHVSI0KKmrb4RxzpBlbosUxnWpJI6qGjMGlbmGgHxQsFtKHIWHVjg5tncKHj29Od18XbbKwjl1HX2V8N6W91seOhOuJNH0cWnyQupXYdFPc1UN1POqPpNUKGuHUtBNM33mAxjQiX4q9Ya1trRwSEeIP/2Vfpqs7ykhMUGGcF6CY9XK4pk9MzBtKPSdAFxDUqBs3XQSK23s6oEG8How9RHyd1F6MQhbYbY1gFAaB7ZP2Spjzd9JJ/wQGCwDz1mfu57P8GUcWL+o2uqviiQ898HhTwBpEiVzJRXHvwlBaRhQBt+gLkMnDo46Ftq0UVgFOIfm6ojED7Vk92DKvzgTzKotgEqj7T1fy0utzgfrq/wxaN3KsB4mtF3E3mrXTm2ZTMP/ez+Q95ts+TFwS6MiU/7JYO+XUU7oKXYlEWwX6xHDbYvWE9d60UH2eJJZsA0IRIAvOv4Vn02yyJvd6SdbhHUmV0TxtMxHtclu5rqxJea/8udWT1bAdnRZToCz2AF1mxgIsdCHVapInYipPG9vFfp970PJxbdP6xYSfAO7IWSuK+0yRGYMiwJXrtbjNbiUHUZiZe5f652RtSoj3YgDPUKFvXwGLU40DrJG9QEGlimBVLuUfI0J4cFXqQj7uyy12rLOVirpBysEF+ydgf/UijErxJAY2ODH91IHTfDVMvamD8JxB0a53TV8e+NEs8XuoUT0M2PwEJhlNkibB0Kbz0xYTbnv1atHAE8w2gdyUQuuxsO6LmXPR18venwI8qE0MaBQXUJvj1q5lBvPft7xizJhnR9lyWyzfO0U8QBxiuEEIpNF8qPdFEEf+3YQjlEeS950QRzIGVxfnt9S6i9bFt2cvCbuiRVfCfn9kDaQ/MCyP4hiR4r/LB7eNrpio8Z28X70V51SydRi5NJG2ulfR1reoveDTMMnbll+MEhey4ziMfg6NDmamlKmv+PXSod4yVBWc4xdOuyAdVoz3cRV9IT3eoOstZVdiSnwWxaNlTArZb7M6W3WC0rSyTQSbk1ICUdS6eaTr9k1I/PXAjNBTkc3BmtLRIXj/b6083q20ffoYbbbWkbNgrEReqczRRKbxhFrrYHSOxvZLaUOqSqrTSrV/8KkWbiCExZLn/MEWUaXB/RgkhXElVt6vtmSx1nggzXCjYjbhW8Yx0rJfqNXt6GWx7+lBG1C5sLFOZjGrC0QMQDt9Aolnr49DtJZkLYocXP1MmR+L+LLrs+ipnDAQ8STmzZfgHmShmdrptsXDlWLTtBLLi9R7mmF4GApt40vvwpZpyD3GC41Ri7HX9uWpssYscIrxTpi6t7vr+mkm27lwq+t/p7Bq/VznY6QBfrpWc5SIkB1/3nKXUXfFyIXlaaXhE8s4lkIcoxQ9DAVan6RkP/5P5GLADCqjUKEe+2xwRoBRYLxszR0couYceXlVYVBWkjK4TZFeGZk5c1Qx+TfMcGm6DE2QJraPkVYayetSKrf59O5nX4eyfmyVFPlYfOwQ8rH9HEFEdR8n/Bw6QsXlK0ta0BrEYm2GJqWc+x4DBvpv5vGcuR9lAhaOwYtMnaiME6TiDJzm36qcXsNL79vZ/AE++2bV386M8+AH+jFDl7BRszXSE3iyDTmp0lnHoqKbAc2V5FSziQitWzFqqNnn6CKLb35hA7rOWU6YikjuZsnCYgNz9E438e5Nn6VdoETiocJdS5JjgteEQ7Qc5kyX6HBdWDy610C5zI96qmp9oCYU02Dnb0Dr+z+N0Pu7NDnWQPe1aAG8kd2cSu+o6+dUzvZH5b/hQGdtOEzgBlygms/AE/e3/3f+h3dS5tlv17nb1ZpkeMOW5cJc6hCVq62IPmeyXrS9wpF/X+KDSDP0lDek9APVSYgFFRpeEaBDLHGq/gNxi3TqBO/dCCEyWGQcTgde4SWAgcIqTaSr8tUt01j+HQi103oAko++Sl+6rIGK0bhIT1S5buiotGqBAwzLSLe9ZPKq20GWTQ9VSGtjZvf/TIVlaASQs1Ns9oe45qkd2YDFJeNbFr/fjAuoHf+UmnTcQ40Cfvfil+0MikrysaBDBASxAPTSsLN/KRYt+1rWRTdfdu6CnkyPDNWxH5HbAAC00MxWksDWR0QHtdNZXBjzLEjVUVchZPpLEwyJIrkox3HPlcM6PhEg4R8+XK5t8uD9zgXz+gWSHQewO2vqA4Z/pvJSIg+CKXJ8fOETr2cxQ7G2V2leqcFY7CZVvaGzY7zvgtRI8CwQBPK854uWhwpyXrT1OOGsLCU07dn3EFFpdKsvVQqqlRIrOI8Ulnjx21bj26UHI1gDAgGw0mKP8m11xFG10r07IZNM4HCeX+Uj6OCzDncPSRsmBnPBWU1sTrrdYMzhRG9qFLiqsCrIeMn1Hm/lEL89WlYFRhOz0stguzU8kXh/+SXryxTB2Fp5CN1/l96boJBd8Fw1/42HrYz1XpDlbU1fMc0mFmPnvFC+BPF3zDhpBg+se3hwo2jDvUqu4MYvBHli/gair36BlexPAGzYH0ZWAvK0bUxEZ55Zd378rgw73ODjiN6fqYKSsy6gc8Z5Ja0sz2wKTgLeMFnDLA2NnflKsG3CCTJhm5ynd/uQDuU4W1nXia69TEW15i5z2B3v8H6XKnV4Dyivb32lQ3i1hm65DPGqOtyQBFqhIfjxv1jywFV5fmmYTyg1QV37UEMglWaz34eaep16Wk0l5UXuBquBD0LIz8cjUEvDhXfYbZG6koQiicAtnaunS42XzN61a16r2jUWQMpjFeG8kFghcuH9Ux4LSTRvDXFJwZtCyHVuG1CC3HLbtjWxwf+BkMGxZxdHfUmPT3nvEwHU9K9aqPsP1i6bLb+PuRU/oxirRmT85VIZv7hI9EVzH80BTXZnT8khTvxWjOu9D79z1la/XUj8IBTXsvDfFkNbx9uJmkaiZmOYcYnNszGYAzncZQj0IK4+5xiThehky+pjJyfLpHqvvDVAaduVzV1926nGp9qlctJErGW1SfHSBcMBhepUiOMFYMNX9xPPKaQAV0dDnOW1uVJDzMb62a0u0qXUGp12/CTenoOVzG3WbCGwgzXOnAV+q0BlqlAHpnTVQWi6EeUWmP00KJOOOnV6dyGHcN4npKDk/PuFQUxrgAHnNKnfinshnVvafBLEKtIH7njo3GUdNxSJIRA8RBcWm7WNuGkhMbzzJUn9dy7gaEaubUAfQO05/6gyL/VHeZfrN2YvLkPqyaVW68Xm3OGgcNfeiASHWe2+7pgDf5HN0oyyid6egpcq6sl0/ImO+pG84pzcxqtmmJjIY5iSoXQQqt/0+L722HZYGjJndW+BltxsUAx2E0/BDETqjZwepsl6WNoNjoVZEtKFVSIUOLzrJDdfVQflVVCNKFMUp5UDQLyvrc4SlQvLvPUtH3m4+1d43qkf9j0MTb69Qr1lKnfr+jhUSLhw3vqUgg3d5488FwMzs08LfGkuq+vE8cXEqLgMZnoFzYuOGd56lwmDkre/cmAhTpV1eyPhwwxlFsvSkEg9+iqJwpEYqdTpZ2ULzpxdUKfNfmID1IxhWlZ968HQ8XbqEsRzzEZgutopuYqLWC5SrY+JMKItBavl1dWwGJZjTYnJIsrl27NrpUNoNjrLUrsQsOssBNHC0bwm6NXFXbhHLv8/TJopWdFz0EK7+xIpw4NE7NNvOh63VVwkllMqj4m8R5Tw7EGUClYIxke5wXQmjys/d58+ldOFGVYCcp3yzYmykTekU/Dg50aKTfyRWlFxTqjIUSUknoeQzkWgrKhRdv0UU+9Nn3FQq+5hGP1IG4a28yaHWPET4uYtwJaQDbsr3lB1Iqr6Y2qFGbmhGEqNAPnxHQHed2pJqdvXK5ug56bE31l2udUeEasQAE5Glim6ohia/JsjWXHKiDcXs5pf+D/RqzDMdZI4tOyroHwtkmYwfORv7LrknRNAmCqnr7me4UhUaocGmOc3sHPgMdZB6dp612ZLVqIO3ILMuo4Vnv8xE/UL5LcnPtbSQ9FK54LSsDJwWKLDdowxVZjlGy4qVXbln0kBcFDGMszE/+Zixnq/BNYOj2KTF7N+6G+ojAkB1nZy6q/AVe5DO8lu4MXg3mCXDOxm7zZaEB4SDbWN7pLw8blD0/fIyX6EzCZ1IJ0UEVxZVv5vE50TqrwNjJExF850B2rpm1ASRfPsvvfvwn+Cq5Gfie2KhA5cG7GJyEuSOCrljejkQpGBfa6oOXathporMTyWGupYlJ5aTmWyRQpzDkasmz3jppLV03yRYetWJ5O84e66wdLFqTKCO6Pyk3ryTCm32cCDxgXyFEV1UwhVfMdeWViurennubQdIqmFRh3NAvOYav+NCEHcLi4qvBJhpKdBr45ginp0pN9gZ9vx2ieC4zWNRicMaI0vO4xyUGHoR3uEmrHZ4LwUBZJhpto0vqWtt0CO+tR8FcL0qzLi6FwttbRe8Is2gKJLfuvxeGlzcxTyHzNyvkq9nq2r/r9MD6NKhJAZRIpCyi2ojktrxx+0B8tapSlL2HAxtt1G1EiN3UPWjkHdU55JJ6Qh/QJn4rC/XLCHOwfJxEZLOWwl+NFsnqrozyvuY+/FiE/zKjg5UldgHa7j08+0Sriutfb6bDBcpt5wLhpAweePIaaF6+W1kuZZAU2E2tGLnCiF8G7VPQd5dxlZMdRW8BsVxERUFE+KTqqkZ1dLu/+2RJ0OP5UJKqY7dMdKEt+zhrAv3HujaJjQJEPUNtw6y1GUNlfXhNYWxUpx0IntXFSLVX08P34dD70eXPvXa53Ig1d2r6o12RacH8Rxh9bNLlapkkJ9F2Qb5q55+04bFH7DmVWWDz9h2B8kiuEiziVMPF0yMw/MilfyxoCX0cZ1j13Zqm209FPEjRflYuJFG7h5ElZyjYJFY7LJc5VydS5Ce4T4I850gzKgaLyqVAFOEj/FTGktoGoQ1lit6t8faulo0wxw+T6le5MKUNIqm3HZQfPMSfwBmormgfhJ35jb28hiwkQlMwJ5OS0nEb94umwMHMDDntNfKZajWfWPxD/jgeCXWa+ddecx6XiwmRUOPYUKH9jWC332lIXB0PbFiOhMMD6It1Q5TNcQGzcGsetiNCCEm6KXGDun33n5RrG0WCT+8edONFitLcCx8SAqEITf12FxNI//DnVW3ivuWHDAzMMxEXpCX2PmuD+9lrGOhc5+M7hu9ElBYuNGGb8k7gVKMkHjmrqjdnddUjZkjBz6HE7ZsLEzzwZ+QHt9RNbPSZYMxGrPG9bGRE7Ln7t60D3zASUuUkqTx9GPfYfLx1JVEDgHIPY7Q6HgXoHT+CDjj69FMu22SRI5aLwNjKVZ77/GX0X/TReUyreInQhC7/M5SJ3ITD3KI6WJrG1tG0BztESyHLcQwDjYpC9PklvozoxsA6JXjNtljFt3qVOBEeTP9+NcUVLrlYbO9tU8iiWud6lfb9rbhxxbbeq5zZR56Yy98+k1YxcuklueQXXl1Db6CdUYX0p1lxCqNhbsKMDr4rgsg/bewJcxqfe799K0+hg07jEREMWwNWusRSitp8otL1Ex59/twsbkJ3vFKM4m9RLI6DuQYja9elbfKsjT23exBkehwrP/hYwff+BwQiFtSkR4CVzLZ8WQ66ipl6WJl0UOewXielhTrGlMYde22iy6yy8g9Gxx8+Wfh7HTK8ZqAgT/nONlcKwK2K80/7xsS3KWoRF7MS3msdIwctSL4+MAPKhtSV90P0s4AqzLCS2PZXnxlIngw2RZtMz3rzLONq+0alhDj05Ksvs7aluyZOMIasQcdeaZrHLGv8Wkd8VOJqx15pcG4mmhH0kJ/fK+n38F7wzgcV1FDlzNb8iXbQO6NGFboyBgTPe8ffE2x26HXqfQm27LvqkHr5Y5dfkj8xkfCCTakka7K0jzVqB4ny8c56gVvSnIsUsJuu7K4tvoPeW3/9ZH2z7zGIoJJTQ4Xr5u8SIrZPx4FGeolDQIarKVpzvaTXCYHTmvU9EQEgkl9ztYI4Bu+p3Ms6UGsLBiGgLcKwXVjB4zTDOil9KYR3WSk6b4T8IonCrHQwD4Ttv29IsSIeslVBMQY6oQx9q2J3vqkteboA/K1Qf2urA+OtyQ80X1R6FgIqyopily3NL/7T4URfmGkrEWZcSw3nu4T1WBkuAn6FIr5+wIlOXIXWJb+2MvpMbsNz5NNxBv8dTq/OFXO3bievnQ0hFiWnurtoTK1W6+NiRX1RYRin/6ERoTpGfQabaW4l6grr+kJyrtUPRuHOxvTbuzRkKdp6btb+HdPXClP+uXvL4nk05TmTrx37MQrpHAXv1NByphERK+tYKjNA8UOsoHkEYkXT4d3BxP1NdRgR/A3fWiekmrSlJ2q3sVQxAq6CUMJlWsSseFGW6kEkHMS3MrpsXRS5AUW9ESrI6PN+cLA064Cv2gmOhVhXX/puGKtKzrtlChEz/RnLojy3rI8pz0ycZmb0CDLTV/BO6zLK8/U9vsUovj0AFBiN780fwt7w+GOLWb0+ZLzIuOIonoqLYu+i8qpmzwKKO59QULpXqDZ2TZjBJ772Mek+JolDRGeE37TmrvDY/yO4Uqiznsq7IZg7q9Zrq14EnP8e+GWREXYdHiBxXe7mMB6rBnQeHYJm+eb/ZL5IQrY1NFLFxrxLB3TsfF7XdvrxCR4AZeG1ABscMulLTg2emDDQQlqjIi9yUpbhF/q75NH6IRxGbvMfAuq0M9hruqhkkFXs1hd5+QMuZd7hdVIQ+jXLCIpNxyyilWoOHkGQKAQszfOlVS8KNr+A5SLwIH9Q/p9tvckY7ezH4Jnp+05vqXp6WDht5npVPySl2Tt5uPTWfHCxDv0e0d9MiOQ7VIf/QX3iUi7r4Eu5FadE7T3ynOdsXHH2BFqPphuiz95YVoYCJLt4hE8uNvxtOsTsVo/H5ughU0LMIE4LEWzxdPDG7L1S80LZnXTVMKyPf4WhrAO3KdnmdusSsIJrJRknKzcscveQhSn3gEXGSH59sF4Hxlxkct3spHNEZFePUElnLT+1EPrlrnX07l37ZSn9pIilvqfFForuSM7HQCvvRdPqNfD9wp8cg7Xy0+pJMU4GXLWDPQrFgzaSYFobLd/ZLfWDh5Hoa3CzaokfqcwxPhGcMpP/+WyxDg8zW5z77wEDfV8JEjx4kNskWxCvRXvJ2uBs+9c9bbrvtrdULZ1mWSEZ5dp5zdaw1lrguBES5IRk0+FoaXuek7O4pv8corag4xsHDI0SUQ8bi6R3HiQE5C16EuzmzixsJ3iNTdQjX+a2UMwLdLQwNZQOtTyyVBn1v6g6BPgOfQZysbvWhwnAe+34Hv1yI3WzPx3PM8JuVjGu1uoEeLv2G4iec3w2Swl2Q76yubhCkJEsHWUilzkZa2sJhSz9YJXdMf+6KGqIys/EJlpIFrcoUaxlg7S0pheKDTQvVGmkBK3amkb4HxKgfPFsUClFMmRlkwWxvY9GrwfZAMLioT/WU0tuTzt0MwB5pykghqO+/xHt7zpJcK5s9ltGkouK3Sj/D94oD+7dry7KCts7wAE1HhnU4TKeBsDd/g1a9RLc7qdql2JJh1xN4mjEGLygG0EXzDyGw5SiU0fVRfj1xqOdAuNXkNPBL1+ig5Ec7VoZGEwPVflUVg7iOvgxCEL2wCv8CZBuRCyR3x8Goi3MyKL6MKkr0VxUcPz/AwcBYu59HRSrGSG+tp+L1nSai8VbX+gKkyPkJn+srDmu0FqJuE9ydiUycMD35sUYgvjsY6Or8rzNLRtbp5DDki/E/dvVGMc8Ajh1tNL8BDYTbqkQcWgpWgnuMRWItmOUqqgCeOHRGB0Runh8mPf5VEnUe87NrQTFNYncoUOlrGpcp/NCTdg0AvzUFDj99kUV4JYW84RiUD8p1drkaEngsj54JZtvggXdgCb2X5T5bscsOgekARTsdq9D5nvNADJh8CUuXuT/XWKoPchXlRY1fO7Iak4NvtpTMGFVRr5mD5KN/Mt3wdb4JlYd9/W3rvwpq685MjBqiygboCG062cU5tPi357GCNAZ4xQL/PQtv8Ni1FWX0oOhHyY8nEIsf3u80sh4HxS+GYfRtvkCUqzkJMHg/SteMQmMRWBFN2JOom6qcchyVOfm4ijG+hwgzeqxAxec79sIJZMueNR5091vxstIZXH1ak5x7oBDPh2IeNNJ6XuUTQF0rCXtLj7Xj8jMAhgh5kxQa39mVKRHdohRV8AnSzIqDXzwm88tgAyIEDHKQFp54c8hWKz82XnQos9HbJtnMWSD9goBW6o6GyXZGLfIYwxyawr3W1QdRzzCkKoeJVmYMPDIMKNVHZIefGfHylKOx5xcflwxXfdrWWqGoMACUVgxAK9bmR52Sf+4Y1AT1KuDJ4BlzLZxXQ9t5bNdZVYlHQ/79b9unNHH21XT/FFEfN1KPiT6UJKYcNtlJ/RuUCa3tHX1rCFTH7YTrGja4NAukMyVphvojhSJbHvKN4YK7wfB4+FfOFCbZho8tuFLYKViJP0WqLc6TGSxsjG
    sparta: drxXfg82bCGe0Fia0IDtEHBrdx9ejLPZ5xHfPTiTQ9hXuD+bFCQg9+/js+aEVso2po5z4wFcXg0qUB2xXTwVL5jiIZxhUyfdR8JpLrwDd9iBNc3A+vpM7APG5okVLkG//NRO+BlhYAhwlIUZ3w7nVdcwI4At5yp+AsPn+tMN7RsZZsmygb1/Fc6naffIW3gvg4S/076F7Qg52akQ9N7fH5gIk1l6oDgz7XML37ippZF1WLxdfyo5abjxPbQ/+74ZkRQ4VMuTMMWNH07Q0PMq/5ajIdtt5eYGS2EWkaXduzJsLrV8bKuVz6WIigrVDjzG/a1CSLiYug1rKYn/Dn3Nnck+o19S2qehNdSYoaX62/of3Ttm5qmwdRvu63XJTuQQTcXixm2WB9g1z/rIZ12g1YWMsFCiJlh/jcMFQhPsX/qiV/OaC+mBDoKvuWjYkX6imQ4fLDi5xN+zMTvli4vg/5WHw6dmGX5Ci43x8dAuaUcoy+vlCfBUuHuHhZREzE1P2eE56OkHsmlWJ2hoXm2xw90MbOmjxKYJDG/LnZfOPV8WGTQFYpA1PfC7VkE7bK+HptCyoNuimQICydc9OFttSO+5XJwMYOMuQe2+j/hg41SBjZUGt4Sil74XOtUUJTFrUAYjXqMEu555DoFqvhR1FWK1OB8BHCWJ66di1vkz7+UUzXAjLnJJkN41gG24dEzECotPrQOVSMlJxlMEhsG40841ZXmycvPM16H6GFK9v6Uya2vEgTDI58cOKvvBa9CNuw4wG0Cps9cpolVY1ZNRiZrV/EOZsrvd8fj5eckbtzDgQ1AXtjTqeGpEQosIex9SVpp7S2ykc+6ly00ewhhL/VpMeaw0SrrD7E4ZwB5Fcscpy7gxod52PC3DILPdrCyTdDvcxAaJ/vMpLoBzwY99qY7m7uevkOLsDB0aoKKG3zCDcnQ3ORyLzgC+koORSJm3GXMbxdWMw9MH+qtw56BYYITuGK5PBxZK5vXW/fv6sqrJlTEzKCRllnIgxEX+MK5neoIIk5/ngBGd+z2BBD+IImQCpgsc79xQNZWkhbFVcp0flyALdPHEXmcfSP4oMqI1QrKE3ptnNY7DYkpLJbuZKygNN40rTpnXPUaWjqWvfmZDzTL3h37Jkb9gRVlVk63hiWYTxHXjgcQspr1b0F65KhKD7sROMu+FGxeGW1icpbc2EbemprnWZ8z1054JA92bkTWHBS6f8wG39x8lt5hCyWzbVzQ3okzsX+JJhsqryUvLRQ9yk0jPPAwD93H7cqMn6kmvuwnQMoxhRTEScUv4+kLkFMs4Uz91HKG5MtdrpsLD7+pNv3NWQAakqIz2BuxqFzct03m0FQ8OyTJMKRZh2+E+i5rIkPpKgAUHZ1/NgnMy+o2hjhAJF6Gc2ECV40WE0AigGcQ8mZfS1AUR1gFQwUiPkTJXQRmkDUxpjLOz43xMkWq4BNCttMQmRGT1bH6lbIZGh7q9uS59oMfL4CPDywLkKlnFCPLKmXHF6P0ghvJp3OWwKVyRQseOO4U0V3ipvHLt2pGR8FOXgzrPwujusc01O9iQ2wpI3yVXA4fb+W9ca44pQBgGIiMkQoqpmQSjt7UsjD8eejj8HWaVNAveWBrKIza4SVzgQ/XYPBbFBYErnTASEot+d297u0iCavrIg31+jgFyXXrYU0k+cs/J1yEMqIVWXUy3G8HkV9tRfr/hi9ErHaHHdvkUt8YUYG9ZB+QnipRAFCU+TS6fsaes/IbqsU38ZMXLbp9XqMy8bMgnuyTisI8dJ6jzxSmdmC3ZwXlg0wFKw/zgrcM53N6ibOvNvzvnVhVAnddbRPcQCLcead7NxZYtQmzWvARjpqlPJlGOoaUj0/+NkHt+cMS8H5Cd0Ytq2ZlnCYAkpoXpPLE0IX5FNDhStrp74bSLzr9cP2jZOkQuSDOMpgTqaxgCwVrldXZoKhGwuyGaEjNvgFkHyCGnixyKsABWKyptjNtvc9vhndJCyBhdS0rZnGoHQoAo+q/hiIm+0brHXMw5qTN400jBG9yS4ZsYALKgH6ct44lQMiHt641MDyXoCtfYROE9JXbudoZu6ajtbSVx28XKRBx4NuwA6u82zVP/4ep+rtz65NkktdrTBzB6TBENd85YdXtlzy8Vz9Om0KY0ibNAgpFp4RjZ9Qn7rM5VBT5/OZBHiJ8qbntiMEmiqjjrCbqSUf4JI+NCBzaiCLKUls4spQvb4hssxgewmeq48qBlH1Pbwd3pDmNIcvHAbPBAdLg5Ri/PONfYQjddGZhuEuKR9qo0s09PPT2zYld2+IJhWNGGaJN1HEObi3P6EDMs2cNHaDwX2eK22ldurhPS1NPQUwUDXFkCBRmqyOGk6ed5k5xvgmWCQVD6DS4ACdYIH9A9oEomuBhRYQpvoJH7rXXKx2X4K0Vt33aTm6XAVd3Zakr1ceI5DW+LM9ZbpiDUiRnjN7xryGxwp+dkAMNOmak3KWBwHsX/AfDVJ5d9Jrn7sFfC9ZLvVRlYJFd3RKQ+MUmol9VrOlOrPMNme9qPVsaLq15nJGIISiA7N/Y9k8f4iIRMrzqpxV1RvK1h/orY8QPcVIs9lervBWRHLg+yNmVjMK8Hqx6MIx32cJqFtvyZyR+c4XAoqx3XL6RrCacaC5aHU5dRLEgLoT9EKojwGnceCRadbPnjPwYFaoO1kZm6JQmcEAirF8Og6wXR6l+Vl6AmByvwrNZCSMsKhr9qO0ODC4cKgikMIS3NuEO3QmafEo3/xGkZYgMys7wtjeKnJjozDP2bZ3R7ALesQSp5BZNZxp7ZtUw1lzC+zYLZRSnFX2J69wO7u+zMC223GGidSQvDz/c1/cymicUYwIgfNUrrxPeIYVk47gew83rWTDjsOvkgCYwObRl3fIptWPfiQIe4QhVu6T7L/4iLeS6gxMEFYiQO1OZxOXNG7FYMDcFID0Ucpv25YhwgGdR0kwUET7HxVad4qa05gNMc3NzqSMqblAKOx/eHugW5nUCh+BbCxofpadtZZ979aqzxBcaSGfwAX2OGLWGe6kRKurT3tNFH7xAe9jF4ET3gcUxQuMIOPoofKJ2x1/UOFwImZC5CXZsNqzZ1GE7kjxaqAFtqw5FMkX3/RwM/16qYXSQldUWfSjIMHXfFQYmPgY1mHmj0TICYObejvPNGaA2MuBo94K8XIiulJPisvxMgIL9U3shN04r1znqItE+6Sl/BlE+pZr74SebTbalvYZ4s9a3hiZld5SDxiWk+zThLMAm7yjl7j8jHf/CZ8VZuMOPRw61uRggCA7733tcZIWMjXd4eO/LzRyAQ2z7tt8NQJyYZmNUgjBzucmSI+HoG62KOUQzuB7Z1c9zJoK5Y00UX2lN5ByFeFF9P1d/nwnAf+hlwXiLaEPDwVyksgIU1ECrOT67wMCB/uxIHXrqHKxnXi1bMxd6oei8odu6P/ICWPRYjIzadii/bsRcYt1E41R8YNNSOunZ83G48fiT5k0n8KqaTCUqHL2zoneR4L/HkAwzUTCBASvHk9PxnVcP3UvsE6XnBu6iero9JsyvCapChBmmpN67CxBdHmM0AEbXCZhMwQ2GvM5NDoo4E26/mj/Sqz3vT8WSu37k7S5Jxy7WAZc8gfsxpvQ8BJOW58hcgLQ+Gmc7+Abm3muy50i7AUvXi9T6uyZo4iWdiBU4R6gppOyQIJlAjZqpjyWiNrEDmCvgI9BPXFwrlVQ1rL65tA10K998hQf2UIOf0S1nuPcYIUmIygB6gbheVjrkzGZuu9fvi/i6aYq1As6FQZ8cPzsFO5/lNvQgv1JxlWM8wZH9+xjTubzJgE/Xn97msyBi5UcEdUgLeTyUe6dZOlUmWepqwWI9puVjutFscS0FFXLPbQFFteEe6ujP/4YhRscnnC2QZkcuzsNJVGoDE4SIzi8njgn8KtJen5ODIE/mLKn3fMG/LxRv/0Nb0H3uviqpEyyK+eUM+i2utvnFoWeR03OR5oIQ8zldw21AuIGR+D9UmXZ4ywlp+mXph9SKbjDIPznkqKiOycDyN7Xts1WGtFyPC+uOwz0W2BBjr3Q9hdMeQ/wOsS1Jrk4c47VTsbm1POBQpZmOBcv6rlnCsl+sGwZ8g7Cc59un9PBPZ9zJWYIq6nbNWJBbxZz+WNWQYJLbVCPaoOKb6ai3gQ76NhtkEytcyTdiDyfNPqaYVWHVXfBQsrUZDri/Y48p292RJOQ7L9C5CeMbsxeUqH0LCxYbUAOj5WPNaBbDGcOmrCdrWWDXsCgVJNE/xMd33kXnYMtNGke6+NmOdEr7WLMs3dduscBDdgAamzz2oByiX/OYpXyCPtiyj4K5S7QmBtGTWHlQfFKlz4bp2gK1KJ4Fs0JNhtvNKp13g7KwODhE5VcWESTh/JTZ8ygYvIOM4aijN+6/7XYNvcYnzDgWOAuZKHU2OdWm4FXDbzT8IC1LCqbZwz+D4upaTCkqgjQMoXFBo95B7UYVmrc+O4p9g9nmdIIgfA4wUAkGQpipbyNYPwoeR30OpbImX6m1SO1CW+jN4xY2Buc2NPZoo5jXBfSsNjosBUB+4ZTJ41K2za3LrP+WjjA/o1aFLFzntOv9cctVwVKUV+fF6cZ3KVKn2hXj3+cOP/u6R+xBnEssanePxVhg50yvpRqAXJR4QYoFxD6GPMeycnBEhPr6m8m/PN/c6Wo3InpKtXdabzYnIEiaB7kv2BLXIl+Bg7G+Ext2/QmG7Ef2e9pwY/RzG90Ba6IrgDkY13365w8AMTnJseUqFgL2dLseaCoMtGOnKCqiHFMy73/bgLs/94GFNlMR/ID783wyhg+hi9yszJM41KvXveOzRSQZGqypR9qqH03Po1DXQaAdH6F4AJ1aXgF91Ngh8qozTLnTQNvEs2HKKSCbDFNQAkp2qCay0FESLJm9FfUoJgNL0damZMB1URgWFBoQ9zYxy1bEMHkFn0Bt6puLJNsIEyyJ8fhIeuGx/+tFPWD8r8ZTrLKMdzSorPJ9O6UUliccczxMhCoJFITjZ+dsGXhvtiUqopfhSTfIbCgsNm7jjNGNP8ApTqQOHlUOZlKtjfCUjOnPGSW9u0hesqkte8zFxWBBqwtubZvfXy1AVSzlhyxYLeZQHKQsxnz0m38ID47T7lGUGsu5hJA2Xcva5/TNcUmST1rlTcLomts9aYiA8Fd/TjCEu67H2QyPOlKWQCrx135fSEQTHblwW6YEbnpJ99qBelPmS9melRJX/3jd92AeiD0bw1olRej9r+BSZGQflMdNXvp5Fg648IO18E5k9VCKKcW517DlHnVDGgbMqR0wbTrBqw2SJAAAuYmKE+iXy3f6TtoXNuE8XD2M/tTyDDsa6a7W0YY294UNl7GMgFWGMtamD+3rKYnuby09uarPesz1vfqpq0NBsowh/9jWGqjmsUKtyAIaw+/JnfW9g/2UGQXn/Si29uFpJrvR7QgdZhOf2yB8lLIZeFpHApzrYknIgy67dXh3D/Tq6jPWtDI6qV/PKJ9kQIyG6zmR399vpece2CYJAoFp74MGw7W59YR4BQm9MmcPZFrf7/JH6zzAO9A6wOaOSGLGjSRVAVHp8bqt8NlHa271NTaJIdBBtAa3Y/EYWofMuKgQBFdKLeyTQt1jJU+RKHd22nTG4q6MN7Yq4i5mIA4R/J7eXCPGBbnInwRcCk+WmdK2MBwK/AZWoNdu15PoFeZQji4homgnTs+2c9iAipe2AJQq0SUfXFFYSW/ASiTJ2mHKyxVvIX93bmAa80jPcYRPHT7R3zkZGJlP78RuRiSwoCvgqgccZYsV/daktiONf++XUM1A0bMZcVsZyrzEB8ykgHgkfBw2TOk4Xf+U8KGeob9b8yjDLbybK5nWd42afPBKAdL6xXL6iyZzHSyLaR/WzHoxLjOJmzmDhr3btegwy+IeyPkYfgKVc0ZvuaRVhexfN5uoGHWcyfTBJ98p0s1f6z5ylapp0lE0HJYKtnvAGzFpEbRjT33hwV0eVqK79vvLgvnqnyBdI2RdgL1HhmFkZtkj+RbfuKOez5JFcB6CbRpqmIyATtojIBF7E4DewkeIKOl2SGJmJYhyem6AZXnhs6nt5I6iqLaYOc7xUBEvfMYTzigW/QKh+MkKRMv5gmr62zWL0+pfSDxqI6/ZSWNxpGfsExxG1Vkf5jbdF9x00T1qk01x4M1JJkiOW95Sy81CZk/SIDspQQJejwe0NzewDLiN9bN+UvcTOZKU2ewRkgxgOuK39MLLyHFDLjDfK+cZysqGcpoOQTYsKQjbYtbpiDowewZggEmVBiF2Xb4V/wP9XQCLtk+3elTUZDdcNTDQ7fFybPE2wOjXz6Fmna7buxhPWeRo4XViY2mk6aBe+2W6FNv8RbXdMm102uWzFDSYDaL5z0Hg/FgBzg15CiH3PsPSgpyCUQlUy1GHMdabsZu73iU3Yu+rMNh1iWMkJKpomZbUVvjmmt2BFwGY5eDem2xr/9bjL1+ivJIMBX2rHufAH34gRhPorgr6MtgM2Ofi0sivlfxMwnbQLOJOuEzI/1BlWZ1NE+mZwUqdAQNdrU16xrrnzaFXa62DRLySYatyuAZSs9Dzs3bjQgJ3MW+NHHqguSNQc8eM9zoxCRIoEhWWUuglmo8bhIoMdV4XWIYMt0di7VJhcCSSb2il706LCKB5ifNR3q8xi/z3yAl8u0YgQs+GxLGX1FpOAy8zuaf74L4qZ4QnZfoJz40gVgOIKI7p37iQkXEUiGumXLSSZW3UaSSwTKS0+sjMzqPZT3j0gS/A9eHZJMKgoqZGnN3mZnGgIT93T8bTW4Qq22/Bx+oOF8jjpnuF+aX+SP5+JYNcZJL0jATraZiWuDP27gLc8m70ci0/xHHRm7sr6LdhZyY5cgRuqQoXyUaCjp03o8VOTMwRb/Npp+DuTUZQMFJtnVBSNan6SzDMrF7eBo5/xYLJ0a/lzhQbp1OtNbDMzkkGMN2nCkdO00fKH2gyxG6GERvGdq8EhQEZzM1r6K5e2A4NqqeMkjf2s8vDCk8nFTHgWsOub94z4ZbDqaRSqUNCrrykbhR20uSvXUkW1pyxXvSt+vNCans281nBKu8uQSCv353D9yHQpGxb5Lqf/UlITxAdY5RUlUqfXggpGbrV1mHfk0YvWVotUnisGahsjaCs1R2gyBKRF8lF+acGa56P0/YLVXVW0Gr0ydeL1n73W/x9IiJwyg02ag6LRoP3zZO2qhV6dh5OIfIg6x2xAzeRPwLvXMsQUWjSL43qaeyavthouXRT8KscQzM+FxppRF9SRyjkzMmtA5OLTk6dP2bete4gR8M0jOLMwa88Lj5hOZq4w3cHwHdj8QB8IokhI413ZJ01Kzvs9Wjuhq9d12c/xeShOxeZe2qCvjFklBL1H4KgrL6EUveconOUDWOswZlrIhKj0apOIjLT485DMwzxkLzEb7uU1g0QkcrScqEyrXLCyUdBJhS64XJ3tZPQ98pJzg9cp/FsttJpkySx3prSEFwXVTWIDoHdsUbEPtWTi6hiXQz4jWp/ASmh6qJzC9eYtTB2gZmLXTROUiWjXWExJ2UlRM5qY0S4tEbr+P6IsBIKwn4EQS2aAGAOt1QrUF3SOntxi+FBZKC9JQ6XWiWgdylZF2jVFUGoI+ceB/HYRID41lH8il8I9x4lkHHSsJq4UU91EmaRpCbgEdrtYncuJCCjj9jc7UigEKr8JfZrlzMFt+wjZLyDeS/cnd0Nm1jg9CXlKNTSOqgEh2JMp143a741j3bwJbngZMWMEdeFs9oW3s1Q4aoNkhSkcgqLbXchSg2A56gdieD3Z0YArytQjr/hjXDIaTSjqBmGXfjdQpcIskIBQIOrbo0q7FbEdwHQE+Xyr/GwxiIfVUzJeuxBPOgS+9RYHKC6Z428VPbYyYsqIWAe4oAX1CT8k8J1OFlOSLmC11hKFm1qicNvtUUv+tOLSlT2ui6Q9kmTJ2zbPjWXukGPn9ep34ttzdu06zUMqY92UDumOC45nkhdFw03/e/Fh1vJGLsOBYJ7n8ylGVoIfP2/e0ccrzHtvTuxR3J8c/AWYTKWp+4ed/KdKOpg6HjKmoh6vqouj3zjzJp/RcZrg6QjXcmq2jmlZmcKp3rMTtNyCJllNAa3jMlsLVlE110YguoOLdvb3ve1YnVzwwNy818ZRd4N4ihwvwjnL+yBPp333iDQqWL2NK3kL/nabh6J2ftrKoIiPo5Vke3Yjzzj6ubmn7W1yH7B7Hy85wljkE+kqJURiKz1w/Yp3QT6vaZmc7mwmlcrEd2nq3fPUFW56qn9qmq1zZYpcqrQ7ttwxb27tLBqPb4G1fKM+S4zGpOF+1WOhUlid033TCW/owwIpjucB6cMnP3AAZIpVgZgwOMMT9eiToNOjEGnCuj4ova/El+zftzuwaeFWrpORixtil3uR0pqGifrMlagbPXJ9CCQeZJm9MxBFSjkLMKWIlbihAdhgEK0xTgXi8SnoGiUPzKW3ttpvu/clntMFYDgR7k/JnCKuRM5dN4rn44Sxt5Z1bvBFoKYwGKY+nUoCMQB24hyv69mgrxbCgcXKSmAqEg5gqi4xs+AEhbf65mmGsCmfc6qAqz2tGQwYs3bcfVoCTZuSp04E7lKHFtGlFLmEwW+jTM9BY27vwPYOXCkPdDRtyXq8ZsGWhtY37CZAQ30lgm9wCmKNFce3lgUDPaJkHDIqdtMbdC/l782pLpULEvQs1X4OhSTVlKiXYdVuez7P+B5R9aUoW8CVTDDuhX6Ta9jLMgdo+J7lMoGUf8Bh5nQEHiGDCV09z+yPW3hIm1VOoqxDA1B0orx3uN+NO33VXx97anGjPF29iWnxtQZsX+cTVQ9FuU1KQ+2N0Vu8c5jNURBzXnJ1gGAUQ3fVaJ+I6+mcgihv5AUv9G8HcncwAA6zjhxyirw9PdEbeEu/on4ZZ5B8d/GrMo3JZFUqbWOq9nlmDr22dyyr3z87JjWriATmoMN4m4u9KQljR8ztWSjw4y7itOHNAxOfYEb/pC7sfcXzqnQBFWKrdkMu06bySYW1Jr30OHEijwLFmr9qGwbNq3vwvc/ZRThHTSzy7r6PQWrwnc6ReFtCZ/mTzBaHsoumy+jTix8yA4TksUN5WUJiSUF7kZp1+th4uoGO8o99mxxd3SQHu0/CWMlk88F6+0dtOvqhPlQAVBkpcLKUbyIIiEwbp7HFJIowwSSyT8edvF6cc5LRho16mBOB9/kE90vpjByVdPMnqagS+s3Ak9Goqea8Bnou1HT07pue+6AfWlqzMbpTREbWH0JFWiLqIBQEd+UQDf9FYyNRS5PpZi/rMI/oZcQNewEFSEZrwLz62P9sCvFDGHU0uPKSEAWW5SwKKoxBzfrvbJfqs7pF6HUq+b4h6Hib45Ps5Hh8gAwK2RPz64DMoRUKV7KmOL3ntQoeVuoE7YkxiRmBMEii6/icSDZXkdLyxSGyOFERMjjdNtxKrgaOB50r0To5hcXkl9kkt/FkzaTlaxRZkLIOXz3KOcSxWmqxsOTCpJQDqjspxYYJaRvOS2HWs7XYuKqQ4oa9unFbCwbeWand5iq2GFnUJqVeykzdAv1imfVZw7J+0e+/WlcvxUPKd2zUhLQfs6gKiSQcHTQOECCoR1kPVdzB09m3YCgPS2WiCEd6g+i6mgRtXrfX1YDesEin3bXflbrxDdwvPeiTwTdMAhZaXAyLZt24LCCrsgVrUt5IlgIJn+clLwdUXKr3QNcdlsTYV70xs1xacoz7xGJT8ZLaH+MBSakUr813Fp05jZpDjnN1JSawJLixZfCLlvbgN4d8JrgbdrQ9IlRbjn6qHLErt5Y+ejymzj2pxziyFZ+S19gNUk9GK6EULhmIjpMuO5mGsPhChTZNXwB+XEI8rMOC2NdO+Za2mnMLs9kI3ZAqOW18YTH5Ka114UVzA9AT352gb9MNXp2G+C9E+oAJFP+MOKDNAireGtUXaQmpP6/ouudk0wmIMaqT8C/ihQ/QxUn2WtRW8Sd7N6k4jnEAj+feMazvIxsSZcyB2FvVXQ2sI/uB0bgv8F0CeTvxJilQ7Cq/3kP3QfjFN79JjfVA+PPqVYvLQjH1dVurlhXxpokPmAwy2ujq3pHoJbbPu5qoKVahIQk07tGLnl3xPpam1BrzUl/maZEq5txiuw1z34HWNsAthL1bO3LruKLzKlI7Jrym/tsNZVzqEDusAgqRuG4UAgFfvCTMQ4Oi+E4eipD8gMcIvlG9p9e/NXD+iuIP+zLsVEWvCLhA8E0q9A0Pw5W4i/P48AzwMt00+2ZKP5npvME1ZGzANFrzrS+Mxm0QXSRI0UdM0SHD8o0Bp7x/UJpeL+QegpYzZ3xyL28v9LOi4U6WIhEl+dpO+c6K8WAFZU/7ahfX8onRtGdgsmHB8/dJ4EQ7iS6tDR8kXS+QVw7nnza60gmJKv9dIqVlwThqD8ui7DgNiiUYfSnKP8Jh0VSYYPTPp/RrN9vIFvFW1PUy974pW49jBHcuvAi5YQXgMxUmydgcgVPEcPn9sh4xJn6iK0dBw2mfWuB0tOqFUMdAw3SOBDRPsJPlplh2mwBX7olfKhCzapLF7hFRe921qEuzz+ZppJ+RhxtUEzyorV6DgyID9pFgwer2wXysWl2z3gq8jHx8CN6nV/9+pw1Y/fhi61R4Kl8tim4MaE5RqNldNsEuEzYUhmFNfEEL7NKKP4XlfQPhp1xf1qsgNUd6fKXUCRa2sbwFQ7MkG3Aq1JsLIZtx15AUJfubmg/YEQI8MG+c03K5HTgQKjlF0a8ix5cEb4Q8M/YbfpspL2vR6yOl8ijnII0BNm+M3rjoUtr0Sgo7U6PmWfeb5MJln4NmO+g44i+WNMGH1dE38gV90DrqWPxtXdfipfVglEJxPyrqFrn0DQOquDNhqQYrbHZD6DqH+p7qNf/RayDvNGSZJ2czNl0k8lFfLYVriQfCGItn
  post:
    umpire: Pu/MoglFyAiLj2D7UEF9lLoBEslFyv/cCmcnmhN7UKj425KtIwwQiUxoC9ZQwSUsLbtog/q5RXqF2AqarnEE+mIe/voMXx+2LYbLw1srB8KcWkTkWZy2PN6mJh1cScFz/yBLsSsvQCKgiIP9FqwnkOaVSkPaF1XeOJwoxif7P2B3/sbvWV36v4LkvQ76j+AWdOtOsZiVY2dkKqz58vtU2hfPpsZ85IkCquAb9u9az398OCD5I2CW40aDaUu5d+JGaOLpIZi4XWgw99LU5d9mAI2nf/6mTTwOMzTYpru/s8VUqVN/77/IvO1fEHOcDFOq+fjvWu6GzW6ayfHLDdrfnadC3gOfbq26vr6B/rLg3tYpuX33McVz84reqeX3WpgYdfhSEK2wcbnQRiOxC9V3zh7VeMFrH4mVeilDtcu4FY+esLF2zUyvl/ZJCDVfUiE5DNBQgFScntrfJn41xB/ZEG/BTQU7O3wvq7UBOsZ+hlD24J/bEbMh4tHTHve6clTYYOimEfDQrXJpad7dJQDY0QhRgA/jKyY+F72VsTXOFWrm6HfGuSR5lXeHIWfgoFfSRvY/9tsIbe8hmoJ3CjcsE19F20TaDEjlsvwfHNc/wabBBU9elhmgaVF0NSewaApSDam7TbLygdkS1VS+Cx3QLTBYbaD7EOBkLB+TBuvMQc7HM3XFn2Ny2XAQsaE5Tqc1rwhs55D/izy0dazH383HumdTuIwPGT8Zax7oZXljOK557AHq4FNYqoVH0OBKaU3jDYu+usTVF1wV7F6vOz6sGG6y9BH6M1+Q0zRpmFQIhl1dAajnl/YsODN/UBdCV4gykCb+1220CgGola9dvYO22xpnE5bHmkznY492MuWupB3OgA5GdyANw32fybE9Tz0+D1lIwSIdehqAuL8FbMN69xh/XFneIoIquNDcD3a5jtxEdX4frCKIoBauBSxZQx/VFbeW57e892SLrnxXbAT7v0hqEvauLVG/GkSu2kvGr/pvhcvtE+sHjFdVM0l5ZMxL9SFrD0p0dvxjIgIxDyRxDDDJUnv1anWx3FtpXV6D/QDl92tOIFMbDtO/sjslZNJDKRfF38Hva+tWHjcltuU770O/5eewVSG+0P+85hN+IbaQztIsuij0ruoW1+JDAvzWQEQUVM8LY9ESQYcs2qW/ewOItZuFuVbV/3FW0GoFU/R1CY7mr+GHLyZdjWvlw7RdEEfGUwTyKvCl5nE6o6R0mZJ3S3VVa9oTJrUNUjKnuo2sZsOtgQFzwdg3dTZaCZNkF5Fk+K+MmSMNcCQlyuBXCxnFnZWA0lL5bLWCKr6rzKnBNkbZq/erwElX+MXKSHhqN/q0A0TG8u0Ol0aVBXbwL/pbKkTeF/7YpJpmRDAGQVFS+aNWm1PDQV0+3k3jqSb+NEVRURdbxGIvc8PQYBclYfKzVDHGDHC8DUOjDkqWOVI0meh87rY1pCG54pqoNzYnGj0G4UO5t3t0SBK2O7tvv41qpWebR4Lv1tLeILtxfHJZL9m5Bca8hwW05BHtPDme2JAfvhuzQpFV6vTYlUz/JPzKzwLenxVRDzQBBO3OzpV6KofOO95VAQ5cyGkKE143L9bm1bZWFZMk9K2buKhlMuWS1MFXnhCHRhr0YmFTRpuVXDBxAMP/twVjElp3FN/9LZ9OmnlB+P+qlb2mnOPXpKmxWzCHqP2SJvVAQtm1hDjq24xQvuSgfsh/bR8f5O3Y2054muHt8WzRn3BO9yyjLpfkqW7YlsJdfKcGDttQreiHDEb7tPEGA6Je4h93QNdSRE7m9d4EWPw5pBUkP2sKdgDCUM6OZfBLEW6sVV5o+gV4PdA2Wur1j7EBWJPT+zDB/JgJ70dC0pH48b8yo+hAP39p77WcpjxFDiib12Krv+tG/TjD02+uN8qsJRqVJ6+BNg0ibHeUiHbeUWX3vtHeWsmOLXpXkgS78+IndnbDtBxTPbB6+lxlU28yPedIeStP1AXI8rI8xgRJ02b1/d5cUlJZh/XB3c7AAC9MXe7ZCFOqjsrV10X6PZtw0QI69FS+fPw2I8cXVgFwuR1cCKBBXt3l74HdW4nkaeTy+zghUvu9ddKIUYhUPqno250MgXL5N1xVbCbJe5zzP5E44zxp1bGedX/mzqk+3FYHJ2rEjf4YukXSksJidFDxBZqtItzPXGPNQ9cYBKBx/MxJbSWFB4/5wucBDyDsV2nnoScrhH9dss880oJTtLHj/PAWjsMSFkXCFafk0Um2SpO1khJ0jmPPY8RyVYdY5gf9PVmUAWqg0ZistmulHuUAV7RmUbC3JnC7kUy4n+/9t4eKB7nqfnJidSqVyKxl/kTCBzvGrJZVmmwJk4ZZ318H2WFQWBhi5GnLX4kskfycu6qzDk0Jlb26RSesuJZcLD9oOmwNUusJ/XVNht0ZIMdehmg/GKp/THUkHE6FT/KOW5HiMWvKAxzB6GPvvXUTNTwCdnhh5S/EN228Kyds+BuK+YKMYQdU74iBQK1mmxsa+aFeQ1rlEJBtF0BW6PIKgaGiq4qkRlsgeDLfnX/yqMfHJ4WmyvCoSgGD2SdV7nokpC+WZsxFBCxF0NuWz3DGLhUhxpWWRkDQbwjJo1mXBFpzwZib8+5G24l/jq9X5QHYC6aRsFlXUw3cu/KGz4QkwFzZ2augx4iE1jo8/RCbW5C21/68abeFtlTtv7IKxzd8vopcJBDOwVjhMgv/B0Q+CjEAY8STtE0wYQ0WfTl00Od0iLe28zC0gupCxUfS9D9lZ38Usz3z+cDVI1sgvNJhewFG7WlfamqdCi0ZYDDaHaKsE3No1sg9h6o6Z43HAZYulhJWx+52rUj8T0l/lY/L8vqtSqCHM1wEIqatTNx00ymsiYg+vTSD5xsgsqP8lk85tMN0OHAqTPUgxRW6dFjfAxqpvJPmaKDgGputtzv/Mj8oh77ClQi3zfYjD1gG0AfpKThU6cTbLDjs0xGKxVTEJfyDbG7k9QlkEiLSyMvrcWsWlQh5aaSC0fjRb0e2foSt/iNkklDuTOumAIK7GJNk5cm6/bXB/ISEHLLvqRHICphrWYx0uJk70gPEBFoI6uBpH4W3xXg2SEQX5bGqvDrdgxe8Kz/h9lApAisCwDv7QVKokDtu7XSj7Czx0JbP+kD+X1y7JUppUbAbfQTa8cF5pJAoCCkqkbgckEPGkAo9vASRW3yIegsGJXDUetnu3dvW30qiWyLCTY5D8W6mHfrWXhftZhzumyVQgV1gfYGtuNbUSaO0zB9f6PFfhAuvMtQi0oo1W/GJ3vuSa0OBcGDgaYrV1eAm4Bn1GX4fJmihfTXAy4QHBwQ9u6+XzS3/66xvK5IGi+avgO93bCsutkmfPkmIKAiSVE8+bUlZeRa9poAj9alccHiTzIvqptFsgE0SEOTK9CR9Ivg0H69QI3CzxjSTzV7+X62St/piZEk/XNT08Dm8empyI1h1RFgP/acJIssGSfREgRw1pxQxTShSHmsv05/j/OnQ7pRq4xrFwq6V1W2JnafCxPVVkmqY6vVAwDIvB/8FrwXy/07gvq7mci4PIYDj6zyGpOOBcE6WFjtWgJ+zc3ab5DDAe08/Y5bBwz7+JGglBPt9QCCWtBYRBxbQa4bPx557EDfBNvRQTYF1/m/E3vB6Yoi7+Gh33cW5KEAILVQNXlJCvj4qOaB+MJTjDSgpTw9N4whW7sAxy2+Hjlp5yfIHCfvW4nZHPUPw+08/bm67uVKcyJACGjy9kJRNdWTciwL/gQVOiMAB9GCVsLXSi9H02Z11p/boZzM7aqgi0odBZ2ald3UbfRJ9flL6aCPk1pojCDDhCVUGO2ZfQ7fepThH5Rmue+1KeHXLCciHZJOmg/P3u9ArqFmF/YvpYQ9r7au0KzrYIBWZetsdSYrwWekvm7xWd5rDLrOtLkPdZ9TSRN96v8G+oIjxah4V4C6hDiC6fdzm8pG7jFle4nEAJnO5fGOj6imRYR7epU9JbxXflhxzSGSjriyAjqWdXoE/Dx4yTAEe4fdtX7za7hl6yU8iVoW29jK/X1cwwJJ3oeLQRdLnvoJNJRExTctTC9JA4drInutWTQOITB6uCZHCEc5RJP5pnAQ3g4cFvKJWoV8g5A39N1ZghlTQIvsFJWfGUfEqDJ14zj6rM141ihaMVbH+ed3dqM0yH4qKm1zjJUpJJjNORggvXkq832cEZMWLPckvLowuB4YefuvC34v3fIE8hu8sF26YE3NV2cG1KLPwK1tp8O7YNWnYTy6SebkisTnHsyfF7MTvbvewr0XxvW6nuJCNbiyA/EPytRZPZu8I1PHVQkVvVk7CURb/4NeN843SLuS/S2hszofPGXnmUv1yyWwI3CXJ5NOpUZktKqh1E8s0S4w0TWfjKNmGwltSm8HCZM9IKlkIyjdVEQ+SolL6umJgaHxAanjHFXMrtJkS0B/xjffAoXJrBLFK9WrBd977D4hDn+psVMPSlcaP3aG+EtsmnRgWPltYwI4f6AQcvgmwxvkYr+vz16zufeD5ZYULsIbLin0gN+o8w3sEUBx+YL+Ea6KU3SmNELTMu1A6IdbKU0HxxWuAASBy14GJgUSe0WYT02NhuW1FfVAJqggxEtN/F4yrBO3IIkLKz5liSWjBePySs3cOSr3S5P6VLXN6TyS/4yB4TETx/p/Gv6WIinnwfXkTuIo3zPJ2mZxYfpmr4C/IiTPD8GEMFqitfiwfW0oaOfSDRBwOiJGH059ShipHVBHaJS0AVzsXRDaPqacfUHwqs5oe1jjaqbYZJD5KfZsFXfvMB1LlymFbVN55ZKpsYRXflW6r+swB6FcuryVvMM1dW1W+LSSOpzJjUNsO9Ikj5NMYT9W1NaGWaDSWFMaY4wqZrtgmeL/4jJDakQZgcmZDCRKigNeR0WdK/5jNadL4gfZTTTUJpYVIP6C3lIyxj+Ypdq2XDsxKGMilbvhzHZ8fD8Mr+Ur6FYntt9tT8CxI0oJB1optIC7oQkJF7OETdF0l5sb0i45XblDU5qkfpc8ok2wwHXp0lQg+t7qzg9PqP32YSSApM/ueyCOHlOTRkeQipCHJIbWVJbCiKbStq30YdCUIIUUjdeubDXPEGjVWAvJHYZlBHE53FeAWhrJU8qw+qmJJMe+8t9jNsKkRoxuuZh34vjtQCC7ADhAHBIQlqK8DtR+iS/Z0P0hGWTmbzKiNQj3f2Mkv31ch2IwLkhVh1NoS8MBYe8EdVycP3exCn4V5njGYuMeLHr+xOI5ICAhkTM9mLDm7d1TeRo/sadJljv8Jdnia3rLbBaYHGX6YhZJ+gGTakCv6VzLgSP/lUw05hh0GEIc5bqCTkBHBqdyPk+qj2ne4uW6dHEnqb+8a3AjoAVksLYlVSLldlr2fU0YsP5YPnq224sgjvcw2/CF+d5LHA4QtB3UjYcvFxCGzMNvMMEU4vGMTZ5B9kNmGdwsjy2UlCw0e01t5eaNYLHQh+BroYptDEMYyQn+WT7z9/6GZCuf5vSEKPdm6vgaVdz5dZUpXvrauERLwUYGytm7cjn4jiKT7nJSw7iEiXQ/rfaDAEe0PnvFka4gfRIDR4m8YSTE9CsvHbXxXuTrCEMWI+ehtiUBgoVCwaxWqCs9kx5w9qrnhkpVlpRnSddrFGk+vbZjGAcX7dfphKJEGAqHr1fgqvfs16pEdUX666pqodQer+8m/j0NJIJjTqfn/63t0QAcs0ftgiZnXNHzIPKjiF9xXOg2bPaslUXYLM2qjQLV4GSbwnHYYLxUahEQSQkvARyfCFHXcsvVZJ8unC6HIZCfxmYWSel7U4kmr4QWVOXpYSQX+DBcFsyGcG3ZhZb6cEe2fo6Wvs0528R4abpGlDHbOw6evrS5Lf9Z+PNnSSNeAWmeHYPuOjVtKdEutajHdP7JOayojL0SR9WU+uktsNVCdcr2nWaLgcAx68OrQKF4K5qREA3ddgmlNngWbBzoqJoILr20cBMKb2Oco/aVJRLPyKv4oyWPR96gIi+2gca202c5EqWBQ2DX8tSxbhb+vQMlWztj4LCcQaCtUiEtxjFCeuHFSVd4j0vctboT4ouh/Fn+fOECYGzgCu7D3cCE+BtxJHJHtWDv9CC4m6ZE8sU9UBjyx9dEO2schSk4JEw8bZ6+czw5F1mYTOTObTK8Uwds+cNXR0gX3ZcEHjSieskzhy3PKXQveb7RaxV2kZzBL9dm4gj0f+aDqpCgonRZ3Uzh5lOzDpHotCGJmuPPsDrHOEUNlyhfltff8SAlntW0T3U/u96ll/R7KEb17hcd5yH01zYTp9bVuSgxV0hAYafy7jaat2b1S3cO1RxJevD0+fw94gcbE7f4m/6LtiUL+FA4ErO0a6XMci8MTiy91aDwqq45IuRwq0GwdI1oaC9U2Vi5Lev5XS/7J6Gf5cErjwnuj8VW7qvhT4GMEVEG4klq4drjjufNrqU280Z+Sn3RK6XAtxTPWwgLP5fJ9HSn121e/j72ld2kps2WA3zzCUbQhtlskw271gU3SxNkEiGCjQCmirj/0iH82XZoUv26HdZ1k7t/LBWMLmBuvCOfk6qltJrcVLtgRSqUIkKnioy6gvtWi8kvA2B3ZrSc+dfmIvNcBGXcQOc5BEudznikBpb4HjwVK37ihf45XxitikZVMrvrH0DTTW9tC9f5U2ijb7MlwGiZg78Q53QhvCXFZ3jC14qWTVs3UQjpqftz4c210pJkoUTX78yf94k8iELSxTnFCYSMTXRXsCnXNrd60SjjYCGiaVUrISXair1TlFnlaozHVLSS/al6Q4+3KsfMyL6KP4Ba054cFvctbLbwU3arpJNwoYR2uJbBIoHwYJvGoKk1cHHQXoUfLX1/oyqOnALnCgVNJUUUxHGjlolb7JUjYSV7K8nuPV/wiMKFeE6cVWFCuL6CN3akynT4C8IeQ2PgSaekYwYQj2aLqZGeMUIRhQLG/ure5bkLp4dRMMKegh3ZUBgtCsdBsq7UWFfB1O3XDy/PymDJ21MyCv21bYTqHCGIUDDY5OaY+xPYWQT46bzYedrVNEXZ0Z+yF5xu3m1tIquQ60t+UErV2j80S5hHvzIr4JSRtn+dsrlyakfRuCo7AIbDXWrhGdlCrxjm93FSaG/6duExQCPAKZcCRnwsl3wZNwuklithnDtL1j7G+ATfRQRKJ2JhVcNfiN+0UHKboVEcID6LArJeVZ6VvxKxoHQTT98l3x4tU8l34BqtL1RBtgZ5WpxKQPdzUvV7yuVmQNyR7FSEzliW3WOPDrxb32U7A5liXMeUkGcU+FzwIAH3TtyJqUqbl77o5UG303YLsEl56ja4fCQqIQfcEJhoUrn9bn7tRdWXIXqHiPVz0r0nNytm7DySqO10CE+321gTc+wgAAjUz7M0QmHFwKqsbS4cLf7kLHzDCkl7dkmAOMbQMvwJU6UQ3GzOhEy/VsHNfdqrB1KeqAvNWRH3hqytFuUhv83QD9gMrz74UODSHGqOS8jQiTDDAjtSpgn0Zsjqd66v58Xj/yPVL77A9p/2XYrVxwjSYLAx0PiVGkXnrlSVHaN7GVXzp0FfczqBLsU3XnCQI2INR9/Xg+Jdb+JyAZz/9RNw1zEvoD1YZ3JqjzawdXyoDSfM0kQp5sjo0af0hmAq1oLHLBV5xXWpFNgF0mSsMMsvzvMMXGRWrG+kr22+WJsd53JGbnPQerYvyZnlefuX88ocUfVk8o3rWSlTWZnIGWsytyobu5rDjLhpKAQqLyrSujfzSorZYeB5ErLdoSLa4Ydw8+zW0qBOmo0zr4OkEtUO2x5OIL+cDAcaZo+N1ROC22Fwr5NcSIppOLlCztyixKi1Kv/F45jN5AqHGM2zbeFTiOuyAbmmUHHD4kF0XM2AhIYagXyCOm8VBEpA/IXB2MgPAWLqWIjyCWasbqdqe/CQxSGcp5Sx1UiRR1R0MVOcTD/GPjNz1H1HfX23Np9nTNBf/RYzPHD2VbaDgcC762NYkR0Po+GxttnPvSHFoQ2IrHWV0xYXIZAsyiCS2q8WdBl8/5yIZm/lMaJxCF/w7LnHl2yEfJWC4ZfRP8HHwgNuW4XQXM/Okh+ju/G/eFNmHgHBIpLaNMsMHkWFBErPAA3dhZpEfiuWIpovX1gal3R82yXD00PmLOvqRSg8YxQWlUUqGt/xzPo3V1IqcM2yb14cPFyEBAUdsNwTrO7lXxxt3R7dR87BYDJ2uNZpeJqhG7QvNT6AczO/h52i/JlDLCpQyqzvuNjxoP+kOQ00Bxr2dKWE2DTyMkA9asl0mj4NKIOEgNHODt9KVGXGQSTIPr8soqF0vyqyi82VIAEgklZ+beAYOuqs9HkY5xXWrm+xG8ZF4CbsiahkE7xIhS1v0ooT9ODm2yjMgww/yjAk0/P7jk25UJROCtuxp3FoyQZjwGI7hV+RZzi9+L3jbc9dEq1VY3ImeMWi6DMlVrtmg4gU30fhI6wyIVNBHNeDPZb579lZ3VsU0mpk6qC9TGmBXRJbgJKBAI4VIGMjHAkvckYjBxbdXceQYpMisceclFdEnzp9jtw/az+okzWgDuo8WoSvMmZqs+2OFsacZBNFGVqxJbLYf6sEyzCKLmKJJcAqqGLf/JHFsQOSMAjXjxxRo64eDaeOiLypFe5q3/Mvv6v+hFolF6lAccKlSB50gyA+dWnn2InD3eAeoDkGDeEoG5iOQ24bU7eWAsjeTuDVL+P5ZnHrfn3IDUocW1tqYl9pqVjuC1NWS27s0Rejn2cRQM82GBjzRCrZ18lXzVtLZzZuDK/XWxZCasihkiMvl9YQ5drTv28P6j+DpwOl9Mt48uYmYJ8sSyVIe7fsBupa7oIrx9aHn/Rhr0ZjhzESQQE7+9ovENjpR17FX4cEXnapa/lkGaYTACf4YsK8rlZqhLN3UI1VlxuJqPaTpkXwWO1kwM5h1jWvP38+OQuGwhufJ9bA6kSVEefXoDMyKjERWe8T3xdZJfO4o9WnHFokvNWqzM/97Mw13KhTQEIBlr264MUIDnRnaC9cpJyFzvwoLPga/Q7eOKKI/79hxiLnIUcAGecXvVNe7N0HEYk5ufh3jqjIt0wBZhPZoHKLHh1mfcjBBje39pAvfIkIlPuG3AG+vnZTqGuhyNmecuoPOa7fVaNLU8EfLRnMvQxEJ8Q2dKFNj/1QcO5FjE8zK2l4hvNc0/SE3BCdaezjqDTbvvrC3+L+du8DxAirllwQM0XdcSAtdxUChRFwmsft75V/AyKF/Y2cZTQHE15r74a8v6L5HW4+xQMgTnQ7wUN1DjdB3XjLhgFdrGV2bR/WppYfuRcT9Rx1XL1XFux2rBS7PyUDjg0zaVs6B+A0bFDjGiK1is9b4XMWcbnB53UGddSl7RHaj3+Nu7kICuvUhFzSmVUEP92PY2d7qzpW3kyiO9HRVLZhvA7+eLvpF1/1mCtG2ixxKmFLrjiIlRUXFag/3sI1N0rCtkxQ6UlNtUGZ7M0eMjpPMDyvCBKiU4PtDd8azo3j1/k38apGrkXOxgOFP7rdwj0r/xSppaEkN/bihMcHeVzRzb1MmsJhkDAeC+z7znOPKgYaHXxNrK/VXsbPvLzVk+kmWGm0g5Trp/sBXRbdPiO72vxz5u1ZIUNOP2369r2wqb38esLxU1lRYksve7W+fxoysmBa4LT4vrYYdxKg8sBOusrwWdh+gbELfQzUmy5EMFphQ4njlGQr6LJNGERS6GwvJQY0eN2UJaGZ49K85O5UhtgopUwqiQQ0Q5ObM2zblezdF2RismhFy+Jyw1wnMOZt+rS+YvznpnKudGHRnWTX+tNK1CCk9kg/ZTXTWS7HDB+lantjJzYEiODoYhJoW8MUsZw1WVsgQjZZNWsk+AH0XlRGjxuX2mvGCFUpZ1fbbCSrz0VF1kNCCNXV35TguNfR2G023IBVE/e8fSdNHlM6k4zJyylrFi94EqLfkJlB1l6OF9hASXCAGLTJlJ+6jW94neiT/j9WXz+rUALL43W6QiFwqecFVpH6vHV4xcjHINn/CYKrlxwNIP39MaHbzeFclKmLlrATbLfC0kPgF/vn4v1Q6EdFOnhvVTbKa4kj0ofmqrIcTzZL16rnJ1oPuc+mpp8llU4uVTzziitbdg63wvBCJp1cYP2yKVpoPxfJUzXw1mLaZFwd3uWn34bQdZeLBhklMtJ3ZDUkKkuvXz6CwkjtRxfhas6HjrKIbZVPqUSK4hBkjt7AqswdOKgkPJK0UK2mJWnLTTSkoB3vtei1T8jiw8uFS1Kfr985Lw9zJE9jos/VlNQOo30qZxmUfNW9uC9O1AtAgfPx564PduoY+ZTdjbzCDXAnNHYK8fnAK1tcWTCizxiTbSSgjUtVrzrXIOZXJgYKdsbmRmjTc0v6UkZ11uolZ4T1311VwD3W2jtF3EUAIM/6mCitLEB9ABjV2mYxrd3RPamK9Fk7RRhJBEIg0V0gc02UzHOQq9NhQUHoqLLjrI1CoG3c651r0febFyq+VXp1wHopgfcJg310iw5jgQHI8bdNS58ASCYSCy/NoIKdPf/fzl8m8H9r3fa5nnMAF7N1DIgdYiTP2rUqyoywybLD5wlgP7V1RtM4SLv6DTklSjoAodoBjSr/CT0eX4crV2JbkXgJkxLHJL1PWq4rmU3BL+jbyHxJIdnf8mCf6AXzB5Cnz+iXFu6RswSy5LpsU6U4Z2VU00DZsk5YfzO4eok+EVwpA22CIHSVP4fj8qlY0ZJpwd+XnSff4YaEA7AJnAwjPzcICxul5N2rS0evKlWw8fvM3QDfOi+7A0fgERHfx4kzLUi8tuvGbaLBUBuPbizaE/RWDvaPHweNCgPUksTlN+0ijKPaoaqIKntvd52doqZoQuCz9gaW+5vAU8Hshdz/vE74zPktNiBsD66IQGcWylhRe4lVeWNOgVWBddWQZJYEPj0TOOcaa189VShoj9Q1NTKtwh/PjOy4xIDkE
signature:
  by: umpire
  key: eP27nhOuvpsPOL6TXZpZmmiD6Wdu2SiTwi8RnYz3fwg=
  value: 6029YOpyzE0n1zmKlHmNAc2gctYInlP8I1tqgOsX5qfMmVcTM0L/or+mc3/dI3s4DhfVyQQop9FYI30gwtTEAQ==
