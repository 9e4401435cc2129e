//! What a report gives back of what its reader put in, so that nothing can be dropped or forged
//! unseen: orders, amendments, standing orders and words.

use super::{Reader, Referee};
use crate::dice::words;
use crate::engine::Note;
use crate::page::{Block, abridged, capitalised, section, titled_list};
use crate::record::{Format, State};

/// The reader's orders or amendment, if any went into this turn.
pub fn echo(state: &State, reader: &Reader) -> Vec<Block> {
    let (seat, turn) = (&reader.seat, state.turn);
    let last = reader.view.last_orders.as_ref().filter(|last| last.turn == state.written_for(seat));
    let Some((last, receipt)) = last.zip(state.receipt(seat)) else { return Vec::new() };
    let is_amendment = state.amendments.contains_key(seat);
    let lead = match last.sentences.orders.is_empty() {
        true if is_amendment => Some(format!("An amendment of yours took effect in turn {turn}.")),
        false if is_amendment => {
            Some(format!("An amendment of yours took effect in turn {turn}, and left this plan:"))
        }
        _ if receipt.stand_in.is_some() => Some(format!("None came from you for turn {turn}.")),
        true => Some("You passed.".into()),
        false => None,
    };
    let orders = Some(last.sentences.orders.clone()).filter(|orders| !orders.is_empty());
    lead.map(Block::Paragraph).into_iter().chain(orders.map(Block::List)).collect()
}

/// The `echoes` of the turns that are told, and the standing orders as `state` leaves them.
pub fn orders(state: &State, reader: &Reader, mut echoes: Vec<Block>) -> Vec<Block> {
    if state.invitation {
        return Vec::new();
    }
    if echoes.is_empty() && state.turn > 0 && state.kind.is_played() {
        echoes
            .push(Block::Paragraph("No orders or amendment of yours went into this turn.".into()));
    }
    echoes.extend(match reader.plan().standing.as_slice() {
        [] => vec![Block::Paragraph("You have no standing orders.".into())],
        standing => titled_list("Standing orders", standing.to_vec()),
    });
    section("Your orders, as understood", echoes)
}

pub fn notes(notes: &[Note]) -> Vec<Block> {
    let (mut skipped, mut followed) = (Vec::new(), Vec::new());
    let mut defaults: Vec<(Vec<&String>, &String, &String)> = Vec::new();
    for note in notes {
        match note {
            Note::Skipped { order, reason } => skipped.push(format!("\"{order}\": {reason}")),
            Note::Followed { order } if followed.contains(order) => {}
            Note::Followed { order } => followed.push(order.clone()),
            Note::Defaulted { who, what, instead } => {
                match defaults.iter_mut().find(|(_, known, _)| *known == what) {
                    Some((all, ..)) => all.extend((!all.contains(&who)).then_some(who)),
                    None => defaults.push((vec![who], what, instead)),
                }
            }
        }
    }
    let defaults = defaults.into_iter().map(|(all, what, instead)| {
        capitalised(&format!("{} {what}. To change that, write: {instead}", abridged(&all, 3)))
    });
    let lists = [
        titled_list("Skipped", skipped),
        titled_list("Standing orders that fired", followed),
        titled_list("Done by default", defaults.collect()),
    ];
    section("What became of your orders", lists.concat())
}

/// For a newcomer, who must know that the briefing's title does not say all.
pub fn departures(state: &State) -> Vec<Block> {
    let warning = Block::Notice("This is not the built-in scenario. It differs as follows.".into());
    let blocks = [warning, Block::List(state.departures.clone())];
    blocks.into_iter().filter(|_| !state.departures.is_empty()).collect()
}

impl Referee {
    /// Whose words went into the dice of `state`, those of the reader in `seat` first.
    pub(super) fn words(&self, state: &State, seat: Option<&str>) -> Option<String> {
        let (turn, given) = (state.turn, &state.dice.words);
        let own = seat.map(|seat| match given.get(seat) {
            Some(own) if words::is_sent(own) => format!(
                "Your words for the dice of turn {turn} were \"{own}\". You wrote no salt, so they \
                 are the minute of your reply: compare it with your sent mail."
            ),
            Some(own) => format!("Your words for the dice of turn {turn} were \"{own}\"."),
            None => format!("You gave no words for the dice of turn {turn}."),
        });
        let others = given.iter().filter(|(other, _)| Some(other.as_str()) != seat);
        let others = others.map(|(seat, words)| format!("From {}: \"{words}\".", self.title(seat)));
        let lead = own.unwrap_or_else(|| match given.is_empty() {
            true => format!("Nobody gave words for the dice of turn {turn}."),
            false => format!("These words went into the dice of turn {turn}."),
        });
        let text = Vec::from_iter([lead].into_iter().chain(others)).join(" ");
        (state.format > Format::One).then_some(text)
    }
}
