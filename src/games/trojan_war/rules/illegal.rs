//! The reasons for which the rules refuse something, as data. `orders::explain` words them.

use crate::games::trojan_war::{God, HeroId, Hex, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// He is dead, or not on the map.
    Unavailable(HeroId),
    OffMap(Hex),

    // Set-up
    NotInArmy(HeroId),
    DeployedTwice(HeroId),
    OutsideSetUp {
        side: Side,
        hero: Option<HeroId>,
        hex: Hex,
    },
    HorseFull {
        holds: u8,
    },
    TooManyChariots {
        side: Side,
        has: u8,
    },
    Undeployed(Vec<HeroId>),
    /// Another was to be set up by this hero.
    NoRoomBy(HeroId),

    // Movement
    AlreadyMoved(HeroId),
    /// No chariot of the mover's that has not yet moved is in this hex.
    NoChariot(Hex),
    Barred {
        hero: Option<HeroId>,
        hex: Hex,
        barrier: Barrier,
    },
    NoRoute {
        hero: Option<HeroId>,
        hex: Hex,
    },
    TooFar {
        hero: Option<HeroId>,
        by_chariot: bool,
        to: Hex,
        needs: u16,
        has: u16,
        /// The first hex on the way that costs extra to leave, and whose zone it is in.
        toll: Option<(Hex, HeroId)>,
        /// The reachable hexes closest to the destination.
        nearest: Vec<Hex>,
    },
    /// The way leads over the enemy's wall, and movement ends there.
    StopsAtWall(Hex),

    // Rendering aid
    /// The first hero is not Normal, and so can neither escort nor carry the second.
    CannotAid(HeroId, HeroId),
    NeedsNoEscort(HeroId),
    LivingEnemy(HeroId),
    /// A chariot picks up only those who begin the turn in its hex.
    NotInChariotHex(HeroId),
    HandsFull {
        hero: HeroId,
        body: HeroId,
    },
    NotCarried(HeroId),

    // Combat
    NotNormal(HeroId),
    Stacked {
        hero: HeroId,
        with: HeroId,
    },
    CarriesBody {
        hero: HeroId,
        body: HeroId,
    },
    NoAttacksLeft(HeroId),
    InMist(HeroId),
    WeaponsStopped(HeroId),
    AlreadyStruck {
        defender: HeroId,
        by: HeroId,
    },
    /// He is already in the state until which he was to be attacked.
    AlreadyHurt(HeroId),
    OutOfRange {
        attacker: HeroId,
        defender: HeroId,
    },
    /// The shot is blocked in this hex, by this hero or else by a wall.
    NoLineOfFire {
        attacker: HeroId,
        defender: HeroId,
        hex: Hex,
        by: Option<HeroId>,
    },
    /// A guided arrow needs a target two or three hexes away.
    TooClose {
        attacker: HeroId,
        defender: HeroId,
    },
    NoCounterattack(HeroId),
    /// The blow that he is answering kills him.
    WillBeDead(HeroId),
    MustRetreat(HeroId),
    NoRetreatTo {
        hero: HeroId,
        hex: Hex,
    },

    // The gods and special rules
    NotHeld(God),
    OneCounterATurn,
    WrongMoment(God),
    /// The counter would do nothing for a hero in this one's state or place.
    NoEffect {
        god: God,
        hero: HeroId,
    },
    AlreadyBears {
        god: God,
        hero: HeroId,
    },
    /// The special rule with this index forbids the counter on this hero.
    Fated {
        god: God,
        hero: HeroId,
        rule: usize,
    },
    NotInMist(HeroId),
    /// The special rule with this index cannot be invoked now.
    NoPower(usize),
    NoPalladium,
    NotAThief(HeroId),
    NoHorse,
    HorseUndecided,

    // The sequence of play
    NotYourTurn,
    /// The order belongs to another part of the game than the one that is waiting.
    OutOfSequence,
    /// It answers a question that is not being asked.
    NotAsked,
    /// It follows an order that ends the mail's business.
    Unreachable,
    NothingBeforeStop,
    DecidedTwice,
}

/// What keeps a piece out of a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Enemy,
    /// An enemy's primary zone of control, for those who may not enter one.
    Zone,
    /// The enemy's wall, for a chariot.
    Wall,
    /// The enemy's wall, where a defender on it stands next to the hex.
    WallHeld,
    /// His own wall, for a hero whom a special rule forbids to shelter.
    Stubbornness,
}
