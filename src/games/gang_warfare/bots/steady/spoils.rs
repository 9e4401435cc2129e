//! Armour and chariots: taking the enemy's, and keeping his own.

use super::hero::{Hero, Pursuit};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::bots::words::{RETIRE, every_round, is, is_not, moves};
use crate::games::gang_warfare::geometry::STRIDE;
use crate::games::gang_warfare::orders::{Action, Deed, Stage, State, Target, Task, Who};

/// How near, in strides, spoils must fall for him to turn aside in the middle of a plan.
const AT_HAND: u8 = 9;
/// The rounds that it takes to strip a body and be rid of the armour.
const STRIPPING: i32 = 4;

impl<'a> Hero<'a> {
    pub fn spoils(self) -> impl Iterator<Item = Pursuit> + use<'a> {
        let armour = self.board.men().filter_map(move |man| self.loot(man));
        let chariots = self.board.clans().filter_map(move |clan| match clan.chariot() {
            chariot if self.board.keeper(chariot) == self.clan => self.guard(chariot),
            chariot => self.capture(chariot),
        });
        armour.chain(chariots)
    }

    /// What he does if a foe falls while the plan is running.
    pub fn sequel(self, foe: StandId) -> Vec<Task> {
        let name = self.who(foe);
        match foe {
            _ if foe.is_chariot() => self.boarding(foe),
            _ if self.board.is_hero(foe) => {
                let guard = [is(name, State::Killed), is(name, State::Within(AT_HAND, self.me()))];
                vec![self.does(&guard, [Action::Loot(Target::One(name))])]
            }
            _ => Vec::new(),
        }
    }

    /// The nearest chariot that has only its driver is his to take, whoever kills that man.
    pub fn windfall(self) -> Vec<Task> {
        let is_near = |&foe: &StandId| foe.is_chariot() && self.rounds_to(foe, 0) <= 3;
        self.foes().find(is_near).map(|chariot| self.boarding(chariot)).unwrap_or_default()
    }

    /// Armour leaves its bearer defenceless (10.3.4). He drives it home, or on foot hands it to
    /// the nearest of his clan, and he drops it if he is caught.
    pub fn unloading(self) -> Vec<Task> {
        let (board, laden) = (self.board, is(self.me(), State::Laden));
        let is_free = |&stand: &StandId| {
            !board.is_engaged(stand) && board.loads(board.element(stand)).next().is_none()
        };
        let bearer =
            self.comrades().filter(is_free).min_by_key(|&it| board.distance(self.stand, it));
        let hand = bearer.filter(|_| !self.is_mounted()).map(|it| Action::Hand(self.who(it)));
        vec![
            self.does(&[laden, is(self.me(), State::Engaged)], [Action::Drop]),
            self.does(&[laden], hand.into_iter().chain([moves([RETIRE])])),
        ]
    }

    /// Not while another player's stand is there to foil it (10.3.2).
    fn loot(self, dead: StandId) -> Option<Pursuit> {
        let armour = self.board.armour(dead).filter(|_| dead.clan != self.clan)?;
        let mut strangers =
            self.board.elements().filter(|(it, _)| it.clan.player != self.clan.player);
        if strangers.any(|(_, base)| base.touches(&armour)) {
            return None;
        }
        let prize = self.points(self.board.setup.charts.honour.armour_captured);
        let tasks = vec![self.does(&[], [Action::Loot(Target::One(self.who(dead)))])];
        Some(Pursuit { worth: prize / (self.rounds_to(dead, 0) + STRIPPING), tasks })
    }

    /// The farther it is, the likelier that another gets there first.
    fn capture(self, chariot: StandId) -> Option<Pursuit> {
        self.board
            .may_mount(self.stand, chariot)
            .ok()
            .filter(|_| !self.board.is_runaway(chariot))?;
        let rounds = self.rounds_to(chariot, 0) + 1;
        Some(Pursuit {
            worth: 2 * self.chariot_worth() / (rounds * (rounds + 1)),
            tasks: self.boarding(chariot),
        })
    }

    fn boarding(self, chariot: StandId) -> Vec<Task> {
        let name = Who::Stand(chariot);
        vec![self.does(&[is(name, State::Empty)], [moves([Stage::Mount(Some(Target::One(name)))])])]
    }

    /// A chariot with no rider and a foe's man near is driven to the rear, or else manned.
    fn guard(self, chariot: StandId) -> Option<Pursuit> {
        let board = self.board;
        board.may_mount(self.stand, chariot).ok().filter(|_| board.rider(chariot).is_none())?;
        let reach = |man: StandId| if board.is_mounted(man) { 9 * STRIDE } else { 3 * STRIDE };
        let rounds = |man: StandId| Some(board.distance(man, chariot)? / reach(man) + 1);
        let thieves = self.foes().filter(|&foe| board.is_hero(foe));
        let warning = thieves.filter_map(rounds).min()? + 3 * i32::from(board.is_active(chariot));

        let companions = self.comrades().filter(|&it| it.is_man() && !board.is_mounted(it));
        let guard = companions
            .chain((!self.is_mounted()).then_some(self.stand))
            .filter_map(|man| Some((rounds(man)?, man)));
        let name = Who::Stand(chariot);
        let (time, deed) = match guard.min() {
            Some((time, man)) if time <= 2 || !board.is_active(chariot) => {
                (time, Deed::By(self.who(man), moves([Stage::Mount(Some(Target::One(name)))])))
            }
            _ if board.is_active(chariot) => (2, Deed::By(name, moves([RETIRE]))),
            _ => return None,
        };
        let loss = -self.points(board.setup.charts.honour.chariot_lost);
        let tasks = vec![every_round(self.clan, &[is_not(name, State::Mounted)], [deed])];
        Some(Pursuit { worth: loss / (time * (warning + 1).pow(2)), tasks })
    }
}
