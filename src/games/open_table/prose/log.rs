//! Each event as a line of the log. A player's own words are always in quotation marks.

use crate::games::open_table::event::{Deed, Event};
use crate::games::open_table::order::{Cast, Change, Fate, Kind, Way};
use crate::games::open_table::position::Sealed;
use crate::games::open_table::rules::IDLE_ROUNDS;
use crate::games::open_table::setup::{Player, Setup};
use crate::page::{capitalised, counted, listed};

pub fn line(setup: &Setup, event: &Event) -> String {
    let Event { who, deed, cards } = event;
    let names = |players: &[Player]| listed(players.iter().map(|&it| setup.name(it)), "and");
    let the = listed(cards.iter().map(|card| format!("the {card}")), "and");
    let card = |pile: &str| if cards.is_empty() { format!("a card from the {pile}") } else { the.clone() };
    let seen = if cards.is_empty() { String::new() } else { format!(": {}", cards.join(", ")) };
    let deed = match deed {
        Deed::Roll(cast) => format!("rolls {}.", result(setup, cast)),
        Deed::Seal { kind: Kind::Note, number, .. } => format!("seals a secret: note {number}."),
        Deed::Seal { kind: Kind::Roll, number, .. } => format!("rolls in secret: roll {number}."),
        Deed::Reveal(sealed) => format!("reveals a secret. {}", sealed_line(setup, sealed)),
        Deed::Draw { count, way, pile, purpose } => {
            let what = if *way == Way::FromCup { counted(*count, "chit", "chits") } else { counted(*count, "card", "cards") };
            let verb = if *way == Way::FaceUp { "turns up" } else { "draws" };
            format!("{verb} {what} from the {pile}{}{seen}.", why(purpose.as_deref()))
        }
        Deed::Lay { fate: Fate::Played, .. } => format!("plays {the}."),
        Deed::Lay { fate: Fate::Discarded, .. } => format!("discards {the}."),
        Deed::Lay { fate: Fate::FaceDown, pile } => format!("discards {}, face down.", card(pile)),
        Deed::Lay { fate: Fate::Removed, .. } => format!("removes {the} from the game."),
        Deed::Give { to, pile } => format!("gives {} {}.", setup.name(*to), card(pile)),
        Deed::Take { from, .. } => format!("takes a card at random from {}{seen}.", setup.name(*from)),
        Deed::Show { to, count } => {
            format!("shows {} {}{seen}.", to.map_or("everyone".into(), |it| setup.name(it)), counted(*count, "card", "cards"))
        }
        Deed::Reshuffle { pile, count } => format!("shuffles {count} back into the {pile}."),
        Deed::Return { pile } => format!("puts {} back in the {pile}.", cards.concat()),
        Deed::Say { text } => format!("says: \"{text}\""),
        Deed::Track { track, change: Change::Add, by, value } => format!("adds {by} to \"{track}\", which is now {value}."),
        Deed::Track { track, change: Change::Subtract, by, value } => format!("subtracts {by} from \"{track}\", which is now {value}."),
        Deed::Track { track, change: Change::Set, value, .. } => format!("sets \"{track}\" to {value}."),
        Deed::Ask { whom } if whom == &[*who] => "keeps the move.".into(),
        Deed::Ask { whom } if whom.len() == setup.players().len() => "asks everyone.".into(),
        Deed::Ask { whom } => format!("asks {}.", names(whom)),
        Deed::Declare { winners } if winners.is_empty() => "declares a draw.".into(),
        Deed::Declare { winners } => format!("declares victory for {}.", names(winners)),
        Deed::Pass => "passes.".into(),
        Deed::Abandon => return format!("Nobody has done anything for {IDLE_ROUNDS} rounds, so the game ends."),
    };
    format!("{} {deed}", setup.name(*who))
}

/// What `reader` alone, or with one other, has seen.
pub fn confided(setup: &Setup, event: &Event, reader: Player) -> String {
    match &event.deed {
        Deed::Reveal(sealed) if event.who == reader => format!("Only you know this. {}", sealed_line(setup, sealed)),
        _ => format!("Not everyone saw this: {}", line(setup, event)),
    }
}

pub fn headline(setup: &Setup, event: &Event) -> String {
    let deed = match &event.deed {
        Deed::Roll(cast) => match cast.result(setup) {
            Some(hits) if cast.throw.hit.is_some() => format!("rolls {}", counted(hits as usize, "hit", "hits")),
            Some(total) => format!("rolls {total} on {}", cast.throw),
            None => "has rolled".into(),
        },
        Deed::Pass => "passes".into(),
        _ => "has moved".into(),
    };
    format!("{} {deed}", setup.name(event.who))
}

/// `Note 2, sealed in move 5: "…"`.
pub fn sealed_line(setup: &Setup, sealed: &Sealed) -> String {
    let contents = sealed.cast.as_ref().map_or(format!("\"{}\"", sealed.text), |cast| result(setup, cast) + ".");
    capitalised(&format!("{} {}, sealed in move {}: {contents}", sealed.kind, sealed.number, sealed.move_number))
}

/// What lets anyone check a secret.
pub fn workings(event: &Event) -> Vec<String> {
    match &event.deed {
        Deed::Seal { seal, .. } => vec![format!("Its seal is {seal}")],
        Deed::Reveal(it) => vec![format!("Its seal was {}, the SHA-256 of: {} {}", it.seal(), it.salt, it.text)],
        _ => Vec::new(),
    }
}

fn why(purpose: Option<&str>) -> String {
    purpose.map(|purpose| format!(" for \"{purpose}\"")).unwrap_or_default()
}

fn result(setup: &Setup, cast: &Cast) -> String {
    let outcome = match cast.result(setup) {
        Some(hits) if cast.throw.hit.is_some() => format!(", which is {}", counted(hits as usize, "hit", "hits")),
        Some(total) if cast.values.len() > 1 || cast.throw.modifier != 0 => format!(", which makes {total}"),
        _ => String::new(),
    };
    let pause = if cast.throw.hit.is_some() && cast.purpose.is_some() { "," } else { "" };
    format!("{}{pause}{}: {}{outcome}", cast.throw, why(cast.purpose.as_deref()), cast.faces(setup).join(", "))
}
