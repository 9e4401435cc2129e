//! What lies under the counters: the sea, the terrain, the two lines and the coordinates.

use super::colours::{self, BLOOD, GLAZE, SAND, SEA, STONE, SideColours, TIMBER, UMBER, WHITE};
use super::layout::{CORNERS, HALF, Layout, MARGIN, TIP};
use super::stack::Stacks;
use super::{Mark, emblems, heading};
use crate::games::trojan_war::setup::{Grid, Map, Terrain};
use crate::games::trojan_war::{Board, Hex, Row, Side, Step};
use crate::page::{Colour, Face, Paint, Pen, Type};

/// The map without its pieces.
pub struct Ground<'a> {
    board: Board<'a>,
    layout: Layout,
    marks: &'a [(Hex, Mark)],
    /// The colour of each hex.
    fills: Grid<Colour>,
}

impl<'a> Ground<'a> {
    pub fn new(board: Board<'a>, layout: Layout, marks: &'a [(Hex, Mark)]) -> Self {
        let zone = deploying(board).map(|side| (side, set_up_zone(board, side)));
        let mut fills = board.map().grid(colours::PLAIN);
        for hex in board.map().hexes() {
            fills[hex] = match &zone {
                _ if marks.contains(&(hex, Mark::Foot)) => colours::ON_FOOT,
                _ if marks.contains(&(hex, Mark::Chariot)) => colours::BY_CHARIOT,
                Some((side, zone)) if zone.contains(&hex) => zoned(soil(board, hex), *side),
                _ => soil(board, hex),
            };
        }
        Self { board, layout, marks, fills }
    }

    pub fn draw(&self, pen: &mut Pen, stacks: &Stacks) {
        let (layout, map) = (self.layout, self.board.map());
        sea(pen, layout);
        for hex in map.hexes() {
            tile(&mut pen.at(layout.centre(hex)), self.fills[hex]);
        }
        for hex in map.hexes().filter(|hex| !stacks.contains_key(hex)) {
            scenery(&mut pen.at(layout.centre(hex)), self.board, hex, self.fills[hex]);
        }
        for side in Side::BOTH {
            front(pen, layout, map, side);
        }
        for row in (0..map.rows).map(Row) {
            for x in [layout.left - MARGIN / 2, layout.width - layout.left + MARGIN / 2] {
                row_letter(&mut pen.at((x, Layout::level(row.0))), map, row);
            }
        }
    }

    /// Labels every hex: large in the open, and in its tip where something fills it.
    pub fn draw_labels(&self, pen: &mut Pen, stacks: &Stacks) {
        for hex in self.board.map().hexes() {
            let (mut pen, label) = (pen.at(self.layout.centre(hex)), hex.to_string());
            let terrain = self.board.map().terrain(hex);
            if stacks.contains_key(&hex) || terrain == Terrain::Ship {
                let style = Type::new(Face::Narrow, 14, GLAZE).within(28);
                // A patch of ground keeps the trails from running through such small type.
                let width = style.width(&label) + 2;
                pen.rectangle((-width / 2, -44), (width, 13), 5, Paint::filled(self.fills[hex]));
                pen.text((0, -33), &label, style);
            } else if terrain == Terrain::Plain {
                pen.text((0, 8), &label, Type::new(Face::Plain, 23, UMBER));
            } else {
                pen.text((0, -21), &label, Type::new(Face::Plain, 19, GLAZE));
            }
        }
    }

    /// The signs that say what a highlight's colour says. They go over the counters.
    pub fn draw_marks(&self, pen: &mut Pen, stacks: &Stacks) {
        for &(hex, mark) in self.marks {
            let mut pen = pen.at(self.layout.centre(hex));
            match mark {
                Mark::Target => target_mark(&mut pen.at((0, 1)), HALF - 1, 32),
                _ if stacks.contains_key(&hex) => {}
                Mark::Foot => foot_mark(&mut pen.at((0, 30))),
                Mark::Chariot => chariot_mark(&mut pen.at((0, 30))),
            }
        }
    }
}

/// Where the side may set up, counting Troy if the Horse is inside.
fn set_up_zone(board: Board, side: Side) -> Vec<Hex> {
    let (map, has_horse) = (board.map(), board.horse_holds(side) > 0);
    let city = map.hexes().filter(|&hex| has_horse && map.is_behind(side.enemy(), hex));
    board.ranks(side).into_iter().chain(city).collect()
}

