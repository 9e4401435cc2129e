//! The parts of speech that orders and standing orders share: places, blocks, gods and conditions.

use super::{Condition, Test};
use crate::games::hellenes::{AreaId, Arm, God, Kind, Pick, Setup, Sort};
use crate::orders::{Cursor, Lookup, Parsed, Problem, Words, closest, fold};
use crate::page::listed;

/// How many parts one line may join.
pub const MOST_PARTS: usize = 8;

/// A cursor on a sentence.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub setup: &'a Setup,
    pub words: Words<'a>,
    /// A well-formed sentence of the kind being read, to show beside a mistake.
    pub example: &'static str,
}

/// Words that end a name, unless the whole name is typed.
const KEYWORDS: &[&str] = &[
    ",",
    "against",
    "and",
    "as",
    "at",
    "by",
    "else",
    "for",
    "forced",
    "from",
    "has",
    "if",
    "in",
    "into",
    "is",
    "on",
    "or",
    "otherwise",
    "out",
    "then",
    "through",
    "to",
    "unless",
    "via",
    "with",
];

const ARMS: &[(&str, Arm)] = &[
    ("hoplite", Arm::Only(Kind::Hoplites)),
    ("infantry", Arm::Only(Kind::Infantry)),
    ("peltast", Arm::Only(Kind::Infantry)),
    ("archer", Arm::Only(Kind::Archers)),
    ("cavalry", Arm::Only(Kind::Cavalry)),
    ("horse", Arm::Only(Kind::Cavalry)),
    ("helot", Arm::Only(Kind::Helots)),
    ("fleet", Arm::Only(Kind::Fleet)),
    ("ship", Arm::Only(Kind::Fleet)),
    ("trireme", Arm::Only(Kind::Fleet)),
    ("navy", Arm::Only(Kind::Fleet)),
    ("troop", Arm::Troops),
    ("army", Arm::Troops),
    ("block", Arm::Any),
    ("unit", Arm::Any),
];

impl Cursor for Parser<'_> {}

impl<'a> Parser<'a> {
    pub fn expected(self, wanted: &str) -> Problem {
        self.words.expected(wanted, self.example)
    }

    pub fn articles(&mut self) {
        while self.words.take_any(&["the", "my", "our"]) {}
    }

    /// Whether the next word could begin a name.
    pub fn is_at_name(self) -> bool {
        self.words.peek().is_some_and(|word| !KEYWORDS.contains(&word))
    }

