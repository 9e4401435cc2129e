//! The grammar, with the names that a scenario gives it: men, clans and their stands.

use std::num::NonZeroU8;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Action, Deed, Goal, HOME, Order, Placing, Sort, Stage, Standing, Target, Who};
use crate::games::gang_warfare::setup::Arms;
use crate::games::gang_warfare::{ClanId, Player, Setup, Side};
use crate::orders::{Found, Grammar, Lexicon, Phrase, Problem, fold, is_among};
use crate::page::listed;
use crate::record::to_value;

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

const SIDES: [(Side, &str); 2] = [
    (Side::Mycenaean, "mycenaean mycenaeans greek greeks achaean achaeans"),
    (Side::Trojan, "trojan trojans"),
];

pub fn write_order(setup: &Setup, order: &Order) -> String {
    GRAMMAR.write("order", order, &Words { setup, player: Player(0) })
}

pub fn write_standing(setup: &Setup, standing: &Standing) -> String {
    GRAMMAR.write("standing", standing, &Words { setup, player: Player(0) })
}

/// The stands that a question names: `Hector against the Lycian spearmen`.
pub fn read_stands(setup: &Setup, question: &str) -> Result<Vec<Who>, Problem> {
    let example = format!("{} chariot", setup.roll(Player(0).clans()[0]).adjective);
    GRAMMAR.read_question("stands", question, &Words { setup, player: Player(0) }, &example)
}

/// Whether a folded word would be taken for one of the grammar's, and so cannot begin a name.
pub fn is_reserved(word: &str) -> bool {
    GRAMMAR.words_of("reserved").contains(&word)
}

/// One player's names for things.
pub struct Words<'a> {
    pub setup: &'a Setup,
    pub player: Player,
}

/// What a clan has one of. Warbands of one kind are counted from 0.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Member {
    Hero,
    Chariot,
    Driver,
    Armed(Arms, usize),
}

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        let (own, side) = (self.player.clans(), phrase.words.first().and_then(|word| side(word)));
        let clans = || Found::among(&self.setup.clan_names, phrase, Ok);
        let is_namesake = |found: &Found| {
            found.meaning.as_ref().ok().and_then(typed).is_some_and(|clan| self.is_namesake(clan))
        };
        let on_side = own.into_iter().filter(|clan| Some(clan.side) == side);
        match slot {
            "man" => {
                let mut men = Found::among(&self.setup.men, phrase, Ok);
                let numbered = |man: &&mut Found| {
                    phrase.words.get(man.length).is_some_and(|it| is_numeral(it))
                };
                men.iter_mut().filter(numbered).for_each(|man| man.length += 1);
                men
            }
            "clan" | "clan-name" => clans(),
            "namesake" => clans().into_iter().filter(is_namesake).collect(),
            "distinct" => clans().into_iter().filter(|it| !is_namesake(it)).collect(),
            "side" | "side-clan" => on_side.map(|clan| Found::exact(1, Ok(clan))).collect(),
            "round" | "multiple" => {
                let letter = if slot == "round" { 'r' } else { 'x' };
                let round = phrase
                    .words
                    .first()
                    .and_then(|word| word.strip_prefix(letter)?.parse::<NonZeroU8>().ok());
                Vec::from_iter(round.map(|round| Found::exact(1, Ok(round))))
            }
            "own-clan" => own.map(|clan| Found::exact(0, Ok(clan))).into(),
            "own-clans" => vec![Found::exact(0, Ok(own))],
            _ => Vec::new(),
        }
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        let setup = self.setup;
        let roll = || typed(value).map(|clan| setup.roll(clan));
        Some(match slot {
            "man" => setup.spelling(typed(value)?).into(),
            "clan-name" => roll()?.name.clone(),
            "distinct" if self.is_namesake(typed(value)?) => return None,
            "titled" => {
                let stand = typed(value)?;
                format!("{} {}", setup.roll(Who::Stand(stand).clan()).adjective, setup.noun(stand))
            }
            "untitled" => setup.noun(typed(value)?),
            _ => roll()?.adjective.clone(),
        })
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Problem> {
        let (first, second) = (&arguments[0], arguments.get(1).unwrap_or(&Value::Null));
        let (target, actor) = (|| typed::<Target>(first), || typed::<Who>(second));
        let (meaning, cause) = match function {
            "member" => match typed(first).zip(typed(second)) {
                Some((clan, member)) => return self.member(clan, &member).map(|it| to_value(&it)),
                None => (None, UNCLEAR),
            },
            "clan" => (valued(clan_of(first)), UNCLEAR),
            "next" => (
                valued(second.as_u64().filter(|&last| first == last - 1)),
                "Rounds go on one line only if they run on.",
            ),
            "of" => (
                valued(typed::<Who>(first).filter(|who| typed(second) == Some(who.clan()))),
                "He is not of that clan.",
            ),
            "home" => (valued(Some(HOME)), UNCLEAR),
            "foes" => {
                let sides = typed::<ClanId>(first).zip(actor());
                let is_foe = sides.is_some_and(|(side, actor)| side.side != actor.clan().side);
                (
                    is_foe.then_some(Value::Null),
                    "Orders can speak of a clan, but not of one's own side.",
                )
            }
            "foe" => {
                let is_foe = |it: &Target| {
                    it.clan().zip(actor()).is_none_or(|(clan, actor)| clan.is_foe_of(actor.clan()))
                };
                (valued(target().filter(is_foe)), "The line does not say which enemy is meant.")
            }
            "other" => {
                (valued(target().filter(|&it| Some(it) != actor().map(Target::One))), UNCLEAR)
            }
            "vehicle" => {
                (valued(target().filter(is_chariot)), "Only a chariot can be mounted or taken.")
            }
            "led" => (
                valued(typed(first).filter(is_leader).map(Who::clan)),
                "A stand that has no order stays where it is, and only a whole clan can wait.",
            ),
            _ => (valued(typed(first).zip(typed(second)).and_then(retargeted)), UNCLEAR),
        };
        meaning.ok_or_else(|| {
            Problem::new(cause, "Name the clan or the stand, or leave the line out.")
        })
    }
}

