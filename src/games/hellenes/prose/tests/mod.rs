//! The prose is tested for its facts, on chosen events and over whole games.

mod answers;
mod pages;
mod stories;
mod whole_games;

use crate::dice::Quick;
use crate::engine::{Log, Match, Narrator, Scene, Seat};
use crate::games::hellenes::Hellenes;
use crate::games::hellenes::tests::setup;
use crate::games::testing::{assert_tells, opened, text};
use crate::page::Block;

fn scene<'a>(game: &'a Match<'_, Hellenes>, reader: Option<Seat>) -> Scene<'a, Hellenes> {
    let reader = reader.map(|seat| (seat, &game.table.secrets[seat.0]));
    Scene { setup: game.setup, public: &game.table.public, events: &[], reader }
}
