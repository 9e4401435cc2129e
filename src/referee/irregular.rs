//! What a report says of a turn that was not ordinary play.

use super::Referee;
use crate::page::{Block, capitalised};
use crate::record::{Kind, StandIn, State};

impl Referee {
    /// The title of a turn in which the rules did not run.
    pub(super) fn ruling_title(&self, state: &State) -> Option<String> {
        let title = |seat: &Option<String>| self.title(seat.as_deref().unwrap_or_default());
        Some(match state.kind {
            _ if state.resigned.is_some() => format!("A resignation by {}", title(&state.resigned)),
            Kind::Start | Kind::Play | Kind::Forced => return None,
            Kind::Revision => "The rules are revised".into(),
            Kind::Replace => format!("A new code or player for {}", title(&state.replaced)),
            Kind::Rewind => format!("The game goes back to turn {}", state.restores?),
            Kind::Open => "The game is over, and both secrets are opened".into(),
            Kind::End => "The umpire ends the game".into(),
        })
    }

    /// Why the turn was made, and what follows from it for the reader in `seat`.
    pub(super) fn ruling_story(&self, state: &State, seat: Option<&str>) -> Vec<Block> {
        let Some(reason) = &state.reason else { return Vec::new() };
        let why = format!("Turn {} is not ordinary play ({}): {reason}.", state.turn, state.kind);
        let stand_ins = state.orders.iter().filter_map(|(seat, receipt)| {
            let played = match receipt.stand_in? {
                StandIn::Pass => "the turn was passed",
                StandIn::Bot => "a bot stood in for this turn",
            };
            let seat = self.title(seat);
            Some(format!("No orders came from {seat}, so {played}. Standing orders still stand."))
        });
        let handover = state.replaced.iter().map(|replaced| self.handover(state, replaced, seat));
        let rewind = state.restores.map(|turn| {
            format!(
                "The position, hands, plans and standing orders are again those of turn {turn}. \
                 The dice to come and every code are new, so orders must be written afresh."
            )
        });
        let details = stand_ins.chain(handover).chain(rewind).map(Block::Paragraph);
        [Block::Notice(why)].into_iter().chain(details).collect()
    }

    fn handover(&self, state: &State, replaced: &str, reader: Option<&str>) -> String {
        let name = state.seats.get(replaced).and_then(|occupant| occupant.name.as_deref());
        let holder = state.bot(replaced).map(|bot| format!("the {bot} bot"));
        let title = self.title(replaced);
        let change = match holder.as_deref().or(name) {
            Some(holder) => capitalised(&format!("{holder} plays {title}, under a new code.")),
            None => format!("There is a new code for {title}."),
        };
        let orders = match reader {
            None => "",
            Some(seat) if seat == replaced => {
                " The old code is void, and so are any orders that were waiting under it."
            }
            Some(seat) if state.player_key(seat).is_some() => {
                " Your code is the same, but orders that were waiting must be signed and sent \
                 again."
            }
            Some(_) => {
                " Your code and your last form are still good, and any unsigned orders that you \
                 have already sent still stand."
            }
        };
        format!("{change} The position is unchanged.{orders}")
    }
}
