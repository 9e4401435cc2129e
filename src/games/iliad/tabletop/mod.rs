//! Iliad on the board.

mod offers;
mod replay;
mod subjects;

use super::orders::{Interpreter, Order};
use super::picture::{self, TableView};
use super::{Board, Event, Iliad, Position, Setup, Step};
use crate::engine::{Offers, Scene, Subject, Tabletop, View};
use crate::page::Drawing;

impl Tabletop for Iliad {
    const SPAN: u32 = 1080;

    fn surface(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(table_view(scene))
    }

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        subjects::all(table_view(scene))
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        offers::offer(view.into(), offers);
    }

    fn fillings(view: View<'_, Self>, slot: &str) -> Vec<String> {
        let Interpreter { board, player, .. } = view.into();
        let opponents = board.setup.opponents(player).filter(|_| slot == "seat");
        opponents.map(|opponent| opponent.to_string()).collect()
    }

    fn opens_beat(_: &[Event], event: &Event) -> bool {
        replay::opens_beat(event)
    }

    fn enact(_: &Setup, position: &mut Position, beat: &[Event]) -> Option<()> {
        beat.iter().try_for_each(|event| replay::enact(position, event))
    }
}

/// A new siege is played on the empty table, and not on the last one's armies.
fn table_view<'a>(scene: &Scene<'a, Iliad>) -> TableView<'a> {
    let reader = scene.reader.map(|(seat, secret)| (seat.into(), secret));
    let events = if matches!(scene.public.step, Step::Over(_)) { scene.events } else { &[] };
    TableView::new(Board::new(scene.setup, scene.public), events, reader)
}
