//! Mail about who is at the table: absences, missed turns, and a draw.

use super::Note;
use crate::page::{counted, listed};

impl Note {
    pub fn away(seat: &str, dates: &str) -> Self {
        let text = format!(
            "The player of {seat} is away {dates}. Any deadline of theirs in that time will wait, and \
             you will be told of it."
        );
        Self::new(format!("The player of {seat} is away"), text)
    }

    pub fn missing_turns(count: u32, is_seat_at_stake: bool) -> Self {
        let stake = match is_seat_at_stake {
            true => "If you miss one more, your seat goes to another player or a bot.",
            false => "The umpire may give your seat to another player.",
        };
        let text = format!(
            "You have missed {} in a row. {stake} To play on, send your orders. If you need time, \
             write \"away until\" and a date. To give up the game, write \"resign\".",
            counted(count as usize, "deadline", "deadlines")
        );
        Self::new("A warning: you are missing turns", text)
    }

    pub fn unseated() -> Self {
        let text = "No orders came from you in spite of a warning, so your seat has gone to another, \
                    and you will get no more reports. To see which seats are free, write \"list\".";
        Self::new("You have left the game", text)
    }

    /// `others` are the seats that have yet to agree.
    pub fn draw_offered(agreed: &[String], others: &[String], reader: &str) -> Self {
        let next = if others.is_empty() {
            "The umpire has been asked to end the game.".into()
        } else if others.iter().any(|seat| seat == reader) {
            "If everyone agrees, the game ends. Reply with \"accept draw\" or \"decline draw\". To play \
             your next move without accepting is to decline."
                .into()
        } else {
            format!(
                "Yet to agree: {}. Meanwhile the game goes on, and its clock runs. To take back your \
                 own word, write \"withdraw draw\".",
                listed(others, "and")
            )
        };
        Self::new(
            "A draw is offered",
            format!("In favour of a draw: {}. {next}", listed(agreed, "and")),
        )
    }

    pub fn draw_declined(seat: &str) -> Self {
        Self::new(
            "There is no draw",
            format!("The player of {seat} wants no draw, so the game goes on."),
        )
    }
}
