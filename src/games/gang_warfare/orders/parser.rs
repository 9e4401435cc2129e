//! The nouns of the grammar: stands and targets.

use super::verbs::{is_form_of, is_verb};
use super::{Sort, Target, Who};
use crate::games::gang_warfare::setup::Arms;
use crate::games::gang_warfare::{ClanId, Name, Setup, Side};
use crate::orders::{Cursor, Lookup, Names, Parsed, Problem, Words};
use crate::page::listed;

const SORTS: [(&str, Sort); 26] = [
    ("hero", Sort::Hero),
    ("heroes", Sort::Hero),
    ("leader", Sort::Hero),
    ("companion", Sort::Companion),
    ("companions", Sort::Companion),
    ("chariot", Sort::Chariot),
    ("chariots", Sort::Chariot),
    ("driver", Sort::Driver),
    ("charioteer", Sort::Driver),
    ("warband", Sort::Warband),
    ("warbands", Sort::Warband),
    ("skirmishers", Sort::Skirmishers),
    ("spearmen", Sort::Armed(Arms::Spearmen)),
    ("spears", Sort::Armed(Arms::Spearmen)),
    ("swordsmen", Sort::Armed(Arms::Swordsmen)),
    ("swords", Sort::Armed(Arms::Swordsmen)),
    ("javelinmen", Sort::Armed(Arms::Javelinmen)),
    ("javelin men", Sort::Armed(Arms::Javelinmen)),
    ("javelins", Sort::Armed(Arms::Javelinmen)),
    ("slingers", Sort::Armed(Arms::Slingers)),
    ("slings", Sort::Armed(Arms::Slingers)),
    ("archers", Sort::Armed(Arms::Archers)),
    ("archer", Sort::Armed(Arms::Archers)),
    ("bowmen", Sort::Armed(Arms::Archers)),
    ("stand", Sort::Anyone),
    ("one", Sort::Anyone),
];
const ORDINALS: [(&str, usize); 4] = [("first", 0), ("second", 1), ("third", 2), ("fourth", 3)];
const SIDES: [(&str, Side); 7] = [
    ("mycenaean", Side::Mycenaean),
    ("mycenaeans", Side::Mycenaean),
    ("greek", Side::Mycenaean),
    ("greeks", Side::Mycenaean),
    ("achaeans", Side::Mycenaean),
    ("trojan", Side::Trojan),
    ("trojans", Side::Trojan),
];
/// Words of the grammar that may stand where a name could.
const RESERVED: &str = "a an the my his him her them their own its i he she they it any anyone \
                        enemy foe nearest closest both if unless when whenever then and or else \
                        otherwise for until every each with using at on to from of is are has \
                        have not no once twice going always never stop join leave sit stay offer \
                        truce withdraw carry keep use deploy body armour armor load left right \
                        back forward straight home away wait all";

/// Whether a folded word belongs to the grammar, and so cannot begin a name.
pub fn is_reserved(word: &str) -> bool {
    RESERVED
        .split(' ')
        .chain(SORTS.map(|it| it.0))
        .chain(ORDINALS.map(|it| it.0))
        .any(|it| it == word)
        || is_verb(word)
        || is_numeral(word)
}

/// As in `Hector II`.
fn is_numeral(word: &str) -> bool {
    word != "i" && word.chars().all(|letter| "ivxlc".contains(letter))
}

/// A sentence being read as if it were meant for one of the player's clans.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub setup: &'a Setup,
    pub clan: ClanId,
    pub words: Words<'a>,
    /// Whom `he` means, and who acts if a deed names nobody.
    pub actor: Option<Who>,
    /// Whom `him` means.
    pub mark: Option<Target>,
}

impl Cursor for Parser<'_> {}

