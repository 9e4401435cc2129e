//! Why something cannot be done. Each reason rests only on what its side can see.

use crate::games::hellenes::{AreaId, CardId, Sort};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotHeld,
    EnemysEvent(CardId),
    Untimely(CardId),
    BarredByPeace(CardId),
    ActionsAtNewYear,
    SacrificeInSeason,
    NotAimed(CardId),
    BadTarget(CardId, AreaId),
    TooManyTargets(u8),
    NoPeace,
    TurnBegun,

    NoTurn,
    NoActions,
    Winter,
    NotWinter,

    /// None of that sort is there, or anywhere, that has not moved.
    NoBlocks(Sort, Option<AreaId>),
    NoneLeftToGo(AreaId),
    AlreadyThere(AreaId),
    Shut(AreaId),
    Truce(AreaId),
    Besieged(AreaId),
    NoRoute {
        from: AreaId,
        to: AreaId,
        by_sea: bool,
    },
    /// The enemy stops the group here, on the shortest way.
    Stopped(AreaId),
    BadWaypoint(AreaId),
    TooFar {
        from: AreaId,
        to: AreaId,
        needs: u8,
        range: u8,
        by_sea: bool,
    },
    FleetsAshore,
    NoTransport(AreaId),
    TroopsAtSea,

    NotABase(AreaId),
    NothingToBuild(Sort, Option<AreaId>),
    NothingDamaged(Sort, Option<AreaId>),
    NothingToPillage,
    NotEnemyLand(AreaId),
    Pillaged(AreaId),
    Defended(AreaId),
    FewPillagers(AreaId),
    Supplied(AreaId),
    NotBesieged(AreaId),
    NoSiege(AreaId),
}

impl Illegal {
    /// Whether no turn of events could make the order legal in its season.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::Winter | Self::NotWinter | Self::FleetsAshore | Self::TroopsAtSea)
    }
}
