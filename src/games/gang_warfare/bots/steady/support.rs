//! What companions and warbands do. They earn no honour, but they cost a rival his, clear a
//! chariot for their Hero, and act in the rounds when he is in melee.

use std::ops::RangeInclusive;

use super::Worth;
use super::hero::{Hero, Pursuit};
use super::worth::{SHORT_ON_FOOT, expected};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::bots::words::{charges, is, is_not, moves, shoots};
use crate::games::gang_warfare::geometry::{Mm, STRIDE, strides};
use crate::games::gang_warfare::orders::{Stage, State};
use crate::games::gang_warfare::rules::Shot;

/// How far, in strides, a comrade goes to join a fight or take a chariot.
const AT_HAND: u8 = 6;
/// The strides from which a rider may come within short range in a move or two.
const COMING: RangeInclusive<Mm> = 10..=22;
/// How many bouts a melee is expected to last.
const BOUTS: Worth = 2;

impl<'a> Hero<'a> {
    /// The best shot and the best charge by a comrade at each Hero and lone driver, and the
    /// chariots that a companion could take.
    pub fn support(self) -> impl Iterator<Item = Pursuit> + use<'a> {
        let marks = self.foes().filter(move |&foe| self.board.is_hero(foe) || foe.is_chariot());
        let attacks =
            marks.flat_map(move |foe| [self.volley(foe), self.ambush(foe), self.sally(foe)]);
        attacks
            .flatten()
            .chain(self.board.clans().filter_map(move |clan| self.seize(clan.chariot())))
    }

    /// His comrades who are free to act, the nearest to a stand first, with their distances.
    fn free_comrades(self, near: StandId) -> impl Iterator<Item = (Mm, StandId)> + use<'a> {
        let board = self.board;
        let is_free = |&it: &StandId| {
            !it.is_chariot()
                && !board.is_engaged(it)
                && board.loads(board.element(it)).next().is_none()
        };
        let placed =
            self.comrades().filter(is_free).filter_map(|it| Some((board.distance(it, near)?, it)));
        let mut comrades = Vec::from_iter(placed);
        comrades.sort_unstable();
        comrades.into_iter()
    }

    /// What a comrade's wound is worth. A driver's death leaves his chariot for the Hero.
    fn harm_by_comrade(self, foe: StandId) -> Worth {
        if foe.is_chariot() { self.wound_worth(foe) } else { self.harm(foe) }
    }

    fn shot_by_comrade(self, shot: Shot) -> Worth {
        let odds = self.board.shot_odds(shot);
        if self.is_shielded(shot.target) {
            0
        } else {
            expected(self.harm_by_comrade(shot.target), odds)
        }
    }

    /// By the nearest who has a clear shot.
    fn volley(self, foe: StandId) -> Option<Pursuit> {
        let shot = self.free_comrades(foe).find_map(|(_, it)| self.board.shot(it, foe).ok())?;
        let tasks = vec![self.bids(&[], shot.shooter, shoots(self.target(foe)))];
        Some(Pursuit { worth: self.shot_by_comrade(shot), tasks })
    }

    /// A rider who may come within short range of a comrade is shot at if he does.
    fn ambush(self, foe: StandId) -> Option<Pursuit> {
        let (far, shooter) =
            self.free_comrades(foe).find(|&(_, it)| self.board.may_shoot(it).is_ok())?;
        let is_coming = self.board.is_mounted(foe) && COMING.contains(&strides(far));
        let near = is(self.who(foe), State::Within(SHORT_ON_FOOT, self.who(shooter)));
        is_coming.then(|| Pursuit {
            worth: self.shot_by_comrade(Shot { shooter, chariot: None, target: foe, range: 0 }),
            tasks: vec![self.bids(&[near], shooter, shoots(self.target(foe)))],
        })
    }

    /// One action begins a melee, which then goes on for nothing.
    fn sally(self, foe: StandId) -> Option<Pursuit> {
        let board = self.board;
        let is_stout = |&(_, it): &(Mm, StandId)| board.lives(it) > 1;
        let (far, comrade) = self
            .free_comrades(foe)
            .find(is_stout)
            .filter(|it| it.0 <= Mm::from(AT_HAND) * STRIDE)?;
        let rounds = 1 + (far - 1) / (3 * STRIDE);
        let worth = expected(self.harm_by_comrade(foe), board.bout_odds(comrade, foe).wounds);
        let near = is(self.who(foe), State::Within(AT_HAND, self.who(comrade)));
        let tasks = vec![self.bids(&[near], comrade, charges(self.target(foe)))];
        Some(Pursuit { worth: BOUTS * worth / rounds.max(1), tasks })
    }

    /// A chariot that the Hero is too far from is still a loss to its owner.
    fn seize(self, chariot: StandId) -> Option<Pursuit> {
        let (board, keeper) = (self.board, self.board.keeper(chariot));
        let may_take = |&(far, man): &(Mm, StandId)| {
            man.is_man()
                && far <= Mm::from(AT_HAND) * STRIDE
                && board.may_mount(man, chariot).is_ok()
        };
        let is_out_of_reach = keeper.is_foe_of(self.clan) && self.rounds_to(chariot, 0) > 3;
        let (far, man) = self.free_comrades(chariot).find(may_take).filter(|_| is_out_of_reach)?;
        let mount = moves([Stage::Mount(Some(self.target(chariot)))]);
        let tasks = vec![self.bids(&[is_not(self.who(chariot), State::Mounted)], man, mount)];
        let worth = self.spite(keeper.player, self.chariot_worth()) / (1 + far / (3 * STRIDE));
        Some(Pursuit { worth, tasks })
    }
}