impl Parser<'_> {
    pub fn take(&mut self, phrases: &[&str]) -> bool {
        self.words.take_any(phrases)
    }

    pub fn sees(mut self, phrases: &[&str]) -> bool {
        self.take(phrases)
    }

    /// Takes a verb in any of its present forms, with the words that follow it in its phrase.
    pub fn verb(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let (stem, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
            let mut ahead = self.words;
            let is_there = ahead.take_with(|word| is_form_of(word, stem).then_some(())).is_some()
                && (rest.is_empty() || ahead.take(rest));
            if is_there {
                self.words = ahead;
            }
            is_there
        })
    }

    /// A number from 1 up, and its unit if that is written.
    pub fn count(&mut self, units: &[&str]) -> Option<u8> {
        let number = self.attempt(|it| it.words.number().filter(|&number| number > 0))?;
        self.take(units);
        Some(number)
    }

    /// A whole name, with or without `'s`, or else if `loosely` the start of one.
    fn name<T: Copy + PartialEq>(&mut self, names: &Names<T>, loosely: bool) -> Lookup<T> {
        let rest = self.words.rest();
        let mut owner = Vec::from_iter(rest.iter().take(2).cloned());
        let mut typed = &rest[..names.longest_exact(rest)];
        while typed.is_empty() && !owner.is_empty() {
            let last = owner.len() - 1;
            if owner[last].pop() == Some('s') && names.longest_exact(&owner) == owner.len() {
                typed = &owner;
                break;
            }
            owner.pop();
        }
        if typed.is_empty()
            && loosely
            && rest.first().is_some_and(|it| it.len() >= 3 && !is_reserved(it))
        {
            typed = &rest[..1];
        }
        let found =
            if typed.is_empty() { Lookup::Unknown(None) } else { names.find(typed, |_| true) };
        if matches!(found, Lookup::Found(_)) {
            self.words.skip(typed.len());
        }
        found
    }

    fn man(&mut self, loosely: bool) -> Option<Name> {
        let Lookup::Found(name) = self.name(&self.setup.men, loosely) else { return None };
        self.words.take_with(|word| is_numeral(word).then_some(()));
        Some(name)
    }

    /// Takes a clan's name, or else a man's.
    fn owner(&mut self) -> (Option<ClanId>, Option<Name>) {
        for loosely in [false, true] {
            if let Some(name) = self.man(loosely) {
                return (Some(name.clan), Some(name));
            }
            if let Lookup::Found(clan) = self.name(&self.setup.clan_names, loosely) {
                return (Some(clan), None);
            }
        }
        (None, None)
    }

    /// Takes the name of the clan that is being read for, or of its side.
    pub fn own_clan(&mut self) -> bool {
        let mine = |it: &mut Self| {
            it.take(&["the", "my"]);
            let by_name = it.attempt(|it| (it.owner() == (Some(it.clan), None)).then_some(()));
            by_name.or_else(|| (it.words.take_from(&SIDES)? == it.clan.side).then_some(()))
        };
        self.attempt(mine).is_some()
    }

    fn sort(&mut self) -> Option<(Sort, usize)> {
        self.attempt(|it| {
            let nth = it.words.take_from(&ORDINALS).unwrap_or(0);
            Some((it.words.take_from(&SORTS)?, nth))
        })
    }

    /// The one stand of a clan that a noun means, or all that fit it.
    fn member(self, clan: ClanId, (sort, nth): (Sort, usize)) -> Parsed<Target> {
        Ok(Target::One(match sort {
            Sort::Hero => Who::Hero(clan),
            Sort::Chariot => Who::Stand(clan.chariot()),
            Sort::Driver => Who::Driver(clan),
            Sort::Armed(arms) => {
                let mut bands =
                    clan.warbands().into_iter().filter(|&band| self.setup.arms(band) == Some(arms));
                Who::Stand(bands.nth(nth).ok_or_else(|| {
                    let roll = self.setup.roll(clan);
                    let warbands = listed(roll.warbands.iter().map(|arms| arms.name()), "and");
                    Problem::new(
                        format!("The {} have no such {}.", roll.name, arms.name()),
                        format!("They have {warbands}."),
                    )
                })?)
            }
            _ => return Ok(Target::Any(sort, Some(clan))),
        }))
    }

    /// A stand or a sort of stand. With `own`, a bare noun means the clan's own, and otherwise the
    /// nearest that suits.
    pub fn target(&mut self, own: bool) -> Parsed<Target> {
        self.take(&[
            "the body of",
            "the armour of",
            "the armor of",
            "body of",
            "armour of",
            "armor of",
        ]);
        let is_mine = self.take(&["his own", "her own", "my", "his", "her", "their", "own"]);
        self.take(&["the"]);
        let is_any = self.take(&["nearest", "closest", "anyone", "any", "an", "a"]);
        let is_any = self.take(&["enemy", "foe"]) || is_any;
        let (clan, man) =
            if is_mine && self.own_clan() { (Some(self.clan), None) } else { self.owner() };
        let sort = self.sort();
        let is_corpse = self.take(&["body", "armour", "armor"]);
        match (clan.or((is_mine || own && !is_any).then_some(self.clan)), man, sort) {
            (_, Some(name), None) => Ok(Target::One(Who::Man(name))),
            (Some(clan), _, Some(sort)) if !is_any => self.member(clan, sort),
            (clan, _, Some((sort, _))) => Ok(Target::Any(sort, clan)),
            _ if clan.is_some() || is_any || is_corpse => Ok(Target::Any(Sort::Anyone, clan)),
            _ => Err(self.stranger()),
        }
    }

    /// Whether something that could be a target comes next.
    pub fn sees_target(self) -> bool {
        const ENDS: [&str; 17] = [
            ",",
            "and",
            "then",
            "or",
            "else",
            "otherwise",
            "for",
            "until",
            "every",
            "each",
            "if",
            "unless",
            "with",
            "using",
            "going",
            "twice",
            "again",
        ];
        self.words.peek().is_some() && !self.sees(&ENDS)
    }

    pub fn who(&mut self) -> Parsed<Who> {
        let start = self.words;
        match self.target(true)? {
            Target::One(who) => Ok(who),
            Target::Any(..) => {
                Err(start
                    .expected("one man, chariot or warband, by name", &self.example("advances 3")))
            }
        }
    }

    /// One of the clan's own stands.
    pub fn own(&mut self) -> Parsed<Who> {
        let start = *self;
        let named = self.attempt(|it| it.own_clan().then(|| it.sort()).flatten());
        let who = match named.map(|sort| self.member(self.clan, sort)).transpose()? {
            Some(Target::One(who)) => who,
            _ => {
                *self = start;
                self.who()?
            }
        };
        if who.clan() == self.clan {
            return Ok(who);
        }
        *self = start;
        let [first, second] = self.clan.player.clans().map(|clan| &self.setup.roll(clan).name);
        let theirs = &self.setup.roll(who.clan()).name;
        Err(match who.clan().player == self.clan.player {
            true => Problem::new(
                format!("The line mixes the {first} and the {second}."),
                "Give each clan lines of its own.",
            ),
            false => Problem::new(
                format!("The {theirs} are {}'s to command.", who.clan().player),
                format!("You have the {first} and the {second}."),
            ),
        })
    }

    /// An order for the clan's Hero.
    pub fn example(self, deed: &str) -> String {
        format!("{} hero {deed}", self.setup.roll(self.clan).adjective)
    }

    fn stranger(mut self) -> Problem {
        let (setup, typed) = (self.setup, self.words.peek().unwrap_or_default());
        let spelling = |name| setup.spelling(name);
        match self.name(&setup.men, true) {
            Lookup::Ambiguous(names) => Problem::new(
                format!("\"{typed}\" could be {}.", listed(names.into_iter().map(spelling), "or")),
                "Write more of the name.",
            ),
            Lookup::Unknown(Some(name)) => Problem::new(
                format!("Nobody is called \"{typed}\"."),
                format!("Did you mean {}?", spelling(name)),
            ),
            _ => self.words.expected(
                "a name, or a stand such as the chariot",
                &self.example("charges the nearest hero"),
            ),
        }
    }
}

pub const STRIDES: &[&str] = &["strides", "stride"];
