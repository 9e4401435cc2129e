//! What the steady bot is held to.

use super::setup;
use crate::dice::Quick;
use crate::engine::Bot::{Random, Steady};
use crate::engine::{Bot, Halt, Log, Match, Tally, simulate};
use crate::games::gang_warfare::{Event, GangWarfare};
use crate::games::testing::give_orders;

/// The seed of the figures in `docs/balance.md`.
const SEED: u64 = 1185;
const ALTERNATE: [Bot; 6] = [Steady, Random, Steady, Random, Steady, Random];

fn tally(scenario: &str, bots: &[Bot], games: u64) -> Tally {
    simulate::<GangWarfare>(&setup(scenario), bots, games, SEED, 0, || {}).unwrap()
}

#[test]
fn steady_ends_with_a_quarter_more_honour_than_random() {
    for scenario in ["raid", "battle"] {
        let scores = tally(scenario, &ALTERNATE, 8).scores;
        let [steady, random] = [0, 1].map(|first| scores[first..].iter().step_by(2).sum::<u64>());
        assert!(4 * steady >= 5 * random, "{scenario}: steady {steady}, random {random}");
    }
}

#[test]
fn a_steady_raid_is_deadly_and_takes_at_most_15_mails_from_each_player() {
    let Tally { games, most_mails, counts, .. } = tally("raid", &[], 12);
    assert!(most_mails <= 15, "a player sent {most_mails} mails");
    assert!(counts["slain Heroes"] >= games, "{counts:?}");
}

#[test]
fn a_steady_saga_ends_with_a_homeric_hero() {
    let Tally { games, counts, .. } = tally("saga", &[], 2);
    assert_eq!(counts["Homeric Heroes"], games, "{counts:?}");
}

#[test]
fn steady_fights_with_its_companions_and_warbands() {
    let (setup, mut log, mut luck) = (setup("raid"), Log::new(), Quick::new(1));
    let mut game = Match::<GangWarfare>::new(&setup);
    while let Halt::Awaiting(seats) = game.play(&mut luck, &mut log) {
        give_orders(&mut game, &seats, Bot::Steady, &mut luck);
    }
    let shooters = Vec::from_iter(log.public.iter().filter_map(|event| match event {
        Event::Shot { shooter, .. } => Some(shooter.stand),
        _ => None,
    }));
    assert!(shooters.iter().any(|it| it.warband().is_some()));
    assert!(shooters.iter().any(|it| it.is_man() && !it.clan.men().starts_with(&[*it])));
}
