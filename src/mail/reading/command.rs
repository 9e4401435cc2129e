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
}

const NAMES: [(&str, Command); 7] = [
    ("status", Command::Status),
    ("resend", Command::Resend),
    ("help", Command::Help),
    ("resign", Command::Resign),
    ("confirm", Command::Confirm),
    ("check", Command::Check),
    ("anyway", Command::Anyway),
];

impl Command {
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(_, command)| *command == self).map_or("", |(name, _)| name)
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

/// The commands that are a whole subject, after any `Re:` or `[troy]`.
pub fn in_subject(subject: &str) -> Vec<Command> {
    let last = subject.rsplit_once(']').map_or(subject, |(_, rest)| rest);
    let (prefixes, words) = last.rsplit_once(':').unwrap_or(("", last));
    let is_reply = prefixes.split(':').all(|prefix| prefix.trim().chars().count() <= 4);
    commands(&fold(words)).filter(|_| is_reply).unwrap_or_default()
}
