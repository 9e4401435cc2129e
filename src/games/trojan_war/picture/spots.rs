//! Where the close-ups lie.

use super::ground::deploying;
use super::heading;
use super::layout::{HALF, Layout, MARGIN, ROW};
use crate::games::trojan_war::{Board, Event, Hex, Side, State};
use crate::page::{Lens, Spot};

/// Six hexes across leave a name about eleven pixels high on a phone.
pub fn lens(layout: Layout) -> Lens {
    let field = (
        (layout.left - MARGIN, heading::HEIGHT),
        (layout.width - layout.left + MARGIN, layout.bottom),
    );
    Lens { field, size: (13 * HALF, 15 * ROW / 2), margin: (HALF, ROW * 2 / 3), most: 4 }
}

/// The blows that told, and the heroes who are nearest to an enemy. All of it is public, so every
/// reader gets the same close-ups.
pub fn spots(board: Board<'_>, events: &[Event], layout: Layout) -> Vec<Spot> {
    let spot = |hex: Hex, weight, name| Spot { at: layout.centre(hex), weight, name };
    if let Some(side) = deploying(board) {
        let ranks = board.ranks(side);
        let front = ranks.iter().filter(|hex| Some(hex.row) == ranks.first().map(|it| it.row));
        let middle = front.min_by_key(|&&hex| board.map().off_centre(hex));
        let name = || format!("where the {side} set up");
        return Vec::from_iter(middle.map(|&hex| spot(hex, 1, name())));
    }
    let gap = |side: Side, at: Hex| board.army(side.enemy()).map(|(_, it)| it.distance(at)).min();
    let gaps = Side::BOTH.into_iter().flat_map(|side| {
        board.army(side).map(move |(hero, at)| (hero, at, gap(side, at).unwrap_or(u16::MAX)))
    });
    let gaps = Vec::from_iter(gaps);
    let least = gaps.iter().map(|&(.., gap)| gap).min().unwrap_or(0);
    let front = gaps.into_iter().filter(|&(.., gap)| gap <= least.saturating_add(2));
    let heroes = front.map(|(hero, at, gap)| {
        let urgency = if gap == 1 { 4 } else { 1 }
            * if board.asked() == Some(board.side(hero)) { 3 } else { 2 };
        let weight = board.worth(hero).halves().unsigned_abs().min(1000) * urgency;
        spot(at, weight, format!("{} at {at}", board.name(hero)))
    });
    let victims = events.iter().filter_map(|event| {
        let Event::Suffered { hero, now: now @ (State::Wounded | State::Killed), .. } = event
        else {
            return None;
        };
        let hero = board.setup.roster.called(hero).filter(|&hero| board[hero].state == *now)?;
        let at = board[hero].hex()?;
        let weight = board.worth(hero).halves().unsigned_abs().min(1000)
            * if *now == State::Killed { 40 } else { 15 };
        Some(spot(at, weight, format!("{}, {now}, at {at}", board.name(hero))))
    });
    let mut spots = Vec::from_iter(victims);
    let others = Vec::from_iter(heroes.filter(|new| spots.iter().all(|it| it.at != new.at)));
    spots.extend(others);
    spots
}
