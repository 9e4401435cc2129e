//! What goes under the map: crowded hexes laid out in full, and the key.

use super::colours::{self, CLAY, GLAZE, PLAIN, SideColours, UMBER};
use super::counter::{self, Counter, TOP};
use super::emblems::{self, LASTING};
use super::stack::{Stacks, draw_gods};
use super::trails::{Gait, draw_arrow};
use super::{Mark, ground};
use crate::games::trojan_war::{Board, Hex, Side, State};
use crate::page::pottery::meander;
use crate::page::{Anchor, Colour, Face, Paint, Pen, Point, Type};

const INSET: i32 = 24;
const CAPTION: Type = Type::new(Face::Plain, 23, GLAZE).anchored(Anchor::Start);

/// Places things from left to right, line under line.
struct Flow {
    width: i32,
    leading: i32,
    next: Point,
}

/// Something that the key explains.
#[derive(Clone, Copy)]
enum Sign {
    Army(Side),
    Factors,
    Class,
    Bow,
    Replacement,
    Wheel,
    State(State),
    God(&'static str),
    Path(Gait),
    Attack { told: bool },
    Zone(Side),
    Mark(Mark),
}

/// Shows the whole counter of each hero in a crowded hex, and returns the height used.
pub fn draw_crowds(pen: &mut Pen, width: i32, board: Board, stacks: &Stacks) -> i32 {
    const PITCH: i32 = counter::WIDTH + 6;
    let mut flow = Flow::new(width, 100);
    for (hex, stack) in stacks.iter().filter(|(_, stack)| stack.is_crowded(board)) {
        flow.keep_together(PITCH * (1 + stack.heroes.len() as i32));
        let style = Type::new(Face::Title, 26, UMBER).anchored(Anchor::End).within(PITCH - 16);
        pen.at(flow.place(PITCH)).text((PITCH - 8, 10), &hex.to_string(), style);
        for &hero in &stack.heroes {
            let (x, y) = flow.place(PITCH);
            Counter::of(board, hero).draw_whole(&mut pen.at((x + PITCH / 2, y + TOP)));
            draw_gods(&mut pen.at((x + PITCH / 2, y)), board, &[hero]);
        }
    }
    flow.height()
}

/// Draws the key, and returns the height used.
pub fn draw(pen: &mut Pen, width: i32, board: Board, marks: &[(Hex, Mark)]) -> i32 {
    const FOOT: i32 = 40;
    pen.line(&[(INSET, 4), (width - INSET, 4)], CLAY, 2);
    let mut flow = Flow::new(width, 42);
    for (sign, caption) in entries(board, marks) {
        let (x, y) = flow.place(sign.width() + 8 + CAPTION.width(&caption) + 26);
        sign.draw(&mut pen.at((x + sign.width() / 2, y + 12)));
        pen.text((x + sign.width() + 8, y + 20), &caption, CAPTION);
    }
    if board.map().reconstructed {
        const NOTE: &str = "The map is a reconstruction.";
        let style = Type::new(Face::Plain, 20, UMBER).anchored(Anchor::Start);
        pen.at(flow.place(style.width(NOTE) + INSET)).text((0, 20), NOTE, style);
    }
    let top = flow.height() + 22;
    pen.rectangle((0, top), (width, FOOT), 0, Paint::filled(GLAZE));
    meander(&mut pen.at((0, top + 10)), width);
    top + FOOT
}

fn entries(board: Board, marks: &[(Hex, Mark)]) -> Vec<(Sign, String)> {
    let fixed = |(sign, caption): (Sign, &str)| (sign, caption.to_owned());
    let mut entries = Vec::new();
    entries.extend(
        ground::deploying(board)
            .map(|side| (Sign::Zone(side), format!("the {side} may set up here"))),
    );
    let highlights =
        [(Mark::Foot, "on foot"), (Mark::Chariot, "by chariot"), (Mark::Target, "can be attacked")];
    let used = highlights.into_iter().filter(|(mark, _)| marks.iter().any(|(_, it)| it == mark));
    entries.extend(used.map(|(mark, caption)| fixed((Sign::Mark(mark), caption))));
    entries.extend(Side::BOTH.map(|side| (Sign::Army(side), side.adjective().to_owned())));
    entries.extend(
        [
            (Sign::Factors, "attack-defence-move"),
            (Sign::Class, "class"),
            (Sign::Bow, "bow"),
            (Sign::Replacement, "replacement"),
            (Sign::Wheel, "chariot"),
        ]
        .map(fixed),
    );
    if board.position.game_turn > 0 {
        entries.extend(
            [
                (Sign::State(State::Stunned), "stunned"),
                (Sign::State(State::Panicked), "panicked"),
                (Sign::State(State::Wounded), "wounded"),
                (Sign::State(State::Killed), "slain"),
                (Sign::Path(Gait::Move(Side::Greeks)), "move"),
                (Sign::Path(Gait::Retreat(Side::Greeks)), "retreat"),
                (Sign::Path(Gait::Advance(Side::Greeks)), "advance"),
                (Sign::Attack { told: true }, "hit"),
                (Sign::Attack { told: false }, "miss"),
            ]
            .map(fixed),
        );
    }
    let borne = LASTING
        .into_iter()
        .filter(|&(god, _)| board.position.heroes.iter().any(|it| it.bears(god)));
    entries.extend(borne.map(|(god, letters)| (Sign::God(letters), god.to_string())));
    entries
}

impl Sign {
    fn width(self) -> i32 {
        match self {
            Self::Factors | Self::Path(_) => 60,
            Self::Army(_) | Self::Zone(_) | Self::Mark(_) => 38,
            _ => 26,
        }
    }