    /// Takes the words of a name. `exact` tells how many leading words are a whole one.
    pub fn name(&mut self, exact: impl Fn(&[String]) -> usize) -> &'a [String] {
        if exact(self.words.rest()) == 0 {
            self.articles();
        }
        let rest = self.words.rest();
        let loose = || rest.iter().take_while(|word| !KEYWORDS.contains(&word.as_str())).count();
        let length = Some(exact(rest)).filter(|&length| length > 0).unwrap_or_else(loose);
        self.words.skip(length);
        &rest[..length]
    }

    pub fn place(&mut self) -> Parsed<AreaId> {
        let map = &self.setup.map;
        let typed = self.name(|words| map.names().longest_exact(words));
        let quoted = || Words::new(typed).quoted();
        match map.names().find(typed, |_| true) {
            _ if typed.is_empty() => Err(self.expected("a place")),
            Lookup::Found(area) => Ok(area),
            Lookup::Ambiguous(areas) => Err(Problem::new(
                format!("\"{}\" could be more than one place.", quoted()),
                format!("Write {}.", listed(areas.into_iter().map(|it| map.name(it)), "or")),
            )),
            Lookup::Unknown(near) => Err(Problem::new(
                format!("No province or sea is called \"{}\".", quoted()),
                match near {
                    Some(area) => format!("Did you mean {}?", map.name(area)),
                    None => format!("Use a name from the map, like this: {}", self.example),
                },
            )),
        }
    }

    /// `in Athens`, if that comes next.
    pub fn location(&mut self) -> Parsed<Option<AreaId>> {
        self.words.take_any(&["in", "at"]).then(|| self.place()).transpose()
    }

    pub fn god(&mut self) -> Parsed<God> {
        let spellings = God::ALL.map(|god| (god.name().to_lowercase(), god));
        let fits = |word: &str| spellings.iter().find(|(name, _)| name == word).map(|it| it.1);
        self.words.take_with(fits).ok_or_else(|| {
            let remedy = match self.words.peek().and_then(|word| closest(word, spellings)) {
                Some(god) => format!("Did you mean {god}?"),
                None => format!("Name {}.", listed(God::ALL, "or")),
            };
            Problem::new(self.expected("an Olympian").cause, remedy)
        })
    }

    /// A kind of block, by its name, its plural, or its first three letters or more.
    pub fn arm(&mut self) -> Option<Arm> {
        if self.words.take_any(&["land blocks", "land block", "land units", "land unit"]) {
            return Some(Arm::Troops);
        }
        let arm = self.words.take_noun(ARMS)?;
        self.words.take_any(&["blocks", "block", "units", "unit"]);
        Some(arm)
    }

    /// `Spartan hoplites`, `Spartans`, `fleets`.
    pub fn sort(&mut self) -> Option<Sort> {
        let map = &self.setup.map;
        let people = |word: &str| map.people(word).or_else(|| map.people(word.strip_suffix('s')?));
        let is_place = map.names().longest_exact(self.words.rest()) > 1;
        let people = if is_place { None } else { self.words.take_with(people) };
        match (people, self.arm()) {
            (None, None) => None,
            (people, arm) => Some(Sort { people, arm: arm.unwrap_or_default() }),
        }
    }

    /// `2 weakest Spartan hoplites`, `a fleet`, `3`.
    pub fn pick(&mut self) -> Option<Pick> {
        self.attempt(|parser| {
            let is_all = parser.words.take_any(&["all of", "all", "every"]);
            parser.articles();
            let one = parser.words.take_any(&["a", "an"]).then_some(1);
            let count = one.or_else(|| parser.words.number());
            parser.words.take("of");
            parser.articles();
            let weakest = parser.words.take_any(&["weakest", "smallest", "weak", "small"]);
            let is_ranked = weakest || parser.words.take_any(&["strongest", "largest", "best"]);
            // "My weakest fleet" is one fleet.
            let count = count.or((is_ranked && !is_all).then_some(1));
            let sort = parser.sort().or(count.map(|_| Sort::default()))?;
            Some(Pick { count, weakest, sort })
        })
    }

    /// Takes a condition, if one comes next.
    pub fn condition(&mut self) -> Parsed<Option<Condition>> {
        let negated = self.words.take("unless");
        if !negated && !self.words.take_any(&["if", "only if"]) {
            return Ok(None);
        }
        Ok(Some(Condition { negated, test: self.test()? }))
    }

    /// `I go first` or `I go second`.
    pub fn precedence(&mut self) -> Option<Test> {
        self.attempt(|parser| {
            parser.words.take_any(&["i go", "i move", "i play", "i am", "im", "going"]);
            let places =
                [("first", Test::GoFirst), ("second", Test::GoSecond), ("last", Test::GoSecond)];
            parser.words.take_from(&places)
        })
    }

    fn test(&mut self) -> Parsed<Test> {
        if let Some(test) = self.precedence() {
            return Ok(test);
        }
        if self.words.take_any(&["i hold", "i still hold"]) {
            return self.place().map(Test::Hold);
        }
        self.articles();
        if self.words.take_any(&["enemy has", "they have"]) {
            return self.headcount();
        }
        let clear = self.attempt(|parser| {
            let area = parser.place().ok()?;
            let is_clear = ["is clear", "is still clear", "is empty", "is undefended"];
            parser.words.take_any(&is_clear).then_some(Test::AtMost(0, area))
        });
        clear.ok_or_else(|| {
            let remedy = "Write one such as: I go first, I hold Megara, Pylos is clear, the enemy \
                          has at most 3 blocks in Athens.";
            Problem::new(self.expected("a condition").cause, remedy)
        })
    }

    /// `at most 3 blocks in Athens`.
    fn headcount(&mut self) -> Parsed<Test> {
        type Bound = fn(u8, AreaId) -> Test;
        let bounds: [(&str, Bound); 5] = [
            ("at most", Test::AtMost),
            ("no more than", Test::AtMost),
            ("at least", Test::AtLeast),
            ("fewer than", |count, area| Test::AtMost(count.saturating_sub(1), area)),
            ("more than", |count, area| Test::AtLeast(count.saturating_add(1), area)),
        ];
        self.example =
            "if the enemy has at most 3 blocks in Athens, move all from Megara to Athens";
        let bound =
            self.words.take_from(&bounds).ok_or_else(|| self.expected("at most or at least"))?;
        let count = self.words.number().ok_or_else(|| self.expected("a number"))?;
        self.words.take_any(&["blocks", "block", "units", "unit"]);
        Ok(bound(count, self.location()?.ok_or_else(|| self.expected("\"in\" and a place"))?))
    }
}

/// The area that a question names.
pub fn read_place(setup: &Setup, name: &str) -> Parsed<AreaId> {
    let (words, example) = (fold(name), "Corinth");
    let mut parser = Parser { setup, words: Words::new(&words), example };
    let area = parser.place()?;
    match parser.words.peek() {
        None => Ok(area),
        Some(_) => Err(parser.expected("only one place")),
    }
}
