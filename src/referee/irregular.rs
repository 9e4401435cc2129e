//! What a report says of a turn that was not ordinary play, and of the umpire's hand in any.

use super::{Referee, announce, levers};
use crate::page::{Block, capitalised, listed};
use crate::record::{Format, Kind, SignedNotice, StandIn, State};

/// Of one turn, in one report.
pub const MOST_NOTICES: usize = 20;

impl Referee {
    /// The title of a turn in which the rules did not run.
    pub(super) fn ruling_title(&self, state: &State) -> Option<String> {
        let title = |seat: &Option<String>| self.title(seat.as_deref().unwrap_or_default());
        Some(match state.kind {
            _ if state.resigned.is_some() => format!("A resignation by {}", title(&state.resigned)),
            Kind::Start | Kind::Play | Kind::Forced => return None,
            Kind::Revision => "The game is brought up to date".into(),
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
        let forced = (state.kind == Kind::Forced && state.format > Format::One)
            .then(|| levers::forced(state, state.was_due));
        let revised = (state.kind == Kind::Revision && state.format > Format::One).then(|| {
            "Your hand, your code and your last form are still good, and so are legal orders that \
             have been sent. Nothing is played or rolled in this turn."
                .into()
        });
        let details = forced.into_iter().chain(stand_ins).chain(handover).chain(rewind);
        let details = details.chain(revised.filter(|_| seat.is_some())).map(Block::Paragraph);
        [Block::Notice(why)].into_iter().chain(details).collect()
    }

    /// The `notices` that changed the clock before `state`, and the orders passed by hand for it.
    pub(super) fn interventions(&self, state: &State, notices: &[SignedNotice]) -> Vec<String> {
        let numbers =
            state.last_notice.iter().flat_map(|last| (1..=last.number).take(MOST_NOTICES));
        let announced = numbers.map(|number| {
            let notice = notices
                .iter()
                .find(|it| (it.turn.saturating_add(1), it.number) == (state.turn, number));
            let text = notice.map_or("It is missing.".into(), |notice| announce(notice, None));
            format!("Notice {number}, before turn {}: {text}", state.turn)
        });
        let by_hand = [(false, &state.orders), (true, &state.amendments)].map(|(amends, all)| {
            let seats = all.iter().filter(|(_, receipt)| receipt.by_hand);
            let seats = listed(seats.map(|(seat, _)| self.title(seat)), "and");
            let turn = format!("turn {}", state.turn);
            (!seats.is_empty()).then(|| levers::by_hand(amends, &seats, &turn))
        });
        announced.chain(by_hand.into_iter().flatten()).collect()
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
            Some(_) => {
                " Your code and your last form are still good, and any orders that you have \
                 already sent still stand."
            }
        };
        format!("{change} The position is unchanged.{orders}")
    }
}
