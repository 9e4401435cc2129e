//! No file makes a command panic, however it was damaged, and even if a keeper then signed it.

use super::*;
use crate::dice::Quick;
use crate::engine::fuzz::{self, Donors, any, garble};
use crate::engine::{Bot, decode};
use crate::orders::explain;
use crate::record::to_value;

/// The first scenario of each game, a few turns in.
fn games() -> Vec<Fixture> {
    let mut ids = scenarios::ids();
    ids.dedup_by_key(|id| id.split('/').next());
    let play = |id| {
        let game = Fixture::of(id, Terms { pace_hours: Some(48), ..Terms::default() });
        let autoplay = Autoplay { turns: Some(3), bot: Bot::Random, seed: 1, progress: &|| {} };
        host::autoplay(&game.ledger(), &autoplay, &settings()).unwrap();
        game
    };
    ids.into_iter().map(play).collect()
}

/// A bot's orders for each awaited seat.
fn orders(game: &Fixture) -> Vec<String> {
    let ledger = game.ledger();
    let suggest = |seat: &String| {
        let form = file(&game.private(ledger.state.turn, seat, "orders.yaml"));
        host::suggest(&ledger, &form, &umpire(), Bot::Steady, 0).unwrap()
    };
    ledger.state.awaiting.iter().map(suggest).collect()
}

/// `item` with some values changed, if it still has the right shape. Half the time the `bulk` is
/// spared, since its many keys would leave few changes for the rest.
pub(super) fn mutated<T>(luck: &mut Quick, donors: &Donors, item: &T, bulk: &[&str]) -> Option<T>
where
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    let (mut document, spares) = (to_value(item), luck.one_in(2));
    let spared = bulk.iter().filter(|_| spares);
    let spared = Vec::from_iter(spared.map(|&key| (key.into(), document[key].take())));
    donors.mutate(luck, &mut document);
    document.as_object_mut()?.extend(spared);
    decode(&document).ok()
}

pub(super) const BULK: [&str; 3] = ["scenario", "position", "events"];

#[test]
fn garbled_orders_are_judged_and_explained() {
    let games = games();
    let samples = Vec::from_iter(games.iter().map(|game| (game.ledger(), orders(game))));
    let donor = r#"{"orders": ["a", 'b'], press: {all: "c\n"}}
salt: |
  1. d
key: [e,
press:
  all: f"#;
    fuzz::run(300, |luck| {
        let (ledger, orders) = any(luck, &samples);
        let model = any(luck, orders).as_bytes();
        let donor = if luck.one_in(2) { model } else { donor.as_bytes() };
        let file = OrdersFile::new("orders", &garble(luck, model, donor));
        let checked = host::check(ledger, &file, &umpire()).unwrap();
        explain(&checked.verdict.faults, Some(&file.submission.sheet.text));
    });
}

#[test]
fn a_garbled_state_is_refused_or_is_the_same_state() {
    let states = [Fixture::after(2).state(2), Fixture::of("iliad/2", Terms::default()).state(0)];
    fuzz::run(100, |luck| {
        let state = any(luck, &states);
        if let Ok(read) = Signed::read(garble(luck, state.file(), state.file())) {
            assert_eq!(read.hash(), state.hash());
        }
    });
}

#[test]
fn whatever_an_umpire_signs_is_shown_and_played_or_else_refused() {
    let games = games();
    let samples = Vec::from_iter(games.iter().map(|game| (game, game.ledger(), orders(game))));
    let mut donors = Donors::default();
    for (game, ledger, _) in &samples {
        (0..=ledger.state.turn).for_each(|turn| donors.add(&to_value(&*game.state(turn))));
    }
    fuzz::run(60, |luck| {
        let (game, ledger, orders) = any(luck, &samples);
        let Some(state) = mutated(luck, &donors, &*ledger.state, &BULK) else { return };
        let Ok(state) = Signed::sign(&state, "umpire", &key(0)) else { return };
        let scratch = tempfile::tempdir().unwrap();
        let (folder, loose) = (Folder::new(scratch.path()), scratch.path().join("loose.yaml"));
        fs::write(&loose, state.file()).unwrap();
        for paths in [vec![game.folder.state_file(ledger.state.turn - 1)], Vec::new()] {
            let paths = [paths, vec![loose.clone()]].concat();
            drop(verify(Inquiry { paths, key: umpire(), ..Inquiry::default() }));
        }
        let ledger = Ledger { folder, state };
        drop((host::status(&ledger), host::show(&ledger, None, None)));
        let files = Vec::from_iter(orders.iter().map(|orders| file(orders)));
        drop(host::turn(&ledger, &files, &settings()));
    });
}
