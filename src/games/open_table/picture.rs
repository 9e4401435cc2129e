//! The table as rows of tiles, each of which can be tapped on the board.

use super::OpenTable;
use super::event::Deed;
use super::order::Kind;
use super::setup::{Pile, Player};
use crate::engine::{Scene, Subject};
use crate::page::pottery::{BLOOD, CLAY, GLAZE, GOLD, PAPER, UMBER, WHITE, meander};
use crate::page::{Anchor, Colour, Drawing, Face, Paint, Pen, Type, counted};

pub const WIDTH: i32 = 740;
const GAP: i32 = 12;
const HEADING: i32 = 96;
/// Of one row's things. The others are listed, and not drawn.
const MOST_TILES: usize = 30;

struct Tile {
    subject: Subject,
    /// What is written large, and what small beneath it.
    words: (String, String),
    colour: Colour,
}

/// A title, how many go across, and the tiles.
type Row = (&'static str, i32, Vec<Tile>);

pub fn seat_key(player: Player) -> String {
    format!("seat {player}")
}

pub fn pile_key(pile: &Pile) -> String {
    format!("pile {}", pile.name)
}

pub fn card_key(at: usize) -> String {
    format!("card {at}")
}

pub fn track_key(at: usize) -> String {
    format!("track {at}")
}

pub fn secret_key(kind: Kind, number: u32) -> String {
    format!("{kind} {number}")
}

pub fn layout(scene: &Scene<'_, OpenTable>) -> (Drawing, Vec<Subject>) {
    let (mut shapes, mut subjects, mut top) = (Vec::new(), Vec::new(), HEADING);
    let mut pen = Pen::new(&mut shapes);
    pen.rectangle((0, 0), (WIDTH, HEADING), 0, Paint::filled(GLAZE));
    let title = format!("{}, move {}", scene.setup.title, scene.public.move_number);
    pen.text((WIDTH / 2, 46), &title, Type::new(Face::Title, 34, CLAY).within(WIDTH - 2 * GAP));
    meander(&mut pen.at((0, 64)), WIDTH);
    for (title, across, tiles) in rows(scene).into_iter().filter(|row| !row.2.is_empty()) {
        pen.text((GAP, top + 36), title, Type::new(Face::Bold, 22, UMBER).anchored(Anchor::Start));
        let (size, drawn) = (((WIDTH - GAP) / across - GAP, 88), tiles.len().min(MOST_TILES) as i32);
        for (at, tile) in (0..).zip(tiles) {
            let corner = (GAP + at % across * (size.0 + GAP), top + 48 + at / across * (size.1 + GAP));
            let outline = if at < drawn { tile.draw(&mut pen.at(corner), size) } else { Vec::new() };
            subjects.push(tile.subject.lying(outline, u32::from(subjects.is_empty()) + 1));
        }
        top += 40 + (drawn + across - 1) / across * (size.1 + GAP);
    }
    (Drawing { width: WIDTH as u32, height: (top + GAP) as u32, background: PAPER, shapes }, subjects)
}

fn rows(scene: &Scene<'_, OpenTable>) -> [Row; 6] {
    let Scene { setup, public, events, reader } = *scene;
    let seats = setup.players().zip(&public.places).map(|(player, place)| {
        let holding = format!("{}, {} sealed", counted(place.held_of(None), "card", "cards"), place.sealed);
        let is_asked = public.asked.contains(&player);
        let facts = vec![format!("{holding}."), if is_asked { "To move." } else { "Waiting." }.into()];
        let name = format!("{}{}", if is_asked { "▶ " } else { "" }, setup.name(player));
        Tile { words: (name, holding), ..Tile::new(seat_key(player), setup.name(player), facts, if is_asked { GOLD } else { WHITE }) }
    });
    let piles = setup.piles.iter().map(|pile| {
        let counts = format!("{} left, {} out", public.left(pile), public.spent(pile));
        let out = Vec::from_iter(public.out_of(pile).map(String::as_str)).join(", ");
        let facts = [format!("{counts}.")].into_iter().chain((!out.is_empty()).then(|| format!("Face up: {out}.")));
        Tile::new(pile_key(pile), pile.name.clone(), facts.collect(), CLAY).noting(counts)
    });
    let tracks = public.tracks.iter().enumerate().map(|(at, (name, value))| {
        Tile { words: (value.to_string(), name.clone()), ..Tile::new(track_key(at), name.clone(), vec![format!("It stands at {value}.")], WHITE) }
    });
    let casts = events.iter().filter_map(|event| if let Deed::Roll(cast) = &event.deed { Some((event.who, cast)) } else { None });
    let casts = casts.enumerate().map(|(at, (who, cast))| {
        let (faces, name) = (cast.faces(setup).join(" "), format!("{who}: {}", cast.throw));
        let facts = [faces.clone()].into_iter().chain(cast.purpose.clone()).collect();
        Tile { words: (faces, name.clone()), ..Tile::new(format!("cast {at}"), name, facts, WHITE) }
    });
    let secret = reader.map(|(_, secret)| secret);
    let hand = secret.iter().flat_map(|secret| secret.hand.iter().enumerate()).map(|(at, card)| {
        let deck = setup.pile_of(card).map(|pile| format!("In your hand, from the {}.", pile.name));
        let words = card.split_once(" of ").map_or((card.clone(), String::new()), |(rank, suit)| (rank.into(), format!("of {suit}")));
        Tile { words, ..Tile::new(card_key(at), card.clone(), Vec::from_iter(deck), WHITE) }
    });
    let sealed = secret.iter().flat_map(|secret| &secret.sealed).map(|it| {
        let key = secret_key(it.kind, it.number);
        Tile::new(key.clone(), key, vec![it.text.clone()], WHITE).noting(it.text.clone())
    });
    [
        ("Seats", if setup.players().len() > 4 { 3 } else { 2 }, seats.collect()),
        ("Decks and cups", 2, piles.collect()),
        ("Tracks", 3, tracks.collect()),
        ("Your hand, which only you can see", 4, hand.collect()),
        ("Your sealed secrets", 2, sealed.collect()),
        ("The last dice", 2, casts.collect()),
    ]
}

impl Tile {
    fn new(key: String, name: String, facts: Vec<String>, colour: Colour) -> Self {
        Self { words: (name.clone(), String::new()), subject: Subject::new(key, name, facts), colour }
    }

    fn noting(self, small: String) -> Self {
        Self { words: (self.words.0, small), ..self }
    }

    /// Gives its outline.
    fn draw(&self, pen: &mut Pen<'_>, size: (i32, i32)) -> Vec<(i32, i32)> {
        let ((large, small), room) = (&self.words, size.0 - GAP);
        let ink = if small == "of hearts" || small == "of diamonds" { BLOOD } else { GLAZE };
        pen.rectangle((0, 0), size, 10, Paint::filled(self.colour).outlined(UMBER, 2));
        let baseline = if small.is_empty() { 55 } else { 40 };
        pen.text((size.0 / 2, baseline), &cut(large, room / 14), Type::new(Face::Bold, 28, ink).within(room));
        pen.text((size.0 / 2, 72), &cut(small, room / 10), Type::new(Face::Plain, 22, ink).within(room));
        pen.corners((0, 0), size)
    }
}

fn cut(text: &str, most: i32) -> String {
    let most = most.unsigned_abs() as usize;
    if text.chars().count() > most { format!("{text:.*}…", most - 1) } else { text.into() }
}
