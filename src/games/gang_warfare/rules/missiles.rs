//! Missile fire (9, 13.2).

use super::{Board, BoardMut, Illegal, Legal, require};
use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::geometry::{Base, Mm, STRIDE};
use crate::games::gang_warfare::position::{Cause, Hit};
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{Card, Event, StandId, Step};

/// The end of short range, on foot and from a chariot (9.3).
pub const SHORT_ON_FOOT: Mm = 9 * STRIDE;
const SHORT_FROM_CHARIOT: Mm = 3 * STRIDE;

/// A legal shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub shooter: StandId,
    /// The chariot from which he throws.
    pub chariot: Option<StandId>,
    pub target: StandId,
    pub range: Mm,
}

impl Shot {
    pub fn is_short(self) -> bool {
        self.range <= if self.chariot.is_some() { SHORT_FROM_CHARIOT } else { SHORT_ON_FOOT }
    }

    pub fn hits_with(self, card: Card) -> bool {
        card.rank() >= if self.is_short() { Card::JACK } else { Card::KING }
    }
}

impl Board<'_> {
    /// A shot by a fighter from where he stands.
    pub fn shot(self, shooter: StandId, target: StandId) -> Legal<Shot> {
        let from = self.may_shoot(shooter)?;
        self.shot_from(shooter, self.element(shooter), &from, target)
    }

    /// Gives the shooter's base.
    pub fn may_shoot(self, shooter: StandId) -> Legal<Base> {
        let is_armed =
            self.setup.arms(shooter).map_or(shooter.is_man(), |arms| arms.have_missiles());
        require(is_armed, Illegal::Unarmed(shooter))?;
        let base = self.base(shooter).filter(|_| self.is_active(shooter));
        let base = base.ok_or(Illegal::Gone(shooter))?;
        if self.is_mounted(shooter) {
            self.may_throw(shooter, self.element(shooter))?;
        }
        require(!self.carries(shooter, Load::Armour), Illegal::Homeward(shooter))?;
        require(!self.is_engaged(shooter), Illegal::Engaged(shooter)).map(|()| base)
    }

    pub(super) fn may_throw(self, rider: StandId, chariot: StandId) -> Legal {
        require(rider.is_man(), Illegal::Unarmed(chariot))?;
        require(self.is_active(chariot), Illegal::Driving(rider))?;
        let is_laden = [rider, chariot].into_iter().any(|it| self.carries(it, Load::Armour));
        require(!is_laden, Illegal::Homeward(rider))?;
        let has_one = self.setup.javelins.is_none_or(|load| self.position[chariot].thrown < load);
        require(has_one, Illegal::NoJavelins(chariot))
    }

    /// The base of a fighter who may be shot at.
    pub(super) fn mark(self, shooter: StandId, target: StandId) -> Legal<Base> {
        require(shooter.clan.is_foe_of(target.clan), Illegal::NoFoe(target))?;
        let base = self.base(target).filter(|_| self.is_active(target));
        let base = base.ok_or(Illegal::Gone(target))?;
        require(!self.is_engaged(target), Illegal::TargetEngaged(target)).map(|()| base)
    }

    /// The line of fire runs from centre to centre, in any direction.
    pub(super) fn shot_from(
        self,
        shooter: StandId,
        element: StandId,
        from: &Base,
        target: StandId,
    ) -> Legal<Shot> {
        let mark = self.mark(shooter, target)?;
        let ends = [shooter, element, self.element(target)];
        let blocks = |(other, base): &(StandId, Base)| match self.keeper(*other) == shooter.clan {
            true => !self.is_skirmisher(shooter) || base.distance(from) > STRIDE,
            false => base.distance(&mark) < base.distance(from),
        };
        let between = self.between(from, &mark).filter(|(other, _)| !ends.contains(other));
        if let Some((screen, _)) = between.into_iter().find(blocks) {
            return Err(Illegal::Screened(target, screen));
        }
        let chariot = element.is_chariot().then_some(element);
        Ok(Shot { shooter, chariot, target, range: from.distance(&mark) })
    }

    /// The elements on the line between the centres of two bases.
    pub(super) fn between(self, from: &Base, to: &Base) -> impl Iterator<Item = (StandId, Base)> {
        let (from, to) = (from.centre(), to.centre());
        self.elements().filter(move |(_, base)| base.is_crossed(from, to))
    }
}

impl BoardMut<'_> {
    /// With `joker`, a miss is followed by a second card if the player has a joker to buy it.
    pub(super) fn shoot(&mut self, shot: Shot, joker: bool) {
        let Shot { shooter, chariot, target, range } = shot;
        let player = shooter.clan.player;
        if let Some(chariot) = chariot.filter(|_| self.setup.javelins.is_some()) {
            self.position[chariot].thrown = self.position[chariot].thrown.saturating_add(1);
        }
        let first = self.draw(shooter, "missile");
        let buys = joker && !shot.hits_with(first) && self.board().holds_joker(player);
        let second = buys.then(|| self.buy_card(shooter, "missile"));
        let hit = shot.hits_with(second.unwrap_or(first));
        let shielded = hit && self.position[target].gift == Some(Gift::Shield);
        self.tell(|it| Event::Shot {
            shooter: it.figure(shooter),
            target: it.figure(target),
            range,
            short: shot.is_short(),
            cards: [first].into_iter().chain(second).collect(),
            hit,
            shielded,
        });
        if hit && !shielded {
            let hit = Hit { victim: target, by: Some(shooter), cause: Cause::Missile };
            self.position.agenda.push(Step::Hit(hit));
        }
    }
}
