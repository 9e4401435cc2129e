//! Cards that lie together, and rows of such piles.

use std::collections::BTreeMap;

use super::card::{self, CardFace, EDGE, HEIGHT, SMALL, WIDTH};
use super::group::{Group, labelled};
use crate::games::iliad::{Card, Setup};
use crate::page::pottery::GLAZE;
use crate::page::{Face, Pen, Point, Type};

pub type Outline = Vec<Point>;

const GAP: i32 = 14;
/// The room under a row for its arithmetic.
const CAPTION: i32 = 36;
/// From one column of small cards to the next.
const BERTH: i32 = SMALL.0 + 8;

pub struct Pile {
    /// The cards that show only an edge, from the left.
    covered: Vec<CardFace>,
    top: CardFace,
    load: Load,
    caption: Option<String>,
}

/// What an elephant or a horse carries.
enum Load {
    Shown(Vec<CardFace>),
    Hidden(usize),
}

impl From<CardFace> for Pile {
    fn from(top: CardFace) -> Self {
        Self { covered: Vec::new(), top, load: Load::Shown(Vec::new()), caption: None }
    }
}

impl Pile {
    pub fn of(setup: &Setup, group: Group) -> Self {
        let pile = match group {
            Group::Phalanx(phalanx) => {
                let hoplite = |&value| CardFace::army(Card::Hoplite(value));
                let mut covered: Vec<CardFace> = phalanx.0.iter().map(hoplite).collect();
                let top = covered.pop().unwrap_or_else(|| hoplite(&1)).named("phalanx");
                Self { covered, ..top.into() }
            }
            Group::Elephant(number, riders) => Self::carrying(Card::Elephant, number, riders),
            Group::Horse(number, 0) => Self::carrying(Card::Horse, number, &[]),
            Group::Horse(number, count) => {
                Self { load: Load::Hidden(count), ..Self::carrying(Card::Horse, number, &[]) }
            }
            Group::Single(card) => CardFace::army(card).into(),
            Group::Fallen(card) => CardFace::army(card).named("fallen").into(),
            Group::Hero(hero) => CardFace::hero(setup.hero_name(hero), hero.0).into(),
        };
        Self { caption: group.working().map(|sum| sum.replace('x', "×")), ..pile }
    }

    /// An elephant or a horse with these cards showing.
    pub fn carrying(carrier: Card, number: Option<usize>, cards: &[Card]) -> Self {
        let load = Load::Shown(cards.iter().copied().map(CardFace::army).collect());
        Self { load, ..CardFace::army(carrier).named(&labelled(carrier, number)).into() }
    }

    fn top_width(&self) -> i32 {
        let columns = match &self.load {
            Load::Shown(cards) => cards.len().div_ceil(2) as i32,
            Load::Hidden(_) => 1,
        };
        WIDTH + columns * BERTH
    }

    fn width(&self) -> i32 {
        self.covered.len() as i32 * EDGE + self.top_width()
    }

    fn draw(&self, pen: &mut Pen) {
        if let Some(caption) = &self.caption {
            let style = Type::new(Face::Narrow, 30, GLAZE).within(self.width());
            pen.text((self.width() / 2, HEIGHT + CAPTION - 3), caption, style);
        }
        for (index, print) in (0..).zip(&self.covered) {
            print.draw_blank(&mut pen.at((index * EDGE, 0)), WIDTH);
        }
        let pen = &mut pen.at((self.covered.len() as i32 * EDGE, 0));
        self.top.draw(pen, self.top_width());
        match &self.load {
            Load::Hidden(count) => card::draw_backs(&mut pen.at((WIDTH, 10)), *count),
            Load::Shown(cards) => {
                for (index, print) in (0..).zip(cards) {
                    let corner = (WIDTH + index / 2 * BERTH, 8 + index % 2 * (SMALL.1 + 8));
                    print.draw_small(&mut pen.at(corner));
                }
            }
        }
    }
}

/// Piles laid from left to right, each in the first row that has room for it.
pub struct Rows(Vec<Vec<(usize, Pile)>>);

impl Rows {
    pub fn new(piles: impl IntoIterator<Item = Pile>, room: i32) -> Self {
        let mut rows: Vec<Vec<(usize, Pile)>> = Vec::new();
        for (number, pile) in piles.into_iter().enumerate() {
            let used = |row: &[(_, Pile)]| row.iter().map(|it| it.1.width() + GAP).sum::<i32>();
            match rows.iter_mut().find(|row| used(row) + pile.width() <= room) {
                Some(row) => row.push((number, pile)),
                None => rows.push(vec![(number, pile)]),
            }
        }
        Self(rows)
    }

    /// With a gap under the last row.
    pub fn height(&self) -> i32 {
        self.0.iter().map(|row| depth(row)).sum()
    }

    /// Returns where each pile lies, in the order in which they were given.
    pub fn draw(&self, pen: &mut Pen) -> Vec<Outline> {
        let (mut y, mut outlines) = (0, BTreeMap::new());
        for row in &self.0 {
            let mut x = 0;
            for (number, pile) in row {
                pile.draw(&mut pen.at((x, y)));
                outlines.insert(number, pen.corners((x, y), (pile.width(), HEIGHT)));
                x += pile.width() + GAP;
            }
            y += depth(row);
        }
        outlines.into_values().collect()
    }
}

fn depth(row: &[(usize, Pile)]) -> i32 {
    HEIGHT + GAP + if row.iter().any(|(_, pile)| pile.caption.is_some()) { CAPTION } else { 0 }
}
