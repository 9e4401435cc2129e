//! Tests of the picture and the diagram.

use super::*;
use crate::games::iliad::tests::setup;
use crate::games::iliad::{Army, Hero, Phalanx, Player, Position, Prize, Secret, Setup};
use crate::page::Shape;
use crate::report::{Studio, svg};

/// Every player has every kind of group: more cards than the game holds.
fn crowded(setup: &Setup) -> (Position, Secret) {
    use Card::{Archer, Ballista, Catapult, Chariot, Harrow, Hoplite};
    let mut position = Position::new(setup);
    (position.siege, position.step) = (3, Step::Turn(Player(1)));
    position.oracle = Some(Oracle::Thanatos(3));
    position.prizes = vec![Prize::Helen, Prize::City(2), Prize::Trireme(1)];
    for area in &mut position.areas {
        area.army = Army {
            phalanxes: vec![Phalanx(vec![4, 3, 2, 1]), Phalanx(vec![2])],
            fallen: vec![2],
            elephants: vec![vec![Hoplite(3), Archer]],
            horses: vec![2],
            singles: vec![Chariot, Ballista, Catapult, Harrow],
            hero: None,
        };
    }
    (position.areas[0].passed, position.areas[0].army.hero) = (true, Some(Hero(2)));
    let horses = vec![vec![Hoplite(4), Archer]];
    (position, Secret { hand: Card::ALL.into(), horses, discarded: Vec::new() })
}

fn texts(drawing: &Drawing) -> Vec<&str> {
    let shapes = drawing.shapes.iter();
    shapes
        .filter_map(|it| if let Shape::Text { text, .. } = it { Some(&**text) } else { None })
        .collect()
}

#[test]
fn everything_is_said_in_words() {
    let mut setup = setup("6");
    setup.introduce(Player(0), "Ἄργος");
    setup.introduce(Player(1), "斯巴达");
    let (position, _) = crowded(&setup);
    let table_view = TableView::new(Board::new(&setup, &position), &[], None);
    let drawing = drawing(table_view);
    // 40 + 2 + 8 + 3, and Menelaus for the first team.
    let expected = [
        "(4+3+2+1) × 4 = 40",
        "(3+1) × 2 = 8",
        "53",
        "55",
        "Team A: 108",
        "Team C: 106",
        "PASSED",
        "TO PLAY",
        "Menelaus",
        "Thanatos",
        "-3",
        "Helen",
        "Harrow",
        "inside",
        "Ἄργος",
        "Player 2",
        "Siege 3: Player 2 to play",
    ];
    for text in expected {
        assert!(texts(&drawing).contains(&text), "{text}");
    }
    assert!(!texts(&drawing).iter().any(|text| text.starts_with("Your")));
    let diagram = diagram(table_view);
    assert!(diagram.contains("p2 斯巴达 | strength 53 | Team B: 106 | TO PLAY"), "{diagram}");
    assert!(diagram.contains("[horse: 2 hidden]"), "{diagram}");
}

#[test]
fn a_crowded_table_with_long_names_fits_a_phone_and_a_mail() {
    let mut setup = setup("6");
    setup.introduce(Player(0), &"W".repeat(200));
    setup.introduce(Player(1), "</text><script>&\"");
    let (position, secret) = crowded(&setup);
    let table_view = TableView::new(Board::new(&setup, &position), &[], Some((Player(0), &secret)));
    for shape in &drawing(table_view).shapes {
        let (left, width) = match *shape {
            Shape::Rectangle { corner, size, .. } => (corner.0, size.0.cast_signed()),
            Shape::Text { at, ref text, size, face, anchor, squeezed, .. } => {
                assert!(size >= 28, "{text} is too small");
                let width = squeezed.unwrap_or(face.width(text, size)).cast_signed();
                match anchor {
                    Anchor::Start => (at.0, width),
                    Anchor::Middle => (at.0 - width / 2, width),
                    Anchor::End => (at.0 - width, width),
                }
            }
            _ => continue,
        };
        assert!(left >= 0 && left + width <= WIDTH, "{shape:?}");
    }
    assert!(!svg(&drawing(table_view)).contains("<script>"));
    let pngs = Studio::default().pngs(&pictures(table_view), 0).unwrap();
    let bytes: usize = pngs.iter().map(|png| png.file.len()).sum();
    assert!(pngs.len() == 2 && bytes < 200_000, "{bytes} bytes");
}
