//! Bad news about orders.

use std::fmt;

use serde::Serialize;

/// Why something cannot be done, in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// What is wrong, and the rule that makes it so.
    pub cause: String,
    /// What to write instead.
    pub remedy: String,
}

impl Problem {
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into() }
    }

    /// The fault of a line that could not be understood.
    pub fn unreadable(self, line: impl Into<Option<usize>>) -> Fault {
        let (kind, line) = (FaultKind::Unreadable, line.into());
        Fault { kind, line, problem: self, suggestion: None, secret: false }
    }

    /// The fault of a line that was understood and breaks a rule.
    pub fn illegal(self, line: impl Into<Option<usize>>) -> Fault {
        Fault { kind: FaultKind::Illegal, ..self.unreadable(line) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cause, self.remedy)
    }
}

/// A reason to refuse a whole orders file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// `None` when the fault is something the file lacks.
    pub line: Option<usize>,
    #[serde(flatten)]
    pub problem: Problem,
    /// What to write in the line's place, if it has one likely meaning. It may be nothing.
    pub suggestion: Option<String>,
    /// Whether the problem may be told only to the sender.
    #[serde(skip)]
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Unreadable,
    Illegal,
}

/// A likely slip in orders that are nonetheless legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    pub line: Option<usize>,
    pub text: String,
    /// Whether the slip would cost points or a piece.
    pub grave: bool,
}

impl Warning {
    pub fn mild(line: impl Into<Option<usize>>, text: impl Into<String>) -> Self {
        Self { line: line.into(), text: text.into(), grave: false }
    }

    pub fn grave(line: impl Into<Option<usize>>, text: impl Into<String>) -> Self {
        Self { grave: true, ..Self::mild(line, text) }
    }
}
