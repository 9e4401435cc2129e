//! An area's name, with its city, its holder and its troubles.

use super::side_colours::{DEEP, SEA, SideColours};
use super::{ReaderView, emblems};
use crate::games::hellenes::{AreaId, Side, Theatre};
use crate::page::pottery::{ASH, GLAZE, GOLD, PAPER, UMBER, WHITE};
use crate::page::{Face, Paint, Pen, Type};

/// From its middle to its top or bottom.
pub const HALF_HEIGHT: i32 = 15;
/// From its middle to the top of its caption.
pub const CREST: i32 = 34;
const NAME: Type = Type::new(Face::Narrow, 23, GLAZE).within(114);
const SEA_NAME: Type = Type::new(Face::Narrow, 20, DEEP).within(156);
const CITY: i32 = 28;
const PORT: i32 = 18;

#[derive(Clone, Copy, Default)]
pub struct AreaLabel<'a> {
    pub name: &'a str,
    /// Its tributary region, or Persia.
    pub caption: Option<&'a str>,
    pub is_sea: bool,
    pub city: Option<u8>,
    pub is_port: bool,
    pub holder: Option<Side>,
    /// Whether it is held against its allegiance, and so pays tribute.
    pub is_taken: bool,
    pub is_besieged: bool,
    pub is_pillaged: bool,
    pub saw_battle: bool,
}

impl<'a> AreaLabel<'a> {
    pub fn new(ReaderView { setup, position, .. }: ReaderView<'a>, id: AreaId) -> Self {
        let (area, ground) = (&setup.map[id], position[id]);
        let persia = (area.theatre == Theatre::Persia).then_some("Persia");
        Self {
            name: &area.name,
            caption: area.region.map(|region| &setup.map[region]).or(persia),
            is_sea: area.is_sea,
            city: area.city.map(|city| city.value),
            is_port: area.port().is_some(),
            holder: ground.holder,
            is_taken: setup.allegiance(id).is_some_and(|side| ground.holder == Some(side.enemy())),
            is_besieged: ground.besieger.is_some(),
            is_pillaged: ground.pillaged,
            saw_battle: false,
        }
    }

    pub fn half_width(self) -> i32 {
        let name = if self.is_sea { SEA_NAME } else { NAME }.width(self.name);
        (name + self.city.map_or(0, |_| CITY) + if self.is_port { PORT } else { 0 }) / 2 + 6
    }

    /// The pen is at its middle.
    pub fn draw(self, pen: &mut Pen) {
        let half = self.half_width();
        let (corner, size) = ((-half, -HALF_HEIGHT), (2 * half, 2 * HALF_HEIGHT));
        if self.is_sea {
            pen.rectangle(corner, size, 15, Paint::filled(SEA.mixed(WHITE, 45)));
            pen.text((0, 7), self.name, SEA_NAME);
        } else {
            let side_colours = self.holder.map(SideColours::of);
            let (tint, edge) = side_colours.map_or((WHITE, ASH), |it| (it.tint, it.accent));
            let paint = Paint::filled(if self.is_taken { GOLD } else { tint }).outlined(edge, 2);
            pen.rectangle(corner, size, side_colours.map_or(4, |it| it.rounding * 5 / 3), paint);
            self.inscribe(pen, half);
        }
        self.troubles(pen, half);
    }

    fn inscribe(self, pen: &mut Pen, half: i32) {
        let left = -half + self.city.map_or(0, |_| CITY);
        let right = half - if self.is_port { PORT } else { 0 };
        pen.text((left.midpoint(right), 8), self.name, NAME);
        if self.is_port {
            emblems::anchor(&mut pen.at((right + 4, 0)), DEEP);
        }
        if let Some(value) = self.city {
            city(&mut pen.at((-half + HALF_HEIGHT, 0)), value, self.holder);
        }
    }

    /// Along the top edge: a battle, a siege or else the caption, and pillage.
    fn troubles(self, pen: &mut Pen, half: i32) {
        if self.is_besieged {
            pen.rectangle((-32, -32), (64, 19), 0, Paint::filled(GLAZE));
            pen.text((0, -17), "SIEGE", Type::new(Face::Bold, 16, GOLD));
        } else if let Some(caption) = self.caption {
            let style = Type::new(Face::Narrow, 17, UMBER).within(2 * half);
            let width = style.width(caption) + 8;
            pen.rectangle((-width / 2, -CREST), (width, 18), 0, Paint::filled(PAPER));
            pen.text((0, -19), caption, style);
        }
        if self.saw_battle {
            emblems::swords(&mut pen.at((-half + 6, -25)));
        }
        if self.is_pillaged {
            emblems::flame(&mut pen.at((half - 8, -22)));
        }
    }
}

fn city(pen: &mut Pen, value: u8, holder: Option<Side>) {
    let side_colours = holder.map(SideColours::of);
    match side_colours {
        Some(SideColours { cloth, accent, rounding, .. }) => {
            let paint = Paint::filled(cloth).outlined(accent, 2);
            pen.rectangle((-15, -15), (30, 30), rounding * 5 / 3, paint);
        }
        None => {
            let diamond = [(-17, 0), (0, -17), (17, 0), (0, 17)];
            pen.polygon(&diamond, Paint::filled(WHITE).outlined(ASH, 2));
        }
    }
    let style = Type::new(Face::Bold, 21, side_colours.map_or(GLAZE, |it| it.ink));
    pen.text((0, 8), &value.to_string(), style);
}
