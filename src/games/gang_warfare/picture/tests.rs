//! The picture is tested for its measures and its names.

use super::*;
use crate::games::gang_warfare::tests::setup;
use crate::games::gang_warfare::{GangWarfare, Player, Position, Setup};
use crate::games::testing::opened;
use crate::page::{Shape, distance};

fn deployed(setup: &Setup) -> Position {
    opened::<GangWarfare>(setup).table.public
}

#[test]
fn the_lines_are_drawn_twenty_strides_apart_with_the_mycenaeans_on_the_left() {
    let setup = setup("raid");
    let position = deployed(&setup);
    let board = Board::new(&setup, &position);
    let projection = Projection::around(board);
    let chariots = Player(0).clans().map(|clan| board.base(clan.chariot()).unwrap());
    let [left, right] = chariots.map(|base| projection.point(base.pose.front).0);
    assert!((right - left - projection.length(600)).abs() <= 1, "{left} and {right}");
    let [a, b, c, _] = projection.corners(&chariots[0]);
    assert!((distance(a, b) - projection.length(60)).abs() <= 1);
    assert!((distance(b, c) - projection.length(80)).abs() <= 1);
}

#[test]
fn every_man_is_named_inside_the_frame() {
    let setup = setup("battle");
    let position = deployed(&setup);
    let board = Board::new(&setup, &position);
    let drawing = drawing(board, &[], "before round 1");
    for name in board.men().map(|man| board.title(man)) {
        let place = drawing.shapes.iter().find_map(|shape| match shape {
            Shape::Text { at, text, .. } if text.trim_start_matches('★') == name => Some(*at),
            _ => None,
        });
        let (x, y) = place.unwrap_or_else(|| panic!("{name} is not named"));
        assert!((0..drawing.width.cast_signed()).contains(&x) && y < drawing.height.cast_signed());
    }
}

#[test]
fn the_diagram_shows_every_stand_once() {
    let setup = setup("raid");
    let position = deployed(&setup);
    let diagram = diagram(Board::new(&setup, &position));
    for (tokens, count) in [("1H= 1S 1W 1J 1L 4h= 4s 4w 4j 4a", 1), ("1C 4c", 2)] {
        for token in tokens.split(' ') {
            assert_eq!(diagram.matches(token).count(), count, "{token} in\n{diagram}");
        }
    }
}
