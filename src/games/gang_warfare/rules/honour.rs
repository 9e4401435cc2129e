//! The Herald's ledger of honour and rank (4, 5.2).

use super::BoardMut;
use crate::games::gang_warfare::event::HonourCause;
use crate::games::gang_warfare::setup::Points;
use crate::games::gang_warfare::{ClanId, Event};

impl BoardMut<'_> {
    /// Applies a line of the honour chart to a clan's Hero.
    pub(super) fn honour(&mut self, clan: ClanId, points: Points, merit: HonourCause) {
        self.adjust(clan, points.at(self.position.book.scale), merit);
    }

    /// Honour never goes below zero, and a change of class takes effect at once.
    pub(super) fn adjust(&mut self, clan: ClanId, points: i16, merit: HonourCause) {
        let (hero, from) = (self.position[clan].hero, self.board().class(clan));
        if points == 0 || self.position[hero].dead {
            return;
        }
        let (hero, total) =
            (self.position.figure(hero), self.position[clan].honour.saturating_add_signed(points));
        self.position[clan].honour = total;
        self.tell(|_| Event::Honour { hero, points, total, merit });
        let to = self.board().class(clan);
        if to != from {
            self.tell(|_| Event::Ranked { hero, from, to });
        }
    }
}
