//! What the table does. It knows nothing of the game that is played on it.

mod allow;
mod mover;

pub use self::allow::{allow, how_to_reveal, need};
pub use self::mover::Mover;
use super::OpenTable;
use super::event::{Deed, Event};
use super::position::Position;
use super::setup::{Player, Setup};
use crate::engine::Log;

/// So many rounds of nothing but passes end the game, or bots would play it for ever.
pub const IDLE_ROUNDS: usize = 10;

/// Once all who were asked have written: ends the game, or asks whoever is next.
pub fn end_move(setup: &Setup, position: &mut Position, log: &mut Log<OpenTable>) {
    let players = setup.players().len();
    if let Some(ending) = position.proposal.take_if(|it| it.agreed.len() >= players) {
        position.winners = Some(ending.winners);
    } else if position.passes as usize >= IDLE_ROUNDS * players {
        log.tell(|| Event { who: position.mover, deed: Deed::Abandon, cards: Vec::new() });
        position.winners = Some(Vec::new());
    } else {
        position.asked = std::mem::take(&mut position.next);
        if position.asked.is_empty() {
            position.asked.push(Player((position.mover.0 + 1) % players));
        }
        position.is_joint = position.asked.len() > 1;
        position.mover = if position.is_joint { position.mover } else { position.asked[0] };
        position.move_number = position.move_number.saturating_add(1);
    }
}
