//! What a player can do before sending orders: check them, sign them, or ask a bot for them.

use serde::Serialize;

use super::folder::ledger::random;
use super::games::{current_referee, referee_of, rules, seat_among};
use super::{Error, KeySource, Ledger, OrdersFile, Result};
use crate::dice::words;
use crate::engine::{Bot, Seat, Verdict};
use crate::orders::limits::check_sentence;
use crate::orders::{Problem, Vocabulary};
use crate::page::Block;
use crate::record::{GameSecret, Key, Letter, OrdersSignature, Pledge, Signed, State};
use crate::referee::{Accepted, Keeper, Referee};

/// The verdict that `turn` would give.
#[derive(Debug, Serialize)]
pub struct Checked {
    pub accepted: bool,
    /// Whether these very orders have made their turn, so that `turn` would do nothing.
    pub already_played: bool,
    #[serde(flatten)]
    pub understood: Option<Understood>,
    #[serde(flatten)]
    pub verdict: Verdict,
}

/// Accepted orders in their canonical wording.
#[derive(Debug, Serialize)]
pub struct Understood {
    pub seat: String,
    pub turn: u32,
    /// If not, the orders are an amendment.
    pub awaited: bool,
    /// With no umpire there is none until they are signed.
    pub digest: Option<String>,
    /// What they add to the dice key.
    pub words: Option<String>,
    pub orders: Vec<String>,
    pub standing: Vec<String>,
    pub press: Vec<Letter>,
}

impl Checked {
    pub(super) fn of(
        state: &State,
        orders: Option<Accepted>,
        verdict: Verdict,
        already_played: bool,
    ) -> Self {
        let understood = orders.map(|Accepted { sent, press, .. }| Understood {
            awaited: !already_played && state.awaits(&sent.seat),
            digest: (!state.has_two_keepers()).then(|| sent.digest()),
            words: Some(words::of(&sent.salt))
                .filter(|words| !words.is_empty() && !already_played && state.awaits(&sent.seat)),
            seat: sent.seat,
            turn: if already_played { sent.turn } else { state.next_turn() },
            orders: sent.orders,
            standing: sent.standing,
            press,
        });
        Self { accepted: understood.is_some(), already_played, understood, verdict }
    }
}

pub fn check(ledger: &Ledger, file: &OrdersFile, key: &KeySource) -> Result<Checked> {
    let (referee, keeper) = (current_referee(&ledger.state)?, stand_in(ledger, file, key)?);
    let secret = keeper.as_ref().map(Keeper::secret);
    let (orders, verdict, already_played) = match already_played(&referee, ledger, file, secret)? {
        Some(orders) => (Some(orders), Verdict::default(), true),
        None => {
            let judgement = referee.accept(&ledger.state, &file.submission, secret)?;
            (judgement.accepted, judgement.verdict, false)
        }
    };
    Ok(Checked::of(&ledger.state, orders, verdict, already_played))
}

/// The orders in `file`, if they are the very ones that made a turn up to the ledger's.
pub(super) fn already_played(
    referee: &Referee,
    ledger: &Ledger,
    file: &OrdersFile,
    secret: Option<&GameSecret>,
) -> Result<Option<Accepted>> {
    let named = file.submission.sheet.turn.as_ref().map(|line| line.item);
    let Some(turn) = named.filter(|turn| (1..=ledger.state.turn).contains(turn)) else {
        return Ok(None);
    };
    let (mut before, mut made) = (ledger.at(turn - 1)?, ledger.at(turn)?);
    while let Some(interlude) = made.take_if(|state| state.kind.postpones()) {
        made = ledger.at(interlude.next_turn())?;
        before = Some(interlude);
    }
    let Some((before, made)) = before.zip(made) else { return Ok(None) };
    let orders = referee.understand(&before, &file.submission, secret)?.accepted;
    Ok(orders.filter(|orders| made.was_made_by(&orders.sent)))
}

/// The language in which a seat gives orders.
pub fn vocabulary(state: &State, seat: &str) -> Result<Vocabulary> {
    let referee = referee_of(state)?;
    let (seats, names) = (referee.seats().to_vec(), referee.scenario.names());
    let (seat, rules) = (Seat(seat_among(&seats, seat)?), rules(&state.rules)?);
    let reference = rules.reference();
    let examples = reference.blocks.iter().filter_map(|block| match block {
        Block::Verbatim(examples) => Some(examples.as_str()),
        _ => None,
    });
    let Referee { scenario, .. } = referee;
    let reads = move |it: &str| check_sentence(it).is_ok() && scenario.reads(seat, it);
    Ok(Vocabulary::new(seats, &rules.verbs(), names, examples, reads))
}