    fn draw(self, pen: &mut Pen) {
        let letters = Type::new(Face::Narrow, 23, GLAZE);
        match self {
            Self::Army(side) => {
                let SideColours { field, edge, corner, .. } = SideColours::of(side);
                pen.rectangle(
                    (-18, -14),
                    (36, 28),
                    corner * 3 / 4,
                    Paint::filled(field).outlined(edge, 2),
                );
            }
            Self::Factors => pen.text((0, 8), "6-7-7", letters),
            Self::Class => pen.text((0, 8), "III", letters),
            Self::Replacement => pen.text((0, 8), "R", letters),
            Self::Bow => {
                emblems::bow(&mut pen.at((-8, 0)), GLAZE);
                pen.text((6, 8), "6", letters);
            }
            Self::Wheel => emblems::wheel(pen, Side::Greeks, 13, 1),
            Self::State(state) => counter::draw_state(pen, state, 13),
            Self::God(letters) => emblems::god(pen, letters),
            Self::Path(gait) => draw_arrow(pen, &[(-25, 0), (30, 0)], gait),
            Self::Attack { told } => emblems::spearhead(pen, (1, 0), told),
            Self::Zone(side) => swatch(pen, ground::zoned(PLAIN, side)),
            Self::Mark(Mark::Foot) => {
                swatch(pen, colours::ON_FOOT);
                ground::foot_mark(pen);
            }
            Self::Mark(Mark::Chariot) => {
                swatch(pen, colours::BY_CHARIOT);
                ground::chariot_mark(pen);
            }
            Self::Mark(Mark::Target) => ground::target_mark(pen, 15, 12),
        }
    }
}

fn swatch(pen: &mut Pen, fill: Colour) {
    let corners = [(0, -18), (16, -9), (16, 9), (0, 18), (-16, 9), (-16, -9)];
    pen.polygon(&corners, Paint::filled(fill).outlined(UMBER, 1));
}

impl Flow {
    fn new(width: i32, leading: i32) -> Self {
        Self { width, leading, next: (INSET, leading / 2) }
    }

    /// Begins a new line unless so much fits on this one.
    fn keep_together(&mut self, width: i32) {
        if self.next.0 > INSET && self.next.0 + width > self.width {
            self.next = (INSET, self.next.1 + self.leading);
        }
    }

    /// The middle of the left edge of the next thing.
    fn place(&mut self, width: i32) -> Point {
        self.keep_together(width);
        let place = self.next;
        self.next.0 += width;
        place
    }

    fn height(&self) -> i32 {
        self.next.1 - self.leading / 2 + if self.next.0 > INSET { self.leading } else { 0 }
    }
}
