//! The parts of speech that orders and standing orders share: heroes, hexes, states, counters.

use crate::games::trojan_war::rules::Bearing;
use crate::games::trojan_war::{God, HeroId, Hex, Setup, Side, State};
use crate::orders::{Cursor, Lookup, Names, Parsed, Problem, Words, fold};
use crate::page::listed;

/// A cursor on a sentence, which knows whose sentence it is.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub setup: &'a Setup,
    pub side: Side,
    pub words: Words<'a>,
    /// A well-formed sentence of the kind being read, to show beside a mistake.
    pub example: &'static str,
}

/// Whose hero a name has to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Own,
    Enemy,
    Either,
}

/// Words that end a name, and so are never taken as the start of one.
const KEYWORDS: &[&str] = &[
    ",",
    "advance",
    "against",
    "always",
    "and",
    "are",
    "at",
    "attack",
    "attacks",
    "back",
    "by",
    "carrying",
    "counterattacks",
    "defends",
    "does",
    "dropping",
    "escorting",
    "first",
    "for",
    "forward",
    "from",
    "holds",
    "home",
    "if",
    "in",
    "is",
    "isnt",
    "move",
    "moves",
    "never",
    "next",
    "on",
    "once",
    "or",
    "retreats",
    "shoots",
    "then",
    "three",
    "to",
    "toward",
    "towards",
    "twice",
    "two",
    "unless",
    "until",
    "via",
    "vs",
    "when",
    "with",
    "without",
    "would",
];

const STATES: &[(&str, State)] = &[
    ("normal", State::Normal),
    ("unhurt", State::Normal),
    ("stunned", State::Stunned),
    ("hurt", State::Stunned),
    ("panicked", State::Panicked),
    ("wounded", State::Wounded),
    ("killed", State::Killed),
    ("slain", State::Killed),
    ("dead", State::Killed),
];

const GODS: &[(&str, God)] = &[
    ("a god fights", God::Fights),
    ("god fights", God::Fights),
    ("strength and courage", God::Strength),
    ("strength", God::Strength),
    ("render an enemy helpless", God::Helpless),
    ("render enemy helpless", God::Helpless),
    ("render helpless", God::Helpless),
    ("helpless", God::Helpless),
    ("deflect weapon", God::Deflect),
    ("deflect", God::Deflect),
    ("stop weapon", God::StopWeapon),
    ("mist", God::Mist),
    ("rescue a slain hero", God::RescueSlain),
    ("rescue slain hero", God::RescueSlain),
    ("rescue slain", God::RescueSlain),
    ("rescue a hero", God::Rescue),
    ("rescue hero", God::Rescue),
    ("rescue", God::Rescue),
    ("heal", God::Heal),
];

/// The heroes that a question names, such as `Menelaus attacks Pirus`. Keywords are passed over.
pub fn find_heroes(setup: &Setup, question: &str) -> Parsed<Vec<HeroId>> {
    let words = fold(question);
    let mut parser =
        Parser { setup, side: Side::Greeks, words: Words::new(&words), example: "Menelaus Pirus" };
    let mut heroes = Vec::new();
    while let Some(word) = parser.words.peek() {
        if KEYWORDS.contains(&word) {
            parser.words.skip(1);
        } else {
            heroes.push(parser.hero(Whose::Either)?);
        }
    }
    Ok(heroes)
}

impl Cursor for Parser<'_> {}

