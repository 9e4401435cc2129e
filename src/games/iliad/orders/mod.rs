//! The language of orders: a queue of plays with fallbacks and conditions, and standing orders.

mod check;
mod conditions;
mod explain;
mod illegal;
mod interpreter;
mod plan;
mod queue;
mod sense;
mod standing;
mod words;

pub use check::{check, mend};
pub use interpreter::Interpreter;
pub use plan::{adopt, choose};
pub use sense::{narrow, vet};
pub use words::{GRAMMAR, Words, write_order, write_standing};

use serde::{Deserialize, Serialize};

use super::event::Origin;
use super::rules::Attack;
use super::{Army, Board, Card, Phalanx, Player, Prize, Target};

/// One line of a queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Takes a turn with the first of `options` that can be done: `play hoplite 4, or else pass`.
    Act { options: Vec<Action>, when: When },
    /// `stop if I am attacked`, `pass once I lead by 8`. It is tested before every turn, wherever
    /// it stands in the queue.
    Watch(Response, Condition),
    /// `discard harrow, hoplite 1`, from a hand over the limit.
    Discard(Vec<Card>),
    /// `take city 3`, when asked for a victory card.
    Take(Prize),
    /// `carry on`. At the head of a queue it silences every `stop if` for one turn, so that orders
    /// written on a player's turn are not stopped by what the player has already seen.
    CarryOn,
}

/// When a line of the queue applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    Always,
    /// It is skipped unless this holds when its turn comes.
    If(Condition),
    /// It is repeated, turn after turn, until all of these hold.
    Until(Vec<Test>),
    /// It is repeated for as long as all of these hold.
    While(Vec<Test>),
    /// `if I lead, pass, otherwise play an archer`.
    Either(Condition, Action),
    /// It waits, wherever it stands, and takes the first turn on which it holds and can be done.
    AsSoonAs(Condition),
    /// The same for every such turn.
    Whenever(Condition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Stop,
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Play(Card, Spot),
    /// `play my best card`: whichever adds the most strength at once.
    PlayBest,
    /// `play my highest hoplite`, of those that can go there.
    PlayHoplite(Rank, Spot),
    Attack(Strike),
    Pass,
    /// Drops the queue, so that the player is asked.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Highest,
    Lowest,
}

/// Where an order puts a card. Elephants and horses are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    /// A hoplite joins the phalanx that gains most, if any admits it. Otherwise alone.
    Usual,
    Alone,
    /// `in a phalanx`, `behind 4-3`.
    Phalanx(Option<Phalanx>),
    Elephant(Option<u8>),
    Horse(Option<u8>),
}

/// `attack the leader's best phalanx with an archer for at least 6`. Of the attacks that fit, the
/// one that costs its victim most is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub foe: Foe,
    pub aim: Aim,
    pub weapon: Weapon,
    /// The strength that the victim must lose, or 0.
    pub at_least: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foe {
    Anyone,
    /// The opponent with the strongest army, or any of those who tie.
    Leader,
    Player(Player),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Anything,
    /// `best phalanx`, `phalanx 4-3`, or `hoplite 3` for a lone one.
    Phalanx(Option<Phalanx>),
    /// Any hoplite that stands alone.
    Lone,
    Elephant(Option<u8>),
    Horse(Option<u8>),
    Single(Card),
    /// Never legal, but players will try, and should be told why.
    Rider,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    /// An archer is on foot if possible, and a chariot from the hand if possible.
    Any(Card),
    /// `a mounted archer`, `the archer on elephant 2`.
    Mounted(Option<u8>),
    FromHand(Card),
    FromTable(Card),
}

/// `if` all of the tests hold, or `unless` they all do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub negated: bool,
    pub tests: Vec<Test>,
}

