//! The language of orders: a queue of actions for each clan, and standing orders.

mod check;
mod conditions;
mod explain;
pub mod forecast;
mod interpreter;
mod plan;
mod queue;
mod sense;
mod standing;
mod travel;
mod words;

pub use check::{check, fault};
pub use explain::explain;
pub use interpreter::{DeedPart, Interpreter, Why};
pub use plan::{Decision, StopLevels, adopt, choose};
pub use sense::{doubt, narrow, vet};
pub use words::{GRAMMAR, Words, is_reserved, read_stands, write_order, write_standing};

use serde::{Deserialize, Serialize};

use super::event::Reply;
use super::geometry::STRIDE;
pub use super::rules::Spend;
use super::setup::{Arms, DEPTH};
use super::{ClanId, Name, StandId};

/// The strides of `goes home`: enough to cross the table aslant.
pub const HOME: u8 = (2 * DEPTH / STRIDE) as u8;

/// One sentence under `orders:`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Task(Task),
    /// `deploy chariot with Hector, spearmen ahead of archers, Paris`, before round 1.
    Deploy(Deployment),
    /// `stop if Hector is wounded`: at the end of a round in which this has come true.
    StopIf(Condition),
    /// `stop after 2 rounds`.
    StopAfter(u8),
    /// `join`, `sit out` or `leave`, for the next sign-up.
    SignUp(Reply),
    /// `offer a truce`. The book ends if every player does so in the same turn.
    Truce,
    /// `withdraw from the book`, when this turn's rounds have been played.
    Withdraw,
    /// `carry on`, which changes nothing. In a plan it marks that the player has answered.
    CarryOn,
}

/// One line of a clan's queue. The clan does the first of `options` that it can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub clan: ClanId,
    /// `if Ajax is killed, ...`
    pub guard: Option<Condition>,
    pub options: Vec<Deed>,
    /// `..., otherwise Hector charges Ajax`: the options if the guard fails.
    pub otherwise: Vec<Deed>,
    pub term: Term,
    /// `..., going first`: a joker, if one is held, puts the clan at the head of the round.
    pub first: bool,
}

/// How long a task stays in its queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// Until it is done, which for a move may take several rounds.
    Once,
    /// `for 3 rounds`.
    Rounds(u8),
    /// `until Ajax is wounded`.
    Until(Condition),
    /// `every round`. In a round when it cannot be done it is passed over, and kept.
    Always,
    /// `as soon as Ajax is killed`: it is kept until its guard holds, and then done once.
    Awaiting,
    /// `in rounds 5 to 8`: in those it comes before the clan's other lines.
    During(u8, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// `Trojans wait`.
    Aloof(ClanId),
    By(Who, Action),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// `mounts and charges Ajax and throws at Ajax`. A joker buys a second card for the throw, or
    /// else a second stride of backing, or else doubles the move on foot.
    Move {
        stages: Vec<Stage>,
        joker: bool,
    },
    /// `shoots Ajax`. A joker buys a second card if the first misses.
    Shoot {
        target: Target,
        joker: bool,
    },
    Challenge(Target),
    /// `invokes the gods`. A joker buys a second card if the first brings no favour.
    Invoke {
        joker: bool,
    },
    /// `loots Ajax`: goes to the body and strips it, or picks up the armour where it was dropped.
    Loot(Target),
    /// `recovers Hector`: goes to the body and lifts it.
    Recover(Target),
    /// `hands over to the chariot`: goes to that stand and gives it the armour or body.
    Hand(Who),
    /// `drops the load`.
    Drop,
    /// `escapes`: out of melee, by a joker.
    Escape,
    /// `quits the field`, by a joker.
    Quit,
}

/// One part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// With the most strides to go, over however many rounds.
    Go(Goal, Option<u8>),
    /// `wheels left 45`: degrees to the right, or to the left if negative.
    Wheel(i16),
    /// `backs`: a chariot, one stride.
    Back,
    /// `mounts`, after walking to the chariot. `None` is the clan's own.
    Mount(Option<Target>),
    Dismount,
    /// `throws at Ajax`: from a chariot, at the best point of its move.
    Throw(Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// `charges Ajax`: into contact.
    Charge(Target),
    /// `moves to Paris`: up to a friend or a body, or to a stride short of a foe.
    To(Target),
    /// `runs over the archers`: a chariot, through skirmishers.
    Over(Target),
    /// `moves away from Ajax`.
    Away(Target),
    /// `advances`, `moves left`, `retires`: degrees to the right of the way to the enemy's edge.
    /// It is a multiple of 45, from -135 to 180.
    Way(i16),
    /// `goes straight`: the way it faces.
    Straight,
}

