//! The top of an orders file: which game, which turn, and who is writing.

use super::Reader;
use crate::orders::{Fault, Line, Problem, Sheet, fold};
use crate::page::listed;
use crate::record::{Code, GameSecret, Kind, State};

const NEWEST_FORM: &str = "Use the form in your newest report.";

/// Checks that a sheet answers `state`, and opens its sender's view: by the sheet's code, or by
/// the game secret if it has none.
pub(super) fn identify(
    state: &State,
    sheet: &Sheet,
    secret: Option<&GameSecret>,
) -> Result<Reader, Fault> {
    check_game(state, sheet)?;
    check_turn(state, sheet)?;
    let named = sheet.player.as_ref().map(|player| named_seat(state, player)).transpose()?;
    let reader = match (&sheet.code, secret) {
        (Some(code), _) => by_code(state, named, code),
        (None, Some(secret)) => by_secret(state, sheet, named, secret),
        (None, None) => Err(Problem::new(
            "The orders have no code, so your secrets cannot be opened to check them.",
            "Copy the code: line from the form in your newest report.",
        )
        .unreadable(None)),
    }?;
    check_mover(state, &reader.seat).map(|()| reader)
}

/// With no umpire, a seat that could write out of turn could change its standing orders after
/// seeing the attack.
fn check_mover(state: &State, seat: &str) -> Result<(), Fault> {
    if state.takes_orders_from(seat) {
        return Ok(());
    }
    let cause = format!(
        "The game is waiting for {}. With no umpire, standing orders and press go only with a \
         turn's orders.",
        listed(&state.awaiting, "and")
    );
    Err(Problem::new(cause, "Send them when it is your move.").illegal(None))
}

/// The seat that `name` means, whatever its letter case.
pub(super) fn find_seat<'a>(state: &'a State, name: &str) -> Option<&'a String> {
    let words = fold(name);
    let name = words.strip_prefix(&["the".to_string()]).unwrap_or(&words);
    state.seats.keys().find(|seat| fold(seat) == name || fold(seat) == words)
}

fn check_game(state: &State, sheet: &Sheet) -> Result<(), Fault> {
    match &sheet.game {
        Some(game) if fold(&game.item) != fold(&state.game) => Err(Problem::new(
            format!("These orders are for the game \"{}\", and this is {}.", game.item, state.game),
            "Send them to that game, or use this game's form.",
        )
        .illegal(game.number)),
        _ => Ok(()),
    }
}

fn check_turn(state: &State, sheet: &Sheet) -> Result<(), Fault> {
    if state.outcome.is_some() {
        let cause = format!("The game ended with turn {}.", state.turn);
        return Err(Problem::new(cause, "To play on, start or join another.").illegal(None));
    }
    let Some(Line { number, item: turn }) = sheet.turn else { return Ok(()) };
    let next = state.next_turn();
    if state.is_open_to(turn) {
        return Ok(());
    }
    let standing = match state.kind {
        Kind::Forced if turn == state.turn => "was forced before they came",
        Kind::Rewind if turn <= state.turn => "the umpire's rewind has overtaken",
        _ if turn < next => "has already been played",
        _ => "has not come yet",
    };
    let cause = format!("These orders are for turn {turn}, which {standing}: the next is {next}.");
    Err(Problem::new(cause, NEWEST_FORM).illegal(number))
}

fn named_seat<'a>(state: &'a State, player: &Line) -> Result<&'a String, Fault> {
    find_seat(state, &player.item).ok_or_else(|| {
        let cause = format!("This game has no player called \"{}\".", player.item);
        let remedy = format!("After player: write {}.", listed(state.seats.keys(), "or"));
        Problem::new(cause, remedy).illegal(player.number)
    })
}

fn by_code(state: &State, named: Option<&String>, line: &Line) -> Result<Reader, Fault> {
    let remedy = match state.kind {
        Kind::Replace | Kind::Rewind => "Copy it from your newest report: the umpire has ruled.",
        _ => "Copy it from your newest report: it changes each time your orders are played.",
    };
    let code: Code = line.item.parse().map_err(|rule| {
        Problem::new(format!("The code cannot be read: {rule}."), remedy).unreadable(line.number)
    })?;
    let reader = match named {
        Some(seat) => Reader::open(state, seat, code),
        None => Reader::by_code(state, code),
    };
    reader.ok_or_else(|| {
        let whose = named.map_or("any player", String::as_str);
        Problem::new(format!("The code is not the current code of {whose}."), remedy)
            .illegal(line.number)
    })
}

/// With no code to tie them to a seat and a turn, orders must name both.
fn by_secret(
    state: &State,
    sheet: &Sheet,
    named: Option<&String>,
    secret: &GameSecret,
) -> Result<Reader, Fault> {
    let lacking = |what: &str, line: String| {
        Problem::new(format!("The orders do not say {what}."), format!("Add the line {line}"))
            .unreadable(None)
    };
    let seat = named.ok_or_else(|| {
        lacking("whose they are", format!("player: {}", listed(state.seats.keys(), "or")))
    })?;
    if sheet.turn.is_none() {
        return Err(lacking("which turn they are for", format!("turn: {}", state.next_turn())));
    }
    Reader::by_secret(state, seat, secret).map_err(|failure| {
        if state.has_two_keepers() {
            let cause = format!("The key at hand is not that of {seat}.");
            return Problem::new(cause, "After player: write your own seat.").illegal(None);
        }
        Problem::new(format!("The state is damaged: {failure}."), "Run herald verify.")
            .illegal(None)
    })
}
