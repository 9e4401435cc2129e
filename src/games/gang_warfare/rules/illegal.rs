//! Why an action cannot be taken.

use crate::games::gang_warfare::StandId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// Dead, or no longer on the table.
    Gone(StandId),
    Engaged(StandId),
    /// The target is on the actor's side, or belongs to the actor's player.
    NoFoe(StandId),
    NotHero(StandId),
    NoJoker,

    /// Something is in the way of every route.
    Blocked(StandId),
    /// A joker doubles only a move on foot.
    NotOnFoot(StandId),
    NotChariot(StandId),
    CannotRide(StandId),
    Mounted(StandId),
    NotMounted(StandId),
    Driverless(StandId),
    /// The chariot has someone in it.
    Occupied(StandId),
    /// The chariot's clan is an ally that still has a leader, or is the player's other clan.
    NotAbandoned(StandId),
    /// A driver fights only to defend himself.
    DriverAlone(StandId),
    NotSkirmishers(StandId),
    /// Whoever carries armour or a body may only take it home.
    Homeward(StandId),

    Unarmed(StandId),
    /// A rider who holds the reins cannot throw.
    Driving(StandId),
    NoJavelins(StandId),
    TargetEngaged(StandId),
    /// The line of fire to the first is blocked by the second.
    Screened(StandId, StandId),

    /// His clan deployed neither opposite nor next to opposite.
    OutOfEarshot(StandId),
    /// A stand of a third clan is between the Heroes.
    Intervening(StandId),
    ChallengedBefore(StandId),
    InvokedBefore(StandId),

    /// He is not lying dead on the table.
    NoBody(StandId),
    NoArmour(StandId),
    /// He fell in this very round.
    JustFallen(StandId),
    /// Only his own side recovers a body.
    NotFriend(StandId),
    HandsFull(StandId),
    EmptyHanded(StandId),
    /// A load is handed only to another stand of the same clan.
    Stranger(StandId),
    NotEngaged(StandId),
}

pub type Legal<T = ()> = Result<T, Illegal>;

pub fn require(holds: bool, otherwise: Illegal) -> Legal {
    if holds { Ok(()) } else { Err(otherwise) }
}
