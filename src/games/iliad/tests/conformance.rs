//! Every scenario keeps the laws of all games, and loses no card.

use std::iter::repeat_n;

use super::{SCENARIOS, scenario, setup};
use crate::dice::Quick;
use crate::engine::fuzz::sized;
use crate::engine::{Bot, Game, Halt, Log, Match, Table, conform, withstand};
use crate::games::iliad::cards::without;
use crate::games::iliad::rules::Board;
use crate::games::iliad::{Card, Hero, Iliad, Oracle, Setup, Step};

macro_rules! scenarios_conform {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            conform::<Iliad>(&scenario($name), conserved);
        }
    )*};
}

scenarios_conform! {
    two_players: "2",
    three_players: "3",
    four_players: "4",
    five_players: "5",
    three_teams: "6",
    two_teams: "4-teams",
}

#[test]
fn phalanxes_that_skip() {
    let mut scenario = scenario("3");
    scenario["phalanx-may-skip"] = true.into();
    conform::<Iliad>(&scenario, conserved);
}

#[test]
fn no_mutation_causes_a_panic() {
    withstand::<Iliad>(&SCENARIOS.map(scenario));
}

/// The army cards that are out of the deck, sorted.
fn drawn(table: &Table<Iliad>) -> Vec<Card> {
    let mut cards: Vec<Card> = (table.secrets.iter().flat_map(|secret| secret.cards()))
        .chain(table.public.areas.iter().flat_map(|area| area.army.cards()))
        .chain(table.public.discards.iter().copied())
        .collect();
    cards.sort();
    cards
}

/// A deck is whatever is nowhere else, so a card that vanished would quietly return to it.
#[test]
fn only_a_deal_moves_cards_to_or_from_the_deck() {
    for (seed, name) in (0..sized(6, 30)).zip(SCENARIOS.into_iter().cycle()) {
        let (setup, mut dice) = (setup(name), Quick::new(seed));
        let mut game = Match::<Iliad>::new(&setup);
        loop {
            let (before, deals) = (drawn(&game.table), game.table.public.step == Step::Deal);
            match game.step(&mut dice, &mut Log::muted()) {
                None => assert!(deals || drawn(&game.table) == before, "seed {seed}"),
                Some(Halt::Over(_)) => break,
                Some(Halt::Awaiting(seats)) => seats.into_iter().for_each(|seat| {
                    let (view, plan) = (game.view(seat), &game.plans[seat.0]);
                    game.follow(seat, Iliad::suggest(view, plan, Bot::Random, &mut dice));
                }),
            }
        }
    }
}

/// Each of the 110 cards is in one place.
fn conserved(setup: &Setup, table: &Table<Iliad>) {
    let (position, board) = (&table.public, Board::new(setup, &table.public));
    let areas = || position.areas.iter();
    for (area, secret) in areas().zip(&table.secrets) {
        assert_eq!(area.held, secret.hand.len());
        assert_eq!(area.army.horses, Vec::from_iter(secret.horses.iter().map(Vec::len)));
        assert!(area.held <= setup.hand_limit || matches!(position.step, Step::Council(_)));
    }

    let army = drawn(table);
    assert_eq!(army.len() + without(&setup.army_deck, army).len(), 75);

    let won = areas().map(|area| area.prizes.len()).sum::<usize>();
    assert_eq!(won + position.prizes.len() + board.victory_deck().len(), 21);

    let taken = areas().flat_map(|area| &area.thanatos).map(|&penalty| Oracle::Thanatos(penalty));
    let oracles = taken.chain(repeat_n(Oracle::Gorgon, position.spent_gorgons));
    assert_eq!(oracles.chain(position.oracle).count() + board.oracle_deck().len(), 8);

    let heroes: Vec<Hero> = areas().filter_map(|area| area.army.hero).collect();
    assert_eq!(heroes.len() + without(&[1, 2, 3, 4, 5, 6].map(Hero), heroes).len(), 6);
}
