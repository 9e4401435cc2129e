//! What an audit has seen so far, and the [`Proof`] that it comes to.

use std::collections::BTreeMap;

use super::proof::{Announced, Claimed, Doubt, Irregular, Lever, LeverKind, Proof};
use crate::page::{agreeing, capitalised, counted, listed};
use crate::record::{Failure, Format, Signed, State};
use crate::referee::levers;

#[derive(Default)]
pub struct Tally {
    first: u32,
    states: usize,
    pub seeds: usize,
    rolls: usize,
    pub signatures: usize,
    pub unsigned: usize,
    pub orders_opened: usize,
    pub files_compared: usize,
    pub replayed: usize,
    /// Whether turn 0 was seen, and dealt before any player had given words.
    is_dealt_early: bool,
    irregular: Vec<Irregular>,
    levers: Vec<Lever>,
    /// The turns, by seat and by whether it was an amendment.
    by_hand: BTreeMap<(String, bool), Vec<u32>>,
    unlike_the_bot: BTreeMap<String, Vec<u32>>,
    old_dice: Vec<u32>,
    pub notices: Vec<Announced>,
    pub claims: Vec<Claimed>,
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
    /// Whether the auditor said whose key should have signed.
    pub knows_signer: bool,
}

impl Tally {
    pub fn starting_at(first: u32) -> Self {
        Self { first, ..Self::default() }
    }

    /// Notes what a state says for itself.
    pub fn count(&mut self, state: &State) {
        self.states += 1;
        self.rolls += state.dice.rolls.len();
        self.irregular.extend(Irregular::of(state));
        self.is_dealt_early |= state.turn == 0 && !state.invitation && !state.has_two_keepers();
        if state.format == Format::One && !state.orders.is_empty() && !state.has_two_keepers() {
            self.old_dice.push(state.turn);
        }
        for (seat, _) in state.receipts().filter(|(_, receipt)| receipt.by_hand) {
            let is_amendment = state.amendments.contains_key(seat);
            self.by_hand.entry((seat.clone(), is_amendment)).or_default().push(state.turn);
        }
    }

    pub fn lever(&mut self, kind: LeverKind, turn: u32, text: String) {
        self.levers.push(Lever { kind, turns: vec![turn], text });
    }

    pub fn unlike_the_bot(&mut self, seat: &str, turn: u32) {
        self.unlike_the_bot.entry(seat.into()).or_default().push(turn);
    }

