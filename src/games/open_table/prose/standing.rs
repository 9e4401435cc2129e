//! How the table stands: its piles, its tracks, its seats and their luck.

use crate::engine::View;
use crate::games::open_table::OpenTable;
use crate::games::open_table::position::{Luck, Position};
use crate::games::open_table::setup::{Pile, Setup};
use crate::page::{Block, counted, section};

/// With fewer dice than this, nothing is called high or low.
const LEAST_SAMPLE: u32 = 10;

/// In the order of the scenario.
pub fn hand(view: View<'_, OpenTable>) -> Vec<String> {
    let mut hand = view.secret.hand.clone();
    hand.sort_by_cached_key(|card| view.setup.piles.iter().flat_map(|pile| &pile.cards).position(|it| it == card));
    hand
}

/// With each card once, and its number of copies.
pub fn contents(pile: &Pile) -> String {
    let kinds = pile.cards.chunk_by(|one, next| one == next);
    let kinds = kinds.map(|same| if same.len() > 1 { format!("{} ({})", same[0], same.len()) } else { same[0].clone() });
    Vec::from_iter(kinds).join(", ")
}

pub fn position(setup: &Setup, position: &Position) -> Vec<Block> {
    let list = |title, items: Vec<String>| section(title, Vec::from_iter((!items.is_empty()).then_some(Block::List(items))));
    let piles = setup.piles.iter().map(|pile| {
        let out = Vec::from_iter(position.out_of(pile).map(String::as_str)).join(", ");
        let out = if out.is_empty() { out } else { format!(" {}: {out}.", if pile.is_cup { "Drawn" } else { "Face up" }) };
        format!("The {} has {} left.{out}", pile.name, position.left(pile))
    });
    let removed = (!position.removed.is_empty()).then(|| format!("Removed from the game: {}.", position.removed.join(", ")));
    let luck = setup.players().zip(&position.places).filter(|(_, place)| place.luck.dice > 0);
    [
        list("Decks and cups", piles.chain(removed).collect()),
        list("Tracks", position.tracks.iter().map(|(name, value)| format!("{name}: {value}")).collect()),
        list("Luck", luck.map(|(player, place)| format!("{}: {}", setup.name(player), self::luck(place.luck))).collect()),
    ]
    .concat()
}

/// What plain text has in place of the picture.
pub fn diagram(setup: &Setup, position: &Position) -> String {
    let seats = setup.players().zip(&position.places).map(|(player, place)| {
        format!("{:<4}{} in hand, {} sealed", player.to_string(), counted(place.held_of(None), "card", "cards"), place.sealed)
    });
    let piles = setup.piles.iter().map(|pile| format!("The {}: {} left", pile.name, position.left(pile)));
    let tracks = position.tracks.iter().map(|(name, value)| format!("{name}: {value}"));
    Vec::from_iter(seats.chain(piles).chain(tracks)).join("\n")
}

/// High is not always good, so it is only called high.
pub fn luck(Luck { dice, total, twice_expected, drift }: Luck) -> String {
    let expected = format!("{}{}", twice_expected / 2, if twice_expected % 2 == 1 { ".5" } else { "" });
    let (way, deviations) = (if drift > 0 { "high" } else { "low" }, u64::from(drift.unsigned_abs()) / (u64::from(dice) * 1_000_000).isqrt().max(1));
    let verdict = match deviations {
        _ if dice < LEAST_SAMPLE => "That is too few to call high or low.".into(),
        0 => "For so many dice, that is ordinary.".into(),
        1 => format!("That is a little {way}, and fair dice are often as far out."),
        2 => format!("That is {way}: fair dice are as far out in about one game in twenty, or fewer."),
        _ => format!("That is very {way}: fair dice are as far out in about one game in 370, or fewer."),
    };
    format!("{} in the open, adding up to {total} where {expected} is expected. {verdict}", counted(dice as usize, "die", "dice"))
}
