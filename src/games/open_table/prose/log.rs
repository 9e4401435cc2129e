//! Each event as a line of the log. A player's own words are always in quotation marks.

use crate::games::open_table::event::{Deed, Event};
use crate::games::open_table::order::{Change, Fate, Kind, Way};
use crate::games::open_table::position::Sealed;
use crate::games::open_table::rules::IDLE_ROUNDS;
use crate::games::open_table::setup::{Player, Setup};
use crate::games::open_table::throw::Cast;
use crate::page::{capitalised, counted, listed};

pub fn line(setup: &Setup, event: &Event) -> String {
    let Event { who, deed, cards } = event;
    let names = |players: &[Player]| listed(players.iter().map(|&it| setup.name(it)), "and");
    let the = listed(cards.iter().map(|card| format!("the {card}")), "and");
    let card =
        |pile| if cards.is_empty() { format!("a card from the {pile}") } else { the.clone() };
    let seen = if cards.is_empty() { String::new() } else { format!(": {}", cards.join(", ")) };
    let deed = match deed {
        Deed::Roll(cast) => format!("rolls {}.", result(setup, cast)),
        Deed::Seal { kind: Kind::Note, number, .. } => format!("seals a secret: note {number}."),
        Deed::Seal { kind: Kind::Roll, number, .. } => format!("rolls in secret: roll {number}."),
        Deed::Reveal(sealed) => format!("reveals a secret. {}", sealed_line(setup, sealed)),
        Deed::Draw { count, way, pile, purpose } => {
            let (one, many) =
                if *way == Way::FromCup { ("chit", "chits") } else { ("card", "cards") };
            let (what, why) = (counted(*count, one, many), why(purpose));
            let verb = if *way == Way::FaceUp { "turns up" } else { "draws" };
            format!("{verb} {what} from the {pile}{why}{seen}.")
        }
        Deed::Lay { fate: Fate::Played, .. } => format!("plays {the}."),
        Deed::Lay { fate: Fate::Discarded, .. } => format!("discards {the}."),
        Deed::Lay { fate: Fate::FaceDown, pile } => format!("discards {}, face down.", card(pile)),
        Deed::Lay { fate: Fate::Removed, .. } => format!("removes {the} from the game."),
        Deed::Give { to, pile } => format!("gives {} {}.", setup.name(*to), card(pile)),
        Deed::Take { from, .. } => {
            format!("takes a card at random from {}{seen}.", names(&[*from]))
        }
        Deed::Show { to, count } => {
            let whom = to.map_or("everyone".into(), |it| setup.name(it));
            format!("shows {whom} {}{seen}.", counted(*count, "card", "cards"))
        }
        Deed::Reshuffle { pile, count } => format!("shuffles {count} back into the {pile}."),
        Deed::Return { pile } => format!("puts {} back in the {pile}.", cards.concat()),
        Deed::Say { text } => format!("says: \"{text}\""),
        Deed::Track { track, change, by, value } => match change {
            Change::Add => format!("adds {by} to \"{track}\", which is now {value}."),
            Change::Subtract => format!("subtracts {by} from \"{track}\", which is now {value}."),
            Change::Set => format!("sets \"{track}\" to {value}."),
        },
        Deed::Ask { whom } if whom == &[*who] => "keeps the move.".into(),
        Deed::Ask { whom } if whom.len() == setup.players().len() => "asks everyone.".into(),
        Deed::Ask { whom } => format!("asks {}.", names(whom)),
        Deed::Declare { winners } if winners.is_empty() => "declares a draw.".into(),
        Deed::Declare { winners } => format!("declares victory for {}.", names(winners)),
        Deed::Pass => "passes.".into(),
        Deed::Abandon => return format!("After {IDLE_ROUNDS} rounds of passes, the game ends."),
    };
    format!("{} {deed}", setup.name(*who))
}

/// What `reader` alone, or with one other, has seen.
pub fn confided(setup: &Setup, event: &Event, reader: Player) -> String {
    match &event.deed {
        Deed::Reveal(sealed) if event.who == reader => {
            format!("Only you know this. {}", sealed_line(setup, sealed))
        }
        _ => format!("Not everyone saw this: {}", line(setup, event)),
    }
}

pub fn headline(setup: &Setup, event: &Event) -> String {
    let deed = match &event.deed {
        Deed::Roll(cast) if let Some(result) = cast.result(setup) => match cast.throw.hit {
            Some(_) => format!("rolls {}", counted(result as usize, "hit", "hits")),
            None => format!("rolls {result} on {}", cast.throw),
        },
        Deed::Pass => "passes".into(),
        _ => "has moved".into(),
    };
    format!("{} {deed}", setup.name(event.who))
}

/// `Note 2, sealed in move 5: "…"`.
pub fn sealed_line(setup: &Setup, sealed: &Sealed) -> String {
    let Sealed { kind, number, move_number, text, cast, .. } = sealed;
    let contents = cast.as_ref().map_or(format!("\"{text}\""), |cast| result(setup, cast) + ".");
    capitalised(&format!("{kind} {number}, sealed in move {move_number}: {contents}"))
}

/// What lets anyone check a secret.
pub fn workings(event: &Event) -> Vec<String> {
    match &event.deed {
        Deed::Seal { seal, .. } => vec![format!("Its seal is {seal}")],
        Deed::Reveal(it) => {
            vec![format!("Its seal was {}, the SHA-256 of: {} {}", it.seal(), it.salt, it.text)]
        }
        _ => Vec::new(),
    }
}

fn why(purpose: &Option<String>) -> String {
    purpose.as_ref().map_or(String::new(), |purpose| format!(" for \"{purpose}\""))
}

fn result(setup: &Setup, cast: &Cast) -> String {
    let Cast { throw, purpose, values } = cast;
    let outcome = match (cast.result(setup), throw.hit) {
        (Some(hits), Some(_)) => format!(", which is {}", counted(hits as usize, "hit", "hits")),
        (Some(sum), _) if values.len() > 1 || throw.modifier != 0 => format!(", which makes {sum}"),
        _ => String::new(),
    };
    let pause = if throw.hit.is_some() && purpose.is_some() { "," } else { "" };
    format!("{throw}{pause}{}: {}{outcome}", why(purpose), cast.faces(setup).join(", "))
}