/// Strengths are the team's, counting the cards in the player's own horses and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    /// `I am attacked`, since my last turn.
    Attacked,
    /// `I lead by 8`, or more, over every other team.
    Lead(u8),
    /// `I trail by 8`, or more, behind the strongest.
    Trail(u8),
    /// `I am worth 20`, or more.
    Worth(u8),
    /// `I hold an archer`.
    Hold(Card),
    /// `I am down to 4 cards`, or fewer.
    DownTo(u8),
    /// `p2 has passed`.
    Passed(Who),
    /// `anyone has a harrow`, face up on the table.
    Has(Who, Card),
    /// `2 players have passed`, or more.
    Passes(u8),
    /// `p2 is worth 10`, or more.
    Rival(Foe, u8),
    /// `I trail p2`.
    Behind(Foe),
    /// `I am the weakest`: no other team is worth less.
    Last,
    /// `I hold a hoplite`, of any value.
    HoldHoplite,
    /// `hero 4 is free`: nobody has taken the hero of this strength.
    Free(u8),
    /// `it is the Gorgon`, or else Thanatos.
    Gorgon(bool),
    /// `the siege ends`, which never holds while there is a turn to take.
    SiegeEnds,
}

/// The subject of a test. `Anyone`, `Nobody` and `Everyone` speak of opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    Me,
    Some(Foe),
    Nobody,
    Everyone,
}

/// An order that lasts until changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// `prefer Helen, cities`: victory cards, the most wanted first.
    Prefer(Vec<PrizeWanted>),
    /// `ask me which victory card`.
    AskPrize,
    /// `discard harrow, catapult first`.
    DiscardFirst(Vec<Card>),
    /// `keep hoplite 4, elephant`: these are discarded last.
    Keep(Vec<Card>),
    /// `unload for the highest score`, `unload singly`.
    Unload(Unloading),
    /// `always stop if I am attacked`: a watch over every queue.
    Watch(Response, Condition),
    /// `whenever p2 has an elephant, attack it`: as [`When::Whenever`], in every queue.
    Habit(Vec<Action>, Condition),
    /// `when my queue runs out, play my best card`, rather than be asked.
    Idle(Vec<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrizeWanted {
    Card(Prize),
    Cities,
    Triremes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unloading {
    #[default]
    Highest,
    Singly,
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self::Act { options: vec![action], when: When::Always }
    }
}

impl Order {
    /// What it may do with a turn, in order of preference.
    pub fn options(&self) -> &[Action] {
        match self {
            Self::Act { options, .. } => options,
            _ => &[],
        }
    }

    /// Its options, and what it does otherwise.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let otherwise =
            if let Self::Act { when: When::Either(_, it), .. } = self { Some(it) } else { None };
        self.options().iter().chain(otherwise)
    }
}

impl When {
    fn tests(&self) -> &[Test] {
        match self {
            Self::Always => &[],
            Self::Until(tests) | Self::While(tests) => tests,
            Self::If(it) | Self::Either(it, _) | Self::AsSoonAs(it) | Self::Whenever(it) => {
                &it.tests
            }
        }
    }

    /// The condition for which a line waits, if it does not simply take its turn.
    fn awaited(&self) -> Option<&Condition> {
        if let Self::AsSoonAs(it) | Self::Whenever(it) = self { Some(it) } else { None }
    }
}

impl Action {
    /// The order that makes this very attack.
    pub fn from_attack(board: Board<'_>, Attack { weapon, from, victim, target }: Attack) -> Self {
        let aim = Aim::at(&board.position[victim].army, target);
        let weapon = match from {
            Origin::Elephant(_) => Weapon::Mounted(None),
            Origin::Table | Origin::Hand => Weapon::Any(weapon),
        };
        Self::Attack(Strike { foe: Foe::Player(victim), aim, weapon, at_least: 0 })
    }

    /// The card that it names and may take from the hand.
    pub fn card(&self) -> Option<Card> {
        match *self {
            Self::Play(card, _) => Some(card),
            Self::Attack(Strike {
                weapon: Weapon::Any(Card::Chariot) | Weapon::FromHand(Card::Chariot),
                ..
            }) => Some(Card::Chariot),
            _ => None,
        }
    }
}

impl Aim {
    /// How a player would name `target`. An elephant or a horse goes without its number.
    pub fn at(army: &Army, target: Target) -> Self {
        match target {
            Target::Front(index) | Target::Back(index) => {
                Self::Phalanx(army.phalanxes.get(index).cloned())
            }
            Target::Elephant(_) => Self::Elephant(None),
            Target::Horse(_) => Self::Horse(None),
            Target::Single(card) => Self::Single(card),
        }
    }
}

impl Weapon {
    pub fn card(self) -> Card {
        match self {
            Self::Any(card) | Self::FromHand(card) | Self::FromTable(card) => card,
            Self::Mounted(_) => Card::Archer,
        }
    }
}
