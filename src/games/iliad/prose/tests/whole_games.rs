//! What must hold of every report of a game between bots.

use textwrap::core::display_width;

use super::*;
use crate::engine::Lists;
use crate::engine::{Bot, Halt, review};
use crate::games::testing::give_orders;
use crate::orders::Line;

/// Calls `inspect` after every turn, with the seats that are awaited.
fn each_turn(scenario: &str, inspect: impl Fn(&TestTable, &[Seat])) {
    let mut setup = named(scenario);
    setup.introduce(Player(1), &"特洛伊 <b>\u{1b}[31m".repeat(9));
    for bot in [Bot::Steady, Bot::Random] {
        let mut sketch = TestTable { game: Match::new(&setup), log: Log::new() };
        let mut dice = Quick::new(5);
        while let Halt::Awaiting(seats) = sketch.game.play(&mut dice, &mut sketch.log) {
            inspect(&sketch, &seats);
            sketch.log = Log::new();
            give_orders(&mut sketch.game, &seats, bot, &mut dice);
        }
        inspect(&sketch, &[]);
    }
}

#[test]
fn examples_are_accepted_alone_and_together() {
    for scenario in ["2", "3", "6"] {
        each_turn(scenario, |TestTable { game, .. }, awaited| {
            for &seat in awaited {
                let examples = Iliad::examples(game.view(seat));
                assert!(!examples.is_empty());
                // A watch or a repetition need not take the turn, so a pass follows.
                let alone = examples.iter().map(|example| match example.contains(" I ") {
                    true => vec![example.clone(), "pass".into()],
                    false => vec![example.clone()],
                });
                for orders in alone.chain([examples.clone()]).map(Line::numbered) {
                    let judged =
                        review(game.view(seat), &Default::default(), Lists::typed(&orders, None));
                    assert_eq!(judged.verdict.faults, [], "{orders:?}");
                }
            }
        });
    }
}

#[test]
fn text_fits_and_a_name_stays_text() {
    for scenario in ["2", "5", "6"] {
        each_turn(scenario, |sketch, _| {
            let scene = sketch.scene(Some(0));
            let text = text([Iliad::story(&scene), Iliad::position(&scene)].concat());
            for line in text.lines() {
                assert!(display_width(line) <= 72 && !line.contains(char::is_control), "{line:?}");
            }
        });
    }
}
