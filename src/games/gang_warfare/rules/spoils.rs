//! Looting armour and recovering bodies (3.5, 8.9, 10.3).

use super::{Board, BoardMut, Illegal, Legal, require};
use crate::games::gang_warfare::event::{Exit, HonourCause, Load};
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::position::{Armour, Place};
use crate::games::gang_warfare::{Event, StandId};

/// What an element does with armour or a body. Each names the dead man, or the receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Loot(StandId),
    Recover(StandId),
    Hand(StandId),
    Drop,
}

impl Board<'_> {
    /// Where a dead man lies on the ground.
    pub fn body(self, man: StandId) -> Option<Base> {
        let stand = &self.position[man];
        let lies = man.is_man() && stand.dead && matches!(stand.place, Place::At(_));
        self.base(man).filter(|_| lies)
    }

    /// Where a dead Hero's armour lies, on his body or by itself.
    pub fn armour(self, hero: StandId) -> Option<Base> {
        match self.position[hero].armour? {
            Armour::Worn(_) => self.body(hero),
            Armour::Dropped(pose) => Some(Base::new(pose, self.setup.size(hero))),
            Armour::Held { .. } => None,
        }
    }

    /// What the fighter's element must touch in order to run an errand.
    pub fn errand(self, fighter: StandId, errand: Errand) -> Legal<Base> {
        let element = self.element(fighter);
        let base = self.footprint(element).filter(|_| self.is_active(fighter));
        let base = base.ok_or(Illegal::Gone(fighter))?;
        let is_laden = |stand| self.loads(stand).next().is_some();
        let has_room = |stand: StandId| {
            require(stand.is_chariot() || !is_laden(stand), Illegal::HandsFull(stand))
        };
        require(errand == Errand::Drop || !self.is_engaged(fighter), Illegal::Engaged(fighter))?;
        match errand {
            Errand::Loot(hero) => {
                let armour = self.armour(hero).ok_or(Illegal::NoArmour(hero))?;
                let is_fresh =
                    self.position[hero].armour == Some(Armour::Worn(self.position.book.round));
                require(!is_fresh || !base.touches(&armour), Illegal::JustFallen(hero))?;
                has_room(element).map(|()| armour)
            }
            Errand::Recover(man) => {
                require(man.clan.side == fighter.clan.side, Illegal::NotFriend(man))?;
                has_room(element)?;
                self.body(man).ok_or(Illegal::NoBody(man))
            }
            Errand::Hand(to) => {
                let receiver = self.element(to);
                require(
                    self.keeper(to) == fighter.clan && receiver != element,
                    Illegal::Stranger(to),
                )?;
                require(is_laden(element), Illegal::EmptyHanded(fighter))?;
                has_room(receiver)?;
                let is_there = to.is_chariot() || self.is_active(to);
                self.footprint(receiver).filter(|_| is_there).ok_or(Illegal::Gone(to))
            }
            Errand::Drop => {
                require(is_laden(element), Illegal::EmptyHanded(fighter)).map(|()| base)
            }
        }
    }

    /// Whether a looter has had the body to himself and his own player's stands.
    fn is_undisturbed(self, looter: StandId, hero: StandId) -> bool {
        let (Some(body), Some(base)) = (self.armour(hero), self.footprint(looter)) else {
            return false;
        };
        let player = self.keeper(looter).player;
        let meddles = |(other, base): (StandId, Base)| {
            base.touches(&body) && self.fighter(other).is_some_and(|it| it.clan.player != player)
        };
        base.touches(&body) && !self.elements().any(meddles)
    }
}

