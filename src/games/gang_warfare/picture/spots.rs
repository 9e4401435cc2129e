//! Where the close-ups lie.

use super::margins;
use super::projection::Projection;
use crate::games::gang_warfare::geometry::Point;
use crate::games::gang_warfare::{Board, Event, Player, StandId};
use crate::page::Spot;

/// The turn's deaths and wounds, every melee, and the reader's Heroes. The reader's own weigh most.
pub fn spots(
    board: Board,
    events: &[Event],
    projection: Projection,
    reader: Option<Player>,
) -> Vec<Spot> {
    let is_own = |stand: StandId| reader.is_none_or(|reader| reader == stand.clan.player);
    let spot = |stand: StandId, at: Point, weight: u32, name| {
        let ((x, y), favour) = (projection.point(at), if is_own(stand) { 5 } else { 1 });
        Spot { at: (x, y + margins::HEAD), weight: weight * favour, name }
    };
    let place = |stand| board.base(stand).map(|base| base.centre());
    let rank =
        |stand: StandId| if board.is_hero(stand) { 3 } else { 1 + u32::from(stand.is_man()) };

    let book = events.rsplit(|event| matches!(event, Event::BookOpened { .. })).next();
    let deaths = book.unwrap_or_default().iter().filter_map(|event| {
        let Event::Killed { victim, was_hero, at, .. } = event else { return None };
        let name = format!("where {} fell", board.setup.title(*victim));
        Some(spot(
            victim.stand,
            at.front,
            if *was_hero { 20 } else { 4 * rank(victim.stand) },
            name,
        ))
    });
    let is_hurt = |stand| {
        let mut events = book.unwrap_or_default().iter();
        events.any(|event| matches!(event, Event::Wounded { victim, .. } if victim.stand == stand))
    };
    let living = board.stands().filter(|&stand| board.is_active(stand)).filter_map(|stand| {
        let stir = 2 * u32::from(board.is_engaged(stand)) + u32::from(is_hurt(stand));
        let stir = stir + u32::from(board.is_hero(stand) && is_own(stand));
        (stir > 0).then_some(spot(stand, place(stand)?, stir * rank(stand), board.title(stand)))
    });
    deaths.chain(living).collect()
}