impl Parser<'_> {
    pub fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        Err(self.words.expected(wanted, self.example))
    }

    /// Takes one of `phrases`, and complains of the lack of the first if none comes.
    pub fn require(&mut self, phrases: &[&str]) -> Parsed<()> {
        if self.words.take_any(phrases) {
            Ok(())
        } else {
            self.expected(&format!("\"{}\"", phrases[0]))
        }
    }

    pub fn hero(&mut self, whose: Whose) -> Parsed<HeroId> {
        let (roster, rest) = (&self.setup.roster, self.words.rest());
        let wanted = match whose {
            Whose::Own => Some(self.side),
            Whose::Enemy => Some(self.side.enemy()),
            Whose::Either => None,
        };
        let fits = |hero| wanted.is_none_or(|side| roster.side(hero) == side);
        let is_name =
            |word: &&String| !KEYWORDS.contains(&word.as_str()) && !word.contains(char::is_numeric);
        let longest =
            rest.iter().take(6).take_while(is_name).count().max(roster.names.longest_exact(rest));
        if longest == 0 {
            return self.expected("a hero's name");
        }
        let mut suggestion = None;
        for length in (1..=longest).rev() {
            let typed = Words::new(&rest[..length]).quoted();
            match roster.names.find(&rest[..length], fits) {
                Lookup::Found(hero) if !fits(hero) => return Err(self.wrong_side(hero)),
                Lookup::Found(hero) => {
                    self.words.skip(length);
                    return Ok(hero);
                }
                Lookup::Ambiguous(heroes) => {
                    let names = listed(heroes.iter().map(|&hero| self.setup.name(hero)), "or");
                    return Err(Problem::new(
                        format!("\"{typed}\" could be {names}."),
                        "Write more of the name.",
                    ));
                }
                Lookup::Unknown(near) => suggestion = near.map(|near| (typed, near)),
            }
            if suggestion.is_some() {
                break;
            }
        }
        Err(match suggestion {
            Some((typed, near)) => Problem::new(
                format!("No hero is called \"{typed}\"."),
                format!("Did you mean {}?", self.setup.name(near)),
            ),
            None => Problem::new(
                format!("No hero is called \"{}\".", Words::new(&rest[..longest]).quoted()),
                "Use a name from the lists in your report; its first few letters will do.",
            ),
        })
    }

    fn wrong_side(&self, hero: HeroId) -> Problem {
        let (name, side) = (self.setup.name(hero), self.setup.roster.side(hero));
        Problem::new(
            format!(
                "{name} fights for the {side}, and this place in the sentence needs a {}.",
                side.enemy().adjective()
            ),
            format!("Check who does what to whom: {}", self.example),
        )
    }

    /// `Ajax`, or `Ajax, Teucer and Menelaus`, without repeats.
    pub fn heroes(&mut self) -> Parsed<Vec<HeroId>> {
        let mut heroes = vec![self.hero(Whose::Own)?];
        while self.attempt(Self::list_goes_on).is_some() {
            let hero = self.hero(Whose::Own)?;
            if !heroes.contains(&hero) {
                heroes.push(hero);
            }
        }
        Ok(heroes)
    }

    fn list_goes_on(&mut self) -> Option<()> {
        let joined = self.words.take_any(&[", and", ", or", ",", "and", "or"]);
        self.words.peek().filter(|word| joined && !KEYWORDS.contains(word)).map(drop)
    }

    /// `K14`, or `K 14` as it comes of `K-14`.
    fn maybe_hex(&mut self) -> Option<Hex> {
        self.words.take_with(|word| word.parse().ok()).or_else(|| {
            let [row, number, ..] = self.words.rest() else { return None };
            let hex = format!("{row}{number}")
                .parse()
                .ok()
                .filter(|_| number.starts_with(char::is_numeric));
            hex.inspect(|_| self.words.skip(2))
        })
    }

    pub fn hex(&mut self) -> Parsed<Hex> {
        self.words.take("hex");
        let Some(hex) = self.maybe_hex() else { return self.expected("a hex, such as K14,") };
        let map = &self.setup.map;
        if map.contains(hex) {
            return Ok(hex);
        }
        let last = Hex::new(map.rows - 1, map.width);
        Err(Problem::new(format!("{hex} is off the map."), format!("Hexes run from A1 to {last}.")))
    }

    /// `K11`, or `K11, L11 and L12`.
    pub fn hexes(&mut self) -> Parsed<Vec<Hex>> {
        let another = |parser: &mut Self| {
            parser.words.take_any(&[",", "and", "then"]);
            parser.is_at_hex().then_some(())
        };
        let mut hexes = vec![self.hex()?];
        while self.attempt(another).is_some() {
            hexes.push(self.hex()?);
        }
        Ok(hexes)
    }

    pub fn is_at_hex(mut self) -> bool {
        self.maybe_hex().is_some()
    }

    /// What follows `toward`.
    pub fn bearing(&mut self) -> Parsed<Bearing> {
        let home = if self.side == Side::Greeks { "the ships" } else { "troy" };
        if self.words.take_any(&["the nearest enemy", "the enemy", "enemy"]) {
            Ok(Bearing::Enemy)
        } else if self.words.take_any(&["home", home]) {
            Ok(Bearing::Home)
        } else if self.words.take_any(&["troy", "the ships"]) {
            Ok(Bearing::Row(self.setup.map.last_row(self.side.enemy())))
        } else if self.words.take("row") {
            let row = self.words.take_with(|word| {
                word.parse().ok().filter(|row| *row <= self.setup.map.last_row(Side::Trojans))
            });
            row.map_or_else(
                || self.expected("the letter of a row on the map"),
                |row| Ok(Bearing::Row(row)),
            )
        } else if self.is_at_hex() {
            self.hex().map(Bearing::Hex)
        } else {
            self.hero(Whose::Either).map(Bearing::Hero)
        }
    }

    pub fn maybe_state(&mut self) -> Option<State> {
        self.words.take_from(STATES).inspect(|_| {
            self.words.take("or worse");
        })
    }

    /// Any state but Normal.
    pub fn harm(&mut self) -> Parsed<State> {
        let harm =
            self.attempt(|parser| parser.maybe_state().filter(|&state| state != State::Normal));
        harm.map_or_else(|| self.expected("stunned, panicked, wounded or killed"), Ok)
    }

    /// `Mist on`, up to the hero's name.
    pub fn counter(&mut self) -> Parsed<God> {
        let Some(god) = self.words.take_from(GODS) else {
            let cause = self.words.expected("a god counter", self.example).cause;
            return Err(Problem::new(
                cause,
                format!("The counters are {}.", listed(God::ALL, "and")),
            ));
        };
        self.words.take("counter");
        self.require(&["on", "for"]).map(|()| god)
    }

    /// A special rule's name, or the start of it, as the rule's index.
    pub fn power(&mut self) -> Parsed<usize> {
        let rules = self.setup.special.iter().enumerate();
        let powers: Vec<_> = rules
            .filter(|(_, rule)| rule.invoked_by(&self.setup.roster) == Some(self.side))
            .collect();
        let names = Names::new(powers.iter().map(|&(index, rule)| (rule.name.as_str(), index)));
        let rest = self.words.rest();
        let typed =
            rest.iter().take_while(|word| !matches!(word.as_str(), "against" | "if" | ",")).count();
        let length = typed.max(names.longest_exact(rest));
        if let Lookup::Found(rule) = names.find(&rest[..length], |_| true) {
            self.words.skip(length);
            return Ok(rule);
        }
        let remedy = match listed(powers.iter().map(|(_, rule)| &rule.name), "or") {
            none if none.is_empty() => {
                "This scenario gives you none, so leave the line out.".into()
            }
            names => format!("You may invoke {names}."),
        };
        Err(Problem::new(
            format!("\"{}\" does not name one of your powers.", self.words.quoted()),
            remedy,
        ))
    }
}
