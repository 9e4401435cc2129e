//! Every scenario keeps the laws of all games, and this game's own.

use super::scenario;
use crate::engine::{Table, conform, withstand};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::Board;
use crate::games::trojan_war::setup::Kind;
use crate::games::trojan_war::{God, Setup, Side, State, TrojanWar};

macro_rules! scenarios_conform {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            conform::<TrojanWar>(&scenario($name), conserved);
        }
    )*};
}

scenarios_conform! {
    the_deeds_of_diomedes: "1",
    the_short_battle: "2",
    the_battle_at_the_ships: "3",
    the_vengeance_of_achilles: "4",
    then_came_the_amazons: "5",
    the_death_of_achilles: "6",
    hercules_grandson: "7",
    the_second_battle_at_the_ships: "8",
    the_triumph_of_neoptolemus: "9",
    the_bow_of_philoctetes: "10",
    the_topless_towers: "11",
    the_campaign: "campaign",
}

#[test]
fn no_mutation_causes_a_panic() {
    withstand::<TrojanWar>(&["1", "3", "4", "6", "10", "11", "campaign"].map(scenario));
}

/// No chariot or counter appears or vanishes, and the pieces stand as the rules allow.
fn conserved(setup: &Setup, table: &Table<TrojanWar>) {
    let (position, board) = (&table.public, Board::new(setup, &table.public));
    if matches!(position.step, Step::Muster | Step::Deploy(_)) {
        return;
    }
    let wrecks = usize::from(position.wrecks.greeks + position.wrecks.trojans);
    let chariots = usize::from(board.battle().greeks.chariots + board.battle().trojans.chariots);
    assert_eq!(position.chariots.len() + wrecks, chariots);

    let mut drawn = Vec::new();
    for (side, hand) in Side::BOTH.into_iter().zip(&table.secrets) {
        let favour = &position.gods[side];
        assert_eq!(hand.0.len(), usize::from(favour.held));
        assert_eq!(
            hand.0.len() + favour.played.len(),
            usize::from(board.battle().army(side).counters)
        );
        drawn.extend(hand.0.iter().chain(&favour.played));

        let replacements =
            board.army(side).filter(|&(hero, _)| board.hero(hero).kind == Kind::Replacement);
        assert!(replacements.count() <= 12);
    }
    let count = |counters: &[God], god| counters.iter().filter(|&&counter| counter == god).count();
    assert!(God::ALL.into_iter().all(|god| count(&drawn, god) <= count(&setup.tables.gods, god)));

    for (hero, at) in board.army(Side::Greeks).chain(board.army(Side::Trojans)) {
        assert_eq!(board.stack(board.side(hero).enemy(), at).next(), None, "enemies share {at}");
        let shelters = board.is_stubborn(hero) && board.map().is_within(board.side(hero), at);
        assert!(!shelters, "{} shelters at {at}", board.name(hero));
        assert!(board[hero].attacks <= board.class(hero));
        if let Some(body) = board[hero].carrying {
            assert!(
                board[hero].is_normal()
                    && board[body].state == State::Killed
                    && board[body].hex() == Some(at)
            );
        }
    }
}
