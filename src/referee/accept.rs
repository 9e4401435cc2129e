//! Accepting or refusing an orders file. `check` and `turn` both come through here.

use super::header::{find_seat, identify};
use super::{Accepted, Reader, Referee};
use crate::dice::words;
use crate::engine::erased::Judged;
use crate::engine::{Lists, Sentences, Verdict};
use crate::orders::{Fault, FaultKind, Line, Press, Problem, Sheet, fold};
use crate::page::listed;
use crate::record::{
    Failure, GameSecret, Letter, OrdersSignature, Pledge, PublicKey, Sent, Signed, State,
};

/// An orders file, read but not yet judged.
#[derive(Clone)]
pub struct Submission {
    pub sheet: Sheet,
    /// If it came as a mail, the [words of its date](words::sent).
    pub minute: Option<String>,
    faults: Vec<Fault>,
}

impl Submission {
    pub fn read(file: &[u8]) -> Self {
        let (sheet, faults) = Sheet::read(file);
        Self { sheet, minute: None, faults }
    }

    /// Opens the sender's view of `state`, without looking at the orders.
    pub fn sender(&self, state: &State, secret: Option<&GameSecret>) -> Result<Reader, Fault> {
        identify(state, &self.sheet, secret)
    }

    /// A mail's date serves for awaited orders that have no words, unless a signature covers them.
    fn salt(&self, is_awaited: bool) -> String {
        let Sheet { salt, signature, .. } = &self.sheet;
        let is_open = is_awaited && signature.is_none() && words::of(salt).is_empty();
        self.minute.clone().filter(|_| is_open).unwrap_or_else(|| salt.clone())
    }
}

/// `fault` as a public log may show it. Whatever the rules say of an order may tell of a hand, and
/// so may any quotation from the file.
pub fn discreet(fault: Fault) -> Fault {
    let Problem { cause, remedy } = &fault.problem;
    let problem = if fault.secret {
        let what = match fault.kind {
            FaultKind::Unreadable => "This is not understood.",
            FaultKind::Illegal => "The rules do not allow this.",
        };
        Problem::new(
            format!("{what} The reason is withheld here, because it could betray a secret."),
            "Run herald check on the same file to read it.",
        )
    } else {
        Problem::new(unquoted(cause), unquoted(remedy))
    };
    Fault { problem, suggestion: None, ..fault }
}

/// What the referee makes of an orders file.
pub struct Judgement {
    pub verdict: Verdict,
    /// Present exactly when the verdict has no faults.
    pub accepted: Option<Accepted>,
}

impl Judgement {
    fn new(mut verdict: Verdict, orders: Option<Accepted>) -> Self {
        verdict.faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
        verdict.mended.take_if(|_| verdict.faults.iter().any(|fault| fault.suggestion.is_none()));
        Self { accepted: orders.filter(|_| verdict.faults.is_empty()), verdict }
    }
}

impl Referee {
    /// Judges orders by what their sender can see. `secret` only stands in for a missing code.
    pub fn accept(
        &self,
        state: &Signed,
        submission: &Submission,
        secret: Option<&GameSecret>,
    ) -> Result<Judgement, Failure> {
        let Judgement { mut verdict, mut accepted } = self.understand(state, submission, secret)?;
        // With no umpire, orders are checked at home and signed afterwards.
        if let Some(orders) = accepted.as_mut().filter(|_| !state.has_two_keepers()) {
            let signed = check_signature(state, orders, submission.sheet.signature.as_ref());
            verdict.faults.extend(signed.err());
        }
        Ok(Judgement::new(verdict, accepted))
    }

