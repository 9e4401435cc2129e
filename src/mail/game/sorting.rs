//! Whose mail is this? It takes a code to prove it, and an address that is the player's.

use std::cmp::Reverse;

use super::GameMail;
use crate::mail::automatic::Automatic;
use crate::mail::reading::Incoming;
use crate::orders::fold;
use crate::record::Code;

/// How many codes past the current one are looked for, in case the folder is an old one.
const CODES_AHEAD: u32 = 100;

/// The seat that a mail comes from, as far as can be told.
#[derive(Clone)]
pub struct Sender {
    pub seat: String,
    pub proof: Proof,
    pub origin: Origin,
    /// The newest of the seat's codes that is in the mail.
    pub code: Option<Code>,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    /// Only `From:`, which anyone can forge.
    Address,
    /// It answers press or a question, which only that seat was sent.
    Reference,
    EarlierCode,
    Code,
    /// One that the seat has yet to be given, by this folder's turns.
    LaterCode,
}

/// What `From:` is to the seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Registered,
    /// Another address, which the player has confirmed.
    Confirmed(String),
    /// The seat has no address to compare it with.
    Unregistered,
    New(String),
    /// The address of this other seat.
    OtherSeat(String),
    Missing,
}

impl Sender {
    /// The player, for what Herald does on the strength of an earlier mail.
    pub fn at_home(seat: &str) -> Self {
        Self { seat: seat.into(), proof: Proof::Code, origin: Origin::Registered, code: None }
    }

    /// Whether the mail may speak for the seat.
    pub fn is_proven(&self) -> bool {
        match self.origin {
            Origin::Registered | Origin::Confirmed(_) => self.proof > Proof::Address,
            Origin::Unregistered => self.proof == Proof::Code,
            Origin::New(_) | Origin::OtherSeat(_) | Origin::Missing => false,
        }
    }

    fn is_players_own(&self) -> bool {
        matches!(self.origin, Origin::Registered | Origin::Confirmed(_))
    }
}

/// How well a mail fits a seat. Each field outweighs all that follow it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Of a bounce.
    has_failed: bool,
    is_proven: bool,
    /// Where the first of the seat's codes stands among the mail's. A typed one comes first.
    first_code: Option<Reverse<usize>>,
    proof: Proof,
    is_players_own: bool,
    in_thread: bool,
    names_game: bool,
    playing: bool,
    awaited: bool,
}

impl GameMail {
    /// The seat that `mail` fits best. A stranger's fits none.
    pub fn best_fit(&self, mail: &Incoming) -> Option<(Fit, Sender)> {
        let people = self.state().seats.keys().filter(|seat| self.state().bot(seat).is_none());
        people.filter_map(|seat| self.fit(seat, mail)).max_by(|(one, _), (other, _)| one.cmp(other))
    }

    pub fn is_named_in(&self, mail: &Incoming) -> bool {
        mail.game.as_ref().is_some_and(|game| fold(game) == fold(&self.state().game))
    }

    fn fit(&self, seat: &str, mail: &Incoming) -> Option<(Fit, Sender)> {
        let is_home = |address: &String| self.origin(seat, address) == Origin::Registered;
        let (origin, has_failed, is_bounce) = match (&mail.automatic, &mail.from) {
            (Some(Automatic::Bounce(bounce)), _) => {
                let has_failed = bounce.failed.iter().any(is_home);
                let is_named = has_failed || bounce.mentioned.iter().any(is_home);
                (if is_named { Origin::Registered } else { Origin::Missing }, has_failed, true)
            }
            (_, Some(from)) => (self.origin(seat, from), false, false),
            (_, None) => (Origin::Missing, false, false),
        };
        let mut sender = Sender { seat: seat.into(), proof: Proof::Address, origin, code: None };
        let (state, is_players_own) = (self.state(), sender.is_players_own());
        let in_thread = mail.references.contains(&self.thread_id(seat));

        let codes = self.codes_in(mail, seat, is_players_own);
        if let Some(&(proof, code)) = codes.iter().max_by_key(|(proof, _)| *proof) {
            (sender.proof, sender.code) = (proof, Some(code));
        } else if is_players_own && self.has_reference(mail, seat) {
            sender.proof = Proof::Reference;
        } else if !(is_players_own || is_bounce && in_thread) {
            return None;
        }
        let first_code = mail.codes.iter().position(|it| codes.iter().any(|(_, code)| code == it));
        let fit = Fit {
            has_failed,
            is_proven: sender.is_proven(),
            first_code: first_code.map(Reverse),
            proof: sender.proof,
            is_players_own,
            in_thread,
            names_game: self.is_named_in(mail),
            playing: state.outcome.is_none(),
            awaited: state.awaits(seat),
        };
        Some((fit, sender))
    }

    fn origin(&self, seat: &str, from: &str) -> Origin {
        let is_registered = |seat: &str| {
            self.address(seat).is_some_and(|home| home.address().to_lowercase() == from)
        };
        let is_confirmed = |seat: &str| {
            self.journal.seats.get(seat).is_some_and(|it| it.aliases.iter().any(|it| it == from))
        };
        let other = || self.state().seats.keys().find(|it| is_registered(it) || is_confirmed(it));
        match () {
            () if is_registered(seat) => Origin::Registered,
            () if is_confirmed(seat) => Origin::Confirmed(from.into()),
            () if let Some(other) = other() => Origin::OtherSeat(other.clone()),
            () if self.address(seat).is_none() => Origin::Unregistered,
            () => Origin::New(from.into()),
        }
    }

    /// The numbers of the codes that the seat's present player has had.
    pub(super) fn tenure(&self, seat: &str) -> std::ops::RangeInclusive<u32> {
        let retired = self.journal.seats.get(seat).map_or(0, |it| it.retired_codes);
        retired..=self.state().codes_used(seat)
    }

    /// The seat's codes that are in `mail`. One that a replacement has retired counts for nothing.
    fn codes_in(&self, mail: &Incoming, seat: &str, is_players_own: bool) -> Vec<(Proof, Code)> {
        // The last state reveals what every code was made from.
        let is_playing = self.state().outcome.is_none();
        if mail.codes.is_empty() || !is_playing && !is_players_own {
            return Vec::new();
        }
        let (first, current) = self.tenure(seat).into_inner();
        let ahead =
            if is_playing && (is_players_own || self.is_named_in(mail)) { CODES_AHEAD } else { 0 };
        let numbers = first..=current.saturating_add(ahead);
        let proof = |number| match number {
            _ if number > current => Proof::LaterCode,
            _ if number == current && is_playing => Proof::Code,
            _ => Proof::EarlierCode,
        };
        let codes = numbers.clone().map(proof).zip(self.codes(seat, numbers));
        codes.filter(|(_, code)| mail.codes.contains(code)).collect()
    }

    fn has_reference(&self, mail: &Incoming, seat: &str) -> bool {
        let Some(known) = self.journal.seats.get(seat) else { return false };
        let mut questions =
            known.new_addresses.iter().flat_map(|it| &it.questions).chain(&known.resigning);
        mail.codes.contains(&self.press_reference(seat))
            || mail.references.iter().any(|id| known.press_received.has(id))
            || questions.any(|question| self.is_answer(mail, question))
    }

    /// What press to a seat bears in place of a code.
    pub fn press_reference(&self, seat: &str) -> Code {
        self.reference(seat, *self.tenure(seat).start())
    }

    /// Whether `mail` answers the question that had this Message-ID, which a relay may have changed.
    pub fn is_answer(&self, mail: &Incoming, question: &String) -> bool {
        mail.references.contains(question) || mail.codes.contains(&self.reference(question, 0))
    }
}
