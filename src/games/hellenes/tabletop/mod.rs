//! Hellenes on the board.

mod offers;
mod replay;

use super::orders::Order;
use super::picture::{self, ReaderView};
use super::rules::SideView;
use super::{AreaId, Board, Event, Hellenes, Position, Setup, Side, prose};
use crate::engine::{Offers, Scene, Subject, Tabletop, View};
use crate::page::Drawing;

impl Tabletop for Hellenes {
    const SPAN: u32 = 800;

    fn surface(scene: &Scene<'_, Self>) -> Drawing {
        picture::laid_out(sight(scene))
    }

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        let (sight, board) = (sight(scene), Board::new(scene.setup, scene.public));
        let own = sight.reader.map(|(side, secret)| SideView { board, side, secret });
        let area = |area: AreaId| {
            let (name, ground) = (board.setup.map.name(area), board.position[area]);
            let here = own.filter(|own| ground.blocks(own.side) > 0);
            let blocks = here.map(|own| format!("Yours in {}", prose::station(own, area)));
            let facts = blocks.into_iter().chain([prose::described(board, area)]).collect();
            let count = |side| u32::from(ground.blocks(side));
            let weight = Side::BOTH.map(count).iter().sum::<u32>()
                + here.map_or(0, |own| 10 * count(own.side));
            Subject::new(name, name, facts).lying(picture::outline(sight, area), weight)
        };
        let cards = own.into_iter().flat_map(|own| {
            own.secret.hand.iter().map(move |&id| {
                let name = format!("{} ({})", board.setup[id].name, board.setup[id].value);
                Subject::new(offers::card_key(id), name, vec![prose::card(own, id)])
            })
        });
        board.setup.map.ids().map(area).chain(cards).collect()
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        offers::offer(view.into(), offers);
    }

    fn fillings(view: View<'_, Self>, slot: &str) -> Vec<String> {
        let map = &view.setup.map;
        let mut cities = Vec::from_iter(map.cities().map(|area| map.name(area).to_owned()));
        cities.sort();
        if slot == "city" { cities } else { Vec::new() }
    }

    fn opens_beat(_: &[Event], event: &Event) -> bool {
        replay::opens_beat(event)
    }

    fn enact(_: &Setup, position: &mut Position, beat: &[Event]) -> Option<()> {
        replay::enact(position, beat)
    }

    fn dice(event: &Event) -> Vec<String> {
        replay::dice(event).iter().map(u8::to_string).collect()
    }
}

fn sight<'a>(scene: &Scene<'a, Hellenes>) -> ReaderView<'a> {
    let reader = scene.reader.map(|(seat, secret)| (seat.into(), secret));
    ReaderView { setup: scene.setup, position: scene.public, events: scene.events, reader }
}
