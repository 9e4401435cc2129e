//! The prose is tested for its facts, on chosen events and over whole games.

mod answers;
mod pages;
mod stories;
mod whole_games;

use crate::dice::Quick;
use crate::engine::{Log, Match, Narrator, Scene, Seat};
use crate::games::hellenes::tests::setup;
use crate::games::hellenes::{Hellenes, Setup};
use crate::games::testing::{assert_tells, text};
use crate::page::Block;

/// A game that has been set up and dealt.
fn dealt(setup: &Setup) -> Match<'_, Hellenes> {
    let mut game = Match::new(setup);
    game.play(&mut Quick::new(1), &mut Log::muted());
    game
}

fn scene<'a>(game: &'a Match<'_, Hellenes>, reader: Option<Seat>) -> Scene<'a, Hellenes> {
    let reader = reader.map(|seat| (seat, &game.table.secrets[seat.0]));
    Scene { setup: game.setup, public: &game.table.public, events: &[], reader }
}
