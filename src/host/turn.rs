//! The main job: orders files become the next turn, or wait for it.

use super::clerk::{Clerk, Progress, Settings, Tray};
use super::{Error, Ledger, OrdersFile, Parcel, Refusal, Result, exchange};
use crate::engine::{Bot, Narrator};
use crate::orders::{Fault, Problem};
use crate::record::{GameSecret, State};
use crate::referee::{Accepted, Keeper, Referee};
use crate::store::{Folder, Writer};

/// Accepted orders, and the name of their file.
type Fresh<'a> = (&'a str, Accepted);

pub fn turn<G: Narrator>(
    ledger: &Ledger,
    files: &[OrdersFile],
    settings: &Settings,
) -> Result<Progress> {
    if ledger.state.has_two_keepers() {
        let mut parcel = Parcel::default();
        files.iter().try_for_each(|file| parcel.add(&file.name, file.bytes.clone()))?;
        return exchange::receive::<G>(ledger, &parcel, settings);
    }
    let (referee, keeper) = open::<G>(ledger, settings)?;
    // Judging comes before locking, so that a refusal does not even make a folder.
    let (mut fresh, mut repeated) = judge(&referee, &keeper, ledger, files)?;
    let mut clerk = lock(&referee, &keeper, ledger, settings)?;

    let mut successor = clerk.successor()?;
    while let Some(interlude) = successor.take_if(|next| next.kind.postpones()) {
        keeper.confirm(&interlude)?;
        clerk.state = interlude;
        successor = clerk.successor()?;
    }
    if successor.is_none() && !fresh.is_empty() {
        clerk.revise()?;
    }
    if clerk.state.turn != ledger.state.turn {
        let later = Ledger { folder: ledger.folder.clone(), state: clerk.state.clone() };
        (fresh, repeated) = judge(&referee, &keeper, &later, files)?;
    }
    let mut held = Vec::new();
    if let Some(next) = successor.filter(|_| !fresh.is_empty()) {
        fresh.iter().try_for_each(|(file, orders)| check_repeat(&next, file, orders))?;
        repeated.push(next.turn);
    } else if !fresh.is_empty() {
        held = submit(&mut clerk, fresh)?;
    }

    clerk.catch_up()?;
    for turn in repeated.iter().copied().chain([clerk.state.turn]) {
        clerk.restore(turn)?;
    }
    clerk.run_bots()?;
    repeated.dedup();
    clerk.finish(repeated, held)
}

/// How bots should play a game on.
pub struct Autoplay<'a> {
    /// `None` plays to the end.
    pub turns: Option<u32>,
    pub bot: Bot,
    pub seed: u64,
    /// Called after each turn.
    pub progress: &'a dyn Fn(),
}

pub fn autoplay<G: Narrator>(
    ledger: &Ledger,
    autoplay: &Autoplay<'_>,
    settings: &Settings,
) -> Result<Progress> {
    ledger.require_umpire("Autoplay")?;
    let (referee, keeper) = open::<G>(ledger, settings)?;
    let mut clerk = lock(&referee, &keeper, ledger, settings)?;
    clerk.successor()?;
    clerk.catch_up()?;
    clerk.revise()?;
    for _ in 0..autoplay.turns.unwrap_or(u32::MAX) {
        if clerk.state.outcome.is_some() {
            break;
        }
        let mut tray = clerk.tray()?;
        for seat in &clerk.state.awaiting {
            if !tray.contains_key(seat) && clerk.state.bot(seat).is_none() {
                tray.insert(
                    seat.clone(),
                    clerk.bot_orders(seat, autoplay.bot, Some(autoplay.seed))?,
                );
            }
        }
        clerk.play(tray)?;
        (autoplay.progress)();
    }
    clerk.run_bots()?;
    clerk.finish(Vec::new(), Vec::new())
}

pub(super) fn open<G: Narrator>(
    ledger: &Ledger,
    settings: &Settings,
) -> Result<(Referee<G>, Keeper)> {
    let keeper = ledger.keeper(&settings.key)?.ok_or_else(|| {
        Error::File(format!(
            "Only {} key can make a turn, and {} is not there. Name the key with --key, or put its \
             text in HERALD_KEY.",
            if ledger.state.has_two_keepers() { "a player's" } else { "the umpire's" },
            ledger.key_file().display()
        ))
    })?;
    Ok((current_referee(&ledger.state)?, keeper))
}

/// The referee of a game that this Herald is new enough to continue.
pub(super) fn current_referee<G: Narrator>(state: &State) -> Result<Referee<G>> {
    check_revision::<G>(state.revision)?;
    Ok(Referee::of(state)?)
}

