//! The table as rows of tiles, each of which can be tapped on the board.

use std::fmt::Display;
use std::iter::zip;

use super::OpenTable;
use super::event::Deed;
use crate::engine::{Scene, Subject};
use crate::page::pottery::{BLOOD, CLAY, GLAZE, GOLD, PAPER, UMBER, WHITE, meander};
use crate::page::{Anchor, Colour, Drawing, Face, Paint, Pen, Type, counted};

pub const WIDTH: i32 = 740;
const GAP: i32 = 12;
const HEADING: i32 = 96;
/// Of one row's things. The others are listed, and not drawn.
const MOST_TILES: usize = 30;

/// What it stands for, what is written on it large and small, and its colour.
struct Tile(Subject, [String; 2], Colour);

/// What the board knows a tile by.
pub fn key(kind: impl Display, which: impl Display) -> String {
    format!("{kind} {which}")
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
        let (width, height) = ((WIDTH - GAP) / across, 100);
        let drawn = tiles.len().min(MOST_TILES) as i32;
        for (at, tile) in zip(0.., tiles) {
            let pen = &mut pen.at((GAP + at % across * width, top + 48 + at / across * height));
            let outline = (at < drawn).then(|| tile.draw(pen, (width - GAP, height - GAP)));
            subjects.push(tile.0.lying(outline.unwrap_or_default(), 1));
        }
        top += 40 + (drawn + across - 1) / across * height;
    }
    let (width, height) = (WIDTH as u32, (top + GAP) as u32);
    (Drawing { width, height, background: PAPER, shapes }, subjects)
}

/// Each one's title, how many go across, and its tiles.
fn rows(scene: &Scene<'_, OpenTable>) -> [(&'static str, i32, Vec<Tile>); 6] {
    let Scene { setup, public, events, reader } = *scene;
    let seats = zip(setup.players(), &public.places).map(|(player, place)| {
        let cards = counted(place.held_of(None), "card", "cards");
        let (name, holding) = (setup.name(player), format!("{cards}, {} sealed", place.sealed));
        let subject = Subject::new(key("seat", player), &name, vec![format!("{holding}.")]);
        match public.asked.contains(&player) {
            true => Tile(subject, [format!("▶ {name}"), holding], GOLD),
            false => Tile(subject, [name, holding], WHITE),
        }
    });
    let piles = setup.piles.iter().map(|pile| {
        let counts = format!("{} left, {} out", public.left(pile), public.spent(pile));
        let subject = Subject::new(key("pile", &pile.name), &pile.name, vec![public.tell(pile)]);
        Tile(subject, [pile.name.clone(), counts], CLAY)
    });
    let tracks = zip(0.., &public.tracks).map(|(at, (name, value))| {
        let subject = Subject::new(key("track", at), name, vec![format!("It stands at {value}.")]);
        Tile(subject, [value.to_string(), name.clone()], WHITE)
    });
    let casts = zip(0.., events).filter_map(|(at, event)| {
        let Deed::Roll(cast) = &event.deed else { return None };
        let (faces, name) = (cast.faces(setup).join(" "), format!("{}: {}", event.who, cast.throw));
        let facts = [faces.clone()].into_iter().chain(cast.purpose.clone()).collect();
        Some(Tile(Subject::new(key("cast", at), &name, facts), [faces, name], WHITE))
    });
    let hand = zip(0.., reader.iter().flat_map(|(_, secret)| &secret.hand)).map(|(at, card)| {
        let deck = setup.pile_of(card).map(|pile| format!("In your hand, from the {}.", pile.name));
        let (rank, suit) = card.split_at(card.find(" of ").unwrap_or(card.len()));
        let subject = Subject::new(key("card", at), card, Vec::from_iter(deck));
        Tile(subject, [rank.into(), suit.trim().into()], WHITE)
    });
    let sealed = reader.iter().flat_map(|(_, secret)| &secret.sealed).map(|it| {
        let name = key(it.kind, it.number);
        Tile(Subject::new(&name, &name, vec![it.text.clone()]), [name, it.text.clone()], WHITE)
    });
    [
        ("Seats", if setup.players().len() > 4 { 3 } else { 2 }, seats.collect()),
        ("Decks and cups", 2, piles.collect()),
        ("Tracks", 2, tracks.collect()),
        ("Your hand, which only you can see", 4, hand.collect()),
        ("Your sealed secrets", 2, sealed.collect()),
        ("The last dice", 2, casts.collect()),
    ]
}

impl Tile {
    /// Gives its outline.
    fn draw(&self, pen: &mut Pen<'_>, size: (i32, i32)) -> Vec<(i32, i32)> {
        let (Self(_, [large, small], colour), room) = (self, size.0 - GAP);
        let ink = if small == "of hearts" || small == "of diamonds" { BLOOD } else { GLAZE };
        pen.rectangle((0, 0), size, 10, Paint::filled(*colour).outlined(UMBER, 2));
        let top = if small.is_empty() { 55 } else { 40 };
        for (text, baseline, face, em) in
            [(large, top, Face::Bold, 28), (small, 72, Face::Plain, 22)]
        {
            let most = (2 * room / em) as usize;
            let cut = if text.chars().count() > most { &format!("{text:.most$}…") } else { text };
            pen.text((size.0 / 2, baseline), cut, Type::new(face, em as _, ink).within(room));
        }
        pen.corners((0, 0), size)
    }
}
