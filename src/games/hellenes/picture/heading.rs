//! The date, the state of the war and the prestige track.

use super::ReaderView;
use super::emblems;
use super::side_colours::SideColours;
use crate::games::hellenes::{Era, Position, Side, Step};
use crate::page::pottery::{CLAY, GLAZE, GOLD, PAPER, UMBER, WHITE, meander};
use crate::page::{Anchor, Face, Paint, Pen, Type};

pub const HEIGHT: i32 = 230;
const MARGIN: i32 = 30;
/// The last space of the track, which wins the war.
const END: i32 = 15;

pub fn draw(pen: &mut Pen, ReaderView { setup, position, .. }: ReaderView, width: i32) {
    pen.rectangle((0, 0), (width, 124), 0, Paint::filled(GLAZE));
    pen.rectangle((0, 124), (width, HEIGHT - 124), 0, Paint::filled(PAPER));
    let title = Type::new(Face::Title, 62, CLAY).anchored(Anchor::Start);
    pen.text((MARGIN, 70), "Hellenes", title);
    let style = Type::new(Face::Plain, 46, PAPER).anchored(Anchor::End).within(width - 420);
    pen.text((width - MARGIN, 66), &moment(position, setup.last_year), style);
    meander(&mut pen.at((0, 94)), width);
    track(&mut pen.at((width / 2, 166)), position.prestige, (width - 400) / (2 * END + 1));
}

fn moment(position: &Position, last_year: u16) -> String {
    let Position { season, year, .. } = position;
    match position.era {
        _ if matches!(position.step, Step::Over(_)) => format!("The end of the war, {year} BC"),
        Era::Peace => format!("{season}, {year} BC, under the Peace (last year {last_year})"),
        Era::War | Era::Resumed => format!("{season}, {year} BC (last year {last_year})"),
    }
}

/// Sparta's end is on the left, as on the map. The pen is at the middle of the space for 0.
fn track(pen: &mut Pen, prestige: i16, pitch: i32) {
    for space in -END..=END {
        let side = if space < 0 { Side::Sparta } else { Side::Athens };
        let depth = [0, 14, 28, 45][space.unsigned_abs() as usize / 5];
        let paint =
            Paint::filled(WHITE.mixed(SideColours::of(side).accent, depth)).outlined(UMBER, 2);
        let pen = &mut pen.at((space * pitch, 0));
        pen.rectangle((-pitch / 2, -24), (pitch, 48), 0, paint);
        pen.text((0, 9), &space.abs().to_string(), Type::new(Face::Narrow, 24, GLAZE));
    }
    for (side, way) in [(Side::Sparta, -1), (Side::Athens, 1)] {
        let SideColours { cloth, ink, accent, rounding, .. } = SideColours::of(side);
        let end = &mut pen.at((way * (END * pitch + pitch / 2 + 95), 0));
        end.rectangle(
            (-82, -24),
            (164, 48),
            rounding * 2,
            Paint::filled(cloth).outlined(accent, 2),
        );
        emblems::badge(&mut end.at((-56, 0)), side, ink);
        end.text((18, 10), &side.to_string(), Type::new(Face::Bold, 28, ink));
        for (space, level) in [(7, "minor victory"), (12, "major victory"), (END, "decisive")] {
            pen.text((way * space * pitch, 50), level, Type::new(Face::Plain, 21, UMBER));
        }
    }
    pen.text((0, 50), "prestige: a draw", Type::new(Face::Plain, 21, UMBER));
    let marker = &mut pen.at((i32::from(prestige).clamp(-END, END) * pitch, 0));
    marker.circle((0, 0), 30, Paint::filled(GOLD).outlined(GLAZE, 4));
    let style = Type::new(Face::Bold, 34, GLAZE).within(48);
    marker.text((0, 12), &prestige.unsigned_abs().to_string(), style);
}
