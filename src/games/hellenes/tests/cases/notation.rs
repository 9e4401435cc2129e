//! How a case writes blocks, cards and other values.

use serde::de::DeserializeOwned;

use crate::engine::cases::{Checked, items};
use crate::games::hellenes::{CardId, Face, Setup, Side};

/// A value by its name in a state file: `early summer`, `Athens`, `Ares`.
pub fn word<T: DeserializeOwned>(text: &str) -> Checked<T> {
    let name = text.to_lowercase().replace(' ', "-");
    serde_json::from_value(name.into()).map_err(|error| error.to_string())
}

pub fn number<T: std::str::FromStr>(text: &str) -> Checked<T> {
    text.parse().map_err(|_| format!("`{text}` is not a number"))
}

/// `athens 3`, `sparta 10` or `0`, as the track has it.
pub fn prestige(text: &str) -> Checked<i16> {
    let Some((side, points)) = text.split_once(' ') else { return number(text) };
    Ok(number::<i16>(points)? * if word::<Side>(side)? == Side::Athens { 1 } else { -1 })
}

/// Cards by number or by name. A name that is repeated means the next card to bear it.
pub fn cards(setup: &Setup, text: &str, taken: &[CardId]) -> Checked<Vec<CardId>> {
    let mut cards = Vec::new();
    for item in items(text) {
        let is_free = |card: &CardId| !cards.contains(card) && !taken.contains(card);
        let fits = |card: &CardId| card.to_string() == item || setup[*card].name == item;
        cards.push(setup.deck().filter(is_free).find(fits).ok_or(format!("no card `{item}`"))?);
    }
    Ok(cards)
}

/// `Spartan hoplites 4`, `Athenian hoplites 1/3`, `Athenian fleet F2 3`.
pub fn faces(setup: &Setup, side: Side, text: &str) -> Checked<Vec<Face>> {
    let face = |item: &str| {
        let (name, strength) = item.rsplit_once(' ').ok_or(format!("`{item}` has no steps"))?;
        let (steps, full) = strength.split_once('/').unwrap_or((strength, strength));
        let (steps, full) = (number(steps)?, number::<u8>(full)?);
        let fits = |&block: &_| {
            let plain = setup.block_name(block);
            let is_named = name == plain || name == format!("{plain} {}", setup[block].rating);
            is_named && setup[block].steps == full
        };
        let block = setup.blocks(side).find(fits).ok_or(format!("{side} has no `{item}`"))?;
        Ok(Face { block, steps })
    };
    items(text).into_iter().map(face).collect()
}

/// Faces in a form that can be compared and read.
pub fn shown(setup: &Setup, faces: impl IntoIterator<Item = Face>) -> Vec<String> {
    let show = |Face { block, steps }| {
        let design = &setup[block];
        format!("{} {} {steps}/{}", setup.block_name(block), design.rating, design.steps)
    };
    let mut shown: Vec<String> = faces.into_iter().map(show).collect();
    shown.sort();
    shown
}