pub(super) fn check_revision<G: Narrator>(revision: u32) -> Result<()> {
    if revision <= G::REVISION {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "The game is under revision {revision} of its rules, and this Herald knows only revision \
         {}. Install a newer Herald.",
        G::REVISION
    )))
}

pub(super) fn lock<'a, G: Narrator>(
    referee: &'a Referee<G>,
    keeper: &'a Keeper,
    ledger: &Ledger,
    settings: &'a Settings,
) -> Result<Clerk<'a, G>> {
    let folder = settings.out.as_ref().map_or_else(|| ledger.folder.clone(), Folder::new);
    Ok(Clerk::new(referee, keeper, settings, Writer::lock(&folder)?, ledger.state.clone()))
}

/// Sorts files into new orders and the turns that old ones made. One refusal refuses them all.
fn judge<'a, G: Narrator>(
    referee: &Referee<G>,
    keeper: &Keeper,
    ledger: &Ledger,
    files: &'a [OrdersFile],
) -> Result<(Vec<Fresh<'a>>, Vec<u32>)> {
    let secret = Some(keeper.secret());
    let (mut fresh, mut repeated, mut refusals) = (Vec::<Fresh<'a>>::new(), Vec::new(), Vec::new());
    for file in files {
        if let Some(orders) = already_played(referee, ledger, file, secret)? {
            repeated.push(orders.sent.turn);
            continue;
        }
        let judgement = referee.accept(&ledger.state, &file.submission, secret)?;
        let discreet = |fault| file.submission.discreet(fault, &ledger.state, keeper.secret());
        let mut faults: Vec<Fault> = judgement.verdict.faults.into_iter().map(discreet).collect();
        if let Some(orders) = judgement.accepted {
            faults.extend(fresh.iter().find_map(|other| rivalry(other, &orders)));
            fresh.push((&file.name, orders));
        }
        if !faults.is_empty() {
            refusals.push(Refusal { file: file.name.clone(), faults });
        }
    }
    fresh.sort_by_key(|(_, orders)| number(orders));
    if refusals.is_empty() { Ok((fresh, repeated)) } else { Err(Error::Refused(refusals)) }
}

/// The orders in `file`, if they are the very ones that made a turn up to the ledger's.
pub(super) fn already_played<G: Narrator>(
    referee: &Referee<G>,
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

fn check_repeat(made: &State, file: &str, orders: &Accepted) -> Result<()> {
    if made.was_made_by(&orders.sent) {
        return Ok(());
    }
    let cause = format!("Turn {} has already been played, with other orders.", made.turn);
    let fault = Problem::new(cause, "Use the form in your newest report.").illegal(None);
    Err(Error::refused(file, vec![fault]))
}

/// Plays the turn if these orders complete it. If not, holds them and names their seats.
fn submit<G: Narrator>(clerk: &mut Clerk<'_, G>, fresh: Vec<Fresh<'_>>) -> Result<Vec<String>> {
    let (mut tray, mut new) = (clerk.tray()?, Tray::new());
    for (file, orders) in fresh {
        if tray.get(&orders.sent.seat).is_some_and(|held| outranks(held, &orders)) {
            let cause = "Signed orders with a number at least as high are already held.";
            let problem = Problem::new(cause, "To replace them, run herald sign again.");
            return Err(Error::refused(file, vec![problem.illegal(None)]));
        }
        new.insert(orders.sent.seat.clone(), orders);
    }
    tray.extend(new.clone());
    if clerk.can_play(&tray) {
        return clerk.play(tray).map(|()| Vec::new());
    }
    new.values().try_for_each(|orders| clerk.hold(orders))?;
    Ok(new.into_keys().collect())
}

fn number(orders: &Accepted) -> Option<u64> {
    orders.signature.as_ref().map(|signature| signature.number)
}

/// Later orders replace held ones, unless the held ones are signed with as high a number.
fn outranks(held: &Accepted, later: &Accepted) -> bool {
    held != later && number(held).is_some() && number(held) >= number(later)
}

/// The fault of giving two files for one seat at once, with no number to choose between them.
fn rivalry((file, other): &Fresh<'_>, orders: &Accepted) -> Option<Fault> {
    let rivals =
        other.sent.seat == orders.sent.seat && other != orders && number(other) == number(orders);
    let cause = format!("{file} holds different orders for the same seat.");
    rivals.then(|| Problem::new(cause, "Give only the file that should stand.").illegal(None))
}