const UNCLEAR: &str = "It is not clear whom this line refers to.";

impl Words<'_> {
    fn is_namesake(&self, clan: ClanId) -> bool {
        side(&fold(&self.setup.roll(clan).adjective).concat()).is_some()
    }

    fn member(&self, clan: ClanId, member: &Member) -> Result<Who, Problem> {
        let (arms, nth) = match *member {
            Member::Hero => return Ok(Who::Hero(clan)),
            Member::Chariot => return Ok(Who::Stand(clan.chariot())),
            Member::Driver => return Ok(Who::Driver(clan)),
            Member::Armed(arms, nth) => (arms, nth),
        };
        let mut bands = clan.warbands().into_iter().filter(|&it| self.setup.arms(it) == Some(arms));
        bands.nth(nth).map(Who::Stand).ok_or_else(|| {
            let roll = self.setup.roll(clan);
            let warbands = listed(roll.warbands.iter().map(|arms| arms.name()), "and");
            let cause = format!("The {} have no such {}.", roll.name, arms.name());
            Problem::new(cause, format!("They have {warbands}."))
        })
    }
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn valued(meaning: Option<impl Serialize>) -> Option<Value> {
    meaning.as_ref().map(to_value)
}

fn side(word: &str) -> Option<Side> {
    SIDES.into_iter().find(|(_, words)| is_among(word, words)).map(|(side, _)| side)
}

/// As in `Hector II`.
fn is_numeral(word: &str) -> bool {
    !["i", "x"].contains(&word) && word.chars().all(|letter| "ivxl".contains(letter)) && word != "v"
}

/// Of a stand or a target, or of the first in a list of deeds or of files.
fn clan_of(value: &Value) -> Option<ClanId> {
    let first = &value[0];
    let placed = || typed::<Placing>(&first[0]).map(|placing| placing.who);
    let who = typed::<Who>(value).or_else(placed).map(Who::clan);
    who.or_else(|| typed(first).as_ref().map(Deed::clan)).or_else(|| typed::<Target>(value)?.clan())
}

fn is_chariot(target: &Target) -> bool {
    match *target {
        Target::One(who) => matches!(who, Who::Stand(stand) if stand.is_chariot()),
        Target::Any(sort, _) | Target::OfClan(sort, _) => sort == Sort::Chariot,
    }
}

/// A clan's first Hero may speak for it.
fn is_leader(who: &Who) -> bool {
    matches!(who, Who::Hero(_)) || matches!(who, Who::Man(name) if name.index == 0)
}

/// The same deed, against another.
fn retargeted((mut deed, other): (Deed, Target)) -> Option<Deed> {
    let Deed::By(_, action) = &mut deed else { return None };
    match action {
        Action::Shoot { target, .. } | Action::Challenge(target) | Action::Loot(target) => {
            *target = other
        }
        Action::Move { stages, .. } => match &mut stages[..] {
            [Stage::Go(Goal::Charge(target), _)] => *target = other,
            _ => return None,
        },
        _ => return None,
    }
    Some(deed)
}