/// The side whose set-up is awaited.
pub fn deploying(board: Board) -> Option<Side> {
    match board.position.step {
        Step::Deploy(side) => Some(side),
        _ => None,
    }
}

/// The colour of ground on which `side` may set up.
pub fn zoned(soil: Colour, side: Side) -> Colour {
    soil.mixed(SideColours::of(side).accent.mixed(WHITE, 40), 45)
}

pub fn foot_mark(pen: &mut Pen) {
    pen.circle((0, 0), 5, Paint::filled(GLAZE));
}

pub fn chariot_mark(pen: &mut Pen) {
    pen.circle((0, 0), 9, Paint::HOLLOW.outlined(GLAZE, 2));
}

/// Brackets at the corners of a box that reaches so far `across` and `down` from the origin.
pub fn target_mark(pen: &mut Pen, across: i32, down: i32) {
    for (colour, width) in [(WHITE, 8), (BLOOD, 5)] {
        for (right, below) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
            let (x, y) = (right * across, below * down);
            pen.line(&[(x / 2, y), (x, y), (x, y / 2)], colour, width);
        }
    }
}

fn sea(pen: &mut Pen, layout: Layout) {
    let depth = Layout::level(0) - TIP / 2 - heading::HEIGHT;
    pen.rectangle((0, heading::HEIGHT), (layout.width, depth), 0, Paint::filled(SEA));
    emblems::waves(&mut pen.at((0, heading::HEIGHT + 22)), layout.width, SEA.mixed(WHITE, 65));
}

fn tile(pen: &mut Pen, fill: Colour) {
    pen.polygon(&CORNERS, Paint::filled(fill).outlined(fill.mixed(UMBER, 35), 2));
}

fn soil(board: Board, hex: Hex) -> Colour {
    match board.map().terrain(hex) {
        Terrain::Plain => colours::PLAIN,
        Terrain::Ship if !board.is_ship(hex) => SAND.mixed(colours::ASH, 55),
        Terrain::Wall(_) if board.wall(hex).is_none() => colours::PLAIN.mixed(TIMBER, 20),
        Terrain::Wall(Side::Greeks) => TIMBER,
        Terrain::Wall(Side::Trojans) => STONE,
        Terrain::Ship => colours::SHALLOWS,
        Terrain::Behind(Side::Greeks) => SAND,
        Terrain::Behind(Side::Trojans) => colours::CITY,
    }
}

fn scenery(pen: &mut Pen, board: Board, hex: Hex, fill: Colour) {
    let shade = |percent| fill.mixed(UMBER, percent);
    match board.map().terrain(hex) {
        Terrain::Plain => {}
        Terrain::Ship if board.is_ship(hex) => emblems::ship(pen),
        Terrain::Ship => emblems::burnt_ship(pen),
        Terrain::Wall(_) if board.wall(hex).is_none() => emblems::broken_palisade(pen, shade(45)),
        Terrain::Wall(Side::Greeks) => emblems::palisade(pen, shade(65)),
        Terrain::Wall(Side::Trojans) => emblems::rampart(pen, fill.mixed(GLAZE, 40), fill),
        Terrain::Behind(Side::Greeks) => emblems::tent(pen, shade(30)),
        Terrain::Behind(Side::Trojans) => emblems::temple(pen, shade(30)),
    }
}

/// Traces the edge of the side's line that faces the enemy.
fn front(pen: &mut Pen, layout: Layout, map: &Map, side: Side) {
    let forward = i32::from(Map::forward(side));
    let edge = |number| {
        let (x, y) = layout.centre(Hex { row: map.lines[side], number });
        [(-HALF, TIP / 2), (0, TIP), (HALF, TIP / 2)].map(|(dx, dy)| (x + dx, y + forward * dy))
    };
    let points: Vec<_> = (1..=map.width).flat_map(edge).collect();
    pen.line(&points, SideColours::of(side).accent.mixed(colours::PLAIN, 35), 4);
}

fn row_letter(pen: &mut Pen, map: &Map, row: Row) {
    let line = Side::BOTH.into_iter().find(|&side| map.lines[side] == row).map(SideColours::of);
    if let Some(SideColours { field, corner, .. }) = line {
        pen.rectangle((-16, -19), (32, 38), corner, Paint::filled(field));
    }
    let ink = line.map_or(UMBER, |side_colours| side_colours.ink);
    pen.text((0, 10), &row.to_string(), Type::new(Face::Title, 28, ink).within(30));
}
