//! What a tap tells of a hex, a hero or a god counter.

use crate::engine::Subject;
use crate::games::trojan_war::picture::outline;
use crate::games::trojan_war::prose::{fate, notes, numeral, points, purpose, wall};
use crate::games::trojan_war::setup::Terrain;
use crate::games::trojan_war::{Board, God, Hand, HeroId, Hex, Side, Step};
use crate::page::{capitalised, counted, sentence};

pub fn all(board: Board<'_>, reader: Option<(Side, &Hand)>) -> Vec<Subject> {
    let side = reader.map(|(side, _)| side);
    let mut subjects = Vec::from_iter(board.map().hexes().map(|hex| place(board, hex, side)));
    let mut heroes =
        Vec::from_iter(Side::BOTH.into_iter().flat_map(|it| board.setup.roster.of(it)));
    heroes.retain(|&hero| board[hero].hex().is_some());
    heroes.sort_by_key(|&hero| board[hero].standing().is_some());
    let is_setting_up = |&side: &Side| board.position.step == Step::Deploy(side);
    heroes.extend(side.filter(is_setting_up).into_iter().flat_map(|side| board.mustered(side)));
    subjects.extend(heroes.into_iter().map(|it| hero(board, it, side)));
    subjects.extend(reader.into_iter().flat_map(|(side, hand)| counters(board, side, hand)));
    subjects
}

fn place(board: Board<'_>, hex: Hex, reader: Option<Side>) -> Subject {
    let ground = match (board.map().terrain(hex), board.wall(hex)) {
        (_, Some(side)) => format!("{}, which shields its defenders", wall(side)),
        (Terrain::Wall(side), None) => format!("{} has fallen here", wall(side)),
        (Terrain::Ship, _) if board.position.burnt.contains(&hex) => "a burnt ship".into(),
        (Terrain::Ship, _) => "a Greek ship".into(),
        (Terrain::Behind(Side::Greeks), _) => "the Greek camp".into(),
        (Terrain::Behind(Side::Trojans), _) => "the city of Troy".into(),
        (Terrain::Plain, _) => "open plain".into(),
    };
    let chariots = Side::BOTH.into_iter().filter(|&side| board.has_chariot(side, hex));
    let chariots = chariots.map(|side| format!("a {} chariot stands here", side.adjective()));
    let is_front = |&side: &Side| {
        board.position.step == Step::Deploy(side)
            && hex.row == board.map().lines[side]
            && board.map().off_centre(hex) <= 1
    };
    let facts = [ground].into_iter().chain(chariots).map(sentence).collect();
    let weight = if reader.filter(is_front).is_some() { u32::MAX } else { 0 };
    Subject::new(hex, format!("Hex {hex}"), facts).lying(outline(board, hex), weight)
}

fn hero(board: Board<'_>, id: HeroId, reader: Option<Side>) -> Subject {
    let (hero, side, class) = (board.hero(id), board.side(id), board.class(id));
    let place = board[id].hex().map(|hex| format!(" at {hex}")).unwrap_or_default();
    let state = fate(board, id).map(String::from).into_iter().chain(notes(board, id));
    let first = [format!("{}{place}", side.adjective())].into_iter().chain(state);
    let facts = [
        Vec::from_iter(first).join(", "),
        format!("attack {}, defence {}, movement {}", hero.attack, hero.defence, hero.movement),
        format!(
            "class {}: {} a turn, and worth {}",
            numeral(class),
            counted(class.into(), "attack", "attacks"),
            points(board.worth(id))
        ),
    ];
    let subject = Subject::new(board.name(id), board.name(id), facts.map(sentence).into());
    let Some(at) = board[id].hex() else { return subject };
    let gap = board.army(side.enemy()).map(|(_, enemy)| enemy.distance(at)).min().unwrap_or(0);
    let nearness = u32::from(99 - gap.min(98)) * 100 + u32::from(class);
    subject
        .lying(outline(board, at), if reader == Some(side) { 10_000 + nearness } else { nearness })
}

/// Those in the hand, and the scenario's gifts.
fn counters(board: Board<'_>, side: Side, hand: &Hand) -> impl Iterator<Item = Subject> {
    let is_gift = move |god| board.setup.roster.of(side).any(|it| board.gifts_left(it, god) > 0);
    let held = God::ALL.into_iter().filter(move |&god| hand.holds(god) || is_gift(god));
    held.map(|god| Subject::new(counter_key(god), god.to_string(), vec![capitalised(purpose(god))]))
}

pub fn counter_key(god: God) -> String {
    format!("counter: {god}")
}
