//! Stands find their way through tables that are strewn with obstacles at random.

use super::variant;
use crate::dice::Quick;
use crate::engine::{Game, Log, Seat, View};
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::tests::laws::keeps_the_laws;
use crate::games::gang_warfare::{Board, GangWarfare, Setup, StandId};
use crate::games::testing::{Rote, opened};

/// Between two obstacles, so that a chariot can always pass.
const GAP: i32 = 75;

/// Sends a Pylian to Aretus, through the other Mycenaeans' stands. Returns whether he arrives.
fn arrives(setup: &Setup, (name, mover): (&str, StandId), seed: u64) -> bool {
    let (mut game, mut luck) = (opened::<GangWarfare>(setup), Quick::new(seed));
    let (goal, position) = (mover.clan.men()[1], &mut game.table.public);
    let stands = Vec::from_iter(Board::new(setup, position).stands());
    let is_strewn = |it: &&StandId| it.clan.side == mover.clan.side && it.clan != mover.clan;
    for &stand in stands.iter().filter(|it| it.clan.side == mover.clan.side) {
        position[stand].place = Place::Gone;
    }
    let mut placed: Vec<Base> = Vec::new();
    let ends = [(mover, 100, 1), (goal, 1100, 1)];
    for (stand, west, width) in
        ends.into_iter().chain(stands.iter().filter(is_strewn).map(|&it| (it, 180, 850)))
    {
        let spots = (0..50).map(|_| {
            let [x, y, degrees] =
                [west + luck.below(width), 100 + luck.below(650), luck.below(360)];
            Base::new((x as i16, y as i16, degrees as u16).into(), setup.size(stand))
        });
        let is_free = |spot: &Base| placed.iter().all(|other| other.distance(spot) >= GAP);
        if let Some(spot) = spots.into_iter().find(is_free) {
            position[stand].place = Place::At(spot.pose);
            placed.push(spot);
        }
    }

    let orders = |_: View<'_, GangWarfare>| vec![format!("{name} moves to Aretus")];
    Rote { seat: Seat(0), standing: &[], orders: &orders }.write(&mut game);
    for seat in (1..setup.founders).map(Seat) {
        Rote { seat, standing: &[], orders: &|_| Vec::new() }.write(&mut game);
    }
    game.play(&mut luck, &mut Log::muted());
    assert_eq!(keeps_the_laws(setup, &game.table.public), Ok(()));
    Board::new(setup, &game.table.public).distance(mover, goal).is_some_and(|far| far <= 5)
}

/// The straight line is 11 to 14 rounds on foot.
#[test]
fn every_kind_of_stand_gets_through_a_crowd() {
    let lines = ["players: 6", "rounds-per-turn: 20", "endings: []"];
    let setup = GangWarfare::setup(&variant("battle", lines)).unwrap();
    let movers = [("Stratichus", "p1m3"), ("Pylian spearmen", "p1m5"), ("Pylian chariot", "p1m4")];
    for (name, id) in movers {
        let lost = Vec::from_iter(
            (0..30).filter(|&seed| !arrives(&setup, (name, id.parse().unwrap()), seed)),
        );
        assert_eq!(lost, [0; 0], "{name} never arrived with these seeds");
    }
}
