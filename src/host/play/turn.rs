//! The main job: orders files become the next turn, or wait for it.

use crate::host::folder::locked::{LockedGame, Pending, lock, open};
use crate::host::prepare::already_played;
use crate::host::{
    Error, Ledger, OrdersFile, Progress, Refusal, Result, Settings, SignedFiles, no_umpire,
};
use crate::orders::{Fault, Problem};
use crate::record::State;
use crate::referee::{Accepted, Keeper, Referee, discreet};

/// Accepted orders, and the name of their file.
type Fresh<'a> = (&'a str, Accepted);

pub fn turn(ledger: &Ledger, files: &[OrdersFile], settings: &Settings) -> Result<Progress> {
    if ledger.state.has_two_keepers() {
        let mut received = SignedFiles::default();
        files.iter().try_for_each(|file| received.add(&file.name, file.bytes.clone()))?;
        return no_umpire::receive(ledger, &received, settings);
    }
    let (referee, keeper) = open(ledger, settings)?;
    // Judging comes before locking, so that a refusal does not even make a folder.
    let (mut fresh, mut repeated) = judge(&referee, &keeper, ledger, files)?;
    let mut game = lock(&referee, &keeper, ledger, settings)?;

    let mut successor = game.successor()?;
    while let Some(interlude) = successor.take_if(|next| next.kind.postpones()) {
        keeper.confirm(&interlude)?;
        game.state = interlude;
        successor = game.successor()?;
    }
    if successor.is_none() && !fresh.is_empty() {
        game.revise()?;
    }
    if game.state.turn != ledger.state.turn {
        let later = Ledger { folder: ledger.folder.clone(), state: game.state.clone() };
        (fresh, repeated) = judge(&referee, &keeper, &later, files)?;
    }
    let mut held = Vec::new();
    if let Some(next) = successor.filter(|_| !fresh.is_empty()) {
        fresh.iter().try_for_each(|(file, orders)| check_repeat(&next, file, orders))?;
        repeated.push(next.turn);
    } else if !fresh.is_empty() {
        held = submit(&mut game, fresh)?;
    }

    game.catch_up()?;
    for turn in repeated.iter().copied().chain([game.state.turn]) {
        game.restore(turn)?;
    }
    game.run_bots()?;
    repeated.dedup();
    game.finish(repeated, held)
}

/// Sorts files into new orders and the turns that old ones made. One refusal refuses them all.
fn judge<'a>(
    referee: &Referee,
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

fn check_repeat(made: &State, file: &str, orders: &Accepted) -> Result<()> {
    if made.was_made_by(&orders.sent) {
        return Ok(());
    }
    let cause = format!("Turn {} has already been played, with other orders.", made.turn);
    let fault = Problem::new(cause, "Use the form in your newest report.").illegal(None);
    Err(Error::refused(file, vec![fault]))
}

/// Plays the turn if these orders complete it. If not, holds them and names their seats.
fn submit(game: &mut LockedGame<'_>, fresh: Vec<Fresh<'_>>) -> Result<Vec<String>> {
    let (mut pending, mut new) = (game.pending()?, Pending::new());
    for (file, orders) in fresh {
        if pending.get(&orders.sent.seat).is_some_and(|held| outranks(held, &orders)) {
            let cause = "Signed orders with a number at least as high are already held.";
            let problem = Problem::new(cause, "To replace them, run herald sign again.");
            return Err(Error::refused(file, vec![problem.illegal(None)]));
        }
        new.insert(orders.sent.seat.clone(), orders);
    }
    pending.extend(new.clone());
    if game.can_play(&pending) {
        return game.play(pending).map(|()| Vec::new());
    }
    new.values().try_for_each(|orders| game.hold(orders))?;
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
    let differ = (&other.sent, &other.press) != (&orders.sent, &orders.press);
    let rivals = other.sent.seat == orders.sent.seat && differ && number(other) == number(orders);
    let cause = format!("{file} holds different orders for the same seat.");
    rivals.then(|| Problem::new(cause, "Give only the file that should stand.").illegal(None))
}
