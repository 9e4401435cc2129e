//! The rules of a game, as a state machine whose pending steps are data: the [`Game`] trait, and
//! the types that it and its methods are written in.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Aside, Flaw, Note};
use crate::dice::{Dice, Quick};

/// A set of rules. Every function is pure: no clock, file, float or hash-map order.
///
/// A turn may stop in the middle of an attack and resume in another process, so everything that
/// remains to be done is in [`Game::Public`] or in a [`Plan`].
pub trait Game: Sized + 'static {
    /// The `rules` field of a state, and the first half of a scenario's id.
    const NAME: &'static str;
    /// Goes up whenever a change to the rules alters an outcome.
    const REVISION: u32;
    /// Present if every choice is made in public.
    const OPENNESS: Option<Openness<Self>> = None;

    /// The map, tables and roster, which never change.
    type Setup: Sync;
    /// The position and the pending steps.
    type Public: Clone + PartialEq + Debug;
    /// What one seat hides from the others.
    type Secret: Clone + Default + PartialEq + Debug + Serialize + DeserializeOwned;
    /// One sentence under `orders:`.
    type Order: Clone + PartialEq + Debug + Serialize + DeserializeOwned;
    /// One sentence under `standing:`.
    type Standing: Clone + PartialEq + Debug + Serialize + DeserializeOwned;
    /// One move, attack or card, already known to be legal.
    type Choice: Debug;
    /// A fact for the record, with no prose.
    type Event: Clone + PartialEq + Debug + Serialize + DeserializeOwned;

    /// Validates a scenario, so that play never has to.
    fn setup(scenario: &Value) -> Result<Self::Setup, Flaw>;

    /// The seats' names, in the order of their [`Seat`] numbers.
    fn seats(setup: &Self::Setup) -> Vec<String>;

    /// The numbers that the scenario's `players` may be set to, unless its seats are fixed.
    fn player_counts(_setup: &Self::Setup) -> Option<RangeInclusive<usize>> {
        None
    }

    /// Whether a seat is in the game. One that is spare, or has been left, is never asked.
    fn is_seated(_setup: &Self::Setup, _public: &Self::Public, _seat: Seat) -> bool {
        true
    }

    /// The hours allowed for the pending question, if silence is itself an answer to it. Such a
    /// question always has a deadline, after which the silent seats pass.
    fn roll_call(_setup: &Self::Setup, _public: &Self::Public) -> Option<u32> {
        None
    }

    /// Gives the name of a seat's player, for prose and for reading orders. A name can change in
    /// mid-game, so no rule, event or canonical sentence may depend on it.
    fn introduce(_setup: &mut Self::Setup, _seat: Seat, _name: &str) {}

    /// The position before anything is dealt or rolled.
    fn start(setup: &Self::Setup) -> Self::Public;

    /// The position as the state file shows it.
    fn save(setup: &Self::Setup, public: &Self::Public) -> Value;

    /// The inverse of [`Game::save`]. Play must not panic on any position that this accepts.
    fn load(setup: &Self::Setup, position: &Value) -> Result<Self::Public, Flaw>;

    /// Whether a stored secret fits the position. Play must not panic on any that does.
    fn can_hold(_view: View<'_, Self>) -> bool {
        true
    }

    /// Whether a stored event fits the scenario. Telling must not panic on any that does.
    fn can_happen(_setup: &Self::Setup, _event: &Self::Event) -> bool {
        true
    }

    /// What happens now. It sees no secret, so neither does the list of awaited seats.
    fn next(setup: &Self::Setup, public: &Self::Public) -> Next;

    /// Takes the step for which [`Game::next`] said [`Next::Auto`].
    fn advance(
        setup: &Self::Setup,
        table: &mut Table<Self>,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    );

    /// Answers the pending question from the seat's plan, spending the orders it uses or skips.
    /// `None` means that the player must be asked.
    fn choose(
        view: View<'_, Self>,
        plan: &mut Plan<Self>,
        log: &mut Log<Self>,
    ) -> Option<Self::Choice>;

    /// Carries out what [`Game::choose`] just returned.
    fn apply(
        setup: &Self::Setup,
        table: &mut Table<Self>,
        seat: Seat,
        choice: Self::Choice,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    );

    /// Whether a choice counts in a simulation's figures. Declining to act does not.
    fn is_decision(choice: &Self::Choice) -> bool;

    /// What else a simulation should add up from a finished game, by name: `cards`.
    fn counts(_public: &Self::Public) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// A seat's points at the end, in a game where a simulation should add them up.
    fn score(_public: &Self::Public, _seat: Seat) -> u64 {
        0
    }

    /// Puts accepted orders into the plan.
    fn adopt(view: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<Self::Order>);

    /// A bot's orders for the seat, which `check` must accept.
    fn suggest(
        view: View<'_, Self>,
        plan: &Plan<Self>,
        bot: Bot,
        luck: &mut Quick,
    ) -> Proposal<Self>;
}

