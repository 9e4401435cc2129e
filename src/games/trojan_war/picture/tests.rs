//! Tests of the picture and the diagram.

use std::collections::BTreeSet;

use serde_json::json;

use super::layout::{HALF, TIP};
use super::*;
use crate::dice::Quick;
use crate::engine::{Bot, Game, Halt, Log, Match};
use crate::games::trojan_war::position::{Chariot, Place};
use crate::games::trojan_war::tests::{scenario, setup};
use crate::games::trojan_war::{Position, Setup, Side, State, Step, TrojanWar};
use crate::page::{Anchor, Point, Shape};

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

/// The position and the events after each mail of a game between bots.
fn game(setup: &Setup) -> Vec<(Position, Vec<Event>)> {
    let (mut game, mut dice) = (Match::<TrojanWar>::new(setup), Quick::new(1));
    let mut mails = Vec::new();
    loop {
        let mut log = Log::new();
        let halt = game.play(&mut dice, &mut log);
        mails.push((game.table.public.clone(), log.public));
        let Halt::Awaiting(seats) = halt else { return mails };
        for seat in seats {
            let plan = &game.plans[seat.0];
            let proposal = TrojanWar::suggest(game.view(seat), plan, Bot::Steady, &mut dice);
            game.follow(seat, proposal);
        }
    }
}

/// A position with every kind of marker and stack.
fn sampler(setup: &Setup) -> Position {
    use State::{Killed, Normal, Panicked, Stunned, Wounded};
    let mut position = Position::new(setup);
    (position.game_turn, position.step) = (3, Step::Movement);
    (position.sea_wall_fallen, position.burnt) = (true, vec![hex("A5"), hex("A6")]);
    let id = |name| setup.roster.called(name).unwrap();
    let hexes: &[(&str, &[(&str, State)])] = &[
        ("E2", &[("Achilles", Normal)]),
        ("E3", &[("Teucer", Stunned)]),
        ("E4", &[("Paris", Wounded)]),
        ("E5", &[("Dolon", Panicked)]),
        ("E6", &[("Sarpedon", Killed)]),
        ("E7", &[("Thersites", Killed)]),
        ("F2", &[("Menelaus", Normal), ("Patroclus", Killed)]),
        ("F3", &[("Agamemnon", Wounded), ("Meriones", Normal)]),
        ("F4", &[("Hector", Normal), ("Melanippus", Stunned)]),
        ("F5", &[("Aeneas", Normal), ("Pyraechmes", Panicked), ("Nestor", Killed)]),
        ("F6", &[("Neoptolemus", Normal)]),
        ("G3", &[("Ajax", Normal), ("Thoas", Normal), ("Meges", Normal), ("Medon", Stunned)]),
        ("G4", &[("Asius", Normal), ("Coon", Normal), ("Socus", Normal), ("Odius", Normal)]),
        ("G4", &[("Pirus", Killed), ("Glaucus", Wounded)]),
        ("X5", &[("Helenus", Normal)]),
        ("A7", &[("Memnon", Normal)]),
    ];
    for &(at, heroes) in hexes {
        for &(name, state) in heroes {
            (position[id(name)].place, position[id(name)].state) = (Place::At(hex(at)), state);
        }
    }
    position[id("Menelaus")].carrying = Some(id("Patroclus"));
    position[id("Achilles")].god_fights = true;
    position[id("Achilles")].strength = true;
    position[id("Hector")].stop_weapon = true;
    position[id("Paris")].mist = true;
    let greek = ["E2", "E3", "F3", "E9", "E10", "E10"].map(|at| (Side::Greeks, at));
    let trojan = ["F4", "F4", "F9", "G4"].map(|at| (Side::Trojans, at));
    let chariot = |(side, at)| Chariot { side, at: hex(at), moved: false };
    position.chariots = greek.into_iter().chain(trojan).map(chariot).collect();
    position
}

