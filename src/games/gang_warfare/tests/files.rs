//! Scenarios and saved positions, sound and damaged.

use serde_json::{Value, json};

use super::{setup, variant};
use crate::dice::Quick;
use crate::engine::{Bot, Game, Halt, Log, Match};
use crate::games::gang_warfare::tests::laws::keeps_the_laws;
use crate::games::gang_warfare::{Board, GangWarfare, Position};

#[test]
fn every_number_of_players_can_be_set_out() {
    for (name, counts) in [("raid", 3..=4), ("battle", 5..=10)] {
        for players in counts {
            let setup =
                GangWarfare::setup(&variant(name, [&*format!("players: {players}")])).unwrap();
            let mut game = Match::<GangWarfare>::new(&setup);
            game.play(&mut Quick::new(0), &mut Log::muted());
            let position = &game.table.public;
            keeps_the_laws(&setup, position).unwrap();
            let board = Board::new(&setup, position);
            for (stand, base) in board.elements() {
                let mut clan = board.manned(stand.clan);
                assert!(clan.any(|(other, near)| other != stand && near.touches(&base)), "7.1");
            }
            for [one, other] in setup.players().map(|player| player.clans()) {
                assert_ne!(position[one].lane, position[other].lane, "7.3");
            }
        }
    }
}

#[test]
fn a_flawed_scenario_names_its_flaw() {
    let rocks = "{kind: rocks, at: [0, 0], size: [60, 60]},";
    let flaws = [
        ("raid", "players: 5", "players: a raid is for 3 to 4 players, not 5"),
        ("battle", "players: 4", "players: a battle is for 5 to 10 players, not 4"),
        ("raid", &format!("terrain: [{}]", rocks.repeat(41)), "terrain: a table has at most 40"),
        ("raid", "quorum: 5", "quorum: only a saga"),
        ("saga", "rounds-per-turn: 0", "rounds-per-turn: it must be from 1"),
        (
            "raid",
            "terrain: [{kind: rocks, at: [0, 290], size: [60, 60]}]",
            "terrain[0]: terrain must",
        ),
    ];
    for (name, line, expected) in flaws {
        let flaw = GangWarfare::setup(&variant(name, [line])).unwrap_err().to_string();
        assert!(flaw.starts_with(expected), "{flaw}");
    }
    for (name, expected) in [("Ajax", "used twice"), ("Chariot", "a word that orders use")] {
        let mut document = variant("raid", []);
        document["clans"]["trojan"][0]["names"][0] = name.into();
        assert!(GangWarfare::setup(&document).unwrap_err().cause.contains(expected));
    }
}

fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(key, it)| leaves(it, format!("{path}/{key}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), found))
        }
        _ => found.push(path),
    }
}

/// Takes a step, or answers a halt at random. Returns whether the game goes on.
fn step(game: &mut Match<'_, GangWarfare>, luck: &mut Quick) -> bool {
    match game.step(luck, &mut Log::new()) {
        None => {}
        Some(Halt::Over(_)) => return false,
        Some(Halt::Awaiting(seats)) => seats.into_iter().for_each(|seat| {
            game.follow(
                seat,
                GangWarfare::suggest(game.view(seat), &game.plans[seat.0], Bot::Random, luck),
            );
        }),
    }
    true
}

#[test]
fn a_damaged_position_is_refused_or_plays_on() {
    let (setup, mut luck) = (setup("raid"), Quick::new(6));
    let junk = [
        json!(0),
        json!(255),
        json!(-32768),
        json!(32767),
        json!(true),
        json!(""),
        json!("gone"),
        json!("p9"),
        json!("p1m"),
        json!("p2t4"),
        json!("p3m1"),
    ];
    let (mut game, mut loaded) = (Match::<GangWarfare>::new(&setup), 0);
    while step(&mut game, &mut luck) {
        let (mut saved, mut paths) = (GangWarfare::save(&setup, &game.table.public), Vec::new());
        leaves(&saved, String::new(), &mut paths);
        *saved.pointer_mut(&paths[luck.below(paths.len())]).unwrap() =
            junk[luck.below(junk.len())].clone();
        let Ok(position) = Position::load(&setup, &saved) else { continue };
        let mut damaged = Match { plans: game.plans.clone(), ..Match::new(&setup) };
        damaged.table.public = position;
        (0..30).all(|_| step(&mut damaged, &mut luck));
        loaded += 1;
    }
    assert!(loaded > 20, "only {loaded} damaged positions were played");
}
