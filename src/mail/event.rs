//! What a mail command did, in words that are fit for a public log.

use std::fmt;

use serde::Serialize;

/// It never holds an address, a code, an order, press, or anything that the dice decided.
#[derive(Clone, Debug, Serialize)]
pub struct Event {
    /// `None` for the mailbox, and for mail that belongs to no game.
    pub game: Option<String>,
    pub kind: Kind,
    pub seat: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Accepted,
    Refused,
    /// Orders that wait for `confirm`.
    Unconfirmed,
    /// Any other request from a player.
    Answered,
    Press,
    Played,
    Ignored,
    SetAside,
    Bounced,
    Reminded,
    Overdue,
    Missed,
    Queued,
    Sent,
    /// A mail that was refused for good.
    Undeliverable,
    /// Something that needs the umpire's eye, and is no failure.
    Warning,
    /// Something that the next run will try again.
    Failed,
}

/// All that one command has to tell.
#[derive(Default)]
pub struct Log {
    pub events: Vec<Event>,
    /// What the umpire must hear, and belongs to no game that is open.
    pub for_umpire: Vec<String>,
}

impl Log {
    pub fn add(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn has_failed(&self) -> bool {
        self.events.iter().any(|event| event.kind == Kind::Failed)
    }

    /// Logs a failure, and has the umpire told of it once a day.
    pub fn report(&mut self, event: Event) {
        self.for_umpire.push(event.to_string());
        self.events.push(event);
    }
}

impl Event {
    /// `text` may quote a server, so whatever looks like an address is left out.
    pub fn new(kind: Kind, text: impl fmt::Display) -> Self {
        let text = text.to_string();
        let words = text.split_whitespace();
        let words = words.map(|word| if word.contains('@') { "[address]" } else { word });
        Self { game: None, kind, seat: None, text: words.collect::<Vec<_>>().join(" ") }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.game, &self.seat) {
            (Some(game), Some(seat)) => write!(formatter, "{game}, {seat}: {}", self.text),
            (Some(game), None) => write!(formatter, "{game}: {}", self.text),
            (None, _) => formatter.write_str(&self.text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_servers_words_lose_their_addresses() {
        let event = Event::new(Kind::Undeliverable, "550 <greeks@example.org>:\r\n no such user");
        assert_eq!(event.text, "550 [address] no such user");
    }
}