/// Scenario 1 on an open map of this size.
fn resized(rows: usize, width: usize) -> Setup {
    let mut file = scenario("1");
    let terrain = |row| {
        if row == 0 {
            "s"
        } else if row + 1 == rows {
            "t"
        } else {
            "."
        }
    };
    let rows: Vec<String> = (0..rows).map(|row| terrain(row).repeat(width)).collect();
    file["map"] = json!({"lines": {"greeks": "A", "trojans": "B"}, "rows": rows});
    Setup::read(&file).unwrap()
}

/// The top left and bottom right corners of the box that holds a shape.
fn bounds(shape: &Shape) -> [Point; 2] {
    match *shape {
        Shape::Polygon { ref points, .. } | Shape::Line { ref points, .. } => [i32::min, i32::max]
            .map(|end| {
                points.iter().copied().reduce(|a, b| (end(a.0, b.0), end(a.1, b.1))).unwrap()
            }),
        Shape::Rectangle { corner: (x, y), size, .. } => {
            [(x, y), (x + size.0 as i32, y + size.1 as i32)]
        }
        Shape::Circle { centre: (x, y), radius, .. } => {
            [-(radius as i32), radius as i32].map(|reach| (x + reach, y + reach))
        }
        Shape::Text { at: (x, y), ref text, size, face, anchor, squeezed, .. } => {
            let width = squeezed.unwrap_or(face.width(text, size)) as i32;
            let left = match anchor {
                Anchor::Start => x,
                Anchor::Middle => x - width / 2,
                Anchor::End => x - width,
            };
            [(left, y - size as i32 * 3 / 4), (left + width, y)]
        }
    }
}

/// The texts that lie wholly between two corners.
fn texts(picture: &Drawing, [from, to]: [Point; 2]) -> Vec<&str> {
    let is_inside = |(x, y): Point| (from.0..=to.0).contains(&x) && (from.1..=to.1).contains(&y);
    let inside = picture.shapes.iter().filter(|shape| bounds(shape).into_iter().all(is_inside));
    inside
        .filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
        .collect()
}

fn written_in<'a>(picture: &'a Drawing, board: Board, hex: Hex) -> Vec<&'a str> {
    let (x, y) = Layout::of(board.map()).centre(hex);
    texts(picture, [(x - HALF, y - TIP), (x + HALF, y + TIP)])
}

fn assert_complete(board: Board, events: &[Event]) {
    let picture = drawing(board, events, &[]);
    let (width, height) = (picture.width as i32, picture.height as i32);
    for shape in &picture.shapes {
        let [(left, top), (right, bottom)] = bounds(shape);
        assert!(left >= 0 && top >= 0 && right <= width && bottom <= height, "{shape:?}");
    }
    let below = texts(&picture, [(0, Layout::of(board.map()).bottom), (width, height)]);
    for (at, stack) in Stack::all(board) {
        let here = written_in(&picture, board, at);
        assert!(here.contains(&&*at.to_string()), "{at} has no label");
        let shown = if stack.heroes.len() > 2 { &below } else { &here };
        for &id in &stack.heroes {
            let hero = board.hero(id);
            let factors = format!("{}-{}-{}", hero.attack, hero.defence, hero.movement);
            assert!(shown.contains(&hero.short.as_deref().unwrap_or(&hero.name)), "{}", hero.name);
            assert!(
                shown.contains(&&*factors) || board[id].state == State::Killed,
                "{}",
                hero.name
            );
        }
    }
    let text = diagram(board);
    assert!(text.lines().all(|line| line.chars().count() <= 72), "{text}");
    for hero in board.setup.roster.all() {
        let tag = match (board.side(hero), board.setup.roster.tag(hero)) {
            (Side::Greeks, tag) => tag.to_uppercase(),
            (Side::Trojans, tag) => tag.to_owned(),
        };
        let entry = format!("{tag} {}", board.name(hero));
        assert_eq!(text.contains(&entry), board[hero].hex().is_some(), "{entry}");
    }
}

#[test]
fn every_hero_is_shown_throughout_a_game() {
    let setup = setup("1");
    assert_complete(Board::new(&setup, &sampler(&setup)), &[]);
    for (position, events) in game(&setup) {
        assert_complete(Board::new(&setup, &position), &events);
    }
}

