//! The result of an audit that found nothing false.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::page::{capitalised, counted, listed};
use crate::record::{Failure, Kind, NoticeKind, StandIn, State};

/// Exactly what was proved, and what was not.
#[derive(Debug, Serialize)]
pub struct Proof {
    pub game: String,
    pub first_turn: u32,
    /// The newest turn, whose hash this is.
    pub turn: u32,
    pub hash: String,
    pub fingerprint: String,
    /// Every keeper's fingerprint.
    pub keepers: BTreeMap<String, String>,
    pub over: bool,
    pub reproducible: bool,
    /// How many turns were made again from their orders, with the same result.
    pub replayed: usize,
    /// How many were made again from their public choices, for want of a secret.
    pub retraced: usize,
    /// How many reports' texts were found to be what their states give.
    pub reports: usize,
    pub proved: Vec<String>,
    /// What more evidence could prove.
    pub not_proved: Vec<Doubt>,
    /// What lies outside any proof from these files.
    pub limits: Vec<String>,
    pub irregular: Vec<Irregular>,
    pub levers: Vec<Lever>,
    pub notices: Vec<Announced>,
    pub claims: Vec<Claimed>,
    /// What should have been proved by the evidence given, and was not.
    pub unproved: Vec<Failure>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Proof {
    pub fn is_complete(&self) -> bool {
        self.unproved.is_empty() && self.not_proved.is_empty() && self.open_claim().is_none()
    }

    fn open_claim(&self) -> Option<&Claimed> {
        self.claims.iter().rfind(|claim| !claim.answered)
    }

    /// The whole result in one line, for someone who will read no more.
    pub fn summary(&self) -> String {
        let turns = match self.first_turn {
            first if first == self.turn => format!("turn {first}"),
            first => format!("turns {first} to {}", self.turn),
        };
        let claim =
            self.open_claim().map(|it| format!("the claim that {} has forfeited", it.against));
        let unproved = self.unproved.first().map(|failure| match failure.turn {
            _ if failure.field.starts_with("--") => failure.field.clone(),
            Some(turn) if failure.field == "turn" => format!("turn {turn}, which is missing"),
            Some(turn) if failure.field == "notice" => format!("a missing notice of turn {turn}"),
            Some(turn) => format!("turn {turn} ({})", failure.field),
            None => failure.field.clone(),
        });
        let doubts = self.not_proved.iter().map(|doubt| doubt.subject.clone());
        let open = Vec::from_iter(claim.into_iter().chain(unproved).chain(doubts));
        match (open.as_slice(), self.reports) {
            ([], 0) => format!(
                "VERIFIED: nothing is false, and every state is proved ({}, {turns}).",
                self.game
            ),
            ([], reports) => format!(
                "VERIFIED: nothing is false, and every state and the text of {} are proved ({}, \
                 {turns}).",
                counted(reports, "report", "reports"),
                self.game
            ),
            (open, _) => format!(
                "NOTHING FALSE FOUND ({}, {turns}), but this is not proved yet: {}.",
                self.game,
                open.join("; ")
            ),
        }
    }
}

/// Something that the evidence given could not be expected to prove.
#[derive(Debug)]
pub struct Doubt {
    /// In a few words.
    pub subject: String,
    /// Why not, and what would prove it.
    pub detail: String,
}

impl Doubt {
    pub fn new(subject: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { subject: subject.into(), detail: detail.into() }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", capitalised(&self.subject), self.detail)
    }
}

impl Serialize for Doubt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A way in which an umpire has had, or could have had, a hand in the game. None is a fault.
#[derive(Debug, Serialize)]
pub struct Lever {
    pub kind: LeverKind,
    pub turns: Vec<u32>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeverKind {
    Scenario,
    Reproducible,
    /// Turns played in `herald/1`.
    OldDice,
    Forced,
    ByHand,
    /// Orders of a bot or a stand-in that this Herald would not give.
    Bot,
}

/// A claim of forfeit that is sound as far as it goes.
#[derive(Debug, Serialize)]
pub struct Claimed {
    pub turn: u32,
    pub by: String,
    pub against: String,
    /// Whether the files show that the game went on.
    pub answered: bool,
    pub proves: String,
    pub cannot_prove: String,
}

/// A turn that was not ordinary play.
#[derive(Debug, Serialize)]
pub struct Irregular {
    pub turn: u32,
    pub kind: Kind,
    pub reason: String,
    /// What the ruling did, in a few words each.
    pub effects: Vec<String>,
}

impl Irregular {
    pub fn of(state: &State) -> Option<Self> {
        let reason = state.reason.clone().filter(|_| !state.kind.is_ordinary())?;
        let stand_ins = state.orders.iter().filter_map(|(seat, receipt)| {
            Some(match receipt.stand_in? {
                StandIn::Pass => format!("a pass for {seat}"),
                StandIn::Bot => format!("the bot for {seat}"),
            })
        });
        let ending = state.outcome.as_ref().map(|ending| match ending.winners.as_slice() {
            [] => "a draw".into(),
            winners => format!("victory for {}", listed(winners, "and")),
        });
        let effects = stand_ins
            .chain(state.replaced.iter().map(|seat| format!("the seat of {seat}")))
            .chain(state.restores.map(|turn| format!("back to turn {turn}")))
            .chain(ending);
        Some(Self { turn: state.turn, kind: state.kind, reason, effects: effects.collect() })
    }
}

/// A notice that changed a turn's clock.
#[derive(Debug, Serialize)]
pub struct Announced {
    pub turn: u32,
    pub number: u32,
    pub kind: NoticeKind,
    pub text: String,
}