impl BoardMut<'_> {
    pub(super) fn run_errand(&mut self, element: StandId, errand: Errand) {
        match errand {
            Errand::Loot(hero) if matches!(self.position[hero].armour, Some(Armour::Worn(_))) => {
                self.position[element].looting = Some(hero);
                self.tell(|it| Event::Looting {
                    stand: it.figure(element),
                    owner: it.figure(hero),
                });
            }
            Errand::Loot(hero) => self.take(element, Load::Armour, hero),
            Errand::Recover(man) => self.take(element, Load::Body, man),
            Errand::Hand(to) => self.pass_loads(element, self.board().element(to)),
            Errand::Drop => self.drop_loads(element),
        }
    }

    fn loads(&self, element: StandId) -> Vec<(Load, StandId)> {
        self.board().loads(element).collect()
    }

    fn take(&mut self, element: StandId, load: Load, owner: StandId) {
        self.position[owner].armour.take_if(|_| load == Load::Armour);
        self.entrust(element, load, owner);
        self.tell(|it| Event::Took { stand: it.figure(element), load, owner: it.figure(owner) });
    }

    /// A Hero claims armour by taking it from the ground, unless it is his own clan's.
    fn entrust(&mut self, element: StandId, load: Load, owner: StandId) {
        let claims = self.board().is_hero(element) && element.clan != owner.clan;
        let stand = &mut self.position[owner];
        match (load, &mut stand.armour) {
            (Load::Body, _) => stand.place = Place::Borne(element),
            (Load::Armour, Some(Armour::Held { by, .. })) => *by = element,
            (Load::Armour, armour) => {
                *armour = Some(Armour::Held { by: element, claimant: claims.then_some(element) });
            }
        }
    }

    /// A chariot takes everything, and any other stand one load.
    pub(super) fn pass_loads(&mut self, from: StandId, to: StandId) {
        let room = if to.is_chariot() { usize::MAX } else { 1 };
        for (load, owner) in self.loads(from).into_iter().take(room) {
            self.entrust(to, load, owner);
            self.tell(|it| Event::Handed {
                stand: it.figure(from),
                to: it.figure(to),
                load,
                owner: it.figure(owner),
            });
        }
    }

    pub(super) fn drop_loads(&mut self, element: StandId) {
        for (load, owner) in self.loads(element) {
            let Some(at) = self.board().falls_at(element) else { return };
            match load {
                Load::Body => self.position[owner].place = Place::At(at),
                Load::Armour => self.position[owner].armour = Some(Armour::Dropped(at)),
            }
            self.tell(|it| Event::Dropped {
                stand: it.figure(element),
                load,
                owner: it.figure(owner),
            });
        }
    }

    /// A stand that must defend itself stops looting, and on foot it drops a body.
    pub(super) fn stand_to_arms(&mut self, fighter: StandId) {
        let element = self.board().element(fighter);
        self.foil_looting(element);
        if !element.is_chariot() && self.board().carries(element, Load::Body) {
            self.drop_loads(element);
        }
    }

    pub(super) fn foil_looting(&mut self, element: StandId) {
        if let Some(hero) = self.position[element].looting.take() {
            self.tell(|it| Event::LootingFoiled {
                stand: it.figure(element),
                owner: it.figure(hero),
            });
        }
    }

    pub(super) fn finish_looting(&mut self) {
        for looter in self.setup.clans().flat_map(|clan| clan.stands()) {
            match self.position[looter].looting {
                Some(hero) if self.board().is_undisturbed(looter, hero) => {
                    self.position[looter].looting = None;
                    self.take(looter, Load::Armour, hero);
                }
                _ => self.foil_looting(looter),
            }
        }
    }

    /// A load is safe at its bearer's edge. Armour takes its bearer off the table, unless he is
    /// the Hero.
    pub(super) fn bring_home(&mut self, element: StandId) {
        let board = self.board();
        let side = board.keeper(element).side;
        if board.footprint(element).is_none_or(|base| Board::progress(side, &base) > 3) {
            return;
        }
        let is_hero = board.fighter(element).is_some_and(|fighter| board.is_hero(fighter));
        let leaves = board.carries(element, Load::Armour) && !is_hero;
        self.secure(element);
        if leaves {
            self.leave_table(element, Exit::WithArmour);
        }
    }

    pub(super) fn secure(&mut self, element: StandId) {
        for (load, owner) in self.loads(element) {
            self.tell(|it| Event::Secured {
                stand: it.figure(element),
                load,
                owner: it.figure(owner),
            });
            if load == Load::Body {
                self.position[owner].place = Place::Gone;
            } else if let Some(Armour::Held { claimant: Some(hero), .. }) =
                self.position[owner].armour.take()
                && !self.position[hero].dead
                && self.board().is_hero(hero)
                && hero.clan == self.board().keeper(element)
            {
                let record = &mut self.position[hero.clan].record;
                record.armour = record.armour.saturating_add(1);
                let merit = HonourCause::Armour(self.position.figure(owner));
                self.honour(hero.clan, self.setup.charts.honour.armour_captured, merit);
            }
        }
    }
}
