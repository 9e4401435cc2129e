//! The orders language: its sentences, how they are read and written, and how a plan made of them
//! is checked and obeyed.

mod answer;
mod cautions;
mod check;
mod circumstances;
mod explain;
mod forecast;
mod interpreter;
mod odds;
mod plan;
mod rehearsal;
mod routine;
mod sense;
mod standing;
mod trial_table;
mod vocabulary;
mod words;

pub use check::check;
pub use explain::explain;
pub use forecast::forecast;
pub use interpreter::Interpreter;
pub use odds::Odds;
pub use plan::{adopt, choose};
pub use sense::{narrow, vet_order, vet_standing};
pub use standing::{HeroPolicy, Occasion, Standing, Whom};
pub use trial_table::TrialTable;
pub use vocabulary::validate_names;
pub use words::{GRAMMAR, Words, find_heroes, write_order, write_standing};

use serde::{Deserialize, Serialize};

use super::rules::{Journey, Mount, Posting};
use super::{God, HeroId, Hex, Row, State};

/// One sentence under `orders:`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// All of these must hold when the order's turn comes, or it is skipped.
    pub condition: Vec<Test>,
    pub command: Command,
    /// Tried in turn if the command cannot be done.
    pub fallbacks: Vec<Command>,
    /// Done instead if the condition fails.
    pub otherwise: Option<Command>,
}

/// `Pirus is killed`, `Ajax is not at K12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    pub hero: HeroId,
    pub negated: bool,
    pub fact: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// In this state or a worse one; but Normal means just Normal.
    State(State),
    At(Hex),
    /// So many hexes from this hero, or fewer.
    Within(u8, HeroId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    DeployDefault,
    Deploy(Posting),
    /// As it is typed. It is made into a posting for each hero.
    LineUp(Group, Row, Option<Mount>),
    /// As it is typed: the first hero, by the second. It is made into a posting.
    DeployBy(HeroId, Flank, HeroId, Option<Mount>),

    Move(Group, Journey),
    /// Moves the chariot in this hex by itself.
    Drive(Hex, Journey),
    /// Keeps these heroes out of group moves.
    Hold(Vec<HeroId>),
    /// Puts down this body.
    Drop(HeroId),
    Attack(Assault),
    /// Keeps these heroes out of group attacks.
    Rest(Vec<HeroId>),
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

    /// As it is typed. The premise is tested at once, and only the command is kept.
    Assuming(Premise, Box<Command>),
}

/// Where one hero is set up, as seen from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flank {
    Behind = -1,
    Beside,
    Ahead,
}

/// What a wording takes for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Premise {
    /// `move Ajax from K11 to K12`.
    At(HeroId, Hex),
    /// `Ajax counterattacks`: the question is about him.
    Asked(HeroId),
    /// `Ajax attacks K13`: one enemy stands there, and he is the target.
    Held(Hex),
}

/// Who is to obey an order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Named(Vec<HeroId>),
    /// All who can, and who have no order of their own.
    Everyone,
    /// Of those, the Normal heroes with no enemy beside them.
    Unengaged,
    /// Of those, the heroes in just this state.
    In(State),
    Class(u8),
    Archers,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assault {
    pub attackers: Group,
    /// Nobody means whoever promises most, so long as the exchange favours the attacker.
    pub target: Option<HeroId>,
    /// With no target, whom to pick instead, whatever the exchange.
    pub prey: Option<Prey>,
    pub limit: Limit,
    /// No attack is made on a lower column.
    pub least: Option<i8>,
    pub advance: Option<Pursuit>,
    /// As it is typed, `shoots`. It is accepted only if it is sure to be a shot, and then dropped.
    #[serde(default)]
    pub bow: bool,
    /// As it is typed, `but does not advance`. It overrides a standing order, and is then dropped.
    #[serde(default)]
    pub stays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prey {
    Nearest,
    /// Whoever gives the highest column.
    Weakest,
}

/// When an attacker leaves off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    Times(u8),
    /// When the target is in this state or a worse one.
    Until(State),
}

/// How far to advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pursuit {
    OneHex,
    AllTheWay,
}

/// A reply to a question that `ask me` has raised. It holds for that one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
            Self::DeployDefault | Self::Deploy(_) | Self::LineUp(..) | Self::DeployBy(..) => {
                Some(Phase::SetUp)
            }
            Self::Answer(_) | Self::Play(God::Deflect, _) => Some(Phase::Question),
            Self::Play(God::Heal, _) => Some(Phase::Rally),
            Self::Move(..) | Self::Drive(..) | Self::Drop(_) => Some(Phase::Movement),
            Self::Attack(_) | Self::Rest(_) | Self::Invoke(_) => Some(Phase::Combat),
            Self::Play(God::Helpless, _) | Self::EndTurn => Some(Phase::EndOfCombat),
            Self::Steal(_) | Self::BuildHorse | Self::SailHome => Some(Phase::Council),
            Self::Play(..) | Self::LiftMist(_) | Self::Hold(_) | Self::Stop => None,
            Self::Assuming(_, command) => command.phase(),
        }
    }

    /// Without any premise.
    fn plain(&self) -> &Self {
        if let Self::Assuming(_, command) = self { command } else { self }
    }
}

impl Assault {
    /// With nothing more said.
    pub fn new(attackers: Group, target: Option<HeroId>, limit: Limit) -> Self {
        Self {
            attackers,
            target,
            prey: None,
            limit,
            least: None,
            advance: None,
            bow: false,
            stays: false,
        }
    }
}

impl Order {
    /// All that it may come to.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        [&self.command].into_iter().chain(&self.fallbacks).chain(&self.otherwise)
    }

    fn commands_mut(&mut self) -> impl Iterator<Item = &mut Command> {
        [&mut self.command].into_iter().chain(&mut self.fallbacks).chain(&mut self.otherwise)
    }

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
        Self { condition: Vec::new(), command, fallbacks: Vec::new(), otherwise: None }
    }
}

impl From<HeroId> for Group {
    fn from(hero: HeroId) -> Self {
        Self::Named(vec![hero])
    }
}
