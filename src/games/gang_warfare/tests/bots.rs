//! What the steady bot is held to.

use super::setup;
use crate::engine::Bot::{Random, Steady};
use crate::engine::{Bot, Tally, simulate};
use crate::games::gang_warfare::GangWarfare;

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
