//! A Hero as the bot sees him: his foes, his comrades, and how much he can risk.

use super::Worth;
use crate::games::gang_warfare::bots::words::{every_round, is_not};
use crate::games::gang_warfare::orders::{
    Action, Clause, Deed, Interpreter, State, Target, Task, Who,
};
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{Board, ClanId, StandId};

/// A Hero with less than this to lose fights on to the death.
const WORTH_SAVING: Worth = 30 * 100;
/// A Hero with more than this to lose gives up a wound sooner.
const PRECIOUS: Worth = 140 * 100;

/// A living Hero on the table, for whose clan a plan is being made.
#[derive(Clone, Copy)]
pub struct Hero<'a> {
    pub board: Board<'a>,
    pub clan: ClanId,
    pub stand: StandId,
}

/// Something to do, and its worth for each round that it takes.
pub struct Pursuit {
    pub worth: Worth,
    pub tasks: Vec<Task>,
}

impl<'a> Hero<'a> {
    pub fn of(board: Board<'a>, clan: ClanId) -> Option<Self> {
        let stand = board.position[clan].hero;
        board.is_active(stand).then_some(Self { board, clan, stand })
    }

    /// By his office, so that a successor takes over the plan.
    pub fn me(self) -> Who {
        Who::Hero(self.clan)
    }

    pub fn who(self, stand: StandId) -> Who {
        Interpreter { board: self.board, player: self.clan.player }.who(stand)
    }

    pub fn target(self, stand: StandId) -> Target {
        Target::One(self.who(stand))
    }

    pub fn lives(self) -> u8 {
        self.board.lives(self.stand)
    }

    pub fn is_mounted(self) -> bool {
        self.board.is_mounted(self.stand)
    }

    pub fn is_worth_saving(self) -> bool {
        self.stake() >= WORTH_SAVING
    }

    /// The wounds short of death at which he has had enough.
    pub fn margin(self) -> u8 {
        1 + u8::from(self.stake() > PRECIOUS)
    }

    /// Whether he is too near death to risk the honour that he has.
    pub fn is_spent(self) -> bool {
        self.is_worth_saving() && self.lives() <= self.margin()
    }

    /// The fighters whom he may attack, the nearest first. A driver counts only if he is alone.
    pub fn foes(self) -> impl Iterator<Item = StandId> + use<'a> {
        let fighters = self.board.elements().filter_map(move |(it, _)| self.board.fighter(it));
        let mut foes = Vec::from_iter(fighters.filter(|it| it.clan.is_foe_of(self.clan)));
        foes.sort_by_cached_key(|&foe| self.board.distance(self.stand, foe));
        foes.into_iter()
    }

    /// The rest of his clan's fighters.
    pub fn comrades(self) -> impl Iterator<Item = StandId> + use<'a> {
        let fighters =
            self.board.manned(self.clan).filter_map(move |(it, _)| self.board.fighter(it));
        fighters.filter(move |&fighter| fighter != self.stand)
    }

    /// A line for every round, on which he does the first of `actions` that he can.
    pub fn does(self, guard: &[Clause], actions: impl IntoIterator<Item = Action>) -> Task {
        every_round(self.clan, guard, actions.into_iter().map(|action| Deed::By(self.me(), action)))
    }

    /// A line for every round, for any stand of his clan.
    pub fn bids(self, guard: &[Clause], stand: StandId, action: Action) -> Task {
        every_round(self.clan, guard, [Deed::By(self.who(stand), action)])
    }

    /// The most wounds with which he will meet a Hero in a duel: he must be at least his match,
    /// and have a wound to spare. `None` if he never will.
    pub fn duels_with_up_to(self, foe: StandId) -> Option<u8> {
        let prowess =
            |hero: StandId| 2 * u8::from(self.board.position[hero].gift == Some(Gift::Prowess));
        let needed = (self.board.lives(foe) + prowess(foe)).saturating_sub(prowess(self.stand));
        let spare = if self.is_worth_saving() { 3 } else { 1 };
        self.board.wound_limit(self.stand).checked_sub(needed.max(spare + prowess(foe)))
    }

    /// That he has no more than `wounds`.
    pub fn has_at_most(self, wounds: u8) -> Clause {
        is_not(self.me(), State::Wounded(wounds + 1))
    }
}
