//! What blows are worth to a Hero, and what they cost him, in hundredths of a point of honour.

use super::Worth;
use super::hero::Hero;
use crate::engine::percent_of;
use crate::games::gang_warfare::geometry::{Mm, STRIDE};
use crate::games::gang_warfare::rules::Chance;
use crate::games::gang_warfare::setup::{Gift, Points};
use crate::games::gang_warfare::{ClanId, StandId};

/// Short range on foot and from a chariot, in strides (9.3).
pub const SHORT_ON_FOOT: u8 = 9;
pub const SHORT_FROM_CHARIOT: u8 = 3;
/// The rounds over which a pursuit must repay the time spent in reaching it.
const HORIZON: i32 = 8;
/// The chance in a round, in hundredths, that a missile wounds a Hero who is not in melee.
const UNDER_FIRE: i32 = 20;
/// The rounds in which a sound Hero can hope to earn as much as a chariot.
const ROUNDS_FOR_A_CHARIOT: i32 = 24;
/// The honour that a clan forgoes in a saga while a successor climbs from zero.
const LOST_BOOK: u16 = 40;

/// A worth that is gained only by this chance.
pub fn expected(worth: Worth, chance: Chance) -> Worth {
    percent_of(worth, chance.percent() as i32)
}

/// A worth for each round, less the part of the horizon that is spent in getting there.
pub fn after(rounds: i32, worth: Worth) -> Worth {
    worth * (HORIZON - rounds).max(1) / HORIZON
}

impl Hero<'_> {
    pub fn points(self, points: Points) -> Worth {
        100 * Worth::from(points.at(self.board.position.book.scale))
    }

    pub fn stake(self) -> Worth {
        self.stake_of(self.clan)
    }

    /// The honour that would die with a Hero. In a saga his successor gets some of it back (4.3).
    fn stake_of(self, clan: ClanId) -> Worth {
        let setup = self.board.setup;
        let opening = setup.charts.starting_honour();
        let restored = setup.saga.map_or(0, |_| opening.saturating_sub(LOST_BOOK));
        100 * Worth::from(self.board.position[clan].honour.saturating_sub(restored))
    }

    /// What he might yet earn before night falls.
    pub fn prospects(self) -> Worth {
        let rounds = self.board.setup.rounds.saturating_sub(self.board.position.book.round);
        self.chariot_worth() / ROUNDS_FOR_A_CHARIOT * i32::from(rounds)
    }

    pub fn chariot_worth(self) -> Worth {
        self.points(self.board.setup.charts.honour.chariot_captured)
    }

    /// What a wound is worth for bringing a rival's Hero nearer to losing all that he has.
    pub fn harm(self, foe: StandId) -> Worth {
        let stake = if self.board.is_hero(foe) { self.stake_of(foe.clan) } else { 0 };
        self.spite(foe.clan.player, stake) / Worth::from(self.board.lives(foe)).pow(2)
    }

    pub fn is_shielded(self, stand: StandId) -> bool {
        self.board.position[stand].gift == Some(Gift::Shield)
    }

    /// One wound's share of all that a foe's death would bring.
    pub fn wound_worth(self, foe: StandId) -> Worth {
        let (board, chart) = (self.board, &self.board.setup.charts.honour);
        let (kind, lives) = (board.kind(foe), Worth::from(board.lives(foe)));
        let spoils = match foe {
            _ if foe.is_chariot() => self.chariot_worth() / 2,
            _ if board.is_hero(foe) => self.points(chart.armour_captured) / 2,
            _ => 0,
        };
        let wounds = self.points(chart.wounds.on(kind)) * (lives - 1);
        let death = self.points(chart.kills.on(kind)) + spoils / (1 + self.rounds_to(foe, 0));
        (wounds + death) / lives + self.harm(foe)
    }

    /// What a missile that hits a foe is worth.
    pub fn hit_worth(self, foe: StandId) -> Worth {
        if self.is_shielded(foe) { 0 } else { self.wound_worth(foe) }
    }

    /// What a round of melee is worth. Nobody may shoot into one (9.6), which offsets its danger.
    pub fn bout_worth(self, foe: StandId) -> Worth {
        let odds = self.board.bout_odds(self.stand, foe);
        let shelter = if self.is_shielded(self.stand) { 0 } else { UNDER_FIRE };
        let danger = odds.is_wounded.percent() as i32 - shelter;
        let wound_cost = self.stake() / Worth::from(self.lives()).pow(2);
        expected(self.wound_worth(foe), odds.wounds) - percent_of(wound_cost, danger.max(0))
    }

    /// The rounds that he needs to come within `range` of a stand.
    pub fn rounds_to(self, stand: StandId, range: Mm) -> i32 {
        let pace = STRIDE * if self.is_mounted() { 9 } else { 3 };
        let distance = self.board.distance(self.stand, stand).unwrap_or(self.board.table().width);
        ((distance - range).max(0) + pace - 1) / pace
    }
}
