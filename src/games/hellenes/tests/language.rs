//! What people type, and what comes of it.

use super::{SCENARIOS, setup};
use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::fuzz::sized;
use crate::engine::phrasebook::Phrasebook;
use crate::engine::{Bot, Game, Halt, Log, Match, Seat, Sentences, restore, review};
use crate::games::hellenes::Hellenes;
use crate::games::testing::opened;
use crate::orders::Line;

fn with_phrasebook(test: impl Fn(Phrasebook<'_, Hellenes>)) {
    let setup = setup("431");
    test(Phrasebook(opened::<Hellenes>(&setup).view(Seat(0))));
}

#[test]
fn typed_lines_mean_what_the_table_says() {
    let table = include_str!("../../../../tests/sentences/hellenes.txt");
    with_phrasebook(|phrasebook| phrasebook.assert_table(table));
}

#[test]
fn the_grammar_keeps_its_laws() {
    with_phrasebook(|phrasebook| {
        phrasebook.assert_laws(&[
            ("area", &["Athens", "Megara", "Ionian Sea"]),
            ("people", &["Spartan"]),
            ("rating", &["E2"]),
            ("card-number", &["14", "38"]),
            ("card-name", &["Plague"]),
            ("own-side", &["Athens"]),
            ("enemy-side", &["Sparta"]),
        ])
    });
}

#[test]
fn odds_that_a_release_stored_keep_their_meaning() {
    let (setup, standing) = (setup("431"), vec!["fortify if outnumbered 1 to 2".to_owned()]);
    let stored = Sentences { orders: Vec::new(), standing };
    let plan = restore::<Hellenes>(&setup, Seat(0), &stored).unwrap();
    assert_eq!(Sentences::write::<Hellenes>(&setup, [], &plan.standing), stored);
}

#[test]
fn the_random_bots_orders_survive_writing_and_pass_check() {
    let setups = SCENARIOS.map(setup);
    for (seed, setup) in (0..sized(4, 24)).zip(setups.iter().cycle()) {
        let (mut game, mut luck) = (Match::<Hellenes>::new(setup), Quick::new(seed));
        while let Halt::Awaiting(seats) = game.play(&mut luck, &mut Log::muted()) {
            for seat in seats {
                let (view, plan) = (game.view(seat), &game.plans[seat.0]);
                let proposal = Hellenes::suggest(view, plan, Bot::Random, &mut luck);
                let written =
                    Sentences::write::<Hellenes>(setup, &proposal.orders, &proposal.standing);
                let read = restore::<Hellenes>(setup, seat, &written).unwrap();
                assert_eq!(
                    (Vec::from(read.orders), read.standing),
                    (proposal.orders, proposal.standing)
                );
                let (orders, standing) =
                    (Line::numbered(written.orders), Line::numbered(written.standing));
                let judged = review(view, plan, Lists::typed(&orders, Some(&standing)));
                assert_eq!(judged.verdict.faults, [], "seed {seed}: {orders:#?}");
                game.plans[seat.0] = judged.plan;
            }
        }
    }
}
