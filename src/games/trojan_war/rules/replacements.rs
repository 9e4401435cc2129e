//! The joint replacement phase, in which heroes come onto the map.

use super::{Board, BoardMut};
use crate::games::trojan_war::position::Place;
use crate::games::trojan_war::setup::Kind;
use crate::games::trojan_war::{Event, HeroId, Hex, Side};

/// No more of a side's replacement heroes than this may be on the map.
pub(super) const MOST_REPLACEMENTS: usize = 12;

impl Board<'_> {
    /// Who could enter now: those who are due back, then the pool if a replacement is owed from an
    /// earlier game-turn.
    pub fn entrants(self, side: Side) -> Vec<HeroId> {
        let is_replacement = |hero| self.hero(hero).kind == Kind::Replacement;
        let has_room =
            self.army(side).filter(|&(hero, _)| is_replacement(hero)).count() < MOST_REPLACEMENTS;
        let is_owed =
            self.position.owed[side].first().is_some_and(|&lost| lost < self.position.game_turn);
        let waiting_in =
            |place| self.setup.roster.of(side).filter(move |&hero| self[hero].place == place);
        let entrants = waiting_in(Place::Due).chain(waiting_in(Place::Pool).filter(|_| is_owed));
        entrants.filter(|&hero| has_room || !is_replacement(hero)).collect()
    }

    /// The hexes in which the hero may enter now.
    pub fn entries(self, hero: HeroId) -> Vec<Hex> {
        let (map, side) = (self.map(), self.side(hero));
        let mut hexes: Vec<Hex> = if self.is_stubborn(hero) {
            map.hindmost_outside(side)
        } else {
            let last = (1..=map.width).map(|number| Hex { row: map.last_row(side), number });
            last.filter(|&hex| map.is_entry(side, hex) && !self.position.burnt.contains(&hex))
                .collect()
        };
        hexes.retain(|&hex| {
            !self.is_threatened(side, hex) && self.stack(side.enemy(), hex).next().is_none()
        });
        hexes
    }
}

impl BoardMut<'_> {
    pub(super) fn owe_replacement(&mut self, lost: HeroId) {
        self.position.owed[self.setup.roster.side(lost)].push(self.position.game_turn);
    }

    pub(super) fn enter(&mut self, hero: HeroId, at: Hex) {
        let side = self.setup.roster.side(hero);
        if self.position[hero].place == Place::Pool {
            self.position.owed[side].remove(0);
        }
        self.position[hero].place = Place::At(at);
        self.tell(|name| Event::Entered { hero: name(hero), at });

        let board = self.board();
        let stand_in =
            board.army(side).find(|&(other, _)| board[other].stands_in_for == Some(hero));
        if let Some((stand_in, _)) = stand_in {
            self.take_off(stand_in, Place::Removed);
            self.tell(|name| Event::Relieved { hero: name(stand_in), by: name(hero) });
        }
        self.settle();
    }
}
