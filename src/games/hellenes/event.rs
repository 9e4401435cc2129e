//! What happened, as typed facts. An event is public unless it is said to be confided.

use serde::{Deserialize, Serialize};

use super::{
    AreaId, BySide, CardId, Deed, Ending, Face, God, GroupMove, Play, Rating, Season, Side,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Event {
    /// A season, or a New Year, begins.
    Season {
        year: u16,
        season: Season,
    },
    Dealt {
        side: Side,
        cards: u8,
    },
    /// Both cards are turned over. `first` has the first turn, or the first New Year event.
    Shown {
        athens: Play,
        sparta: Play,
        first: Side,
    },
    Turn {
        side: Side,
        actions: Allowance,
    },
    WarResumed {
        side: Side,
    },
    /// The public works end.
    ExpeditionLanded,
    /// `points` are lost if below 0. `track` is the new prestige, above 0 for Athens.
    Prestige {
        side: Side,
        points: i16,
        deed: Deed,
        track: i16,
    },

    /// A card's event takes effect, as the events after this one tell.
    Invoked {
        side: Side,
        card: CardId,
    },
    /// It is barred, or has nothing to act on.
    Fizzled {
        side: Side,
        card: CardId,
    },
    LeftPlay {
        card: CardId,
    },
    /// By a sacrifice or an event.
    Favoured {
        side: Side,
        god: God,
        favours: u8,
    },
    /// It succeeds if `die` is at least `needs`.
    Revolt {
        area: AreaId,
        kind: Uprising,
        die: u8,
        needs: u8,
    },
    /// It succeeds if `die` and `bonus` come to at least `needs`.
    CivilWar {
        side: Side,
        area: AreaId,
        die: u8,
        bonus: u8,
        needs: u8,
    },
    /// `side` suffers. Each die up to `limit` costs a step.
    Plague {
        side: Side,
        area: AreaId,
        dice: Vec<u8>,
        limit: u8,
    },

    Moved {
        side: Side,
        trek: GroupMove,
    },
    Sallied {
        side: Side,
        area: AreaId,
        blocks: u8,
    },
    /// Recruited, or raised by an event.
    Mustered {
        side: Side,
        area: AreaId,
        blocks: u8,
    },
    /// Confided: a block is new, or has gained steps. `face` is what it now shows.
    Built {
        area: AreaId,
        face: Face,
        added: u8,
    },
    Supplied {
        side: Side,
        area: AreaId,
    },
    /// It succeeds if `die` is at least `needs`. Otherwise the group is `back` in that area.
    ForcedMarch {
        side: Side,
        to: AreaId,
        die: u8,
        needs: u8,
        back: Option<AreaId>,
    },
    /// On a voyage to `to`. A `die` up to `limit` costs each fleet a step.
    Storm {
        side: Side,
        to: AreaId,
        die: u8,
        limit: u8,
    },
    /// It comes before the event that shows the dice which stood: `second`, unless the enemy
    /// `cancelled` the appeal through Hera. An appeal to Zeus has no dice.
    Appeal {
        side: Side,
        god: God,
        first: Vec<u8>,
        second: Vec<u8>,
        cancelled: bool,
    },
    /// Ares, already appealed to, rerolls a later attack of the same class.
    Rerolled {
        side: Side,
        first: Vec<u8>,
    },

    Fortified {
        side: Side,
        area: AreaId,
        blocks: u8,
    },
    /// The blocks are turned face up. In an `assault` the defenders have a garrison besides.
    Battle {
        area: AreaId,
        attacker: Side,
        assault: bool,
        armies: BySide<Vec<Face>>,
    },
    Round {
        number: u8,
    },
    /// `face` is `None` for a garrison, which fires as the attacker's enemy even if neutral.
    Fire {
        side: Side,
        face: Option<Face>,
        rating: Rating,
        dice: Vec<u8>,
        hits: u8,
        routs: u8,
    },
    /// A block that showed `face` loses a step. `None` is the garrison.
    Hit {
        side: Side,
        face: Option<Face>,
    },
    Routed {
        side: Side,
        face: Face,
    },
    /// The fire that follows is pursuit, and counts only hits.
    Pursuit {
        side: Side,
        rearguard: Vec<Face>,
    },
    /// Into the city, if `to` is `from`.
    Retreated {
        side: Side,
        from: AreaId,
        to: AreaId,
        blocks: u8,
    },
    /// An assault that is beaten off has no winner.
    BattleEnded {
        area: AreaId,
        winner: Option<Side>,
    },

    SiegeLaid {
        side: Side,
        area: AreaId,
    },
    SiegeLifted {
        side: Side,
        area: AreaId,
    },
    /// The port is open, so the city neither starves nor yields.
    Provisioned {
        area: AreaId,
    },
    /// Each die up to `limit` costs a step. With no block inside, the die is the `garrison`'s.
    Attrition {
        area: AreaId,
        dice: Vec<u8>,
        limit: u8,
        garrison: bool,
    },
    /// The city yields if `die` is at least `needs`.
    Capitulation {
        area: AreaId,
        die: u8,
        needs: u8,
    },
    CityTaken {
        side: Side,
        area: AreaId,
        by: Fall,
    },
    /// Blocks leave the map other than by a hit.
    Lost {
        side: Side,
        area: AreaId,
        blocks: u8,
        cause: Loss,
    },
    /// Confided: the steps that a side lost out of the enemy's sight.
    Worn {
        area: AreaId,
        steps: u8,
        cause: Loss,
    },

    Wintered {
        side: Side,
        from: AreaId,
        to: AreaId,
        blocks: u8,
    },
    /// `paid` is the `sum` of the cities' values, or half of it once the war is resumed.
    Tribute {
        side: Side,
        cities: Vec<AreaId>,
        sum: u16,
        paid: u16,
    },
    /// It is accepted if the dice come to less than `level`, the prestige left after its price.
    PeaceOffered {
        side: Side,
        level: i16,
        dice: [u8; 2],
        accepted: bool,
    },
    Ended(Ending),
}

/// The arithmetic of a turn's actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Allowance {
    /// The card's value, or what its event gives.
    pub card: u8,
    pub leader: u8,
    pub taxes: u8,
    /// 13.1.
    pub gold: u8,
    /// Lost to 12.0.
    pub public_works: u8,
    /// Lost to the enemy's event.
    pub setback: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Uprising {
    Regional,
    Spreading,
    Tax,
}

/// How a city changes hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fall {
    Assault,
    Attrition,
    Capitulation,
    Revolt,
    CivilWar,
    Alliance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    Storm,
    Plague,
    Attrition,
    NoRetreat,
    Winter,
}

impl Allowance {
    pub fn total(self) -> u8 {
        let gains = [self.card, self.leader, self.taxes, self.gold];
        let gained = gains.into_iter().fold(0, u8::saturating_add);
        gained.saturating_sub(self.public_works).saturating_sub(self.setback)
    }
}
