//! Setting out the clans (7).

use super::{Board, BoardMut};
use crate::games::gang_warfare::geometry::{Mm, Point, Pose};
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::setup::{Arms, DEPTH, LANE, LINE, Lanes};
use crate::games::gang_warfare::{ClanId, Player, Side, StandId};

/// A whole clan, in files from its left to its right, each from front to rear. The files stand
/// side by side with their heads on the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefaultLayout {
    pub clan: ClanId,
    files: Vec<Vec<StandId>>,
    rider: Option<StandId>,
}

impl Board<'_> {
    /// Completes a huddle. Stands that `files` leaves out go on its right in the usual order: the
    /// chariot with the Hero in it, the companions, and the warbands, with slingers and archers
    /// behind spears or swords.
    pub fn huddle(
        self,
        clan: ClanId,
        mut files: Vec<Vec<StandId>>,
        rider: Option<StandId>,
    ) -> DefaultLayout {
        let (hero, named) = (self.position[clan].hero, files.concat());
        let rider = rider.or(Some(hero).filter(|hero| !named.contains(hero)));
        let warbands = clan.warbands().into_iter().filter(|&band| self.setup.arms(band).is_some());
        let usual = [clan.chariot()].into_iter().chain(clan.men()).chain(warbands);
        let first_free = files.len();
        for stand in usual.filter(|stand| !named.contains(stand) && Some(*stand) != rider) {
            let shelters = |file: &&mut Vec<StandId>| {
                let arms = file.last().and_then(|&band| self.setup.arms(band));
                self.is_skirmisher(stand) && matches!(arms, Some(Arms::Spearmen | Arms::Swordsmen))
            };
            match files.iter_mut().skip(first_free).rfind(shelters) {
                Some(file) => file.push(stand),
                None => files.push(vec![stand]),
            }
        }
        DefaultLayout { clan, files, rider }
    }
}

impl BoardMut<'_> {
    /// Puts the players in the order of their Mycenaeans' lanes. Some lanes are better than
    /// others, and drawing lots keeps that from favouring a seat.
    pub(super) fn allot_lanes(&mut self, players: &mut [Player]) {
        if self.setup.lanes == Lanes::BySeat {
            return;
        }
        for lane in 1..players.len() {
            let unplaced = &mut players[lane - 1..];
            let lot = self.dice.roll(unplaced.len() as u32, format_args!("lot for lane {lane}"));
            unplaced[..lot as usize].rotate_right(1);
        }
    }

    /// A player's Trojans are some lanes along from the Mycenaeans, and never opposite (7.3). The
    /// gap changes from book to book.
    pub(super) fn set_out(&mut self, players: &[Player]) {
        let lanes = players.len();
        let gap = 1 + (lanes / 2 + usize::from(self.position.book.number) - 2) % (lanes - 1);
        for (lane, player) in players.iter().enumerate() {
            for (clan, lane) in player.clans().into_iter().zip([lane, (lane + gap) % lanes]) {
                self.position[clan].lane = Some(lane as u8);
                self.deploy(&self.board().huddle(clan, Vec::new(), None));
            }
        }
    }

    pub(super) fn deploy(&mut self, DefaultLayout { clan, files, rider }: &DefaultLayout) {
        let setup = self.setup;
        let width =
            |file: &[StandId]| file.iter().map(|&stand| setup.size(stand).width).max().unwrap_or(0);
        let facing = clan.side.forward();
        let lane = Mm::from(self.position[*clan].lane.unwrap_or(0));
        let y = if clan.side == Side::Mycenaean { LINE } else { DEPTH - LINE };
        let middle = Point { x: lane * LANE + LANE / 2, y };
        let mut left = -files.iter().map(|file| width(file)).sum::<Mm>() / 2;
        for file in files {
            let mut front = middle.moved(facing.turned(90), left + (width(file) + 1) / 2);
            left += width(file) + width(file) % 2;
            for &stand in file {
                self.position[stand].place = Place::At(Pose { front, facing });
                front = front.moved(facing.reversed(), setup.size(stand).depth);
            }
        }
        if let Some(rider) = *rider {
            self.position[rider].place = Place::Riding(*clan);
        }
        let huddle = files.concat();
        huddle.iter().for_each(|&stand| self.close_up(stand, &huddle));
    }

    /// A stand beside a file with a narrow head steps back until it touches that file (7.1).
    fn close_up(&mut self, stand: StandId, huddle: &[StandId]) {
        let board = self.board();
        let Some(base) = board.footprint(stand) else { return };
        let others = huddle.iter().filter(|&&other| other != stand);
        let others = Vec::from_iter(others.filter_map(|&other| board.footprint(other)));
        let mut spots = (0..LINE).map(|length| base.moved(base.pose.facing.reversed(), length));
        if let Some(spot) = spots.find(|spot| others.iter().any(|other| other.touches(spot))) {
            self.position[stand].place = Place::At(spot.pose);
        }
    }
}
