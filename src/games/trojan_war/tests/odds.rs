//! The odds that `check` gives, against the same orders played many times.

use super::cases::facts;
use super::frozen;
use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::{Log, Match, review};
use crate::games::trojan_war::{Side, State, TrojanWar};
use crate::orders::Line;

const FIGHTS: u64 = 10_000;

/// Each is a position and a Greek order, which is tried with an advance and without.
const RUNS: &[(&str, &str)] = &[
    ("Menelaus K5; Pirus K6", "attack Pirus with Menelaus until killed"),
    ("Ajax K5; Hector K6", "attack Hector with Ajax until killed"),
    ("Ajax K5; Sarpedon K6 strength-and-courage", "attack Sarpedon with Ajax until panicked"),
    // A chariot outruns a hero on foot, unless it is wrecked first.
    ("Ajax K5; Sarpedon K6 riding", "attack Sarpedon with Ajax three times"),
    ("Ajax K5 riding; Hector K6 riding", "attack Hector with Ajax until killed"),
    // He is cornered, and so stays in reach.
    ("Menelaus K5; Pirus K6; Ajax K7", "attack Pirus with Menelaus twice"),
    // He is driven off the wall, and onto it.
    ("Ajax W7; Agenor X7", "attack Agenor with Ajax until killed"),
    ("Ajax V7; Sarpedon W7", "attack Sarpedon with Ajax until killed"),
    // The wounded leave the map at their last row.
    ("Ajax X7; Agenor Y7", "attack Agenor with Ajax until killed"),
    // An archer shoots a man who has left his spear's reach, but not one beyond his bow's.
    ("Teucer K5; Pirus K6", "attack Pirus with Teucer until killed"),
    ("Teucer K5; Pirus K8", "attack Pirus with Teucer until killed"),
    // A comrade bars the advance, or takes the blow.
    ("Ajax K5; Agenor K6; Pirus K6", "attack Agenor with Ajax until killed"),
    ("Ajax K5; Agenor K6; Pirus K6 wounded", "attack Pirus with Ajax until killed"),
    ("Ajax K5; Agenor K6; Pirus L5", "attack anyone with Ajax"),
];

#[test]
fn the_odds_of_a_run_are_those_of_many_played_fights() {
    let setup = frozen("1");
    let seat = Side::Greeks.seat();
    let orders = RUNS.iter().flat_map(|&(pieces, order)| {
        [(pieces, order.to_owned()), (pieces, format!("{order}, advance"))]
    });
    for (seed, (pieces, order)) in (0..).zip(orders) {
        let mut game = Match::<TrojanWar>::new(&setup);
        game.play(&mut Quick::new(0), &mut Log::muted());
        facts::clear(&mut game.table);
        pieces.split("; ").for_each(|fact| facts::impose(&setup, &mut game.table, fact).unwrap());
        let lines = Line::numbered([order.clone(), "stop".into()]);
        let judged = review(game.view(seat), &game.plans[seat.0], Lists::typed(&lines, None));
        assert_eq!(judged.verdict.faults, []);
        let odds = &judged.verdict.odds[0].chances;

        let roles = ["attacker", "defender"];
        let heroes = roles.map(|role| setup.roster.called(odds[role].as_str().unwrap()).unwrap());
        let (start, mut dice) = (game.table.public.clone(), Quick::new(seed));
        let mut counts = [[0; 5]; 2];
        for _ in 0..FIGHTS {
            game.table.public = start.clone();
            game.plans[seat.0] = judged.plan.clone();
            game.play(&mut dice, &mut Log::muted());
            for (counts, hero) in counts.iter_mut().zip(heroes) {
                counts[game.table.public[hero].state as usize] += 1;
            }
        }
        for (role, counts) in roles.into_iter().zip(counts) {
            for (state, count) in State::ALL.into_iter().zip(counts) {
                let ways = &odds[format!("{role}_ends")][state.to_string()];
                let chance = ways.as_f64().unwrap() / odds["out_of"].as_f64().unwrap();
                let expected = chance * FIGHTS as f64;
                // Four standard deviations, so an end that is said to be impossible never comes.
                let margin = 4.0 * (expected * (1.0 - chance)).sqrt();
                assert!(
                    (f64::from(count) - expected).abs() <= margin,
                    "{pieces}: {order}: the {role} ends {state} {count} times, not {expected:.0}"
                );
            }
        }
    }
}
