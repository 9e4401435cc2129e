//! The parts of speech that orders and standing orders share: cards, players and conditions.

use super::{Condition, Foe, Test, Who};
use crate::games::iliad::{Card, Phalanx, Player, Prize, Setup};
use crate::orders::{Lookup, Names, Parsed, Problem, Words, at_most, closest};
use crate::page::listed;

/// How many parts one line may join.
pub const MOST_PARTS: usize = 12;

/// A cursor on a sentence.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub setup: &'a Setup,
    pub words: Words<'a>,
    /// A well-formed sentence of the kind being read, to show beside a mistake.
    pub example: &'static str,
}

/// Every spelling of each kind of card. Any hoplite stands for all four.
const KINDS: &[(&str, Card)] = &[
    ("hoplite", Card::Hoplite(1)),
    ("infantry", Card::Hoplite(1)),
    ("archer", Card::Archer),
    ("chariot", Card::Chariot),
    ("elephant", Card::Elephant),
    ("ballista", Card::Ballista),
    ("catapult", Card::Catapult),
    ("harrow", Card::Harrow),
    ("wall", Card::Harrow),
    ("horse", Card::Horse),
];

/// Words that are never taken as a name or a part of one, unless the whole name is typed.
const KEYWORDS: &[&str] = &[
    ",",
    "and",
    "army",
    "best",
    "has",
    "have",
    "hero",
    "lone",
    "mounted",
    "or",
    "passes",
    "phalanx",
    "rider",
    "strongest",
    "trojan",
    "with",
];

const FOES: &[(&str, Foe)] = &[
    ("leader", Foe::Leader),
    ("leaders", Foe::Leader),
    ("anyone", Foe::Anyone),
    ("anyones", Foe::Anyone),
    ("anybody", Foe::Anyone),
    ("anybodys", Foe::Anyone),
    ("someone", Foe::Anyone),
    ("opponent", Foe::Anyone),
    ("opponents", Foe::Anyone),
    ("enemy", Foe::Anyone),
    ("enemys", Foe::Anyone),
];

