//! Saying exactly what an audit proved, and what it could not.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Evidence;
use crate::page::{counted, listed};
use crate::record::{Failure, Kind, NoticeKind, Signed, StandIn, State};

/// The result of an audit that found nothing false.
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
    pub proved: Vec<String>,
    pub not_proved: Vec<String>,
    pub irregular: Vec<Irregular>,
    pub notices: Vec<Announced>,
    /// Turns that should have been proved by the evidence given, and were not.
    pub unproved: Vec<Failure>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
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

/// What an audit has seen so far.
#[derive(Default)]
pub struct Tally {
    pub first: u32,
    pub seeds: usize,
    pub rolls: usize,
    pub signatures: usize,
    pub unsigned: usize,
    pub orders_opened: usize,
    pub files_compared: usize,
    pub replayed: usize,
    pub irregular: Vec<Irregular>,
    pub notices: Vec<Announced>,
    pub unproved: Vec<Failure>,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

/// How far an audit could see into a game.
pub struct Sight {
    /// The keepers whose secrets it had.
    pub known: Vec<String>,
    /// Whether the game's choices are public.
    pub is_open: bool,
}

impl Tally {
    pub fn into_proof(mut self, newest: &Signed, evidence: &Evidence, sight: &Sight) -> Proof {
        let is_whole = sight.known.len() == newest.keepers.len();
        if newest.reproducible {
            let warning = "The game is marked reproducible: its id was chosen, so the key's holder \
                           could have rehearsed it.";
            self.warnings.push(warning.into());
        }
        Proof {
            game: newest.game.clone(),
            first_turn: self.first,
            turn: newest.turn,
            hash: newest.hash().into(),
            fingerprint: newest.signer().fingerprint(),
            over: newest.outcome.is_some(),
            reproducible: newest.reproducible,
            keepers: newest.fingerprints(),
            replayed: if is_whole { self.replayed } else { 0 },
            retraced: if is_whole { 0 } else { self.replayed },
            proved: self.proved(newest, is_whole),
            not_proved: self.not_proved(newest, evidence, sight),
            irregular: self.irregular,
            notices: self.notices,
            unproved: self.unproved,
            notes: self.notes,
            warnings: self.warnings,
        }
    }

    fn proved(&self, newest: &Signed, is_whole: bool) -> Vec<String> {
        let replay = match is_whole {
            true => "to the same position, events, rolls and hands.",
            false => "from the public choices: every move, result and score keeps the rules.",
        };
        let claims = [
            (
                (newest.turn - self.first) as usize + 1,
                "state is",
                "states are",
                "signed, with no gap or fork.",
            ),
            (self.seeds, "seed opens its", "seeds open their", "commitment of the turn before."),
            (self.rolls, "roll follows", "rolls follow", "from the seeds and the orders' digests."),
            (
                self.signatures,
                "set of orders bears",
                "sets of orders bear",
                "the player's signature.",
            ),
            (self.notices.len(), "notice is", "notices are", "signed, and in order."),
            (self.orders_opened, "digest is", "digests are", "of the orders that your code opens."),
            (self.files_compared, "digest is", "digests are", "of the very file that you gave."),
            (self.replayed, "turn replays", "turns replay", replay),
        ];
        let claims = claims.into_iter().filter(|&(count, ..)| count > 0);
        claims
            .map(|(count, one, many, claim)| format!("{} {claim}", counted(count, one, many)))
            .chain(is_whole.then(|| "Every seed comes from its keeper's game secret.".into()))
            .collect()
    }

    fn not_proved(&self, newest: &State, evidence: &Evidence, sight: &Sight) -> Vec<String> {
        let first = self.first;
        let closed = Vec::from_iter(newest.keepers.keys().filter(|&it| !sight.known.contains(it)));
        let (signer, secrets) = if newest.has_two_keepers() {
            let secrets = format!(
                "The hands and standing orders of {}: that each counter played was held, and that \
                 each reaction followed the standing orders. The secrets opened at the end prove \
                 both.",
                listed(&closed, "and")
            );
            ("That the keys are the players' own: compare the fingerprints with theirs.", secrets)
        } else {
            let what = match sight.is_open {
                true => {
                    "The hands and standing orders: that the draws were fair, that each \
                         counter played was held, and that the choices follow the sealed orders"
                }
                false => "That the rules were followed and the hidden draws fair",
            };
            (
                "That the signer is your umpire: give --umpire the fingerprint from your first \
                 report.",
                format!(
                    "{what}. A full replay needs the umpire's key, or the last state of a \
                     finished game."
                ),
            )
        };
        let gaps = [
            (
                first > 0,
                format!(
                    "Anything before turn {first}, or that turn {first} follows from it: the \
                     earlier states were not given."
                ),
            ),
            (evidence.umpire.is_none() && evidence.key.is_none(), signer.into()),
            (!closed.is_empty(), secrets),
            (
                self.unsigned > 0 && evidence.orders.is_empty(),
                format!(
                    "That the players wrote the {}: each can give --orders a sent file.",
                    counted(self.unsigned, "unsigned set of orders", "unsigned sets of orders")
                ),
            ),
            (
                true,
                "That no other state was signed: compare the hash with the other players.".into(),
            ),
        ];
        gaps.into_iter().filter_map(|(open, gap)| open.then_some(gap)).collect()
    }
}
