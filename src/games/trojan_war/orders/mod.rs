//! The orders language: its sentences, how they are read and written, and how a plan made of them
//! is checked and obeyed.

mod answer;
mod cautions;
mod check;
mod explain;
mod forecast;
mod interpreter;
mod odds;
mod parser;
mod plan;
mod read;
mod read_move;
mod read_standing;
mod rehearsal;
mod standing;
mod trial_table;
mod vocabulary;
mod write;

pub use check::check;
pub use explain::explain;
pub use forecast::forecast;
pub use interpreter::Interpreter;
pub use odds::Odds;
pub use parser::find_heroes;
pub use plan::{adopt, choose};
pub use read::read_order;
pub use read_standing::read_standing;
pub use standing::{HeroPolicy, Occasion, Standing, Whom};
pub use trial_table::TrialTable;
pub use vocabulary::validate_names;
pub use write::{write_order, write_standing};

use super::rules::{Journey, Posting};
use super::{God, HeroId, Hex, State};

/// One sentence under `orders:`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// All of these must hold when the order's turn comes, or it is skipped.
    pub condition: Vec<Test>,
    pub command: Command,
}

/// `Pirus is killed`, `Ajax is not at K12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub hero: HeroId,
    pub negated: bool,
    pub fact: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// In this state or a worse one; but Normal means just Normal.
    State(State),
    At(Hex),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    DeployDefault,
    Deploy(Posting),

    Move(Group, Journey),
    /// Moves the chariot in this hex by itself.
    Drive(Hex, Journey),
    /// Keeps these heroes out of group moves.
    Hold(Vec<HeroId>),
    /// Puts down this body.
    Drop(HeroId),
    Attack(Assault),
    Play(God, HeroId),
    LiftMist(HeroId),
    /// Uses the special rule with this index.
    Invoke(usize),
    /// Stops to see the results, and leaves the turn open.
    Stop,
    EndTurn,

    Answer(Answer),

    /// Sends this hero for the Palladium.
    Steal(HeroId),
    BuildHorse,
    SailHome,
}

/// Who is to obey an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    Named(Vec<HeroId>),
    /// All who can, and who have no order of their own.
    Everyone,
    /// Of those, the Normal heroes with no enemy beside them.
    Unengaged,
    /// Of those, the heroes in just this state.
    In(State),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assault {
    pub attackers: Group,
    /// Nobody means whoever promises most, so long as the exchange favours the attacker.
    pub target: Option<HeroId>,
    pub limit: Limit,
    pub advance: Option<Pursuit>,
}

/// When an attacker leaves off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Times(u8),
    /// When the target is in this state or a worse one.
    Until(State),
}

/// How far to advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pursuit {
    OneHex,
    AllTheWay,
}

/// A reply to a question that `ask me` has raised. It holds for that one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Deflect(bool),
    Counterattack(bool),
    /// To this hex, or else the best way.
    Retreat(Option<Hex>),
    Stand,
    Advance(Option<Pursuit>),
    /// The question has been seen, and standing orders decide whatever is not answered.
    CarryOn,
}

/// The parts of a game in which orders are given, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    SetUp,
    Question,
    Rally,
    Movement,
    Combat,
    EndOfCombat,
    Council,
}

impl Command {
    /// The phase to which the command belongs, unless it fits both movement and combat.
    fn phase(&self) -> Option<Phase> {
        match self {
            Self::DeployDefault | Self::Deploy(_) => Some(Phase::SetUp),
            Self::Answer(_) | Self::Play(God::Deflect, _) => Some(Phase::Question),
            Self::Play(God::Heal, _) => Some(Phase::Rally),
            Self::Move(..) | Self::Drive(..) | Self::Drop(_) => Some(Phase::Movement),
            Self::Attack(_) | Self::Invoke(_) => Some(Phase::Combat),
            Self::Play(God::Helpless, _) | Self::EndTurn => Some(Phase::EndOfCombat),
            Self::Steal(_) | Self::BuildHorse | Self::SailHome => Some(Phase::Council),
            Self::Play(..) | Self::LiftMist(_) | Self::Hold(_) | Self::Stop => None,
        }
    }
}

impl Order {
    fn answer(&self) -> Option<Answer> {
        match self.command {
            Command::Answer(answer) => Some(answer),
            Command::Play(God::Deflect, _) => Some(Answer::Deflect(true)),
            _ => None,
        }
    }

    fn is_answer(&self) -> bool {
        self.answer().is_some()
    }
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self { condition: Vec::new(), command }
    }
}

impl From<HeroId> for Group {
    fn from(hero: HeroId) -> Self {
        Self::Named(vec![hero])
    }
}
