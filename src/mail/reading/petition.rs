//! What anyone may ask of the club, and what a player may ask that is not an order.

use serde::{Deserialize, Serialize};

use super::command::{Command, commands, in_subject};
use super::line::Line;
use super::refusal::MOST_QUESTIONS;
use super::{prose, quotation};
use crate::orders::{fold, is_among, tidy};

/// Of one mail.
pub const MOST_PETITIONS: usize = MOST_QUESTIONS;
/// A longer line is talk.
const MOST_WORDS: usize = 14;
const COURTESIES: [&str; 8] =
    ["please", "i would like to", "id like to", "i want to", "can i", "could i", "may i", "let me"];
/// After `join`, `leave` or `watch`, these are no game's name.
const NOT_NAMES: &str =
    "a an the me us you him her them it this that in out up your my his our for";

/// Games, dates and addresses are still as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Petition {
    List,
    /// `rest` may have a seat, a name, or both.
    Join {
        game: String,
        rest: String,
    },
    Leave(String),
    Watch(String),
    /// With no name, every game.
    Unwatch(String),
    Standby,
    NoStandby,
    Away(String),
    Address(String),
    Zone(String),
    Draw(DrawWord),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawWord {
    Offer,
    Accept,
    Decline,
}

/// A mail as the club reads it, with no game's language.
#[derive(Debug, Default)]
pub struct ClubLetter {
    pub petitions: Vec<Petition>,
    pub confirms: bool,
    pub wants_help: bool,
    /// The lines that are none of these, and no greeting or signature.
    pub remarks: Vec<String>,
}

impl Petition {
    /// What `line` asks, if it asks nothing else.
    pub fn of(line: &str) -> Option<Self> {
        let line = tidy(line);
        let mut words =
            Vec::from_iter(line.trim_matches(|it| " .!?\"'“”*`".contains(it)).split(' '));
        if words.len() > MOST_WORDS {
            return None;
        }
        while COURTESIES.iter().any(|courtesy| opens(&mut words, courtesy)) {}
        words.truncate(
            words.len() - usize::from(words.last().is_some_and(|it| plain(it) == "please")),
        );
        let all = fold(&words.join(" "));
        let all =
            Vec::from_iter(all.iter().map(String::as_str).filter(|it| !is_among(it, "a the , my")));
        match all[..] {
            ["list"] | ["list", "games"] | ["list", "open", "games"] => Some(Self::List),
            ["standby"] | ["stand", "by"] => Some(Self::Standby),
            ["standby", "off"] | ["no" | "cancel" | "stop", "standby"] => Some(Self::NoStandby),
            ["unwatch" | "unsubscribe"] | ["unwatch", "all"] | ["stop", "watching"] => {
                Some(Self::Unwatch(String::new()))
            }
            ["offer" | "propose", "draw"] | ["i", "offer" | "propose", "draw"] => {
                Some(Self::Draw(DrawWord::Offer))
            }
            ["accept", "draw"] | ["i", "accept", "draw"] | ["agree", "to", "draw"] => {
                Some(Self::Draw(DrawWord::Accept))
            }
            ["decline" | "refuse" | "withdraw" | "no", "draw"]
            | ["i", "decline" | "refuse", "draw"] => Some(Self::Draw(DrawWord::Decline)),
            ["away"]
            | ["away", "until" | "till" | "til" | "to" | "through" | "from" | "for", ..] => {
                Some(Self::Away(words[1..].join(" ")))
            }
            _ => Self::about_a_game(words.clone()).or_else(|| Self::about_oneself(words)),
        }
    }

    fn about_a_game(mut words: Vec<&str>) -> Option<Self> {
        let verbs = ["join", "leave", "watch", "unwatch", "stop watching"];
        let verb = verbs.into_iter().find(|verb| opens(&mut words, verb))?;
        let _ = words.len() > 1 && (opens(&mut words, "the game") || opens(&mut words, "game"));
        let (game, rest) = words.split_first().map_or(("", &[][..]), |(game, rest)| (*game, rest));
        let game = game.trim_matches(|it: char| !it.is_alphanumeric()).to_owned();
        match (verb, rest) {
            _ if is_among(&game.to_lowercase(), NOT_NAMES) => None,
            ("join", _) => Some(Self::Join { game, rest: rest.join(" ") }),
            ("leave", []) => Some(Self::Leave(game)),
            ("watch", []) => Some(Self::Watch(game)),
            (_, []) => Some(Self::Unwatch(game)),
            _ => None,
        }
    }

