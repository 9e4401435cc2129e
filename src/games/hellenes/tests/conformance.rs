//! Every scenario keeps the laws of all games, and its own.

use super::{SCENARIOS, scenario, setup};
use crate::dice::Quick;
use crate::engine::fuzz::sized;
use crate::engine::{Bot, Halt, Log, Match, Table, conform, withstand};
use crate::games::hellenes::rules::Board;
use crate::games::hellenes::{Era, Hellenes, Position, Season, Setup, Side, Step};
use crate::games::testing::give_orders;

macro_rules! scenarios_conform {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            conform::<Hellenes>(&scenario($name), conserved);
        }
    )*};
}

scenarios_conform! {
    the_archidamian_war: "431",
    the_decelean_war: "413",
    the_war_from_the_peace: "415",
    the_sicilian_expedition: "sicily",
}

/// The public counts are the secrets' own, no block or card is in two places, and every block
/// stands where one can.
pub fn conserved(setup: &Setup, table: &Table<Hellenes>) {
    let (position, board) = (&table.public, Board::new(setup, &table.public));
    let mut counts = vec![([0, 0], 0); setup.map.ids().len()];
    let mut cards = position.played.clone();
    cards.extend(position.in_play.iter().filter(|card| !position.played.contains(card)));
    for (side, secret) in Side::BOTH.into_iter().zip(&table.secrets) {
        for piece in &secret.pieces {
            let (block, (field, inside)) = (&setup[piece.block], &mut counts[piece.area.index()]);
            *(if piece.inside { inside } else { &mut field[side.seat().0] }) += 1;
            assert!(block.side == side && (1..=block.steps).contains(&piece.steps), "{piece:?}");
            assert!(block.is_fleet() || !setup.map[piece.area].is_sea, "{piece:?} swims");
            assert!(!piece.inside || board.holds(side, piece.area), "{piece:?} is a guest");
            let twins = secret.pieces.iter().filter(|other| other.block == piece.block);
            assert!(twins.count() <= block.copies.into(), "{piece:?} has too many twins");
        }
        cards.extend(secret.hand.iter().chain(secret.play.as_ref().map(|play| &play.card)));
    }
    let shown = cards.len();
    cards.sort();
    cards.dedup();
    assert_eq!(cards.len(), shown, "a card is in two places");

    let is_lull = matches!(position.step, Step::Commit(_)) && position.era != Era::Peace;
    for (area, count) in setup.map.ids().zip(counts) {
        let (ground, name) = (position[area], setup.map.name(area));
        assert_eq!(([ground.field.athens, ground.field.sparta], ground.inside), count, "{name}");
        assert!(ground.inside <= board.capacity(area), "{name} is overfull");
        assert!(!(is_lull && ground.is_contested()), "a battle in {name} was not fought");
        if is_lull && position.season != Season::Spring {
            let besiegers = ground.besieger.map_or(0, |side| ground.field[side]);
            assert!(ground.inside == 0 || besiegers > 0, "{name} is shut against nobody");
        }
    }
}

#[test]
fn random_play_ends_and_keeps_the_laws() {
    let setups = SCENARIOS.map(setup);
    for (seed, setup) in (0..sized(8, 40)).zip(setups.iter().cycle()) {
        println!("seed {seed}");
        let (mut game, mut dice) = (Match::<Hellenes>::new(setup), Quick::new(seed));
        loop {
            match game.step(&mut dice, &mut Log::muted()) {
                None => conserved(setup, &game.table),
                Some(Halt::Over(_)) => break,
                Some(Halt::Awaiting(seats)) => {
                    give_orders(&mut game, &seats, Bot::Random, &mut dice)
                }
            }
        }
        let position = &game.table.public;
        assert_eq!(Position::load(setup, &position.save(setup)).as_ref(), Ok(position));
    }
}

#[test]
fn no_mutation_causes_a_panic() {
    withstand::<Hellenes>(&SCENARIOS.map(scenario));
}
