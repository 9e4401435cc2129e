//! How cases write cards and armies.

use std::fmt::Display;

use super::Checked;
use crate::engine::cases::items;
use crate::games::iliad::{Army, Card, Hero, Phalanx, Place};

pub fn list<T: TryFrom<String, Error = String>>(text: &str) -> Checked<Vec<T>> {
    items(text).into_iter().map(|item| item.to_owned().try_into()).collect()
}

pub fn shown(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// An army, and the cards in its horses.
pub fn read_army(text: &str) -> Checked<(Army, Vec<Vec<Card>>)> {
    let (mut army, mut horses) = (Army::default(), Vec::new());
    for item in items(text) {
        let (name, load) = item.split_once('(').unwrap_or((item, ""));
        let load: Vec<Card> = list(&load.trim_end_matches(')').replace('+', ","))?;
        match name.split_once(' ').unwrap_or((name, "")) {
            ("elephant", _) => army.elephants.push(load),
            ("horse", _) => {
                army.horses.push(load.len());
                horses.push(load);
            }
            ("fallen", hoplite) => army.fall(hoplite.to_owned().try_into()?),
            ("hero", value) => army.hero = value.parse().ok().map(Hero),
            ("phalanx", values) => {
                army.phalanxes.push(Phalanx(values.split('-').flat_map(str::parse).collect()));
            }
            _ => army.put(name.to_owned().try_into()?, Place::Alone),
        }
    }
    Ok((army, horses))
}

pub fn write_army(army: &Army, horses: &[Vec<Card>]) -> Vec<String> {
    let carrier = |name: &str, load: &Vec<Card>| match load.is_empty() {
        true => name.to_owned(),
        false => format!("{name}({})", shown(load).join(" + ")),
    };
    let phalanx = |(index, phalanx): (usize, &Phalanx)| match phalanx.0.len() {
        1 if army.is_fallen(index) => format!("fallen hoplite {phalanx}"),
        1 => format!("hoplite {phalanx}"),
        _ => format!("phalanx {phalanx}"),
    };
    (army.phalanxes.iter().enumerate().map(phalanx))
        .chain(army.elephants.iter().map(|riders| carrier("elephant", riders)))
        .chain(horses.iter().map(|load| carrier("horse", load)))
        .chain(shown(&army.singles))
        .chain(army.hero.map(|hero| format!("hero {}", hero.0)))
        .collect()
}
