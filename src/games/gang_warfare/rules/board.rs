//! Questions about a position that every chapter of the rules asks.

use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::geometry::{Base, Mm, Size};
use crate::games::gang_warfare::position::{Armour, Place, Status};
use crate::games::gang_warfare::setup::{Class, DEPTH, Gift, Kind};
use crate::games::gang_warfare::{ClanId, Player, Position, Setup, Side, StandId};

/// A position with its scenario.
///
/// An *element* is a stand that takes up room: a living man on foot, a warband or a chariot.
/// A *fighter* is whoever draws cards and takes wounds for an element: a chariot's is its rider,
/// or else its driver.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
}

impl<'a> Board<'a> {
    pub fn new(setup: &'a Setup, position: &'a Position) -> Self {
        Self { setup, position }
    }

    pub fn table(self) -> Size {
        self.position.book.table()
    }

    /// The clans that were set out for this book.
    pub fn clans(self) -> impl Iterator<Item = ClanId> + Clone + use<'a> {
        self.setup.clans().filter(move |&clan| self.position[clan].lane.is_some())
    }

    pub fn stands(self) -> impl Iterator<Item = StandId> + use<'a> {
        self.clans().flat_map(ClanId::stands)
    }

    /// Every Hero and companion of this book, living or dead.
    pub fn men(self) -> impl Iterator<Item = StandId> + use<'a> {
        self.clans().flat_map(ClanId::men)
    }

    pub fn elements(self) -> impl Iterator<Item = (StandId, Base)> + use<'a> {
        self.stands().filter_map(move |stand| Some((stand, self.footprint(stand)?)))
    }

    /// The room that a stand takes up, if it is an element.
    pub fn footprint(self, id: StandId) -> Option<Base> {
        let stand = &self.position[id];
        match stand.place {
            Place::At(pose) if !stand.dead || id.is_chariot() => {
                Some(Base::new(pose, self.setup.size(id)))
            }
            _ => None,
        }
    }

    /// The chariot that a man rides or the stand that bears his body, or else the stand itself.
    pub fn element(self, stand: StandId) -> StandId {
        match self.position[stand].place {
            Place::Riding(clan) => clan.chariot(),
            Place::Borne(bearer) => bearer,
            _ => stand,
        }
    }

    /// Where a stand is, even if it rides or lies dead.
    pub fn base(self, stand: StandId) -> Option<Base> {
        let element = self.element(stand);
        match self.position[element].place {
            Place::At(pose) => Some(Base::new(pose, self.setup.size(element))),
            _ => None,
        }
    }

    /// Between the nearest points of their bases.
    pub fn distance(self, from: StandId, to: StandId) -> Option<Mm> {
        Some(self.base(from)?.distance(&self.base(to)?))
    }

    /// Alive and on the table. Of a chariot, this asks after its driver.
    pub fn is_active(self, id: StandId) -> bool {
        let stand = &self.position[id];
        !stand.dead && matches!(stand.place, Place::At(_) | Place::Riding(_))
    }

    pub fn is_mounted(self, man: StandId) -> bool {
        matches!(self.position[man].place, Place::Riding(_))
    }

    /// The clan that a stand serves, which for a captured chariot is not its own.
    pub fn keeper(self, stand: StandId) -> ClanId {
        self.position[stand].captor.unwrap_or(stand.clan)
    }

    pub fn rider(self, chariot: StandId) -> Option<StandId> {
        let aboard = Place::Riding(chariot.clan);
        let mut men = self.keeper(chariot).men().into_iter();
        men.find(|&man| chariot.is_chariot() && self.position[man].place == aboard)
    }

    pub fn fighter(self, element: StandId) -> Option<StandId> {
        self.rider(element).or(Some(element).filter(|&element| self.is_active(element)))
    }

    /// The enemy fighters in contact with a stand's element.
    pub fn opponents(self, stand: StandId) -> impl Iterator<Item = StandId> + use<'a> {
        let element = self.element(stand);
        let ours = self.fighter(element).zip(self.footprint(element));
        ours.into_iter().flat_map(move |(fighter, base)| self.foes_touching(fighter.clan, base))
    }

    /// The fighters who would be in melee with a stand of `clan` on `base`.
    pub fn foes_touching(
        self,
        clan: ClanId,
        base: Base,
    ) -> impl Iterator<Item = StandId> + use<'a> {
        let foes = self.stands().filter(move |&stand| self.keeper(stand).is_foe_of(clan));
        foes.filter(move |&stand| self.footprint(stand).is_some_and(|other| other.touches(&base)))
            .filter_map(move |element| self.fighter(element))
    }

    pub fn is_engaged(self, stand: StandId) -> bool {
        self.opponents(stand).next().is_some()
    }

    pub fn class(self, clan: ClanId) -> Class {
        self.setup.charts.class(self.position[clan].honour)
    }

    pub fn is_hero(self, stand: StandId) -> bool {
        self.position[stand.clan].hero == stand
    }

    pub fn kind(self, stand: StandId) -> Kind {
        match self.setup.arms(stand) {
            Some(arms) => Kind::Warband(arms),
            None if self.is_hero(stand) => Kind::Hero(self.class(stand.clan)),
            None if stand.is_man() => Kind::Companion,
            None => Kind::Chariot,
        }
    }

    pub fn is_skirmisher(self, stand: StandId) -> bool {
        self.setup.arms(stand).is_some_and(|arms| arms.are_skirmishers())
    }

    pub fn wound_limit(self, stand: StandId) -> u8 {
        let gift = match self.position[stand].gift {
            Some(Gift::Stamina) => 1,
            Some(Gift::GreatStamina) => 2,
            _ => 0,
        };
        self.setup.charts.wound_limit(self.kind(stand)) + gift
    }

    /// How many more wounds would kill it. A fall in class never kills, so this is at least 1.
    pub fn lives(self, stand: StandId) -> u8 {
        self.wound_limit(stand).saturating_sub(self.position[stand].wounds).max(1)
    }

    /// What an element carries, with the dead man whose body or armour it is.
    pub fn loads(self, element: StandId) -> impl Iterator<Item = (Load, StandId)> + use<'a> {
        self.men().filter(move |&man| self.position[man].dead).flat_map(move |man| {
            let stand = &self.position[man];
            let body = (stand.place == Place::Borne(element)).then_some((Load::Body, man));
            let is_held = matches!(stand.armour, Some(Armour::Held { by, .. }) if by == element);
            body.into_iter().chain(is_held.then_some((Load::Armour, man)))
        })
    }

    pub fn carries(self, element: StandId, load: Load) -> bool {
        self.loads(element).any(|(carried, _)| carried == load)
    }

    /// Whether a clan has a Hero or companion on the table, and so takes part in a round.
    pub fn is_led(self, clan: ClanId) -> bool {
        clan.men().into_iter().any(|man| self.is_active(man))
    }

    /// Whether a player has a clan to give orders to.
    pub fn is_fighting(self, player: Player) -> bool {
        matches!(self.position[player].status, Status::Playing | Status::Withdrawing)
            && player.clans().into_iter().any(|clan| self.is_led(clan))
    }

    /// How far a base's nearest corner is from a side's own edge.
    pub fn progress(side: Side, base: &Base) -> Mm {
        let from_edge = |y: Mm| if side == Side::Mycenaean { y } else { DEPTH - y };
        base.corners().into_iter().map(|corner| from_edge(corner.y)).fold(Mm::MAX, Mm::min)
    }

    /// `Hector`, `the Trojan archers`.
    pub fn title(self, stand: StandId) -> String {
        self.setup.title(self.position.figure(stand))
    }
}