    fn about_oneself(mut words: Vec<&str>) -> Option<Self> {
        for lead in ["change", "set", "my", "new", "time", "email"] {
            opens(&mut words, lead);
        }
        let noun =
            ["address", "zone", "timezone"].into_iter().find(|noun| opens(&mut words, noun))?;
        let _ = opens(&mut words, "to") || opens(&mut words, "is");
        match (noun, &words[..]) {
            ("address", []) => Some(Self::Address(String::new())),
            ("address", [address]) if address.contains('@') => {
                Some(Self::Address((*address).into()))
            }
            ("address", _) | (_, ["of", ..] | [_, _, _, _, ..]) => None,
            _ => Some(Self::Zone(words.join(" "))),
        }
    }

    /// Whether an order in some game could begin in the same way.
    pub fn could_be_an_order(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Leave(_) | Self::Watch(_) | Self::Standby)
    }

    /// Whether it is about the writer's own seats.
    pub fn needs_a_seat(&self) -> bool {
        matches!(self, Self::Away(_) | Self::Address(_) | Self::Zone(_) | Self::Draw(_))
    }
}

impl ClubLetter {
    /// The subject counts only if the body asks for nothing.
    pub(super) fn read(body: &str, subject: &str) -> Self {
        let (mut letter, lines) = (Self::default(), quotation::lines(body));
        let typed = lines.iter().filter(|line| {
            line.depth == 0 && !line.is_frame && !line.words.is_empty()
                || prose::opens_signature(line)
        });
        for line in typed.take_while(|line| !prose::opens_signature(line)).take(100) {
            letter.take(line);
        }
        if letter.is_idle() && !in_subject(subject).is_empty() {
            let words = subject.rsplit([':', ']']).next().unwrap_or_default();
            let mut titled = Self::default();
            Line::split(words).iter().for_each(|line| titled.take(line));
            letter = Self { remarks: letter.remarks, confirms: false, ..titled };
        }
        letter
    }

    fn take(&mut self, line: &Line) {
        let is_assent = |word: &String| is_among(word, "yes confirm confirmed accept");
        let is_polite = |word: &String| is_assent(word) || is_among(word, "i , please thanks");
        match Petition::of(&line.text) {
            Some(petition) if self.petitions.contains(&petition) => {}
            Some(petition) if self.petitions.len() < MOST_PETITIONS => {
                self.petitions.push(petition)
            }
            _ if line.words.iter().any(is_assent) && line.words.iter().all(is_polite) => {
                self.confirms = true
            }
            _ if commands(&line.words) == Some(vec![Command::Help]) => self.wants_help = true,
            None if prose::is_name_or_farewell(line) && commands(&line.words).is_none() => {}
            _ => self.remarks.push(tidy(&line.text)),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.petitions.is_empty() && !self.confirms && !self.wants_help
    }

    /// Whether no game need be troubled with it, whoever wrote it.
    pub fn is_all_for_the_club(&self) -> bool {
        let is_for_a_game = self.petitions.iter().any(|it| matches!(it, Petition::Draw(_)));
        let has_more = self.confirms || self.wants_help || !self.remarks.is_empty();
        !self.petitions.is_empty() && !is_for_a_game && !has_more
    }
}

fn plain(word: &str) -> String {
    fold(word).into_iter().filter(|part| part != ",").collect()
}

/// Takes `phrase` off the front of `words`, if it is there.
fn opens(words: &mut Vec<&str>, phrase: &str) -> bool {
    let length = phrase.split(' ').count();
    let is_there = words.iter().take(length).map(|word| plain(word)).eq(phrase.split(' '));
    words.drain(..if is_there { length } else { 0 });
    is_there
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_petition_is_read_as_people_write_it() {
        let join = |rest: &str| Petition::Join { game: "troy-2".into(), rest: rest.into() };
        for (line, meant) in [
            ("LIST", Petition::List),
            ("List games, please.", Petition::List),
            ("join troy-2", join("")),
            ("I’d like to join the game troy-2 as Trojan player!", join("as Trojan player")),
            ("Can I watch troy?", Petition::Watch("troy".into())),
            ("stop watching troy", Petition::Unwatch("troy".into())),
            ("\"standby\"", Petition::Standby),
            ("Away until 11 January.", Petition::Away("until 11 January".into())),
            ("change my address to New@example.org", Petition::Address("New@example.org".into())),
            ("Time zone: America/New York", Petition::Zone("America/New York".into())),
            ("I offer a draw", Petition::Draw(DrawWord::Offer)),
        ] {
            assert_eq!(Petition::of(line), Some(meant), "{line}");
        }
    }

    #[test]
    fn talk_is_no_petition() {
        for line in [
            "watch out!",
            "join us on Friday",
            "leave it to me",
            "I am away until 11 January",
            "away with him",
            "Address: 1 Scaean Gate",
            "zone of control?",
            "list my heroes",
            "draw a card",
            "",
        ] {
            assert_eq!(Petition::of(line), None, "{line}");
        }
    }
}
