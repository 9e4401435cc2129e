//! Gang Warfare on the board.

mod offers;
mod replay;
mod subjects;

use super::orders::{Interpreter, Order};
use super::rules::reach::fighters;
use super::{Board, Event, GangWarfare, Position, Setup, StandId, picture, prose};
use crate::engine::{Offers, Scene, Subject, Tabletop, View};
use crate::page::{Block, Drawing};

impl Tabletop for GangWarfare {
    const SPAN: u32 = 640;

    fn surface(scene: &Scene<'_, Self>) -> Drawing {
        let board = Board::new(scene.setup, scene.public);
        picture::surface(board, scene.events, &prose::moment(board))
    }

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        let reader = scene.reader.map(|(seat, _)| seat.into());
        subjects::all(Board::new(scene.setup, scene.public), reader)
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        offers::offer(view.into(), offers);
    }

    fn fillings(view: View<'_, Self>, slot: &str) -> Vec<String> {
        let Interpreter { board, player } = view.into();
        let is_wanted = |&stand: &StandId| {
            let is_own = stand.clan.player == player;
            match slot {
                "my-hero" => is_own && board.is_hero(stand),
                "my-companion" => is_own && stand.is_man() && !board.is_hero(stand),
                "my-shooters" => is_own && board.is_skirmisher(stand) && !stand.is_man(),
                "their-hero" => !is_own && board.is_hero(stand),
                _ => false,
            }
        };
        let stands = board.clans().flat_map(|clan| fighters(board, clan));
        stands.filter(is_wanted).map(|stand| board.title(stand)).collect()
    }

    fn opens_beat(beat: &[Event], event: &Event) -> bool {
        replay::opens_beat(beat, event)
    }

    fn enact(_: &Setup, position: &mut Position, beat: &[Event]) -> Option<()> {
        beat.iter().try_for_each(|event| replay::enact(position, event))
    }

    fn dice(event: &Event) -> Vec<String> {
        replay::cards(event).into_iter().map(prose::card).collect()
    }

    fn recount(scene: &Scene<'_, Self>) -> Vec<Block> {
        prose::unabridged(Board::new(scene.setup, scene.public), scene.events)
    }
}
