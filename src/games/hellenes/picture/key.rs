//! The key to the map's signs.

use super::area_label::AreaLabel;
use super::block::{Shows, Token};
use super::ground::Border;
use super::{emblems, trails};
use crate::games::hellenes::{Kind, Rating, Side};
use crate::page::pottery::{GLAZE, PAPER, UMBER};
use crate::page::{Anchor, Face, Paint, Pen, Point, Type};

const SIZE: Point = (1190, 370);
const LINE: i32 = 50;

pub fn draw(pen: &mut Pen) {
    pen.rectangle((0, 0), SIZE, 0, Paint::filled(PAPER).outlined(UMBER, 4));
    places(&mut Column::new(pen.at((80, 36)), 74));
    lines(&mut Column::new(pen.at((480, 36)), 46));
    blocks(&mut Column::new(pen.at((770, 36)), 34));
    arms(&mut Column::new(pen.at((1050, 36)), 22));
}

/// Signs, each with its meaning on the right.
struct Column<'a> {
    pen: Pen<'a>,
    indent: i32,
    y: i32,
}

impl<'a> Column<'a> {
    fn new(pen: Pen<'a>, indent: i32) -> Self {
        Self { pen, indent, y: 0 }
    }

    /// Writes a meaning, and gives a pen at the middle of the room for its sign.
    fn entry(&mut self, meaning: &str) -> Pen<'_> {
        let style = Type::new(Face::Plain, 22, GLAZE).anchored(Anchor::Start);
        self.pen.text((self.indent, self.y + 8), meaning, style);
        self.y += LINE;
        self.pen.at((0, self.y - LINE))
    }
}

fn places(column: &mut Column) {
    let city = AreaLabel { name: "City", city: Some(2), ..AreaLabel::default() };
    let athenian = AreaLabel { holder: Some(Side::Athens), ..city };
    let spartan = AreaLabel { holder: Some(Side::Sparta), ..city };
    AreaLabel { is_port: true, ..athenian }.draw(&mut column.entry("Athens's, with a port"));
    spartan.draw(&mut column.entry("Sparta's, worth 2"));
    city.draw(&mut column.entry("neutral"));
    AreaLabel { is_taken: true, ..spartan }.draw(&mut column.entry("taken: pays tribute"));
    AreaLabel { caption: Some("Ionia"), ..athenian }
        .draw(&mut column.entry("in a tributary region"));
    emblems::flame(&mut column.entry("pillaged this year"));
    emblems::swords(&mut column.entry("the last battles"));
}

fn lines(column: &mut Column) {
    const SAMPLE: [Point; 2] = [(-36, 0), (36, 0)];
    for (border, meaning) in [
        (Border::Road, "by land"),
        (Border::Lane, "sea to sea"),
        (Border::Harbour, "a port's sea"),
        (Border::Coast, "another coast"),
    ] {
        border.draw(&mut column.entry(meaning), &SAMPLE);
    }
    trails::arrow(&mut column.entry("Athens moved"), &SAMPLE, Side::Athens, false);
    trails::arrow(&mut column.entry("Sparta moved"), &SAMPLE, Side::Sparta, false);
    trails::arrow(&mut column.entry("a retreat"), &SAMPLE, Side::Sparta, true);
}

fn blocks(column: &mut Column) {
    let rating = Rating { agility: 'C', power: 2 };
    let face = Shows::Face { kind: Kind::Hoplites, rating, steps: 3 };
    for (side, shows, inside, meaning) in [
        (Side::Athens, face, false, "3 steps, rated C2"),
        (Side::Athens, Shows::Blank, false, "Athens's, hidden"),
        (Side::Sparta, Shows::Blank, false, "Sparta's, hidden"),
        (Side::Sparta, Shows::Pile(6), false, "a pile of 6"),
        (Side::Athens, Shows::Blank, true, "within the walls"),
    ] {
        Token { side, shows, inside }.draw(&mut column.entry(meaning).at((-20, -18)));
        column.y += 14;
    }
}

fn arms(column: &mut Column) {
    for kind in Kind::ALL {
        emblems::arm(&mut column.entry(kind.name()), kind, GLAZE);
    }
}
