//! Each kind of scenario keeps the laws of all games. The books are cut short, to save time.

use super::laws::{TERRAIN, keeps_the_laws};
use super::variant;
use crate::engine::{conform, withstand};
use crate::games::gang_warfare::GangWarfare;

fn conforms<const N: usize>(name: &str, lines: [&str; N]) {
    conform::<GangWarfare>(&variant(name, lines), |setup, table| {
        assert_eq!(keeps_the_laws(setup, &table.public), Ok(()));
    });
}

#[test]
fn a_raid() {
    conforms("raid", ["players: 3", "rounds: 16", "javelins: 2", TERRAIN]);
}

#[test]
fn a_battle() {
    conforms("battle", ["players: 5", "rounds: 4"]);
}

#[test]
fn a_saga() {
    conforms("saga", ["players: 3", "seats: 4", "books: 2", "rounds: 4"]);
}

#[test]
fn no_mutation_causes_a_panic() {
    withstand::<GangWarfare>(&[
        variant("raid", ["players: 3", "rounds: 12", "javelins: 2", TERRAIN]),
        variant("saga", ["players: 3", "seats: 4", "books: 2", "rounds: 4"]),
    ]);
}
