//! The counted odds of a bout, against every deal from a short deck.

use super::setup;
use crate::dice::Quick;
use crate::engine::{Log, Match};
use crate::games::gang_warfare::{Board, Card, GangWarfare, Player};

#[test]
fn a_hero_against_a_companion_agrees_with_every_deal() {
    let setup = setup("raid");
    let mut game = Match::<GangWarfare>::new(&setup);
    game.play(&mut Quick::new(0), &mut Log::muted());
    game.table.public.book.deck.cards = "2D 2S 5C 9H 9S 10D JC JH KS AD".parse().unwrap();
    let deck: Vec<Card> = game.table.public.book.deck.cards.iter().collect();

    let mut counts = [0; 5];
    for (index, &best) in deck.iter().enumerate() {
        for &other in &deck[..index] {
            for &theirs in deck.iter().filter(|&&card| card != best && card != other) {
                counts[match (best > theirs, best.max(theirs).rank() > 10) {
                    (true, true) => 0,
                    (false, true) => 4,
                    _ if best.rank() == theirs.rank() => 2,
                    (true, false) => 1,
                    (false, false) => 3,
                }] += 1;
            }
        }
    }
    let (hero, companion) = (Player(0).clans()[0].men()[0], Player(1).clans()[1].men()[1]);
    let odds = Board::new(&setup, &game.table.public).bout_odds(hero, companion);
    let found = [odds.wounds, odds.pushes, odds.tie, odds.is_pushed, odds.is_wounded];
    assert_eq!(found.map(|chance| (chance.ways, chance.of)), counts.map(|ways| (ways, 45 * 8)));
}
