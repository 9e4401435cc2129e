//! Stored secrets and events name areas, blocks and cards by number, so each is checked before use.

use super::event::Event;
use super::standing::Standing;
use super::{AreaId, Deed, Face, Piece, Position, Secret, Setup, Side};

impl Secret {
    /// Whether the scenario has all that it names, and the position shows the backs of its blocks.
    pub fn fits(&self, setup: &Setup, position: &Position, side: Side) -> bool {
        let mut cards = self.hand.iter().copied().chain(self.play.map(|play| play.card));
        let mut areas = (self.pieces.iter().map(|piece| piece.area))
            .chain(self.targets.iter().copied())
            .chain(self.standing.iter().filter_map(|&order| area_of(order)));
        let is_own = |piece: &Piece| piece.face().fits(setup) && setup[piece.block].side == side;
        let is_shown = |area| {
            let outside = self.at(area).filter(|(_, piece)| !piece.inside).count();
            outside == usize::from(position[area].field[side])
                && self.at(area).count() == usize::from(position[area].blocks(side))
        };
        cards.all(|card| setup.has_card(card))
            && areas.all(|area| setup.map.contains(area))
            && self.pieces.iter().all(is_own)
            && setup.map.ids().all(is_shown)
    }
}

fn area_of(order: Standing) -> Option<AreaId> {
    use Standing::*;
    match order {
        Fortify(_, area) | Retreat(_, area) | Assault(_, area) | Appeal(_, _, area) => area,
        RetreatTo(area) | WinterIn(area) => Some(area),
        Losses(_) | OfferPeace(_) | SpareBuilds(_) | SupplySieges(_) => None,
    }
}

impl Face {
    fn fits(self, setup: &Setup) -> bool {
        setup.has_block(self.block) && self.steps <= setup[self.block].steps
    }
}

impl Event {
    /// Whether the scenario has all that it names.
    pub fn fits(&self, setup: &Setup) -> bool {
        use Event::*;
        let has = |area: &AreaId| setup.map.contains(*area);
        let is_face = |face: &Face| face.fits(setup);
        match self {
            Season { .. }
            | Dealt { .. }
            | Turn { .. }
            | WarResumed { .. }
            | ExpeditionLanded
            | Favoured { .. }
            | Appeal { .. }
            | Rerolled { .. }
            | Round { .. }
            | PeaceOffered { .. }
            | Ended(_) => true,
            Shown { athens, sparta, .. } => {
                setup.has_card(athens.card) && setup.has_card(sparta.card)
            }
            Invoked { card, .. } | Fizzled { card, .. } | LeftPlay { card } => {
                setup.has_card(*card)
            }
            Prestige { deed, .. } => deed.fits(setup),
            Revolt { area, .. }
            | CivilWar { area, .. }
            | Plague { area, .. }
            | Sallied { area, .. }
            | Mustered { area, .. }
            | Supplied { area, .. }
            | Storm { to: area, .. }
            | Fortified { area, .. }
            | BattleEnded { area, .. }
            | SiegeLaid { area, .. }
            | SiegeLifted { area, .. }
            | Provisioned { area }
            | Attrition { area, .. }
            | Capitulation { area, .. }
            | CityTaken { area, .. }
            | Lost { area, .. }
            | Worn { area, .. } => has(area),
            Moved { trek, .. } => trek.route().all(|area| has(&area)),
            ForcedMarch { to, back, .. } => has(to) && back.iter().all(has),
            Retreated { from, to, .. } | Wintered { from, to, .. } => has(from) && has(to),
            Tribute { cities, .. } => cities.iter().all(has),
            Built { area, face, .. } => has(area) && is_face(face),
            Battle { area, armies, .. } => {
                has(area) && armies.athens.iter().chain(&armies.sparta).all(is_face)
            }
            Fire { face, .. } | Hit { face, .. } => face.iter().all(is_face),
            Routed { face, .. } => is_face(face),
            Pursuit { rearguard, .. } => rearguard.iter().all(is_face),
        }
    }
}

impl Deed {
    fn fits(self, setup: &Setup) -> bool {
        match self {
            Self::Triumph(area)
            | Self::Trophy(area)
            | Self::Skirmish(area)
            | Self::Pillage(area) => setup.map.contains(area),
            Self::Card(card) => setup.has_card(card),
            Self::Tribute | Self::PersianGold | Self::BrokenPeace | Self::PeaceOffer => true,
        }
    }
}
