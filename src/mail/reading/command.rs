//! The words that a player may mail on a line of their own.

use serde::{Deserialize, Serialize};

use crate::orders::{closest, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Command {
    Status,
    Resend,
    Help,
    Resign,
    Confirm,
    Check,
    Anyway,
    Share,
}

/// A request for one answer, with what it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Help(String),
    Odds(String),
}

const NAMES: [(&str, Command); 8] = [
    ("status", Command::Status),
    ("resend", Command::Resend),
    ("help", Command::Help),
    ("resign", Command::Resign),
    ("confirm", Command::Confirm),
    ("check", Command::Check),
    ("anyway", Command::Anyway),
    ("share", Command::Share),
];

/// A line that opens with `help` or `odds` and goes on for longer is talk.
const LONGEST_QUESTION: usize = 10;

impl Command {
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(_, command)| *command == self).map_or("", |(name, _)| name)
    }
}

impl Question {
    /// The question that folded `words` ask, if they open with its word.
    pub fn of(words: &[String]) -> Option<Self> {
        let words =
            Vec::from_iter(words.iter().map(String::as_str).filter(|&word| word != "please"));
        let about = |rest: &[&str]| rest.join(" ").trim_matches([',', ' ']).to_owned();
        match words[..] {
            _ if words.len() > LONGEST_QUESTION || words.contains(&"i") => None,
            ["help", "me"] | ["help", ","] | [_] | ["odds", "are", ..] => None,
            ["help", ref rest @ ..] => Some(Self::Help(about(rest))),
            ["odds", "of" | "for" | "on", ref rest @ ..] | ["odds", ref rest @ ..] => {
                Some(Self::Odds(about(rest)))
            }
            _ => None,
        }
    }
}

/// The commands in folded `words`, if there is nothing else in them but a `please`.
pub fn commands(words: &[String]) -> Option<Vec<Command>> {
    let named = |word: &String| NAMES.iter().find(|(name, _)| name == word).map(|it| it.1);
    let words = words.iter().filter(|word| !matches!(word.as_str(), "please" | ","));
    words.map(named).collect::<Option<Vec<_>>>().filter(|commands| !commands.is_empty())
}

/// The command that folded `words` may have been meant for: one with a letter lost, added or
/// swapped, or a `check` in a few other words, which would keep orders from being played.
pub fn nearly(words: &[String]) -> Option<Command> {
    let letters = |word: &str| std::collections::BTreeSet::from_iter(word.chars());
    match words {
        [word] if word.len() >= 4 => closest(word, NAMES).filter(|command| {
            word.len() != command.name().len() || letters(word) == letters(command.name())
        }),
        _ if words.len() <= 8 && words.iter().any(|word| word.starts_with("check")) => {
            Some(Command::Check)
        }
        _ => None,
    }
}

/// The folded words of a subject, after any `Re:` or `[troy]`. A report's own has none.
pub fn in_subject(subject: &str) -> Vec<String> {
    let last = subject.rsplit_once(']').map_or(subject, |(_, rest)| rest);
    let (prefixes, words) = last.rsplit_once(':').unwrap_or(("", last));
    let is_reply = prefixes.split(':').all(|prefix| prefix.trim().chars().count() <= 4);
    if is_reply { fold(words) } else { Vec::new() }
}