/// One stand, as orders name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Man(Name),
    /// `the Trojan hero`, whoever he is by then.
    Hero(ClanId),
    /// A warband or a chariot. To aim at a chariot is to aim at its rider, if it has one.
    Stand(StandId),
    /// `the Trojan driver`.
    Driver(ClanId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    One(Who),
    /// `the nearest hero`, `the nearest Trojan`. In a condition it is `any hero`.
    Any(Sort, Option<ClanId>),
    /// The same, in words that cannot be taken for a side: `the nearest hero of the Trojan clan`.
    OfClan(Sort, ClanId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// Whatever the action suits: a foe to fight, a body to loot.
    Anyone,
    Hero,
    Companion,
    Chariot,
    Driver,
    Warband,
    Skirmishers,
    Armed(Arms),
}

/// It holds if all of its clauses do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition(pub Vec<Clause>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clause {
    pub negated: bool,
    pub test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Is(Target, State),
    /// `I hold a joker`.
    Joker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// `is wounded`, `has 2 wounds`: at least so many.
    Wounded(u8),
    /// `is near death`: the next wound kills.
    NearDeath,
    Killed,
    /// `is in melee`.
    Engaged,
    /// `is mounted`. Of a chariot, that it has a rider.
    Mounted,
    /// `is empty`, of a chariot with neither rider nor driver.
    Empty,
    /// `is laden`, with armour or a body.
    Laden,
    /// `is within 3 of Hector`, in strides. `any` then means any of Hector's foes.
    Within(u8, Who),
}

/// A clan's huddle: files from its left to its right, each from front to rear. Stands that are not
/// named take their usual places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deployment {
    pub clan: ClanId,
    pub files: Vec<Vec<Placing>>,
}

/// `spearmen`, `chariot with Hector`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub who: Who,
    pub rider: Option<Who>,
}

/// An order that lasts until changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// What a clan does when its queue has nothing for it: `archers shoot the nearest enemy`.
    Habit(Task),
    /// `before all else, if Hector is near death, Hector retires`: a habit that outranks the queue.
    Urgent(Task),
    /// `Hector declines challenges from Ajax if Hector is wounded`. `None` is either Hero.
    Answer {
        hero: Option<Who>,
        accept: bool,
        from: Option<Who>,
        when: Option<Condition>,
    },
    /// `Hector breaks off after 2 wounds`, or with `None`, `Hector fights to the death`.
    BreakOff {
        hero: Option<Who>,
        wounds: Option<u8>,
    },
    /// `on impact Hector pushes 4, rallies`.
    Impact {
        victor: Option<Who>,
        spending: Vec<Spend>,
    },
    /// `use a joker to save Hector from death`. `None` is either Hero.
    Joker(JokerPurpose, Option<Who>),
    /// `keep jokers`: play none unless an order says so.
    KeepJokers,
    /// `Paris succeeds`.
    Heir(Name),
    StopIf(Condition),
    /// `withdraw from the book if Hector is near death`, at a round's notice.
    WithdrawIf(Condition),
    /// `always join`, at every sign-up.
    AlwaysJoin,
}

/// What a standing order spends a joker on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JokerPurpose {
    /// `to save Hector from death`.
    Life,
    /// `to save Hector from any wound`.
    Skin,
    /// `to draw again for Hector`, when the cards of a melee would wound him.
    Card,
    /// `to strike again for Hector`, when his cards in a melee, or his javelin in a duel, would
    /// not wound.
    Blow,
    /// `to save Hector from a duel`, when the next wound would kill.
    Escape,
}

impl Task {
    /// One deed, with no condition, until it is done.
    pub fn once(clan: ClanId, deed: Deed) -> Self {
        let (options, otherwise) = (vec![deed], Vec::new());
        Self { clan, guard: None, options, otherwise, term: Term::Once, first: false }
    }

    /// Its options, whether the guard holds or not.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.options.iter().chain(&self.otherwise)
    }
}

impl Deed {
    pub fn clan(&self) -> ClanId {
        match self {
            Self::Aloof(clan) => *clan,
            Self::By(who, _) => who.clan(),
        }
    }
}

impl Deployment {
    pub fn rider(&self) -> Option<Who> {
        self.files.iter().flatten().find_map(|placing| placing.rider)
    }

    /// Every stand that it names.
    pub fn named(&self) -> impl Iterator<Item = Who> {
        self.files
            .iter()
            .flatten()
            .flat_map(|placing| [placing.who].into_iter().chain(placing.rider))
    }
}

impl Condition {
    /// Whether it only says what must not be so, as every `unless` does.
    pub fn is_exception(&self) -> bool {
        self.0.iter().all(|clause| clause.negated)
    }
}

impl Who {
    pub fn clan(self) -> ClanId {
        match self {
            Self::Man(Name { clan, .. }) | Self::Hero(clan) | Self::Driver(clan) => clan,
            Self::Stand(stand) => stand.clan,
        }
    }
}

impl Target {
    pub const NEAREST: Self = Self::Any(Sort::Anyone, None);

    pub fn clan(self) -> Option<ClanId> {
        match self {
            Self::One(who) => Some(who.clan()),
            Self::Any(_, clan) => clan,
            Self::OfClan(_, clan) => Some(clan),
        }
    }
}

impl Order {
    pub fn task(&self) -> Option<&Task> {
        if let Self::Task(task) = self { Some(task) } else { None }
    }
}

impl Standing {
    /// Whether it answers the very question that `old` does.
    pub fn supersedes(&self, old: &Self) -> bool {
        match (self, old) {
            (
                Self::Answer { hero, from, when, .. },
                Self::Answer { hero: a, from: b, when: c, .. },
            ) => (hero, from, when) == (a, b, c),
            (Self::BreakOff { hero: new, .. }, Self::BreakOff { hero: old, .. })
            | (Self::Impact { victor: new, .. }, Self::Impact { victor: old, .. }) => new == old,
            _ => self == old,
        }
    }

    pub fn task(&self) -> Option<&Task> {
        if let Self::Habit(task) | Self::Urgent(task) = self { Some(task) } else { None }
    }
}