/// A player's place at the table: an index into [`Game::seats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Auto,
    /// A choice from any of these seats.
    Ask(Vec<Seat>),
    Over(Outcome),
}

/// How a game ended. A draw has no winners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winners: Vec<Seat>,
}

/// The position with every seat's secrets. Only the rules ever hold one.
pub struct Table<G: Game> {
    pub public: G::Public,
    pub secrets: Vec<G::Secret>,
}

/// All that one seat may know. Checks, reports and bots get this and never a [`Table`].
pub struct View<'a, G: Game> {
    pub setup: &'a G::Setup,
    pub public: &'a G::Public,
    pub seat: Seat,
    pub secret: &'a G::Secret,
}

impl<G: Game> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for View<'_, G> {}

/// A seat's unspent orders and its standing orders.
pub struct Plan<G: Game> {
    pub orders: VecDeque<G::Order>,
    pub standing: Vec<G::Standing>,
}

impl<G: Game> Default for Plan<G> {
    fn default() -> Self {
        Self { orders: VecDeque::new(), standing: Vec::new() }
    }
}

impl<G: Game> Clone for Plan<G> {
    fn clone(&self) -> Self {
        Self { orders: self.orders.clone(), standing: self.standing.clone() }
    }
}

/// What a bot would write under `orders:` and `standing:`.
pub struct Proposal<G: Game> {
    pub orders: Vec<G::Order>,
    pub standing: Vec<G::Standing>,
}

/// The built-in players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Plays to win.
    #[default]
    Steady,
    /// Plays sensibly, and can be beaten by a newcomer.
    Novice,
    /// Gives every kind of legal order, to no purpose.
    Random,
}

/// The events of one turn. They are made by closures, so that a muted log costs nothing.
pub struct Log<G: Game> {
    muted: bool,
    /// What anyone may know, in order.
    pub public: Vec<G::Event>,
    /// What only one seat may know, in order.
    pub asides: Vec<(Seat, Aside<G::Event>)>,
    /// Every choice, in order, if the game makes them all in public.
    pub choices: Vec<Value>,
}

impl<G: Game> Log<G> {
    pub fn new() -> Self {
        Self { muted: false, public: Vec::new(), asides: Vec::new(), choices: Vec::new() }
    }

    /// A log that keeps nothing, for simulations and for looking ahead.
    pub fn muted() -> Self {
        Self { muted: true, ..Self::new() }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn tell(&mut self, event: impl FnOnce() -> G::Event) {
        if !self.muted {
            self.public.push(event());
        }
    }

    pub fn confide(&mut self, seat: Seat, event: impl FnOnce() -> G::Event) {
        if !self.muted {
            self.asides.push((seat, Aside::Event(event())));
        }
    }

    pub fn note(&mut self, seat: Seat, note: impl FnOnce() -> Note) {
        if !self.muted {
            self.asides.push((seat, Aside::Note(note())));
        }
    }

    pub(super) fn record(&mut self, setup: &G::Setup, choice: &G::Choice) {
        if let Some(openness) = G::OPENNESS.filter(|_| !self.muted) {
            self.choices.push((openness.write)(setup, choice));
        }
    }

    /// What `seat` alone was told.
    pub fn asides_for(&self, seat: Seat) -> Vec<Aside<G::Event>> {
        self.asides.iter().filter(|(to, _)| *to == seat).map(|(_, aside)| aside.clone()).collect()
    }
}

type Setup<G> = <G as Game>::Setup;
type Public<G> = <G as Game>::Public;
type Secret<G> = <G as Game>::Secret;
type Deal<G> = fn(&Setup<G>, &Public<G>, Seat, &mut dyn Dice) -> Secret<G>;
type Reading<G> = Result<<G as Game>::Choice, String>;

/// What a game must supply if its every choice is made in public. Anyone can replay one without its
/// secrets, so two players need no umpire. It asks one seat at a time, rolls nothing in the open
/// before the first choice, and stops for orders after each deal.
pub struct Openness<G: Game> {
    /// A choice as the record shows it. Doing nothing is null.
    pub write: fn(&Setup<G>, &G::Choice) -> Value,
    /// The inverse, for legal choices only. It trusts that the seat holds what it plays.
    pub read: fn(&Setup<G>, &Public<G>, Seat, &Value) -> Reading<G>,
    /// A number that changes with each deal.
    pub deals: fn(&Public<G>) -> u32,
    /// What the seat has left of the latest deal, when it draws from a pool of its own.
    pub deal: Deal<G>,
    /// All that the seat might hold, for all that the public knows.
    pub possible: fn(&Setup<G>, &Public<G>, Seat) -> Secret<G>,
    /// The part of its secret that a seat must show for an opponent to carry out this plan.
    pub shown: fn(View<'_, G>, &Plan<G>) -> Secret<G>,
    /// Whether the first secret includes the second.
    pub holds: fn(&Secret<G>, &Secret<G>) -> bool,
    /// Whether a standing order would stop the opponent's turn to ask a question.
    pub asks: fn(&G::Standing) -> bool,
}
