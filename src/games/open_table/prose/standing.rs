//! How the table stands: its piles, its tracks, its seats and their luck.

use std::iter::zip;

use crate::engine::View;
use crate::games::open_table::OpenTable;
use crate::games::open_table::position::{Luck, Position};
use crate::games::open_table::setup::Setup;
use crate::page::{Block, counted, section};

/// With fewer dice than this, nothing is called high or low.
const LEAST_SAMPLE: u32 = 10;

/// In the order of the scenario.
pub fn hand(view: View<'_, OpenTable>) -> Vec<String> {
    let (mut hand, all) =
        (view.secret.hand.clone(), view.setup.piles.iter().flat_map(|it| &it.cards));
    hand.sort_by_cached_key(|card| all.clone().position(|it| it == card));
    hand
}

pub fn list(title: &str, items: impl Iterator<Item = String>) -> Vec<Block> {
    let items = Vec::from_iter(items);
    section(title, Vec::from_iter((!items.is_empty()).then_some(Block::List(items))))
}

pub fn position(setup: &Setup, position: &Position) -> Vec<Block> {
    let rollers = zip(setup.players(), &position.places).filter(|(_, place)| place.luck.dice > 0);
    let luck = rollers.map(|(who, place)| format!("{}: {}", setup.name(who), luck(place.luck)));
    let piles = list("Decks and cups", setup.piles.iter().map(|pile| position.tell(pile)));
    [piles, list("Tracks", tracks(position)), list("Luck", luck)].concat()
}

/// What plain text has in place of the picture.
pub fn diagram(setup: &Setup, position: &Position) -> String {
    let seats = zip(setup.players(), &position.places).map(|(player, place)| {
        let cards = counted(place.held_of(None), "card", "cards");
        format!("{player}: {cards} in hand, {} sealed", place.sealed)
    });
    let piles = setup.piles.iter().map(|it| format!("{}: {} left", it.name, position.left(it)));
    Vec::from_iter(seats.chain(piles).chain(tracks(position))).join("\n")
}

fn tracks(position: &Position) -> impl Iterator<Item = String> {
    position.tracks.iter().map(|(name, value)| format!("{name}: {value}"))
}

/// High is not always good, so it is only called high.
fn luck(Luck { dice, total, twice_expected, drift }: Luck) -> String {
    let expected = format!("{}{}", twice_expected / 2, ["", ".5"][twice_expected as usize % 2]);
    let (way, deviation) = (if drift > 0 { "high" } else { "low" }, u64::from(dice) * 1_000_000);
    let verdict = match u64::from(drift.unsigned_abs()) / deviation.isqrt().max(1) {
        _ if dice < LEAST_SAMPLE => "too few to call high or low".into(),
        0 => "ordinary, for so many dice".into(),
        1 => format!("a little {way}, and fair dice are often as far out"),
        2 => format!("{way}: fair dice are as far out in about one game in twenty, or fewer"),
        _ => format!("very {way}: fair dice are as far out in about one game in 370, or fewer"),
    };
    let dice = counted(dice as usize, "die", "dice");
    format!(
        "{dice} in the open, adding up to {total} where {expected} is expected. That is {verdict}."
    )
}
