//! What a combat result does, and what becomes of the fallen.

use super::BoardMut;
use crate::games::trojan_war::position::{Blame, Place};
use crate::games::trojan_war::setup::Kind;
use crate::games::trojan_war::{Blow, Deed, Event, God, HeroId, State};

impl BoardMut<'_> {
    /// Puts a result on a hero, and returns his new state if it changed.
    pub(super) fn suffer(&mut self, hero: HeroId, blow: Blow, by: Option<HeroId>) -> Option<State> {
        if blow < Blow::Stun {
            return None;
        }
        let was = self.position[hero].state;
        let now = was.after(blow);
        self.tell(|name| Event::Suffered { hero: name(hero), blow, was, now, by: by.map(name) });
        if now == was {
            return None;
        }
        let (piece, culprit) = (&mut self.position[hero], by.map_or(Blame::Shared, Blame::Alone));
        piece.state = now;
        piece.blame = Some(if piece.blame.is_none_or(|blame| blame == culprit) {
            culprit
        } else {
            Blame::Shared
        });
        self.drop_body(hero);
        if now.needs_escort() {
            self.dismiss(hero, God::Strength);
        }

        let (side, worth) = (self.setup.roster.side(hero), self.board().worth(hero));
        match (was, now) {
            (_, State::Wounded) => {
                self.score(side.enemy(), worth.halved(), Deed::Wound, Some(hero))
            }
            (State::Wounded, State::Killed) => {
                self.score(side.enemy(), worth.halved(), Deed::Finish, Some(hero))
            }
            (_, State::Killed) => self.score(side.enemy(), worth, Deed::Kill, Some(hero)),
            _ => {}
        }
        if now == State::Killed {
            self.fall(hero, by);
        }
        Some(now)
    }

    fn fall(&mut self, hero: HeroId, by: Option<HeroId>) {
        self.owe_replacement(hero);
        let piece = &mut self.position[hero];
        (piece.god_fights, piece.strength, piece.stop_weapon, piece.mist) =
            (false, false, false, false);
        piece.slayer = by;
        if let Some(slayer) = by {
            self.position[slayer].kills = self.position[slayer].kills.saturating_add(1);
        }
    }

    /// Removes one of the hero's side's chariots from his hex, and says whether there was one.
    pub(super) fn wreck_chariot(&mut self, hero: HeroId) -> bool {
        let (side, hex) = (self.setup.roster.side(hero), self.position[hero].hex());
        let found = self.position.chariots.iter().position(|c| c.side == side && Some(c.at) == hex);
        let Some(index) = found else { return false };
        let at = self.position.chariots.remove(index).at;
        self.position.wrecks[side] = self.position.wrecks[side].saturating_add(1);
        self.tell(|name| Event::ChariotWrecked { hero: name(hero), at });
        true
    }

    /// Gives each chariot to the side of any living hero who ends the combat phase in its hex.
    pub(super) fn capture_chariots(&mut self) {
        for index in 0..self.position.chariots.len() {
            let chariot = self.position.chariots[index];
            let captor = self.board().stack(chariot.side.enemy(), chariot.at).next();
            if let Some(hero) = captor {
                self.position.chariots[index].side = chariot.side.enemy();
                self.tell(|name| Event::ChariotCaptured { hero: name(hero), at: chariot.at });
            }
        }
    }

    /// Applies everything that follows at once from where the pieces now are.
    pub(super) fn settle(&mut self) {
        for hero in self.setup.roster.all() {
            if self.position[hero].state >= State::Wounded {
                self.clear_away(hero);
            }
        }
        self.test_sea_wall();
        self.review_special();
    }

    /// Takes a wounded or slain hero off the map, if he is where that happens.
    fn clear_away(&mut self, hero: HeroId) {
        let (piece, map) = (self.position[hero], &self.setup.map);
        let Some(hex) = piece.hex() else { return };
        let side = self.setup.roster.side(hero);
        let slain = piece.state == State::Killed;
        if slain && self.setup.roster[hero].kind == Kind::Replacement {
            self.take_off(hero, Place::Removed);
        } else if map.is_home(side, hex) {
            self.take_off(hero, Place::Evacuated);
            self.tell(|name| Event::Evacuated { hero: name(hero), state: piece.state });
            if !slain {
                self.owe_replacement(hero);
            }
        } else if slain && map.is_home(side.enemy(), hex) {
            self.take_off(hero, Place::Captured);
            self.tell(|name| Event::Captured { hero: name(hero) });
            self.score(side.enemy(), self.board().ransom(hero), Deed::Capture, Some(hero));
        }
    }

    pub(super) fn take_off(&mut self, hero: HeroId, place: Place) {
        self.drop_body(hero);
        self.release(hero);
        self.dismiss(hero, God::Mist);
        self.position[hero].place = place;
    }
}
