//! What the bots are held to.

use super::{SCENARIOS, setup};
use crate::dice::Quick;
use crate::engine::Bot::{Novice, Random, Steady};
use crate::engine::{Bot, Halt, Log, Match, Seat, Tally, View, simulate};
use crate::games::iliad::{Card, Event, Iliad};
use crate::games::testing::{Rote, give_orders};

/// The seed of the figures in `docs/balance.md`.
const SEED: u64 = 1185;

/// Queues that a player could send for every siege without looking.
const RECIPES: [&[&str]; 5] = [
    &["play my best card until I lead by 8", "pass"],
    &["play my best card until I lead by 3", "pass"],
    &["play my best card until the siege ends", "pass"],
    &["attack the leader with a chariot, or else play my best card until I lead", "pass"],
    &["pass"],
];

fn tally(scenario: &str, bots: &[Bot], games: u64) -> Tally {
    simulate::<Iliad>(&setup(scenario), bots, games, 1, 1, || {}).unwrap()
}

/// Of 200 games, from `p1`.
fn wins_by_rote(scenario: &str, recipe: &[&str], bot: Bot) -> u64 {
    let orders = |_: View<'_, Iliad>| recipe.iter().map(|line| line.to_string()).collect();
    Rote { seat: Seat(0), standing: &[], orders: &orders }.wins(&setup(scenario), bot, 200, SEED)
}

#[test]
fn steady_and_novice_beat_random() {
    for (bot, least) in [(Steady, 90), (Novice, 65)] {
        let wins = tally("2", &[bot, Random], 50).wins[0] + tally("2", &[Random, bot], 50).wins[1];
        assert!(wins >= least, "{bot:?} won {wins} of 100");
    }
}

/// With `--nocapture` it prints the table in `docs/balance.md`.
#[test]
fn no_recipe_wins_one_game_in_five_against_steady() {
    for recipe in RECIPES {
        let wins = ["2", "3", "4"].map(|scenario| wins_by_rote(scenario, recipe, Steady));
        println!("| {recipe:?} | {wins:?} | {} |", wins_by_rote("3", recipe, Novice));
        assert!(wins.iter().all(|&wins| wins <= 40), "{recipe:?}: {wins:?} of 200");
    }
}

#[test]
fn the_shortest_sensible_queue_beats_two_novices_more_often_than_not() {
    assert!(wins_by_rote("3", RECIPES[0], Novice) > 100);
}

#[test]
fn steady_uses_horses_harrows_and_catapults() {
    let (setup, mut log) = (setup("3"), Log::new());
    for seed in 0..10 {
        let (mut game, mut luck) = (Match::<Iliad>::new(&setup), Quick::new(seed));
        while let Halt::Awaiting(seats) = game.play(&mut luck, &mut log) {
            give_orders(&mut game, &seats, Steady, &mut luck);
        }
    }
    let happens = |wanted: fn(&Event) -> bool| log.public.iter().any(wanted);
    assert!(happens(|it| matches!(it, Event::Unloaded { .. })));
    assert!(happens(|it| matches!(it, Event::Played { card: Card::Harrow, .. })));
    assert!(happens(|it| matches!(it, Event::Attacked(it) if it.weapon == Card::Catapult)));
}

#[test]
fn steady_players_send_at_most_one_mail_for_two_cards() {
    for scenario in SCENARIOS {
        let Tally { mails, counts, .. } = tally(scenario, &[], 20);
        assert!(2 * mails <= counts["cards"], "iliad/{scenario}: {mails} mails, {counts:?}");
    }
}

#[test]
fn partners_win_together() {
    let wins = tally("6", &[], 10).wins;
    assert_eq!(wins[..3], wins[3..]);
    assert!(wins[..3].iter().sum::<u64>() >= 10);
}
