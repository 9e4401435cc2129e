//! One player's panel: the name, the standing and the army.

use super::group::Group;
use super::pile::{Outline, Pile, Rows};
use super::table_view::{Status, TableView};
use super::{INSET, PANEL};
use crate::games::iliad::{Player, Setup};
use crate::page::pottery::{ASH, BLOOD, GLAZE, GOLD, PAPER, UMBER, WHITE};
use crate::page::{Anchor, Colour, Face, Paint, Pen, Type};

const HEADER: i32 = 122;
const SEAT: i32 = 84;
/// The room on the right for the army's strength.
const STRENGTH: i32 = 170;
/// By team. Partners share a colour, and a letter besides.
const DYES: [Colour; 6] = [
    Colour(0x1b2f52),
    Colour(0x8c2f16),
    Colour(0x2d5a33),
    Colour(0x5b2d6e),
    Colour(0x17606b),
    Colour(0x6b5236),
];

/// Where a panel lies, and each [`Group`] in it.
pub struct Panel {
    pub outline: Outline,
    pub groups: Vec<Outline>,
    pub height: i32,
}

pub fn draw(pen: &mut Pen, table_view: TableView, player: Player) -> Panel {
    let (setup, status) = (table_view.board.setup, table_view.status(player));
    let piles = Group::all(table_view.army(player)).into_iter().map(|group| Pile::of(setup, group));
    let rows = Rows::new(piles, PANEL - 2 * INSET);
    let height = HEADER + rows.height();
    let paint = match status {
        Some(Status::ToPlay | Status::ToChoose) => Paint::filled(WHITE).outlined(BLOOD, 6),
        Some(Status::Passed) => Paint::filled(PAPER.mixed(ASH, 18)).outlined(ASH, 2),
        _ => Paint::filled(WHITE).outlined(UMBER, 2),
    };
    pen.rectangle((0, 0), (PANEL, height), 16, paint);
    draw_name(pen, table_view, player);
    draw_strength(&mut pen.at((PANEL - INSET, 0)), table_view, player);
    let groups = rows.draw(&mut pen.at((INSET, HEADER)));
    Panel { outline: pen.corners((0, 0), (PANEL, height)), groups, height }
}

/// The player's name, unless there is none or the typeface lacks its letters.
pub fn legible_name(setup: &Setup, player: Player) -> String {
    let name = setup.given_name(player).filter(|name| Face::Bold.covers(name));
    name.map_or_else(|| format!("Player {}", player.0 + 1), String::from)
}

fn draw_name(pen: &mut Pen, table_view: TableView, player: Player) {
    let setup = table_view.board.setup;
    let dye = DYES[setup.team(player).0 % DYES.len()];
    pen.rectangle((INSET, 18), (SEAT, SEAT), 42, Paint::filled(dye));
    pen.text((INSET + SEAT / 2, 72), &player.to_string(), Type::new(Face::Bold, 40, WHITE));

    let pen = &mut pen.at((INSET + SEAT + 16, 0));
    let room = PANEL - 2 * INSET - SEAT - 16 - STRENGTH;
    let badge = table_view.status(player).map_or(0, |status| draw_badge(pen, status, room));
    let name = legible_name(setup, player);
    let name = if table_view.is_reader(player) { name + " (you)" } else { name };
    let style = |face, size, colour| Type::new(face, size, colour).anchored(Anchor::Start);
    pen.text((0, 56), &name, style(Face::Bold, 42, dye).within(room - badge));
    let holdings = table_view.holdings(player).join(" · ");
    pen.text((0, 100), &holdings, style(Face::Plain, 32, GLAZE).within(room - 16));
}

/// Ends at `right`, and returns the room that it takes.
fn draw_badge(pen: &mut Pen, status: Status, right: i32) -> i32 {
    let (field, ink) = match status {
        Status::ToPlay | Status::ToChoose => (BLOOD, WHITE),
        Status::Passed => (ASH, WHITE),
        Status::WonSiege | Status::WonGame => (GOLD, GLAZE),
    };
    let style = Type::new(Face::Narrow, 30, ink);
    let width = style.width(status.label()) + 32;
    pen.rectangle((right - width, 18), (width, 46), 23, Paint::filled(field));
    pen.text((right - width / 2, 52), status.label(), style);
    width + 12
}

/// Ends at the pen.
fn draw_strength(pen: &mut Pen, table_view: TableView, player: Player) {
    let style = |face, size, ink| Type::new(face, size, ink).within(STRENGTH - 12);
    let (middle, strength) = (6 - STRENGTH / 2, table_view.army(player).strength());
    pen.text((middle, 66), &strength.to_string(), style(Face::Title, 66, GLAZE));
    let caption = table_view.partnership(player).unwrap_or_else(|| "strength".into());
    pen.text((middle, 100), &caption, style(Face::Narrow, 30, UMBER));
}
