//! Names beside the stands, each put where it hides least.

use super::player_colours::{PLAIN, PlayerColours};
use super::projection::{Projection, WIDTH};
use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::position::{Armour, Place};
use crate::games::gang_warfare::{Board, ClanId, StandId};
use crate::page::pottery::{ASH, BLOOD, GLAZE, GOLD, UMBER, WHITE};
use crate::page::{Anchor, Colour, Face, Paint, Pen, Point, Type, distance, midway};

const HEIGHT: i32 = 32;
const PADDING: i32 = 6;
/// How far apart the places are that a label tries, and how many it tries in each direction.
const STEP: i32 = 12;
const STEPS: i32 = 16;

/// An upright rectangle, by its top left and bottom right.
#[derive(Clone, Copy)]
struct Rectangle(Point, Point);

impl Rectangle {
    fn around(projection: Projection, base: &Base) -> Self {
        let corners = projection.corners(base);
        let fold = |pick: fn(i32, i32) -> i32| {
            corners.into_iter().fold(corners[0], |a, b| (pick(a.0, b.0), pick(a.1, b.1)))
        };
        Self(fold(i32::min), fold(i32::max))
    }

    /// The area that they share, or would if they were a little larger.
    fn overlap(self, other: Self) -> i32 {
        let across = self.1.0.min(other.1.0) - self.0.0.max(other.0.0) + 5;
        across.max(0) * (self.1.1.min(other.1.1) - self.0.1.max(other.0.1) + 3).max(0)
    }

    fn nearest(self, (x, y): Point) -> Point {
        (x.clamp(self.0.0, self.1.0), y.clamp(self.0.1, self.1.1))
    }

    fn centre(self) -> Point {
        midway(self.0, self.1)
    }
}

struct Label {
    subject: Rectangle,
    name: String,
    /// Follows the name, in red.
    wounds: String,
    face: Face,
    ink: Colour,
    /// How its plate is painted. One with a plate is also tied to its subject.
    plate: Option<Paint>,
}

impl Label {
    fn style(&self, colour: Colour) -> Type {
        Type::new(self.face, 26, colour).anchored(Anchor::Start).within(WIDTH / 3)
    }

    fn width(&self) -> i32 {
        let style = self.style(self.ink);
        style.width(&self.name) + style.width(&self.wounds) + 2 * PADDING
    }

    /// The free place that is nearest to its subject.
    fn place(&self, taken: &[Rectangle], height: i32) -> Rectangle {
        let (width, (x, y)) = (self.width(), self.subject.centre());
        let reach = STEP * STEPS;
        let region =
            Rectangle((x - reach - width, y - 2 * reach), (x + reach + width, y + 2 * reach));
        let near: Vec<Rectangle> =
            taken.iter().copied().filter(|it| it.overlap(region) > 0).collect();
        let place = |across: i32, down: i32| {
            let left = (x - width / 2 + across * STEP).min(WIDTH - width - 2).max(2);
            let top = (y - HEIGHT / 2 + down * STEP).min(height - HEIGHT - 2).max(2);
            Rectangle((left, top), (left + width, top + HEIGHT))
        };
        let cost = |patch: &Rectangle| {
            let hidden: i32 = near.iter().map(|other| other.overlap(*patch)).sum();
            8 * hidden
                + 4 * distance(patch.nearest((x, y)), (x, y))
                + distance(patch.centre(), (x, y))
        };
        let steps = || -STEPS..=STEPS;
        let places = steps().flat_map(|across| steps().map(move |down| place(across, down)));
        places.min_by_key(cost).unwrap_or(self.subject)
    }

    fn tie(&self, pen: &mut Pen, patch: Rectangle) {
        let from = patch.nearest(self.subject.centre());
        let to = self.subject.nearest(from);
        if self.plate.is_some() {
            pen.line(&[from, to], WHITE, 4);
            pen.line(&[from, to], self.ink, 2);
            pen.circle(to, 3, Paint::filled(self.ink).outlined(WHITE, 1));
        }
    }

