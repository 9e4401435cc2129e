//! One card, face up or face down.

use super::emblems::{self, Emblem};
use crate::games::iliad::{Card, Oracle, Prize};
use crate::page::pottery::{CLAY, GLAZE, GOLD, PAPER, WHITE};
use crate::page::{Colour, Face, Paint, Pen, Type, capitalised};

pub const WIDTH: i32 = 152;
pub const HEIGHT: i32 = 176;
/// How much shows of a card that the next one in its phalanx covers.
pub const EDGE: i32 = 52;
/// A card that rides an elephant or hides in a horse.
pub const SMALL: (i32, i32) = (104, 76);

const ARMY: Colour = Colour(0xf0a868);
const VICTORY: Colour = Colour(0xb7dbd6);
const ORACLE: Colour = Colour(0xd3c6dc);

/// What is printed on a card.
#[derive(Clone)]
pub struct CardFace {
    emblem: Emblem,
    name: String,
    /// Its strength or its points, in the corner.
    figure: Option<i32>,
    field: Colour,
}

impl CardFace {
    pub fn army(card: Card) -> Self {
        let emblem = match card {
            Card::Hoplite(_) => emblems::HOPLITE,
            Card::Archer => emblems::ARCHER,
            Card::Chariot => emblems::CHARIOT,
            Card::Elephant => emblems::ELEPHANT,
            Card::Ballista => emblems::BALLISTA,
            Card::Catapult => emblems::CATAPULT,
            Card::Harrow => emblems::HARROW,
            Card::Horse => emblems::HORSE,
        };
        let figure = (card.strength() > 0).then(|| card.strength().cast_signed());
        Self { emblem, name: capitalised(card.kind()), figure, field: ARMY }
    }

    pub fn prize(prize: Prize) -> Self {
        let (emblem, name) = match prize {
            Prize::Helen => (emblems::HELEN, "Helen"),
            Prize::City(_) => (emblems::CITY, "City"),
            Prize::Trireme(_) => (emblems::TRIREME, "Trireme"),
        };
        Self { emblem, name: name.into(), figure: Some(prize.points()), field: VICTORY }
    }

    pub fn oracle(oracle: Oracle) -> Self {
        let (emblem, name, figure) = match oracle {
            Oracle::Thanatos(cost) => (emblems::THANATOS, "Thanatos", Some(-i32::from(cost))),
            Oracle::Gorgon => (emblems::GORGON, "Gorgon", None),
        };
        Self { emblem, name: name.into(), figure, field: ORACLE }
    }

    pub fn hero(name: &str, strength: u8) -> Self {
        let field = GOLD.mixed(PAPER, 35);
        Self { emblem: emblems::HERO, name: name.into(), figure: Some(strength.into()), field }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: capitalised(name), ..self }
    }

    /// Draws it at the left of a card `width` wide.
    pub fn draw(&self, pen: &mut Pen, width: i32) {
        self.draw_blank(pen, width);
        let (corner, side) = if self.figure.is_some() { ((47, 30), 98) } else { ((19, 14), 114) };
        self.emblem.draw(&mut pen.at(corner), side, self.field);
        let style = Type::new(Face::Narrow, 30, GLAZE).within(WIDTH - 14);
        pen.text((WIDTH / 2, HEIGHT - 14), &self.name, style);
    }

    /// Draws the card and its figure, which is all that shows when another covers it.
    pub fn draw_blank(&self, pen: &mut Pen, width: i32) {
        pen.rectangle((0, 0), (width, HEIGHT), 12, Paint::filled(self.field).outlined(GLAZE, 2));
        if let Some(figure) = self.figure {
            let style = Type::new(Face::Title, 52, GLAZE).within(EDGE - 4);
            pen.text((EDGE / 2 + 2, 50), &figure.to_string(), style);
        }
    }

    pub fn draw_small(&self, pen: &mut Pen) {
        let field = self.field.mixed(WHITE, 60);
        pen.rectangle((0, 0), SMALL, 8, Paint::filled(field).outlined(GLAZE, 2));
        self.emblem.draw(&mut pen.at((40, 9)), 58, field);
        if let Some(figure) = self.figure {
            pen.text((22, 54), &figure.to_string(), Type::new(Face::Title, 44, GLAZE));
        }
    }
}

/// A stack of `count` cards, face down, in the room of two small ones.
pub fn draw_backs(pen: &mut Pen, count: usize) {
    const SIZE: (i32, i32) = (SMALL.0 - 16, 2 * SMALL.1 - 16);
    let top = count.clamp(1, 3) as i32 - 1;
    for layer in 0..=top {
        pen.rectangle((8 * layer, 10 * layer), SIZE, 8, Paint::filled(GLAZE).outlined(PAPER, 2));
    }
    let pen = &mut pen.at((8 * top + SIZE.0 / 2, 10 * top));
    pen.text((0, 72), &count.to_string(), Type::new(Face::Title, 56, CLAY).within(SIZE.0 - 12));
    pen.text((0, 112), "inside", Type::new(Face::Narrow, 28, PAPER).within(SIZE.0 - 12));
}
