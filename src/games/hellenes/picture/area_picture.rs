//! An area on the map: its name, and its blocks in rows below.

use std::cmp::Reverse;

use super::ReaderView;
use super::area_label::{AreaLabel, CREST, HALF_HEIGHT};
use super::block::{PITCH, Shows, Token};
use crate::games::hellenes::{AreaId, Piece, Setup, Side};
use crate::page::pottery::{GLAZE, UMBER};
use crate::page::{Anchor, Face, Pen, Point, Type};

const ROW: usize = 4;
const MOST_ROWS: i32 = 4;
/// From the middle of the name to the top of the first row.
const DROP: i32 = HALF_HEIGHT + 5;

pub struct AreaPicture<'a> {
    pub area: AreaId,
    place: Point,
    area_label: AreaLabel<'a>,
    tokens: Vec<Token>,
    /// The reader's blocks, if there is room here only for a pile.
    annexed: Vec<Token>,
}

/// A side's blocks in the field, or within the walls.
struct BlockRow {
    blank: Token,
    count: u8,
    /// Empty unless they are the reader's.
    faces: Vec<Token>,
}

impl<'a> AreaPicture<'a> {
    /// Spreads the blocks out as far as there is room: the enemy's are piled up first.
    pub fn new(sight: ReaderView<'a>, area: AreaId) -> Self {
        let companies = companies(sight, area);
        let lay = |spread: fn(&BlockRow) -> bool| -> Vec<Token> {
            companies.iter().flat_map(|it| it.tokens(spread(it))).collect()
        };
        let room = ROW * rows(sight.setup, area);
        let fitting = [lay(|_| true), lay(|company| !company.faces.is_empty())];
        let (tokens, annexed) = match fitting.into_iter().find(|tokens| tokens.len() <= room) {
            Some(tokens) => (tokens, Vec::new()),
            None => (lay(|_| false), companies.into_iter().flat_map(|it| it.faces).collect()),
        };
        let (place, area_label) = (sight.setup.chart.place(area), AreaLabel::new(sight, area));
        Self { area, place, area_label, tokens, annexed }
    }

    pub fn draw(&self, pen: &mut Pen, saw_battle: bool) {
        let pen = &mut pen.at(self.place);
        for (corner, token) in self.corners().zip(&self.tokens) {
            token.draw(&mut pen.at(corner));
        }
        AreaLabel { saw_battle, ..self.area_label }.draw(pen);
    }

    /// Where each token goes, from the middle of the name.
    fn corners(&self) -> impl Iterator<Item = Point> {
        (0..).zip(self.tokens.chunks(ROW)).flat_map(|(row, tokens)| {
            let count = tokens.len() as i32;
            (0..count).map(move |at| ((2 * at - count) * PITCH.0 / 2 + 1, DROP + row * PITCH.1))
        })
    }

    /// The corners of a box round the name and the blocks.
    pub fn outline(&self, pen: &mut Pen) -> Vec<Point> {
        let half =
            self.corners().map(|(left, _)| -left).fold(self.area_label.half_width(), i32::max);
        let bottom = self.corners().map(|(_, top)| top + PITCH.1).fold(DROP, i32::max);
        pen.at(self.place).corners((-half, -DROP), (2 * half, bottom + DROP))
    }

    /// Whether the name or a block is drawn on a point, or nearly.
    pub fn covers(&self, (x, y): Point) -> bool {
        let (x, y) = (x - self.place.0, y - self.place.1);
        let under = |(left, top): Point| {
            (left - 3..left + PITCH.0).contains(&x) && (top - 3..top + PITCH.1).contains(&y)
        };
        (x.abs() < self.area_label.half_width() + 3 && y.abs() < DROP) || self.corners().any(under)
    }
}

impl BlockRow {
    fn tokens(&self, spread: bool) -> Vec<Token> {
        if !spread && self.count > 1 {
            vec![Token { shows: Shows::Pile(self.count), ..self.blank }]
        } else if self.faces.is_empty() {
            vec![self.blank; self.count.into()]
        } else {
            self.faces.clone()
        }
    }
}

fn companies(
    ReaderView { setup, position, reader, .. }: ReaderView,
    area: AreaId,
) -> Vec<BlockRow> {
    let ground = position[area];
    let company = |(side, inside, count)| {
        let own = reader.filter(|&(reader, _)| reader == side);
        let here = own.into_iter().flat_map(|(_, secret)| secret.at(area));
        let mut pieces: Vec<&Piece> =
            here.map(|it| it.1).filter(|it| it.inside == inside).collect();
        pieces.sort_by_key(|piece| (setup[piece.block].kind, Reverse(piece.steps), piece.block));
        let blank = Token { side, shows: Shows::Blank, inside };
        let face = |&Piece { block, steps, .. }: &Piece| {
            let shows = Shows::Face { kind: setup[block].kind, rating: setup[block].rating, steps };
            Token { shows, ..blank }
        };
        BlockRow { blank, count, faces: pieces.into_iter().map(face).collect() }
    };
    let within = ground.holder.map(|side| (side, true, ground.inside));
    let without = Side::BOTH.map(|side| (side, false, ground.field[side]));
    within.into_iter().chain(without).map(company).collect()
}

/// How many rows fit above the next name down, or the foot of the chart.
fn rows(Setup { map, chart, .. }: &Setup, area: AreaId) -> usize {
    let (x, y) = chart.place(area);
    let places = map.ids().map(|other| chart.place(other));
    let below = places.filter(|it| it.1 > y && (it.0 - x).abs() < PITCH.0 * ROW as i32);
    let floor = below.map(|it| it.1 - CREST).min().unwrap_or(chart.size.1);
    ((floor - y - DROP) / PITCH.1).clamp(1, MOST_ROWS) as usize
}

/// Spreads out the reader's piles below the map, and gives the height that they take.
pub fn annex(pen: &mut Pen, stations: &[AreaPicture], width: i32) -> i32 {
    const MARGIN: i32 = 24;
    const NAME: i32 = 190;
    let mut piled = stations.iter().filter(|station| !station.annexed.is_empty()).peekable();
    if piled.peek().is_none() {
        return 0;
    }
    let title = Type::new(Face::Title, 28, UMBER).anchored(Anchor::Start);
    pen.text((MARGIN, 40), "Inside your piles", title);
    let across = ((width - 2 * MARGIN - NAME) / PITCH.0) as usize;
    let name = Type::new(Face::Narrow, 24, GLAZE).anchored(Anchor::End).within(NAME - 12);
    let (mut x, mut y) = (MARGIN, 60);
    for station in piled {
        for tokens in station.annexed.chunks(across) {
            let room = NAME + PITCH.0 * tokens.len() as i32;
            if x + room > width - MARGIN {
                (x, y) = (MARGIN, y + PITCH.1 + 12);
            }
            pen.text((x + NAME - 12, y + 31), station.area_label.name, name);
            for (at, token) in (0..).zip(tokens) {
                token.draw(&mut pen.at((x + NAME + at * PITCH.0, y)));
            }
            x += room;
        }
    }
    y + PITCH.1 + 16
}