impl Parser<'_> {
    pub fn expected(self, wanted: &str) -> Problem {
        self.words.expected(wanted, self.example)
    }

    pub fn articles(&mut self) {
        while self.words.take_any(&["a", "an", "the", "my", "another", "any"]) {}
    }

    /// Takes a kind of card, by its name, its plural, or its first three letters or more.
    pub fn kind(&mut self) -> Option<Card> {
        if self.words.take("trojan horse") {
            return Some(Card::Horse);
        }
        self.words.take_noun(KINDS)
    }

    /// `hoplite 4`, `a 4`, `h4`, `an archer`.
    pub fn card(&mut self) -> Parsed<Card> {
        self.articles();
        let short = self.words.take_with(|word| word.strip_prefix('h')?.parse().ok());
        let value = match short.or_else(|| self.words.number()) {
            Some(value) => {
                let mut ahead = *self;
                match ahead.kind() {
                    Some(Card::Hoplite(_)) => *self = ahead,
                    Some(card) => return Err(self.expected(&format!("no number before {card}"))),
                    None => {}
                }
                value
            }
            None => match self.kind().ok_or_else(|| self.unknown_card())? {
                Card::Hoplite(_) => {
                    self.words.number().ok_or_else(|| self.expected("the hoplite's value"))?
                }
                card => return Ok(card),
            },
        };
        hoplite(value).map(Card::Hoplite)
    }

    pub fn unknown_card(self) -> Problem {
        let Problem { cause, remedy } = self.expected("a card");
        let near = self.words.peek().and_then(|word| closest(word, KINDS.iter().copied()));
        Problem::new(cause, near.map_or(remedy, |card| format!("Did you mean {}?", card.kind())))
    }

    /// Reads one or more of something, with commas, `and` or `then` between.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![read(self)?];
        loop {
            while self.words.take_any(&[",", "and", "then"]) {}
            if matches!(self.words.peek(), None | Some("first")) {
                return Ok(items);
            }
            items.push(read(self)?);
        }
    }

    /// `4-3-2`, if values come next.
    pub fn phalanx(&mut self) -> Parsed<Option<Phalanx>> {
        let values = std::iter::from_fn(|| self.words.number()).map(hoplite);
        let values: Vec<u8> = values.collect::<Parsed<_>>()?;
        if !values.is_sorted_by(|front, back| front > back) {
            let cause = "A phalanx is named by its hoplites from the front, in falling order.";
            return Err(Problem::new(cause, "Write it like this: phalanx 4-3-2"));
        }
        Ok((!values.is_empty()).then_some(Phalanx(values)))
    }

    pub fn prize(&mut self) -> Parsed<Prize> {
        self.articles();
        type Kind = fn(u8) -> Prize;
        let kinds: [(_, Kind); 3] =
            [("city", Prize::City), ("trireme", Prize::Trireme), ("ship", Prize::Trireme)];
        if self.words.take("helen") {
            return Ok(Prize::Helen);
        }
        let kind = self.words.take_from(&kinds).ok_or_else(|| self.expected("a victory card"))?;
        let prize = self.words.number().map(kind).filter(|prize| Prize::ALL.contains(prize));
        prize.ok_or_else(|| {
            Problem::new("A city or trireme is worth 1, 2 or 3.", "Give its value: city 2")
        })
    }

    /// Takes a player, with or without `'s`, if one comes next. Seats and fixed words come before
    /// names, so that a canonical sentence reads the same whatever the players are called.
    pub fn foe(&mut self) -> Parsed<Option<Foe>> {
        let mut plain = *self;
        plain.articles();
        if let Some(foe) = plain.words.take_from(FOES) {
            *self = plain;
            return Ok(Some(foe));
        }
        let is_seat = |word: &str| word.strip_prefix('p')?.trim_end_matches('s').parse().ok();
        if let Some(number) = plain.words.take_with::<usize>(is_seat) {
            *self = plain;
            let player = self.setup.players().find(|player| player.0 + 1 == number);
            let player = player.ok_or_else(|| self.nobody(&format!("p{number}")))?;
            return Ok(Some(Foe::Player(player)));
        }
        Ok(self.named(plain)?.map(Foe::Player))
    }

    /// Takes a player's name. `plain` is this cursor past any article.
    fn named(&mut self, plain: Self) -> Parsed<Option<Player>> {
        let given = self.setup.players().filter_map(|it| Some((self.setup.given_name(it)?, it)));
        let spellings: Vec<(String, Player)> =
            given.flat_map(|(name, it)| [(name.into(), it), (format!("{name}s"), it)]).collect();
        let names = Names::new(spellings.iter().map(|(name, player)| (name.as_str(), *player)));
        let mut length = names.longest_exact(self.words.rest());
        if length == 0 {
            *self = plain;
            let mut ahead = plain;
            while ahead.words.peek().is_some_and(|word| !KEYWORDS.contains(&word))
                && ahead.words.number().is_none()
                && ahead.kind().is_none()
            {
                ahead.words.skip(1);
                length += 1;
            }
        }
        let mut typed = self.words.rest()[..length].to_vec();
        let (quoted, mut found) = (Words::new(&typed).quoted(), names.find(&typed, |_| true));
        let Some(last) = typed.last_mut() else { return Ok(None) };
        if matches!(found, Lookup::Unknown(_)) && last.pop() == Some('s') && !last.is_empty() {
            found = names.find(&typed, |_| true);
        }
        self.words.skip(length);
        match found {
            Lookup::Found(player) => Ok(Some(player)),
            Lookup::Ambiguous(players) => Err(Problem::new(
                format!("\"{quoted}\" could be more than one player."),
                format!("Write {}.", listed(players, "or")),
            )),
            Lookup::Unknown(_) => Err(self.nobody(&quoted)),
        }
    }

    fn nobody(self, typed: &str) -> Problem {
        let known = self.setup.players().map(|player| match self.setup.given_name(player) {
            Some(name) => format!("{player} ({name})"),
            None => player.to_string(),
        });
        let remedy = format!("Name the leader, anyone, {}.", listed(known, "or"));
        Problem::new(format!("No player or card is called \"{typed}\"."), remedy)
    }

    /// Takes a condition that opens with `unless` or one of `openings`.
    pub fn condition(&mut self, openings: &[&str]) -> Parsed<Option<Condition>> {
        let negated = self.words.take("unless");
        if !negated && !self.words.take_any(openings) {
            return Ok(None);
        }
        Ok(Some(Condition { negated, tests: self.tests()? }))
    }

    pub fn tests(&mut self) -> Parsed<Vec<Test>> {
        let mut tests = vec![self.test()?];
        while self.words.take("and") {
            tests.push(self.test()?);
        }
        at_most(MOST_PARTS, tests, "conditions")
    }

    fn test(&mut self) -> Parsed<Test> {
        let words = &mut self.words;
        if words.take_any(&["i am attacked", "im attacked", "i was attacked", "attacked"]) {
            Ok(Test::Attacked)
        } else if words.take_any(&["i lead", "i am ahead", "im ahead", "i am leading"]) {
            self.margin().map(Test::Lead)
        } else if words.take_any(&["i trail", "i am behind", "im behind", "i fall behind"]) {
            self.margin().map(Test::Trail)
        } else if words.take_any(&["i am worth", "im worth", "my army is worth"]) {
            self.amount().map(Test::Worth)
        } else if words.take_any(&["i am down to", "im down to"]) {
            let count = self.amount()?;
            self.words.take_any(&["cards", "card"]);
            Ok(Test::DownTo(count))
        } else if words.take("i hold") {
            self.card().map(Test::Hold)
        } else if words.take_any(&["the siege ends", "the siege is over", "the end"]) {
            Ok(Test::SiegeEnds)
        } else {
            self.fact().ok_or_else(|| {
                let remedy = "Write one such as: I am attacked, I lead by 8, I trail, I hold an \
                              archer, everyone else has passed, p2 has a harrow.";
                Problem::new(self.expected("a condition").cause, remedy)
            })?
        }
    }

    /// What somebody has, or has done. `None` if the words are no such test.
    fn fact(&mut self) -> Option<Parsed<Test>> {
        let verbs = ["has", "have", "passes"];
        self.words.rest().iter().find(|word| verbs.contains(&word.as_str()))?;
        let mut ahead = *self;
        let who = ahead.words.take_from(&[
            ("i", Who::Me),
            ("nobody", Who::Nobody),
            ("no one", Who::Nobody),
            ("everyone else", Who::Everyone),
            ("everybody else", Who::Everyone),
            ("everyone", Who::Everyone),
            ("all", Who::Everyone),
        ]);
        let who = match who.map(Ok).or_else(|| Some(ahead.foe().transpose()?.map(Who::Some)))? {
            Ok(who) => who,
            Err(problem) => return Some(Err(problem)),
        };
        let has_passed = ahead.words.take_any(&["has passed", "have passed", "passes"]);
        (has_passed || ahead.words.take_any(&["has", "have"])).then(|| {
            *self = ahead;
            if has_passed { Ok(Test::Passed(who)) } else { Ok(Test::Has(who, self.card()?)) }
        })
    }

    fn margin(&mut self) -> Parsed<u8> {
        if self.words.take("by") { self.amount() } else { Ok(1) }
    }

    /// `8`, `at least 8`, `8 or more`.
    pub fn amount(&mut self) -> Parsed<u8> {
        self.words.take("at least");
        let amount = self.words.number().ok_or_else(|| self.expected("a number up to 255"))?;
        self.words.take("or more");
        Ok(amount)
    }
}

fn hoplite(value: u8) -> Parsed<u8> {
    let cause = || format!("There is no hoplite {value}.");
    let is_printed = Card::ALL.contains(&Card::Hoplite(value));
    is_printed.then_some(value).ok_or_else(|| Problem::new(cause(), "Hoplites are worth 1 to 4."))
}