    pub fn into_proof(mut self, newest: &Signed, sight: &Sight) -> Proof {
        let is_whole = sight.known.len() == newest.keepers.len();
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
            reports: 0,
            proved: self.proved(newest, is_whole),
            not_proved: self.not_proved(newest, sight),
            limits: self.limits(newest, sight),
            levers: self.take_levers(newest),
            irregular: self.irregular,
            notices: self.notices,
            claims: self.claims,
            unproved: self.unproved,
            notes: self.notes,
            warnings: self.warnings,
        }
    }

    fn take_levers(&mut self, newest: &State) -> Vec<Lever> {
        let mut all = std::mem::take(&mut self.levers);
        let mut add =
            |kind, turns: &[u32], text| all.push(Lever { kind, turns: turns.into(), text });
        if newest.reproducible {
            add(LeverKind::Reproducible, &[0], capitalised(levers::REPRODUCIBLE));
        }
        if !self.old_dice.is_empty() {
            let text = format!(
                "The dice of {} follow from the orders' digests, as in {}. An umpire could vary an \
                 unsigned digest unseen: give --orders what you sent, to rule that out.",
                turns(&self.old_dice),
                Format::One
            );
            add(LeverKind::OldDice, &self.old_dice, text);
        }
        for ((seat, is_amendment), when) in &self.by_hand {
            add(LeverKind::ByHand, when, levers::by_hand(*is_amendment, seat, &turns(when)));
        }
        for (seat, when) in &self.unlike_the_bot {
            let text = format!(
                "In {} the orders for {seat} are legal, but this Herald's bot would give others. \
                 Another version's bot gave them, or the umpire did.",
                turns(when)
            );
            add(LeverKind::Bot, when, text);
        }
        all.sort_by_key(|lever| lever.kind);
        all
    }

    fn proved(&self, newest: &Signed, is_whole: bool) -> Vec<String> {
        let replay = match is_whole {
            true => "to the same position, events, rolls and hands.",
            false => "from the public choices: every move, result and score keeps the rules.",
        };
        let signed = match self.states == (newest.turn - self.first) as usize + 1 {
            true => "signed, with no gap or fork.",
            false => "signed.",
        };
        let claims = [
            (self.states, "state is", "states are", signed),
            (self.seeds, "seed opens its", "seeds open their", "commitment of the turn before."),
            (self.rolls, "roll follows", "rolls follow", "from the dice key of its turn."),
            (
                self.signatures,
                "set of orders bears",
                "sets of orders bear",
                "the player's signature.",
            ),
            (self.notices.len(), "notice is", "notices are", "signed."),
            (
                self.orders_opened,
                "set of orders has",
                "sets of orders have",
                "the digest and the words of what your code opens.",
            ),
            (self.files_compared, "digest is", "digests are", "of the very orders that you gave."),
            (self.replayed, "turn replays", "turns replay", replay),
        ];
        let claims = claims.into_iter().filter(|&(count, ..)| count > 0);
        claims
            .map(|(count, one, many, claim)| format!("{} {claim}", counted(count, one, many)))
            .chain(is_whole.then(|| "Every seed comes from its keeper's game secret.".into()))
            .collect()
    }

    fn not_proved(&self, newest: &State, sight: &Sight) -> Vec<Doubt> {
        let first = self.first;
        let closed = Vec::from_iter(newest.keepers.keys().filter(|&it| !sight.known.contains(it)));
        let replay = "A full replay needs the umpire's key, or the last state of a finished game.";
        let secrets = if newest.has_two_keepers() {
            Doubt::new(
                format!("the hands and standing orders of {}", listed(&closed, "and")),
                "that each counter played was held, and that each reaction followed the standing \
                 orders. The secrets opened at the end prove both.",
            )
        } else if sight.is_open {
            Doubt::new(
                "the hands and standing orders",
                format!(
                    "that the draws were fair, that each counter played was held, and that the \
                     choices follow the sealed orders. {replay}"
                ),
            )
        } else {
            Doubt::new(
                "that the rules were followed and the hidden draws fair",
                format!("this game's choices are secret until it ends. {replay}"),
            )
        };
        let earlier = Doubt::new(
            format!("anything before turn {first}"),
            format!(
                "those states were not given, so turn {first} cannot be shown to follow from them."
            ),
        );
        let doubts = [(first > 0, earlier), (!closed.is_empty(), secrets)];
        doubts.into_iter().filter_map(|(is_open, doubt)| is_open.then_some(doubt)).collect()
    }

    fn limits(&self, newest: &State, sight: &Sight) -> Vec<String> {
        let signer = match newest.has_two_keepers() {
            true => "That the keys are the players' own: compare the fingerprints with theirs.",
            false => {
                "That the signer is your umpire: give --umpire the fingerprint that you were told."
            }
        };
        let unsigned = self.unsigned.saturating_sub(self.files_compared);
        let authors = format!(
            "That the players wrote {}: each can give --orders the reply that was sent.",
            counted(unsigned, "unsigned set of orders", "unsigned sets of orders")
        );
        let deal =
            "That the umpire did not choose among opening deals, as only new --invite shows.";
        let limits = [
            (!sight.knows_signer, signer),
            (unsigned > 0, &authors),
            (self.is_dealt_early, deal),
            (true, "That no other state was signed: compare the hash with the other players."),
        ];
        limits.into_iter().filter(|&(applies, _)| applies).map(|(_, limit)| limit.into()).collect()
    }
}

/// "turn 3", or "turns 1 to 4 and 7".
pub fn turns(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|&one, &next| one.checked_add(1) == Some(next));
    let runs = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        short => short.iter().map(u32::to_string).collect(),
    });
    format!("{} {}", agreeing(numbers.len(), "turn", "turns"), listed(runs, "and"))
}