#[test]
fn every_counter_fits_its_hex_on_maps_of_every_size() {
    for (rows, width) in [(2, 1), (3, 16), (8, 17), (52, 60)] {
        let setup = resized(rows, width);
        let mut position = Position::new(&setup);
        let hexes: Vec<Hex> = setup.map.hexes().collect();
        for (hero, &at) in setup.roster.all().zip(hexes.iter().rev().cycle()) {
            position[hero].place = Place::At(at);
        }
        assert_complete(Board::new(&setup, &position), &[]);
    }
}

#[test]
fn markers_are_spelt_out() {
    let setup = setup("1");
    let position = sampler(&setup);
    let board = Board::new(&setup, &position);
    let picture = drawing(board, &[], &[]);
    for (at, words) in [
        ("E2", &["Achilles", "III", "GF", "SC"][..]),
        ("E3", &["Teucer", "STUN", "6"]),
        ("E4", &["Paris", "WOUND", "M"]),
        ("E5", &["Dolon", "PANIC", "R"]),
        ("E6", &["Sarpedon", "SLAIN"]),
        ("E10", &["2"]),
        ("F2", &["Menelaus", "Patroclus", "CARRIED"]),
        ("F4", &["Hector", "SW", "S", "2"]),
        ("F5", &["Aeneas", "Pyraechmes", "P", "Nestor", "†"]),
        ("G3", &["Ajax", "Thoas", "Meges", "Medon"]),
        ("G4", &["+3 more"]),
    ] {
        let written = written_in(&picture, board, hex(at));
        assert!(words.iter().all(|word| written.contains(word)), "{at}: {written:?}");
    }
}

#[test]
fn only_the_last_turn_with_any_action_leaves_trails() {
    let setup = setup("1");
    let position = sampler(&setup);
    let draw = |events: &[Event]| drawing(Board::new(&setup, &position), events, &[]);
    let turn = || Event::TurnBegins { game_turn: 1, side: Side::Greeks };
    let flight =
        |path: [&str; 2]| Event::Retreated { hero: "Ajax".into(), path: path.map(hex).into() };
    let (earlier, later) = (flight(["K5", "K6"]), flight(["M5", "M6"]));
    let alone = draw(std::slice::from_ref(&later));
    assert_ne!(alone, draw(&[]));
    assert_eq!(alone, draw(&[earlier, turn(), later.clone(), turn()]));
    assert_eq!(draw(&[later, Event::BattleBegins { battle: 2, first: Side::Greeks }]), draw(&[]));
}

#[test]
fn the_set_up_tints_the_rows_up_to_the_line() {
    let setup = setup("1");
    let mut position = Position::new(&setup);
    let plain = drawing(Board::new(&setup, &position), &[], &[]);
    position.step = Step::Deploy(Side::Greeks);
    let tinted = drawing(Board::new(&setup, &position), &[], &[]);
    let layout = Layout::of(&setup.map);
    for at in setup.map.hexes() {
        let (x, y) = layout.centre(at);
        let is_tile = |shape: &&Shape| bounds(shape) == [(x - HALF, y - TIP), (x + HALF, y + TIP)];
        let [before, after] = [&plain, &tinted].map(|it| it.shapes.iter().find(is_tile).unwrap());
        assert_eq!(before != after, at.row <= hex("G1").row, "{at}");
    }
}

#[test]
fn each_hero_has_three_letters_of_his_own() {
    let roster = setup("1").roster;
    let tags = BTreeSet::from_iter(roster.all().map(|hero| roster.tag(hero)));
    assert_eq!(tags.len(), 56 + 51);
    for tag in tags {
        assert!(tag.len() == 3 && tag.chars().all(|letter| letter.is_ascii_lowercase()), "{tag}");
    }
}

#[test]
fn the_diagram_keeps_its_layout() {
    let setup = setup("1");
    let drawn = diagram(Board::new(&setup, &sampler(&setup)));
    assert_eq!(drawn.trim_end(), include_str!("diagram.txt").trim_end());
}
