//! What must hold of every report of a game between bots.

use textwrap::core::display_width;

use super::*;
use crate::engine::Lists;
use crate::engine::{Bot, Halt, Plan, review};
use crate::games::hellenes::Season;
use crate::games::testing::give_orders;
use crate::orders::Line;

/// Calls `inspect` after every turn, with the seats that are awaited.
fn each_turn(inspect: impl Fn(&Match<'_, Hellenes>, &Log<Hellenes>, &[Seat])) {
    for (scenario, bot) in [("431", Bot::Random), ("415", Bot::Random), ("sicily", Bot::Steady)] {
        let setup = setup(scenario);
        let (mut game, mut log, mut dice) = (Match::new(&setup), Log::new(), Quick::new(5));
        while let Halt::Awaiting(seats) = game.play(&mut dice, &mut log) {
            inspect(&game, &log, &seats);
            log = Log::new();
            give_orders(&mut game, &seats, bot, &mut dice);
        }
        inspect(&game, &log, &[]);
    }
}

#[test]
fn examples_are_accepted() {
    each_turn(|game, _, awaited| {
        for &seat in awaited {
            let examples = Hellenes::examples(game.view(seat));
            assert!(!examples.is_empty());
            let is_new_year = game.table.public.season == Season::NewYear;
            for orders in examples.chunks(if is_new_year { 1 } else { examples.len() }) {
                let lines = Line::numbered(orders.iter().cloned());
                let judged = review(game.view(seat), &Plan::default(), Lists::typed(&lines, None));
                assert_eq!(judged.verdict.faults, [], "{orders:?}");
            }
        }
    });
}

#[test]
fn text_fits_a_mail() {
    each_turn(|game, log, _| {
        let scene = Scene { events: &log.public, ..scene(game, Some(Seat(0))) };
        let secrets = Hellenes::secrets(game.view(Seat(0)), &[]);
        let text = text([Hellenes::story(&scene), Hellenes::position(&scene), secrets].concat());
        for line in text.lines() {
            assert!(display_width(line) <= 72 && !line.contains(".."), "{line:?}");
        }
    });
}
