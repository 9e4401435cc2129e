//! The title above the table, and below it the scale, the key and the clans.

use super::ground::SQUARE;
use super::player_colours::PlayerColours;
use super::projection::{Projection, WIDTH};
use super::stands::{self, Outline, abbreviation};
use super::trails::arrow;
use crate::games::gang_warfare::geometry::STRIDE;
use crate::games::gang_warfare::{Board, ClanId, Side};
use crate::page::pottery::{CLAY, GLAZE, PAPER, UMBER, WHITE, meander};
use crate::page::{Anchor, Face, Paint, Pen, Type, capitalised};

/// The height of all that is above the table.
pub const HEAD: i32 = 176;
const INSET: i32 = 20;
const ROW: i32 = 44;
/// The most players whose clans are listed. A longer table is picture enough for one mail.
const LISTED: usize = 6;
const TEXT: Type = Type::new(Face::Plain, 26, GLAZE).anchored(Anchor::Start);

pub fn head(pen: &mut Pen, board: Board, moment: &str) {
    const TITLE: i32 = HEAD - ROW;
    pen.rectangle((0, 0), (WIDTH, TITLE), 0, Paint::filled(GLAZE));
    let style = |face, size, colour| {
        Type::new(face, size, colour).anchored(Anchor::Start).within(WIDTH - 2 * INSET)
    };
    pen.text((INSET, 50), &board.setup.title, style(Face::Title, 42, CLAY));
    pen.text((INSET, 90), &capitalised(moment), style(Face::Plain, 30, PAPER));
    meander(&mut pen.at((0, TITLE - 28)), WIDTH);

    pen.rectangle((0, TITLE), (WIDTH / 2, ROW), 0, Paint::filled(UMBER));
    pen.rectangle((WIDTH / 2, TITLE), (WIDTH / 2, ROW), 0, Paint::filled(WHITE));
    let (left, right) = (Type::new(Face::Bold, 26, WHITE), Type::new(Face::Bold, 26, GLAZE));
    pen.text((WIDTH / 4, HEAD - 13), "Mycenaeans →  (left is ↑)", left);
    pen.text((3 * WIDTH / 4, HEAD - 13), "←  Trojans  (left is ↓)", right);
}

/// Draws it, and gives its height.
pub fn foot(pen: &mut Pen, projection: Projection, board: Board) -> i32 {
    let mut players: Vec<_> = board.clans().filter(|clan| clan.side == Side::Mycenaean).collect();
    if players.len() > LISTED {
        players.clear();
    }
    let clans = INSET + 5 * ROW;
    let height = clans + ROW * players.len() as i32 + INSET;
    pen.rectangle((0, 0), (WIDTH, height), 0, Paint::filled(PAPER));
    pen.line(&[(0, 0), (WIDTH, 0)], GLAZE, 3);
    scale(&mut pen.at((INSET, INSET)), projection);
    key(&mut pen.at((INSET, INSET + ROW + 16)), board);
    for (row, first) in (0..).zip(players) {
        for (column, it) in (0..).zip(first.player.clans()) {
            clan(&mut pen.at((INSET + column * WIDTH / 2, clans + row * ROW)), board, it);
        }
    }
    height
}

/// A chariot's move, stride by stride.
fn scale(pen: &mut Pen, projection: Projection) {
    let at = |strides: i32| projection.length(strides * STRIDE);
    for stride in 0..9 {
        let paint = Paint::filled(if stride % 2 == 0 { GLAZE } else { WHITE }).outlined(GLAZE, 1);
        pen.rectangle((at(stride), 0), (at(stride + 1) - at(stride), 12), 0, paint);
    }
    for mark in [0, 3, 6, 9] {
        pen.text((at(mark), 40), &mark.to_string(), TEXT.anchored(Anchor::Middle));
    }
    pen.text((at(9) + 24, 24), &format!("strides; a square is {}", SQUARE / STRIDE), TEXT);
}

const SWATCH: Outline = Outline([(30, 0), (30, 30), (0, 30), (0, 0)]);

fn key(pen: &mut Pen, board: Board) {
    type Sign = fn(&mut Pen);
    let signs: [(&str, Sign); 6] = [
        ("in melee", |pen| {
            stands::glow(pen, Outline([(26, 4), (26, 26), (4, 26), (4, 4)]));
            pen.rectangle((4, 4), (22, 22), 0, Paint::filled(WHITE));
        }),
        ("a wound", |pen| stands::pip(pen, (15, 15))),
        ("a body", |pen| stands::body(pen, SWATCH, false)),
        ("armour", |pen| stands::armour(pen, (15, 15))),
        ("moved", |pen| arrow(pen, &[(0, 15), (36, 15)], UMBER, false)),
        ("forced back", |pen| arrow(pen, &[(0, 15), (36, 15)], UMBER, true)),
    ];
    for (index, (meaning, sign)) in (0..).zip(signs) {
        let mut pen = pen.at((index % 4 * WIDTH / 4, index / 4 * ROW));
        sign(&mut pen);
        pen.text((46, 24), meaning, TEXT);
    }
    pen.text((WIDTH / 2, ROW + 24), "★ a Hero; 1/4 is 1 wound of 4", TEXT);

    let mut arms: Vec<_> = board.stands().filter_map(|stand| board.setup.arms(stand)).collect();
    arms.sort();
    arms.dedup();
    let arms: Vec<_> =
        arms.iter().map(|&it| format!("{} {}", abbreviation(it), it.name())).collect();
    pen.text((0, 2 * ROW + 24), &arms.join(" · "), TEXT.within(WIDTH - 2 * INSET));
}

/// Its badge, its name, and its Hero's honour.
fn clan(pen: &mut Pen, board: Board, clan: ClanId) {
    stands::man(pen, SWATCH, clan, false, 24);
    let (name, record) = (&board.setup.roll(clan).name, &board.position[clan]);
    let text = format!("{name}: {} {}", board.title(record.hero), record.honour);
    let style = Type::new(Face::Narrow, 26, PlayerColours::of(clan).dye.mixed(GLAZE, 50));
    pen.text((46, 24), &text, style.anchored(Anchor::Start).within(WIDTH / 2 - 80));
}