    fn write(&self, pen: &mut Pen, Rectangle(corner, _): Rectangle) {
        if let Some(plate) = self.plate {
            pen.rectangle(corner, (self.width(), HEIGHT), 6, plate);
        }
        let (x, y) = (corner.0 + PADDING, corner.1 + HEIGHT - 7);
        pen.text((x, y), &self.name, self.style(self.ink));
        if !self.wounds.is_empty() {
            let style = self.style(BLOOD).anchored(Anchor::End);
            pen.text((corner.0 + self.width() - PADDING, y), self.wounds.trim_start(), style);
        }
    }
}

pub fn draw(pen: &mut Pen, projection: Projection, board: Board) {
    let bases = board.stands().filter_map(|stand| board.base(stand));
    let mut taken: Vec<Rectangle> =
        bases.map(|base| Rectangle::around(projection, &base)).collect();
    let mut men: Vec<StandId> = board.men().collect();
    men.sort_by_key(|&man| (board.position[man].dead, !board.is_hero(man)));
    let names = men.into_iter().filter_map(|it| man(projection, board, it));
    let labels = names.chain(board.clans().filter_map(|it| clan(projection, board, it)));
    let placed: Vec<(Label, Rectangle)> = labels
        .map(|label| {
            let patch = label.place(&taken, projection.height());
            taken.push(patch);
            (label, patch)
        })
        .collect();
    placed.iter().for_each(|(label, patch)| label.tie(pen, *patch));
    placed.iter().for_each(|(label, patch)| label.write(pen, *patch));
}

fn man(projection: Projection, board: Board, man: StandId) -> Option<Label> {
    let (stand, title) = (&board.position[man], board.title(man));
    let mut base = board.base(man);
    let (name, ink, plate) = if let Some(Armour::Dropped(pose)) = stand.armour {
        base = Some(Base::centred(pose.front, pose.facing, board.setup.size(man)));
        (format!("{title}'s armour"), UMBER, Paint::filled(PLAIN.mixed(WHITE, 40)))
    } else if stand.dead {
        let borne = if matches!(stand.place, Place::Borne(_)) { ", borne" } else { "" };
        (format!("† {title}{borne}"), ASH.mixed(GLAZE, 30), Paint::filled(PLAIN.mixed(WHITE, 40)))
    } else {
        let (mark, fill) =
            if board.is_hero(man) { ("★", GOLD.mixed(WHITE, 55)) } else { ("", WHITE) };
        let load = if board.carries(board.element(man), Load::Armour) { " + armour" } else { "" };
        let dye = PlayerColours::of(man.clan).dye;
        (format!("{mark}{title}{load}"), GLAZE, Paint::filled(fill).outlined(dye, 2))
    };
    let wounds = match stand.wounds {
        1.. if !stand.dead => format!("  {}/{}", stand.wounds, board.wound_limit(man)),
        _ => String::new(),
    };
    let subject = Rectangle::around(projection, &base?);
    Some(Label { subject, name, wounds, face: Face::Narrow, ink, plate: Some(plate) })
}

/// A clan's name, by whichever of its warbands is nearest to the others.
fn clan(projection: Projection, board: Board, clan: ClanId) -> Option<Label> {
    let bases: Vec<Base> =
        clan.warbands().into_iter().filter_map(|it| board.footprint(it)).collect();
    let spread =
        |base: &&Base| bases.iter().map(|it| it.centre().distance(base.centre())).sum::<i32>();
    Some(Label {
        subject: Rectangle::around(projection, bases.iter().min_by_key(spread)?),
        name: board.setup.roll(clan).name.clone(),
        wounds: String::new(),
        face: Face::Title,
        ink: PlayerColours::of(clan).dye.mixed(GLAZE, 35),
        plate: None,
    })
}