    /// All of [`Referee::accept`] but the player's signature.
    pub fn understand(
        &self,
        state: &State,
        submission: &Submission,
        secret: Option<&GameSecret>,
    ) -> Result<Judgement, Failure> {
        let (sheet, mut faults) = (&submission.sheet, submission.faults.clone());
        let reader = match submission.sender(state, secret) {
            Ok(reader) => reader,
            Err(fault) => {
                faults.push(fault);
                return Ok(Judgement::new(Verdict { faults, ..Verdict::default() }, None));
            }
        };
        let salt = submission.salt(state.awaits(&reader.seat));
        let (mut verdict, sentences) = match state.invitation {
            true => (answer_invitation(sheet, &salt), Sentences::default()),
            false => self.judge(state, &reader, sheet)?,
        };
        let key = new_key(state, &reader.seat, sheet).unwrap_or_else(|fault| {
            faults.push(fault);
            None
        });
        let press = press(state, &reader, sheet, &mut faults);
        let coded = sheet.orders.iter().flatten().filter(|line| reader.code.appears_in(&line.item));
        faults.extend(coded.map(|line| holds_code("This line").illegal(line.number)));
        verdict.faults.append(&mut faults);

        let sent = Sent {
            id: state.id.clone(),
            turn: state.next_turn(),
            seat: reader.seat,
            code: Some(reader.code),
            salt,
            orders: sentences.orders,
            standing: sentences.standing,
            key,
        };
        let by_hand = sheet.code.is_none() && sheet.signature.is_none();
        let orders = Accepted { press, by_hand, ..Accepted::new(sent) };
        Ok(Judgement::new(verdict, Some(orders)))
    }

    fn judge(
        &self,
        state: &State,
        reader: &Reader,
        sheet: &Sheet,
    ) -> Result<(Verdict, Sentences), Failure> {
        let (mut position, seat) = self.position_for(state, reader)?;
        let (orders, standing) = (sheet.orders.as_deref(), sheet.standing.as_deref());
        let seed = state.awaits(&reader.seat).then(|| reader.private_seed());
        let lists = Lists { orders, standing, is_recorded: false, seed };
        let Judged { mut verdict, understood, has_orders } =
            position.review(seat, lists, state.has_two_keepers());
        verdict.faults.iter_mut().for_each(|fault| fault.secret = true);

        if !has_orders && state.awaits(&reader.seat) {
            // What the rules say of an empty turn would only distract from this.
            verdict.faults.retain(|fault| fault.line.is_some());
            verdict.warnings.clear();
            let remedy = "Write your orders under orders:, or write orders: [] to pass.";
            // An order that is only in the wrong list is mended by moving it.
            if verdict
                .mended
                .as_ref()
                .is_none_or(|mended| mended.orders.is_none() || orders.is_some())
            {
                verdict
                    .faults
                    .push(Problem::new("The form has no orders.", remedy).unreadable(None));
            }
        } else if !has_orders
            && verdict.faults.is_empty()
            && sheet.press.is_empty()
            && understood == *reader.plan()
        {
            let cause = format!(
                "The form changes nothing, and the game is waiting for {}.",
                listed(&state.awaiting, "and")
            );
            let remedy = "Send it only to change your standing orders or your plan, or for press.";
            verdict.faults.push(Problem::new(cause, remedy).unreadable(None));
        }
        Ok((verdict, understood))
    }
}

/// `text` with whatever it has in quotation marks left out.
fn unquoted(text: &str) -> String {
    text.split('"').step_by(2).collect::<Vec<_>>().join("\"...\"")
}

fn answer_invitation(sheet: &Sheet, salt: &str) -> Verdict {
    let early = sheet.orders.iter().chain(&sheet.standing).flatten().map(|line| {
        let remedy = "Remove the line. Your next report will ask for orders.";
        Problem::new("Nothing is dealt yet, so there are no orders to give.", remedy)
            .illegal(line.number)
    });
    let saltless = words::of(salt).is_empty().then(|| {
        let remedy = "After salt: write a few words that nobody could guess.";
        Problem::new("An invitation is answered with a salt, and there is none.", remedy)
            .unreadable(None)
    });
    Verdict { faults: early.chain(saltless).collect(), ..Verdict::default() }
}

