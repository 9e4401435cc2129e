//! What the game's things are called.

use crate::games::hellenes::{
    AreaId, CardId, Ending, Face, Finish, God, Level, Position, Setup, Side, Step,
};
use crate::page::{agreeing, counted, listed, spelt};

/// `Spring 431 BC`.
pub fn date(Position { season, year, step, .. }: &Position) -> String {
    match step {
        Step::Over(_) => format!("ended in {year} BC"),
        _ => format!("{season} {year} BC"),
    }
}

/// `three blocks`.
pub fn some(count: impl Into<usize>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", spelt(count), agreeing(count, "", "s"))
}

/// `3 hits`, for arithmetic.
pub fn figure(count: impl Into<usize>, noun: &str) -> String {
    counted(count.into(), noun, &format!("{noun}s"))
}

/// `three Spartan blocks`.
pub fn force(side: Side, blocks: u8) -> String {
    some(blocks, &format!("{} block", side.adjective()))
}

/// `Corinth`, `the Ionian Sea`.
pub fn place(setup: &Setup, area: AreaId) -> String {
    let article = if setup.map[area].is_sea { "the " } else { "" };
    format!("{article}{}", setup.map.name(area))
}

/// `at Corinth`, `in the Ionian Sea`.
pub fn at(setup: &Setup, area: AreaId) -> String {
    let preposition = if setup.map[area].city.is_some() { "at" } else { "in" };
    format!("{preposition} {}", place(setup, area))
}

pub fn places(setup: &Setup, areas: impl IntoIterator<Item = AreaId>) -> String {
    listed(areas.into_iter().map(|area| place(setup, area)), "and")
}

/// `Corinth 3 and Megara 2`.
pub fn valued(setup: &Setup, cities: impl IntoIterator<Item = AreaId>) -> String {
    let city = |area| format!("{} {}", setup.map.name(area), setup.map[area].value());
    listed(cities.into_iter().map(city), "and") + &times(setup)
}

pub fn cards(setup: &Setup, cards: impl IntoIterator<Item = CardId>) -> String {
    listed(cards.into_iter().map(|card| &setup[card].name), "and")
}

/// `1 4 4`.
pub fn spaced(figures: impl IntoIterator<Item = impl ToString>) -> String {
    figures.into_iter().map(|figure| figure.to_string()).collect::<Vec<_>>().join(" ")
}

/// The faces of a die up to `limit`: `1`, `1-3`.
pub fn up_to(limit: u8) -> String {
    if limit > 1 { format!("1-{limit}") } else { limit.to_string() }
}

/// Blocks by design, each with its steps: `Spartan hoplites B2: 4 3; Elean fleet F1: 2`.
pub fn roster(setup: &Setup, faces: impl IntoIterator<Item = Face>) -> String {
    roster_with(setup, faces, |face| face.steps.to_string())
}

pub fn roster_with(
    setup: &Setup,
    faces: impl IntoIterator<Item = Face>,
    steps: impl Fn(Face) -> String,
) -> String {
    let design = |face: &Face| {
        let block = &setup[face.block];
        (block.kind, block.home, block.rating.agility, block.rating.power)
    };
    let mut faces: Vec<Face> = faces.into_iter().collect();
    faces.sort_by_key(|face| (design(face), u8::MAX - face.steps, face.block));
    let line = |alike: &[Face]| {
        let block = alike.first()?.block;
        let plural = if setup[block].is_fleet() && alike.len() > 1 { "s" } else { "" };
        let (name, rating) = (setup.block_name(block), setup[block].rating);
        Some(format!("{name}{plural} {rating}: {}", spaced(alike.iter().copied().map(&steps))))
    };
    let lines = faces.chunk_by(|left, right| design(left) == design(right)).filter_map(line);
    lines.collect::<Vec<_>>().join("; ")
}

/// The side that the track favours, and by how much.
pub fn leader(track: i16) -> Option<(Side, u16)> {
    let side = if track > 0 { Side::Athens } else { Side::Sparta };
    (track != 0).then_some((side, track.unsigned_abs()))
}

/// `Athens leads by 3`.
pub fn lead(track: i16) -> String {
    leader(track).map_or("the sides are level".into(), |(side, by)| format!("{side} leads by {by}"))
}

/// `Sparta wins a major victory`.
pub fn result(Ending { level, winner, finish }: Ending) -> String {
    match (winner, level) {
        (Some(side), Level::Decisive) => format!("{side} wins a decisive victory"),
        (Some(side), Level::Major) => format!("{side} wins a major victory"),
        (Some(side), Level::Minor) => format!("{side} wins a minor victory"),
        _ if finish == Finish::Peace => "The peace is a draw".into(),
        _ => "The war ends in a draw".into(),
    }
}

/// What one appeal does.
pub fn power(god: God) -> &'static str {
    match god {
        God::Zeus => "deals more cards at a later New Year",
        God::Hera => "cancels an enemy appeal",
        God::Ares => "rerolls one letter's fire in a round",
        God::Demeter => "rerolls a city's attrition",
        God::Poseidon => "rerolls a storm",
        God::Hermes => "rerolls a forced march",
        God::Athena => "rerolls a capitulation",
    }
}

/// `, times 3`, where taken cities pay more than their value.
pub fn times(setup: &Setup) -> String {
    if setup.tribute_rate == 1 { String::new() } else { format!(", times {}", setup.tribute_rate) }
}
