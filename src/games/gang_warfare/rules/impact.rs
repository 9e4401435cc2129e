//! Impact: the loser gives ground, and the victor spends the strides that are left (10.1.3.4).

use serde::{Deserialize, Serialize};

use super::ground::{Ground, Mover};
use super::{Board, BoardMut};
use crate::games::gang_warfare::event::Gait;
use crate::games::gang_warfare::geometry::{Base, Heading, Mm, STRIDE, strides};
use crate::games::gang_warfare::position::{Cause, Hit, Impact};
use crate::games::gang_warfare::{ClanId, StandId, Step};

/// A use for the strides of an impact, after the first has pushed the loser back (10.1.3.4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spend {
    /// `pushes 4`: the loser, to so many strides in all, or with `None` as far as may be.
    Push(Option<u8>),
    /// `follows`: the victor keeps contact.
    Follow,
    /// `presses`: the clan's other stands in the melee close with the loser.
    Press,
    /// `rallies`: the clan's other stands go forward, a stride each.
    Rally,
    /// `scatters`: the other stands of the loser's clan go back, a stride each.
    Scatter,
}

impl Board<'_> {
    /// How far an element can be slid along `way`, up to `length`.
    pub(super) fn shove(self, element: StandId, way: Heading, length: Mm) -> Option<(Base, Mm)> {
        let from = self.footprint(element)?;
        let ground = Ground::around(self, element, Mover::Shoved, &from, length);
        let length = ground.slide(&from, way, length).filter(|&length| length > 0)?;
        Some((from.moved(way, length), length))
    }

    /// The way in which the loser gives ground, and the fewest strides that take it clear. It goes
    /// straight back if it can, and otherwise aslant, first on the side of its own edge.
    fn retreat(self, impact: Impact) -> Option<(Heading, u8)> {
        let (victor, loser) = (self.base(impact.victor)?, self.element(impact.loser));
        let away = victor.bearing(&self.footprint(loser)?);
        let home = if away.turn_to(impact.loser.clan.side.forward()) > 0 { -1 } else { 1 };
        let ways = [0, 30, -30, 60, -60].map(|slant| away.turned(slant * home));
        let mut tries = (1..=impact.strides).flat_map(|strides| ways.map(|way| (way, strides)));
        tries.find(|&(way, strides)| {
            let wanted = Mm::from(strides) * STRIDE;
            let end = self.shove(loser, way, wanted);
            end.is_some_and(|(end, length)| length + 2 >= wanted && !end.touches(&victor))
        })
    }

    /// A clan's fighters, the nearest to `base` first.
    fn comrades(self, clan: ClanId, base: &Base) -> Vec<StandId> {
        let fighters = self.elements().filter_map(|(element, _)| self.fighter(element));
        let mut comrades = Vec::from_iter(fighters.filter(|fighter| fighter.clan == clan));
        comrades
            .sort_by_cached_key(|&fighter| self.base(fighter).map(|other| other.distance(base)));
        comrades
    }
}

impl BoardMut<'_> {
    pub(super) fn impact(&mut self, impact: Impact, spending: &[Spend]) {
        let Impact { victor, loser, .. } = impact;
        if !self.board().are_locked([victor, loser]) {
            return;
        }
        let Some((way, least)) = self.board().retreat(impact) else {
            let hit = Hit { victim: loser, by: Some(victor), cause: Cause::Crush };
            return self.position.agenda.push(Step::Hit(hit));
        };
        let push = spending.iter().find_map(|spend| match spend {
            Spend::Push(most) => Some(most.unwrap_or(u8::MAX).clamp(least, impact.strides)),
            _ => None,
        });
        let element = self.board().element(loser);
        let wanted = Mm::from(push.unwrap_or(least)) * STRIDE;
        let Some((end, length)) = self.board().shove(element, way, wanted) else { return };
        self.shift(element, Gait::Pushed, end.pose);

        let (mut left, mut moved) = (Mm::from(impact.strides) - strides(length), vec![loser]);
        for &spend in spending {
            for fighter in self.affected(spend, impact) {
                if left > 0 && !moved.contains(&fighter) && self.nudge(fighter, spend, impact, way)
                {
                    moved.push(fighter);
                    left -= 1;
                }
            }
        }
        self.offer_to_break_off(impact);
    }

    fn affected(&self, spend: Spend, Impact { victor, loser, .. }: Impact) -> Vec<StandId> {
        let board = self.board();
        let others = |clan| {
            let comrades = board.base(victor).map(|base| board.comrades(clan, &base));
            comrades.into_iter().flatten().filter(|&fighter| fighter != victor)
        };
        let is_in_melee = |fighter: &StandId| self.position.book.melee.fighters.contains(fighter);
        let is_laden = |fighter| board.loads(board.element(fighter)).next().is_some();
        let is_free = |&fighter: &StandId| !board.is_engaged(fighter) && !is_laden(fighter);
        match spend {
            Spend::Push(_) => Vec::new(),
            Spend::Follow => vec![victor],
            Spend::Press => others(victor.clan).filter(is_in_melee).filter(is_free).collect(),
            Spend::Rally => others(victor.clan).filter(is_free).collect(),
            Spend::Scatter => others(loser.clan).collect(),
        }
    }

    /// Moves a fighter by up to a stride, unless that would bring anyone new into the melee.
    fn nudge(&mut self, fighter: StandId, spend: Spend, impact: Impact, push: Heading) -> bool {
        let board = self.board();
        let [Some(base), Some(victor), Some(loser)] =
            [fighter, impact.victor, impact.loser].map(|stand| board.base(stand))
        else {
            return false;
        };
        let (gait, ways) = match spend {
            Spend::Rally => (Gait::Heartened, [fighter.clan.side.forward(); 2]),
            Spend::Scatter => (Gait::Shaken, [victor.bearing(&base), push]),
            _ => (Gait::FollowUp, [push, base.bearing(&loser)]),
        };
        let involved = &self.position.book.melee.fighters;
        let is_allowed = |end: &Base| {
            let is_old = |foe: StandId| {
                involved.contains(&fighter) && involved.contains(&foe)
                    || board.are_locked([fighter, foe])
            };
            board.foes_touching(fighter.clan, *end).all(is_old)
                && (spend != Spend::Press || end.touches(&loser))
        };
        let element = board.element(fighter);
        let mut ends =
            ways.into_iter().filter_map(|way| Some(board.shove(element, way, STRIDE)?.0));
        let end = ends.find(is_allowed);
        end.map(|end| self.shift(element, gait, end.pose)).is_some()
    }
}
