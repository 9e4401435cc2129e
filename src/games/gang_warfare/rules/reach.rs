//! What one fighter can reach as the table stands, and what can reach him.

use super::{Course, Shot, Trip, WHOLE_MOVE};
use crate::games::gang_warfare::geometry::Mm;
use crate::games::gang_warfare::{Board, ClanId, StandId};

/// Each list has the nearest first.
pub struct Reach {
    /// Every enemy fighter, and how far off he is.
    pub foes: Vec<(StandId, Mm)>,
    pub opponents: Vec<StandId>,
    /// Those with whom one move would make contact.
    pub charges: Vec<(StandId, Mm)>,
    pub shots: Vec<Shot>,
    /// Those who could charge him, or shoot him at short range.
    pub threats: Vec<(StandId, Mm)>,
}

impl Reach {
    pub fn of(board: Board, fighter: StandId) -> Self {
        let foes = foes(board, fighter);
        let near = || foes.iter().copied().take_while(|&(_, far)| far <= WHOLE_MOVE);
        let threatens = |&(foe, _): &(StandId, Mm)| {
            can_charge(board, foe, fighter) || board.shot(foe, fighter).is_ok_and(Shot::is_short)
        };
        Self {
            opponents: board.opponents(fighter).collect(),
            charges: near().filter(|&(foe, _)| can_charge(board, fighter, foe)).collect(),
            shots: foes.iter().filter_map(|&(foe, _)| board.shot(fighter, foe).ok()).collect(),
            threats: near().filter(threatens).collect(),
            foes,
        }
    }
}

/// A clan's fighters, with its Hero first and its warbands last.
pub fn fighters(board: Board, clan: ClanId) -> Vec<StandId> {
    let mut fighters: Vec<_> = board.manned(clan).filter_map(|(it, _)| board.fighter(it)).collect();
    fighters.sort_by_key(|&fighter| (!board.is_hero(fighter), fighter));
    fighters
}

pub fn foes(board: Board, fighter: StandId) -> Vec<(StandId, Mm)> {
    let all = board.elements().filter_map(|(element, _)| board.fighter(element));
    let foes = all.filter(|foe| foe.clan.is_foe_of(fighter.clan));
    let mut foes: Vec<_> =
        foes.filter_map(|foe| Some((foe, board.distance(fighter, foe)?))).collect();
    foes.sort_by_key(|&(_, far)| far);
    foes
}

/// A driver only defends himself, and whoever is laden only goes home.
fn can_charge(board: Board, fighter: StandId, foe: StandId) -> bool {
    let (Ok(mut trip), Some(goal)) = (Trip::new(board, fighter, None), board.base(foe)) else {
        return false;
    };
    !fighter.is_chariot() && trip.load().is_none() && {
        trip.go(Course::Touch(goal), Mm::MAX);
        trip.base().touches(&goal) || trip.has_crushed(foe)
    }
}

/// The dead Heroes whose armour a man could loot, and the strangers' chariots that he could mount.
pub fn prizes(board: Board, man: StandId) -> Vec<(StandId, Mm)> {
    let Some(from) = board.base(man) else { return Vec::new() };
    let strangers = board.men().filter(|dead| dead.clan != man.clan);
    let armour = strangers.filter_map(|dead| Some((dead, board.armour(dead)?)));
    let chariots = board.clans().map(ClanId::chariot).filter(|&it| board.keeper(it) != man.clan);
    let chariots = chariots.filter_map(|it| Some((it, board.may_mount(man, it).ok()?)));
    let mut prizes: Vec<_> =
        armour.chain(chariots).map(|(it, base)| (it, from.distance(&base))).collect();
    prizes.sort_by_key(|&(_, far)| far);
    prizes
}
