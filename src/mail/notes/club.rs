//! Mail from the club. No line of it is a petition, so a quotation of it asks for nothing.

use chrono::{DateTime, Utc};

use super::{NOT_ACCEPTED, Note, list};
use crate::mail::deed::Deed;
use crate::page::{Block, Page};
use crate::record::Code;

const HOW: [&str; 6] = [
    "To play, write \"join\" and the game's name. You may add a seat and a public name: \"join troy as greeks, name Red Lion\".",
    "To follow a game, write \"watch\" and its name. To stop, write \"unwatch\".",
    "To be offered the next seat that a player abandons, write \"standby\". To stop, write \"standby off\".",
    "To give up a seat before its game starts, write \"leave\" and the game's name.",
    "To see what is open, write \"list\".",
    "Once you play, you can also write \"away until\" and a date, or \"address\" or \"zone\" and your new one.",
];

/// One answer to all that a mail asked.
#[derive(Default)]
pub struct Reply {
    title: Option<String>,
    done: Vec<String>,
    refused: Vec<String>,
    asked: Vec<Deed>,
    body: Vec<Block>,
    explains: bool,
    is_first: bool,
}

impl Reply {
    pub fn announcement(text: &str) -> Self {
        let paragraphs =
            text.split("\n\n").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
        let body = paragraphs.filter(|it| !it.is_empty()).map(Block::Paragraph).collect();
        Self { title: Some("An announcement from the umpire".into()), body, ..Self::default() }
    }

    /// To a standby.
    pub fn offer(game: &str, rules: &str, turn: u32, seat: &str) -> Self {
        let text = format!(
            "You asked to stand by. The seat {seat} is free in {game}, a game of {rules} at turn \
             {turn}, and a bot is keeping it. In three days it is offered to the next standby too."
        );
        let deed = Deed::Join { game: game.into(), seat: Some(seat.into()), name: None };
        let title = Some(format!("A seat is free in {game}"));
        Self { title, body: vec![Block::Paragraph(text)], asked: vec![deed], ..Self::default() }
    }

    pub fn tell(&mut self, outcome: Result<String, String>) {
        match outcome {
            Ok(done) => self.done.push(done),
            Err(why) => self.refused.push(why),
        }
    }

    pub fn ask(&mut self, deed: Deed) {
        self.asked.push(deed);
    }

    /// Each game is one line.
    pub fn list(&mut self, open: Vec<String>, free: Vec<String>, running: Vec<String>) {
        let none = (open.is_empty() && free.is_empty())
            .then(|| Block::Paragraph("No seat is free just now.".into()));
        let lists = [
            list("Open games", open),
            list("Free seats in games under way", free),
            list("Games to watch", running),
        ];
        self.body = none.into_iter().chain(lists.concat()).collect();
        self.explains = true;
    }

    pub fn explain(&mut self) {
        self.explains = true;
    }

    pub fn is_empty(&self) -> bool {
        self.done.is_empty()
            && self.refused.is_empty()
            && self.asked.is_empty()
            && self.body.is_empty()
            && !self.explains
    }

    pub fn for_a_stranger(self) -> Self {
        Self { is_first: true, ..self }
    }

    /// The mail, and what a `confirm` of it does. Only one that wants an answer bears its `reference`.
    pub fn into_page(self, reference: Code, now: DateTime<Utc>) -> (Page, Vec<Deed>) {
        let Self { title, done, refused, asked, body, explains, is_first } = self;
        let title = title.unwrap_or_else(|| {
            match () {
                () if !asked.is_empty() => "Please confirm",
                () if !refused.is_empty() => NOT_ACCEPTED,
                () if !done.is_empty() => "ACCEPTED",
                () => "The club's games",
            }
            .into()
        });
        let promises = Vec::from_iter(asked.iter().map(|deed| deed.promise(now))).join(" ");
        let question = (!asked.is_empty()).then(|| {
            Block::Notice(format!(
                "Reply to this mail with the word confirm, and this is done: {promises} If you do not \
                 want that, ignore this mail."
            ))
        });
        let once = is_first.then(|| {
            let text = "This is the only mail that you will get until you answer it, since anyone could \
                        have written in your name. So whatever you write next, send it as a reply to this one.";
            Block::Paragraph(text.into())
        });
        let note = Note { title, ..Note::default() }
            .and(done.into_iter().chain(refused).map(Block::Notice))
            .and(question.into_iter().chain(once).chain(body))
            .and(list("What you can write", HOW.into_iter().filter(|_| explains)));
        let note = if is_first || !asked.is_empty() { note.asking(reference) } else { note };
        (note.into_club_page(), asked)
    }
}