/// The sheet's `key:`, unless the seat has that key already.
fn new_key(state: &State, seat: &str, sheet: &Sheet) -> Result<Option<PublicKey>, Fault> {
    let Some(line) = &sheet.key else { return Ok(None) };
    let key: PublicKey = line.item.parse().map_err(|rule| {
        Problem::new(
            format!("The key cannot be read: {rule}."),
            "Copy it again, or remove the line.",
        )
        .unreadable(line.number)
    })?;
    if state.player_key(seat) == Some(&key) {
        Ok(None)
    } else if state.has_two_keepers() {
        let cause = "With no umpire, a seat keeps the key with which it began.";
        Err(Problem::new(cause, "Remove the line.").illegal(line.number))
    } else if state.awaits(seat) {
        Ok(Some(key))
    } else {
        let cause = "A key can be registered only with orders that the game is waiting for.";
        Err(Problem::new(cause, "Send it with your next turn.").illegal(line.number))
    }
}

/// Finds the seat that press is meant for.
pub fn address_press(state: &State, from: &str, press: &Press) -> Result<Letter, Problem> {
    let Press { to, text } = press;
    let seat = find_seat(state, to).cloned();
    if seat.is_none() && fold(to) != ["all"] {
        let remedy = format!("Address it to all, {}.", listed(state.seats.keys(), "or"));
        return Err(Problem::new(format!("Press cannot go to \"{to}\"."), remedy));
    }
    Ok(Letter { from: from.into(), to: seat, text: text.clone() })
}

fn holds_code(what: &str) -> Problem {
    Problem::new(
        format!("{what} holds your code, with which anyone could read your secrets."),
        "Take the code out.",
    )
}

fn press(state: &State, reader: &Reader, sheet: &Sheet, faults: &mut Vec<Fault>) -> Vec<Letter> {
    let letter = |press: &Press| {
        let letter = address_press(state, &reader.seat, press)?;
        if reader.code.appears_in(&press.text) {
            return Err(holds_code("The press"));
        }
        Ok(letter)
    };
    let letters = sheet.press.iter().filter_map(|line| {
        letter(&line.item).map_err(|problem| faults.push(problem.illegal(line.number))).ok()
    });
    letters.collect()
}

/// A seat with a key must sign with it. A seat with none may sign with the key it is registering.
/// `orders` take the signature, and the state that it answers.
fn check_signature(
    state: &Signed,
    orders: &mut Accepted,
    line: Option<&Line>,
) -> Result<(), Fault> {
    let sent = &orders.sent;
    let remedy = "Run herald sign on the finished orders, and send what it prints unchanged.";
    let registered = state.player_key(&sent.seat);
    let Some(line) = line else {
        let unsigned = Problem::new("This seat has a key, and the orders are not signed.", remedy);
        return registered.map_or(Ok(()), |_| Err(unsigned.illegal(None)));
    };
    let fault = |cause: &str| Problem::new(cause, remedy).illegal(line.number);
    let key = registered.or(sent.key.as_ref());
    let key = key.ok_or_else(|| fault("The orders are signed, but the seat has no key."))?;
    let signed = line.item.parse().ok().and_then(|signature: OrdersSignature| {
        let answered = state.answerable().find(|answered| {
            let digest = Sent { turn: answered.next_turn(), ..sent.clone() }.digest();
            let rider = sent.key.clone().map(String::from);
            Pledge { digest: &digest, answering: &answered.hash, rider }.is_signed(key, &signature)
        });
        Some((answered?, signature))
    });
    let cause = "The signature is not this seat's signature of these orders for this turn.";
    let (answered, signature) = signed.ok_or_else(|| fault(cause))?;
    orders.sent.turn = answered.next_turn();
    orders.answers = Some(answered).filter(|answered| answered.turn < state.turn);
    orders.signature = Some(signature);
    Ok(())
}
