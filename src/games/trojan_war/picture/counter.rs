//! A hero's counter: whole, or cut down to share a hex.

use super::colours::{SideColours, marker};
use super::emblems;
use crate::games::trojan_war::setup::{Hero, Kind};
use crate::games::trojan_war::{Board, HeroId, Side, State};
use crate::page::{Anchor, Colour, Face, Paint, Pen, Type};

pub const WIDTH: i32 = 82;
pub const HEIGHT: i32 = 62;
/// How far above the middle of its hex a counter begins.
pub const TOP: i32 = -30;
/// How far from the middle lettering may reach.
const REACH: i32 = WIDTH / 2 - 4;

/// All that a counter shows. Each way of drawing it starts from the middle of its top edge.
pub struct Counter<'a> {
    hero: &'a Hero,
    side: Side,
    class: u8,
    state: State,
    is_carried: bool,
}

impl<'a> Counter<'a> {
    pub fn of(board: Board<'a>, hero: HeroId) -> Self {
        Self {
            hero: board.hero(hero),
            side: board.side(hero),
            class: board.class(hero),
            state: board[hero].state,
            is_carried: board.position.heroes.iter().any(|piece| piece.carrying == Some(hero)),
        }
    }

    /// The name, the factors, and a foot with everything else.
    pub fn draw_whole(&self, pen: &mut Pen) {
        let SideColours { ink, corner, .. } = self.side_colours();
        self.draw_blank(pen, HEIGHT);
        pen.text((0, 19), self.name(), Type::new(Face::Narrow, 18, ink).within(2 * REACH));
        pen.text((0, 42), &self.factors(), Type::new(Face::Narrow, 23, ink).within(2 * REACH - 8));
        let mut foot = pen.at((0, 58));
        if self.state == State::Normal {
            self.draw_rank(&mut foot, ink, 14);
            return;
        }
        let (field, ink) = marker(self.state);
        foot.rectangle((1 - WIDTH / 2, -13), (WIDTH - 2, 16), corner.min(8), Paint::filled(field));
        let (left, right) = self.draw_rank(&mut foot, ink, 13);
        let style = Type::new(Face::Narrow, 13, ink).within(right - left - 6);
        foot.text((left.midpoint(right), 0), self.condition(), style);
    }

    /// Two lines, for one of a pair.
    pub fn draw_half(&self, pen: &mut Pen) {
        let ink = self.side_colours().ink;
        self.draw_slip(pen, HEIGHT / 2, 14);
        let (mut foot, style) = (pen.at((0, 28)), Type::new(Face::Narrow, 14, ink));
        if self.state == State::Killed {
            foot.text((0, 0), self.condition(), Type::new(Face::Narrow, 12, ink));
        } else {
            let (left, right) = self.draw_rank(&mut foot, ink, 11);
            foot.text((left.midpoint(right), 0), &self.factors(), style.within(right - left - 6));
        }
    }

    /// The name and the state's initial, on a counter of this height.
    pub fn draw_slip(&self, pen: &mut Pen, height: i32, baseline: i32) {
        let style = Type::new(Face::Narrow, 14, self.side_colours().ink);
        self.draw_blank(pen, height);
        if self.state == State::Normal {
            pen.text((0, baseline), self.name(), style.within(2 * REACH));
        } else {
            pen.text((-8, baseline), self.name(), style.within(2 * REACH - 16));
            draw_state(&mut pen.at((WIDTH / 2 - 8, baseline - 5)), self.state, 8);
        }
    }

    fn draw_blank(&self, pen: &mut Pen, height: i32) {
        let SideColours { field, edge, corner, .. } = self.side_colours();
        let corner = corner.min(height.unsigned_abs() / 3);
        pen.rectangle(
            (-WIDTH / 2, 0),
            (WIDTH, height),
            corner,
            Paint::filled(field).outlined(edge, 2),
        );
        if height < HEIGHT {
            pen.line(&[(10 - WIDTH / 2, 0), (WIDTH / 2 - 10, 0)], field.mixed(edge, 50), 1);
        }
    }

    /// Puts the class on the left, and a bow or an R on the right. Returns the room left between.
    fn draw_rank(&self, pen: &mut Pen, ink: Colour, size: u32) -> (i32, i32) {
        let style = Type::new(Face::Narrow, size, ink);
        let class = "I".repeat(self.class.into());
        pen.text((2 - REACH, 0), &class, style.anchored(Anchor::Start));
        let mut right = REACH - 2;
        if self.hero.kind == Kind::Replacement {
            pen.text((right, 0), "R", style.anchored(Anchor::End));
            right -= style.width("R") + 1;
        }
        if let Some(bow) = self.hero.bow.map(|factor| factor.to_string()) {
            pen.text((right, 0), &bow, style.anchored(Anchor::End));
            right -= style.width(&bow) + 12;
            emblems::bow(&mut pen.at((right + 6, -5)), ink);
        }
        (2 - REACH + style.width(&class), right)
    }

    fn side_colours(&self) -> SideColours {
        if self.state == State::Killed {
            SideColours::slain(self.side)
        } else {
            SideColours::of(self.side)
        }
    }

    fn name(&self) -> &str {
        self.hero.short.as_ref().unwrap_or(&self.hero.name)
    }

    fn factors(&self) -> String {
        let Hero { attack, defence, movement, .. } = self.hero;
        format!("{attack}-{defence}-{movement}")
    }

    fn condition(&self) -> &'static str {
        match self.state {
            State::Normal => "",
            State::Stunned => "STUN",
            State::Panicked => "PANIC",
            State::Wounded => "WOUND",
            State::Killed if self.is_carried => "CARRIED",
            State::Killed => "SLAIN",
        }
    }
}

/// A disc with the state's initial.
pub fn draw_state(pen: &mut Pen, state: State, radius: i32) {
    let (field, ink) = marker(state);
    let initial = match state {
        State::Normal => "",
        State::Stunned => "S",
        State::Panicked => "P",
        State::Wounded => "W",
        State::Killed => "†",
    };
    pen.circle((0, 0), radius.unsigned_abs(), Paint::filled(field).outlined(ink, 1));
    pen.text(
        (0, radius / 2),
        initial,
        Type::new(Face::Narrow, (radius * 3 / 2).unsigned_abs(), ink),
    );
}
