//! The Trojan War on the board.

mod offers;
mod replay;
mod subjects;

use super::orders::{Interpreter, Order};
use super::{Board, Event, Position, Setup, Side, TrojanWar};
use crate::engine::{Offers, Scene, Subject, Tabletop, View};

impl Tabletop for TrojanWar {
    const SPAN: u32 = 720;

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        let reader = scene.reader.map(|(seat, hand)| (seat.into(), hand));
        subjects::all(Board::new(scene.setup, scene.public), reader)
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        offers::offer(view.into(), offers);
    }

    fn fillings(view: View<'_, Self>, slot: &str) -> Vec<String> {
        let Interpreter { board, side, .. } = view.into();
        let heroes = |side: Side| {
            let army = board.army(side).map(|(hero, _)| hero).chain(board.mustered(side));
            army.map(|hero| board.name(hero).to_owned()).collect()
        };
        match slot {
            "own" => heroes(side),
            "enemy" => heroes(side.enemy()),
            "power" => board.unspent_powers(side).map(|(_, rule)| rule.name.clone()).collect(),
            _ => Vec::new(),
        }
    }

    fn opens_beat(beat: &[Event], event: &Event) -> bool {
        replay::opens_beat(beat, event)
    }

    fn enact(setup: &Setup, position: &mut Position, beat: &[Event]) -> Option<()> {
        beat.iter().try_for_each(|event| replay::enact(setup, position, event))
    }

    fn dice(event: &Event) -> Vec<String> {
        Vec::from_iter(replay::roll(event).map(|roll| roll.to_string()))
    }
}
