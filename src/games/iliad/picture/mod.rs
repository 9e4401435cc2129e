//! The table as a picture for a phone, and as a diagram for plain text.

mod area;
mod card;
mod diagram;
mod emblems;
mod group;
mod pile;
mod table_view;
#[cfg(test)]
mod tests;

pub use diagram::diagram;
pub use group::{Group, labelled, numbered};
pub use table_view::{TableView, letter, points, terms};

use self::card::CardFace;
use self::pile::{Outline, Pile, Rows};
use super::{Board, Card, Oracle, Player, Step};
use crate::page::pottery::{CLAY, GLAZE, PAPER, UMBER, meander};
use crate::page::{Anchor, Colour, Drawing, Face, Paint, Pen, Picture, Type};

/// Three pixels to each of a phone's, so that no letter is much under ten of those.
const WIDTH: i32 = 1080;
const MARGIN: i32 = 20;
const PANEL: i32 = WIDTH - 2 * MARGIN;
/// From the edge of a panel to its cards.
const INSET: i32 = 18;

/// Where the cards lie in a drawing.
#[derive(Default)]
pub struct Places {
    /// The oracle, if there is one, and then the victory cards.
    pub stakes: Vec<Outline>,
    pub panels: Vec<(Player, area::Panel)>,
    /// As [`in_order`] has them.
    pub hand: Vec<Outline>,
}

pub fn drawing(table_view: TableView) -> Drawing {
    whole(table_view).0
}

/// From the top: what is at stake, the armies with the reader's last, and the reader's cards.
pub fn whole(table_view: TableView) -> (Drawing, Places) {
    laid_out(|column| {
        column.heading(table_view);
        column.stakes(table_view.board);
        let mut players = Vec::from_iter(table_view.board.setup.players());
        players.rotate_left(table_view.reader.map_or(0, |(reader, _)| reader.0 + 1));
        column.armies(table_view, players);
        column.secrets(table_view);
        column.y += 8;
        column.border();
    })
}

/// The stakes and the reader's own cards, and then the armies.
pub fn pictures(table_view: TableView) -> Vec<Picture> {
    let is_open = !matches!(table_view.board.position.step, Step::Deal | Step::Over(_));
    let hand = is_open.then(|| {
        let (drawing, _) = laid_out(|column| {
            column.stakes(table_view.board);
            column.secrets(table_view);
        });
        let caption =
            if table_view.reader.is_some() { "The stakes, and your cards." } else { "The stakes." };
        Picture::new("stakes", caption, drawing)
    });
    let caption = match table_view.ended {
        Some(ended) => format!("The armies as siege {} ended. All are now discarded.", ended.siege),
        None => "The table. Cards in a horse add nothing until the siege ends.".into(),
    };
    let (armies, _) = laid_out(|column| {
        column.heading(table_view);
        column.armies(table_view, table_view.board.setup.players());
    });
    let table =
        Picture { diagram: diagram(table_view), ..Picture::new(Picture::MAP, caption, armies) };
    hand.into_iter().chain([table]).collect()
}

fn laid_out(fill: impl FnOnce(&mut Column<'_>)) -> (Drawing, Places) {
    let mut shapes = Vec::new();
    let mut column = Column { pen: Pen::new(&mut shapes), y: 0, places: Places::default() };
    fill(&mut column);
    let Column { y, places, .. } = column;
    let (width, height) = (WIDTH.unsigned_abs(), y.unsigned_abs());
    (Drawing { width, height, background: PAPER, shapes }, places)
}

/// Lays each part under the last.
struct Column<'a> {
    pen: Pen<'a>,
    y: i32,
    places: Places,
}

impl Column<'_> {
    fn heading(&mut self, table_view: TableView) {
        self.pen.rectangle((0, 0), (WIDTH, 104), 0, Paint::filled(GLAZE));
        self.pen.text((MARGIN + INSET, 76), "Iliad", line(Face::Title, 68, CLAY));
        let style = Type::new(Face::Plain, 40, PAPER).anchored(Anchor::End).within(PANEL - 260);
        let moment =
            table_view.moment_naming(|player| area::legible_name(table_view.board.setup, player));
        self.pen.text((WIDTH - MARGIN - INSET, 72), &moment, style);
        self.y = 96;
        self.border();
        self.y += 8;
    }

    fn border(&mut self) {
        self.pen.rectangle((0, self.y), (WIDTH, 40), 0, Paint::filled(GLAZE));
        meander(&mut self.pen.at((0, self.y + 10)), WIDTH);
        self.y += 40;
    }

    fn stakes(&mut self, board: Board) {
        let Board { setup, position } = board;
        if matches!(position.step, Step::Deal | Step::Over(_)) {
            return;
        }
        self.title(&format!("At stake in siege {}", position.siege));
        let prizes = position.prizes.iter().copied().map(CardFace::prize);
        self.places.stakes = self
            .piles(position.oracle.map(CardFace::oracle).into_iter().chain(prizes).map(Pile::from));
        if let Some(terms) = terms(setup, position.oracle) {
            self.remark(&terms);
        }
        if let (Some(Oracle::Thanatos(_)), Some(hero)) =
            (position.oracle, board.free_heroes().next())
        {
            self.remark(&format!("The next to pass gains {}, +{}.", setup.hero_name(hero), hero.0));
        }
        self.remark(&format!("The game is won with {}.", points(setup.target)));
    }

    fn armies(&mut self, table_view: TableView, players: impl IntoIterator<Item = Player>) {
        self.title(&match table_view.ended {
            Some(ended) => format!("How siege {} ended (now discarded)", ended.siege),
            None => "The armies".into(),
        });
        for player in players {
            let panel = area::draw(&mut self.pen.at((MARGIN, self.y)), table_view, player);
            self.y += panel.height + 16;
            self.places.panels.push((player, panel));
        }
    }

    fn secrets(&mut self, table_view: TableView) {
        let Some((_, secret)) = table_view.reader else { return };
        if !secret.hand.is_empty() {
            self.title("Your hand, which only you can see");
            self.places.hand = self
                .piles(in_order(&secret.hand).into_iter().map(|card| CardFace::army(card).into()));
        }
        let laden = || numbered(&secret.horses).filter(|(_, cards)| !cards.is_empty());
        if laden().next().is_some() {
            self.title("What you have hidden");
            self.piles(laden().flat_map(|(number, cards)| {
                // More would not fit across.
                cards.chunks(14).map(move |cards| Pile::carrying(Card::Horse, number, cards))
            }));
        }
    }

    fn title(&mut self, text: &str) {
        self.pen.text((MARGIN + INSET, self.y + 50), text, line(Face::Title, 38, UMBER));
        self.y += 70;
    }

    fn remark(&mut self, text: &str) {
        self.pen.text((MARGIN + INSET, self.y + 32), text, line(Face::Plain, 34, GLAZE));
        self.y += 44;
    }

    fn piles(&mut self, piles: impl IntoIterator<Item = Pile>) -> Vec<Outline> {
        let rows = Rows::new(piles, PANEL - 2 * INSET);
        let outlines = rows.draw(&mut self.pen.at((MARGIN + INSET, self.y)));
        self.y += rows.height();
        outlines
    }
}

fn line(face: Face, size: u32, colour: Colour) -> Type {
    Type::new(face, size, colour).anchored(Anchor::Start).within(PANEL - 2 * INSET)
}

/// Cards as a player would hold them: the hoplites first, falling as they do in a phalanx.
pub fn in_order(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    let hoplites = cards.partition_point(|card| matches!(card, Card::Hoplite(_)));
    cards[..hoplites].reverse();
    cards
}
