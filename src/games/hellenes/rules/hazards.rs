//! Forced marches and storms, which are rolled once all of a turn's moves are made.

use super::{Board, BoardMut};
use crate::games::hellenes::{Event, God, GroupMove, Loss, Season, Side, Turn};

impl Board<'_> {
    /// Under the Peace a forced move always succeeds (12.0).
    pub fn risks_failure(self, trek: &GroupMove) -> bool {
        trek.forced && !self.has_truce(trek.from)
    }

    pub fn risks_storm(self, trek: &GroupMove) -> bool {
        let seas = trek.route().skip(1).filter(|&area| self.setup.map[area].is_sea);
        let is_long = seas.count() >= self.setup.tables.long_voyage.into();
        trek.by_sea && (is_long || self.position.season == Season::Fall)
    }
}

impl BoardMut<'_> {
    pub(super) fn brave_hazards(&mut self, turn: &mut Turn) {
        for (number, trek) in (0..).zip(&mut turn.treks) {
            let risks_storm = self.board().risks_storm(trek);
            if self.board().risks_failure(trek) {
                self.force(turn.side, number, trek);
            }
            if risks_storm {
                self.weather(turn.side, number, trek);
            }
        }
    }

    /// A march that fails stops one area short. A voyage is back where it began.
    fn force(&mut self, side: Side, number: u8, trek: &mut GroupMove) {
        let (setup, to) = (self.setup, trek.to);
        let needs = setup.tables.forced_march;
        let purpose = format_args!("{side}'s forced march to {}", setup.map.name(to));
        let die = self.fateful_die(God::Hermes, to, side, |die| die >= needs, purpose);
        if die < needs {
            if trek.by_sea {
                trek.through.clear();
            }
            trek.to = trek.through.pop().unwrap_or(trek.from);
            let (board, area) = (self.board(), trek.to);
            let pieces = self.find(side, |piece| piece.trek == Some(number));
            let is_besieged = board.holds(side, area) && !board.is_free(side, area);
            let inside = is_besieged && pieces.len() <= board.room(area).into();
            pieces.into_iter().for_each(|index| self.shift(side, index, area, inside));
        }
        let back = (die < needs).then_some(trek.to);
        self.log.tell(|| Event::ForcedMarch { side, to, die, needs, back });
    }

    fn weather(&mut self, side: Side, number: u8, trek: &GroupMove) {
        let (setup, to) = (self.setup, trek.to);
        let limit = setup.tables.storm;
        let purpose = format_args!("the weather on {side}'s voyage to {}", setup.map.name(to));
        let die = self.fateful_die(God::Poseidon, to, side, |die| die > limit, purpose);
        self.log.tell(|| Event::Storm { side, to, die, limit });
        if die <= limit {
            let fleets =
                self.find(side, |it| it.trek == Some(number) && setup[it.block].is_fleet());
            self.wear(side, to, &fleets, Loss::Storm);
        }
    }
}