/// The keeper's key matters only to a file that has no code.
fn stand_in(ledger: &Ledger, file: &OrdersFile, key: &KeySource) -> Result<Option<Keeper>> {
    if file.submission.sheet.code.is_some() { Ok(None) } else { ledger.keeper(key) }
}

/// A bot's orders file for the seat whose form is `file`.
pub fn suggest(
    ledger: &Ledger,
    file: &OrdersFile,
    key: &KeySource,
    bot: Bot,
    seed: u64,
) -> Result<String> {
    let (referee, keeper) = (current_referee(&ledger.state)?, stand_in(ledger, file, key)?);
    let reader = file.submission.sender(&ledger.state, keeper.as_ref().map(Keeper::secret));
    let reader = reader.map_err(|fault| Error::refused(&file.name, vec![fault]))?;
    let mut form = referee.suggest(&ledger.state, &reader, bot, seed)?;
    form.salt = match file.submission.sheet.salt.as_str() {
        "" if ledger.state.invitation => random_salt()?,
        salt => salt.into(),
    };
    Ok(form.to_string())
}

fn random_salt() -> Result<String> {
    Ok(words::random(random()?))
}

/// A player's key, and the number that ranks this signature above earlier ones.
pub struct Signing {
    pub key: Key,
    pub number: u64,
}

/// The orders in `file` with a signature, and random words if they have none. A seat with no key
/// registers this one.
pub fn sign(ledger: &Ledger, file: &OrdersFile, signing: &Signing) -> Result<String> {
    let (state, public) = (&ledger.state, signing.key.public());
    let mut submission = file.submission.clone();
    if words::of(&submission.sheet.salt).is_empty() {
        submission.sheet.salt = random_salt()?;
    }
    let judgement = current_referee(state)?.understand(state, &submission, None)?;
    let refused = |faults| Error::refused(&file.name, faults);
    let mut orders = judgement.accepted.ok_or_else(|| refused(judgement.verdict.faults))?;

    let seat = &orders.sent.seat;
    match state.player_key(seat) {
        Some(key) if *key == public => {}
        Some(key) => {
            return Err(Error::Usage(format!(
                "The key of {seat} is {}, and this one is {}. Name the right one with --key.",
                key.fingerprint(),
                public.fingerprint()
            )));
        }
        None if state.awaits(seat) => orders.sent.key = Some(public),
        None => {
            let cause = "The seat has no key, and can register one only when it is awaited.";
            return Err(refused(vec![Problem::new(cause, "Send these unsigned.").illegal(None)]));
        }
    }

    let earlier = submission.sheet.signature.and_then(|line| line.item.parse().ok());
    let above = earlier.map_or(0, |earlier: OrdersSignature| earlier.number + 1);
    let number = signing.number.max(above).min(OrdersSignature::MAX_NUMBER);
    let digest = orders.sent.digest();
    let rider = orders.sent.key.clone().map(String::from);
    let pledge = Pledge { digest: &digest, answering: state.hash(), rider };
    orders.signature = Some(pledge.sign(&signing.key, number));
    // A form with blank orders cannot say that the standing orders are all withdrawn.
    let withdrawn = submission.sheet.standing.is_some_and(|standing| standing.is_empty());
    let with_orders = submission.sheet.orders.is_some() || withdrawn;
    Ok(orders.form(state, with_orders).to_string())
}

/// The answer with which a player who has a key confirms a resignation to an umpire.
pub fn sign_resignation(state: &Signed, key: &Key) -> Result<String> {
    let public = key.public();
    let mut seats = state.seats.keys().filter(|seat| state.player_key(seat) == Some(&public));
    let seat = seats.next().ok_or_else(|| {
        Error::Usage(format!(
            "This game has an umpire, and no seat in it has the key {}. To resign, reply to your \
             report with the word resign.",
            public.fingerprint()
        ))
    })?;
    Ok(format!("confirm\nsignature: {}\n", Pledge::resignation(seat, state.hash()).sign(key, 0)))
}
