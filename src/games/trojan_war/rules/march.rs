//! Carrying out a move: the hero, his chariot, and whomever he takes along.

use super::{Barrier, Board, BoardMut, Illegal};
use crate::games::trojan_war::event::Passenger;
use crate::games::trojan_war::position::Place;
use crate::games::trojan_war::setup::Trigger;
use crate::games::trojan_war::{Event, God, HeroId, Hex, Side, State};

/// A legal move, hex by hex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct March {
    pub hero: Option<HeroId>,
    pub chariot: bool,
    /// From the starting hex.
    pub path: Vec<Hex>,
    /// The index in `path` at which the hero stops.
    pub alights: usize,
    pub companion: Option<Companion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Companion {
    pub hero: HeroId,
    /// The indexes in the path at which he is picked up and left.
    pub joins: usize,
    pub leaves: usize,
    /// Whether a body is put down there, and not kept in hand.
    pub dropped: bool,
}

impl March {
    /// Where the hero ends, or the chariot if it moves by itself.
    pub fn end(&self) -> Hex {
        self.path[self.alights]
    }

    /// The hero and his companion, each with the part of the path that he travels.
    fn travellers(&self) -> impl Iterator<Item = (HeroId, &[Hex])> {
        let hero = self.hero.map(|hero| (hero, &self.path[..=self.alights]));
        let companion = self.companion.map(|it| (it.hero, &self.path[it.joins..=it.leaves]));
        hero.into_iter().chain(companion)
    }
}

impl Board<'_> {
    /// A hero who may not shelter, and yet finds himself within his wall, may only cross it to leave.
    pub(super) fn allow_stops(self, march: &March) -> Result<(), Illegal> {
        march.travellers().try_for_each(|(hero, path)| match *path {
            [_, .., hex] if self[hero].state != State::Killed && self.shelters(hero, hex) => {
                Err(Illegal::Barred { hero: Some(hero), hex, barrier: Barrier::Stubbornness })
            }
            _ => Ok(()),
        })
    }
}

impl BoardMut<'_> {
    pub(super) fn march(&mut self, march: &March) {
        let (side, path) = (self.position.mover, &march.path[..]);
        let (start, stop) = (path[0], path[path.len() - 1]);
        let state = march.companion.map(|companion| self.position[companion.hero].state);
        self.tell(|name| Event::Moved {
            side,
            hero: march.hero.map(name),
            path: path.to_vec(),
            chariot: march.chariot,
            alighted: Some(march.end()).filter(|_| march.alights + 1 < path.len()),
            with: march.companion.zip(state).map(
                |(Companion { hero, joins, leaves, .. }, state)| Passenger {
                    hero: name(hero),
                    state,
                    from: path[joins],
                    to: path[leaves],
                },
            ),
        });
        if let Some(companion) = march.companion {
            self.take_along(march, companion);
        }
        if march.chariot {
            self.drive(side, start, stop);
        }
        if let Some(hero) = march.hero {
            self.position[hero].moved = true;
            self.relocate(hero, &path[..=march.alights]);
        }
        self.settle();
        let board = self.board();
        let passes_a_ship =
            |(hero, path): (_, &[Hex])| path.iter().any(|&hex| board.threatens_ship(hero, hex));
        if march.travellers().any(passes_a_ship) {
            self.review_special_given(|trigger| matches!(trigger, Trigger::ShipsThreatened));
        }
    }

    fn take_along(&mut self, march: &March, companion: Companion) {
        let Companion { hero: other, joins, leaves, dropped } = companion;
        let path = &march.path[joins..=leaves];
        if march.chariot && joins > 0 {
            self.drive(self.position.mover, path[0], path[path.len() - 1]);
        }
        self.release(other);
        self.position[other].moved = true;
        self.relocate(other, path);
        if let Some(hero) = march.hero.filter(|&hero| self.position[hero].is_normal())
            && self.position[other].state == State::Killed
            && !dropped
        {
            self.position[hero].carrying = Some(other);
        }
    }

    /// Moves one of the side's chariots, choosing one that has not moved if it can.
    pub(super) fn drive(&mut self, side: Side, from: Hex, to: Hex) {
        let there = self.position.chariots.iter_mut().filter(|c| c.side == side && c.at == from);
        if let Some(chariot) = there.min_by_key(|chariot| chariot.moved) {
            (chariot.at, chariot.moved) = (to, true);
        }
    }

    /// Takes a hero, and any body he bears, along a path that begins in his hex.
    pub(super) fn relocate(&mut self, hero: HeroId, path: &[Hex]) {
        let [_, .., end] = *path else { return };
        let inside = |hex| self.setup.map.is_behind(self.setup.roster.side(hero).enemy(), hex);
        let breaches = path.windows(2).any(|step| !inside(step[0]) && inside(step[1]));
        let piece = &mut self.position[hero];
        piece.place = Place::At(end);
        piece.breached |= breaches && piece.is_normal();
        if let Some(body) = piece.carrying {
            self.position[body].place = Place::At(end);
        }
        self.dismiss(hero, God::Mist);
    }

    /// Makes the hero put down the body that he bears, if he bears one.
    pub(super) fn drop_body(&mut self, hero: HeroId) {
        let piece = &mut self.position[hero];
        if let Some((body, at)) = piece.carrying.take().zip(piece.hex()) {
            self.tell(|name| Event::Dropped { hero: name(hero), body: name(body), at });
        }
    }

    /// Takes a body from whoever bears it.
    pub(super) fn release(&mut self, body: HeroId) {
        for piece in &mut self.position.heroes {
            piece.carrying = piece.carrying.filter(|&borne| borne != body);
        }
    }
}
